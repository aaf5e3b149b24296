- id: firefighter
  isco08: "5411"
  onet: "33-2011.00"
  kldb: "53132"
  esco: http://data.europa.eu/esco/occupation/88721b6c-d2ce-41c6-8878-73c0d3aacf39
  about: Puts out fires and rescues people from accidents and disasters.
  en: Firefighter | Fireman | Firefighter EMT | Wildland Firefighter | Airport Firefighter | Industrial Firefighter | On-Call Firefighter | Firefighter Paramedic | FF/EMT | Retained Firefighter | Fire Apparatus Engineer | Smokejumper | Hotshot Crewmember | Helitack Crewmember | Volunteer Firefighter | ARFF Firefighter | Fire Equipment Operator | Forest Firefighter | Structural Firefighter | Fire Driver Operator | Hoseman | Probationary Firefighter | Firefighter Recruit | Wildland Engine Crewmember | Hand Crew Firefighter | Crash Rescue Firefighter
  es: Bombero ~ Bombera | Bombero forestal ~ Bombera forestal | Bombero de aeropuerto ~ Bombera de aeropuerto | Bombero de empresa ~ Bombera de empresa | Brigadista contra incendios
  de: Feuerwehrmann ~ Feuerwehrfrau | Brandmeister ~ Brandmeisterin | Werkfeuerwehrmann ~ Werkfeuerwehrfrau | Berufsfeuerwehrmann ~ Berufsfeuerwehrfrau | Feuerwehrbeamter ~ Feuerwehrbeamtin | Oberbrandmeister ~ Oberbrandmeisterin | Brandmeisteranwärter ~ Brandmeisteranwärterin
  zh: 消防员 | 消防救援员 | 专职消防员 | 森林消防员 | 消防战斗员 | 消防隊員
  essential: firefighting, rescue-operations, breathing-apparatus, emergency-response, first-aid, fire-prevention, physical-fitness
  optional: incident-command, radio-communication, cpr, driving-licence-c, wildfire-prevention, working-at-height, teamwork, stress-tolerance
- id: police-officer
  isco08: "5412"
  onet: "33-3051.00"
  kldb: "53212"
  esco: http://data.europa.eu/esco/occupation/5793c124-c037-47b2-85b6-dd4a705968dc
  about: Patrols, answers emergency calls and enforces the law.
  en: Police Officer | Police Constable | Patrol Officer | Deputy Sheriff | State Trooper | Policeman | Law Enforcement Officer | Traffic Police Officer | Police Community Support Officer | Police Recruit | PCSO | LEO * | Transit Police Officer * | School Resource Officer | Highway Patrol Officer | Patrol Deputy | Campus Police Officer | Peace Officer | Patrolman | K-9 Officer | Motor Officer | Community Policing Officer | Reserve Police Officer | Road Deputy | Bike Patrol Officer | Tribal Police Officer | Park Police Officer | Airport Police Officer | DUI Enforcement Officer | State Patrol Trooper
  es: Policía | Agente de policía | Policía local | Guardia civil | Policía nacional | Oficial de policía | Carabinero ~ Carabinera | Patrullero ~ Patrullera | Mosso d'esquadra | Ertzaina | Policía municipal
  de: Polizist ~ Polizistin | Polizeibeamter ~ Polizeibeamtin | Polizeivollzugsbeamter ~ Polizeivollzugsbeamtin | Polizeimeister ~ Polizeimeisterin | Bundespolizist ~ Bundespolizistin | Streifenpolizist ~ Streifenpolizistin | Polizeikommissar ~ Polizeikommissarin | Polizeiobermeister ~ Polizeiobermeisterin | Kantonspolizist ~ Kantonspolizistin | Exekutivbediensteter ~ Exekutivbedienstete
  zh: 警察 | 民警 | 辅警 | 交警 | 巡警 | 警务辅助人员 | 警員
  essential: law-enforcement, patrolling, criminal-law, emergency-response, de-escalation, firearms-handling, incident-reporting
  optional: traffic-enforcement, self-defence, evidence-collection, investigative-interviewing, crowd-control, first-aid, physical-fitness, integrity, detaining-suspects
