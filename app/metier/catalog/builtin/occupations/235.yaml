- id: curriculum-developer
  isco08: "2351"
  onet: "25-9031.00"
  kldb: "91334"
  esco: http://data.europa.eu/esco/occupation/d89b23c2-d042-4ca6-a917-109fe5a0b30c
  about: Develops curricula and teaching materials and helps teachers to use them.
  en: Curriculum Developer | Curriculum Specialist | Instructional Coordinator | Instructional Coach | Curriculum Designer | Education Consultant | Academic Coordinator | Education Specialist | Educational Content Developer | Curriculum Coordinator | Curriculum and Instruction Specialist | Instructional Technology Specialist | Literacy Coach | School Assessment Coordinator | Curriculum and Instruction Director | Instructional Facilitator | Math Coach | Instructional Technologist
  es: Diseñador curricular ~ Diseñadora curricular | Coordinador pedagógico ~ Coordinadora pedagógica | Asesor pedagógico ~ Asesora pedagógica | Pedagogo ~ Pedagoga | Coordinador académico ~ Coordinadora académica
  de: Curriculumentwickler ~ Curriculumentwicklerin | Bildungsreferent ~ Bildungsreferentin | Pädagogischer Fachberater ~ Pädagogische Fachberaterin | Erziehungswissenschaftler ~ Erziehungswissenschaftlerin | Fachdidaktiker ~ Fachdidaktikerin
  zh: 课程研发专员 | 教研员 | 教研老师 | 课程设计师 | 教研主管 | 教材研发 | 課程企劃
  essential: curriculum-development, pedagogy, teaching-materials, instructional-design, teacher-coaching, student-assessment, lesson-planning, programme-evaluation, education-policy
  optional: educational-technology, classroom-teaching, learning-management-systems, differentiated-instruction, academic-research, project-management, data-analysis, written-communication, creativity
- id: school-inspector
  isco08: "2351"
  onet: "25-9031.00"
  kldb: "84194"
  esco: http://data.europa.eu/esco/occupation/9b51a2d2-999a-43a6-a814-63dd30a585fa
  about: Evaluates the quality and legal compliance of schools.
  en: School Inspector | Education Inspector | Ofsted Inspector | School Improvement Adviser | Education Quality Reviewer | School Accreditation Officer
  es: Inspector de educación ~ Inspectora de educación | Supervisor escolar ~ Supervisora escolar | Técnico de calidad educativa ~ Técnica de calidad educativa | Evaluador de centros educativos ~ Evaluadora de centros educativos
  de: Schulinspektor ~ Schulinspektorin | Schulrat ~ Schulrätin | Schulaufsichtsbeamter ~ Schulaufsichtsbeamtin | Schulentwicklungsberater ~ Schulentwicklungsberaterin
  zh: 教育督导 | 督学 | 教学督导 | 教学质量评估专员 | 督學
  essential: education-policy, programme-evaluation, teacher-coaching, pedagogy, report-writing, curriculum-development, student-assessment, safeguarding
  optional: classroom-teaching, teaching-licence, inclusive-education, data-analysis, quality-audits, administrative-law, integrity, analytical-thinking, communication
- id: special-education-teacher
  isco08: "2352"
  onet: "25-2056.00"
  kldb: "84134"
  esco: http://data.europa.eu/esco/occupation/976cbfcc-8958-4800-a435-71d15405a42a
  about: Teaches pupils with disabilities or learning difficulties.
  en: Special Education Teacher | SEN Teacher | Special Needs Teacher | SPED Teacher | SENCO | Learning Support Teacher | Resource Room Teacher | Intervention Specialist | Autism Teacher | Teacher of the Deaf | SENDCo | ESE Teacher | TVI | Inclusion Teacher | Learning Disabilities Teacher | Emotional Support Teacher | Self-Contained Teacher | Exceptional Children Teacher | Resource Specialist Teacher | Elementary Resource Teacher
  es: Maestro de educación especial ~ Maestra de educación especial | Maestro de pedagogía terapéutica ~ Maestra de pedagogía terapéutica | Educador diferencial ~ Educadora diferencial | Maestro de audición y lenguaje ~ Maestra de audición y lenguaje | Docente de apoyo a la inclusión | Profesor de apoyo ~ Profesora de apoyo | Maestro PT ~ Maestra PT
  de: Sonderpädagoge ~ Sonderpädagogin | Förderschullehrer ~ Förderschullehrerin | Heilpädagoge ~ Heilpädagogin | Sonderschullehrer ~ Sonderschullehrerin | Inklusionspädagoge ~ Inklusionspädagogin | Schulischer Heilpädagoge ~ Schulische Heilpädagogin
  zh: 特殊教育教师 | 特教老师 | 自闭症康复教师 | 资源教师 | 融合教育老师 | 感统训练老师 | 个训老师 | 特教老師
  essential: special-education, individual-education-plans, differentiated-instruction, behaviour-management, inclusive-education, autism-support, lesson-planning, student-assessment, teaching-licence, parent-communication
  optional: early-intervention, braille, applied-behaviour-analysis, child-development, literacy-instruction, sign-language, safeguarding, life-skills-training, classroom-management, patience, empathy
