- id: blacksmith
  isco08: "7221"
  esco: http://data.europa.eu/esco/occupation/fccecd5d-ad90-41a8-bb89-96d7595abca3
  about: Shapes hot metal by hammer or forging press.
  en: Blacksmith | Forge Operator | Farrier | Hammersmith | Forging Press Operator | Drop Forger | Bladesmith
  es: Herrero ~ Herrera | Forjador ~ Forjadora | Herrador ~ Herradora | Operario de forja ~ Operaria de forja
  de: Schmied ~ Schmiedin | Hufschmied ~ Hufschmiedin | Kunstschmied ~ Kunstschmiedin | Gesenkschmied ~ Gesenkschmiedin
  zh: 锻工 | 铁匠 | 锻造工 | 锻压工 | 钉蹄师
  essential: forging, heat-treatment, metal-properties, furnace-operation, hand-tools, measuring-and-marking, angle-grinder, blueprint-reading, welding
  optional: metal-fabrication, metal-polishing, flame-cutting, machine-setup, overhead-crane, ppe, physical-fitness, manual-dexterity
- id: toolmaker
  isco08: "7222"
  esco: http://data.europa.eu/esco/occupation/ecac98ea-9fc3-4475-9b23-8af94f41603d
  about: Makes and repairs dies, moulds, jigs and precision parts.
  en: Toolmaker | Tool and Die Maker | Mold Maker | Die Maker | Tool Room Technician | Mould Repair Technician | Jig and Fixture Builder | Tooling Technician | Precision Mechanic
  es: Matricero ~ Matricera | Moldista | Ajustador matricero ~ Ajustadora matricera | Técnico de moldes ~ Técnica de moldes | Herramentista | Troquelero ~ Troquelera
  de: Werkzeugmechaniker ~ Werkzeugmechanikerin | Werkzeugmacher ~ Werkzeugmacherin | Formenbauer ~ Formenbauerin | Feinwerkmechaniker ~ Feinwerkmechanikerin | Werkzeugbautechniker ~ Werkzeugbautechnikerin | Vorrichtungsbauer ~ Vorrichtungsbauerin
  zh: 模具钳工 | 模具工 | 模具师傅 | 修模工 | 工具钳工 | 模具维修技师 | 省模工 | 模具技術員
  essential: toolmaking, mould-maintenance, bench-fitting, blueprint-reading, precision-grinding, metal-milling, metal-turning, edm, precision-measuring-tools, metal-properties
  optional: cnc-machining, heat-treatment, metal-polishing, gd-and-t, metal-stamping, injection-moulding, cad, attention-to-detail
- id: locksmith
  isco08: "7222"
  esco: http://data.europa.eu/esco/occupation/aaa485d0-6787-45c0-8596-b266c0b687fd
  about: Fits, repairs and opens locks and cuts keys.
  en: Locksmith | Lock Technician | Auto Locksmith | Emergency Locksmith | Safe Technician | Key Cutter
  es: Cerrajero ~ Cerrajera | Cerrajero de urgencias ~ Cerrajera de urgencias | Técnico de cerraduras ~ Técnica de cerraduras | Cerrajero automotriz ~ Cerrajera automotriz
  de: Schlüsseldienstmonteur ~ Schlüsseldienstmonteurin | Monteur für Schließtechnik ~ Monteurin für Schließtechnik | Mitarbeiter Schlüsseldienst ~ Mitarbeiterin Schlüsseldienst
  zh: 锁匠 | 开锁师傅 | 修锁工 | 智能锁安装师傅 | 鎖匠
  essential: lock-fitting, key-cutting, hand-tools, power-tools, precision-mechanics, window-door-installation, bench-fitting, mechanical-fault-finding, driving-licence-b
  optional: finish-carpentry, vehicle-electrics, service-reports, measuring-and-marking, electrical-installation, customer-orientation, integrity, manual-dexterity
- id: cnc-machinist
  isco08: "7223"
  esco: http://data.europa.eu/esco/occupation/5c082067-ea18-4ccb-8c43-e70b18ad8120
  about: Sets up and runs computer-controlled machine tools.
  en: CNC Machinist | CNC Operator | CNC Setter | CNC Machine Operator | CNC Setter Operator | CNC Miller | CNC Turner | CNC Lathe Operator | Machining Center Operator | Precision Machinist | CNC Technician
  es: Operador de CNC ~ Operadora de CNC | Tornero CNC ~ Tornera CNC | Fresador CNC ~ Fresadora CNC | Operario de mecanizado ~ Operaria de mecanizado | Operario de control numérico ~ Operaria de control numérico | Técnico de mecanizado ~ Técnica de mecanizado
  de: Zerspanungsmechaniker ~ Zerspanungsmechanikerin | CNC-Fräser ~ CNC-Fräserin | CNC-Dreher ~ CNC-Dreherin | CNC-Fachkraft | Zerspaner ~ Zerspanerin | CNC-Maschinenbediener ~ CNC-Maschinenbedienerin | Polymechaniker ~ Polymechanikerin | CNC-Einrichter ~ CNC-Einrichterin
  zh: 数控操作工 | CNC操作员 | 数控车工 | 加工中心操作工 | 数控铣工 | CNC调机员 | CNC操机 | 数控技工 | CNC技術員
  essential: cnc-machining, machine-setup, blueprint-reading, precision-measuring-tools, metal-milling, metal-turning, cutting-tools, cnc-programming, in-process-checks, deburring
  optional: fanuc-controls, sinumerik, heidenhain, gd-and-t, metal-properties, operator-maintenance, spc, overhead-crane, attention-to-detail
