- id: legal-research
  type: skill
  esco: http://data.europa.eu/esco/skill/a8585efe-4011-47b2-9aed-cd01bd3652c0
  en: Legal research
  es: Investigación jurídica | Búsqueda de jurisprudencia
  de: Juristische Recherche
  zh: 法律检索 | 法律研究
- id: legal-drafting
  type: skill
  esco: http://data.europa.eu/esco/skill/1d7234e4-1c76-4d67-9487-71d8c529cdc9
  en: Legal drafting | Legal writing
  es: Redacción de escritos jurídicos
  de: Verfassen von Schriftsätzen
  zh: 法律文书写作 | 起草法律文书
- id: legal-advice
  type: skill
  esco: http://data.europa.eu/esco/skill/ea451251-71ab-4f89-8c0d-53344ef7004f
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
  esco: http://data.europa.eu/esco/skill/5c606d18-6404-4047-b235-350f18e11827
  en: Contract law
  es: Derecho contractual
  de: Vertragsrecht
  zh: 合同法
- id: corporate-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d77d7685-04fb-43a4-a1ac-09a10811f646
  en: Corporate law | Company law
  es: Derecho societario
  de: Gesellschaftsrecht
  zh: 公司法
- id: commercial-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d63c2bad-817d-4116-b4d8-b927cb01212d
  en: Commercial law
  es: Derecho mercantil
  de: Handelsrecht | Wirtschaftsrecht
  zh: 商法
- id: civil-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/c33dd5ae-ae72-49d7-8dcf-8bc72e59fe78
  en: Civil law
  es: Derecho civil
  de: Zivilrecht
  zh: 民法 | 民法典
- id: criminal-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8836a5a5-e2ff-4baf-aae3-bfb78a4cca7f
  en: Criminal law
  es: Derecho penal
  de: Strafrecht
  zh: 刑法
- id: family-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3cb348a4-e49e-4fe2-a403-d558dce1b38d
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
  esco: http://data.europa.eu/esco/skill/97b713f0-b9e8-4903-8dee-7e0b4019a1c0
  en: Employment law | Labour law | Labor law
  es: Derecho laboral | Legislación laboral
  de: Arbeitsrecht
  zh: 劳动法 | 劳动合同法
- id: property-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b3a4924a-f793-485c-8dc1-54e12198d95d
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
  esco: http://data.europa.eu/esco/skill/cb885129-ec40-4b9c-8064-5900dbceeb4f
  en: Constitutional law
  es: Derecho constitucional
  de: Verfassungsrecht
  zh: 宪法
- id: immigration-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7da0b396-34d7-4714-ada4-78d222e515a0
  en: Immigration law
  es: Derecho de extranjería | Derecho migratorio
  de: Ausländerrecht | Aufenthaltsrecht
  zh: 移民法
- id: international-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a3aa300b-6636-40fc-abe7-4ab3808dd742
  en: International law
  es: Derecho internacional
  de: Internationales Recht
  zh: 国际法
- id: competition-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ce5598ec-5ca4-4f3e-92a2-c55c90ce6038
  en: Competition law | Antitrust
  es: Derecho de la competencia
  de: Kartellrecht | Wettbewerbsrecht
  zh: 反垄断法
- id: insolvency-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/91003b4a-f2aa-4472-a9c1-4597abb518f2
  en: Insolvency law | Bankruptcy law
  es: Derecho concursal
  de: Insolvenzrecht
  zh: 破产法
- id: intellectual-property-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2ad081e6-0a3f-4612-ac15-7ace75d39e26
  en: Intellectual property law | IP law
  es: Propiedad intelectual | Propiedad industrial
  de: Gewerblicher Rechtsschutz
  zh: 知识产权法
- id: copyright-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e2103a1d-4a84-47a9-b4f7-774787573449
  en: Copyright and licensing | Copyright law
  es: Derechos de autor
  de: Urheberrecht
  zh: 著作权法 | 版权管理
- id: patent-prosecution
  type: skill
  esco: http://data.europa.eu/esco/skill/c9c3c4f3-7519-414d-87f7-bbc1b751776d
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
  esco: http://data.europa.eu/esco/skill/66da3162-6c8d-44cb-9dd5-6f9efe1fcf67
  en: Trademark law
  es: Derecho de marcas
  de: Markenrecht
  zh: 商标法
