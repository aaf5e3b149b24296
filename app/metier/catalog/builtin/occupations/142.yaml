- id: store-manager
  isco08: "1420"
  onet: "41-1011.00"
  kldb: "62194"
  esco: http://data.europa.eu/esco/occupation/9e81adde-9983-44fa-b74b-c548d0dbfbdd
  about: Runs a shop and is responsible for its staff, stock, sales and profit.
  en: Store Manager | Shop Manager | Retail Manager | Retail Store Manager | Supermarket Manager | Boutique Manager | Store Director | Store Leader | Showroom Manager | Convenience Store Manager | Gas Station Manager | Retail General Manager | Charity Shop Manager | Garden Centre Manager
  es: Gerente de tienda | Encargado de tienda ~ Encargada de tienda | Jefe de tienda ~ Jefa de tienda | Responsable de tienda | Store Manager | Director de tienda ~ Directora de tienda | Administrador de punto de venta ~ Administradora de punto de venta | Encargado de supermercado ~ Encargada de supermercado | Jefe de local ~ Jefa de local | Administrador de tienda ~ Administradora de tienda | Encargado de local ~ Encargada de local | Gerente de estación de servicio
  de: Filialleiter ~ Filialleiterin | Store Manager ~ Store Managerin | Marktleiter ~ Marktleiterin | Shopleiter ~ Shopleiterin | Verkaufsstellenleiter ~ Verkaufsstellenleiterin | Filialverantwortlicher ~ Filialverantwortliche | Filialführer ~ Filialführerin | Rayonleiter ~ Rayonleiterin * | Tankstellenleiter ~ Tankstellenleiterin
  zh: 店长 | 门店店长 | 门店经理 | 超市店长 | 店铺经理 | 零售店长 | 門市店長
  essential: store-management, team-leadership, staff-scheduling, retail-sales, stock-ordering, retail-kpis, inventory-management, profit-and-loss-management, visual-merchandising, customer-service
  optional: loss-prevention, recruiting, sales-coaching, till-reconciliation, complaint-handling, pos-systems, delegation, commercial-awareness
- id: assistant-store-manager
  isco08: "1420"
  onet: "41-1011.00"
  kldb: "62194"
  esco: http://data.europa.eu/esco/occupation/a79d9e58-36be-4e67-a4db-ea6c8ff445fc
  about: Deputises for the store manager or runs one department of a large store.
  en: Assistant Store Manager | Deputy Store Manager | Retail Assistant Manager | Retail Department Manager | Assistant Shop Manager | Sales Floor Manager | Store Manager in Training | Produce Manager | Grocery Manager | Concession Manager | ASM * | Retail Co-Manager
  es: Subgerente de tienda | Segundo encargado de tienda ~ Segunda encargada de tienda | Jefe de sección ~ Jefa de sección | Adjunto a responsable de tienda ~ Adjunta a responsable de tienda | Subjefe de tienda ~ Subjefa de tienda | Jefe de piso de ventas ~ Jefa de piso de ventas | Subjefe de local ~ Subjefa de local
  de: Stellvertretender Filialleiter ~ Stellvertretende Filialleiterin | Stellvertretender Marktleiter ~ Stellvertretende Marktleiterin | Assistant Store Manager | Abteilungsleiter Einzelhandel ~ Abteilungsleiterin Einzelhandel | Substitut ~ Substitutin | Rayonleiter ~ Rayonleiterin | Marktleiter-Stellvertreter ~ Marktleiter-Stellvertreterin | Filialleitervertretung
  zh: 副店长 | 储备店长 | 店长助理 | 卖场主管 | 楼层经理 | 副店長
  essential: store-management, retail-sales, team-leadership, opening-and-closing, staff-scheduling, stock-ordering, customer-service, visual-merchandising
  optional: retail-kpis, till-reconciliation, loss-prevention, stocktaking, complaint-handling, sales-coaching, pos-systems
