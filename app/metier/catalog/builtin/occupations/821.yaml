- id: mechanical-assembler
  isco08: "8211"
  onet: "51-2031.00"
  kldb: "25112"
  esco: http://data.europa.eu/esco/occupation/be0e6189-46a5-4b90-8622-2d1988efba1a
  about: Assembles machines and mechanical units from drawings.
  en: Mechanical Assembler | Assembly Technician | Machine Assembler | Assembly Fitter | Machine Builder | Engine Assembler | Assembly Mechanic | Gearbox Assembler | Pump Assembler | Engine Builder | Transmission Assembler | Turbine Assembler | Hydraulic Assembler | Large Equipment Assembler | Compressor Assembler | Machinery Assembler | Diesel Engine Assembler | Jet Engine Assembler | Generator Assembler | Machine Tool Builder | Axle Assembler | Engine Line Assembler | Motor Assembler | Conveyor Assembler | Valve Assembler
  es: Montador mecánico ~ Montadora mecánica | Montador de maquinaria ~ Montadora de maquinaria | Montador industrial ~ Montadora industrial | Ensamblador mecánico ~ Ensambladora mecánica | Ajustador montador ~ Ajustadora montadora
  de: Maschinenmonteur ~ Maschinenmonteurin | Montageschlosser ~ Montageschlosserin | Baugruppenmonteur ~ Baugruppenmonteurin | Fertigungsmechaniker ~ Fertigungsmechanikerin | Industriemonteur ~ Industriemonteurin | Monteur ~ Monteurin | Fachkraft für Metalltechnik Montagetechnik
  zh: 机械装配工 | 装配钳工 | 设备装配工 | 装配技术员 | 机械组装工 | 发动机装配工 | 機械組裝技術員
  essential: mechanical-assembly, blueprint-reading, torque-tools, subassembly, bench-fitting, precision-measuring-tools, bearings-and-gearboxes, hand-tools, pneumatics, hydraulics, work-instructions
  optional: machinery-installation, shaft-alignment, overhead-crane, bill-of-materials, in-process-checks, commissioning, manual-dexterity, teamwork, final-assembly, special-purpose-machinery, functional-checks
- id: vehicle-assembler
  isco08: "8211"
  onet: "51-2092.00"
  kldb: "25112"
  esco: http://data.europa.eu/esco/occupation/ffc292f1-89e2-4406-8eff-39096c94e731
  about: Fits parts to vehicles on an assembly line.
  en: Automotive Assembler | Vehicle Assembler | Auto Worker | Car Assembly Worker | Automotive Production Operator | Truck Assembler | Vehicle Builder | Automotive Assembly Associate | Trailer Assembler | RV Assembler | Chassis Assembler | Bus Assembler
  es: Montador de vehículos ~ Montadora de vehículos | Operario de automoción ~ Operaria de automoción | Ensamblador automotriz ~ Ensambladora automotriz | Operario de montaje de automóviles ~ Operaria de montaje de automóviles | Operario de armadora automotriz ~ Operaria de armadora automotriz
  de: Fahrzeugmonteur ~ Fahrzeugmonteurin | Produktionsmitarbeiter Automobil ~ Produktionsmitarbeiterin Automobil | Montagemitarbeiter Automotive ~ Montagemitarbeiterin Automotive | Montierer Fahrzeugbau ~ Montiererin Fahrzeugbau | Bandmonteur Automobil ~ Bandmonteurin Automobil
  zh: 汽车装配工 | 总装工 | 汽车厂操作工 | 整车装配工 | 汽车零部件装配工 | 汽車組裝員
  essential: assembly-line-work, mechanical-assembly, torque-tools, work-instructions, power-tools, visual-inspection, in-process-checks, hand-tools, 5s
  optional: spot-welding, wire-harness-assembly, adhesive-bonding, riveting, lean-manufacturing, manual-handling, manual-dexterity, teamwork, subassembly, final-assembly, series-production, rework, poka-yoke
