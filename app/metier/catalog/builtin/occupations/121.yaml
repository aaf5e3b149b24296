- id: chief-financial-officer
  isco08: "1211"
  onet: "11-1011.00"
  kldb: "72294"
  esco: http://data.europa.eu/esco/occupation/30f3ea93-882a-4525-841c-1d5b4b64076f
  about: Leads a company's finances, funding and financial strategy at executive level.
  en: Chief Financial Officer | CFO | Finance Director | Director of Finance | VP of Finance | Group CFO | Financial Director | Vice President of Finance | Fractional CFO | Group Finance Director | Chief Finance Officer | Interim CFO | FD | Group FD
  es: Director financiero ~ Directora financiera | CFO | Director de finanzas ~ Directora de finanzas | Director de administración y finanzas ~ Directora de administración y finanzas | Vicepresidente financiero ~ Vicepresidenta financiera | Director económico-financiero ~ Directora económico-financiera | DAF *
  de: Finanzvorstand ~ Finanzvorständin | CFO | Kaufmännischer Geschäftsführer ~ Kaufmännische Geschäftsführerin | Finanzdirektor ~ Finanzdirektorin | Finanzchef ~ Finanzchefin | Kaufmännischer Leiter ~ Kaufmännische Leiterin
  zh: 首席财务官 | 财务总监 | CFO | 财务副总裁 | 总会计师 | 集团财务总监 | 财务副总 | 財務長
  essential: financial-strategy, financial-management, corporate-finance, financial-reporting, budgeting, cash-flow-management, board-reporting, capital-raising, people-management, risk-management
  optional: mergers-and-acquisitions, investor-relations, treasury-management, tax-planning, internal-controls, ifrs, strategic-planning, cpa, decision-making
- id: finance-manager
  isco08: "1211"
  onet: "11-3031.00"
  kldb: "72294"
  esco: http://data.europa.eu/esco/occupation/30f3ea93-882a-4525-841c-1d5b4b64076f
  about: Runs the finance function, including reporting, budgets, cash and the finance team.
  en: Finance Manager | Financial Manager | Head of Finance | Finance and Administration Manager | Finance Lead | Regional Finance Manager | Finance Operations Manager | Assistant Finance Manager | Group Finance Manager | Finance Supervisor | Country Finance Manager | Bursar | Financial Planning Manager | Financial Operations Manager | Director of Fiscal Services | Director of Financial Operations | Fiscal Manager | Director of Financial Planning | Corporate Finance Director | Budget Director | Credit and Collections Director | Municipal Finance Manager | Grants Finance Manager | Hospital Finance Manager
  es: Gerente financiero ~ Gerente financiera | Responsable financiero ~ Responsable financiera | Jefe de finanzas ~ Jefa de finanzas | Gerente de administración y finanzas | Gerente de finanzas | Coordinador financiero ~ Coordinadora financiera | Gerente administrativo financiero ~ Gerente administrativa financiera | Jefe de administración y finanzas ~ Jefa de administración y finanzas | Subgerente de finanzas
  de: Leiter Finanzen ~ Leiterin Finanzen | Finanzmanager ~ Finanzmanagerin | Finance Manager | Leiter Finanzen und Controlling ~ Leiterin Finanzen und Controlling | Teamleiter Finanzen ~ Teamleiterin Finanzen | Head of Finance
  zh: 财务经理 | 财务主管 | 财务负责人 | 财务部长 | 财务副经理 | 区域财务经理 | 财务科长 | 財務經理
  essential: financial-management, budgeting, financial-reporting, cash-flow-management, financial-forecasting, financial-analysis, month-end-close, management-reporting, internal-controls, people-management
  optional: accounting, tax-returns, audit-support, erp-systems, microsoft-excel, ifrs, working-capital-management, acca, analytical-thinking
- id: accounting-manager
  isco08: "1211"
  onet: "11-3031.01"
  kldb: "72294"
  esco: http://data.europa.eu/esco/occupation/04f39bfa-bc03-4480-98bc-b18ce4fe4b4b
  about: Leads the accounting team and answers for the close and the accuracy of the books.
  en: Accounting Manager | Head of Accounting | Chief Accountant | Accounting Supervisor | Accounts Manager * | Director of Accounting | Chief Accounting Officer | Accounting Team Lead | Accounts Payable Manager | Accounts Receivable Manager | General Ledger Manager | AP Manager | AR Manager | GL Manager | R2R Manager | Division Controller | Financial Reporting Director | Hospital Controller | Hotel Controller | City Comptroller
  es: Jefe de contabilidad ~ Jefa de contabilidad | Responsable de contabilidad | Gerente de contabilidad | Coordinador contable ~ Coordinadora contable | Supervisor contable ~ Supervisora contable | Director contable ~ Directora contable | Jefe de contaduría ~ Jefa de contaduría
  de: Leiter Rechnungswesen ~ Leiterin Rechnungswesen | Leiter Buchhaltung ~ Leiterin Buchhaltung | Teamleiter Finanzbuchhaltung ~ Teamleiterin Finanzbuchhaltung | Leiter Finanz- und Rechnungswesen ~ Leiterin Finanz- und Rechnungswesen | Head of Accounting | Chefbuchhalter ~ Chefbuchhalterin | Leiter FiBu ~ Leiterin FiBu | Leiter ReWe ~ Leiterin ReWe
  zh: 会计经理 | 会计主管 | 核算经理 | 财务核算主管 | 会计机构负责人 | 财务共享中心经理 | 會計經理
  essential: accounting, month-end-close, financial-statements, people-management, year-end-close, general-ledger, internal-controls, accounting-standards, audit-support, financial-reporting
  optional: accounts-payable, accounts-receivable, tax-returns, ifrs, hgb, sap-fi, netsuite, shared-services, process-improvement, cpa
- id: treasurer
  isco08: "1211"
  onet: "11-3031.01"
  kldb: "72214"
  esco: http://data.europa.eu/esco/occupation/3e1a2f3c-20d6-4d33-aa6f-63cd2a32698d
  about: Manages a company's liquidity, funding, banks and financial risks.
  en: Treasurer | Treasury Manager | Corporate Treasurer | Head of Treasury | Group Treasurer | Assistant Treasurer | Treasury Director | Corporate Funding Manager | County Treasurer | City Treasurer | School Treasurer | Director of Treasury Operations | Deputy Treasurer | Cash Management Director | Township Treasurer | University Treasurer | Treasury Operations Manager
  es: Tesorero ~ Tesorera | Responsable de tesorería | Gerente de tesorería | Jefe de tesorería ~ Jefa de tesorería | Director de tesorería ~ Directora de tesorería
  de: Treasurer | Leiter Treasury ~ Leiterin Treasury | Treasury-Manager ~ Treasury-Managerin | Leiter Konzernfinanzierung ~ Leiterin Konzernfinanzierung
  zh: 资金经理 | 资金总监 | 融资经理 | 融资总监 | 司库 | 资金主管 | 資金管理經理
  essential: treasury-management, cash-flow-management, debt-financing, bank-relations, hedging, working-capital-management, foreign-exchange, market-risk, corporate-finance, financial-forecasting
  optional: derivatives, trade-finance, payment-processing, team-leadership, financial-modeling, financial-markets, microsoft-excel, negotiation
