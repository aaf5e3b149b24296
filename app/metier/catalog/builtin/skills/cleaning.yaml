- id: commercial-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/4f1b6304-f54a-42f0-9604-5427a28d240f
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
  esco: http://data.europa.eu/esco/skill/a2cd3b30-2d6c-473e-a5d4-4e7cb576babe
  en: Floor care | Mopping
  es: Limpieza de suelos | Abrillantado
  de: Bodenreinigung
  zh: 地面清洁 | 地板打蜡
- id: vacuuming-and-dusting
  type: skill
  esco: http://data.europa.eu/esco/skill/644617c8-fbe6-4755-b7f2-c3a623641e5b
  en: Vacuuming and dusting
  es: Aspirado y limpieza del polvo
  de: Staubsaugen und Staubwischen
  zh: 吸尘除尘
- id: washroom-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/58a15a33-2b41-4a7e-bb8a-777328b5d82a
  en: Washroom cleaning | Restroom cleaning
  es: Limpieza de baños
  de: Sanitärreinigung
  zh: 卫生间清洁
- id: surface-disinfection
  type: skill
  esco: http://data.europa.eu/esco/skill/145fb42f-ebee-48e2-bdf8-2e935edc7158
  en: Surface disinfection
  es: Desinfección de superficies
  de: Flächendesinfektion
  zh: 表面消毒
- id: cleaning-chemicals
  type: knowledge
  esco: http://data.europa.eu/esco/skill/192043be-5700-40fd-9e21-52c8f1ba8b2e
  en: Cleaning chemicals | Cleaning products
  es: Productos de limpieza
  de: Reinigungsmittel
  zh: 清洁剂使用
- id: cleaning-machines
  type: tool
  esco: http://data.europa.eu/esco/skill/2ed98048-bf2f-47e5-a0de-fd23d6abe2f6
  en: Floor cleaning machines | Floor scrubber
  es: Fregadora industrial
  de: Reinigungsmaschinen
  zh: 洗地机
- id: window-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/d05ae693-dc7d-4073-8806-2782f117c24a
  en: Window cleaning
  es: Limpieza de cristales
  de: Glasreinigung | Fensterreinigung
  zh: 玻璃清洁
- id: facade-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/0df2b2ab-393f-4fb3-bee0-9c50fd716b57
  en: Facade cleaning
  es: Limpieza de fachadas
  de: Fassadenreinigung
  zh: 外墙清洗
- id: pressure-washing
  type: skill
  esco: http://data.europa.eu/esco/skill/6f4ea676-cb82-428f-949b-629747a34366
  en: Pressure washing | Jet washing
  es: Limpieza a presión | Hidrolimpiadora
  de: Hochdruckreinigung
  zh: 高压清洗
- id: carpet-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/5f7826b4-0c6f-478c-a47f-1f41b908bfd1
  en: Carpet and upholstery cleaning
  es: Limpieza de alfombras y tapicerías
  de: Teppich- und Polsterreinigung
  zh: 地毯清洗
- id: stain-removal
  type: skill
  esco: http://data.europa.eu/esco/skill/7230026d-778b-4461-a357-1f2bff0f9495
  en: Stain removal
  es: Eliminación de manchas
  de: Fleckentfernung | Detachur
  zh: 去渍
- id: bed-making
  type: skill
  esco: http://data.europa.eu/esco/skill/e0c6fdd1-336a-4e2f-91d1-ab4a2f9c385d
  en: Bed making
  es: Hacer camas
  de: Bettenmachen
  zh: 铺床
- id: restocking-supplies
  type: skill
  esco: http://data.europa.eu/esco/skill/bb62b926-73ff-437d-aac1-5f8af6cc8e52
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
  esco: http://data.europa.eu/esco/skill/04838ae5-a737-48a0-a782-3d1b6b6cb75b
  en: Laundry | Laundering *
  es: Lavado de ropa | Lavandería
  de: Wäschepflege
  zh: 衣物洗涤
- id: ironing
  type: skill
  esco: http://data.europa.eu/esco/skill/562b1180-83e7-4041-8468-2f28d03b7893
  en: Ironing and pressing | Ironing
  es: Planchado
  de: Bügeln
  zh: 熨烫
- id: dry-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/a208a63d-caca-49c6-ac65-e6aba0d8ebb1
  en: Dry cleaning
  es: Limpieza en seco
  de: Chemische Reinigung
  zh: 干洗
- id: car-washing
  type: skill
  esco: http://data.europa.eu/esco/skill/d283f0ad-aff5-4d08-9098-81151ec6c511
  en: Car washing
  es: Lavado de vehículos
  de: Fahrzeugwäsche
  zh: 洗车
- id: car-detailing
  type: skill
  esco: http://data.europa.eu/esco/skill/d4a4ec38-63e1-4fcf-8768-debc0dc382e8
  en: Car detailing | Valeting
  es: Detallado de vehículos
  de: Fahrzeugaufbereitung
  zh: 汽车美容
