- id: mig-mag-welding
  type: skill
  esco: http://data.europa.eu/esco/skill/60ff3eac-7d4d-4e51-87b8-74c3b5d62498
  en: MIG/MAG welding | MIG welding | GMAW
  es: Soldadura MIG/MAG | Soldadura MIG | Soldadura semiautomática
  de: MAG-Schweißen | MIG-Schweißen | Schutzgasschweißen
  zh: 二保焊 | 气保焊
- id: tig-welding
  type: skill
  esco: http://data.europa.eu/esco/skill/a51adea8-bf02-488a-a0d8-b0961caca5b0
  en: TIG welding | GTAW
  es: Soldadura TIG
  de: WIG-Schweißen
  zh: 氩弧焊
- id: stick-welding
  type: skill
  esco: http://data.europa.eu/esco/skill/27d26fd6-5795-4f0a-884e-112df7c68314
  en: Stick welding | SMAW | MMA welding
  es: Soldadura con electrodo
  de: E-Hand-Schweißen | Elektrodenschweißen
  zh: 手工电弧焊 | 手把焊
- id: welding
  type: skill
  esco: http://data.europa.eu/esco/skill/530cb489-d900-46ab-9350-4d50ccd49eea
  en: Welding
  es: Soldadura
  de: Schweißen | Schweißkenntnisse
  zh: 焊接 | 电焊
- id: pipe-welding
  type: skill
  en: Pipe welding
  es: Soldadura de tubería
  de: Rohrschweißen
  zh: 管道焊接
- id: spot-welding
  type: skill
  esco: http://data.europa.eu/esco/skill/38a32307-bb1e-4593-8fa2-e31384417649
  en: Spot welding
  es: Soldadura por puntos
  de: Punktschweißen
  zh: 点焊
- id: welding-certificate
  type: licence
  en: Welding certification | ISO 9606 | AWS D1.1
  es: Homologación de soldador
  de: Schweißerprüfung | Schweißerpass | Schweißschein
  zh: 焊工证
- id: weld-inspection
  type: skill
  esco: http://data.europa.eu/esco/skill/34016949-da9c-4107-98e3-1080ae405e27
  en: Weld inspection
  es: Inspección de soldaduras
  de: Schweißnahtprüfung
  zh: 焊缝检验
- id: brazing
  type: skill
  esco: http://data.europa.eu/esco/skill/43032597-223c-4559-bdf9-abf0a312839a
  en: Brazing
  es: Soldadura fuerte
  de: Hartlöten
  zh: 钎焊
- id: soldering
  type: skill
  esco: http://data.europa.eu/esco/skill/136596a4-00b5-4ed3-bb6e-717198c1ccbe
  en: Soldering
  es: Soldadura con estaño
  de: Löten
  zh: 锡焊 | 烙铁焊接
- id: flame-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/f1e122e5-24a8-44c0-bf3f-90044e72370c
  en: Flame and plasma cutting | Plasma cutting | Oxy-fuel cutting
  es: Oxicorte | Corte por plasma
  de: Brennschneiden | Plasmaschneiden
  zh: 气割 | 等离子切割
- id: laser-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/45bef06d-dba9-4192-9805-2f7d27523638
  en: Laser cutting
  es: Corte por láser
  de: Laserschneiden
  zh: 激光切割
- id: metal-fabrication
  type: skill
  esco: http://data.europa.eu/esco/skill/d3c81a84-b96a-4d31-8d24-4e487396ce92
  en: Metal fabrication | Steel fabrication
  es: Calderería | Carpintería metálica
  de: Metallbau | Metallbearbeitung
  zh: 金属结构制作 | 铆焊
- id: sheet-metal-work
  type: skill
  esco: http://data.europa.eu/esco/skill/82f6b2a3-45ca-4841-90d2-83169d7416ee
  en: Sheet metal work | Sheet metal fabrication
  es: Trabajo de chapa
  de: Blechbearbeitung
  zh: 钣金加工
- id: press-brake
  type: tool
  en: Press brake
  es: Plegadora
  de: Abkantpresse | Abkanten
  zh: 折弯机
- id: metal-stamping
  type: skill
  esco: http://data.europa.eu/esco/skill/224ba28f-2024-42aa-8684-15ce482fa9ca
  en: Metal stamping
  es: Estampación metálica | Troquelado de metal
  de: Stanzen | Stanztechnik
  zh: 冲压
- id: angle-grinder
  type: tool
  en: Angle grinder
  es: Amoladora | Radial *
  de: Winkelschleifer
  zh: 角磨机
- id: deburring
  type: skill
  esco: http://data.europa.eu/esco/skill/8c454cb2-09b2-4b1c-b556-f57c9d90952c
  en: Deburring
  es: Desbarbado | Rebabado
  de: Entgraten
  zh: 去毛刺
- id: metal-polishing
  type: skill
  esco: http://data.europa.eu/esco/skill/ca192ad9-39d9-49aa-8e87-b174906470b3
  en: Metal polishing
  es: Pulido de metales
  de: Metallpolieren
  zh: 金属抛光
- id: metal-properties
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7f107a85-d6ac-410f-a995-d635c5aa418b
  en: Metals and alloys
  es: Metales y aleaciones
  de: Metallkunde
  zh: 金属材料知识
- id: metal-casting
  type: skill
  esco: http://data.europa.eu/esco/skill/1b90438f-820f-4b1c-9fbb-ac60a4369404
  en: Metal casting
  es: Fundición de metales | Colada *
  de: Gießereitechnik | Druckguss
  zh: 铸造 | 压铸
- id: sand-moulding
  type: skill
  en: Sand moulding and coremaking
  es: Moldeo en arena
  de: Formen- und Kernherstellung
  zh: 造型制芯
- id: forging
  type: skill
  esco: http://data.europa.eu/esco/skill/95b3f4dc-f57f-414a-82b3-eaa22afee5ad
  en: Forging
  es: Forja
  de: Schmieden
  zh: 锻造
- id: heat-treatment
  type: skill
  esco: http://data.europa.eu/esco/skill/c2b376e9-023a-4e87-aa51-66eb61922c41
  en: Heat treatment
  es: Tratamiento térmico
  de: Wärmebehandlung
  zh: 热处理
- id: furnace-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/425e1982-4fd0-4b6d-9644-ab20b933f3ed
  en: Furnace operation
  es: Operación de hornos industriales
  de: Schmelzofenbedienung
  zh: 熔炼炉操作
- id: metal-rolling
  type: skill
  en: Metal rolling and drawing
  es: Laminación y trefilado
  de: Walzen und Ziehen
  zh: 轧制拉拔
- id: electroplating
  type: skill
  esco: http://data.europa.eu/esco/skill/4c1e403a-554d-4548-8a93-3d80ec625748
  en: Electroplating | Anodising
  es: Galvanoplastia | Anodizado
  de: Galvanik | Eloxieren
  zh: 电镀 | 阳极氧化
