- id: database-administrator
  isco08: "2521"
  onet: "15-1242.00"
  kldb: "43353"
  esco: http://data.europa.eu/esco/occupation/8c57af09-719c-42b3-be40-6ed4946236cc
  about: Installs, tunes, secures and backs up database servers.
  en: Database Administrator | DBA | Oracle DBA | SQL Server DBA | PostgreSQL DBA | MySQL DBA | Database Engineer | Database Specialist | Database Reliability Engineer | SQL DBA | Database Manager | DB2 Administrator | MongoDB Administrator | Production DBA | Database Operations Specialist | Sybase DBA | Cloud Database Administrator | Applications DBA | Database Coordinator | Teradata DBA
  es: Administrador de bases de datos ~ Administradora de bases de datos | DBA | DBA Oracle | Administrador SQL Server ~ Administradora SQL Server | Técnico de bases de datos ~ Técnica de bases de datos | Especialista en bases de datos
  de: Datenbankadministrator ~ Datenbankadministratorin | DBA | Oracle-Administrator ~ Oracle-Administratorin | Datenbankspezialist ~ Datenbankspezialistin | Database Engineer | MS SQL Administrator ~ MS SQL Administratorin
  zh: 数据库管理员 | DBA | 数据库工程师 | 数据库运维工程师 | MySQL DBA | 資料庫管理師
  essential: database-administration, sql, query-optimization, backup-and-recovery, high-availability, oracle-database, sql-server, postgresql
  optional: mysql, mongodb, linux, shell-scripting, database-design, disaster-recovery, system-monitoring, patch-management
- id: database-developer
  isco08: "2521"
  onet: "15-1243.00"
  kldb: "43353"
  esco: http://data.europa.eu/esco/occupation/b11e1742-5e28-4270-b081-b0193d85ee7d
  about: Designs database schemas and programs queries and stored procedures.
  en: Database Developer | SQL Developer | PL/SQL Developer | Oracle Developer | T-SQL Developer | SQL Server Developer | Database Programmer | Database Designer | Oracle APEX Developer | Database Analyst
  es: Desarrollador de bases de datos ~ Desarrolladora de bases de datos | Programador PL/SQL ~ Programadora PL/SQL | Desarrollador SQL ~ Desarrolladora SQL | Programador Oracle ~ Programadora Oracle | Analista de bases de datos | Analista programador PL/SQL ~ Analista programadora PL/SQL
  de: Datenbankentwickler ~ Datenbankentwicklerin | SQL-Entwickler ~ SQL-Entwicklerin | PL/SQL-Entwickler ~ PL/SQL-Entwicklerin | Oracle-Entwickler ~ Oracle-Entwicklerin | Datenbankprogrammierer ~ Datenbankprogrammiererin | Database Developer
  zh: 数据库开发工程师 | SQL开发工程师 | Oracle开发工程师 | PL/SQL开发 | 数据库设计师 | 資料庫開發工程師
  essential: sql, database-design, plsql, tsql, query-optimization, data-modeling, oracle-database, sql-server
  optional: postgresql, etl, ssis, data-migration, git, shell-scripting, debugging
- id: data-warehouse-developer
  isco08: "2521"
  onet: "15-1243.01"
  kldb: "43353"
  esco: http://data.europa.eu/esco/occupation/1562c7a3-c7d9-419d-b9b6-db26610bcf84
  about: Models data warehouses and builds the jobs that load them.
  en: Data Warehouse Developer | ETL Developer | DWH Developer | Data Warehouse Engineer | Informatica Developer | SSIS Developer | Snowflake Developer | Data Integration Developer | Talend Developer | Data Migration Specialist | Data Warehouse Analyst | Data Warehousing Specialist | Teradata Developer | Data Mart Developer | DataStage Developer | Ab Initio Developer | EDW Analyst | ETL Analyst
  es: Desarrollador ETL ~ Desarrolladora ETL | Consultor Data Warehouse ~ Consultora Data Warehouse | Desarrollador PowerCenter ~ Desarrolladora PowerCenter | Ingeniero de almacén de datos ~ Ingeniera de almacén de datos | Analista ETL | Especialista en migración de datos
  de: Data-Warehouse-Entwickler ~ Data-Warehouse-Entwicklerin | DWH-Entwickler ~ DWH-Entwicklerin | ETL-Entwickler ~ ETL-Entwicklerin | DWH Consultant | Data Warehouse Engineer | Spezialist Datenmigration ~ Spezialistin Datenmigration
  zh: 数据仓库工程师 | ETL工程师 | 数仓开发工程师 | ETL开发工程师 | 数据集成工程师 | 資料倉儲工程師
  essential: data-warehousing, etl, sql, data-modeling, query-optimization, data-pipelines
  optional: informatica, ssis, talend, snowflake, hive, dbt, plsql, data-quality, business-intelligence, data-migration
