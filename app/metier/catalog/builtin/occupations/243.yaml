- id: marketing-specialist
  isco08: "2431"
  onet: "13-1161.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/4791e217-d607-40d5-9f84-df1d0a071cbc
  about: Plans and carries out marketing campaigns, materials and events.
  en: Marketing Specialist | Marketing Executive | Marketing Coordinator | Marketing Officer | Marketing Associate | Marketing Consultant | Marketer | Marketing Generalist | Marketing Communications Specialist | Advertising Specialist | Campaign Specialist | Marketing Strategist | Marketing Advisor | Campaign Coordinator | Marketing Professional
  es: Técnico de marketing ~ Técnica de marketing | Especialista en marketing | Coordinador de marketing ~ Coordinadora de marketing | Ejecutivo de marketing ~ Ejecutiva de marketing | Mercadólogo ~ Mercadóloga | Publicista | Consultor de marketing ~ Consultora de marketing | Profesional de mercadeo
  de: Marketingreferent ~ Marketingreferentin | Marketingspezialist ~ Marketingspezialistin | Mitarbeiter Marketing ~ Mitarbeiterin Marketing | Kaufmann für Marketingkommunikation ~ Kauffrau für Marketingkommunikation | Marketingfachmann ~ Marketingfachfrau | Marketingberater ~ Marketingberaterin | Werbekaufmann ~ Werbekauffrau
  zh: 市场专员 | 市场营销专员 | 市场策划 | 营销策划 | 市场推广专员 | 企划专员 | 营销策划师 | 广告策划 | 行銷企劃 | 行銷專員
  essential: campaign-management, digital-marketing, marketing-collateral, content-creation, social-media-marketing, marketing-strategy, market-research, email-marketing, copywriting, event-marketing
  optional: webinars, direct-mail, marketing-analytics, trade-shows, agency-management, google-analytics, hubspot, canva, adobe-indesign, wordpress, creativity, communication
- id: marketing-assistant
  isco08: "2431"
  onet: "13-1161.00"
  kldb: "92112"
  esco: http://data.europa.eu/esco/occupation/47e81c7f-2d04-4a60-a8ff-9913c36d8344
  about: Supports a marketing team with content, materials, reports and administration.
  en: Marketing Assistant | Marketing Intern | Marketing Administrator | Marketing Trainee | Sales and Marketing Assistant | Marketing Support Assistant | Advertising Assistant | Promotions Assistant | Marketing Apprentice | Marketing and Communications Assistant
  es: Asistente de marketing | Auxiliar de marketing | Becario de marketing ~ Becaria de marketing | Auxiliar de mercadeo | Practicante de marketing | Asistente de mercadotecnia
  de: Marketingassistent ~ Marketingassistentin | Werkstudent Marketing ~ Werkstudentin Marketing | Praktikant Marketing ~ Praktikantin Marketing | Sachbearbeiter Marketing ~ Sachbearbeiterin Marketing | Marketingassistenz
  zh: 市场助理 | 营销助理 | 市场部实习生 | 企划助理 | 市场部文员 | 策划助理 | 行銷助理
  essential: marketing-collateral, social-media-marketing, content-creation, campaign-management, email-marketing, market-research, event-logistics, microsoft-office, canva, copywriting
  optional: mailchimp, wordpress, trade-shows, crm-software, google-analytics, microsoft-powerpoint, organisational-skills, creativity
- id: digital-marketing-specialist
  isco08: "2431"
  onet: "13-1161.01"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/356227b9-2263-4dbd-81e9-7dfc6d3f3af7
  about: Runs online campaigns across search, social media, email and the website.
  en: Digital Marketing Specialist | Digital Marketing Executive | Digital Marketer | Online Marketing Specialist | Digital Marketing Coordinator | Digital Marketing Consultant | Online Marketer | Internet Marketing Specialist | Digital Marketing Associate | Digital Marketing Officer | Digital Campaign Specialist | Inbound Marketing Specialist
  es: Especialista en marketing digital | Técnico de marketing digital ~ Técnica de marketing digital | Analista de marketing digital | Consultor de marketing online ~ Consultora de marketing online | Ejecutivo de marketing digital ~ Ejecutiva de marketing digital
  de: Online-Marketing-Spezialist ~ Online-Marketing-Spezialistin | Referent Online-Marketing ~ Referentin Online-Marketing | Mitarbeiter digitales Marketing ~ Mitarbeiterin digitales Marketing | Online-Marketing-Berater ~ Online-Marketing-Beraterin
  zh: 数字营销专员 | 网络推广专员 | 网络营销专员 | 线上推广专员 | 互联网营销师 | 海外推广专员 | 數位行銷專員 | 網路行銷企劃
  essential: digital-marketing, seo, paid-search, social-media-marketing, google-analytics, email-marketing, google-ads, meta-ads, campaign-management, content-marketing
  optional: web-analytics, conversion-rate-optimisation, wordpress, google-tag-manager, hubspot, mailchimp, copywriting, canva, analytical-thinking
- id: seo-specialist
  isco08: "2431"
  onet: "13-1161.01"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/356227b9-2263-4dbd-81e9-7dfc6d3f3af7
  about: Improves a website's ranking and traffic in organic search.
  en: SEO Specialist | SEO Manager | SEO Executive | SEO Analyst | SEO Consultant | Search Engine Optimization Specialist | Technical SEO Specialist | SEO Strategist | Organic Search Manager | Head of SEO | Link Builder | SEO Expert
  es: Especialista SEO | Consultor SEO ~ Consultora SEO | Técnico SEO ~ Técnica SEO | Especialista en posicionamiento web | Responsable SEO | Analista SEO
  de: SEO-Manager ~ SEO-Managerin | SEO-Spezialist ~ SEO-Spezialistin | Suchmaschinenoptimierer ~ Suchmaschinenoptimiererin | SEO-Berater ~ SEO-Beraterin
  zh: SEO专员 | SEO优化师 | 搜索引擎优化专员 | 网站优化师 | SEO经理 | 谷歌SEO运营 | SEO優化專員
  essential: seo, keyword-research, technical-seo, link-building, google-search-console, google-analytics, content-strategy, semrush, ahrefs, web-analytics
  optional: local-seo, app-store-optimisation, screaming-frog, html, wordpress, copywriting, conversion-rate-optimisation, competitive-analysis, google-tag-manager, analytical-thinking
- id: performance-marketing-manager
  isco08: "2431"
  onet: "13-1161.01"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/356227b9-2263-4dbd-81e9-7dfc6d3f3af7
  about: Buys and optimises paid search, social and display advertising against cost and revenue targets.
  en: Performance Marketing Manager | PPC Specialist | Paid Media Specialist | Paid Search Manager | SEM Specialist | Paid Social Manager | Google Ads Specialist | PPC Manager | Performance Marketer | User Acquisition Manager | Programmatic Trader | Ad Operations Specialist | Biddable Media Executive | Facebook Ads Specialist | Affiliate Marketing Manager | Paid Search Strategist | SEM Analyst | Search Marketing Strategist
  es: Especialista en paid media | Especialista SEM | Trafficker digital | Responsable de performance | Gestor de campañas digitales ~ Gestora de campañas digitales | Analista de pauta digital | Especialista en Google Ads
  de: Performance-Marketing-Manager ~ Performance-Marketing-Managerin | SEA-Manager ~ SEA-Managerin | SEA-Spezialist ~ SEA-Spezialistin | Paid-Social-Manager ~ Paid-Social-Managerin | Kampagnenmanager Online ~ Kampagnenmanagerin Online | Affiliate-Manager ~ Affiliate-Managerin
  zh: 广告优化师 | 信息流优化师 | SEM竞价专员 | 广告投放专员 | 效果营销经理 | 海外广告投放 | 千川投手 | 投放经理 | 廣告投手
  essential: performance-marketing, paid-search, paid-social, google-ads, meta-ads, marketing-analytics, conversion-rate-optimisation, google-analytics, marketing-attribution, marketing-budgeting
  optional: retail-media, programmatic-advertising, google-tag-manager, keyword-research, linkedin-ads, tiktok, dv360, affiliate-marketing, ad-trafficking, microsoft-excel, analytical-thinking
