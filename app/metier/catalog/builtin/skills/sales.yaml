- id: b2b-sales
  type: skill
  en: B2B sales | business-to-business sales
  es: Ventas B2B | venta a empresas
  de: B2B-Vertrieb | Geschäftskundenvertrieb
  zh: B2B销售 | 企业客户销售
- id: b2c-sales
  type: skill
  en: B2C sales | consumer sales
  es: Ventas B2C | venta a particulares
  de: B2C-Vertrieb | Privatkundenvertrieb
  zh: B2C销售 | 个人客户销售
- id: sales-techniques
  type: skill
  esco: http://data.europa.eu/esco/skill/0c0488b3-fca5-4deb-865b-8dc605c3d909
  en: Sales techniques | selling skills | sales skills
  es: Técnicas de venta | habilidades comerciales
  de: Verkaufstechniken | Verkaufsgeschick
  zh: 销售技巧 | 销售能力
- id: prospecting
  type: skill
  esco: http://data.europa.eu/esco/skill/6d97bf55-6fb6-4795-8282-3ef915ae0bb8
  en: Prospecting | outbound prospecting | customer acquisition
  es: Prospección comercial | captación de clientes
  de: Neukundenakquise | Neukundengewinnung | Akquise
  zh: 客户开发 | 开发新客户 | 客户拓展
- id: cold-calling
  type: skill
  en: Cold calling | cold calls | cold outreach
  es: Llamadas en frío | puerta fría
  de: Kaltakquise | Telefonakquise
  zh: 陌生拜访 | 陌拜 | 电话开发
- id: lead-generation
  type: skill
  en: Lead generation | lead gen
  es: Generación de leads | captación de leads
  de: Leadgenerierung | Lead-Generierung
  zh: 线索获取 | 获客
- id: lead-qualification
  type: skill
  en: Lead qualification | qualifying leads | BANT
  es: Cualificación de leads | calificación de prospectos
  de: Leadqualifizierung | Lead-Qualifizierung
  zh: 线索筛选 | 商机挖掘
- id: pipeline-management
  type: skill
  en: Sales pipeline management | opportunity management
  es: Gestión del pipeline comercial | gestión de oportunidades
  de: Pipeline-Management | Opportunity Management
  zh: 商机管理 | 销售漏斗管理
- id: closing-sales
  type: skill
  en: Closing sales | closing deals | deal closing
  es: Cierre de ventas
  de: Verkaufsabschluss | Abschlussstärke | Abschlusssicherheit
  zh: 促成交易 | 签单
- id: objection-handling
  type: skill
  en: Objection handling | overcoming objections
  es: Manejo de objeciones
  de: Einwandbehandlung
  zh: 异议处理
- id: consultative-selling
  type: skill
  en: Consultative selling | consultative sales
  es: Venta consultiva
  de: Beratender Verkauf | Beratungsverkauf
  zh: 顾问式销售
- id: solution-selling
  type: skill
  en: Solution selling | value selling | solution sales
  es: Venta de soluciones
  de: Lösungsvertrieb | Solution Selling
  zh: 解决方案销售
- id: enterprise-sales
  type: skill
  en: Enterprise sales | complex sales
  es: Venta a grandes empresas | ventas complejas
  de: Großkundenvertrieb | Enterprise Sales
  zh: 大客户销售 | 政企销售
- id: saas-sales
  type: skill
  en: SaaS sales | software sales
  es: Venta de software | ventas SaaS
  de: Softwarevertrieb | SaaS-Vertrieb
  zh: 软件销售 | SaaS销售
- id: it-sales
  type: skill
  esco: http://data.europa.eu/esco/skill/628664ec-a63b-4486-8d65-02aba81c82a0
  en: IT sales | technology sales
  es: Venta de tecnología | ventas TI
  de: IT-Vertrieb
  zh: IT产品销售 | IT销售
- id: technical-sales
  type: skill
  en: Technical sales | industrial sales
  es: Venta técnica | ventas industriales
  de: Technischer Vertrieb | Investitionsgütervertrieb
  zh: 技术型销售 | 工业品销售
- id: field-sales
  type: skill
  en: Field sales | outside sales | customer visits
  es: Venta en campo | visitas comerciales
  de: Außendienst | Kundenbesuche
  zh: 客户拜访 | 外勤销售
- id: inside-sales
  type: skill
  en: Inside sales
  es: Ventas internas
  de: Vertriebsinnendienst | Inside Sales
  zh: 内部销售 | 远程销售
- id: telesales
  type: skill
  esco: http://data.europa.eu/esco/skill/16132f2b-cf61-4c53-ae8d-9023a8bab90b
  en: Telesales | telemarketing | telephone sales
  es: Televenta | venta telefónica | telemarketing
  de: Telefonverkauf | Telesales | Telemarketing
  zh: 电话销售 | 电销
- id: door-to-door-sales
  type: skill
  esco: http://data.europa.eu/esco/skill/0af93aed-bb3e-4ce7-ad77-a41139c7e7c5
  en: Door-to-door sales | canvassing
  es: Venta puerta a puerta | cambaceo
  de: Haustürvertrieb | Door-to-Door-Vertrieb
  zh: 上门推销 | 地推
- id: channel-sales
  type: skill
  esco: http://data.europa.eu/esco/skill/4ffec20b-5bbb-47a2-bed5-eb70c4cbb572
  en: Channel sales | channel management | distributor management
  es: Venta por canal | gestión de distribuidores
  de: Indirekter Vertrieb | Partnervertrieb | Händlerbetreuung
  zh: 渠道管理 | 渠道开发 | 经销商管理
- id: export-sales
  type: skill
  en: Export sales | international sales
  es: Ventas internacionales | ventas de exportación
  de: Internationaler Vertrieb | Exportvertrieb
  zh: 外贸销售 | 海外销售 | 海外市场开拓
- id: social-selling
  type: skill
  en: Social selling
  es: Social selling | venta en redes sociales
  de: Social Selling
  zh: 社交销售
- id: meddic
  type: knowledge
  en: MEDDIC | MEDDPICC
  es: MEDDIC | MEDDPICC
  de: MEDDIC | MEDDPICC
  zh: MEDDIC | MEDDPICC
- id: spin-selling
  type: knowledge
  en: SPIN Selling
  es: SPIN Selling | método SPIN
  de: SPIN Selling
  zh: SPIN销售法
- id: upselling
  type: skill
  esco: http://data.europa.eu/esco/skill/306a1555-9fa2-47af-b996-a0a8833cbe81
  en: Upselling and cross-selling | upselling | cross-selling
  es: Venta adicional y cruzada | venta cruzada | upselling
  de: Up- und Cross-Selling | Zusatzverkäufe | Cross-Selling
  zh: 交叉销售 | 追加销售 | 连带销售
- id: account-management
  type: skill
  en: Account management | managing accounts
  es: Gestión de cuentas | gestión de cartera de clientes
  de: Bestandskundenbetreuung | Account Management
  zh: 客户管理 | 客户维护