- id: data-architect
  isco08: "2521"
  onet: "15-1243.00"
  kldb: "43353"
  esco: http://data.europa.eu/esco/occupation/8d9ec84d-cf2d-4179-87bc-335cda54a427
  about: Designs how an organisation's data is structured, stored and shared.
  en: Data Architect | Enterprise Data Architect | Big Data Architect | Data Modeler | Database Architect | Cloud Data Architect | Data Platform Architect | Data Solutions Architect | BI Architect | Data Warehouse Architect
  es: Arquitecto de datos ~ Arquitecta de datos | Arquitecto Big Data ~ Arquitecta Big Data | Modelador de datos ~ Modeladora de datos | Arquitecto BI ~ Arquitecta BI | Arquitecto de bases de datos ~ Arquitecta de bases de datos | Data Architect
  de: Datenarchitekt ~ Datenarchitektin | Data Architect | Datenmodellierer ~ Datenmodelliererin | BI-Architekt ~ BI-Architektin | DWH-Architekt ~ DWH-Architektin | Big Data Architect
  zh: 数据架构师 | 大数据架构师 | 数据仓库架构师 | 数据库架构师 | 数据模型设计师 | 資料架構師
  essential: data-architecture, data-modeling, data-warehousing, data-lakes, data-governance, sql, database-design
  optional: snowflake, databricks, cloud-architecture, etl, big-data, metadata-management, data-strategy, stakeholder-management, graph-databases
- id: system-administrator
  isco08: "2522"
  onet: "15-1244.00"
  kldb: "43343"
  esco: http://data.europa.eu/esco/occupation/9e2e6e1e-363b-4e1b-a673-7bc0f7343300
  about: Runs an organisation's servers, accounts and core IT services.
  en: System Administrator | Systems Administrator | Sysadmin | IT Administrator | Windows Administrator | Server Administrator | IT Admin | Computer Systems Administrator | Windows Server Administrator | Active Directory Administrator | Network and Systems Administrator | Sys Admin | Systems Admin | Solaris Administrator | VMware Administrator | Citrix Administrator | Enterprise Systems Administrator
  es: Administrador de sistemas ~ Administradora de sistemas | Técnico de sistemas ~ Técnica de sistemas | Administrador de servidores ~ Administradora de servidores | Administrador de sistemas Windows ~ Administradora de sistemas Windows | Sysadmin | Administrador de sistemas y redes ~ Administradora de sistemas y redes | Administrador TI ~ Administradora TI | Técnico ASIR ~ Técnica ASIR
  de: Systemadministrator ~ Systemadministratorin | IT-Administrator ~ IT-Administratorin | Fachinformatiker Systemintegration ~ Fachinformatikerin Systemintegration | IT-Systemadministrator ~ IT-Systemadministratorin | Systembetreuer ~ Systembetreuerin | Windows-Administrator ~ Windows-Administratorin | Sysadmin | EDV-Administrator ~ EDV-Administratorin | FiSi | Informatiker Systemtechnik ~ Informatikerin Systemtechnik | Informatiker Plattformentwicklung ~ Informatikerin Plattformentwicklung
  zh: 系统管理员 | 运维工程师 | 系统运维工程师 | IT管理员 | 服务器管理员 | IT运维 | 系統管理員 | MIS工程師
  essential: system-administration, windows-server, active-directory, virtualization, backup-and-recovery, computer-networking, patch-management, it-troubleshooting
  optional: linux, vmware, powershell, microsoft-365-administration, firewalls, system-monitoring, veeam, itil, virtual-desktops, group-policy, ticketing-systems, operating-systems
