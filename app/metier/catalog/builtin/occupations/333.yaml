- id: freight-forwarder
  isco08: "3331"
  onet: "43-5011.01"
  kldb: "51622"
  esco: http://data.europa.eu/esco/occupation/39803100-c338-4f01-ad2c-085d488920ca
  about: Books and coordinates shipments by sea, air and road for customers and handles the transport documents.
  en: Freight Forwarder | Freight Forwarding Agent | Freight Agent | Freight Broker | Ocean Freight Specialist | Air Freight Operator | Sea Freight Coordinator | Forwarding Agent | Shipping Agent | Cargo Agent | Freight Operations Specialist | Multimodal Operator | NVOCC Operator | Air Import Operator | Ocean Export Agent | Air Export Agent | Ocean Import Agent | Air Import Specialist | Air Cargo Agent | Ocean Export Coordinator | Air Export Coordinator | International Freight Coordinator
  es: Transitario ~ Transitaria | Agente de carga | Operativo marítimo ~ Operativa marítima | Operativo de tráfico aéreo ~ Operativa de tráfico aéreo | Agente de carga internacional | Consignatario de buques ~ Consignataria de buques | Operativo de tráfico marítimo ~ Operativa de tráfico marítimo
  de: Speditionskaufmann ~ Speditionskauffrau | Kaufmann für Spedition und Logistikdienstleistung ~ Kauffrau für Spedition und Logistikdienstleistung | Spediteur ~ Spediteurin | Sachbearbeiter Seefracht ~ Sachbearbeiterin Seefracht | Sachbearbeiter Luftfracht ~ Sachbearbeiterin Luftfracht | Schifffahrtskaufmann ~ Schifffahrtskauffrau | Speditionssachbearbeiter ~ Speditionssachbearbeiterin | Luftverkehrskaufmann ~ Luftverkehrskauffrau
  zh: 货运代理 | 货代操作 | 海运操作 | 空运操作 | 国际货代 | 船务专员 | 订舱员 | 貨運承攬人員
  essential: freight-forwarding, sea-freight, air-freight, shipping-documents, incoterms, shipment-tracking, freight-costing, carrier-management, customs-clearance
  optional: road-freight, dangerous-goods, transport-management-systems, quotation-preparation, invoicing, english, customer-service, groupage, export-documentation, cargowise, transport-law, intermodal-transport, air-cargo-security
- id: customs-broker
  isco08: "3331"
  onet: "13-1041.08"
  kldb: "51622"
  esco: http://data.europa.eu/esco/occupation/a3ef0728-7540-4676-ad18-cf0a7913b3ce
  about: Classifies goods and files the declarations that clear them through customs.
  en: Customs Broker | Customs Clearance Agent | Customs Specialist | Customs Declarant | Customs Entry Writer | Customs Coordinator | Trade Compliance Specialist | Customs Clerk | Export Control Specialist | Customs Manager * | LCB | Customs Entry Clerk | Licensed Customs Broker | Customs Compliance Analyst | Customs House Broker | Entry Specialist | Customs Brokerage Specialist | Import Broker | Tariff Classification Specialist
  es: Agente de aduanas | Agente aduanal | Despachante de aduana | Técnico de aduanas ~ Técnica de aduanas | Representante aduanero ~ Representante aduanera | Glosador aduanal ~ Glosadora aduanal | Glosador ~ Glosadora | Tramitador aduanal ~ Tramitadora aduanal | Pedidor de aduanas ~ Pedidora de aduanas
  de: Zolldeklarant ~ Zolldeklarantin | Zollsachbearbeiter ~ Zollsachbearbeiterin | Zollreferent ~ Zollreferentin | Sachbearbeiter Zoll und Außenhandel ~ Sachbearbeiterin Zoll und Außenhandel | Zollbeauftragter ~ Zollbeauftragte * | Exportkontrollbeauftragter ~ Exportkontrollbeauftragte * | Zollfachkraft | Zollfachmann ~ Zollfachfrau
  zh: 报关员 | 关务专员 | 清关专员 | 报检员 | 贸易合规专员 | 報關人員 | 关务经理 *
  essential: customs-clearance, tariff-classification, export-controls, shipping-documents, incoterms, regulatory-compliance, document-verification
  optional: freight-forwarding, sanctions-screening, vat, edi, sap, microsoft-excel, english, rules-of-origin, atlas-customs, bonded-warehousing, attention-to-detail
