- id: travel-agent
  isco08: "4221"
  onet: "41-3041.00"
  kldb: "63112"
  esco: http://data.europa.eu/esco/occupation/79f8f68c-5509-4119-9373-8bef1c364d31
  about: Advises travellers and books their flights, hotels and holidays.
  en: Travel Agent | Travel Consultant | Travel Advisor | Business Travel Consultant | Corporate Travel Agent | Travel Specialist | Cruise Consultant | Ticketing Agent | Travel Coordinator | Holiday Sales Advisor | Travel Counselor | Vacation Planner | Leisure Travel Agent | Cruise Counselor | Destination Specialist | Auto Travel Counselor | Vacation Specialist | International Travel Consultant
  es: Agente de viajes | Asesor de viajes ~ Asesora de viajes | Consultor de viajes ~ Consultora de viajes | Agente de viajes corporativos | Técnico de turismo ~ Técnica de turismo | Vendedor de viajes ~ Vendedora de viajes
  de: Reiseverkehrskaufmann ~ Reiseverkehrskauffrau | Tourismuskaufmann ~ Tourismuskauffrau | Reiseberater ~ Reiseberaterin | Reisebüromitarbeiter ~ Reisebüromitarbeiterin | Business Travel Consultant | Expedient Reisebüro ~ Expedientin Reisebüro
  zh: 旅游顾问 | 旅行顾问 | 旅游销售 | 差旅顾问 | 机票预订员 | 旅行社業務
  essential: travel-booking, itinerary-planning, destination-knowledge, airline-ticketing, amadeus, customer-advice, travel-documents
  optional: sabre, upselling, quotation-preparation, complaint-handling, invoicing, english, customer-orientation, attention-to-detail
- id: tour-operations-coordinator
  isco08: "4221"
  onet: "41-3041.00"
  kldb: "63112"
  esco: http://data.europa.eu/esco/occupation/5b9a678a-7c35-4c50-a804-754b82652ee6
  about: Puts package tours together and arranges their transport, lodging and guides.
  en: Tour Operations Coordinator | Tour Operator | Tour Organiser | Tour Coordinator | Travel Designer | Group Travel Coordinator | Travel Product Executive | Inbound Tour Consultant | Itinerary Planner | DMC Operations Executive
  es: Organizador de viajes ~ Organizadora de viajes | Operador turístico ~ Operadora turística | Técnico de producto turístico ~ Técnica de producto turístico | Agente de receptivo | Diseñador de viajes ~ Diseñadora de viajes | Coordinador de viajes de grupo ~ Coordinadora de viajes de grupo
  de: Touristiker ~ Touristikerin | Reiseveranstalter ~ Reiseveranstalterin | Produktmanager Touristik ~ Produktmanagerin Touristik | Sachbearbeiter Gruppenreisen ~ Sachbearbeiterin Gruppenreisen | Reiseplaner ~ Reiseplanerin | Mitarbeiter Incoming ~ Mitarbeiterin Incoming
  zh: 计调 | 旅游计调 | 旅游定制师 | 旅游产品经理 | 旅游线路策划 | 旅行社線控
  essential: tour-operations, itinerary-planning, destination-knowledge, travel-booking, supplier-negotiation, quotation-preparation, travel-documents
  optional: amadeus, airline-ticketing, reservations-management, budgeting, complaint-handling, english, microsoft-excel, organisational-skills
