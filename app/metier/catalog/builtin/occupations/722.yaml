- id: blacksmith
  isco08: "7221"
  onet: "51-4022.00"
  kldb: "24412"
  esco: http://data.europa.eu/esco/occupation/fccecd5d-ad90-41a8-bb89-96d7595abca3
  about: Shapes hot metal by hammer or forging press.
  en: Blacksmith | Forge Operator | Hammersmith | Forging Press Operator | Drop Forger | Bladesmith | Artist Blacksmith | Forge Worker | Hammer Operator | Upsetter Operator | Cold Header Operator | Forger | Swaging Machine Operator | Forge Press Operator | Drop Hammer Operator | Cold Heading Machine Setter | Hot Header Operator | Forging Machine Operator | Ring Roll Operator | Forge Technician
  es: Herrero ~ Herrera | Forjador ~ Forjadora | Operario de forja ~ Operaria de forja | Herrero artístico ~ Herrera artística | Oficial de forja
  de: Schmied ~ Schmiedin | Kunstschmied ~ Kunstschmiedin | Gesenkschmied ~ Gesenkschmiedin | Metallgestalter ~ Metallgestalterin | Freiformschmied ~ Freiformschmiedin
  zh: 锻工 | 铁匠 | 锻造工 | 锻压工 | 自由锻工
  essential: forging, heat-treatment, metal-properties, furnace-operation, hand-tools, measuring-and-marking, angle-grinder, blueprint-reading, welding
  optional: metal-fabrication, metal-polishing, flame-cutting, machine-setup, overhead-crane, ppe, physical-fitness, manual-dexterity
- id: farrier
  isco08: "7221"
  onet: "45-2093.00"
  kldb: "11333"
  esco: http://data.europa.eu/esco/occupation/bcffa133-c499-4db4-8e4f-b2d95da3b0fc
  about: Trims horses' hooves and makes and fits their shoes.
  en: Farrier | Horseshoer | Hoof Trimmer | Apprentice Farrier | Shoeing Smith | Equine Hoof Care Practitioner | Journeyman Farrier | Cattle Foot Trimmer
  es: Herrador ~ Herradora | Herrador de caballos ~ Herradora de caballos | Podólogo equino ~ Podóloga equina | Podólogo bovino ~ Podóloga bovina | Recortador de pezuñas ~ Recortadora de pezuñas
  de: Hufschmied ~ Hufschmiedin | Hufbeschlagschmied ~ Hufbeschlagschmiedin | Hufpfleger ~ Hufpflegerin | Klauenpfleger ~ Klauenpflegerin | Huforthopäde ~ Huforthopädin
  zh: 钉蹄师 | 修蹄工 | 蹄铁匠 | 马掌匠 | 裝蹄師
  essential: horseshoeing, hoof-care, forging, animal-handling, horse-care, animal-behaviour, hand-tools, physical-fitness
  optional: welding, livestock-health, animal-welfare-rules, customer-advice, driving-licence-b, manual-dexterity, patience, animal-anatomy
- id: toolmaker
  isco08: "7222"
  onet: "51-4111.00"
  kldb: "24522"
  esco: http://data.europa.eu/esco/occupation/ecac98ea-9fc3-4475-9b23-8af94f41603d
  about: Makes and repairs dies, moulds, jigs and precision parts.
  en: Toolmaker | Tool and Die Maker | Mold Maker | Die Maker | Tool Room Technician | Mould Repair Technician | Jig and Fixture Builder | Tooling Technician | Press Toolmaker | Die Repair Technician | Tool Repairer | Jig Builder | Gage Maker | Die Sinker | Fixture Maker | Tool and Die Machinist | Journeyman Toolmaker | Die Builder | Jig and Fixture Maker | Injection Mold Maker | Die Tryout Technician | Carbide Die Maker | Tool and Die Apprentice
  es: Matricero ~ Matricera | Moldista | Ajustador matricero ~ Ajustadora matricera | Técnico de moldes ~ Técnica de moldes | Herramentista | Troquelero ~ Troquelera | Técnico de troqueles ~ Técnica de troqueles
  de: Werkzeugmechaniker ~ Werkzeugmechanikerin | Werkzeugmacher ~ Werkzeugmacherin | Formenbauer ~ Formenbauerin | Werkzeugbautechniker ~ Werkzeugbautechnikerin | Vorrichtungsbauer ~ Vorrichtungsbauerin | Stanzwerkzeugmacher ~ Stanzwerkzeugmacherin | Werkzeugmechaniker Formentechnik ~ Werkzeugmechanikerin Formentechnik
  zh: 模具钳工 | 模具工 | 模具师傅 | 修模工 | 工具钳工 | 模具维修技师 | 省模工 | 模具技術員
  essential: toolmaking, mould-maintenance, bench-fitting, blueprint-reading, precision-grinding, metal-milling, metal-turning, edm, precision-measuring-tools, metal-properties
  optional: cnc-machining, heat-treatment, metal-polishing, gd-and-t, metal-stamping, injection-moulding, cad, attention-to-detail, laser-welding, drilling-and-tapping, fixture-building, tool-sharpening, one-off-production, cam-software