- id: import-export-specialist
  isco08: "3331"
  onet: "43-5011.00"
  kldb: "61212"
  esco: http://data.europa.eu/esco/occupation/61b859ed-24d8-48cf-9c1b-67d7a6c62bb5
  about: Handles a company's cross-border orders, including shipping, trade documents and payment terms.
  en: Import Export Specialist | Import Export Coordinator | Export Coordinator | Import Coordinator | Export Administrator | Import Clerk | Export Clerk | International Trade Specialist | Export Documentation Executive | Foreign Trade Specialist
  es: Técnico de comercio exterior ~ Técnica de comercio exterior | Analista de comercio exterior | Administrativo de exportación ~ Administrativa de exportación | Coordinador de importaciones ~ Coordinadora de importaciones | Auxiliar de importaciones y exportaciones | Analista comex
  de: Exportsachbearbeiter ~ Exportsachbearbeiterin | Importsachbearbeiter ~ Importsachbearbeiterin | Sachbearbeiter Import/Export ~ Sachbearbeiterin Import/Export | Außenhandelskaufmann ~ Außenhandelskauffrau | Sachbearbeiter Exportabwicklung ~ Sachbearbeiterin Exportabwicklung | Exportfachmann ~ Exportfachfrau
  zh: 进出口专员 | 外贸跟单员 | 单证员 | 外贸单证员 | 进口专员 | 外贸助理 | 國貿人員
  essential: shipping-documents, incoterms, customs-clearance, trade-finance, export-controls, sales-order-processing, shipment-tracking, english
  optional: tariff-classification, sea-freight, air-freight, invoicing, erp-systems, microsoft-excel, export-documentation, rules-of-origin, attention-to-detail
- id: event-manager
  isco08: "3332"
  onet: "13-1121.00"
  kldb: "63403"
  esco: http://data.europa.eu/esco/occupation/1b38a27d-ef98-4d9f-b1b2-8c109bf47e79
  about: Plans and runs conferences, trade shows and other events within a budget.
  en: Event Manager | Event Planner | Event Coordinator | Events Executive | Conference Organiser | Meeting Planner | Event Producer | Events Assistant | Conference and Events Manager | Exhibition Manager | Event Specialist | Trade Show Coordinator | Festival Organiser | Convention Services Manager | Conference Planner | Conference Services Manager | Special Events Coordinator | Convention Planner | Meetings Coordinator | Corporate Meeting Planner | Trade Show Manager
  es: Organizador de eventos ~ Organizadora de eventos | Coordinador de eventos ~ Coordinadora de eventos | Técnico de eventos ~ Técnica de eventos | Responsable de eventos | Productor de eventos ~ Productora de eventos | Gestor de congresos ~ Gestora de congresos | Event Manager
  de: Eventmanager ~ Eventmanagerin | Veranstaltungskaufmann ~ Veranstaltungskauffrau | Veranstaltungsmanager ~ Veranstaltungsmanagerin | Projektleiter Events ~ Projektleiterin Events | Messemanager ~ Messemanagerin | Veranstaltungskoordinator ~ Veranstaltungskoordinatorin | Kongressorganisator ~ Kongressorganisatorin
  zh: 活动策划 | 活动执行 | 会展策划 | 会务专员 | 活动经理 | 会展项目经理 | 活動企劃
  essential: event-planning, event-logistics, venue-sourcing, budget-management, supplier-management, attendee-registration, project-management, trade-shows
  optional: event-marketing, sponsorship, cvent, banqueting, contract-negotiation, organisational-skills, stress-tolerance
