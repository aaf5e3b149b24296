- id: crop-farmer
  isco08: "6111"
  onet: "11-9013.00"
  kldb: "11102"
  esco: http://data.europa.eu/esco/occupation/f5e80af5-eebe-4133-878a-5dc5ef34fe93
  about: Grows grain, vegetables and other field crops for sale.
  en: Crop Farmer | Arable Farmer | Vegetable Grower | Grain Farmer | Grower | Market Gardener | Rice Farmer | Row Crop Farmer | Potato Grower | Cotton Farmer | Corn and Soybean Farmer | Wheat Farmer | Hay Farmer | Peanut Farmer | Tobacco Grower | Sugar Beet Grower
  es: Agricultor ~ Agricultora | Horticultor ~ Horticultora | Productor agrícola ~ Productora agrícola | Cerealista | Labrador ~ Labradora | Arrocero ~ Arrocera
  de: Ackerbauer ~ Ackerbäuerin | Gemüsegärtner ~ Gemüsegärtnerin | Fachkraft Agrarservice | Gemüsebauer ~ Gemüsebäuerin | Pflanzenbauer ~ Pflanzenbauerin | Gärtner Gemüsebau ~ Gärtnerin Gemüsebau
  zh: 种植户 | 菜农 | 粮农 | 种植员 | 大田种植工 | 稻農
  essential: crop-cultivation, soil-preparation, sowing-and-planting, harvesting, fertilising, crop-protection, irrigation, tractor-driving, farm-machinery, weeding
  optional: pesticide-licence, produce-storage, greenhouse-growing, organic-farming, precision-farming, farm-management, physical-fitness, independent-working, vegetable-growing, crop-rotation, combine-harvester, driving-licence-t
- id: fruit-grower
  isco08: "6112"
  onet: "11-9013.00"
  kldb: "12112"
  esco: http://data.europa.eu/esco/occupation/5aeaea2f-6585-4d3d-8f3e-1fdd9903aa32
  about: Tends orchards, vineyards and plantations.
  en: Fruit Grower | Orchardist | Fruit Farmer | Coffee Grower | Apple Grower | Olive Grower | Citrus Grower | Berry Grower | Tea Grower
  es: Fruticultor ~ Fruticultora | Olivicultor ~ Olivicultora | Caficultor ~ Caficultora | Citricultor ~ Citricultora | Productor de frutas ~ Productora de frutas
  de: Obstbauer ~ Obstbäuerin | Obstgärtner ~ Obstgärtnerin | Gärtner Obstbau ~ Gärtnerin Obstbau | Obstfachmann ~ Obstfachfrau | Obstbaumeister ~ Obstbaumeisterin | Hopfenbauer ~ Hopfenbäuerin
  zh: 果农 | 果树种植员 | 茶农 | 果園管理員 | 果树栽培工
  essential: fruit-growing, viticulture, pruning, harvesting, crop-protection, irrigation, fertilising, plant-propagation, tractor-driving
  optional: pesticide-licence, produce-storage, winemaking, organic-farming, globalgap, farm-management, soil-preparation, physical-fitness, farming-regulations, crop-scouting
- id: winegrower
  isco08: "6112"
  onet: "11-9013.00"
  kldb: "11602"
  esco: http://data.europa.eu/esco/occupation/8b304664-ba25-45fe-a5bf-80c727943a86
  about: Tends vines through the year and brings in the grapes for wine.
  en: Winegrower | Viticulturist | Vineyard Supervisor | Grape Grower | Vigneron | Vine Grower | Vineyard Foreman | Vineyard Technician
  es: Viticultor ~ Viticultora | Viñador ~ Viñadora | Encargado de viñedo ~ Encargada de viñedo | Viñatero ~ Viñatera | Capataz de viña
  de: Winzer ~ Winzerin | Weinbauer ~ Weinbäuerin | Winzermeister ~ Winzermeisterin | Weingärtner ~ Weingärtnerin | Weinhauer ~ Weinhauerin | Winzergeselle ~ Winzergesellin
  zh: 葡萄种植师 | 酿酒葡萄种植员 | 葡萄园管理员 | 葡萄园技术员 | 葡萄農
  essential: viticulture, pruning, harvesting, crop-protection, soil-preparation, tractor-driving, winemaking, fertilising
  optional: pesticide-licence, irrigation, plant-propagation, wine-knowledge, organic-farming, farm-machinery, bottling, physical-fitness, farming-regulations