- id: aircraft-assembler
  isco08: "8211"
  onet: "51-2011.00"
  kldb: "25232"
  esco: http://data.europa.eu/esco/occupation/ad7c76e8-af96-42af-99a5-d579f707758c
  about: Drills, rivets and fits aircraft structures and systems.
  en: Aircraft Assembler | Aerospace Assembler | Aircraft Structures Assembler | Aerospace Fitter | Aircraft Riveter | Wing Assembler | Aircraft Structures Mechanic | Aircraft Interior Installer | Airframe Assembler | Fuselage Assembler | Aircraft Systems Installer | Flight Control Rigger | Helicopter Assembler | Sheet Metal Assembler and Riveter | Aircraft Structural Assembler | Aerostructures Assembler | Aircraft Line Assembler | Aircraft Rigging Assembler | Missile Assembler | Aircraft Assembly Mechanic | Nacelle Assembler | Landing Gear Assembler | Aircraft Skin Installer
  es: Montador aeronáutico ~ Montadora aeronáutica | Montador de estructuras aeronáuticas ~ Montadora de estructuras aeronáuticas | Ensamblador aeroespacial ~ Ensambladora aeroespacial | Remachador aeronáutico ~ Remachadora aeronáutica | Operario aeronáutico ~ Operaria aeronáutica
  de: Flugzeugmonteur ~ Flugzeugmonteurin | Strukturmechaniker Luftfahrt ~ Strukturmechanikerin Luftfahrt | Ausrüstungsmechaniker Flugzeugbau ~ Ausrüstungsmechanikerin Flugzeugbau | Strukturmonteur Flugzeugbau ~ Strukturmonteurin Flugzeugbau | Kabinenmonteur Luftfahrt ~ Kabinenmonteurin Luftfahrt
  zh: 飞机装配工 | 飞机铆装钳工 | 航空装配工 | 飛機組裝技術員 | 飞机部件装配工
  essential: aircraft-structures, riveting, mechanical-assembly, blueprint-reading, sheet-metal-work, torque-tools, precision-measuring-tools, adhesive-bonding, work-instructions
  optional: composite-layup, as9100, deburring, corrosion-protection, wire-harness-assembly, visual-inspection, manual-dexterity, attention-to-detail, final-assembly, assembly-drawings
- id: electronics-assembler
  isco08: "8212"
  onet: "51-2022.00"
  kldb: "26302"
  esco: http://data.europa.eu/esco/occupation/6565dc02-14e4-4819-b99c-44c352000f43
  about: Assembles and solders circuit boards and electronic devices.
  en: Electronics Assembler | Electronic Assembler | PCB Assembler | Solderer | Electronics Production Operator | Rework Operator | Battery Assembler | Hand Solderer | PCBA Assembler | Circuit Board Assembler | Soldering Technician | Through Hole Assembler | Electronic Equipment Assembler
  es: Montador electrónico ~ Montadora electrónica | Ensamblador electrónico ~ Ensambladora electrónica | Soldador de componentes electrónicos ~ Soldadora de componentes electrónicos | Operario de electrónica ~ Operaria de electrónica | Ensamblador de tarjetas electrónicas ~ Ensambladora de tarjetas electrónicas
  de: Elektronikmontierer ~ Elektronikmontiererin | Leiterplattenbestücker ~ Leiterplattenbestückerin | Löter ~ Löterin | Mitarbeiter Elektronikfertigung ~ Mitarbeiterin Elektronikfertigung | Handbestücker ~ Handbestückerin
  zh: 电子装配工 | 电子厂普工 | 焊锡工 | 插件工 | 半导体操作员 | 电池装配工 | 電子作業員
  essential: electronic-assembly, soldering, smt, esd-protection, ipc-a-610, visual-inspection, work-instructions, assembly-line-work, hand-tools
  optional: wire-harness-assembly, multimeter, wiring-diagrams, cleanroom-work, machine-operation, production-records, manual-dexterity, attention-to-detail, small-parts-assembly, microscope-work, through-hole-assembly, automated-optical-inspection, functional-checks, assembly-drawings, defect-reporting
