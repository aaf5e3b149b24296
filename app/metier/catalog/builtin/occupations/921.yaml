- id: harvest-worker
  isco08: "9211"
  onet: "45-2092.00"
  kldb: "11101"
  esco: http://data.europa.eu/esco/occupation/373db468-bd25-4b67-a6e0-4ac79d9a9e85
  about: Picks and tends fruit, vegetables and other crops.
  en: Fruit Picker | Harvest Worker | Crop Picker | Vegetable Picker | Vineyard Worker | Orchard Worker | Grape Picker | Seasonal Field Worker | Field Hand | Irrigator | Detasseler | Orchard Pruner | Crop Laborer | Berry Picker | Apple Picker | Vineyard Laborer | Field Irrigator | Strawberry Picker | Citrus Picker | Tobacco Farm Worker | Row Crop Worker
  es: Recolector de fruta ~ Recolectora de fruta | Cosechero ~ Cosechera | Temporero agrícola ~ Temporera agrícola | Vendimiador ~ Vendimiadora | Pizcador ~ Pizcadora
  de: Erntehelfer ~ Erntehelferin | Obstpflücker ~ Obstpflückerin | Spargelstecher ~ Spargelstecherin | Weinbergarbeiter ~ Weinbergarbeiterin
  zh: 采摘工 | 采果工 | 采茶工 | 果园工人 | 採收工
  essential: harvesting, product-sorting, hand-packing, weeding, pruning, sowing-and-planting, manual-handling, hand-tools
  optional: irrigation, fruit-growing, viticulture, produce-storage, tractor-driving, loading-and-unloading, physical-fitness, reliability, outdoor-work
- id: livestock-worker
  isco08: "9212"
  onet: "45-2093.00"
  kldb: "11211"
  esco: http://data.europa.eu/esco/occupation/65bd2342-f7de-4932-9164-eb480e35a791
  about: Feeds, milks and cleans up after farm animals.
  en: Livestock Worker | Dairy Farm Worker | Ranch Hand | Milker | Stable Hand | Horse Groom | Poultry Farm Worker | Piggery Attendant | Cowboy | Pen Rider | Feedlot Worker | Calf Feeder | Farrowing Technician | Chicken Catcher | Egg Gatherer | Swine Technician | Livestock Handler | Cattle Hand | Herdsman Helper | Barn Hand | Wrangler | Hog Farm Worker | Poultry Vaccinator | Ranch Worker | Dairy Hand | Stall Cleaner | Sale Barn Worker
  es: Peón ganadero ~ Peona ganadera | Operario de granja ~ Operaria de granja | Ordeñador ~ Ordeñadora | Mozo de cuadra ~ Moza de cuadra | Vaquero ~ Vaquera
  de: Stallhelfer ~ Stallhelferin | Melker ~ Melkerin | Pferdepfleger ~ Pferdepflegerin | Helfer Tierhaltung ~ Helferin Tierhaltung
  zh: 养殖工 | 养殖场工人 | 挤奶工 | 猪场饲养员 | 马工 | 畜牧工
  essential: livestock-feeding, mucking-out, animal-husbandry, milking, livestock-health, farm-biosecurity, grazing-management, manual-handling
  optional: horse-care, animal-birthing, poultry-farming, fencing-work, tractor-driving, pressure-washing, physical-fitness, reliability, animal-medication, animal-transport
- id: farm-labourer
  isco08: "9213"
  onet: "45-2092.00"
  kldb: "11101"
  esco: http://data.europa.eu/esco/occupation/c9191f7f-28b5-4df8-991d-804c53009b83
  about: Does general manual work with crops and animals.
  en: Farm Worker | Farmhand | Farm Labourer | Agricultural Worker | Farm Laborer | Farm Assistant | Agricultural Labourer
  es: Peón agrícola ~ Peona agrícola | Jornalero ~ Jornalera | Trabajador agrícola ~ Trabajadora agrícola | Peón agropecuario ~ Peona agropecuaria | Trabajador del campo ~ Trabajadora del campo
  de: Landwirtschaftlicher Helfer ~ Landwirtschaftliche Helferin | Landarbeiter ~ Landarbeiterin | Hofhelfer ~ Hofhelferin | Mitarbeiter Landwirtschaft ~ Mitarbeiterin Landwirtschaft
  zh: 农场工人 | 农业工人 | 农场杂工 | 农业普工 | 農務人員
  essential: harvesting, sowing-and-planting, weeding, livestock-feeding, irrigation, soil-preparation, tractor-driving, mucking-out, hand-tools, manual-handling
  optional: fencing-work, farm-machinery, fertilising, crop-protection, pruning, driving-licence-b, physical-fitness, reliability
