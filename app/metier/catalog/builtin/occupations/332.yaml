- id: sales-representative
  isco08: "3322"
  onet: "41-3091.00"
  kldb: "61122"
  esco: http://data.europa.eu/esco/occupation/14031d4a-6e99-442f-b4fe-18262b6432b2
  about: Sells a company's products or services to new and existing customers.
  en: Sales Representative | Sales Executive | Sales Rep | Salesperson | Sales Consultant | Sales Agent | Sales Specialist | Account Executive | B2B Sales Representative | Sales Officer | Salesman | Commercial Representative | Sales Professional | Corporate Sales Executive | Sales Trainee | AE * | BDE | New Business Executive | Pest Control Sales Representative | Uniform Sales Representative | Payroll Sales Consultant | Freight Sales Representative | Staffing Sales Representative
  es: Comercial | Representante de ventas | Ejecutivo de ventas ~ Ejecutiva de ventas | Asesor comercial ~ Asesora comercial | Agente comercial | Ejecutivo comercial ~ Ejecutiva comercial | Gestor comercial ~ Gestora comercial | Consultor comercial ~ Consultora comercial | Asesor de ventas ~ Asesora de ventas | Promotor comercial ~ Promotora comercial | Vendedor B2B ~ Vendedora B2B | Agente de ventas | Comercial autónomo ~ Comercial autónoma
  de: Vertriebsmitarbeiter ~ Vertriebsmitarbeiterin | Vertriebsbeauftragter ~ Vertriebsbeauftragte | Vertriebsberater ~ Vertriebsberaterin | Mitarbeiter im Vertrieb ~ Mitarbeiterin im Vertrieb | Vertriebler ~ Vertrieblerin | Vertriebsspezialist ~ Vertriebsspezialistin | Vertriebsrepräsentant ~ Vertriebsrepräsentantin | Vertriebskaufmann ~ Vertriebskauffrau | Mitarbeiter Sales ~ Mitarbeiterin Sales | Quereinsteiger Vertrieb ~ Quereinsteigerin Vertrieb
  zh: 销售代表 | 销售专员 | 业务员 | 销售顾问 | 销售员 | 客户代表 | 业务代表 | 销售 | 業務專員 | 業務人員 | 信用卡销售 | 团购业务员
  essential: sales-techniques, prospecting, b2b-sales, closing-sales, customer-relationship-management, quotation-preparation, product-knowledge, crm-software, sales-presentations, objection-handling
  optional: cold-calling, account-management, pipeline-management, upselling, contract-negotiation, salesforce, driving-licence-b, sales-conversations, needs-analysis, quote-follow-up, communication, persuasion, results-orientation, self-confidence
- id: field-sales-representative
  isco08: "3322"
  onet: "41-4012.00"
  kldb: "61123"
  esco: http://data.europa.eu/esco/occupation/14031d4a-6e99-442f-b4fe-18262b6432b2
  about: Visits shops and businesses in a territory to win orders.
  en: Field Sales Representative | Outside Sales Representative | Territory Sales Representative | Field Sales Executive | Area Sales Representative | Manufacturer's Representative | FMCG Sales Representative | Travelling Salesperson | Regional Sales Representative | OSR | Territory Rep | Foodservice Sales Representative | Beverage Sales Representative | Building Materials Sales Representative | Wine Sales Representative | Showroom Sales Representative
  es: Delegado comercial ~ Delegada comercial | Comercial de zona | Vendedor de campo ~ Vendedora de campo | Preventista | Gestor de punto de venta ~ Gestora de punto de venta | Comercial horeca | Vendedor en terreno ~ Vendedora en terreno | Viajante de comercio | Vendedor viajante ~ Vendedora viajante | Vendedor TAT ~ Vendedora TAT | Vendedor externo ~ Vendedora externa
  de: Außendienstmitarbeiter ~ Außendienstmitarbeiterin | Handelsvertreter ~ Handelsvertreterin | Vertriebsmitarbeiter im Außendienst ~ Vertriebsmitarbeiterin im Außendienst | Gebietsverkäufer ~ Gebietsverkäuferin | Verkaufsberater im Außendienst ~ Verkaufsberaterin im Außendienst | Handelsreisender ~ Handelsreisende | ADM | Aussendienstmitarbeiter ~ Aussendienstmitarbeiterin | Gebietsrepräsentant ~ Gebietsrepräsentantin | Gebietsbetreuer ~ Gebietsbetreuerin | Verkaufsberater AD ~ Verkaufsberaterin AD
  zh: 区域销售代表 | 外勤销售 | 快消业务员 | 终端业务代表 | 渠道业务员 | 地推专员 | 外勤業務
  essential: field-sales, territory-management, prospecting, sales-techniques, account-management, closing-sales, product-demonstrations, driving-licence-b, b2b-sales, crm-software
  optional: cold-calling, fmcg, sales-promotions, sales-order-processing, upselling, sales-conversations, needs-analysis, independent-working, persuasion, willingness-to-travel, self-confidence
