- id: warehouse-clerk
  isco08: "4321"
  onet: "43-5071.00"
  kldb: "51312"
  esco: http://data.europa.eu/esco/occupation/30870ea4-5e8e-4b92-a9d5-65e3b97a9b30
  about: Receives, stores and issues goods and keeps the stock records.
  en: Warehouse Clerk | Storekeeper | Stock Clerk | Storeperson | Warehouse Administrator | Stores Assistant | Stockroom Clerk | Warehouse Coordinator | Storeman | Supply Clerk | Warehouse Specialist | Tool Crib Attendant | Stores Person | Materials Clerk | Parts Room Clerk
  es: Almacenero ~ Almacenera | Almacenista | Bodeguero ~ Bodeguera | Administrativo de almacén ~ Administrativa de almacén | Pañolero ~ Pañolera | Asistente de almacén | Bodeguero despachador ~ Bodeguera despachadora | Encargado de depósito ~ Encargada de depósito
  de: Fachkraft für Lagerlogistik | Lagerist ~ Lageristin | Fachlagerist ~ Fachlageristin | Lagerverwalter ~ Lagerverwalterin | Magaziner ~ Magazinerin | Logistiker EFZ ~ Logistikerin EFZ | Lagerfachkraft | Betriebslogistikkaufmann ~ Betriebslogistikkauffrau | FK Lagerlogistik | Lagerlogistiker ~ Lagerlogistikerin | Handelsfachpacker ~ Handelsfachpackerin | Magazineur ~ Magazineurin | Logistiker EBA ~ Logistikerin EBA
  zh: 仓库管理员 | 仓管员 | 库管 | 仓管 | 仓库文员 | 仓储专员 | 保管员 | 倉管人員
  essential: goods-receiving, put-away, order-picking, stock-postings, incoming-goods-checks, inventory-management, goods-dispatch, stocktaking, warehouse-management-systems, barcode-scanners
  optional: forklift-licence, forklift-operation, fifo, shipping-documents, sap-mm, microsoft-excel, sap-ewm, load-securing, batch-traceability, internal-transport, attention-to-detail, stock-level-monitoring, storage-racking
- id: inventory-controller
  isco08: "4321"
  onet: "43-5071.00"
  kldb: "51312"
  esco: http://data.europa.eu/esco/occupation/d7a9f9e0-e2f5-4804-a0e0-b21ebb1403ee
  about: Keeps stock figures accurate and investigates differences.
  en: Inventory Controller | Stock Controller | Inventory Specialist | Inventory Clerk | Inventory Coordinator | Inventory Control Specialist | Cycle Counter | Stocktaker | Inventory Associate | Stock Auditor | Inventory Control Clerk | Cycle Count Clerk | Inventory Records Clerk
  es: Controlador de inventarios ~ Controladora de inventarios | Auxiliar de inventarios | Inventarista | Gestor de stock ~ Gestora de stock | Técnico de control de stock ~ Técnica de control de stock | Analista de inventarios *
  de: Bestandscontroller ~ Bestandscontrollerin | Sachbearbeiter Bestandsmanagement ~ Sachbearbeiterin Bestandsmanagement | Inventurhelfer ~ Inventurhelferin | Lagerbuchhalter ~ Lagerbuchhalterin | Mitarbeiter Bestandskontrolle ~ Mitarbeiterin Bestandskontrolle | Bestandsmanager ~ Bestandsmanagerin
  zh: 库存管理员 | 库存专员 | 盘点员 | 库存控制专员 | 仓库账务员 | 庫存管理專員
  essential: inventory-management, stocktaking, warehouse-management-systems, microsoft-excel, erp-systems, barcode-scanners
  optional: fifo, sap-mm, stock-ordering, goods-receiving, root-cause-analysis, data-entry, loss-prevention, stock-postings, batch-traceability, slotting, rfid, numeracy, attention-to-detail
