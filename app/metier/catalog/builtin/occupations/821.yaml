- id: mechanical-assembler
  isco08: "8211"
  esco: http://data.europa.eu/esco/occupation/be0e6189-46a5-4b90-8622-2d1988efba1a
  about: Assembles machines and mechanical units from drawings.
  en: Mechanical Assembler | Assembly Technician | Machine Assembler | Assembly Fitter | Machine Builder | Electromechanical Assembler | Engine Assembler | Assembly Mechanic
  es: Montador mecánico ~ Montadora mecánica | Montador de maquinaria ~ Montadora de maquinaria | Montador industrial ~ Montadora industrial | Ensamblador mecánico ~ Ensambladora mecánica | Ajustador montador ~ Ajustadora montadora
  de: Maschinenmonteur ~ Maschinenmonteurin | Montageschlosser ~ Montageschlosserin | Baugruppenmonteur ~ Baugruppenmonteurin | Fertigungsmechaniker ~ Fertigungsmechanikerin | Industriemonteur ~ Industriemonteurin | Monteur ~ Monteurin
  zh: 机械装配工 | 装配钳工 | 设备装配工 | 装配技术员 | 机械组装工 | 发动机装配工 | 機械組裝技術員
  essential: mechanical-assembly, blueprint-reading, torque-tools, bench-fitting, precision-measuring-tools, bearings-and-gearboxes, hand-tools, pneumatics, hydraulics, work-instructions
  optional: machinery-installation, shaft-alignment, overhead-crane, bill-of-materials, in-process-checks, commissioning, manual-dexterity, teamwork
- id: vehicle-assembler
  isco08: "8211"
  esco: http://data.europa.eu/esco/occupation/ffc292f1-89e2-4406-8eff-39096c94e731
  about: Fits parts to vehicles on an assembly line.
  en: Automotive Assembler | Vehicle Assembler | Auto Worker | Car Assembly Worker | Automotive Production Operator | Truck Assembler | Vehicle Builder
  es: Montador de vehículos ~ Montadora de vehículos | Operario de automoción ~ Operaria de automoción | Ensamblador automotriz ~ Ensambladora automotriz | Operario de montaje de automóviles ~ Operaria de montaje de automóviles
  de: Fahrzeugmonteur ~ Fahrzeugmonteurin | Produktionsmitarbeiter Automobil ~ Produktionsmitarbeiterin Automobil | Montagemitarbeiter Automotive ~ Montagemitarbeiterin Automotive | Montierer Fahrzeugbau ~ Montiererin Fahrzeugbau
  zh: 汽车装配工 | 总装工 | 汽车厂操作工 | 整车装配工 | 汽车零部件装配工 | 汽車組裝員
  essential: assembly-line-work, mechanical-assembly, torque-tools, work-instructions, power-tools, visual-inspection, in-process-checks, hand-tools, 5s
  optional: spot-welding, wire-harness-assembly, adhesive-bonding, riveting, lean-manufacturing, manual-handling, manual-dexterity, teamwork
- id: aircraft-assembler
  isco08: "8211"
  esco: http://data.europa.eu/esco/occupation/ad7c76e8-af96-42af-99a5-d579f707758c
  about: Drills, rivets and fits aircraft structures and systems.
  en: Aircraft Assembler | Aerospace Assembler | Aircraft Structures Assembler | Aerospace Fitter | Aircraft Riveter
  es: Montador aeronáutico ~ Montadora aeronáutica | Montador de estructuras aeronáuticas ~ Montadora de estructuras aeronáuticas | Ensamblador aeroespacial ~ Ensambladora aeroespacial
  de: Flugzeugmonteur ~ Flugzeugmonteurin | Strukturmechaniker Luftfahrt ~ Strukturmechanikerin Luftfahrt | Ausrüstungsmechaniker Flugzeugbau ~ Ausrüstungsmechanikerin Flugzeugbau
  zh: 飞机装配工 | 飞机铆装钳工 | 航空装配工 | 飛機組裝技術員
  essential: aircraft-structures, riveting, mechanical-assembly, blueprint-reading, sheet-metal-work, torque-tools, precision-measuring-tools, adhesive-bonding, work-instructions
  optional: composite-layup, as9100, deburring, corrosion-protection, wire-harness-assembly, visual-inspection, manual-dexterity, attention-to-detail
