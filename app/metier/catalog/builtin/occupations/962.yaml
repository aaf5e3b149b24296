- id: porter
  isco08: "9621"
  onet: "39-6011.00"
  kldb: "63221"
  esco: http://data.europa.eu/esco/occupation/3cc51201-cd20-47f8-92ad-4d5861f963cf
  about: Carries luggage and greets guests at hotels and stations.
  en: Hotel Porter | Bellhop | Bell Attendant | Luggage Porter | Bellman | Doorman * | Skycap | Bell Captain | Bellperson | Baggage Porter | Bellboy | Bell Staff | Luggage Attendant | Bell Valet | Redcap
  es: Botones | Maletero ~ Maletera | Mozo de equipajes ~ Moza de equipajes | Portero de hotel ~ Portera de hotel
  de: Hotelpage ~ Hotelpagin | Gepäckträger ~ Gepäckträgerin | Hoteldiener ~ Hoteldienerin | Wagenmeister Hotel ~ Wagenmeisterin Hotel
  zh: 行李员 | 门童 | 礼宾员 * | 行李生 | 門僮
  essential: baggage-handling, customer-service, visitor-reception, manual-handling, local-area-knowledge, passenger-assistance, mail-handling, phone-handling
  optional: english, radio-communication, driving-licence-b, loading-and-unloading, physical-fitness, communication, discretion
- id: messenger
  isco08: "9621"
  onet: "43-5021.00"
  kldb: "51321"
  about: Delivers documents and small parcels on foot.
  en: Messenger | Foot Courier | Office Runner | Errand Runner | Office Messenger | Walking Courier | Document Runner | Court Runner | Legal Messenger | Bank Messenger | Interoffice Courier | Law Firm Runner
  es: Recadero ~ Recadera | Cadete de oficina | Estafeta | Mandadero ~ Mandadera | Mensajero interno ~ Mensajera interna
  de: Bote ~ Botin | Bürobote ~ Bürobotin | Amtsbote ~ Amtsbotin | Laufbursche | Mitarbeiter Botendienst ~ Mitarbeiterin Botendienst
  zh: 信差 | 跑腿员 | 文件递送员 | 通信员（传达）
  essential: local-area-knowledge, parcel-delivery, proof-of-delivery, mail-handling, route-planning, mail-sorting, gps-navigation
  optional: manual-handling, delivery-apps, customer-service, driving-licence-b, leaflet-distribution, reliability, physical-fitness, time-management
- id: handyperson
  isco08: "9622"
  onet: "49-9071.00"
  kldb: "34102"
  esco: http://data.europa.eu/esco/occupation/f4a25243-b06a-42a9-9c69-246853df63ad
  about: Does small repairs and odd jobs in and around buildings.
  en: Handyperson | Handyman | General Maintenance Worker | Odd Job Person | Maintenance Assistant | Home Repair Technician | Multi-Trade Operative
  es: Manitas | Operario de mantenimiento general ~ Operaria de mantenimiento general | Todero ~ Todera | Peón de mantenimiento ~ Peona de mantenimiento | Auxiliar de mantenimiento
  de: Allroundhandwerker ~ Allroundhandwerkerin | Haushandwerker ~ Haushandwerkerin | Handwerker ~ Handwerkerin | Hausmeisterhelfer ~ Hausmeisterhelferin | Hausarbeiter ~ Hausarbeiterin
  zh: 勤杂工 | 综合维修工 | 杂工 | 万能工 | 上门维修师傅 | 修繕人員
  essential: minor-repairs, hand-tools, power-tools, painting-and-decorating, plumbing, carpentry, furniture-assembly, lock-fitting, grouting-and-sealing
  optional: garden-maintenance, tiling, drywall-installation, lighting-installation, pressure-washing, driving-licence-b, independent-working, customer-orientation
- id: meter-reader
  isco08: "9623"
  onet: "43-5041.00"
  kldb: "25131"
  esco: http://data.europa.eu/esco/occupation/2bdf0696-776c-47e6-9259-6460af224dac
  about: Visits premises to record utility meter readings.
  en: Meter Reader | Utility Meter Reader | Water Meter Reader | Gas Meter Reader | Meter Reading Operative | Electric Meter Reader | Field Meter Reader | Meter Data Collector | Meter Reading Technician | AMR Meter Reader | Meter Route Reader | Utility Reader
  es: Lector de contadores ~ Lectora de contadores | Lecturista | Lector de medidores ~ Lectora de medidores | Lector de medidores de luz ~ Lectora de medidores de luz | Tomador de lecturas ~ Tomadora de lecturas
  de: Zählerableser ~ Zählerableserin | Ableser ~ Ableserin | Messdienstmitarbeiter ~ Messdienstmitarbeiterin | Stromableser ~ Stromableserin | Heizkostenableser ~ Heizkostenableserin
  zh: 抄表员 | 水表抄表员 | 燃气抄表员 | 抄表收费员 | 抄錶員
  essential: meter-reading, data-entry, visual-inspection, route-planning, local-area-knowledge, driving-licence-b, gps-navigation, customer-service
  optional: meter-installation, leak-detection, service-reports, barcode-scanners, independent-working, reliability, attention-to-detail