- id: english-language-teacher
  isco08: "2353"
  onet: "25-3011.00"
  kldb: "84454"
  esco: http://data.europa.eu/esco/occupation/9711dcfc-d9a8-4fba-9c5e-8428d8bcb53e
  about: Teaches English to speakers of other languages.
  en: English Teacher | ESL Teacher | EFL Teacher | TEFL Teacher | ESOL Tutor | Online English Teacher | Business English Trainer | IELTS Instructor | EAP Tutor | Native English Teacher | Adult ESOL Instructor | Workplace ESL Instructor | Refugee English Instructor
  es: Profesor de inglés ~ Profesora de inglés | Docente de inglés | Maestro de inglés ~ Maestra de inglés | Teacher de inglés | Profesor nativo de inglés ~ Profesora nativa de inglés | Auxiliar de conversación
  de: Englischlehrer ~ Englischlehrerin | Englischtrainer ~ Englischtrainerin | Dozent für Englisch ~ Dozentin für Englisch | Lehrkraft für Englisch | Sprachtrainer Business English ~ Sprachtrainerin Business English
  zh: 英语教师 | 英语老师 | 少儿英语老师 | 雅思老师 | 托福讲师 | 英语外教 | 英语口语老师 | 高中英语教师 | 美語老師
  essential: english, language-teaching, lesson-planning, tefl, student-assessment, classroom-management, exam-preparation, cefr, teaching-materials
  optional: online-teaching, adult-education, literacy-instruction, tutoring, linguistics, teaching-licence, parent-communication, intercultural-competence, patience
- id: language-teacher
  isco08: "2353"
  onet: "25-3021.00"
  kldb: "84454"
  esco: http://data.europa.eu/esco/occupation/9711dcfc-d9a8-4fba-9c5e-8428d8bcb53e
  about: Teaches a foreign or second language to children or adults.
  en: Language Teacher | Foreign Language Instructor | Spanish Teacher | French Teacher | German Teacher | Mandarin Teacher | MFL Teacher | Language Tutor | World Languages Teacher | Sign Language Teacher
  es: Profesor de idiomas ~ Profesora de idiomas | Profesor de ELE ~ Profesora de ELE | Profesor de francés ~ Profesora de francés | Profesor de alemán ~ Profesora de alemán | Docente de lenguas extranjeras | Profesor de español para extranjeros ~ Profesora de español para extranjeros
  de: Sprachlehrer ~ Sprachlehrerin | DaF-Lehrer ~ DaF-Lehrerin | Lehrkraft für Integrationskurse | Deutschlehrer ~ Deutschlehrerin | Spanischlehrer ~ Spanischlehrerin | Sprachdozent ~ Sprachdozentin | DaZ-Lehrkraft | Dozent Integrationskurs ~ Dozentin Integrationskurs
  zh: 外语教师 | 小语种老师 | 日语老师 | 对外汉语教师 | 德语老师 | 西班牙语教师 | 国际中文教师 | 韩语老师 | 華語教師
  essential: language-teaching, lesson-planning, cefr, student-assessment, teaching-materials, classroom-teaching, exam-preparation, adult-education, online-teaching
  optional: linguistics, tutoring, classroom-management, spanish, french, german, chinese, japanese, intercultural-competence, patience
- id: music-teacher
  isco08: "2354"
  onet: "25-3021.00"
  kldb: "84414"
  esco: http://data.europa.eu/esco/occupation/f235bc5a-dbf6-4f9e-bbdb-cf313d32b75b
  about: Teaches an instrument, singing or music theory.
  en: Music Teacher | Piano Teacher | Guitar Instructor | Vocal Coach | Singing Teacher | Violin Teacher | Peripatetic Music Tutor | Drum Teacher | Suzuki Violin Teacher | Private Lesson Instructor | Ukulele Instructor
  es: Profesor de música ~ Profesora de música | Profesor de piano ~ Profesora de piano | Profesor de guitarra ~ Profesora de guitarra | Profesor de canto ~ Profesora de canto | Docente de educación musical
  de: Musiklehrer ~ Musiklehrerin | Klavierlehrer ~ Klavierlehrerin | Musikpädagoge ~ Musikpädagogin | Gesangslehrer ~ Gesangslehrerin | Musikschullehrkraft | Gitarrenlehrer ~ Gitarrenlehrerin
  zh: 音乐教师 | 钢琴老师 | 声乐老师 | 吉他老师 | 古筝老师 | 小提琴教师 | 钢琴陪练 | 音樂老師
  essential: playing-instruments, music-theory, sight-reading, lesson-planning, singing, pedagogy, student-assessment, tutoring
  optional: exam-preparation, ensemble-conducting, rehearsing, live-performance, parent-communication, online-teaching, music-composition, improvisation, patience, creativity
