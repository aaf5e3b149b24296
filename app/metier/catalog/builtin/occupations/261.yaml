- id: lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Advises clients on the law and represents them in and out of court.
  en: Lawyer | Attorney | Solicitor | Attorney at Law | Associate Attorney | Associate Solicitor | Law Firm Partner | Of Counsel | Staff Attorney | Legal Practitioner | Law Firm Associate | General Practice Attorney | City Attorney | County Attorney | Deputy Attorney General | Attorney Advisor | Bankruptcy Attorney | Elder Law Attorney | Environmental Attorney
  es: Abogado ~ Abogada | Letrado ~ Letrada | Abogado asociado ~ Abogada asociada | Abogado colegiado ~ Abogada colegiada | Abogado generalista ~ Abogada generalista | Socio de bufete ~ Socia de bufete | Abogado civilista ~ Abogada civilista | Licenciado en derecho ~ Licenciada en derecho
  de: Rechtsanwalt ~ Rechtsanwältin | Anwalt ~ Anwältin | Volljurist ~ Volljuristin | Fachanwalt ~ Fachanwältin | Advokat ~ Advokatin | Kanzleipartner ~ Kanzleipartnerin | Angestellter Rechtsanwalt ~ Angestellte Rechtsanwältin | Volljurist Kanzlei ~ Volljuristin Kanzlei
  zh: 律师 | 执业律师 | 专职律师 | 授薪律师 | 律所合伙人 | 主办律师 | 提成律师 | 受雇律師
  essential: legal-advice, legal-research, legal-drafting, bar-admission, litigation, contract-drafting, civil-law, court-advocacy, court-procedure, contract-law
  optional: legal-billing, law-firm-software, legal-databases, commercial-law, employment-law, administrative-law, mediation, legal-case-files, negotiation, analytical-thinking, discretion
- id: in-house-counsel
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/fdfce14e-992d-4ff4-9f9d-7a353c75654e
  about: Advises a company from within on its contracts and legal risks.
  en: Legal Counsel | In-House Counsel | Corporate Counsel | In-House Lawyer | Commercial Counsel | Associate General Counsel | In-House Solicitor | Commercial Contracts Lawyer | Product Counsel | Company Lawyer | Assistant General Counsel
  es: Abogado de empresa ~ Abogada de empresa | Abogado in-house ~ Abogada in-house | Abogado corporativo ~ Abogada corporativa | Abogado interno ~ Abogada interna | Letrado de asesoría jurídica ~ Letrada de asesoría jurídica
  de: Unternehmensjurist ~ Unternehmensjuristin | Syndikusrechtsanwalt ~ Syndikusrechtsanwältin | Justiziar ~ Justiziarin | Syndikus ~ Syndika | Inhouse-Jurist ~ Inhouse-Juristin | Vertragsjurist ~ Vertragsjuristin
  zh: 公司法务 | 法务 | 法务专员 | 企业法律顾问 | 公司律师 | 涉外法务 | 法务主管 | 法務專員
  essential: contract-drafting, legal-advice, contract-law, commercial-law, corporate-law, legal-research, regulatory-compliance, data-protection-law, bar-admission
  optional: technology-law, employment-law, intellectual-property-law, competition-law, litigation, corporate-governance, risk-management, english, negotiation, analytical-thinking
