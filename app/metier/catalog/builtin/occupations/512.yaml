- id: cook
  isco08: "5120"
  onet: "35-2014.00"
  kldb: "29302"
  esco: http://data.europa.eu/esco/occupation/90f75f67-495d-49fa-ab57-2f320e251d7e
  about: Prepares and cooks dishes to order in a restaurant kitchen.
  en: Cook | Line Cook | Restaurant Cook | Commis Chef | Grill Chef | Hotel Cook | Apprentice Chef | Cook I | Commis | BOH Cook | Saute Cook | Broiler Cook | Banquet Cook | Pit Master | Station Cook | Garde Manger Cook | Pasta Cook | Steakhouse Cook | Back Line Cook | Dinner Cook | Barbecue Cook | Roundsman
  es: Cocinero ~ Cocinera | Cocinero de restaurante ~ Cocinera de restaurante | Cocinero de línea ~ Cocinera de línea | Parrillero ~ Parrillera | Cocinero de hotel ~ Cocinera de hotel | Maestro de cocina ~ Maestra de cocina | Cocinero de producción ~ Cocinera de producción
  de: Koch ~ Köchin | Jungkoch ~ Jungköchin | Commis de Cuisine | Alleinkoch ~ Alleinköchin | Koch EFZ ~ Köchin EFZ | Restaurantkoch ~ Restaurantköchin
  zh: 厨师 | 炊事员 | 西餐厨师 | 餐厅厨师 | 烧烤师傅 | 后厨厨师 | 廚師
  essential: cooking, food-preparation, mise-en-place, knife-skills, food-safety, grilling, plating, a-la-carte-cooking
  optional: haccp, deep-frying, sauces-and-stocks, portion-control, allergen-awareness, kitchen-cleaning, menu-planning, regional-cuisine, vegetarian-cuisine, hygiene-rules, teamwork, stress-tolerance, kitchen-deliveries, food-waste-reduction
- id: canteen-cook
  isco08: "5120"
  onet: "35-2012.00"
  kldb: "29302"
  esco: http://data.europa.eu/esco/occupation/11e6d39e-1295-40e7-8eea-3eb042bc7e34
  about: Cooks meals in quantity for a school, hospital, care home or staff canteen.
  en: Canteen Cook | School Cook | Institutional Cook | Catering Cook | Hospital Cook | Care Home Cook | Cafeteria Cook | Dietary Cook | Camp Cook | Ship's Cook | Nursing Home Cook | Correctional Cook | Child Nutrition Cook | Daycare Cook | Dining Hall Cook | Galley Cook | Food Service Cook | Dietary Services Cook | Assisted Living Cook | Jail Cook | Head Start Cook | Senior Center Cook | Mess Cook | School Lunch Cook
  es: Cocinero de colectividades ~ Cocinera de colectividades | Cocinero de comedor escolar ~ Cocinera de comedor escolar | Cocinero de residencia ~ Cocinera de residencia | Cocinero industrial ~ Cocinera industrial | Cocinero de hospital ~ Cocinera de hospital | Cocinero de catering ~ Cocinera de catering
  de: Kantinenkoch ~ Kantinenköchin | Koch Gemeinschaftsverpflegung ~ Köchin Gemeinschaftsverpflegung | Diätkoch ~ Diätköchin | Großküchenkoch ~ Großküchenköchin | Koch Betriebsgastronomie ~ Köchin Betriebsgastronomie | Schiffskoch ~ Schiffsköchin
  zh: 食堂厨师 | 大锅菜厨师 | 团餐厨师 | 幼儿园厨师 | 员工餐厨师 | 團膳廚師
  essential: bulk-cooking, cooking, special-diets, haccp, menu-planning, portion-control, allergen-awareness
  optional: food-safety, food-storage, stock-ordering, nutrition, kitchen-equipment, kitchen-cleaning, food-costing, cook-chill, meal-distribution, temperature-logging, reliability, working-to-recipes, kitchen-deliveries, food-waste-reduction
