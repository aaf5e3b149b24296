- id: vocational-teacher
  isco08: "2320"
  esco: http://data.europa.eu/esco/occupation/81f8d141-3f67-4fb0-a349-db0147ef7b3a
  about: Teaches the theory and practice of an occupation at a vocational school.
  en: Vocational Teacher | CTE Teacher | Career and Technical Education Instructor | Trade School Instructor | FE Lecturer | TAFE Teacher | Welding Instructor | Automotive Instructor | Cosmetology Instructor | Culinary Instructor | Electrical Installation Lecturer
  es: Profesor de formación profesional ~ Profesora de formación profesional | Docente de FP | Profesor de ciclos formativos ~ Profesora de ciclos formativos | Docente técnico profesional ~ Docente técnica profesional | Maestro de taller ~ Maestra de taller | Docente de certificados de profesionalidad
  de: Berufsschullehrer ~ Berufsschullehrerin | Lehrkraft an berufsbildenden Schulen | Fachpraxislehrer ~ Fachpraxislehrerin | Pflegepädagoge ~ Pflegepädagogin | Medizinpädagoge ~ Medizinpädagogin | Wirtschaftspädagoge ~ Wirtschaftspädagogin | Berufsfachschullehrer ~ Berufsfachschullehrerin
  zh: 职业学校教师 | 中职教师 | 高职教师 | 技校老师 | 专业课教师 | 汽修专业教师 | 机电专业教师 | 高職老師
  essential: vocational-training, lesson-planning, classroom-teaching, student-assessment, curriculum-development, classroom-management, teaching-materials, pedagogy, teaching-licence
  optional: exam-preparation, adult-education, occupational-safety, learning-management-systems, educational-technology, differentiated-instruction, student-welfare, communication, patience
- id: apprenticeship-trainer
  isco08: "2320"
  esco: http://data.europa.eu/esco/occupation/81f8d141-3f67-4fb0-a349-db0147ef7b3a
  about: Trains and assesses apprentices in a workshop or at their workplace.
  en: Apprenticeship Trainer | Vocational Assessor | NVQ Assessor | Trainer and Assessor | Apprenticeship Skills Coach | Workshop Instructor | Apprentice Instructor
  es: Instructor de aprendices ~ Instructora de aprendices | Tutor de formación dual ~ Tutora de formación dual | Formador ocupacional ~ Formadora ocupacional | Instructor de oficios ~ Instructora de oficios
  de: Ausbilder ~ Ausbilderin | Ausbildungsmeister ~ Ausbildungsmeisterin | Technischer Ausbilder ~ Technische Ausbilderin | Berufsbildner ~ Berufsbildnerin | Lehrlingsausbilder ~ Lehrlingsausbilderin | Ausbilder Metalltechnik ~ Ausbilderin Metalltechnik
  zh: 实训指导教师 | 实训老师 | 职业技能培训教师 | 职业技能考评员 | 學徒指導員
  essential: vocational-training, trainer-aptitude-certificate, student-assessment, exam-preparation, lesson-planning, teaching-materials, occupational-safety, pedagogy
  optional: adult-education, curriculum-development, learning-management-systems, student-welfare, safeguarding, tutoring, technical-drawing, patience, communication, organisational-skills
