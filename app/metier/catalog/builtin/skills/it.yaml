- id: aws
  type: tool
  en: AWS | Amazon Web Services
  es: AWS | Amazon Web Services
  de: AWS | Amazon Web Services
  zh: AWS | Amazon Web Services
- id: azure
  type: tool
  en: Microsoft Azure | Azure
  es: Microsoft Azure | Azure
  de: Microsoft Azure | Azure
  zh: Microsoft Azure | Azure
- id: google-cloud
  type: tool
  en: Google Cloud | GCP * | Google Cloud Platform
  es: Google Cloud | GCP * | Google Cloud Platform
  de: Google Cloud | GCP * | Google Cloud Platform
  zh: Google Cloud | GCP * | Google Cloud Platform
- id: alibaba-cloud
  type: tool
  en: Alibaba Cloud
  es: Alibaba Cloud
  de: Alibaba Cloud
  zh: 阿里云
- id: docker
  type: tool
  en: Docker
  es: Docker
  de: Docker
  zh: Docker
- id: kubernetes
  type: tool
  en: Kubernetes | K8s
  es: Kubernetes | K8s
  de: Kubernetes | K8s
  zh: Kubernetes | K8s
- id: openshift
  type: tool
  en: OpenShift
  es: OpenShift
  de: OpenShift
  zh: OpenShift
- id: helm
  type: tool
  en: Helm *
  es: Helm *
  de: Helm *
  zh: Helm *
- id: argo-cd
  type: tool
  en: Argo CD | ArgoCD
  es: Argo CD | ArgoCD
  de: Argo CD | ArgoCD
  zh: Argo CD | ArgoCD
- id: terraform
  type: tool
  en: Terraform
  es: Terraform
  de: Terraform
  zh: Terraform
- id: ansible
  type: tool
  esco: http://data.europa.eu/esco/skill/6f8a40d6-f9ce-43ec-a72f-d4213a53f3ed
  en: Ansible
  es: Ansible
  de: Ansible
  zh: Ansible
- id: puppet
  type: tool
  esco: http://data.europa.eu/esco/skill/6417a4cc-6f61-4459-a114-761a7fa0279d
  en: Puppet *
  es: Puppet *
  de: Puppet *
  zh: Puppet *
- id: azure-devops
  type: tool
  en: Azure DevOps
  es: Azure DevOps
  de: Azure DevOps
  zh: Azure DevOps
- id: prometheus
  type: tool
  en: Prometheus
  es: Prometheus
  de: Prometheus
  zh: Prometheus
- id: grafana
  type: tool
  en: Grafana
  es: Grafana
  de: Grafana
  zh: Grafana
- id: datadog
  type: tool
  en: Datadog
  es: Datadog
  de: Datadog
  zh: Datadog
- id: splunk
  type: tool
  en: Splunk
  es: Splunk
  de: Splunk
  zh: Splunk
- id: zabbix
  type: tool
  en: Zabbix
  es: Zabbix
  de: Zabbix
  zh: Zabbix
- id: nginx
  type: tool
  en: NGINX
  es: NGINX
  de: NGINX
  zh: NGINX
- id: linux
  type: tool
  en: Linux | RHEL | Ubuntu | CentOS
  es: Linux | RHEL | Ubuntu | CentOS
  de: Linux | RHEL | Ubuntu | CentOS
  zh: Linux | RHEL | Ubuntu | CentOS
- id: unix
  type: tool
  en: Unix | AIX * | Solaris
  es: Unix | AIX * | Solaris
  de: Unix | AIX * | Solaris
  zh: Unix | AIX * | Solaris
- id: windows
  type: tool
  en: Microsoft Windows | Windows * | Windows 10 | Windows 11
  es: Microsoft Windows | Windows * | Windows 10 | Windows 11
  de: Microsoft Windows | Windows * | Windows 10 | Windows 11
  zh: Microsoft Windows | Windows * | Windows 10 | Windows 11
- id: windows-server
  type: tool
  en: Windows Server
  es: Windows Server
  de: Windows Server
  zh: Windows Server
- id: macos
  type: tool
  en: macOS
  es: macOS
  de: macOS
  zh: macOS
