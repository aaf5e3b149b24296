- id: customs-officer
  isco08: "3351"
  onet: "33-3051.04"
  kldb: "73242"
  esco: http://data.europa.eu/esco/occupation/5f16819d-50b9-475b-a2d8-607ee6d99a9d
  about: Checks goods crossing the border and collects duties.
  en: Customs Officer | Customs Inspector | Customs and Border Protection Officer | CBP Officer | Customs and Excise Officer | Customs Examiner | CBP Agriculture Specialist | Customs Patrol Officer | Port of Entry Officer
  es: Funcionario de aduanas ~ Funcionaria de aduanas | Inspector de aduanas ~ Inspectora de aduanas | Oficial de aduanas | Agente de vigilancia aduanera
  de: Zollbeamter ~ Zollbeamtin | Zöllner ~ Zöllnerin | Zollinspektor ~ Zollinspektorin | Zollfahnder ~ Zollfahnderin
  zh: 海关关员 | 海关查验员 | 海关官员 | 缉私警察 | 關務人員
  essential: customs-clearance, regulatory-inspections, document-verification, law-enforcement, security-screening, tax-law, fraud-detection, investigative-interviewing, report-writing, administrative-law
  optional: firearms-handling, sanctions-screening, evidence-collection, english, integrity, attention-to-detail
- id: immigration-officer
  isco08: "3351"
  onet: "33-3051.04"
  kldb: "53212"
  esco: http://data.europa.eu/esco/occupation/6296faea-1909-4943-b0e0-662b43ad855d
  about: Checks travellers' documents and decides on entry, visas and residence.
  en: Immigration Officer | Border Force Officer | Border Patrol Agent | Border Guard | Passport Control Officer | Visa Officer | Asylum Officer
  es: Agente de inmigración | Oficial de migración | Agente de fronteras | Inspector migratorio ~ Inspectora migratoria
  de: Grenzbeamter ~ Grenzbeamtin | Grenzpolizist ~ Grenzpolizistin | Sachbearbeiter Ausländerbehörde ~ Sachbearbeiterin Ausländerbehörde | Grenzwächter ~ Grenzwächterin
  zh: 边检警察 | 移民官 | 出入境检查员 | 签证官 | 移民署人員
  essential: immigration-law, document-verification, visa-processing, investigative-interviewing, law-enforcement, security-screening, application-processing, fraud-detection, report-writing, patrolling
  optional: de-escalation, firearms-handling, english, intercultural-competence, integrity
- id: tax-inspector
  isco08: "3352"
  onet: "13-2081.00"
  kldb: "73233"
  esco: http://data.europa.eu/esco/occupation/c766198e-5b9c-4c85-9fef-be27c783ab19
  about: Assesses and audits taxpayers on behalf of the tax authority.
  en: Tax Inspector | Revenue Agent | Tax Examiner | Tax Auditor | Revenue Officer | Tax Compliance Officer | Tax Collector | Delinquent Tax Collector | Revenue Collector | Tax Examining Technician | Revenue Examiner | Internal Revenue Agent | Tax Compliance Agent | Sales Tax Auditor | Tax Enforcement Agent | Income Tax Examiner | Revenue Compliance Officer
  es: Inspector de Hacienda ~ Inspectora de Hacienda | Técnico de Hacienda ~ Técnica de Hacienda | Agente tributario ~ Agente tributaria | Fiscalizador tributario ~ Fiscalizadora tributaria
  de: Finanzbeamter ~ Finanzbeamtin | Betriebsprüfer ~ Betriebsprüferin | Steuerfahnder ~ Steuerfahnderin | Finanzwirt ~ Finanzwirtin | Steuerinspektor ~ Steuerinspektorin
  zh: 税务稽查员 | 税务官 | 税收管理员 | 税务局公务员 | 稅務員
  essential: tax-audits, tax-law, personal-income-tax, corporate-tax, vat, accounting, financial-statement-analysis, fraud-investigation, administrative-law, report-writing
  optional: debt-collection, investigative-interviewing, international-tax, microsoft-excel, integrity, analytical-thinking
