- id: production-manager
  isco08: "1321"
  onet: "11-3051.00"
  kldb: "27394"
  esco: http://data.europa.eu/esco/occupation/eb9479c6-5fdf-4f45-ace4-28b547b8c7e5
  about: Runs a factory's production and answers for output, quality, cost and staff.
  en: Production Manager | Manufacturing Manager | Head of Production | Production Director | Manufacturing Operations Manager | Assembly Manager | Production Superintendent | Value Stream Manager | Food Production Manager | Machine Shop Manager | Director of Manufacturing | Production Unit Manager | Foundry Manager | Manufacturing Director | Production Control Manager | Fabrication Manager | Converting Manager | Machining Manager | Molding Manager | Packaging Operations Manager | Mill Superintendent | Stamping Manager | Extrusion Manager | Bottling Manager | Print Production Plant Manager | Sawmill Manager
  es: Jefe de producción ~ Jefa de producción | Gerente de producción | Responsable de producción | Director de producción ~ Directora de producción | Gerente de manufactura | Jefe de fabricación ~ Jefa de fabricación | Superintendente de producción | Jefe de manufactura ~ Jefa de manufactura
  de: Produktionsleiter ~ Produktionsleiterin | Fertigungsleiter ~ Fertigungsleiterin | Leiter Produktion ~ Leiterin Produktion | Production Manager | Abteilungsleiter Fertigung ~ Abteilungsleiterin Fertigung | Leiter Montage ~ Leiterin Montage | Segmentleiter Produktion ~ Segmentleiterin Produktion | Gießereileiter ~ Gießereileiterin | AVOR-Leiter ~ AVOR-Leiterin
  zh: 生产经理 | 生产总监 | 制造经理 | 生产部长 | 制造总监 | 生产负责人 | 生產經理 | 製造部經理
  essential: production-management, production-planning, people-management, lean-manufacturing, manufacturing-processes, kpi-management, continuous-improvement, occupational-safety
  optional: oee, capacity-planning, shop-floor-management, quality-management, budget-management, cost-reduction, sap-pp, six-sigma, decision-making, production-transfer
- id: plant-manager
  isco08: "1321"
  onet: "11-3051.00"
  kldb: "27394"
  esco: http://data.europa.eu/esco/occupation/6426ada1-4d8c-4612-99e3-91bc569805ee
  about: Leads a whole industrial site, including its production, engineering, safety and results.
  en: Plant Manager | Factory Manager | Plant Director | Works Manager | Manufacturing Site Director | Mill Manager | Plant Head | Factory Director | Assistant Plant Manager | Plant Superintendent | Refinery Manager | Ethanol Plant Manager | Biodiesel Plant Manager | Feed Mill Manager | Processing Plant Manager
  es: Gerente de planta | Director de planta ~ Directora de planta | Jefe de planta ~ Jefa de planta | Director de fábrica ~ Directora de fábrica | Director industrial ~ Directora industrial | Plant Manager
  de: Werkleiter ~ Werkleiterin | Werksleiter ~ Werksleiterin | Plant Manager | Betriebsleiter Produktion ~ Betriebsleiterin Produktion | Fabrikleiter ~ Fabrikleiterin
  zh: 厂长 | 工厂经理 | 工厂总经理 | 副厂长 | 生产厂长 | 廠長
  essential: production-management, operations-management, people-management, profit-and-loss-management, lean-manufacturing, budget-management, occupational-safety, kpi-management
  optional: capital-projects, maintenance-management, quality-management, supply-chain-management, environmental-regulations, change-management, cost-reduction, decision-making
