- id: office-manager
  isco08: "3341"
  onet: "43-1011.00"
  kldb: "71493"
  esco: http://data.europa.eu/esco/occupation/6e6839b6-099c-4802-906e-7f2c8203ee69
  about: Keeps an office running, from supplies and suppliers to administrative staff.
  en: Office Manager | Office Coordinator | Office Supervisor | Administrative Supervisor | Office Operations Manager | Workplace Coordinator | Admin Team Leader | Business Office Manager | Office Services Manager | Back Office Manager | Office Lead | Accounts Payable Supervisor | Accounts Receivable Supervisor | Billing Supervisor | Clerical Supervisor | Teller Supervisor | Data Entry Supervisor | Patient Access Supervisor | Mailroom Supervisor | Records Supervisor | Collections Supervisor | Dispatch Supervisor | Admitting Supervisor | Switchboard Supervisor | Order Entry Supervisor | Cash Office Supervisor
  es: Office manager | Responsable de oficina | Jefe de oficina ~ Jefa de oficina | Coordinador administrativo ~ Coordinadora administrativa | Encargado de oficina ~ Encargada de oficina | Supervisor administrativo ~ Supervisora administrativa
  de: Office-Manager ~ Office-Managerin | Büroleiter ~ Büroleiterin | Büromanager ~ Büromanagerin | Teamleiter Backoffice ~ Teamleiterin Backoffice | Sekretariatsleiter ~ Sekretariatsleiterin
  zh: 办公室主任 | 行政主管 | 办公室经理 | 后勤主管 | 综合办主任 | 總務主管
  essential: office-administration, office-supplies-management, supplier-management, microsoft-office, meeting-coordination, travel-arrangements, invoice-processing, facilities-management, records-management
  optional: team-leadership, budget-management, employee-onboarding, bookkeeping, google-workspace, visitor-reception, room-booking, key-management, preparatory-bookkeeping, organisational-skills, communication
- id: call-center-supervisor
  isco08: "3341"
  onet: "43-1011.00"
  kldb: "92123"
  esco: http://data.europa.eu/esco/occupation/6aa78e46-ce22-421f-8a75-e915ac63c9d0
  about: Leads a team of call centre agents and monitors their service levels.
  en: Call Center Supervisor | Call Centre Team Leader | Contact Center Team Lead | Customer Service Team Leader | Customer Service Supervisor | Customer Support Team Lead | Telesales Team Leader * | Call Center Floor Supervisor | Member Services Supervisor | Customer Care Supervisor
  es: Supervisor de call center ~ Supervisora de call center | Coordinador de contact center ~ Coordinadora de contact center | Jefe de equipo de atención al cliente ~ Jefa de equipo de atención al cliente | Supervisor de telemarketing ~ Supervisora de telemarketing
  de: Teamleiter Callcenter ~ Teamleiterin Callcenter | Teamleiter Kundenservice ~ Teamleiterin Kundenservice | Supervisor Contact Center | Teamcoach Kundenservice
  zh: 呼叫中心主管 | 客服主管 | 客服组长 | 呼叫中心班长 | 客服督導
  essential: team-leadership, customer-service, coaching-and-mentoring, kpi-management, complaint-handling, staff-scheduling, performance-management, phone-handling, crm-software, training-delivery
  optional: management-reporting, employee-onboarding, process-improvement, microsoft-excel, conflict-resolution, communication
- id: call-center-quality-analyst
  isco08: "3341"
  onet: "13-1199.00"
  kldb: "92123"
  esco: http://data.europa.eu/esco/occupation/580c98d4-fb97-4597-864c-54140f058f1b
  about: Reviews customer contacts and service figures and gives agents feedback.
  en: Call Center Quality Analyst | Call Quality Auditor | Customer Service Quality Specialist | Contact Centre Quality Coach | Call Center Analyst | Call Monitoring Specialist
  es: Analista de calidad de call center | Monitor de calidad de llamadas ~ Monitora de calidad de llamadas | Auditor de llamadas ~ Auditora de llamadas | Técnico de calidad de contact center ~ Técnica de calidad de contact center
  de: Qualitätscoach Callcenter | Qualitätsanalyst Kundenservice ~ Qualitätsanalystin Kundenservice | Callcenter-Analyst ~ Callcenter-Analystin | Gesprächscoach Kundenservice
  zh: 客服质检专员 | 呼叫中心质检员 | 语音质检员 | 客服质量分析师 | 客服品管專員
  essential: customer-service, compliance-monitoring, coaching-and-mentoring, kpi-management, data-analysis, root-cause-analysis, management-reporting, complaint-handling, training-needs-analysis, microsoft-excel
  optional: crm-software, training-delivery, process-improvement, active-listening, attention-to-detail
