- id: accounts-payable-clerk
  isco08: "4311"
  onet: "43-3031.00"
  kldb: "72213"
  esco: http://data.europa.eu/esco/occupation/bafbc672-0ad9-41af-9de8-db0c91a24f9b
  about: Checks, posts and pays suppliers' invoices.
  en: Accounts Payable Clerk | Accounts Payable Specialist | AP Clerk | Purchase Ledger Clerk | Accounts Payable Analyst | AP Accountant | Accounts Payable Assistant | Procure to Pay Specialist | P2P Analyst | Invoice Processor | Creditors Clerk | Accounts Payable Officer | A/P Specialist | PTP Specialist | Bought Ledger Clerk | Voucher Clerk | Accounts Payable Technician | Accounts Payable Processor | Vendor Payment Clerk | Voucher Examiner
  es: Administrativo de cuentas a pagar ~ Administrativa de cuentas a pagar | Analista de cuentas por pagar | Auxiliar de cuentas por pagar | Contable de proveedores | Analista de pago a proveedores | Auxiliar de CxP
  de: Kreditorenbuchhalter ~ Kreditorenbuchhalterin | Sachbearbeiter Kreditorenbuchhaltung ~ Sachbearbeiterin Kreditorenbuchhaltung | Sachbearbeiter Rechnungsprüfung ~ Sachbearbeiterin Rechnungsprüfung | Accounts Payable Accountant | Mitarbeiter Kreditoren ~ Mitarbeiterin Kreditoren
  zh: 应付会计 | 应付账款专员 | 费用会计 | AP会计 | 应付文员 | 付款专员 | 應付帳款會計
  essential: accounts-payable, invoice-processing, payment-processing, account-reconciliation, expense-reports, journal-entries, master-data-maintenance, erp-systems, vat, microsoft-excel
  optional: sap-fi, month-end-close, accruals, sap-concur, datev, data-entry, attention-to-detail
- id: accounts-receivable-clerk
  isco08: "4311"
  onet: "43-3031.00"
  kldb: "72213"
  esco: http://data.europa.eu/esco/occupation/bafbc672-0ad9-41af-9de8-db0c91a24f9b
  about: Posts customer payments and follows up unpaid invoices.
  en: Accounts Receivable Clerk | Accounts Receivable Specialist | Credit Controller | AR Clerk | Sales Ledger Clerk | Accounts Receivable Analyst | Cash Application Specialist | Order to Cash Analyst | AR Accountant | Debtors Clerk | Accounts Receivable Officer | A/R Specialist | O2C Specialist | OTC Analyst | Accounts Receivable Technician | Cash Receipts Clerk | Cash Applications Clerk | Deductions Specialist
  es: Administrativo de cuentas a cobrar ~ Administrativa de cuentas a cobrar | Analista de cuentas por cobrar | Auxiliar de cuentas por cobrar | Contable de clientes | Auxiliar de crédito y cobranza | Auxiliar de CxC
  de: Debitorenbuchhalter ~ Debitorenbuchhalterin | Sachbearbeiter Debitorenbuchhaltung ~ Sachbearbeiterin Debitorenbuchhaltung | Accounts Receivable Accountant | Mitarbeiter Debitoren ~ Mitarbeiterin Debitoren | Kontokorrentbuchhalter ~ Kontokorrentbuchhalterin
  zh: 应收会计 | 应收账款专员 | 往来会计 | AR会计 | 销售会计 | 对账员 | 應收帳款會計
  essential: accounts-receivable, cash-application, credit-control, account-reconciliation, invoicing, debt-collection, journal-entries, erp-systems, bank-reconciliation, microsoft-excel
  optional: sap-fi, month-end-close, credit-analysis, master-data-maintenance, netsuite, attention-to-detail, communication
