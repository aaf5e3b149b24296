- id: sales-manager
  isco08: "1221"
  onet: "11-2022.00"
  kldb: "61194"
  esco: http://data.europa.eu/esco/occupation/a7594892-ff23-4e2a-aedf-2f967ebca15c
  about: Leads a sales team, sets its targets and answers for its revenue.
  en: Sales Manager | Sales Team Manager | Manager of Sales | Inside Sales Manager | Field Sales Manager | Sales Development Manager | SDR Manager | B2B Sales Manager | Corporate Sales Manager | Telesales Manager | Sales and Marketing Manager | General Sales Manager | Sales Department Manager | BDR Manager | Dealer Sales Manager | Wholesale Sales Manager | Inside Sales Director | Fleet Sales Manager
  es: Jefe de ventas ~ Jefa de ventas | Gerente de ventas | Responsable comercial | Coordinador comercial ~ Coordinadora comercial | Responsable de ventas | Jefe comercial ~ Jefa comercial | Subgerente de ventas | Líder de ventas
  de: Verkaufsleiter ~ Verkaufsleiterin | Vertriebsmanager ~ Vertriebsmanagerin | Leiter Vertriebsinnendienst ~ Leiterin Vertriebsinnendienst | Außendienstleiter ~ Außendienstleiterin | Team Lead Sales | Gruppenleiter Verkauf ~ Gruppenleiterin Verkauf | Teamleiter Verkaufsinnendienst ~ Teamleiterin Verkaufsinnendienst | Leiter Verkaufsinnendienst ~ Leiterin Verkaufsinnendienst
  zh: 销售经理 | 销售部经理 | 销售团队负责人 | 销售团队经理 | 業務經理
  essential: sales-management, sales-strategy, sales-forecasting, sales-coaching, pipeline-management, b2b-sales, contract-negotiation, team-leadership, sales-analysis, crm-software
  optional: key-account-management, business-development, closing-sales, sales-compensation, salesforce, budget-management, pricing-strategy, kpi-management, results-orientation, communication
- id: sales-director
  isco08: "1221"
  onet: "11-2022.00"
  kldb: "61194"
  esco: http://data.europa.eu/esco/occupation/2d3d7188-47ab-49b9-9045-e452d9db06f1
  about: Directs a company's whole sales organisation and its commercial strategy.
  en: Sales Director | Head of Sales | VP of Sales | Vice President Sales | Director of Sales | Chief Revenue Officer | CRO * | Chief Sales Officer | Commercial Director | Chief Commercial Officer | National Sales Manager | Global Sales Director | Director of Sales and Marketing | SVP Sales | Head of Commercial | NSM | National Sales Director | Sales and Marketing Vice President
  es: Director comercial ~ Directora comercial | Director de ventas ~ Directora de ventas | Gerente comercial | Gerente nacional de ventas | Vicepresidente de ventas ~ Vicepresidenta de ventas | Director de desarrollo de negocio ~ Directora de desarrollo de negocio | Subdirector comercial ~ Subdirectora comercial | Vicepresidente comercial ~ Vicepresidenta comercial
  de: Vertriebsleiter ~ Vertriebsleiterin | Vertriebsdirektor ~ Vertriebsdirektorin | Leiter Vertrieb ~ Leiterin Vertrieb | Vertriebsvorstand ~ Vertriebsvorständin | Geschäftsführer Vertrieb ~ Geschäftsführerin Vertrieb | Verkaufsdirektor ~ Verkaufsdirektorin | Bereichsleiter Vertrieb ~ Bereichsleiterin Vertrieb | Gesamtvertriebsleiter ~ Gesamtvertriebsleiterin
  zh: 销售总监 | 销售副总裁 | 全国销售总监 | 商务总监 | 首席营收官 | 销售总经理 | 销售副总 | 业务总监 | 業務協理
  essential: sales-strategy, sales-management, sales-forecasting, go-to-market, people-management, key-account-management, contract-negotiation, business-development, profit-and-loss-management, strategic-planning
  optional: pricing-strategy, channel-sales, sales-compensation, enterprise-sales, pipeline-management, budget-management, salesforce, board-reporting, decision-making, commercial-awareness