- id: benefits-officer
  isco08: "3353"
  onet: "43-4061.00"
  kldb: "73212"
  esco: http://data.europa.eu/esco/occupation/4d750b7f-f40d-447c-ba90-f5fb0ee9ef27
  about: Decides claims for social security benefits and pensions.
  en: Benefits Officer | Social Security Officer | Eligibility Specialist | Housing Benefit Assessor | Eligibility Worker | Pensions Administrator | Welfare Benefits Officer | Pensions Officer | Work Capability Case Manager | Medicaid Eligibility Specialist | Eligibility Technician | Eligibility Examiner | Income Maintenance Caseworker | Public Assistance Specialist | Eligibility Interviewer | Unemployment Claims Interviewer | Economic Support Specialist | Housing Eligibility Specialist | SNAP Caseworker | Benefit Programs Specialist | TANF Eligibility Worker | Social Insurance Specialist | Medicaid Caseworker
  es: Gestor de prestaciones ~ Gestora de prestaciones | Técnico de la Seguridad Social ~ Técnica de la Seguridad Social | Tramitador de pensiones ~ Tramitadora de pensiones | Analista de pensiones
  de: Sozialversicherungsfachangestellter ~ Sozialversicherungsfachangestellte | Sachbearbeiter Leistungsgewährung ~ Sachbearbeiterin Leistungsgewährung | Rentensachbearbeiter ~ Rentensachbearbeiterin | Sachbearbeiter Wohngeld ~ Sachbearbeiterin Wohngeld | SoFa | Sachbearbeiter SGB II ~ Sachbearbeiterin SGB II | Leistungssachbearbeiter Jobcenter ~ Leistungssachbearbeiterin Jobcenter
  zh: 社保经办员 | 社会保障专员 | 医保审核员 | 养老金管理员 | 勞保承辦人員
  essential: benefits-eligibility, social-insurance, application-processing, welfare-law, document-verification, pension-schemes, administrative-law, records-management, customer-service, business-correspondence
  optional: fraud-detection, payment-processing, data-entry, microsoft-office, official-notices, case-processing, empathy, attention-to-detail
- id: licensing-officer
  isco08: "3354"
  onet: "43-4031.00"
  kldb: "73202"
  esco: http://data.europa.eu/esco/occupation/39c89133-bd2a-45db-b3eb-529b94daeeaf
  about: Examines applications and issues official licences, permits and documents.
  en: Licensing Officer | Permit Technician | Passport Officer | Permit Specialist | Licensing Clerk | Motor Vehicle Registration Clerk | Business Licensing Officer | DMV Clerk | License Clerk | Motor Vehicle Representative | Permit Clerk | Tag and Title Clerk | Driver License Clerk | Business License Specialist | Driver Services Representative | Vehicle Title Clerk | Marriage License Clerk
  es: Técnico de licencias ~ Técnica de licencias | Tramitador de permisos ~ Tramitadora de permisos | Funcionario de expedición de pasaportes ~ Funcionaria de expedición de pasaportes | Gestor de licencias de actividad ~ Gestora de licencias de actividad
  de: Sachbearbeiter Genehmigungen ~ Sachbearbeiterin Genehmigungen | Sachbearbeiter Bürgeramt ~ Sachbearbeiterin Bürgeramt | Sachbearbeiter Kfz-Zulassung ~ Sachbearbeiterin Kfz-Zulassung | Sachbearbeiter Gewerbeamt ~ Sachbearbeiterin Gewerbeamt
  zh: 行政审批员 | 证照办理员 | 许可审核员 | 政务窗口审批人员 | 护照签发员
  essential: permit-issuing, application-processing, document-verification, administrative-law, public-administration, regulatory-inspections, records-management, customer-service, business-correspondence, data-entry
  optional: report-writing, background-checks, microsoft-office, official-notices, vehicle-registration, attention-to-detail, communication
