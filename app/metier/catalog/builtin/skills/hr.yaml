- id: hr-management
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e437eba1-3e22-41f2-8703-741e94785cba
  en: Human resources management | HR management
  es: Gestión de recursos humanos
  de: Personalmanagement | Personalwesen
  zh: 人力资源管理
- id: hr-strategy
  type: skill
  en: HR strategy | People strategy
  es: Estrategia de recursos humanos
  de: Personalstrategie
  zh: 人力资源战略 | 人力资源规划
- id: hr-administration
  type: skill
  en: HR administration | Personnel administration
  es: Administración de personal
  de: Personaladministration | Personalverwaltung
  zh: 人事管理 | 入离职办理
- id: hr-policies
  type: skill
  en: HR policies
  es: Políticas de recursos humanos
  de: Personalrichtlinien
  zh: 人事制度
- id: hr-business-partnering
  type: skill
  en: HR business partnering
  es: Asesoramiento a mánagers en RR. HH.
  de: Beratung von Führungskräften
  zh: 业务伙伴支持
- id: recruiting
  type: skill
  esco: http://data.europa.eu/esco/skill/496932f1-0b6b-4f73-9432-d95c7ddcd43b
  en: Recruiting | Recruitment | Talent acquisition
  es: Selección de personal | Reclutamiento
  de: Recruiting | Personalbeschaffung
  zh: 招聘管理 | 人才招聘
- id: candidate-sourcing
  type: skill
  en: Candidate sourcing | Talent sourcing
  es: Búsqueda de candidatos
  de: Active Sourcing | Direktansprache
  zh: 人才寻访
- id: cv-screening
  type: skill
  en: CV screening | Resume screening
  es: Criba curricular
  de: Bewerbervorauswahl
  zh: 简历筛选
- id: candidate-interviewing
  type: skill
  esco: http://data.europa.eu/esco/skill/66d47084-9437-48b2-819b-c4c8214ed650
  en: Candidate interviewing | Competency-based interviewing
  es: Entrevistas por competencias | Entrevistas de selección
  de: Vorstellungsgespräche führen | Bewerberinterviews
  zh: 结构化面试 | 面试技巧
- id: interview-scheduling
  type: skill
  en: Interview scheduling
  es: Coordinación de entrevistas
  de: Bewerbermanagement
  zh: 面试安排 | 面试邀约
- id: job-advertising
  type: skill
  esco: http://data.europa.eu/esco/skill/b3d9442d-1fb8-46cd-a947-154a42221f28
  en: Writing job ads | Job postings
  es: Publicación de ofertas de empleo
  de: Stellenausschreibungen
  zh: 职位发布 | 招聘渠道管理
- id: offer-management
  type: skill
  esco: http://data.europa.eu/esco/skill/811acf0c-4dd7-4dda-a4fa-7ca498a95204
  en: Job offer negotiation | Offer management
  es: Negociación de ofertas de empleo
  de: Gehaltsverhandlungen
  zh: 薪资谈判
- id: boolean-search
  type: skill
  en: Boolean search
  es: Búsqueda booleana
  de: Boolesche Suche
  zh: 布尔搜索
- id: executive-search
  type: skill
  en: Executive search | Headhunting
  es: Búsqueda de directivos | Headhunting
  de: Executive Search | Headhunting
  zh: 高端猎聘 | 高管寻访
- id: technical-recruiting
  type: skill
  en: Technical recruiting | IT recruitment
  es: Selección de perfiles IT
  de: IT-Recruiting
  zh: 技术招聘
- id: campus-recruiting
  type: skill
  en: Campus recruiting | Graduate recruitment
  es: Reclutamiento universitario
  de: Hochschulmarketing
  zh: 校园招聘 | 校招
- id: high-volume-recruiting
  type: skill
  en: High-volume recruiting
  es: Reclutamiento masivo
  de: Volumenrecruiting
  zh: 批量招聘
- id: temporary-staffing
  type: knowledge
  en: Temporary staffing
  es: Trabajo temporal
  de: Arbeitnehmerüberlassung | Zeitarbeit
  zh: 劳务派遣
- id: talent-mapping
  type: skill
  en: Talent mapping | Talent pipelining
  es: Mapeo de talento
  de: Talent Mapping
  zh: 人才地图
- id: candidate-experience
  type: skill
  en: Candidate experience
  es: Experiencia del candidato
  de: Candidate Experience
  zh: 候选人体验
