- id: accountant
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72213"
  esco: http://data.europa.eu/esco/occupation/eda0d957-3c3c-4139-b89a-a18bc9e18897
  about: Keeps an organisation's accounts, closes the books and prepares financial statements and tax filings.
  en: Accountant | Staff Accountant | Financial Accountant | General Accountant | Chartered Accountant | Certified Public Accountant | CPA | Company Accountant | Corporate Accountant | Qualified Accountant | Practice Accountant | Client Accountant | Accounting Specialist | Accounting Officer | Statutory Accountant | Accounting Analyst | ACA Accountant | ACCA Accountant | Property Accountant | Grant Accountant
  es: Contable | Contador ~ Contadora | Contador público ~ Contadora pública | Técnico contable ~ Técnica contable | Analista contable | Contador general ~ Contadora general | Asesor contable ~ Asesora contable
  de: Finanzbuchhalter ~ Finanzbuchhalterin | Bilanzbuchhalter ~ Bilanzbuchhalterin | Accountant | Referent Rechnungswesen ~ Referentin Rechnungswesen | Fachmann Finanz- und Rechnungswesen ~ Fachfrau Finanz- und Rechnungswesen | Bilanzierer ~ Bilanziererin | Treuhänder ~ Treuhänderin
  zh: 会计 | 会计师 | 财务会计 | 主办会计 | 全盘会计 | 注册会计师 | 会计专员 | 财务专员 | 主管会计 | 會計師 | 主辦會計
  essential: accounting, financial-statements, month-end-close, general-ledger, account-reconciliation, year-end-close, accounting-standards, tax-returns, journal-entries, microsoft-excel
  optional: lexware, e-invoicing, vat, accruals, ifrs, hgb, audit-support, sap-fi, datev, cpa, acca, attention-to-detail, certified-accountant-germany
- id: general-ledger-accountant
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72213"
  esco: http://data.europa.eu/esco/occupation/eda0d957-3c3c-4139-b89a-a18bc9e18897
  about: Posts journals, reconciles balance sheet accounts and runs the period close in the general ledger.
  en: General Ledger Accountant | GL Accountant | Record to Report Accountant | R2R Analyst | RTR Specialist | General Ledger Analyst | Intercompany Accountant | Fixed Asset Accountant | Balance Sheet Accountant | GL Specialist
  es: Contable de libro mayor | Analista de contabilidad general | Analista R2R | Analista de activos fijos | Analista de cierre contable
  de: Hauptbuchhalter ~ Hauptbuchhalterin | Anlagenbuchhalter ~ Anlagenbuchhalterin | Sachkontenbuchhalter ~ Sachkontenbuchhalterin | GL Accountant | Spezialist Hauptbuchhaltung ~ Spezialistin Hauptbuchhaltung
  zh: 总账会计 | 总账主管 | 总账专员 | 固定资产会计 | 资产会计 | 核算会计 | 總帳會計
  essential: general-ledger, journal-entries, month-end-close, account-reconciliation, accruals, intercompany-accounting, fixed-asset-accounting, accounting, financial-statements, microsoft-excel
  optional: blackline, intrastat, sap-fi, oracle-financials, ifrs, us-gaap, year-end-close, audit-support, internal-controls, yonyou, attention-to-detail, certified-accountant-germany
- id: financial-reporting-accountant
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72213"
  esco: http://data.europa.eu/esco/occupation/caafca69-9faa-4850-8930-a3fa07fea4e6
  about: Consolidates group accounts and prepares external financial reports under accounting standards.
  en: Financial Reporting Accountant | Group Accountant | Consolidation Accountant | Financial Reporting Manager | Financial Reporting Analyst | SEC Reporting Manager | Technical Accountant | IFRS Specialist | Group Reporting Manager | External Reporting Analyst | Technical Accounting Manager | Revenue Accountant
  es: Técnico de consolidación ~ Técnica de consolidación | Responsable de consolidación | Analista de reporting financiero | Especialista en NIIF | Analista de consolidación y reporting | Gerente de reportes financieros
  de: Konzernbuchhalter ~ Konzernbuchhalterin | Referent Konzernrechnungswesen ~ Referentin Konzernrechnungswesen | Group Accountant | IFRS-Spezialist ~ IFRS-Spezialistin | Referent Konsolidierung ~ Referentin Konsolidierung | Konzernbilanzbuchhalter ~ Konzernbilanzbuchhalterin
  zh: 合并报表会计 | 报表会计 | 财务报告经理 | 合并报表经理 | 集团会计 | 会计准则专家 | 合併報表專員
  essential: financial-reporting, financial-consolidation, ifrs, financial-statements, us-gaap, intercompany-accounting, year-end-close, revenue-recognition, audit-support, microsoft-excel
  optional: lease-accounting, lucanet, hgb, corporate-disclosure, sox-compliance, hyperion, sap-fi, tax-accounting, cpa, acca, attention-to-detail, certified-accountant-germany
- id: management-accountant
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72234"
  esco: http://data.europa.eu/esco/occupation/eda0d957-3c3c-4139-b89a-a18bc9e18897
  about: Prepares management accounts, budgets and variance commentary for internal decisions.
  en: Management Accountant | Commercial Accountant | Business Accountant | Managerial Accountant | Certified Management Accountant | Divisional Accountant | Operations Accountant | CIMA Accountant | Management Reporting Analyst
  es: Contable de gestión | Contador administrativo ~ Contadora administrativa | Analista de contabilidad de gestión | Técnico de contabilidad analítica ~ Técnica de contabilidad analítica
  de: Management Accountant | Referent internes Rechnungswesen ~ Referentin internes Rechnungswesen | Spezialist Management Reporting ~ Spezialistin Management Reporting | Betriebsbuchhalter ~ Betriebsbuchhalterin
  zh: 管理会计 | 管理会计师 | 管报会计 | 管理报表专员 | 经营会计 | 管理會計師
  essential: management-accounting, management-reporting, month-end-close, variance-analysis, budgeting, financial-forecasting, accruals, account-reconciliation, cost-accounting, microsoft-excel
  optional: cima, acca, cash-flow-management, profitability-analysis, sage, erp-systems, power-bi, pivot-tables, analytical-thinking
