- id: library-assistant
  isco08: "4411"
  onet: "43-4121.00"
  kldb: "73322"
  esco: http://data.europa.eu/esco/occupation/37b15470-3b2d-4ae0-816c-c7c06ed15c99
  about: Lends, shelves and records library materials and helps visitors.
  en: Library Assistant | Library Clerk | Circulation Clerk | Library Aide | Library Page | Circulation Assistant | Book Shelver | Library Circulation Attendant | Bookmobile Clerk | Media Center Aide | Circulation Desk Clerk | Interlibrary Loan Clerk | Periodicals Clerk | Library Shelver | Acquisitions Clerk | Library Circulation Aide | Library Desk Clerk | Stacks Assistant | Student Library Assistant | Reserves Clerk
  es: Auxiliar de biblioteca | Ayudante de biblioteca | Asistente de biblioteca | Auxiliar de préstamo bibliotecario
  de: Bibliotheksassistent ~ Bibliotheksassistentin | Bibliotheksmitarbeiter ~ Bibliotheksmitarbeiterin | Büchereiangestellter ~ Büchereiangestellte | Bibliothekshilfskraft
  zh: 图书馆助理 | 图书借阅员 | 图书整理员 | 图书馆流通员 | 圖書館助理
  essential: library-systems, cataloguing, reference-services, customer-service, filing, data-entry, records-management, document-scanning, office-equipment, microsoft-office
  optional: cash-handling, literature, collection-development, organisational-skills, attention-to-detail
- id: mail-carrier
  isco08: "4412"
  onet: "43-5052.00"
  kldb: "51322"
  esco: http://data.europa.eu/esco/occupation/7ed2e153-8da8-4c0d-b4c5-3402c623f34b
  about: Delivers letters and small parcels along a fixed route.
  en: Mail Carrier | Postman | Postwoman | Letter Carrier | Postal Worker | Postal Delivery Officer | Rural Carrier | City Carrier Assistant | CCA * | Rural Carrier Associate | Postie | City Letter Carrier | Rural Route Carrier | Mailman | City Carrier | Rural Mail Carrier | Carrier Technician | Assistant Rural Carrier | Highway Contract Route Carrier
  es: Cartero ~ Cartera | Repartidor de correos ~ Repartidora de correos | Repartidor postal ~ Repartidora postal | Cartero rural ~ Cartera rural
  de: Postbote ~ Postbotin | Briefträger ~ Briefträgerin | Briefzusteller ~ Briefzustellerin | Postzusteller ~ Postzustellerin | Pöstler ~ Pöstlerin | Verbundzusteller ~ Verbundzustellerin | Fachkraft für Kurier-, Express- und Postdienstleistungen | Zusteller für Briefe und Pakete ~ Zustellerin für Briefe und Pakete
  zh: 邮递员 | 投递员 | 邮政投递员 | 信件投递员 | 郵差
  essential: mail-delivery, parcel-delivery, mail-sorting, route-planning, driving-licence-b, mail-handling, customer-service, barcode-scanners, manual-handling, defensive-driving, cash-handling
  optional: local-area-knowledge, cash-on-delivery, physical-fitness, reliability, independent-working
- id: mailroom-clerk
  isco08: "4412"
  onet: "43-9051.00"
  kldb: "51321"
  esco: http://data.europa.eu/esco/occupation/511f366c-ba41-4826-9622-8cda6d6e3b91
  about: Sorts, records and dispatches incoming and outgoing mail.
  en: Mailroom Clerk | Mail Clerk | Post Room Assistant | Mailroom Assistant | Mailroom Coordinator | Post Room Operative | Mail Machine Operator | Mail Services Associate | Inserter Operator | Mail Inserter | Postage Machine Operator | Mail Opener | Presort Operator | Mailroom Technician | Mail Center Clerk | Mailroom Attendant | Direct Mail Clerk | Inserting Machine Operator
  es: Auxiliar de correspondencia | Clasificador de correo ~ Clasificadora de correo | Ordenanza | Auxiliar de valija | Auxiliar de estafeta
  de: Mitarbeiter Poststelle ~ Mitarbeiterin Poststelle | Hausbote ~ Hausbotin | Poststellenmitarbeiter ~ Poststellenmitarbeiterin | Mitarbeiter Posteingang ~ Mitarbeiterin Posteingang | Kuvertierer ~ Kuvertiererin
  zh: 收发员 | 收发室文员 | 收發人員 | 信件收发员
  essential: mail-sorting, mail-handling, mail-delivery, document-scanning, barcode-scanners, office-equipment, data-entry, manual-handling, filing, records-management
  optional: office-supplies-management, customer-service, reliability, attention-to-detail, physical-fitness
