- id: bicycle-courier
  isco08: "9331"
  onet: "43-5021.00"
  kldb: "52182"
  esco: http://data.europa.eu/esco/occupation/3a959644-beed-4afc-8e57-d5068ae6a43e
  about: Delivers meals and small parcels by bicycle or cargo bike.
  en: Bicycle Courier | Bike Courier | Bike Messenger | Cycle Courier | Cargo Bike Rider | E-Bike Delivery Rider | Delivery Cyclist | Pedicab Driver | Rickshaw Driver | Bike Delivery Driver
  es: Repartidor en bicicleta ~ Repartidora en bicicleta | Rider | Bicimensajero ~ Bicimensajera | Ciclorepartidor ~ Ciclorepartidora | Mensajero en bici ~ Mensajera en bici | Conductor de bicitaxi ~ Conductora de bicitaxi
  de: Fahrradkurier ~ Fahrradkurierin | Velokurier ~ Velokurierin | Fahrradbote ~ Fahrradbotin | Rider | Lastenradfahrer ~ Lastenradfahrerin | Rikschafahrer ~ Rikschafahrerin
  zh: 自行车快递员 | 单车配送员 | 自行车送餐员 | 三轮车夫 | 人力车夫 | 單車外送員
  essential: delivery-apps, parcel-delivery, gps-navigation, local-area-knowledge, traffic-regulations, physical-fitness
  optional: proof-of-delivery, bicycle-repair, route-planning, cash-handling, customer-service, time-management, reliability, independent-working, situational-awareness
- id: carriage-driver
  isco08: "9332"
  onet: "53-6099.00"
  kldb: "11342"
  esco: http://data.europa.eu/esco/occupation/2c90a752-43f0-483d-8f64-3ce5e4535aa8
  about: Drives horse-drawn carriages or carts.
  en: Carriage Driver | Horse and Carriage Driver | Coachman | Cart Driver | Horse-Drawn Carriage Operator | Wagon Driver | Sleigh Driver | Muleteer | Drayman | Ox Cart Driver
  es: Cochero ~ Cochera | Conductor de coche de caballos ~ Conductora de coche de caballos | Carretero ~ Carretera | Arriero ~ Arriera | Calesero ~ Calesera | Conductor de carruajes ~ Conductora de carruajes
  de: Kutscher ~ Kutscherin | Fiakerfahrer ~ Fiakerfahrerin | Gespannführer ~ Gespannführerin | Fuhrmann ~ Fuhrfrau | Kutschfahrer ~ Kutschfahrerin | Pferdekutscher ~ Pferdekutscherin
  zh: 马车夫 | 马车驾驶员 | 赶车人 | 畜力车驾驶员 | 观光马车驭手 | 馬車夫
  essential: horse-care, passenger-transport, traffic-regulations, livestock-feeding, local-area-knowledge
  optional: mucking-out, livestock-health, fare-collection, passenger-assistance, loading-and-unloading, customer-service, patience, physical-fitness, reliability, situational-awareness
- id: warehouse-worker
  isco08: "9333"
  onet: "53-7062.00"
  kldb: "51311"
  esco: http://data.europa.eu/esco/occupation/bea705fe-06ac-4147-b8e0-6e8ac1208d8f
  about: Unloads, moves, packs and loads goods in a warehouse.
  en: Warehouse Worker | Warehouse Operative | Warehouse Associate | Material Handler | Warehouse Assistant | Warehouse Operator | Fulfillment Associate | Warehouse Labourer | Warehouseman | Logistics Operative | Warehouse Team Member | Yard Operative | Warehouse Op | Whse Associate | FC Associate | Lumber Yard Worker | Freight Associate | Material Mover | Lumber Handler | Warehouse Laborer | Materials Mover | Dock Hand | Stock Mover
  es: Mozo de almacén ~ Moza de almacén | Operario de almacén ~ Operaria de almacén | Auxiliar de almacén | Auxiliar de bodega | Operario de logística ~ Operaria de logística | Ayudante de almacén | Peón de almacén ~ Peona de almacén | Operario de depósito ~ Operaria de depósito | Mozo especialista ~ Moza especialista | Estibador de almacén ~ Estibadora de almacén | Maniobrista de almacén
  de: Lagermitarbeiter ~ Lagermitarbeiterin | Lagerhelfer ~ Lagerhelferin | Lagerarbeiter ~ Lagerarbeiterin | Logistikmitarbeiter ~ Logistikmitarbeiterin | Helfer Lager und Logistik ~ Helferin Lager und Logistik | Aushilfe Lager | Logistikhelfer ~ Logistikhelferin | Lagerkraft | Lageraushilfe | Versandhelfer ~ Versandhelferin | Lager- und Transportarbeiter ~ Lager- und Transportarbeiterin
  zh: 仓库工人 | 仓库操作员 | 仓储操作工 | 仓库普工 | 仓务员 | 物流操作员 | 倉儲人員
  essential: loading-and-unloading, order-picking, packing, manual-handling, barcode-scanners, pallet-jack, goods-receiving
  optional: palletizing, put-away, forklift-operation, stocktaking, goods-dispatch, stretch-wrapping, incoming-goods-checks, internal-transport, kitting, physical-fitness, teamwork, reliability, shift-work, goods-stacking
