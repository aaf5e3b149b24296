- id: accounting
  type: knowledge
  en: Accounting | Financial accounting
  es: Contabilidad | Contabilidad financiera
  de: Rechnungswesen | Finanzbuchhaltung
  zh: 会计核算 | 财务会计
- id: bookkeeping
  type: skill
  en: Bookkeeping
  es: Teneduría de libros | Registro contable
  de: Buchführung | Buchhaltung
  zh: 记账 | 账务处理
- id: general-ledger
  type: skill
  en: General ledger accounting | General ledger
  es: Libro mayor | Contabilidad general
  de: Hauptbuchhaltung | Hauptbuch
  zh: 总账 | 总账核算
- id: journal-entries
  type: skill
  en: Journal entries
  es: Asientos contables | Pólizas contables
  de: Kontierung | Verbuchung
  zh: 凭证编制 | 会计分录
- id: accounts-payable
  type: skill
  en: Accounts payable | Purchase ledger
  es: Cuentas por pagar | Cuentas a pagar
  de: Kreditorenbuchhaltung
  zh: 应付账款
- id: accounts-receivable
  type: skill
  en: Accounts receivable | Sales ledger
  es: Cuentas por cobrar | Cuentas a cobrar
  de: Debitorenbuchhaltung
  zh: 应收账款
- id: account-reconciliation
  type: skill
  en: Account reconciliation | Reconciliations
  es: Conciliación de cuentas
  de: Kontenabstimmung | Kontenklärung
  zh: 对账 | 账务核对
- id: bank-reconciliation
  type: skill
  en: Bank reconciliation
  es: Conciliación bancaria | Conciliaciones bancarias
  de: Bankabstimmung
  zh: 银行对账
- id: month-end-close
  type: skill
  en: Month-end close | Month-end closing
  es: Cierre mensual | Cierre contable
  de: Monatsabschluss | Monatsabschlüsse
  zh: 月末结账 | 月结
- id: year-end-close
  type: skill
  en: Year-end close | Statutory accounts
  es: Cierre anual | Cuentas anuales
  de: Jahresabschluss | Jahresabschlüsse
  zh: 年度决算 | 年结
- id: accruals
  type: skill
  en: Accruals and prepayments | Accruals
  es: Provisiones y periodificaciones
  de: Rückstellungen und Abgrenzungen
  zh: 计提与摊销
- id: financial-statements
  type: skill
  en: Financial statement preparation | Financial statements
  es: Estados financieros
  de: Bilanzierung
  zh: 财务报表编制 | 财务报表
- id: financial-reporting
  type: skill
  en: Financial reporting
  es: Reporting financiero | Informes financieros
  de: Finanzberichterstattung
  zh: 财务报告
- id: management-reporting
  type: skill
  en: Management reporting | Management accounts
  es: Informes de gestión
  de: Management-Reporting | Berichtswesen
  zh: 管理报表 | 经营分析
- id: financial-consolidation
  type: skill
  en: Financial consolidation | Group accounts
  es: Consolidación contable
  de: Konzernkonsolidierung | Konzernabschluss
  zh: 合并报表
- id: intercompany-accounting
  type: skill
  en: Intercompany accounting
  es: Operaciones intercompañía
  de: Intercompany-Abstimmung
  zh: 内部往来核算
- id: fixed-asset-accounting
  type: skill
  en: Fixed asset accounting | Fixed assets
  es: Contabilidad de activos fijos | Inmovilizado
  de: Anlagenbuchhaltung
  zh: 固定资产核算
- id: cost-accounting
  type: skill
  en: Cost accounting
  es: Contabilidad de costes | Contabilidad de costos
  de: Kostenrechnung
  zh: 成本核算
- id: product-costing
  type: skill
  en: Product costing | Standard costing
  es: Cálculo de costes de producto | Costeo
  de: Produktkalkulation
  zh: 产品成本测算 | 标准成本
- id: inventory-accounting
  type: skill
  en: Inventory accounting | Inventory valuation
  es: Valoración de existencias
  de: Bestandsbewertung
  zh: 存货核算
- id: revenue-recognition
  type: knowledge
  en: Revenue recognition
  es: Reconocimiento de ingresos
  de: Umsatzrealisierung
  zh: 收入确认
