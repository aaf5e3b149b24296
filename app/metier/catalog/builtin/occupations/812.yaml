- id: metal-plant-operator
  isco08: "8121"
  esco: http://data.europa.eu/esco/occupation/6dbca2aa-f83b-4567-a4e7-b9a21fb948bf
  about: Runs furnaces, casters and mills that produce metal.
  en: Metal Plant Operator | Steelworker | Furnace Operator | Rolling Mill Operator | Smelter Operator | Die Casting Operator | Heat Treat Operator | Wire Drawing Operator
  es: Operario siderúrgico ~ Operaria siderúrgica | Operador de horno de fusión ~ Operadora de horno de fusión | Laminador de metales ~ Laminadora de metales | Trefilador ~ Trefiladora | Operario de acería ~ Operaria de acería
  de: Verfahrenstechnologe Metall ~ Verfahrenstechnologin Metall | Stahlwerker ~ Stahlwerkerin | Schmelzer ~ Schmelzerin | Walzwerker ~ Walzwerkerin | Härter ~ Härterin | Drahtzieher ~ Drahtzieherin
  zh: 冶炼工 | 炼钢工 | 轧钢工 | 炉前工 | 热处理工 | 压铸工 | 拉丝工
  essential: furnace-operation, metal-rolling, metal-casting, heat-treatment, process-monitoring, metal-properties, overhead-crane, machine-operation, product-sampling, ppe
  optional: extrusion, control-room-operation, operator-maintenance, production-records, flame-cutting, forklift-operation, physical-fitness, teamwork
- id: electroplater
  isco08: "8122"
  esco: http://data.europa.eu/esco/occupation/bb2933e9-f6ec-4ab0-b2ea-3cc34cf56d18
  about: Runs baths and lines that plate, anodise or galvanise metal.
  en: Electroplater | Plating Operator | Anodizer | Galvanizer | Coating Machine Operator | Shot Blaster | Plating Technician
  es: Operario de galvanizado ~ Operaria de galvanizado | Galvanizador ~ Galvanizadora | Cromador ~ Cromadora | Operario de tratamientos superficiales ~ Operaria de tratamientos superficiales | Granallador ~ Granalladora
  de: Galvaniseur ~ Galvaniseurin | Oberflächenbeschichter ~ Oberflächenbeschichterin | Verzinker ~ Verzinkerin | Sandstrahler ~ Sandstrahlerin
  zh: 电镀工 | 阳极氧化工 | 镀锌工 | 表面处理工 | 喷砂工 | 電鍍技術員
  essential: electroplating, surface-preparation, corrosion-protection, chemical-safety, process-monitoring, batch-mixing, visual-inspection, machine-operation, abrasive-blasting
  optional: powder-coating, metal-polishing, overhead-crane, product-sampling, wastewater-treatment, production-records, ppe, attention-to-detail