- id: chinese-cuisine-cook
  isco08: "5120"
  onet: "35-2014.00"
  kldb: "29302"
  esco: http://data.europa.eu/esco/occupation/90f75f67-495d-49fa-ab57-2f320e251d7e
  about: Cooks Chinese dishes at the wok, steamer or dim sum station.
  en: Chinese Cuisine Cook | Wok Chef | Chinese Chef | Dim Sum Chef | Wok Cook | Cantonese Chef | Sichuan Chef | Noodle Chef | Asian Cuisine Cook | Chinese Barbecue Chef
  es: Cocinero de comida china ~ Cocinera de comida china | Cocinero de wok ~ Cocinera de wok | Cocinero de cocina asiática ~ Cocinera de cocina asiática | Chef de cocina china | Cocinero de dim sum ~ Cocinera de dim sum | Cocinero oriental ~ Cocinera oriental
  de: Koch chinesische Küche ~ Köchin chinesische Küche | Wok-Koch ~ Wok-Köchin | Asia-Koch ~ Asia-Köchin | Spezialitätenkoch China ~ Spezialitätenköchin China | Dim-Sum-Koch ~ Dim-Sum-Köchin | Koch asiatische Küche ~ Köchin asiatische Küche
  zh: 中餐厨师 | 炒锅 | 炒菜师傅 | 中式烹调师 | 川菜厨师 | 粤菜厨师 | 面点师 | 凉菜师傅 | 中餐廚師
  essential: chinese-cuisine, cooking, knife-skills, food-preparation, sauces-and-stocks, food-safety, deep-frying
  optional: dough-making, plating, cold-kitchen, mise-en-place, portion-control, recipe-development, kitchen-cleaning, stress-tolerance
- id: sushi-chef
  isco08: "5120"
  onet: "35-2014.00"
  kldb: "29382"
  esco: http://data.europa.eu/esco/occupation/b9de6d8b-1cf6-4722-bf8c-d73aad03bf87
  about: Prepares sushi, sashimi and other Japanese dishes.
  en: Sushi Chef | Sushi Cook | Sushi Maker | Itamae | Japanese Cuisine Chef | Sushi Roller | Sashimi Chef | Teppanyaki Chef | Ramen Chef | Hibachi Chef
  es: Cocinero de sushi ~ Cocinera de sushi | Sushiman | Sushero ~ Sushera | Itamae | Chef de sushi | Cocinero de cocina japonesa ~ Cocinera de cocina japonesa
  de: Sushikoch ~ Sushiköchin | Sushi-Meister ~ Sushi-Meisterin | Sushi Chef | Koch japanische Küche ~ Köchin japanische Küche | Sushi-Zubereiter ~ Sushi-Zubereiterin | Teppanyaki-Koch ~ Teppanyaki-Köchin
  zh: 寿司师傅 | 日料厨师 | 刺身师傅 | 铁板烧厨师 | 日本料理师傅 | 壽司師傅
  essential: sushi-making, fish-preparation, knife-skills, food-safety, plating, mise-en-place, food-storage
  optional: fish-filleting, cooking, haccp, allergen-awareness, portion-control, knife-sharpening, kitchen-cleaning, manual-dexterity
