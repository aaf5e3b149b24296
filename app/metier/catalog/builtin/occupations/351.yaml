- id: it-operations-technician
  isco08: "3511"
  onet: "15-1299.00"
  kldb: "43333"
  esco: http://data.europa.eu/esco/occupation/9729c0f3-c9bc-482e-ac59-a82ec3b67ba3
  about: Monitors systems and batch jobs around the clock and escalates faults.
  en: IT Operations Technician | Computer Operator | NOC Technician | NOC Engineer | IT Operator | IT Operations Analyst | NOC Analyst | Batch Operator * | Mainframe Operator | Systems Monitoring Operator
  es: Operador de sistemas ~ Operadora de sistemas | Operador NOC ~ Operadora NOC | Operador informático ~ Operadora informática | Técnico de monitorización ~ Técnica de monitorización | Técnico de explotación de sistemas ~ Técnica de explotación de sistemas | Operador de monitoreo TI ~ Operadora de monitoreo TI
  de: IT-Operator ~ IT-Operatorin | Systemoperator ~ Systemoperatorin | Mitarbeiter IT-Betrieb ~ Mitarbeiterin IT-Betrieb | NOC Engineer | Mitarbeiter IT-Leitstand ~ Mitarbeiterin IT-Leitstand | ICT-Operator ~ ICT-Operatorin
  zh: IT运维值班员 | 运维监控工程师 | NOC工程师 | 计算机操作员 | 系统监控员 | 機房操作員
  essential: system-monitoring, incident-management, batch-job-scheduling, it-troubleshooting, linux, backup-and-recovery
  optional: windows-server, zabbix, grafana, servicenow, itil, computer-networking, mainframe, shift-handover, reliability, nagios
- id: data-center-technician
  isco08: "3511"
  onet: "15-1231.00"
  kldb: "43102"
  esco: http://data.europa.eu/esco/occupation/9729c0f3-c9bc-482e-ac59-a82ec3b67ba3
  about: Racks, cables and repairs servers and network equipment in data centres.
  en: Data Center Technician | Data Centre Engineer | Data Center Operator | Data Center Operations Technician | Server Technician | Smart Hands Technician | Rack and Stack Technician | Colocation Technician | Datacenter Hardware Engineer | Data Center Specialist | DCT | DCO Technician | Data Center Deployment Technician | Break Fix Data Center Technician | Data Hall Technician
  es: Técnico de centro de datos ~ Técnica de centro de datos | Técnico de CPD ~ Técnica de CPD | Operador de data center ~ Operadora de data center | Técnico de data center ~ Técnica de data center | Operador de CPD ~ Operadora de CPD | Técnico de servidores ~ Técnica de servidores
  de: Rechenzentrumstechniker ~ Rechenzentrumstechnikerin | Data Center Technician | Datacenter-Techniker ~ Datacenter-Technikerin | Mitarbeiter Rechenzentrum ~ Mitarbeiterin Rechenzentrum | Servertechniker ~ Servertechnikerin | RZ-Operator ~ RZ-Operatorin | RZ-Techniker ~ RZ-Technikerin
  zh: 数据中心运维工程师 | 机房运维工程师 | IDC运维工程师 | 机房管理员 | 服务器硬件运维 | 機房工程師
  essential: data-center-operations, computer-hardware, structured-cabling, hardware-repair, it-troubleshooting, computer-networking
  optional: linux, it-asset-management, system-monitoring, storage-systems, esd-protection, incident-management, servicenow, manual-handling, reliability
- id: it-support-specialist
  isco08: "3512"
  onet: "15-1232.00"
  kldb: "43223"
  esco: http://data.europa.eu/esco/occupation/3e7bf729-4442-4b9f-ad5e-83111963795c
  about: Sets up and fixes the computers, software and accounts of an organisation's staff.
  en: IT Support Specialist | IT Technician | IT Support Technician | Desktop Support Technician | IT Support Engineer | IT Specialist | IT Support | Desktop Support Engineer | 2nd Line Support Engineer | IT Field Technician | ICT Technician | IT Officer | IT Assistant | Onsite Support Technician | IT Support Analyst | Deskside Support Technician | EUC Technician | L2 Support Engineer | IT Tech | PC Support Specialist | End User Support Specialist | Computer Support Specialist | Microcomputer Support Specialist | Workstation Support Technician
  es: Técnico de soporte informático ~ Técnica de soporte informático | Técnico informático ~ Técnica informática | Informático ~ Informática | Soporte técnico | Técnico de microinformática ~ Técnica de microinformática | Analista de soporte TI | Auxiliar de sistemas | Técnico de soporte en sitio ~ Técnica de soporte en sitio | Técnico microinformático ~ Técnica microinformática | Técnico SMR ~ Técnica SMR | Soporte en sitio | Técnico de soporte N2 ~ Técnica de soporte N2
  de: IT-Supporter ~ IT-Supporterin | IT-Techniker ~ IT-Technikerin | IT-Support-Mitarbeiter ~ IT-Support-Mitarbeiterin | Mitarbeiter 2nd Level Support ~ Mitarbeiterin 2nd Level Support | EDV-Techniker ~ EDV-Technikerin | IT-Mitarbeiter ~ IT-Mitarbeiterin | ICT-Fachmann ~ ICT-Fachfrau | IT-Spezialist ~ IT-Spezialistin | Fachinformatiker ~ Fachinformatikerin | IT-Servicetechniker ~ IT-Servicetechnikerin | ICT-Supporter ~ ICT-Supporterin | PC-Supporter ~ PC-Supporterin
  zh: IT技术支持 | 桌面运维工程师 | IT专员 | 桌面支持工程师 | IT支持工程师 | 电脑技术员 | 資訊人員 | 資訊助理
  essential: it-support, it-troubleshooting, windows, computer-hardware, software-installation, active-directory, user-account-management, microsoft-365-administration
  optional: remote-support, computer-networking, intune, macos, printer-maintenance, it-asset-management, itil, customer-orientation, mobile-device-management, hardware-rollouts, comptia, ticketing-systems, operating-systems