- id: cnc-machining
  type: skill
  en: CNC machining | CNC operation
  es: Mecanizado CNC | Control numérico
  de: CNC-Bearbeitung | Zerspanung
  zh: 数控加工 | CNC加工
- id: cnc-programming
  type: skill
  esco: http://data.europa.eu/esco/skill/bf942c60-8539-4951-83ee-63f770da1cb8
  en: CNC programming | G-code
  es: Programación CNC
  de: CNC-Programmierung
  zh: 数控编程 | CNC编程
- id: metal-turning
  type: skill
  esco: http://data.europa.eu/esco/skill/e4a9ec84-4eb3-494b-8a70-0fcf0d687f03
  en: Lathe turning | CNC turning
  es: Torneado | Torno CNC
  de: CNC-Drehen | Drehen *
  zh: 车削 | 数控车
- id: metal-milling
  type: skill
  esco: http://data.europa.eu/esco/skill/4cb58ef4-67a9-4bea-a743-2c83ebd60e79
  en: Milling | CNC milling
  es: Fresado
  de: Fräsen | CNC-Fräsen
  zh: 铣削
- id: precision-grinding
  type: skill
  esco: http://data.europa.eu/esco/skill/4dc5f83e-22ca-4c3b-b7d6-aeea3ef4a1a9
  en: Precision grinding | Surface grinding
  es: Rectificado
  de: Rundschleifen | Flachschleifen
  zh: 磨削
- id: manual-machining
  type: skill
  en: Manual machining
  es: Mecanizado convencional
  de: Konventionelle Zerspanung
  zh: 普通机床加工
- id: edm
  type: skill
  esco: http://data.europa.eu/esco/skill/347162b5-d136-4791-b2a5-392f37a5d1c0
  en: Electrical discharge machining | Wire EDM
  es: Electroerosión
  de: Erodieren | Drahterodieren
  zh: 电火花加工 | 线切割
- id: fanuc-controls
  type: tool
  en: Fanuc
  es: Fanuc
  de: Fanuc
  zh: 发那科 | Fanuc | 法兰克
- id: sinumerik
  type: tool
  en: Sinumerik | Siemens 840D
  es: Sinumerik
  de: Sinumerik | Siemens 840D
  zh: 西门子数控系统 | Sinumerik
- id: heidenhain
  type: tool
  en: Heidenhain
  es: Heidenhain
  de: Heidenhain
  zh: 海德汉 | Heidenhain
- id: mastercam
  type: tool
  en: Mastercam
  es: Mastercam
  de: Mastercam
  zh: Mastercam
- id: cutting-tools
  type: knowledge
  en: Cutting tools
  es: Herramientas de corte
  de: Zerspanungswerkzeuge
  zh: 切削刀具
- id: precision-measuring-tools
  type: tool
  esco: http://data.europa.eu/esco/skill/42c25baf-ccb3-47d9-a872-bb2ceb615538
  en: Calipers and micrometers | Micrometers | Calipers
  es: Calibre y micrómetro | Pie de rey
  de: Messschieber und Mikrometer | Messmittel
  zh: 卡尺与千分尺 | 量具
- id: toolmaking
  type: skill
  en: Tool and die making | Toolmaking
  es: Matricería
  de: Werkzeugbau | Formenbau
  zh: 模具制造
- id: mould-maintenance
  type: skill
  esco: http://data.europa.eu/esco/skill/556a0f07-b5f2-4dc5-ba00-5b3f60c90643
  en: Mould and die maintenance | Mold repair
  es: Mantenimiento de moldes
  de: Werkzeuginstandhaltung
  zh: 模具维修 | 修模
- id: bench-fitting
  type: skill
  en: Bench fitting
  es: Ajuste mecánico
  de: Schlosserarbeiten
  zh: 钳工作业
- id: machine-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/188048ff-18bf-43c4-a1a0-7adb6e68f421
  en: Machine operation | Operating machinery
  es: Manejo de maquinaria
  de: Maschinenbedienung | Anlagenbedienung
  zh: 设备操作 | 机台操作
- id: machine-setup
  type: skill
  esco: http://data.europa.eu/esco/skill/a1a032e1-4b7a-4603-8516-43d83707ffac
  en: Machine setup | Changeovers
  es: Preparación de máquinas | Cambio de formato
  de: Rüsten von Maschinen | Einrichten von Maschinen
  zh: 调机 | 换型
- id: process-monitoring
  type: skill
  esco: http://data.europa.eu/esco/skill/344d8c63-0bc2-4a70-9fea-cfe3ca5a6ca0
  en: Process parameter monitoring
  es: Control de parámetros de proceso
  de: Prozessüberwachung
  zh: 工艺参数监控
- id: operator-maintenance
  type: skill
  esco: http://data.europa.eu/esco/skill/8a4e99e0-f259-4931-888f-604cfdc15b31
  en: Operator maintenance | Basic machine maintenance
  es: Mantenimiento de primer nivel
  de: Maschinenpflege | Kleinere Wartungsarbeiten
  zh: 设备点检 | 设备日常保养
- id: production-records
  type: skill
  esco: http://data.europa.eu/esco/skill/c5efe5ad-c5e3-4bd1-9c8b-4a514940f4d6
  en: Production records
  es: Partes de producción
  de: Produktionsdokumentation
  zh: 生产记录
- id: work-instructions
  type: skill
  esco: http://data.europa.eu/esco/skill/e3211ab2-18b5-49b4-90de-d395f3be2378
  en: Following work instructions
  es: Seguimiento de instrucciones de trabajo
  de: Arbeiten nach Arbeitsanweisung
  zh: 按作业指导书操作
- id: visual-inspection
  type: skill
  en: Visual inspection
  es: Inspección visual
  de: Sichtprüfung | Sichtkontrolle
  zh: 外观检验 | 目检
- id: in-process-checks
  type: skill
  esco: http://data.europa.eu/esco/skill/1a3660c2-011c-4e96-9b1d-529afc305428
  en: In-process quality checks
  es: Autocontrol de calidad
  de: Werkerselbstprüfung
  zh: 制程自检
- id: assembly-line-work
  type: skill
  esco: http://data.europa.eu/esco/skill/76dc6263-a4dc-4123-9aea-25b1fead6edd
  en: Assembly line work | Production line work
  es: Trabajo en cadena | Línea de producción
  de: Fließbandarbeit | Serienmontage
  zh: 流水线作业
- id: machine-feeding
  type: skill
  esco: http://data.europa.eu/esco/skill/9ea652f6-accf-45bb-b9a8-590f06f7bd51
  en: Machine loading and unloading
  es: Alimentación de máquinas
  de: Maschinenbestückung
  zh: 上下料
- id: product-sorting
  type: skill
  en: Product sorting and grading
  es: Selección y clasificación de producto
  de: Sortierarbeiten
  zh: 产品分选
- id: hand-packing
  type: skill
  esco: http://data.europa.eu/esco/skill/667cbbaf-f377-46d8-8f2d-1f6d8a55d74a
  en: Hand packing
  es: Empaquetado manual | Encajado
  de: Konfektionierung | Verpackungsarbeiten
  zh: 手工包装
