- id: chief-information-officer
  isco08: "1330"
  onet: "11-3021.00"
  kldb: "43394"
  esco: http://data.europa.eu/esco/occupation/82f90e87-de92-4678-adae-61d3e5f7e1e4
  about: Sets an organisation's IT strategy and answers for its whole IT function.
  en: Chief Information Officer | CIO | IT Director | Director of Information Technology | VP of IT | Chief Digital Officer | Group IT Director | Director of Information Systems | ICT Director | Chief Digital and Information Officer
  es: Director de sistemas de información ~ Directora de sistemas de información | CIO | Director de TI ~ Directora de TI | Director de informática ~ Directora de informática | Director de sistemas ~ Directora de sistemas | Director de transformación digital ~ Directora de transformación digital
  de: Chief Information Officer | CIO | IT-Direktor ~ IT-Direktorin | IT-Vorstand | Bereichsleiter IT ~ Bereichsleiterin IT | Chief Digital Officer
  zh: 首席信息官 | CIO | IT总监 | 信息化总监 | 首席数字官 | 資訊長
  essential: it-strategy, it-governance, executive-leadership, digital-transformation, budget-management, people-management, stakeholder-management
  optional: enterprise-architecture, cybersecurity, supplier-management, project-portfolio-management, cloud-computing, erp-systems, board-reporting, change-management
- id: chief-technology-officer
  isco08: "1330"
  onet: "11-3021.00"
  kldb: "43394"
  esco: http://data.europa.eu/esco/occupation/7b1b5da8-573a-49bb-a38e-68725a949f4f
  about: Leads a company's technology direction and its engineering organisation.
  en: Chief Technology Officer | CTO | VP of Engineering | Head of Technology | Head of Engineering | Technology Director | Chief Technical Officer | VP of Technology | Fractional CTO | Technical Co-Founder
  es: Director de tecnología ~ Directora de tecnología | CTO | Gerente de tecnología | Vicepresidente de ingeniería ~ Vicepresidenta de ingeniería | Responsable de tecnología | Director tecnológico ~ Directora tecnológica
  de: Chief Technology Officer | CTO | Technikvorstand | Head of Engineering | VP Engineering | Head of Technology
  zh: 首席技术官 | CTO | 技术总监 | 技术副总裁 | 技术合伙人 | 技術長
  essential: technical-leadership, executive-leadership, it-strategy, software-architecture, people-management, strategic-planning, product-strategy
  optional: cloud-architecture, budget-management, recruiting, innovation-management, agile, cybersecurity, artificial-intelligence, stakeholder-management
- id: chief-information-security-officer
  isco08: "1330"
  onet: "11-3021.00"
  kldb: "43394"
  esco: http://data.europa.eu/esco/occupation/276ba420-ef09-4a0e-b215-2c2e2f80ad28
  about: Answers to top management for an organisation's information security.
  en: Chief Information Security Officer | CISO | Head of Information Security | Head of Cybersecurity | Director of Information Security | VP of Information Security | Head of IT Security | Cybersecurity Director | Virtual CISO | Business Information Security Officer | vCISO | Deputy CISO | BISO
  es: Director de seguridad de la información ~ Directora de seguridad de la información | CISO | Director de ciberseguridad ~ Directora de ciberseguridad | Responsable de ciberseguridad | Gerente de seguridad de la información | Jefe de seguridad informática ~ Jefa de seguridad informática | Gerente de ciberseguridad
  de: Chief Information Security Officer | CISO | Leiter Informationssicherheit ~ Leiterin Informationssicherheit | Leiter IT-Sicherheit ~ Leiterin IT-Sicherheit | Head of Cyber Security | Head of IT Security
  zh: 首席信息安全官 | CISO | 信息安全总监 | 网络安全负责人 | 信息安全负责人 | 資安長
  essential: cybersecurity, it-risk-management, it-governance, iso-27001, executive-leadership, security-incident-response, board-reporting
  optional: cissp, nist-csf, security-architecture, budget-management, business-continuity, data-protection-law, security-awareness, people-management, soc-2, cism