- id: linux-administrator
  isco08: "2522"
  onet: "15-1244.00"
  kldb: "43343"
  esco: http://data.europa.eu/esco/occupation/9e2e6e1e-363b-4e1b-a673-7bc0f7343300
  about: Operates and automates Linux and Unix servers.
  en: Linux Administrator | Linux System Administrator | Linux Engineer | Unix Administrator | Linux Systems Engineer | Red Hat Engineer | AIX Administrator | Unix Engineer | HPC Systems Administrator | Linux Sysadmin
  es: Administrador de sistemas Linux ~ Administradora de sistemas Linux | Administrador Linux ~ Administradora Linux | Técnico de sistemas Linux ~ Técnica de sistemas Linux | Administrador Unix ~ Administradora Unix | Ingeniero Linux ~ Ingeniera Linux | Especialista Red Hat
  de: Linux-Administrator ~ Linux-Administratorin | Linux-Systemadministrator ~ Linux-Systemadministratorin | Linux System Engineer | Unix-Administrator ~ Unix-Administratorin | Linux-Spezialist ~ Linux-Spezialistin | Linux Engineer
  zh: Linux运维工程师 | Linux系统管理员 | Linux系统工程师 | Unix系统管理员 | Linux运维 | Linux系統工程師
  essential: linux, system-administration, shell-scripting, ansible, unix, system-monitoring, patch-management
  optional: nginx, docker, python, puppet, zabbix, dns, virtualization, high-availability, tomcat, proxmox, nagios, high-performance-computing
- id: it-infrastructure-engineer
  isco08: "2522"
  onet: "15-1299.08"
  kldb: "43343"
  esco: http://data.europa.eu/esco/occupation/9e2e6e1e-363b-4e1b-a673-7bc0f7343300
  about: Designs and builds server, storage and virtualisation platforms.
  en: IT Infrastructure Engineer | Infrastructure Engineer | IT Systems Engineer | Systems Engineer * | IT Engineer | VMware Engineer | Virtualization Engineer | Storage Engineer | Backup Administrator | Wintel Engineer | Citrix Engineer | IT Operations Engineer | Server Engineer
  es: Ingeniero de infraestructura TI ~ Ingeniera de infraestructura TI | Ingeniero de sistemas ~ Ingeniera de sistemas | Especialista en virtualización | Analista de infraestructura | Administrador VMware ~ Administradora VMware | Técnico de almacenamiento y backup ~ Técnica de almacenamiento y backup | Ingeniero de TI ~ Ingeniera de TI
  de: IT System Engineer | IT-Systemingenieur ~ IT-Systemingenieurin | IT-Infrastruktur-Spezialist ~ IT-Infrastruktur-Spezialistin | Infrastructure Engineer | VMware-Administrator ~ VMware-Administratorin | Storage- und Backup-Administrator ~ Storage- und Backup-Administratorin | IT-Systemspezialist ~ IT-Systemspezialistin
  zh: IT基础设施工程师 | 系统集成工程师 | IT工程师 | 虚拟化工程师 | 存储工程师 | 服务器工程师 | 資訊工程師
  essential: it-infrastructure, virtualization, vmware, windows-server, storage-systems, backup-and-recovery, computer-networking
  optional: citrix, hyper-v, veeam, azure, linux, powershell, disaster-recovery, high-availability, virtual-desktops
- id: microsoft-365-administrator
  isco08: "2522"
  onet: "15-1244.00"
  kldb: "43343"
  esco: http://data.europa.eu/esco/occupation/9e2e6e1e-363b-4e1b-a673-7bc0f7343300
  about: Manages cloud workplace services and the devices that staff use with them.
  en: Microsoft 365 Administrator | M365 Engineer | Modern Workplace Engineer | Office 365 Administrator | Endpoint Engineer | Intune Engineer | Exchange Administrator | SharePoint Administrator | SCCM Engineer | End User Computing Engineer | Digital Workplace Engineer
  es: Administrador de Microsoft 365 ~ Administradora de Microsoft 365 | Técnico de Office 365 ~ Técnica de Office 365 | Especialista en Modern Workplace | Administrador de Intune ~ Administradora de Intune | Consultor Microsoft 365 ~ Consultora Microsoft 365 | Administrador de Exchange ~ Administradora de Exchange
  de: Microsoft 365 Administrator ~ Microsoft 365 Administratorin | Modern Workplace Engineer | M365 Consultant | Spezialist Client Management ~ Spezialistin Client Management | Exchange-Administrator ~ Exchange-Administratorin | Client-Administrator ~ Client-Administratorin
  zh: Microsoft 365管理员 | M365工程师 | 终端管理工程师 | 邮件系统管理员 | Exchange工程师 | M365系統管理員
  essential: microsoft-365-administration, intune, entra-id, microsoft-exchange, powershell, active-directory, microsoft-teams
  optional: sccm, windows, macos, endpoint-security, patch-management, user-account-management, azure, itil, group-policy, mobile-device-management
