- id: guest-service
  type: skill
  esco: http://data.europa.eu/esco/skill/75dfe1ee-5935-42ce-b820-697f827825c3
  en: Guest service | guest relations
  es: Atención al huésped
  de: Gästebetreuung
  zh: 宾客服务 | 对客服务
- id: hotel-operations
  type: skill
  esco: http://data.europa.eu/esco/skill/c76067d8-084b-4ca1-bc21-223a5caf7eea
  en: Hotel operations | hotel management
  es: Gestión hotelera | operaciones hoteleras
  de: Hotelmanagement | Hotelbetrieb
  zh: 酒店运营 | 酒店管理
- id: front-office-operations
  type: skill
  esco: http://data.europa.eu/esco/skill/20697183-d42a-45fc-b8ad-03e49bdb7d9e
  en: Hotel front office operations
  es: Recepción hotelera
  de: Hotelrezeption
  zh: 前厅管理 | 前厅运营
- id: guest-check-in
  type: skill
  esco: http://data.europa.eu/esco/skill/25c0b413-f474-42fa-be01-20289d2634c4
  en: Check-in and check-out
  es: Check-in y check-out
  de: Check-in und Check-out
  zh: 入住及退房办理 | 办理入住
- id: reservations-management
  type: skill
  esco: http://data.europa.eu/esco/skill/936a42f0-a586-4595-9e47-ca93210761fd
  en: Reservations handling | booking management
  es: Gestión de reservas
  de: Reservierungsbearbeitung | Reservierungen
  zh: 预订管理 | 预订处理
- id: guest-billing
  type: skill
  en: Guest billing
  es: Facturación a huéspedes
  de: Gastabrechnung
  zh: 客账结算
- id: night-audit
  type: skill
  en: Night audit
  es: Auditoría nocturna
  de: Night Audit | Nachtabschluss
  zh: 夜审
- id: concierge-services
  type: skill
  en: Concierge services
  es: Servicios de conserjería
  de: Concierge-Service
  zh: 礼宾服务
- id: vip-service
  type: skill
  esco: http://data.europa.eu/esco/skill/496fd702-885e-488c-a48a-27e0ab692292
  en: VIP service
  es: Atención a clientes VIP
  de: VIP-Betreuung
  zh: 贵宾接待 | VIP接待
- id: revenue-management
  type: skill
  esco: http://data.europa.eu/esco/skill/c1eb6a1a-e830-482a-8f13-f5c2f5b11b5d
  en: Revenue management | yield management
  es: Revenue management
  de: Revenue Management | Yield Management
  zh: 收益管理
- id: ota-management
  type: skill
  en: Online travel agency distribution | OTAs | Booking.com
  es: Gestión de OTAs | Booking.com
  de: Buchungsportale | Booking.com
  zh: OTA运营 | 携程
- id: opera-pms
  type: tool
  en: Opera PMS | Oracle Opera | Fidelio
  es: Opera PMS | Oracle Opera | Fidelio
  de: Opera PMS | Oracle Opera | Fidelio
  zh: Opera PMS | Oracle Opera | Fidelio
- id: hotel-pms
  type: tool
  esco: http://data.europa.eu/esco/skill/07ebc888-0f3f-46e7-99d2-a7c7ebd7ffe3
  en: Hotel property management systems | hotel PMS
  es: PMS hotelero
  de: Hotelsoftware
  zh: 酒店管理系统
- id: housekeeping-management
  type: skill
  esco: http://data.europa.eu/esco/skill/00f12ec1-b416-4e3c-8ed7-c4f875c6b681
  en: Housekeeping management
  es: Gestión del departamento de pisos
  de: Housekeeping-Management
  zh: 客房管理
- id: room-inspection
  type: skill
  en: Room inspection
  es: Revisión de habitaciones
  de: Zimmerkontrolle
  zh: 客房检查
- id: linen-management
  type: skill
  esco: http://data.europa.eu/esco/skill/59dbeac8-de39-4b55-8671-f11e6092abe8
  en: Linen management
  es: Control de lencería
  de: Wäscheverwaltung
  zh: 布草管理
- id: household-management
  type: skill
  en: Household management
  es: Gestión del hogar
  de: Haushaltsführung
  zh: 家务管理
- id: service-etiquette
  type: knowledge
  en: Service etiquette
  es: Protocolo y etiqueta
  de: Serviceetikette
  zh: 服务礼仪