- id: regional-sales-manager
  isco08: "1221"
  onet: "11-2022.00"
  kldb: "61194"
  esco: http://data.europa.eu/esco/occupation/a7594892-ff23-4e2a-aedf-2f967ebca15c
  about: Runs sales, distributors and field staff in one region.
  en: Regional Sales Manager | Area Sales Manager | District Sales Manager | Territory Sales Manager | Regional Sales Director | Zonal Sales Manager | Territory Manager | Divisional Sales Manager | Regional Business Manager | Sales Manager EMEA | Regional Head of Sales | Country Sales Manager | RSM | ASM * | ZSM | RVP Sales
  es: Jefe regional de ventas ~ Jefa regional de ventas | Gerente regional de ventas | Jefe de zona comercial ~ Jefa de zona comercial | Responsable de área comercial | Director regional de ventas ~ Directora regional de ventas | Gerente de territorio | Gerente de distrito de ventas | Jefe zonal de ventas ~ Jefa zonal de ventas | Gerente distrital de ventas
  de: Gebietsverkaufsleiter ~ Gebietsverkaufsleiterin | Regionalverkaufsleiter ~ Regionalverkaufsleiterin | Regionaler Vertriebsleiter ~ Regionale Vertriebsleiterin | Gebietsleiter Vertrieb ~ Gebietsleiterin Vertrieb | Vertriebsleiter DACH ~ Vertriebsleiterin DACH | Gebietsmanager ~ Gebietsmanagerin | GVL | RVL
  zh: 区域销售经理 | 大区经理 | 省区经理 | 城市销售经理 | 大区销售总监 | 区域销售主管 | 片区销售经理 | 區域業務經理
  essential: territory-management, sales-management, field-sales, sales-forecasting, channel-sales, account-management, business-development, contract-negotiation, sales-coaching, team-leadership
  optional: sales-analysis, b2b-sales, crm-software, competitive-analysis, sales-promotions, trade-shows, driving-licence-b, results-orientation
- id: export-sales-manager
  isco08: "1221"
  onet: "11-2022.00"
  kldb: "61194"
  esco: http://data.europa.eu/esco/occupation/a7594892-ff23-4e2a-aedf-2f967ebca15c
  about: Develops foreign markets and manages overseas customers and distributors.
  en: Export Manager | Export Sales Manager | International Sales Manager | Export Area Manager | Overseas Sales Manager | Export Director | International Business Manager | Head of Export | International Business Development Manager | Foreign Trade Manager
  es: Responsable de exportación | Director de exportación ~ Directora de exportación | Gerente de ventas internacionales | Gerente de exportaciones | Comercial de exportación | Responsable de negocio internacional
  de: Exportleiter ~ Exportleiterin | Exportmanager ~ Exportmanagerin | Leiter internationaler Vertrieb ~ Leiterin internationaler Vertrieb | Vertriebsmanager Export ~ Vertriebsmanagerin Export | Gebietsleiter Export ~ Gebietsleiterin Export
  zh: 外贸经理 | 海外销售经理 | 国际销售经理 | 外贸主管 | 海外市场经理 | 国际业务总监 | 出口经理 | 國外業務主管
  essential: export-sales, channel-sales, business-development, contract-negotiation, incoterms, b2b-sales, key-account-management, market-research, sales-strategy, english
  optional: trade-shows, trade-finance, export-controls, pricing-strategy, sales-forecasting, quotation-preparation, crm-software, intercultural-competence
- id: marketing-manager
  isco08: "1221"
  onet: "11-2021.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/6fcf4638-e7c7-4978-9302-9a7b63a3d57c
  about: Plans a company's marketing and manages its campaigns, agencies and budget.
  en: Marketing Manager | Marketing Lead | Marketing Communications Manager | Marcom Manager | Regional Marketing Manager | B2B Marketing Manager | Field Marketing Manager | Integrated Marketing Manager | Marketing Team Leader | International Marketing Manager | Assistant Marketing Manager | Marketing Program Manager | Marketing Supervisor | Segment Marketing Manager
  es: Responsable de marketing | Gerente de marketing | Jefe de marketing ~ Jefa de marketing | Gerente de mercadotecnia | Gerente de mercadeo | Responsable de marketing y comunicación | Jefe de mercadeo ~ Jefa de mercadeo | Subgerente de marketing | Gerente de MKT
  de: Marketingmanager ~ Marketingmanagerin | Marketing-Manager ~ Marketing-Managerin | Teamleiter Marketing ~ Teamleiterin Marketing | Marketingverantwortlicher ~ Marketingverantwortliche | Manager Marketingkommunikation ~ Managerin Marketingkommunikation | Projektleiter Marketing ~ Projektleiterin Marketing | Marketingfachwirt ~ Marketingfachwirtin
  zh: 市场经理 | 市场营销经理 | 市场部经理 | 市场主管 | 营销经理 | 市场推广经理 | 企划经理 | 行銷經理 | 行銷企劃主管
  essential: marketing-strategy, campaign-management, digital-marketing, brand-management, marketing-budgeting, market-research, marketing-analytics, agency-management, content-marketing, team-leadership
  optional: b2b-marketing, social-media-marketing, event-marketing, lead-generation, product-launches, google-analytics, hubspot, project-management, creativity, communication
