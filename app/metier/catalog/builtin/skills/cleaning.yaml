- id: commercial-cleaning
  type: skill
  en: Commercial cleaning | Office cleaning
  es: Limpieza de oficinas | Limpieza de edificios
  de: Unterhaltsreinigung | Gebäudereinigung
  zh: 日常保洁 | 写字楼保洁
- id: domestic-cleaning
  type: skill
  en: Domestic cleaning | House cleaning
  es: Limpieza del hogar
  de: Haushaltsreinigung
  zh: 家庭保洁
- id: deep-cleaning
  type: skill
  en: Deep cleaning
  es: Limpieza a fondo
  de: Grundreinigung | Bauendreinigung
  zh: 深度保洁 | 开荒保洁
- id: industrial-cleaning
  type: skill
  en: Industrial cleaning
  es: Limpieza industrial
  de: Industriereinigung
  zh: 工业清洗
- id: floor-care
  type: skill
  en: Floor care | Mopping
  es: Limpieza de suelos | Abrillantado
  de: Bodenreinigung
  zh: 地面清洁 | 地板打蜡
- id: vacuuming-and-dusting
  type: skill
  en: Vacuuming and dusting
  es: Aspirado y limpieza del polvo
  de: Staubsaugen und Staubwischen
  zh: 吸尘除尘
- id: washroom-cleaning
  type: skill
  en: Washroom cleaning | Restroom cleaning
  es: Limpieza de baños
  de: Sanitärreinigung
  zh: 卫生间清洁
- id: surface-disinfection
  type: skill
  en: Surface disinfection
  es: Desinfección de superficies
  de: Flächendesinfektion
  zh: 表面消毒
- id: cleaning-chemicals
  type: knowledge
  en: Cleaning chemicals | Cleaning products
  es: Productos de limpieza
  de: Reinigungsmittel
  zh: 清洁剂使用
- id: cleaning-machines
  type: tool
  en: Floor cleaning machines | Floor scrubber
  es: Fregadora industrial
  de: Reinigungsmaschinen
  zh: 洗地机
- id: window-cleaning
  type: skill
  en: Window cleaning
  es: Limpieza de cristales
  de: Glasreinigung | Fensterreinigung
  zh: 玻璃清洁
- id: facade-cleaning
  type: skill
  en: Facade cleaning
  es: Limpieza de fachadas
  de: Fassadenreinigung
  zh: 外墙清洗
- id: pressure-washing
  type: skill
  en: Pressure washing | Jet washing
  es: Limpieza a presión | Hidrolimpiadora
  de: Hochdruckreinigung
  zh: 高压清洗
- id: carpet-cleaning
  type: skill
  en: Carpet and upholstery cleaning
  es: Limpieza de alfombras y tapicerías
  de: Teppich- und Polsterreinigung
  zh: 地毯清洗
- id: stain-removal
  type: skill
  en: Stain removal
  es: Eliminación de manchas
  de: Fleckentfernung | Detachur
  zh: 去渍
- id: bed-making
  type: skill
  en: Bed making
  es: Hacer camas
  de: Bettenmachen
  zh: 铺床
- id: restocking-supplies
  type: skill
  en: Restocking consumables
  es: Reposición de consumibles
  de: Auffüllen von Verbrauchsmaterial
  zh: 易耗品补充
- id: cleaning-schedules
  type: skill
  en: Cleaning schedules and checklists
  es: Planes de limpieza
  de: Reinigungspläne
  zh: 清洁计划与记录
- id: laundering
  type: skill
  en: Laundry | Laundering *
  es: Lavado de ropa | Lavandería
  de: Wäschepflege
  zh: 衣物洗涤
- id: ironing
  type: skill
  en: Ironing and pressing | Ironing
  es: Planchado
  de: Bügeln
  zh: 熨烫
- id: dry-cleaning
  type: skill
  en: Dry cleaning
  es: Limpieza en seco
  de: Chemische Reinigung
  zh: 干洗
- id: car-washing
  type: skill
  en: Car washing
  es: Lavado de vehículos
  de: Fahrzeugwäsche
  zh: 洗车
- id: car-detailing
  type: skill
  en: Car detailing | Valeting
  es: Detallado de vehículos
  de: Fahrzeugaufbereitung
  zh: 汽车美容
- id: pool-maintenance
  type: skill
  en: Pool maintenance
  es: Mantenimiento de piscinas
  de: Poolpflege
  zh: 泳池维护
- id: pest-control
  type: skill
  en: Pest control
  es: Control de plagas
  de: Schädlingsbekämpfung
  zh: 有害生物防制 | 消杀
- id: fumigation
  type: skill
  en: Fumigation
  es: Fumigación
  de: Begasung
  zh: 熏蒸
- id: waste-collection
  type: skill
  en: Waste collection | Trash removal
  es: Recogida de residuos
  de: Müllabfuhr | Müllentsorgung
  zh: 垃圾清运