- id: locksmith
  isco08: "7222"
  onet: "49-9094.00"
  kldb: "25182"
  esco: http://data.europa.eu/esco/occupation/aaa485d0-6787-45c0-8596-b266c0b687fd
  about: Fits, repairs and opens locks and cuts keys.
  en: Locksmith | Lock Technician | Auto Locksmith | Emergency Locksmith | Safe Technician | Key Cutter | Commercial Locksmith | Mobile Locksmith | Safe and Vault Technician | Vault Technician | Road Service Locksmith | Institutional Locksmith | Safe Repairer | Lock and Key Technician | Rekey Technician | Safe Deposit Lock Technician | Forensic Locksmith | Key Maker
  es: Cerrajero ~ Cerrajera | Cerrajero de urgencias ~ Cerrajera de urgencias | Técnico de cerraduras ~ Técnica de cerraduras | Cerrajero automotriz ~ Cerrajera automotriz | Duplicador de llaves ~ Duplicadora de llaves
  de: Schlüsseldienstmonteur ~ Schlüsseldienstmonteurin | Monteur für Schließtechnik ~ Monteurin für Schließtechnik | Mitarbeiter Schlüsseldienst ~ Mitarbeiterin Schlüsseldienst | Schließanlagenmonteur ~ Schließanlagenmonteurin | Aufsperrtechniker ~ Aufsperrtechnikerin
  zh: 锁匠 | 开锁师傅 | 修锁工 | 智能锁安装师傅 | 鎖匠
  essential: lock-fitting, key-cutting, hand-tools, power-tools, precision-mechanics, window-door-installation, bench-fitting, mechanical-fault-finding, driving-licence-b
  optional: finish-carpentry, vehicle-electrics, service-reports, measuring-and-marking, electrical-installation, customer-orientation, integrity, manual-dexterity
- id: precision-mechanic
  isco08: "7222"
  onet: "51-4041.00"
  kldb: "24512"
  esco: http://data.europa.eu/esco/occupation/d1974e0c-8f92-473b-a32d-f0616c08b1ff
  about: Makes, assembles and adjusts small precise parts and instruments.
  en: Precision Mechanic | Precision Instrument Maker | Instrument Maker | Surgical Instrument Maker | Micromechanic | Precision Fitter | Camera Repair Technician * | Surgical Instrument Repair Technician
  es: Mecánico de precisión ~ Mecánica de precisión | Ajustador de precisión ~ Ajustadora de precisión | Micromecánico ~ Micromecánica | Reparador de instrumentos de precisión ~ Reparadora de instrumentos de precisión | Fabricante de instrumental quirúrgico
  de: Feinwerkmechaniker ~ Feinwerkmechanikerin | Feinmechaniker ~ Feinmechanikerin | Chirurgiemechaniker ~ Chirurgiemechanikerin | Mikromechaniker ~ Mikromechanikerin | Feinwerkmechanikermeister ~ Feinwerkmechanikermeisterin
  zh: 精密机械技工 | 精密仪器修理工 | 精密钳工 | 仪器仪表装配工 | 手术器械制造工
  essential: precision-mechanics, bench-fitting, precision-measuring-tools, blueprint-reading, metal-turning, metal-milling, small-parts-assembly, one-off-production
  optional: cnc-machining, precision-grinding, microscope-work, calibration, fixture-building, metal-polishing, manual-dexterity
