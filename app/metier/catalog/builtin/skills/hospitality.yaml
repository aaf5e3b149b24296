- id: guest-service
  type: skill
  en: Guest service | guest relations
  es: Atención al huésped
  de: Gästebetreuung
  zh: 宾客服务 | 对客服务
- id: hotel-operations
  type: skill
  en: Hotel operations | hotel management
  es: Gestión hotelera | operaciones hoteleras
  de: Hotelmanagement | Hotelbetrieb
  zh: 酒店运营 | 酒店管理
- id: front-office-operations
  type: skill
  en: Hotel front office operations
  es: Recepción hotelera
  de: Hotelrezeption
  zh: 前厅管理 | 前厅运营
- id: guest-check-in
  type: skill
  en: Check-in and check-out
  es: Check-in y check-out
  de: Check-in und Check-out
  zh: 入住及退房办理 | 办理入住
- id: reservations-management
  type: skill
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
  en: VIP service
  es: Atención a clientes VIP
  de: VIP-Betreuung
  zh: 贵宾接待 | VIP接待
- id: revenue-management
  type: skill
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
  en: Hotel property management systems | hotel PMS
  es: PMS hotelero
  de: Hotelsoftware
  zh: 酒店管理系统
- id: housekeeping-management
  type: skill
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
  en: Restaurant management | restaurant operations
  es: Gestión de restaurantes
  de: Restaurantführung
  zh: 餐厅运营 | 餐厅管理
- id: catering-operations
  type: skill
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
  en: Table service | waiting tables
  es: Servicio de mesa | servicio de sala
  de: Tischservice | Service am Gast
  zh: 餐桌服务 | 席间服务
- id: order-taking
  type: skill
  en: Taking orders
  es: Toma de comandas
  de: Bestellaufnahme
  zh: 点单 | 点菜
- id: table-setting
  type: skill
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
  en: Wine knowledge | wine service
  es: Conocimiento de vinos
  de: Weinkenntnisse | Weinservice
  zh: 葡萄酒知识 | 侍酒
- id: wine-pairing
  type: skill
  en: Food and wine pairing
  es: Maridaje
  de: Weinempfehlung
  zh: 餐酒搭配
- id: cellar-management
  type: skill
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
  en: Cocktail making | mixology
  es: Coctelería | mixología
  de: Cocktailzubereitung
  zh: 调酒 | 鸡尾酒调制
- id: bar-service
  type: skill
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
  en: Responsible alcohol service | RSA *
  es: Servicio responsable de alcohol
  de: Verantwortungsvoller Alkoholausschank
  zh: 酒类服务规范
- id: coffee-preparation
  type: skill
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
  en: Cooking | cooking techniques | culinary skills
  es: Técnicas de cocina | técnicas culinarias
  de: Kochen | Kochkenntnisse
  zh: 烹饪 | 烹饪技术
- id: food-preparation
  type: skill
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
  en: Menu planning | menu development
  es: Planificación de menús | diseño de carta
  de: Menüplanung | Speiseplangestaltung
  zh: 菜单设计
- id: recipe-development
  type: skill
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
  en: Special diet cooking
  es: Dietas especiales
  de: Diätküche | Sonderkostformen
  zh: 特殊膳食制作
- id: dessert-preparation
  type: skill
  en: Dessert preparation
  es: Elaboración de postres
  de: Dessertzubereitung
  zh: 甜品制作
- id: pizza-making
  type: skill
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
  en: Food safety | food hygiene
  es: Seguridad alimentaria | higiene alimentaria
  de: Lebensmittelhygiene | Lebensmittelsicherheit
  zh: 食品安全 | 食品卫生
- id: haccp
  type: knowledge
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
  en: Allergen awareness | food allergens
  es: Gestión de alérgenos
  de: Allergenkennzeichnung
  zh: 食物过敏原知识
- id: food-storage
  type: skill
  en: Food storage
  es: Conservación de alimentos
  de: Lebensmittellagerung
  zh: 食材储存
- id: kitchen-equipment
  type: tool
  en: Commercial kitchen equipment
  es: Maquinaria de cocina
  de: Großküchengeräte
  zh: 厨房设备操作
- id: kitchen-cleaning
  type: skill
  en: Kitchen cleaning
  es: Limpieza de cocina
  de: Küchenreinigung
  zh: 厨房清洁
- id: dishwashing
  type: skill
  en: Dishwashing
  es: Lavado de vajilla
  de: Geschirrspülen | Spülküche
  zh: 餐具清洗 | 洗碗
- id: event-planning
  type: skill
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
  en: Membership sales and management
  es: Captación y gestión de socios
  de: Mitgliedergewinnung | Mitgliederverwaltung
  zh: 会籍销售
- id: spa-management
  type: skill
  en: Spa and salon management
  es: Gestión de spa y salones
  de: Spa-Management
  zh: 美容院管理 | 水疗中心管理
- id: casino-operations
  type: skill
  en: Casino and betting operations
  es: Operaciones de casino
  de: Spielbetrieb
  zh: 博彩运营
- id: guest-entertainment
  type: skill
  en: Guest entertainment
  es: Animación turística
  de: Gästeanimation
  zh: 康乐活动组织
- id: travel-booking
  type: skill
  en: Travel booking | flight and hotel bookings
  es: Reservas de viajes
  de: Reisebuchung
  zh: 机票酒店预订
- id: itinerary-planning
  type: skill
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
  en: Visa and travel document rules
  es: Visados y documentación de viaje
  de: Einreisebestimmungen
  zh: 签证知识
- id: tour-guiding
  type: skill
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
  en: Passenger service | passenger assistance
  es: Atención al pasajero
  de: Fahrgastbetreuung | Passagierbetreuung
  zh: 旅客服务
- id: passenger-check-in
  type: skill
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
  en: Fares and timetables
  es: Tarifas y horarios
  de: Tarif- und Fahrplankenntnisse
  zh: 票价与时刻表
- id: passenger-announcements
  type: skill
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
  en: Room service | in-room dining
  es: Servicio de habitaciones
  de: Etagenservice | Roomservice
  zh: 客房送餐
- id: meal-distribution
  type: skill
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
  en: Draught beer service | draft beer
  es: Tiraje de cerveza
  de: Ausschank | Bierzapfen
  zh: 扎啤服务
- id: sandwich-preparation
  type: skill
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
  en: Costume care | wardrobe maintenance
  es: Mantenimiento de vestuario
  de: Kostümpflege
  zh: 戏服管理
