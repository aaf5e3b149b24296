- id: fashion-model
  isco08: "5241"
  onet: "41-9012.00"
  kldb: "94232"
  esco: http://data.europa.eu/esco/occupation/9af5fd79-d76e-4343-bc13-ff2d172aec62
  about: Poses for photographs, artists and shows to present clothing and products.
  en: Fashion Model | Model | Runway Model | Fit Model | Commercial Model | Photo Model | Catalogue Model | Life Model | Showroom Model | Hand Model | Figure Model | Art Model | Print Model | Artist's Model | Fitting Model | Photographer's Model | Plus-Size Model | Studio Model
  es: Modelo | Modelo de pasarela | Modelo publicitario ~ Modelo publicitaria | Modelo de fotografía | Modelo de pruebas | Modelo de alta costura
  de: Model | Fotomodell | Mannequin | Laufstegmodel | Fitting Model | Aktmodell
  zh: 模特 | 平面模特 | 服装模特 | 试衣模特 | 时装模特 | 模特兒
  essential: posing, runway-walking, garment-fittings, live-performance, personal-styling, physical-fitness
  optional: acting, make-up-application, skin-care, instagram, content-creation, english, reliability, adaptability, patience
- id: sales-promoter
  isco08: "5242"
  onet: "41-9011.00"
  kldb: "62182"
  esco: http://data.europa.eu/esco/occupation/056f1849-7ff8-4d6f-9b8a-176a610bba44
  about: Demonstrates products and hands out samples in stores and at events.
  en: Sales Promoter | Brand Ambassador | Product Demonstrator | Promoter | In-Store Demonstrator | Promotional Staff | Brand Promoter | Sampling Assistant | Promotional Model | Event Promoter | Demo Associate | Food Demonstrator | Demo Specialist | Product Sampler | Event Demonstrator | Product Demo Representative | Sampling Specialist | Cooking Demonstrator | Roadshow Demonstrator
  es: Promotor de ventas ~ Promotora de ventas | Promotor ~ Promotora | Demostrador ~ Demostradora | Impulsador ~ Impulsadora | Azafato de promociones ~ Azafata de promociones | Degustador ~ Degustadora
  de: Promoter ~ Promoterin | Verkaufspromoter ~ Verkaufspromoterin | Markenbotschafter ~ Markenbotschafterin | Propagandist ~ Propagandistin | Werbedame | Verkoster im Handel ~ Verkosterin im Handel
  zh: 促销员 | 产品促销员 | 临时促销员 | 推广员 | 试吃促销员 | 展售人員
  essential: product-demonstrations, in-store-sampling, sales-promotions, product-knowledge, stand-setup, persuasion, sales-techniques
  optional: lead-generation, visual-merchandising, leaflet-distribution, event-marketing, food-safety, communication, reliability, results-orientation, own-vehicle, positive-attitude
- id: retail-merchandiser
  isco08: "5242"
  onet: "27-1026.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/f1fcad3b-fdf0-444a-81b0-e50e96f8966a
  about: Visits stores to stock, arrange and check a supplier's products and displays.
  en: Retail Merchandiser | Merchandiser | Field Merchandiser | Store Merchandiser | Merchandising Representative | Reset Merchandiser | Beverage Merchandiser | Merchandising Associate | Route Merchandiser | Display Merchandiser | Vendor Merchandiser | Planogram Specialist | Greeting Card Merchandiser | Store Reset Specialist | Traveling Merchandiser
  es: Mercaderista | Merchandiser | Promotor de autoservicio ~ Promotora de autoservicio | GPV | Repositor externo ~ Repositora externa | Gestor de punto de venta ~ Gestora de punto de venta * | Promotor anaquelero ~ Promotora anaquelera
  de: Merchandiser ~ Merchandiserin | POS-Betreuer ~ POS-Betreuerin | Merchandiser im Außendienst ~ Merchandiserin im Außendienst | Regalservicekraft | Servicemitarbeiter Handel ~ Servicemitarbeiterin Handel | Regalbetreuer ~ Regalbetreuerin *
  zh: 陈列理货员 | 巡店员 | 终端维护员 | 商超巡场员 | 终端理货专员 | 商化人員
  essential: planograms, stock-replenishment, visual-merchandising, stock-rotation, price-labelling, sales-promotions, fmcg
  optional: stock-ordering, stocktaking, trade-marketing, route-planning, driving-licence-b, manual-handling, merchandise-presentation, shelf-care, store-audits, independent-working, reliability
