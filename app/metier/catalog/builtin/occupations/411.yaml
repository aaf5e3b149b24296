- id: office-clerk
  isco08: "4110"
  esco: http://data.europa.eu/esco/occupation/6c999fc7-c6b7-4ef3-a4b9-af124a1783a2
  about: Does general office work such as filing, data entry, mail and phone calls.
  en: Office Clerk | Office Assistant | Clerk | Clerical Assistant | General Clerk | Administrative Clerk | Clerical Officer | Office Junior | Office Support Specialist | Office Worker | Admin Clerk | Back Office Assistant
  es: Auxiliar administrativo ~ Auxiliar administrativa | Oficinista | Auxiliar de oficina | Empleado administrativo ~ Empleada administrativa | Ayudante de oficina | Administrativo de back office ~ Administrativa de back office
  de: Bürokaufmann ~ Bürokauffrau | Kaufmann für Büromanagement ~ Kauffrau für Büromanagement | Bürokraft | Sachbearbeiter ~ Sachbearbeiterin | Kaufmännischer Angestellter ~ Kaufmännische Angestellte | Bürohilfe | Kaufmännischer Mitarbeiter ~ Kaufmännische Mitarbeiterin | Industriekaufmann ~ Industriekauffrau | Kaufmännischer Sachbearbeiter ~ Kaufmännische Sachbearbeiterin
  zh: 文员 | 办公室文员 | 行政文员 | 内勤 | 办事员 | 综合文员 | 内勤文员 | 事務員
  essential: office-administration, data-entry, filing, microsoft-office, mail-handling, phone-handling, business-correspondence, document-scanning, invoicing, office-equipment
  optional: master-data-maintenance, office-supplies-management, microsoft-excel, typing, erp-systems, organisational-skills, reliability
