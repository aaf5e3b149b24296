- id: systems-analyst
  isco08: "2511"
  onet: "15-1211.00"
  kldb: "43214"
  esco: http://data.europa.eu/esco/occupation/a6a0b60f-08da-4faa-bf54-942987efb471
  about: Studies what an IT system must do and turns it into specifications that developers can build.
  en: Systems Analyst | Computer Systems Analyst | IT Analyst | Business Systems Analyst | Technical Analyst | Software Analyst | IT Systems Analyst | Information Systems Analyst | MIS Analyst | Solution Analyst | BSA * | Sys Analyst | Applications Analyst | Computer Analyst | Applications Systems Analyst | EDI Analyst | Financial Systems Analyst | Information Technology Analyst | Computer Systems Consultant | Systems Integration Analyst
  es: Analista de sistemas | Analista de TI | Analista informático ~ Analista informática | Analista orgánico ~ Analista orgánica | Analista técnico ~ Analista técnica | Analista de software | Analista de sistemas de información | Licenciado en sistemas ~ Licenciada en sistemas
  de: Systemanalytiker ~ Systemanalytikerin | Systemanalyst ~ Systemanalystin | IT-Analyst ~ IT-Analystin | Wirtschaftsinformatiker ~ Wirtschaftsinformatikerin | IT-Organisator ~ IT-Organisatorin | Softwareanalytiker ~ Softwareanalytikerin | Wirtschaftsinformatiker HF ~ Wirtschaftsinformatikerin HF
  zh: 系统分析师 | 系统分析员 | 信息系统分析师 | 软件分析师 | 系統分析師 | 系統分析工程師
  essential: systems-analysis, requirements-analysis, functional-specifications, sql, uml, system-integration, sdlc, data-modeling
  optional: process-mapping, user-acceptance-testing, jira, software-documentation, rest-api, agile, analytical-thinking, communication
- id: it-business-analyst
  isco08: "2511"
  onet: "15-1211.00"
  kldb: "43214"
  esco: http://data.europa.eu/esco/occupation/fe0fa514-b48d-4a53-9757-a283c0baacf0
  about: Gathers business requirements for software and follows them through to acceptance.
  en: IT Business Analyst | Technical Business Analyst | Requirements Engineer | Functional Analyst | ICT Business Analyst | Digital Business Analyst | Requirements Analyst | Requirements Manager | IT Business Partner | IT Demand Manager | Business Analyst * | IT BA | Technical BA
  es: Analista funcional | Analista de requisitos | Analista de requerimientos | Analista de negocio TI | Consultor funcional ~ Consultora funcional | Ingeniero de requisitos ~ Ingeniera de requisitos | Analista técnico funcional ~ Analista técnica funcional
  de: IT Business Analyst | Requirements Engineer | Anforderungsmanager ~ Anforderungsmanagerin | Anforderungsanalyst ~ Anforderungsanalystin | IT Demand Manager ~ IT Demand Managerin | Fachkonzeptionist ~ Fachkonzeptionistin | Business Engineer * | Business-Analyst IT ~ Business-Analystin IT
  zh: 需求分析师 | 需求工程师 | 软件需求分析师 | IT业务分析师 | ITBP | 需求分析師
  essential: requirements-analysis, business-analysis, user-stories, functional-specifications, process-mapping, stakeholder-management, user-acceptance-testing, bpmn
  optional: uml, jira, confluence, sql, gap-analysis, workshop-facilitation, scrum, communication
- id: product-owner
  isco08: "2511"
  onet: "15-1299.09"
  kldb: "43323"
  esco: http://data.europa.eu/esco/occupation/a79170ad-0b7b-4697-864f-1748359aa10a
  about: Owns a development team's backlog and decides what it builds next.
  en: Product Owner | Technical Product Owner | Agile Product Owner | Digital Product Owner | IT Product Owner | Scrum Product Owner | Proxy Product Owner | Platform Product Owner | Data Product Owner | PO
  es: Product Owner | Dueño de producto ~ Dueña de producto | Propietario de producto ~ Propietaria de producto | Product Owner digital | Product Owner técnico ~ Product Owner técnica | Responsable de producto ágil
  de: Product Owner ~ Product Ownerin | Agiler Product Owner | Technischer Product Owner | IT-Produktverantwortlicher ~ IT-Produktverantwortliche | Product Owner Software | Product Owner E-Commerce
  zh: 产品负责人 | 敏捷产品负责人 | Scrum产品负责人 | Product Owner | 產品負責人 | 敏捷产品经理
  essential: backlog-management, user-stories, scrum, feature-prioritisation, product-roadmapping, stakeholder-management, sprint-planning, requirements-analysis, agile
  optional: jira, confluence, product-discovery, product-analytics, scaled-agile, user-acceptance-testing, decision-making, communication
- id: it-consultant
  isco08: "2511"
  onet: "15-1211.00"
  kldb: "43224"
  esco: http://data.europa.eu/esco/occupation/b1c80369-067e-4041-84c8-dbe65640a5d8
  about: Advises organisations on choosing, introducing and improving information technology.
  en: IT Consultant | Technology Consultant | Technical Consultant | ICT Consultant | Digital Consultant | IT Advisor | IT Strategy Consultant | Information Systems Consultant | Technology Advisory Consultant | Computer Consultant
  es: Consultor TI ~ Consultora TI | Consultor IT ~ Consultora IT | Consultor tecnológico ~ Consultora tecnológica | Consultor informático ~ Consultora informática | Consultor de sistemas ~ Consultora de sistemas | Asesor tecnológico ~ Asesora tecnológica
  de: IT-Berater ~ IT-Beraterin | IT-Consultant | Technologieberater ~ Technologieberaterin | EDV-Berater ~ EDV-Beraterin | Digitalisierungsberater ~ Digitalisierungsberaterin * | IT-Prozessberater ~ IT-Prozessberaterin | Inhouse Consultant IT
  zh: IT咨询顾问 | 信息化咨询顾问 | IT顾问 | 技术顾问 | 数字化咨询顾问 | 資訊顧問
  essential: it-consulting, requirements-analysis, it-strategy, client-advisory, digital-transformation, project-management, system-integration
  optional: cloud-computing, erp-systems, process-mapping, workshop-facilitation, itil, agile, presentation-skills, analytical-thinking
- id: implementation-consultant
  isco08: "2511"
  onet: "15-1211.00"
  kldb: "43224"
  esco: http://data.europa.eu/esco/occupation/bd9d395a-d587-45c6-8d72-ceef226df9e1
  about: Configures a vendor's software for new customers, migrates their data and trains their users.
  en: Software Implementation Consultant | Implementation Consultant | Implementation Specialist | Implementation Engineer | Implementation Manager | Professional Services Consultant | Application Consultant | Software Consultant | Forward Deployed Engineer | Deployment Consultant | Implementation Analyst
  es: Consultor de implantación ~ Consultora de implantación | Implantador de software ~ Implantadora de software | Consultor de implementación ~ Consultora de implementación | Especialista en implementación | Implementador de sistemas ~ Implementadora de sistemas | Técnico de implantación ~ Técnica de implantación
  de: Softwareberater ~ Softwareberaterin | Anwendungsberater ~ Anwendungsberaterin | Implementierungsberater ~ Implementierungsberaterin | Implementation Consultant | Application Consultant | Consultant Softwareeinführung
  zh: 实施顾问 | 实施工程师 | 软件实施工程师 | 交付工程师 | 项目实施专员 | 系統導入顧問
  essential: software-implementation, software-customizing, requirements-analysis, data-migration, end-user-training, customer-onboarding, sql
  optional: system-integration, project-management, user-acceptance-testing, application-support, rest-api, workshop-facilitation, customer-orientation, communication
- id: erp-consultant
  isco08: "2511"
  onet: "15-1211.00"
  kldb: "43224"
  esco: http://data.europa.eu/esco/occupation/b1c80369-067e-4041-84c8-dbe65640a5d8
  about: Maps business processes onto an ERP system and configures and rolls it out.
  en: ERP Consultant | ERP Functional Consultant | ERP Specialist | ERP Analyst | Dynamics 365 Consultant | Business Central Consultant | Oracle EBS Consultant | Oracle Fusion Consultant | NetSuite Consultant | Odoo Consultant | Workday Consultant | ERP Manager | ERP Administrator
  es: Consultor ERP ~ Consultora ERP | Consultor funcional ERP ~ Consultora funcional ERP | Consultor Dynamics 365 ~ Consultora Dynamics 365 | Consultor Business Central ~ Consultora Business Central | Consultor Odoo ~ Consultora Odoo | Analista ERP | Consultor Oracle ~ Consultora Oracle
  de: ERP-Berater ~ ERP-Beraterin | ERP-Consultant | ERP-Spezialist ~ ERP-Spezialistin | ERP-Betreuer ~ ERP-Betreuerin | Consultant Dynamics 365 | ERP-Administrator ~ ERP-Administratorin | Navision-Berater ~ Navision-Beraterin
  zh: ERP顾问 | ERP实施顾问 | ERP工程师 | 金蝶实施顾问 | 用友实施顾问 | ERP专员 | ERP顧問
  essential: erp-implementation, erp-systems, software-customizing, requirements-analysis, process-mapping, data-migration, end-user-training, gap-analysis
  optional: microsoft-dynamics, oracle-financials, netsuite, workday, kingdee, yonyou, sql, project-management
- id: sap-consultant
  isco08: "2511"
  onet: "15-1211.00"
  kldb: "43224"
  esco: http://data.europa.eu/esco/occupation/b1c80369-067e-4041-84c8-dbe65640a5d8
  about: Designs and customises business processes in SAP modules.
  en: SAP Consultant | SAP Functional Consultant | SAP FICO Consultant | SAP MM Consultant | SAP SD Consultant | SAP PP Consultant | SAP EWM Consultant | SAP S/4HANA Consultant | SAP SuccessFactors Consultant | SAP HCM Consultant | SAP Business Analyst | SAP Specialist | SAP Solution Architect | SAP IS-U Consultant | SAP QM Consultant | SAP PM Consultant
  es: Consultor SAP ~ Consultora SAP | Consultor funcional SAP ~ Consultora funcional SAP | Consultor SAP FI/CO ~ Consultora SAP FI/CO | Consultor SAP MM ~ Consultora SAP MM | Consultor SAP SD ~ Consultora SAP SD | Analista SAP | Consultor SAP Business One ~ Consultora SAP Business One
  de: SAP-Berater ~ SAP-Beraterin | SAP Consultant | SAP Inhouse Consultant | SAP FI/CO Berater ~ SAP FI/CO Beraterin | SAP-Modulbetreuer ~ SAP-Modulbetreuerin | SAP-Anwendungsbetreuer ~ SAP-Anwendungsbetreuerin | SAP Logistik Berater ~ SAP Logistik Beraterin | SAP HCM Berater ~ SAP HCM Beraterin | SAP-Inhouse-Berater ~ SAP-Inhouse-Beraterin
  zh: SAP顾问 | SAP实施顾问 | SAP FICO顾问 | SAP MM顾问 | SAP SD顾问 | SAP内部顾问 | SAP顧問
  essential: sap, sap-s4hana, software-customizing, erp-implementation, requirements-analysis, functional-specifications, process-mapping
  optional: sap-fi, sap-co, sap-mm, sap-sd, sap-pp, sap-hcm, abap, data-migration, end-user-training, user-acceptance-testing, sap-pm, sap-qm