- id: growth-marketing-manager
  isco08: "2431"
  onet: "11-2021.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/356227b9-2263-4dbd-81e9-7dfc6d3f3af7
  about: Grows leads, sign-ups and revenue through experiments across the funnel.
  en: Growth Marketing Manager | Growth Manager | Growth Hacker | Head of Growth | Growth Marketer | Demand Generation Manager | Growth Lead | Lead Generation Manager | ABM Manager | Conversion Rate Optimization Specialist | Demand Generation Specialist
  es: Responsable de growth | Especialista en growth marketing | Gerente de crecimiento | Responsable de generación de demanda | Especialista en CRO
  de: Growth-Manager ~ Growth-Managerin | Growth-Marketing-Manager ~ Growth-Marketing-Managerin | Conversion-Manager ~ Conversion-Managerin | Leadmanager ~ Leadmanagerin
  zh: 用户增长经理 | 增长运营 | 增长负责人 | 增长黑客 | 用户增长专员 | 增长营销经理 | 成長駭客
  essential: growth-marketing, demand-generation, conversion-rate-optimisation, performance-marketing, marketing-analytics, marketing-automation, lead-generation, lifecycle-marketing, marketing-attribution, google-analytics
  optional: account-based-marketing, seo, hubspot, sql, mixpanel, linkedin-ads, customer-segmentation, analytical-thinking, creativity
- id: crm-marketing-manager
  isco08: "2431"
  onet: "13-1161.00"
  kldb: "92133"
  esco: http://data.europa.eu/esco/occupation/356227b9-2263-4dbd-81e9-7dfc6d3f3af7
  about: Keeps and develops customers through email, automated journeys and loyalty programmes.
  en: CRM Manager | Email Marketing Specialist | Email Marketing Manager | Lifecycle Marketing Manager | Marketing Automation Specialist | CRM Executive | Retention Marketing Manager | Loyalty Manager | Marketing Operations Manager | CRM Marketing Specialist | Direct Marketing Manager | Membership Manager
  es: Responsable de CRM | Especialista en email marketing | Especialista en automatización de marketing | Responsable de fidelización | Técnico de marketing relacional ~ Técnica de marketing relacional
  de: CRM-Manager ~ CRM-Managerin | E-Mail-Marketing-Manager ~ E-Mail-Marketing-Managerin | Referent Dialogmarketing ~ Referentin Dialogmarketing | Marketing-Automation-Manager ~ Marketing-Automation-Managerin | Manager Kundenbindung ~ Managerin Kundenbindung
  zh: 用户运营 | 会员运营 | CRM运营经理 | 私域运营 | 邮件营销专员 | 用户运营经理 | 营销自动化专员 | 會員經營專員
  essential: lifecycle-marketing, email-marketing, marketing-automation, customer-segmentation, customer-retention, crm-software, campaign-management, loyalty-programmes, marketing-analytics, salesforce-marketing-cloud
  optional: direct-mail, hubspot, braze, klaviyo, marketo, sql, html, copywriting, data-protection-law, analytical-thinking
- id: content-marketing-manager
  isco08: "2431"
  onet: "13-1161.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/356227b9-2263-4dbd-81e9-7dfc6d3f3af7
  about: Plans and produces content that attracts and converts an audience.
  en: Content Marketing Manager | Content Manager | Content Strategist | Content Marketing Specialist | Content Marketer | Head of Content | Digital Content Specialist | Content Executive | Content Coordinator | Content Lead | Branded Content Manager | Content Specialist
  es: Responsable de contenidos | Especialista en marketing de contenidos | Gestor de contenidos ~ Gestora de contenidos | Estratega de contenidos | Coordinador de contenidos digitales ~ Coordinadora de contenidos digitales
  de: Content-Manager ~ Content-Managerin | Content-Marketing-Manager ~ Content-Marketing-Managerin | Content-Stratege ~ Content-Strategin | Referent Content Marketing ~ Referentin Content Marketing
  zh: 内容运营 | 内容营销经理 | 内容策划 | 内容运营经理 | 内容营销专员 | 内容总监 | 內容行銷企劃
  essential: content-marketing, content-strategy, copywriting, content-creation, seo, editorial-planning, storytelling, social-media-marketing, web-analytics, copy-editing
  optional: wordpress, keyword-research, email-marketing, google-analytics, hubspot, canva, video-production, creativity, written-communication
- id: social-media-manager
  isco08: "2431"
  onet: "27-3031.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/137b1d11-c4bc-4016-89ba-45345d4c71f0
  about: Plans, publishes and measures a brand's social media content.
  en: Social Media Manager | Social Media Specialist | Social Media Coordinator | Social Media Executive | Social Media Strategist | Social Media Marketing Manager | Social Media Assistant | Head of Social | Social Content Manager | TikTok Manager | Social Media Editor | Social Media Marketer
  es: Responsable de redes sociales | Gestor de redes sociales ~ Gestora de redes sociales | Especialista en redes sociales | Coordinador de redes sociales ~ Coordinadora de redes sociales | Analista de social media
  de: Social-Media-Manager ~ Social-Media-Managerin | Social-Media-Redakteur ~ Social-Media-Redakteurin | Referent Social Media ~ Referentin Social Media | Mitarbeiter Social Media ~ Mitarbeiterin Social Media
  zh: 新媒体运营 | 社交媒体运营 | 公众号运营 | 短视频运营 | 抖音运营 | 小红书运营 | 海外社媒运营 | 新媒体专员 | 社群小編 | 微信运营
  essential: social-media-marketing, content-creation, content-strategy, community-management, copywriting, instagram, tiktok, short-video-marketing, paid-social, marketing-analytics
  optional: influencer-marketing, social-listening, meta-ads, canva, hootsuite, capcut, wechat-marketing, xiaohongshu, creativity
- id: influencer-marketing-manager
  isco08: "2431"
  onet: "13-1161.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/356227b9-2263-4dbd-81e9-7dfc6d3f3af7
  about: Recruits creators and manages their paid collaborations with a brand.
  en: Influencer Marketing Manager | Influencer Manager | Creator Partnerships Manager | Influencer Relations Specialist | KOL Manager | Influencer Marketing Coordinator | Influencer Outreach Specialist
  es: Responsable de marketing de influencers | Especialista en influencer marketing | Gestor de influencers ~ Gestora de influencers | Coordinador de creadores ~ Coordinadora de creadores
  de: Influencer-Marketing-Manager ~ Influencer-Marketing-Managerin | Influencer-Manager ~ Influencer-Managerin | Creator-Manager ~ Creator-Managerin
  zh: 达人运营 | KOL运营 | 达人商务 | 红人营销专员 | 达人BD | 網紅行銷專員
  essential: influencer-marketing, social-media-marketing, campaign-management, contract-negotiation, creative-briefs, instagram, tiktok, partnership-management, marketing-analytics, marketing-budgeting
  optional: affiliate-marketing, short-video-marketing, douyin, xiaohongshu, live-commerce, social-listening, communication, creativity
