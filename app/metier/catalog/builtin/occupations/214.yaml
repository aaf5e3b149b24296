- id: industrial-engineer
  isco08: "2141"
  onet: "17-2112.00"
  kldb: "27304"
  esco: http://data.europa.eu/esco/occupation/53d2052f-edc0-4f44-8be1-164526412bfe
  about: Designs work methods, layouts and standard times that make operations more productive.
  en: Industrial Engineer | Methods Engineer | IE Engineer | Productivity Engineer | Operations Engineer * | Time Study Engineer | Work Study Engineer | Factory Planner | Industrial Engineering Specialist | Capacity Engineer | Industrial Eng | MTM Engineer | Work Measurement Engineer | Labor Standards Engineer | Plant Layout Engineer | Operations Improvement Engineer | Capacity Planning Engineer | Healthcare Management Engineer
  es: Ingeniero industrial ~ Ingeniera industrial | Ingeniero de organización industrial ~ Ingeniera de organización industrial | Ingeniero de métodos y tiempos ~ Ingeniera de métodos y tiempos | Ingeniero de productividad ~ Ingeniera de productividad | Ingeniero técnico industrial ~ Ingeniera técnica industrial | Ingeniero civil industrial ~ Ingeniera civil industrial | Ingeniero de tiempos y movimientos ~ Ingeniera de tiempos y movimientos
  de: Wirtschaftsingenieur ~ Wirtschaftsingenieurin | Industrial Engineer | REFA-Ingenieur ~ REFA-Ingenieurin | Fabrikplaner ~ Fabrikplanerin | Zeitwirtschaftler ~ Zeitwirtschaftlerin | Methodeningenieur ~ Methodeningenieurin | Wirtschaftsing.
  zh: 工业工程师 | IE工程师 | IE专员 | 工厂规划工程师 | 标准工时工程师 | 效率改善工程师 | 工業工程師 | IE
  essential: time-studies, line-balancing, factory-layout, lean-manufacturing, capacity-planning, process-optimisation, value-stream-mapping, work-instructions, oee, continuous-improvement
  optional: ergonomics, six-sigma, autocad, cost-reduction, production-planning, microsoft-excel, data-analysis, erp-systems, project-management, analytical-thinking, production-transfer, digital-twins
- id: manufacturing-engineer
  isco08: "2141"
  onet: "17-2112.03"
  kldb: "27304"
  esco: http://data.europa.eu/esco/occupation/6818c837-072a-4120-b913-bd360b7b14d0
  about: Develops, launches and improves the processes and equipment that make a product.
  en: Manufacturing Engineer | Production Engineer | Manufacturing Process Engineer | NPI Engineer | Industrialization Engineer | Assembly Engineer | Advanced Manufacturing Engineer | Machining Engineer | Launch Engineer | SMT Engineer | Production Support Engineer | Mfg Engineer | MFE | DFM Engineer | Producibility Engineer | Assembly Process Engineer | Manufacturing Launch Engineer | CNC Manufacturing Engineer | SMT Process Engineer | Manufacturing Sustaining Engineer
  es: Ingeniero de manufactura ~ Ingeniera de manufactura | Ingeniero de producción ~ Ingeniera de producción | Ingeniero de fabricación ~ Ingeniera de fabricación | Ingeniero de industrialización ~ Ingeniera de industrialización | Ingeniero de lanzamientos ~ Ingeniera de lanzamientos | Ingeniero de lanzamiento ~ Ingeniera de lanzamiento
  de: Fertigungsingenieur ~ Fertigungsingenieurin | Produktionsingenieur ~ Produktionsingenieurin | Fertigungsplaner ~ Fertigungsplanerin | Fertigungstechnologe ~ Fertigungstechnologin | Montageplaner ~ Montageplanerin | Ingenieur Produktionstechnik ~ Ingenieurin Produktionstechnik | Produktionsplaner Fertigungstechnik ~ Produktionsplanerin Fertigungstechnik | AVOR-Ingenieur ~ AVOR-Ingenieurin
  zh: 制造工程师 | 生产工程师 | NPI工程师 | 机械工艺工程师 | 装配工艺工程师 | SMT工程师 | 生产技术工程师 | PE工程师 | 生技工程師 | ME工程师 | 冲压工程师
  essential: manufacturing-processes, process-optimisation, new-product-introduction, work-instructions, design-for-manufacturing, fmea, lean-manufacturing, tool-design, root-cause-analysis, cad
  optional: line-balancing, spc, oee, gd-and-t, bill-of-materials, engineering-change-management, smt, mes, six-sigma, problem-solving, value-engineering, production-transfer
- id: process-engineer
  isco08: "2141"
  onet: "17-2112.00"
  kldb: "27304"
  esco: http://data.europa.eu/esco/occupation/b5eaf231-77ad-4a86-8e54-15cc4398aad2
  about: Stabilises and optimises industrial processes for yield, quality and cost.
  en: Process Engineer | Process Development Engineer | Process Technologist | Process Optimization Engineer | Process Technology Engineer | Plant Process Engineer | Injection Molding Process Engineer | Coating Process Engineer | Process Support Engineer
  es: Ingeniero de procesos ~ Ingeniera de procesos | Ingeniero de desarrollo de procesos ~ Ingeniera de desarrollo de procesos | Tecnólogo de procesos ~ Tecnóloga de procesos | Responsable de ingeniería de procesos | Ingeniero de procesos productivos ~ Ingeniera de procesos productivos
  de: Prozessingenieur ~ Prozessingenieurin | Prozessentwickler ~ Prozessentwicklerin | Prozesstechnologe ~ Prozesstechnologin | Process Engineer | Ingenieur Prozesstechnik ~ Ingenieurin Prozesstechnik
  zh: 工艺工程师 | 制程工程师 | 工艺开发工程师 | 注塑工艺工程师 | 涂装工艺工程师 | 工艺主管 | 製程工程師
  essential: process-engineering, process-optimisation, spc, root-cause-analysis, design-of-experiments, fmea, manufacturing-processes, continuous-improvement, data-analysis
  optional: work-instructions, six-sigma, process-scale-up, p-and-id, commissioning, minitab, lean-manufacturing, oee, control-plans, capital-projects, problem-solving
- id: continuous-improvement-manager
  isco08: "2141"
  onet: "17-2112.00"
  kldb: "27304"
  esco: http://data.europa.eu/esco/occupation/53d2052f-edc0-4f44-8be1-164526412bfe
  about: Leads lean and Six Sigma projects and coaches teams in removing waste.
  en: Continuous Improvement Manager | Lean Manager | Operational Excellence Manager | Continuous Improvement Engineer | Lean Engineer | Six Sigma Black Belt | Kaizen Leader | Lean Coach | OpEx Lead | CI Specialist | Lean Consultant | Master Black Belt | Continuous Improvement Specialist | CI Manager | CI Engineer | LSS Black Belt
  es: Responsable de mejora continua | Ingeniero de mejora continua ~ Ingeniera de mejora continua | Gerente de excelencia operacional | Coordinador Lean ~ Coordinadora Lean | Líder de manufactura esbelta | Analista de mejora continua | Técnico de mejora continua ~ Técnica de mejora continua | Consultor lean ~ Consultora lean | Líder de mejora continua | Ingeniero de excelencia operacional ~ Ingeniera de excelencia operacional
  de: Lean Manager ~ Lean Managerin | KVP-Manager ~ KVP-Managerin | KVP-Koordinator ~ KVP-Koordinatorin | Lean-Experte ~ Lean-Expertin | Referent Operational Excellence ~ Referentin Operational Excellence | Kaizen-Trainer ~ Kaizen-Trainerin | Lean-Berater ~ Lean-Beraterin | OPEX-Manager ~ OPEX-Managerin
  zh: 精益经理 | 精益工程师 | 持续改善工程师 | 卓越运营经理 | 六西格玛黑带 | 精益推进专员 | 精益顾问 | 精實生產工程師
  essential: continuous-improvement, lean-manufacturing, six-sigma, value-stream-mapping, root-cause-analysis, 5s, workshop-facilitation, change-management, kpi-management, shop-floor-management
  optional: six-sigma-black-belt, smed, tpm, oee, minitab, project-management, cost-reduction, training-delivery, coaching-and-mentoring, persuasion
- id: automation-engineer
  isco08: "2141"
  onet: "17-2199.05"
  kldb: "26124"
  esco: http://data.europa.eu/esco/occupation/bb609566-3ab6-44dd-8f48-cf0b15b96827
  about: Designs, programs and commissions the control systems of machines and plants.
  en: Automation Engineer | Controls Engineer | PLC Programmer | Control Systems Engineer | PLC Engineer | SCADA Engineer | Industrial Automation Engineer | Process Control Engineer | DCS Engineer | Automation Specialist | Building Automation Engineer | Controls and Automation Engineer | ICS Engineer | BMS Engineer
  es: Ingeniero de automatización ~ Ingeniera de automatización | Programador de PLC ~ Programadora de PLC | Ingeniero de control ~ Ingeniera de control | Programador de autómatas ~ Programadora de autómatas | Ingeniero SCADA ~ Ingeniera SCADA | Ingeniero en automatización y control ~ Ingeniera en automatización y control | Ingeniero de control y automatización ~ Ingeniera de control y automatización
  de: Automatisierungsingenieur ~ Automatisierungsingenieurin | SPS-Programmierer ~ SPS-Programmiererin | Ingenieur Steuerungstechnik ~ Ingenieurin Steuerungstechnik | SPS-Softwareentwickler ~ SPS-Softwareentwicklerin | Ingenieur Prozessleittechnik ~ Ingenieurin Prozessleittechnik | Projektingenieur Automatisierungstechnik ~ Projektingenieurin Automatisierungstechnik | Automationsingenieur ~ Automationsingenieurin | PLT-Ingenieur ~ PLT-Ingenieurin | Softwareingenieur SPS ~ Softwareingenieurin SPS
  zh: 自动化工程师 | PLC工程师 | 电气自动化工程师 | 自控工程师 | 电控工程师 | DCS工程师 | 控制系统工程师 | 自動控制工程師
  essential: plc-programming, industrial-automation, scada, hmi, tia-portal, control-engineering, commissioning, fieldbus, electric-drives, technical-troubleshooting
  optional: allen-bradley, codesys, dcs, eplan, instrumentation, robot-programming, functional-safety, building-automation, acceptance-testing-fat-sat, problem-solving, twincat, digital-twins
- id: maintenance-engineer
  isco08: "2141"
  onet: "17-2141.00"
  kldb: "25134"
  esco: http://data.europa.eu/esco/occupation/615920c5-4f63-4eb3-8b60-afaaed3ab1ff
  about: Plans maintenance and removes the causes of breakdowns to keep plant available.
  en: Maintenance Engineer | Plant Engineer | Maintenance Reliability Engineer | Equipment Engineer | Maintenance Planner | Asset Integrity Engineer | Condition Monitoring Engineer | TPM Engineer | Asset Engineer | Mechanical Reliability Engineer | Mechanical Integrity Engineer | Fixed Equipment Engineer
  es: Ingeniero de mantenimiento ~ Ingeniera de mantenimiento | Planificador de mantenimiento ~ Planificadora de mantenimiento | Ingeniero de planta ~ Ingeniera de planta | Ingeniero de mantenimiento predictivo ~ Ingeniera de mantenimiento predictivo | Planeador de mantenimiento ~ Planeadora de mantenimiento
  de: Instandhaltungsingenieur ~ Instandhaltungsingenieurin | Betriebsingenieur ~ Betriebsingenieurin | Instandhaltungsplaner ~ Instandhaltungsplanerin | Anlageningenieur ~ Anlageningenieurin | Wartungsingenieur ~ Wartungsingenieurin
  zh: 设备工程师 | 设备维护工程师 | 设备管理工程师 | 维修计划工程师 | TPM工程师 | 厂务工程师 | 設備工程師
  essential: maintenance-management, preventive-maintenance, predictive-maintenance, reliability-engineering, root-cause-analysis, technical-troubleshooting, cmms, spare-parts-management, tpm
  optional: vibration-analysis, rotating-equipment, oee, fmea, capital-projects, lockout-tagout, mechanical-engineering, industrial-automation, sap, problem-solving, sap-pm
- id: packaging-engineer
  isco08: "2141"
  onet: "17-2112.00"
  kldb: "23124"
  esco: http://data.europa.eu/esco/occupation/8a925aca-f636-437c-8962-5deae170e246
  about: Develops and tests packaging that protects goods and runs on packing lines.
  en: Packaging Engineer | Packaging Technologist | Packaging Developer | Packaging Development Manager | Structural Packaging Designer | Packaging Specialist | Packaging Scientist | Packaging Development Engineer | Returnable Packaging Engineer | Package Test Engineer
  es: Ingeniero de packaging ~ Ingeniera de packaging | Ingeniero de empaque ~ Ingeniera de empaque | Técnico de envases y embalajes ~ Técnica de envases y embalajes | Especialista en desarrollo de envases
  de: Verpackungsingenieur ~ Verpackungsingenieurin | Verpackungsentwickler ~ Verpackungsentwicklerin | Verpackungsplaner ~ Verpackungsplanerin | Verpackungstechniker ~ Verpackungstechnikerin
  zh: 包装工程师 | 包材开发工程师 | 包装结构设计师 | 包装研发专员 | 包裝工程師
  essential: packaging-development, technical-specifications, materials-testing, cad, prototype-building, product-development, polymer-science, environmental-testing, cost-reduction
  optional: life-cycle-assessment, shelf-life-testing, supplier-quality, solidworks, adobe-illustrator, bill-of-materials, project-management, dangerous-goods, creativity