- id: pool-maintenance
  type: skill
  esco: http://data.europa.eu/esco/skill/47732e3a-7aff-4323-9a16-e5d2b7cc8643
  en: Pool maintenance
  es: Mantenimiento de piscinas
  de: Poolpflege
  zh: 泳池维护
- id: pest-control
  type: skill
  esco: http://data.europa.eu/esco/skill/08881cb7-5331-4b11-9442-4d7c9fce749e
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
  esco: http://data.europa.eu/esco/skill/ff9f1770-2b94-4afa-bf82-1671d7f54b99
  en: Waste collection | Trash removal
  es: Recogida de residuos
  de: Müllabfuhr | Müllentsorgung
  zh: 垃圾清运
- id: waste-sorting
  type: skill
  esco: http://data.europa.eu/esco/skill/110d7aa3-e44e-4cce-a927-8d4de615f3d9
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
  esco: http://data.europa.eu/esco/skill/53564525-89e7-4d9d-b770-59129ae350b9
  en: Street sweeping
  es: Limpieza viaria
  de: Straßenreinigung
  zh: 道路清扫
- id: snow-clearing
  type: skill
  esco: http://data.europa.eu/esco/skill/63dd281f-f980-4c0f-b0fc-eb13a679ae90
  en: Snow clearing | Snow removal
  es: Retirada de nieve
  de: Winterdienst
  zh: 除雪
- id: vending-machine-servicing
  type: skill
  esco: http://data.europa.eu/esco/skill/a74acf0f-f0ac-4d39-a098-cb38ffcc9657
  en: Vending machine servicing
  es: Reposición de máquinas expendedoras
  de: Automatenbefüllung
  zh: 售货机补货维护
- id: ticket-checking
  type: skill
  esco: http://data.europa.eu/esco/skill/6969bcc6-93f1-4afd-bad8-64ed72c9b041
  en: Ticket checking | Ticket inspection
  es: Control de entradas | Control de billetes
  de: Einlasskontrolle | Fahrkartenkontrolle
  zh: 检票 | 查票
- id: ride-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/8e31a149-460d-4bd5-ae64-daf04b7c36ed
  en: Amusement ride operation
  es: Manejo de atracciones
  de: Bedienung von Fahrgeschäften
  zh: 游乐设施操作
- id: leaflet-distribution
  type: skill
  esco: http://data.europa.eu/esco/skill/5c350ac7-57f4-492f-a5b6-4e5d7241b771
  en: Leaflet and newspaper delivery
  es: Buzoneo
  de: Prospekt- und Zeitungszustellung
  zh: 传单报刊派发
- id: guest-room-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/7bb01a18-4637-4535-ba18-258f48f705b8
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
  esco: http://data.europa.eu/esco/skill/52eadbe6-db74-421a-a7f1-356567dc8248
  en: Communal area cleaning
  es: Limpieza de comunidades | limpieza de portales
  de: Treppenhausreinigung
  zh: 楼道保洁
- id: floor-sealing
  type: skill
  esco: http://data.europa.eu/esco/skill/64992101-9b9f-4895-8a62-782f7971cf8a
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
  esco: http://data.europa.eu/esco/skill/d9449998-c1f5-478c-a103-2255398cf0b6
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
  esco: http://data.europa.eu/esco/skill/51f7df1e-79ed-4668-8ba7-f7e3b2ee0a1b
  en: Graffiti removal
  es: Eliminación de grafitis
  de: Graffitientfernung
  zh: 涂鸦清除
- id: sewer-jetting
  type: skill
  esco: http://data.europa.eu/esco/skill/844f46e1-1fe3-4975-a788-54d2b36ed0af
  en: Sewer jetting
  es: Limpieza de alcantarillado
  de: Kanalspülung
  zh: 管道高压清洗
- id: sewer-inspection
  type: skill
  esco: http://data.europa.eu/esco/skill/a72f56c2-5315-44a3-ac8d-9ee2446d9553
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
  esco: http://data.europa.eu/esco/skill/d27ec978-29f1-4a6f-aee2-358b4cef502c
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
- id: personal-hygiene
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0e21e183-e787-4f23-a240-93b416c088c2
  en: Staff hygiene | Hand hygiene
  es: Higiene de manos | Higiene del personal
  de: Personalhygiene | Händehygiene
  zh: 手卫生 | 从业人员卫生
- id: cleaning-equipment-care
  type: skill
  esco: http://data.europa.eu/esco/skill/7b4bc709-5888-4f78-bbaf-fb760d4e2e4b
  en: Care of cleaning equipment
  es: Mantenimiento de útiles de limpieza
  de: Pflege der Reinigungsgeräte
  zh: 清洁工具保养
- id: clinical-waste-disposal
  type: skill
  esco: http://data.europa.eu/esco/skill/6f900dcb-c7ff-4d97-8015-9c45b99f7097
  en: Clinical waste disposal | Medical waste disposal | Sharps disposal
  es: Eliminación de residuos sanitarios | Residuos biosanitarios
  de: Entsorgung medizinischer Abfälle
  zh: 医疗废物处理