- id: corporate-lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/fdfce14e-992d-4ff4-9f9d-7a353c75654e
  about: Advises businesses on company law, acquisitions and financing deals.
  en: Corporate Lawyer | M&A Attorney | Corporate Associate | Corporate Solicitor | Transactional Attorney | Banking and Finance Lawyer | Capital Markets Lawyer | Commercial Solicitor | Securities Attorney | Restructuring Lawyer
  es: Abogado mercantilista ~ Abogada mercantilista | Abogado de M&A ~ Abogada de M&A | Abogado societario ~ Abogada societaria | Abogado de derecho bancario ~ Abogada de derecho bancario | Abogado concursal ~ Abogada concursal
  de: Wirtschaftsanwalt ~ Wirtschaftsanwältin | Rechtsanwalt Gesellschaftsrecht ~ Rechtsanwältin Gesellschaftsrecht | Associate Corporate M&A | Rechtsanwalt Bank- und Kapitalmarktrecht ~ Rechtsanwältin Bank- und Kapitalmarktrecht
  zh: 公司业务律师 | 非诉律师 | 并购律师 | 证券律师 | 资本市场律师 | 投融资律师 | 商務律師
  essential: corporate-law, mergers-and-acquisitions, contract-drafting, due-diligence, commercial-law, legal-advice, bar-admission, legal-drafting, legal-research
  optional: banking-law, corporate-governance, competition-law, insolvency-law, contract-law, legal-databases, international-law, english, negotiation, attention-to-detail
- id: litigation-lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Conducts civil and commercial disputes in court and arbitration.
  en: Litigation Lawyer | Litigation Attorney | Litigator | Trial Attorney | Barrister | Dispute Resolution Solicitor | Personal Injury Attorney | Litigation Associate | Insurance Defense Attorney | Appellate Attorney | Medical Malpractice Attorney
  es: Abogado procesalista ~ Abogada procesalista | Abogado litigante ~ Abogada litigante | Abogado de litigios y arbitraje ~ Abogada de litigios y arbitraje | Abogado postulante ~ Abogada postulante | Procurador de los tribunales ~ Procuradora de los tribunales
  de: Prozessanwalt ~ Prozessanwältin | Rechtsanwalt Litigation ~ Rechtsanwältin Litigation | Associate Dispute Resolution | Fachanwalt für Verkehrsrecht ~ Fachanwältin für Verkehrsrecht
  zh: 诉讼律师 | 争议解决律师 | 民商事律师 | 仲裁律师 | 诉讼法务 | 訴訟律師
  essential: litigation, court-advocacy, court-procedure, legal-drafting, legal-research, bar-admission, evidence-evaluation, civil-law, legal-advice
  optional: personal-injury-law, arbitration, mediation, e-discovery, commercial-law, judgment-enforcement, legal-databases, negotiation, persuasion, analytical-thinking
- id: criminal-defence-lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Defends people accused of crimes.
  en: Criminal Defence Lawyer | Criminal Defense Attorney | Public Defender | Criminal Solicitor | Duty Solicitor | Defense Counsel | White Collar Defense Attorney
  es: Abogado penalista ~ Abogada penalista | Defensor público ~ Defensora pública | Abogado defensor ~ Abogada defensora | Abogado de oficio ~ Abogada de oficio
  de: Strafverteidiger ~ Strafverteidigerin | Fachanwalt für Strafrecht ~ Fachanwältin für Strafrecht | Pflichtverteidiger ~ Pflichtverteidigerin | Rechtsanwalt Wirtschaftsstrafrecht ~ Rechtsanwältin Wirtschaftsstrafrecht
  zh: 刑事辩护律师 | 刑辩律师 | 刑事律师 | 法律援助律师 | 公設辯護人
  essential: criminal-law, court-advocacy, court-procedure, evidence-evaluation, bar-admission, legal-advice, legal-drafting, legal-research
  optional: litigation, constitutional-law, investigative-interviewing, legal-case-files, legal-databases, client-advocacy, persuasion, negotiation, stress-tolerance
