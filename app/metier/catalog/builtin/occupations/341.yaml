- id: paralegal
  isco08: "3411"
  onet: "23-2011.00"
  kldb: "73113"
  esco: http://data.europa.eu/esco/occupation/929ef41d-afd0-4d5a-b85b-69eab68fa368
  about: Supports lawyers by researching, drafting documents and managing case files.
  en: Paralegal | Legal Assistant | Litigation Paralegal | Corporate Paralegal | Legal Executive | Immigration Paralegal | Legal Case Handler | Legal Support Specialist | IP Paralegal | Legal Clerk | Legal Coordinator | CILEX Lawyer | Real Estate Paralegal | Probate Paralegal | Bankruptcy Paralegal | Personal Injury Paralegal | Trial Paralegal | Family Law Paralegal | Patent Paralegal | Trademark Paralegal | Estate Planning Paralegal
  es: Asistente legal | Paralegal | Auxiliar jurídico ~ Auxiliar jurídica | Asistente jurídico ~ Asistente jurídica | Pasante de derecho * | Administrativo jurídico ~ Administrativa jurídica * | Procurador jurídico ~ Procuradora jurídica
  de: Paralegal | Rechtsfachwirt ~ Rechtsfachwirtin | Patentanwaltsfachangestellter ~ Patentanwaltsfachangestellte | Legal Assistant | Rechtsanwaltsfachangestellter ~ Rechtsanwaltsfachangestellte * | Rechtsanwalts- und Notarfachangestellter ~ Rechtsanwalts- und Notarfachangestellte * | PaFa
  zh: 律师助理 | 法务助理 | 法律助理 | 诉讼助理 | 专利流程人员 | 法務助理
  essential: legal-research, legal-drafting, legal-case-files, court-filing, court-procedure, legal-databases, discretion
  optional: e-discovery, litigation, contract-law, corporate-law, calendar-management, microsoft-word, attention-to-detail, organisational-skills
- id: conveyancer
  isco08: "3411"
  onet: "23-2093.00"
  kldb: "73112"
  esco: http://data.europa.eu/esco/occupation/a9411821-4f54-406e-ba37-4c6e5a39f9fe
  about: Handles the searches, deeds and registration that transfer property.
  en: Conveyancer | Licensed Conveyancer | Conveyancing Assistant | Title Examiner | Escrow Officer | Closing Agent | Title Officer | Conveyancing Paralegal | Notary Clerk | Title Abstractor | Title Searcher | Abstractor | Title Agent | Lien Searcher | Title Researcher | Title Curative Specialist | Title Analyst | Land Title Examiner | Oil and Gas Abstractor | Title Reviewer
  es: Oficial de notaría | Tramitador de escrituras ~ Tramitadora de escrituras | Oficial de registro de la propiedad | Gestor de firmas hipotecarias ~ Gestora de firmas hipotecarias | Analista de escrituración | Auxiliar de notaría *
  de: Notarfachangestellter ~ Notarfachangestellte | Notarfachwirt ~ Notarfachwirtin | Notariatsmitarbeiter ~ Notariatsmitarbeiterin | Grundbuchsachbearbeiter ~ Grundbuchsachbearbeiterin | Notarfachreferent ~ Notarfachreferentin | Notariatsassistent ~ Notariatsassistentin
  zh: 权证专员 | 产权过户专员 | 不动产登记代理人 | 地政士 | 代書 | 公证员助理 *
  essential: conveyancing, property-law, property-transactions, legal-drafting, document-verification, legal-case-files, notarisation
  optional: anti-money-laundering, mortgage-lending, contract-law, cadastre, business-correspondence, microsoft-word, attention-to-detail, discretion
- id: court-clerk
  isco08: "3411"
  onet: "43-4031.00"
  kldb: "73252"
  esco: http://data.europa.eu/esco/occupation/0f63619d-63ea-4345-81f5-4673353fe8d2
  about: Keeps a court's files and records and prepares its hearings.
  en: Court Clerk | Clerk of Court | Deputy Court Clerk | Courtroom Clerk | Judicial Assistant | Court Administrator | Court Registrar | Docket Clerk | Tribunal Clerk | Jury Clerk | Calendar Clerk | Probate Clerk | Municipal Court Clerk | Traffic Court Clerk | Circuit Clerk | Warrant Clerk
  es: Secretario judicial ~ Secretaria judicial | Auxiliar judicial | Tramitador procesal ~ Tramitadora procesal | Gestor procesal ~ Gestora procesal | Oficial de juzgado | Escribiente judicial
  de: Justizfachangestellter ~ Justizfachangestellte | Rechtspfleger ~ Rechtspflegerin | Justizfachwirt ~ Justizfachwirtin | Urkundsbeamter ~ Urkundsbeamtin | Justizsekretär ~ Justizsekretärin | Gerichtsschreiber ~ Gerichtsschreiberin *
  zh: 书记员 | 法院书记员 | 司法辅助人员 | 检察院书记员 | 書記官 | 法官助理 *
  essential: court-procedure, legal-case-files, court-filing, minute-taking, records-management, legal-drafting, typing
  optional: civil-law, criminal-law, calendar-management, document-verification, microsoft-word, discretion, attention-to-detail, integrity
