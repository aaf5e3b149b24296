- id: childcare-centre-manager
  isco08: "1341"
  onet: "11-9031.00"
  kldb: "83194"
  esco: http://data.europa.eu/esco/occupation/fa6bd9e9-9631-4abe-b2f8-fad7bf8a819d
  about: Runs a nursery or day care centre and answers for its staff and standards.
  en: Childcare Centre Manager | Nursery Manager | Daycare Director | Child Care Director | Preschool Director | Deputy Nursery Manager | Early Years Manager | Childcare Center Director | Early Learning Centre Director | Kindergarten Principal | Head Start Director | Out of School Club Manager | Child Development Center Director | Early Learning Center Director | Preschool Program Director | Early Head Start Director | Early Childhood Services Director | Montessori Preschool Director | Child Care Administrator | Montessori Director | Child Care Site Director
  es: Director de escuela infantil ~ Directora de escuela infantil | Director de guardería ~ Directora de guardería | Director de jardín infantil ~ Directora de jardín infantil | Coordinador de educación infantil ~ Coordinadora de educación infantil | Director de preescolar ~ Directora de preescolar | Responsable de centro infantil | Director de estancia infantil ~ Directora de estancia infantil
  de: Kita-Leitung | Kindergartenleiter ~ Kindergartenleiterin | Kitaleiter ~ Kitaleiterin | Einrichtungsleitung Kita | Krippenleiter ~ Krippenleiterin | Hortleiter ~ Hortleiterin | Kindergartenleitung
  zh: 幼儿园园长 | 园长 | 托育中心主任 | 早教中心主任 | 保教主任 | 托嬰中心主任
  essential: early-childhood-education, people-management, safeguarding, parent-communication, staff-scheduling, childcare, budget-management, child-development
  optional: curriculum-development, regulatory-compliance, student-admissions, teacher-coaching, paediatric-first-aid, conflict-resolution, organisational-skills
- id: healthcare-manager
  isco08: "1342"
  onet: "11-9111.00"
  kldb: "73224"
  esco: http://data.europa.eu/esco/occupation/4a29eab1-5f02-4723-a863-e2d5a0614dfa
  about: Manages the operations, staff and budget of a hospital, clinic or health service.
  en: Healthcare Manager | Hospital Administrator | Healthcare Administrator | Clinic Manager | Hospital Manager | Health Services Manager | Director of Clinical Operations | Hospital Director | Clinical Services Manager | Radiology Manager | Director of Rehabilitation | Ambulatory Care Manager | ASC Administrator | Hospital CEO | Health Information Management Director | Clinic Administrator | Ambulatory Services Director | Medical Records Director | Surgery Center Administrator | Radiology Director | Cancer Center Director | Rehabilitation Services Director | Cardiopulmonary Services Director | Perioperative Services Director | Hospice Administrator | Dialysis Facility Administrator | Behavioral Health Director | Health Services Administrator | Imaging Services Manager | Service Line Director | Physician Practice Administrator | HIM Manager | Director of Rehabilitation Services | Imaging Services Director | Health Information Director | Cardiopulmonary Director | Urgent Care Center Manager | Sleep Center Manager | Wound Care Program Director | Transplant Administrator | Endoscopy Center Administrator | Respiratory Care Director
  es: Gerente de hospital | Director de hospital ~ Directora de hospital | Gestor sanitario ~ Gestora sanitaria | Administrador de servicios de salud ~ Administradora de servicios de salud | Director de centro médico ~ Directora de centro médico | Director de clínica ~ Directora de clínica | Administrador de clínica ~ Administradora de clínica | Gerente de IPS | Director de CESFAM ~ Directora de CESFAM
  de: Klinikmanager ~ Klinikmanagerin | Krankenhausdirektor ~ Krankenhausdirektorin | Klinikgeschäftsführer ~ Klinikgeschäftsführerin | Krankenhausmanager ~ Krankenhausmanagerin | Spitaldirektor ~ Spitaldirektorin | MVZ-Leiter ~ MVZ-Leiterin | Gesundheitsökonom ~ Gesundheitsökonomin | MVZ-Manager ~ MVZ-Managerin
  zh: 医院院长 | 医院运营总监 | 医院管理人员 | 门诊部主任 | 医务科主任 | 医疗机构运营经理 | 醫務管理師
  essential: healthcare-management, healthcare-regulations, budget-management, people-management, operations-management, clinical-governance, patient-safety, strategic-planning
  optional: drg, hospital-information-systems, quality-management, kpi-management, process-improvement, stakeholder-management, staff-scheduling
