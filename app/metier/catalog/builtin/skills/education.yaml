- id: lesson-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/20f57a7f-b90e-4403-8c77-5ddd89b5835b
  en: Lesson planning | Lesson plans
  es: Programación didáctica | Planificación de clases
  de: Unterrichtsplanung | Unterrichtsvorbereitung
  zh: 备课 | 教案编写
- id: classroom-teaching
  type: skill
  esco: http://data.europa.eu/esco/skill/59eb177a-2f30-4943-8b30-5f87dd51a80d
  en: Classroom teaching
  es: Docencia en el aula | Impartición de clases
  de: Unterrichten | Unterrichtserfahrung
  zh: 课堂教学 | 授课
- id: classroom-management
  type: skill
  esco: http://data.europa.eu/esco/skill/cedd0710-62ae-4ff4-89ae-ac52375f86ec
  en: Classroom management
  es: Gestión del aula | Manejo de grupo
  de: Klassenführung
  zh: 课堂管理 | 班级管理
- id: student-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/6fe019dd-027f-45f3-b19c-d27f7ae00980
  en: Student assessment | Marking and grading
  es: Evaluación del alumnado
  de: Leistungsbewertung
  zh: 学业评价 | 作业批改
- id: curriculum-development
  type: skill
  esco: http://data.europa.eu/esco/skill/7ee872de-db39-4ae3-8e19-75d1a2cdf697
  en: Curriculum development | Curriculum design
  es: Diseño curricular
  de: Lehrplanentwicklung | Curriculumentwicklung
  zh: 课程开发 | 课程研发
- id: differentiated-instruction
  type: skill
  esco: http://data.europa.eu/esco/skill/573d3f91-c81c-407e-a56d-0f3a63272b43
  en: Differentiated instruction
  es: Atención a la diversidad
  de: Binnendifferenzierung | individuelle Förderung
  zh: 因材施教 | 分层教学
- id: pedagogy
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a117f32c-662b-4dd9-b739-1230dd04cb60
  en: Pedagogy | Teaching methods
  es: Pedagogía | Didáctica
  de: Pädagogik | Didaktik
  zh: 教育学 | 教学法
- id: teaching-materials
  type: skill
  esco: http://data.europa.eu/esco/skill/4c5d616e-f6d8-4fb4-8ce6-89a4b048b916
  en: Creating teaching materials
  es: Elaboración de material didáctico
  de: Erstellung von Lehrmaterial
  zh: 课件制作 | 教材编写
- id: teaching-licence
  type: licence
  en: Teaching licence | Teaching certificate | QTS | PGCE
  es: Habilitación docente | Máster de profesorado
  de: Lehrbefähigung | Lehramtsstudium
  zh: 教师资格证
- id: parent-communication
  type: skill
  esco: http://data.europa.eu/esco/skill/efe801a5-8704-4def-8a96-c32f7a6cb9fb
  en: Working with parents
  es: Comunicación con las familias
  de: Elternarbeit | Elterngespräche
  zh: 家校沟通 | 家长沟通
- id: child-development
  type: knowledge
  en: Child development
  es: Desarrollo infantil
  de: Kindliche Entwicklung | Entwicklungspsychologie
  zh: 儿童发展
- id: early-childhood-education
  type: knowledge
  en: Early childhood education | EYFS
  es: Educación infantil
  de: Frühpädagogik | frühkindliche Bildung
  zh: 学前教育
- id: play-based-learning
  type: skill
  en: Play-based learning
  es: Aprendizaje a través del juego
  de: Spielpädagogik
  zh: 游戏化教学
- id: montessori
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2c093216-a54d-4106-99d8-aefb68efcc30
  en: Montessori method | Montessori
  es: Método Montessori
  de: Montessori-Pädagogik
  zh: 蒙台梭利教学法 | 蒙氏教育
- id: child-observation
  type: skill
  esco: http://data.europa.eu/esco/skill/3ff9d956-3e26-40d1-ae0e-f5f247943042
  en: Observing child development
  es: Observación del desarrollo infantil
  de: Entwicklungsdokumentation
  zh: 幼儿观察记录
- id: literacy-instruction
  type: skill
  en: Literacy instruction | Phonics
  es: Enseñanza de la lectoescritura
  de: Leseförderung | Alphabetisierung
  zh: 识字与阅读教学 | 自然拼读
- id: special-education
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ef1e63c9-f8c1-46ad-8c74-3cea311c9377
  en: Special education | Special educational needs | SEN *
  es: Educación especial | Necesidades educativas especiales
  de: Sonderpädagogik | Heilpädagogik
  zh: 特殊教育