- id: sales-development-representative
  isco08: "3322"
  onet: "41-3091.00"
  kldb: "61122"
  esco: http://data.europa.eu/esco/occupation/14031d4a-6e99-442f-b4fe-18262b6432b2
  about: Finds and qualifies prospects and books meetings for account executives.
  en: Sales Development Representative | SDR | Business Development Representative | BDR | Lead Generation Specialist | Appointment Setter | Outbound Sales Representative | Account Development Representative | Market Development Representative | Lead Qualification Specialist
  es: Representante de desarrollo de ventas | Especialista en prospección comercial | Generador de leads ~ Generadora de leads | Concertador de visitas ~ Concertadora de visitas | Setter de ventas
  de: Mitarbeiter Neukundenakquise ~ Mitarbeiterin Neukundenakquise | Terminierer ~ Terminiererin | Mitarbeiter Leadgenerierung ~ Mitarbeiterin Leadgenerierung | Akquisiteur ~ Akquisiteurin
  zh: 销售开发代表 | 线索开发专员 | 商机挖掘专员 | 电话邀约专员 | 客户开发专员 | 業務開發專員
  essential: prospecting, cold-calling, lead-qualification, lead-generation, appointment-booking, crm-software, objection-handling, b2b-sales, social-selling, linkedin-sales-navigator
  optional: salesforce, hubspot, salesloft, zoominfo, saas-sales, pipeline-management, communication, results-orientation
- id: inside-sales-representative
  isco08: "3322"
  onet: "41-4012.00"
  kldb: "61122"
  esco: http://data.europa.eu/esco/occupation/14031d4a-6e99-442f-b4fe-18262b6432b2
  about: Sells to and serves business customers from the office by phone and email.
  en: Inside Sales Representative | Internal Sales Executive | Inside Sales Specialist | Inside Account Manager | Inbound Sales Representative | Remote Sales Representative | Inside Sales Associate | Desk-Based Account Manager | Virtual Sales Representative | ISR
  es: Comercial interno ~ Comercial interna | Ejecutivo de ventas internas ~ Ejecutiva de ventas internas | Vendedor interno ~ Vendedora interna | Asesor de ventas online ~ Asesora de ventas online
  de: Vertriebsmitarbeiter im Innendienst ~ Vertriebsmitarbeiterin im Innendienst | Mitarbeiter Vertriebsinnendienst ~ Mitarbeiterin Vertriebsinnendienst | Innendienstverkäufer ~ Innendienstverkäuferin | Kundenberater Innendienst ~ Kundenberaterin Innendienst | Mitarbeiter Verkaufsinnendienst ~ Mitarbeiterin Verkaufsinnendienst | VID-Mitarbeiter ~ VID-Mitarbeiterin | Kaufmann Vertriebsinnendienst ~ Kauffrau Vertriebsinnendienst
  zh: 内部销售代表 | 网络销售 | 在线销售顾问 | 线上销售 | 内勤销售 | 內勤業務
  essential: inside-sales, quotation-preparation, telesales, sales-order-processing, account-management, upselling, crm-software, lead-qualification, product-knowledge, closing-sales
  optional: b2b-sales, erp-systems, complaint-handling, sap-sd, microsoft-office, quote-follow-up, price-calculation, commercial-training, communication, telephone-manner
- id: account-manager
  isco08: "3322"
  onet: "41-3091.00"
  kldb: "92133"
  esco: http://data.europa.eu/esco/occupation/2eac08c2-a81a-46fc-8d75-eb0e0f3e0f6d
  about: Looks after a portfolio of business customers and grows their spend.
  en: Account Manager | Client Relationship Manager | Sales Account Manager | Client Account Manager | Customer Account Manager | Client Manager | Client Services Manager | Commercial Account Manager | B2B Account Manager | Account Representative | Client Partner | Corporate Account Manager
  es: Gestor de cuentas ~ Gestora de cuentas | Ejecutivo de cuentas ~ Ejecutiva de cuentas | Gerente de cuentas | Responsable de cuentas | Gestor de cartera de clientes ~ Gestora de cartera de clientes
  de: Account-Manager ~ Account-Managerin | Kundenmanager ~ Kundenmanagerin | Bestandskundenbetreuer ~ Bestandskundenbetreuerin | Geschäftskundenbetreuer ~ Geschäftskundenbetreuerin | Kundenbetreuer B2B ~ Kundenbetreuerin B2B
  zh: 客户经理 | 客户关系经理 | 客户主管 | 企业客户经理 | 客户维护专员 | 客戶經理
  essential: account-management, customer-relationship-management, upselling, b2b-sales, contract-renewals, contract-negotiation, customer-retention, crm-software, account-planning, quotation-preparation
  optional: business-reviews, sales-forecasting, consultative-selling, sales-presentations, salesforce, complaint-handling, needs-analysis, communication, customer-orientation, commercial-awareness
