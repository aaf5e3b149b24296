- id: microsoft-office
  type: tool
  esco: http://data.europa.eu/esco/skill/f683ae1d-cb7c-4aa1-b9fe-205e1bd23535
  en: Microsoft Office | MS Office | Office suite
  es: Microsoft Office | Paquete Office | Ofimática
  de: Microsoft Office | MS Office | MS-Office
  zh: Microsoft Office | Office办公软件 | 办公软件
- id: microsoft-excel
  type: tool
  esco: http://data.europa.eu/esco/skill/1973c966-f236-40c9-b2d4-5d71a89019be
  en: Microsoft Excel | MS Excel | Excel *
  es: Microsoft Excel | Excel
  de: Microsoft Excel | Excel
  zh: Microsoft Excel | Excel
- id: microsoft-word
  type: tool
  esco: http://data.europa.eu/esco/skill/81633a44-f1db-4a01-a940-804c6905e330
  en: Microsoft Word | MS Word | Word *
  es: Microsoft Word | MS Word | Word *
  de: Microsoft Word | MS Word | Word *
  zh: Microsoft Word | MS Word | Word *
- id: microsoft-powerpoint
  type: tool
  esco: http://data.europa.eu/esco/skill/234aeb8d-56c3-4531-9193-1c5e6a8d16cb
  en: Microsoft PowerPoint | PowerPoint
  es: Microsoft PowerPoint | PowerPoint
  de: Microsoft PowerPoint | PowerPoint
  zh: Microsoft PowerPoint | PowerPoint | PPT
- id: microsoft-outlook
  type: tool
  en: Microsoft Outlook | MS Outlook | Outlook *
  es: Microsoft Outlook | MS Outlook | Outlook *
  de: Microsoft Outlook | MS Outlook | Outlook *
  zh: Microsoft Outlook | MS Outlook | Outlook *
- id: microsoft-teams
  type: tool
  en: Microsoft Teams | MS Teams | Teams *
  es: Microsoft Teams | MS Teams | Teams *
  de: Microsoft Teams | MS Teams | Teams *
  zh: Microsoft Teams | MS Teams | Teams *
- id: microsoft-access
  type: tool
  esco: http://data.europa.eu/esco/skill/3d03c40c-1b83-4793-8902-2523f40af59e
  en: Microsoft Access | MS Access | Access *
  es: Microsoft Access | MS Access | Access *
  de: Microsoft Access | MS Access | Access *
  zh: Microsoft Access | MS Access | Access *
- id: microsoft-visio
  type: tool
  esco: http://data.europa.eu/esco/skill/86f7126d-97fd-4da5-be96-d1cf6ecd54e6
  en: Microsoft Visio | Visio
  es: Microsoft Visio | Visio
  de: Microsoft Visio | Visio
  zh: Microsoft Visio | Visio
- id: google-workspace
  type: tool
  en: Google Workspace | G Suite | Google Sheets
  es: Google Workspace | G Suite | Google Sheets
  de: Google Workspace | G Suite | Google Sheets
  zh: Google Workspace | G Suite | Google Sheets
- id: wps-office
  type: tool
  en: WPS Office | WPS *
  es: WPS Office | WPS *
  de: WPS Office | WPS *
  zh: WPS Office | WPS *
- id: pivot-tables
  type: skill
  en: Pivot tables | PivotTables
  es: Tablas dinámicas
  de: Pivot-Tabellen
  zh: 数据透视表
- id: erp-systems
  type: tool
  esco: http://data.europa.eu/esco/skill/f0393af3-bcd9-41af-a36e-0cfb83b60081
  en: ERP systems | ERP
  es: Sistemas ERP | ERP
  de: ERP-Systeme | ERP
  zh: ERP系统 | ERP
- id: sap
  type: tool
  esco: http://data.europa.eu/esco/skill/bb99af26-71ff-4dca-bde7-1eb1f6194426
  en: SAP | SAP ERP | SAP R/3
  es: SAP | SAP ERP | SAP R/3
  de: SAP | SAP ERP | SAP R/3
  zh: SAP | SAP ERP | SAP R/3