- id: help-desk-agent
  isco08: "3512"
  onet: "15-1232.00"
  kldb: "43223"
  esco: http://data.europa.eu/esco/occupation/aaeec9a7-dc57-4485-890c-86b3eef735f9
  about: Takes users' IT calls and tickets, solves common problems and passes on the rest.
  en: Help Desk Technician | Service Desk Analyst | Help Desk Analyst | 1st Line Support Analyst | IT Helpdesk Agent | Service Desk Agent | Tier 1 Support Technician | Help Desk Specialist | Technical Support Representative | Technical Support Agent | IT Help Desk | L1 Support Engineer | L1 Support Analyst | T1 Help Desk Technician
  es: Técnico de help desk ~ Técnica de help desk | Agente de mesa de ayuda | Analista de mesa de servicio | Técnico de CAU ~ Técnica de CAU | Técnico de soporte nivel 1 ~ Técnica de soporte nivel 1 | Agente de soporte técnico | Operador de service desk ~ Operadora de service desk | Operador CAU ~ Operadora CAU | Técnico de soporte N1 ~ Técnica de soporte N1
  de: Helpdesk-Mitarbeiter ~ Helpdesk-Mitarbeiterin | Mitarbeiter 1st Level Support ~ Mitarbeiterin 1st Level Support | Service Desk Agent | Mitarbeiter IT-Service-Desk ~ Mitarbeiterin IT-Service-Desk | First Level Supporter ~ First Level Supporterin | Anwenderbetreuer ~ Anwenderbetreuerin | Mitarbeiter User Helpdesk ~ Mitarbeiterin User Helpdesk | UHD-Mitarbeiter ~ UHD-Mitarbeiterin | Mitarbeiter User Help Desk ~ Mitarbeiterin User Help Desk
  zh: IT服务台工程师 | Helpdesk工程师 | IT热线支持 | 一线技术支持 | 技术客服 | IT服務台人員
  essential: it-support, remote-support, it-troubleshooting, incident-management, user-account-management, windows, phone-handling
  optional: active-directory, servicenow, microsoft-office, itil, vpn, customer-service, patience, communication, comptia
- id: technical-support-engineer
  isco08: "3512"
  onet: "15-1232.00"
  kldb: "43223"
  esco: http://data.europa.eu/esco/occupation/aaeec9a7-dc57-4485-890c-86b3eef735f9
  about: Solves difficult technical problems that a vendor's customers have with its products.
  en: Technical Support Engineer | Support Engineer | Technical Support Specialist | Product Support Engineer | Customer Support Engineer | Software Support Specialist | Escalation Engineer | Cloud Support Engineer | Technical Support Analyst | Tier 3 Support Engineer
  es: Ingeniero de soporte ~ Ingeniera de soporte | Ingeniero de soporte técnico ~ Ingeniera de soporte técnico | Especialista de soporte técnico | Técnico de soporte de software ~ Técnica de soporte de software | Analista de soporte técnico | Técnico de soporte nivel 3 ~ Técnica de soporte nivel 3
  de: Technical Support Engineer | Supportingenieur ~ Supportingenieurin | Mitarbeiter technischer Support ~ Mitarbeiterin technischer Support | Software-Supporter ~ Software-Supporterin | Mitarbeiter 3rd Level Support ~ Mitarbeiterin 3rd Level Support | Support Engineer
  zh: 技术支持工程师 | 售后技术支持工程师 | 软件技术支持 | 产品支持工程师 | 技术服务工程师 * | 技術支援工程師
  essential: it-troubleshooting, remote-support, application-support, escalation-management, sql, linux, customer-service
  optional: rest-api, computer-networking, zendesk, jira, cloud-computing, debugging, software-documentation, problem-solving