- id: marketing-director
  isco08: "1221"
  onet: "11-2021.00"
  kldb: "92194"
  esco: http://data.europa.eu/esco/occupation/0ddbf393-38f1-4c22-b14c-fe775008f321
  about: Sets marketing and brand strategy and leads the marketing organisation.
  en: Marketing Director | Chief Marketing Officer | CMO | Head of Marketing | VP of Marketing | Vice President Marketing | Director of Marketing | Global Marketing Director | Brand Director | Head of Brand | Chief Brand Officer | Fractional CMO | Director of Digital Marketing | Chief Growth Officer | Market Development Director | Product Marketing Director
  es: Director de marketing ~ Directora de marketing | Director de mercadotecnia ~ Directora de mercadotecnia | Director de mercadeo ~ Directora de mercadeo | Vicepresidente de marketing ~ Vicepresidenta de marketing | Director de marca ~ Directora de marca | Director de marketing digital ~ Directora de marketing digital
  de: Marketingleiter ~ Marketingleiterin | Leiter Marketing ~ Leiterin Marketing | Marketingdirektor ~ Marketingdirektorin | Marketingvorstand ~ Marketingvorständin | Bereichsleiter Marketing ~ Bereichsleiterin Marketing | Marketingchef ~ Marketingchefin
  zh: 市场总监 | 首席营销官 | 营销总监 | 品牌总监 | 市场副总裁 | 市场部负责人 | 行銷總監 | 行銷長
  essential: marketing-strategy, brand-strategy, go-to-market, marketing-budgeting, people-management, digital-marketing, demand-generation, marketing-analytics, strategic-planning, consumer-insights
  optional: agency-management, product-marketing, growth-marketing, public-relations, pricing-strategy, stakeholder-management, executive-leadership, decision-making
- id: digital-marketing-manager
  isco08: "1221"
  onet: "11-2021.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/dc97adbe-f807-4ad8-8f3c-c24b3416cdef
  about: Leads marketing across search, social, email and other online channels.
  en: Digital Marketing Manager | Online Marketing Manager | Head of Digital Marketing | Digital Marketing Lead | Internet Marketing Manager | Digital Campaign Manager | Digital Media Manager | Digital Strategist | Digital Marketing Strategist | Web Marketing Manager | Inbound Marketing Manager | Digital Acquisition Manager
  es: Responsable de marketing digital | Gerente de marketing digital | Jefe de marketing digital ~ Jefa de marketing digital | Responsable de marketing online | Estratega digital | Coordinador de marketing digital ~ Coordinadora de marketing digital
  de: Online-Marketing-Manager ~ Online-Marketing-Managerin | Leiter Online-Marketing ~ Leiterin Online-Marketing | Digital-Marketing-Manager ~ Digital-Marketing-Managerin | Teamleiter Online-Marketing ~ Teamleiterin Online-Marketing | Digitalstratege ~ Digitalstrategin
  zh: 数字营销经理 | 网络营销经理 | 线上推广经理 | 互联网营销经理 | 网络推广主管 | 数字营销负责人 | 數位行銷經理
  essential: digital-marketing, marketing-strategy, campaign-management, seo, paid-search, paid-social, google-analytics, marketing-analytics, email-marketing, marketing-budgeting
  optional: google-ads, meta-ads, conversion-rate-optimisation, marketing-automation, content-marketing, agency-management, hubspot, team-leadership, analytical-thinking
