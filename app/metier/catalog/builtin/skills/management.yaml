- id: team-leadership
  type: skill
  esco: http://data.europa.eu/esco/skill/1f1d2ff8-c4c1-45cc-9812-6a7ee84a73cb
  en: Team leadership | Leading teams
  es: Liderazgo de equipos | Dirección de equipos
  de: Teamführung | Teamleitung
  zh: 团队领导 | 带领团队
- id: people-management
  type: skill
  esco: http://data.europa.eu/esco/skill/88b406d0-72e2-4087-be19-d5992d259473
  en: People management | Staff management | Line management
  es: Gestión de personas | Gestión de equipos
  de: Mitarbeiterführung | Personalführung | Führungserfahrung
  zh: 人员管理 | 团队管理
- id: strategic-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/949ced5f-7536-4614-ac60-563ffc91a2f2
  en: Strategic planning | Strategy development
  es: Planificación estratégica | Planeación estratégica
  de: Strategische Planung | Strategieentwicklung
  zh: 战略规划 | 战略制定
- id: budget-management
  type: skill
  esco: http://data.europa.eu/esco/skill/21c5790c-0930-4d74-b3b0-84caf5af12ea
  en: Budget management | Budget control
  es: Gestión de presupuestos | Control presupuestario
  de: Budgetverantwortung | Budgetmanagement
  zh: 预算管理 | 预算控制
- id: stakeholder-management
  type: skill
  esco: http://data.europa.eu/esco/skill/1af2db15-2af9-44dd-9639-bf1fc69d4c34
  en: Stakeholder management | Stakeholder engagement
  es: Gestión de partes interesadas | Gestión de stakeholders
  de: Stakeholder-Management | Stakeholdermanagement
  zh: 干系人管理 | 利益相关方管理
- id: coaching-and-mentoring
  type: skill
  esco: http://data.europa.eu/esco/skill/a584a638-a2c0-4b3c-bdf3-a64f87225be9
  en: Coaching and mentoring | Coaching | Mentoring
  es: Coaching y mentoría | Mentoring
  de: Coaching und Mentoring | Coaching
  zh: 辅导与带教 | 员工辅导
- id: project-management
  type: skill
  esco: http://data.europa.eu/esco/skill/7111b95d-0ce3-441a-9d92-4c75d05c4388
  en: Project management
  es: Gestión de proyectos | Dirección de proyectos
  de: Projektmanagement | Projektleitung
  zh: 项目管理 | 專案管理
- id: program-management
  type: skill
  esco: http://data.europa.eu/esco/skill/06d09f70-6ca8-4078-be72-4c2c2a11ee61
  en: Programme management | Program management
  es: Gestión de programas
  de: Programmmanagement
  zh: 项目集管理 | 项目群管理
- id: project-portfolio-management
  type: skill
  en: Project portfolio management
  es: Gestión de cartera de proyectos
  de: Projektportfoliomanagement | Multiprojektmanagement
  zh: 项目组合管理
- id: project-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/8c6feedd-339f-4dba-b28a-dae84c759853
  en: Project planning | Project scheduling
  es: Planificación de proyectos
  de: Projektplanung | Terminplanung
  zh: 项目计划 | 进度管理
- id: project-coordination
  type: skill
  en: Project coordination
  es: Coordinación de proyectos
  de: Projektkoordination
  zh: 项目协调 | 项目跟进
- id: project-governance
  type: knowledge
  en: Project governance | PMO
  es: Gobierno de proyectos | PMO
  de: Projekt-Governance | PMO
  zh: 项目治理 | PMO
- id: project-controlling
  type: skill
  en: Project cost control | Project controls
  es: Control de costes de proyectos
  de: Projektcontrolling
  zh: 项目成本控制
- id: earned-value-management
  type: knowledge
  en: Earned value management | EVM
  es: Gestión del valor ganado
  de: Earned-Value-Analyse
  zh: 挣值管理
- id: scope-management
  type: skill
  en: Scope management
  es: Gestión del alcance
  de: Scope-Management
  zh: 范围管理