- id: shipping-receiving-clerk
  isco08: "4321"
  onet: "43-5071.00"
  kldb: "51312"
  esco: http://data.europa.eu/esco/occupation/d7a9f9e0-e2f5-4804-a0e0-b21ebb1403ee
  about: Checks incoming and outgoing shipments and prepares their paperwork.
  en: Shipping and Receiving Clerk | Shipping Clerk | Receiving Clerk | Goods In Operative | Despatch Clerk | Shipper Receiver | Receiving Associate | Goods Inwards Clerk | Shipping Associate | Returns Processor | S&R Clerk | Receiver | Dock Clerk | Shipper | Receiving Coordinator | Manifest Clerk | Shipping and Receiving Specialist | Receiving Checker | Inbound Clerk | Outbound Clerk | Bill of Lading Clerk
  es: Administrativo de expediciones ~ Administrativa de expediciones | Auxiliar de recepción de mercancías | Auxiliar de despacho | Auxiliar de embarques | Operario de expediciones ~ Operaria de expediciones | Auxiliar de recibo | Expedidor ~ Expedidora
  de: Versandmitarbeiter ~ Versandmitarbeiterin | Mitarbeiter Wareneingang ~ Mitarbeiterin Wareneingang | Sachbearbeiter Versand ~ Sachbearbeiterin Versand | Mitarbeiter Warenausgang ~ Mitarbeiterin Warenausgang | Mitarbeiter Warenannahme ~ Mitarbeiterin Warenannahme | Expedient ~ Expedientin | Retourenbearbeiter ~ Retourenbearbeiterin | Mitarbeiter WE/WA ~ Mitarbeiterin WE/WA | Warenübernehmer ~ Warenübernehmerin
  zh: 收发货员 | 收货员 | 发货员 | 出货文员 | 出貨人員
  essential: goods-receiving, goods-dispatch, shipping-documents, barcode-scanners, warehouse-management-systems, packing
  optional: loading-and-unloading, shipment-tracking, reverse-logistics, pallet-jack, forklift-operation, dangerous-goods, data-entry, manual-handling, incoming-goods-checks, stock-postings, export-packing, pallet-accounts, attention-to-detail
- id: warehouse-supervisor
  isco08: "4321"
  onet: "53-1042.00"
  kldb: "51393"
  esco: http://data.europa.eu/esco/occupation/d7a9f9e0-e2f5-4804-a0e0-b21ebb1403ee
  about: Leads a shift or team in a warehouse.
  en: Warehouse Supervisor | Warehouse Team Leader | Warehouse Shift Leader | Warehouse Lead | Shipping Supervisor | Warehouse Foreman | Distribution Supervisor | Inbound Supervisor | Stores Supervisor | Dock Supervisor | Warehouse FLM | Warehouse Shift Manager | Receiving Supervisor | Loading Dock Supervisor | Material Handling Supervisor | Dock Foreman | Packing Supervisor
  es: Encargado de almacén ~ Encargada de almacén | Supervisor de almacén ~ Supervisora de almacén | Jefe de turno de almacén ~ Jefa de turno de almacén | Encargado de bodega ~ Encargada de bodega | Jefe de equipo de almacén ~ Jefa de equipo de almacén | Coordinador de almacén ~ Coordinadora de almacén | Capataz de almacén
  de: Teamleiter Lager ~ Teamleiterin Lager | Schichtleiter Lager ~ Schichtleiterin Lager | Vorarbeiter Lager ~ Vorarbeiterin Lager | Lagermeister ~ Lagermeisterin | Schichtleiter Logistik ~ Schichtleiterin Logistik | Teamleiter Wareneingang ~ Teamleiterin Wareneingang | Gruppenleiter Lager ~ Gruppenleiterin Lager
  zh: 仓库主管 | 仓库组长 | 仓储主管 | 仓库领班 | 库房班长 | 倉庫組長
  essential: warehouse-management, team-leadership, staff-scheduling, inventory-management, warehouse-management-systems, goods-receiving, goods-dispatch
  optional: order-picking, occupational-safety, kpi-management, forklift-licence, 5s, stocktaking, shift-handover, microsoft-excel, slotting, yard-management, sap-ewm, automated-storage, contract-logistics