- id: cnc-programmer
  isco08: "7223"
  esco: http://data.europa.eu/esco/occupation/5c082067-ea18-4ccb-8c43-e70b18ad8120
  about: Writes and proves out machining programs from drawings and models.
  en: CNC Programmer | CAM Programmer | NC Programmer | Mastercam Programmer | CNC Programmer Setter | 5-Axis Programmer | CAD CAM Programmer
  es: Programador CNC ~ Programadora CNC | Programador CAM ~ Programadora CAM | Programador de control numérico ~ Programadora de control numérico | Programador de mecanizado ~ Programadora de mecanizado
  de: CNC-Programmierer ~ CNC-Programmiererin | CAM-Programmierer ~ CAM-Programmiererin | NC-Programmierer ~ NC-Programmiererin | Programmierer Zerspanung ~ Programmiererin Zerspanung
  zh: 数控编程员 | CNC编程工程师 | CNC编程员 | UG编程工程师 | 五轴编程工程师 | 加工中心编程 | CNC程式設計師
  essential: cnc-programming, mastercam, cnc-machining, cutting-tools, blueprint-reading, gd-and-t, metal-milling, metal-turning, machine-setup, cad
  optional: siemens-nx, fanuc-controls, sinumerik, heidenhain, solidworks, precision-measuring-tools, process-optimisation, metal-properties, attention-to-detail
- id: machinist
  isco08: "7223"
  esco: http://data.europa.eu/esco/occupation/898f99f7-8c0a-4212-9e58-9ab00379e5ae
  about: Makes metal parts on conventional lathes, mills and drills.
  en: Machinist | Manual Machinist | Lathe Operator | Turner | Milling Machine Operator | Fitter and Turner | Borer | Machine Shop Operator
  es: Tornero ~ Tornera | Fresador ~ Fresadora | Tornero fresador ~ Tornera fresadora | Mandrinador ~ Mandrinadora | Mecánico tornero ~ Mecánica tornera
  de: Dreher ~ Dreherin | Fräser ~ Fräserin | Bohrwerksdreher ~ Bohrwerksdreherin | Konventioneller Dreher ~ Konventionelle Dreherin
  zh: 车工 | 铣工 | 机加工 | 普车工 | 镗工 | 钻床工 | 車床師傅
  essential: manual-machining, metal-turning, metal-milling, blueprint-reading, precision-measuring-tools, cutting-tools, machine-setup, metal-properties, deburring, bench-fitting
  optional: precision-grinding, cnc-machining, gd-and-t, operator-maintenance, overhead-crane, in-process-checks, attention-to-detail, numeracy
- id: metal-press-operator
  isco08: "7223"
  esco: http://data.europa.eu/esco/occupation/60b9b847-d964-4a8a-a756-904080b0f35f
  about: Runs presses and cutting machines that blank and form sheet metal.
  en: Stamping Press Operator | Punch Press Operator | Laser Cutting Operator | Press Setter | Die Setter | Plasma Cutter Operator | Metal Saw Operator | Press Operator *
  es: Operario de prensas ~ Operaria de prensas | Prensista | Operador de corte láser ~ Operadora de corte láser | Operario de estampación ~ Operaria de estampación | Operador de punzonadora ~ Operadora de punzonadora
  de: Stanzer ~ Stanzerin | Stanz- und Umformmechaniker ~ Stanz- und Umformmechanikerin | Pressenbediener ~ Pressenbedienerin | Laserschneider ~ Laserschneiderin
  zh: 冲压工 | 冲床操作工 | 激光切割工 | 数冲操作工 | 下料工 | 沖床作業員
  essential: metal-stamping, laser-cutting, machine-setup, machine-operation, sheet-metal-work, blueprint-reading, precision-measuring-tools, in-process-checks, machine-feeding, deburring
  optional: press-brake, flame-cutting, mould-maintenance, overhead-crane, operator-maintenance, production-records, forklift-operation, attention-to-detail
- id: metal-polisher
  isco08: "7224"
  esco: http://data.europa.eu/esco/occupation/d07a4984-e775-46a7-b967-a3d0b3a54268
  about: Grinds, polishes and sharpens metal parts and tools.
  en: Metal Polisher | Grinder | Tool Grinder | Metal Finisher | Precision Grinder | Fettler | Deburrer
  es: Pulidor de metales ~ Pulidora de metales | Rectificador ~ Rectificadora | Afilador ~ Afiladora | Rebarbador ~ Rebarbadora
  de: Metallschleifer ~ Metallschleiferin | Schleifer ~ Schleiferin | Polierer ~ Poliererin | Werkzeugschleifer ~ Werkzeugschleiferin | Gussputzer ~ Gussputzerin
  zh: 抛光工 | 打磨工 | 磨工 | 磨床工 | 刀具刃磨工 | 研磨技術員
  essential: metal-polishing, precision-grinding, deburring, angle-grinder, sanding, visual-inspection, precision-measuring-tools, metal-properties, blueprint-reading
  optional: cutting-tools, abrasive-blasting, machine-setup, cnc-machining, knife-sharpening, ppe, manual-dexterity, attention-to-detail
