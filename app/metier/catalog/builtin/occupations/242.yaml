- id: management-consultant
  isco08: "2421"
  onet: "13-1111.00"
  kldb: "71324"
  esco: http://data.europa.eu/esco/occupation/6a29d804-f775-446c-bec7-35fc4e28ac97
  about: Advises organisations on how to improve their performance and helps to implement changes.
  en: Management Consultant | Consultant | Business Consultant | Associate Consultant | Principal Consultant | Managing Consultant | Engagement Manager | Consulting Manager | Business Advisor | Operations Consultant | Advisory Consultant | Consulting Analyst | Independent Consultant | In-House Consultant | Consulting Partner | Management Analyst | Management and Program Analyst | Program Management Analyst | Administrative Analyst | Organizational Effectiveness Consultant
  es: Consultor ~ Consultora | Consultor de negocio ~ Consultora de negocio | Consultor de gestión ~ Consultora de gestión | Asesor de empresas ~ Asesora de empresas | Consultor empresarial ~ Consultora empresarial | Gerente de consultoría | Consultor de operaciones ~ Consultora de operaciones
  de: Unternehmensberater ~ Unternehmensberaterin | Managementberater ~ Managementberaterin | Berater ~ Beraterin | Consultant | Inhouse Consultant | Betriebsberater ~ Betriebsberaterin | Business Consultant
  zh: 管理咨询顾问 | 咨询顾问 | 顾问 | 管理顾问 | 企业管理咨询师 | 咨询经理 | 咨询项目经理 | 商业顾问 | 企管顧問
  essential: management-consulting, business-analysis, client-advisory, process-improvement, project-management, business-case-development, strategic-planning, stakeholder-management, data-analysis, microsoft-powerpoint
  optional: change-management, workshop-facilitation, financial-analysis, benchmarking, cost-reduction, organizational-design, microsoft-excel, problem-solving, presentation-skills
- id: strategy-consultant
  isco08: "2421"
  onet: "13-1111.00"
  kldb: "71324"
  esco: http://data.europa.eu/esco/occupation/6a29d804-f775-446c-bec7-35fc4e28ac97
  about: Analyses markets and competitors and works out strategic options for top management.
  en: Strategy Consultant | Strategy Analyst | Corporate Strategy Analyst | Strategy Associate | Strategic Advisor | Business Strategist | Strategic Planning Analyst | Strategy and Operations Analyst | Growth Strategy Consultant
  es: Consultor estratégico ~ Consultora estratégica | Analista de estrategia | Consultor de estrategia ~ Consultora de estrategia | Analista de planeación estratégica
  de: Strategieberater ~ Strategieberaterin | Strategy Consultant | Referent Unternehmensstrategie ~ Referentin Unternehmensstrategie | Referent Unternehmensentwicklung ~ Referentin Unternehmensentwicklung
  zh: 战略咨询顾问 | 战略分析师 | 战略研究员 | 战略规划专员 | 商业分析师 * | 策略顧問
  essential: strategic-planning, management-consulting, market-research, financial-modeling, business-case-development, benchmarking, data-analysis, business-planning, microsoft-powerpoint, microsoft-excel
  optional: due-diligence, mergers-and-acquisitions, business-transformation, stakeholder-management, project-management, client-advisory, analytical-thinking, problem-solving, presentation-skills
- id: business-analyst
  isco08: "2421"
  onet: "13-1111.00"
  kldb: "71314"
  esco: http://data.europa.eu/esco/occupation/60082a99-d8ef-4e84-9290-78902681b6ed
  about: Studies business needs and processes and turns them into requirements for change.
  en: Business Analyst | BA * | Lead Business Analyst | Business Change Analyst | Business Requirements Analyst | Business Analysis Consultant | Agile Business Analyst | Business Solutions Analyst | Business Analysis Manager | Associate Business Analyst
  es: Analista de negocio | Analista de negocios | Business analyst | Analista empresarial | Consultor de análisis de negocio ~ Consultora de análisis de negocio
  de: Business-Analyst ~ Business-Analystin | Business Analyst | Fachanalyst ~ Fachanalystin | Geschäftsanalyst ~ Geschäftsanalystin | Business Engineer
  zh: 业务分析师 | 业务分析员 | 业务分析顾问 | 业务分析经理 | 商务分析师 | 商業分析師
  essential: business-analysis, requirements-analysis, process-mapping, stakeholder-management, gap-analysis, user-stories, data-analysis, workshop-facilitation, business-case-development, user-acceptance-testing
  optional: bpmn, sql, jira, agile, microsoft-excel, microsoft-visio, power-bi, process-improvement, analytical-thinking, communication
- id: operations-analyst
  isco08: "2421"
  onet: "13-1111.00"
  kldb: "71314"
  esco: http://data.europa.eu/esco/occupation/60082a99-d8ef-4e84-9290-78902681b6ed
  about: Tracks operating metrics and finds ways to make day-to-day work more efficient.
  en: Operations Analyst | Business Operations Analyst | Operations Specialist | Operations Coordinator | Operations Associate | BizOps Analyst | Performance Analyst * | Operations Officer | Business Operations Specialist | Operations Executive
  es: Analista de operaciones | Coordinador de operaciones ~ Coordinadora de operaciones | Técnico de operaciones ~ Técnica de operaciones | Analista de gestión | Especialista en operaciones
  de: Operations-Analyst ~ Operations-Analystin | Operations Specialist | Betriebswirt ~ Betriebswirtin | Referent Operations ~ Referentin Operations | Kaufmännischer Referent ~ Kaufmännische Referentin
  zh: 运营分析师 | 运营管理专员 | 业务运营专员 | 企管专员 | 经营管理专员 | 營運分析師
  essential: data-analysis, kpi-management, process-improvement, management-reporting, microsoft-excel, business-analysis, dashboards, process-mapping, project-coordination, resource-planning
  optional: sql, power-bi, erp-systems, cost-reduction, root-cause-analysis, business-administration, analytical-thinking, problem-solving
