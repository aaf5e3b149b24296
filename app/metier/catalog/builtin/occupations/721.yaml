- id: foundry-worker
  isco08: "7211"
  onet: "51-4071.00"
  kldb: "24132"
  esco: http://data.europa.eu/esco/occupation/c5902c47-0c2e-45aa-94dd-951ad641449c
  about: Makes moulds and cores and pours molten metal.
  en: Foundry Worker | Foundry Moulder | Coremaker | Molder | Metal Caster | Foundry Operative | Metal Pourer * | Sand Molder | Floor Molder | Green Sand Molder | No-Bake Molder | Shell Core Operator | Core Setter | Bench Molder | Foundry Mold Closer | Core Assembler | Airset Molder | Sand Core Maker | Pit Molder
  es: Fundidor ~ Fundidora | Moldeador de fundición ~ Moldeadora de fundición | Operario de fundición ~ Operaria de fundición | Machero ~ Machera | Colador de metales ~ Coladora de metales
  de: Gießereimechaniker ~ Gießereimechanikerin | Gießer ~ Gießerin | Handformer ~ Handformerin | Kernmacher ~ Kernmacherin | Gießereiarbeiter ~ Gießereiarbeiterin | Gusstechnologe ~ Gusstechnologin
  zh: 铸造工 | 造型工 | 翻砂工 | 浇注工 | 制芯工 | 鑄造技術員
  essential: metal-casting, sand-moulding, furnace-operation, metal-properties, deburring, overhead-crane, visual-inspection, ppe, blueprint-reading
  optional: abrasive-blasting, angle-grinder, heat-treatment, machine-operation, mould-maintenance, forklift-operation, physical-fitness, teamwork
- id: welder
  isco08: "7212"
  onet: "51-4121.00"
  kldb: "24422"
  esco: http://data.europa.eu/esco/occupation/7aedaa07-3884-4c5b-88f9-80997b2aa54b
  about: Joins metal parts with arc and gas welding processes.
  en: Welder | MIG Welder | TIG Welder | Welder Fabricator | Coded Welder | Pipe Welder | Structural Welder | Production Welder | Combo Welder | Welding Operator | Stick Welder | Brazer | 6G Welder | MIG/MAG Welder | Fab Welder | Spot Welder | Fitter Welder | Maintenance Welder | Aluminum Welder | Flux Core Welder | Rig Welder | Tack Welder | Wire Welder | Torch Cutter | Arc Welder | Welder Fitter | Fabrication Welder | Repair Welder | Hand Brazer | Shop Welder | Sheet Metal Welder | Pipeline Welder | Stainless Welder | Certified Welder | Scrap Burner
  es: Soldador ~ Soldadora | Soldador TIG ~ Soldadora TIG | Soldador MIG ~ Soldadora MIG | Soldador homologado ~ Soldadora homologada | Oficial de soldadura | Soldador de tubería ~ Soldadora de tubería | Soldador argonero ~ Soldadora argonera | Soldador de microalambre ~ Soldadora de microalambre | Soldador 6G ~ Soldadora 6G | Soldador de semiautomática ~ Soldadora de semiautomática
  de: Schweißer ~ Schweißerin | MAG-Schweißer ~ MAG-Schweißerin | WIG-Schweißer ~ WIG-Schweißerin | Rohrschweißer ~ Rohrschweißerin | Schutzgasschweißer ~ Schutzgasschweißerin | Elektroschweißer ~ Elektroschweißerin | Schweißfachkraft | MIG/MAG-Schweißer ~ MIG/MAG-Schweißerin | E-Hand-Schweißer ~ E-Hand-Schweißerin | Schlosser und Schweißer ~ Schlosserin und Schweißerin
  zh: 焊工 | 电焊工 | 氩弧焊工 | 二保焊工 | 气保焊工 | 管道焊工 | 焊接操作工 | 焊工学徒 | 焊接技術員
  essential: mig-mag-welding, tig-welding, stick-welding, welding-certificate, blueprint-reading, metal-fabrication, flame-cutting, angle-grinder, weld-inspection, metal-properties
  optional: pipe-welding, spot-welding, welding-procedures, measuring-and-marking, overhead-crane, ppe, manual-dexterity, attention-to-detail, scc-certificate, flux-cored-welding, submerged-arc-welding, gas-welding, orbital-welding, robotic-welding, aluminium-welding, stainless-steel-work, tack-welding
