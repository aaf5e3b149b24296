- id: chemical-laboratory-technician
  isco08: "3111"
  onet: "19-4031.00"
  kldb: "41322"
  esco: http://data.europa.eu/esco/occupation/87775d69-ae88-449e-ad71-6f9875711816
  about: Prepares samples and runs chemical tests in research and quality laboratories.
  en: Chemical Laboratory Technician | Laboratory Technician | Lab Technician | Chemical Technician | QC Lab Technician | Laboratory Analyst | Chemistry Technician | Analytical Technician | Water Quality Analyst | Formulation Technician | Lab Tech | QC Lab Analyst | Polymer Lab Technician | Coatings Lab Technician | Petroleum Lab Technician | Chemical Lab Assistant | Wet Chemistry Technician | Paint Lab Technician | Ink Lab Technician | Oil Analysis Technician | Color Lab Technician | Sample Preparation Technician | Plating Lab Technician
  es: Técnico de laboratorio químico ~ Técnica de laboratorio químico | Técnico de laboratorio ~ Técnica de laboratorio | Analista de laboratorio | Laboratorista químico ~ Laboratorista química | Técnico químico ~ Técnica química | Analista fisicoquímico ~ Analista fisicoquímica | Químico laboratorista ~ Química laboratorista | Auxiliar de laboratorio químico
  de: Chemielaborant ~ Chemielaborantin | Laborant ~ Laborantin | Chemisch-technischer Assistent ~ Chemisch-technische Assistentin | CTA | Lacklaborant ~ Lacklaborantin | Labortechniker ~ Labortechnikerin | Laborant EFZ ~ Laborantin EFZ | Chemielabortechniker ~ Chemielabortechnikerin
  zh: 化验员 | 实验员 | 化学实验员 | 理化检验员 | 实验室技术员 | 化驗員
  essential: laboratory-techniques, sample-preparation, analytical-chemistry, wet-chemistry, hplc, spectroscopy, chemical-safety, quality-control
  optional: gas-chromatography, lims, calibration, glp, gmp, iso-17025, pipetting, attention-to-detail
- id: materials-testing-technician
  isco08: "3111"
  onet: "17-3022.00"
  kldb: "41422"
  esco: http://data.europa.eu/esco/occupation/eb00745b-9abb-4bd8-8291-aade48af029d
  about: Tests metals, plastics, concrete and soil for strength and conformity.
  en: Materials Testing Technician | Construction Materials Technician | Concrete Testing Technician | Soils Technician | Materials Lab Technician | Asphalt Lab Technician | Physics Laboratory Technician | CMT Technician | Materials Tester | Soil Compaction Tester | Aggregate Testing Technician | Nuclear Density Technician | Asphalt Mix Design Technician
  es: Técnico de ensayos de materiales ~ Técnica de ensayos de materiales | Laborante de obra | Laboratorista de suelos y concreto | Laboratorista vial | Laboratorista de materiales | Técnico de laboratorio de obra ~ Técnica de laboratorio de obra
  de: Werkstoffprüfer ~ Werkstoffprüferin | Baustoffprüfer ~ Baustoffprüferin | Physiklaborant ~ Physiklaborantin | Materialprüfer ~ Materialprüferin | Werkstofftechniker ~ Werkstofftechnikerin | Asphaltprüfer ~ Asphaltprüferin | Betonprüfer ~ Betonprüferin
  zh: 材料试验员 | 试验检测员 | 工地试验员 | 混凝土试验员 | 材料檢測員
  essential: materials-testing, sample-preparation, materials-science, laboratory-techniques, technical-reports, materials-characterisation, iso-17025
  optional: metallography, building-materials, non-destructive-testing, microscopy, calibration, failure-analysis, soil-compaction, attention-to-detail
- id: calibration-technician
  isco08: "3111"
  onet: "17-3028.00"
  kldb: "27313"
  esco: http://data.europa.eu/esco/occupation/e6a3ce2e-c0f2-47a7-937a-61ae9abfe1fa
  about: Calibrates instruments and measures parts against traceable standards.
  en: Calibration Technician | Metrology Technician | Metrologist | CMM Programmer | CMM Operator | Calibration Engineer | Metrology Engineer | Dimensional Measurement Technician | PMEL Technician | Gage Calibration Technician | Calibration Specialist | Test Equipment Calibration Technician | Metrology Specialist | Cal Lab Technician | TMDE Technician | Pipette Calibration Technician | Torque Calibration Technician | RF Calibration Technician
  es: Técnico de metrología ~ Técnica de metrología | Metrólogo ~ Metróloga | Técnico de calibración ~ Técnica de calibración | Programador de CMM ~ Programadora de CMM | Operador de máquina tridimensional ~ Operadora de máquina tridimensional
  de: Messtechniker ~ Messtechnikerin | Kalibriertechniker ~ Kalibriertechnikerin | Koordinatenmesstechniker ~ Koordinatenmesstechnikerin | 3D-Messtechniker ~ 3D-Messtechnikerin | Prüfmittelbeauftragter ~ Prüfmittelbeauftragte
  zh: 计量员 | 计量工程师 | 校准工程师 | 三坐标测量员 | 量測技術員
  essential: calibration, metrology, cmm, precision-measuring-tools, gd-and-t, iso-17025, msa
  optional: technical-drawing, spc, technical-reports, instrumentation, multimeter, iso-9001, microsoft-excel, attention-to-detail
- id: geological-technician
  isco08: "3111"
  onet: "19-4043.00"
  kldb: "42113"
  esco: http://data.europa.eu/esco/occupation/fb3f5f35-e6f7-4168-aef2-e4dfb7f2a3ee
  about: Collects and logs rock, soil and water samples and runs field instruments.
  en: Geological Technician | Geotechnician | Exploration Technician | Mud Logger | Core Technician | Geophysical Technician | Geology Technician | Geoscience Technician | Core Logger | Seismic Observer | Well Logging Technician | Geosteering Technician | Core Analyst | Petroleum Technician | Geological Aide | Seismic Data Technician | Mudlogging Analyst | Geological Sample Technician | Core Inspector
  es: Técnico en geología ~ Técnica en geología | Muestrero ~ Muestrera | Ayudante de geología | Técnico de sondeos ~ Técnica de sondeos | Técnico de exploración ~ Técnica de exploración | Auxiliar de geología
  de: Geotechniker ~ Geotechnikerin * | Geologietechniker ~ Geologietechnikerin | Feldtechniker Geophysik ~ Feldtechnikerin Geophysik | Geologielaborant ~ Geologielaborantin | Bohrkerntechniker ~ Bohrkerntechnikerin | Feldtechniker Baugrund ~ Feldtechnikerin Baugrund
  zh: 地质技术员 | 地质编录员 | 录井员 | 物探技术员 | 地質技術員
  essential: core-logging, soil-water-sampling, geology, sample-preparation, ground-investigation, geological-mapping, data-acquisition
  optional: gis, geophysics, gnss-surveying, hydrology, mine-safety, microsoft-excel, driving-licence-b, physical-fitness
- id: radiation-protection-technician
  isco08: "3111"
  onet: "19-4051.02"
  kldb: "42333"
  esco: http://data.europa.eu/esco/occupation/184e59d7-5646-4fe4-9059-46867ff09574
  about: Measures radiation and contamination and protects workers at nuclear and industrial sites.
  en: Radiation Protection Technician | Health Physics Technician | Radiological Control Technician | Nuclear Technician * | Health Physics Monitor | Radiation Safety Officer | Radiation Protection Officer | Radiation Monitor | RadCon Technician | Dosimetry Technician | Radiochemistry Technician | ALARA Technician | Radiation Control Technician | Radiation Survey Technician | Radiation Safety Technician | Nuclear Monitoring Technician | RP Technician
  es: Técnico de protección radiológica ~ Técnica de protección radiológica | Oficial de seguridad radiológica | Técnico nuclear ~ Técnica nuclear | Monitor de protección radiológica ~ Monitora de protección radiológica
  de: Strahlenschutztechniker ~ Strahlenschutztechnikerin | Strahlenschutzfachkraft | Strahlenschutzwerker ~ Strahlenschutzwerkerin | Strahlenschutzbeauftragter ~ Strahlenschutzbeauftragte
  zh: 辐射防护技术员 | 辐射监测员 | 辐射安全员 | 輻射防護員
  essential: radiation-protection, nuclear-engineering, hazard-assessment, environmental-sampling, calibration, safety-inspections, ppe
  optional: physics, spectroscopy, waste-management, permit-to-work, emergency-planning, safety-training, technical-reports, attention-to-detail