- id: e-commerce-manager
  isco08: "1221"
  onet: "13-1199.06"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/1dd7c3cb-2d58-4dad-ae15-c9081174ab7e
  about: Answers for the sales, range and conversion of an online shop.
  en: E-commerce Manager | Ecommerce Manager | Head of E-commerce | E-commerce Director | Online Sales Manager | Online Store Manager | Digital Commerce Manager | Online Trading Manager | eBusiness Manager | Webshop Manager | D2C Manager | Omnichannel Manager
  es: Responsable de e-commerce | Gerente de comercio electrónico | Director de e-commerce ~ Directora de e-commerce | Responsable de tienda online | Jefe de ventas online ~ Jefa de ventas online | Gerente de canales digitales
  de: E-Commerce-Manager ~ E-Commerce-Managerin | Leiter E-Commerce ~ Leiterin E-Commerce | Onlineshop-Manager ~ Onlineshop-Managerin | Leiter Onlinehandel ~ Leiterin Onlinehandel | Teamleiter E-Commerce ~ Teamleiterin E-Commerce
  zh: 电商经理 | 电商运营经理 | 电商总监 | 电子商务经理 | 电商负责人 | 天猫店长 | 电商运营主管 | 電商主管
  essential: e-commerce, conversion-rate-optimisation, marketplace-management, digital-marketing, web-analytics, assortment-planning, sales-promotions, pricing-strategy, performance-marketing, sales-analysis
  optional: shopify, magento, google-analytics, seo, email-marketing, profit-and-loss-management, inventory-management, team-leadership, analytical-thinking
- id: category-manager
  isco08: "1221"
  onet: "11-3061.00"
  kldb: "92114"
  esco: http://data.europa.eu/esco/occupation/dab60fc6-c16e-4de7-b969-b323784f5a49
  about: Manages the range, prices, suppliers and margin of a product category.
  en: Category Manager | Retail Category Manager | Category Lead | Category Analyst | Category Development Manager | Head of Category | Category Director | Merchandising Manager | Assortment Manager | Category Specialist | Range Manager
  es: Gestor de categorías ~ Gestora de categorías | Gerente de categoría | Responsable de categoría | Jefe de categoría ~ Jefa de categoría | Analista de categorías | Responsable de surtido
  de: Category-Manager ~ Category-Managerin | Sortimentsmanager ~ Sortimentsmanagerin | Leiter Category Management ~ Leiterin Category Management | Sortimentsverantwortlicher ~ Sortimentsverantwortliche
  zh: 品类经理 | 品类运营 | 商品经理 | 品类主管 | 类目运营 | 采销经理 | 商品總監
  essential: category-management, assortment-planning, pricing-strategy, supplier-negotiation, sales-analysis, sales-promotions, supplier-management, consumer-insights, profitability-analysis, planograms
  optional: nielsen, fmcg, competitive-analysis, demand-planning, product-launches, microsoft-excel, power-bi, analytical-thinking
- id: bid-manager
  isco08: "1221"
  onet: "11-2022.00"
  kldb: "61124"
  esco: http://data.europa.eu/esco/occupation/53a362a4-4c83-4ce2-837f-d1faba4cd247
  about: Coordinates and writes responses to tenders and requests for proposals.
  en: Bid Manager | Proposal Manager | Tender Manager | Bid Writer | Proposal Writer | Bid Coordinator | Proposal Specialist | Tender Specialist | RFP Manager | Capture Manager | Head of Bids | Proposal Coordinator
  es: Responsable de licitaciones | Técnico de licitaciones ~ Técnica de licitaciones | Gestor de ofertas ~ Gestora de ofertas | Analista de licitaciones | Coordinador de propuestas ~ Coordinadora de propuestas
  de: Angebotsmanager ~ Angebotsmanagerin | Ausschreibungsmanager ~ Ausschreibungsmanagerin | Bid-Manager ~ Bid-Managerin | Sachbearbeiter Ausschreibungen ~ Sachbearbeiterin Ausschreibungen | Tender-Manager ~ Tender-Managerin
  zh: 投标经理 | 投标专员 | 标书专员 | 招投标专员 | 商务投标主管 | 标书制作员 | 標案專員
  essential: bid-management, proposal-writing, public-procurement, quotation-preparation, project-coordination, pricing-strategy, stakeholder-management, contract-negotiation, competitive-analysis, microsoft-word
  optional: sales-presentations, contract-law, proofreading, risk-management, crm-software, microsoft-excel, attention-to-detail, time-management