- id: sheet-metal-worker
  isco08: "7213"
  onet: "47-2211.00"
  kldb: "34202"
  esco: http://data.europa.eu/esco/occupation/572c9810-e1ee-4f7a-a71f-820f17c0c25b
  about: Cuts, bends and assembles sheet metal products.
  en: Sheet Metal Worker | Sheet Metal Fabricator | Sheet Metal Mechanic | Tinsmith | Sheet Metal Installer | Coppersmith | Precision Sheet Metal Worker | Tin Knocker | Sheet Metal Journeyman | Sheet Metal Layout Mechanic | Duct Fabricator | Tinner | Sheet Metal Apprentice | Sheet Metal Former | Sheet Metal Technician | Ductwork Layout Technician | Sheet Metal Shop Worker
  es: Chapista industrial | Hojalatero industrial ~ Hojalatera industrial | Oficial de chapa fina | Laminero ~ Laminera | Chapero ~ Chapera
  de: Feinblechner ~ Feinblechnerin | Blechschlosser ~ Blechschlosserin | Konstruktionsmechaniker Feinblechbau ~ Konstruktionsmechanikerin Feinblechbau | Blechbearbeiter ~ Blechbearbeiterin | Blechverarbeiter ~ Blechverarbeiterin | Industriespengler ~ Industriespenglerin
  zh: 钣金工 | 白铁工 | 钣金技工 | 板金技術員 | 钣金制作工
  essential: sheet-metal-work, press-brake, blueprint-reading, measuring-and-marking, riveting, tig-welding, spot-welding, deburring, metal-properties, precision-measuring-tools
  optional: laser-cutting, ductwork, flashing-and-gutters, metal-stamping, mig-mag-welding, machine-setup, manual-dexterity, attention-to-detail, stainless-steel-work, plate-rolling, trumpf-machines
- id: auto-body-technician
  isco08: "7213"
  onet: "49-3021.00"
  kldb: "25212"
  esco: http://data.europa.eu/esco/occupation/5ab842f6-1f75-4d84-bf41-b8a9799347df
  about: Repairs and replaces damaged vehicle body panels.
  en: Auto Body Technician | Panel Beater | Collision Repair Technician | Body Shop Technician | Vehicle Body Repairer | MET Technician | Dent Technician | PDR Technician | Body Man | Body Technician | Collision Technician | Frame Technician | Auto Body Repairer | Body and Frame Man | Auto Body Mechanic | Frame Straightener | Hail Damage Technician | Bumper Repair Technician | Truck Body Repairer | Collision Structural Technician
  es: Chapista | Chapista de automoción | Hojalatero automotriz ~ Hojalatera automotriz | Latonero ~ Latonera | Desabollador ~ Desabolladora | Planchador automotriz ~ Planchadora automotriz | Enderezador automotriz ~ Enderezadora automotriz
  de: Karosseriebauer ~ Karosseriebauerin | Karosserie- und Fahrzeugbaumechaniker ~ Karosserie- und Fahrzeugbaumechanikerin | Kfz-Spengler ~ Kfz-Spenglerin | Karosserieschlosser ~ Karosserieschlosserin | Dellentechniker ~ Dellentechnikerin | Carrosseriespengler ~ Carrosseriespenglerin | Karosseriebautechniker ~ Karosseriebautechnikerin
  zh: 汽车钣金工 | 汽车钣金技师 | 车身修复技师 | 钣喷技师 | 凹陷修复师 | 汽車板金技師
  essential: auto-body-repair, dent-removal, sheet-metal-work, mig-mag-welding, spot-welding, sanding, surface-preparation, adhesive-bonding, corrosion-protection, power-tools
  optional: automotive-refinishing, glazing, wheel-alignment, vehicle-electrics, service-manuals, driving-licence-b, manual-dexterity, attention-to-detail, metal-straightening, vehicle-body-building, adas-calibration, windscreen-replacement, audatex
