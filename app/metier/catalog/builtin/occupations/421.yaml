- id: bank-teller
  isco08: "4211"
  onet: "43-3071.00"
  kldb: "72112"
  esco: http://data.europa.eu/esco/occupation/2ff9e53c-6e7f-42af-8d71-b5dd7f283089
  about: Serves customers at a bank counter with deposits, withdrawals and payments.
  en: Bank Teller | Teller | Bank Cashier | Bank Clerk | Head Teller | Credit Union Teller | Branch Customer Service Officer | Foreign Exchange Cashier | Vault Teller | Teller I | Float Teller | Drive-Up Teller | Commercial Teller | ITM Teller | Member Service Teller | Branch Teller | Paying and Receiving Teller | Roving Teller | Video Teller | Merchant Teller | Universal Teller
  es: Cajero bancario ~ Cajera bancaria | Cajero de banco ~ Cajera de banco | Auxiliar de banca | Ejecutivo de ventanilla ~ Ejecutiva de ventanilla | Cajero de casa de cambio ~ Cajera de casa de cambio | Cajero de ventanilla ~ Cajera de ventanilla
  de: Bankkassierer ~ Bankkassiererin | Serviceberater Bank ~ Serviceberaterin Bank | Schaltermitarbeiter Bank ~ Schaltermitarbeiterin Bank | Servicemitarbeiter Sparkasse ~ Servicemitarbeiterin Sparkasse | Bankschalterangestellter ~ Bankschalterangestellte
  zh: 银行柜员 | 柜员 | 综合柜员 | 银行出纳 | 储蓄柜员 | 銀行櫃員
  essential: teller-operations, cash-handling, customer-service, banking-products, payment-processing, account-opening, document-verification, kyc, upselling, retail-banking
  optional: anti-money-laundering, foreign-exchange, fraud-detection, data-entry, numeracy, integrity
- id: post-office-clerk
  isco08: "4211"
  onet: "43-5051.00"
  kldb: "51662"
  esco: http://data.europa.eu/esco/occupation/6a6e174e-cffa-49a9-9f2f-aa39c81cdee5
  about: Sells postage and accepts letters, parcels and payments at a post office counter.
  en: Post Office Clerk | Postal Clerk | Post Office Counter Assistant | Postal Window Clerk | Postal Service Clerk | Post Office Counter Clerk | USPS Sales and Service Associate | Window Clerk | Bulk Mail Technician | Sales and Distribution Associate | Bulk Mail Clerk | Postal Support Employee | Business Mail Entry Clerk | Window Distribution Clerk | General Delivery Clerk
  es: Empleado de oficina de correos ~ Empleada de oficina de correos | Auxiliar de ventanilla postal | Agente de atención postal | Dependiente de correos ~ Dependienta de correos
  de: Postschalterangestellter ~ Postschalterangestellte | Mitarbeiter Postfiliale ~ Mitarbeiterin Postfiliale | Postangestellter ~ Postangestellte | Kundenberater Post ~ Kundenberaterin Post
  zh: 邮政营业员 | 邮局柜员 | 邮政窗口人员 | 邮政柜台员 | 郵局櫃檯人員
  essential: mail-handling, customer-service, cash-handling, mail-sorting, payment-processing, document-verification, teller-operations, upselling, complaint-handling, data-entry
  optional: banking-products, foreign-exchange, office-equipment, numeracy, reliability
- id: croupier
  isco08: "4212"
  onet: "39-3011.00"
  kldb: "94342"
  esco: http://data.europa.eu/esco/occupation/fb1a7aab-1e33-4712-b8e0-d335243aba58
  about: Runs table games in a casino and pays out winnings.
  en: Croupier | Casino Dealer | Table Games Dealer | Poker Dealer | Blackjack Dealer | Live Casino Presenter | Gaming Dealer | Baccarat Dealer | Roulette Dealer | Craps Dealer | Dice Dealer | Pai Gow Dealer | Card Dealer | Dual Rate Dealer | Twenty-One Dealer | Card Room Dealer | Tournament Poker Dealer | Mini-Baccarat Dealer
  es: Crupier | Dealer de casino | Repartidor de póquer ~ Repartidora de póquer | Tallador de casino ~ Talladora de casino
  de: Croupier ~ Croupière | Casino-Dealer ~ Casino-Dealerin | Pokerdealer ~ Pokerdealerin | Roulette-Croupier | Black-Jack-Dealer
  zh: 荷官 | 赌场发牌员 | 庄荷 | 發牌員
  essential: table-games, odds-calculation, cash-handling, gaming-regulations, responsible-gambling, customer-service, bet-taking, fraud-detection, anti-money-laundering, de-escalation
  optional: english, complaint-handling, numeracy, manual-dexterity, integrity
