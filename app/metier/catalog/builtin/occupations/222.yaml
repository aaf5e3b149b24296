- id: registered-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81302"
  esco: http://data.europa.eu/esco/occupation/8d3e8aaa-791b-4c75-a465-f3f827028f50
  about: Plans and gives nursing care, administers medication and monitors patients.
  en: Registered Nurse | Nurse | RN | Staff Nurse | Registered General Nurse | RGN | Med-Surg Nurse | Travel Nurse | Ward Nurse | Band 5 Nurse | Clinical Nurse | Bank Nurse | Telemetry Nurse | Graduate Nurse | Practice Nurse | PRN Nurse | RN BSN | Float Pool RN | Acute Care Nurse | NQN | Ambulatory Care Nurse | Correctional Nurse | Rehabilitation Nurse | Clinic RN | Radiology Nurse | Labor and Delivery Nurse | L&D RN | Postpartum Nurse | Obstetric Nurse | Mother Baby Nurse | Bedside Nurse | Antepartum Nurse
  es: Enfermero ~ Enfermera | DUE | Enfermero general ~ Enfermera general | Licenciado en enfermería ~ Licenciada en enfermería | Graduado en enfermería ~ Graduada en enfermería | Enfermero de hospitalización ~ Enfermera de hospitalización | Enfermero asistencial ~ Enfermera asistencial | Enfermero profesional ~ Enfermera profesional | ATS | Enfermero universitario ~ Enfermera universitaria
  de: Pflegefachkraft | Krankenpfleger ~ Krankenschwester | Gesundheits- und Krankenpfleger ~ Gesundheits- und Krankenpflegerin | Pflegefachmann ~ Pflegefachfrau | Examinierte Pflegekraft | DGKP | Dipl. Pflegefachmann HF ~ Dipl. Pflegefachfrau HF | Pflegekraft | Pflegefachperson | Krankenpflegerin | GuK | GuKP | DGKS | PFK | Pflegefachmann HF ~ Pflegefachfrau HF | Dipl. Pflegefachperson | Dauernachtwache Pflegefachkraft | Pflegefachkraft Springerpool
  zh: 护士 | 注册护士 | 临床护士 | 病房护士 | 护师 | 主管护师 | 门诊护士 | 责任护士 | 護理師
  essential: nursing-care, medication-administration, patient-assessment, vital-signs, care-planning, care-documentation, wound-care, iv-therapy, nursing-licence, basic-life-support
  optional: acute-care, patient-mobilisation, stoma-care, blood-glucose-monitoring, infection-control, injections, catheter-care, patient-education, discharge-planning, electronic-health-records, teamwork, empathy, clinical-handover
- id: intensive-care-nurse
  isco08: "2221"
  onet: "29-1141.03"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Nurses critically ill patients who depend on monitoring and life support.
  en: Intensive Care Nurse | ICU Nurse | Critical Care Nurse | ICU RN | ITU Nurse | CCU Nurse | CVICU Nurse | High Dependency Nurse | Step-Down Nurse | Progressive Care Nurse | MICU RN | SICU RN | PCU RN | HDU Nurse | Neuro ICU Nurse | Burn ICU Nurse | Rapid Response Nurse | CCRN | Critical Care RN | Coronary Care Unit Nurse | Trauma ICU RN | CTICU Nurse | ECMO Nurse
  es: Enfermero de UCI ~ Enfermera de UCI | Enfermero de cuidados intensivos ~ Enfermera de cuidados intensivos | Enfermero intensivista ~ Enfermera intensivista | Enfermero de terapia intensiva ~ Enfermera de terapia intensiva | Enfermero de críticos ~ Enfermera de críticos | Enfermero de unidad coronaria ~ Enfermera de unidad coronaria | Enfermero UCI ~ Enfermera UCI | Enfermero UPC ~ Enfermera UPC
  de: Intensivpfleger ~ Intensivpflegerin | Pflegefachkraft Intensivstation | Fachkrankenpfleger für Intensivpflege und Anästhesie ~ Fachkrankenpflegerin für Intensivpflege und Anästhesie | Intensivpflegekraft | Intensivschwester | Experte Intensivpflege NDS ~ Expertin Intensivpflege NDS | Pflegefachkraft außerklinische Intensivpflege | Pflegefachkraft IMC | Pflegefachkraft ITS
  zh: ICU护士 | 重症监护护士 | 重症护士 | 监护室护士 | CCU护士 | 加護病房護理師
  essential: intensive-care, mechanical-ventilation, patient-monitoring, nursing-care, iv-therapy, advanced-life-support, medication-administration, nursing-licence, tracheostomy-care
  optional: central-line-care, home-ventilation-care, basal-stimulation, airway-management, ecg, dialysis, tube-feeding, infection-control, support-for-relatives, stress-tolerance
