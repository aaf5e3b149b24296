- id: crop-cultivation
  type: skill
  esco: http://data.europa.eu/esco/skill/4ca83b9d-afa0-49f8-b7af-e4e6a42ad299
  en: Crop cultivation | Crop production
  es: Producción de cultivos
  de: Ackerbau | Pflanzenbau
  zh: 作物种植 | 作物栽培
- id: sowing-and-planting
  type: skill
  en: Sowing and planting
  es: Siembra y plantación
  de: Aussaat und Pflanzung
  zh: 播种定植
- id: harvesting
  type: skill
  esco: http://data.europa.eu/esco/skill/2e4e8114-e579-453d-918e-b0262818ab76
  en: Harvesting
  es: Recolección | Cosecha
  de: Erntearbeiten
  zh: 采收 | 收割
- id: soil-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/17fa5b53-fd59-49eb-8763-29255a185d26
  en: Soil preparation | Tillage
  es: Preparación del terreno | Laboreo
  de: Bodenbearbeitung
  zh: 整地 | 耕作
- id: fertilising
  type: skill
  esco: http://data.europa.eu/esco/skill/726629ad-29f1-4e46-9723-13c023ed43b4
  en: Fertilising | Fertilizer application
  es: Abonado | Fertilización
  de: Düngung
  zh: 施肥
- id: irrigation
  type: skill
  esco: http://data.europa.eu/esco/skill/700ea222-8139-4c48-95cf-014855565530
  en: Irrigation
  es: Riego | Sistemas de riego
  de: Bewässerung
  zh: 灌溉
- id: crop-protection
  type: skill
  esco: http://data.europa.eu/esco/skill/f8460277-3c9a-4be4-b203-600a2a295f47
  en: Crop protection | Pesticide application
  es: Tratamientos fitosanitarios
  de: Pflanzenschutz
  zh: 病虫害防治 | 植保
- id: pesticide-licence
  type: licence
  en: Pesticide applicator licence | PA1 | PA6
  es: Carné de fitosanitarios
  de: Sachkundenachweis Pflanzenschutz
  zh: 农药施用资格证
- id: weeding
  type: skill
  esco: http://data.europa.eu/esco/skill/94a1b3c5-2a95-4703-8559-973bc6d14747
  en: Weeding | Weed control
  es: Desbroce | Deshierbe
  de: Unkrautbekämpfung
  zh: 除草
- id: pruning
  type: skill
  esco: http://data.europa.eu/esco/skill/a8f1c3cf-bd8b-4c85-80d3-c69955f6bd00
  en: Pruning
  es: Poda
  de: Gehölzschnitt
  zh: 修剪整枝
- id: fruit-growing
  type: knowledge
  en: Fruit growing
  es: Fruticultura
  de: Obstbau
  zh: 果树栽培
- id: viticulture
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3c9fc332-97e4-409a-8c32-e81fa552e882
  en: Viticulture
  es: Viticultura
  de: Weinbau
  zh: 葡萄栽培
- id: greenhouse-growing
  type: skill
  esco: http://data.europa.eu/esco/skill/118796d8-28a3-4865-bcd0-d037f4abcc0f
  en: Greenhouse growing
  es: Cultivo en invernadero
  de: Gewächshauskultur
  zh: 温室种植 | 大棚种植
- id: plant-propagation
  type: skill
  esco: http://data.europa.eu/esco/skill/f36dff27-a70e-4c23-b2de-e2dffe84adbf
  en: Plant propagation | Grafting
  es: Propagación de plantas | Injertos
  de: Pflanzenvermehrung
  zh: 育苗 | 嫁接
- id: plant-knowledge
  type: knowledge
  esco: http://data.europa.eu/esco/skill/550ed2f5-be07-4fee-9dbc-0299209a933a
  en: Plant identification
  es: Conocimiento de plantas
  de: Pflanzenkenntnisse
  zh: 植物识别
- id: organic-farming
  type: knowledge
  esco: http://data.europa.eu/esco/skill/186da517-9a3e-41cd-9158-4001e3694459
  en: Organic farming
  es: Agricultura ecológica
  de: Ökologischer Landbau
  zh: 有机农业
- id: precision-farming
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8ca08a35-2d2e-46f5-b440-8fc8ce736287
  en: Precision farming | Precision agriculture
  es: Agricultura de precisión
  de: Precision Farming
  zh: 精准农业
- id: farm-management
  type: skill
  en: Farm management
  es: Gestión de explotaciones agrarias
  de: Landwirtschaftliche Betriebsführung
  zh: 农场管理