- id: pizza-cook
  isco08: "5120"
  onet: "35-2014.00"
  kldb: "29222"
  esco: http://data.europa.eu/esco/occupation/a02a1117-212f-4a49-b21a-d3b971e00e48
  about: Makes dough and tops and bakes pizzas.
  en: Pizza Chef | Pizza Maker | Pizzaiolo | Pizza Cook | Pizza Baker | Pizzeria Cook | Wood-Fired Pizza Chef | Neapolitan Pizza Chef | Pizza Line Cook | Pizza Oven Operator
  es: Pizzero ~ Pizzera | Maestro pizzero ~ Maestra pizzera | Pizzaiolo | Cocinero de pizzería ~ Cocinera de pizzería | Ayudante de pizzero | Hornero de pizzas ~ Hornera de pizzas
  de: Pizzabäcker ~ Pizzabäckerin | Pizzaiolo | Pizzakoch ~ Pizzaköchin | Pizzabäcker Holzofen ~ Pizzabäckerin Holzofen | Pizzabeleger ~ Pizzabelegerin | Koch Pizzeria ~ Köchin Pizzeria
  zh: 披萨师 | 披萨厨师 | 比萨师傅 | 披萨制作员 | 比萨厨师 | 披薩師傅
  essential: pizza-making, dough-making, oven-operation, food-preparation, food-safety, mise-en-place, portion-control
  optional: cooking, food-storage, allergen-awareness, kitchen-cleaning, haccp, stock-ordering, teamwork, stress-tolerance, kitchen-deliveries
- id: short-order-cook
  isco08: "5120"
  onet: "35-2015.00"
  kldb: "29302"
  esco: http://data.europa.eu/esco/occupation/bbaa1444-2c0a-4f76-8375-d72e3ea968fd
  about: Cooks breakfasts, grills and other quick dishes to order in a diner or snack bar.
  en: Short Order Cook | Grill Cook | Breakfast Cook | Breakfast Chef | Diner Cook | Griddle Cook | Snack Bar Cook | Deli Cook | Grill Operator | Concession Cook | Egg Cook | Snack Shop Cook | Lunch Counter Cook | Flat Top Cook | Omelet Cook | Bar and Grill Cook | Truck Stop Cook
  es: Planchista | Cocinero de desayunos ~ Cocinera de desayunos | Cocinero de cafetería ~ Cocinera de cafetería | Taquero ~ Taquera | Cocinero de minutas ~ Cocinera de minutas
  de: Frühstückskoch ~ Frühstücksköchin | Imbisskoch ~ Imbissköchin | Bistrokoch ~ Bistroköchin | Grillkoch ~ Grillköchin | Dönerverkäufer ~ Dönerverkäuferin
  zh: 快餐厨师 | 早餐厨师 | 小吃师傅 | 简餐厨师 | 扒炉厨师
  essential: grilling, cooking, deep-frying, sandwich-preparation, breakfast-service, food-safety, food-preparation
  optional: portion-control, order-taking, kitchen-cleaning, temperature-logging, stock-rotation, food-handler-certificate, multitasking, stress-tolerance, working-to-recipes
- id: prep-cook
  isco08: "5120"
  onet: "35-2021.00"
  kldb: "29302"
  about: Washes, cuts and portions ingredients and makes simple dishes for the cooks on the line.
  en: Prep Cook | Food Prep Worker | Preparation Cook | Assistant Cook | Pantry Cook | Salad Maker | Food Preparer | Prep Chef | Food Preparation Worker | Salad Bar Attendant | Vegetable Prep Worker | Cold Food Preparer | Commissary Prep Worker | Food Prep Aide | Salad Prep | Kitchen Prep | Deli Prep Worker | Fruit Cutter | Meal Prep Worker | Catering Prep Worker
  es: Preparador de alimentos ~ Preparadora de alimentos | Cocinero de preparación ~ Cocinera de preparación | Ensaladero ~ Ensaladera | Ayudante de cuarto frío | Segundo cocinero ~ Segunda cocinera
  de: Beikoch ~ Beiköchin | Hilfskoch ~ Hilfsköchin | Kaltmamsell | Mitarbeiter kalte Küche ~ Mitarbeiterin kalte Küche | Vorbereitungskoch ~ Vorbereitungsköchin
  zh: 切配 | 切配师傅 | 配菜员 | 砧板厨师 | 打荷
  essential: food-preparation, mise-en-place, knife-skills, salad-preparation, cold-kitchen, portion-control, food-safety
  optional: cooking, food-storage, kitchen-equipment, kitchen-cleaning, allergen-awareness, haccp, teamwork, tidiness, working-to-recipes, kitchen-deliveries, personal-hygiene