- id: emergency-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Triages and treats patients who arrive with acute illness or injury.
  en: Emergency Nurse | ER Nurse | A&E Nurse | Emergency Department RN | Emergency Room Nurse | Triage Nurse | Trauma Nurse | Urgent Care Nurse | Flight Nurse | ED Nurse | ER RN | ED RN
  es: Enfermero de urgencias ~ Enfermera de urgencias | Enfermero de emergencias ~ Enfermera de emergencias | Enfermero de triaje ~ Enfermera de triaje | Enfermero de ambulancia ~ Enfermera de ambulancia | Enfermero de guardia ~ Enfermera de guardia | Enfermero de SVA ~ Enfermera de SVA
  de: Notfallpfleger ~ Notfallpflegerin | Pflegefachkraft Notaufnahme | Fachkraft für Notfallpflege | Experte Notfallpflege NDS ~ Expertin Notfallpflege NDS | Pflegekraft ZNA | Pflegefachkraft Rettungsstelle | Pflegefachkraft ZNA
  zh: 急诊护士 | 急诊科护士 | 急救护士 | 分诊护士 | 120护士 | 急診護理師
  essential: triage, emergency-medicine, trauma-care, nursing-care, advanced-life-support, patient-assessment, iv-therapy, nursing-licence
  optional: ecg, wound-care, phlebotomy, medication-administration, de-escalation, defibrillation, stress-tolerance
- id: operating-room-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Prepares patients for surgery and assists during operations and recovery.
  en: Operating Room Nurse | Theatre Nurse | Scrub Nurse | OR Nurse | Perioperative Nurse | Circulating Nurse | PACU Nurse | Recovery Nurse | Surgical Nurse | Endoscopy Nurse | Cath Lab Nurse
  es: Enfermero de quirófano ~ Enfermera de quirófano | Enfermero instrumentista ~ Enfermera instrumentista | Enfermero quirúrgico ~ Enfermera quirúrgica | Enfermero circulante ~ Enfermera circulante | Enfermero de pabellón ~ Enfermera de pabellón | Enfermero de endoscopias ~ Enfermera de endoscopias
  de: OP-Pfleger ~ OP-Schwester | OP-Pflegekraft | Fachkrankenpfleger im Operationsdienst ~ Fachkrankenpflegerin im Operationsdienst | Pflegefachkraft OP | Pflegefachkraft Endoskopie | Pflegefachkraft Aufwachraum
  zh: 手术室护士 | 器械护士 | 巡回护士 | 洗手护士 | 内镜护士 | 開刀房護理師
  essential: perioperative-care, surgical-assistance, aseptic-technique, patient-positioning, nursing-care, patient-monitoring, instrument-sterilisation, nursing-licence
  optional: infection-control, endoscopy, pain-management, patient-safety, basic-life-support, care-documentation, teamwork
- id: nurse-anaesthetist
  isco08: "2221"
  onet: "29-1151.00"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Prepares, delivers and monitors anaesthesia as a specialised nurse.
  en: Nurse Anaesthetist | CRNA | Certified Registered Nurse Anesthetist | Nurse Anesthetist | Anaesthetic Nurse | Anesthesia Nurse | Nurse Anesthesiologist | Sedation Nurse | Locum CRNA | Anaesthetics and Recovery Nurse | Chief CRNA | Staff Nurse Anesthetist | Obstetric CRNA
  es: Enfermero de anestesia ~ Enfermera de anestesia | Enfermero anestesista ~ Enfermera anestesista | Enfermero de reanimación ~ Enfermera de reanimación | Enfermero de sedación ~ Enfermera de sedación | Enfermero de URPA ~ Enfermera de URPA | Enfermero de unidad del dolor ~ Enfermera de unidad del dolor
  de: Anästhesiepfleger ~ Anästhesiepflegerin | Pflegefachkraft Anästhesie | Anästhesieschwester | Experte Anästhesiepflege NDS ~ Expertin Anästhesiepflege NDS | Anästhesiepflegekraft | Fachpflegekraft Anästhesie
  zh: 麻醉护士 | 麻醉科护士 | 麻醉专科护士 | 复苏室护士 | 麻醉恢复室护士 | 麻醉護理師
  essential: anaesthesia, airway-management, patient-monitoring, perioperative-care, iv-therapy, advanced-life-support, nursing-licence, pain-management
  optional: mechanical-ventilation, pharmacology, patient-assessment, local-anaesthesia, ecg, patient-safety, stress-tolerance