- id: cost-accountant
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72223"
  esco: http://data.europa.eu/esco/occupation/84871c2a-abd1-45eb-b03a-65e51a26fd84
  about: Calculates product costs, values inventory and explains cost variances, mostly in manufacturing.
  en: Cost Accountant | Cost Analyst | Plant Accountant | Manufacturing Accountant | Inventory Accountant | Plant Controller | Cost Controller | Costing Specialist | Cost Accounting Manager | Factory Controller | Product Cost Analyst | Operations Controller
  es: Analista de costos | Contador de costos ~ Contadora de costos | Controller industrial | Controller de planta | Técnico de costes ~ Técnica de costes | Jefe de costos ~ Jefa de costos | Contralor de planta ~ Contralora de planta
  de: Kostenrechner ~ Kostenrechnerin | Werkscontroller ~ Werkscontrollerin | Produktionscontroller ~ Produktionscontrollerin | Kostenanalyst ~ Kostenanalystin | Produktkostencontroller ~ Produktkostencontrollerin | Plant Controller
  zh: 成本会计 | 成本分析师 | 成本核算员 | 工厂会计 | 财务成本主管 | 材料会计 | 存货会计 | 成本會計
  essential: cost-accounting, product-costing, variance-analysis, inventory-accounting, month-end-close, management-accounting, budgeting, profitability-analysis, erp-systems, microsoft-excel
  optional: sap-co, cost-reduction, financial-forecasting, management-reporting, capital-budgeting, journal-entries, cima, kingdee, analytical-thinking
- id: project-accountant
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72234"
  esco: http://data.europa.eu/esco/occupation/eda0d957-3c3c-4139-b89a-a18bc9e18897
  about: Tracks the costs, billing and revenue of projects and contracts.
  en: Project Accountant | Project Controller | Construction Accountant | Job Cost Accountant | Contract Accountant | Project Finance Analyst * | Project Financial Controller | Project Cost Accountant | Program Finance Analyst
  es: Controller de proyectos | Contador de proyectos ~ Contadora de proyectos | Contable de obra | Analista de control de proyectos
  de: Projektcontroller ~ Projektcontrollerin | Projektkaufmann ~ Projektkauffrau | Projektbuchhalter ~ Projektbuchhalterin | Baukaufmann ~ Baukauffrau | Kaufmännischer Projektleiter ~ Kaufmännische Projektleiterin
  zh: 项目会计 | 项目财务 | 工程会计 | 项目财务经理 | 建筑会计 | 專案會計
  essential: project-accounting, project-controlling, revenue-recognition, invoicing, financial-forecasting, variance-analysis, budgeting, month-end-close, accruals, microsoft-excel
  optional: sap-co, earned-value-management, cash-flow-management, management-reporting, erp-systems, accounting, accounts-receivable, attention-to-detail
- id: fund-accountant
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72213"
  esco: http://data.europa.eu/esco/occupation/eda0d957-3c3c-4139-b89a-a18bc9e18897
  about: Calculates net asset values and keeps the books of investment funds.
  en: Fund Accountant | Investment Accountant | NAV Accountant | Fund Administrator | Fund Controller | Private Equity Accountant | Hedge Fund Accountant | Fund Accounting Manager | Portfolio Accountant
  es: Contable de fondos | Contador de fondos de inversión ~ Contadora de fondos de inversión | Analista de administración de fondos | Controller de fondos
  de: Fondsbuchhalter ~ Fondsbuchhalterin | Fondscontroller ~ Fondscontrollerin | Fondsadministrator ~ Fondsadministratorin | Wertpapierbuchhalter ~ Wertpapierbuchhalterin
  zh: 基金会计 | 基金估值核算专员 | 估值会计 | 投资会计 | 基金會計
  essential: fund-accounting, investment-funds, account-reconciliation, financial-statements, accounting, corporate-actions, financial-reporting, general-ledger, accruals, microsoft-excel
  optional: private-equity, derivatives, ifrs, us-gaap, regulatory-reporting, audit-support, bloomberg-terminal, acca, attention-to-detail
- id: financial-controller
  isco08: "2411"
  onet: "11-3031.01"
  kldb: "72234"
  esco: http://data.europa.eu/esco/occupation/5e5b1b61-1351-4d3b-a293-deb3661715dd
  about: Owns a company's accounts, reporting and internal financial controls.
  en: Financial Controller | Controller * | Finance Controller | Corporate Controller | Comptroller | Group Financial Controller | Assistant Controller | Divisional Controller | Regional Controller | Group Controller | Director of Controllership | VP Controller
  es: Controller financiero ~ Controller financiera | Contralor ~ Contralora | Contralor financiero ~ Contralora financiera | Controller corporativo ~ Controller corporativa | Responsable de control financiero | Gerente de contraloría
  de: Finanzcontroller ~ Finanzcontrollerin | Financial Controller | Konzerncontroller ~ Konzerncontrollerin | Beteiligungscontroller ~ Beteiligungscontrollerin | Leiter Controlling ~ Leiterin Controlling | Head of Controlling
  zh: 财务控制经理 | 财务控制官 | 财务主计长 | 财务控制总监 | 财务管控经理 | 集团财务控制 | 財務控制長
  essential: financial-reporting, month-end-close, internal-controls, budgeting, financial-statements, management-reporting, accounting-standards, cash-flow-management, financial-consolidation, audit-support
  optional: variance-analysis, people-management, ifrs, us-gaap, financial-forecasting, erp-systems, sap-fi, microsoft-excel, cpa, analytical-thinking
- id: business-controller
  isco08: "2411"
  onet: "13-2051.00"
  kldb: "72234"
  esco: http://data.europa.eu/esco/occupation/5e5b1b61-1351-4d3b-a293-deb3661715dd
  about: Advises business managers with plans, forecasts and analysis of performance and margins.
  en: Business Controller | Finance Business Partner | Commercial Finance Manager | Commercial Controller | Sales Controller | Business Unit Controller | Commercial Finance Analyst | Business Finance Manager | Finance Partner | Controlling Specialist
  es: Controller de gestión | Analista de control de gestión | Responsable de control de gestión | Controller comercial | Controller de negocio | Jefe de control de gestión ~ Jefa de control de gestión
  de: Controller ~ Controllerin | Vertriebscontroller ~ Vertriebscontrollerin | Business Controller | Referent Controlling ~ Referentin Controlling | Sachbearbeiter Controlling ~ Sachbearbeiterin Controlling | Unternehmenscontroller ~ Unternehmenscontrollerin | Kaufmännischer Controller ~ Kaufmännische Controllerin
  zh: 财务BP | 业务财务 | 财务业务伙伴 | 经营分析经理 | 经营分析师 | 业务财务经理 | 經營分析專員
  essential: management-accounting, budgeting, financial-forecasting, variance-analysis, management-reporting, profitability-analysis, kpi-management, cost-accounting, business-case-development, microsoft-excel
  optional: lucanet, sap-co, power-bi, financial-modeling, capital-budgeting, month-end-close, stakeholder-management, sap-bw, business-administration, analytical-thinking, communication