- id: e-commerce-specialist
  isco08: "2431"
  onet: "13-1199.06"
  kldb: "61282"
  esco: http://data.europa.eu/esco/occupation/586fe133-1987-41f4-b89a-f39d4bc58e1e
  about: Runs the listings, promotions and daily trading of online shops and marketplaces.
  en: E-commerce Specialist | Marketplace Manager | Amazon Account Manager | E-commerce Executive | E-commerce Coordinator | Online Merchandiser | Marketplace Specialist | E-commerce Assistant | Amazon Specialist | Shopify Store Manager | E-commerce Operations Specialist | Online Seller | eBay Seller | Online Store Owner | Etsy Shop Owner | Amazon FBA Seller
  es: Especialista en e-commerce | Técnico de comercio electrónico ~ Técnica de comercio electrónico | Gestor de marketplaces ~ Gestora de marketplaces | Analista de e-commerce | Asistente de e-commerce
  de: Kaufmann im E-Commerce ~ Kauffrau im E-Commerce | Marktplatzmanager ~ Marktplatzmanagerin | Sachbearbeiter E-Commerce ~ Sachbearbeiterin E-Commerce | Mitarbeiter Onlineshop ~ Mitarbeiterin Onlineshop | Amazon-Manager ~ Amazon-Managerin
  zh: 电商运营 | 跨境电商运营 | 亚马逊运营 | 淘宝运营 | 天猫运营 | 京东运营 | 店铺运营 | 拼多多运营 | 直播运营 | 电商专员 | 電商營運專員
  essential: e-commerce, marketplace-management, product-listing-optimisation, sales-promotions, sales-analysis, amazon-seller-central, performance-marketing, conversion-rate-optimisation, keyword-research, shopify
  optional: retail-media, product-information-management, cross-border-e-commerce, tmall, live-commerce, inventory-management, sales-order-processing, competitive-analysis, microsoft-excel, attention-to-detail
- id: brand-manager
  isco08: "2431"
  onet: "11-2021.00"
  kldb: "92114"
  esco: http://data.europa.eu/esco/occupation/de80bbf0-447d-4a6a-845a-fdba4e0dc30c
  about: Answers for a brand's positioning, campaigns and market results.
  en: Brand Manager | Brand Marketing Manager | Assistant Brand Manager | Brand Strategist | Global Brand Manager | Brand Executive | Brand Specialist | Brand Consultant | Brand Lead | Brand Activation Manager | Brand Planner
  es: Gerente de marca | Responsable de marca | Jefe de marca ~ Jefa de marca | Estratega de marca | Especialista en branding | Coordinador de marca ~ Coordinadora de marca
  de: Markenmanager ~ Markenmanagerin | Brand-Manager ~ Brand-Managerin | Markenstratege ~ Markenstrategin | Referent Markenführung ~ Referentin Markenführung | Markenberater ~ Markenberaterin
  zh: 品牌经理 | 品牌策划 | 品牌专员 | 品牌主管 | 品牌推广经理 | 品牌营销经理 | 品牌企劃
  essential: brand-management, brand-strategy, marketing-strategy, consumer-insights, campaign-management, product-launches, agency-management, marketing-budgeting, market-research, creative-briefs
  optional: fmcg, pricing-strategy, nielsen, media-planning, digital-marketing, trade-marketing, profit-and-loss-management, creativity, analytical-thinking
- id: product-marketing-manager
  isco08: "2431"
  onet: "11-2021.00"
  kldb: "92114"
  esco: http://data.europa.eu/esco/occupation/e5a63940-57d3-4065-8713-74b4e2c93063
  about: Positions a product, launches it and equips the sales team to sell it.
  en: Product Marketing Manager | PMM | Product Marketing Specialist | Product Marketer | Head of Product Marketing | Solutions Marketing Manager | Go-to-Market Manager | Technical Marketing Manager | Product Launch Manager | Product Marketing Lead
  es: Responsable de marketing de producto | Gerente de marketing de producto | Especialista en marketing de producto | Responsable de lanzamientos
  de: Produktmarketing-Manager ~ Produktmarketing-Managerin | Referent Produktmarketing ~ Referentin Produktmarketing | Leiter Produktmarketing ~ Leiterin Produktmarketing | Spezialist Produktmarketing ~ Spezialistin Produktmarketing
  zh: 产品市场经理 | 产品营销经理 | GTM经理 | 产品推广经理 | 产品运营 | 產品行銷經理
  essential: product-marketing, product-positioning, go-to-market, product-launches, sales-enablement, competitive-analysis, market-research, customer-segmentation, marketing-collateral, copywriting
  optional: b2b-marketing, pricing-strategy, content-marketing, demand-generation, stakeholder-management, product-analytics, storytelling, presentation-skills
- id: trade-marketing-manager
  isco08: "2431"
  onet: "11-2021.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/d954fd71-0e2f-4cf9-85f0-c040fa6cbda9
  about: Plans promotions and point-of-sale activity with retailers and distributors.
  en: Trade Marketing Manager | Shopper Marketing Manager | Trade Marketing Specialist | Channel Marketing Manager | Retail Marketing Manager | Trade Marketing Executive | Sales Promotion Manager | Partner Marketing Manager
  es: Responsable de trade marketing | Analista de trade marketing | Gerente de trade marketing | Coordinador de promociones ~ Coordinadora de promociones
  de: Trade-Marketing-Manager ~ Trade-Marketing-Managerin | Referent Handelsmarketing ~ Referentin Handelsmarketing | POS-Marketing-Manager ~ POS-Marketing-Managerin | Referent Verkaufsförderung ~ Referentin Verkaufsförderung
  zh: 渠道营销经理 | 通路行销经理 | 渠道市场专员 | 终端推广经理 | 购物者营销经理 | 通路行銷專員
  essential: trade-marketing, sales-promotions, category-management, fmcg, marketing-collateral, sales-analysis, visual-merchandising, product-launches, marketing-budgeting, consumer-insights
  optional: nielsen, planograms, channel-sales, agency-management, in-store-sampling, microsoft-excel, project-management, communication
- id: market-research-analyst
  isco08: "2431"
  onet: "13-1161.00"
  kldb: "91344"
  esco: http://data.europa.eu/esco/occupation/66fb9704-0d56-4673-8e69-7823816b73e1
  about: Studies markets, competitors and consumers and reports what the findings mean.
  en: Market Research Analyst | Market Researcher | Consumer Insights Manager | Market Analyst | Insights Analyst | Market Research Manager | Market Intelligence Analyst | Research Executive | Competitive Intelligence Analyst | Customer Insight Analyst | Market Research Consultant
  es: Analista de mercado | Técnico de investigación de mercados ~ Técnica de investigación de mercados | Investigador de mercados ~ Investigadora de mercados | Analista de inteligencia de mercado | Responsable de consumer insights
  de: Marktforscher ~ Marktforscherin | Marktanalyst ~ Marktanalystin | Projektleiter Marktforschung ~ Projektleiterin Marktforschung | Fachangestellter für Markt- und Sozialforschung ~ Fachangestellte für Markt- und Sozialforschung
  zh: 市场调研分析师 | 市场研究员 | 市场调研专员 | 市场分析师 | 消费者洞察经理 | 市场研究经理 | 市場調查分析師
  essential: market-research, survey-design, consumer-insights, quantitative-research, qualitative-research, data-analysis, competitive-analysis, statistics, customer-segmentation, focus-groups
  optional: spss, qualtrics, nielsen, microsoft-excel, microsoft-powerpoint, data-visualization, report-writing, analytical-thinking
