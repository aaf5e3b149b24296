- id: marketing-strategy
  type: skill
  esco: http://data.europa.eu/esco/skill/08fd2839-670c-4f16-8024-97437f2035ab
  en: Marketing strategy | marketing planning
  es: Estrategia de marketing | plan de marketing
  de: Marketingstrategie | Marketingplanung
  zh: 营销策略 | 营销策划
- id: digital-marketing
  type: skill
  esco: http://data.europa.eu/esco/skill/43dfbe7f-9e10-4871-b171-e5076737b4cf
  en: Digital marketing | online marketing
  es: Marketing digital | marketing online
  de: Online-Marketing | digitales Marketing
  zh: 数字营销 | 网络营销
- id: campaign-management
  type: skill
  esco: http://data.europa.eu/esco/skill/9c6e951f-aa88-4890-983d-e7a6ee49f5bb
  en: Campaign management | marketing campaigns
  es: Gestión de campañas | campañas de marketing
  de: Kampagnenmanagement | Marketingkampagnen
  zh: 营销活动管理 | 营销活动策划
- id: brand-management
  type: skill
  esco: http://data.europa.eu/esco/skill/ab5c3fac-238f-4006-a122-1114082a2f46
  en: Brand management | brand building
  es: Gestión de marca
  de: Markenführung | Markenmanagement
  zh: 品牌管理 | 品牌推广
- id: brand-strategy
  type: skill
  esco: http://data.europa.eu/esco/skill/fb221711-05c3-4196-ba72-813ed5bd040e
  en: Brand strategy | brand positioning
  es: Estrategia de marca | posicionamiento de marca
  de: Markenstrategie | Markenpositionierung
  zh: 品牌战略 | 品牌定位
- id: b2b-marketing
  type: skill
  en: B2B marketing
  es: Marketing B2B
  de: B2B-Marketing
  zh: B2B营销
- id: product-marketing
  type: skill
  en: Product marketing
  es: Marketing de producto
  de: Produktmarketing
  zh: 产品营销
- id: go-to-market
  type: skill
  en: Go-to-market strategy | go-to-market | GTM strategy
  es: Estrategia de salida al mercado | go-to-market
  de: Go-to-Market-Strategie | Go-to-Market
  zh: 上市策略 | GTM策略
- id: product-launches
  type: skill
  en: Product launches | product launch
  es: Lanzamiento de productos
  de: Produkteinführungen | Markteinführung
  zh: 新品上市 | 产品发布
- id: product-positioning
  type: skill
  esco: http://data.europa.eu/esco/skill/6a2c391b-1fcd-4f10-8827-5d1cb4a4d9ad
  en: Positioning and messaging | product positioning
  es: Posicionamiento de producto
  de: Produktpositionierung
  zh: 产品定位 | 卖点提炼
- id: content-marketing
  type: skill
  esco: http://data.europa.eu/esco/skill/b0560439-14eb-41d1-aa53-1938efc24123
  en: Content marketing
  es: Marketing de contenidos
  de: Content-Marketing | Content Marketing
  zh: 内容营销 | 内容运营
- id: content-strategy
  type: skill
  en: Content strategy | content calendar
  es: Estrategia de contenidos | calendario editorial
  de: Content-Strategie | Redaktionsplanung
  zh: 内容策略 | 内容策划
- id: content-creation
  type: skill
  esco: http://data.europa.eu/esco/skill/d822b4b2-26c7-4bd9-970d-229c6504f615
  en: Content creation
  es: Creación de contenido
  de: Content-Erstellung | Content Creation
  zh: 内容创作
- id: copywriting
  type: skill
  esco: http://data.europa.eu/esco/skill/ce592b28-4467-4908-b2e6-64bbe18da631
  en: Copywriting | ad copy
  es: Redacción publicitaria | copywriting
  de: Werbetexten | Copywriting
  zh: 文案撰写 | 文案策划
- id: social-media-marketing
  type: skill
  esco: http://data.europa.eu/esco/skill/64e09849-a7db-4d6b-a932-66264420eb97
  en: Social media marketing | social media management
  es: Gestión de redes sociales | marketing en redes sociales
  de: Social-Media-Marketing | Social-Media-Management
  zh: 社交媒体营销 | 新媒体运营