- id: business-process-manager
  isco08: "2421"
  onet: "13-1111.00"
  kldb: "71314"
  esco: http://data.europa.eu/esco/occupation/a330b100-e651-4db1-bcf0-e9cbc025c614
  about: Documents, analyses and redesigns an organisation's business processes.
  en: Business Process Manager | Business Process Analyst | Process Analyst | Process Improvement Specialist | Business Process Consultant | Process Manager | Process Owner | Process Excellence Manager | BPM Consultant | Business Improvement Manager
  es: Analista de procesos | Consultor de procesos ~ Consultora de procesos | Responsable de procesos | Analista de organización y métodos | Especialista en mejora de procesos
  de: Prozessmanager ~ Prozessmanagerin | Prozessberater ~ Prozessberaterin | Prozessanalyst ~ Prozessanalystin | Betriebsorganisator ~ Betriebsorganisatorin | Referent Prozessmanagement ~ Referentin Prozessmanagement
  zh: 流程管理经理 | 流程管理专员 | 流程优化顾问 | 业务流程分析师 | 流程专家 | 流程改善專員
  essential: business-process-management, process-mapping, process-improvement, bpmn, gap-analysis, workshop-facilitation, kpi-management, root-cause-analysis, change-management, project-management
  optional: six-sigma, process-mining, microsoft-visio, rpa, erp-systems, requirements-analysis, analytical-thinking, communication
- id: change-manager
  isco08: "2421"
  onet: "13-1111.00"
  kldb: "71324"
  esco: http://data.europa.eu/esco/occupation/6a29d804-f775-446c-bec7-35fc4e28ac97
  about: Plans transformations and helps staff to adopt new structures, systems and ways of working.
  en: Change Manager | Change Management Consultant | Transformation Manager | Organizational Change Manager | Business Change Manager | Business Transformation Consultant | Change Lead | Digital Transformation Manager | Transformation Director | Digital Transformation Consultant
  es: Responsable de gestión del cambio | Consultor de gestión del cambio ~ Consultora de gestión del cambio | Gerente de transformación | Consultor de transformación digital ~ Consultora de transformación digital | Líder de transformación digital
  de: Change-Manager ~ Change-Managerin | Transformationsmanager ~ Transformationsmanagerin | Change-Berater ~ Change-Beraterin | Digitalisierungsmanager ~ Digitalisierungsmanagerin | Digitalisierungsberater ~ Digitalisierungsberaterin
  zh: 变革管理经理 | 变革管理顾问 | 数字化转型经理 | 数字化转型顾问 | 业务转型经理 | 數位轉型顧問
  essential: change-management, business-transformation, stakeholder-management, digital-transformation, workshop-facilitation, project-management, organizational-design, training-needs-analysis, process-improvement, gap-analysis
  optional: program-management, coaching-and-mentoring, company-culture, agile, business-case-development, training-delivery, communication, persuasion
- id: logistics-analyst
  isco08: "2421"
  onet: "13-1081.02"
  kldb: "51624"
  esco: http://data.europa.eu/esco/occupation/51cd3a7a-eae6-4dc6-9f24-179d7ec6d230
  about: Analyses stock, transport and supplier data to improve cost and service in the supply chain.
  en: Supply Chain Analyst | Logistics Analyst | Supply Chain Consultant | Logistics Consultant | Transportation Analyst | Inventory Analyst | Distribution Analyst | Supply Chain Performance Analyst | Global Logistics Analyst | Freight Analyst | Supply Systems Analyst
  es: Analista de logística | Analista de cadena de suministro | Consultor logístico ~ Consultora logística | Analista de inventarios | Analista de supply chain
  de: Supply-Chain-Analyst ~ Supply-Chain-Analystin | Logistikberater ~ Logistikberaterin | Logistikcontroller ~ Logistikcontrollerin | Logistikanalyst ~ Logistikanalystin
  zh: 供应链分析师 | 物流分析师 | 供应链咨询顾问 | 库存分析师 | 供應鏈分析師
  essential: supply-chain-management, data-analysis, inventory-management, kpi-management, microsoft-excel, process-improvement, cost-reduction, erp-systems, dashboards, capacity-planning
  optional: sql, power-bi, sap-mm, operations-research, material-requirements-planning, root-cause-analysis, analytical-thinking
- id: policy-officer
  isco08: "2422"
  onet: "19-3094.00"
  kldb: "73204"
  esco: http://data.europa.eu/esco/occupation/caf7b8fb-b2d6-46b7-bffa-bea7f8e4aed8
  about: Researches issues and drafts policy for a government, association or think tank.
  en: Policy Officer | Policy Analyst | Policy Advisor | Public Policy Specialist | Policy Researcher | Policy Associate | Health Policy Analyst | Environmental Policy Advisor | Education Policy Analyst | Policy Manager | Political Affairs Officer
  es: Analista de políticas públicas | Asesor de políticas públicas ~ Asesora de políticas públicas | Técnico de políticas públicas ~ Técnica de políticas públicas | Especialista en políticas sociales | Asesor político ~ Asesora política
  de: Politikreferent ~ Politikreferentin | Grundsatzreferent ~ Grundsatzreferentin | Politikberater ~ Politikberaterin * | Fachreferent ~ Fachreferentin | Ministerialreferent ~ Ministerialreferentin
  zh: 政策研究员 | 政策分析师 | 公共政策顾问 | 产业政策研究员 | 政策专员 | 政策幕僚
  essential: policy-analysis, policy-development, briefing-writing, legislative-process, stakeholder-management, public-administration, qualitative-research, report-writing, data-analysis, government-relations
  optional: economics, political-science, monitoring-and-evaluation, quantitative-research, project-management, administrative-law, written-communication, analytical-thinking, political-awareness
