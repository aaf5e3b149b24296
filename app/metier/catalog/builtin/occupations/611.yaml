- id: crop-farmer
  isco08: "6111"
  esco: http://data.europa.eu/esco/occupation/f5e80af5-eebe-4133-878a-5dc5ef34fe93
  about: Grows grain, vegetables and other field crops for sale.
  en: Crop Farmer | Arable Farmer | Vegetable Grower | Grain Farmer | Grower | Market Gardener | Rice Farmer
  es: Agricultor ~ Agricultora | Horticultor ~ Horticultora | Productor agrícola ~ Productora agrícola | Capataz agrícola ~ Capataza agrícola
  de: Ackerbauer ~ Ackerbäuerin | Gemüsegärtner ~ Gemüsegärtnerin | Fachkraft Agrarservice | Gemüsebauer ~ Gemüsebäuerin
  zh: 种植户 | 菜农 | 粮农 | 种植员 | 大田种植工 | 稻農
  essential: crop-cultivation, soil-preparation, sowing-and-planting, harvesting, fertilising, crop-protection, irrigation, tractor-driving, farm-machinery, weeding
  optional: pesticide-licence, produce-storage, greenhouse-growing, organic-farming, precision-farming, farm-management, physical-fitness, independent-working
- id: fruit-grower
  isco08: "6112"
  esco: http://data.europa.eu/esco/occupation/5aeaea2f-6585-4d3d-8f3e-1fdd9903aa32
  about: Tends orchards, vineyards and plantations.
  en: Fruit Grower | Orchardist | Winegrower | Viticulturist | Fruit Farmer | Coffee Grower | Vineyard Supervisor
  es: Fruticultor ~ Fruticultora | Viticultor ~ Viticultora | Olivicultor ~ Olivicultora | Caficultor ~ Caficultora
  de: Obstbauer ~ Obstbäuerin | Winzer ~ Winzerin | Weinbauer ~ Weinbäuerin | Obstgärtner ~ Obstgärtnerin
  zh: 果农 | 果树种植员 | 葡萄种植师 | 茶农 | 果園管理員
  essential: fruit-growing, viticulture, pruning, harvesting, crop-protection, irrigation, fertilising, plant-propagation, tractor-driving
  optional: pesticide-licence, produce-storage, winemaking, organic-farming, globalgap, farm-management, soil-preparation, physical-fitness
- id: gardener
  isco08: "6113"
  esco: http://data.europa.eu/esco/occupation/e7970c7a-7769-4002-87d3-0a8ea94fdd6f
  about: Lays out and looks after gardens, parks and grounds.
  en: Gardener | Landscaper | Groundskeeper | Landscape Gardener | Groundsman | Greenkeeper | Grounds Maintenance Operative | Landscape Technician | Head Gardener | Lawn Care Technician
  es: Jardinero ~ Jardinera | Oficial de jardinería | Jardinero paisajista ~ Jardinera paisajista | Operario de zonas verdes ~ Operaria de zonas verdes | Parquero ~ Parquera
  de: Gärtner ~ Gärtnerin | Landschaftsgärtner ~ Landschaftsgärtnerin | Garten- und Landschaftsbauer ~ Garten- und Landschaftsbauerin | Grünpfleger ~ Grünpflegerin | Platzwart ~ Platzwartin | Friedhofsgärtner ~ Friedhofsgärtnerin
  zh: 园丁 | 绿化工 | 园艺师 | 园林工人 | 绿化养护工 | 草坪养护工 | 園藝人員
  essential: garden-maintenance, lawn-care, pruning, plant-knowledge, sowing-and-planting, landscaping, garden-machinery, irrigation, weeding, fertilising
  optional: paving, crop-protection, pesticide-licence, chainsaw, fencing-work, mini-excavator, driving-licence-b, physical-fitness
- id: nursery-grower
  isco08: "6113"
  esco: http://data.europa.eu/esco/occupation/8e24c53a-9dc6-46d1-986b-48a93f20df2a
  about: Raises plants and flowers in nurseries and greenhouses.
  en: Nursery Grower | Greenhouse Grower | Horticulturist | Plant Propagator | Flower Grower | Nurseryman
  es: Viverista | Floricultor ~ Floricultora | Cultivador de invernadero ~ Cultivadora de invernadero | Encargado de vivero ~ Encargada de vivero
  de: Zierpflanzengärtner ~ Zierpflanzengärtnerin | Baumschulgärtner ~ Baumschulgärtnerin | Staudengärtner ~ Staudengärtnerin | Produktionsgärtner ~ Produktionsgärtnerin
  zh: 苗圃工 | 花卉园艺工 | 育苗工 | 花农 | 温室种植员
  essential: plant-propagation, greenhouse-growing, plant-knowledge, irrigation, fertilising, crop-protection, sowing-and-planting, pruning, soil-preparation
  optional: pesticide-licence, weeding, harvesting, product-sorting, organic-farming, forklift-operation, physical-fitness, attention-to-detail
- id: arborist
  isco08: "6113"
  esco: http://data.europa.eu/esco/occupation/fa30c1cb-dbc5-409c-8124-7284592b123c
  about: Climbs, prunes and fells trees in towns and gardens.
  en: Arborist | Tree Surgeon | Tree Climber | Tree Trimmer | Tree Care Specialist | Utility Arborist
  es: Arborista | Podador de altura ~ Podadora de altura | Arboricultor ~ Arboricultora
  de: Baumpfleger ~ Baumpflegerin | Baumkletterer ~ Baumkletterin | Baumkontrolleur ~ Baumkontrolleurin | Fachagrarwirt Baumpflege ~ Fachagrarwirtin Baumpflege
  zh: 树艺师 | 攀树师 | 树木修剪工 | 树木养护工 | 樹藝師
  essential: tree-climbing, pruning, chainsaw, tree-felling, tree-assessment, working-at-height, plant-knowledge, rigging, garden-machinery
  optional: aerial-work-platform, hazard-assessment, first-aid, crop-protection, roadworks-signing, driving-licence-b, physical-fitness, teamwork
