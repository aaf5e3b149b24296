- id: bus-driver
  isco08: "8331"
  onet: "53-3052.00"
  kldb: "52132"
  esco: http://data.europa.eu/esco/occupation/00cee175-1376-43fb-9f02-ba3d7a910a58
  about: Drives passengers on bus routes, school runs and coach trips.
  en: Bus Driver | Coach Driver | Bus Operator | PCV Driver | Transit Operator | Motorcoach Operator | City Bus Driver | PSV Driver | Tour Bus Driver | CDL B Bus Driver | Transit Bus Driver | Charter Bus Driver | Fixed Route Driver | Coach Operator | Intercity Bus Driver | Motor Coach Driver | Transit Coach Operator | Metro Bus Driver | Extra Board Bus Operator | Commuter Bus Driver
  es: Conductor de autobús ~ Conductora de autobús | Conductor de autocar ~ Conductora de autocar | Chofer de autobús | Colectivero ~ Colectivera | Chofer de colectivo | Chofer de micro de larga distancia | Conductor de bus ~ Conductora de bus | Operador de autobús ~ Operadora de autobús | Microbusero ~ Microbusera | Guagüero ~ Guagüera | Conductor con carnet D ~ Conductora con carnet D
  de: Busfahrer ~ Busfahrerin | Omnibusfahrer ~ Omnibusfahrerin | Linienbusfahrer ~ Linienbusfahrerin | Reisebusfahrer ~ Reisebusfahrerin | Buslenker ~ Buslenkerin | Buschauffeur ~ Buschauffeurin | Fachkraft im Fahrbetrieb | Fahrer Klasse D ~ Fahrerin Klasse D | Carchauffeur ~ Carchauffeurin | KOM-Fahrer ~ KOM-Fahrerin
  zh: 公交车司机 | 大巴司机 | 客车司机 | 公交驾驶员 | 班车司机 | 公車司機 | 遊覽車司機
  essential: driving-licence-d, passenger-transport, driver-cpc, traffic-regulations, defensive-driving, fare-collection, passenger-assistance
  optional: vehicle-checks, tachograph, drivers-hours, eco-driving, local-area-knowledge, de-escalation, customer-service, wheelchair-securement, vehicle-care, driver-medical, reliability, shift-work, urban-driving, vehicle-manoeuvring, vehicle-technology
- id: tram-driver
  isco08: "8331"
  onet: "53-4041.00"
  kldb: "52132"
  esco: http://data.europa.eu/esco/occupation/03e02554-15d1-4697-960c-8909e7d36f7e
  about: Drives trams and light rail vehicles.
  en: Tram Driver | Light Rail Operator | Streetcar Operator | Tram Operator | Light Rail Driver | Trolley Operator | LRV Operator | Trolleybus Driver | Tramway Driver | Light Rail Vehicle Operator | Rail Transit Operator | Rapid Transit Operator | Subway Train Operator | Monorail Operator | Subway Motorman | Light Rail Train Operator | Cable Car Gripman | Trolley Car Operator
  es: Conductor de tranvía ~ Conductora de tranvía | Conductor de metro ligero ~ Conductora de metro ligero | Tranviario ~ Tranviaria | Operador de tren ligero ~ Operadora de tren ligero | Conductor de trolebús ~ Conductora de trolebús | Operador de tranvía ~ Operadora de tranvía
  de: Straßenbahnfahrer ~ Straßenbahnfahrerin | Stadtbahnfahrer ~ Stadtbahnfahrerin | Tramfahrer ~ Tramfahrerin | Trampilot ~ Trampilotin | Tramführer ~ Tramführerin | Straßenbahnführer ~ Straßenbahnführerin
  zh: 有轨电车司机 | 电车司机 | 轻轨司机 | 有轨电车驾驶员 | 无轨电车司机 | 輕軌司機員
  essential: passenger-transport, train-driving, traffic-regulations, railway-signalling, defensive-driving, driving-licence-b
  optional: passenger-assistance, fare-collection, vehicle-checks, radio-communication, emergency-response, customer-service, situational-awareness, reliability, stress-tolerance, urban-driving