- id: proofreader
  isco08: "4413"
  onet: "43-9081.00"
  kldb: "71442"
  esco: http://data.europa.eu/esco/occupation/f8f34041-3640-41a9-852e-c5a7574de780
  about: Checks texts for errors before they are published.
  en: Proofreader | Proof Reader | Editorial Proofreader | Proofreading Clerk | Copy Checker | Freelance Proofreader | Copy Marker | Copyholder | Legal Proofreader | Proofer | Copy Reader | Advertising Proofreader | Braille Proofreader | Galley Proofreader
  es: Corrector de pruebas ~ Correctora de pruebas | Corrector ortotipográfico ~ Correctora ortotipográfica | Corrector de textos ~ Correctora de textos | Revisor de textos ~ Revisora de textos
  de: Korrektor ~ Korrektorin | Korrekturleser ~ Korrekturleserin | Schlusskorrektor ~ Schlusskorrektorin | Mitarbeiter Korrektorat ~ Mitarbeiterin Korrektorat
  zh: 校对员 | 文字校对 | 校对编辑 | 审校员 | 校對人員
  essential: proofreading, copy-editing, style-guides, fact-checking, document-formatting, microsoft-word, typography, publishing, terminology-management, linguistics
  optional: adobe-indesign, layout-design, attention-to-detail, written-communication, time-management
- id: public-letter-writer
  isco08: "4414"
  onet: "43-4021.00"
  kldb: "71432"
  about: Writes letters and fills in forms for people who need help with them.
  en: Public Letter Writer | Scribe * | Letter Writer | Form Filling Assistant | Public Scribe | Petition Writer | Street Scribe | Document Writer for the Public
  es: Escribiente | Escribano de cartas ~ Escribana de cartas | Amanuense | Redactor de cartas ~ Redactora de cartas | Memorialista
  de: Öffentlicher Schreiber ~ Öffentliche Schreiberin | Formularlotse ~ Formularlotsin | Briefschreiber ~ Briefschreiberin | Ausfüllhelfer ~ Ausfüllhelferin | Schreibhelfer ~ Schreibhelferin
  zh: 代书人 | 代写书信员 | 代笔人 | 填表协助员 | 文书代写员
  essential: business-correspondence, typing, application-processing, document-formatting, proofreading, public-administration, customer-service, microsoft-word, document-verification, service-referral
  optional: translation, document-scanning, written-communication, active-listening, discretion
- id: records-clerk
  isco08: "4415"
  onet: "43-4071.00"
  kldb: "71401"
  esco: http://data.europa.eu/esco/occupation/9ab0f0db-1128-4050-becd-b09db5eabdaa
  about: Files, scans and retrieves an organisation's records.
  en: File Clerk | Records Clerk | Filing Clerk | Scanning Clerk | Archive Assistant | Document Imaging Specialist | Records Assistant | File Room Clerk | Records Technician | Imaging Clerk | Document Scanner | Police Records Clerk | Document Prep Clerk | Indexing Clerk | File Keeper | Legal File Clerk | Loan File Clerk
  es: Auxiliar de archivo | Digitalizador de documentos ~ Digitalizadora de documentos | Archivador ~ Archivadora | Auxiliar de gestión documental
  de: Registraturmitarbeiter ~ Registraturmitarbeiterin | Archivmitarbeiter ~ Archivmitarbeiterin | Scankraft | Registrator ~ Registratorin
  zh: 档案文员 | 档案整理员 | 扫描员 | 档案数字化加工员 | 檔案人員
  essential: filing, records-management, document-scanning, document-management, data-entry, office-equipment, mail-handling, document-verification, microsoft-office, data-protection-law
  optional: digital-preservation, typing, attention-to-detail, organisational-skills, discretion
