- id: power-plant-operator
  isco08: "3131"
  onet: "51-8013.00"
  kldb: "26233"
  esco: http://data.europa.eu/esco/occupation/72381086-cb6e-455e-a40b-ccb26550aab6
  about: Operates and monitors the equipment that generates electricity.
  en: Power Plant Operator | Power Station Operator | Power Plant Technician | Turbine Operator | Hydro Plant Operator | Power Plant Control Room Operator | Auxiliary Operator | Waste-to-Energy Plant Operator | Combined Cycle Operator | Biomass Plant Operator | Geothermal Plant Operator | Solar Plant Operator | Cogeneration Operator | Powerhouse Operator | Generating Station Operator | Gas Turbine Operator | Coal Plant Operator | Power Generation Operator | Peaker Plant Operator | Steam Turbine Operator
  es: Operador de central eléctrica ~ Operadora de central eléctrica | Operador de planta de energía ~ Operadora de planta de energía | Operador de central hidroeléctrica ~ Operadora de central hidroeléctrica | Operador de cogeneración ~ Operadora de cogeneración | Operador de turbinas ~ Operadora de turbinas | Operador de ciclo combinado ~ Operadora de ciclo combinado
  de: Kraftwerker ~ Kraftwerkerin | Kraftwerksmeister ~ Kraftwerksmeisterin | Leitstandfahrer Kraftwerk ~ Leitstandfahrerin Kraftwerk | Anlagenfahrer Kraftwerk ~ Anlagenfahrerin Kraftwerk | Blockfahrer Kraftwerk ~ Blockfahrerin Kraftwerk | Anlagenfahrer Müllverbrennung ~ Anlagenfahrerin Müllverbrennung | Turbinenmaschinist ~ Turbinenmaschinistin
  zh: 电厂运行值班员 | 集控运行值班员 | 汽机运行员 | 水电站运行员 | 光伏电站运维员 | 電廠運轉員
  essential: power-plant-operation, control-room-operation, turbines, plant-rounds, plant-start-up-shutdown, dcs, boiler-operation
  optional: scada, permit-to-work, lockout-tagout, hv-switching, emissions-control, shift-handover, p-and-id, situational-awareness
- id: grid-operator
  isco08: "3131"
  onet: "51-8012.00"
  kldb: "26233"
  esco: http://data.europa.eu/esco/occupation/7cdeb653-8f3d-4921-832b-b95f9d700a86
  about: Monitors and switches an electricity network from a control centre.
  en: Grid Operator | Power System Operator | Transmission System Operator | Distribution System Operator | Power Dispatcher | Grid Control Engineer | Substation Operator | Load Dispatcher | Balancing Authority Operator | Reliability Coordinator | Electric System Dispatcher | NERC System Operator | Generation Dispatcher | Distribution Dispatcher | Transmission Dispatcher | Power Switching Operator | Energy Control Center Operator | Interchange Operator
  es: Operador de red eléctrica ~ Operadora de red eléctrica | Operador de subestación ~ Operadora de subestación | Despachador de carga eléctrica ~ Despachadora de carga eléctrica | Operador de centro de control eléctrico ~ Operadora de centro de control eléctrico
  de: Netzführer ~ Netzführerin | Mitarbeiter Netzleitstelle ~ Mitarbeiterin Netzleitstelle | Dispatcher Stromnetz ~ Dispatcherin Stromnetz | Schaltingenieur ~ Schaltingenieurin | Schaltmeister ~ Schaltmeisterin
  zh: 电网调度员 | 电力调度员 | 变电站值班员 | 变电运行工 | 電力調度員
  essential: grid-operation, scada, hv-switching, power-systems, control-room-operation, high-voltage, protection-relays
  optional: load-flow-analysis, permit-to-work, emergency-planning, shift-handover, renewable-energy, decision-making, stress-tolerance, situational-awareness