- id: budget-analyst
  isco08: "2411"
  onet: "13-2031.00"
  kldb: "72234"
  esco: http://data.europa.eu/esco/occupation/4e4a291d-1d38-4c5a-812a-5827d0691b11
  about: Prepares and monitors the budgets of public bodies and other organisations.
  en: Budget Analyst | Budget Officer | Budget Manager | Fiscal Analyst | Budget Specialist | Public Finance Officer | Government Accountant | Budget Coordinator | Budget Examiner | Budget and Policy Analyst | Budget Planning Analyst | Capital Budget Analyst | Budget Management Analyst | Fiscal Policy Analyst
  es: Analista de presupuestos | Técnico de gestión presupuestaria ~ Técnica de gestión presupuestaria | Analista de control presupuestario | Interventor municipal ~ Interventora municipal | Contador gubernamental ~ Contadora gubernamental
  de: Haushaltssachbearbeiter ~ Haushaltssachbearbeiterin | Haushaltsreferent ~ Haushaltsreferentin | Kämmerer ~ Kämmerin | Budgetanalyst ~ Budgetanalystin
  zh: 预算分析师 | 预算管理专员 | 财务预算主管 | 全面预算经理 | 预算会计 | 預算分析師
  essential: budgeting, budget-management, variance-analysis, financial-forecasting, public-sector-accounting, financial-analysis, management-reporting, accounting, financial-reporting, microsoft-excel
  optional: grant-management, public-administration, erp-systems, internal-controls, capital-budgeting, briefing-writing, pivot-tables, analytical-thinking
- id: external-auditor
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72244"
  esco: http://data.europa.eu/esco/occupation/1ad59946-d13e-441e-9b36-56e1df055e21
  about: Examines clients' financial statements and controls in order to give an independent audit opinion.
  en: Auditor | External Auditor | Financial Auditor | Audit Associate | Audit Senior | Assurance Associate | Statutory Auditor | Staff Auditor | Audit Assistant | Audit Trainee | Independent Auditor | Audit Semi-Senior | Government Auditor | Field Auditor | Premium Auditor | Revenue Auditor | Medicare Auditor
  es: Auditor ~ Auditora | Auditor de cuentas ~ Auditora de cuentas | Auditor financiero ~ Auditora financiera | Auditor externo ~ Auditora externa | Asistente de auditoría | Revisor fiscal ~ Revisora fiscal | Analista de auditoría | Censor jurado de cuentas ~ Censora jurada de cuentas
  de: Wirtschaftsprüfer ~ Wirtschaftsprüferin | Prüfungsassistent ~ Prüfungsassistentin | Abschlussprüfer ~ Abschlussprüferin | Consultant Wirtschaftsprüfung | Rechnungsprüfer ~ Rechnungsprüferin | Audit Associate | Vereidigter Buchprüfer ~ Vereidigte Buchprüferin | WP-Assistent ~ WP-Assistentin | Revisionsexperte ~ Revisionsexpertin
  zh: 审计师 | 审计员 | 审计助理 | 外部审计师 | 财务审计师 | 事务所审计 | 年审审计员 | 查帳員 | 審計員
  essential: financial-audit, auditing-standards, audit-reporting, accounting-standards, controls-testing, financial-statement-analysis, internal-controls, audit-planning, ifrs, microsoft-excel
  optional: cpa, acca, us-gaap, hgb, sox-compliance, due-diligence, data-analysis, tax-law, analytical-thinking, attention-to-detail
- id: audit-manager
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72244"
  esco: http://data.europa.eu/esco/occupation/cd4f41a5-87a6-4b3c-8ee3-14e6f457c365
  about: Leads audit engagements, reviews the team's work and manages audit clients.
  en: Audit Manager | Assurance Manager | Audit Supervisor | Audit Partner | Audit Director | External Audit Manager | Assistant Audit Manager | Audit Engagement Manager | Assurance Partner
  es: Gerente de auditoría | Socio de auditoría ~ Socia de auditoría | Supervisor de auditoría ~ Supervisora de auditoría | Jefe de equipo de auditoría ~ Jefa de equipo de auditoría | Encargado de auditoría ~ Encargada de auditoría
  de: Prüfungsleiter ~ Prüfungsleiterin | Manager Wirtschaftsprüfung ~ Managerin Wirtschaftsprüfung | Audit Manager | Partner Wirtschaftsprüfung ~ Partnerin Wirtschaftsprüfung | Mandatsleiter Revision ~ Mandatsleiterin Revision
  zh: 审计经理 | 审计项目经理 | 审计合伙人 | 签字注册会计师 | 审计主管 | 審計經理
  essential: financial-audit, audit-planning, auditing-standards, audit-reporting, team-leadership, ifrs, internal-controls, client-advisory, financial-reporting, cpa
  optional: acca, us-gaap, financial-consolidation, coaching-and-mentoring, project-management, sox-compliance, due-diligence, budget-management, communication
- id: internal-auditor
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72244"
  esco: http://data.europa.eu/esco/occupation/1ad59946-d13e-441e-9b36-56e1df055e21
  about: Reviews an organisation's own processes, risks and controls and recommends improvements.
  en: Internal Auditor | Internal Audit Manager | Internal Audit Analyst | Head of Internal Audit | Chief Audit Executive | Corporate Auditor | Operational Auditor | Internal Controls Analyst | SOX Analyst | Internal Control Manager | SOX Manager | Compliance Auditor | Risk Assurance Consultant
  es: Auditor interno ~ Auditora interna | Responsable de auditoría interna | Analista de control interno | Gerente de auditoría interna | Técnico de control interno ~ Técnica de control interno | Auditor operativo ~ Auditora operativa
  de: Interner Revisor ~ Interne Revisorin | Revisor ~ Revisorin | Leiter Interne Revision ~ Leiterin Interne Revision | Konzernrevisor ~ Konzernrevisorin | Internal Auditor | IKS-Spezialist ~ IKS-Spezialistin | Innenrevisor ~ Innenrevisorin
  zh: 内部审计师 | 内审专员 | 内审经理 | 内控专员 | 内控经理 | 审计专员 | 审计总监 | 内控审计主管 | 稽核人員 | 內部稽核
  essential: internal-audit, internal-controls, controls-testing, audit-planning, audit-reporting, risk-management, auditing-standards, regulatory-compliance, sox-compliance, process-improvement
  optional: certified-internal-auditor, fraud-detection, corporate-governance, data-analysis, accounting, process-mapping, sap, microsoft-excel, analytical-thinking, integrity
- id: forensic-accountant
  isco08: "2411"
  onet: "13-2099.04"
  kldb: "72244"
  esco: http://data.europa.eu/esco/occupation/a04eedcf-8424-475a-8dc5-f30a9da4b151
  about: Investigates financial records to uncover fraud and quantify losses for disputes.
  en: Forensic Accountant | Fraud Examiner | Forensic Auditor | Certified Fraud Examiner | Financial Investigator | Forensic Services Consultant | Forensic Accounting Manager
  es: Auditor forense ~ Auditora forense | Perito contable ~ Perita contable | Contador forense ~ Contadora forense | Consultor forensic ~ Consultora forensic
  de: Forensischer Prüfer ~ Forensische Prüferin | Consultant Forensic Services | Wirtschaftsforensiker ~ Wirtschaftsforensikerin | Buchsachverständiger ~ Buchsachverständige
  zh: 法务会计师 | 司法会计鉴定人 | 反舞弊调查员 | 廉政监察专员 | 鑑識會計師
  essential: forensic-accounting, fraud-investigation, financial-statement-analysis, fraud-detection, investigative-interviewing, financial-audit, internal-controls, data-analysis, report-writing, accounting
  optional: anti-corruption, anti-money-laundering, e-discovery, company-valuation, cpa, microsoft-excel, analytical-thinking, integrity