- id: document-controller
  isco08: "4415"
  onet: "43-4071.00"
  kldb: "73332"
  esco: http://data.europa.eu/esco/occupation/9ab0f0db-1128-4050-becd-b09db5eabdaa
  about: Controls the versions, approval and distribution of project and quality documents.
  en: Document Controller | Document Control Specialist | Document Control Clerk | Documentation Coordinator | Project Document Controller | Document Control Manager | Document Administrator | Doc Controller
  es: Controlador de documentos ~ Controladora de documentos | Técnico de control documental ~ Técnica de control documental | Document controller | Gestor documental ~ Gestora documental
  de: Dokumentenmanager ~ Dokumentenmanagerin | Document Controller | Sachbearbeiter Dokumentenlenkung ~ Sachbearbeiterin Dokumentenlenkung | Dokumentationskoordinator ~ Dokumentationskoordinatorin
  zh: 资料员 | 文控专员 | 文控员 | 工程资料员 | DCC文员 | 文管人員 | 建筑资料员
  essential: document-management, records-management, filing, document-formatting, document-verification, sharepoint, iso-9001, status-reporting, document-scanning, microsoft-excel
  optional: project-coordination, data-entry, microsoft-word, attention-to-detail, organisational-skills
- id: hr-assistant
  isco08: "4416"
  onet: "43-4161.00"
  kldb: "71512"
  esco: http://data.europa.eu/esco/occupation/d8ed1703-9c03-4ea0-83cc-b6169bc54ffd
  about: Keeps personnel records and prepares contracts and other HR paperwork.
  en: HR Assistant | HR Administrator | HR Coordinator | Human Resources Assistant | Personnel Clerk | HR Clerk | People Operations Coordinator | HR Shared Services Associate | Onboarding Coordinator | Personnel Administrator | HR Intern | Human Resources Coordinator | HR Admin | Personnel Assistant | Human Resources Technician | Personnel Technician | Personnel Records Clerk | Employment Clerk | Human Resources Clerk | HR Records Specialist | Personnel Aide
  es: Auxiliar de recursos humanos | Asistente de recursos humanos | Administrativo de personal ~ Administrativa de personal | Administrativo de RR. HH. ~ Administrativa de RR. HH. | Técnico de administración de personal ~ Técnica de administración de personal | Auxiliar de talento humano | Auxiliar de RR. HH.
  de: Personalsachbearbeiter ~ Personalsachbearbeiterin | Personalassistent ~ Personalassistentin | HR-Assistent ~ HR-Assistentin | Mitarbeiter Personalverwaltung ~ Mitarbeiterin Personalverwaltung | HR-Administrator ~ HR-Administratorin | Personalkaufmann ~ Personalkauffrau | HR-Sachbearbeiter ~ HR-Sachbearbeiterin
  zh: 人事助理 | 人力资源助理 | 人事文员 | 人事行政专员 | HR助理 | 考勤专员 | 人力资源实习生 | 人資助理
  essential: hr-administration, personnel-records, employment-contracts, employee-onboarding, time-and-attendance, hris, absence-management, interview-scheduling, social-insurance, microsoft-office
  optional: payroll-processing, benefits-administration, employment-law, job-advertising, personio, sap-hcm, discretion, organisational-skills
- id: recruiting-coordinator
  isco08: "4416"
  onet: "43-4161.00"
  kldb: "71512"
  esco: http://data.europa.eu/esco/occupation/d8ed1703-9c03-4ea0-83cc-b6169bc54ffd
  about: Schedules interviews and handles the paperwork of hiring.
  en: Recruiting Coordinator | Recruitment Coordinator | Talent Acquisition Coordinator | Recruitment Administrator | Recruitment Assistant | Interview Scheduler | Candidate Experience Coordinator
  es: Auxiliar de selección | Asistente de reclutamiento | Administrativo de selección ~ Administrativa de selección | Auxiliar de reclutamiento y selección
  de: Recruiting-Koordinator ~ Recruiting-Koordinatorin | Sachbearbeiter Bewerbermanagement ~ Sachbearbeiterin Bewerbermanagement | Recruiting-Assistent ~ Recruiting-Assistentin | Mitarbeiter Recruiting ~ Mitarbeiterin Recruiting
  zh: 招聘助理 | 招聘协调员 | 招聘实习生 | 招聘运营专员 | 招募助理
  essential: interview-scheduling, applicant-tracking-systems, candidate-experience, job-advertising, cv-screening, background-checks, calendar-management, employee-onboarding, employment-contracts, recruiting
  optional: greenhouse-ats, travel-arrangements, campus-recruiting, google-workspace, organisational-skills, communication