- id: garden-labourer
  isco08: "9214"
  onet: "37-3011.00"
  kldb: "12101"
  esco: http://data.europa.eu/esco/occupation/a10eb17a-3c78-4f7a-a1da-8f31146339d3
  about: Does simple manual work in gardens, parks and nurseries.
  en: Garden Labourer | Landscape Laborer | Gardener's Assistant | Greenhouse Worker | Plant Nursery Worker | Yard Worker * | Landscaping Helper | Garden Helper | Lawn Crew Member | Sod Layer | Mulch Crew Laborer
  es: Peón de jardinería ~ Peona de jardinería | Auxiliar de jardinería | Peón de vivero ~ Peona de vivero | Ayudante de vivero | Auxiliar de áreas verdes
  de: Gartenhelfer ~ Gartenhelferin | Gartenbauhelfer ~ Gartenbauhelferin | Helfer GaLaBau ~ Helferin GaLaBau | Gärtnereihelfer ~ Gärtnereihelferin | Helfer Grünpflege ~ Helferin Grünpflege
  zh: 绿化杂工 | 园林普工 | 除草工 | 大棚工人 | 園藝助理
  essential: weeding, lawn-care, sowing-and-planting, garden-maintenance, garden-machinery, irrigation, soil-preparation, hand-tools, manual-handling
  optional: pruning, greenhouse-growing, landscaping, paving, snow-clearing, driving-licence-b, driving-licence-be, outdoor-area-care, physical-fitness, reliability, outdoor-work
- id: produce-grader
  isco08: "9211"
  onet: "45-2041.00"
  kldb: "11101"
  about: Sorts and grades fruit, vegetables or eggs by size and quality in a packhouse.
  en: Produce Sorter | Fruit Sorter | Packhouse Worker | Vegetable Grader | Egg Sorter | Potato Grader | Packing Shed Worker | Agricultural Sorter | Egg Candler | Cotton Classer | Apple Sorter | Nut Sorter | Potato Sorter | Fruit Grader | Tobacco Grader | Peanut Grader | Onion Sorter | Seed Sorter
  es: Seleccionador de fruta ~ Seleccionadora de fruta | Manipulador de frutas y hortalizas ~ Manipuladora de frutas y hortalizas | Triador ~ Triadora | Operario de packing ~ Operaria de packing | Peón de almacén hortofrutícola ~ Peona de almacén hortofrutícola
  de: Obst- und Gemüsesortierer ~ Obst- und Gemüsesortiererin | Obstsortierer ~ Obstsortiererin | Eiersortierer ~ Eiersortiererin | Kartoffelsortierer ~ Kartoffelsortiererin | Helfer Packstation Gemüse ~ Helferin Packstation Gemüse
  zh: 果蔬分拣工 | 水果分级工 | 选果工 | 蛋品分拣工 | 农产品分选工
  essential: product-sorting, visual-inspection, hand-packing, fresh-produce, produce-storage, hygiene-rules
  optional: product-labelling, palletizing, conveyor-systems, manual-handling, food-safety, manual-dexterity, quality-awareness, reliability, teamwork
- id: forestry-labourer
  isco08: "9215"
  onet: "45-4011.00"
  kldb: "11711"
  esco: http://data.europa.eu/esco/occupation/773cf1de-50a4-42e7-bab1-e68dcbae3f54
  about: Plants trees, clears undergrowth and stacks timber by hand.
  en: Forestry Labourer | Tree Planter | Forestry Helper | Reforestation Worker | Brush Cutter | Woodland Labourer | Conservation Crew Member | Trail Crew Worker | Seedling Planter
  es: Peón forestal ~ Peona forestal | Plantador de árboles ~ Plantadora de árboles | Ayudante forestal | Desbrozador ~ Desbrozadora | Jornalero forestal ~ Jornalera forestal
  de: Forsthelfer ~ Forsthelferin | Helfer Forstwirtschaft ~ Helferin Forstwirtschaft | Waldhilfsarbeiter ~ Waldhilfsarbeiterin | Pflanzhelfer Forst ~ Pflanzhelferin Forst | Aufforstungshelfer ~ Aufforstungshelferin
  zh: 林业普工 | 植树工 | 林场杂工 | 造林小工 | 割灌工
  essential: sowing-and-planting, weeding, pruning, hand-tools, manual-handling, fencing-work
  optional: chainsaw, silviculture, wildfire-prevention, garden-machinery, plant-knowledge, ppe, physical-fitness, teamwork, reliability, outdoor-work
- id: fishery-labourer
  isco08: "9216"
  onet: "45-2093.00"
  kldb: "11401"
  esco: http://data.europa.eu/esco/occupation/fbf23c18-d9a3-4349-83dc-2bc39948bdf7
  about: Feeds, harvests and sorts fish and shellfish and cleans nets, cages and ponds.
  en: Fishery Labourer | Aquaculture Labourer | Fish Farm Hand | Shellfish Gatherer | Oyster Farm Hand | Seaweed Harvester | Hatchery Helper | Net Washer | Hatchery Worker | Fish Hatchery Laborer
  es: Peón de pesca ~ Peona de pesca | Peón de acuicultura ~ Peona de acuicultura | Mariscador a pie ~ Mariscadora a pie | Ayudante de piscifactoría | Recolector de algas ~ Recolectora de algas
  de: Fischereihelfer ~ Fischereihelferin | Helfer Fischwirtschaft ~ Helferin Fischwirtschaft | Fischzuchthelfer ~ Fischzuchthelferin | Teicharbeiter ~ Teicharbeiterin | Muschelsammler ~ Muschelsammlerin
  zh: 渔业普工 | 水产养殖小工 | 渔场杂工 | 贝类采集工 | 海带收割工
  essential: catch-handling, aquaculture, net-mending, livestock-feeding, product-sorting, manual-handling
  optional: hatchery-work, pond-water-management, small-boat-handling, pressure-washing, farm-biosecurity, ppe, physical-fitness, teamwork, reliability
