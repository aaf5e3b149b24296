- id: university-professor
  isco08: "2310"
  onet: "25-1199.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/684fd8d5-9b40-4b02-a680-438f0082d923
  about: Leads research and teaching in an academic discipline at a university.
  en: Professor | University Professor | Associate Professor | Assistant Professor | Full Professor | Tenure-Track Faculty | Visiting Professor | Professor of Economics * | Endowed Chair | Research Professor | Distinguished Professor | Professor Emeritus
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
  en: Business Professor | Lecturer in Business | Accounting Professor | Marketing Professor | Finance Professor | Management Professor | Business Instructor | Business School Faculty | Accounting Instructor | Business Administration Professor | Professor of Management | Professor of Marketing | Professor of Finance | Professor of Accounting | Management Instructor | Marketing Instructor | Entrepreneurship Professor | Finance Instructor | Supply Chain Management Professor | Taxation Professor | Organizational Behavior Professor | International Business Professor | Human Resource Management Instructor | Real Estate Professor | MBA Faculty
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
  en: Computer Science Professor | Professor of Computer Science | Lecturer in Computer Science | Computer Science Instructor | Information Systems Professor | Lecturer in Computing | Cybersecurity Faculty | Data Science Lecturer | Information Technology Professor | Computer Information Systems Instructor | Computer Networking Professor | Cybersecurity Professor | Programming Instructor | Data Science Professor | Computer Networking Instructor | Database Instructor | Artificial Intelligence Professor | Web Development Professor | Computer Graphics Professor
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
  en: Engineering Professor | Lecturer in Engineering | Mechanical Engineering Professor | Electrical Engineering Professor | Civil Engineering Professor | Engineering Instructor | Engineering Faculty | Chemical Engineering Professor | Professor of Engineering | Aerospace Engineering Professor | Industrial Engineering Professor | Biomedical Engineering Professor | Engineering Technology Instructor | Materials Science Professor | Nuclear Engineering Professor | Petroleum Engineering Professor | Structural Engineering Professor | Thermodynamics Professor | Environmental Engineering Professor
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
  en: Health Sciences Professor | Professor of Medicine | Clinical Professor | Clinical Lecturer | Pharmacy Professor | Public Health Professor | Lecturer in Physiotherapy | Dental School Faculty | Occupational Therapy Professor | Physical Therapy Professor | Dental Hygiene Instructor | Radiologic Technology Instructor | Veterinary Medicine Professor | Respiratory Therapy Instructor | Epidemiology Professor | Pharmacology Professor | Pathology Professor | Pharmacy Practice Professor | Optometry Professor | Periodontics Professor | Speech Pathology Professor | Surgical Technology Instructor | Pediatrics Professor | Physician Assistant Studies Faculty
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
  en: Biology Professor | Lecturer in Biology | Biology Instructor | Microbiology Professor | Anatomy and Physiology Instructor | Biochemistry Professor | Biological Sciences Faculty | Ecology Professor | Professor of Biology | Botany Professor | Zoology Professor | Genetics Professor | Physiology Professor | Anatomy Professor | Microbiology Instructor | Neuroscience Professor | Immunology Professor | Cell Biology Professor | Entomology Professor | Virology Professor | Biology Lab Instructor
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
  en: Mathematics Professor | Lecturer in Mathematics | Math Professor | Statistics Professor | College Math Instructor | Adjunct Mathematics Instructor | Lecturer in Statistics | Mathematics Faculty | Professor of Mathematics | Mathematics Instructor | Developmental Math Instructor | Statistics Instructor | Calculus Professor | College Algebra Instructor | Adjunct Math Instructor | Actuarial Science Professor | Biostatistics Professor | Geometry Professor | Applied Mathematics Professor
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
  en: Fine Arts Professor | Art Professor | Music Professor | Theatre Professor | Lecturer in Fine Art | Conservatoire Professor | Art History Professor | Lecturer in Design | Dance Professor | Professor of Music | Voice Professor | Drama Professor | Studio Art Professor | Graphic Design Professor | Film Professor | Studio Art Instructor | Music Theory Professor | Sculpture Professor | Piano Professor | Painting Professor | Ceramics Professor | Musicology Professor | Photography Professor | Printmaking Professor | Acting Professor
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
  en: English Professor | Lecturer in English Literature | Literature Professor | English Composition Instructor | Creative Writing Professor | Adjunct English Instructor | College Writing Instructor | English Faculty | Professor of English | Rhetoric Professor | Composition Professor | Developmental Writing Instructor | Composition Instructor | Comparative Literature Professor | American Literature Professor | First-Year Writing Instructor | Poetry Professor | British Literature Professor | Developmental English Instructor | Technical Writing Instructor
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
  en: Law Professor | Professor of Law | Lecturer in Law | Clinical Law Professor | Legal Writing Professor | Law School Faculty | Adjunct Professor of Law | Law Tutor | Constitutional Law Professor | Legal Research and Writing Instructor | Paralegal Instructor | Legal Studies Professor | Torts Professor | Criminal Law Professor | Tax Law Professor | Law Clinic Professor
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
  en: Psychology Professor | Lecturer in Psychology | Psychology Instructor | Professor of Psychology | Adjunct Psychology Instructor | Psychology Faculty | Clinical Psychology Professor | Developmental Psychology Professor | Social Psychology Professor | Abnormal Psychology Instructor | Educational Psychology Professor | Cognitive Psychology Professor | Counseling Psychology Professor | Child Development Professor | Experimental Psychology Professor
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
  en: Education Professor | Lecturer in Education | Teacher Educator | Professor of Education | PGCE Tutor | Student Teacher Supervisor | Early Childhood Education Professor | Teacher Education Faculty | Special Education Professor | Educational Leadership Professor | Curriculum and Instruction Professor | Literacy Professor | Elementary Education Professor | Literacy Education Professor | Student Teaching Supervisor | Science Education Professor | Counselor Education Professor | Secondary Education Professor | Mathematics Education Professor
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
  en: Graduate Teaching Assistant | University Teaching Assistant | Graduate Student Instructor | Undergraduate Teaching Assistant | Course Assistant | Lab Demonstrator | Graduate Teaching Associate | Course Grader | Recitation Leader | Discussion Section Leader | Lab Teaching Assistant | Doctoral Teaching Assistant
  es: Ayudante de cátedra | Ayudante de docencia | Auxiliar docente universitario ~ Auxiliar docente universitaria | Jefe de trabajos prácticos ~ Jefa de trabajos prácticos | Monitor académico ~ Monitora académica
  de: Tutor an der Hochschule ~ Tutorin an der Hochschule | Studentischer Tutor ~ Studentische Tutorin | Lehrassistent ~ Lehrassistentin | Studienassistent Lehre ~ Studienassistentin Lehre | Korrekturassistent ~ Korrekturassistentin
  zh: 高校助教 | 研究生助教 | 课程助教 | 大学助教 | 教學助理
  essential: university-teaching, tutoring, student-assessment, teaching-materials, exam-preparation
  optional: learning-management-systems, academic-research, academic-advising, lesson-planning, online-teaching, presentation-skills, time-management, written-communication, communication, patience