- id: electronics-assembler
  isco08: "8212"
  esco: http://data.europa.eu/esco/occupation/6565dc02-14e4-4819-b99c-44c352000f43
  about: Assembles and solders circuit boards and electronic devices.
  en: Electronics Assembler | Electronic Assembler | PCB Assembler | SMT Operator | Solderer | Electronics Production Operator | Rework Operator | Battery Assembler
  es: Montador electrónico ~ Montadora electrónica | Ensamblador electrónico ~ Ensambladora electrónica | Operador de SMT ~ Operadora de SMT | Soldador de componentes electrónicos ~ Soldadora de componentes electrónicos
  de: Elektronikmontierer ~ Elektronikmontiererin | Leiterplattenbestücker ~ Leiterplattenbestückerin | Löter ~ Löterin | SMD-Maschinenbediener ~ SMD-Maschinenbedienerin | Mitarbeiter Elektronikfertigung ~ Mitarbeiterin Elektronikfertigung
  zh: 电子装配工 | 电子厂普工 | SMT操作员 | 焊锡工 | 插件工 | 半导体操作员 | 电池装配工 | 電子作業員
  essential: electronic-assembly, soldering, smt, esd-protection, ipc-a-610, visual-inspection, work-instructions, assembly-line-work, hand-tools
  optional: wire-harness-assembly, multimeter, wiring-diagrams, cleanroom-work, machine-operation, production-records, manual-dexterity, attention-to-detail
- id: electrical-assembler
  isco08: "8212"
  esco: http://data.europa.eu/esco/occupation/c44a118d-18c1-46ac-985f-3e802a064b73
  about: Wires control panels, harnesses and electrical equipment.
  en: Electrical Assembler | Panel Builder | Panel Wirer | Wire Harness Assembler | Cable Assembler | Control Panel Technician | Switchgear Assembler
  es: Montador de cuadros eléctricos ~ Montadora de cuadros eléctricos | Cuadrista | Cableador ~ Cableadora | Tablerista | Ensamblador de arneses ~ Ensambladora de arneses
  de: Schaltschrankbauer ~ Schaltschrankbauerin | Verdrahter ~ Verdrahterin | Kabelkonfektionierer ~ Kabelkonfektioniererin | Schaltanlagenmonteur ~ Schaltanlagenmonteurin
  zh: 电气装配工 | 装配电工 | 配线工 | 线束工 | 电柜接线员 | 配盤技術員
  essential: panel-wiring, wire-harness-assembly, wiring-diagrams, hand-tools, soldering, multimeter, electrical-testing, mechanical-assembly, work-instructions
  optional: bill-of-materials, esd-protection, eplan, wiring-regulations, visual-inspection, torque-tools, manual-dexterity, attention-to-detail
- id: product-assembler
  isco08: "8219"
  esco: http://data.europa.eu/esco/occupation/af2f3615-63ab-44dc-957d-c9660410d336
  about: Puts together products from parts following set instructions.
  en: Assembler | Assembly Worker | Assembly Operator | Production Assembler | Assembly Line Worker | Assembly Operative | Furniture Assembler | Medical Device Assembler | Light Assembler
  es: Operario de montaje ~ Operaria de montaje | Ensamblador ~ Ensambladora | Montador ~ Montadora | Operario de ensamblaje ~ Operaria de ensamblaje | Armador de productos ~ Armadora de productos
  de: Montagemitarbeiter ~ Montagemitarbeiterin | Montierer ~ Montiererin | Montagehelfer ~ Montagehelferin | Mitarbeiter Kleinteilemontage ~ Mitarbeiterin Kleinteilemontage | Montagearbeiter ~ Montagearbeiterin
  zh: 组装工 | 装配工 | 组装员 | 产品装配员 | 流水线组装工 | 組裝作業員
  essential: assembly-line-work, mechanical-assembly, work-instructions, hand-tools, power-tools, visual-inspection, in-process-checks, adhesive-bonding, blueprint-reading
  optional: furniture-assembly, hand-packing, riveting, torque-tools, 5s, production-records, manual-dexterity, teamwork