- id: medical-director
  isco08: "1342"
  onet: "11-9111.00"
  kldb: "81494"
  esco: http://data.europa.eu/esco/occupation/4a29eab1-5f02-4723-a863-e2d5a0614dfa
  about: Leads the doctors and answers for the clinical quality of a hospital or department.
  en: Medical Director | Chief Medical Officer | Clinical Director | Chief of Medicine | Chief Physician | Chief of Surgery | Associate Medical Director | Head of Medical Services | Physician Executive | Chief Clinical Officer | Physician-in-Chief | Vice President of Medical Affairs | Hospice Medical Director | Medical Staff Services Director
  es: Director médico ~ Directora médica | Jefe de servicio médico ~ Jefa de servicio médico | Director asistencial ~ Directora asistencial | Coordinador médico ~ Coordinadora médica | Subdirector médico ~ Subdirectora médica | Médico jefe ~ Médica jefa
  de: Chefarzt ~ Chefärztin | Ärztlicher Direktor ~ Ärztliche Direktorin | Ärztlicher Leiter ~ Ärztliche Leiterin | Primararzt ~ Primarärztin | Medizinischer Direktor ~ Medizinische Direktorin | Leitender Arzt ~ Leitende Ärztin | Primar ~ Primarin
  zh: 医疗总监 | 科室主任 | 业务院长 | 首席医疗官 | 学科带头人 * | 醫療副院長
  essential: clinical-governance, healthcare-management, medical-licence, patient-safety, people-management, board-certification, strategic-planning
  optional: clinical-diagnosis, clinical-teaching, budget-management, healthcare-regulations, evidence-based-practice, medical-ethics, stakeholder-management, decision-making
- id: director-of-nursing
  isco08: "1342"
  onet: "11-9111.00"
  kldb: "81394"
  esco: http://data.europa.eu/esco/occupation/4a29eab1-5f02-4723-a863-e2d5a0614dfa
  about: Directs the nursing service of a hospital or care provider.
  en: Director of Nursing | Chief Nursing Officer | Head of Nursing | DON | Matron | Assistant Director of Nursing | Chief Nurse | Nursing Director | Director of Patient Care Services | Nurse Executive | ADON | CNO | Director of Nursing Services | Director of Perioperative Services | Patient Care Services Director | Emergency Department Director
  es: Director de enfermería ~ Directora de enfermería | Subdirector de enfermería ~ Subdirectora de enfermería | Director de cuidados ~ Directora de cuidados | Gerente de enfermería | Responsable higiénico-sanitario ~ Responsable higiénico-sanitaria | Jefe del departamento de enfermería ~ Jefa del departamento de enfermería
  de: Pflegedienstleitung | PDL | Pflegedienstleiter ~ Pflegedienstleiterin | Pflegedirektor ~ Pflegedirektorin | Verantwortliche Pflegefachkraft | Leitung Pflege und Betreuung | Pflegemanager ~ Pflegemanagerin | Stellvertretende PDL | Stellvertretende Pflegedienstleitung | Leiter Pflege und Betreuung ~ Leiterin Pflege und Betreuung
  zh: 护理部主任 | 护理总监 | 总护士长 | 护理院长 | 护理部副主任 | 護理部主任
  essential: nursing-management, care-standards, people-management, staff-scheduling, clinical-governance, nursing-licence, budget-management, patient-safety
  optional: healthcare-regulations, quality-management, care-planning, infection-control, change-management, healthcare-management, conflict-resolution, care-funding
- id: clinical-informatics-manager
  isco08: "1342"
  onet: "15-1211.01"
  kldb: "43134"
  esco: http://data.europa.eu/esco/occupation/ef909843-97c6-4c48-8038-2e7aefdfcad5
  about: Leads the introduction and improvement of clinical information systems.
  en: Clinical Informatics Manager | Clinical Informaticist | Health Informatics Specialist | Nurse Informaticist | Chief Medical Information Officer | Clinical Systems Manager | Epic Analyst | EHR Analyst | Clinical Applications Analyst | Digital Health Manager | Nursing Informatics Specialist | Clinical Informatics Analyst | Clinical Applications Specialist | Clinical Informatics Educator
  es: Responsable de informática clínica | Especialista en informática médica | Responsable de sistemas de información sanitaria | Consultor de historia clínica electrónica ~ Consultora de historia clínica electrónica | Especialista en salud digital | Informático biomédico ~ Informática biomédica
  de: Medizininformatiker ~ Medizininformatikerin | Leiter Klinische IT ~ Leiterin Klinische IT | KIS-Administrator ~ KIS-Administratorin | Pflegeinformatiker ~ Pflegeinformatikerin | Digital Health Manager ~ Digital Health Managerin | Anwendungsbetreuer KIS ~ Anwendungsbetreuerin KIS
  zh: 医疗信息化经理 | 医院信息科主任 | 医学信息工程师 | HIS实施工程师 | 临床信息专员 | 醫療資訊管理師
  essential: health-informatics, electronic-health-records, hospital-information-systems, hl7, project-management, change-management, business-analysis
  optional: epic-ehr, cerner, pacs, sql, hipaa, clinical-documentation, medical-terminology, stakeholder-management
