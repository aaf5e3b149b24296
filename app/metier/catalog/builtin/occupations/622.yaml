- id: fish-farmer
  isco08: "6221"
  onet: "45-2093.00"
  kldb: "11412"
  esco: http://data.europa.eu/esco/occupation/c0a15ec7-10e6-45e7-b69c-b85ff6f4f87f
  about: Rears fish and shellfish in ponds, tanks and cages.
  en: Fish Farmer | Aquaculture Worker | Fish Farm Technician | Hatchery Technician | Oyster Farmer | Shrimp Farmer | Salmon Farmer | Mussel Farmer | Fish Hatchery Worker | Fish Culturist | Catfish Farm Worker | Oyster Farm Worker | Trout Farm Worker
  es: Acuicultor ~ Acuicultora | Piscicultor ~ Piscicultora | Operario de piscifactoría ~ Operaria de piscifactoría | Operario acuícola ~ Operaria acuícola | Camaronero ~ Camaronera | Salmonicultor ~ Salmonicultora
  de: Fischwirt ~ Fischwirtin | Fischzüchter ~ Fischzüchterin | Teichwirt ~ Teichwirtin | Fischwirt Aquakultur ~ Fischwirtin Aquakultur | Forellenzüchter ~ Forellenzüchterin
  zh: 水产养殖工 | 养鱼工 | 养虾工 | 水产育苗工 | 養殖漁民
  essential: aquaculture, pond-water-management, hatchery-work, livestock-feeding, livestock-health, farm-biosecurity, catch-handling, net-mending
  optional: small-boat-handling, product-sorting, production-records, operator-maintenance, swimming, food-safety, physical-fitness, teamwork
- id: inshore-fisher
  isco08: "6222"
  onet: "45-3031.00"
  kldb: "11422"
  esco: http://data.europa.eu/esco/occupation/270528cf-2bf9-463d-aeaa-d169b1f767c1
  about: Catches fish and shellfish in rivers, lakes and coastal waters.
  en: Inshore Fisher | Coastal Fisherman | Lobster Fisherman | Inland Fisher | Shellfish Harvester | Clam Digger | Waterman | Creel Fisherman | Lobsterman | Bayman | Clammer | Crawfish Harvester | Urchin Diver
  es: Pescador de bajura ~ Pescadora de bajura | Pescador artesanal ~ Pescadora artesanal | Mariscador ~ Mariscadora | Pescador de río ~ Pescadora de río | Percebeiro ~ Percebeira
  de: Küstenfischer ~ Küstenfischerin | Binnenfischer ~ Binnenfischerin | Krabbenfischer ~ Krabbenfischerin | Fluss- und Seenfischer ~ Fluss- und Seenfischerin | Muschelfischer ~ Muschelfischerin
  zh: 近海渔民 | 内河渔民 | 淡水捕捞工 | 沿岸捕捞工 | 贝类采捕工
  essential: commercial-fishing, small-boat-handling, catch-handling, net-mending, shellfish-gathering, seamanship, mooring, physical-fitness
  optional: fish-filleting, ship-navigation, maritime-regulations, marine-engines, cold-chain, swimming, independent-working
- id: fisher
  isco08: "6223"
  onet: "45-3031.00"
  kldb: "11422"
  esco: http://data.europa.eu/esco/occupation/24413f38-e457-4de1-bba0-5a02b7282e2c
  about: Catches fish and shellfish from a boat.
  en: Fisherman | Commercial Fisher | Fishing Deckhand | Trawlerman | Fishing Skipper | Crab Fisherman | Deep-Sea Fisherman | Longline Fisherman | Commercial Crabber | Shrimper | Scalloper | Sternman | Gillnetter | Commercial Fishing Deckhand | Purse Seiner | Salmon Troller | Oysterman
  es: Pescador ~ Pescadora | Marinero pescador ~ Marinera pescadora | Patrón de pesca ~ Patrona de pesca | Pescador de altura ~ Pescadora de altura | Tripulante de pesca
  de: Fischer ~ Fischerin | Hochseefischer ~ Hochseefischerin | Berufsfischer ~ Berufsfischerin | Seefischer ~ Seefischerin | Fischereimatrose ~ Fischereimatrosin
  zh: 渔民 | 捕捞工 | 渔船船员 | 远洋渔工 | 渔船船长 | 漁夫
  essential: commercial-fishing, net-mending, catch-handling, seamanship, small-boat-handling, mooring, fish-filleting, watchkeeping
  optional: stcw, ship-navigation, marine-engines, cold-chain, radio-communication, first-aid, physical-fitness, teamwork
- id: hunter
  isco08: "6224"
  onet: "45-3031.00"
  kldb: "11732"
  esco: http://data.europa.eu/esco/occupation/c8ee41fc-7a5f-4255-adbd-dcc47cf2a28e
  about: Hunts, traps and manages game.
  en: Hunter | Gamekeeper | Trapper | Deer Stalker | Professional Hunter | Underkeeper | Wildlife Trapper | Ghillie | Fur Trapper | Nuisance Wildlife Trapper | Predator Control Trapper | Beaver Trapper | Alligator Hunter | Feral Hog Trapper | Wildlife Removal Trapper
  es: Cazador ~ Cazadora | Guarda de caza | Trampero ~ Trampera | Guarda de coto | Cazador profesional ~ Cazadora profesional
  de: Jäger ~ Jägerin | Berufsjäger ~ Berufsjägerin | Revierjäger ~ Revierjägerin | Wildhüter ~ Wildhüterin | Jagdaufseher ~ Jagdaufseherin
  zh: 猎人 | 狩猎员 | 猎场看守 | 獵人 | 捕猎员
  essential: game-management, hunting-licence, trapping, butchery, pest-control, environmental-regulations, livestock-health, local-area-knowledge
  optional: fencing-work, livestock-feeding, chainsaw, first-aid, driving-licence-b, physical-fitness, patience
