- id: motorcycle-courier
  isco08: "8321"
  onet: "43-5021.00"
  kldb: "52182"
  esco: http://data.europa.eu/esco/occupation/b5f6bb2c-0602-484d-a87f-9cac33f83010
  about: Carries meals, parcels or passengers by motorcycle or scooter.
  en: Motorcycle Courier | Delivery Rider | Moped Delivery Driver | Scooter Courier | Motorbike Courier | Dispatch Rider | Food Delivery Rider | Motorcycle Taxi Driver | Motorcycle Messenger | Tuk-Tuk Driver
  es: Repartidor en moto ~ Repartidora en moto | Mensajero motorizado ~ Mensajera motorizada | Motorizado ~ Motorizada | Domiciliario ~ Domiciliaria | Mototaxista | Motorepartidor ~ Motorepartidora | Repartidor de comida a domicilio ~ Repartidora de comida a domicilio
  de: Motorradkurier ~ Motorradkurierin | Rollerfahrer Lieferdienst ~ Rollerfahrerin Lieferdienst | Rollerkurier ~ Rollerkurierin | Essenslieferant ~ Essenslieferantin | Mopedzusteller ~ Mopedzustellerin | Pizzabote ~ Pizzabotin
  zh: 外卖骑手 | 外卖员 | 骑手 | 送餐员 | 外卖配送员 | 摩的司机 | 外送員 | 機車快遞員
  essential: driving-licence-a, delivery-apps, gps-navigation, local-area-knowledge, traffic-regulations, parcel-delivery
  optional: proof-of-delivery, defensive-driving, cash-handling, vehicle-checks, route-planning, customer-service, time-management, reliability, independent-working
- id: driver
  isco08: "8322"
  onet: "53-3053.00"
  kldb: "52112"
  esco: http://data.europa.eu/esco/occupation/e75305db-9011-4ee0-ab62-8d41a98f807e
  about: Drives people or goods by car or minibus for an employer.
  en: Driver | Chauffeur | Company Driver | Personal Driver | Executive Driver | Private Chauffeur | Car Driver | Limousine Driver | Shuttle Driver | Minibus Driver | Patient Transport Driver * | Vehicle Transfer Driver | Trade Plate Driver | Airport Shuttle Driver | Hotel Shuttle Driver | Courtesy Driver | Limo Driver | Crew Transport Driver | Livery Driver | Shuttle Bus Driver | Courtesy Van Driver | Black Car Driver | Town Car Driver | Shuttle Van Driver | Parking Shuttle Driver | Campus Shuttle Driver | Party Bus Driver | Sedan Driver | Dealership Shuttle Driver
  es: Conductor ~ Conductora | Chófer | Chofer particular | Conductor de dirección ~ Conductora de dirección | Chofer ejecutivo ~ Chofer ejecutiva | Conductor de turismo ~ Conductora de turismo | Conductor de traslados ~ Conductora de traslados | Chofer clase B
  de: Fahrer ~ Fahrerin | Chauffeur ~ Chauffeurin | Cheffahrer ~ Cheffahrerin | PKW-Fahrer ~ PKW-Fahrerin | Fahrer Personenbeförderung ~ Fahrerin Personenbeförderung | Überführungsfahrer ~ Überführungsfahrerin | Fahrer im Fahrdienst ~ Fahrerin im Fahrdienst | Shuttlefahrer ~ Shuttlefahrerin | Chauffeur Kat. B ~ Chauffeurin Kat. B | Aushilfsfahrer ~ Aushilfsfahrerin
  zh: 司机 | 驾驶员 | 商务司机 | 专职司机 | 行政司机 | 小车司机 | 司機 | 主管司機
  essential: driving-licence-b, defensive-driving, traffic-regulations, passenger-transport, gps-navigation, local-area-knowledge, vehicle-checks
  optional: route-planning, passenger-assistance, eco-driving, vehicle-care, trip-records, clean-driving-record, discretion, reliability, customer-orientation, time-management, smart-appearance