- id: art-teacher
  isco08: "2355"
  onet: "25-3021.00"
  kldb: "84434"
  esco: http://data.europa.eu/esco/occupation/72bcb223-da77-4ed5-a03a-796fd5ece728
  about: Teaches drawing, painting and other visual arts.
  en: Art Teacher | Art Instructor | Visual Arts Teacher | Painting Instructor | Drawing Teacher | Teaching Artist | Pottery Teacher | Photography Teacher | Pottery Instructor | Knitting Instructor | Quilting Instructor | Watercolor Instructor | Paint and Sip Instructor
  es: Profesor de arte ~ Profesora de arte | Profesor de dibujo y pintura ~ Profesora de dibujo y pintura | Docente de artes plásticas | Tallerista de arte | Monitor de manualidades ~ Monitora de manualidades
  de: Kunstlehrer ~ Kunstlehrerin | Kunstpädagoge ~ Kunstpädagogin | Zeichenlehrer ~ Zeichenlehrerin | Dozent für Malerei ~ Dozentin für Malerei
  zh: 美术教师 | 美术老师 | 少儿美术老师 | 书法老师 | 素描老师 | 绘画老师 | 美術老師
  essential: drawing, fine-art-painting, lesson-planning, classroom-teaching, colour-theory, art-history, pedagogy, student-assessment
  optional: sculpture, illustration, photography, classroom-management, teaching-materials, parent-communication, exhibition-curation, creativity, patience
- id: dance-teacher
  isco08: "2355"
  onet: "25-3021.00"
  kldb: "84533"
  esco: http://data.europa.eu/esco/occupation/1eb56b85-af25-43d4-9e35-73d8ee78e228
  about: Teaches dance technique and prepares pupils for performances.
  en: Dance Teacher | Dance Instructor | Ballet Teacher | Ballroom Instructor | Hip Hop Dance Coach | Salsa Instructor | Contemporary Dance Tutor | Tap Instructor | Hip Hop Instructor
  es: Profesor de baile ~ Profesora de baile | Profesor de danza ~ Profesora de danza | Maestro de ballet ~ Maestra de ballet | Instructor de baile ~ Instructora de baile
  de: Tanzlehrer ~ Tanzlehrerin | Tanzpädagoge ~ Tanzpädagogin | Ballettlehrer ~ Ballettlehrerin | Tanztrainer ~ Tanztrainerin
  zh: 舞蹈教师 | 舞蹈老师 | 中国舞老师 | 街舞老师 | 芭蕾舞教师 | 拉丁舞教练 | 舞蹈老師
  essential: dance-technique, choreography, lesson-planning, rehearsing, pedagogy, injury-prevention, live-performance, classroom-management
  optional: student-assessment, exam-preparation, improvisation, parent-communication, group-fitness, safeguarding, physical-fitness, creativity, patience
- id: drama-teacher
  isco08: "2355"
  onet: "25-3021.00"
  kldb: "84434"
  esco: http://data.europa.eu/esco/occupation/cbde2432-cb7f-451f-a686-b22cad3957a6
  about: Teaches acting and stages productions with pupils.
  en: Drama Teacher | Theatre Teacher | Acting Coach | Performing Arts Teacher | Speech and Drama Tutor | Drama Facilitator
  es: Profesor de teatro ~ Profesora de teatro | Profesor de interpretación ~ Profesora de interpretación | Monitor de teatro ~ Monitora de teatro | Docente de artes escénicas
  de: Theaterpädagoge ~ Theaterpädagogin | Schauspiellehrer ~ Schauspiellehrerin | Schauspielcoach | Lehrkraft für Darstellendes Spiel
  zh: 戏剧教师 | 表演老师 | 少儿戏剧老师 | 口才表演老师 | 戲劇老師
  essential: acting, improvisation, lesson-planning, voice-technique, directing, rehearsing, pedagogy, classroom-management
  optional: student-assessment, live-performance, literature, stage-management, scriptwriting, safeguarding, creativity, communication, patience