- id: civil-engineering-technician
  isco08: "3112"
  onet: "17-3022.00"
  kldb: "31103"
  esco: http://data.europa.eu/esco/occupation/0f5cc4eb-925d-4b99-be6d-b0964a253a9a
  about: Supports the design, costing and supervision of building and infrastructure works.
  en: Civil Engineering Technician | Civil Technician | Construction Technician | Highways Technician | Civil Engineering Technologist | Civil Engineering Assistant | Public Works Technician | Infrastructure Technician * | Civil Engineering Tech | Transportation Engineering Technician | Highway Engineering Technician | Civil Engineering Aide | Bridge Design Technician | Roadway Design Technician | Structural Engineering Technician | Civil Design Technician | Municipal Engineering Technician
  es: Técnico de obra civil ~ Técnica de obra civil | Técnico en construcción ~ Técnica en construcción | Técnico de obra ~ Técnica de obra | Auxiliar técnico de obra ~ Auxiliar técnica de obra | Tecnólogo en obras civiles ~ Tecnóloga en obras civiles | Técnico de oficina técnica ~ Técnica de oficina técnica | Técnico en obras civiles ~ Técnica en obras civiles | Maestro mayor de obras ~ Maestra mayor de obras
  de: Bautechniker ~ Bautechnikerin | Techniker Tiefbau ~ Technikerin Tiefbau | Techniker Hochbau ~ Technikerin Hochbau | Straßenbautechniker ~ Straßenbautechnikerin | Hochbautechniker ~ Hochbautechnikerin | Bautechniker HTL ~ Bautechnikerin HTL | Tiefbautechniker ~ Tiefbautechnikerin
  zh: 土建技术员 | 工程技术员 | 市政技术员 | 路桥技术员 | 建筑技术员 | 土木技術員
  essential: civil-engineering, autocad, construction-drawings, quantity-takeoff, site-supervision, blueprint-reading, as-built-documentation
  optional: civil-3d, land-surveying, materials-testing, road-design, drainage-design, construction-cost-estimating, microsoft-excel, driving-licence-b
- id: surveying-technician
  isco08: "3112"
  onet: "17-3031.00"
  kldb: "31212"
  esco: http://data.europa.eu/esco/occupation/624986f9-21ef-4cdf-8cf6-8407a337ec2f
  about: Takes survey measurements in the field and processes them into drawings.
  en: Survey Technician | Surveying Technician | Assistant Land Surveyor | Survey Assistant | Survey Instrument Operator | Rodman | Chainman | Utility Locator | Mapping Technician | Survey Crew Chief | Instrument Man | Photogrammetric Technician | Tax Map Technician | Survey Field Technician | Survey Rodperson | Cadastral Mapper | Survey Aide | Parcel Mapping Technician
  es: Auxiliar de topografía | Técnico en topografía ~ Técnica en topografía | Ayudante de topógrafo | Cadenero ~ Cadenera | Alarife
  de: Vermessungstechniker ~ Vermessungstechnikerin | Vermessungsgehilfe ~ Vermessungsgehilfin | Messgehilfe ~ Messgehilfin | Vermessungsassistent ~ Vermessungsassistentin
  zh: 测量员 | 测绘员 | 工程测量员 | 放线员 | 测绘技术员 | 測量員
  essential: land-surveying, total-station, gnss-surveying, setting-out, autocad, laser-level, measuring-and-marking
  optional: laser-scanning, cadastre, gis, as-built-documentation, drone-operation, driving-licence-b, numeracy, attention-to-detail
- id: building-inspector
  isco08: "3112"
  onet: "47-4011.00"
  kldb: "31163"
  esco: http://data.europa.eu/esco/occupation/f0e479d9-7afd-40b1-b60f-b68c400c15fb
  about: Inspects buildings and construction work for defects and compliance with plans and codes.
  en: Building Inspector | Construction Inspector | Building Surveyor | Building Control Officer | Clerk of Works | Home Inspector | Plans Examiner | Bridge Inspector | Construction QA/QC Inspector | Electrical Inspector | Code Enforcement Inspector | Building Official | Special Inspector | Plumbing Inspector | Building Code Inspector | Combination Inspector | Elevator Inspector | Public Works Inspector | Housing Inspector | Roofing Inspector | Highway Construction Inspector | Residential Building Inspector | Plan Checker | Structural Steel Inspector | Masonry Inspector
  es: Inspector de obras ~ Inspectora de obras | Inspector técnico de obra ~ Inspectora técnica de obra | Inspector de edificios ~ Inspectora de edificios | Interventor de obra ~ Interventora de obra | Vigilante de obra | Fiscalizador de obra ~ Fiscalizadora de obra | ITO * | Inspector técnico de obras ~ Inspectora técnica de obras
  de: Bauüberwacher ~ Bauüberwacherin * | Bausachverständiger ~ Bausachverständige | Baukontrolleur ~ Baukontrolleurin | Baugutachter ~ Baugutachterin | Bauwerksprüfer ~ Bauwerksprüferin | Bauaufseher ~ Bauaufseherin
  zh: 工程监理 | 监理工程师 * | 监理员 | 验房师 | 工程质量员 | 監造工程師 *
  essential: building-inspection, building-codes, blueprint-reading, technical-reports, building-materials, quality-control, building-permits
  optional: site-supervision, construction-site-safety, building-physics, materials-testing, regulatory-inspections, driving-licence-b, integrity, attention-to-detail, snagging
- id: fire-inspector
  isco08: "3112"
  onet: "33-2021.00"
  kldb: "53133"
  esco: http://data.europa.eu/esco/occupation/c302791c-6864-4ec5-9a6c-2fca38764f0e
  about: Checks buildings and fire protection equipment against fire regulations.
  en: Fire Inspector | Fire Risk Assessor | Fire Prevention Officer | Fire Marshal | Fire Safety Officer | Fire Door Inspector | Fire Sprinkler Inspector * | Fire Extinguisher Technician * | Fire Investigator | Arson Investigator | Deputy Fire Marshal | Fire Code Inspector | Fire Prevention Inspector | Origin and Cause Investigator | Life Safety Inspector | Fire Prevention Specialist | Fire Plans Examiner | Fire Safety Inspector | Fire and Explosion Investigator | State Fire Marshal
  es: Inspector de protección contra incendios ~ Inspectora de protección contra incendios | Técnico de prevención de incendios ~ Técnica de prevención de incendios | Técnico de PCI ~ Técnica de PCI | Revisor de extintores ~ Revisora de extintores *
  de: Brandschutzbeauftragter ~ Brandschutzbeauftragte | Brandschutztechniker ~ Brandschutztechnikerin | Sachbearbeiter vorbeugender Brandschutz ~ Sachbearbeiterin vorbeugender Brandschutz | Feuerlöscherprüfer ~ Feuerlöscherprüferin *
  zh: 消防检查员 | 消防检测员 | 消防维保员 | 消防安全管理员 | 消防設備士
  essential: fire-protection-engineering, safety-inspections, building-codes, hazard-assessment, fire-sprinkler-systems, emergency-planning, technical-reports
  optional: firestopping, building-inspection, safety-training, blueprint-reading, regulatory-inspections, driving-licence-b, communication, attention-to-detail
- id: energy-assessor
  isco08: "3112"
  onet: "47-4011.01"
  kldb: "42313"
  esco: http://data.europa.eu/esco/occupation/c7f5cab7-7cfb-47d7-890c-6b9c00a9eaaf
  about: Rates the energy performance of buildings and recommends improvements.
  en: Energy Assessor | Energy Auditor | Domestic Energy Assessor | Retrofit Assessor | Energy Efficiency Advisor | Home Energy Rater | Retrofit Coordinator | EPC Assessor | HERS Rater | Weatherization Auditor | Home Performance Consultant | Building Performance Analyst | Residential Energy Advisor | Home Energy Inspector | BPI Building Analyst | Blower Door Technician | Weatherization Inspector | Commercial Energy Auditor
  es: Auditor energético ~ Auditora energética | Técnico de eficiencia energética ~ Técnica de eficiencia energética | Certificador energético ~ Certificadora energética | Consultor de eficiencia energética ~ Consultora de eficiencia energética
  de: Energieberater ~ Energieberaterin | Gebäudeenergieberater ~ Gebäudeenergieberaterin | Energieeffizienz-Experte ~ Energieeffizienz-Expertin | Energieauditor ~ Energieauditorin
  zh: 能源审计师 | 节能评估师 | 建筑节能顾问 | 能效测评员 | 能源稽核員
  essential: energy-audits, energy-efficiency, building-physics, energy-modelling, heating-systems, heat-load-calculation, technical-reports
  optional: building-inspection, sustainable-building, renewable-energy, building-codes, iso-50001, client-advisory, driving-licence-b, communication