- id: sap-basis-administrator
  isco08: "2522"
  onet: "15-1244.00"
  kldb: "43343"
  esco: http://data.europa.eu/esco/occupation/9e2e6e1e-363b-4e1b-a673-7bc0f7343300
  about: Installs, upgrades and monitors SAP systems and their authorisations.
  en: SAP Basis Administrator | SAP Basis Consultant | SAP Administrator | SAP HANA Administrator | SAP Basis Engineer | SAP NetWeaver Administrator | SAP Security Consultant | SAP Authorizations Specialist | SAP System Engineer | SAP GRC Consultant
  es: Administrador SAP Basis ~ Administradora SAP Basis | Consultor SAP Basis ~ Consultora SAP Basis | Técnico de sistemas SAP ~ Técnica de sistemas SAP | Administrador SAP HANA ~ Administradora SAP HANA | Consultor de seguridad SAP ~ Consultora de seguridad SAP | Especialista en autorizaciones SAP
  de: SAP-Basis-Administrator ~ SAP-Basis-Administratorin | SAP-Basis-Berater ~ SAP-Basis-Beraterin | SAP-Administrator ~ SAP-Administratorin | SAP-Berechtigungsadministrator ~ SAP-Berechtigungsadministratorin | SAP-Basisbetreuer ~ SAP-Basisbetreuerin | SAP Basis Consultant
  zh: SAP Basis顾问 | SAP Basis工程师 | SAP系统管理员 | SAP运维工程师 | SAP权限顾问 | SAP系統管理師
  essential: sap-basis, sap, sap-hana, sap-s4hana, system-administration, patch-management, system-monitoring
  optional: linux, database-administration, backup-and-recovery, user-account-management, performance-tuning, high-availability, itil, batch-job-scheduling
- id: network-administrator
  isco08: "2522"
  onet: "15-1244.00"
  kldb: "43343"
  esco: http://data.europa.eu/esco/occupation/81480b40-a318-47f3-9b2c-56b69ed67d95
  about: Keeps an organisation's local networks configured, secure and running.
  en: Network Administrator | Network Admin | LAN Administrator | IT Network Administrator | Network Analyst | LAN/WAN Administrator | Computer Network Administrator | Network Operations Administrator | WLAN Administrator | Network Manager | LAN Specialist | Network Coordinator | WAN Administrator | Network Systems Coordinator
  es: Administrador de redes ~ Administradora de redes | Administrador de red ~ Administradora de red | Analista de redes | Administrador de redes y comunicaciones ~ Administradora de redes y comunicaciones | Responsable de redes | Administrador LAN/WAN ~ Administradora LAN/WAN
  de: Netzwerkadministrator ~ Netzwerkadministratorin | IT-Netzwerkadministrator ~ IT-Netzwerkadministratorin | Netzwerkbetreuer ~ Netzwerkbetreuerin | Netzadministrator ~ Netzadministratorin | Network Administrator | Administrator LAN/WAN ~ Administratorin LAN/WAN
  zh: 网络管理员 | 网管 | 网络运维工程师 | 网络维护员 | 網路管理員 | 網管工程師
  essential: network-administration, routing-and-switching, tcp-ip, firewalls, vpn, dns, dhcp, wireless-networks
  optional: cisco, fortinet, ccna, system-monitoring, wireshark, windows-server, it-troubleshooting