- id: wind-turbine-technician
  isco08: "3131"
  onet: "49-9081.00"
  kldb: "26242"
  esco: http://data.europa.eu/esco/occupation/a32187fa-bc37-4fc2-8e89-296632bfc271
  about: Installs, services and repairs wind turbines on land and at sea.
  en: Wind Turbine Technician | Wind Technician | Wind Tech | Offshore Wind Technician | Blade Repair Technician | Wind Farm Technician | Wind Turbine Service Technician | Wind Turbine Installer | Wind Energy Technician | Wind Turbine Mechanic | Wind Turbine Troubleshooter | Wind Commissioning Technician
  es: Técnico eólico ~ Técnica eólica | Técnico de mantenimiento de aerogeneradores ~ Técnica de mantenimiento de aerogeneradores | Técnico de parque eólico ~ Técnica de parque eólico | Reparador de palas ~ Reparadora de palas | Montador de aerogeneradores ~ Montadora de aerogeneradores
  de: Servicetechniker Windenergieanlagen ~ Servicetechnikerin Windenergieanlagen | Windkrafttechniker ~ Windkrafttechnikerin | Servicemonteur Windkraft ~ Servicemonteurin Windkraft | Rotorblatttechniker ~ Rotorblatttechnikerin | Offshore-Servicetechniker ~ Offshore-Servicetechnikerin
  zh: 风电运维工程师 | 风机检修工 | 风电场运维员 | 叶片维修技师 | 風機技師
  essential: wind-energy, gwo-training, working-at-height, preventive-maintenance, electrical-fault-finding, mechanical-fault-finding, hydraulics
  optional: bearings-and-gearboxes, torque-tools, wiring-diagrams, scada, rope-access, lockout-tagout, driving-licence-b, physical-fitness
- id: water-treatment-operator
  isco08: "3132"
  onet: "51-8031.00"
  kldb: "34312"
  esco: http://data.europa.eu/esco/occupation/d43e9693-7087-412c-b54c-e9068012630a
  about: Runs plants that treat drinking water or sewage.
  en: Water Treatment Operator | Wastewater Operator | Wastewater Treatment Plant Operator | Water Plant Operator | Water Treatment Technician | Sewage Works Operator | Water Process Technician | Effluent Plant Operator | Desalination Plant Operator | WWTP Operator | WTP Operator | Filter Plant Operator | Water Reclamation Operator | Lift Station Operator | Biosolids Operator | Sludge Dewatering Operator | Reverse Osmosis Plant Operator | Sewer Plant Operator
  es: Operador de planta de tratamiento de aguas ~ Operadora de planta de tratamiento de aguas | Operador de EDAR ~ Operadora de EDAR | Operador de PTAR ~ Operadora de PTAR | Operario de depuradora ~ Operaria de depuradora | Operador de planta potabilizadora ~ Operadora de planta potabilizadora | Operador de ETAP ~ Operadora de ETAP | Operador de PTAP ~ Operadora de PTAP
  de: Fachkraft für Abwassertechnik | Fachkraft für Wasserversorgungstechnik | Klärwärter ~ Klärwärterin | Umwelttechnologe Abwasserbewirtschaftung ~ Umwelttechnologin Abwasserbewirtschaftung | Klärfacharbeiter ~ Klärfacharbeiterin | Klärwerkfachmann ~ Klärwerkfachfrau
  zh: 污水处理工 | 水处理操作工 | 水厂运行工 | 污水站运维员 | 净水工 | 廢水處理操作員
  essential: wastewater-treatment, water-treatment, process-sampling, plant-rounds, process-monitoring, scada, chemical-safety
  optional: pump-repair, environmental-regulations, wet-chemistry, preventive-maintenance, confined-space-work, production-records, driving-licence-b, reliability
- id: chemical-plant-controller
  isco08: "3133"
  onet: "51-8091.00"
  kldb: "41312"
  esco: http://data.europa.eu/esco/occupation/b21aac17-8237-4264-bc2c-0e315346fd8f
  about: Controls a continuous chemical process from the control room.
  en: Chemical Plant Controller | Control Room Operator * | DCS Operator | Chemical Plant Control Room Operator | Panel Operator | Process Controller | Air Separation Plant Operator | Biogas Plant Operator | Ammonia Plant Operator | Chlor-Alkali Operator | Olefins Operator | Chemical Board Operator
  es: Panelista de planta química | Operador de sala de control ~ Operadora de sala de control | Operador de DCS ~ Operadora de DCS | Tablerista de procesos | Operador de planta de biogás ~ Operadora de planta de biogás
  de: Messwartenfahrer ~ Messwartenfahrerin | Leitstandfahrer ~ Leitstandfahrerin | Operator Messwarte ~ Operatorin Messwarte | Anlagenfahrer Biogas ~ Anlagenfahrerin Biogas | Leitwartenfahrer ~ Leitwartenfahrerin
  zh: 化工中控操作员 | DCS操作员 | 中控员 | 化工总控工 | 化工主操 | 盤控人員
  essential: control-room-operation, dcs, chemical-plant-operation, process-monitoring, plant-start-up-shutdown, process-safety, p-and-id
  optional: distillation, process-sampling, permit-to-work, chemical-safety, shift-handover, plant-rounds, situational-awareness, stress-tolerance
