- id: driving-licence-b
  type: licence
  en: Car driving licence | Driving licence | Driver's license | Driver's licence
  es: Carnet de conducir B | Carnet de conducir | Permiso de conducir | Licencia de conducir
  de: Führerschein Klasse B | Führerschein | Pkw-Führerschein
  zh: 小型汽车驾驶证 | C1驾照 | 驾驶证
- id: driving-licence-c
  type: licence
  en: Truck driving licence | HGV licence | CDL | Category C licence
  es: Carnet C | Permiso C
  de: Führerschein Klasse C | Lkw-Führerschein
  zh: 大型货车驾驶证 | B2驾照
- id: driving-licence-ce
  type: licence
  en: Articulated truck licence | Class A CDL | CDL-A | HGV Class 1
  es: Carnet C+E | Permiso C+E
  de: Führerschein Klasse CE | Klasse CE
  zh: 牵引车驾驶证 | A2驾照
- id: driving-licence-d
  type: licence
  en: Bus driving licence | PCV licence
  es: Carnet D | Permiso D
  de: Führerschein Klasse D | Busführerschein
  zh: 大型客车驾驶证 | A1驾照
- id: driving-licence-a
  type: licence
  en: Motorcycle licence
  es: Carnet de moto
  de: Motorradführerschein
  zh: 摩托车驾驶证
- id: driver-cpc
  type: licence
  en: Driver CPC
  es: Certificado de aptitud profesional | CAP *
  de: Berufskraftfahrerqualifikation | Schlüsselzahl 95
  zh: 道路运输从业资格证
- id: taxi-licence
  type: licence
  en: Taxi or private hire licence | PCO licence
  es: Permiso de taxista
  de: Personenbeförderungsschein | P-Schein
  zh: 出租车从业资格证 | 网约车驾驶员证
- id: adr-licence
  type: licence
  en: Dangerous goods driver certificate | ADR licence | Hazmat endorsement
  es: Carnet ADR
  de: ADR-Schein | ADR-Bescheinigung
  zh: 危险品运输从业资格证
- id: forklift-licence
  type: licence
  en: Forklift licence | Forklift certification | FLT licence
  es: Carnet de carretillero
  de: Staplerschein | Gabelstaplerschein
  zh: 叉车证
- id: crane-licence
  type: licence
  en: Crane operator licence
  es: Carnet de gruista
  de: Kranschein
  zh: 起重机操作证
- id: train-driving-licence
  type: licence
  en: Train driving licence
  es: Licencia de maquinista
  de: Triebfahrzeugführerschein
  zh: 机车驾驶证
- id: stcw
  type: licence
  en: STCW certificate | STCW
  es: Certificado STCW | STCW
  de: STCW-Nachweis | STCW
  zh: 船员培训合格证 | STCW
- id: forklift-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/28cb374e-6261-4133-8371-f9a5470145da
  en: Forklift operation | Forklift | Counterbalance forklift
  es: Manejo de carretilla elevadora | Carretilla elevadora | Montacargas
  de: Staplerfahren | Gabelstapler | Frontstapler
  zh: 叉车操作 | 叉车驾驶
- id: reach-truck
  type: tool
  en: Reach truck
  es: Carretilla retráctil
  de: Schubmaststapler
  zh: 前移式叉车
- id: pallet-jack
  type: tool
  en: Pallet jack | Pallet truck
  es: Transpaleta
  de: Hubwagen
  zh: 托盘搬运车 | 地牛
- id: barcode-scanners
  type: tool
  en: Handheld scanners | RF scanner | Barcode scanner
  es: Lectores de códigos de barras | Pistola de radiofrecuencia
  de: Handscanner
  zh: 手持扫描枪 | 扫码枪
- id: warehouse-management-systems
  type: tool
  esco: http://data.europa.eu/esco/skill/7c821387-b428-4f75-b5a7-7b038aa81cfd
  en: Warehouse management systems | WMS
  es: Sistemas de gestión de almacenes | SGA | WMS
  de: Lagerverwaltungssysteme | LVS
  zh: 仓储管理系统 | WMS
- id: transport-management-systems
  type: tool
  en: Transport management systems | TMS *
  es: Sistemas de gestión de transporte | TMS *
  de: Transportmanagementsysteme | Speditionssoftware
  zh: 运输管理系统 | TMS
- id: edi
  type: tool
  en: Electronic data interchange | EDI | EDIFACT
  es: Intercambio electrónico de datos | EDI
  de: Elektronischer Datenaustausch | EDI | EDIFACT
  zh: 电子数据交换 | EDI
- id: telematics
  type: tool
  en: Vehicle telematics | GPS tracking
  es: Telemática de flotas
  de: Telematik
  zh: 车辆定位系统
- id: gps-navigation
  type: tool
  esco: http://data.europa.eu/esco/skill/6efef9df-ac86-45ca-8b1b-a8178ef17b5c
  en: GPS navigation | Sat nav
  es: Navegación GPS
  de: Navigationssysteme
  zh: 导航软件
- id: tachograph
  type: tool
  en: Tachograph | Digital tachograph | Electronic logging device
  es: Tacógrafo
  de: Fahrtenschreiber | Fahrerkarte
  zh: 行驶记录仪
