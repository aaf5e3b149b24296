- id: farm-machinery-operator
  isco08: "8341"
  onet: "45-2091.00"
  kldb: "52512"
  esco: http://data.europa.eu/esco/occupation/1b8c75a9-407b-4554-a7d6-df391672c6b1
  about: Drives tractors, sprayers and harvesters in the field.
  en: Farm Machinery Operator | Tractor Driver | Tractor Operator | Combine Operator | Agricultural Equipment Operator | Sprayer Operator | Farm Equipment Operator | Combine Harvester Driver | Agricultural Machine Driver | Baler Operator | Planter Operator | Swather Operator | Grain Cart Operator | Hay Equipment Operator | Cotton Picker Operator | Forage Chopper Operator | Hay Baler | Custom Harvester | Farm Tractor Operator | Spreader Operator | Windrower Operator | Silage Chopper Operator | Nut Shaker Operator | Manure Spreader Operator | Floater Operator
  es: Tractorista | Operador de maquinaria agrícola ~ Operadora de maquinaria agrícola | Conductor de cosechadora ~ Conductora de cosechadora | Maquinista agrícola | Operador de tractor ~ Operadora de tractor | Conductor de tractor ~ Conductora de tractor
  de: Traktorfahrer ~ Traktorfahrerin | Landmaschinenfahrer ~ Landmaschinenfahrerin | Traktorist ~ Traktoristin | Fachkraft Agrarservice * | Mähdrescherfahrer ~ Mähdrescherfahrerin | Schlepperfahrer ~ Schlepperfahrerin
  zh: 农机驾驶员 | 拖拉机驾驶员 | 农机手 | 收割机驾驶员 | 农机操作员 | 農機操作員
  essential: tractor-driving, farm-machinery, soil-preparation, sowing-and-planting, harvesting, operator-maintenance
  optional: crop-protection, fertilising, precision-farming, pesticide-licence, trailer-coupling, driving-licence-b, vehicle-checks, driving-licence-t, telehandler, independent-working, reliability
- id: forestry-machine-operator
  isco08: "8341"
  onet: "45-4022.00"
  kldb: "52512"
  esco: http://data.europa.eu/esco/occupation/699057b7-7aeb-4b5c-bb90-01d935ff32c1
  about: Fells and extracts timber with harvesters, forwarders and skidders.
  en: Forestry Machine Operator | Forwarder Operator | Harvester Operator | Logging Equipment Operator | Skidder Operator | Feller Buncher Operator | Log Loader Operator | Forestry Equipment Operator | Timber Harvester Driver | Forestry Mulcher Operator | Delimber Operator | Yarder Operator | Log Processor Operator | Knuckleboom Loader Operator | Logging Shovel Operator | Grapple Skidder Operator | Skidder Driver | Buncher Operator | Yarder Engineer | Log Forwarder Operator | Slasher Operator | Whole Tree Chipper Operator | Log Skidder | Stroke Delimber Operator | Log Stacker Operator
  es: Maquinista forestal | Operador de maquinaria forestal ~ Operadora de maquinaria forestal | Conductor de autocargador ~ Conductora de autocargador | Operador de procesadora forestal ~ Operadora de procesadora forestal | Operador de skidder ~ Operadora de skidder | Tractorista forestal
  de: Forstmaschinenführer ~ Forstmaschinenführerin | Harvesterfahrer ~ Harvesterfahrerin | Forwarderfahrer ~ Forwarderfahrerin | Rückezugfahrer ~ Rückezugfahrerin | Holzrücker ~ Holzrückerin | Forstmaschinist ~ Forstmaschinistin
  zh: 林业机械操作员 | 伐木机操作员 | 集材机司机 | 抓木机司机 | 林业机械驾驶员 | 林業機械操作員
  essential: tree-felling, machine-operation, operator-maintenance, tractor-driving, silviculture
  optional: chainsaw, heavy-equipment-repair, gps-navigation, forest-inventory, loading-and-unloading, occupational-safety, driving-licence-b, independent-working, situational-awareness, reliability