- id: wedding-planner
  isco08: "3332"
  onet: "13-1121.00"
  kldb: "63402"
  esco: http://data.europa.eu/esco/occupation/6662e56e-bc3d-4d9b-bed2-79d510d7c4ff
  about: Designs weddings with couples and coordinates venues and suppliers on the day.
  en: Wedding Planner | Wedding Coordinator | Wedding Consultant | Wedding Organiser | Wedding and Events Coordinator | Wedding Designer | Day-of Coordinator | Wedding Manager | Destination Wedding Specialist | Party Planner
  es: Organizador de bodas ~ Organizadora de bodas | Wedding Planner | Coordinador de bodas ~ Coordinadora de bodas | Planificador de bodas ~ Planificadora de bodas | Asesor de bodas ~ Asesora de bodas | Diseñador de bodas ~ Diseñadora de bodas
  de: Hochzeitsplaner ~ Hochzeitsplanerin | Wedding Planner | Hochzeitskoordinator ~ Hochzeitskoordinatorin | Hochzeitsberater ~ Hochzeitsberaterin | Hochzeitsorganisator ~ Hochzeitsorganisatorin | Zeremonienmeister ~ Zeremonienmeisterin
  zh: 婚礼策划师 | 婚庆策划 | 婚礼顾问 | 婚礼统筹 | 婚礼督导 | 婚禮企劃
  essential: wedding-planning, event-planning, venue-sourcing, supplier-management, event-logistics, budget-management, customer-advice
  optional: banqueting, mood-boards, quotation-preparation, instagram, negotiation, creativity, organisational-skills, stress-tolerance
- id: staffing-coordinator
  isco08: "3333"
  onet: "13-1071.00"
  kldb: "71522"
  esco: http://data.europa.eu/esco/occupation/42a96d07-1e1d-49ae-9399-c1f4be27ddea
  about: Matches temporary workers to client orders and schedules their assignments.
  en: Employment Agent | Temp Controller | Labour Hire Coordinator | Temp Desk Consultant | Onsite Staffing Manager | Placement Coordinator | Crewing Officer | Staffing Coordinator * | Staffing Specialist * | Staffing Consultant *
  es: Consultor de ETT ~ Consultora de ETT | Agente de colocación | Gestor de trabajo temporal ~ Gestora de trabajo temporal | Coordinador de personal temporal ~ Coordinadora de personal temporal | Técnico de ETT ~ Técnica de ETT * | Consultor de trabajo temporal ~ Consultora de trabajo temporal *
  de: Disponent Zeitarbeit ~ Disponentin Zeitarbeit | Vertriebsdisponent ~ Vertriebsdisponentin | Onsite Manager | Personalkoordinator Arbeitnehmerüberlassung ~ Personalkoordinatorin Arbeitnehmerüberlassung | Personaldisponent ~ Personaldisponentin * | Personaldienstleistungskaufmann ~ Personaldienstleistungskauffrau *
  zh: 驻厂专员 | 劳务经纪人 | 人力外包专员 | 人力仲介 | 劳务派遣专员 * | 职业介绍员 *
  essential: temporary-staffing, job-placement, staff-scheduling, candidate-interviewing, high-volume-recruiting, employment-contracts, time-and-attendance
  optional: cv-screening, job-advertising, employment-law, account-management, applicant-tracking-systems, employee-onboarding, communication, multitasking