- id: logistics-management
  type: skill
  esco: http://data.europa.eu/esco/skill/953c0b65-537a-42fe-a90b-26cd36c64361
  en: Logistics management
  es: Gestión logística
  de: Logistikmanagement
  zh: 物流管理
- id: supply-chain-management
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f929c89e-c363-4132-a918-e021d57b307c
  en: Supply chain management | SCM
  es: Gestión de la cadena de suministro
  de: Supply Chain Management | SCM
  zh: 供应链管理
- id: warehouse-management
  type: skill
  esco: http://data.europa.eu/esco/skill/fa7be6bf-f906-4b8e-857d-48a9a7da901c
  en: Warehouse management
  es: Gestión de almacenes
  de: Lagerverwaltung | Lagerwirtschaft
  zh: 仓储管理 | 仓库管理
- id: inventory-management
  type: skill
  esco: http://data.europa.eu/esco/skill/ab6265f2-a9bf-49e8-a9a5-67cbab4de38b
  en: Inventory management | Stock control | Inventory control
  es: Gestión de inventario | Control de stock
  de: Bestandsmanagement | Bestandsführung
  zh: 库存管理
- id: stocktaking
  type: skill
  esco: http://data.europa.eu/esco/skill/53815c73-d352-4d4d-92cb-fb7020cbd8e6
  en: Stocktaking | Cycle counting | Stock counts
  es: Recuento de inventario | Inventarios cíclicos
  de: Inventur
  zh: 库存盘点 | 盘点
- id: demand-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/68e73bf6-2838-4705-86f4-e4bda4ac8a6f
  en: Demand planning | Demand forecasting
  es: Planificación de la demanda
  de: Bedarfsplanung | Absatzplanung
  zh: 需求计划 | 需求预测
- id: material-requirements-planning
  type: skill
  en: Material requirements planning | MRP
  es: Planificación de materiales | MRP
  de: Materialdisposition | MRP
  zh: 物料需求计划 | MRP
- id: sales-and-operations-planning
  type: skill
  en: Sales and operations planning | S&OP
  es: Planificación de ventas y operaciones | S&OP
  de: Sales and Operations Planning | S&OP
  zh: 产销协同 | S&OP
- id: goods-receiving
  type: skill
  esco: http://data.europa.eu/esco/skill/2cae39d6-78c2-4ce3-bee8-628504371463
  en: Goods receiving | Goods in
  es: Recepción de mercancías
  de: Wareneingang | Warenannahme
  zh: 收货入库 | 收货
- id: goods-dispatch
  type: skill
  esco: http://data.europa.eu/esco/skill/77397348-2ce4-4edb-81cc-9eb19f6a3ed7
  en: Goods dispatch | Outbound shipping
  es: Expedición de mercancías
  de: Warenausgang | Versandabwicklung
  zh: 出库发货 | 发货
- id: put-away
  type: skill
  en: Put-away
  es: Ubicación de mercancías
  de: Einlagerung
  zh: 货物上架
- id: order-picking
  type: skill
  esco: http://data.europa.eu/esco/skill/ee5e2297-39cc-4ed6-89e5-d58016118a7f
  en: Order picking | Picking
  es: Preparación de pedidos | Picking
  de: Kommissionierung
  zh: 拣货
- id: packing
  type: skill
  esco: http://data.europa.eu/esco/skill/667cbbaf-f377-46d8-8f2d-1f6d8a55d74a
  en: Packing
  es: Embalaje | Empaquetado
  de: Verpacken
  zh: 打包
- id: palletizing
  type: skill
  esco: http://data.europa.eu/esco/skill/fd9c8437-6e20-47b5-8508-f23f442446c2
  en: Palletizing | Palletising
  es: Paletizado
  de: Palettieren
  zh: 码垛
- id: parcel-sorting
  type: skill
  en: Parcel sorting
  es: Clasificación de paquetes
  de: Paketsortierung
  zh: 包裹分拣 | 分拣
- id: loading-and-unloading
  type: skill
  esco: http://data.europa.eu/esco/skill/c80b2f08-ab07-4632-be78-68c6ec1f3b41
  en: Loading and unloading
  es: Carga y descarga
  de: Be- und Entladen
  zh: 装卸货物 | 装卸
- id: load-securing
  type: skill
  esco: http://data.europa.eu/esco/skill/b1e4b6b3-c32e-426f-91a1-41b8adac086c
  en: Load securing
  es: Sujeción de cargas | Estiba
  de: Ladungssicherung
  zh: 货物捆扎固定
- id: load-planning
  type: skill
  en: Load planning
  es: Planificación de cargas
  de: Ladeplanung
  zh: 配载
- id: manual-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/ab2bb44a-3956-4028-8715-8b70b1960b99
  en: Manual handling | Heavy lifting
  es: Manipulación manual de cargas
  de: Heben und Tragen von Lasten
  zh: 人工搬运
- id: fifo
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ca55d9dd-f177-45b6-a2ee-1a4695044b76
  en: FIFO stock rotation | FIFO
  es: Rotación FIFO | FIFO
  de: FIFO-Prinzip | FIFO
  zh: 先进先出