- id: application-support-analyst
  isco08: "3512"
  onet: "15-1232.00"
  kldb: "43223"
  esco: http://data.europa.eu/esco/occupation/456ed487-02f2-45c9-9213-d0fd8e9a069d
  about: Looks after business applications in operation and supports their users.
  en: Application Support Analyst | Application Support Engineer | Application Administrator | Application Manager | Production Support Analyst | Application Analyst | IT Application Specialist | Systems Support Analyst | Application Owner | Clinical Applications Analyst * | Epic Analyst *
  es: Analista de soporte de aplicaciones | Técnico de soporte de aplicaciones ~ Técnica de soporte de aplicaciones | Administrador de aplicaciones ~ Administradora de aplicaciones | Analista de soporte funcional | Responsable de aplicaciones | Analista de aplicaciones
  de: Anwendungsbetreuer ~ Anwendungsbetreuerin | Application Manager ~ Application Managerin | Applikationsbetreuer ~ Applikationsbetreuerin | IT-Anwendungsadministrator ~ IT-Anwendungsadministratorin | Applikationsmanager ~ Applikationsmanagerin | Fachadministrator ~ Fachadministratorin | Application Support Specialist
  zh: 应用支持工程师 | 应用运维工程师 | 应用系统管理员 | 软件运维工程师 | 信息化专员 | 應用系統維運工程師
  essential: application-support, incident-management, sql, it-troubleshooting, software-customizing, itil, end-user-training
  optional: erp-systems, servicenow, system-monitoring, release-management, user-acceptance-testing, linux, root-cause-analysis, communication, jboss
- id: network-technician
  isco08: "3513"
  onet: "15-1231.00"
  kldb: "43313"
  esco: http://data.europa.eu/esco/occupation/64c7d461-152c-477f-a8e2-c2c537e9d617
  about: Installs and troubleshoots network devices and connections on site.
  en: Network Technician | Network Support Technician | Computer Network Technician | Network Field Engineer | Network Support Engineer | LAN Technician | IT Network Technician | Network Support Specialist | Wi-Fi Technician | Network and Systems Technician | WAN Technician | Network Operations Technician | Network Operations Center Specialist | Network Repair Technician | Wireless Network Technician
  es: Técnico de redes ~ Técnica de redes | Técnico en redes y sistemas ~ Técnica en redes y sistemas | Técnico de soporte de redes ~ Técnica de soporte de redes | Técnico de redes informáticas ~ Técnica de redes informáticas | Técnico de redes y comunicaciones ~ Técnica de redes y comunicaciones | Técnico de networking ~ Técnica de networking
  de: Netzwerktechniker ~ Netzwerktechnikerin | IT-Systemtechniker ~ IT-Systemtechnikerin | IT-Netzwerktechniker ~ IT-Netzwerktechnikerin | Servicetechniker Netzwerk ~ Servicetechnikerin Netzwerk | Fachinformatiker Digitale Vernetzung ~ Fachinformatikerin Digitale Vernetzung | Field Engineer Netzwerk
  zh: 网络技术员 | 网络维护工程师 | 网络调试工程师 | 网络技术支持 | 网络实施工程师 | 網路技術員
  essential: computer-networking, routing-and-switching, structured-cabling, tcp-ip, wireless-networks, it-troubleshooting
  optional: cisco, ccna, firewalls, vpn, voip, dhcp, computer-hardware, driving-licence-b, customer-orientation, comptia
- id: webmaster
  isco08: "3514"
  onet: "15-1299.01"
  kldb: "43363"
  esco: http://data.europa.eu/esco/occupation/dc8ef7da-d2c0-4474-96a0-6d0385eeec1e
  about: Keeps websites online, current and technically sound.
  en: Webmaster | Website Administrator | Web Administrator | Website Manager | Web Technician | Web Content Administrator | CMS Administrator | Web Specialist | Website Coordinator | Web Operations Specialist | Intranet Administrator | Web Server Administrator | WordPress Administrator
  es: Webmaster | Administrador web ~ Administradora web | Gestor de páginas web ~ Gestora de páginas web | Técnico web ~ Técnica web | Administrador de sitios web ~ Administradora de sitios web | Responsable de web
  de: Webmaster ~ Webmasterin | Webadministrator ~ Webadministratorin | Website-Manager ~ Website-Managerin | Webseitenbetreuer ~ Webseitenbetreuerin | CMS-Administrator ~ CMS-Administratorin | Web Publisher
  zh: 网站管理员 | 网站维护员 | 网站运维 | 站长 | 网站技术员 | 網站管理員
  essential: wordpress, html, css, web-analytics, technical-seo, dns, web-accessibility
  optional: javascript, php, typo3, google-analytics, nginx, backup-and-recovery, adobe-photoshop, content-creation, content-management-systems
