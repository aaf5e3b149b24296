- id: ship-engineer
  isco08: "3151"
  onet: "53-5031.00"
  kldb: "51134"
  esco: http://data.europa.eu/esco/occupation/6ce86c90-36cc-43ef-a1e0-885d8151f976
  about: Operates and maintains a ship's engines and technical systems.
  en: Ship Engineer | Marine Engineer | Marine Chief Engineer | Second Engineer | Third Engineer | Engineer Officer | Electro-Technical Officer | Engine Cadet | Yacht Engineer | Tugboat Engineer | Towboat Engineer | Ferry Engineer | Vessel Engineer | Licensed Marine Engineer | Barge Engineer | Dredge Engineer | Designated Duty Engineer | Third Assistant Engineer | Fishing Vessel Engineer
  es: Oficial de máquinas | Jefe de máquinas ~ Jefa de máquinas | Maquinista naval | Primer oficial de máquinas | Oficial electrotécnico ~ Oficial electrotécnica
  de: Schiffsingenieur ~ Schiffsingenieurin | Technischer Schiffsoffizier ~ Technische Schiffsoffizierin | Leiter der Maschinenanlage ~ Leiterin der Maschinenanlage | Schiffsbetriebstechniker ~ Schiffsbetriebstechnikerin | Technischer Wachoffizier ~ Technische Wachoffizierin
  zh: 轮机员 | 轮机长 | 大管轮 | 二管轮 | 三管轮 | 輪機長
  essential: marine-propulsion, marine-engines, diesel-engines, watchkeeping, stcw, certificate-of-competency, preventive-maintenance, maritime-regulations
  optional: pump-repair, hydraulics, boiler-operation, electrical-fault-finding, spare-parts-management, english, teamwork
- id: ship-captain
  isco08: "3152"
  onet: "53-5021.00"
  kldb: "52414"
  esco: http://data.europa.eu/esco/occupation/f2a416b8-c7e4-49ee-964d-a49f6af79b84
  about: Commands or pilots a vessel and answers for its crew, cargo and safe passage.
  en: Ship Captain | Master Mariner | Captain | Boat Captain | Skipper | Shipmaster | Tug Master | Yacht Captain | Harbour Pilot | Ferry Captain | Towboat Captain | Tugboat Captain | River Pilot | Bar Pilot | Docking Pilot | Relief Captain | Vessel Master | Crew Boat Captain | Dredge Captain | Barge Captain | Towboat Pilot | Ship Pilot | Water Taxi Captain
  es: Capitán de barco ~ Capitana de barco | Capitán de la marina mercante ~ Capitana de la marina mercante | Patrón de embarcación ~ Patrona de embarcación | Patrón de yate ~ Patrona de yate | Práctico de puerto ~ Práctica de puerto | Patrón portuario ~ Patrona portuaria | Patrón de altura ~ Patrona de altura
  de: Kapitän ~ Kapitänin | Schiffsführer ~ Schiffsführerin | Binnenschifffahrtskapitän ~ Binnenschifffahrtskapitänin | Seelotse ~ Seelotsin | Skipper ~ Skipperin | Bootsführer ~ Bootsführerin
  zh: 船长 | 引航员 | 游艇船长 | 拖轮船长 | 船長 | 引水人
  essential: ship-handling, ship-navigation, certificate-of-competency, maritime-regulations, stcw, seamanship, team-leadership, ship-stability
  optional: gmdss, mooring, radar-systems, emergency-planning, english, decision-making, situational-awareness
- id: deck-officer
  isco08: "3152"
  onet: "53-5021.00"
  kldb: "52413"
  esco: http://data.europa.eu/esco/occupation/e3df1f82-3df9-41e5-8487-635e184653d1
  about: Keeps the bridge watch and supervises cargo and deck work on a ship.
  en: Deck Officer | Chief Mate | Second Mate | Third Mate | Officer of the Watch | Navigation Officer | Deck Cadet | First Mate | Dynamic Positioning Operator | OOW | DPO * | Tugboat Mate | Steersman | Licensed Mate | Towboat Mate | Apprentice Mate | Mate of Towing | Ferry Mate
  es: Oficial de puente | Oficial de cubierta | Piloto de la marina mercante | Primer oficial de puente | Alumno de puente ~ Alumna de puente
  de: Nautischer Offizier ~ Nautische Offizierin | Nautiker ~ Nautikerin | Steuermann ~ Steuerfrau | Nautischer Wachoffizier ~ Nautische Wachoffizierin | Decksoffizier ~ Decksoffizierin | NWO
  zh: 船舶驾驶员 | 大副 | 二副 | 三副 | 甲板实习生 | 船副
  essential: ship-navigation, watchkeeping, stcw, certificate-of-competency, maritime-regulations, gmdss, ship-stability, seamanship
  optional: ship-handling, mooring, load-planning, radar-systems, dangerous-goods, english, situational-awareness