- id: hr-manager
  isco08: "1212"
  onet: "11-3121.00"
  kldb: "71594"
  esco: http://data.europa.eu/esco/occupation/f605bcd2-90b6-45a0-a558-d05016d68a77
  about: Runs the HR function of a company or site.
  en: HR Manager | Human Resources Manager | People Manager | Personnel Manager | People and Culture Manager | People Operations Manager | HR Lead | HR Operations Manager | Regional HR Manager | HR and Admin Manager | Plant HR Manager | Assistant HR Manager | HR Supervisor | HRM | People and Culture Lead | Human Resources Operations Manager | Labor Relations Director | Employee Services Manager | Human Capital Manager | HR Shared Services Manager | Director of Employee Relations | HR Services Manager | Field Human Resources Manager | Classified Personnel Director
  es: Responsable de recursos humanos | Gerente de recursos humanos | Jefe de personal ~ Jefa de personal | Jefe de recursos humanos ~ Jefa de recursos humanos | Gerente de capital humano | Coordinador de talento humano ~ Coordinadora de talento humano | Responsable de RRHH | Jefe de RRHH ~ Jefa de RRHH | Jefe de gestión humana ~ Jefa de gestión humana | Gerente de talento humano | Jefe de personas ~ Jefa de personas
  de: Personalleiter ~ Personalleiterin | HR-Manager ~ HR-Managerin | Personalmanager ~ Personalmanagerin | Teamleiter Personal ~ Teamleiterin Personal | Leiter Personalwesen ~ Leiterin Personalwesen | People & Culture Manager | Personalverantwortlicher ~ Personalverantwortliche | Leiter HR ~ Leiterin HR
  zh: 人力资源经理 | 人事经理 | HR经理 | 人事行政经理 | 人力资源部长 | 人力行政经理 | HRM | 人資經理
  essential: hr-management, employee-relations, employment-law, recruiting, performance-management, hr-policies, people-management, compensation-design, workforce-planning, learning-and-development
  optional: labor-relations, employee-engagement, hris, payroll-processing, budget-management, hr-certification, conflict-resolution, communication
- id: hr-director
  isco08: "1212"
  onet: "11-3121.00"
  kldb: "71594"
  esco: http://data.europa.eu/esco/occupation/f605bcd2-90b6-45a0-a558-d05016d68a77
  about: Sets the people strategy of an organisation and leads its HR teams.
  en: HR Director | Chief Human Resources Officer | CHRO | Chief People Officer | Head of HR | VP of Human Resources | Head of People | Director of Human Resources | VP of People | People Director | Director of People and Culture | HRD | VP People and Culture | Personnel Director | Human Capital Director | Employee Services Director
  es: Director de recursos humanos ~ Directora de recursos humanos | Director de personas ~ Directora de personas | Director de talento y cultura ~ Directora de talento y cultura | Vicepresidente de gestión humana ~ Vicepresidenta de gestión humana | Director de RRHH ~ Directora de RRHH | Director de capital humano ~ Directora de capital humano | Director de personas y cultura ~ Directora de personas y cultura
  de: Personaldirektor ~ Personaldirektorin | Personalvorstand ~ Personalvorständin | Head of HR | Personalchef ~ Personalchefin | Bereichsleiter Personal ~ Bereichsleiterin Personal | Arbeitsdirektor ~ Arbeitsdirektorin
  zh: 人力资源总监 | 首席人力资源官 | 人事总监 | HRD | 人力资源副总裁 | 人力资源负责人 | 人資長 | HRVP
  essential: hr-strategy, hr-management, talent-management, organizational-design, people-management, succession-planning, compensation-design, change-management, company-culture, employment-law
  optional: labor-relations, workforce-planning, leadership-development, diversity-and-inclusion, budget-management, board-reporting, people-analytics, decision-making
- id: talent-acquisition-manager
  isco08: "1212"
  onet: "11-3121.00"
  kldb: "71594"
  esco: http://data.europa.eu/esco/occupation/a6e8a6bf-9209-4d19-a131-a8b6431e0f75
  about: Leads the recruiting team and the hiring strategy of an employer.
  en: Talent Acquisition Manager | Recruitment Manager | Head of Talent Acquisition | Recruiting Manager | Director of Talent Acquisition | Head of Recruitment | Talent Acquisition Lead | Resourcing Manager | Head of Talent | TA Manager | TA Lead | Head of TA
  es: Responsable de selección | Gerente de atracción de talento | Jefe de reclutamiento y selección ~ Jefa de reclutamiento y selección | Responsable de adquisición de talento | Coordinador de reclutamiento ~ Coordinadora de reclutamiento | Jefe de atracción de talento ~ Jefa de atracción de talento | Gerente de reclutamiento y selección
  de: Leiter Recruiting ~ Leiterin Recruiting | Talent Acquisition Manager | Teamleiter Recruiting ~ Teamleiterin Recruiting | Recruiting-Manager ~ Recruiting-Managerin | Leiter Personalgewinnung ~ Leiterin Personalgewinnung
  zh: 招聘经理 | 招聘总监 | 招聘负责人 | 人才招聘经理 | 招募經理
  essential: recruiting, team-leadership, employer-branding, workforce-planning, candidate-sourcing, candidate-interviewing, applicant-tracking-systems, people-analytics, stakeholder-management, candidate-experience
  optional: executive-search, campus-recruiting, talent-mapping, diversity-and-inclusion, budget-management, offer-management, linkedin-recruiter, communication