- id: packaging-machines
  type: tool
  esco: http://data.europa.eu/esco/skill/01fec851-b5f4-419b-940a-3b4c835adfa8
  en: Packaging machines | Filling machines
  es: Máquinas envasadoras
  de: Verpackungsmaschinen | Abfüllanlagen
  zh: 包装机 | 灌装机
- id: product-labelling
  type: skill
  esco: http://data.europa.eu/esco/skill/6fcf2fc7-7b74-42e5-845f-f5854fd44f37
  en: Product labelling | Labeling *
  es: Etiquetado de productos
  de: Etikettieren
  zh: 贴标
- id: overhead-crane
  type: tool
  en: Overhead crane
  es: Puente grúa
  de: Hallenkran | Brückenkran
  zh: 行车操作 | 天车
- id: mechanical-assembly
  type: skill
  en: Mechanical assembly
  es: Montaje mecánico
  de: Baugruppenmontage | Mechanische Montage
  zh: 机械装配
- id: electronic-assembly
  type: skill
  esco: http://data.europa.eu/esco/skill/4ed385bf-3e87-476a-9f06-08c2e801133a
  en: Electronic assembly | PCB assembly
  es: Montaje electrónico
  de: Elektronikmontage | Leiterplattenbestückung
  zh: 电子装配 | 插件作业
- id: smt
  type: knowledge
  esco: http://data.europa.eu/esco/skill/88033500-d3a7-4a94-ba88-0f1680b9d017
  en: Surface-mount technology | SMT
  es: Montaje superficial | SMT | Tecnología de montaje superficial
  de: SMD-Bestückung | SMT | SMT-Fertigung
  zh: SMT贴片 | SMT | SMT工艺
- id: ipc-a-610
  type: knowledge
  esco: http://data.europa.eu/esco/skill/629c000a-b94b-4736-b2e2-04b7954d60db
  en: IPC-A-610
  es: IPC-A-610
  de: IPC-A-610
  zh: IPC-A-610
- id: esd-protection
  type: knowledge
  en: ESD protection
  es: Protección ESD
  de: ESD-Schutz
  zh: 静电防护
- id: wire-harness-assembly
  type: skill
  esco: http://data.europa.eu/esco/skill/ab48d6bc-2048-405d-ad84-e60cffb11aa2
  en: Wire harness assembly | Crimping
  es: Montaje de arneses | Crimpado
  de: Kabelkonfektionierung | Crimpen
  zh: 线束组装 | 端子压接
- id: riveting
  type: skill
  esco: http://data.europa.eu/esco/skill/73c18a8e-6563-4254-a941-f56acfddbf24
  en: Riveting
  es: Remachado
  de: Nieten
  zh: 铆接
- id: torque-tools
  type: tool
  en: Torque tools | Torque wrench
  es: Llave dinamométrica
  de: Drehmomentwerkzeuge
  zh: 扭力工具
- id: adhesive-bonding
  type: skill
  en: Adhesive bonding
  es: Encolado
  de: Klebetechnik
  zh: 胶接 | 点胶
- id: mechanical-fault-finding
  type: skill
  en: Mechanical fault finding | Mechanical troubleshooting
  es: Diagnóstico de averías mecánicas
  de: Mechanische Fehlersuche
  zh: 机械故障排除
- id: machinery-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/61d9ad65-6a78-4c72-9824-aeca20d9a102
  en: Machinery repair | Breakdown maintenance
  es: Reparación de maquinaria
  de: Maschineninstandsetzung
  zh: 机械设备维修
- id: machinery-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/b1f71b18-4ccb-4334-bdd7-32b60c2aa272
  en: Machinery installation
  es: Instalación de maquinaria
  de: Maschinenmontage | Anlagenmontage
  zh: 设备安装
- id: shaft-alignment
  type: skill
  en: Shaft alignment | Laser alignment
  es: Alineación de ejes
  de: Wellenausrichtung
  zh: 轴对中
- id: bearings-and-gearboxes
  type: knowledge
  en: Bearings and gearboxes
  es: Rodamientos y reductores
  de: Lager und Getriebe
  zh: 轴承与减速机
- id: pump-repair
  type: skill
  en: Pump and compressor repair
  es: Reparación de bombas y compresores
  de: Pumpeninstandsetzung
  zh: 机泵检修
- id: lubrication
  type: skill
  en: Lubrication
  es: Lubricación | Engrase
  de: Schmierung
  zh: 设备润滑
- id: vehicle-diagnostics
  type: skill
  esco: http://data.europa.eu/esco/skill/52743af8-ab5d-4ce3-b877-13d349394456
  en: Vehicle diagnostics | OBD diagnostics
  es: Diagnosis de vehículos
  de: Fahrzeugdiagnose
  zh: 汽车故障诊断
- id: vehicle-servicing
  type: skill
  esco: http://data.europa.eu/esco/skill/0ea0b260-617b-4d04-bf00-988dd0b122e5
  en: Vehicle servicing | Oil changes
  es: Mantenimiento de vehículos | Mecánica rápida
  de: Fahrzeugwartung
  zh: 汽车保养
- id: engine-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/1bc7c69b-4292-4592-b854-f48165a06082
  en: Engine repair | Engine overhaul
  es: Reparación de motores
  de: Motoreninstandsetzung
  zh: 发动机维修
- id: diesel-engines
  type: knowledge
  en: Diesel engines
  es: Motores diésel
  de: Dieselmotoren
  zh: 柴油发动机
- id: brake-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/534e2ade-f9dd-470c-a56f-97d2cc896468
  en: Brake repair | Brake systems
  es: Reparación de frenos
  de: Bremsenservice | Bremsanlagen
  zh: 制动系统维修
- id: transmission-repair
  type: skill
  en: Transmission repair
  es: Reparación de cajas de cambios
  de: Getriebeinstandsetzung
  zh: 变速箱维修
- id: steering-and-suspension
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ba11879a-723d-4209-8ffa-008eaab9771f
  en: Steering and suspension
  es: Dirección y suspensión
  de: Fahrwerk und Lenkung
  zh: 底盘与悬挂
- id: vehicle-electrics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3a5275f4-67e5-4371-a31e-68291aa86691
  en: Vehicle electrical systems | Auto electrics
  es: Electricidad del automóvil
  de: Fahrzeugelektrik | Kfz-Elektrik
  zh: 汽车电路
- id: ev-repair
  type: skill
  en: Electric and hybrid vehicle repair
  es: Reparación de vehículos eléctricos e híbridos
  de: Arbeiten an Hochvoltfahrzeugen | Hochvoltschein
  zh: 新能源汽车维修
- id: tyre-fitting
  type: skill
  esco: http://data.europa.eu/esco/skill/202d0d2b-f6b9-48fe-b70e-cff49fa1d087
  en: Tyre fitting | Tire mounting
  es: Montaje de neumáticos
  de: Reifenmontage
  zh: 轮胎更换 | 补胎