- id: architecture-lecturer
  isco08: "2310"
  onet: "25-1031.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/4e8a5d3e-66de-4661-9927-ef3123cc79e9
  about: Teaches and researches architecture and related subjects at a college or university.
  en: Architecture Professor | Professor of Architecture | Architecture Instructor | Lecturer in Architecture | Landscape Architecture Professor | Professor of Landscape Architecture | Landscape Architecture Instructor | Lecturer in Landscape Architecture | Architecture Faculty | Adjunct Architecture Instructor | Interior Design Professor | Interior Design Instructor | Architectural Design Instructor
  es: Profesor universitario de arquitectura ~ Profesora universitaria de arquitectura | Catedrático de arquitectura ~ Catedrática de arquitectura | Profesor universitario de proyectos arquitectónicos ~ Profesora universitaria de proyectos arquitectónicos | Catedrático de proyectos arquitectónicos ~ Catedrática de proyectos arquitectónicos
  de: Professor für Architektur ~ Professorin für Architektur | Hochschuldozent für Architektur ~ Hochschuldozentin für Architektur | Professor für Baukonstruktion ~ Professorin für Baukonstruktion | Hochschuldozent für Baukonstruktion ~ Hochschuldozentin für Baukonstruktion
  zh: 建筑学教授 | 建筑学专业讲师 | 风景园林教授 | 风景园林专业讲师
  essential: university-teaching, architectural-design, design-sketching, bim, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: agriculture-lecturer
  isco08: "2310"
  onet: "25-1041.00"
  kldb: "84304"
  about: Teaches and researches agriculture and related subjects at a college or university.
  en: Agriculture Professor | Professor of Agriculture | Agriculture Instructor | Lecturer in Agriculture | Animal Science Professor | Professor of Animal Science | Animal Science Instructor | Lecturer in Animal Science | Agriculture Faculty | Adjunct Agriculture Instructor | Agronomy Professor | Agronomy Instructor | Horticulture Professor | Horticulture Instructor | Soil Science Professor | Poultry Science Professor | Dairy Science Professor | Plant Pathology Professor | Agribusiness Instructor | Equine Science Instructor
  es: Profesor universitario de agronomía ~ Profesora universitaria de agronomía | Catedrático de agronomía ~ Catedrática de agronomía | Profesor universitario de zootecnia ~ Profesora universitaria de zootecnia | Catedrático de zootecnia ~ Catedrática de zootecnia
  de: Professor für Agrarwissenschaften ~ Professorin für Agrarwissenschaften | Hochschuldozent für Agrarwissenschaften ~ Hochschuldozentin für Agrarwissenschaften | Professor für Pflanzenbau ~ Professorin für Pflanzenbau | Hochschuldozent für Pflanzenbau ~ Hochschuldozentin für Pflanzenbau
  zh: 农学教授 | 农学专业讲师 | 动物科学教授 | 动物科学专业讲师
  essential: university-teaching, crop-cultivation, soil-science, field-trials, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: forestry-lecturer
  isco08: "2310"
  onet: "25-1043.00"
  kldb: "84304"
  about: Teaches and researches forestry and related subjects at a college or university.
  en: Forestry Professor | Professor of Forestry | Forestry Instructor | Lecturer in Forestry | Natural Resources Professor | Professor of Natural Resources | Natural Resources Instructor | Lecturer in Natural Resources | Forestry Faculty | Adjunct Forestry Instructor | Wildlife Management Professor | Wildlife Management Instructor | Silviculture Professor | Forest Ecology Professor | Range Science Professor
  es: Profesor universitario de ingeniería forestal ~ Profesora universitaria de ingeniería forestal | Catedrático de ingeniería forestal ~ Catedrática de ingeniería forestal | Profesor universitario de silvicultura ~ Profesora universitaria de silvicultura | Catedrático de silvicultura ~ Catedrática de silvicultura
  de: Professor für Forstwissenschaft ~ Professorin für Forstwissenschaft | Hochschuldozent für Forstwissenschaft ~ Hochschuldozentin für Forstwissenschaft | Professor für Waldbau ~ Professorin für Waldbau | Hochschuldozent für Waldbau ~ Hochschuldozentin für Waldbau
  zh: 林学教授 | 林学专业讲师 | 森林保护教授 | 森林保护专业讲师
  essential: university-teaching, silviculture, nature-conservation, ecology, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: earth-science-lecturer
  isco08: "2310"
  onet: "25-1051.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/306e9867-cf55-446f-88c6-8adad5369f8c
  about: Teaches and researches geology and related subjects at a college or university.
  en: Geology Professor | Professor of Geology | Geology Instructor | Lecturer in Geology | Oceanography Professor | Professor of Oceanography | Oceanography Instructor | Lecturer in Oceanography | Geology Faculty | Adjunct Geology Instructor | Meteorology Professor | Meteorology Instructor | Astronomy Professor | Astronomy Instructor | Geophysics Professor | Climatology Professor | Hydrology Professor | Paleontology Professor
  es: Profesor universitario de geología ~ Profesora universitaria de geología | Catedrático de geología ~ Catedrática de geología | Profesor universitario de oceanografía ~ Profesora universitaria de oceanografía | Catedrático de oceanografía ~ Catedrática de oceanografía
  de: Professor für Geowissenschaften ~ Professorin für Geowissenschaften | Hochschuldozent für Geowissenschaften ~ Hochschuldozentin für Geowissenschaften | Professor für Meteorologie ~ Professorin für Meteorologie | Hochschuldozent für Meteorologie ~ Hochschuldozentin für Meteorologie
  zh: 地质学教授 | 地质学专业讲师 | 大气科学教授 | 大气科学专业讲师
  essential: university-teaching, geology, geophysics, geological-mapping, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: chemistry-lecturer
  isco08: "2310"
  onet: "25-1052.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/e74513c3-8ba8-462f-978c-0450522f4427
  about: Teaches and researches chemistry and related subjects at a college or university.
  en: Chemistry Professor | Professor of Chemistry | Chemistry Instructor | Lecturer in Chemistry | Organic Chemistry Professor | Professor of Organic Chemistry | Organic Chemistry Instructor | Lecturer in Organic Chemistry | Chemistry Faculty | Adjunct Chemistry Instructor | Analytical Chemistry Professor | Analytical Chemistry Instructor | Chemistry Lab Instructor | Inorganic Chemistry Professor | Physical Chemistry Professor | General Chemistry Instructor
  es: Profesor universitario de química ~ Profesora universitaria de química | Catedrático de química ~ Catedrática de química | Profesor universitario de química orgánica ~ Profesora universitaria de química orgánica | Catedrático de química orgánica ~ Catedrática de química orgánica
  de: Professor für Chemie ~ Professorin für Chemie | Hochschuldozent für Chemie ~ Hochschuldozentin für Chemie | Professor für Organische Chemie ~ Professorin für Organische Chemie | Hochschuldozent für Organische Chemie ~ Hochschuldozentin für Organische Chemie
  zh: 化学教授 | 化学专业讲师 | 有机化学教授 | 有机化学专业讲师
  essential: university-teaching, chemistry, organic-synthesis, analytical-chemistry, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: environmental-science-lecturer
  isco08: "2310"
  onet: "25-1053.00"
  kldb: "84304"
  about: Teaches and researches environmental science and related subjects at a college or university.
  en: Environmental Science Professor | Professor of Environmental Science | Environmental Science Instructor | Lecturer in Environmental Science | Environmental Studies Professor | Professor of Environmental Studies | Environmental Studies Instructor | Lecturer in Environmental Studies | Environmental Science Faculty | Adjunct Environmental Science Instructor | Sustainability Studies Professor | Environmental Policy Professor
  es: Profesor universitario de ciencias ambientales ~ Profesora universitaria de ciencias ambientales | Catedrático de ciencias ambientales ~ Catedrática de ciencias ambientales | Profesor universitario de gestión ambiental ~ Profesora universitaria de gestión ambiental | Catedrático de gestión ambiental ~ Catedrática de gestión ambiental
  de: Professor für Umweltwissenschaften ~ Professorin für Umweltwissenschaften | Hochschuldozent für Umweltwissenschaften ~ Hochschuldozentin für Umweltwissenschaften | Professor für Umweltmanagement ~ Professorin für Umweltmanagement | Hochschuldozent für Umweltmanagement ~ Hochschuldozentin für Umweltmanagement
  zh: 环境科学教授 | 环境科学专业讲师 | 环境管理教授 | 环境管理专业讲师
  essential: university-teaching, environmental-science, ecology, environmental-sampling, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: physics-lecturer
  isco08: "2310"
  onet: "25-1054.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/59a02420-91df-4e46-b37b-22e3fd8c11f0
  about: Teaches and researches physics and related subjects at a college or university.
  en: Physics Professor | Professor of Physics | Physics Instructor | Lecturer in Physics | Theoretical Physics Professor | Professor of Theoretical Physics | Theoretical Physics Instructor | Lecturer in Theoretical Physics | Physics Faculty | Adjunct Physics Instructor | Astrophysics Professor | Physics Lab Instructor | Nuclear Physics Professor | Optics Professor
  es: Profesor universitario de física ~ Profesora universitaria de física | Catedrático de física ~ Catedrática de física | Profesor universitario de física teórica ~ Profesora universitaria de física teórica | Catedrático de física teórica ~ Catedrática de física teórica
  de: Professor für Physik ~ Professorin für Physik | Hochschuldozent für Physik ~ Hochschuldozentin für Physik | Professor für Experimentalphysik ~ Professorin für Experimentalphysik | Hochschuldozent für Experimentalphysik ~ Hochschuldozentin für Experimentalphysik
  zh: 物理学教授 | 物理学专业讲师 | 理论物理教授 | 理论物理专业讲师
  essential: university-teaching, physics, quantum-mechanics, mathematical-modeling, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: anthropology-lecturer
  isco08: "2310"
  onet: "25-1061.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/9766cc19-5a64-4b3c-a741-71561285a419
  about: Teaches and researches anthropology and related subjects at a college or university.
  en: Anthropology Professor | Professor of Anthropology | Anthropology Instructor | Lecturer in Anthropology | Archaeology Professor | Professor of Archaeology | Archaeology Instructor | Lecturer in Archaeology | Anthropology Faculty | Adjunct Anthropology Instructor | Cultural Anthropology Professor | Biological Anthropology Professor | Archeology Instructor
  es: Profesor universitario de antropología ~ Profesora universitaria de antropología | Catedrático de antropología ~ Catedrática de antropología | Profesor universitario de arqueología ~ Profesora universitaria de arqueología | Catedrático de arqueología ~ Catedrática de arqueología
  de: Professor für Ethnologie ~ Professorin für Ethnologie | Hochschuldozent für Ethnologie ~ Hochschuldozentin für Ethnologie | Professor für Archäologie ~ Professorin für Archäologie | Hochschuldozent für Archäologie ~ Hochschuldozentin für Archäologie
  zh: 人类学教授 | 人类学专业讲师 | 考古学教授 | 考古学专业讲师
  essential: university-teaching, ethnography, qualitative-research, history, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: cultural-studies-lecturer
  isco08: "2310"
  onet: "25-1062.00"
  kldb: "84304"
  about: Teaches and researches cultural studies and related subjects at a college or university.
  en: Cultural Studies Professor | Professor of Cultural Studies | Cultural Studies Instructor | Lecturer in Cultural Studies | Ethnic Studies Professor | Professor of Ethnic Studies | Ethnic Studies Instructor | Lecturer in Ethnic Studies | Cultural Studies Faculty | Adjunct Cultural Studies Instructor | Women's Studies Professor | Women's Studies Instructor | African American Studies Professor | African American Studies Instructor | Asian Studies Professor | Asian Studies Instructor | Africana Studies Professor | Chicano Studies Professor | Native American Studies Professor | Middle Eastern Studies Professor
  es: Profesor universitario de estudios culturales ~ Profesora universitaria de estudios culturales | Catedrático de estudios culturales ~ Catedrática de estudios culturales | Profesor universitario de estudios de género ~ Profesora universitaria de estudios de género | Catedrático de estudios de género ~ Catedrática de estudios de género
  de: Professor für Kulturwissenschaft ~ Professorin für Kulturwissenschaft | Hochschuldozent für Kulturwissenschaft ~ Hochschuldozentin für Kulturwissenschaft | Professor für Gender Studies ~ Professorin für Gender Studies | Hochschuldozent für Gender Studies ~ Hochschuldozentin für Gender Studies
  zh: 文化研究教授 | 文化研究专业讲师 | 民族学教授 | 民族学专业讲师
  essential: university-teaching, qualitative-research, intercultural-competence, sociology, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: economics-lecturer
  isco08: "2310"
  onet: "25-1063.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/0959cd1d-f6c8-4362-939a-ad7d5f75d659
  about: Teaches and researches economics and related subjects at a college or university.
  en: Economics Professor | Economics Instructor | Lecturer in Economics | Econometrics Professor | Professor of Econometrics | Econometrics Instructor | Lecturer in Econometrics | Economics Faculty | Adjunct Economics Instructor | Macroeconomics Professor | Macroeconomics Instructor | Microeconomics Instructor | Professor of Economics | Labor Economics Professor
  es: Profesor universitario de economía ~ Profesora universitaria de economía | Catedrático de economía ~ Catedrática de economía | Profesor universitario de econometría ~ Profesora universitaria de econometría | Catedrático de econometría ~ Catedrática de econometría
  de: Professor für Volkswirtschaftslehre ~ Professorin für Volkswirtschaftslehre | Hochschuldozent für Volkswirtschaftslehre ~ Hochschuldozentin für Volkswirtschaftslehre | Professor für Ökonometrie ~ Professorin für Ökonometrie | Hochschuldozent für Ökonometrie ~ Hochschuldozentin für Ökonometrie
  zh: 经济学教授 | 经济学专业讲师 | 计量经济学教授 | 计量经济学专业讲师
  essential: university-teaching, economics, econometrics, macroeconomics, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: geography-lecturer
  isco08: "2310"
  onet: "25-1064.00"
  kldb: "84304"
  about: Teaches and researches geography and related subjects at a college or university.
  en: Geography Professor | Professor of Geography | Geography Instructor | Lecturer in Geography | Human Geography Professor | Professor of Human Geography | Human Geography Instructor | Lecturer in Human Geography | Geography Faculty | Adjunct Geography Instructor | GIS Professor | Professor of GIS | Cartography Professor | GIS Instructor
  es: Profesor universitario de geografía ~ Profesora universitaria de geografía | Catedrático de geografía ~ Catedrática de geografía | Profesor universitario de geografía humana ~ Profesora universitaria de geografía humana | Catedrático de geografía humana ~ Catedrática de geografía humana
  de: Professor für Geographie ~ Professorin für Geographie | Hochschuldozent für Geographie ~ Hochschuldozentin für Geographie | Professor für Humangeographie ~ Professorin für Humangeographie | Hochschuldozent für Humangeographie ~ Hochschuldozentin für Humangeographie
  zh: 地理学教授 | 地理学专业讲师 | 人文地理教授 | 人文地理专业讲师
  essential: university-teaching, geography, gis, cartography, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: political-science-lecturer
  isco08: "2310"
  onet: "25-1065.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/c593ded7-2e97-44a5-a5f3-f6115ff98233
  about: Teaches and researches political science and related subjects at a college or university.
  en: Political Science Professor | Professor of Political Science | Political Science Instructor | Lecturer in Political Science | Government Professor | Professor of Government | Government Instructor | Lecturer in Government | Political Science Faculty | Adjunct Political Science Instructor | International Relations Professor | International Relations Instructor | Public Policy Professor | Public Policy Instructor | Public Administration Professor | American Government Instructor
  es: Profesor universitario de ciencia política ~ Profesora universitaria de ciencia política | Catedrático de ciencia política ~ Catedrática de ciencia política | Profesor universitario de relaciones internacionales ~ Profesora universitaria de relaciones internacionales | Catedrático de relaciones internacionales ~ Catedrática de relaciones internacionales
  de: Professor für Politikwissenschaft ~ Professorin für Politikwissenschaft | Hochschuldozent für Politikwissenschaft ~ Hochschuldozentin für Politikwissenschaft | Professor für Internationale Beziehungen ~ Professorin für Internationale Beziehungen | Hochschuldozent für Internationale Beziehungen ~ Hochschuldozentin für Internationale Beziehungen
  zh: 政治学教授 | 政治学专业讲师 | 国际关系教授 | 国际关系专业讲师
  essential: university-teaching, political-science, policy-analysis, quantitative-research, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: sociology-lecturer
  isco08: "2310"
  onet: "25-1067.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/116b4c55-5bd0-41e9-9227-98d7ecffeaf6
  about: Teaches and researches sociology and related subjects at a college or university.
  en: Sociology Professor | Professor of Sociology | Sociology Instructor | Lecturer in Sociology | Social Theory Professor | Professor of Social Theory | Social Theory Instructor | Lecturer in Social Theory | Sociology Faculty | Adjunct Sociology Instructor | Demography Professor | Medical Sociology Professor
  es: Profesor universitario de sociología ~ Profesora universitaria de sociología | Catedrático de sociología ~ Catedrática de sociología | Profesor universitario de teoría social ~ Profesora universitaria de teoría social | Catedrático de teoría social ~ Catedrática de teoría social
  de: Professor für Soziologie ~ Professorin für Soziologie | Hochschuldozent für Soziologie ~ Hochschuldozentin für Soziologie | Professor für Sozialforschung ~ Professorin für Sozialforschung | Hochschuldozent für Sozialforschung ~ Hochschuldozentin für Sozialforschung
  zh: 社会学教授 | 社会学专业讲师 | 人口学教授 | 人口学专业讲师
  essential: university-teaching, sociology, qualitative-research, quantitative-research, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: library-science-lecturer
  isco08: "2310"
  onet: "25-1082.00"
  kldb: "84304"
  about: Teaches and researches library science and related subjects at a college or university.
  en: Library Science Professor | Professor of Library Science | Library Science Instructor | Lecturer in Library Science | Library and Information Science Professor | Professor of Library and Information Science | Library and Information Science Instructor | Lecturer in Library and Information Science | Library Science Faculty | Adjunct Library Science Instructor | Archival Studies Professor | Information Studies Professor | School Library Media Professor
  es: Profesor universitario de biblioteconomía ~ Profesora universitaria de biblioteconomía | Catedrático de biblioteconomía ~ Catedrática de biblioteconomía | Profesor universitario de documentación ~ Profesora universitaria de documentación | Catedrático de documentación ~ Catedrática de documentación
  de: Professor für Bibliothekswissenschaft ~ Professorin für Bibliothekswissenschaft | Hochschuldozent für Bibliothekswissenschaft ~ Hochschuldozentin für Bibliothekswissenschaft | Professor für Informationswissenschaft ~ Professorin für Informationswissenschaft | Hochschuldozent für Informationswissenschaft ~ Hochschuldozentin für Informationswissenschaft
  zh: 图书馆学教授 | 图书馆学专业讲师 | 情报学教授 | 情报学专业讲师
  essential: university-teaching, cataloguing, reference-services, metadata-management, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: criminal-justice-lecturer
  isco08: "2310"
  onet: "25-1111.00"
  kldb: "84304"
  about: Teaches and researches criminal justice and related subjects at a college or university.
  en: Criminal Justice Professor | Professor of Criminal Justice | Criminal Justice Instructor | Lecturer in Criminal Justice | Criminology Professor | Professor of Criminology | Criminology Instructor | Lecturer in Criminology | Criminal Justice Faculty | Adjunct Criminal Justice Instructor | Law Enforcement Professor | Law Enforcement Instructor | Police Science Instructor | Corrections Instructor | Homeland Security Professor
  es: Profesor universitario de criminología ~ Profesora universitaria de criminología | Catedrático de criminología ~ Catedrática de criminología | Profesor universitario de ciencias policiales ~ Profesora universitaria de ciencias policiales | Catedrático de ciencias policiales ~ Catedrática de ciencias policiales
  de: Professor für Kriminologie ~ Professorin für Kriminologie | Hochschuldozent für Kriminologie ~ Hochschuldozentin für Kriminologie | Professor für Polizeiwissenschaft ~ Professorin für Polizeiwissenschaft | Hochschuldozent für Polizeiwissenschaft ~ Hochschuldozentin für Polizeiwissenschaft
  zh: 犯罪学教授 | 犯罪学专业讲师 | 侦查学教授 | 侦查学专业讲师
  essential: university-teaching, criminal-law, offender-rehabilitation, sociology, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: social-work-lecturer
  isco08: "2310"
  onet: "25-1113.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/920c22e1-10a1-4afa-86b3-c43da8488391
  about: Teaches and researches social work and related subjects at a college or university.
  en: Social Work Professor | Professor of Social Work | Social Work Instructor | Lecturer in Social Work | Social Welfare Professor | Professor of Social Welfare | Social Welfare Instructor | Lecturer in Social Welfare | Social Work Faculty | Adjunct Social Work Instructor | Social Work Field Education Director | MSW Faculty
  es: Profesor universitario de trabajo social ~ Profesora universitaria de trabajo social | Catedrático de trabajo social ~ Catedrática de trabajo social | Profesor universitario de servicios sociales ~ Profesora universitaria de servicios sociales | Catedrático de servicios sociales ~ Catedrática de servicios sociales
  de: Professor für Soziale Arbeit ~ Professorin für Soziale Arbeit | Hochschuldozent für Soziale Arbeit ~ Hochschuldozentin für Soziale Arbeit | Professor für Sozialarbeitswissenschaft ~ Professorin für Sozialarbeitswissenschaft | Hochschuldozent für Sozialarbeitswissenschaft ~ Hochschuldozentin für Sozialarbeitswissenschaft
  zh: 社会工作教授 | 社会工作专业讲师 | 社会福利教授 | 社会福利专业讲师
  essential: university-teaching, case-management, welfare-law, psychosocial-assessment, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: communications-lecturer
  isco08: "2310"
  onet: "25-1122.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/49023c69-302f-4671-b26f-7229d1a53915
  about: Teaches and researches communication and related subjects at a college or university.
  en: Communication Professor | Professor of Communication | Communication Instructor | Lecturer in Communication | Journalism Professor | Professor of Journalism | Journalism Instructor | Lecturer in Journalism | Communication Faculty | Adjunct Communication Instructor | Public Speaking Professor | Media Studies Professor | Media Studies Instructor | Public Speaking Instructor | Speech Professor | Mass Communication Professor | Public Relations Professor
  es: Profesor universitario de comunicación ~ Profesora universitaria de comunicación | Catedrático de comunicación ~ Catedrática de comunicación | Profesor universitario de periodismo ~ Profesora universitaria de periodismo | Catedrático de periodismo ~ Catedrática de periodismo
  de: Professor für Kommunikationswissenschaft ~ Professorin für Kommunikationswissenschaft | Hochschuldozent für Kommunikationswissenschaft ~ Hochschuldozentin für Kommunikationswissenschaft | Professor für Journalistik ~ Professorin für Journalistik | Hochschuldozent für Journalistik ~ Hochschuldozentin für Journalistik
  zh: 传播学教授 | 传播学专业讲师 | 新闻学教授 | 新闻学专业讲师
  essential: university-teaching, news-writing, media-law, storytelling, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: foreign-language-lecturer
  isco08: "2310"
  onet: "25-1124.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/be3c021d-bd93-45a0-ad32-e8fa8e0d17ef
  about: Teaches and researches modern languages and related subjects at a college or university.
  en: Modern Languages Professor | Professor of Modern Languages | Modern Languages Instructor | Lecturer in Modern Languages | Spanish Professor | Professor of Spanish | Spanish Instructor | Lecturer in Spanish | Modern Languages Faculty | Adjunct Modern Languages Instructor | French Professor | Professor of French | German Professor | Professor of German | Classics Professor | Classics Instructor | Arabic Professor | Russian Professor
  es: Profesor universitario de lenguas modernas ~ Profesora universitaria de lenguas modernas | Catedrático de lenguas modernas ~ Catedrática de lenguas modernas | Profesor universitario de filología francesa ~ Profesora universitaria de filología francesa | Catedrático de filología francesa ~ Catedrática de filología francesa
  de: Professor für Romanistik ~ Professorin für Romanistik | Hochschuldozent für Romanistik ~ Hochschuldozentin für Romanistik | Professor für Slawistik ~ Professorin für Slawistik | Hochschuldozent für Slawistik ~ Hochschuldozentin für Slawistik
  zh: 外国语言文学教授 | 外国语言文学专业讲师 | 日语教授 | 日语专业讲师
  essential: university-teaching, language-teaching, cefr, intercultural-competence, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: history-lecturer
  isco08: "2310"
  onet: "25-1125.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/a36c14e6-ed96-467d-8390-6f9cf47ac350
  about: Teaches and researches history and related subjects at a college or university.
  en: History Professor | Professor of History | History Instructor | Lecturer in History | American History Professor | Professor of American History | American History Instructor | Lecturer in American History | History Faculty | Adjunct History Instructor | World History Professor | European History Professor | Western Civilization Instructor
  es: Profesor universitario de historia ~ Profesora universitaria de historia | Catedrático de historia ~ Catedrática de historia | Profesor universitario de historia contemporánea ~ Profesora universitaria de historia contemporánea | Catedrático de historia contemporánea ~ Catedrática de historia contemporánea
  de: Professor für Geschichte ~ Professorin für Geschichte | Hochschuldozent für Geschichte ~ Hochschuldozentin für Geschichte | Professor für Neuere Geschichte ~ Professorin für Neuere Geschichte | Hochschuldozent für Neuere Geschichte ~ Hochschuldozentin für Neuere Geschichte
  zh: 历史学教授 | 历史学专业讲师 | 世界史教授 | 世界史专业讲师
  essential: university-teaching, history, archival-research, qualitative-research, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: philosophy-lecturer
  isco08: "2310"
  onet: "25-1126.00"
  kldb: "84304"
  esco: http://data.europa.eu/esco/occupation/ae2c1bf4-669e-4fec-a7d7-698753699083
  about: Teaches and researches philosophy and related subjects at a college or university.
  en: Philosophy Professor | Professor of Philosophy | Philosophy Instructor | Lecturer in Philosophy | Religious Studies Professor | Professor of Religious Studies | Religious Studies Instructor | Lecturer in Religious Studies | Philosophy Faculty | Adjunct Philosophy Instructor | Theology Professor | Theology Instructor | Ethics Professor | Ethics Instructor | Biblical Studies Professor | Seminary Professor | New Testament Professor
  es: Profesor universitario de filosofía ~ Profesora universitaria de filosofía | Catedrático de filosofía ~ Catedrática de filosofía | Profesor universitario de teología ~ Profesora universitaria de teología | Catedrático de teología ~ Catedrática de teología
  de: Professor für Philosophie ~ Professorin für Philosophie | Hochschuldozent für Philosophie ~ Hochschuldozentin für Philosophie | Professor für Theologie ~ Professorin für Theologie | Hochschuldozent für Theologie ~ Hochschuldozentin für Theologie
  zh: 哲学教授 | 哲学专业讲师 | 宗教学教授 | 宗教学专业讲师
  essential: university-teaching, philosophy, critical-thinking, written-communication, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: consumer-sciences-lecturer
  isco08: "2310"
  onet: "25-1192.00"
  kldb: "84304"
  about: Teaches and researches family and consumer sciences and related subjects at a college or university.
  en: Family and Consumer Sciences Professor | Professor of Family and Consumer Sciences | Family and Consumer Sciences Instructor | Lecturer in Family and Consumer Sciences | Human Development and Family Studies Professor | Professor of Human Development and Family Studies | Human Development and Family Studies Instructor | Lecturer in Human Development and Family Studies | Family and Consumer Sciences Faculty | Adjunct Family and Consumer Sciences Instructor | Family Studies Professor | Textiles and Apparel Professor | Food and Nutrition Professor
  es: Profesor universitario de ciencias de la familia ~ Profesora universitaria de ciencias de la familia | Catedrático de ciencias de la familia ~ Catedrática de ciencias de la familia | Profesor universitario de ciencias del consumo ~ Profesora universitaria de ciencias del consumo | Catedrático de ciencias del consumo ~ Catedrática de ciencias del consumo
  de: Professor für Ökotrophologie ~ Professorin für Ökotrophologie | Hochschuldozent für Ökotrophologie ~ Hochschuldozentin für Ökotrophologie | Professor für Haushaltswissenschaft ~ Professorin für Haushaltswissenschaft | Hochschuldozent für Haushaltswissenschaft ~ Hochschuldozentin für Haushaltswissenschaft
  zh: 家政学教授 | 家政学专业讲师 | 生活应用科学教授 | 生活应用科学专业讲师
  essential: university-teaching, nutrition, diet-planning, sociology, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
