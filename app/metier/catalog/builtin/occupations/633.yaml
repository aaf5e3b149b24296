- id: subsistence-farmer
  isco08: "6330"
  onet: "45-2099.00"
  kldb: "11102"
  about: Grows crops and keeps animals mainly for their own household.
  en: Subsistence Farmer | Homesteader | Crofter | Self-Sufficient Farmer
  es: Campesino ~ Campesina | Productor de autoconsumo ~ Productora de autoconsumo | Minifundista
  de: Subsistenzbauer ~ Subsistenzbäuerin | Selbstversorger ~ Selbstversorgerin | Kleinbauer ~ Kleinbäuerin
  zh: 自给农民 | 小农 | 自给型种养农户
  essential: crop-cultivation, animal-husbandry, sowing-and-planting, harvesting, livestock-feeding, soil-preparation, weeding, produce-storage
  optional: poultry-farming, milking, food-preserving, irrigation, fencing-work, hand-tools, physical-fitness