- id: maintenance-manager
  isco08: "1321"
  onet: "49-1011.00"
  kldb: "25194"
  esco: http://data.europa.eu/esco/occupation/a9b20949-897b-481f-8642-d1f69263baff
  about: Leads the department that keeps a plant's machinery and utilities running.
  en: Maintenance Manager | Head of Maintenance | Plant Engineering Manager | Maintenance and Reliability Manager | Maintenance Director | Maintenance Superintendent | Site Engineering Manager | Technical Services Manager | MRO Manager * | Plant Maintenance Manager | Industrial Maintenance Manager | Equipment Maintenance Manager
  es: Jefe de mantenimiento ~ Jefa de mantenimiento | Gerente de mantenimiento | Responsable de mantenimiento | Director de mantenimiento ~ Directora de mantenimiento | Superintendente de mantenimiento | Jefe de mantención ~ Jefa de mantención | Gerente de mantención
  de: Instandhaltungsleiter ~ Instandhaltungsleiterin | Leiter Instandhaltung ~ Leiterin Instandhaltung | Leiter Betriebstechnik ~ Leiterin Betriebstechnik | Maintenance Manager | Leiter Unterhalt ~ Leiterin Unterhalt | IH-Leiter ~ IH-Leiterin
  zh: 设备经理 | 维修经理 | 设备部长 | 设备维护经理 | 設備經理
  essential: maintenance-management, preventive-maintenance, people-management, cmms, budget-management, spare-parts-management, tpm, reliability-engineering
  optional: predictive-maintenance, root-cause-analysis, capital-projects, subcontractor-management, occupational-safety, industrial-automation, oee, problem-solving, sap-pm
- id: mine-manager
  isco08: "1322"
  onet: "11-3051.00"
  kldb: "21194"
  esco: http://data.europa.eu/esco/occupation/107d21c6-973b-411c-89fd-69da48d29ada
  about: Directs the operation of a mine, quarry or oil and gas field.
  en: Mine Manager | Quarry Manager | Mining Operations Manager | Mine Superintendent | Offshore Installation Manager | Oilfield Operations Manager | Drilling Superintendent | Rig Manager | Quarry Superintendent | Aggregates Plant Manager | Coal Preparation Plant Manager | Sand and Gravel Plant Manager
  es: Gerente de mina | Jefe de mina ~ Jefa de mina | Superintendente de mina | Jefe de cantera ~ Jefa de cantera | Director facultativo de minas ~ Directora facultativa de minas
  de: Bergwerksleiter ~ Bergwerksleiterin | Steinbruchleiter ~ Steinbruchleiterin | Betriebsleiter Bergbau ~ Betriebsleiterin Bergbau | Tagebauleiter ~ Tagebauleiterin | Betriebsleiter Kieswerk ~ Betriebsleiterin Kieswerk
  zh: 矿长 | 矿山经理 | 生产矿长 | 采石场场长 | 采油厂厂长 | 礦場經理
  essential: mining-operations, mine-planning, mine-safety, people-management, budget-management, production-planning, environmental-regulations
  optional: quarrying, underground-mining, mineral-processing, blast-design, drilling-engineering, subcontractor-management, emergency-planning, decision-making
- id: construction-manager
  isco08: "1323"
  onet: "11-9021.00"
  kldb: "31194"
  esco: http://data.europa.eu/esco/occupation/faed05c0-c1d1-4e34-b575-0dea96459e56
  about: Delivers building and civil works from contract to handover, on time and within budget.
  en: Construction Manager | Construction Project Manager | Construction Director | Construction Contracts Manager | General Contractor | Project Executive | Owner's Representative | MEP Project Manager | Fit-Out Project Manager | Civil Project Manager | Preconstruction Manager | Construction PM | Design and Build Manager | Construction Area Manager | Construction Services Manager | Construction Project Executive | Construction Operations Director | Paving Project Manager | Concrete Project Manager | Heavy Civil Project Manager | Roofing Project Manager | Homebuilding Construction Manager | Drywall Project Manager | Masonry Project Manager | Bridge Construction Manager | Tenant Improvement Project Manager
  es: Gerente de construcción | Director de obra ~ Directora de obra | Gerente de obra | Jefe de grupo de obras ~ Jefa de grupo de obras | Jefe de proyectos de construcción ~ Jefa de proyectos de construcción | Project Manager de construcción | Contratista
  de: Projektleiter Bau ~ Projektleiterin Bau | Bauprojektleiter ~ Bauprojektleiterin | Oberbauleiter ~ Oberbauleiterin | Projektleiter Hochbau ~ Projektleiterin Hochbau | Projektleiter Tiefbau ~ Projektleiterin Tiefbau | Projektsteuerer ~ Projektsteuerin | Bauherrenvertreter ~ Bauherrenvertreterin | Bauunternehmer ~ Bauunternehmerin | Baumeister ~ Baumeisterin
  zh: 工程项目经理 | 建筑项目经理 | 施工项目经理 | 一级建造师 | 二级建造师 | 工程总监 | 工程部经理 | 營建專案經理
  essential: construction-management, project-management, construction-scheduling, subcontractor-management, construction-contracts, budget-management, change-orders, construction-site-safety
  optional: construction-cost-estimating, building-codes, procore, microsoft-project, primavera-p6, constructor-licence, stakeholder-management, negotiation, construction-tendering, snagging
