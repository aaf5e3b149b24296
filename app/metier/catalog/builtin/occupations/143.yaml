- id: leisure-centre-manager
  isco08: "1431"
  onet: "11-9179.01"
  kldb: "63194"
  esco: http://data.europa.eu/esco/occupation/825ab049-2f0c-4acf-b402-9c6bb51acca2
  about: Runs a gym, sports centre or leisure attraction.
  en: Leisure Centre Manager | Gym Manager | Fitness Club Manager | Sports Facility Manager | Recreation Manager * | Club Manager | Golf Club Manager | Aquatics Manager | Theme Park Manager * | Fitness Manager | Wellness Director | Fitness Director | Employee Wellness Coordinator | Fitness and Wellness Coordinator | Group Fitness Manager | Wellness Program Manager | Health and Fitness Director | Corporate Fitness Manager | Group Fitness Director
  es: Director de centro deportivo ~ Directora de centro deportivo | Gerente de gimnasio | Director de instalaciones deportivas ~ Directora de instalaciones deportivas | Gerente de club | Director de parque de ocio ~ Directora de parque de ocio
  de: Studioleiter Fitness ~ Studioleiterin Fitness | Clubmanager ~ Clubmanagerin | Leiter Freizeitanlage ~ Leiterin Freizeitanlage | Sport- und Fitnesskaufmann ~ Sport- und Fitnesskauffrau | Bäderbetriebsleiter ~ Bäderbetriebsleiterin
  zh: 健身房店长 | 体育场馆经理 | 俱乐部经理 | 健身会所经理 | 游乐园运营经理 | 運動中心經理
  essential: leisure-facility-management, membership-sales, team-leadership, budget-management, staff-scheduling, activity-planning, customer-service
  optional: facilities-management, occupational-safety, customer-retention, event-planning, sales-promotions, first-aid, complaint-handling, recruiting
- id: spa-manager
  isco08: "1431"
  onet: "11-9179.02"
  kldb: "63194"
  esco: http://data.europa.eu/esco/occupation/080fc550-b7ca-4576-aaf5-06fffbede994
  about: Runs a spa or beauty salon and its team of therapists.
  en: Spa Manager | Salon Manager | Spa Director | Beauty Salon Manager | Wellness Centre Manager | Hair Salon Manager | Spa Supervisor | Assistant Spa Manager | Med Spa Manager | Salon Owner | Day Spa Manager | Salon and Spa Director | Day Spa Director | Resort Spa Director | Salon and Spa Manager
  es: Director de spa ~ Directora de spa | Gerente de spa | Encargado de salón de belleza ~ Encargada de salón de belleza | Responsable de centro de estética | Encargado de peluquería ~ Encargada de peluquería | Spa Manager
  de: Spa Manager ~ Spa Managerin | Spa-Leiter ~ Spa-Leiterin | Salonleiter ~ Salonleiterin | Wellnessleiter ~ Wellnessleiterin | Leiter Kosmetikinstitut ~ Leiterin Kosmetikinstitut | Wellnessmanager ~ Wellnessmanagerin
  zh: 美容院店长 | 水疗经理 | SPA经理 | 美发店店长 | 养生馆店长 | 美容店長
  essential: spa-management, team-leadership, guest-service, staff-scheduling, appointment-booking, budget-management, salon-hygiene
  optional: body-treatments, cosmetic-products, upselling, stock-ordering, membership-sales, sales-promotions, complaint-handling, massage
- id: cultural-venue-manager
  isco08: "1431"
  onet: "11-9072.00"
  kldb: "63404"
  esco: http://data.europa.eu/esco/occupation/6066ed14-ace3-4352-b656-2b621fd7bc88
  about: Runs a theatre, cinema, arts centre or other venue and its programme.
  en: Venue Manager | Theatre Manager | Arts Centre Director | Cinema Manager | Cultural Manager | Arts Administrator | Gallery Manager | Museum Manager | Community Centre Manager | Concert Hall Manager | Performing Arts Center Director | Arena Manager | Movie Theater Manager | Amphitheater Manager | Convention Center Director
  es: Gestor cultural ~ Gestora cultural | Director de centro cultural ~ Directora de centro cultural | Gerente de teatro | Gerente de cine | Técnico de cultura ~ Técnica de cultura | Programador cultural ~ Programadora cultural
  de: Kulturmanager ~ Kulturmanagerin | Theaterleiter ~ Theaterleiterin | Kinoleiter ~ Kinoleiterin | Leiter Kulturzentrum ~ Leiterin Kulturzentrum | Kulturreferent ~ Kulturreferentin | Intendant ~ Intendantin
  zh: 剧院经理 | 影院经理 | 文化中心主任 | 场馆运营经理 | 画廊经理 | 藝術行政
  essential: venue-management, event-planning, budget-management, team-leadership, ticket-sales, fundraising, contract-negotiation
  optional: grant-management, sponsorship, public-relations, facilities-management, crowd-control, staff-scheduling, community-outreach, exhibition-curation
