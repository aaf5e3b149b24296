- id: warehouse-clerk
  isco08: "4321"
  esco: http://data.europa.eu/esco/occupation/30870ea4-5e8e-4b92-a9d5-65e3b97a9b30
  about: Receives, stores and issues goods and keeps the stock records.
  en: Warehouse Clerk | Storekeeper | Stock Clerk | Storeperson | Warehouse Administrator | Stores Assistant | Stockroom Clerk | Warehouse Coordinator | Storeman | Supply Clerk | Warehouse Specialist | Tool Crib Attendant
  es: Almacenero ~ Almacenera | Almacenista | Bodeguero ~ Bodeguera | Administrativo de almacén ~ Administrativa de almacén | Pañolero ~ Pañolera | Asistente de almacén
  de: Fachkraft für Lagerlogistik | Lagerist ~ Lageristin | Fachlagerist ~ Fachlageristin | Lagerverwalter ~ Lagerverwalterin | Magaziner ~ Magazinerin | Logistiker EFZ ~ Logistikerin EFZ | Lagerfachkraft | Betriebslogistikkaufmann ~ Betriebslogistikkauffrau
  zh: 仓库管理员 | 仓管员 | 库管 | 仓管 | 仓库文员 | 仓储专员 | 保管员 | 倉管人員
  essential: goods-receiving, inventory-management, put-away, goods-dispatch, stocktaking, warehouse-management-systems, barcode-scanners
  optional: order-picking, forklift-licence, forklift-operation, fifo, shipping-documents, sap-mm, microsoft-excel, attention-to-detail
- id: inventory-controller
  isco08: "4321"
  esco: http://data.europa.eu/esco/occupation/d7a9f9e0-e2f5-4804-a0e0-b21ebb1403ee
  about: Keeps stock figures accurate and investigates differences.
  en: Inventory Controller | Stock Controller | Inventory Specialist | Inventory Clerk | Inventory Coordinator | Inventory Control Specialist | Cycle Counter | Stocktaker | Inventory Associate | Stock Auditor
  es: Controlador de inventarios ~ Controladora de inventarios | Auxiliar de inventarios | Inventarista | Gestor de stock ~ Gestora de stock | Técnico de control de stock ~ Técnica de control de stock | Analista de inventarios *
  de: Bestandscontroller ~ Bestandscontrollerin | Sachbearbeiter Bestandsmanagement ~ Sachbearbeiterin Bestandsmanagement | Inventurhelfer ~ Inventurhelferin | Lagerbuchhalter ~ Lagerbuchhalterin | Mitarbeiter Bestandskontrolle ~ Mitarbeiterin Bestandskontrolle | Bestandsmanager ~ Bestandsmanagerin
  zh: 库存管理员 | 库存专员 | 盘点员 | 库存控制专员 | 仓库账务员 | 庫存管理專員
  essential: inventory-management, stocktaking, warehouse-management-systems, microsoft-excel, erp-systems, barcode-scanners
  optional: fifo, sap-mm, stock-ordering, goods-receiving, root-cause-analysis, data-entry, loss-prevention, numeracy, attention-to-detail
- id: shipping-receiving-clerk
  isco08: "4321"
  esco: http://data.europa.eu/esco/occupation/d7a9f9e0-e2f5-4804-a0e0-b21ebb1403ee
  about: Checks incoming and outgoing shipments and prepares their paperwork.
  en: Shipping and Receiving Clerk | Shipping Clerk | Receiving Clerk | Goods In Operative | Despatch Clerk | Shipper Receiver | Receiving Associate | Goods Inwards Clerk | Shipping Associate | Weighbridge Operator | Returns Processor
  es: Administrativo de expediciones ~ Administrativa de expediciones | Auxiliar de recepción de mercancías | Auxiliar de despacho | Auxiliar de embarques | Operario de expediciones ~ Operaria de expediciones | Basculista
  de: Versandmitarbeiter ~ Versandmitarbeiterin | Mitarbeiter Wareneingang ~ Mitarbeiterin Wareneingang | Sachbearbeiter Versand ~ Sachbearbeiterin Versand | Mitarbeiter Warenausgang ~ Mitarbeiterin Warenausgang | Mitarbeiter Warenannahme ~ Mitarbeiterin Warenannahme | Expedient ~ Expedientin | Retourenbearbeiter ~ Retourenbearbeiterin
  zh: 收发货员 | 收货员 | 发货员 | 出货文员 | 司磅员 | 出貨人員
  essential: goods-receiving, goods-dispatch, shipping-documents, barcode-scanners, warehouse-management-systems, packing
  optional: loading-and-unloading, shipment-tracking, reverse-logistics, pallet-jack, forklift-operation, dangerous-goods, data-entry, attention-to-detail, manual-handling