- id: airline-pilot
  isco08: "3153"
  onet: "53-2011.00"
  kldb: "52313"
  esco: http://data.europa.eu/esco/occupation/522c55ca-ee4a-407d-9fc6-f810c5266523
  about: Flies passenger, cargo or business aeroplanes.
  en: Pilot | Airline Pilot | First Officer | Airline Captain | Co-Pilot | Cargo Pilot | A320 Captain | B737 First Officer | Cadet Pilot | Check Airman | Airline Transport Pilot | Regional Airline First Officer | Line Check Pilot | Flight Engineer | Airbus Captain | Part 121 Pilot | Freighter Captain
  es: Piloto | Piloto de avión | Piloto comercial | Copiloto | Comandante de aeronave | Piloto aviador ~ Piloto aviadora | Primer oficial
  de: Pilot ~ Pilotin | Verkehrspilot ~ Verkehrspilotin | Flugkapitän ~ Flugkapitänin | Copilot ~ Copilotin | Verkehrsflugzeugführer ~ Verkehrsflugzeugführerin | First Officer
  zh: 飞行员 | 机长 | 副驾驶 | 民航飞行员 | 飞行学员 | 機師 | 副機師
  essential: aircraft-piloting, atpl, instrument-rating, air-navigation, flight-planning, aviation-regulations, crew-resource-management, radiotelephony, aviation-medical
  optional: commercial-pilot-licence, meteorology, avionics-systems, english, decision-making, situational-awareness, stress-tolerance
- id: helicopter-pilot
  isco08: "3153"
  onet: "53-2012.00"
  kldb: "52383"
  esco: http://data.europa.eu/esco/occupation/476420bb-2577-4f79-ad32-186f19c4fd02
  about: Flies helicopters for rescue, transport and aerial work.
  en: Helicopter Pilot | Rotary Wing Pilot | HEMS Pilot | Offshore Helicopter Pilot | Helicopter Captain | Search and Rescue Pilot | EMS Helicopter Pilot | Utility Helicopter Pilot | Helicopter Tour Pilot | Long Line Pilot
  es: Piloto de helicóptero | Comandante de helicóptero | Copiloto de helicóptero | Piloto de ala rotativa
  de: Hubschrauberpilot ~ Hubschrauberpilotin | Helikopterpilot ~ Helikopterpilotin | Hubschrauberführer ~ Hubschrauberführerin | Pilot Luftrettung ~ Pilotin Luftrettung
  zh: 直升机飞行员 | 直升机驾驶员 | 直升机机长 | 直升機飛行員
  essential: aircraft-piloting, commercial-pilot-licence, air-navigation, flight-planning, aviation-regulations, radiotelephony, aviation-medical
  optional: instrument-rating, crew-resource-management, meteorology, aviation-safety-management, english, decision-making, situational-awareness, stress-tolerance
- id: flight-instructor
  isco08: "3153"
  onet: "53-2012.00"
  kldb: "84523"
  esco: http://data.europa.eu/esco/occupation/b3b32930-05f0-4b2e-93bf-34d1e3f89a3b
  about: Trains and checks pilots in the air, in simulators and in ground school.
  en: Flight Instructor | Certified Flight Instructor | CFI | Type Rating Instructor | Simulator Instructor | Flying Instructor | Ground School Instructor | CFII | TRI * | SFI | Multi-Engine Instructor | Instructor Pilot | Chief Flight Instructor | Instrument Flight Instructor
  es: Instructor de vuelo ~ Instructora de vuelo | Piloto instructor ~ Piloto instructora | Instructor de simulador de vuelo ~ Instructora de simulador de vuelo | Examinador de vuelo ~ Examinadora de vuelo
  de: Fluglehrer ~ Fluglehrerin | Flight Instructor | Flugprüfer ~ Flugprüferin | Ausbildungskapitän ~ Ausbildungskapitänin | Simulatorinstruktor ~ Simulatorinstruktorin
  zh: 飞行教员 | 飞行教练 | 模拟机教员 | 飛行教官
  essential: aircraft-piloting, commercial-pilot-licence, student-assessment, air-navigation, aviation-regulations, flight-planning, instrument-rating
  optional: lesson-planning, radiotelephony, meteorology, crew-resource-management, aviation-medical, english, patience, communication