- id: construction-site-manager
  isco08: "1323"
  onet: "11-9021.00"
  kldb: "31194"
  esco: http://data.europa.eu/esco/occupation/faed05c0-c1d1-4e34-b575-0dea96459e56
  about: Runs a construction site day to day and coordinates its trades, safety and schedule.
  en: Site Manager | Construction Site Manager | Construction Superintendent | Site Agent | Assistant Site Manager | Project Superintendent | Site Superintendent | General Superintendent | Finishing Manager | Construction Super | Job Superintendent | Concrete Superintendent | Residential Construction Superintendent | Traveling Superintendent | Jobsite Superintendent | Paving Superintendent | Earthwork Superintendent | Bridge Superintendent | MEP Superintendent
  es: Jefe de obra ~ Jefa de obra | Residente de obra * | Arquitecto técnico ~ Arquitecta técnica * | Aparejador ~ Aparejadora * | Superintendente de obra | Administrador de obra ~ Administradora de obra | Ayudante de jefe de obra | Jefe de terreno ~ Jefa de terreno
  de: Bauleiter ~ Bauleiterin | Bauleiter Hochbau ~ Bauleiterin Hochbau | Bauleiter Tiefbau ~ Bauleiterin Tiefbau | Bauführer ~ Bauführerin | Baustellenleiter ~ Baustellenleiterin | Bauleiter Schlüsselfertigbau ~ Bauleiterin Schlüsselfertigbau | Bauleiter Elektrotechnik ~ Bauleiterin Elektrotechnik | Bauleiter SF-Bau ~ Bauleiterin SF-Bau | Bauleiter TGA ~ Bauleiterin TGA | Örtliche Bauaufsicht | ÖBA | Fachbauleiter ~ Fachbauleiterin
  zh: 施工经理 | 工地经理 | 现场施工负责人 | 施工现场经理 | 项目生产经理 | 工地主任
  essential: site-supervision, construction-management, subcontractor-management, construction-scheduling, construction-site-safety, blueprint-reading, progress-valuations, team-leadership
  optional: change-orders, building-codes, quality-control, quantity-takeoff, construction-safety-card, procore, driving-licence-b, problem-solving, snagging
- id: property-developer
  isco08: "1323"
  onet: "11-9141.00"
  kldb: "61314"
  esco: http://data.europa.eu/esco/occupation/b9711647-463f-4991-a858-d5de66ff2f83
  about: Takes real estate projects from land purchase through permits and financing to completion.
  en: Real Estate Development Manager | Property Developer | Real Estate Developer | Land Acquisition Manager | Land Buyer | Property Development Manager | Land Manager | Development Surveyor | Real Estate Development Director | Land Development Manager | Affordable Housing Developer | Multifamily Development Manager | Land Entitlement Manager
  es: Promotor inmobiliario ~ Promotora inmobiliaria | Gerente de desarrollo inmobiliario | Gestor de promociones inmobiliarias ~ Gestora de promociones inmobiliarias | Desarrollador inmobiliario ~ Desarrolladora inmobiliaria | Gestor de suelo ~ Gestora de suelo
  de: Projektentwickler Immobilien ~ Projektentwicklerin Immobilien | Immobilienentwickler ~ Immobilienentwicklerin | Bauträger ~ Bauträgerin | Grundstücksakquisiteur ~ Grundstücksakquisiteurin | Real Estate Development Manager
  zh: 房地产开发经理 | 地产项目总经理 | 投资拓展经理 | 开发报建经理 | 土地開發經理
  essential: land-acquisition, feasibility-studies, real-estate-investment, building-permits, zoning, project-management, budget-management
  optional: construction-management, property-valuation, commercial-real-estate, property-transactions, capital-raising, stakeholder-management, microsoft-excel, negotiation