- id: cold-chain
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3c20b802-06c0-42e8-8a39-a1ab0ba1832b
  en: Cold chain
  es: Cadena de frío
  de: Kühlkette
  zh: 冷链
- id: reverse-logistics
  type: skill
  en: Reverse logistics
  es: Logística inversa
  de: Retourenlogistik
  zh: 逆向物流
- id: container-handling
  type: skill
  en: Container handling
  es: Manipulación de contenedores
  de: Containerumschlag
  zh: 集装箱装卸
- id: baggage-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/9652ceb0-7f3c-4aff-87f0-2c1477cd1ce1
  en: Baggage handling
  es: Manejo de equipajes
  de: Gepäckabfertigung
  zh: 行李装卸
- id: aircraft-ground-handling
  type: skill
  en: Aircraft ground handling
  es: Asistencia en tierra a aeronaves
  de: Flugzeugabfertigung
  zh: 航空地面保障
- id: furniture-moving
  type: skill
  en: Furniture moving
  es: Traslado de muebles
  de: Möbeltransport
  zh: 家具搬运
- id: transport-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/de857fbb-91a6-4a3f-8a47-93a9c1a616c8
  en: Transport planning | Transport scheduling
  es: Planificación del transporte
  de: Transportplanung
  zh: 运输计划
- id: route-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/e46186e4-c784-4122-9828-4881c01bfae0
  en: Route planning
  es: Planificación de rutas
  de: Tourenplanung | Routenplanung
  zh: 路线规划
- id: dispatching
  type: skill
  esco: http://data.europa.eu/esco/skill/83e46367-f250-45b4-b0af-b1da42c1f3ec
  en: Vehicle dispatching
  es: Gestión de tráfico de vehículos
  de: Fahrzeugdisposition
  zh: 车辆调度
- id: fleet-management
  type: skill
  esco: http://data.europa.eu/esco/skill/e7211c0c-e571-4d61-bfda-3bea3953151d
  en: Fleet management
  es: Gestión de flotas
  de: Fuhrparkmanagement | Flottenmanagement
  zh: 车队管理
- id: carrier-management
  type: skill
  esco: http://data.europa.eu/esco/skill/c2b81b34-b009-4f62-85e9-cbf304d7f2f7
  en: Carrier management | 3PL management
  es: Gestión de transportistas
  de: Steuerung von Transportdienstleistern
  zh: 承运商管理
- id: shipment-tracking
  type: skill
  esco: http://data.europa.eu/esco/skill/3d913cd3-4ba3-4be9-8b35-4ad0de5ccb60
  en: Shipment tracking
  es: Seguimiento de envíos
  de: Sendungsverfolgung
  zh: 货物跟踪
- id: shipping-documents
  type: skill
  esco: http://data.europa.eu/esco/skill/5b2acf48-7746-42d9-861f-5445e7ea6f48
  en: Shipping documentation | Bills of lading
  es: Documentación de transporte | Albaranes
  de: Frachtpapiere | Lieferscheine
  zh: 运输单证 | 提单
- id: freight-forwarding
  type: knowledge
  en: Freight forwarding
  es: Gestión transitaria
  de: Speditionswesen
  zh: 货运代理
- id: freight-costing
  type: skill
  en: Freight costing | Freight rates
  es: Cotización de fletes
  de: Frachtkalkulation | Frachtabrechnung
  zh: 运费核算
- id: air-freight
  type: knowledge
  en: Air freight
  es: Carga aérea
  de: Luftfracht
  zh: 空运
- id: sea-freight
  type: knowledge
  en: Sea freight | Ocean freight
  es: Transporte marítimo
  de: Seefracht
  zh: 海运
- id: road-freight
  type: knowledge
  en: Road freight
  es: Transporte por carretera
  de: Straßengüterverkehr | Landverkehr
  zh: 公路运输
- id: customs-clearance
  type: skill
  esco: http://data.europa.eu/esco/skill/dcace5e5-9b8d-4fac-9017-6dcd7ff8cd0e
  en: Customs clearance | Customs declarations
  es: Despacho de aduanas
  de: Zollabwicklung
  zh: 报关 | 清关
- id: tariff-classification
  type: skill
  en: Tariff classification | HS codes
  es: Clasificación arancelaria
  de: Zolltarifierung
  zh: 商品归类 | HS编码
- id: export-controls
  type: knowledge
  esco: http://data.europa.eu/esco/skill/66dd1398-6be6-4a0d-a0d0-4a8b3941963a
  en: Export controls
  es: Control de exportaciones
  de: Exportkontrolle
  zh: 出口管制
- id: incoterms
  type: knowledge
  en: Incoterms
  es: Incoterms
  de: Incoterms
  zh: 国际贸易术语 | Incoterms
- id: dangerous-goods
  type: knowledge
  esco: http://data.europa.eu/esco/skill/13945aaa-3a43-4846-9380-ff076319b1a4
  en: Dangerous goods regulations | Dangerous goods | ADR *
  es: Mercancías peligrosas | ADR *
  de: Gefahrgutvorschriften | Gefahrgut
  zh: 危险品运输法规
