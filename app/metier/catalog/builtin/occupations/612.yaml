- id: livestock-farmer
  isco08: "6121"
  onet: "11-9013.00"
  kldb: "11212"
  esco: http://data.europa.eu/esco/occupation/b4ff30f8-073b-4dd8-9128-ecf9d0ff87ba
  about: Breeds and raises cattle, pigs, sheep or horses.
  en: Livestock Farmer | Dairy Farmer | Rancher | Herdsperson | Cattle Farmer | Pig Farmer | Stockperson | Herd Manager | Dairy Herdsman | Beef Farmer | Hog Farmer | Cow-Calf Producer | Dairyman | Feedlot Owner | Swine Producer
  es: Ganadero ~ Ganadera | Criador de ganado ~ Criadora de ganado | Porcicultor ~ Porcicultora | Productor lechero ~ Productora lechera | Tambero ~ Tambera | Criador de cerdos ~ Criadora de cerdos
  de: Tierwirt ~ Tierwirtin | Viehzüchter ~ Viehzüchterin | Milchbauer ~ Milchbäuerin | Tierwirt Rinderhaltung ~ Tierwirtin Rinderhaltung | Tierwirt Schweinehaltung ~ Tierwirtin Schweinehaltung
  zh: 畜牧养殖户 | 养殖员 | 养猪户 | 养牛户 | 家畜繁殖员 | 酪農
  essential: animal-husbandry, livestock-feeding, livestock-breeding, livestock-health, milking, animal-birthing, grazing-management, farm-biosecurity, mucking-out
  optional: tractor-driving, farm-management, fencing-work, farm-machinery, horse-care, organic-farming, physical-fitness, reliability, forage-making, herd-management, calf-rearing, livestock-insemination, hoof-care, animal-welfare-rules, animal-records
- id: shepherd
  isco08: "6121"
  onet: "45-2093.00"
  kldb: "11212"
  esco: http://data.europa.eu/esco/occupation/2a1190f0-14d5-4ce4-ade0-ef726a1887a0
  about: Herds, feeds and breeds sheep or goats.
  en: Shepherd | Sheep Farmer | Sheep Herder | Goat Farmer | Goatherd | Sheep Shearer | Lambing Assistant | Sheep Breeder
  es: Pastor de ovejas ~ Pastora de ovejas | Ovejero ~ Ovejera | Cabrero ~ Cabrera | Esquilador ~ Esquiladora | Ganadero de ovino ~ Ganadera de ovino
  de: Schäfer ~ Schäferin | Tierwirt Schäferei ~ Tierwirtin Schäferei | Schafhirte ~ Schafhirtin | Schafscherer ~ Schafschererin | Ziegenhalter ~ Ziegenhalterin
  zh: 牧羊人 | 养羊户 | 羊倌 | 剪羊毛工 | 肉羊饲养员
  essential: animal-husbandry, grazing-management, herd-management, animal-birthing, sheep-shearing, livestock-health, livestock-feeding, hoof-care
  optional: livestock-breeding, fencing-work, forage-making, animal-welfare-rules, animal-handling, milking, physical-fitness, independent-working, animal-illness-signs, animal-records
- id: horse-breeder
  isco08: "6121"
  onet: "45-2021.00"
  kldb: "11302"
  esco: http://data.europa.eu/esco/occupation/15151ba4-fbf2-4fd9-8dde-2abbc6ec362c
  about: Breeds, raises and keeps horses at a stud or yard.
  en: Horse Breeder | Stud Manager | Equine Yard Manager | Stud Groom | Broodmare Manager | Stable Manager | Horse Farm Manager | Stallion Handler | Equine Breeder | Thoroughbred Breeder
  es: Criador de caballos ~ Criadora de caballos | Encargado de yeguada ~ Encargada de yeguada | Yegüero ~ Yegüera | Encargado de cuadra ~ Encargada de cuadra | Encargado de haras ~ Encargada de haras
  de: Pferdewirt ~ Pferdewirtin | Pferdezüchter ~ Pferdezüchterin | Pferdewirtschaftsmeister ~ Pferdewirtschaftsmeisterin | Gestütsleiter ~ Gestütsleiterin | Stallmeister ~ Stallmeisterin | Gestütswärter ~ Gestütswärterin
  zh: 马匹繁育员 | 育马师 | 马房经理 | 种马场管理员 | 养马人
  essential: horse-care, livestock-breeding, horse-riding, animal-birthing, livestock-feeding, livestock-health, animal-handling, grazing-management
  optional: hoof-care, mucking-out, animal-training, forage-making, animal-welfare-rules, tractor-driving, farm-management, physical-fitness, animal-first-aid, animal-illness-signs, animal-transport, animal-records