- id: gardener
  isco08: "6113"
  onet: "37-3011.00"
  kldb: "12102"
  esco: http://data.europa.eu/esco/occupation/e7970c7a-7769-4002-87d3-0a8ea94fdd6f
  about: Lays out and looks after gardens, parks and grounds.
  en: Gardener | Landscaper | Groundskeeper | Landscape Gardener | Groundsman | Grounds Maintenance Operative | Landscape Technician | Hardscaper | Grounds Worker | Soft Landscaper | Maintenance Gardener | Interior Landscaper | Lawn Care Worker | Mowing Crew Member | Lawn Mower Operator | Landscape Specialist | Grounds Technician | Cemetery Groundskeeper | Grounds Caretaker | Park Maintenance Worker | Sod Installer | Outside Maintenance Worker | Lawn Maintenance Worker | Landscape Maintenance Technician | Lawn Caretaker | Campus Groundskeeper | Landscape Crew Member | Yard Maintenance Worker
  es: Jardinero ~ Jardinera | Oficial de jardinería | Jardinero paisajista ~ Jardinera paisajista | Operario de zonas verdes ~ Operaria de zonas verdes | Parquero ~ Parquera | Operario de áreas verdes ~ Operaria de áreas verdes | Jardinero de mantenimiento ~ Jardinera de mantenimiento
  de: Gärtner ~ Gärtnerin | Landschaftsgärtner ~ Landschaftsgärtnerin | Garten- und Landschaftsbauer ~ Garten- und Landschaftsbauerin | Grünpfleger ~ Grünpflegerin | Friedhofsgärtner ~ Friedhofsgärtnerin | GaLaBauer ~ GaLaBauerin | Gärtner GaLaBau ~ Gärtnerin GaLaBau | Facharbeiter GaLaBau ~ Facharbeiterin GaLaBau | Grünflächengestalter ~ Grünflächengestalterin | Landschaftspfleger ~ Landschaftspflegerin | Platzwart * ~ Platzwartin *
  zh: 园丁 | 绿化工 | 园艺师 | 园林工人 | 绿化养护工 | 園藝人員
  essential: garden-maintenance, lawn-care, pruning, hedge-trimming, plant-knowledge, sowing-and-planting, landscaping, garden-machinery, irrigation, weeding, fertilising
  optional: paving, crop-protection, pesticide-licence, chainsaw, fencing-work, mini-excavator, driving-licence-b, physical-fitness, turf-laying, grave-tending, irrigation-installation