- id: care-home-manager
  isco08: "1343"
  onet: "11-9111.00"
  kldb: "82194"
  esco: http://data.europa.eu/esco/occupation/eea2b5c6-48d1-4612-957e-585783b3c7bb
  about: Runs a care home or home care service for older people.
  en: Care Home Manager | Nursing Home Administrator | Registered Manager | Registered Care Manager | Assisted Living Executive Director | Deputy Home Manager | Residential Aged Care Manager | Domiciliary Care Manager | Home Health Administrator | Retirement Village Manager | LNHA | NHA | RCFE Administrator | Skilled Nursing Facility Administrator | Licensed Nursing Home Administrator | Assisted Living Administrator | Memory Care Director | Long Term Care Administrator | Senior Living Executive Director | Personal Care Home Administrator | Adult Day Health Director
  es: Director de residencia de mayores ~ Directora de residencia de mayores | Director de residencia geriátrica ~ Directora de residencia geriátrica | Director de centro de día ~ Directora de centro de día | Coordinador de ayuda a domicilio ~ Coordinadora de ayuda a domicilio | Director de centro sociosanitario ~ Directora de centro sociosanitario | Administrador de casa de reposo ~ Administradora de casa de reposo | Director de geriátrico ~ Directora de geriátrico | Director de ELEAM ~ Directora de ELEAM
  de: Heimleiter ~ Heimleiterin | Einrichtungsleitung Pflege | Heimleitung | Einrichtungsleiter Seniorenheim ~ Einrichtungsleiterin Seniorenheim | Residenzleiter ~ Residenzleiterin | Leitung Tagespflege | Einrichtungsleitung Altenpflege | Leiter Alters- und Pflegeheim ~ Leiterin Alters- und Pflegeheim
  zh: 养老院院长 | 养老机构负责人 | 养老运营经理 | 护理院院长 | 居家养老站长 | 長照機構主任
  essential: elderly-care, care-standards, people-management, budget-management, safeguarding, staff-scheduling, healthcare-regulations, care-planning
  optional: dementia-care, support-for-relatives, quality-management, operations-management, nursing-management, person-centred-care, empathy, care-funding
- id: social-services-manager
  isco08: "1344"
  onet: "11-9151.00"
  kldb: "83194"
  esco: http://data.europa.eu/esco/occupation/c18fddf5-cfc4-4f9c-94d6-86608faaa1dd
  about: Manages a social care or welfare service and its staff.
  en: Social Services Manager | Director of Social Services | Social Work Team Manager | Children's Home Manager | Community Services Manager | Human Services Director | Supported Living Manager | Youth Services Manager | Shelter Manager | Social Care Manager | Child Welfare Director | Family Services Director | Community Services Director | Youth Services Director | Shelter Director | Vocational Rehabilitation Administrator | Adoption Services Manager | Victim Services Director | Homeless Services Director | Aging Services Director | Foster Care Program Director | Senior Center Director | Group Home Director | Community Action Director | Reentry Program Manager | Homeless Shelter Director | Vocational Rehabilitation Director | Food Bank Program Director | Refugee Services Director | Domestic Violence Program Director | Independent Living Program Director | Supportive Housing Director
  es: Director de servicios sociales ~ Directora de servicios sociales | Coordinador de programas sociales ~ Coordinadora de programas sociales | Director de centro de menores ~ Directora de centro de menores | Responsable de acción social | Director de centro ocupacional ~ Directora de centro ocupacional | Coordinador de centro de acogida ~ Coordinadora de centro de acogida
  de: Leiter Soziale Dienste ~ Leiterin Soziale Dienste | Sozialmanager ~ Sozialmanagerin | Einrichtungsleitung Jugendhilfe | Bereichsleitung Eingliederungshilfe | Sozialwirt ~ Sozialwirtin | Jugendamtsleiter ~ Jugendamtsleiterin | Wohnheimleiter ~ Wohnheimleiterin
  zh: 社工机构主任 | 社会服务项目主管 | 社工站站长 | 福利院院长 | 社工督导 * | 社福機構主任
  essential: people-management, case-management, safeguarding, welfare-law, budget-management, programme-evaluation, support-planning
  optional: grant-management, community-outreach, crisis-intervention, staff-scheduling, care-standards, stakeholder-management, social-work-licence, empathy