- id: door-to-door-salesperson
  isco08: "5243"
  onet: "41-9091.00"
  kldb: "62182"
  esco: http://data.europa.eu/esco/occupation/ae73f0dc-05a7-4e23-a234-9bb7e6d86975
  about: Calls at homes to sell products or sign people up for services.
  en: Door-to-Door Sales Representative | Door-to-Door Salesperson | Canvasser | D2D Sales Rep | Direct Sales Agent | Residential Sales Representative | Field Canvasser | Direct Seller | Doorstep Sales Advisor | Door Knocker | Independent Beauty Consultant | Direct Sales Consultant | Sales Canvasser | Home Party Consultant | Door-to-Door Solicitor
  es: Vendedor puerta a puerta ~ Vendedora puerta a puerta | Comercial a puerta fría | Vendedor de cambaceo ~ Vendedora de cambaceo | Vendedor a domicilio ~ Vendedora a domicilio | Asesor de venta directa ~ Asesora de venta directa | Vendedor por catálogo ~ Vendedora por catálogo
  de: Haustürverkäufer ~ Haustürverkäuferin | Door-to-Door-Vertriebler ~ Door-to-Door-Vertrieblerin | Berater im Direktvertrieb ~ Beraterin im Direktvertrieb | D2D-Vertriebsmitarbeiter ~ D2D-Vertriebsmitarbeiterin | Direktverkäufer ~ Direktverkäuferin | Vertriebsmitarbeiter Haustürgeschäft ~ Vertriebsmitarbeiterin Haustürgeschäft
  zh: 上门推销员 | 直销员 | 地推 | 扫楼销售 | 直銷人員 | 地推专员 *
  essential: door-to-door-sales, b2c-sales, objection-handling, closing-sales, prospecting, persuasion, product-demonstrations
  optional: telecom-products, energy-tariffs, territory-management, appointment-booking, driving-licence-b, stress-tolerance, results-orientation, independent-working
- id: telesales-agent
  isco08: "5244"
  onet: "41-9041.00"
  kldb: "92122"
  esco: http://data.europa.eu/esco/occupation/0ededdc2-050a-4ec3-8e70-6295105fcd19
  about: Phones prospects and customers to sell products or book sales appointments.
  en: Telesales Agent | Telemarketer | Telesales Executive | Outbound Sales Agent | Call Center Sales Representative | Telemarketing Representative | Telecaller | Outbound Call Center Agent | Phone Sales Representative | Retention Agent | Appointment Setter * | Telephone Sales Representative | Telephone Solicitor | Telefundraiser | Telesales Specialist | Telemarketing Agent | Telesales Representative | Cold Caller
  es: Teleoperador de ventas ~ Teleoperadora de ventas | Televendedor ~ Televendedora | Agente de telemarketing | Comercial telefónico ~ Comercial telefónica | Ejecutivo de ventas telefónicas ~ Ejecutiva de ventas telefónicas | Teleoperador de emisión ~ Teleoperadora de emisión | Asesor de televentas ~ Asesora de televentas
  de: Telefonverkäufer ~ Telefonverkäuferin | Call Center Agent Outbound | Telesales Agent | Mitarbeiter Telemarketing ~ Mitarbeiterin Telemarketing | Mitarbeiter Telefonakquise ~ Mitarbeiterin Telefonakquise | Terminierer ~ Terminiererin *
  zh: 电话销售 | 电销专员 | 电话营销员 | 外呼专员 | 电销坐席 | 電話行銷人員
  essential: telesales, outbound-calling, cold-calling, objection-handling, closing-sales, upselling, crm-software
  optional: lead-qualification, appointment-booking, customer-retention, b2c-sales, data-entry, persuasion, stress-tolerance, results-orientation, telephone-manner, perseverance, positive-attitude, accepting-feedback
- id: live-stream-seller
  isco08: "5244"
  onet: "41-9011.00"
  kldb: "62182"
  about: Presents and sells products to viewers in live online broadcasts.
  en: Live Stream Host | Live Commerce Host | Live Seller | TikTok Live Host | Live Shopping Presenter | Livestream Sales Host | E-commerce Live Streamer | Live Selling Host | TikTok Shop Host | Home Shopping Host
  es: Presentador de ventas en vivo ~ Presentadora de ventas en vivo | Vendedor en directo ~ Vendedora en directo | Host de live shopping | Presentador de TikTok Live ~ Presentadora de TikTok Live | Streamer de ventas | Presentador de teletienda ~ Presentadora de teletienda
  de: Live-Shopping-Moderator ~ Live-Shopping-Moderatorin | Livestream-Verkäufer ~ Livestream-Verkäuferin | Live Shopping Host | TikTok Live Host | Teleshopping-Moderator ~ Teleshopping-Moderatorin | Live-Commerce-Moderator ~ Live-Commerce-Moderatorin
  zh: 带货主播 | 电商主播 | 直播销售员 | 抖音主播 | 淘宝主播 | 助播 | 直播主
  essential: live-commerce, product-demonstrations, on-air-presenting, sales-techniques, douyin, tiktok, product-knowledge
  optional: short-video-marketing, tmall, xiaohongshu, sales-promotions, community-management, improvisation, persuasion, stress-tolerance