- id: gunsmith
  isco08: "7222"
  onet: "49-9099.00"
  kldb: "24522"
  esco: http://data.europa.eu/esco/occupation/12dc4509-7d36-46d8-aca0-c147c7ecd806
  about: Makes, repairs and adjusts sporting and service firearms.
  en: Gunsmith | Armorer | Gunmaker | Firearms Technician | Gun Repair Technician | Gun Stocker | Small Arms Repairer | Apprentice Gunsmith
  es: Armero ~ Armera | Maestro armero ~ Maestra armera | Reparador de armas ~ Reparadora de armas | Mecánico de armas ~ Mecánica de armas | Técnico de armería ~ Técnica de armería
  de: Büchsenmacher ~ Büchsenmacherin | Waffenmechaniker ~ Waffenmechanikerin | Büchsenmachermeister ~ Büchsenmachermeisterin | Schäfter ~ Schäfterin | Waffentechniker ~ Waffentechnikerin
  zh: 枪械技师 | 枪匠 | 军械修理工 | 猎枪制作工 | 槍械維修員
  essential: gunsmithing, precision-mechanics, bench-fitting, manual-machining, precision-measuring-tools, metal-polishing, mechanical-fault-finding, blueprint-reading
  optional: wood-finishing, heat-treatment, engraving, customer-advice, functional-checks, manual-dexterity, integrity
- id: technical-model-maker
  isco08: "7222"
  onet: "51-4061.00"
  kldb: "27232"
  esco: http://data.europa.eu/esco/occupation/2a8d6b4c-661d-4620-8f68-2c99e78f512e
  about: Makes prototypes, scale models and the patterns that castings are moulded from.
  en: Model Maker | Foundry Patternmaker | Prototype Model Maker | Architectural Model Maker | Clay Modeller | Wood Patternmaker | Scale Model Builder | Mock-Up Builder | Metal Model Maker | Model Builder | Prototype Maker | Prototype Machinist | Model Shop Technician | Plastic Model Maker | Wind Tunnel Model Maker | Experimental Model Builder
  es: Maquetista | Modelista de fundición | Modelista de prototipos | Modelista industrial | Constructor de maquetas ~ Constructora de maquetas
  de: Technischer Modellbauer ~ Technische Modellbauerin | Modellbauer ~ Modellbauerin | Gießereimodellbauer ~ Gießereimodellbauerin | Modellbaumechaniker ~ Modellbaumechanikerin | Modelltischler ~ Modelltischlerin
  zh: 模型制作工 | 手板师傅 | 木模工 | 建筑模型制作师 | 油泥模型师
  essential: model-making, prototype-building, blueprint-reading, cnc-machining, 3d-printing, sanding, precision-measuring-tools, woodworking-machines
  optional: cad, composite-layup, spray-painting, sand-moulding, adhesive-bonding, manual-dexterity, attention-to-detail