- id: crm-consultant
  isco08: "2511"
  onet: "15-1211.00"
  kldb: "43224"
  esco: http://data.europa.eu/esco/occupation/456ed487-02f2-45c9-9213-d0fd8e9a069d
  about: Sets up and administers CRM platforms for sales and service teams.
  en: CRM Consultant | Salesforce Consultant | Salesforce Administrator | Salesforce Admin | Salesforce Business Analyst | Dynamics CRM Consultant | CRM Administrator | HubSpot Consultant | CRM Functional Consultant | CRM Systems Analyst
  es: Consultor CRM ~ Consultora CRM | Consultor Salesforce ~ Consultora Salesforce | Administrador Salesforce ~ Administradora Salesforce | Consultor Dynamics CRM ~ Consultora Dynamics CRM | Administrador de CRM ~ Administradora de CRM | Analista funcional Salesforce
  de: CRM-Berater ~ CRM-Beraterin | Salesforce Consultant | Salesforce-Administrator ~ Salesforce-Administratorin | CRM-Consultant | Salesforce-Berater ~ Salesforce-Beraterin | CRM-Administrator ~ CRM-Administratorin
  zh: CRM顾问 | CRM实施顾问 | Salesforce顾问 | Salesforce管理员 | CRM系统管理员 | CRM顧問
  essential: crm-software, salesforce, software-customizing, requirements-analysis, software-implementation, data-migration, end-user-training
  optional: microsoft-dynamics, hubspot, salesforce-apex, cpq, dashboards, user-account-management, data-quality, process-mapping
- id: solutions-architect
  isco08: "2511"
  onet: "15-1299.08"
  kldb: "43214"
  esco: http://data.europa.eu/esco/occupation/e1c72b5f-4c5c-487c-a6df-e84b64a51dae
  about: Designs how applications, data and infrastructure fit together to solve a business problem.
  en: Solutions Architect | Solution Architect | IT Architect | Systems Architect | Technical Architect | Integration Architect | IT Solution Designer | Digital Architect | ICT Architect | Technical Solutions Architect
  es: Arquitecto de soluciones ~ Arquitecta de soluciones | Arquitecto de sistemas ~ Arquitecta de sistemas | Arquitecto TI ~ Arquitecta TI | Arquitecto de integración ~ Arquitecta de integración | Arquitecto tecnológico ~ Arquitecta tecnológica | Solution Architect
  de: Solution Architect | IT-Architekt ~ IT-Architektin | Lösungsarchitekt ~ Lösungsarchitektin | Systemarchitekt ~ Systemarchitektin | Integrationsarchitekt ~ Integrationsarchitektin | Solution Designer ~ Solution Designerin
  zh: 解决方案架构师 | 系统架构师 | IT架构师 | 技术架构师 | 集成架构师 | 系統架構師
  essential: solution-architecture, system-integration, cloud-architecture, requirements-analysis, api-design, software-architecture, stakeholder-management
  optional: microservices, aws, azure, togaf, uml, security-architecture, high-availability, technical-leadership
- id: enterprise-architect
  isco08: "2511"
  onet: "15-1299.08"
  kldb: "43214"
  esco: http://data.europa.eu/esco/occupation/2bef94db-0088-4507-982a-2ca717529adb
  about: Plans an organisation's whole application and technology landscape in line with its strategy.
  en: Enterprise Architect | Enterprise IT Architect | Business Architect | Domain Architect | Chief Architect | Head of Enterprise Architecture | Enterprise Architecture Manager | Enterprise Architecture Consultant | IT Strategy Architect | TOGAF Architect
  es: Arquitecto empresarial ~ Arquitecta empresarial | Arquitecto de negocio ~ Arquitecta de negocio | Responsable de arquitectura empresarial | Arquitecto corporativo de TI ~ Arquitecta corporativa de TI | Consultor de arquitectura empresarial ~ Consultora de arquitectura empresarial | Enterprise Architect
  de: Enterprise Architect | Unternehmensarchitekt ~ Unternehmensarchitektin | Enterprise-Architekt ~ Enterprise-Architektin | Facharchitekt ~ Facharchitektin | Domänenarchitekt ~ Domänenarchitektin | IT-Architekturmanager ~ IT-Architekturmanagerin
  zh: 企业架构师 | 业务架构师 | 首席架构师 | IT规划架构师 | 企业架构顾问 | 企業架構師
  essential: enterprise-architecture, togaf, it-strategy, archimate, it-governance, solution-architecture, stakeholder-management
  optional: digital-transformation, data-architecture, cloud-architecture, system-integration, business-process-management, bpmn, strategic-planning, presentation-skills
- id: data-analyst
  isco08: "2511"
  onet: "15-2051.01"
  kldb: "43104"
  esco: http://data.europa.eu/esco/occupation/d3edb8f8-3a06-47a0-8fb9-9b212c006aa2
  about: Queries, cleans and visualises data to answer business questions.
  en: Data Analyst | Business Data Analyst | Product Analyst | Insights Analyst * | Data Analytics Specialist | Analytics Consultant | Data Specialist | SQL Analyst | Analytics Manager | Product Data Analyst | Healthcare Data Analyst | Data and Insights Analyst
  es: Analista de datos | Data Analyst | Analista de información | Especialista en análisis de datos | Consultor de analítica ~ Consultora de analítica | Técnico de datos ~ Técnica de datos | Analista de data
  de: Datenanalyst ~ Datenanalystin | Data Analyst | Datenanalytiker ~ Datenanalytikerin | Referent Datenanalyse ~ Referentin Datenanalyse | Data Analytics Consultant | Fachinformatiker Daten- und Prozessanalyse ~ Fachinformatikerin Daten- und Prozessanalyse | Datenauswerter ~ Datenauswerterin
  zh: 数据分析师 | 数据分析专员 | 数据分析 | 数据专员 | 数据分析经理 | 数据运营 | 資料分析師 | 數據分析師
  essential: data-analysis, sql, data-visualization, microsoft-excel, dashboards, statistics, data-cleaning, python
  optional: power-bi, tableau, looker, pandas, r-language, product-analytics, analytical-thinking, presentation-skills, vba, power-query, alteryx
- id: bi-analyst
  isco08: "2511"
  onet: "15-2051.01"
  kldb: "43353"
  esco: http://data.europa.eu/esco/occupation/d3edb8f8-3a06-47a0-8fb9-9b212c006aa2
  about: Builds the reports, dashboards and semantic models that managers steer by.
  en: Business Intelligence Analyst | BI Analyst | BI Developer | Business Intelligence Developer | Power BI Developer | Tableau Developer | BI Consultant | Reporting Analyst | BI Engineer | Qlik Developer | Report Developer | MI Analyst | Data Visualization Specialist | BI Manager | Business Intelligence Consultant | Business Insights Analyst | Reporting and Analytics Analyst | Tableau Analyst | Looker Developer | Cognos Developer | MicroStrategy Developer | Dashboard Developer
  es: Analista de Business Intelligence | Analista BI | Consultor BI ~ Consultora BI | Desarrollador Power BI ~ Desarrolladora Power BI | Analista de inteligencia de negocios | Desarrollador BI ~ Desarrolladora BI | Analista de reporting
  de: Business Intelligence Analyst ~ Business Intelligence Analystin | BI-Entwickler ~ BI-Entwicklerin | BI Consultant | BI-Berater ~ BI-Beraterin | Power BI Entwickler ~ Power BI Entwicklerin | SAP BW Berater ~ SAP BW Beraterin | Reporting-Spezialist ~ Reporting-Spezialistin
  zh: BI分析师 | BI工程师 | BI开发工程师 | 商业智能分析师 | 报表开发工程师 | 数据可视化工程师 | 商業智慧分析師
  essential: business-intelligence, power-bi, sql, dashboards, data-modeling, data-visualization, dax, data-warehousing
  optional: tableau, qlik, looker, sap-bw, etl, microsoft-excel, requirements-analysis, analytical-thinking, microsoft-fabric, power-query, cognos, sap-analytics-cloud
- id: data-scientist
  isco08: "2511"
  onet: "15-2051.00"
  kldb: "43104"
  esco: http://data.europa.eu/esco/occupation/258e46f9-0075-4a2e-adae-1ff0477e0f30
  about: Builds statistical and machine learning models that predict outcomes and guide decisions.
  en: Data Scientist | Decision Scientist | Product Data Scientist | Data Science Consultant | Data Science Manager | Advanced Analytics Specialist | Predictive Modeler | Data Mining Analyst | Applied Data Scientist | Data Science Analyst | Marketing Data Scientist | Predictive Analytics Scientist | Causal Inference Scientist | Forecasting Data Scientist
  es: Científico de datos ~ Científica de datos | Data Scientist | Especialista en ciencia de datos | Consultor de analítica avanzada ~ Consultora de analítica avanzada | Analista de minería de datos | Analista de modelos predictivos
  de: Data Scientist | Datenwissenschaftler ~ Datenwissenschaftlerin | Data Science Consultant | Spezialist Advanced Analytics ~ Spezialistin Advanced Analytics | Data-Mining-Spezialist ~ Data-Mining-Spezialistin | Referent Data Science ~ Referentin Data Science
  zh: 数据科学家 | 数据挖掘工程师 | 数据建模师 | 数据科学工程师 | 建模分析师 | 資料科學家
  essential: machine-learning, python, statistics, predictive-modeling, sql, pandas, scikit-learn, feature-engineering, data-analysis, model-evaluation
  optional: r-language, deep-learning, spark, jupyter, time-series-analysis, data-visualization, data-mining, analytical-thinking, knime
- id: data-engineer
  isco08: "2511"
  onet: "15-1243.00"
  kldb: "43104"
  esco: http://data.europa.eu/esco/occupation/2079755f-d809-49e6-8037-4de6180e54c0
  about: Builds and runs the pipelines and platforms that move and prepare data.
  en: Data Engineer | Big Data Engineer | Data Platform Engineer | Cloud Data Engineer | Azure Data Engineer | Big Data Developer | Spark Developer | Databricks Engineer | Data Pipeline Engineer | DataOps Engineer | Hadoop Developer | Analytics Engineer
  es: Ingeniero de datos ~ Ingeniera de datos | Data Engineer | Ingeniero Big Data ~ Ingeniera Big Data | Desarrollador Big Data ~ Desarrolladora Big Data | Consultor Big Data ~ Consultora Big Data | Analytics Engineer
  de: Data Engineer | Dateningenieur ~ Dateningenieurin | Big Data Engineer | Big-Data-Entwickler ~ Big-Data-Entwicklerin | Cloud Data Engineer | Analytics Engineer
  zh: 数据工程师 | 大数据开发工程师 | 数据开发工程师 | 大数据工程师 | 数据平台工程师 | 資料工程師
  essential: data-pipelines, sql, python, etl, spark, data-warehousing, data-modeling, airflow, data-lakes
  optional: kafka, dbt, databricks, snowflake, bigquery, aws, azure-data-factory, hadoop, flink, scala, big-data, microsoft-fabric