- id: key-account-manager
  isco08: "3322"
  onet: "41-4012.00"
  kldb: "92133"
  esco: http://data.europa.eu/esco/occupation/2eac08c2-a81a-46fc-8d75-eb0e0f3e0f6d
  about: Manages and grows a company's largest customers.
  en: Key Account Manager | KAM | National Account Manager | Strategic Account Manager | Global Account Manager | Major Account Executive | Key Account Director | Key Account Executive | Account Director | Enterprise Account Manager | Large Accounts Manager | NAM | NAE
  es: Gestor de grandes cuentas ~ Gestora de grandes cuentas | Gerente de cuentas clave | Ejecutivo de cuentas clave ~ Ejecutiva de cuentas clave | Responsable de grandes cuentas | Responsable de cuentas nacionales | Ejecutivo KAM ~ Ejecutiva KAM
  de: Key-Account-Manager ~ Key-Account-Managerin | Großkundenbetreuer ~ Großkundenbetreuerin | Schlüsselkundenbetreuer ~ Schlüsselkundenbetreuerin | Leiter Key Account Management ~ Leiterin Key Account Management | Großkundenmanager ~ Großkundenmanagerin | Key Accounter ~ Key Accounterin
  zh: 大客户经理 | KA经理 | 大客户销售 | 重点客户经理 | 战略客户经理 | 大客户总监 | 重點客戶經理
  essential: key-account-management, account-planning, contract-negotiation, b2b-sales, customer-relationship-management, business-reviews, sales-forecasting, upselling, enterprise-sales, stakeholder-management
  optional: pricing-strategy, bid-management, sales-analysis, crm-software, fmcg, category-management, listing-negotiations, price-calculation, negotiation, presentation-skills, commercial-awareness, willingness-to-travel
- id: export-sales-representative
  isco08: "3322"
  onet: "41-4012.00"
  kldb: "61213"
  esco: http://data.europa.eu/esco/occupation/14031d4a-6e99-442f-b4fe-18262b6432b2
  about: Wins and follows up orders from customers abroad.
  en: Export Sales Representative | International Sales Representative | Export Sales Executive | Foreign Trade Salesperson | Overseas Sales Specialist | International Sales Coordinator | International Account Executive | Export Sales Agent
  es: Comercial internacional | Ejecutivo de ventas internacionales ~ Ejecutiva de ventas internacionales | Agente de ventas de exportación | Técnico comercial de exportación ~ Técnica comercial de exportación | Vendedor de comercio exterior ~ Vendedora de comercio exterior
  de: Vertriebsmitarbeiter Export ~ Vertriebsmitarbeiterin Export | Mitarbeiter internationaler Vertrieb ~ Mitarbeiterin internationaler Vertrieb | Exportverkäufer ~ Exportverkäuferin | Exportberater ~ Exportberaterin | Verkaufsmitarbeiter Export ~ Verkaufsmitarbeiterin Export
  zh: 外贸业务员 | 外贸销售 | 海外销售 | 外贸专员 | 国际贸易业务员 | 阿里巴巴国际站业务员 | 國外業務
  essential: export-sales, prospecting, quotation-preparation, english, incoterms, sales-order-processing, b2b-sales, contract-negotiation, account-management, trade-shows
  optional: shipping-documents, trade-finance, cross-border-e-commerce, business-correspondence, social-selling, crm-software, intercultural-competence
