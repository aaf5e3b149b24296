- id: military-officer
  isco08: "0110"
  onet: "55-1019.00"
  kldb: "01104"
  esco: http://data.europa.eu/esco/occupation/c6a26e11-bdf1-47a1-849d-fdcf819d458d
  about: Commands military units and plans their operations and training.
  en: Military Officer | Army Officer | Naval Officer | Air Force Officer | Commissioned Officer | Lieutenant | Army Captain | Colonel | Platoon Leader | Company Commander | Officer Cadet | Military Intelligence Officer | Second Lieutenant | Lieutenant Colonel | Brigadier | Admiral | Squadron Leader | Artillery Officer
  es: Oficial del ejército | Oficial de las fuerzas armadas | Teniente | Oficial de la armada | Coronel | Capitán del ejército ~ Capitana del ejército | Alférez | Teniente coronel
  de: Offizier ~ Offizierin | Leutnant | Hauptmann | Marineoffizier ~ Marineoffizierin | Oberst | Kompaniechef ~ Kompaniechefin | Berufsoffizier ~ Berufsoffizierin | Oberleutnant | Oberstleutnant | Stabsoffizier ~ Stabsoffizierin | Offizieranwärter ~ Offizieranwärterin
  zh: 军官 | 陆军军官 | 海军军官 | 空军军官 | 连长 | 排长 | 軍官
  essential: military-command, mission-planning, military-tactics, team-leadership, decision-making, firearms-handling, security-clearance
  optional: intelligence-analysis, land-navigation, logistics-management, radio-communication, crisis-management, military-drill, physical-fitness, integrity