- id: data-protection-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a4346013-a967-4a58-a533-6b32ad1364c5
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
  esco: http://data.europa.eu/esco/skill/3a7c95ef-0adc-4dff-a1a3-1e56f1e9ea03
  en: Litigation
  es: Litigios | Litigación
  de: Prozessführung
  zh: 诉讼
- id: court-advocacy
  type: skill
  esco: http://data.europa.eu/esco/skill/7726fc5e-a972-4f0a-abbe-6be3043422f9
  en: Court advocacy | Trial advocacy
  es: Defensa en juicio
  de: Vertretung vor Gericht
  zh: 出庭辩护 | 庭审辩论
- id: court-procedure
  type: knowledge
  esco: http://data.europa.eu/esco/skill/db10b60e-efd2-4ba9-a873-d1e2ec37620f
  en: Court procedure | Civil procedure
  es: Derecho procesal
  de: Prozessrecht | ZPO
  zh: 诉讼程序 | 诉讼法
- id: evidence-evaluation
  type: skill
  esco: http://data.europa.eu/esco/skill/303a54a3-ff8a-4f29-b598-e54ce54c2b48
  en: Evaluating evidence
  es: Valoración de la prueba
  de: Beweiswürdigung
  zh: 证据审查
- id: adjudication
  type: skill
  esco: http://data.europa.eu/esco/skill/2f1a7c08-e148-45e8-a258-44174a7becc5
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
  esco: http://data.europa.eu/esco/skill/66aad490-1c20-4e25-b189-634a218ee53e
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
  esco: http://data.europa.eu/esco/skill/379ec127-c158-4ce3-90dc-9996678bf05c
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
  esco: http://data.europa.eu/esco/skill/e95dc989-ae49-49c6-bfc4-9aef35e92f35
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
  esco: http://data.europa.eu/esco/skill/65c4ee04-319d-417c-8f45-8594408d0d24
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
  esco: http://data.europa.eu/esco/skill/fca5849d-f92a-4a1b-a8c1-af6836200caf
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
  esco: http://data.europa.eu/esco/skill/9da7bfb1-9e1a-46de-8374-dac1a7cfa86c
  en: Physical security planning
  es: Planes de seguridad física
  de: Sicherheitskonzepte
  zh: 安保方案制定
- id: threat-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/7f27f1ff-2e17-4b69-990e-c23334478313
  en: Threat assessment
  es: Evaluación de amenazas
  de: Bedrohungsanalyse
  zh: 威胁评估
- id: close-protection
  type: skill
  esco: http://data.europa.eu/esco/skill/bc5a6591-a572-4340-b029-24124f6039ab
  en: Close protection | Executive protection
  es: Protección de personas
  de: Personenschutz
  zh: 随身护卫
- id: crowd-control
  type: skill
  esco: http://data.europa.eu/esco/skill/753f2b67-ba47-49c2-a3fd-c40c4cfb4421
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
  esco: http://data.europa.eu/esco/skill/ee1cef76-ec69-442e-bd1d-235bf02a86be
  en: Self-defence and restraint | Self-defense
  es: Defensa personal
  de: Selbstverteidigung
  zh: 擒拿格斗
- id: firearms-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/0b2701ed-e85a-4d02-a68b-ef5c695f785a
  en: Firearms handling | Weapons handling
  es: Manejo de armas
  de: Waffensachkunde | Umgang mit Schusswaffen
  zh: 枪械使用
- id: incident-reporting
  type: skill
  esco: http://data.europa.eu/esco/skill/24310a7b-5db1-4917-a705-4835630227ca
  en: Incident reporting | Incident reports
  es: Partes de incidencias
  de: Vorfallsdokumentation
  zh: 事件记录与上报
- id: emergency-response
  type: skill
  esco: http://data.europa.eu/esco/skill/445b65c5-5b16-4f66-94ce-f2a7f49f9ee7
  en: Emergency response
  es: Respuesta ante emergencias
  de: Gefahrenabwehr
  zh: 应急处置 | 突发事件处理