- id: globalgap
  type: knowledge
  en: GlobalG.A.P. | GlobalGAP
  es: GlobalG.A.P. | GlobalGAP
  de: GlobalG.A.P. | GlobalGAP
  zh: 良好农业规范 | GlobalGAP
- id: tractor-driving
  type: skill
  esco: http://data.europa.eu/esco/skill/a6bbc19a-381c-4c60-a79a-41dea2d1a422
  en: Tractor driving | Tractor operation
  es: Manejo de tractor
  de: Traktorfahren
  zh: 拖拉机驾驶
- id: farm-machinery
  type: tool
  esco: http://data.europa.eu/esco/skill/00dd3271-077f-4a12-a958-e297fdd724ce
  en: Farm machinery | Agricultural machinery
  es: Maquinaria agrícola
  de: Landmaschinen | Landtechnik
  zh: 农业机械 | 农机
- id: produce-storage
  type: skill
  en: Post-harvest handling
  es: Manejo poscosecha
  de: Erntegutlagerung
  zh: 农产品贮藏
- id: lawn-care
  type: skill
  esco: http://data.europa.eu/esco/skill/c7d8f44f-d0ad-4039-8407-4b8576603856
  en: Lawn care | Mowing | Turf maintenance
  es: Mantenimiento de césped
  de: Rasenpflege
  zh: 草坪养护
- id: garden-maintenance
  type: skill
  en: Garden maintenance | Grounds maintenance
  es: Mantenimiento de jardines | Jardinería
  de: Grünpflege | Gartenpflege
  zh: 绿化养护
- id: landscaping
  type: skill
  esco: http://data.europa.eu/esco/skill/e2235528-49c7-40c3-b44e-c5962ec1af85
  en: Landscaping | Hardscaping
  es: Construcción de jardines
  de: Garten- und Landschaftsbau | GaLaBau
  zh: 园林施工
- id: garden-machinery
  type: tool
  en: Mowers and trimmers | Brushcutter
  es: Maquinaria de jardinería | Desbrozadora
  de: Gartengeräte | Freischneider
  zh: 园林机械 | 割草机
- id: fencing-work
  type: skill
  esco: http://data.europa.eu/esco/skill/8bb1142a-06ca-41fa-a434-444d95d8b8c9
  en: Fence building
  es: Instalación de vallados
  de: Zaunbau
  zh: 围栏搭建
- id: chainsaw
  type: tool
  esco: http://data.europa.eu/esco/skill/b2b8ec41-d6d1-470d-9e78-4eee515aaa3d
  en: Chainsaw | Chainsaw licence
  es: Motosierra
  de: Motorsäge | Motorsägenschein
  zh: 油锯
- id: tree-felling
  type: skill
  esco: http://data.europa.eu/esco/skill/b8cfe3d0-15a7-4be4-a7f1-f5141ed11f16
  en: Tree felling
  es: Tala de árboles
  de: Baumfällung | Holzernte
  zh: 伐木
- id: tree-climbing
  type: skill
  esco: http://data.europa.eu/esco/skill/f3805809-9882-4bc5-bce1-b44040758b64
  en: Tree climbing
  es: Poda en altura | Trepa de árboles
  de: Seilklettertechnik | SKT
  zh: 攀树作业
- id: tree-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/4f21fbb3-5b34-42b3-a6aa-46c24f1a2a83
  en: Tree health assessment
  es: Evaluación del arbolado
  de: Baumkontrolle
  zh: 树木健康评估
- id: silviculture
  type: knowledge
  en: Silviculture | Forest management
  es: Silvicultura | Gestión forestal
  de: Waldbau
  zh: 森林培育 | 营林
- id: forest-inventory
  type: skill
  esco: http://data.europa.eu/esco/skill/22fedbdc-8103-4ade-9c83-f0f861c8b900
  en: Forest inventory | Timber cruising
  es: Inventario forestal
  de: Waldinventur
  zh: 森林资源调查
- id: wildfire-prevention
  type: skill
  esco: http://data.europa.eu/esco/skill/fc6890aa-1dbd-4aa1-bae2-4699965eeaf0
  en: Wildfire prevention
  es: Prevención de incendios forestales
  de: Waldbrandvorsorge
  zh: 森林防火
- id: game-management
  type: skill
  esco: http://data.europa.eu/esco/skill/30e0f65f-82b9-458d-b454-fba8f7d6a24b
  en: Game management
  es: Gestión cinegética
  de: Wildhege
  zh: 猎物种群管理