- id: food-and-beverage-management
  type: skill
  en: Food and beverage management | F&B management
  es: Gestión de alimentos y bebidas
  de: F&B-Management
  zh: 餐饮管理
- id: restaurant-management
  type: skill
  esco: http://data.europa.eu/esco/skill/c2fdfd64-6bdb-4ebc-b763-0a5d3eaa1ffe
  en: Restaurant management | restaurant operations
  es: Gestión de restaurantes
  de: Restaurantführung
  zh: 餐厅运营 | 餐厅管理
- id: catering-operations
  type: skill
  esco: http://data.europa.eu/esco/skill/80e7418e-7434-456c-85e1-e8aef626a8c0
  en: Catering operations | contract catering
  es: Servicios de catering
  de: Catering
  zh: 团餐运营 | 外烩
- id: banqueting
  type: skill
  en: Banqueting | banquet service
  es: Servicio de banquetes
  de: Bankettservice
  zh: 宴会服务
- id: table-service
  type: skill
  esco: http://data.europa.eu/esco/skill/42a6eff0-e9d9-423d-877b-e48fe91ff26f
  en: Table service | waiting tables
  es: Servicio de mesa | servicio de sala
  de: Tischservice | Service am Gast
  zh: 餐桌服务 | 席间服务
- id: order-taking
  type: skill
  esco: http://data.europa.eu/esco/skill/704bed2c-737a-4585-b840-1d28bbcab9b4
  en: Taking orders
  es: Toma de comandas
  de: Bestellaufnahme
  zh: 点单 | 点菜
- id: table-setting
  type: skill
  esco: http://data.europa.eu/esco/skill/906d21c9-7a9c-4919-817d-10676f9ddfe4
  en: Table setting
  es: Montaje de mesas
  de: Eindecken
  zh: 摆台
- id: tray-service
  type: skill
  en: Tray service
  es: Manejo de bandeja
  de: Tablettservice
  zh: 托盘服务 | 传菜
- id: menu-knowledge
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6d1532b4-b649-4089-b665-cf80debf159b
  en: Menu knowledge
  es: Conocimiento de la carta
  de: Speisen- und Getränkekunde
  zh: 菜品知识
- id: fine-dining
  type: knowledge
  en: Fine dining
  es: Alta cocina
  de: Gehobene Gastronomie | Fine Dining
  zh: 高端餐饮
- id: guest-seating
  type: skill
  esco: http://data.europa.eu/esco/skill/99b95aca-221d-415c-9de5-564e1a273701
  en: Seating guests
  es: Acomodación de comensales
  de: Platzierung der Gäste
  zh: 迎宾领位
- id: counter-service
  type: skill
  en: Counter service
  es: Servicio en mostrador
  de: Thekenservice | Speisenausgabe
  zh: 柜台出餐 | 打餐
- id: wine-knowledge
  type: knowledge
  esco: http://data.europa.eu/esco/skill/30385f84-3f06-4f5b-b93f-e34997013a8b
  en: Wine knowledge | wine service
  es: Conocimiento de vinos
  de: Weinkenntnisse | Weinservice
  zh: 葡萄酒知识 | 侍酒
- id: wine-pairing
  type: skill
  esco: http://data.europa.eu/esco/skill/2c361834-286f-4345-89e4-c0bfefc78819
  en: Food and wine pairing
  es: Maridaje
  de: Weinempfehlung
  zh: 餐酒搭配
- id: cellar-management
  type: skill
  esco: http://data.europa.eu/esco/skill/3658e07d-b459-4393-a9a8-fe83bce4815c
  en: Cellar management
  es: Gestión de bodega
  de: Weinkellerverwaltung
  zh: 酒窖管理
- id: wset
  type: licence
  en: WSET qualification | WSET
  es: Certificación WSET | WSET
  de: WSET-Zertifikat | WSET
  zh: WSET认证 | WSET
- id: cocktail-making
  type: skill
  esco: http://data.europa.eu/esco/skill/81d5b408-e805-4788-8dbd-42f22e8fd199
  en: Cocktail making | mixology
  es: Coctelería | mixología
  de: Cocktailzubereitung
  zh: 调酒 | 鸡尾酒调制