- id: poultry-farmer
  isco08: "6122"
  onet: "11-9013.00"
  kldb: "11222"
  esco: http://data.europa.eu/esco/occupation/d20fd82a-9d99-4335-ad83-87484e297a46
  about: Raises poultry for eggs and meat.
  en: Poultry Farmer | Chicken Farmer | Egg Producer | Broiler Grower | Poultry Breeder | Turkey Farmer | Duck Farmer | Chick Sexer
  es: Avicultor ~ Avicultora | Granjero avícola ~ Granjera avícola | Criador de aves ~ Criadora de aves | Productor de huevos ~ Productora de huevos | Sexador de pollos ~ Sexadora de pollos
  de: Geflügelzüchter ~ Geflügelzüchterin | Tierwirt Geflügelhaltung ~ Tierwirtin Geflügelhaltung | Geflügelhalter ~ Geflügelhalterin | Geflügelmäster ~ Geflügelmästerin | Geflügelfachmann ~ Geflügelfachfrau
  zh: 家禽养殖员 | 养鸡户 | 蛋鸡饲养员 | 孵化工 | 雞農
  essential: poultry-farming, livestock-feeding, farm-biosecurity, livestock-health, hatchery-work, animal-husbandry, mucking-out, surface-disinfection
  optional: livestock-breeding, product-sorting, farm-management, production-records, pest-control, operator-maintenance, reliability, animal-welfare-rules
- id: beekeeper
  isco08: "6123"
  onet: "45-2093.00"
  kldb: "11232"
  esco: http://data.europa.eu/esco/occupation/026401a9-7d56-4d7b-8052-38985ddbeafa
  about: Keeps bee colonies for honey and pollination.
  en: Beekeeper | Apiarist | Bee Farmer | Honey Producer | Apiary Worker | Queen Breeder | Commercial Beekeeper | Silkworm Farmer | Apiary Technician | Bee Yard Worker | Beekeeper Helper
  es: Apicultor ~ Apicultora | Colmenero ~ Colmenera | Productor de miel ~ Productora de miel | Criador de abejas ~ Criadora de abejas | Sericicultor ~ Sericicultora
  de: Imker ~ Imkerin | Bienenzüchter ~ Bienenzüchterin | Berufsimker ~ Berufsimkerin | Tierwirt Imkerei ~ Tierwirtin Imkerei | Imkermeister ~ Imkermeisterin
  zh: 养蜂人 | 蜂农 | 养蜂员 | 蜂農 | 蚕农
  essential: beekeeping, livestock-health, livestock-breeding, harvesting, plant-knowledge, food-safety, livestock-feeding, farm-biosecurity
  optional: product-labelling, carpentry, organic-farming, farm-management, manual-handling, driving-licence-b, patience
- id: small-animal-breeder
  isco08: "6129"
  onet: "45-2021.00"
  kldb: "11282"
  esco: http://data.europa.eu/esco/occupation/0ee5a71a-3c85-48af-bf81-824d3561737a
  about: Breeds animals other than livestock and poultry, such as rabbits, dogs, game birds or insects.
  en: Animal Breeder | Dog Breeder | Rabbit Farmer | Fur Farmer | Game Bird Breeder | Insect Farmer | Snail Farmer | Cat Breeder | Ostrich Farmer | Cattle Inseminator | Breeding Technician | Livestock Breeder | Cattle Breeder | Swine Breeder | Canine Breeder
  es: Criador de animales ~ Criadora de animales | Criador de perros ~ Criadora de perros | Cunicultor ~ Cunicultora | Helicicultor ~ Helicicultora | Criador de insectos ~ Criadora de insectos
  de: Tierzüchter ~ Tierzüchterin | Hundezüchter ~ Hundezüchterin | Kaninchenzüchter ~ Kaninchenzüchterin | Pelztierzüchter ~ Pelztierzüchterin | Insektenzüchter ~ Insektenzüchterin
  zh: 特种动物养殖员 | 宠物繁育员 | 养兔户 | 毛皮动物养殖员 | 昆虫养殖员
  essential: livestock-breeding, animal-husbandry, animal-care, animal-birthing, livestock-feeding, animal-handling, animal-welfare-rules, enclosure-cleaning
  optional: livestock-health, animal-behaviour, farm-biosecurity, farm-management, livestock-insemination, patience, reliability, animal-illness-signs, animal-medication, animal-records
