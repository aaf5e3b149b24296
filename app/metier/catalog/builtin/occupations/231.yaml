- id: university-professor
  isco08: "2310"
  onet: "25-1199.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/684fd8d5-9b40-4b02-a680-438f0082d923
  about: Leads research and teaching in an academic discipline at a university.
  en: Professor | University Professor | Associate Professor | Assistant Professor | Full Professor | Tenure-Track Faculty | Visiting Professor | Professor of Economics | Endowed Chair | Research Professor
  es: Catedrático de universidad ~ Catedrática de universidad | Profesor titular de universidad ~ Profesora titular de universidad | Profesor investigador ~ Profesora investigadora | Profesor ayudante doctor ~ Profesora ayudante doctora | Profesor contratado doctor ~ Profesora contratada doctora | Académico ~ Académica | Profesor titular ~ Profesora titular | PTC
  de: Professor ~ Professorin | Universitätsprofessor ~ Universitätsprofessorin | Juniorprofessor ~ Juniorprofessorin | Hochschullehrer ~ Hochschullehrerin | Lehrstuhlinhaber ~ Lehrstuhlinhaberin | W2-Professur | Privatdozent ~ Privatdozentin | W2-Professor ~ W2-Professorin | W3-Professor ~ W3-Professorin
  zh: 教授 | 副教授 | 助理教授 | 大学教授 | 博士生导师 | 学科带头人 | 特聘教授 | 客座教授 | 專任教授
  essential: university-teaching, academic-research, academic-publishing, doctorate, thesis-supervision, grant-writing, curriculum-development, student-assessment, academic-advising
  optional: quantitative-research, qualitative-research, online-teaching, learning-management-systems, team-leadership, project-management, english, public-speaking, critical-thinking
- id: university-lecturer
  isco08: "2310"
  onet: "25-1199.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/684fd8d5-9b40-4b02-a680-438f0082d923
  about: Teaches and examines students at a university or college.
  en: University Lecturer | Lecturer | Adjunct Professor | Adjunct Faculty | College Instructor | Teaching Fellow | Faculty Member | Sessional Instructor
  es: Profesor universitario ~ Profesora universitaria | Docente universitario ~ Docente universitaria | Profesor asociado ~ Profesora asociada | Profesor de cátedra ~ Profesora de cátedra | Docente de educación superior | Profesor de máster ~ Profesora de máster | Docente de licenciatura | PDI | Profesor de asignatura ~ Profesora de asignatura | Docente hora cátedra
  de: Hochschuldozent ~ Hochschuldozentin | Lehrbeauftragter ~ Lehrbeauftragte | Lehrkraft für besondere Aufgaben | Dozent ~ Dozentin | Universitätslektor ~ Universitätslektorin | Akademischer Rat ~ Akademische Rätin | LfbA
  zh: 大学讲师 | 高校教师 | 大学老师 | 专任教师 | 高校讲师 | 思政课教师 | 兼任講師
  essential: university-teaching, student-assessment, curriculum-development, teaching-materials, thesis-supervision, lesson-planning, academic-research, learning-management-systems, academic-advising
  optional: doctorate, academic-publishing, online-teaching, pedagogy, educational-technology, grant-writing, english, public-speaking, communication
- id: academic-researcher
  isco08: "2310"
  onet: "19-1042.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/5ac65daa-0896-4193-9f0e-8b00746b78a1
  about: Carries out and publishes research at a university after a doctorate.
  en: Postdoctoral Researcher | Postdoc | Postdoctoral Fellow | Research Fellow | Academic Researcher | Postdoctoral Research Associate | Visiting Scholar | Researcher * | Postdoctoral Scholar
  es: Investigador posdoctoral ~ Investigadora posdoctoral | Personal investigador | Investigador doctor ~ Investigadora doctora | Investigador ~ Investigadora * | Becario posdoctoral ~ Becaria posdoctoral
  de: Postdoktorand ~ Postdoktorandin | Nachwuchsgruppenleiter ~ Nachwuchsgruppenleiterin | Habilitand ~ Habilitandin | Gastwissenschaftler ~ Gastwissenschaftlerin | Forscher ~ Forscherin *
  zh: 博士后 | 博士后研究员 | 助理研究员 | 副研究员 | 访问学者 | 科研人员 | 博士後研究員
  essential: academic-research, academic-publishing, doctorate, grant-writing, quantitative-research, data-analysis, statistics, thesis-supervision, english
  optional: university-teaching, qualitative-research, python, r-language, matlab, project-management, presentation-skills, critical-thinking, independent-working