- id: billing-specialist
  isco08: "4311"
  onet: "43-3021.00"
  kldb: "72212"
  esco: http://data.europa.eu/esco/occupation/bafbc672-0ad9-41af-9de8-db0c91a24f9b
  about: Prepares and issues invoices and resolves billing queries.
  en: Billing Specialist | Billing Clerk | Invoicing Clerk | Billing Coordinator | Billing Analyst | Billing Administrator | Biller | Invoice Administrator | Billing Manager | Statement Clerk | Rate Clerk | Posting Clerk | Utility Billing Clerk | Payment Poster | Item Processing Clerk | Proof Operator | Freight Billing Clerk | Charge Entry Specialist | Billing Representative | Statement Processor | Pre-Audit Billing Clerk | Legal Biller | E-Billing Specialist | Statement Services Representative | Patient Billing Clerk | Billing Associate | Tariff Clerk | Invoice Clerk | Statement Distribution Clerk | Check Processing Clerk
  es: Administrativo de facturación ~ Administrativa de facturación | Auxiliar de facturación | Analista de facturación | Facturista | Facturador ~ Facturadora
  de: Fakturist ~ Fakturistin | Sachbearbeiter Fakturierung ~ Sachbearbeiterin Fakturierung | Sachbearbeiter Abrechnung ~ Sachbearbeiterin Abrechnung | Abrechnungsspezialist ~ Abrechnungsspezialistin | Billing Specialist
  zh: 开票员 | 结算专员 | 账单专员 | 开票专员 | 结算会计 | 帳務專員
  essential: invoicing, accounts-receivable, account-reconciliation, data-entry, erp-systems, vat, master-data-maintenance, microsoft-excel, customer-service, cash-application
  optional: sap-sd, revenue-recognition, credit-control, month-end-close, attention-to-detail, numeracy
- id: finance-cashier
  isco08: "4311"
  onet: "43-3031.00"
  kldb: "72213"
  about: Handles a company's cash, bank payments and cash books.
  en: Cash Office Clerk | Finance Cashier | Accounts Cashier | Treasury Clerk | Disbursement Clerk | Cash Book Clerk | Legal Cashier | Cash Accounting Clerk | Deposit Clerk | Cash Reconciliation Clerk | Revenue Audit Clerk
  es: Auxiliar de caja y bancos | Cajero administrativo ~ Cajera administrativa | Encargado de caja general ~ Encargada de caja general | Pagador ~ Pagadora
  de: Kassenbuchhalter ~ Kassenbuchhalterin | Sachbearbeiter Hauptkasse ~ Sachbearbeiterin Hauptkasse | Bankbuchhalter ~ Bankbuchhalterin | Kassenverwalter ~ Kassenverwalterin
  zh: 出纳 | 出纳员 | 财务出纳 | 出纳会计 | 现金出纳 | 出纳专员 | 出納
  essential: petty-cash, payment-processing, bank-reconciliation, cash-handling, expense-reports, bookkeeping, invoicing, journal-entries, accounting-software, microsoft-excel
  optional: kingdee, yonyou, bank-relations, filing, integrity, attention-to-detail
- id: sales-administrator
  isco08: "4311"
  onet: "43-4151.00"
  kldb: "61122"
  esco: http://data.europa.eu/esco/occupation/5c1eba1e-7820-4287-9746-4c5906320100
  about: Processes quotes and orders and keeps the paperwork for a sales team.
  en: Sales Administrator | Sales Support Specialist | Order Processing Clerk | Sales Coordinator | Order Management Specialist | Sales Support Assistant | Order Entry Clerk | Sales Order Processor | Commercial Administrator | Sales Support Administrator | Commercial Assistant | Sales Support Executive | Sales Back Office Clerk | Order Clerk | Order Taker | Order Desk Clerk | Catalog Order Clerk | Order Processor | Order Entry Representative | Mail Order Clerk | Order Entry Specialist | Classified Ad Clerk | Subscription Order Clerk
  es: Administrativo comercial ~ Administrativa comercial | Asistente comercial | Administrativo de ventas ~ Administrativa de ventas | Gestor de pedidos ~ Gestora de pedidos | Back office comercial | Auxiliar comercial
  de: Vertriebsassistent ~ Vertriebsassistentin | Sachbearbeiter Auftragsabwicklung ~ Sachbearbeiterin Auftragsabwicklung | Auftragssachbearbeiter ~ Auftragssachbearbeiterin | Vertriebssachbearbeiter ~ Vertriebssachbearbeiterin | Verkaufssachbearbeiter ~ Verkaufssachbearbeiterin | Vertriebskoordinator ~ Vertriebskoordinatorin
  zh: 销售助理 | 销售内勤 | 商务助理 | 订单专员 | 销售文员 | 跟单文员 | 業務助理 | 销售支持专员 | 商务专员
  essential: sales-order-processing, quotation-preparation, invoicing, customer-service, erp-systems, crm-software, master-data-maintenance, business-correspondence, data-entry, microsoft-excel, office-administration
  optional: sap-sd, complaint-handling, phone-handling, microsoft-dynamics, quote-follow-up, commercial-training, deadline-monitoring, organisational-skills, attention-to-detail
