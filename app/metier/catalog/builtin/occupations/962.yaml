- id: porter
  isco08: "9621"
  esco: http://data.europa.eu/esco/occupation/3cc51201-cd20-47f8-92ad-4d5861f963cf
  about: Carries luggage and greets guests at hotels and stations.
  en: Hotel Porter | Bellhop | Bell Attendant | Luggage Porter | Bellman | Doorman * | Skycap
  es: Botones | Maletero ~ Maletera | Mozo de equipajes ~ Moza de equipajes | Portero de hotel ~ Portera de hotel
  de: Hotelpage ~ Hotelpagin | Gepäckträger ~ Gepäckträgerin | Hoteldiener ~ Hoteldienerin | Wagenmeister Hotel ~ Wagenmeisterin Hotel
  zh: 行李员 | 门童 | 礼宾员 * | 行李生 | 門僮
  essential: baggage-handling, customer-service, visitor-reception, manual-handling, local-area-knowledge, passenger-assistance, mail-handling, phone-handling
  optional: english, radio-communication, driving-licence-b, loading-and-unloading, physical-fitness, communication, discretion
- id: messenger
  isco08: "9621"
  about: Delivers documents, newspapers and leaflets on foot.
  en: Messenger | Foot Courier | Leaflet Distributor | Newspaper Carrier | Office Runner | Errand Runner
  es: Recadero ~ Recadera | Repartidor de publicidad ~ Repartidora de publicidad | Buzoneador ~ Buzoneadora | Cadete de oficina | Repartidor de periódicos ~ Repartidora de periódicos
  de: Bote ~ Botin | Zeitungszusteller ~ Zeitungszustellerin | Prospektverteiler ~ Prospektverteilerin
  zh: 信差 | 跑腿员 | 派单员 | 送报员 | 派報員
  essential: leaflet-distribution, local-area-knowledge, parcel-delivery, proof-of-delivery, mail-handling, route-planning, mail-sorting, gps-navigation
  optional: manual-handling, delivery-apps, customer-service, driving-licence-b, reliability, physical-fitness, time-management
- id: handyperson
  isco08: "9622"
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
  esco: http://data.europa.eu/esco/occupation/2bdf0696-776c-47e6-9259-6460af224dac
  about: Visits premises to record utility meter readings.
  en: Meter Reader | Utility Meter Reader | Water Meter Reader | Gas Meter Reader | Meter Reading Operative
  es: Lector de contadores ~ Lectora de contadores | Lecturista | Lector de medidores ~ Lectora de medidores
  de: Zählerableser ~ Zählerableserin | Ableser ~ Ableserin | Messdienstmitarbeiter ~ Messdienstmitarbeiterin
  zh: 抄表员 | 水表抄表员 | 燃气抄表员 | 抄表收费员 | 抄錶員
  essential: meter-reading, data-entry, visual-inspection, route-planning, local-area-knowledge, driving-licence-b, gps-navigation, customer-service
  optional: meter-installation, leak-detection, service-reports, barcode-scanners, independent-working, reliability, attention-to-detail
- id: vending-machine-attendant
  isco08: "9623"
  esco: http://data.europa.eu/esco/occupation/9ab02537-920a-4549-9711-fd999fd40c28
  about: Refills vending machines and collects their takings.
  en: Vending Machine Attendant | Vending Route Operator | Vending Machine Filler | Vending Merchandiser | Coin Collector *
  es: Reponedor de vending ~ Reponedora de vending | Rutero de vending ~ Rutera de vending | Recaudador de máquinas ~ Recaudadora de máquinas
  de: Automatenbefüller ~ Automatenbefüllerin | Automatenfachmann ~ Automatenfachfrau | Automatenbetreuer ~ Automatenbetreuerin
  zh: 售货机补货员 | 自动售货机运营员 | 售货机运维员 | 販賣機補貨員
  essential: vending-machine-servicing, cash-handling, stocktaking, fifo, driving-licence-b, route-planning, food-safety, manual-handling
  optional: operator-maintenance, surface-disinfection, service-reports, customer-service, local-area-knowledge, integrity, independent-working
- id: venue-attendant
  isco08: "9629"
  esco: http://data.europa.eu/esco/occupation/e31c83ac-cb74-4936-88f1-90ed0997b29b
  about: Checks tickets and assists visitors at venues and attractions.
  en: Venue Attendant | Usher | Ride Operator | Cloakroom Attendant | Amusement Park Attendant | Ticket Taker | Recreation Attendant | Car Park Attendant
  es: Acomodador ~ Acomodadora | Operador de atracciones ~ Operadora de atracciones | Auxiliar de guardarropa | Controlador de entradas ~ Controladora de entradas | Auxiliar de aparcamiento
  de: Einlasspersonal | Platzanweiser ~ Platzanweiserin | Garderobenkraft | Fahrgeschäftsbediener ~ Fahrgeschäftsbedienerin | Parkplatzwärter ~ Parkplatzwärterin
  zh: 场馆服务员 | 检票员 | 游乐设施操作员 | 影院场务 | 存衣处服务员 | 停车场管理员 | 驗票員
  essential: ticket-checking, customer-service, ride-operation, visitor-reception, cash-handling, radio-communication, commercial-cleaning, barcode-scanners
  optional: first-aid, restocking-supplies, waste-collection, english, communication, situational-awareness, reliability
