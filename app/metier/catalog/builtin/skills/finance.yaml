- id: accounting
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ecc18804-a466-40d9-98b4-fba5cd67dd4b
  en: Accounting | Financial accounting
  es: Contabilidad | Contabilidad financiera
  de: Rechnungswesen | Finanzbuchhaltung
  zh: 会计核算 | 财务会计
- id: bookkeeping
  type: skill
  esco: http://data.europa.eu/esco/skill/ecc18804-a466-40d9-98b4-fba5cd67dd4b
  en: Bookkeeping
  es: Teneduría de libros | Registro contable
  de: Buchführung | Buchhaltung
  zh: 记账 | 账务处理
- id: general-ledger
  type: skill
  esco: http://data.europa.eu/esco/skill/dc417e19-edb4-4401-883a-2375f67a162f
  en: General ledger accounting | General ledger
  es: Libro mayor | Contabilidad general
  de: Hauptbuchhaltung | Hauptbuch
  zh: 总账 | 总账核算
- id: journal-entries
  type: skill
  esco: http://data.europa.eu/esco/skill/99b163e8-7815-43e2-83f3-a47f3076354c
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
  esco: http://data.europa.eu/esco/skill/68b51538-b056-4cb3-bb15-ab8c3e576cc9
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
  esco: http://data.europa.eu/esco/skill/60f51172-37c0-4933-a27a-cbf55dcd7580
  en: Financial statement preparation | Financial statements
  es: Estados financieros
  de: Bilanzierung
  zh: 财务报表编制 | 财务报表
- id: financial-reporting
  type: skill
  esco: http://data.europa.eu/esco/skill/dd7c9dfd-6e2c-46fd-aefc-369402d0200c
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
  esco: http://data.europa.eu/esco/skill/c5b90c0c-3af0-4c8c-a06c-cc3ced02242c
  en: Cost accounting
  es: Contabilidad de costes | Contabilidad de costos
  de: Kostenrechnung
  zh: 成本核算
- id: product-costing
  type: skill
  esco: http://data.europa.eu/esco/skill/6f8f86f8-0ef9-4dd6-8e29-7d790e65706b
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
  esco: http://data.europa.eu/esco/skill/4a855abe-ac5b-4e95-ac10-3c1adceeee28
  en: IFRS
  es: NIIF | IFRS
  de: IFRS
  zh: 国际财务报告准则 | IFRS
- id: us-gaap
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d0c425c6-e3de-465e-923d-d4d30ec4be9b
  en: US GAAP
  es: US GAAP
  de: US GAAP
  zh: 美国会计准则 | US GAAP
- id: hgb
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d0c425c6-e3de-465e-923d-d4d30ec4be9b
  en: German GAAP | HGB
  es: Normativa contable alemana | HGB
  de: HGB
  zh: 德国会计准则 | HGB
- id: accounting-standards
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d0c425c6-e3de-465e-923d-d4d30ec4be9b
  en: Accounting standards | GAAP
  es: Normativa contable | Plan General Contable
  de: Rechnungslegungsvorschriften
  zh: 企业会计准则
- id: accounting-software
  type: tool
  esco: http://data.europa.eu/esco/skill/a0d79341-8398-4019-ad1b-27888ec35aaa
  en: Accounting software
  es: Software contable | Programas de contabilidad
  de: Buchhaltungssoftware
  zh: 财务软件
- id: invoicing
  type: skill
  esco: http://data.europa.eu/esco/skill/e3e42d54-78bd-4337-aa87-bb31a7670c9a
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
  esco: http://data.europa.eu/esco/skill/bdcac0c8-b77a-4640-9eaf-c0cf3efd1e23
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
  esco: http://data.europa.eu/esco/skill/63321ecf-4fc6-44d9-88f1-5373a4f3038a
  en: Petty cash
  es: Caja chica
  de: Kassenbuchführung
  zh: 备用金管理 | 现金日记账
- id: credit-control
  type: skill
  esco: http://data.europa.eu/esco/skill/e126f782-b4e6-4f7d-8dca-8d2e6778559b
  en: Credit control
  es: Control de crédito
  de: Mahnwesen | Forderungsmanagement
  zh: 信用控制 | 账期管理