- id: machine-learning-engineer
  isco08: "2511"
  onet: "15-2051.00"
  kldb: "43104"
  esco: http://data.europa.eu/esco/occupation/35553663-deab-4d9a-bf22-15c1625d28e8
  about: Trains machine learning models and keeps them running in production.
  en: Machine Learning Engineer | ML Engineer | MLOps Engineer | Deep Learning Engineer | Algorithm Engineer | Machine Learning Developer | ML Platform Engineer | Recommender Systems Engineer | Machine Learning Specialist | ML Infrastructure Engineer | MLE
  es: Ingeniero de machine learning ~ Ingeniera de machine learning | Ingeniero de aprendizaje automático ~ Ingeniera de aprendizaje automático | Machine Learning Engineer | Ingeniero MLOps ~ Ingeniera MLOps | Especialista en machine learning | Ingeniero de deep learning ~ Ingeniera de deep learning
  de: Machine Learning Engineer | ML Engineer | MLOps Engineer | Entwickler Machine Learning ~ Entwicklerin Machine Learning | Ingenieur für maschinelles Lernen ~ Ingenieurin für maschinelles Lernen | Algorithmenentwickler ~ Algorithmenentwicklerin
  zh: 机器学习工程师 | 算法工程师 | 深度学习工程师 | 推荐算法工程师 | 搜索算法工程师 | 機器學習工程師 | 演算法工程師
  essential: machine-learning, python, pytorch, deep-learning, mlops, model-evaluation, feature-engineering, algorithms
  optional: tensorflow, scikit-learn, mlflow, docker, kubernetes, spark, recommender-systems, aws, sql, model-fine-tuning
- id: ai-engineer
  isco08: "2511"
  onet: "15-1252.00"
  kldb: "43104"
  esco: http://data.europa.eu/esco/occupation/35553663-deab-4d9a-bf22-15c1625d28e8
  about: Builds applications on language models and other artificial intelligence.
  en: AI Engineer | Artificial Intelligence Engineer | Generative AI Engineer | LLM Engineer | AI Developer | NLP Engineer | Prompt Engineer | Applied AI Engineer | AI Specialist | AI Consultant | AI Architect | Conversational AI Developer | GenAI Developer
  es: Ingeniero de inteligencia artificial ~ Ingeniera de inteligencia artificial | Ingeniero de IA ~ Ingeniera de IA | Desarrollador de IA ~ Desarrolladora de IA | Especialista en IA generativa | Ingeniero de prompts ~ Ingeniera de prompts | Consultor de inteligencia artificial ~ Consultora de inteligencia artificial | AI Engineer
  de: KI-Entwickler ~ KI-Entwicklerin | AI Engineer | KI-Ingenieur ~ KI-Ingenieurin | KI-Spezialist ~ KI-Spezialistin | KI-Berater ~ KI-Beraterin | Prompt Engineer | KI-Manager ~ KI-Managerin
  zh: 人工智能工程师 | AI工程师 | 大模型算法工程师 | AI应用开发工程师 | 自然语言处理工程师 | NLP算法工程师 | 提示词工程师 | 人工智慧工程師
  essential: artificial-intelligence, large-language-models, python, generative-ai, retrieval-augmented-generation, prompt-engineering, nlp, machine-learning
  optional: langchain, hugging-face, vector-databases, pytorch, model-evaluation, fastapi, docker, azure, ai-agents, model-fine-tuning
- id: computer-vision-engineer
  isco08: "2511"
  onet: "15-1221.00"
  kldb: "43104"
  esco: http://data.europa.eu/esco/occupation/1c5a45b9-440e-4726-b565-16a952abd341
  about: Develops algorithms that recognise and measure things in images and video.
  en: Computer Vision Engineer | Perception Engineer | Image Processing Engineer | Computer Vision Scientist | Computer Vision Developer | SLAM Engineer * | Imaging Algorithm Engineer | 3D Vision Engineer | Video Analytics Engineer | Machine Vision Engineer *
  es: Ingeniero de visión artificial ~ Ingeniera de visión artificial | Ingeniero de visión por computador ~ Ingeniera de visión por computador | Especialista en visión por computadora | Ingeniero de procesamiento de imágenes ~ Ingeniera de procesamiento de imágenes | Desarrollador de visión artificial ~ Desarrolladora de visión artificial | Computer Vision Engineer
  de: Computer Vision Engineer | Entwickler Bildverarbeitung ~ Entwicklerin Bildverarbeitung | Ingenieur Bildverarbeitung ~ Ingenieurin Bildverarbeitung | Softwareentwickler Computer Vision ~ Softwareentwicklerin Computer Vision | Perception Engineer | Bildverarbeitungsspezialist ~ Bildverarbeitungsspezialistin
  zh: 计算机视觉工程师 | 视觉算法工程师 | 图像算法工程师 | 机器视觉工程师 * | 感知算法工程师 | 影像處理工程師
  essential: computer-vision, image-processing, opencv, deep-learning, python, pytorch, cpp
  optional: machine-learning, cuda, machine-vision, tensorflow, algorithms, ros, model-evaluation, linux
- id: ai-research-scientist
  isco08: "2511"
  onet: "15-1221.00"
  kldb: "43104"
  esco: http://data.europa.eu/esco/occupation/e3229e40-f571-4b26-baca-29edc8fe313e
  about: Researches new methods in machine learning and computer science and tests them in experiments.
  en: AI Research Scientist | Machine Learning Researcher | AI Researcher | Applied Scientist | Machine Learning Scientist | Computer Scientist | AI Research Engineer | NLP Researcher | Deep Learning Researcher | Computer Science Researcher | Computer Research Scientist | Quantum Computing Researcher | Algorithms Researcher
  es: Investigador en inteligencia artificial ~ Investigadora en inteligencia artificial | Investigador en machine learning ~ Investigadora en machine learning | Científico de IA ~ Científica de IA | Investigador en informática ~ Investigadora en informática | Científico de la computación ~ Científica de la computación | Investigador en PLN ~ Investigadora en PLN
  de: KI-Forscher ~ KI-Forscherin | AI Research Scientist | KI-Wissenschaftler ~ KI-Wissenschaftlerin | Machine Learning Researcher | Applied Scientist | Forscher Informatik ~ Forscherin Informatik
  zh: 人工智能研究员 | 算法研究员 | AI科学家 | 算法科学家 | 计算机科学家 | AI研究員
  essential: machine-learning, deep-learning, artificial-intelligence, pytorch, python, model-evaluation, algorithms
  optional: large-language-models, reinforcement-learning, nlp, computer-vision, statistics, probability-theory, cuda, critical-thinking, speech-recognition
- id: software-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Designs, writes, tests and maintains software.
  en: Software Developer | Software Engineer | Programmer * | Developer | Software Development Engineer | Application Developer | Applications Engineer * | Coder | SWE | SDE | IT Developer | Member of Technical Staff | SW Engineer | SW Developer | Software Dev | MTS * | SDE II | Staff Software Engineer
  es: Desarrollador de software ~ Desarrolladora de software | Programador ~ Programadora | Ingeniero de software ~ Ingeniera de software | Desarrollador ~ Desarrolladora | Ingeniero informático ~ Ingeniera informática | Desarrollador de aplicaciones ~ Desarrolladora de aplicaciones | Programador informático ~ Programadora informática | Software Engineer | Ingeniero de desarrollo de software ~ Ingeniera de desarrollo de software | Desarrollador de sistemas ~ Desarrolladora de sistemas | Técnico DAM ~ Técnica DAM | Programador de sistemas ~ Programadora de sistemas
  de: Softwareentwickler ~ Softwareentwicklerin | Programmierer ~ Programmiererin | Software Engineer | Anwendungsentwickler ~ Anwendungsentwicklerin | Fachinformatiker Anwendungsentwicklung ~ Fachinformatikerin Anwendungsentwicklung | Informatiker ~ Informatikerin | Softwareingenieur ~ Softwareingenieurin | Entwickler ~ Entwicklerin | Applikationsentwickler ~ Applikationsentwicklerin | Software Developer | FIAE | SW-Entwickler ~ SW-Entwicklerin | Informatiker Applikationsentwicklung ~ Informatikerin Applikationsentwicklung | MATSE | Mathematisch-technischer Softwareentwickler ~ Mathematisch-technische Softwareentwicklerin
  zh: 软件工程师 | 程序员 | 软件开发工程师 | 开发工程师 | 软件开发 | 软件研发工程师 | 码农 | 軟體工程師 | 程式設計師
  essential: software-development, object-oriented-programming, git, debugging, unit-testing, code-review, algorithms, sql
  optional: java, python, javascript, csharp, rest-api, ci-cd, agile, design-patterns, problem-solving, teamwork
- id: backend-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Builds the server side of applications, with their APIs, business logic and data storage.
  en: Backend Developer | Backend Engineer | Back-End Developer | Backend Software Engineer | Server-Side Developer | API Developer | Microservices Developer | Distributed Systems Engineer | Back End Web Developer | Server Engineer * | BE Developer | BE Engineer | Backend Dev
  es: Desarrollador backend ~ Desarrolladora backend | Programador backend ~ Programadora backend | Ingeniero backend ~ Ingeniera backend | Backend Developer | Desarrollador de APIs ~ Desarrolladora de APIs | Desarrollador de microservicios ~ Desarrolladora de microservicios | Programador back end ~ Programadora back end
  de: Backend-Entwickler ~ Backend-Entwicklerin | Backend Developer | Backend Engineer | Softwareentwickler Backend ~ Softwareentwicklerin Backend | Backend-Programmierer ~ Backend-Programmiererin | API-Entwickler ~ API-Entwicklerin
  zh: 后端开发工程师 | 后端工程师 | 服务端开发工程师 | 后台开发工程师 | 后端开发 | 後端工程師
  essential: backend-development, rest-api, sql, microservices, api-design, git, unit-testing, postgresql
  optional: java, python, nodejs, golang, docker, kubernetes, redis, kafka, distributed-systems, aws, elixir
- id: full-stack-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Builds both the user interface and the server side of web applications.
  en: Full Stack Developer | Full Stack Engineer | Fullstack Developer | Full Stack Software Engineer | Full Stack Web Developer | MERN Stack Developer | MEAN Stack Developer | Full Stack JavaScript Developer | Fullstack Engineer | Full Stack TypeScript Engineer
  es: Desarrollador full stack ~ Desarrolladora full stack | Programador full stack ~ Programadora full stack | Ingeniero full stack ~ Ingeniera full stack | Full Stack Developer | Desarrollador web full stack ~ Desarrolladora web full stack | Analista programador fullstack ~ Analista programadora fullstack
  de: Full-Stack-Entwickler ~ Full-Stack-Entwicklerin | Fullstack Developer | Full Stack Engineer | Fullstack-Softwareentwickler ~ Fullstack-Softwareentwicklerin | Fullstack-Webentwickler ~ Fullstack-Webentwicklerin | Softwareentwickler Frontend und Backend ~ Softwareentwicklerin Frontend und Backend
  zh: 全栈工程师 | 全栈开发工程师 | 全栈开发 | Web全栈工程师 | 前后端开发工程师 | 全端工程師
  essential: javascript, typescript, react, nodejs, frontend-development, backend-development, rest-api, sql, git
  optional: html, css, angular, java, mongodb, docker, aws, ci-cd, agile