- id: paediatric-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81302"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Nurses sick babies, children and adolescents and supports their parents.
  en: Paediatric Nurse | Pediatric Nurse | Children's Nurse | Neonatal Nurse | NICU Nurse | PICU Nurse | Pediatric RN | Registered Children's Nurse | RSCN | Special Care Baby Nurse
  es: Enfermero pediátrico ~ Enfermera pediátrica | Enfermero de pediatría ~ Enfermera de pediatría | Enfermero neonatal ~ Enfermera neonatal | Enfermero de neonatología ~ Enfermera de neonatología | Enfermero de UCI pediátrica ~ Enfermera de UCI pediátrica | Enfermero infantil ~ Enfermera infantil | Enfermero UCIN ~ Enfermera UCIN
  de: Kinderkrankenpfleger ~ Kinderkrankenschwester | Gesundheits- und Kinderkrankenpfleger ~ Gesundheits- und Kinderkrankenpflegerin | Pflegefachkraft Pädiatrie | Pflegefachkraft Neonatologie | Kinderintensivpfleger ~ Kinderintensivpflegerin | Kinderkrankenpflegekraft | GKiKP
  zh: 儿科护士 | 新生儿科护士 | NICU护士 | 儿保护士 | 小儿护士 | 兒科護理師
  essential: paediatric-nursing, paediatrics, nursing-care, infant-care, medication-administration, patient-monitoring, parent-communication, nursing-licence, care-planning
  optional: neonatology, child-development, iv-therapy, tube-feeding, safeguarding, breastfeeding-support, empathy
- id: mental-health-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Nurses people with mental illness in hospitals and in the community.
  en: Mental Health Nurse | Psychiatric Nurse | RMN | Registered Mental Health Nurse | Behavioral Health Nurse | Community Psychiatric Nurse | Psych RN | CAMHS Nurse | Learning Disability Nurse | Substance Misuse Nurse
  es: Enfermero de salud mental ~ Enfermera de salud mental | Enfermero psiquiátrico ~ Enfermera psiquiátrica | Enfermero de psiquiatría ~ Enfermera de psiquiatría | Enfermero especialista en salud mental ~ Enfermera especialista en salud mental | Enfermero de adicciones ~ Enfermera de adicciones | Enfermero de psicogeriatría ~ Enfermera de psicogeriatría
  de: Pflegefachkraft Psychiatrie | Fachkrankenpfleger für Psychiatrie ~ Fachkrankenpflegerin für Psychiatrie | Psychiatriepfleger ~ Psychiatriepflegerin | Pflegefachkraft Psychosomatik | Pflegefachkraft Forensik | Psychiatrische Pflegekraft
  zh: 精神科护士 | 精神科护师 | 心理科护士 | 精神卫生护士 | 精神专科护士 | 精神科護理師
  essential: mental-health-nursing, mental-health-assessment, crisis-intervention, de-escalation, medication-administration, care-planning, nursing-licence, psychopharmacology
  optional: addiction-treatment, safeguarding, group-work, care-documentation, trauma-informed-care, active-listening, empathy