- id: insurance-agent
  isco08: "3321"
  onet: "41-3021.00"
  kldb: "72133"
  esco: http://data.europa.eu/esco/occupation/a198de8c-24b1-4002-982f-a57ae6d6c19c
  about: Advises people on insurance and sells them policies.
  en: Insurance Agent | Insurance Sales Agent | Insurance Advisor | Life Insurance Agent | Insurance Sales Representative | Insurance Consultant | Licensed Insurance Producer | Health Insurance Agent | Protection Adviser | Insurance Sales Executive | P&C Agent | Medicare Sales Agent | Insurance Producer | Property and Casualty Agent | Personal Lines Producer | Final Expense Agent | Crop Insurance Agent | Commercial Lines Producer | Auto Insurance Agent
  es: Agente de seguros | Asesor de seguros ~ Asesora de seguros | Comercial de seguros | Vendedor de seguros ~ Vendedora de seguros | Productor de seguros ~ Productora de seguros | Agente exclusivo de seguros ~ Agente exclusiva de seguros
  de: Versicherungsvertreter ~ Versicherungsvertreterin | Versicherungsberater ~ Versicherungsberaterin | Versicherungsfachmann ~ Versicherungsfachfrau | Versicherungsvermittler ~ Versicherungsvermittlerin | Kundenberater Versicherungen ~ Kundenberaterin Versicherungen | Versicherungsagent ~ Versicherungsagentin | Kaufmann für Versicherungen und Finanzen ~ Kauffrau für Versicherungen und Finanzen | Kaufmann für Versicherungen und Finanzanlagen ~ Kauffrau für Versicherungen und Finanzanlagen
  zh: 保险代理人 | 保险顾问 | 保险销售 | 寿险顾问 | 保险规划师 | 车险销售 | 保險業務員
  essential: insurance-sales, insurance-products, life-insurance, property-and-casualty-insurance, prospecting, consultative-selling, closing-sales, policy-administration, customer-relationship-management, quotation-preparation
  optional: retirement-planning, upselling, contract-renewals, claims-handling, insurance-law, crm-software, persuasion, integrity
- id: insurance-broker
  isco08: "3321"
  onet: "41-3021.00"
  kldb: "72133"
  esco: http://data.europa.eu/esco/occupation/a198de8c-24b1-4002-982f-a57ae6d6c19c
  about: Places clients' risks with insurers and negotiates their cover.
  en: Insurance Broker | Commercial Insurance Broker | Insurance Account Executive | Insurance Account Handler | Reinsurance Broker | Employee Benefits Broker | Placement Broker | Insurance Account Manager | Surplus Lines Broker | Wholesale Insurance Broker | Surety Bond Producer | Medicare Broker
  es: Corredor de seguros ~ Corredora de seguros | Mediador de seguros ~ Mediadora de seguros | Bróker de seguros | Ejecutivo de cuentas de seguros ~ Ejecutiva de cuentas de seguros
  de: Versicherungsmakler ~ Versicherungsmaklerin | Kundenbetreuer Industrieversicherung ~ Kundenbetreuerin Industrieversicherung | Maklerbetreuer ~ Maklerbetreuerin | Versicherungsbroker ~ Versicherungsbrokerin
  zh: 保险经纪人 | 保险经纪客户经理 | 再保险经纪人 | 团险客户经理 | 保險經紀人
  essential: insurance-products, insurance-sales, coverage-analysis, property-and-casualty-insurance, account-management, contract-renewals, contract-negotiation, insurance-law, risk-management, policy-administration
  optional: claims-handling, reinsurance, business-development, quotation-preparation, regulatory-compliance, crm-software, negotiation
- id: insurance-underwriter
  isco08: "3321"
  onet: "13-2053.00"
  kldb: "72133"
  esco: http://data.europa.eu/esco/occupation/e937449a-d9e0-4ab7-9ea5-4d3ac673be6d
  about: Assesses insurance risks and decides their terms and premiums.
  en: Insurance Underwriter | Underwriter | Commercial Lines Underwriter | Property Underwriter | Casualty Underwriter | Life Underwriter | Reinsurance Underwriter | Underwriting Manager | Personal Lines Underwriter | Surety Underwriter | Account Underwriter | Health Underwriter | Marine Underwriter | Excess and Surplus Underwriter | Group Underwriter | Workers' Compensation Underwriter
  es: Suscriptor de seguros ~ Suscriptora de seguros | Técnico de suscripción ~ Técnica de suscripción | Suscriptor de riesgos ~ Suscriptora de riesgos | Analista de suscripción
  de: Underwriter ~ Underwriterin | Risikoprüfer Versicherung ~ Risikoprüferin Versicherung | Underwriter Sachversicherung ~ Underwriterin Sachversicherung | Antragsprüfer Lebensversicherung ~ Antragsprüferin Lebensversicherung
  zh: 核保员 | 核保专员 | 核保经理 | 承保专员 | 核保人員
  essential: insurance-underwriting, insurance-products, coverage-analysis, property-and-casualty-insurance, risk-management, pricing-strategy, policy-administration, insurance-law, reinsurance, contract-renewals
  optional: life-insurance, financial-statement-analysis, risk-modeling, microsoft-excel, regulatory-compliance, analytical-thinking, decision-making