- id: active-directory
  type: tool
  en: Active Directory
  es: Active Directory
  de: Active Directory
  zh: Active Directory
- id: entra-id
  type: tool
  en: Microsoft Entra ID | Entra ID | Azure AD
  es: Microsoft Entra ID | Entra ID | Azure AD
  de: Microsoft Entra ID | Entra ID | Azure AD
  zh: Microsoft Entra ID | Entra ID | Azure AD
- id: microsoft-365-administration
  type: skill
  en: Microsoft 365 administration | Office 365 administration
  es: Administración de Microsoft 365
  de: Microsoft-365-Administration
  zh: Microsoft 365管理
- id: microsoft-exchange
  type: tool
  en: Microsoft Exchange | Exchange Online | Exchange Server
  es: Microsoft Exchange | Exchange Online | Exchange Server
  de: Microsoft Exchange | Exchange Online | Exchange Server
  zh: Microsoft Exchange | Exchange Online | Exchange Server
- id: intune
  type: tool
  en: Microsoft Intune | Intune
  es: Microsoft Intune | Intune
  de: Microsoft Intune | Intune
  zh: Microsoft Intune | Intune
- id: sccm
  type: tool
  en: SCCM | MECM
  es: SCCM | MECM
  de: SCCM | MECM
  zh: SCCM | MECM
- id: vmware
  type: tool
  en: VMware | vSphere | ESXi
  es: VMware | vSphere | ESXi
  de: VMware | vSphere | ESXi
  zh: VMware | vSphere | ESXi
- id: hyper-v
  type: tool
  en: Hyper-V
  es: Hyper-V
  de: Hyper-V
  zh: Hyper-V
- id: citrix
  type: tool
  en: Citrix
  es: Citrix
  de: Citrix
  zh: Citrix
- id: veeam
  type: tool
  en: Veeam
  es: Veeam
  de: Veeam
  zh: Veeam
- id: servicenow
  type: tool
  en: ServiceNow
  es: ServiceNow
  de: ServiceNow
  zh: ServiceNow
- id: cisco
  type: tool
  esco: http://data.europa.eu/esco/skill/709ef32a-7435-48e2-8fa2-16e389ecab8a
  en: Cisco | Cisco IOS
  es: Cisco | Cisco IOS
  de: Cisco | Cisco IOS
  zh: Cisco | Cisco IOS
- id: fortinet
  type: tool
  en: Fortinet | FortiGate
  es: Fortinet | FortiGate
  de: Fortinet | FortiGate
  zh: Fortinet | FortiGate
- id: wireshark
  type: tool
  esco: http://data.europa.eu/esco/skill/8fa510d0-a8a6-4932-a361-00f8442cfe23
  en: Wireshark
  es: Wireshark
  de: Wireshark
  zh: Wireshark
- id: burp-suite
  type: tool
  en: Burp Suite
  es: Burp Suite
  de: Burp Suite
  zh: Burp Suite
- id: metasploit
  type: tool
  esco: http://data.europa.eu/esco/skill/50597e96-9b6a-4736-ac79-dd80f36c0269
  en: Metasploit
  es: Metasploit
  de: Metasploit
  zh: Metasploit
- id: nmap
  type: tool
  en: Nmap
  es: Nmap
  de: Nmap
  zh: Nmap
- id: okta
  type: tool
  en: Okta
  es: Okta
  de: Okta
  zh: Okta
- id: sap-basis
  type: tool
  en: SAP Basis
  es: SAP Basis
  de: SAP Basis
  zh: SAP Basis
- id: sap-hana
  type: tool
  en: SAP HANA
  es: SAP HANA
  de: SAP HANA
  zh: SAP HANA
- id: cloud-computing
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bd14968e-e409-45af-b362-3495ed7b10e0
  en: Cloud computing
  es: Computación en la nube
  de: Cloud Computing
  zh: 云计算
- id: cloud-architecture
  type: skill
  esco: http://data.europa.eu/esco/skill/11430d93-c835-48ed-8e70-285fa69c9ae6
  en: Cloud architecture
  es: Arquitectura cloud
  de: Cloud-Architektur
  zh: 云架构