- id: order-picker
  isco08: "9333"
  onet: "53-7065.00"
  kldb: "51312"
  esco: http://data.europa.eu/esco/occupation/cd94def5-3442-4c2e-ae3d-0761a3008bcb
  about: Collects the items of each order from the shelves and readies them for dispatch.
  en: Order Picker | Picker Packer | Warehouse Picker | Order Selector | Picker | Pick and Pack Operative | Order Filler | Voice Picker | LLOP Driver | Online Order Picker | Order Puller | Case Picker | Grocery Selector | Freezer Selector | Warehouse Selector | Parts Picker
  es: Preparador de pedidos ~ Preparadora de pedidos | Operario de picking ~ Operaria de picking | Picker | Surtidor de pedidos ~ Surtidora de pedidos | Mozo de picking ~ Moza de picking | Alistador de pedidos ~ Alistadora de pedidos | Pickeador ~ Pickeadora
  de: Kommissionierer ~ Kommissioniererin | Mitarbeiter Kommissionierung ~ Mitarbeiterin Kommissionierung | Picker ~ Pickerin | Kommissionierhelfer ~ Kommissionierhelferin | Rüster Lager ~ Rüsterin Lager | Kommissionierer Tiefkühllager ~ Kommissioniererin Tiefkühllager | Kommissionierkraft
  zh: 拣货员 | 配货员 | 拣货打包员 | 备货员 | 仓库拣货员 | 揀貨員
  essential: order-picking, barcode-scanners, packing, palletizing, pallet-jack, manual-handling
  optional: warehouse-management-systems, fifo, product-labelling, cold-chain, stocktaking, voice-picking, order-picker-truck, pick-to-light, stretch-wrapping, physical-fitness, attention-to-detail, reliability, time-management, shift-work
- id: parcel-sorter
  isco08: "9333"
  onet: "53-7062.00"
  kldb: "51321"
  esco: http://data.europa.eu/esco/occupation/808becc8-5a4e-4e71-a043-c2ea32b56ae3
  about: Sorts parcels and loads and unloads vehicles at a depot.
  en: Package Handler | Parcel Sorter | Freight Handler | Loader Unloader | Sortation Associate | Dock Worker | Truck Loader | Cargo Handler | Loading Bay Operative | Container Unloader | Lumper | Trailer Unloader | Freight Loader | Preloader | Package Sorter
  es: Mozo de carga y descarga ~ Moza de carga y descarga | Clasificador de paquetería ~ Clasificadora de paquetería | Operario de carga y descarga ~ Operaria de carga y descarga | Cargador ~ Cargadora | Maniobrista * | Cotero ~ Cotera | Changarín
  de: Paketsortierer ~ Paketsortiererin | Verlader ~ Verladerin | Be- und Entlader ~ Be- und Entladerin | Umschlagmitarbeiter ~ Umschlagmitarbeiterin | Ladehelfer ~ Ladehelferin | Paketverlader ~ Paketverladerin
  zh: 分拣员 | 装卸工 | 搬运工 | 快递分拣员 | 裝卸工
  essential: parcel-sorting, loading-and-unloading, manual-handling, barcode-scanners, physical-fitness
  optional: pallet-jack, palletizing, load-securing, container-handling, forklift-operation, occupational-safety, conveyor-systems, cross-docking, teamwork, reliability, time-management, stress-tolerance, shift-work, goods-stacking
