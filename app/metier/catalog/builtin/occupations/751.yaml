- id: butcher
  isco08: "7511"
  onet: "51-3021.00"
  kldb: "29232"
  esco: http://data.europa.eu/esco/occupation/37c7880e-cfee-4c41-a41b-061682fefde3
  about: Cuts, prepares and sells meat and meat products.
  en: Butcher | Meat Cutter | Retail Butcher | Master Butcher | Sausage Maker | Butchery Assistant | Halal Butcher | Apprentice Butcher | Meat Specialist | Journeyman Meat Cutter | Meat Market Cutter | Meat Counter Associate | Kosher Butcher
  es: Carnicero ~ Carnicera | Charcutero ~ Charcutera | Oficial de carnicería | Tablajero ~ Tablajera | Ayudante de carnicería | Cortador de carne ~ Cortadora de carne | Cortador de jamón ~ Cortadora de jamón
  de: Fleischer ~ Fleischerin | Metzger ~ Metzgerin | Fleischermeister ~ Fleischermeisterin | Fleischhauer ~ Fleischhauerin | Metzgergeselle ~ Metzgergesellin | Fleischfachmann ~ Fleischfachfrau | Fleischverarbeiter ~ Fleischverarbeiterin
  zh: 肉类分割师 | 肉品技工 | 鲜肉师傅 | 切肉工 | 超市肉类分割员 | 肉販
  essential: butchery, deboning, sausage-making, meat-portioning, food-safety, knife-sharpening, haccp, cold-chain, customer-service, product-labelling
  optional: slaughtering, hand-packing, fifo, surface-disinfection, journeyman-certificate, manual-dexterity, physical-fitness, meat-curing, carcass-splitting
- id: slaughterer
  isco08: "7511"
  onet: "51-3023.00"
  kldb: "29232"
  esco: http://data.europa.eu/esco/occupation/34ec79d0-85fb-445a-a5f2-df51b70c6375
  about: Slaughters animals and bones carcasses in a meat plant.
  en: Slaughterer | Abattoir Worker | Slaughterman | Kill Floor Worker | Halal Slaughterer | Meat Packer | Slaughterhouse Worker | Poultry Slaughterer | Harvest Floor Worker | Skinner | Eviscerator | Shochet | Carcass Splitter | Hog Sticker | Livestock Stunner | Hide Puller | Beef Slaughterer | Offal Separator | Meat Packing Worker
  es: Matarife | Operario de matadero ~ Operaria de matadero | Faenador ~ Faenadora | Matancero ~ Matancera | Operario de rastro ~ Operaria de rastro
  de: Schlachter ~ Schlachterin | Schlachthofmitarbeiter ~ Schlachthofmitarbeiterin | Schlächter ~ Schlächterin | Kopfschlachter ~ Kopfschlachterin | Geflügelschlachter ~ Geflügelschlachterin
  zh: 屠宰工 | 屠夫 | 家禽宰杀工 | 生猪屠宰工 | 牛羊屠宰工
  essential: slaughtering, deboning, butchery, knife-sharpening, food-safety, assembly-line-work, haccp, ppe, cold-chain
  optional: product-sorting, hand-packing, surface-disinfection, visual-inspection, manual-handling, physical-fitness, manual-dexterity, reliability, animal-welfare-rules, meat-portioning, carcass-splitting
- id: fishmonger
  isco08: "7511"
  onet: "51-3022.00"
  kldb: "29242"
  esco: http://data.europa.eu/esco/occupation/6c39cf1c-7332-41c1-86c3-6ed3daf3c479
  about: Cleans, fillets and sells fish and seafood.
  en: Fishmonger | Fish Filleter | Fish Cutter | Seafood Processor | Fish Processor | Seafood Clerk | Oyster Shucker | Fish Smoker | Salmon Filleter | Fish Trimmer | Clam Shucker | Fish Header
  es: Pescadero ~ Pescadera | Fileteador de pescado ~ Fileteadora de pescado | Oficial de pescadería | Manipulador de pescado ~ Manipuladora de pescado | Operario de planta pesquera ~ Operaria de planta pesquera
  de: Fischfiletierer ~ Fischfiletiererin | Fischverarbeiter ~ Fischverarbeiterin | Fischhändler ~ Fischhändlerin | Fischräucherer ~ Fischräucherin | Fischwerker ~ Fischwerkerin
  zh: 水产加工工 | 杀鱼工 | 水产技工 | 海鲜处理员 | 魚販
  essential: fish-filleting, food-safety, knife-sharpening, cold-chain, catch-handling, product-sorting, haccp, customer-service
  optional: food-preserving, hand-packing, product-labelling, fifo, surface-disinfection, manual-dexterity, physical-fitness, reliability, meat-curing