- id: betting-clerk
  isco08: "4212"
  onet: "39-3012.00"
  kldb: "94342"
  esco: http://data.europa.eu/esco/occupation/264e1a4a-5074-47e2-a6d9-d225d48e8a9a
  about: Takes bets, sells lottery tickets and pays out winnings.
  en: Betting Clerk | Bookmaker | Betting Shop Assistant | Sportsbook Writer | Odds Compiler | Lottery Clerk | Sportsbook Ticket Writer | Betting Cashier | Tote Operator | Keno Writer | Keno Runner | Race and Sports Book Writer | Mutuel Clerk | Pari-Mutuel Teller | Sportsbook Clerk | Racebook Writer | Keno Attendant | Mutuel Teller | Bingo Clerk | Sportsbook Attendant
  es: Operador de apuestas ~ Operadora de apuestas | Corredor de apuestas ~ Corredora de apuestas | Vendedor de lotería ~ Vendedora de lotería | Taquillero de apuestas ~ Taquillera de apuestas
  de: Buchmacher ~ Buchmacherin | Mitarbeiter Wettbüro ~ Mitarbeiterin Wettbüro | Wettannehmer ~ Wettannehmerin | Mitarbeiter Sportwetten ~ Mitarbeiterin Sportwetten | Mitarbeiter Lottoannahmestelle ~ Mitarbeiterin Lottoannahmestelle
  zh: 投注员 | 彩票销售员 | 赔率分析员 | 彩券行店員
  essential: bet-taking, odds-calculation, cash-handling, customer-service, responsible-gambling, gaming-regulations, sports-rules, document-verification, complaint-handling, anti-money-laundering
  optional: fraud-detection, de-escalation, data-entry, numeracy, integrity
- id: pawnbroker
  isco08: "4213"
  onet: "41-2021.00"
  kldb: "61152"
  esco: http://data.europa.eu/esco/occupation/631aaef2-2d67-45c6-93a6-1b1abdf57542
  about: Lends money against pledged goods and values them.
  en: Pawnbroker | Pawn Shop Associate | Pawn Loan Clerk | Money Lender | Pawn Shop Manager | Pawn Clerk | Pawnbroking Assistant | Gold Buyer
  es: Prestamista | Valuador prendario ~ Valuadora prendaria | Empleado de casa de empeño ~ Empleada de casa de empeño | Tasador de monte de piedad ~ Tasadora de monte de piedad
  de: Pfandleiher ~ Pfandleiherin | Mitarbeiter Leihhaus ~ Mitarbeiterin Leihhaus | Pfandkreditberater ~ Pfandkreditberaterin | Geldverleiher ~ Geldverleiherin | Goldankäufer ~ Goldankäuferin
  zh: 典当师 | 典当行业务员 | 典当评估员 | 典当行经理 | 當舖人員
  essential: asset-appraisal, collateral-assessment, loan-processing, cash-handling, customer-service, document-verification, fraud-detection, financial-regulation, kyc, records-management
  optional: debt-collection, inventory-management, negotiation, numeracy, integrity
- id: debt-collector
  isco08: "4214"
  onet: "43-3011.00"
  kldb: "53162"
  esco: http://data.europa.eu/esco/occupation/50a66df6-c141-4b4a-937a-d3bc55737ae3
  about: Contacts debtors and agrees how overdue amounts will be paid.
  en: Debt Collector | Collections Specialist | Collections Agent | Debt Recovery Officer | Collections Representative | Collections Advisor | Bill Collector | Arrears Officer | Collections Analyst | Recovery Specialist | Collector I | Account Resolution Specialist | Patient Account Collector | Collection Clerk | Medical Collector | Collections Recovery Specialist | Credit and Collections Specialist | Delinquent Account Clerk | Telephone Collector | Third-Party Collector | Loan Collector | Collections Coordinator | Collection Agent | Debt Collection Specialist | Early Stage Collector | Auto Loan Collector | Skip Trace Collector
  es: Gestor de cobros ~ Gestora de cobros | Gestor de cobranza ~ Gestora de cobranza | Agente de recobro | Cobrador ~ Cobradora | Ejecutivo de cobranza ~ Ejecutiva de cobranza | Analista de cartera | Gestor de recobro ~ Gestora de recobro | Cobrador domiciliario ~ Cobradora domiciliaria
  de: Inkassosachbearbeiter ~ Inkassosachbearbeiterin | Sachbearbeiter Forderungsmanagement ~ Sachbearbeiterin Forderungsmanagement | Mitarbeiter Telefoninkasso ~ Mitarbeiterin Telefoninkasso | Sachbearbeiter Mahnwesen ~ Sachbearbeiterin Mahnwesen
  zh: 催收专员 | 催收员 | 电话催收员 | 贷后催收专员 | 清欠专员 | 催收人員
  essential: debt-collection, payment-plans, credit-control, phone-handling, accounts-receivable, business-correspondence, payment-processing, de-escalation, customer-service, regulatory-compliance
  optional: judgment-enforcement, insolvency-proceedings, data-entry, microsoft-excel, negotiation, stress-tolerance
