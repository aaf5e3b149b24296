- id: teacher
  isco08: "2330"
  onet: "25-2031.00"
  kldb: "84124"
  esco: http://data.europa.eu/esco/occupation/5efb2c08-ba3a-4659-a2e4-1883f54e77b6
  about: Plans lessons, teaches a class and assesses pupils at a school.
  en: Teacher | School Teacher | Classroom Teacher | Student Teacher | Trainee Teacher | Educator | Early Career Teacher | K-12 Teacher | ECT | NQT | Newly Qualified Teacher | Class Teacher
  es: Profesor ~ Profesora | Docente | Profesor de colegio ~ Profesora de colegio | Docente de aula | Profesor en prácticas ~ Profesora en prácticas | Docente de asignatura
  de: Lehrer ~ Lehrerin | Lehrkraft | Lehrperson | Lehramtsanwärter ~ Lehramtsanwärterin | Klassenlehrer ~ Klassenlehrerin | Fachlehrer ~ Fachlehrerin | LiV
  zh: 教师 | 老师 | 任课教师 | 班主任 | 学科教师 | 实习教师
  essential: classroom-teaching, lesson-planning, classroom-management, student-assessment, teaching-licence, pedagogy, differentiated-instruction, parent-communication, teaching-materials
  optional: project-based-learning, curriculum-development, educational-technology, safeguarding, behaviour-management, inclusive-education, student-welfare, online-teaching, communication, patience
- id: secondary-school-teacher
  isco08: "2330"
  onet: "25-2031.00"
  kldb: "84124"
  esco: http://data.europa.eu/esco/occupation/5efb2c08-ba3a-4659-a2e4-1883f54e77b6
  about: Teaches one or more subjects to teenagers at a secondary school.
  en: Secondary School Teacher | High School Teacher | Secondary Teacher | Sixth Form Teacher | IB Diploma Teacher | Business Studies Teacher | Computer Science Teacher | KS4 Teacher | A-Level Teacher | High School Spanish Teacher | High School Art Teacher | High School Band Director | High School French Teacher | AP Teacher | Ninth Grade Teacher
  es: Profesor de secundaria ~ Profesora de secundaria | Profesor de bachillerato ~ Profesora de bachillerato | Docente de preparatoria | Profesor de enseñanza media ~ Profesora de enseñanza media | Profesor de instituto ~ Profesora de instituto
  de: Sekundarschullehrer ~ Sekundarschullehrerin | Gymnasiallehrer ~ Gymnasiallehrerin | Studienrat ~ Studienrätin | Lehrkraft Sekundarstufe | AHS-Lehrer ~ AHS-Lehrerin | Kantonsschullehrer ~ Kantonsschullehrerin | Oberstudienrat ~ Oberstudienrätin
  zh: 中学教师 | 高中教师 | 高中老师 | 国际高中教师 | 信息技术教师
  essential: classroom-teaching, lesson-planning, teaching-licence, classroom-management, student-assessment, exam-preparation, curriculum-development, differentiated-instruction, pedagogy
  optional: international-baccalaureate, project-based-learning, student-welfare, parent-communication, educational-technology, safeguarding, behaviour-management, teaching-materials, academic-advising, communication, patience
- id: mathematics-teacher
  isco08: "2330"
  onet: "25-2031.00"
  kldb: "84124"
  esco: http://data.europa.eu/esco/occupation/f0e1cc13-48e0-4995-8699-ee43467bce0d
  about: Teaches mathematics at a secondary school.
  en: Mathematics Teacher | Math Teacher | Maths Teacher | Teacher of Mathematics | Algebra Teacher | High School Math Teacher | Head of Maths | Calculus Teacher
  es: Profesor de matemáticas ~ Profesora de matemáticas | Docente de matemáticas | Maestro de matemáticas ~ Maestra de matemáticas | Profesor de álgebra ~ Profesora de álgebra
  de: Mathematiklehrer ~ Mathematiklehrerin | Mathelehrer ~ Mathelehrerin | Lehrkraft für Mathematik | Fachlehrer Mathematik ~ Fachlehrerin Mathematik
  zh: 数学教师 | 数学老师 | 高中数学教师 | 初中数学老师 | 奥数教练 | 數學老師
  essential: mathematics-teaching, classroom-teaching, lesson-planning, student-assessment, teaching-licence, classroom-management, exam-preparation, differentiated-instruction
  optional: statistics, curriculum-development, educational-technology, tutoring, parent-communication, teaching-materials, pedagogy, safeguarding, patience, communication