- id: individual-education-plans
  type: skill
  esco: http://data.europa.eu/esco/skill/29ca8fd4-40c1-494c-85ea-525f1ab4aa8c
  en: Individual education plans | IEP | EHCP
  es: Adaptaciones curriculares
  de: Förderpläne | Förderplanung
  zh: 个别化教育计划
- id: inclusive-education
  type: knowledge
  en: Inclusive education
  es: Educación inclusiva
  de: Inklusionspädagogik
  zh: 融合教育
- id: behaviour-management
  type: skill
  en: Behaviour management | Behavior management | Positive behaviour support
  es: Manejo de conducta
  de: Umgang mit herausforderndem Verhalten
  zh: 行为管理
- id: applied-behaviour-analysis
  type: skill
  en: Applied behaviour analysis | Applied behavior analysis | ABA *
  es: Análisis de conducta aplicado
  de: Angewandte Verhaltensanalyse
  zh: 应用行为分析
- id: autism-support
  type: skill
  esco: http://data.europa.eu/esco/skill/586c5e11-b70d-499b-8589-b67e1ff3cc93
  en: Autism support
  es: Intervención en autismo
  de: Autismusförderung
  zh: 孤独症干预 | 自闭症干预
- id: educational-technology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b78f324d-e16c-43f8-97d2-50d3a7cd1fb3
  en: Educational technology | EdTech
  es: Tecnología educativa
  de: Digitale Lernmedien
  zh: 教育技术 | 多媒体教学
- id: online-teaching
  type: skill
  esco: http://data.europa.eu/esco/skill/b78f324d-e16c-43f8-97d2-50d3a7cd1fb3
  en: Online teaching | Virtual classroom
  es: Docencia en línea | Teleformación
  de: Online-Unterricht
  zh: 在线教学 | 线上授课
- id: learning-management-systems
  type: tool
  esco: http://data.europa.eu/esco/skill/6c80d53c-d8c9-41fe-998f-091fca208834
  en: Learning management systems | LMS | Moodle
  es: Plataformas LMS | Moodle
  de: Lernmanagementsysteme | LMS | Moodle
  zh: 学习管理系统 | LMS
- id: instructional-design
  type: skill
  esco: http://data.europa.eu/esco/skill/e3145bd7-7f35-44ec-a5dc-4417c5c9ab9a
  en: Instructional design | ADDIE
  es: Diseño instruccional
  de: Instruktionsdesign | didaktische Konzeption
  zh: 教学设计
- id: e-learning-authoring
  type: tool
  esco: http://data.europa.eu/esco/skill/d4789070-2ff7-4bbb-94ca-8bb1739826a9
  en: E-learning authoring tools | Articulate Storyline | Adobe Captivate
  es: Herramientas de autor | Articulate Storyline
  de: Autorentools | Articulate Storyline
  zh: 电子课件开发工具 | Articulate Storyline
- id: adult-education
  type: knowledge
  esco: http://data.europa.eu/esco/skill/60856bbb-e5db-4398-babb-300a24a7fe97
  en: Adult education | Adult learning
  es: Educación de adultos
  de: Erwachsenenbildung
  zh: 成人教育
- id: vocational-training
  type: skill
  esco: http://data.europa.eu/esco/skill/ec74893f-e11b-471f-85e0-f7339da98d53
  en: Vocational instruction
  es: Docencia en formación profesional
  de: Berufspädagogik
  zh: 职业教育 | 实训教学
- id: trainer-aptitude-certificate
  type: licence
  en: Vocational trainer certificate
  es: Certificado de formador de formadores
  de: Ausbildereignung | AEVO | Ausbilderschein
  zh: 职业培训师证书
- id: tutoring
  type: skill
  esco: http://data.europa.eu/esco/skill/63b9a087-a5db-424e-96ef-3212c8b5311e
  en: Tutoring
  es: Clases particulares | Refuerzo escolar
  de: Nachhilfe
  zh: 课业辅导 | 一对一辅导
- id: exam-preparation
  type: skill
  en: Exam preparation | Test prep
  es: Preparación de exámenes
  de: Prüfungsvorbereitung
  zh: 考前辅导 | 备考指导
- id: language-teaching
  type: skill
  esco: http://data.europa.eu/esco/skill/a9ead737-a7cd-4046-adea-1ff7326db09f
  en: Language teaching
  es: Enseñanza de idiomas
  de: Fremdsprachenunterricht | Sprachunterricht
  zh: 语言教学 | 外语教学
- id: tefl
  type: licence
  en: TEFL certificate | TEFL | TESOL | CELTA
  es: Certificado TEFL | CELTA
  de: TEFL-Zertifikat | CELTA
  zh: TEFL证书 | TESOL