- id: electrical-assembler
  isco08: "8212"
  onet: "51-2022.00"
  kldb: "26252"
  esco: http://data.europa.eu/esco/occupation/c44a118d-18c1-46ac-985f-3e802a064b73
  about: Wires control panels, harnesses and electrical equipment.
  en: Electrical Assembler | Panel Builder | Panel Wirer | Control Panel Technician | Switchgear Assembler | Electrical Wirer | Control Panel Builder | Switchboard Builder | Panel Assembler | Lighting Fixture Assembler | Breaker Assembler
  es: Montador de cuadros eléctricos ~ Montadora de cuadros eléctricos | Cuadrista | Cableador ~ Cableadora | Tablerista | Armador de tableros eléctricos ~ Armadora de tableros eléctricos
  de: Schaltschrankbauer ~ Schaltschrankbauerin | Verdrahter ~ Verdrahterin | Schaltanlagenmonteur ~ Schaltanlagenmonteurin | Schaltschrankverdrahter ~ Schaltschrankverdrahterin | Automatikmonteur ~ Automatikmonteurin
  zh: 电气装配工 | 装配电工 | 配线工 | 电柜接线员 | 配盤技術員
  essential: panel-wiring, wire-harness-assembly, wiring-diagrams, hand-tools, soldering, multimeter, electrical-testing, mechanical-assembly, work-instructions
  optional: bill-of-materials, esd-protection, eplan, wiring-regulations, visual-inspection, torque-tools, manual-dexterity, attention-to-detail, distribution-boards, switchgear, functional-checks
- id: electromechanical-assembler
  isco08: "8212"
  onet: "51-2023.00"
  kldb: "25112"
  esco: http://data.europa.eu/esco/occupation/d44c5eb0-fc6c-4f4a-9850-f2f29aaac505
  about: Builds and wires devices that combine mechanical and electrical parts.
  en: Electromechanical Assembler | Electro-Mechanical Assembly Technician | Mechatronics Assembler | Box Build Assembler | Appliance Assembler | Instrument Assembler | Electromechanical Builder | Robot Assembler | Electromechanical Equipment Assembler | Servo Assembler | Actuator Assembler | Vending Machine Assembler | Electro Mechanical Assembler | Electromechanical Systems Assembler | Gyro Assembler
  es: Montador electromecánico ~ Montadora electromecánica | Ensamblador electromecánico ~ Ensambladora electromecánica | Montador de equipos mecatrónicos ~ Montadora de equipos mecatrónicos | Ensamblador de electrodomésticos ~ Ensambladora de electrodomésticos | Operario de montaje electromecánico ~ Operaria de montaje electromecánico
  de: Gerätemonteur ~ Gerätemonteurin | Monteur Elektromechanik ~ Monteurin Elektromechanik | Montagemitarbeiter Mechatronik ~ Montagemitarbeiterin Mechatronik | Mitarbeiter Gerätemontage ~ Mitarbeiterin Gerätemontage | Gerätezusammensetzer ~ Gerätezusammensetzerin
  zh: 机电装配工 | 机电设备组装员 | 家电装配工 | 机器人装配工 | 機電組裝技術員
  essential: mechanical-assembly, subassembly, wiring-diagrams, blueprint-reading, panel-wiring, functional-checks, torque-tools, wire-harness-assembly
  optional: soldering, esd-protection, pneumatics, multimeter, final-assembly, work-instructions, manual-dexterity, assembly-drawings, electromechanics