- id: head-of-data
  isco08: "1330"
  onet: "11-3021.00"
  kldb: "43194"
  esco: http://data.europa.eu/esco/occupation/e297ec12-4712-40a4-ad98-ba004cacb205
  about: Leads an organisation's data, analytics and AI teams and their strategy.
  en: Head of Data | Chief Data Officer | Head of Analytics | Director of Data Science | Head of Business Intelligence | VP of Data | Director of Analytics | Head of AI | Chief AI Officer | Director of Data Engineering | CDO
  es: Director de datos ~ Directora de datos | Chief Data Officer | Responsable de datos y analítica | Gerente de analítica | Head of Data | Director de inteligencia artificial ~ Directora de inteligencia artificial
  de: Head of Data | Chief Data Officer | Leiter Data & Analytics ~ Leiterin Data & Analytics | Leiter Business Intelligence ~ Leiterin Business Intelligence | Head of Data Science | Leiter Künstliche Intelligenz ~ Leiterin Künstliche Intelligenz
  zh: 数据总监 | 首席数据官 | 大数据总监 | 数据部门负责人 | 算法总监 | 數據長
  essential: data-strategy, data-governance, people-management, business-intelligence, data-architecture, stakeholder-management
  optional: machine-learning, artificial-intelligence, data-analysis, data-warehousing, budget-management, strategic-planning, data-protection-law, sql, executive-leadership
- id: it-manager
  isco08: "1330"
  onet: "11-3021.00"
  kldb: "43394"
  esco: http://data.europa.eu/esco/occupation/f0ca39a8-1e30-487c-95f9-ef2d5e734adc
  about: Runs an IT department's people, systems, suppliers and budget.
  en: IT Manager | Head of IT | Information Technology Manager | IT Operations Manager | IT Infrastructure Manager | ICT Manager | Information Systems Manager | IT Team Leader | IT Supervisor | MIS Manager | Data Center Manager | IT Coordinator | MIS Director | Information Systems Director | Data Processing Manager | Computing Services Director | Information Systems Supervisor | Information Services Director | Director of Network Operations | Enterprise Applications Director | Academic Computing Director | District Technology Director | Computer Operations Manager
  es: Responsable de TI | Gerente de TI | Jefe de sistemas ~ Jefa de sistemas | Responsable de informática | Gerente de sistemas | Coordinador de TI ~ Coordinadora de TI | IT Manager | Responsable de sistemas | Jefe de informática ~ Jefa de informática | Gerente de TIC
  de: IT-Leiter ~ IT-Leiterin | Leiter IT ~ Leiterin IT | IT-Manager ~ IT-Managerin | EDV-Leiter ~ EDV-Leiterin | Teamleiter IT ~ Teamleiterin IT | Leiter IT-Infrastruktur ~ Leiterin IT-Infrastruktur | Head of IT | IT-Koordinator ~ IT-Koordinatorin | Leiter ICT ~ Leiterin ICT | Leiter Informatik ~ Leiterin Informatik
  zh: IT经理 | IT主管 | 信息部经理 | 运维经理 | 信息化经理 | 信息中心主任 | 資訊主管 | 資訊部經理
  essential: it-infrastructure, it-strategy, it-service-management, people-management, budget-management, supplier-management, project-management
  optional: cybersecurity, itil, cloud-computing, erp-systems, microsoft-365-administration, disaster-recovery, software-licensing, it-governance
- id: software-engineering-manager
  isco08: "1330"
  onet: "11-3021.00"
  kldb: "43494"
  esco: http://data.europa.eu/esco/occupation/f31f487b-4ce2-40f3-90e8-7d0011b4ef1d
  about: Manages software development teams, their people and their delivery.
  en: Software Engineering Manager | Engineering Manager | Software Development Manager | Director of Software Engineering | Head of Software Development | Application Development Manager | Director of Engineering | Software Manager | Platform Engineering Manager | DevOps Manager | Data Engineering Manager | SDM * | Software Dev Manager
  es: Responsable de desarrollo de software | Engineering Manager | Gerente de desarrollo de software | Jefe de desarrollo de software ~ Jefa de desarrollo de software | Director de ingeniería de software ~ Directora de ingeniería de software | Gerente de desarrollo de sistemas | Gerente de fábrica de software
  de: Leiter Softwareentwicklung ~ Leiterin Softwareentwicklung | Engineering Manager ~ Engineering Managerin | Head of Software Development | Abteilungsleiter Softwareentwicklung ~ Abteilungsleiterin Softwareentwicklung | Leiter Anwendungsentwicklung ~ Leiterin Anwendungsentwicklung | Software Development Manager ~ Software Development Managerin
  zh: 软件研发经理 | 软件开发经理 | 技术经理 | 软件部经理 | 软件研发总监 | 軟體研發經理
  essential: people-management, technical-leadership, software-development, agile, coaching-and-mentoring, sdlc, stakeholder-management
  optional: software-architecture, recruiting, performance-management, resource-planning, ci-cd, product-roadmapping, okrs, cloud-computing