- id: legal-secretary
  isco08: "3342"
  onet: "43-6012.00"
  kldb: "73112"
  esco: http://data.europa.eu/esco/occupation/0264b794-3771-47aa-a675-78bf13b62ee7
  about: Prepares documents and manages files and deadlines for lawyers.
  en: Legal Secretary | Legal Administrative Assistant | Legal PA | Litigation Secretary | Law Firm Secretary | Legal Administrator | Conveyancing Secretary | Legal Typist | Legal Word Processor | Legal Practice Assistant | Judicial Secretary | Legal Office Assistant | Litigation Practice Assistant | Patent Secretary | Floater Legal Secretary
  es: Secretario jurídico ~ Secretaria jurídica | Secretario de despacho de abogados ~ Secretaria de despacho de abogados | Administrativo jurídico ~ Administrativa jurídica | Auxiliar de notaría
  de: Rechtsanwaltsfachangestellter ~ Rechtsanwaltsfachangestellte | Anwaltssekretär ~ Anwaltssekretärin | Rechtsanwalts- und Notarfachangestellter ~ Rechtsanwalts- und Notarfachangestellte | ReFa | Kanzleiassistent ~ Kanzleiassistentin | ReNo | ReNo-Fachangestellter ~ ReNo-Fachangestellte | RA-Fachangestellter ~ RA-Fachangestellte
  zh: 法律秘书 | 律所秘书 | 律所行政 | 法务文员 | 法務秘書
  essential: legal-case-files, court-filing, document-formatting, calendar-management, business-correspondence, audio-transcription, court-procedure, typing, microsoft-word, invoicing
  optional: phone-handling, judgment-enforcement, conveyancing, microsoft-outlook, filing, deadline-monitoring, spelling-and-grammar, discretion, attention-to-detail
- id: administrative-assistant
  isco08: "3343"
  onet: "43-6014.00"
  kldb: "71402"
  esco: http://data.europa.eu/esco/occupation/044d78cc-f62f-4532-83a5-8e04f2889652
  about: Supports a team with scheduling, documents and everyday administration.
  en: Administrative Assistant | Admin Assistant | Administrator | Office Administrator | Team Assistant | Administrative Coordinator | Administrative Officer | Administrative Specialist | Business Support Officer | Department Assistant | Virtual Assistant | Admin Executive | Administrative Associate | Business Administrator | Operations Assistant | Admin Officer | Office Admin | Program Assistant | Staff Assistant
  es: Asistente administrativo ~ Asistente administrativa | Administrativo ~ Administrativa | Técnico administrativo ~ Técnica administrativa | Asistente virtual | Analista administrativo ~ Analista administrativa | Oficial administrativo ~ Oficial administrativa | Asistente de departamento | Aux. administrativo de dirección ~ Aux. administrativa de dirección | Gestor administrativo ~ Gestora administrativa
  de: Teamassistent ~ Teamassistentin | Teamassistenz | Verwaltungsassistent ~ Verwaltungsassistentin | Büroassistent ~ Büroassistentin | Kaufmännischer Assistent ~ Kaufmännische Assistentin | Abteilungsassistenz | Virtuelle Assistenz | Administrativer Mitarbeiter ~ Administrative Mitarbeiterin | Sachbearbeiter Administration ~ Sachbearbeiterin Administration
  zh: 行政助理 | 行政专员 | 部门助理 | 办公室助理 | 综合行政 | 行政后勤专员 | 总务专员 | 行政人員 | 综合业务助理
  essential: office-administration, microsoft-office, calendar-management, business-correspondence, meeting-coordination, filing, data-entry, phone-handling, travel-arrangements, expense-reports
  optional: minute-taking, office-supplies-management, microsoft-excel, microsoft-outlook, invoice-processing, visitor-reception, inbox-management, presentation-preparation, room-booking, video-conferencing, commercial-training, organisational-skills, communication