- id: boilermaker
  isco08: "7213"
  onet: "47-2011.00"
  kldb: "34342"
  esco: http://data.europa.eu/esco/occupation/5ed024ab-3b6a-4e06-a7fe-8a29f8469a64
  about: Builds and repairs boilers, tanks and pressure vessels from steel plate.
  en: Boilermaker | Boilermaker Welder | Pressure Vessel Fabricator | Tank Builder | Journeyman Boilermaker | Tank Erector | Vessel Fitter | Boilersmith | Boiler Mechanic | Boiler Repairman | Boilermaker Mechanic | Boiler Tube Installer | Boiler Erector | Boiler Fitter | Boiler Tube Roller | Field Boilermaker | Boilermaker Rigger | Industrial Boiler Repairer
  es: Calderero industrial ~ Calderera industrial | Pailero ~ Pailera | Oficial de calderería | Calderero soldador ~ Calderera soldadora | Montador de depósitos ~ Montadora de depósitos
  de: Behälter- und Apparatebauer ~ Behälter- und Apparatebauerin | Behälterbauer ~ Behälterbauerin | Apparatebauer ~ Apparatebauerin | Kesselbauer ~ Kesselbauerin | Anlagenmechaniker Apparatetechnik ~ Anlagenmechanikerin Apparatetechnik
  zh: 压力容器制造工 | 锅炉设备制造工 | 容器铆工 | 储罐安装工 | 锅炉检修工
  essential: vessel-fabrication, metal-fabrication, welding, plate-rolling, blueprint-reading, flame-cutting, pressure-testing, tack-welding
  optional: pressure-equipment, stainless-steel-work, rigging, confined-space-work, shutdown-maintenance, welding-certificate, angle-grinder
- id: vehicle-body-builder
  isco08: "7213"
  onet: "51-2041.00"
  kldb: "25212"
  esco: http://data.europa.eu/esco/occupation/5ab842f6-1f75-4d84-bf41-b8a9799347df
  about: Builds and converts bodies for trucks, vans, trailers and special vehicles.
  en: Coachbuilder | Commercial Vehicle Body Builder | Truck Body Builder | Vehicle Upfitter | Van Converter | Trailer Builder | Truck Equipment Installer | Camper Van Builder
  es: Carrocero ~ Carrocera | Montador de carrocerías industriales ~ Montadora de carrocerías industriales | Camperizador ~ Camperizadora | Fabricante de remolques | Carrozador de camiones ~ Carrozadora de camiones
  de: Fahrzeugbauer ~ Fahrzeugbauerin | Nutzfahrzeugbauer ~ Nutzfahrzeugbauerin | Aufbaumonteur ~ Aufbaumonteurin | Sonderfahrzeugbauer ~ Sonderfahrzeugbauerin | Fahrzeugschlosser ~ Fahrzeugschlosserin
  zh: 专用车改装工 | 车厢制造工 | 挂车制造工 | 房车改装师 | 車體打造技師
  essential: vehicle-body-building, metal-fabrication, mig-mag-welding, blueprint-reading, mechanical-assembly, vehicle-electrics, riveting, adhesive-bonding
  optional: hydraulics, trailer-repair, air-brakes, vehicle-accessory-fitting, sheet-metal-work, power-tools, driving-licence-b
- id: gutter-installer
  isco08: "7213"
  onet: "47-2211.00"
  kldb: "34202"
  esco: http://data.europa.eu/esco/occupation/572c9810-e1ee-4f7a-a71f-820f17c0c25b
  about: Makes and fits gutters, flashings and metal roof coverings.
  en: Gutter Installer | Architectural Sheet Metal Worker | Metal Roofer | Roof Plumber | Seamless Gutter Technician | Roof Leadworker | Zinc Roofer | Fascia and Soffit Fitter | Gutter Mechanic | Gutter Guard Installer | Gutter Hanger | Downspout Installer | Flashing Installer
  es: Instalador de canalones ~ Instaladora de canalones | Zinguero ~ Zinguera | Canalonero ~ Canalonera | Hojalatero de obra ~ Hojalatera de obra | Montador de cubiertas de zinc ~ Montadora de cubiertas de zinc
  de: Spengler ~ Spenglerin | Bauklempner ~ Bauklempnerin | Bauspengler ~ Bauspenglerin | Dachklempner ~ Dachklempnerin | Flaschner ~ Flaschnerin | Blechner ~ Blechnerin
  zh: 檐沟安装工 | 金属屋面安装工 | 彩钢瓦安装工 | 落水管安装工 | 鐵皮屋師傅
  essential: flashing-and-gutters, sheet-metal-work, soldering, pitched-roofing, site-measurement, working-at-height, press-brake, fall-protection
  optional: cladding, flat-roofing, waterproofing, riveting, roof-windows, hand-tools, driving-licence-b