- id: tax-advisor
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72304"
  esco: http://data.europa.eu/esco/occupation/59c22779-4d89-4bc9-ba8b-d64bea236723
  about: Advises individuals and businesses on tax and represents them before the tax authorities.
  en: Tax Advisor | Tax Consultant | Tax Adviser | Chartered Tax Adviser | Tax Associate | Tax Senior | Enrolled Agent | Tax Partner | Private Client Tax Advisor | Transfer Pricing Consultant | International Tax Consultant | Tax Agent
  es: Asesor fiscal ~ Asesora fiscal | Consultor tributario ~ Consultora tributaria | Fiscalista | Asesor tributario ~ Asesora tributaria | Consultor de precios de transferencia ~ Consultora de precios de transferencia | Asesor fiscal y contable ~ Asesora fiscal y contable
  de: Steuerberater ~ Steuerberaterin | Tax Consultant | Steuerexperte ~ Steuerexpertin | Steuerberateranwärter ~ Steuerberateranwärterin | Steuerassistent ~ Steuerassistentin | Consultant Verrechnungspreise | StB
  zh: 税务顾问 | 税务师 | 税务咨询顾问 | 注册税务师 | 财税顾问 | 税务筹划师 | 转让定价顾问 | 稅務顧問
  essential: tax-law, tax-planning, tax-returns, client-advisory, corporate-tax, personal-income-tax, vat, tax-audits, year-end-close, accounting
  optional: tax-assessment-review, cash-basis-accounts, international-tax, transfer-pricing, estate-planning, datev, corporate-law, tax-accounting, cpa, microsoft-excel, analytical-thinking
- id: tax-accountant
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "72303"
  esco: http://data.europa.eu/esco/occupation/59c22779-4d89-4bc9-ba8b-d64bea236723
  about: Prepares a company's tax returns and tax provisions.
  en: Tax Accountant | Tax Analyst | Tax Specialist | Corporate Tax Accountant | VAT Specialist | Indirect Tax Analyst | Sales Tax Accountant | Tax Compliance Specialist | VAT Accountant | Tax Reporting Analyst
  es: Analista de impuestos | Técnico fiscal ~ Técnica fiscal | Contador fiscal ~ Contadora fiscal | Analista tributario ~ Analista tributaria | Especialista en impuestos | Especialista en IVA
  de: Steuerreferent ~ Steuerreferentin | Referent Umsatzsteuer ~ Referentin Umsatzsteuer | Tax Specialist | Steuerfachwirt ~ Steuerfachwirtin | Spezialist Steuern ~ Spezialistin Steuern
  zh: 税务会计 | 税务专员 | 税务主管 | 办税员 | 出口退税专员 | 报税会计 | 稅務專員
  essential: tax-returns, tax-accounting, corporate-tax, vat, tax-law, account-reconciliation, accounting, tax-audits, month-end-close, microsoft-excel
  optional: tax-assessment-review, intrastat, e-invoicing, transfer-pricing, tax-planning, wage-tax, international-tax, sap-fi, us-gaap, cpa, datev, attention-to-detail
- id: tax-manager
  isco08: "2411"
  onet: "11-3031.00"
  kldb: "72304"
  esco: http://data.europa.eu/esco/occupation/59c22779-4d89-4bc9-ba8b-d64bea236723
  about: Leads a company's tax compliance, planning and dealings with tax authorities.
  en: Tax Manager | Head of Tax | Tax Director | Corporate Tax Manager | Group Tax Manager | Indirect Tax Manager | International Tax Manager | VP of Tax | Transfer Pricing Manager
  es: Gerente de impuestos | Responsable fiscal | Director fiscal ~ Directora fiscal | Jefe de impuestos ~ Jefa de impuestos | Gerente tributario ~ Gerente tributaria
  de: Leiter Steuern ~ Leiterin Steuern | Tax Manager | Leiter Steuerabteilung ~ Leiterin Steuerabteilung | Head of Tax | Teamleiter Konzernsteuern ~ Teamleiterin Konzernsteuern
  zh: 税务经理 | 税务总监 | 税务负责人 | 集团税务经理 | 国际税务经理 | 稅務經理
  essential: corporate-tax, tax-planning, tax-law, tax-returns, tax-accounting, international-tax, transfer-pricing, tax-audits, vat, team-leadership
  optional: mergers-and-acquisitions, ifrs, risk-management, stakeholder-management, internal-controls, cpa, erp-systems, analytical-thinking
- id: insolvency-practitioner
  isco08: "2411"
  onet: "13-2011.00"
  kldb: "73184"
  esco: http://data.europa.eu/esco/occupation/d9723f33-7faf-4f8a-8a98-6b02d1e10f2b
  about: Restructures or winds up distressed businesses on behalf of their creditors.
  en: Insolvency Practitioner | Bankruptcy Trustee | Liquidator | Insolvency Administrator | Restructuring Consultant | Turnaround Manager | Restructuring Associate | Chief Restructuring Officer
  es: Administrador concursal ~ Administradora concursal | Síndico de quiebras ~ Síndica de quiebras | Consultor de reestructuraciones ~ Consultora de reestructuraciones | Liquidador concursal ~ Liquidadora concursal | Interventor concursal ~ Interventora concursal | Promotor de insolvencia ~ Promotora de insolvencia
  de: Insolvenzverwalter ~ Insolvenzverwalterin | Insolvenzsachbearbeiter ~ Insolvenzsachbearbeiterin | Sanierungsberater ~ Sanierungsberaterin | Restrukturierungsberater ~ Restrukturierungsberaterin | Masseverwalter ~ Masseverwalterin
  zh: 破产管理人 | 破产清算专员 | 企业重整顾问 | 清算人 | 破产重整专员
  essential: insolvency-proceedings, insolvency-law, restructuring, cash-flow-management, financial-statement-analysis, company-valuation, accounting, stakeholder-management, corporate-law, report-writing
  optional: financial-modeling, asset-appraisal, debt-collection, forensic-accounting, employment-law, debt-financing, negotiation
