- id: store-manager
  isco08: "1420"
  esco: http://data.europa.eu/esco/occupation/9e81adde-9983-44fa-b74b-c548d0dbfbdd
  about: Runs a shop and is responsible for its staff, stock, sales and profit.
  en: Store Manager | Shop Manager | Retail Manager | Retail Store Manager | Supermarket Manager | Boutique Manager | Store Director | Store Leader | Showroom Manager | Convenience Store Manager | Gas Station Manager | Retail General Manager
  es: Gerente de tienda | Encargado de tienda ~ Encargada de tienda | Jefe de tienda ~ Jefa de tienda | Responsable de tienda | Store Manager | Director de tienda ~ Directora de tienda | Administrador de punto de venta ~ Administradora de punto de venta | Encargado de supermercado ~ Encargada de supermercado
  de: Filialleiter ~ Filialleiterin | Store Manager ~ Store Managerin | Marktleiter ~ Marktleiterin | Shopleiter ~ Shopleiterin | Verkaufsstellenleiter ~ Verkaufsstellenleiterin | Filialverantwortlicher ~ Filialverantwortliche | Filialführer ~ Filialführerin
  zh: 店长 | 门店店长 | 门店经理 | 超市店长 | 店铺经理 | 零售店长 | 門市店長
  essential: store-management, team-leadership, retail-kpis, staff-scheduling, retail-sales, inventory-management, profit-and-loss-management, visual-merchandising, customer-service
  optional: loss-prevention, recruiting, sales-coaching, stock-ordering, till-reconciliation, complaint-handling, pos-systems
- id: assistant-store-manager
  isco08: "1420"
  esco: http://data.europa.eu/esco/occupation/a79d9e58-36be-4e67-a4db-ea6c8ff445fc
  about: Deputises for the store manager or runs one department of a large store.
  en: Assistant Store Manager | Deputy Store Manager | Retail Assistant Manager | Retail Department Manager | Assistant Shop Manager | Sales Floor Manager | Store Manager in Training | Produce Manager | Grocery Manager | Concession Manager
  es: Subgerente de tienda | Segundo encargado de tienda ~ Segunda encargada de tienda | Jefe de sección ~ Jefa de sección | Adjunto a responsable de tienda ~ Adjunta a responsable de tienda | Subjefe de tienda ~ Subjefa de tienda | Jefe de piso de ventas ~ Jefa de piso de ventas
  de: Stellvertretender Filialleiter ~ Stellvertretende Filialleiterin | Stellvertretender Marktleiter ~ Stellvertretende Marktleiterin | Assistant Store Manager | Abteilungsleiter Einzelhandel ~ Abteilungsleiterin Einzelhandel | Substitut ~ Substitutin | Rayonleiter ~ Rayonleiterin
  zh: 副店长 | 储备店长 | 店长助理 | 卖场主管 | 楼层经理 | 副店長
  essential: store-management, retail-sales, team-leadership, opening-and-closing, staff-scheduling, stock-ordering, customer-service, visual-merchandising
  optional: retail-kpis, till-reconciliation, loss-prevention, stocktaking, complaint-handling, sales-coaching, pos-systems
- id: retail-area-manager
  isco08: "1420"
  esco: http://data.europa.eu/esco/occupation/3a4c4e33-ee34-4abe-ba5c-26f9037d292f
  about: Leads the managers of a group of stores and answers for their results.
  en: Retail Area Manager | District Manager | Area Manager | Regional Retail Manager | Multi-Site Manager | Retail Operations Manager | Head of Retail | Retail Director | Cluster Store Manager | Franchise Manager
  es: Jefe de zona ~ Jefa de zona | Supervisor de tiendas ~ Supervisora de tiendas | Gerente distrital | Gerente regional de tiendas | Area Manager | Director de retail ~ Directora de retail
  de: Bezirksleiter ~ Bezirksleiterin | Regionalverkaufsleiter Einzelhandel ~ Regionalverkaufsleiterin Einzelhandel | Area Manager Retail | District Manager | Filialgebietsleiter ~ Filialgebietsleiterin | Franchisemanager ~ Franchisemanagerin
  zh: 区域督导 | 门店督导 | 零售区域经理 | 零售运营经理 | 营运督导 | 零售总监 | 區督導
  essential: multi-site-management, retail-kpis, profit-and-loss-management, people-management, store-management, sales-coaching, budget-management
  optional: franchise-management, visual-merchandising, loss-prevention, recruiting, sales-analysis, performance-management, driving-licence-b, results-orientation