- id: background-checks
  type: skill
  esco: http://data.europa.eu/esco/skill/d763af4e-9132-4596-a537-6a82410169ce
  en: Conducting background checks | Reference checking
  es: Verificación de referencias
  de: Referenzprüfung
  zh: 背景调查
- id: psychometric-testing
  type: skill
  en: Psychometric testing | Assessment centres
  es: Pruebas psicométricas
  de: Eignungsdiagnostik | Assessment Center
  zh: 人才测评
- id: employer-branding
  type: skill
  en: Employer branding
  es: Marca empleadora | Employer branding
  de: Employer Branding | Personalmarketing
  zh: 雇主品牌
- id: applicant-tracking-systems
  type: tool
  en: Applicant tracking systems | ATS
  es: Sistemas ATS | ATS
  de: Bewerbermanagementsysteme | ATS
  zh: 招聘管理系统 | ATS
- id: linkedin-recruiter
  type: tool
  en: LinkedIn Recruiter
  es: LinkedIn Recruiter
  de: LinkedIn Recruiter
  zh: LinkedIn Recruiter
- id: greenhouse-ats
  type: tool
  en: Greenhouse ATS | Greenhouse *
  es: Greenhouse ATS | Greenhouse *
  de: Greenhouse ATS | Greenhouse *
  zh: Greenhouse ATS | Greenhouse *
- id: employee-onboarding
  type: skill
  esco: http://data.europa.eu/esco/skill/9d9ba780-4aa2-43d2-888c-95a41a713fb9
  en: Employee onboarding | New hire orientation
  es: Acogida de empleados | Inducción de personal
  de: Mitarbeiter-Onboarding | Einarbeitung neuer Mitarbeiter
  zh: 入职管理 | 新员工培训
- id: employment-contracts
  type: skill
  en: Employment contracts
  es: Contratos laborales
  de: Arbeitsverträge
  zh: 劳动合同管理
- id: personnel-records
  type: skill
  en: Personnel records | Employee records
  es: Expedientes de personal
  de: Personalakten
  zh: 员工档案管理
- id: employee-relations
  type: skill
  en: Employee relations
  es: Relaciones con empleados
  de: Mitarbeiterbetreuung | Personalbetreuung
  zh: 员工关系
- id: labor-relations
  type: skill
  en: Labour relations | Labor relations | Industrial relations
  es: Relaciones laborales | Relaciones sindicales
  de: Zusammenarbeit mit dem Betriebsrat | Betriebsverfassungsrecht
  zh: 劳资关系 | 工会事务
- id: collective-bargaining
  type: skill
  en: Collective bargaining
  es: Negociación colectiva | Convenios colectivos
  de: Tarifverhandlungen | Tarifrecht
  zh: 集体协商
- id: disciplinary-procedures
  type: skill
  en: Disciplinary and grievance procedures
  es: Procedimientos disciplinarios
  de: Arbeitsrechtliche Maßnahmen
  zh: 劳动争议处理
- id: performance-management
  type: skill
  esco: http://data.europa.eu/esco/skill/8b9332c7-2551-4527-9a64-a615713d8b02
  en: Performance management | Performance reviews
  es: Gestión del desempeño | Evaluación del desempeño
  de: Performance Management | Leistungsbeurteilung
  zh: 绩效管理 | 绩效考核
- id: talent-management
  type: skill
  esco: http://data.europa.eu/esco/skill/f206e732-110c-47ce-a53f-f00c9d97c90d
  en: Talent management
  es: Gestión del talento
  de: Talentmanagement
  zh: 人才管理 | 人才盘点
- id: succession-planning
  type: skill
  en: Succession planning
  es: Planes de sucesión
  de: Nachfolgeplanung
  zh: 继任计划 | 人才梯队建设
- id: workforce-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/b22e46d7-1c5f-4837-943f-7f75531acc26
  en: Workforce planning | Headcount planning
  es: Planificación de plantillas
  de: Personalplanung
  zh: 人力规划 | 编制管理
- id: employee-engagement
  type: skill
  en: Employee engagement
  es: Clima laboral | Compromiso de los empleados
  de: Mitarbeiterbindung
  zh: 员工敬业度 | 员工关怀
- id: company-culture
  type: skill
  en: Culture development
  es: Cultura organizacional
  de: Kulturentwicklung
  zh: 企业文化建设
- id: organizational-development
  type: skill
  en: Organisational development | Organizational development
  es: Desarrollo organizacional
  de: Organisationsentwicklung
  zh: 组织发展