- id: science-teacher
  isco08: "2330"
  onet: "25-2031.00"
  kldb: "84124"
  esco: http://data.europa.eu/esco/occupation/1ad4012e-30e3-492c-b42c-09cff3047574
  about: Teaches biology, chemistry or physics at a secondary school.
  en: Science Teacher | Biology Teacher | Chemistry Teacher | Physics Teacher | Teacher of Science | STEM Teacher | Head of Science | Earth Science Teacher
  es: Profesor de ciencias ~ Profesora de ciencias | Profesor de física y química ~ Profesora de física y química | Profesor de biología ~ Profesora de biología | Docente de ciencias naturales | Docente de química
  de: Lehrkraft für Naturwissenschaften | Physiklehrer ~ Physiklehrerin | Chemielehrer ~ Chemielehrerin | Biologielehrer ~ Biologielehrerin | MINT-Lehrkraft
  zh: 科学教师 | 物理老师 | 化学老师 | 生物老师 | 高中物理教师 | 初中化学教师 | 理化老師
  essential: science-teaching, classroom-teaching, lesson-planning, student-assessment, teaching-licence, classroom-management, exam-preparation, physics, chemistry
  optional: chemical-safety, curriculum-development, differentiated-instruction, educational-technology, parent-communication, teaching-materials, pedagogy, communication, patience
- id: humanities-teacher
  isco08: "2330"
  onet: "25-2031.00"
  kldb: "84124"
  esco: http://data.europa.eu/esco/occupation/27e16eef-c7a6-4577-bc3f-727d01ec1958
  about: Teaches history, geography, civics, philosophy or religion at a secondary school.
  en: Humanities Teacher | History Teacher | Geography Teacher | Social Studies Teacher | Religious Education Teacher | Philosophy Teacher | Civics Teacher | Teacher of History
  es: Profesor de humanidades ~ Profesora de humanidades | Profesor de geografía e historia ~ Profesora de geografía e historia | Docente de ciencias sociales | Profesor de filosofía ~ Profesora de filosofía | Profesor de religión ~ Profesora de religión
  de: Lehrkraft für Gesellschaftswissenschaften | Geschichtslehrer ~ Geschichtslehrerin | Erdkundelehrer ~ Erdkundelehrerin | Religionslehrer ~ Religionslehrerin | Politiklehrer ~ Politiklehrerin
  zh: 文科教师 | 历史老师 | 地理老师 | 政治老师 | 道德与法治教师 | 高中历史教师 | 公民老師
  essential: classroom-teaching, lesson-planning, history, geography, student-assessment, teaching-licence, classroom-management, exam-preparation
  optional: philosophy, political-science, religious-education, curriculum-development, differentiated-instruction, parent-communication, teaching-materials, pedagogy, critical-thinking, communication
- id: language-arts-teacher
  isco08: "2330"
  onet: "25-2031.00"
  kldb: "84124"
  esco: http://data.europa.eu/esco/occupation/c011a88b-95ab-46ad-ad30-539e3fc56092
  about: Teaches the language of schooling and its literature at a secondary school.
  en: Language and Literature Teacher | English Language Arts Teacher | ELA Teacher | Literature Teacher | Teacher of English | High School English Teacher | English Teacher *
  es: Profesor de lengua y literatura ~ Profesora de lengua y literatura | Profesor de lengua castellana ~ Profesora de lengua castellana | Docente de lenguaje y comunicación | Docente de literatura
  de: Lehrkraft für Deutsch und Literatur | Gymnasiallehrer Deutsch ~ Gymnasiallehrerin Deutsch | Literaturlehrer ~ Literaturlehrerin | Deutschlehrer ~ Deutschlehrerin *
  zh: 语文教师 | 语文老师 | 高中语文教师 | 初中语文老师 | 作文老师 | 國文老師
  essential: literature, classroom-teaching, lesson-planning, literacy-instruction, student-assessment, teaching-licence, classroom-management, exam-preparation
  optional: creative-writing, linguistics, curriculum-development, differentiated-instruction, parent-communication, teaching-materials, pedagogy, written-communication, patience
- id: physical-education-teacher
  isco08: "2330"
  onet: "25-2031.00"
  kldb: "84124"
  esco: http://data.europa.eu/esco/occupation/a10849c1-f0d8-4600-bca6-9549c2517650
  about: Teaches sport and physical education at a school.
  en: Physical Education Teacher | PE Teacher | Gym Teacher | Teacher of PE | Health and Physical Education Teacher | Sports Teacher | Head of PE
  es: Profesor de educación física ~ Profesora de educación física | Docente de educación física | Maestro de educación física ~ Maestra de educación física | Profesor de deportes ~ Profesora de deportes
  de: Sportlehrer ~ Sportlehrerin | Lehrkraft für Sport | Sportpädagoge ~ Sportpädagogin | Turnlehrer ~ Turnlehrerin
  zh: 体育教师 | 体育老师 | 中学体育教师 | 小学体育老师 | 體育老師
  essential: physical-education, lesson-planning, sports-coaching, classroom-management, student-assessment, teaching-licence, sports-rules, injury-prevention, first-aid
  optional: exercise-physiology, fitness-assessment, swimming, officiating, safeguarding, differentiated-instruction, parent-communication, physical-fitness, communication