- id: civil-servant
  isco08: "2422"
  onet: "13-1199.00"
  kldb: "73203"
  esco: http://data.europa.eu/esco/occupation/ffade2f4-2528-4dfd-b36a-6e4092be08ed
  about: Applies laws and procedures and handles cases in a public authority.
  en: Civil Servant | Government Officer | Public Administration Officer | Local Government Officer | Higher Executive Officer | Public Servant | Council Officer | Government Administrator
  es: Funcionario ~ Funcionaria | Técnico de administración general ~ Técnica de administración general | Servidor público ~ Servidora pública | Empleado público ~ Empleada pública | Gestor de la administración civil ~ Gestora de la administración civil
  de: Verwaltungsbeamter ~ Verwaltungsbeamtin | Verwaltungswirt ~ Verwaltungswirtin | Verwaltungsfachwirt ~ Verwaltungsfachwirtin | Sachbearbeiter öffentliche Verwaltung ~ Sachbearbeiterin öffentliche Verwaltung | Beamter ~ Beamtin
  zh: 公务员 | 科员 | 政府工作人员 | 事业单位职员 | 主任科员 | 政务服务人员 | 公務員
  essential: public-administration, administrative-law, application-processing, records-management, briefing-writing, business-correspondence, permit-issuing, constituent-services, document-verification, microsoft-office
  optional: public-sector-accounting, policy-development, minute-taking, grant-management, data-protection-law, written-communication, integrity, political-awareness, swiss-official-languages
- id: legislative-assistant
  isco08: "2422"
  onet: "19-3094.00"
  kldb: "91314"
  esco: http://data.europa.eu/esco/occupation/d9004a14-bda2-4c63-ab64-17ca163ac1bd
  about: Supports an elected member with research, drafting and constituents' cases.
  en: Legislative Assistant | Parliamentary Assistant | Legislative Aide | Congressional Staffer | Parliamentary Researcher | Constituency Caseworker | Legislative Director
  es: Asistente parlamentario ~ Asistente parlamentaria | Asesor legislativo ~ Asesora legislativa | Asesor parlamentario ~ Asesora parlamentaria | Técnico de grupo parlamentario ~ Técnica de grupo parlamentario
  de: Parlamentarischer Mitarbeiter ~ Parlamentarische Mitarbeiterin | Abgeordnetenmitarbeiter ~ Abgeordnetenmitarbeiterin | Fraktionsreferent ~ Fraktionsreferentin | Wahlkreismitarbeiter ~ Wahlkreismitarbeiterin
  zh: 议员助理 | 立法助理 | 议会研究员 | 國會助理 | 法案助理
  essential: legislative-process, briefing-writing, policy-analysis, constituent-services, business-correspondence, political-science, stakeholder-management, calendar-management, legal-research, government-relations
  optional: meeting-coordination, public-administration, media-relations, microsoft-office, written-communication, discretion
- id: development-programme-officer
  isco08: "2422"
  onet: "11-9151.00"
  kldb: "91314"
  esco: http://data.europa.eu/esco/occupation/3fa31588-2e4d-49c3-b839-4b615cc62742
  about: Plans, monitors and evaluates aid and development programmes.
  en: Programme Officer | Program Officer | Monitoring and Evaluation Officer | M&E Specialist | MEAL Officer | Humanitarian Affairs Officer | International Development Consultant | Aid Worker | NGO Project Officer
  es: Técnico de cooperación internacional ~ Técnica de cooperación internacional | Oficial de programas | Oficial de monitoreo y evaluación | Cooperante | Coordinador de ayuda humanitaria ~ Coordinadora de ayuda humanitaria
  de: Referent Entwicklungszusammenarbeit ~ Referentin Entwicklungszusammenarbeit | Entwicklungshelfer ~ Entwicklungshelferin | Programmreferent ~ Programmreferentin | Referent humanitäre Hilfe ~ Referentin humanitäre Hilfe
  zh: 公益项目官员 | 项目官员 | 监测评估专员 | 国际发展项目专员 | 人道援助工作者
  essential: international-development, monitoring-and-evaluation, project-management, grant-management, report-writing, budget-management, stakeholder-management, community-outreach, qualitative-research, data-analysis
  optional: nonprofit-management, policy-analysis, safeguarding, workshop-facilitation, english, french, intercultural-competence
- id: economic-development-officer
  isco08: "2422"
  onet: "13-1199.00"
  kldb: "71333"
  esco: http://data.europa.eu/esco/occupation/2808c7ec-cdb1-4b48-8429-e160a418ed0c
  about: Promotes investment, business and jobs in a town or region.
  en: Economic Development Officer | Regional Development Officer | Economic Development Manager | Regeneration Officer | Inward Investment Manager | Trade Development Officer | Community Development Officer | Economic Development Specialist | Local Development Officer
  es: Agente de desarrollo local | Técnico de promoción económica ~ Técnica de promoción económica | Técnico de desarrollo rural ~ Técnica de desarrollo rural | Coordinador de desarrollo económico ~ Coordinadora de desarrollo económico
  de: Wirtschaftsförderer ~ Wirtschaftsförderin | Regionalmanager Regionalentwicklung ~ Regionalmanagerin Regionalentwicklung | Referent Wirtschaftsförderung ~ Referentin Wirtschaftsförderung | Standortförderer ~ Standortförderin
  zh: 招商引资专员 | 产业招商经理 | 区域经济发展专员 | 投资促进专员 | 园区招商专员
  essential: economics, stakeholder-management, grant-management, policy-development, project-management, public-administration, client-advisory, business-planning, market-research, community-outreach
  optional: government-relations, entrepreneurship, monitoring-and-evaluation, report-writing, budget-management, presentation-skills, negotiation