- id: bailiff
  isco08: "3411"
  onet: "33-3011.00"
  kldb: "53233"
  esco: http://data.europa.eu/esco/occupation/5e175ee2-6b07-4f1d-8f5e-962c36ab7bb6
  about: Serves court papers and enforces judgments by collecting money or seizing goods.
  en: Bailiff | Enforcement Agent | Process Server | High Court Enforcement Officer | Court Enforcement Officer | Sheriff Officer | Certificated Bailiff | Judicial Officer | Civil Process Officer | Repossession Agent
  es: Agente judicial | Alguacil | Actuario judicial ~ Actuaria judicial | Notificador judicial ~ Notificadora judicial | Receptor judicial ~ Receptora judicial | Oficial de justicia
  de: Gerichtsvollzieher ~ Gerichtsvollzieherin | Vollziehungsbeamter ~ Vollziehungsbeamtin | Vollstreckungsbeamter ~ Vollstreckungsbeamtin | Betreibungsbeamter ~ Betreibungsbeamtin | Exekutor ~ Exekutorin | Sachbearbeiter Vollstreckung ~ Sachbearbeiterin Vollstreckung
  zh: 执行员 | 法院执行员 | 送达员 | 執達員
  essential: judgment-enforcement, debt-collection, court-procedure, civil-law, de-escalation, payment-plans
  optional: asset-appraisal, report-writing, legal-case-files, auctioneering, driving-licence-b, negotiation, integrity, stress-tolerance, independent-working
- id: private-investigator
  isco08: "3411"
  onet: "33-9021.00"
  kldb: "53152"
  esco: http://data.europa.eu/esco/occupation/771a47c9-9cf4-4368-9752-2a1ea5a783d7
  about: Gathers facts and evidence for private clients, insurers and lawyers.
  en: Private Investigator | Private Detective | Surveillance Investigator | Corporate Investigator | Background Investigator | Field Investigator | Legal Investigator | Skip Tracer | Enquiry Agent | Investigator | Licensed Private Investigator | Criminal Defense Investigator | Due Diligence Investigator | Missing Persons Investigator
  es: Detective privado ~ Detective privada | Investigador privado ~ Investigadora privada | Investigador corporativo ~ Investigadora corporativa | Agente de investigación privada | Verificador de antecedentes ~ Verificadora de antecedentes | Investigador socioeconómico ~ Investigadora socioeconómica
  de: Privatdetektiv ~ Privatdetektivin | Detektiv ~ Detektivin | Privatermittler ~ Privatermittlerin | Wirtschaftsdetektiv ~ Wirtschaftsdetektivin | Berufsdetektiv ~ Berufsdetektivin | Observant ~ Observantin
  zh: 私家侦探 | 商务调查员 | 私人调查员 | 背景调查员 | 调查专员 | 徵信社調查員
  essential: covert-surveillance, investigative-interviewing, evidence-collection, background-checks, report-writing, discretion
  optional: fraud-investigation, photography, criminal-law, data-protection-law, security-licence, driving-licence-b, analytical-thinking, patience, situational-awareness
- id: social-services-assistant
  isco08: "3412"
  onet: "21-1093.00"
  kldb: "83142"
  esco: http://data.europa.eu/esco/occupation/4fa660b3-ab97-4a99-ad73-ce3c2612f2c3
  about: Helps clients get benefits, housing and services under a social worker's plan.
  en: Social Work Assistant | Social Services Assistant | Human Services Worker | Case Aide | Community Support Worker | Family Support Worker | Housing Support Worker | Shelter Worker | Refugee Support Worker | Outreach Worker * | Social Services Aide | Human Services Assistant | Family Advocate | Social Work Associate | Case Management Aide | Shelter Advocate | Social Services Designee | Human Services Technician | Supervised Visitation Monitor | Family Service Aide | Parent Aide
  es: Técnico de integración social ~ Técnica de integración social | Integrador social ~ Integradora social | Auxiliar de servicios sociales | Auxiliar de trabajo social | Promotor social ~ Promotora social * | Mediador intercultural ~ Mediadora intercultural * | TIS | Técnico en integración social ~ Técnica en integración social
  de: Sozialassistent ~ Sozialassistentin | Sozialbetreuer ~ Sozialbetreuerin | Sozialhelfer ~ Sozialhelferin | Integrationsbegleiter ~ Integrationsbegleiterin | Familienhelfer ~ Familienhelferin | Flüchtlingsbetreuer ~ Flüchtlingsbetreuerin * | Sozialbegleiter ~ Sozialbegleiterin
  zh: 社工助理 | 社会服务助理 | 民政协理员 | 社工助理員 | 社区工作者 * | 社区网格员 *
  essential: service-referral, support-planning, case-notes, client-advocacy, home-visits, safeguarding, community-outreach
  optional: welfare-law, family-support, crisis-intervention, life-skills-training, case-management, de-escalation, empathy, active-listening
