- id: general-practitioner
  isco08: "2211"
  onet: "29-1215.00"
  kldb: "81404"
  esco: http://data.europa.eu/esco/occupation/71f09c8b-a172-408c-b9e7-32e580e39ff6
  about: Gives first-contact medical care, treats common and chronic illness and refers patients to specialists.
  en: General Practitioner | GP | Family Physician | Family Doctor | Primary Care Physician | Family Medicine Physician | Salaried GP | Locum GP | GP Partner | Urgent Care Physician | General Practice Doctor | GPwSI | ARRS GP | Family Practice Physician | Family Practitioner | Family Medicine Doctor | Board Certified Family Physician | Rural Family Physician | Family Medicine Attending
  es: Médico de familia ~ Médica de familia | Médico general ~ Médica general | Médico de atención primaria ~ Médica de atención primaria | Médico de cabecera ~ Médica de cabecera | Médico generalista ~ Médica generalista | Especialista en medicina familiar y comunitaria | Médico MFyC ~ Médica MFyC | Médico APS ~ Médica APS | Médico EDF ~ Médica EDF
  de: Hausarzt ~ Hausärztin | Facharzt für Allgemeinmedizin ~ Fachärztin für Allgemeinmedizin | Allgemeinmediziner ~ Allgemeinmedizinerin | Allgemeinarzt ~ Allgemeinärztin | Praktischer Arzt ~ Praktische Ärztin | Landarzt ~ Landärztin | Arzt für Allgemeinmedizin ~ Ärztin für Allgemeinmedizin | Wahlarzt ~ Wahlärztin | Kassenarzt ~ Kassenärztin
  zh: 全科医生 | 全科医师 | 家庭医生 | 社区医生 | 乡村医生 | 家醫科醫師
  essential: general-medicine, clinical-diagnosis, medical-history-taking, physical-examination, prescribing, chronic-disease-management, treatment-planning, medical-licence, health-screening
  optional: outpatient-care, point-of-care-testing, practice-organisation, vaccination, ecg, patient-education, electronic-health-records, telemedicine, home-visits, empathy
- id: physician
  isco08: "2211"
  onet: "29-1229.00"
  kldb: "81404"
  esco: http://data.europa.eu/esco/occupation/71f09c8b-a172-408c-b9e7-32e580e39ff6
  about: Examines patients, diagnoses illness and prescribes treatment in a hospital or clinic.
  en: Physician | Doctor | Medical Doctor | Medical Officer | MD * | Medical Practitioner | Locum Doctor | Specialty Doctor | Attending Physician | Consultant Physician | Staff Physician | Telemedicine Physician | SAS Doctor
  es: Médico ~ Médica | Doctor ~ Doctora | Médico especialista ~ Médica especialista | Médico adjunto ~ Médica adjunta | Facultativo especialista de área ~ Facultativa especialista de área | Médico asistencial ~ Médica asistencial | Médico cirujano ~ Médica cirujana | FEA
  de: Arzt ~ Ärztin | Facharzt ~ Fachärztin | Oberarzt ~ Oberärztin | Mediziner ~ Medizinerin | Stationsarzt ~ Stationsärztin | Honorararzt ~ Honorarärztin | Kaderarzt ~ Kaderärztin | Funktionsoberarzt ~ Funktionsoberärztin
  zh: 医生 | 医师 | 临床医生 | 主治医师 | 主任医师 | 执业医师 | 大夫 | 门诊医生 | 主治醫師
  essential: clinical-diagnosis, patient-assessment, physical-examination, medical-history-taking, treatment-planning, prescribing, medical-licence, clinical-documentation, lab-result-interpretation
  optional: on-call-duty, outpatient-care, ward-rounds, pharmacology, advanced-life-support, electronic-health-records, medical-ethics, empathy
- id: resident-physician
  isco08: "2211"
  onet: "29-1229.00"
  kldb: "81404"
  esco: http://data.europa.eu/esco/occupation/71f09c8b-a172-408c-b9e7-32e580e39ff6
  about: Treats patients under supervision while completing postgraduate medical training.
  en: Resident Physician | Resident Doctor | Junior Doctor | Medical Resident | Foundation Doctor | Senior House Officer | Specialty Registrar | Clinical Fellow | Resident Medical Officer | Medical Intern | FY2 Doctor | SHO | RMO | FY1 Doctor | SpR | PGY-1 Resident
  es: Médico residente ~ Médica residente | MIR | Médico interno residente ~ Médica interna residente | Residente de medicina | Médico pasante ~ Médica pasante | Interno de medicina ~ Interna de medicina | Médico interno de pregrado ~ Médica interna de pregrado | Médico rural ~ Médica rural
  de: Assistenzarzt ~ Assistenzärztin | Arzt in Weiterbildung ~ Ärztin in Weiterbildung | Weiterbildungsassistent ~ Weiterbildungsassistentin | Turnusarzt ~ Turnusärztin | Unterassistent ~ Unterassistentin | Sekundararzt ~ Sekundarärztin | AiW | PJ-Student ~ PJ-Studentin
  zh: 住院医师 | 规培医生 | 住院医生 | 实习医生 | 住院总医师 | 住院醫師
  essential: patient-assessment, medical-history-taking, physical-examination, ward-rounds, clinical-documentation, clinical-diagnosis, prescribing, medical-licence
  optional: on-call-duty, acute-care, lab-result-interpretation, ecg, suturing, advanced-life-support, discharge-planning, willingness-to-learn, stress-tolerance