- id: cloud-migration
  type: skill
  esco: http://data.europa.eu/esco/skill/0a52bed5-fd29-45fb-aba6-e32bccfda1c1
  en: Cloud migration
  es: Migración a la nube
  de: Cloud-Migration
  zh: 云迁移
- id: cloud-security
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1c2978b8-bb0d-4249-9c23-877571a4dffa
  en: Cloud security
  es: Seguridad en la nube
  de: Cloud-Sicherheit | Cloud Security
  zh: 云安全
- id: serverless
  type: knowledge
  en: Serverless | AWS Lambda
  es: Serverless
  de: Serverless
  zh: 无服务器架构 | Serverless
- id: finops
  type: skill
  en: Cloud cost management | FinOps
  es: Gestión de costes cloud | FinOps
  de: Cloud-Kostenmanagement | FinOps
  zh: 云成本管理 | FinOps
- id: devops
  type: tool
  esco: http://data.europa.eu/esco/skill/f0de4973-0a70-4644-8fd4-3a97080476f4
  en: DevOps
  es: DevOps
  de: DevOps
  zh: DevOps
- id: devsecops
  type: tool
  en: DevSecOps
  es: DevSecOps
  de: DevSecOps
  zh: DevSecOps
- id: infrastructure-as-code
  type: skill
  en: Infrastructure as code | IaC
  es: Infraestructura como código | IaC
  de: Infrastructure as Code | IaC
  zh: 基础设施即代码 | IaC
- id: system-monitoring
  type: skill
  esco: http://data.europa.eu/esco/skill/9190d87f-9792-42e0-bb7f-64294a656bcd
  en: System monitoring | Observability
  es: Monitorización de sistemas | Observabilidad
  de: Systemüberwachung | Observability
  zh: 系统监控 | 监控告警
- id: high-availability
  type: knowledge
  en: High availability
  es: Alta disponibilidad
  de: Hochverfügbarkeit
  zh: 高可用
- id: load-balancing
  type: knowledge
  en: Load balancing
  es: Balanceo de carga
  de: Load Balancing
  zh: 负载均衡
- id: system-administration
  type: skill
  esco: http://data.europa.eu/esco/skill/0868eef3-2213-4572-9343-74931345a7d3
  en: System administration | Server administration
  es: Administración de sistemas | Administración de servidores
  de: Systemadministration | Serveradministration
  zh: 系统运维 | 服务器运维
- id: virtualization
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ae4f0cc6-e0b9-47f5-bdca-2fc2e6316dce
  en: Virtualization | Virtualisation
  es: Virtualización
  de: Virtualisierung
  zh: 虚拟化
- id: storage-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a7f0fbe0-c546-4f30-8e41-34a58c64567e
  en: Data storage systems | SAN * | NAS *
  es: Sistemas de almacenamiento de datos | SAN *
  de: Storage-Systeme | SAN *
  zh: 存储系统
- id: backup-and-recovery
  type: skill
  esco: http://data.europa.eu/esco/skill/82de2df7-0d6c-42b1-94ac-b3e9a029e917
  en: Backup and recovery | Backups
  es: Copias de seguridad
  de: Datensicherung | Backup und Recovery
  zh: 备份与恢复 | 数据备份
- id: disaster-recovery
  type: skill
  esco: http://data.europa.eu/esco/skill/64852ade-6ae1-4760-ba4a-976bf07ca255
  en: Disaster recovery
  es: Recuperación ante desastres
  de: Disaster Recovery
  zh: 容灾 | 灾备
- id: patch-management
  type: skill
  en: Patch management
  es: Gestión de parches
  de: Patch-Management
  zh: 补丁管理
- id: it-infrastructure
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d0c6d77e-cb25-4770-bf77-2073fc5f7523
  en: IT infrastructure
  es: Infraestructura de TI
  de: IT-Infrastruktur
  zh: IT基础设施 | IT基础架构
- id: data-center-operations
  type: skill
  en: Data center operations | Data centre operations
  es: Operación de centros de datos
  de: Rechenzentrumsbetrieb
  zh: 数据中心运维 | 机房运维