- id: casino-cashier
  isco08: "4212"
  onet: "43-3041.00"
  kldb: "62112"
  esco: http://data.europa.eu/esco/occupation/961cbd1f-2a9b-4756-b227-67a1c23c94b6
  about: Exchanges chips and cash and records the transactions at a casino's cage.
  en: Casino Cashier | Cage Cashier | Casino Cage Clerk | Gaming Cashier | Main Bank Cashier | Cage Supervisor | Count Room Clerk | Casino Cash Desk Assistant | Casino Banker | Cage Banker | Vault Cashier | Soft Count Clerk | Cage Clerk | Cage and Vault Clerk | Chip Bank Cashier | Poker Cage Cashier | Marker Bank Cashier
  es: Cajero de casino ~ Cajera de casino | Cajero de bingo ~ Cajera de bingo | Cajero de sala de juego ~ Cajera de sala de juego | Auxiliar de conteo de casino | Supervisor de caja de casino ~ Supervisora de caja de casino
  de: Kassierer Spielbank ~ Kassiererin Spielbank | Casinokassierer ~ Casinokassiererin | Mitarbeiter Casinokasse ~ Mitarbeiterin Casinokasse | Jetonkassierer ~ Jetonkassiererin | Hauptkassierer Casino ~ Hauptkassiererin Casino
  zh: 赌场出纳 | 账房员 | 筹码兑换员 | 娱乐场账房出纳 | 赌场收银员 | 赌场账房员
  essential: cash-handling, till-reconciliation, gaming-regulations, anti-money-laundering, casino-operations, card-payments, age-verification
  optional: responsible-gambling, fraud-detection, customer-service, data-entry, numeracy, integrity, shift-work, attention-to-detail
- id: gaming-supervisor
  isco08: "4212"
  onet: "39-1013.00"
  kldb: "94342"
  esco: http://data.europa.eu/esco/occupation/b89f5984-3fb7-4339-80d5-00d1b0750b53
  about: Oversees the tables, dealers and payouts of a casino floor during a shift.
  en: Gaming Supervisor | Pit Boss | Table Games Supervisor | Casino Floor Supervisor | Casino Inspector | Slot Supervisor | Poker Room Supervisor | Pit Manager | Slot Shift Supervisor | Casino Shift Supervisor | Floorperson | Boxperson | Pit Supervisor | Slot Floor Supervisor | Blackjack Supervisor | Keno Supervisor | Bingo Supervisor | Sportsbook Supervisor
  es: Jefe de mesa de casino ~ Jefa de mesa de casino | Supervisor de juegos ~ Supervisora de juegos | Jefe de sala de juego ~ Jefa de sala de juego | Inspector de mesas de casino ~ Inspectora de mesas de casino | Jefe de sala de bingo ~ Jefa de sala de bingo
  de: Tischchef Spielbank ~ Tischchefin Spielbank | Saalchef Spielbank ~ Saalchefin Spielbank | Pit Boss | Spielaufsicht Casino | Floormanager Casino ~ Floormanagerin Casino
  zh: 赌场监场 | 赌区主任 | 博彩主管 | 赌台主管 | 娱乐场值班主任 | 赌台主任
  essential: table-games, casino-operations, gaming-regulations, team-leadership, fraud-detection, responsible-gambling, complaint-handling
  optional: staff-scheduling, anti-money-laundering, cash-handling, vip-service, gaming-machines, numeracy, integrity, situational-awareness
- id: gaming-attendant
  isco08: "4212"
  onet: "41-2012.00"
  kldb: "94342"
  esco: http://data.europa.eu/esco/occupation/d18a8976-a283-42ad-9541-75c49396dbd7
  about: Serves players, changes money and looks after the machines in an arcade or slot hall.
  en: Gaming Attendant | Slot Attendant | Arcade Attendant | Bingo Caller | Slot Floor Person | Change Attendant | Bingo Hall Assistant | Gaming Machine Attendant | Booth Cashier | Change Person | Slot Cashier | Carousel Attendant | Casino Change Attendant | Slot Booth Cashier | Bingo Cashier | Slot Service Attendant | Slot Ambassador
  es: Auxiliar de salón de juego | Operario de sala de máquinas de azar ~ Operaria de sala de máquinas de azar | Locutor de bingo ~ Locutora de bingo | Asistente de tragamonedas | Empleado de salón recreativo ~ Empleada de salón recreativo | Empleado de salón de juego ~ Empleada de salón de juego
  de: Spielhallenaufsicht | Servicekraft Spielhalle | Mitarbeiter Spielothek ~ Mitarbeiterin Spielothek | Spielstättenbetreuer ~ Spielstättenbetreuerin | Mitarbeiter Automatenspiel ~ Mitarbeiterin Automatenspiel
  zh: 游戏厅服务员 | 电玩城店员 | 角子机服务员 | 游艺厅管理员 | 电玩城服务员
  essential: gaming-machines, cash-handling, age-verification, responsible-gambling, guest-service, gaming-regulations
  optional: till-reconciliation, counter-service, opening-and-closing, de-escalation, commercial-cleaning, friendly-manner, shift-work, reliability, integrity