- id: university-research-assistant
  isco08: "2310"
  onet: "19-4061.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/5ac65daa-0896-4193-9f0e-8b00746b78a1
  about: Supports university research and teaching, often while working towards a degree.
  en: Research Assistant | Graduate Research Assistant | PhD Student | PhD Candidate | Doctoral Researcher | Graduate Assistant | Undergraduate Researcher | Research Intern
  es: Ayudante de investigación | Asistente de investigación | Investigador predoctoral ~ Investigadora predoctoral | Doctorando ~ Doctoranda | Becario de investigación ~ Becaria de investigación | Becario FPU ~ Becaria FPU
  de: Wissenschaftlicher Mitarbeiter ~ Wissenschaftliche Mitarbeiterin | Doktorand ~ Doktorandin | Wissenschaftliche Hilfskraft | Studentische Hilfskraft | Universitätsassistent ~ Universitätsassistentin | HiWi | SHK | WHK | WiMi | Praedoc
  zh: 科研助理 | 研究助理 | 博士研究生 | 课题组助理 | 学术助理 | 專任研究助理
  essential: academic-research, data-analysis, academic-publishing, quantitative-research, qualitative-research, statistics, university-teaching, report-writing
  optional: student-assessment, spss, r-language, python, matlab, tutoring, grant-writing, english, analytical-thinking, independent-working
- id: business-lecturer
  isco08: "2310"
  onet: "25-1011.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/30058b71-fe16-45ea-a2b8-d5461c706372
  about: Teaches and researches business and management at a college or university.
  en: Business Professor | Lecturer in Business | Accounting Professor | Marketing Professor | Finance Professor | Management Professor | Business Instructor | Business School Faculty
  es: Profesor universitario de administración ~ Profesora universitaria de administración | Docente de administración de empresas | Profesor de escuela de negocios ~ Profesora de escuela de negocios | Docente de contabilidad | Profesor de marketing ~ Profesora de marketing
  de: Professor für Betriebswirtschaftslehre ~ Professorin für Betriebswirtschaftslehre | Dozent BWL ~ Dozentin BWL | Professor für Marketing ~ Professorin für Marketing | Dozent für Rechnungswesen ~ Dozentin für Rechnungswesen | Hochschullehrer Management ~ Hochschullehrerin Management | Dozent für BWL ~ Dozentin für BWL
  zh: 商学院教授 | 工商管理讲师 | 会计学教授 | 管理学教授 | 市场营销专业教师
  essential: university-teaching, business-administration, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: accounting, marketing-strategy, corporate-finance, curriculum-development, online-teaching, academic-advising, quantitative-research, doctorate, public-speaking
- id: computer-science-lecturer
  isco08: "2310"
  onet: "25-1021.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/c3b82711-273d-4fa8-8de7-0ac3d99c16fc
  about: Teaches and researches computing at a college or university.
  en: Computer Science Professor | Professor of Computer Science | Lecturer in Computer Science | Computer Science Instructor | Information Systems Professor | Lecturer in Computing | Cybersecurity Faculty | Data Science Lecturer
  es: Profesor universitario de informática ~ Profesora universitaria de informática | Docente de ingeniería de sistemas | Catedrático de informática ~ Catedrática de informática | Profesor de ciencias de la computación ~ Profesora de ciencias de la computación | Docente de ciencia de datos
  de: Professor für Informatik ~ Professorin für Informatik | Hochschuldozent Informatik ~ Hochschuldozentin Informatik | Professor für Wirtschaftsinformatik ~ Professorin für Wirtschaftsinformatik | Lehrbeauftragter Informatik ~ Lehrbeauftragte Informatik | Professor für Künstliche Intelligenz ~ Professorin für Künstliche Intelligenz
  zh: 计算机专业教师 | 计算机科学教授 | 软件工程讲师 | 人工智能专业教师 | 資訊工程系教授
  essential: university-teaching, algorithms, software-development, academic-research, thesis-supervision, academic-publishing
  optional: python, java, machine-learning, database-design, student-assessment, curriculum-development, grant-writing, doctorate, public-speaking
