- id: bank-teller
  isco08: "4211"
  esco: http://data.europa.eu/esco/occupation/2ff9e53c-6e7f-42af-8d71-b5dd7f283089
  about: Serves customers at a bank counter with deposits, withdrawals and payments.
  en: Bank Teller | Teller | Bank Cashier | Bank Clerk | Head Teller | Credit Union Teller | Branch Customer Service Officer | Foreign Exchange Cashier | Vault Teller
  es: Cajero bancario ~ Cajera bancaria | Cajero de banco ~ Cajera de banco | Auxiliar de banca | Ejecutivo de ventanilla ~ Ejecutiva de ventanilla | Cajero de casa de cambio ~ Cajera de casa de cambio
  de: Bankkassierer ~ Bankkassiererin | Serviceberater Bank ~ Serviceberaterin Bank | Schaltermitarbeiter Bank ~ Schaltermitarbeiterin Bank | Servicemitarbeiter Sparkasse ~ Servicemitarbeiterin Sparkasse
  zh: 银行柜员 | 柜员 | 综合柜员 | 银行出纳 | 储蓄柜员 | 銀行櫃員
  essential: teller-operations, cash-handling, customer-service, banking-products, payment-processing, account-opening, document-verification, kyc, upselling, retail-banking
  optional: anti-money-laundering, foreign-exchange, fraud-detection, data-entry, numeracy, integrity
- id: post-office-clerk
  isco08: "4211"
  esco: http://data.europa.eu/esco/occupation/6a6e174e-cffa-49a9-9f2f-aa39c81cdee5
  about: Sells postage and accepts letters, parcels and payments at a post office counter.
  en: Post Office Clerk | Postal Clerk | Post Office Counter Assistant | Postal Window Clerk | Postal Service Clerk | Post Office Counter Clerk
  es: Empleado de oficina de correos ~ Empleada de oficina de correos | Auxiliar de ventanilla postal | Agente de atención postal | Dependiente de correos ~ Dependienta de correos
  de: Postschalterangestellter ~ Postschalterangestellte | Mitarbeiter Postfiliale ~ Mitarbeiterin Postfiliale | Postangestellter ~ Postangestellte | Kundenberater Post ~ Kundenberaterin Post
  zh: 邮政营业员 | 邮局柜员 | 邮政窗口人员 | 邮政柜台员 | 郵局櫃檯人員
  essential: mail-handling, customer-service, cash-handling, mail-sorting, payment-processing, document-verification, teller-operations, upselling, complaint-handling, data-entry
  optional: banking-products, foreign-exchange, office-equipment, numeracy, reliability
- id: croupier
  isco08: "4212"
  esco: http://data.europa.eu/esco/occupation/fb1a7aab-1e33-4712-b8e0-d335243aba58
  about: Runs table games in a casino and pays out winnings.
  en: Croupier | Casino Dealer | Table Games Dealer | Poker Dealer | Blackjack Dealer | Live Casino Presenter | Pit Boss | Gaming Dealer
  es: Crupier | Dealer de casino | Repartidor de póquer ~ Repartidora de póquer | Jefe de mesa de casino ~ Jefa de mesa de casino
  de: Croupier ~ Croupière | Casino-Dealer ~ Casino-Dealerin | Pokerdealer ~ Pokerdealerin | Tischchef Spielbank ~ Tischchefin Spielbank
  zh: 荷官 | 赌场发牌员 | 庄荷 | 赌台主任 | 發牌員
  essential: table-games, odds-calculation, cash-handling, gaming-regulations, responsible-gambling, customer-service, bet-taking, fraud-detection, anti-money-laundering, de-escalation
  optional: english, complaint-handling, numeracy, manual-dexterity, integrity
- id: betting-clerk
  isco08: "4212"
  esco: http://data.europa.eu/esco/occupation/264e1a4a-5074-47e2-a6d9-d225d48e8a9a
  about: Takes bets, sells lottery tickets and pays out winnings.
  en: Betting Clerk | Bookmaker | Betting Shop Assistant | Sportsbook Writer | Odds Compiler | Casino Cashier | Lottery Clerk | Gaming Attendant
  es: Operador de apuestas ~ Operadora de apuestas | Corredor de apuestas ~ Corredora de apuestas | Empleado de salón de juego ~ Empleada de salón de juego | Vendedor de lotería ~ Vendedora de lotería
  de: Buchmacher ~ Buchmacherin | Mitarbeiter Wettbüro ~ Mitarbeiterin Wettbüro | Spielhallenaufsicht | Servicekraft Spielhalle
  zh: 投注员 | 彩票销售员 | 赔率分析员 | 赌场账房员 | 彩券行店員
  essential: bet-taking, odds-calculation, cash-handling, customer-service, responsible-gambling, gaming-regulations, sports-rules, document-verification, complaint-handling, anti-money-laundering
  optional: fraud-detection, de-escalation, data-entry, numeracy, integrity
- id: pawnbroker
  isco08: "4213"
  esco: http://data.europa.eu/esco/occupation/631aaef2-2d67-45c6-93a6-1b1abdf57542
  about: Lends money against pledged goods and values them.
  en: Pawnbroker | Pawn Shop Associate | Pawn Loan Clerk | Money Lender | Pawn Shop Manager
  es: Prestamista | Valuador prendario ~ Valuadora prendaria | Empleado de casa de empeño ~ Empleada de casa de empeño | Tasador de monte de piedad ~ Tasadora de monte de piedad
  de: Pfandleiher ~ Pfandleiherin | Mitarbeiter Leihhaus ~ Mitarbeiterin Leihhaus | Pfandkreditberater ~ Pfandkreditberaterin | Geldverleiher ~ Geldverleiherin
  zh: 典当师 | 典当行业务员 | 典当评估员 | 典当行经理 | 當舖人員
  essential: asset-appraisal, collateral-assessment, loan-processing, cash-handling, customer-service, document-verification, fraud-detection, financial-regulation, kyc, records-management
  optional: debt-collection, inventory-management, negotiation, numeracy, integrity
- id: debt-collector
  isco08: "4214"
  esco: http://data.europa.eu/esco/occupation/50a66df6-c141-4b4a-937a-d3bc55737ae3
  about: Contacts debtors and agrees how overdue amounts will be paid.
  en: Debt Collector | Collections Specialist | Collections Agent | Debt Recovery Officer | Collections Representative | Collections Advisor | Bill Collector | Arrears Officer | Collections Analyst | Recovery Specialist
  es: Gestor de cobros ~ Gestora de cobros | Gestor de cobranza ~ Gestora de cobranza | Agente de recobro | Cobrador ~ Cobradora | Ejecutivo de cobranza ~ Ejecutiva de cobranza | Analista de cartera
  de: Inkassosachbearbeiter ~ Inkassosachbearbeiterin | Sachbearbeiter Forderungsmanagement ~ Sachbearbeiterin Forderungsmanagement | Mitarbeiter Telefoninkasso ~ Mitarbeiterin Telefoninkasso | Sachbearbeiter Mahnwesen ~ Sachbearbeiterin Mahnwesen
  zh: 催收专员 | 催收员 | 电话催收员 | 贷后催收专员 | 清欠专员 | 催收人員
  essential: debt-collection, payment-plans, credit-control, phone-handling, accounts-receivable, business-correspondence, payment-processing, de-escalation, customer-service, regulatory-compliance
  optional: judgment-enforcement, insolvency-proceedings, data-entry, microsoft-excel, negotiation, stress-tolerance