- id: marketing-analyst
  isco08: "2431"
  onet: "13-1161.00"
  kldb: "91344"
  esco: http://data.europa.eu/esco/occupation/66fb9704-0d56-4673-8e69-7823816b73e1
  about: Measures campaign and customer data to guide marketing spend.
  en: Marketing Analyst | Marketing Data Analyst | Web Analyst | Digital Analyst | Marketing Analytics Manager | CRM Analyst | Campaign Analyst | Digital Analytics Specialist | Marketing Performance Analyst
  es: Analista de marketing | Analista digital | Analista web | Analista de CRM | Analista de campañas
  de: Marketinganalyst ~ Marketinganalystin | Webanalyst ~ Webanalystin | CRM-Analyst ~ CRM-Analystin | Marketingcontroller ~ Marketingcontrollerin
  zh: 营销分析师 | 营销数据分析师 | 网站分析师 | 广告数据分析师 | 流量分析师 | 行銷數據分析師
  essential: marketing-analytics, web-analytics, google-analytics, marketing-attribution, data-analysis, sql, customer-segmentation, dashboards, microsoft-excel, conversion-rate-optimisation
  optional: google-tag-manager, tableau, power-bi, looker, python, statistics, performance-marketing, analytical-thinking
- id: pricing-analyst
  isco08: "2431"
  onet: "13-1161.00"
  kldb: "72224"
  esco: http://data.europa.eu/esco/occupation/e16c2422-1323-4d8a-bd0f-c7584de70be1
  about: Analyses costs, competitors and demand to set prices.
  en: Pricing Analyst | Pricing Manager | Pricing Specialist | Pricing Strategist | Revenue Growth Manager | Head of Pricing | Commercial Pricing Analyst | Deal Desk Analyst
  es: Analista de precios | Responsable de pricing | Especialista en pricing | Gerente de precios
  de: Pricing-Manager ~ Pricing-Managerin | Preisanalyst ~ Preisanalystin | Referent Preismanagement ~ Referentin Preismanagement | Preismanager ~ Preismanagerin
  zh: 定价分析师 | 定价经理 | 价格管理专员 | 价格策略经理 | 訂價分析師
  essential: pricing-strategy, profitability-analysis, competitive-analysis, data-analysis, microsoft-excel, financial-modeling, sales-analysis, market-research, sales-forecasting, product-costing
  optional: sql, power-bi, cpq, sap-sd, sales-promotions, customer-segmentation, analytical-thinking, attention-to-detail
- id: revenue-manager
  isco08: "2431"
  onet: "11-9081.00"
  kldb: "63213"
  esco: http://data.europa.eu/esco/occupation/002da35b-7808-43f3-83bf-63596b8b351f
  about: Sets room rates and availability across channels to maximise hotel revenue.
  en: Revenue Manager | Hotel Revenue Manager | Yield Manager | Director of Revenue Management | Revenue Management Analyst | Cluster Revenue Manager | Revenue and Reservations Manager
  es: Responsable de revenue management | Gerente de revenue | Analista de revenue | Revenue manager hotelero
  de: Revenue-Manager ~ Revenue-Managerin | Yield-Manager ~ Yield-Managerin | Leiter Revenue Management ~ Leiterin Revenue Management
  zh: 收益经理 | 酒店收益经理 | 收益管理总监 | OTA运营经理 | 收益管理專員
  essential: revenue-management, pricing-strategy, ota-management, sales-forecasting, competitive-analysis, reservations-management, data-analysis, hotel-pms, microsoft-excel, customer-segmentation
  optional: opera-pms, hotel-operations, budgeting, sales-analysis, power-bi, sales-promotions, analytical-thinking
- id: copywriter
  isco08: "2431"
  onet: "27-3043.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/b1ab3572-fa2f-4624-8eac-3c3d986d237b
  about: Writes the words for adverts, websites and campaigns.
  en: Copywriter | Advertising Copywriter | Creative Copywriter | Marketing Copywriter | Digital Copywriter | SEO Copywriter | Brand Copywriter | Conceptual Copywriter | Marketing Writer | Head of Copy | Catalog Copywriter | Communications Writer | Web Content Writer
  es: Redactor publicitario ~ Redactora publicitaria | Redactor creativo ~ Redactora creativa | Copy creativo ~ Copy creativa | Creativo publicitario ~ Creativa publicitaria | Redactor SEO ~ Redactora SEO
  de: Werbetexter ~ Werbetexterin | Texter ~ Texterin | Konzeptioner ~ Konzeptionerin | SEO-Texter ~ SEO-Texterin | Marketingtexter ~ Marketingtexterin
  zh: 文案策划 | 广告文案 | 文案 | 创意文案 | 品牌文案 | 电商文案 | 文案企劃
  essential: copywriting, creative-concepts, storytelling, advertising-campaigns, content-creation, copy-editing, proofreading, brand-strategy, creative-briefs, seo
  optional: scriptwriting, social-media-marketing, email-marketing, content-marketing, wordpress, style-guides, creativity, written-communication
- id: creative-director
  isco08: "2431"
  onet: "27-1011.00"
  kldb: "92194"
  esco: http://data.europa.eu/esco/occupation/d2db926b-8b14-4686-9c98-fb0dc3a38cbb
  about: Leads the creative team and owns the ideas behind campaigns and brands.
  en: Creative Director | Executive Creative Director | Associate Creative Director | Chief Creative Officer | Head of Creative | Creative Lead | Group Creative Director | Creative Strategist
  es: Director creativo ~ Directora creativa | Director creativo ejecutivo ~ Directora creativa ejecutiva | Supervisor creativo ~ Supervisora creativa | Responsable de creatividad
  de: Kreativdirektor ~ Kreativdirektorin | Leiter Kreation ~ Leiterin Kreation | Kreativchef ~ Kreativchefin | Geschäftsführer Kreation ~ Geschäftsführerin Kreation
  zh: 创意总监 | 执行创意总监 | 创意群总监 | 首席创意官 | 创意主管 | 創意總監
  essential: creative-direction, creative-concepts, advertising-campaigns, art-direction, brand-strategy, storytelling, team-leadership, copywriting, creative-briefs, sales-presentations
  optional: adobe-creative-cloud, visual-identity-design, video-production, graphic-design, consumer-insights, budget-management, creativity, presentation-skills