- id: java-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Develops server applications in Java and other JVM languages.
  en: Java Developer | Java Software Engineer | Java Engineer | Java Backend Developer | Java Programmer | Spring Boot Developer | J2EE Developer | Java Full Stack Developer | Scala Developer | Kotlin Backend Developer | JVM Engineer
  es: Desarrollador Java ~ Desarrolladora Java | Programador Java ~ Programadora Java | Analista programador Java ~ Analista programadora Java | Ingeniero de software Java ~ Ingeniera de software Java | Desarrollador Spring Boot ~ Desarrolladora Spring Boot | Programador J2EE ~ Programadora J2EE
  de: Java-Entwickler ~ Java-Entwicklerin | Java Developer | Softwareentwickler Java ~ Softwareentwicklerin Java | Java-Programmierer ~ Java-Programmiererin | Java Backend Entwickler ~ Java Backend Entwicklerin | Java Software Engineer
  zh: Java开发工程师 | Java工程师 | Java后端开发 | Java程序员 | Java软件工程师 | Java工程師
  essential: java, spring, hibernate, rest-api, sql, microservices, maven, junit, git
  optional: jakarta-ee, kotlin, scala, kafka, docker, redis, multithreading, object-oriented-programming, groovy, quarkus, intellij, eclipse-ide, tomcat
- id: dotnet-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Develops web and desktop applications on Microsoft's .NET platform.
  en: .NET Developer | C# Developer | .NET Software Engineer | ASP.NET Developer | C# Software Engineer | .NET Core Developer | Dotnet Developer | .NET Full Stack Developer | VB.NET Developer | WPF Developer | C# Programmer
  es: Desarrollador .NET ~ Desarrolladora .NET | Programador .NET ~ Programadora .NET | Programador C# ~ Programadora C# | Analista programador .NET ~ Analista programadora .NET | Desarrollador C# ~ Desarrolladora C# | Desarrollador ASP.NET ~ Desarrolladora ASP.NET
  de: .NET-Entwickler ~ .NET-Entwicklerin | C#-Entwickler ~ C#-Entwicklerin | Softwareentwickler C#/.NET ~ Softwareentwicklerin C#/.NET | .NET Developer | C#-Programmierer ~ C#-Programmiererin | ASP.NET-Entwickler ~ ASP.NET-Entwicklerin
  zh: .NET开发工程师 | C#开发工程师 | .NET工程师 | C#软件工程师 | 上位机软件工程师 | .NET工程師
  essential: csharp, dotnet, aspnet, sql-server, entity-framework, rest-api, object-oriented-programming, git
  optional: azure, azure-devops, wpf, tsql, angular, unit-testing, microservices, design-patterns, visual-basic, blazor, dotnet-maui, visual-studio
- id: python-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Develops services, tools and automation in Python.
  en: Python Developer | Python Engineer | Python Software Engineer | Django Developer | Python Backend Developer | Python Programmer | Flask Developer | FastAPI Developer | Python Full Stack Developer | Web Scraping Developer
  es: Desarrollador Python ~ Desarrolladora Python | Programador Python ~ Programadora Python | Desarrollador Django ~ Desarrolladora Django | Ingeniero de software Python ~ Ingeniera de software Python | Desarrollador backend Python ~ Desarrolladora backend Python | Analista programador Python ~ Analista programadora Python
  de: Python-Entwickler ~ Python-Entwicklerin | Python Developer | Softwareentwickler Python ~ Softwareentwicklerin Python | Python-Programmierer ~ Python-Programmiererin | Django-Entwickler ~ Django-Entwicklerin | Python Backend Engineer
  zh: Python开发工程师 | Python工程师 | Python后端开发 | 爬虫工程师 | Python程序员 | Python工程師
  essential: python, django, fastapi, rest-api, sql, postgresql, pytest, git
  optional: flask, docker, linux, aws, pandas, redis, web-scraping, ci-cd
- id: cpp-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Develops performance-critical and system software in C++, C or Rust.
  en: C++ Developer | C++ Software Engineer | C/C++ Developer | C++ Programmer | Systems Software Engineer | Qt Developer | Rust Developer | Low Latency Developer | Compiler Engineer | C Developer | Rust Engineer | GPU Software Engineer
  es: Desarrollador C++ ~ Desarrolladora C++ | Programador C++ ~ Programadora C++ | Programador C/C++ ~ Programadora C/C++ | Ingeniero de software C++ ~ Ingeniera de software C++ | Desarrollador Qt ~ Desarrolladora Qt | Desarrollador Rust ~ Desarrolladora Rust
  de: C++-Entwickler ~ C++-Entwicklerin | Softwareentwickler C++ ~ Softwareentwicklerin C++ | C++ Developer | C/C++-Programmierer ~ C/C++-Programmiererin | Qt-Entwickler ~ Qt-Entwicklerin | Rust-Entwickler ~ Rust-Entwicklerin
  zh: C++开发工程师 | C++工程师 | C/C++软件工程师 | Qt开发工程师 | C语言开发工程师 | Rust开发工程师 | C++工程師
  essential: cpp, c-language, multithreading, linux, algorithms, debugging, performance-tuning, object-oriented-programming
  optional: cmake, qt, rust, cuda, git, python, tcp-ip, unit-testing, subversion, visual-studio
- id: go-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Develops networked services and cloud tooling in Go.
  en: Go Developer | Golang Developer | Golang Engineer | Go Software Engineer | Go Backend Engineer | Golang Backend Developer | Go Programmer | Go Engineer | Golang Software Developer | Go Microservices Engineer
  es: Desarrollador Go ~ Desarrolladora Go | Desarrollador Golang ~ Desarrolladora Golang | Programador Golang ~ Programadora Golang | Ingeniero de software Go ~ Ingeniera de software Go | Desarrollador backend Go ~ Desarrolladora backend Go | Golang Developer
  de: Go-Entwickler ~ Go-Entwicklerin | Golang-Entwickler ~ Golang-Entwicklerin | Golang Developer | Softwareentwickler Go ~ Softwareentwicklerin Go | Backend-Entwickler Golang ~ Backend-Entwicklerin Golang | Go Engineer
  zh: Go开发工程师 | Golang开发工程师 | Go后端开发 | Golang工程师 | Go语言工程师 | Golang工程師
  essential: golang, microservices, grpc, rest-api, backend-development, docker, kubernetes, distributed-systems
  optional: postgresql, redis, kafka, linux, git, unit-testing, multithreading, aws
- id: nodejs-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Develops server applications in JavaScript or TypeScript on Node.js.
  en: Node.js Developer | Node.js Engineer | Node Developer | NodeJS Backend Developer | NestJS Developer | TypeScript Backend Engineer | Express.js Developer | Node.js Software Engineer | Backend JavaScript Developer | Node.js Programmer
  es: Desarrollador Node.js ~ Desarrolladora Node.js | Programador Node.js ~ Programadora Node.js | Desarrollador backend Node ~ Desarrolladora backend Node | Ingeniero Node.js ~ Ingeniera Node.js | Desarrollador NestJS ~ Desarrolladora NestJS | Node.js Developer
  de: Node.js-Entwickler ~ Node.js-Entwicklerin | Node.js Developer | Backend-Entwickler Node.js ~ Backend-Entwicklerin Node.js | Softwareentwickler Node.js ~ Softwareentwicklerin Node.js | NestJS-Entwickler ~ NestJS-Entwicklerin | TypeScript Backend Developer
  zh: Node.js开发工程师 | Node.js工程师 | Node后端开发 | NodeJS后端工程师 | Node.js服务端开发 | Node.js工程師
  essential: nodejs, typescript, javascript, expressjs, rest-api, backend-development, git
  optional: nestjs, mongodb, postgresql, graphql, redis, docker, aws, jest
- id: ruby-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Develops web applications in Ruby on Rails.
  en: Ruby on Rails Developer | Ruby Developer | Rails Developer | Ruby Engineer | Rails Engineer | RoR Developer | Ruby Software Engineer | Ruby Backend Developer | Full Stack Rails Developer | Ruby Programmer
  es: Desarrollador Ruby on Rails ~ Desarrolladora Ruby on Rails | Programador Ruby ~ Programadora Ruby | Desarrollador Ruby ~ Desarrolladora Ruby | Desarrollador Rails ~ Desarrolladora Rails | Ingeniero backend Ruby ~ Ingeniera backend Ruby | Ruby Developer
  de: Ruby-on-Rails-Entwickler ~ Ruby-on-Rails-Entwicklerin | Ruby-Entwickler ~ Ruby-Entwicklerin | Rails Developer | Softwareentwickler Ruby ~ Softwareentwicklerin Ruby | Ruby Developer | Backend-Entwickler Rails ~ Backend-Entwicklerin Rails
  zh: Ruby开发工程师 | Ruby工程师 | Rails开发工程师 | Ruby后端开发 | Ruby on Rails工程师 | Rails工程師
  essential: ruby, ruby-on-rails, postgresql, rest-api, backend-development, test-driven-development, git
  optional: javascript, redis, html, css, react, docker, aws, code-review, elixir
- id: software-architect
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/d0aa0792-4345-474b-9365-686cf4869d2e
  about: Decides the structure, technologies and quality standards of a software system.
  en: Software Architect | Application Architect | Java Architect | .NET Architect | Backend Architect | Frontend Architect | Microservices Architect | Software Design Architect | Mobile Architect | Software Platform Architect
  es: Arquitecto de software ~ Arquitecta de software | Arquitecto de aplicaciones ~ Arquitecta de aplicaciones | Arquitecto Java ~ Arquitecta Java | Arquitecto .NET ~ Arquitecta .NET | Arquitecto de microservicios ~ Arquitecta de microservicios | Software Architect
  de: Softwarearchitekt ~ Softwarearchitektin | Software Architect | Anwendungsarchitekt ~ Anwendungsarchitektin | Java-Architekt ~ Java-Architektin | Applikationsarchitekt ~ Applikationsarchitektin | .NET-Architekt ~ .NET-Architektin
  zh: 软件架构师 | 架构师 | Java架构师 | 应用架构师 | 后端架构师 | 軟體架構師
  essential: software-architecture, design-patterns, microservices, distributed-systems, api-design, domain-driven-design, technical-leadership
  optional: java, dotnet, cloud-architecture, kubernetes, uml, code-review, performance-tuning, software-documentation