- id: residential-childcare-worker
  isco08: "3412"
  onet: "21-1093.00"
  kldb: "83112"
  esco: http://data.europa.eu/esco/occupation/4d7d2628-1405-4ff2-b5b5-bd0d57ed9bbd
  about: Cares for children and young people who live in a residential home.
  en: Residential Childcare Worker | Children's Residential Support Worker | Youth Care Worker | Child and Youth Care Worker | Residential Youth Counselor | Group Home Worker | Houseparent | Young People's Support Worker | Foster Carer | Children's Home Support Worker
  es: Educador de centro de menores ~ Educadora de centro de menores | Auxiliar técnico educativo ~ Auxiliar técnica educativa | Cuidador de menores ~ Cuidadora de menores | Educador de trato directo ~ Educadora de trato directo | Monitor de centro de acogida ~ Monitora de centro de acogida | Educador de piso tutelado ~ Educadora de piso tutelado
  de: Jugend- und Heimerzieher ~ Jugend- und Heimerzieherin | Heimerzieher ~ Heimerzieherin | Erzieher Wohngruppe ~ Erzieherin Wohngruppe | Erzieher stationäre Jugendhilfe ~ Erzieherin stationäre Jugendhilfe | Wohngruppenbetreuer ~ Wohngruppenbetreuerin | Kinderdorfvater ~ Kinderdorfmutter
  zh: 儿童福利院保育员 | 孤残儿童护理员 | 儿童生活辅导员 | 儿童之家照护员 | 生活輔導員 | 安置機構保育員
  essential: safeguarding, youth-work, behaviour-management, trauma-informed-care, life-skills-training, child-development, case-notes
  optional: de-escalation, support-planning, homework-help, home-cooking, medication-administration, first-aid, empathy, patience
- id: life-coach
  isco08: "3412"
  onet: "21-1019.00"
  kldb: "83154"
  esco: http://data.europa.eu/esco/occupation/fc85156e-4f0b-46c4-ba66-a3b17318d932
  about: Helps private clients set personal goals and change their habits.
  en: Life Coach | Personal Development Coach | Wellness Coach | Mindset Coach | Relationship Coach | Personal Coach | Confidence Coach | Mindfulness Coach | Transformational Coach | Wellbeing Coach
  es: Coach de vida | Coach personal | Coach ontológico ~ Coach ontológica | Life Coach | Coach de bienestar | Coach de desarrollo personal
  de: Life Coach | Lebensberater ~ Lebensberaterin | Mentalcoach | Persönlichkeitscoach | Lebens- und Sozialberater ~ Lebens- und Sozialberaterin | Systemischer Coach *
  zh: 人生教练 | 个人成长教练 | 生活教练 | 正念导师 | 生涯教練 | 情感咨询师 *
  essential: life-coaching, motivational-interviewing, active-listening, coaching-and-mentoring, empathy, counselling
  optional: psychology, workshop-facilitation, group-work, online-teaching, health-promotion, social-media-marketing, entrepreneurship, discretion, communication
- id: pastoral-worker
  isco08: "3413"
  onet: "21-2099.00"
  kldb: "83323"
  esco: http://data.europa.eu/esco/occupation/665266cb-50dd-44a5-a920-ab04c67e251a
  about: Supports a congregation through teaching, visits and lay ministry.
  en: Pastoral Worker | Pastoral Assistant | Lay Minister | Parish Worker | Catechist | Lay Preacher | Ministry Assistant | Monk | Nun | Church Worker
  es: Agente de pastoral | Catequista | Monje ~ Monja | Religioso ~ Religiosa | Coordinador de pastoral ~ Coordinadora de pastoral | Predicador laico ~ Predicadora laica
  de: Gemeindereferent ~ Gemeindereferentin | Pastoralassistent ~ Pastoralassistentin | Katechet ~ Katechetin | Mönch ~ Nonne | Gemeindepädagoge ~ Gemeindepädagogin | Prädikant ~ Prädikantin
  zh: 宗教事务助理 | 教会同工 | 传道员 | 僧人 | 修女 | 教會幹事
  essential: spiritual-care, religious-education, leading-worship, theology, community-outreach, home-visits
  optional: preaching, youth-work, volunteer-management, bereavement-support, safeguarding, group-work, empathy, active-listening, discretion
