- id: non-commissioned-officer
  isco08: "0210"
  onet: "55-2013.00"
  kldb: "01302"
  esco: http://data.europa.eu/esco/occupation/cb3b2662-774a-4e6f-841e-f120244d7031
  about: Leads and trains a small military unit under an officer's command.
  en: Non-Commissioned Officer | NCO | Sergeant | Staff Sergeant | Corporal | Petty Officer | Squad Leader | Platoon Sergeant | Sergeant Major | Drill Sergeant | Warrant Officer | Master Sergeant | Gunnery Sergeant | Chief Petty Officer | SNCO
  es: Suboficial | Sargento | Sargento primero | Cabo primero | Brigada del ejército | Subteniente
  de: Unteroffizier ~ Unteroffizierin | Feldwebel | Hauptfeldwebel | Stabsunteroffizier ~ Stabsunteroffizierin | Bootsmann Marine | Wachtmeister Armee ~ Wachtmeisterin Armee | Wachtmeister Bundesheer ~ Wachtmeisterin Bundesheer
  zh: 士官 | 军士 | 军士长 | 中士 | 上士 | 士官長
  essential: military-tactics, team-leadership, military-drill, firearms-handling, training-delivery, military-command, physical-fitness
  optional: land-navigation, field-survival, radio-communication, first-aid, mission-planning, security-clearance, stress-tolerance, reliability