- id: buyer
  isco08: "3323"
  onet: "13-1023.00"
  kldb: "61113"
  esco: http://data.europa.eu/esco/occupation/29fa406d-de89-4515-be8d-0fe7bda993f1
  about: Selects suppliers, negotiates terms and buys goods and services.
  en: Buyer | Purchaser | Procurement Specialist | Purchasing Agent | Procurement Officer | Purchasing Officer | Purchasing Specialist | Procurement Executive | Operational Buyer | Procurement Analyst | Indirect Buyer | Materials Buyer | Procurement Associate | Buyer Planner | MRO Buyer | Purchasing Executive | Procurement Agent | Subcontracts Administrator | Raw Materials Buyer | Capital Equipment Buyer | Production Buyer | Hospital Buyer | Construction Purchasing Agent
  es: Comprador ~ Compradora | Técnico de compras ~ Técnica de compras | Analista de compras | Agente de compras | Especialista en adquisiciones | Gestor de compras ~ Gestora de compras | Analista de abastecimiento | Encargado de adquisiciones ~ Encargada de adquisiciones
  de: Einkäufer ~ Einkäuferin | Operativer Einkäufer ~ Operative Einkäuferin | Mitarbeiter Einkauf ~ Mitarbeiterin Einkauf | Referent Einkauf ~ Referentin Einkauf | Einkaufsspezialist ~ Einkaufsspezialistin | Facheinkäufer ~ Facheinkäuferin | Einkaufsfachmann ~ Einkaufsfachfrau | Beschaffer ~ Beschafferin
  zh: 采购专员 | 采购员 | 采购 | 物料采购员 | 间接采购专员 | 采购执行 | 採購專員 | 採購人員
  essential: procurement, supplier-negotiation, purchase-orders, rfq-management, supplier-management, supplier-evaluation, order-expediting, erp-systems, spend-analysis, microsoft-excel
  optional: sap-mm, indirect-procurement, inventory-management, incoterms, contract-law, price-calculation, commercial-training, negotiation, attention-to-detail, cost-awareness
- id: strategic-buyer
  isco08: "3323"
  onet: "13-1023.00"
  kldb: "61113"
  esco: http://data.europa.eu/esco/occupation/29fa406d-de89-4515-be8d-0fe7bda993f1
  about: Develops sourcing strategies and long-term supplier contracts for a spend category.
  en: Strategic Buyer | Sourcing Specialist | Strategic Sourcing Manager | Commodity Manager | Procurement Category Manager | Technical Buyer | Sourcing Engineer | Project Buyer | Category Buyer | Lead Buyer | IT Buyer | Global Sourcing Specialist
  es: Comprador estratégico ~ Compradora estratégica | Comprador técnico ~ Compradora técnica | Ingeniero de compras ~ Ingeniera de compras | Especialista en sourcing | Comprador internacional ~ Compradora internacional
  de: Strategischer Einkäufer ~ Strategische Einkäuferin | Technischer Einkäufer ~ Technische Einkäuferin | Projekteinkäufer ~ Projekteinkäuferin | Warengruppenmanager ~ Warengruppenmanagerin | IT-Einkäufer ~ IT-Einkäuferin
  zh: 采购工程师 | 战略采购 | 寻源工程师 | 供应商开发工程师 | 品类采购经理 | 项目采购 | 採購工程師
  essential: strategic-sourcing, supplier-negotiation, category-management, supplier-management, spend-analysis, supplier-evaluation, rfq-management, procurement, cost-reduction, contract-negotiation
  optional: sap-ariba, sap-mm, contract-law, risk-management, incoterms, stakeholder-management, cips, english, analytical-thinking
- id: purchasing-assistant
  isco08: "3323"
  onet: "43-3061.00"
  kldb: "61112"
  esco: http://data.europa.eu/esco/occupation/29fa406d-de89-4515-be8d-0fe7bda993f1
  about: Raises purchase orders and chases deliveries for a purchasing team.
  en: Purchasing Assistant | Procurement Assistant | Purchasing Coordinator | Procurement Administrator | Assistant Buyer | Purchasing Clerk | Procurement Coordinator | Expeditor | Procurement Clerk | Procurement Technician | Purchasing Technician | Requisition Clerk | Purchase Order Clerk | Purchasing Associate | Buyer's Assistant | Purchasing Aide | Ordering Clerk | Purchasing Expediter
  es: Auxiliar de compras | Administrativo de compras ~ Administrativa de compras | Asistente de compras | Auxiliar de aprovisionamiento
  de: Sachbearbeiter Einkauf ~ Sachbearbeiterin Einkauf | Einkaufsassistent ~ Einkaufsassistentin | Einkaufssachbearbeiter ~ Einkaufssachbearbeiterin | Sachbearbeiter Beschaffung ~ Sachbearbeiterin Beschaffung
  zh: 采购助理 | 采购文员 | 采购跟单员 | 采购内勤 | 採購助理
  essential: purchase-orders, order-expediting, procurement, rfq-management, erp-systems, master-data-maintenance, invoice-processing, microsoft-excel, supplier-management, data-entry
  optional: sap-mm, inventory-management, business-correspondence, shipment-tracking, filing, attention-to-detail, organisational-skills