- id: school-principal
  isco08: "1345"
  onet: "11-9032.00"
  kldb: "84194"
  esco: http://data.europa.eu/esco/occupation/e1587bbb-2d4e-4726-839a-7f4895c440e7
  about: Leads a school and answers for its teaching, staff and budget.
  en: School Principal | Headteacher | Principal | Head of School | Assistant Principal | Deputy Headteacher | Vice Principal | Headmaster | Headmistress | Assistant Headteacher | Head Teacher | Deputy Head | Elementary School Principal | High School Principal | Elementary Principal | Middle School Principal | K-12 School Administrator | Charter School Director | Upper School Head | Lower School Head | Junior High Principal | Alternative School Principal | Charter School Principal | Head of Lower School | Head of Upper School | Intermediate School Principal | Magnet School Principal | Associate Principal of Instruction | Primary School Principal
  es: Director de colegio ~ Directora de colegio | Director de centro educativo ~ Directora de centro educativo | Jefe de estudios ~ Jefa de estudios | Director de escuela ~ Directora de escuela | Subdirector escolar ~ Subdirectora escolar | Director de instituto ~ Directora de instituto | Jefe de UTP ~ Jefa de UTP | Director de plantel ~ Directora de plantel | Vicedirector de escuela ~ Vicedirectora de escuela
  de: Schulleiter ~ Schulleiterin | Rektor ~ Rektorin | Konrektor ~ Konrektorin | Schuldirektor ~ Schuldirektorin | Schulleitung | Oberstudiendirektor ~ Oberstudiendirektorin | Volksschuldirektor ~ Volksschuldirektorin | Stellvertretender Schulleiter ~ Stellvertretende Schulleiterin
  zh: 校长 | 副校长 | 小学校长 | 中学校长 | 教导主任 | 执行校长 | 校長
  essential: people-management, education-policy, curriculum-development, teacher-coaching, budget-management, safeguarding, parent-communication, pedagogy
  optional: teaching-licence, strategic-planning, student-welfare, behaviour-management, staff-scheduling, conflict-resolution, decision-making
- id: academic-director
  isco08: "1345"
  onet: "11-9033.00"
  kldb: "84394"
  esco: http://data.europa.eu/esco/occupation/e4ad2547-9188-4fbd-897a-c91b3c097779
  about: Leads a faculty, college or training centre and its programmes of study.
  en: Academic Director | Dean | Associate Dean | Provost | Vice-Chancellor | University President | Director of Studies | Department Chair | Campus Director | Education Manager | Academic Program Director | Academic Affairs Dean | College President | Dean of Instruction | Graduate Studies Dean | Vice Provost | Community College Dean | Dean of Arts and Sciences | Dean of Continuing Education | Chief Academic Officer | Graduate School Dean | Dean of Nursing | Dean of Faculty | Associate Provost | Dean of Workforce Education | Honors College Dean
  es: Director académico ~ Directora académica | Decano ~ Decana | Rector ~ Rectora | Vicerrector ~ Vicerrectora | Coordinador académico ~ Coordinadora académica * | Director de carrera ~ Directora de carrera | Director de centro de formación ~ Directora de centro de formación
  de: Akademischer Leiter ~ Akademische Leiterin | Dekan ~ Dekanin | Studiengangsleiter ~ Studiengangsleiterin | Hochschulpräsident ~ Hochschulpräsidentin | Prorektor ~ Prorektorin | Bildungsmanager ~ Bildungsmanagerin | Akademieleiter ~ Akademieleiterin | Pädagogischer Leiter ~ Pädagogische Leiterin
  zh: 教学总监 | 学院院长 | 系主任 | 教务处长 | 大学校长 | 校区校长 | 教務長
  essential: curriculum-development, people-management, strategic-planning, budget-management, education-policy, quality-management, teacher-coaching
  optional: university-teaching, academic-research, doctorate, student-admissions, grant-management, stakeholder-management, programme-evaluation, public-speaking