- id: passenger-service-agent
  isco08: "4221"
  onet: "43-4181.00"
  kldb: "51422"
  esco: http://data.europa.eu/esco/occupation/7153a12d-85e0-4123-87e9-46bb1a2dc929
  about: Checks in airline passengers, boards flights and helps with disruptions.
  en: Passenger Service Agent | Check-in Agent | Gate Agent | Airport Customer Service Agent | Airline Ground Staff | Ground Steward | Airline Ticket Agent | Boarding Agent | Airport Lounge Agent | Baggage Service Agent | PSA * | Airline CSA | Ticket Counter Agent | Station Agent | Airline Reservation Agent | Airport Sales Agent | Bus Ticket Agent | Train Reservation Clerk | Airline Counter Agent
  es: Agente de pasaje | Azafato de tierra ~ Azafata de tierra | Agente de facturación de aeropuerto | Agente de servicio al pasajero | Auxiliar de tierra | Agente de embarque | Agente de tráfico aéreo de pasajeros
  de: Check-in-Agent ~ Check-in-Agentin | Servicekaufmann im Luftverkehr ~ Servicekauffrau im Luftverkehr | Mitarbeiter Passagierabfertigung ~ Mitarbeiterin Passagierabfertigung | Bodensteward ~ Bodenstewardess | Fluggastbetreuer ~ Fluggastbetreuerin | Passage Agent
  zh: 机场地勤 | 值机员 | 地勤人员 | 机场客运员 | 登机口服务员 | 航空地勤人員
  essential: passenger-check-in, passenger-service, travel-documents, airline-ticketing, passenger-announcements, passenger-assistance, english
  optional: amadeus, sabre, baggage-handling, dangerous-goods, complaint-handling, de-escalation, stress-tolerance, intercultural-competence
- id: reservations-agent
  isco08: "4221"
  onet: "43-4181.00"
  kldb: "63222"
  esco: http://data.europa.eu/esco/occupation/291da1ab-1f90-426d-bbc5-60d0fa7d608b
  about: Takes and changes bookings for hotels or travel by phone and online.
  en: Reservations Agent | Reservationist | Hotel Reservations Coordinator | Reservations Executive | Reservation Sales Agent | Reservations Manager | Reservations Clerk | Group Reservations Coordinator | Reservations Supervisor | Central Reservations Agent | Res Agent | Reservation Specialist | Cruise Reservation Agent | Reservation Representative | Car Rental Reservation Agent
  es: Agente de reservas | Agente de reservaciones | Jefe de reservas ~ Jefa de reservas | Ejecutivo de reservas ~ Ejecutiva de reservas | Técnico de reservas ~ Técnica de reservas | Coordinador de reservas ~ Coordinadora de reservas
  de: Reservierungsmitarbeiter ~ Reservierungsmitarbeiterin | Reservation Agent | Reservierungsleiter ~ Reservierungsleiterin | Mitarbeiter Reservierung ~ Mitarbeiterin Reservierung | Reservierungsassistent ~ Reservierungsassistentin | Mitarbeiter Buchungszentrale ~ Mitarbeiterin Buchungszentrale
  zh: 预订员 | 酒店预订员 | 预订部文员 | 预订主管 | 预订经理 | 訂房人員 | 预定员
  essential: reservations-management, hotel-pms, phone-handling, upselling, ota-management, guest-service, opera-pms
  optional: revenue-management, guest-billing, quotation-preparation, business-correspondence, data-entry, english, group-bookings, attention-to-detail, communication
- id: call-center-agent
  isco08: "4222"
  onet: "43-4051.00"
  kldb: "92122"
  esco: http://data.europa.eu/esco/occupation/b7b75eb6-34bc-462d-b412-eed393cc1397
  about: Answers customers' calls in a contact centre and resolves or routes their requests.
  en: Call Center Agent | Call Centre Advisor | Call Center Representative | Contact Centre Agent | Inbound Call Center Agent | Call Handler | Call Centre Operator | Contact Center Associate | Voice Process Executive | BPO Agent | Hotline Agent | CCR | Call Center Rep | Call Center Specialist | Contact Center Specialist | Telephone Service Representative
  es: Teleoperador ~ Teleoperadora | Agente de call center | Asesor telefónico ~ Asesora telefónica | Operador de call center ~ Operadora de call center | Gestor telefónico ~ Gestora telefónica | Agente de contact center | Ejecutivo telefónico ~ Ejecutiva telefónica | Agente bilingüe | Teleoperador de recepción ~ Teleoperadora de recepción | Representante telefónico ~ Representante telefónica
  de: Callcenter-Agent ~ Callcenter-Agentin | Call Center Agent | Telefonischer Kundenberater ~ Telefonische Kundenberaterin | Servicefachkraft für Dialogmarketing | Kaufmann für Dialogmarketing ~ Kauffrau für Dialogmarketing | Mitarbeiter Callcenter Inbound ~ Mitarbeiterin Callcenter Inbound | CC-Agent ~ CC-Agentin | Inbound Agent
  zh: 呼叫中心客服 | 电话客服 | 客服坐席 | 呼叫中心坐席 | 热线客服 | 電話客服人員
  essential: phone-handling, customer-service, complaint-handling, crm-software, data-entry, active-listening, escalation-management
  optional: outbound-calling, upselling, product-knowledge, typing, de-escalation, computer-literacy, patience, stress-tolerance, telephone-manner, shift-work
