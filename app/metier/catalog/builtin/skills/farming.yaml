- id: crop-cultivation
  type: skill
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
  en: Harvesting
  es: Recolección | Cosecha
  de: Erntearbeiten
  zh: 采收 | 收割
- id: soil-preparation
  type: skill
  en: Soil preparation | Tillage
  es: Preparación del terreno | Laboreo
  de: Bodenbearbeitung
  zh: 整地 | 耕作
- id: fertilising
  type: skill
  en: Fertilising | Fertilizer application
  es: Abonado | Fertilización
  de: Düngung
  zh: 施肥
- id: irrigation
  type: skill
  en: Irrigation
  es: Riego | Sistemas de riego
  de: Bewässerung
  zh: 灌溉
- id: crop-protection
  type: skill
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
  en: Weeding | Weed control
  es: Desbroce | Deshierbe
  de: Unkrautbekämpfung
  zh: 除草
- id: pruning
  type: skill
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
  en: Viticulture
  es: Viticultura
  de: Weinbau
  zh: 葡萄栽培
- id: greenhouse-growing
  type: skill
  en: Greenhouse growing
  es: Cultivo en invernadero
  de: Gewächshauskultur
  zh: 温室种植 | 大棚种植
- id: plant-propagation
  type: skill
  en: Plant propagation | Grafting
  es: Propagación de plantas | Injertos
  de: Pflanzenvermehrung
  zh: 育苗 | 嫁接
- id: plant-knowledge
  type: knowledge
  en: Plant identification
  es: Conocimiento de plantas
  de: Pflanzenkenntnisse
  zh: 植物识别
- id: organic-farming
  type: knowledge
  en: Organic farming
  es: Agricultura ecológica
  de: Ökologischer Landbau
  zh: 有机农业
- id: precision-farming
  type: knowledge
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
  en: Tractor driving | Tractor operation
  es: Manejo de tractor
  de: Traktorfahren
  zh: 拖拉机驾驶
- id: farm-machinery
  type: tool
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
  en: Fence building
  es: Instalación de vallados
  de: Zaunbau
  zh: 围栏搭建
- id: chainsaw
  type: tool
  en: Chainsaw | Chainsaw licence
  es: Motosierra
  de: Motorsäge | Motorsägenschein
  zh: 油锯
- id: tree-felling
  type: skill
  en: Tree felling
  es: Tala de árboles
  de: Baumfällung | Holzernte
  zh: 伐木
- id: tree-climbing
  type: skill
  en: Tree climbing
  es: Poda en altura | Trepa de árboles
  de: Seilklettertechnik | SKT
  zh: 攀树作业
- id: tree-assessment
  type: skill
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
  en: Forest inventory | Timber cruising
  es: Inventario forestal
  de: Waldinventur
  zh: 森林资源调查
- id: wildfire-prevention
  type: skill
  en: Wildfire prevention
  es: Prevención de incendios forestales
  de: Waldbrandvorsorge
  zh: 森林防火
- id: game-management
  type: skill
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
  en: Livestock feeding
  es: Alimentación del ganado
  de: Fütterung
  zh: 饲喂
- id: milking
  type: skill
  en: Milking
  es: Ordeño
  de: Melken
  zh: 挤奶
- id: livestock-breeding
  type: skill
  en: Livestock breeding | Artificial insemination
  es: Reproducción ganadera
  de: Tierzucht | Besamung
  zh: 畜禽繁育 | 配种
- id: livestock-health
  type: skill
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
  en: Grazing management | Herding
  es: Pastoreo
  de: Weidemanagement
  zh: 放牧管理
- id: mucking-out
  type: skill
  en: Mucking out
  es: Limpieza de establos
  de: Ausmisten | Stallarbeit
  zh: 圈舍清理
- id: farm-biosecurity
  type: knowledge
  en: Farm biosecurity
  es: Bioseguridad en granjas
  de: Stallhygiene
  zh: 养殖场生物安全
- id: poultry-farming
  type: knowledge
  en: Poultry farming
  es: Avicultura
  de: Geflügelhaltung
  zh: 家禽养殖
- id: horse-care
  type: skill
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
  en: Hatchery operation
  es: Manejo de criaderos
  de: Brutanlagenbetrieb
  zh: 孵化育苗
- id: pond-water-management
  type: skill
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
  en: Net handling and mending
  es: Reparación de redes de pesca
  de: Netzreparatur
  zh: 渔网修补
- id: catch-handling
  type: skill
  en: Catch handling
  es: Manipulación de capturas
  de: Fangverarbeitung
  zh: 渔获处理
- id: small-boat-handling
  type: skill
  en: Small boat handling
  es: Manejo de embarcaciones menores
  de: Bootsführung
  zh: 小型船艇驾驶
- id: hedge-trimming
  type: skill
  en: Hedge trimming | Hedge cutting
  es: Recorte de setos
  de: Heckenschnitt | Heckenpflege
  zh: 绿篱修剪
- id: turf-management
  type: skill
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
  en: Horseshoeing | Farriery
  es: Herraje de caballos
  de: Hufbeschlag
  zh: 钉马掌
- id: horse-riding
  type: skill
  en: Horse riding | Horsemanship
  es: Equitación | Doma de caballos
  de: Reiten | Beritt
  zh: 骑术
- id: sheep-shearing
  type: skill
  en: Sheep shearing
  es: Esquila de ovejas
  de: Schafschur
  zh: 剪羊毛
- id: animal-welfare-rules
  type: knowledge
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
  en: Reforestation | Tree planting
  es: Reforestación | Repoblación forestal
  de: Aufforstung | Kulturpflege
  zh: 植树造林
- id: wood-chipper
  type: tool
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