- id: batch-job-scheduling
  type: skill
  en: Batch job scheduling | Control-M
  es: Planificación de procesos batch | Control-M
  de: Batch-Jobsteuerung | Control-M
  zh: 批处理作业调度
- id: computer-networking
  type: knowledge
  esco: http://data.europa.eu/esco/skill/02058de6-4b98-449f-8a45-8588b0eb2446
  en: Computer networking | LAN * | WAN *
  es: Redes informáticas | LAN *
  de: Netzwerktechnik | LAN *
  zh: 计算机网络 | 局域网
- id: network-administration
  type: skill
  en: Network administration
  es: Administración de redes
  de: Netzwerkadministration
  zh: 网络管理 | 网络运维
- id: network-design
  type: skill
  esco: http://data.europa.eu/esco/skill/2164e860-7f20-48bc-b98c-5d9f8a561550
  en: Network design | Network architecture
  es: Diseño de redes
  de: Netzwerkdesign | Netzwerkplanung
  zh: 网络规划 | 网络架构
- id: tcp-ip
  type: tool
  en: TCP/IP
  es: TCP/IP
  de: TCP/IP
  zh: TCP/IP
- id: dns
  type: tool
  esco: http://data.europa.eu/esco/skill/071233c4-ad2b-4f50-b79f-768d2231163e
  en: DNS
  es: DNS
  de: DNS
  zh: DNS
- id: dhcp
  type: tool
  en: DHCP
  es: DHCP
  de: DHCP
  zh: DHCP
- id: vpn
  type: tool
  esco: http://data.europa.eu/esco/skill/acf0a78c-f4e3-4bd9-a5cc-9cf4791b3b95
  en: VPN | IPsec
  es: VPN | IPsec
  de: VPN | IPsec
  zh: VPN | IPsec
- id: sd-wan
  type: tool
  en: SD-WAN
  es: SD-WAN
  de: SD-WAN
  zh: SD-WAN
- id: routing-and-switching
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0da6cab1-0ee9-4391-a299-f71fbf21db56
  en: Routing and switching | BGP | OSPF | VLAN
  es: Enrutamiento y conmutación | BGP | OSPF
  de: Routing und Switching | BGP | OSPF
  zh: 路由交换 | BGP | OSPF
- id: wireless-networks
  type: knowledge
  en: Wireless networks | Wi-Fi | WLAN
  es: Redes inalámbricas | Wi-Fi
  de: WLAN
  zh: 无线网络 | WLAN
- id: voip
  type: knowledge
  en: VoIP | IP telephony
  es: VoIP | Telefonía IP
  de: VoIP | IP-Telefonie
  zh: VoIP | IP电话
- id: firewalls
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e5b5053e-0ef6-4c4e-a3f2-42f955f4322c
  en: Firewalls | Firewall
  es: Cortafuegos | Firewalls
  de: Firewalls | Firewall
  zh: 防火墙
- id: ccna
  type: licence
  en: Cisco certification | CCNA | CCNP
  es: Certificación Cisco | CCNA | CCNP
  de: Cisco-Zertifizierung | CCNA | CCNP
  zh: 思科认证 | CCNA | CCNP
- id: cybersecurity
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8088750d-8388-4170-a76f-48354c469c44
  en: Cybersecurity | Cyber security | Information security | IT security
  es: Ciberseguridad | Seguridad de la información
  de: IT-Sicherheit | Informationssicherheit | Cybersecurity
  zh: 信息安全
- id: network-security
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2ddb1226-1117-4eb4-ae65-3a2f5a5a3c80
  en: Network security
  es: Seguridad de redes
  de: Netzwerksicherheit
  zh: 网络安全
- id: application-security
  type: knowledge
  esco: http://data.europa.eu/esco/skill/902fb91c-3113-4004-9b4f-79aa86b638b7
  en: Application security | OWASP | Secure coding
  es: Seguridad de aplicaciones | OWASP
  de: Anwendungssicherheit | OWASP
  zh: 应用安全 | Web安全 | OWASP