- id: wheel-alignment
  type: skill
  esco: http://data.europa.eu/esco/skill/36576c3d-2c7b-4755-bc67-ec1452470c98
  en: Wheel alignment and balancing | Wheel alignment
  es: Alineación y equilibrado
  de: Achsvermessung
  zh: 四轮定位
- id: roadworthiness-testing
  type: skill
  en: Roadworthiness testing | MOT testing
  es: Inspección técnica de vehículos | Pre-ITV
  de: Hauptuntersuchung | Abgasuntersuchung
  zh: 机动车检测
- id: ase-certification
  type: licence
  en: ASE certification
  es: Certificación ASE
  de: ASE-Zertifizierung
  zh: ASE认证
- id: auto-body-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/b1084057-66a7-4ab6-8162-41c4e74d00cb
  en: Auto body repair | Panel beating | Collision repair
  es: Reparación de carrocería
  de: Karosserieinstandsetzung
  zh: 汽车钣金修复
- id: dent-removal
  type: skill
  en: Dent removal | Paintless dent repair
  es: Desabollado
  de: Ausbeulen
  zh: 凹陷修复
- id: automotive-refinishing
  type: skill
  en: Automotive refinishing
  es: Repintado de vehículos
  de: Fahrzeuglackierung
  zh: 汽车喷漆
- id: motorcycle-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/ac6e266a-5362-4690-8937-b71a2d9311d1
  en: Motorcycle repair
  es: Reparación de motos
  de: Motorradreparatur
  zh: 摩托车维修
- id: bicycle-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/fab8e95a-448d-4784-aa50-9ef10e924829
  en: Bicycle repair
  es: Reparación de bicicletas
  de: Fahrradreparatur
  zh: 自行车维修
- id: e-bike-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4123b65c-8a81-4055-8361-3f49bd33a1d9
  en: E-bike systems
  es: Bicicletas eléctricas
  de: E-Bike-Technik
  zh: 电动自行车技术
- id: heavy-equipment-repair
  type: skill
  en: Heavy equipment repair
  es: Reparación de maquinaria pesada
  de: Baumaschinenreparatur
  zh: 工程机械维修
- id: marine-engines
  type: knowledge
  en: Marine engines
  es: Motores marinos
  de: Schiffsmotoren
  zh: 船用发动机
- id: aircraft-maintenance
  type: skill
  esco: http://data.europa.eu/esco/skill/e61cf429-2382-4073-99b3-693126eb80d2
  en: Aircraft maintenance
  es: Mantenimiento de aeronaves
  de: Flugzeugwartung
  zh: 飞机维修
- id: aircraft-maintenance-licence
  type: licence
  en: Aircraft maintenance licence | EASA Part-66 | A&P license
  es: Licencia de mantenimiento de aeronaves | EASA Parte 66
  de: Part-66-Lizenz | CAT B1
  zh: 民用航空器维修执照 | CCAR-66
- id: aircraft-structures
  type: knowledge
  en: Aircraft structures | Airframes
  es: Estructuras aeronáuticas
  de: Flugzeugstruktur
  zh: 飞机结构
- id: turbine-engine-overhaul
  type: skill
  en: Turbine engine overhaul
  es: Revisión de motores de turbina
  de: Triebwerksinstandhaltung
  zh: 航空发动机修理
- id: service-manuals
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6561c8e7-3851-4878-bcf4-d2ffd63d835e
  en: Service manuals
  es: Manuales de taller
  de: Wartungshandbücher
  zh: 维修手册
- id: service-reports
  type: skill
  en: Job cards and service reports
  es: Partes de trabajo
  de: Serviceberichte | Arbeitsberichte
  zh: 维修记录
- id: offset-printing
  type: skill
  esco: http://data.europa.eu/esco/skill/ea3f280c-ec1c-41dd-910a-1ae3c3d0eeb6
  en: Offset printing
  es: Impresión offset
  de: Offsetdruck
  zh: 胶印
- id: digital-printing
  type: skill
  esco: http://data.europa.eu/esco/skill/094ef6aa-844f-44ce-8456-fdc49276bf58
  en: Digital printing | Large-format printing
  es: Impresión digital
  de: Digitaldruck
  zh: 数码印刷 | 喷绘
- id: flexographic-printing
  type: skill
  esco: http://data.europa.eu/esco/skill/2ac4ff3f-ac25-4db4-9c7d-c1715f0f5920
  en: Flexographic printing
  es: Flexografía
  de: Flexodruck
  zh: 柔印
- id: screen-printing
  type: skill
  esco: http://data.europa.eu/esco/skill/7244ccb8-d121-4462-b415-4d5930baace1
  en: Screen printing
  es: Serigrafía
  de: Siebdruck
  zh: 丝网印刷 | 丝印
- id: platemaking
  type: skill
  esco: http://data.europa.eu/esco/skill/5e94f9cb-d74a-49bf-97e4-0885f3dc6b84
  en: Imposition and platemaking | Computer to plate
  es: Imposición y filmación de planchas
  de: Ausschießen und Plattenbelichtung
  zh: 拼版制版
- id: preflight
  type: skill
  esco: http://data.europa.eu/esco/skill/8e00884b-7a60-4ca2-a099-88a8e8cac87d
  en: Print file preflight
  es: Revisión de archivos de impresión
  de: Druckdatenprüfung
  zh: 印前文件检查
- id: print-finishing
  type: skill
  en: Print finishing
  es: Acabados de impresión
  de: Druckweiterverarbeitung
  zh: 印后加工
- id: bookbinding
  type: skill
  esco: http://data.europa.eu/esco/skill/e5b4fa36-c710-46d8-a451-f225a044aca4
  en: Bookbinding
  es: Encuadernación
  de: Buchbinden
  zh: 装订
- id: die-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/db5b78f7-30ff-4a76-bb05-4b101c87827a
  en: Die cutting
  es: Troquelado
  de: Stanzen und Rillen
  zh: 模切
- id: paper-and-inks
  type: knowledge
  en: Papers and inks
  es: Papeles y tintas
  de: Bedruckstoffe und Druckfarben
  zh: 纸张与油墨
- id: photo-processing
  type: skill
  esco: http://data.europa.eu/esco/skill/ae628720-1765-4737-8e83-a7f6f516e2d0
  en: Photo processing
  es: Revelado fotográfico
  de: Fotoentwicklung
  zh: 照片冲印
- id: woodworking-machines
  type: tool
  en: Woodworking machines
  es: Maquinaria de carpintería
  de: Holzbearbeitungsmaschinen
  zh: 木工机械
- id: timber-sawing
  type: skill
  esco: http://data.europa.eu/esco/skill/f2f9934c-b462-43e1-9172-432cf1904c8c
  en: Timber sawing
  es: Aserrado de madera
  de: Holzeinschnitt
  zh: 木材锯切
- id: timber-drying
  type: skill
  esco: http://data.europa.eu/esco/skill/9c6f038b-7b3e-480b-bc21-aa54288086fa
  en: Timber drying and treatment
  es: Secado y tratamiento de madera
  de: Holztrocknung und Holzschutz
  zh: 木材干燥与防腐
