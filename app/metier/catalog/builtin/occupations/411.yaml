- id: office-clerk
  isco08: "4110"
  onet: "43-9061.00"
  kldb: "71402"
  esco: http://data.europa.eu/esco/occupation/6c999fc7-c6b7-4ef3-a4b9-af124a1783a2
  about: Does general office work such as filing, data entry, mail and phone calls.
  en: Office Clerk | Office Assistant | Clerk | Clerical Assistant | General Clerk | Administrative Clerk | Clerical Officer | Office Junior | Office Support Specialist | Office Worker | Admin Clerk | Back Office Assistant | General Office Clerk | Clerical Worker | Clerk Typist | Office Aide | Office Services Specialist | Office Technician | Clerical Aide | Office Automation Clerk | Office Helper | Clerical Specialist | Clerical Technician | Office Support Clerk | Clerical Associate | Student Office Assistant | Office Services Clerk | Clerical Office Worker | Front Office Clerk | Department Clerk
  es: Auxiliar administrativo ~ Auxiliar administrativa | Oficinista | Auxiliar de oficina | Empleado administrativo ~ Empleada administrativa | Ayudante de oficina | Administrativo de back office ~ Administrativa de back office | Auxiliar administrativo polivalente ~ Auxiliar administrativa polivalente | Cadete administrativo ~ Cadete administrativa
  de: Bürokaufmann ~ Bürokauffrau | Kaufmann für Büromanagement ~ Kauffrau für Büromanagement | Bürokraft | Sachbearbeiter ~ Sachbearbeiterin | Kaufmännischer Angestellter ~ Kaufmännische Angestellte | Bürohilfe | Kaufmännischer Mitarbeiter ~ Kaufmännische Mitarbeiterin | Kaufmännischer Sachbearbeiter ~ Kaufmännische Sachbearbeiterin | Kaufmann EFZ ~ Kauffrau EFZ | KV-Angestellter ~ KV-Angestellte | Kaufmann für Bürokommunikation ~ Kauffrau für Bürokommunikation | Büroangestellter ~ Büroangestellte
  zh: 文员 | 办公室文员 | 行政文员 | 内勤 | 办事员 | 综合文员 | 内勤文员 | 事務員 | 内勤人员 | 后勤人员
  essential: office-administration, case-processing, business-correspondence, data-entry, filing, microsoft-office, mail-handling, phone-handling, document-scanning, invoicing, office-equipment
  optional: master-data-maintenance, office-supplies-management, microsoft-excel, typing, erp-systems, commercial-training, computer-literacy, preparatory-bookkeeping, statistics-compilation, organisational-skills, reliability
- id: industrial-clerk
  isco08: "4110"
  onet: "43-9061.00"
  kldb: "71302"
  about: Handles the orders, purchasing, costing and accounts paperwork of a manufacturing firm.
  en: Industrial Clerk | Commercial Clerk | Industrial Business Management Assistant | Commercial Employee | Business Administration Clerk | Industrial Management Assistant | Commercial Operations Clerk | Industrial Commercial Clerk
  es: Administrativo industrial ~ Administrativa industrial | Administrativo de fábrica ~ Administrativa de fábrica | Técnico en gestión industrial y comercial ~ Técnica en gestión industrial y comercial | Administrativo de planta ~ Administrativa de planta | Empleado administrativo de industria ~ Empleada administrativa de industria
  de: Industriekaufmann ~ Industriekauffrau | Industriekaufleute | Industriefachwirt ~ Industriefachwirtin | Technischer Kaufmann ~ Technische Kauffrau | Kaufmann Industrie ~ Kauffrau Industrie
  zh: 工业商务专员 | 工厂商务文员 | 工厂文员 | 工业企业商务助理 | 厂务文员
  essential: sales-order-processing, purchase-orders, quotation-preparation, invoicing, erp-systems, commercial-training, price-calculation, preparatory-bookkeeping
  optional: material-requirements-planning, cost-accounting, hr-administration, master-data-maintenance, sap, microsoft-office, business-correspondence, commercial-awareness
- id: public-administration-clerk
  isco08: "4110"
  onet: "43-4031.00"
  kldb: "73202"
  about: Processes citizens' applications and keeps the records of a council or public authority.
  en: Municipal Clerk | City Clerk | Town Clerk | Deputy City Clerk | County Clerk | Council Administrative Officer | Government Clerk | Parish Clerk | Democratic Services Officer | Village Clerk | Township Clerk | Deputy County Clerk | Clerk of the Board | Recorder Clerk | Deputy Town Clerk | Borough Clerk | Deputy Municipal Clerk | Clerk of Council | City Recorder | Assistant City Clerk
  es: Auxiliar administrativo de ayuntamiento ~ Auxiliar administrativa de ayuntamiento | Administrativo municipal ~ Administrativa municipal | Empleado municipal ~ Empleada municipal | Auxiliar de la administración pública | Secretario municipal ~ Secretaria municipal
  de: Verwaltungsfachangestellter ~ Verwaltungsfachangestellte | Verwaltungsangestellter ~ Verwaltungsangestellte | Sachbearbeiter Kommunalverwaltung ~ Sachbearbeiterin Kommunalverwaltung | Gemeindeschreiber ~ Gemeindeschreiberin | Gemeindebediensteter ~ Gemeindebedienstete | VFA
  zh: 政务窗口人员 | 政府文员 | 街道办事处文员 | 政务服务办事员 | 机关办事员
  essential: public-administration, application-processing, administrative-law, official-notices, case-processing, records-management, minute-taking
  optional: constituent-services, permit-issuing, civil-registration, public-sector-accounting, microsoft-office, business-correspondence, attention-to-detail, discretion, swiss-official-languages