- id: correspondence-clerk
  isco08: "4419"
  onet: "43-4021.00"
  kldb: "71413"
  esco: http://data.europa.eu/esco/occupation/c8505fa5-0a33-4143-bd87-f24f569e8813
  about: Writes and translates business letters with customers and partners abroad.
  en: Foreign Language Correspondent | Correspondence Clerk | Bilingual Office Clerk | Multilingual Administrator | Correspondence Specialist | Bilingual Administrative Assistant | Correspondence Representative | Correspondence Coordinator | Claims Correspondence Clerk | Customer Correspondence Clerk | Correspondence Analyst | Written Correspondence Representative
  es: Administrativo con idiomas ~ Administrativa con idiomas | Auxiliar administrativo bilingüe ~ Auxiliar administrativa bilingüe | Corresponsal en lenguas extranjeras | Asistente bilingüe
  de: Fremdsprachenkorrespondent ~ Fremdsprachenkorrespondentin | Fremdsprachensekretär ~ Fremdsprachensekretärin | Europasekretär ~ Europasekretärin | Fremdsprachenassistent ~ Fremdsprachenassistentin
  zh: 外语文员 | 英文文员 | 外文秘书 | 日语文员 | 英文秘書
  essential: business-correspondence, translation, english, office-administration, phone-handling, proofreading, microsoft-word, typing, filing, customer-service
  optional: french, spanish, german, travel-arrangements, written-communication, intercultural-competence
- id: postal-sorter
  isco08: "4412"
  onet: "43-5053.00"
  kldb: "51321"
  about: Sorts letters by hand or by machine in a postal sorting centre.
  en: Mail Sorter | Mail Handler | Mail Processing Clerk | Postal Sorter | Mail Processor | Sorting Office Worker | Mail Handler Assistant | PSE Mail Processing Clerk | Flat Sorter Operator | Automation Clerk | Distribution Clerk | Parcel Post Distributor | DBCS Operator | Letter Sorting Machine Operator | Small Parcel Bundle Sorter | Mail Processing Machine Operator | Mail Forwarding Clerk
  es: Clasificador postal ~ Clasificadora postal | Agente de clasificación | Clasificador de correspondencia ~ Clasificadora de correspondencia | Operario de centro de tratamiento postal ~ Operaria de centro de tratamiento postal | Auxiliar de clasificación postal | Agente de clasificación postal
  de: Briefsortierer ~ Briefsortiererin | Postsortierer ~ Postsortiererin | Sortierkraft Briefzentrum | Sortierer für Briefe ~ Sortiererin für Briefe | Mitarbeiter Briefzentrum ~ Mitarbeiterin Briefzentrum
  zh: 邮件分拣员 | 邮政分拣员 | 信函分拣员 | 邮件处理员 | 邮件转运员
  essential: mail-sorting, parcel-sorting, mail-handling, barcode-scanners, conveyor-systems, manual-handling
  optional: machine-feeding, loading-and-unloading, pallet-jack, local-area-knowledge, shift-work, physical-fitness, attention-to-detail, reliability, teamwork
- id: reprographics-operator
  isco08: "4415"
  onet: "43-9071.00"
  kldb: "23412"
  about: Copies, prints and binds documents in a print room or copy shop.
  en: Reprographics Operator | Copy Center Associate | Copy Clerk | Print Room Operator | Reprographics Technician | Office Machine Operator | Copy Machine Operator | Print Shop Assistant | Copy Center Operator | Photocopy Operator | Duplicating Machine Operator | Microfilm Operator | Copy Center Specialist | Copy Technician | Copier Operator | Blueprint Machine Operator | Reprographics Clerk
  es: Operador de reprografía ~ Operadora de reprografía | Dependiente de copistería ~ Dependienta de copistería | Fotocopista | Auxiliar de centro de copiado | Auxiliar de reprografía
  de: Mitarbeiter Copyshop ~ Mitarbeiterin Copyshop | Mitarbeiter Hausdruckerei ~ Mitarbeiterin Hausdruckerei | Vervielfältiger ~ Vervielfältigerin | Kopierkraft | Mitarbeiter Kopierzentrum ~ Mitarbeiterin Kopierzentrum
  zh: 文印员 | 复印员 | 图文店店员 | 打字复印员 | 文印室管理员
  essential: office-equipment, digital-printing, document-scanning, print-finishing, document-formatting, adobe-acrobat
  optional: bookbinding, paper-and-inks, printer-maintenance, mail-handling, cash-handling, customer-service, computer-literacy, attention-to-detail, discretion