- id: financial-advisor
  isco08: "2412"
  onet: "13-2052.00"
  kldb: "72123"
  esco: http://data.europa.eu/esco/occupation/21de0f3b-a71a-4263-a9ba-90c5f3721b4d
  about: Advises private clients on saving, investing, insurance and retirement.
  en: Financial Advisor | Financial Planner | Financial Adviser | Independent Financial Adviser | IFA | Certified Financial Planner | Financial Consultant | Investment Advisor | Personal Financial Advisor | Retirement Planner | Paraplanner | Financial Services Representative | Investment Consultant | Retirement Planning Counselor | Investment Adviser Representative | Estate Planner
  es: Asesor financiero ~ Asesora financiera | Planificador financiero ~ Planificadora financiera | Asesor de inversiones ~ Asesora de inversiones | Consultor financiero ~ Consultora financiera | Agente financiero ~ Agente financiera | Asesor previsional ~ Asesora previsional
  de: Finanzberater ~ Finanzberaterin | Vermögensberater ~ Vermögensberaterin | Anlageberater ~ Anlageberaterin | Finanzplaner ~ Finanzplanerin | Vorsorgeberater ~ Vorsorgeberaterin | Wertpapierberater ~ Wertpapierberaterin | Finanzanlagenvermittler ~ Finanzanlagenvermittlerin
  zh: 理财顾问 | 理财规划师 | 投资顾问 | 理财经理 | 金融顾问 | 理财师 | 财务规划师 | 理財專員
  essential: personal-financial-planning, investment-advice, retirement-planning, investment-funds, asset-allocation, insurance-products, client-advisory, financial-markets, tax-planning, estate-planning
  optional: cfp, securities-licence, wealth-management, mifid, kyc, lead-generation, mortgage-lending, communication, customer-orientation
- id: wealth-manager
  isco08: "2412"
  onet: "13-2052.00"
  kldb: "72123"
  esco: http://data.europa.eu/esco/occupation/38d9c76b-1a7b-4d65-879b-733ae7e9364e
  about: Manages the investments and banking needs of wealthy clients.
  en: Wealth Manager | Private Banker | Wealth Advisor | Private Client Advisor | Private Wealth Manager | Private Banking Relationship Manager | Wealth Management Associate | Family Office Advisor | Trust Officer | Wealth Planner
  es: Banquero privado ~ Banquera privada | Gestor de patrimonios ~ Gestora de patrimonios | Asesor patrimonial ~ Asesora patrimonial | Gestor de banca privada ~ Gestora de banca privada | Ejecutivo de banca patrimonial ~ Ejecutiva de banca patrimonial
  de: Private-Banking-Berater ~ Private-Banking-Beraterin | Vermögensverwalter ~ Vermögensverwalterin | Wealth Manager | Private Banker | Berater vermögende Privatkunden ~ Beraterin vermögende Privatkunden
  zh: 私人银行家 | 财富管理经理 | 财富顾问 | 私行客户经理 | 家族办公室顾问 | 高净值客户经理 | 財富管理顧問
  essential: wealth-management, investment-advice, asset-allocation, portfolio-management, personal-financial-planning, financial-markets, estate-planning, investment-funds, client-advisory, kyc
  optional: tax-planning, equities, fixed-income, business-development, mifid, cfa, cfp, securities-licence, discretion
- id: portfolio-manager
  isco08: "2412"
  onet: "11-3031.03"
  kldb: "72124"
  esco: http://data.europa.eu/esco/occupation/b95bdbed-1e7e-482a-aa73-7bdbb3e36358
  about: Decides how a fund's or client's money is invested and answers for its returns.
  en: Portfolio Manager | Fund Manager | Asset Manager | Investment Manager | Hedge Fund Manager | Chief Investment Officer | Equity Portfolio Manager | Fixed Income Portfolio Manager | Investment Officer | Multi-Asset Manager | Money Manager | Associate Portfolio Manager | Mutual Fund Manager
  es: Gestor de carteras ~ Gestora de carteras | Gestor de fondos ~ Gestora de fondos | Gestor de inversiones ~ Gestora de inversiones | Director de inversiones ~ Directora de inversiones | Administrador de portafolios ~ Administradora de portafolios | Gestor de activos ~ Gestora de activos
  de: Portfoliomanager ~ Portfoliomanagerin | Fondsmanager ~ Fondsmanagerin | Asset Manager | Kapitalanlagemanager ~ Kapitalanlagemanagerin | Leiter Kapitalanlagen ~ Leiterin Kapitalanlagen
  zh: 基金经理 | 投资组合经理 | 资产管理经理 | 首席投资官 | 固收投资经理 | 证券投资经理 | 基金經理人
  essential: portfolio-management, asset-allocation, investment-analysis, financial-markets, equities, fixed-income, market-risk, investment-performance, investment-funds, bloomberg-terminal
  optional: derivatives, cfa, macroeconomics, financial-modeling, trading-strategies, financial-regulation, securities-licence, decision-making, analytical-thinking, sustainable-finance
- id: investment-banker
  isco08: "2412"
  onet: "41-3031.00"
  kldb: "72124"
  esco: http://data.europa.eu/esco/occupation/244a79eb-122b-4bee-8065-b4c39efce4ff
  about: Advises companies on raising capital, listings and large transactions.
  en: Investment Banker | Investment Banking Analyst | Investment Banking Associate | Investment Banking Vice President | Corporate Finance Advisor | Capital Markets Associate | ECM Analyst | DCM Analyst | Leveraged Finance Associate | Structured Finance Analyst | Project Finance Associate | Corporate Finance Analyst
  es: Banquero de inversión ~ Banquera de inversión | Analista de banca de inversión | Analista de corporate finance | Asociado de mercado de capitales ~ Asociada de mercado de capitales | Analista de financiación estructurada | Gerente de finanzas corporativas
  de: Investmentbanker ~ Investmentbankerin | Analyst Investment Banking ~ Analystin Investment Banking | Corporate-Finance-Berater ~ Corporate-Finance-Beraterin | Spezialist strukturierte Finanzierung ~ Spezialistin strukturierte Finanzierung | Referent Projektfinanzierung ~ Referentin Projektfinanzierung
  zh: 投资银行经理 | 投行分析师 | 投行项目经理 | 保荐代表人 | 投资银行家 | 债券承做 | 投行承揽 | 承銷專員
  essential: corporate-finance, financial-modeling, company-valuation, mergers-and-acquisitions, capital-raising, pitch-books, due-diligence, deal-structuring, ipo, debt-financing
  optional: project-finance, financial-markets, financial-statement-analysis, microsoft-excel, microsoft-powerpoint, capital-iq, cfa, securities-licence, negotiation, stress-tolerance