- id: removals-worker
  isco08: "9333"
  onet: "53-7062.00"
  kldb: "51311"
  esco: http://data.europa.eu/esco/occupation/c84a055d-00fe-4789-a054-f4a62914ff6e
  about: Packs, carries and transports furniture for people who are moving.
  en: Mover | Removals Porter | Furniture Mover | Removal Man | Removalist | Moving Helper | Removals Operative | Moving Crew Member | Office Mover | Household Goods Mover | Piano Mover | Mover Helper
  es: Mozo de mudanzas ~ Moza de mudanzas | Operario de mudanzas ~ Operaria de mudanzas | Ayudante de mudanzas | Peón de mudanzas ~ Peona de mudanzas | Mudancero ~ Mudancera | Cargador de muebles ~ Cargadora de muebles
  de: Umzugshelfer ~ Umzugshelferin | Möbelpacker ~ Möbelpackerin | Möbelträger ~ Möbelträgerin | Fachkraft für Möbel-, Küchen- und Umzugsservice | Zügelhelfer ~ Zügelhelferin | Umzugsmitarbeiter ~ Umzugsmitarbeiterin
  zh: 搬家工人 | 搬家师傅 | 搬家员 | 家具搬运工 | 搬家打包师 | 搬家人員
  essential: furniture-moving, manual-handling, packing, loading-and-unloading, load-securing, physical-fitness
  optional: furniture-assembly, hand-tools, driving-licence-b, driving-licence-c, customer-service, house-clearance, tail-lift, driving-licence-c1, teamwork, reliability, attention-to-detail, time-management
- id: baggage-handler
  isco08: "9333"
  onet: "53-7062.00"
  kldb: "51122"
  esco: http://data.europa.eu/esco/occupation/3d974e0c-8ed9-47a7-aec2-ebdb34391c87
  about: Loads luggage and cargo and services aircraft on the apron.
  en: Baggage Handler | Ramp Agent | Ground Handler | Airport Ramp Operative | Aircraft Loader | Fleet Service Agent | Air Cargo Handler | Ground Handling Agent | Airside Operative | Airport Ground Crew
  es: Agente de rampa | Operario de handling ~ Operaria de handling | Maletero de aeropuerto ~ Maletera de aeropuerto | Auxiliar de rampa | Operador de equipajes ~ Operadora de equipajes | Operario de carga aérea ~ Operaria de carga aérea
  de: Gepäckabfertiger ~ Gepäckabfertigerin | Flugzeugabfertiger ~ Flugzeugabfertigerin | Ramp Agent | Mitarbeiter Bodenverkehrsdienst ~ Mitarbeiterin Bodenverkehrsdienst | Luftfrachtabfertiger ~ Luftfrachtabfertigerin | Vorfeldmitarbeiter ~ Vorfeldmitarbeiterin
  zh: 行李搬运员 | 机场装卸员 | 行李分拣员 | 机坪操作员 | 航空货运装卸工 | 機坪作業員
  essential: baggage-handling, aircraft-ground-handling, loading-and-unloading, manual-handling, physical-fitness
  optional: barcode-scanners, dangerous-goods, load-securing, radio-communication, driving-licence-b, security-clearance, airport-background-check, aircraft-de-icing, teamwork, situational-awareness, reliability, stress-tolerance
- id: stevedore
  isco08: "9333"
  onet: "53-7062.00"
  kldb: "51311"
  esco: http://data.europa.eu/esco/occupation/b567a979-c556-49fa-8b36-8af6cfe97624
  about: Loads, unloads and lashes ships' cargo in port.
  en: Stevedore | Longshoreman | Docker | Port Operative | Port Worker | Container Lasher | Longshore Worker | Wharf Labourer | Container Terminal Operative | Quayside Operative
  es: Estibador ~ Estibadora | Estibador portuario ~ Estibadora portuaria | Trabajador portuario ~ Trabajadora portuaria | Trincador ~ Trincadora | Operario de terminal portuaria ~ Operaria de terminal portuaria | Operario portuario ~ Operaria portuaria
  de: Hafenarbeiter ~ Hafenarbeiterin | Fachkraft für Hafenlogistik | Stauer ~ Stauerin | Lascher ~ Lascherin | Hafenfacharbeiter ~ Hafenfacharbeiterin | Terminalmitarbeiter Hafen ~ Terminalmitarbeiterin Hafen
  zh: 码头工人 | 港口装卸工 | 码头装卸工 | 集装箱绑扎工 | 港口操作工 | 碼頭工人
  essential: container-handling, loading-and-unloading, load-securing, rigging, manual-handling
  optional: crane-signalling, forklift-operation, forklift-licence, mooring, dangerous-goods, radio-communication, occupational-safety, twic, physical-fitness, teamwork, situational-awareness, goods-stacking