- id: debt-collection
  type: skill
  esco: http://data.europa.eu/esco/skill/2fd26ae6-bd98-46c7-b1ba-8a0b52734fac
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
  esco: http://data.europa.eu/esco/skill/21c5790c-0930-4d74-b3b0-84caf5af12ea
  en: Budgeting | Budget preparation
  es: Elaboración de presupuestos
  de: Budgetierung | Budgetplanung
  zh: 预算编制
- id: financial-forecasting
  type: skill
  esco: http://data.europa.eu/esco/skill/4b2db903-cd8e-48ce-97fb-a92db4def54e
  en: Financial forecasting | Rolling forecasts
  es: Previsiones financieras | Proyecciones financieras
  de: Forecasting | Finanzprognosen
  zh: 财务预测
- id: financial-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/99571e68-801f-49af-a897-5f75996642e1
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
  esco: http://data.europa.eu/esco/skill/56c59e98-f133-48ad-9d01-f357a8e2c218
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
  esco: http://data.europa.eu/esco/skill/52e53619-fa77-4f72-b237-5e4aae784dc2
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
  esco: http://data.europa.eu/esco/skill/bf12b461-1c53-4d81-a395-8ba77f7483c4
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
  esco: http://data.europa.eu/esco/skill/e4b6f863-fa9f-4fe7-a984-f948f8c90d24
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
  esco: http://data.europa.eu/esco/skill/4792dddd-1fba-4863-8d21-0c2fd083b66e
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
  esco: http://data.europa.eu/esco/skill/d669af41-756c-48d9-a286-1443253f54b1
  en: Tax law | Tax legislation
  es: Derecho tributario | Normativa fiscal
  de: Steuerrecht
  zh: 税法 | 税收政策
- id: tax-returns
  type: skill
  esco: http://data.europa.eu/esco/skill/22a173f5-868c-4d82-87e6-beed500ce070
  en: Tax return preparation | Tax returns | Tax compliance
  es: Declaraciones de impuestos | Liquidación de impuestos
  de: Steuererklärungen
  zh: 纳税申报 | 报税
- id: tax-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/161a6c5a-593a-4977-b7b7-49c6a2a2f2a3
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
  esco: http://data.europa.eu/esco/skill/b0132abb-7e1f-4b03-ae15-c7de85e6e8ca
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
  esco: http://data.europa.eu/esco/skill/90ab937a-9421-4a4c-a5fa-5c5a349aa818
  en: Transfer pricing
  es: Precios de transferencia
  de: Verrechnungspreise
  zh: 转让定价
- id: tax-audits
  type: skill
  esco: http://data.europa.eu/esco/skill/1883a1f5-f190-4ef3-8521-36d8cc6dbb47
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
  esco: http://data.europa.eu/esco/skill/89ff28d6-342c-435d-83aa-83e71dbbbc96
  en: Financial auditing | External audit | Statutory audit
  es: Auditoría financiera | Auditoría de cuentas
  de: Jahresabschlussprüfung | Wirtschaftsprüfung
  zh: 财务审计 | 年报审计
- id: internal-audit
  type: skill
  esco: http://data.europa.eu/esco/skill/8804d963-5a31-4609-b5df-f741b7199fb7
  en: Internal audit
  es: Auditoría interna
  de: Interne Revision
  zh: 内部审计
- id: audit-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/ed0718f6-5823-4c74-9749-2936c9c06203
  en: Audit planning
  es: Planificación de auditorías
  de: Prüfungsplanung
  zh: 审计计划
- id: audit-reporting
  type: skill
  esco: http://data.europa.eu/esco/skill/3e9b580d-811b-48df-a5d1-a7bdd26f901f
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
  esco: http://data.europa.eu/esco/skill/29d80dad-95f7-440c-bda2-22fe93155260
  en: Forensic accounting
  es: Auditoría forense
  de: Forensische Prüfung
  zh: 法务会计
