- id: communication
  type: soft
  esco: http://data.europa.eu/esco/skill/15d76317-c71a-4fa2-aadc-2ecc34e627b7
  en: Communication skills | Strong communicator | Verbal communication
  es: Habilidades de comunicación | Capacidad de comunicación | Comunicación efectiva
  de: Kommunikationsfähigkeit | Kommunikationsstärke | kommunikationsstark
  zh: 沟通能力 | 沟通表达能力 | 善于沟通
- id: teamwork
  type: soft
  esco: http://data.europa.eu/esco/skill/60c78287-22eb-4103-9c8c-28deaa460da0
  en: Teamwork | Team player
  es: Trabajo en equipo | Trabajar en equipo
  de: Teamfähigkeit | Teamgeist | Teamplayer | teamfähig
  zh: 团队合作 | 团队协作 | 团队精神
- id: problem-solving
  type: soft
  esco: http://data.europa.eu/esco/skill/adc6dc11-3376-467b-96c5-9b0a21edc869
  en: Problem solving | Problem solver
  es: Resolución de problemas | Capacidad resolutiva
  de: Problemlösungskompetenz | Lösungsorientierung | lösungsorientiert
  zh: 解决问题能力 | 问题解决能力
- id: attention-to-detail
  type: soft
  esco: http://data.europa.eu/esco/skill/83e6510b-ffeb-4aec-959c-4265fd0ff7b7
  en: Attention to detail | Detail-oriented | Eye for detail
  es: Atención al detalle | Meticulosidad
  de: Sorgfalt | Genauigkeit | sorgfältige Arbeitsweise
  zh: 注重细节 | 工作细致 | 细心
- id: analytical-thinking
  type: soft
  esco: http://data.europa.eu/esco/skill/4707da90-9cfc-46ca-8de0-38a0b7bfb137
  en: Analytical thinking | Analytical skills | Analytical mindset
  es: Capacidad analítica | Pensamiento analítico | Capacidad de análisis
  de: Analytisches Denken | analytische Fähigkeiten | analytisches Denkvermögen
  zh: 分析能力 | 逻辑思维
- id: critical-thinking
  type: soft
  esco: http://data.europa.eu/esco/skill/7dd94ad3-13d6-43fe-8b94-51fcbf67ced9
  en: Critical thinking
  es: Pensamiento crítico
  de: Kritisches Denken
  zh: 批判性思维
- id: creativity
  type: soft
  esco: http://data.europa.eu/esco/skill/c624c6a3-b0ba-4a31-a296-0d433fe47e41
  en: Creativity | Creative thinking
  es: Creatividad
  de: Kreativität | Ideenreichtum
  zh: 创造力 | 创新能力 | 创意能力
- id: time-management
  type: soft
  esco: http://data.europa.eu/esco/skill/d9013e0e-e937-43d5-ab71-0e917ee882b8
  en: Time management | Prioritisation | Meeting deadlines
  es: Gestión del tiempo | Priorización de tareas
  de: Zeitmanagement | Termintreue
  zh: 时间管理
- id: organisational-skills
  type: soft
  esco: http://data.europa.eu/esco/skill/d3eccb86-f02d-4950-bfbd-20b9510774a1
  en: Organisational skills | Organizational skills | Highly organised
  es: Capacidad de organización | Habilidades organizativas
  de: Organisationstalent | Organisationsfähigkeit | strukturierte Arbeitsweise
  zh: 组织协调能力 | 组织能力
- id: adaptability
  type: soft
  esco: http://data.europa.eu/esco/skill/49de9958-2aa4-4eef-a89d-fe5d5bcd28c4
  en: Adaptability | Flexibility *
  es: Adaptabilidad | Capacidad de adaptación | Flexibilidad *
  de: Anpassungsfähigkeit | Flexibilität *
  zh: 适应能力 | 灵活应变
- id: empathy
  type: soft
  esco: http://data.europa.eu/esco/skill/77b636e8-fab3-41a8-8022-1e0a354059dc
  en: Empathy | Compassion
  es: Empatía
  de: Einfühlungsvermögen | Empathie
  zh: 同理心 | 共情能力
- id: patience
  type: soft
  esco: http://data.europa.eu/esco/skill/1bb3a4b7-c0e4-434a-850d-0d2874a9c251
  en: Patience
  es: Paciencia
  de: Geduld
  zh: 耐心