- id: after-sales-manager
  isco08: "1221"
  onet: "11-2022.00"
  kldb: "25194"
  esco: http://data.europa.eu/esco/occupation/a2ade835-81c2-452e-a4d8-a90348bbe378
  about: Runs the service, warranty and spare parts business that follows a sale.
  en: After-Sales Manager | Aftersales Manager | Head of After-Sales | Aftermarket Manager | After-Sales Service Manager | Parts and Service Director | Warranty Manager | Fixed Operations Director | Dealership Service Manager
  es: Jefe de posventa ~ Jefa de posventa | Gerente de postventa | Responsable de servicio posventa | Director de posventa ~ Directora de posventa | Responsable de garantías
  de: Leiter After Sales ~ Leiterin After Sales | After-Sales-Manager ~ After-Sales-Managerin | Serviceleiter Autohaus ~ Serviceleiterin Autohaus | Leiter Service und Ersatzteile ~ Leiterin Service und Ersatzteile
  zh: 售后经理 | 售后服务经理 | 售后总监 | 售后主管 | 4S店服务经理 | 售後服務主管
  essential: after-sales-service, warranty-handling, complaint-handling, spare-parts-knowledge, team-leadership, customer-retention, customer-satisfaction-measurement, kpi-management, budget-management, upselling
  optional: dealer-management-systems, spare-parts-management, pricing-strategy, process-improvement, staff-scheduling, crm-software, erp-systems, customer-orientation
- id: communications-director
  isco08: "1222"
  onet: "11-2032.00"
  kldb: "92294"
  esco: http://data.europa.eu/esco/occupation/cd7b838c-51f6-41ec-9067-bb974c0f991b
  about: Leads an organisation's external and internal communications.
  en: Communications Director | Head of Communications | Director of Corporate Communications | Chief Communications Officer | VP of Communications | PR Director | Head of Public Relations | Corporate Affairs Director | Communications Manager | Corporate Communications Manager | Head of Media Relations | Head of External Relations | Public Affairs Director | Community Relations Director | Media Relations Director | Public Information Director | Publicity Director | University Relations Director | External Affairs Director | Strategic Communications Director | Director of University Relations | Director of Public Engagement | Crisis Communications Director | Sports Information Director
  es: Director de comunicación ~ Directora de comunicación | Dircom | Responsable de comunicación | Gerente de comunicaciones | Director de relaciones públicas ~ Directora de relaciones públicas | Jefe de comunicación corporativa ~ Jefa de comunicación corporativa
  de: Leiter Unternehmenskommunikation ~ Leiterin Unternehmenskommunikation | Kommunikationsleiter ~ Kommunikationsleiterin | Kommunikationsmanager ~ Kommunikationsmanagerin | Leiter Presse- und Öffentlichkeitsarbeit ~ Leiterin Presse- und Öffentlichkeitsarbeit | Kommunikationschef ~ Kommunikationschefin
  zh: 公关总监 | 企业传播总监 | 传播经理 | 宣传部长 | 品牌公关总监 | 公关部负责人 | 企業溝通總監
  essential: corporate-communications, media-relations, crisis-communications, public-relations, internal-communications, stakeholder-management, brand-strategy, team-leadership, speechwriting, press-releases
  optional: government-relations, agency-management, social-listening, content-strategy, budget-management, press-conferences, written-communication, public-speaking
- id: advertising-account-manager
  isco08: "1222"
  onet: "11-2011.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/4ebf2dae-c326-4627-befe-fbc91410f432
  about: Manages an agency's client accounts and delivers their advertising campaigns.
  en: Advertising Account Manager | Advertising Account Director | Agency Account Manager | Advertising Account Executive | Client Services Director | Account Supervisor | Group Account Director | Advertising Director | Creative Account Manager | Digital Account Manager | Management Supervisor | Agency Account Director | Media Account Director
  es: Ejecutivo de cuentas de publicidad ~ Ejecutiva de cuentas de publicidad | Director de cuentas de agencia ~ Directora de cuentas de agencia | Supervisor de cuentas ~ Supervisora de cuentas | Director de servicios al cliente ~ Directora de servicios al cliente
  de: Etatdirektor ~ Etatdirektorin | Kundenberater Werbeagentur ~ Kundenberaterin Werbeagentur | Kontakter ~ Kontakterin | Projektmanager Werbeagentur ~ Projektmanagerin Werbeagentur | Werbeberater ~ Werbeberaterin
  zh: 广告客户经理 | 广告客户总监 | 广告AE | 广告客户执行 | 广告项目经理 | 廣告AE
  essential: advertising-campaigns, account-management, creative-briefs, campaign-management, brand-strategy, project-management, sales-presentations, marketing-budgeting, media-planning, customer-relationship-management
  optional: digital-marketing, business-development, proposal-writing, consumer-insights, creative-concepts, microsoft-powerpoint, communication, organisational-skills