- id: real-estate-agent
  isco08: "3334"
  onet: "41-9022.00"
  kldb: "61313"
  esco: http://data.europa.eu/esco/occupation/8ec8df02-e9dd-43b7-b416-5846ae0414ab
  about: Lists, shows and negotiates the sale of homes for owners and buyers.
  en: Real Estate Agent | Estate Agent | Realtor | Real Estate Broker | Property Consultant | Real Estate Salesperson | Sales Negotiator | Buyer's Agent | Listing Agent | New Home Sales Consultant | Real Estate Advisor | Property Sales Executive | Sales Neg | Lister Valuer | Showing Agent | Realtor Associate | Land Sales Agent | Timeshare Sales Agent | Relocation Realtor
  es: Agente inmobiliario ~ Agente inmobiliaria | Asesor inmobiliario ~ Asesora inmobiliaria | Comercial inmobiliario ~ Comercial inmobiliaria | Corredor de propiedades ~ Corredora de propiedades | Agente de bienes raíces | Consultor inmobiliario ~ Consultora inmobiliaria | Captador inmobiliario ~ Captadora inmobiliaria
  de: Immobilienmakler ~ Immobilienmaklerin | Immobilienberater ~ Immobilienberaterin | Immobilienkaufmann ~ Immobilienkauffrau | Makler ~ Maklerin | Immobilienverkäufer ~ Immobilienverkäuferin | Immobilienvermarkter ~ Immobilienvermarkterin | Immobilienvermittler ~ Immobilienvermittlerin
  zh: 房产经纪人 | 置业顾问 | 房产中介 | 房地产销售 | 二手房经纪人 | 售楼员 | 房仲業務 | 不動產經紀人
  essential: real-estate-sales, property-viewings, property-listings, property-valuation, property-transactions, prospecting, negotiation, real-estate-licence
  optional: closing-sales, property-law, mortgage-lending, crm-software, local-area-knowledge, driving-licence-b, customer-orientation
- id: letting-agent
  isco08: "3334"
  onet: "41-9022.00"
  kldb: "61312"
  esco: http://data.europa.eu/esco/occupation/d261a6a4-7ea7-4295-a84e-f4b1a56990d7
  about: Markets rental homes, screens applicants and signs leases.
  en: Letting Agent | Leasing Consultant | Leasing Agent | Lettings Negotiator | Lettings Manager | Apartment Leasing Specialist | Rental Property Agent | Leasing Manager | Lettings Administrator | Lettings Consultant | Apartment Locator | Leasing Professional | Student Housing Leasing Agent
  es: Agente de alquileres | Gestor de alquileres ~ Gestora de alquileres | Asesor de arrendamientos ~ Asesora de arrendamientos | Comercial de alquiler de viviendas | Ejecutivo de arriendos ~ Ejecutiva de arriendos | Asesor de rentas ~ Asesora de rentas
  de: Vermietungsmanager ~ Vermietungsmanagerin | Vermietungsberater ~ Vermietungsberaterin | Sachbearbeiter Vermietung ~ Sachbearbeiterin Vermietung | Wohnungsvermittler ~ Wohnungsvermittlerin | Letting Manager | Vermietungsspezialist ~ Vermietungsspezialistin
  zh: 租赁顾问 | 租房经纪人 | 公寓管家 | 租赁专员 | 房屋租赁经理 | 租賃專員
  essential: property-viewings, tenant-screening, lease-administration, property-listings, tenancy-law, tenant-relations, closing-sales
  optional: property-inspections, rent-collection, yardi, crm-software, customer-service, driving-licence-b, real-estate-licence, negotiation
- id: property-manager
  isco08: "3334"
  onet: "11-9141.00"
  kldb: "61313"
  esco: http://data.europa.eu/esco/occupation/0f5b4653-50b2-413a-826d-39d447480c21
  about: Runs residential or commercial buildings for their owners, dealing with tenants, repairs and service charges.
  en: Property Manager | Real Estate Manager | Assistant Property Manager | Block Manager | Community Association Manager | Apartment Manager | Strata Manager | Property Administrator | Commercial Property Manager | Lease Administrator | HOA Manager | LCAM | Leasehold Manager | Apartment Community Manager | Resident Manager | Condominium Manager | Self Storage Manager | Mobile Home Park Manager | Regional Property Manager | Affordable Housing Manager | Portfolio Property Manager
  es: Administrador de fincas ~ Administradora de fincas | Gestor de inmuebles ~ Gestora de inmuebles | Administrador de propiedades ~ Administradora de propiedades | Administrador de condominios ~ Administradora de condominios | Administrador de consorcios ~ Administradora de consorcios | Property Manager
  de: Immobilienverwalter ~ Immobilienverwalterin | Hausverwalter ~ Hausverwalterin | WEG-Verwalter ~ WEG-Verwalterin | Property Manager | Immobilienbewirtschafter ~ Immobilienbewirtschafterin | Mietverwalter ~ Mietverwalterin | Objektmanager ~ Objektmanagerin * | Immobilientreuhänder ~ Immobilientreuhänderin | Liegenschaftsverwalter ~ Liegenschaftsverwalterin
  zh: 物业经理 | 物业管理员 | 物业管家 | 物业主管 | 物业项目经理 | 社區總幹事 | 物業管理人員
  essential: property-management, tenant-relations, lease-administration, service-charge-accounting, rent-collection, tenancy-law, property-inspections, subcontractor-management
  optional: budgeting, facilities-management, yardi, complaint-handling, meeting-coordination, microsoft-office, negotiation