- id: heavy-equipment-operator
  isco08: "8342"
  onet: "47-2073.00"
  kldb: "52522"
  esco: http://data.europa.eu/esco/occupation/cae71f3f-ad4d-480e-b501-bff22827e60c
  about: Moves and levels earth and road material with loaders, dozers, graders and rollers.
  en: Heavy Equipment Operator | Plant Operator * | Bulldozer Operator | Loader Operator | Grader Operator | Construction Equipment Operator | Dumper Driver | Loading Shovel Driver | Skid Steer Operator | HEO | ADT Driver | Operating Engineer | Dozer Operator | Motor Grader Operator | Scraper Operator | Blade Operator | Front End Loader Operator | Trencher Operator | Landfill Equipment Operator | Road Grader Operator | Finish Dozer Operator | Wheel Loader Operator | Gradall Operator | Earthmoving Equipment Operator | Track Loader Operator | Pan Operator | Side Boom Operator | Dirt Equipment Operator
  es: Operador de maquinaria pesada ~ Operadora de maquinaria pesada | Maquinista de obra | Palista | Operador de motoniveladora ~ Operadora de motoniveladora | Operador de cargador frontal ~ Operadora de cargador frontal | Operador de bulldozer ~ Operadora de bulldozer | Maquinista de movimiento de tierras
  de: Baumaschinenführer ~ Baumaschinenführerin | Baugeräteführer ~ Baugeräteführerin | Radladerfahrer ~ Radladerfahrerin | Baumaschinist ~ Baumaschinistin | Raupenfahrer ~ Raupenfahrerin | Maschinist Tiefbau ~ Maschinistin Tiefbau
  zh: 工程机械操作员 | 装载机司机 | 铲车司机 | 推土机司机 | 平地机司机 | 重機械操作員
  essential: earthmoving, plant-operator-licence, soil-compaction, site-preparation, construction-site-safety, operator-maintenance
  optional: excavator-operation, asphalt-laying, laser-level, blueprint-reading, construction-safety-card, driving-licence-b, vehicle-checks, wheel-loader, telehandler, situational-awareness, teamwork
- id: excavator-operator
  isco08: "8342"
  onet: "47-2073.00"
  kldb: "52522"
  esco: http://data.europa.eu/esco/occupation/eedbf8b1-9432-4f42-ab7f-db5cd3eb2a05
  about: Digs trenches, foundations and slopes with an excavator.
  en: Excavator Operator | 360 Excavator Driver | Digger Driver | Backhoe Operator | 360 Operator | Excavator Driver | Mini Digger Operator | Trackhoe Operator | JCB Driver | Dredge Operator *
  es: Operador de excavadora ~ Operadora de excavadora | Maquinista de retroexcavadora | Operador de retroexcavadora ~ Operadora de retroexcavadora | Maquinista de giratoria | Conductor de excavadora ~ Conductora de excavadora | Retrista
  de: Baggerfahrer ~ Baggerfahrerin | Baggerführer ~ Baggerführerin | Baggerist ~ Baggeristin | Mobilbaggerfahrer ~ Mobilbaggerfahrerin | Kettenbaggerfahrer ~ Kettenbaggerfahrerin | Zweiwegebaggerfahrer ~ Zweiwegebaggerfahrerin
  zh: 挖掘机司机 | 挖机司机 | 挖掘机操作员 | 挖机师傅 | 挖土機司機 | 怪手司機
  essential: excavator-operation, plant-operator-licence, trenching, earthmoving, construction-site-safety, operator-maintenance
  optional: mini-excavator, site-preparation, laser-level, pipe-laying, demolition, blueprint-reading, construction-safety-card, driving-licence-b, situational-awareness
