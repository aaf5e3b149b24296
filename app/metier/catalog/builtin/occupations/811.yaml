- id: miner
  isco08: "8111"
  onet: "47-5041.00"
  kldb: "21112"
  esco: http://data.europa.eu/esco/occupation/4cdfac8c-b000-4279-985e-31bc1fbe2447
  about: Extracts ore, coal or stone underground or in quarries.
  en: Miner | Underground Miner | Coal Miner | Jumbo Operator | Mine Worker | Roof Bolter * | Continuous Miner Operator | Longwall Operator | Bogger Operator * | Tunnel Miner | Continuous Mining Machine Operator | Longwall Shearer Operator | Bore Miner Operator | Roadheader Operator | Continuous Miner | Mining Machine Operator | Longwall Shield Operator | Coal Face Miner | Longwall Miner | Hard Rock Miner | Development Miner
  es: Minero ~ Minera | Operador de mina ~ Operadora de mina | Minero de interior ~ Minera de interior | Operador de jumbo ~ Operadora de jumbo | Operador de scoop ~ Operadora de scoop | Maestro minero ~ Maestra minera
  de: Bergmann ~ Bergfrau | Bergbautechnologe ~ Bergbautechnologin | Hauer ~ Hauerin | Bergmechaniker ~ Bergmechanikerin | Mineur ~ Mineurin
  zh: 矿工 | 采矿工 | 采煤工 | 掘进工 | 井下作业工 | 礦工
  essential: underground-mining, rock-drilling, ground-support, mine-safety, quarrying, mining-operations, machine-operation, mine-ventilation, ppe
  optional: shotfiring, crushing-and-screening, operator-maintenance, confined-space-work, first-aid, radio-communication, physical-fitness, teamwork, tunnelling, gas-detection
- id: quarry-worker
  isco08: "8111"
  onet: "47-5022.00"
  kldb: "21212"
  esco: http://data.europa.eu/esco/occupation/4a215d87-8363-4db2-a661-3c0d816b2a70
  about: Digs, breaks and loads rock, sand and gravel at a quarry or open pit.
  en: Quarry Operative | Quarryman | Quarry Worker | Surface Miner | Open Pit Miner | Rock Splitter | Gravel Pit Operator | Quarry Plant Operator | Dragline Operator | Mining Shovel Operator | Pit Loader Operator | Surface Mine Equipment Operator | Dragline Oiler | Stripping Shovel Operator | Electric Shovel Operator
  es: Operario de cantera ~ Operaria de cantera | Minero a cielo abierto ~ Minera a cielo abierto | Maquinista de cantera | Operario de gravera ~ Operaria de gravera | Operador de mina a rajo abierto ~ Operadora de mina a rajo abierto
  de: Steinbrucharbeiter ~ Steinbrucharbeiterin | Maschinist Steinbruch ~ Maschinistin Steinbruch | Tagebauarbeiter ~ Tagebauarbeiterin | Kieswerksmitarbeiter ~ Kieswerksmitarbeiterin | Steinhauer ~ Steinhauerin
  zh: 采石工 | 露天采矿工 | 采砂工 | 石料开采工 | 砂石場作業員
  essential: quarrying, crushing-and-screening, excavator-operation, rock-drilling, mine-safety, earthmoving, operator-maintenance, conveyor-systems
  optional: stone-cutting, plant-operator-licence, shotfiring, jackhammer, ppe, physical-fitness, situational-awareness