- id: nursery-grower
  isco08: "6113"
  onet: "45-2092.00"
  kldb: "12122"
  esco: http://data.europa.eu/esco/occupation/8e24c53a-9dc6-46d1-986b-48a93f20df2a
  about: Raises plants and flowers in nurseries and greenhouses.
  en: Nursery Grower | Greenhouse Grower | Horticulturist | Plant Propagator | Flower Grower | Nurseryman | Section Grower | Cannabis Cultivator | Mushroom Grower | Hydroponic Grower | Cultivation Technician | Propagation Worker | Nursery Laborer | Potting Line Worker | Greenhouse Technician | Tree Nursery Worker | Plant Potter | Greenhouse Laborer | Transplanter | Bedding Plant Grower
  es: Viverista | Floricultor ~ Floricultora | Cultivador de invernadero ~ Cultivadora de invernadero | Encargado de vivero ~ Encargada de vivero | Cultivador de champiñones ~ Cultivadora de champiñones | Técnico de vivero ~ Técnica de vivero
  de: Zierpflanzengärtner ~ Zierpflanzengärtnerin | Baumschulgärtner ~ Baumschulgärtnerin | Staudengärtner ~ Staudengärtnerin | Produktionsgärtner ~ Produktionsgärtnerin | Gärtner Zierpflanzenbau ~ Gärtnerin Zierpflanzenbau | Baumschuler ~ Baumschulerin
  zh: 苗圃工 | 花卉园艺工 | 育苗工 | 花农 | 温室种植员 | 食用菌种植员
  essential: plant-propagation, greenhouse-growing, plant-knowledge, irrigation, fertilising, crop-protection, sowing-and-planting, pruning, soil-preparation
  optional: pesticide-licence, weeding, harvesting, product-sorting, organic-farming, forklift-operation, physical-fitness, attention-to-detail, cut-flower-care, potting, hydroponics
- id: arborist
  isco08: "6113"
  onet: "37-3013.00"
  kldb: "12142"
  esco: http://data.europa.eu/esco/occupation/fa30c1cb-dbc5-409c-8124-7284592b123c
  about: Climbs, prunes and fells trees in towns and gardens.
  en: Arborist | Tree Surgeon | Tree Climber | Tree Trimmer | Tree Care Specialist | Utility Arborist | Climbing Arborist | Arb Climber | Line Clearance Tree Trimmer | Tree Pruner | Tree Crew Groundsman | Tree Worker | Bucket Truck Trimmer | Stump Grinder Operator | Tree Care Technician | Right-of-Way Trimmer | Tree Removal Climber | Palm Tree Trimmer
  es: Arborista | Podador de altura ~ Podadora de altura | Arboricultor ~ Arboricultora | Podador de árboles ~ Podadora de árboles | Trepador de árboles ~ Trepadora de árboles
  de: Baumpfleger ~ Baumpflegerin | Baumkletterer ~ Baumkletterin | Baumkontrolleur ~ Baumkontrolleurin | Fachagrarwirt Baumpflege ~ Fachagrarwirtin Baumpflege | European Tree Worker | SKT-Kletterer ~ SKT-Kletterin
  zh: 树艺师 | 攀树师 | 树木修剪工 | 树木养护工 | 樹藝師
  essential: tree-climbing, pruning, chainsaw, tree-felling, tree-assessment, working-at-height, plant-knowledge, rigging, garden-machinery
  optional: aerial-work-platform, hazard-assessment, first-aid, crop-protection, roadworks-signing, driving-licence-b, physical-fitness, teamwork, chainsaw-certificate, wood-chipper
- id: greenkeeper
  isco08: "6113"
  onet: "37-3011.00"
  kldb: "12142"
  esco: http://data.europa.eu/esco/occupation/a48b9a5a-5ded-482d-8cda-7fd097a32c16
  about: Keeps the turf of golf courses and sports grounds fit for play.
  en: Greenkeeper | Greenskeeper | Head Greenkeeper | Assistant Greenkeeper | Golf Course Superintendent | Sports Turf Technician | Golf Course Maintenance Worker | Athletic Field Technician | Golf Course Groundskeeper | Turf Maintenance Worker | Ballfield Groundskeeper
  es: Greenkeeper | Jardinero de campo de golf ~ Jardinera de campo de golf | Cuidador de césped deportivo ~ Cuidadora de césped deportivo | Canchero ~ Canchera | Operario de campos deportivos ~ Operaria de campos deportivos
  de: Greenkeeper ~ Greenkeeperin | Head-Greenkeeper ~ Head-Greenkeeperin | Golfplatzpfleger ~ Golfplatzpflegerin | Platzwart ~ Platzwartin | Sportplatzpfleger ~ Sportplatzpflegerin
  zh: 草坪养护工 | 高尔夫球场草坪师 | 球场养护员 | 运动草坪技师 | 草坪总监
  essential: turf-management, lawn-care, garden-machinery, irrigation, fertilising, crop-protection, turf-laying, soil-preparation
  optional: pesticide-licence, irrigation-installation, tractor-driving, hedge-trimming, small-engine-repair, physical-fitness, teamwork
