- id: harvest-worker
  isco08: "9211"
  esco: http://data.europa.eu/esco/occupation/373db468-bd25-4b67-a6e0-4ac79d9a9e85
  about: Picks and tends fruit, vegetables and other crops.
  en: Fruit Picker | Harvest Worker | Crop Picker | Vegetable Picker | Vineyard Worker | Orchard Worker | Grape Picker | Seasonal Field Worker
  es: Recolector de fruta ~ Recolectora de fruta | Cosechero ~ Cosechera | Temporero agrícola ~ Temporera agrícola | Vendimiador ~ Vendimiadora | Pizcador ~ Pizcadora
  de: Erntehelfer ~ Erntehelferin | Obstpflücker ~ Obstpflückerin | Spargelstecher ~ Spargelstecherin | Weinbergarbeiter ~ Weinbergarbeiterin
  zh: 采摘工 | 采果工 | 采茶工 | 果园工人 | 採收工
  essential: harvesting, product-sorting, hand-packing, weeding, pruning, sowing-and-planting, manual-handling, hand-tools
  optional: irrigation, fruit-growing, viticulture, produce-storage, tractor-driving, loading-and-unloading, physical-fitness, reliability
- id: livestock-worker
  isco08: "9212"
  esco: http://data.europa.eu/esco/occupation/65bd2342-f7de-4932-9164-eb480e35a791
  about: Feeds, milks and cleans up after farm animals.
  en: Livestock Worker | Dairy Farm Worker | Ranch Hand | Milker | Stable Hand | Horse Groom | Poultry Farm Worker | Piggery Attendant
  es: Peón ganadero ~ Peona ganadera | Operario de granja ~ Operaria de granja | Ordeñador ~ Ordeñadora | Mozo de cuadra ~ Moza de cuadra | Vaquero ~ Vaquera
  de: Stallhelfer ~ Stallhelferin | Melker ~ Melkerin | Pferdepfleger ~ Pferdepflegerin | Helfer Tierhaltung ~ Helferin Tierhaltung
  zh: 养殖工 | 养殖场工人 | 挤奶工 | 猪场饲养员 | 马工 | 畜牧工
  essential: livestock-feeding, mucking-out, animal-husbandry, milking, livestock-health, farm-biosecurity, grazing-management, manual-handling
  optional: horse-care, animal-birthing, poultry-farming, fencing-work, tractor-driving, pressure-washing, physical-fitness, reliability
- id: farm-labourer
  isco08: "9213"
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
  esco: http://data.europa.eu/esco/occupation/a10eb17a-3c78-4f7a-a1da-8f31146339d3
  about: Does simple manual work in gardens, parks and nurseries.
  en: Garden Labourer | Landscape Laborer | Gardener's Assistant | Greenhouse Worker | Plant Nursery Worker | Yard Worker * | Tree Planter
  es: Peón de jardinería ~ Peona de jardinería | Auxiliar de jardinería | Peón de vivero ~ Peona de vivero | Peón forestal ~ Peona forestal
  de: Gartenhelfer ~ Gartenhelferin | Gartenbauhelfer ~ Gartenbauhelferin | Helfer GaLaBau ~ Helferin GaLaBau | Gärtnereihelfer ~ Gärtnereihelferin
  zh: 绿化杂工 | 园林普工 | 除草工 | 大棚工人 | 植树工 | 園藝助理
  essential: weeding, lawn-care, sowing-and-planting, garden-maintenance, garden-machinery, irrigation, soil-preparation, hand-tools, manual-handling
  optional: pruning, greenhouse-growing, landscaping, paving, snow-clearing, driving-licence-b, physical-fitness, reliability