- id: evacuation-procedures
  type: knowledge
  esco: http://data.europa.eu/esco/skill/992b79df-dc2b-4c64-ab1c-c43e610e62f8
  en: Evacuation procedures
  es: Planes de evacuación
  de: Evakuierung
  zh: 应急疏散
- id: radio-communication
  type: skill
  esco: http://data.europa.eu/esco/skill/30d926ba-1615-417c-a799-e24a3ea239b9
  en: Radio communication | Two-way radio
  es: Comunicación por radio | Radiocomunicación
  de: Sprechfunk
  zh: 无线电通信 | 对讲机
- id: law-enforcement
  type: skill
  esco: http://data.europa.eu/esco/skill/415f816c-07ae-4ac1-9ddb-ecaa9957a249
  en: Law enforcement
  es: Actuación policial
  de: Polizeivollzug
  zh: 执法
- id: criminal-investigation
  type: skill
  esco: http://data.europa.eu/esco/skill/00298d97-3dc3-4086-a902-bce0a2fba831
  en: Criminal investigation
  es: Investigación criminal
  de: Kriminalistik
  zh: 刑事侦查
- id: evidence-collection
  type: skill
  esco: http://data.europa.eu/esco/skill/7ddbfce9-902d-4d1c-b751-30274f4b49ce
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
  esco: http://data.europa.eu/esco/skill/57b47003-0f60-4b9f-841e-255bd9bd8b30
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
  esco: http://data.europa.eu/esco/skill/301a6581-e983-4bb6-8b31-b3ee2cbc2392
  en: Firefighting
  es: Extinción de incendios
  de: Brandbekämpfung
  zh: 灭火救援
- id: fire-prevention
  type: skill
  esco: http://data.europa.eu/esco/skill/861009ea-4d15-4e80-a8dc-7db41ecaf49b
  en: Fire prevention
  es: Prevención de incendios
  de: Vorbeugender Brandschutz
  zh: 防火巡查
- id: rescue-operations
  type: skill
  esco: http://data.europa.eu/esco/skill/a7774bdc-de0f-423e-b527-ef1409fbee6a
  en: Search and rescue
  es: Búsqueda y rescate
  de: Technische Rettung
  zh: 搜救
- id: breathing-apparatus
  type: tool
  esco: http://data.europa.eu/esco/skill/177569c1-2159-464c-a7d6-cddbe1df6ab9
  en: Breathing apparatus | SCBA
  es: Equipos de respiración autónoma
  de: Atemschutzgeräte
  zh: 空气呼吸器
- id: incident-command
  type: skill
  esco: http://data.europa.eu/esco/skill/8071881c-d652-46e7-9cf4-e06a7f1e57c7
  en: Incident command
  es: Mando de intervención
  de: Einsatzleitung
  zh: 现场指挥
- id: water-rescue
  type: skill
  esco: http://data.europa.eu/esco/skill/be125781-7266-450a-945e-7a7ed94860dc
  en: Water rescue | Lifeguarding
  es: Salvamento acuático | Socorrismo
  de: Wasserrettung | Rettungsschwimmen
  zh: 水上救生
- id: military-tactics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7fc1bae3-eb9b-4609-a374-01c2a39d827d
  en: Military tactics
  es: Táctica militar
  de: Militärische Taktik
  zh: 军事战术
- id: military-command
  type: skill
  esco: http://data.europa.eu/esco/skill/1143e53e-2933-472d-8161-f26d6936c927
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
  esco: http://data.europa.eu/esco/skill/e4a32aa6-6042-4073-b46b-38362522198b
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
  esco: http://data.europa.eu/esco/skill/204713d1-a658-435b-b495-765866715755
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
  esco: http://data.europa.eu/esco/skill/b4c100f7-b115-4886-b3ea-9469b9b6c477
  en: Death investigation
  es: Investigación de la causa de muerte
  de: Todesermittlung | Leichenschau
  zh: 死因调查
- id: detaining-suspects
  type: skill
  esco: http://data.europa.eu/esco/skill/d43dc4ac-e316-44cb-939d-ecf200895e0f
  en: Detaining suspects | Making arrests
  es: Detención de sospechosos
  de: Festnahme | Festhalten von Tatverdächtigen
  zh: 控制嫌疑人 | 抓捕