- id: learning-and-development-manager
  isco08: "1212"
  onet: "11-3131.00"
  kldb: "71594"
  esco: http://data.europa.eu/esco/occupation/a14e96a7-6c4d-4d69-8c6f-7ccadf77bac5
  about: Leads an organisation's training and talent development.
  en: Learning and Development Manager | Training Manager | L&D Manager | Head of Learning and Development | Talent Development Manager | Chief Learning Officer | Director of Training | Talent Management Lead | Corporate Academy Manager | Staff Development Director | Training Director | Workforce Development Manager | Organizational Development Manager | Education and Development Manager | Technical Training Manager | Sales Training Director | Leadership Development Director | Corporate University Director | Sales Training Manager | Workforce Training Manager | Field Training Director | Apprenticeship Program Manager | Employee Development Manager
  es: Responsable de formación | Gerente de capacitación | Responsable de formación y desarrollo | Gerente de desarrollo de talento | Jefe de capacitación ~ Jefa de capacitación
  de: Leiter Personalentwicklung ~ Leiterin Personalentwicklung | Learning & Development Manager | Leiter Aus- und Weiterbildung ~ Leiterin Aus- und Weiterbildung | Ausbildungsleiter ~ Ausbildungsleiterin | Trainingsmanager ~ Trainingsmanagerin
  zh: 培训经理 | 培训总监 | 人才发展经理 | 学习发展经理 | 企业大学负责人 | 教育訓練經理
  essential: learning-and-development, training-needs-analysis, leadership-development, talent-management, training-design, training-evaluation, people-management, budget-management, learning-management-systems, competency-frameworks
  optional: succession-planning, organizational-development, instructional-design, coaching-and-mentoring, stakeholder-management, training-delivery, presentation-skills
- id: diversity-and-inclusion-manager
  isco08: "1212"
  onet: "11-3121.00"
  kldb: "71514"
  esco: http://data.europa.eu/esco/occupation/949ab84f-5d76-4139-a568-45691b7ebc53
  about: Leads programmes for equal opportunity and an inclusive workplace.
  en: Diversity and Inclusion Manager | DEI Manager | Chief Diversity Officer | EDI Lead | Diversity Specialist | Head of Inclusion | Equality Officer * | Equal Opportunity Director | Inclusion and Belonging Director | Affirmative Action Director
  es: Responsable de diversidad e inclusión | Agente de igualdad | Técnico de igualdad ~ Técnica de igualdad | Gerente de diversidad
  de: Diversity-Manager ~ Diversity-Managerin | Gleichstellungsbeauftragter ~ Gleichstellungsbeauftragte | Referent Diversität ~ Referentin Diversität | Inklusionsbeauftragter ~ Inklusionsbeauftragte
  zh: 多元与包容经理 | 多元化经理 | DEI负责人 | 平等机会专员 | 多元共融經理
  essential: diversity-and-inclusion, hr-policies, company-culture, employment-law, training-delivery, people-analytics, employee-engagement, change-management, stakeholder-management, program-management
  optional: employer-branding, workshop-facilitation, recruiting, esg-reporting, intercultural-competence, communication
- id: volunteer-coordinator
  isco08: "1212"
  onet: "11-9151.00"
  kldb: "83124"
  esco: http://data.europa.eu/esco/occupation/3d999108-f37a-4087-a936-b2911240b8c2
  about: Recruits, trains and schedules an organisation's volunteers.
  en: Volunteer Coordinator | Volunteer Manager | Volunteer Services Manager | Volunteering Officer | Volunteer Engagement Specialist | Director of Volunteers | Volunteer Program Director | Volunteer Resources Manager | Hospice Volunteer Coordinator | AmeriCorps Program Director
  es: Coordinador de voluntariado ~ Coordinadora de voluntariado | Responsable de voluntariado | Técnico de voluntariado ~ Técnica de voluntariado | Gestor de voluntarios ~ Gestora de voluntarios
  de: Ehrenamtskoordinator ~ Ehrenamtskoordinatorin | Freiwilligenkoordinator ~ Freiwilligenkoordinatorin | Freiwilligenmanager ~ Freiwilligenmanagerin | Referent Ehrenamt ~ Referentin Ehrenamt
  zh: 志愿者协调员 | 志愿者管理专员 | 志愿服务主管 | 义工统筹 | 志工督導
  essential: volunteer-management, recruiting, staff-scheduling, training-delivery, community-outreach, employee-onboarding, nonprofit-management, safeguarding, project-coordination, background-checks
  optional: fundraising, records-management, microsoft-office, communication, organisational-skills, empathy
- id: strategy-manager
  isco08: "1213"
  onet: "11-9199.00"
  kldb: "71394"
  esco: http://data.europa.eu/esco/occupation/4f49df98-98b8-4a9e-98ad-9c5557817eba
  about: Leads the development of a company's strategy and tracks its execution.
  en: Strategy Manager | Head of Strategy | Chief Strategy Officer | Strategy Director | Strategic Planning Manager | Corporate Strategy Manager | VP of Strategy | Strategy and Operations Manager | Business Planning Manager | Corporate Planning Manager
  es: Director de estrategia ~ Directora de estrategia | Gerente de planificación estratégica | Responsable de estrategia corporativa | Gerente de planeación | Jefe de planeamiento estratégico ~ Jefa de planeamiento estratégico
  de: Leiter Unternehmensentwicklung ~ Leiterin Unternehmensentwicklung | Strategiemanager ~ Strategiemanagerin | Leiter Strategie ~ Leiterin Strategie | Head of Strategy | Manager Konzernstrategie ~ Managerin Konzernstrategie
  zh: 战略规划经理 | 战略总监 | 首席战略官 | 战略发展经理 | 企业发展总监 | 战略运营经理 | 策略長
  essential: strategic-planning, business-planning, market-research, business-case-development, financial-modeling, board-reporting, stakeholder-management, benchmarking, kpi-management, program-management
  optional: mergers-and-acquisitions, business-transformation, okrs, innovation-management, team-leadership, microsoft-powerpoint, analytical-thinking, presentation-skills
- id: chief-of-staff
  isco08: "1213"
  onet: "11-1021.00"
  kldb: "71314"
  esco: http://data.europa.eu/esco/occupation/544cd9cf-e2ee-4ac0-8a02-7147af6b97d7
  about: Drives a top executive's priorities, planning and cross-company projects.
  en: Chief of Staff | Chief of Staff to the CEO | Head of CEO Office | Founder's Associate | Deputy Chief of Staff | Executive Office Director
  es: Jefe de gabinete ~ Jefa de gabinete | Adjunto a dirección general ~ Adjunta a dirección general | Chief of staff | Director de gabinete ~ Directora de gabinete
  de: Referent der Geschäftsführung ~ Referentin der Geschäftsführung | Vorstandsreferent ~ Vorstandsreferentin | Leiter Vorstandsstab ~ Leiterin Vorstandsstab | Chief of Staff
  zh: 总裁办主任 | 总经办主任 | CEO业务助理 | 总裁办负责人 | 幕僚長
  essential: strategic-planning, stakeholder-management, executive-support, program-management, board-reporting, okrs, briefing-writing, business-analysis, kpi-management, operations-management
  optional: financial-analysis, change-management, microsoft-powerpoint, meeting-coordination, communication, discretion