- id: taxi-driver
  isco08: "8322"
  onet: "53-3054.00"
  kldb: "52112"
  esco: http://data.europa.eu/esco/occupation/6f7c1e84-8162-4c20-a575-b57ff624eef5
  about: Drives paying passengers on demand.
  en: Taxi Driver | Cab Driver | Private Hire Driver | Rideshare Driver | Uber Driver | Minicab Driver | Cabbie | PCO Driver | Hackney Carriage Driver | Ride-Hailing Driver | Taxicab Driver | Lyft Driver | Yellow Cab Driver | Taxi Operator | TLC Driver
  es: Taxista | Conductor de taxi ~ Conductora de taxi | Conductor VTC ~ Conductora VTC | Chofer de taxi | Conductor de aplicación ~ Conductora de aplicación | Remisero ~ Remisera
  de: Taxifahrer ~ Taxifahrerin | Mietwagenfahrer ~ Mietwagenfahrerin | Taxilenker ~ Taxilenkerin | Taxichauffeur ~ Taxichauffeurin | Uber-Fahrer ~ Uber-Fahrerin | Fahrer mit P-Schein ~ Fahrerin mit P-Schein
  zh: 出租车司机 | 网约车司机 | 滴滴司机 | 专车司机 | 代驾司机 | 的士司机 | 計程車司機
  essential: taxi-licence, driving-licence-b, passenger-transport, local-area-knowledge, gps-navigation, fare-collection, traffic-regulations
  optional: defensive-driving, passenger-assistance, cash-handling, vehicle-checks, customer-service, patience, reliability, independent-working, urban-driving
- id: delivery-driver
  isco08: "8322"
  onet: "53-3033.00"
  kldb: "52182"
  esco: http://data.europa.eu/esco/occupation/0c408028-c48f-4df8-ba5d-c3d3be15f5a2
  about: Delivers parcels and goods by van or car.
  en: Delivery Driver | Van Driver | Courier | Courier Driver | Parcel Delivery Driver | Multi-Drop Driver | Delivery Associate | Route Driver | 3.5t Driver | Grocery Delivery Driver | Last Mile Driver | Medical Courier | Pizza Delivery Driver | DSP Driver | Package Car Driver | Cargo Van Driver | Parts Driver | Auto Parts Delivery Driver | Light Truck Driver | Sprinter Van Driver | Floral Delivery Driver | Pharmacy Delivery Driver | Non-CDL Driver | Package Delivery Driver | Parts Runner | Step Van Driver | Local Delivery Driver | Package Delivery Associate | Auto Parts Driver | Meal Delivery Driver
  es: Repartidor ~ Repartidora | Conductor repartidor ~ Conductora repartidora | Chofer repartidor ~ Chofer repartidora | Conductor de furgoneta ~ Conductora de furgoneta | Repartidor de paquetería ~ Repartidora de paquetería | Chofer de reparto | Repartidor con carnet B ~ Repartidora con carnet B | Domiciliario en furgón ~ Domiciliaria en furgón | Fletero ~ Fletera
  de: Auslieferungsfahrer ~ Auslieferungsfahrerin | Paketzusteller ~ Paketzustellerin | Kurierfahrer ~ Kurierfahrerin | Lieferfahrer ~ Lieferfahrerin | Paketbote ~ Paketbotin | Sprinterfahrer ~ Sprinterfahrerin | Auslieferfahrer ~ Auslieferfahrerin | Fahrer Klasse B ~ Fahrerin Klasse B | Kurier ~ Kurierin | KEP-Fahrer ~ KEP-Fahrerin | Fahrer bis 3,5 t ~ Fahrerin bis 3,5 t | Zustellfahrer ~ Zustellfahrerin | Transporterfahrer ~ Transporterfahrerin
  zh: 送货司机 | 快递员 | 配送员 | 配送司机 | 送货员 | 派件员 | 收派员 | 宅配司機 | 送貨司機
  essential: parcel-delivery, driving-licence-b, proof-of-delivery, gps-navigation, loading-and-unloading, route-planning, traffic-regulations
  optional: barcode-scanners, delivery-apps, vehicle-checks, load-securing, manual-handling, customer-service, local-distribution, vehicle-care, cash-on-delivery, driving-licence-c1, clean-driving-record, time-management, reliability, urban-driving