- id: service-station-attendant
  isco08: "5245"
  onet: "53-6031.00"
  kldb: "62282"
  esco: http://data.europa.eu/esco/occupation/41beead9-98ad-4c89-b6e0-a14149f4eeab
  about: Sells fuel and shop goods and looks after the forecourt of a filling station.
  en: Service Station Attendant | Gas Station Attendant | Petrol Station Attendant | Fuel Attendant | Forecourt Assistant | Gas Station Cashier * | Pump Attendant | Fuel Station Clerk | Petrol Station Cashier | Filling Station Attendant | Gas Pumper | Fuel Island Attendant | Fuel Dock Attendant | Full Service Attendant | Gas Attendant | Truck Stop Attendant | Marina Fuel Attendant | Gas Jockey
  es: Expendedor de gasolinera ~ Expendedora de gasolinera | Gasolinero ~ Gasolinera | Despachador de gasolina ~ Despachadora de gasolina | Vendedor de estación de servicio ~ Vendedora de estación de servicio | Playero ~ Playera | Islero ~ Islera | Expendedor vendedor ~ Expendedora vendedora | Bombero de servicentro ~ Bombera de servicentro | Grifero ~ Grifera
  de: Tankwart ~ Tankwartin | Tankstellenmitarbeiter ~ Tankstellenmitarbeiterin | Verkäufer Tankstelle ~ Verkäuferin Tankstelle | Kassierer Tankstelle ~ Kassiererin Tankstelle | Tankstellenaushilfe | Mitarbeiter Tankstellenshop ~ Mitarbeiterin Tankstellenshop
  zh: 加油员 | 加油站员工 | 加油站营业员 | 加气员 | 加油站收银员 | 加油站服務員
  essential: forecourt-operations, cash-handling, pos-systems, customer-service, stock-replenishment, age-verification, till-reconciliation
  optional: vehicle-checks, car-washing, fire-prevention, coffee-preparation, upselling, opening-and-closing, reliability, numeracy
- id: food-counter-attendant
  isco08: "5246"
  onet: "35-3023.00"
  kldb: "63301"
  esco: http://data.europa.eu/esco/occupation/b4bff870-5c8f-4c33-b07f-f04d79830633
  about: Serves food and drinks over the counter of a canteen, café or buffet.
  en: Food Service Worker | Counter Attendant | Cafeteria Worker | Canteen Assistant | Cafe Assistant | Food Service Assistant | Buffet Attendant | Concession Stand Attendant | School Lunch Assistant | Concession Attendant | Snack Bar Attendant | Ice Cream Scooper | Cafeteria Server | Lunch Lady | Smoothie Maker | Concession Worker
  es: Auxiliar de colectividades | Dependiente de cafetería ~ Dependienta de cafetería | Auxiliar de comedor | Auxiliar de servicio de alimentación | Ayudante de bufé | Dependiente de heladería ~ Dependienta de heladería
  de: Mitarbeiter Essensausgabe ~ Mitarbeiterin Essensausgabe | Kantinenmitarbeiter ~ Kantinenmitarbeiterin | Thekenkraft | Buffetkraft | Ausgabekraft | Mensamitarbeiter ~ Mensamitarbeiterin
  zh: 食堂服务员 | 打餐员 | 配餐员 | 分餐员 | 餐饮柜台服务员 | 自助餐服務員
  essential: meal-distribution, counter-service, food-safety, portion-control, cash-handling, food-preparation, customer-service, kitchen-cleaning
  optional: allergen-awareness, coffee-preparation, dishwashing, special-diets, pos-systems, food-handler-certificate, sandwich-preparation, buffet-service, teamwork, reliability