- id: program-manager
  isco08: "1213"
  onet: "13-1082.00"
  kldb: "71393"
  esco: http://data.europa.eu/esco/occupation/c94f3565-d987-431f-a46b-6f4e018e0bd7
  about: Steers a group of related projects towards a shared business outcome.
  en: Program Manager | Programme Manager | Programme Director | Program Lead | Program Management Lead | Global Program Manager | Strategic Programs Manager | Project Portfolio Manager | Project Director | Head of Programmes | PgM | Pgm Mgr
  es: Gerente de programas | Director de programa ~ Directora de programa | Program manager | Responsable de programas | Director de proyectos ~ Directora de proyectos | Gerente de portafolio de proyectos
  de: Programmmanager ~ Programmmanagerin | Programmleiter ~ Programmleiterin | Multiprojektmanager ~ Multiprojektmanagerin | Gesamtprojektleiter ~ Gesamtprojektleiterin | Projektportfoliomanager ~ Projektportfoliomanagerin
  zh: 项目群经理 | 项目总监 | 项目集经理 | 项目组合经理 | 大项目经理 | 專案總監
  essential: program-management, project-management, stakeholder-management, project-governance, risk-management, budget-management, project-portfolio-management, resource-planning, team-leadership, status-reporting
  optional: change-management, business-case-development, agile, pmp, prince2, smartsheet, jira, communication, interface-management
- id: pmo-manager
  isco08: "1213"
  onet: "13-1082.00"
  kldb: "71393"
  esco: http://data.europa.eu/esco/occupation/c94f3565-d987-431f-a46b-6f4e018e0bd7
  about: Runs the project management office, its standards and its portfolio reporting.
  en: PMO Manager | Head of PMO | PMO Director | PMO Lead | Project Management Office Manager | Project Governance Manager | PMO Consultant
  es: Responsable de PMO | Director de la oficina de proyectos ~ Directora de la oficina de proyectos | Gerente de PMO | Consultor PMO ~ Consultora PMO
  de: PMO-Leiter ~ PMO-Leiterin | Leiter Project Management Office ~ Leiterin Project Management Office | PMO-Manager ~ PMO-Managerin | Leiter Projektmanagement ~ Leiterin Projektmanagement
  zh: PMO经理 | 项目管理办公室主任 | PMO总监 | PMO负责人 | 專案管理辦公室主管
  essential: project-governance, project-portfolio-management, status-reporting, resource-planning, project-management, project-controlling, risk-management, stakeholder-management, kpi-management, team-leadership
  optional: pmp, prince2, microsoft-project, power-bi, process-improvement, agile, communication
- id: compliance-manager
  isco08: "1213"
  onet: "11-9199.02"
  kldb: "71384"
  esco: http://data.europa.eu/esco/occupation/b1ed68f8-8d51-4bcc-8825-bd554859480f
  about: Leads an organisation's compliance programme and its contact with regulators.
  en: Compliance Manager | Chief Compliance Officer | Head of Compliance | Compliance Director | Risk and Compliance Manager | Regulatory Compliance Manager | VP of Compliance | Governance Manager | CCO * | Ethics and Compliance Manager | Corporate Compliance Director | Environmental Compliance Manager | BSA Compliance Manager | Healthcare Compliance Director | Compliance Program Manager | Compliance Operations Manager | Ethics and Compliance Director
  es: Responsable de cumplimiento normativo | Director de cumplimiento ~ Directora de cumplimiento | Gerente de cumplimiento | Jefe de compliance ~ Jefa de compliance | Gerente de cumplimiento normativo
  de: Compliance-Manager ~ Compliance-Managerin | Leiter Compliance ~ Leiterin Compliance | Chief Compliance Officer | Teamleiter Compliance ~ Teamleiterin Compliance
  zh: 合规经理 | 合规总监 | 首席合规官 | 合规负责人 | 法遵長
  essential: regulatory-compliance, policy-development, compliance-monitoring, risk-management, anti-corruption, corporate-governance, financial-regulation, internal-controls, anti-money-laundering, people-management
  optional: board-reporting, data-protection-law, fraud-investigation, sanctions-screening, training-delivery, stakeholder-management, integrity
- id: sustainability-manager
  isco08: "1213"
  onet: "11-1011.03"
  kldb: "42314"
  esco: http://data.europa.eu/esco/occupation/2cf2b905-3308-4b5d-8e8d-633fc7a3f3ce
  about: Leads a company's environmental and social strategy and its ESG reporting.
  en: Sustainability Manager | ESG Manager | Head of Sustainability | Chief Sustainability Officer | CSR Manager | Sustainability Consultant | ESG Analyst | Sustainability Specialist | Corporate Responsibility Manager | ESG Reporting Manager | Sustainability Director | Corporate Sustainability Officer | VP of Sustainability | Director of Environmental Sustainability | Campus Sustainability Director | Energy and Sustainability Director | Corporate Responsibility Director | Sustainability Programs Director
  es: Responsable de sostenibilidad | Gerente de sustentabilidad | Consultor ESG ~ Consultora ESG | Técnico de sostenibilidad ~ Técnica de sostenibilidad | Responsable de RSC
  de: Nachhaltigkeitsmanager ~ Nachhaltigkeitsmanagerin | ESG-Manager ~ ESG-Managerin | Referent Nachhaltigkeit ~ Referentin Nachhaltigkeit | CSR-Manager ~ CSR-Managerin | Nachhaltigkeitsberater ~ Nachhaltigkeitsberaterin
  zh: 可持续发展经理 | ESG经理 | 企业社会责任经理 | ESG咨询顾问 | ESG分析师 | 永續管理師
  essential: sustainability-strategy, esg-reporting, carbon-accounting, stakeholder-management, regulatory-compliance, project-management, iso-14001, data-analysis, policy-development, kpi-management
  optional: life-cycle-assessment, change-management, risk-management, corporate-governance, report-writing, communication, sustainable-finance
