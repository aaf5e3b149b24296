- id: rubber-machine-operator
  isco08: "8141"
  onet: "51-9041.00"
  kldb: "22102"
  esco: http://data.europa.eu/esco/occupation/b0c6f284-f3ed-4820-a62e-4e87869f5a3e
  about: Runs machines that mix, mould and cure rubber products.
  en: Rubber Machine Operator | Tire Builder * | Rubber Moulder | Vulcanizing Press Operator | Banbury Operator | Rubber Process Worker | Calender Operator | Tyre Retreader * | Rubber Extruder Operator | Curing Press Operator | Compacting Machine Operator | Briquette Machine Operator | Glass Forming Machine Operator | Brick Press Operator | Rubber Press Operator | Tuber Operator | Tire Curer | Pellet Press Operator | Powder Press Operator | Hose Extruder Operator | Hose Maker | Rubber Curer | Tile Press Operator | Bottle Machine Operator | Clay Extruder Operator
  es: Operario de caucho ~ Operaria de caucho | Vulcanizador industrial ~ Vulcanizadora industrial | Operario de fabricación de neumáticos ~ Operaria de fabricación de neumáticos | Recauchutador ~ Recauchutadora | Prensista de caucho
  de: Maschinenbediener Kautschuk ~ Maschinenbedienerin Kautschuk | Reifenbauer ~ Reifenbauerin | Gummiwerker ~ Gummiwerkerin | Runderneuerer ~ Runderneuerin | Kautschuktechnologe ~ Kautschuktechnologin
  zh: 橡胶操作工 | 硫化工 | 炼胶工 | 轮胎成型工 | 橡膠作業員
  essential: rubber-processing, machine-operation, extrusion, batch-mixing, machine-setup, process-monitoring, visual-inspection, machine-feeding, production-records
  optional: injection-moulding, deburring, operator-maintenance, in-process-checks, forklift-operation, ppe, physical-fitness, reliability
- id: plastics-machine-operator
  isco08: "8142"
  onet: "51-4072.00"
  kldb: "22102"
  esco: http://data.europa.eu/esco/occupation/502fe307-ae65-46cb-a485-e559b9a35266
  about: Sets and runs machines that mould and extrude plastics.
  en: Injection Moulding Operator | Injection Molding Technician | Plastics Machine Operator | Mould Setter | Blow Molding Operator | Thermoforming Operator | Injection Mould Setter | Rotational Moulder | Molding Operator | Mold Technician | Molding Process Technician | Compression Molding Operator | Injection Press Operator | Vacuum Form Operator | Plastic Molder | Injection Molder | Blow Mold Technician | Rotomold Operator | Foam Molder | Thermoformer | Molding Setup Technician
  es: Operario de inyección de plástico ~ Operaria de inyección de plástico | Técnico de inyección ~ Técnica de inyección | Cambiador de moldes ~ Cambiadora de moldes | Operador de sopladora ~ Operadora de sopladora | Inyectorista | Operario de termoformado ~ Operaria de termoformado
  de: Verfahrensmechaniker für Kunststoff- und Kautschuktechnik ~ Verfahrensmechanikerin für Kunststoff- und Kautschuktechnik | Einrichter Spritzguss ~ Einrichterin Spritzguss | Kunststofftechnologe ~ Kunststofftechnologin | Maschinenbediener Kunststoff ~ Maschinenbedienerin Kunststoff | Spritzgießer ~ Spritzgießerin | Kunststoffformgeber ~ Kunststoffformgeberin | Kunststoff- und Kautschuktechnologe ~ Kunststoff- und Kautschuktechnologin
  zh: 注塑工 | 注塑机操作工 | 注塑调机员 | 吹塑工 | 上模工 | 射出成型技術員
  essential: injection-moulding, machine-setup, plastics-materials, parameter-adjustment, process-monitoring, machine-operation, visual-inspection, in-process-checks, mould-maintenance, production-records
  optional: extrusion, blow-moulding, deburring, overhead-crane, operator-maintenance, precision-measuring-tools, 5s, smed, attention-to-detail, die-setting, thermoforming, plastics-compounding, machine-fault-clearing
- id: composite-laminator
  isco08: "8142"
  onet: "51-2051.00"
  kldb: "22102"
  esco: http://data.europa.eu/esco/occupation/25f45b01-550c-4d17-b69e-7c5ba57c4218
  about: Lays up and finishes glass and carbon fibre parts.
  en: Composite Laminator | Composite Technician | Fiberglass Laminator | GRP Laminator | Prepreg Laminator | Blade Production Worker | Layup Technician | Gelcoat Sprayer | Chopper Gun Operator | Fiberglass Technician | Boat Laminator | Fiberglass Finisher | Hull Laminator | Fiberglass Fabricator | Lamination Technician | Fiberglasser | Fiberglass Roller | Hand Layup Laminator | Fiberglass Worker | Resin Infusion Technician
  es: Laminador de composites ~ Laminadora de composites | Laminador de fibra de vidrio ~ Laminadora de fibra de vidrio | Operario de poliéster ~ Operaria de poliéster | Fibrero de poliéster ~ Fibrera de poliéster | Operario de materiales compuestos ~ Operaria de materiales compuestos
  de: Laminierer ~ Laminiererin | GFK-Laminierer ~ GFK-Laminiererin | Fachkraft Faserverbundtechnik | CFK-Laminierer ~ CFK-Laminiererin | Handlaminierer ~ Handlaminiererin
  zh: 复合材料成型工 | 玻璃钢工 | 碳纤维铺层工 | 手糊工 | 叶片铺层工
  essential: composite-layup, composites, adhesive-bonding, sanding, batch-mixing, surface-preparation, blueprint-reading, visual-inspection, chemical-safety
  optional: spray-painting, power-tools, mould-maintenance, work-instructions, plastics-materials, ppe, manual-dexterity, attention-to-detail, boatbuilding