- id: compliance-officer
  isco08: "2422"
  onet: "13-1041.00"
  kldb: "71384"
  about: Makes sure that an organisation follows the laws and rules that apply to it.
  en: Compliance Officer | Compliance Analyst | Compliance Specialist | Regulatory Compliance Officer | Compliance Associate | Compliance Advisor | Compliance Coordinator | Compliance Consultant | Risk and Compliance Analyst | Ethics and Compliance Officer | Compliance Monitoring Officer | Compliance Executive | Compliance Investigator | Compliance Monitor | Licensing Analyst | Driver License Examiner | Licensing Examiner
  es: Oficial de cumplimiento | Técnico de cumplimiento normativo ~ Técnica de cumplimiento normativo | Analista de cumplimiento | Compliance officer | Especialista en compliance | Consultor de cumplimiento normativo ~ Consultora de cumplimiento normativo
  de: Compliance-Beauftragter ~ Compliance-Beauftragte | Compliance Officer | Referent Compliance ~ Referentin Compliance | Compliance-Spezialist ~ Compliance-Spezialistin | Mitarbeiter Compliance ~ Mitarbeiterin Compliance
  zh: 合规专员 | 合规官 | 合规分析师 | 合规主管 | 风控合规专员 | 合规顾问 | 法遵專員
  essential: regulatory-compliance, compliance-monitoring, policy-development, financial-regulation, anti-money-laundering, internal-controls, risk-management, anti-corruption, regulatory-reporting, kyc
  optional: data-protection-law, mifid, sanctions-screening, training-delivery, internal-audit, report-writing, integrity, attention-to-detail
- id: hr-generalist
  isco08: "2423"
  onet: "13-1071.00"
  kldb: "71524"
  esco: http://data.europa.eu/esco/occupation/d3e32e5e-7f24-48e3-b939-e4f800eb62fb
  about: Handles the whole range of HR work, from hiring and contracts to employee questions.
  en: HR Generalist | Human Resources Officer | HR Specialist | HR Advisor | HR Executive | Human Resources Generalist | People Operations Specialist | HR Officer | Personnel Officer | HR Associate | Human Resources Specialist | People and Culture Advisor | HR Representative | HR Operations Specialist | HR Consultant | People Advisor
  es: Técnico de recursos humanos ~ Técnica de recursos humanos | Generalista de recursos humanos | Analista de recursos humanos | Técnico de RR. HH. ~ Técnica de RR. HH. | Especialista en gestión humana | Analista de talento humano | Consultor de recursos humanos ~ Consultora de recursos humanos | Generalista de RRHH | Analista de gestión humana | Analista de capital humano
  de: Personalreferent ~ Personalreferentin | HR-Generalist ~ HR-Generalistin | HR-Spezialist ~ HR-Spezialistin | HR-Fachmann ~ HR-Fachfrau | Personalfachkaufmann ~ Personalfachkauffrau | Personalbetreuer ~ Personalbetreuerin | Referent Human Resources ~ Referentin Human Resources
  zh: 人力资源专员 | 人事专员 | HR专员 | 人事主管 | 人力资源主管 | 人力资源顾问 | 人力资源管理师 | 人資專員 | 人資管理師
  essential: hr-administration, employee-relations, recruiting, employment-law, employee-onboarding, hr-policies, employment-contracts, performance-management, hris, benefits-administration
  optional: employee-offboarding, employment-references, labor-relations, payroll-processing, absence-management, social-insurance, learning-and-development, personio, hr-certification, microsoft-excel, communication, discretion
- id: hr-business-partner
  isco08: "2423"
  onet: "13-1071.00"
  kldb: "71514"
  esco: http://data.europa.eu/esco/occupation/d3e32e5e-7f24-48e3-b939-e4f800eb62fb
  about: Advises the leaders of a business unit on people and organisation.
  en: HR Business Partner | HRBP | People Partner | Human Resources Business Partner | People Business Partner | Strategic HR Partner | HR Partner | People and Culture Partner | Lead HRBP
  es: HR business partner | Socio estratégico de recursos humanos ~ Socia estratégica de recursos humanos | Business partner de RR. HH. | Business partner de personas
  de: HR Business Partner ~ HR Business Partnerin | People Partner | Business Partner Personal ~ Business Partnerin Personal | Strategischer Personalpartner ~ Strategische Personalpartnerin
  zh: 人力资源业务伙伴 | HRBP | HRBP经理 | HRBP主管 | 业务HR | 人力资源业务合作伙伴 | 人資事業夥伴
  essential: hr-business-partnering, employee-relations, performance-management, talent-management, workforce-planning, employment-law, change-management, organizational-development, coaching-and-mentoring, stakeholder-management
  optional: return-to-work, succession-planning, hr-strategy, employee-engagement, people-analytics, labor-relations, compensation-design, workday, conflict-resolution, communication