- id: it-project-manager
  isco08: "1330"
  onet: "15-1299.09"
  kldb: "43394"
  esco: http://data.europa.eu/esco/occupation/8b6388a4-4904-471b-9331-d3b1211f5525
  about: Plans and delivers software and infrastructure projects on time and within budget.
  en: IT Project Manager | Technical Project Manager | Software Project Manager | Technical Program Manager | Digital Project Manager | Delivery Manager | ICT Project Manager | Agile Project Manager | ERP Project Manager | SAP Project Manager | IT Programme Manager | TPM | IT PM | Information Systems Project Manager | Infrastructure Project Manager | Cybersecurity Project Manager
  es: Jefe de proyectos TI ~ Jefa de proyectos TI | Gerente de proyectos de TI | Project Manager IT | Jefe de proyecto informático ~ Jefa de proyecto informático | Líder de proyectos de software | Gestor de proyectos tecnológicos ~ Gestora de proyectos tecnológicos | Delivery Manager | Jefe de proyectos TIC ~ Jefa de proyectos TIC | Líder de proyectos TI
  de: IT-Projektmanager ~ IT-Projektmanagerin | IT-Projektleiter ~ IT-Projektleiterin | Projektleiter Software ~ Projektleiterin Software | SAP-Projektleiter ~ SAP-Projektleiterin | Digital Project Manager ~ Digital Project Managerin | Delivery Manager ~ Delivery Managerin | ERP-Projektleiter ~ ERP-Projektleiterin | ICT-Projektleiter ~ ICT-Projektleiterin | EDV-Projektleiter ~ EDV-Projektleiterin
  zh: IT项目经理 | 软件项目经理 | 信息化项目经理 | 技术项目经理 | 交付经理 | 系统集成项目经理 | 資訊專案經理 | 通信项目经理
  essential: project-management, project-planning, stakeholder-management, agile, risk-management, budget-management, sdlc, scope-management
  optional: jira, scrum, pmp, prince2, microsoft-project, requirements-analysis, status-reporting, supplier-management
- id: it-service-manager
  isco08: "1330"
  onet: "11-3021.00"
  kldb: "43323"
  esco: http://data.europa.eu/esco/occupation/f0ca39a8-1e30-487c-95f9-ef2d5e734adc
  about: Makes sure IT services and support meet their agreed service levels.
  en: IT Service Manager | Service Delivery Manager | Service Desk Manager | ITSM Manager | Incident Manager | IT Change Manager | Problem Manager | Release Manager | Help Desk Manager | IT Support Manager | Service Level Manager | ITIL Process Manager
  es: Gestor de servicios TI ~ Gestora de servicios TI | Service Delivery Manager | Responsable de service desk | Coordinador de mesa de ayuda ~ Coordinadora de mesa de ayuda | Gestor de incidencias TI ~ Gestora de incidencias TI | Jefe de soporte técnico ~ Jefa de soporte técnico | Consultor ITSM ~ Consultora ITSM
  de: IT Service Manager ~ IT Service Managerin | Service Delivery Manager ~ Service Delivery Managerin | Leiter IT-Support ~ Leiterin IT-Support | Incident Manager ~ Incident Managerin | Release Manager ~ Release Managerin | Teamleiter Service Desk ~ Teamleiterin Service Desk
  zh: IT服务经理 | 服务交付经理 | IT服务台经理 | 技术支持经理 | ITSM流程经理 | IT服務經理
  essential: it-service-management, itil, sla-management, incident-management, servicenow, stakeholder-management, team-leadership
  optional: release-management, supplier-management, kpi-management, escalation-management, it-asset-management, root-cause-analysis, process-improvement, customer-orientation, knowledge-management