- id: employment-lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Advises and represents employers or employees in matters of labour law.
  en: Employment Lawyer | Labor and Employment Attorney | Employment Solicitor | Employment Counsel | Labour Lawyer | Workers' Compensation Attorney
  es: Abogado laboralista ~ Abogada laboralista | Abogado laboral ~ Abogada laboral | Letrado de derecho laboral ~ Letrada de derecho laboral | Abogado de seguridad social ~ Abogada de seguridad social
  de: Fachanwalt für Arbeitsrecht ~ Fachanwältin für Arbeitsrecht | Arbeitsrechtler ~ Arbeitsrechtlerin | Rechtsanwalt Arbeitsrecht ~ Rechtsanwältin Arbeitsrecht | Jurist Arbeitsrecht ~ Juristin Arbeitsrecht
  zh: 劳动法律师 | 劳动争议律师 | 劳动用工法务 | 劳动仲裁律师 | 勞動法律師
  essential: employment-law, legal-advice, litigation, contract-drafting, bar-admission, legal-drafting, court-advocacy, legal-research
  optional: collective-bargaining, welfare-law, mediation, data-protection-law, arbitration, court-procedure, legal-databases, negotiation, discretion
- id: family-lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Advises private clients on divorce, custody and inheritance.
  en: Family Lawyer | Family Law Attorney | Divorce Lawyer | Family Solicitor | Estate Planning Attorney | Private Client Solicitor | Probate Attorney
  es: Abogado de familia ~ Abogada de familia | Abogado matrimonialista ~ Abogada matrimonialista | Abogado de herencias ~ Abogada de herencias | Abogado de divorcios ~ Abogada de divorcios
  de: Fachanwalt für Familienrecht ~ Fachanwältin für Familienrecht | Scheidungsanwalt ~ Scheidungsanwältin | Rechtsanwalt Erbrecht ~ Rechtsanwältin Erbrecht | Familienanwalt ~ Familienanwältin
  zh: 婚姻家事律师 | 离婚律师 | 继承律师 | 家事律师 | 家事律師
  essential: family-law, inheritance-law, legal-advice, legal-drafting, court-advocacy, bar-admission, mediation, litigation
  optional: civil-law, court-procedure, legal-research, property-law, safeguarding, legal-case-files, negotiation, empathy, discretion
- id: real-estate-lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Handles the legal side of property sales, leases and construction.
  en: Real Estate Lawyer | Real Estate Attorney | Commercial Property Solicitor | Conveyancing Solicitor | Construction Lawyer | Land Use Attorney | Property Lawyer
  es: Abogado inmobiliario ~ Abogada inmobiliaria | Abogado urbanista ~ Abogada urbanista | Abogado de real estate ~ Abogada de real estate | Abogado de arrendamientos ~ Abogada de arrendamientos
  de: Rechtsanwalt Immobilienrecht ~ Rechtsanwältin Immobilienrecht | Fachanwalt für Baurecht ~ Fachanwältin für Baurecht | Fachanwalt für Mietrecht ~ Fachanwältin für Mietrecht | Immobilienjurist ~ Immobilienjuristin
  zh: 房地产律师 | 建设工程律师 | 地产法务 | 房产纠纷律师 | 不動產律師
  essential: property-law, conveyancing, contract-drafting, legal-advice, bar-admission, due-diligence, contract-law, legal-drafting
  optional: construction-law, construction-contracts, zoning, litigation, administrative-law, legal-research, legal-databases, negotiation, attention-to-detail
- id: immigration-lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Represents people and employers in visa, residence and asylum cases.
  en: Immigration Lawyer | Immigration Attorney | Immigration Solicitor | Asylum Lawyer | Business Immigration Counsel | Immigration Adviser
  es: Abogado de extranjería ~ Abogada de extranjería | Abogado migratorio ~ Abogada migratoria | Abogado de inmigración ~ Abogada de inmigración | Asesor de extranjería ~ Asesora de extranjería
  de: Fachanwalt für Migrationsrecht ~ Fachanwältin für Migrationsrecht | Rechtsanwalt Ausländerrecht ~ Rechtsanwältin Ausländerrecht | Asylanwalt ~ Asylanwältin
  zh: 移民律师 | 移民法律顾问 | 签证律师 | 移民法务 | 移民律師
  essential: immigration-law, legal-advice, legal-drafting, administrative-law, bar-admission, legal-case-files, court-advocacy, legal-research
  optional: international-law, employment-law, court-filing, client-advocacy, english, spanish, intercultural-competence, attention-to-detail, empathy