- id: internist
  isco08: "2212"
  onet: "29-1216.00"
  kldb: "81424"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Diagnoses and treats diseases of the internal organs in adults without surgery.
  en: Internist | Internal Medicine Physician | Endocrinologist | Nephrologist | Pulmonologist | Rheumatologist | Geriatrician | Infectious Disease Physician | Respiratory Consultant | General Internist | Internal Medicine Doctor | Internal Medicine Specialist | Doctor of Internal Medicine | General Internal Medicine Physician | Outpatient Internist
  es: Médico internista ~ Médica internista | Internista | Endocrinólogo ~ Endocrinóloga | Nefrólogo ~ Nefróloga | Neumólogo ~ Neumóloga | Reumatólogo ~ Reumatóloga | Geriatra | Especialista en medicina interna | Infectólogo ~ Infectóloga
  de: Internist ~ Internistin | Facharzt für Innere Medizin ~ Fachärztin für Innere Medizin | Diabetologe ~ Diabetologin | Nephrologe ~ Nephrologin | Pneumologe ~ Pneumologin | Rheumatologe ~ Rheumatologin | Geriater ~ Geriaterin
  zh: 内科医生 | 内科医师 | 呼吸内科医生 | 内分泌科医生 | 肾内科医生 | 老年科医生 | 內科醫師
  essential: internal-medicine, clinical-diagnosis, chronic-disease-management, treatment-planning, prescribing, lab-result-interpretation, ward-rounds, medical-licence, board-certification
  optional: rheumatology, infectious-diseases, on-call-duty, gastroenterology, pulmonology, endocrinology, nephrology, geriatrics, endoscopy, ultrasound, ecg
- id: cardiologist
  isco08: "2212"
  onet: "29-1212.00"
  kldb: "81424"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Diagnoses and treats diseases of the heart and circulation.
  en: Cardiologist | Consultant Cardiologist | Interventional Cardiologist | Non-Invasive Cardiologist | Cardiac Electrophysiologist | Cardiology Physician | Heart Failure Cardiologist | Heart Specialist | Pediatric Cardiologist | Invasive Cardiologist | General Cardiologist | Nuclear Cardiologist | Structural Heart Cardiologist | Preventive Cardiologist
  es: Cardiólogo ~ Cardióloga | Médico cardiólogo ~ Médica cardióloga | Especialista en cardiología | Hemodinamista | Cardiólogo intervencionista ~ Cardióloga intervencionista | Electrofisiólogo ~ Electrofisióloga
  de: Kardiologe ~ Kardiologin | Facharzt für Innere Medizin und Kardiologie ~ Fachärztin für Innere Medizin und Kardiologie | Oberarzt Kardiologie ~ Oberärztin Kardiologie | Herzspezialist ~ Herzspezialistin | Elektrophysiologe ~ Elektrophysiologin | Angiologe ~ Angiologin
  zh: 心内科医生 | 心血管内科医师 | 心脏科医生 | 心脏介入医师 | 心电生理医师 | 心臟內科醫師
  essential: cardiology, echocardiography, ecg, cardiac-catheterisation, clinical-diagnosis, internal-medicine, prescribing, medical-licence, board-certification
  optional: cardiac-stress-testing, angiography, chronic-disease-management, advanced-life-support, intensive-care, ward-rounds, patient-education, clinical-teaching
- id: surgeon
  isco08: "2212"
  onet: "29-1249.00"
  kldb: "81434"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Operates on patients to treat injury and disease and oversees their recovery.
  en: Surgeon | General Surgeon | Consultant Surgeon | Vascular Surgeon | Cardiothoracic Surgeon | Colorectal Surgeon | Breast Surgeon | Transplant Surgeon | Pediatric Surgeon | Thoracic Surgeon | Bariatric Surgeon
  es: Cirujano ~ Cirujana | Cirujano general ~ Cirujana general | Cirujano vascular ~ Cirujana vascular | Especialista en cirugía general y del aparato digestivo | Cirujano cardiovascular ~ Cirujana cardiovascular | Cirujano pediátrico ~ Cirujana pediátrica | Cirujano torácico ~ Cirujana torácica
  de: Chirurg ~ Chirurgin | Facharzt für Chirurgie ~ Fachärztin für Chirurgie | Viszeralchirurg ~ Viszeralchirurgin | Gefäßchirurg ~ Gefäßchirurgin | Herzchirurg ~ Herzchirurgin | Thoraxchirurg ~ Thoraxchirurgin | Kinderchirurg ~ Kinderchirurgin
  zh: 外科医生 | 普外科医师 | 胸外科医生 | 主刀医生 | 外科醫師
  essential: surgery, minimally-invasive-surgery, perioperative-care, suturing, clinical-diagnosis, anatomy, aseptic-technique, medical-licence, board-certification
  optional: vascular-surgery, on-call-duty, trauma-care, urology, endoscopy, ward-rounds, clinical-teaching, manual-dexterity, decision-making
- id: orthopaedic-surgeon
  isco08: "2212"
  onet: "29-1242.00"
  kldb: "81434"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Treats injuries and disorders of bones, joints and muscles.
  en: Orthopaedic Surgeon | Orthopedic Surgeon | Orthopedist | Trauma Surgeon | Spine Surgeon | Hand Surgeon | Consultant in Trauma and Orthopaedics | Joint Replacement Surgeon | Orthopedic Physician | Orthopedic Doctor | Arthroplasty Surgeon | Shoulder and Elbow Surgeon
  es: Traumatólogo ~ Traumatóloga | Cirujano ortopédico ~ Cirujana ortopédica | Médico ortopedista ~ Médica ortopedista | Especialista en cirugía ortopédica y traumatología | Cirujano de columna ~ Cirujana de columna | Cirujano de mano ~ Cirujana de mano
  de: Orthopäde ~ Orthopädin | Facharzt für Orthopädie und Unfallchirurgie ~ Fachärztin für Orthopädie und Unfallchirurgie | Unfallchirurg ~ Unfallchirurgin | Handchirurg ~ Handchirurgin | Wirbelsäulenchirurg ~ Wirbelsäulenchirurgin | Oberarzt Orthopädie ~ Oberärztin Orthopädie
  zh: 骨科医生 | 骨科医师 | 创伤骨科医生 | 脊柱外科医生 | 骨科醫師
  essential: orthopaedics, fracture-care, surgery, trauma-care, clinical-diagnosis, medical-image-interpretation, medical-licence, board-certification
  optional: joint-replacement, sports-medicine, minimally-invasive-surgery, rehabilitation, pain-management, perioperative-care, anatomy, manual-dexterity