- id: cefr
  type: knowledge
  en: CEFR
  es: MCER
  de: Gemeinsamer Europäischer Referenzrahmen
  zh: 欧洲语言共同参考框架
- id: academic-advising
  type: skill
  en: Academic advising
  es: Orientación académica
  de: Studienberatung
  zh: 学业指导 | 升学规划
- id: student-admissions
  type: skill
  esco: http://data.europa.eu/esco/skill/bde68bd3-16bd-4610-a31a-7de31efa3339
  en: Student admissions
  es: Admisión de estudiantes
  de: Studienzulassung
  zh: 招生录取
- id: student-welfare
  type: skill
  esco: http://data.europa.eu/esco/skill/a9441b7f-6917-4d42-8d1c-88bd1784d3da
  en: Student pastoral care
  es: Acción tutorial
  de: Schülerbetreuung
  zh: 学生管理
- id: university-teaching
  type: skill
  esco: http://data.europa.eu/esco/skill/428ab44b-39ef-42d6-a93d-12f4efc4cb10
  en: University teaching | Lecturing
  es: Docencia universitaria
  de: Hochschullehre
  zh: 高校教学
- id: thesis-supervision
  type: skill
  esco: http://data.europa.eu/esco/skill/e996a468-2097-42ed-98da-d8161e60a8e4
  en: Thesis supervision
  es: Dirección de tesis
  de: Betreuung von Abschlussarbeiten
  zh: 论文指导
- id: academic-research
  type: skill
  esco: http://data.europa.eu/esco/skill/4fabca9a-7435-4f33-b1da-3cdb00340fdc
  en: Academic research
  es: Investigación académica
  de: Wissenschaftliches Arbeiten
  zh: 学术研究
- id: academic-publishing
  type: skill
  esco: http://data.europa.eu/esco/skill/979cf728-896f-4f2c-8fa8-2698ca0d4930
  en: Academic publishing | Peer-reviewed publications
  es: Publicaciones académicas
  de: Wissenschaftliches Publizieren
  zh: 学术论文发表
- id: doctorate
  type: licence
  en: Doctorate | PhD
  es: Doctorado
  de: Promotion * | Doktortitel
  zh: 博士学位
- id: teacher-coaching
  type: skill
  esco: http://data.europa.eu/esco/skill/698d7dd3-1192-4f8c-9d1b-478b573b4994
  en: Teacher coaching | Lesson observation
  es: Formación del profesorado
  de: Lehrkräftefortbildung
  zh: 教师培训 | 听课评课
- id: education-policy
  type: knowledge
  en: Education policy
  es: Política educativa
  de: Bildungspolitik
  zh: 教育政策
- id: literature
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3659c733-e366-4a2f-86c6-304ab01481cc
  en: Literary studies
  es: Literatura
  de: Literaturwissenschaft
  zh: 文学
- id: history
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2b22f3b1-5de4-43f9-b6d1-b20f65871268
  en: History *
  es: Historia *
  de: Geschichte * | Geschichtswissenschaft
  zh: 历史学
- id: geography
  type: knowledge
  esco: http://data.europa.eu/esco/skill/cf9c8e73-105d-419e-86dd-4304cc6cd718
  en: Geography
  es: Geografía
  de: Geografie | Erdkunde
  zh: 地理学
- id: philosophy
  type: knowledge
  esco: http://data.europa.eu/esco/skill/967b60c2-4657-4ffc-bcaf-aab565793f97
  en: Philosophy *
  es: Filosofía *
  de: Philosophie *
  zh: 哲学
- id: science-teaching
  type: skill
  en: Science teaching
  es: Didáctica de las ciencias
  de: Naturwissenschaftlicher Unterricht
  zh: 理科教学
- id: mathematics-teaching
  type: skill
  esco: http://data.europa.eu/esco/skill/71a6ac5f-f220-4bdc-95b7-b1b2e640fec5
  en: Mathematics teaching
  es: Didáctica de las matemáticas
  de: Mathematikunterricht
  zh: 数学教学
- id: physical-education
  type: knowledge
  en: Physical education
  es: Educación física
  de: Sportunterricht
  zh: 体育教学
- id: cataloguing
  type: skill
  esco: http://data.europa.eu/esco/skill/bcdfc41b-1fca-43ee-b07b-2b574dae763d
  en: Cataloguing | Cataloging | MARC 21
  es: Catalogación
  de: Katalogisierung
  zh: 编目
- id: library-systems
  type: tool
  en: Library management systems | Koha
  es: Sistemas de gestión bibliotecaria
  de: Bibliothekssysteme
  zh: 图书馆管理系统
- id: reference-services
  type: skill
  esco: http://data.europa.eu/esco/skill/87b3e2f5-ff05-489a-a13b-9e5b3aff5fee
  en: Library reference services
  es: Servicio de referencia
  de: Auskunftsdienst
  zh: 参考咨询