- id: patent-attorney
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Obtains and defends patents, trademarks and other intellectual property.
  en: Patent Attorney | Intellectual Property Lawyer | IP Counsel | Patent Agent | Trademark Attorney | European Patent Attorney | Patent Engineer | IP Specialist
  es: Abogado de propiedad intelectual ~ Abogada de propiedad intelectual | Agente de patentes | Agente de la propiedad industrial | Técnico de patentes ~ Técnica de patentes | Abogado de marcas ~ Abogada de marcas
  de: Patentanwalt ~ Patentanwältin | Patentreferent ~ Patentreferentin | Patentingenieur ~ Patentingenieurin | Markenanwalt ~ Markenanwältin | Patentassessor ~ Patentassessorin
  zh: 专利代理师 | 知识产权律师 | 专利工程师 | 知识产权专员 | 商标代理人 | 专利代理人 | 專利師
  essential: intellectual-property-law, patent-prosecution, patent-search, trademark-law, legal-drafting, legal-advice, copyright-law, legal-research
  optional: litigation, contract-drafting, technical-writing, bar-admission, due-diligence, competition-law, english, analytical-thinking, attention-to-detail
- id: trainee-lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73104"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Does supervised legal work on the way to qualifying as a lawyer.
  en: Trainee Lawyer | Trainee Solicitor | Law Clerk | Summer Associate | Legal Intern | Articling Student | Pupil Barrister | Graduate Lawyer | Solicitor Apprentice
  es: Abogado en prácticas ~ Abogada en prácticas | Pasante de derecho | Becario jurídico ~ Becaria jurídica | Practicante legal | Meritorio de despacho ~ Meritoria de despacho | Judicante
  de: Rechtsreferendar ~ Rechtsreferendarin | Rechtsanwaltsanwärter ~ Rechtsanwaltsanwärterin | Konzipient ~ Konzipientin | Anwaltspraktikant ~ Anwaltspraktikantin | Werkstudent Legal ~ Werkstudentin Legal
  zh: 实习律师 | 法务实习生 | 律所实习生 | 實習律師 | 法律实习生
  essential: legal-research, legal-drafting, legal-databases, contract-drafting, civil-law, court-procedure, legal-case-files, contract-law
  optional: due-diligence, court-filing, corporate-law, criminal-law, proofreading, english, willingness-to-learn, analytical-thinking, written-communication
- id: prosecutor
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73144"
  esco: http://data.europa.eu/esco/occupation/acf462a3-9c34-46cb-952a-c612c38299f4
  about: Brings criminal charges on behalf of the state and argues them in court.
  en: Prosecutor | Assistant District Attorney | Crown Prosecutor | Prosecuting Attorney | District Attorney | State's Attorney | Public Prosecutor | ADA * | AUSA | Procurator Fiscal
  es: Fiscal | Abogado fiscal ~ Abogada fiscal * | Agente del ministerio público | Fiscal adjunto ~ Fiscal adjunta
  de: Staatsanwalt ~ Staatsanwältin | Oberstaatsanwalt ~ Oberstaatsanwältin | Amtsanwalt ~ Amtsanwältin | Anklagevertreter ~ Anklagevertreterin
  zh: 检察官 | 公诉人 | 检察员 | 检察官助理 | 檢察官
  essential: criminal-law, court-advocacy, evidence-evaluation, court-procedure, legal-drafting, criminal-investigation, legal-research, bar-admission
  optional: investigative-interviewing, constitutional-law, litigation, legal-case-files, legal-databases, law-enforcement, integrity, decision-making, persuasion