- id: refinery-operator
  isco08: "3134"
  onet: "51-8093.00"
  kldb: "41343"
  esco: http://data.europa.eu/esco/occupation/217e7ae2-605d-4225-afd2-6319c2408116
  about: Operates units that refine oil or process natural gas.
  en: Refinery Operator | Refinery Process Operator | Oil and Gas Production Operator | Tank Farm Operator | Pipeline Controller | Offshore Production Technician | Refinery Board Operator | Crude Unit Operator | Oil Terminal Operator | Gauger | Coker Operator | Hydrotreater Operator | Alkylation Operator | FCC Unit Operator | Refinery Pumper | Crude Oil Gauger | Reformer Unit Operator
  es: Operador de refinería ~ Operadora de refinería | Operador de planta petroquímica ~ Operadora de planta petroquímica | Operador de terminal de hidrocarburos ~ Operadora de terminal de hidrocarburos | Operador de producción petrolera ~ Operadora de producción petrolera | Tablerista de refinería | Operador de oleoducto ~ Operadora de oleoducto
  de: Anlagenfahrer Raffinerie ~ Anlagenfahrerin Raffinerie | Raffinerie-Operator ~ Raffinerie-Operatorin | Tanklagermitarbeiter ~ Tanklagermitarbeiterin | Anlagenfahrer Tanklager ~ Anlagenfahrerin Tanklager | Anlagenfahrer Petrochemie ~ Anlagenfahrerin Petrochemie | Messwartenfahrer Raffinerie ~ Messwartenfahrerin Raffinerie
  zh: 炼油操作工 | 油品储运工 | 煉油操作員 | 炼化装置操作工 | 常减压操作工
  essential: oil-refining, plant-rounds, control-room-operation, distillation, process-safety, permit-to-work, plant-start-up-shutdown
  optional: dcs, p-and-id, process-sampling, rotating-equipment, lockout-tagout, chemical-safety, shift-handover, situational-awareness
- id: metal-process-controller
  isco08: "3135"
  onet: "51-4051.00"
  kldb: "24112"
  esco: http://data.europa.eu/esco/occupation/528e63a7-91be-4477-be2f-69ce82deb726
  about: Controls smelting, casting or rolling processes in a metal works from a control station.
  en: Metal Production Process Controller | Blast Furnace Controller | Smelter Control Room Operator | Steel Plant Process Controller | Pulpit Operator | Continuous Caster Controller | Melt Shop Control Operator | BOF Control Room Operator | Ladle Metallurgy Operator
  es: Controlador de procesos siderúrgicos ~ Controladora de procesos siderúrgicos | Operador de alto horno ~ Operadora de alto horno | Panelista de acería | Operador de sala de control de fundición ~ Operadora de sala de control de fundición
  de: Leitstandfahrer Stahlwerk ~ Leitstandfahrerin Stahlwerk | Steuermann Walzwerk ~ Steuerfrau Walzwerk | Hochofenfahrer ~ Hochofenfahrerin | Prozesssteuerer Metallerzeugung ~ Prozesssteuerin Metallerzeugung
  zh: 冶炼中控员 | 高炉工长 | 炼钢主控工 | 连铸主控工 | 煉鋼控制員
  essential: furnace-operation, control-room-operation, metallurgy, process-monitoring, metal-casting, process-sampling, dcs
  optional: metal-rolling, heat-treatment, metal-properties, emissions-control, occupational-safety, shift-handover, production-records, situational-awareness
- id: robot-operator
  isco08: "3139"
  onet: "17-3024.01"
  kldb: "27302"
  esco: http://data.europa.eu/esco/occupation/5001506f-dd7d-4801-92ac-6f7e93b45133
  about: Sets up and monitors industrial robots and automated production lines.
  en: Robot Operator | Industrial Robot Operator | Robotic Cell Operator | Automated Line Operator | Robotic Welding Operator | Automation Operator | Robot Setter | Robot Cell Operator
  es: Operador de robots ~ Operadora de robots | Operario de célula robotizada ~ Operaria de célula robotizada | Conductor de línea automatizada ~ Conductora de línea automatizada | Operador de robot de soldadura ~ Operadora de robot de soldadura
  de: Roboterbediener ~ Roboterbedienerin | Schweißroboterbediener ~ Schweißroboterbedienerin | Anlagenbediener Robotik ~ Anlagenbedienerin Robotik | Robotereinrichter ~ Robotereinrichterin
  zh: 工业机器人操作员 | 机器人操作工 | 自动化产线操作员 | 焊接机器人操作工 | 機械手臂操作員
  essential: robotics, machine-operation, robot-programming, machine-setup, process-monitoring, hmi, in-process-checks
  optional: operator-maintenance, technical-troubleshooting, mig-mag-welding, lockout-tagout, production-records, work-instructions, 5s, attention-to-detail