- id: key-account-management
  type: skill
  en: Key account management | strategic account management
  es: Gestión de cuentas clave | gestión de grandes cuentas
  de: Key-Account-Management | Key Account Management | Großkundenbetreuung
  zh: 大客户管理 | KA管理
- id: account-planning
  type: skill
  en: Account planning | account plans
  es: Planes de cuenta
  de: Account-Planung | Kundenentwicklungspläne
  zh: 客户经营规划
- id: customer-relationship-management
  type: skill
  esco: http://data.europa.eu/esco/skill/dc9a236c-c640-43c3-812f-269403591edb
  en: Customer relationship management | client relationship management
  es: Gestión de relaciones con clientes
  de: Kundenbeziehungsmanagement | Pflege von Kundenbeziehungen
  zh: 客户关系管理 | 客户关系维护
- id: business-development
  type: skill
  esco: http://data.europa.eu/esco/skill/d207a30b-2f80-4138-9b77-f88d549b8768
  en: Business development | new business development
  es: Desarrollo de negocio | desarrollo comercial
  de: Geschäftsentwicklung | Business Development | Geschäftsfeldentwicklung
  zh: 业务拓展 | 商务拓展 | 市场开拓
- id: partnership-management
  type: skill
  en: Partnership management | strategic partnerships | partner management
  es: Gestión de alianzas | alianzas estratégicas
  de: Partnermanagement | Kooperationsmanagement
  zh: 合作伙伴管理 | 战略合作
- id: territory-management
  type: skill
  esco: http://data.europa.eu/esco/skill/f1f5eb7f-1776-456b-83a4-f3e06df2da5a
  en: Territory management | territory planning
  es: Gestión de zona comercial | gestión de territorio
  de: Gebietsmanagement | Gebietsbetreuung
  zh: 区域市场管理
- id: sales-strategy
  type: skill
  esco: http://data.europa.eu/esco/skill/e7219848-a27a-4bf4-8775-d367707be7c9
  en: Sales strategy | commercial strategy
  es: Estrategia comercial | estrategia de ventas
  de: Vertriebsstrategie
  zh: 销售策略 | 销售战略
- id: sales-management
  type: skill
  esco: http://data.europa.eu/esco/skill/0bfb44c7-c412-49ed-aab4-e33d0dd3b265
  en: Sales management | sales leadership | sales team management
  es: Dirección de ventas | gestión de equipos comerciales
  de: Vertriebssteuerung | Vertriebsmanagement
  zh: 销售管理 | 销售团队管理
- id: sales-forecasting
  type: skill
  esco: http://data.europa.eu/esco/skill/146eccdc-c52a-4d61-9406-3af617caa7d6
  en: Sales forecasting | sales planning | revenue forecasting
  es: Previsión de ventas | pronóstico de ventas
  de: Umsatzplanung | Absatzplanung
  zh: 销售预测 | 销售计划
- id: sales-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/2dd6ecdf-8a08-438b-8b4b-e0374f7b523b
  en: Sales analysis | sales reporting | sales analytics
  es: Análisis de ventas | informes de ventas
  de: Vertriebsreporting | Umsatzanalyse | Vertriebsanalyse
  zh: 销售数据分析 | 销售报表
- id: sales-operations
  type: skill
  en: Sales operations | revenue operations | RevOps
  es: Operaciones de ventas | operaciones comerciales
  de: Sales Operations | Revenue Operations
  zh: 销售运营
- id: sales-enablement
  type: skill
  en: Sales enablement
  es: Habilitación de ventas | sales enablement
  de: Sales Enablement
  zh: 销售赋能
- id: sales-coaching
  type: skill
  en: Sales coaching | sales training
  es: Formación comercial | capacitación en ventas
  de: Vertriebscoaching | Verkaufstraining
  zh: 销售培训 | 销售辅导
- id: sales-compensation
  type: skill
  en: Sales compensation planning | commission plans
  es: Planes de comisiones | incentivos comerciales
  de: Provisionsmodelle | Provisionsabrechnung
  zh: 销售激励方案 | 提成核算
- id: sales-presentations
  type: skill
  esco: http://data.europa.eu/esco/skill/2f573ad6-1fa6-46c5-a48d-912368fe55aa
  en: Sales presentations | sales pitches
  es: Presentaciones comerciales
  de: Verkaufspräsentationen | Kundenpräsentationen
  zh: 方案宣讲 | 销售演示
- id: product-demonstrations
  type: skill
  esco: http://data.europa.eu/esco/skill/de7b8c6c-9ed4-4776-924c-4265dd1d9cde
  en: Product demonstrations | product demos
  es: Demostraciones de producto
  de: Produktvorführungen | Produktpräsentationen | Produktdemos
  zh: 产品演示 | 产品讲解
- id: product-knowledge
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d6d3fee7-47e2-47f4-a0ec-6c75f28c6abd
  en: Product knowledge
  es: Conocimiento del producto
  de: Produktkenntnisse | Warenkunde
  zh: 产品知识
- id: quotation-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/2206af0c-3deb-48c5-a544-b9983d347da3
  en: Preparing quotations | quote preparation
  es: Elaboración de ofertas | cotizaciones
  de: Angebotserstellung | Angebotswesen
  zh: 报价 | 报价单制作
- id: proposal-writing
  type: skill
  en: Proposal writing | bid writing | RFP responses
  es: Redacción de propuestas | propuestas comerciales
  de: Angebotskonzeption | Beantwortung von Ausschreibungen
  zh: 标书制作 | 标书编写 | 方案撰写
- id: bid-management
  type: skill
  esco: http://data.europa.eu/esco/skill/2c4b6914-4b97-4e35-85cb-e6602a8bb04a
  en: Bid management | tender management
  es: Gestión de licitaciones
  de: Angebotsmanagement | Bid Management | Tender Management
  zh: 投标管理 | 招投标
- id: contract-negotiation
  type: skill
  esco: http://data.europa.eu/esco/skill/71152876-b629-4a99-b9ea-0f25a0d07e4e
  en: Contract negotiation | negotiating contracts
  es: Negociación de contratos | negociación comercial
  de: Vertragsverhandlungen | Preisverhandlungen
  zh: 合同谈判 | 商务谈判
- id: sales-order-processing
  type: skill
  esco: http://data.europa.eu/esco/skill/ec66b111-d8d0-4516-88ba-ee0b6fe6f695
  en: Sales order processing | order processing | order entry
  es: Tramitación de pedidos | gestión de pedidos
  de: Auftragsabwicklung | Auftragsbearbeitung | Auftragserfassung
  zh: 订单处理 | 订单跟进 | 跟单
- id: presales
  type: skill
  en: Presales | pre-sales | solution consulting
  es: Preventa
  de: Presales | Pre-Sales
  zh: 售前支持 | 售前咨询
- id: proof-of-concept
  type: skill
  en: Proofs of concept | proof of concept | PoC
  es: Pruebas de concepto | PoC
  de: Proof of Concept | PoC
  zh: 概念验证 | POC测试