- id: retail-buyer
  isco08: "3323"
  onet: "13-1022.00"
  kldb: "61113"
  esco: http://data.europa.eu/esco/occupation/29fa406d-de89-4515-be8d-0fe7bda993f1
  about: Chooses and buys the product range that a retailer sells.
  en: Retail Buyer | Fashion Buyer | Merchandise Buyer | Apparel Buyer | Food Buyer | Buying Manager | Fashion Merchandiser | Sourcing Merchandiser | Grocery Buyer | Wholesale Buyer | Used Car Buyer | Footwear Buyer | Jewelry Buyer | Gift Shop Buyer | Textbook Buyer | Department Buyer
  es: Comprador de moda ~ Compradora de moda | Comprador de retail ~ Compradora de retail | Comprador textil ~ Compradora textil | Comprador de textil ~ Compradora de textil | Comprador de gran consumo ~ Compradora de gran consumo
  de: Zentraleinkäufer ~ Zentraleinkäuferin | Modeeinkäufer ~ Modeeinkäuferin | Einkäufer Einzelhandel ~ Einkäuferin Einzelhandel | Textileinkäufer ~ Textileinkäuferin | Sortimentseinkäufer ~ Sortimentseinkäuferin
  zh: 买手 | 服装买手 | 商品采购 | 选品专员 | 商品採購
  essential: assortment-planning, supplier-negotiation, open-to-buy, sales-analysis, pricing-strategy, procurement, supplier-management, demand-planning, consumer-insights, inventory-management
  optional: category-management, competitive-analysis, trade-shows, fabric-knowledge, purchase-orders, microsoft-excel, negotiation, numeracy
- id: public-procurement-officer
  isco08: "3323"
  onet: "13-1023.00"
  kldb: "61113"
  esco: http://data.europa.eu/esco/occupation/d08b4700-758c-467d-ab77-d5a8029c4070
  about: Runs tenders and awards contracts for a public body.
  en: Public Procurement Officer | Contracting Officer | Government Buyer | Contract Specialist * | Tendering Officer | Public Sector Procurement Specialist | Acquisition Specialist
  es: Técnico de contratación pública ~ Técnica de contratación pública | Especialista en compras públicas | Analista de contrataciones del Estado | Gestor de expedientes de contratación ~ Gestora de expedientes de contratación
  de: Sachbearbeiter Vergabe ~ Sachbearbeiterin Vergabe | Vergabemanager ~ Vergabemanagerin | Referent öffentliche Beschaffung ~ Referentin öffentliche Beschaffung | Mitarbeiter Vergabestelle ~ Mitarbeiterin Vergabestelle
  zh: 政府采购专员 | 招标专员 | 招标采购经理 | 招标代理 | 招标师
  essential: public-procurement, procurement, rfq-management, supplier-evaluation, contract-drafting, contract-law, supplier-management, administrative-law, regulatory-compliance, supplier-negotiation
  optional: public-administration, spend-analysis, market-research, records-management, cips, integrity, attention-to-detail
- id: wholesale-trader
  isco08: "3324"
  onet: "41-4012.00"
  kldb: "61212"
  esco: http://data.europa.eu/esco/occupation/3ac7fbb4-91b2-4d4d-abc8-7a6c55ed648f
  about: Buys goods in bulk and sells them on to businesses.
  en: Wholesale Trader | Wholesaler | Wholesale Merchant | Wholesale Sales Representative | Distributor | Produce Trader | Wholesale Account Executive | Scrap Dealer | Wholesale Rep
  es: Mayorista | Comerciante mayorista | Vendedor mayorista ~ Vendedora mayorista | Distribuidor ~ Distribuidora | Abarrotero mayorista ~ Abarrotera mayorista
  de: Kaufmann im Groß- und Außenhandel ~ Kauffrau im Groß- und Außenhandel | Großhandelskaufmann ~ Großhandelskauffrau | Großhändler ~ Großhändlerin | Kaufmann für Groß- und Außenhandelsmanagement ~ Kauffrau für Groß- und Außenhandelsmanagement | Groß- und Außenhandelskaufmann ~ Groß- und Außenhandelskauffrau
  zh: 批发商 | 批发业务员 | 经销商 | 贸易商 | 批發業務
  essential: wholesale-trade, b2b-sales, procurement, supplier-negotiation, quotation-preparation, sales-order-processing, pricing-strategy, inventory-management, account-management, product-knowledge
  optional: incoterms, erp-systems, invoicing, prospecting, market-research, credit-control, price-calculation, merchandise-management-systems, commercial-training, negotiation