- id: supply-chain-manager
  isco08: "1324"
  onet: "11-3071.04"
  kldb: "51624"
  esco: http://data.europa.eu/esco/occupation/aacc3918-b5d3-484b-9480-5d29aa550d74
  about: Manages the flow of goods from suppliers through planning and stock to customers.
  en: Supply Chain Manager | Supply Chain Director | Head of Supply Chain | VP Supply Chain | Materials Manager | Supply Planning Manager | Demand Planning Manager | S&OP Manager | Inventory Manager | SCM Manager | Chief Supply Chain Officer | SIOP Manager | Global Supply Chain Director | Supply Chain Planning Manager | Integrated Supply Chain Manager
  es: Gerente de cadena de suministro | Responsable de supply chain | Director de cadena de suministro ~ Directora de cadena de suministro | Supply Chain Manager | Gerente de materiales | Jefe de planificación de la demanda ~ Jefa de planificación de la demanda | Gerente de abastecimiento y logística | Jefe de cadena de abastecimiento ~ Jefa de cadena de abastecimiento
  de: Supply Chain Manager ~ Supply Chain Managerin | Leiter Supply Chain Management ~ Leiterin Supply Chain Management | Leiter Materialwirtschaft ~ Leiterin Materialwirtschaft | Head of Supply Chain | SCM-Manager ~ SCM-Managerin | Lieferkettenmanager ~ Lieferkettenmanagerin | Leiter SCM ~ Leiterin SCM
  zh: 供应链经理 | 供应链总监 | 供应链主管 | 物料经理 | PMC经理 | 计划经理 | 供應鏈經理
  essential: supply-chain-management, sales-and-operations-planning, demand-planning, inventory-management, supplier-management, logistics-management, material-requirements-planning, erp-systems
  optional: procurement, sap-mm, kpi-management, people-management, cost-reduction, continuous-improvement, microsoft-excel, analytical-thinking
- id: logistics-manager
  isco08: "1324"
  onet: "11-3071.00"
  kldb: "51694"
  esco: http://data.europa.eu/esco/occupation/823db06f-25e1-4658-b063-d6ef956b41f5
  about: Manages a company's transport, storage and distribution of goods.
  en: Logistics Manager | Head of Logistics | Logistics Director | Distribution Manager | Logistics Operations Manager | Shipping Manager | Inbound Logistics Manager | Contract Logistics Manager | Last Mile Manager | 3PL Manager | Distribution Director | Traffic and Logistics Manager | Outbound Logistics Manager | Reverse Logistics Manager | International Logistics Manager
  es: Responsable de logística | Jefe de logística ~ Jefa de logística | Gerente de logística | Director de logística ~ Directora de logística | Jefe de distribución ~ Jefa de distribución | Jefe de operaciones logísticas ~ Jefa de operaciones logísticas
  de: Logistikleiter ~ Logistikleiterin | Leiter Logistik ~ Leiterin Logistik | Logistikmanager ~ Logistikmanagerin | Versandleiter ~ Versandleiterin | Logistics Manager | Leiter Distribution ~ Leiterin Distribution
  zh: 物流经理 | 物流总监 | 物流主管 | 物流运营经理 | 配送经理 | 物流經理
  essential: logistics-management, transport-planning, carrier-management, warehouse-management, inventory-management, people-management, kpi-management, freight-costing
  optional: transport-management-systems, supply-chain-management, incoterms, customs-clearance, budget-management, sap, process-improvement, negotiation