- id: wire-harness-assembler
  isco08: "8212"
  onet: "51-2022.00"
  kldb: "24122"
  esco: http://data.europa.eu/esco/occupation/cb8be514-9388-4ef0-a58d-cff496747610
  about: Cuts, crimps and bundles wires into harnesses and cable sets.
  en: Wire Harness Assembler | Cable Assembler | Harness Builder | Wiring Loom Assembler | Cable Harness Technician | Crimp Operator | Loom Wirer | Wire Cutting Machine Operator
  es: Ensamblador de arneses ~ Ensambladora de arneses | Montador de mazos de cables ~ Montadora de mazos de cables | Operario de cableados ~ Operaria de cableados | Arnesero ~ Arnesera | Operador de crimpado ~ Operadora de crimpado
  de: Kabelkonfektionierer ~ Kabelkonfektioniererin | Mitarbeiter Kabelkonfektion ~ Mitarbeiterin Kabelkonfektion | Kabelbaumfertiger ~ Kabelbaumfertigerin | Kabelbaummonteur ~ Kabelbaummonteurin | Produktionsmitarbeiter Kabelfertigung ~ Produktionsmitarbeiterin Kabelfertigung
  zh: 线束工 | 线束装配工 | 端子压接工 | 裁线工 | 線材加工員
  essential: wire-harness-assembly, wiring-diagrams, soldering, work-instructions, visual-inspection, functional-checks, manual-dexterity
  optional: assembly-line-work, ipc-a-610, multimeter, esd-protection, product-labelling, hand-tools, series-production, rework, attention-to-detail
- id: smt-operator
  isco08: "8212"
  onet: "51-2022.00"
  kldb: "26302"
  esco: http://data.europa.eu/esco/occupation/52c25b47-c36e-49ff-92ce-8a8c5413fde6
  about: Sets up and runs the line that places and solders components on circuit boards.
  en: SMT Operator | SMT Technician * | SMD Operator | Pick and Place Operator | Surface Mount Operator | Wave Solder Operator | AOI Operator | SMT Line Setter
  es: Operador de SMT ~ Operadora de SMT | Técnico de SMT ~ Técnica de SMT * | Operario de línea SMD ~ Operaria de línea SMD | Operador de soldadura por ola ~ Operadora de soldadura por ola | Operador de AOI ~ Operadora de AOI
  de: SMD-Maschinenbediener ~ SMD-Maschinenbedienerin | SMT-Operator | SMD-Bestücker ~ SMD-Bestückerin | Linienführer SMT ~ Linienführerin SMT | AOI-Bediener ~ AOI-Bedienerin
  zh: SMT操作员 | 贴片机操作员 | SMT技术员 * | 波峰焊操作员 | AOI操作员
  essential: smt, machine-setup, automated-optical-inspection, ipc-a-610, esd-protection, soldering, process-monitoring, machine-fault-clearing
  optional: through-hole-assembly, rework, microscope-work, batch-traceability, mes, operator-maintenance, attention-to-detail, defect-reporting
- id: coil-winder
  isco08: "8212"
  onet: "51-2021.00"
  kldb: "26222"
  about: Winds the coils of motors, generators and transformers.
  en: Coil Winder | Transformer Winder | Stator Winder | Motor Winder | Armature Winder | Coil Winding Operator | Toroid Winder | Transformer Assembler | Coil Finisher | Coil Taper | Magnet Winder | Rotor Coil Winder | Bobbin Coil Winder | Armature Coil Winder | Electric Motor Winder | Coil Former | Core Winder | Coil Builder
  es: Bobinador ~ Bobinadora | Bobinador de transformadores ~ Bobinadora de transformadores | Bobinador de motores ~ Bobinadora de motores | Embobinador ~ Embobinadora | Devanador ~ Devanadora
  de: Spulenwickler ~ Spulenwicklerin | Ankerwickler ~ Ankerwicklerin | Trafowickler ~ Trafowicklerin | Motorenwickler ~ Motorenwicklerin | Elektrowickler ~ Elektrowicklerin
  zh: 绕线工 | 电机嵌线工 | 线圈绕制工 | 变压器绕线工 | 馬達繞線員
  essential: coil-winding, wiring-diagrams, soldering, machine-setup, electrical-testing, wire-harness-assembly, work-instructions, manual-dexterity
  optional: brazing, electric-motor-repair, multimeter, precision-measuring-tools, visual-inspection, production-records, attention-to-detail