- id: cnc-machinist
  isco08: "7223"
  onet: "51-9161.00"
  kldb: "24232"
  esco: http://data.europa.eu/esco/occupation/5c082067-ea18-4ccb-8c43-e70b18ad8120
  about: Sets up and runs computer-controlled machine tools.
  en: CNC Machinist | CNC Operator | CNC Setter | CNC Machine Operator | CNC Setter Operator | CNC Miller | CNC Turner | CNC Lathe Operator | Machining Center Operator | Precision Machinist | CNC Technician | VMC Operator | Swiss Machinist | CNC Mill Operator | CNC Set-Up Operator | CNC Lathe Machinist | CNC Swiss Operator | CNC Set-Up Technician | Numerical Control Operator | NC Machinist | HMC Operator | CNC Turning Center Operator | CNC Production Operator
  es: Operador de CNC ~ Operadora de CNC | Tornero CNC ~ Tornera CNC | Fresador CNC ~ Fresadora CNC | Operario de mecanizado ~ Operaria de mecanizado | Operario de control numérico ~ Operaria de control numérico | Técnico de mecanizado ~ Técnica de mecanizado | Mecanizador ~ Mecanizadora
  de: Zerspanungsmechaniker ~ Zerspanungsmechanikerin | CNC-Fräser ~ CNC-Fräserin | CNC-Dreher ~ CNC-Dreherin | CNC-Fachkraft | Zerspaner ~ Zerspanerin | CNC-Maschinenbediener ~ CNC-Maschinenbedienerin | Polymechaniker ~ Polymechanikerin | CNC-Einrichter ~ CNC-Einrichterin | Zerspanungstechniker ~ Zerspanungstechnikerin | Produktionsmechaniker EFZ ~ Produktionsmechanikerin EFZ
  zh: 数控操作工 | CNC操作员 | 数控车工 | 加工中心操作工 | 数控铣工 | CNC调机员 | CNC操机 | 数控技工 | CNC技術員
  essential: cnc-machining, machine-setup, blueprint-reading, precision-measuring-tools, metal-milling, metal-turning, cutting-tools, cnc-programming, in-process-checks, deburring
  optional: fanuc-controls, sinumerik, heidenhain, gd-and-t, metal-properties, operator-maintenance, spc, overhead-crane, attention-to-detail, five-axis-machining, swiss-turning, tool-presetting, workholding, mazatrol, haas-controls, multi-machine-operation, series-production, one-off-production, first-off-inspection, test-runs
- id: cnc-programmer
  isco08: "7223"
  onet: "51-9162.00"
  kldb: "24233"
  esco: http://data.europa.eu/esco/occupation/5c082067-ea18-4ccb-8c43-e70b18ad8120
  about: Writes and proves out machining programs from drawings and models.
  en: CNC Programmer | CAM Programmer | NC Programmer | Mastercam Programmer | CNC Programmer Setter | 5-Axis Programmer | CAD CAM Programmer | CNC Mill Programmer | CNC Lathe Programmer | Numerical Control Programmer | Toolpath Programmer | Nesting Programmer | CNC Process Programmer | Machine Tool Programmer
  es: Programador CNC ~ Programadora CNC | Programador CAM ~ Programadora CAM | Programador de control numérico ~ Programadora de control numérico | Programador de mecanizado ~ Programadora de mecanizado | Programador CAD/CAM ~ Programadora CAD/CAM
  de: CNC-Programmierer ~ CNC-Programmiererin | CAM-Programmierer ~ CAM-Programmiererin | NC-Programmierer ~ NC-Programmiererin | Programmierer Zerspanung ~ Programmiererin Zerspanung | CAD/CAM-Programmierer ~ CAD/CAM-Programmiererin
  zh: 数控编程员 | CNC编程工程师 | CNC编程员 | UG编程工程师 | 五轴编程工程师 | 加工中心编程 | CNC程式設計師
  essential: cnc-programming, mastercam, cnc-machining, cutting-tools, blueprint-reading, gd-and-t, metal-milling, metal-turning, machine-setup, cad
  optional: siemens-nx, fanuc-controls, sinumerik, heidenhain, solidworks, precision-measuring-tools, process-optimisation, metal-properties, attention-to-detail, five-axis-machining, tool-presetting, workholding, mazatrol, hypermill, solidcam, powermill, cam-software
- id: machinist
  isco08: "7223"
  onet: "51-4041.00"
  kldb: "24232"
  esco: http://data.europa.eu/esco/occupation/898f99f7-8c0a-4212-9e58-9ab00379e5ae
  about: Makes metal parts on conventional lathes, mills and drills.
  en: Machinist | Manual Machinist | Lathe Operator | Turner | Milling Machine Operator * | Fitter and Turner | Borer | Machine Shop Operator | Toolroom Machinist | Maintenance Machinist | Job Shop Machinist | Gear Machinist | Production Machinist | Automotive Machinist | Journeyman Machinist | General Machinist | Repair Machinist | Set-Up Machinist | Outside Machinist | Conventional Machinist
  es: Tornero ~ Tornera | Fresador ~ Fresadora | Tornero fresador ~ Tornera fresadora | Mandrinador ~ Mandrinadora | Mecánico tornero ~ Mecánica tornera | Mecánico de máquinas herramienta ~ Mecánica de máquinas herramienta
  de: Dreher ~ Dreherin | Fräser ~ Fräserin | Bohrwerksdreher ~ Bohrwerksdreherin | Konventioneller Dreher ~ Konventionelle Dreherin | Universalfräser ~ Universalfräserin | Spitzendreher ~ Spitzendreherin
  zh: 车工 | 铣工 | 机加工 | 普车工 | 镗工 | 钻床工 | 車床師傅
  essential: manual-machining, metal-turning, metal-milling, drilling-and-tapping, blueprint-reading, precision-measuring-tools, cutting-tools, machine-setup, metal-properties, deburring, bench-fitting
  optional: precision-grinding, cnc-machining, gd-and-t, operator-maintenance, overhead-crane, in-process-checks, attention-to-detail, numeracy, metal-sawing, boring-mill, gear-cutting, workholding, one-off-production