- id: textile-technologist
  isco08: "2141"
  onet: "17-2131.00"
  kldb: "28104"
  esco: http://data.europa.eu/esco/occupation/85acc7e9-1fac-4e91-962b-8b8031f39487
  about: Specifies fabrics and garment construction and secures their quality in production.
  en: Textile Technologist | Garment Technologist | Textile Engineer | Fabric Technologist | Apparel Technical Designer | Fabric Developer | Footwear Technologist
  es: Ingeniero textil ~ Ingeniera textil | Técnico textil ~ Técnica textil | Técnico de producto textil ~ Técnica de producto textil | Desarrollador de tejidos ~ Desarrolladora de tejidos
  de: Textilingenieur ~ Textilingenieurin | Bekleidungstechniker ~ Bekleidungstechnikerin | Textiltechniker ~ Textiltechnikerin | Bekleidungsingenieur ~ Bekleidungsingenieurin
  zh: 纺织工程师 | 服装工艺师 | 面料开发工程师 | 染整工程师 | 紡織工程師
  essential: textile-technology, garment-tech-packs, materials-testing, garment-fittings, quality-control, product-development, pattern-making, manufacturing-processes, supplier-quality
  optional: plm, bill-of-materials, reach-regulation, product-costing, work-instructions, adobe-illustrator, technical-specifications, process-optimisation, attention-to-detail
- id: civil-engineer
  isco08: "2142"
  onet: "17-2051.00"
  kldb: "31104"
  esco: http://data.europa.eu/esco/occupation/d7d986e1-7333-431b-9719-0c5c6939e360
  about: Designs infrastructure and site works and follows them through construction.
  en: Civil Engineer | Civil Design Engineer | Civil Project Engineer | Infrastructure Engineer * | Land Development Engineer | Municipal Engineer | Civil Engineering Consultant | Public Works Engineer | City Engineer | Graduate Civil Engineer | Civil EIT | Civil PE | Site Civil Engineer | County Engineer | Town Engineer | Plan Review Engineer | Grading and Drainage Engineer
  es: Ingeniero civil ~ Ingeniera civil | Ingeniero de caminos, canales y puertos ~ Ingeniera de caminos, canales y puertos | Ingeniero técnico de obras públicas ~ Ingeniera técnica de obras públicas | Ingeniero de obra civil ~ Ingeniera de obra civil | Ingeniero de caminos ~ Ingeniera de caminos | ICCP | ITOP | Ingeniero civil en obras civiles ~ Ingeniera civil en obras civiles | Ingeniero constructor ~ Ingeniera constructora
  de: Bauingenieur ~ Bauingenieurin | Tiefbauingenieur ~ Tiefbauingenieurin | Planungsingenieur Tiefbau ~ Planungsingenieurin Tiefbau | Projektingenieur Infrastruktur ~ Projektingenieurin Infrastruktur | Diplom-Ingenieur Bauwesen ~ Diplom-Ingenieurin Bauwesen | Dipl.-Ing. Bau | Bauingenieur FH ~ Bauingenieurin FH | Ziviltechniker Bauwesen ~ Ziviltechnikerin Bauwesen | Ingenieur Siedlungswasserbau ~ Ingenieurin Siedlungswasserbau
  zh: 土木工程师 | 土建工程师 | 市政工程师 | 市政设计师 | 基建工程师 | 总图设计师 | 土木技師
  essential: civil-engineering, construction-drawings, structural-analysis, site-supervision, construction-tendering, autocad, drainage-design, road-design, building-codes, quantity-takeoff
  optional: civil-3d, geotechnics, construction-cost-estimating, bim, pe-licence, project-management, building-permits, feasibility-studies, land-surveying, hoai, problem-solving
- id: structural-engineer
  isco08: "2142"
  onet: "17-2051.00"
  kldb: "31104"
  esco: http://data.europa.eu/esco/occupation/d7d986e1-7333-431b-9719-0c5c6939e360
  about: Calculates and details the load-bearing structures of buildings and bridges.
  en: Structural Engineer | Structural Design Engineer | Bridge Engineer | Building Structures Engineer | Facade Engineer | Steel Design Engineer | Temporary Works Engineer | Seismic Engineer | Structural Designer | Structural EIT | Bridge Inspection Engineer | Forensic Structural Engineer | Precast Engineer
  es: Ingeniero estructural ~ Ingeniera estructural | Calculista de estructuras | Ingeniero de estructuras ~ Ingeniera de estructuras | Ingeniero calculista ~ Ingeniera calculista | Ingeniero de puentes ~ Ingeniera de puentes | Estructurista
  de: Tragwerksplaner ~ Tragwerksplanerin | Statiker ~ Statikerin | Bauingenieur Konstruktiver Ingenieurbau ~ Bauingenieurin Konstruktiver Ingenieurbau | Brückenbauingenieur ~ Brückenbauingenieurin | Prüfstatiker ~ Prüfstatikerin | Stahlbauingenieur ~ Stahlbauingenieurin | Ingenieur Konstruktiver Ingenieurbau ~ Ingenieurin Konstruktiver Ingenieurbau | Ingenieur KIB ~ Ingenieurin KIB
  zh: 建筑结构工程师 | 结构工程师 | 钢结构设计师 | 桥梁工程师 | 注册结构工程师 | 幕墙设计师 | 結構技師
  essential: structural-analysis, reinforced-concrete-design, steel-structure-design, foundation-design, finite-element-analysis, building-codes, construction-drawings, seismic-design, strength-of-materials, autocad
  optional: eurocodes, etabs, sap2000, tekla, revit, bridge-design, building-inspection, pe-licence, civil-engineering, analytical-thinking, dlubal-rfem
- id: geotechnical-engineer
  isco08: "2142"
  onet: "17-2051.00"
  kldb: "42114"
  esco: http://data.europa.eu/esco/occupation/1bdb7d70-1769-4338-aa90-d25a90fe8a6d
  about: Assesses ground conditions and designs foundations, slopes and tunnels.
  en: Geotechnical Engineer | Ground Engineer | Tunnel Engineer | Foundation Engineer | Soils Engineer | Rock Mechanics Engineer * | Geotechnical Consultant | Geostructural Engineer | Deep Foundations Engineer | Geotechnical Project Engineer | Dam Safety Engineer | Levee Engineer
  es: Ingeniero geotécnico ~ Ingeniera geotécnica | Geotecnista | Ingeniero de túneles ~ Ingeniera de túneles | Ingeniero geomecánico ~ Ingeniera geomecánica
  de: Geotechniker ~ Geotechnikerin | Baugrundgutachter ~ Baugrundgutachterin | Tunnelbauingenieur ~ Tunnelbauingenieurin | Ingenieur Spezialtiefbau ~ Ingenieurin Spezialtiefbau
  zh: 岩土工程师 | 勘察工程师 | 隧道工程师 | 基坑设计工程师 | 大地工程師
  essential: geotechnics, ground-investigation, foundation-design, geology, civil-engineering, finite-element-analysis, technical-reports, core-logging, materials-testing
  optional: hydrogeology, eurocodes, autocad, site-supervision, seismic-design, site-remediation, pe-licence, soil-water-sampling, analytical-thinking
- id: highway-engineer
  isco08: "2142"
  onet: "17-2051.01"
  kldb: "32224"
  esco: http://data.europa.eu/esco/occupation/aad7819e-d62e-41de-a594-9f2be186a6c2
  about: Designs roads, junctions and traffic systems.
  en: Highway Engineer | Transportation Engineer | Roadway Design Engineer | Traffic Engineer | Road Engineer | Pavement Engineer | Highways Designer | Traffic Signals Engineer | Traffic Operations Engineer | Roadway Engineer | Traffic Signal Engineer | ITS Engineer | Traffic Safety Engineer | Airfield Pavement Engineer | Transportation Design Engineer | City Traffic Engineer
  es: Ingeniero de carreteras ~ Ingeniera de carreteras | Ingeniero vial ~ Ingeniera vial | Ingeniero de tráfico ~ Ingeniera de tráfico | Proyectista de obras lineales
  de: Straßenbauingenieur ~ Straßenbauingenieurin | Straßenplaner ~ Straßenplanerin | Verkehrsingenieur ~ Verkehrsingenieurin | Projektingenieur Verkehrsanlagen ~ Projektingenieurin Verkehrsanlagen
  zh: 道路工程师 | 路桥工程师 | 道路设计师 | 公路工程师 | 交通工程師
  essential: road-design, civil-engineering, civil-3d, drainage-design, traffic-modelling, construction-drawings, autocad, quantity-takeoff, technical-specifications
  optional: microstation, mobility-planning, geotechnics, bridge-design, site-supervision, construction-cost-estimating, feasibility-studies, pe-licence, project-management
- id: railway-engineer
  isco08: "2142"
  onet: "17-2051.01"
  kldb: "31134"
  esco: http://data.europa.eu/esco/occupation/3f3748a7-4bb3-40b4-9ae3-1c5040c70f52
  about: Designs and delivers track, signalling and other rail infrastructure.
  en: Railway Engineer | Rail Project Engineer | Track Engineer | Permanent Way Engineer | Rail Systems Engineer | Overhead Line Design Engineer | OLE Engineer | P-Way Engineer | Track Design Engineer | Rail Transit Engineer | Railroad Design Engineer
  es: Ingeniero ferroviario ~ Ingeniera ferroviaria | Ingeniero de vía ~ Ingeniera de vía | Proyectista ferroviario ~ Proyectista ferroviaria | Ingeniero de catenaria ~ Ingeniera de catenaria | Ingeniero de infraestructura ferroviaria ~ Ingeniera de infraestructura ferroviaria
  de: Bahningenieur ~ Bahningenieurin | Bauüberwacher Bahn ~ Bauüberwacherin Bahn | Projektingenieur Oberbau ~ Projektingenieurin Oberbau | Planungsingenieur Oberleitung ~ Planungsingenieurin Oberleitung | Ingenieur Eisenbahnbau ~ Ingenieurin Eisenbahnbau | Anlagenverantwortlicher Fahrbahn ~ Anlagenverantwortliche Fahrbahn
  zh: 铁路工程师 | 轨道工程师 | 铁路线路设计师 | 鐵道工程師 | 接触网工程师
  essential: railway-engineering, railway-signalling, civil-engineering, technical-specifications, construction-drawings, site-supervision, design-reviews, autocad, project-management
  optional: microstation, reliability-engineering, systems-engineering, commissioning, functional-safety, bim, railway-operating-rules, construction-scheduling, problem-solving
- id: water-engineer
  isco08: "2142"
  onet: "17-2051.02"
  kldb: "32264"
  esco: http://data.europa.eu/esco/occupation/fcf9024e-277c-43c7-8ec8-8903e5c9c576
  about: Designs water supply, sewerage, drainage and flood defence works.
  en: Water Engineer | Water Resources Engineer | Drainage Engineer | Hydraulic Engineer | Stormwater Engineer | Dam Engineer | Coastal Engineer | Water Network Engineer | Wastewater Design Engineer | Sewer Design Engineer | Water Distribution Engineer | Wastewater Process Engineer | Floodplain Engineer | Hydrology and Hydraulics Engineer | Water and Wastewater Engineer | Collection Systems Engineer | Pump Station Engineer | Drinking Water Engineer | Wastewater Engineer | Water Treatment Engineer
  es: Ingeniero hidráulico ~ Ingeniera hidráulica | Ingeniero sanitario ~ Ingeniera sanitaria | Ingeniero de obras hidráulicas ~ Ingeniera de obras hidráulicas | Proyectista de redes de agua
  de: Wasserbauingenieur ~ Wasserbauingenieurin | Ingenieur Siedlungswasserwirtschaft ~ Ingenieurin Siedlungswasserwirtschaft | Entwässerungsplaner ~ Entwässerungsplanerin | Projektingenieur Wasserwirtschaft ~ Projektingenieurin Wasserwirtschaft
  zh: 水利工程师 | 给排水工程师 | 给排水设计师 | 水工结构设计师 | 港航工程师 | 水利技師
  essential: hydraulic-modelling, drainage-design, hydrology, civil-engineering, fluid-mechanics, water-treatment, autocad, construction-drawings, technical-reports
  optional: wastewater-treatment, civil-3d, gis, feasibility-studies, environmental-regulations, site-supervision, quantity-takeoff, pe-licence, project-management, utility-network-planning
- id: site-engineer
  isco08: "2142"
  onet: "17-2051.00"
  kldb: "31104"
  esco: http://data.europa.eu/esco/occupation/2a914d26-42aa-46b5-acf3-097d51ba4617
  about: Gives technical direction on a building site and checks work against the drawings.
  en: Site Engineer | Construction Engineer | Construction Project Engineer | Resident Engineer | Setting Out Engineer | Section Engineer | Construction Field Engineer | Supervising Engineer
  es: Ingeniero de obra ~ Ingeniera de obra | Ingeniero residente ~ Ingeniera residente | Residente de obra | Jefe de producción de obra ~ Jefa de producción de obra | Aparejador ~ Aparejadora | Arquitecto técnico ~ Arquitecta técnica
  de: Baustelleningenieur ~ Baustelleningenieurin | Bauüberwacher ~ Bauüberwacherin | Objektüberwacher ~ Objektüberwacherin | Ingenieur Baubetrieb ~ Ingenieurin Baubetrieb
  zh: 施工工程师 | 现场工程师 | 监理工程师 | 施工员 | 项目技术负责人 | 总监理工程师 | 監造工程師
  essential: site-supervision, civil-engineering, setting-out, blueprint-reading, as-built-documentation, construction-scheduling, subcontractor-management, quality-control, quantity-takeoff, occupational-safety
  optional: autocad, total-station, building-codes, change-orders, progress-valuations, construction-management, procore, microsoft-project, problem-solving
- id: environmental-engineer
  isco08: "2143"
  onet: "17-2081.00"
  kldb: "42204"
  esco: http://data.europa.eu/esco/occupation/ac1fc6a9-70d2-475c-8fa0-82ef83830968
  about: Designs systems that prevent pollution and treat water, air, soil and waste.
  en: Environmental Engineer | Remediation Engineer | Wastewater Engineer * | Air Quality Engineer | Water Treatment Engineer * | Waste Management Engineer | Environmental Compliance Engineer | Pollution Control Engineer | Recycling Engineer | Air Pollution Control Engineer | Hazardous Waste Engineer | Solid Waste Engineer | Air Permitting Engineer | Sanitary Engineer | Landfill Engineer
  es: Ingeniero ambiental ~ Ingeniera ambiental | Ingeniero de medio ambiente ~ Ingeniera de medio ambiente | Ingeniero de tratamiento de aguas ~ Ingeniera de tratamiento de aguas | Ingeniero de gestión de residuos ~ Ingeniera de gestión de residuos
  de: Umweltingenieur ~ Umweltingenieurin | Ingenieur Umwelttechnik ~ Ingenieurin Umwelttechnik | Projektingenieur Altlasten ~ Projektingenieurin Altlasten | Abwasseringenieur ~ Abwasseringenieurin | Immissionsschutzingenieur ~ Immissionsschutzingenieurin
  zh: 环境工程师 | 环保工程师 | 水处理工程师 | 废气治理工程师 | 土壤修复工程师 | 固废处理工程师 | 環工技師
  essential: environmental-regulations, wastewater-treatment, emissions-control, waste-management, site-remediation, environmental-impact-assessment, water-treatment, soil-water-sampling, technical-reports
  optional: iso-14001, process-engineering, life-cycle-assessment, autocad, gis, chemistry, hydrogeology, project-management, analytical-thinking, air-quality-monitoring