- id: electrical-engineering-technician
  isco08: "3113"
  onet: "17-3023.00"
  kldb: "26303"
  esco: http://data.europa.eu/esco/occupation/9aa2a36f-296e-45fe-9798-b7839e0ed389
  about: Builds, tests and troubleshoots electrical equipment and power systems.
  en: Electrical Technician | Electrical Engineering Technician | Electrical Test Technician | Substation Technician * | Relay Technician * | High Voltage Technician | Electrical Technologist | Battery Technician | Switchgear Technician | NETA Technician | P&C Technician | Power Quality Technician | Transformer Test Technician | Electrical Lab Technician | Electrical Design Technician | Motor Test Technician
  es: Técnico eléctrico ~ Técnica eléctrica | Electrotécnico ~ Electrotécnica | Técnico de subestaciones ~ Técnica de subestaciones | Técnico de alta tensión ~ Técnica de alta tensión | Técnico de ensayos eléctricos ~ Técnica de ensayos eléctricos | Técnico en electrotecnia ~ Técnica en electrotecnia | Tecnólogo en electricidad ~ Tecnóloga en electricidad
  de: Elektrotechniker ~ Elektrotechnikerin | Techniker Elektrotechnik ~ Technikerin Elektrotechnik | Prüftechniker Elektrotechnik ~ Prüftechnikerin Elektrotechnik | Schutztechniker ~ Schutztechnikerin | Prüftechniker DGUV V3 ~ Prüftechnikerin DGUV V3 | Energietechniker ~ Energietechnikerin | Techniker HF Elektrotechnik ~ Technikerin HF Elektrotechnik | HTL-Techniker Elektrotechnik ~ HTL-Technikerin Elektrotechnik
  zh: 电气技术员 | 电气试验员 | 继电保护技术员 | 电气调试员 | 变电检修工 | 電機技術員
  essential: electrical-engineering, electrical-testing, wiring-diagrams, electrical-fault-finding, multimeter, commissioning, wiring-regulations
  optional: high-voltage, protection-relays, eplan, electric-drives, panel-wiring, lockout-tagout, technical-reports, problem-solving
- id: electronics-technician
  isco08: "3114"
  onet: "17-3023.00"
  kldb: "26303"
  esco: http://data.europa.eu/esco/occupation/27811419-407f-4868-a388-2f7df7aafd91
  about: Builds, tests and debugs electronic circuits and prototypes.
  en: Electronics Technician | Electronics Engineering Technician | Electronic Test Technician | RF Technician | Hardware Technician * | Debug Technician | Electronics Lab Technician | Electronics Technologist | SMT Technician | Failure Analysis Technician | EMC Test Technician | Microwave Test Technician | Circuit Design Technician | Electronics Engineering Aide | Power Electronics Technician
  es: Técnico electrónico ~ Técnica electrónica | Técnico en electrónica ~ Técnica en electrónica | Técnico de pruebas electrónicas ~ Técnica de pruebas electrónicas | Técnico de SMT ~ Técnica de SMT | Tecnólogo en electrónica ~ Tecnóloga en electrónica
  de: Elektroniktechniker ~ Elektroniktechnikerin | Prüffeldtechniker ~ Prüffeldtechnikerin | Techniker Elektronikentwicklung ~ Technikerin Elektronikentwicklung | HF-Techniker ~ HF-Technikerin | Elektroniker Prüffeld ~ Elektronikerin Prüffeld
  zh: 电子技术员 | 电子测试技术员 | 硬件调试员 | SMT技术员 | 电子助理工程师 | 電子技術員
  essential: electronics, oscilloscope, soldering, multimeter, technical-troubleshooting, electronics-repair, wiring-diagrams, test-bench-operation
  optional: ipc-a-610, esd-protection, prototype-building, spectrum-analyzer, labview, smt, calibration, attention-to-detail
- id: instrumentation-technician
  isco08: "3114"
  onet: "17-3023.00"
  kldb: "26123"
  esco: http://data.europa.eu/esco/occupation/2bb8adee-2b84-4d7b-84f9-0620bc09ada8
  about: Installs, calibrates and repairs the sensors and controls of process plants.
  en: Instrumentation Technician | Instrument Technician | I&C Technician | E&I Technician | I&E Technician | Instrument Fitter | Analyzer Technician | EC&I Technician | I&E Tech | E&I Tech | ICE Technician | Instrumentation and Controls Specialist | Process Instrumentation Technician | Instrumentation Technologist | Telemetry Systems Technician
  es: Técnico instrumentista ~ Técnica instrumentista | Técnico de instrumentación y control ~ Técnica de instrumentación y control | Instrumentista industrial | Técnico de instrumentación ~ Técnica de instrumentación
  de: MSR-Techniker ~ MSR-Technikerin | EMSR-Techniker ~ EMSR-Technikerin | Mess- und Regeltechniker ~ Mess- und Regeltechnikerin | Mess- und Regelmechaniker ~ Mess- und Regelmechanikerin | Prozessleitelektroniker ~ Prozessleitelektronikerin | PLT-Techniker ~ PLT-Technikerin
  zh: 仪表工 | 仪表技术员 | 仪表维修工 | 热控检修工 | 儀控技術員
  essential: instrumentation, calibration, sensor-technology, p-and-id, dcs, electrical-fault-finding, preventive-maintenance
  optional: plc-programming, fieldbus, scada, control-engineering, pneumatics, commissioning, permit-to-work, problem-solving
- id: semiconductor-technician
  isco08: "3114"
  onet: "51-9141.00"
  kldb: "26322"
  esco: http://data.europa.eu/esco/occupation/0ea36a48-a27d-4515-b61f-3cab395cf60f
  about: Runs and maintains wafer-processing equipment in a cleanroom.
  en: Semiconductor Technician | Semiconductor Equipment Technician | Wafer Fab Technician | Cleanroom Technician | Microelectronics Technician | Photolithography Technician | Wafer Fab Operator | Diffusion Operator | Etch Operator | Wafer Fabrication Operator | Crystal Grower | Epitaxial Reactor Operator | Wafer Polisher | Ion Implant Operator | CMP Operator | Wafer Probe Operator | Die Attach Operator | Wafer Dicing Operator | Thin Films Operator
  es: Técnico de semiconductores ~ Técnica de semiconductores | Técnico de sala blanca ~ Técnica de sala blanca | Técnico en microelectrónica ~ Técnica en microelectrónica
  de: Mikrotechnologe ~ Mikrotechnologin | Halbleitertechniker ~ Halbleitertechnikerin | Instandhalter Halbleiterfertigung ~ Instandhalterin Halbleiterfertigung | Operator Waferfertigung ~ Operatorin Waferfertigung
  zh: 半导体技术员 | 半导体设备技术员 | 晶圆制造技术员 | 封装测试技术员 | 半導體技術員
  essential: semiconductor-fabrication, cleanroom-work, photolithography, vacuum-technology, preventive-maintenance, technical-troubleshooting, process-monitoring
  optional: spc, mes, electronics, chemical-safety, esd-protection, microscopy, work-instructions, attention-to-detail, thin-film-deposition