- id: media-planner
  isco08: "2431"
  onet: "11-2011.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/b55718eb-e8ff-4485-8ad0-bbac32cbd77b
  about: Chooses and buys the media in which an advertising campaign runs.
  en: Media Planner | Media Buyer | Media Planner and Buyer | Digital Media Planner | Media Strategist | Media Planning Manager | Media Executive | Media Director | Media Investment Manager
  es: Planificador de medios ~ Planificadora de medios | Comprador de medios ~ Compradora de medios | Ejecutivo de medios ~ Ejecutiva de medios | Director de medios ~ Directora de medios
  de: Mediaplaner ~ Mediaplanerin | Mediaeinkäufer ~ Mediaeinkäuferin | Mediamanager ~ Mediamanagerin | Mediastratege ~ Mediastrategin
  zh: 媒介策划 | 媒介专员 | 媒介经理 | 媒介采购 | 媒介总监 | 媒體企劃
  essential: media-planning, media-buying, advertising-campaigns, campaign-management, marketing-budgeting, customer-segmentation, marketing-analytics, programmatic-advertising, contract-negotiation, consumer-insights
  optional: paid-social, dv360, nielsen, ad-trafficking, google-ads, microsoft-excel, numeracy, presentation-skills
- id: business-development-manager
  isco08: "2431"
  onet: "11-2021.00"
  kldb: "61124"
  esco: http://data.europa.eu/esco/occupation/b76178c0-a03a-4793-b079-1e61e636c521
  about: Finds and wins new customers, markets and lines of business.
  en: Business Development Manager | BDM | Business Developer | New Business Manager | Business Development Executive | Business Development Specialist | BD Manager | Business Development Associate | Market Development Manager | Business Development Lead | Business Development Consultant | Commercial Development Manager | Business Development Officer | Client Acquisition Manager | Business Development Director
  es: Responsable de desarrollo de negocio | Gerente de desarrollo de negocios | Desarrollador de negocio ~ Desarrolladora de negocio | Ejecutivo de nuevos negocios ~ Ejecutiva de nuevos negocios | Gerente de desarrollo comercial | Técnico de desarrollo de negocio ~ Técnica de desarrollo de negocio
  de: Business-Development-Manager ~ Business-Development-Managerin | Geschäftsentwickler ~ Geschäftsentwicklerin | Referent Geschäftsfeldentwicklung ~ Referentin Geschäftsfeldentwicklung | Manager Neukundengeschäft ~ Managerin Neukundengeschäft | Marktentwickler ~ Marktentwicklerin
  zh: 商务拓展经理 | BD经理 | 业务拓展经理 | 商务经理 | 市场拓展经理 | 商务拓展专员 | 招商经理 | 業務開發經理
  essential: business-development, prospecting, b2b-sales, lead-generation, contract-negotiation, pipeline-management, market-research, proposal-writing, partnership-management, sales-presentations
  optional: crm-software, sales-strategy, go-to-market, closing-sales, business-case-development, salesforce, linkedin-sales-navigator, trade-shows, persuasion, initiative, networking
- id: partnerships-manager
  isco08: "2431"
  onet: "11-2022.00"
  kldb: "61124"
  esco: http://data.europa.eu/esco/occupation/b76178c0-a03a-4793-b079-1e61e636c521
  about: Recruits and develops resellers, distributors and strategic partners.
  en: Partnerships Manager | Partner Manager | Channel Manager | Channel Sales Manager | Alliance Manager | Strategic Partnerships Manager | Channel Account Manager | Partner Development Manager | Head of Partnerships | Distributor Manager | Franchise Development Manager
  es: Responsable de alianzas | Gerente de canales | Responsable de canal de distribución | Gerente de alianzas estratégicas | Gestor de partners ~ Gestora de partners
  de: Partnermanager ~ Partnermanagerin | Kooperationsmanager ~ Kooperationsmanagerin | Channel-Manager ~ Channel-Managerin | Vertriebspartnerbetreuer ~ Vertriebspartnerbetreuerin | Händlerbetreuer ~ Händlerbetreuerin
  zh: 渠道经理 | 渠道销售经理 | 战略合作经理 | 渠道拓展专员 | 生态合作经理 | 经销商管理经理 | 渠道总监 | 通路業務經理
  essential: partnership-management, channel-sales, business-development, contract-negotiation, account-management, go-to-market, sales-enablement, pipeline-management, account-planning, b2b-sales
  optional: business-reviews, sales-forecasting, salesforce, customer-training, franchise-management, stakeholder-management, interpersonal-skills, results-orientation
- id: customer-success-manager
  isco08: "2431"
  onet: "41-3091.00"
  kldb: "92133"
  esco: http://data.europa.eu/esco/occupation/725090a7-9943-4dae-8079-a6999d21ddba
  about: Helps business customers adopt a product so that they renew and expand.
  en: Customer Success Manager | CSM | Client Success Manager | Customer Success Specialist | Customer Success Associate | Head of Customer Success | Customer Onboarding Specialist | Renewals Manager | Customer Engagement Manager | Director of Customer Success | Enterprise Customer Success Manager | Customer Success Lead | Customer Adoption Manager
  es: Responsable de éxito del cliente | Especialista en customer success | Gerente de éxito del cliente | Ejecutivo de customer success ~ Ejecutiva de customer success | Especialista en onboarding de clientes
  de: Customer-Success-Manager ~ Customer-Success-Managerin | Kundenerfolgsmanager ~ Kundenerfolgsmanagerin | Leiter Customer Success ~ Leiterin Customer Success | Spezialist Kunden-Onboarding ~ Spezialistin Kunden-Onboarding
  zh: 客户成功经理 | 客户成功专员 | 客户成功总监 | 客户成功顾问 | 续约经理 | 客户运营经理 | 客戶成功經理
  essential: customer-success, customer-onboarding, customer-retention, account-management, contract-renewals, upselling, business-reviews, customer-training, customer-relationship-management, crm-software
  optional: customer-satisfaction-measurement, escalation-management, gainsight, salesforce, saas-sales, product-analytics, intercom, communication, empathy, saas
- id: customer-experience-manager
  isco08: "2431"
  onet: "11-2021.00"
  kldb: "92133"
  esco: http://data.europa.eu/esco/occupation/9c9752b7-3e3b-4a08-8553-b63a013f8072
  about: Measures and improves what customers experience at every point of contact.
  en: Customer Experience Manager | CX Manager | Head of Customer Experience | Customer Journey Manager | Voice of the Customer Manager | CX Analyst | Chief Customer Officer | Client Experience Manager
  es: Responsable de experiencia de cliente | Gerente de experiencia del cliente | Analista de experiencia de cliente | Director de experiencia de cliente ~ Directora de experiencia de cliente
  de: Customer-Experience-Manager ~ Customer-Experience-Managerin | Manager Kundenerlebnis ~ Managerin Kundenerlebnis | Referent Kundenzufriedenheit ~ Referentin Kundenzufriedenheit
  zh: 客户体验经理 | 客户体验专员 | 客户满意度经理 | 服务体验负责人 | 顧客體驗經理
  essential: customer-experience, customer-satisfaction-measurement, consumer-insights, process-improvement, survey-design, customer-retention, data-analysis, complaint-handling, stakeholder-management, process-mapping
  optional: qualtrics, user-research, crm-software, change-management, workshop-facilitation, mystery-shopping, customer-orientation, empathy