- id: geriatric-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "82102"
  esco: http://data.europa.eu/esco/occupation/8d3e8aaa-791b-4c75-a465-f3f827028f50
  about: Gives and directs nursing care for older people in care homes and long-term care.
  en: Geriatric Nurse | Care Home Nurse | Nursing Home Nurse | Aged Care Nurse | Long-Term Care Nurse | Elderly Care Nurse | Skilled Nursing Facility RN | Dementia Nurse | Gerontology Nurse | Memory Care Nurse
  es: Enfermero geriátrico ~ Enfermera geriátrica | Enfermero de residencia ~ Enfermera de residencia | Enfermero de geriatría ~ Enfermera de geriatría | Enfermero sociosanitario ~ Enfermera sociosanitaria | Enfermero de centro de día ~ Enfermera de centro de día | DUE residencia de mayores
  de: Altenpfleger ~ Altenpflegerin | Examinierter Altenpfleger ~ Examinierte Altenpflegerin | Pflegefachkraft Altenpflege | Altenpflegefachkraft | Gerontopsychiatrische Fachkraft | Pflegefachmann Langzeitpflege ~ Pflegefachfrau Langzeitpflege | Dauernachtwache | Pflegefachkraft Seniorenheim | Pflegefachperson Langzeitpflege
  zh: 老年科护士 | 养老院护士 | 养老护士 | 护理院护士 | 老年专科护士 | 長照護理師
  essential: elderly-care, nursing-care, dementia-care, medication-administration, care-planning, care-documentation, wound-care, nursing-licence
  optional: residential-care, geriatric-psychiatry, restorative-care, care-needs-assessment, compression-therapy, care-software, person-centred-care, pressure-ulcer-prevention, fall-prevention, palliative-care, personal-care, support-for-relatives, geriatrics, empathy
- id: community-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81302"
  esco: http://data.europa.eu/esco/occupation/8d3e8aaa-791b-4c75-a465-f3f827028f50
  about: Visits patients at home to give nursing and end-of-life care.
  en: Community Nurse | Home Health Nurse | District Nurse | Visiting Nurse | Home Care RN | Private Duty Nurse | Health Visitor | Public Health Nurse
  es: Enfermero a domicilio ~ Enfermera a domicilio | Enfermero comunitario ~ Enfermera comunitaria | Enfermero de atención primaria ~ Enfermera de atención primaria | Enfermero domiciliario ~ Enfermera domiciliaria | Enfermero de salud pública ~ Enfermera de salud pública
  de: Pflegefachkraft ambulante Pflege | Pflegefachkraft ambulanter Dienst | Gemeindeschwester | Pflegefachmann Spitex ~ Pflegefachfrau Spitex | DGKP Hauskrankenpflege | Community Health Nurse | Pflegefachperson Spitex | Pflegefachkraft Sozialstation
  zh: 社区护士 | 上门护士 | 居家护士 | 公卫护士 | 居家護理師
  essential: home-care, nursing-care, wound-care, patient-assessment, medication-administration, care-planning, home-visits, nursing-licence
  optional: compression-therapy, blood-glucose-monitoring, care-advice, stoma-care, oasis-documentation, palliative-care, chronic-disease-management, catheter-care, patient-education, support-for-relatives, driving-licence-b, independent-working
- id: occupational-health-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81182"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Runs health checks, first aid and prevention at a workplace or school.
  en: Occupational Health Nurse | Occupational Health Advisor | School Nurse | Employee Health Nurse | Company Nurse | Industrial Nurse | Onsite Nurse | Camp Nurse | Screening Nurse | Immunisation Nurse
  es: Enfermero del trabajo ~ Enfermera del trabajo | Enfermero de empresa ~ Enfermera de empresa | Enfermero ocupacional ~ Enfermera ocupacional | Enfermero escolar ~ Enfermera escolar | Enfermero laboral ~ Enfermera laboral | Enfermero industrial ~ Enfermera industrial
  de: Betriebskrankenpfleger ~ Betriebskrankenschwester | Arbeitsmedizinischer Assistent ~ Arbeitsmedizinische Assistentin | Schulgesundheitsfachkraft | Pflegefachkraft Arbeitsmedizin | School Nurse | Werksschwester
  zh: 职业健康护士 | 校医 | 学校护士 | 体检护士 | 企业护士 | 廠護 | 職護
  essential: health-screening, occupational-medicine, first-aid, health-promotion, nursing-care, vaccination, nursing-licence
  optional: audiometry, spirometry, phlebotomy, occupational-safety, case-management, ergonomics, patient-confidentiality, patient-education