- id: court-security-officer
  isco08: "3411"
  onet: "33-3011.00"
  kldb: "53241"
  about: Keeps order in the courtroom, screens visitors and escorts defendants and jurors.
  en: Court Security Officer | Court Bailiff | Court Officer | Courtroom Deputy Sheriff | Court Attendant | Court Usher | Dock Officer | Tipstaff | Courtroom Bailiff | Deputy Bailiff | Jury Bailiff | Court Deputy
  es: Ujier de juzgado | Auxiliar de sala judicial | Alguacil de sala | Funcionario de auxilio judicial ~ Funcionaria de auxilio judicial | Custodio judicial ~ Custodia judicial
  de: Justizwachtmeister ~ Justizwachtmeisterin | Gerichtsdiener ~ Gerichtsdienerin | Justizhelfer ~ Justizhelferin | Gerichtsweibel ~ Gerichtsweibelin | Justizhauptwachtmeister ~ Justizhauptwachtmeisterin
  zh: 司法警察 | 法警 | 法院辅警 | 法院安检员 | 庭审值庭员
  essential: court-procedure, security-screening, inmate-supervision, physical-access-control, de-escalation, incident-reporting, emergency-response
  optional: self-defence, first-aid, radio-communication, mail-handling, legal-case-files, situational-awareness, integrity, physical-fitness, detaining-suspects
- id: resident-advisor
  isco08: "3412"
  onet: "39-9041.00"
  kldb: "83112"
  about: Looks after the residents of a dormitory or boarding house and keeps its rules.
  en: Resident Advisor | Resident Assistant | Residence Hall Director | Residence Life Coordinator | Boarding House Parent | Hall Warden | Dormitory Supervisor | Boarding Assistant | Dorm Parent | Residence Director | Hall Director | Fraternity House Director | Sorority House Mother | Dormitory Counselor | Residence Hall Assistant | Residential Life Advisor | Dorm Supervisor
  es: Tutor de residencia de estudiantes ~ Tutora de residencia de estudiantes | Monitor de internado ~ Monitora de internado | Preceptor de residencia ~ Preceptora de residencia | Educador de internado ~ Educadora de internado | Encargado de residencia estudiantil ~ Encargada de residencia estudiantil
  de: Internatserzieher ~ Internatserzieherin | Wohnheimbetreuer ~ Wohnheimbetreuerin | Internatsbetreuer ~ Internatsbetreuerin | Wohnheimtutor ~ Wohnheimtutorin | Internatspädagoge ~ Internatspädagogin
  zh: 宿舍管理员 | 宿管 | 生活老师 * | 公寓辅导员 | 舍监
  essential: student-welfare, safeguarding, activity-planning, conflict-resolution, crisis-intervention, incident-reporting, child-supervision
  optional: first-aid, homework-help, key-management, evacuation-procedures, parent-communication, empathy, reliability, communication
- id: peer-support-worker
  isco08: "3412"
  onet: "21-1093.00"
  kldb: "83132"
  esco: http://data.europa.eu/esco/occupation/5a9acd29-666c-4ca1-b10e-e086584a526b
  about: Uses their own experience of recovery to support people with mental illness or addiction.
  en: Peer Support Specialist | Peer Support Worker | Recovery Coach | Peer Recovery Specialist | Certified Peer Specialist | Lived Experience Worker | Peer Navigator | Peer Advocate | Family Peer Specialist | Veteran Peer Specialist | Youth Peer Specialist | Recovery Support Specialist
  es: Agente de apoyo entre iguales | Técnico de apoyo mutuo ~ Técnica de apoyo mutuo | Educador par ~ Educadora par | Consejero de pares ~ Consejera de pares | Experto por experiencia ~ Experta por experiencia
  de: Genesungsbegleiter ~ Genesungsbegleiterin | EX-IN-Genesungsbegleiter ~ EX-IN-Genesungsbegleiterin | Peer-Berater ~ Peer-Beraterin | Peer-Mitarbeiter ~ Peer-Mitarbeiterin | Suchthelfer ~ Suchthelferin
  zh: 同伴支持员 | 同伴辅导员 | 康复同伴 | 同伴教育员 | 朋辈支持专员
  essential: active-listening, client-advocacy, group-work, motivational-interviewing, life-skills-training, service-referral, trauma-informed-care
  optional: crisis-intervention, support-planning, case-notes, community-outreach, safeguarding, empathy, patience, discretion, emotional-support