- id: after-sales-service
  type: skill
  esco: http://data.europa.eu/esco/skill/846f6e5c-1a74-491d-b756-753c01d785dd
  en: After-sales service | aftersales
  es: Servicio posventa | postventa
  de: After-Sales-Service | After Sales
  zh: 售后服务
- id: warranty-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/70aacc9d-30cc-4df1-a37f-a660b1331b25
  en: Warranty handling | warranty claims
  es: Gestión de garantías
  de: Garantieabwicklung | Gewährleistungsabwicklung
  zh: 保修索赔处理 | 质保管理
- id: customer-success
  type: skill
  en: Customer success management | customer success
  es: Éxito del cliente | customer success
  de: Customer Success Management | Customer Success
  zh: 客户成功管理 | 客户成功
- id: customer-onboarding
  type: skill
  en: Customer onboarding | client onboarding
  es: Onboarding de clientes
  de: Kunden-Onboarding
  zh: 新客户导入 | 客户上线
- id: customer-retention
  type: skill
  en: Customer retention | churn reduction
  es: Fidelización de clientes | retención de clientes
  de: Kundenbindung | Kundenrückgewinnung
  zh: 客户留存 | 用户留存 | 客户挽留
- id: contract-renewals
  type: skill
  en: Contract renewals | renewal management
  es: Renovación de contratos
  de: Vertragsverlängerungen
  zh: 续约管理 | 续费
- id: business-reviews
  type: skill
  en: Quarterly business reviews | QBRs | QBR
  es: Revisiones de negocio con clientes | QBR
  de: Business Reviews | Jahresgespräche
  zh: 客户业务回顾 | QBR
- id: customer-training
  type: skill
  en: Customer training | product training
  es: Formación a clientes | formación de producto
  de: Kundenschulungen | Produktschulungen
  zh: 客户培训 | 产品培训
- id: medical-detailing
  type: skill
  en: Medical detailing | pharmaceutical sales | pharma sales
  es: Visita médica | venta farmacéutica
  de: Pharmaaußendienst | Arztbesuche
  zh: 学术推广 | 医药销售
- id: medical-device-sales
  type: skill
  en: Medical device sales
  es: Venta de productos sanitarios | venta de dispositivos médicos
  de: Medizintechnikvertrieb | Vertrieb von Medizinprodukten
  zh: 医疗器械销售
- id: fmcg
  type: knowledge
  en: FMCG | fast-moving consumer goods | CPG
  es: Gran consumo | consumo masivo | FMCG
  de: FMCG | Konsumgüterbranche
  zh: 快消品 | 快速消费品
- id: energy-tariffs
  type: knowledge
  en: Energy tariffs
  es: Tarifas de luz y gas | tarifas eléctricas
  de: Strom- und Gastarife | Energietarife
  zh: 电价方案 | 售电业务
- id: telecom-products
  type: knowledge
  en: Mobile and broadband products | mobile plans
  es: Productos de telefonía | telefonía móvil y fibra
  de: Mobilfunk- und Festnetzprodukte | Mobilfunktarife
  zh: 通信套餐 | 宽带业务
- id: insurance-sales
  type: skill
  esco: http://data.europa.eu/esco/skill/d6e800ae-bbbb-453f-8ac6-19973a8ecea9
  en: Insurance sales | selling insurance
  es: Venta de seguros
  de: Versicherungsvertrieb | Versicherungsvermittlung
  zh: 保险销售
- id: advertising-sales
  type: skill
  en: Advertising sales | media sales | ad sales
  es: Venta de publicidad
  de: Anzeigenverkauf | Mediaberatung
  zh: 广告销售
- id: vehicle-sales
  type: skill
  esco: http://data.europa.eu/esco/skill/f4a447b1-60a4-4ecd-bd93-43b6cf4530b1
  en: Vehicle sales | car sales | automotive sales
  es: Venta de vehículos
  de: Fahrzeugverkauf | Automobilverkauf
  zh: 汽车销售
- id: vehicle-financing
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ed6915ee-ef99-4630-ac32-3dfbb6ff64df
  en: Vehicle financing and leasing | car finance
  es: Financiación de vehículos | renting
  de: Fahrzeugfinanzierung | Fahrzeugleasing
  zh: 汽车金融 | 车贷
- id: trade-in-appraisal
  type: skill
  en: Trade-in appraisal | used car appraisal
  es: Tasación de vehículos
  de: Fahrzeugbewertung | Inzahlungnahme
  zh: 二手车评估
- id: spare-parts-knowledge
  type: knowledge
  en: Spare parts knowledge | parts catalogues
  es: Recambios | catálogos de repuestos
  de: Ersatzteilkenntnisse | Teilekataloge
  zh: 配件知识 | 配件目录
- id: dealer-management-systems
  type: tool
  esco: http://data.europa.eu/esco/skill/d5464c09-f8b7-44b1-b216-db2bdc80dc17
  en: Dealer management systems
  es: Sistemas de gestión de concesionarios
  de: Dealer-Management-Systeme
  zh: 经销商管理系统
- id: crm-software
  type: tool
  esco: http://data.europa.eu/esco/skill/9889b795-d755-41b2-8afd-2e3c87a65a38
  en: CRM software | CRM | CRM systems
  es: Software CRM | CRM
  de: CRM-Systeme | CRM | CRM-Software
  zh: CRM系统 | CRM
- id: salesforce
  type: tool
  en: Salesforce | SFDC | Sales Cloud
  es: Salesforce | SFDC | Sales Cloud
  de: Salesforce | SFDC | Sales Cloud
  zh: Salesforce | SFDC | Sales Cloud
- id: hubspot
  type: tool
  en: HubSpot
  es: HubSpot
  de: HubSpot
  zh: HubSpot
- id: pipedrive
  type: tool
  en: Pipedrive
  es: Pipedrive
  de: Pipedrive
  zh: Pipedrive
- id: zoho-crm
  type: tool
  en: Zoho CRM
  es: Zoho CRM
  de: Zoho CRM
  zh: Zoho CRM
- id: linkedin-sales-navigator
  type: tool
  en: LinkedIn Sales Navigator | Sales Navigator
  es: LinkedIn Sales Navigator | Sales Navigator
  de: LinkedIn Sales Navigator | Sales Navigator
  zh: LinkedIn Sales Navigator | Sales Navigator
- id: salesloft
  type: tool
  en: Salesloft
  es: Salesloft
  de: Salesloft
  zh: Salesloft
- id: zoominfo
  type: tool
  en: ZoomInfo
  es: ZoomInfo
  de: ZoomInfo
  zh: ZoomInfo
- id: gong
  type: tool
  en: Gong * | Gong.io
  es: Gong * | Gong.io
  de: Gong * | Gong.io
  zh: Gong * | Gong.io
- id: gainsight
  type: tool
  en: Gainsight
  es: Gainsight
  de: Gainsight
  zh: Gainsight
- id: cpq
  type: tool
  en: CPQ software | CPQ
  es: Software CPQ | CPQ
  de: CPQ-Software | CPQ
  zh: CPQ报价系统 | CPQ