- id: customer-service-representative
  isco08: "4222"
  onet: "43-4051.00"
  kldb: "92122"
  esco: http://data.europa.eu/esco/occupation/13d1b2b4-99dd-44da-9734-c9f74bae18f7
  about: Answers customers' questions and sorts out orders, accounts and complaints.
  en: Customer Service Representative | Customer Service Advisor | Customer Service Agent | CSR | Customer Service Assistant | Customer Service Associate | Customer Care Representative | Customer Service Specialist | Customer Service Executive | Client Services Representative | Member Services Representative | Customer Service Officer | Customer Service Coordinator | CS Rep | Customer Service Rep | Cust Svc Rep
  es: Agente de atención al cliente | Representante de servicio al cliente | Asesor de servicio al cliente ~ Asesora de servicio al cliente | Ejecutivo de atención a clientes ~ Ejecutiva de atención a clientes | Técnico de atención al cliente ~ Técnica de atención al cliente | Auxiliar de servicio al cliente | Gestor de atención al cliente ~ Gestora de atención al cliente | Ejecutivo SAC ~ Ejecutiva SAC | Asesor SAC ~ Asesora SAC | Agente ATC
  de: Kundenservicemitarbeiter ~ Kundenservicemitarbeiterin | Mitarbeiter Kundenservice ~ Mitarbeiterin Kundenservice | Kundenbetreuer ~ Kundenbetreuerin | Sachbearbeiter Kundenservice ~ Sachbearbeiterin Kundenservice | Customer Service Agent | Kundenberater ~ Kundenberaterin * | Customer Care Agent | Kundendienstmitarbeiter ~ Kundendienstmitarbeiterin | Sachbearbeiter Kundendienst ~ Sachbearbeiterin Kundendienst
  zh: 客服专员 | 客服 | 客户服务代表 | 客服代表 | 售后客服 | 客户服务专员 | 客服人員
  essential: customer-service, complaint-handling, phone-handling, crm-software, sales-order-processing, returns-and-refunds, product-knowledge, communication
  optional: zendesk, salesforce, live-chat-support, data-entry, microsoft-office, inbox-management, computer-literacy, problem-solving, patience, empathy, telephone-manner, ticketing-systems
- id: customer-support-specialist
  isco08: "4222"
  onet: "43-4051.00"
  kldb: "92122"
  esco: http://data.europa.eu/esco/occupation/fde97584-d8e3-413e-a662-511c9055357e
  about: Helps users of an online product or shop by chat, email and tickets.
  en: Customer Support Specialist | Customer Support Agent | Live Chat Agent | Customer Support Representative | Chat Support Agent | Email Support Agent | Customer Advocate | Customer Experience Associate | Online Customer Service Agent | Player Support Agent | Non-Voice Process Executive
  es: Especialista de soporte al cliente | Agente de chat | Agente de soporte al cliente | Asesor de atención digital ~ Asesora de atención digital | Agente de atención por correo y chat | Customer Support
  de: Customer Support Specialist | Mitarbeiter Kundensupport ~ Mitarbeiterin Kundensupport | Chat-Agent ~ Chat-Agentin | Customer Support Agent | Kundenbetreuer E-Commerce ~ Kundenbetreuerin E-Commerce | Mitarbeiter schriftlicher Kundenservice ~ Mitarbeiterin schriftlicher Kundenservice
  zh: 在线客服 | 电商客服 | 网络客服 | 淘宝客服 | 售前客服 | 游戏客服 | 線上客服
  essential: live-chat-support, customer-service, zendesk, written-communication, escalation-management, product-knowledge, complaint-handling
  optional: intercom, freshdesk, returns-and-refunds, e-commerce, customer-satisfaction-measurement, typing, english, empathy
