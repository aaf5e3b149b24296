- id: hotel-manager
  isco08: "1411"
  onet: "11-9081.00"
  kldb: "63294"
  esco: http://data.europa.eu/esco/occupation/53cdd34e-22f2-41bd-b3c7-de22bf9bbcae
  about: Runs a hotel or other lodging business and answers for its service, staff and profit.
  en: Hotel Manager | Hotel General Manager | Resort Manager | Hotel Operations Manager | Assistant Hotel Manager | Hotel Director | Hostel Manager | Motel Manager | Hospitality Manager | Accommodation Manager | Hotelier | Hotel GM | Bed and Breakfast Manager | Rooms Division Director | Lodging Manager | Inn Manager | Extended Stay Manager | Guest Ranch Manager | Lodge Manager | Bed and Breakfast Innkeeper | Boutique Hotel Manager | Vacation Resort General Manager | Hotel Resident Manager
  es: Director de hotel ~ Directora de hotel | Gerente de hotel | Subdirector de hotel ~ Subdirectora de hotel | Administrador de hotel ~ Administradora de hotel | Gerente de operaciones hoteleras | Hotelero ~ Hotelera | Gerente de alojamiento
  de: Hoteldirektor ~ Hoteldirektorin | Hotelmanager ~ Hotelmanagerin | Hotelleiter ~ Hotelleiterin | Direktionsassistent Hotel ~ Direktionsassistentin Hotel | Hotelbetriebswirt ~ Hotelbetriebswirtin | Hotelier | Herbergsleiter ~ Herbergsleiterin | Pensionsleiter ~ Pensionsleiterin
  zh: 酒店总经理 | 酒店经理 | 酒店店长 | 驻店经理 | 酒店运营经理 | 飯店總經理
  essential: hotel-operations, guest-service, people-management, profit-and-loss-management, revenue-management, budget-management, front-office-operations
  optional: food-and-beverage-management, housekeeping-management, ota-management, hotel-pms, complaint-handling, recruiting, english, decision-making
- id: front-office-manager
  isco08: "1411"
  onet: "11-9081.00"
  kldb: "63293"
  esco: http://data.europa.eu/esco/occupation/02e19186-458f-40eb-9e78-31c656d12ac7
  about: Leads a hotel's reception, reservations and guest service teams.
  en: Front Office Manager | Front Desk Manager | Rooms Division Manager | Reception Manager | Hotel Duty Manager | Guest Services Manager | Front Desk Supervisor | Director of Rooms | Head Receptionist | Assistant Front Office Manager | FOM | AFOM | Director of Front Office | Director of Guest Services
  es: Jefe de recepción ~ Jefa de recepción | Gerente de recepción | Gerente de división cuartos | Director de alojamiento ~ Directora de alojamiento | Segundo jefe de recepción ~ Segunda jefa de recepción | Supervisor de recepción ~ Supervisora de recepción | Jefe de recepción de hotel ~ Jefa de recepción de hotel
  de: Empfangsleiter ~ Empfangsleiterin | Front Office Manager | Empfangschef ~ Empfangschefin | Rooms Division Manager | Schichtleiter Empfang ~ Schichtleiterin Empfang | Chef de Réception | FO-Manager ~ FO-Managerin
  zh: 前厅经理 | 大堂经理 | 房务总监 | 前厅主管 | 大堂副理 | 客務經理
  essential: front-office-operations, guest-service, team-leadership, reservations-management, hotel-pms, staff-scheduling, complaint-handling
  optional: opera-pms, guest-check-in, guest-billing, revenue-management, night-audit, vip-service, upselling, english
- id: restaurant-manager
  isco08: "1412"
  onet: "11-9051.00"
  kldb: "63394"
  esco: http://data.europa.eu/esco/occupation/d5eb6150-bbff-4a9c-9d0c-21eab4dbe2b6
  about: Runs a restaurant, café or bar, including its staff, service, stock and costs.
  en: Restaurant Manager | Restaurant General Manager | Assistant Restaurant Manager | Cafe Manager | Bar Manager | Pub Manager | Front of House Manager | Fast Food Manager | Coffee Shop Manager | Restaurant Owner | Restaurateur | RGM | FOH Manager | QSR Manager | Restaurant AGM | Dining Room Manager | Pizzeria Manager | Steakhouse Manager | Taproom Manager | Drive-Thru Manager
  es: Gerente de restaurante | Encargado de restaurante ~ Encargada de restaurante | Director de restaurante ~ Directora de restaurante | Administrador de restaurante ~ Administradora de restaurante | Encargado de bar ~ Encargada de bar | Subgerente de restaurante | Gerente de local gastronómico
  de: Restaurantleiter ~ Restaurantleiterin | Restaurantmanager ~ Restaurantmanagerin | Betriebsleiter Gastronomie ~ Betriebsleiterin Gastronomie | Gastronom ~ Gastronomin | Gastwirt ~ Gastwirtin | Caféleiter ~ Caféleiterin | Barmanager ~ Barmanagerin | Betriebsleiter Systemgastronomie ~ Betriebsleiterin Systemgastronomie | Gerant ~ Gerantin
  zh: 餐厅经理 | 餐厅店长 | 餐饮店长 | 咖啡店店长 | 酒吧经理 | 楼面经理 | 餐廳經理
  essential: restaurant-management, team-leadership, guest-service, staff-scheduling, food-safety, food-costing, stock-ordering, profit-and-loss-management
  optional: haccp, pos-systems, complaint-handling, recruiting, menu-planning, till-reconciliation, table-service, stress-tolerance, food-waste-reduction
- id: food-and-beverage-manager
  isco08: "1412"
  onet: "11-9051.00"
  kldb: "63394"
  esco: http://data.europa.eu/esco/occupation/d5eb6150-bbff-4a9c-9d0c-21eab4dbe2b6
  about: Directs the restaurants, banqueting or contract catering of a hotel or institution.
  en: Food and Beverage Manager | F&B Manager | Catering Manager | Food Service Manager | Director of Food and Beverage | Banquet Manager | Canteen Manager | Dining Services Director | Conference and Banqueting Manager | Cafeteria Manager | F&B Director | School Nutrition Manager | Food Service Director | School Nutrition Director | Dietary Manager | Dining Hall Manager | Concessions Manager | Child Nutrition Director | Culinary Services Director | Banquet Director | Patient Dining Manager | Room Service Manager | Catering Operations Director | Food Court Manager
  es: Gerente de alimentos y bebidas | Director de F&B ~ Directora de F&B | Responsable de catering | Jefe de banquetes ~ Jefa de banquetes | Responsable de restauración colectiva | Gerente de comedor industrial | Gerente de A&B | Jefe de alimentos y bebidas ~ Jefa de alimentos y bebidas | Administrador de casino de alimentación ~ Administradora de casino de alimentación
  de: F&B Manager | Gastronomieleiter ~ Gastronomieleiterin | Bankettleiter ~ Bankettleiterin | Cateringleiter ~ Cateringleiterin | Betriebsleiter Gemeinschaftsverpflegung ~ Betriebsleiterin Gemeinschaftsverpflegung | Wirtschaftsdirektor Hotel ~ Wirtschaftsdirektorin Hotel | Kantinenleiter ~ Kantinenleiterin
  zh: 餐饮总监 | 餐饮经理 | 餐饮部经理 | 宴会经理 | 食堂经理 | 团餐项目经理 | 餐飲部經理
  essential: food-and-beverage-management, catering-operations, banqueting, food-costing, budget-management, people-management, haccp
  optional: menu-planning, supplier-management, staff-scheduling, guest-service, event-planning, inventory-management, wine-knowledge, food-safety
