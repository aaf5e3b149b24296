- id: chemical-operator
  isco08: "8131"
  onet: "51-9011.00"
  kldb: "41312"
  esco: http://data.europa.eu/esco/occupation/5b3ef95b-7d99-4af9-b2d0-41c6bc33f58c
  about: Runs equipment that mixes and reacts chemical products.
  en: Chemical Operator | Chemical Process Operator | Batch Operator | Reactor Operator * | Chemical Production Operator | Distillation Operator | Chemical Equipment Operator | Resin Operator | Soap Production Operator | Chlorination Operator | Acid Plant Operator | Polymerization Operator | Chemical Processor | Chemical Reactor Operator | Chemical Batch Processor | Electrolytic Cell Operator | Chemical Kettle Operator | Nitrator Operator | Caustic Operator | Specialty Chemical Operator
  es: Operario químico ~ Operaria química | Operario de industria química ~ Operaria de industria química | Operador de reactores ~ Operadora de reactores | Operario de síntesis química ~ Operaria de síntesis química | Operario de fertilizantes ~ Operaria de fertilizantes
  de: Chemiearbeiter ~ Chemiearbeiterin | Produktionsfachkraft Chemie | Chemiewerker ~ Chemiewerkerin | Produktionsmitarbeiter Chemie ~ Produktionsmitarbeiterin Chemie | Chemikant ~ Chemikantin | Chemie- und Pharmatechnologe ~ Chemie- und Pharmatechnologin
  zh: 化工操作工 | 化工普工 | 反应釜操作工 | 化工外操 | 化工作業員
  essential: chemical-plant-operation, batch-mixing, process-monitoring, weighing-and-dosing, chemical-safety, product-sampling, production-records, distillation, ppe, plant-rounds
  optional: dcs, process-safety, p-and-id, operator-maintenance, clean-in-place, forklift-operation, packaging-machines, attention-to-detail, teamwork, industrial-filtration, explosion-protection, gas-detection, hazardous-waste-disposal
- id: pharmaceutical-production-operator
  isco08: "8131"
  onet: "51-9011.00"
  kldb: "41312"
  esco: http://data.europa.eu/esco/occupation/c93d58bd-3aa6-4de4-812d-010542f1dec8
  about: Makes and fills medicines and cosmetics under GMP rules.
  en: Pharmaceutical Production Operator | Pharmaceutical Operator | GMP Operator | Tablet Press Operator | Aseptic Filling Operator | Granulation Operator | Cosmetics Production Operator | Cleanroom Operator | Encapsulation Operator
  es: Operario farmacéutico ~ Operaria farmacéutica | Operario de fabricación farmacéutica ~ Operaria de fabricación farmacéutica | Operario de sala blanca ~ Operaria de sala blanca | Operario de cosmética ~ Operaria de cosmética | Operario de acondicionamiento farmacéutico ~ Operaria de acondicionamiento farmacéutico
  de: Pharmakant ~ Pharmakantin | Produktionsmitarbeiter Pharma ~ Produktionsmitarbeiterin Pharma | Pharmawerker ~ Pharmawerkerin | Reinraummitarbeiter ~ Reinraummitarbeiterin | Pharmatechnologe ~ Pharmatechnologin
  zh: 制药操作工 | 药厂操作工 | 制剂工 | 压片工 | 化妆品乳化工 | 製藥作業員
  essential: gmp, tablet-production, batch-mixing, production-records, cleanroom-work, machine-operation, in-process-checks, clean-in-place, packaging-machines, work-instructions
  optional: machine-setup, product-sampling, process-monitoring, visual-inspection, surface-disinfection, chemical-safety, attention-to-detail, reliability, batch-traceability, weighing-and-dosing, line-clearance, aseptic-filling, blister-packing
