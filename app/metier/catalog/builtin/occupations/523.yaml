- id: cashier
  isco08: "5230"
  onet: "41-2011.00"
  kldb: "62112"
  esco: http://data.europa.eu/esco/occupation/2b871272-bd61-4206-bd1a-0b96d7023098
  about: Scans purchases and takes payment at a checkout.
  en: Cashier | Checkout Operator | Checkout Assistant | Retail Cashier | Till Operator | Supermarket Cashier | Grocery Cashier | Front End Associate | Self-Checkout Attendant | Restaurant Cashier | Store Cashier | Checker | SCO Attendant | Grocery Checker | Cafeteria Cashier | Convenience Store Clerk | Gas Station Cashier | Cash Register Operator | Checkout Clerk | Toll Booth Attendant | Front End Cashier | Sales Cashier
  es: Cajero ~ Cajera | Cajero de supermercado ~ Cajera de supermercado | Auxiliar de caja | Cajero reponedor ~ Cajera reponedora | Cajero de tienda ~ Cajera de tienda | Cajero vendedor ~ Cajera vendedora | Cajero de línea ~ Cajera de línea | Cajero polivalente ~ Cajera polivalente
  de: Kassierer ~ Kassiererin | Kassenkraft | Kassenmitarbeiter ~ Kassenmitarbeiterin | Kassier ~ Kassierin | Aushilfe Kasse | Kassamitarbeiter ~ Kassamitarbeiterin | Kassakraft | Mitarbeiter Kassenbereich ~ Mitarbeiterin Kassenbereich
  zh: 收银员 | 超市收银员 | 收银 | 前台收银 | 收款员 | 收銀員
  essential: cash-handling, pos-systems, card-payments, till-reconciliation, customer-service, returns-and-refunds, age-verification, barcode-scanners
  optional: stock-replenishment, price-labelling, loss-prevention, loyalty-programmes, self-checkout, deposit-returns, numeracy, reliability, integrity, patience, friendly-manner, store-upkeep
- id: ticket-clerk
  isco08: "5230"
  onet: "41-2011.00"
  kldb: "62112"
  esco: http://data.europa.eu/esco/occupation/612430b3-dd43-4786-b823-0466c4953f66
  about: Sells tickets for transport, shows or attractions at a booking office.
  en: Ticket Clerk | Box Office Assistant | Ticket Seller | Ticket Office Clerk | Box Office Cashier | Ticket Sales Agent | Admissions Cashier | Toll Collector | Booking Office Clerk | Ticket Booth Attendant | Box Office Attendant | Toll Booth Operator | Fare Booth Cashier | Gate Cashier
  es: Taquillero ~ Taquillera | Boletero ~ Boletera | Vendedor de entradas ~ Vendedora de entradas | Expendedor de billetes ~ Expendedora de billetes | Cobrador de peaje ~ Cobradora de peaje | Auxiliar de taquilla
  de: Ticketverkäufer ~ Ticketverkäuferin | Fahrkartenverkäufer ~ Fahrkartenverkäuferin | Mitarbeiter Theaterkasse ~ Mitarbeiterin Theaterkasse | Mitarbeiter Ticketing ~ Mitarbeiterin Ticketing | Reiseberater Bahn ~ Reiseberaterin Bahn | Kinokassierer ~ Kinokassiererin
  zh: 售票员 | 票务员 | 景区售票员 | 收费员 | 高速收费员 | 售票人員
  essential: ticket-sales, cash-handling, pos-systems, till-reconciliation, customer-service, fares-and-timetables, reservations-management
  optional: returns-and-refunds, phone-handling, complaint-handling, upselling, english, numeracy, patience, reliability