- id: paediatrician
  isco08: "2212"
  onet: "29-1221.00"
  kldb: "81414"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Provides medical care to babies, children and adolescents.
  en: Paediatrician | Pediatrician | Consultant Paediatrician | Neonatologist | Pediatric Hospitalist | Community Paediatrician | Children's Doctor | Pediatric Physician | Developmental Pediatrician | Paediatric Registrar | General Pediatrician | Primary Care Pediatrician | Adolescent Medicine Physician
  es: Pediatra | Médico pediatra ~ Médica pediatra | Neonatólogo ~ Neonatóloga | Pediatra de atención primaria | Especialista en pediatría | Médico infantil ~ Médica infantil
  de: Kinderarzt ~ Kinderärztin | Facharzt für Kinder- und Jugendmedizin ~ Fachärztin für Kinder- und Jugendmedizin | Pädiater ~ Pädiaterin | Neonatologe ~ Neonatologin | Kinder- und Jugendarzt ~ Kinder- und Jugendärztin | Oberarzt Pädiatrie ~ Oberärztin Pädiatrie
  zh: 儿科医生 | 儿科医师 | 新生儿科医生 | 儿保医生 | 小儿内科医生 | 小兒科醫師
  essential: paediatrics, clinical-diagnosis, physical-examination, child-development, vaccination, prescribing, medical-licence, board-certification
  optional: neonatology, health-screening, safeguarding, parent-communication, advanced-life-support, ultrasound, empathy
- id: psychiatrist
  isco08: "2212"
  onet: "29-1223.00"
  kldb: "81464"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Diagnoses mental disorders and treats them with medication and therapy.
  en: Psychiatrist | Consultant Psychiatrist | Child and Adolescent Psychiatrist | Forensic Psychiatrist | Adult Psychiatrist | Addiction Psychiatrist | Geriatric Psychiatrist | Telepsychiatrist | Psychiatry Physician | Specialty Doctor in Psychiatry | Staff Psychiatrist | Outpatient Psychiatrist | Inpatient Psychiatrist | Consultation-Liaison Psychiatrist | Neuropsychiatrist
  es: Psiquiatra | Médico psiquiatra ~ Médica psiquiatra | Psiquiatra infantojuvenil | Especialista en psiquiatría | Psiquiatra forense | Paidopsiquiatra
  de: Psychiater ~ Psychiaterin | Facharzt für Psychiatrie und Psychotherapie ~ Fachärztin für Psychiatrie und Psychotherapie | Kinder- und Jugendpsychiater ~ Kinder- und Jugendpsychiaterin | Facharzt für Psychosomatische Medizin ~ Fachärztin für Psychosomatische Medizin | Oberarzt Psychiatrie ~ Oberärztin Psychiatrie | Gerontopsychiater ~ Gerontopsychiaterin
  zh: 精神科医生 | 精神科医师 | 心理科医生 | 精神卫生医师 | 儿童精神科医生 | 身心科醫師
  essential: psychiatry, mental-health-assessment, psychopharmacology, psychopathology, prescribing, crisis-intervention, treatment-planning, medical-licence, board-certification
  optional: psychosomatic-medicine, geriatric-psychiatry, psychotherapy, addiction-treatment, multidisciplinary-care, telemedicine, active-listening, empathy
- id: neurologist
  isco08: "2212"
  onet: "29-1217.00"
  kldb: "81464"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Diagnoses and treats disorders of the brain, spinal cord and nerves.
  en: Neurologist | Consultant Neurologist | Neurology Physician | Stroke Physician | Neurohospitalist | Epileptologist | Clinical Neurophysiologist | Pediatric Neurologist | Vascular Neurologist | Teleneurologist | Movement Disorders Specialist | Headache Specialist | Neuromuscular Physician | Behavioral Neurologist | Neuroimmunologist
  es: Neurólogo ~ Neuróloga | Médico neurólogo ~ Médica neuróloga | Especialista en neurología | Neurofisiólogo clínico ~ Neurofisióloga clínica | Neuropediatra | Epileptólogo ~ Epileptóloga
  de: Neurologe ~ Neurologin | Facharzt für Neurologie ~ Fachärztin für Neurologie | Nervenarzt ~ Nervenärztin | Oberarzt Neurologie ~ Oberärztin Neurologie | Neuropädiater ~ Neuropädiaterin | Epileptologe ~ Epileptologin
  zh: 神经内科医生 | 神经内科医师 | 神经科医生 | 脑科医生 | 神經內科醫師
  essential: neurology, clinical-diagnosis, physical-examination, eeg, medical-image-interpretation, prescribing, medical-licence, board-certification
  optional: stroke-care, nerve-conduction-studies, neurorehabilitation, pain-management, chronic-disease-management, ultrasound, ward-rounds, intensive-care, clinical-teaching