- id: metal-press-operator
  isco08: "7223"
  onet: "51-4031.00"
  kldb: "24212"
  esco: http://data.europa.eu/esco/occupation/60b9b847-d964-4a8a-a756-904080b0f35f
  about: Runs presses and cutting machines that blank and form sheet metal.
  en: Stamping Press Operator | Punch Press Operator | Press Setter | Die Setter | Metal Saw Operator | Press Operator * | Power Press Operator | Shear Operator | Turret Punch Operator | Slitter Operator | Die Press Operator | Blanking Press Operator | Cut-Off Saw Operator | Progressive Die Operator | Cut-to-Length Operator | Stamping Operator | Punch Operator | Metal Band Saw Operator | Trim Press Operator | Transfer Press Operator | Coil Slitter | Notching Machine Operator
  es: Operario de prensas ~ Operaria de prensas | Prensista | Operario de estampación ~ Operaria de estampación | Operador de punzonadora ~ Operadora de punzonadora | Troquelador de metal ~ Troqueladora de metal | Operario de cizalla ~ Operaria de cizalla
  de: Stanzer ~ Stanzerin | Stanz- und Umformmechaniker ~ Stanz- und Umformmechanikerin | Pressenbediener ~ Pressenbedienerin | Stanzeinrichter ~ Stanzeinrichterin | Maschinenbediener Stanzerei ~ Maschinenbedienerin Stanzerei
  zh: 冲压工 | 冲床操作工 | 数冲操作工 | 下料工 | 沖床作業員
  essential: metal-stamping, laser-cutting, machine-setup, machine-operation, sheet-metal-work, blueprint-reading, precision-measuring-tools, in-process-checks, machine-feeding, deburring
  optional: press-brake, flame-cutting, mould-maintenance, overhead-crane, operator-maintenance, production-records, forklift-operation, attention-to-detail, trumpf-machines, die-setting, machine-safety
- id: press-brake-operator
  isco08: "7223"
  onet: "51-4031.00"
  kldb: "24212"
  about: Sets and runs press brakes that bend sheet metal to drawing.
  en: Press Brake Operator | Brake Press Operator | CNC Press Brake Setter | Press Brake Programmer | Sheet Metal Bender | Metal Folder Operator | Tube Bender Operator | Roll Former Operator | Press Brake Set-Up Operator | Panel Bender Operator | Bending Machine Operator
  es: Plegador de chapa ~ Plegadora de chapa | Operario de plegadora ~ Operaria de plegadora | Plegador CNC ~ Plegadora CNC | Operador de dobladora ~ Operadora de dobladora | Doblador de lámina ~ Dobladora de lámina
  de: Abkanter ~ Abkanterin | Kanter ~ Kanterin | CNC-Abkanter ~ CNC-Abkanterin | Maschinenbediener Abkantpresse ~ Maschinenbedienerin Abkantpresse | Blechbieger ~ Blechbiegerin
  zh: 折弯工 | 数控折弯操作工 | 折弯机操作员 | 弯管工 | 折床技術員
  essential: press-brake, sheet-metal-work, blueprint-reading, machine-setup, precision-measuring-tools, die-setting, metal-properties, in-process-checks
  optional: trumpf-machines, tube-bending, plate-rolling, deburring, cnc-programming, overhead-crane, attention-to-detail