- id: warehouse-supervisor
  isco08: "4321"
  esco: http://data.europa.eu/esco/occupation/d7a9f9e0-e2f5-4804-a0e0-b21ebb1403ee
  about: Leads a shift or team in a warehouse.
  en: Warehouse Supervisor | Warehouse Team Leader | Warehouse Shift Leader | Warehouse Lead | Shipping Supervisor | Warehouse Foreman | Distribution Supervisor | Inbound Supervisor | Stores Supervisor | Dock Supervisor
  es: Encargado de almacén ~ Encargada de almacén | Supervisor de almacén ~ Supervisora de almacén | Jefe de turno de almacén ~ Jefa de turno de almacén | Encargado de bodega ~ Encargada de bodega | Jefe de equipo de almacén ~ Jefa de equipo de almacén | Coordinador de almacén ~ Coordinadora de almacén
  de: Teamleiter Lager ~ Teamleiterin Lager | Schichtleiter Lager ~ Schichtleiterin Lager | Vorarbeiter Lager ~ Vorarbeiterin Lager | Lagermeister ~ Lagermeisterin | Schichtleiter Logistik ~ Schichtleiterin Logistik | Teamleiter Wareneingang ~ Teamleiterin Wareneingang
  zh: 仓库主管 | 仓库组长 | 仓储主管 | 仓库领班 | 库房班长 | 倉庫組長
  essential: warehouse-management, team-leadership, staff-scheduling, inventory-management, warehouse-management-systems, goods-receiving, goods-dispatch
  optional: order-picking, occupational-safety, kpi-management, forklift-licence, 5s, stocktaking, shift-handover, microsoft-excel
- id: production-planner
  isco08: "4322"
  esco: http://data.europa.eu/esco/occupation/187f063b-1002-4d46-9b79-c46b2caedbb3
  about: Schedules production orders against capacity, material and delivery dates.
  en: Production Planner | Production Scheduler | Master Scheduler | Production Controller | Production Planning Clerk | Manufacturing Planner | Production Coordinator | Production Control Clerk | Capacity Planner | PPC Specialist *
  es: Planificador de producción ~ Planificadora de producción | Programador de producción ~ Programadora de producción | Planeador de producción ~ Planeadora de producción | Técnico de planificación de la producción ~ Técnica de planificación de la producción | Administrativo de producción ~ Administrativa de producción | Analista de control de producción
  de: Produktionsplaner ~ Produktionsplanerin | Fertigungssteuerer ~ Fertigungssteuerin | Arbeitsvorbereiter ~ Arbeitsvorbereiterin | Fertigungsplaner ~ Fertigungsplanerin * | Mitarbeiter Arbeitsvorbereitung ~ Mitarbeiterin Arbeitsvorbereitung | AVOR-Sachbearbeiter ~ AVOR-Sachbearbeiterin | Produktionsdisponent ~ Produktionsdisponentin
  zh: 生产计划员 | PMC专员 | 计划员 | 生产调度员 | 生产跟单员 | 生产文员 | 生管 | 生產管理師
  essential: production-planning, capacity-planning, material-requirements-planning, erp-systems, microsoft-excel, inventory-management
  optional: sap-pp, mes, bill-of-materials, sales-and-operations-planning, lean-manufacturing, order-expediting, manufacturing-processes, organisational-skills, communication
- id: material-planner
  isco08: "4322"
  esco: http://data.europa.eu/esco/occupation/187f063b-1002-4d46-9b79-c46b2caedbb3
  about: Works out what materials are needed and when, and calls them off from suppliers.
  en: Material Planner | Materials Planner | MRP Controller | Materials Coordinator | Supply Planner | Material Controller | Inventory Planner | Replenishment Planner | Buyer Planner * | Materials Scheduler
  es: Planificador de materiales ~ Planificadora de materiales | Aprovisionador ~ Aprovisionadora | Técnico de aprovisionamiento ~ Técnica de aprovisionamiento | Planeador de materiales ~ Planeadora de materiales | Analista de abastecimiento * | Controlador de materiales ~ Controladora de materiales
  de: Materialdisponent ~ Materialdisponentin | Materialplaner ~ Materialplanerin | Sachbearbeiter Materialwirtschaft ~ Sachbearbeiterin Materialwirtschaft | Einkaufsdisponent ~ Einkaufsdisponentin | Supply Planner | Warendisponent ~ Warendisponentin
  zh: 物料计划员 | 物控员 | 物控专员 | 物料员 | 供应计划专员 | 物管
  essential: material-requirements-planning, inventory-management, purchase-orders, order-expediting, erp-systems, microsoft-excel
  optional: sap-mm, demand-planning, bill-of-materials, supplier-management, production-planning, supply-chain-management, analytical-thinking, communication, organisational-skills