- id: crane-operator
  isco08: "8343"
  onet: "53-7021.00"
  kldb: "52532"
  esco: http://data.europa.eu/esco/occupation/1f2b8092-1787-4ef4-9282-cf81ce4b4d76
  about: Lifts and places loads with tower, mobile, port or factory cranes.
  en: Crane Operator | Crane Driver | Tower Crane Operator | Mobile Crane Operator | Overhead Crane Operator | Crawler Crane Operator | Gantry Crane Operator | Hoist Operator * | Container Crane Operator | RTG Operator | Bridge Crane Operator | Boom Crane Operator | NCCCO Crane Operator | Port Crane Operator | Scrap Crane Operator | Ladle Crane Operator | Hydraulic Crane Operator | Lattice Boom Crane Operator | Craneman | Truck Crane Operator | Rough Terrain Crane Operator | Pedestal Crane Operator | Magnet Crane Operator | Cab Crane Operator
  es: Gruista | Operador de grúa ~ Operadora de grúa | Operador de grúa torre ~ Operadora de grúa torre | Operador de grúa móvil ~ Operadora de grúa móvil | Operador de puente grúa ~ Operadora de puente grúa | Gruero ~ Gruera
  de: Kranführer ~ Kranführerin | Kranfahrer ~ Kranfahrerin | Turmdrehkranführer ~ Turmdrehkranführerin | Mobilkranfahrer ~ Mobilkranfahrerin | Autokranfahrer ~ Autokranfahrerin | Containerbrückenfahrer ~ Containerbrückenfahrerin
  zh: 起重机司机 | 塔吊司机 | 吊车司机 | 行车工 | 天车工 | 龙门吊司机 | 起重機操作員
  essential: crane-operation, crane-licence, rigging, crane-signalling, operator-maintenance, construction-site-safety
  optional: overhead-crane, container-handling, radio-communication, working-at-height, driving-licence-c, load-securing, situational-awareness, teamwork, reliability
- id: ski-lift-operator
  isco08: "8343"
  onet: "39-3091.00"
  kldb: "52532"
  esco: http://data.europa.eu/esco/occupation/8f9b20ff-86b3-478c-8054-73a220973d6f
  about: Runs cable cars and ski lifts and helps passengers on and off.
  en: Ski Lift Operator | Cable Car Operator | Chairlift Operator | Gondola Operator | Ski Lift Attendant | Ropeway Operator | Aerial Tramway Operator | Funicular Operator | Liftie | Cableway Attendant
  es: Operador de remontes ~ Operadora de remontes | Operador de teleférico ~ Operadora de teleférico | Conductor de telesilla ~ Conductora de telesilla | Auxiliar de remontes | Operador de andarivel ~ Operadora de andarivel | Conductor de funicular ~ Conductora de funicular
  de: Seilbahnmitarbeiter ~ Seilbahnmitarbeiterin | Seilbahnmaschinist ~ Seilbahnmaschinistin | Liftwart ~ Liftwartin | Seilbahnbediensteter ~ Seilbahnbedienstete | Skiliftmitarbeiter ~ Skiliftmitarbeiterin | Seilbahntechniker ~ Seilbahntechnikerin
  zh: 索道操作员 | 缆车操作员 | 索道司机 | 索道站务员 | 滑雪场缆车员 | 纜車操作員
  essential: ride-operation, passenger-assistance, operator-maintenance, ticket-checking, evacuation-procedures
  optional: radio-communication, snow-clearing, safety-inspections, working-at-height, emergency-response, customer-service, situational-awareness, reliability, physical-fitness, teamwork
- id: forklift-operator
  isco08: "8344"
  onet: "53-7051.00"
  kldb: "52531"
  esco: http://data.europa.eu/esco/occupation/eeac6251-1974-42f5-91ed-513c6c883755
  about: Moves, stacks and loads pallets with a lift truck.
  en: Forklift Operator | Forklift Driver | FLT Driver | Reach Truck Driver | Counterbalance Driver | Lift Truck Operator | VNA Driver | Forklift Truck Driver | Telehandler Operator | Hi-Lo Driver | Reach Stacker Operator | FLT Operator | PIT Operator | Bendi Driver | PPT Driver | Cherry Picker Operator | Clamp Truck Operator | Stand-Up Forklift Operator | Tow Motor Operator | Tugger Operator | Turret Truck Operator | Lift Driver | Sit Down Forklift Operator | Fork Truck Operator | Reach Lift Operator | Electric Pallet Jack Operator | Industrial Truck Operator | High Reach Operator | Lumber Forklift Operator | Slip Sheet Operator | Side Loader Forklift Operator | Top Pick Operator
  es: Carretillero ~ Carretillera | Montacarguista | Operador de montacargas ~ Operadora de montacargas | Conductor de carretilla elevadora ~ Conductora de carretilla elevadora | Carretillero retráctil ~ Carretillera retráctil | Operador de grúa horquilla ~ Operadora de grúa horquilla | Clarkista | Torero de almacén ~ Torera de almacén | Operador de autoelevador ~ Operadora de autoelevador | Operador de apilador ~ Operadora de apilador
  de: Staplerfahrer ~ Staplerfahrerin | Gabelstaplerfahrer ~ Gabelstaplerfahrerin | Schubmaststaplerfahrer ~ Schubmaststaplerfahrerin | Hochregalstaplerfahrer ~ Hochregalstaplerfahrerin | Frontstaplerfahrer ~ Frontstaplerfahrerin | Lagermitarbeiter mit Staplerschein ~ Lagermitarbeiterin mit Staplerschein | Hubstaplerfahrer ~ Hubstaplerfahrerin | Flurförderzeugfahrer ~ Flurförderzeugfahrerin | Staplerlenker ~ Staplerlenkerin
  zh: 叉车司机 | 叉车工 | 叉车操作员 | 高位叉车司机 | 叉车驾驶员 | 堆高機操作員 | 堆高機司機
  essential: forklift-operation, forklift-licence, loading-and-unloading, reach-truck, put-away, palletizing
  optional: barcode-scanners, pallet-jack, load-securing, order-picking, goods-receiving, occupational-safety, internal-transport, narrow-aisle-truck, side-loader, line-feeding, driver-medical, situational-awareness, reliability, shift-work
