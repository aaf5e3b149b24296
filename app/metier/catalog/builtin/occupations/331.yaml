- id: trader
  isco08: "3311"
  onet: "41-3031.00"
  kldb: "72123"
  esco: http://data.europa.eu/esco/occupation/60bc7374-9fa1-4bbd-b936-2676fca0bfb6
  about: Buys and sells securities, currencies or derivatives for a firm or its clients.
  en: Trader | Equity Trader | Securities Trader | FX Trader | Derivatives Trader | Fixed Income Trader | Proprietary Trader | Options Trader | Quantitative Trader | Sales Trader | Market Maker | Execution Trader | Bond Trader | Municipal Bond Trader | Currency Trader | Floor Trader | Swaps Trader
  es: Trader | Operador de mercados financieros ~ Operadora de mercados financieros | Operador de mesa de dinero ~ Operadora de mesa de dinero | Operador de divisas ~ Operadora de divisas | Operador de renta fija ~ Operadora de renta fija
  de: Wertpapierhändler ~ Wertpapierhändlerin | Börsenhändler ~ Börsenhändlerin | Devisenhändler ~ Devisenhändlerin | Aktienhändler ~ Aktienhändlerin | Trader ~ Traderin
  zh: 交易员 | 证券交易员 | 股票交易员 | 外汇交易员 | 债券交易员 | 期货交易员 | 操盘手 | 交易員
  essential: securities-trading, financial-markets, trading-strategies, derivatives, market-risk, equities, fixed-income, foreign-exchange, technical-analysis, bloomberg-terminal
  optional: hedging, python, securities-licence, mifid, microsoft-excel, stress-tolerance, decision-making
- id: stockbroker
  isco08: "3311"
  onet: "41-3031.00"
  kldb: "72123"
  esco: http://data.europa.eu/esco/occupation/8ec6b513-3d44-4e94-b187-d55734a587a4
  about: Wins investing clients and places their orders in the securities markets.
  en: Stockbroker | Securities Broker | Investment Broker | Financial Broker | Registered Representative | Equity Sales Associate | Futures Broker | Institutional Sales Broker | Investment Representative | Securities Sales Agent | Bond Broker | Floor Broker | Mutual Fund Wholesaler | Retail Broker | Options Broker | Institutional Equity Salesperson | Series 7 Representative
  es: Corredor de bolsa ~ Corredora de bolsa | Agente de bolsa | Bróker | Promotor bursátil ~ Promotora bursátil
  de: Börsenmakler ~ Börsenmaklerin | Wertpapiermakler ~ Wertpapiermaklerin | Broker ~ Brokerin | Aktienmakler ~ Aktienmaklerin
  zh: 证券经纪人 | 证券客户经理 | 股票经纪人 | 期货经纪人 | 證券營業員
  essential: securities-trading, investment-advice, equities, financial-markets, securities-licence, investment-funds, business-development, fixed-income, client-advisory, kyc
  optional: derivatives, technical-analysis, financial-regulation, cold-calling, bloomberg-terminal, persuasion
- id: energy-trader
  isco08: "3311"
  onet: "41-3031.00"
  kldb: "61283"
  esco: http://data.europa.eu/esco/occupation/1f305576-f57c-42c7-a139-728c72393cd4
  about: Trades power, gas and emission allowances and hedges the positions.
  en: Energy Trader | Power Trader | Gas Trader | Intraday Trader | Carbon Trader | Electricity Trader | LNG Trader | Short-Term Power Trader | Real-Time Trader | Natural Gas Marketer | Power Marketer | FTR Trader
  es: Trader de energía | Operador de mercados energéticos ~ Operadora de mercados energéticos | Analista de trading eléctrico | Trader de gas | Operador de mercado eléctrico ~ Operadora de mercado eléctrico
  de: Energiehändler ~ Energiehändlerin | Stromhändler ~ Stromhändlerin | Gashändler ~ Gashändlerin | Intraday-Händler ~ Intraday-Händlerin | Trader Energiehandel
  zh: 能源交易员 | 电力交易员 | 碳交易员 | 天然气交易员 | 电力现货交易员
  essential: commodity-markets, hedging, derivatives, trading-strategies, market-risk, financial-markets, data-analysis, technical-analysis, time-series-analysis, microsoft-excel
  optional: python, trade-finance, bloomberg-terminal, foreign-exchange, negotiation, stress-tolerance