- id: papermaking
  type: knowledge
  esco: http://data.europa.eu/esco/skill/608a5d9d-0007-4797-bd51-361e3aa51a48
  en: Papermaking
  es: Fabricación de papel
  de: Papierherstellung
  zh: 造纸工艺
- id: paper-converting
  type: skill
  en: Paper and board converting
  es: Transformación de papel y cartón
  de: Papier- und Wellpappenverarbeitung
  zh: 纸品加工
- id: injection-moulding
  type: skill
  esco: http://data.europa.eu/esco/skill/861f3a02-8c0d-45fa-8827-04995649afc5
  en: Injection moulding | Injection molding
  es: Inyección de plásticos
  de: Spritzguss | Spritzgießen
  zh: 注塑成型 | 注塑
- id: extrusion
  type: skill
  esco: http://data.europa.eu/esco/skill/05caf274-8edf-42d9-8de3-c350f6e3c703
  en: Extrusion
  es: Extrusión
  de: Extrusion
  zh: 挤出成型
- id: blow-moulding
  type: skill
  esco: http://data.europa.eu/esco/skill/a2318d39-0d3d-4fd8-b15b-6ee7fe3bf54a
  en: Blow moulding | Blow molding
  es: Moldeo por soplado
  de: Blasformen
  zh: 吹塑
- id: plastics-materials
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9c66b182-96ec-43b3-8821-2aeb7df66f12
  en: Plastics materials
  es: Materiales plásticos
  de: Kunststoffkunde
  zh: 塑料原料知识
- id: rubber-processing
  type: skill
  esco: http://data.europa.eu/esco/skill/9aabb257-530a-4a38-83c8-35ca52caa954
  en: Rubber processing | Vulcanisation
  es: Transformación de caucho | Vulcanizado
  de: Kautschukverarbeitung | Vulkanisation
  zh: 橡胶加工 | 硫化
- id: composite-layup
  type: skill
  esco: http://data.europa.eu/esco/skill/29995454-fb0a-4e7e-88e7-fe915476469a
  en: Composite lay-up | Fibreglass laminating
  es: Laminado de composites
  de: Laminieren von Faserverbundstoffen
  zh: 复合材料铺层
- id: batch-mixing
  type: skill
  en: Weighing and batch mixing
  es: Dosificación y mezclado
  de: Dosieren und Mischen
  zh: 称量配料
- id: chemical-plant-operation
  type: skill
  en: Chemical plant operation
  es: Operación de planta química
  de: Bedienung chemischer Anlagen
  zh: 化工装置操作
- id: distillation
  type: skill
  esco: http://data.europa.eu/esco/skill/1ea9cd9e-984e-4ed7-b971-afb2070ff1ac
  en: Distillation
  es: Destilación
  de: Destillation
  zh: 精馏 | 蒸馏
- id: product-sampling
  type: skill
  esco: http://data.europa.eu/esco/skill/17fa2e6a-ca80-4d60-afb0-03f170e9d5f3
  en: Production sampling
  es: Muestreo en producción
  de: Produktionsprobenahme
  zh: 生产取样
- id: tablet-production
  type: skill
  en: Granulation and tabletting
  es: Granulación y compresión
  de: Granulierung und Tablettierung
  zh: 制粒压片
- id: food-processing
  type: skill
  en: Food processing
  es: Procesado de alimentos
  de: Lebensmittelverarbeitung
  zh: 食品加工
- id: pasteurisation
  type: skill
  esco: http://data.europa.eu/esco/skill/4295ade3-2c2a-455a-a71a-3cbcebd460ed
  en: Pasteurisation | Pasteurization
  es: Pasteurización
  de: Pasteurisierung
  zh: 巴氏杀菌
- id: brewing
  type: skill
  esco: http://data.europa.eu/esco/skill/d5b63d02-08a1-4d56-8204-7c7ab66d9311
  en: Brewing
  es: Elaboración de cerveza
  de: Bierbrauen
  zh: 啤酒酿造
- id: winemaking
  type: skill
  esco: http://data.europa.eu/esco/skill/d2346fd6-f031-4801-a5ee-81f72f58a668
  en: Winemaking
  es: Vinificación
  de: Weinbereitung | Kellerwirtschaft
  zh: 葡萄酒酿造
- id: clean-in-place
  type: skill
  esco: http://data.europa.eu/esco/skill/31266e8e-673b-4e39-91c9-d4774838c152
  en: Clean-in-place | CIP cleaning
  es: Limpieza CIP
  de: CIP-Reinigung
  zh: CIP清洗
- id: industrial-sewing
  type: skill
  esco: http://data.europa.eu/esco/skill/a3ef84f9-c436-437a-bc6f-4956ae13e1eb
  en: Industrial sewing | Sewing machine operation
  es: Costura industrial | Máquina plana
  de: Industrienähen
  zh: 平车操作 | 车缝
- id: overlock
  type: tool
  en: Overlock machine | Serger
  es: Remalladora | Overlock
  de: Overlockmaschine
  zh: 包缝机 | 拷边机
- id: yarn-spinning
  type: skill
  esco: http://data.europa.eu/esco/skill/c7f7d806-9243-4200-b496-adcba53e0a8c
  en: Yarn spinning
  es: Hilatura
  de: Garnspinnen
  zh: 纺纱
- id: loom-operation
  type: skill
  en: Loom and knitting machine operation
  es: Manejo de telares
  de: Bedienung von Web- und Strickmaschinen
  zh: 织机操作
- id: textile-dyeing
  type: skill
  esco: http://data.europa.eu/esco/skill/fa4ffcfa-c03a-4f23-b49e-dab0b406cda1
  en: Textile dyeing and finishing
  es: Tintura y acabado textil
  de: Textilveredlung
  zh: 染整
- id: boiler-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/68bb49f4-59b7-489e-8903-4aea01fb5fc3
  en: Steam boiler operation
  es: Operación de calderas
  de: Dampfkesselbetrieb
  zh: 锅炉运行
- id: boiler-licence
  type: licence
  en: Boiler operator licence
  es: Carné de operador de calderas
  de: Kesselwärterschein
  zh: 司炉证
- id: underground-mining
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f3316342-f9f3-4223-8901-e92dd1c59177
  en: Underground mining
  es: Minería subterránea
  de: Untertagebau
  zh: 井下开采
- id: quarrying
  type: knowledge
  en: Quarrying and surface mining
  es: Explotación de canteras | Minería a cielo abierto
  de: Tagebau
  zh: 露天开采
- id: rock-drilling
  type: skill
  esco: http://data.europa.eu/esco/skill/db99d662-4230-49b3-a9e9-b0043a70c3c3
  en: Rock drilling
  es: Perforación de roca
  de: Gesteinsbohren
  zh: 凿岩
- id: ground-support
  type: skill
  en: Ground support | Roof bolting
  es: Sostenimiento de galerías
  de: Grubenausbau
  zh: 巷道支护
