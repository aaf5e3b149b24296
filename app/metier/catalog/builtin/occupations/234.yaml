- id: primary-school-teacher
  isco08: "2341"
  esco: http://data.europa.eu/esco/occupation/03d79393-7b30-4159-945b-01963eddd302
  about: Teaches reading, writing, arithmetic and general subjects to children at a primary school.
  en: Primary School Teacher | Elementary School Teacher | Elementary Teacher | Primary Teacher | KS1 Teacher | KS2 Teacher | First Grade Teacher | Third Grade Teacher | Year 4 Class Teacher | Grade School Teacher | PYP Teacher
  es: Maestro de primaria ~ Maestra de primaria | Profesor de educación primaria ~ Profesora de educación primaria | Docente de básica primaria | Profesor de educación básica ~ Profesora de educación básica | Maestro de grado ~ Maestra de grado | Maestro ~ Maestra | Tutor de primaria ~ Tutora de primaria
  de: Grundschullehrer ~ Grundschullehrerin | Grundschullehrkraft | Volksschullehrer ~ Volksschullehrerin | Primarlehrer ~ Primarlehrerin | Lehrperson Primarstufe | Grundschulpädagoge ~ Grundschulpädagogin
  zh: 小学教师 | 小学老师 | 小学语文教师 | 小学数学老师 | 小学班主任 | 小学全科教师 | 國小老師
  essential: classroom-teaching, lesson-planning, literacy-instruction, mathematics-teaching, classroom-management, teaching-licence, student-assessment, child-development, parent-communication, differentiated-instruction
  optional: safeguarding, inclusive-education, behaviour-management, educational-technology, teaching-materials, play-based-learning, pedagogy, patience, creativity
- id: early-childhood-teacher
  isco08: "2342"
  esco: http://data.europa.eu/esco/occupation/55d60ead-0343-4008-b9e4-fb4b5a179c83
  about: Guides the learning and development of children before school age.
  en: Early Childhood Teacher | Preschool Teacher | Kindergarten Teacher | Nursery Teacher | Early Years Teacher | Early Childhood Educator | Pre-K Teacher | Montessori Teacher | Toddler Lead Teacher | EYFS Teacher | Head Start Teacher | Reception Teacher
  es: Maestro de educación infantil ~ Maestra de educación infantil | Educador infantil ~ Educadora infantil | Docente de preescolar | Educador de párvulos ~ Educadora de párvulos | Maestro jardinero ~ Maestra jardinera | Docente de nivel inicial | Guía Montessori
  de: Erzieher ~ Erzieherin | Pädagogische Fachkraft | Kindheitspädagoge ~ Kindheitspädagogin | Kindergärtner ~ Kindergärtnerin | Elementarpädagoge ~ Elementarpädagogin | Staatlich anerkannter Erzieher ~ Staatlich anerkannte Erzieherin | Gruppenleitung Kita | Krippenerzieher ~ Krippenerzieherin
  zh: 幼儿园教师 | 幼师 | 幼教 | 早教老师 | 主班老师 | 配班老师 | 学前教育教师 | 蒙氏老师 | 幼兒園老師
  essential: early-childhood-education, child-development, play-based-learning, child-observation, parent-communication, lesson-planning, safeguarding, classroom-management, pedagogy
  optional: montessori, literacy-instruction, inclusive-education, first-aid, teaching-licence, behaviour-management, singing, patience, empathy, creativity