- id: tech-lead
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43494"
  esco: http://data.europa.eu/esco/occupation/f2b15a0e-e65a-438a-affb-29b9d50b77d1
  about: Guides a development team's technical work while still writing code.
  en: Technical Lead | Tech Lead | Software Team Lead | Development Team Lead | Engineering Lead | Software Technical Lead | Technical Team Lead | Dev Lead | Backend Tech Lead | Frontend Tech Lead
  es: Líder técnico ~ Líder técnica | Tech Lead | Líder de desarrollo | Jefe de equipo de desarrollo ~ Jefa de equipo de desarrollo | Referente técnico ~ Referente técnica | Coordinador de desarrollo de software ~ Coordinadora de desarrollo de software
  de: Tech Lead | Technical Lead | Teamleiter Softwareentwicklung ~ Teamleiterin Softwareentwicklung | Teamlead Software Development | Chefentwickler ~ Chefentwicklerin | Technischer Teamleiter Software ~ Technische Teamleiterin Software
  zh: 技术负责人 | 开发组长 | 技术组长 | 软件开发主管 | 技术Leader | 軟體開發主管
  essential: technical-leadership, software-development, software-architecture, code-review, coaching-and-mentoring, team-leadership, agile
  optional: ci-cd, microservices, clean-code, sprint-planning, cloud-computing, git, stakeholder-management, communication
- id: devops-engineer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/cc867bee-ab5c-427f-9244-f7a204d9574b
  about: Automates how software is built, deployed and operated.
  en: DevOps Engineer | Platform Engineer | DevSecOps Engineer | Build and Release Engineer | CI/CD Engineer | Kubernetes Engineer | DevOps Specialist | DevOps Consultant | AWS DevOps Engineer | Azure DevOps Engineer | Release Engineer | Infrastructure Automation Engineer
  es: Ingeniero DevOps ~ Ingeniera DevOps | DevOps | Especialista DevOps | Ingeniero de plataforma ~ Ingeniera de plataforma | Consultor DevOps ~ Consultora DevOps | Ingeniero DevSecOps ~ Ingeniera DevSecOps
  de: DevOps Engineer | DevOps-Ingenieur ~ DevOps-Ingenieurin | Platform Engineer | DevOps-Spezialist ~ DevOps-Spezialistin | Kubernetes-Administrator ~ Kubernetes-Administratorin | DevOps-Entwickler ~ DevOps-Entwicklerin
  zh: DevOps工程师 | 运维开发工程师 | 自动化运维工程师 | 云原生工程师 | 持续集成工程师 | DevOps工程師
  essential: devops, ci-cd, kubernetes, docker, terraform, linux, infrastructure-as-code, git, shell-scripting
  optional: aws, azure, ansible, jenkins, gitlab, helm, argo-cd, prometheus, python, devsecops, sonarqube
- id: site-reliability-engineer
  isco08: "2512"
  onet: "15-1299.08"
  kldb: "43343"
  esco: http://data.europa.eu/esco/occupation/cc867bee-ab5c-427f-9244-f7a204d9574b
  about: Keeps online services available and fast through monitoring, automation and incident response.
  en: Site Reliability Engineer | SRE | Observability Engineer | Cloud Reliability Engineer | Service Reliability Engineer | Systems Reliability Engineer | Site Reliability Manager | Monitoring Engineer | Infrastructure Reliability Engineer | Production Engineer *
  es: Ingeniero SRE ~ Ingeniera SRE | Site Reliability Engineer | Ingeniero de fiabilidad de sitios ~ Ingeniera de fiabilidad de sitios | Ingeniero de confiabilidad del sitio ~ Ingeniera de confiabilidad del sitio | Ingeniero de observabilidad ~ Ingeniera de observabilidad | Especialista SRE
  de: Site Reliability Engineer | SRE | Observability Engineer | Monitoring-Spezialist ~ Monitoring-Spezialistin | SRE-Ingenieur ~ SRE-Ingenieurin | Cloud Reliability Engineer
  zh: SRE工程师 | 站点可靠性工程师 | 稳定性工程师 | 业务运维工程师 | 可观测性工程师 | 網站可靠性工程師
  essential: system-monitoring, incident-management, kubernetes, linux, high-availability, prometheus, grafana, terraform
  optional: golang, python, aws, google-cloud, datadog, distributed-systems, load-balancing, root-cause-analysis
- id: cloud-engineer
  isco08: "2512"
  onet: "15-1299.08"
  kldb: "43343"
  esco: http://data.europa.eu/esco/occupation/349ee6f6-c295-4c38-9b98-48765b55280e
  about: Builds and operates infrastructure on public cloud platforms.
  en: Cloud Engineer | AWS Engineer | Azure Engineer | Cloud Infrastructure Engineer | GCP Engineer | Cloud Administrator | Cloud Operations Engineer | Cloud Developer | Cloud Specialist | Azure Administrator | Cloud Platform Engineer | FinOps Engineer
  es: Ingeniero cloud ~ Ingeniera cloud | Ingeniero de nube ~ Ingeniera de nube | Administrador cloud ~ Administradora cloud | Especialista en AWS | Ingeniero Azure ~ Ingeniera Azure | Técnico de sistemas cloud ~ Técnica de sistemas cloud
  de: Cloud Engineer | Cloud-Administrator ~ Cloud-Administratorin | Cloud-Spezialist ~ Cloud-Spezialistin | Azure Engineer | AWS Cloud Engineer | Cloud-Entwickler ~ Cloud-Entwicklerin
  zh: 云计算工程师 | 云平台工程师 | 云运维工程师 | 云平台开发工程师 | AWS工程师 | 雲端工程師
  essential: cloud-computing, aws, azure, terraform, infrastructure-as-code, linux, kubernetes, computer-networking
  optional: google-cloud, alibaba-cloud, cloud-security, cloud-migration, serverless, python, powershell, finops, openstack
- id: cloud-architect
  isco08: "2512"
  onet: "15-1299.08"
  kldb: "43214"
  esco: http://data.europa.eu/esco/occupation/2fb96c6c-8d0b-4ef0-b1ee-3e493305e4eb
  about: Designs cloud environments and plans the move of systems into them.
  en: Cloud Architect | Cloud Solutions Architect | AWS Solutions Architect | Azure Architect | Google Cloud Architect | Cloud Consultant | Infrastructure Architect | Cloud Migration Architect | Cloud Platform Architect | DevOps Architect
  es: Arquitecto cloud ~ Arquitecta cloud | Arquitecto de nube ~ Arquitecta de nube | Arquitecto AWS ~ Arquitecta AWS | Arquitecto Azure ~ Arquitecta Azure | Consultor cloud ~ Consultora cloud | Arquitecto de infraestructura TI ~ Arquitecta de infraestructura TI
  de: Cloud-Architekt ~ Cloud-Architektin | Cloud Architect | Cloud Solution Architect | Cloud Consultant | Azure-Architekt ~ Azure-Architektin | IT-Infrastrukturarchitekt ~ IT-Infrastrukturarchitektin
  zh: 云架构师 | 云计算架构师 | 云解决方案架构师 | 基础设施架构师 | 云迁移顾问 | 雲端架構師
  essential: cloud-architecture, aws, azure, cloud-migration, cloud-security, solution-architecture, high-availability, infrastructure-as-code
  optional: google-cloud, kubernetes, terraform, finops, serverless, network-design, disaster-recovery, stakeholder-management
- id: blockchain-developer
  isco08: "2512"
  onet: "15-1299.07"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/24135b84-cbdd-4d42-9ed2-02fd982d15b2
  about: Develops smart contracts and applications on distributed ledgers.
  en: Blockchain Developer | Blockchain Engineer | Smart Contract Developer | Solidity Developer | Web3 Developer | Smart Contract Engineer | DeFi Engineer | Ethereum Developer | dApp Developer | Blockchain Architect | Blockchain Protocol Engineer | Solana Developer | Hyperledger Developer | Distributed Ledger Engineer
  es: Desarrollador blockchain ~ Desarrolladora blockchain | Programador Solidity ~ Programadora Solidity | Ingeniero blockchain ~ Ingeniera blockchain | Desarrollador Web3 ~ Desarrolladora Web3 | Desarrollador de contratos inteligentes ~ Desarrolladora de contratos inteligentes | Arquitecto blockchain ~ Arquitecta blockchain
  de: Blockchain-Entwickler ~ Blockchain-Entwicklerin | Blockchain Developer | Smart-Contract-Entwickler ~ Smart-Contract-Entwicklerin | Web3 Developer | Solidity-Entwickler ~ Solidity-Entwicklerin | Blockchain Engineer
  zh: 区块链开发工程师 | 区块链工程师 | 智能合约工程师 | Web3开发工程师 | Solidity开发工程师 | 區塊鏈工程師
  essential: blockchain, smart-contracts, solidity, ethereum, cryptography, distributed-systems
  optional: rust, golang, typescript, nodejs, react, application-security, unit-testing, git, code-review
- id: integration-developer
  isco08: "2512"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/07e60525-1aad-4099-aaf3-2c7014c92212
  about: Connects business applications through interfaces and middleware.
  en: Integration Developer | Integration Engineer | MuleSoft Developer | Middleware Engineer | EDI Developer | EDI Specialist | Boomi Developer | ESB Developer | Integration Consultant | TIBCO Developer | API Integration Specialist
  es: Desarrollador de integraciones ~ Desarrolladora de integraciones | Ingeniero de integración ~ Ingeniera de integración | Desarrollador MuleSoft ~ Desarrolladora MuleSoft | Consultor de integración ~ Consultora de integración | Especialista en middleware | Técnico EDI ~ Técnica EDI
  de: Schnittstellenentwickler ~ Schnittstellenentwicklerin | Integration Engineer | EDI-Spezialist ~ EDI-Spezialistin | Integrationsentwickler ~ Integrationsentwicklerin | Middleware-Spezialist ~ Middleware-Spezialistin | EDI-Berater ~ EDI-Beraterin
  zh: 集成开发工程师 | 接口开发工程师 | 中间件工程师 | EDI工程师 | ESB开发工程师 | 介接開發工程師
  essential: system-integration, rest-api, soap, xml, json, api-design, mulesoft
  optional: edi, java, sql, kafka, rabbitmq, erp-systems, postman, debugging, camunda
- id: frontend-developer
  isco08: "2513"
  onet: "15-1254.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/866c7813-2c03-47d7-9bdc-192cfbace57c
  about: Builds the part of web applications that runs in the browser.
  en: Frontend Developer | Front-End Developer | Frontend Engineer | React Developer | Angular Developer | Vue.js Developer | JavaScript Developer | UI Developer | UI Engineer | Front End Web Developer | TypeScript Developer | Next.js Developer | HTML Developer | FE Developer | FE Engineer | Frontend Dev
  es: Desarrollador frontend ~ Desarrolladora frontend | Programador front-end ~ Programadora front-end | Desarrollador React ~ Desarrolladora React | Desarrollador Angular ~ Desarrolladora Angular | Maquetador web ~ Maquetadora web | Programador JavaScript ~ Programadora JavaScript | Frontend Developer | Desarrollador Vue ~ Desarrolladora Vue
  de: Frontend-Entwickler ~ Frontend-Entwicklerin | Frontend Developer | Frontend Engineer | React-Entwickler ~ React-Entwicklerin | Angular-Entwickler ~ Angular-Entwicklerin | JavaScript-Entwickler ~ JavaScript-Entwicklerin | Softwareentwickler Frontend ~ Softwareentwicklerin Frontend | Frontend-Programmierer ~ Frontend-Programmiererin
  zh: 前端开发工程师 | 前端工程师 | Web前端开发 | 前端开发 | Vue开发工程师 | React开发工程师 | H5开发工程师 | 小程序开发工程师 | 前端工程師
  essential: frontend-development, javascript, typescript, react, html, css, responsive-design, git
  optional: angular, vuejs, nextjs, redux, tailwind-css, webpack, jest, web-accessibility, rest-api, figma, svelte