- id: oncologist
  isco08: "2212"
  onet: "29-1229.00"
  kldb: "81424"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Plans and supervises the treatment of cancer and blood disorders.
  en: Oncologist | Medical Oncologist | Radiation Oncologist | Clinical Oncologist | Haematologist | Hematologist Oncologist | Consultant Oncologist | Oncology Physician | Cancer Specialist | Palliative Care Physician
  es: Oncólogo ~ Oncóloga | Oncólogo médico ~ Oncóloga médica | Hematólogo ~ Hematóloga | Oncólogo radioterápico ~ Oncóloga radioterápica | Especialista en oncología | Médico de cuidados paliativos ~ Médica de cuidados paliativos
  de: Onkologe ~ Onkologin | Facharzt für Hämatologie und Onkologie ~ Fachärztin für Hämatologie und Onkologie | Hämatologe ~ Hämatologin | Facharzt für Strahlentherapie ~ Fachärztin für Strahlentherapie | Radioonkologe ~ Radioonkologin | Palliativmediziner ~ Palliativmedizinerin
  zh: 肿瘤科医生 | 肿瘤内科医师 | 放疗科医生 | 血液科医生 | 肿瘤医生 | 血液腫瘤科醫師
  essential: oncology, chemotherapy, haematology, treatment-planning, clinical-diagnosis, multidisciplinary-care, medical-licence, board-certification
  optional: radiotherapy, palliative-care, pain-management, biopsy, clinical-trials, internal-medicine, empathy
- id: gynaecologist
  isco08: "2212"
  onet: "29-1218.00"
  kldb: "81444"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Cares for women's reproductive health, pregnancy and childbirth.
  en: Gynaecologist | Gynecologist | Obstetrician | OB/GYN | OB/GYN Physician | Consultant in Obstetrics and Gynaecology | Fertility Specialist | Maternal-Fetal Medicine Physician | Reproductive Endocrinologist | Laborist | Perinatologist | Urogynecologist | Gynecologic Oncologist | OB Hospitalist | Women's Health Physician
  es: Ginecólogo ~ Ginecóloga | Obstetra | Ginecobstetra | Especialista en obstetricia y ginecología | Tocoginecólogo ~ Tocoginecóloga | Especialista en reproducción asistida
  de: Frauenarzt ~ Frauenärztin | Gynäkologe ~ Gynäkologin | Facharzt für Frauenheilkunde und Geburtshilfe ~ Fachärztin für Frauenheilkunde und Geburtshilfe | Oberarzt Gynäkologie ~ Oberärztin Gynäkologie | Reproduktionsmediziner ~ Reproduktionsmedizinerin | Geburtsmediziner ~ Geburtsmedizinerin
  zh: 妇产科医生 | 妇科医生 | 产科医生 | 妇产科医师 | 生殖科医生 | 婦產科醫師
  essential: gynaecology, obstetrics, antenatal-care, labour-and-delivery, ultrasound, clinical-diagnosis, medical-licence, board-certification
  optional: surgery, minimally-invasive-surgery, fetal-monitoring, health-screening, prescribing, postnatal-care, empathy
- id: dermatologist
  isco08: "2212"
  onet: "29-1213.00"
  kldb: "81444"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Treats conditions of the skin, hair and nails and performs cosmetic procedures.
  en: Dermatologist | Consultant Dermatologist | Dermatology Physician | Cosmetic Dermatologist | Aesthetic Doctor | Aesthetic Physician | Mohs Surgeon | Skin Specialist | Skin Cancer Doctor | Cosmetic Doctor | Medical Dermatologist | Dermatologic Surgeon | Pediatric Dermatologist | Procedural Dermatologist
  es: Dermatólogo ~ Dermatóloga | Médico dermatólogo ~ Médica dermatóloga | Médico estético ~ Médica estética | Especialista en dermatología | Médico capilar ~ Médica capilar | Especialista en medicina estética
  de: Hautarzt ~ Hautärztin | Dermatologe ~ Dermatologin | Facharzt für Haut- und Geschlechtskrankheiten ~ Fachärztin für Haut- und Geschlechtskrankheiten | Facharzt für Dermatologie ~ Fachärztin für Dermatologie | Arzt für ästhetische Medizin ~ Ärztin für ästhetische Medizin
  zh: 皮肤科医生 | 皮肤科医师 | 医美医生 | 美容皮肤科医生 | 微整形医生 | 皮膚科醫師
  essential: dermatology, clinical-diagnosis, biopsy, aesthetic-medicine, prescribing, physical-examination, medical-licence, board-certification
  optional: allergology, laser-treatments, injections, suturing, local-anaesthesia, health-screening, patient-education, telemedicine
- id: ophthalmologist
  isco08: "2212"
  onet: "29-1241.00"
  kldb: "81444"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Treats eye disease with medicine and surgery.
  en: Ophthalmologist | Consultant Ophthalmologist | Eye Doctor | Eye Surgeon | Ophthalmic Surgeon | Retina Specialist | Cataract Surgeon | Glaucoma Specialist | Refractive Surgeon | Ophthalmology Physician | Cornea Specialist | Vitreoretinal Surgeon | Oculoplastic Surgeon | LASIK Surgeon
  es: Oftalmólogo ~ Oftalmóloga | Oculista | Médico oftalmólogo ~ Médica oftalmóloga | Especialista en oftalmología | Retinólogo ~ Retinóloga | Cirujano ocular ~ Cirujana ocular
  de: Augenarzt ~ Augenärztin | Facharzt für Augenheilkunde ~ Fachärztin für Augenheilkunde | Ophthalmologe ~ Ophthalmologin | Augenchirurg ~ Augenchirurgin | Oberarzt Augenheilkunde ~ Oberärztin Augenheilkunde | Kataraktchirurg ~ Kataraktchirurgin
  zh: 眼科医生 | 眼科医师 | 眼底病医生 | 屈光手术医生 | 白内障医生 | 眼科醫師
  essential: ophthalmology, eye-examination, clinical-diagnosis, surgery, refraction, prescribing, medical-licence, board-certification
  optional: laser-treatments, local-anaesthesia, treatment-planning, health-screening, patient-education, clinical-documentation, manual-dexterity