- id: crushing-and-screening
  type: skill
  esco: http://data.europa.eu/esco/skill/255023d6-514b-4b7e-992b-c2158527a607
  en: Crushing and screening
  es: Trituración y cribado
  de: Brechen und Sieben
  zh: 破碎筛分
- id: drilling-rig-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/db99d662-4230-49b3-a9e9-b0043a70c3c3
  en: Drilling rig operation
  es: Operación de equipos de perforación
  de: Bohrgeräteführung
  zh: 钻机操作
- id: well-control
  type: knowledge
  en: Well control | IWCF
  es: Control de pozos
  de: Bohrlochkontrolle
  zh: 井控
- id: concrete-batching
  type: skill
  esco: http://data.europa.eu/esco/skill/5cc37935-e6c9-4f28-b800-25e177e63e68
  en: Concrete batching
  es: Dosificación de hormigón
  de: Betonmischanlagenbedienung
  zh: 混凝土搅拌
- id: flux-cored-welding
  type: skill
  en: Flux-cored welding | FCAW
  es: Soldadura con hilo tubular | FCAW
  de: Fülldrahtschweißen
  zh: 药芯焊丝焊接
- id: submerged-arc-welding
  type: skill
  en: Submerged arc welding
  es: Soldadura por arco sumergido
  de: Unterpulverschweißen | UP-Schweißen
  zh: 埋弧焊
- id: gas-welding
  type: skill
  esco: http://data.europa.eu/esco/skill/14b4a40e-da80-452a-86d6-88a959052219
  en: Oxy-acetylene welding | Gas welding
  es: Soldadura oxiacetilénica | Soldadura autógena
  de: Autogenschweißen | Gasschweißen
  zh: 气焊
- id: orbital-welding
  type: skill
  en: Orbital welding
  es: Soldadura orbital
  de: Orbitalschweißen
  zh: 轨道焊接
- id: laser-welding
  type: skill
  esco: http://data.europa.eu/esco/skill/c14f7ca4-fb62-420b-925b-8ac8d98c9dd1
  en: Laser welding
  es: Soldadura láser
  de: Laserschweißen
  zh: 激光焊接
- id: robotic-welding
  type: skill
  en: Robotic welding
  es: Soldadura robotizada
  de: Roboterschweißen | Schweißroboter
  zh: 机器人焊接
- id: aluminium-welding
  type: skill
  en: Aluminium welding | Aluminum welding
  es: Soldadura de aluminio
  de: Aluminiumschweißen | Aluschweißen
  zh: 铝焊
- id: stainless-steel-work
  type: skill
  esco: http://data.europa.eu/esco/skill/befd299e-63f3-44a7-8ea4-fc2c6df146d3
  en: Stainless steel fabrication
  es: Trabajo en acero inoxidable
  de: Edelstahlverarbeitung | Edelstahlbearbeitung
  zh: 不锈钢加工
- id: tack-welding
  type: skill
  en: Tack welding
  es: Punteado de soldadura
  de: Heftschweißen | Heftarbeiten
  zh: 定位焊
- id: metal-straightening
  type: skill
  esco: http://data.europa.eu/esco/skill/f997e602-1a6b-43bd-8e29-0edc70d4853a
  en: Metal straightening | Flame straightening
  es: Enderezado de metales
  de: Richtarbeiten | Flammrichten
  zh: 金属矫正
- id: tube-bending
  type: skill
  en: Tube bending | Pipe bending
  es: Curvado de tubos
  de: Rohrbiegen
  zh: 弯管
- id: plate-rolling
  type: skill
  en: Plate rolling
  es: Curvado de chapa | Rolado de placa
  de: Rundbiegen | Blechwalzen
  zh: 卷板
- id: vessel-fabrication
  type: skill
  en: Tank and vessel fabrication | Boilermaking
  es: Fabricación de recipientes a presión
  de: Behälterbau | Apparatebau
  zh: 压力容器制造
- id: railing-fabrication
  type: skill
  en: Railing fabrication
  es: Fabricación de barandillas
  de: Geländerbau | Geländermontage
  zh: 栏杆制作
- id: waterjet-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/16504009-552d-46b8-bfc3-b8dcaf556c9d
  en: Waterjet cutting
  es: Corte por chorro de agua
  de: Wasserstrahlschneiden
  zh: 水刀切割
- id: metal-sawing
  type: skill
  esco: http://data.europa.eu/esco/skill/f53ec337-786f-4904-951d-adf3655e1c60
  en: Metal sawing | Band saw operation
  es: Corte con sierra de cinta
  de: Metallsägen | Bandsäge
  zh: 锯床操作
- id: drilling-and-tapping
  type: skill
  en: Drilling and tapping | Drill press
  es: Taladrado y roscado
  de: Gewindeschneiden | Bohren und Gewindeschneiden
  zh: 钻孔攻丝
- id: five-axis-machining
  type: skill
  en: 5-axis machining | Five-axis milling
  es: Mecanizado de 5 ejes
  de: 5-Achs-Fräsen | 5-Achs-Bearbeitung
  zh: 五轴加工
- id: swiss-turning
  type: skill
  en: Swiss-type turning | Sliding head lathes
  es: Decoletaje | Torno de cabezal móvil
  de: Langdrehen | Langdrehautomaten
  zh: 走心机
- id: boring-mill
  type: tool
  esco: http://data.europa.eu/esco/skill/a8c14569-704d-4615-bfb3-b1ecfd721bb3
  en: Boring mill | Horizontal borer
  es: Mandrinadora
  de: Bohrwerk
  zh: 镗床
- id: gear-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/4a2a8a89-0b26-4456-90d2-222d1313e12e
  en: Gear cutting | Gear hobbing
  es: Tallado de engranajes
  de: Verzahnungstechnik | Wälzfräsen
  zh: 齿轮加工 | 滚齿
- id: honing
  type: skill
  en: Honing and lapping
  es: Bruñido y lapeado
  de: Honen | Läppen
  zh: 珩磨
- id: tool-presetting
  type: skill
  en: Tool presetting | Tool offsets
  es: Reglaje de herramientas
  de: Werkzeugvoreinstellung | Werkzeugkorrektur
  zh: 对刀
- id: workholding
  type: skill
  en: Workholding | Fixture setup
  es: Amarre de piezas
  de: Spanntechnik | Aufspannen von Werkstücken
  zh: 工件装夹
- id: fixture-building
  type: skill
  en: Jig and fixture building
  es: Fabricación de utillajes
  de: Vorrichtungsbau
  zh: 工装夹具制作
- id: tool-sharpening
  type: skill
  esco: http://data.europa.eu/esco/skill/8ed75e0b-673c-4eb3-984d-de566db5dbc6
  en: Tool sharpening | Tool grinding
  es: Afilado de herramientas
  de: Werkzeugschleifen
  zh: 刀具刃磨
- id: mazatrol
  type: tool
  en: Mazatrol | Mazak
  es: Mazatrol | Mazak
  de: Mazatrol | Mazak
  zh: Mazatrol | 马扎克
