- id: communication
  type: soft
  en: Communication skills | Strong communicator | Verbal communication
  es: Habilidades de comunicación | Capacidad de comunicación | Comunicación efectiva
  de: Kommunikationsfähigkeit | Kommunikationsstärke | kommunikationsstark
  zh: 沟通能力 | 沟通表达能力 | 善于沟通
- id: teamwork
  type: soft
  en: Teamwork | Team player
  es: Trabajo en equipo | Trabajar en equipo
  de: Teamfähigkeit | Teamgeist | Teamplayer | teamfähig
  zh: 团队合作 | 团队协作 | 团队精神
- id: problem-solving
  type: soft
  en: Problem solving | Problem solver
  es: Resolución de problemas | Capacidad resolutiva
  de: Problemlösungskompetenz | Lösungsorientierung | lösungsorientiert
  zh: 解决问题能力 | 问题解决能力
- id: attention-to-detail
  type: soft
  en: Attention to detail | Detail-oriented | Eye for detail
  es: Atención al detalle | Meticulosidad
  de: Sorgfalt | Genauigkeit | sorgfältige Arbeitsweise
  zh: 注重细节 | 工作细致 | 细心
- id: analytical-thinking
  type: soft
  en: Analytical thinking | Analytical skills | Analytical mindset
  es: Capacidad analítica | Pensamiento analítico | Capacidad de análisis
  de: Analytisches Denken | analytische Fähigkeiten | analytisches Denkvermögen
  zh: 分析能力 | 逻辑思维
- id: critical-thinking
  type: soft
  en: Critical thinking
  es: Pensamiento crítico
  de: Kritisches Denken
  zh: 批判性思维
- id: creativity
  type: soft
  en: Creativity | Creative thinking
  es: Creatividad
  de: Kreativität | Ideenreichtum
  zh: 创造力 | 创新能力 | 创意能力
- id: time-management
  type: soft
  en: Time management | Prioritisation | Meeting deadlines
  es: Gestión del tiempo | Priorización de tareas
  de: Zeitmanagement | Termintreue
  zh: 时间管理
- id: organisational-skills
  type: soft
  en: Organisational skills | Organizational skills | Highly organised
  es: Capacidad de organización | Habilidades organizativas
  de: Organisationstalent | Organisationsfähigkeit | strukturierte Arbeitsweise
  zh: 组织协调能力 | 组织能力
- id: adaptability
  type: soft
  en: Adaptability | Flexibility *
  es: Adaptabilidad | Capacidad de adaptación | Flexibilidad *
  de: Anpassungsfähigkeit | Flexibilität *
  zh: 适应能力 | 灵活应变
- id: empathy
  type: soft
  en: Empathy | Compassion
  es: Empatía
  de: Einfühlungsvermögen | Empathie
  zh: 同理心 | 共情能力
- id: patience
  type: soft
  en: Patience
  es: Paciencia
  de: Geduld
  zh: 耐心
- id: reliability
  type: soft
  en: Reliability * | Dependability | Punctuality
  es: Responsabilidad * | Puntualidad | Seriedad
  de: Zuverlässigkeit | Verantwortungsbewusstsein | Pünktlichkeit
  zh: 责任心 | 认真负责
- id: stress-tolerance
  type: soft
  en: Working under pressure | Work under pressure | Calm under pressure | Resilience *
  es: Trabajo bajo presión | Tolerancia al estrés | Resiliencia
  de: Belastbarkeit | Stressresistenz | belastbar
  zh: 抗压能力 | 承压能力
- id: initiative
  type: soft
  en: Initiative * | Self-starter | Proactivity
  es: Proactividad | Iniciativa *
  de: Eigeninitiative | Einsatzbereitschaft
  zh: 主动性 | 积极主动 | 自驱力
- id: independent-working
  type: soft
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
  en: Active listening | Listening skills
  es: Escucha activa
  de: Aktives Zuhören
  zh: 倾听能力 | 积极倾听
- id: conflict-resolution
  type: soft
  en: Conflict resolution | Conflict management
  es: Resolución de conflictos | Gestión de conflictos
  de: Konfliktmanagement | Konfliktfähigkeit
  zh: 冲突处理 | 冲突管理
- id: negotiation
  type: soft
  en: Negotiation | Negotiating skills
  es: Negociación | Capacidad negociadora
  de: Verhandlungsgeschick | Verhandlungsführung
  zh: 谈判能力 | 谈判技巧 | 商务谈判