- id: hunting-licence
  type: licence
  en: Hunting licence
  es: Licencia de caza
  de: Jagdschein
  zh: 狩猎证
- id: trapping
  type: skill
  esco: http://data.europa.eu/esco/skill/131df737-705c-4114-b556-27cc741ce020
  en: Tracking and trapping
  es: Rastreo y trampeo
  de: Fangjagd
  zh: 追踪诱捕
- id: foraging
  type: skill
  en: Foraging
  es: Recolección silvestre
  de: Sammeln von Wildpflanzen
  zh: 野生植物采集
- id: animal-husbandry
  type: knowledge
  en: Animal husbandry | Livestock care
  es: Manejo de ganado
  de: Tierhaltung | Nutztierhaltung
  zh: 畜牧养殖
- id: livestock-feeding
  type: skill
  esco: http://data.europa.eu/esco/skill/a7309d64-6209-49d7-878e-2b0e403908a4
  en: Livestock feeding
  es: Alimentación del ganado
  de: Fütterung
  zh: 饲喂
- id: milking
  type: skill
  esco: http://data.europa.eu/esco/skill/cacb30e8-eb78-40bf-b664-b7a4c8a018a3
  en: Milking
  es: Ordeño
  de: Melken
  zh: 挤奶
- id: livestock-breeding
  type: skill
  esco: http://data.europa.eu/esco/skill/60ac9cee-9ece-4c2c-ad16-d94a51127976
  en: Livestock breeding | Artificial insemination
  es: Reproducción ganadera
  de: Tierzucht | Besamung
  zh: 畜禽繁育 | 配种
- id: livestock-health
  type: skill
  esco: http://data.europa.eu/esco/skill/90bc100c-d537-4532-b190-30264940597b
  en: Livestock health monitoring
  es: Sanidad ganadera
  de: Tiergesundheitskontrolle
  zh: 畜禽疫病防控
- id: animal-birthing
  type: skill
  en: Calving and lambing | Farrowing
  es: Atención de partos del ganado
  de: Geburtshilfe bei Nutztieren
  zh: 家畜接产
- id: grazing-management
  type: skill
  esco: http://data.europa.eu/esco/skill/d52d47d6-8ee1-4c59-9375-ab741f42d48b
  en: Grazing management | Herding
  es: Pastoreo
  de: Weidemanagement
  zh: 放牧管理
- id: mucking-out
  type: skill
  esco: http://data.europa.eu/esco/skill/9b3445d0-c567-4880-a592-eedd710e4a11
  en: Mucking out
  es: Limpieza de establos
  de: Ausmisten | Stallarbeit
  zh: 圈舍清理
- id: farm-biosecurity
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1fc580ca-9adc-46af-8a88-61e871273b49
  en: Farm biosecurity
  es: Bioseguridad en granjas
  de: Stallhygiene
  zh: 养殖场生物安全
- id: poultry-farming
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e04b5fe4-9664-48c0-8268-b4c35d908082
  en: Poultry farming
  es: Avicultura
  de: Geflügelhaltung
  zh: 家禽养殖
- id: horse-care
  type: skill
  esco: http://data.europa.eu/esco/skill/540e80b9-0e1e-4842-a9d8-e46804e567f0
  en: Horse care
  es: Cuidado de caballos
  de: Pferdepflege
  zh: 马匹护理
- id: beekeeping
  type: skill
  en: Beekeeping
  es: Apicultura
  de: Imkerei
  zh: 养蜂
- id: aquaculture
  type: knowledge
  en: Aquaculture | Fish farming
  es: Acuicultura
  de: Aquakultur | Fischzucht
  zh: 水产养殖
- id: hatchery-work
  type: skill
  esco: http://data.europa.eu/esco/skill/e9d3081f-d1c9-4981-8dc3-617eab62de1c
  en: Hatchery operation
  es: Manejo de criaderos
  de: Brutanlagenbetrieb
  zh: 孵化育苗
- id: pond-water-management
  type: skill
  esco: http://data.europa.eu/esco/skill/14411d6d-43c2-49a7-8b56-e8c983268624
  en: Pond and tank water management
  es: Control del agua de cultivo
  de: Teichwasserpflege
  zh: 养殖水质调控
- id: commercial-fishing
  type: skill
  en: Commercial fishing
  es: Pesca profesional
  de: Fischfang
  zh: 捕捞作业
