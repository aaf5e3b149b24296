- id: deckhand
  isco08: "8350"
  onet: "53-5011.00"
  kldb: "51132"
  esco: http://data.europa.eu/esco/occupation/5684182e-7b4c-4eea-97d9-4c2b88b9f906
  about: Moors, maintains and keeps watch on ships and boats.
  en: Deckhand | Able Seaman | Sailor | Ordinary Seaman | Seafarer | Bosun | Boatswain | Deck Rating | AB Seaman | Yacht Deckhand | Merchant Seaman | Motorman | Able Bodied Seaman | QMED | Marine Oiler | Towboat Deckhand | Tugboat Deckhand | Barge Deckhand | Ferry Deckhand | Engine Room Wiper | Able Seafarer | Deck Utility | Lead Deckhand | Boat Hand | Merchant Mariner | Tug Deckhand | Charter Boat Deckhand | Unlicensed Engineer | Deckineer
  es: Marinero ~ Marinera | Marinero de cubierta ~ Marinera de cubierta | Contramaestre | Marinero de puente ~ Marinera de puente | Tripulante de cubierta | Marinero de máquinas ~ Marinera de máquinas | Amarrador ~ Amarradora
  de: Matrose ~ Matrosin | Decksmann ~ Decksfrau | Schiffsmechaniker ~ Schiffsmechanikerin | Binnenschiffer ~ Binnenschifferin | Bootsmann ~ Bootsfrau | Seemann ~ Seefrau
  zh: 水手 | 船员 | 海员 | 水手长 | 值班水手 | 甲板员 | 船員
  essential: seamanship, mooring, watchkeeping, stcw, rigging
  optional: small-boat-handling, load-securing, surface-preparation, firefighting, water-rescue, radio-communication, marine-engines, english, physical-fitness, teamwork
- id: motorboat-operator
  isco08: "8350"
  onet: "53-5022.00"
  kldb: "52422"
  about: Drives a small motorboat that carries passengers, crews or supplies.
  en: Motorboat Operator | Launch Operator | Boat Driver | Water Taxi Operator | Small Boat Operator | Launch Driver | Jet Boat Driver | Airboat Operator | Boat Operator | Tender Driver | Launchman | Ski Boat Driver | Workboat Operator
  es: Lanchero ~ Lanchera | Conductor de lancha ~ Conductora de lancha | Operador de taxi acuático ~ Operadora de taxi acuático | Motorista fluvial
  de: Motorbootführer ~ Motorbootführerin | Barkassenführer ~ Barkassenführerin | Wassertaxifahrer ~ Wassertaxifahrerin | Motorbootfahrer ~ Motorbootfahrerin
  zh: 快艇驾驶员 | 摩托艇驾驶员 | 机动小艇驾驶员 | 水上的士司机
  essential: mooring, radio-communication, operator-maintenance, loading-and-unloading, load-securing, first-aid, situational-awareness, customer-orientation
  optional: outdoor-work, minor-repairs, twic, independent-working, ppe, teamwork, reliability