- id: laser-cutting-operator
  isco08: "7223"
  onet: "51-9161.00"
  kldb: "24212"
  esco: http://data.europa.eu/esco/occupation/bc6649ff-05f8-4c98-9db6-9be0d13883a9
  about: Programs and runs laser, plasma and waterjet machines that cut sheet and plate.
  en: Laser Cutting Operator | Laser Operator | Plasma Cutter Operator | Waterjet Operator | CNC Laser Programmer | Burn Table Operator | Tube Laser Operator | Flame Cutter | Fiber Laser Operator | CNC Plasma Operator | Plasma Table Operator
  es: Operador de corte láser ~ Operadora de corte láser | Oxicortador ~ Oxicortadora | Operador de corte por plasma ~ Operadora de corte por plasma | Operador de corte por agua ~ Operadora de corte por agua | Programador de láser ~ Programadora de láser
  de: Laserschneider ~ Laserschneiderin | Maschinenbediener Laser ~ Maschinenbedienerin Laser | Brennschneider ~ Brennschneiderin | Laserbediener ~ Laserbedienerin | Wasserstrahlschneider ~ Wasserstrahlschneiderin
  zh: 激光切割工 | 激光切割机操作员 | 等离子切割工 | 水刀操作工 | 雷射切割技術員
  essential: laser-cutting, machine-setup, blueprint-reading, cnc-programming, flame-cutting, metal-properties, in-process-checks, deburring
  optional: waterjet-cutting, trumpf-machines, operator-maintenance, precision-measuring-tools, overhead-crane, forklift-licence, sheet-metal-work
- id: edm-operator
  isco08: "7223"
  onet: "51-9161.00"
  kldb: "24232"
  esco: http://data.europa.eu/esco/occupation/18a98579-f0b1-4dde-944f-1758dc113099
  about: Cuts hardened metal to fine tolerances by wire and die-sinking erosion.
  en: EDM Operator | Wire EDM Machinist | Spark Eroder | Wire Eroder | Sinker EDM Operator | EDM Programmer | EDM Technician | Wire Cut Operator
  es: Operario de electroerosión ~ Operaria de electroerosión | Erosionador ~ Erosionadora | Operador de corte por hilo ~ Operadora de corte por hilo | Operador de EDM ~ Operadora de EDM | Programador de electroerosión ~ Programadora de electroerosión
  de: Erodierer ~ Erodiererin | Drahterodierer ~ Drahterodiererin | Senkerodierer ~ Senkerodiererin | Zerspanungsmechaniker Erodieren ~ Zerspanungsmechanikerin Erodieren | Funkenerodierer ~ Funkenerodiererin
  zh: 电火花操作工 | 线切割操作工 | 慢走丝技工 | 火花机师傅 | 放電加工技術員
  essential: edm, cnc-programming, blueprint-reading, precision-measuring-tools, workholding, machine-setup, toolmaking, metal-properties
  optional: gd-and-t, one-off-production, precision-grinding, operator-maintenance, in-process-checks, cad, attention-to-detail, cam-software
- id: metal-polisher
  isco08: "7224"
  onet: "51-9022.00"
  kldb: "24222"
  esco: http://data.europa.eu/esco/occupation/d07a4984-e775-46a7-b967-a3d0b3a54268
  about: Grinds, polishes and sharpens metal parts and tools.
  en: Metal Polisher | Grinder | Metal Finisher | Fettler | Deburrer | Metal Buffer | Weld Grinder | Hand Grinder | Stainless Steel Polisher | Hand Polisher | Casting Finisher | Chipper Grinder | Deburr Technician | Mold Polisher | Buffer Polisher | Bench Grinder | Casting Grinder | Belt Polisher | Aluminum Polisher | Snag Grinder | Blade Blender
  es: Pulidor de metales ~ Pulidora de metales | Rebarbador ~ Rebarbadora | Esmerilador ~ Esmeriladora | Amolador ~ Amoladora | Pulidor de acero inoxidable ~ Pulidora de acero inoxidable
  de: Metallschleifer ~ Metallschleiferin | Schleifer ~ Schleiferin | Polierer ~ Poliererin | Gussputzer ~ Gussputzerin | Entgrater ~ Entgraterin
  zh: 抛光工 | 打磨工 | 研磨技術員 | 去毛刺工 | 镜面抛光师傅
  essential: metal-polishing, precision-grinding, deburring, angle-grinder, sanding, visual-inspection, precision-measuring-tools, metal-properties, blueprint-reading
  optional: cutting-tools, abrasive-blasting, machine-setup, cnc-machining, knife-sharpening, ppe, manual-dexterity, attention-to-detail, honing, tool-sharpening