- id: network-engineer
  isco08: "2523"
  onet: "15-1241.00"
  kldb: "43314"
  esco: http://data.europa.eu/esco/occupation/cf2b03cd-feb7-4f47-90f6-ff1ed6016d3d
  about: Designs and implements data networks across sites and data centres.
  en: Network Engineer | Network Architect | Cisco Network Engineer | IP Network Engineer | Network Specialist | Network Consultant | Wireless Network Engineer | Network Automation Engineer | Network Design Engineer | VoIP Engineer | Unified Communications Engineer | SD-WAN Engineer | CCIE Engineer | CCNP Network Engineer | Network Design Consultant | Network Planning Engineer | Data Center Network Architect | WAN Architect | Network Solutions Architect | Backbone Network Engineer
  es: Ingeniero de redes ~ Ingeniera de redes | Arquitecto de redes ~ Arquitecta de redes | Especialista en redes | Ingeniero de networking ~ Ingeniera de networking | Ingeniero de redes y comunicaciones ~ Ingeniera de redes y comunicaciones | Ingeniero de VoIP ~ Ingeniera de VoIP | Ingeniero en conectividad y redes ~ Ingeniera en conectividad y redes
  de: Netzwerkingenieur ~ Netzwerkingenieurin | Network Engineer | Netzwerkspezialist ~ Netzwerkspezialistin | Netzwerkarchitekt ~ Netzwerkarchitektin | Network Consultant | System Engineer Netzwerk | VoIP-Spezialist ~ VoIP-Spezialistin
  zh: 网络工程师 | 网络架构师 | 数通工程师 | 网络技术工程师 | 网络规划设计师 | 網路工程師
  essential: routing-and-switching, network-design, computer-networking, tcp-ip, cisco, firewalls, vpn
  optional: sd-wan, wireless-networks, ccna, network-security, load-balancing, voip, wireshark, python, palo-alto-firewalls
- id: cybersecurity-specialist
  isco08: "2529"
  onet: "15-1299.05"
  kldb: "43383"
  esco: http://data.europa.eu/esco/occupation/0464b062-cea6-4164-b10d-956c61956ae7
  about: Protects systems and networks by building and running security controls.
  en: Cybersecurity Specialist | Security Engineer | Cybersecurity Engineer | IT Security Specialist | Information Security Engineer | Network Security Engineer | Cloud Security Engineer | Security Administrator | Firewall Engineer | OT Security Engineer | IT Security Engineer | Cyber Security Expert | ISSE | SecOps Engineer | InfoSec Engineer | SIEM Engineer | Endpoint Security Engineer | Security Automation Engineer | Information Assurance Engineer
  es: Especialista en ciberseguridad | Ingeniero de ciberseguridad ~ Ingeniera de ciberseguridad | Técnico de ciberseguridad ~ Técnica de ciberseguridad | Especialista en seguridad informática | Ingeniero de seguridad de redes ~ Ingeniera de seguridad de redes | Administrador de seguridad informática ~ Administradora de seguridad informática
  de: IT-Sicherheitsspezialist ~ IT-Sicherheitsspezialistin | IT Security Engineer | Cyber Security Engineer | IT-Security-Spezialist ~ IT-Security-Spezialistin | IT-Sicherheitsexperte ~ IT-Sicherheitsexpertin | Firewall-Administrator ~ Firewall-Administratorin | Cloud Security Engineer
  zh: 网络安全工程师 | 信息安全工程师 | 安全运维工程师 | 云安全工程师 | 数据安全工程师 | 安全服务工程师 | 資安工程師
  essential: cybersecurity, network-security, firewalls, vulnerability-management, endpoint-security, siem, cloud-security
  optional: identity-and-access-management, security-incident-response, fortinet, linux, python, iso-27001, cryptography, cissp, palo-alto-firewalls, ot-security