- id: sap-s4hana
  type: tool
  en: SAP S/4HANA | S/4HANA
  es: SAP S/4HANA | S/4HANA
  de: SAP S/4HANA | S/4HANA
  zh: SAP S/4HANA | S/4HANA
- id: sap-fi
  type: tool
  en: SAP FI | SAP FICO | SAP FI/CO
  es: SAP FI | SAP FICO | SAP FI/CO
  de: SAP FI | SAP FICO | SAP FI/CO
  zh: SAP FI | SAP FICO | SAP FI/CO
- id: sap-co
  type: tool
  en: SAP CO | SAP Controlling
  es: SAP CO | SAP Controlling
  de: SAP CO | SAP Controlling
  zh: SAP CO | SAP Controlling
- id: sap-mm
  type: tool
  en: SAP MM
  es: SAP MM
  de: SAP MM
  zh: SAP MM
- id: sap-sd
  type: tool
  en: SAP SD
  es: SAP SD
  de: SAP SD
  zh: SAP SD
- id: sap-pp
  type: tool
  en: SAP PP
  es: SAP PP
  de: SAP PP
  zh: SAP PP
- id: sap-hcm
  type: tool
  en: SAP HCM | SAP HR
  es: SAP HCM | SAP HR
  de: SAP HCM | SAP HR
  zh: SAP HCM | SAP HR
- id: sap-concur
  type: tool
  en: SAP Concur | Concur *
  es: SAP Concur | Concur *
  de: SAP Concur | Concur *
  zh: SAP Concur | Concur *
- id: oracle-financials
  type: tool
  en: Oracle Financials | Oracle E-Business Suite | Oracle EBS
  es: Oracle Financials | Oracle E-Business Suite | Oracle EBS
  de: Oracle Financials | Oracle E-Business Suite | Oracle EBS
  zh: Oracle Financials | Oracle E-Business Suite | Oracle EBS
- id: netsuite
  type: tool
  en: NetSuite
  es: NetSuite
  de: NetSuite
  zh: NetSuite
- id: microsoft-dynamics
  type: tool
  en: Microsoft Dynamics | Dynamics 365 | Navision
  es: Microsoft Dynamics | Dynamics 365 | Navision
  de: Microsoft Dynamics | Dynamics 365 | Navision
  zh: Microsoft Dynamics | Dynamics 365 | Navision
- id: datev
  type: tool
  en: DATEV
  es: DATEV
  de: DATEV
  zh: DATEV
- id: quickbooks
  type: tool
  en: QuickBooks
  es: QuickBooks
  de: QuickBooks
  zh: QuickBooks
- id: xero
  type: tool
  en: Xero
  es: Xero
  de: Xero
  zh: Xero
- id: sage
  type: tool
  en: Sage accounting | Sage 50 | Sage *
  es: Sage * | Sage 50 | ContaPlus
  de: Sage * | Sage 50
  zh: Sage财务软件
- id: kingdee
  type: tool
  en: Kingdee
  es: Kingdee
  de: Kingdee
  zh: 金蝶 | Kingdee
- id: yonyou
  type: tool
  en: Yonyou | UFIDA
  es: Yonyou | UFIDA
  de: Yonyou | UFIDA
  zh: 用友 | Yonyou
- id: office-administration
  type: skill
  esco: http://data.europa.eu/esco/skill/6a609f8f-1451-4102-ad2d-62c5270e1237
  en: Office administration | Administrative support | Clerical duties | Office management
  es: Gestión administrativa | Tareas administrativas | Gestión de oficina
  de: Büroorganisation | Administrative Tätigkeiten | Büromanagement | Office Management
  zh: 行政事务 | 办公室事务 | 行政管理 | 办公室管理
- id: calendar-management
  type: skill
  esco: http://data.europa.eu/esco/skill/7ec3c77b-1955-4397-9bd3-7b7b9d0b8531
  en: Calendar management | Diary management
  es: Gestión de agendas | Manejo de agenda
  de: Terminkoordination | Kalendermanagement
  zh: 日程管理 | 日程安排