- id: paving-machine-operator
  isco08: "8342"
  onet: "47-2071.00"
  kldb: "52522"
  esco: http://data.europa.eu/esco/occupation/4370b117-d9ec-424c-80de-fd92ba740f65
  about: Operates the pavers, rollers and planers that lay and compact road surfaces.
  en: Paver Operator | Roller Driver | Asphalt Paver Operator | Roller Operator | Screed Operator | Milling Machine Operator (Roads) | Road Planer Operator | Paving Equipment Operator | Asphalt Raker | Screed Man | Asphalt Distributor Operator | Curb Machine Operator | Slipform Paver Operator | Chip Spreader Operator | Asphalt Roller Operator | Laydown Machine Operator | Concrete Paver Operator | Shuttle Buggy Operator | Asphalt Paving Machine Operator
  es: Operador de extendedora ~ Operadora de extendedora | Operador de compactadora ~ Operadora de compactadora | Operador de pavimentadora ~ Operadora de pavimentadora | Operador de rodillo ~ Operadora de rodillo | Reglista de asfalto
  de: Fertigerfahrer ~ Fertigerfahrerin | Walzenfahrer ~ Walzenfahrerin | Bohlengänger ~ Bohlengängerin | Asphaltfräsenfahrer ~ Asphaltfräsenfahrerin | Maschinist Asphaltbau ~ Maschinistin Asphaltbau
  zh: 摊铺机操作手 | 压路机司机 | 铣刨机操作手 | 筑路机械操作工 | 沥青摊铺机司机
  essential: asphalt-laying, soil-compaction, plant-operator-licence, earthmoving, operator-maintenance, construction-site-safety
  optional: laser-level, roadworks-signing, construction-safety-card, hydraulics, driving-licence-b, ppe, willingness-to-travel, teamwork, situational-awareness
- id: piling-rig-operator
  isco08: "8342"
  onet: "47-2072.00"
  kldb: "52522"
  esco: http://data.europa.eu/esco/occupation/b4f4b21e-7664-45ca-9697-9123cfd8c9ef
  about: Operates rigs that drive or bore piles for foundations and retaining walls.
  en: Piling Rig Operator | Pile Driver | Pile Driver Operator | Piling Operative | CFA Rig Operator | Sheet Piling Operator | Foundation Rig Operator | Pile Buck | Pile Hammer Operator | Pile Driving Rig Operator | Vibratory Hammer Operator | Pile Driving Operator | Piledriver | Diesel Hammer Operator | Pile Driver Journeyman
  es: Operador de pilotadora ~ Operadora de pilotadora | Pilotero ~ Pilotera | Operador de hincadora ~ Operadora de hincadora | Maquinista de pantalladora | Operador de martinete ~ Operadora de martinete
  de: Rammgeräteführer ~ Rammgeräteführerin | Geräteführer Spezialtiefbau ~ Geräteführerin Spezialtiefbau | Spezialtiefbauer ~ Spezialtiefbauerin | Rammarbeiter ~ Rammarbeiterin | Großbohrgerätefahrer ~ Großbohrgerätefahrerin
  zh: 打桩机操作工 | 桩工 | 旋挖钻机操作手 | 静压桩机操作工 | 桩机司机
  essential: drilling-rig-operation, plant-operator-licence, rigging, operator-maintenance, construction-site-safety, setting-out
  optional: crane-signalling, concrete-pouring, hydraulics, blueprint-reading, welding, construction-safety-card, willingness-to-travel, teamwork, physical-fitness