- id: judge
  isco08: "2612"
  onet: "23-1023.00"
  kldb: "73154"
  esco: http://data.europa.eu/esco/occupation/07bd65d7-c13f-443a-bdf6-88903f3822be
  about: Presides over court proceedings and decides cases.
  en: Judge | Magistrate | District Judge | Circuit Judge | Supreme Court Justice | Superior Court Judge | County Judge | High Court Judge | Justice of the Peace | Appellate Judge | Municipal Court Judge | Probate Judge | Family Court Judge | Juvenile Court Judge | Presiding Judge | Magistrate Judge | Circuit Court Judge | Bankruptcy Judge | Tribal Judge | Court Commissioner | Traffic Court Judge
  es: Juez ~ Jueza | Magistrado ~ Magistrada | Juez de primera instancia ~ Jueza de primera instancia | Juez de instrucción ~ Jueza de instrucción | Juez de paz ~ Jueza de paz | Juez de lo penal ~ Jueza de lo penal
  de: Richter ~ Richterin | Amtsrichter ~ Amtsrichterin | Vorsitzender Richter ~ Vorsitzende Richterin | Richter auf Probe ~ Richterin auf Probe | Strafrichter ~ Strafrichterin | Arbeitsrichter ~ Arbeitsrichterin | Familienrichter ~ Familienrichterin
  zh: 法官 | 审判员 | 审判长 | 员额法官 | 庭长
  essential: adjudication, court-procedure, evidence-evaluation, legal-drafting, legal-research, civil-law, criminal-law, constitutional-law
  optional: administrative-law, family-law, mediation, bar-admission, legal-databases, commercial-law, integrity, decision-making, active-listening
- id: legal-advisor
  isco08: "2619"
  onet: "23-1011.00"
  kldb: "73104"
  esco: http://data.europa.eu/esco/occupation/31854d78-3615-43a4-aa3a-c597ecb20ceb
  about: Gives legal opinions to an organisation or public body without acting in court.
  en: Legal Advisor | Legal Consultant | Legal Officer | Legal Specialist | Legal Analyst | Jurist | Legislative Counsel | Legal Affairs Officer
  es: Asesor jurídico ~ Asesora jurídica | Jurista | Asesor legal ~ Asesora legal | Técnico jurídico ~ Técnica jurídica | Analista legal | Consultor jurídico ~ Consultora jurídica
  de: Jurist ~ Juristin | Wirtschaftsjurist ~ Wirtschaftsjuristin | Rechtsberater ~ Rechtsberaterin | Rechtsreferent ~ Rechtsreferentin | Verwaltungsjurist ~ Verwaltungsjuristin | Juristischer Mitarbeiter ~ Juristische Mitarbeiterin
  zh: 法律顾问 | 法律咨询师 | 法律事务专员 | 法律研究员 | 法制专员 | 法律顧問
  essential: legal-advice, legal-research, legal-drafting, contract-drafting, administrative-law, civil-law, regulatory-compliance, legal-databases
  optional: commercial-law, employment-law, data-protection-law, policy-analysis, international-law, report-writing, analytical-thinking, written-communication, discretion
- id: contract-manager
  isco08: "2619"
  onet: "13-1023.00"
  kldb: "73184"
  esco: http://data.europa.eu/esco/occupation/2c9939ef-ebab-4111-8f27-605ae8782791
  about: Drafts, negotiates and tracks an organisation's contracts.
  en: Contract Manager | Contract Specialist | Contract Administrator | Contracts Negotiator | Contract Analyst | Commercial Contracts Manager | Contracts Officer
  es: Gestor de contratos ~ Gestora de contratos | Administrador de contratos ~ Administradora de contratos | Analista de contratos | Especialista en contratos
  de: Vertragsmanager ~ Vertragsmanagerin | Referent Vertragswesen ~ Referentin Vertragswesen | Sachbearbeiter Vertragsmanagement ~ Sachbearbeiterin Vertragsmanagement | Claim Manager
  zh: 合同经理 | 合同管理专员 | 合同管理员 | 合同审核专员 | 合約管理師
  essential: contract-management, contract-drafting, contract-law, commercial-law, risk-management, regulatory-compliance, change-orders, stakeholder-management
  optional: legal-research, data-protection-law, sla-management, microsoft-excel, export-controls, english, negotiation, attention-to-detail, organisational-skills