- id: precision-grinder
  isco08: "7224"
  onet: "51-4033.00"
  kldb: "24222"
  esco: http://data.europa.eu/esco/occupation/1d8545df-e3d8-4ece-9449-0f2940e97e7c
  about: Grinds metal parts and cutting tools to close tolerances on machines.
  en: Precision Grinder | CNC Grinder | Tool Grinder * | Surface Grinder Operator | Cylindrical Grinder | Centerless Grinder Operator | Tool and Cutter Grinder * | Saw Doctor * | Honing Machine Operator | Grinder Operator | Grinding Machine Operator | Lapping Machine Operator | OD Grinder | ID Grinder | Blanchard Grinder | Buffing Machine Operator | Roll Grinder | Grinder Set-Up Operator | Gear Grinder | Thread Grinder | Crankshaft Grinder | Polishing Machine Operator | Deburring Machine Operator | Double Disc Grinder
  es: Rectificador ~ Rectificadora | Afilador ~ Afiladora | Rectificador CNC ~ Rectificadora CNC | Afilador de herramientas ~ Afiladora de herramientas | Operario de rectificadora ~ Operaria de rectificadora
  de: CNC-Schleifer ~ CNC-Schleiferin | Werkzeugschleifer ~ Werkzeugschleiferin | Rundschleifer ~ Rundschleiferin | Flachschleifer ~ Flachschleiferin | Präzisionswerkzeugmechaniker ~ Präzisionswerkzeugmechanikerin | Schneidwerkzeugmechaniker ~ Schneidwerkzeugmechanikerin
  zh: 磨工 | 磨床工 | 刀具刃磨工 | 外圆磨工 | 平面磨床師傅
  essential: precision-grinding, precision-measuring-tools, blueprint-reading, machine-setup, tool-sharpening, workholding, cnc-machining, in-process-checks
  optional: honing, gd-and-t, metal-properties, cutting-tools, sinumerik, operator-maintenance, attention-to-detail, test-runs
- id: tool-sharpener
  isco08: "7224"
  onet: "51-4194.00"
  kldb: "24222"
  about: Sharpens and reconditions saws, knives and cutting tools.
  en: Tool Sharpener | Saw Filer | Cutter Grinder | Knife Sharpener | Saw Sharpener | Knife Grinder | Drill Sharpener | Carbide Tool Grinder | Benchman Saw Filer | Tool Regrind Technician | Tool Grinder | Tool and Cutter Grinder | Saw Doctor | Blade Sharpener | Band Saw Filer | Circular Saw Filer | Hob Sharpener | Broach Sharpener | End Mill Grinder | Die Sharpener
  es: Afilador de cuchillos ~ Afiladora de cuchillos | Afilador de sierras ~ Afiladora de sierras | Afilador de brocas ~ Afiladora de brocas | Reafilador de herramientas ~ Reafiladora de herramientas
  de: Messerschleifer ~ Messerschleiferin | Sägenschärfer ~ Sägenschärferin | Werkzeugschärfer ~ Werkzeugschärferin | Scherenschleifer ~ Scherenschleiferin
  zh: 磨刀工 | 修锯工 | 刀具修磨工 | 锯片研磨工
  essential: tool-sharpening, precision-grinding, precision-measuring-tools, blueprint-reading, machine-setup, workholding, cnc-machining, in-process-checks
  optional: honing, gd-and-t, metal-properties, cutting-tools, sinumerik, operator-maintenance, attention-to-detail, test-runs