- id: security-architecture
  type: skill
  en: Security architecture
  es: Arquitectura de seguridad
  de: Sicherheitsarchitektur
  zh: 安全架构
- id: siem
  type: tool
  en: SIEM
  es: SIEM
  de: SIEM
  zh: SIEM
- id: endpoint-security
  type: knowledge
  en: Endpoint security | EDR
  es: Seguridad de endpoints | EDR
  de: Endpoint Security | EDR
  zh: 终端安全 | EDR
- id: penetration-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/f4a85869-1855-45d5-a43c-7ee8cd451996
  en: Penetration testing | Pentesting | Ethical hacking
  es: Pruebas de penetración | Pentesting | Hacking ético
  de: Penetrationstests
  zh: 渗透测试
- id: vulnerability-management
  type: skill
  esco: http://data.europa.eu/esco/skill/dad7e408-162f-46a4-8567-db560e19e2fc
  en: Vulnerability management | Vulnerability assessment
  es: Gestión de vulnerabilidades
  de: Schwachstellenmanagement
  zh: 漏洞管理 | 漏洞扫描
- id: security-incident-response
  type: skill
  esco: http://data.europa.eu/esco/skill/8181aa4c-42bc-4036-a3d2-5cb6bbb34239
  en: Security incident response | Incident response
  es: Respuesta a incidentes de seguridad
  de: Incident Response
  zh: 安全事件响应
- id: threat-intelligence
  type: knowledge
  esco: http://data.europa.eu/esco/skill/78845d0c-e56f-4318-a9c6-bf75931dd520
  en: Threat intelligence
  es: Inteligencia de amenazas
  de: Threat Intelligence
  zh: 威胁情报
- id: threat-modeling
  type: skill
  en: Threat modeling | Threat modelling
  es: Modelado de amenazas
  de: Bedrohungsmodellierung
  zh: 威胁建模
- id: digital-forensics
  type: skill
  esco: http://data.europa.eu/esco/skill/118a9b27-1c5a-4214-b685-1a4d9e6365ea
  en: Digital forensics
  es: Informática forense
  de: IT-Forensik
  zh: 电子取证
- id: malware-analysis
  type: skill
  en: Malware analysis
  es: Análisis de malware
  de: Malware-Analyse
  zh: 恶意代码分析
- id: cryptography
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d32db06e-bd06-4415-a7ab-1b0ee68caa9a
  en: Cryptography | Encryption | PKI
  es: Criptografía | PKI
  de: Kryptografie | Verschlüsselung | PKI
  zh: 密码学 | PKI
- id: identity-and-access-management
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ab49f767-296b-47d5-af56-0b4a69515b03
  en: Identity and access management | IAM
  es: Gestión de identidades y accesos | IAM
  de: Identity- und Access-Management | IAM | Berechtigungsmanagement
  zh: 身份与访问管理 | IAM
- id: single-sign-on
  type: knowledge
  en: Single sign-on | SSO | OAuth | SAML
  es: Inicio de sesión único | SSO | OAuth
  de: Single Sign-on | SSO | OAuth
  zh: 单点登录 | SSO | OAuth
- id: iso-27001
  type: tool
  en: ISO 27001 | ISO/IEC 27001 | ISMS
  es: ISO 27001 | ISO/IEC 27001 | ISMS
  de: ISO 27001 | ISO/IEC 27001 | ISMS
  zh: ISO 27001 | ISO/IEC 27001 | ISMS
- id: nist-csf
  type: tool
  en: NIST Cybersecurity Framework | NIST
  es: NIST Cybersecurity Framework | NIST
  de: NIST Cybersecurity Framework | NIST
  zh: NIST Cybersecurity Framework | NIST
- id: security-awareness
  type: skill
  en: Security awareness training
  es: Concienciación en ciberseguridad
  de: Security-Awareness-Schulungen
  zh: 安全意识培训
- id: it-risk-management
  type: skill
  esco: http://data.europa.eu/esco/skill/69cfc5ed-6569-4aca-a4cc-fd782ba51d9c
  en: IT risk management
  es: Gestión de riesgos tecnológicos
  de: IT-Risikomanagement
  zh: IT风险管理