- id: product-assembler
  isco08: "8219"
  onet: "51-2092.00"
  kldb: "25112"
  esco: http://data.europa.eu/esco/occupation/af2f3615-63ab-44dc-957d-c9660410d336
  about: Puts together products from parts following set instructions.
  en: Assembler | Assembly Worker | Assembly Operator | Production Assembler | Assembly Line Worker | Assembly Operative | Furniture Assembler | Light Assembler | Team Assembler | Hand Assembler | Assembly Associate | Manufacturing Assembler | Final Assembler | Cabinet Assembler | Window Assembler | Door Assembler | Assembly Line Operator | Sub Assembler | Bench Assembler | Assembly Team Member
  es: Operario de montaje ~ Operaria de montaje | Ensamblador ~ Ensambladora | Montador ~ Montadora | Operario de ensamblaje ~ Operaria de ensamblaje | Armador de productos ~ Armadora de productos
  de: Montagemitarbeiter ~ Montagemitarbeiterin | Montierer ~ Montiererin | Montagehelfer ~ Montagehelferin | Mitarbeiter Kleinteilemontage ~ Mitarbeiterin Kleinteilemontage | Montagearbeiter ~ Montagearbeiterin | Bandmontierer ~ Bandmontiererin
  zh: 组装工 | 装配工 | 组装员 | 产品装配员 | 流水线组装工 | 組裝作業員
  essential: assembly-line-work, mechanical-assembly, work-instructions, small-parts-assembly, hand-tools, power-tools, visual-inspection, in-process-checks, adhesive-bonding, blueprint-reading
  optional: furniture-assembly, hand-packing, riveting, torque-tools, 5s, production-records, manual-dexterity, teamwork, subassembly, final-assembly, series-production, rework, line-feeding
- id: medical-device-assembler
  isco08: "8219"
  onet: "51-2092.00"
  kldb: "25112"
  esco: http://data.europa.eu/esco/occupation/24a170fc-be68-43a5-93f1-7a5c31c6062b
  about: Assembles and checks medical devices in a cleanroom.
  en: Medical Device Assembler | Medical Assembler | Cleanroom Assembler | Catheter Assembler | Medical Device Production Operator | Medical Product Builder | Micro Assembler | Heart Valve Assembler
  es: Ensamblador de dispositivos médicos ~ Ensambladora de dispositivos médicos | Operario de productos sanitarios ~ Operaria de productos sanitarios | Ensamblador de cuarto limpio ~ Ensambladora de cuarto limpio | Operario de manufactura médica ~ Operaria de manufactura médica | Montador de material médico ~ Montadora de material médico
  de: Montagemitarbeiter Medizintechnik ~ Montagemitarbeiterin Medizintechnik | Produktionsmitarbeiter Medizinprodukte ~ Produktionsmitarbeiterin Medizinprodukte | Montierer Reinraum ~ Montiererin Reinraum | Mitarbeiter Katheterfertigung ~ Mitarbeiterin Katheterfertigung | Produktionshelfer Medizintechnik ~ Produktionshelferin Medizintechnik
  zh: 医疗器械装配工 | 医疗器械操作工 | 医用耗材组装工 | 导管组装员 | 醫療器材組裝員
  essential: small-parts-assembly, cleanroom-work, work-instructions, visual-inspection, microscope-work, production-records, adhesive-bonding, manual-dexterity
  optional: iso-13485, batch-traceability, line-clearance, functional-checks, hand-packing, soldering, attention-to-detail, assembly-drawings, defect-reporting