- id: substitute-teacher
  isco08: "2330"
  onet: "25-3031.00"
  kldb: "84124"
  esco: http://data.europa.eu/esco/occupation/5efb2c08-ba3a-4659-a2e4-1883f54e77b6
  about: Takes over classes while their teachers are away.
  en: Substitute Teacher | Supply Teacher | Cover Teacher | Relief Teacher | Guest Teacher | Long-Term Substitute Teacher | Casual Relief Teacher | Occasional Teacher | Building Substitute | Sub Teacher | Per Diem Substitute | Floating Substitute Teacher
  es: Profesor sustituto ~ Profesora sustituta | Docente suplente | Maestro suplente ~ Maestra suplente | Profesor interino ~ Profesora interina | Profesor de reemplazo ~ Profesora de reemplazo
  de: Vertretungslehrer ~ Vertretungslehrerin | Vertretungslehrkraft | Aushilfslehrer ~ Aushilfslehrerin | Stellvertretung Lehrperson | Feuerwehrlehrkraft
  zh: 代课老师 | 代课教师 | 临聘教师 | 临时教师 | 代理教師
  essential: classroom-management, classroom-teaching, child-supervision, behaviour-management, adaptability
  optional: lesson-planning, student-assessment, differentiated-instruction, safeguarding, teaching-licence, criminal-record-certificate, educational-technology, communication, reliability, patience
- id: middle-school-teacher
  isco08: "2330"
  onet: "25-2022.00"
  kldb: "84124"
  esco: http://data.europa.eu/esco/occupation/5efb2c08-ba3a-4659-a2e4-1883f54e77b6
  about: Teaches pupils in the lower years of secondary school.
  en: Middle School Teacher | Junior High Teacher | Sixth Grade Teacher | Seventh Grade Teacher | Eighth Grade Teacher | KS3 Teacher | Middle Years Teacher | MYP Teacher | Middle School Math Teacher | Middle School Science Teacher | Middle School ELA Teacher | Middle School Social Studies Teacher | Middle School PE Teacher | Middle School Band Director
  es: Profesor de ESO ~ Profesora de ESO | Docente de básica secundaria | Profesor de primer ciclo de secundaria ~ Profesora de primer ciclo de secundaria | Maestro de escuela intermedia ~ Maestra de escuela intermedia | Docente de telesecundaria
  de: Lehrer Sekundarstufe I ~ Lehrerin Sekundarstufe I | Realschullehrer ~ Realschullehrerin | Hauptschullehrer ~ Hauptschullehrerin | Mittelschullehrer ~ Mittelschullehrerin | Lehrperson Zyklus 3
  zh: 初中教师 | 初中老师 | 初中班主任 | 初中部教师 | 國中教師 | 國中老師
  essential: classroom-teaching, lesson-planning, classroom-management, student-assessment, differentiated-instruction, teaching-licence
  optional: parent-communication, pedagogy, project-based-learning, behaviour-management, student-welfare, educational-technology, inclusive-education, safeguarding, patience
- id: middle-school-career-education-teacher
  isco08: "2330"
  onet: "25-2023.00"
  kldb: "84124"
  about: Introduces middle school pupils to careers and technical subjects.
  en: Middle School CTE Teacher | Career Exploration Teacher | Middle School Technology Education Teacher | Middle School Industrial Arts Teacher | Middle School Agriculture Teacher | Middle School Business Teacher | Middle School Family and Consumer Sciences Teacher | Middle School Shop Teacher
  es: Profesor de taller de secundaria ~ Profesora de taller de secundaria | Docente de educación para el trabajo | Docente de educación tecnológica | Docente de iniciación profesional
  de: Lehrkraft für Berufsorientierung | Lehrkraft Wirtschaft-Arbeit-Technik | Fachlehrkraft Werken Mittelschule | Lehrkraft für Arbeit und Technik
  zh: 初中劳动技术教师 | 初中劳技老师 | 初中职业启蒙教师 | 國中技藝教育教師
  essential: vocational-training, lesson-planning, classroom-teaching, student-assessment, curriculum-development, classroom-management, teaching-materials, pedagogy, teaching-licence
  optional: exam-preparation, adult-education, occupational-safety, learning-management-systems, educational-technology, differentiated-instruction, student-welfare, communication, patience