- id: clinical-nurse-specialist
  isco08: "2221"
  onet: "29-1141.04"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Gives expert nursing in one clinical field and teaches it to colleagues and patients.
  en: Clinical Nurse Specialist | Specialist Nurse | Wound Care Nurse | Diabetes Specialist Nurse | Infection Control Nurse | Tissue Viability Nurse | Aesthetic Nurse | CNS | WOCN | Infection Preventionist | Stoma Nurse | Critical Care CNS | Oncology Clinical Nurse Specialist | Pediatric Clinical Nurse Specialist
  es: Enfermero especialista ~ Enfermera especialista | Enfermero educador en diabetes ~ Enfermera educadora en diabetes | Enfermero de control de infecciones ~ Enfermera de control de infecciones | Enfermero estomaterapeuta ~ Enfermera estomaterapeuta | Enfermero de heridas ~ Enfermera de heridas | Enfermero dermoestético ~ Enfermera dermoestética
  de: Fachkrankenpfleger ~ Fachkrankenpflegerin | Wundmanager ~ Wundmanagerin | Hygienefachkraft | Diabetesberater ~ Diabetesberaterin | Stomatherapeut ~ Stomatherapeutin | Wundexperte ICW ~ Wundexpertin ICW | Pain Nurse
  zh: 专科护士 | 伤口造口护士 | 院感护士 | 医美护士 | 糖尿病专科护士 | 静疗专科护士
  essential: nursing-care, patient-assessment, patient-education, evidence-based-practice, clinical-teaching, care-planning, nursing-licence, iv-therapy
  optional: stoma-care, compression-therapy, wound-care, diabetes-care, infection-control, multidisciplinary-care, clinical-governance
- id: nurse-practitioner
  isco08: "2221"
  onet: "29-1171.00"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/36494988-69d2-4420-9db4-eb56605ac983
  about: Diagnoses, treats and prescribes for patients as an advanced practice nurse.
  en: Nurse Practitioner | NP | Family Nurse Practitioner | FNP | Advanced Nurse Practitioner | APRN | Advanced Clinical Practitioner | Psychiatric Mental Health Nurse Practitioner * | PMHNP * | Acute Care Nurse Practitioner | Nurse Prescriber | ANP | ARNP | CRNP | AGACNP | FNP-C | WHNP | Pediatric Nurse Practitioner | Neonatal Nurse Practitioner | Adult Gerontology Nurse Practitioner | Women's Health Nurse Practitioner | Geriatric Nurse Practitioner | Primary Care NP | Urgent Care NP | CPNP | Cardiology NP
  es: Enfermero de práctica avanzada ~ Enfermera de práctica avanzada | Enfermero practicante ~ Enfermera practicante | Enfermero prescriptor ~ Enfermera prescriptora | Enfermero clínico avanzado ~ Enfermera clínica avanzada | Nurse Practitioner | Enfermero consultor ~ Enfermera consultora
  de: Advanced Practice Nurse | Pflegeexperte APN ~ Pflegeexpertin APN | Pflegeexperte ~ Pflegeexpertin | Nurse Practitioner | Pflegefachperson APN | Klinischer Pflegespezialist ~ Klinische Pflegespezialistin
  zh: 高级实践护士 | 开业护士 | 高级执业护士 | 护理专家 | 專科護理師 | 進階護理師
  essential: patient-assessment, clinical-diagnosis, prescribing, physical-examination, treatment-planning, chronic-disease-management, nursing-licence, medical-history-taking
  optional: lab-result-interpretation, patient-education, pharmacology, telemedicine, electronic-health-records, board-certification, decision-making
- id: nurse-case-manager
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "82243"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Assesses care needs and coordinates treatment, discharge and cover across providers.
  en: Nurse Case Manager | RN Case Manager | Utilization Review Nurse | Care Coordinator | Discharge Planner * | Nurse Navigator | MDS Coordinator | Nurse Assessor | RN Care Manager | Prior Authorization Nurse | Telehealth Nurse | Clinical Documentation Nurse | Utilization Management Nurse | Appeals Nurse
  es: Enfermero gestor de casos ~ Enfermera gestora de casos | Enfermero de enlace ~ Enfermera de enlace | Enfermero auditor ~ Enfermera auditora | Enfermero de continuidad asistencial ~ Enfermera de continuidad asistencial | Enfermero valorador ~ Enfermera valoradora
  de: Pflegeberater ~ Pflegeberaterin | Case Manager Pflege ~ Case Managerin Pflege | Pflegegutachter ~ Pflegegutachterin | Pflegefachkraft Entlassmanagement | Pflegesachverständiger ~ Pflegesachverständige | Pflegefachkraft Überleitung
  zh: 个案管理护士 | 护理个案管理师 | 随访护士 | 护理评估师 | 出院准备护士 | 個案管理師
  essential: care-coordination, case-management, utilisation-review, discharge-planning, patient-assessment, care-planning, nursing-licence
  optional: care-needs-assessment, care-advice, mds-assessment, prior-authorisation, chronic-disease-management, patient-education, electronic-health-records, healthcare-regulations, hipaa, telemedicine, service-referral, communication
