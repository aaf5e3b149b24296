- id: butcher
  isco08: "7511"
  esco: http://data.europa.eu/esco/occupation/37c7880e-cfee-4c41-a41b-061682fefde3
  about: Cuts, prepares and sells meat and meat products.
  en: Butcher | Meat Cutter | Retail Butcher | Master Butcher | Sausage Maker | Butchery Assistant | Halal Butcher | Apprentice Butcher
  es: Carnicero ~ Carnicera | Charcutero ~ Charcutera | Oficial de carnicería | Tablajero ~ Tablajera | Ayudante de carnicería | Cortador de carne ~ Cortadora de carne
  de: Fleischer ~ Fleischerin | Metzger ~ Metzgerin | Fleischermeister ~ Fleischermeisterin | Fleischhauer ~ Fleischhauerin | Metzgergeselle ~ Metzgergesellin
  zh: 肉类分割师 | 肉品技工 | 鲜肉师傅 | 切肉工 | 超市肉类分割员 | 肉販
  essential: butchery, deboning, sausage-making, food-safety, knife-sharpening, haccp, cold-chain, customer-service, product-labelling
  optional: slaughtering, food-preserving, hand-packing, fifo, surface-disinfection, journeyman-certificate, manual-dexterity, physical-fitness
- id: slaughterer
  isco08: "7511"
  esco: http://data.europa.eu/esco/occupation/34ec79d0-85fb-445a-a5f2-df51b70c6375
  about: Slaughters animals and bones carcasses in a meat plant.
  en: Slaughterer | Abattoir Worker | Meat Boner | Slaughterman | Meat Processor | Poultry Processor | Meat Trimmer
  es: Matarife | Operario de matadero ~ Operaria de matadero | Deshuesador ~ Deshuesadora | Operario de despiece ~ Operaria de despiece | Operario cárnico ~ Operaria cárnica
  de: Schlachter ~ Schlachterin | Fleischzerleger ~ Fleischzerlegerin | Ausbeiner ~ Ausbeinerin | Schlachthofmitarbeiter ~ Schlachthofmitarbeiterin
  zh: 屠宰工 | 剔骨工 | 屠夫 | 屠宰分割工 | 家禽宰杀工
  essential: slaughtering, deboning, butchery, knife-sharpening, food-safety, assembly-line-work, haccp, ppe, cold-chain
  optional: product-sorting, hand-packing, surface-disinfection, visual-inspection, manual-handling, physical-fitness, manual-dexterity, reliability
- id: fishmonger
  isco08: "7511"
  esco: http://data.europa.eu/esco/occupation/6c39cf1c-7332-41c1-86c3-6ed3daf3c479
  about: Cleans, fillets and sells fish and seafood.
  en: Fishmonger | Fish Filleter | Fish Cutter | Seafood Processor | Fish Processor | Seafood Clerk
  es: Pescadero ~ Pescadera | Fileteador de pescado ~ Fileteadora de pescado | Oficial de pescadería | Manipulador de pescado ~ Manipuladora de pescado
  de: Fischfiletierer ~ Fischfiletiererin | Fischverarbeiter ~ Fischverarbeiterin | Fischhändler ~ Fischhändlerin
  zh: 水产加工工 | 杀鱼工 | 水产技工 | 海鲜处理员 | 魚販
  essential: fish-filleting, food-safety, knife-sharpening, cold-chain, catch-handling, product-sorting, haccp, customer-service
  optional: food-preserving, hand-packing, product-labelling, fifo, surface-disinfection, manual-dexterity, physical-fitness, reliability
- id: baker
  isco08: "7512"
  esco: http://data.europa.eu/esco/occupation/1aadb308-432a-4d01-b54b-b4f7f76dd419
  about: Makes bread, rolls and other baked goods.
  en: Baker | Bread Baker | Artisan Baker | Head Baker | Production Baker | In-Store Baker | Night Baker | Bakery Assistant * | Apprentice Baker
  es: Panadero ~ Panadera | Oficial de panadería | Maestro panadero ~ Maestra panadera | Hornero ~ Hornera | Ayudante de panadería | Amasador ~ Amasadora
  de: Bäcker ~ Bäckerin | Bäckermeister ~ Bäckermeisterin | Bäckergeselle ~ Bäckergesellin | Teigmacher ~ Teigmacherin | Backstubenhelfer ~ Backstubenhelferin
  zh: 面包师 | 烘焙师 | 面包师傅 | 烘焙学徒 | 烘焙技工 | 麵包師傅
  essential: bread-baking, dough-making, oven-operation, batch-mixing, food-safety, pastry-making, haccp, machine-operation, fifo
  optional: cake-decorating, hand-packing, product-labelling, journeyman-certificate, customer-service, physical-fitness, reliability, time-management