- id: insurance-clerk
  isco08: "4312"
  onet: "43-9041.00"
  kldb: "72132"
  esco: http://data.europa.eu/esco/occupation/9a39a143-d93c-4093-ba3b-47fb67ade318
  about: Issues and updates insurance policies and answers policyholders' queries.
  en: Insurance Clerk | Insurance Administrator | Policy Administrator | Underwriting Assistant | Policy Processing Clerk | Insurance Account Handler * | Insurance Operations Specialist | Reinsurance Technician | Claims Clerk | Policy Service Representative | Insurance Rater | Underwriting Technician | Policy Change Clerk | Claims Intake Specialist | Insurance Processor | Policy Issue Clerk | Reinstatement Clerk | Claims Processing Clerk | Policy Services Specialist | Insurance Cancellation Clerk | Premium Rater | Insurance Policy Processor | Endorsement Clerk | Underwriting Clerk | Claims Support Clerk | Certificate of Insurance Clerk
  es: Administrativo de seguros ~ Administrativa de seguros | Gestor de pólizas ~ Gestora de pólizas | Auxiliar de seguros | Analista de emisión de pólizas | Técnico de seguros ~ Técnica de seguros
  de: Versicherungssachbearbeiter ~ Versicherungssachbearbeiterin | Sachbearbeiter Versicherungsinnendienst ~ Sachbearbeiterin Versicherungsinnendienst | Vertragssachbearbeiter Versicherung ~ Vertragssachbearbeiterin Versicherung | Sachbearbeiter Lebensversicherung ~ Sachbearbeiterin Lebensversicherung
  zh: 保险内勤 | 出单员 | 保全专员 | 续保专员 | 保单服务专员 | 保險行政人員
  essential: policy-administration, insurance-products, application-processing, data-entry, customer-service, business-correspondence, property-and-casualty-insurance, life-insurance, document-verification, claims-handling
  optional: insurance-underwriting, reinsurance, insurance-law, microsoft-office, attention-to-detail
- id: banking-operations-specialist
  isco08: "4312"
  onet: "43-4011.00"
  kldb: "72112"
  esco: http://data.europa.eu/esco/occupation/b2e81332-0972-4e0f-9a4d-1d15c9c9513b
  about: Processes and reconciles payments and securities trades in a financial back office.
  en: Banking Operations Specialist | Settlements Analyst | Trade Support Analyst | Back Office Analyst | Securities Operations Specialist | Payments Operations Analyst | Investment Operations Associate | Reconciliation Analyst | Corporate Actions Analyst | Trade Finance Officer | Custody Specialist | Brokerage Clerk | Margin Clerk | Brokerage Assistant | Registered Client Associate | Trading Assistant | Dividend Clerk | Stock Transfer Clerk | Securities Clerk | Purchase and Sales Clerk | Brokerage Operations Associate | Commodities Clerk | Registered Sales Assistant
  es: Técnico de back office bancario ~ Técnica de back office bancario | Analista de operaciones bancarias | Analista de liquidaciones de valores | Administrativo de banca ~ Administrativa de banca | Analista de medios de pago
  de: Sachbearbeiter Wertpapierabwicklung ~ Sachbearbeiterin Wertpapierabwicklung | Sachbearbeiter Zahlungsverkehr ~ Sachbearbeiterin Zahlungsverkehr | Sachbearbeiter Marktfolge Passiv ~ Sachbearbeiterin Marktfolge Passiv | Banksachbearbeiter ~ Banksachbearbeiterin
  zh: 银行运营专员 | 清算专员 | 资金清算员 | 基金运营专员 | 国际结算专员 | 交割人員
  essential: trade-settlement, payment-processing, account-reconciliation, swift-payments, corporate-actions, banking-products, financial-markets, microsoft-excel, master-data-maintenance, kyc
  optional: trade-finance, derivatives, regulatory-reporting, operational-risk, bloomberg-terminal, attention-to-detail