- id: waste-sorting
  type: skill
  en: Waste sorting
  es: Clasificación de residuos
  de: Abfallsortierung | Mülltrennung
  zh: 垃圾分类
- id: balers-and-compactors
  type: tool
  en: Balers and compactors
  es: Prensas y compactadoras
  de: Ballenpressen
  zh: 打包压缩机
- id: street-sweeping
  type: skill
  en: Street sweeping
  es: Limpieza viaria
  de: Straßenreinigung
  zh: 道路清扫
- id: snow-clearing
  type: skill
  en: Snow clearing | Snow removal
  es: Retirada de nieve
  de: Winterdienst
  zh: 除雪
- id: vending-machine-servicing
  type: skill
  en: Vending machine servicing
  es: Reposición de máquinas expendedoras
  de: Automatenbefüllung
  zh: 售货机补货维护
- id: ticket-checking
  type: skill
  en: Ticket checking | Ticket inspection
  es: Control de entradas | Control de billetes
  de: Einlasskontrolle | Fahrkartenkontrolle
  zh: 检票 | 查票
- id: ride-operation
  type: skill
  en: Amusement ride operation
  es: Manejo de atracciones
  de: Bedienung von Fahrgeschäften
  zh: 游乐设施操作
- id: leaflet-distribution
  type: skill
  en: Leaflet and newspaper delivery
  es: Buzoneo
  de: Prospekt- und Zeitungszustellung
  zh: 传单报刊派发
- id: guest-room-cleaning
  type: skill
  en: Guest room cleaning
  es: Limpieza de habitaciones
  de: Zimmerreinigung
  zh: 客房清洁
- id: hospital-cleaning
  type: skill
  en: Hospital cleaning | terminal cleaning
  es: Limpieza hospitalaria
  de: Krankenhausreinigung | OP-Reinigung
  zh: 医院保洁
- id: stairwell-cleaning
  type: skill
  en: Communal area cleaning
  es: Limpieza de comunidades | limpieza de portales
  de: Treppenhausreinigung
  zh: 楼道保洁
- id: floor-sealing
  type: skill
  en: Floor stripping and sealing | floor polishing
  es: Pulido y abrillantado de suelos
  de: Bodenbeschichtung | Bodenversiegelung
  zh: 地面打蜡 | 石材养护
- id: colour-coded-cleaning
  type: knowledge
  en: Colour-coded cleaning
  es: Código de colores de limpieza
  de: Vier-Farben-System
  zh: 清洁工具分色管理
- id: cleaning-inspections
  type: skill
  en: Cleaning inspections
  es: Control de calidad de la limpieza
  de: Reinigungskontrolle | Objektkontrolle
  zh: 保洁质量检查
- id: hygiene-rules
  type: knowledge
  en: Hygiene rules | hygiene standards
  es: Normas de higiene
  de: Hygienevorschriften | Hygienestandards | Hygienerichtlinien
  zh: 卫生规范
- id: damage-restoration
  type: skill
  en: Fire and water damage restoration
  es: Limpieza tras siniestros
  de: Brand- und Wasserschadensanierung | Bautrocknung
  zh: 火灾水灾清理修复
- id: mould-removal
  type: skill
  en: Mould removal | mold remediation
  es: Eliminación de moho
  de: Schimmelbeseitigung
  zh: 除霉
- id: biohazard-cleaning
  type: skill
  en: Biohazard cleaning
  es: Limpieza traumática
  de: Tatortreinigung
  zh: 生物污染清理
- id: graffiti-removal
  type: skill
  en: Graffiti removal
  es: Eliminación de grafitis
  de: Graffitientfernung
  zh: 涂鸦清除
- id: sewer-jetting
  type: skill
  en: Sewer jetting
  es: Limpieza de alcantarillado
  de: Kanalspülung
  zh: 管道高压清洗
- id: sewer-inspection
  type: skill
  en: Sewer camera inspection
  es: Inspección de tuberías con cámara
  de: Kanalinspektion | Kanal-TV
  zh: 管道内窥检测
- id: house-clearance
  type: skill
  en: House clearance | junk removal
  es: Vaciado de pisos
  de: Entrümpelung | Haushaltsauflösung
  zh: 房屋清运
- id: outdoor-area-care
  type: skill
  en: Outdoor area upkeep
  es: Limpieza de exteriores
  de: Pflege der Außenanlagen | Außenreinigung
  zh: 外围保洁
- id: grave-digging
  type: skill
  en: Grave digging and care
  es: Inhumaciones y cuidado de sepulturas
  de: Grabaushub | Grabpflege
  zh: 墓穴挖掘与养护
- id: water-fetching
  type: skill
  en: Fetching water and firewood
  es: Acarreo de agua y leña
  de: Wasser- und Brennholzbeschaffung
  zh: 取水拾柴
