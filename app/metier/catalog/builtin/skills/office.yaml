- id: microsoft-office
  type: tool
  en: Microsoft Office | MS Office | Office suite
  es: Microsoft Office | Paquete Office | Ofimática
  de: Microsoft Office | MS Office | MS-Office
  zh: Microsoft Office | Office办公软件 | 办公软件
- id: microsoft-excel
  type: tool
  en: Microsoft Excel | MS Excel | Excel *
  es: Microsoft Excel | Excel
  de: Microsoft Excel | Excel
  zh: Microsoft Excel | Excel
- id: microsoft-word
  type: tool
  en: Microsoft Word | MS Word | Word *
  es: Microsoft Word | MS Word | Word *
  de: Microsoft Word | MS Word | Word *
  zh: Microsoft Word | MS Word | Word *
- id: microsoft-powerpoint
  type: tool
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
  en: Microsoft Access | MS Access | Access *
  es: Microsoft Access | MS Access | Access *
  de: Microsoft Access | MS Access | Access *
  zh: Microsoft Access | MS Access | Access *
- id: microsoft-visio
  type: tool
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
  en: ERP systems | ERP
  es: Sistemas ERP | ERP
  de: ERP-Systeme | ERP
  zh: ERP系统 | ERP
- id: sap
  type: tool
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
  en: Office administration | Administrative support | Clerical duties | Office management
  es: Gestión administrativa | Tareas administrativas | Gestión de oficina
  de: Büroorganisation | Administrative Tätigkeiten | Büromanagement | Office Management
  zh: 行政事务 | 办公室事务 | 行政管理 | 办公室管理
- id: calendar-management
  type: skill
  en: Calendar management | Diary management
  es: Gestión de agendas | Manejo de agenda
  de: Terminkoordination | Kalendermanagement
  zh: 日程管理 | 日程安排
- id: travel-arrangements
  type: skill
  en: Travel arrangements | Travel coordination
  es: Organización de viajes
  de: Reiseorganisation | Reiseplanung
  zh: 差旅安排
- id: meeting-coordination
  type: skill
  en: Meeting coordination | Organising meetings
  es: Organización de reuniones
  de: Meetingorganisation | Sitzungsvorbereitung
  zh: 会议组织 | 会务安排
- id: minute-taking
  type: skill
  en: Minute taking | Meeting minutes
  es: Redacción de actas
  de: Protokollführung
  zh: 会议纪要 | 会议记录
- id: business-correspondence
  type: skill
  en: Business correspondence
  es: Correspondencia comercial
  de: Geschäftskorrespondenz | Korrespondenz
  zh: 商务信函 | 商务写作
- id: data-entry
  type: skill
  en: Data entry
  es: Introducción de datos | Captura de datos | Grabación de datos
  de: Datenerfassung | Dateneingabe
  zh: 数据录入
- id: typing
  type: skill
  en: Touch typing | Typing *
  es: Mecanografía
  de: Zehnfingerschreiben | Maschinenschreiben
  zh: 打字 | 文字录入
- id: audio-transcription
  type: skill
  en: Audio transcription | Audio typing
  es: Transcripción de audio
  de: Schreiben nach Diktat | Phonodiktat
  zh: 录音转写
- id: shorthand
  type: skill
  en: Shorthand | Stenography
  es: Taquigrafía | Estenotipia
  de: Stenografie
  zh: 速记 | 速录
- id: filing
  type: skill
  en: Filing * | Filing and archiving
  es: Archivo de documentos
  de: Ablage | Aktenführung
  zh: 文件归档 | 资料整理
- id: records-management
  type: skill
  en: Records management | Record keeping
  es: Gestión de expedientes
  de: Aktenverwaltung | Schriftgutverwaltung
  zh: 档案管理
- id: document-management
  type: skill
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
  en: Mail delivery
  es: Reparto de correo
  de: Briefzustellung | Postzustellung
  zh: 邮件投递
- id: phone-handling
  type: skill
  en: Answering phones | Call handling | inbound calls | telephone etiquette
  es: Atención telefónica | recepción de llamadas
  de: Telefondienst | Telefonannahme | Telefonische Kundenbetreuung | Inbound-Telefonie
  zh: 电话接听 | 来电处理
- id: visitor-reception
  type: skill
  en: Greeting visitors
  es: Recepción de visitas
  de: Gästeempfang | Besucherempfang
  zh: 来访接待 | 商务接待
- id: office-supplies-management
  type: skill
  en: Ordering office supplies
  es: Gestión de material de oficina
  de: Büromaterialverwaltung
  zh: 办公用品管理
- id: office-equipment
  type: tool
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
  en: Issuing permits and licences
  es: Expedición de licencias y permisos
  de: Genehmigungsverfahren
  zh: 行政审批 | 行政许可
- id: regulatory-inspections
  type: skill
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
  en: Deadline monitoring
  es: Control de plazos
  de: Fristenüberwachung | Terminüberwachung
  zh: 期限管理
- id: presentation-preparation
  type: skill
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