- id: drivers-hours
  type: knowledge
  en: Drivers' hours rules | Hours of service
  es: Tiempos de conducción y descanso
  de: Lenk- und Ruhezeiten
  zh: 驾驶时间规定
- id: traffic-regulations
  type: knowledge
  esco: http://data.europa.eu/esco/skill/48f480aa-c9a8-4552-b1c5-e94330912257
  en: Road traffic rules | Highway Code
  es: Normativa de circulación
  de: Straßenverkehrsordnung | StVO
  zh: 交通法规
- id: defensive-driving
  type: skill
  esco: http://data.europa.eu/esco/skill/fe490139-ccc4-4b82-ab55-5c6708cb0e30
  en: Safe driving | Defensive driving
  es: Conducción segura | Manejo defensivo
  de: Defensives Fahren
  zh: 安全驾驶
- id: eco-driving
  type: skill
  en: Fuel-efficient driving
  es: Conducción eficiente
  de: Wirtschaftliches Fahren
  zh: 节能驾驶
- id: truck-driving
  type: skill
  esco: http://data.europa.eu/esco/skill/8215bbba-2f6d-4530-bf41-904d871eaf72
  en: Truck driving
  es: Conducción de camiones
  de: Lkw-Fahren
  zh: 货车驾驶
- id: trailer-coupling
  type: skill
  en: Trailer coupling
  es: Enganche de remolques
  de: An- und Abkuppeln von Anhängern
  zh: 挂车摘挂
- id: vehicle-checks
  type: skill
  en: Daily vehicle checks | Pre-trip inspections
  es: Revisión diaria del vehículo
  de: Abfahrtskontrolle
  zh: 出车检查
- id: local-area-knowledge
  type: knowledge
  en: Local area knowledge
  es: Conocimiento de la zona
  de: Ortskenntnisse
  zh: 熟悉本地路况
- id: parcel-delivery
  type: skill
  esco: http://data.europa.eu/esco/skill/e1f2f22f-3248-4eb2-83a6-c6f7c4437c5c
  en: Parcel delivery | Multi-drop delivery | Last-mile delivery
  es: Reparto de paquetería | Última milla
  de: Paketzustellung
  zh: 快递派送
- id: proof-of-delivery
  type: skill
  en: Proof of delivery
  es: Confirmación de entregas
  de: Zustellnachweis
  zh: 签收确认
- id: delivery-apps
  type: tool
  en: Driver and delivery apps
  es: Aplicaciones de reparto
  de: Fahrer-Apps
  zh: 接单软件
- id: passenger-transport
  type: skill
  en: Passenger transport
  es: Transporte de viajeros
  de: Personenbeförderung
  zh: 旅客运输
- id: passenger-assistance
  type: skill
  esco: http://data.europa.eu/esco/skill/8488927c-e4ba-4781-8b97-453ca50e7552
  en: Passenger assistance
  es: Asistencia a pasajeros
  de: Fahrgastbetreuung
  zh: 乘客服务
- id: fare-collection
  type: skill
  esco: http://data.europa.eu/esco/skill/eb83486b-4ade-43b6-b6d6-4aa9cdc5189c
  en: Fare collection
  es: Cobro de billetes
  de: Fahrscheinverkauf
  zh: 车费收取
- id: vehicle-recovery
  type: skill
  en: Vehicle recovery
  es: Remolque de vehículos
  de: Abschleppen und Bergen
  zh: 道路救援
- id: train-driving
  type: skill
  esco: http://data.europa.eu/esco/skill/4b8670a1-f3cd-4c1d-bd1e-8b9a0e1c2b9a
  en: Rail vehicle driving
  es: Conducción de vehículos ferroviarios
  de: Führen von Schienenfahrzeugen
  zh: 列车驾驶
- id: railway-signalling
  type: knowledge
  esco: http://data.europa.eu/esco/skill/83f713fb-2650-441f-8e5d-552e88b9f382
  en: Railway signalling
  es: Señalización ferroviaria
  de: Eisenbahnsignaltechnik
  zh: 铁路信号
- id: railway-operating-rules
  type: knowledge
  en: Railway operating rules
  es: Reglamento de circulación ferroviaria
  de: Fahrdienstvorschrift
  zh: 铁路行车规章
- id: shunting
  type: skill
  esco: http://data.europa.eu/esco/skill/51787098-5f3a-40b3-ae24-dcc790dd01e4
  en: Shunting
  es: Maniobras ferroviarias
  de: Rangieren
  zh: 调车作业
- id: train-brake-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/e33b1480-a430-4dc1-999a-ce2d4401f015
  en: Train brake testing
  es: Pruebas de frenado de trenes
  de: Bremsprobe
  zh: 列车制动试验
- id: timetabling
  type: skill
  en: Transport timetables
  es: Horarios de transporte
  de: Fahrplanung
  zh: 运行时刻表
- id: flight-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/fa41dd03-398e-4f86-8e4d-e49742331e51
  en: Flight planning
  es: Planificación de vuelos
  de: Flugplanung
  zh: 飞行计划