- id: complaints-handler
  isco08: "4222"
  onet: "43-4051.00"
  kldb: "92122"
  esco: http://data.europa.eu/esco/occupation/13d1b2b4-99dd-44da-9734-c9f74bae18f7
  about: Investigates escalated customer complaints and agrees a remedy.
  en: Complaints Handler | Customer Relations Officer | Complaints Officer | Escalations Specialist | Customer Resolution Specialist | Complaints Investigator | Customer Relations Advisor | Complaints Manager | Grievance Coordinator | Complaints Case Handler
  es: Gestor de reclamaciones ~ Gestora de reclamaciones | Analista de reclamos | Técnico de quejas y reclamaciones ~ Técnica de quejas y reclamaciones | Analista de PQR | Gestor de incidencias de clientes ~ Gestora de incidencias de clientes | Ejecutivo de reclamos ~ Ejecutiva de reclamos
  de: Sachbearbeiter Beschwerdemanagement ~ Sachbearbeiterin Beschwerdemanagement | Reklamationssachbearbeiter ~ Reklamationssachbearbeiterin | Beschwerdemanager ~ Beschwerdemanagerin | Mitarbeiter Reklamation ~ Mitarbeiterin Reklamation | Reklamationsmanager ~ Reklamationsmanagerin | Customer Relations Specialist
  zh: 投诉处理专员 | 客诉专员 | 客户关系专员 | 投诉管理专员 | 客诉主管 | 客訴處理人員
  essential: complaint-handling, escalation-management, customer-service, business-correspondence, root-cause-analysis, de-escalation, crm-software
  optional: returns-and-refunds, customer-retention, warranty-handling, regulatory-compliance, phone-handling, consumer-law, empathy, negotiation, written-communication
- id: switchboard-operator
  isco08: "4223"
  onet: "43-2011.00"
  kldb: "71401"
  esco: http://data.europa.eu/esco/occupation/0bf68df5-e808-4c27-abf2-6f85440f2d7f
  about: Answers an organisation's main telephone line and connects callers.
  en: Switchboard Operator | Telephonist | Telephone Operator | PBX Operator | Answering Service Operator | Hospital Switchboard Operator | Hotel Telephone Operator | Phone Operator | Switchboard Receptionist | Directory Assistance Operator * | Telephone Answering Operator | Console Attendant | Paging Operator | CBX Operator | Answering Service Agent | PBX Attendant | Hospital Operator | Telephone Secretary | Switchboard Attendant
  es: Telefonista | Operador de centralita ~ Operadora de centralita | Operador de conmutador ~ Operadora de conmutador | Operador telefónico ~ Operadora telefónica | Auxiliar de centralita | Telefonista recepcionista
  de: Telefonist ~ Telefonistin | Mitarbeiter Telefonzentrale ~ Mitarbeiterin Telefonzentrale | Telefonvermittler ~ Telefonvermittlerin | Mitarbeiter Telefonservice ~ Mitarbeiterin Telefonservice | Telefonsekretär ~ Telefonsekretärin | Telefonkraft
  zh: 话务员 | 总机 | 接线员 | 总机话务员 | 酒店总机 | 總機人員
  essential: switchboard-operation, phone-handling, customer-service, data-entry, communication
  optional: visitor-reception, appointment-booking, voip, microsoft-outlook, english, discretion, patience, multitasking, active-listening, teamwork