- id: prison-officer
  isco08: "5413"
  onet: "33-3012.00"
  kldb: "53242"
  esco: http://data.europa.eu/esco/occupation/3327a087-cd36-4b02-ac1b-6455f59f9312
  about: Supervises people in custody and keeps a prison safe and orderly.
  en: Prison Officer | Correctional Officer | Corrections Officer | Detention Officer | Prison Guard | Custody Officer | Jailer | Juvenile Detention Officer | Prisoner Escort Officer | Detention Deputy | Prison Custody Officer | OSG | Jail Officer | Booking Officer | Corrections Deputy | Inmate Transport Officer | Jail Deputy | Jail Guard | Correction Officer | Detention Specialist
  es: Funcionario de prisiones ~ Funcionaria de prisiones | Custodio penitenciario ~ Custodia penitenciaria | Agente penitenciario ~ Agente penitenciaria | Guardia de prisión | Ayudante de instituciones penitenciarias | Gendarme | Dragoneante
  de: Justizvollzugsbeamter ~ Justizvollzugsbeamtin | Justizvollzugsbediensteter ~ Justizvollzugsbedienstete | Gefängniswärter ~ Gefängniswärterin | Justizwachebeamter ~ Justizwachebeamtin | Fachmann für Justizvollzug ~ Fachfrau für Justizvollzug | JVA-Beamter ~ JVA-Beamtin
  zh: 狱警 | 监狱人民警察 | 看守所管教 | 看守员 | 监所辅警 | 監所管理員
  essential: inmate-supervision, de-escalation, security-screening, self-defence, incident-reporting, patrolling, physical-access-control
  optional: offender-rehabilitation, cctv-monitoring, emergency-response, first-aid, criminal-law, integrity, stress-tolerance, situational-awareness
- id: security-guard
  isco08: "5414"
  onet: "33-9032.00"
  kldb: "53112"
  esco: http://data.europa.eu/esco/occupation/31808988-fc0a-4bc3-9e47-27216d6759f5
  about: Protects people and property by controlling access and patrolling premises.
  en: Security Guard | Security Officer | Unarmed Security Officer | Armed Security Guard | Night Watchman | Mobile Patrol Officer | Corporate Security Officer | Security Attendant | Watchman | SIA Security Officer | Flex Officer | Hospital Security Officer | Campus Safety Officer | Nuclear Security Officer | Protective Security Officer | Roving Security Officer | Mall Security Officer | Hotel Security Officer | Casino Security Officer | Plant Protection Officer | Bank Guard | Museum Guard | School Security Officer
  es: Vigilante de seguridad | Guardia de seguridad | Vigilante | Guarda de seguridad | Oficial de seguridad | Velador ~ Veladora | Vigilador ~ Vigiladora | Guardia intramuros | Guardia OS10 | Vigilante con TIP | Sereno ~ Serena
  de: Sicherheitsmitarbeiter ~ Sicherheitsmitarbeiterin | Fachkraft für Schutz und Sicherheit | Wachmann ~ Wachfrau | Sicherheitskraft | Mitarbeiter Objektschutz ~ Mitarbeiterin Objektschutz | Werkschutzmitarbeiter ~ Werkschutzmitarbeiterin | Security | Sicherheitsmitarbeiter 34a ~ Sicherheitsmitarbeiterin 34a | GSSK | Revierfahrer ~ Revierfahrerin | Wachorgan | Servicekraft für Schutz und Sicherheit
  zh: 保安 | 保安员 | 安保人员 | 秩序维护员 | 保全人員
  essential: patrolling, physical-access-control, cctv-monitoring, incident-reporting, alarm-response, security-licence, de-escalation
  optional: emergency-response, first-aid, radio-communication, fire-prevention, evacuation-procedures, customer-service, key-management, criminal-record-certificate, situational-awareness, reliability, shift-work, detaining-suspects
- id: security-supervisor
  isco08: "5414"
  onet: "33-1091.00"
  kldb: "53193"
  esco: http://data.europa.eu/esco/occupation/37442765-f7bb-4ccd-9de1-4790296f3d37
  about: Leads a team of security guards on a site or shift.
  en: Security Supervisor | Security Shift Supervisor | Security Team Leader | Site Security Supervisor | Guard Supervisor | Lead Security Officer | Security Captain | Patrol Supervisor | Security Field Supervisor | Head Guard | Security Sergeant | Security Lieutenant | Guard Force Captain | Security Shift Commander
  es: Supervisor de seguridad privada ~ Supervisora de seguridad privada | Jefe de equipo de vigilancia ~ Jefa de equipo de vigilancia | Supervisor de guardias ~ Supervisora de guardias | Inspector de servicios de seguridad ~ Inspectora de servicios de seguridad | Jefe de turno de seguridad ~ Jefa de turno de seguridad | Coordinador de vigilancia ~ Coordinadora de vigilancia
  de: Objektleiter Sicherheitsdienst ~ Objektleiterin Sicherheitsdienst | Schichtleiter Sicherheitsdienst ~ Schichtleiterin Sicherheitsdienst | Einsatzleiter Sicherheit ~ Einsatzleiterin Sicherheit | Meister für Schutz und Sicherheit ~ Meisterin für Schutz und Sicherheit | Wachleiter ~ Wachleiterin | Teamleiter Werkschutz ~ Teamleiterin Werkschutz
  zh: 保安队长 | 保安主管 | 保安班长 | 安保主管 | 秩序主管 | 保全組長
  essential: team-leadership, patrolling, physical-access-control, staff-scheduling, incident-reporting, emergency-response, security-licence
  optional: security-planning, cctv-monitoring, evacuation-procedures, training-delivery, threat-assessment, de-escalation, first-aid, decision-making