- id: diversity-and-inclusion
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bcd2ce08-ba12-4d66-865f-f4ba36419707
  en: Diversity and inclusion | DEI
  es: Diversidad e inclusión | Planes de igualdad
  de: Diversity Management | Gleichstellung
  zh: 多元与包容
- id: compensation-design
  type: skill
  en: Compensation design | Compensation and benefits
  es: Compensación y beneficios | Política retributiva
  de: Vergütungssysteme | Compensation & Benefits
  zh: 薪酬体系设计 | 薪酬管理
- id: salary-benchmarking
  type: skill
  en: Salary benchmarking | Salary surveys
  es: Estudios salariales
  de: Gehaltsbenchmarks
  zh: 薪酬调研
- id: job-evaluation
  type: skill
  en: Job evaluation | Job analysis
  es: Valoración de puestos
  de: Stellenbewertung
  zh: 岗位评估 | 岗位分析
- id: incentive-plans
  type: skill
  en: Incentive plan design
  es: Retribución variable
  de: Variable Vergütungsmodelle
  zh: 激励方案设计 | 股权激励
- id: benefits-administration
  type: skill
  en: Benefits administration
  es: Administración de beneficios
  de: Verwaltung von Zusatzleistungen
  zh: 福利管理
- id: payroll-processing
  type: skill
  esco: http://data.europa.eu/esco/skill/9d916d7c-89b3-4084-a6d9-e2b0b3091404
  en: Payroll processing | Payroll
  es: Gestión de nóminas | Cálculo de nómina
  de: Lohn- und Gehaltsabrechnung | Entgeltabrechnung
  zh: 薪资核算 | 工资核算
- id: wage-tax
  type: knowledge
  en: Payroll tax | PAYE
  es: Retenciones salariales
  de: Lohnsteuerrecht | Lohnsteuer
  zh: 个税申报
- id: social-insurance
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ba9260ba-1c8d-495e-94f1-f7cab7e73cea
  en: Social insurance | Social security contributions
  es: Seguridad Social | Seguros sociales
  de: Sozialversicherungsrecht
  zh: 社保公积金 | 社保办理
- id: payroll-software
  type: tool
  en: Payroll software
  es: Software de nóminas | A3Nom
  de: Lohnabrechnungssoftware
  zh: 薪资系统
- id: adp
  type: tool
  en: ADP | ADP Workforce Now
  es: ADP | ADP Workforce Now
  de: ADP | ADP Workforce Now
  zh: ADP | ADP Workforce Now
- id: time-and-attendance
  type: skill
  en: Time and attendance
  es: Control horario | Control de asistencia
  de: Zeitwirtschaft | Zeiterfassung
  zh: 考勤管理
- id: absence-management
  type: skill
  esco: http://data.europa.eu/esco/skill/40005305-4541-4da7-9f76-abab74f0bc51
  en: Absence management | Leave administration
  es: Gestión de ausencias
  de: Fehlzeitenmanagement
  zh: 假期管理
- id: global-mobility
  type: knowledge
  en: Global mobility | Expatriate management
  es: Movilidad internacional
  de: Mitarbeiterentsendung | Global Mobility
  zh: 外派管理
- id: visa-processing
  type: skill
  en: Visa and work permit processing
  es: Tramitación de visados
  de: Visa- und Aufenthaltsverfahren
  zh: 签证办理
- id: hris
  type: tool
  en: HR information systems | HRIS
  es: Sistemas de gestión de RR. HH. | HRIS
  de: HR-Systeme | HRIS
  zh: 人力资源信息系统 | HRIS
- id: workday
  type: tool
  en: Workday * | Workday HCM
  es: Workday * | Workday HCM
  de: Workday * | Workday HCM
  zh: Workday * | Workday HCM
- id: sap-successfactors
  type: tool
  en: SAP SuccessFactors | SuccessFactors
  es: SAP SuccessFactors | SuccessFactors
  de: SAP SuccessFactors | SuccessFactors
  zh: SAP SuccessFactors | SuccessFactors
- id: personio
  type: tool
  en: Personio
  es: Personio
  de: Personio
  zh: Personio
- id: people-analytics
  type: skill
  en: People analytics | HR analytics | HR metrics
  es: Analítica de RR. HH. | People analytics
  de: Personalcontrolling | HR Analytics
  zh: 人力数据分析