- id: confectioner
  isco08: "7512"
  esco: http://data.europa.eu/esco/occupation/e00c46c4-bd3c-4d88-8d30-fc6f951554bd
  about: Makes cakes, pastries, chocolates and sweets.
  en: Confectioner | Chocolatier | Cake Decorator | Cake Maker | Pastry Baker | Candy Maker | Patissier *
  es: Pastelero ~ Pastelera | Repostero ~ Repostera | Confitero ~ Confitera | Chocolatero ~ Chocolatera | Oficial de pastelería | Decorador de tartas ~ Decoradora de tartas
  de: Konditor ~ Konditorin | Konditormeister ~ Konditormeisterin | Zuckerbäcker ~ Zuckerbäckerin | Confiseur ~ Confiseurin | Tortendekorateur ~ Tortendekorateurin
  zh: 糕点师 | 蛋糕师 | 裱花师 | 巧克力师 | 糖果制作师 | 蛋糕師傅
  essential: pastry-making, cake-decorating, chocolate-work, dough-making, oven-operation, batch-mixing, food-safety, haccp, bread-baking
  optional: product-labelling, fifo, hand-packing, journeyman-certificate, customer-service, creativity, manual-dexterity, attention-to-detail
- id: cheesemaker
  isco08: "7513"
  esco: http://data.europa.eu/esco/occupation/43841fa5-f8ae-43ce-834d-5482ec23ef9e
  about: Turns milk into cheese, butter and other dairy products.
  en: Cheesemaker | Dairy Products Maker | Creamery Worker | Affineur | Ice Cream Maker | Butter Maker
  es: Quesero ~ Quesera | Maestro quesero ~ Maestra quesera | Elaborador de lácteos ~ Elaboradora de lácteos | Heladero artesano ~ Heladera artesana
  de: Käser ~ Käserin | Milchtechnologe ~ Milchtechnologin | Molkereifachmann ~ Molkereifachfrau | Speiseeishersteller ~ Speiseeisherstellerin
  zh: 乳制品制作工 | 奶酪师 | 乳品加工工 | 酸奶制作工 | 起司師傅
  essential: cheese-making, pasteurisation, food-safety, haccp, clean-in-place, batch-mixing, process-monitoring, sensory-grading, product-sampling
  optional: cold-chain, packaging-machines, production-records, food-processing, product-labelling, manual-handling, attention-to-detail, reliability
- id: food-preserver
  isco08: "7514"
  esco: http://data.europa.eu/esco/occupation/6a0b0c4f-b57a-4978-a637-2c0adff65996
  about: Preserves fruit and vegetables and presses juice and oil.
  en: Fruit and Vegetable Preserver | Jam Maker | Pickle Maker | Oil Mill Operator | Juice Maker
  es: Conservero ~ Conservera | Maestro de almazara ~ Maestra de almazara | Elaborador de mermeladas ~ Elaboradora de mermeladas
  de: Obst- und Gemüsekonservierer ~ Obst- und Gemüsekonserviererin | Fachkraft für Fruchtsafttechnik | Ölmüller ~ Ölmüllerin
  zh: 果蔬加工工 | 腌制工 | 榨油工 | 酱菜制作工
  essential: food-preserving, food-processing, pasteurisation, food-safety, product-sorting, batch-mixing, haccp, machine-operation
  optional: packaging-machines, product-labelling, sensory-grading, clean-in-place, produce-storage, production-records, attention-to-detail, reliability
- id: food-grader
  isco08: "7515"
  esco: http://data.europa.eu/esco/occupation/b4306d87-7992-47fc-914a-4485a4e7003c
  about: Tastes and grades food, drink and raw produce.
  en: Food Grader | Coffee Taster | Tea Taster | Q Grader | Wine Taster | Produce Grader | Coffee Roaster
  es: Catador ~ Catadora | Catador de café ~ Catadora de café | Clasificador de alimentos ~ Clasificadora de alimentos | Tostador de café ~ Tostadora de café
  de: Verkoster ~ Verkosterin | Teetester ~ Teetesterin | Kaffeeröster ~ Kaffeerösterin | Lebensmittelsensoriker ~ Lebensmittelsensorikerin
  zh: 食品品评员 | 评茶员 | 品酒师 | 咖啡品鉴师 | 咖啡烘焙师 | 烘豆師
  essential: sensory-grading, sensory-evaluation, product-sampling, product-sorting, visual-inspection, food-safety, quality-control, production-records
  optional: coffee-roasting, winemaking, haccp, food-technology, shelf-life-testing, produce-storage, attention-to-detail, report-writing
- id: tobacco-preparer
  isco08: "7516"
  esco: http://data.europa.eu/esco/occupation/5f84de7d-5008-45c4-a993-8066388e0756
  about: Cures, sorts and rolls tobacco leaf.
  en: Tobacco Preparer | Cigar Roller | Tobacco Leaf Sorter | Tobacco Blender | Cigar Maker
  es: Tabaquero ~ Tabaquera | Torcedor de puros ~ Torcedora de puros | Clasificador de tabaco ~ Clasificadora de tabaco
  de: Tabakaufbereiter ~ Tabakaufbereiterin | Zigarrenmacher ~ Zigarrenmacherin | Tabaksortierer ~ Tabaksortiererin
  zh: 烟叶加工工 | 烟叶分级工 | 雪茄卷制工 | 烟叶烘烤工
  essential: tobacco-processing, product-sorting, sensory-grading, visual-inspection, batch-mixing, produce-storage, hand-packing, process-monitoring
  optional: machine-operation, product-labelling, production-records, work-instructions, manual-handling, manual-dexterity, attention-to-detail