- id: cctv-operator
  isco08: "5414"
  onet: "33-9031.00"
  kldb: "53112"
  esco: http://data.europa.eu/esco/occupation/9c61bba4-56b7-4846-9f4e-b1f2decf3e7e
  about: Watches cameras and alarms from a control room and calls out a response.
  en: CCTV Operator | Security Control Room Operator | Alarm Monitoring Operator | Surveillance Operator | Security Dispatcher | Central Station Operator | GSOC Operator | Alarm Receiving Centre Operator | Casino Surveillance Officer | Video Monitoring Agent | Surveillance Observer | Gaming Surveillance Agent | Surveillance Agent | Gaming Investigator | Casino Surveillance Investigator | Gaming Surveillance Officer | Casino Surveillance Observer
  es: Operador de CCTV ~ Operadora de CCTV | Monitorista | Operador de central receptora de alarmas ~ Operadora de central receptora de alarmas | Operador de monitoreo ~ Operadora de monitoreo | Operador de videovigilancia ~ Operadora de videovigilancia | Operador de medios tecnológicos ~ Operadora de medios tecnológicos
  de: NSL-Fachkraft | Mitarbeiter Notruf- und Serviceleitstelle ~ Mitarbeiterin Notruf- und Serviceleitstelle | Mitarbeiter Sicherheitszentrale ~ Mitarbeiterin Sicherheitszentrale | Operator Videoüberwachung ~ Operatorin Videoüberwachung | Mitarbeiter Alarmzentrale ~ Mitarbeiterin Alarmzentrale | Leitstellenmitarbeiter Sicherheit ~ Leitstellenmitarbeiterin Sicherheit
  zh: 监控员 | 监控室值班员 | 消控员 | 消防中控员 | 消防设施操作员 | 監控人員
  essential: cctv-monitoring, alarm-response, radio-communication, incident-reporting, physical-access-control, dispatching
  optional: security-licence, emergency-response, phone-handling, evacuation-procedures, data-protection-law, fire-prevention, situational-awareness, attention-to-detail, stress-tolerance
- id: security-screener
  isco08: "5414"
  onet: "33-9093.00"
  kldb: "53112"
  esco: http://data.europa.eu/esco/occupation/b00e9e89-fd8d-4655-b6a2-f58b17629473
  about: Screens people and baggage at airports and other checkpoints.
  en: Airport Security Officer | Transportation Security Officer | Security Screener | Aviation Security Officer | Baggage Screener | TSA Officer | Passenger Screening Officer | Cargo Screener | Checkpoint Security Officer | Airport Screener | TSO | AVSEC Officer | Checkpoint Screener | Passenger Screener | Lead Transportation Security Officer | Flight Security Screener | Checked Baggage Screening Officer
  es: Vigilante de seguridad aeroportuaria | Agente de seguridad aeroportuaria | Agente AVSEC | Operador de escáner de equipajes ~ Operadora de escáner de equipajes | Oficial de seguridad de la aviación | Inspector de pasajeros y equipaje ~ Inspectora de pasajeros y equipaje
  de: Luftsicherheitsassistent ~ Luftsicherheitsassistentin | Luftsicherheitskontrollkraft | Fluggastkontrolleur ~ Fluggastkontrolleurin | Mitarbeiter Sicherheitskontrolle ~ Mitarbeiterin Sicherheitskontrolle | Sicherheitsmitarbeiter Flughafen ~ Sicherheitsmitarbeiterin Flughafen | Frachtkontrollkraft | LSKK | LuSiAss
  zh: 安检员 | 机场安检员 | 地铁安检员 | 高铁安检员 | 民航安检员 | 安檢人員
  essential: security-screening, physical-access-control, document-verification, dangerous-goods, security-clearance, situational-awareness
  optional: aviation-regulations, de-escalation, incident-reporting, passenger-service, evacuation-procedures, english, airport-background-check, air-cargo-security, attention-to-detail, reliability, teamwork
