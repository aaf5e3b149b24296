- id: subsistence-herder
  isco08: "6320"
  onet: "45-2093.00"
  kldb: "11211"
  about: Keeps animals mainly to feed their own household.
  en: Subsistence Herder | Pastoralist | Nomadic Herder | Subsistence Livestock Farmer
  es: Ganadero de subsistencia ~ Ganadera de subsistencia | Pastor nómada ~ Pastora nómada | Criancero ~ Criancera
  de: Wanderhirte ~ Wanderhirtin | Subsistenzviehhalter ~ Subsistenzviehhalterin
  zh: 牧民 | 游牧民 | 自给养殖户
  essential: grazing-management, animal-husbandry, livestock-feeding, milking, animal-birthing, livestock-health, livestock-breeding, mucking-out
  optional: slaughtering, cheese-making, fencing-work, horse-care, tanning, hand-tools, physical-fitness