- id: executive-assistant
  isco08: "3343"
  onet: "43-6011.00"
  kldb: "71403"
  esco: http://data.europa.eu/esco/occupation/2a04a1df-a3b9-403e-a245-e7f93fdddd44
  about: Manages a senior executive's diary, travel, meetings and correspondence.
  en: Executive Assistant | Personal Assistant | EA | PA * | Executive Secretary | Assistant to the CEO | Management Assistant | Executive Administrative Assistant | PA to Director | C-Suite Assistant | Executive Coordinator | Private Secretary | Board Assistant | EA to CEO | Executive Business Partner | Executive Office Assistant | Assistant to the President | Confidential Secretary
  es: Asistente de dirección | Secretario de dirección ~ Secretaria de dirección | Asistente ejecutivo ~ Asistente ejecutiva | Asistente de gerencia | Secretario ejecutivo ~ Secretaria ejecutiva | Asistente personal | Asistente de presidencia | Secretario de gerencia ~ Secretaria de gerencia
  de: Assistent der Geschäftsführung ~ Assistentin der Geschäftsführung | Vorstandsassistent ~ Vorstandsassistentin | Assistenz der Geschäftsleitung | Chefsekretär ~ Chefsekretärin | Direktionsassistent ~ Direktionsassistentin | Executive Assistant | Persönlicher Assistent ~ Persönliche Assistentin | GF-Assistenz | Assistenz der GL | GL-Assistent ~ GL-Assistentin
  zh: 总经理助理 | 总裁助理 | 董事长助理 | 高管助理 | 总经理秘书 | 董事长秘书 | 私人助理 | 特別助理
  essential: executive-support, calendar-management, travel-arrangements, meeting-coordination, business-correspondence, minute-taking, microsoft-outlook, microsoft-powerpoint, expense-reports, office-administration
  optional: project-coordination, stakeholder-management, visitor-reception, microsoft-teams, english, presentation-preparation, inbox-management, deadline-monitoring, discretion, organisational-skills, self-confidence, desk-research, notion
- id: project-coordinator
  isco08: "3343"
  onet: "13-1082.00"
  kldb: "71393"
  esco: http://data.europa.eu/esco/occupation/5ccb2c34-e860-43a5-9869-342487518115
  about: Keeps a project's plans, documents, meetings and reports in order.
  en: Project Coordinator | Project Assistant | Project Administrator | PMO Analyst | Project Support Officer | Project Officer | Program Coordinator | Project Analyst | PMO Coordinator | Project Associate | Programme Assistant
  es: Coordinador de proyectos ~ Coordinadora de proyectos | Asistente de proyectos | Técnico de proyectos ~ Técnica de proyectos | Analista PMO | Analista de proyectos | Auxiliar de proyectos
  de: Projektkoordinator ~ Projektkoordinatorin | Projektassistent ~ Projektassistentin | Projektassistenz | Projektmitarbeiter ~ Projektmitarbeiterin | PMO-Mitarbeiter ~ PMO-Mitarbeiterin | Projektsachbearbeiter ~ Projektsachbearbeiterin
  zh: 项目助理 | 项目专员 | 项目协调员 | PMO专员 | 项目管理专员 | 项目文员 | 專案助理
  essential: project-coordination, project-planning, status-reporting, meeting-coordination, document-management, minute-taking, project-controlling, microsoft-excel, microsoft-project, resource-planning
  optional: jira, trello, asana, project-governance, prince2, microsoft-powerpoint, organisational-skills, communication