- id: mechanical-engineer
  isco08: "2144"
  onet: "17-2141.00"
  kldb: "25104"
  esco: http://data.europa.eu/esco/occupation/579254cf-6d69-4889-9000-9c79dc568644
  about: Develops, analyses and improves machines and mechanical systems.
  en: Mechanical Engineer | Mechanical Systems Engineer | Mechanical Project Engineer | Mechanical Development Engineer | Machinery Engineer | Rotating Equipment Engineer | Thermal Engineer | Fluid Power Engineer | Lead Mechanical Engineer | Graduate Mechanical Engineer | Mech Eng | Mechanical Eng | Turbomachinery Engineer | Machine Design Engineer | Heat Transfer Engineer | Gas Turbine Engineer | Combustion Engineer | Cryogenic Engineer | Gear Design Engineer | Valve Design Engineer | Compressor Engineer
  es: Ingeniero mecánico ~ Ingeniera mecánica | Ingeniero de proyectos mecánicos ~ Ingeniera de proyectos mecánicos | Ingeniero de equipos rotativos ~ Ingeniera de equipos rotativos | Ingeniero técnico mecánico ~ Ingeniera técnica mecánica | Ingeniero de maquinaria ~ Ingeniera de maquinaria | Ingeniero civil mecánico ~ Ingeniera civil mecánica | Ingeniero de ejecución mecánica ~ Ingeniera de ejecución mecánica
  de: Maschinenbauingenieur ~ Maschinenbauingenieurin | Ingenieur Maschinenbau ~ Ingenieurin Maschinenbau | Maschineningenieur ~ Maschineningenieurin | Entwicklungsingenieur Mechanik ~ Entwicklungsingenieurin Mechanik | Projektingenieur Maschinenbau ~ Projektingenieurin Maschinenbau | Dipl.-Ing. Maschinenbau | HTL-Ingenieur Maschinenbau ~ HTL-Ingenieurin Maschinenbau
  zh: 机械工程师 | 机械研发工程师 | 机械技术工程师 | 动设备工程师 | 液压工程师 | 热设计工程师 | 機械工程師
  essential: mechanical-engineering, mechanical-design, cad, technical-drawing, strength-of-materials, finite-element-analysis, solidworks, thermodynamics, manufacturing-processes, technical-specifications
  optional: fluid-mechanics, heat-transfer, gd-and-t, materials-science, rotating-equipment, ansys, matlab, prototype-building, project-management, problem-solving
- id: mechanical-design-engineer
  isco08: "2144"
  onet: "17-2141.00"
  kldb: "27224"
  esco: http://data.europa.eu/esco/occupation/579254cf-6d69-4889-9000-9c79dc568644
  about: Designs parts, assemblies and machines in 3D CAD and releases them for manufacture.
  en: Mechanical Design Engineer | Design Engineer | Product Design Engineer | CAD Engineer | Mechanical Designer | Machine Designer | SolidWorks Designer | CATIA Design Engineer | Special Purpose Machinery Designer | Plastics Design Engineer | Mechanical CAD Designer | Creo Designer
  es: Ingeniero de diseño mecánico ~ Ingeniera de diseño mecánico | Diseñador mecánico ~ Diseñadora mecánica | Proyectista mecánico ~ Proyectista mecánica | Ingeniero de diseño ~ Ingeniera de diseño | Ingeniero de oficina técnica ~ Ingeniera de oficina técnica
  de: Konstrukteur ~ Konstrukteurin | Konstruktionsingenieur ~ Konstruktionsingenieurin | CAD-Konstrukteur ~ CAD-Konstrukteurin | Konstrukteur Sondermaschinenbau ~ Konstrukteurin Sondermaschinenbau | Entwicklungskonstrukteur ~ Entwicklungskonstrukteurin | Maschinenbaukonstrukteur ~ Maschinenbaukonstrukteurin | Konstrukteur EFZ ~ Konstrukteurin EFZ
  zh: 机械设计工程师 | 机械结构工程师 | 结构设计工程师 | 非标设计工程师 | 产品结构工程师 | 机械设计师 | 機構工程師 | 零部件设计工程师
  essential: mechanical-design, cad, solidworks, technical-drawing, gd-and-t, design-for-manufacturing, tolerance-analysis, bill-of-materials, mechanical-engineering, prototype-building
  optional: catia, creo, siemens-nx, autodesk-inventor, finite-element-analysis, plm, engineering-change-management, fmea, ce-marking, creativity, solid-edge, special-purpose-machinery
- id: tooling-engineer
  isco08: "2144"
  onet: "17-2141.00"
  kldb: "27223"
  esco: http://data.europa.eu/esco/occupation/79fed799-ab3a-43d9-bd91-414c2c3b2f57
  about: Designs and qualifies moulds, dies, jigs and fixtures.
  en: Tooling Engineer | Mold Designer | Tool Designer | Die Designer | Fixture Design Engineer | Injection Mould Engineer | Stamping Die Engineer | Progressive Die Engineer | Mold Design Engineer | Jig and Fixture Designer | Tool Design Engineer
  es: Ingeniero de moldes ~ Ingeniera de moldes | Proyectista de utillajes | Ingeniero de herramentales ~ Ingeniera de herramentales | Diseñador de troqueles ~ Diseñadora de troqueles
  de: Werkzeugkonstrukteur ~ Werkzeugkonstrukteurin | Betriebsmittelkonstrukteur ~ Betriebsmittelkonstrukteurin | Vorrichtungskonstrukteur ~ Vorrichtungskonstrukteurin | Konstrukteur Formenbau ~ Konstrukteurin Formenbau
  zh: 模具工程师 | 模具设计师 | 工装设计工程师 | 夹具设计工程师 | 冲压模具设计工程师 | 治具工程師
  essential: mould-design, tool-design, cad, gd-and-t, design-for-manufacturing, technical-drawing, manufacturing-processes, siemens-nx, tolerance-analysis
  optional: moldflow, catia, solidworks, polymer-science, ppap, new-product-introduction, metrology, materials-science, problem-solving
- id: automotive-engineer
  isco08: "2144"
  onet: "17-2141.02"
  kldb: "25214"
  esco: http://data.europa.eu/esco/occupation/8d410283-865d-4cbb-acae-ac7f69d9cf26
  about: Develops vehicles and their body, chassis and drive systems.
  en: Automotive Engineer | Vehicle Engineer | Powertrain Engineer | Chassis Engineer | Vehicle Integration Engineer | Design Release Engineer | Engine Calibration Engineer | Body-in-White Engineer | Vehicle Dynamics Engineer | ADAS Engineer | Powertrain Calibration Engineer | Brake Systems Engineer | Driveline Engineer | Suspension Engineer | Automotive Seating Engineer | Crashworthiness Engineer | Emissions Calibration Engineer | Steering Systems Engineer
  es: Ingeniero de automoción ~ Ingeniera de automoción | Ingeniero automotriz ~ Ingeniera automotriz | Ingeniero de vehículos ~ Ingeniera de vehículos | Ingeniero de motores ~ Ingeniera de motores | Ingeniero de chasis ~ Ingeniera de chasis
  de: Fahrzeugingenieur ~ Fahrzeugingenieurin | Entwicklungsingenieur Automotive ~ Entwicklungsingenieurin Automotive | Ingenieur Fahrzeugtechnik ~ Ingenieurin Fahrzeugtechnik | Bauteilverantwortlicher ~ Bauteilverantwortliche | Motorenentwickler ~ Motorenentwicklerin | Fahrwerksingenieur ~ Fahrwerksingenieurin
  zh: 汽车工程师 | 整车工程师 | 底盘工程师 | 动力总成工程师 | 车身设计工程师 | 标定工程师 | 内外饰工程师 | 車輛工程師
  essential: automotive-engineering, powertrain, vehicle-dynamics, product-development, catia, verification-and-validation, fmea, mechanical-design, technical-specifications
  optional: simulink, vector-canoe, adas, functional-safety, apqp, iatf-16949, vibration-analysis, battery-technology, product-certification, teamwork, wiring-harness-design, hyperworks, lightweight-design
- id: aerospace-engineer
  isco08: "2144"
  onet: "17-2011.00"
  kldb: "25234"
  esco: http://data.europa.eu/esco/occupation/d7e663b2-f042-47d8-9fda-b5b8ba30ca04
  about: Designs and certifies aircraft, spacecraft and their systems.
  en: Aerospace Engineer | Aeronautical Engineer | Aircraft Design Engineer | Propulsion Engineer | Aerodynamicist | Spacecraft Engineer | Airworthiness Engineer | Flight Test Engineer | Aerostructures Engineer | GNC Engineer | Flight Controls Engineer | Aerospace Stress Engineer | Spacecraft Systems Engineer | Aeroelasticity Engineer | Aircraft Liaison Engineer | Astrodynamics Engineer | Launch Vehicle Engineer | Airframe Engineer | Orbital Analyst | Flight Dynamics Engineer | Mass Properties Engineer | Rotorcraft Engineer | Hypersonics Engineer | Payload Integration Engineer
  es: Ingeniero aeroespacial ~ Ingeniera aeroespacial | Ingeniero aeronáutico ~ Ingeniera aeronáutica | Ingeniero de aeronavegabilidad ~ Ingeniera de aeronavegabilidad | Ingeniero de propulsión ~ Ingeniera de propulsión
  de: Luft- und Raumfahrtingenieur ~ Luft- und Raumfahrtingenieurin | Flugzeugbauingenieur ~ Flugzeugbauingenieurin | Triebwerksingenieur ~ Triebwerksingenieurin | Aerodynamiker ~ Aerodynamikerin | Raumfahrtingenieur ~ Raumfahrtingenieurin
  zh: 航空航天工程师 | 飞机设计工程师 | 飞行器总体设计师 | 气动工程师 | 适航工程师 | 卫星工程师 | 航太工程師
  essential: aerospace-engineering, aerodynamics, airworthiness, strength-of-materials, finite-element-analysis, catia, systems-engineering, matlab, verification-and-validation
  optional: cfd, composites, avionics-systems, control-engineering, thermodynamics, as9100, aviation-regulations, turbines, analytical-thinking, satellite-systems, logistics-support-analysis, nastran, hyperworks, lightweight-design
- id: hvac-engineer
  isco08: "2144"
  onet: "17-2141.00"
  kldb: "34214"
  esco: http://data.europa.eu/esco/occupation/1f97f6e6-0ac7-4e77-88ab-2e3801c5a223
  about: Designs heating, ventilation, cooling and other services for buildings.
  en: HVAC Engineer | MEP Engineer | Building Services Engineer | HVAC Design Engineer | Mechanical Building Services Designer | MEP Coordinator | Plumbing Design Engineer | M&E Engineer | Public Health Engineer | Mechanical Engineer HVAC | Refrigeration Design Engineer | HVAC Project Engineer | Mechanical Consulting Engineer
  es: Ingeniero de climatización ~ Ingeniera de climatización | Ingeniero de instalaciones ~ Ingeniera de instalaciones | Ingeniero MEP ~ Ingeniera MEP | Proyectista de climatización | Ingeniero HVAC ~ Ingeniera HVAC | Ingeniero de aire acondicionado ~ Ingeniera de aire acondicionado | Ingeniero de instalaciones MEP ~ Ingeniera de instalaciones MEP
  de: TGA-Ingenieur ~ TGA-Ingenieurin | Versorgungsingenieur ~ Versorgungsingenieurin | Fachplaner HLS ~ Fachplanerin HLS | TGA-Planer ~ TGA-Planerin | Gebäudetechnikplaner ~ Gebäudetechnikplanerin | HKLS-Planer ~ HKLS-Planerin | Projektleiter TGA ~ Projektleiterin TGA | HLKS-Ingenieur ~ HLKS-Ingenieurin | HLS-Planer ~ HLS-Planerin | Gebäudetechnikingenieur ~ Gebäudetechnikingenieurin | Fachplaner HLSK ~ Fachplanerin HLSK
  zh: 暖通工程师 | 暖通设计师 | 建筑机电工程师 | 空调设计工程师 | 制冷工程师 | 水暖工程师 | 冷凍空調技師
  essential: hvac-design, building-services, heat-load-calculation, revit, autocad, thermodynamics, building-codes, energy-efficiency, construction-drawings
  optional: bim, building-automation, energy-modelling, commissioning, fire-protection-engineering, drainage-design, quantity-takeoff, sustainable-building, hoai, project-management, construction-tendering
- id: mechatronics-engineer
  isco08: "2144"
  onet: "17-2199.05"
  kldb: "26114"
  esco: http://data.europa.eu/esco/occupation/ab360abd-32e2-4e03-967d-a10758efffa7
  about: Develops products that combine mechanics, electronics and control software.
  en: Mechatronics Engineer | Electromechanical Engineer | Motion Control Engineer | Mechatronic Systems Engineer | Precision Engineer | Drive Systems Engineer | Mechatronics Designer | Servo Systems Engineer | Electromechanical Design Engineer | Actuator Engineer
  es: Ingeniero mecatrónico ~ Ingeniera mecatrónica | Ingeniero electromecánico ~ Ingeniera electromecánica | Ingeniero en mecatrónica ~ Ingeniera en mecatrónica | Ingeniero de control de movimiento ~ Ingeniera de control de movimiento
  de: Mechatronikingenieur ~ Mechatronikingenieurin | Entwicklungsingenieur Mechatronik ~ Entwicklungsingenieurin Mechatronik | Ingenieur Antriebstechnik ~ Ingenieurin Antriebstechnik | Feinwerkingenieur ~ Feinwerkingenieurin
  zh: 机电一体化工程师 | 机电工程师 | 运动控制工程师 | 精密机械工程师 | 機電整合工程師
  essential: mechatronics, control-engineering, mechanical-design, electronics, electric-drives, sensor-technology, simulink, cad, prototype-building
  optional: plc-programming, embedded-software, robotics, matlab, solidworks, cpp, systems-engineering, commissioning, problem-solving