- id: product-manager
  isco08: "1223"
  onet: "11-2021.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/9f508305-80ce-4111-8722-f2c9b4a44890
  about: Decides what a product should do and steers it from discovery through launch.
  en: Product Manager | Digital Product Manager | Technical Product Manager | Associate Product Manager | Software Product Manager | Product Lead | Growth Product Manager | Platform Product Manager | Mobile Product Manager | AI Product Manager | SaaS Product Manager | Product Management Specialist | Data Product Manager | Product Strategist | Product Operations Manager | PM * | APM *
  es: Gerente de producto | Responsable de producto | Gestor de producto ~ Gestora de producto | Product manager digital | Líder de producto | Gerente de productos digitales | Especialista en gestión de producto | Gerente de producto digital
  de: Produktmanager ~ Produktmanagerin | Produktmanager Software ~ Produktmanagerin Software | Produktverantwortlicher ~ Produktverantwortliche | Digitaler Produktmanager ~ Digitale Produktmanagerin | Referent Produktmanagement ~ Referentin Produktmanagement | Produktmanager Apps ~ Produktmanagerin Apps | Digital-Produktmanager ~ Digital-Produktmanagerin
  zh: 产品经理 | 互联网产品经理 | 产品专员 | 产品助理 | B端产品经理 | C端产品经理 | AI产品经理 | 策略产品经理 | 产品策划 | 產品經理 | 產品企劃 | 互联网金融产品经理
  essential: product-management, product-roadmapping, product-strategy, product-discovery, product-requirements, feature-prioritisation, product-analytics, stakeholder-management, agile, user-research
  optional: go-to-market, competitive-analysis, user-stories, jira, sql, figma, amplitude, mixpanel, productboard, communication, analytical-thinking, design-thinking, interface-management, notion, saas
- id: industrial-product-manager
  isco08: "1223"
  onet: "11-2021.00"
  kldb: "61124"
  esco: http://data.europa.eu/esco/occupation/9f508305-80ce-4111-8722-f2c9b4a44890
  about: Manages a line of physical products from specification and pricing to phase-out.
  en: Product Line Manager | Hardware Product Manager | Industrial Product Manager | Global Product Manager | Product Portfolio Manager | Consumer Product Manager | Product Development Manager | New Product Development Manager | NPD Manager | Product Planning Manager
  es: Jefe de producto ~ Jefa de producto | Gerente de línea de producto | Responsable de desarrollo de producto | Responsable de gama | Gerente de nuevos productos
  de: Technischer Produktmanager ~ Technische Produktmanagerin | Produktlinienmanager ~ Produktlinienmanagerin | Produktmanager Maschinenbau ~ Produktmanagerin Maschinenbau | Produktgruppenmanager ~ Produktgruppenmanagerin | Produktmanager Konsumgüter ~ Produktmanagerin Konsumgüter
  zh: 产品线经理 | 硬件产品经理 | 产品开发经理 | 产品规划经理 | 新品开发经理 | 工业品产品经理 | 產品開發主管
  essential: product-management, product-lifecycle, product-development, product-launches, market-research, pricing-strategy, product-requirements, competitive-analysis, product-roadmapping, business-case-development
  optional: stage-gate, product-positioning, sales-enablement, customer-training, project-management, trade-shows, product-costing, analytical-thinking
- id: head-of-product
  isco08: "1223"
  onet: "11-2021.00"
  kldb: "92194"
  esco: http://data.europa.eu/esco/occupation/8a0afc76-4a09-449a-9e7b-a33495889f95
  about: Sets product vision and leads a company's product managers.
  en: Head of Product | Chief Product Officer | CPO | VP of Product | Director of Product Management | Product Director | Group Product Manager | Vice President Product Management | Director of Product | Head of Digital Product
  es: Director de producto ~ Directora de producto | Vicepresidente de producto ~ Vicepresidenta de producto | Director de gestión de producto ~ Directora de gestión de producto | Director de producto digital ~ Directora de producto digital
  de: Leiter Produktmanagement ~ Leiterin Produktmanagement | Produktchef ~ Produktchefin | Teamleiter Produktmanagement ~ Teamleiterin Produktmanagement | Produktvorstand ~ Produktvorständin
  zh: 产品总监 | 首席产品官 | 产品负责人 * | 产品副总裁 | 产品部经理 | 產品長
  essential: product-strategy, product-management, product-roadmapping, people-management, product-discovery, stakeholder-management, go-to-market, product-analytics, okrs, strategic-planning
  optional: product-lifecycle, pricing-strategy, agile, feature-prioritisation, coaching-and-mentoring, budget-management, organizational-design, decision-making
