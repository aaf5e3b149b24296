- id: childcare-worker
  isco08: "5311"
  esco: http://data.europa.eu/esco/occupation/3413f234-6230-47a8-8cc7-2691fd54ce3a
  about: Looks after young children in a nursery, day care centre or after-school club.
  en: Childcare Worker | Nursery Nurse | Nursery Practitioner | Daycare Worker | Nursery Assistant | Childcare Assistant | Early Years Practitioner | Childminder | After School Club Assistant | Playworker | Daycare Provider
  es: Auxiliar de guardería | Cuidador infantil ~ Cuidadora infantil | Auxiliar de educación infantil | Monitor infantil ~ Monitora infantil | Monitor de ludoteca ~ Monitora de ludoteca | Asistente educativo de guardería ~ Asistente educativa de guardería | Madre de día
  de: Kinderpfleger ~ Kinderpflegerin | Kinderbetreuer ~ Kinderbetreuerin | Tagesvater ~ Tagesmutter | Kindertagespflegeperson | Sozialpädagogischer Assistent ~ Sozialpädagogische Assistentin | Kita-Helfer ~ Kita-Helferin | Fachmann Betreuung Kinder ~ Fachfrau Betreuung Kinder | Ergänzungskraft
  zh: 保育员 | 保育师 | 托育师 | 幼儿园保育员 | 托班老师 | 托管老师 | 托育人員
  essential: childcare, child-supervision, play-activities, child-development, infant-care, safeguarding, paediatric-first-aid, parent-communication
  optional: early-childhood-education, child-observation, feeding-assistance, homework-help, teamwork, patience, reliability
- id: nanny
  isco08: "5311"
  esco: http://data.europa.eu/esco/occupation/0a5356bc-7f81-4e40-971d-c1dc789c5fb4
  about: Cares for a family's children in their home.
  en: Nanny | Babysitter | Au Pair | Live-In Nanny | After-School Nanny | Mother's Helper | Nanny Housekeeper | Governess | Night Nanny | Child Sitter
  es: Niñero ~ Niñera | Canguro | Au pair | Cuidador de niños ~ Cuidadora de niños | Nana | Babysitter | Nanny
  de: Kinderfrau | Babysitter ~ Babysitterin | Nanny | Au-pair | Kindermädchen | Leihoma | Private Kinderbetreuung
  zh: 育儿嫂 | 育婴师 | 住家育儿嫂 | 儿童陪伴师 | 带娃阿姨 | 互惠生 | 到府保母
  essential: childcare, child-supervision, infant-care, play-activities, paediatric-first-aid, homework-help, home-cooking
  optional: child-development, light-housekeeping, parent-communication, driving-licence-b, english, discretion, patience, reliability
- id: school-supervisor
  isco08: "5311"
  esco: http://data.europa.eu/esco/occupation/78eacaf8-06d6-4b78-920f-edece2e41464
  about: Supervises pupils at lunch, in the playground and on school transport.
  en: Lunchtime Supervisor | Midday Supervisor | School Bus Monitor | Playground Supervisor | Bus Attendant | School Passenger Assistant | Lunch Monitor | Recess Aide | Midday Assistant | Campus Monitor
  es: Monitor de comedor escolar ~ Monitora de comedor escolar | Acompañante de transporte escolar | Monitor de comedor ~ Monitora de comedor | Monitor de patio ~ Monitora de patio | Monitor de ruta escolar ~ Monitora de ruta escolar | Cuidador de comedor ~ Cuidadora de comedor
  de: Mittagsbetreuer ~ Mittagsbetreuerin | Schulbusbegleiter ~ Schulbusbegleiterin | Betreuungskraft OGS | Pausenaufsicht | Nachmittagsbetreuer ~ Nachmittagsbetreuerin | Ganztagsbetreuer ~ Ganztagsbetreuerin
  zh: 生活老师 | 校车照管员 | 午托老师 | 跟车老师 | 宿管老师 | 隨車老師
  essential: child-supervision, childcare, safeguarding, behaviour-management, play-activities, paediatric-first-aid, reliability
  optional: feeding-assistance, homework-help, food-safety, incident-reporting, parent-communication, conflict-resolution, teamwork, patience
- id: teaching-assistant
  isco08: "5312"
  esco: http://data.europa.eu/esco/occupation/00674f21-2f8f-4a41-9896-133f7cbe2a6e
  about: Supports a teacher in class and works with pupils in small groups.
  en: Teaching Assistant | Teacher Assistant | Teacher's Aide | Classroom Assistant | Paraprofessional | Instructional Aide | Paraeducator | Higher Level Teaching Assistant | HLTA | Education Assistant | Cover Supervisor
  es: Asistente de aula | Auxiliar docente | Auxiliar educativo ~ Auxiliar educativa | Asistente de la educación | Auxiliar de aula | Maestro auxiliar ~ Maestra auxiliar | Asistente de párvulos
  de: Schulassistent ~ Schulassistentin | Pädagogischer Assistent ~ Pädagogische Assistentin | Klassenassistenz | Unterrichtshelfer ~ Unterrichtshelferin | Pädagogische Hilfskraft | Kindergartenassistent ~ Kindergartenassistentin
  zh: 助教 | 教学助理 | 助教老师 | 课堂助教 | 配班老师 * | 教師助理
  essential: child-supervision, classroom-management, teaching-materials, literacy-instruction, behaviour-management, safeguarding, homework-help
  optional: child-development, inclusive-education, child-observation, play-based-learning, paediatric-first-aid, teamwork, communication, patience
- id: special-needs-assistant
  isco08: "5312"
  esco: http://data.europa.eu/esco/occupation/1f137f0b-7097-4583-9d1b-b69e57369319
  about: Helps pupils with disabilities take part in school life.
  en: Special Needs Assistant | SEN Teaching Assistant | Learning Support Assistant | Special Education Paraprofessional | Special Education Aide | SEND Teaching Assistant | One-to-One Aide | Inclusion Assistant | Shadow Teacher | Autism Support Assistant
  es: Auxiliar de educación especial | Auxiliar técnico educativo ~ Auxiliar técnica educativa * | Maestro sombra ~ Maestra sombra | Monitor de necesidades especiales ~ Monitora de necesidades especiales | Vetllador ~ Vetlladora | Acompañante escolar
  de: Schulbegleiter ~ Schulbegleiterin | Integrationshelfer ~ Integrationshelferin | Inklusionsassistent ~ Inklusionsassistentin | Integrationsassistent ~ Integrationsassistentin | Teilhabeassistent ~ Teilhabeassistentin | Individualbegleiter ~ Individualbegleiterin
  zh: 特教助理 | 影子老师 | 融合教育助理 | 特教陪读老师 | 特教助教 | 特教學生助理員
  essential: special-education, inclusive-education, autism-support, behaviour-management, disability-support, individual-education-plans, child-supervision
  optional: personal-care, augmentative-communication, safeguarding, de-escalation, parent-communication, sign-language, patience, empathy
