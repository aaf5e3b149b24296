- id: primary-school-teacher
  isco08: "2341"
  onet: "25-2021.00"
  kldb: "84114"
  esco: http://data.europa.eu/esco/occupation/03d79393-7b30-4159-945b-01963eddd302
  about: Teaches reading, writing, arithmetic and general subjects to children at a primary school.
  en: Primary School Teacher | Elementary School Teacher | Elementary Teacher | Primary Teacher | KS1 Teacher | KS2 Teacher | First Grade Teacher | Third Grade Teacher | Year 4 Class Teacher | Grade School Teacher | PYP Teacher | Second Grade Teacher | Fourth Grade Teacher | Fifth Grade Teacher | Elementary Art Teacher | Elementary Music Teacher | Elementary PE Teacher
  es: Maestro de primaria ~ Maestra de primaria | Profesor de educación primaria ~ Profesora de educación primaria | Docente de básica primaria | Profesor de educación básica ~ Profesora de educación básica | Maestro de grado ~ Maestra de grado | Maestro ~ Maestra | Tutor de primaria ~ Tutora de primaria
  de: Grundschullehrer ~ Grundschullehrerin | Grundschullehrkraft | Volksschullehrer ~ Volksschullehrerin | Primarlehrer ~ Primarlehrerin | Lehrperson Primarstufe | Grundschulpädagoge ~ Grundschulpädagogin | Primarlehrperson
  zh: 小学教师 | 小学老师 | 小学语文教师 | 小学数学老师 | 小学班主任 | 小学全科教师 | 國小老師
  essential: classroom-teaching, lesson-planning, literacy-instruction, mathematics-teaching, classroom-management, teaching-licence, student-assessment, child-development, parent-communication, differentiated-instruction
  optional: project-based-learning, dyslexia-support, safeguarding, inclusive-education, behaviour-management, educational-technology, teaching-materials, play-based-learning, pedagogy, patience, creativity
- id: early-childhood-teacher
  isco08: "2342"
  onet: "25-2011.00"
  kldb: "83112"
  esco: http://data.europa.eu/esco/occupation/55d60ead-0343-4008-b9e4-fb4b5a179c83
  about: Guides the learning and development of children before school age.
  en: Early Childhood Teacher | Preschool Teacher | Nursery Teacher | Early Years Teacher | Early Childhood Educator | Pre-K Teacher | Montessori Teacher | Toddler Lead Teacher | EYFS Teacher | Head Start Teacher | ECE Teacher | RECE | Infant Teacher | Child Development Teacher | VPK Teacher | Toddler Teacher
  es: Maestro de educación infantil ~ Maestra de educación infantil | Educador infantil ~ Educadora infantil | Docente de preescolar | Educador de párvulos ~ Educadora de párvulos | Maestro jardinero ~ Maestra jardinera | Docente de nivel inicial | Guía Montessori | Parvulario ~ Parvularia
  de: Erzieher ~ Erzieherin | Pädagogische Fachkraft | Kindheitspädagoge ~ Kindheitspädagogin | Kindergärtner ~ Kindergärtnerin | Elementarpädagoge ~ Elementarpädagogin | Staatlich anerkannter Erzieher ~ Staatlich anerkannte Erzieherin | Gruppenleitung Kita | Krippenerzieher ~ Krippenerzieherin | Päd. Fachkraft | Kleinkinderzieher ~ Kleinkinderzieherin
  zh: 幼儿园教师 | 幼师 | 幼教 | 早教老师 | 主班老师 | 配班老师 | 学前教育教师 | 蒙氏老师 | 幼兒園老師
  essential: early-childhood-education, child-development, play-based-learning, child-observation, parent-communication, safeguarding, pedagogy, early-years-qualification, language-development-support
  optional: settling-in, early-years-curriculum, educational-concepts, lesson-planning, waldorf-education, montessori, literacy-instruction, inclusive-education, first-aid, behaviour-management, singing, patience, empathy, creativity
- id: kindergarten-teacher
  isco08: "2342"
  onet: "25-2012.00"
  kldb: "83112"
  esco: http://data.europa.eu/esco/occupation/55d60ead-0343-4008-b9e4-fb4b5a179c83
  about: Teaches children in the year before the first grade.
  en: Kindergarten Teacher | Reception Teacher | Transitional Kindergarten Teacher | Bilingual Kindergarten Teacher | Kinder Teacher | Prep Teacher | Foundation Stage Teacher | Kindergarten Classroom Teacher | TK Teacher
  es: Maestro de kínder ~ Maestra de kínder | Docente de transición | Profesor de kínder ~ Profesora de kínder | Maestro de tercero de infantil ~ Maestra de tercero de infantil | Maestro de preprimaria ~ Maestra de preprimaria
  de: Vorschullehrer ~ Vorschullehrerin | Kindergartenlehrperson | Vorschulpädagoge ~ Vorschulpädagogin | Lehrkraft Vorschulklasse | Lehrperson Zyklus 1
  zh: 学前班老师 | 幼小衔接老师 | 幼儿园大班老师 | 学前班教师 | 幼小衔接教师
  essential: early-childhood-education, literacy-instruction, play-based-learning, classroom-management, lesson-planning, child-development
  optional: early-years-curriculum, child-observation, language-development-support, parent-communication, student-assessment, safeguarding, teaching-licence, creativity, patience