- id: drone-pilot
  isco08: "3153"
  onet: "17-3024.00"
  kldb: "52383"
  esco: http://data.europa.eu/esco/occupation/27a88c48-1d09-4a8c-a82a-a61ea16476d9
  about: Flies unmanned aircraft for surveys, inspections, filming and spraying.
  en: Drone Pilot | UAV Pilot | Drone Operator | UAS Operator | Remote Pilot | Drone Survey Pilot | Drone Inspection Technician | Part 107 Pilot | sUAS Pilot | UAS Technician | Drone Mapping Pilot
  es: Piloto de drones | Operador de drones ~ Operadora de drones | Piloto de RPAS | Piloto de UAS
  de: Drohnenpilot ~ Drohnenpilotin | UAV-Pilot ~ UAV-Pilotin | Fernpilot ~ Fernpilotin | Drohnenoperator ~ Drohnenoperatorin
  zh: 无人机飞手 | 无人机驾驶员 | 无人机操作员 | 植保飞手 | 航拍飞手 | 無人機飛手
  essential: drone-operation, drone-licence, flight-planning, aviation-regulations, photogrammetry, camera-operation, situational-awareness
  optional: gis, gnss-surveying, remote-sensing, video-editing, meteorology, hazard-assessment, driving-licence-b, attention-to-detail
- id: air-traffic-controller
  isco08: "3154"
  onet: "53-2021.00"
  kldb: "51533"
  esco: http://data.europa.eu/esco/occupation/3c2da05f-eb24-41f7-8307-46c96660fee0
  about: Directs aircraft in the air and on the ground to keep them safely separated.
  en: Air Traffic Controller | ATCO | Tower Controller | Air Traffic Control Specialist | Approach Controller | En Route Controller | Flight Information Service Officer | Apron Controller | Certified Professional Controller | TRACON Controller | Radar Controller | Control Tower Operator | Ground Controller | Air Route Traffic Controller | Flight Service Specialist | Departure Controller
  es: Controlador aéreo ~ Controladora aérea | Controlador de tránsito aéreo ~ Controladora de tránsito aéreo | Controlador de torre ~ Controladora de torre | Operador AFIS ~ Operadora AFIS
  de: Fluglotse ~ Fluglotsin | Flugverkehrsleiter ~ Flugverkehrsleiterin | Towerlotse ~ Towerlotsin | Vorfeldlotse ~ Vorfeldlotsin
  zh: 空中交通管制员 | 空管员 | 塔台管制员 | 进近管制员 | 飛航管制員
  essential: air-traffic-control, radiotelephony, radar-systems, aviation-regulations, air-navigation, situational-awareness, english
  optional: meteorology, aviation-medical, aviation-safety-management, airside-operations, stress-tolerance, decision-making, multitasking, teamwork
- id: air-traffic-safety-technician
  isco08: "3155"
  onet: "17-3023.00"
  kldb: "51233"
  esco: http://data.europa.eu/esco/occupation/0022f466-426c-41a4-ac96-a235c945cf97
  about: Maintains the radar, radio and navigation aids that air traffic control relies on.
  en: Air Traffic Safety Electronics Technician | ATSEP | Air Traffic Engineer | Navaids Technician | Radar Technician | Airway Transportation Systems Specialist | CNS Technician
  es: Técnico de sistemas de navegación aérea ~ Técnica de sistemas de navegación aérea | Técnico de radioayudas ~ Técnica de radioayudas | Técnico de radar ~ Técnica de radar | Técnico ATSEP ~ Técnica ATSEP
  de: Flugsicherungstechniker ~ Flugsicherungstechnikerin | Flugsicherungsingenieur ~ Flugsicherungsingenieurin | Radartechniker ~ Radartechnikerin | Systemtechniker Flugsicherung ~ Systemtechnikerin Flugsicherung
  zh: 空管设备机务员 | 民航通信导航技术员 | 雷达机务员 | 航空電子技術員
  essential: radar-systems, electronics, rf-engineering, technical-troubleshooting, preventive-maintenance, aviation-regulations, calibration
  optional: spectrum-analyzer, oscilloscope, computer-networking, air-navigation, aviation-safety-management, system-monitoring, english, attention-to-detail