- id: metal-fabricator
  isco08: "7214"
  onet: "51-2041.00"
  kldb: "24412"
  esco: http://data.europa.eu/esco/occupation/691ec040-f5ad-47ef-8698-03212d66dbbf
  about: Cuts, fits and welds steel into structures, vessels and railings.
  en: Metal Fabricator | Steel Fabricator | Fabricator | Plater * | Structural Fitter | Metalworker | Architectural Metalworker | Fitter Fabricator | Ornamental Ironworker | Layout Fitter | Structural Steel Fitter | Weld Fitter | Steel Fitter | Plate Fitter | Fit-Up Fabricator | Handrail Fabricator | Miscellaneous Metals Fabricator | Heavy Plate Fabricator
  es: Calderero ~ Calderera | Carpintero metálico ~ Carpintera metálica | Cerrajero de taller ~ Cerrajera de taller | Armador metálico ~ Armadora metálica | Oficial de carpintería metálica | Herrero de obra ~ Herrera de obra | Estructurero ~ Estructurera | Calderero soldador * ~ Calderera soldadora * | Pailero * ~ Pailera *
  de: Metallbauer ~ Metallbauerin | Schlosser ~ Schlosserin | Konstruktionsmechaniker ~ Konstruktionsmechanikerin | Stahlbauschlosser ~ Stahlbauschlosserin | Bauschlosser ~ Bauschlosserin | Metallbauer Konstruktionstechnik ~ Metallbauerin Konstruktionstechnik | Metalltechniker ~ Metalltechnikerin | Metallbauschlosser ~ Metallbauschlosserin
  zh: 铆工 | 铆焊工 | 冷作工 | 钢结构制作工 | 铁艺工 | 鐵工師傅
  essential: metal-fabrication, blueprint-reading, mig-mag-welding, flame-cutting, measuring-and-marking, angle-grinder, sheet-metal-work, metal-properties, bench-fitting, press-brake
  optional: tig-welding, stick-welding, steel-erection, overhead-crane, welding-certificate, corrosion-protection, journeyman-certificate, manual-dexterity, aluminium-joinery, stainless-steel-work, tack-welding, metal-straightening, tube-bending, railing-fabrication, metal-sawing, drilling-and-tapping
- id: steel-erector
  isco08: "7214"
  onet: "47-2221.00"
  kldb: "24412"
  esco: http://data.europa.eu/esco/occupation/691ec040-f5ad-47ef-8698-03212d66dbbf
  about: Raises and bolts the steel frames of buildings and bridges.
  en: Steel Erector | Ironworker | Structural Ironworker | Structural Steel Worker | Metal Building Erector | Tower Erector | Steel Connector | Journeyman Ironworker | Bolt-Up Ironworker | Metal Decking Installer | Precast Erector | Raising Gang Ironworker | Iron Erector | Bridge Ironworker | Steel Hanger | Joist Setter | Pre-Engineered Building Erector | Ironworker Apprentice
  es: Montador de estructuras metálicas ~ Montadora de estructuras metálicas | Estructurista metálico ~ Estructurista metálica | Montador de naves industriales ~ Montadora de naves industriales | Montajista de estructuras | Montador estructural ~ Montadora estructural
  de: Stahlbaumonteur ~ Stahlbaumonteurin | Stahlbauer ~ Stahlbauerin | Hallenbaumonteur ~ Hallenbaumonteurin | Metallbaumonteur ~ Metallbaumonteurin | Stahlbaufacharbeiter ~ Stahlbaufacharbeiterin
  zh: 钢结构安装工 | 钢构工 | 钢架安装工 | 铁塔安装工 | 鋼構組立工
  essential: steel-erection, rigging, working-at-height, blueprint-reading, crane-signalling, torque-tools, stick-welding, flame-cutting, aerial-work-platform, construction-site-safety
  optional: metal-fabrication, cladding, setting-out, laser-level, riveting, construction-safety-card, physical-fitness, teamwork, fall-protection