- id: fraud-detection
  type: skill
  esco: http://data.europa.eu/esco/skill/541cdc23-1eec-4520-81fc-3392eaf538ed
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
  esco: http://data.europa.eu/esco/skill/91003b4a-f2aa-4472-a9c1-4597abb518f2
  en: Insolvency proceedings
  es: Procedimientos concursales
  de: Insolvenzverfahren
  zh: 破产清算
- id: regulatory-compliance
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3d3ee5c3-4286-457f-9f76-1704011f7e11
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
  esco: http://data.europa.eu/esco/skill/7f95caff-98c0-46a7-ac76-1a1e992ba7c5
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
  esco: http://data.europa.eu/esco/skill/00920055-eb50-4cb8-a23d-3deedbf3753e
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
  esco: http://data.europa.eu/esco/skill/5d5f0963-a8b7-4a4f-a8f5-05b3142752b9
  en: Risk modelling | Risk modeling
  es: Modelos de riesgo
  de: Risikomodellierung
  zh: 风险建模 | 风控模型
- id: financial-stress-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/f6068fdb-8033-48ee-9444-5cbd2b40ba64
  en: Financial stress testing
  es: Pruebas de estrés financiero
  de: Stresstests *
  zh: 金融压力测试
- id: credit-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/afe9c5d2-e8bd-4377-9d2d-49b9589f05f9
  en: Credit analysis | Credit assessment
  es: Análisis de crédito
  de: Kreditanalyse | Bonitätsprüfung
  zh: 信用分析 | 授信审查
- id: credit-scoring
  type: knowledge
  esco: http://data.europa.eu/esco/skill/c503729b-8f91-43f6-82b8-522b92826656
  en: Credit scoring
  es: Scoring crediticio
  de: Ratingverfahren
  zh: 信用评分 | 信用评级
- id: financial-statement-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/5f1d1319-7954-4a9b-90c7-57668e3a0d4b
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
  esco: http://data.europa.eu/esco/skill/872bde22-f1c4-4416-8e3e-f2813312e81b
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
  esco: http://data.europa.eu/esco/skill/a727b46f-880a-4acb-9138-b7531b9d4121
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
  esco: http://data.europa.eu/esco/skill/3c209873-c757-47bb-91b5-9b6dc05df116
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
  esco: http://data.europa.eu/esco/skill/4ab4e298-4e35-4e2e-938c-da2c1e11864c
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
  en: SWIFT payments | SEPA | SWIFT transfers | SWIFT *
  es: Pagos SWIFT | SEPA
  de: SWIFT-Zahlungen | SEPA
  zh: 跨境支付结算
- id: financial-markets
  type: knowledge
  esco: http://data.europa.eu/esco/skill/905b6acd-377b-46b9-9d80-e47e9ca789ca
  en: Financial markets | Capital markets
  es: Mercados financieros | Mercados de capitales
  de: Kapitalmärkte | Finanzmärkte
  zh: 金融市场 | 资本市场
- id: equities
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b895bd42-0009-4815-a150-eb9eb5caec21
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
  esco: http://data.europa.eu/esco/skill/6dbf93ce-2e5d-4116-a9f5-5468968d59f2
  en: Foreign exchange | Forex
  es: Divisas
  de: Devisen
  zh: 外汇
- id: commodity-markets
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4e7776b9-ceef-400a-a1fc-14969c30d233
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
  esco: http://data.europa.eu/esco/skill/749ce4c2-4dfd-461a-a8f3-0f6914814d3e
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
  esco: http://data.europa.eu/esco/skill/b90316c1-67e9-4338-b4dd-c950831ce33e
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
  esco: http://data.europa.eu/esco/skill/bf12b461-1c53-4d81-a395-8ba77f7483c4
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
  esco: http://data.europa.eu/esco/skill/4e02ce5a-7321-426b-a809-6c507f30ef52
  en: Company valuation | Business valuation | DCF
  es: Valoración de empresas
  de: Unternehmensbewertung
  zh: 企业估值