- id: naval-architect
  isco08: "2144"
  onet: "17-2121.00"
  kldb: "25244"
  esco: http://data.europa.eu/esco/occupation/5a58da2b-2fa0-40d4-a9f5-fead48e7de88
  about: Designs ships and offshore structures and their machinery.
  en: Naval Architect | Ship Designer | Marine Design Engineer | Hull Engineer | Offshore Structures Engineer | Shipbuilding Engineer | Subsea Engineer | Ship Structures Engineer | Hull Design Engineer | Salvage Engineer | Hydrodynamicist | Yacht Designer | Ship Stability Engineer | Mooring Engineer | Ocean Engineer
  es: Ingeniero naval ~ Ingeniera naval | Arquitecto naval ~ Arquitecta naval | Proyectista naval | Ingeniero oceánico ~ Ingeniera oceánica
  de: Schiffbauingenieur ~ Schiffbauingenieurin | Schiffskonstrukteur ~ Schiffskonstrukteurin | Ingenieur Meerestechnik ~ Ingenieurin Meerestechnik | Konstrukteur Schiffbau ~ Konstrukteurin Schiffbau
  zh: 船舶工程师 | 船体设计师 | 船舶设计工程师 | 海洋工程师 | 造船工程師
  essential: naval-architecture, ship-stability, marine-propulsion, strength-of-materials, fluid-mechanics, maritime-regulations, cad, finite-element-analysis, technical-drawing
  optional: cfd, rhino, autocad, piping-design, steel-structure-design, corrosion, technical-specifications, project-management, analytical-thinking
- id: piping-engineer
  isco08: "2144"
  onet: "17-2141.00"
  kldb: "34324"
  esco: http://data.europa.eu/esco/occupation/579254cf-6d69-4889-9000-9c79dc568644
  about: Designs pipework, vessels and layouts for process plants.
  en: Piping Engineer | Piping Designer | Pipe Stress Engineer | Pipeline Engineer | Static Equipment Engineer | Pressure Vessel Engineer | Plant Layout Designer
  es: Ingeniero de tuberías ~ Ingeniera de tuberías | Diseñador de piping ~ Diseñadora de piping | Proyectista de tuberías | Ingeniero de ductos ~ Ingeniera de ductos
  de: Rohrleitungsplaner ~ Rohrleitungsplanerin | Anlagenplaner ~ Anlagenplanerin | Ingenieur Rohrleitungsbau ~ Ingenieurin Rohrleitungsbau | Konstrukteur Apparatebau ~ Konstrukteurin Apparatebau
  zh: 管道工程师 | 配管设计工程师 | 压力容器设计工程师 | 管道应力工程师 | 管線工程師
  essential: piping-design, p-and-id, pressure-equipment, cad, strength-of-materials, fluid-mechanics, technical-drawing, technical-specifications, mechanical-engineering
  optional: navisworks, autocad, corrosion, welding-procedures, clash-detection, process-safety, bill-of-materials, commissioning, attention-to-detail, plant-engineering
- id: welding-engineer
  isco08: "2144"
  onet: "17-2131.00"
  kldb: "24424"
  esco: http://data.europa.eu/esco/occupation/16cb1f72-3d8c-4404-84ec-9c31fbd7c86c
  about: Specifies and qualifies welding processes and oversees weld quality.
  en: Welding Engineer | Welding Coordinator | International Welding Engineer | Joining Engineer | Weld Process Engineer | Welding Technologist | Laser Welding Engineer
  es: Ingeniero de soldadura ~ Ingeniera de soldadura | Coordinador de soldeo ~ Coordinadora de soldeo | Ingeniero internacional de soldadura ~ Ingeniera internacional de soldadura | Tecnólogo en soldadura ~ Tecnóloga en soldadura
  de: Schweißfachingenieur ~ Schweißfachingenieurin | Schweißaufsicht | Schweißtechniker ~ Schweißtechnikerin | Ingenieur Fügetechnik ~ Ingenieurin Fügetechnik
  zh: 焊接工程师 | 焊接工艺工程师 | 国际焊接工程师 | 焊装工程师 | 銲接工程師
  essential: welding-procedures, weld-inspection, metallurgy, non-destructive-testing, materials-testing, manufacturing-processes, quality-assurance, work-instructions, failure-analysis
  optional: pressure-equipment, robot-programming, laser-technology, metallography, tool-design, iso-9001, process-optimisation, blueprint-reading, problem-solving
- id: chemical-engineer
  isco08: "2145"
  onet: "17-2041.00"
  kldb: "41314"
  esco: http://data.europa.eu/esco/occupation/ec21ce88-ce14-49b6-be0a-cc53cf5a3a67
  about: Designs and runs processes that turn raw materials into chemicals, fuels and medicines.
  en: Chemical Engineer | Chemical Process Engineer | Process Design Engineer | Refinery Engineer | Process Safety Engineer | Petrochemical Engineer | Biochemical Engineer | Pharmaceutical Process Engineer | Scale-Up Engineer | Refinery Process Engineer | Chemical Process Development Engineer | Polymerization Engineer | Catalyst Engineer | Separations Engineer | Pilot Plant Engineer | Reaction Engineer | Distillation Engineer | Electrochemical Engineer | Process Simulation Engineer
  es: Ingeniero químico ~ Ingeniera química | Ingeniero de procesos químicos ~ Ingeniera de procesos químicos | Ingeniero petroquímico ~ Ingeniera petroquímica | Ingeniero bioquímico ~ Ingeniera bioquímica | Ingeniero de refinería ~ Ingeniera de refinería
  de: Chemieingenieur ~ Chemieingenieurin | Verfahrensingenieur ~ Verfahrensingenieurin | Ingenieur Verfahrenstechnik ~ Ingenieurin Verfahrenstechnik | Pharmaingenieur ~ Pharmaingenieurin | Bioverfahrensingenieur ~ Bioverfahrensingenieurin
  zh: 化工工程师 | 化学工程师 | 化工工艺工程师 | 化工设计工程师 | 炼油工程师 | 制药工艺工程师 | 化工製程工程師
  essential: process-engineering, mass-energy-balances, p-and-id, process-safety, aspen-plus, process-scale-up, thermodynamics, distillation, chemistry, process-optimisation
  optional: heat-transfer, fluid-mechanics, commissioning, dcs, gmp, oil-refining, capital-projects, chemical-safety, analytical-thinking, plant-engineering
- id: food-technologist
  isco08: "2145"
  onet: "19-1012.00"
  kldb: "29204"
  esco: http://data.europa.eu/esco/occupation/4b709f9e-6112-4d58-81b0-2d6e6a69d61b
  about: Develops food and drink products and the processes that make them safely.
  en: Food Technologist | Food Scientist | NPD Technologist | Food Product Developer | Food Engineer | Beverage Technologist | Food R&D Specialist | Flavorist | Dairy Technologist | Food Chemist | Food Formulator | Sensory Scientist | Food and Drug Research Scientist | Meat Scientist | Flavor Scientist | Beverage Scientist | Bakery Scientist | Confectionery Technologist | Food Applications Scientist | Thermal Process Authority | Culinologist | Ingredient Scientist | Cereal Chemist
  es: Tecnólogo de alimentos ~ Tecnóloga de alimentos | Ingeniero de alimentos ~ Ingeniera de alimentos | Técnico de I+D alimentaria ~ Técnica de I+D alimentaria | Químico de alimentos ~ Química de alimentos | Ingeniero agroindustrial ~ Ingeniera agroindustrial
  de: Lebensmitteltechnologe ~ Lebensmitteltechnologin | Produktentwickler Lebensmittel ~ Produktentwicklerin Lebensmittel | Lebensmittelingenieur ~ Lebensmittelingenieurin | Getränketechnologe ~ Getränketechnologin
  zh: 食品研发工程师 | 食品工程师 | 食品工艺师 | 饮料研发工程师 | 烘焙研发师 | 食品技師
  essential: food-technology, product-development, haccp, food-safety, sensory-evaluation, shelf-life-testing, process-scale-up, technical-specifications, microbiology
  optional: quality-assurance, packaging-development, process-optimisation, product-costing, chemistry, gmp, design-of-experiments, project-management, creativity
- id: winemaker
  isco08: "2145"
  onet: "19-1012.00"
  kldb: "11604"
  esco: http://data.europa.eu/esco/occupation/497a65bf-04e5-48ed-939e-2a68419f8144
  about: Directs the making of wine from grape intake to bottling.
  en: Winemaker | Oenologist | Enologist | Assistant Winemaker | Cellar Master | Head Winemaker | Winery Production Manager
  es: Enólogo ~ Enóloga | Director técnico de bodega ~ Directora técnica de bodega | Maestro bodeguero ~ Maestra bodeguera | Ayudante de enología
  de: Önologe ~ Önologin | Kellermeister ~ Kellermeisterin | Weinmacher ~ Weinmacherin | Weintechnologe ~ Weintechnologin *
  zh: 葡萄酒酿酒师 | 酒庄酿酒师 | 葡萄酒工艺师 | 首席酿酒师 | 葡萄酒釀酒師
  essential: winemaking, fermentation, sensory-evaluation, food-technology, wet-chemistry, microbiology, quality-control, haccp, viticulture
  optional: production-planning, food-safety, product-development, process-sampling, inventory-management, team-leadership, chemistry, packaging-development, attention-to-detail
- id: mining-engineer
  isco08: "2146"
  onet: "17-2151.00"
  kldb: "21114"
  esco: http://data.europa.eu/esco/occupation/7b99007f-c6bf-4703-85d3-f168bc6a9f28
  about: Plans how a deposit is extracted safely and profitably.
  en: Mining Engineer | Mine Planning Engineer | Drill and Blast Engineer | Mine Engineer | Underground Mining Engineer | Quarry Engineer | Mine Ventilation Engineer | Mine Safety Engineer | Geological Engineer | Ground Control Engineer | Blasting Engineer | Longwall Engineer | Mine Reclamation Engineer | Open Pit Engineer | Mine Design Engineer | Tailings Engineer | Rock Mechanics Engineer
  es: Ingeniero de minas ~ Ingeniera de minas | Ingeniero de planificación minera ~ Ingeniera de planificación minera | Ingeniero de perforación y voladura ~ Ingeniera de perforación y voladura | Ingeniero minero ~ Ingeniera minera
  de: Bergbauingenieur ~ Bergbauingenieurin | Bergingenieur ~ Bergingenieurin | Rohstoffingenieur ~ Rohstoffingenieurin | Abbauplaner ~ Abbauplanerin
  zh: 采矿工程师 | 矿山工程师 | 爆破工程师 | 矿建工程师 | 採礦工程師
  essential: mine-planning, mining-operations, blast-design, mine-safety, geotechnics, mine-ventilation, geological-modelling, geology, feasibility-studies
  optional: mineral-processing, autocad, production-planning, environmental-regulations, land-surveying, budgeting, project-management, technical-reports, problem-solving
- id: petroleum-engineer
  isco08: "2146"
  onet: "17-2171.00"
  kldb: "21114"
  esco: http://data.europa.eu/esco/occupation/7569f423-2c37-49aa-947e-41acb66ec909
  about: Plans wells and optimises the recovery of oil and gas.
  en: Petroleum Engineer | Reservoir Engineer | Drilling Engineer | Completions Engineer | Well Engineer | Oil and Gas Engineer | Well Intervention Engineer | Artificial Lift Engineer | Frac Engineer | Workover Engineer | Reserves Engineer | Well Stimulation Engineer | Enhanced Oil Recovery Engineer | Reservoir Simulation Engineer | Well Integrity Engineer | Gas Storage Engineer | Well Test Engineer | Directional Drilling Engineer
  es: Ingeniero petrolero ~ Ingeniera petrolera | Ingeniero de yacimientos ~ Ingeniera de yacimientos | Ingeniero de perforación ~ Ingeniera de perforación | Ingeniero de reservorios ~ Ingeniera de reservorios
  de: Erdölingenieur ~ Erdölingenieurin | Bohringenieur ~ Bohringenieurin | Lagerstätteningenieur ~ Lagerstätteningenieurin | Ingenieur Erdgastechnik ~ Ingenieurin Erdgastechnik
  zh: 石油工程师 | 钻井工程师 | 油藏工程师 | 采油工程师 | 完井工程师
  essential: reservoir-engineering, drilling-engineering, fluid-mechanics, geology, numerical-simulation, geological-modelling, process-safety, data-analysis, thermodynamics
  optional: geophysics, feasibility-studies, corrosion, process-engineering, python, permit-to-work, technical-reports, project-management, analytical-thinking
- id: metallurgist
  isco08: "2146"
  onet: "17-2131.00"
  kldb: "24114"
  esco: http://data.europa.eu/esco/occupation/bcf8f332-c7e1-4a08-8651-28d668290eaf
  about: Develops and controls the extraction, alloying and treatment of metals.
  en: Metallurgist | Metallurgical Engineer | Process Metallurgist | Mineral Processing Engineer | Foundry Engineer | Heat Treatment Engineer | Steelmaking Engineer | Physical Metallurgist | Plant Metallurgist | Casting Engineer | Extractive Metallurgist
  es: Ingeniero metalúrgico ~ Ingeniera metalúrgica | Metalurgista | Ingeniero de fundición ~ Ingeniera de fundición | Ingeniero siderúrgico ~ Ingeniera siderúrgica
  de: Metallurge ~ Metallurgin | Gießereiingenieur ~ Gießereiingenieurin | Hütteningenieur ~ Hütteningenieurin | Aufbereitungsingenieur ~ Aufbereitungsingenieurin
  zh: 冶金工程师 | 选矿工程师 | 铸造工程师 | 热处理工程师 | 炼钢工程师 | 冶金工程師
  essential: metallurgy, metallography, materials-testing, heat-treatment, failure-analysis, materials-science, mineral-processing, process-optimisation, mass-energy-balances
  optional: corrosion, materials-characterisation, non-destructive-testing, spc, chemistry, design-of-experiments, technical-reports, quality-control, analytical-thinking