- id: it-trainer
  isco08: "2356"
  onet: "13-1151.00"
  kldb: "84444"
  esco: http://data.europa.eu/esco/occupation/9e657046-67ce-4e16-ab2e-ddb918638910
  about: Teaches people to use software or to program.
  en: IT Trainer | Software Trainer | Computer Instructor | Coding Instructor | Bootcamp Instructor | Applications Trainer | Digital Skills Tutor | ERP Trainer | Microsoft Certified Trainer
  es: Formador de informática ~ Formadora de informática | Profesor de programación ~ Profesora de programación | Instructor de computación ~ Instructora de computación | Formador de ofimática ~ Formadora de ofimática | Docente TIC
  de: IT-Trainer ~ IT-Trainerin | EDV-Dozent ~ EDV-Dozentin | Softwaretrainer ~ Softwaretrainerin | IT-Dozent ~ IT-Dozentin | Anwendungstrainer ~ Anwendungstrainerin
  zh: IT培训讲师 | 编程老师 | 少儿编程讲师 | 软件培训师 | Java讲师 | 电脑培训老师 | 電腦講師
  essential: end-user-training, adult-education, teaching-materials, online-teaching, curriculum-development, microsoft-office, lesson-planning, learning-management-systems
  optional: instructional-design, e-learning-authoring, student-assessment, it-troubleshooting, python, software-documentation, presentation-skills, patience, communication
- id: tutor
  isco08: "2359"
  onet: "25-3041.00"
  kldb: "84184"
  esco: http://data.europa.eu/esco/occupation/59bce29f-5c8b-47cf-bfd4-6ec003f5323a
  about: Gives individual or small-group lessons outside school.
  en: Tutor | Private Tutor | Math Tutor | Online Tutor | Academic Tutor | SAT Prep Tutor | Home Tutor | Peer Tutor | GCSE Tutor | Learning Mentor | Reading Tutor | Writing Center Tutor | Test Prep Instructor | Supplemental Instruction Leader | SAT Tutor | ACT Tutor | LSAT Tutor | Homework Helper | Chemistry Tutor | Academic Support Tutor
  es: Profesor particular ~ Profesora particular | Profesor de refuerzo escolar ~ Profesora de refuerzo escolar | Profesor de academia ~ Profesora de academia | Tutor en línea ~ Tutora en línea | Preparador de oposiciones ~ Preparadora de oposiciones
  de: Nachhilfelehrer ~ Nachhilfelehrerin | Nachhilfelehrkraft | Privatlehrer ~ Privatlehrerin | Lerncoach | Mathe-Nachhilfe | Tutor ~ Tutorin
  zh: 家教老师 | 辅导老师 * | 一对一教师 | 在线辅导老师 | 家庭教师 | 课后辅导教师 | 考研辅导老师 | 補習班老師
  essential: tutoring, exam-preparation, lesson-planning, differentiated-instruction, student-assessment, online-teaching, teaching-materials, parent-communication
  optional: mathematics-teaching, literacy-instruction, science-teaching, language-teaching, pedagogy, safeguarding, patience, communication, reliability
- id: instructional-designer
  isco08: "2359"
  onet: "25-9031.00"
  kldb: "92413"
  esco: http://data.europa.eu/esco/occupation/a9c30651-ccbc-4a80-900c-7880615cdf6e
  about: Designs and builds online and blended courses.
  en: Instructional Designer | E-Learning Developer | Learning Designer | Learning Experience Designer | Learning Technologist | Digital Learning Specialist | Course Developer | Educational Technologist | Instructional Systems Designer
  es: Diseñador instruccional ~ Diseñadora instruccional | Técnico de e-learning ~ Técnica de e-learning | Desarrollador de contenidos e-learning ~ Desarrolladora de contenidos e-learning | Tecnopedagogo ~ Tecnopedagoga | Especialista en tecnología educativa
  de: E-Learning-Autor ~ E-Learning-Autorin | Mediendidaktiker ~ Mediendidaktikerin | E-Learning-Entwickler ~ E-Learning-Entwicklerin | Referent für digitales Lernen ~ Referentin für digitales Lernen | Medienpädagoge ~ Medienpädagogin
  zh: 教学设计师 | 在线课程开发 | 课件设计师 | 课件制作专员 | 教育技术专员 | 數位教材設計師
  essential: instructional-design, e-learning-authoring, learning-management-systems, curriculum-development, storyboarding, adult-education, teaching-materials, educational-technology
  optional: video-editing, programme-evaluation, student-assessment, graphic-design, scriptwriting, web-accessibility, project-management, creativity, written-communication
- id: school-counsellor
  isco08: "2359"
  onet: "21-1012.00"
  kldb: "84184"
  esco: http://data.europa.eu/esco/occupation/2412bbb1-29ca-4e17-a2b8-70694f0cb14f
  about: Supports pupils with personal, social and educational problems and choices.
  en: School Counselor | Guidance Counselor | School Counsellor | Student Counsellor | Student Wellbeing Officer | Pastoral Support Officer | College Counselor | Elementary School Counselor | High School Counselor | College and Career Counselor
  es: Orientador educativo ~ Orientadora educativa | Orientador escolar ~ Orientadora escolar | Psicopedagogo ~ Psicopedagoga | Consejero escolar ~ Consejera escolar | Docente orientador ~ Docente orientadora
  de: Beratungslehrer ~ Beratungslehrerin | Schülerberater ~ Schülerberaterin | Beratungslehrkraft | Schulberater ~ Schulberaterin
  zh: 学校心理辅导老师 | 心理健康教师 | 心理老师 | 升学指导老师 | 德育老师 | 輔導老師
  essential: counselling, student-welfare, academic-advising, child-development, crisis-intervention, safeguarding, parent-communication, behaviour-management
  optional: psychology, psychological-assessment, group-work, individual-education-plans, service-referral, case-notes, inclusive-education, empathy, active-listening