- id: vending-machine-attendant
  isco08: "9623"
  onet: "49-9091.00"
  kldb: "61142"
  esco: http://data.europa.eu/esco/occupation/9ab02537-920a-4549-9711-fd999fd40c28
  about: Refills vending machines and collects their takings.
  en: Vending Machine Attendant | Vending Route Operator | Vending Machine Filler | Vending Merchandiser | Coin Collector * | Vending Route Driver | Vending Operator | Vending Machine Restocker | Vending Technician | Vending Route Servicer | Micro Market Attendant | Parking Meter Collector
  es: Reponedor de vending ~ Reponedora de vending | Rutero de vending ~ Rutera de vending | Recaudador de máquinas ~ Recaudadora de máquinas | Abastecedor de máquinas expendedoras ~ Abastecedora de máquinas expendedoras
  de: Automatenbefüller ~ Automatenbefüllerin | Automatenfachmann ~ Automatenfachfrau | Automatenbetreuer ~ Automatenbetreuerin | Automatenfahrer ~ Automatenfahrerin | Automatenauffüller ~ Automatenauffüllerin
  zh: 售货机补货员 | 自动售货机运营员 | 售货机运维员 | 販賣機補貨員
  essential: vending-machine-servicing, cash-handling, stocktaking, fifo, driving-licence-b, route-planning, food-safety, manual-handling
  optional: operator-maintenance, surface-disinfection, service-reports, customer-service, local-area-knowledge, integrity, independent-working
- id: venue-attendant
  isco08: "9629"
  onet: "39-3031.00"
  kldb: "63401"
  esco: http://data.europa.eu/esco/occupation/e31c83ac-cb74-4936-88f1-90ed0997b29b
  about: Checks tickets and assists visitors at venues and attractions.
  en: Venue Attendant | Usher | Ticket Taker | Theatre Usher | Cinema Team Member | Museum Attendant | Lobby Attendant | Gallery Attendant | Ticket Scanner | Ticket Attendant | Event Usher | Ticket Collector | Head Usher | Door Usher
  es: Acomodador ~ Acomodadora | Controlador de entradas ~ Controladora de entradas | Auxiliar de sala de museo | Personal de cine
  de: Einlasspersonal | Platzanweiser ~ Platzanweiserin | Museumsaufsicht | Kinomitarbeiter ~ Kinomitarbeiterin | Billeteur ~ Billeteurin
  zh: 场馆服务员 | 检票员 | 影院场务 | 驗票員 | 影院服务员
  essential: ticket-checking, customer-service, visitor-reception, cash-handling, radio-communication, commercial-cleaning, barcode-scanners
  optional: first-aid, restocking-supplies, waste-collection, english, ride-operation, communication, situational-awareness, reliability
- id: newspaper-carrier
  isco08: "9621"
  onet: "41-9091.00"
  kldb: "51321"
  about: Delivers newspapers and leaflets to homes along a fixed round.
  en: Newspaper Carrier | Leaflet Distributor | Newspaper Deliverer | Paper Boy | Flyer Distributor | Newspaper Delivery Driver | Leaflet Dropper | Catalogue Distributor
  es: Repartidor de periódicos ~ Repartidora de periódicos | Repartidor de publicidad ~ Repartidora de publicidad | Buzoneador ~ Buzoneadora | Repartidor de prensa ~ Repartidora de prensa | Volantero ~ Volantera
  de: Zeitungszusteller ~ Zeitungszustellerin | Prospektverteiler ~ Prospektverteilerin | Zeitungsausträger ~ Zeitungsausträgerin | Zeitungsbote ~ Zeitungsbotin | Frühzusteller ~ Frühzustellerin
  zh: 送报员 | 报纸投递员 | 传单派发员 | 派单员 | 报刊发行员 | 派報員
  essential: leaflet-distribution, local-area-knowledge, mail-delivery, route-planning, manual-handling
  optional: mail-sorting, gps-navigation, driving-licence-b, key-management, traffic-regulations, reliability, independent-working, physical-fitness, time-management, friendly-manner, own-vehicle
- id: water-and-firewood-collector
  isco08: "9624"
  onet: "45-4011.00"
  kldb: "11711"
  about: Fetches water and gathers firewood and carries them to homes or to market.
  en: Water and Firewood Collector | Water Collector | Firewood Collector | Water Carrier | Firewood Gatherer | Water Fetcher | Fuelwood Collector | Wood Gatherer
  es: Recolector de agua y leña ~ Recolectora de agua y leña | Acarreador de agua ~ Acarreadora de agua | Recolector de leña ~ Recolectora de leña | Aguador ~ Aguadora | Leñatero ~ Leñatera
  de: Wasser- und Brennholzsammler ~ Wasser- und Brennholzsammlerin | Wasserträger ~ Wasserträgerin | Brennholzsammler ~ Brennholzsammlerin | Holzsammler ~ Holzsammlerin | Reisigsammler ~ Reisigsammlerin
  zh: 取水拾柴工 | 挑水工 | 拾柴人 | 打柴人 | 背水工
  essential: water-fetching, manual-handling, foraging, hand-tools, local-area-knowledge
  optional: plant-knowledge, animal-handling, land-navigation, street-trading, knife-sharpening, physical-fitness, perseverance, independent-working, reliability, situational-awareness