- id: it-audit
  type: skill
  esco: http://data.europa.eu/esco/skill/7e1f9657-ab4e-407c-842f-b846197060e3
  en: IT auditing | IT audit | ITGC
  es: Auditoría de TI | Auditoría informática
  de: IT-Revision | IT-Audit
  zh: IT审计
- id: it-governance
  type: knowledge
  en: IT governance | COBIT
  es: Gobierno de TI | COBIT
  de: IT-Governance | COBIT
  zh: IT治理 | COBIT
- id: cissp
  type: licence
  en: CISSP
  es: CISSP
  de: CISSP
  zh: CISSP
- id: cisa
  type: licence
  en: CISA
  es: CISA
  de: CISA
  zh: CISA
- id: itil
  type: tool
  esco: http://data.europa.eu/esco/skill/d12e9d68-84c5-444e-aa98-d36533bf03f6
  en: ITIL
  es: ITIL
  de: ITIL
  zh: ITIL
- id: it-service-management
  type: knowledge
  en: IT service management | ITSM
  es: Gestión de servicios de TI | ITSM
  de: IT-Service-Management | ITSM
  zh: IT服务管理 | ITSM
- id: incident-management
  type: skill
  en: IT incident management | Incident management
  es: Gestión de incidentes de TI
  de: Incident Management | Störungsmanagement
  zh: IT事件管理 | 故障管理
- id: sla-management
  type: skill
  en: Service level management | SLA | SLAs
  es: Gestión de niveles de servicio | SLA
  de: Service-Level-Management | SLA
  zh: 服务级别管理 | SLA
- id: it-asset-management
  type: skill
  en: IT asset management | CMDB
  es: Gestión de activos de TI | CMDB
  de: IT-Asset-Management | CMDB
  zh: IT资产管理 | CMDB
- id: software-licensing
  type: skill
  en: Software licence management | Software licensing
  es: Gestión de licencias de software
  de: Lizenzmanagement
  zh: 软件许可管理
- id: it-strategy
  type: skill
  esco: http://data.europa.eu/esco/skill/248894d1-42dc-474f-af6e-2da52ac0c679
  en: IT strategy | Technology strategy
  es: Estrategia de TI
  de: IT-Strategie
  zh: IT战略 | 信息化规划
- id: it-consulting
  type: skill
  esco: http://data.europa.eu/esco/skill/283cbcd3-7101-4dbb-be37-56f3625515b1
  en: IT consulting
  es: Consultoría tecnológica
  de: IT-Beratung
  zh: IT咨询
- id: it-support
  type: skill
  esco: http://data.europa.eu/esco/skill/c2296e2e-5fef-4f24-a24f-e5b3792268be
  en: IT support | Help desk | Desktop support
  es: Soporte informático | Soporte a usuarios | Mesa de ayuda
  de: IT-Support | Anwenderbetreuung | First-Level-Support
  zh: IT支持 | 桌面运维
- id: application-support
  type: skill
  en: Application support
  es: Soporte de aplicaciones
  de: Anwendungsbetreuung | Application Support
  zh: 应用支持 | 应用运维
- id: remote-support
  type: skill
  en: Remote support | TeamViewer
  es: Soporte remoto
  de: Fernwartung | Remote-Support
  zh: 远程支持
- id: it-troubleshooting
  type: skill
  esco: http://data.europa.eu/esco/skill/744442ac-c157-4350-8be0-ce454df4f5c5
  en: IT troubleshooting
  es: Resolución de incidencias informáticas
  de: IT-Störungsbehebung
  zh: IT故障排查
- id: user-account-management
  type: skill
  esco: http://data.europa.eu/esco/skill/ab49f767-296b-47d5-af56-0b4a69515b03
  en: User account management
  es: Gestión de cuentas de usuario
  de: Benutzerverwaltung
  zh: 用户账号管理
- id: end-user-training
  type: skill
  esco: http://data.europa.eu/esco/skill/418a56a2-7cfc-4b6d-8cf5-5c2add99a849
  en: End-user training | User training
  es: Formación de usuarios
  de: Anwenderschulungen
  zh: 用户培训