- id: engineering-lecturer
  isco08: "2310"
  onet: "25-1032.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/e9f50268-4dab-4579-90c2-2ff219eb56f1
  about: Teaches and researches engineering at a college or university.
  en: Engineering Professor | Lecturer in Engineering | Mechanical Engineering Professor | Electrical Engineering Professor | Civil Engineering Professor | Engineering Instructor | Engineering Faculty | Chemical Engineering Professor
  es: Profesor de ingeniería ~ Profesora de ingeniería | Docente de ingeniería civil | Catedrático de ingeniería ~ Catedrática de ingeniería | Docente de ingeniería industrial | Profesor de ingeniería mecánica ~ Profesora de ingeniería mecánica
  de: Professor für Maschinenbau ~ Professorin für Maschinenbau | Professor für Elektrotechnik ~ Professorin für Elektrotechnik | Hochschuldozent Ingenieurwissenschaften ~ Hochschuldozentin Ingenieurwissenschaften | Professor für Bauingenieurwesen ~ Professorin für Bauingenieurwesen | Lehrbeauftragter Maschinenbau ~ Lehrbeauftragte Maschinenbau
  zh: 工科教授 | 机械工程教授 | 电气工程专业教师 | 土木工程讲师 | 工學院教授
  essential: university-teaching, academic-research, thesis-supervision, academic-publishing, student-assessment, mathematical-modeling
  optional: mechanical-engineering, electrical-engineering, civil-engineering, matlab, curriculum-development, grant-writing, laboratory-management, doctorate, public-speaking
- id: health-sciences-lecturer
  isco08: "2310"
  onet: "25-1071.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/b3ebf55f-5e50-4262-946a-f08d7fbe29b2
  about: Teaches and researches medicine or another health profession at a university.
  en: Health Sciences Professor | Professor of Medicine | Clinical Professor | Clinical Lecturer | Pharmacy Professor | Public Health Professor | Lecturer in Physiotherapy | Dental School Faculty
  es: Profesor de medicina ~ Profesora de medicina | Docente de ciencias de la salud | Docente clínico ~ Docente clínica | Profesor de odontología ~ Profesora de odontología | Docente de fisioterapia
  de: Professor für Medizin ~ Professorin für Medizin | Hochschuldozent Gesundheitswissenschaften ~ Hochschuldozentin Gesundheitswissenschaften | Professor für Physiotherapie ~ Professorin für Physiotherapie | Professor für Pharmazie ~ Professorin für Pharmazie | Dozent für Anatomie ~ Dozentin für Anatomie
  zh: 医学院教授 | 临床医学教师 | 药学教授 | 基础医学讲师 | 醫學系教授
  essential: university-teaching, clinical-teaching, academic-research, evidence-based-practice, academic-publishing, student-assessment
  optional: anatomy, pharmacology, public-health, thesis-supervision, curriculum-development, grant-writing, medical-ethics, doctorate, public-speaking
- id: biology-lecturer
  isco08: "2310"
  onet: "25-1042.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/5fdfa822-c1ba-477e-87cc-3d742e59310d
  about: Teaches and researches the life sciences at a college or university.
  en: Biology Professor | Lecturer in Biology | Biology Instructor | Microbiology Professor | Anatomy and Physiology Instructor | Biochemistry Professor | Biological Sciences Faculty | Ecology Professor
  es: Profesor universitario de biología ~ Profesora universitaria de biología | Catedrático de biología ~ Catedrática de biología | Docente de microbiología | Profesor de bioquímica ~ Profesora de bioquímica | Docente de ciencias biológicas
  de: Professor für Biologie ~ Professorin für Biologie | Hochschuldozent Biologie ~ Hochschuldozentin Biologie | Professor für Biochemie ~ Professorin für Biochemie | Professor für Mikrobiologie ~ Professorin für Mikrobiologie | Lehrbeauftragter Biologie ~ Lehrbeauftragte Biologie
  zh: 生物学教授 | 生命科学学院讲师 | 生物化学教授 | 高校生物学教师 | 生命科學系教授
  essential: university-teaching, biology, academic-research, academic-publishing, thesis-supervision, laboratory-techniques
  optional: molecular-biology, genetics, ecology, student-assessment, curriculum-development, grant-writing, biostatistics, doctorate, public-speaking
