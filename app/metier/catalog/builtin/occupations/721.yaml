- id: foundry-worker
  isco08: "7211"
  esco: http://data.europa.eu/esco/occupation/c5902c47-0c2e-45aa-94dd-951ad641449c
  about: Makes moulds and cores and pours molten metal.
  en: Foundry Worker | Foundry Moulder | Coremaker | Molder | Metal Caster | Foundry Operative | Metal Pourer
  es: Fundidor ~ Fundidora | Moldeador de fundición ~ Moldeadora de fundición | Operario de fundición ~ Operaria de fundición | Machero ~ Machera
  de: Gießereimechaniker ~ Gießereimechanikerin | Gießer ~ Gießerin | Handformer ~ Handformerin | Kernmacher ~ Kernmacherin | Gießereiarbeiter ~ Gießereiarbeiterin
  zh: 铸造工 | 造型工 | 翻砂工 | 浇注工 | 制芯工 | 鑄造技術員
  essential: metal-casting, sand-moulding, furnace-operation, metal-properties, deburring, overhead-crane, visual-inspection, ppe, blueprint-reading
  optional: abrasive-blasting, angle-grinder, heat-treatment, machine-operation, mould-maintenance, forklift-operation, physical-fitness, teamwork
- id: welder
  isco08: "7212"
  esco: http://data.europa.eu/esco/occupation/7aedaa07-3884-4c5b-88f9-80997b2aa54b
  about: Joins metal parts with arc and gas welding processes.
  en: Welder | MIG Welder | TIG Welder | Welder Fabricator | Coded Welder | Pipe Welder | Structural Welder | Production Welder | Combo Welder | Welding Operator | Stick Welder | Brazer
  es: Soldador ~ Soldadora | Soldador TIG ~ Soldadora TIG | Soldador MIG ~ Soldadora MIG | Soldador homologado ~ Soldadora homologada | Oficial de soldadura | Soldador de tubería ~ Soldadora de tubería | Soldador argonero ~ Soldadora argonera
  de: Schweißer ~ Schweißerin | MAG-Schweißer ~ MAG-Schweißerin | WIG-Schweißer ~ WIG-Schweißerin | Rohrschweißer ~ Rohrschweißerin | Schutzgasschweißer ~ Schutzgasschweißerin | Elektroschweißer ~ Elektroschweißerin | Schweißfachkraft
  zh: 焊工 | 电焊工 | 氩弧焊工 | 二保焊工 | 气保焊工 | 管道焊工 | 焊接操作工 | 焊工学徒 | 焊接技術員
  essential: mig-mag-welding, tig-welding, stick-welding, welding-certificate, blueprint-reading, metal-fabrication, flame-cutting, angle-grinder, weld-inspection, metal-properties
  optional: pipe-welding, spot-welding, brazing, welding-procedures, measuring-and-marking, overhead-crane, ppe, manual-dexterity, attention-to-detail
- id: sheet-metal-worker
  isco08: "7213"
  esco: http://data.europa.eu/esco/occupation/572c9810-e1ee-4f7a-a71f-820f17c0c25b
  about: Cuts, bends and assembles sheet metal products.
  en: Sheet Metal Worker | Sheet Metal Fabricator | Sheet Metal Mechanic | Tinsmith | Press Brake Operator | Sheet Metal Installer | Coppersmith
  es: Chapista industrial | Plegador de chapa ~ Plegadora de chapa | Operario de plegadora ~ Operaria de plegadora | Hojalatero industrial ~ Hojalatera industrial | Zinguero ~ Zinguera
  de: Feinblechner ~ Feinblechnerin | Spengler ~ Spenglerin | Blechschlosser ~ Blechschlosserin | Abkanter ~ Abkanterin | Bauklempner ~ Bauklempnerin
  zh: 钣金工 | 折弯工 | 白铁工 | 数控折弯操作工 | 钣金技工 | 板金技術員
  essential: sheet-metal-work, press-brake, blueprint-reading, measuring-and-marking, riveting, tig-welding, spot-welding, deburring, metal-properties, precision-measuring-tools
  optional: laser-cutting, ductwork, flashing-and-gutters, metal-stamping, mig-mag-welding, machine-setup, manual-dexterity, attention-to-detail