- id: personal-banker
  isco08: "3312"
  onet: "43-4141.00"
  kldb: "72112"
  esco: http://data.europa.eu/esco/occupation/5e4d156a-1f05-4b2c-b0f0-5abb82d52ed6
  about: Advises a bank's private customers on accounts, cards, loans and savings.
  en: Personal Banker | Relationship Banker | Banking Advisor | Bank Officer | Retail Banker | Universal Banker | Bank Account Manager | Personal Banking Officer | Member Service Representative | Banker | New Accounts Representative | New Accounts Clerk | Customer Relationship Officer (Bank) | Banking Services Representative | Platform Banker | New Accounts Specialist | New Accounts Banker | Account Opening Specialist | New Accounts Counselor
  es: Gestor de banca personal ~ Gestora de banca personal | Ejecutivo bancario ~ Ejecutiva bancaria | Gestor comercial de banca ~ Gestora comercial de banca | Asesor bancario ~ Asesora bancaria | Empleado de banca ~ Empleada de banca | Ejecutivo de cuenta bancaria ~ Ejecutiva de cuenta bancaria | Gestor de particulares ~ Gestora de particulares | Oficial de negocios | Ejecutivo de plataforma ~ Ejecutiva de plataforma
  de: Bankkaufmann ~ Bankkauffrau | Privatkundenberater ~ Privatkundenberaterin | Bankberater ~ Bankberaterin | Kundenberater Bank ~ Kundenberaterin Bank | Sparkassenkaufmann ~ Sparkassenkauffrau | Bankangestellter ~ Bankangestellte | Individualkundenberater ~ Individualkundenberaterin | Kundenberater Privatkunden ~ Kundenberaterin Privatkunden | Kaufmann EFZ Bank ~ Kauffrau EFZ Bank
  zh: 银行客户经理 | 个人客户经理 | 零售客户经理 | 银行大堂经理 | 个人银行顾问 | 银行职员 | 個金業務專員
  essential: retail-banking, banking-products, account-opening, upselling, customer-service, loan-origination, client-advisory, kyc, investment-advice, insurance-products
  optional: mortgage-lending, anti-money-laundering, teller-operations, retirement-planning, mifid, communication, customer-orientation
- id: loan-officer
  isco08: "3312"
  onet: "13-2072.00"
  kldb: "72113"
  esco: http://data.europa.eu/esco/occupation/8e185c49-704e-49c0-8584-a7e0b618f628
  about: Takes and assesses applications for consumer and small business loans.
  en: Loan Officer | Credit Officer | Lending Officer | Loan Consultant | Consumer Loan Specialist | Credit Advisor | Lending Specialist | Microfinance Officer | Auto Finance Specialist | Branch Lending Officer | Agricultural Loan Officer | Loan Counselor | Consumer Loan Officer | SBA Loan Officer | Consumer Lender | Construction Loan Officer | Small Business Lender | Reverse Mortgage Originator
  es: Asesor de crédito ~ Asesora de crédito | Oficial de crédito | Ejecutivo de crédito ~ Ejecutiva de crédito | Gestor de préstamos ~ Gestora de préstamos | Asesor de microfinanzas ~ Asesora de microfinanzas | Asesor de microcrédito ~ Asesora de microcrédito | Promotor de crédito ~ Promotora de crédito
  de: Kreditberater ~ Kreditberaterin | Finanzierungsberater ~ Finanzierungsberaterin | Kreditspezialist ~ Kreditspezialistin | Kreditvermittler ~ Kreditvermittlerin | Leasingberater ~ Leasingberaterin
  zh: 信贷专员 | 信贷员 | 贷款顾问 | 信贷客户经理 | 信贷经理 | 汽车金融专员 | 放款專員
  essential: loan-origination, credit-analysis, loan-processing, banking-products, credit-scoring, document-verification, collateral-assessment, kyc, client-advisory, financial-regulation
  optional: mortgage-lending, upselling, lead-generation, debt-collection, customer-service, communication, numeracy