- id: retail-area-manager
  isco08: "1420"
  onet: "11-1021.00"
  kldb: "62194"
  esco: http://data.europa.eu/esco/occupation/3a4c4e33-ee34-4abe-ba5c-26f9037d292f
  about: Leads the managers of a group of stores and answers for their results.
  en: Retail Area Manager | District Manager | Area Manager | Regional Retail Manager | Multi-Site Manager | Retail Operations Manager | Head of Retail | Retail Director | Cluster Store Manager | Franchise Manager
  es: Jefe de zona ~ Jefa de zona | Supervisor de tiendas ~ Supervisora de tiendas | Gerente distrital | Gerente regional de tiendas | Area Manager | Director de retail ~ Directora de retail
  de: Bezirksleiter ~ Bezirksleiterin | Regionalverkaufsleiter Einzelhandel ~ Regionalverkaufsleiterin Einzelhandel | Area Manager Retail | District Manager | Filialgebietsleiter ~ Filialgebietsleiterin | Franchisemanager ~ Franchisemanagerin
  zh: 区域督导 | 门店督导 | 零售区域经理 | 零售运营经理 | 营运督导 | 零售总监 | 區督導
  essential: multi-site-management, retail-kpis, profit-and-loss-management, people-management, store-management, sales-coaching, budget-management
  optional: franchise-management, visual-merchandising, loss-prevention, recruiting, sales-analysis, performance-management, driving-licence-b, results-orientation
- id: car-dealership-manager
  isco08: "1420"
  onet: "11-1021.00"
  kldb: "62194"
  esco: http://data.europa.eu/esco/occupation/b21b5952-1658-44f8-b719-e5be7fb39866
  about: Runs a vehicle dealership or its new or used car sales.
  en: Car Dealership Manager | Dealer Principal | Dealership General Manager | Used Car Manager | New Car Sales Manager | Automotive General Sales Manager | Used Car Sales Manager | Motorcycle Dealership Manager
  es: Gerente de concesionario | Jefe de ventas de concesionario ~ Jefa de ventas de concesionario | Responsable de vehículos de ocasión | Gerente de agencia automotriz | Gerente de seminuevos
  de: Autohausleiter ~ Autohausleiterin | Geschäftsführer Autohaus ~ Geschäftsführerin Autohaus | Verkaufsleiter Gebrauchtwagen ~ Verkaufsleiterin Gebrauchtwagen | Verkaufsleiter Neuwagen ~ Verkaufsleiterin Neuwagen | Filialleiter Autohaus ~ Filialleiterin Autohaus
  zh: 4S店总经理 | 汽车销售经理 | 二手车经理 | 4S店店长 | 汽车展厅经理
  essential: vehicle-sales, sales-management, profit-and-loss-management, people-management, vehicle-financing, trade-in-appraisal, dealer-management-systems
  optional: after-sales-service, inventory-management, sales-coaching, complaint-handling, crm-software, driving-licence-b, negotiation, commercial-awareness
- id: wholesale-manager
  isco08: "1420"
  onet: "11-1021.00"
  kldb: "61294"
  about: Runs a wholesale branch or cash-and-carry that supplies trade customers.
  en: Wholesale Manager | Wholesale Branch Manager | Cash and Carry Manager | Builders Merchant Manager | Trade Counter Manager | Wholesale Operations Manager | Wholesale Director | Distributor Branch Manager
  es: Gerente de comercio mayorista | Director de cash and carry ~ Directora de cash and carry | Encargado de almacén mayorista ~ Encargada de almacén mayorista | Gerente de distribuidora | Jefe de mayoreo ~ Jefa de mayoreo
  de: Großhandelsleiter ~ Großhandelsleiterin | Niederlassungsleiter Großhandel ~ Niederlassungsleiterin Großhandel | Betriebsleiter Großmarkt ~ Betriebsleiterin Großmarkt | Standortleiter Baustoffhandel ~ Standortleiterin Baustoffhandel | Leiter Abholmarkt ~ Leiterin Abholmarkt
  zh: 批发经理 | 批发部经理 | 批发市场经理 | 批发业务主管 | 批发门店店长
  essential: wholesale-trade, profit-and-loss-management, b2b-sales, inventory-management, people-management, pricing-strategy, supplier-negotiation
  optional: assortment-planning, account-management, warehouse-management, credit-control, erp-systems, staff-scheduling, commercial-awareness, customer-orientation