- id: auto-body-technician
  isco08: "7213"
  esco: http://data.europa.eu/esco/occupation/5ab842f6-1f75-4d84-bf41-b8a9799347df
  about: Repairs and replaces damaged vehicle body panels.
  en: Auto Body Technician | Panel Beater | Collision Repair Technician | Body Shop Technician | Vehicle Body Repairer | Coachbuilder | MET Technician | Dent Technician
  es: Chapista | Chapista de automoción | Hojalatero automotriz ~ Hojalatera automotriz | Carrocero ~ Carrocera | Latonero ~ Latonera | Desabollador ~ Desabolladora
  de: Karosseriebauer ~ Karosseriebauerin | Karosserie- und Fahrzeugbaumechaniker ~ Karosserie- und Fahrzeugbaumechanikerin | Kfz-Spengler ~ Kfz-Spenglerin | Karosserieschlosser ~ Karosserieschlosserin | Dellentechniker ~ Dellentechnikerin
  zh: 汽车钣金工 | 汽车钣金技师 | 车身修复技师 | 钣喷技师 | 凹陷修复师 | 汽車板金技師
  essential: auto-body-repair, dent-removal, sheet-metal-work, mig-mag-welding, spot-welding, sanding, surface-preparation, adhesive-bonding, corrosion-protection, power-tools
  optional: automotive-refinishing, glazing, wheel-alignment, vehicle-electrics, service-manuals, driving-licence-b, manual-dexterity, attention-to-detail
- id: metal-fabricator
  isco08: "7214"
  esco: http://data.europa.eu/esco/occupation/691ec040-f5ad-47ef-8698-03212d66dbbf
  about: Cuts, fits and welds steel into structures, vessels and railings.
  en: Metal Fabricator | Steel Fabricator | Fabricator | Boilermaker | Plater * | Structural Fitter | Metalworker | Shipfitter | Architectural Metalworker
  es: Calderero ~ Calderera | Carpintero metálico ~ Carpintera metálica | Pailero ~ Pailera | Oficial de calderería | Cerrajero de taller ~ Cerrajera de taller | Armador metálico ~ Armadora metálica
  de: Metallbauer ~ Metallbauerin | Schlosser ~ Schlosserin | Konstruktionsmechaniker ~ Konstruktionsmechanikerin | Stahlbauschlosser ~ Stahlbauschlosserin | Bauschlosser ~ Bauschlosserin | Behälter- und Apparatebauer ~ Behälter- und Apparatebauerin
  zh: 铆工 | 铆焊工 | 冷作工 | 钢结构制作工 | 船体装配工 | 铁艺工 | 鐵工師傅
  essential: metal-fabrication, blueprint-reading, mig-mag-welding, flame-cutting, measuring-and-marking, angle-grinder, sheet-metal-work, metal-properties, bench-fitting, press-brake
  optional: tig-welding, stick-welding, steel-erection, overhead-crane, welding-certificate, corrosion-protection, journeyman-certificate, manual-dexterity
- id: steel-erector
  isco08: "7214"
  esco: http://data.europa.eu/esco/occupation/691ec040-f5ad-47ef-8698-03212d66dbbf
  about: Raises and bolts the steel frames of buildings and bridges.
  en: Steel Erector | Ironworker | Structural Ironworker | Structural Steel Worker | Metal Building Erector | Tower Erector | Steel Connector
  es: Montador de estructuras metálicas ~ Montadora de estructuras metálicas | Estructurista metálico ~ Estructurista metálica | Montador de naves industriales ~ Montadora de naves industriales | Montajista de estructuras
  de: Stahlbaumonteur ~ Stahlbaumonteurin | Stahlbauer ~ Stahlbauerin | Hallenbaumonteur ~ Hallenbaumonteurin | Metallbaumonteur ~ Metallbaumonteurin
  zh: 钢结构安装工 | 钢构工 | 钢架安装工 | 铁塔安装工 | 鋼構組立工
  essential: steel-erection, rigging, working-at-height, blueprint-reading, crane-signalling, torque-tools, stick-welding, flame-cutting, aerial-work-platform, construction-site-safety
  optional: metal-fabrication, cladding, setting-out, laser-level, riveting, construction-safety-card, physical-fitness, teamwork
- id: rigger
  isco08: "7215"
  esco: http://data.europa.eu/esco/occupation/b05f53db-b6b0-49bc-aa0c-1790c8c7012b
  about: Slings, lifts and moves heavy loads with ropes and lifting gear.
  en: Rigger | Slinger Signaller | Dogman | Offshore Rigger | Crane Rigger | Machinery Mover | Rope Access Technician | Banksman
  es: Maniobrista | Aparejador de cargas ~ Aparejadora de cargas | Eslingador ~ Eslingadora | Señalista de grúa | Técnico de trabajos verticales ~ Técnica de trabajos verticales
  de: Anschläger ~ Anschlägerin | Takler ~ Taklerin | Industriekletterer ~ Industriekletterin | Schwerlastmonteur ~ Schwerlastmonteurin
  zh: 起重工 | 司索工 | 信号工 | 吊装工 | 信号司索工 | 吊掛手
  essential: rigging, crane-signalling, working-at-height, hazard-assessment, overhead-crane, radio-communication, construction-site-safety, ppe, hand-tools, load-securing
  optional: rope-access, machinery-installation, steel-erection, aerial-work-platform, permit-to-work, stage-rigging, physical-fitness, teamwork
