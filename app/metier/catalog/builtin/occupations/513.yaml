- id: waiter
  isco08: "5131"
  onet: "35-3031.00"
  kldb: "63302"
  esco: http://data.europa.eu/esco/occupation/d5db9d5c-2ebf-4a54-a79a-1b7e7ff70471
  about: Takes orders and serves food and drinks at table.
  en: Waiter | Waitress | Server | Restaurant Server | Waiting Staff | Food and Beverage Attendant | Food Server | Front of House Team Member | Chef de Rang | Room Service Attendant | Waitstaff | FOH Staff | F&B Assistant | Waitperson | Cocktail Server | Cocktail Waitress | Fine Dining Server | Dining Room Server | Table Server | Lounge Server | Breakfast Server | Buffet Server | Poolside Server
  es: Camarero ~ Camarera | Mesero ~ Mesera | Mozo ~ Moza | Camarero de sala ~ Camarera de sala | Garzón ~ Garzona | Mesonero ~ Mesonera | Camarero de terraza ~ Camarera de terraza | Salonero ~ Salonera
  de: Kellner ~ Kellnerin | Servicekraft | Restaurantfachmann ~ Restaurantfachfrau | Servicemitarbeiter Gastronomie ~ Servicemitarbeiterin Gastronomie | Bedienung | Chef de Rang | Serviceangestellter ~ Serviceangestellte | Fachmann für Restaurants und Veranstaltungsgastronomie ~ Fachfrau für Restaurants und Veranstaltungsgastronomie | Zahlkellner ~ Zahlkellnerin | Kellner mit Inkasso ~ Kellnerin mit Inkasso | Servierer ~ Serviererin | Restaurationsfachmann ~ Restaurationsfachfrau | Serviertochter | Fachkraft für Gastronomie
  zh: 餐厅服务员 | 服务员 | 服务生 | 餐饮服务员 | 侍应生 | 外場服務人員
  essential: table-service, order-taking, guest-service, menu-knowledge, tray-service, table-setting, pos-systems, cash-handling
  optional: upselling, wine-knowledge, allergen-awareness, responsible-alcohol-service, banqueting, food-safety, table-clearing, breakfast-service, draught-beer, room-service, teamwork, stress-tolerance, friendly-manner, smart-appearance
- id: food-runner
  isco08: "5131"
  onet: "35-9011.00"
  kldb: "63301"
  esco: http://data.europa.eu/esco/occupation/d5db9d5c-2ebf-4a54-a79a-1b7e7ff70471
  about: Carries dishes to tables and clears and resets them for the waiting staff.
  en: Food Runner | Busser | Busboy | Server Assistant | Restaurant Runner | Commis de Rang | Dining Room Attendant | Back Waiter | Table Clearer | Commis Waiter | Bus Person | Table Busser | Cafeteria Attendant | Dining Room Helper | Barback | Dining Room Assistant | Bus Girl | Lunchroom Attendant | Restaurant Busser | Buffet Runner
  es: Ayudante de camarero | Ayudante de mesero | Runner de sala | Ayudante de sala | Auxiliar de mesa | Garrotero ~ Garrotera *
  de: Commis de Rang | Servicehilfe | Runner Gastronomie | Abräumer ~ Abräumerin | Hilfskellner ~ Hilfskellnerin | Speisenträger ~ Speisenträgerin
  zh: 传菜员 | 传菜生 | 收餐员 | 撤台员 | 跑菜员 | 傳菜員
  essential: table-clearing, tray-service, table-setting, table-service, menu-knowledge, food-safety, guest-service
  optional: restocking-supplies, dishwashing, allergen-awareness, banqueting, surface-disinfection, buffet-service, teamwork, physical-fitness, reliability, multitasking