- id: project-accounting
  type: skill
  en: Project accounting | Job costing
  es: Contabilidad de proyectos
  de: Projektabrechnung
  zh: 项目核算
- id: fund-accounting
  type: skill
  en: Fund accounting | NAV calculation
  es: Contabilidad de fondos
  de: Fondsbuchhaltung
  zh: 基金会计核算 | 基金估值
- id: public-sector-accounting
  type: knowledge
  en: Public sector accounting | Governmental accounting
  es: Contabilidad pública
  de: Haushaltswesen | Doppik
  zh: 政府会计
- id: ifrs
  type: knowledge
  en: IFRS
  es: NIIF | IFRS
  de: IFRS
  zh: 国际财务报告准则 | IFRS
- id: us-gaap
  type: knowledge
  en: US GAAP
  es: US GAAP
  de: US GAAP
  zh: 美国会计准则 | US GAAP
- id: hgb
  type: knowledge
  en: German GAAP | HGB
  es: Normativa contable alemana | HGB
  de: HGB
  zh: 德国会计准则 | HGB
- id: accounting-standards
  type: knowledge
  en: Accounting standards | GAAP
  es: Normativa contable | Plan General Contable
  de: Rechnungslegungsvorschriften
  zh: 企业会计准则
- id: accounting-software
  type: tool
  en: Accounting software
  es: Software contable | Programas de contabilidad
  de: Buchhaltungssoftware
  zh: 财务软件
- id: invoicing
  type: skill
  en: Invoicing | Billing
  es: Facturación
  de: Rechnungsstellung | Fakturierung
  zh: 开票 | 发票开具
- id: invoice-processing
  type: skill
  en: Invoice processing | Three-way matching
  es: Registro de facturas
  de: Rechnungsprüfung
  zh: 发票审核
- id: payment-processing
  type: skill
  en: Payment processing | Payment runs
  es: Gestión de pagos
  de: Zahlungsverkehr
  zh: 付款处理 | 资金收付
- id: cash-application
  type: skill
  en: Cash application | Cash allocation
  es: Aplicación de cobros
  de: Verbuchung von Zahlungseingängen
  zh: 收款核销
- id: petty-cash
  type: skill
  en: Petty cash
  es: Caja chica
  de: Kassenbuchführung
  zh: 备用金管理 | 现金日记账
- id: credit-control
  type: skill
  en: Credit control
  es: Control de crédito
  de: Mahnwesen | Forderungsmanagement
  zh: 信用控制 | 账期管理
- id: debt-collection
  type: skill
  en: Debt collection | Debt recovery
  es: Recobro | Cobranza
  de: Inkasso
  zh: 催收 | 债务催收
- id: payment-plans
  type: skill
  en: Negotiating payment plans
  es: Acuerdos de pago
  de: Ratenzahlungsvereinbarungen
  zh: 还款方案协商
- id: cpa
  type: licence
  en: CPA * | Certified Public Accountant | Chartered Accountant
  es: Título de contador público | CPA *
  de: CPA * | Wirtschaftsprüferexamen
  zh: 注册会计师 | CPA
- id: acca
  type: licence
  en: ACCA
  es: ACCA
  de: ACCA
  zh: ACCA
- id: cima
  type: licence
  en: CIMA * | Certified Management Accountant
  es: CIMA *
  de: CIMA
  zh: 管理会计师认证 | CIMA
- id: cfa
  type: licence
  en: CFA | Chartered Financial Analyst
  es: CFA
  de: CFA
  zh: CFA | 特许金融分析师
- id: frm
  type: licence
  en: FRM
  es: FRM
  de: FRM
  zh: FRM | 金融风险管理师
- id: cfp
  type: licence
  en: Certified Financial Planner | CFP
  es: Certificación EFPA | CFP
  de: Certified Financial Planner | CFP
  zh: 国际金融理财师 | CFP
- id: certified-internal-auditor
  type: licence
  en: Certified Internal Auditor | CIA *
  es: Certified Internal Auditor | CIA *
  de: Certified Internal Auditor | CIA *
  zh: 国际注册内部审计师 | CIA *
- id: securities-licence
  type: licence
  en: Securities licence | Series 7 | Series 63
  es: Licencia de valores
  de: Börsenhändlerprüfung
  zh: 证券从业资格 | 基金从业资格
