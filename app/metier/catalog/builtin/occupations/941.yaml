- id: fast-food-crew-member
  isco08: "9411"
  onet: "35-2011.00"
  kldb: "63312"
  esco: http://data.europa.eu/esco/occupation/96a0d8d3-d4a6-473d-80d6-b5dbadde940a
  about: Prepares and hands out standard menu items in a quick-service restaurant.
  en: Fast Food Crew Member | Crew Member | Fast Food Worker | Restaurant Team Member | Sandwich Artist | Fry Cook | Fast Food Cook | Drive-Thru Crew | Restaurant Crew | Sandwich Maker | Crew Trainer | QSR Team Member | Fast Food Grill Cook | Burger Cook | Quick Service Cook
  es: Empleado de comida rápida ~ Empleada de comida rápida | Personal de equipo de restaurante | Crew | Dependiente de comida rápida ~ Dependienta de comida rápida | Preparador de comida rápida ~ Preparadora de comida rápida | Auxiliar de restaurante | Empleado de hamburguesería ~ Empleada de hamburguesería
  de: Mitarbeiter Systemgastronomie ~ Mitarbeiterin Systemgastronomie | Fachmann für Systemgastronomie ~ Fachfrau für Systemgastronomie | Crewmitarbeiter ~ Crewmitarbeiterin | Restaurantmitarbeiter ~ Restaurantmitarbeiterin | Mitarbeiter Schnellrestaurant ~ Mitarbeiterin Schnellrestaurant | Imbissmitarbeiter ~ Imbissmitarbeiterin | Mitarbeiter im Rotationssystem ~ Mitarbeiterin im Rotationssystem
  zh: 快餐店员工 | 快餐店服务员 | 餐厅小时工 | 汉堡制作员 | 快餐制作员 | 速食店店員
  essential: food-preparation, counter-service, order-taking, deep-frying, grilling, food-safety, pos-systems
  optional: cash-handling, kitchen-cleaning, portion-control, stock-rotation, allergen-awareness, customer-service, drive-through, brand-standards, sandwich-preparation, teamwork, stress-tolerance, shift-work
- id: kitchen-assistant
  isco08: "9412"
  onet: "35-2021.00"
  kldb: "29301"
  esco: http://data.europa.eu/esco/occupation/e1cf6897-158d-4b48-a39e-2a3a8cac216c
  about: Washes and cuts ingredients, helps the cooks and keeps the kitchen clean.
  en: Kitchen Assistant | Kitchen Helper | Kitchen Hand | Catering Assistant | Kitchen Staff | Cook's Helper | Kitchen Team Member | Back of House Team Member | Kitchen Aide | Catering Operative | Kitchen Prep Assistant
  es: Ayudante de cocina | Auxiliar de cocina | Pinche de cocina | Ayudante de cocinero | Asistente de cocina | Manipulador de alimentos ~ Manipuladora de alimentos * | Ayudante general de cocina
  de: Küchenhilfe | Küchenhelfer ~ Küchenhelferin | Küchenmitarbeiter ~ Küchenmitarbeiterin | Küchenkraft | Küchengehilfe ~ Küchengehilfin | Fachkraft Küche | Küchenangestellter ~ Küchenangestellte | Küchenaushilfe
  zh: 帮厨 | 厨工 | 后厨杂工 | 厨房帮工 | 廚房助手 | 內場人員
  essential: food-preparation, kitchen-cleaning, dishwashing, food-safety, knife-skills, food-storage, mise-en-place
  optional: kitchen-equipment, cold-kitchen, goods-receiving, waste-sorting, food-handler-certificate, salad-preparation, meal-distribution, hygiene-rules, teamwork, reliability, physical-fitness, tidiness
- id: dishwasher
  isco08: "9412"
  onet: "35-9021.00"
  kldb: "29301"
  esco: http://data.europa.eu/esco/occupation/f756fdab-7726-4c48-bfcc-94ff8810fc08
  about: Washes dishes, pots and kitchen equipment.
  en: Dishwasher | Kitchen Porter | Kitchen Steward | Pot Washer | Dish Machine Operator | Kitchen Utility Worker | Pot Wash | Stewarding Attendant | Dishroom Attendant | Plongeur | KP | Dishie | Dish Washer | Dish Room Worker | Pot Scrubber | Warewasher
  es: Friegaplatos | Lavaplatos | Lavaloza | Bachero ~ Bachera | Office de cocina | Steward de cocina | Copero ~ Copera
  de: Spüler ~ Spülerin | Spülkraft | Abwäscher ~ Abwäscherin | Tellerwäscher ~ Tellerwäscherin | Mitarbeiter Spülküche ~ Mitarbeiterin Spülküche | Casserolier | Officemitarbeiter Gastronomie ~ Officemitarbeiterin Gastronomie
  zh: 洗碗工 | 洗碗阿姨 | 餐具清洗员 | 洗消员 | 管事员 | 洗碗人員
  essential: dishwashing, kitchen-cleaning, cleaning-chemicals, food-safety, waste-sorting, kitchen-equipment
  optional: floor-care, surface-disinfection, food-preparation, goods-receiving, manual-handling, teamwork, reliability, physical-fitness, stress-tolerance