- id: academic-advisor
  isco08: "2359"
  onet: "21-1012.00"
  kldb: "71524"
  esco: http://data.europa.eu/esco/occupation/abab3d6a-82b9-49bd-8a4b-7bc678130558
  about: Advises students on courses, progress and study options.
  en: Academic Advisor | Student Advisor | Student Success Coach | Student Services Officer | Study Abroad Advisor | International Student Adviser | Student Affairs Coordinator | Academic Counselor | Transfer Advisor | Academic Success Coach | Retention Specialist
  es: Asesor académico ~ Asesora académica | Orientador universitario ~ Orientadora universitaria | Técnico de atención al estudiante ~ Técnica de atención al estudiante | Consejero académico ~ Consejera académica
  de: Studienberater ~ Studienberaterin | Studiengangskoordinator ~ Studiengangskoordinatorin | Bildungsberater ~ Bildungsberaterin | Studierendenbetreuer ~ Studierendenbetreuerin
  zh: 学业顾问 | 高校辅导员 | 学管师 | 留学顾问 | 学习规划师 | 教务老师 | 留學顧問
  essential: academic-advising, student-welfare, student-admissions, counselling, service-referral, education-policy, case-notes, learning-management-systems
  optional: microsoft-office, crisis-intervention, exam-preparation, programme-evaluation, english, report-writing, intercultural-competence, empathy, organisational-skills
- id: admissions-officer
  isco08: "2359"
  onet: "21-1012.00"
  kldb: "73203"
  esco: http://data.europa.eu/esco/occupation/6e1b1bd7-9eec-4f10-bce7-94a27d9023e8
  about: Recruits applicants to a school or university and handles their admission.
  en: Admissions Officer | Admissions Counselor | Admissions Coordinator | Enrollment Advisor | Student Recruitment Officer | Admissions Representative | Enrolment Officer
  es: Técnico de admisiones ~ Técnica de admisiones | Asesor de admisiones ~ Asesora de admisiones | Coordinador de admisiones ~ Coordinadora de admisiones | Promotor educativo ~ Promotora educativa
  de: Referent für Studienzulassung ~ Referentin für Studienzulassung | Sachbearbeiter Zulassung und Immatrikulation ~ Sachbearbeiterin Zulassung und Immatrikulation | Admissions Manager | Mitarbeiter Studierendensekretariat ~ Mitarbeiterin Studierendensekretariat
  zh: 招生专员 | 招生老师 | 招生顾问 | 招生主任 | 招生官 | 招生專員
  essential: student-admissions, academic-advising, crm-software, microsoft-office, data-entry, education-policy, event-planning, parent-communication
  optional: student-information-systems, student-financial-aid, data-protection-law, report-writing, student-assessment, english, community-outreach, data-analysis, presentation-skills, customer-orientation, organisational-skills
- id: adult-education-teacher
  isco08: "2359"
  onet: "25-3011.00"
  kldb: "84404"
  esco: http://data.europa.eu/esco/occupation/6afe39e2-2674-45db-b05c-a6cab02fe25b
  about: Teaches general and basic skills courses to adults.
  en: Adult Education Teacher | Adult Education Instructor | GED Instructor | Functional Skills Tutor | Community Learning Tutor | Continuing Education Instructor | Adult Literacy Tutor | Adult Basic Education Instructor | ABE Teacher | HiSET Instructor | Correctional Education Teacher | ABE Instructor | Adult Literacy Instructor | High School Equivalency Instructor | Basic Skills Instructor | Citizenship Instructor
  es: Profesor de educación de adultos ~ Profesora de educación de adultos | Educador de personas adultas ~ Educadora de personas adultas | Docente de formación continua | Alfabetizador ~ Alfabetizadora
  de: Dozent in der Erwachsenenbildung ~ Dozentin in der Erwachsenenbildung | Kursleiter ~ Kursleiterin | Erwachsenenbildner ~ Erwachsenenbildnerin | VHS-Dozent ~ VHS-Dozentin | Honorardozent ~ Honorardozentin
  zh: 成人教育教师 | 继续教育讲师 | 社区教育老师 | 老年大学教师 | 社區大學講師
  essential: adult-education, lesson-planning, classroom-teaching, teaching-materials, student-assessment, differentiated-instruction, literacy-instruction, pedagogy
  optional: online-teaching, mathematics-teaching, exam-preparation, curriculum-development, learning-management-systems, academic-advising, patience, communication, intercultural-competence