- id: truck-driver
  isco08: "8332"
  onet: "53-3032.00"
  kldb: "52122"
  esco: http://data.europa.eu/esco/occupation/45037d43-a8f5-4f46-b332-b2935bc305f4
  about: Drives heavy goods vehicles on local and long-distance routes.
  en: Truck Driver | HGV Driver | Lorry Driver | CDL Driver | CDL A Driver | HGV Class 1 Driver | HGV Class 2 Driver | LGV Driver | OTR Driver | Trucker | Tractor Trailer Driver | Long Haul Driver | Owner Operator | 7.5t Driver | Box Truck Driver | Class 1 Driver | Class 2 Driver | C+E Driver | HGV Tramper | LTL Driver | CDL-B Driver | Flatbed Driver | HC Driver | MC Driver | Line Haul Driver | Semi Truck Driver | Reefer Driver | Drayage Driver | Log Truck Driver | P&D Driver | Team Driver | Regional CDL Driver | Over the Road Driver | Class A Driver | Dry Van Driver | Intermodal Driver | Heavy Haul Driver | Feeder Driver | Dedicated Driver | Local CDL Driver | Commercial Truck Driver | Grain Hauler | Livestock Hauler | Hotshot Driver
  es: Camionero ~ Camionera | Conductor de camión ~ Conductora de camión | Conductor de tráiler ~ Conductora de tráiler | Chofer de camión | Transportista | Trailero ~ Trailera | Conductor C+E ~ Conductora C+E | Operador de tractocamión ~ Operadora de tractocamión | Operador de quinta rueda ~ Operadora de quinta rueda | Chofer A5 | Conductor de tractomula ~ Conductora de tractomula | Operador de full ~ Operadora de full | Gandolero ~ Gandolera | Conductor con CAP ~ Conductora con CAP
  de: LKW-Fahrer ~ LKW-Fahrerin | Berufskraftfahrer ~ Berufskraftfahrerin | Kraftfahrer ~ Kraftfahrerin | Kraftfahrer CE ~ Kraftfahrerin CE | Fernfahrer ~ Fernfahrerin | LKW-Lenker ~ LKW-Lenkerin | Chauffeur Kat. CE ~ Chauffeurin Kat. CE | Sattelzugfahrer ~ Sattelzugfahrerin | Lastwagenfahrer ~ Lastwagenfahrerin | BKF | CE-Fahrer ~ CE-Fahrerin | C-Fahrer ~ C-Fahrerin | Strassentransportfachmann ~ Strassentransportfachfrau | Wechselbrückenfahrer ~ Wechselbrückenfahrerin | Nahverkehrsfahrer ~ Nahverkehrsfahrerin
  zh: 货车司机 | 卡车司机 | 货运司机 | 挂车司机 | A2司机 | B2司机 | 长途货运司机 | 大貨車司機 | 聯結車司機
  essential: truck-driving, driving-licence-ce, driving-licence-c, driver-cpc, load-securing, tachograph, drivers-hours, vehicle-checks
  optional: trailer-coupling, loading-and-unloading, shipping-documents, adr-licence, gps-navigation, eco-driving, traffic-regulations, long-haul-driving, local-distribution, swap-bodies, tail-lift, vehicle-care, refrigerated-transport, dot-regulations, trip-records, reliability, vehicle-manoeuvring, vehicle-technology
