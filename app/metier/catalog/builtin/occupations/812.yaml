- id: metal-plant-operator
  isco08: "8121"
  onet: "51-4051.00"
  kldb: "24112"
  esco: http://data.europa.eu/esco/occupation/6dbca2aa-f83b-4567-a4e7-b9a21fb948bf
  about: Runs furnaces, casters and mills that produce metal.
  en: Metal Plant Operator | Steelworker | Furnace Operator | Smelter Operator | Melter | EAF Operator | Ladle Operator | Potroom Operator | Blast Furnace Operator | Melt Shop Operator | Arc Furnace Operator | Furnace Tender | Induction Furnace Operator | Melt Operator | Furnace Charger | Ladle Furnace Operator | Remelt Operator | Cupola Tender | Steel Melter | BOF Operator | Reverb Furnace Operator | Pot Tender
  es: Operario siderúrgico ~ Operaria siderúrgica | Operador de horno de fusión ~ Operadora de horno de fusión | Operario de acería ~ Operaria de acería | Hornero de fundición ~ Hornera de fundición | Acerero ~ Acerera | Operario metalúrgico de hornos ~ Operaria metalúrgica de hornos
  de: Verfahrenstechnologe Metall ~ Verfahrenstechnologin Metall | Stahlwerker ~ Stahlwerkerin | Schmelzer ~ Schmelzerin | Hüttenfacharbeiter ~ Hüttenfacharbeiterin | Hochofenarbeiter ~ Hochofenarbeiterin | Verfahrensmechaniker Hüttentechnik ~ Verfahrensmechanikerin Hüttentechnik
  zh: 冶炼工 | 炼钢工 | 炉前工 | 熔炼工 | 炼铁工
  essential: furnace-operation, metal-rolling, metal-casting, heat-treatment, process-monitoring, metal-properties, overhead-crane, machine-operation, product-sampling, ppe
  optional: extrusion, control-room-operation, operator-maintenance, production-records, flame-cutting, forklift-operation, physical-fitness, teamwork, wire-drawing
- id: heat-treater
  isco08: "8121"
  onet: "51-4191.00"
  kldb: "24302"
  esco: http://data.europa.eu/esco/occupation/a51ab2e2-aaa9-4d7d-a747-bff2e276636a
  about: Hardens, tempers and anneals metal parts in furnaces.
  en: Heat Treat Operator | Heat Treater | Heat Treatment Technician | Annealer | Induction Hardening Operator | Vacuum Furnace Operator | Case Hardener | Nitriding Operator | Annealing Operator | Temperer | Flame Hardener | Quench Operator | Heat Treat Furnace Operator | Carburizing Operator | Heat Treat Specialist | Annealing Furnace Operator | Tempering Furnace Operator | Induction Heat Treater
  es: Operario de tratamientos térmicos ~ Operaria de tratamientos térmicos | Templador de metales ~ Templadora de metales | Operador de horno de temple ~ Operadora de horno de temple | Recocedor ~ Recocedora | Operador de temple por inducción ~ Operadora de temple por inducción
  de: Härter ~ Härterin | Härtereimitarbeiter ~ Härtereimitarbeiterin | Anlagenbediener Wärmebehandlung ~ Anlagenbedienerin Wärmebehandlung | Glüher ~ Glüherin | Induktivhärter ~ Induktivhärterin
  zh: 热处理工 | 淬火工 | 退火工 | 真空炉操作工 | 熱處理技術員
  essential: heat-treatment, furnace-operation, hardness-testing, metal-properties, process-monitoring, parameter-adjustment, production-records, in-process-checks
  optional: metal-straightening, metallography, overhead-crane, forklift-licence, batch-traceability, ppe, operator-maintenance
- id: rolling-mill-operator
  isco08: "8121"
  onet: "51-4023.00"
  kldb: "24122"
  esco: http://data.europa.eu/esco/occupation/6dbca2aa-f83b-4567-a4e7-b9a21fb948bf
  about: Rolls, draws or extrudes metal into sheet, bar, tube and wire.
  en: Rolling Mill Operator | Wire Drawing Operator | Cold Mill Operator | Hot Mill Operator | Tube Mill Operator | Aluminium Extrusion Press Operator | Coil Slitting Line Operator | Mill Roller | Roll Form Operator | Roll Former | Temper Mill Operator | Breakdown Mill Operator | Rolling Machine Operator | Plate Roll Operator | Thread Roller | Rod Mill Roller | Strip Mill Operator | Foil Mill Operator | Finishing Mill Operator | Roll Forming Machine Operator
  es: Laminador de metales ~ Laminadora de metales | Trefilador ~ Trefiladora | Operador de tren de laminación ~ Operadora de tren de laminación | Operario de extrusión de aluminio ~ Operaria de extrusión de aluminio | Operador de línea de corte de bobinas ~ Operadora de línea de corte de bobinas
  de: Walzwerker ~ Walzwerkerin | Drahtzieher ~ Drahtzieherin | Verfahrenstechnologe Stahlumformung ~ Verfahrenstechnologin Stahlumformung | Strangpresser ~ Strangpresserin | Walzer ~ Walzerin
  zh: 轧钢工 | 拉丝工 | 轧机操作工 | 铝型材挤压工 | 冷轧操作工
  essential: metal-rolling, wire-drawing, machine-setup, process-monitoring, metal-properties, precision-measuring-tools, overhead-crane, parameter-adjustment
  optional: extrusion, slitting-and-rewinding, heat-treatment, machine-fault-clearing, production-records, operator-maintenance, ppe