- id: persuasion
  type: soft
  en: Persuasion | Influencing skills
  es: Persuasión | Capacidad de influencia
  de: Überzeugungskraft | Durchsetzungsvermögen
  zh: 说服力
- id: presentation-skills
  type: soft
  en: Presentation skills | Delivering presentations
  es: Habilidades de presentación | Presentaciones eficaces
  de: Präsentationsfähigkeit | Präsentationsstärke
  zh: 演示汇报能力 | 汇报能力
- id: public-speaking
  type: soft
  en: Public speaking
  es: Hablar en público | Oratoria
  de: Rhetorik | freies Sprechen
  zh: 公众演讲 | 演讲能力
- id: written-communication
  type: soft
  en: Written communication | Writing skills
  es: Comunicación escrita | Capacidad de redacción
  de: Schriftliche Ausdrucksfähigkeit | Textsicherheit
  zh: 书面表达能力 | 文字功底
- id: decision-making
  type: soft
  en: Decision making | Sound judgement
  es: Toma de decisiones
  de: Entscheidungsfähigkeit | Entscheidungsfreude
  zh: 决策能力 | 判断力
- id: multitasking
  type: soft
  en: Multitasking
  es: Capacidad multitarea
  de: Multitasking
  zh: 多任务处理
- id: discretion
  type: soft
  en: Discretion * | Confidentiality
  es: Discreción | Confidencialidad
  de: Diskretion | Verschwiegenheit
  zh: 保密意识
- id: integrity
  type: soft
  en: Integrity * | Professional ethics
  es: Integridad * | Ética profesional
  de: Integrität | Berufsethik
  zh: 诚信正直 | 职业道德
- id: customer-orientation
  type: soft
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
  en: Willingness to learn | Quick learner
  es: Ganas de aprender | Capacidad de aprendizaje
  de: Lernbereitschaft | schnelle Auffassungsgabe
  zh: 学习能力
- id: intercultural-competence
  type: soft
  en: Intercultural competence | Cultural awareness
  es: Competencia intercultural
  de: Interkulturelle Kompetenz
  zh: 跨文化沟通
- id: physical-fitness
  type: soft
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
  en: Report writing | Writing reports
  es: Redacción de informes | Elaboración de informes
  de: Berichterstellung | Verfassen von Berichten
  zh: 报告撰写
- id: english
  type: knowledge
  en: English | Business English
  es: Inglés
  de: Englisch | Englischkenntnisse
  zh: 英语 | 英文 | CET-6 | CET-4
- id: spanish
  type: knowledge
  en: Spanish
  es: Español | Castellano
  de: Spanisch | Spanischkenntnisse
  zh: 西班牙语 | 西语
- id: german
  type: knowledge
  en: German
  es: Alemán
  de: Deutsch | Deutschkenntnisse
  zh: 德语 | 德文
- id: chinese
  type: knowledge
  en: Mandarin Chinese | Mandarin | Chinese *
  es: Chino mandarín | Chino *
  de: Chinesisch | Mandarin
  zh: 普通话 | 汉语
- id: french
  type: knowledge
  en: French
  es: Francés
  de: Französisch | Französischkenntnisse
  zh: 法语 | 法文
- id: italian
  type: knowledge
  en: Italian
  es: Italiano
  de: Italienisch | Italienischkenntnisse
  zh: 意大利语
- id: portuguese
  type: knowledge
  en: Portuguese
  es: Portugués
  de: Portugiesisch
  zh: 葡萄牙语 | 葡语
- id: dutch
  type: knowledge
  en: Dutch
  es: Neerlandés | Holandés
  de: Niederländisch
  zh: 荷兰语
- id: japanese
  type: knowledge
  en: Japanese
  es: Japonés
  de: Japanisch
  zh: 日语 | 日文
- id: korean
  type: knowledge
  en: Korean
  es: Coreano
  de: Koreanisch
  zh: 韩语 | 韩文
- id: arabic
  type: knowledge
  en: Arabic
  es: Árabe
  de: Arabisch
  zh: 阿拉伯语
- id: russian
  type: knowledge
  en: Russian
  es: Ruso
  de: Russisch
  zh: 俄语
- id: polish
  type: knowledge
  en: Polish *
  es: Polaco
  de: Polnisch
  zh: 波兰语
- id: turkish
  type: knowledge
  en: Turkish
  es: Turco
  de: Türkisch
  zh: 土耳其语
- id: catalan
  type: knowledge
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
  en: Sign language | ASL | BSL
  es: Lengua de signos | Lengua de señas
  de: Gebärdensprache | DGS
  zh: 手语