- id: warehouse-manager
  isco08: "1324"
  onet: "11-3071.00"
  kldb: "51394"
  esco: http://data.europa.eu/esco/occupation/2f5de1ab-eddf-4715-8193-e994912c22ea
  about: Runs a warehouse or distribution centre with its staff, stock and service levels.
  en: Warehouse Manager | Warehouse Operations Manager | Distribution Center Manager | Fulfillment Center Manager | Depot Manager | Stores Manager | Warehouse and Logistics Manager | Assistant Warehouse Manager | Head of Warehousing | DC Manager | 3PL Operations Manager | Cold Storage Manager | Cross Dock Manager | Grain Elevator Manager | Warehousing Director | Receiving Manager | Distribution Operations Manager
  es: Jefe de almacén ~ Jefa de almacén | Responsable de almacén | Gerente de almacén | Jefe de bodega ~ Jefa de bodega | Gerente de centro de distribución | Jefe de depósito ~ Jefa de depósito | Gerente de CEDIS | Jefe de centro de distribución ~ Jefa de centro de distribución
  de: Lagerleiter ~ Lagerleiterin | Leiter Lager ~ Leiterin Lager | Warehouse Manager | Leiter Logistikzentrum ~ Leiterin Logistikzentrum | Leiter Lagerlogistik ~ Leiterin Lagerlogistik | Logistikmeister ~ Logistikmeisterin | Magazinleiter ~ Magazinleiterin
  zh: 仓库经理 | 仓储经理 | 仓储总监 | 配送中心经理 | 仓储运营经理 | 倉儲經理
  essential: warehouse-management, inventory-management, warehouse-management-systems, people-management, goods-receiving, goods-dispatch, staff-scheduling, kpi-management
  optional: stocktaking, order-picking, occupational-safety, logistics-management, 5s, budget-management, forklift-licence, organisational-skills, storage-racking, automated-guided-vehicles
- id: purchasing-manager
  isco08: "1324"
  onet: "11-3061.00"
  kldb: "61194"
  esco: http://data.europa.eu/esco/occupation/377865f0-c327-4599-8c7e-d428c6588edf
  about: Leads the buying of goods and services and sets sourcing and supplier strategy.
  en: Procurement Manager | Purchasing Manager | Head of Procurement | Procurement Director | Chief Procurement Officer | Head of Purchasing | Sourcing Director | Purchasing Supervisor | Indirect Procurement Manager | Director of Purchasing | Head of Sourcing | Purchasing Director | Strategic Sourcing Director | Materials Director | Director of Materials Management | Procurement Services Manager | Purchasing and Contracts Director | Director of Strategic Sourcing | Subcontracts Manager
  es: Jefe de compras ~ Jefa de compras | Responsable de compras | Gerente de compras | Director de compras ~ Directora de compras | Gerente de abastecimiento | Jefe de adquisiciones ~ Jefa de adquisiciones | Jefe de abastecimiento ~ Jefa de abastecimiento
  de: Einkaufsleiter ~ Einkaufsleiterin | Leiter Einkauf ~ Leiterin Einkauf | Teamleiter Einkauf ~ Teamleiterin Einkauf | Procurement Manager | Head of Procurement | Leiter Beschaffung ~ Leiterin Beschaffung | EK-Leiter ~ EK-Leiterin
  zh: 采购经理 | 采购总监 | 采购主管 | 采购部长 | 招采经理 | 採購經理
  essential: procurement, strategic-sourcing, supplier-management, supplier-negotiation, contract-negotiation, people-management, spend-analysis, cost-reduction
  optional: category-management, supplier-evaluation, rfq-management, sap-mm, sap-ariba, cips, budget-management, risk-management