- id: loss-prevention-officer
  isco08: "5414"
  onet: "33-9099.02"
  kldb: "53152"
  esco: http://data.europa.eu/esco/occupation/71c3a49a-e55e-42ce-bd3f-31f37d3cfab6
  about: Detects and deters theft in shops.
  en: Loss Prevention Officer | Store Detective | Asset Protection Associate | Loss Prevention Associate | Retail Security Officer | Asset Protection Specialist | Loss Prevention Agent | Loss Prevention Investigator | Profit Protection Officer | Loss Prevention Manager * | Organized Retail Crime Investigator | Loss Prevention Detective | Asset Protection Investigator | Shrink Specialist | Asset Protection Detective
  es: Agente de prevención de pérdidas | Auxiliar de prevención de pérdidas | Vigilante de tienda | Detective de tienda | Asociado de protección de activos ~ Asociada de protección de activos
  de: Ladendetektiv ~ Ladendetektivin | Kaufhausdetektiv ~ Kaufhausdetektivin | Doorman Einzelhandel | Loss Prevention Officer | Sicherheitsmitarbeiter Einzelhandel ~ Sicherheitsmitarbeiterin Einzelhandel | Mitarbeiter Warensicherung ~ Mitarbeiterin Warensicherung
  zh: 防损员 | 超市防损员 | 资产保护专员 | 商场内保 | 防損人員
  essential: loss-prevention, cctv-monitoring, covert-surveillance, incident-reporting, de-escalation, evidence-collection
  optional: investigative-interviewing, stocktaking, security-licence, fraud-detection, criminal-law, patrolling, situational-awareness, integrity, discretion, detaining-suspects
- id: door-supervisor
  isco08: "5414"
  onet: "33-9032.00"
  kldb: "53112"
  esco: http://data.europa.eu/esco/occupation/7e17f4ea-9565-41e0-b408-b52b5c9492a3
  about: Controls entry and keeps order at bars, clubs and events.
  en: Door Supervisor | Bouncer | Event Security Guard | Event Steward | Crowd Controller | Doorman | Nightclub Security | Matchday Steward | Venue Security Officer | Door Staff
  es: Portero de discoteca ~ Portera de discoteca | Personal de admisión | Auxiliar de seguridad de eventos | Guardia de eventos | Controlador de acceso a espectáculos ~ Controladora de acceso a espectáculos | Cadenero ~ Cadenera *
  de: Türsteher ~ Türsteherin | Ordner ~ Ordnerin | Mitarbeiter Veranstaltungsschutz ~ Mitarbeiterin Veranstaltungsschutz | Einlasskontrolleur ~ Einlasskontrolleurin | Event-Security | Sicherheitskraft Veranstaltungen
  zh: 活动安保 | 酒吧保安 | 场馆安保员 | 演唱会安保 | 夜场保安 | 活動保全
  essential: crowd-control, physical-access-control, de-escalation, age-verification, security-screening, security-licence
  optional: self-defence, ticket-checking, evacuation-procedures, first-aid, radio-communication, incident-reporting, customer-service, physical-fitness, situational-awareness
- id: bodyguard
  isco08: "5414"
  onet: "33-9032.00"
  kldb: "53112"
  esco: http://data.europa.eu/esco/occupation/f8e435dd-7aa9-4d7a-97c3-b3b5789b6b25
  about: Protects a person from attack at home, at work and while travelling.
  en: Bodyguard | Close Protection Officer | Executive Protection Agent | Personal Protection Officer | Executive Protection Specialist | Security Driver | VIP Protection Officer | Personal Security Officer | Protective Agent | Close Protection Operative
  es: Escolta | Guardaespaldas | Escolta privado ~ Escolta privada | Agente de protección ejecutiva | Chofer escolta | Custodio personal ~ Custodia personal
  de: Personenschützer ~ Personenschützerin | Bodyguard | Leibwächter ~ Leibwächterin | Personenschutzfachkraft | Sicherheitsfahrer ~ Sicherheitsfahrerin | Close Protection Officer
  zh: 保镖 | 私人保镖 | 随身护卫 | 司机兼保镖 | 要人警卫 | 隨扈
  essential: close-protection, threat-assessment, self-defence, security-planning, defensive-driving, situational-awareness, security-licence
  optional: firearms-handling, first-aid, route-planning, covert-surveillance, radio-communication, driving-licence-b, physical-fitness, discretion