- id: recruiter
  isco08: "2423"
  onet: "13-1071.00"
  kldb: "71523"
  esco: http://data.europa.eu/esco/occupation/068370e0-9c27-4814-87d0-44fbb3140815
  about: Finds, interviews and hires candidates for an employer's vacancies.
  en: Recruiter | Talent Acquisition Specialist | Talent Acquisition Partner | Corporate Recruiter | In-House Recruiter | Recruitment Specialist | Talent Partner | Recruitment Officer | Internal Recruiter | HR Recruiter | Campus Recruiter | Resourcing Advisor | Talent Sourcer | TA Specialist | Full Cycle Recruiter | Recruitment Business Partner | TA Partner | RPO Recruiter | Personnel Analyst | Employment Representative | Human Resources Representative | Nurse Recruiter
  es: Técnico de selección ~ Técnica de selección | Reclutador ~ Reclutadora | Analista de reclutamiento y selección | Especialista en atracción de talento | Recruiter | Selector de personal ~ Selectora de personal | Psicólogo de selección ~ Psicóloga de selección | Analista de R&S | Analista de atracción de talento
  de: Recruiter ~ Recruiterin | Referent Recruiting ~ Referentin Recruiting | Talent Acquisition Specialist | Personalreferent Recruiting ~ Personalreferentin Recruiting | Active Sourcer | Personalbeschaffer ~ Personalbeschafferin | Rekrutierungsspezialist ~ Rekrutierungsspezialistin
  zh: 招聘专员 | 招聘主管 | 招聘HR | 人才招聘专家 | 校园招聘专员 | 招聘官 | 人才获取专员 | 招募專員
  essential: recruiting, candidate-sourcing, candidate-interviewing, cv-screening, applicant-tracking-systems, job-advertising, offer-management, linkedin-recruiter, candidate-experience, employer-branding
  optional: boolean-search, campus-recruiting, high-volume-recruiting, psychometric-testing, employee-onboarding, employment-law, stakeholder-management, communication
- id: technical-recruiter
  isco08: "2423"
  onet: "13-1071.00"
  kldb: "71523"
  esco: http://data.europa.eu/esco/occupation/068370e0-9c27-4814-87d0-44fbb3140815
  about: Sources and hires software, data and engineering staff.
  en: Technical Recruiter | IT Recruiter | Tech Recruiter | Technical Sourcer | Engineering Recruiter | Technical Talent Partner | IT Recruitment Consultant | Tech Talent Acquisition Specialist
  es: Reclutador IT ~ Reclutadora IT | Técnico de selección IT ~ Técnica de selección IT | IT recruiter | Consultor de selección tecnológica ~ Consultora de selección tecnológica
  de: IT-Recruiter ~ IT-Recruiterin | Tech Recruiter | IT-Personalberater ~ IT-Personalberaterin | Technischer Recruiter ~ Technische Recruiterin
  zh: 技术招聘专员 | IT招聘专员 | 研发招聘经理 | IT猎头顾问 | 技術招募專員
  essential: technical-recruiting, candidate-sourcing, recruiting, boolean-search, linkedin-recruiter, cv-screening, candidate-interviewing, applicant-tracking-systems, offer-management, talent-mapping
  optional: greenhouse-ats, candidate-experience, employer-branding, job-advertising, salary-benchmarking, stakeholder-management, communication
- id: recruitment-consultant
  isco08: "2423"
  onet: "13-1071.00"
  kldb: "71524"
  esco: http://data.europa.eu/esco/occupation/068370e0-9c27-4814-87d0-44fbb3140815
  about: Wins client companies for an agency and fills their permanent and temporary vacancies.
  en: Recruitment Consultant | Agency Recruiter | Staffing Consultant | Staffing Specialist | 360 Recruiter | Staffing Coordinator | Temporary Staffing Consultant | Recruitment Resourcer | Placement Consultant | Recruitment Account Manager
  es: Consultor de selección ~ Consultora de selección | Consultor de trabajo temporal ~ Consultora de trabajo temporal | Técnico de ETT ~ Técnica de ETT | Consultor de reclutamiento ~ Consultora de reclutamiento | Ejecutivo de reclutamiento ~ Ejecutiva de reclutamiento
  de: Personalberater ~ Personalberaterin | Personaldisponent ~ Personaldisponentin | Personalvermittler ~ Personalvermittlerin | Personaldienstleistungskaufmann ~ Personaldienstleistungskauffrau | Recruitment Consultant
  zh: 招聘顾问 | 劳务派遣专员 | RPO招聘顾问 | 人力资源外包顾问 | 驻场招聘专员 | 人力仲介顧問
  essential: recruiting, candidate-sourcing, business-development, candidate-interviewing, temporary-staffing, cv-screening, account-management, job-advertising, offer-management, cold-calling
  optional: linkedin-recruiter, applicant-tracking-systems, labor-market-knowledge, background-checks, employment-law, staff-scheduling, negotiation, communication
- id: executive-search-consultant
  isco08: "2423"
  onet: "13-1071.00"
  kldb: "71524"
  esco: http://data.europa.eu/esco/occupation/068370e0-9c27-4814-87d0-44fbb3140815
  about: Approaches and assesses senior candidates on behalf of client companies.
  en: Executive Search Consultant | Headhunter | Executive Recruiter | Search Consultant | Executive Search Researcher | Leadership Recruiter | Executive Search Partner
  es: Headhunter | Cazatalentos | Consultor de búsqueda de directivos ~ Consultora de búsqueda de directivos | Consultor de executive search ~ Consultora de executive search
  de: Headhunter ~ Headhunterin | Executive-Search-Berater ~ Executive-Search-Beraterin | Researcher Executive Search | Kadervermittler ~ Kadervermittlerin
  zh: 猎头顾问 | 猎头 | 猎头经理 | 寻访顾问 | 猎头合伙人 | 猎头助理 | 獵頭顧問
  essential: executive-search, talent-mapping, candidate-sourcing, candidate-interviewing, client-advisory, business-development, offer-management, background-checks, linkedin-recruiter, labor-market-knowledge
  optional: psychometric-testing, salary-benchmarking, succession-planning, market-research, boolean-search, negotiation, discretion