- id: production-planner
  isco08: "4322"
  onet: "43-5061.00"
  kldb: "27303"
  esco: http://data.europa.eu/esco/occupation/187f063b-1002-4d46-9b79-c46b2caedbb3
  about: Schedules production orders against capacity, material and delivery dates.
  en: Production Planner | Production Scheduler | Master Scheduler | Production Controller | Production Planning Clerk | Manufacturing Planner | Production Coordinator | Production Control Clerk | Capacity Planner | PPC Specialist * | Expediter | Production Clerk | Production Control Coordinator | Planner Scheduler | Shop Scheduler | Production Expediter | Work Order Clerk | Production Control Specialist
  es: Planificador de producción ~ Planificadora de producción | Programador de producción ~ Programadora de producción | Planeador de producción ~ Planeadora de producción | Técnico de planificación de la producción ~ Técnica de planificación de la producción | Administrativo de producción ~ Administrativa de producción | Analista de control de producción
  de: Produktionsplaner ~ Produktionsplanerin | Fertigungssteuerer ~ Fertigungssteuerin | Arbeitsvorbereiter ~ Arbeitsvorbereiterin | Fertigungsplaner ~ Fertigungsplanerin * | Mitarbeiter Arbeitsvorbereitung ~ Mitarbeiterin Arbeitsvorbereitung | AVOR-Sachbearbeiter ~ AVOR-Sachbearbeiterin | Produktionsdisponent ~ Produktionsdisponentin
  zh: 生产计划员 | PMC专员 | 计划员 | 生产调度员 | 生产跟单员 | 生产文员 | 生管 | 生產管理師
  essential: production-planning, capacity-planning, material-requirements-planning, erp-systems, microsoft-excel, inventory-management
  optional: sap-pp, mes, bill-of-materials, sales-and-operations-planning, lean-manufacturing, order-expediting, manufacturing-processes, organisational-skills, communication
- id: material-planner
  isco08: "4322"
  onet: "43-5061.00"
  kldb: "61113"
  esco: http://data.europa.eu/esco/occupation/187f063b-1002-4d46-9b79-c46b2caedbb3
  about: Works out what materials are needed and when, and calls them off from suppliers.
  en: Material Planner | Materials Planner | MRP Controller | Materials Coordinator | Supply Planner | Material Controller | Inventory Planner | Replenishment Planner | Buyer Planner * | Materials Scheduler | Material Expediter | Material Control Clerk | Parts Expediter | Materials Control Coordinator
  es: Planificador de materiales ~ Planificadora de materiales | Aprovisionador ~ Aprovisionadora | Técnico de aprovisionamiento ~ Técnica de aprovisionamiento | Planeador de materiales ~ Planeadora de materiales | Analista de abastecimiento * | Controlador de materiales ~ Controladora de materiales
  de: Materialdisponent ~ Materialdisponentin | Materialplaner ~ Materialplanerin | Sachbearbeiter Materialwirtschaft ~ Sachbearbeiterin Materialwirtschaft | Einkaufsdisponent ~ Einkaufsdisponentin | Supply Planner | Warendisponent ~ Warendisponentin
  zh: 物料计划员 | 物控员 | 物控专员 | 物料员 | 供应计划专员 | 物管 | 材料员 | 物料专员
  essential: material-requirements-planning, inventory-management, purchase-orders, order-expediting, erp-systems, microsoft-excel
  optional: sap-mm, demand-planning, bill-of-materials, supplier-management, production-planning, supply-chain-management, just-in-time, analytical-thinking, communication, organisational-skills
- id: logistics-coordinator
  isco08: "4323"
  onet: "43-5011.00"
  kldb: "51623"
  esco: http://data.europa.eu/esco/occupation/279c0ab1-212b-4e89-a41f-048f5de9dadf
  about: Books and tracks shipments and keeps carriers, warehouses and customers informed.
  en: Logistics Coordinator | Logistics Specialist | Logistics Assistant | Logistics Administrator | Logistics Clerk | Shipping Coordinator | Supply Chain Coordinator | Logistics Officer | Distribution Coordinator | Logistics Executive | Supply Chain Assistant | Cargo Booking Agent | Freight Coordinator | Intermodal Coordinator | Drayage Coordinator | Air Cargo Coordinator
  es: Coordinador de logística ~ Coordinadora de logística | Administrativo de logística ~ Administrativa de logística | Técnico de logística ~ Técnica de logística | Auxiliar de logística | Asistente de logística | Analista de distribución
  de: Sachbearbeiter Logistik ~ Sachbearbeiterin Logistik | Logistikkoordinator ~ Logistikkoordinatorin | Logistiksachbearbeiter ~ Logistiksachbearbeiterin | Kaufmännischer Mitarbeiter Logistik ~ Kaufmännische Mitarbeiterin Logistik | Logistikassistent ~ Logistikassistentin | Supply Chain Coordinator
  zh: 物流专员 | 物流助理 | 物流文员 | 物流协调员 | 物流跟单员 | 供应链专员 | 物流專員
  essential: shipment-tracking, transport-planning, shipping-documents, carrier-management, erp-systems, microsoft-excel
  optional: incoterms, customs-clearance, inventory-management, transport-management-systems, freight-costing, sap, english, freight-claims, pallet-accounts, sap-tm, export-documentation, organisational-skills, communication