- id: commercial-real-estate-advisor
  isco08: "3334"
  onet: "41-9021.00"
  kldb: "61313"
  esco: http://data.europa.eu/esco/occupation/b915ab4a-f7b1-44bc-a5a4-585e91d31dfd
  about: Sources, values and negotiates purchases and leases of commercial property and land.
  en: Commercial Real Estate Broker | Commercial Property Agent | Real Estate Asset Manager | Real Estate Acquisitions Manager | Real Estate Investment Manager | Real Estate Analyst | Site Acquisition Specialist | Land Buyer * | Land Acquisition Manager * | Property Developer * | Managing Broker | Designated Broker | Broker in Charge | Principal Broker
  es: Consultor de inmuebles comerciales ~ Consultora de inmuebles comerciales | Gestor de activos inmobiliarios ~ Gestora de activos inmobiliarios | Responsable de expansión | Analista de inversiones inmobiliarias | Promotor inmobiliario ~ Promotora inmobiliaria * | Gestor de suelo ~ Gestora de suelo *
  de: Gewerbemakler ~ Gewerbemaklerin | Asset Manager Immobilien | Expansionsmanager ~ Expansionsmanagerin | Transaktionsmanager Immobilien ~ Transaktionsmanagerin Immobilien | Projektentwickler Immobilien ~ Projektentwicklerin Immobilien * | Grundstücksakquisiteur ~ Grundstücksakquisiteurin *
  zh: 商业地产招商经理 | 招商专员 | 选址开发经理 | 写字楼租赁顾问 | 土地開發人員 | 招商经理 * | 投资拓展经理 *
  essential: commercial-real-estate, real-estate-investment, land-acquisition, property-valuation, property-transactions, contract-negotiation, due-diligence
  optional: financial-modeling, lease-administration, zoning, market-research, deal-sourcing, property-law, microsoft-excel, real-estate-licence
- id: advertising-sales-agent
  isco08: "3339"
  onet: "41-3011.00"
  kldb: "92382"
  esco: http://data.europa.eu/esco/occupation/f5332f2d-3119-4194-8b5c-d0a5d97f55ef
  about: Sells advertising space, airtime and sponsorships to businesses and agencies.
  en: Advertising Sales Representative | Media Sales Executive | Ad Sales Manager | Advertising Sales Agent | Digital Advertising Sales Consultant | Media Sales Consultant | Sponsorship Sales Manager | Radio Advertising Sales Executive | Classified Sales Executive | Exhibition Sales Executive | Advertising Account Representative | Radio Sales Representative | Advertising Consultant | Classified Advertising Representative | Billboard Sales Representative | TV Advertising Account Executive | Multimedia Sales Executive | Newspaper Advertising Representative | Outdoor Advertising Sales Representative
  es: Comercial de publicidad | Vendedor de publicidad ~ Vendedora de publicidad | Ejecutivo de ventas de publicidad ~ Ejecutiva de ventas de publicidad | Asesor publicitario ~ Asesora publicitaria | Agente de publicidad | Comercial de medios
  de: Mediaberater ~ Mediaberaterin | Anzeigenverkäufer ~ Anzeigenverkäuferin | Medienberater ~ Medienberaterin | Anzeigenberater ~ Anzeigenberaterin | Werbezeitenverkäufer ~ Werbezeitenverkäuferin | Media Sales Manager
  zh: 广告销售 | 广告销售经理 | 媒体销售 | 广告业务员 | 信息流广告销售 | 廣告業務
  essential: advertising-sales, b2b-sales, prospecting, account-management, sales-presentations, closing-sales, media-planning
  optional: digital-marketing, programmatic-advertising, sponsorship, cold-calling, quotation-preparation, crm-software, negotiation, results-orientation