- id: commodity-trader
  isco08: "3324"
  onet: "41-3031.00"
  kldb: "61133"
  esco: http://data.europa.eu/esco/occupation/e4cdfa86-c3b1-41f1-a4e2-384c73d03bd3
  about: Buys, sells and ships raw materials and energy at market prices.
  en: Commodity Trader | Commodity Broker | Grain Trader | Metals Trader | Oil Trader | Physical Trader | Grain Merchandiser | Softs Trader
  es: Trader de materias primas | Operador de commodities ~ Operadora de commodities | Corredor de granos ~ Corredora de granos | Corredor de cereales ~ Corredora de cereales | Trader de metales
  de: Rohstoffhändler ~ Rohstoffhändlerin | Agrarhändler ~ Agrarhändlerin | Metallhändler ~ Metallhändlerin | Getreidehändler ~ Getreidehändlerin | Mineralölhändler ~ Mineralölhändlerin
  zh: 大宗商品交易员 | 大宗贸易经理 | 现货交易员 | 钢材贸易员 | 原物料交易員 | 期现交易员
  essential: commodity-trading, commodity-markets, hedging, derivatives, contract-negotiation, market-risk, trading-strategies, incoterms, market-research, trade-finance
  optional: ship-chartering, bloomberg-terminal, microsoft-excel, foreign-exchange, english, decision-making, stress-tolerance
- id: shipbroker
  isco08: "3324"
  onet: "43-5011.00"
  kldb: "51653"
  esco: http://data.europa.eu/esco/occupation/94adbb11-1c90-4092-ae91-781e8a55865d
  about: Matches ships with cargoes and negotiates charters.
  en: Shipbroker | Chartering Manager | Chartering Broker | Dry Cargo Broker | Tanker Broker | Charterer | Sale and Purchase Broker | Chartering Executive
  es: Corredor marítimo ~ Corredora marítima | Agente de fletamentos | Bróker marítimo | Fletador ~ Fletadora | Agente fletador
  de: Schiffsmakler ~ Schiffsmaklerin | Befrachter ~ Befrachterin | Befrachtungsmakler ~ Befrachtungsmaklerin | Chartering Manager | Schiffsbefrachter ~ Schiffsbefrachterin
  zh: 租船经纪人 | 航运经纪人 | 租船业务员 | 租船经理 | 船舶經紀人
  essential: ship-chartering, sea-freight, contract-negotiation, freight-costing, maritime-regulations, shipping-documents, incoterms, market-research, english, account-management
  optional: commodity-markets, contract-law, business-development, microsoft-excel, negotiation, stress-tolerance
- id: sales-team-leader
  isco08: "3322"
  onet: "41-1012.00"
  kldb: "61194"
  about: Leads a small team of sales representatives day to day and coaches them towards their targets.
  en: Sales Team Leader | Sales Supervisor | Inside Sales Supervisor | Field Sales Supervisor | Sales Team Lead | SDR Team Lead | Route Sales Supervisor | Inside Sales Team Leader | Telemarketing Supervisor | Telesales Supervisor | Reservation Sales Supervisor | Telesales Team Leader | Outside Sales Supervisor | Insurance Sales Supervisor | Advertising Sales Supervisor | Canvass Supervisor
  es: Supervisor de ventas ~ Supervisora de ventas | Jefe de equipo comercial ~ Jefa de equipo comercial | Líder de equipo de ventas | Supervisor comercial ~ Supervisora comercial | Supervisor de preventa ~ Supervisora de preventa
  de: Teamleiter Vertrieb ~ Teamleiterin Vertrieb | Teamleiter Vertriebsinnendienst ~ Teamleiterin Vertriebsinnendienst | Gruppenleiter Vertrieb ~ Gruppenleiterin Vertrieb | Teamleiter Außendienst ~ Teamleiterin Außendienst | Teamleiter Sales ~ Teamleiterin Sales
  zh: 销售主管 | 销售组长 | 销售团队主管 | 电销主管 | 业务主管
  essential: sales-coaching, team-leadership, sales-techniques, pipeline-management, sales-analysis, kpi-management, crm-software, closing-sales
  optional: sales-forecasting, territory-management, b2b-sales, staff-scheduling, complaint-handling, results-orientation, communication