- id: shipfitter
  isco08: "7214"
  onet: "51-2041.00"
  kldb: "25242"
  esco: http://data.europa.eu/esco/occupation/8afab6c4-6145-4ea1-a0ae-d2c3438bda7e
  about: Lays out, fits and tacks the steel plates and sections of ships.
  en: Shipfitter | Ship Plater | Shipbuilder | Hull Fitter | Shipyard Fitter | Marine Fabricator | Ship Repair Fitter | Hull Technician
  es: Calderero naval ~ Calderera naval | Ensamblador de cascos de buques ~ Ensambladora de cascos de buques | Montador naval ~ Montadora naval | Operario de astillero ~ Operaria de astillero | Estructurista naval
  de: Schiffbauer ~ Schiffbauerin | Konstruktionsmechaniker Schiffbau ~ Konstruktionsmechanikerin Schiffbau | Stahlschiffbauer ~ Stahlschiffbauerin | Werftarbeiter ~ Werftarbeiterin | Schiffbauschlosser ~ Schiffbauschlosserin
  zh: 船体装配工 | 船舶装配工 | 造船工 | 船体修理工 | 船舶冷作工
  essential: metal-fabrication, blueprint-reading, tack-welding, flame-cutting, metal-straightening, measuring-and-marking, angle-grinder, rigging
  optional: flux-cored-welding, stick-welding, plate-rolling, confined-space-work, working-at-height, overhead-crane, physical-fitness
- id: rigger
  isco08: "7215"
  onet: "49-9096.00"
  kldb: "28232"
  esco: http://data.europa.eu/esco/occupation/b05f53db-b6b0-49bc-aa0c-1790c8c7012b
  about: Slings, lifts and moves heavy loads with ropes and lifting gear.
  en: Rigger | Slinger Signaller | Dogman | Offshore Rigger | Crane Rigger | Machinery Mover | Banksman | Lifting Rigger | Rigger Slinger | Rigging Technician | Ship Rigger | Heavy Lift Rigger | Wire Rope Splicer | Machinery Rigger | Rigging Foreman | Certified Rigger | Yard Rigger | Industrial Rigger | Gantry Rigger | Sling Maker | Rigger Signalperson
  es: Maniobrista | Aparejador de cargas ~ Aparejadora de cargas | Eslingador ~ Eslingadora | Señalista de grúa | Rigger
  de: Anschläger ~ Anschlägerin | Takler ~ Taklerin | Schwerlastmonteur ~ Schwerlastmonteurin | Lastenanschläger ~ Lastenanschlägerin | Maschinentransporteur ~ Maschinentransporteurin
  zh: 起重工 | 司索工 | 信号工 | 吊装工 | 信号司索工 | 吊掛手
  essential: rigging, crane-signalling, working-at-height, hazard-assessment, overhead-crane, radio-communication, construction-site-safety, ppe, hand-tools, load-securing
  optional: rope-access, machinery-installation, steel-erection, aerial-work-platform, permit-to-work, stage-rigging, physical-fitness, teamwork, lifting-equipment-inspection, offshore-survival