- id: budgeting
  type: skill
  en: Budgeting | Budget preparation
  es: Elaboración de presupuestos
  de: Budgetierung | Budgetplanung
  zh: 预算编制
- id: financial-forecasting
  type: skill
  en: Financial forecasting | Rolling forecasts
  es: Previsiones financieras | Proyecciones financieras
  de: Forecasting | Finanzprognosen
  zh: 财务预测
- id: financial-analysis
  type: skill
  en: Financial analysis
  es: Análisis financiero
  de: Finanzanalyse
  zh: 财务分析
- id: financial-modeling
  type: skill
  en: Financial modelling | Financial modeling
  es: Modelización financiera | Modelos financieros
  de: Finanzmodellierung | Financial Modelling
  zh: 财务建模 | 财务模型
- id: variance-analysis
  type: skill
  en: Variance analysis
  es: Análisis de desviaciones
  de: Abweichungsanalysen | Soll-Ist-Vergleiche
  zh: 差异分析
- id: profitability-analysis
  type: skill
  en: Profitability analysis | Margin analysis
  es: Análisis de rentabilidad
  de: Deckungsbeitragsrechnung | Rentabilitätsanalyse
  zh: 盈利分析 | 毛利分析
- id: management-accounting
  type: knowledge
  en: Management accounting
  es: Control de gestión
  de: Controlling
  zh: 管理会计
- id: financial-management
  type: skill
  en: Financial management
  es: Gestión financiera
  de: Finanzmanagement
  zh: 财务管理
- id: financial-strategy
  type: skill
  en: Financial strategy
  es: Estrategia financiera
  de: Finanzstrategie
  zh: 财务战略
- id: corporate-finance
  type: knowledge
  en: Corporate finance
  es: Finanzas corporativas
  de: Corporate Finance | Unternehmensfinanzierung
  zh: 公司金融 | 企业融资
- id: capital-budgeting
  type: skill
  en: Investment appraisal | Capital budgeting
  es: Evaluación de inversiones
  de: Investitionsrechnung
  zh: 投资测算
- id: hyperion
  type: tool
  en: Oracle Hyperion | Hyperion
  es: Oracle Hyperion | Hyperion
  de: Oracle Hyperion | Hyperion
  zh: Oracle Hyperion | Hyperion
- id: anaplan
  type: tool
  en: Anaplan
  es: Anaplan
  de: Anaplan
  zh: Anaplan
- id: treasury-management
  type: skill
  en: Treasury management
  es: Gestión de tesorería
  de: Treasury Management | Treasury
  zh: 资金管理
- id: cash-flow-management
  type: skill
  en: Cash flow management | Cash flow forecasting
  es: Gestión del flujo de caja
  de: Liquiditätsplanung | Cash Management
  zh: 现金流管理
- id: working-capital-management
  type: skill
  en: Working capital management
  es: Gestión del circulante
  de: Working-Capital-Management
  zh: 营运资金管理
- id: bank-relations
  type: skill
  en: Bank relationship management
  es: Relación con bancos
  de: Bankenkommunikation
  zh: 银行关系维护
- id: hedging
  type: skill
  en: Hedging
  es: Coberturas financieras
  de: Hedging
  zh: 套期保值
- id: debt-financing
  type: knowledge
  en: Debt financing | Structured finance
  es: Financiación estructurada
  de: Fremdfinanzierung | Strukturierte Finanzierung
  zh: 债务融资 | 结构化融资
- id: tax-law
  type: knowledge
  en: Tax law | Tax legislation
  es: Derecho tributario | Normativa fiscal
  de: Steuerrecht
  zh: 税法 | 税收政策
- id: tax-returns
  type: skill
  en: Tax return preparation | Tax returns | Tax compliance
  es: Declaraciones de impuestos | Liquidación de impuestos
  de: Steuererklärungen
  zh: 纳税申报 | 报税
- id: tax-planning
  type: skill
  en: Tax planning
  es: Planificación fiscal
  de: Steuerplanung | Steuergestaltung
  zh: 税务筹划
- id: corporate-tax
  type: knowledge
  en: Corporate tax | Corporation tax
  es: Impuesto de sociedades
  de: Körperschaftsteuer | Unternehmensbesteuerung
  zh: 企业所得税