- id: software-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/c8de8023-ab8a-402b-a828-b2b57cd3b2f7
  en: Software installation
  es: Instalación de software
  de: Softwareinstallation | Softwareverteilung
  zh: 软件安装
- id: computer-hardware
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4b51e76e-9e8a-455f-a289-5b48246345c4
  en: Computer hardware | PC hardware
  es: Hardware informático
  de: PC-Hardware
  zh: 计算机硬件 | 电脑硬件
- id: hardware-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/c77db25e-bb51-4a10-b2ad-99b48b1b4a37
  en: Hardware repair
  es: Reparación de equipos informáticos
  de: Hardware-Reparatur
  zh: 硬件维修
- id: printer-maintenance
  type: skill
  en: Printer and copier maintenance
  es: Mantenimiento de impresoras
  de: Druckerwartung
  zh: 打印机维护
- id: mobile-device-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/55cd5608-1497-4ed1-96d0-cb9494749a09
  en: Mobile device repair
  es: Reparación de móviles
  de: Handyreparatur
  zh: 手机维修
- id: electronics-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/e487f6f8-854d-4210-9658-4196f07cc209
  en: Electronics repair | Board-level repair
  es: Reparación electrónica
  de: Elektronikreparatur
  zh: 电子设备维修
- id: structured-cabling
  type: skill
  en: Structured cabling | Network cabling
  es: Cableado estructurado
  de: Strukturierte Verkabelung | Netzwerkverkabelung
  zh: 综合布线
- id: fiber-optic-splicing
  type: skill
  en: Fiber optic splicing | Fibre splicing
  es: Fusión de fibra óptica
  de: Glasfaserspleißen | LWL-Spleißen
  zh: 光纤熔接
- id: otdr
  type: tool
  en: OTDR
  es: OTDR
  de: OTDR
  zh: OTDR
- id: ftth
  type: tool
  en: FTTH | FTTx | GPON
  es: FTTH | FTTx | GPON
  de: FTTH | FTTx | GPON
  zh: FTTH | FTTx | GPON
- id: mobile-networks
  type: knowledge
  en: Mobile networks | 5G | LTE
  es: Redes móviles | 5G | LTE
  de: Mobilfunknetze | 5G | LTE
  zh: 移动通信网络 | 5G | LTE
- id: antenna-installation
  type: skill
  en: Antenna installation
  es: Instalación de antenas
  de: Antennenmontage
  zh: 天线安装
- id: telecom-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/861cc783-6d4c-442e-9081-3a6e389be454
  en: Telecom equipment installation
  es: Instalación de equipos de telecomunicaciones
  de: Installation von Telekommunikationsanlagen
  zh: 通信设备安装
- id: alarm-system-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/14029d35-3831-4176-be75-da64e6024e6f
  en: Alarm system installation
  es: Instalación de alarmas
  de: Installation von Alarmanlagen
  zh: 报警系统安装
- id: cctv-installation
  type: skill
  en: CCTV installation
  es: Instalación de CCTV
  de: Installation von Videoüberwachung
  zh: 监控安装
- id: av-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e6262391-ffda-4b8e-9f5c-89cf1a0e7384
  en: Audiovisual systems | AV systems
  es: Sistemas audiovisuales
  de: Medientechnik
  zh: 音视频系统
- id: broadcast-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/21dd999b-c5cc-4cec-8a9f-33f07079c12e
  en: Broadcast systems
  es: Sistemas de radiodifusión
  de: Sendetechnik | Broadcast-Technik
  zh: 广播电视系统
- id: video-switching
  type: skill
  esco: http://data.europa.eu/esco/skill/bb979b3b-8292-409f-8c27-b17e13bab8bb
  en: Vision mixing | Video switching
  es: Mezcla de vídeo
  de: Bildmischung
  zh: 视频切换
- id: virtual-desktops
  type: tool
  en: Virtual desktops | VDI * | Azure Virtual Desktop
  es: Escritorios virtuales
  de: Desktop-Virtualisierung | Terminalserver
  zh: 虚拟桌面 | 云桌面
- id: group-policy
  type: tool
  en: Group Policy | GPO *
  es: Directivas de grupo | Políticas de grupo
  de: Gruppenrichtlinien
  zh: 组策略