- id: mergers-and-acquisitions
  type: knowledge
  esco: http://data.europa.eu/esco/skill/075c68d7-efe4-4466-be4a-9acc726504df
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
  esco: http://data.europa.eu/esco/skill/f4cd7802-123a-4bd5-9bfa-bf915a04e969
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
  esco: http://data.europa.eu/esco/skill/8f9e8842-94f3-48d5-8d09-c43829bcabc5
  en: Investor relations
  es: Relación con inversores
  de: Investor Relations
  zh: 投资者关系
- id: corporate-disclosure
  type: skill
  esco: http://data.europa.eu/esco/skill/da629999-d226-4ff3-9e1a-01788132664f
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
  esco: http://data.europa.eu/esco/skill/56ff27ef-2565-45bf-a70c-f06d78d2a480
  en: Personal financial planning
  es: Planificación financiera personal
  de: Private Finanzplanung
  zh: 理财规划
- id: investment-advice
  type: skill
  esco: http://data.europa.eu/esco/skill/58d8e348-8bbc-4827-9214-822b1ee0007a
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
  esco: http://data.europa.eu/esco/skill/a472a200-d895-40ca-95e7-5c5495e3dd7c
  en: Pension schemes | Pension plans
  es: Planes de pensiones
  de: Betriebliche Altersversorgung
  zh: 企业年金
- id: insurance-products
  type: knowledge
  esco: http://data.europa.eu/esco/skill/fce3268c-c944-4a5f-8b9c-034a72d5df13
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
  esco: http://data.europa.eu/esco/skill/d03dbfd1-0415-4a3a-8d2b-ff4dfff06bc8
  en: Reinsurance
  es: Reaseguro
  de: Rückversicherung
  zh: 再保险
- id: insurance-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/15d6d4e9-9b4b-4a93-aea5-a29a67b6d9e7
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
  esco: http://data.europa.eu/esco/skill/c57fbedb-6e0b-49cf-9ba2-cf431d61972e
  en: Claims handling | Claims processing
  es: Tramitación de siniestros
  de: Schadenbearbeitung | Schadenregulierung
  zh: 理赔处理 | 理赔
- id: damage-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/c6543651-d743-4e12-be72-c81d1eaf4541
  en: Damage assessment | Loss adjusting
  es: Peritación de daños
  de: Schadenbegutachtung
  zh: 查勘定损
- id: coverage-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/ecd32dbe-efd9-4215-b327-7a41c4258a0a
  en: Coverage analysis
  es: Análisis de coberturas
  de: Deckungsprüfung
  zh: 保险责任认定
- id: actuarial-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/c9f4efcd-e16a-4515-a0cb-60c6c479853d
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
  esco: http://data.europa.eu/esco/skill/8d9fcc81-a292-4da0-9a07-4238aa6e5051
  en: Gaming regulations
  es: Normativa del juego
  de: Glücksspielrecht
  zh: 博彩法规
- id: table-games
  type: skill
  esco: http://data.europa.eu/esco/skill/81fc558f-aa9c-4f57-89fe-0a4c502c59d9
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
  esco: http://data.europa.eu/esco/skill/8a8bf6e7-a404-4c7f-9e89-ce2e15980913
  en: Odds and payout calculation
  es: Cálculo de cuotas y premios
  de: Quotenberechnung
  zh: 赔率计算
- id: responsible-gambling
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8f15b22d-930e-4842-80dc-5cab28ac71fc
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
  esco: http://data.europa.eu/esco/skill/a0225b42-4c3a-4551-962b-9facffa07d4c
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
- id: sustainable-finance
  type: knowledge
  esco: http://data.europa.eu/esco/skill/203083ca-b051-4c28-8986-fc8731bacee5
  en: Sustainable finance | Green finance
  es: Finanzas sostenibles
  de: Sustainable Finance | Nachhaltige Finanzen
  zh: 可持续金融 | 绿色金融
- id: certified-accountant-germany
  type: licence
  en: German advanced accounting certificate
  es: Certificado alemán de contabilidad avanzada
  de: Weiterbildung zum Bilanzbuchhalter | IHK-Bilanzbuchhalter | Geprüfter Bilanzbuchhalter
  zh: 德国高级会计资格