- id: welding-machine-operator
  isco08: "7212"
  onet: "51-4122.00"
  kldb: "24422"
  about: Sets up and tends machines that weld, braze or solder parts.
  en: Welding Machine Operator | Laser Welder | Resistance Welder | Submerged Arc Welder | Electron Beam Welder | Brazing Machine Operator | Seam Welder Operator | Braze Furnace Operator | Robot Welder Operator | Robotic Welding Technician | Soldering Machine Operator | Orbital Welding Operator | Induction Brazing Operator | Friction Welder Operator | Weld Cell Operator
  es: Operador de máquina de soldar ~ Operadora de máquina de soldar | Soldador láser ~ Soldadora láser | Soldador de arco sumergido ~ Soldadora de arco sumergido | Operador de soldadura automática ~ Operadora de soldadura automática
  de: Schweißanlagenbediener ~ Schweißanlagenbedienerin | Laserschweißer ~ Laserschweißerin | UP-Schweißer ~ UP-Schweißerin | Maschinenschweißer ~ Maschinenschweißerin
  zh: 焊接设备操作工 | 激光焊接操作员 | 埋弧焊工 | 自动焊操作工
  essential: robotic-welding, submerged-arc-welding, spot-welding, machine-setup, mig-mag-welding, tig-welding, welding-certificate, blueprint-reading, metal-fabrication, angle-grinder, weld-inspection, metal-properties
  optional: pipe-welding, welding-procedures, measuring-and-marking, overhead-crane, ppe, manual-dexterity, attention-to-detail, scc-certificate, flux-cored-welding, orbital-welding, aluminium-welding, stainless-steel-work, tack-welding
- id: metal-layout-worker
  isco08: "7214"
  onet: "51-4192.00"
  kldb: "24412"
  about: Marks reference points and dimensions on plate, castings and sections for cutting, drilling and welding.
  en: Metal Layout Worker | Layout Man | Steel Layout Technician | Plate Layout Worker | Loftsman | Marker-Off | Structural Layout Worker | Machine Shop Layout Worker | Layout Worker | Layout Mechanic | Layout Fabricator | Hull Layout Worker | Precision Layout Technician | Beam Layout Worker
  es: Trazador de metales ~ Trazadora de metales | Trazador naval ~ Trazadora naval | Trazador de estructuras ~ Trazadora de estructuras | Trazador de calderería ~ Trazadora de calderería
  de: Anreißer ~ Anreißerin | Vorzeichner ~ Vorzeichnerin | Anzeichner Stahlbau ~ Anzeichnerin Stahlbau | Metallanreißer ~ Metallanreißerin
  zh: 划线工 | 放样工 | 号料工 | 钢结构放样员
  essential: measuring-and-marking, metal-fabrication, blueprint-reading, mig-mag-welding, flame-cutting, angle-grinder, sheet-metal-work, metal-properties, bench-fitting, press-brake
  optional: tig-welding, stick-welding, steel-erection, overhead-crane, welding-certificate, corrosion-protection, journeyman-certificate, manual-dexterity, aluminium-joinery, stainless-steel-work, tack-welding, metal-straightening, tube-bending, railing-fabrication, metal-sawing, drilling-and-tapping
- id: metal-pourer
  isco08: "7211"
  onet: "51-4052.00"
  kldb: "24132"
  about: Pours molten metal from ladles into moulds to make castings and ingots.
  en: Iron Pourer | Steel Pourer | Ladleman | Molten Metal Pourer | Ingot Caster | Foundry Pourer | Casting Pourer | Pour-Off Worker | Metal Pourer | Ladle Pourer | Aluminum Pourer | Billet Caster | Tundish Operator | Brass Pourer
  es: Vaciador de metal ~ Vaciadora de metal | Operador de cuchara de colada ~ Operadora de cuchara de colada | Colador de lingotes ~ Coladora de lingotes | Cucharero de fundición ~ Cucharera de fundición
  de: Abgießer ~ Abgießerin | Pfannenführer ~ Pfannenführerin | Blockgießer ~ Blockgießerin | Handgießer ~ Handgießerin | Eisengießer ~ Eisengießerin
  zh: 铁水浇注工 | 钢水浇注工 | 铸锭工 | 浇包工 | 浇铸工
  essential: metal-casting, sand-moulding, furnace-operation, metal-properties, deburring, overhead-crane, visual-inspection, ppe, blueprint-reading
  optional: abrasive-blasting, angle-grinder, heat-treatment, machine-operation, mould-maintenance, forklift-operation, physical-fitness, teamwork