- id: data-protection-officer
  isco08: "2619"
  onet: "13-1041.00"
  kldb: "73183"
  esco: http://data.europa.eu/esco/occupation/1619d7f3-7d95-407c-a20e-47745bfcde73
  about: Makes sure that an organisation handles personal data lawfully.
  en: Data Protection Officer | DPO | Privacy Officer | Privacy Counsel | Data Privacy Manager | Privacy Analyst | GDPR Consultant | Information Governance Officer
  es: Delegado de protección de datos ~ Delegada de protección de datos | Consultor de protección de datos ~ Consultora de protección de datos | Oficial de privacidad | Especialista en privacidad | DPD
  de: Datenschutzbeauftragter ~ Datenschutzbeauftragte | Datenschutzkoordinator ~ Datenschutzkoordinatorin | Datenschutzberater ~ Datenschutzberaterin | Referent Datenschutz ~ Referentin Datenschutz | DSB
  zh: 数据保护官 | 数据合规专员 | 隐私合规经理 | 数据合规律师 | 个人信息保护负责人 | 個資保護專員
  essential: data-protection-law, privacy-impact-assessment, regulatory-compliance, legal-advice, data-governance, risk-management, contract-drafting, security-awareness
  optional: iso-27001, security-incident-response, it-audit, legal-research, it-risk-management, report-writing, discretion, communication, integrity
- id: regulatory-affairs-specialist
  isco08: "2619"
  onet: "13-1041.07"
  kldb: "81884"
  esco: http://data.europa.eu/esco/occupation/779d13be-60b4-48f3-a339-fe483be96c7f
  about: Obtains and maintains official approvals for medicines, devices and other regulated products.
  en: Regulatory Affairs Specialist | Regulatory Affairs Associate | RA Specialist | Regulatory CMC Manager | Product Registration Specialist | Regulatory Submissions Officer | Director of Regulatory Affairs * | Regulatory Affairs Manager * | Regulatory Submissions Specialist | Regulatory CMC Specialist | Regulatory Labeling Specialist | Drug Regulatory Affairs Specialist
  es: Técnico de asuntos regulatorios ~ Técnica de asuntos regulatorios | Técnico de registros ~ Técnica de registros | Especialista en registros sanitarios | Responsable de regulatory affairs | Analista de asuntos regulatorios
  de: Regulatory-Affairs-Manager ~ Regulatory-Affairs-Managerin | Referent Arzneimittelzulassung ~ Referentin Arzneimittelzulassung | Zulassungsmanager ~ Zulassungsmanagerin | Spezialist Zulassung Medizinprodukte ~ Spezialistin Zulassung Medizinprodukte
  zh: 法规事务专员 | 药品注册专员 | 医疗器械注册工程师 | 注册经理 | 国际注册专员 | RA专员 | 法規專員
  essential: regulatory-affairs, regulatory-compliance, product-certification, technical-writing, iso-13485, ce-marking, gmp, english
  optional: pharmacovigilance, clinical-trials, quality-management, reach-regulation, project-management, risk-management, attention-to-detail, communication
- id: notary
  isco08: "2619"
  onet: "23-2099.00"
  kldb: "73124"
  esco: http://data.europa.eu/esco/occupation/d21890a3-cbe9-49df-9a19-a4120d866548
  about: Draws up and certifies deeds, wills and other legal instruments.
  en: Notary | Notary Public | Civil Law Notary | Notary Signing Agent | Mobile Notary | Scrivener Notary
  es: Notario ~ Notaria | Notario público ~ Notaria pública | Escribano público ~ Escribana pública | Fedatario público ~ Fedataria pública
  de: Notar ~ Notarin | Notarassessor ~ Notarassessorin | Anwaltsnotar ~ Anwaltsnotarin | Notariatskandidat ~ Notariatskandidatin
  zh: 公证员 | 公证人 | 公证员助理 | 涉外公证员 | 民間公證人
  essential: notarisation, legal-drafting, conveyancing, inheritance-law, property-law, civil-law, contract-drafting, legal-advice
  optional: corporate-law, family-law, legal-case-files, legal-research, contract-law, integrity, attention-to-detail, discretion