- id: mineral-processing-operator
  isco08: "8112"
  onet: "51-9021.00"
  kldb: "21212"
  esco: http://data.europa.eu/esco/occupation/66d22b81-1b5e-42a1-b904-ac67b4a896c6
  about: Runs plant that crushes, screens and concentrates ore and stone.
  en: Mineral Processing Operator | Crusher Operator | Flotation Operator | Wash Plant Operator | Ore Mill Operator | Screening Plant Operator | Concentrator Operator | CHPP Operator | Pulverizer Operator | Ball Mill Operator | Hammer Mill Operator | Rock Crusher Operator | Shredder Operator | Granulator Operator | Grinding Mill Operator | Crushing Plant Operator | Pulverizer | Coal Prep Plant Operator | Raw Mill Operator | Crusher Tender | Rod Mill Operator | Jaw Crusher Operator | Finish Mill Operator
  es: Operador de planta de minerales ~ Operadora de planta de minerales | Operador de chancado ~ Operadora de chancado | Operador de trituradora ~ Operadora de trituradora | Operador de flotación ~ Operadora de flotación | Operador de molienda ~ Operadora de molienda
  de: Aufbereitungsmechaniker ~ Aufbereitungsmechanikerin | Brecherführer ~ Brecherführerin | Anlagenfahrer Kieswerk ~ Anlagenfahrerin Kieswerk | Aufbereiter Mineralstoffe ~ Aufbereiterin Mineralstoffe | Siebanlagenführer ~ Siebanlagenführerin
  zh: 选矿工 | 破碎工 | 浮选工 | 球磨工 | 洗煤工 | 磨矿工
  essential: crushing-and-screening, mineral-processing, process-monitoring, machine-operation, product-sampling, operator-maintenance, mine-safety, plant-rounds, production-records
  optional: control-room-operation, lubrication, lockout-tagout, chemical-safety, quarrying, ppe, teamwork, reliability
- id: driller
  isco08: "8113"
  onet: "47-5012.00"
  kldb: "32242"
  esco: http://data.europa.eu/esco/occupation/622b1d5e-bf14-4ec0-b83e-3bfcf8dff624
  about: Operates rigs that drill oil, gas, water and exploration wells.
  en: Driller | Drill Rig Operator | Driller's Offsider | Assistant Driller | Rotary Driller | Oil Rig Driller | Blast Hole Driller * | Exploration Driller * | Oil Well Driller | Directional Driller | Top Drive Operator | Offshore Driller | Daylight Driller | Oil and Gas Driller | Rotary Rig Operator | Relief Driller | Gas Well Driller
  es: Perforista | Perforador de pozos ~ Perforadora de pozos | Operador de perforadora ~ Operadora de perforadora | Ayudante de perforación | Perforador petrolero ~ Perforadora petrolera
  de: Bohrgeräteführer ~ Bohrgeräteführerin | Tiefbohrer ~ Tiefbohrerin | Bergbautechnologe Tiefbohrtechnik ~ Bergbautechnologin Tiefbohrtechnik | Schichtführer Bohranlage ~ Schichtführerin Bohranlage | Erdölbohrer ~ Erdölbohrerin
  zh: 钻井工 | 钻探工 | 司钻 | 钻机操作工 | 采油工 | 鑽探人員
  essential: drilling-rig-operation, rock-drilling, well-control, rigging, hydraulics, operator-maintenance, pump-repair, production-records, ppe
  optional: core-logging, permit-to-work, working-at-height, diesel-engines, welding, driving-licence-c, physical-fitness, teamwork, well-servicing, directional-drilling, offshore-survival
- id: roustabout
  isco08: "8113"
  onet: "47-5071.00"
  kldb: "21112"
  esco: http://data.europa.eu/esco/occupation/86c49d9c-b37d-4a14-8e9d-d0357005a48d
  about: Does the manual work on an oil or gas rig's deck and drill floor.
  en: Roustabout | Roughneck | Floorhand | Derrickhand * | Rig Hand | Motorhand | Leasehand | Oilfield Worker | Oil Field Roustabout | Oilfield Laborer | Roustabout Pusher | Rig Floor Hand | Oilfield Hand | Production Roustabout | Offshore Roustabout | Floorman
  es: Obrero petrolero ~ Obrera petrolera | Cuñero ~ Cuñera | Encuellador ~ Encuelladora | Peón de boca de pozo | Ayudante de piso de perforación
  de: Bohrarbeiter ~ Bohrarbeiterin | Bohrturmarbeiter ~ Bohrturmarbeiterin | Bohrinselarbeiter ~ Bohrinselarbeiterin | Erdölarbeiter ~ Erdölarbeiterin | Bohrhelfer ~ Bohrhelferin
  zh: 石油钻井工 | 井架工 | 钻台工 | 场地工 | 油田作业工
  essential: drilling-rig-operation, rigging, manual-handling, hand-tools, ppe, permit-to-work, working-at-height, physical-fitness
  optional: well-control, offshore-survival, pump-repair, gas-detection, crane-signalling, pressure-washing, teamwork