- id: community-management
  type: skill
  en: Community management
  es: Gestión de comunidades online | community management
  de: Community Management
  zh: 社群运营 | 社区运营
- id: influencer-marketing
  type: skill
  en: Influencer marketing
  es: Marketing de influencers
  de: Influencer-Marketing
  zh: 达人营销 | KOL营销 | KOL合作
- id: affiliate-marketing
  type: skill
  en: Affiliate marketing
  es: Marketing de afiliación
  de: Affiliate-Marketing
  zh: 联盟营销
- id: email-marketing
  type: skill
  esco: http://data.europa.eu/esco/skill/36931cb7-ca3f-4be1-8428-f38eefc8e1ed
  en: Email marketing | email campaigns
  es: Email marketing | marketing por correo electrónico
  de: E-Mail-Marketing | Newsletter-Marketing
  zh: 邮件营销 | EDM
- id: marketing-automation
  type: skill
  en: Marketing automation
  es: Automatización de marketing
  de: Marketing-Automatisierung | Marketing Automation
  zh: 营销自动化
- id: lifecycle-marketing
  type: skill
  en: Lifecycle marketing | CRM marketing | retention marketing
  es: Marketing relacional
  de: CRM-Marketing | Lifecycle-Marketing
  zh: 用户生命周期运营 | 用户运营
- id: loyalty-programmes
  type: skill
  esco: http://data.europa.eu/esco/skill/77526b41-a770-4d4e-975e-5a595f6544fe
  en: Loyalty programmes | loyalty programs
  es: Programas de fidelización
  de: Kundenbindungsprogramme
  zh: 会员运营 | 会员体系
- id: seo
  type: skill
  esco: http://data.europa.eu/esco/skill/eda4d727-4374-49af-ace4-118c7c906835
  en: SEO | search engine optimization | search engine optimisation
  es: SEO | posicionamiento web
  de: SEO | Suchmaschinenoptimierung
  zh: SEO | 搜索引擎优化
- id: technical-seo
  type: skill
  en: Technical SEO
  es: SEO técnico
  de: Technisches SEO
  zh: 技术SEO | 站内优化
- id: keyword-research
  type: skill
  en: Keyword research
  es: Investigación de palabras clave
  de: Keyword-Recherche
  zh: 关键词研究 | 关键词分析
- id: link-building
  type: skill
  en: Link building
  es: Link building | construcción de enlaces
  de: Linkaufbau | Linkbuilding
  zh: 外链建设
- id: paid-search
  type: skill
  esco: http://data.europa.eu/esco/skill/34928d4f-16e2-46a7-937a-c46838f550eb
  en: Paid search | PPC | search engine marketing | SEM *
  es: Publicidad en buscadores | SEM * | PPC
  de: Suchmaschinenwerbung | SEA *
  zh: 搜索竞价 | SEM * | 竞价推广
- id: paid-social
  type: skill
  en: Paid social | social ads
  es: Publicidad en redes sociales | social ads
  de: Paid Social | Social Ads
  zh: 信息流广告 | 社媒广告投放
- id: performance-marketing
  type: skill
  en: Performance marketing | paid media
  es: Marketing de resultados | paid media
  de: Performance-Marketing | Performance Marketing
  zh: 效果营销 | 广告投放
- id: programmatic-advertising
  type: skill
  en: Programmatic advertising | display advertising
  es: Publicidad programática
  de: Programmatic Advertising | Display-Werbung
  zh: 程序化广告
- id: ad-trafficking
  type: skill
  en: Ad trafficking | ad operations
  es: Tráfico de anuncios
  de: Ad Operations | Ad Management
  zh: 广告运营
- id: growth-marketing
  type: skill
  en: Growth marketing | growth hacking | user acquisition
  es: Growth marketing | adquisición de usuarios
  de: Growth Marketing | Growth Hacking
  zh: 用户增长 | 增长黑客
- id: demand-generation
  type: skill
  en: Demand generation | inbound marketing | lead nurturing
  es: Generación de demanda | inbound marketing
  de: Demand Generation | Inbound-Marketing
  zh: 需求生成 | 线索培育
