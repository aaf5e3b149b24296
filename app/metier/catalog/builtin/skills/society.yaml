- id: case-management
  type: skill
  esco: http://data.europa.eu/esco/skill/2ffc7a73-7e1d-434a-b498-2b0c056ced1d
  en: Case management | Casework
  es: Gestión de casos
  de: Fallmanagement | Einzelfallhilfe
  zh: 个案管理 | 个案工作
- id: psychosocial-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/8d927aab-9202-4c02-9f39-5d478458f25c
  en: Psychosocial assessment
  es: Valoración psicosocial | Diagnóstico social
  de: Psychosoziale Diagnostik
  zh: 社会心理评估
- id: support-planning
  type: skill
  en: Support planning
  es: Planes de intervención social
  de: Hilfeplanung
  zh: 服务计划制定
- id: safeguarding
  type: knowledge
  esco: http://data.europa.eu/esco/skill/c44fb412-b830-425e-9371-5451780fa973
  en: Safeguarding | Child protection
  es: Protección de menores
  de: Kinderschutz
  zh: 儿童保护
- id: crisis-intervention
  type: skill
  esco: http://data.europa.eu/esco/skill/8e261d1c-12c0-498e-bfc2-ec0c16496c68
  en: Crisis intervention
  es: Intervención en crisis
  de: Krisenintervention
  zh: 危机干预
- id: counselling
  type: skill
  esco: http://data.europa.eu/esco/skill/09d6ed43-95a1-4492-8bd7-d01039285afa
  en: Counselling | Counseling
  es: Orientación psicosocial | Consejería
  de: Psychosoziale Beratung
  zh: 心理咨询 | 心理辅导
- id: motivational-interviewing
  type: skill
  en: Motivational interviewing
  es: Entrevista motivacional
  de: Motivierende Gesprächsführung
  zh: 动机式访谈
- id: group-work
  type: skill
  esco: http://data.europa.eu/esco/skill/f2da762e-868c-4dff-a936-50a7cb56e44d
  en: Social group work
  es: Intervención grupal
  de: Soziale Gruppenarbeit
  zh: 小组工作
- id: youth-work
  type: skill
  esco: http://data.europa.eu/esco/skill/2eb30deb-18d0-4e9d-9c53-30069ac9a108
  en: Youth work
  es: Intervención con jóvenes
  de: Jugendarbeit | Jugendhilfe
  zh: 青少年服务
- id: family-support
  type: skill
  en: Family support
  es: Intervención familiar
  de: Familienhilfe
  zh: 家庭服务
- id: community-outreach
  type: skill
  en: Community outreach | Community engagement
  es: Intervención comunitaria
  de: Gemeinwesenarbeit
  zh: 社区工作
- id: client-advocacy
  type: skill
  esco: http://data.europa.eu/esco/skill/6b85a3ef-4518-42e1-84ff-55ff13c2641f
  en: Client advocacy
  es: Defensa de los derechos de los usuarios
  de: Interessenvertretung von Klienten
  zh: 服务对象权益维护
- id: welfare-law
  type: knowledge
  en: Social welfare law | Welfare benefits
  es: Prestaciones sociales
  de: Sozialrecht | SGB
  zh: 社会保障政策
- id: service-referral
  type: skill
  esco: http://data.europa.eu/esco/skill/e23c32a2-eff1-4d77-b2b0-724a3a600a95
  en: Referral to services | Signposting
  es: Derivación a recursos
  de: Vermittlung von Hilfsangeboten
  zh: 资源链接与转介
- id: case-notes
  type: skill
  en: Case notes | Case recording
  es: Informes sociales
  de: Falldokumentation
  zh: 个案记录
- id: home-visits
  type: skill
  en: Home visits
  es: Visitas domiciliarias
  de: Hausbesuche
  zh: 入户探访
- id: trauma-informed-care
  type: knowledge
  en: Trauma-informed care
  es: Atención informada en trauma
  de: Traumapädagogik
  zh: 创伤知情照护
- id: life-skills-training
  type: skill
  en: Life skills training
  es: Entrenamiento en habilidades para la vida
  de: Lebenspraktische Förderung
  zh: 生活技能训练
- id: offender-rehabilitation
  type: skill
  en: Offender rehabilitation
  es: Reinserción social
  de: Resozialisierung
  zh: 社区矫正 | 教育改造
- id: social-work-licence
  type: licence
  en: Social work licence | Social work registration
  es: Colegiación en trabajo social
  de: Staatliche Anerkennung als Sozialarbeiter
  zh: 社会工作者职业资格证
- id: life-coaching
  type: skill
  en: Life coaching
  es: Coaching personal
  de: Life Coaching
  zh: 个人成长教练