- id: ehs-manager
  isco08: "1213"
  onet: "19-5011.00"
  kldb: "53124"
  esco: http://data.europa.eu/esco/occupation/57e87533-e523-4ee5-bf21-94a39fcc279b
  about: Leads health, safety and environmental management across a site or company.
  en: EHS Manager | HSE Manager | Health and Safety Manager | Safety Manager | QHSE Manager | SHEQ Manager | Head of Health and Safety | EHS Director | Safety Director | HSEQ Manager | HSSE Manager | SHE Manager | QSHE Manager | WHS Manager | H&S Manager | Corporate Safety Director | Plant Safety Manager | Environmental Health and Safety Director
  es: Responsable de prevención de riesgos laborales | Gerente de seguridad y salud ocupacional | Gerente de HSE | Jefe de seguridad e higiene ~ Jefa de seguridad e higiene | Jefe de SSOMA ~ Jefa de SSOMA | Jefe de SST ~ Jefa de SST | Gerente de seguridad e higiene | Coordinador HSEQ ~ Coordinadora HSEQ | Responsable de PRL | Jefe de prevención de riesgos ~ Jefa de prevención de riesgos
  de: HSE-Manager ~ HSE-Managerin | Leiter Arbeitssicherheit ~ Leiterin Arbeitssicherheit | EHS-Manager ~ EHS-Managerin | Leiter Arbeits- und Umweltschutz ~ Leiterin Arbeits- und Umweltschutz | HSEQ-Manager ~ HSEQ-Managerin | Leiter AGU ~ Leiterin AGU
  zh: EHS经理 | 安全总监 | 安环部经理 | HSE经理 | 環安衛經理
  essential: occupational-safety, hazard-assessment, iso-45001, iso-14001, regulatory-compliance, root-cause-analysis, policy-development, training-delivery, team-leadership, emergency-response
  optional: incident-reporting, fire-prevention, kpi-management, budget-management, crisis-management, communication
- id: branch-manager
  isco08: "1213"
  onet: "11-1021.00"
  kldb: "71394"
  esco: http://data.europa.eu/esco/occupation/0917ab6b-18a8-4cfd-8e7a-843b88cf9457
  about: Runs a local branch of a company, with its staff, customers and results.
  en: Branch Manager | Branch Director | Assistant Branch Manager | Regional Branch Manager | Location Manager * | Branch Operations Manager | Head of Branch | District Branch Manager
  es: Gerente de sucursal | Director de delegación ~ Directora de delegación | Jefe de sucursal ~ Jefa de sucursal | Responsable de delegación | Jefe de agencia ~ Jefa de agencia | Delegado de sucursal ~ Delegada de sucursal | Encargado de sucursal ~ Encargada de sucursal
  de: Niederlassungsleiter ~ Niederlassungsleiterin | Standortleiter ~ Standortleiterin | Geschäftsstellenleiter ~ Geschäftsstellenleiterin | Zweigstellenleiter ~ Zweigstellenleiterin | NL-Leiter ~ NL-Leiterin
  zh: 分公司经理 | 分支机构负责人 | 办事处主任 | 网点经理 | 分公司經理
  essential: people-management, profit-and-loss-management, operations-management, sales-management, business-development, budget-management, kpi-management, customer-service, staff-scheduling, account-management
  optional: recruiting, coaching-and-mentoring, regulatory-compliance, business-planning, negotiation, decision-making, commercial-awareness
- id: project-manager
  isco08: "1219"
  onet: "13-1082.00"
  kldb: "71393"
  esco: http://data.europa.eu/esco/occupation/bea99fea-0383-4c63-b944-70d4799de2c5
  about: Plans projects and leads them to completion within scope, time and budget.
  en: Project Manager | Project Lead | Project Leader | PM | Assistant Project Manager | Associate Project Manager | Business Project Manager | Project Delivery Manager | Project Management Consultant | Project Management Specialist | International Project Manager | Special Projects Manager | Client Project Manager | Interim Project Manager | Proj Mgr | PMP Project Manager
  es: Jefe de proyecto ~ Jefa de proyecto | Gerente de proyectos | Gestor de proyectos ~ Gestora de proyectos | Project manager | Líder de proyecto | Responsable de proyectos | Administrador de proyectos ~ Administradora de proyectos | Líder de proyectos | Encargado de proyectos ~ Encargada de proyectos
  de: Projektmanager ~ Projektmanagerin | Projektleiter ~ Projektleiterin | Project Manager | Teilprojektleiter ~ Teilprojektleiterin | Projektverantwortlicher ~ Projektverantwortliche | Projektreferent ~ Projektreferentin
  zh: 项目经理 | 项目主管 | 项目负责人 | 项目管理经理 | 项目副经理 | 项目管理师 | 專案經理 | 專案管理師
  essential: project-management, project-planning, stakeholder-management, risk-management, budget-management, scope-management, resource-planning, status-reporting, team-leadership, microsoft-project
  optional: pmp, prince2, ipma, agile, jira, change-management, asana, communication, organisational-skills, interface-management
- id: operations-manager
  isco08: "1219"
  onet: "11-1021.00"
  kldb: "71394"
  esco: http://data.europa.eu/esco/occupation/3c136897-4e0e-41ef-bb57-d8152323b93a
  about: Runs the daily operations of a business or service and improves their efficiency.
  en: Operations Manager | Business Operations Manager | Ops Manager | Operations Lead | Regional Operations Manager | Assistant Operations Manager | Operations Supervisor | Business Manager | Service Operations Manager | Operational Manager | Area Operations Manager | Operations Team Leader
  es: Gerente de operaciones | Jefe de operaciones ~ Jefa de operaciones | Responsable de operaciones | Supervisor de operaciones ~ Supervisora de operaciones | Gerente operativo ~ Gerente operativa | Subgerente de operaciones
  de: Operations Manager ~ Operations Managerin | Betriebsleiter ~ Betriebsleiterin * | Operativer Leiter ~ Operative Leiterin | Teamleiter Operations ~ Teamleiterin Operations | Business Operations Manager
  zh: 运营经理 | 营运经理 | 运营主管 | 业务运营经理 | 运营管理经理 | 区域运营经理 | 營運經理
  essential: operations-management, people-management, process-improvement, kpi-management, budget-management, resource-planning, staff-scheduling, cost-reduction, project-management, management-reporting
  optional: profit-and-loss-management, supplier-management, regulatory-compliance, change-management, erp-systems, microsoft-excel, problem-solving, decision-making
- id: department-manager
  isco08: "1219"
  onet: "11-1021.00"
  kldb: "71394"
  esco: http://data.europa.eu/esco/occupation/94e0bedd-e56e-42be-a5a4-b74a260f437c
  about: Leads a department or team and answers for its staff, budget and results.
  en: Department Manager | Manager | Head of Department * | Department Head | Team Manager | Division Manager | Section Manager | Line Manager | Assistant Manager * | Management Trainee | Unit Manager *
  es: Jefe de departamento ~ Jefa de departamento | Gerente | Responsable de área | Jefe de área ~ Jefa de área | Director de departamento ~ Directora de departamento | Subgerente
  de: Abteilungsleiter ~ Abteilungsleiterin | Bereichsleiter ~ Bereichsleiterin | Manager ~ Managerin | Führungskraft | Gruppenleiter ~ Gruppenleiterin | Sachgebietsleiter ~ Sachgebietsleiterin
  zh: 部门经理 | 经理 | 部门主管 | 部门负责人 | 副经理 | 管理培训生 | 储备干部 | 部門經理
  essential: people-management, team-leadership, budget-management, performance-management, kpi-management, resource-planning, operations-management, management-reporting, process-improvement, coaching-and-mentoring
  optional: recruiting, strategic-planning, project-management, change-management, microsoft-office, decision-making, communication, delegation
