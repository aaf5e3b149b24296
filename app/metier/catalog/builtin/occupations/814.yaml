- id: rubber-machine-operator
  isco08: "8141"
  esco: http://data.europa.eu/esco/occupation/b0c6f284-f3ed-4820-a62e-4e87869f5a3e
  about: Runs machines that mix, mould and cure rubber products.
  en: Rubber Machine Operator | Tire Builder | Rubber Moulder | Vulcanizing Press Operator | Banbury Operator | Rubber Process Worker
  es: Operario de caucho ~ Operaria de caucho | Vulcanizador industrial ~ Vulcanizadora industrial | Operario de fabricación de neumáticos ~ Operaria de fabricación de neumáticos
  de: Maschinenbediener Kautschuk ~ Maschinenbedienerin Kautschuk | Reifenbauer ~ Reifenbauerin | Gummiwerker ~ Gummiwerkerin
  zh: 橡胶操作工 | 硫化工 | 炼胶工 | 轮胎成型工 | 橡膠作業員
  essential: rubber-processing, machine-operation, extrusion, batch-mixing, machine-setup, process-monitoring, visual-inspection, machine-feeding, production-records
  optional: injection-moulding, deburring, operator-maintenance, in-process-checks, forklift-operation, ppe, physical-fitness, reliability
- id: plastics-machine-operator
  isco08: "8142"
  esco: http://data.europa.eu/esco/occupation/502fe307-ae65-46cb-a485-e559b9a35266
  about: Sets and runs machines that mould and extrude plastics.
  en: Injection Moulding Operator | Injection Molding Technician | Plastics Machine Operator | Mould Setter | Extrusion Operator | Blow Molding Operator | Extruder Operator | Thermoforming Operator
  es: Operario de inyección de plástico ~ Operaria de inyección de plástico | Técnico de inyección ~ Técnica de inyección | Extrusionista | Cambiador de moldes ~ Cambiadora de moldes | Operador de sopladora ~ Operadora de sopladora
  de: Verfahrensmechaniker für Kunststoff- und Kautschuktechnik ~ Verfahrensmechanikerin für Kunststoff- und Kautschuktechnik | Einrichter Spritzguss ~ Einrichterin Spritzguss | Kunststofftechnologe ~ Kunststofftechnologin | Maschinenbediener Kunststoff ~ Maschinenbedienerin Kunststoff | Extruderfahrer ~ Extruderfahrerin
  zh: 注塑工 | 注塑机操作工 | 注塑调机员 | 挤出工 | 吹塑工 | 上模工 | 射出成型技術員
  essential: injection-moulding, machine-setup, plastics-materials, process-monitoring, machine-operation, extrusion, visual-inspection, in-process-checks, mould-maintenance, production-records
  optional: blow-moulding, deburring, overhead-crane, operator-maintenance, precision-measuring-tools, 5s, smed, attention-to-detail
- id: composite-laminator
  isco08: "8142"
  esco: http://data.europa.eu/esco/occupation/25f45b01-550c-4d17-b69e-7c5ba57c4218
  about: Lays up and finishes glass and carbon fibre parts.
  en: Composite Laminator | Composite Technician | Fiberglass Laminator | GRP Laminator | Prepreg Laminator | Blade Production Worker
  es: Laminador de composites ~ Laminadora de composites | Laminador de fibra de vidrio ~ Laminadora de fibra de vidrio | Operario de poliéster ~ Operaria de poliéster
  de: Laminierer ~ Laminiererin | GFK-Laminierer ~ GFK-Laminiererin | Fachkraft Faserverbundtechnik
  zh: 复合材料成型工 | 玻璃钢工 | 碳纤维铺层工 | 手糊工 | 叶片铺层工
  essential: composite-layup, composites, adhesive-bonding, sanding, batch-mixing, surface-preparation, blueprint-reading, visual-inspection, chemical-safety
  optional: spray-painting, power-tools, mould-maintenance, work-instructions, plastics-materials, ppe, manual-dexterity, attention-to-detail
- id: paper-converting-operator
  isco08: "8143"
  esco: http://data.europa.eu/esco/occupation/eb5df714-15ce-4e31-853c-678d2aba568b
  about: Runs machines that make boxes, bags and tissue from paper.
  en: Converting Operator | Corrugator Operator | Folder Gluer Operator | Die Cutter Operator | Box Maker | Slitter Rewinder Operator
  es: Operario de cartonaje ~ Operaria de cartonaje | Maquinista de onduladora | Troquelador de cartón ~ Troqueladora de cartón | Maquinista de plegadora engomadora
  de: Packmitteltechnologe ~ Packmitteltechnologin | Verpackungsmittelmechaniker ~ Verpackungsmittelmechanikerin | Maschinenführer Wellpappe ~ Maschinenführerin Wellpappe
  zh: 纸制品操作工 | 纸箱工 | 模切工 | 糊盒机长 | 分切工
  essential: paper-converting, die-cutting, machine-setup, machine-operation, in-process-checks, paper-and-inks, machine-feeding, operator-maintenance, production-records
  optional: flexographic-printing, adhesive-bonding, palletizing, forklift-operation, process-monitoring, 5s, teamwork, reliability