- id: seamanship
  type: skill
  en: Seamanship | Deck work
  es: Marinería
  de: Seemannschaft
  zh: 水手工艺
- id: mooring
  type: skill
  esco: http://data.europa.eu/esco/skill/49026711-0f2d-42b3-8912-2b897ad05117
  en: Mooring
  es: Amarre
  de: Festmachen von Schiffen
  zh: 系泊作业
- id: watchkeeping
  type: skill
  esco: http://data.europa.eu/esco/skill/cf7fa26e-1cad-4a4c-8f3f-58f433d835ee
  en: Watchkeeping
  es: Guardias de navegación
  de: Wachdienst an Bord
  zh: 航行值班
- id: earthmoving
  type: skill
  esco: http://data.europa.eu/esco/skill/b8c1e014-1f54-480a-bf0f-2ef3d2d275e8
  en: Earthmoving | Heavy equipment operation | Earthworks
  es: Movimiento de tierras | Manejo de maquinaria pesada
  de: Erdbewegung | Erdarbeiten | Führen von Baumaschinen
  zh: 土方作业 | 工程机械操作
- id: excavator-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/978a76ca-0d14-43b5-a69d-1996dfeb22de
  en: Excavator operation | Operating excavators
  es: Manejo de excavadora | Manejo de retroexcavadora
  de: Baggerfahren | Baggerarbeiten
  zh: 挖掘机操作 | 挖掘机驾驶
- id: crane-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/c96ab6ac-cf85-4c91-86b5-7ac5bb14eb28
  en: Crane operation | Lifting operations
  es: Manejo de grúas | Operaciones de izaje
  de: Kranbedienung | Kranarbeiten
  zh: 起重机操作 | 吊装作业
- id: plant-operator-licence
  type: licence
  en: Construction plant operator licence | CPCS card | NPORS card
  es: Carnet de operador de maquinaria pesada | Carnet de maquinista de obra
  de: Baumaschinenführerschein | Baggerschein
  zh: 工程机械操作证 | 挖掘机操作证
- id: driving-licence-be
  type: licence
  en: Trailer licence (BE) | category BE
  es: Permiso B+E
  de: Führerschein Klasse BE | Anhängerführerschein | Klasse BE
  zh: C6驾照
- id: driving-licence-c1
  type: licence
  en: Light truck licence (C1) | 7.5 tonne licence
  es: Permiso C1
  de: Führerschein Klasse C1 | Klasse C1 | C1E
  zh: 中型货车驾照
- id: driving-licence-t
  type: licence
  en: Tractor licence
  es: Licencia de vehículos agrícolas
  de: Führerschein Klasse T | Traktorführerschein
  zh: 拖拉机驾驶证
- id: clean-driving-record
  type: licence
  en: Clean driving record | clean MVR
  es: Historial de conducción sin sanciones
  de: Unfallfreie Fahrpraxis
  zh: 无重大交通事故记录
- id: driver-medical
  type: licence
  en: Driver medical certificate | DOT medical card
  es: Certificado psicotécnico
  de: G25-Untersuchung | G25
  zh: 驾驶员体检证明
- id: transport-manager-cpc
  type: licence
  en: Transport manager CPC
  es: Título de competencia profesional para el transporte
  de: Fachkunde Güterkraftverkehr
  zh: 道路运输经理资格
- id: twic
  type: licence
  en: Port access credential | TWIC
  es: Acreditación portuaria
  de: Hafenausweis
  zh: 港区通行证
- id: dot-regulations
  type: knowledge
  en: DOT regulations | FMCSA regulations
  es: Normativa DOT
  de: DOT-Vorschriften
  zh: 美国交通部法规
- id: transport-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/509ff122-3546-40a7-ae02-3ee7395b3a76
  en: Transport law | CMR convention
  es: Derecho del transporte
  de: Transportrecht | ADSp | Güterkraftverkehrsgesetz
  zh: 运输法规
- id: air-cargo-security
  type: knowledge
  en: Air cargo security
  es: Seguridad de la carga aérea
  de: Luftfrachtsicherheit | Bekannter Versender
  zh: 航空货运安保
- id: iata-dgr
  type: knowledge
  en: IATA dangerous goods regulations | IATA DGR
  es: Normativa IATA de mercancías peligrosas
  de: IATA-Gefahrgutvorschriften
  zh: 航空危险品规则
- id: rules-of-origin
  type: knowledge
  en: Rules of origin | certificates of origin
  es: Normas de origen
  de: Warenursprung und Präferenzen | Lieferantenerklärungen | Präferenzkalkulation
  zh: 原产地规则
- id: atlas-customs
  type: tool
  en: ATLAS customs system
  es: Sistema aduanero ATLAS
  de: ATLAS-Zollsystem | ATLAS *
  zh: ATLAS报关系统
- id: export-documentation
  type: skill
  esco: http://data.europa.eu/esco/skill/0959a14b-9743-4d71-93ba-a1fefa56e5ae
  en: Export documentation
  es: Documentación de exportación
  de: Exportdokumente | Ausfuhranmeldungen | Exportabwicklung
  zh: 出口单证