- id: meat-processing-worker
  isco08: "7511"
  onet: "51-3022.00"
  kldb: "29232"
  esco: http://data.europa.eu/esco/occupation/05f6eaeb-b285-46bd-a44a-225bd429e329
  about: Bones, trims and portions meat and poultry on a processing line.
  en: Meat Processor | Meat Boner | Meat Trimmer | Poultry Processor | Deboner | Meat Production Operative | Poultry Cutter | Knife Hand | Chicken Cutter | Wing Cutter | Ham Boner | Breast Trimmer | Beef Trimmer | Loin Puller | Chuck Boner | Turkey Deboner | Poultry Trimmer | Fat Trimmer | Crab Picker | Shrimp Peeler
  es: Operario cárnico ~ Operaria cárnica | Deshuesador ~ Deshuesadora | Operario de despiece ~ Operaria de despiece | Despiecero ~ Despiecera | Despostador ~ Despostadora | Operario de planta avícola ~ Operaria de planta avícola
  de: Fleischzerleger ~ Fleischzerlegerin | Ausbeiner ~ Ausbeinerin | Zerleger ~ Zerlegerin | Produktionsmitarbeiter Fleischverarbeitung ~ Produktionsmitarbeiterin Fleischverarbeitung | Geflügelzerleger ~ Geflügelzerlegerin
  zh: 肉类加工工 | 剔骨工 | 屠宰分割工 | 禽肉分割工 | 肉制品加工工
  essential: deboning, meat-portioning, knife-skills, knife-sharpening, food-safety, assembly-line-work, haccp, cold-chain
  optional: sausage-making, meat-curing, hand-packing, machine-cleaning, batch-traceability, physical-fitness, ppe, carcass-splitting, personal-hygiene
- id: baker
  isco08: "7512"
  onet: "51-3011.00"
  kldb: "29222"
  esco: http://data.europa.eu/esco/occupation/1aadb308-432a-4d01-b54b-b4f7f76dd419
  about: Makes bread, rolls and other baked goods.
  en: Baker | Bread Baker | Artisan Baker | Head Baker | Production Baker | In-Store Baker | Night Baker | Bakery Assistant * | Apprentice Baker | Bagel Maker | Donut Maker | Scratch Baker | Bench Baker | Pie Maker | Cookie Baker | Retail Baker | Doughnut Fryer
  es: Panadero ~ Panadera | Oficial de panadería | Maestro panadero ~ Maestra panadera | Hornero ~ Hornera | Ayudante de panadería | Amasador ~ Amasadora | Panificador ~ Panificadora
  de: Bäcker ~ Bäckerin | Bäckermeister ~ Bäckermeisterin | Bäckergeselle ~ Bäckergesellin | Teigmacher ~ Teigmacherin | Backstubenhelfer ~ Backstubenhelferin | Bäcker-Konditor ~ Bäcker-Konditorin | Ofenführer ~ Ofenführerin | Helfer Bäckerei ~ Helferin Bäckerei
  zh: 面包师 | 烘焙师 | 面包师傅 | 烘焙学徒 | 烘焙技工 | 麵包師傅
  essential: bread-baking, dough-making, oven-operation, dough-shaping, food-safety, pastry-making, haccp
  optional: fifo, cake-decorating, hand-packing, product-labelling, journeyman-certificate, customer-service, physical-fitness, reliability, time-management, sourdough, dough-laminating, weighing-and-dosing, working-to-recipes
- id: confectioner
  isco08: "7512"
  onet: "51-3011.00"
  kldb: "29222"
  esco: http://data.europa.eu/esco/occupation/e00c46c4-bd3c-4d88-8d30-fc6f951554bd
  about: Makes cakes, pastries, chocolates and sweets.
  en: Confectioner | Chocolatier | Cake Decorator | Cake Maker | Pastry Baker | Candy Maker | Patissier * | Sugar Artist | Cake Froster | Cupcake Decorator | Fudge Maker
  es: Pastelero ~ Pastelera | Repostero ~ Repostera | Confitero ~ Confitera | Chocolatero ~ Chocolatera | Oficial de pastelería | Decorador de tartas ~ Decoradora de tartas
  de: Konditor ~ Konditorin | Konditormeister ~ Konditormeisterin | Zuckerbäcker ~ Zuckerbäckerin | Confiseur ~ Confiseurin | Tortendekorateur ~ Tortendekorateurin | Konditor-Confiseur ~ Konditor-Confiseurin
  zh: 糕点师 | 蛋糕师 | 裱花师 | 巧克力师 | 糖果制作师 | 蛋糕師傅
  essential: pastry-making, cake-decorating, chocolate-work, dough-making, oven-operation, batch-mixing, food-safety, haccp, bread-baking
  optional: product-labelling, fifo, hand-packing, journeyman-certificate, customer-service, creativity, manual-dexterity, attention-to-detail, dough-laminating, ice-cream-making, working-to-recipes