- id: nuclear-reactor-operator
  isco08: "3131"
  onet: "51-8011.00"
  kldb: "26233"
  esco: http://data.europa.eu/esco/occupation/b2eacfdf-5de5-4e8c-a8cb-3d32e201c210
  about: Controls a nuclear reactor and its plant systems from the control room.
  en: Nuclear Reactor Operator | Reactor Operator | Senior Reactor Operator | Nuclear Plant Operator | Nuclear Control Room Operator | Nuclear Equipment Operator * | Licensed Reactor Operator | Nuclear Station Operator | Nuclear Unit Operator | Nuclear Control Operator | Licensed Nuclear Operator
  es: Operador de reactor nuclear ~ Operadora de reactor nuclear | Operador de central nuclear ~ Operadora de central nuclear | Operador de sala de control nuclear ~ Operadora de sala de control nuclear | Supervisor de reactor ~ Supervisora de reactor | Auxiliar de operación de central nuclear
  de: Reaktorfahrer ~ Reaktorfahrerin | Reaktoroperateur ~ Reaktoroperateurin | Kernkraftwerker ~ Kernkraftwerkerin | Anlagenoperateur Kernkraftwerk ~ Anlagenoperateurin Kernkraftwerk | Schichtleiter Kernkraftwerk ~ Schichtleiterin Kernkraftwerk
  zh: 核反应堆操纵员 | 核电运行值班员 | 核电厂操纵员 | 核电现场操作员 | 反应堆高级操纵员
  essential: power-plant-operation, nuclear-engineering, control-room-operation, radiation-protection, plant-start-up-shutdown, turbines, emergency-response
  optional: plant-rounds, dcs, thermodynamics, permit-to-work, lockout-tagout, shift-handover, stress-tolerance, attention-to-detail
- id: gas-plant-operator
  isco08: "3134"
  onet: "51-8092.00"
  kldb: "41343"
  esco: http://data.europa.eu/esco/occupation/d26a941d-443a-4301-a648-3cb3a4427775
  about: Runs the plants that treat, compress, liquefy and store natural gas.
  en: Gas Plant Operator | Gas Processing Operator | LNG Operator | Compressor Station Operator * | Gas Controller | Gas Storage Operator | LNG Technician | Natural Gas Plant Technician | Cryogenic Plant Operator | Fractionation Operator | Liquefaction Operator | Amine Plant Operator | NGL Plant Operator | Gas System Operator | Gas Treating Operator
  es: Operador de planta de gas ~ Operadora de planta de gas | Operador de planta de GNL ~ Operadora de planta de GNL | Operador de estación de compresión ~ Operadora de estación de compresión | Operador de regasificadora ~ Operadora de regasificadora | Operador de procesamiento de gas ~ Operadora de procesamiento de gas
  de: Anlagenfahrer Gasaufbereitung ~ Anlagenfahrerin Gasaufbereitung | Anlagenfahrer Erdgasspeicher ~ Anlagenfahrerin Erdgasspeicher | Operator LNG-Terminal ~ Operatorin LNG-Terminal | Maschinist Verdichterstation ~ Maschinistin Verdichterstation | Dispatcher Gasnetz ~ Dispatcherin Gasnetz
  zh: 天然气处理工 | 天然气净化操作工 | LNG操作工 | 压气站操作工 | 输气工 | 天然气处理操作工
  essential: control-room-operation, process-safety, plant-rounds, rotating-equipment, dcs, plant-start-up-shutdown, explosion-protection
  optional: process-sampling, p-and-id, scada, permit-to-work, lockout-tagout, leak-detection, emergency-response, shift-handover