- id: bank-manager
  isco08: "1346"
  onet: "11-3031.00"
  kldb: "72194"
  esco: http://data.europa.eu/esco/occupation/754ce08f-b4d9-4b9c-b9d2-06f15258a3ce
  about: Runs a bank branch and answers for its sales, lending and compliance.
  en: Bank Manager | Bank Branch Manager | Banking Center Manager | Financial Center Manager | Credit Union Manager | Assistant Bank Manager | Retail Banking Manager | Building Society Manager | Head of Retail Banking | Branch Manager Banking | Lending Manager | Credit Administration Manager | Branch Banking Manager | Mortgage Branch Manager | Deposit Operations Manager | Consumer Lending Director | Trust Department Manager | Credit Union Branch Manager | Loan Servicing Manager
  es: Director de sucursal bancaria ~ Directora de sucursal bancaria | Director de oficina bancaria ~ Directora de oficina bancaria | Gerente de banco | Gerente de sucursal bancaria | Subdirector de oficina bancaria ~ Subdirectora de oficina bancaria | Gerente de agencia bancaria
  de: Bankfilialleiter ~ Bankfilialleiterin | Filialleiter Bank ~ Filialleiterin Bank | Bankdirektor ~ Bankdirektorin | Geschäftsstellenleiter Sparkasse ~ Geschäftsstellenleiterin Sparkasse | Bankstellenleiter ~ Bankstellenleiterin | Leiter Privatkundengeschäft ~ Leiterin Privatkundengeschäft
  zh: 支行行长 | 银行行长 | 银行网点负责人 | 分行行长 | 银行营业部主任 | 銀行分行經理
  essential: retail-banking, banking-products, people-management, loan-origination, profit-and-loss-management, regulatory-compliance, kpi-management
  optional: credit-analysis, anti-money-laundering, kyc, investment-advice, teller-operations, customer-service, coaching-and-mentoring, results-orientation
- id: insurance-manager
  isco08: "1346"
  onet: "11-3031.00"
  kldb: "72194"
  esco: http://data.europa.eu/esco/occupation/594170bc-5663-40b0-97ef-c9f1ad51b2a0
  about: Manages an insurance agency, claims unit or underwriting department.
  en: Insurance Manager | Insurance Agency Manager | Claims Manager * | Underwriting Manager * | Head of Claims | Insurance Branch Manager | Head of Underwriting | Pension Scheme Manager | Insurance Operations Manager | Broking Director
  es: Gerente de seguros | Director de agencia de seguros ~ Directora de agencia de seguros | Responsable de siniestros * | Gerente de suscripción | Director de correduría ~ Directora de correduría | Jefe de siniestros ~ Jefa de siniestros
  de: Leiter Versicherungsagentur ~ Leiterin Versicherungsagentur | Leiter Schaden ~ Leiterin Schaden | Generalagent ~ Generalagentin | Agenturleiter Versicherung ~ Agenturleiterin Versicherung | Leiter Underwriting ~ Leiterin Underwriting | Bezirksdirektor Versicherung ~ Bezirksdirektorin Versicherung
  zh: 保险营业部经理 | 理赔经理 * | 核保经理 * | 保险支公司经理 | 保险团队经理 | 保險通訊處經理
  essential: insurance-products, people-management, claims-handling, insurance-underwriting, insurance-law, kpi-management, regulatory-compliance
  optional: policy-administration, profit-and-loss-management, reinsurance, life-insurance, property-and-casualty-insurance, pension-schemes, negotiation, results-orientation
- id: laboratory-manager
  isco08: "1349"
  onet: "11-9121.00"
  kldb: "41294"
  esco: http://data.europa.eu/esco/occupation/f4de7e28-ca67-46cd-b760-30e02b3aa83b
  about: Manages the staff, equipment and quality system of a laboratory.
  en: Laboratory Manager | Lab Manager | Laboratory Director | Laboratory Supervisor | Head of Laboratory | Lab Operations Manager | Clinical Laboratory Manager | QC Laboratory Manager | Pathology Services Manager | Laboratory Coordinator | Natural Sciences Manager | Research Laboratory Director | Chemistry Laboratory Manager | Science Director | Analytical Services Manager | Chemistry Lab Manager | Core Facility Manager
  es: Responsable de laboratorio | Jefe de laboratorio ~ Jefa de laboratorio | Director de laboratorio ~ Directora de laboratorio | Supervisor de laboratorio ~ Supervisora de laboratorio | Coordinador de laboratorio ~ Coordinadora de laboratorio | Gerente de laboratorio
  de: Laborleiter ~ Laborleiterin | Labormanager ~ Labormanagerin | Laborleitung | Leitender MTLA ~ Leitende MTLA | Teamleiter Labor ~ Teamleiterin Labor | Prüflaborleiter ~ Prüflaborleiterin
  zh: 实验室经理 | 实验室主任 | 实验室主管 | 检验科主任 | 化验室主任 | 實驗室主管
  essential: laboratory-management, people-management, quality-management, laboratory-techniques, iso-17025, lims, budget-management
  optional: iso-15189, glp, gmp, biosafety, chemical-safety, calibration, inventory-management, quality-audits, sop-writing