- id: account-based-marketing
  type: skill
  en: Account-based marketing | ABM *
  es: Marketing basado en cuentas
  de: Account-Based Marketing
  zh: 目标客户营销
- id: conversion-rate-optimisation
  type: skill
  en: Conversion rate optimisation | conversion rate optimization | CRO *
  es: Optimización de la conversión | CRO *
  de: Conversion-Optimierung
  zh: 转化率优化
- id: web-analytics
  type: skill
  esco: http://data.europa.eu/esco/skill/1605025e-a179-421f-8f35-5b07d182a6b2
  en: Web analytics
  es: Analítica web
  de: Webanalyse
  zh: 网站分析 | 流量分析
- id: marketing-analytics
  type: skill
  esco: http://data.europa.eu/esco/skill/11c56452-fcec-4b00-9695-cca4728e5048
  en: Marketing analytics | campaign reporting
  es: Analítica de marketing | análisis de campañas
  de: Marketing-Analytics | Kampagnenanalyse
  zh: 营销数据分析 | 投放效果分析
- id: marketing-attribution
  type: skill
  en: Marketing attribution | attribution modeling
  es: Modelos de atribución
  de: Attributionsmodelle
  zh: 营销归因
- id: customer-segmentation
  type: skill
  esco: http://data.europa.eu/esco/skill/136e0cab-0b19-48f7-9086-745d615f416b
  en: Customer segmentation | market segmentation
  es: Segmentación de clientes
  de: Kundensegmentierung | Zielgruppenanalyse
  zh: 用户分层 | 用户画像
- id: market-research
  type: skill
  esco: http://data.europa.eu/esco/skill/8770350e-746f-4adb-9556-18ca68104be6
  en: Market research | market analysis
  es: Investigación de mercados | estudios de mercado
  de: Marktforschung | Marktanalyse
  zh: 市场调研 | 市场分析
- id: competitive-analysis
  type: skill
  en: Competitive analysis | competitor analysis | competitive intelligence
  es: Análisis de la competencia
  de: Wettbewerbsanalyse
  zh: 竞品分析
- id: consumer-insights
  type: skill
  esco: http://data.europa.eu/esco/skill/05fc6f8d-639c-4329-a6de-dfdd800ed091
  en: Consumer insights | consumer behaviour
  es: Comportamiento del consumidor | consumer insights
  de: Consumer Insights | Konsumentenverhalten
  zh: 消费者洞察
- id: survey-design
  type: skill
  esco: http://data.europa.eu/esco/skill/f73ed9e8-65c6-450d-9f19-8f3f8266689c
  en: Survey design | questionnaire design
  es: Diseño de encuestas
  de: Fragebogenentwicklung
  zh: 问卷设计
- id: survey-interviewing
  type: skill
  esco: http://data.europa.eu/esco/skill/5f00bf83-f776-4488-b312-6725f8b6783a
  en: Survey interviewing | CATI
  es: Realización de encuestas | CATI
  de: Durchführung von Befragungen | CATI
  zh: 问卷访问 | 电话访问
- id: focus-groups
  type: skill
  esco: http://data.europa.eu/esco/skill/670c79e9-aa33-41ae-9858-573ade0adb89
  en: Focus groups
  es: Grupos focales
  de: Fokusgruppen | Gruppendiskussionen
  zh: 焦点小组 | 座谈会
- id: mystery-shopping
  type: skill
  esco: http://data.europa.eu/esco/skill/eeb62ae4-56e9-4ec4-b5d0-9b01d3765775
  en: Mystery shopping
  es: Cliente misterioso
  de: Testkäufe | Mystery Shopping
  zh: 神秘顾客调查
- id: pricing-strategy
  type: skill
  esco: http://data.europa.eu/esco/skill/1c460d2d-90c6-4fc9-ad49-febb6e15605a
  en: Pricing strategy | pricing analysis | price management
  es: Estrategia de precios | fijación de precios
  de: Preisstrategie | Preisgestaltung
  zh: 定价策略 | 价格管理