- id: administration-manager
  isco08: "1219"
  onet: "11-3012.00"
  kldb: "71394"
  esco: http://data.europa.eu/esco/occupation/3c136897-4e0e-41ef-bb57-d8152323b93a
  about: Leads an organisation's administrative and general support services.
  en: Administration Manager | Administrative Manager | Admin Manager | Head of Administration | Administrative Services Manager | Business Support Manager | Director of Administration | Corporate Services Manager | General Affairs Manager | Shared Services Manager | Administrative Services Director | Administrative Director | Records Management Director | Support Services Director | Office Services Director | Administrative Operations Manager | Records and Information Manager | Church Business Administrator
  es: Jefe de administración ~ Jefa de administración | Gerente administrativo ~ Gerente administrativa | Responsable de administración | Director administrativo ~ Directora administrativa | Administrador de empresas ~ Administradora de empresas | Jefe de servicios generales ~ Jefa de servicios generales
  de: Verwaltungsleiter ~ Verwaltungsleiterin | Leiter Administration ~ Leiterin Administration | Leiter Zentrale Dienste ~ Leiterin Zentrale Dienste | Verwaltungsdirektor ~ Verwaltungsdirektorin
  zh: 行政经理 | 行政总监 | 综合管理部经理 | 后勤经理 | 总务经理 | 行政部长 | 行政經理
  essential: office-administration, people-management, budget-management, policy-development, supplier-management, facilities-management, business-administration, records-management, process-improvement, contract-management
  optional: hr-administration, accounting, shared-services, regulatory-compliance, microsoft-office, organisational-skills
- id: facilities-manager
  isco08: "1219"
  onet: "11-3013.00"
  kldb: "61323"
  esco: http://data.europa.eu/esco/occupation/b42c5ed4-c6e4-4694-934f-96127719cc43
  about: Keeps an organisation's buildings and workplace services safe and running.
  en: Facilities Manager | Facility Manager | Head of Facilities | Workplace Manager | Facilities Coordinator | Facilities Director | Estates Manager | Building Operations Manager | Soft Services Manager | Premises Manager | FM Manager | Hard Services Manager | IFM Manager | Director of Buildings and Grounds | Physical Plant Director | Facilities Operations Director | Campus Facilities Director | Facilities Services Director | Building Operations Director | Facilities Planning Director | Critical Facilities Manager | Director of Plant Operations | School Facilities Director | Regional Facilities Manager | Facilities Superintendent
  es: Facility manager | Responsable de instalaciones | Gerente de instalaciones | Coordinador de servicios generales ~ Coordinadora de servicios generales | Gestor de edificios ~ Gestora de edificios | Gerente de facilities
  de: Facility-Manager ~ Facility-Managerin | Objektleiter ~ Objektleiterin | Leiter Gebäudemanagement ~ Leiterin Gebäudemanagement | Gebäudemanager ~ Gebäudemanagerin | Objektmanager ~ Objektmanagerin | Objektleiter TGM ~ Objektleiterin TGM | Leiter Liegenschaften ~ Leiterin Liegenschaften | Technischer Objektleiter ~ Technische Objektleiterin
  zh: 设施经理 | 设施管理经理 | 厂务经理 | 设施主管 | 职场管理经理 | 廠務經理
  essential: facilities-management, maintenance-management, supplier-management, budget-management, occupational-safety, contract-management, space-planning, fire-prevention, team-leadership, project-management
  optional: energy-efficiency, physical-access-control, business-continuity, regulatory-compliance, microsoft-office, problem-solving
- id: security-manager
  isco08: "1219"
  onet: "11-3013.01"
  kldb: "53194"
  esco: http://data.europa.eu/esco/occupation/e9507d34-c70f-474f-a4a3-d2cbfe50f6e9
  about: Leads the protection of an organisation's people, sites and assets.
  en: Security Manager | Head of Security | Corporate Security Manager | Security Director | Physical Security Manager | Site Security Manager | Chief Security Officer | Corporate Security Director | Campus Security Director | Security Services Director | Protective Services Director | Security Program Manager | Hospital Security Director | Global Security Director | Physical Security Director | Global Security Manager | Hospital Security Manager
  es: Director de seguridad ~ Directora de seguridad | Jefe de seguridad ~ Jefa de seguridad | Gerente de seguridad patrimonial | Responsable de seguridad corporativa
  de: Leiter Unternehmenssicherheit ~ Leiterin Unternehmenssicherheit | Sicherheitsmanager ~ Sicherheitsmanagerin | Leiter Werkschutz ~ Leiterin Werkschutz | Sicherheitschef ~ Sicherheitschefin
  zh: 安保经理 | 保安经理 | 安保总监 | 保卫部长 | 保全經理
  essential: security-planning, threat-assessment, physical-access-control, people-management, crisis-management, emergency-response, cctv-monitoring, risk-management, incident-reporting, policy-development
  optional: business-continuity, budget-management, supplier-management, fraud-investigation, security-licence, decision-making
- id: quality-manager
  isco08: "1219"
  onet: "11-3051.01"
  kldb: "27394"
  esco: http://data.europa.eu/esco/occupation/109e0a5d-203d-4af6-8f70-692111335ec3
  about: Runs an organisation's quality management system and its quality team.
  en: Quality Manager | Head of Quality | Quality Director | Quality Assurance Manager | Quality Systems Manager | Quality Control Manager | QMS Manager | VP of Quality | Plant Quality Manager | QA/QC Manager | FSQA Manager | Food Safety and Quality Manager | Quality Control Director | Quality Operations Manager | Manufacturing Quality Director | Quality Control Laboratory Manager
  es: Responsable de calidad | Gerente de calidad | Director de calidad ~ Directora de calidad | Jefe de calidad ~ Jefa de calidad | Jefe de aseguramiento de calidad ~ Jefa de aseguramiento de calidad | Jefe de control de calidad ~ Jefa de control de calidad | Gerente de calidad e inocuidad
  de: Qualitätsmanager ~ Qualitätsmanagerin | Leiter Qualitätsmanagement ~ Leiterin Qualitätsmanagement | Qualitätsmanagementbeauftragter ~ Qualitätsmanagementbeauftragte | QMB | Leiter Qualitätssicherung ~ Leiterin Qualitätssicherung | Leiter QM ~ Leiterin QM | Leiter QS ~ Leiterin QS | QM-Leiter ~ QM-Leiterin | QS-Leiter ~ QS-Leiterin
  zh: 质量经理 | 质量总监 | 品质经理 | 质量体系经理 | 品质主管 | 品保經理
  essential: quality-management, iso-9001, quality-audits, quality-assurance, capa, root-cause-analysis, continuous-improvement, people-management, kpi-management, regulatory-compliance, quality-control
  optional: document-management, six-sigma, fmea, risk-management, training-delivery, process-mapping, problem-solving, sop-writing, supplier-quality, complaint-handling