- id: cheesemaker
  isco08: "7513"
  onet: "51-3092.00"
  kldb: "29252"
  esco: http://data.europa.eu/esco/occupation/43841fa5-f8ae-43ce-834d-5482ec23ef9e
  about: Turns milk into cheese, butter and other dairy products.
  en: Cheesemaker | Dairy Products Maker | Creamery Worker | Affineur | Butter Maker | Cheese Production Worker | Yogurt Maker | Artisan Cheesemaker | Curd Maker | Cheese Cook
  es: Quesero ~ Quesera | Maestro quesero ~ Maestra quesera | Elaborador de lácteos ~ Elaboradora de lácteos | Operario de quesería ~ Operaria de quesería | Afinador de quesos ~ Afinadora de quesos
  de: Käser ~ Käserin | Senner ~ Sennerin | Käsermeister ~ Käsermeisterin | Käsereimitarbeiter ~ Käsereimitarbeiterin | Affineur ~ Affineurin
  zh: 乳制品制作工 | 奶酪师 | 起司師傅 | 干酪制作工 | 黄油制作工
  essential: cheese-making, pasteurisation, food-safety, haccp, clean-in-place, batch-mixing, process-monitoring, sensory-grading, product-sampling
  optional: cold-chain, packaging-machines, production-records, food-processing, product-labelling, manual-handling, attention-to-detail, reliability
- id: ice-cream-maker
  isco08: "7513"
  onet: "51-3092.00"
  kldb: "29252"
  esco: http://data.europa.eu/esco/occupation/43841fa5-f8ae-43ce-834d-5482ec23ef9e
  about: Mixes, churns and freezes ice cream and sorbet.
  en: Ice Cream Maker | Gelato Maker | Gelato Chef | Gelatiere | Ice Cream Production Operator | Frozen Dessert Maker | Sorbet Maker | Batch Freezer Operator
  es: Heladero artesano ~ Heladera artesana | Maestro heladero ~ Maestra heladera | Elaborador de helados ~ Elaboradora de helados | Oficial de obrador de heladería | Operario de fábrica de helados ~ Operaria de fábrica de helados
  de: Speiseeishersteller ~ Speiseeisherstellerin | Eiskonditor ~ Eiskonditorin | Eismacher ~ Eismacherin | Fachkraft für Speiseeis | Gelatiere
  zh: 冰淇淋制作师 | 冷冻饮品制作工 | 意式冰淇淋师 | 雪糕生产工 | 冰淇淋師傅
  essential: ice-cream-making, pasteurisation, weighing-and-dosing, recipe-development, food-safety, batch-mixing, cold-chain, allergen-awareness
  optional: haccp, dessert-preparation, machine-cleaning, chocolate-work, stock-rotation, counter-service, creativity
- id: food-preserver
  isco08: "7514"
  onet: "51-3092.00"
  kldb: "29282"
  esco: http://data.europa.eu/esco/occupation/6a0b0c4f-b57a-4978-a637-2c0adff65996
  about: Preserves fruit and vegetables and presses juice and oil.
  en: Fruit and Vegetable Preserver | Jam Maker | Pickle Maker | Oil Mill Operator | Juice Maker | Olive Oil Miller | Sauce Maker | Preserves Maker
  es: Conservero ~ Conservera | Maestro de almazara ~ Maestra de almazara | Elaborador de mermeladas ~ Elaboradora de mermeladas | Operario de conservas ~ Operaria de conservas | Elaborador de encurtidos ~ Elaboradora de encurtidos
  de: Obst- und Gemüsekonservierer ~ Obst- und Gemüsekonserviererin | Fachkraft für Fruchtsafttechnik | Ölmüller ~ Ölmüllerin | Konservenhersteller ~ Konservenherstellerin | Marmeladenkocher ~ Marmeladenkocherin
  zh: 果蔬加工工 | 腌制工 | 榨油工 | 酱菜制作工 | 罐头食品加工工
  essential: food-preserving, food-processing, pasteurisation, food-safety, product-sorting, batch-mixing, haccp, machine-operation
  optional: packaging-machines, product-labelling, sensory-grading, clean-in-place, produce-storage, production-records, attention-to-detail, reliability