- id: personal-income-tax
  type: knowledge
  en: Personal income tax
  es: IRPF | Impuesto sobre la renta
  de: Einkommensteuer
  zh: 个人所得税
- id: vat
  type: knowledge
  en: VAT | Indirect tax | Sales tax
  es: IVA
  de: Umsatzsteuer | Mehrwertsteuer
  zh: 增值税
- id: international-tax
  type: knowledge
  en: International tax
  es: Fiscalidad internacional
  de: Internationales Steuerrecht
  zh: 国际税收
- id: transfer-pricing
  type: knowledge
  en: Transfer pricing
  es: Precios de transferencia
  de: Verrechnungspreise
  zh: 转让定价
- id: tax-audits
  type: skill
  en: Tax audits
  es: Inspecciones fiscales
  de: Betriebsprüfungen
  zh: 税务稽查
- id: tax-accounting
  type: skill
  en: Tax accounting | Tax provision | Deferred tax
  es: Contabilidad fiscal
  de: Steuerbilanz | Latente Steuern
  zh: 税务核算
- id: financial-audit
  type: skill
  en: Financial auditing | External audit | Statutory audit
  es: Auditoría financiera | Auditoría de cuentas
  de: Jahresabschlussprüfung | Wirtschaftsprüfung
  zh: 财务审计 | 年报审计
- id: internal-audit
  type: skill
  en: Internal audit
  es: Auditoría interna
  de: Interne Revision
  zh: 内部审计
- id: audit-planning
  type: skill
  en: Audit planning
  es: Planificación de auditorías
  de: Prüfungsplanung
  zh: 审计计划
- id: audit-reporting
  type: skill
  en: Audit reports | Audit working papers
  es: Informes de auditoría
  de: Prüfungsberichte
  zh: 审计报告 | 审计底稿
- id: auditing-standards
  type: knowledge
  en: Auditing standards
  es: Normas de auditoría
  de: Prüfungsstandards
  zh: 审计准则
- id: audit-support
  type: skill
  en: Audit support | Liaising with auditors
  es: Atención a auditorías
  de: Zusammenarbeit mit Wirtschaftsprüfern
  zh: 配合审计
- id: internal-controls
  type: knowledge
  en: Internal controls
  es: Control interno
  de: Internes Kontrollsystem | IKS
  zh: 内部控制 | 内控
- id: controls-testing
  type: skill
  en: Controls testing
  es: Pruebas de controles
  de: Kontrolltests
  zh: 控制测试
- id: sox-compliance
  type: knowledge
  en: SOX compliance | Sarbanes-Oxley | SOX
  es: SOX
  de: SOX
  zh: 萨班斯法案 | SOX
- id: forensic-accounting
  type: skill
  en: Forensic accounting
  es: Auditoría forense
  de: Forensische Prüfung
  zh: 法务会计
- id: fraud-detection
  type: skill
  en: Fraud detection | Fraud prevention
  es: Prevención del fraude
  de: Betrugsprävention | Betrugserkennung
  zh: 反欺诈
- id: fraud-investigation
  type: skill
  en: Fraud investigation
  es: Investigación de fraudes
  de: Betrugsermittlung
  zh: 舞弊调查
- id: insolvency-proceedings
  type: knowledge
  en: Insolvency proceedings
  es: Procedimientos concursales
  de: Insolvenzverfahren
  zh: 破产清算
- id: regulatory-compliance
  type: knowledge
  en: Regulatory compliance
  es: Cumplimiento normativo
  de: Regulatorische Compliance | Compliance
  zh: 合规管理
- id: compliance-monitoring
  type: skill
  en: Compliance monitoring
  es: Supervisión del cumplimiento
  de: Compliance-Überwachung
  zh: 合规检查
- id: anti-money-laundering
  type: knowledge
  en: Anti-money laundering | AML
  es: Prevención del blanqueo de capitales | Prevención de lavado de dinero | AML
  de: Geldwäscheprävention | AML
  zh: 反洗钱 | AML
- id: kyc
  type: skill
  en: Know your customer | KYC | Customer due diligence
  es: KYC
  de: KYC
  zh: 客户尽职调查 | KYC