- id: resource-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/f5dd06b8-5d17-4932-9d03-957d0c4f5051
  en: Resource planning | Resource allocation
  es: Planificación de recursos
  de: Ressourcenplanung
  zh: 资源规划 | 资源调配
- id: status-reporting
  type: skill
  en: Status reporting | Progress reporting
  es: Informes de avance
  de: Statusberichte | Projektreporting
  zh: 进度汇报
- id: pmp
  type: licence
  en: PMP | Project Management Professional
  es: PMP | Certificación PMP
  de: PMP | PMP-Zertifizierung
  zh: PMP认证 | PMP
- id: prince2
  type: licence
  esco: http://data.europa.eu/esco/skill/7106b5df-e017-4c28-8c40-98814db5b775
  en: PRINCE2
  es: PRINCE2
  de: PRINCE2
  zh: PRINCE2
- id: ipma
  type: licence
  en: IPMA certification | IPMA
  es: Certificación IPMA
  de: IPMA-Zertifizierung | IPMA
  zh: IPMA认证
- id: microsoft-project
  type: tool
  en: Microsoft Project | MS Project
  es: Microsoft Project | MS Project
  de: Microsoft Project | MS Project
  zh: Microsoft Project | MS Project
- id: primavera-p6
  type: tool
  en: Primavera P6 | Oracle Primavera
  es: Primavera P6 | Oracle Primavera
  de: Primavera P6 | Oracle Primavera
  zh: Primavera P6 | Oracle Primavera
- id: asana
  type: tool
  en: Asana *
  es: Asana *
  de: Asana *
  zh: Asana *
- id: trello
  type: tool
  en: Trello
  es: Trello
  de: Trello
  zh: Trello
- id: smartsheet
  type: tool
  en: Smartsheet
  es: Smartsheet
  de: Smartsheet
  zh: Smartsheet
- id: risk-management
  type: skill
  esco: http://data.europa.eu/esco/skill/6eff134b-e34f-4d6e-a6e8-5e47cf2228d0
  en: Risk management
  es: Gestión de riesgos
  de: Risikomanagement
  zh: 风险管理 | 风险控制
- id: change-management
  type: skill
  esco: http://data.europa.eu/esco/skill/3c03ee71-4a23-448f-b79e-81fd75d27dca
  en: Change management
  es: Gestión del cambio
  de: Change Management | Veränderungsmanagement
  zh: 变革管理
- id: operations-management
  type: skill
  esco: http://data.europa.eu/esco/skill/2d140a3a-45a6-4248-80dd-b3760ebc9cc6
  en: Operations management
  es: Gestión de operaciones
  de: Operations Management | Betriebsführung
  zh: 运营管理
- id: profit-and-loss-management
  type: skill
  en: P&L management | P&L responsibility
  es: Gestión de la cuenta de resultados | Gestión de P&L
  de: Ergebnisverantwortung | P&L-Verantwortung
  zh: 损益管理 | 经营管理
- id: kpi-management
  type: skill
  esco: http://data.europa.eu/esco/skill/8dcbcabe-09f7-4d11-940d-125af57bbc40
  en: KPI management | KPI tracking | KPIs
  es: Seguimiento de KPI | Indicadores de gestión | KPIs
  de: Kennzahlensteuerung | KPIs
  zh: KPI管理 | 关键绩效指标
- id: okrs
  type: knowledge
  en: OKRs | OKR
  es: OKR
  de: OKR
  zh: OKR
- id: process-improvement
  type: skill
  esco: http://data.europa.eu/esco/skill/958b8802-ec3e-4813-97f7-6c8f48610dbd
  en: Process improvement | Process optimisation | Process optimization
  es: Mejora de procesos | Optimización de procesos
  de: Prozessoptimierung | Prozessverbesserung
  zh: 流程优化 | 流程改进
- id: process-mapping
  type: skill
  esco: http://data.europa.eu/esco/skill/98301d4a-2cc3-439d-8d7f-0b6ac76302bb
  en: Process mapping | Process modelling
  es: Mapeo de procesos | Modelado de procesos
  de: Prozessmodellierung | Prozessanalyse
  zh: 流程梳理 | 流程建模