- id: learning-and-development
  type: knowledge
  en: Learning and development | L&D
  es: Formación y desarrollo | Capacitación y desarrollo
  de: Personalentwicklung
  zh: 培训与发展 | 培训体系搭建
- id: training-needs-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/4dafe480-f2ae-46b5-bd5e-8d4e538f50c7
  en: Training needs analysis
  es: Detección de necesidades formativas
  de: Bildungsbedarfsanalyse
  zh: 培训需求分析
- id: training-delivery
  type: skill
  esco: http://data.europa.eu/esco/skill/e54ff029-1ce9-447d-a5b2-eb7283a23e6e
  en: Training delivery | Staff training
  es: Impartición de formación | Capacitación de personal
  de: Durchführung von Schulungen
  zh: 培训授课 | 员工培训
- id: training-design
  type: skill
  esco: http://data.europa.eu/esco/skill/4c5d616e-f6d8-4fb4-8ce6-89a4b048b916
  en: Training material development
  es: Diseño de acciones formativas
  de: Trainingskonzeption
  zh: 培训课程开发
- id: training-evaluation
  type: skill
  esco: http://data.europa.eu/esco/skill/728ad40d-4a79-4b4d-b77b-a48d094d73fa
  en: Training evaluation
  es: Evaluación de la formación
  de: Bildungscontrolling
  zh: 培训效果评估
- id: leadership-development
  type: skill
  en: Leadership development
  es: Desarrollo del liderazgo
  de: Führungskräfteentwicklung
  zh: 领导力发展
- id: executive-coaching
  type: skill
  en: Executive coaching
  es: Coaching ejecutivo
  de: Führungskräfte-Coaching
  zh: 高管教练
- id: competency-frameworks
  type: skill
  en: Competency frameworks
  es: Gestión por competencias
  de: Kompetenzmodelle
  zh: 胜任力模型
- id: job-placement
  type: skill
  en: Job placement
  es: Intermediación laboral | Inserción laboral
  de: Arbeitsvermittlung
  zh: 就业推荐 | 职业介绍
- id: job-search-coaching
  type: skill
  esco: http://data.europa.eu/esco/skill/7903f946-aeff-4024-b146-8e48018d4eb9
  en: Job search coaching
  es: Técnicas de búsqueda de empleo
  de: Bewerbungscoaching
  zh: 求职辅导
- id: labor-market-knowledge
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d9a3cb06-d6e0-4a64-88a6-9a8e11a99c93
  en: Labour market knowledge | Labor market knowledge
  es: Conocimiento del mercado laboral
  de: Arbeitsmarktkenntnisse
  zh: 劳动力市场知识
- id: hr-certification
  type: licence
  en: HR certification | CIPD | SHRM-CP
  es: Certificación en recursos humanos
  de: Weiterbildung zum Personalfachkaufmann
  zh: 人力资源管理师证书
- id: volunteer-management
  type: skill
  esco: http://data.europa.eu/esco/skill/232f854a-f5b9-4d8a-8499-23f59852273c
  en: Volunteer management
  es: Gestión del voluntariado
  de: Ehrenamtskoordination
  zh: 志愿者管理
- id: public-sector-pay
  type: knowledge
  en: Public-sector pay agreements
  es: Retribuciones del sector público
  de: Tarifrecht des öffentlichen Dienstes
  zh: 事业单位工资制度
- id: employment-references
  type: skill
  en: Writing employment references
  es: Certificados laborales
  de: Zeugniserstellung | Erstellung von Arbeitszeugnissen
  zh: 离职证明开具
- id: employee-offboarding
  type: skill
  en: Employee offboarding | Offboarding | Exit interviews
  es: Gestión de desvinculaciones | Entrevistas de salida
  de: Offboarding | Austrittsgespräche
  zh: 离职管理
- id: workplace-health-management
  type: skill
  esco: http://data.europa.eu/esco/skill/d0f48427-7987-4f86-b24d-709837a37fd2
  en: Workplace health management | Employee wellness programs
  es: Bienestar laboral
  de: Betriebliches Gesundheitsmanagement
  zh: 员工健康管理
- id: return-to-work
  type: skill
  en: Return-to-work management
  es: Reincorporación laboral
  de: Betriebliches Eingliederungsmanagement
  zh: 复工管理
- id: workplace-investigations
  type: skill
  esco: http://data.europa.eu/esco/skill/3e5fe3b1-185f-4aad-b673-6a95fa4b19ca
  en: Workplace investigations
  es: Investigaciones internas
  de: Interne Untersuchungen
  zh: 内部调查