- id: compensation-and-benefits-manager
  isco08: "1212"
  onet: "11-3111.00"
  kldb: "71594"
  about: Sets an employer's pay structures, bonus plans and benefits and leads the team that runs them.
  en: Head of Compensation and Benefits | Compensation and Benefits Manager | Total Rewards Manager | Head of Reward | Compensation Manager | Benefits Manager | Director of Total Rewards | Reward Manager | Compensation Director | Benefits Director | Employee Benefits Manager | Total Rewards Director | Executive Compensation Director | Retirement Plans Manager | Health and Welfare Benefits Manager | Benefits Administration Manager | Employee Benefits Director | Global Benefits Manager | Sales Compensation Manager | Equity Compensation Manager | Leave and Benefits Manager | Classification and Compensation Manager
  es: Gerente de compensaciones y beneficios | Responsable de compensación y beneficios | Jefe de compensaciones ~ Jefa de compensaciones | Director de compensación total ~ Directora de compensación total | Responsable de retribución
  de: Leiter Compensation & Benefits ~ Leiterin Compensation & Benefits | Leiter Vergütung ~ Leiterin Vergütung | Compensation & Benefits Manager ~ Compensation & Benefits Managerin | Head of Total Rewards | Leiter Vergütungsmanagement ~ Leiterin Vergütungsmanagement
  zh: 薪酬经理 | 薪酬福利经理 * | 薪酬福利总监 | 全面薪酬负责人 | 薪酬绩效经理
  essential: compensation-design, benefits-administration, salary-benchmarking, incentive-plans, job-evaluation, people-management, budget-management
  optional: pension-schemes, employment-law, people-analytics, hris, global-mobility, microsoft-excel, stakeholder-management, discretion
- id: emergency-management-director
  isco08: "1213"
  onet: "11-9161.00"
  kldb: "53184"
  esco: http://data.europa.eu/esco/occupation/72913ee1-1696-4d74-b26f-681d17887c58
  about: Prepares a region or institution for disasters and coordinates the response to them.
  en: Emergency Management Director | Emergency Manager | Emergency Management Coordinator | Emergency Planning Officer | Emergency Preparedness Coordinator | Emergency Management Specialist | Disaster Response Manager | Civil Protection Officer | Emergency Planning Manager | Emergency Planner | Disaster Response Director | Hazard Mitigation Officer | Homeland Security Director | Emergency Operations Center Manager | Public Health Preparedness Coordinator | Civil Defense Director | Disaster Program Manager | Emergency Response Planner | Emergency Preparedness Manager | Disaster Services Director | Emergency Planning Coordinator | Homeland Security Coordinator | Emergency Preparedness Director | Disaster Recovery Program Director | Mass Care Coordinator | Radiological Emergency Planner
  es: Coordinador de protección civil ~ Coordinadora de protección civil | Director de gestión de emergencias ~ Directora de gestión de emergencias | Técnico de protección civil ~ Técnica de protección civil | Coordinador de gestión del riesgo de desastres ~ Coordinadora de gestión del riesgo de desastres | Jefe de protección civil ~ Jefa de protección civil | Director de emergencias ~ Directora de emergencias
  de: Leiter Katastrophenschutz ~ Leiterin Katastrophenschutz | Sachbearbeiter Katastrophenschutz ~ Sachbearbeiterin Katastrophenschutz | Referent Bevölkerungsschutz ~ Referentin Bevölkerungsschutz | Katastrophenschutzbeauftragter ~ Katastrophenschutzbeauftragte | Krisenmanager ~ Krisenmanagerin
  zh: 应急办主任 | 应急管理主管 * | 应急管理专员 | 防灾减灾专员 | 应急救援协调员
  essential: emergency-planning, crisis-management, incident-command, emergency-exercises, risk-management, emergency-response, evacuation-procedures
  optional: crisis-communications, public-administration, business-continuity, grant-management, gis, stakeholder-management, decision-making, stress-tolerance
- id: business-continuity-manager
  isco08: "1213"
  onet: "13-1199.04"
  kldb: "71314"
  esco: http://data.europa.eu/esco/occupation/a99b38bc-6e71-4bef-b127-0f2b5e357815
  about: Works out how an organisation keeps running through outages and tests those plans.
  en: Business Continuity Planner | Business Continuity Manager | Business Continuity Analyst | Operational Resilience Manager | Disaster Recovery Manager | BCM Specialist | Business Resilience Manager | Disaster Recovery Coordinator | Continuity of Operations Planner | Business Resiliency Analyst | Contingency Planner | Business Continuity Consultant
  es: Responsable de continuidad de negocio | Analista de continuidad del negocio | Gerente de resiliencia operativa | Consultor de continuidad de negocio ~ Consultora de continuidad de negocio | Especialista en recuperación ante desastres
  de: Business Continuity Manager ~ Business Continuity Managerin | BCM-Beauftragter ~ BCM-Beauftragte | IT-Notfallmanager ~ IT-Notfallmanagerin | Referent Notfallmanagement ~ Referentin Notfallmanagement | Resilienzmanager ~ Resilienzmanagerin
  zh: 业务连续性经理 | 业务连续性管理专员 | 灾备管理经理 | 运营韧性经理 | BCM专员
  essential: business-continuity, business-impact-analysis, disaster-recovery, crisis-management, emergency-exercises, operational-risk, risk-management
  optional: iso-27001, it-risk-management, policy-development, regulatory-compliance, process-mapping, stakeholder-management, workshop-facilitation, analytical-thinking