- id: mortgage-advisor
  isco08: "3312"
  onet: "13-2072.00"
  kldb: "72123"
  esco: http://data.europa.eu/esco/occupation/3f277813-3cab-4c5d-bfeb-613e449b31c5
  about: Finds and arranges home loans for buyers and owners.
  en: Mortgage Advisor | Mortgage Broker | Mortgage Loan Officer | Mortgage Loan Originator | Mortgage Consultant | Home Loan Specialist | Mortgage Banker | Mortgage and Protection Adviser | MLO | CeMAP Adviser | Home Lending Advisor | Home Mortgage Consultant | Residential Loan Officer | Mortgage Lender
  es: Asesor hipotecario ~ Asesora hipotecaria | Bróker hipotecario | Gestor de hipotecas ~ Gestora de hipotecas | Ejecutivo de crédito hipotecario ~ Ejecutiva de crédito hipotecario | Ejecutivo hipotecario ~ Ejecutiva hipotecaria
  de: Baufinanzierungsberater ~ Baufinanzierungsberaterin | Baufinanzierungsspezialist ~ Baufinanzierungsspezialistin | Hypothekenberater ~ Hypothekenberaterin | Immobiliardarlehensvermittler ~ Immobiliardarlehensvermittlerin | Bausparberater ~ Bausparberaterin | Wohnbauberater ~ Wohnbauberaterin | Baufi-Berater ~ Baufi-Beraterin
  zh: 房贷顾问 | 按揭专员 | 房贷客户经理 | 按揭经纪人 | 房貸專員
  essential: mortgage-lending, loan-origination, credit-analysis, client-advisory, loan-processing, financial-regulation, collateral-assessment, document-verification, lead-generation, banking-products
  optional: insurance-products, personal-financial-planning, kyc, credit-scoring, communication, negotiation
- id: credit-analyst
  isco08: "3312"
  onet: "13-2041.00"
  kldb: "72144"
  esco: http://data.europa.eu/esco/occupation/075e4d25-74b3-46fb-9b6e-6b53cdb196e7
  about: Assesses whether borrowers can repay and recommends credit limits and terms.
  en: Credit Analyst | Credit Risk Analyst | Commercial Credit Analyst | Credit Underwriter | Mortgage Underwriter | Loan Underwriter | Credit Risk Manager | Corporate Credit Analyst | Credit Assessor | Rating Analyst | Credit Risk Officer | Loan Review Analyst | Credit Assessment Analyst | Trade Credit Analyst | Consumer Credit Analyst | Counterparty Credit Analyst | Agricultural Credit Analyst
  es: Analista de crédito | Analista de riesgo de crédito | Analista de admisión de riesgos | Analista de riesgo crediticio | Evaluador de créditos ~ Evaluadora de créditos
  de: Kreditanalyst ~ Kreditanalystin | Kreditrisikomanager ~ Kreditrisikomanagerin | Kreditreferent ~ Kreditreferentin | Bonitätsanalyst ~ Bonitätsanalystin | Analyst Marktfolge Aktiv ~ Analystin Marktfolge Aktiv
  zh: 信用分析师 | 信贷审批员 | 信审专员 | 授信审查经理 | 信用风险经理 | 信用评级分析师 | 徵信人員
  essential: credit-analysis, credit-risk, financial-statement-analysis, loan-underwriting, credit-scoring, collateral-assessment, commercial-lending, financial-modeling, report-writing, microsoft-excel
  optional: mortgage-lending, basel-iii, financial-regulation, kyc, risk-modeling, analytical-thinking, attention-to-detail