- id: security-analyst
  isco08: "2529"
  onet: "15-1212.00"
  kldb: "43384"
  esco: http://data.europa.eu/esco/occupation/0ce5a9f4-e00a-4bbe-b255-3c63407167a4
  about: Watches for cyber attacks, investigates alerts and contains incidents.
  en: Cybersecurity Analyst | SOC Analyst | Information Security Analyst | Security Analyst | Security Operations Analyst | Incident Responder | Threat Intelligence Analyst | Threat Hunter | Detection Engineer | Cyber Defence Analyst | IT Security Analyst | SOC Manager | CSIRT Analyst | CTI Analyst | Blue Team Analyst | Information Assurance Analyst | Network Security Analyst | Cyber Defense Analyst | Security Control Assessor | Insider Threat Analyst | Cyber Threat Analyst | Data Loss Prevention Analyst | Computer Security Specialist
  es: Analista de ciberseguridad | Analista SOC | Analista de seguridad informática | Operador SOC ~ Operadora SOC | Analista de respuesta a incidentes | Analista de ciberinteligencia
  de: Cyber Security Analyst ~ Cyber Security Analystin | SOC-Analyst ~ SOC-Analystin | IT-Sicherheitsanalyst ~ IT-Sicherheitsanalystin | Security Analyst | Incident Responder | Cyber Defense Analyst | CERT-Analyst ~ CERT-Analystin
  zh: 网络安全分析师 | 安全运营工程师 | SOC分析师 | 应急响应工程师 | 威胁情报分析师 | 資安分析師
  essential: siem, security-incident-response, cybersecurity, threat-intelligence, endpoint-security, vulnerability-management, network-security
  optional: splunk, malware-analysis, digital-forensics, wireshark, tcp-ip, python, nist-csf, analytical-thinking
- id: penetration-tester
  isco08: "2529"
  onet: "15-1299.04"
  kldb: "43384"
  esco: http://data.europa.eu/esco/occupation/76ef0a87-6afe-4560-b5d0-9a086abe45c5
  about: Tests systems for security weaknesses with their owners' permission and reports the findings.
  en: Penetration Tester | Ethical Hacker | Pentester | Red Team Operator | Offensive Security Engineer | Security Researcher | Vulnerability Researcher | Security Tester | Offensive Security Consultant | Vulnerability Analyst | Vulnerability Assessor | Security Assessment Tester | Adversary Emulation Engineer | Web Application Penetration Tester | Red Team Engineer | Exploit Developer | Network Penetration Tester
  es: Pentester | Hacker ético ~ Hacker ética | Especialista en pruebas de penetración | Consultor de hacking ético ~ Consultora de hacking ético | Analista de seguridad ofensiva | Analista de vulnerabilidades
  de: Penetrationstester ~ Penetrationstesterin | Pentester ~ Pentesterin | Ethical Hacker | Red Teamer | Offensive Security Consultant | IT-Sicherheitstester ~ IT-Sicherheitstesterin
  zh: 渗透测试工程师 | 安全研究员 | 红队工程师 | 漏洞挖掘工程师 | 攻防工程师 | 滲透測試工程師
  essential: penetration-testing, burp-suite, vulnerability-management, application-security, network-security, nmap, metasploit
  optional: linux, python, active-directory, shell-scripting, cloud-security, report-writing, tcp-ip, integrity, oscp
- id: application-security-engineer
  isco08: "2529"
  onet: "15-1299.05"
  kldb: "43384"
  esco: http://data.europa.eu/esco/occupation/1c5a896a-e010-4217-a29a-c44db26e25da
  about: Works with developers to design out and fix security flaws in software and products.
  en: Application Security Engineer | AppSec Engineer | Product Security Engineer | Software Security Engineer | Application Security Specialist | Secure Code Reviewer | Embedded Security Engineer | Automotive Cybersecurity Engineer | Application Security Analyst | Cryptography Engineer
  es: Ingeniero de seguridad de aplicaciones ~ Ingeniera de seguridad de aplicaciones | Especialista en desarrollo seguro | Analista AppSec | Ingeniero de seguridad de producto ~ Ingeniera de seguridad de producto | Auditor de código ~ Auditora de código | Consultor de seguridad de software ~ Consultora de seguridad de software
  de: Application Security Engineer | Spezialist Anwendungssicherheit ~ Spezialistin Anwendungssicherheit | Product Security Engineer | Automotive Cybersecurity Engineer | Softwareentwickler Security ~ Softwareentwicklerin Security | Embedded Security Engineer
  zh: 应用安全工程师 | 代码审计工程师 | 安全开发工程师 | 产品安全工程师 | SDL安全工程师 | 應用程式安全工程師
  essential: application-security, threat-modeling, code-review, devsecops, vulnerability-management, cryptography
  optional: penetration-testing, burp-suite, python, java, ci-cd, cloud-security, sdlc, security-awareness, security-architecture, sonarqube