- id: otolaryngologist
  isco08: "2212"
  onet: "29-1229.00"
  kldb: "81444"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Treats disorders of the ear, nose and throat.
  en: Otolaryngologist | ENT Doctor | ENT Surgeon | ENT Consultant | ENT Physician | Ear Nose and Throat Specialist | Head and Neck Surgeon | Otologist | Laryngologist | Rhinologist
  es: Otorrinolaringólogo ~ Otorrinolaringóloga | Otorrino | Médico otorrino ~ Médica otorrino | Especialista en otorrinolaringología | Médico foniatra ~ Médica foniatra | Cirujano de cabeza y cuello ~ Cirujana de cabeza y cuello
  de: HNO-Arzt ~ HNO-Ärztin | Hals-Nasen-Ohren-Arzt ~ Hals-Nasen-Ohren-Ärztin | Facharzt für Hals-Nasen-Ohrenheilkunde ~ Fachärztin für Hals-Nasen-Ohrenheilkunde | Phoniater ~ Phoniaterin | Oberarzt HNO ~ Oberärztin HNO | Facharzt ORL ~ Fachärztin ORL
  zh: 耳鼻喉科医生 | 耳鼻咽喉科医师 | 五官科医生 | 头颈外科医生 | 耳科医生 | 耳鼻喉科醫師
  essential: otolaryngology, clinical-diagnosis, endoscopy, surgery, audiometry, prescribing, medical-licence, board-certification
  optional: biopsy, airway-management, ultrasound, local-anaesthesia, treatment-planning, patient-education, manual-dexterity
- id: anaesthetist
  isco08: "2212"
  onet: "29-1211.00"
  kldb: "81454"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Gives anaesthesia and keeps patients stable in surgery and intensive care.
  en: Anaesthetist | Anesthesiologist | Consultant Anaesthetist | Intensivist | Critical Care Physician | ICU Doctor | Pain Management Physician | Cardiac Anesthesiologist | Consultant in Intensive Care Medicine | Anaesthesiologist | Physician Anesthesiologist | Obstetric Anesthesiologist | Pediatric Anesthesiologist | Anesthesia Attending
  es: Anestesiólogo ~ Anestesióloga | Anestesista | Médico intensivista ~ Médica intensivista | Especialista en anestesiología y reanimación | Médico de UCI ~ Médica de UCI | Algólogo ~ Algóloga
  de: Anästhesist ~ Anästhesistin | Facharzt für Anästhesiologie ~ Fachärztin für Anästhesiologie | Narkosearzt ~ Narkoseärztin | Intensivmediziner ~ Intensivmedizinerin | Oberarzt Anästhesie ~ Oberärztin Anästhesie | Schmerzmediziner ~ Schmerzmedizinerin
  zh: 麻醉医生 | 麻醉医师 | 麻醉师 | 重症医学科医生 | ICU医生 | 疼痛科医生 | 麻醉科醫師
  essential: anaesthesia, airway-management, intensive-care, mechanical-ventilation, patient-monitoring, pain-management, advanced-life-support, medical-licence, board-certification
  optional: sedation, on-call-duty, perioperative-care, local-anaesthesia, pharmacology, emergency-medicine, patient-safety, stress-tolerance
- id: emergency-physician
  isco08: "2212"
  onet: "29-1214.00"
  kldb: "81404"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Assesses and stabilises acutely ill and injured patients.
  en: Emergency Physician | Emergency Medicine Physician | ER Doctor | A&E Doctor | Consultant in Emergency Medicine | Emergency Room Physician | ED Physician | Flight Physician | Emergency Department Doctor | EMS Physician | ER Physician | Emergency Medicine Attending | Emergency Room Doctor
  es: Médico de urgencias ~ Médica de urgencias | Urgenciólogo ~ Urgencióloga | Médico de emergencias ~ Médica de emergencias | Emergenciólogo ~ Emergencióloga | Médico de guardia ~ Médica de guardia | Médico de ambulancia ~ Médica de ambulancia
  de: Notarzt ~ Notärztin | Notfallmediziner ~ Notfallmedizinerin | Arzt Zentrale Notaufnahme ~ Ärztin Zentrale Notaufnahme | Facharzt Notfallmedizin ~ Fachärztin Notfallmedizin | Bereitschaftsarzt ~ Bereitschaftsärztin | Notfallarzt ~ Notfallärztin
  zh: 急诊科医生 | 急诊医师 | 急救医生 | 院前急救医师 | 急诊内科医生 | 急診醫師
  essential: emergency-medicine, triage, trauma-care, advanced-life-support, airway-management, clinical-diagnosis, medical-licence, ecg
  optional: prehospital-care, suturing, fracture-care, ultrasound, board-certification, decision-making, stress-tolerance