- id: web-developer
  isco08: "2513"
  onet: "15-1254.00"
  kldb: "43413"
  esco: http://data.europa.eu/esco/occupation/c40a2919-48a9-40ea-b506-1f34f693496d
  about: Builds and maintains websites, often on a content management system.
  en: Web Developer | Web Programmer | Website Developer | WordPress Developer | Web Application Developer | Drupal Developer | CMS Developer | Webflow Developer | Web Engineer | AEM Developer | Sitecore Developer | Web Dev
  es: Desarrollador web ~ Desarrolladora web | Programador web ~ Programadora web | Desarrollador WordPress ~ Desarrolladora WordPress | Desarrollador de aplicaciones web ~ Desarrolladora de aplicaciones web | Programador Drupal ~ Programadora Drupal | Programador de páginas web ~ Programadora de páginas web | Técnico DAW ~ Técnica DAW
  de: Webentwickler ~ Webentwicklerin | Web Developer | Webprogrammierer ~ Webprogrammiererin | WordPress-Entwickler ~ WordPress-Entwicklerin | TYPO3-Entwickler ~ TYPO3-Entwicklerin | Drupal-Entwickler ~ Drupal-Entwicklerin | Internetprogrammierer ~ Internetprogrammiererin
  zh: Web开发工程师 | 网站开发工程师 | 网页开发 | 网站程序员 | WordPress开发 | 網頁工程師 | 網頁程式設計師
  essential: web-development, html, css, javascript, php, wordpress, responsive-design, mysql
  optional: drupal, typo3, jquery, bootstrap, git, technical-seo, web-accessibility, rest-api, content-management-systems
- id: php-developer
  isco08: "2513"
  onet: "15-1254.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/c40a2919-48a9-40ea-b506-1f34f693496d
  about: Develops web applications and their back ends in PHP.
  en: PHP Developer | PHP Programmer | Laravel Developer | Symfony Developer | PHP Software Engineer | PHP Backend Developer | PHP Web Developer | LAMP Developer | PHP Engineer | Full Stack PHP Developer
  es: Desarrollador PHP ~ Desarrolladora PHP | Programador PHP ~ Programadora PHP | Desarrollador Laravel ~ Desarrolladora Laravel | Programador Symfony ~ Programadora Symfony | Analista programador PHP ~ Analista programadora PHP | Desarrollador backend PHP ~ Desarrolladora backend PHP
  de: PHP-Entwickler ~ PHP-Entwicklerin | PHP Developer | PHP-Programmierer ~ PHP-Programmiererin | Symfony-Entwickler ~ Symfony-Entwicklerin | Laravel-Entwickler ~ Laravel-Entwicklerin | Softwareentwickler PHP ~ Softwareentwicklerin PHP
  zh: PHP开发工程师 | PHP工程师 | PHP程序员 | PHP后端开发 | Laravel开发工程师 | PHP工程師
  essential: php, laravel, symfony, mysql, rest-api, backend-development, git
  optional: javascript, html, css, vuejs, docker, redis, unit-testing, linux
- id: e-commerce-developer
  isco08: "2513"
  onet: "15-1254.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/c40a2919-48a9-40ea-b506-1f34f693496d
  about: Builds and extends online shops on commerce platforms.
  en: E-commerce Developer | Shopify Developer | Magento Developer | Shopware Developer | WooCommerce Developer | Adobe Commerce Developer | Salesforce Commerce Cloud Developer | SAP Commerce Developer | Hybris Developer | PrestaShop Developer
  es: Desarrollador e-commerce ~ Desarrolladora e-commerce | Programador PrestaShop ~ Programadora PrestaShop | Desarrollador Shopify ~ Desarrolladora Shopify | Desarrollador Magento ~ Desarrolladora Magento | Desarrollador VTEX ~ Desarrolladora VTEX | Programador de tiendas online ~ Programadora de tiendas online
  de: E-Commerce-Entwickler ~ E-Commerce-Entwicklerin | Shopware-Entwickler ~ Shopware-Entwicklerin | Magento-Entwickler ~ Magento-Entwicklerin | Shopify Developer | Onlineshop-Entwickler ~ Onlineshop-Entwicklerin | Webshop-Programmierer ~ Webshop-Programmiererin
  zh: 电商开发工程师 | Shopify开发工程师 | Magento开发工程师 | 独立站开发工程师 | 商城开发工程师 | 電商系統工程師
  essential: e-commerce, web-development, shopify, magento, php, javascript, html, css
  optional: shopware, mysql, rest-api, graphql, system-integration, performance-tuning, git
- id: game-developer
  isco08: "2513"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/9ebaf3f0-0be0-47b7-b2b1-b3b04130fa81
  about: Programs the gameplay, graphics and tools of video games and immersive applications.
  en: Game Developer | Game Programmer | Unity Developer | Unreal Engine Developer | Gameplay Programmer | Graphics Programmer | Engine Programmer | Gameplay Engineer | AR/VR Developer | XR Developer | Video Game Developer | Rendering Engineer | UE5 Developer
  es: Desarrollador de videojuegos ~ Desarrolladora de videojuegos | Programador de videojuegos ~ Programadora de videojuegos | Desarrollador Unity ~ Desarrolladora Unity | Programador Unreal ~ Programadora Unreal | Programador de gameplay ~ Programadora de gameplay | Desarrollador de realidad virtual ~ Desarrolladora de realidad virtual
  de: Spieleentwickler ~ Spieleentwicklerin | Game Developer | Spieleprogrammierer ~ Spieleprogrammiererin | Unity-Entwickler ~ Unity-Entwicklerin | Unreal Developer | AR/VR-Entwickler ~ AR/VR-Entwicklerin | Unreal-Entwickler ~ Unreal-Entwicklerin
  zh: 游戏开发工程师 | Unity3D开发工程师 | 游戏客户端开发 | UE4开发工程师 | 游戏程序员 | 游戏引擎工程师 | 游戏服务器开发 | 遊戲工程師 | U3D开发工程师
  essential: game-development, unity, unreal-engine, csharp, cpp, computer-graphics, performance-tuning
  optional: opengl, lua, extended-reality, algorithms, git, debugging, object-oriented-programming, creativity
- id: mobile-developer
  isco08: "2514"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/2ed56c3f-61d6-4f7e-9ef8-8849eb102e4c
  about: Develops apps for phones and tablets, often for both platforms at once.
  en: Mobile Developer | Mobile App Developer | App Developer | Mobile Engineer | Flutter Developer | React Native Developer | Mobile Software Engineer | Cross-Platform Developer | Xamarin Developer | Mobile Application Engineer
  es: Desarrollador de aplicaciones móviles ~ Desarrolladora de aplicaciones móviles | Desarrollador móvil ~ Desarrolladora móvil | Programador de apps ~ Programadora de apps | Desarrollador Flutter ~ Desarrolladora Flutter | Desarrollador React Native ~ Desarrolladora React Native | Desarrollador mobile ~ Desarrolladora mobile
  de: App-Entwickler ~ App-Entwicklerin | Mobile Developer | Flutter-Entwickler ~ Flutter-Entwicklerin | Entwickler mobile Anwendungen ~ Entwicklerin mobile Anwendungen | React Native Developer | App-Programmierer ~ App-Programmiererin
  zh: 移动开发工程师 | APP开发工程师 | 移动端开发 | Flutter开发工程师 | 客户端开发工程师 | 鸿蒙开发工程师 | APP工程師
  essential: mobile-development, flutter, react-native, android, ios, rest-api, app-store-publishing
  optional: kotlin, swift, typescript, git, unit-testing, ci-cd, performance-tuning, agile, dart, dotnet-maui
- id: android-developer
  isco08: "2514"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/2ed56c3f-61d6-4f7e-9ef8-8849eb102e4c
  about: Develops native apps for Android devices.
  en: Android Developer | Android Engineer | Android Software Engineer | Android App Developer | Kotlin Developer | Android Programmer | Android Mobile Developer | Android Framework Engineer | Native Android Developer | Android SDK Engineer
  es: Desarrollador Android ~ Desarrolladora Android | Programador Android ~ Programadora Android | Ingeniero Android ~ Ingeniera Android | Desarrollador Kotlin ~ Desarrolladora Kotlin | Analista programador Android ~ Analista programadora Android | Android Developer
  de: Android-Entwickler ~ Android-Entwicklerin | Android Developer | Softwareentwickler Android ~ Softwareentwicklerin Android | Android Engineer | Kotlin-Entwickler ~ Kotlin-Entwicklerin | App-Entwickler Android ~ App-Entwicklerin Android
  zh: Android开发工程师 | 安卓开发工程师 | Android工程师 | 安卓开发 | Android系统工程师 | Android工程師
  essential: android, kotlin, java, mobile-development, jetpack-compose, rest-api, gradle
  optional: git, app-store-publishing, unit-testing, design-patterns, performance-tuning, ci-cd, debugging, agile
- id: ios-developer
  isco08: "2514"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/2ed56c3f-61d6-4f7e-9ef8-8849eb102e4c
  about: Develops native apps for iPhone, iPad and other Apple devices.
  en: iOS Developer | iOS Engineer | iOS Software Engineer | Swift Developer | iPhone App Developer | iOS App Developer | Objective-C Developer | macOS Developer | SwiftUI Developer | iOS Programmer
  es: Desarrollador iOS ~ Desarrolladora iOS | Programador iOS ~ Programadora iOS | Ingeniero iOS ~ Ingeniera iOS | Desarrollador Swift ~ Desarrolladora Swift | Analista programador iOS ~ Analista programadora iOS | iOS Developer
  de: iOS-Entwickler ~ iOS-Entwicklerin | iOS Developer | Softwareentwickler iOS ~ Softwareentwicklerin iOS | iOS Engineer | Swift-Entwickler ~ Swift-Entwicklerin | App-Entwickler iOS ~ App-Entwicklerin iOS
  zh: iOS开发工程师 | iOS工程师 | iOS开发 | 苹果开发工程师 | Swift开发工程师 | iOS工程師
  essential: ios, swift, xcode, mobile-development, rest-api, app-store-publishing, objective-c
  optional: git, unit-testing, design-patterns, performance-tuning, ci-cd, debugging, multithreading, agile