- id: sport-science-lecturer
  isco08: "2310"
  onet: "25-1193.00"
  kldb: "84304"
  about: Teaches and researches kinesiology and related subjects at a college or university.
  en: Kinesiology Professor | Professor of Kinesiology | Kinesiology Instructor | Lecturer in Kinesiology | Exercise Science Professor | Professor of Exercise Science | Exercise Science Instructor | Lecturer in Exercise Science | Kinesiology Faculty | Adjunct Kinesiology Instructor | Physical Education Professor | Recreation Professor | Leisure Studies Professor
  es: Profesor universitario de ciencias del deporte ~ Profesora universitaria de ciencias del deporte | Catedrático de ciencias del deporte ~ Catedrática de ciencias del deporte | Profesor universitario de actividad física ~ Profesora universitaria de actividad física | Catedrático de actividad física ~ Catedrática de actividad física
  de: Professor für Sportwissenschaft ~ Professorin für Sportwissenschaft | Hochschuldozent für Sportwissenschaft ~ Hochschuldozentin für Sportwissenschaft | Professor für Sportpädagogik ~ Professorin für Sportpädagogik | Hochschuldozent für Sportpädagogik ~ Hochschuldozentin für Sportpädagogik
  zh: 体育学教授 | 体育学专业讲师 | 运动人体科学教授 | 运动人体科学专业讲师
  essential: university-teaching, physical-education, sports-coaching, anatomy, academic-research, thesis-supervision, academic-publishing, student-assessment
  optional: curriculum-development, online-teaching, academic-advising, grant-writing, doctorate, learning-management-systems, public-speaking