- id: biofuels-plant-operator
  isco08: "3133"
  onet: "51-8099.01"
  kldb: "41312"
  about: Runs the fermentation, distillation and reaction equipment that makes ethanol and biodiesel.
  en: Biofuels Plant Operator | Biofuels Processing Technician | Ethanol Plant Operator | Biodiesel Plant Operator | Ethanol Production Operator | Biodiesel Process Technician | Ethanol Cook Operator | Renewable Fuels Operator | Ethanol Distillation Operator | Biorefinery Operator | Renewable Diesel Operator
  es: Operador de planta de biocombustibles ~ Operadora de planta de biocombustibles | Operador de planta de biodiésel ~ Operadora de planta de biodiésel | Operador de planta de etanol ~ Operadora de planta de etanol | Técnico de producción de biocombustibles ~ Técnica de producción de biocombustibles
  de: Anlagenfahrer Biodiesel ~ Anlagenfahrerin Biodiesel | Anlagenfahrer Bioethanol ~ Anlagenfahrerin Bioethanol | Anlagenfahrer Biokraftstoffe ~ Anlagenfahrerin Biokraftstoffe | Anlagenbediener Bioraffinerie ~ Anlagenbedienerin Bioraffinerie
  zh: 生物燃料操作工 | 燃料乙醇操作工 | 生物柴油操作工 | 生物燃料生产技术员
  essential: fermentation, control-room-operation, dcs, chemical-plant-operation, process-monitoring, plant-start-up-shutdown, process-safety, p-and-id
  optional: distillation, process-sampling, permit-to-work, chemical-safety, shift-handover, plant-rounds, situational-awareness, stress-tolerance
- id: hydroelectric-plant-technician
  isco08: "3131"
  onet: "51-8013.04"
  kldb: "26233"
  about: Operates and maintains the turbines, generators and gates of a hydroelectric plant.
  en: Hydroelectric Plant Technician | Hydroelectric Technician | Hydropower Technician | Hydro Plant Mechanic | Hydroelectric Mechanic | Hydro Station Technician | Hydro Generation Technician | Pumped Storage Technician | Hydro Plant Electrician | Hydroelectric Operator Mechanic | Hydro Maintenance Technician | Hydro Controls Technician
  es: Técnico de central hidroeléctrica ~ Técnica de central hidroeléctrica | Mecánico de central hidroeléctrica ~ Mecánica de central hidroeléctrica | Técnico de mantenimiento hidroeléctrico ~ Técnica de mantenimiento hidroeléctrico | Electricista de central hidroeléctrica
  de: Techniker Wasserkraft ~ Technikerin Wasserkraft | Mechaniker Wasserkraftwerk ~ Mechanikerin Wasserkraftwerk | Instandhalter Wasserkraft ~ Instandhalterin Wasserkraft | Elektriker Wasserkraftwerk ~ Elektrikerin Wasserkraftwerk
  zh: 水电站技术员 | 水电站检修工 | 水轮机检修工 | 抽水蓄能运维员
  essential: power-plant-operation, preventive-maintenance, turbines, plant-rounds, plant-start-up-shutdown, dcs, control-room-operation
  optional: scada, permit-to-work, lockout-tagout, hv-switching, hydrology, shift-handover, p-and-id, situational-awareness
- id: nuclear-plant-technician
  isco08: "3131"
  onet: "19-4051.00"
  kldb: "26233"
  about: Operates auxiliary systems and test equipment in nuclear plants and research facilities.
  en: Nuclear Plant Technician | Nuclear Auxiliary Operator | Non-Licensed Operator | Nuclear Chemistry Technician | Nuclear Operations Technician | Accelerator Operator | Hot Cell Technician | Nuclear Process Technician | Nuclear Fuel Handling Technician | Nuclear Technician | Nuclear Equipment Operator | Nuclear Test Technician | Reactor Technician | Nuclear Waste Process Operator
  es: Técnico de central nuclear ~ Técnica de central nuclear | Auxiliar de operación nuclear | Operador de acelerador de partículas ~ Operadora de acelerador de partículas | Técnico de química nuclear ~ Técnica de química nuclear
  de: Techniker Kerntechnik ~ Technikerin Kerntechnik | Beschleunigeroperateur ~ Beschleunigeroperateurin | Anlagenwärter Kernkraftwerk ~ Anlagenwärterin Kernkraftwerk | Techniker Heiße Zellen ~ Technikerin Heiße Zellen
  zh: 核技术员 | 加速器运行员 | 核电化学技术员 | 核燃料操作员
  essential: power-plant-operation, nuclear-engineering, control-room-operation, radiation-protection, plant-start-up-shutdown, turbines, emergency-response
  optional: plant-rounds, dcs, thermodynamics, permit-to-work, lockout-tagout, shift-handover, stress-tolerance, attention-to-detail
