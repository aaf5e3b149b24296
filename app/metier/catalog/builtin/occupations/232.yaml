- id: vocational-teacher
  isco08: "2320"
  onet: "25-1194.00"
  kldb: "84214"
  esco: http://data.europa.eu/esco/occupation/81f8d141-3f67-4fb0-a349-db0147ef7b3a
  about: Teaches the theory and practice of an occupation at a vocational school.
  en: Vocational Teacher | CTE Teacher | Career and Technical Education Instructor | Trade School Instructor | FE Lecturer | TAFE Teacher | Welding Instructor | Automotive Instructor | Cosmetology Instructor | Culinary Instructor | Electrical Installation Lecturer | HVAC Instructor | Barber Instructor | Diesel Technology Instructor | Machine Tool Instructor | Carpentry Instructor | Esthetics Instructor | Medical Assisting Instructor | Automotive Technology Instructor | Electrical Trades Instructor
  es: Profesor de formación profesional ~ Profesora de formación profesional | Docente de FP | Profesor de ciclos formativos ~ Profesora de ciclos formativos | Docente técnico profesional ~ Docente técnica profesional | Maestro de taller ~ Maestra de taller | Docente de certificados de profesionalidad | Profesor de FP ~ Profesora de FP | Instructor SENA ~ Instructora SENA
  de: Berufsschullehrer ~ Berufsschullehrerin | Lehrkraft an berufsbildenden Schulen | Fachpraxislehrer ~ Fachpraxislehrerin | Wirtschaftspädagoge ~ Wirtschaftspädagogin | Berufsfachschullehrer ~ Berufsfachschullehrerin | HTL-Lehrer ~ HTL-Lehrerin
  zh: 职业学校教师 | 中职教师 | 高职教师 | 技校老师 | 专业课教师 | 汽修专业教师 | 机电专业教师 | 高職老師
  essential: vocational-training, lesson-planning, classroom-teaching, student-assessment, curriculum-development, classroom-management, teaching-materials, pedagogy, teaching-licence
  optional: exam-preparation, adult-education, occupational-safety, learning-management-systems, educational-technology, differentiated-instruction, student-welfare, communication, patience
- id: apprenticeship-trainer
  isco08: "2320"
  onet: "25-1194.00"
  kldb: "84223"
  esco: http://data.europa.eu/esco/occupation/81f8d141-3f67-4fb0-a349-db0147ef7b3a
  about: Trains and assesses apprentices in a workshop or at their workplace.
  en: Apprenticeship Trainer | Vocational Assessor | NVQ Assessor | Trainer and Assessor | Apprenticeship Skills Coach | Workshop Instructor | Apprentice Instructor
  es: Instructor de aprendices ~ Instructora de aprendices | Tutor de formación dual ~ Tutora de formación dual | Formador ocupacional ~ Formadora ocupacional | Instructor de oficios ~ Instructora de oficios | Evaluador de competencias laborales ~ Evaluadora de competencias laborales
  de: Ausbilder ~ Ausbilderin | Ausbildungsmeister ~ Ausbildungsmeisterin | Technischer Ausbilder ~ Technische Ausbilderin | Berufsbildner ~ Berufsbildnerin | Lehrlingsausbilder ~ Lehrlingsausbilderin | Ausbilder Metalltechnik ~ Ausbilderin Metalltechnik
  zh: 实训指导教师 | 实训老师 | 职业技能培训教师 | 职业技能考评员 | 學徒指導員
  essential: vocational-training, trainer-aptitude-certificate, student-assessment, exam-preparation, lesson-planning, teaching-materials, occupational-safety, pedagogy
  optional: adult-education, curriculum-development, learning-management-systems, student-welfare, safeguarding, tutoring, technical-drawing, patience, communication, organisational-skills
- id: nurse-educator
  isco08: "2320"
  onet: "25-1072.00"
  kldb: "84214"
  esco: http://data.europa.eu/esco/occupation/8289625a-c1c1-4a49-8ddd-37be4c3cd3fc
  about: Teaches nursing students and staff in the classroom and on the ward.
  en: Nurse Educator | Nursing Instructor | Nursing Faculty | Clinical Nurse Educator | Clinical Nursing Instructor | Nursing Professor | Lecturer in Nursing | Practice Development Nurse | CNA Instructor | Practical Nursing Instructor | Professor of Nursing | Nursing Simulation Instructor
  es: Docente de enfermería | Profesor de enfermería ~ Profesora de enfermería | Enfermero docente ~ Enfermera docente | Instructor de enfermería ~ Instructora de enfermería | Tutor clínico de enfermería ~ Tutora clínica de enfermería
  de: Pflegepädagoge ~ Pflegepädagogin | Lehrer für Pflegeberufe ~ Lehrerin für Pflegeberufe | Medizinpädagoge ~ Medizinpädagogin | Praxisanleiter Pflege ~ Praxisanleiterin Pflege | Lehrkraft Pflegeschule | Berufsbildner Pflege ~ Berufsbildnerin Pflege
  zh: 护理教师 | 护理专业讲师 | 护理带教老师 | 护理培训师 | 護理講師
  essential: clinical-teaching, nursing-care, lesson-planning, student-assessment, curriculum-development, nursing-licence
  optional: classroom-teaching, evidence-based-practice, pedagogy, vocational-training, care-standards, patient-safety, teaching-materials, coaching-and-mentoring, communication
- id: secondary-career-education-teacher
  isco08: "2320"
  onet: "25-2032.00"
  kldb: "84214"
  about: Teaches career and technical subjects at a high school.
  en: High School CTE Teacher | Agriculture Teacher | Business Education Teacher | Family and Consumer Sciences Teacher | Shop Teacher | Industrial Arts Teacher | Agriscience Teacher | Marketing Education Teacher | Health Science Teacher | Technology Education Teacher | Drafting Teacher | Ag Science Teacher | Auto Shop Teacher | High School Welding Teacher | High School Culinary Teacher | Health Occupations Teacher | Woodshop Teacher
  es: Profesor de bachillerato técnico ~ Profesora de bachillerato técnico | Docente de secundaria técnica | Docente de media técnica | Docente de educación agropecuaria
  de: Lehrer für Arbeitslehre ~ Lehrerin für Arbeitslehre | Werklehrer ~ Werklehrerin | Techniklehrer ~ Techniklehrerin | Hauswirtschaftslehrer ~ Hauswirtschaftslehrerin
  zh: 通用技术教师 | 高中劳动技术教师 | 综合高中专业课教师 | 生活科技教師
  essential: vocational-training, lesson-planning, classroom-teaching, student-assessment, curriculum-development, classroom-management, teaching-materials, pedagogy, teaching-licence
  optional: exam-preparation, adult-education, occupational-safety, learning-management-systems, educational-technology, differentiated-instruction, student-welfare, communication, patience