- id: route-sales-driver
  isco08: "3322"
  onet: "53-3031.00"
  kldb: "62122"
  about: Drives a fixed route, sells goods from the vehicle, restocks customers and collects payment.
  en: Route Sales Driver | Driver Sales Representative | Van Sales Representative | Route Sales Representative | Route Salesperson | Route Service Representative | Van Sales Driver | Milk Roundsman | DSD Driver | Bread Route Driver | Snack Route Driver | Uniform Route Driver | Linen Route Driver
  es: Vendedor de autoventa ~ Vendedora de autoventa | Chofer vendedor | Vendedor de ruta ~ Vendedora de ruta | Repartidor vendedor ~ Repartidora vendedora | Rutero ~ Rutera
  de: Verkaufsfahrer ~ Verkaufsfahrerin | Fahrverkäufer ~ Fahrverkäuferin | Frischdienstverkäufer ~ Frischdienstverkäuferin | Verkaufsfahrer Tiefkühlkost ~ Verkaufsfahrerin Tiefkühlkost | Heimdienstfahrer ~ Heimdienstfahrerin
  zh: 车销业务员 | 送货业务员 | 司机兼业务员 | 线路业务员 | 配送销售员
  essential: van-sales, driving-licence-b, local-distribution, sales-techniques, cash-handling, stock-rotation, order-taking
  optional: route-planning, merchandise-presentation, upselling, loading-and-unloading, cold-chain, customer-service, friendly-manner, independent-working
- id: agricultural-buyer
  isco08: "3323"
  onet: "13-1021.00"
  kldb: "61113"
  esco: http://data.europa.eu/esco/occupation/095169ac-feee-4fcf-bff7-222ab6d84bc4
  about: Buys grain, livestock, produce or timber from growers for processors and traders.
  en: Agricultural Buyer | Grain Buyer | Livestock Buyer | Cattle Buyer | Produce Buyer | Grain Originator | Timber Buyer | Green Coffee Buyer | Hog Buyer | Tobacco Buyer | Cotton Buyer | Grain Origination Specialist | Log Buyer | Poultry Buyer | Leaf Buyer | Fruit Buyer | Cattle Order Buyer | Peanut Buyer
  es: Comprador agrícola ~ Compradora agrícola | Comprador de ganado ~ Compradora de ganado | Acopiador de granos ~ Acopiadora de granos | Comprador de frutas y hortalizas ~ Compradora de frutas y hortalizas | Comprador de café ~ Compradora de café
  de: Einkäufer Agrarprodukte ~ Einkäuferin Agrarprodukte | Vieheinkäufer ~ Vieheinkäuferin | Getreideeinkäufer ~ Getreideeinkäuferin | Holzeinkäufer ~ Holzeinkäuferin | Einkäufer Obst und Gemüse ~ Einkäuferin Obst und Gemüse
  zh: 农产品采购员 | 粮食收购员 | 生鲜采购 | 生猪采购员 | 果蔬采购员
  essential: procurement, supplier-negotiation, commodity-markets, sensory-grading, purchase-orders, supplier-management, price-calculation
  optional: fresh-produce, produce-storage, hedging, transport-planning, globalgap, driving-licence-b, negotiation, willingness-to-travel
- id: merchandise-planner
  isco08: "3323"
  onet: "13-1022.00"
  kldb: "61203"
  esco: http://data.europa.eu/esco/occupation/dbdc9f7b-31c6-4f21-a9c5-48253bb69c08
  about: Plans a retailer's sales, stock and margins and allocates goods to its stores.
  en: Merchandise Planner | Allocator | Allocation Analyst | Assistant Merchandiser | Retail Planner | Merchandise Analyst | Assortment Planner | Merchandising Admin Assistant
  es: Planificador de mercancía ~ Planificadora de mercancía | Planner de retail | Analista de surtido | Controller de producto | Analista de distribución a tiendas
  de: Warenplaner ~ Warenplanerin | Merchandise Planner | Warensteuerer ~ Warensteuerin | Sortimentsplaner ~ Sortimentsplanerin | Allokationsplaner ~ Allokationsplanerin
  zh: 商品企划 | 商品专员 | 商品计划员 | 货品分析专员 | 配货专员
  essential: open-to-buy, assortment-planning, demand-planning, markdown-management, inventory-management, sales-analysis, microsoft-excel, retail-kpis
  optional: sales-forecasting, merchandise-management-systems, pricing-strategy, omnichannel-retail, power-bi, analytical-thinking, commercial-awareness