- id: private-equity-investor
  isco08: "2412"
  onet: "13-2051.00"
  kldb: "72124"
  esco: http://data.europa.eu/esco/occupation/659b0ffd-337c-4a1f-82e3-2730812279de
  about: Finds, evaluates and oversees investments in private companies and start-ups.
  en: Private Equity Associate | Venture Capitalist | Private Equity Analyst | Venture Capital Associate | VC Analyst | Investment Associate | Investment Director | Investment Principal | Venture Partner | Growth Equity Investor | Angel Investor
  es: Analista de capital riesgo | Analista de private equity | Inversor de capital riesgo ~ Inversora de capital riesgo | Asociado de venture capital ~ Asociada de venture capital | Gerente de capital privado
  de: Beteiligungsmanager ~ Beteiligungsmanagerin | Investment Manager Private Equity | Venture-Capital-Analyst ~ Venture-Capital-Analystin | Risikokapitalgeber ~ Risikokapitalgeberin | Investment Associate
  zh: 投资经理 | 股权投资经理 | 投资总监 | 风险投资人 | PE投资经理 | 投后管理经理 | 战略投资经理 | 創投經理
  essential: private-equity, venture-capital, deal-sourcing, due-diligence, company-valuation, financial-modeling, investment-analysis, deal-structuring, financial-statement-analysis, market-research
  optional: mergers-and-acquisitions, capital-raising, corporate-governance, debt-financing, investor-relations, microsoft-excel, cfa, negotiation
- id: corporate-banking-relationship-manager
  isco08: "2412"
  onet: "13-2072.00"
  kldb: "72113"
  esco: http://data.europa.eu/esco/occupation/d96de969-d43d-4082-8559-7fc35484a217
  about: Looks after a bank's business customers and arranges their loans and payment services.
  en: Corporate Banking Relationship Manager | Commercial Banker | Business Banker | Relationship Manager * | Corporate Banker | Commercial Lender | SME Relationship Manager | Business Banking Manager | Commercial Loan Officer | Commercial Relationship Manager
  es: Gestor de banca de empresas ~ Gestora de banca de empresas | Ejecutivo de banca empresarial ~ Ejecutiva de banca empresarial | Ejecutivo de banca corporativa ~ Ejecutiva de banca corporativa | Gestor de pymes ~ Gestora de pymes | Oficial de negocios bancarios
  de: Firmenkundenberater ~ Firmenkundenberaterin | Firmenkundenbetreuer ~ Firmenkundenbetreuerin | Gewerbekundenberater ~ Gewerbekundenberaterin | Relationship Manager Corporate Banking | Kommerzkundenbetreuer ~ Kommerzkundenbetreuerin
  zh: 对公客户经理 | 公司银行客户经理 | 企业金融客户经理 | 小微客户经理 | 公司业务经理 | 企金業務人員
  essential: commercial-lending, banking-products, credit-analysis, loan-origination, financial-statement-analysis, business-development, account-management, client-advisory, trade-finance, kyc
  optional: equipment-leasing, factoring, cash-flow-management, collateral-assessment, debt-financing, credit-risk, upselling, foreign-exchange, negotiation, communication
- id: risk-manager
  isco08: "2412"
  onet: "13-2054.00"
  kldb: "72144"
  esco: http://data.europa.eu/esco/occupation/b09acdda-6680-49d1-a411-129610ee3bc0
  about: Identifies and monitors the risks that an organisation runs and sets up controls for them.
  en: Risk Manager | Enterprise Risk Manager | Operational Risk Manager | Chief Risk Officer | CRO * | Head of Risk | Risk Officer | Risk Management Specialist | Risk Consultant | Risk Director | Risk and Controls Manager
  es: Gerente de riesgos | Gestor de riesgos ~ Gestora de riesgos | Director de riesgos ~ Directora de riesgos | Responsable de riesgo operacional | Consultor de riesgos ~ Consultora de riesgos | Oficial de riesgos
  de: Risikomanager ~ Risikomanagerin | Leiter Risikomanagement ~ Leiterin Risikomanagement | Referent Risikomanagement ~ Referentin Risikomanagement | Risk Manager | Risikovorstand ~ Risikovorständin | Spezialist operationelle Risiken ~ Spezialistin operationelle Risiken
  zh: 风险管理经理 | 风控经理 | 风控总监 | 首席风险官 | 风控专员 | 操作风险经理 | 风险管理专员 | 風險管理師
  essential: risk-management, enterprise-risk-management, operational-risk, internal-controls, regulatory-compliance, business-continuity, policy-development, board-reporting, controls-testing, financial-regulation
  optional: credit-risk, market-risk, basel-iii, frm, corporate-governance, stakeholder-management, data-analysis, microsoft-excel, analytical-thinking
- id: investor-relations-manager
  isco08: "2412"
  onet: "11-2032.00"
  kldb: "92203"
  esco: http://data.europa.eu/esco/occupation/4c715719-3c3f-4058-ba00-9b2ef34848e8
  about: Explains a company's results and strategy to investors and analysts.
  en: Investor Relations Manager | Head of Investor Relations | IR Manager | Investor Relations Officer | Investor Relations Analyst | Investor Relations Associate | Shareholder Relations Manager | Director of Investor Relations
  es: Responsable de relación con inversores | Gerente de relación con inversionistas | Analista de relación con inversores | Director de relaciones con accionistas ~ Directora de relaciones con accionistas
  de: Investor-Relations-Manager ~ Investor-Relations-Managerin | Referent Investor Relations ~ Referentin Investor Relations | Leiter Investor Relations ~ Leiterin Investor Relations | Referent Kapitalmarktkommunikation ~ Referentin Kapitalmarktkommunikation
  zh: 投资者关系经理 | 证券事务代表 | 投资者关系总监 | IR经理 | 证券事务专员 | 投資人關係經理
  essential: investor-relations, corporate-disclosure, financial-markets, financial-analysis, financial-reporting, company-valuation, stakeholder-management, corporate-governance, microsoft-powerpoint, financial-modeling
  optional: esg-reporting, ipo, capital-raising, bloomberg-terminal, ifrs, cfa, presentation-skills, written-communication
- id: grants-manager
  isco08: "2412"
  onet: "13-2099.00"
  kldb: "71333"
  esco: http://data.europa.eu/esco/occupation/de99886e-59e3-432d-ba53-9652dbe378d6
  about: Applies for, awards or administers grants and reports on how the funds are spent.
  en: Grants Manager | Grants Officer | Grants Administrator | Funding Manager | Grants Coordinator | Public Funding Advisor | EU Funding Consultant | Research Grants Officer | Grants Specialist
  es: Técnico de subvenciones ~ Técnica de subvenciones | Consultor de ayudas públicas ~ Consultora de ayudas públicas | Gestor de fondos europeos ~ Gestora de fondos europeos | Coordinador de subvenciones ~ Coordinadora de subvenciones
  de: Fördermittelmanager ~ Fördermittelmanagerin | Fördermittelberater ~ Fördermittelberaterin | Drittmittelsachbearbeiter ~ Drittmittelsachbearbeiterin | Förderreferent ~ Förderreferentin
  zh: 项目申报专员 | 政府项目申报经理 | 科技项目申报工程师 | 资助项目官员 | 補助計畫專員
  essential: grant-management, budgeting, application-processing, project-accounting, compliance-monitoring, financial-reporting, report-writing, monitoring-and-evaluation, project-management, budget-management
  optional: audit-support, public-administration, nonprofit-management, stakeholder-management, microsoft-excel, document-management, written-communication, attention-to-detail