- id: emergency-dispatcher
  isco08: "4223"
  onet: "43-5031.00"
  kldb: "81342"
  esco: http://data.europa.eu/esco/occupation/68450507-b4a0-40e0-895b-385fe705be10
  about: Takes emergency calls, sets their priority and sends out responders.
  en: Emergency Dispatcher | 911 Dispatcher | Emergency Call Handler | 911 Operator | Police Dispatcher | Emergency Medical Dispatcher | Public Safety Telecommunicator | 999 Call Handler | Ambulance Dispatcher | Fire Control Operator | EMD | Public Safety Dispatcher | Fire Dispatcher | 911 Telecommunicator | Emergency Communications Officer | EMS Dispatcher | 911 Call Taker | Sheriff's Dispatcher | Emergency Telecommunicator | Police Communications Operator | Law Enforcement Dispatcher | E911 Dispatcher | Police Radio Dispatcher | Public Safety Communications Specialist | Fire Alarm Dispatcher | Emergency Services Dispatcher
  es: Operador de emergencias ~ Operadora de emergencias | Teleoperador de emergencias ~ Teleoperadora de emergencias | Gestor del 112 ~ Gestora del 112 | Operador del 911 ~ Operadora del 911 | Despachador de ambulancias ~ Despachadora de ambulancias | Radioperador de emergencias ~ Radioperadora de emergencias | Gestor de emergencias 112 ~ Gestora de emergencias 112
  de: Leitstellendisponent ~ Leitstellendisponentin | Disponent Rettungsleitstelle ~ Disponentin Rettungsleitstelle | Notrufdisponent ~ Notrufdisponentin | Calltaker | Einsatzsachbearbeiter Leitstelle ~ Einsatzsachbearbeiterin Leitstelle | Mitarbeiter Notrufzentrale ~ Mitarbeiterin Notrufzentrale | ILS-Disponent ~ ILS-Disponentin
  zh: 急救调度员 | 接警员 | 120调度员 | 110接警员 | 消防接警调度员 | 救護派遣員
  essential: emergency-call-taking, dispatching, radio-communication, triage, emergency-response, incident-reporting, stress-tolerance
  optional: first-aid, local-area-knowledge, typing, de-escalation, medical-terminology, multitasking, decision-making, active-listening
- id: hotel-receptionist
  isco08: "4224"
  onet: "43-4081.00"
  kldb: "63222"
  esco: http://data.europa.eu/esco/occupation/82025c02-9082-416c-998b-f51eb0359ee6
  about: Checks hotel guests in and out and answers their requests at the front desk.
  en: Hotel Receptionist | Front Desk Agent | Guest Service Agent | Hotel Front Desk Clerk | Front Office Agent | Guest Services Representative | Front Office Associate | Hotel Desk Clerk | Hostel Receptionist | Guest Service Associate | GSA * | Front Desk Clerk | Motel Desk Clerk | Desk Clerk | Resort Front Desk Associate | Hotel Registration Clerk | Room Clerk | Hotel Front Desk Attendant | Lodge Desk Clerk | Front Desk Host | Hotel Check-In Agent | Inn Desk Clerk | Motel Clerk
  es: Recepcionista de hotel | Ayudante de recepción de hotel | Agente de recepción | Recepcionista de hostal | Recepcionista de camping | Agente de servicio al huésped
  de: Hotelrezeptionist ~ Hotelrezeptionistin | Hotelfachmann ~ Hotelfachfrau | Front Office Agent | Empfangsmitarbeiter Hotel ~ Empfangsmitarbeiterin Hotel | Réceptionist ~ Réceptionistin | Hotel- und Gastgewerbeassistent ~ Hotel- und Gastgewerbeassistentin | HoFa | HGA | Hotelkaufmann ~ Hotelkauffrau | Hotel-Kommunikationsfachmann ~ Hotel-Kommunikationsfachfrau
  zh: 酒店前台 | 酒店前台接待 | 前厅接待员 | 宾馆前台 | 总台接待 | 飯店櫃檯人員
  essential: guest-check-in, front-office-operations, guest-service, reservations-management, guest-billing, hotel-pms, english
  optional: opera-pms, cash-handling, complaint-handling, phone-handling, upselling, concierge-services, night-audit, lost-and-found, communication, friendly-manner, smart-appearance, shift-work
- id: night-auditor
  isco08: "4224"
  onet: "43-4081.00"
  kldb: "63222"
  esco: http://data.europa.eu/esco/occupation/6e6e44ba-d9f0-403b-93d4-a8d4bd67787a
  about: Staffs a hotel's front desk overnight and balances the day's accounts.
  en: Night Auditor | Night Receptionist | Night Porter | Hotel Night Manager | Overnight Front Desk Agent | Night Audit Clerk | Night Guest Service Agent | Night Desk Clerk | Hotel Night Auditor | Night Duty Manager
  es: Recepcionista de noche | Auditor nocturno ~ Auditora nocturna | Recepcionista nocturno ~ Recepcionista nocturna | Conserje de noche | Night Auditor | Recepcionista de hotel turno noche
  de: Nachtportier | Night Auditor | Nachtrezeptionist ~ Nachtrezeptionistin | Night Manager | Mitarbeiter Nachtempfang ~ Mitarbeiterin Nachtempfang | Nachtconcierge
  zh: 夜审 | 夜班前台 | 酒店夜审员 | 夜间稽核员 | 夜班经理 | 大夜櫃檯人員
  essential: night-audit, guest-check-in, guest-billing, hotel-pms, till-reconciliation, guest-service, front-office-operations
  optional: opera-pms, reservations-management, patrolling, emergency-response, phone-handling, english, independent-working, reliability