- id: mobile-device-management
  type: skill
  esco: http://data.europa.eu/esco/skill/cf532795-a1fd-43bd-8407-6e43f877e6e3
  en: Mobile device management | MDM * | Jamf
  es: Gestión de dispositivos móviles
  de: Mobile Device Management | Verwaltung mobiler Endgeräte
  zh: 移动设备管理
- id: hardware-rollouts
  type: skill
  en: Hardware rollouts | PC rollout | Desktop deployment
  es: Despliegue de equipos | Maquetación de equipos
  de: Hardware-Rollout | Client-Rollout | IT-Rollout
  zh: 终端部署 | 电脑装机
- id: openstack
  type: tool
  en: OpenStack
  es: OpenStack
  de: OpenStack
  zh: OpenStack
- id: proxmox
  type: tool
  en: Proxmox
  es: Proxmox
  de: Proxmox
  zh: Proxmox
- id: nagios
  type: tool
  en: Nagios | Icinga
  es: Nagios | Icinga
  de: Nagios | Icinga
  zh: Nagios | Icinga
- id: palo-alto-firewalls
  type: tool
  en: Palo Alto Networks | PAN-OS
  es: Palo Alto Networks | PAN-OS
  de: Palo Alto Networks | PAN-OS
  zh: Palo Alto Networks | PAN-OS
- id: public-key-infrastructure
  type: knowledge
  en: Public key infrastructure
  es: Infraestructura de clave pública
  de: Public-Key-Infrastruktur
  zh: 公钥基础设施
- id: zero-trust
  type: knowledge
  en: Zero trust
  es: Confianza cero | Zero Trust
  de: Zero Trust
  zh: 零信任
- id: bsi-grundschutz
  type: knowledge
  en: BSI IT-Grundschutz
  es: BSI IT-Grundschutz
  de: BSI IT-Grundschutz | IT-Grundschutz | BSI-Grundschutz
  zh: 德国BSI信息安全基线
- id: pci-dss
  type: knowledge
  en: PCI DSS
  es: PCI DSS
  de: PCI DSS
  zh: PCI DSS
- id: soc-2
  type: knowledge
  en: SOC 2 | SOC2
  es: SOC 2 | SOC2
  de: SOC 2 | SOC2
  zh: SOC 2 | SOC2
- id: comptia
  type: licence
  en: CompTIA certification | CompTIA A+ | CompTIA Security+ | CompTIA Network+
  es: Certificación CompTIA
  de: CompTIA-Zertifizierung
  zh: CompTIA认证
- id: oscp
  type: licence
  en: OSCP | Offensive Security Certified Professional
  es: OSCP
  de: OSCP
  zh: OSCP认证
- id: ot-security
  type: knowledge
  en: OT security | IEC 62443 | ICS security
  es: Ciberseguridad industrial | Seguridad OT
  de: OT-Security | OT-Sicherheit
  zh: 工控安全
- id: high-performance-computing
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4503c65f-2bd0-4aa5-91cd-4188c7e5e31b
  en: High-performance computing | HPC | Slurm
  es: Computación de alto rendimiento | Supercomputación
  de: Hochleistungsrechnen | HPC
  zh: 高性能计算
- id: ticketing-systems
  type: tool
  esco: http://data.europa.eu/esco/skill/6430eb0d-c6de-46b7-a7fc-3dd2e8e62a69
  en: Ticketing systems | Help desk software
  es: Sistemas de tickets | Herramientas de ticketing
  de: Ticketsystem | Ticketsysteme
  zh: 工单系统
- id: operating-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f9a6f35b-01a7-40c9-8b61-b6ee46f97272
  en: Operating systems
  es: Sistemas operativos
  de: Betriebssysteme
  zh: 操作系统
- id: saas
  type: knowledge
  en: Software as a service | SaaS
  es: Software como servicio | SaaS
  de: Software as a Service | SaaS
  zh: 软件即服务 | SaaS
- id: cism
  type: licence
  en: CISM | Certified Information Security Manager
  es: CISM
  de: CISM
  zh: CISM
