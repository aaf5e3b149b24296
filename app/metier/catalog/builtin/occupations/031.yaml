- id: soldier
  isco08: "0310"
  onet: "55-3016.00"
  kldb: "01402"
  esco: http://data.europa.eu/esco/occupation/bd5a2f44-fc06-45fd-909b-3a4001c8b8a3
  about: Serves in the enlisted ranks of the armed forces in combat and support duties.
  en: Soldier | Infantry Soldier | Infantryman | Army Private | Airman | Navy Sailor | Combat Engineer | Army Reservist | Enlisted Service Member | Rifleman | Gunner | Paratrooper | EOD Technician | Tank Crewman
  es: Soldado | Militar | Soldado profesional | Militar de tropa y marinería | Infante de marina | Soldado de infantería
  de: Soldat ~ Soldatin | Soldat auf Zeit ~ Soldatin auf Zeit | Zeitsoldat ~ Zeitsoldatin | Mannschaftssoldat ~ Mannschaftssoldatin | Gefreiter ~ Gefreite | Freiwillig Wehrdienstleistender ~ Freiwillig Wehrdienstleistende | Rekrut ~ Rekrutin | SaZ | FWDL | Fallschirmjäger ~ Fallschirmjägerin
  zh: 士兵 | 军人 | 义务兵 | 步兵 | 战士 | 志願役士兵
  essential: firearms-handling, military-tactics, military-drill, physical-fitness, field-survival, land-navigation, teamwork
  optional: first-aid, radio-communication, patrolling, self-defence, security-clearance, driving-licence-c, stress-tolerance, reliability