- id: landscaping-supervisor
  isco08: "6113"
  onet: "37-1012.00"
  kldb: "12193"
  esco: http://data.europa.eu/esco/occupation/8e24c53a-9dc6-46d1-986b-48a93f20df2a
  about: Leads a crew that builds and maintains gardens and grounds.
  en: Landscaping Supervisor | Landscape Foreman | Head Gardener | Grounds Supervisor | Landscape Crew Leader | Grounds Manager | Grounds Maintenance Team Leader | Landscape Superintendent | Grounds Foreman | Lawn Care Supervisor | Mowing Crew Leader | Groundskeeper Supervisor | Park Maintenance Supervisor | Landscape Field Manager | Grounds Crew Supervisor | Landscape Maintenance Foreman | Hardscape Foreman | Tree Crew Foreman | Landscape Installation Supervisor | Turf Supervisor
  es: Encargado de jardinería ~ Encargada de jardinería | Capataz de jardinería | Jefe de jardineros ~ Jefa de jardineros | Supervisor de áreas verdes ~ Supervisora de áreas verdes | Jefe de cuadrilla de jardinería ~ Jefa de cuadrilla de jardinería
  de: Vorarbeiter Garten- und Landschaftsbau ~ Vorarbeiterin Garten- und Landschaftsbau | Gärtnermeister ~ Gärtnermeisterin | Vorarbeiter GaLaBau ~ Vorarbeiterin GaLaBau | Obergärtner ~ Obergärtnerin | Teamleiter Grünpflege ~ Teamleiterin Grünpflege
  zh: 绿化主管 | 绿化领班 | 园林养护主管 | 绿化队长 | 园林施工班长
  essential: landscaping, garden-maintenance, team-leadership, staff-scheduling, plant-knowledge, garden-machinery, site-supervision, lawn-care
  optional: paving, site-measurement, material-estimating, irrigation-installation, occupational-safety, mini-excavator, driving-licence-b, pruning
- id: mixed-crop-grower
  isco08: "6114"
  onet: "11-9013.00"
  kldb: "11102"
  esco: http://data.europa.eu/esco/occupation/1b5ccfe7-1cc3-4f02-974c-f852d3faf57e
  about: Grows a mix of field, tree and garden crops for sale.
  en: Mixed Crop Grower | Mixed Crop Farmer | Diversified Crop Farmer | Fruit and Vegetable Grower | Permaculture Grower | Agroforestry Farmer | Urban Farmer | Community Farm Grower
  es: Agricultor de cultivos mixtos ~ Agricultora de cultivos mixtos | Agricultor de policultivo ~ Agricultora de policultivo | Productor hortofrutícola ~ Productora hortofrutícola | Permacultor ~ Permacultora | Agricultor urbano ~ Agricultora urbana
  de: Landwirt im Mischanbau ~ Landwirtin im Mischanbau | Obst- und Gemüsebauer ~ Obst- und Gemüsebäuerin | Permakulturgärtner ~ Permakulturgärtnerin | Agroforstwirt ~ Agroforstwirtin | Gärtner Solidarische Landwirtschaft ~ Gärtnerin Solidarische Landwirtschaft
  zh: 混合作物种植户 | 果蔬种植户 | 多种作物种植员 | 农林复合种植户 | 都市农夫
  essential: crop-cultivation, vegetable-growing, fruit-growing, crop-rotation, sowing-and-planting, harvesting, soil-preparation, irrigation
  optional: fertilising, crop-protection, weeding, organic-farming, tractor-driving, produce-storage, farm-management, physical-fitness, farming-regulations, crop-scouting