- id: sales-operations-manager
  isco08: "2431"
  onet: "11-2022.00"
  kldb: "61123"
  about: Runs the data, tools, processes and planning behind a sales team.
  en: Sales Operations Manager | Revenue Operations Manager | Sales Operations Analyst | RevOps Manager | Sales Analyst | Sales Enablement Manager | Commercial Excellence Manager | Sales Ops Specialist | Sales Planning Manager | Commercial Operations Manager | Sales Force Effectiveness Analyst
  es: Responsable de operaciones comerciales | Analista de ventas | Analista comercial | Analista de inteligencia comercial | Responsable de planificación comercial
  de: Referent Vertriebssteuerung ~ Referentin Vertriebssteuerung | Sales-Operations-Manager ~ Sales-Operations-Managerin | Vertriebsanalyst ~ Vertriebsanalystin | Vertriebsplaner ~ Vertriebsplanerin
  zh: 销售运营经理 | 销售运营专员 | 销售分析师 | 销售管理专员 | 销售数据分析师 | 销售效能经理 | 業務分析專員
  essential: sales-operations, sales-analysis, sales-forecasting, salesforce, pipeline-management, crm-software, microsoft-excel, sales-compensation, process-improvement, dashboards
  optional: sales-enablement, territory-management, cpq, hubspot, sql, power-bi, gong, analytical-thinking
- id: public-relations-specialist
  isco08: "2432"
  onet: "27-3031.00"
  kldb: "92203"
  esco: http://data.europa.eu/esco/occupation/c0489e22-6a1b-4e52-974a-eb71bbb42134
  about: Wins press coverage and looks after an organisation's public image.
  en: Public Relations Specialist | PR Manager | Public Relations Manager | PR Executive | Public Relations Officer | Publicist | PR Consultant | Media Relations Manager | PR Account Executive | PR Coordinator | PR Assistant | Media Relations Specialist | Community Relations Coordinator | Public Affairs Specialist | Public Information Specialist | Community Relations Specialist
  es: Especialista en relaciones públicas | Relacionista público ~ Relacionista pública | Responsable de relaciones públicas | Consultor de comunicación ~ Consultora de comunicación | Ejecutivo de relaciones públicas ~ Ejecutiva de relaciones públicas
  de: PR-Manager ~ PR-Managerin | PR-Berater ~ PR-Beraterin | PR-Referent ~ PR-Referentin | Referent Öffentlichkeitsarbeit ~ Referentin Öffentlichkeitsarbeit | Pressereferent ~ Pressereferentin
  zh: 公关专员 | 公关经理 | 媒体关系经理 | 品牌公关 | 公关策划 | 公关顾问 | 媒體公關
  essential: public-relations, media-relations, press-releases, corporate-communications, crisis-communications, social-listening, storytelling, press-conferences, content-creation, campaign-management
  optional: influencer-marketing, social-media-marketing, event-planning, cision, agency-management, speechwriting, written-communication, interpersonal-skills
- id: communications-specialist
  isco08: "2432"
  onet: "27-3031.00"
  kldb: "92203"
  esco: http://data.europa.eu/esco/occupation/c0489e22-6a1b-4e52-974a-eb71bbb42134
  about: Writes and runs an organisation's messages to staff and the public.
  en: Communications Specialist | Communications Officer | Internal Communications Manager | Communications Coordinator | Corporate Communications Specialist | Communications Advisor | Employee Communications Specialist | Communications Executive | Communications Assistant | Communications and Engagement Officer
  es: Técnico de comunicación ~ Técnica de comunicación | Especialista en comunicación corporativa | Responsable de comunicación interna | Comunicador social ~ Comunicadora social | Analista de comunicaciones
  de: Referent Unternehmenskommunikation ~ Referentin Unternehmenskommunikation | Kommunikationsreferent ~ Kommunikationsreferentin | Referent interne Kommunikation ~ Referentin interne Kommunikation | Kommunikationsberater ~ Kommunikationsberaterin | Kommunikationsfachmann ~ Kommunikationsfachfrau
  zh: 企业传播专员 | 宣传专员 | 内部沟通经理 | 宣传干事 | 企业宣传主管 | 内宣专员 | 企業溝通專員
  essential: corporate-communications, internal-communications, content-creation, press-releases, copy-editing, content-strategy, storytelling, social-media-marketing, stakeholder-management, media-relations
  optional: speechwriting, crisis-communications, event-planning, employee-engagement, wordpress, canva, written-communication, creativity
- id: press-officer
  isco08: "2432"
  onet: "27-3031.00"
  kldb: "92204"
  esco: http://data.europa.eu/esco/occupation/b89ba3a8-f03a-46b8-ac54-c87d7204aad0
  about: Speaks to journalists on behalf of an organisation.
  en: Press Officer | Spokesperson | Press Secretary | Media Officer | Public Information Officer | Head of Press | Company Spokesman
  es: Jefe de prensa ~ Jefa de prensa | Portavoz | Vocero ~ Vocera | Responsable de gabinete de prensa
  de: Pressesprecher ~ Pressesprecherin | Unternehmenssprecher ~ Unternehmenssprecherin | Mediensprecher ~ Mediensprecherin | Leiter Pressestelle ~ Leiterin Pressestelle
  zh: 新闻发言人 | 新闻官 | 对外发言人 | 新闻办主任 | 發言人
  essential: media-relations, press-releases, press-conferences, crisis-communications, public-relations, speechwriting, corporate-communications, social-listening, briefing-writing, news-writing
  optional: media-law, government-relations, social-media-marketing, stakeholder-management, cision, public-speaking, stress-tolerance
- id: community-manager
  isco08: "2432"
  onet: "27-3031.00"
  kldb: "92113"
  esco: http://data.europa.eu/esco/occupation/137b1d11-c4bc-4016-89ba-45345d4c71f0
  about: Builds and moderates a brand's online community.
  en: Community Manager | Online Community Manager | Community Specialist | Community Lead | Community Moderator | Discord Community Manager | Head of Community | Forum Moderator
  es: Gestor de comunidades ~ Gestora de comunidades | Responsable de comunidad online | Moderador de comunidades ~ Moderadora de comunidades | Administrador de comunidades virtuales ~ Administradora de comunidades virtuales
  de: Community-Manager ~ Community-Managerin | Community-Betreuer ~ Community-Betreuerin | Community-Moderator ~ Community-Moderatorin
  zh: 社群运营 | 社区运营 | 社群经理 | 粉丝运营 | 游戏社区运营 | 社群經營專員
  essential: community-management, social-media-marketing, content-creation, social-listening, copywriting, instagram, content-strategy, live-chat-support, marketing-analytics, complaint-handling
  optional: canva, hootsuite, tiktok, influencer-marketing, event-planning, wechat-marketing, empathy, written-communication
- id: public-affairs-manager
  isco08: "2432"
  onet: "27-3031.00"
  kldb: "71224"
  esco: http://data.europa.eu/esco/occupation/9e285322-2cfa-430f-9b66-41be57d698e2
  about: Represents an organisation's interests to government and legislators.
  en: Public Affairs Manager | Government Relations Manager | Lobbyist | Government Affairs Director | Public Affairs Consultant | Advocacy Manager | Public Policy Manager | Government Relations Specialist | Legislative Affairs Manager
  es: Responsable de asuntos públicos | Responsable de relaciones institucionales | Gerente de relaciones gubernamentales | Lobista | Consultor de asuntos públicos ~ Consultora de asuntos públicos
  de: Public-Affairs-Manager ~ Public-Affairs-Managerin | Lobbyist ~ Lobbyistin | Referent politische Kommunikation ~ Referentin politische Kommunikation | Interessenvertreter ~ Interessenvertreterin | Politikberater ~ Politikberaterin
  zh: 政府事务经理 | 政府关系经理 | 公共事务经理 | 政府事务专员 | GR总监 | 公共事務專員
  essential: government-relations, legislative-process, stakeholder-management, policy-analysis, briefing-writing, corporate-communications, media-relations, public-relations, political-science, speechwriting
  optional: campaign-management, crisis-communications, social-listening, event-planning, public-administration, persuasion, public-speaking