- id: charge-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81393"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Leads the nursing team of a ward and organises its shifts and standards of care.
  en: Charge Nurse | Nurse Manager | Ward Manager | Ward Sister | Head Nurse | Nursing Supervisor | Nurse Unit Manager | Clinical Nurse Manager | Clinical Lead Nurse | RN Supervisor | Junior Sister | ANUM
  es: Supervisor de enfermería ~ Supervisora de enfermería | Enfermero jefe ~ Enfermera jefa | Coordinador de enfermería ~ Coordinadora de enfermería | Jefe de enfermería ~ Jefa de enfermería | Enfermero supervisor ~ Enfermera supervisora | Responsable de enfermería
  de: Stationsleitung | Stationsleiter ~ Stationsleiterin | Wohnbereichsleitung | Teamleitung Pflege | Stationsschwester | Bereichsleitung Pflege | OP-Leitung | WBL | Stv. Stationsleitung
  zh: 护士长 | 护理组长 | 病区护士长 | 科护士长 | 护理主管 | 護理長
  essential: nursing-management, team-leadership, staff-scheduling, nursing-care, care-standards, patient-safety, nursing-licence, care-planning
  optional: care-audits, care-software, clinical-teaching, clinical-governance, infection-control, budget-management, people-management, care-documentation, conflict-resolution
- id: midwife
  isco08: "2222"
  onet: "29-1161.00"
  kldb: "81353"
  esco: http://data.europa.eu/esco/occupation/95cda6a9-a70a-4a93-9442-11d573cb4a02
  about: Cares for mother and baby through pregnancy, birth and the weeks after.
  en: Midwife | Registered Midwife | Certified Nurse Midwife | CNM | Community Midwife | Labor and Delivery Nurse * | L&D RN * | Labour Ward Midwife | Postpartum Nurse * | Obstetric Nurse * | Mother Baby Nurse * | Nurse Midwife | Staff Nurse Midwife | Birth Center Midwife
  es: Matrón ~ Matrona | Comadrón ~ Comadrona | Partero ~ Partera | Enfermero obstetra ~ Enfermera obstetra | Obstetriz | Enfermero obstétrico-ginecológico ~ Enfermera obstétrico-ginecológica | Licenciado en obstetricia ~ Licenciada en obstetricia
  de: Hebamme | Entbindungspfleger | Beleghebamme | Familienhebamme | Geburtshelfer ~ Geburtshelferin | Hebamme Kreißsaal | Nachsorgehebamme
  zh: 助产士 | 助产师 | 产房护士 | 产科护士 | 妇产科护士 | 助產師
  essential: labour-and-delivery, antenatal-care, postnatal-care, fetal-monitoring, breastfeeding-support, infant-care, obstetrics, patient-education
  optional: birth-preparation, pelvic-floor-therapy, nursing-licence, suturing, medication-administration, basic-life-support, care-documentation, home-visits, empathy
- id: dialysis-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Gives dialysis and nurses people with kidney failure.
  en: Dialysis Nurse | Renal Nurse | Hemodialysis RN | Nephrology Nurse | Peritoneal Dialysis Nurse | Acute Dialysis RN | Haemodialysis Nurse | Home Dialysis Nurse
  es: Enfermero de diálisis ~ Enfermera de diálisis | Enfermero de hemodiálisis ~ Enfermera de hemodiálisis | Enfermero nefrológico ~ Enfermera nefrológica | Enfermero de diálisis peritoneal ~ Enfermera de diálisis peritoneal | Enfermero renal ~ Enfermera renal
  de: Pflegefachkraft Dialyse | Dialysepfleger ~ Dialysepflegerin | Dialyseschwester | Fachkrankenpfleger für Nephrologie ~ Fachkrankenpflegerin für Nephrologie | Dialysefachkraft
  zh: 血透护士 | 血液净化护士 | 透析护士 | 肾内科护士 | 洗腎室護理師
  essential: dialysis, nephrology, nursing-care, patient-monitoring, central-line-care, nursing-licence
  optional: medication-administration, iv-therapy, infection-control, patient-education, vital-signs, care-documentation, diabetes-care, basic-life-support, empathy