- id: embedded-software-engineer
  isco08: "2514"
  onet: "15-1252.00"
  kldb: "43124"
  esco: http://data.europa.eu/esco/occupation/57af9090-55b4-4911-b2d0-86db01c00b02
  about: Writes the software that runs inside devices, machines and vehicles.
  en: Embedded Software Engineer | Firmware Engineer | Embedded Developer | Embedded Systems Engineer | Embedded Linux Engineer | Firmware Developer | Embedded C Developer | AUTOSAR Developer | BSP Engineer | IoT Developer | Device Driver Developer | Linux Kernel Engineer | Automotive Software Engineer | FW Engineer | Embedded SW Engineer
  es: Ingeniero de software embebido ~ Ingeniera de software embebido | Ingeniero de firmware ~ Ingeniera de firmware | Desarrollador de sistemas embebidos ~ Desarrolladora de sistemas embebidos | Programador de microcontroladores ~ Programadora de microcontroladores | Desarrollador IoT ~ Desarrolladora IoT | Ingeniero de sistemas empotrados ~ Ingeniera de sistemas empotrados
  de: Embedded-Softwareentwickler ~ Embedded-Softwareentwicklerin | Embedded Software Engineer | Firmware-Entwickler ~ Firmware-Entwicklerin | Entwickler hardwarenahe Software ~ Entwicklerin hardwarenahe Software | Embedded-Entwickler ~ Embedded-Entwicklerin | Softwareentwickler Steuergeräte ~ Softwareentwicklerin Steuergeräte | IoT-Entwickler ~ IoT-Entwicklerin
  zh: 嵌入式软件工程师 | 嵌入式开发工程师 | 固件工程师 | 单片机工程师 | 驱动开发工程师 | 物联网开发工程师 | 韌體工程師 | 嵌入式軟體工程師 | ARM开发工程师
  essential: embedded-software, microcontrollers, c-language, cpp, rtos, embedded-linux, device-drivers, debugging
  optional: autosar, iot, mqtt, oscilloscope, electronics, python, git, functional-safety, assembly-language, subversion, automotive-spice
- id: sap-developer
  isco08: "2514"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/bd272aee-adc9-4a06-a15c-a73b4b4a46a7
  about: Programs extensions, reports and interfaces for SAP systems.
  en: SAP Developer | ABAP Developer | SAP ABAP Consultant | SAP Technical Consultant | SAP Fiori Developer | SAPUI5 Developer | SAP BTP Developer | ABAP Programmer | SAP ABAP Developer | SAP CPI Developer
  es: Desarrollador SAP ~ Desarrolladora SAP | Programador ABAP ~ Programadora ABAP | Consultor ABAP ~ Consultora ABAP | Consultor técnico SAP ~ Consultora técnica SAP | Desarrollador SAP Fiori ~ Desarrolladora SAP Fiori | Analista programador ABAP ~ Analista programadora ABAP
  de: SAP-Entwickler ~ SAP-Entwicklerin | ABAP-Entwickler ~ ABAP-Entwicklerin | SAP ABAP Developer | SAP Fiori Entwickler ~ SAP Fiori Entwicklerin | SAP-Anwendungsentwickler ~ SAP-Anwendungsentwicklerin | ABAP-Programmierer ~ ABAP-Programmiererin
  zh: SAP开发工程师 | ABAP开发顾问 | ABAP开发工程师 | SAP技术顾问 | SAP Fiori开发 | ABAP工程師
  essential: abap, sap, sap-s4hana, sap-fiori, sap-hana, debugging, system-integration
  optional: sql, javascript, sap-mm, sap-sd, sap-fi, functional-specifications, object-oriented-programming, performance-tuning, sap-btp
- id: erp-developer
  isco08: "2514"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/bd272aee-adc9-4a06-a15c-a73b4b4a46a7
  about: Programs customisations and add-ons for ERP systems other than SAP.
  en: ERP Developer | Dynamics 365 Developer | Business Central Developer | Dynamics NAV Developer | Odoo Developer | NetSuite Developer | Oracle Apps Developer | PeopleSoft Developer | X++ Developer | ERP Technical Consultant
  es: Desarrollador ERP ~ Desarrolladora ERP | Programador Navision ~ Programadora Navision | Desarrollador Odoo ~ Desarrolladora Odoo | Programador Business Central ~ Programadora Business Central | Desarrollador Dynamics 365 ~ Desarrolladora Dynamics 365 | Programador ERP ~ Programadora ERP
  de: ERP-Entwickler ~ ERP-Entwicklerin | Business Central Entwickler ~ Business Central Entwicklerin | Navision-Entwickler ~ Navision-Entwicklerin | Dynamics 365 Entwickler ~ Dynamics 365 Entwicklerin | ERP-Programmierer ~ ERP-Programmiererin | Odoo-Entwickler ~ Odoo-Entwicklerin
  zh: ERP开发工程师 | ERP二次开发工程师 | 金蝶开发工程师 | 用友开发工程师 | Oracle EBS开发 | MES开发工程师 | ERP程式設計師
  essential: erp-systems, software-customizing, software-development, sql, microsoft-dynamics, system-integration
  optional: csharp, python, plsql, netsuite, rest-api, data-migration, kingdee, yonyou, requirements-analysis
- id: salesforce-developer
  isco08: "2514"
  onet: "15-1252.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/bd272aee-adc9-4a06-a15c-a73b4b4a46a7
  about: Programs applications and integrations on the Salesforce platform.
  en: Salesforce Developer | Salesforce Engineer | Apex Developer | SFDC Developer | Salesforce Technical Architect | Salesforce Lightning Developer | Salesforce Technical Consultant | CRM Developer | Salesforce Platform Developer | Salesforce CPQ Developer
  es: Desarrollador Salesforce ~ Desarrolladora Salesforce | Programador Salesforce ~ Programadora Salesforce | Desarrollador CRM ~ Desarrolladora CRM | Arquitecto Salesforce ~ Arquitecta Salesforce | Consultor técnico Salesforce ~ Consultora técnica Salesforce | Programador Apex ~ Programadora Apex
  de: Salesforce-Entwickler ~ Salesforce-Entwicklerin | Salesforce Developer | CRM-Entwickler ~ CRM-Entwicklerin | Salesforce-Architekt ~ Salesforce-Architektin | Apex-Entwickler ~ Apex-Entwicklerin | Salesforce Engineer
  zh: Salesforce开发工程师 | CRM开发工程师 | Salesforce技术顾问 | Salesforce架构师 | Apex开发工程师 | Salesforce工程師
  essential: salesforce, salesforce-apex, javascript, crm-software, rest-api, software-customizing, system-integration
  optional: cpq, mulesoft, data-modeling, git, unit-testing, agile, ci-cd, data-migration
- id: low-code-developer
  isco08: "2514"
  onet: "15-1252.00"
  kldb: "43413"
  esco: http://data.europa.eu/esco/occupation/456ed487-02f2-45c9-9213-d0fd8e9a069d
  about: Automates office workflows and builds business apps with low-code and RPA platforms.
  en: Low-Code Developer | RPA Developer | Power Platform Developer | UiPath Developer | Power Apps Developer | ServiceNow Developer | SharePoint Developer | OutSystems Developer | Mendix Developer | Appian Developer | Pega Developer | RPA Consultant | ServiceNow Consultant | VBA Developer
  es: Desarrollador low-code ~ Desarrolladora low-code | Desarrollador RPA ~ Desarrolladora RPA | Desarrollador Power Platform ~ Desarrolladora Power Platform | Consultor RPA ~ Consultora RPA | Desarrollador ServiceNow ~ Desarrolladora ServiceNow | Programador UiPath ~ Programadora UiPath | Desarrollador SharePoint ~ Desarrolladora SharePoint
  de: Low-Code-Entwickler ~ Low-Code-Entwicklerin | RPA-Entwickler ~ RPA-Entwicklerin | Power Platform Developer | ServiceNow-Entwickler ~ ServiceNow-Entwicklerin | SharePoint-Entwickler ~ SharePoint-Entwicklerin | RPA Consultant
  zh: 低代码开发工程师 | RPA开发工程师 | RPA工程师 | OA开发工程师 | Power Platform开发 | ServiceNow开发工程师 | RPA工程師
  essential: low-code, rpa, power-platform, uipath, process-mapping, requirements-analysis, rest-api
  optional: servicenow, sql, javascript, bpmn, system-integration, power-bi, csharp, agile, vba
- id: mainframe-developer
  isco08: "2514"
  onet: "15-1251.00"
  kldb: "43423"
  esco: http://data.europa.eu/esco/occupation/bd272aee-adc9-4a06-a15c-a73b4b4a46a7
  about: Maintains and extends business programs on mainframe and midrange computers.
  en: Mainframe Developer | COBOL Developer | COBOL Programmer | AS/400 Developer | RPG Programmer | IBM i Developer | Mainframe Systems Programmer | z/OS Engineer | PL/I Developer | CICS Developer
  es: Programador COBOL ~ Programadora COBOL | Analista programador COBOL ~ Analista programadora COBOL | Desarrollador mainframe ~ Desarrolladora mainframe | Programador AS400 ~ Programadora AS400 | Programador RPG ~ Programadora RPG | Analista host
  de: Mainframe-Entwickler ~ Mainframe-Entwicklerin | COBOL-Entwickler ~ COBOL-Entwicklerin | Host-Entwickler ~ Host-Entwicklerin | RPG-Entwickler ~ RPG-Entwicklerin | AS/400-Programmierer ~ AS/400-Programmiererin | Systemprogrammierer z/OS ~ Systemprogrammiererin z/OS
  zh: 大型机开发工程师 | COBOL开发工程师 | 主机开发工程师 | AS400开发工程师 | COBOL程序员 | 大型主機程式設計師
  essential: cobol, mainframe, db2, sql, batch-job-scheduling, debugging, software-development
  optional: assembly-language, java, systems-analysis, unit-testing, application-support, data-migration, software-documentation, banking-products, ibm-i
- id: software-tester
  isco08: "2519"
  onet: "15-1253.00"
  kldb: "43413"
  esco: http://data.europa.eu/esco/occupation/106f79e4-6264-45f1-9e7a-297435cd684b
  about: Tests software against its requirements and reports defects.
  en: Software Tester | QA Engineer | QA Tester | QA Analyst | Test Analyst | Manual Tester | Software Test Engineer | Software QA Engineer | Tester | Software Quality Assurance Analyst | UAT Tester | Functional Tester | Test Engineer * | Quality Assurance Engineer * | SQA Analyst | Software Quality Analyst | Software Quality Engineer | UAT Analyst | Software Validation Tester | Accessibility Tester | Regression Tester | IV&V Analyst
  es: Tester de software | Analista QA | Tester | Ingeniero QA ~ Ingeniera QA | Analista de pruebas | QA manual | Probador de software ~ Probadora de software | Analista de calidad de software | Analista de certificación de software
  de: Softwaretester ~ Softwaretesterin | QA Engineer | Testanalyst ~ Testanalystin | Software Test Engineer | Tester ~ Testerin | Mitarbeiter Software-Qualitätssicherung ~ Mitarbeiterin Software-Qualitätssicherung | ICT-Tester ~ ICT-Testerin
  zh: 软件测试工程师 | 测试工程师 | 软件测试 | 功能测试工程师 | 测试员 | APP测试工程师 | 軟體測試工程師
  essential: software-testing, manual-testing, test-case-design, bug-tracking, regression-testing, api-testing, jira
  optional: istqb, sql, postman, test-automation, user-acceptance-testing, integration-testing, agile, attention-to-detail