- id: talent-agent
  isco08: "3339"
  onet: "13-1011.00"
  kldb: "94483"
  esco: http://data.europa.eu/esco/occupation/c85e39a4-2c40-413f-a171-45907ecdd599
  about: Represents artists, authors or athletes and negotiates their engagements and rights.
  en: Talent Agent | Artist Manager | Booking Agent | Literary Agent | Sports Agent | Talent Manager * | Model Booker | Music Manager | Concert Promoter | Rights Manager | Theatrical Agent | Modeling Agent | Athlete Agent | Talent Representative | Band Manager | Voiceover Agent | Music Agent | Player Agent | Tour Booking Agent
  es: Representante de artistas | Agente literario ~ Agente literaria | Agente deportivo ~ Agente deportiva | Mánager musical | Booker | Promotor de conciertos ~ Promotora de conciertos
  de: Künstleragent ~ Künstleragentin | Künstlermanager ~ Künstlermanagerin | Literaturagent ~ Literaturagentin | Spielerberater ~ Spielerberaterin | Booker ~ Bookerin | Konzertveranstalter ~ Konzertveranstalterin
  zh: 艺人经纪人 | 演出经纪人 | 主播经纪人 | 体育经纪人 | 版权经理 | 藝人經紀
  essential: talent-representation, contract-negotiation, rights-licensing, business-development, public-relations, sponsorship, calendar-management
  optional: copyright-law, casting-performers, event-planning, influencer-marketing, social-media-marketing, travel-arrangements, persuasion, discretion
- id: auctioneer
  isco08: "3339"
  onet: "41-9099.00"
  kldb: "61133"
  esco: http://data.europa.eu/esco/occupation/f1ecc3c4-8212-4386-871a-6fda1b5b4d91
  about: Takes goods on consignment and sells them to the highest bidder.
  en: Auctioneer | Auctioneer and Valuer | Livestock Auctioneer | Auto Auctioneer | Fine Art Auctioneer | Auction Manager | Property Auctioneer | Bid Caller | Saleroom Manager | Auction Specialist
  es: Subastador ~ Subastadora | Martillero ~ Martillera | Rematador ~ Rematadora | Martillero público ~ Martillera pública | Director de subastas ~ Directora de subastas | Gestor de subastas ~ Gestora de subastas
  de: Auktionator ~ Auktionatorin | Versteigerer ~ Versteigerin | Kunstauktionator ~ Kunstauktionatorin | Auktionsleiter ~ Auktionsleiterin | Gantrufer ~ Gantruferin | Immobilienauktionator ~ Immobilienauktionatorin
  zh: 拍卖师 | 注册拍卖师 | 拍卖业务经理 | 艺术品拍卖师 | 拍卖专员 | 拍賣官
  essential: auctioneering, asset-appraisal, public-speaking, sales-techniques, cataloguing, negotiation, product-knowledge
  optional: art-history, contract-law, prospecting, customer-relationship-management, voice-technique, numeracy, integrity, persuasion