- id: school-administrator
  isco08: "3343"
  onet: "43-6014.00"
  kldb: "71402"
  esco: http://data.europa.eu/esco/occupation/55b4faa3-286f-4fc8-ac67-8bbb97d08820
  about: Handles enrolment, records and office work at a school or university.
  en: School Secretary | Education Administrator | School Office Administrator | Academic Administrator | Student Records Officer | Course Administrator | University Administrator | School Clerk | Principal's Secretary
  es: Administrativo de centro educativo ~ Administrativa de centro educativo | Secretario escolar ~ Secretaria escolar | Auxiliar de control escolar | Asistente académico ~ Asistente académica
  de: Schulsekretär ~ Schulsekretärin | Sachbearbeiter Studierendensekretariat ~ Sachbearbeiterin Studierendensekretariat | Schulverwaltungskraft | Sachbearbeiter Prüfungsamt ~ Sachbearbeiterin Prüfungsamt
  zh: 教务员 | 教务专员 | 教学秘书 | 教务助理 | 学籍管理员 | 教務行政人員
  essential: office-administration, student-admissions, records-management, data-entry, business-correspondence, phone-handling, parent-communication, calendar-management, microsoft-office, meeting-coordination
  optional: minute-taking, invoicing, learning-management-systems, data-protection-law, organisational-skills, communication
- id: court-reporter
  isco08: "3343"
  onet: "27-3092.00"
  kldb: "71433"
  esco: http://data.europa.eu/esco/occupation/ac60ed89-da6d-4f1a-93ee-1031789c7796
  about: Produces word-for-word records of hearings and meetings.
  en: Court Reporter | Stenographer | Court Stenographer | Deposition Reporter | Hansard Reporter | Realtime Captioner | Official Court Reporter | Certified Shorthand Reporter | CART Captioner | Closed Captioner | Digital Court Reporter | Court Recording Monitor | Voice Writer | Scopist | Realtime Court Reporter | Broadcast Captioner | Registered Professional Reporter | Hearing Reporter
  es: Taquígrafo ~ Taquígrafa | Estenotipista | Taquígrafo judicial ~ Taquígrafa judicial | Estenógrafo ~ Estenógrafa
  de: Stenograf ~ Stenografin | Parlamentsstenograf ~ Parlamentsstenografin | Protokollführer ~ Protokollführerin | Gerichtsstenograf ~ Gerichtsstenografin
  zh: 速录师 | 速记员 | 庭审速录员 | 会议速记员 | 速記員
  essential: shorthand, audio-transcription, typing, court-procedure, proofreading, minute-taking, document-formatting, records-management, legal-case-files, microsoft-word
  optional: subtitling, sound-recording, active-listening, attention-to-detail, discretion
- id: medical-secretary
  isco08: "3344"
  onet: "43-6013.00"
  kldb: "73222"
  esco: http://data.europa.eu/esco/occupation/045f05f2-4ff8-46b2-9d08-e12a81657498
  about: Handles appointments, letters and patient files for doctors and clinics.
  en: Medical Secretary | Medical Administrative Assistant | Medical Office Assistant | Medical Office Administrator | Ward Clerk | Unit Secretary | Medical Scheduler | Clinic Administrative Coordinator | HUC | Health Unit Coordinator | Surgery Scheduler | Unit Clerk | Referral Coordinator | Dental Secretary | Physician Office Specialist | Ward Secretary | Radiology Scheduler | Surgical Secretary | Treatment Plan Coordinator
  es: Secretario médico ~ Secretaria médica | Administrativo sanitario ~ Administrativa sanitaria | Auxiliar administrativo de clínica ~ Auxiliar administrativa de clínica | Secretario de consultorio ~ Secretaria de consultorio
  de: Arztsekretär ~ Arztsekretärin | Chefarztsekretär ~ Chefarztsekretärin | Stationssekretär ~ Stationssekretärin | Kaufmann im Gesundheitswesen ~ Kauffrau im Gesundheitswesen | Klinik-Sekretär ~ Klinik-Sekretärin | Spitalsekretär ~ Spitalsekretärin
  zh: 医疗秘书 | 医务文员 | 科室秘书 | 病区文员 | 醫務行政人員
  essential: medical-terminology, calendar-management, electronic-health-records, audio-transcription, medical-billing, business-correspondence, phone-handling, typing, records-management, office-administration
  optional: microsoft-office, data-protection-law, visitor-reception, data-entry, discretion, empathy