- id: reading-specialist
  isco08: "2352"
  onet: "25-2059.00"
  kldb: "84134"
  esco: http://data.europa.eu/esco/occupation/114c5a6c-1869-4a67-8ec0-660ec303f8cc
  about: Teaches children who struggle with reading, spelling or arithmetic.
  en: Reading Specialist | Reading Interventionist | Dyslexia Teacher | Literacy Specialist | Remedial Teacher | Math Interventionist | Dyslexia Therapist | Title I Teacher
  es: Especialista en dificultades de aprendizaje | Profesor de refuerzo educativo ~ Profesora de refuerzo educativo | Especialista en lectoescritura | Terapeuta de aprendizaje | Reeducador de dislexia ~ Reeducadora de dislexia
  de: Lerntherapeut ~ Lerntherapeutin | Legasthenietrainer ~ Legasthenietrainerin | Förderlehrer ~ Förderlehrerin | Dyskalkulietherapeut ~ Dyskalkulietherapeutin | LRS-Therapeut ~ LRS-Therapeutin
  zh: 阅读障碍辅导老师 | 学习困难辅导老师 | 读写训练师 | 学习能力训练师 | 補救教學教師
  essential: dyslexia-support, literacy-instruction, differentiated-instruction, student-assessment, individual-education-plans, tutoring
  optional: special-education, mathematics-teaching, language-development-support, parent-communication, teacher-coaching, teaching-materials, child-development, patience, empathy
- id: museum-educator
  isco08: "2355"
  onet: "25-3021.00"
  kldb: "91334"
  esco: http://data.europa.eu/esco/occupation/c2efadc4-6f47-4f34-997b-dd80aba609dd
  about: Runs tours, workshops and school programmes in a museum or gallery.
  en: Museum Educator | Museum Education Officer | Gallery Educator | Museum Learning Officer | Arts Education Officer | Heritage Learning Officer | Science Centre Explainer | Museum Teacher
  es: Educador de museos ~ Educadora de museos | Mediador cultural ~ Mediadora cultural | Pedagogo de museo ~ Pedagoga de museo | Monitor de talleres de museo ~ Monitora de talleres de museo | Mediador artístico ~ Mediadora artística
  de: Museumspädagoge ~ Museumspädagogin | Kulturvermittler ~ Kulturvermittlerin | Kunstvermittler ~ Kunstvermittlerin | Kulturpädagoge ~ Kulturpädagogin | Referent Bildung und Vermittlung ~ Referentin Bildung und Vermittlung
  zh: 博物馆教育专员 | 公共教育专员 | 社教专员 | 科技馆辅导员 | 博物館教育人員
  essential: museum-education, workshop-facilitation, tour-guiding, teaching-materials, activity-planning, public-speaking
  optional: art-history, history, pedagogy, community-outreach, event-planning, storytelling, media-education, volunteer-management, creativity
- id: environmental-educator
  isco08: "2359"
  onet: "25-3021.00"
  kldb: "91334"
  about: Teaches children and adults about nature, mostly outdoors.
  en: Environmental Educator | Environmental Education Officer | Forest School Leader | Nature Educator | Outdoor Educator | Zoo Educator | Conservation Educator | Sustainability Educator
  es: Educador ambiental ~ Educadora ambiental | Monitor de educación ambiental ~ Monitora de educación ambiental | Monitor de granja escuela ~ Monitora de granja escuela | Técnico en educación ambiental ~ Técnica en educación ambiental | Intérprete ambiental
  de: Umweltpädagoge ~ Umweltpädagogin | Naturpädagoge ~ Naturpädagogin | Waldpädagoge ~ Waldpädagogin | Referent Umweltbildung ~ Referentin Umweltbildung | Zoopädagoge ~ Zoopädagogin
  zh: 自然教育导师 | 环境教育专员 | 自然导师 | 科普老师 | 環境教育人員
  essential: environmental-education, outdoor-leadership, activity-planning, species-identification, ecology, teaching-materials
  optional: nature-conservation, pedagogy, child-supervision, workshop-facilitation, community-outreach, first-aid, safeguarding, public-speaking, creativity