- id: quality-engineer
  isco08: "2149"
  onet: "17-2112.00"
  kldb: "27314"
  esco: http://data.europa.eu/esco/occupation/30c0943c-caa1-411d-b273-26f475971273
  about: Plans product and process quality and resolves defects and customer complaints.
  en: Quality Engineer | Quality Assurance Engineer * | Manufacturing Quality Engineer | Customer Quality Engineer | Product Quality Engineer | APQP Engineer | Quality Control Engineer | Design Quality Engineer | Process Quality Engineer | Quality Specialist | CQE * | QE | AQE | Advanced Quality Engineer
  es: Ingeniero de calidad ~ Ingeniera de calidad | Ingeniero de calidad cliente ~ Ingeniera de calidad cliente | Especialista en calidad | Ingeniero de control de calidad ~ Ingeniera de control de calidad | Ingeniero de calidad de producto ~ Ingeniera de calidad de producto
  de: Qualitätsingenieur ~ Qualitätsingenieurin | Qualitätsplaner ~ Qualitätsplanerin | Qualitätsvorausplaner ~ Qualitätsvorausplanerin | Ingenieur Qualitätssicherung ~ Ingenieurin Qualitätssicherung | Quality Engineer | Spezialist Kundenqualität ~ Spezialistin Kundenqualität | Q-Ingenieur ~ Q-Ingenieurin
  zh: 质量工程师 | 品质工程师 | QE工程师 | 客户质量工程师 | 制程质量工程师 | PQE | CQE | 品保工程師 | 品管工程師 | QE | DQE
  essential: quality-assurance, root-cause-analysis, 8d, fmea, spc, control-plans, iso-9001, capa, apqp, ppap
  optional: iatf-16949, msa, quality-audits, nonconformance-management, six-sigma, minitab, gd-and-t, metrology, continuous-improvement, problem-solving, sap-qm
- id: supplier-quality-engineer
  isco08: "2149"
  onet: "17-2112.00"
  kldb: "27314"
  esco: http://data.europa.eu/esco/occupation/30c0943c-caa1-411d-b273-26f475971273
  about: Audits and develops suppliers so that purchased parts meet requirements.
  en: Supplier Quality Engineer | SQE | Supplier Development Engineer | Supplier Quality Manager | Supplier Quality Assurance Specialist | Vendor Quality Engineer | Supplier Technical Assistance Engineer | SQA Engineer * | SQD Engineer | STA Engineer
  es: Ingeniero de calidad de proveedores ~ Ingeniera de calidad de proveedores | Ingeniero de desarrollo de proveedores ~ Ingeniera de desarrollo de proveedores | Responsable de calidad de proveedores | Auditor de proveedores ~ Auditora de proveedores
  de: Lieferantenentwickler ~ Lieferantenentwicklerin | Qualitätsingenieur Lieferanten ~ Qualitätsingenieurin Lieferanten | Lieferantenqualitätsmanager ~ Lieferantenqualitätsmanagerin | Lieferantenauditor ~ Lieferantenauditorin | SQE | Lieferantenqualitätsingenieur ~ Lieferantenqualitätsingenieurin
  zh: 供应商质量工程师 | SQE工程师 | 供应商质量经理 | 来料质量工程师 | 供應商品質工程師 | SQE
  essential: supplier-quality, quality-audits, ppap, apqp, 8d, root-cause-analysis, iatf-16949, fmea, iso-9001, capa
  optional: vda-6-3, spc, msa, control-plans, manufacturing-processes, lead-auditor, gd-and-t, as9100, negotiation
- id: quality-systems-specialist
  isco08: "2149"
  onet: "11-3051.01"
  kldb: "27313"
  esco: http://data.europa.eu/esco/occupation/30c0943c-caa1-411d-b273-26f475971273
  about: Maintains and audits an organisation's certified management systems.
  en: Quality Systems Specialist | Quality Auditor | QMS Coordinator | ISO Auditor | Quality Coordinator | Quality Systems Engineer | ISO 9001 Lead Auditor | Management Systems Consultant | Quality Officer | QMS Specialist | IMS Coordinator
  es: Técnico de sistemas de gestión de calidad ~ Técnica de sistemas de gestión de calidad | Auditor de calidad ~ Auditora de calidad | Coordinador de calidad ~ Coordinadora de calidad | Consultor ISO ~ Consultora ISO | Analista de sistemas de gestión | Coordinador de SGC ~ Coordinadora de SGC | Auditor ISO 9001 ~ Auditora ISO 9001
  de: Qualitätsmanagementbeauftragter ~ Qualitätsmanagementbeauftragte * | QMB * | Qualitätsauditor ~ Qualitätsauditorin | QM-Koordinator ~ QM-Koordinatorin | Mitarbeiter Qualitätsmanagement ~ Mitarbeiterin Qualitätsmanagement | Referent Managementsysteme ~ Referentin Managementsysteme | QM-Beauftragter ~ QM-Beauftragte | IMS-Beauftragter ~ IMS-Beauftragte
  zh: 体系工程师 | 质量体系专员 | ISO专员 | 体系审核员 | 认证审核员 | 品質系統工程師
  essential: quality-management, iso-9001, quality-audits, capa, document-management, nonconformance-management, process-mapping, lead-auditor, root-cause-analysis
  optional: iso-14001, iso-45001, iatf-16949, iso-13485, continuous-improvement, training-delivery, kpi-management, work-instructions, attention-to-detail, sop-writing
- id: project-engineer
  isco08: "2149"
  onet: "17-2199.00"
  kldb: "27104"
  esco: http://data.europa.eu/esco/occupation/836f0a96-7546-4003-9fc8-714fc79199d4
  about: Coordinates the technical side of an engineering project from specification to handover.
  en: Project Engineer | Engineering Project Manager | Engineering Project Lead | Capital Projects Engineer | Project Engineering Coordinator | EPC Project Engineer | Assistant Project Engineer | CAPEX Project Manager | Engineer
  es: Ingeniero de proyectos ~ Ingeniera de proyectos | Jefe de proyectos de ingeniería ~ Jefa de proyectos de ingeniería | Ingeniero proyectista ~ Ingeniera proyectista | Coordinador de ingeniería ~ Coordinadora de ingeniería | Ingeniero ~ Ingeniera
  de: Projektingenieur ~ Projektingenieurin | Projektleiter Anlagenbau ~ Projektleiterin Anlagenbau | Projektierungsingenieur ~ Projektierungsingenieurin | Projekteur ~ Projekteurin | Projektleiter Maschinenbau ~ Projektleiterin Maschinenbau | Ingenieur ~ Ingenieurin
  zh: 项目工程师 | 技改工程师 | EPC项目工程师 | 设备项目经理 | 工程师 | 專案工程師
  essential: project-management, technical-specifications, project-planning, design-reviews, commissioning, subcontractor-management, project-controlling, blueprint-reading
  optional: capital-projects, microsoft-project, autocad, acceptance-testing-fat-sat, engineering-change-management, risk-management, feasibility-studies, p-and-id, occupational-safety, stakeholder-management, problem-solving, plant-engineering
- id: research-and-development-engineer
  isco08: "2149"
  onet: "17-2199.00"
  kldb: "27104"
  esco: http://data.europa.eu/esco/occupation/3dab5c3f-84d0-4d52-901d-dd262eaea509
  about: Turns new technical ideas into tested prototypes and products.
  en: R&D Engineer | Research and Development Engineer | Product Development Engineer | Development Engineer | Research Engineer | Product Engineer | Innovation Engineer | Advanced Development Engineer | NPD Engineer
  es: Ingeniero de I+D ~ Ingeniera de I+D | Ingeniero de producto ~ Ingeniera de producto | Ingeniero de desarrollo de producto ~ Ingeniera de desarrollo de producto | Ingeniero de investigación y desarrollo ~ Ingeniera de investigación y desarrollo | Técnico de I+D ~ Técnica de I+D
  de: Entwicklungsingenieur ~ Entwicklungsingenieurin | Produktentwickler ~ Produktentwicklerin | Forschungsingenieur ~ Forschungsingenieurin | F&E-Ingenieur ~ F&E-Ingenieurin | Ingenieur Vorentwicklung ~ Ingenieurin Vorentwicklung | Produktingenieur ~ Produktingenieurin
  zh: 研发工程师 | 产品开发工程师 | 产品工程师 | 预研工程师 | 新产品研发工程师 | 研發工程師
  essential: product-development, prototype-building, design-of-experiments, verification-and-validation, cad, technical-specifications, feasibility-studies, technical-reports, design-reviews
  optional: fmea, numerical-simulation, matlab, patent-search, materials-science, new-product-introduction, 3d-printing, project-management, creativity
- id: engineering-systems-engineer
  isco08: "2149"
  onet: "17-2199.00"
  kldb: "27104"
  about: Defines the requirements and architecture of complex technical products and integrates their parts.
  en: Product Systems Engineer | Systems Engineer * | MBSE Engineer | Aerospace Systems Engineer | Defence Systems Engineer | Systems Engineering Lead | Functional Safety Engineer | Systems Integration and Verification Engineer
  es: Ingeniero de sistemas aeroespaciales ~ Ingeniera de sistemas aeroespaciales | Ingeniero MBSE ~ Ingeniera MBSE | Ingeniero de seguridad funcional ~ Ingeniera de seguridad funcional | Ingeniero de sistemas de defensa ~ Ingeniera de sistemas de defensa
  de: Systemingenieur Produktentwicklung ~ Systemingenieurin Produktentwicklung | Systemingenieur ~ Systemingenieurin * | Ingenieur Funktionale Sicherheit ~ Ingenieurin Funktionale Sicherheit | Systementwickler Automotive ~ Systementwicklerin Automotive
  zh: 产品系统工程师 | 系统总体设计师 | 功能安全工程师 | MBSE工程师 | 汽车电子系统工程师
  essential: systems-engineering, requirements-analysis, mbse, verification-and-validation, system-integration, functional-safety, ibm-doors, technical-specifications, fmea
  optional: simulink, design-reviews, reliability-engineering, engineering-change-management, hil-testing, avionics-systems, risk-management, electronics, analytical-thinking, automotive-spice
- id: product-test-engineer
  isco08: "2149"
  onet: "17-2112.02"
  kldb: "27104"
  esco: http://data.europa.eu/esco/occupation/c8fa93eb-7c2c-42c3-b135-c2e825a6615e
  about: Plans and runs tests that prove physical products meet their specification.
  en: Product Test Engineer | Test Engineer * | Hardware Test Engineer | Test and Validation Engineer | Mechanical Test Engineer | Vehicle Test Engineer | HIL Test Engineer | Environmental Test Engineer | EMC Test Engineer
  es: Ingeniero de ensayos ~ Ingeniera de ensayos | Ingeniero de validación de producto ~ Ingeniera de validación de producto | Ingeniero de pruebas eléctricas ~ Ingeniera de pruebas eléctricas | Ingeniero de banco de pruebas ~ Ingeniera de banco de pruebas
  de: Versuchsingenieur ~ Versuchsingenieurin | Prüfingenieur ~ Prüfingenieurin | Erprobungsingenieur ~ Erprobungsingenieurin | Prüfstandsingenieur ~ Prüfstandsingenieurin | HiL-Testingenieur ~ HiL-Testingenieurin
  zh: 试验工程师 | 硬件测试工程师 | 产品测试工程师 | 整车测试工程师 | HIL测试工程师 | EMC工程师 | 產品驗證工程師
  essential: verification-and-validation, test-bench-operation, data-acquisition, environmental-testing, test-case-design, technical-reports, failure-analysis, data-analysis, labview
  optional: hil-testing, vector-canoe, python, oscilloscope, emc, vibration-analysis, iso-17025, matlab, attention-to-detail
- id: reliability-engineer
  isco08: "2149"
  onet: "17-2112.02"
  kldb: "27314"
  esco: http://data.europa.eu/esco/occupation/07dfff6d-a0d0-4202-a697-fe9176c15999
  about: Predicts and improves how long products and systems work without failing.
  en: Reliability Engineer | RAMS Engineer | Failure Analysis Engineer | Product Reliability Engineer | Dependability Engineer | System Safety Engineer * | Design for Reliability Engineer
  es: Ingeniero de fiabilidad ~ Ingeniera de fiabilidad | Ingeniero de confiabilidad ~ Ingeniera de confiabilidad | Ingeniero RAMS ~ Ingeniera RAMS | Ingeniero de análisis de fallas ~ Ingeniera de análisis de fallas
  de: Zuverlässigkeitsingenieur ~ Zuverlässigkeitsingenieurin | RAMS-Ingenieur ~ RAMS-Ingenieurin | Schadensanalytiker ~ Schadensanalytikerin | RAMS-Manager ~ RAMS-Managerin
  zh: 可靠性工程师 | 失效分析工程师 | RAMS工程师 | FA工程师 | 可靠度工程師
  essential: reliability-engineering, fmea, failure-analysis, root-cause-analysis, environmental-testing, statistics, verification-and-validation, design-reviews, technical-reports
  optional: minitab, functional-safety, design-of-experiments, predictive-maintenance, materials-characterisation, systems-engineering, six-sigma, python, analytical-thinking