- id: bonded-warehousing
  type: knowledge
  en: Bonded warehousing
  es: Depósito aduanero
  de: Zolllager
  zh: 保税仓储
- id: sap-ewm
  type: tool
  en: SAP EWM | SAP WM
  es: SAP EWM
  de: SAP EWM | SAP WM
  zh: SAP EWM
- id: sap-tm
  type: tool
  en: SAP TM
  es: SAP TM
  de: SAP TM
  zh: SAP TM
- id: cargowise
  type: tool
  en: CargoWise
  es: CargoWise
  de: CargoWise
  zh: CargoWise
- id: freight-exchanges
  type: tool
  en: Freight exchanges | load boards
  es: Bolsas de cargas
  de: Frachtenbörsen | Timocom
  zh: 货运平台
- id: voice-picking
  type: tool
  esco: http://data.europa.eu/esco/skill/28b7d7fb-0483-4877-9aaa-f990f10f16f5
  en: Voice picking | pick by voice
  es: Picking por voz
  de: Pick-by-Voice
  zh: 语音拣选
- id: pick-to-light
  type: tool
  en: Pick to light
  es: Picking por luz
  de: Pick-by-Light
  zh: 电子标签拣选
- id: rfid
  type: tool
  en: RFID
  es: RFID
  de: RFID
  zh: 射频识别 | RFID
- id: order-picker-truck
  type: tool
  en: Order picker truck | low-level order picker
  es: Recogepedidos
  de: Kommissionierstapler | Schnellläufer
  zh: 拣选车
- id: narrow-aisle-truck
  type: tool
  en: Narrow aisle truck | VNA truck | turret truck
  es: Carretilla trilateral
  de: Hochregalstapler | Schmalgangstapler
  zh: 三向叉车
- id: side-loader
  type: tool
  en: Side loader
  es: Carretilla de carga lateral
  de: Seitenstapler
  zh: 侧面叉车
- id: telehandler
  type: tool
  esco: http://data.europa.eu/esco/skill/4c476f5c-6ece-41e4-a97c-62d4244057e8
  en: Telehandler
  es: Manipulador telescópico
  de: Teleskoplader | Teleskopstapler
  zh: 伸缩臂叉车
- id: wheel-loader
  type: tool
  esco: http://data.europa.eu/esco/skill/621c6430-46ba-4793-a1b8-a2d30cb816ba
  en: Wheel loader | front-end loader
  es: Pala cargadora
  de: Radlader
  zh: 装载机
- id: tugger-train
  type: tool
  en: Tugger train | tow tractor
  es: Tren logístico
  de: Routenzug
  zh: 牵引车配送
- id: conveyor-systems
  type: tool
  en: Conveyor systems
  es: Cintas transportadoras
  de: Fördertechnik | Förderanlagen
  zh: 输送线
- id: automated-storage
  type: tool
  en: Automated storage systems | AS/RS | AutoStore
  es: Almacenes automáticos
  de: Automatisches Kleinteilelager | Hochregallager | Regalbediengeräte
  zh: 自动化立体仓库
- id: tail-lift
  type: tool
  en: Tail lift | liftgate
  es: Plataforma elevadora trasera
  de: Ladebordwand
  zh: 汽车尾板
- id: loader-crane
  type: tool
  en: Lorry loader crane | HIAB
  es: Grúa autocargante
  de: Ladekran
  zh: 随车吊
- id: swap-bodies
  type: skill
  en: Swap body handling
  es: Manejo de cajas móviles
  de: Wechselbrücken | Umbrücken | Wechselbrücke
  zh: 交换箱作业
- id: tipper-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/6b3581c6-b768-4530-bbd3-ae8ba3c8a8c6
  en: Tipper operation | dump truck operation
  es: Manejo de volquetes
  de: Kipperfahren | Kippsattel
  zh: 自卸车操作
- id: skip-handling
  type: skill
  en: Skip and roll-off handling
  es: Manejo de portacontenedores
  de: Absetzkipper | Abrollkipper
  zh: 勾臂车操作
- id: tanker-operation
  type: skill
  en: Tanker loading and discharge
  es: Carga y descarga de cisternas
  de: Tankwagenbefüllung | Tankzug
  zh: 罐车装卸
- id: concrete-pumping
  type: skill
  esco: http://data.europa.eu/esco/skill/31634929-4549-4109-b1ae-f56a068f546c
  en: Concrete pumping
  es: Bombeo de hormigón
  de: Betonpumpenbedienung | Betonförderung
  zh: 混凝土泵送
- id: abnormal-loads
  type: skill
  en: Abnormal loads | heavy haulage | oversize loads
  es: Transportes especiales
  de: Schwertransporte | Großraumtransporte
  zh: 大件运输
- id: refrigerated-transport
  type: skill
  en: Refrigerated transport | reefer *
  es: Transporte frigorífico
  de: Kühltransporte
  zh: 冷藏运输
- id: long-haul-driving
  type: skill
  en: Long-haul driving | tramping *
  es: Rutas de larga distancia
  de: Fernverkehr
  zh: 长途运输
- id: local-distribution
  type: skill
  en: Local distribution
  es: Reparto local | distribución capilar
  de: Verteilerverkehr | Warenauslieferung
  zh: 城市配送
