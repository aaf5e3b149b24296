- id: legal-research
  type: skill
  en: Legal research
  es: Investigación jurídica | Búsqueda de jurisprudencia
  de: Juristische Recherche
  zh: 法律检索 | 法律研究
- id: legal-drafting
  type: skill
  en: Legal drafting | Legal writing
  es: Redacción de escritos jurídicos
  de: Verfassen von Schriftsätzen
  zh: 法律文书写作 | 起草法律文书
- id: legal-advice
  type: skill
  en: Legal advice
  es: Asesoramiento jurídico | Asesoría legal
  de: Rechtsberatung
  zh: 法律咨询
- id: contract-drafting
  type: skill
  en: Contract drafting and review | Contract drafting | Contract review
  es: Redacción de contratos | Revisión de contratos
  de: Vertragsgestaltung | Vertragsprüfung
  zh: 合同起草与审核 | 合同审核
- id: contract-law
  type: knowledge
  en: Contract law
  es: Derecho contractual
  de: Vertragsrecht
  zh: 合同法
- id: corporate-law
  type: knowledge
  en: Corporate law | Company law
  es: Derecho societario
  de: Gesellschaftsrecht
  zh: 公司法
- id: commercial-law
  type: knowledge
  en: Commercial law
  es: Derecho mercantil
  de: Handelsrecht | Wirtschaftsrecht
  zh: 商法
- id: civil-law
  type: knowledge
  en: Civil law
  es: Derecho civil
  de: Zivilrecht
  zh: 民法 | 民法典
- id: criminal-law
  type: knowledge
  en: Criminal law
  es: Derecho penal
  de: Strafrecht
  zh: 刑法
- id: family-law
  type: knowledge
  en: Family law
  es: Derecho de familia
  de: Familienrecht
  zh: 婚姻家庭法
- id: inheritance-law
  type: knowledge
  en: Wills and probate | Estate planning
  es: Derecho de sucesiones
  de: Erbrecht
  zh: 继承法
- id: employment-law
  type: knowledge
  en: Employment law | Labour law | Labor law
  es: Derecho laboral | Legislación laboral
  de: Arbeitsrecht
  zh: 劳动法 | 劳动合同法
- id: property-law
  type: knowledge
  en: Property law | Real estate law
  es: Derecho inmobiliario
  de: Immobilienrecht
  zh: 房地产法
- id: administrative-law
  type: knowledge
  en: Administrative law
  es: Derecho administrativo
  de: Verwaltungsrecht
  zh: 行政法
- id: constitutional-law
  type: knowledge
  en: Constitutional law
  es: Derecho constitucional
  de: Verfassungsrecht
  zh: 宪法
- id: immigration-law
  type: knowledge
  en: Immigration law
  es: Derecho de extranjería | Derecho migratorio
  de: Ausländerrecht | Aufenthaltsrecht
  zh: 移民法
- id: international-law
  type: knowledge
  en: International law
  es: Derecho internacional
  de: Internationales Recht
  zh: 国际法
- id: competition-law
  type: knowledge
  en: Competition law | Antitrust
  es: Derecho de la competencia
  de: Kartellrecht | Wettbewerbsrecht
  zh: 反垄断法
- id: insolvency-law
  type: knowledge
  en: Insolvency law | Bankruptcy law
  es: Derecho concursal
  de: Insolvenzrecht
  zh: 破产法
- id: intellectual-property-law
  type: knowledge
  en: Intellectual property law | IP law
  es: Propiedad intelectual | Propiedad industrial
  de: Gewerblicher Rechtsschutz
  zh: 知识产权法
- id: copyright-law
  type: knowledge
  en: Copyright and licensing | Copyright law
  es: Derechos de autor
  de: Urheberrecht
  zh: 著作权法 | 版权管理
- id: patent-prosecution
  type: skill
  en: Patent prosecution | Patent drafting
  es: Tramitación de patentes
  de: Patentanmeldung
  zh: 专利申请 | 专利撰写
- id: patent-search
  type: skill
  en: Patent searching | Prior art search
  es: Búsqueda de patentes
  de: Patentrecherche
  zh: 专利检索
- id: trademark-law
  type: knowledge
  en: Trademark law
  es: Derecho de marcas
  de: Markenrecht
  zh: 商标法
- id: data-protection-law
  type: knowledge
  en: Data protection law | GDPR | CCPA
  es: Protección de datos | RGPD | LOPD
  de: Datenschutzrecht | DSGVO
  zh: 数据保护法规 | 个人信息保护法 | GDPR
- id: privacy-impact-assessment
  type: skill
  en: Privacy impact assessments | DPIA
  es: Evaluación de impacto en protección de datos
  de: Datenschutz-Folgenabschätzung
  zh: 隐私影响评估
- id: litigation
  type: skill
  en: Litigation
  es: Litigios | Litigación
  de: Prozessführung
  zh: 诉讼
- id: court-advocacy
  type: skill
  en: Court advocacy | Trial advocacy
  es: Defensa en juicio
  de: Vertretung vor Gericht
  zh: 出庭辩护 | 庭审辩论