- id: business-process-management
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d5a59ca8-2e91-472e-8571-d12ce4478679
  en: Business process management
  es: Gestión por procesos
  de: Prozessmanagement | Geschäftsprozessmanagement
  zh: 业务流程管理
- id: process-mining
  type: skill
  en: Process mining | Celonis
  es: Minería de procesos | Celonis
  de: Process Mining | Celonis
  zh: 流程挖掘
- id: business-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/633a3637-2c6b-40ae-ac38-289eb2a62aa6
  en: Business analysis
  es: Análisis de negocio
  de: Business-Analyse
  zh: 业务分析 | 商业分析
- id: gap-analysis
  type: skill
  en: Gap analysis
  es: Análisis de brechas
  de: Gap-Analyse | Soll-Ist-Analyse
  zh: 差距分析
- id: business-case-development
  type: skill
  esco: http://data.europa.eu/esco/skill/a4bbd0d9-a6be-4472-b05d-291e60cf6b4b
  en: Business case development | Business cases
  es: Elaboración de casos de negocio
  de: Business Cases | Wirtschaftlichkeitsrechnung
  zh: 商业论证 | 可行性分析
- id: business-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/ead58f22-0af5-467c-ac1e-b750e4e1ac6a
  en: Business planning | Business plans
  es: Planes de negocio
  de: Geschäftsplanung | Businessplan
  zh: 经营计划 | 商业计划
- id: business-administration
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0a48d064-dd04-47fb-a00d-85e9b4874033
  en: Business administration
  es: Administración de empresas
  de: Betriebswirtschaft | BWL
  zh: 工商管理 | 企业管理
- id: corporate-governance
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f2c63b7a-ed6c-4890-9f8c-7685d172624c
  en: Corporate governance
  es: Gobierno corporativo
  de: Corporate Governance
  zh: 公司治理
- id: board-reporting
  type: skill
  en: Board reporting | Board relations
  es: Reporte al consejo de administración
  de: Vorstandsreporting | Gremienarbeit
  zh: 董事会汇报
- id: executive-leadership
  type: skill
  en: Executive leadership | General management
  es: Dirección general | Alta dirección
  de: Unternehmensführung
  zh: 企业全面管理 | 高层管理
- id: organizational-design
  type: skill
  esco: http://data.europa.eu/esco/skill/dfff95c6-9758-4c04-a228-7eaa88dec6cd
  en: Organisational design | Organizational design
  es: Diseño organizacional
  de: Organisationsdesign
  zh: 组织设计 | 组织架构设计
- id: business-transformation
  type: skill
  en: Business transformation
  es: Transformación empresarial
  de: Unternehmenstransformation
  zh: 业务转型
- id: digital-transformation
  type: knowledge
  en: Digital transformation
  es: Transformación digital
  de: Digitale Transformation
  zh: 数字化转型
- id: management-consulting
  type: skill
  esco: http://data.europa.eu/esco/skill/c2617b44-886a-485e-8393-bc0fc6339539
  en: Management consulting
  es: Consultoría de gestión | Consultoría de negocio
  de: Unternehmensberatung | Managementberatung
  zh: 管理咨询
- id: client-advisory
  type: skill
  esco: http://data.europa.eu/esco/skill/9531fe02-1e1f-4a36-95f7-a76a77cd4b8d
  en: Client advisory | Advising clients
  es: Asesoramiento a clientes
  de: Mandantenberatung | Mandantenbetreuung
  zh: 客户咨询服务
- id: workshop-facilitation
  type: skill
  en: Workshop facilitation | Facilitation
  es: Facilitación de talleres
  de: Workshop-Moderation
  zh: 工作坊引导 | 引导技术
- id: benchmarking
  type: skill
  en: Benchmarking
  es: Benchmarking
  de: Benchmarking
  zh: 对标分析 | 标杆管理
- id: cost-reduction
  type: skill
  en: Cost reduction | Cost optimisation
  es: Reducción de costes | Reducción de costos
  de: Kostenoptimierung | Kostensenkung
  zh: 降本增效 | 成本优化
- id: restructuring
  type: skill
  en: Corporate restructuring | Turnaround management
  es: Reestructuración empresarial
  de: Restrukturierung | Unternehmenssanierung
  zh: 企业重组