- id: financial-analyst
  isco08: "2413"
  onet: "13-2051.00"
  kldb: "72144"
  esco: http://data.europa.eu/esco/occupation/8d586ee9-0ab1-4155-a3b0-2ca786c8e48c
  about: Analyses financial data and builds models to support business decisions.
  en: Financial Analyst | Finance Analyst | Corporate Financial Analyst | Business Finance Analyst | Finance Specialist | Finance Associate | Strategic Finance Analyst | Financial Data Analyst | Financial Modeller | Revenue Analyst | Finance Executive | Finance Graduate | Municipal Bond Analyst | Capital Planning Analyst
  es: Analista financiero ~ Analista financiera | Analista de finanzas | Técnico financiero ~ Técnica financiera | Especialista en finanzas | Analista económico-financiero ~ Analista económico-financiera | Analista de administración y finanzas
  de: Finanzanalyst ~ Finanzanalystin | Financial Analyst | Finanzreferent ~ Finanzreferentin | Finance Specialist | Finanzspezialist ~ Finanzspezialistin
  zh: 财务分析师 | 财务分析专员 | 金融分析师 | 财务分析经理 | 财务分析主管 | 财务数据分析师 | 財務分析師
  essential: financial-analysis, financial-modeling, microsoft-excel, financial-forecasting, variance-analysis, budgeting, financial-statement-analysis, management-reporting, data-analysis, accounting
  optional: power-bi, sql, capital-budgeting, corporate-finance, erp-systems, microsoft-powerpoint, pivot-tables, cfa, analytical-thinking
- id: fpa-analyst
  isco08: "2413"
  onet: "13-2051.00"
  kldb: "72234"
  esco: http://data.europa.eu/esco/occupation/8d586ee9-0ab1-4155-a3b0-2ca786c8e48c
  about: Runs the budget and forecast cycle and reports performance against plan.
  en: FP&A Analyst | FP&A Manager | Financial Planning and Analysis Manager | Financial Planning Analyst | Head of FP&A | FP&A Director | Budgeting and Forecasting Analyst | Corporate FP&A Lead | Strategic Finance Manager
  es: Analista de planificación financiera | Analista FP&A | Gerente de planeación financiera | Responsable de planificación y análisis financiero | Jefe de planeamiento financiero ~ Jefa de planeamiento financiero
  de: FP&A-Manager ~ FP&A-Managerin | FP&A Analyst | Referent Unternehmensplanung ~ Referentin Unternehmensplanung | Spezialist Finanzplanung und Analyse ~ Spezialistin Finanzplanung und Analyse
  zh: 财务计划与分析经理 | FP&A分析师 | FP&A经理 | 财务规划分析师 | 预算与分析经理 | 財務規劃分析師
  essential: financial-forecasting, budgeting, variance-analysis, financial-modeling, management-reporting, financial-analysis, kpi-management, microsoft-excel, profitability-analysis, business-case-development
  optional: anaplan, hyperion, power-bi, board-reporting, cash-flow-management, strategic-planning, stakeholder-management, sql, analytical-thinking, presentation-skills
- id: investment-analyst
  isco08: "2413"
  onet: "13-2051.00"
  kldb: "72144"
  esco: http://data.europa.eu/esco/occupation/b7f47c25-bdf3-42fa-a68e-ad32754b2dba
  about: Researches companies and securities and recommends investments.
  en: Investment Analyst | Equity Research Analyst | Equity Analyst | Securities Analyst | Fixed Income Analyst | Buy-Side Analyst | Sell-Side Analyst | Portfolio Analyst | Fund Analyst | Investment Research Associate | Hedge Fund Analyst | Investment Strategist
  es: Analista de inversiones | Analista de renta variable | Analista bursátil | Analista de renta fija | Analista de fondos | Analista de mercados financieros
  de: Investmentanalyst ~ Investmentanalystin | Aktienanalyst ~ Aktienanalystin | Wertpapieranalyst ~ Wertpapieranalystin | Fondsanalyst ~ Fondsanalystin | Kapitalmarktanalyst ~ Kapitalmarktanalystin
  zh: 投资分析师 | 证券分析师 | 行业研究员 | 股票分析师 | 证券研究员 | 固收研究员 | 投研分析师 | 產業研究員
  essential: investment-analysis, equity-research, financial-modeling, company-valuation, financial-statement-analysis, financial-markets, equities, fixed-income, bloomberg-terminal, microsoft-excel
  optional: cfa, macroeconomics, investment-performance, portfolio-management, capital-iq, report-writing, python, analytical-thinking, sustainable-finance
- id: mergers-and-acquisitions-analyst
  isco08: "2413"
  onet: "13-2051.00"
  kldb: "72144"
  esco: http://data.europa.eu/esco/occupation/18d2b37a-9c31-4393-833e-bc2f7b1ce52a
  about: Values acquisition targets and carries out due diligence and deal work.
  en: M&A Analyst | Mergers and Acquisitions Manager | M&A Associate | Corporate Development Manager | Corporate Development Analyst | Transaction Services Associate | Financial Due Diligence Manager | Deal Advisory Consultant | Valuation Analyst | Business Valuation Consultant | M&A Advisor
  es: Analista de fusiones y adquisiciones | Analista de M&A | Gerente de desarrollo corporativo | Consultor de transacciones ~ Consultora de transacciones | Analista de valoración de empresas
  de: M&A-Manager ~ M&A-Managerin | M&A-Berater ~ M&A-Beraterin | Referent Mergers & Acquisitions ~ Referentin Mergers & Acquisitions | Consultant Transaction Services | Unternehmensbewerter ~ Unternehmensbewerterin
  zh: 并购分析师 | 投资并购经理 | 并购总监 | 财务尽职调查顾问 | 估值分析师 | 併購經理
  essential: mergers-and-acquisitions, company-valuation, due-diligence, financial-modeling, financial-statement-analysis, deal-structuring, corporate-finance, deal-sourcing, microsoft-excel, pitch-books
  optional: post-merger-integration, capital-iq, market-research, ifrs, project-management, microsoft-powerpoint, cfa, analytical-thinking, negotiation
- id: quantitative-analyst
  isco08: "2413"
  onet: "13-2099.01"
  kldb: "72144"
  esco: http://data.europa.eu/esco/occupation/8d586ee9-0ab1-4155-a3b0-2ca786c8e48c
  about: Builds mathematical models for pricing, trading and risk.
  en: Quantitative Analyst | Quant | Quantitative Researcher | Financial Engineer | Quantitative Strategist | Model Validation Analyst | Quant Analyst | Derivatives Pricing Analyst | Quantitative Modeler | Desk Quant
  es: Analista cuantitativo ~ Analista cuantitativa | Ingeniero financiero ~ Ingeniera financiera | Analista de validación de modelos | Investigador cuantitativo ~ Investigadora cuantitativa
  de: Quantitativer Analyst ~ Quantitative Analystin | Finanzmathematiker ~ Finanzmathematikerin | Financial Engineer | Spezialist Modellvalidierung ~ Spezialistin Modellvalidierung
  zh: 量化研究员 | 量化分析师 | 金融工程师 | 量化策略研究员 | 模型验证分析师 | 計量分析師
  essential: quantitative-finance, python, statistical-modeling, derivatives, probability-theory, time-series-analysis, risk-modeling, monte-carlo-simulation, trading-strategies, financial-markets
  optional: cpp, machine-learning, r-language, sql, market-risk, fixed-income, numerical-methods, analytical-thinking