- id: compensation-and-benefits-specialist
  isco08: "2423"
  onet: "13-1141.00"
  kldb: "71514"
  esco: http://data.europa.eu/esco/occupation/1fce1be0-bf52-449b-9a2b-3f2cc710290a
  about: Designs and administers pay structures, incentives and employee benefits.
  en: Compensation and Benefits Specialist | Compensation Analyst | Reward Analyst | C&B Specialist | Remuneration Consultant | Global Mobility Specialist | Comp & Ben Specialist | Job Analyst | Classification Analyst | Position Classification Specialist | Compensation Consultant | Wage and Salary Analyst | Classification and Compensation Analyst | Executive Compensation Analyst
  es: Especialista en compensación y beneficios | Analista de compensaciones | Gerente de compensaciones | Técnico de retribución ~ Técnica de retribución | Responsable de compensación y beneficios *
  de: Referent Compensation & Benefits ~ Referentin Compensation & Benefits | Vergütungsexperte ~ Vergütungsexpertin | Total Rewards Manager | Spezialist Vergütung und Benefits ~ Spezialistin Vergütung und Benefits | Vergütungsberater ~ Vergütungsberaterin
  zh: 薪酬福利经理 | 薪酬福利专员 | 薪酬绩效专员 | 薪酬分析师 | 绩效专员 | 全面薪酬专家 | 薪酬福利管理師 | 绩效考核专员 | 绩效考核经理
  essential: compensation-design, salary-benchmarking, benefits-administration, job-evaluation, incentive-plans, people-analytics, microsoft-excel, pension-schemes, performance-management, hris
  optional: public-sector-pay, employment-law, payroll-processing, global-mobility, budgeting, workday, social-insurance, analytical-thinking, discretion
- id: employee-relations-specialist
  isco08: "2423"
  onet: "13-1075.00"
  kldb: "71514"
  esco: http://data.europa.eu/esco/occupation/20b9f370-6b56-4679-8c06-c23b866a5bd0
  about: Handles grievances, discipline and dealings with unions and works councils.
  en: Employee Relations Specialist | Labor Relations Specialist | Employee Relations Manager | Industrial Relations Officer | ER Advisor | Labour Relations Manager | Workplace Relations Advisor | Employee Relations Partner | Union Representative | Union Business Agent | Labor Relations Representative | Labor Negotiator | Union Organizer | Labor Relations Consultant | Collective Bargaining Specialist | Union Field Representative | UniServ Director
  es: Técnico de relaciones laborales ~ Técnica de relaciones laborales | Responsable de relaciones laborales | Asesor laboral ~ Asesora laboral | Graduado social ~ Graduada social | Analista de relaciones laborales | Técnico de RRLL ~ Técnica de RRLL
  de: Referent Arbeitsbeziehungen ~ Referentin Arbeitsbeziehungen | Labour Relations Manager | Referent Mitbestimmung ~ Referentin Mitbestimmung | Tarifreferent ~ Tarifreferentin
  zh: 员工关系专员 | 员工关系经理 | 劳动关系专员 | 劳动关系协调员 | 員工關係專員
  essential: employee-relations, employment-law, labor-relations, disciplinary-procedures, collective-bargaining, hr-policies, mediation, employment-contracts, absence-management, investigative-interviewing
  optional: workplace-investigations, social-insurance, performance-management, change-management, employee-engagement, hris, conflict-resolution, negotiation
- id: hr-analyst
  isco08: "2423"
  onet: "13-1071.00"
  kldb: "71514"
  esco: http://data.europa.eu/esco/occupation/6d03eaef-1ce5-4a1e-bb41-0908e1af1b65
  about: Runs HR systems and turns workforce data into reports and forecasts.
  en: HR Analyst | People Analytics Specialist | HRIS Analyst | HR Data Analyst | HR Systems Specialist | Workforce Planning Analyst | HRIS Manager | HR Reporting Analyst | Workday Analyst
  es: Analista de people analytics | Analista de datos de RR. HH. | Especialista en HRIS | Controller de recursos humanos
  de: Personalcontroller ~ Personalcontrollerin | HR-Analyst ~ HR-Analystin | HR-Controller ~ HR-Controllerin | Spezialist HR-Systeme ~ Spezialistin HR-Systeme
  zh: 人力资源数据分析师 | HRIS专员 | 人力分析师 | 人力资源信息系统经理 | 人資系統專員
  essential: people-analytics, hris, data-analysis, microsoft-excel, workforce-planning, dashboards, management-reporting, master-data-maintenance, workday, sap-successfactors
  optional: power-bi, sql, sap-hcm, data-protection-law, salary-benchmarking, process-improvement, analytical-thinking, discretion
- id: career-advisor
  isco08: "2423"
  onet: "21-1012.00"
  kldb: "71524"
  esco: http://data.europa.eu/esco/occupation/5d0cc30d-068a-424c-8463-f42872a7149e
  about: Helps people to choose a career and plan their education and job search.
  en: Career Advisor | Career Counselor | Career Coach | Careers Adviser | Career Consultant | Outplacement Consultant | Vocational Counselor | Career Development Specialist
  es: Orientador laboral ~ Orientadora laboral | Orientador profesional ~ Orientadora profesional | Coach de carrera | Consultor de recolocación ~ Consultora de recolocación | Orientador vocacional ~ Orientadora vocacional
  de: Berufsberater ~ Berufsberaterin | Karriereberater ~ Karriereberaterin | Karrierecoach | Laufbahnberater ~ Laufbahnberaterin | Outplacement-Berater ~ Outplacement-Beraterin
  zh: 职业规划师 | 职业指导师 | 就业指导老师 | 生涯规划师 | 职业咨询师 | 職涯顧問
  essential: job-search-coaching, counselling, labor-market-knowledge, psychometric-testing, coaching-and-mentoring, academic-advising, workshop-facilitation, job-placement, vocational-training, motivational-interviewing
  optional: case-notes, psychology, service-referral, recruiting, active-listening, empathy