- id: security-architect
  isco08: "2529"
  onet: "15-1299.05"
  kldb: "43384"
  esco: http://data.europa.eu/esco/occupation/7754d570-9519-48c2-b1c9-8e165f8bca0f
  about: Designs the security principles and controls of IT systems.
  en: Security Architect | Cybersecurity Architect | Information Security Architect | Cloud Security Architect | IT Security Architect | Enterprise Security Architect | Network Security Architect | Security Solutions Architect | Zero Trust Architect | Security Design Authority
  es: Arquitecto de ciberseguridad ~ Arquitecta de ciberseguridad | Arquitecto de seguridad ~ Arquitecta de seguridad | Arquitecto de seguridad cloud ~ Arquitecta de seguridad cloud | Arquitecto de seguridad de la información ~ Arquitecta de seguridad de la información | Responsable de arquitectura de seguridad | Security Architect
  de: IT-Sicherheitsarchitekt ~ IT-Sicherheitsarchitektin | Security Architect | Cyber Security Architekt ~ Cyber Security Architektin | Cloud Security Architect | IT-Security-Architekt ~ IT-Security-Architektin | Enterprise Security Architect
  zh: 安全架构师 | 网络安全架构师 | 信息安全架构师 | 云安全架构师 | 安全解决方案架构师 | 資安架構師
  essential: security-architecture, cybersecurity, threat-modeling, cloud-security, network-security, identity-and-access-management, it-risk-management
  optional: cissp, cryptography, nist-csf, iso-27001, togaf, application-security, solution-architecture, stakeholder-management, public-key-infrastructure, zero-trust
- id: information-security-officer
  isco08: "2529"
  onet: "15-1212.00"
  kldb: "43384"
  esco: http://data.europa.eu/esco/occupation/7754d570-9519-48c2-b1c9-8e165f8bca0f
  about: Runs the policies, risk assessments and certifications of an information security programme.
  en: Information Security Officer | Information Security Manager | GRC Analyst | Information Security Consultant | Cybersecurity Consultant | IT Risk Manager | IT Compliance Analyst | ISMS Manager | ISSO | Cyber Risk Analyst | Security Compliance Manager | Cybersecurity Manager | ISSM | Information System Security Officer | RMF Analyst | TPRM Analyst | Information Systems Security Officer
  es: Oficial de seguridad de la información | Consultor de ciberseguridad ~ Consultora de ciberseguridad | Consultor GRC ~ Consultora GRC | Analista de riesgos tecnológicos | Analista de seguridad de la información | Consultor ISO 27001 ~ Consultora ISO 27001
  de: Informationssicherheitsbeauftragter ~ Informationssicherheitsbeauftragte | IT-Sicherheitsbeauftragter ~ IT-Sicherheitsbeauftragte | Information Security Manager ~ Information Security Managerin | Berater Informationssicherheit ~ Beraterin Informationssicherheit | IT Security Consultant | IT-Risikomanager ~ IT-Risikomanagerin | ISMS-Manager ~ ISMS-Managerin | ISB | IT-SiBe
  zh: 信息安全经理 | 信息安全专员 | 安全合规工程师 | 等保测评师 | 信息安全顾问 | 資安顧問
  essential: iso-27001, it-risk-management, cybersecurity, it-governance, nist-csf, security-awareness, policy-development
  optional: it-audit, data-protection-law, cissp, cisa, business-continuity, regulatory-compliance, security-incident-response, report-writing, bsi-grundschutz, pci-dss, cism
