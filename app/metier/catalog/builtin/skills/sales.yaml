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
  en: Sales techniques | selling skills | sales skills
  es: Técnicas de venta | habilidades comerciales
  de: Verkaufstechniken | Verkaufsgeschick
  zh: 销售技巧 | 销售能力
- id: prospecting
  type: skill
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
  en: Telesales | telemarketing | telephone sales
  es: Televenta | venta telefónica | telemarketing
  de: Telefonverkauf | Telesales | Telemarketing
  zh: 电话销售 | 电销
- id: door-to-door-sales
  type: skill
  en: Door-to-door sales | canvassing
  es: Venta puerta a puerta | cambaceo
  de: Haustürvertrieb | Door-to-Door-Vertrieb
  zh: 上门推销 | 地推
- id: channel-sales
  type: skill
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
  en: Customer relationship management | client relationship management
  es: Gestión de relaciones con clientes
  de: Kundenbeziehungsmanagement | Pflege von Kundenbeziehungen
  zh: 客户关系管理 | 客户关系维护
- id: business-development
  type: skill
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
  en: Territory management | territory planning
  es: Gestión de zona comercial | gestión de territorio
  de: Gebietsmanagement | Gebietsbetreuung
  zh: 区域市场管理
- id: sales-strategy
  type: skill
  en: Sales strategy | commercial strategy
  es: Estrategia comercial | estrategia de ventas
  de: Vertriebsstrategie
  zh: 销售策略 | 销售战略
- id: sales-management
  type: skill
  en: Sales management | sales leadership | sales team management
  es: Dirección de ventas | gestión de equipos comerciales
  de: Vertriebssteuerung | Vertriebsmanagement
  zh: 销售管理 | 销售团队管理
- id: sales-forecasting
  type: skill
  en: Sales forecasting | sales planning | revenue forecasting
  es: Previsión de ventas | pronóstico de ventas
  de: Umsatzplanung | Absatzplanung
  zh: 销售预测 | 销售计划
- id: sales-analysis
  type: skill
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
  en: Sales presentations | sales pitches
  es: Presentaciones comerciales
  de: Verkaufspräsentationen | Kundenpräsentationen
  zh: 方案宣讲 | 销售演示
- id: product-demonstrations
  type: skill
  en: Product demonstrations | product demos
  es: Demostraciones de producto
  de: Produktvorführungen | Produktpräsentationen | Produktdemos
  zh: 产品演示 | 产品讲解
- id: product-knowledge
  type: knowledge
  en: Product knowledge
  es: Conocimiento del producto
  de: Produktkenntnisse | Warenkunde
  zh: 产品知识
- id: quotation-preparation
  type: skill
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
  en: Bid management | tender management
  es: Gestión de licitaciones
  de: Angebotsmanagement | Bid Management | Tender Management
  zh: 投标管理 | 招投标
- id: contract-negotiation
  type: skill
  en: Contract negotiation | negotiating contracts
  es: Negociación de contratos | negociación comercial
  de: Vertragsverhandlungen | Preisverhandlungen
  zh: 合同谈判 | 商务谈判
- id: sales-order-processing
  type: skill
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
  en: After-sales service | aftersales
  es: Servicio posventa | postventa
  de: After-Sales-Service | After Sales
  zh: 售后服务
- id: warranty-handling
  type: skill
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
  en: Vehicle sales | car sales | automotive sales
  es: Venta de vehículos
  de: Fahrzeugverkauf | Automobilverkauf
  zh: 汽车销售
- id: vehicle-financing
  type: knowledge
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
  en: Dealer management systems
  es: Sistemas de gestión de concesionarios
  de: Dealer-Management-Systeme
  zh: 经销商管理系统
- id: crm-software
  type: tool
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
  en: Customer service | customer care | customer support
  es: Atención al cliente | servicio al cliente
  de: Kundenservice | Kundenbetreuung
  zh: 客户服务 | 客服经验
- id: complaint-handling
  type: skill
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
  en: Emergency call taking | emergency dispatch
  es: Atención de llamadas de emergencia
  de: Notrufabfrage | Notrufannahme
  zh: 接警调度 | 急救调度
- id: customer-satisfaction-measurement
  type: skill
  en: Customer satisfaction measurement | NPS | CSAT | voice of the customer
  es: Medición de la satisfacción del cliente | NPS
  de: Kundenzufriedenheitsmessung | NPS
  zh: 客户满意度调查 | NPS
- id: customer-experience
  type: skill
  en: Customer experience management | customer experience
  es: Experiencia de cliente
  de: Customer Experience Management | Customer Experience
  zh: 客户体验管理
- id: appointment-booking
  type: skill
  en: Appointment booking | appointment setting
  es: Concertación de citas | gestión de citas
  de: Terminvereinbarung | Terminvergabe
  zh: 预约登记 | 客户邀约
- id: retail-sales
  type: skill
  en: Retail sales | retail experience
  es: Venta en tienda | venta minorista
  de: Verkauf im Einzelhandel | Einzelhandelserfahrung
  zh: 门店销售 | 零售经验