- id: mathematics-lecturer
  isco08: "2310"
  onet: "25-1022.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/dab9c6dd-8efb-4fe2-8b10-477ef2bcfd8b
  about: Teaches and researches mathematics or statistics at a college or university.
  en: Mathematics Professor | Lecturer in Mathematics | Math Professor | Statistics Professor | College Math Instructor | Adjunct Mathematics Instructor | Lecturer in Statistics | Mathematics Faculty
  es: Profesor universitario de matemáticas ~ Profesora universitaria de matemáticas | Catedrático de matemáticas ~ Catedrática de matemáticas | Docente de cálculo | Profesor de estadística ~ Profesora de estadística | Docente de álgebra lineal
  de: Professor für Mathematik ~ Professorin für Mathematik | Hochschuldozent Mathematik ~ Hochschuldozentin Mathematik | Professor für Statistik ~ Professorin für Statistik | Lehrbeauftragter Mathematik ~ Lehrbeauftragte Mathematik | Dozent für Statistik ~ Dozentin für Statistik
  zh: 数学系教授 | 高等数学教师 | 统计学教授 | 大学数学讲师 | 高校数学教师
  essential: university-teaching, mathematics-teaching, academic-research, academic-publishing, mathematical-modeling, student-assessment
  optional: statistics, probability-theory, numerical-methods, thesis-supervision, curriculum-development, matlab, grant-writing, doctorate, analytical-thinking
- id: arts-lecturer
  isco08: "2310"
  onet: "25-1121.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/66527cdc-b7a5-4996-9448-7e327b68d08d
  about: Teaches art, drama or music at a college, academy or conservatoire.
  en: Fine Arts Professor | Art Professor | Music Professor | Theatre Professor | Lecturer in Fine Art | Conservatoire Professor | Art History Professor | Lecturer in Design | Dance Professor
  es: Profesor de bellas artes ~ Profesora de bellas artes | Catedrático de conservatorio ~ Catedrática de conservatorio | Profesor de historia del arte ~ Profesora de historia del arte | Docente universitario de diseño ~ Docente universitaria de diseño | Docente universitario de artes escénicas ~ Docente universitaria de artes escénicas
  de: Kunstprofessor ~ Kunstprofessorin | Professor für Musik ~ Professorin für Musik | Dozent an der Kunsthochschule ~ Dozentin an der Kunsthochschule | Professor für Design ~ Professorin für Design | Professor für Kunstgeschichte ~ Professorin für Kunstgeschichte
  zh: 艺术学院教授 | 音乐学院教授 | 美术学院讲师 | 艺术设计专业教师 | 戲劇系教授
  essential: university-teaching, student-assessment, curriculum-development, art-history, thesis-supervision, creativity
  optional: fine-art-painting, music-theory, acting, live-performance, exhibition-curation, academic-research, academic-advising, coaching-and-mentoring, public-speaking
- id: english-lecturer
  isco08: "2310"
  onet: "25-1123.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/9a7e780a-b778-4a5a-b4eb-309d394d313d
  about: Teaches and researches English literature and writing at a college or university.
  en: English Professor | Lecturer in English Literature | Literature Professor | English Composition Instructor | Creative Writing Professor | Adjunct English Instructor | College Writing Instructor | English Faculty
  es: Profesor de filología inglesa ~ Profesora de filología inglesa | Profesor universitario de literatura ~ Profesora universitaria de literatura | Catedrático de literatura ~ Catedrática de literatura | Docente de escritura académica | Profesor de escritura creativa ~ Profesora de escritura creativa
  de: Professor für Anglistik ~ Professorin für Anglistik | Professor für Literaturwissenschaft ~ Professorin für Literaturwissenschaft | Hochschuldozent Amerikanistik ~ Hochschuldozentin Amerikanistik | Dozent für Kreatives Schreiben ~ Dozentin für Kreatives Schreiben | Lehrbeauftragter Anglistik ~ Lehrbeauftragte Anglistik
  zh: 英语系教授 | 英美文学教授 | 大学英语教师 | 文学院教授 | 外文系教授
  essential: university-teaching, literature, academic-research, academic-publishing, student-assessment, english
  optional: creative-writing, linguistics, thesis-supervision, curriculum-development, academic-advising, online-teaching, doctorate, written-communication, critical-thinking
- id: law-lecturer
  isco08: "2310"
  onet: "25-1112.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/b65133db-b3de-44d1-88fa-1d3deda08245
  about: Teaches and researches law at a university.
  en: Law Professor | Professor of Law | Lecturer in Law | Clinical Law Professor | Legal Writing Professor | Law School Faculty | Adjunct Professor of Law | Law Tutor
  es: Profesor de derecho ~ Profesora de derecho | Catedrático de derecho ~ Catedrática de derecho | Docente de derecho penal | Profesor de derecho civil ~ Profesora de derecho civil | Docente de ciencias jurídicas
  de: Professor für Rechtswissenschaft ~ Professorin für Rechtswissenschaft | Juraprofessor ~ Juraprofessorin | Dozent für Recht ~ Dozentin für Recht | Professor für Wirtschaftsrecht ~ Professorin für Wirtschaftsrecht | Repetitor Jura ~ Repetitorin Jura
  zh: 法学教授 | 法学院讲师 | 法学专业教师 | 民商法教授 | 法律系教授
  essential: university-teaching, legal-research, academic-publishing, academic-research, thesis-supervision, student-assessment
  optional: civil-law, criminal-law, constitutional-law, international-law, legal-databases, curriculum-development, doctorate, public-speaking, critical-thinking