- id: airfield-operations-officer
  isco08: "3154"
  onet: "53-2022.00"
  kldb: "51532"
  esco: http://data.europa.eu/esco/occupation/9967986b-570d-4db1-a179-aad7d1623ea8
  about: Inspects runways and aprons and keeps an airfield open and safe for aircraft.
  en: Airport Operations Officer | Airfield Operations Specialist | Airside Operations Officer | Airport Operations Coordinator | Airport Duty Officer | Airport Operations Agent | Airside Safety Officer | Airfield Operations Supervisor | Airfield Management Specialist | Airside Coordinator | Airfield Operations Coordinator | Airport Operations Specialist | Airfield Inspector | Base Operations Specialist
  es: Técnico de operaciones aeroportuarias ~ Técnica de operaciones aeroportuarias | Oficial de operaciones de aeropuerto | Técnico de operaciones en área de movimiento ~ Técnica de operaciones en área de movimiento | Coordinador de operaciones aeroportuarias ~ Coordinadora de operaciones aeroportuarias | Inspector de pista ~ Inspectora de pista
  de: Verkehrsleiter vom Dienst Flughafen ~ Verkehrsleiterin vom Dienst Flughafen | Flugleiter ~ Flugleiterin | Mitarbeiter Vorfeldaufsicht ~ Mitarbeiterin Vorfeldaufsicht | Sachbearbeiter für Luftaufsicht ~ Sachbearbeiterin für Luftaufsicht | Airport Operations Officer
  zh: 机场运行指挥员 | 飞行区管理员 | 机坪监管员 | 机场运行协调员 | 场道巡查员
  essential: airside-operations, aviation-regulations, aviation-safety-management, radiotelephony, safety-inspections, emergency-response, incident-reporting
  optional: aircraft-ground-handling, meteorology, snow-clearing, english, driving-licence-b, situational-awareness, decision-making, stress-tolerance
- id: charter-pilot
  isco08: "3153"
  onet: "53-2012.00"
  kldb: "52313"
  esco: http://data.europa.eu/esco/occupation/523ab5a0-5e72-418d-9d61-a6126a446123
  about: Flies charter, business, survey, ambulance or agricultural aeroplanes outside scheduled airline service.
  en: Charter Pilot | Corporate Pilot | Business Jet Pilot | Agricultural Pilot | Air Ambulance Pilot | Aerial Survey Pilot | Bush Pilot | Private Jet Captain | Crop Duster Pilot | Commercial Pilot | Part 135 Pilot | Banner Tow Pilot | Air Tour Pilot | Seaplane Pilot | Aerial Applicator | Medevac Pilot | Ferry Pilot | Air Tanker Pilot | Pipeline Patrol Pilot | Skydive Pilot | Gulfstream Captain
  es: Piloto de aviación ejecutiva | Piloto de vuelos chárter | Piloto agrícola | Piloto de taxi aéreo | Piloto de ambulancia aérea | Piloto fumigador
  de: Charterpilot ~ Charterpilotin | Businessjet-Pilot ~ Businessjet-Pilotin | Agrarpilot ~ Agrarpilotin | Werkspilot ~ Werkspilotin | Ambulanzflugpilot ~ Ambulanzflugpilotin
  zh: 公务机飞行员 | 通航飞行员 | 包机飞行员 | 农林作业飞行员 | 航测飞行员
  essential: aircraft-piloting, commercial-pilot-licence, instrument-rating, flight-planning, air-navigation, aviation-regulations, aviation-medical
  optional: radiotelephony, meteorology, crew-resource-management, private-pilot-licence, english, customer-service, situational-awareness, decision-making