- id: reliability
  type: soft
  esco: http://data.europa.eu/esco/skill/25e16679-a7d0-464d-916c-63210001bbab
  en: Reliability * | Dependability | Punctuality
  es: Responsabilidad * | Puntualidad | Seriedad
  de: Zuverlässigkeit | Verantwortungsbewusstsein | Pünktlichkeit
  zh: 责任心 | 认真负责
- id: stress-tolerance
  type: soft
  esco: http://data.europa.eu/esco/skill/7a147904-22b3-498a-b4d9-7bceeb86b45d
  en: Working under pressure | Work under pressure | Calm under pressure | Resilience *
  es: Trabajo bajo presión | Tolerancia al estrés | Resiliencia
  de: Belastbarkeit | Stressresistenz | belastbar
  zh: 抗压能力 | 承压能力
- id: initiative
  type: soft
  esco: http://data.europa.eu/esco/skill/001115fb-569f-4ee6-8381-c6807ef2527f
  en: Initiative * | Self-starter | Proactivity
  es: Proactividad | Iniciativa *
  de: Eigeninitiative | Einsatzbereitschaft
  zh: 主动性 | 积极主动 | 自驱力
- id: independent-working
  type: soft
  esco: http://data.europa.eu/esco/skill/c29aa9d2-4da8-4bdd-831c-8d4a2fb51730
  en: Working independently | Work independently
  es: Trabajo autónomo | Autonomía *
  de: Selbstständige Arbeitsweise | eigenverantwortliches Arbeiten
  zh: 独立工作能力
- id: interpersonal-skills
  type: soft
  en: Interpersonal skills | People skills
  es: Habilidades interpersonales | Don de gentes
  de: Sozialkompetenz | Kontaktfreude
  zh: 人际交往能力 | 亲和力
- id: active-listening
  type: soft
  esco: http://data.europa.eu/esco/skill/a17286c5-238d-4f0b-bc24-29e9121345de
  en: Active listening | Listening skills
  es: Escucha activa
  de: Aktives Zuhören
  zh: 倾听能力 | 积极倾听
- id: conflict-resolution
  type: soft
  esco: http://data.europa.eu/esco/skill/afd49651-9119-4327-91fc-844a6dda1254
  en: Conflict resolution | Conflict management
  es: Resolución de conflictos | Gestión de conflictos
  de: Konfliktmanagement | Konfliktfähigkeit
  zh: 冲突处理 | 冲突管理
- id: negotiation
  type: soft
  esco: http://data.europa.eu/esco/skill/7954861c-86d4-4529-afbb-2c23dab9ac74
  en: Negotiation | Negotiating skills
  es: Negociación | Capacidad negociadora
  de: Verhandlungsgeschick | Verhandlungsführung
  zh: 谈判能力 | 谈判技巧 | 商务谈判
- id: persuasion
  type: soft
  esco: http://data.europa.eu/esco/skill/39e7d2a3-8d01-497c-8c5f-d51ab53a4a22
  en: Persuasion | Influencing skills
  es: Persuasión | Capacidad de influencia
  de: Überzeugungskraft | Durchsetzungsvermögen
  zh: 说服力
- id: presentation-skills
  type: soft
  esco: http://data.europa.eu/esco/skill/fd446407-b08e-49da-b8e3-7e7c79618c3f
  en: Presentation skills | Delivering presentations
  es: Habilidades de presentación | Presentaciones eficaces
  de: Präsentationsfähigkeit | Präsentationsstärke
  zh: 演示汇报能力 | 汇报能力
- id: public-speaking
  type: soft
  esco: http://data.europa.eu/esco/skill/609a8ac1-9d29-4237-9886-596dbbe7ca8a
  en: Public speaking
  es: Hablar en público | Oratoria
  de: Rhetorik | freies Sprechen
  zh: 公众演讲 | 演讲能力
- id: written-communication
  type: soft
  esco: http://data.europa.eu/esco/skill/91dd8397-063d-499c-83b9-0603a10d94ac
  en: Written communication | Writing skills
  es: Comunicación escrita | Capacidad de redacción
  de: Schriftliche Ausdrucksfähigkeit | Textsicherheit
  zh: 书面表达能力 | 文字功底
- id: decision-making
  type: soft
  esco: http://data.europa.eu/esco/skill/d62d2b4c-a6f8-439e-8a1b-4f29ab5f2c47
  en: Decision making | Sound judgement
  es: Toma de decisiones
  de: Entscheidungsfähigkeit | Entscheidungsfreude
  zh: 决策能力 | 判断力