- id: transport-dispatcher
  isco08: "4323"
  onet: "43-5032.00"
  kldb: "51622"
  esco: http://data.europa.eu/esco/occupation/49e28648-4fa8-4b36-ac4d-781c108547bf
  about: Assigns loads and trips to drivers and vehicles and steers them through the day.
  en: Transport Dispatcher | Dispatcher | Transport Planner | Truck Dispatcher | Freight Dispatcher | Transport Coordinator | Route Planner | Fleet Coordinator * | Traffic Clerk | Load Planner | Transport Administrator | Taxi Dispatcher | Bus Controller | Transport Clerk | Service Dispatcher | Driver Dispatcher | Tow Dispatcher | Bus Dispatcher | HVAC Dispatcher | City Dispatcher | Paratransit Dispatcher | Limousine Dispatcher | Courier Dispatcher | Concrete Dispatcher | Maintenance Dispatcher | Plumbing Dispatcher | Night Dispatcher
  es: Gestor de tráfico ~ Gestora de tráfico | Operador de tráfico ~ Operadora de tráfico | Planificador de rutas ~ Planificadora de rutas | Despachador de transporte ~ Despachadora de transporte | Administrativo de tráfico ~ Administrativa de tráfico | Coordinador de transporte ~ Coordinadora de transporte | Jefe de tráfico ~ Jefa de tráfico * | Monitorista GPS
  de: Disponent ~ Disponentin | Transportdisponent ~ Transportdisponentin | LKW-Disponent ~ LKW-Disponentin | Tourenplaner ~ Tourenplanerin | Speditionsdisponent ~ Speditionsdisponentin | Disponent Nahverkehr ~ Disponentin Nahverkehr | Verkehrsdisponent ~ Verkehrsdisponentin | Dispo-Mitarbeiter ~ Dispo-Mitarbeiterin | Fuhrparkdisponent ~ Fuhrparkdisponentin
  zh: 运输调度员 | 调度员 | 车辆调度 | 物流调度 | 运输专员 | 车队调度 | 調度員
  essential: dispatching, route-planning, transport-planning, transport-management-systems, drivers-hours, shipment-tracking, telematics
  optional: road-freight, fleet-management, load-planning, carrier-management, freight-costing, phone-handling, freight-exchanges, groupage, transport-law, toll-systems, transport-manager-cpc, stress-tolerance, multitasking
- id: flight-dispatcher
  isco08: "4323"
  onet: "43-5032.00"
  kldb: "51532"
  esco: http://data.europa.eu/esco/occupation/6e785f05-969e-4940-aedb-d0f896bb0230
  about: Plans flights, loads and crews and follows each flight from the ground.
  en: Flight Dispatcher | Aircraft Dispatcher | Flight Operations Officer | Load Controller | Flight Planner | Airline Operations Controller | Turnaround Coordinator | Crew Scheduler | Flight Follower | Crew Controller | Airline Dispatcher | Licensed Aircraft Dispatcher | Charter Dispatcher
  es: Despachador de vuelo ~ Despachadora de vuelo | Técnico de operaciones de vuelo ~ Técnica de operaciones de vuelo | Oficial de operaciones aéreas | Coordinador de vuelo ~ Coordinadora de vuelo | Despachante de aeronaves | Programador de tripulaciones ~ Programadora de tripulaciones
  de: Flugdienstberater ~ Flugdienstberaterin | Flight Dispatcher | Load Controller | Crewplaner ~ Crewplanerin | Flight Operations Officer | Mitarbeiter Verkehrszentrale Airline ~ Mitarbeiterin Verkehrszentrale Airline
  zh: 飞行签派员 | 签派员 | 航班运行控制员 | 配载平衡员 | 机组排班员 | 簽派員
  essential: flight-planning, load-planning, dispatching, air-navigation, meteorology, english
  optional: aircraft-ground-handling, radio-communication, dangerous-goods, staff-scheduling, timetabling, weight-and-balance, decision-making, stress-tolerance, multitasking, attention-to-detail