- id: head-waiter
  isco08: "5131"
  onet: "35-1012.00"
  kldb: "63302"
  esco: http://data.europa.eu/esco/occupation/53ed8787-3423-4843-8c63-7be1877d29e2
  about: Leads the waiting staff and the flow of service in a dining room.
  en: Head Waiter | Maître d' | Restaurant Supervisor | Head Waitress | Maitre d'Hotel | Dining Room Supervisor | Restaurant Captain | Food and Beverage Supervisor | Banquet Captain | Lead Server | FOH Supervisor | Server Supervisor | Banquet Supervisor | Dining Room Captain | Waitstaff Supervisor
  es: Maître | Jefe de sala ~ Jefa de sala | Capitán de meseros ~ Capitana de meseros | Jefe de rango ~ Jefa de rango | Jefe de comedor ~ Jefa de comedor | Segundo maître ~ Segunda maître
  de: Oberkellner ~ Oberkellnerin | Chef de Service | Serviceleiter Restaurant ~ Serviceleiterin Restaurant | Maître d'hôtel | Schichtleiter Service ~ Schichtleiterin Service | Restaurant Supervisor
  zh: 餐厅领班 | 餐厅主管 | 楼面主管 | 餐饮领班 | 宴会领班 | 外場領班
  essential: table-service, team-leadership, fine-dining, guest-seating, service-etiquette, menu-knowledge, complaint-handling
  optional: wine-pairing, reservations-management, staff-scheduling, till-reconciliation, banqueting, upselling, vip-service, english
- id: restaurant-host
  isco08: "5131"
  onet: "35-9031.00"
  kldb: "63302"
  esco: http://data.europa.eu/esco/occupation/a1b86a8b-ad91-4192-b386-bbf89bb11699
  about: Welcomes and seats restaurant guests and manages the bookings.
  en: Restaurant Host | Hostess | Host | Restaurant Hostess | Restaurant Greeter | Restaurant Receptionist | Seating Host | Front of House Host | Dining Room Host | Lead Host | Seater | Lounge Hostess | Host/Hostess | Seating Hostess | Breakfast Host | Dining Room Greeter
  es: Anfitrión de restaurante ~ Anfitriona de restaurante | Hostess | Recepcionista de restaurante | Host de sala | Anfitrión ~ Anfitriona | Hostess de restaurante
  de: Restaurant-Host ~ Restaurant-Hostess | Hostess | Empfangskraft Restaurant | Gastgeber Restaurant ~ Gastgeberin Restaurant | Host Gastronomie | Mitarbeiter Gästeempfang ~ Mitarbeiterin Gästeempfang
  zh: 迎宾员 | 餐厅迎宾 | 咨客 | 领位员 | 迎宾 | 帶位人員
  essential: guest-seating, guest-service, reservations-management, phone-handling, service-etiquette, communication
  optional: menu-knowledge, table-setting, pos-systems, complaint-handling, vip-service, english, multitasking, teamwork, patience
- id: sommelier
  isco08: "5131"
  onet: "35-3031.00"
  kldb: "63383"
  esco: http://data.europa.eu/esco/occupation/499f80e3-860c-48ef-8286-be929a93e254
  about: Builds a restaurant's wine list and advises guests on what to drink.
  en: Sommelier | Head Sommelier | Wine Steward | Wine Waiter | Wine Director | Assistant Sommelier | Wine Specialist | Beer Sommelier | Tea Sommelier | Tasting Room Host
  es: Sumiller | Sommelier | Jefe de sumilleres ~ Jefa de sumilleres | Asesor de vinos ~ Asesora de vinos | Ayudante de sumiller | Sommelier de cerveza
  de: Sommelier ~ Sommelière | Chefsommelier ~ Chefsommelière | Weinkellner ~ Weinkellnerin | Weinberater ~ Weinberaterin | Biersommelier ~ Biersommelière | Weinfachberater ~ Weinfachberaterin
  zh: 侍酒师 | 首席侍酒师 | 葡萄酒顾问 | 红酒侍酒师 | 茶艺师 | 侍酒師
  essential: wine-knowledge, wine-pairing, cellar-management, fine-dining, table-service, sensory-evaluation, upselling
  optional: wset, spirits-knowledge, tea-preparation, stock-ordering, supplier-negotiation, responsible-alcohol-service, guest-service, english
