- id: miner
  isco08: "8111"
  esco: http://data.europa.eu/esco/occupation/4cdfac8c-b000-4279-985e-31bc1fbe2447
  about: Extracts ore, coal or stone underground or in quarries.
  en: Miner | Underground Miner | Coal Miner | Quarry Operative | Jumbo Operator | Mine Worker | Roof Bolter | Quarryman
  es: Minero ~ Minera | Operador de mina ~ Operadora de mina | Minero de interior ~ Minera de interior | Operario de cantera ~ Operaria de cantera | Operador de jumbo ~ Operadora de jumbo
  de: Bergmann ~ Bergfrau | Bergbautechnologe ~ Bergbautechnologin | Hauer ~ Hauerin | Steinbrucharbeiter ~ Steinbrucharbeiterin | Bergmechaniker ~ Bergmechanikerin
  zh: 矿工 | 采矿工 | 采煤工 | 掘进工 | 井下作业工 | 采石工 | 礦工
  essential: underground-mining, rock-drilling, ground-support, mine-safety, quarrying, mining-operations, machine-operation, mine-ventilation, ppe
  optional: shotfiring, crushing-and-screening, operator-maintenance, confined-space-work, first-aid, radio-communication, physical-fitness, teamwork
- id: mineral-processing-operator
  isco08: "8112"
  esco: http://data.europa.eu/esco/occupation/66d22b81-1b5e-42a1-b904-ac67b4a896c6
  about: Runs plant that crushes, screens and concentrates ore and stone.
  en: Mineral Processing Operator | Crusher Operator | Flotation Operator | Wash Plant Operator | Ore Mill Operator | Screening Plant Operator
  es: Operador de planta de minerales ~ Operadora de planta de minerales | Operador de chancado ~ Operadora de chancado | Operador de trituradora ~ Operadora de trituradora | Operador de flotación ~ Operadora de flotación
  de: Aufbereitungsmechaniker ~ Aufbereitungsmechanikerin | Brecherführer ~ Brecherführerin | Anlagenfahrer Kieswerk ~ Anlagenfahrerin Kieswerk
  zh: 选矿工 | 破碎工 | 浮选工 | 球磨工 | 洗煤工
  essential: crushing-and-screening, mineral-processing, process-monitoring, machine-operation, product-sampling, operator-maintenance, mine-safety, plant-rounds, production-records
  optional: control-room-operation, lubrication, lockout-tagout, chemical-safety, quarrying, ppe, teamwork, reliability
- id: driller
  isco08: "8113"
  esco: http://data.europa.eu/esco/occupation/622b1d5e-bf14-4ec0-b83e-3bfcf8dff624
  about: Operates rigs that drill oil, gas, water and exploration wells.
  en: Driller | Roughneck | Drill Rig Operator | Floorhand | Derrickhand | Roustabout | Well Driller | Directional Drill Operator | Driller's Offsider
  es: Perforista | Sondista | Perforador de pozos ~ Perforadora de pozos | Operador de perforadora ~ Operadora de perforadora | Ayudante de perforación
  de: Bohrgeräteführer ~ Bohrgeräteführerin | Brunnenbauer ~ Brunnenbauerin | Bohrhelfer ~ Bohrhelferin | Tiefbohrer ~ Tiefbohrerin
  zh: 钻井工 | 钻探工 | 司钻 | 钻机操作工 | 打井工 | 采油工 | 鑽探人員
  essential: drilling-rig-operation, rock-drilling, well-control, rigging, hydraulics, operator-maintenance, pump-repair, production-records, ppe
  optional: core-logging, permit-to-work, working-at-height, diesel-engines, welding, driving-licence-c, physical-fitness, teamwork
- id: concrete-plant-operator
  isco08: "8114"
  esco: http://data.europa.eu/esco/occupation/86da9311-1f7a-40bb-af65-ed2a7178fcae
  about: Runs plant that makes concrete, asphalt, cement and precast products.
  en: Concrete Plant Operator | Batch Plant Operator | Concrete Batcher | Asphalt Plant Operator | Precast Operative | Block Machine Operator | Cement Plant Operator
  es: Operador de planta de hormigón ~ Operadora de planta de hormigón | Dosificador de hormigón ~ Dosificadora de hormigón | Operario de prefabricados ~ Operaria de prefabricados | Plantista de asfalto
  de: Mischmeister ~ Mischmeisterin | Betonfertigteilbauer ~ Betonfertigteilbauerin | Mischanlagenführer ~ Mischanlagenführerin | Verfahrensmechaniker Steine und Erden ~ Verfahrensmechanikerin Steine und Erden
  zh: 搅拌站操作员 | 混凝土搅拌工 | 预制构件工 | 水泥生产工 | 沥青拌合站操作手
  essential: concrete-batching, batch-mixing, machine-operation, process-monitoring, building-materials, precast-concrete, product-sampling, operator-maintenance, production-records
  optional: crushing-and-screening, concrete-pouring, overhead-crane, forklift-operation, lockout-tagout, ppe, reliability, teamwork