- id: test-automation-engineer
  isco08: "2519"
  onet: "15-1253.00"
  kldb: "43414"
  esco: http://data.europa.eu/esco/occupation/106f79e4-6264-45f1-9e7a-297435cd684b
  about: Writes automated functional and performance tests for software.
  en: Test Automation Engineer | QA Automation Engineer | SDET | Software Development Engineer in Test | Automation Tester | Performance Test Engineer | Selenium Tester | Software Engineer in Test | Test Automation Architect | Load Tester
  es: Ingeniero de automatización de pruebas ~ Ingeniera de automatización de pruebas | QA Automation | Automatizador de pruebas ~ Automatizadora de pruebas | QA automatizador ~ QA automatizadora | Tester de automatización | Ingeniero de pruebas de rendimiento ~ Ingeniera de pruebas de rendimiento
  de: Testautomatisierer ~ Testautomatisiererin | Test Automation Engineer | QA Automation Engineer | Entwickler Testautomatisierung ~ Entwicklerin Testautomatisierung | Last- und Performancetester ~ Last- und Performancetesterin | Spezialist Testautomatisierung ~ Spezialistin Testautomatisierung
  zh: 自动化测试工程师 | 测试开发工程师 | 性能测试工程师 | 接口测试工程师 | 测试开发 | 自動化測試工程師
  essential: test-automation, selenium, playwright, cypress, api-testing, software-testing, ci-cd, regression-testing
  optional: java, python, cucumber, jmeter, load-testing, pytest, git, istqb, appium, tosca
- id: test-manager
  isco08: "2519"
  onet: "15-1253.00"
  kldb: "43323"
  esco: http://data.europa.eu/esco/occupation/a28dff76-74df-46ee-929f-d1fffbb63cd7
  about: Plans and leads the testing of software projects.
  en: Test Manager | Software QA Manager | QA Lead | Test Lead | Head of Software Testing | Test Coordinator | UAT Manager | Software Quality Manager | Test Consultant | QA Engineering Manager
  es: Responsable de pruebas | Líder QA | Test Manager | Jefe de pruebas de software ~ Jefa de pruebas de software | Coordinador de testing ~ Coordinadora de testing | Responsable de calidad de software
  de: Testmanager ~ Testmanagerin | Testkoordinator ~ Testkoordinatorin | QA Lead | Leiter Softwaretest ~ Leiterin Softwaretest | Test Consultant | Software-Qualitätsmanager ~ Software-Qualitätsmanagerin
  zh: 测试经理 | 测试主管 | 测试组长 | 软件质量经理 | 测试负责人 | 測試經理
  essential: test-management, software-testing, test-case-design, bug-tracking, istqb, team-leadership, user-acceptance-testing
  optional: test-automation, jira, release-management, risk-management, status-reporting, agile, stakeholder-management, sdlc
- id: game-tester
  isco08: "2519"
  onet: "15-1253.00"
  kldb: "43413"
  esco: http://data.europa.eu/esco/occupation/33e4f026-a823-4ffc-99e4-60d3fe597a1e
  about: Plays video games systematically to find and document bugs.
  en: Game Tester | Video Game Tester | Game QA Tester | Games QA Analyst | Playtester | Localization QA Tester | LQA Tester | Functionality QA Tester | Game Test Engineer | Games QA Technician
  es: Tester de videojuegos | Probador de videojuegos ~ Probadora de videojuegos | QA de videojuegos | Tester de localización | Game Tester | Analista QA de juegos
  de: Spieletester ~ Spieletesterin | Game Tester | Videospieltester ~ Videospieltesterin | QA Tester Games | Lokalisierungstester ~ Lokalisierungstesterin | Computerspieltester ~ Computerspieltesterin
  zh: 游戏测试工程师 | 游戏测试员 | 游戏测试 | 手游测试 | 游戏QA | 遊戲測試員
  essential: manual-testing, bug-tracking, regression-testing, software-testing, test-case-design, attention-to-detail
  optional: jira, unity, unreal-engine, localisation, game-development, english, written-communication, patience, teamwork
- id: scrum-master
  isco08: "2519"
  onet: "15-1299.09"
  kldb: "43323"
  esco: http://data.europa.eu/esco/occupation/8b6388a4-4904-471b-9331-d3b1211f5525
  about: Helps development teams work in an agile way and clears what blocks them.
  en: Scrum Master | Agile Coach | Agile Delivery Lead | Release Train Engineer | Iteration Manager | Agile Delivery Manager | Agile Master | Kanban Coach | Agile Team Facilitator | Agile Consultant | SAFe Scrum Master | RTE | SAFe RTE
  es: Scrum Master | Agile Coach | Coach ágil | Facilitador ágil ~ Facilitadora ágil | Consultor de metodologías ágiles ~ Consultora de metodologías ágiles | Líder de agilidad
  de: Scrum Master ~ Scrum Masterin | Agile Coach | Agile Master | Release Train Engineer | Agiler Teamcoach ~ Agile Teamcoach | Berater agile Methoden ~ Beraterin agile Methoden
  zh: 敏捷教练 | Scrum Master | 敏捷专家 | 敏捷顾问 | Scrum教练 | 敏捷教練
  essential: scrum, agile, agile-coaching, sprint-planning, workshop-facilitation, kanban, jira
  optional: scaled-agile, backlog-management, confluence, coaching-and-mentoring, conflict-resolution, change-management, stakeholder-management, communication
- id: it-auditor
  isco08: "2519"
  onet: "15-1211.00"
  kldb: "43384"
  esco: http://data.europa.eu/esco/occupation/cdd3d773-75a4-4f35-bd1d-1ac720afcf9d
  about: Examines whether IT systems and their controls are secure, reliable and compliant.
  en: IT Auditor | Information Systems Auditor | IT Audit Manager | Technology Auditor | IT Internal Auditor | IT Assurance Consultant | IT SOX Auditor | IT Controls Analyst | Cybersecurity Auditor | IS Auditor
  es: Auditor de sistemas ~ Auditora de sistemas | Auditor TI ~ Auditora TI | Auditor informático ~ Auditora informática | Auditor de ciberseguridad ~ Auditora de ciberseguridad | Gerente de auditoría de TI | Analista de controles TI
  de: IT-Auditor ~ IT-Auditorin | IT-Revisor ~ IT-Revisorin | IT-Prüfer ~ IT-Prüferin | Consultant IT Audit | Prüfer Informationssysteme ~ Prüferin Informationssysteme | Referent IT-Revision ~ Referentin IT-Revision
  zh: IT审计师 | 信息系统审计师 | IT审计 | IT审计经理 | 信息科技审计 | 電腦稽核
  essential: it-audit, controls-testing, internal-controls, it-risk-management, it-governance, cisa, audit-reporting
  optional: iso-27001, sox-compliance, audit-planning, identity-and-access-management, cybersecurity, sap, data-analysis, analytical-thinking, pci-dss, soc-2, cism
- id: data-governance-specialist
  isco08: "2519"
  onet: "15-1299.00"
  kldb: "43353"
  esco: http://data.europa.eu/esco/occupation/7086d0ca-1e77-4690-89c9-7ed1a0478fa3
  about: Sets and monitors the rules that keep an organisation's data accurate, defined and owned.
  en: Data Governance Specialist | Data Steward | Data Quality Analyst | Data Governance Manager | Master Data Manager | Data Manager | MDM Specialist | Data Management Analyst | Master Data Analyst | Metadata Analyst
  es: Especialista en gobierno del dato | Analista de calidad de datos | Data Steward | Consultor de gobierno de datos ~ Consultora de gobierno de datos | Analista de datos maestros | Gestor de datos ~ Gestora de datos
  de: Data Governance Manager ~ Data Governance Managerin | Datenmanager ~ Datenmanagerin | Data Steward | Stammdatenmanager ~ Stammdatenmanagerin | Datenqualitätsmanager ~ Datenqualitätsmanagerin | Master Data Manager ~ Master Data Managerin
  zh: 数据治理工程师 | 数据治理专家 | 数据质量分析师 | 主数据管理专员 | 数据管理专员 | 資料治理專員
  essential: data-governance, data-quality, master-data-management, metadata-management, sql, data-modeling
  optional: data-cleaning, data-protection-law, informatica, sap, data-migration, power-bi, stakeholder-management, microsoft-excel, attention-to-detail
- id: computer-programmer
  isco08: "2514"
  onet: "15-1251.00"
  kldb: "43423"
  esco: http://data.europa.eu/esco/occupation/bd272aee-adc9-4a06-a15c-a73b4b4a46a7
  about: Writes and maintains business programs from specifications that others have drawn up.
  en: Computer Programmer | Programmer Analyst | Analyst Programmer | Applications Programmer | Scientific Programmer | Delphi Developer | Visual Basic Programmer | Business Applications Programmer | Programmer | FoxPro Programmer | Fortran Programmer | PowerBuilder Programmer | MUMPS Programmer | Computer Programmer Analyst
  es: Analista programador ~ Analista programadora | Programador de aplicaciones ~ Programadora de aplicaciones | Programador de gestión ~ Programadora de gestión | Programador Delphi ~ Programadora Delphi | Programador Visual Basic ~ Programadora Visual Basic
  de: Anwendungsprogrammierer ~ Anwendungsprogrammiererin | Organisationsprogrammierer ~ Organisationsprogrammiererin | Delphi-Entwickler ~ Delphi-Entwicklerin | Visual-Basic-Programmierer ~ Visual-Basic-Programmiererin | Programmierer kaufmännische Anwendungen ~ Programmiererin kaufmännische Anwendungen
  zh: 计算机程序员 | 应用程序员 | 程序设计员 | Delphi开发工程师 | VB程序员
  essential: software-development, debugging, sql, object-oriented-programming, unit-testing, software-documentation, functional-specifications
  optional: visual-basic, delphi, csharp, java, vba, git, visual-studio, attention-to-detail
- id: it-asset-manager
  isco08: "2519"
  onet: "15-1299.00"
  kldb: "43323"
  esco: http://data.europa.eu/esco/occupation/e8bbc7fd-cfa2-406f-a664-57e5024cfbc5
  about: Keeps track of an organisation's hardware, software licences and IT supplier contracts.
  en: IT Asset Manager | Software Asset Manager | Software Licensing Specialist | IT Asset Analyst | IT Vendor Manager | CMDB Analyst | Hardware Asset Manager | ITAM Specialist
  es: Gestor de activos de TI ~ Gestora de activos de TI | Responsable de licencias de software | Analista de activos de TI | Especialista en licenciamiento de software | Gestor de proveedores de TI ~ Gestora de proveedores de TI
  de: IT-Asset-Manager ~ IT-Asset-Managerin | Lizenzmanager Software ~ Lizenzmanagerin Software | Software Asset Manager ~ Software Asset Managerin | IT-Providermanager ~ IT-Providermanagerin | IT-Lizenzmanager ~ IT-Lizenzmanagerin | Lizenzmanager ~ Lizenzmanagerin
  zh: IT资产管理员 | IT资产经理 | 软件资产管理专员 | 软件许可管理专员 | IT供应商经理
  essential: it-asset-management, software-licensing, contract-management, servicenow, itil, supplier-management, inventory-management
  optional: sccm, finops, sla-management, it-audit, budget-management, microsoft-excel, negotiation, attention-to-detail, ticketing-systems