- id: credit-manager
  isco08: "3312"
  onet: "11-3031.00"
  kldb: "72113"
  esco: http://data.europa.eu/esco/occupation/32fafe2c-0099-4852-889e-46614ce9a9ae
  about: Sets customer credit limits and leads the collection of what customers owe.
  en: Credit Manager | Credit and Collections Manager | Credit Control Manager | Collections Manager | Head of Credit | Order to Cash Manager | Receivables Manager
  es: Gerente de crédito y cobranza | Jefe de crédito y cobranzas ~ Jefa de crédito y cobranzas | Responsable de crédito y cobros | Credit manager
  de: Credit Manager ~ Credit Managerin | Leiter Forderungsmanagement ~ Leiterin Forderungsmanagement | Debitorenmanager ~ Debitorenmanagerin | Teamleiter Inkasso ~ Teamleiterin Inkasso
  zh: 信用管理经理 | 信控经理 | 应收账款经理 | 催收经理 | 催收主管
  essential: credit-control, credit-analysis, debt-collection, accounts-receivable, credit-risk, people-management, working-capital-management, policy-development, payment-plans, management-reporting
  optional: financial-statement-analysis, insolvency-proceedings, sap-fi, microsoft-excel, kpi-management, negotiation
- id: bookkeeper
  isco08: "3313"
  onet: "43-3031.00"
  kldb: "72213"
  esco: http://data.europa.eu/esco/occupation/c3aae59e-1441-4b3e-bdd1-6da50dc7cf42
  about: Records a business's daily transactions and keeps its ledgers up to date.
  en: Bookkeeper | Full Charge Bookkeeper | Accounting Technician | Book-Keeper | QuickBooks Bookkeeper | Bookkeeping Specialist | Freelance Bookkeeper | Accounts Technician | Client Bookkeeper | Finance Officer | AAT Bookkeeper | F/C Bookkeeper | Construction Bookkeeper | Church Bookkeeper | School Bookkeeper | Trust Bookkeeper
  es: Administrativo contable ~ Administrativa contable | Tenedor de libros ~ Tenedora de libros | Técnico en contabilidad ~ Técnica en contabilidad | Encargado de contabilidad ~ Encargada de contabilidad
  de: Buchhalter ~ Buchhalterin | Alleinbuchhalter ~ Alleinbuchhalterin | Sachbearbeiter Finanzbuchhaltung ~ Sachbearbeiterin Finanzbuchhaltung | Buchhaltungsfachkraft | Sachbearbeiter Rechnungswesen ~ Sachbearbeiterin Rechnungswesen | Mandantenbuchhalter ~ Mandantenbuchhalterin | FiBu-Sachbearbeiter ~ FiBu-Sachbearbeiterin | Sachbearbeiter Finanz- und Rechnungswesen ~ Sachbearbeiterin Finanz- und Rechnungswesen | Kontorist ~ Kontoristin
  zh: 记账会计 | 代理记账会计 | 簿记员 | 代账会计 | 外勤会计 | 内账会计 | 記帳士
  essential: bookkeeping, bank-reconciliation, accounts-payable, accounts-receivable, journal-entries, accounting-software, vat, invoicing, general-ledger, month-end-close
  optional: quickbooks, xero, sage, datev, payroll-processing, microsoft-excel, petty-cash, lexware, commercial-training, attention-to-detail
- id: accounting-assistant
  isco08: "3313"
  onet: "43-3031.00"
  kldb: "72212"
  esco: http://data.europa.eu/esco/occupation/bfe142b9-a049-4d41-89c4-fd2f34ac56b6
  about: Supports accountants with postings, invoices and reconciliations.
  en: Accounting Assistant | Accounts Assistant | Assistant Accountant | Finance Assistant | Accounting Clerk | Accounts Clerk | Finance Administrator | Trainee Accountant | Accounting Associate | Finance Clerk | Accounts Administrator | Accounting Intern | Fiscal Technician | Account Clerk | Audit Clerk | Fiscal Assistant | Reconciliation Clerk | General Ledger Clerk | Cash Posting Clerk | Fixed Asset Clerk | Fiscal Clerk | Cost Accounting Clerk
  es: Auxiliar contable | Asistente contable | Auxiliar de contabilidad | Ayudante de contabilidad | Asistente de finanzas | Auxiliar administrativo contable ~ Auxiliar administrativa contable
  de: Buchhaltungsassistent ~ Buchhaltungsassistentin | Mitarbeiter Buchhaltung ~ Mitarbeiterin Buchhaltung | Sachbearbeiter Buchhaltung ~ Sachbearbeiterin Buchhaltung | Buchhaltungskraft | Finanzassistent ~ Finanzassistentin | Hilfsbuchhalter ~ Hilfsbuchhalterin
  zh: 会计助理 | 财务助理 | 助理会计 | 财务文员 | 会计文员 | 财务实习生 | 會計助理
  essential: bookkeeping, invoice-processing, bank-reconciliation, journal-entries, accounts-payable, accounts-receivable, data-entry, microsoft-excel, expense-reports, accounting-software
  optional: month-end-close, petty-cash, filing, vat, invoicing, erp-systems, preparatory-bookkeeping, commercial-training, attention-to-detail, numeracy