- id: water-well-driller
  isco08: "8113"
  onet: "47-5023.00"
  kldb: "32242"
  esco: http://data.europa.eu/esco/occupation/46bbecf4-368a-44a8-9262-dcd775ae2c46
  about: Drills the ground for water wells, geothermal loops, ducts and site investigation.
  en: Water Well Driller | Well Driller | Geotechnical Driller | Directional Drill Operator | Geothermal Driller | Borehole Driller | HDD Operator | Well Pump Installer | Auger Operator | Environmental Driller | Rock Drill Operator | Boring Rig Operator | Highwall Drill Operator | Sonic Driller | Earth Driller | Water Well Technician | Horizontal Drill Operator | Caisson Driller | Soil Boring Driller | Blast Hole Driller | Exploration Driller | Well Drill Operator
  es: Perforador de pozos de agua ~ Perforadora de pozos de agua | Sondista | Sondista de geotecnia | Operador de perforación horizontal dirigida ~ Operadora de perforación horizontal dirigida | Perforador de geotermia ~ Perforadora de geotermia
  de: Brunnenbauer ~ Brunnenbauerin | Brunnenbohrer ~ Brunnenbohrerin | Brunnenbaumeister ~ Brunnenbaumeisterin | Bohrmeister Geothermie ~ Bohrmeisterin Geothermie | Horizontalbohrer ~ Horizontalbohrerin
  zh: 打井工 | 水井钻探工 | 工程地质钻探工 | 非开挖钻机手 | 鑿井師傅
  essential: water-well-drilling, drilling-rig-operation, directional-drilling, ground-investigation, soil-water-sampling, pump-repair, utility-locating, operator-maintenance
  optional: piling, core-logging, pipe-laying, welding, driving-licence-c, construction-site-safety, physical-fitness
- id: well-service-operator
  isco08: "8113"
  onet: "47-5013.00"
  kldb: "21112"
  about: Runs the equipment that completes, stimulates and repairs oil and gas wells.
  en: Well Service Operator | Wireline Operator | Frac Operator | Coiled Tubing Operator | Workover Rig Operator | Oilfield Cementer | Flowback Operator | Slickline Operator | Pulling Unit Operator | Swab Rig Operator | Snubbing Operator | Well Servicing Rig Operator | Fishing Tool Operator | Hot Oil Operator | Service Rig Operator | Reverse Unit Operator | Coil Tubing Operator | Service Unit Operator | Well Puller | Acidizer | Well Service Rig Operator | Nitrogen Pump Operator | Wireline Rigger
  es: Operador de servicios a pozos ~ Operadora de servicios a pozos | Operador de wireline ~ Operadora de wireline | Operador de fractura ~ Operadora de fractura | Operador de tubería flexible ~ Operadora de tubería flexible | Cementador de pozos ~ Cementadora de pozos
  de: Sondenbehandler ~ Sondenbehandlerin | Wireline-Operator | Anlagenfahrer Workover ~ Anlagenfahrerin Workover | Servicetechniker Bohrlochservice ~ Servicetechnikerin Bohrlochservice | Bohrlochmesser ~ Bohrlochmesserin
  zh: 修井工 | 压裂工 | 固井工 | 测井工 | 试油工
  essential: well-servicing, well-control, pressure-testing, rigging, pump-repair, process-monitoring, hydraulics, permit-to-work
  optional: drilling-rig-operation, gas-detection, driving-licence-ce, offshore-survival, valve-repair, ppe, physical-fitness