- id: oncology-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Nurses people with cancer and gives their chemotherapy.
  en: Oncology Nurse | Chemotherapy Nurse | Oncology RN | Infusion Nurse | Cancer Nurse | Haematology Nurse | Breast Care Nurse | SACT Nurse
  es: Enfermero oncológico ~ Enfermera oncológica | Enfermero de oncología ~ Enfermera de oncología | Enfermero de quimioterapia ~ Enfermera de quimioterapia | Enfermero de hematología ~ Enfermera de hematología | Enfermero de hospital de día ~ Enfermera de hospital de día
  de: Pflegefachkraft Onkologie | Fachkrankenpfleger für Onkologie ~ Fachkrankenpflegerin für Onkologie | Onkologiepfleger ~ Onkologiepflegerin | Onkologische Fachpflegekraft | Breast Care Nurse
  zh: 肿瘤科护士 | 化疗护士 | 肿瘤专科护士 | 血液科护士 | 腫瘤護理師
  essential: oncology-nursing, chemotherapy, central-line-care, iv-therapy, nursing-care, nursing-licence
  optional: pain-management, palliative-care, patient-education, medication-administration, patient-monitoring, support-for-relatives, care-documentation, haematology, empathy
- id: palliative-care-nurse
  isco08: "2221"
  onet: "29-1141.00"
  kldb: "81313"
  esco: http://data.europa.eu/esco/occupation/18e14e61-495b-44cc-a7c6-df4c625934ba
  about: Eases the symptoms of dying people and supports their families.
  en: Hospice Nurse | Palliative Care Nurse | Hospice RN | End of Life Care Nurse | Hospice RN Case Manager | Hospice Admissions Nurse | Macmillan Nurse | Community Palliative Nurse
  es: Enfermero de cuidados paliativos ~ Enfermera de cuidados paliativos | Enfermero paliativista ~ Enfermera paliativista | Enfermero de hospice ~ Enfermera de hospice | Enfermero de paliativos domiciliarios ~ Enfermera de paliativos domiciliarios | Enfermero PADES ~ Enfermera PADES
  de: Pflegefachkraft Palliative Care | Palliativpfleger ~ Palliativpflegerin | Pflegefachkraft Hospiz | Pflegefachkraft SAPV | Palliativschwester | Hospizkoordinator ~ Hospizkoordinatorin | Palliativpflegefachkraft
  zh: 安宁疗护护士 | 临终关怀护士 | 舒缓治疗护士 | 姑息护理护士 | 安寧護理師
  essential: palliative-care, pain-management, nursing-care, support-for-relatives, bereavement-support, nursing-licence
  optional: medication-administration, care-planning, home-visits, wound-care, care-coordination, care-documentation, oncology-nursing, medical-ethics, empathy
- id: advanced-practice-psychiatric-nurse
  isco08: "2221"
  onet: "29-1141.02"
  kldb: "81313"
  about: Assesses, diagnoses and treats mental disorders as a nurse with an advanced degree.
  en: Advanced Practice Psychiatric Nurse | Psychiatric APRN | Psychiatric Clinical Nurse Specialist | Psychiatric Nurse Practitioner | Mental Health Nurse Practitioner | Psych NP | Behavioral Health Nurse Practitioner | Nurse Psychotherapist | Psychiatric Mental Health Nurse Practitioner | PMHNP | Psychiatric Mental Health CNS
  es: Enfermero de práctica avanzada en salud mental ~ Enfermera de práctica avanzada en salud mental | Enfermero de práctica avanzada en psiquiatría ~ Enfermera de práctica avanzada en psiquiatría | EPA de salud mental | Enfermero psicoterapeuta ~ Enfermera psicoterapeuta
  de: Pflegeexperte Psychiatrie ~ Pflegeexpertin Psychiatrie | Advanced Practice Nurse Psychiatrie | APN Psychiatrie | Pflegeexperte psychische Gesundheit ~ Pflegeexpertin psychische Gesundheit
  zh: 精神科高级实践护士 | 精神科專科護理師 | 精神科临床护理专家 | 心理卫生高级实践护士
  essential: mental-health-nursing, mental-health-assessment, crisis-intervention, de-escalation, medication-administration, care-planning, nursing-licence, psychopharmacology
  optional: addiction-treatment, safeguarding, group-work, care-documentation, trauma-informed-care, active-listening, empathy