- id: bar-service
  type: skill
  esco: http://data.europa.eu/esco/skill/beeaddc7-fe69-4b97-a286-0bd595432eb9
  en: Bar service | bartending
  es: Servicio de barra
  de: Barservice | Getränkeausschank
  zh: 吧台服务 | 酒水服务
- id: spirits-knowledge
  type: knowledge
  en: Beer and spirits knowledge
  es: Conocimiento de cervezas y destilados
  de: Spirituosenkunde
  zh: 酒水知识
- id: responsible-alcohol-service
  type: licence
  esco: http://data.europa.eu/esco/skill/c7fcb14f-ea32-45e5-8d5c-f93857829a95
  en: Responsible alcohol service | RSA *
  es: Servicio responsable de alcohol
  de: Verantwortungsvoller Alkoholausschank
  zh: 酒类服务规范
- id: coffee-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/a37afd64-1022-48ba-a8e7-e41b29fe056e
  en: Coffee preparation | barista skills
  es: Preparación de café
  de: Kaffeezubereitung
  zh: 咖啡制作
- id: latte-art
  type: skill
  en: Latte art
  es: Arte latte
  de: Latte Art
  zh: 咖啡拉花
- id: tea-preparation
  type: skill
  en: Tea preparation
  es: Preparación de té
  de: Teezubereitung
  zh: 茶饮制作 | 茶艺
- id: cooking
  type: skill
  esco: http://data.europa.eu/esco/skill/f3934441-4bff-4076-9945-e6c51a01c467
  en: Cooking | cooking techniques | culinary skills
  es: Técnicas de cocina | técnicas culinarias
  de: Kochen | Kochkenntnisse
  zh: 烹饪 | 烹饪技术
- id: food-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/4b15a965-9bb4-42f1-8e44-1024aeb0b08c
  en: Food preparation | food prep
  es: Preparación de alimentos
  de: Speisenzubereitung
  zh: 食材加工 | 备餐
- id: mise-en-place
  type: skill
  en: Mise en place
  es: Mise en place
  de: Mise en place
  zh: 餐前准备 | 配菜
- id: knife-skills
  type: skill
  esco: http://data.europa.eu/esco/skill/c42d2a2a-2f55-45ac-beb1-0a8a76412457
  en: Knife skills
  es: Técnicas de corte
  de: Schneidetechniken
  zh: 刀工
- id: plating
  type: skill
  en: Food plating | food presentation
  es: Emplatado
  de: Anrichten
  zh: 摆盘
- id: menu-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/5c6ca864-76d5-4217-b3e1-9a7ba7f8f47b
  en: Menu planning | menu development
  es: Planificación de menús | diseño de carta
  de: Menüplanung | Speiseplangestaltung
  zh: 菜单设计
- id: recipe-development
  type: skill
  esco: http://data.europa.eu/esco/skill/c19c5b7d-ce2f-451f-9ae3-59cf823aa490
  en: Recipe development
  es: Desarrollo de recetas
  de: Rezeptentwicklung
  zh: 菜品研发
- id: food-costing
  type: skill
  en: Food cost control | food costing
  es: Escandallos | control de costes de alimentos
  de: Wareneinsatzkalkulation | Wareneinsatz
  zh: 餐饮成本控制
- id: kitchen-management
  type: skill
  en: Kitchen management
  es: Gestión de cocina
  de: Küchenorganisation | Küchenführung
  zh: 厨房管理 | 后厨管理
- id: portion-control
  type: skill
  esco: http://data.europa.eu/esco/skill/15e0ae17-1efe-4e58-aff3-5bdb766de882
  en: Portion control
  es: Control de raciones
  de: Portionierung
  zh: 份量控制
- id: grilling
  type: skill
  en: Grilling
  es: Parrilla y plancha
  de: Grillen
  zh: 烧烤 | 扒炉操作
- id: deep-frying
  type: skill
  en: Deep frying
  es: Manejo de freidora
  de: Frittieren
  zh: 油炸操作
- id: sauces-and-stocks
  type: skill
  esco: http://data.europa.eu/esco/skill/39a8498f-87e3-4923-817c-3f5835a64bd2
  en: Sauces and stocks
  es: Salsas y fondos
  de: Soßen und Fonds
  zh: 酱汁与高汤制作
- id: cold-kitchen
  type: skill
  en: Cold kitchen | garde manger
  es: Cuarto frío | cocina fría
  de: Kalte Küche
  zh: 冷菜制作 | 凉菜