- id: casino-manager
  isco08: "1431"
  onet: "11-9071.00"
  kldb: "63194"
  esco: http://data.europa.eu/esco/occupation/146f2c99-3f8b-4856-95ba-3ecfea681809
  about: Runs the gaming floor of a casino or a betting shop within gambling law.
  en: Casino Manager | Gaming Manager | Betting Shop Manager | Casino Shift Manager | Table Games Manager | Slot Manager | Bingo Hall Manager | Casino Director | Sportsbook Manager | Pit Boss * | Slot Operations Director | Poker Room Manager | Gaming Director | Bingo Manager | Cardroom Manager | Keno Manager | Table Games Director | Slot Operations Manager | Casino Operations Director | Race and Sports Book Director | Slot Shift Manager
  es: Director de casino ~ Directora de casino | Gerente de casino | Encargado de salón de juego ~ Encargada de salón de juego | Encargado de casa de apuestas ~ Encargada de casa de apuestas | Jefe de sala de bingo ~ Jefa de sala de bingo *
  de: Casinomanager ~ Casinomanagerin | Spielbankdirektor ~ Spielbankdirektorin | Spielhallenleiter ~ Spielhallenleiterin | Wettbüroleiter ~ Wettbüroleiterin | Leiter Automatenspiel ~ Leiterin Automatenspiel
  zh: 赌场经理 | 娱乐场经理 | 博彩经理 | 彩票站站长 | 赌区经理 | 賭場經理
  essential: casino-operations, gaming-regulations, table-games, responsible-gambling, team-leadership, anti-money-laundering, cash-handling
  optional: staff-scheduling, vip-service, fraud-detection, bet-taking, budget-management, complaint-handling, integrity, numeracy
- id: customer-service-manager
  isco08: "1439"
  onet: "43-1011.00"
  kldb: "92194"
  esco: http://data.europa.eu/esco/occupation/f5166c6b-3467-4fc4-9343-d12e870d9def
  about: Leads a customer service department or contact centre and its service levels.
  en: Customer Service Manager | Call Center Manager | Contact Centre Manager | Head of Customer Service | Customer Support Manager | Customer Care Manager | Director of Customer Support | Customer Operations Manager | Call Center Director | Head of Support | CS Manager *
  es: Responsable de atención al cliente | Gerente de servicio al cliente | Gerente de call center | Director de contact center ~ Directora de contact center | Jefe de atención al cliente ~ Jefa de atención al cliente | Customer Service Manager | Jefe de SAC ~ Jefa de SAC | Jefe de servicio al cliente ~ Jefa de servicio al cliente
  de: Leiter Kundenservice ~ Leiterin Kundenservice | Callcenter-Leiter ~ Callcenter-Leiterin | Customer Service Manager | Head of Customer Service | Leiter Servicecenter ~ Leiterin Servicecenter | Customer Care Manager | Leiter Kundendienstzentrum ~ Leiterin Kundendienstzentrum
  zh: 客服经理 | 客服总监 | 呼叫中心经理 | 客户服务经理 | 客服中心负责人 | 客服經理
  essential: call-centre-operations, customer-service, people-management, kpi-management, contact-centre-workforce-management, escalation-management, customer-satisfaction-measurement
  optional: sla-management, call-quality-monitoring, zendesk, genesys, crm-software, process-improvement, budget-management, customer-experience
- id: tourism-manager
  isco08: "1439"
  onet: "11-9072.00"
  kldb: "63114"
  esco: http://data.europa.eu/esco/occupation/9358775a-3769-4327-bf25-6c0d9d69d192
  about: Runs a travel agency, tour operator, campsite or destination organisation.
  en: Tourism Manager | Travel Agency Manager | Destination Manager | Tour Operations Manager | Travel Branch Manager | Director of Tourism | Campsite Manager | Holiday Park Manager | Visitor Centre Manager | Tourism Development Manager | Parks and Recreation Director | Amusement Park Manager | Camp Director | Recreation Superintendent | Marina Manager | Water Park Manager | Family Entertainment Center Manager | Attractions Manager | Ski Area Manager | Bowling Center Manager | Theme Park Manager | Recreation Manager
  es: Director de agencia de viajes ~ Directora de agencia de viajes | Gerente de turismo | Gestor de destinos turísticos ~ Gestora de destinos turísticos | Jefe de oficina de viajes ~ Jefa de oficina de viajes | Director de camping ~ Directora de camping | Director de turismo ~ Directora de turismo
  de: Tourismusmanager ~ Tourismusmanagerin | Reisebüroleiter ~ Reisebüroleiterin | Destinationsmanager ~ Destinationsmanagerin | Tourismusdirektor ~ Tourismusdirektorin | Campingplatzleiter ~ Campingplatzleiterin | Kurdirektor ~ Kurdirektorin
  zh: 旅行社经理 | 旅游经理 | 景区运营经理 | 文旅项目经理 | 旅行社总经理 | 觀光行銷經理
  essential: tour-operations, destination-knowledge, team-leadership, budget-management, marketing-strategy, supplier-negotiation, travel-booking
  optional: partnership-management, sales-management, itinerary-planning, reservations-management, complaint-handling, event-planning, english, customer-orientation