- id: transport-manager
  isco08: "1324"
  onet: "11-3071.00"
  kldb: "51694"
  esco: http://data.europa.eu/esco/occupation/4ea620f2-5c75-49ee-85a0-b2fb6bbf3624
  about: Runs road, rail, port or airport transport operations and keeps them compliant.
  en: Transport Manager | Transportation Manager | Transport Operations Manager | Haulage Manager | Terminal Manager | Bus Operations Manager | Rail Operations Manager | Port Operations Manager | Dispatch Manager | Linehaul Manager | CPC Transport Manager | Transportation Director | Transit Operations Manager | Trainmaster | Freight Operations Manager | Trucking Operations Manager | Intermodal Manager | Pupil Transportation Director | Marine Terminal Manager | Trucking Terminal Manager | Paratransit Manager | School Bus Transportation Manager | Barge Operations Manager | Drayage Manager
  es: Gerente de transporte | Responsable de transporte | Jefe de tráfico ~ Jefa de tráfico | Jefe de transporte ~ Jefa de transporte | Jefe de terminal ~ Jefa de terminal | Gestor de transporte ~ Gestora de transporte | Jefe de operaciones de transporte ~ Jefa de operaciones de transporte
  de: Transportleiter ~ Transportleiterin | Speditionsleiter ~ Speditionsleiterin | Verkehrsleiter ~ Verkehrsleiterin | Leiter Disposition ~ Leiterin Disposition | Transportmanager ~ Transportmanagerin | Fahrbetriebsleiter ~ Fahrbetriebsleiterin | Leiter Nahverkehr ~ Leiterin Nahverkehr | Leiter Fernverkehr ~ Leiterin Fernverkehr
  zh: 运输经理 | 运输主管 | 运力经理 | 场站经理 | 港口运营经理 | 運輸經理
  essential: transport-planning, fleet-management, drivers-hours, people-management, route-planning, carrier-management, transport-management-systems
  optional: dispatching, road-freight, passenger-transport, tachograph, freight-costing, budget-management, kpi-management, decision-making
- id: fleet-manager
  isco08: "1324"
  onet: "11-3071.00"
  kldb: "51593"
  esco: http://data.europa.eu/esco/occupation/f56e33a3-01bb-46ba-98f4-d47aa242b983
  about: Manages the purchase, upkeep, cost and compliance of an organisation's vehicles.
  en: Fleet Manager | Fleet Operations Manager | Fleet Supervisor | Fleet Maintenance Manager | Fleet Coordinator | Head of Fleet | Fleet Compliance Manager | Motor Pool Manager | Fleet Services Director | Fleet Superintendent | Fleet Administrator | Transportation Fleet Director
  es: Gestor de flotas ~ Gestora de flotas | Jefe de flota ~ Jefa de flota | Responsable de flota | Coordinador de flotilla ~ Coordinadora de flotilla | Jefe de parque móvil ~ Jefa de parque móvil
  de: Fuhrparkleiter ~ Fuhrparkleiterin | Fuhrparkmanager ~ Fuhrparkmanagerin | Flottenmanager ~ Flottenmanagerin | Fuhrparkverwalter ~ Fuhrparkverwalterin | Fleet Manager
  zh: 车队经理 | 车队长 | 车辆管理主管 | 车管专员 | 車隊經理
  essential: fleet-management, telematics, vehicle-checks, maintenance-management, budget-management, supplier-management, traffic-regulations
  optional: drivers-hours, tachograph, vehicle-financing, vehicle-servicing, cost-reduction, microsoft-excel, driving-licence-b, organisational-skills
- id: import-export-manager
  isco08: "1324"
  onet: "11-3071.00"
  kldb: "51694"
  esco: http://data.europa.eu/esco/occupation/b87a7a27-ee74-4e5e-b274-84a3cab27bf4
  about: Manages cross-border shipments, customs and trade compliance.
  en: Import Export Manager | Trade Compliance Manager | Customs Manager | Import Manager | Global Trade Manager | Export Operations Manager | Freight Forwarding Manager | Export Control Manager
  es: Jefe de comercio exterior ~ Jefa de comercio exterior | Gerente de importaciones y exportaciones | Jefe de importaciones ~ Jefa de importaciones | Responsable de aduanas | Gerente de comercio exterior
  de: Leiter Zoll und Außenhandel ~ Leiterin Zoll und Außenhandel | Import-Export-Manager ~ Import-Export-Managerin | Importleiter ~ Importleiterin | Zollbeauftragter ~ Zollbeauftragte | Exportkontrollbeauftragter ~ Exportkontrollbeauftragte
  zh: 进出口经理 | 关务经理 | 贸易合规经理 | 进出口主管 | 進出口經理
  essential: customs-clearance, export-controls, incoterms, tariff-classification, freight-forwarding, shipping-documents, logistics-management
  optional: sea-freight, air-freight, carrier-management, people-management, sap, english, negotiation, attention-to-detail