- id: trade-marketing
  type: skill
  en: Trade marketing | shopper marketing
  es: Trade marketing
  de: Handelsmarketing | Trade Marketing
  zh: 渠道营销 | 通路行销
- id: sales-promotions
  type: skill
  esco: http://data.europa.eu/esco/skill/756ae350-9e1f-4cb9-9c27-6bd99806dadc
  en: Sales promotions | promotional planning
  es: Promociones comerciales
  de: Verkaufsförderung | Aktionsplanung
  zh: 促销活动策划 | 促销管理
- id: media-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/e8f602f8-b98b-4071-b088-c65e016cdf98
  en: Media planning
  es: Planificación de medios
  de: Mediaplanung
  zh: 媒介策划
- id: media-buying
  type: skill
  esco: http://data.europa.eu/esco/skill/3a174b30-37a1-4ce8-aa8d-e36abca1923a
  en: Media buying
  es: Compra de medios
  de: Mediaeinkauf
  zh: 媒介采买 | 媒介购买
- id: advertising-campaigns
  type: skill
  esco: http://data.europa.eu/esco/skill/ae6af2c6-890d-40a7-9849-326a8c21df76
  en: Advertising campaigns
  es: Campañas publicitarias
  de: Werbekampagnen
  zh: 广告策划
- id: creative-direction
  type: skill
  en: Creative direction
  es: Dirección creativa
  de: Kreativdirektion | Creative Direction
  zh: 创意指导
- id: creative-concepts
  type: skill
  esco: http://data.europa.eu/esco/skill/8c4c49d4-9708-433f-8ca7-bf2c5211ee49
  en: Creative concept development
  es: Conceptualización creativa
  de: Kreativkonzeption
  zh: 创意策划
- id: creative-briefs
  type: skill
  en: Creative briefs
  es: Elaboración de briefings
  de: Briefing-Erstellung
  zh: 创意简报
- id: agency-management
  type: skill
  esco: http://data.europa.eu/esco/skill/7893605c-18cc-4c68-8c22-4f969df1a673
  en: Agency management
  es: Gestión de agencias
  de: Agentursteuerung
  zh: 代理商对接 | 广告公司管理
- id: marketing-collateral
  type: skill
  en: Marketing collateral | marketing materials
  es: Material promocional
  de: Werbemittel | Marketingmaterialien
  zh: 宣传物料 | 物料制作
- id: marketing-budgeting
  type: skill
  esco: http://data.europa.eu/esco/skill/660060e4-c418-4049-836b-beade5f8a4a8
  en: Marketing budget management
  es: Presupuesto de marketing
  de: Marketingbudget
  zh: 营销预算管理
- id: event-marketing
  type: skill
  esco: http://data.europa.eu/esco/skill/f23f2b11-5bd8-422f-a669-a96a03d0eb4d
  en: Event marketing | field marketing
  es: Marketing de eventos
  de: Eventmarketing
  zh: 活动营销 | 会议营销
- id: trade-shows
  type: skill
  esco: http://data.europa.eu/esco/skill/53cc0cc2-a9ce-4803-ae55-3cc0d7a5fc2c
  en: Trade shows | trade fairs
  es: Ferias comerciales
  de: Messeorganisation | Messeauftritte
  zh: 展会 | 参展
- id: sponsorship
  type: skill
  esco: http://data.europa.eu/esco/skill/4617a4fb-87d7-4316-ae1e-7c9f7301c15b
  en: Sponsorship management
  es: Gestión de patrocinios
  de: Sponsoring
  zh: 赞助合作
- id: e-commerce
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b1272de4-1f5f-408b-8b26-061f2550fc72
  en: E-commerce | ecommerce
  es: Comercio electrónico | e-commerce | ecommerce
  de: E-Commerce | Onlinehandel
  zh: 电子商务 | 电商运营
- id: marketplace-management
  type: skill
  en: Marketplace management
  es: Gestión de marketplaces
  de: Marktplatzmanagement
  zh: 店铺运营 | 平台运营
- id: product-listing-optimisation
  type: skill
  en: Product listing optimisation | product listings
  es: Fichas de producto
  de: Produktdatenpflege
  zh: 商品上架 | Listing优化