- id: travel-arrangements
  type: skill
  esco: http://data.europa.eu/esco/skill/382ed835-8958-4d86-8471-cff55c6df3e7
  en: Travel arrangements | Travel coordination
  es: Organización de viajes
  de: Reiseorganisation | Reiseplanung
  zh: 差旅安排
- id: meeting-coordination
  type: skill
  esco: http://data.europa.eu/esco/skill/906c9e66-bdee-4f8e-93d7-88d9fcf39a0a
  en: Meeting coordination | Organising meetings
  es: Organización de reuniones
  de: Meetingorganisation | Sitzungsvorbereitung
  zh: 会议组织 | 会务安排
- id: minute-taking
  type: skill
  esco: http://data.europa.eu/esco/skill/5fa6cd2f-9bab-4afa-a184-2d2f1401b770
  en: Minute taking | Meeting minutes
  es: Redacción de actas
  de: Protokollführung
  zh: 会议纪要 | 会议记录
- id: business-correspondence
  type: skill
  esco: http://data.europa.eu/esco/skill/8dd2806f-6dcf-477c-a5bf-66b5d6e02637
  en: Business correspondence
  es: Correspondencia comercial
  de: Geschäftskorrespondenz | Korrespondenz
  zh: 商务信函 | 商务写作
- id: data-entry
  type: skill
  esco: http://data.europa.eu/esco/skill/f2d57f41-43b4-4f5b-8100-3df5c21eda50
  en: Data entry
  es: Introducción de datos | Captura de datos | Grabación de datos
  de: Datenerfassung | Dateneingabe
  zh: 数据录入
- id: typing
  type: skill
  esco: http://data.europa.eu/esco/skill/ca49669b-1f59-4d1a-8e77-c77014ba93dc
  en: Touch typing | Typing *
  es: Mecanografía
  de: Zehnfingerschreiben | Maschinenschreiben
  zh: 打字 | 文字录入
- id: audio-transcription
  type: skill
  esco: http://data.europa.eu/esco/skill/260ddfe0-637b-4ce8-8007-9601645e2dc8
  en: Audio transcription | Audio typing
  es: Transcripción de audio
  de: Schreiben nach Diktat | Phonodiktat
  zh: 录音转写
- id: shorthand
  type: skill
  esco: http://data.europa.eu/esco/skill/7df4c2c2-6d09-498d-9ad5-eb4ac6f4db1a
  en: Shorthand | Stenography
  es: Taquigrafía | Estenotipia
  de: Stenografie
  zh: 速记 | 速录
- id: filing
  type: skill
  esco: http://data.europa.eu/esco/skill/3d427a49-4f85-42cd-8a92-62d4a34f41a1
  en: Filing * | Filing and archiving
  es: Archivo de documentos
  de: Ablage | Aktenführung
  zh: 文件归档 | 资料整理
- id: records-management
  type: skill
  esco: http://data.europa.eu/esco/skill/12428071-1ec8-4d52-a0ce-3eee78e1e1be
  en: Records management | Record keeping
  es: Gestión de expedientes
  de: Aktenverwaltung | Schriftgutverwaltung
  zh: 档案管理
- id: document-management
  type: skill
  esco: http://data.europa.eu/esco/skill/ea1bf5e5-e7f0-4d2c-a415-1c39c00512b1
  en: Document management | Document control
  es: Gestión documental | Control documental
  de: Dokumentenmanagement | Dokumentenlenkung
  zh: 文档管理 | 文件控制
- id: document-formatting
  type: skill
  en: Document formatting | Word processing
  es: Procesamiento de textos
  de: Textverarbeitung
  zh: 文档排版 | 文字处理
- id: document-scanning
  type: skill
  esco: http://data.europa.eu/esco/skill/367c240d-5f34-423a-86b1-866ad27206ea
  en: Document scanning
  es: Digitalización de documentos
  de: Dokumentendigitalisierung
  zh: 文件扫描
- id: document-verification
  type: skill
  en: Document verification
  es: Verificación de documentos
  de: Dokumentenprüfung | Unterlagenprüfung
  zh: 资料审核 | 证件核验