- id: veeva-crm
  type: tool
  en: Veeva CRM
  es: Veeva CRM
  de: Veeva CRM
  zh: Veeva CRM
- id: zendesk
  type: tool
  en: Zendesk
  es: Zendesk
  de: Zendesk
  zh: Zendesk
- id: freshdesk
  type: tool
  en: Freshdesk
  es: Freshdesk
  de: Freshdesk
  zh: Freshdesk
- id: intercom
  type: tool
  en: Intercom *
  es: Intercom *
  de: Intercom *
  zh: Intercom *
- id: genesys
  type: tool
  en: Genesys | Genesys Cloud
  es: Genesys | Genesys Cloud
  de: Genesys | Genesys Cloud
  zh: Genesys | Genesys Cloud
- id: customer-service
  type: skill
  esco: http://data.europa.eu/esco/skill/15a33d76-4640-438d-ae64-fdc0c1d3eebc
  en: Customer service | customer care | customer support
  es: Atención al cliente | servicio al cliente
  de: Kundenservice | Kundenbetreuung
  zh: 客户服务 | 客服经验
- id: complaint-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/28d715e3-3e5b-4fb6-8dd2-4be4919c8587
  en: Complaint handling | complaint resolution | handling complaints
  es: Gestión de reclamaciones | manejo de quejas
  de: Reklamationsbearbeitung | Beschwerdemanagement
  zh: 投诉处理 | 客诉处理
- id: outbound-calling
  type: skill
  en: Outbound calling | outbound calls
  es: Emisión de llamadas
  de: Outbound-Telefonie
  zh: 电话外呼 | 外呼
- id: live-chat-support
  type: skill
  en: Chat and email support | live chat | email support
  es: Atención por chat y correo | soporte por chat
  de: Chat- und E-Mail-Support | Chat-Support
  zh: 在线客服 | 在线咨询
- id: escalation-management
  type: skill
  esco: http://data.europa.eu/esco/skill/946c1229-1171-40d4-82cc-fe3f483ca100
  en: Escalation management | handling escalations
  es: Gestión de escalados
  de: Eskalationsmanagement
  zh: 升级问题处理
- id: call-centre-operations
  type: skill
  en: Contact centre operations | call center management | call centre management
  es: Gestión de call center | operaciones de contact center
  de: Callcenter-Steuerung | Callcenter-Management
  zh: 呼叫中心运营 | 呼叫中心管理
- id: call-quality-monitoring
  type: skill
  esco: http://data.europa.eu/esco/skill/c2e5cdbf-22cc-4741-9529-9750ba552c4f
  en: Call quality monitoring | call monitoring
  es: Monitorización de llamadas | monitoreo de llamadas
  de: Gesprächsmonitoring
  zh: 通话质检 | 客服质检
- id: contact-centre-workforce-management
  type: skill
  en: Contact centre workforce management | call volume forecasting
  es: Dimensionamiento de call center
  de: Anrufvolumenprognose | Intraday-Steuerung
  zh: 话务预测 | 坐席排班
- id: switchboard-operation
  type: skill
  en: Switchboard operation | switchboard
  es: Manejo de centralita | conmutador
  de: Telefonzentrale | Telefonvermittlung
  zh: 总机转接 | 电话转接
- id: emergency-call-taking
  type: skill
  esco: http://data.europa.eu/esco/skill/3b6834bd-b781-4dc6-b8c3-3fa74b865120
  en: Emergency call taking | emergency dispatch
  es: Atención de llamadas de emergencia
  de: Notrufabfrage | Notrufannahme
  zh: 接警调度 | 急救调度
- id: customer-satisfaction-measurement
  type: skill
  esco: http://data.europa.eu/esco/skill/89ba58e8-a67e-4d2b-ad42-6acab25c241b
  en: Customer satisfaction measurement | NPS | CSAT | voice of the customer
  es: Medición de la satisfacción del cliente | NPS
  de: Kundenzufriedenheitsmessung | NPS
  zh: 客户满意度调查 | NPS
- id: customer-experience
  type: skill
  esco: http://data.europa.eu/esco/skill/4b95c7bb-5672-4e4a-88ea-ba96c12e8ca2
  en: Customer experience management | customer experience
  es: Experiencia de cliente
  de: Customer Experience Management | Customer Experience
  zh: 客户体验管理
- id: appointment-booking
  type: skill
  esco: http://data.europa.eu/esco/skill/933e7ccf-5d56-46ba-aca4-857f826a6b3a
  en: Appointment booking | appointment setting
  es: Concertación de citas | gestión de citas
  de: Terminvereinbarung | Terminvergabe
  zh: 预约登记 | 客户邀约
- id: retail-sales
  type: skill
  esco: http://data.europa.eu/esco/skill/29a50780-f81b-429c-b410-7f23a492e19d
  en: Retail sales | retail experience
  es: Venta en tienda | venta minorista
  de: Verkauf im Einzelhandel | Einzelhandelserfahrung
  zh: 门店销售 | 零售经验
- id: customer-advice
  type: skill
  esco: http://data.europa.eu/esco/skill/61970f8b-099c-4e7e-82e0-9ccdced0baf3
  en: Advising customers | customer advice
  es: Asesoramiento al cliente
  de: Kundenberatung | Verkaufsberatung
  zh: 导购服务 | 客户咨询解答
- id: cash-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/0cb013af-6dd9-4fb2-b34e-63dda1a5cf82
  en: Cash handling | handling cash
  es: Manejo de efectivo | cobro en caja
  de: Kassieren | Umgang mit Bargeld
  zh: 收银 | 现金收付
- id: pos-systems
  type: tool
  esco: http://data.europa.eu/esco/skill/0cb013af-6dd9-4fb2-b34e-63dda1a5cf82
  en: POS systems | cash register | EPOS
  es: TPV | caja registradora
  de: Kassensysteme | Registrierkasse
  zh: 收银系统 | POS机
- id: till-reconciliation
  type: skill
  esco: http://data.europa.eu/esco/skill/85e77619-6723-48cd-9654-2bcbe71054f9
  en: Till reconciliation | cashing up
  es: Arqueo de caja | cierre de caja | corte de caja
  de: Kassenabrechnung | Kassenabschluss
  zh: 收银对账 | 营业款结算
- id: returns-and-refunds
  type: skill
  esco: http://data.europa.eu/esco/skill/a6d697d1-80ba-4175-82d4-43440ed04270
  en: Returns and refunds | processing refunds
  es: Cambios y devoluciones
  de: Umtausch und Rückerstattung | Umtausch
  zh: 退换货处理
- id: stock-replenishment
  type: skill
  esco: http://data.europa.eu/esco/skill/7e9daad3-8604-4839-af9b-dc6f8db3ef68
  en: Shelf replenishment | restocking | stocking shelves
  es: Reposición de mercancía | reposición
  de: Warenverräumung | Regalpflege
  zh: 理货补货 | 理货