- id: cross-border-e-commerce
  type: knowledge
  en: Cross-border e-commerce
  es: Comercio electrónico transfronterizo
  de: Grenzüberschreitender E-Commerce
  zh: 跨境电商
- id: live-commerce
  type: skill
  en: Livestream selling | live shopping
  es: Venta en directo por streaming
  de: Live-Shopping
  zh: 直播带货 | 直播运营
- id: short-video-marketing
  type: skill
  en: Short-form video | Instagram Reels
  es: Vídeo corto
  de: Kurzvideos
  zh: 短视频运营 | 短视频策划
- id: social-listening
  type: skill
  en: Social listening | media monitoring
  es: Escucha social | seguimiento de medios
  de: Medienbeobachtung | Social Listening
  zh: 舆情监测
- id: public-relations
  type: skill
  esco: http://data.europa.eu/esco/skill/5330b70e-16f5-43a7-a6de-18fd6a4bd063
  en: Public relations | PR *
  es: Relaciones públicas
  de: Öffentlichkeitsarbeit | Public Relations | PR *
  zh: 公共关系 | 公关
- id: media-relations
  type: skill
  esco: http://data.europa.eu/esco/skill/7053c54a-994e-4b87-865d-a520b5c401c7
  en: Media relations | press relations
  es: Relación con medios
  de: Pressearbeit | Medienarbeit
  zh: 媒体关系 | 媒体对接
- id: press-releases
  type: skill
  esco: http://data.europa.eu/esco/skill/7800332c-a8eb-4792-8d72-50d509616154
  en: Press releases
  es: Notas de prensa | comunicados de prensa
  de: Pressemitteilungen
  zh: 新闻稿撰写 | 新闻稿
- id: press-conferences
  type: skill
  esco: http://data.europa.eu/esco/skill/2e046d83-a38a-453c-a26d-64114ed2e036
  en: Press conferences
  es: Ruedas de prensa
  de: Pressekonferenzen
  zh: 新闻发布会
- id: corporate-communications
  type: skill
  en: Corporate communications | communications strategy
  es: Comunicación corporativa
  de: Unternehmenskommunikation | Kommunikationsstrategie
  zh: 企业传播 | 传播策略
- id: internal-communications
  type: skill
  esco: http://data.europa.eu/esco/skill/1f6eac42-e5aa-4fa7-a75d-a4eea12c618e
  en: Internal communications | employee communications
  es: Comunicación interna
  de: Interne Kommunikation
  zh: 内部传播 | 内宣
- id: crisis-communications
  type: skill
  en: Crisis communications | reputation management
  es: Comunicación de crisis
  de: Krisenkommunikation
  zh: 危机公关
- id: speechwriting
  type: skill
  esco: http://data.europa.eu/esco/skill/09cac140-367e-45f5-b19f-6430e75e5a2a
  en: Speechwriting
  es: Redacción de discursos
  de: Redenschreiben
  zh: 演讲稿撰写
- id: fundraising
  type: skill
  esco: http://data.europa.eu/esco/skill/526a0eaa-2bee-4e80-989f-cb36f9fbee47
  en: Fundraising
  es: Captación de fondos | recaudación de fondos
  de: Fundraising | Spendenakquise
  zh: 筹款 | 募捐
- id: donor-relations
  type: skill
  en: Donor relations | donor stewardship | major gifts
  es: Relación con donantes
  de: Spenderbetreuung
  zh: 捐赠人维护
- id: product-management
  type: skill
  esco: http://data.europa.eu/esco/skill/29fb886c-6be0-4e93-9ea1-232881f2092a
  en: Product management
  es: Gestión de producto
  de: Produktmanagement
  zh: 产品管理
- id: product-strategy
  type: skill
  en: Product strategy | product vision
  es: Estrategia de producto
  de: Produktstrategie
  zh: 产品战略 | 产品规划
- id: product-roadmapping
  type: skill
  en: Product roadmapping | product roadmap
  es: Hoja de ruta de producto | roadmap de producto
  de: Produkt-Roadmap | Roadmap-Planung
  zh: 产品路线图