- id: police-detective
  isco08: "3355"
  onet: "33-3021.00"
  kldb: "53223"
  esco: http://data.europa.eu/esco/occupation/3880e9e8-bc2b-48d9-8afc-a0f258c1c4b0
  about: Investigates crimes and prepares cases for prosecution.
  en: Detective | Police Detective | Criminal Investigator | Police Inspector | Detective Constable | Detective Sergeant | Special Agent | Homicide Detective | CID Officer | Narcotics Detective | Narcotics Investigator | Police Investigator | Fugitive Investigator | Sheriff's Detective | Vice Detective | Cold Case Investigator | FBI Agent | DEA Agent | District Attorney Investigator | Sex Crimes Detective
  es: Inspector de policía ~ Inspectora de policía | Detective de policía | Agente de policía judicial | Investigador criminal ~ Investigadora criminal | Policía de investigación | Agente ministerial | Detective de la PDI
  de: Kriminalbeamter ~ Kriminalbeamtin | Kriminalkommissar ~ Kriminalkommissarin | Kriminalpolizist ~ Kriminalpolizistin | Kriminalermittler ~ Kriminalermittlerin | Kripobeamter ~ Kripobeamtin
  zh: 刑警 | 刑事侦查员 | 警探 | 经侦民警 | 偵查佐
  essential: criminal-investigation, investigative-interviewing, evidence-collection, criminal-law, law-enforcement, covert-surveillance, report-writing, intelligence-analysis, evidence-evaluation, court-procedure
  optional: firearms-handling, fraud-investigation, self-defence, driving-licence-b, analytical-thinking, integrity
- id: regulatory-inspector
  isco08: "3359"
  onet: "13-1041.00"
  kldb: "53312"
  esco: http://data.europa.eu/esco/occupation/d9f67d41-5e35-49c1-82a4-05ed94fbc3ab
  about: Inspects businesses and products for a public authority and enforces the rules.
  en: Regulatory Inspector | Trading Standards Officer | Code Enforcement Officer | Weights and Measures Inspector | Consumer Protection Officer | Fisheries Inspector | Government Inspector | Market Surveillance Officer | Licensing Enforcement Officer | Zoning Enforcement Officer | Liquor Control Inspector | Child Care Licensing Inspector | Wage and Hour Investigator
  es: Inspector de consumo ~ Inspectora de consumo | Inspector municipal ~ Inspectora municipal | Inspector de pesca ~ Inspectora de pesca | Inspector de comercio ~ Inspectora de comercio | Fiscalizador municipal ~ Fiscalizadora municipal
  de: Gewerbekontrolleur ~ Gewerbekontrolleurin | Eichbeamter ~ Eichbeamtin | Mitarbeiter Marktüberwachung ~ Mitarbeiterin Marktüberwachung | Marktaufseher ~ Marktaufseherin | Eichinspektor ~ Eichinspektorin
  zh: 行政执法员 | 市场监管员 | 计量监督员 | 稽查員 | 市场监管执法员
  essential: regulatory-inspections, regulatory-compliance, administrative-law, report-writing, evidence-collection, document-verification, compliance-monitoring, investigative-interviewing, complaint-handling, permit-issuing
  optional: public-administration, de-escalation, driving-licence-b, attention-to-detail, integrity
- id: civil-registrar
  isco08: "3354"
  onet: "43-4031.00"
  kldb: "73283"
  esco: http://data.europa.eu/esco/occupation/578470d7-1848-44cd-a769-96cdd64b2c37
  about: Registers births, deaths and marriages, issues certificates and conducts civil ceremonies.
  en: Civil Registrar | Registrar of Births Deaths and Marriages | Vital Records Clerk | Superintendent Registrar | Registration Officer | Marriage Registrar | Ceremonies Officer | Vital Statistics Registrar
  es: Oficial del registro civil | Registrador civil ~ Registradora civil | Encargado del registro civil ~ Encargada del registro civil | Funcionario del registro civil ~ Funcionaria del registro civil | Auxiliar del registro civil
  de: Standesbeamter ~ Standesbeamtin | Sachbearbeiter Standesamt ~ Sachbearbeiterin Standesamt | Zivilstandsbeamter ~ Zivilstandsbeamtin | Sachbearbeiter Personenstandswesen ~ Sachbearbeiterin Personenstandswesen | Leiter Standesamt ~ Leiterin Standesamt
  zh: 婚姻登记员 | 户籍管理员 | 民政登记员 | 出生登记员 | 户籍窗口工作人员
  essential: civil-registration, document-verification, records-management, family-law, application-processing, administrative-law, official-notices
  optional: data-protection-law, case-processing, customer-service, data-entry, public-speaking, empathy, discretion, attention-to-detail