- id: real-estate-assistant
  isco08: "3334"
  onet: "43-6014.00"
  kldb: "61312"
  esco: http://data.europa.eu/esco/occupation/c5c1c40f-d2b7-437f-b3e8-b9da48f6d728
  about: Handles listings, contracts and appointments for estate agents and property managers.
  en: Real Estate Assistant | Transaction Coordinator | Property Assistant | Listing Coordinator | Sales Progressor | Real Estate Administrator | Property Management Assistant | Estate Agency Administrator
  es: Asistente inmobiliario ~ Asistente inmobiliaria | Administrativo de inmobiliaria ~ Administrativa de inmobiliaria | Coordinador de oficina inmobiliaria ~ Coordinadora de oficina inmobiliaria | Auxiliar de administración de fincas | Secretario de inmobiliaria ~ Secretaria de inmobiliaria
  de: Immobilienassistent ~ Immobilienassistentin | Assistenz Hausverwaltung | Maklerassistent ~ Maklerassistentin | Sachbearbeiter Immobilienverwaltung ~ Sachbearbeiterin Immobilienverwaltung | Assistent Immobilienbewirtschaftung ~ Assistentin Immobilienbewirtschaftung
  zh: 房产助理 | 房产权证专员 | 地产行政助理 | 签约专员 | 置业助理
  essential: property-listings, property-transactions, lease-administration, appointment-booking, business-correspondence, tenant-relations, filing
  optional: property-viewings, service-charge-accounting, crm-software, deadline-monitoring, electronic-signatures, microsoft-office, phone-handling, organisational-skills
- id: housing-officer
  isco08: "3334"
  onet: "11-9141.00"
  kldb: "61312"
  esco: http://data.europa.eu/esco/occupation/dd935705-d703-40ba-9ba7-2a8a2b7651b4
  about: Allocates social housing and supports its tenants with rent, repairs and neighbourhood problems.
  en: Housing Officer | Tenancy Officer | Neighbourhood Officer | Housing Specialist | Homelessness Officer | Housing Options Officer | Occupancy Specialist | Resident Liaison Officer
  es: Técnico de vivienda ~ Técnica de vivienda | Gestor de vivienda social ~ Gestora de vivienda social | Técnico de alquiler social ~ Técnica de alquiler social | Mediador de vivienda ~ Mediadora de vivienda | Gestor de vivienda pública ~ Gestora de vivienda pública
  de: Kundenbetreuer Wohnungswirtschaft ~ Kundenbetreuerin Wohnungswirtschaft | Mieterbetreuer ~ Mieterbetreuerin | Sachbearbeiter Wohnungswesen ~ Sachbearbeiterin Wohnungswesen | Wohnungsverwalter ~ Wohnungsverwalterin | Sachbearbeiter Wohnungsamt ~ Sachbearbeiterin Wohnungsamt
  zh: 保障房管理员 | 公租房管理员 | 住房保障专员 | 租户服务专员 | 房管员
  essential: tenant-relations, tenancy-law, rent-collection, lease-administration, property-inspections, benefits-eligibility, complaint-handling
  optional: case-management, home-visits, welfare-law, safeguarding, service-referral, report-writing, conflict-resolution, empathy
- id: relocation-consultant
  isco08: "3339"
  onet: "13-1199.00"
  kldb: "61313"
  esco: http://data.europa.eu/esco/occupation/2049d7ef-9ebe-41ae-b8b5-e97b77ee58a2
  about: Arranges housing, permits, schools and removals for people who move for work.
  en: Relocation Consultant | Relocation Coordinator | Move Coordinator | Relocation Specialist | Destination Services Consultant | Move Manager | Removals Surveyor | Relocation Counselor
  es: Consultor de reubicación ~ Consultora de reubicación | Coordinador de mudanzas ~ Coordinadora de mudanzas | Consultor de relocation ~ Consultora de relocation | Asesor de mudanzas internacionales ~ Asesora de mudanzas internacionales | Gestor de traslados ~ Gestora de traslados
  de: Relocation-Berater ~ Relocation-Beraterin | Umzugskoordinator ~ Umzugskoordinatorin | Umzugsberater ~ Umzugsberaterin | Relocation Manager | Umzugsdisponent ~ Umzugsdisponentin
  zh: 安家顾问 | 国际搬家顾问 | 搬迁协调员 | 外籍人士安置顾问 | 搬迁顾问
  essential: relocation-services, global-mobility, visa-processing, property-viewings, quotation-preparation, supplier-management, customer-service
  optional: local-area-knowledge, customs-clearance, tenancy-law, travel-arrangements, english, intercultural-competence, organisational-skills, communication
