- id: fish-farmer
  isco08: "6221"
  esco: http://data.europa.eu/esco/occupation/c0a15ec7-10e6-45e7-b69c-b85ff6f4f87f
  about: Rears fish and shellfish in ponds, tanks and cages.
  en: Fish Farmer | Aquaculture Worker | Fish Farm Technician | Hatchery Technician | Oyster Farmer | Shrimp Farmer
  es: Acuicultor ~ Acuicultora | Piscicultor ~ Piscicultora | Operario de piscifactoría ~ Operaria de piscifactoría | Operario acuícola ~ Operaria acuícola
  de: Fischwirt ~ Fischwirtin | Fischzüchter ~ Fischzüchterin | Teichwirt ~ Teichwirtin
  zh: 水产养殖工 | 养鱼工 | 养虾工 | 水产育苗工 | 養殖漁民
  essential: aquaculture, pond-water-management, hatchery-work, livestock-feeding, livestock-health, farm-biosecurity, catch-handling, net-mending
  optional: small-boat-handling, product-sorting, production-records, operator-maintenance, swimming, food-safety, physical-fitness, teamwork
- id: fisher
  isco08: "6223"
  esco: http://data.europa.eu/esco/occupation/24413f38-e457-4de1-bba0-5a02b7282e2c
  about: Catches fish and shellfish from a boat.
  en: Fisherman | Commercial Fisher | Fishing Deckhand | Trawlerman | Fishing Skipper | Crab Fisherman | Inshore Fisher
  es: Pescador ~ Pescadora | Marinero pescador ~ Marinera pescadora | Patrón de pesca ~ Patrona de pesca | Mariscador ~ Mariscadora
  de: Fischer ~ Fischerin | Hochseefischer ~ Hochseefischerin | Küstenfischer ~ Küstenfischerin | Berufsfischer ~ Berufsfischerin
  zh: 渔民 | 捕捞工 | 渔船船员 | 远洋渔工 | 渔船船长 | 漁夫
  essential: commercial-fishing, net-mending, catch-handling, seamanship, small-boat-handling, mooring, fish-filleting, watchkeeping
  optional: stcw, ship-navigation, marine-engines, cold-chain, radio-communication, first-aid, physical-fitness, teamwork
- id: hunter
  isco08: "6224"
  esco: http://data.europa.eu/esco/occupation/c8ee41fc-7a5f-4255-adbd-dcc47cf2a28e
  about: Hunts, traps and manages game.
  en: Hunter | Gamekeeper | Trapper | Deer Stalker | Professional Hunter
  es: Cazador ~ Cazadora | Guarda de caza | Trampero ~ Trampera
  de: Jäger ~ Jägerin | Berufsjäger ~ Berufsjägerin | Revierjäger ~ Revierjägerin | Wildhüter ~ Wildhüterin
  zh: 猎人 | 狩猎员 | 猎场看守 | 獵人
  essential: game-management, hunting-licence, trapping, butchery, pest-control, environmental-regulations, livestock-health, local-area-knowledge
  optional: fencing-work, livestock-feeding, chainsaw, first-aid, driving-licence-b, physical-fitness, patience