- id: cargo-inspector
  isco08: "3359"
  onet: "53-6051.00"
  kldb: "51332"
  esco: http://data.europa.eu/esco/occupation/50609eb5-9957-4cbf-9b91-6f46ce49cfad
  about: Checks the quantity, condition and stowage of freight against documents and transport rules.
  en: Cargo Inspector | Cargo Surveyor | Freight Inspector | Marine Cargo Surveyor | Container Inspector | Petroleum Inspector | Tally Clerk | Transportation Inspector | Railroad Safety Inspector | Motor Carrier Inspector | Transit Inspector | Barge Inspector
  es: Inspector de carga ~ Inspectora de carga | Inspector de contenedores ~ Inspectora de contenedores | Comisario de averías ~ Comisaria de averías | Tarjador ~ Tarjadora | Inspector de mercancías ~ Inspectora de mercancías
  de: Ladungskontrolleur ~ Ladungskontrolleurin | Tallymann | Havariekommissar ~ Havariekommissarin | Containerchecker ~ Containercheckerin | Seegüterkontrolleur ~ Seegüterkontrolleurin
  zh: 货物检验员 | 理货员（港口） | 验箱员 | 货运检查员 | 海事检验员
  essential: visual-inspection, shipping-documents, load-securing, dangerous-goods, damage-assessment, report-writing, container-handling
  optional: product-sampling, freight-claims, maritime-regulations, transport-law, weighbridge, english, integrity, attention-to-detail
- id: agricultural-inspector
  isco08: "3359"
  onet: "45-2011.00"
  kldb: "53313"
  esco: http://data.europa.eu/esco/occupation/715b902f-b1b6-4366-afc6-ddb8ab715229
  about: Inspects farms, crops and farm goods for compliance with plant health and quality rules.
  en: Agricultural Inspector | Plant Health Inspector | Grain Inspector | Organic Inspector | Biosecurity Officer | Quarantine Inspector | Seed Certification Inspector | Farm Assurance Assessor | Meat Inspector | Poultry Inspector | Consumer Safety Inspector | Brand Inspector | Livestock Inspector | Nursery Inspector | Egg Inspector | Apiary Inspector | Dairy Farm Inspector | Plant Protection Inspector | Produce Inspector
  es: Inspector agrícola ~ Inspectora agrícola | Inspector fitosanitario ~ Inspectora fitosanitaria | Inspector agropecuario ~ Inspectora agropecuaria | Inspector de agricultura ecológica ~ Inspectora de agricultura ecológica | Oficial de cuarentena vegetal
  de: Agrarkontrolleur ~ Agrarkontrolleurin | Öko-Kontrolleur ~ Öko-Kontrolleurin | Pflanzengesundheitsinspektor ~ Pflanzengesundheitsinspektorin | Prüfer Agrarförderung ~ Prüferin Agrarförderung | Bio-Inspektor ~ Bio-Inspektorin
  zh: 农业执法人员 | 植物检疫员 | 农产品质量检查员 | 有机认证检查员 | 动植物检疫员
  essential: regulatory-inspections, crop-protection, farm-biosecurity, product-sampling, report-writing, food-safety, plant-knowledge
  optional: organic-farming, globalgap, livestock-health, quality-audits, administrative-law, driving-licence-b, integrity, attention-to-detail, farming-regulations