- id: financial-aid-advisor
  isco08: "2359"
  onet: "13-2072.00"
  kldb: "73202"
  esco: http://data.europa.eu/esco/occupation/2ddde737-28f3-444d-b1f8-ef12cc2df3c7
  about: Helps students to apply for grants and loans and decides on awards.
  en: Financial Aid Counselor | Financial Aid Advisor | Financial Aid Officer | Student Finance Officer | Scholarship Coordinator | Student Funding Adviser | Financial Aid Specialist | Bursary Officer | Financial Aid Loan Coordinator | Student Financial Services Counselor
  es: Técnico de becas ~ Técnica de becas | Asesor de ayuda financiera estudiantil ~ Asesora de ayuda financiera estudiantil | Coordinador de becas ~ Coordinadora de becas | Analista de crédito educativo | Gestor de becas ~ Gestora de becas
  de: Sachbearbeiter BAföG ~ Sachbearbeiterin BAföG | Studienfinanzierungsberater ~ Studienfinanzierungsberaterin | Stipendienreferent ~ Stipendienreferentin | Sachbearbeiter Ausbildungsförderung ~ Sachbearbeiterin Ausbildungsförderung | Stipendienberater ~ Stipendienberaterin
  zh: 学生资助专员 | 奖助学金管理员 | 助学贷款专员 | 学生资助老师 | 獎學金承辦人
  essential: student-financial-aid, benefits-eligibility, application-processing, document-verification, student-information-systems
  optional: academic-advising, regulatory-compliance, student-admissions, loan-processing, customer-service, records-management, microsoft-excel, numeracy, discretion, attention-to-detail
- id: sheltered-workshop-instructor
  isco08: "2352"
  onet: "21-1015.00"
  kldb: "83133"
  esco: http://data.europa.eu/esco/occupation/976cbfcc-8958-4800-a435-71d15405a42a
  about: Trains and supervises people with disabilities at work in a sheltered workshop.
  en: Sheltered Workshop Instructor | Sheltered Workshop Supervisor | Vocational Skills Trainer | Day Program Instructor | Prevocational Instructor | Work Adjustment Trainer | Supported Workshop Leader | Day Habilitation Specialist
  es: Maestro de taller ocupacional ~ Maestra de taller ocupacional | Monitor de centro ocupacional ~ Monitora de centro ocupacional | Encargado de centro especial de empleo ~ Encargada de centro especial de empleo | Monitor de taller protegido ~ Monitora de taller protegido | Educador de taller ocupacional ~ Educadora de taller ocupacional
  de: Arbeitserzieher ~ Arbeitserzieherin | Fachkraft zur Arbeits- und Berufsförderung | Gruppenleiter WfbM ~ Gruppenleiterin WfbM | Arbeitsagoge ~ Arbeitsagogin | Arbeitspädagoge ~ Arbeitspädagogin | gFAB
  zh: 庇护工场指导员 | 残疾人职业技能训练员 | 辅助性就业指导员 | 职业康复训练员 | 庇護工場就服員
  essential: vocational-rehabilitation, disability-support, vocational-training, support-planning, life-skills-training, work-instructions
  optional: disability-law, behaviour-management, occupational-safety, quality-control, de-escalation, autism-support, case-notes, patience, empathy, promoting-independence
- id: preschool-special-education-teacher
  isco08: "2352"
  onet: "25-2051.00"
  kldb: "84134"
  about: Teaches children with disabilities or developmental delays before school age.
  en: Preschool Special Education Teacher | Early Childhood Special Education Teacher | ECSE Teacher | Early Intervention Teacher | Early Childhood Special Educator | Pre-K Special Education Teacher | Special Education Itinerant Teacher | Developmental Preschool Teacher
  es: Maestro de educación especial en preescolar ~ Maestra de educación especial en preescolar | Maestro de atención temprana ~ Maestra de atención temprana | Docente de educación especial inicial | Docente de inclusión en preescolar
  de: Frühförderer ~ Frühförderin | Sonderkindergartenpädagoge ~ Sonderkindergartenpädagogin | Heilpädagogischer Früherzieher ~ Heilpädagogische Früherzieherin | Lehrkraft im Förderschulkindergarten
  zh: 学前特教教师 | 幼儿园特教老师 | 早期干预教师 | 学前融合教育教师
  essential: special-education, individual-education-plans, differentiated-instruction, behaviour-management, inclusive-education, autism-support, lesson-planning, student-assessment, teaching-licence, parent-communication
  optional: early-intervention, braille, applied-behaviour-analysis, child-development, literacy-instruction, sign-language, safeguarding, life-skills-training, classroom-management, patience, empathy