- id: mixing-operator
  isco08: "8131"
  onet: "51-9023.00"
  kldb: "41312"
  esco: http://data.europa.eu/esco/occupation/5b3ef95b-7d99-4af9-b2d0-41c6bc33f58c
  about: Weighs raw materials and blends them into batches of paint, detergent or other products.
  en: Blending Operator | Chemical Mixer | Compounder | Paint Maker | Batch Maker | Mixing Operator | Ink Mixer | Chemical Blender | Blender Operator | Blending Technician | Batching Operator | Paint Tinter | Color Mixer | Fertilizer Blender | Slurry Mixer | Blender | Batch Mixer | Mix Operator | Compounding Operator | Powder Blender | Glue Mixer | Mixing Technician | Ribbon Blender Operator | Adhesive Mixer | Resin Mixer | Lube Blender | Clay Mixer
  es: Operario de mezclas ~ Operaria de mezclas | Mezclador de productos químicos ~ Mezcladora de productos químicos | Preparador de lotes ~ Preparadora de lotes | Operario de fabricación de pinturas ~ Operaria de fabricación de pinturas | Pesador de materias primas ~ Pesadora de materias primas
  de: Mischer ~ Mischerin | Ansetzer ~ Ansetzerin | Mitarbeiter Mischerei ~ Mitarbeiterin Mischerei | Farbmischer ~ Farbmischerin | Mitarbeiter Einwaage ~ Mitarbeiterin Einwaage
  zh: 配料工 | 搅拌工 | 混料工 | 调漆工 | 調配作業員
  essential: batch-mixing, weighing-and-dosing, product-sampling, chemical-safety, production-records, machine-cleaning, work-instructions, process-monitoring
  optional: colour-matching, industrial-filtration, batch-traceability, forklift-licence, manual-handling, explosion-protection, ppe
- id: photo-lab-operator
  isco08: "8132"
  onet: "51-9151.00"
  kldb: "23312"
  esco: http://data.europa.eu/esco/occupation/7180a7be-68cd-4636-8c12-706722ad8862
  about: Develops film and prints photographs.
  en: Photo Lab Technician | Photo Lab Operator | Film Developer | Minilab Operator | Darkroom Technician | Photo Processor | Photo Finisher | Film Lab Technician | Photo Specialist | Photo Technician | Film Processor | Photo Printer | Digital Imaging Lab Technician | Photo Lab Specialist | Digital Photo Printer | Darkroom Worker | Photographic Processor | Photo Print Specialist
  es: Operador de laboratorio fotográfico ~ Operadora de laboratorio fotográfico | Revelador fotográfico ~ Reveladora fotográfica | Técnico de revelado ~ Técnica de revelado | Laboratorista fotográfico ~ Laboratorista fotográfica | Operador de minilab ~ Operadora de minilab
  de: Fotolaborant ~ Fotolaborantin | Fotomedienlaborant ~ Fotomedienlaborantin | Filmentwickler ~ Filmentwicklerin | Mitarbeiter Fotolabor ~ Mitarbeiterin Fotolabor | Minilab-Operator
  zh: 照片冲印员 | 冲印师 | 暗房技师 | 相片沖印員 | 胶片冲洗工
  essential: photo-processing, digital-printing, colour-matching, photo-retouching, machine-operation, visual-inspection, chemical-safety, paper-and-inks
  optional: adobe-photoshop, print-finishing, operator-maintenance, batch-mixing, photography, customer-service, attention-to-detail
- id: synthetic-fibre-operator
  isco08: "8131"
  onet: "51-6091.00"
  kldb: "41312"
  about: Tends machines that extrude and draw synthetic or glass fibres.
  en: Synthetic Fiber Operator | Fiber Extrusion Operator | Filament Extruder Operator | Spinneret Operator | Glass Fiber Forming Operator | Melt Spinning Operator | Fiber Line Operator | Fiber Draw Operator | Fiberglass Sliver Handler | Nylon Spinning Operator | Spunbond Operator | Bushing Operator
  es: Operador de fibras sintéticas ~ Operadora de fibras sintéticas | Operador de extrusión de filamentos ~ Operadora de extrusión de filamentos | Hilador de fibras químicas ~ Hiladora de fibras químicas | Operador de fibra de vidrio continua ~ Operadora de fibra de vidrio continua
  de: Chemiefaserwerker ~ Chemiefaserwerkerin | Chemiefaserspinner ~ Chemiefaserspinnerin | Anlagenfahrer Chemiefaser ~ Anlagenfahrerin Chemiefaser | Glasfaserzieher ~ Glasfaserzieherin
  zh: 化纤纺丝工 | 玻纤拉丝工 | 化纤操作工 | 熔融纺丝工
  essential: extrusion, machine-operation, machine-setup, process-monitoring, machine-feeding, in-process-checks, machine-fault-clearing, operator-maintenance
  optional: production-records, visual-inspection, machine-cleaning, lockout-tagout, work-instructions, ppe, teamwork, reliability