- id: radiologist
  isco08: "2212"
  onet: "29-1224.00"
  kldb: "81234"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Interprets medical images and performs image-guided procedures.
  en: Radiologist | Consultant Radiologist | Diagnostic Radiologist | Interventional Radiologist | Neuroradiologist | Teleradiologist | Breast Radiologist | Nuclear Medicine Physician | Radiology Physician | Musculoskeletal Radiologist | Body Imaging Radiologist | Mammography Radiologist | Nighthawk Radiologist
  es: Radiólogo ~ Radióloga | Médico radiólogo ~ Médica radióloga | Especialista en radiodiagnóstico | Médico nuclear ~ Médica nuclear | Médico ecografista ~ Médica ecografista | Imagenólogo ~ Imagenóloga
  de: Radiologe ~ Radiologin | Facharzt für Radiologie ~ Fachärztin für Radiologie | Neuroradiologe ~ Neuroradiologin | Nuklearmediziner ~ Nuklearmedizinerin | Röntgenarzt ~ Röntgenärztin | Oberarzt Radiologie ~ Oberärztin Radiologie
  zh: 放射科医生 | 影像科医生 | 影像诊断医师 | 超声科医生 | B超医生 | 核医学科医师 | 放射科醫師
  essential: medical-image-interpretation, computed-tomography, mri, radiography, ultrasound, clinical-diagnosis, radiation-protection, medical-licence, board-certification
  optional: angiography, contrast-media, pacs, mammography, nuclear-medicine, biopsy, anatomy, attention-to-detail
- id: pathologist
  isco08: "2212"
  onet: "29-1222.00"
  kldb: "81214"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Diagnoses disease and causes of death from tissue, cells and body fluids.
  en: Pathologist | Consultant Histopathologist | Anatomic Pathologist | Clinical Pathologist | Forensic Pathologist | Medical Examiner | Cytopathologist | Surgical Pathologist | Dermatopathologist | Hematopathologist | Neuropathologist | Molecular Pathologist | Transfusion Medicine Physician | Autopsy Pathologist | Gastrointestinal Pathologist | Renal Pathologist
  es: Patólogo ~ Patóloga | Anatomopatólogo ~ Anatomopatóloga | Médico forense ~ Médica forense | Médico legista ~ Médica legista | Especialista en anatomía patológica | Patólogo clínico ~ Patóloga clínica
  de: Pathologe ~ Pathologin | Facharzt für Pathologie ~ Fachärztin für Pathologie | Rechtsmediziner ~ Rechtsmedizinerin | Gerichtsmediziner ~ Gerichtsmedizinerin | Facharzt für Laboratoriumsmedizin ~ Fachärztin für Laboratoriumsmedizin | Laborarzt ~ Laborärztin
  zh: 病理科医生 | 病理医师 | 法医 | 检验医师 | 病理诊断医师 | 病理科醫師
  essential: pathology, histology, cytology, microscopy, clinical-diagnosis, autopsy, medical-licence, board-certification
  optional: lab-result-interpretation, molecular-biology, oncology, laboratory-management, iso-15189, report-writing, attention-to-detail
- id: occupational-physician
  isco08: "2212"
  onet: "29-1229.05"
  kldb: "81484"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Assesses fitness for work and prevents work-related and community illness.
  en: Occupational Physician | Occupational Health Physician | Occupational Medicine Physician | Company Doctor | Medical Assessor | Aviation Medical Examiner | Corporate Physician | Insurance Medical Officer
  es: Médico del trabajo ~ Médica del trabajo | Médico de empresa ~ Médica de empresa | Médico ocupacional ~ Médica ocupacional | Médico laboral ~ Médica laboral | Médico de reconocimientos ~ Médica de reconocimientos | Médico evaluador ~ Médica evaluadora
  de: Betriebsarzt ~ Betriebsärztin | Arbeitsmediziner ~ Arbeitsmedizinerin | Facharzt für Arbeitsmedizin ~ Fachärztin für Arbeitsmedizin | Werksarzt ~ Werksärztin | Ärztlicher Gutachter ~ Ärztliche Gutachterin
  zh: 职业病医生 | 职业健康医师 | 厂医 | 体检医生 | 职业医学科医师 | 職醫
  essential: occupational-medicine, health-screening, physical-examination, hazard-assessment, health-promotion, medical-licence, report-writing
  optional: medical-expert-opinions, return-to-work, vaccination, audiometry, spirometry, ergonomics, public-health, toxicology, occupational-safety, patient-confidentiality, aviation-medicine
- id: hospitalist
  isco08: "2212"
  onet: "29-1229.02"
  kldb: "81424"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Leads the general medical care of patients while they are in hospital.
  en: Hospitalist | Nocturnist | Hospital Medicine Physician | Academic Hospitalist | Inpatient Physician | Consultant in Acute Medicine | Acute Physician | Internal Medicine Hospitalist | Hospitalist Physician | Nocturnal Hospitalist | Admitting Physician | Family Medicine Hospitalist
  es: Médico hospitalista ~ Médica hospitalista | Hospitalista | Médico de planta ~ Médica de planta | Médico de hospitalización ~ Médica de hospitalización | Médico de piso ~ Médica de piso
  de: Stationsarzt Innere Medizin ~ Stationsärztin Innere Medizin | Spitalarzt ~ Spitalärztin | Krankenhausarzt ~ Krankenhausärztin | Klinikarzt ~ Klinikärztin | Spitalfacharzt ~ Spitalfachärztin
  zh: 病房医生 | 住院部医生 | 病区主治医师 | 病房主诊医师 | 整合醫學科醫師
  essential: internal-medicine, acute-care, ward-rounds, clinical-diagnosis, treatment-planning, discharge-planning, medical-licence
  optional: prescribing, lab-result-interpretation, advanced-life-support, on-call-duty, clinical-documentation, care-coordination, multidisciplinary-care, board-certification, clinical-guidelines