- id: sanctions-screening
  type: skill
  en: Sanctions screening
  es: Control de listas de sanciones
  de: Sanktionslistenprüfung
  zh: 制裁筛查
- id: transaction-monitoring
  type: skill
  en: Transaction monitoring
  es: Monitoreo de transacciones
  de: Transaktionsüberwachung
  zh: 交易监测
- id: anti-corruption
  type: knowledge
  en: Anti-bribery and corruption | FCPA
  es: Anticorrupción
  de: Korruptionsprävention
  zh: 反腐败合规
- id: financial-regulation
  type: knowledge
  en: Financial regulation | Banking regulation
  es: Regulación financiera
  de: Aufsichtsrecht | MaRisk
  zh: 金融监管法规
- id: regulatory-reporting
  type: skill
  en: Regulatory reporting
  es: Reporting regulatorio
  de: Meldewesen
  zh: 监管报送
- id: basel-iii
  type: knowledge
  en: Basel III
  es: Basilea III
  de: Basel III
  zh: 巴塞尔协议
- id: mifid
  type: knowledge
  en: MiFID II | MiFID
  es: MiFID II | MiFID
  de: MiFID II | MiFID
  zh: MiFID II | MiFID
- id: solvency-ii
  type: knowledge
  en: Solvency II
  es: Solvencia II
  de: Solvency II
  zh: 偿付能力监管
- id: enterprise-risk-management
  type: knowledge
  en: Enterprise risk management | ISO 31000
  es: Gestión integral de riesgos
  de: Unternehmensweites Risikomanagement
  zh: 全面风险管理
- id: operational-risk
  type: knowledge
  en: Operational risk
  es: Riesgo operacional
  de: Operationelle Risiken
  zh: 操作风险
- id: credit-risk
  type: knowledge
  en: Credit risk
  es: Riesgo de crédito
  de: Kreditrisiko
  zh: 信用风险
- id: market-risk
  type: knowledge
  en: Market risk | Value at risk
  es: Riesgo de mercado
  de: Marktpreisrisiko
  zh: 市场风险
- id: risk-modeling
  type: skill
  en: Risk modelling | Risk modeling
  es: Modelos de riesgo
  de: Risikomodellierung
  zh: 风险建模 | 风控模型
- id: financial-stress-testing
  type: skill
  en: Financial stress testing
  es: Pruebas de estrés financiero
  de: Stresstests *
  zh: 金融压力测试
- id: credit-analysis
  type: skill
  en: Credit analysis | Credit assessment
  es: Análisis de crédito
  de: Kreditanalyse | Bonitätsprüfung
  zh: 信用分析 | 授信审查
- id: credit-scoring
  type: knowledge
  en: Credit scoring
  es: Scoring crediticio
  de: Ratingverfahren
  zh: 信用评分 | 信用评级
- id: financial-statement-analysis
  type: skill
  en: Financial statement analysis
  es: Análisis de balances
  de: Bilanzanalyse
  zh: 财务报表分析
- id: loan-origination
  type: skill
  en: Loan origination
  es: Colocación de créditos
  de: Kreditvergabe | Kreditberatung
  zh: 贷款业务 | 信贷业务
- id: loan-processing
  type: skill
  en: Loan processing | Loan servicing
  es: Tramitación de préstamos
  de: Kreditsachbearbeitung
  zh: 贷款办理 | 贷后管理
- id: loan-underwriting
  type: skill
  en: Loan underwriting
  es: Aprobación de créditos
  de: Kreditentscheidung
  zh: 信贷审批
- id: mortgage-lending
  type: knowledge
  en: Mortgage lending | Mortgages
  es: Préstamos hipotecarios | Hipotecas
  de: Baufinanzierung | Immobilienfinanzierung
  zh: 按揭贷款 | 房贷业务
- id: commercial-lending
  type: knowledge
  en: Commercial lending | Corporate banking
  es: Banca de empresas
  de: Firmenkundengeschäft
  zh: 对公业务 | 对公信贷
- id: collateral-assessment
  type: skill
  en: Collateral assessment
  es: Valoración de garantías
  de: Sicherheitenbewertung
  zh: 抵押物评估
- id: retail-banking
  type: knowledge
  en: Retail banking
  es: Banca minorista | Banca de particulares
  de: Privatkundengeschäft
  zh: 零售银行业务
