- id: subsistence-fisher-gatherer
  isco08: "6340"
  onet: "45-3031.00"
  kldb: "11422"
  about: Fishes, hunts and gathers food for their own household.
  en: Subsistence Fisher | Hunter-Gatherer | Subsistence Hunter | Forager
  es: Pescador de subsistencia ~ Pescadora de subsistencia | Cazador recolector ~ Cazadora recolectora | Recolector de subsistencia ~ Recolectora de subsistencia
  de: Subsistenzfischer ~ Subsistenzfischerin | Jäger und Sammler ~ Jägerin und Sammlerin
  zh: 自给渔猎者 | 采集者 | 自给渔民
  essential: foraging, trapping, net-mending, catch-handling, small-boat-handling, plant-knowledge, fish-filleting, food-preserving
  optional: butchery, tanning, hand-tools, hand-weaving, local-area-knowledge, swimming, physical-fitness