- id: mail-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/76f22707-8d30-453f-9eb7-3376e2960311
  en: Mail handling
  es: Gestión de correspondencia
  de: Postbearbeitung
  zh: 信件收发 | 快递收发
- id: mail-sorting
  type: skill
  en: Mail sorting
  es: Clasificación de correo
  de: Briefsortierung
  zh: 邮件分拣
- id: mail-delivery
  type: skill
  esco: http://data.europa.eu/esco/skill/fb1bae44-1ca4-4937-84e1-4abef47bf584
  en: Mail delivery
  es: Reparto de correo
  de: Briefzustellung | Postzustellung
  zh: 邮件投递
- id: phone-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/5a0bffcf-4ff6-49cf-a7db-4142e63f5f04
  en: Answering phones | Call handling | inbound calls | telephone etiquette
  es: Atención telefónica | recepción de llamadas
  de: Telefondienst | Telefonannahme | Telefonische Kundenbetreuung | Inbound-Telefonie
  zh: 电话接听 | 来电处理
- id: visitor-reception
  type: skill
  esco: http://data.europa.eu/esco/skill/26a6e6d2-1c9a-4d7e-8c04-5ba16d1f53da
  en: Greeting visitors
  es: Recepción de visitas
  de: Gästeempfang | Besucherempfang
  zh: 来访接待 | 商务接待
- id: office-supplies-management
  type: skill
  esco: http://data.europa.eu/esco/skill/31c7add0-0150-4029-bf33-47872c23fcf1
  en: Ordering office supplies
  es: Gestión de material de oficina
  de: Büromaterialverwaltung
  zh: 办公用品管理
- id: office-equipment
  type: tool
  esco: http://data.europa.eu/esco/skill/5a234b3b-63b4-482f-b481-a1ff9d95bbf8
  en: Office equipment
  es: Equipos de oficina
  de: Bürotechnik
  zh: 办公设备
- id: expense-reports
  type: skill
  en: Expense reports | Expense claims
  es: Notas de gastos | Gestión de viáticos
  de: Reisekostenabrechnung | Spesenabrechnung
  zh: 费用报销
- id: master-data-maintenance
  type: skill
  en: Master data maintenance
  es: Mantenimiento de datos maestros
  de: Stammdatenpflege
  zh: 主数据维护
- id: executive-support
  type: skill
  en: Executive support
  es: Soporte a dirección
  de: Unterstützung der Geschäftsführung
  zh: 高管支持
- id: application-processing
  type: skill
  esco: http://data.europa.eu/esco/skill/91d06ad9-245e-4ecb-bd18-624eed884108
  en: Application processing
  es: Tramitación de solicitudes | Tramitación de expedientes
  de: Antragsbearbeitung
  zh: 申请受理 | 业务受理
- id: benefits-eligibility
  type: skill
  en: Benefit eligibility assessment
  es: Reconocimiento de prestaciones
  de: Anspruchsprüfung | Leistungsgewährung
  zh: 待遇资格审核
- id: permit-issuing
  type: skill
  esco: http://data.europa.eu/esco/skill/404b3fcd-306a-4d18-b5db-d90c517ff72f
  en: Issuing permits and licences
  es: Expedición de licencias y permisos
  de: Genehmigungsverfahren
  zh: 行政审批 | 行政许可
- id: regulatory-inspections
  type: skill
  esco: http://data.europa.eu/esco/skill/36e9c099-614e-44f1-ab0a-5e6fda4a0763
  en: Regulatory inspections
  es: Inspecciones administrativas
  de: Behördliche Kontrollen
  zh: 执法检查 | 监督检查
- id: case-processing
  type: skill
  en: Administrative casework | clerical processing
  es: Gestión de trámites
  de: Sachbearbeitung | Vorgangsbearbeitung
  zh: 事务办理
- id: commercial-training
  type: licence
  en: Commercial apprenticeship | business administration apprenticeship
  es: Formación profesional administrativa | FP de administración
  de: Kaufmännische Ausbildung | kaufmännische Berufsausbildung | KV-Lehre
  zh: 商务职业培训证书