- id: psychology-lecturer
  isco08: "2310"
  onet: "25-1066.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/7dea476a-dffe-4919-9ee2-fb222e283f41
  about: Teaches and researches psychology at a college or university.
  en: Psychology Professor | Lecturer in Psychology | Psychology Instructor | Professor of Psychology | Adjunct Psychology Instructor | Psychology Faculty | Clinical Psychology Professor | Developmental Psychology Professor
  es: Profesor de psicología ~ Profesora de psicología | Docente de psicología | Catedrático de psicología ~ Catedrática de psicología | Profesor de psicología clínica ~ Profesora de psicología clínica | Docente de neuropsicología
  de: Professor für Psychologie ~ Professorin für Psychologie | Dozent für Psychologie ~ Dozentin für Psychologie | Professor für Wirtschaftspsychologie ~ Professorin für Wirtschaftspsychologie | Lehrbeauftragter Psychologie ~ Lehrbeauftragte Psychologie | Professor für Klinische Psychologie ~ Professorin für Klinische Psychologie
  zh: 心理学教授 | 心理学讲师 | 应用心理学专业教师 | 心理学系副教授 | 心理系教授
  essential: university-teaching, psychology, academic-research, academic-publishing, thesis-supervision, quantitative-research
  optional: statistics, psychometrics, spss, student-assessment, curriculum-development, grant-writing, academic-advising, doctorate, public-speaking
- id: education-lecturer
  isco08: "2310"
  onet: "25-1081.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/605e58d6-ad27-4828-b1f5-16707f327fa0
  about: Trains future teachers and researches education at a university.
  en: Education Professor | Lecturer in Education | Teacher Educator | Professor of Education | PGCE Tutor | Student Teacher Supervisor | Early Childhood Education Professor | Teacher Education Faculty
  es: Profesor de ciencias de la educación ~ Profesora de ciencias de la educación | Docente de pedagogía | Profesor de didáctica ~ Profesora de didáctica | Formador de docentes ~ Formadora de docentes | Profesor de magisterio ~ Profesora de magisterio
  de: Professor für Erziehungswissenschaft ~ Professorin für Erziehungswissenschaft | Professor für Pädagogik ~ Professorin für Pädagogik | Dozent für Didaktik ~ Dozentin für Didaktik | Fachleiter Studienseminar ~ Fachleiterin Studienseminar | Dozent Pädagogische Hochschule ~ Dozentin Pädagogische Hochschule
  zh: 教育学教授 | 师范学院讲师 | 学前教育专业教师 | 教育学院副教授 | 教育系教授
  essential: university-teaching, pedagogy, teacher-coaching, academic-research, curriculum-development, academic-publishing
  optional: thesis-supervision, student-assessment, education-policy, inclusive-education, child-development, qualitative-research, educational-technology, doctorate, public-speaking
- id: graduate-teaching-assistant
  isco08: "2310"
  onet: "25-9044.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/1092dd4c-b96b-4b3f-87fe-4a9e8d1937fb
  about: Leads tutorials and marks coursework for a university course.
  en: Graduate Teaching Assistant | University Teaching Assistant | Graduate Student Instructor | Undergraduate Teaching Assistant | Course Assistant | Lab Demonstrator | Graduate Teaching Associate | Course Grader
  es: Ayudante de cátedra | Ayudante de docencia | Auxiliar docente universitario ~ Auxiliar docente universitaria | Jefe de trabajos prácticos ~ Jefa de trabajos prácticos | Monitor académico ~ Monitora académica
  de: Tutor an der Hochschule ~ Tutorin an der Hochschule | Studentischer Tutor ~ Studentische Tutorin | Lehrassistent ~ Lehrassistentin | Studienassistent Lehre ~ Studienassistentin Lehre | Korrekturassistent ~ Korrekturassistentin
  zh: 高校助教 | 研究生助教 | 课程助教 | 大学助教 | 教學助理
  essential: university-teaching, tutoring, student-assessment, teaching-materials, exam-preparation
  optional: learning-management-systems, academic-research, academic-advising, lesson-planning, online-teaching, presentation-skills, time-management, written-communication, communication, patience