- id: multitasking
  type: soft
  esco: http://data.europa.eu/esco/skill/0b144726-21c2-46ed-8d13-c03d27f61604
  en: Multitasking
  es: Capacidad multitarea
  de: Multitasking
  zh: 多任务处理
- id: discretion
  type: soft
  esco: http://data.europa.eu/esco/skill/e37d64dc-0f05-4ee8-b065-bf76f70d8f5c
  en: Discretion * | Confidentiality
  es: Discreción | Confidencialidad
  de: Diskretion | Verschwiegenheit
  zh: 保密意识
- id: integrity
  type: soft
  esco: http://data.europa.eu/esco/skill/bcf002ce-90f8-42e5-ac1b-5dba208639b0
  en: Integrity * | Professional ethics
  es: Integridad * | Ética profesional
  de: Integrität | Berufsethik
  zh: 诚信正直 | 职业道德
- id: customer-orientation
  type: soft
  esco: http://data.europa.eu/esco/skill/b7c8f418-08d5-45d6-b697-ab26c6ecbfb4
  en: Customer focus | Customer orientation | Service mindset
  es: Orientación al cliente | Vocación de servicio
  de: Kundenorientierung | Serviceorientierung
  zh: 服务意识 | 客户导向
- id: results-orientation
  type: soft
  en: Results orientation | Results-driven | Target-driven
  es: Orientación a resultados
  de: Ergebnisorientierung | Zielorientierung
  zh: 结果导向 | 目标导向
- id: willingness-to-learn
  type: soft
  esco: http://data.europa.eu/esco/skill/9bf266a6-188b-4d17-a22f-2f266d76832b
  en: Willingness to learn | Quick learner
  es: Ganas de aprender | Capacidad de aprendizaje
  de: Lernbereitschaft | schnelle Auffassungsgabe
  zh: 学习能力
- id: intercultural-competence
  type: soft
  esco: http://data.europa.eu/esco/skill/c10d5d87-36cf-42f5-8a12-e560fb5f4af8
  en: Intercultural competence | Cultural awareness
  es: Competencia intercultural
  de: Interkulturelle Kompetenz
  zh: 跨文化沟通
- id: physical-fitness
  type: soft
  esco: http://data.europa.eu/esco/skill/a68bdf1e-b325-4880-b456-192c2891931a
  en: Physical fitness | Physical stamina | Physically fit
  es: Buena condición física | Resistencia física
  de: Körperliche Belastbarkeit | körperliche Fitness
  zh: 体能良好 | 身体素质好
- id: manual-dexterity
  type: soft
  en: Manual dexterity | Hand-eye coordination
  es: Destreza manual | Habilidad manual
  de: Handwerkliches Geschick | Fingerfertigkeit
  zh: 动手能力
- id: numeracy
  type: soft
  esco: http://data.europa.eu/esco/skill/5dd01a1e-7ba0-4b7f-a76c-ed811c12bfde
  en: Numeracy | Numerical skills
  es: Habilidad numérica
  de: Zahlenverständnis | Zahlenaffinität
  zh: 数字敏感度 | 计算能力
- id: situational-awareness
  type: soft
  en: Situational awareness | Vigilance
  es: Conciencia situacional | Capacidad de observación
  de: Situationsbewusstsein | Wachsamkeit
  zh: 警觉性 | 观察力
- id: report-writing
  type: skill
  esco: http://data.europa.eu/esco/skill/918f5211-b99f-4b29-9a34-6e475583ef55
  en: Report writing | Writing reports
  es: Redacción de informes | Elaboración de informes
  de: Berichterstellung | Verfassen von Berichten
  zh: 报告撰写
- id: english
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6d3edede-8951-4621-a835-e04323300fa0
  en: English | Business English
  es: Inglés
  de: Englisch | Englischkenntnisse
  zh: 英语 | 英文 | CET-6 | CET-4
- id: spanish
  type: knowledge
  esco: http://data.europa.eu/esco/skill/14ee9f76-3524-43d5-8a1a-5ba8283f8bd7
  en: Spanish
  es: Español | Castellano
  de: Spanisch | Spanischkenntnisse
  zh: 西班牙语 | 西语
- id: german
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4812a4ea-dc55-4dc6-b9b0-4a59bba2c647
  en: German
  es: Alemán
  de: Deutsch | Deutschkenntnisse
  zh: 德语 | 德文