- id: statistical-assistant
  isco08: "3314"
  onet: "43-9111.00"
  kldb: "41103"
  esco: http://data.europa.eu/esco/occupation/d2e63d7e-2605-4af1-bb7d-b1ed9ad08825
  about: Collects, checks and tabulates data for statisticians and actuaries.
  en: Statistical Assistant | Statistical Clerk | Statistical Technician | Actuarial Assistant | Actuarial Technician | Statistical Officer | Statistics Assistant | Statistical Aide | Actuarial Clerk | Tabulating Clerk | Statistics Clerk | Statistical Data Clerk | Census Statistical Clerk
  es: Auxiliar de estadística | Técnico estadístico ~ Técnica estadística | Asistente actuarial | Auxiliar actuarial
  de: Statistikassistent ~ Statistikassistentin | Sachbearbeiter Statistik ~ Sachbearbeiterin Statistik | Mathematisch-technischer Assistent ~ Mathematisch-technische Assistentin | Aktuariatsassistent ~ Aktuariatsassistentin
  zh: 统计员 | 统计助理 | 统计文员 | 精算助理 | 数据统计员 | 統計助理
  essential: statistics, data-cleaning, data-analysis, microsoft-excel, data-entry, pivot-tables, data-visualization, data-quality, sampling-methods, report-writing
  optional: spss, r-language, sql, actuarial-analysis, microsoft-access, numeracy, attention-to-detail
- id: claims-handler
  isco08: "3315"
  onet: "13-1031.00"
  kldb: "72132"
  esco: http://data.europa.eu/esco/occupation/01a83071-6533-4675-b2da-f0c6d02669f5
  about: Checks insurance claims against the policy and settles them.
  en: Claims Handler | Claims Specialist | Claims Examiner | Claims Representative | Claims Processor | Claims Analyst | Claims Advisor | Insurance Claims Officer | Claims Manager | Motor Claims Handler | Claims Technician | FNOL Handler | Workers' Compensation Claims Examiner | Disability Claims Examiner | Life Claims Examiner | Liability Claims Examiner | Medical Claims Examiner
  es: Tramitador de siniestros ~ Tramitadora de siniestros | Analista de siniestros | Gestor de siniestros ~ Gestora de siniestros | Ejecutivo de siniestros ~ Ejecutiva de siniestros | Responsable de siniestros
  de: Schadensachbearbeiter ~ Schadensachbearbeiterin | Sachbearbeiter Kfz-Schaden ~ Sachbearbeiterin Kfz-Schaden | Leistungssachbearbeiter Versicherung ~ Leistungssachbearbeiterin Versicherung | Schadenreferent ~ Schadenreferentin | Leistungsprüfer ~ Leistungsprüferin | Schadenbearbeiter ~ Schadenbearbeiterin
  zh: 理赔专员 | 保险理赔员 | 核赔员 | 理赔经理 | 车险理赔专员 | 理賠人員
  essential: claims-handling, coverage-analysis, insurance-products, insurance-law, property-and-casualty-insurance, document-verification, fraud-detection, customer-service, loss-reserving, business-correspondence
  optional: life-insurance, damage-assessment, payment-processing, microsoft-office, negotiation, attention-to-detail