- id: lifeguard
  isco08: "5419"
  onet: "33-9092.00"
  kldb: "53142"
  esco: http://data.europa.eu/esco/occupation/3025dea4-1752-40a9-9431-fd874420386f
  about: Watches over swimmers and rescues people in difficulty.
  en: Lifeguard | Pool Lifeguard | Beach Lifeguard | Head Lifeguard | Ocean Lifeguard | Lifesaver | Water Park Lifeguard | Swimming Pool Attendant | Aquatic Safety Officer | NPLQ Lifeguard | Ski Patroller | Pool Guard | Waterfront Lifeguard | Marine Safety Officer | Ski Patrol | Shallow Water Lifeguard | Deep Water Lifeguard | Ocean Rescue Specialist
  es: Socorrista | Salvavidas | Guardavidas | Socorrista acuático ~ Socorrista acuática | Socorrista de piscina | Socorrista de playa
  de: Rettungsschwimmer ~ Rettungsschwimmerin | Bademeister ~ Bademeisterin | Fachangestellter für Bäderbetriebe ~ Fachangestellte für Bäderbetriebe | Schwimmmeister ~ Schwimmmeisterin | Badeaufsicht | Badmeister ~ Badmeisterin | Meister für Bäderbetriebe ~ Meisterin für Bäderbetriebe
  zh: 救生员 | 游泳池救生员 | 游泳救生员 | 海滩救生员 | 水上救生员 | 救生員
  essential: water-rescue, swimming, cpr, first-aid, situational-awareness, emergency-response
  optional: defibrillation, pool-maintenance, incident-reporting, child-supervision, customer-service, de-escalation, physical-fitness, reliability, teamwork
- id: traffic-warden
  isco08: "5419"
  onet: "33-3041.00"
  kldb: "53182"
  esco: http://data.europa.eu/esco/occupation/b8b98b65-7db2-43f8-8ac4-2f1903984e7b
  about: Enforces parking and local by-laws and guides people safely through traffic.
  en: Traffic Warden | Parking Enforcement Officer | Civil Enforcement Officer | Parking Warden | Community Warden | Bylaw Officer | Street Warden | Parking Inspector | Meter Maid | Parking Control Officer | Parking Meter Checker | Parking Enforcement Agent | Parking Enforcement Technician | Meter Attendant | Parking Citation Officer | Parking Patrol Officer
  es: Controlador de estacionamiento ~ Controladora de estacionamiento | Agente de movilidad | Agente de tránsito | Vigilante de zona azul | Agente cívico ~ Agente cívica | Inspector de tránsito ~ Inspectora de tránsito
  de: Verkehrsüberwacher ~ Verkehrsüberwacherin | Politesse | Mitarbeiter Ordnungsamt ~ Mitarbeiterin Ordnungsamt | Parkraumüberwacher ~ Parkraumüberwacherin | Mitarbeiter kommunaler Ordnungsdienst ~ Mitarbeiterin kommunaler Ordnungsdienst
  zh: 交通协管员 | 城管协管员 | 停车管理员 | 城管队员 | 交通助理員
  essential: traffic-enforcement, patrolling, traffic-regulations, de-escalation, incident-reporting, local-area-knowledge
  optional: radio-communication, evidence-collection, administrative-law, first-aid, customer-service, integrity, stress-tolerance, physical-fitness, independent-working
- id: park-ranger
  isco08: "5419"
  onet: "33-3031.00"
  kldb: "11722"
  esco: http://data.europa.eu/esco/occupation/a491c5c1-e126-4414-9ac9-3625a4a79513
  about: Patrols parks and countryside to protect wildlife and visitors.
  en: Park Ranger | Ranger | Game Warden | Countryside Ranger | Wildlife Officer | Conservation Officer | Park Warden | Fisheries Officer | Forest Ranger * | Fish and Game Warden | Wildlife Conservation Officer | Natural Resources Police Officer | Wildlife Trooper | Wildlife Enforcement Officer | Conservation Warden | Fish and Wildlife Officer | Game Protector | Fisheries Enforcement Officer
  es: Guardaparques | Agente forestal | Agente medioambiental | Guarda rural | Guardabosques * | Guarda de caza *
  de: Ranger ~ Rangerin | Nationalparkranger ~ Nationalparkrangerin | Naturschutzwart ~ Naturschutzwartin | Fischereiaufseher ~ Fischereiaufseherin | Parkwächter ~ Parkwächterin | Wildhüter ~ Wildhüterin *
  zh: 巡护员 | 自然保护区管护员 | 公园巡查员 | 野生动物保护员 | 护林员 * | 巡山員 *
  essential: patrolling, nature-conservation, species-identification, law-enforcement, wildfire-prevention, land-navigation
  optional: game-management, habitat-restoration, tour-guiding, first-aid, animal-handling, incident-reporting, driving-licence-b, physical-fitness, independent-working