- id: chinese
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1fe42b38-cd42-4fc7-ae77-14e4c9e96295
  en: Mandarin Chinese | Mandarin | Chinese *
  es: Chino mandarín | Chino *
  de: Chinesisch | Mandarin
  zh: 普通话 | 汉语
- id: french
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e747e77e-0ea1-4001-8b07-1d11946b5f1b
  en: French
  es: Francés
  de: Französisch | Französischkenntnisse
  zh: 法语 | 法文
- id: italian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/87219dfe-a21c-4160-8cc8-1eabf9b16b44
  en: Italian
  es: Italiano
  de: Italienisch | Italienischkenntnisse
  zh: 意大利语
- id: portuguese
  type: knowledge
  esco: http://data.europa.eu/esco/skill/584c13e8-fd06-4ca3-a45b-cca5b2f147a7
  en: Portuguese
  es: Portugués
  de: Portugiesisch
  zh: 葡萄牙语 | 葡语
- id: dutch
  type: knowledge
  esco: http://data.europa.eu/esco/skill/cad4f44b-28a8-4448-86e5-7389e5ebf3eb
  en: Dutch
  es: Neerlandés | Holandés
  de: Niederländisch
  zh: 荷兰语
- id: japanese
  type: knowledge
  esco: http://data.europa.eu/esco/skill/39c675c4-af13-49db-bbed-cf762102f85e
  en: Japanese
  es: Japonés
  de: Japanisch
  zh: 日语 | 日文
- id: korean
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f9bc2890-d1f2-4a83-bd7b-b150a7679c79
  en: Korean
  es: Coreano
  de: Koreanisch
  zh: 韩语 | 韩文
- id: arabic
  type: knowledge
  esco: http://data.europa.eu/esco/skill/33859d93-987c-4caa-a0a9-6159ea7bbc2a
  en: Arabic
  es: Árabe
  de: Arabisch
  zh: 阿拉伯语
- id: russian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6891bbce-20bf-4afc-bd5e-75bdf54c0165
  en: Russian
  es: Ruso
  de: Russisch
  zh: 俄语
- id: polish
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f3e9b964-0c2d-46c4-a895-8b3583054d69
  en: Polish *
  es: Polaco
  de: Polnisch
  zh: 波兰语
- id: turkish
  type: knowledge
  esco: http://data.europa.eu/esco/skill/aa66a033-8522-40e9-a5c0-ff2593e2669c
  en: Turkish
  es: Turco
  de: Türkisch
  zh: 土耳其语
- id: catalan
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8ee2b6f2-7017-4b9a-9de2-4dedf0711394
  en: Catalan
  es: Catalán
  de: Katalanisch
  zh: 加泰罗尼亚语
- id: cantonese
  type: knowledge
  en: Cantonese
  es: Cantonés
  de: Kantonesisch
  zh: 粤语 | 广东话
- id: sign-language
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e2088cd0-b174-468a-adc0-921efdadb337
  en: Sign language | ASL | BSL
  es: Lengua de signos | Lengua de señas
  de: Gebärdensprache | DGS
  zh: 手语
- id: friendly-manner
  type: soft
  en: Friendly manner | friendliness | courtesy *
  es: Amabilidad | trato amable
  de: Freundliches Auftreten | Freundlichkeit | gute Umgangsformen
  zh: 待人热情
- id: smart-appearance
  type: soft
  en: Smart appearance | well-groomed appearance
  es: Buena presencia
  de: Gepflegtes Erscheinungsbild | gepflegtes Äußeres | gepflegtes Auftreten
  zh: 仪容整洁 | 形象良好
- id: self-confidence
  type: soft
  esco: http://data.europa.eu/esco/skill/669b75d8-671c-4a1c-8e0b-6466c513c27d
  en: Self-confidence | confident manner
  es: Seguridad en uno mismo
  de: Sicheres Auftreten | souveränes Auftreten | Selbstbewusstsein
  zh: 自信
- id: commercial-awareness
  type: soft
  esco: http://data.europa.eu/esco/skill/4ddf5204-95f5-4be2-ad35-571e2f493ae5
  en: Commercial awareness | business acumen
  es: Visión de negocio
  de: Unternehmerisches Denken | kaufmännisches Verständnis | wirtschaftliches Denken
  zh: 商业敏感度
- id: technical-aptitude
  type: soft
  en: Technical aptitude | mechanical aptitude
  es: Aptitud técnica
  de: Technisches Verständnis | Technikaffinität
  zh: 技术理解能力