- id: tanker-driver
  isco08: "8332"
  onet: "53-3032.00"
  kldb: "52122"
  esco: http://data.europa.eu/esco/occupation/c5d779f4-345b-4918-872b-a1cbaeb1d9be
  about: Transports fuel, chemicals and other liquids or dangerous goods by road.
  en: Tanker Driver | ADR Driver | Hazmat Driver | Fuel Delivery Driver | Fuel Tanker Driver | Tank Truck Driver | Dangerous Goods Driver | Propane Delivery Driver | Milk Tanker Driver | Crude Oil Hauler | Bulk Milk Hauler | Water Hauler
  es: Conductor de camión cisterna ~ Conductora de camión cisterna | Conductor ADR ~ Conductora ADR | Conductor de mercancías peligrosas ~ Conductora de mercancías peligrosas | Operador de pipa ~ Operadora de pipa | Chofer de cisterna | Repartidor de gasóleo ~ Repartidora de gasóleo
  de: Tankwagenfahrer ~ Tankwagenfahrerin | Gefahrgutfahrer ~ Gefahrgutfahrerin | Kraftfahrer ADR ~ Kraftfahrerin ADR | Tankzugfahrer ~ Tankzugfahrerin | Silofahrer ~ Silofahrerin | Milchsammelwagenfahrer ~ Milchsammelwagenfahrerin
  zh: 危险品司机 | 油罐车司机 | 危化品驾驶员 | 槽罐车司机 | 危险品运输驾驶员 | 油罐車司機
  essential: tanker-operation, adr-licence, dangerous-goods, truck-driving, driving-licence-ce, driver-cpc, vehicle-checks, loading-and-unloading
  optional: tachograph, drivers-hours, defensive-driving, shipping-documents, chemical-safety, emergency-response, trailer-coupling, reliability
- id: construction-truck-driver
  isco08: "8332"
  onet: "53-3032.00"
  kldb: "52122"
  esco: http://data.europa.eu/esco/occupation/57a09d3f-e3d6-49ad-8c88-d879fc4d0870
  about: Drives tippers, mixers and other lorries that serve building sites and quarries.
  en: Dump Truck Driver | Tipper Driver | Concrete Mixer Driver | Ready Mix Driver | Concrete Pump Operator | HIAB Driver | Grab Lorry Driver | Haul Truck Operator | Boom Truck Driver | Low Loader Driver | Lowboy Driver | Mixer Truck Driver | End Dump Driver | Belly Dump Driver
  es: Conductor de camión volquete ~ Conductora de camión volquete | Conductor de hormigonera ~ Conductora de hormigonera | Conductor de bañera ~ Conductora de bañera | Conductor de camión pluma ~ Conductora de camión pluma | Operador de mixer ~ Operadora de mixer | Operador de bomba de concreto ~ Operadora de bomba de concreto | Chofer de volteo
  de: Kipperfahrer ~ Kipperfahrerin | Betonmischerfahrer ~ Betonmischerfahrerin | Fahrmischerfahrer ~ Fahrmischerfahrerin | Betonpumpenmaschinist ~ Betonpumpenmaschinistin | LKW-Fahrer mit Ladekran ~ LKW-Fahrerin mit Ladekran | Kraftfahrer Baustellenverkehr ~ Kraftfahrerin Baustellenverkehr
  zh: 自卸车司机 | 搅拌车司机 | 渣土车司机 | 泵车司机 | 随车吊司机 | 砂石車司機
  essential: tipper-operation, truck-driving, driving-licence-c, construction-site-safety, vehicle-checks, loading-and-unloading, load-securing
  optional: driving-licence-ce, driver-cpc, tachograph, concrete-pouring, crane-licence, building-materials, traffic-regulations, proof-of-delivery, loader-crane, concrete-pumping, abnormal-loads, reliability