- id: fire-officer
  isco08: "5411"
  onet: "33-1021.00"
  kldb: "53133"
  about: Commands a fire crew or station and leads it at incidents.
  en: Fire Officer | Fire Captain | Fire Lieutenant | Battalion Chief | Fire Watch Manager | Fire Crew Commander | Fire Station Officer | Fire Engine Captain | Fire Division Chief | Fire Crew Supervisor | Hotshot Superintendent | Wildland Engine Captain | Fire Management Officer | District Fire Chief | Fire Shift Commander | Fire Company Officer | Engine Boss | Fire Suppression Captain
  es: Oficial de bomberos | Sargento de bomberos | Cabo de bomberos | Capitán de bomberos ~ Capitana de bomberos | Jefe de parque de bomberos ~ Jefa de parque de bomberos
  de: Brandinspektor ~ Brandinspektorin | Wachabteilungsleiter Feuerwehr ~ Wachabteilungsleiterin Feuerwehr | Zugführer Feuerwehr ~ Zugführerin Feuerwehr | Brandoberinspektor ~ Brandoberinspektorin | Gruppenführer Feuerwehr ~ Gruppenführerin Feuerwehr
  zh: 消防指挥员 | 消防中队长 | 消防站站长 | 消防班长 | 消防队长
  essential: incident-command, firefighting, rescue-operations, team-leadership, emergency-response, breathing-apparatus, fire-prevention
  optional: emergency-planning, safety-training, incident-reporting, radio-communication, staff-scheduling, first-aid, decision-making, physical-fitness
- id: police-sergeant
  isco08: "5412"
  onet: "33-1012.00"
  kldb: "53213"
  about: Supervises police officers on a shift or in a unit and takes charge of incidents.
  en: Police Sergeant | Police Lieutenant | Police Captain | Patrol Sergeant | Custody Sergeant | Police Watch Commander | Sheriff's Sergeant | Police Shift Supervisor | Patrol Lieutenant | Police Corporal | Precinct Commander | Detective Lieutenant | Desk Sergeant | Traffic Sergeant | Sheriff's Lieutenant
  es: Sargento de policía | Subinspector de policía ~ Subinspectora de policía | Teniente de policía | Jefe de turno policial ~ Jefa de turno policial | Suboficial de policía
  de: Dienstgruppenleiter Polizei ~ Dienstgruppenleiterin Polizei | Polizeihauptkommissar ~ Polizeihauptkommissarin | Polizeioberkommissar ~ Polizeioberkommissarin | Revierleiter Polizei ~ Revierleiterin Polizei | Wachleiter Polizei ~ Wachleiterin Polizei
  zh: 警长 | 派出所所长 * | 巡警队长 | 警务队长 | 派出所副所长
  essential: law-enforcement, team-leadership, incident-command, criminal-law, patrolling, incident-reporting, staff-scheduling
  optional: criminal-investigation, crowd-control, firearms-handling, de-escalation, disciplinary-procedures, radio-communication, decision-making, integrity
- id: correctional-supervisor
  isco08: "5413"
  onet: "33-1011.00"
  kldb: "53243"
  about: Supervises prison officers and the security of a wing or shift.
  en: Correctional Supervisor | Correctional Sergeant | Correctional Lieutenant | Custodial Manager (Prison) | Jail Supervisor | Detention Sergeant | Supervising Prison Officer | Correctional Captain | Jail Sergeant | Detention Lieutenant | Corrections Sergeant | Detention Supervisor | Jail Captain | Corrections Shift Commander
  es: Jefe de servicios penitenciarios ~ Jefa de servicios penitenciarios | Supervisor de custodios ~ Supervisora de custodios | Jefe de módulo penitenciario ~ Jefa de módulo penitenciario | Inspector penitenciario ~ Inspectora penitenciaria | Oficial penitenciario ~ Oficial penitenciaria
  de: Vollzugsdienstleiter ~ Vollzugsdienstleiterin | Bereichsleiter Justizvollzug ~ Bereichsleiterin Justizvollzug | Vollzugsabteilungsleiter ~ Vollzugsabteilungsleiterin | Schichtleiter Justizvollzug ~ Schichtleiterin Justizvollzug | Justizvollzugsinspektor ~ Justizvollzugsinspektorin
  zh: 监区长 | 分监区长 | 看守所中队长 | 监狱值班主管 | 副监区长
  essential: inmate-supervision, team-leadership, security-planning, incident-command, staff-scheduling, incident-reporting, de-escalation
  optional: offender-rehabilitation, criminal-law, disciplinary-procedures, self-defence, emergency-response, first-aid, decision-making, integrity
