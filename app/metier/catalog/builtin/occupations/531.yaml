- id: childcare-worker
  isco08: "5311"
  onet: "39-9011.00"
  kldb: "83112"
  esco: http://data.europa.eu/esco/occupation/3413f234-6230-47a8-8cc7-2691fd54ce3a
  about: Looks after young children in a nursery, day care centre or after-school club.
  en: Childcare Worker | Nursery Nurse | Nursery Practitioner | Daycare Worker | Nursery Assistant | Childcare Assistant | Early Years Practitioner | After School Club Assistant | Playworker | Room Leader | OSHC Educator | Early Years Assistant | Child Care Aide | Daycare Aide | Infant Caregiver | Child Watch Attendant | Church Nursery Attendant | Before and After School Aide | Kids Club Attendant | Toddler Caregiver | Daycare Floater
  es: Auxiliar de guardería | Cuidador infantil ~ Cuidadora infantil | Auxiliar de educación infantil | Monitor infantil ~ Monitora infantil | Monitor de ludoteca ~ Monitora de ludoteca | Asistente educativo de guardería ~ Asistente educativa de guardería | Técnico en párvulos ~ Técnica en párvulos
  de: Kinderpfleger ~ Kinderpflegerin | Kinderbetreuer ~ Kinderbetreuerin | Sozialpädagogischer Assistent ~ Sozialpädagogische Assistentin | Kita-Helfer ~ Kita-Helferin | Fachmann Betreuung Kinder ~ Fachfrau Betreuung Kinder | Ergänzungskraft | FaBe Kind | Ergänzungskraft Kita
  zh: 保育员 | 保育师 | 托育师 | 幼儿园保育员 | 托班老师 | 托管老师 | 托育人員
  essential: childcare, child-supervision, play-activities, child-development, infant-care, safeguarding, paediatric-first-aid, parent-communication
  optional: nappy-changing, settling-in, after-school-care, criminal-record-certificate, early-childhood-education, child-observation, feeding-assistance, homework-help, teamwork, patience, reliability
- id: nanny
  isco08: "5311"
  onet: "39-9011.01"
  kldb: "83111"
  esco: http://data.europa.eu/esco/occupation/0a5356bc-7f81-4e40-971d-c1dc789c5fb4
  about: Cares for a family's children in their home.
  en: Nanny | Babysitter | Au Pair | Live-In Nanny | After-School Nanny | Mother's Helper | Nanny Housekeeper | Governess | Night Nanny | Child Sitter | Infant Nanny | Travel Nanny | Family Nanny | Rota Nanny | Summer Nanny
  es: Niñero ~ Niñera | Canguro | Au pair | Cuidador de niños ~ Cuidadora de niños | Nana | Babysitter | Nanny
  de: Kinderfrau | Babysitter ~ Babysitterin | Nanny | Au-pair | Kindermädchen | Leihoma | Private Kinderbetreuung
  zh: 育儿嫂 | 育婴师 | 住家育儿嫂 | 儿童陪伴师 | 带娃阿姨 | 互惠生 | 到府保母
  essential: childcare, child-supervision, infant-care, play-activities, paediatric-first-aid, homework-help, home-cooking
  optional: nappy-changing, criminal-record-certificate, child-development, light-housekeeping, parent-communication, driving-licence-b, english, discretion, patience, reliability
- id: school-supervisor
  isco08: "5311"
  onet: "33-9094.00"
  kldb: "83111"
  esco: http://data.europa.eu/esco/occupation/78eacaf8-06d6-4b78-920f-edece2e41464
  about: Supervises pupils at lunch, in the playground and on school transport.
  en: Lunchtime Supervisor | Midday Supervisor | Playground Supervisor | Bus Attendant * | School Passenger Assistant | Lunch Monitor | Recess Aide | Midday Assistant | Campus Monitor
  es: Monitor de comedor escolar ~ Monitora de comedor escolar | Acompañante de transporte escolar | Monitor de comedor ~ Monitora de comedor | Monitor de patio ~ Monitora de patio | Monitor de ruta escolar ~ Monitora de ruta escolar | Cuidador de comedor ~ Cuidadora de comedor
  de: Mittagsbetreuer ~ Mittagsbetreuerin | Betreuungskraft OGS | Pausenaufsicht | Nachmittagsbetreuer ~ Nachmittagsbetreuerin | Ganztagsbetreuer ~ Ganztagsbetreuerin
  zh: 生活老师 | 午托老师 | 跟车老师 | 宿管老师 | 隨車老師
  essential: child-supervision, childcare, safeguarding, behaviour-management, play-activities, paediatric-first-aid, reliability
  optional: after-school-care, criminal-record-certificate, feeding-assistance, homework-help, food-safety, incident-reporting, parent-communication, conflict-resolution, teamwork, patience