- id: rd-manager
  isco08: "1223"
  onet: "11-9041.00"
  kldb: "27194"
  esco: http://data.europa.eu/esco/occupation/73ceb2f9-18e3-4cfe-9c06-e9fb31ece440
  about: Leads research and development teams, projects and budgets.
  en: R&D Manager | Research and Development Manager | Head of R&D | R&D Director | VP of Research and Development | Research Director | Research Manager | Chief Scientific Officer | R&D Team Leader | Head of Product Development | R&D Project Manager | Scientific Director | R&D Lead | R&D Section Head | Product Engineering Manager | Advanced Technology Director | Engineering Research Manager
  es: Director de I+D ~ Directora de I+D | Responsable de I+D | Gerente de investigación y desarrollo | Jefe de I+D+i ~ Jefa de I+D+i | Director científico ~ Directora científica | Gestor de proyectos de I+D ~ Gestora de proyectos de I+D | Gerente de I+D
  de: Leiter Forschung und Entwicklung ~ Leiterin Forschung und Entwicklung | Entwicklungsleiter ~ Entwicklungsleiterin | F&E-Leiter ~ F&E-Leiterin | Forschungsleiter ~ Forschungsleiterin | Leiter Produktentwicklung ~ Leiterin Produktentwicklung | F&E-Projektleiter ~ F&E-Projektleiterin | Leiter F&E ~ Leiterin F&E
  zh: 研发经理 | 研发总监 | 研发主管 | 研发部部长 | 研究院院长 | 首席科学家 | 研发项目经理 | 研發處長 | 医药研发经理
  essential: rd-management, product-development, innovation-management, project-portfolio-management, people-management, project-management, budget-management, stage-gate, strategic-planning, feasibility-studies
  optional: intellectual-property-law, patent-search, grant-management, design-of-experiments, product-roadmapping, technical-reports, stakeholder-management, problem-solving
- id: innovation-manager
  isco08: "1223"
  onet: "11-9199.00"
  kldb: "27104"
  esco: http://data.europa.eu/esco/occupation/9f1d546b-1b4e-4b64-97e8-600fc502304b
  about: Finds, tests and scales new business ideas and technologies.
  en: Innovation Manager | Head of Innovation | Chief Innovation Officer | Innovation Lead | Open Innovation Manager | Innovation Consultant | Technology Scout | Venture Builder | Technology Transfer Manager
  es: Responsable de innovación | Gerente de innovación | Director de innovación ~ Directora de innovación | Consultor de innovación ~ Consultora de innovación | Técnico de innovación ~ Técnica de innovación
  de: Innovationsmanager ~ Innovationsmanagerin | Leiter Innovation ~ Leiterin Innovation | Innovationsberater ~ Innovationsberaterin | Referent Technologietransfer ~ Referentin Technologietransfer | Technologiescout
  zh: 创新经理 | 创新总监 | 创新业务负责人 | 技术转移经理 | 创新孵化经理 | 創新策略經理
  essential: innovation-management, product-development, business-case-development, workshop-facilitation, market-research, product-discovery, partnership-management, project-management, stage-gate, proof-of-concept
  optional: digital-transformation, grant-management, change-management, stakeholder-management, agile, patent-search, creativity, presentation-skills, design-thinking