- id: banking-products
  type: knowledge
  en: Banking products
  es: Productos bancarios
  de: Bankprodukte
  zh: 银行产品
- id: account-opening
  type: skill
  en: Account opening
  es: Apertura de cuentas
  de: Kontoeröffnung
  zh: 开户业务
- id: teller-operations
  type: skill
  en: Teller operations | Deposits and withdrawals
  es: Operaciones de ventanilla
  de: Schaltergeschäft
  zh: 柜面业务
- id: trade-finance
  type: knowledge
  en: Trade finance | Letters of credit
  es: Financiación del comercio exterior | Créditos documentarios
  de: Außenhandelsfinanzierung | Akkreditive
  zh: 贸易融资 | 信用证
- id: swift-payments
  type: knowledge
  en: SWIFT payments | SEPA
  es: Pagos SWIFT | SEPA
  de: SWIFT-Zahlungen | SEPA
  zh: 跨境支付结算
- id: financial-markets
  type: knowledge
  en: Financial markets | Capital markets
  es: Mercados financieros | Mercados de capitales
  de: Kapitalmärkte | Finanzmärkte
  zh: 金融市场 | 资本市场
- id: equities
  type: knowledge
  en: Equities
  es: Renta variable
  de: Aktien * | Aktienmärkte
  zh: 股票市场
- id: fixed-income
  type: knowledge
  en: Fixed income
  es: Renta fija
  de: Anleihen | Fixed Income
  zh: 固定收益 | 债券
- id: derivatives
  type: knowledge
  en: Derivatives | Futures and options
  es: Derivados financieros
  de: Derivate
  zh: 金融衍生品 | 期货期权
- id: foreign-exchange
  type: knowledge
  en: Foreign exchange | Forex
  es: Divisas
  de: Devisen
  zh: 外汇
- id: commodity-markets
  type: knowledge
  en: Commodity markets | Commodity trading
  es: Mercados de materias primas
  de: Rohstoffhandel
  zh: 大宗商品
- id: investment-funds
  type: knowledge
  en: Investment funds | Mutual funds
  es: Fondos de inversión
  de: Investmentfonds
  zh: 基金产品
- id: securities-trading
  type: skill
  en: Securities trading | Trade execution
  es: Negociación de valores
  de: Wertpapierhandel
  zh: 证券交易
- id: trading-strategies
  type: skill
  en: Trading strategies | Algorithmic trading
  es: Estrategias de trading
  de: Handelsstrategien
  zh: 交易策略 | 量化策略
- id: technical-analysis
  type: skill
  en: Technical market analysis
  es: Análisis técnico bursátil
  de: Chartanalyse
  zh: 行情技术分析
- id: trade-settlement
  type: skill
  en: Trade settlement | Clearing and settlement
  es: Liquidación de operaciones
  de: Wertpapierabwicklung
  zh: 清算交收
- id: corporate-actions
  type: knowledge
  en: Corporate actions
  es: Eventos corporativos *
  de: Kapitalmaßnahmen
  zh: 公司行为处理
- id: portfolio-management
  type: skill
  en: Investment portfolio management | Portfolio management
  es: Gestión de carteras
  de: Portfoliomanagement
  zh: 投资组合管理
- id: asset-allocation
  type: skill
  en: Asset allocation
  es: Asignación de activos
  de: Asset Allocation
  zh: 资产配置
- id: investment-analysis
  type: skill
  en: Investment analysis | Investment research
  es: Análisis de inversiones
  de: Investmentanalyse
  zh: 投资分析
- id: equity-research
  type: skill
  en: Equity research
  es: Análisis bursátil
  de: Aktienanalyse
  zh: 股票研究 | 行业研究
- id: investment-performance
  type: skill
  en: Investment performance analysis | Performance attribution
  es: Atribución de rentabilidad
  de: Performancemessung
  zh: 业绩归因
- id: quantitative-finance
  type: knowledge
  en: Quantitative finance | Financial mathematics
  es: Finanzas cuantitativas
  de: Finanzmathematik
  zh: 金融工程 | 量化金融
- id: company-valuation
  type: skill
  en: Company valuation | Business valuation | DCF
  es: Valoración de empresas
  de: Unternehmensbewertung
  zh: 企业估值