- id: identity-access-engineer
  isco08: "2529"
  onet: "15-1299.05"
  kldb: "43383"
  esco: http://data.europa.eu/esco/occupation/cc325a8f-702e-4bf0-893f-5b5d456475ad
  about: Builds and runs the systems that decide who may sign in to what.
  en: Identity and Access Management Engineer | IAM Engineer | IAM Analyst | IAM Consultant | SailPoint Developer | Okta Engineer | PAM Engineer | CyberArk Engineer | Identity Architect | PKI Engineer
  es: Ingeniero de gestión de identidades ~ Ingeniera de gestión de identidades | Consultor IAM ~ Consultora IAM | Analista de gestión de accesos | Especialista IAM | Administrador de identidades y accesos ~ Administradora de identidades y accesos | Ingeniero CyberArk ~ Ingeniera CyberArk
  de: IAM-Spezialist ~ IAM-Spezialistin | IAM Engineer | IAM Consultant | Berechtigungsmanager ~ Berechtigungsmanagerin | Identity & Access Manager ~ Identity & Access Managerin | PKI-Administrator ~ PKI-Administratorin
  zh: 身份与访问管理工程师 | IAM工程师 | 身份认证工程师 | 权限管理工程师 | IAM顾问 | 身分存取管理工程師
  essential: identity-and-access-management, single-sign-on, active-directory, entra-id, okta, user-account-management
  optional: cybersecurity, powershell, cryptography, rest-api, cloud-security, system-integration, iso-27001, servicenow, java, public-key-infrastructure
- id: digital-forensics-analyst
  isco08: "2529"
  onet: "15-1299.06"
  kldb: "43384"
  esco: http://data.europa.eu/esco/occupation/0c448a27-10ec-43ba-b880-d9938bade424
  about: Secures and examines digital evidence from computers, phones and malware.
  en: Digital Forensics Analyst | Computer Forensics Examiner | Digital Forensic Investigator | DFIR Consultant | Malware Analyst | Cybercrime Investigator | Mobile Forensics Examiner | Malware Reverse Engineer | IT Forensics Specialist | Forensic Technology Consultant | Digital Forensic Examiner | Cyber Forensics Analyst | Computer Forensic Examiner | Digital Evidence Analyst
  es: Analista forense digital | Perito informático ~ Perita informática | Especialista en informática forense | Analista de malware | Consultor DFIR ~ Consultora DFIR | Investigador de ciberdelitos ~ Investigadora de ciberdelitos
  de: IT-Forensiker ~ IT-Forensikerin | Digitalforensiker ~ Digitalforensikerin | Malware-Analyst ~ Malware-Analystin | DFIR Consultant | Sachverständiger für IT-Forensik ~ Sachverständige für IT-Forensik | Computerforensiker ~ Computerforensikerin
  zh: 电子数据取证工程师 | 数字取证分析师 | 恶意代码分析师 | 逆向分析工程师 | 病毒分析师 | 數位鑑識人員
  essential: digital-forensics, malware-analysis, evidence-collection, security-incident-response, report-writing, cybersecurity
  optional: e-discovery, wireshark, windows, linux, python, assembly-language, threat-intelligence, attention-to-detail, discretion
- id: document-management-specialist
  isco08: "2529"
  onet: "15-1299.03"
  kldb: "73333"
  esco: http://data.europa.eu/esco/occupation/ef5b17a5-3ca8-4965-bd3d-61c4aca490d1
  about: Sets up and runs the systems in which an organisation stores and retains its documents.
  en: Document Management Specialist | ECM Consultant | Enterprise Content Management Specialist | DMS Administrator | Electronic Records Specialist | OpenText Consultant | Information Governance Specialist | Document Management Analyst | Electronic Records Analyst | Document Imaging Systems Specialist | OnBase Administrator | ECM Specialist | FileNet Administrator | Documentum Administrator | Laserfiche Administrator | EDMS Specialist
  es: Especialista en gestión documental | Consultor de gestión documental ~ Consultora de gestión documental | Consultor ECM ~ Consultora ECM | Administrador de gestor documental ~ Administradora de gestor documental | Analista de gestión documental
  de: DMS-Berater ~ DMS-Beraterin | ECM-Consultant | Spezialist Dokumentenmanagement ~ Spezialistin Dokumentenmanagement | DMS-Administrator ~ DMS-Administratorin | Projektmitarbeiter E-Akte ~ Projektmitarbeiterin E-Akte
  zh: 文档管理系统工程师 | 电子档案管理工程师 | 企业内容管理顾问 | 档案信息化工程师 | 文档系统管理员
  essential: document-management, records-management, sharepoint, metadata-management, software-implementation, requirements-analysis, data-protection-law
  optional: document-scanning, data-migration, knowledge-management, process-mapping, sql, end-user-training, digital-preservation, attention-to-detail