- id: refuse-truck-driver
  isco08: "8332"
  onet: "53-7081.00"
  kldb: "52182"
  esco: http://data.europa.eu/esco/occupation/2480f8b0-4c02-4c66-84ad-2677c1548e03
  about: Drives waste collection and street cleaning lorries.
  en: Refuse Truck Driver | Garbage Truck Driver | Refuse Driver | Bin Lorry Driver | Waste Collection Driver | Roll-Off Driver | Skip Driver | Sanitation Driver | Recycling Truck Driver | Road Sweeper Driver | Front Load Driver | Residential Trash Driver | Side Loader Driver | Solid Waste Driver
  es: Conductor de camión de basura ~ Conductora de camión de basura | Conductor de recogida de residuos ~ Conductora de recogida de residuos | Chofer de camión recolector | Conductor de RSU ~ Conductora de RSU | Conductor de barredora ~ Conductora de barredora | Conductor de portacontenedores ~ Conductora de portacontenedores
  de: Müllwagenfahrer ~ Müllwagenfahrerin | Kraftfahrer Entsorgung ~ Kraftfahrerin Entsorgung | Absetzkipperfahrer ~ Absetzkipperfahrerin | Kehrmaschinenfahrer ~ Kehrmaschinenfahrerin | Fahrer Müllabfuhr ~ Fahrerin Müllabfuhr | Fahrer Containerdienst ~ Fahrerin Containerdienst
  zh: 垃圾车司机 | 环卫车司机 | 垃圾清运司机 | 洒水车司机 | 扫地车司机 | 垃圾車司機
  essential: truck-driving, driving-licence-c, waste-collection, driver-cpc, vehicle-checks, traffic-regulations
  optional: local-area-knowledge, street-sweeping, waste-sorting, load-securing, defensive-driving, manual-handling, snow-clearing, skip-handling, teamwork, reliability, vehicle-manoeuvring
- id: tow-truck-driver
  isco08: "8332"
  onet: "53-3032.00"
  kldb: "52182"
  esco: http://data.europa.eu/esco/occupation/5d4e374f-adfa-48bc-ba34-e51915484251
  about: Recovers broken-down vehicles and transports cars by road.
  en: Tow Truck Driver | Recovery Driver | Tow Truck Operator | Vehicle Recovery Operator | Wrecker Driver | Car Transporter Driver | Car Hauler | Roadside Assistance Driver | Breakdown Recovery Driver | Rollback Driver
  es: Conductor de grúa de asistencia ~ Conductora de grúa de asistencia | Gruista de asistencia en carretera | Chofer de grúa | Conductor de portavehículos ~ Conductora de portavehículos | Operador de grúa de arrastre ~ Operadora de grúa de arrastre | Conductor de auxilio mecánico ~ Conductora de auxilio mecánico
  de: Abschleppfahrer ~ Abschleppfahrerin | Abschleppwagenfahrer ~ Abschleppwagenfahrerin | Bergungsfahrer ~ Bergungsfahrerin | Autotransporterfahrer ~ Autotransporterfahrerin | Fahrer Abschleppdienst ~ Fahrerin Abschleppdienst
  zh: 拖车司机 | 清障车司机 | 道路救援司机 | 轿运车司机 | 救援车驾驶员 | 拖吊車司機
  essential: vehicle-recovery, truck-driving, driving-licence-c, load-securing, traffic-regulations, vehicle-checks
  optional: vehicle-diagnostics, tyre-fitting, gps-navigation, driver-cpc, local-area-knowledge, customer-service, defensive-driving, stress-tolerance, independent-working
- id: school-bus-driver
  isco08: "8331"
  onet: "53-3051.00"
  kldb: "52132"
  about: Drives pupils to and from school and on school trips.
  en: School Bus Driver | School Bus Operator | School Van Driver | School Transport Driver | Special Needs Bus Driver | Substitute School Bus Driver | School Minibus Driver | Student Transportation Driver | Special Education Bus Driver | Activity Bus Driver | Head Start Bus Driver | Pupil Transportation Driver
  es: Conductor de autobús escolar ~ Conductora de autobús escolar | Chofer de transporte escolar | Conductor de ruta escolar ~ Conductora de ruta escolar | Transportista escolar | Conductor de furgón escolar ~ Conductora de furgón escolar | Conductor de transporte escolar ~ Conductora de transporte escolar
  de: Schulbusfahrer ~ Schulbusfahrerin | Fahrer Schülerbeförderung ~ Fahrerin Schülerbeförderung | Fahrer Schülerverkehr ~ Fahrerin Schülerverkehr | Schulbuslenker ~ Schulbuslenkerin | Schulbuschauffeur ~ Schulbuschauffeurin
  zh: 校车司机 | 校车驾驶员 | 幼儿园校车司机 | 学校班车司机 | 校巴司机
  essential: school-transport, driving-licence-d, passenger-transport, defensive-driving, vehicle-checks, child-supervision, traffic-regulations
  optional: wheelchair-securement, passenger-evacuation, first-aid, clean-driving-record, criminal-record-certificate, driver-medical, patience, reliability