- id: simulation-engineer
  isco08: "2149"
  onet: "17-2141.00"
  kldb: "27104"
  esco: http://data.europa.eu/esco/occupation/fbceeac6-798b-4307-a825-626707a753ad
  about: Predicts strength, flow, heat and noise with numerical models.
  en: Simulation Engineer | CAE Engineer | FEA Engineer | CFD Engineer | Stress Engineer | Calculation Engineer | Crash Analyst | NVH Engineer | Structural Analyst
  es: Ingeniero de simulación ~ Ingeniera de simulación | Ingeniero de cálculo ~ Ingeniera de cálculo | Ingeniero CAE ~ Ingeniera CAE | Analista de elementos finitos | Ingeniero CFD ~ Ingeniera CFD
  de: Berechnungsingenieur ~ Berechnungsingenieurin | Simulationsingenieur ~ Simulationsingenieurin | FEM-Ingenieur ~ FEM-Ingenieurin | CFD-Ingenieur ~ CFD-Ingenieurin | CAE-Ingenieur ~ CAE-Ingenieurin
  zh: 仿真工程师 | CAE工程师 | 有限元分析工程师 | 流体仿真工程师 | 强度工程师 | NVH工程师 | 模擬分析工程師
  essential: finite-element-analysis, numerical-simulation, ansys, strength-of-materials, cfd, abaqus, vibration-analysis, heat-transfer, technical-reports
  optional: matlab, python, fluid-mechanics, acoustics, composites, cad, comsol, materials-science, analytical-thinking, nastran, hyperworks, lightweight-design, digital-twins
- id: commissioning-engineer
  isco08: "2149"
  onet: "17-2199.00"
  kldb: "27104"
  esco: http://data.europa.eu/esco/occupation/76abbb82-c103-4d7a-a4c0-14dba4d6199a
  about: Starts up, tests and hands over machines and plants at the customer's site.
  en: Commissioning Engineer | Start-Up Engineer | Commissioning Manager | Installation and Commissioning Engineer | Commissioning Agent | Testing and Commissioning Engineer | Commissioning Technician
  es: Ingeniero de puesta en marcha ~ Ingeniera de puesta en marcha | Ingeniero de comisionamiento ~ Ingeniera de comisionamiento | Técnico de puesta en marcha ~ Técnica de puesta en marcha | Responsable de commissioning
  de: Inbetriebnahmeingenieur ~ Inbetriebnahmeingenieurin | Inbetriebnehmer ~ Inbetriebnehmerin | Inbetriebsetzer ~ Inbetriebsetzerin | Inbetriebnahmeleiter ~ Inbetriebnahmeleiterin | Inbetriebnahmetechniker ~ Inbetriebnahmetechnikerin
  zh: 调试工程师 | 现场调试工程师 | 安装调试工程师 | 电气调试工程师 | 試車工程師
  essential: commissioning, acceptance-testing-fat-sat, technical-troubleshooting, plc-programming, industrial-automation, instrumentation, electrical-engineering, electric-drives, technical-reports
  optional: p-and-id, scada, fieldbus, tia-portal, permit-to-work, lockout-tagout, training-delivery, english, independent-working, special-purpose-machinery
- id: field-service-engineer
  isco08: "2149"
  onet: "17-2199.00"
  kldb: "25134"
  esco: http://data.europa.eu/esco/occupation/58c30193-d29f-4d22-8bf0-fd87346b91dd
  about: Installs, services and repairs complex equipment at customer sites.
  en: Field Service Engineer | Service Engineer | Field Engineer | Installation Engineer | After-Sales Engineer | FSE | Equipment Service Engineer | Technical Service Engineer
  es: Ingeniero de servicio ~ Ingeniera de servicio | Ingeniero de campo ~ Ingeniera de campo | Ingeniero de posventa ~ Ingeniera de posventa | Ingeniero de servicio técnico ~ Ingeniera de servicio técnico
  de: Serviceingenieur ~ Serviceingenieurin | Kundendienstingenieur ~ Kundendienstingenieurin | Field Service Engineer | Ingenieur After Sales ~ Ingenieurin After Sales
  zh: 售后工程师 | 现场服务工程师 | 售后服务工程师 | 技术服务工程师 | 設備客服工程師
  essential: technical-troubleshooting, commissioning, preventive-maintenance, calibration, electronics, mechatronics, technical-reports, remote-support, spare-parts-management
  optional: plc-programming, training-delivery, root-cause-analysis, acceptance-testing-fat-sat, vacuum-technology, driving-licence-b, english, customer-orientation, independent-working
- id: applications-engineer
  isco08: "2149"
  onet: "41-9031.00"
  kldb: "61124"
  esco: http://data.europa.eu/esco/occupation/fde4372d-8293-42de-afbb-8b5a9b274fe7
  about: Helps customers select technical products and make them work in their own designs.
  en: Applications Engineer | Field Application Engineer | FAE | Application Engineer | Product Application Specialist | Technical Applications Engineer | Customer Application Engineer
  es: Ingeniero de aplicaciones ~ Ingeniera de aplicaciones | Técnico de aplicaciones industriales ~ Técnica de aplicaciones industriales | Ingeniero de aplicaciones de campo ~ Ingeniera de aplicaciones de campo | Especialista en aplicaciones de producto
  de: Applikationsingenieur ~ Applikationsingenieurin | Anwendungstechniker ~ Anwendungstechnikerin | Anwendungsingenieur ~ Anwendungsingenieurin | Applikationsspezialist ~ Applikationsspezialistin
  zh: 应用工程师 | 现场应用工程师 | FAE工程师 | 产品应用工程师 | 應用工程師
  essential: application-engineering, technical-specifications, technical-troubleshooting, requirements-analysis, feasibility-studies, training-delivery, prototype-building, technical-reports, commissioning
  optional: electronics, cad, industrial-automation, product-development, circuit-design, english, presentation-skills, customer-orientation, communication
- id: safety-engineer
  isco08: "2149"
  onet: "17-2111.00"
  kldb: "53124"
  esco: http://data.europa.eu/esco/occupation/a1273779-d2d4-4708-a406-62f7cdd26aab
  about: Engineers hazards out of workplaces, machines and processes.
  en: Safety Engineer | HSE Engineer | EHS Engineer | Health and Safety Engineer | Machinery Safety Engineer | Industrial Safety Engineer | Loss Prevention Engineer | HSSE Engineer | Technical Safety Engineer | Construction Safety Engineer | Occupational Safety Engineer | Explosives Safety Engineer | Range Safety Engineer | Electrical Safety Engineer | Laser Safety Engineer | System Safety Engineer
  es: Ingeniero de seguridad industrial ~ Ingeniera de seguridad industrial | Ingeniero HSE ~ Ingeniera HSE | Ingeniero en prevención de riesgos ~ Ingeniera en prevención de riesgos | Ingeniero de seguridad de máquinas ~ Ingeniera de seguridad de máquinas | Ingeniero SSOMA ~ Ingeniera SSOMA
  de: Sicherheitsingenieur ~ Sicherheitsingenieurin | HSE-Ingenieur ~ HSE-Ingenieurin | Ingenieur Arbeitssicherheit ~ Ingenieurin Arbeitssicherheit | Ingenieur Maschinensicherheit ~ Ingenieurin Maschinensicherheit | Sicherheits- und Gesundheitsschutzkoordinator ~ Sicherheits- und Gesundheitsschutzkoordinatorin
  zh: 安全生产工程师 | EHS工程师 | 注册安全工程师 | HSE工程师 | 安环工程师 | 工安工程師
  essential: occupational-safety, hazard-assessment, safety-inspections, accident-investigation, process-safety, iso-45001, safety-training, lockout-tagout, emergency-planning
  optional: ce-marking, ergonomics, chemical-safety, fire-protection-engineering, osha, nebosh, permit-to-work, iso-14001, communication, explosion-protection
- id: fire-protection-engineer
  isco08: "2149"
  onet: "17-2111.02"
  kldb: "53134"
  esco: http://data.europa.eu/esco/occupation/4be368e3-badb-4b9f-9d0a-4d0f7565540a
  about: Designs fire strategies and detection and suppression systems.
  en: Fire Protection Engineer | Fire Engineer | Fire Safety Engineer | Sprinkler Designer | Fire Alarm Designer | Fire Safety Consultant | Life Safety Engineer | Fire Prevention Engineer | Loss Control Engineer | Fire Code Consultant | Fire Suppression Engineer
  es: Ingeniero de protección contra incendios ~ Ingeniera de protección contra incendios | Proyectista de PCI | Ingeniero de sistemas contra incendio ~ Ingeniera de sistemas contra incendio | Consultor de seguridad contra incendios ~ Consultora de seguridad contra incendios
  de: Brandschutzingenieur ~ Brandschutzingenieurin | Brandschutzplaner ~ Brandschutzplanerin | Brandschutzsachverständiger ~ Brandschutzsachverständige | Sprinklerplaner ~ Sprinklerplanerin
  zh: 消防工程师 | 消防设计师 | 注册消防工程师 | 消防评估工程师 | 消防設備師
  essential: fire-protection-engineering, building-codes, fire-prevention, building-services, emergency-planning, autocad, hazard-assessment, technical-reports, safety-inspections
  optional: cfd, revit, hydraulic-modelling, building-permits, commissioning, evacuation-procedures, construction-drawings, pe-licence, attention-to-detail
- id: quantity-surveyor
  isco08: "2149"
  onet: "13-1051.00"
  kldb: "31173"
  esco: http://data.europa.eu/esco/occupation/0cca32c2-9308-4927-adb2-14771ab787f0
  about: Measures, values and controls the cost of construction work.
  en: Quantity Surveyor | QS | Construction Cost Manager | Cost Consultant | Cost Engineer | Commercial Surveyor | Assistant Quantity Surveyor | Cost Planner | Construction Contract Administrator | SQS | PQS | Managing Quantity Surveyor
  es: Técnico de mediciones y presupuestos ~ Técnica de mediciones y presupuestos | Ingeniero de costos ~ Ingeniera de costos | Técnico de control de costes de obra ~ Técnica de control de costes de obra | Analista de precios unitarios | Metrador ~ Metradora
  de: Baukostenplaner ~ Baukostenplanerin | Bauabrechner ~ Bauabrechnerin | Nachtragsmanager ~ Nachtragsmanagerin | Kosteningenieur ~ Kosteningenieurin | Bauökonom ~ Bauökonomin | Baukostenmanager ~ Baukostenmanagerin
  zh: 造价工程师 | 造价员 | 工程成本经理 | 合约工程师 | 结算工程师 | 工料测量师 | 安装造价工程师
  essential: quantity-takeoff, construction-cost-estimating, progress-valuations, construction-contracts, change-orders, project-controlling, blueprint-reading, subcontractor-management, microsoft-excel
  optional: glodon, presto-construction, bim, autocad, financial-forecasting, earned-value-management, risk-management, negotiation, numeracy, rib-itwo, construction-tendering, value-engineering
- id: construction-estimator
  isco08: "2149"
  onet: "13-1051.00"
  kldb: "31173"
  esco: http://data.europa.eu/esco/occupation/0cca32c2-9308-4927-adb2-14771ab787f0
  about: Prices construction work from drawings and supplier quotes for tenders.
  en: Construction Estimator | Estimator | Cost Estimator | Preconstruction Estimator | Electrical Estimator | Tender Estimator | Chief Estimator | MEP Estimator | Estimating Engineer | Mechanical Estimator | Roofing Estimator | Drywall Estimator | Sitework Estimator | Takeoff Estimator
  es: Presupuestista | Técnico de estudios de obra ~ Técnica de estudios de obra | Ingeniero de presupuestos ~ Ingeniera de presupuestos | Jefe de estudios y licitaciones ~ Jefa de estudios y licitaciones
  de: Kalkulator ~ Kalkulatorin | Baukalkulator ~ Baukalkulatorin | Kalkulant ~ Kalkulantin | Kalkulator Tiefbau ~ Kalkulatorin Tiefbau | Angebotskalkulator ~ Angebotskalkulatorin
  zh: 工程预算员 | 土建预算员 | 投标报价工程师 | 安装预算员 | 估算工程師
  essential: construction-cost-estimating, quantity-takeoff, blueprint-reading, bid-management, technical-specifications, subcontractor-management, construction-contracts, microsoft-excel, construction-scheduling
  optional: autocad, glodon, presto-construction, bim, procore, risk-management, building-codes, attention-to-detail, numeracy, rib-itwo
- id: planning-engineer
  isco08: "2149"
  onet: "13-1082.00"
  kldb: "27304"
  about: Builds and tracks the schedules of construction and engineering projects.
  en: Planning Engineer | Project Controls Engineer | Construction Scheduler | Primavera Planner | Construction Planner | P6 Scheduler | Turnaround Planner
  es: Ingeniero de planificación ~ Ingeniera de planificación | Planificador de obra ~ Planificadora de obra | Ingeniero de control de proyectos ~ Ingeniera de control de proyectos | Programador de obra ~ Programadora de obra
  de: Terminplaner ~ Terminplanerin | Projektsteuerer Bau ~ Projektsteurerin Bau | Bauablaufplaner ~ Bauablaufplanerin | Planungsingenieur Terminsteuerung ~ Planungsingenieurin Terminsteuerung
  zh: 进度计划工程师 | 计划工程师 | 项目控制工程师 | 工程计划主管 | 時程管控工程師
  essential: construction-scheduling, primavera-p6, project-planning, earned-value-management, project-controlling, resource-planning, status-reporting, microsoft-project, change-orders
  optional: risk-management, blueprint-reading, construction-contracts, microsoft-excel, power-bi, construction-management, navisworks, pmp, analytical-thinking
- id: energy-engineer
  isco08: "2149"
  onet: "17-2199.03"
  kldb: "26234"
  esco: http://data.europa.eu/esco/occupation/b2cede50-82bb-4684-9f11-1930e12ad672
  about: Analyses energy use and engineers efficient supply and savings measures.
  en: Energy Engineer | Energy Manager | Energy Efficiency Engineer | Energy Systems Engineer | Decarbonisation Engineer | District Heating Engineer | Energy Modeler | Hydrogen Engineer | Measurement and Verification Engineer | Energy Conservation Engineer | Certified Energy Manager | Retro-Commissioning Engineer | Building Performance Engineer | Energy Performance Engineer
  es: Ingeniero de energía ~ Ingeniera de energía | Gestor energético ~ Gestora energética | Ingeniero de eficiencia energética ~ Ingeniera de eficiencia energética | Ingeniero energético ~ Ingeniera energética
  de: Energieingenieur ~ Energieingenieurin | Energiemanager ~ Energiemanagerin | Projektingenieur Energietechnik ~ Projektingenieurin Energietechnik | Ingenieur Fernwärme ~ Ingenieurin Fernwärme
  zh: 能源工程师 | 节能工程师 | 能源管理师 | 热能工程师 | 综合能源工程师 | 能源管理工程師
  essential: energy-efficiency, energy-audits, energy-modelling, thermodynamics, iso-50001, renewable-energy, feasibility-studies, data-analysis, building-services
  optional: hvac-design, energy-storage, building-automation, life-cycle-assessment, heat-transfer, capital-projects, project-management, technical-reports, analytical-thinking, fuel-cells, district-heating