- id: cash-in-transit-guard
  isco08: "5414"
  onet: "33-9032.00"
  kldb: "53112"
  esco: http://data.europa.eu/esco/occupation/ffa4dd5d-702b-4828-ad85-17ec50db6656
  about: Carries cash and valuables in an armoured vehicle and refills cash machines.
  en: Cash-in-Transit Guard | Armored Car Guard | Armored Truck Driver | CIT Officer | Armed Driver Guard | ATM Custodian | Cash Collection Officer | Armored Messenger | Armored Car Messenger | Vault Guard | Armored Service Technician | Armored Transport Guard
  es: Vigilante de transporte de fondos | Custodio de valores ~ Custodia de valores | Conductor de furgón blindado ~ Conductora de furgón blindado | Portavalores | Escolta de valores
  de: Geldtransportfahrer ~ Geldtransportfahrerin | Mitarbeiter Geld- und Werttransport ~ Mitarbeiterin Geld- und Werttransport | Geldbote ~ Geldbotin | Werttransportfahrer ~ Werttransportfahrerin | Sicherheitsmitarbeiter Geldtransport ~ Sicherheitsmitarbeiterin Geldtransport
  zh: 押运员 | 武装押运员 | 运钞车司机 | 金库守押员 | 加钞员
  essential: cash-in-transit, firearms-handling, security-licence, driving-licence-b, cash-handling, defensive-driving
  optional: radio-communication, proof-of-delivery, incident-reporting, self-defence, criminal-record-certificate, clean-driving-record, situational-awareness, integrity, physical-fitness
- id: gatehouse-officer
  isco08: "5414"
  onet: "33-9032.00"
  kldb: "53112"
  esco: http://data.europa.eu/esco/occupation/842d4d83-7e18-493a-a4a6-3f2a36504b18
  about: Controls the people and vehicles that enter a site and issues passes and keys.
  en: Gatehouse Officer | Gate Guard | Gatekeeper | Gate Attendant | Access Control Officer | Security Receptionist | Gatehouse Operative | Front Desk Security Officer
  es: Controlador de accesos ~ Controladora de accesos | Auxiliar de control de accesos | Guardia de garita | Vigilante de caseta | Portero de fábrica ~ Portera de fábrica
  de: Pförtner ~ Pförtnerin | Mitarbeiter Pforte ~ Mitarbeiterin Pforte | Mitarbeiter Empfangs- und Pfortendienst ~ Mitarbeiterin Empfangs- und Pfortendienst | Torwächter ~ Torwächterin | Mitarbeiter Torkontrolle ~ Mitarbeiterin Torkontrolle
  zh: 门卫 | 门岗 | 传达室值班员 | 门禁管理员 | 岗亭保安
  essential: physical-access-control, visitor-reception, key-management, cctv-monitoring, switchboard-operation, incident-reporting
  optional: patrolling, security-licence, alarm-response, yard-management, mail-handling, first-aid, shift-work, friendly-manner, reliability
- id: crossing-guard
  isco08: "5419"
  onet: "33-9091.00"
  kldb: "53182"
  esco: http://data.europa.eu/esco/occupation/12da0bb1-26c8-46eb-9476-797f4f1c441e
  about: Stops and directs traffic so that children can cross or road crews can work safely.
  en: Crossing Guard | School Crossing Patrol | Flagger | Traffic Marshal | Lollipop Person | Traffic Control Flagger | School Crossing Guard | Road Traffic Controller | Certified Flagger | Flagman | Construction Flagger | Work Zone Traffic Controller | Adult Crossing Guard | Crosswalk Guard | Road Flagger | Flag Person | School Traffic Guard
  es: Vigilante de cruce escolar | Banderero ~ Banderera | Señalista de obra | Auxiliar de tráfico | Paletero vial ~ Paletera vial
  de: Schülerlotse ~ Schülerlotsin | Schulweghelfer ~ Schulweghelferin | Verkehrshelfer ~ Verkehrshelferin | Verkehrslotse ~ Verkehrslotsin | Verkehrsposten
  zh: 护学岗人员 | 护学交通员 | 交通引导员 | 道路施工指挥员 | 文明交通劝导员
  essential: traffic-marshalling, traffic-regulations, roadworks-signing, child-supervision, ppe
  optional: radio-communication, first-aid, incident-reporting, de-escalation, situational-awareness, safety-awareness, reliability, patience, communication, friendly-manner, outdoor-work
- id: school-bus-monitor
  isco08: "5419"
  onet: "33-9094.00"
  kldb: "51412"
  about: Rides with pupils or disabled passengers and keeps them safe on the journey.
  en: School Bus Monitor | Bus Aide | School Bus Attendant | School Transport Escort | Passenger Assistant | Bus Assistant | Transportation Aide | SEN Passenger Assistant | Special Needs Bus Aide | Bus Matron | Bus Paraprofessional | Bus Attendant | Bus Monitor | Van Monitor | Student Transportation Attendant | School Bus Aide
  es: Monitor de transporte escolar ~ Monitora de transporte escolar | Acompañante de ruta escolar | Monitor de autobús ~ Monitora de autobús | Auxiliar de ruta escolar | Acompañante de transporte adaptado
  de: Schulbusbegleiter ~ Schulbusbegleiterin | Busbegleiter ~ Busbegleiterin | Begleitperson Schülerbeförderung | Begleitperson Fahrdienst | Fahrbegleiter ~ Fahrbegleiterin
  zh: 校车照管员 | 校车跟车老师 | 校车安全员 | 随车照管员 | 校车保姆
  essential: child-supervision, school-transport, passenger-assistance, wheelchair-securement, safeguarding, behaviour-management
  optional: first-aid, disability-support, passenger-evacuation, parent-communication, incident-reporting, criminal-record-certificate, patience, reliability, empathy