- id: loss-prevention-manager
  isco08: "1219"
  onet: "11-9199.08"
  kldb: "53194"
  about: Leads a retailer's work against theft, fraud and stock loss.
  en: Loss Prevention Manager | Asset Protection Manager | Director of Loss Prevention | District Loss Prevention Manager | Profit Protection Manager | Regional Asset Protection Manager | Loss Prevention Supervisor | Shrink Manager | Loss Prevention Director | District Asset Protection Manager | Regional Loss Prevention Manager | Organized Retail Crime Manager | Asset Protection Director | Shrink Control Manager | Market Asset Protection Manager
  es: Gerente de prevención de pérdidas | Jefe de prevención de pérdidas ~ Jefa de prevención de pérdidas | Responsable de control de mermas | Supervisor de prevención de pérdidas ~ Supervisora de prevención de pérdidas | Gerente de protección de activos
  de: Loss Prevention Manager ~ Loss Prevention Managerin | Leiter Warensicherung ~ Leiterin Warensicherung | Leiter Inventursicherung ~ Leiterin Inventursicherung | Leiter Verlustprävention ~ Leiterin Verlustprävention | Sicherheitsmanager Einzelhandel ~ Sicherheitsmanagerin Einzelhandel
  zh: 防损经理 | 防损主管 | 资产保护经理 | 区域防损经理 | 防损总监
  essential: loss-prevention, fraud-investigation, security-planning, cctv-monitoring, investigative-interviewing, internal-controls, people-management
  optional: stocktaking, incident-reporting, retail-kpis, data-analysis, physical-access-control, training-delivery, integrity, discretion
- id: regulatory-affairs-director
  isco08: "1213"
  onet: "11-9199.01"
  kldb: "81894"
  esco: http://data.europa.eu/esco/occupation/779d13be-60b4-48f3-a339-fe483be96c7f
  about: Sets the approval strategy for medicines or devices and leads the team that deals with the authorities.
  en: Head of Regulatory Affairs | Director of Regulatory Affairs | VP of Regulatory Affairs | Regulatory Affairs Team Lead | Global Regulatory Lead | Regulatory Strategy Director | Chief Regulatory Officer | Regulatory Affairs Manager | Regulatory Director | Regulatory Submissions Manager | Regulatory Operations Director | Regulatory CMC Director | Regulatory Operations Manager | Regulatory Labeling Manager
  es: Director de asuntos regulatorios ~ Directora de asuntos regulatorios | Gerente de asuntos regulatorios | Jefe de registros sanitarios ~ Jefa de registros sanitarios | Jefe de asuntos regulatorios ~ Jefa de asuntos regulatorios | Director de regulatory affairs ~ Directora de regulatory affairs
  de: Leiter Regulatory Affairs ~ Leiterin Regulatory Affairs | Leiter Arzneimittelzulassung ~ Leiterin Arzneimittelzulassung | Teamleiter Regulatory Affairs ~ Teamleiterin Regulatory Affairs | Leiter Zulassung Medizinprodukte ~ Leiterin Zulassung Medizinprodukte | Director Regulatory Affairs
  zh: 注册总监 | 药品注册总监 | 法规事务总监 | 医疗器械注册总监 | 注册部负责人
  essential: regulatory-affairs, regulatory-submissions, fda-regulations, medical-device-regulation, people-management, drug-development, regulatory-compliance
  optional: gmp, iso-13485, clinical-trials, pharmacovigilance, strategic-planning, stakeholder-management, english, negotiation
- id: water-utility-manager
  isco08: "1219"
  onet: "11-3051.00"
  kldb: "34393"
  esco: http://data.europa.eu/esco/occupation/546ec458-e2a4-4cb1-ac17-553d314ac2e2
  about: Runs drinking water or sewage works and their networks.
  en: Water Treatment Plant Manager | Wastewater Superintendent | Water Utility Manager | Water Superintendent | Wastewater Treatment Manager | Water Operations Manager | Sewerage Systems Manager | Director of Water Utilities | Water Plant Superintendent | Water Reclamation Facility Manager | Wastewater Plant Manager | Water Production Superintendent
  es: Jefe de planta de tratamiento de aguas ~ Jefa de planta de tratamiento de aguas | Jefe de EDAR ~ Jefa de EDAR | Jefe de ETAP ~ Jefa de ETAP | Gerente de agua potable y saneamiento | Jefe de servicio de aguas ~ Jefa de servicio de aguas
  de: Betriebsleiter Kläranlage ~ Betriebsleiterin Kläranlage | Abwassermeister ~ Abwassermeisterin | Wassermeister ~ Wassermeisterin | Wasserwerksleiter ~ Wasserwerksleiterin | Leiter Stadtentwässerung ~ Leiterin Stadtentwässerung
  zh: 污水处理厂厂长 | 水厂厂长 | 供水运营经理 | 水务运营经理 | 污水厂运营主管
  essential: water-treatment, wastewater-treatment, operations-management, environmental-regulations, people-management, maintenance-management, budget-management
  optional: scada, process-sampling, occupational-safety, capital-projects, utility-network-planning, emergency-planning, staff-scheduling, decision-making
- id: renewables-project-developer
  isco08: "1219"
  onet: "11-9199.10"
  kldb: "26244"
  esco: http://data.europa.eu/esco/occupation/114e1eff-215e-47df-8e10-45a5b72f8197
  about: Takes wind, solar and storage projects from site search through permits to the investment decision.
  en: Renewable Energy Project Developer | Renewables Project Developer | Wind Development Manager | Solar Development Manager | Solar Project Developer | Wind Project Developer | Energy Storage Project Developer | Renewables Development Director | Wind Energy Project Manager | Renewable Energy Development Director | Offshore Wind Development Director | Renewable Development Director
  es: Desarrollador de proyectos renovables ~ Desarrolladora de proyectos renovables | Responsable de desarrollo eólico | Gerente de desarrollo de proyectos solares | Técnico de desarrollo de renovables ~ Técnica de desarrollo de renovables | Gestor de permisos de renovables ~ Gestora de permisos de renovables
  de: Projektentwickler Erneuerbare Energien ~ Projektentwicklerin Erneuerbare Energien | Projektentwickler Windenergie ~ Projektentwicklerin Windenergie | Projektentwickler Photovoltaik ~ Projektentwicklerin Photovoltaik | Projektierer Windparks ~ Projektiererin Windparks | Projektentwickler Batteriespeicher ~ Projektentwicklerin Batteriespeicher
  zh: 新能源项目开发经理 | 风电开发经理 | 光伏开发经理 | 储能项目开发经理 | 新能源开发总监
  essential: renewable-energy, land-acquisition, building-permits, grid-connection, feasibility-studies, project-management, environmental-impact-assessment
  optional: wind-energy, photovoltaic-design, energy-storage, financial-modeling, public-consultation, contract-negotiation, gis, negotiation
