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
  en: Ansible
  es: Ansible
  de: Ansible
  zh: Ansible
- id: puppet
  type: tool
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
  en: Cloud computing
  es: Computación en la nube
  de: Cloud Computing
  zh: 云计算
- id: cloud-architecture
  type: skill
  en: Cloud architecture
  es: Arquitectura cloud
  de: Cloud-Architektur
  zh: 云架构
- id: cloud-migration
  type: skill
  en: Cloud migration
  es: Migración a la nube
  de: Cloud-Migration
  zh: 云迁移
- id: cloud-security
  type: knowledge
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
  en: System administration | Server administration
  es: Administración de sistemas | Administración de servidores
  de: Systemadministration | Serveradministration
  zh: 系统运维 | 服务器运维
- id: virtualization
  type: knowledge
  en: Virtualization | Virtualisation
  es: Virtualización
  de: Virtualisierung
  zh: 虚拟化
- id: storage-systems
  type: knowledge
  en: Data storage systems | SAN * | NAS *
  es: Sistemas de almacenamiento de datos | SAN *
  de: Storage-Systeme | SAN *
  zh: 存储系统
- id: backup-and-recovery
  type: skill
  en: Backup and recovery | Backups
  es: Copias de seguridad
  de: Datensicherung | Backup und Recovery
  zh: 备份与恢复 | 数据备份
- id: disaster-recovery
  type: skill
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
  en: Cybersecurity | Cyber security | Information security | IT security
  es: Ciberseguridad | Seguridad de la información
  de: IT-Sicherheit | Informationssicherheit | Cybersecurity
  zh: 信息安全
- id: network-security
  type: knowledge
  en: Network security
  es: Seguridad de redes
  de: Netzwerksicherheit
  zh: 网络安全
- id: application-security
  type: knowledge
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
  en: Penetration testing | Pentesting | Ethical hacking
  es: Pruebas de penetración | Pentesting | Hacking ético
  de: Penetrationstests
  zh: 渗透测试
- id: vulnerability-management
  type: skill
  en: Vulnerability management | Vulnerability assessment
  es: Gestión de vulnerabilidades
  de: Schwachstellenmanagement
  zh: 漏洞管理 | 漏洞扫描
- id: security-incident-response
  type: skill
  en: Security incident response | Incident response
  es: Respuesta a incidentes de seguridad
  de: Incident Response
  zh: 安全事件响应
- id: threat-intelligence
  type: knowledge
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
  en: Cryptography | Encryption | PKI
  es: Criptografía | PKI
  de: Kryptografie | Verschlüsselung | PKI
  zh: 密码学 | PKI
- id: identity-and-access-management
  type: knowledge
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
  en: IT risk management
  es: Gestión de riesgos tecnológicos
  de: IT-Risikomanagement
  zh: IT风险管理
- id: it-audit
  type: skill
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
  en: IT strategy | Technology strategy
  es: Estrategia de TI
  de: IT-Strategie
  zh: IT战略 | 信息化规划
- id: it-consulting
  type: skill
  en: IT consulting
  es: Consultoría tecnológica
  de: IT-Beratung
  zh: IT咨询
- id: it-support
  type: skill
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
  en: IT troubleshooting
  es: Resolución de incidencias informáticas
  de: IT-Störungsbehebung
  zh: IT故障排查
- id: user-account-management
  type: skill
  en: User account management
  es: Gestión de cuentas de usuario
  de: Benutzerverwaltung
  zh: 用户账号管理
- id: end-user-training
  type: skill
  en: End-user training | User training
  es: Formación de usuarios
  de: Anwenderschulungen
  zh: 用户培训
- id: software-installation
  type: skill
  en: Software installation
  es: Instalación de software
  de: Softwareinstallation | Softwareverteilung
  zh: 软件安装
- id: computer-hardware
  type: knowledge
  en: Computer hardware | PC hardware
  es: Hardware informático
  de: PC-Hardware
  zh: 计算机硬件 | 电脑硬件
- id: hardware-repair
  type: skill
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
  en: Mobile device repair
  es: Reparación de móviles
  de: Handyreparatur
  zh: 手机维修
- id: electronics-repair
  type: skill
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
  en: Telecom equipment installation
  es: Instalación de equipos de telecomunicaciones
  de: Installation von Telekommunikationsanlagen
  zh: 通信设备安装
- id: alarm-system-installation
  type: skill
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
  en: Audiovisual systems | AV systems
  es: Sistemas audiovisuales
  de: Medientechnik
  zh: 音视频系统
- id: broadcast-systems
  type: knowledge
  en: Broadcast systems
  es: Sistemas de radiodifusión
  de: Sendetechnik | Broadcast-Technik
  zh: 广播电视系统
- id: video-switching
  type: skill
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
  en: High-performance computing | HPC | Slurm
  es: Computación de alto rendimiento | Supercomputación
  de: Hochleistungsrechnen | HPC
  zh: 高性能计算