- id: financial-risk-analyst
  isco08: "2413"
  onet: "13-2054.00"
  kldb: "72144"
  esco: http://data.europa.eu/esco/occupation/8d586ee9-0ab1-4155-a3b0-2ca786c8e48c
  about: Measures and reports the market, liquidity and credit risk of a financial firm.
  en: Risk Analyst | Financial Risk Analyst | Market Risk Analyst | Liquidity Risk Analyst | Market Risk Manager | Risk Modeller | Middle Office Analyst | ALM Analyst | Risk Reporting Analyst | Credit Risk Modeller | Regulatory Reporting Analyst | Model Risk Analyst | Counterparty Risk Analyst | CCAR Analyst
  es: Analista de riesgos | Analista de riesgo de mercado | Analista de riesgos financieros | Analista de modelos de riesgo | Analista de middle office
  de: Risikoanalyst ~ Risikoanalystin | Risikocontroller ~ Risikocontrollerin | Marktrisikomanager ~ Marktrisikomanagerin | Referent Gesamtbanksteuerung ~ Referentin Gesamtbanksteuerung | Spezialist Meldewesen ~ Spezialistin Meldewesen
  zh: 风险分析师 | 市场风险分析师 | 风控策略分析师 | 风控建模师 | 风险计量专员 | 風險分析師
  essential: market-risk, risk-modeling, credit-risk, financial-stress-testing, risk-management, basel-iii, regulatory-reporting, data-analysis, statistics, microsoft-excel
  optional: sql, python, sas, derivatives, frm, financial-markets, financial-regulation, analytical-thinking
- id: treasury-analyst
  isco08: "2413"
  onet: "13-2051.00"
  kldb: "72214"
  esco: http://data.europa.eu/esco/occupation/8d586ee9-0ab1-4155-a3b0-2ca786c8e48c
  about: Monitors daily cash, forecasts liquidity and executes treasury transactions.
  en: Treasury Analyst | Treasury Specialist | Cash Management Analyst | Treasury Accountant | Treasury Assistant | Treasury Associate | Treasury Operations Analyst | Cash Manager | Liquidity Analyst
  es: Analista de tesorería | Técnico de tesorería ~ Técnica de tesorería | Auxiliar de tesorería | Administrativo de tesorería ~ Administrativa de tesorería | Especialista en tesorería
  de: Treasury-Spezialist ~ Treasury-Spezialistin | Referent Treasury ~ Referentin Treasury | Sachbearbeiter Treasury ~ Sachbearbeiterin Treasury | Cash Manager | Finanzdisponent ~ Finanzdisponentin
  zh: 资金专员 | 资金分析师 | 资金会计 | 资金管理专员 | 融资专员 | 資金調度專員
  essential: treasury-management, cash-flow-management, payment-processing, bank-reconciliation, bank-relations, foreign-exchange, financial-forecasting, hedging, working-capital-management, microsoft-excel
  optional: swift-payments, debt-financing, sap-fi, trade-finance, accounting, financial-modeling, bloomberg-terminal, attention-to-detail
- id: aml-analyst
  isco08: "2413"
  onet: "13-1041.00"
  kldb: "72183"
  about: Checks customers and transactions for money laundering and sanctions risks.
  en: AML Analyst | KYC Analyst | Financial Crime Analyst | Anti-Money Laundering Specialist | Transaction Monitoring Analyst | Sanctions Analyst | CDD Analyst | AML Investigator | Money Laundering Reporting Officer | MLRO | BSA Officer | EDD Analyst | FinCrime Analyst
  es: Analista de prevención de blanqueo de capitales | Analista KYC | Analista de PLD | Analista AML | Oficial de prevención de lavado de activos | Analista PBC | Analista PLD | Analista SARLAFT
  de: Geldwäschebeauftragter ~ Geldwäschebeauftragte | KYC-Analyst ~ KYC-Analystin | Spezialist Geldwäscheprävention ~ Spezialistin Geldwäscheprävention | AML-Analyst ~ AML-Analystin | Referent Anti-Financial Crime ~ Referentin Anti-Financial Crime
  zh: 反洗钱专员 | 反洗钱分析师 | KYC专员 | 反洗钱经理 | 制裁合规专员 | 洗錢防制專員
  essential: anti-money-laundering, kyc, transaction-monitoring, sanctions-screening, regulatory-compliance, financial-regulation, document-verification, fraud-detection, regulatory-reporting, report-writing
  optional: banking-products, anti-corruption, fraud-investigation, data-analysis, microsoft-excel, attention-to-detail, analytical-thinking
- id: financial-examiner
  isco08: "2411"
  onet: "13-2061.00"
  kldb: "72244"
  esco: http://data.europa.eu/esco/occupation/1ad59946-d13e-441e-9b36-56e1df055e21
  about: Examines banks and insurers for a supervisory authority.
  en: Financial Examiner | Bank Examiner | Banking Supervisor | Insurance Examiner | Credit Union Examiner | Prudential Supervisor | Securities Compliance Examiner | Financial Institutions Examiner | Safety and Soundness Examiner | Commissioned Bank Examiner | Compliance Examiner | Trust Examiner | Examiner in Charge | Market Conduct Examiner | Supervisory Examiner | Bank Supervision Analyst | Consumer Compliance Examiner | Pension Examiner
  es: Inspector de entidades de crédito ~ Inspectora de entidades de crédito | Supervisor bancario ~ Supervisora bancaria | Inspector de seguros ~ Inspectora de seguros | Examinador financiero ~ Examinadora financiera | Analista de supervisión financiera
  de: Bankenprüfer ~ Bankenprüferin | Bankenaufseher ~ Bankenaufseherin | Referent Bankenaufsicht ~ Referentin Bankenaufsicht | Referent Versicherungsaufsicht ~ Referentin Versicherungsaufsicht | Bankgeschäftlicher Prüfer ~ Bankgeschäftliche Prüferin
  zh: 金融监管员 | 银行监管专员 | 金融稽查员 | 保险监管专员 | 金融檢查人員
  essential: bank-supervision, financial-regulation, financial-statement-analysis, regulatory-inspections, credit-risk, internal-controls
  optional: basel-iii, solvency-ii, anti-money-laundering, regulatory-reporting, financial-stress-testing, audit-reporting, operational-risk, analytical-thinking, integrity