- id: net-mending
  type: skill
  esco: http://data.europa.eu/esco/skill/cc922128-f687-414a-95e0-286597e065ad
  en: Net handling and mending
  es: Reparación de redes de pesca
  de: Netzreparatur
  zh: 渔网修补
- id: catch-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/d14570e5-da58-4d27-8866-a54d92889ef2
  en: Catch handling
  es: Manipulación de capturas
  de: Fangverarbeitung
  zh: 渔获处理
- id: small-boat-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/59cbf495-4939-4871-93de-a44fc3f33ce3
  en: Small boat handling
  es: Manejo de embarcaciones menores
  de: Bootsführung
  zh: 小型船艇驾驶
- id: hedge-trimming
  type: skill
  esco: http://data.europa.eu/esco/skill/51097602-8e4e-4830-8f35-d77afc713fc0
  en: Hedge trimming | Hedge cutting
  es: Recorte de setos
  de: Heckenschnitt | Heckenpflege
  zh: 绿篱修剪
- id: turf-management
  type: skill
  esco: http://data.europa.eu/esco/skill/2a093fd2-bfed-4506-ab58-257e29e238f0
  en: Turf management | Greenkeeping | Sports turf maintenance
  es: Mantenimiento de césped deportivo
  de: Greenkeeping | Sportplatzpflege | Golfplatzpflege
  zh: 草坪养护管理
- id: turf-laying
  type: skill
  en: Turf laying | Sod installation
  es: Colocación de tepes
  de: Rollrasen verlegen | Rasenbau
  zh: 草皮铺设
- id: grave-tending
  type: skill
  en: Grave tending
  es: Mantenimiento de sepulturas
  de: Grabgestaltung
  zh: 墓地养护
- id: irrigation-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/aa43f245-7201-4d05-bd52-57f6c262f3ed
  en: Irrigation installation | Sprinkler repair
  es: Instalación de riego | Riego por goteo
  de: Bewässerungstechnik | Bewässerungsanlagen
  zh: 灌溉系统安装
- id: potting
  type: skill
  en: Potting plants | Pricking out
  es: Trasplante en maceta | Repicado
  de: Pikieren | Topfen *
  zh: 上盆移栽
- id: hydroponics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/affb720b-98e7-4ae6-b833-b12e94fa8987
  en: Hydroponics | Vertical farming
  es: Hidroponía
  de: Hydroponik | Hydrokultur
  zh: 水培 | 无土栽培
- id: vegetable-growing
  type: skill
  en: Vegetable growing | Vegetable production
  es: Cultivo de hortalizas
  de: Gemüsebau | Gemüseanbau
  zh: 蔬菜种植
- id: crop-rotation
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ecf9829d-e532-45cf-aaff-1dd1fb1c812b
  en: Crop rotation
  es: Rotación de cultivos
  de: Fruchtfolge | Fruchtfolgeplanung
  zh: 轮作
- id: forage-making
  type: skill
  en: Hay and silage making | Haymaking | Silage making
  es: Henificación y ensilado | Ensilado
  de: Futterernte | Silagebereitung | Grünlandbewirtschaftung
  zh: 青贮制作
- id: combine-harvester
  type: tool
  en: Combine harvester
  es: Cosechadora
  de: Mähdrescher
  zh: 联合收割机
- id: herd-management
  type: skill
  en: Herd management
  es: Manejo del rebaño | Manejo del hato
  de: Herdenmanagement | Herdenführung
  zh: 畜群管理
- id: calf-rearing
  type: skill
  en: Calf rearing
  es: Cría de terneros
  de: Kälberaufzucht | Kälberversorgung
  zh: 犊牛饲养
- id: livestock-insemination
  type: skill
  esco: http://data.europa.eu/esco/skill/6b6c6b8f-3a1d-43af-a40a-73fb50518d00
  en: Livestock insemination
  es: Inseminación de ganado
  de: Eigenbestandsbesamung
  zh: 家畜人工授精
- id: hoof-care
  type: skill
  en: Hoof care | Hoof trimming
  es: Recorte de pezuñas | Cuidado de cascos
  de: Klauenpflege | Hufpflege
  zh: 修蹄
- id: horseshoeing
  type: skill
  esco: http://data.europa.eu/esco/skill/725d9429-3c9d-4484-8a42-27a7367c0519
  en: Horseshoeing | Farriery
  es: Herraje de caballos
  de: Hufbeschlag
  zh: 钉马掌
- id: horse-riding
  type: skill
  esco: http://data.europa.eu/esco/skill/1c70f577-4c90-4fa9-9fc8-ac594c19dd52
  en: Horse riding | Horsemanship
  es: Equitación | Doma de caballos
  de: Reiten | Beritt
  zh: 骑术