- id: psychology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bfe4f330-d595-48c7-ab3c-f309471d6953
  en: Psychology
  es: Psicología
  de: Psychologie
  zh: 心理学
- id: psychological-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/66f8d657-ce46-4a8c-a3f5-60ff7fb6ba35
  en: Psychological assessment | Psychological testing
  es: Evaluación psicológica
  de: Psychodiagnostik
  zh: 心理测评 | 心理评估
- id: psychotherapy
  type: skill
  esco: http://data.europa.eu/esco/skill/5591ec30-b8a4-4498-8f23-945c915175bd
  en: Psychotherapy
  es: Psicoterapia
  de: Psychotherapie
  zh: 心理治疗
- id: cognitive-behavioural-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/561d0714-aebc-4275-8061-6924a4fb4e7e
  en: Cognitive behavioural therapy | Cognitive behavioral therapy | CBT
  es: Terapia cognitivo-conductual
  de: Verhaltenstherapie
  zh: 认知行为疗法
- id: family-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/675d8bf3-6daa-46fa-9762-7238ab38c65d
  en: Family and couples therapy | Family therapy
  es: Terapia familiar | Terapia de pareja
  de: Systemische Therapie | Paartherapie
  zh: 家庭治疗
- id: psychopathology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/c388229c-484d-42ec-ac28-ffad52020138
  en: Psychopathology | DSM-5
  es: Psicopatología
  de: Psychopathologie
  zh: 精神病理学
- id: psychometrics
  type: knowledge
  en: Psychometrics
  es: Psicometría
  de: Psychometrie
  zh: 心理测量学
- id: psychology-licence
  type: licence
  en: Psychologist licence
  es: Habilitación sanitaria en psicología
  de: Approbation als Psychotherapeut
  zh: 心理治疗师资格证
- id: economics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/88af9294-b697-4687-ae19-aefbb6234dfa
  en: Economics | Microeconomics
  es: Ciencias económicas | Microeconomía
  de: Volkswirtschaftslehre | VWL
  zh: 经济学
- id: macroeconomics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d1910ad7-0c87-4f38-8a41-7c193e5dc16d
  en: Macroeconomics
  es: Macroeconomía
  de: Makroökonomie
  zh: 宏观经济
- id: econometrics
  type: knowledge
  en: Econometrics
  es: Econometría
  de: Ökonometrie
  zh: 计量经济学
- id: economic-forecasting
  type: skill
  esco: http://data.europa.eu/esco/skill/f2a34d6b-131a-4b8f-a110-898b9c91d18f
  en: Economic forecasting
  es: Previsión económica
  de: Konjunkturprognosen
  zh: 经济预测
- id: programme-evaluation
  type: skill
  en: Programme evaluation | Monitoring and evaluation
  es: Evaluación de programas
  de: Wirkungsevaluation
  zh: 项目成效评估
- id: qualitative-research
  type: skill
  esco: http://data.europa.eu/esco/skill/fa465db3-56e8-4b5d-a781-e2a313a4ed2d
  en: Qualitative research
  es: Investigación cualitativa
  de: Qualitative Forschung
  zh: 定性研究
- id: quantitative-research
  type: skill
  esco: http://data.europa.eu/esco/skill/8316979b-df5a-4dc7-98ef-61ec6a10df84
  en: Quantitative research
  es: Investigación cuantitativa
  de: Quantitative Forschung
  zh: 定量研究
- id: ethnography
  type: skill
  en: Ethnographic fieldwork | Ethnography
  es: Etnografía
  de: Ethnografie
  zh: 田野调查
- id: sociology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8881a9c2-bd07-4954-bf27-c1f8acca9af0
  en: Sociology
  es: Sociología
  de: Soziologie
  zh: 社会学
- id: political-science
  type: knowledge
  esco: http://data.europa.eu/esco/skill/309bc48b-2899-4396-9242-efc26c0e1aee
  en: Political science | International relations
  es: Ciencias políticas
  de: Politikwissenschaft
  zh: 政治学
- id: archaeological-excavation
  type: skill
  esco: http://data.europa.eu/esco/skill/d8986e9a-44f2-4988-822e-1be3bd961a8f
  en: Archaeological excavation
  es: Excavación arqueológica
  de: Archäologische Grabung
  zh: 考古发掘
- id: heritage-protection
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bc70f963-c1c0-49a5-b940-3e28e163db45
  en: Heritage protection
  es: Protección del patrimonio
  de: Denkmalpflege
  zh: 文化遗产保护
- id: theology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bde6d525-01e0-4d50-ac46-a6314274c1d6
  en: Theology
  es: Teología
  de: Theologie
  zh: 神学