- id: price-labelling
  type: skill
  esco: http://data.europa.eu/esco/skill/119fe928-401d-4254-9273-dd1c171fe84e
  en: Price labelling | price tagging
  es: Etiquetado de precios
  de: Preisauszeichnung
  zh: 价签管理
- id: stock-rotation
  type: skill
  esco: http://data.europa.eu/esco/skill/ca55d9dd-f177-45b6-a2ee-1a4695044b76
  en: Stock rotation | date checking
  es: Rotación de producto | control de caducidades
  de: MHD-Kontrolle | Frischekontrolle
  zh: 保质期管理 | 效期管理
- id: stock-ordering
  type: skill
  esco: http://data.europa.eu/esco/skill/c609c7cf-ec3f-42df-9147-3ea012e31b66
  en: Stock ordering | ordering supplies
  es: Pedidos a proveedores
  de: Warenbestellung | Warendisposition
  zh: 订货管理 | 订货
- id: visual-merchandising
  type: skill
  esco: http://data.europa.eu/esco/skill/51317990-9672-4635-bd76-7882718af136
  en: Visual merchandising | product displays
  es: Visual merchandising | escaparatismo
  de: Warenpräsentation | Visual Merchandising
  zh: 商品陈列 | 陈列
- id: planograms
  type: knowledge
  en: Planograms | shelf space planning
  es: Planogramas
  de: Planogramme | Regalplanung
  zh: 货架陈列图
- id: store-management
  type: skill
  en: Store management | store operations | retail management
  es: Gestión de tienda
  de: Filialführung | Filialmanagement
  zh: 门店管理 | 门店运营
- id: multi-site-management
  type: skill
  en: Multi-site management | multi-unit management
  es: Gestión multitienda | supervisión de sucursales
  de: Führung mehrerer Filialen
  zh: 多店管理 | 连锁门店管理
- id: retail-kpis
  type: knowledge
  en: Retail KPIs
  es: KPI de tienda
  de: Filialkennzahlen
  zh: 门店经营指标 | 坪效
- id: loss-prevention
  type: skill
  esco: http://data.europa.eu/esco/skill/efe5d94c-2249-4a50-8c44-6e77331c698d
  en: Loss prevention | shrinkage control
  es: Prevención de pérdidas | pérdida desconocida
  de: Vermeidung von Inventurdifferenzen | Diebstahlprävention
  zh: 防损 | 损耗控制
- id: opening-and-closing
  type: skill
  esco: http://data.europa.eu/esco/skill/e5a6d7a7-f275-4e3a-be59-ea7c134944a6
  en: Opening and closing procedures | key holding
  es: Apertura y cierre
  de: Öffnungs- und Schließdienst
  zh: 开闭店流程
- id: franchise-management
  type: skill
  en: Franchise management | franchising
  es: Gestión de franquicias
  de: Franchisemanagement
  zh: 加盟管理 | 招商加盟
- id: clienteling
  type: skill
  en: Clienteling
  es: Clienteling
  de: Clienteling | Stammkundenpflege
  zh: VIP客户维护
- id: luxury-goods
  type: knowledge
  en: Luxury goods | luxury retail
  es: Sector del lujo
  de: Luxusgüter
  zh: 奢侈品知识
- id: fashion-advice
  type: skill
  esco: http://data.europa.eu/esco/skill/cd76316c-23e5-449a-a0c4-598bf7ee1a5a
  en: Fashion advice | styling advice
  es: Asesoramiento de moda
  de: Modeberatung | Stilberatung
  zh: 服装搭配
- id: cosmetics-advice
  type: skill
  esco: http://data.europa.eu/esco/skill/3f43eed7-2424-4322-a065-d84d94685048
  en: Cosmetics advice | beauty advice
  es: Asesoramiento cosmético
  de: Kosmetikberatung
  zh: 美妆产品推荐
- id: consumer-electronics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6c153605-d62c-4970-81a9-49646ab32032
  en: Consumer electronics
  es: Electrónica de consumo
  de: Unterhaltungselektronik
  zh: 消费电子 | 数码产品
- id: home-furnishing-advice
  type: skill
  en: Home furnishing advice | kitchen planning
  es: Asesoramiento en mobiliario
  de: Einrichtungsberatung | Küchenplanung
  zh: 家居搭配
- id: diy-products
  type: knowledge
  en: DIY and hardware products
  es: Productos de ferretería y bricolaje
  de: Baumarktsortiment
  zh: 五金建材知识
- id: book-trade
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b0aafa45-59a8-468a-9f9d-7c55770a65c3
  en: Book trade | bookselling
  es: Comercio del libro
  de: Buchhandel
  zh: 图书销售
- id: fresh-food-counter
  type: skill
  en: Fresh food counter service | deli counter
  es: Venta de frescos en mostrador
  de: Frischetheke | Bedientheke
  zh: 生鲜柜台服务
- id: age-verification
  type: knowledge
  esco: http://data.europa.eu/esco/skill/92231a03-010b-45cc-83a0-aa6491a3c6f3
  en: Age-restricted sales | age verification
  es: Control de venta a menores
  de: Jugendschutzbestimmungen
  zh: 未成年人限售规定
- id: forecourt-operations
  type: skill
  esco: http://data.europa.eu/esco/skill/042e1e68-b190-47c0-8f0d-ff312fc25b71
  en: Forecourt operations | fuel dispensing
  es: Suministro de combustible | repostaje
  de: Tankstellenbetrieb
  zh: 加油作业
- id: rental-agreements
  type: skill
  en: Rental bookings and agreements
  es: Gestión de alquileres de vehículos y equipos
  de: Mietabwicklung
  zh: 租赁业务办理
- id: ticket-sales
  type: skill
  esco: http://data.europa.eu/esco/skill/2d823e3d-7b19-46d9-88a8-31bacac76a5d
  en: Ticket sales | box office
  es: Venta de entradas y billetes
  de: Ticketverkauf | Fahrkartenverkauf
  zh: 售票 | 票务销售
- id: street-trading
  type: skill
  en: Market and street trading
  es: Venta ambulante
  de: Markt- und Straßenverkauf
  zh: 摆摊经营
- id: stand-setup
  type: skill
  en: Stall and stand set-up
  es: Montaje de puestos
  de: Standaufbau
  zh: 摊位布置
- id: in-store-sampling
  type: skill
  esco: http://data.europa.eu/esco/skill/c44d8c88-8a21-4a39-8585-fc7cfc49180c
  en: In-store sampling | in-store promotions
  es: Degustaciones | promociones en punto de venta
  de: Verkostungen | Sampling-Aktionen
  zh: 试吃试用推广 | 现场促销
- id: posing
  type: skill
  esco: http://data.europa.eu/esco/skill/243a6931-24ce-45fa-831b-c11d4cd9f165
  en: Posing for camera | photo shoots
  es: Posado fotográfico
  de: Posing | Fotoshootings
  zh: 平面拍摄 | 镜头表现力
- id: runway-walking
  type: skill
  en: Runway walking | catwalk
  es: Pasarela
  de: Laufsteg | Catwalk
  zh: 走秀 | 台步