- id: lock-keeper
  isco08: "8343"
  onet: "53-6011.00"
  kldb: "51242"
  esco: http://data.europa.eu/esco/occupation/2b4b5f84-4367-4cb9-9fa0-0e631eded6c8
  about: Operates locks and movable bridges so that vessels can pass.
  en: Lock Keeper | Bridge Tender | Lock and Dam Operator | Drawbridge Operator | Bridge Operator | Lock Operator | Lockmaster | Swing Bridge Keeper | Lock Tender | Bridge Attendant | Lift Bridge Operator | Bridgetender | Drawbridge Tender | Canal Lock Operator | Movable Bridge Operator
  es: Esclusero ~ Esclusera | Operador de esclusas ~ Operadora de esclusas | Operador de puente levadizo ~ Operadora de puente levadizo | Operador de compuertas ~ Operadora de compuertas | Guardián de esclusa ~ Guardiana de esclusa
  de: Schleusenwärter ~ Schleusenwärterin | Brückenwärter ~ Brückenwärterin | Schichtleiter Schleuse ~ Schichtleiterin Schleuse | Schleusenmeister ~ Schleusenmeisterin | Wehrwärter ~ Wehrwärterin
  zh: 船闸操作员 | 船闸运行工 | 闸门运行工 | 开启桥操作员 | 船闸调度员
  essential: lock-operation, radio-communication, mooring, maritime-regulations, operator-maintenance, cctv-monitoring
  optional: incident-reporting, lubrication, hydraulics, water-rescue, outdoor-area-care, shift-work, situational-awareness, reliability, independent-working
- id: hoist-operator
  isco08: "8343"
  onet: "53-7041.00"
  kldb: "52532"
  about: Runs the hoists and winches that lift loads, cages and platforms.
  en: Winch Operator | Hoistman | Mine Hoist Operator | Hoisting Engineer | Material Hoist Operator | Buck Hoist Operator | Skip Hoist Operator | Winch Driver | Hoist Operator | Hoist Engineer | Winchman | Air Tugger Operator | Shaft Hoist Operator | Winch Truck Operator
  es: Operador de cabrestante ~ Operadora de cabrestante | Operador de winche ~ Operadora de winche | Operador de malacate ~ Operadora de malacate | Maquinista de extracción
  de: Fördermaschinist ~ Fördermaschinistin | Windenführer ~ Windenführerin | Bauaufzugsführer ~ Bauaufzugsführerin | Haspelführer ~ Haspelführerin
  zh: 卷扬机司机 | 绞车工 | 提升机司机 | 施工升降机司机
  essential: rigging, crane-signalling, machine-operation, operator-maintenance, radio-communication, load-securing, lubrication, hydraulics
  optional: mine-safety, construction-site-safety, situational-awareness, working-at-height, ppe, teamwork, reliability
- id: dredge-operator
  isco08: "8342"
  onet: "53-7031.00"
  kldb: "52522"
  about: Runs a dredge to dig sand, gravel and silt from under water.
  en: Dredge Leverman | Dredge Operator | Dredger Operator | Dredgeman | Suction Dredge Operator | Sand Dredge Operator | Hydraulic Dredge Operator | Dredgemaster | Leverman | Dredge Boat Operator | Clamshell Dredge Operator
  es: Operador de draga ~ Operadora de draga | Dragador ~ Dragadora | Maquinista de draga | Operador de dragado ~ Operadora de dragado
  de: Schwimmbaggerführer ~ Schwimmbaggerführerin | Saugbaggerführer ~ Saugbaggerführerin | Nassbaggerführer ~ Nassbaggerführerin | Baggermeister Nassbaggerei ~ Baggermeisterin Nassbaggerei
  zh: 挖泥船操作工 | 疏浚工 | 绞吸船操作手 | 吸沙船操作员
  essential: excavator-operation, earthmoving, machine-operation, hydraulics, pump-repair, mooring, operator-maintenance, rigging
  optional: process-monitoring, radio-communication, outdoor-work, situational-awareness, ppe, teamwork, reliability