- id: vehicle-care
  type: skill
  en: Vehicle care
  es: Cuidado del vehículo
  de: Fahrzeugpflege
  zh: 车辆日常保养
- id: trip-records
  type: skill
  en: Trip records | driver logs | electronic logging devices
  es: Hojas de ruta
  de: Fahrtenbuch | Tourenberichte
  zh: 行车记录
- id: toll-systems
  type: knowledge
  en: Road toll systems
  es: Sistemas de peaje
  de: Mautsysteme | Lkw-Maut
  zh: 公路收费系统
- id: wheelchair-securement
  type: skill
  en: Wheelchair securement
  es: Anclaje de sillas de ruedas
  de: Rollstuhlsicherung
  zh: 轮椅固定
- id: school-transport
  type: skill
  en: School transport | pupil transportation
  es: Transporte escolar
  de: Schülerbeförderung
  zh: 校车接送
- id: cash-in-transit
  type: skill
  esco: http://data.europa.eu/esco/skill/fecc4fba-8f4b-4fde-846e-045d9889aa76
  en: Cash in transit
  es: Transporte de fondos
  de: Geld- und Werttransport | Geldtransport
  zh: 武装押运
- id: cash-on-delivery
  type: skill
  en: Cash on delivery
  es: Cobro contra reembolso
  de: Nachnahme
  zh: 货到付款
- id: incoming-goods-checks
  type: skill
  esco: http://data.europa.eu/esco/skill/f7f56b20-8f05-4731-a1bf-79fdcffc72ce
  en: Incoming goods checks | delivery checking
  es: Verificación de mercancía recibida
  de: Wareneingangskontrolle | Wareneingangsprüfung | Warenkontrolle
  zh: 到货验收
- id: stock-postings
  type: skill
  en: Stock postings | stock transactions
  es: Registro de movimientos de almacén
  de: Warenbuchungen | Lagerbuchungen | Buchen von Warenbewegungen
  zh: 出入库登记
- id: slotting
  type: skill
  en: Warehouse slotting
  es: Asignación de ubicaciones
  de: Lagerplatzoptimierung | Lagerplatzverwaltung
  zh: 库位管理
- id: cross-docking
  type: skill
  en: Cross-docking
  es: Cross-docking
  de: Warenumschlag | Cross-Docking
  zh: 越库作业
- id: line-feeding
  type: skill
  en: Line feeding | line-side supply
  es: Abastecimiento de líneas
  de: Produktionsversorgung | Materialbereitstellung
  zh: 产线配料
- id: internal-transport
  type: skill
  en: Internal transport
  es: Transporte interno
  de: Innerbetrieblicher Transport | innerbetriebliche Transporte
  zh: 厂内搬运
- id: kitting
  type: skill
  en: Kitting | co-packing
  es: Preparación de kits
  de: Setbildung | Kitting
  zh: 配套备料
- id: stretch-wrapping
  type: skill
  en: Stretch wrapping and strapping | shrink wrapping
  es: Retractilado | flejado | emplayado
  de: Folieren und Umreifen
  zh: 缠膜打带
- id: export-packing
  type: skill
  en: Export packing | crating
  es: Embalaje de exportación
  de: Exportverpackung | seemäßige Verpackung
  zh: 出口包装
- id: pallet-accounts
  type: skill
  en: Pallet and empties control
  es: Control de palés y envases
  de: Lademittelverwaltung | Palettentausch | Leergutverwaltung
  zh: 托盘与周转箱管理
- id: batch-traceability
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a031d739-c760-441e-955b-b667502e9af2
  en: Batch traceability | lot tracking
  es: Trazabilidad de lotes
  de: Chargenverwaltung | Chargenrückverfolgung
  zh: 批次追溯
- id: hazardous-storage
  type: knowledge
  en: Hazardous goods storage
  es: Almacenamiento de productos peligrosos
  de: Gefahrstofflagerung
  zh: 危化品仓储
- id: yard-management
  type: skill
  en: Yard management | dock scheduling
  es: Gestión de muelles
  de: Hofmanagement | Zeitfenstermanagement
  zh: 月台调度
- id: weighbridge
  type: tool
  en: Weighbridge | truck scale
  es: Báscula de camiones
  de: Fahrzeugwaage | Verwiegung
  zh: 地磅
- id: freight-claims
  type: skill
  en: Freight claims
  es: Reclamaciones de transporte
  de: Transportschadenabwicklung
  zh: 货损理赔
- id: groupage
  type: knowledge
  en: Groupage | less than truckload | LTL
  es: Grupaje
  de: Sammelgut | Stückgut | Teilladungen
  zh: 零担运输
- id: intermodal-transport
  type: knowledge
  esco: http://data.europa.eu/esco/skill/15952b07-e74b-4618-baf2-51f40a5edbc4
  en: Intermodal transport
  es: Transporte intermodal
  de: Kombinierter Verkehr
  zh: 多式联运
- id: contract-logistics
  type: knowledge
  en: Contract logistics | third-party logistics | 3PL
  es: Logística subcontratada
  de: Kontraktlogistik
  zh: 合同物流 | 第三方物流