- id: renewable-energy-engineer
  isco08: "2149"
  onet: "17-2199.11"
  kldb: "26244"
  esco: http://data.europa.eu/esco/occupation/0e99c929-364f-4b0a-8a64-2aab42420f00
  about: Designs solar, wind and storage projects and connects them to the grid.
  en: Renewable Energy Engineer | Solar Engineer | PV Design Engineer | Solar Designer | Solar Project Manager | Solar Energy Systems Engineer | Photovoltaic Engineer | BESS Engineer | Geothermal Engineer | Photovoltaic System Designer | Solar Performance Engineer | Solar Array Engineer | Solar Thermal Engineer
  es: Ingeniero de energías renovables ~ Ingeniera de energías renovables | Ingeniero fotovoltaico ~ Ingeniera fotovoltaica | Proyectista solar | Ingeniero de energía solar ~ Ingeniera de energía solar | Ingeniero de proyectos renovables ~ Ingeniera de proyectos renovables
  de: Ingenieur Erneuerbare Energien ~ Ingenieurin Erneuerbare Energien | PV-Planer ~ PV-Planerin | Projektleiter Photovoltaik ~ Projektleiterin Photovoltaik | Solaringenieur ~ Solaringenieurin | Planungsingenieur Photovoltaik ~ Planungsingenieurin Photovoltaik | Ingenieur Geothermie ~ Ingenieurin Geothermie
  zh: 新能源工程师 | 光伏设计工程师 | 光伏项目经理 | 太陽能系統工程師
  essential: renewable-energy, photovoltaic-design, wind-energy, grid-connection, pvsyst, electrical-design, feasibility-studies, energy-storage, autocad
  optional: energy-modelling, project-management, commissioning, environmental-impact-assessment, power-systems, gis, building-permits, site-supervision, analytical-thinking
- id: nuclear-engineer
  isco08: "2149"
  onet: "17-2161.00"
  kldb: "26234"
  esco: http://data.europa.eu/esco/occupation/f14194e2-8e7f-4fc9-9c8c-78d9ae2e7284
  about: Designs and assesses reactors, fuel and nuclear safety systems.
  en: Nuclear Engineer | Reactor Engineer | Nuclear Safety Engineer | Safety Case Engineer | Nuclear Decommissioning Engineer | Criticality Engineer | Nuclear Fuel Engineer | Criticality Safety Engineer | Nuclear Licensing Engineer | Core Design Engineer | Nuclear Fuels Engineer | Probabilistic Risk Assessment Engineer | Nuclear Shielding Engineer | Radiological Engineer | Reactor Physics Engineer | Neutronics Engineer | Thermal Hydraulics Engineer | Nuclear Test Engineer | Spent Fuel Engineer
  es: Ingeniero nuclear ~ Ingeniera nuclear | Ingeniero de seguridad nuclear ~ Ingeniera de seguridad nuclear | Ingeniero de reactores ~ Ingeniera de reactores | Ingeniero de combustible nuclear ~ Ingeniera de combustible nuclear
  de: Kerntechnikingenieur ~ Kerntechnikingenieurin | Nuklearingenieur ~ Nuklearingenieurin | Ingenieur Reaktorsicherheit ~ Ingenieurin Reaktorsicherheit | Rückbauingenieur Kerntechnik ~ Rückbauingenieurin Kerntechnik
  zh: 核工程师 | 核电工程师 | 反应堆工程师 | 核安全工程师 | 核能工程師
  essential: nuclear-engineering, radiation-protection, physics, thermodynamics, heat-transfer, numerical-simulation, process-safety, reliability-engineering, technical-reports
  optional: monte-carlo-simulation, power-plant-operation, fluid-mechanics, pressure-equipment, waste-management, regulatory-compliance, materials-science, security-clearance, attention-to-detail
- id: materials-engineer
  isco08: "2149"
  onet: "17-2131.00"
  kldb: "41424"
  esco: http://data.europa.eu/esco/occupation/4a375b68-88a0-4e5f-99ce-9b01341dfb81
  about: Develops, selects and tests materials for products.
  en: Materials Engineer | Polymer Engineer | Composites Engineer | Corrosion Engineer | Ceramics Engineer | Plastics Engineer | Materials and Processes Engineer | M&P Engineer | Coatings Engineer | Ceramic Engineer | Materials Development Engineer
  es: Ingeniero de materiales ~ Ingeniera de materiales | Ingeniero de polímeros ~ Ingeniera de polímeros | Ingeniero de corrosión ~ Ingeniera de corrosión | Ingeniero de materiales compuestos ~ Ingeniera de materiales compuestos | Ingeniero en plásticos ~ Ingeniera en plásticos
  de: Werkstoffingenieur ~ Werkstoffingenieurin | Kunststoffingenieur ~ Kunststoffingenieurin | Materialentwickler ~ Materialentwicklerin | Ingenieur Werkstofftechnik ~ Ingenieurin Werkstofftechnik | Ingenieur Faserverbund ~ Ingenieurin Faserverbund
  zh: 材料工程师 | 材料研发工程师 | 高分子材料工程师 | 复合材料工程师 | 材料工程師
  essential: materials-science, materials-characterisation, materials-testing, failure-analysis, polymer-science, metallurgy, composites, design-of-experiments, technical-reports
  optional: corrosion, spectroscopy, metallography, product-development, process-scale-up, manufacturing-processes, chemistry, technical-specifications, analytical-thinking
- id: biomedical-engineer
  isco08: "2149"
  onet: "17-2031.00"
  kldb: "82504"
  esco: http://data.europa.eu/esco/occupation/01ffb917-98dc-48c1-91ad-93c4104e791d
  about: Develops medical devices and manages technology for clinical use.
  en: Biomedical Engineer | Medical Device Engineer | Clinical Engineer | Bioengineer | Biomechanical Engineer | Medical Device R&D Engineer | Rehabilitation Engineer | Tissue Engineer | Biomaterials Engineer | Neural Engineer | Bioinstrumentation Engineer | Orthopedic Implant Engineer | Catheter Design Engineer | Medical Imaging Engineer | Biomechanics Engineer | Prosthetics Engineer
  es: Ingeniero biomédico ~ Ingeniera biomédica | Bioingeniero ~ Bioingeniera | Ingeniero clínico ~ Ingeniera clínica | Ingeniero de dispositivos médicos ~ Ingeniera de dispositivos médicos
  de: Medizintechnikingenieur ~ Medizintechnikingenieurin | Entwicklungsingenieur Medizintechnik ~ Entwicklungsingenieurin Medizintechnik | Biomedizintechniker ~ Biomedizintechnikerin | Medizinischer Ingenieur ~ Medizinische Ingenieurin
  zh: 生物医学工程师 | 医疗器械研发工程师 | 医疗器械工程师 | 临床工程师 | 醫學工程師
  essential: medical-device-regulation, iso-13485, product-development, verification-and-validation, anatomy, fmea, prototype-building, electronics, technical-specifications
  optional: signal-processing, sensor-technology, solidworks, matlab, materials-science, ergonomics, calibration, ce-marking, problem-solving, process-validation
- id: robotics-engineer
  isco08: "2149"
  onet: "17-2199.08"
  kldb: "26124"
  esco: http://data.europa.eu/esco/occupation/551a6797-3ca9-41fc-9dca-9a982a8fd8a6
  about: Designs and programs robots and their perception and motion.
  en: Robotics Engineer | Robotics Software Engineer | Robot Programmer | Motion Planning Engineer | Autonomous Systems Engineer | Roboticist | SLAM Engineer | Robotics Integration Engineer | Autonomous Vehicle Engineer | Robotic Systems Engineer | Autonomy Engineer | Robotic Welding Engineer
  es: Ingeniero de robótica ~ Ingeniera de robótica | Programador de robots ~ Programadora de robots | Ingeniero de sistemas autónomos ~ Ingeniera de sistemas autónomos | Ingeniero de visión industrial ~ Ingeniera de visión industrial
  de: Robotikingenieur ~ Robotikingenieurin | Roboterprogrammierer ~ Roboterprogrammiererin | Softwareentwickler Robotik ~ Softwareentwicklerin Robotik | Ingenieur Autonome Systeme ~ Ingenieurin Autonome Systeme
  zh: 机器人工程师 | 机器人算法工程师 | 工业机器人工程师 | 运动规划算法工程师 | 机器视觉工程师 | 機器人工程師
  essential: robotics, robot-programming, ros, control-engineering, cpp, python, machine-vision, sensor-technology, mechatronics
  optional: computer-vision, linux, simulink, plc-programming, electric-drives, machine-learning, commissioning, functional-safety, problem-solving
- id: optical-engineer
  isco08: "2149"
  onet: "17-2199.07"
  kldb: "41414"
  esco: http://data.europa.eu/esco/occupation/ab3c4d3e-3189-47ad-82af-57cdae3cb589
  about: Designs lenses, lasers and other optical systems.
  en: Optical Engineer | Photonics Engineer | Laser Engineer | Lens Designer | Optoelectronics Engineer | Electro-Optical Engineer | Optical Systems Designer | Optomechanical Engineer | Silicon Photonics Engineer | Laser Systems Engineer | Fiber Optics Design Engineer | Illumination Engineer | Optical Coating Engineer | Photonic Integrated Circuit Designer
  es: Ingeniero óptico ~ Ingeniera óptica | Ingeniero en fotónica ~ Ingeniera en fotónica | Ingeniero de sistemas láser ~ Ingeniera de sistemas láser | Ingeniero optoelectrónico ~ Ingeniera optoelectrónica
  de: Optikingenieur ~ Optikingenieurin | Optikdesigner ~ Optikdesignerin | Laseringenieur ~ Laseringenieurin | Entwicklungsingenieur Photonik ~ Entwicklungsingenieurin Photonik
  zh: 光学工程师 | 光学设计工程师 | 激光工程师 | 光电工程师 | 光學工程師
  essential: optical-design, optics, laser-technology, physics, tolerance-analysis, prototype-building, verification-and-validation, matlab, metrology
  optional: sensor-technology, image-processing, python, labview, solidworks, spectroscopy, electronics, comsol, analytical-thinking
- id: product-compliance-engineer
  isco08: "2149"
  onet: "17-2111.00"
  kldb: "27184"
  esco: http://data.europa.eu/esco/occupation/a950e88b-cb5e-4a7d-8a94-3f9460b487d7
  about: Gets products tested and approved against safety standards and market rules.
  en: Product Compliance Engineer | Certification Engineer | Homologation Engineer | Product Safety Engineer | Approvals Engineer | Standards Engineer | Regulatory Compliance Engineer
  es: Ingeniero de homologación ~ Ingeniera de homologación | Ingeniero de certificación ~ Ingeniera de certificación | Técnico de homologaciones ~ Técnica de homologaciones | Especialista en marcado CE
  de: Zulassungsingenieur ~ Zulassungsingenieurin | CE-Koordinator ~ CE-Koordinatorin | Homologationsingenieur ~ Homologationsingenieurin | Normeningenieur ~ Normeningenieurin
  zh: 认证工程师 | 安规工程师 | 产品合规工程师 | 标准化工程师 | 安規工程師
  essential: product-certification, ce-marking, regulatory-compliance, emc, technical-reports, verification-and-validation, technical-specifications, design-reviews, reach-regulation
  optional: functional-safety, environmental-testing, iso-17025, electrical-engineering, fmea, document-management, engineering-change-management, english, attention-to-detail
- id: agricultural-engineer
  isco08: "2144"
  onet: "17-2021.00"
  kldb: "25224"
  esco: http://data.europa.eu/esco/occupation/4d5bd738-9202-4fd7-bd8c-7dbe914048de
  about: Designs farm machinery, irrigation and buildings for growing and storing crops.
  en: Agricultural Engineer | Irrigation Engineer | Agricultural Machinery Engineer | Biosystems Engineer | Agricultural Equipment Design Engineer | Precision Agriculture Engineer | Irrigation Designer | Post-Harvest Engineer | Conservation Engineer | Agricultural Systems Engineer | Farm Machinery Engineer | Grain Systems Engineer | Agricultural Waste Engineer | Livestock Facilities Engineer | Aquacultural Engineer
  es: Ingeniero agrícola ~ Ingeniera agrícola | Ingeniero de riego ~ Ingeniera de riego | Ingeniero de maquinaria agrícola ~ Ingeniera de maquinaria agrícola | Ingeniero en mecanización agrícola ~ Ingeniera en mecanización agrícola | Ingeniero en biosistemas ~ Ingeniera en biosistemas
  de: Ingenieur Agrartechnik ~ Ingenieurin Agrartechnik | Landtechnikingenieur ~ Landtechnikingenieurin | Entwicklungsingenieur Landmaschinen ~ Entwicklungsingenieurin Landmaschinen | Bewässerungsingenieur ~ Bewässerungsingenieurin | Konstrukteur Landtechnik ~ Konstrukteurin Landtechnik
  zh: 农业工程师 | 农机工程师 | 灌溉工程师 | 农业机械设计工程师 | 设施农业工程师
  essential: farm-machinery, mechanical-design, irrigation, hydraulics, precision-farming, cad, drainage-design
  optional: soil-science, produce-storage, field-trials, sensor-technology, solidworks, project-management, technical-reports, problem-solving