- id: mechanical-engineering-technician
  isco08: "3115"
  onet: "17-3027.00"
  kldb: "25103"
  esco: http://data.europa.eu/esco/occupation/b31e404e-9af6-457d-a58a-208f612eeba3
  about: Helps design, build and improve machines and mechanical parts.
  en: Mechanical Engineering Technician | Engineering Technician | Mechanical Technician | Mechanical Technologist | Prototype Technician | R&D Technician | Technician | Mechanical Lab Technician | Mechanical Engineering Assistant | Mechanical Development Technician | Hydraulics Lab Technician
  es: Técnico mecánico ~ Técnica mecánica | Técnico en mecánica industrial ~ Técnica en mecánica industrial | Técnico de ingeniería ~ Técnica de ingeniería | Técnico de prototipos ~ Técnica de prototipos | Técnico ~ Técnica
  de: Maschinenbautechniker ~ Maschinenbautechnikerin | Techniker Maschinenbau ~ Technikerin Maschinenbau | Techniker ~ Technikerin | Staatlich geprüfter Techniker ~ Staatlich geprüfte Technikerin | Entwicklungstechniker ~ Entwicklungstechnikerin
  zh: 机械技术员 | 技术员 | 机械助理工程师 | 样机技术员 | 研发技术员 | 機械技術員
  essential: mechanical-engineering, technical-drawing, prototype-building, mechanical-assembly, cad, precision-measuring-tools, technical-troubleshooting
  optional: solidworks, hydraulics, pneumatics, manual-machining, bill-of-materials, test-bench-operation, 3d-printing, problem-solving
- id: test-technician
  isco08: "3115"
  onet: "17-3027.00"
  kldb: "27103"
  esco: http://data.europa.eu/esco/occupation/444c9aa9-578d-4a9a-9949-99ef1bacb20e
  about: Sets up and runs tests of engines, vehicles and components on rigs and tracks.
  en: Test Technician | Test Cell Technician | Engine Test Technician | Vehicle Test Technician | Mechanical Test Technician | Dyno Technician | Environmental Test Technician | Test Rig Operator | Vibration Test Technician | Fatigue Test Technician | Test Stand Technician
  es: Técnico de ensayos ~ Técnica de ensayos | Técnico de pruebas ~ Técnica de pruebas | Técnico de banco de pruebas ~ Técnica de banco de pruebas | Probador de motores ~ Probadora de motores
  de: Versuchstechniker ~ Versuchstechnikerin | Prüfstandstechniker ~ Prüfstandstechnikerin | Prüftechniker ~ Prüftechnikerin | Versuchsmechaniker ~ Versuchsmechanikerin | Prüfstandsfahrer ~ Prüfstandsfahrerin
  zh: 测试技术员 | 试验技师 | 台架试验员 | 整车试验员 | 可靠性测试员 | 測試技術員
  essential: test-bench-operation, data-acquisition, environmental-testing, sensor-technology, technical-reports, verification-and-validation, mechanical-assembly
  optional: labview, vector-canoe, powertrain, calibration, vibration-analysis, technical-troubleshooting, driving-licence-b, attention-to-detail
- id: mechatronics-technician
  isco08: "3115"
  onet: "17-3024.00"
  kldb: "26112"
  esco: http://data.europa.eu/esco/occupation/edf2e989-d7c5-496e-b365-81fc5cb9eb39
  about: Assembles, commissions and repairs machines that combine mechanics, electrics and controls.
  en: Mechatronics Technician | Electromechanical Technician | Electro-Mechanical Engineering Technician | Multi-Skilled Maintenance Engineer * | Multi-Craft Technician | Mechatronic Fitter | Mechatronics and Robotics Technician | Electromechanical Test Technician | Electromechanical Technologist | Electromechanical Specialist | Mechatronics Technologist | ROV Technician
  es: Técnico en mecatrónica ~ Técnica en mecatrónica | Técnico electromecánico ~ Técnica electromecánica | Mecatrónico ~ Mecatrónica | Técnico en mecatrónica industrial ~ Técnica en mecatrónica industrial
  de: Mechatroniker ~ Mechatronikerin | Industriemechatroniker ~ Industriemechatronikerin | Mechatroniker Instandhaltung ~ Mechatronikerin Instandhaltung | Techniker Mechatronik ~ Technikerin Mechatronik | Mechatroniker Sondermaschinenbau ~ Mechatronikerin Sondermaschinenbau
  zh: 机电技术员 | 机电一体化技术员 | 机电维修技师 | 机电装调工 | 機電技術員
  essential: mechatronics, electrical-fault-finding, mechanical-fault-finding, pneumatics, hydraulics, wiring-diagrams, preventive-maintenance, mechanical-assembly
  optional: plc-programming, electric-drives, sensor-technology, commissioning, tia-portal, robotics, problem-solving
- id: field-service-technician
  isco08: "3115"
  onet: "49-9041.00"
  kldb: "25132"
  esco: http://data.europa.eu/esco/occupation/b31e404e-9af6-457d-a58a-208f612eeba3
  about: Travels to customers to install, service and repair machines and equipment.
  en: Field Service Technician | Service Technician | Field Technician | Equipment Service Technician | Traveling Service Technician | Installation Technician | After-Sales Technician | Mobile Service Technician | FST | Service Tech | Field Service Tech
  es: Técnico de servicio ~ Técnica de servicio | Técnico de campo ~ Técnica de campo | Técnico SAT ~ Técnica SAT | Técnico de posventa ~ Técnica de posventa | Técnico de asistencia técnica ~ Técnica de asistencia técnica | Técnico de servicio en terreno ~ Técnica de servicio en terreno
  de: Servicetechniker ~ Servicetechnikerin | Servicetechniker im Außendienst ~ Servicetechnikerin im Außendienst | Kundendiensttechniker ~ Kundendiensttechnikerin | Servicemonteur ~ Servicemonteurin | Außendiensttechniker ~ Außendiensttechnikerin | KD-Techniker ~ KD-Technikerin
  zh: 售后技术员 | 现场服务技术员 | 售后维修员 | 安装调试员 | 外勤維修技師
  essential: technical-troubleshooting, preventive-maintenance, machinery-repair, machinery-installation, electrical-fault-finding, service-reports, driving-licence-b
  optional: commissioning, hydraulics, pneumatics, wiring-diagrams, customer-training, service-manuals, customer-orientation, independent-working
- id: technical-inspector
  isco08: "3115"
  onet: "47-4011.00"
  kldb: "53124"
  esco: http://data.europa.eu/esco/occupation/f7ddb68a-beba-4aa9-b5cb-d174d70ea724
  about: Inspects welds, pressure equipment, lifting gear and vessels against technical codes.
  en: Welding Inspector | Certified Welding Inspector | CWI | Engineer Surveyor | Pressure Vessel Inspector | Piping Inspector | Marine Surveyor | Coating Inspector | Lifting Equipment Inspector | Vendor Inspector | API Inspector | NACE Inspector | Pipeline Welding Inspector | Boiler Inspector | Storage Tank Inspector
  es: Inspector de soldadura ~ Inspectora de soldadura | Inspector industrial ~ Inspectora industrial | Inspector de equipos a presión ~ Inspectora de equipos a presión | Inspector de buques ~ Inspectora de buques | Inspector de ascensores ~ Inspectora de ascensores
  de: Sachverständiger Anlagensicherheit ~ Sachverständige Anlagensicherheit | Schweißfachmann ~ Schweißfachfrau | Schweißinspektor ~ Schweißinspektorin | Sachverständiger Fördertechnik ~ Sachverständige Fördertechnik | Schiffsbesichtiger ~ Schiffsbesichtigerin
  zh: 焊接检验员 | 特种设备检验员 | 压力容器检验师 | 验船师 | 设备监造工程师 | 銲接檢驗師
  essential: weld-inspection, welding-procedures, pressure-equipment, non-destructive-testing, visual-inspection, technical-reports, technical-drawing
  optional: corrosion, pressure-testing, safety-inspections, metal-properties, acceptance-testing-fat-sat, nonconformance-management, driving-licence-b, attention-to-detail, magnetic-particle-testing, penetrant-testing