- id: garment-fittings
  type: skill
  esco: http://data.europa.eu/esco/skill/97cb7550-3d9c-4218-97ec-daae42f12c7a
  en: Garment fittings
  es: Pruebas de vestuario
  de: Anproben
  zh: 试衣
- id: auctioneering
  type: skill
  en: Auctioneering | conducting auctions
  es: Dirección de subastas
  de: Versteigerungen
  zh: 拍卖主持
- id: procurement
  type: skill
  esco: http://data.europa.eu/esco/skill/9e9a4209-c7cf-4f6e-973e-dc2ffadccc74
  en: Procurement | purchasing
  es: Gestión de compras | aprovisionamiento
  de: Beschaffung | Einkauf *
  zh: 采购管理 | 采购流程
- id: strategic-sourcing
  type: skill
  esco: http://data.europa.eu/esco/skill/29cd7e7b-215c-483a-b67a-6bdad0647de9
  en: Strategic sourcing | global sourcing
  es: Compras estratégicas | abastecimiento estratégico
  de: Strategischer Einkauf | Global Sourcing
  zh: 战略采购 | 寻源
- id: supplier-management
  type: skill
  esco: http://data.europa.eu/esco/skill/fe1ec582-d63b-466c-9149-e7fc4fe93e22
  en: Supplier management | vendor management | supplier relationship management
  es: Gestión de proveedores
  de: Lieferantenmanagement
  zh: 供应商管理
- id: supplier-evaluation
  type: skill
  en: Supplier evaluation | supplier selection
  es: Evaluación de proveedores | homologación de proveedores
  de: Lieferantenbewertung | Lieferantenauswahl
  zh: 供应商评估 | 供应商开发
- id: supplier-negotiation
  type: skill
  esco: http://data.europa.eu/esco/skill/5f2efbdf-08a2-49cd-9c06-bd284e4f0fbf
  en: Supplier negotiation | price negotiation
  es: Negociación con proveedores
  de: Lieferantenverhandlungen | Einkaufsverhandlungen
  zh: 采购谈判 | 议价
- id: purchase-orders
  type: skill
  esco: http://data.europa.eu/esco/skill/73225018-7139-433b-bdba-2b90774761d9
  en: Purchase order management | purchase orders
  es: Órdenes de compra
  de: Bestellabwicklung | Bestellwesen
  zh: 采购订单管理
- id: rfq-management
  type: skill
  en: Requests for quotation | RFQ | RFQs
  es: Solicitud de ofertas | RFQ
  de: Angebotsvergleich | Angebotseinholung
  zh: 询价比价 | 询价
- id: spend-analysis
  type: skill
  en: Spend analysis | total cost of ownership
  es: Análisis del gasto
  de: Ausgabenanalyse | Spend-Analyse
  zh: 采购成本分析
- id: category-management
  type: skill
  en: Category management
  es: Gestión de categorías | gestión por categorías
  de: Category Management | Warengruppenmanagement
  zh: 品类管理
- id: public-procurement
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9b862976-aa05-4bde-8ed6-8f39790edd0f
  en: Public procurement | government procurement
  es: Contratación pública | compras públicas
  de: Vergaberecht | öffentliche Beschaffung
  zh: 政府采购 | 招标采购
- id: indirect-procurement
  type: skill
  en: Indirect procurement
  es: Compras indirectas
  de: Indirekter Einkauf
  zh: 间接采购
- id: order-expediting
  type: skill
  en: Order expediting
  es: Seguimiento de pedidos
  de: Lieferterminüberwachung | Terminverfolgung
  zh: 交期跟进 | 催货
- id: assortment-planning
  type: skill
  en: Assortment planning | range planning | merchandise planning
  es: Planificación del surtido
  de: Sortimentsplanung | Sortimentsgestaltung
  zh: 选品 | 商品规划
- id: open-to-buy
  type: knowledge
  en: Open-to-buy planning | open-to-buy
  es: Presupuesto de compras de temporada | open to buy
  de: Limitplanung
  zh: OTB采买计划
- id: sap-ariba
  type: tool
  en: SAP Ariba | Ariba
  es: SAP Ariba | Ariba
  de: SAP Ariba | Ariba
  zh: SAP Ariba | Ariba
- id: coupa
  type: tool
  en: Coupa
  es: Coupa
  de: Coupa
  zh: Coupa
- id: cips
  type: licence
  en: CIPS qualification | CIPS | MCIPS
  es: Certificación CIPS
  de: CIPS-Zertifizierung
  zh: CIPS认证
- id: wholesale-trade
  type: knowledge
  en: Wholesale trade
  es: Comercio mayorista
  de: Großhandel
  zh: 批发贸易
- id: commodity-trading
  type: skill
  esco: http://data.europa.eu/esco/skill/4e7776b9-ceef-400a-a1fc-14969c30d233
  en: Commodity trading
  es: Comercio de materias primas
  de: Rohstoffhandel
  zh: 大宗商品贸易
- id: ship-chartering
  type: skill
  en: Ship chartering | charter parties
  es: Fletamento
  de: Befrachtung
  zh: 租船业务
- id: real-estate-sales
  type: skill
  en: Real estate sales | property sales
  es: Venta de inmuebles | intermediación inmobiliaria
  de: Immobilienvertrieb | Immobilienvermittlung
  zh: 房产销售 | 房地产销售
- id: property-viewings
  type: skill
  esco: http://data.europa.eu/esco/skill/f405e179-f6bb-4c19-92f3-023a7254382c
  en: Property viewings | property showings
  es: Visitas a inmuebles
  de: Objektbesichtigungen | Besichtigungstermine
  zh: 带看 | 带客看房
- id: property-listings
  type: skill
  en: Property listings | property marketing
  es: Captación de inmuebles
  de: Objektakquise | Exposé-Erstellung
  zh: 房源开发 | 房源维护
- id: property-valuation
  type: skill
  esco: http://data.europa.eu/esco/skill/b1a1149a-9bc5-468d-9d09-f6d171cfd619
  en: Property valuation | real estate appraisal
  es: Valoración de inmuebles | tasación inmobiliaria
  de: Immobilienbewertung
  zh: 房地产估价
- id: property-management
  type: skill
  en: Property management
  es: Administración de fincas | gestión de inmuebles
  de: Immobilienverwaltung | Hausverwaltung | WEG-Verwaltung
  zh: 物业管理
- id: lease-administration
  type: skill
  esco: http://data.europa.eu/esco/skill/70475d94-c3e3-453d-a120-4ff6b6c6141e
  en: Lease administration | tenancy agreements
  es: Contratos de arrendamiento
  de: Mietvertragsmanagement | Mietverträge
  zh: 租赁合同管理
- id: tenant-relations
  type: skill
  esco: http://data.europa.eu/esco/skill/fe6a2b76-95f5-48b0-b120-a77d7d66794a
  en: Tenant relations
  es: Atención a inquilinos
  de: Mieterbetreuung
  zh: 租户关系维护 | 业主服务