- id: haas-controls
  type: tool
  en: Haas controls | Haas CNC
  es: Control Haas
  de: Haas-Steuerung
  zh: 哈斯系统
- id: hypermill
  type: tool
  en: hyperMILL
  es: hyperMILL
  de: hyperMILL
  zh: hyperMILL
- id: solidcam
  type: tool
  en: SolidCAM
  es: SolidCAM
  de: SolidCAM
  zh: SolidCAM
- id: powermill
  type: tool
  en: PowerMill
  es: PowerMill
  de: PowerMill
  zh: PowerMill
- id: trumpf-machines
  type: tool
  en: Trumpf machines | TruTops
  es: Máquinas Trumpf | TruTops
  de: Trumpf-Maschinen | TruTops
  zh: 通快设备
- id: die-setting
  type: skill
  esco: http://data.europa.eu/esco/skill/39eb8f13-4739-41f6-b039-eceac4080672
  en: Die setting | Mould changes
  es: Cambio de troqueles | Cambio de moldes
  de: Werkzeugwechsel | Werkzeugeinbau
  zh: 换模 | 架模
- id: wire-drawing
  type: skill
  esco: http://data.europa.eu/esco/skill/757975be-2f9d-4b7b-ab82-cd5974491e0a
  en: Wire drawing
  es: Trefilado
  de: Drahtziehen
  zh: 拉丝
- id: hot-dip-galvanising
  type: skill
  esco: http://data.europa.eu/esco/skill/1974b36d-df02-4a61-910d-90f91699759c
  en: Hot-dip galvanising | Galvanizing
  es: Galvanizado en caliente
  de: Feuerverzinken
  zh: 热镀锌
- id: pickling-and-degreasing
  type: skill
  en: Pickling and degreasing
  es: Decapado y desengrase
  de: Beizen und Entfetten
  zh: 酸洗除油
- id: coating-thickness
  type: skill
  en: Coating thickness measurement
  es: Medición de espesores de recubrimiento
  de: Schichtdickenmessung
  zh: 膜厚测量
- id: subassembly
  type: skill
  en: Sub-assembly | Component assembly
  es: Montaje de subconjuntos
  de: Montage von Baugruppen | Vormontage
  zh: 部件装配
- id: final-assembly
  type: skill
  esco: http://data.europa.eu/esco/skill/66f088b3-85d5-458e-8c6a-a7d7b678d16d
  en: Final assembly
  es: Montaje final
  de: Endmontage
  zh: 总装
- id: small-parts-assembly
  type: skill
  en: Small parts assembly
  es: Montaje de piezas pequeñas
  de: Kleinteilemontage | Montage von Kleinteilen | Feinmontage
  zh: 精密小件组装
- id: microscope-work
  type: skill
  esco: http://data.europa.eu/esco/skill/72aed9bf-33ba-474d-a02e-5ae3de2d5e05
  en: Working under a microscope
  es: Trabajo bajo microscopio
  de: Arbeiten unter dem Mikroskop
  zh: 显微镜下作业
- id: through-hole-assembly
  type: skill
  esco: http://data.europa.eu/esco/skill/f6e32a5b-bd38-4dd2-87e5-24d56152bcc6
  en: Through-hole assembly | THT assembly
  es: Montaje de componentes THT
  de: THT-Bestückung | Handbestückung
  zh: 通孔插装
- id: automated-optical-inspection
  type: skill
  esco: http://data.europa.eu/esco/skill/a06aa85f-2879-4a02-a6bd-cd60cdfc3f12
  en: Automated optical inspection | AOI *
  es: Inspección óptica automática
  de: Automatische optische Inspektion | AOI *
  zh: AOI检测
- id: coil-winding
  type: skill
  en: Coil winding
  es: Devanado de bobinas
  de: Spulenwickeln | Wickeltechnik
  zh: 绕线
- id: valve-repair
  type: skill
  en: Valve repair | Valve overhaul
  es: Reparación de válvulas
  de: Armatureninstandsetzung | Armaturenservice
  zh: 阀门检修
- id: compressor-maintenance
  type: skill
  en: Compressor maintenance | Compressed air systems
  es: Mantenimiento de compresores
  de: Drucklufttechnik | Kompressorenwartung
  zh: 空压机维修
- id: flange-assembly
  type: skill
  en: Flange assembly | Controlled bolting
  es: Montaje de bridas
  de: Flanschmontage
  zh: 法兰安装
- id: hydraulic-hoses
  type: skill
  en: Hydraulic hose assembly
  es: Montaje de latiguillos hidráulicos
  de: Hydraulikschläuche | Schlauchkonfektionierung
  zh: 液压胶管装配
- id: forklift-repair
  type: skill
  en: Forklift repair
  es: Reparación de carretillas elevadoras
  de: Staplerreparatur | Staplerservice
  zh: 叉车维修
- id: lifting-equipment-inspection
  type: skill
  en: Lifting equipment inspection | LOLER
  es: Inspección de equipos de elevación
  de: UVV-Prüfung | UVV-Prüfungen
  zh: 起重设备检验
- id: small-engine-repair
  type: skill
  en: Small engine repair
  es: Reparación de motores pequeños
  de: Motorgerätereparatur | Reparatur von Gartengeräten
  zh: 小型发动机维修
- id: rolling-stock-maintenance
  type: skill
  en: Rolling stock maintenance
  es: Mantenimiento de material rodante
  de: Schienenfahrzeuginstandhaltung | Instandhaltung von Schienenfahrzeugen
  zh: 铁路车辆检修
- id: air-brakes
  type: knowledge
  en: Air brake systems
  es: Frenos neumáticos
  de: Druckluftbremsen | Druckluftbremsanlagen
  zh: 气压制动系统
- id: trailer-repair
  type: skill
  en: Trailer repair
  es: Reparación de remolques
  de: Anhängerreparatur | Aufliegerreparatur
  zh: 挂车维修
- id: vehicle-body-building
  type: skill
  esco: http://data.europa.eu/esco/skill/6fb5adbb-c52f-4cba-a99d-2dc371dd21cf
  en: Vehicle body building | Vehicle conversions
  es: Carrozado de vehículos
  de: Fahrzeugaufbauten | Sonderfahrzeugbau
  zh: 车辆改装
- id: vehicle-air-conditioning
  type: skill
  en: Vehicle air conditioning
  es: Aire acondicionado del automóvil
  de: Klimaservice | Fahrzeugklimaanlagen
  zh: 汽车空调维修
- id: exhaust-repair
  type: skill
  en: Exhaust repair
  es: Reparación de escapes
  de: Abgasanlagen | Auspuffreparatur
  zh: 排气系统维修
- id: timing-belt-replacement
  type: skill
  en: Timing belt replacement
  es: Cambio de correa de distribución
  de: Zahnriemenwechsel
  zh: 正时皮带更换
- id: oil-changes
  type: skill
  en: Oil and filter changes
  es: Cambio de aceite
  de: Ölwechsel
  zh: 更换机油
