- id: flight-attendant
  isco08: "5111"
  onet: "53-2031.00"
  kldb: "51422"
  esco: http://data.europa.eu/esco/occupation/f20d3ae6-baeb-482c-b68d-c2fb115e5dde
  about: Keeps airline passengers safe and serves them on board.
  en: Flight Attendant | Cabin Crew | Air Hostess | Stewardess | Air Steward | Cabin Crew Member | Purser | Cabin Manager | Corporate Flight Attendant | Cabin Attendant | Inflight Crew | Inflight Crewmember | Inflight Service Attendant | Airline Flight Attendant | International Flight Attendant | Charter Flight Attendant | Reserve Flight Attendant | Flight Steward | Flight Purser
  es: Tripulante de cabina de pasajeros | Auxiliar de vuelo | Azafato ~ Azafata | Sobrecargo | TCP | Aeromozo ~ Aeromoza
  de: Flugbegleiter ~ Flugbegleiterin | Steward ~ Stewardess | Cabin Crew Member | Purser ~ Purserette | Kabinenpersonal | Flight Attendant | Cabin Attendant
  zh: 空乘 | 空中乘务员 | 空姐 | 航空乘务员 | 乘务长 | 空服員
  essential: cabin-safety, onboard-service, passenger-service, passenger-evacuation, first-aid, cabin-crew-attestation, english
  optional: passenger-announcements, crew-resource-management, de-escalation, dangerous-goods, swimming, service-etiquette, intercultural-competence, stress-tolerance
- id: travel-steward
  isco08: "5111"
  onet: "53-6061.00"
  kldb: "51432"
  esco: http://data.europa.eu/esco/occupation/6a2270bc-3f69-4cfd-b99b-fdc2c70d1779
  about: Looks after passengers and their cabins on ships, yachts and trains.
  en: Ship Steward | Yacht Stewardess | Cabin Steward | Train Attendant | Cruise Ship Steward | Onboard Host | Chief Stewardess | Sleeping Car Attendant | Ferry Steward | Stateroom Attendant | Train Service Attendant | Coach Attendant | Ferry Attendant | Airport Wheelchair Attendant | Onboard Service Attendant | Passenger Service Attendant | Train Porter | Motorcoach Attendant | Wheelchair Agent | Rail Car Attendant
  es: Auxiliar de a bordo | Azafato de tren ~ Azafata de tren | Camarero de crucero ~ Camarera de crucero | Azafato de yate ~ Azafata de yate | Tripulante de tren | Auxiliar de pasaje marítimo
  de: Schiffssteward ~ Schiffsstewardess | Steward Bordgastronomie ~ Stewardess Bordgastronomie | Kabinensteward ~ Kabinenstewardess | Yachtsteward ~ Yachtstewardess | Schlafwagenbetreuer ~ Schlafwagenbetreuerin | Mitarbeiter Bordservice ~ Mitarbeiterin Bordservice
  zh: 高铁乘务员 | 列车乘务员 | 邮轮乘务员 | 海乘 | 列车员 | 列車服務員
  essential: onboard-service, passenger-service, guest-service, passenger-assistance, table-service, passenger-evacuation
  optional: stcw, bed-making, food-safety, first-aid, cash-handling, service-etiquette, english, teamwork, adaptability