- id: cad-drafter
  isco08: "3118"
  onet: "17-3013.00"
  kldb: "27212"
  esco: http://data.europa.eu/esco/occupation/38240cc5-d1d9-4de9-9480-29c51da291eb
  about: Produces CAD models and technical drawings of parts and machines.
  en: CAD Drafter | Drafter | Draftsman | Draughtsman | CAD Technician | CAD Designer | Mechanical Drafter | CAD Operator | AutoCAD Drafter | Draughtsperson | Design Drafter | CAD Draftsperson | CADD Technician | CAD Tech | Mechanical Detailer | Tool Design Drafter | SolidWorks Drafter | Piping Drafter | Die Design Drafter | Sheet Metal Drafter | Aeronautical Drafter | Machine Design Drafter | Mechanical CAD Drafter
  es: Delineante | Dibujante técnico ~ Dibujante técnica | Delineante proyectista | Delineante mecánico ~ Delineante mecánica | Dibujante de AutoCAD | Cadista | Diseñador CAD ~ Diseñadora CAD | Dibujante proyectista
  de: Technischer Zeichner ~ Technische Zeichnerin | Technischer Produktdesigner ~ Technische Produktdesignerin | CAD-Zeichner ~ CAD-Zeichnerin | Teilkonstrukteur ~ Teilkonstrukteurin | CAD-Fachkraft | Detailkonstrukteur ~ Detailkonstrukteurin
  zh: 绘图员 | CAD制图员 | 机械绘图员 | CAD绘图员 | 制图员 | 繪圖員
  essential: technical-drawing, cad, autocad, gd-and-t, bill-of-materials, 3d-modelling
  optional: solidworks, autodesk-inventor, catia, creo, mechanical-design, engineering-change-management, plm, manufacturing-processes, attention-to-detail, solid-edge
- id: architectural-drafter
  isco08: "3118"
  onet: "17-3011.00"
  kldb: "27212"
  esco: http://data.europa.eu/esco/occupation/364cb5ca-3002-425f-b815-aefa513df78a
  about: Draws plans and construction details for buildings and civil works.
  en: Architectural Drafter | Architectural Technician | Architectural Technologist | Civil Drafter | Structural Drafter | Steel Detailer | Rebar Detailer | Civil CAD Technician | Tekla Detailer | Architectural Draftsperson | Architectural Draftsman | Civil Draftsman | Revit Drafter | Truss Designer | Land Development Drafter | Residential Drafter | Millwork Drafter | Precast Detailer | Civil 3D Drafter | Survey Drafter | Architectural CAD Drafter
  es: Delineante de construcción | Dibujante arquitectónico ~ Dibujante arquitectónica | Delineante de obra civil | Delineante de estructuras | Dibujante de planos | Proyectista de edificación
  de: Bauzeichner ~ Bauzeichnerin | Hochbauzeichner ~ Hochbauzeichnerin | Bautechnischer Zeichner ~ Bautechnische Zeichnerin | Zeichner EFZ Architektur ~ Zeichnerin EFZ Architektur | Baukonstrukteur ~ Baukonstrukteurin | Stahlbaukonstrukteur ~ Stahlbaukonstrukteurin
  zh: 建筑绘图员 | 施工图绘图员 | 钢结构深化设计师 | 钢结构详图员 | 建筑制图员 | 建築繪圖員
  essential: construction-drawings, autocad, revit, technical-drawing, bim, building-codes, building-materials
  optional: archicad, allplan, tekla, civil-3d, quantity-takeoff, as-built-documentation, building-permits, attention-to-detail, bricscad
- id: electrical-drafter
  isco08: "3118"
  onet: "17-3012.00"
  kldb: "27212"
  esco: http://data.europa.eu/esco/occupation/2515bd46-ccd4-4561-97d1-b9544608a76e
  about: Draws wiring diagrams and layouts for electrical and building services systems.
  en: Electrical Drafter | Electrical CAD Technician | MEP Drafter | HVAC Drafter | Electrical Draughtsman | EPLAN Drafter | Building Services CAD Technician | Electronic Drafter | Schematic Drafter | Substation Drafter | Wire Harness Drafter | Controls Drafter | AutoCAD Electrical Drafter | Electrical Detailer | Electrical Draftsman | Instrumentation Drafter
  es: Delineante eléctrico ~ Delineante eléctrica | Delineante de instalaciones | Proyectista eléctrico ~ Proyectista eléctrica * | Dibujante eléctrico ~ Dibujante eléctrica
  de: Technischer Systemplaner ~ Technische Systemplanerin | Elektrozeichner ~ Elektrozeichnerin | Technischer Zeichner TGA ~ Technische Zeichnerin TGA | CAD-Zeichner Elektrotechnik ~ CAD-Zeichnerin Elektrotechnik | Systemplaner Versorgungstechnik ~ Systemplanerin Versorgungstechnik
  zh: 电气绘图员 | 机电绘图员 | 暖通绘图员 | 机电深化设计师 | 水電繪圖員
  essential: wiring-diagrams, autocad, eplan, technical-drawing, electrical-design, building-services, revit
  optional: bim, hvac-design, bill-of-materials, wiring-regulations, dialux, as-built-documentation, cad, attention-to-detail
- id: pcb-designer
  isco08: "3118"
  onet: "17-3012.00"
  kldb: "27223"
  esco: http://data.europa.eu/esco/occupation/91e35fd9-ac59-48ef-8416-c06a201b2da8
  about: Lays out printed circuit boards and prepares their manufacturing data.
  en: PCB Designer | PCB Layout Engineer | PCB Design Engineer | Printed Circuit Board Designer | ECAD Designer | Altium Designer | ECAD Librarian | PCB Layout Designer | Printed Wiring Board Designer | PCB Layout Technician
  es: Diseñador de PCB ~ Diseñadora de PCB | Diseñador de circuitos impresos ~ Diseñadora de circuitos impresos | Ingeniero de layout de PCB ~ Ingeniera de layout de PCB
  de: Leiterplattendesigner ~ Leiterplattendesignerin | PCB-Layouter ~ PCB-Layouterin | Leiterplattenlayouter ~ Leiterplattenlayouterin | PCB-Designer ~ PCB-Designerin
  zh: PCB设计工程师 | PCB Layout工程师 | PCB工程师 | 电路板设计师 | PCB佈線工程師
  essential: pcb-design, altium-designer, signal-integrity, electronics, emc, design-for-manufacturing, circuit-design
  optional: bill-of-materials, smt, ipc-a-610, design-reviews, engineering-change-management, rf-engineering, technical-drawing, attention-to-detail, kicad
- id: quality-technician
  isco08: "3119"
  onet: "19-4099.01"
  kldb: "27313"
  esco: http://data.europa.eu/esco/occupation/998a0bf4-b1be-42ab-aee5-0096c9be3319
  about: Tests products, audits processes and follows up defects in manufacturing.
  en: Quality Technician | Quality Control Technician | Quality Assurance Technician | QA Technician | QC Technician | Quality Engineering Technician | Quality Assistant | Quality Control Supervisor | Quality Control Lab Coordinator | Microbiology QC Analyst | Raw Materials QC Analyst | Stability Analyst
  es: Técnico de calidad ~ Técnica de calidad | Técnico de control de calidad ~ Técnica de control de calidad | Auxiliar de calidad * | Supervisor de calidad ~ Supervisora de calidad | Asistente de aseguramiento de calidad
  de: Qualitätstechniker ~ Qualitätstechnikerin | Mitarbeiter Qualitätssicherung ~ Mitarbeiterin Qualitätssicherung | Qualitätsfachmann ~ Qualitätsfachfrau | QS-Mitarbeiter ~ QS-Mitarbeiterin | Techniker Qualitätssicherung ~ Technikerin Qualitätssicherung
  zh: 质量技术员 | 品质技术员 | 品控专员 | 现场QA | 品管员 | 品保技術員
  essential: quality-control, quality-assurance, nonconformance-management, in-process-checks, precision-measuring-tools, iso-9001, root-cause-analysis
  optional: spc, 8d, quality-audits, calibration, control-plans, gmp, microsoft-excel, attention-to-detail
- id: manufacturing-technician
  isco08: "3119"
  onet: "17-3026.00"
  kldb: "27303"
  esco: http://data.europa.eu/esco/occupation/53be4843-8f31-4645-b25c-9a5bbb04f6b6
  about: Sets up, monitors and improves production processes and work methods.
  en: Manufacturing Technician | Process Technician | Manufacturing Engineering Technician | Industrial Engineering Technician | Process Engineering Technician | Methods Technician | Production Technologist | Additive Manufacturing Technician | Time Study Technician | Industrial Engineering Analyst | Lean Manufacturing Technician | Work Measurement Technician | Continuous Improvement Technician | Time Study Analyst | Plant Layout Technician | Labor Standards Technician | NPI Technician
  es: Técnico de procesos ~ Técnica de procesos | Técnico de producción ~ Técnica de producción | Técnico de métodos y tiempos ~ Técnica de métodos y tiempos | Técnico de manufactura ~ Técnica de manufactura | Técnico de industrialización ~ Técnica de industrialización
  de: Prozesstechniker ~ Prozesstechnikerin | Fertigungstechniker ~ Fertigungstechnikerin | Produktionstechniker ~ Produktionstechnikerin | Produktionstechnologe ~ Produktionstechnologin | REFA-Techniker ~ REFA-Technikerin | Kunststofftechniker ~ Kunststofftechnikerin
  zh: 工艺技术员 | 生产技术员 | 工艺员 | IE技术员 | 制程技术员 | 製程技術員
  essential: manufacturing-processes, process-optimisation, work-instructions, machine-setup, technical-troubleshooting, process-monitoring, continuous-improvement
  optional: time-studies, spc, lean-manufacturing, root-cause-analysis, technical-drawing, mes, 3d-printing, problem-solving