- id: information-desk-clerk
  isco08: "4225"
  onet: "43-4171.00"
  kldb: "71452"
  esco: http://data.europa.eu/esco/occupation/9b35eab1-2adc-4057-a620-181862656a19
  about: Answers visitors' questions at an information desk or tourist office.
  en: Information Desk Clerk | Tourist Information Officer | Information Assistant | Visitor Services Assistant | Enquiry Clerk | Visitor Center Representative | Information Desk Attendant | Visitor Experience Assistant | Welcome Desk Agent | Information Clerk | Welcome Center Attendant | Information Booth Attendant | Hospital Information Clerk | Visitor Information Assistant
  es: Informador turístico ~ Informadora turística | Auxiliar de información | Azafato de información ~ Azafata de información | Empleado de información al público ~ Empleada de información al público | Agente de atención al visitante | Técnico de información turística ~ Técnica de información turística
  de: Mitarbeiter Information ~ Mitarbeiterin Information | Mitarbeiter Tourist-Information ~ Mitarbeiterin Tourist-Information | Mitarbeiter Besucherservice ~ Mitarbeiterin Besucherservice | Gästeberater ~ Gästeberaterin | Kaufmann für Tourismus und Freizeit ~ Kauffrau für Tourismus und Freizeit | Mitarbeiter Infotheke ~ Mitarbeiterin Infotheke
  zh: 问询员 | 咨询台服务员 | 游客中心接待员 | 服务台人员 | 旅游咨询员 | 服務台人員
  essential: customer-service, visitor-reception, destination-knowledge, local-area-knowledge, phone-handling, communication, english
  optional: ticket-sales, local-history-and-culture, fares-and-timetables, cash-handling, complaint-handling, microsoft-office, patience, intercultural-competence
- id: receptionist
  isco08: "4226"
  onet: "43-4171.00"
  kldb: "71452"
  esco: http://data.europa.eu/esco/occupation/f7b04542-d8c7-42db-8475-e63b507cce82
  about: Greets visitors, answers the phone and handles front-desk administration.
  en: Receptionist | Front Desk Receptionist | Office Receptionist | Corporate Receptionist | Front Desk Coordinator | Front of House Receptionist | Receptionist Administrator | Front Desk Associate | Reception Assistant | Salon Receptionist | Gym Receptionist | Front Desk Executive | FOH Receptionist | Front Desk Assistant | Appointment Clerk | Lobby Receptionist | Front Desk Greeter | Director of First Impressions | Legal Receptionist | Office Greeter
  es: Recepcionista | Auxiliar de recepción | Recepcionista administrativo ~ Recepcionista administrativa | Azafato de recepción ~ Azafata de recepción | Recepcionista de oficina | Secretario recepcionista ~ Secretaria recepcionista * | Recepcionista telefonista
  de: Empfangsmitarbeiter ~ Empfangsmitarbeiterin | Rezeptionist ~ Rezeptionistin | Empfangskraft | Empfangssekretär ~ Empfangssekretärin | Mitarbeiter am Empfang ~ Mitarbeiterin am Empfang | Empfangsdame | Mitarbeiter Empfang und Telefonzentrale ~ Mitarbeiterin Empfang und Telefonzentrale | Empfangsassistent ~ Empfangsassistentin
  zh: 前台 | 前台接待 | 行政前台 | 前台文员 | 接待员 | 櫃檯接待人員 | 櫃檯人員
  essential: visitor-reception, phone-handling, appointment-booking, mail-handling, customer-service, microsoft-office, switchboard-operation
  optional: calendar-management, office-supplies-management, meeting-coordination, data-entry, filing, english, key-management, room-booking, communication, multitasking, friendly-manner, smart-appearance