- id: loan-processor
  isco08: "4312"
  onet: "43-4131.00"
  kldb: "72113"
  esco: http://data.europa.eu/esco/occupation/b2e81332-0972-4e0f-9a4d-1d15c9c9513b
  about: Assembles and checks loan files and administers loans after approval.
  en: Loan Processor | Mortgage Processor | Loan Administrator | Loan Servicing Specialist | Mortgage Administrator | Loan Closer | Loan Operations Specialist | Credit Administrator | Loan Clerk | Loan Interviewer | Mortgage Closer | Loan Funder | Post-Closing Specialist | Loan Documentation Specialist | Loan Officer Assistant | Mortgage Loan Processor | Loan Closing Coordinator | Loan Setup Specialist | Disclosure Specialist | Mortgage Clerk | Consumer Loan Processor | Loan Servicing Clerk | Loan Booking Specialist | Commercial Loan Processor | Mortgage Loan Closer | Loan Document Preparer
  es: Tramitador de préstamos ~ Tramitadora de préstamos | Administrativo hipotecario ~ Administrativa hipotecaria | Auxiliar de crédito | Analista de mesa de control
  de: Kreditsachbearbeiter ~ Kreditsachbearbeiterin | Darlehenssachbearbeiter ~ Darlehenssachbearbeiterin | Sachbearbeiter Baufinanzierung ~ Sachbearbeiterin Baufinanzierung | Leasingsachbearbeiter ~ Leasingsachbearbeiterin
  zh: 贷款审核专员 | 信贷内勤 | 放款审核员 | 贷后管理专员 | 授信作業人員
  essential: loan-processing, document-verification, mortgage-lending, application-processing, collateral-assessment, data-entry, kyc, financial-regulation, records-management, payment-processing
  optional: credit-analysis, customer-service, banking-products, microsoft-office, attention-to-detail
- id: tax-preparer
  isco08: "4312"
  onet: "13-2082.00"
  kldb: "72302"
  esco: http://data.europa.eu/esco/occupation/84fabf82-4abf-4f41-99aa-55718a2e500b
  about: Prepares clients' tax returns and books under the supervision of a tax advisor.
  en: Tax Preparer | Tax Assistant | Tax Clerk | Tax Technician | Income Tax Preparer | Tax Return Specialist | Personal Tax Assistant | Tax Professional | Seasonal Tax Preparer | Tax Return Preparer | Registered Tax Preparer | Corporate Tax Preparer | Tax Preparation Specialist | Electronic Return Originator | Individual Tax Preparer | VITA Tax Preparer
  es: Auxiliar fiscal | Administrativo de gestoría ~ Administrativa de gestoría | Asistente de impuestos | Preparador de impuestos ~ Preparadora de impuestos
  de: Steuerfachangestellter ~ Steuerfachangestellte | Steuersachbearbeiter ~ Steuersachbearbeiterin | Steuerfachkraft | Steuerfachgehilfe ~ Steuerfachgehilfin | Sachbearbeiter Treuhand ~ Sachbearbeiterin Treuhand | StFA
  zh: 税务助理 | 报税员 | 税务文员 | 财税助理 | 稅務助理
  essential: tax-returns, personal-income-tax, bookkeeping, vat, tax-law, year-end-close, datev, accounting-software, client-advisory, payroll-processing
  optional: corporate-tax, document-verification, microsoft-excel, quickbooks, attention-to-detail, discretion