- id: urologist
  isco08: "2212"
  onet: "29-1229.03"
  kldb: "81444"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Diagnoses, treats and operates on the urinary tract and the male reproductive organs.
  en: Urologist | Consultant Urologist | Urological Surgeon | Urology Physician | Andrologist * | Pediatric Urologist | Urologic Oncologist | Endourologist | Urologic Surgeon | Reconstructive Urologist | Neurourologist | Male Infertility Specialist
  es: Urólogo ~ Uróloga | Médico especialista en urología ~ Médica especialista en urología | Andrólogo ~ Andróloga | Cirujano urólogo ~ Cirujana uróloga | FEA Urología
  de: Urologe ~ Urologin | Facharzt für Urologie ~ Fachärztin für Urologie | Oberarzt Urologie ~ Oberärztin Urologie | Androloge ~ Andrologin | Kinderurologe ~ Kinderurologin
  zh: 泌尿外科医生 | 泌尿科医师 | 男科医生 | 泌尿外科主任 | 泌尿外科主治医师
  essential: urology, surgery, minimally-invasive-surgery, endoscopy, clinical-diagnosis, ultrasound, medical-licence
  optional: biopsy, oncology, catheter-care, treatment-planning, prescribing, on-call-duty, clinical-documentation, board-certification
- id: allergist
  isco08: "2212"
  onet: "29-1229.01"
  kldb: "81424"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Diagnoses and treats allergies, asthma and disorders of the immune system.
  en: Allergist | Allergist Immunologist | Clinical Immunologist | Allergy Physician | Consultant Allergist | Pediatric Allergist | Allergy and Asthma Specialist | Allergy and Immunology Physician | Allergy Doctor | Asthma Physician | Food Allergy Specialist
  es: Alergólogo ~ Alergóloga | Alergista | Inmunólogo clínico ~ Inmunóloga clínica | Médico especialista en alergología ~ Médica especialista en alergología | FEA Alergología
  de: Allergologe ~ Allergologin | Facharzt für Allergologie ~ Fachärztin für Allergologie | Klinischer Immunologe ~ Klinische Immunologin | Kinderallergologe ~ Kinderallergologin | Oberarzt Allergologie ~ Oberärztin Allergologie
  zh: 变态反应科医生 | 过敏科医生 | 临床免疫科医师 | 过敏反应科主任 | 過敏免疫科醫師
  essential: allergology, immunology, clinical-diagnosis, medical-history-taking, treatment-planning, prescribing, medical-licence
  optional: spirometry, pulmonology, dermatology, lab-result-interpretation, patient-education, outpatient-care, clinical-documentation, board-certification
- id: rehabilitation-physician
  isco08: "2212"
  onet: "29-1229.04"
  kldb: "81484"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Leads the medical treatment that restores function after illness or injury.
  en: Rehabilitation Physician | Physiatrist | PM&R Physician | Physical Medicine and Rehabilitation Physician | Consultant in Rehabilitation Medicine | Interventional Physiatrist | Spinal Cord Injury Physician | Pediatric Physiatrist | Brain Injury Medicine Physician | Physical Medicine Physician | Rehab Doctor
  es: Médico rehabilitador ~ Médica rehabilitadora | Fisiatra | Médico fisiatra ~ Médica fisiatra | Especialista en medicina física y rehabilitación | FEA Rehabilitación
  de: Facharzt für Physikalische und Rehabilitative Medizin ~ Fachärztin für Physikalische und Rehabilitative Medizin | Rehabilitationsmediziner ~ Rehabilitationsmedizinerin | Reha-Arzt ~ Reha-Ärztin | Kurarzt ~ Kurärztin | Badearzt ~ Badeärztin
  zh: 康复科医生 | 康复医师 | 康复医学科主任 | 物理医学医师 | 復健科醫師
  essential: rehabilitation, functional-assessment, neurorehabilitation, pain-management, treatment-planning, medical-licence
  optional: nerve-conduction-studies, gait-analysis, orthopaedics, stroke-care, assistive-devices, medical-expert-opinions, prescribing, multidisciplinary-care, board-certification
- id: sports-physician
  isco08: "2212"
  onet: "29-1229.06"
  kldb: "81484"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Prevents and treats the injuries and illnesses of people who do sport.
  en: Sports Medicine Physician | Sports Physician | Team Physician | Team Doctor | Sports Doctor | Club Doctor | Sport and Exercise Medicine Consultant | Primary Care Sports Medicine Physician | Sports Medicine Doctor | Nonoperative Sports Medicine Physician | Concussion Physician
  es: Médico deportivo ~ Médica deportiva | Deportólogo ~ Deportóloga | Médico del deporte ~ Médica del deporte | Especialista en medicina deportiva | Médico de equipo ~ Médica de equipo
  de: Sportmediziner ~ Sportmedizinerin | Sportarzt ~ Sportärztin | Mannschaftsarzt ~ Mannschaftsärztin | Facharzt Sportmedizin ~ Fachärztin Sportmedizin | Verbandsarzt ~ Verbandsärztin
  zh: 运动医学医生 | 队医 | 运动医学科医师 | 随队医生 | 运动医学医师
  essential: sports-medicine, physical-examination, clinical-diagnosis, injury-prevention, rehabilitation, medical-licence
  optional: orthopaedics, ultrasound, cardiac-stress-testing, exercise-physiology, sports-nutrition, injections, fracture-care, treatment-planning, pain-management