- id: garage-manager
  isco08: "1439"
  onet: "49-1011.00"
  kldb: "25293"
  esco: http://data.europa.eu/esco/occupation/5c9dea76-c7da-4e58-857c-fc3cbe7b960a
  about: Runs a vehicle repair workshop, its mechanics and its bookings.
  en: Garage Manager | Auto Repair Shop Manager | Automotive Service Manager | Body Shop Manager | Vehicle Workshop Manager | Tire Shop Manager | Workshop Controller | Collision Center Manager | Automotive Shop Foreman
  es: Jefe de taller de automoción ~ Jefa de taller de automoción | Gerente de taller mecánico | Encargado de taller mecánico ~ Encargada de taller mecánico | Jefe de taller de chapa y pintura ~ Jefa de taller de chapa y pintura | Gerente de servicio automotriz
  de: Werkstattleiter Kfz ~ Werkstattleiterin Kfz | Kfz-Werkstattmeister ~ Kfz-Werkstattmeisterin | Werkstattleiter Nutzfahrzeuge ~ Werkstattleiterin Nutzfahrzeuge | Leiter Karosserie und Lack ~ Leiterin Karosserie und Lack | Werkstattleiter Autohaus ~ Werkstattleiterin Autohaus
  zh: 汽修厂厂长 | 汽修店店长 | 汽车维修车间主管 | 钣喷主管 | 汽车维修经理
  essential: vehicle-servicing, vehicle-diagnostics, people-management, staff-scheduling, quotation-preparation, warranty-handling, customer-service
  optional: dealer-management-systems, spare-parts-management, master-craftsman-certificate, occupational-safety, complaint-handling, kpi-management, driving-licence-b, organisational-skills, repair-orders
- id: laundry-manager
  isco08: "1439"
  onet: "51-1011.00"
  kldb: "54193"
  esco: http://data.europa.eu/esco/occupation/44cd9d91-5552-4735-86b8-4b2c5d39efc8
  about: Runs a commercial laundry or dry-cleaning business.
  en: Laundry Manager | Dry Cleaning Manager | Laundry Plant Manager | Linen Services Manager | Laundromat Manager | Laundry Operations Manager | Laundry Production Manager | Textile Services Manager | Hospital Laundry Manager | Dry Cleaning Plant Manager | Uniform Plant Manager
  es: Gerente de lavandería | Jefe de lavandería ~ Jefa de lavandería | Encargado de tintorería ~ Encargada de tintorería | Responsable de lavandería industrial | Encargado de lavandería ~ Encargada de lavandería
  de: Wäschereileiter ~ Wäschereileiterin | Betriebsleiter Wäscherei ~ Betriebsleiterin Wäscherei | Textilreinigermeister ~ Textilreinigermeisterin | Filialleiter Textilreinigung ~ Filialleiterin Textilreinigung | Produktionsleiter Großwäscherei ~ Produktionsleiterin Großwäscherei
  zh: 洗衣房经理 | 洗涤厂厂长 | 干洗店店长 | 洗衣房主管 | 布草洗涤经理
  essential: laundering, dry-cleaning, linen-management, people-management, staff-scheduling, quality-control, budget-management
  optional: cleaning-chemicals, stain-removal, production-planning, occupational-safety, complaint-handling, stock-ordering, customer-service, organisational-skills
- id: funeral-home-manager
  isco08: "1439"
  onet: "11-9171.00"
  kldb: "82494"
  about: Runs a funeral home and answers for its staff, services, prices and licences.
  en: Funeral Home Manager | Funeral Home Owner | Funeral Service Manager | Mortuary Operations Manager | Funeral Home General Manager | Funeral Home Location Manager | Managing Funeral Director | Funeral Operations Manager | Funeral Home Administrator | Mortuary Manager | Funeral Location Manager | Crematory Manager
  es: Gerente de funeraria | Director de tanatorio ~ Directora de tanatorio | Gerente de servicios funerarios | Administrador de funeraria ~ Administradora de funeraria
  de: Leiter Bestattungshaus ~ Leiterin Bestattungshaus | Filialleiter Bestattungen ~ Filialleiterin Bestattungen | Geschäftsführer Bestattungsinstitut ~ Geschäftsführerin Bestattungsinstitut | Betriebsleiter Bestattungen ~ Betriebsleiterin Bestattungen
  zh: 殡仪馆馆长 | 殡葬服务经理 | 殡仪馆运营经理 | 殡仪服务主管
  essential: funeral-arrangement, care-of-the-deceased, bereavement-support, funeral-law, empathy, discretion, people-management, operations-management, budget-management
  optional: customer-service, contract-management, occupational-safety, kpi-management, negotiation, decision-making, communication