- id: spiritual-care
  type: skill
  esco: http://data.europa.eu/esco/skill/4b633810-cdc3-47d3-b71e-3035db40f7d4
  en: Spiritual care
  es: Acompañamiento espiritual
  de: Seelsorge
  zh: 灵性关怀
- id: leading-worship
  type: skill
  esco: http://data.europa.eu/esco/skill/596632c8-6739-46e8-b541-d9fd69ee5ba9
  en: Leading worship | Liturgy
  es: Celebración del culto | Liturgia
  de: Gottesdienstgestaltung
  zh: 主持宗教仪式
- id: preaching
  type: skill
  en: Preaching
  es: Predicación
  de: Predigen
  zh: 讲经讲道
- id: religious-education
  type: skill
  en: Religious education
  es: Enseñanza religiosa | Catequesis
  de: Religionspädagogik
  zh: 宗教教育
- id: child-welfare-law
  type: knowledge
  en: Child welfare law
  es: Legislación de protección de menores
  de: SGB VIII | Kinder- und Jugendhilferecht
  zh: 未成年人保护法
- id: disability-law
  type: knowledge
  en: Disability law
  es: Legislación sobre discapacidad
  de: SGB IX | Bundesteilhabegesetz | BTHG
  zh: 残疾人保障法
- id: residential-youth-care
  type: skill
  en: Residential youth care
  es: Acogimiento residencial
  de: Stationäre Jugendhilfe | Heimerziehung
  zh: 儿童机构养育
- id: foster-care
  type: knowledge
  en: Foster care and adoption | Foster care
  es: Acogimiento familiar
  de: Pflegekinderwesen | Adoptionsvermittlung
  zh: 家庭寄养
- id: vocational-rehabilitation
  type: skill
  esco: http://data.europa.eu/esco/skill/84a67aa9-1d83-4122-a381-cef8c770c8db
  en: Vocational rehabilitation | Supported employment
  es: Empleo con apoyo
  de: Berufliche Rehabilitation | Teilhabe am Arbeitsleben
  zh: 职业康复
- id: refugee-support
  type: skill
  esco: http://data.europa.eu/esco/skill/f524f72e-d3d0-4691-9c57-d19756d8b847
  en: Refugee and migrant support
  es: Atención a personas migrantes
  de: Flüchtlingsarbeit | Migrationsberatung
  zh: 难民与移民服务
- id: housing-support
  type: skill
  esco: http://data.europa.eu/esco/skill/d2ae1ea1-d899-4f9e-87f5-481987e2e5e8
  en: Housing support | Homelessness services
  es: Atención a personas sin hogar
  de: Wohnungslosenhilfe
  zh: 流浪人员救助
- id: debt-counselling
  type: skill
  en: Debt counselling | Credit counseling
  es: Asesoramiento sobre deudas
  de: Schuldnerberatung
  zh: 债务咨询
- id: victim-support
  type: skill
  esco: http://data.europa.eu/esco/skill/44fb294c-440e-4c21-af34-9dec75cdf94b
  en: Victim support | Victim advocacy
  es: Atención a víctimas
  de: Opferberatung | Opferhilfe
  zh: 受害人援助
- id: legal-guardianship
  type: knowledge
  en: Legal guardianship
  es: Tutela y curatela
  de: Betreuungsrecht | Rechtliche Betreuung
  zh: 监护制度
- id: psychoeducation
  type: skill
  esco: http://data.europa.eu/esco/skill/8ad984cf-6506-42ee-8d15-0ac571be0354
  en: Psychoeducation
  es: Psicoeducación
  de: Psychoedukation
  zh: 心理健康教育
- id: dialectical-behaviour-therapy
  type: skill
  en: Dialectical behaviour therapy | Dialectical behavior therapy
  es: Terapia dialéctico-conductual
  de: Dialektisch-Behaviorale Therapie
  zh: 辩证行为疗法
- id: emdr
  type: skill
  en: EMDR
  es: EMDR
  de: EMDR
  zh: 眼动脱敏与再加工 | EMDR
- id: psychodynamic-therapy
  type: skill
  en: Psychodynamic therapy
  es: Terapia psicodinámica
  de: Tiefenpsychologie | Tiefenpsychologisch fundierte Psychotherapie
  zh: 心理动力学治疗
- id: clinical-supervision
  type: skill
  en: Clinical supervision
  es: Supervisión de casos
  de: Fallsupervision
  zh: 个案督导
- id: organisational-psychology
  type: knowledge
  en: Organisational psychology | Organizational psychology
  es: Psicología organizacional
  de: Organisationspsychologie | Wirtschaftspsychologie
  zh: 组织心理学