- id: secondary-special-education-teacher
  isco08: "2352"
  onet: "25-2058.00"
  kldb: "84134"
  about: Teaches high school students with disabilities and prepares them for adult life.
  en: High School Special Education Teacher | Secondary Special Education Teacher | High School SPED Teacher | Special Education Transition Teacher | High School Resource Teacher | High School Inclusion Teacher | Secondary SEN Teacher | High School Life Skills Teacher | Transition Teacher | High School Intervention Specialist
  es: Profesor de educación especial en secundaria ~ Profesora de educación especial en secundaria | Docente de inclusión en secundaria | Docente de transición a la vida adulta | Docente de apoyo en bachillerato
  de: Sonderpädagoge Sekundarstufe ~ Sonderpädagogin Sekundarstufe | Förderschullehrer Berufsschulstufe ~ Förderschullehrerin Berufsschulstufe | Inklusionslehrkraft Sekundarstufe | Förderlehrkraft Oberstufe
  zh: 高中特教教师 | 中学特殊教育教师 | 高中资源教师 | 特教转衔教师
  essential: special-education, individual-education-plans, differentiated-instruction, behaviour-management, inclusive-education, autism-support, lesson-planning, student-assessment, teaching-licence, parent-communication
  optional: early-intervention, braille, applied-behaviour-analysis, child-development, literacy-instruction, sign-language, safeguarding, life-skills-training, classroom-management, patience, empathy
- id: adapted-physical-education-teacher
  isco08: "2352"
  onet: "25-2059.01"
  kldb: "84134"
  about: Adapts physical education to pupils with disabilities.
  en: Adapted Physical Education Teacher | Adapted Physical Education Specialist | Adapted PE Teacher | Adaptive PE Teacher | APE Teacher | APE Specialist | Adapted Physical Educator | Adapted Physical Activity Specialist | Adapted Aquatics Teacher
  es: Profesor de educación física adaptada ~ Profesora de educación física adaptada | Docente de educación física especial | Docente de educación física inclusiva | Especialista en actividad física adaptada
  de: Sportlehrer Förderschule ~ Sportlehrerin Förderschule | Lehrkraft für Sportförderunterricht | Lehrkraft für inklusiven Sportunterricht | Behindertensportlehrer ~ Behindertensportlehrerin
  zh: 适应体育教师 | 特殊体育教师 | 特教学校体育老师 | 融合体育教师
  essential: special-education, individual-education-plans, physical-education, lesson-planning, sports-coaching, classroom-management, student-assessment, teaching-licence, sports-rules, injury-prevention, first-aid
  optional: exercise-physiology, fitness-assessment, swimming, officiating, safeguarding, differentiated-instruction, parent-communication, physical-fitness, communication
- id: extension-educator
  isco08: "2359"
  onet: "25-9021.00"
  kldb: "11104"
  about: Teaches farmers, families and young people practical farm and home management for an extension service.
  en: Extension Educator | 4-H Agent | 4-H Youth Development Educator | Family and Consumer Sciences Agent | County Extension Agent | Home Economist | Farm Business Management Instructor | Cooperative Extension Educator | Extension Specialist
  es: Educador de extensión rural ~ Educadora de extensión rural | Agente de economía doméstica | Extensionista del hogar | Capacitador rural ~ Capacitadora rural
  de: Hauswirtschaftsberater ~ Hauswirtschaftsberaterin | Landjugendberater ~ Landjugendberaterin | Bildungsreferent Landwirtschaft ~ Bildungsreferentin Landwirtschaft | Beratungskraft ländliche Hauswirtschaft
  zh: 农民培训讲师 | 家政推广员 | 农村推广教育专员 | 四健會指導員
  essential: adult-education, community-outreach, nutrition, crop-cultivation, crop-protection, soil-science, fertilising, field-trials, irrigation, client-advisory
  optional: plant-breeding, precision-farming, organic-farming, farm-management, pesticide-licence, globalgap, data-analysis, driving-licence-b, crop-scouting
- id: middle-school-special-education-teacher
  isco08: "2352"
  onet: "25-2057.00"
  kldb: "84134"
  about: Teaches middle school pupils with disabilities.
  en: Middle School Special Education Teacher | Middle School SPED Teacher | Middle School Resource Teacher | Middle School Inclusion Teacher | Junior High Special Education Teacher | Middle School Intervention Specialist | Middle School Learning Support Teacher | Middle School ESE Teacher
  es: Profesor de pedagogía terapéutica en ESO ~ Profesora de pedagogía terapéutica en ESO | Docente de apoyo a la inclusión en ESO | Docente de educación especial de ciclo básico | Docente de aula de apoyo en básica secundaria
  de: Sonderpädagoge Mittelschule ~ Sonderpädagogin Mittelschule | Förderlehrkraft Mittelstufe | Inklusionslehrkraft Mittelschule | Förderschullehrkraft Sekundarstufe I
  zh: 初中特教教师 | 初中资源教师 | 初中融合教育教师 | 國中特教老師
  essential: special-education, individual-education-plans, differentiated-instruction, behaviour-management, inclusive-education, autism-support, lesson-planning, student-assessment, teaching-licence, parent-communication
  optional: early-intervention, braille, applied-behaviour-analysis, child-development, literacy-instruction, sign-language, safeguarding, life-skills-training, classroom-management, patience, empathy