- id: post-merger-integration
  type: skill
  en: Post-merger integration
  es: Integración posfusión
  de: Post-Merger-Integration
  zh: 并购后整合
- id: crisis-management
  type: skill
  esco: http://data.europa.eu/esco/skill/f780a6ad-b01e-4c35-9746-af8fc0c5ad06
  en: Crisis management
  es: Gestión de crisis
  de: Krisenmanagement
  zh: 危机管理
- id: business-continuity
  type: skill
  esco: http://data.europa.eu/esco/skill/909a28ce-d4b6-4567-9b74-d111f1ed9633
  en: Business continuity planning | Business continuity
  es: Continuidad de negocio
  de: Business Continuity Management | Notfallmanagement
  zh: 业务连续性管理
- id: innovation-management
  type: skill
  esco: http://data.europa.eu/esco/skill/2fb8480e-de3c-462b-b169-e8bbb344da68
  en: Innovation management
  es: Gestión de la innovación
  de: Innovationsmanagement
  zh: 创新管理
- id: entrepreneurship
  type: knowledge
  esco: http://data.europa.eu/esco/skill/658605f2-1c95-49f0-bd98-0af7b15ad0b0
  en: Entrepreneurship
  es: Emprendimiento
  de: Unternehmensgründung | Unternehmertum
  zh: 创业经验
- id: capital-raising
  type: skill
  en: Capital raising
  es: Captación de capital | Levantamiento de capital
  de: Kapitalbeschaffung
  zh: 股权融资 | 资金募集
- id: staff-scheduling
  type: skill
  esco: http://data.europa.eu/esco/skill/85aa1871-db96-42f7-801f-c39f924de2d7
  en: Staff scheduling | Shift planning | Rota planning
  es: Planificación de turnos | Elaboración de cuadrantes
  de: Personaleinsatzplanung | Dienstplanung
  zh: 排班管理 | 排班
- id: policy-development
  type: skill
  esco: http://data.europa.eu/esco/skill/3254275d-a1b5-4640-9481-02f38780ac35
  en: Policy development | Policies and procedures
  es: Elaboración de políticas
  de: Richtlinienentwicklung
  zh: 制度建设 | 政策制定
- id: policy-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/c5449667-9b40-4114-8d74-f51177669984
  en: Policy analysis
  es: Análisis de políticas públicas
  de: Politikanalyse
  zh: 政策分析 | 政策研究
- id: public-administration
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d39022ab-d102-4720-b689-540d6f056b17
  en: Public administration
  es: Administración pública
  de: Öffentliche Verwaltung
  zh: 公共管理
- id: legislative-process
  type: knowledge
  esco: http://data.europa.eu/esco/skill/33406020-ae9d-495f-a635-0b97e5346d8c
  en: Legislative process
  es: Proceso legislativo
  de: Gesetzgebungsverfahren
  zh: 立法程序
- id: government-relations
  type: skill
  esco: http://data.europa.eu/esco/skill/5e9de344-2bea-40dc-8410-f940121330e4
  en: Government relations | Lobbying | Public affairs
  es: Relaciones institucionales | Asuntos públicos
  de: Politische Interessenvertretung | Lobbyarbeit | Public Affairs | Interessenvertretung
  zh: 政府关系 | 公共事务
- id: diplomacy
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e1e94871-b7d2-4492-a205-75ea078f9951
  en: International relations | Diplomacy *
  es: Relaciones internacionales | Diplomacia *
  de: Internationale Beziehungen | Diplomatie *
  zh: 国际关系 | 外交事务
- id: constituent-services
  type: skill
  en: Constituency casework | Constituent services
  es: Atención ciudadana
  de: Wahlkreisarbeit | Bürgeranliegen
  zh: 选民服务 | 群众工作
- id: briefing-writing
  type: skill
  en: Writing briefings | Policy briefs
  es: Redacción de notas informativas
  de: Erstellung von Entscheidungsvorlagen
  zh: 公文写作 | 简报撰写
- id: nonprofit-management
  type: knowledge
  en: Nonprofit management | Charity management
  es: Gestión de ONG
  de: Nonprofit-Management | Verbandsmanagement
  zh: 非营利组织管理