- id: public-health-physician
  isco08: "2212"
  onet: "29-1229.05"
  kldb: "81484"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Protects the health of a population through prevention, surveillance and official medical duties.
  en: Public Health Physician | Preventive Medicine Physician | Consultant in Public Health | Medical Officer of Health | County Health Officer | Community Medicine Specialist | Consultant in Communicable Disease Control | Public Health Registrar | Aerospace Medicine Physician | Flight Surgeon | Physician Epidemiologist | Lifestyle Medicine Physician | Environmental Medicine Physician
  es: Médico de salud pública ~ Médica de salud pública | Médico preventivista ~ Médica preventivista | Médico salubrista ~ Médica salubrista | Médico sanitarista ~ Médica sanitarista | Especialista en medicina preventiva
  de: Amtsarzt ~ Amtsärztin | Facharzt für Öffentliches Gesundheitswesen ~ Fachärztin für Öffentliches Gesundheitswesen | Facharzt für Hygiene und Umweltmedizin ~ Fachärztin für Hygiene und Umweltmedizin | Kantonsarzt ~ Kantonsärztin | Schularzt ~ Schulärztin | Krankenhaushygieniker ~ Krankenhaushygienikerin
  zh: 公共卫生医师 | 公卫医师 | 预防医学医师 | 疾控医师 | 防疫醫師
  essential: public-health, epidemiology, disease-surveillance, health-screening, vaccination, medical-licence
  optional: infectious-diseases, infection-control, health-promotion, medical-expert-opinions, biostatistics, healthcare-regulations, policy-development, emergency-planning, report-writing
- id: gastroenterologist
  isco08: "2212"
  onet: "29-1216.00"
  kldb: "81424"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Diagnoses and treats diseases of the digestive tract and the liver.
  en: Gastroenterologist | Consultant Gastroenterologist | GI Physician | Hepatologist | Endoscopist | Gastroenterology Physician | Advanced Endoscopist | Pediatric Gastroenterologist
  es: Gastroenterólogo ~ Gastroenteróloga | Digestólogo ~ Digestóloga | Hepatólogo ~ Hepatóloga | Médico endoscopista ~ Médica endoscopista | Especialista en aparato digestivo
  de: Gastroenterologe ~ Gastroenterologin | Facharzt für Innere Medizin und Gastroenterologie ~ Fachärztin für Innere Medizin und Gastroenterologie | Oberarzt Gastroenterologie ~ Oberärztin Gastroenterologie | Hepatologe ~ Hepatologin | Endoskopiker ~ Endoskopikerin
  zh: 消化内科医生 | 消化科医师 | 内镜医师 | 肝病科医生 | 腸胃科醫師
  essential: gastroenterology, endoscopy, internal-medicine, clinical-diagnosis, ultrasound, biopsy, medical-licence
  optional: sedation, treatment-planning, prescribing, lab-result-interpretation, ward-rounds, on-call-duty, clinical-documentation, board-certification
- id: plastic-surgeon
  isco08: "2212"
  onet: "29-1249.00"
  kldb: "81434"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Rebuilds or reshapes parts of the body by surgery.
  en: Plastic Surgeon | Cosmetic Surgeon | Reconstructive Surgeon | Consultant Plastic Surgeon | Aesthetic Surgeon | Burns Surgeon | Facial Plastic Surgeon | Hair Transplant Surgeon
  es: Cirujano plástico ~ Cirujana plástica | Cirujano estético ~ Cirujana estética | Cirujano reconstructivo ~ Cirujana reconstructiva | Especialista en cirugía plástica | Cirujano capilar ~ Cirujana capilar
  de: Plastischer Chirurg ~ Plastische Chirurgin | Facharzt für Plastische und Ästhetische Chirurgie ~ Fachärztin für Plastische und Ästhetische Chirurgie | Schönheitschirurg ~ Schönheitschirurgin | Ästhetischer Chirurg ~ Ästhetische Chirurgin | Verbrennungschirurg ~ Verbrennungschirurgin | Facharzt für Plastische Chirurgie ~ Fachärztin für Plastische Chirurgie
  zh: 整形外科医生 | 整形医生 | 美容外科医师 | 植发医生 | 烧伤科医生 | 整形外科醫師
  essential: plastic-surgery, surgery, aesthetic-medicine, suturing, wound-care, medical-licence
  optional: perioperative-care, local-anaesthesia, treatment-planning, informed-consent, aseptic-technique, anatomy, clinical-documentation, board-certification, manual-dexterity
- id: neurosurgeon
  isco08: "2212"
  onet: "29-1249.00"
  kldb: "81484"
  esco: http://data.europa.eu/esco/occupation/9b889f07-c39c-464d-b9d9-b2daa650f9ac
  about: Operates on the brain, the spine and the nerves.
  en: Neurosurgeon | Consultant Neurosurgeon | Brain Surgeon | Neurological Surgeon | Pediatric Neurosurgeon | Spinal Neurosurgeon | Endovascular Neurosurgeon | Functional Neurosurgeon
  es: Neurocirujano ~ Neurocirujana | Especialista en neurocirugía | Neurocirujano pediátrico ~ Neurocirujana pediátrica | FEA Neurocirugía | Neurocirujano de columna ~ Neurocirujana de columna
  de: Neurochirurg ~ Neurochirurgin | Facharzt für Neurochirurgie ~ Fachärztin für Neurochirurgie | Oberarzt Neurochirurgie ~ Oberärztin Neurochirurgie | Hirnchirurg ~ Hirnchirurgin | Kinderneurochirurg ~ Kinderneurochirurgin
  zh: 神经外科医生 | 脑外科医生 | 神经外科主任 | 神经介入医师 | 神經外科醫師
  essential: neurosurgery, surgery, neurology, medical-image-interpretation, minimally-invasive-surgery, medical-licence
  optional: trauma-care, intensive-care, perioperative-care, clinical-diagnosis, on-call-duty, ward-rounds, anatomy, board-certification, manual-dexterity