- id: court-procedure
  type: knowledge
  en: Court procedure | Civil procedure
  es: Derecho procesal
  de: Prozessrecht | ZPO
  zh: 诉讼程序 | 诉讼法
- id: evidence-evaluation
  type: skill
  en: Evaluating evidence
  es: Valoración de la prueba
  de: Beweiswürdigung
  zh: 证据审查
- id: adjudication
  type: skill
  en: Hearing and deciding cases
  es: Enjuiciamiento de causas
  de: Urteilsfindung
  zh: 案件审理
- id: arbitration
  type: skill
  en: Arbitration
  es: Arbitraje
  de: Schiedsverfahren
  zh: 仲裁
- id: mediation
  type: skill
  en: Mediation
  es: Mediación
  de: Mediation
  zh: 调解
- id: bar-admission
  type: licence
  en: Bar admission | Admitted to the bar | Practising certificate
  es: Colegiación como abogado
  de: Anwaltszulassung | Zweites juristisches Staatsexamen
  zh: 法律职业资格证 | 律师执业证
- id: legal-databases
  type: tool
  en: Legal databases | Westlaw | LexisNexis
  es: Bases de datos jurídicas | Aranzadi
  de: Juristische Datenbanken | beck-online
  zh: 法律数据库 | 北大法宝
- id: legal-case-files
  type: skill
  en: Legal case file management
  es: Gestión de expedientes judiciales
  de: Juristische Aktenführung
  zh: 案卷管理
- id: court-filing
  type: skill
  en: Court filings | Docketing
  es: Presentación de escritos judiciales | LexNET
  de: Elektronischer Rechtsverkehr | Fristenkontrolle
  zh: 立案手续
- id: e-discovery
  type: skill
  en: E-discovery | eDiscovery
  es: Revisión de prueba electrónica
  de: E-Discovery
  zh: 电子证据开示
- id: notarisation
  type: skill
  en: Notarisation | Notarization
  es: Escrituras públicas
  de: Beurkundung
  zh: 公证
- id: conveyancing
  type: skill
  en: Conveyancing | Title searches
  es: Transmisión de inmuebles
  de: Grundbuchverfahren
  zh: 产权过户
- id: judgment-enforcement
  type: skill
  en: Enforcing judgments
  es: Ejecución de sentencias
  de: Zwangsvollstreckung
  zh: 强制执行
- id: patrolling
  type: skill
  en: Patrolling | Security patrols
  es: Rondas de vigilancia | Patrullaje
  de: Streifendienst | Kontrollgänge
  zh: 巡逻
- id: physical-access-control
  type: skill
  en: Entry control | Gate control
  es: Control de accesos
  de: Zutrittskontrolle | Einlasskontrolle
  zh: 门禁管理 | 出入登记
- id: cctv-monitoring
  type: skill
  en: CCTV monitoring | CCTV
  es: Videovigilancia | CCTV
  de: Videoüberwachung
  zh: 视频监控
- id: alarm-response
  type: skill
  en: Alarm response
  es: Respuesta a alarmas
  de: Alarmverfolgung
  zh: 报警处置
- id: security-screening
  type: skill
  en: Security screening | Baggage screening
  es: Inspección de personas y equipajes
  de: Personen- und Gepäckkontrolle
  zh: 安检
- id: security-licence
  type: licence
  en: Security guard licence | SIA licence | Guard card
  es: Habilitación de vigilante de seguridad
  de: Sachkundeprüfung nach §34a | 34a
  zh: 保安员证
- id: security-planning
  type: skill
  en: Physical security planning
  es: Planes de seguridad física
  de: Sicherheitskonzepte
  zh: 安保方案制定
- id: threat-assessment
  type: skill
  en: Threat assessment
  es: Evaluación de amenazas
  de: Bedrohungsanalyse
  zh: 威胁评估
- id: close-protection
  type: skill
  en: Close protection | Executive protection
  es: Protección de personas
  de: Personenschutz
  zh: 随身护卫
- id: crowd-control
  type: skill
  en: Crowd control
  es: Control de multitudes
  de: Besucherlenkung
  zh: 秩序维护
- id: de-escalation
  type: skill
  en: De-escalation
  es: Desescalada verbal
  de: Deeskalation
  zh: 冲突降级
- id: self-defence
  type: skill
  en: Self-defence and restraint | Self-defense
  es: Defensa personal
  de: Selbstverteidigung
  zh: 擒拿格斗
- id: firearms-handling
  type: skill
  en: Firearms handling | Weapons handling
  es: Manejo de armas
  de: Waffensachkunde | Umgang mit Schusswaffen
  zh: 枪械使用
- id: incident-reporting
  type: skill
  en: Incident reporting | Incident reports
  es: Partes de incidencias
  de: Vorfallsdokumentation
  zh: 事件记录与上报
- id: emergency-response
  type: skill
  en: Emergency response
  es: Respuesta ante emergencias
  de: Gefahrenabwehr
  zh: 应急处置 | 突发事件处理