- id: grant-management
  type: skill
  en: Grant management | Grants administration
  es: Gestión de subvenciones
  de: Fördermittelmanagement
  zh: 资助项目管理 | 项目申报
- id: monitoring-and-evaluation
  type: skill
  en: Monitoring and evaluation | Programme evaluation
  es: Monitoreo y evaluación
  de: Monitoring und Evaluation
  zh: 监测与评估
- id: international-development
  type: knowledge
  esco: http://data.europa.eu/esco/skill/88c7c736-8f5f-4f39-a0ad-83e0b91cebe1
  en: International development
  es: Cooperación al desarrollo
  de: Entwicklungszusammenarbeit
  zh: 国际发展合作
- id: esg-reporting
  type: skill
  esco: http://data.europa.eu/esco/skill/bbcc7e1b-3d4d-4422-9fac-efd636eb9de4
  en: ESG reporting | Sustainability reporting | CSRD
  es: Informes de sostenibilidad | Reporting ESG | CSRD
  de: Nachhaltigkeitsberichterstattung | ESG-Reporting | CSRD
  zh: ESG报告 | ESG信息披露
- id: sustainability-strategy
  type: skill
  esco: http://data.europa.eu/esco/skill/f5bf985b-ac78-4d23-881a-18a359234528
  en: Sustainability strategy | Corporate social responsibility
  es: Estrategia de sostenibilidad | Responsabilidad social corporativa
  de: Nachhaltigkeitsstrategie | Nachhaltigkeitsmanagement
  zh: 可持续发展战略 | 企业社会责任
- id: facilities-management
  type: skill
  esco: http://data.europa.eu/esco/skill/50f5e41d-7ce3-481b-aed7-ee9484545bc4
  en: Facilities management | Facility management
  es: Gestión de instalaciones
  de: Facility Management | Gebäudemanagement
  zh: 设施管理
- id: shared-services
  type: knowledge
  en: Shared services
  es: Servicios compartidos
  de: Shared Services
  zh: 共享服务中心
- id: design-thinking
  type: knowledge
  esco: http://data.europa.eu/esco/skill/df64a7cc-2e96-4304-95d3-56fe0ac2dd39
  en: Design thinking
  es: Design thinking | Pensamiento de diseño
  de: Design Thinking
  zh: 设计思维
- id: knowledge-management
  type: skill
  esco: http://data.europa.eu/esco/skill/8622f74f-61b7-4664-862a-7c1dea8041f0
  en: Knowledge management
  es: Gestión del conocimiento
  de: Wissensmanagement
  zh: 知识管理
- id: interface-management
  type: skill
  esco: http://data.europa.eu/esco/skill/b216d9a2-7d4e-4312-8d05-e375f4ab44d8
  en: Cross-functional coordination | Interface management
  es: Coordinación entre departamentos
  de: Schnittstellenmanagement | Schnittstellenkoordination
  zh: 跨部门协调 | 跨部门协作
- id: delegation
  type: soft
  esco: http://data.europa.eu/esco/skill/b00e948c-19be-4951-8cff-60f88f1046e9
  en: Delegation * | Delegating tasks
  es: Delegación de tareas
  de: Delegationsfähigkeit | Delegieren
  zh: 授权与分工
- id: emergency-exercises
  type: skill
  esco: http://data.europa.eu/esco/skill/a7b9e3cd-cd39-4ea1-b617-3f5b651fd535
  en: Emergency exercises | Tabletop exercises | Emergency drills
  es: Simulacros de emergencia
  de: Notfallübungen | Krisenstabsübungen
  zh: 应急演练
- id: business-impact-analysis
  type: skill
  en: Business impact analysis
  es: Análisis de impacto en el negocio
  de: Business-Impact-Analyse
  zh: 业务影响分析
- id: sop-writing
  type: skill
  en: Writing standard operating procedures | SOP writing | SOPs
  es: Redacción de procedimientos | Procedimientos normalizados de trabajo
  de: Erstellung von Arbeitsanweisungen | Verfahrensanweisungen | SOPs
  zh: 标准作业程序编写 | SOP编写