- id: tenant-screening
  type: skill
  en: Tenant screening | tenant referencing
  es: Selección de inquilinos
  de: Mieterauswahl
  zh: 租客审核
- id: rent-collection
  type: skill
  esco: http://data.europa.eu/esco/skill/758e968d-1a75-4205-9cd7-c3ffac2f19b8
  en: Rent collection
  es: Cobro de alquileres
  de: Mietinkasso | Mietenbuchhaltung
  zh: 租金催缴 | 物业费收缴
- id: service-charge-accounting
  type: skill
  en: Service charge accounting | service charges
  es: Liquidación de gastos comunes
  de: Betriebskostenabrechnung | Nebenkostenabrechnung
  zh: 物业费核算
- id: tenancy-law
  type: knowledge
  en: Tenancy law | landlord-tenant law
  es: Legislación de arrendamientos
  de: Mietrecht
  zh: 房屋租赁法规
- id: property-inspections
  type: skill
  en: Property inspections
  es: Inspección de inmuebles
  de: Objektbegehungen | Wohnungsübergaben
  zh: 物业巡查 | 验房
- id: commercial-real-estate
  type: knowledge
  en: Commercial real estate | commercial property
  es: Inmobiliario comercial
  de: Gewerbeimmobilien
  zh: 商业地产
- id: real-estate-investment
  type: skill
  en: Real estate investment analysis
  es: Inversión inmobiliaria
  de: Immobilieninvestment
  zh: 房地产投资分析
- id: land-acquisition
  type: skill
  esco: http://data.europa.eu/esco/skill/fe726e85-33fd-4982-b09f-bcd432d1491b
  en: Land acquisition | site acquisition
  es: Adquisición de suelo
  de: Grundstücksakquise
  zh: 土地拓展 | 拿地
- id: property-transactions
  type: knowledge
  en: Property transactions | title searches
  es: Compraventa de inmuebles
  de: Kaufvertragsabwicklung
  zh: 房产交易流程 | 过户
- id: real-estate-licence
  type: licence
  en: Real estate licence | real estate license
  es: Licencia de agente inmobiliario
  de: Maklererlaubnis | § 34c GewO
  zh: 房地产经纪人资格证
- id: yardi
  type: tool
  en: Yardi
  es: Yardi
  de: Yardi
  zh: Yardi
- id: talent-representation
  type: skill
  en: Talent representation | artist management
  es: Representación de artistas
  de: Künstlervermittlung | Künstlermanagement
  zh: 艺人经纪
- id: rights-licensing
  type: skill
  en: Rights licensing | brand licensing
  es: Gestión de licencias y derechos
  de: Lizenzgeschäft | Rechtehandel
  zh: 版权授权 | IP授权
- id: merchandise-presentation
  type: skill
  en: Merchandise presentation | product presentation | facing up
  es: Presentación de la mercancía | frenteo | exposición de producto
  de: Präsentation der Ware
  zh: 商品陈列整理 | 排面整理
- id: shelf-care
  type: skill
  en: Shelf upkeep | shop floor recovery | store standards
  es: Mantenimiento del lineal | orden de la tienda
  de: Warenpflege | Sortimentspflege
  zh: 货架维护 | 卖场整理
- id: merchandise-management-systems
  type: tool
  en: Merchandise management systems | retail management software
  es: Software de gestión comercial
  de: Warenwirtschaftssystem | Warenwirtschaftssysteme | Warenwirtschaft | WWS
  zh: 进销存系统 | 进销存软件
- id: markdown-management
  type: skill
  en: Markdown management | price reductions
  es: Gestión de rebajas
  de: Abschriften | Preisreduzierungen
  zh: 折扣管理 | 降价管理
- id: self-checkout
  type: tool
  en: Self-checkout systems | self-checkout
  es: Cajas de autopago
  de: SB-Kassen | Selbstbedienungskassen
  zh: 自助收银
- id: card-payments
  type: skill
  esco: http://data.europa.eu/esco/skill/1558e8f3-67c9-4be6-bf2c-c5ab7b6de5f9
  en: Card payments | card terminals
  es: Cobro con tarjeta | datáfono
  de: Kartenzahlung | EC-Terminal
  zh: 刷卡收款 | 移动支付收款
- id: click-and-collect
  type: skill
  en: Click and collect | curbside pickup | BOPIS
  es: Recogida en tienda
  de: Click & Collect | Abholservice
  zh: 到店自提
- id: omnichannel-retail
  type: knowledge
  en: Omnichannel retail | omnichannel
  es: Venta omnicanal | omnicanalidad
  de: Omnichannel-Handel | Multichannel
  zh: 全渠道零售 | 新零售
- id: gift-wrapping
  type: skill
  esco: http://data.europa.eu/esco/skill/9e406af9-6561-43ef-9138-e5befeefd856
  en: Gift wrapping
  es: Envoltura de regalos
  de: Geschenkverpackung | Einpackservice
  zh: 礼品包装
- id: fitting-room-service
  type: skill
  en: Fitting room service | size advice
  es: Atención en probadores
  de: Kabinenservice | Größenberatung
  zh: 试衣间服务
- id: security-tagging
  type: skill
  en: Security tagging
  es: Alarmado de productos
  de: Warensicherung
  zh: 商品防盗扣管理
- id: window-dressing
  type: skill
  esco: http://data.europa.eu/esco/skill/42ce6826-1bab-4c67-8534-5f21643fbcbd
  en: Shop window dressing | window displays
  es: montaje de escaparates
  de: Schaufenstergestaltung | Schaufensterdekoration
  zh: 橱窗陈列
- id: store-openings
  type: skill
  en: Store openings | store refits
  es: Apertura de nuevas tiendas
  de: Filialeröffnungen | Filialumbauten
  zh: 新店开业筹备
- id: store-audits
  type: skill
  en: Store audits | store checks
  es: Auditorías de tienda
  de: Storechecks | Filialrevision
  zh: 巡店 | 门店稽核
- id: bake-off
  type: skill
  en: In-store baking | bake-off
  es: Horneado en tienda
  de: Aufbacken | Backstation | Bake-off
  zh: 现烤烘焙
- id: bakery-products
  type: knowledge
  esco: http://data.europa.eu/esco/skill/c13f66f5-26ab-465f-80d8-c5484d941cc6
  en: Bakery products
  es: Productos de panadería
  de: Backwaren | Brot und Backwaren
  zh: 烘焙产品知识
- id: meat-products
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8df3dcf5-8ede-4e03-a69c-c8cf01eff429
  en: Meat and sausage products | meat cuts
  es: Productos cárnicos | charcutería
  de: Fleisch- und Wurstwaren | Wurstwaren
  zh: 肉制品知识
- id: cheese-knowledge
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1f8da935-0e8f-4d93-a2f8-2d0f727c7167
  en: Cheese knowledge
  es: Conocimiento de quesos
  de: Käsekunde | Käsesortiment
  zh: 奶酪知识