- id: mediator
  isco08: "2619"
  onet: "23-1022.00"
  kldb: "81634"
  esco: http://data.europa.eu/esco/occupation/403be630-8d1e-43b7-9f07-098aca5bb689
  about: Helps parties to settle a dispute without a trial.
  en: Mediator | Arbitrator | Conciliator | Family Mediator | Dispute Resolution Officer | Ombudsman | Workplace Mediator | Labor Arbitrator | Divorce Mediator | Alternative Dispute Resolution Coordinator | Federal Mediator | Dispute Resolution Specialist | Ombudsperson
  es: Mediador de conflictos ~ Mediadora de conflictos | Mediador familiar ~ Mediadora familiar | Conciliador ~ Conciliadora | Árbitro mercantil ~ Árbitra mercantil
  de: Mediator ~ Mediatorin | Schlichter ~ Schlichterin | Wirtschaftsmediator ~ Wirtschaftsmediatorin | Ombudsperson
  zh: 调解员 | 人民调解员 | 仲裁员 | 商事调解员 | 調解委員
  essential: mediation, arbitration, civil-law, legal-drafting, de-escalation, contract-law, evidence-evaluation, case-management
  optional: family-law, employment-law, commercial-law, report-writing, counselling, conflict-resolution, active-listening, negotiation
- id: judicial-law-clerk
  isco08: "2619"
  onet: "23-1012.00"
  kldb: "73104"
  esco: http://data.europa.eu/esco/occupation/31854d78-3615-43a4-aa3a-c597ecb20ceb
  about: Researches the law and drafts decisions for a judge.
  en: Judicial Law Clerk | Judicial Clerk | Judge's Associate | Appellate Law Clerk | Court Attorney | Term Law Clerk | Career Law Clerk | Judicial Research Assistant | Federal Law Clerk | Chambers Law Clerk | Pro Se Law Clerk | Judicial Attorney
  es: Letrado del tribunal ~ Letrada del tribunal | Secretario de estudio y cuenta ~ Secretaria de estudio y cuenta | Abogado asistente de magistrado ~ Abogada asistente de magistrado | Relator judicial ~ Relatora judicial | Secretario proyectista ~ Secretaria proyectista
  de: Wissenschaftlicher Mitarbeiter am Gericht ~ Wissenschaftliche Mitarbeiterin am Gericht | Gerichtsschreiber ~ Gerichtsschreiberin | Richterassistent ~ Richterassistentin | Juristischer Mitarbeiter Gericht ~ Juristische Mitarbeiterin Gericht | Richteramtsanwärter ~ Richteramtsanwärterin
  zh: 法官助理 | 审判助理 | 法院研究助理 | 法官助手 | 大法官助理
  essential: legal-research, legal-drafting, court-procedure, evidence-evaluation, legal-databases, legal-case-files
  optional: civil-law, criminal-law, constitutional-law, administrative-law, proofreading, written-communication, analytical-thinking, discretion, attention-to-detail