- id: engineering-department-manager
  isco08: "1223"
  onet: "11-9041.00"
  kldb: "27294"
  esco: http://data.europa.eu/esco/occupation/73ceb2f9-18e3-4cfe-9c06-e9fb31ece440
  about: Leads a department of mechanical, electrical or civil engineers and answers for its designs, people and budget.
  en: Engineering Department Manager | Mechanical Engineering Manager | Electrical Engineering Manager | Hardware Engineering Manager | Civil Engineering Manager | Design Engineering Manager | Manufacturing Engineering Manager | Chief Design Engineer | Project Engineering Manager | Engineering Manager * | Director of Engineering * | Process Engineering Manager | Architectural Studio Director | Engineering Group Manager | Structural Engineering Manager | Director of Product Engineering | Manufacturing Engineering Director | Engineering Section Manager | Test Engineering Manager | Director of Architecture
  es: Gerente de ingeniería | Jefe de ingeniería ~ Jefa de ingeniería | Jefe de oficina técnica ~ Jefa de oficina técnica | Responsable de ingeniería | Jefe de diseño mecánico ~ Jefa de diseño mecánico
  de: Konstruktionsleiter ~ Konstruktionsleiterin | Leiter Konstruktion ~ Leiterin Konstruktion | Leiter Engineering ~ Leiterin Engineering | Teamleiter Konstruktion ~ Teamleiterin Konstruktion | Leiter Elektrokonstruktion ~ Leiterin Elektrokonstruktion | Chefkonstrukteur ~ Chefkonstrukteurin
  zh: 工程技术经理 | 机械设计经理 | 总工程师 | 技术部经理 | 电气设计经理
  essential: people-management, design-reviews, project-management, engineering-change-management, resource-planning, product-development, budget-management
  optional: technical-specifications, mechanical-engineering, electrical-engineering, cad, value-engineering, interface-management, risk-management, decision-making
- id: fundraising-manager
  isco08: "1221"
  onet: "11-2033.00"
  kldb: "92294"
  esco: http://data.europa.eu/esco/occupation/c2e6609d-0abe-4a38-b295-e06edbd52e82
  about: Plans a charity's or university's fundraising and leads the staff who win donors.
  en: Director of Fundraising | Fundraising Manager | Head of Fundraising | Director of Philanthropy | Director of Advancement | Annual Giving Director | Director of Major Gifts | Chief Advancement Officer | Advancement Director | Major Gifts Director | Planned Giving Director | Donor Relations Director | Capital Campaign Director | Foundation Relations Director | Individual Giving Director | Annual Fund Manager | Director of Donor Relations | Director of Institutional Advancement | Corporate Giving Director | Leadership Giving Director | Gift Planning Director | Vice President of Advancement
  es: Director de captación de fondos ~ Directora de captación de fondos | Responsable de captación de fondos * | Gerente de recaudación de fondos | Director de procuración de fondos ~ Directora de procuración de fondos | Director de fundraising ~ Directora de fundraising
  de: Bereichsleiter Fundraising ~ Bereichsleiterin Fundraising | Leiter Fundraising ~ Leiterin Fundraising | Teamleiter Fundraising ~ Teamleiterin Fundraising | Leiter Spendenmarketing ~ Leiterin Spendenmarketing | Leiter Philanthropie ~ Leiterin Philanthropie
  zh: 筹款总监 | 筹款经理 * | 募捐部主任 | 资源发展总监 | 募款經理
  essential: fundraising, donor-relations, strategic-planning, campaign-management, people-management, grant-writing, budget-management
  optional: nonprofit-management, crm-software, sponsorship, event-planning, board-reporting, storytelling, persuasion, public-speaking, networking
- id: advertising-manager
  isco08: "1222"
  onet: "11-2011.00"
  kldb: "92194"
  esco: http://data.europa.eu/esco/occupation/4ebf2dae-c326-4627-befe-fbc91410f432
  about: Plans a company's advertising and promotions and directs the agencies that make them.
  en: Advertising Manager | Promotions Manager | Advertising and Promotions Manager | Head of Advertising | Director of Advertising | Promotions Director | Consumer Promotions Manager | Advertising Campaign Manager | Classified Advertising Manager | Advertising Sales Manager | Advertising Operations Manager | Retail Advertising Manager | Ad Operations Manager | Co-op Advertising Manager
  es: Gerente de publicidad | Jefe de publicidad ~ Jefa de publicidad | Director de publicidad ~ Directora de publicidad | Responsable de promociones | Gerente de promociones
  de: Werbeleiter ~ Werbeleiterin | Leiter Werbung ~ Leiterin Werbung | Leiter Verkaufsförderung ~ Leiterin Verkaufsförderung | Werbemanager ~ Werbemanagerin | Promotion-Manager ~ Promotion-Managerin
  zh: 广告经理 | 广告部主管 | 促销经理 | 广告推广经理 | 广告部经理
  essential: advertising-campaigns, sales-promotions, media-planning, agency-management, marketing-budgeting, creative-briefs, campaign-management
  optional: brand-management, media-buying, market-research, marketing-analytics, digital-marketing, people-management, creativity, negotiation