- id: concrete-plant-operator
  isco08: "8114"
  onet: "51-9023.00"
  kldb: "21222"
  esco: http://data.europa.eu/esco/occupation/86da9311-1f7a-40bb-af65-ed2a7178fcae
  about: Runs plant that makes concrete, asphalt, cement and precast products.
  en: Concrete Plant Operator | Batch Plant Operator | Concrete Batcher | Asphalt Plant Operator | Cement Plant Operator | Ready Mix Batcher | Batchman | Mortar Plant Operator | Batch Plant Mixer | Hot Mix Plant Operator
  es: Operador de planta de hormigón ~ Operadora de planta de hormigón | Dosificador de hormigón ~ Dosificadora de hormigón | Plantista de asfalto | Operador de planta de concreto ~ Operadora de planta de concreto | Operario de cementera ~ Operaria de cementera
  de: Mischmeister ~ Mischmeisterin | Mischanlagenführer ~ Mischanlagenführerin | Verfahrensmechaniker Steine und Erden ~ Verfahrensmechanikerin Steine und Erden | Anlagenführer Transportbeton ~ Anlagenführerin Transportbeton | Asphaltmischmeister ~ Asphaltmischmeisterin
  zh: 搅拌站操作员 | 混凝土搅拌工 | 水泥生产工 | 沥青拌合站操作手 | 砂浆生产工
  essential: concrete-batching, batch-mixing, machine-operation, process-monitoring, building-materials, precast-concrete, product-sampling, operator-maintenance, production-records
  optional: crushing-and-screening, concrete-pouring, overhead-crane, forklift-operation, lockout-tagout, ppe, reliability, teamwork
- id: precast-concrete-worker
  isco08: "8114"
  onet: "51-9195.00"
  kldb: "21222"
  esco: http://data.europa.eu/esco/occupation/8d3fd879-986d-42e7-bf67-c3c415592fe3
  about: Casts and finishes concrete elements, blocks and pipes in a factory.
  en: Precast Operative | Precast Concrete Worker | Block Machine Operator | Precast Moulder | Concrete Products Operator | Precast Finisher | Concrete Pipe Maker | Prestressed Concrete Worker | Concrete Vault Maker | Cast Stone Molder | Plaster Caster | Cultured Marble Caster | Mold Caster | Slip Caster | Concrete Molder
  es: Operario de prefabricados ~ Operaria de prefabricados | Moldeador de hormigón ~ Moldeadora de hormigón | Bloquero ~ Bloquera | Operario de premoldeados ~ Operaria de premoldeados | Operador de bloquera ~ Operadora de bloquera
  de: Betonfertigteilbauer ~ Betonfertigteilbauerin | Betonwerker ~ Betonwerkerin | Werksteinhersteller ~ Werksteinherstellerin | Produktionsmitarbeiter Betonwerk ~ Produktionsmitarbeiterin Betonwerk | Betonsteinhersteller ~ Betonsteinherstellerin
  zh: 预制构件工 | 混凝土制品工 | 管桩生产工 | 砌块生产工 | PC构件操作工
  essential: precast-concrete, concrete-pouring, formwork, rebar-fixing, concrete-finishing, blueprint-reading, overhead-crane, machine-operation
  optional: concrete-batching, concrete-repair, visual-inspection, forklift-licence, power-tools, ppe, physical-fitness
- id: derrick-operator
  isco08: "8113"
  onet: "47-5011.00"
  kldb: "21112"
  about: Handles drill pipe from the derrick and tends the mud pumps of an oil or gas rig.
  en: Derrick Operator | Derrickman | Derrick Worker | Oil Derrick Operator | Drilling Derrickman | Workover Derrickman | Offshore Derrickman | Assistant Derrickman | Derrickhand | Derrick Hand | Derrick Man | Rig Derrick Hand
  es: Enganchador de perforación ~ Enganchadora de perforación | Torrero de perforación ~ Torrera de perforación | Operador de torre petrolera ~ Operadora de torre petrolera | Operador de encuelladero ~ Operadora de encuelladero
  de: Bühnenmann Bohranlage ~ Bühnenfrau Bohranlage | Turmsteiger Bohranlage ~ Turmsteigerin Bohranlage | Gestängebühnenarbeiter ~ Gestängebühnenarbeiterin | Bohrmastarbeiter ~ Bohrmastarbeiterin
  zh: 钻井井架工 | 石油井架工 | 修井井架工 | 井架工 *
  essential: drilling-rig-operation, rigging, manual-handling, hand-tools, ppe, permit-to-work, working-at-height, physical-fitness
  optional: well-control, offshore-survival, pump-repair, gas-detection, crane-signalling, pressure-washing, teamwork, reliability
