- id: subsistence-crop-farmer
  isco08: "6310"
  onet: "45-2092.00"
  kldb: "11101"
  about: Grows crops mainly to feed their own household.
  en: Subsistence Crop Farmer | Subsistence Grower | Peasant Farmer | Subsistence Gardener
  es: Agricultor de subsistencia ~ Agricultora de subsistencia | Agricultor de autoconsumo ~ Agricultora de autoconsumo | Milpero ~ Milpera
  de: Subsistenzackerbauer ~ Subsistenzackerbäuerin | Selbstversorger im Ackerbau ~ Selbstversorgerin im Ackerbau
  zh: 自给种植农民 | 自耕农 | 口粮种植户
  essential: crop-cultivation, sowing-and-planting, soil-preparation, harvesting, weeding, irrigation, produce-storage, hand-tools
  optional: fertilising, plant-knowledge, food-preserving, plant-propagation, foraging, fruit-growing, physical-fitness