- id: teaching-assistant
  isco08: "5312"
  onet: "25-9042.00"
  kldb: "84183"
  esco: http://data.europa.eu/esco/occupation/00674f21-2f8f-4a41-9896-133f7cbe2a6e
  about: Supports a teacher in class and works with pupils in small groups.
  en: Teaching Assistant | Teacher Assistant | Teacher's Aide | Classroom Assistant | Paraprofessional | Instructional Aide | Paraeducator | Higher Level Teaching Assistant | HLTA | Education Assistant | Cover Supervisor | TA * | Teacher Aide | Kindergarten Aide | Title I Aide | Bilingual Instructional Assistant | Head Start Teacher Assistant | Classroom Aide | Reading Aide | ESL Paraprofessional | Pre-K Aide | Instructional Paraprofessional
  es: Asistente de aula | Auxiliar docente | Auxiliar educativo ~ Auxiliar educativa | Asistente de la educación | Auxiliar de aula | Maestro auxiliar ~ Maestra auxiliar | Asistente de párvulos
  de: Schulassistent ~ Schulassistentin | Pädagogischer Assistent ~ Pädagogische Assistentin | Klassenassistenz | Unterrichtshelfer ~ Unterrichtshelferin | Pädagogische Hilfskraft | Kindergartenassistent ~ Kindergartenassistentin
  zh: 助教 | 助教老师 | 课堂助教 | 配班老师 * | 教師助理
  essential: child-supervision, classroom-management, teaching-materials, literacy-instruction, behaviour-management, safeguarding, homework-help
  optional: language-development-support, criminal-record-certificate, child-development, inclusive-education, child-observation, play-based-learning, paediatric-first-aid, teamwork, communication, patience
- id: special-needs-assistant
  isco08: "5312"
  onet: "25-9043.00"
  kldb: "83131"
  esco: http://data.europa.eu/esco/occupation/1f137f0b-7097-4583-9d1b-b69e57369319
  about: Helps pupils with disabilities take part in school life.
  en: Special Needs Assistant | SEN Teaching Assistant | Learning Support Assistant | Special Education Paraprofessional | Special Education Aide | SEND Teaching Assistant | One-to-One Aide | Inclusion Assistant | Shadow Teacher | Autism Support Assistant | LSA | SNA | SEN TA | 1:1 Paraprofessional | One-on-One Aide | Inclusion Aide | ESE Paraprofessional | Autism Paraprofessional | Life Skills Aide | SPED Aide | SPED Paraeducator | Resource Room Aide | Special Education Instructional Assistant | Exceptional Children Assistant
  es: Auxiliar de educación especial | Auxiliar técnico educativo ~ Auxiliar técnica educativa * | Maestro sombra ~ Maestra sombra | Monitor de necesidades especiales ~ Monitora de necesidades especiales | Vetllador ~ Vetlladora | Acompañante escolar | PTIS
  de: Schulbegleiter ~ Schulbegleiterin | Integrationshelfer ~ Integrationshelferin | Inklusionsassistent ~ Inklusionsassistentin | Integrationsassistent ~ Integrationsassistentin | Teilhabeassistent ~ Teilhabeassistentin | Individualbegleiter ~ Individualbegleiterin | I-Kraft | I-Helfer ~ I-Helferin
  zh: 特教助理 | 影子老师 | 融合教育助理 | 特教陪读老师 | 特教助教 | 特教學生助理員
  essential: special-education, inclusive-education, autism-support, behaviour-management, disability-support, individual-education-plans, child-supervision
  optional: personal-care, augmentative-communication, safeguarding, de-escalation, parent-communication, sign-language, patience, empathy
- id: childminder
  isco08: "5311"
  onet: "39-9011.00"
  kldb: "83112"
  esco: http://data.europa.eu/esco/occupation/3f74aad8-2d60-4be2-b059-8dba5568d530
  about: Looks after a few children in the carer's own home.
  en: Childminder | Daycare Provider | Family Child Care Provider | Home Daycare Provider | Family Day Care Educator | Registered Childminder | Childminding Assistant | In-Home Daycare Owner | Licensed Family Daycare Provider | Home Child Care Provider | Group Family Daycare Provider
  es: Padre de día ~ Madre de día | Madre comunitaria | Cuidador de niños en su hogar ~ Cuidadora de niños en su hogar | Educador de casa nido ~ Educadora de casa nido | Responsable de guardería familiar
  de: Tagesvater ~ Tagesmutter | Kindertagespflegeperson | Tagespflegeperson | Tageseltern | Fachkraft Kindertagespflege
  zh: 家庭托育员 | 家庭托育点保育员 | 家庭式托管老师 | 居家托育人員 | 在宅保母
  essential: childcare, child-supervision, play-activities, infant-care, nappy-changing, paediatric-first-aid
  optional: settling-in, child-development, parent-communication, home-cooking, language-development-support, safeguarding, criminal-record-certificate, reliability, patience
- id: foster-carer
  isco08: "5311"
  onet: "39-9011.00"
  kldb: "83112"
  about: Raises children who cannot live with their parents in the carer's own family.
  en: Foster Parent | Foster Mother | Therapeutic Foster Parent | Respite Foster Carer | Resource Parent | Emergency Foster Carer | Kinship Carer | Professional Foster Parent
  es: Padre de acogida ~ Madre de acogida | Familia de acogida | Acogedor profesional ~ Acogedora profesional | Madre sustituta | Acogedor de urgencia ~ Acogedora de urgencia
  de: Pflegevater ~ Pflegemutter | Pflegeeltern | Bereitschaftspflegeeltern | Dauerpflegevater ~ Dauerpflegemutter | Fachkraft Erziehungsstelle
  zh: 寄养家长 | 寄养家庭照护人 | 儿童村妈妈 | 爱心妈妈 | 寄養父母
  essential: foster-care, childcare, safeguarding, trauma-informed-care, behaviour-management, child-development
  optional: life-skills-training, homework-help, respite-care, home-cooking, case-notes, paediatric-first-aid, criminal-record-certificate, patience, empathy