- id: parking-attendant
  isco08: "9629"
  onet: "53-6021.00"
  kldb: "53111"
  about: Directs drivers, takes fees and watches over a car park.
  en: Parking Attendant | Car Park Attendant | Parking Lot Attendant | Garage Attendant | Parking Cashier | Car Park Marshal | Parking Ambassador | Parking Booth Attendant | Parking Garage Attendant | Event Parking Attendant | Parking Ramp Attendant
  es: Agente de aparcamiento | Auxiliar de parking | Operador de estacionamiento ~ Operadora de estacionamiento | Auxiliar de parqueadero | Playero de estacionamiento ~ Playera de estacionamiento | Auxiliar de aparcamiento
  de: Parkplatzwärter ~ Parkplatzwärterin | Parkhausmitarbeiter ~ Parkhausmitarbeiterin | Parkplatzeinweiser ~ Parkplatzeinweiserin | Parkhausaufsicht | Garagenwart ~ Garagenwartin
  zh: 停车场管理员 | 停车收费员 | 车场引导员 | 车库管理员 | 车管员
  essential: parking-operations, traffic-marshalling, cash-handling, ticket-checking, customer-service, patrolling
  optional: card-payments, cctv-monitoring, outdoor-area-care, incident-reporting, driving-licence-b, de-escalation, friendly-manner, shift-work, reliability
- id: amusement-attendant
  isco08: "9629"
  onet: "39-3091.00"
  kldb: "94342"
  esco: http://data.europa.eu/esco/occupation/39a59c5c-4338-4480-bdc8-96328a491907
  about: Runs rides and games, hands out equipment and looks after visitors at a leisure attraction.
  en: Amusement Park Attendant | Ride Operator | Recreation Attendant | Ride Attendant | Attractions Host | Leisure Attendant | Bowling Alley Attendant | Golf Cart Attendant | Trampoline Park Monitor | Golf Course Starter | Golf Course Ranger | Golf Caddie | Carnival Worker | Skate Guard | Bag Room Attendant | Games Attendant | Go Kart Attendant | Driving Range Attendant | Mini Golf Attendant | Water Slide Attendant | Laser Tag Attendant | Ride Host | Midway Attendant | Skate Rental Attendant | Batting Cage Attendant
  es: Operador de atracciones ~ Operadora de atracciones | Auxiliar de parque de atracciones | Operador de juegos mecánicos ~ Operadora de juegos mecánicos | Feriante | Auxiliar de bolera
  de: Fahrgeschäftsbediener ~ Fahrgeschäftsbedienerin | Mitarbeiter Freizeitpark ~ Mitarbeiterin Freizeitpark | Schaustellergehilfe ~ Schaustellergehilfin | Mitarbeiter Bowlingcenter ~ Mitarbeiterin Bowlingcenter | Mitarbeiter Indoorspielplatz ~ Mitarbeiterin Indoorspielplatz
  zh: 游乐设施操作员 | 游乐园服务员 | 主题乐园运营员 | 儿童乐园店员 | 球童
  essential: ride-operation, guest-service, ticket-checking, crowd-control, safety-inspections, cash-handling
  optional: first-aid, evacuation-procedures, child-supervision, commercial-cleaning, lost-and-found, friendly-manner, safety-awareness, teamwork, reliability
- id: cloakroom-attendant
  isco08: "9629"
  onet: "39-3093.00"
  kldb: "63401"
  esco: http://data.europa.eu/esco/occupation/26087cc4-6226-41b0-9f97-9564ebe90dce
  about: Takes in guests' coats and bags, keeps them safe and returns them.
  en: Cloakroom Attendant | Coat Check Attendant | Coatroom Attendant | Checkroom Attendant | Bag Check Attendant | Left Luggage Attendant | Cloakroom Assistant | Coat Checker | Dressing Room Attendant | Bathhouse Attendant | Locker Attendant
  es: Encargado de guardarropa ~ Encargada de guardarropa | Auxiliar de guardarropa | Guardarropa | Auxiliar de consigna | Empleado de ropero ~ Empleada de ropero
  de: Garderobenkraft | Garderobenmitarbeiter ~ Garderobenmitarbeiterin | Garderobenpersonal | Garderobenaufsicht | Mitarbeiter Gepäckaufbewahrung ~ Mitarbeiterin Gepäckaufbewahrung
  zh: 衣帽间服务员 | 寄存处服务员 | 存包员 | 行李寄存员 | 衣帽寄存员 | 存衣处服务员
  essential: cloakroom-service, guest-service, lost-and-found, cash-handling, ticket-checking
  optional: card-payments, evacuation-procedures, complaint-handling, manual-handling, friendly-manner, smart-appearance, tidiness, integrity, reliability, stress-tolerance