- id: logistics-coordinator
  isco08: "4323"
  esco: http://data.europa.eu/esco/occupation/279c0ab1-212b-4e89-a41f-048f5de9dadf
  about: Books and tracks shipments and keeps carriers, warehouses and customers informed.
  en: Logistics Coordinator | Logistics Specialist | Logistics Assistant | Logistics Administrator | Logistics Clerk | Shipping Coordinator | Supply Chain Coordinator | Logistics Officer | Distribution Coordinator | Logistics Executive | Supply Chain Assistant
  es: Coordinador de logística ~ Coordinadora de logística | Administrativo de logística ~ Administrativa de logística | Técnico de logística ~ Técnica de logística | Auxiliar de logística | Asistente de logística | Analista de distribución
  de: Sachbearbeiter Logistik ~ Sachbearbeiterin Logistik | Logistikkoordinator ~ Logistikkoordinatorin | Logistiksachbearbeiter ~ Logistiksachbearbeiterin | Kaufmännischer Mitarbeiter Logistik ~ Kaufmännische Mitarbeiterin Logistik | Logistikassistent ~ Logistikassistentin | Supply Chain Coordinator
  zh: 物流专员 | 物流助理 | 物流文员 | 物流协调员 | 物流跟单员 | 供应链专员 | 物流專員
  essential: shipment-tracking, transport-planning, shipping-documents, carrier-management, erp-systems, microsoft-excel
  optional: incoterms, customs-clearance, inventory-management, transport-management-systems, freight-costing, sap, english, organisational-skills, communication
- id: transport-dispatcher
  isco08: "4323"
  esco: http://data.europa.eu/esco/occupation/49e28648-4fa8-4b36-ac4d-781c108547bf
  about: Assigns loads and trips to drivers and vehicles and steers them through the day.
  en: Transport Dispatcher | Dispatcher | Transport Planner | Truck Dispatcher | Freight Dispatcher | Transport Coordinator | Route Planner | Fleet Coordinator * | Traffic Clerk | Load Planner | Transport Administrator | Taxi Dispatcher | Bus Controller
  es: Gestor de tráfico ~ Gestora de tráfico | Operador de tráfico ~ Operadora de tráfico | Planificador de rutas ~ Planificadora de rutas | Despachador de transporte ~ Despachadora de transporte | Administrativo de tráfico ~ Administrativa de tráfico | Coordinador de transporte ~ Coordinadora de transporte | Jefe de tráfico ~ Jefa de tráfico *
  de: Disponent ~ Disponentin | Transportdisponent ~ Transportdisponentin | LKW-Disponent ~ LKW-Disponentin | Tourenplaner ~ Tourenplanerin | Speditionsdisponent ~ Speditionsdisponentin | Disponent Nahverkehr ~ Disponentin Nahverkehr | Verkehrsdisponent ~ Verkehrsdisponentin
  zh: 运输调度员 | 调度员 | 车辆调度 | 物流调度 | 运输专员 | 车队调度 | 調度員
  essential: dispatching, route-planning, transport-planning, transport-management-systems, drivers-hours, shipment-tracking, telematics
  optional: road-freight, fleet-management, load-planning, carrier-management, freight-costing, phone-handling, stress-tolerance, multitasking
- id: flight-dispatcher
  isco08: "4323"
  esco: http://data.europa.eu/esco/occupation/6e785f05-969e-4940-aedb-d0f896bb0230
  about: Plans flights, loads and crews and follows each flight from the ground.
  en: Flight Dispatcher | Aircraft Dispatcher | Flight Operations Officer | Load Controller | Flight Planner | Airline Operations Controller | Turnaround Coordinator | Crew Scheduler | Flight Follower | Crew Controller
  es: Despachador de vuelo ~ Despachadora de vuelo | Técnico de operaciones de vuelo ~ Técnica de operaciones de vuelo | Oficial de operaciones aéreas | Coordinador de vuelo ~ Coordinadora de vuelo | Despachante de aeronaves | Programador de tripulaciones ~ Programadora de tripulaciones
  de: Flugdienstberater ~ Flugdienstberaterin | Flight Dispatcher | Load Controller | Crewplaner ~ Crewplanerin | Flight Operations Officer | Mitarbeiter Verkehrszentrale Airline ~ Mitarbeiterin Verkehrszentrale Airline
  zh: 飞行签派员 | 签派员 | 航班运行控制员 | 配载平衡员 | 机组排班员 | 簽派員
  essential: flight-planning, load-planning, dispatching, air-navigation, meteorology, english
  optional: aircraft-ground-handling, radio-communication, dangerous-goods, staff-scheduling, timetabling, decision-making, stress-tolerance, multitasking, attention-to-detail