- id: customer-advice
  type: skill
  en: Advising customers | customer advice
  es: Asesoramiento al cliente
  de: Kundenberatung | Verkaufsberatung
  zh: 导购服务 | 客户咨询解答
- id: cash-handling
  type: skill
  en: Cash handling | handling cash
  es: Manejo de efectivo | cobro en caja
  de: Kassieren | Umgang mit Bargeld
  zh: 收银 | 现金收付
- id: pos-systems
  type: tool
  en: POS systems | cash register | EPOS
  es: TPV | caja registradora
  de: Kassensysteme | Registrierkasse
  zh: 收银系统 | POS机
- id: till-reconciliation
  type: skill
  en: Till reconciliation | cashing up
  es: Arqueo de caja | cierre de caja | corte de caja
  de: Kassenabrechnung | Kassenabschluss
  zh: 收银对账 | 营业款结算
- id: returns-and-refunds
  type: skill
  en: Returns and refunds | processing refunds
  es: Cambios y devoluciones
  de: Umtausch und Rückerstattung | Umtausch
  zh: 退换货处理
- id: stock-replenishment
  type: skill
  en: Shelf replenishment | restocking | stocking shelves
  es: Reposición de mercancía | reposición
  de: Warenverräumung | Regalpflege
  zh: 理货补货 | 理货
- id: price-labelling
  type: skill
  en: Price labelling | price tagging
  es: Etiquetado de precios
  de: Preisauszeichnung
  zh: 价签管理
- id: stock-rotation
  type: skill
  en: Stock rotation | date checking
  es: Rotación de producto | control de caducidades
  de: MHD-Kontrolle | Frischekontrolle
  zh: 保质期管理 | 效期管理
- id: stock-ordering
  type: skill
  en: Stock ordering | ordering supplies
  es: Pedidos a proveedores
  de: Warenbestellung | Warendisposition
  zh: 订货管理 | 订货
- id: visual-merchandising
  type: skill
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
  en: Loss prevention | shrinkage control
  es: Prevención de pérdidas | pérdida desconocida
  de: Vermeidung von Inventurdifferenzen | Diebstahlprävention
  zh: 防损 | 损耗控制
- id: opening-and-closing
  type: skill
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
  en: Fashion advice | styling advice
  es: Asesoramiento de moda
  de: Modeberatung | Stilberatung
  zh: 服装搭配
- id: cosmetics-advice
  type: skill
  en: Cosmetics advice | beauty advice
  es: Asesoramiento cosmético
  de: Kosmetikberatung
  zh: 美妆产品推荐
- id: consumer-electronics
  type: knowledge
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
  en: Age-restricted sales | age verification
  es: Control de venta a menores
  de: Jugendschutzbestimmungen
  zh: 未成年人限售规定
- id: forecourt-operations
  type: skill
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
  en: In-store sampling | in-store promotions
  es: Degustaciones | promociones en punto de venta
  de: Verkostungen | Sampling-Aktionen
  zh: 试吃试用推广 | 现场促销
- id: posing
  type: skill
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
  en: Procurement | purchasing
  es: Gestión de compras | aprovisionamiento
  de: Beschaffung | Einkauf *
  zh: 采购管理 | 采购流程
- id: strategic-sourcing
  type: skill
  en: Strategic sourcing | global sourcing
  es: Compras estratégicas | abastecimiento estratégico
  de: Strategischer Einkauf | Global Sourcing
  zh: 战略采购 | 寻源
- id: supplier-management
  type: skill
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
  en: Supplier negotiation | price negotiation
  es: Negociación con proveedores
  de: Lieferantenverhandlungen | Einkaufsverhandlungen
  zh: 采购谈判 | 议价
- id: purchase-orders
  type: skill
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
  en: Lease administration | tenancy agreements
  es: Contratos de arrendamiento
  de: Mietvertragsmanagement | Mietverträge
  zh: 租赁合同管理
- id: tenant-relations
  type: skill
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
  en: Bakery products
  es: Productos de panadería
  de: Backwaren | Brot und Backwaren
  zh: 烘焙产品知识
- id: meat-products
  type: knowledge
  en: Meat and sausage products | meat cuts
  es: Productos cárnicos | charcutería
  de: Fleisch- und Wurstwaren | Wurstwaren
  zh: 肉制品知识
- id: cheese-knowledge
  type: knowledge
  en: Cheese knowledge
  es: Conocimiento de quesos
  de: Käsekunde | Käsesortiment
  zh: 奶酪知识
- id: fresh-produce
  type: knowledge
  en: Fresh produce | fruit and vegetables
  es: Frutas y verduras | frutería
  de: Obst und Gemüse
  zh: 果蔬生鲜知识
- id: beverage-range
  type: knowledge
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
  en: Jewellery and watches | jewelry knowledge
  es: Conocimientos de joyería y relojería
  de: Uhren und Schmuck | Schmuckkunde
  zh: 珠宝钟表知识
- id: sporting-goods
  type: knowledge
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
  en: Household appliances | white goods
  es: Electrodomésticos | línea blanca
  de: Haushaltsgeräte | Weiße Ware
  zh: 家电知识
- id: medical-supplies-advice
  type: skill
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