- id: power-plant-manager
  isco08: "1321"
  onet: "11-3051.00"
  kldb: "26293"
  esco: http://data.europa.eu/esco/occupation/cb446db8-e8b3-418c-a21c-2d10faea42a5
  about: Answers for the safe and economic running of a power station, wind farm or solar park.
  en: Power Plant Manager | Power Station Manager | Wind Farm Manager * | Generation Manager | Hydro Plant Manager | Solar O&M Manager | Wind Site Manager * | Biomass Plant Manager | Renewables Asset Manager | Power Plant Superintendent | Geothermal Plant Manager | Hydroelectric Plant Superintendent | Generating Station Manager
  es: Jefe de central eléctrica ~ Jefa de central eléctrica | Jefe de parque eólico ~ Jefa de parque eólico | Gerente de planta de generación | Jefe de planta fotovoltaica ~ Jefa de planta fotovoltaica | Responsable de operación y mantenimiento de renovables
  de: Kraftwerksleiter ~ Kraftwerksleiterin | Betriebsleiter Kraftwerk ~ Betriebsleiterin Kraftwerk | Technischer Betriebsführer Windpark ~ Technische Betriebsführerin Windpark | Betriebsleiter Heizkraftwerk ~ Betriebsleiterin Heizkraftwerk | Windparkmanager ~ Windparkmanagerin
  zh: 电厂厂长 | 风电场场长 | 光伏电站站长 | 水电站站长 | 发电部主任
  essential: power-plant-operation, operations-management, maintenance-management, people-management, budget-management, occupational-safety, renewable-energy
  optional: turbines, wind-energy, grid-connection, environmental-regulations, scada, contract-management, kpi-management, decision-making
- id: waste-services-manager
  isco08: "1321"
  onet: "11-9199.00"
  kldb: "34393"
  esco: http://data.europa.eu/esco/occupation/9a20c93e-a345-4a46-a406-9ffbf11daeef
  about: Runs waste collection, a recycling plant or a landfill within its permits.
  en: Waste Services Manager | Recycling Manager | Landfill Manager | Solid Waste Manager | Waste Operations Manager | Recycling Plant Manager | Transfer Station Manager | Sanitation Superintendent | Solid Waste Director | Materials Recovery Facility Manager | Landfill Superintendent
  es: Responsable de gestión de residuos | Jefe de planta de reciclaje ~ Jefa de planta de reciclaje | Jefe de vertedero ~ Jefa de vertedero | Jefe de servicio de recogida de residuos ~ Jefa de servicio de recogida de residuos | Gerente de relleno sanitario
  de: Betriebsleiter Entsorgung ~ Betriebsleiterin Entsorgung | Deponieleiter ~ Deponieleiterin | Leiter Abfallwirtschaft ~ Leiterin Abfallwirtschaft | Betriebsleiter Recycling ~ Betriebsleiterin Recycling | Wertstoffhofleiter ~ Wertstoffhofleiterin
  zh: 固废运营经理 | 垃圾处理厂厂长 | 环卫项目经理 | 填埋场场长 | 再生资源运营经理
  essential: waste-management, environmental-regulations, operations-management, people-management, occupational-safety, budget-management, waste-sorting
  optional: route-planning, fleet-management, contract-management, dangerous-goods, iso-14001, kpi-management, staff-scheduling, communication
