- id: deckhand
  isco08: "8350"
  onet: "53-5011.00"
  kldb: "51132"
  esco: http://data.europa.eu/esco/occupation/5684182e-7b4c-4eea-97d9-4c2b88b9f906
  about: Moors, maintains and keeps watch on ships and boats.
  en: Deckhand | Able Seaman | Sailor | Ordinary Seaman | Seafarer | Bosun | Boatswain | Deck Rating | AB Seaman | Yacht Deckhand | Merchant Seaman | Motorman | Able Bodied Seaman | QMED | Marine Oiler | Towboat Deckhand | Tugboat Deckhand | Barge Deckhand | Ferry Deckhand | Engine Room Wiper
  es: Marinero ~ Marinera | Marinero de cubierta ~ Marinera de cubierta | Contramaestre | Marinero de puente ~ Marinera de puente | Tripulante de cubierta | Marinero de máquinas ~ Marinera de máquinas | Amarrador ~ Amarradora
  de: Matrose ~ Matrosin | Decksmann ~ Decksfrau | Schiffsmechaniker ~ Schiffsmechanikerin | Binnenschiffer ~ Binnenschifferin | Bootsmann ~ Bootsfrau | Seemann ~ Seefrau
  zh: 水手 | 船员 | 海员 | 水手长 | 值班水手 | 甲板员 | 船員
  essential: seamanship, mooring, watchkeeping, stcw, rigging
  optional: small-boat-handling, load-securing, surface-preparation, firefighting, water-rescue, radio-communication, marine-engines, english, physical-fitness, teamwork