- id: automation-technician
  isco08: "3119"
  onet: "17-3024.00"
  kldb: "26123"
  esco: http://data.europa.eu/esco/occupation/5791a961-4717-4230-a245-a4082a675f04
  about: Installs, adjusts and troubleshoots controllers, robots and automated equipment.
  en: Automation Technician | Controls Technician | PLC Technician | SCADA Technician | Building Automation Technician | BMS Technician | Industrial Controls Technician | DDC Technician | Process Controls Technician | Motion Control Technician | Machine Vision Technician | DCS Technician
  es: Técnico de automatización ~ Técnica de automatización | Automatista | Técnico de PLC ~ Técnica de PLC | Técnico en domótica ~ Técnica en domótica
  de: Automatisierungstechniker ~ Automatisierungstechnikerin | Elektroniker für Automatisierungstechnik ~ Elektronikerin für Automatisierungstechnik | Automatiker ~ Automatikerin | SPS-Techniker ~ SPS-Technikerin | Techniker Gebäudeautomation ~ Technikerin Gebäudeautomation
  zh: 自动化技术员 | PLC调试员 | 自动化设备技术员 | 楼宇自控技术员 | 自動化技術員
  essential: industrial-automation, plc-programming, electrical-fault-finding, hmi, wiring-diagrams, sensor-technology, electric-drives
  optional: tia-portal, allen-bradley, robot-programming, fieldbus, scada, building-automation, commissioning, problem-solving
- id: chemical-engineering-technician
  isco08: "3116"
  onet: "19-4031.00"
  kldb: "41313"
  esco: http://data.europa.eu/esco/occupation/35bc3847-58ad-46f5-8921-e58acc2762a6
  about: Runs pilot plants and process trials and helps engineers improve chemical production.
  en: Chemical Engineering Technician | Pilot Plant Technician | Chemical Engineering Technologist | Pilot Plant Operator | Process Development Technician | Petrochemical Technician | Polymer Technician | Scale-Up Technician | Catalyst Technician | Pilot Lab Technician | Chemical Research Technician | Polymer Research Technician
  es: Técnico en ingeniería química ~ Técnica en ingeniería química | Técnico en química industrial ~ Técnica en química industrial | Técnico de planta piloto ~ Técnica de planta piloto | Técnico de procesos químicos ~ Técnica de procesos químicos | Tecnólogo químico ~ Tecnóloga química
  de: Chemietechniker ~ Chemietechnikerin | Verfahrenstechniker Chemie ~ Verfahrenstechnikerin Chemie | Technikumsmitarbeiter ~ Technikumsmitarbeiterin | Techniker Chemietechnik ~ Technikerin Chemietechnik | Pharmatechniker ~ Pharmatechnikerin | Chemotechniker ~ Chemotechnikerin
  zh: 化工技术员 | 化工工艺技术员 | 中试技术员 | 中试操作员 | 石油化工技术员
  essential: process-scale-up, chemical-plant-operation, process-sampling, chemistry, p-and-id, distillation, process-safety
  optional: mass-energy-balances, dcs, chemical-safety, laboratory-techniques, batch-mixing, gmp, technical-reports, attention-to-detail
- id: mining-technician
  isco08: "3117"
  onet: "19-4043.00"
  kldb: "21113"
  about: Collects samples and measurements in mines and quarries and supports planning, ventilation and grade control.
  en: Mining Technician | Mine Technician | Mining Engineering Technician | Grade Control Technician | Mine Ventilation Technician | Mine Planning Technician | Drill and Blast Technician | Petroleum Engineering Technician | Ore Control Technician | Reservoir Engineering Technician | Mine Geology Technician | Drilling Engineering Technician
  es: Técnico en minería ~ Técnica en minería | Técnico de minas ~ Técnica de minas | Técnico en ventilación de minas ~ Técnica en ventilación de minas | Técnico de control de mineral ~ Técnica de control de mineral | Técnico en perforación y voladura ~ Técnica en perforación y voladura
  de: Bergbautechniker ~ Bergbautechnikerin | Bergtechniker ~ Bergtechnikerin | Wettertechniker Bergbau ~ Wettertechnikerin Bergbau | Tagebautechniker ~ Tagebautechnikerin | Bohrtechniker ~ Bohrtechnikerin
  zh: 采矿技术员 | 矿山技术员 | 矿井通风技术员 | 煤矿技术员 | 采掘技术员
  essential: mining-operations, mine-safety, mine-ventilation, mine-planning, blast-design, core-logging, ground-support
  optional: geology, total-station, autocad, underground-mining, quarrying, technical-reports, microsoft-excel, teamwork
- id: metallurgical-technician
  isco08: "3117"
  onet: "19-4031.00"
  kldb: "24113"
  esco: http://data.europa.eu/esco/occupation/06351e17-67c4-44bc-adf7-64b73f92c3b5
  about: Tests ores, melts and metal products and monitors the processes that extract and refine them.
  en: Metallurgical Technician | Assayer | Assay Technician | Fire Assayer | Mineral Processing Technician | Metallurgical Laboratory Technician | Metallographer | Foundry Technologist | Met Lab Technician | Metallography Technician | Spectrometer Technician | Assay Lab Technician
  es: Técnico metalúrgico ~ Técnica metalúrgica | Técnico en metalurgia ~ Técnica en metalurgia | Ensayador de minerales ~ Ensayadora de minerales | Técnico en procesamiento de minerales ~ Técnica en procesamiento de minerales | Analista metalúrgico ~ Analista metalúrgica
  de: Hüttentechniker ~ Hüttentechnikerin | Gießereitechniker ~ Gießereitechnikerin | Metallograf ~ Metallografin | Aufbereitungstechniker ~ Aufbereitungstechnikerin | Edelmetallprüfer ~ Edelmetallprüferin
  zh: 冶金技术员 | 选矿技术员 | 矿石化验员 | 金相检验员 | 冶炼技术员
  essential: metallurgy, metallography, mineral-processing, sample-preparation, materials-testing, spectroscopy, metal-properties
  optional: heat-treatment, wet-chemistry, x-ray-diffraction, metal-casting, quality-control, chemical-safety, lims, attention-to-detail
- id: environmental-technician
  isco08: "3111"
  onet: "19-4042.00"
  kldb: "42202"
  esco: http://data.europa.eu/esco/occupation/e8461d2e-3d75-477c-93a2-ea8d342bb55b
  about: Samples and measures air, water and soil and records the results for permits and clean-up projects.
  en: Environmental Technician | Environmental Field Technician | Environmental Engineering Technician * | Environmental Sampling Technician | Air Quality Technician | Water Quality Technician | Stack Tester | Remediation Technician | Asbestos Surveyor | Air Monitoring Technician | Industrial Pretreatment Technician | Stormwater Technician | Environmental Lab Technician | Groundwater Sampling Technician | Air Sampling Technician | Emissions Monitoring Technician | Environmental Health Technician | Environmental Protection Technician
  es: Técnico de control ambiental ~ Técnica de control ambiental | Técnico de muestreo ambiental ~ Técnica de muestreo ambiental | Técnico de calidad del aire ~ Técnica de calidad del aire | Tecnólogo ambiental ~ Tecnóloga ambiental | Técnico de calidad del agua ~ Técnica de calidad del agua
  de: Umweltschutztechniker ~ Umweltschutztechnikerin | Umwelttechniker ~ Umwelttechnikerin | Umweltschutztechnischer Assistent ~ Umweltschutztechnische Assistentin | Probenehmer ~ Probenehmerin | Messtechniker Emissionen ~ Messtechnikerin Emissionen | UTA
  zh: 环境监测员 | 环境采样员 | 环保技术员 | 水质检测员 | 环境检测员
  essential: environmental-sampling, soil-water-sampling, air-quality-monitoring, environmental-regulations, sample-preparation, noise-measurement, calibration
  optional: site-remediation, wastewater-treatment, iso-17025, gis, technical-reports, chemical-safety, driving-licence-b, attention-to-detail