- id: wheel-balancing
  type: skill
  esco: http://data.europa.eu/esco/skill/36576c3d-2c7b-4755-bc67-ec1452470c98
  en: Wheel balancing
  es: Equilibrado de ruedas | Balanceo de llantas
  de: Auswuchten
  zh: 车轮动平衡
- id: adas-calibration
  type: skill
  en: ADAS calibration
  es: Calibración ADAS
  de: Kalibrierung von Fahrerassistenzsystemen
  zh: ADAS标定
- id: windscreen-replacement
  type: skill
  esco: http://data.europa.eu/esco/skill/40164510-2450-48a3-b31e-1a04db2bfde0
  en: Windscreen replacement | Windshield repair
  es: Sustitución de lunas | Cambio de parabrisas
  de: Scheibentausch | Steinschlagreparatur
  zh: 挡风玻璃更换
- id: vehicle-accessory-fitting
  type: skill
  esco: http://data.europa.eu/esco/skill/4591e001-18f4-40df-9387-5ccc31a66691
  en: Vehicle accessory fitting
  es: Montaje de accesorios de vehículos
  de: Zubehöreinbau | Nachrüstung von Zubehör
  zh: 汽车加装
- id: smart-repair
  type: skill
  en: SMART repair | Spot repair
  es: Reparación rápida de pintura
  de: Spot-Repair
  zh: 局部补漆
- id: audatex
  type: tool
  en: Audatex
  es: Audatex
  de: Audatex
  zh: Audatex
- id: thermoforming
  type: skill
  en: Thermoforming | Vacuum forming
  es: Termoformado
  de: Thermoformen
  zh: 吸塑成型
- id: plastics-compounding
  type: skill
  en: Plastics compounding
  es: Granceado de plásticos
  de: Compoundierung
  zh: 塑料改性造粒
- id: slitting-and-rewinding
  type: skill
  esco: http://data.europa.eu/esco/skill/c67ddacb-7d9f-4403-9793-741c7615ad04
  en: Slitting and rewinding
  es: Corte y rebobinado
  de: Rollenschneiden
  zh: 分切复卷
- id: gravure-printing
  type: skill
  en: Gravure printing
  es: Huecograbado
  de: Tiefdruck
  zh: 凹版印刷
- id: textile-printing
  type: skill
  esco: http://data.europa.eu/esco/skill/dbb0afa6-4dd1-4ded-84e7-b2c706164bcc
  en: Textile printing | Heat transfer printing
  es: Estampación textil
  de: Textildruck
  zh: 印花
- id: machine-knitting
  type: skill
  esco: http://data.europa.eu/esco/skill/8b854fad-fed3-44e1-8104-eb60630c31e5
  en: Machine knitting
  es: Tejido de punto a máquina
  de: Maschinenstricken | Strickmaschinen
  zh: 针织机操作
- id: nonwovens
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4821dd3e-d9ec-43e7-8f22-a70ac5a6dcd8
  en: Nonwovens
  es: Tejidos no tejidos
  de: Vliesstoffe | Vliesstoffherstellung
  zh: 无纺布
- id: grain-milling
  type: skill
  en: Grain milling | Feed milling
  es: Molienda de cereales
  de: Getreidevermahlung | Mischfutterherstellung
  zh: 制粉
- id: bottling
  type: skill
  esco: http://data.europa.eu/esco/skill/1d6640ab-97b2-4c89-974b-9363252c1b0a
  en: Bottling | Beverage filling
  es: Embotellado
  de: Getränkeabfüllung
  zh: 饮料灌装
- id: industrial-filtration
  type: skill
  en: Industrial filtration
  es: Filtración industrial
  de: Filtrationsanlagen | Filtration *
  zh: 工业过滤
- id: well-servicing
  type: skill
  en: Well servicing | Workover operations
  es: Reacondicionamiento de pozos
  de: Bohrlochservice
  zh: 修井作业
- id: directional-drilling
  type: skill
  en: Directional drilling
  es: Perforación dirigida
  de: Horizontalspülbohrung | Richtbohren
  zh: 定向钻进
- id: water-well-drilling
  type: skill
  en: Water well drilling
  es: Perforación de pozos de agua
  de: Brunnenbau
  zh: 水井钻探
- id: test-runs
  type: skill
  esco: http://data.europa.eu/esco/skill/465ff64a-1271-4064-8ed1-e969cb68d8b4
  en: Machine test runs | Trial runs
  es: Pruebas de funcionamiento de máquinas | Marcha de prueba
  de: Probelauf | Probeläufe | Testläufe
  zh: 设备试运行 | 试车
- id: vehicle-technology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/575f79e8-8500-4ddf-91ec-5e6de73d35a3
  en: Vehicle mechanics | Knowledge of vehicles
  es: Mecánica básica del vehículo | Nociones de mecánica del automóvil
  de: Kfz-Kenntnisse | Kfz-Technik
  zh: 汽车构造
- id: repair-orders
  type: skill
  en: Workshop repair orders | Repair orders
  es: Órdenes de reparación
  de: Werkstattaufträge | Reparaturaufträge
  zh: 维修工单
- id: explaining-repairs
  type: skill
  esco: http://data.europa.eu/esco/skill/ae4ea3e1-3c1a-45b0-96a7-106988c053c0
  en: Explaining repairs to customers
  es: Explicación de reparaciones al cliente
  de: Reparaturberatung
  zh: 维修方案讲解
- id: parts-replacement
  type: skill
  esco: http://data.europa.eu/esco/skill/87af00b5-30fa-41c8-bfa5-357f22c8d589
  en: Replacing faulty parts | Component replacement
  es: Sustitución de piezas | Cambio de componentes
  de: Austausch defekter Bauteile | Teiletausch | Verschleißteilwechsel
  zh: 零部件更换
- id: maintenance-records
  type: skill
  esco: http://data.europa.eu/esco/skill/182915aa-3470-433a-9b12-347511befcde
  en: Maintenance records | Maintenance logs
  es: Registros de mantenimiento
  de: Wartungsdokumentation | Wartungsprotokolle
  zh: 维保记录
- id: assembly-drawings
  type: skill
  esco: http://data.europa.eu/esco/skill/2feeef46-05cf-445c-9ca1-c96a30e10106
  en: Reading assembly drawings | Assembly drawings
  es: Lectura de planos de montaje
  de: Montagezeichnungen | Montage nach Zeichnung
  zh: 装配图识读
- id: electromechanics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2bbdea06-a265-42b5-bb4f-7241b661f069
  en: Electromechanics
  es: Electromecánica
  de: Elektromechanik
  zh: 机电技术
- id: cam-software
  type: tool
  esco: http://data.europa.eu/esco/skill/7a757fa5-9a6f-43ab-9e66-f8f4dba1ffcb
  en: Computer-aided manufacturing | CAM software
  es: Fabricación asistida por ordenador | Software CAM
  de: CAM-Software | CAM-Systeme
  zh: 计算机辅助制造 | CAM软件