- id: shelf-stacker
  isco08: "9334"
  onet: "53-7065.00"
  kldb: "62101"
  esco: http://data.europa.eu/esco/occupation/d35f9e79-5778-43b4-8667-0e3ba1fcb19a
  about: Fills and tidies shop shelves.
  en: Shelf Stacker | Stocker | Shelf Filler | Stock Associate | Replenishment Assistant | Overnight Stocker | Grocery Stocker | Night Fill Assistant | Stock Assistant | Shelf Replenisher | Night Crew Stocker | Ambient Replenishment Colleague | Dairy Clerk | Frozen Food Clerk | Stockroom Associate | Backroom Associate | Grocery Clerk | Shelf Stocker | Produce Stocker | Merchandise Stocker | Stocking Associate
  es: Reponedor ~ Reponedora | Repositor ~ Repositora | Reponedor de supermercado ~ Reponedora de supermercado | Acomodador de mercancía ~ Acomodadora de mercancía | Gondolero ~ Gondolera | Reponedor nocturno ~ Reponedora nocturna | Anaquelero ~ Anaquelera | Perchero ~ Perchera
  de: Regalauffüller ~ Regalauffüllerin | Warenverräumer ~ Warenverräumerin | Aushilfe Warenverräumung | Regalbetreuer ~ Regalbetreuerin | Mitarbeiter Regalservice ~ Mitarbeiterin Regalservice | Auffüller ~ Auffüllerin | Regalhilfe | Verräumkraft
  zh: 理货员 | 超市理货员 | 补货员 | 上货员 | 夜班理货员 | 理貨員 | 補貨員
  essential: stock-replenishment, shelf-care, stock-rotation, price-labelling, planograms, manual-handling
  optional: pallet-jack, goods-receiving, barcode-scanners, stocktaking, customer-service, merchandise-presentation, deposit-returns, physical-fitness, teamwork, reliability, attention-to-detail
- id: drivers-mate
  isco08: "9333"
  onet: "53-7062.00"
  kldb: "51311"
  about: Rides with a delivery driver and loads, carries and sets up the goods.
  en: Driver's Mate | Driver Helper | Delivery Helper | Van Porter | Truck Helper | Furniture Delivery Helper | Delivery Assistant | Swamper
  es: Ayudante de reparto | Peoneta | Ayudante de chofer | Machetero de reparto ~ Machetera de reparto | Auxiliar de reparto
  de: Beifahrer ~ Beifahrerin | Auslieferungshelfer ~ Auslieferungshelferin | Beifahrer Möbelauslieferung ~ Beifahrerin Möbelauslieferung | Lieferhelfer ~ Lieferhelferin | Mitfahrer Auslieferung ~ Mitfahrerin Auslieferung
  zh: 跟车员 | 随车装卸工 | 跟车送货员 | 随车搬运工 | 送货助手
  essential: loading-and-unloading, manual-handling, local-distribution, proof-of-delivery, load-securing, tail-lift
  optional: furniture-assembly, pallet-jack, gps-navigation, cash-on-delivery, customer-service, physical-fitness, friendly-manner, teamwork, reliability
- id: bulk-loader
  isco08: "9333"
  onet: "53-7121.00"
  kldb: "51311"
  about: Loads and unloads bulk liquids and solids from tank cars, trucks and barges.
  en: Tank Car Loader | Railcar Loader | Tankerman | Loading Rack Operator | Barge Loader | Bulk Loader | Transload Operator | Tank Truck Loader | Ship Loader Operator | Loadout Operator | Rail Loader | Rack Loader | Shore Tankerman | Tanker Loader | Coal Loadout Operator | Railcar Unloader
  es: Cargador de cisternas ~ Cargadora de cisternas | Operador de cargadero ~ Operadora de cargadero | Operador de carga a granel ~ Operadora de carga a granel | Operador de isla de carga ~ Operadora de isla de carga
  de: Kesselwagenverlader ~ Kesselwagenverladerin | Tankwagenbefüller ~ Tankwagenbefüllerin | Schüttgutverlader ~ Schüttgutverladerin | Schiffsbelader ~ Schiffsbeladerin
  zh: 槽车装卸工 | 油品装卸工 | 装船机司机 | 散料装车工
  essential: loading-and-unloading, dangerous-goods, chemical-safety, product-sampling, process-monitoring, production-records, weighing-and-dosing, mooring
  optional: gas-detection, working-at-height, twic, radio-communication, ppe, teamwork, reliability