- id: rental-agent
  isco08: "5249"
  onet: "41-2021.00"
  kldb: "61162"
  esco: http://data.europa.eu/esco/occupation/3900b684-6b4b-4133-b134-e1d129d60383
  about: Rents out cars or equipment, writes the agreements and checks the returns.
  en: Rental Sales Agent | Car Rental Agent | Rental Agent | Hire Desk Controller | Equipment Rental Coordinator | Rental Counter Clerk | Vehicle Rental Advisor | Tool Hire Assistant | Rental Service Representative | Ski Rental Assistant | Video Rental Clerk | Tool Rental Associate | Dry Cleaning Counter Clerk | Truck Rental Clerk | Ski Rental Attendant | Rental Clerk | Storage Rental Clerk | Boat Rental Clerk | Tuxedo Rental Clerk | Layaway Clerk
  es: Agente de alquiler de vehículos | Recepcionista de rent a car | Agente de renta de autos | Comercial de alquiler de maquinaria | Empleado de alquiler de coches ~ Empleada de alquiler de coches | Agente de mostrador rent a car
  de: Mitarbeiter Autovermietung ~ Mitarbeiterin Autovermietung | Rental Sales Agent | Vermietassistent ~ Vermietassistentin | Mietdisponent ~ Mietdisponentin | Kundenberater Fahrzeugvermietung ~ Kundenberaterin Fahrzeugvermietung | Mitarbeiter Skiverleih ~ Mitarbeiterin Skiverleih
  zh: 租车顾问 | 汽车租赁业务员 | 设备租赁专员 | 租车门店店员 | 租赁业务员 | 租車服務人員
  essential: rental-agreements, customer-service, upselling, reservations-management, vehicle-checks, invoicing, document-verification
  optional: damage-assessment, pos-systems, phone-handling, complaint-handling, fleet-management, driving-licence-b, english, communication
- id: dietary-aide
  isco08: "5246"
  onet: "35-3041.00"
  kldb: "63301"
  about: Prepares trays and serves meals to patients and residents according to their diets.
  en: Dietary Aide | Patient Dining Associate | Ward Host | Tray Line Worker | Nutrition Services Assistant | Hospital Food Server | Dining Services Aide | Ward Catering Assistant | Room Service Server | Tray Passer | Carhop | In-Room Dining Server | Senior Living Server | Tray Aide | Patient Food Server | Meal Delivery Attendant | Diet Aide | Resident Dining Server
  es: Pinche de hospital | Auxiliar de dietas | Camarero de planta hospitalaria ~ Camarera de planta hospitalaria | Auxiliar de alimentación hospitalaria | Repartidor de dietas ~ Repartidora de dietas
  de: Servicekraft Krankenhaus | Verpflegungsassistent ~ Verpflegungsassistentin | Menüassistent ~ Menüassistentin | Servicekraft Seniorenheim | Mitarbeiter Speisenverteilung ~ Mitarbeiterin Speisenverteilung
  zh: 医院配餐员 | 病区送餐员 | 营养配餐员 * | 养老院配餐员 | 病房订餐员
  essential: meal-distribution, special-diets, tray-service, order-taking, food-safety, allergen-awareness, temperature-logging
  optional: table-clearing, dishwashing, portion-control, hygiene-rules, food-handler-certificate, friendly-manner, empathy, teamwork, personal-hygiene
- id: food-service-supervisor
  isco08: "5246"
  onet: "35-1012.00"
  kldb: "63393"
  esco: http://data.europa.eu/esco/occupation/4a1125ee-5728-4b1f-b655-7b8eb2e27660
  about: Runs a shift in a fast food restaurant, café or canteen and directs its crew.
  en: Food Service Supervisor | Fast Food Shift Manager | Restaurant Shift Leader | Cafeteria Supervisor | Catering Supervisor | Cafe Supervisor | Canteen Supervisor | Restaurant Shift Supervisor | Dietary Supervisor | Concessions Supervisor | School Cafeteria Manager | Dining Services Supervisor | Tray Line Supervisor
  es: Encargado de turno de restaurante ~ Encargada de turno de restaurante | Supervisor de comedor ~ Supervisora de comedor | Encargado de cafetería ~ Encargada de cafetería | Jefe de turno de comida rápida ~ Jefa de turno de comida rápida | Supervisor de casino de alimentación ~ Supervisora de casino de alimentación
  de: Schichtführer Systemgastronomie ~ Schichtführerin Systemgastronomie | Teamleiter Systemgastronomie ~ Teamleiterin Systemgastronomie | Schichtleiter Schnellrestaurant ~ Schichtleiterin Schnellrestaurant | Teamleiter Kantine ~ Teamleiterin Kantine | Schichtleiter Café ~ Schichtleiterin Café
  zh: 餐厅值班经理 | 快餐店值班主管 | 食堂主管 | 咖啡店值班主管 | 餐饮组长
  essential: team-leadership, food-safety, counter-service, staff-scheduling, till-reconciliation, brand-standards, opening-and-closing
  optional: stock-ordering, haccp, complaint-handling, temperature-logging, drive-through, food-costing, shift-work, stress-tolerance, food-waste-reduction