- id: evacuation-procedures
  type: knowledge
  en: Evacuation procedures
  es: Planes de evacuación
  de: Evakuierung
  zh: 应急疏散
- id: radio-communication
  type: skill
  en: Radio communication | Two-way radio
  es: Comunicación por radio | Radiocomunicación
  de: Sprechfunk
  zh: 无线电通信 | 对讲机
- id: law-enforcement
  type: skill
  en: Law enforcement
  es: Actuación policial
  de: Polizeivollzug
  zh: 执法
- id: criminal-investigation
  type: skill
  en: Criminal investigation
  es: Investigación criminal
  de: Kriminalistik
  zh: 刑事侦查
- id: evidence-collection
  type: skill
  en: Evidence collection
  es: Recogida de pruebas
  de: Spurensicherung | Beweissicherung
  zh: 调查取证
- id: investigative-interviewing
  type: skill
  en: Investigative interviewing
  es: Toma de declaraciones
  de: Vernehmung
  zh: 询问与讯问
- id: covert-surveillance
  type: skill
  en: Covert surveillance
  es: Vigilancia encubierta
  de: Observation *
  zh: 跟踪监视
- id: traffic-enforcement
  type: skill
  en: Traffic enforcement
  es: Control del tráfico
  de: Verkehrsüberwachung
  zh: 交通执法
- id: inmate-supervision
  type: skill
  en: Inmate supervision
  es: Custodia de internos
  de: Beaufsichtigung von Gefangenen
  zh: 在押人员监管
- id: firefighting
  type: skill
  en: Firefighting
  es: Extinción de incendios
  de: Brandbekämpfung
  zh: 灭火救援
- id: fire-prevention
  type: skill
  en: Fire prevention
  es: Prevención de incendios
  de: Vorbeugender Brandschutz
  zh: 防火巡查
- id: rescue-operations
  type: skill
  en: Search and rescue
  es: Búsqueda y rescate
  de: Technische Rettung
  zh: 搜救
- id: breathing-apparatus
  type: tool
  en: Breathing apparatus | SCBA
  es: Equipos de respiración autónoma
  de: Atemschutzgeräte
  zh: 空气呼吸器
- id: incident-command
  type: skill
  en: Incident command
  es: Mando de intervención
  de: Einsatzleitung
  zh: 现场指挥
- id: water-rescue
  type: skill
  en: Water rescue | Lifeguarding
  es: Salvamento acuático | Socorrismo
  de: Wasserrettung | Rettungsschwimmen
  zh: 水上救生
- id: military-tactics
  type: knowledge
  en: Military tactics
  es: Táctica militar
  de: Militärische Taktik
  zh: 军事战术
- id: military-command
  type: skill
  en: Military command
  es: Mando de tropas
  de: Truppenführung
  zh: 部队指挥
- id: mission-planning
  type: skill
  en: Mission planning
  es: Planeamiento de misiones
  de: Operationsplanung
  zh: 作战筹划
- id: military-drill
  type: skill
  en: Military drill and training
  es: Instrucción militar
  de: Militärische Ausbildung
  zh: 军事训练
- id: land-navigation
  type: skill
  en: Land navigation | Map reading
  es: Orientación en el terreno
  de: Orientierung im Gelände
  zh: 野外定向
- id: field-survival
  type: skill
  en: Field survival
  es: Supervivencia
  de: Überlebenstraining
  zh: 野外生存
- id: intelligence-analysis
  type: skill
  en: Intelligence analysis | OSINT
  es: Análisis de inteligencia
  de: Nachrichtenauswertung
  zh: 情报分析
- id: security-clearance
  type: licence
  en: Security clearance
  es: Habilitación personal de seguridad
  de: Sicherheitsüberprüfung
  zh: 涉密资格
- id: legal-billing
  type: skill
  en: Legal billing
  es: Minutación de honorarios
  de: Gebührenabrechnung | RVG | GNotKG
  zh: 律师费结算
- id: law-firm-software
  type: tool
  en: Legal practice software | Clio *
  es: Software de gestión de despachos
  de: Kanzleisoftware | RA-MICRO
  zh: 律所管理软件
- id: construction-law
  type: knowledge
  en: Construction law
  es: Derecho de la construcción
  de: Privates Baurecht | Architektenrecht
  zh: 建设工程法律
- id: banking-law
  type: knowledge
  en: Banking and capital markets law | Securities law
  es: Derecho bancario
  de: Bankrecht | Kapitalmarktrecht
  zh: 金融证券法
- id: technology-law
  type: knowledge
  en: Technology law | IT law
  es: Derecho digital
  de: IT-Recht
  zh: 互联网法律
- id: personal-injury-law
  type: knowledge
  en: Personal injury law | Tort law
  es: Responsabilidad civil
  de: Haftungsrecht | Schadensersatzrecht
  zh: 侵权责任法
- id: cause-of-death-investigation
  type: skill
  en: Death investigation
  es: Investigación de la causa de muerte
  de: Todesermittlung | Leichenschau
  zh: 死因调查