- id: a-la-carte-cooking
  type: skill
  en: À la carte cooking
  es: Cocina a la carta
  de: À-la-carte-Küche
  zh: 零点菜品制作
- id: bulk-cooking
  type: skill
  en: High-volume cooking | batch cooking
  es: Cocina de colectividades
  de: Gemeinschaftsverpflegung | Großküche
  zh: 大锅菜
- id: special-diets
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6b6babbe-2243-4772-9f8b-daa4c43c92a0
  en: Special diet cooking
  es: Dietas especiales
  de: Diätküche | Sonderkostformen
  zh: 特殊膳食制作
- id: dessert-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/a78b60d6-6cde-4da6-9c48-39bc7396ab16
  en: Dessert preparation
  es: Elaboración de postres
  de: Dessertzubereitung
  zh: 甜品制作
- id: pizza-making
  type: skill
  esco: http://data.europa.eu/esco/skill/298ead56-f11b-4c5d-a4d9-282f7a1489b6
  en: Pizza making
  es: Elaboración de pizzas
  de: Pizzazubereitung
  zh: 披萨制作
- id: sushi-making
  type: skill
  en: Sushi making
  es: Elaboración de sushi
  de: Sushi-Zubereitung
  zh: 寿司制作
- id: fish-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/4cca4ccf-b956-4561-af8e-151b66af9631
  en: Fish and seafood preparation
  es: Preparación de pescados y mariscos
  de: Fischzubereitung
  zh: 海鲜加工
- id: chinese-cuisine
  type: knowledge
  en: Chinese cuisine | wok cooking
  es: Cocina china
  de: Chinesische Küche
  zh: 中餐烹饪 | 川菜 | 粤菜
- id: food-safety
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3f4e4eab-a8e0-4aed-b8bb-79afe7c890e3
  en: Food safety | food hygiene
  es: Seguridad alimentaria | higiene alimentaria
  de: Lebensmittelhygiene | Lebensmittelsicherheit
  zh: 食品安全 | 食品卫生
- id: haccp
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5ba1d5b9-3f8d-46ca-bf9f-2e9ca65d1350
  en: HACCP
  es: APPCC | HACCP
  de: HACCP
  zh: HACCP
- id: food-handler-certificate
  type: licence
  en: Food handler certificate | food handler card | ServSafe
  es: Carné de manipulador de alimentos | manipulador de alimentos
  de: Infektionsschutzbelehrung | Gesundheitszeugnis
  zh: 餐饮健康证 | 健康证
- id: allergen-awareness
  type: knowledge
  esco: http://data.europa.eu/esco/skill/c1e6e283-bc66-4e78-b4ec-501ff082d9f1
  en: Allergen awareness | food allergens
  es: Gestión de alérgenos
  de: Allergenkennzeichnung
  zh: 食物过敏原知识
- id: food-storage
  type: skill
  esco: http://data.europa.eu/esco/skill/b4b3b539-81ae-43aa-a540-0e2ea2c7e802
  en: Food storage
  es: Conservación de alimentos
  de: Lebensmittellagerung
  zh: 食材储存
- id: kitchen-equipment
  type: tool
  esco: http://data.europa.eu/esco/skill/32adf439-5bbc-4759-8f05-fbaacdac60a6
  en: Commercial kitchen equipment
  es: Maquinaria de cocina
  de: Großküchengeräte
  zh: 厨房设备操作
- id: kitchen-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/9b31016e-c99d-4bd2-a550-d5660dac5041
  en: Kitchen cleaning
  es: Limpieza de cocina
  de: Küchenreinigung
  zh: 厨房清洁
- id: dishwashing
  type: skill
  esco: http://data.europa.eu/esco/skill/c662be22-f17a-4ba0-894f-d720b20c44cf
  en: Dishwashing
  es: Lavado de vajilla
  de: Geschirrspülen | Spülküche
  zh: 餐具清洗 | 洗碗
- id: event-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/a4b7f1be-7058-45e4-ac90-66580499187f
  en: Event planning | event management | event coordination
  es: Organización de eventos | gestión de eventos
  de: Veranstaltungsorganisation | Eventmanagement
  zh: 活动策划 | 活动执行
- id: event-logistics
  type: skill
  en: Event logistics
  es: Logística de eventos
  de: Veranstaltungslogistik
  zh: 会务安排 | 现场统筹