- id: postmaster
  isco08: "1324"
  onet: "11-9131.00"
  kldb: "51393"
  about: Runs a post office or a mail delivery centre and its staff.
  en: Postmaster | Post Office Manager | Delivery Office Manager | Mail Centre Manager | Postal Supervisor | Postmistress | Mail Superintendent | Postal Operations Manager | Postal Station Manager | Post Office Operations Manager | Mail Processing Manager | Assistant Postmaster | Relief Postmaster | Postal Plant Manager | Postal Distribution Operations Manager | Postmaster Relief
  es: Director de oficina de correos ~ Directora de oficina de correos | Jefe de unidad de reparto ~ Jefa de unidad de reparto | Administrador de correos ~ Administradora de correos | Jefe de oficina postal ~ Jefa de oficina postal | Jefe de centro de tratamiento postal ~ Jefa de centro de tratamiento postal
  de: Postfilialleiter ~ Postfilialleiterin | Leiter Zustellstützpunkt ~ Leiterin Zustellstützpunkt | Leiter Briefzentrum ~ Leiterin Briefzentrum | Poststellenleiter ~ Poststellenleiterin | Teamleiter Zustellung ~ Teamleiterin Zustellung *
  zh: 邮政支局长 | 邮政局长 | 邮政营业所主任 | 投递部经理 | 快递网点经理
  essential: mail-delivery, mail-sorting, operations-management, people-management, staff-scheduling, route-planning, customer-service
  optional: complaint-handling, budget-management, kpi-management, cash-handling, occupational-safety, parcel-sorting, organisational-skills, decision-making
- id: airport-manager
  isco08: "1324"
  onet: "11-3071.00"
  kldb: "51594"
  esco: http://data.europa.eu/esco/occupation/fc35b7ca-ecec-40d7-91b5-5065f662d955
  about: Directs the operation of an airport, its terminals or an airline's station there.
  en: Airport Manager | Airport Director | Airport Operations Manager | Airline Station Manager | Airport Terminal Manager | Ground Operations Manager | Airfield Manager | Director of Aviation | FBO Manager | Airside Operations Manager
  es: Director de aeropuerto ~ Directora de aeropuerto | Gerente de aeropuerto | Jefe de escala ~ Jefa de escala | Gerente de operaciones aeroportuarias | Administrador de aeropuerto ~ Administradora de aeropuerto
  de: Flughafenleiter ~ Flughafenleiterin | Stationsleiter Flughafen ~ Stationsleiterin Flughafen | Leiter Bodenverkehrsdienste ~ Leiterin Bodenverkehrsdienste | Terminalmanager Flughafen ~ Terminalmanagerin Flughafen | Flughafendirektor ~ Flughafendirektorin
  zh: 机场经理 | 机场运行经理 | 航站楼经理 | 航空公司场站经理 | 机场地服经理
  essential: airside-operations, aviation-regulations, aviation-safety-management, operations-management, aircraft-ground-handling, people-management, budget-management
  optional: emergency-planning, passenger-service, security-planning, sla-management, stakeholder-management, contract-management, english, decision-making
- id: wind-operations-manager
  isco08: "1321"
  onet: "11-9199.09"
  kldb: "26293"
  about: Runs the operation and maintenance of wind farms, with their technicians, contracts and budgets.
  en: Wind Energy Operations Manager | Wind Operations Manager | Wind Plant Manager | Wind O&M Manager | Wind Facility Manager | Wind Field Service Manager | Wind Turbine Service Manager | Wind Fleet Manager | Offshore Wind Operations Manager | Wind Service Manager | Wind Farm Manager | Wind Site Manager
  es: Gerente de operaciones eólicas | Responsable de operación y mantenimiento eólico | Responsable de explotación eólica | Gerente de servicio de aerogeneradores
  de: Technischer Betriebsführer Windenergie ~ Technische Betriebsführerin Windenergie | Betriebsleiter Windenergie ~ Betriebsleiterin Windenergie | Serviceleiter Windenergie ~ Serviceleiterin Windenergie | Leiter Windparkbetrieb ~ Leiterin Windparkbetrieb
  zh: 风电运维经理 | 风电运营经理 | 风电场运维主管 | 海上风电运维经理
  essential: wind-energy, operations-management, maintenance-management, people-management, occupational-safety, budget-management, scada
  optional: turbines, grid-connection, renewable-energy, contract-management, kpi-management, environmental-regulations, power-plant-operation, decision-making