- id: food-grader
  isco08: "7515"
  onet: "45-2041.00"
  kldb: "29152"
  esco: http://data.europa.eu/esco/occupation/b4306d87-7992-47fc-914a-4485a4e7003c
  about: Tastes and grades food, drink and raw produce.
  en: Food Grader | Coffee Taster | Tea Taster | Q Grader | Wine Taster | Produce Grader | Egg Grader | Meat Grader | Grain Grader | Poultry Grader
  es: Catador ~ Catadora | Catador de café ~ Catadora de café | Clasificador de alimentos ~ Clasificadora de alimentos | Catador de aceite ~ Catadora de aceite | Clasificador de frutas ~ Clasificadora de frutas
  de: Verkoster ~ Verkosterin | Teetester ~ Teetesterin | Lebensmittelsensoriker ~ Lebensmittelsensorikerin | Kaffeeverkoster ~ Kaffeeverkosterin | Weinverkoster ~ Weinverkosterin
  zh: 食品品评员 | 评茶员 | 品酒师 | 咖啡品鉴师 | 农产品分级员
  essential: sensory-grading, sensory-evaluation, product-sampling, product-sorting, visual-inspection, food-safety, quality-control, production-records
  optional: coffee-roasting, winemaking, haccp, food-technology, shelf-life-testing, produce-storage, attention-to-detail, report-writing
- id: coffee-roaster
  isco08: "7515"
  onet: "51-3091.00"
  kldb: "29282"
  esco: http://data.europa.eu/esco/occupation/a2a126ac-d90d-4e9f-97d1-9b8dff2ff946
  about: Roasts and blends coffee, cocoa or nuts to a set profile.
  en: Coffee Roaster | Production Roaster | Head Roaster | Roastmaster | Roastery Assistant | Roaster Operator | Cocoa Roaster | Nut Roaster | Bean Roaster | Peanut Roaster | Malt Kiln Operator | Food Dehydrator Operator | Smokehouse Operator
  es: Tostador de café ~ Tostadora de café | Maestro tostador ~ Maestra tostadora | Operario de tostadero ~ Operaria de tostadero | Tostador de cacao ~ Tostadora de cacao | Tostador de frutos secos ~ Tostadora de frutos secos
  de: Kaffeeröster ~ Kaffeerösterin | Röstmeister ~ Röstmeisterin | Mitarbeiter Kaffeerösterei ~ Mitarbeiterin Kaffeerösterei | Anlagenführer Rösterei ~ Anlagenführerin Rösterei | Kakaoröster ~ Kakaorösterin
  zh: 咖啡烘焙师 | 烘豆師 | 咖啡豆烘焙工 | 坚果炒制工 | 可可烘焙工
  essential: coffee-roasting, sensory-grading, process-monitoring, weighing-and-dosing, food-safety, machine-operation, production-records, coffee-preparation
  optional: packaging-machines, batch-traceability, machine-cleaning, haccp, inventory-management, manual-handling, attention-to-detail
- id: tobacco-preparer
  isco08: "7516"
  onet: "51-3091.00"
  kldb: "29272"
  esco: http://data.europa.eu/esco/occupation/5f84de7d-5008-45c4-a993-8066388e0756
  about: Cures, sorts and rolls tobacco leaf.
  en: Tobacco Preparer | Cigar Roller | Tobacco Leaf Sorter | Tobacco Blender | Cigar Maker | Tobacco Curer | Tobacco Stripper | Cigarette Machine Operator
  es: Tabaquero ~ Tabaquera | Torcedor de puros ~ Torcedora de puros | Clasificador de tabaco ~ Clasificadora de tabaco | Despalillador ~ Despalilladora | Cigarrero ~ Cigarrera
  de: Tabakaufbereiter ~ Tabakaufbereiterin | Zigarrenmacher ~ Zigarrenmacherin | Tabaksortierer ~ Tabaksortiererin | Zigarrenroller ~ Zigarrenrollerin | Tabakmischer ~ Tabakmischerin
  zh: 烟叶加工工 | 烟叶分级工 | 雪茄卷制工 | 烟叶烘烤工 | 卷烟操作工
  essential: tobacco-processing, product-sorting, sensory-grading, visual-inspection, batch-mixing, produce-storage, hand-packing, process-monitoring
  optional: machine-operation, product-labelling, production-records, work-instructions, manual-handling, manual-dexterity, attention-to-detail