- id: validation-engineer
  isco08: "2149"
  onet: "17-2112.02"
  kldb: "27314"
  about: Qualifies equipment, processes and software for regulated production of medicines and devices.
  en: Validation Engineer | Validation Specialist | CQV Engineer | Qualification Engineer | Process Validation Engineer | CSV Engineer | Computer System Validation Specialist | Cleaning Validation Specialist | Validation Manager | Cleaning Validation Engineer | Equipment Qualification Engineer | Sterilization Validation Engineer
  es: Ingeniero de validaciones ~ Ingeniera de validaciones | Técnico de validaciones ~ Técnica de validaciones | Especialista en validación | Ingeniero de cualificación ~ Ingeniera de cualificación | Químico de validación ~ Química de validación
  de: Validierungsingenieur ~ Validierungsingenieurin | Qualifizierungsingenieur ~ Qualifizierungsingenieurin | Spezialist Qualifizierung und Validierung ~ Spezialistin Qualifizierung und Validierung | CSV-Spezialist ~ CSV-Spezialistin | Validierungsmanager ~ Validierungsmanagerin
  zh: 验证工程师 | 验证专员 | 设备验证工程师 | 计算机化系统验证工程师 | 確效工程師
  essential: process-validation, computer-system-validation, gmp, fda-regulations, acceptance-testing-fat-sat, sop-writing, capa
  optional: iso-13485, fmea, commissioning, calibration, cleanroom-work, statistics, technical-reports, attention-to-detail
- id: human-factors-engineer
  isco08: "2149"
  onet: "17-2112.01"
  kldb: "27304"
  esco: http://data.europa.eu/esco/occupation/1d75ea5a-f902-4b47-8d63-5c6d2a5c0bb5
  about: Fits products, controls and workplaces to the abilities of the people who use them.
  en: Human Factors Engineer | Ergonomist | Human Factors Specialist | Ergonomics Engineer | Human Factors Consultant | Human Systems Integration Engineer | Ergonomics Consultant | Human Factors Researcher | Ergonomics Specialist | Human Factors Scientist | Engineering Psychologist | Cognitive Systems Engineer
  es: Ingeniero de factores humanos ~ Ingeniera de factores humanos | Ergónomo ~ Ergónoma | Especialista en ergonomía | Ingeniero en ergonomía ~ Ingeniera en ergonomía | Consultor de ergonomía ~ Consultora de ergonomía
  de: Human-Factors-Ingenieur ~ Human-Factors-Ingenieurin | Ergonom ~ Ergonomin | Ergonomieberater ~ Ergonomieberaterin | Arbeitswissenschaftler ~ Arbeitswissenschaftlerin | Ingenieur Ergonomie ~ Ingenieurin Ergonomie
  zh: 人因工程师 | 人机工程师 | 工效学专家 | 人机工效研究员 | 人体工学工程师
  essential: ergonomics, usability-testing, user-research, hazard-assessment, time-studies, requirements-analysis, statistics
  optional: psychology, anatomy, interaction-design, medical-device-regulation, systems-engineering, cad, technical-reports, analytical-thinking
- id: logistics-engineer
  isco08: "2149"
  onet: "13-1081.01"
  kldb: "51624"
  esco: http://data.europa.eu/esco/occupation/c4071145-a774-4cf4-aefa-ae18a385cca4
  about: Designs warehouses, material flows and transport networks.
  en: Logistics Engineer | Supply Chain Engineer | Material Flow Engineer | Warehouse Design Engineer | Logistics Solutions Designer | Intralogistics Engineer | Material Handling Engineer | Distribution Network Design Engineer | Supportability Engineer | Logistics Systems Engineer | Supply Chain Design Engineer
  es: Ingeniero de logística ~ Ingeniera de logística | Ingeniero de procesos logísticos ~ Ingeniera de procesos logísticos | Ingeniero de cadena de suministro ~ Ingeniera de cadena de suministro | Ingeniero de intralogística ~ Ingeniera de intralogística | Diseñador de soluciones logísticas ~ Diseñadora de soluciones logísticas
  de: Logistikingenieur ~ Logistikingenieurin | Logistikplaner ~ Logistikplanerin | Materialflussplaner ~ Materialflussplanerin | Projektingenieur Intralogistik ~ Projektingenieurin Intralogistik | Planungsingenieur Logistik ~ Planungsingenieurin Logistik
  zh: 物流工程师 | 物流规划工程师 | 仓储规划工程师 | 供应链工程师 | 物流方案设计师
  essential: conveyor-systems, factory-layout, warehouse-management-systems, process-optimisation, supply-chain-management, lean-manufacturing, data-analysis
  optional: value-stream-mapping, time-studies, operations-research, autocad, transport-planning, business-case-development, project-management, analytical-thinking, storage-racking, automated-guided-vehicles, logistics-support-analysis, digital-twins
- id: acoustic-engineer
  isco08: "2149"
  onet: "17-2199.00"
  kldb: "41484"
  esco: http://data.europa.eu/esco/occupation/b065b637-5cb5-44d9-8c39-08004b51734e
  about: Measures and predicts sound and designs buildings and products to control it.
  en: Acoustic Engineer | Acoustic Consultant | Acoustician | Noise Control Engineer | Acoustical Engineer | Noise and Vibration Consultant | Electroacoustic Engineer | Building Acoustics Engineer
  es: Ingeniero acústico ~ Ingeniera acústica | Consultor acústico ~ Consultora acústica | Técnico en acústica ~ Técnica en acústica | Ingeniero de ruido y vibraciones ~ Ingeniera de ruido y vibraciones | Especialista en control de ruido
  de: Akustikingenieur ~ Akustikingenieurin | Akustiker ~ Akustikerin | Schallschutzgutachter ~ Schallschutzgutachterin | Bauakustiker ~ Bauakustikerin | Ingenieur Schallimmissionsschutz ~ Ingenieurin Schallimmissionsschutz
  zh: 声学工程师 | 噪声控制工程师 | 电声工程师 | 建筑声学顾问 | 声学设计师
  essential: acoustics, noise-measurement, vibration-analysis, signal-processing, building-physics, data-acquisition, technical-reports
  optional: matlab, comsol, finite-element-analysis, environmental-impact-assessment, building-codes, physics, client-advisory, analytical-thinking
- id: wind-energy-engineer
  isco08: "2149"
  onet: "17-2199.10"
  kldb: "26244"
  esco: http://data.europa.eu/esco/occupation/ba490796-46f7-45b7-827b-db6882fca3e1
  about: Designs wind turbines and wind farms and predicts their yield.
  en: Wind Energy Engineer | Wind Turbine Engineer | Offshore Wind Engineer | Wind Resource Analyst | Wind Farm Design Engineer | Blade Design Engineer | Wind Turbine Loads Engineer | Wind Power Engineer | Wind Resource Engineer | Turbine Loads Engineer | Wind Performance Engineer
  es: Ingeniero de energía eólica ~ Ingeniera de energía eólica | Ingeniero de aerogeneradores ~ Ingeniera de aerogeneradores | Analista de recurso eólico | Ingeniero de parques eólicos ~ Ingeniera de parques eólicos | Ingeniero de eólica marina ~ Ingeniera de eólica marina | Ingeniero eólico ~ Ingeniera eólica
  de: Ingenieur Windenergie ~ Ingenieurin Windenergie | Windparkplaner ~ Windparkplanerin | Windgutachter ~ Windgutachterin | Entwicklungsingenieur Rotorblatt ~ Entwicklungsingenieurin Rotorblatt | Projektingenieur Offshore-Wind ~ Projektingenieurin Offshore-Wind
  zh: 风电工程师 | 风资源工程师 | 风机设计工程师 | 风电叶片工程师 | 海上风电工程师
  essential: wind-energy, renewable-energy, energy-modelling, aerodynamics, grid-connection, feasibility-studies, turbines
  optional: finite-element-analysis, composites, gis, scada, python, environmental-impact-assessment, project-management, technical-reports
- id: marine-systems-engineer
  isco08: "2144"
  onet: "17-2121.00"
  kldb: "25244"
  esco: http://data.europa.eu/esco/occupation/c36fc197-1f5b-4563-acd8-6f1d06aa1c03
  about: Designs the propulsion, piping and machinery of ships and offshore units.
  en: Marine Systems Engineer | Marine Propulsion Engineer | Ship Systems Engineer | Marine Mechanical Engineer | Marine Piping Engineer | Ship Machinery Design Engineer | Marine Outfitting Engineer | Marine Technical Superintendent | Vessel Technical Superintendent | Port Engineer | Shipboard Systems Engineer | HM&E Engineer
  es: Ingeniero de sistemas navales ~ Ingeniera de sistemas navales | Ingeniero de propulsión naval ~ Ingeniera de propulsión naval | Ingeniero de armamento naval ~ Ingeniera de armamento naval | Ingeniero de maquinaria naval ~ Ingeniera de maquinaria naval | Superintendente técnico de flota ~ Superintendenta técnica de flota
  de: Schiffsmaschinenbauingenieur ~ Schiffsmaschinenbauingenieurin | Ingenieur Schiffsantriebe ~ Ingenieurin Schiffsantriebe | Konstrukteur Schiffsmaschinenbau ~ Konstrukteurin Schiffsmaschinenbau | Technischer Inspektor Reederei ~ Technische Inspektorin Reederei | Systemingenieur Marineschiffbau ~ Systemingenieurin Marineschiffbau
  zh: 船舶轮机设计工程师 | 船舶动力工程师 | 船舶管系工程师 | 船舶机务主管 | 船舶舾装工程师
  essential: marine-propulsion, piping-design, mechanical-engineering, maritime-regulations, diesel-engines, rotating-equipment, p-and-id
  optional: naval-architecture, hydraulics, hvac-design, commissioning, cad, technical-specifications, english, problem-solving
- id: rolling-stock-engineer
  isco08: "2144"
  onet: "17-2141.00"
  kldb: "25104"
  esco: http://data.europa.eu/esco/occupation/7c2fbf7d-b934-4f62-8167-0ed90fb2a16f
  about: Designs, approves and improves locomotives, trains and trams.
  en: Rolling Stock Engineer | Rail Vehicle Engineer | Traction and Rolling Stock Engineer | Bogie Engineer | Locomotive Design Engineer | Train Systems Engineer | Rail Fleet Engineer | Railcar Design Engineer
  es: Ingeniero de material rodante ~ Ingeniera de material rodante | Ingeniero de vehículos ferroviarios ~ Ingeniera de vehículos ferroviarios | Ingeniero de bogies ~ Ingeniera de bogies | Ingeniero de tracción ferroviaria ~ Ingeniera de tracción ferroviaria | Ingeniero de mantenimiento de trenes ~ Ingeniera de mantenimiento de trenes
  de: Ingenieur Schienenfahrzeuge ~ Ingenieurin Schienenfahrzeuge | Schienenfahrzeugingenieur ~ Schienenfahrzeugingenieurin | Konstrukteur Schienenfahrzeuge ~ Konstrukteurin Schienenfahrzeuge | Entwicklungsingenieur Drehgestelle ~ Entwicklungsingenieurin Drehgestelle | Systemingenieur Bahnfahrzeuge ~ Systemingenieurin Bahnfahrzeuge
  zh: 轨道车辆工程师 | 机车车辆工程师 | 转向架设计工程师 | 地铁车辆工程师 | 动车组工程师
  essential: railway-engineering, mechanical-design, vehicle-dynamics, electric-drives, reliability-engineering, product-certification, systems-engineering
  optional: functional-safety, finite-element-analysis, catia, pneumatics, maintenance-management, technical-specifications, root-cause-analysis, teamwork, lightweight-design
- id: fuel-cell-engineer
  isco08: "2144"
  onet: "17-2141.01"
  kldb: "26244"
  about: Designs, builds and tests fuel cell stacks and systems for vehicles and stationary power.
  en: Fuel Cell Engineer | Fuel Cell Systems Engineer | Fuel Cell Test Engineer | Fuel Cell Stack Engineer | Fuel Cell Design Engineer | Fuel Cell Research Engineer | Membrane Electrode Assembly Engineer | Fuel Cell Development Engineer | Fuel Cell Designer | Electrolyzer Engineer
  es: Ingeniero de pilas de combustible ~ Ingeniera de pilas de combustible | Ingeniero de celdas de combustible ~ Ingeniera de celdas de combustible | Especialista en pilas de combustible | Especialista en celdas de combustible
  de: Ingenieur Brennstoffzellentechnik ~ Ingenieurin Brennstoffzellentechnik | Entwicklungsingenieur Brennstoffzelle ~ Entwicklungsingenieurin Brennstoffzelle | Versuchsingenieur Brennstoffzelle ~ Versuchsingenieurin Brennstoffzelle | Systemingenieur Brennstoffzelle ~ Systemingenieurin Brennstoffzelle
  zh: 燃料电池研发工程师 | 燃料电池系统工程师 | 电堆工程师 | 膜电极工程师 | 燃料电池测试工程师
  essential: fuel-cells, electrochemistry, heat-transfer, product-development, verification-and-validation, failure-analysis, design-of-experiments
  optional: simulink, fmea, materials-characterisation, power-electronics, energy-storage, environmental-testing, data-analysis, problem-solving
- id: nanosystems-engineer
  isco08: "2149"
  onet: "17-2199.09"
  kldb: "41424"
  about: Designs nanoscale materials and devices and the processes that make them.
  en: Nanosystems Engineer | Nanotechnology Engineer | Nanofabrication Engineer | Nanoengineer | Nanomaterials Engineer | Nanoelectronics Engineer | Nanodevice Engineer | Nanolithography Engineer | Nanomanufacturing Engineer
  es: Ingeniero en nanotecnología ~ Ingeniera en nanotecnología | Ingeniero de nanofabricación ~ Ingeniera de nanofabricación | Ingeniero de nanosistemas ~ Ingeniera de nanosistemas | Ingeniero de nanomateriales ~ Ingeniera de nanomateriales
  de: Ingenieur Nanotechnologie ~ Ingenieurin Nanotechnologie | Nanoingenieur ~ Nanoingenieurin | Ingenieur Nanofabrikation ~ Ingenieurin Nanofabrikation | Ingenieur Nanosysteme ~ Ingenieurin Nanosysteme
  zh: 纳米技术工程师 | 纳米加工工程师 | 纳米器件工程师 | 纳米系统工程师
  essential: nanotechnology, thin-film-deposition, photolithography, materials-characterisation, cleanroom-work, materials-science, design-of-experiments
  optional: spectroscopy, x-ray-diffraction, failure-analysis, product-development, data-analysis, academic-publishing, patent-search, problem-solving