- id: sheep-shearing
  type: skill
  esco: http://data.europa.eu/esco/skill/f313b675-d15b-4ed9-94ac-7ad3f83649eb
  en: Sheep shearing
  es: Esquila de ovejas
  de: Schafschur
  zh: 剪羊毛
- id: animal-welfare-rules
  type: knowledge
  esco: http://data.europa.eu/esco/skill/49212efd-acf0-4257-a011-e07c9e369ecf
  en: Animal welfare regulations
  es: Normativa de bienestar animal
  de: Tierschutzrecht | Tierschutzvorschriften
  zh: 动物福利法规
- id: chainsaw-certificate
  type: licence
  en: Chainsaw certificate | Chainsaw ticket | CS30
  es: Carné de motoserrista
  de: Kettensägenschein | AS Baum I
  zh: 油锯操作证
- id: reforestation
  type: skill
  esco: http://data.europa.eu/esco/skill/e381f278-7218-4f30-a7b6-34dc3eb7e4a8
  en: Reforestation | Tree planting
  es: Reforestación | Repoblación forestal
  de: Aufforstung | Kulturpflege
  zh: 植树造林
- id: wood-chipper
  type: tool
  esco: http://data.europa.eu/esco/skill/d63743d9-8012-48c1-90c3-9df4e3d8475b
  en: Wood chipper | Stump grinder
  es: Astilladora | Destoconadora
  de: Holzhäcksler | Stubbenfräse
  zh: 树枝粉碎机
- id: shellfish-gathering
  type: skill
  en: Shellfish gathering
  es: Marisqueo
  de: Muschelfischerei
  zh: 贝类采捕
- id: animal-first-aid
  type: skill
  esco: http://data.europa.eu/esco/skill/546aaf54-8f69-4573-837c-b60e00327edc
  en: Animal first aid | Pet first aid
  es: Primeros auxilios para animales
  de: Erste Hilfe am Tier | Erste Hilfe für Tiere
  zh: 动物急救
- id: animal-illness-signs
  type: knowledge
  esco: http://data.europa.eu/esco/skill/32d011d6-7875-4cc3-9755-28b366ef927b
  en: Signs of illness in animals
  es: Signos de enfermedad en animales
  de: Erkennen von Tierkrankheiten
  zh: 动物疾病识别
- id: animal-medication
  type: skill
  esco: http://data.europa.eu/esco/skill/f842b607-730e-4a01-b27d-12e3e4535975
  en: Giving medication to animals
  es: Administración de tratamientos a animales
  de: Medikamentengabe bei Tieren
  zh: 动物给药
- id: animal-transport
  type: skill
  esco: http://data.europa.eu/esco/skill/51f30679-bc69-4fc8-b456-d3e6a560fe0b
  en: Animal transport | Livestock transport
  es: Transporte de animales | Transporte de ganado
  de: Tiertransport | Viehtransport
  zh: 活畜运输
- id: animal-records
  type: skill
  esco: http://data.europa.eu/esco/skill/80c4d5a3-fe4a-4f6f-9bb0-1f6605f98d43
  en: Animal records | Herd records
  es: Registro de animales | Libro de explotación ganadera
  de: Bestandsregister | Zuchtbuchführung
  zh: 养殖档案
- id: animal-enrichment
  type: skill
  esco: http://data.europa.eu/esco/skill/661f929f-3874-4841-903a-e9d3d3f7f5e2
  en: Animal enrichment
  es: Enriquecimiento ambiental
  de: Tierbeschäftigung
  zh: 动物丰容
- id: animal-anatomy
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e286eddc-75e5-4ae3-966b-ec89c1c046ba
  en: Animal anatomy | Veterinary anatomy
  es: Anatomía animal
  de: Tieranatomie
  zh: 动物解剖学
- id: farming-regulations
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3419fac9-575d-4492-a018-edff6f4dae26
  en: Farm environmental rules | Cross compliance
  es: Normativa agroambiental | Condicionalidad de la PAC
  de: Agrarumweltrecht | Düngeverordnung | Cross Compliance
  zh: 农业环保法规
- id: crop-scouting
  type: skill
  esco: http://data.europa.eu/esco/skill/70f89c90-0290-4fbb-a91a-d433a5f28b15
  en: Crop scouting | Field walking
  es: Monitoreo de cultivos
  de: Feldbegehung | Bonitur
  zh: 田间巡查