- id: medical-receptionist
  isco08: "4226"
  onet: "43-6013.00"
  kldb: "71452"
  esco: http://data.europa.eu/esco/occupation/3469cbcc-5332-41dc-977a-29cf1b7ef7be
  about: Registers patients and books appointments at a practice or hospital front desk.
  en: Medical Receptionist | Dental Receptionist | Patient Service Representative | Patient Access Representative | GP Receptionist | Clinic Receptionist | Patient Registrar | Admitting Clerk | Veterinary Receptionist | Patient Coordinator | Medical Front Desk Associate | PSR | Patient Access Specialist | Medical Office Receptionist | Dental Front Office Coordinator | Chiropractic Receptionist | Optometry Receptionist
  es: Recepcionista de clínica | Recepcionista de clínica dental | Admisionista | Auxiliar de admisión | Recepcionista de consultorio | Agente de atención al paciente
  de: Empfangskraft Arztpraxis | Mitarbeiter Patientenaufnahme ~ Mitarbeiterin Patientenaufnahme | Rezeptionist Zahnarztpraxis ~ Rezeptionistin Zahnarztpraxis | Mitarbeiter Praxisempfang ~ Mitarbeiterin Praxisempfang | Mitarbeiter Patientenanmeldung ~ Mitarbeiterin Patientenanmeldung | Empfangsmitarbeiter Klinik ~ Empfangsmitarbeiterin Klinik
  zh: 导医 | 医院前台 | 诊所前台 | 挂号员 | 口腔前台 | 診所櫃檯人員
  essential: patient-registration, appointment-booking, phone-handling, visitor-reception, patient-confidentiality, practice-management-software, medical-terminology
  optional: electronic-health-records, medical-billing, hipaa, cash-handling, data-entry, customer-service, empathy, multitasking
- id: survey-interviewer
  isco08: "4227"
  onet: "43-4111.00"
  kldb: "91341"
  esco: http://data.europa.eu/esco/occupation/7843a4c6-a9f6-4095-94b9-45b384d4bd57
  about: Asks people survey questions by phone or in person and records the answers.
  en: Survey Interviewer | Market Research Interviewer | Telephone Interviewer | Field Interviewer | Census Enumerator | Enumerator | CATI Interviewer | Census Taker | Mystery Shopper | Pollster | Admissions Interviewer | Research Interviewer | Data Collection Interviewer | Census Field Representative | Intake Interviewer | Survey Caller | Opinion Poll Interviewer | Registration Interviewer | Consumer Interviewer | Phone Surveyor
  es: Encuestador ~ Encuestadora | Entrevistador telefónico ~ Entrevistadora telefónica | Encuestador de campo ~ Encuestadora de campo | Agente censal | Entrevistador de estudios de mercado ~ Entrevistadora de estudios de mercado | Cliente misterioso
  de: Interviewer ~ Interviewerin | Telefoninterviewer ~ Telefoninterviewerin | Marktforschungsinterviewer ~ Marktforschungsinterviewerin | Erhebungsbeauftragter ~ Erhebungsbeauftragte | Testkäufer ~ Testkäuferin | Fahrgastbefrager ~ Fahrgastbefragerin
  zh: 市场调查员 | 访问员 | 问卷调查员 | 电话访问员 | 普查员 | 神秘顾客 | 電訪員
  essential: survey-interviewing, outbound-calling, data-entry, market-research, active-listening, communication
  optional: mystery-shopping, sampling-methods, typing, driving-licence-b, discretion, persuasion, patience, attention-to-detail, independent-working