- id: roof-bolter
  isco08: "8111"
  onet: "47-5043.00"
  kldb: "21112"
  about: Drills and sets the bolts that hold up the roof of an underground mine.
  en: Roof Bolter Operator | Roof Bolter | Rock Bolter | Mine Bolter | Roof Bolting Machine Operator | Underground Bolter | Cable Bolter | Ground Support Miner | Bolter | Bolt Machine Operator | Pinner Operator | Bolter Operator
  es: Operador de empernador ~ Operadora de empernador | Fortificador de mina ~ Fortificadora de mina | Empernador ~ Empernadora | Bulonador ~ Bulonadora
  de: Ankersetzer ~ Ankersetzerin | Ankerbohrwagenfahrer ~ Ankerbohrwagenfahrerin | Ausbauhauer ~ Ausbauhauerin | Ankerbohrer Bergbau ~ Ankerbohrerin Bergbau
  zh: 锚杆支护工 | 锚杆机司机 | 井下支护工 | 锚喷工
  essential: ground-support, rock-drilling, underground-mining, mine-safety, quarrying, mining-operations, machine-operation, mine-ventilation
  optional: ppe, shotfiring, crushing-and-screening, operator-maintenance, confined-space-work, first-aid, radio-communication, physical-fitness, teamwork, tunnelling, gas-detection, reliability
- id: shuttle-car-operator
  isco08: "8111"
  onet: "47-5044.00"
  kldb: "21112"
  about: Drives the machines that load and haul coal or ore underground.
  en: Shuttle Car Operator | Ram Car Operator | Scoop Operator | Coal Hauler Operator | LHD Operator | Mucker Operator | Underground Loader Operator | Mine Car Operator | Shuttle Car Driver | Mine Buggy Operator | Underground Haulage Operator | Mine Motorman | Bogger Operator | Load Haul Dump Operator | Mucking Machine Operator
  es: Operador de LHD ~ Operadora de LHD | Operador de cargador subterráneo ~ Operadora de cargador subterráneo | Conductor de vagonetas ~ Conductora de vagonetas | Operador de acarreo subterráneo ~ Operadora de acarreo subterráneo
  de: Fahrladerfahrer unter Tage ~ Fahrladerfahrerin unter Tage | Grubenlokführer ~ Grubenlokführerin | Pendelwagenfahrer ~ Pendelwagenfahrerin | Grubenfahrzeugführer ~ Grubenfahrzeugführerin
  zh: 井下铲运机司机 | 梭车司机 | 矿井电机车司机 | 井下装载机司机
  essential: underground-mining, mine-safety, machine-operation, loading-and-unloading, mining-operations, operator-maintenance, conveyor-systems, gas-detection
  optional: mine-ventilation, radio-communication, situational-awareness, first-aid, ppe, teamwork, reliability
- id: wellhead-pumper
  isco08: "8113"
  onet: "53-7073.00"
  kldb: "21112"
  about: Runs and checks the pumps and tanks of producing oil and gas wells.
  en: Wellhead Pumper | Lease Operator | Lease Pumper | Well Tender | Oilfield Pumper | Oil Well Pumper | Contract Pumper | Gas Well Operator | Relief Pumper | Well Operator | Oil Lease Operator | Pumper Gauger
  es: Recorredor de pozos ~ Recorredora de pozos | Operador de pozos petroleros ~ Operadora de pozos petroleros | Operador de cabezal de pozo ~ Operadora de cabezal de pozo | Operador de batería petrolera ~ Operadora de batería petrolera
  de: Sondenwärter ~ Sondenwärterin | Förderarbeiter Erdöl ~ Förderarbeiterin Erdöl | Erdgassondenwärter ~ Erdgassondenwärterin | Fördersondenbediener ~ Fördersondenbedienerin
  zh: 采气工 | 油井巡检工 | 抽油机操作工 | 采油工 *
  essential: well-servicing, process-monitoring, plant-rounds, pump-repair, valve-repair, operator-maintenance, production-records, product-sampling
  optional: lubrication, gas-detection, lockout-tagout, permit-to-work, shift-handover, ppe, teamwork, reliability