- id: train-conductor
  isco08: "5112"
  onet: "53-4031.00"
  kldb: "51412"
  esco: http://data.europa.eu/esco/occupation/ea034d66-0d35-4891-b82c-6434cad2c76f
  about: Checks tickets and looks after passengers and safe departures on trains, trams and buses.
  en: Train Conductor | Conductor * | Ticket Inspector | Train Guard | Train Manager | Revenue Protection Officer | Bus Conductor | Fare Inspector | Tram Conductor | Ticket Examiner | Railroad Conductor | On Board Supervisor | Yardmaster | Passenger Conductor | Conductor Trainee | Assistant Train Conductor | Subway Conductor | Railroad Yard Foreman | Commuter Rail Conductor
  es: Revisor de tren ~ Revisora de tren | Interventor de tren ~ Interventora de tren | Revisor ~ Revisora | Jefe de tren ~ Jefa de tren | Cobrador de autobús ~ Cobradora de autobús | Inspector de billetes ~ Inspectora de billetes
  de: Zugbegleiter ~ Zugbegleiterin | Schaffner ~ Schaffnerin | Kundenbetreuer im Nahverkehr ~ Kundenbetreuerin im Nahverkehr | Fahrkartenkontrolleur ~ Fahrkartenkontrolleurin | Zugchef ~ Zugchefin | Fahrausweisprüfer ~ Fahrausweisprüferin | Kondukteur ~ Kondukteurin | KiN | Zugbegleiter KiN ~ Zugbegleiterin KiN | Kaufmann für Verkehrsservice ~ Kauffrau für Verkehrsservice
  zh: 列车长 | 公交售票员 | 查票员 | 公交乘务员 | 票务稽查员 | 車掌
  essential: ticket-checking, fares-and-timetables, passenger-service, fare-collection, passenger-announcements, railway-operating-rules, passenger-assistance
  optional: de-escalation, passenger-evacuation, first-aid, cash-handling, incident-reporting, english, reliability, communication
- id: tour-guide
  isco08: "5113"
  onet: "39-7011.00"
  kldb: "63143"
  esco: http://data.europa.eu/esco/occupation/b476f45f-2c79-44d5-a4d7-fa357aa83074
  about: Leads visitors around places of interest and explains what they see.
  en: Tour Guide | Tourist Guide | City Guide | Museum Guide | Walking Tour Guide | Park Guide | Docent | Historical Interpreter | Campus Tour Guide | Cave Guide | Tour Narrator | Sightseeing Guide | Museum Docent | Ghost Tour Guide | Brewery Tour Guide | Costumed Interpreter | Gallery Guide | Plant Tour Guide | Historic Site Guide
  es: Guía turístico ~ Guía turística | Guía de turismo | Guía de museo | Guía oficial de turismo | Guía local
  de: Reiseleiter ~ Reiseleiterin | Gästeführer ~ Gästeführerin | Stadtführer ~ Stadtführerin | Fremdenführer ~ Fremdenführerin | Tourguide | Museumsführer ~ Museumsführerin
  zh: 导游 | 讲解员 | 景区讲解员 | 英语导游 | 導遊 | 導覽員
  essential: tour-guiding, local-history-and-culture, public-speaking, storytelling, destination-knowledge, itinerary-planning, tour-guide-licence
  optional: english, first-aid, guest-service, art-history, travel-documents, intercultural-competence, organisational-skills, patience
- id: tour-leader
  isco08: "5113"
  onet: "39-7012.00"
  kldb: "63142"
  esco: http://data.europa.eu/esco/occupation/b5d76ddd-f59a-491a-9543-f6c0e2d8a950
  about: Travels with a group for days, runs its itinerary and looks after the travellers.
  en: Tour Leader | Tour Manager | Tour Director | Holiday Representative | Tour Escort | Travel Guide | Trip Leader | Resort Representative | Travel Escort | Group Tour Leader | Adventure Travel Guide | Motorcoach Tour Director
  es: Guía acompañante | Guía correo | Coordinador de viajes en grupo ~ Coordinadora de viajes en grupo | Representante de turoperador | Tour conductor
  de: Reisebegleiter ~ Reisebegleiterin | Studienreiseleiter ~ Studienreiseleiterin | Standortreiseleiter ~ Standortreiseleiterin | Rundreiseleiter ~ Rundreiseleiterin | Busreiseleiter ~ Busreiseleiterin
  zh: 旅游领队 | 出境领队 | 全陪导游 | 海外领队 | 随团领队
  essential: tour-guiding, itinerary-planning, destination-knowledge, travel-documents, guest-service, complaint-handling, english
  optional: tour-operations, local-history-and-culture, first-aid, tour-guide-licence, public-speaking, willingness-to-travel, intercultural-competence, organisational-skills