- id: hearing-officer
  isco08: "2612"
  onet: "23-1021.00"
  kldb: "73154"
  esco: http://data.europa.eu/esco/occupation/07bd65d7-c13f-443a-bdf6-88903f3822be
  about: Hears and decides appeals against the decisions of public agencies.
  en: Administrative Law Judge | Hearing Officer | Tribunal Judge | Hearings Examiner | Appeals Referee | Tribunal Member | Immigration Judge | Workers' Compensation Judge | Adjudicator | Claims Adjudicator | Appeals Examiner | Unemployment Appeals Officer | Disability Adjudicator | Administrative Judge | Parole Hearing Officer | Hearing Examiner | Administrative Hearing Officer | Disability Hearing Officer | Veterans Law Judge
  es: Juez administrativo ~ Jueza administrativa | Juez de lo contencioso-administrativo ~ Jueza de lo contencioso-administrativo | Vocal de tribunal administrativo | Oficial de audiencias | Magistrado de tribunal administrativo ~ Magistrada de tribunal administrativo
  de: Verwaltungsrichter ~ Verwaltungsrichterin | Sozialrichter ~ Sozialrichterin | Finanzrichter ~ Finanzrichterin | Richter am Verwaltungsgericht ~ Richterin am Verwaltungsgericht | Richter am Sozialgericht ~ Richterin am Sozialgericht
  zh: 行政法官 | 行政复议员 | 听证官 | 行政庭法官 | 訴願委員
  essential: adjudication, administrative-law, evidence-evaluation, court-procedure, legal-drafting, legal-research
  optional: welfare-law, immigration-law, employment-law, mediation, bar-admission, legal-case-files, decision-making, integrity, active-listening
- id: tax-lawyer
  isco08: "2611"
  onet: "23-1011.00"
  kldb: "73134"
  esco: http://data.europa.eu/esco/occupation/974d4eab-fbee-4c52-b16e-73bdd8c25b53
  about: Advises on tax law and represents clients in tax disputes.
  en: Tax Lawyer | Tax Attorney | Tax Counsel | Tax Solicitor | Tax Controversy Attorney | International Tax Counsel | Tax Barrister | Tax Litigation Associate
  es: Abogado fiscalista ~ Abogada fiscalista | Abogado tributarista ~ Abogada tributarista | Abogado tributario ~ Abogada tributaria | Abogado fiscal ~ Abogada fiscal | Abogado de litigios tributarios ~ Abogada de litigios tributarios
  de: Fachanwalt für Steuerrecht ~ Fachanwältin für Steuerrecht | Steueranwalt ~ Steueranwältin | Rechtsanwalt Steuerrecht ~ Rechtsanwältin Steuerrecht | Steuerjurist ~ Steuerjuristin | Steuerstrafverteidiger ~ Steuerstrafverteidigerin
  zh: 税务律师 | 涉税律师 | 税法律师 | 税务争议律师 | 国际税务律师
  essential: tax-law, legal-advice, tax-planning, corporate-tax, tax-audits, bar-admission
  optional: international-tax, vat, litigation, legal-research, legal-drafting, mergers-and-acquisitions, corporate-law, negotiation, analytical-thinking
- id: coroner
  isco08: "2619"
  onet: "13-1041.06"
  kldb: "73184"
  esco: http://data.europa.eu/esco/occupation/c6c48286-2037-47e3-a132-b745dce858e2
  about: Inquires into sudden and unexplained deaths.
  en: Coroner | Deputy Coroner | Medicolegal Death Investigator | Coroner's Officer | Death Investigator | Assistant Coroner | County Coroner | Coroner Investigator | Medical Examiner Investigator | Chief Deputy Coroner | Forensic Death Investigator
  es: Investigador de muertes ~ Investigadora de muertes | Investigador medicolegal ~ Investigadora medicolegal | Oficial forense | Instructor de causas de defunción ~ Instructora de causas de defunción | Coroner
  de: Todesermittler ~ Todesermittlerin | Leichenbeschauer ~ Leichenbeschauerin | Totenbeschauer ~ Totenbeschauerin | Amtlicher Leichenschauer ~ Amtliche Leichenschauerin | Coroner
  zh: 验尸官 | 死因裁判官 | 死因调查员 | 死亡调查员 | 验尸员
  essential: cause-of-death-investigation, evidence-collection, evidence-evaluation, investigative-interviewing, autopsy, report-writing
  optional: court-procedure, pathology, toxicology, medical-terminology, bereavement-support, legal-case-files, stress-tolerance, discretion, empathy