- id: loss-adjuster
  isco08: "3315"
  onet: "13-1031.00"
  kldb: "72133"
  esco: http://data.europa.eu/esco/occupation/e91bc34c-0c4f-4ac9-8e2f-8f337d75f9ca
  about: Inspects damage and works out what an insurer should pay.
  en: Loss Adjuster | Claims Adjuster | Insurance Adjuster | Field Adjuster | Loss Assessor | Property Claims Adjuster | Insurance Assessor | Public Adjuster | Catastrophe Adjuster | General Adjuster | Bodily Injury Adjuster | Workers' Compensation Adjuster | Crop Adjuster | Subrogation Specialist | Desk Adjuster | Independent Adjuster | Large Loss Adjuster | Flood Adjuster | Casualty Adjuster | Multi-Line Adjuster
  es: Perito de seguros ~ Perita de seguros | Ajustador de seguros ~ Ajustadora de seguros | Liquidador de siniestros ~ Liquidadora de siniestros | Perito de hogar ~ Perita de hogar | Inspector de siniestros ~ Inspectora de siniestros
  de: Schadenregulierer ~ Schadenreguliererin | Schadengutachter ~ Schadengutachterin | Schadenexperte ~ Schadenexpertin | Sachschadenregulierer ~ Sachschadenreguliererin | Schadeninspektor ~ Schadeninspektorin
  zh: 查勘定损员 | 保险公估师 | 定损员 | 查勘员 | 保險公證人
  essential: damage-assessment, claims-handling, coverage-analysis, property-and-casualty-insurance, asset-appraisal, report-writing, insurance-law, fraud-detection, investigative-interviewing, loss-reserving
  optional: cost-estimation, photography, driving-licence-b, evidence-collection, negotiation, attention-to-detail
- id: fraud-analyst
  isco08: "3315"
  onet: "13-2099.04"
  kldb: "72183"
  esco: http://data.europa.eu/esco/occupation/a2b81132-2147-4c8e-b250-e6290ed906ea
  about: Detects and investigates fraudulent claims, payments and applications.
  en: Fraud Analyst | Fraud Investigator | Fraud Prevention Specialist | Insurance Investigator | SIU Investigator | Fraud Operations Analyst | Fraud Manager | Chargeback Analyst | Financial Crimes Investigator | Welfare Fraud Investigator
  es: Analista de fraude | Investigador de fraudes ~ Investigadora de fraudes | Especialista en prevención de fraude | Investigador de siniestros ~ Investigadora de siniestros
  de: Betrugsanalyst ~ Betrugsanalystin | Fraud Analyst | Spezialist Betrugsprävention ~ Spezialistin Betrugsprävention | Versicherungsermittler ~ Versicherungsermittlerin
  zh: 反欺诈分析师 | 反欺诈专员 | 保险调查员 | 欺诈调查员 | 偽冒調查專員
  essential: fraud-detection, fraud-investigation, transaction-monitoring, data-analysis, document-verification, investigative-interviewing, report-writing, kyc, evidence-collection, anti-money-laundering
  optional: sql, claims-handling, microsoft-excel, payment-processing, analytical-thinking, attention-to-detail