- id: employment-advisor
  isco08: "2423"
  onet: "21-1012.00"
  kldb: "71523"
  esco: http://data.europa.eu/esco/occupation/e4112a88-973f-4c7a-97f5-2241e6b6833f
  about: Supports unemployed people into work and matches them with employers.
  en: Employment Advisor | Job Coach | Work Coach | Employment Specialist | Job Developer | Employability Coach | Employment Consultant | Job Placement Officer
  es: Técnico de inserción laboral ~ Técnica de inserción laboral | Técnico de empleo ~ Técnica de empleo | Prospector laboral ~ Prospectora laboral | Insertor laboral ~ Insertora laboral | Intermediador laboral ~ Intermediadora laboral
  de: Arbeitsvermittler ~ Arbeitsvermittlerin | Jobcoach | Integrationsfachkraft Arbeitsvermittlung | Fallmanager Jobcenter ~ Fallmanagerin Jobcenter | RAV-Berater ~ RAV-Beraterin
  zh: 就业服务专员 | 职业介绍员 | 就业援助员 | 就业辅导员 | 就業服務員
  essential: job-placement, job-search-coaching, case-management, labor-market-knowledge, motivational-interviewing, support-planning, service-referral, welfare-law, case-notes, community-outreach
  optional: vocational-training, group-work, counselling, microsoft-office, empathy, communication
- id: corporate-trainer
  isco08: "2424"
  onet: "13-1151.00"
  kldb: "84404"
  esco: http://data.europa.eu/esco/occupation/0ba06640-e0ac-4911-9e43-289a8e41651e
  about: Designs and delivers training courses for employees.
  en: Corporate Trainer | Trainer | Training Specialist | Training Officer | Training Facilitator | Sales Trainer | Soft Skills Trainer | Staff Trainer | Training Consultant | Leadership Trainer | Product Trainer | Call Center Trainer | Technical Trainer | Job Training Specialist | Employee Development Specialist | Technical Training Coordinator | New Hire Trainer | Epic Credentialed Trainer
  es: Formador ~ Formadora | Capacitador ~ Capacitadora | Formador de empresas ~ Formadora de empresas | Instructor de capacitación ~ Instructora de capacitación | Formador de ventas ~ Formadora de ventas | Facilitador ~ Facilitadora
  de: Business-Trainer ~ Business-Trainerin | Vertriebstrainer ~ Vertriebstrainerin | Kommunikationstrainer ~ Kommunikationstrainerin | Seminarleiter ~ Seminarleiterin | Schulungsreferent ~ Schulungsreferentin | Produkttrainer ~ Produkttrainerin
  zh: 企业培训师 | 培训师 | 培训讲师 | 内训师 | 销售培训师 | 产品培训师 | 企業講師
  essential: training-delivery, training-design, training-needs-analysis, workshop-facilitation, adult-education, training-evaluation, coaching-and-mentoring, instructional-design, online-teaching, microsoft-powerpoint
  optional: learning-management-systems, e-learning-authoring, employee-onboarding, leadership-development, trainer-aptitude-certificate, presentation-skills, communication
- id: learning-and-development-specialist
  isco08: "2424"
  onet: "13-1151.00"
  kldb: "71514"
  esco: http://data.europa.eu/esco/occupation/0ba06640-e0ac-4911-9e43-289a8e41651e
  about: Plans and organises programmes that develop an organisation's people.
  en: Learning and Development Specialist | L&D Specialist | Training Coordinator | Talent Development Specialist | L&D Advisor | Learning Partner | Organizational Development Consultant | People Development Specialist | Training and Development Officer | OD Specialist
  es: Técnico de formación y desarrollo ~ Técnica de formación y desarrollo | Analista de capacitación | Coordinador de formación ~ Coordinadora de formación | Especialista en desarrollo organizacional | Técnico de desarrollo de talento ~ Técnica de desarrollo de talento
  de: Personalentwickler ~ Personalentwicklerin | Referent Personalentwicklung ~ Referentin Personalentwicklung | Organisationsentwickler ~ Organisationsentwicklerin | Weiterbildungsreferent ~ Weiterbildungsreferentin | Ausbildungskoordinator ~ Ausbildungskoordinatorin
  zh: 培训专员 | 培训主管 | 学习发展专员 | 人才发展专员 | 组织发展专家 | OD经理 | 教育訓練專員
  essential: learning-and-development, training-needs-analysis, training-design, training-evaluation, talent-management, learning-management-systems, leadership-development, organizational-development, competency-frameworks, training-delivery
  optional: e-learning-authoring, workshop-facilitation, employee-onboarding, performance-management, project-management, communication, organisational-skills
- id: business-coach
  isco08: "2424"
  onet: "13-1151.00"
  kldb: "84404"
  esco: http://data.europa.eu/esco/occupation/d9612966-e295-4d81-ba2b-9f36bad0b392
  about: Coaches executives, founders and teams towards their professional goals.
  en: Business Coach | Executive Coach | Leadership Coach | Management Coach | Team Coach | Business Mentor | Startup Mentor
  es: Coach ejecutivo ~ Coach ejecutiva | Coach empresarial | Coach de equipos | Mentor de negocios ~ Mentora de negocios
  de: Business-Coach | Führungskräftecoach | Systemischer Coach | Gründercoach
  zh: 企业教练 | 高管教练 | 领导力教练 | 创业导师 | 企業教練
  essential: executive-coaching, coaching-and-mentoring, leadership-development, workshop-facilitation, organizational-development, psychometric-testing, change-management, business-planning, client-advisory, psychology
  optional: entrepreneurship, training-delivery, strategic-planning, active-listening, empathy, conflict-resolution
