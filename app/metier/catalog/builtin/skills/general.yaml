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
  en: Self-confidence | confident manner
  es: Seguridad en uno mismo
  de: Sicheres Auftreten | souveränes Auftreten | Selbstbewusstsein
  zh: 自信
- id: commercial-awareness
  type: soft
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
  en: Telephone manner | phone etiquette
  es: Buena dicción telefónica
  de: Angenehme Telefonstimme | Freude am Telefonieren
  zh: 电话礼仪
- id: spelling-and-grammar
  type: skill
  en: Spelling and grammar
  es: Ortografía y gramática
  de: Rechtschreibung | Rechtschreibung und Grammatik
  zh: 文字规范
- id: shift-work
  type: soft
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
  en: Swedish
  es: Sueco
  de: Schwedisch
  zh: 瑞典语
- id: danish
  type: knowledge
  en: Danish
  es: Danés
  de: Dänisch
  zh: 丹麦语
- id: norwegian
  type: knowledge
  en: Norwegian
  es: Noruego
  de: Norwegisch
  zh: 挪威语
- id: finnish
  type: knowledge
  en: Finnish
  es: Finés
  de: Finnisch
  zh: 芬兰语
- id: czech
  type: knowledge
  en: Czech
  es: Checo
  de: Tschechisch
  zh: 捷克语
- id: slovak
  type: knowledge
  en: Slovak
  es: Eslovaco
  de: Slowakisch
  zh: 斯洛伐克语
- id: hungarian
  type: knowledge
  en: Hungarian
  es: Húngaro
  de: Ungarisch
  zh: 匈牙利语
- id: romanian
  type: knowledge
  en: Romanian
  es: Rumano
  de: Rumänisch
  zh: 罗马尼亚语
- id: bulgarian
  type: knowledge
  en: Bulgarian
  es: Búlgaro
  de: Bulgarisch
  zh: 保加利亚语
- id: ukrainian
  type: knowledge
  en: Ukrainian
  es: Ucraniano
  de: Ukrainisch
  zh: 乌克兰语
- id: croatian
  type: knowledge
  en: Croatian
  es: Croata
  de: Kroatisch
  zh: 克罗地亚语
- id: serbian
  type: knowledge
  en: Serbian
  es: Serbio
  de: Serbisch
  zh: 塞尔维亚语
- id: greek
  type: knowledge
  en: Greek
  es: Griego
  de: Griechisch
  zh: 希腊语
- id: hindi
  type: knowledge
  en: Hindi
  es: Hindi
  de: Hindi
  zh: 印地语
- id: persian
  type: knowledge
  en: Persian | Farsi
  es: Persa
  de: Persisch
  zh: 波斯语
- id: vietnamese
  type: knowledge
  en: Vietnamese
  es: Vietnamita
  de: Vietnamesisch
  zh: 越南语
- id: basque
  type: knowledge
  en: Basque
  es: Euskera
  de: Baskisch
  zh: 巴斯克语