- id: animal-control-officer
  isco08: "5419"
  onet: "33-9011.00"
  kldb: "53182"
  esco: http://data.europa.eu/esco/occupation/2de007c6-3223-4cd1-9561-e8a2e16e049d
  about: Catches stray or dangerous animals and investigates reports of cruelty.
  en: Animal Control Officer | Dog Warden | Animal Welfare Officer | Animal Services Officer | Humane Officer | Animal Cruelty Investigator | Animal Rescue Officer | Dog Catcher | Humane Investigator | Animal Enforcement Officer | Animal Warden | Animal Control Specialist | Humane Law Enforcement Officer | Animal Protection Officer | Rabies Control Officer
  es: Agente de control animal | Lacero ~ Lacera | Inspector de bienestar animal ~ Inspectora de bienestar animal | Operario de recogida de animales ~ Operaria de recogida de animales | Rescatista de animales
  de: Tierschutzinspektor ~ Tierschutzinspektorin | Tierfänger ~ Tierfängerin | Tierretter ~ Tierretterin | Hundefänger ~ Hundefängerin | Mitarbeiter Tierrettung ~ Mitarbeiterin Tierrettung
  zh: 动物管制员 | 犬类管理员 | 流浪动物救助员 | 动物福利督察 | 捕犬员
  essential: animal-handling, animal-behaviour, regulatory-inspections, trapping, incident-reporting, animal-care
  optional: evidence-collection, law-enforcement, de-escalation, community-outreach, radio-communication, driving-licence-b, physical-fitness, empathy, situational-awareness, animal-first-aid, animal-transport
- id: coastguard-officer
  isco08: "5419"
  onet: "33-9099.00"
  kldb: "53182"
  esco: http://data.europa.eu/esco/occupation/bd1cd902-1fb1-40b1-abce-bb9ef60805b4
  about: Keeps watch over coastal waters and coordinates or carries out rescues at sea.
  en: Coastguard Officer | Coastguard Rescue Officer | Coastguard Watch Officer | Maritime Operations Officer | Search and Rescue Officer | Lifeboat Crew Member | Coast Guard Watchstander | Maritime Rescue Coordinator
  es: Guardacostas | Controlador de salvamento marítimo ~ Controladora de salvamento marítimo | Rescatador marítimo ~ Rescatadora marítima | Oficial de búsqueda y rescate | Agente de vigilancia costera
  de: Seenotretter ~ Seenotretterin | Mitarbeiter Küstenwache ~ Mitarbeiterin Küstenwache | Wachleiter Seenotleitung ~ Wachleiterin Seenotleitung | Rettungsmann Seenotkreuzer | Such- und Rettungskoordinator ~ Such- und Rettungskoordinatorin
  zh: 海上搜救员 | 海岸警卫队员 | 海警 | 海上搜救值班员 | 救助船员
  essential: rescue-operations, water-rescue, watchkeeping, gmdss, radio-communication, emergency-response, ship-navigation
  optional: maritime-regulations, small-boat-handling, first-aid, radar-systems, incident-command, english, decision-making, physical-fitness
- id: transit-police-officer
  isco08: "5412"
  onet: "33-3052.00"
  kldb: "53212"
  about: Polices trains, stations and railway property and protects passengers and freight.
  en: Railroad Police Officer | Railroad Special Agent | Transit Patrol Officer | Railway Police Officer | Transport Police Officer | Subway Police Officer | Railroad Detective | Transit Police Detective | Transit Authority Police Officer | Transit Police Officer | Railroad Patrolman | Amtrak Police Officer | Metro Transit Officer
  es: Policía ferroviario ~ Policía ferroviaria | Policía del metro | Agente de policía ferroviaria | Agente de policía del transporte público
  de: Bahnpolizist ~ Bahnpolizistin | Transportpolizist ~ Transportpolizistin | Bahnpolizeibeamter ~ Bahnpolizeibeamtin | Polizist Transportpolizei ~ Polizistin Transportpolizei
  zh: 铁路警察 | 乘警 | 地铁民警 | 铁路公安民警 | 捷運警察
  essential: law-enforcement, patrolling, criminal-law, emergency-response, de-escalation, firearms-handling, incident-reporting
  optional: traffic-enforcement, self-defence, evidence-collection, investigative-interviewing, crowd-control, first-aid, physical-fitness, integrity, detaining-suspects