- id: fundraiser
  isco08: "2432"
  onet: "13-1131.00"
  kldb: "92203"
  esco: http://data.europa.eu/esco/occupation/c2e6609d-0abe-4a38-b295-e06edbd52e82
  about: Raises money for a cause from donors, foundations and companies.
  en: Fundraiser | Development Officer | Major Gifts Officer | Fundraising Officer | Donor Relations Manager | Grant Writer | Philanthropy Manager | Advancement Officer | Planned Giving Officer | Annual Giving Officer | Development Associate | Prospect Researcher | Gift Officer | Direct Response Fundraiser | Donor Relations Officer | Leadership Gifts Officer | Phonathon Caller | Capital Campaign Coordinator | Prospect Development Officer | Foundation Relations Officer
  es: Responsable de captación de fondos | Técnico de fundraising ~ Técnica de fundraising | Recaudador de fondos ~ Recaudadora de fondos | Coordinador de procuración de fondos ~ Coordinadora de procuración de fondos
  de: Fundraiser ~ Fundraiserin | Referent Fundraising ~ Referentin Fundraising | Referent Spenderbetreuung ~ Referentin Spenderbetreuung | Leiter Fundraising ~ Leiterin Fundraising *
  zh: 筹款经理 | 筹款专员 | 公益筹资官员 | 捐赠人关系经理 | 募款專員
  essential: fundraising, donor-relations, grant-management, proposal-writing, campaign-management, sponsorship, partnership-management, crm-software, event-planning, storytelling
  optional: email-marketing, nonprofit-management, prospecting, volunteer-management, budget-management, salesforce, persuasion, interpersonal-skills, networking
- id: sales-engineer
  isco08: "2433"
  onet: "41-9031.00"
  kldb: "61124"
  esco: http://data.europa.eu/esco/occupation/8529edc5-96ad-4cde-b34a-f86ad3753e4d
  about: Sells technical products by working out solutions with industrial customers.
  en: Sales Engineer | Technical Sales Engineer | Technical Sales Representative | Technical Sales Manager | Industrial Sales Representative | Field Sales Engineer | Technical Sales Specialist | Equipment Sales Representative | Proposal Engineer | Project Sales Engineer | Machinery Sales Representative | Specification Sales Manager
  es: Ingeniero de ventas ~ Ingeniera de ventas | Técnico comercial ~ Técnica comercial | Comercial industrial | Vendedor técnico ~ Vendedora técnica | Asesor técnico comercial ~ Asesora técnica comercial | Ingeniero técnico comercial ~ Ingeniera técnica comercial | Comercial de maquinaria
  de: Vertriebsingenieur ~ Vertriebsingenieurin | Technischer Vertriebsmitarbeiter ~ Technische Vertriebsmitarbeiterin | Vertriebstechniker ~ Vertriebstechnikerin | Technischer Verkäufer ~ Technische Verkäuferin | Verkaufsingenieur ~ Verkaufsingenieurin | Technischer Berater im Außendienst ~ Technische Beraterin im Außendienst | Angebotsingenieur ~ Angebotsingenieurin
  zh: 销售工程师 | 技术销售 | 工业品销售 | 设备销售 | 机械销售工程师 | 自动化销售工程师 | 化工销售 | 業務工程師
  essential: technical-sales, b2b-sales, quotation-preparation, consultative-selling, product-demonstrations, technical-specifications, account-management, prospecting, contract-negotiation, field-sales
  optional: application-engineering, bid-management, crm-software, trade-shows, after-sales-service, technical-drawing, driving-licence-b, communication
- id: pharmaceutical-sales-representative
  isco08: "2433"
  onet: "41-4011.00"
  kldb: "81883"
  esco: http://data.europa.eu/esco/occupation/ab762f91-d737-485f-a85c-67cab92dee01
  about: Presents medicines to doctors, hospitals and pharmacies in a territory.
  en: Pharmaceutical Sales Representative | Medical Representative | Medical Sales Representative | Pharma Rep | Pharmaceutical Sales Specialist | Hospital Sales Representative | Specialty Sales Representative | Primary Care Sales Representative | Pharmacy Sales Representative | Oncology Account Specialist | Chemical Sales Representative | Laboratory Sales Representative | Biotech Sales Specialist | Oncology Sales Specialist | Vaccine Sales Representative | Biologics Sales Specialist
  es: Visitador médico ~ Visitadora médica | Delegado de visita médica ~ Delegada de visita médica | Representante médico ~ Representante médica | Delegado de farmacia ~ Delegada de farmacia | Agente de propaganda médica | Delegado hospitalario ~ Delegada hospitalaria | APM | Visitador a médicos ~ Visitadora a médicos
  de: Pharmareferent ~ Pharmareferentin | Pharmaberater ~ Pharmaberaterin | Klinikreferent ~ Klinikreferentin | Mitarbeiter Apothekenaußendienst ~ Mitarbeiterin Apothekenaußendienst | Ärztebesucher ~ Ärztebesucherin
  zh: 医药代表 | 医药销售代表 | 学术推广专员 | 医药信息沟通专员 | OTC代表 | 药品销售 | 藥廠業務
  essential: medical-detailing, territory-management, field-sales, pharmacology, product-knowledge, sales-presentations, account-management, customer-relationship-management, sales-techniques, veeva-crm
  optional: medical-terminology, account-planning, product-launches, event-marketing, sales-analysis, driving-licence-b, persuasion, independent-working
- id: medical-device-sales-representative
  isco08: "2433"
  onet: "41-4011.00"
  kldb: "61123"
  esco: http://data.europa.eu/esco/occupation/ab762f91-d737-485f-a85c-67cab92dee01
  about: Sells medical devices and diagnostics and trains clinicians in their use.
  en: Medical Device Sales Representative | Medical Equipment Sales Representative | Surgical Sales Representative | Clinical Sales Specialist | Diagnostics Sales Specialist | Dental Sales Representative | Orthopedic Sales Representative | Life Science Sales Specialist
  es: Comercial de productos sanitarios | Representante de ventas de dispositivos médicos | Vendedor de equipos médicos ~ Vendedora de equipos médicos | Comercial de material quirúrgico
  de: Medizinprodukteberater ~ Medizinprodukteberaterin | Außendienstmitarbeiter Medizintechnik ~ Außendienstmitarbeiterin Medizintechnik | Vertriebsspezialist Diagnostik ~ Vertriebsspezialistin Diagnostik | Dentalberater ~ Dentalberaterin
  zh: 医疗器械销售 | 医疗设备销售经理 | 医用耗材销售 | IVD销售代表 | 器械代表 | 醫療器材業務
  essential: medical-device-sales, product-demonstrations, territory-management, customer-training, field-sales, account-management, consultative-selling, medical-terminology, contract-negotiation, prospecting
  optional: bid-management, channel-sales, quotation-preparation, crm-software, trade-shows, driving-licence-b, persuasion, results-orientation