- id: concierge
  isco08: "4229"
  onet: "39-6012.00"
  kldb: "63222"
  esco: http://data.europa.eu/esco/occupation/1ae8d28e-407c-48ab-88ff-4cb25bfcdea6
  about: Arranges reservations, transport and personal requests for guests or residents.
  en: Concierge | Hotel Concierge | Guest Relations Officer | Guest Relations Manager | Residential Concierge | Head Concierge | Guest Experience Host | VIP Host | Lifestyle Concierge | Chef Concierge | Concierge Agent | Club Level Concierge | Lobby Concierge | Corporate Concierge | Resort Concierge
  es: Conserje de hotel | Concierge | Guest Relations | Agente de relaciones con huéspedes | Responsable de atención al huésped | Anfitrión VIP ~ Anfitriona VIP
  de: Concierge | Guest Relations Manager | Gästebetreuer ~ Gästebetreuerin | Chefconcierge | Guest Relations Agent | VIP-Betreuer ~ VIP-Betreuerin
  zh: 礼宾员 | 礼宾司 | 宾客关系主任 | 礼宾主管 | 贵宾接待 | 禮賓接待
  essential: concierge-services, guest-service, vip-service, local-area-knowledge, reservations-management, service-etiquette, english
  optional: travel-booking, complaint-handling, hotel-pms, itinerary-planning, phone-handling, discretion, intercultural-competence, problem-solving
- id: service-advisor
  isco08: "4229"
  onet: "41-2021.00"
  kldb: "62183"
  esco: http://data.europa.eu/esco/occupation/13d1b2b4-99dd-44da-9734-c9f74bae18f7
  about: Books vehicles into a workshop, agrees repairs with their owners and explains the bill.
  en: Automotive Service Advisor | Service Advisor | Service Writer | Aftersales Advisor | Workshop Receptionist | Dealership Service Consultant | Vehicle Service Advisor | Bodyshop Advisor | Garage Receptionist | Truck Service Advisor | Service Lane Advisor | Express Service Advisor | RV Service Writer | Marine Service Writer
  es: Asesor de servicio automotriz ~ Asesora de servicio automotriz | Recepcionista de taller | Asesor de servicio ~ Asesora de servicio | Asesor de posventa ~ Asesora de posventa | Asesor de taller ~ Asesora de taller | Receptor de vehículos ~ Receptora de vehículos
  de: Serviceberater ~ Serviceberaterin | Kfz-Serviceberater ~ Kfz-Serviceberaterin | Serviceassistent Autohaus ~ Serviceassistentin Autohaus | Kundendienstberater ~ Kundendienstberaterin | Mitarbeiter Werkstattannahme ~ Mitarbeiterin Werkstattannahme | Serviceberater Nutzfahrzeuge ~ Serviceberaterin Nutzfahrzeuge
  zh: 汽车服务顾问 | 售后服务顾问 | 维修接待 | 4S店服务顾问 | 汽车售后接待 | 汽車服務專員
  essential: after-sales-service, customer-advice, vehicle-servicing, appointment-booking, quotation-preparation, warranty-handling, dealer-management-systems
  optional: upselling, invoicing, complaint-handling, spare-parts-knowledge, vehicle-checks, driving-licence-b, communication, customer-orientation, repair-orders, explaining-repairs
- id: directory-assistance-operator
  isco08: "4223"
  onet: "43-2021.00"
  kldb: "71402"
  about: Looks up numbers for the callers of a telephone company and helps to place their calls.
  en: Directory Assistance Agent | Long Distance Operator | 411 Operator | Toll Operator | Directory Enquiries Operator | Telephone Information Operator | Telecommunications Relay Operator | Directory Operator | Local Telephone Operator | Directory Assistance Operator | Captioned Telephone Operator | Long Distance Telephone Operator | Directory Assistance Specialist
  es: Operador de información telefónica ~ Operadora de información telefónica | Operador de larga distancia ~ Operadora de larga distancia | Operador de llamadas internacionales ~ Operadora de llamadas internacionales | Operador de directorio telefónico ~ Operadora de directorio telefónico
  de: Mitarbeiter Telefonauskunft ~ Mitarbeiterin Telefonauskunft | Auskunftsagent ~ Auskunftsagentin | Mitarbeiter Auslandsauskunft ~ Mitarbeiterin Auslandsauskunft | Fernamtsvermittler ~ Fernamtsvermittlerin
  zh: 查号台话务员 | 114话务员 | 长途话务员 | 查号员
  essential: phone-handling, customer-service, typing, data-entry, computer-literacy, active-listening
  optional: office-equipment, microsoft-office, records-management, reliability, discretion, empathy, attention-to-detail, intercultural-competence, organisational-skills