- id: parking-valet
  isco08: "8322"
  onet: "53-6021.00"
  kldb: "52112"
  esco: http://data.europa.eu/esco/occupation/880a6cd1-2356-4994-8983-ac364763beaf
  about: Parks and fetches customers' cars.
  en: Parking Valet | Valet Driver | Valet Parking Attendant | Valet Attendant | Car Jockey | Valet Parker | Lot Porter | Hotel Valet | Meet and Greet Driver | Valet Runner | Hospital Valet | Valet Captain | Car Parker
  es: Aparcacoches | Valet parking | Acomodador de autos ~ Acomodadora de autos | Chofer de valet parking | Conductor de parking ~ Conductora de parking | Estacionador de vehículos ~ Estacionadora de vehículos
  de: Valet-Fahrer ~ Valet-Fahrerin | Parkservice-Fahrer ~ Parkservice-Fahrerin | Mitarbeiter Valet Parking ~ Mitarbeiterin Valet Parking | Voiturier | Fahrzeugrangierer ~ Fahrzeugrangiererin | Wagenmeister Hotel ~ Wagenmeisterin Hotel *
  zh: 泊车员 | 代客泊车员 | 酒店泊车员 | 移车员 | 泊车司机 | 代客泊車員
  essential: driving-licence-b, defensive-driving, customer-service, vehicle-checks, traffic-regulations
  optional: cash-handling, radio-communication, car-washing, passenger-assistance, ticket-checking, physical-fitness, reliability, integrity, teamwork, situational-awareness, vehicle-manoeuvring
- id: patient-transport-driver
  isco08: "8322"
  onet: "53-3011.00"
  kldb: "52182"
  esco: http://data.europa.eu/esco/occupation/976f752c-5f10-42ca-84fb-89aa529af04f
  about: Drives patients and disabled people to appointments and helps them in and out.
  en: Patient Transport Driver | Non-Emergency Medical Driver | NEMT Driver | Ambulette Driver | Wheelchair Van Driver | Paratransit Driver | Community Transport Driver | PTS Driver | Ambulance Attendant | Chair Car Driver | Stretcher Van Driver | Medical Van Driver | Medical Transport Driver | Gurney Van Driver | Ambulance Van Driver | Medicar Driver | Medivan Driver
  es: Conductor de transporte adaptado ~ Conductora de transporte adaptado | Conductor de traslado de pacientes ~ Conductora de traslado de pacientes | Chofer de transporte de pacientes | Conductor de centro de día ~ Conductora de centro de día | Conductor de transporte sanitario no urgente ~ Conductora de transporte sanitario no urgente
  de: Fahrer Krankenfahrdienst ~ Fahrerin Krankenfahrdienst | Fahrer Behindertenfahrdienst ~ Fahrerin Behindertenfahrdienst | Patientenfahrer ~ Patientenfahrerin | Fahrer Tagespflege ~ Fahrerin Tagespflege | Fahrer Krankenfahrten ~ Fahrerin Krankenfahrten
  zh: 病人转运司机 | 非急救转运司机 | 无障碍车司机 | 康复巴士司机 | 养老院司机
  essential: patient-transport, passenger-assistance, wheelchair-securement, driving-licence-b, taxi-licence, defensive-driving, first-aid
  optional: patient-transfers, gps-navigation, vehicle-care, trip-records, local-area-knowledge, empathy, patience, reliability