- id: screw-machine-operator
  isco08: "7223"
  onet: "51-4034.00"
  kldb: "24232"
  about: Sets up and runs automatic and turret lathes that turn parts in series.
  en: Screw Machine Operator | Screw Machine Setter | Turret Lathe Operator | Lathe Set-Up Operator | Automatic Lathe Operator | Multi-Spindle Operator | Engine Lathe Operator | Turning Machine Operator | Threading Machine Operator | Davenport Operator | Chucker Operator | Vertical Turret Lathe Operator | Lathe Hand | Lathe Setter | Bar Machine Operator | Screw Machine Machinist
  es: Operador de torno automático ~ Operadora de torno automático | Tornero de decoletaje ~ Tornera de decoletaje | Operador de torno revólver ~ Operadora de torno revólver | Preparador de tornos multihusillo ~ Preparadora de tornos multihusillo
  de: Automatendreher ~ Automatendreherin | Revolverdreher ~ Revolverdreherin | Mehrspindeldreher ~ Mehrspindeldreherin | Drehautomateneinrichter ~ Drehautomateneinrichterin
  zh: 自动车床操作工 | 自动车床调机员 | 六角车床工 | 凸轮机调机师傅
  essential: metal-turning, manual-machining, drilling-and-tapping, blueprint-reading, precision-measuring-tools, cutting-tools, machine-setup, metal-properties, deburring
  optional: precision-grinding, cnc-machining, gd-and-t, operator-maintenance, overhead-crane, in-process-checks, attention-to-detail, numeracy, metal-sawing, workholding
- id: drill-press-operator
  isco08: "7223"
  onet: "51-4032.00"
  kldb: "24232"
  about: Sets up and runs machines that drill, bore, ream and tap metal and plastic parts.
  en: Drill Press Operator | Radial Drill Operator | Boring Machine Operator | Boring Mill Operator | Gun Drill Operator | Tapping Machine Operator | Drill Press Set-Up Operator | Reaming Machine Operator | Drilling Machine Operator | Gang Drill Operator | Multiple Spindle Drill Operator | Deep Hole Drill Operator | Horizontal Boring Mill Operator | Countersink Operator
  es: Operador de taladro radial ~ Operadora de taladro radial | Operador de taladro de columna ~ Operadora de taladro de columna | Taladrista de metales | Operador de roscadora ~ Operadora de roscadora
  de: Radialbohrer ~ Radialbohrerin | Tieflochbohrer ~ Tieflochbohrerin | Bohrmaschinenbediener ~ Bohrmaschinenbedienerin | Metallbohrer ~ Metallbohrerin
  zh: 钻床操作工 | 摇臂钻工 | 深孔钻操作工 | 攻丝工 | 台钻工
  essential: drilling-and-tapping, boring-mill, manual-machining, metal-milling, blueprint-reading, precision-measuring-tools, cutting-tools, machine-setup, metal-properties, deburring, bench-fitting
  optional: precision-grinding, cnc-machining, gd-and-t, operator-maintenance, overhead-crane, in-process-checks, attention-to-detail, numeracy, metal-sawing, workholding
- id: production-milling-operator
  isco08: "7223"
  onet: "51-4035.00"
  kldb: "24232"
  about: Sets up and runs machines that mill, plane, broach or slot parts in series.
  en: Milling Operator | Mill Set-Up Operator | Broach Operator | Metal Planer Operator | Keyseater Operator | Horizontal Mill Operator | Vertical Mill Operator | Profiling Machine Operator | Bridgeport Operator | Milling Machine Operator | Milling Machine Setter | Broaching Machine Operator | Planer Mill Operator | Thread Milling Operator | Knee Mill Operator | Production Miller
  es: Operador de brochadora ~ Operadora de brochadora | Cepillador de metales ~ Cepilladora de metales | Operador de mortajadora ~ Operadora de mortajadora | Fresador de producción ~ Fresadora de producción
  de: Serienfräser ~ Serienfräserin | Metallhobler ~ Metallhoblerin | Räummaschinenbediener ~ Räummaschinenbedienerin | Fräsmaschinenbediener ~ Fräsmaschinenbedienerin
  zh: 刨床工 | 拉床工 | 插床工 | 刨插工 | 龙门刨操作工
  essential: metal-milling, manual-machining, drilling-and-tapping, blueprint-reading, precision-measuring-tools, cutting-tools, machine-setup, metal-properties, deburring, bench-fitting
  optional: precision-grinding, cnc-machining, gd-and-t, operator-maintenance, overhead-crane, in-process-checks, attention-to-detail, numeracy, metal-sawing, boring-mill, gear-cutting, workholding