- id: venue-sourcing
  type: skill
  en: Venue sourcing
  es: Búsqueda de espacios para eventos
  de: Location-Suche
  zh: 场地对接
- id: attendee-registration
  type: skill
  esco: http://data.europa.eu/esco/skill/63963d06-b53d-402e-b462-88a3ff7a1778
  en: Attendee registration
  es: Acreditación de asistentes
  de: Teilnehmermanagement
  zh: 参会人员管理
- id: wedding-planning
  type: skill
  en: Wedding planning
  es: Organización de bodas
  de: Hochzeitsplanung
  zh: 婚礼策划
- id: venue-management
  type: skill
  en: Venue management
  es: Gestión de recintos
  de: Veranstaltungsstättenbetrieb
  zh: 场馆运营
- id: cvent
  type: tool
  en: Cvent
  es: Cvent
  de: Cvent
  zh: Cvent
- id: leisure-facility-management
  type: skill
  en: Leisure facility management
  es: Gestión de instalaciones deportivas y de ocio
  de: Freizeitanlagenmanagement
  zh: 休闲场所管理
- id: membership-sales
  type: skill
  esco: http://data.europa.eu/esco/skill/9f2385b1-4409-4db2-8342-77377d5b18df
  en: Membership sales and management
  es: Captación y gestión de socios
  de: Mitgliedergewinnung | Mitgliederverwaltung
  zh: 会籍销售
- id: spa-management
  type: skill
  esco: http://data.europa.eu/esco/skill/59b4f49d-a82a-4206-ba93-3e423640de22
  en: Spa and salon management
  es: Gestión de spa y salones
  de: Spa-Management
  zh: 美容院管理 | 水疗中心管理
- id: casino-operations
  type: skill
  esco: http://data.europa.eu/esco/skill/5d1f71c1-fe52-4ade-b43d-5fc85ee16ad3
  en: Casino and betting operations
  es: Operaciones de casino
  de: Spielbetrieb
  zh: 博彩运营
- id: guest-entertainment
  type: skill
  esco: http://data.europa.eu/esco/skill/503152fb-17d0-49e4-8b0b-2af8d7e77be4
  en: Guest entertainment
  es: Animación turística
  de: Gästeanimation
  zh: 康乐活动组织
- id: travel-booking
  type: skill
  esco: http://data.europa.eu/esco/skill/94c41e56-2a55-4fbb-a03b-e3ca2080d0f2
  en: Travel booking | flight and hotel bookings
  es: Reservas de viajes
  de: Reisebuchung
  zh: 机票酒店预订
- id: itinerary-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/39d7a905-07f0-43a8-82c8-be135821d564
  en: Itinerary planning
  es: Diseño de itinerarios
  de: Reiseplanung | Reiseablaufplanung
  zh: 行程规划 | 线路设计
- id: destination-knowledge
  type: knowledge
  en: Destination knowledge
  es: Conocimiento de destinos
  de: Zielgebietskenntnisse
  zh: 旅游目的地知识
- id: tour-operations
  type: skill
  en: Tour operations
  es: Turoperación
  de: Reiseveranstaltung
  zh: 计调 | 旅游产品操作
- id: airline-ticketing
  type: skill
  en: Airline fares and ticketing
  es: Emisión de billetes aéreos
  de: Flugticketing
  zh: 机票出票
- id: amadeus
  type: tool
  en: Amadeus | Amadeus GDS
  es: Amadeus | Amadeus GDS
  de: Amadeus | Amadeus GDS
  zh: Amadeus | Amadeus GDS
- id: sabre
  type: tool
  en: Sabre * | Sabre GDS
  es: Sabre * | Sabre GDS
  de: Sabre * | Sabre GDS
  zh: Sabre * | Sabre GDS
- id: travel-documents
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ecf9d792-1218-4020-a807-b756aeadad14
  en: Visa and travel document rules
  es: Visados y documentación de viaje
  de: Einreisebestimmungen
  zh: 签证知识
- id: tour-guiding
  type: skill
  esco: http://data.europa.eu/esco/skill/ef49078c-256b-452e-8729-54c0541442c4
  en: Tour guiding | guided tours
  es: Visitas guiadas
  de: Gästeführung | Reiseleitung
  zh: 导游讲解 | 带团
- id: local-history-and-culture
  type: knowledge
  en: Local history and culture
  es: Historia y cultura local
  de: Landeskunde
  zh: 当地历史文化