- id: property-appraiser
  isco08: "3315"
  onet: "13-2023.00"
  kldb: "61313"
  esco: http://data.europa.eu/esco/occupation/afc5a0f4-42e5-4bfb-910c-2b54b44f99c5
  about: Inspects land and buildings and estimates their market value.
  en: Real Estate Appraiser | Property Valuer | Valuation Surveyor | Property Appraiser | Commercial Appraiser | Residential Appraiser | Property Assessor | Registered Valuer | County Assessor | Deputy Assessor | Tax Assessor | Field Appraiser | Certified General Appraiser | Review Appraiser | Real Property Appraiser | Mass Appraiser | Right of Way Appraiser | Farm Appraiser | Township Assessor | Appraiser Trainee
  es: Tasador inmobiliario ~ Tasadora inmobiliaria | Perito valuador ~ Perita valuadora | Valuador de inmuebles ~ Valuadora de inmuebles | Técnico de valoraciones inmobiliarias ~ Técnica de valoraciones inmobiliarias
  de: Immobiliengutachter ~ Immobiliengutachterin | Immobilienbewerter ~ Immobilienbewerterin | Sachverständiger für Immobilienbewertung ~ Sachverständige für Immobilienbewertung | Immobilienschätzer ~ Immobilienschätzerin
  zh: 房地产估价师 | 房产评估师 | 土地估价师 | 估价助理 | 不動產估價師
  essential: property-valuation, asset-appraisal, market-research, report-writing, property-law, collateral-assessment, financial-modeling, capital-budgeting, data-analysis, microsoft-excel
  optional: mortgage-lending, client-advisory, photography, driving-licence-b, analytical-thinking, attention-to-detail
- id: appraiser
  isco08: "3315"
  onet: "13-2022.00"
  kldb: "61132"
  esco: http://data.europa.eu/esco/occupation/e93b3b49-12e1-4b47-991c-dd4b0aec17d8
  about: Values goods such as art, jewellery, machinery and vehicles.
  en: Appraiser | Valuer | Art Appraiser | Jewelry Appraiser | Gemmologist | Antiques Valuer | Machinery and Equipment Appraiser | Asset Valuer | Personal Property Appraiser | Business Appraiser | Business Valuation Analyst | Aircraft Appraiser | Estate Appraiser | Coin Appraiser | Antique Appraiser | Fine Art Appraiser | Equipment Appraiser | Gem Appraiser
  es: Tasador ~ Tasadora | Tasador de arte ~ Tasadora de arte | Gemólogo ~ Gemóloga | Tasador de joyas ~ Tasadora de joyas
  de: Wertgutachter ~ Wertgutachterin | Kunstsachverständiger ~ Kunstsachverständige | Gemmologe ~ Gemmologin | Taxator ~ Taxatorin
  zh: 资产评估师 | 评估师 | 珠宝鉴定师 | 奢侈品鉴定师 | 二手车评估师 | 鑑價師
  essential: asset-appraisal, market-research, report-writing, document-verification, client-advisory, damage-assessment, art-history, cataloguing, photography, fraud-detection
  optional: collateral-assessment, insurance-products, microsoft-excel, attention-to-detail, integrity
- id: vehicle-damage-assessor
  isco08: "3315"
  onet: "13-1032.00"
  kldb: "25214"
  about: Inspects damaged vehicles and estimates their repair cost and value for insurers and owners.
  en: Auto Damage Appraiser | Vehicle Damage Assessor | Collision Estimator | Auto Body Estimator | Motor Claims Engineer | Auto Damage Adjuster | Physical Damage Appraiser | VDA Estimator | Material Damage Appraiser | Total Loss Appraiser | Automobile Appraiser | Body Shop Estimator | Auto Claims Appraiser | Hail Damage Estimator | Collision Appraiser | Auto Damage Estimator
  es: Perito de automóviles ~ Perita de automóviles | Tasador de vehículos ~ Tasadora de vehículos | Valuador automotriz ~ Valuadora automotriz | Ajustador de autos ~ Ajustadora de autos | Liquidador de siniestros vehiculares ~ Liquidadora de siniestros vehiculares
  de: Kfz-Gutachter ~ Kfz-Gutachterin | Kfz-Sachverständiger ~ Kfz-Sachverständige | Fahrzeugbewerter ~ Fahrzeugbewerterin | Fahrzeugexperte ~ Fahrzeugexpertin | Unfallgutachter ~ Unfallgutachterin
  zh: 车辆定损员 | 车险查勘员 | 汽车定损师 | 事故车评估师 | 车险理赔查勘定损员
  essential: damage-assessment, cost-estimation, auto-body-repair, claims-handling, trade-in-appraisal, report-writing, spare-parts-knowledge
  optional: vehicle-diagnostics, automotive-refinishing, fraud-detection, insurance-law, photography, driving-licence-b, negotiation, attention-to-detail