- id: intelligence-analyst
  isco08: "2422"
  onet: "33-3021.06"
  kldb: "73164"
  esco: http://data.europa.eu/esco/occupation/4ca8ba6c-dc55-40c0-ae6c-d55c94dd2e03
  about: Assesses information on threats and crime for government, police or security teams.
  en: Intelligence Analyst | Intelligence Officer | All-Source Analyst | OSINT Analyst | Crime Analyst | Criminal Intelligence Analyst | Counterintelligence Analyst | SIGINT Analyst | Intelligence Research Specialist | Criminal Research Specialist | Fusion Center Analyst | Criminal Intelligence Specialist
  es: Analista de inteligencia | Oficial de inteligencia | Analista criminal | Analista OSINT | Agente de inteligencia
  de: Nachrichtendienstlicher Auswerter ~ Nachrichtendienstliche Auswerterin | Kriminalanalyst ~ Kriminalanalystin | OSINT-Analyst ~ OSINT-Analystin | Auswerter Verfassungsschutz ~ Auswerterin Verfassungsschutz | Lageanalyst ~ Lageanalystin
  zh: 情报分析师 | 情报分析员 | 开源情报分析师 | 犯罪情报分析员 | 情報官
  essential: intelligence-analysis, threat-assessment, briefing-writing, security-clearance, data-analysis, critical-thinking
  optional: criminal-investigation, fact-checking, political-science, gis, data-visualization, presentation-skills, report-writing, analytical-thinking, discretion, desk-research
- id: equal-opportunity-officer
  isco08: "2422"
  onet: "13-1041.03"
  kldb: "71234"
  esco: http://data.europa.eu/esco/occupation/8801ef16-92a4-4889-8f80-9b78206c7ec0
  about: Investigates discrimination and checks that equality law is kept.
  en: Equal Opportunity Officer | EEO Specialist | EEO Investigator | Civil Rights Investigator | Title IX Coordinator | Affirmative Action Officer | Equality Officer | Human Rights Officer | Civil Rights Specialist | EEO Counselor | Equal Employment Opportunity Representative | ADA Coordinator | Fair Housing Investigator | Fair Housing Specialist
  es: Oficial de igualdad de oportunidades | Investigador de discriminación ~ Investigadora de discriminación | Promotor de igualdad ~ Promotora de igualdad | Oficial de derechos humanos | Especialista en género
  de: Antidiskriminierungsberater ~ Antidiskriminierungsberaterin | Antidiskriminierungsbeauftragter ~ Antidiskriminierungsbeauftragte | Frauenbeauftragter ~ Frauenbeauftragte | Referent für Chancengleichheit ~ Referentin für Chancengleichheit | Behindertenbeauftragter ~ Behindertenbeauftragte
  zh: 平等就业专员 | 性别平等专员 | 反歧视调查员 | 人权事务专员 | 性平專員
  essential: diversity-and-inclusion, workplace-investigations, employment-law, compliance-monitoring, policy-development, investigative-interviewing
  optional: disability-law, mediation, complaint-handling, training-delivery, client-advocacy, people-analytics, report-writing, discretion, integrity
- id: benefits-specialist
  isco08: "2423"
  onet: "13-1141.00"
  kldb: "71513"
  esco: http://data.europa.eu/esco/occupation/1fce1be0-bf52-449b-9a2b-3f2cc710290a
  about: Runs employees' health, pension and leave plans.
  en: Benefits Specialist | Benefits Administrator | Benefits Analyst | Benefits Coordinator | Leave of Absence Specialist | Retirement Plan Administrator | Employee Benefits Consultant | Pensions and Benefits Specialist | Retirement Plan Analyst | Health and Welfare Analyst | COBRA Administrator
  es: Analista de beneficios | Especialista en beneficios | Técnico de beneficios sociales ~ Técnica de beneficios sociales | Coordinador de prestaciones ~ Coordinadora de prestaciones | Técnico de retribución flexible ~ Técnica de retribución flexible
  de: Referent Benefits ~ Referentin Benefits | Referent betriebliche Altersversorgung ~ Referentin betriebliche Altersversorgung | bAV-Spezialist ~ bAV-Spezialistin | Sachbearbeiter Sozialleistungen Personal ~ Sachbearbeiterin Sozialleistungen Personal | Benefits Specialist
  zh: 员工福利专员 | 福利专员 | 社保专员 | 企业年金专员 | 員工福利管理師
  essential: benefits-administration, pension-schemes, absence-management, social-insurance, hris, employment-law
  optional: return-to-work, workplace-health-management, payroll-processing, insurance-products, supplier-management, workday, microsoft-excel, discretion, attention-to-detail
- id: logistician
  isco08: "2421"
  onet: "13-1081.00"
  kldb: "51624"
  about: Plans and coordinates the supply, support and upkeep of a product over its whole life cycle.
  en: Logistician | Logistics Management Specialist | Integrated Logistics Support Manager | Acquisition Logistician | Life Cycle Logistician | ILS Specialist | Product Support Logistician | Field Logistician | Humanitarian Logistician | Integrated Logistics Support Specialist
  es: Logista | Especialista en apoyo logístico integrado | Logista humanitario ~ Logista humanitaria | Gestor de apoyo logístico ~ Gestora de apoyo logístico | Analista de apoyo logístico
  de: ILS-Manager ~ ILS-Managerin | ILS-Spezialist ~ ILS-Spezialistin | Einsatzlogistiker ~ Einsatzlogistikerin | Referent Integrated Logistics Support ~ Referentin Integrated Logistics Support
  zh: 综合保障工程师 | 综合后勤保障专员 | 装备保障专员 | 人道物流专员
  essential: supply-chain-management, inventory-management, capacity-planning, material-requirements-planning, erp-systems, kpi-management, process-improvement, cost-reduction
  optional: data-analysis, microsoft-excel, sap-mm, root-cause-analysis, report-writing, analytical-thinking, organisational-skills