- id: product-discovery
  type: skill
  en: Product discovery | customer discovery
  es: Descubrimiento de producto | product discovery
  de: Product Discovery
  zh: 需求挖掘 | 需求调研
- id: product-requirements
  type: skill
  en: Product requirements documents | PRD | PRDs
  es: Requisitos de producto | PRD
  de: Produktanforderungen | Lastenheft
  zh: 产品需求文档 | PRD
- id: feature-prioritisation
  type: skill
  en: Feature prioritisation | feature prioritization
  es: Priorización de funcionalidades
  de: Feature-Priorisierung
  zh: 需求优先级管理
- id: product-analytics
  type: skill
  en: Product analytics | product metrics
  es: Analítica de producto
  de: Produktanalytik
  zh: 产品数据分析
- id: product-lifecycle
  type: skill
  esco: http://data.europa.eu/esco/skill/21e0cad8-4eef-42be-b18b-0f8e37f0dbd0
  en: Product portfolio and life cycle management | product life cycle
  es: Ciclo de vida del producto
  de: Produktlebenszyklus | Produktportfoliomanagement
  zh: 产品线管理 | 产品生命周期
- id: rd-management
  type: skill
  esco: http://data.europa.eu/esco/skill/ec6df9cb-be92-4027-80fa-83b70aabce58
  en: R&D management
  es: Gestión de I+D
  de: F&E-Management
  zh: 研发管理
- id: stage-gate
  type: knowledge
  en: Stage-gate process | Stage-Gate
  es: Proceso Stage-Gate
  de: Stage-Gate-Prozess
  zh: 阶段评审流程
- id: google-ads
  type: tool
  en: Google Ads | AdWords
  es: Google Ads | AdWords
  de: Google Ads | AdWords
  zh: Google Ads | AdWords
- id: google-analytics
  type: tool
  en: Google Analytics | GA4
  es: Google Analytics | GA4
  de: Google Analytics | GA4
  zh: Google Analytics | GA4
- id: google-tag-manager
  type: tool
  en: Google Tag Manager
  es: Google Tag Manager
  de: Google Tag Manager
  zh: Google Tag Manager
- id: google-search-console
  type: tool
  en: Google Search Console | Search Console
  es: Google Search Console | Search Console
  de: Google Search Console | Search Console
  zh: Google Search Console | Search Console
- id: meta-ads
  type: tool
  en: Meta Ads | Facebook Ads | Meta Business Suite
  es: Meta Ads | Facebook Ads | Meta Business Suite
  de: Meta Ads | Facebook Ads | Meta Business Suite
  zh: Meta Ads | Facebook Ads | Meta Business Suite
- id: linkedin-ads
  type: tool
  en: LinkedIn Ads
  es: LinkedIn Ads
  de: LinkedIn Ads
  zh: LinkedIn Ads
- id: tiktok
  type: tool
  en: TikTok | TikTok Ads
  es: TikTok | TikTok Ads
  de: TikTok | TikTok Ads
  zh: TikTok | TikTok Ads
- id: instagram
  type: tool
  en: Instagram
  es: Instagram
  de: Instagram
  zh: Instagram
- id: dv360
  type: tool
  en: Display & Video 360 | DV360
  es: Display & Video 360 | DV360
  de: Display & Video 360 | DV360
  zh: Display & Video 360 | DV360
- id: semrush
  type: tool
  en: Semrush
  es: Semrush
  de: Semrush
  zh: Semrush
- id: ahrefs
  type: tool
  en: Ahrefs
  es: Ahrefs
  de: Ahrefs
  zh: Ahrefs
- id: screaming-frog
  type: tool
  en: Screaming Frog
  es: Screaming Frog
  de: Screaming Frog
  zh: Screaming Frog
- id: mailchimp
  type: tool
  en: Mailchimp
  es: Mailchimp
  de: Mailchimp
  zh: Mailchimp
- id: klaviyo
  type: tool
  en: Klaviyo
  es: Klaviyo
  de: Klaviyo
  zh: Klaviyo
- id: marketo
  type: tool
  en: Marketo
  es: Marketo
  de: Marketo
  zh: Marketo
- id: braze
  type: tool
  en: Braze *
  es: Braze *
  de: Braze *
  zh: Braze *