- id: mergers-and-acquisitions
  type: knowledge
  en: Mergers and acquisitions | M&A
  es: Fusiones y adquisiciones | M&A
  de: Mergers & Acquisitions | M&A
  zh: 并购 | 兼并收购
- id: due-diligence
  type: skill
  en: Due diligence
  es: Due diligence
  de: Due Diligence
  zh: 尽职调查
- id: deal-sourcing
  type: skill
  en: Deal sourcing | Deal origination
  es: Originación de operaciones
  de: Deal Sourcing
  zh: 投资项目挖掘
- id: deal-structuring
  type: skill
  en: Deal structuring
  es: Estructuración de operaciones
  de: Transaktionsstrukturierung
  zh: 交易结构设计
- id: pitch-books
  type: skill
  en: Pitch books
  es: Pitchbooks
  de: Pitchbooks
  zh: 路演材料撰写
- id: ipo
  type: knowledge
  en: IPOs | IPO
  es: Salidas a bolsa
  de: Börsengänge | IPO
  zh: IPO | 企业上市
- id: private-equity
  type: knowledge
  en: Private equity
  es: Capital privado | Private equity
  de: Private Equity
  zh: 私募股权
- id: venture-capital
  type: knowledge
  en: Venture capital
  es: Capital riesgo
  de: Venture Capital
  zh: 风险投资
- id: investor-relations
  type: skill
  en: Investor relations
  es: Relación con inversores
  de: Investor Relations
  zh: 投资者关系
- id: corporate-disclosure
  type: skill
  en: Corporate disclosure | SEC reporting
  es: Información a los mercados
  de: Kapitalmarktpublizität
  zh: 信息披露
- id: bloomberg-terminal
  type: tool
  en: Bloomberg Terminal | Bloomberg
  es: Bloomberg Terminal | Bloomberg
  de: Bloomberg Terminal | Bloomberg
  zh: Bloomberg Terminal | Bloomberg
- id: capital-iq
  type: tool
  en: S&P Capital IQ | Capital IQ
  es: S&P Capital IQ | Capital IQ
  de: S&P Capital IQ | Capital IQ
  zh: S&P Capital IQ | Capital IQ
- id: wealth-management
  type: knowledge
  en: Wealth management | Private banking
  es: Gestión patrimonial | Banca privada
  de: Vermögensverwaltung | Private Banking
  zh: 财富管理
- id: personal-financial-planning
  type: skill
  en: Personal financial planning
  es: Planificación financiera personal
  de: Private Finanzplanung
  zh: 理财规划
- id: investment-advice
  type: skill
  en: Investment advice
  es: Asesoramiento de inversiones
  de: Anlageberatung
  zh: 投资咨询
- id: retirement-planning
  type: skill
  en: Retirement planning
  es: Planificación de la jubilación
  de: Altersvorsorge
  zh: 养老规划
- id: estate-planning
  type: knowledge
  en: Estate planning
  es: Planificación sucesoria
  de: Nachlassplanung
  zh: 财富传承规划
- id: pension-schemes
  type: knowledge
  en: Pension schemes | Pension plans
  es: Planes de pensiones
  de: Betriebliche Altersversorgung
  zh: 企业年金
- id: insurance-products
  type: knowledge
  en: Insurance products
  es: Productos de seguros
  de: Versicherungsprodukte
  zh: 保险产品
- id: insurance-underwriting
  type: skill
  en: Insurance underwriting
  es: Suscripción de seguros
  de: Underwriting
  zh: 核保
- id: life-insurance
  type: knowledge
  en: Life insurance
  es: Seguros de vida
  de: Lebensversicherung
  zh: 寿险
- id: property-and-casualty-insurance
  type: knowledge
  en: Property and casualty insurance | P&C insurance
  es: Seguros generales | Seguros de no vida
  de: Sachversicherung | Kompositversicherung
  zh: 财产保险
- id: reinsurance
  type: knowledge
  en: Reinsurance
  es: Reaseguro
  de: Rückversicherung
  zh: 再保险
- id: insurance-law
  type: knowledge
  en: Insurance law
  es: Legislación de seguros
  de: Versicherungsrecht
  zh: 保险法
- id: policy-administration
  type: skill
  en: Insurance policy administration
  es: Gestión de pólizas
  de: Bestandsverwaltung von Versicherungsverträgen
  zh: 保单管理