- id: emergency-services-manager
  isco08: "1349"
  onet: "33-1021.00"
  kldb: "53194"
  esco: http://data.europa.eu/esco/occupation/a05d0a6d-7b60-445a-8dcb-282c7d5a6852
  about: Commands a fire, police, rescue or prison service.
  en: Emergency Services Manager | Fire Chief | Chief Fire Officer | EMS Director | Deputy Fire Chief | Fire Station Manager | Ambulance Station Manager | Battalion Chief *
  es: Jefe de bomberos ~ Jefa de bomberos | Comandante de bomberos | Jefe de servicio de ambulancias ~ Jefa de servicio de ambulancias | Jefe de parque de bomberos ~ Jefa de parque de bomberos *
  de: Leiter der Feuerwehr ~ Leiterin der Feuerwehr | Branddirektor ~ Branddirektorin | Leiter Rettungsdienst ~ Leiterin Rettungsdienst | Rettungswachenleiter ~ Rettungswachenleiterin | Feuerwehrkommandant ~ Feuerwehrkommandantin | Wehrleiter ~ Wehrleiterin
  zh: 应急管理主管 | 急救中心主任 | 消防大队长 | 消防站站长 * | 消防队长 *
  essential: incident-command, emergency-planning, people-management, crisis-management, emergency-response, budget-management, public-administration
  optional: firefighting, fire-prevention, inmate-supervision, security-planning, staff-scheduling, stakeholder-management, decision-making, stress-tolerance, emergency-exercises
- id: museum-director
  isco08: "1349"
  onet: "25-4012.00"
  kldb: "94794"
  esco: http://data.europa.eu/esco/occupation/cc937d5f-4072-4fe7-bc23-2c9a465b8754
  about: Leads a museum, library or archive and its collections and public programme.
  en: Museum Director | Museum Manager * | Heritage Site Manager | Director of Collections | Gallery Director | Museum Executive Director | Deputy Museum Director | Science Center Director | Art Museum Director | Director of Curatorial Affairs | Historic Site Director
  es: Director de museo ~ Directora de museo | Director de galería de arte ~ Directora de galería de arte | Gerente de museo | Subdirector de museo ~ Subdirectora de museo | Director de sitio patrimonial ~ Directora de sitio patrimonial | Director de colecciones ~ Directora de colecciones
  de: Museumsdirektor ~ Museumsdirektorin | Museumsleiter ~ Museumsleiterin | Galerieleiter ~ Galerieleiterin | Gedenkstättenleiter ~ Gedenkstättenleiterin | Ausstellungsdirektor ~ Ausstellungsdirektorin
  zh: 博物馆馆长 | 美术馆馆长 | 馆长 | 博物館館長 | 纪念馆馆长 | 科技馆馆长
  essential: collection-development, people-management, budget-management, strategic-planning, heritage-protection, stakeholder-management, grant-management
  optional: library-systems, archival-science, community-outreach, nonprofit-management, digital-preservation, history, board-reporting, public-speaking
- id: prison-governor
  isco08: "1349"
  onet: "11-9199.00"
  kldb: "53244"
  esco: http://data.europa.eu/esco/occupation/6db9eeae-aef5-4f56-913d-4650e4c720c6
  about: Runs a prison and answers for its security, its staff and the treatment of prisoners.
  en: Prison Governor | Prison Warden | Correctional Facility Manager | Jail Administrator | Deputy Prison Warden | Corrections Superintendent | Prison Director | Detention Center Director | Associate Warden | Correctional Superintendent
  es: Director de centro penitenciario ~ Directora de centro penitenciario | Director de prisión ~ Directora de prisión | Alcaide | Subdirector de centro penitenciario ~ Subdirectora de centro penitenciario | Director de reclusorio ~ Directora de reclusorio
  de: Leiter Justizvollzugsanstalt ~ Leiterin Justizvollzugsanstalt | Gefängnisdirektor ~ Gefängnisdirektorin | Anstaltsleiter Justizvollzug ~ Anstaltsleiterin Justizvollzug | Vollzugsleiter ~ Vollzugsleiterin | JVA-Leiter ~ JVA-Leiterin | Anstaltsleiter ~ Anstaltsleiterin
  zh: 监狱长 | 看守所所长 | 副监狱长 | 典獄長 | 监区长 *
  essential: inmate-supervision, security-planning, people-management, offender-rehabilitation, criminal-law, public-administration, crisis-management
  optional: budget-management, policy-development, incident-command, disciplinary-procedures, safeguarding, conflict-resolution, integrity, decision-making