- id: forensic-science-technician
  isco08: "3119"
  onet: "19-4092.00"
  kldb: "53223"
  about: Secures evidence at crime scenes and examines it in the laboratory.
  en: Forensic Science Technician | Crime Scene Investigator | Forensic Scientist | Crime Scene Technician | Criminalist | Latent Print Examiner | Evidence Technician | Scenes of Crime Officer | Forensic DNA Analyst | CSI | SOCO | Crime Scene Analyst | Firearms Examiner | Trace Evidence Examiner | Questioned Documents Examiner | Crime Lab Technician | Ballistics Examiner | Fingerprint Examiner | Forensic Evidence Specialist | Bloodstain Pattern Analyst | Toolmark Examiner | Forensic Serologist
  es: Técnico en criminalística ~ Técnica en criminalística | Criminalista | Perito en criminalística ~ Perita en criminalística | Perito en dactiloscopia ~ Perita en dactiloscopia | Técnico de policía científica ~ Técnica de policía científica | Perito en balística ~ Perita en balística
  de: Kriminaltechniker ~ Kriminaltechnikerin | Forensiker ~ Forensikerin | Mitarbeiter Spurensicherung ~ Mitarbeiterin Spurensicherung | Daktyloskop ~ Daktyloskopin | Kriminaltechnischer Assistent ~ Kriminaltechnische Assistentin
  zh: 刑事技术员 | 痕迹检验员 | 现场勘查员 | 物证鉴定人 | 鑑識人員
  essential: forensic-science, evidence-collection, fingerprint-analysis, dna-profiling, laboratory-techniques, photography, report-writing
  optional: microscopy, toxicology, criminal-investigation, court-procedure, sample-preparation, iso-17025, attention-to-detail, integrity
- id: food-science-technician
  isco08: "3119"
  onet: "19-4013.00"
  kldb: "29203"
  esco: http://data.europa.eu/esco/occupation/afee6a28-f654-4ac7-a665-f758616bc689
  about: Tests food and drink for quality and safety and prepares trial batches of new products.
  en: Food Science Technician | Food Laboratory Technician | Food Technician | Food Quality Technician | Food Analyst | Dairy Laboratory Technician | Food Safety Technician | Sensory Technician | Brewery Lab Technician | Milk Tester | Test Kitchen Technician | Flavor Technician | Food Microbiology Technician | Food R&D Technician | Wine Lab Technician | Flour Lab Technician | Beverage Lab Technician | FSQA Technician
  es: Técnico en alimentos ~ Técnica en alimentos | Analista de alimentos | Técnico de calidad alimentaria ~ Técnica de calidad alimentaria | Laboratorista de alimentos | Técnico en industrias alimentarias ~ Técnica en industrias alimentarias
  de: Lebensmitteltechniker ~ Lebensmitteltechnikerin | Lebensmitteltechnischer Assistent ~ Lebensmitteltechnische Assistentin | Milchwirtschaftlicher Laborant ~ Milchwirtschaftliche Laborantin | Lebensmittellaborant ~ Lebensmittellaborantin | Laborant Lebensmittelanalytik ~ Laborantin Lebensmittelanalytik
  zh: 食品检验员 | 食品化验员 | 食品技术员 | 食品品控员 | 乳品检验员
  essential: food-technology, microbial-testing, haccp, food-safety, sensory-evaluation, shelf-life-testing, quality-control
  optional: wet-chemistry, product-sampling, laboratory-techniques, allergen-awareness, lims, food-processing, microsoft-excel, attention-to-detail
- id: aerospace-technician
  isco08: "3115"
  onet: "17-3021.00"
  kldb: "25233"
  esco: http://data.europa.eu/esco/occupation/05a55bb3-68d6-4ff0-83fd-46a68a45a598
  about: Builds up, instruments and tests aircraft and spacecraft hardware.
  en: Aerospace Engineering Technician | Aerospace Technician | Spacecraft Technician | Flight Test Technician | Propulsion Technician | Launch Technician | Wind Tunnel Technician | Satellite Integration Technician | Flight Test Instrumentation Technician | Rocket Test Technician | Payload Technician | Spacecraft Integration Technician | Launch Pad Technician
  es: Técnico aeroespacial ~ Técnica aeroespacial | Técnico de ensayos en vuelo ~ Técnica de ensayos en vuelo | Técnico de integración de satélites ~ Técnica de integración de satélites | Técnico en ingeniería aeronáutica ~ Técnica en ingeniería aeronáutica | Técnico de propulsión ~ Técnica de propulsión
  de: Luftfahrttechniker ~ Luftfahrttechnikerin | Raumfahrttechniker ~ Raumfahrttechnikerin | Flugversuchstechniker ~ Flugversuchstechnikerin | Techniker Luft- und Raumfahrt ~ Technikerin Luft- und Raumfahrt | Integrationstechniker Satelliten ~ Integrationstechnikerin Satelliten
  zh: 航空航天技术员 | 航天器装配测试员 | 试飞测试技术员 | 卫星总装技术员 | 风洞试验员
  essential: aerospace-engineering, test-bench-operation, data-acquisition, mechanical-assembly, environmental-testing, blueprint-reading, as9100
  optional: satellite-systems, avionics-systems, torque-tools, cleanroom-work, hydraulics, calibration, technical-reports, attention-to-detail
- id: robotics-technician
  isco08: "3119"
  onet: "17-3024.01"
  kldb: "26123"
  esco: http://data.europa.eu/esco/occupation/7833d5cd-873d-4fdd-b2f8-9762d68494a7
  about: Installs, teaches and repairs industrial and mobile robots.
  en: Robotics Technician | Robot Technician | Robot Maintenance Technician | Robotics Service Technician | Robotic Weld Technician | AGV Technician | Robotics Engineering Technician | FANUC Robot Technician | Robot Teach Technician | AMR Technician | Robot Repair Technician | Robotics Test Technician
  es: Técnico en robótica ~ Técnica en robótica | Técnico de robots industriales ~ Técnica de robots industriales | Técnico de mantenimiento de robots ~ Técnica de mantenimiento de robots | Técnico de AGV ~ Técnica de AGV | Técnico de soldadura robotizada ~ Técnica de soldadura robotizada | Técnico en robótica industrial ~ Técnica en robótica industrial
  de: Robotertechniker ~ Robotertechnikerin | Servicetechniker Robotik ~ Servicetechnikerin Robotik | Instandhalter Robotertechnik ~ Instandhalterin Robotertechnik | Techniker Robotik ~ Technikerin Robotik | Servicetechniker fahrerlose Transportsysteme ~ Servicetechnikerin fahrerlose Transportsysteme
  zh: 机器人技术员 | 工业机器人运维员 | 机器人调试员 | 机器人维修技术员 | AGV调试员 | 机器人调试技术员
  essential: robot-programming, robotics, industrial-automation, technical-troubleshooting, preventive-maintenance, plc-programming, electric-drives
  optional: machine-vision, sensor-technology, pneumatics, wiring-diagrams, fieldbus, commissioning, lockout-tagout, problem-solving, automated-guided-vehicles
- id: photonics-technician
  isco08: "3114"
  onet: "17-3029.08"
  kldb: "41413"
  esco: http://data.europa.eu/esco/occupation/250d6493-68ab-4d69-ba67-c10293a20f49
  about: Assembles, aligns and tests lasers and optical systems.
  en: Photonics Technician | Laser Systems Technician | Optical Engineering Technician | Electro-Optics Technician | Optics Technician | Optical Alignment Technician | Optical Coating Technician | Optical Test Technician | Electro-Optical Test Technician | Laser Alignment Technician | Optomechanical Technician
  es: Técnico en fotónica ~ Técnica en fotónica | Técnico de sistemas láser ~ Técnica de sistemas láser | Técnico en optoelectrónica ~ Técnica en optoelectrónica | Técnico de alineación óptica ~ Técnica de alineación óptica | Técnico de recubrimientos ópticos ~ Técnica de recubrimientos ópticos
  de: Lasertechniker ~ Lasertechnikerin | Optiktechniker ~ Optiktechnikerin | Techniker Photonik ~ Technikerin Photonik | Justierer Optik ~ Justiererin Optik | Servicetechniker Lasersysteme ~ Servicetechnikerin Lasersysteme
  zh: 光电技术员 | 激光技术员 | 光学技术员 | 激光调试员 | 光学镀膜技术员
  essential: laser-technology, optics, cleanroom-work, calibration, thin-film-deposition, vacuum-technology, technical-troubleshooting
  optional: oscilloscope, spectrum-analyzer, soldering, labview, esd-protection, blueprint-reading, manual-dexterity, attention-to-detail