- id: payroll-specialist
  isco08: "4313"
  onet: "43-3051.00"
  kldb: "72213"
  esco: http://data.europa.eu/esco/occupation/ade351da-7bda-424e-8682-bbdcab2a25be
  about: Calculates wages, deductions and social contributions and runs the monthly payroll.
  en: Payroll Specialist | Payroll Clerk | Payroll Administrator | Wages Clerk | Payroll Officer | Payroll Coordinator | Payroll Analyst | Payroll Accountant | Payroll Assistant | Payroll Processor | Payroll and Benefits Administrator | Payroll Executive | Timekeeper | Payroll Technician | Time and Attendance Clerk | Certified Payroll Clerk | Timekeeping Clerk | Payroll Representative | Time Clerk | Payroll Bookkeeper | Garnishment Specialist
  es: Técnico de nóminas ~ Técnica de nóminas | Analista de remuneraciones | Nominista | Analista de nómina | Auxiliar de nómina | Liquidador de sueldos ~ Liquidadora de sueldos | Asistente de planillas | Analista de planillas
  de: Lohnbuchhalter ~ Lohnbuchhalterin | Personalverrechner ~ Personalverrechnerin | Payroll Specialist | Entgeltabrechner ~ Entgeltabrechnerin | Lohn- und Gehaltsbuchhalter ~ Lohn- und Gehaltsbuchhalterin | Sachbearbeiter Entgeltabrechnung ~ Sachbearbeiterin Entgeltabrechnung | Lohnverrechner ~ Lohnverrechnerin | Salärsachbearbeiter ~ Salärsachbearbeiterin
  zh: 薪酬专员 | 薪资核算员 | 工资核算员 | 薪资专员 | 算薪专员 | 薪資專員
  essential: payroll-processing, wage-tax, social-insurance, payroll-software, time-and-attendance, benefits-administration, employment-law, personnel-records, account-reconciliation, microsoft-excel
  optional: datev, adp, sap-hcm, pension-schemes, absence-management, attention-to-detail, discretion
- id: payroll-manager
  isco08: "4313"
  onet: "43-1011.00"
  kldb: "72294"
  esco: http://data.europa.eu/esco/occupation/ade351da-7bda-424e-8682-bbdcab2a25be
  about: Leads the payroll team and answers for correct and punctual pay.
  en: Payroll Manager | Head of Payroll | Payroll Supervisor | Global Payroll Manager | Payroll Team Leader | Payroll Director | Payroll Operations Manager | Payroll Department Supervisor | Timekeeping Supervisor | Payroll Services Manager
  es: Responsable de nóminas | Jefe de nómina ~ Jefa de nómina | Gerente de nómina | Jefe de remuneraciones ~ Jefa de remuneraciones
  de: Leiter Entgeltabrechnung ~ Leiterin Entgeltabrechnung | Teamleiter Payroll ~ Teamleiterin Payroll | Payroll Manager | Leiter Personalverrechnung ~ Leiterin Personalverrechnung
  zh: 薪资经理 | 薪资核算主管 | 薪酬核算经理 | 薪资运营经理 | 薪資主管
  essential: payroll-processing, people-management, wage-tax, social-insurance, payroll-software, employment-law, internal-controls, pension-schemes, audit-support, process-improvement
  optional: adp, workday, sap-hcm, global-mobility, supplier-management, microsoft-excel, discretion
- id: credit-clerk
  isco08: "4312"
  onet: "43-4041.00"
  kldb: "72113"
  about: Checks applicants' credit records and approves charges against set rules.
  en: Credit Clerk | Credit Authorizer | Credit Checker | Credit Processor | Credit Investigator | Credit Verification Clerk | Credit Application Specialist | Credit Reference Clerk | Charge Authorizer | Credit Representative | Credit Report Clerk | Credit Interviewer | Credit Authorization Clerk | Credit Rating Checker | Credit Assistant | Credit Card Authorizer | Commercial Credit Clerk | Credit Reporter
  es: Verificador de crédito ~ Verificadora de crédito | Autorizador de crédito ~ Autorizadora de crédito | Investigador de crédito ~ Investigadora de crédito | Auxiliar de verificación crediticia
  de: Sachbearbeiter Bonitätsprüfung ~ Sachbearbeiterin Bonitätsprüfung | Bonitätsprüfer ~ Bonitätsprüferin | Mitarbeiter Kartenautorisierung ~ Mitarbeiterin Kartenautorisierung | Sachbearbeiter Wirtschaftsauskunft ~ Sachbearbeiterin Wirtschaftsauskunft
  zh: 征信查询员 | 信用核查员 | 信用卡授权员 | 征信文员
  essential: credit-scoring, document-verification, application-processing, credit-analysis, data-entry, kyc, records-management
  optional: customer-service, phone-handling, payment-processing, banking-products, financial-regulation, microsoft-office, attention-to-detail, discretion