- id: die-casting-operator
  isco08: "8121"
  onet: "51-4072.00"
  kldb: "24132"
  esco: http://data.europa.eu/esco/occupation/25206eaa-04da-4fd6-bac7-173d7eb142dc
  about: Sets and runs machines that cast molten metal in steel dies.
  en: Die Casting Operator | Die Caster | Die Cast Technician | Casting Machine Operator | Die Cast Setter | Gravity Die Caster | Continuous Caster Operator | High Pressure Die Casting Operator | Die Cast Machine Operator | Permanent Mold Operator | Diecast Operator
  es: Operario de fundición a presión ~ Operaria de fundición a presión | Inyectador de aluminio ~ Inyectadora de aluminio | Operario de inyección de zamak ~ Operaria de inyección de zamak | Coquillero ~ Coquillera | Operador de colada continua ~ Operadora de colada continua
  de: Druckgießer ~ Druckgießerin | Maschinenbediener Druckguss ~ Maschinenbedienerin Druckguss | Einrichter Druckguss ~ Einrichterin Druckguss | Kokillengießer ~ Kokillengießerin | Stranggießer ~ Stranggießerin
  zh: 压铸工 | 压铸机操作工 | 压铸调机员 | 连铸工 | 壓鑄技術員
  essential: metal-casting, machine-operation, die-setting, parameter-adjustment, furnace-operation, visual-inspection, deburring
  optional: metal-properties, mould-maintenance, machine-fault-clearing, series-production, overhead-crane, production-records, hydraulics, ppe
- id: electroplater
  isco08: "8122"
  onet: "51-4193.00"
  kldb: "24302"
  esco: http://data.europa.eu/esco/occupation/bb2933e9-f6ec-4ab0-b2ea-3cc34cf56d18
  about: Runs baths and lines that plate, anodise or galvanise metal.
  en: Electroplater | Plating Operator | Anodizer | Galvanizer | Coating Machine Operator | Plating Technician | Chrome Plater | E-Coat Operator | Anodizing Line Operator | Zinc Plater | Barrel Plater | Nickel Plater | Rack Plater | Electroless Plater | Hard Chrome Plater | Electroplating Technician | Plating Line Operator | Gold Plater | Copper Plater | Galvanizing Line Operator
  es: Operario de galvanizado ~ Operaria de galvanizado | Galvanizador ~ Galvanizadora | Cromador ~ Cromadora | Operario de tratamientos superficiales ~ Operaria de tratamientos superficiales | Anodizador ~ Anodizadora
  de: Galvaniseur ~ Galvaniseurin | Oberflächenbeschichter ~ Oberflächenbeschichterin | Verzinker ~ Verzinkerin | Eloxierer ~ Eloxiererin | Oberflächentechniker Galvanik ~ Oberflächentechnikerin Galvanik
  zh: 电镀工 | 阳极氧化工 | 镀锌工 | 表面处理工 | 電鍍技術員
  essential: electroplating, surface-preparation, corrosion-protection, chemical-safety, process-monitoring, batch-mixing, visual-inspection, machine-operation, abrasive-blasting
  optional: powder-coating, metal-polishing, overhead-crane, product-sampling, wastewater-treatment, production-records, ppe, attention-to-detail, hot-dip-galvanising, pickling-and-degreasing, coating-thickness
- id: abrasive-blaster
  isco08: "8122"
  onet: "51-9192.00"
  kldb: "24302"
  esco: http://data.europa.eu/esco/occupation/3c0af499-39f6-4468-9ba4-b13a26d5f888
  about: Cleans and roughens surfaces with sand, grit or shot before coating.
  en: Shot Blaster | Sandblaster | Abrasive Blaster | Grit Blaster | Media Blaster | Blast Booth Operator | Shot Peening Operator | Bead Blaster | Parts Washer | Pickle Line Operator | Degreaser Operator | Wheelabrator Operator | Metal Pickler | Acid Dip Operator | Tub Wash Operator | Barrel Washer
  es: Granallador ~ Granalladora | Chorreador ~ Chorreadora | Arenador ~ Arenadora | Operario de chorro de arena ~ Operaria de chorro de arena | Sandblastero ~ Sandblastera
  de: Sandstrahler ~ Sandstrahlerin | Strahlarbeiter ~ Strahlarbeiterin | Strahlanlagenbediener ~ Strahlanlagenbedienerin | Kugelstrahler ~ Kugelstrahlerin | Freistrahler ~ Freistrahlerin
  zh: 喷砂工 | 抛丸工 | 喷丸工 | 除锈工 | 噴砂技術員
  essential: abrasive-blasting, surface-preparation, corrosion-protection, masking, ppe, visual-inspection, operator-maintenance, physical-fitness
  optional: spray-painting, coating-thickness, pickling-and-degreasing, confined-space-work, overhead-crane, forklift-licence, angle-grinder