- id: spatial-reasoning
  type: soft
  esco: http://data.europa.eu/esco/skill/4e7b2c61-aa42-404c-995f-32281b818923
  en: Spatial reasoning
  es: Visión espacial
  de: Räumliches Vorstellungsvermögen | räumliches Denken
  zh: 空间想象力
- id: quality-awareness
  type: soft
  en: Quality awareness
  es: Orientación a la calidad
  de: Qualitätsbewusstsein
  zh: 质量意识
- id: safety-awareness
  type: soft
  esco: http://data.europa.eu/esco/skill/cb86ea85-0776-4720-984c-e16f228c9bc3
  en: Safety awareness | safety-conscious
  es: Conciencia de seguridad
  de: Sicherheitsbewusstsein
  zh: 安全意识
- id: cost-awareness
  type: soft
  en: Cost awareness
  es: Conciencia de costes
  de: Kostenbewusstsein
  zh: 成本意识
- id: tidiness
  type: soft
  esco: http://data.europa.eu/esco/skill/5598739b-6718-4cff-8402-91d7f65b1505
  en: Tidiness | cleanliness *
  es: Orden y limpieza
  de: Ordnungssinn | Ordnung und Sauberkeit | Sauberkeit *
  zh: 整洁习惯
- id: hands-on-attitude
  type: soft
  en: Hands-on attitude | can-do attitude
  es: Actitud resolutiva
  de: Hands-on-Mentalität
  zh: 实干精神 | 吃苦耐劳
- id: conceptual-thinking
  type: soft
  en: Conceptual thinking
  es: Pensamiento conceptual
  de: Konzeptionelles Denken | konzeptionelle Fähigkeiten
  zh: 概念思维
- id: perseverance
  type: soft
  esco: http://data.europa.eu/esco/skill/19a64e91-bfe3-4c48-9225-3bb1229b12f0
  en: Perseverance | tenacity
  es: Perseverancia | constancia *
  de: Durchhaltevermögen | Ausdauer *
  zh: 毅力
- id: sense-of-style
  type: soft
  en: Eye for design | sense of style
  es: Sentido estético
  de: Gespür für Trends | ästhetisches Gespür | Modebewusstsein
  zh: 审美能力
- id: telephone-manner
  type: soft
  esco: http://data.europa.eu/esco/skill/de2f0ce8-f8d6-48c5-a213-4d065251cecf
  en: Telephone manner | phone etiquette
  es: Buena dicción telefónica
  de: Angenehme Telefonstimme | Freude am Telefonieren
  zh: 电话礼仪
- id: spelling-and-grammar
  type: skill
  esco: http://data.europa.eu/esco/skill/96ae5ab6-d696-4d4f-be1c-d02e722c6f55
  en: Spelling and grammar
  es: Ortografía y gramática
  de: Rechtschreibung | Rechtschreibung und Grammatik
  zh: 文字规范
- id: shift-work
  type: soft
  esco: http://data.europa.eu/esco/skill/6f2721bf-40ad-4f5d-8774-a478d1d6f5a6
  en: Shift work | rotating shifts
  es: Trabajo a turnos | turnos rotativos
  de: Schichtbereitschaft | Bereitschaft zur Schichtarbeit
  zh: 适应倒班 | 接受轮班
- id: willingness-to-travel
  type: soft
  en: Willingness to travel
  es: Disponibilidad para viajar
  de: Reisebereitschaft | Montagebereitschaft
  zh: 适应出差
- id: head-for-heights
  type: soft
  en: Head for heights
  es: Ausencia de vértigo
  de: schwindelfrei
  zh: 不恐高
- id: airport-background-check
  type: licence
  en: Airside pass | SIDA badge
  es: Acreditación aeroportuaria
  de: Zuverlässigkeitsüberprüfung | ZÜP
  zh: 机场控制区通行证
- id: swedish
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7ee51257-8947-4b69-9bdf-322baf0a6398
  en: Swedish
  es: Sueco
  de: Schwedisch
  zh: 瑞典语
- id: danish
  type: knowledge
  esco: http://data.europa.eu/esco/skill/273a28d6-1bd3-4d13-a906-3d75c1cfdfc1
  en: Danish
  es: Danés
  de: Dänisch
  zh: 丹麦语
- id: norwegian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/829f6eb5-0b26-4152-8eb3-82dd32b2b6f2
  en: Norwegian
  es: Noruego
  de: Norwegisch
  zh: 挪威语