- id: yard-truck-driver
  isco08: "8332"
  onet: "53-7051.00"
  kldb: "52122"
  about: Moves trailers and swap bodies between the docks and parking bays of a depot.
  en: Yard Truck Driver | Yard Jockey | Yard Spotter | HGV Shunter | Yard Hostler | Terminal Tractor Driver | Tug Driver | Trailer Spotter | Spotter Driver | Yard Goat Driver | Yard Switcher
  es: Conductor de patio ~ Conductora de patio | Patiero ~ Patiera | Operador de tractocamión de patio ~ Operadora de tractocamión de patio | Maniobrista de remolques | Conductor de tractora portuaria ~ Conductora de tractora portuaria
  de: Hoffahrer ~ Hoffahrerin | Umsetzer Wechselbrücken ~ Umsetzerin Wechselbrücken | Rangierfahrer LKW ~ Rangierfahrerin LKW | Wieselfahrer ~ Wieselfahrerin | Tugmasterfahrer ~ Tugmasterfahrerin
  zh: 场内牵引车司机 | 内集卡司机 | 场内挪车司机 | 码头拖车司机 | 堆场拖头司机
  essential: trailer-coupling, swap-bodies, truck-driving, yard-management, vehicle-checks, radio-communication
  optional: driving-licence-ce, container-handling, load-securing, vehicle-care, shift-work, situational-awareness, safety-awareness, reliability, teamwork, vehicle-manoeuvring
- id: aircraft-refueller
  isco08: "8332"
  onet: "53-6032.00"
  kldb: "62282"
  esco: http://data.europa.eu/esco/occupation/1e9e18cb-80b6-4598-acdb-ae3b51047720
  about: Refuels, de-ices and services aircraft on the apron.
  en: Aircraft Refueller | Aircraft Fueler | Line Service Technician | Aviation Fuel Operator | Into-Plane Fueler | Aircraft De-Icer | Aircraft Service Attendant | FBO Line Technician | Aircraft Lavatory Service Agent | Aircraft Detailer | Fueling Agent | Deicing Technician | Airport Fueler | Aircraft Servicer | Aviation Line Technician | Aircraft Washer | Jet Fueler
  es: Abastecedor de aeronaves ~ Abastecedora de aeronaves | Operador de combustible de aviación ~ Operadora de combustible de aviación | Operario de repostaje de aviones ~ Operaria de repostaje de aviones | Operador de deshielo de aeronaves ~ Operadora de deshielo de aeronaves | Técnico de abastecimiento en pista ~ Técnica de abastecimiento en pista
  de: Flugzeugtankwart ~ Flugzeugtankwartin | Flugzeugbetanker ~ Flugzeugbetankerin | Flugzeugenteiser ~ Flugzeugenteiserin | Flugfeldtankwagenfahrer ~ Flugfeldtankwagenfahrerin | Mitarbeiter Flugzeugbetankung ~ Mitarbeiterin Flugzeugbetankung
  zh: 飞机加油员 | 航空油料员 | 飞机除冰员 | 机坪加油车司机 | 航油加注员
  essential: aircraft-refuelling, tanker-operation, aircraft-ground-handling, airside-operations, dangerous-goods, aircraft-de-icing
  optional: driving-licence-ce, adr-licence, product-sampling, airport-background-check, radio-communication, vehicle-checks, shift-work, safety-awareness, reliability