- id: medical-practice-manager
  isco08: "3344"
  onet: "11-9111.00"
  kldb: "73223"
  esco: http://data.europa.eu/esco/occupation/8c8b5cba-14b2-4728-b22c-eb90f1786e00
  about: Runs the business side of a medical or dental practice.
  en: Practice Manager | Medical Practice Manager | Medical Office Manager | Dental Practice Manager | GP Practice Manager | Dental Office Manager | Practice Administrator
  es: Gerente de consultorio médico | Responsable de clínica dental | Administrador de consultorio ~ Administradora de consultorio | Coordinador de consultas médicas ~ Coordinadora de consultas médicas
  de: Praxismanager ~ Praxismanagerin | Zahnmedizinischer Verwaltungsassistent ~ Zahnmedizinische Verwaltungsassistentin | Praxiskoordinator ~ Praxiskoordinatorin | Ordinationsmanager ~ Ordinationsmanagerin
  zh: 诊所运营经理 | 门诊经理 | 口腔门诊店长 | 诊所行政主管 | 診所經理
  essential: office-administration, people-management, medical-billing, staff-scheduling, budget-management, electronic-health-records, regulatory-compliance, complaint-handling, hr-administration, medical-terminology
  optional: bookkeeping, payroll-processing, data-protection-law, supplier-management, organisational-skills, communication
- id: editorial-assistant
  isco08: "3343"
  onet: "43-6014.00"
  kldb: "92412"
  esco: http://data.europa.eu/esco/occupation/bcba793e-44fe-45eb-b0fb-56772529cbab
  about: Supports editors with manuscripts, schedules, rights and correspondence with authors.
  en: Editorial Assistant | Publishing Assistant | Editorial Coordinator | Newsroom Assistant | Journal Administrator | Editorial Administrator | Peer Review Coordinator | Editorial Secretary
  es: Asistente editorial | Auxiliar de redacción | Secretario de redacción ~ Secretaria de redacción | Ayudante de edición | Auxiliar editorial
  de: Redaktionsassistent ~ Redaktionsassistentin | Verlagsassistent ~ Verlagsassistentin | Lektoratsassistent ~ Lektoratsassistentin | Redaktionssekretär ~ Redaktionssekretärin | Redaktionsassistenz
  zh: 编辑助理 | 编务 | 出版助理 | 期刊编务 | 编辑部助理
  essential: proofreading, editorial-planning, publishing, fact-checking, business-correspondence, deadline-monitoring, microsoft-word
  optional: copy-editing, style-guides, rights-licensing, wordpress, adobe-indesign, calendar-management, spelling-and-grammar, organisational-skills, accepting-feedback, desk-research
- id: medical-transcriptionist
  isco08: "3344"
  onet: "31-9094.00"
  kldb: "73222"
  esco: http://data.europa.eu/esco/occupation/5d5fde2c-47ce-4dcd-99f0-ba651b7b908f
  about: Turns clinicians' dictation and consultations into accurate letters and medical records.
  en: Medical Transcriptionist | Medical Typist | Medical Audio Typist | Healthcare Documentation Specialist | Medical Language Specialist | Radiology Transcriptionist | Medical Transcription Editor | Medical Scribe | Pathology Transcriptionist | Medical Transcriber | Acute Care Transcriptionist | Clinical Transcriptionist | Speech Recognition Editor
  es: Transcriptor médico ~ Transcriptora médica | Mecanógrafo médico ~ Mecanógrafa médica | Transcriptor de informes radiológicos ~ Transcriptora de informes radiológicos | Digitador de informes médicos ~ Digitadora de informes médicos | Escriba médico
  de: Medizinische Schreibkraft | Mitarbeiter ärztlicher Schreibdienst ~ Mitarbeiterin ärztlicher Schreibdienst | Schreibkraft Radiologie | Medizinischer Phonotypist ~ Medizinische Phonotypistin | Arztbriefschreiber ~ Arztbriefschreiberin
  zh: 医学转录员 | 病历录入员 | 医学报告录入员 | 超声报告录入员 | 医疗文书助理
  essential: audio-transcription, medical-terminology, typing, clinical-documentation, electronic-health-records, patient-confidentiality, proofreading
  optional: anatomy, pharmacology, document-formatting, microsoft-word, hospital-information-systems, spelling-and-grammar, attention-to-detail, discretion