- id: finnish
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0e3493f4-0cad-4fbc-8e02-025f169b8114
  en: Finnish
  es: Finés
  de: Finnisch
  zh: 芬兰语
- id: czech
  type: knowledge
  esco: http://data.europa.eu/esco/skill/da0795a7-6866-4afc-81ed-5e3aa398f058
  en: Czech
  es: Checo
  de: Tschechisch
  zh: 捷克语
- id: slovak
  type: knowledge
  esco: http://data.europa.eu/esco/skill/246980fe-6222-4852-ade8-b372f7e0fd20
  en: Slovak
  es: Eslovaco
  de: Slowakisch
  zh: 斯洛伐克语
- id: hungarian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ddd3596a-43f3-402e-960a-5f79362a8609
  en: Hungarian
  es: Húngaro
  de: Ungarisch
  zh: 匈牙利语
- id: romanian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4b9f1ae5-0ee6-4738-8999-9b8191fba808
  en: Romanian
  es: Rumano
  de: Rumänisch
  zh: 罗马尼亚语
- id: bulgarian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d5fd4958-4ca6-4d06-845f-713e2c459612
  en: Bulgarian
  es: Búlgaro
  de: Bulgarisch
  zh: 保加利亚语
- id: ukrainian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/354b948c-7eef-4ebc-bfd6-f60d7d5acb62
  en: Ukrainian
  es: Ucraniano
  de: Ukrainisch
  zh: 乌克兰语
- id: croatian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6bc58e91-1827-4dc7-a9cf-2311edcba0ec
  en: Croatian
  es: Croata
  de: Kroatisch
  zh: 克罗地亚语
- id: serbian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/c5cb0cc1-c40b-4544-a21c-8472f0b5c14a
  en: Serbian
  es: Serbio
  de: Serbisch
  zh: 塞尔维亚语
- id: greek
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ea4ebfa1-e17a-4416-ac54-955f33e6ade7
  en: Greek
  es: Griego
  de: Griechisch
  zh: 希腊语
- id: hindi
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d93a7370-bf56-43f5-be54-e108f8ec3107
  en: Hindi
  es: Hindi
  de: Hindi
  zh: 印地语
- id: persian
  type: knowledge
  esco: http://data.europa.eu/esco/skill/58cabf75-2520-4358-a210-2cbc628f4aa2
  en: Persian | Farsi
  es: Persa
  de: Persisch
  zh: 波斯语
- id: vietnamese
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bf60009d-8afb-4306-9b0d-cfe2f66ab08f
  en: Vietnamese
  es: Vietnamita
  de: Vietnamesisch
  zh: 越南语
- id: basque
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a28fa5f1-be5b-4608-8376-acea8c2f8cb1
  en: Basque
  es: Euskera
  de: Baskisch
  zh: 巴斯克语
- id: outdoor-work
  type: soft
  esco: http://data.europa.eu/esco/skill/0e355580-bd4a-465a-8058-92984623070e
  en: Working outdoors | Working in all weathers
  es: Trabajo al aire libre | Trabajo a la intemperie
  de: Arbeiten im Freien | Wetterfestigkeit
  zh: 户外作业
- id: positive-attitude
  type: soft
  esco: http://data.europa.eu/esco/skill/469748ce-051a-407e-9099-0c9415ac2705
  en: Positive attitude | Positive mindset
  es: Actitud positiva
  de: Positive Einstellung | Positives Mindset
  zh: 积极乐观
- id: accepting-feedback
  type: soft
  esco: http://data.europa.eu/esco/skill/05aa7c09-46e7-433f-a81b-92841f4551e7
  en: Openness to feedback | Coachability
  es: Apertura a las críticas
  de: Kritikfähigkeit | Feedbackfähigkeit
  zh: 虚心接受批评
- id: networking
  type: soft
  esco: http://data.europa.eu/esco/skill/bf5d77ad-e18c-48d8-83f0-bc79c011c74a
  en: Professional networking
  es: Creación de redes de contactos
  de: Netzwerkpflege | Netzwerken | Netzwerkarbeit
  zh: 人脉拓展
- id: political-awareness
  type: soft
  en: Political awareness | Political acumen
  es: Sensibilidad política
  de: Politisches Gespür | Politische Sensibilität
  zh: 政治敏锐性
- id: swiss-official-languages
  type: knowledge
  en: Second Swiss official language
  es: Segunda lengua oficial suiza
  de: Zweite Amtssprache | Dritte Amtssprache | Zweite Landessprache
  zh: 瑞士第二官方语言