- id: just-in-time
  type: knowledge
  en: Just-in-time delivery | just in sequence | JIT *
  es: Justo a tiempo
  de: Just-in-time | Just-in-Sequence
  zh: 准时制配送
- id: route-knowledge-rail
  type: knowledge
  en: Railway route knowledge
  es: Conocimiento de la infraestructura ferroviaria
  de: Streckenkenntnis | Streckenkunde
  zh: 铁路线路知识
- id: train-protection
  type: tool
  esco: http://data.europa.eu/esco/skill/74479992-60e3-438f-b616-eb094903e032
  en: Train protection systems | ETCS
  es: Sistemas de protección del tren | ASFA
  de: Zugbeeinflussung | PZB | LZB
  zh: 列车运行控制系统
- id: wagon-inspection
  type: skill
  esco: http://data.europa.eu/esco/skill/efbd5328-029f-43b7-9da8-009159933f6f
  en: Wagon inspection | railcar inspection
  es: Inspección de vagones
  de: Wagentechnische Untersuchung | Wagenprüfung
  zh: 列车技术检查
- id: aircraft-refuelling
  type: skill
  esco: http://data.europa.eu/esco/skill/bc07c4cf-0449-4bc3-ac51-eadac814383e
  en: Aircraft refuelling | aircraft fueling
  es: Repostaje de aeronaves
  de: Flugzeugbetankung
  zh: 飞机加油
- id: aircraft-de-icing
  type: skill
  esco: http://data.europa.eu/esco/skill/1ea17ca5-3550-408c-8500-7d18dfffee93
  en: Aircraft de-icing
  es: Deshielo de aeronaves
  de: Flugzeugenteisung
  zh: 飞机除冰
- id: weight-and-balance
  type: skill
  esco: http://data.europa.eu/esco/skill/08cb2d27-1c86-4ea9-875b-9e84abcfdf58
  en: Weight and balance
  es: Carga y centrado
  de: Weight and Balance | Ladeplanerstellung
  zh: 载重平衡
- id: lock-operation
  type: skill
  en: Lock and bridge operation
  es: Manejo de esclusas
  de: Schleusenbedienung
  zh: 船闸操作
- id: parking-operations
  type: skill
  esco: http://data.europa.eu/esco/skill/9775c2f8-6c1f-4fb8-8c03-c7081dafc0b5
  en: Car park operations
  es: Gestión de aparcamientos
  de: Parkraumbewirtschaftung
  zh: 停车场管理
- id: traffic-marshalling
  type: skill
  esco: http://data.europa.eu/esco/skill/87454307-a3ad-40ce-8024-1aeb7c94f1e3
  en: Traffic marshalling
  es: Señalización manual del tráfico
  de: Verkehrsregelung
  zh: 交通疏导
- id: stock-level-monitoring
  type: skill
  esco: http://data.europa.eu/esco/skill/44f6a65f-6be7-4818-9a66-73908797283f
  en: Monitoring stock levels
  es: Seguimiento de niveles de stock
  de: Bestandsüberwachung | Überwachung der Lagerbestände
  zh: 库存水位监控
- id: goods-stacking
  type: skill
  esco: http://data.europa.eu/esco/skill/3d086228-d7fc-4c23-972a-22b7d44a6173
  en: Stacking goods | Block stacking
  es: Apilado de mercancías
  de: Stapeln von Waren | Blocklagerung
  zh: 货物堆码
- id: urban-driving
  type: skill
  esco: http://data.europa.eu/esco/skill/2815f65d-6adb-46a6-8041-5768febf5580
  en: City driving | Urban driving
  es: Conducción urbana
  de: Fahren im Stadtverkehr
  zh: 市区驾驶
- id: vehicle-manoeuvring
  type: skill
  en: Reversing and manoeuvring | Trailer backing
  es: Maniobras con vehículos | Maniobras de marcha atrás
  de: Rückwärtsfahren | Rangieren von Fahrzeugen
  zh: 倒车与调车
- id: own-vehicle
  type: licence
  en: Own vehicle | Own car | Own transport
  es: Vehículo propio | Coche propio | Movilidad propia
  de: Eigener Pkw | Eigenes Fahrzeug | Eigenes Auto
  zh: 自备车辆 | 自带车
- id: storage-racking
  type: knowledge
  en: Storage racking | Pallet racking | Rack inspection
  es: Estanterías industriales | Inspección de estanterías
  de: Regalanlagen | Regalprüfung | Palettenregale
  zh: 仓储货架
- id: automated-guided-vehicles
  type: tool
  en: Automated guided vehicles | AGV | Autonomous mobile robots
  es: Vehículos de guiado automático | AGV
  de: Fahrerlose Transportsysteme | FTS * | AGV
  zh: 自动导引车 | AGV
- id: logistics-support-analysis
  type: skill
  en: Logistics support analysis | Integrated logistics support
  es: Análisis de apoyo logístico | Apoyo logístico integrado
  de: Logistische Systemanalyse | Logistics Support Analysis | Integrated Logistics Support
  zh: 保障性分析 | 综合后勤保障