- id: tour-guide-licence
  type: licence
  en: Tour guide licence
  es: Habilitación de guía de turismo
  de: Gästeführerzertifikat
  zh: 导游证
- id: passenger-service
  type: skill
  esco: http://data.europa.eu/esco/skill/8488927c-e4ba-4781-8b97-453ca50e7552
  en: Passenger service | passenger assistance
  es: Atención al pasajero
  de: Fahrgastbetreuung | Passagierbetreuung
  zh: 旅客服务
- id: passenger-check-in
  type: skill
  esco: http://data.europa.eu/esco/skill/64ac9e17-fbd3-447e-b771-fa01e2a09210
  en: Passenger check-in and boarding
  es: Facturación y embarque
  de: Passagierabfertigung
  zh: 值机服务 | 登机服务
- id: onboard-service
  type: skill
  en: Onboard service | in-flight service
  es: Servicio a bordo
  de: Bordservice
  zh: 客舱服务 | 乘务服务
- id: cabin-safety
  type: knowledge
  en: Cabin safety procedures
  es: Seguridad en cabina
  de: Kabinensicherheit
  zh: 客舱安全
- id: passenger-evacuation
  type: skill
  en: Passenger evacuation
  es: Evacuación de pasajeros
  de: Evakuierung von Passagieren
  zh: 旅客应急疏散
- id: cabin-crew-attestation
  type: licence
  en: Cabin crew attestation
  es: Certificado TCP
  de: Flugbegleiterbescheinigung
  zh: 乘务员合格证
- id: fares-and-timetables
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0cbbf5f7-8c3b-4068-b932-5118c9e75d00
  en: Fares and timetables
  es: Tarifas y horarios
  de: Tarif- und Fahrplankenntnisse
  zh: 票价与时刻表
- id: passenger-announcements
  type: skill
  esco: http://data.europa.eu/esco/skill/84fc058f-3a38-4a87-86c1-ce906660af31
  en: Passenger announcements
  es: Avisos por megafonía
  de: Durchsagen
  zh: 广播播报
- id: breakfast-service
  type: skill
  en: Breakfast service
  es: Servicio de desayunos
  de: Frühstücksservice | Frühstücksbuffet
  zh: 早餐服务
- id: buffet-service
  type: skill
  en: Buffet service | buffet set-up
  es: Servicio de bufé | montaje de bufé
  de: Buffetbetreuung | Buffetaufbau
  zh: 自助餐服务
- id: room-service
  type: skill
  esco: http://data.europa.eu/esco/skill/de63dd11-7c5d-4938-9e5a-5e92625e74be
  en: Room service | in-room dining
  es: Servicio de habitaciones
  de: Etagenservice | Roomservice
  zh: 客房送餐
- id: meal-distribution
  type: skill
  esco: http://data.europa.eu/esco/skill/b5a8ce01-a4ae-43c1-b4e4-c44be6804691
  en: Meal distribution | tray line
  es: Reparto de comidas
  de: Essensausgabe | Speisenverteilung
  zh: 配餐 | 分餐
- id: table-clearing
  type: skill
  en: Clearing tables | bussing tables
  es: Desbarasado | recogida de mesas
  de: Abräumen von Tischen
  zh: 撤台 | 收餐
- id: conference-service
  type: skill
  en: Conference catering
  es: Servicio de coffee break
  de: Konferenzservice | Tagungsservice
  zh: 会议茶歇服务
- id: draught-beer
  type: skill
  esco: http://data.europa.eu/esco/skill/eae7d1fd-8011-476e-9762-200d4162f957
  en: Draught beer service | draft beer
  es: Tiraje de cerveza
  de: Ausschank | Bierzapfen
  zh: 扎啤服务
- id: sandwich-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/493a1805-6caa-4cda-8fd3-6495ec8ea451
  en: Sandwich and snack preparation
  es: Preparación de bocadillos
  de: Snackzubereitung | Belegen von Brötchen
  zh: 三明治制作
- id: salad-preparation
  type: skill
  en: Salad preparation
  es: Preparación de ensaladas
  de: Salatzubereitung
  zh: 沙拉制作
- id: vegetarian-cuisine
  type: knowledge
  en: Vegetarian and vegan cooking
  es: Cocina vegetariana y vegana
  de: Vegetarische Küche | vegane Küche
  zh: 素食烹饪