- id: weighbridge-operator
  isco08: "4321"
  onet: "43-5111.00"
  kldb: "51311"
  esco: http://data.europa.eu/esco/occupation/f84dbfe2-fa6b-43ef-97f5-54c3ad9c631f
  about: Weighs incoming and outgoing loads and records their weight and contents.
  en: Weighbridge Operator | Scale House Operator | Weighmaster | Scale Operator | Weighbridge Clerk | Scale Attendant | Weigher | Scale Clerk | Sampler | Weight Checker | Scale House Attendant | Freight Checker | Weight Recorder | Truck Scale Operator | Grain Weigher | Scale Master | Landfill Scale Attendant | Scale House Clerk | Cargo Checker | Cotton Weigher | Milk Sampler | Scrap Scale Operator | Load Tallier
  es: Basculista | Operador de báscula ~ Operadora de báscula | Pesador ~ Pesadora | Romanero ~ Romanera | Balancero ~ Balancera
  de: Wäger ~ Wägerin | Wiegemeister ~ Wiegemeisterin | Mitarbeiter Waage ~ Mitarbeiterin Waage | Verwieger ~ Verwiegerin | Mitarbeiter LKW-Waage ~ Mitarbeiterin LKW-Waage
  zh: 司磅员 | 过磅员 | 地磅员 | 磅房管理员 | 称重员
  essential: weighbridge, shipping-documents, incoming-goods-checks, data-entry, stock-postings, product-sampling
  optional: yard-management, cash-handling, waste-management, radio-communication, computer-literacy, customer-service, numeracy, reliability, attention-to-detail
- id: driver-supervisor
  isco08: "4323"
  onet: "53-1043.00"
  kldb: "51593"
  esco: http://data.europa.eu/esco/occupation/656674ac-9d4e-4a91-963f-c0b6edfd55a4
  about: Supervises the drivers of a depot, their rosters, hours and vehicles.
  en: Transport Supervisor | Driver Supervisor | Transportation Supervisor | Depot Supervisor | Driver Manager | Delivery Supervisor | Bus Operations Supervisor | Route Supervisor | Road Supervisor | Transit Supervisor | Street Supervisor | On-Road Supervisor
  es: Supervisor de transporte ~ Supervisora de transporte | Supervisor de conductores ~ Supervisora de conductores | Supervisor de reparto ~ Supervisora de reparto | Encargado de cocheras ~ Encargada de cocheras | Inspector de autobuses ~ Inspectora de autobuses
  de: Fahrdienstleiter Bus ~ Fahrdienstleiterin Bus | Kraftverkehrsmeister ~ Kraftverkehrsmeisterin | Teamleiter Fahrpersonal ~ Teamleiterin Fahrpersonal | Verkehrsmeister ~ Verkehrsmeisterin | Teamleiter Zustellung ~ Teamleiterin Zustellung
  zh: 车队主管 | 运输主管 * | 配送主管 | 车队班长 | 快递站点主管
  essential: team-leadership, dispatching, drivers-hours, staff-scheduling, vehicle-checks, telematics, route-planning
  optional: fleet-management, accident-investigation, tachograph, dot-regulations, transport-law, complaint-handling, driving-licence-c, stress-tolerance
- id: dangerous-goods-adviser
  isco08: "4323"
  onet: "13-1041.00"
  kldb: "51583"
  esco: http://data.europa.eu/esco/occupation/74d47633-8e9e-4e08-9cba-d2292c211218
  about: Makes sure that a firm classifies, packs and ships dangerous goods lawfully.
  en: Dangerous Goods Safety Adviser | DGSA | Dangerous Goods Specialist | Hazmat Compliance Specialist | Dangerous Goods Coordinator | Hazmat Shipping Specialist | Dangerous Goods Officer | DOT Compliance Specialist
  es: Consejero de seguridad ADR ~ Consejera de seguridad ADR | Especialista en mercancías peligrosas | Consejero de seguridad en el transporte ~ Consejera de seguridad en el transporte | Técnico de mercancías peligrosas ~ Técnica de mercancías peligrosas | Coordinador de materiales peligrosos ~ Coordinadora de materiales peligrosos
  de: Gefahrgutbeauftragter ~ Gefahrgutbeauftragte | Gefahrgutreferent ~ Gefahrgutreferentin | Sachbearbeiter Gefahrgut ~ Sachbearbeiterin Gefahrgut | Gefahrgutspezialist ~ Gefahrgutspezialistin | Gefahrgutmanager ~ Gefahrgutmanagerin
  zh: 危险品运输安全顾问 | 危险品专员 | 危险货物申报员 | 危化品物流专员 | 危险品合规专员
  essential: dangerous-goods, iata-dgr, hazardous-storage, shipping-documents, safety-training, chemical-safety, compliance-monitoring
  optional: load-securing, dot-regulations, transport-law, accident-investigation, safety-inspections, report-writing, english, attention-to-detail