- id: bartender
  isco08: "5132"
  onet: "35-3011.00"
  kldb: "63322"
  esco: http://data.europa.eu/esco/occupation/2f5e38a0-6578-4665-bdbd-e2ab505be140
  about: Mixes and serves drinks at a bar.
  en: Bartender | Bar Staff | Barman | Barmaid | Mixologist | Cocktail Bartender | Barback * | Bar Attendant | Head Bartender | Bar Supervisor | Bar Team Member | Banquet Bartender | Service Bartender | Beertender | Taproom Bartender | Barkeep | Bar Captain | Lounge Bartender | Event Bartender | Flair Bartender | Pool Bartender
  es: Bartender | Barman | Camarero de barra ~ Camarera de barra | Coctelero ~ Coctelera | Cantinero ~ Cantinera | Mixólogo ~ Mixóloga | Ayudante de barra
  de: Barkeeper ~ Barkeeperin | Bartender | Barmann ~ Barfrau | Barmixer ~ Barmixerin | Barchef ~ Barchefin | Tresenkraft | Barmitarbeiter ~ Barmitarbeiterin
  zh: 调酒师 | 酒吧服务员 | 吧员 | 酒保 | 吧台员 | 調酒師
  essential: bar-service, cocktail-making, spirits-knowledge, responsible-alcohol-service, guest-service, cash-handling, pos-systems
  optional: age-verification, wine-knowledge, upselling, cellar-management, coffee-preparation, food-safety, draught-beer, multitasking, stress-tolerance
- id: barista
  isco08: "5132"
  onet: "35-3023.01"
  kldb: "63322"
  esco: http://data.europa.eu/esco/occupation/bf7d8b16-4e2c-48ef-b44e-dc25b2d0ab61
  about: Makes and serves coffee, tea and other café drinks.
  en: Barista | Coffee Barista | Head Barista | Cafe Barista | Coffee Shop Assistant | Espresso Bar Attendant | Bubble Tea Barista | Barista Trainer | Specialty Coffee Barista | Juice Bar Attendant | Coffee Bar Attendant | Drive-Thru Barista | Boba Barista
  es: Barista | Camarero de cafetería ~ Camarera de cafetería | Barista de especialidad | Cafetero de barra ~ Cafetera de barra | Preparador de bebidas ~ Preparadora de bebidas | Jefe de baristas ~ Jefa de baristas
  de: Barista | Mitarbeiter Coffeeshop ~ Mitarbeiterin Coffeeshop | Cafémitarbeiter ~ Cafémitarbeiterin | Servicekraft Café | Head Barista | Mitarbeiter Kaffeebar ~ Mitarbeiterin Kaffeebar
  zh: 咖啡师 | 调饮师 | 奶茶店员 | 咖啡店店员 | 茶饮师 | 水吧员 | 咖啡師
  essential: coffee-preparation, latte-art, counter-service, customer-service, pos-systems, cash-handling, food-safety
  optional: tea-preparation, order-taking, food-preparation, allergen-awareness, upselling, opening-and-closing, teamwork, multitasking, working-to-recipes
- id: banquet-server
  isco08: "5131"
  onet: "35-3031.00"
  kldb: "63382"
  about: Sets up and serves food and drinks at banquets, conferences and catered events.
  en: Banquet Server | Catering Server | Event Server | Banquet Waiter | Conference and Banqueting Assistant | Banquet Houseman | Event Waiting Staff | C&B Assistant
  es: Camarero de banquetes ~ Camarera de banquetes | Mesero de eventos ~ Mesera de eventos | Camarero de catering ~ Camarera de catering | Garzón de eventos ~ Garzona de eventos | Montador de salones ~ Montadora de salones
  de: Bankettkellner ~ Bankettkellnerin | Servicekraft Catering | Servicemitarbeiter Bankett ~ Servicemitarbeiterin Bankett | Servicekraft Veranstaltungen | Mitarbeiter Konferenzservice ~ Mitarbeiterin Konferenzservice
  zh: 宴会服务员 | 宴会厅服务员 | 会议服务员 | 婚宴服务员 | 外烩服务员
  essential: banqueting, table-setting, tray-service, buffet-service, conference-service, table-service, table-clearing
  optional: guest-service, bar-service, service-etiquette, food-safety, allergen-awareness, smart-appearance, teamwork, physical-fitness