- id: mediterranean-cuisine
  type: knowledge
  en: Mediterranean cuisine | Italian cuisine
  es: Cocina mediterránea
  de: Mediterrane Küche | italienische Küche
  zh: 地中海菜 | 意大利菜
- id: regional-cuisine
  type: knowledge
  en: Regional cuisine
  es: Cocina tradicional | cocina regional
  de: Regionale Küche | gutbürgerliche Küche
  zh: 地方菜
- id: cook-chill
  type: skill
  en: Cook-chill
  es: Línea fría
  de: Cook & Chill | Cook and Chill
  zh: 冷链配餐
- id: sous-vide
  type: skill
  en: Sous vide cooking
  es: Cocina al vacío
  de: Sous-vide-Garen
  zh: 低温慢煮
- id: live-cooking
  type: skill
  en: Live cooking | show cooking
  es: Cocina en vivo
  de: Frontcooking | Showcooking
  zh: 明档烹饪
- id: temperature-logging
  type: skill
  en: Food temperature checks
  es: Control de temperaturas
  de: Temperaturkontrolle
  zh: 食品温度记录
- id: drive-through
  type: skill
  esco: http://data.europa.eu/esco/skill/cca74e2b-e680-4184-9a95-5c560cbfeefd
  en: Drive-through service | drive-thru
  es: Servicio de autoservicio en coche
  de: Drive-in-Service
  zh: 得来速服务
- id: brand-standards
  type: knowledge
  en: Brand service standards
  es: Estándares de marca
  de: Servicestandards | Systemstandards
  zh: 品牌服务标准
- id: turndown-service
  type: skill
  en: Turndown service
  es: Servicio de cobertura
  de: Turndown-Service | Aufdeckservice
  zh: 夜床服务
- id: lost-and-found
  type: skill
  esco: http://data.europa.eu/esco/skill/810b7858-fb19-4c61-b05a-7cd04bb61336
  en: Lost property handling | lost and found
  es: Gestión de objetos perdidos
  de: Fundsachenverwaltung
  zh: 失物招领
- id: group-bookings
  type: skill
  en: Group bookings | MICE sales
  es: Reservas de grupos
  de: Gruppenreservierungen | Veranstaltungsverkauf
  zh: 团队预订
- id: sauna-service
  type: skill
  en: Sauna service
  es: Servicio de sauna
  de: Saunaaufgüsse | Saunabetreuung
  zh: 桑拿服务
- id: campsite-operations
  type: skill
  esco: http://data.europa.eu/esco/skill/4b1f6b75-6d0e-40e2-8d30-5a8ef5d006b0
  en: Campsite operations
  es: Gestión de campings
  de: Campingplatzbetrieb
  zh: 营地运营
- id: cloakroom-service
  type: skill
  en: Cloakroom service | coat check
  es: Servicio de guardarropa
  de: Garderobendienst
  zh: 衣帽寄存
- id: gaming-machines
  type: tool
  en: Gaming machines | slot machines
  es: Máquinas recreativas
  de: Geldspielgeräte | Spielautomaten
  zh: 博彩机
- id: costume-care
  type: skill
  esco: http://data.europa.eu/esco/skill/f75fbe26-46e6-4df3-9742-ac405f041070
  en: Costume care | wardrobe maintenance
  es: Mantenimiento de vestuario
  de: Kostümpflege
  zh: 戏服管理
- id: working-to-recipes
  type: skill
  esco: http://data.europa.eu/esco/skill/a0d96ce8-aeeb-4ffb-bd78-21c0598179ff
  en: Working to recipes | Following recipes
  es: Seguimiento de recetas | Elaboración según receta
  de: Arbeiten nach Rezeptur | Rezepturtreue
  zh: 按配方制作
- id: kitchen-deliveries
  type: skill
  esco: http://data.europa.eu/esco/skill/341cf309-746c-4437-ad14-e0a0ee13eacc
  en: Receiving kitchen deliveries
  es: Recepción de materias primas en cocina
  de: Annahme von Lebensmittellieferungen
  zh: 食材验收
- id: food-waste-reduction
  type: skill
  esco: http://data.europa.eu/esco/skill/dff0087d-25e4-40bf-979e-32fdf2445438
  en: Food waste reduction
  es: Reducción del desperdicio alimentario
  de: Vermeidung von Lebensmittelabfällen
  zh: 减少食物浪费