- id: salesforce-marketing-cloud
  type: tool
  en: Salesforce Marketing Cloud | SFMC
  es: Salesforce Marketing Cloud | SFMC
  de: Salesforce Marketing Cloud | SFMC
  zh: Salesforce Marketing Cloud | SFMC
- id: hootsuite
  type: tool
  en: Hootsuite
  es: Hootsuite
  de: Hootsuite
  zh: Hootsuite
- id: shopify
  type: tool
  en: Shopify
  es: Shopify
  de: Shopify
  zh: Shopify
- id: amazon-seller-central
  type: tool
  en: Amazon Seller Central | Seller Central | Amazon FBA
  es: Amazon Seller Central | Seller Central
  de: Amazon Seller Central | Seller Central
  zh: 亚马逊卖家平台 | 亚马逊运营
- id: tmall
  type: tool
  en: Tmall and Taobao | Tmall | Taobao
  es: Tmall y Taobao | Tmall
  de: Tmall und Taobao | Tmall
  zh: 天猫和淘宝 | 天猫 | 淘宝
- id: wechat-marketing
  type: skill
  en: WeChat marketing
  es: Marketing en WeChat
  de: WeChat-Marketing
  zh: 微信公众号运营 | 公众号 | 私域运营
- id: douyin
  type: tool
  en: Douyin
  es: Douyin
  de: Douyin
  zh: 抖音 | 巨量引擎
- id: xiaohongshu
  type: tool
  en: Xiaohongshu | RedNote
  es: Xiaohongshu
  de: Xiaohongshu
  zh: 小红书
- id: mixpanel
  type: tool
  en: Mixpanel
  es: Mixpanel
  de: Mixpanel
  zh: Mixpanel
- id: amplitude
  type: tool
  en: Amplitude *
  es: Amplitude *
  de: Amplitude *
  zh: Amplitude *
- id: productboard
  type: tool
  en: Productboard
  es: Productboard
  de: Productboard
  zh: Productboard
- id: qualtrics
  type: tool
  en: Qualtrics
  es: Qualtrics
  de: Qualtrics
  zh: Qualtrics
- id: nielsen
  type: tool
  en: Nielsen data | NielsenIQ | Nielsen
  es: Datos de Nielsen | Nielsen
  de: Nielsen-Daten | Nielsen
  zh: 尼尔森数据 | Nielsen
- id: cision
  type: tool
  en: Cision
  es: Cision
  de: Cision
  zh: Cision
- id: employee-advocacy
  type: skill
  en: Employee advocacy
  es: Programas de embajadores de marca
  de: Corporate-Influencer-Programme
  zh: 员工品牌传播
- id: direct-mail
  type: skill
  en: Direct mail | Direct marketing
  es: Marketing directo
  de: Direktmarketing | Dialogmarketing
  zh: 直邮营销
- id: retail-media
  type: knowledge
  en: Retail media | Amazon Ads
  es: Retail media | Amazon Ads
  de: Retail Media | Amazon Ads
  zh: 站内广告投放
- id: local-seo
  type: skill
  en: Local SEO | Google Business Profile
  es: SEO local
  de: Local SEO
  zh: 本地搜索优化
- id: app-store-optimisation
  type: skill
  en: App store optimisation | App store optimization
  es: Posicionamiento de apps
  de: App-Store-Optimierung
  zh: 应用商店优化 | ASO
- id: product-information-management
  type: tool
  esco: http://data.europa.eu/esco/skill/e2d0daae-2aa1-40cc-99e2-b340b02f97d3
  en: Product information management | Akeneo
  es: Gestión de información de producto
  de: PIM-Systeme | Produktdatenmanagement
  zh: 产品信息管理
- id: webinars
  type: skill
  en: Running webinars
  es: Organización de webinars
  de: Durchführung von Webinaren
  zh: 线上研讨会运营
- id: political-campaigning
  type: skill
  esco: http://data.europa.eu/esco/skill/4bc7fcff-54a5-4ff0-8f5e-a7c2479b522c
  en: Political campaigning
  es: Campañas electorales
  de: Wahlkampf
  zh: 竞选活动