- id: library-director
  isco08: "1349"
  onet: "25-4022.00"
  kldb: "73394"
  esco: http://data.europa.eu/esco/occupation/24d39e12-e104-49d3-8224-8b7a5f9b99d1
  about: Runs a library or archive service, its collections, staff and budget.
  en: Library Director | Library Manager | Head of Library Services | Chief Librarian | Director of Archives | Library Branch Manager | Dean of Libraries | Head Librarian | Public Library Director | University Librarian | County Librarian
  es: Director de biblioteca ~ Directora de biblioteca | Jefe de biblioteca ~ Jefa de biblioteca | Director de archivo ~ Directora de archivo | Coordinador de bibliotecas ~ Coordinadora de bibliotecas | Responsable de biblioteca
  de: Bibliotheksleiter ~ Bibliotheksleiterin | Bibliotheksdirektor ~ Bibliotheksdirektorin | Archivleiter ~ Archivleiterin | Büchereileiter ~ Büchereileiterin | Leiter Stadtbibliothek ~ Leiterin Stadtbibliothek
  zh: 图书馆馆长 | 档案馆馆长 | 图书馆副馆长 | 图书馆主任 | 图书馆分馆长
  essential: collection-development, library-systems, people-management, budget-management, reference-services, strategic-planning, cataloguing
  optional: digital-preservation, archival-science, community-outreach, grant-writing, public-administration, copyright-law, event-planning, communication
- id: school-superintendent
  isco08: "1345"
  onet: "11-9032.00"
  kldb: "84194"
  about: Leads a district or group of schools and supervises their principals.
  en: School Superintendent | Superintendent of Schools | Assistant Superintendent of Schools | School District Administrator | Executive Headteacher | Academy Trust CEO | Director of Schools | Chief Education Officer | Special Education Director | Pupil Services Director | Director of Elementary Education | Director of Secondary Education | Title I Director | Director of Pupil Services | Deputy Superintendent of Schools | Career and Technical Education Director | Federal Programs Director
  es: Superintendente escolar ~ Superintendenta escolar | Director de distrito educativo ~ Directora de distrito educativo | Director de red de colegios ~ Directora de red de colegios | Director provincial de educación ~ Directora provincial de educación | Jefe de distrito escolar ~ Jefa de distrito escolar
  de: Schulamtsleiter ~ Schulamtsleiterin | Schulamtsdirektor ~ Schulamtsdirektorin | Geschäftsführer Schulträger ~ Geschäftsführerin Schulträger | Leiter Schulverbund ~ Leiterin Schulverbund | Bildungsdirektor ~ Bildungsdirektorin
  zh: 教育局局长 | 学区主任 | 教育集团总校长 | 学区总监 | 总校长
  essential: education-policy, executive-leadership, budget-management, people-management, strategic-planning, curriculum-development, board-reporting
  optional: teacher-coaching, public-administration, labor-relations, safeguarding, programme-evaluation, stakeholder-management, public-speaking, decision-making
- id: student-affairs-director
  isco08: "1345"
  onet: "11-9033.00"
  kldb: "84394"
  about: Leads a college's services for students, such as admissions, housing, advice and records.
  en: Director of Student Affairs | Dean of Students | Director of Student Services | Director of Admissions | University Registrar | Director of Financial Aid | Director of Residence Life | Director of Enrollment Management | Admissions Director | Financial Aid Director | Residence Life Director | Enrollment Management Director | Student Life Director | Academic Advising Director | Dean of Admissions | Student Activities Director | Student Conduct Director | Director of Academic Advising | Associate Registrar | Director of Greek Life | Vice President of Student Affairs | TRIO Director
  es: Director de asuntos estudiantiles ~ Directora de asuntos estudiantiles | Director de servicios escolares ~ Directora de servicios escolares | Director de admisiones ~ Directora de admisiones | Director de bienestar universitario ~ Directora de bienestar universitario | Vicerrector de estudiantes ~ Vicerrectora de estudiantes
  de: Leiter Studierendenservice ~ Leiterin Studierendenservice | Leiter Studierendensekretariat ~ Leiterin Studierendensekretariat | Leiter Prüfungsamt ~ Leiterin Prüfungsamt | Dezernent Studium und Lehre ~ Dezernentin Studium und Lehre | Leiter Studienberatung ~ Leiterin Studienberatung
  zh: 学生处处长 | 学工部部长 | 招生办主任 | 学生事务主任 | 學務長
  essential: student-welfare, student-admissions, academic-advising, people-management, budget-management, education-policy, policy-development
  optional: records-management, crisis-intervention, diversity-and-inclusion, data-protection-law, strategic-planning, programme-evaluation, conflict-resolution, communication