- id: claims-handling
  type: skill
  en: Claims handling | Claims processing
  es: Tramitación de siniestros
  de: Schadenbearbeitung | Schadenregulierung
  zh: 理赔处理 | 理赔
- id: damage-assessment
  type: skill
  en: Damage assessment | Loss adjusting
  es: Peritación de daños
  de: Schadenbegutachtung
  zh: 查勘定损
- id: coverage-analysis
  type: skill
  en: Coverage analysis
  es: Análisis de coberturas
  de: Deckungsprüfung
  zh: 保险责任认定
- id: actuarial-analysis
  type: skill
  en: Actuarial analysis | Actuarial science
  es: Cálculo actuarial
  de: Versicherungsmathematik
  zh: 精算
- id: loss-reserving
  type: skill
  en: Loss reserving
  es: Provisiones técnicas
  de: Schadenreservierung
  zh: 准备金评估
- id: asset-appraisal
  type: skill
  en: Asset appraisal
  es: Tasación de bienes
  de: Wertermittlung
  zh: 资产评估
- id: gaming-regulations
  type: knowledge
  en: Gaming regulations
  es: Normativa del juego
  de: Glücksspielrecht
  zh: 博彩法规
- id: table-games
  type: skill
  en: Dealing table games | Blackjack | Roulette
  es: Juegos de mesa de casino | Ruleta
  de: Tischspiele | Roulette
  zh: 赌桌发牌 | 百家乐
- id: bet-taking
  type: skill
  en: Taking and settling bets
  es: Gestión de apuestas
  de: Wettannahme
  zh: 投注受理
- id: odds-calculation
  type: skill
  en: Odds and payout calculation
  es: Cálculo de cuotas y premios
  de: Quotenberechnung
  zh: 赔率计算
- id: responsible-gambling
  type: knowledge
  en: Responsible gambling
  es: Juego responsable
  de: Spielerschutz
  zh: 负责任博彩
- id: cash-basis-accounts
  type: skill
  en: Cash-basis accounts
  es: Contabilidad de caja
  de: Einnahmenüberschussrechnung | Einnahmen-Überschuss-Rechnung | EÜR
  zh: 收付实现制核算
- id: tax-assessment-review
  type: skill
  en: Reviewing tax assessments
  es: Revisión de liquidaciones tributarias
  de: Prüfung von Steuerbescheiden | Bescheidprüfung
  zh: 纳税核定复核
- id: lease-accounting
  type: knowledge
  en: Lease accounting | IFRS 16 | ASC 842
  es: Contabilidad de arrendamientos
  de: Leasingbilanzierung | IFRS 16
  zh: 租赁会计
- id: e-invoicing
  type: knowledge
  en: Electronic invoicing | E-invoicing
  es: Facturación electrónica | CFDI
  de: E-Rechnung | XRechnung | ZUGFeRD
  zh: 电子发票 | 数电票
- id: intrastat
  type: skill
  en: Intrastat reporting | Intrastat
  es: Declaraciones Intrastat | Intrastat
  de: Intrastat-Meldungen | Intrastat
  zh: 欧盟内部贸易统计申报
- id: equipment-leasing
  type: knowledge
  en: Leasing and asset finance | Asset finance
  es: Arrendamiento financiero
  de: Leasinggeschäft | Absatzfinanzierung
  zh: 融资租赁
- id: factoring
  type: knowledge
  en: Invoice factoring | Factoring
  es: Factoring | Factoraje
  de: Factoring
  zh: 保理
- id: project-finance
  type: knowledge
  en: Project finance
  es: Financiación de proyectos
  de: Projektfinanzierung
  zh: 项目融资
- id: bank-supervision
  type: skill
  en: Bank examination | Banking supervision
  es: Supervisión bancaria
  de: Bankenaufsicht
  zh: 银行监管
- id: lucanet
  type: tool
  en: LucaNet
  es: LucaNet
  de: LucaNet
  zh: LucaNet
- id: blackline
  type: tool
  en: BlackLine
  es: BlackLine
  de: BlackLine
  zh: BlackLine
- id: lexware
  type: tool
  en: Lexware
  es: Lexware
  de: Lexware | Lexoffice
  zh: Lexware