- id: fresh-produce
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9babbf24-1523-4b74-9770-c07c447920cc
  en: Fresh produce | fruit and vegetables
  es: Frutas y verduras | frutería
  de: Obst und Gemüse
  zh: 果蔬生鲜知识
- id: beverage-range
  type: knowledge
  esco: http://data.europa.eu/esco/skill/922032c3-9dfa-45dd-9bcd-f14dedf4709e
  en: Beverage range | drinks knowledge
  es: Surtido de bebidas
  de: Getränkesortiment | Getränkekunde
  zh: 饮料品类知识
- id: organic-foods
  type: knowledge
  en: Organic foods | health foods
  es: Alimentos ecológicos
  de: Naturkost | Bio-Lebensmittel | Reformwaren
  zh: 有机食品知识
- id: slicing-and-weighing
  type: skill
  en: Slicing and weighing | deli slicer
  es: Corte y pesaje | cortadora de fiambre
  de: Aufschneiden und Abwiegen | Aufschnittmaschine
  zh: 切片称重
- id: deposit-returns
  type: skill
  en: Bottle deposit returns
  es: Devolución de envases
  de: Leergutannahme | Leergut | Pfandautomat
  zh: 空瓶回收
- id: floral-design
  type: skill
  esco: http://data.europa.eu/esco/skill/5d5f8823-cb27-4641-b1cd-2e908788099e
  en: Floral design | floristry | flower arranging
  es: Arte floral | arreglos florales
  de: Floristik | Blumenbinden | Sträuße binden
  zh: 花艺设计 | 插花
- id: cut-flower-care
  type: skill
  en: Cut flower care | flower conditioning
  es: Cuidado de flor cortada
  de: Schnittblumenpflege | Blumenpflege
  zh: 鲜切花养护
- id: event-floristry
  type: skill
  en: Wedding and funeral flowers | wreath making
  es: Decoración floral de eventos | coronas fúnebres
  de: Trauerfloristik | Hochzeitsfloristik | Kranzbinden
  zh: 婚礼花艺 | 花圈制作
- id: jewellery-knowledge
  type: knowledge
  esco: http://data.europa.eu/esco/skill/c50dc8c9-24b2-47c8-9e1a-894521f5b248
  en: Jewellery and watches | jewelry knowledge
  es: Conocimientos de joyería y relojería
  de: Uhren und Schmuck | Schmuckkunde
  zh: 珠宝钟表知识
- id: sporting-goods
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e31ff919-3923-481d-82b5-2008a695710a
  en: Sporting goods | sports equipment
  es: Artículos deportivos
  de: Sportartikel
  zh: 体育用品知识
- id: shoe-fitting
  type: skill
  en: Shoe fitting
  es: Asesoramiento en calzado
  de: Schuhberatung
  zh: 鞋类试穿指导
- id: pet-supplies
  type: knowledge
  en: Pet supplies | pet nutrition
  es: Productos para mascotas
  de: Heimtierbedarf | Tiernahrung
  zh: 宠物用品知识
- id: household-appliances
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a031363f-f190-4449-96ee-4b347b077324
  en: Household appliances | white goods
  es: Electrodomésticos | línea blanca
  de: Haushaltsgeräte | Weiße Ware
  zh: 家电知识
- id: medical-supplies-advice
  type: skill
  esco: http://data.europa.eu/esco/skill/163f98f3-a8a7-4008-be49-87f4c7d27738
  en: Medical supplies advice
  es: Asesoramiento en productos ortopédicos
  de: Hilfsmittelberatung
  zh: 康复辅具咨询
- id: consumer-finance-sales
  type: skill
  en: Point-of-sale finance | instalment plans
  es: Financiación al consumo | venta a plazos
  de: Ratenkauf
  zh: 消费分期
- id: consumer-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/947e6a15-5539-43e2-b62f-6a52fd57e0a0
  en: Consumer law | consumer rights
  es: Derecho del consumo
  de: Verbraucherrecht | Gewährleistungsrecht
  zh: 消费者权益保护法
- id: sales-conversations
  type: skill
  en: Sales conversations | sales meetings
  es: Entrevistas de venta
  de: Verkaufsgespräche | Beratungsgespräche | Kundengespräche
  zh: 销售洽谈 | 销售话术
- id: needs-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/31c83903-8fc8-4bd8-9ca4-7a98a9c31eae
  en: Customer needs analysis | discovery calls
  es: Detección de necesidades
  de: Bedarfsanalyse | Bedarfsermittlung
  zh: 客户需求分析
- id: quote-follow-up
  type: skill
  en: Quote follow-up
  es: Seguimiento de ofertas | seguimiento de cotizaciones
  de: Angebotsverfolgung | Nachfassen von Angeboten
  zh: 报价跟进
- id: price-calculation
  type: skill
  esco: http://data.europa.eu/esco/skill/2fb2d647-05c1-4e6f-9d4f-62e813db2954
  en: Price calculation | margin calculation
  es: Cálculo de precios | cálculo de márgenes
  de: Preiskalkulation | Angebotskalkulation
  zh: 价格核算
- id: listing-negotiations
  type: skill
  en: Retailer listing negotiations | joint business planning
  es: Negociación con grandes superficies
  de: Listungsgespräche
  zh: 商超进场谈判
- id: van-sales
  type: skill
  en: Van sales | route sales | direct store delivery
  es: Autoventa | venta en ruta
  de: Fahrverkauf
  zh: 车销
- id: vehicle-handover
  type: skill
  en: Vehicle handover
  es: Entrega de vehículos
  de: Fahrzeugübergabe | Fahrzeugauslieferung
  zh: 交车服务
- id: vehicle-registration
  type: skill
  en: Vehicle registration | titling and registration
  es: Matriculación de vehículos
  de: Fahrzeugzulassung | Kfz-Zulassung
  zh: 车辆上牌
- id: relocation-services
  type: skill
  en: Relocation services | home search
  es: Servicios de reubicación
  de: Relocation-Service | Umzugsbetreuung
  zh: 安家服务
- id: store-upkeep
  type: skill
  esco: http://data.europa.eu/esco/skill/57c1debf-3867-4e64-baf8-ce70d84f88c9
  en: Store cleanliness | Shop floor upkeep | Store recovery
  es: Orden y limpieza de la tienda
  de: Sauberkeit in der Filiale | Sauberkeit im Verkaufsraum
  zh: 店面清洁
- id: stockroom-organisation
  type: skill
  esco: http://data.europa.eu/esco/skill/435efc22-0dcb-487c-b9c4-d4860b6d4c52
  en: Stockroom organisation | Backroom organization
  es: Organización de la trastienda | Orden del almacén de tienda
  de: Lagerpflege | Ordnung im Lager
  zh: 后仓整理
- id: special-orders
  type: skill
  esco: http://data.europa.eu/esco/skill/a89c463d-e6f0-417d-9216-b59b92249226
  en: Customer special orders | Special orders
  es: Encargos de clientes
  de: Kundenbestellungen aufnehmen | Sonderbestellungen
  zh: 顾客预订登记