- id: legal-practice-manager
  isco08: "1349"
  onet: "11-3012.00"
  kldb: "73194"
  esco: http://data.europa.eu/esco/occupation/d2ff134e-b41a-4fa3-aceb-1b9f5f5cf015
  about: Runs the business side of a law firm, legal department or court.
  en: Legal Practice Manager | Law Firm Administrator | Legal Operations Manager | Court Administrator * | Law Office Manager | Court Manager | Director of Legal Operations | Chambers Director | Law Firm Office Administrator | Litigation Operations Manager
  es: Gerente de despacho de abogados | Responsable de operaciones legales | Administrador de tribunal ~ Administradora de tribunal | Gerente de bufete | Administrador de firma legal ~ Administradora de firma legal
  de: Kanzleimanager ~ Kanzleimanagerin | Legal Operations Manager ~ Legal Operations Managerin | Geschäftsleiter Gericht ~ Geschäftsleiterin Gericht | Kanzleigeschäftsführer ~ Kanzleigeschäftsführerin | Verwaltungsleiter Kanzlei ~ Verwaltungsleiterin Kanzlei
  zh: 律所行政主管 | 律所运营经理 | 法务运营经理 | 律所运营总监 | 法院行政主管
  essential: office-administration, operations-management, legal-case-files, people-management, budget-management, invoicing, process-improvement
  optional: court-procedure, document-management, knowledge-management, supplier-management, data-protection-law, contract-management, discretion, organisational-skills
- id: athletic-director
  isco08: "1349"
  onet: "11-9072.00"
  kldb: "63124"
  esco: http://data.europa.eu/esco/occupation/20e39113-05f5-4184-94e2-f5e8e8c8d2ea
  about: Runs the sports programme of a club, school or federation.
  en: Athletic Director | Sporting Director | Director of Athletics | Director of Football | Sports Administrator | Assistant Athletic Director | Director of Sport | Sports Development Manager | Director of Recreational Sports | Intramural Sports Director | Associate Athletic Director | Campus Recreation Director | Athletics and Activities Director | Youth Sports Director
  es: Director deportivo ~ Directora deportiva | Gestor deportivo ~ Gestora deportiva | Coordinador de deportes ~ Coordinadora de deportes | Gerente de club deportivo | Secretario técnico de club ~ Secretaria técnica de club
  de: Sportdirektor ~ Sportdirektorin | Sportlicher Leiter ~ Sportliche Leiterin | Sportmanager ~ Sportmanagerin | Vereinsmanager ~ Vereinsmanagerin | Sportkoordinator ~ Sportkoordinatorin
  zh: 体育总监 | 俱乐部竞技总监 | 体育部主任 | 体育赛事经理 | 球队经理
  essential: people-management, budget-management, athlete-scouting, sports-rules, sponsorship, event-planning, contract-negotiation
  optional: sports-coaching, fundraising, media-relations, strategic-planning, safeguarding, volunteer-management, communication, decision-making
- id: publishing-director
  isco08: "1349"
  onet: "11-1021.00"
  kldb: "92394"
  esco: http://data.europa.eu/esco/occupation/e2ad6d3e-1736-466b-a2bf-9823f683c8ab
  about: Decides what a publishing house or magazine brings out and answers for its results.
  en: Publishing Director | Publisher | Associate Publisher | Book Publisher | Magazine Publisher | Publishing Manager | Newspaper Publisher | Group Publisher
  es: Director de editorial ~ Directora de editorial | Gerente editorial | Director de publicaciones ~ Directora de publicaciones | Jefe de publicaciones ~ Jefa de publicaciones | Director de sello editorial ~ Directora de sello editorial
  de: Verlagsleiter ~ Verlagsleiterin | Verleger ~ Verlegerin | Verlagsgeschäftsführer ~ Verlagsgeschäftsführerin | Programmleiter Verlag ~ Programmleiterin Verlag | Herausgeber ~ Herausgeberin
  zh: 出版人 | 出版社社长 | 出版总监 | 杂志社社长 | 發行人
  essential: publishing, editorial-planning, profit-and-loss-management, rights-licensing, people-management, marketing-strategy, copyright-law
  optional: contract-negotiation, book-trade, advertising-sales, content-strategy, budget-management, strategic-planning, commercial-awareness, negotiation
