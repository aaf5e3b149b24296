- id: livestock-farmer
  isco08: "6121"
  esco: http://data.europa.eu/esco/occupation/b4ff30f8-073b-4dd8-9128-ecf9d0ff87ba
  about: Breeds and raises cattle, pigs, sheep or horses.
  en: Livestock Farmer | Dairy Farmer | Rancher | Herdsperson | Cattle Farmer | Pig Farmer | Shepherd | Stockperson | Horse Breeder
  es: Ganadero ~ Ganadera | Criador de ganado ~ Criadora de ganado | Porcicultor ~ Porcicultora | Pastor de ovejas ~ Pastora de ovejas | Productor lechero ~ Productora lechera
  de: Tierwirt ~ Tierwirtin | Viehzüchter ~ Viehzüchterin | Milchbauer ~ Milchbäuerin | Schäfer ~ Schäferin | Pferdewirt ~ Pferdewirtin
  zh: 畜牧养殖户 | 养殖员 | 养猪户 | 养牛户 | 家畜繁殖员 | 酪農
  essential: animal-husbandry, livestock-feeding, livestock-breeding, livestock-health, milking, animal-birthing, grazing-management, farm-biosecurity, mucking-out
  optional: tractor-driving, farm-management, fencing-work, farm-machinery, horse-care, organic-farming, physical-fitness, reliability
- id: poultry-farmer
  isco08: "6122"
  esco: http://data.europa.eu/esco/occupation/d20fd82a-9d99-4335-ad83-87484e297a46
  about: Raises poultry for eggs and meat.
  en: Poultry Farmer | Chicken Farmer | Egg Producer | Broiler Grower | Poultry Breeder
  es: Avicultor ~ Avicultora | Granjero avícola ~ Granjera avícola | Criador de aves ~ Criadora de aves
  de: Geflügelzüchter ~ Geflügelzüchterin | Tierwirt Geflügelhaltung ~ Tierwirtin Geflügelhaltung | Geflügelhalter ~ Geflügelhalterin
  zh: 家禽养殖员 | 养鸡户 | 蛋鸡饲养员 | 孵化工 | 雞農
  essential: poultry-farming, livestock-feeding, farm-biosecurity, livestock-health, hatchery-work, animal-husbandry, mucking-out, surface-disinfection
  optional: livestock-breeding, product-sorting, farm-management, production-records, pest-control, operator-maintenance, reliability
- id: beekeeper
  isco08: "6123"
  esco: http://data.europa.eu/esco/occupation/026401a9-7d56-4d7b-8052-38985ddbeafa
  about: Keeps bee colonies for honey and pollination.
  en: Beekeeper | Apiarist | Bee Farmer | Honey Producer | Apiary Worker
  es: Apicultor ~ Apicultora | Colmenero ~ Colmenera | Productor de miel ~ Productora de miel
  de: Imker ~ Imkerin | Bienenzüchter ~ Bienenzüchterin | Berufsimker ~ Berufsimkerin
  zh: 养蜂人 | 蜂农 | 养蜂员 | 蜂農
  essential: beekeeping, livestock-health, livestock-breeding, harvesting, plant-knowledge, food-safety, livestock-feeding, farm-biosecurity
  optional: product-labelling, carpentry, organic-farming, farm-management, manual-handling, driving-licence-b, patience