- id: extrusion-operator
  isco08: "8142"
  onet: "51-4021.00"
  kldb: "22102"
  about: Runs extruders that turn plastic into film, pipe, profile or cable sheath.
  en: Extrusion Operator | Extruder Operator | Blown Film Operator | Extrusion Technician | Extrusion Line Setter | Profile Extrusion Operator | Cable Extrusion Operator | Pelletizer Operator | Wire Drawer | Draw Bench Operator | Wire Mill Operator | Pipe Extrusion Operator | Tube Drawer | Sheet Extrusion Operator
  es: Extrusionista | Operario de extrusión ~ Operaria de extrusión | Operador de extrusora ~ Operadora de extrusora | Extrusor de película ~ Extrusora de película | Maquinista de extrusión
  de: Extruderfahrer ~ Extruderfahrerin | Maschinenführer Extrusion ~ Maschinenführerin Extrusion | Extrudeur ~ Extrudeurin | Anlagenführer Folienextrusion ~ Anlagenführerin Folienextrusion | Einrichter Extrusion ~ Einrichterin Extrusion
  zh: 挤出工 | 挤出机操作工 | 吹膜工 | 造粒工 | 押出技術員
  essential: extrusion, plastics-materials, parameter-adjustment, machine-setup, process-monitoring, in-process-checks, die-setting, machine-fault-clearing
  optional: plastics-compounding, slitting-and-rewinding, precision-measuring-tools, production-records, operator-maintenance, forklift-licence, shift-handover
- id: paper-converting-operator
  isco08: "8143"
  onet: "51-9196.00"
  kldb: "23122"
  esco: http://data.europa.eu/esco/occupation/eb5df714-15ce-4e31-853c-678d2aba568b
  about: Runs machines that make boxes, bags and tissue from paper.
  en: Converting Operator | Corrugator Operator | Folder Gluer Operator | Die Cutter Operator | Box Maker | Slitter Rewinder Operator | Tissue Converting Operator | Bag Machine Operator | Flexo Folder Gluer Operator | Envelope Machine Operator | Napkin Machine Operator | Cup Machine Operator | Carton Gluer Operator | Rewinder Operator | Core Machine Operator | Corrugator | Single Facer Operator | Double Backer Operator | Box Machine Operator | Envelope Adjuster | Paper Bag Machine Operator | Paper Converter | Corrugated Box Operator | Diaper Machine Operator | Paper Tube Winder | Gluer Folder Operator
  es: Operario de cartonaje ~ Operaria de cartonaje | Maquinista de onduladora | Troquelador de cartón ~ Troqueladora de cartón | Maquinista de plegadora engomadora | Operador de rebobinadora ~ Operadora de rebobinadora
  de: Packmitteltechnologe ~ Packmitteltechnologin | Verpackungsmittelmechaniker ~ Verpackungsmittelmechanikerin | Maschinenführer Wellpappe ~ Maschinenführerin Wellpappe | Kartonagenmacher ~ Kartonagenmacherin | Maschinenführer Faltschachtel ~ Maschinenführerin Faltschachtel
  zh: 纸制品操作工 | 纸箱工 | 模切工 | 糊盒机长 | 分切工
  essential: paper-converting, die-cutting, machine-setup, machine-operation, in-process-checks, paper-and-inks, machine-feeding, operator-maintenance, production-records
  optional: flexographic-printing, adhesive-bonding, palletizing, forklift-operation, process-monitoring, 5s, teamwork, reliability, slitting-and-rewinding
- id: tire-builder
  isco08: "8141"
  onet: "51-9197.00"
  kldb: "22112"
  about: Builds and retreads tyres from rubber plies, belts and treads.
  en: Tire Building Machine Operator | Tire Builder | Tire Assembler | Retread Technician | Tire Recapper | Green Tire Builder | Tread Builder | Radial Tire Builder | Tire Retreader | Truck Tire Builder | Tire Molder | Retread Builder | Tyre Retreader | Aircraft Tire Builder | Tire Carcass Builder
  es: Constructor de neumáticos ~ Constructora de neumáticos | Armador de llantas ~ Armadora de llantas | Renovador de llantas ~ Renovadora de llantas | Confeccionador de cubiertas ~ Confeccionadora de cubiertas
  de: Reifenwickler ~ Reifenwicklerin | Reifenkonfektionär ~ Reifenkonfektionärin | Reifenrunderneuerer ~ Reifenrunderneuerin | Reifenaufbauer ~ Reifenaufbauerin
  zh: 轮胎翻新工 | 轮胎成型机操作工 | 胎胚成型工 | 轮胎成型工 *
  essential: rubber-processing, machine-operation, machine-setup, process-monitoring, machine-feeding, in-process-checks, machine-fault-clearing, operator-maintenance
  optional: production-records, visual-inspection, machine-cleaning, lockout-tagout, work-instructions, ppe, teamwork, reliability