- id: computer-literacy
  type: skill
  esco: http://data.europa.eu/esco/skill/d15ce60f-ddab-41ce-ba56-398451b77b60
  en: Computer literacy | computer skills | PC skills
  es: Informática a nivel de usuario | manejo de ordenador
  de: EDV-Kenntnisse | PC-Kenntnisse | IT-Grundkenntnisse
  zh: 电脑操作 | 计算机基础
- id: inbox-management
  type: skill
  en: Inbox management | email management
  es: Gestión del correo electrónico
  de: E-Mail-Bearbeitung | Postfachverwaltung
  zh: 邮件处理
- id: deadline-monitoring
  type: skill
  esco: http://data.europa.eu/esco/skill/91abe492-18be-4cce-93c7-0dca07072363
  en: Deadline monitoring
  es: Control de plazos
  de: Fristenüberwachung | Terminüberwachung
  zh: 期限管理
- id: presentation-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/1ba59ce0-7fec-434b-8d5c-9b275250a26c
  en: Preparing presentations | slide preparation
  es: Elaboración de presentaciones
  de: Erstellung von Präsentationen | Präsentationserstellung
  zh: 演示文稿制作
- id: statistics-compilation
  type: skill
  en: Compiling statistics
  es: Elaboración de estadísticas
  de: Erstellung von Statistiken | Statistiken und Auswertungen
  zh: 数据统计 | 报表制作
- id: preparatory-bookkeeping
  type: skill
  en: Preparatory bookkeeping | invoice coding
  es: Apoyo contable
  de: Vorbereitende Buchhaltung | Vorkontierung
  zh: 票据整理
- id: room-booking
  type: skill
  en: Meeting room booking
  es: Reserva de salas
  de: Raumbuchung | Konferenzraumverwaltung
  zh: 会议室管理
- id: key-management
  type: skill
  en: Key and badge management | key control
  es: Control de llaves
  de: Schlüsselverwaltung | Ausweisverwaltung
  zh: 钥匙与门禁卡管理
- id: official-notices
  type: skill
  en: Drafting official decisions
  es: Redacción de resoluciones administrativas
  de: Bescheiderstellung | Erstellung von Bescheiden | Widerspruchsbearbeitung
  zh: 行政文书起草
- id: civil-registration
  type: skill
  en: Civil registration | vital records
  es: Registro civil
  de: Personenstandswesen | Personenstandsrecht
  zh: 户籍与婚姻登记
- id: electronic-signatures
  type: tool
  en: Electronic signatures | DocuSign
  es: Firma electrónica
  de: Elektronische Signatur
  zh: 电子签名
- id: adobe-acrobat
  type: tool
  en: Adobe Acrobat
  es: Adobe Acrobat
  de: Adobe Acrobat
  zh: Adobe Acrobat
- id: lotus-notes
  type: tool
  en: Lotus Notes | HCL Notes
  es: Lotus Notes
  de: Lotus Notes | IBM Notes
  zh: Lotus Notes
- id: libreoffice
  type: tool
  en: LibreOffice | OpenOffice
  es: LibreOffice
  de: LibreOffice
  zh: LibreOffice
- id: video-conferencing
  type: tool
  esco: http://data.europa.eu/esco/skill/d7e4a9fa-cfc2-45f9-96eb-13dc6e48c86c
  en: Video conferencing | Zoom * | Webex
  es: Videoconferencias
  de: Videokonferenzen
  zh: 视频会议 | 腾讯会议
- id: slack
  type: tool
  en: Slack *
  es: Slack *
  de: Slack *
  zh: Slack
- id: dingtalk
  type: tool
  en: DingTalk
  es: DingTalk
  de: DingTalk
  zh: 钉钉
- id: desk-research
  type: skill
  esco: http://data.europa.eu/esco/skill/7287dff1-7420-4d24-939a-5f4eb15b752b
  en: Desk research | Information gathering
  es: Búsqueda de información | Investigación documental
  de: Informationsbeschaffung | Recherchetätigkeiten | Recherche *
  zh: 资料检索 | 案头研究
- id: notion
  type: tool
  en: Notion *
  es: Notion *
  de: Notion *
  zh: Notion *