- id: energy-sales-consultant
  isco08: "2433"
  onet: "41-4011.07"
  kldb: "61123"
  esco: http://data.europa.eu/esco/occupation/fd4b90ed-6bb4-447e-b13a-afb8015700b3
  about: Advises on and sells solar systems, heat pumps and energy contracts.
  en: Solar Sales Consultant | Solar Sales Representative | Energy Sales Consultant | Renewable Energy Sales Representative | Heat Pump Sales Advisor | Energy Broker | PV Sales Manager | Solar Consultant | Solar Sales Assessor | Residential Solar Advisor | Solar Closer | Commercial Solar Sales Representative
  es: Comercial de energía solar | Comercial de fotovoltaica | Asesor comercial de energía ~ Asesora comercial de energía | Comercial de luz y gas
  de: Vertriebsmitarbeiter Photovoltaik ~ Vertriebsmitarbeiterin Photovoltaik | Solarberater ~ Solarberaterin | Fachberater Wärmepumpen ~ Fachberaterin Wärmepumpen | Kundenberater Energievertrieb ~ Kundenberaterin Energievertrieb
  zh: 光伏销售 | 新能源销售经理 | 储能销售经理 | 售电业务员 | 太陽能業務
  essential: consultative-selling, renewable-energy, b2c-sales, quotation-preparation, closing-sales, energy-tariffs, field-sales, prospecting, technical-sales, photovoltaic-design
  optional: energy-storage, energy-efficiency, objection-handling, door-to-door-sales, crm-software, driving-licence-b, persuasion
- id: software-account-executive
  isco08: "2434"
  onet: "41-4011.00"
  kldb: "43233"
  esco: http://data.europa.eu/esco/occupation/89b85c45-ddc7-4fe1-be5a-d3db2be11f3b
  about: Sells software and IT services to businesses and closes the contracts.
  en: Software Account Executive | SaaS Account Executive | Enterprise Account Executive | IT Sales Executive | Software Sales Representative | IT Account Manager | Cloud Sales Specialist | Technology Sales Manager | Mid-Market Account Executive | Enterprise Sales Manager | Cybersecurity Sales Executive | Telecom Account Manager | Software Sales Manager
  es: Comercial de software | Ejecutivo de cuentas TI ~ Ejecutiva de cuentas TI | Comercial de tecnología | Ejecutivo de ventas SaaS ~ Ejecutiva de ventas SaaS | Comercial de telecomunicaciones | Consultor comercial TIC ~ Consultora comercial TIC
  de: IT-Vertriebsmitarbeiter ~ IT-Vertriebsmitarbeiterin | Vertriebsmanager Software ~ Vertriebsmanagerin Software | IT-Account-Manager ~ IT-Account-Managerin | Vertriebsbeauftragter IT ~ Vertriebsbeauftragte IT | Kaufmann für IT-System-Management ~ Kauffrau für IT-System-Management | IT-Systemkaufmann ~ IT-Systemkauffrau
  zh: 软件销售 | IT销售经理 | SaaS销售 | 云计算销售经理 | 政企客户经理 | 解决方案销售 | 网络安全销售 | 軟體業務
  essential: saas-sales, b2b-sales, solution-selling, enterprise-sales, pipeline-management, closing-sales, contract-negotiation, product-demonstrations, prospecting, salesforce
  optional: it-sales, meddic, account-planning, sales-forecasting, cloud-computing, linkedin-sales-navigator, gong, spin-selling, persuasion, results-orientation, saas
- id: presales-engineer
  isco08: "2434"
  onet: "41-9031.00"
  kldb: "43233"
  esco: http://data.europa.eu/esco/occupation/16605833-c196-48d7-a6f5-bbdebdc353df
  about: Shows prospects how an IT product meets their needs through demos, designs and trials.
  en: Presales Engineer | Solutions Engineer | Pre-Sales Consultant | Solutions Consultant | Presales Solutions Architect | Software Sales Engineer | Technical Presales Specialist | Presales Manager | Customer Engineer * | Technical Account Manager
  es: Ingeniero preventa ~ Ingeniera preventa | Consultor preventa ~ Consultora preventa | Técnico preventa ~ Técnica preventa | Arquitecto de preventa ~ Arquitecta de preventa | Ingeniero de soluciones ~ Ingeniera de soluciones
  de: Presales-Berater ~ Presales-Beraterin | Presales Consultant | Lösungsberater ~ Lösungsberaterin | Presales-Ingenieur ~ Presales-Ingenieurin
  zh: 售前工程师 | 售前顾问 | 售前技术支持 | 解决方案工程师 | 售前解决方案经理 | 解决方案顾问 | 售前工程師
  essential: presales, product-demonstrations, proof-of-concept, solution-architecture, requirements-analysis, proposal-writing, solution-selling, it-sales, cloud-computing, sales-presentations
  optional: system-integration, rest-api, computer-networking, customer-training, competitive-analysis, salesforce, presentation-skills, problem-solving
- id: employer-branding-specialist
  isco08: "2431"
  onet: "13-1161.00"
  kldb: "71513"
  esco: http://data.europa.eu/esco/occupation/133ab775-f08d-4bc7-8629-89d286180f4e
  about: Markets an organisation as a place to work.
  en: Employer Branding Specialist | Employer Brand Manager | Recruitment Marketing Specialist | Talent Brand Manager | Employer Branding Manager | Talent Attraction Specialist | HR Marketing Specialist | Recruitment Marketing Manager
  es: Especialista en marca empleadora | Técnico de employer branding ~ Técnica de employer branding | Responsable de marca empleadora | Analista de marca empleadora | Especialista en marketing de reclutamiento
  de: Referent Personalmarketing ~ Referentin Personalmarketing | Employer Branding Manager ~ Employer Branding Managerin | Personalmarketing-Manager ~ Personalmarketing-Managerin | Referent Hochschulmarketing ~ Referentin Hochschulmarketing | Spezialist Ausbildungsmarketing ~ Spezialistin Ausbildungsmarketing
  zh: 雇主品牌专员 | 雇主品牌经理 | 招聘营销专员 | 雇主品牌运营 | 雇主品牌主管
  essential: employer-branding, social-media-marketing, content-creation, job-advertising, campaign-management, candidate-experience
  optional: employee-advocacy, campus-recruiting, event-marketing, copywriting, internal-communications, agency-management, marketing-analytics, recruiting, creativity
- id: campaign-organiser
  isco08: "2432"
  onet: "27-3031.00"
  kldb: "92203"
  esco: http://data.europa.eu/esco/occupation/3e213d52-e7a0-4980-99d9-23da1f717f50
  about: Organises volunteers and messages for an election or a cause.
  en: Political Campaign Organizer | Political Campaign Manager | Field Organizer | Campaigns Officer | Political Consultant | Election Agent | Campaigner | Grassroots Organizer
  es: Coordinador de campaña electoral ~ Coordinadora de campaña electoral | Consultor político ~ Consultora política | Jefe de campaña política ~ Jefa de campaña política | Responsable de movilización | Activista
  de: Wahlkampfmanager ~ Wahlkampfmanagerin | Campaigner ~ Campaignerin | Kampagnenreferent ~ Kampagnenreferentin | Wahlkampfleiter ~ Wahlkampfleiterin | Politischer Organizer ~ Politische Organizerin
  zh: 竞选经理 | 竞选组织者 | 倡导项目专员 | 竞选顾问 | 選戰幕僚
  essential: political-campaigning, volunteer-management, community-outreach, media-relations, social-media-marketing, fundraising
  optional: speechwriting, event-planning, political-science, direct-mail, survey-design, government-relations, public-speaking, persuasion, organisational-skills, networking