- id: hydrologic-technician
  isco08: "3111"
  onet: "19-4044.00"
  kldb: "31142"
  esco: http://data.europa.eu/esco/occupation/7af81505-6681-49b5-b65e-401884a71f1f
  about: Measures river flow and groundwater and maintains the gauging stations.
  en: Hydrologic Technician | Hydrometric Technician | Hydrographer | Groundwater Monitoring Technician | Water Resources Technician | Hydrology Technician | Stream Gauging Technician | Hydrometry Officer | Streamgager | Hydrologic Aide | Snow Survey Technician | Surface Water Technician
  es: Técnico en hidrología ~ Técnica en hidrología | Hidrometrista | Aforador de caudales ~ Aforadora de caudales | Técnico en recursos hídricos ~ Técnica en recursos hídricos | Técnico de aguas subterráneas ~ Técnica de aguas subterráneas
  de: Fachkraft für Wasserwirtschaft | Hydrologietechniker ~ Hydrologietechnikerin | Pegeltechniker ~ Pegeltechnikerin | Techniker Wasserwirtschaft ~ Technikerin Wasserwirtschaft | Messtechniker Hydrometrie ~ Messtechnikerin Hydrometrie
  zh: 水文勘测工 | 水文技术员 | 水文观测员 | 地下水监测员 | 水文测验员
  essential: stream-gauging, hydrology, soil-water-sampling, data-acquisition, hydrogeology, calibration, gis
  optional: gnss-surveying, sensor-technology, data-quality, small-boat-handling, microsoft-excel, technical-reports, driving-licence-b, independent-working
- id: weather-observer
  isco08: "3111"
  onet: "19-4099.00"
  kldb: "42142"
  esco: http://data.europa.eu/esco/occupation/0d7ae791-653e-4297-9f61-8bad87f61d57
  about: Takes weather observations and looks after meteorological instruments.
  en: Weather Observer | Meteorological Technician | Meteorology Technician | Meteorological Observer | Aviation Weather Observer | Upper Air Observer | Weather Station Technician | Hydrometeorological Technician | Surface Weather Observer | Contract Weather Observer | Weather Technician
  es: Observador meteorológico ~ Observadora meteorológica | Técnico en meteorología ~ Técnica en meteorología | Observador de meteorología ~ Observadora de meteorología | Auxiliar de meteorología | Técnico de estaciones meteorológicas ~ Técnica de estaciones meteorológicas
  de: Wetterbeobachter ~ Wetterbeobachterin | Wetterdiensttechniker ~ Wetterdiensttechnikerin | Technischer Assistent für Meteorologie ~ Technische Assistentin für Meteorologie | Flugwetterbeobachter ~ Flugwetterbeobachterin | Beamter im Wetterdienst ~ Beamtin im Wetterdienst
  zh: 气象观测员 | 气象技术员 | 航空气象观测员 | 地面气象观测员 | 气象装备保障员
  essential: meteorology, data-acquisition, calibration, sensor-technology, weather-forecasting, data-quality, radar-systems
  optional: remote-sensing, preventive-maintenance, data-entry, radio-communication, aviation-regulations, attention-to-detail, reliability, independent-working
- id: traffic-technician
  isco08: "3112"
  onet: "53-6041.00"
  kldb: "31103"
  about: Counts and studies road traffic and prepares signal timings, signs and markings for traffic engineers.
  en: Traffic Technician | Traffic Engineering Technician | Traffic Count Technician | Traffic Survey Technician | Traffic Operations Technician | Traffic Data Collector | Signal Timing Technician | Traffic Studies Technician | Traffic Investigator | Traffic Analyst | Traffic Engineering Aide | Traffic Monitoring Technician | Traffic Safety Technician
  es: Técnico de aforos de tráfico ~ Técnica de aforos de tráfico | Aforador vehicular ~ Aforadora vehicular | Técnico de estudios de tránsito ~ Técnica de estudios de tránsito | Auxiliar de ingeniería de tránsito
  de: Techniker Verkehrstechnik ~ Technikerin Verkehrstechnik | Straßenverkehrstechniker ~ Straßenverkehrstechnikerin | Techniker Verkehrserhebung ~ Technikerin Verkehrserhebung | Techniker Verkehrsplanung ~ Technikerin Verkehrsplanung
  zh: 交通调查员 | 交通工程技术员 | 交通流量观测员 | 交通信号配时员
  essential: traffic-modelling, traffic-regulations, road-design, gis, autocad, technical-reports, civil-engineering
  optional: civil-3d, land-surveying, construction-drawings, blueprint-reading, data-entry, microsoft-excel, driving-licence-b, attention-to-detail
- id: automotive-engineering-technician
  isco08: "3115"
  onet: "17-3027.01"
  kldb: "27103"
  about: Builds, instruments and tests prototype vehicles and powertrains for automotive engineers.
  en: Automotive Engineering Technician | Powertrain Test Technician | Emissions Test Cell Technician | Vehicle Development Technician | Crash Test Technician | NVH Technician | Vehicle Instrumentation Technician | Proving Ground Technician | Vehicle Durability Technician | Brake Test Technician | Chassis Development Technician | Vehicle Prototype Technician | ADAS Test Technician | Fuel Economy Test Technician
  es: Técnico de desarrollo de vehículos ~ Técnica de desarrollo de vehículos | Técnico de ensayos de choque ~ Técnica de ensayos de choque | Técnico de ingeniería automotriz ~ Técnica de ingeniería automotriz | Técnico de prototipos de automoción ~ Técnica de prototipos de automoción
  de: Techniker Fahrzeugentwicklung ~ Technikerin Fahrzeugentwicklung | Crashtest-Techniker ~ Crashtest-Technikerin | Techniker Fahrzeugerprobung ~ Technikerin Fahrzeugerprobung | Techniker Antriebsentwicklung ~ Technikerin Antriebsentwicklung
  zh: 汽车研发技术员 | 汽车碰撞试验员 | 整车试制技师 | 动力总成试验技师
  essential: test-bench-operation, data-acquisition, environmental-testing, sensor-technology, technical-reports, verification-and-validation, mechanical-assembly
  optional: labview, vector-canoe, powertrain, calibration, vibration-analysis, technical-troubleshooting, driving-licence-b, attention-to-detail
- id: environmental-engineering-technician
  isco08: "3111"
  onet: "17-3025.00"
  kldb: "42202"
  about: Installs, runs and tests systems that treat pollution and clean up soil and groundwater.
  en: Remediation Systems Technician | Environmental Engineering Technologist | Environmental Engineering Assistant | Environmental Engineering Aide | Pollution Control Engineering Technician | Groundwater Remediation Technician | Landfill Gas Technician | Soil Vapor Extraction Technician | Air Pollution Control Technician | Environmental Engineering Technician | Landfill Wellfield Technician | Remediation O&M Technician | Solid Waste Engineering Technician
  es: Técnico de remediación de suelos ~ Técnica de remediación de suelos | Auxiliar de ingeniería ambiental | Técnico de descontaminación de acuíferos ~ Técnica de descontaminación de acuíferos | Técnico de desgasificación de vertederos ~ Técnica de desgasificación de vertederos
  de: Techniker Altlastensanierung ~ Technikerin Altlastensanierung | Techniker Grundwassersanierung ~ Technikerin Grundwassersanierung | Deponiegastechniker ~ Deponiegastechnikerin | Techniker Abluftreinigung ~ Technikerin Abluftreinigung
  zh: 环境工程技术员 | 土壤修复技术员 | 废气治理技术员 | 地下水修复技术员
  essential: site-remediation, environmental-sampling, soil-water-sampling, air-quality-monitoring, environmental-regulations, sample-preparation, preventive-maintenance, calibration
  optional: wastewater-treatment, iso-17025, gis, technical-reports, chemical-safety, driving-licence-b, attention-to-detail