- id: collection-development
  type: skill
  esco: http://data.europa.eu/esco/skill/6c8ed0d1-4fc9-41a6-9587-6dbc82cabfc3
  en: Collection development
  es: Desarrollo de colecciones
  de: Bestandsaufbau
  zh: 馆藏建设
- id: archival-science
  type: knowledge
  en: Archival science
  es: Archivística
  de: Archivwesen
  zh: 档案学
- id: digital-preservation
  type: skill
  esco: http://data.europa.eu/esco/skill/8f6ed69b-29d0-4c01-81ba-f05920a185f3
  en: Digital preservation
  es: Preservación digital
  de: Digitale Langzeitarchivierung
  zh: 档案数字化
- id: archival-research
  type: skill
  esco: http://data.europa.eu/esco/skill/0240c5a8-d8ec-4cd5-948f-4649334c01b8
  en: Archival research
  es: Investigación en archivos
  de: Quellenarbeit
  zh: 史料研究
- id: early-years-curriculum
  type: knowledge
  en: Early years curriculum
  es: Currículo de educación infantil
  de: Bildungs- und Erziehungsplan | Orientierungsplan | Situationsansatz
  zh: 幼儿园课程
- id: settling-in
  type: skill
  en: Settling children in
  es: Periodo de adaptación infantil
  de: Eingewöhnung | Berliner Eingewöhnungsmodell
  zh: 入园适应
- id: language-development-support
  type: skill
  en: Supporting language development
  es: Estimulación del lenguaje
  de: Sprachförderung | Sprachbildung
  zh: 幼儿语言启蒙
- id: early-intervention
  type: skill
  esco: http://data.europa.eu/esco/skill/3c1ef982-b91a-47f7-9cab-0bb1b0d50283
  en: Early childhood intervention
  es: Atención temprana
  de: Frühförderung
  zh: 早期干预
- id: after-school-care
  type: skill
  esco: http://data.europa.eu/esco/skill/77eda69d-ddf6-40ca-b66f-870ea996734d
  en: After-school care
  es: Actividades extraescolares
  de: Ganztagsbetreuung | Hortbetreuung | Nachmittagsbetreuung
  zh: 课后托管
- id: educational-concepts
  type: skill
  esco: http://data.europa.eu/esco/skill/bab1c984-b9ab-45d8-90b0-fda90ff4301a
  en: Developing educational concepts
  es: Elaboración de proyectos educativos
  de: Konzeptionsarbeit | Pädagogische Konzeption | Konzeptionsentwicklung
  zh: 教育方案设计
- id: waldorf-education
  type: knowledge
  en: Waldorf education | Steiner education
  es: Pedagogía Waldorf
  de: Waldorfpädagogik
  zh: 华德福教育
- id: media-education
  type: knowledge
  en: Media literacy education
  es: Educación mediática
  de: Medienpädagogik
  zh: 媒介素养教育
- id: environmental-education
  type: knowledge
  en: Environmental education
  es: Educación ambiental
  de: Umweltbildung | Naturpädagogik
  zh: 自然教育
- id: museum-education
  type: skill
  en: Museum education
  es: Mediación cultural
  de: Museumspädagogik | Kulturvermittlung
  zh: 博物馆教育
- id: project-based-learning
  type: skill
  en: Project-based learning
  es: Aprendizaje basado en proyectos
  de: Projektunterricht
  zh: 项目式学习
- id: international-baccalaureate
  type: knowledge
  en: International Baccalaureate | IB curriculum
  es: Bachillerato Internacional
  de: International Baccalaureate
  zh: IB课程
- id: dyslexia-support
  type: skill
  en: Dyslexia support
  es: Intervención en dislexia
  de: LRS-Förderung | Lerntherapie
  zh: 读写障碍辅导
- id: braille
  type: knowledge
  en: Braille
  es: Braille
  de: Brailleschrift | Blindenschrift
  zh: 盲文
- id: student-information-systems
  type: tool
  en: Student information systems | PowerSchool
  es: Sistemas de gestión académica
  de: Schulverwaltungssoftware | Campusmanagementsystem
  zh: 教务系统
- id: student-financial-aid
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ff24c97f-dbb9-4b02-bf03-4cbe8aecb371
  en: Student financial aid | FAFSA
  es: Becas y ayudas al estudio
  de: Studienfinanzierung | BAföG
  zh: 学生资助
- id: early-years-qualification
  type: licence
  en: Early years qualification | Child Development Associate
  es: Título de educación infantil
  de: Staatliche Anerkennung als Erzieher | Erzieherausbildung
  zh: 幼师资格证 | 保育员证
