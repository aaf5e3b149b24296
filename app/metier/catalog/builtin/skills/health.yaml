- id: patient-care
  type: skill
  en: Patient care | Direct patient care
  es: Atención al paciente | Cuidado del paciente
  de: Patientenversorgung | Patientenbetreuung
  zh: 患者护理 | 病人护理
- id: patient-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/0f551181-e1af-47e2-b2d8-ff9f4e011ecd
  en: Patient assessment | Clinical assessment
  es: Valoración del paciente | Evaluación clínica
  de: Befunderhebung | Patientenbeurteilung
  zh: 患者评估 | 病情评估
- id: medical-history-taking
  type: skill
  esco: http://data.europa.eu/esco/skill/8aaf9e1a-7f54-4092-a636-5675c0df9afc
  en: Medical history taking | History taking
  es: Anamnesis
  de: Anamnese | Anamneseerhebung
  zh: 病史采集 | 问诊
- id: physical-examination
  type: skill
  esco: http://data.europa.eu/esco/skill/7c228b9e-4989-4572-a9d1-f73963631361
  en: Physical examination
  es: Exploración física | Examen físico
  de: Körperliche Untersuchung
  zh: 体格检查 | 查体
- id: clinical-diagnosis
  type: skill
  esco: http://data.europa.eu/esco/skill/c0c08d3e-3215-4197-ac64-00a4f7371d80
  en: Clinical diagnosis | Differential diagnosis
  es: Diagnóstico clínico | Diagnóstico diferencial
  de: Klinische Diagnostik | Differenzialdiagnostik
  zh: 临床诊断 | 鉴别诊断
- id: treatment-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/fd02e17b-05ea-4449-963d-95273199159d
  en: Treatment planning | Treatment plans
  es: Planificación del tratamiento | Planes de tratamiento
  de: Therapieplanung | Behandlungsplanung
  zh: 治疗方案制定 | 诊疗方案
- id: prescribing
  type: skill
  esco: http://data.europa.eu/esco/skill/8eab4e4f-03f8-4a66-a830-ec4e5db43253
  en: Prescribing | Prescribing medication
  es: Prescripción de medicamentos
  de: Arzneimittelverordnung
  zh: 开具处方 | 处方权
- id: patient-education
  type: skill
  esco: http://data.europa.eu/esco/skill/60b2dd49-c677-4f47-816e-aff3b577e113
  en: Patient education | Patient counselling
  es: Educación al paciente
  de: Patientenberatung | Patientenschulung | Patientenaufklärung
  zh: 患者宣教 | 健康宣教
- id: clinical-documentation
  type: skill
  esco: http://data.europa.eu/esco/skill/9a7cc3c2-b529-44a4-ab8e-f04fc91362e2
  en: Clinical documentation | Medical charting
  es: Documentación clínica | Registros clínicos
  de: Medizinische Dokumentation | Behandlungsdokumentation
  zh: 病历书写 | 医疗文书
- id: electronic-health-records
  type: tool
  esco: http://data.europa.eu/esco/skill/53141450-2fa9-4890-a64e-7ffd4e1144be
  en: Electronic health records | EHR | EMR | Electronic medical records
  es: Historia clínica electrónica | Expediente clínico electrónico
  de: Elektronische Patientenakte | ePA
  zh: 电子病历 | EMR
- id: epic-ehr
  type: tool
  en: Epic * | Epic Systems | EpicCare
  es: Epic * | Epic Systems
  de: Epic * | Epic Systems
  zh: Epic系统
- id: cerner
  type: tool
  en: Cerner | Oracle Health
  es: Cerner
  de: Cerner
  zh: Cerner
- id: hospital-information-systems
  type: tool
  en: Hospital information systems
  es: Sistemas de información hospitalaria
  de: Krankenhausinformationssystem | KIS | ORBIS
  zh: 医院信息系统 | HIS系统
- id: practice-management-software
  type: tool
  en: Practice management software
  es: Software de gestión de clínicas | Gesden
  de: Praxisverwaltungssoftware | Praxissoftware | Dampsoft
  zh: 诊所管理系统
- id: hl7
  type: knowledge
  en: HL7 | FHIR
  es: HL7 | FHIR
  de: HL7 | FHIR
  zh: HL7 | FHIR
- id: health-informatics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/fb82ae25-b59f-43fd-aacf-a8308afbe85e
  en: Health informatics | Clinical informatics
  es: Informática sanitaria | Informática médica
  de: Medizininformatik | Medizinische Informatik
  zh: 医学信息学 | 医疗信息化
- id: medical-terminology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2806260f-6399-4add-8f11-070141423f9d
  en: Medical terminology
  es: Terminología médica
  de: Medizinische Terminologie | Medizinische Fachbegriffe
  zh: 医学术语
- id: anatomy
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9ec4252d-cbe8-4134-88fa-549dee1883f3
  en: Anatomy and physiology | Anatomy
  es: Anatomía y fisiología | Anatomía
  de: Anatomie und Physiologie | Anatomie
  zh: 解剖生理学 | 解剖学
- id: pharmacology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/60c544c9-0815-479c-bcec-93c7891815ea
  en: Pharmacology
  es: Farmacología
  de: Pharmakologie | Arzneimittellehre
  zh: 药理学
- id: evidence-based-practice
  type: knowledge
  en: Evidence-based practice | Evidence-based medicine
  es: Práctica basada en la evidencia
  de: Evidenzbasierte Praxis | Evidenzbasierte Medizin
  zh: 循证医学 | 循证实践
- id: medical-ethics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/33c01497-8264-4773-81dd-6096ad512f02
  en: Medical ethics | Bioethics
  es: Ética médica | Bioética
  de: Medizinethik
  zh: 医学伦理
- id: patient-confidentiality
  type: knowledge
  esco: http://data.europa.eu/esco/skill/51ece34f-c24e-4183-9bf4-9b6f28748aec
  en: Patient confidentiality
  es: Confidencialidad del paciente
  de: Ärztliche Schweigepflicht | Patientendatenschutz
  zh: 患者隐私保护
- id: hipaa
  type: knowledge
  en: HIPAA
  es: HIPAA
  de: HIPAA
  zh: HIPAA
- id: patient-safety
  type: knowledge
  esco: http://data.europa.eu/esco/skill/79fc83a3-9c76-4e21-b766-2e9c0f8d31eb
  en: Patient safety
  es: Seguridad del paciente
  de: Patientensicherheit
  zh: 患者安全 | 医疗安全
- id: infection-control
  type: skill
  esco: http://data.europa.eu/esco/skill/6d13053b-ee35-492c-8976-8178420df398
  en: Infection control | Infection prevention
  es: Control de infecciones | Prevención de infecciones
  de: Infektionsprävention | Krankenhaushygiene | Praxishygiene
  zh: 感染控制 | 院感防控
- id: aseptic-technique
  type: skill
  esco: http://data.europa.eu/esco/skill/3d395072-95d7-4706-986f-a7d29ddbd547
  en: Aseptic technique | Sterile technique
  es: Técnica aséptica | Asepsia
  de: Aseptisches Arbeiten | Steriles Arbeiten
  zh: 无菌操作 | 无菌技术
- id: instrument-sterilisation
  type: skill
  esco: http://data.europa.eu/esco/skill/2ee3dfd7-fd74-42e8-b32d-5b727e6e929d
  en: Instrument sterilisation | Instrument sterilization | Sterile processing
  es: Esterilización de instrumental
  de: Instrumentenaufbereitung | Sterilgutaufbereitung
  zh: 器械消毒灭菌 | 器械消毒
- id: autoclave
  type: tool
  en: Autoclave | Autoclaves
  es: Autoclave
  de: Autoklav
  zh: 高压灭菌器
- id: multidisciplinary-care
  type: skill
  esco: http://data.europa.eu/esco/skill/eba85523-6ad2-4cd9-9b27-a0b6a39b8cfa
  en: Multidisciplinary care | Multidisciplinary team working
  es: Atención multidisciplinar
  de: Multiprofessionelle Versorgung
  zh: 多学科诊疗 | 多学科会诊
- id: ward-rounds
  type: skill
  en: Ward rounds
  es: Pase de visita | Pase de planta
  de: Visite * | Stationsarbeit
  zh: 查房
- id: clinical-teaching
  type: skill
  en: Clinical teaching | Precepting | Preceptorship
  es: Docencia clínica | Tutoría de residentes
  de: Praxisanleitung | Klinische Lehre
  zh: 临床带教 | 临床教学
- id: clinical-governance
  type: skill
  en: Clinical governance | Clinical audit
  es: Calidad asistencial | Auditoría clínica
  de: Klinisches Qualitätsmanagement
  zh: 医疗质量管理 | 医疗质控
- id: healthcare-management
  type: skill
  esco: http://data.europa.eu/esco/skill/7d77f9d8-4f9e-4b8f-aa93-bcc1c8ac2173
  en: Healthcare management | Hospital administration
  es: Gestión sanitaria | Gestión hospitalaria
  de: Krankenhausmanagement | Gesundheitsmanagement
  zh: 医院管理 | 医疗管理
- id: healthcare-regulations
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1709f408-9965-489b-9805-8e1e5d9e483b
  en: Healthcare regulations | Healthcare compliance
  es: Normativa sanitaria | Legislación sanitaria
  de: Medizinrecht | SGB V
  zh: 医疗卫生法规 | 卫生法规
- id: telemedicine
  type: skill
  en: Telemedicine | Telehealth
  es: Telemedicina | Teleconsulta
  de: Telemedizin | Videosprechstunde
  zh: 远程医疗 | 在线问诊
- id: medical-licence
  type: licence
  en: Medical licence | Medical license | GMC registration
  es: Colegiación médica | Licencia médica profesional
  de: Approbation als Arzt | Ärztliche Approbation
  zh: 医师执业证 | 执业医师资格证 | 医师资格证
- id: board-certification
  type: licence
  en: Medical board certification | Board certified
  es: Título de médico especialista | Especialidad vía MIR
  de: Facharztanerkennung | Facharzttitel
  zh: 专科医师资格 | 规培证
- id: nursing-licence
  type: licence
  en: Nursing licence | RN license | NMC registration
  es: Colegiación en enfermería | Grado en Enfermería
  de: Pflegeexamen | Examen in der Pflege
  zh: 护士执业证 | 护士资格证
- id: pharmacist-licence
  type: licence
  en: Pharmacist licence | Pharmacist license | GPhC registration
  es: Colegiación farmacéutica
  de: Approbation als Apotheker
  zh: 执业药师资格证 | 执业药师证
- id: dental-licence
  type: licence
  en: Dental licence | Dental license | GDC registration
  es: Colegiación en odontología
  de: Zahnärztliche Approbation
  zh: 口腔执业医师资格
- id: veterinary-licence
  type: licence
  en: Veterinary licence | Veterinary license | MRCVS
  es: Colegiación veterinaria
  de: Tierärztliche Approbation
  zh: 执业兽医资格证
- id: first-aid
  type: skill
  esco: http://data.europa.eu/esco/skill/f7464f30-662b-4177-85a0-3df9693e9e58
  en: First aid
  es: Primeros auxilios
  de: Erste Hilfe
  zh: 急救 | 急救知识
- id: cpr
  type: skill
  esco: http://data.europa.eu/esco/skill/8bd49d04-ab2f-4333-b5d9-12d716e4e2f6
  en: CPR | Cardiopulmonary resuscitation
  es: Reanimación cardiopulmonar | RCP
  de: Reanimation | Herz-Lungen-Wiederbelebung
  zh: 心肺复苏 | CPR
- id: basic-life-support
  type: licence
  en: Basic life support | BLS
  es: Soporte vital básico | SVB
  de: Basic Life Support | BLS
  zh: 基础生命支持 | BLS
- id: advanced-life-support
  type: licence
  en: Advanced life support | ACLS
  es: Soporte vital avanzado | SVA
  de: Advanced Life Support | ACLS
  zh: 高级生命支持 | ACLS
- id: defibrillation
  type: skill
  esco: http://data.europa.eu/esco/skill/b7ff512a-8bce-4918-b11b-7c388892472c
  en: Defibrillation | AED *
  es: Desfibrilación | DESA
  de: Defibrillation | AED *
  zh: 电除颤 | 除颤仪
- id: triage
  type: skill
  esco: http://data.europa.eu/esco/skill/e704d860-6f06-401e-abb3-a7fb959c046f
  en: Triage
  es: Triaje | Triage
  de: Triage | Ersteinschätzung
  zh: 预检分诊 | 分诊
- id: trauma-care
  type: skill
  esco: http://data.europa.eu/esco/skill/7fd3b5e4-8f7c-461c-8faa-203cf4b2b0fc
  en: Trauma care | ATLS
  es: Atención al politraumatizado
  de: Traumaversorgung | Schockraumversorgung
  zh: 创伤救治
- id: prehospital-care
  type: skill
  esco: http://data.europa.eu/esco/skill/a48a4b0b-e092-4267-b8df-ee382446a2f4
  en: Prehospital care | Pre-hospital care
  es: Atención prehospitalaria | Emergencias extrahospitalarias
  de: Notfallrettung | Präklinische Versorgung
  zh: 院前急救
- id: ambulance-driving
  type: skill
  esco: http://data.europa.eu/esco/skill/13dd985b-9baf-43bd-b85b-9f44e2f0bade
  en: Ambulance driving
  es: Conducción de ambulancias
  de: Führen von Rettungsfahrzeugen
  zh: 救护车驾驶
- id: airway-management
  type: skill
  esco: http://data.europa.eu/esco/skill/e585d690-ebfc-4b27-9dbc-7d655ce1176c
  en: Airway management | Intubation
  es: Manejo de la vía aérea | Intubación
  de: Atemwegsmanagement | Intubation
  zh: 气道管理 | 气管插管
- id: mechanical-ventilation
  type: skill
  en: Mechanical ventilation | Ventilator management
  es: Ventilación mecánica
  de: Beatmung | Beatmungspflege
  zh: 机械通气 | 呼吸机
- id: oxygen-therapy
  type: skill
  en: Oxygen therapy
  es: Oxigenoterapia
  de: Sauerstofftherapie
  zh: 氧疗
- id: spirometry
  type: skill
  en: Spirometry | Pulmonary function testing
  es: Espirometría
  de: Lungenfunktionsprüfung | Spirometrie
  zh: 肺功能检查
- id: ecg
  type: skill
  en: ECG | EKG | Electrocardiography
  es: Electrocardiograma | ECG
  de: EKG
  zh: 心电图
- id: echocardiography
  type: skill
  en: Echocardiography
  es: Ecocardiografía
  de: Echokardiographie | Echokardiografie
  zh: 超声心动图 | 心脏彩超
- id: cardiac-catheterisation
  type: skill
  esco: http://data.europa.eu/esco/skill/fa477985-066a-4d7f-972f-c21d0d1095a6
  en: Cardiac catheterisation | Cardiac catheterization
  es: Cateterismo cardíaco
  de: Herzkatheter
  zh: 心导管术 | 冠脉介入
- id: extracorporeal-circulation
  type: skill
  esco: http://data.europa.eu/esco/skill/81b63a80-099d-47e3-8582-14703a6c5816
  en: Extracorporeal circulation | ECMO
  es: Circulación extracorpórea | ECMO
  de: Extrakorporale Zirkulation | ECMO
  zh: 体外循环 | ECMO
- id: eeg
  type: skill
  esco: http://data.europa.eu/esco/skill/371d4ecb-4413-4d4c-9ffb-d3ad82f1f552
  en: EEG | Electroencephalography
  es: Electroencefalografía | EEG
  de: EEG
  zh: 脑电图
- id: endoscopy
  type: skill
  esco: http://data.europa.eu/esco/skill/e1dbae48-bf24-4231-9079-3a8213d993c2
  en: Endoscopy
  es: Endoscopia
  de: Endoskopie
  zh: 内镜检查 | 胃肠镜
- id: biopsy
  type: skill
  esco: http://data.europa.eu/esco/skill/84dfe7a9-2765-44c6-a5dd-d03c4e1a65c0
  en: Biopsy | Biopsies
  es: Biopsias
  de: Biopsie
  zh: 活检 | 穿刺活检
- id: suturing
  type: skill
  esco: http://data.europa.eu/esco/skill/6042ba76-e5c9-4b64-b61d-cc96be8dc562
  en: Suturing
  es: Suturas
  de: Wundnaht | Nahttechniken
  zh: 缝合 | 清创缝合
- id: lab-result-interpretation
  type: skill
  esco: http://data.europa.eu/esco/skill/d59d023b-8f28-4e67-9a41-aa36320e6c69
  en: Lab result interpretation
  es: Interpretación de analíticas
  de: Interpretation von Laborbefunden
  zh: 检验结果解读
- id: chronic-disease-management
  type: skill
  esco: http://data.europa.eu/esco/skill/dcc99418-d896-4b3b-8596-658093a17a8f
  en: Chronic disease management
  es: Atención a pacientes crónicos
  de: Versorgung chronisch Kranker | Disease Management
  zh: 慢病管理
- id: pain-management
  type: skill
  esco: http://data.europa.eu/esco/skill/ea8aa053-2ac6-4f8e-b5d7-8e52b55966c2
  en: Pain management
  es: Manejo del dolor | Tratamiento del dolor
  de: Schmerztherapie | Schmerzmanagement
  zh: 疼痛管理
- id: vaccination
  type: skill
  esco: http://data.europa.eu/esco/skill/3b246ee4-6382-41fd-9b16-89e558abee24
  en: Vaccination | Immunisation | Immunization
  es: Vacunación
  de: Impfungen
  zh: 预防接种 | 疫苗接种
- id: health-screening
  type: skill
  esco: http://data.europa.eu/esco/skill/5fe3be12-9478-4327-80dd-d8378df5472a
  en: Health screening | Health checks
  es: Reconocimientos médicos
  de: Vorsorgeuntersuchungen
  zh: 健康体检 | 健康筛查
- id: health-promotion
  type: skill
  esco: http://data.europa.eu/esco/skill/90a7db00-9262-482d-b50c-12d12b7a7d98
  en: Health promotion | Health education
  es: Promoción de la salud | Educación para la salud
  de: Gesundheitsförderung
  zh: 健康促进 | 健康教育
- id: public-health
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9570e84e-6699-4c9f-9a12-7bc82d53a231
  en: Public health
  es: Salud pública
  de: Öffentliche Gesundheit | Public Health
  zh: 公共卫生
- id: general-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4f7b14d8-f09c-49f7-abae-231e8c210e07
  en: General medicine | Family medicine | Primary care
  es: Medicina de familia | Atención primaria
  de: Allgemeinmedizin
  zh: 全科医学
- id: internal-medicine
  type: knowledge
  en: Internal medicine
  es: Medicina interna
  de: Innere Medizin
  zh: 内科学
- id: cardiology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d37c3b99-7e6c-44b6-81ea-f5d6e0b71a8d
  en: Cardiology
  es: Cardiología
  de: Kardiologie
  zh: 心脏病学 | 心血管内科
- id: paediatrics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8671290a-ab17-42c2-9114-adcb741e7257
  en: Paediatrics | Pediatrics
  es: Pediatría
  de: Pädiatrie | Kinderheilkunde
  zh: 儿科学 | 儿科
- id: neonatology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5b1aecb9-17a6-46ae-8611-c742f11db2f9
  en: Neonatology | Neonatal care
  es: Neonatología
  de: Neonatologie
  zh: 新生儿科
- id: psychiatry
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f9f258e3-4728-4107-9e08-293d5d2ef65e
  en: Psychiatry
  es: Psiquiatría
  de: Psychiatrie
  zh: 精神病学 | 精神科
- id: psychopharmacology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/603c249b-ed35-457a-a1ea-f850e687fefe
  en: Psychopharmacology
  es: Psicofarmacología
  de: Psychopharmakotherapie
  zh: 精神药理学
- id: mental-health-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/2e49f58a-a8d3-400e-b7bd-d8f8bc703a3e
  en: Mental health assessment | Psychiatric evaluation
  es: Evaluación psiquiátrica
  de: Psychiatrische Diagnostik
  zh: 精神状况评估
- id: addiction-treatment
  type: knowledge
  en: Addiction treatment | Substance abuse treatment
  es: Tratamiento de adicciones
  de: Suchttherapie | Suchtmedizin
  zh: 成瘾治疗
- id: neurology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5dfcc46a-4fb1-453c-961b-5d41bf077433
  en: Neurology
  es: Neurología
  de: Neurologie
  zh: 神经病学 | 神经内科
- id: oncology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a6d728e6-d6ba-424c-ad92-d6831290faf0
  en: Oncology
  es: Oncología
  de: Onkologie
  zh: 肿瘤学
- id: chemotherapy
  type: skill
  en: Chemotherapy
  es: Quimioterapia
  de: Chemotherapie
  zh: 化疗
- id: radiotherapy
  type: skill
  esco: http://data.europa.eu/esco/skill/47269d03-c3e5-47f6-90cf-5657fdcbdedc
  en: Radiotherapy | Radiation therapy
  es: Radioterapia
  de: Strahlentherapie
  zh: 放射治疗 | 放疗
- id: haematology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/cb1e8e43-6fc5-4c34-ad4d-f3850144789b
  en: Haematology | Hematology
  es: Hematología
  de: Hämatologie
  zh: 血液学
- id: dermatology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/11190c86-bf63-4d98-be9a-fbee97c9f93a
  en: Dermatology
  es: Dermatología
  de: Dermatologie
  zh: 皮肤病学 | 皮肤科
- id: aesthetic-medicine
  type: knowledge
  en: Aesthetic medicine
  es: Medicina estética
  de: Ästhetische Medizin
  zh: 医学美容 | 医美
- id: gynaecology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6fa0f0de-5630-4a08-a042-a2e07de9208e
  en: Gynaecology | Gynecology
  es: Ginecología
  de: Gynäkologie | Frauenheilkunde
  zh: 妇科学 | 妇科
- id: obstetrics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6fa0f0de-5630-4a08-a042-a2e07de9208e
  en: Obstetrics
  es: Obstetricia
  de: Geburtshilfe
  zh: 产科学 | 产科
- id: ophthalmology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3807585e-a35a-4b84-8498-70a63295609a
  en: Ophthalmology
  es: Oftalmología
  de: Augenheilkunde | Ophthalmologie
  zh: 眼科学
- id: otolaryngology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/71f05755-74f0-4638-89fc-c14b3887a7cc
  en: Otolaryngology
  es: Otorrinolaringología
  de: Hals-Nasen-Ohren-Heilkunde | HNO
  zh: 耳鼻喉科学
- id: urology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9d5e2143-08db-44d6-83d3-12c87dc23586
  en: Urology
  es: Urología
  de: Urologie
  zh: 泌尿外科学
- id: gastroenterology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2bab7535-cbef-44a7-8677-c31d2bcacc27
  en: Gastroenterology
  es: Gastroenterología
  de: Gastroenterologie
  zh: 消化内科学
- id: pulmonology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bd960649-0b5b-4a92-a4de-d00f4c4aa3a5
  en: Pulmonology | Respiratory medicine
  es: Neumología
  de: Pneumologie
  zh: 呼吸病学
- id: endocrinology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/dfb1271a-7400-4094-8426-d1bcacc7aadc
  en: Endocrinology
  es: Endocrinología
  de: Endokrinologie
  zh: 内分泌学
- id: nephrology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/095cf302-1542-49fa-92f9-b7f212edf1a1
  en: Nephrology
  es: Nefrología
  de: Nephrologie
  zh: 肾脏病学
- id: orthopaedics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2ed78f04-8282-40ab-89a6-9392fde00826
  en: Orthopaedics | Orthopedics
  es: Traumatología | Cirugía ortopédica
  de: Orthopädie
  zh: 骨科学 | 骨科
- id: geriatrics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/52c19dc8-651f-4095-98fe-dcb2799d702e
  en: Geriatrics | Gerontology
  es: Geriatría | Gerontología
  de: Geriatrie | Gerontologie
  zh: 老年医学
- id: emergency-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/fbb8f1a7-c8b5-4722-92c4-814836b86934
  en: Emergency medicine | Emergency care
  es: Medicina de urgencias
  de: Notfallmedizin | Notfallversorgung
  zh: 急诊医学
- id: intensive-care
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e862fb43-5acd-4d37-a4a2-63684c164932
  en: Intensive care | Critical care | ICU
  es: Cuidados intensivos | UCI
  de: Intensivmedizin | Intensivpflege
  zh: 重症监护 | 重症医学
- id: anaesthesia
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f8f89b7f-901c-462e-bc6d-f7d2ba68f92e
  en: Anaesthesia | Anesthesia
  es: Anestesia
  de: Anästhesie | Narkose
  zh: 麻醉 | 临床麻醉
- id: occupational-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0f69d0b1-b2a4-4e38-8281-cba49b718303
  en: Occupational medicine
  es: Medicina del trabajo | Vigilancia de la salud
  de: Arbeitsmedizin
  zh: 职业医学 | 职业病防治
- id: sports-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/00506f28-e884-4496-800c-3477c67eb355
  en: Sports medicine | Sports injuries
  es: Medicina deportiva | Lesiones deportivas
  de: Sportmedizin
  zh: 运动医学 | 运动损伤
- id: pathology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/db8a9ba7-96ad-4c53-b552-d4f1570dfefb
  en: Pathology
  es: Anatomía patológica
  de: Pathologie
  zh: 病理学
- id: autopsy
  type: skill
  esco: http://data.europa.eu/esco/skill/938fe4d7-623b-43f6-83b4-c818f3d3c130
  en: Autopsy | Post-mortem examination
  es: Autopsias
  de: Obduktion
  zh: 尸体解剖
- id: surgery
  type: skill
  esco: http://data.europa.eu/esco/skill/508f3b4c-799a-4742-b3ae-75f2ff11153d
  en: Surgery * | Surgical procedures
  es: Cirugía
  de: Chirurgie
  zh: 外科手术
- id: minimally-invasive-surgery
  type: skill
  en: Minimally invasive surgery | Laparoscopy | Arthroscopy
  es: Cirugía mínimamente invasiva | Laparoscopia
  de: Minimalinvasive Chirurgie | Laparoskopie
  zh: 微创手术 | 腹腔镜
- id: surgical-assistance
  type: skill
  en: Surgical assistance | Scrubbing *
  es: Instrumentación quirúrgica
  de: OP-Assistenz | Instrumentieren
  zh: 手术配合
- id: perioperative-care
  type: skill
  en: Perioperative care | Postoperative care
  es: Cuidados perioperatorios | Cuidados postoperatorios
  de: Perioperative Versorgung | Postoperative Pflege
  zh: 围手术期护理 | 术后护理
- id: fracture-care
  type: skill
  en: Fracture care | Casting and splinting
  es: Tratamiento de fracturas
  de: Frakturversorgung
  zh: 骨折治疗
- id: dialysis
  type: skill
  en: Dialysis | Haemodialysis | Hemodialysis
  es: Diálisis | Hemodiálisis
  de: Dialyse | Hämodialyse
  zh: 血液透析 | 血液净化
- id: diabetes-care
  type: skill
  en: Diabetes care | Diabetes management
  es: Cuidado de la diabetes
  de: Diabetesversorgung | Diabetesberatung
  zh: 糖尿病管理
- id: radiography
  type: skill
  esco: http://data.europa.eu/esco/skill/0b84762c-e400-4a0b-9870-f0221708eac2
  en: Radiography | X-ray
  es: Radiografía | Rayos X
  de: Röntgen | Röntgendiagnostik
  zh: X线摄影 | X光
- id: computed-tomography
  type: skill
  en: Computed tomography | CT *
  es: Tomografía computarizada | TAC *
  de: Computertomographie | CT *
  zh: CT检查 | CT *
- id: mri
  type: skill
  en: MRI | Magnetic resonance imaging
  es: Resonancia magnética
  de: MRT | Magnetresonanztomographie
  zh: 磁共振成像 | 核磁共振
- id: ultrasound
  type: skill
  esco: http://data.europa.eu/esco/skill/bbc84808-9e85-4bde-acd7-5ce408aa2ba9
  en: Ultrasound | Sonography
  es: Ecografía
  de: Sonographie | Sonografie
  zh: 超声检查 | B超
- id: mammography
  type: skill
  en: Mammography
  es: Mamografía
  de: Mammographie
  zh: 乳腺钼靶
- id: nuclear-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/263a0c64-ca94-4639-8c0f-465e153cd4fd
  en: Nuclear medicine
  es: Medicina nuclear
  de: Nuklearmedizin
  zh: 核医学
- id: medical-image-interpretation
  type: skill
  esco: http://data.europa.eu/esco/skill/1be9dd4c-ea8d-485e-8a45-28e8a7ab36d3
  en: Medical image interpretation | Diagnostic imaging
  es: Diagnóstico por imagen
  de: Bildgebende Diagnostik
  zh: 影像诊断 | 阅片
- id: radiation-protection
  type: knowledge
  esco: http://data.europa.eu/esco/skill/eb65ce8e-61bf-49d1-99bb-cb699ba1005b
  en: Radiation protection | Radiation safety
  es: Protección radiológica
  de: Strahlenschutz
  zh: 辐射防护 | 放射防护
- id: dosimetry
  type: skill
  esco: http://data.europa.eu/esco/skill/a9e0fece-3433-4aae-b204-dd0710142736
  en: Dosimetry
  es: Dosimetría
  de: Dosimetrie
  zh: 剂量测定
- id: pacs
  type: tool
  en: PACS | DICOM
  es: PACS | DICOM
  de: PACS | DICOM
  zh: PACS | DICOM
- id: patient-positioning
  type: skill
  esco: http://data.europa.eu/esco/skill/e2e398af-6449-48e7-9fd5-ebe202dd157f
  en: Patient positioning
  es: Posicionamiento del paciente | Cambios posturales
  de: Patientenlagerung
  zh: 患者摆位 | 体位护理
- id: medical-devices
  type: knowledge
  esco: http://data.europa.eu/esco/skill/df958b10-9e1c-4a80-9170-5572a5366e84
  en: Medical devices | Medical equipment
  es: Productos sanitarios | Dispositivos médicos
  de: Medizinprodukte | Medizingeräte
  zh: 医疗器械 | 医疗设备
- id: phlebotomy
  type: skill
  esco: http://data.europa.eu/esco/skill/0646be77-a425-40da-8577-f77d1198c67f
  en: Phlebotomy | Venepuncture | Venipuncture
  es: Extracción de sangre | Venopunción
  de: Blutentnahme | Blutabnahme
  zh: 静脉采血 | 采血
- id: specimen-collection
  type: skill
  esco: http://data.europa.eu/esco/skill/1f6579b0-11e6-4eb2-82d0-5f2d27cc11d6
  en: Specimen collection
  es: Toma de muestras biológicas
  de: Entnahme von Patientenproben
  zh: 标本采集
- id: medical-coding
  type: skill
  esco: http://data.europa.eu/esco/skill/cf0b92de-4bd0-46ee-b383-7765b4cbcac9
  en: Medical coding | Clinical coding
  es: Codificación clínica
  de: Medizinische Kodierung
  zh: 病案编码 | 疾病编码
- id: icd-10
  type: knowledge
  en: ICD-10
  es: CIE-10
  de: ICD-10
  zh: ICD-10
- id: cpt-coding
  type: knowledge
  en: CPT coding | HCPCS
  es: Codificación CPT
  de: CPT-Kodierung
  zh: CPT编码
- id: drg
  type: knowledge
  en: Diagnosis-related groups | DRG
  es: Grupos relacionados por el diagnóstico | GRD
  de: DRG | Fallpauschalen
  zh: 疾病诊断相关分组 | DRG
- id: medical-billing
  type: skill
  esco: http://data.europa.eu/esco/skill/7d0da710-7fb9-4291-abbe-5e359c8339d0
  en: Medical billing
  es: Facturación médica
  de: Ärztliche Abrechnung | GOÄ | EBM *
  zh: 医保结算 | 医疗收费
- id: medical-records-management
  type: skill
  esco: http://data.europa.eu/esco/skill/5d7890d5-d229-4b79-a5da-6819e38a52b6
  en: Medical records management
  es: Gestión de historias clínicas
  de: Verwaltung von Patientenakten
  zh: 病案管理
- id: patient-registration
  type: skill
  en: Patient registration | Patient intake
  es: Admisión de pacientes
  de: Patientenaufnahme
  zh: 患者登记 | 挂号
- id: rehabilitation
  type: skill
  esco: http://data.europa.eu/esco/skill/87669743-a291-4ea0-9a50-cac60d45649c
  en: Rehabilitation
  es: Rehabilitación
  de: Rehabilitation
  zh: 康复治疗 | 康复训练
- id: physiotherapy
  type: skill
  esco: http://data.europa.eu/esco/skill/f4d1fce0-6d7f-4a5e-b317-2040b64758f2
  en: Physiotherapy | Physical therapy
  es: Fisioterapia
  de: Physiotherapie | Krankengymnastik
  zh: 物理治疗 | 理疗
- id: manual-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/190be8c6-69a6-4aff-8320-473aee68d4c8
  en: Manual therapy
  es: Terapia manual
  de: Manuelle Therapie
  zh: 手法治疗
- id: exercise-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/b053a782-1e05-43fa-ae9b-e2cc68ff76ac
  en: Exercise therapy | Therapeutic exercise
  es: Ejercicio terapéutico
  de: Bewegungstherapie | Trainingstherapie
  zh: 运动疗法
- id: electrotherapy
  type: skill
  esco: http://data.europa.eu/esco/skill/aef7eab0-ae14-4a8d-8f7b-01a97f0581e7
  en: Electrotherapy
  es: Electroterapia
  de: Elektrotherapie
  zh: 电疗
- id: lymphatic-drainage
  type: skill
  esco: http://data.europa.eu/esco/skill/f99965f2-63ef-45ad-9060-1377fb9627f8
  en: Lymphatic drainage
  es: Drenaje linfático
  de: Lymphdrainage
  zh: 淋巴引流
- id: neurorehabilitation
  type: skill
  en: Neurorehabilitation | Bobath
  es: Neurorrehabilitación | Bobath
  de: Neurorehabilitation | Bobath
  zh: 神经康复
- id: gait-analysis
  type: skill
  en: Gait analysis | Gait training
  es: Análisis de la marcha
  de: Ganganalyse | Gangschule
  zh: 步态分析
- id: functional-assessment
  type: skill
  en: Functional assessment
  es: Valoración funcional
  de: Funktionsdiagnostik
  zh: 功能评定 | 康复评定
- id: occupational-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/8460496d-aa54-495f-af9a-a4b571a5f994
  en: Occupational therapy
  es: Terapia ocupacional
  de: Ergotherapie
  zh: 作业治疗
- id: sensory-integration
  type: skill
  en: Sensory integration
  es: Integración sensorial
  de: Sensorische Integration
  zh: 感觉统合 | 感统训练
- id: cognitive-stimulation
  type: skill
  en: Cognitive stimulation | Cognitive training
  es: Estimulación cognitiva
  de: Kognitives Training | Gedächtnistraining
  zh: 认知训练
- id: assistive-devices
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2cc35da7-3fd8-42e8-aa70-87ef8a3b1f3b
  en: Assistive devices | Mobility aids
  es: Productos de apoyo | Ayudas técnicas
  de: Hilfsmittelversorgung
  zh: 辅助器具
- id: speech-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/6a04e6da-93e2-40cb-b4ee-d42864cce6fa
  en: Speech therapy
  es: Logopedia | Terapia del lenguaje
  de: Logopädie | Sprachtherapie
  zh: 言语治疗
- id: dysphagia-therapy
  type: skill
  en: Dysphagia therapy | Dysphagia
  es: Tratamiento de la disfagia
  de: Schlucktherapie | Dysphagie
  zh: 吞咽治疗
- id: voice-therapy
  type: skill
  en: Voice therapy
  es: Terapia de voz
  de: Stimmtherapie
  zh: 嗓音治疗
- id: augmentative-communication
  type: skill
  en: Augmentative communication | AAC *
  es: Comunicación aumentativa
  de: Unterstützte Kommunikation
  zh: 辅助沟通
- id: audiometry
  type: skill
  esco: http://data.europa.eu/esco/skill/112a2d79-fff0-4b9b-92e9-7fe40cd6104b
  en: Audiometry | Hearing tests
  es: Audiometría
  de: Audiometrie | Hörtests
  zh: 听力检测
- id: hearing-aid-fitting
  type: skill
  esco: http://data.europa.eu/esco/skill/ec0d2580-ee2f-45e6-a423-c69dd3f03868
  en: Hearing aid fitting
  es: Adaptación de audífonos
  de: Hörgeräteanpassung
  zh: 助听器验配
- id: creative-arts-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/8e7e17cf-db69-4191-a856-3a17fe23c5d0
  en: Creative arts therapy | Art therapy | Music therapy
  es: Terapias artísticas | Arteterapia | Musicoterapia
  de: Künstlerische Therapie | Kunsttherapie | Musiktherapie
  zh: 艺术治疗 | 音乐治疗
- id: spinal-manipulation
  type: skill
  en: Spinal manipulation | Chiropractic adjustment
  es: Ajuste quiropráctico
  de: Chiropraktik
  zh: 整脊
- id: osteopathy
  type: skill
  esco: http://data.europa.eu/esco/skill/f40c7c6f-92c6-4c60-a21b-a837904d14c2
  en: Osteopathy
  es: Osteopatía
  de: Osteopathie
  zh: 整骨疗法
- id: podiatry
  type: skill
  esco: http://data.europa.eu/esco/skill/3cc36ca3-61fd-48e4-87ee-cbe384bdf617
  en: Podiatry | Chiropody
  es: Podología | Quiropodia
  de: Podologie | Medizinische Fußpflege
  zh: 足病治疗
- id: orthotics-and-prosthetics
  type: skill
  esco: http://data.europa.eu/esco/skill/63d91373-3140-4e63-a2fa-f0a2937eef57
  en: Orthotics and prosthetics | Orthotics
  es: Órtesis y prótesis
  de: Orthetik und Prothetik
  zh: 假肢矫形器
- id: acupuncture
  type: skill
  esco: http://data.europa.eu/esco/skill/5dbbeadb-45a7-404b-ba3c-eeaa045c4e64
  en: Acupuncture
  es: Acupuntura
  de: Akupunktur
  zh: 针灸
- id: traditional-chinese-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/26f0eeee-512b-4357-84f7-17d11b16007e
  en: Traditional Chinese medicine
  es: Medicina tradicional china
  de: Traditionelle Chinesische Medizin
  zh: 中医学 | 中医
- id: herbal-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/493fb8bf-d880-4499-b374-b1ecb0df4b50
  en: Herbal medicine
  es: Fitoterapia
  de: Phytotherapie | Pflanzenheilkunde
  zh: 中草药 | 中药学
- id: cupping-and-moxibustion
  type: skill
  esco: http://data.europa.eu/esco/skill/3716971c-6cb3-460b-b00a-eb027e9bf278
  en: Cupping and moxibustion
  es: Ventosas y moxibustión
  de: Schröpfen und Moxibustion
  zh: 拔罐艾灸 | 艾灸 | 拔罐
- id: naturopathy
  type: knowledge
  en: Naturopathy
  es: Naturopatía
  de: Naturheilkunde
  zh: 自然疗法
- id: homeopathy
  type: knowledge
  esco: http://data.europa.eu/esco/skill/daf3da9c-0b23-418f-befd-3d05337a2002
  en: Homeopathy
  es: Homeopatía
  de: Homöopathie
  zh: 顺势疗法
- id: nutrition
  type: knowledge
  esco: http://data.europa.eu/esco/skill/13d96098-2ff0-46b8-b326-b7c0e18cc1f1
  en: Nutrition | Nutrition science
  es: Nutrición
  de: Ernährungswissenschaft | Ernährungslehre
  zh: 营养学
- id: nutrition-counselling
  type: skill
  en: Nutrition counselling | Nutrition counseling
  es: Asesoramiento nutricional
  de: Ernährungsberatung
  zh: 营养咨询
- id: clinical-nutrition
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f190355a-cea5-4cd0-b6cd-a5c3d9a14985
  en: Clinical nutrition | Medical nutrition therapy
  es: Nutrición clínica | Dietoterapia
  de: Ernährungstherapie | Diätetik
  zh: 临床营养
- id: diet-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/cec82e1c-b9ba-411d-86d1-4fa8ec7089bc
  en: Diet planning
  es: Elaboración de dietas
  de: Erstellung von Ernährungsplänen
  zh: 营养配餐 | 膳食指导
- id: weight-management
  type: skill
  en: Weight management
  es: Control de peso
  de: Gewichtsmanagement
  zh: 体重管理
- id: eye-examination
  type: skill
  esco: http://data.europa.eu/esco/skill/7d35b31e-a1b2-4f4e-98f1-6f93081aa0f5
  en: Eye examination | Eye exams
  es: Examen visual
  de: Augenuntersuchung | Sehtest
  zh: 眼部检查 | 视力检查
- id: refraction
  type: skill
  esco: http://data.europa.eu/esco/skill/b97f4aef-ccda-4d55-8587-d62be69755b2
  en: Refraction
  es: Graduación de la vista | Refracción
  de: Refraktion | Augenglasbestimmung
  zh: 验光
- id: contact-lens-fitting
  type: skill
  esco: http://data.europa.eu/esco/skill/45bd49b2-2e24-4279-89a8-b5ae84e8acf2
  en: Contact lens fitting
  es: Contactología
  de: Kontaktlinsenanpassung
  zh: 隐形眼镜验配
- id: spectacle-dispensing
  type: skill
  esco: http://data.europa.eu/esco/skill/6c3031c8-fac1-449a-849f-c24c5009db33
  en: Spectacle dispensing | Frame fitting
  es: Adaptación de gafas
  de: Brillenanpassung | Brillenberatung
  zh: 配镜
- id: lens-edging
  type: skill
  esco: http://data.europa.eu/esco/skill/8acf5d5e-2ba1-4880-adf5-61746253ec44
  en: Lens edging | Lens glazing
  es: Montaje de lentes
  de: Einschleifen von Brillengläsern
  zh: 镜片加工
- id: vision-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/8b6f2996-218b-4939-a145-38f5d40547bf
  en: Vision therapy | Orthoptics
  es: Terapia visual
  de: Orthoptik | Visualtraining
  zh: 视觉训练
- id: dentistry
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b8990fac-b9d6-4c9a-980c-fd6753757106
  en: Dentistry
  es: Odontología
  de: Zahnmedizin | Zahnheilkunde
  zh: 口腔医学
- id: restorative-dentistry
  type: skill
  en: Restorative dentistry
  es: Odontología conservadora
  de: Konservierende Zahnheilkunde
  zh: 牙体修复 | 补牙
- id: endodontics
  type: skill
  en: Endodontics | Root canal treatment
  es: Endodoncia
  de: Endodontie
  zh: 根管治疗
- id: periodontics
  type: skill
  esco: http://data.europa.eu/esco/skill/08f5c290-a81f-4614-89d2-bb5e81e82276
  en: Periodontics
  es: Periodoncia
  de: Parodontologie
  zh: 牙周治疗
- id: orthodontics
  type: skill
  esco: http://data.europa.eu/esco/skill/4cb4178d-077a-42f0-9b09-b09b14c28756
  en: Orthodontics
  es: Ortodoncia
  de: Kieferorthopädie
  zh: 口腔正畸
- id: oral-surgery
  type: skill
  esco: http://data.europa.eu/esco/skill/1496ae24-9ccb-4470-8ed0-5b7b64253b35
  en: Oral surgery
  es: Cirugía oral
  de: Oralchirurgie
  zh: 口腔外科 | 拔牙
- id: dental-implants
  type: skill
  en: Dental implants
  es: Implantología
  de: Implantologie
  zh: 口腔种植
- id: dental-prosthetics
  type: skill
  esco: http://data.europa.eu/esco/skill/9023e58e-6d88-41da-b2a0-4ba262f9a572
  en: Dental prosthetics | Prosthodontics | Crowns and bridges
  es: Prótesis dental
  de: Zahnersatz
  zh: 口腔修复 | 义齿
- id: dental-prophylaxis
  type: skill
  esco: http://data.europa.eu/esco/skill/1ac80de2-ed02-4ce1-9739-cd4a84b835dc
  en: Dental prophylaxis | Scaling and polishing
  es: Profilaxis dental | Limpieza dental
  de: Professionelle Zahnreinigung | PZR
  zh: 洁牙 | 洗牙
- id: dental-radiography
  type: skill
  esco: http://data.europa.eu/esco/skill/ed8fb417-50ba-4d3c-8525-1a7aef389d82
  en: Dental radiography | Dental X-rays
  es: Radiología dental
  de: Dentales Röntgen
  zh: 口腔影像 | 拍牙片
- id: dental-impressions
  type: skill
  en: Dental impressions
  es: Impresiones dentales
  de: Abdrucknahme | Abformung
  zh: 口腔取模
- id: chairside-assisting
  type: skill
  esco: http://data.europa.eu/esco/skill/f7fd1900-b7f3-4f7c-88ac-a1c199bb41d7
  en: Chairside assisting | Four-handed dentistry
  es: Asistencia en gabinete dental
  de: Stuhlassistenz | Behandlungsassistenz
  zh: 四手操作 | 椅旁配合
- id: dental-cad-cam
  type: tool
  en: Dental CAD/CAM | exocad | 3Shape
  es: CAD/CAM dental | exocad | 3Shape
  de: Dentales CAD/CAM | exocad | 3Shape
  zh: 义齿数字化设计 | exocad | 3Shape
- id: dental-ceramics
  type: skill
  en: Dental ceramics
  es: Cerámica dental
  de: Dentalkeramik | Keramikverblendung
  zh: 义齿上瓷
- id: local-anaesthesia
  type: skill
  esco: http://data.europa.eu/esco/skill/b82fffce-9874-4c6f-b1b9-e8b61d7ecfdb
  en: Local anaesthesia | Local anesthesia
  es: Anestesia local
  de: Lokalanästhesie
  zh: 局部麻醉
- id: medication-dispensing
  type: skill
  esco: http://data.europa.eu/esco/skill/46b391a6-bbd9-4e80-afb0-ad205101af59
  en: Medication dispensing | Dispensing prescriptions
  es: Dispensación de medicamentos
  de: Arzneimittelabgabe
  zh: 药品调配 | 处方调剂
- id: pharmaceutical-compounding
  type: skill
  esco: http://data.europa.eu/esco/skill/ad32ac81-7dff-48c0-ac27-062d62b08861
  en: Pharmaceutical compounding
  es: Formulación magistral
  de: Rezepturherstellung | Defektur
  zh: 药物配制
- id: medication-review
  type: skill
  en: Medication review | Medication reconciliation
  es: Seguimiento farmacoterapéutico
  de: Medikationsanalyse
  zh: 处方审核 | 审方
- id: medication-counselling
  type: skill
  esco: http://data.europa.eu/esco/skill/4d8a78b7-b647-4d33-8bcf-1e472d3d5ba3
  en: Medication counselling | Medication counseling
  es: Consejo farmacéutico | Atención farmacéutica
  de: Pharmazeutische Beratung
  zh: 用药指导 | 用药咨询
- id: clinical-pharmacy
  type: knowledge
  en: Clinical pharmacy
  es: Farmacia clínica | Farmacia hospitalaria
  de: Klinische Pharmazie
  zh: 临床药学
- id: controlled-substances
  type: knowledge
  en: Controlled substances | Controlled drugs
  es: Control de estupefacientes
  de: Betäubungsmittel | BtM
  zh: 麻精药品管理
- id: pharmacy-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/34d247a0-23da-42d4-872e-df4698c1d5c1
  en: Pharmacy law
  es: Legislación farmacéutica
  de: Arzneimittelrecht | Apothekenrecht
  zh: 药事法规 | 药品管理法
- id: over-the-counter-medicines
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e7468bc3-9f25-4c78-9077-4fd118afa4a4
  en: Over-the-counter medicines | OTC medicines
  es: Medicamentos sin receta | Parafarmacia
  de: Selbstmedikation | OTC-Arzneimittel
  zh: 非处方药
- id: pharmacy-software
  type: tool
  en: Pharmacy software
  es: Software de farmacia | Farmatic | Nixfarma
  de: Apothekensoftware
  zh: 药房管理系统
- id: veterinary-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e16e37e8-e5eb-4b88-a9df-7546f71412ac
  en: Veterinary medicine
  es: Medicina veterinaria
  de: Tiermedizin | Veterinärmedizin
  zh: 兽医学 | 动物医学
- id: veterinary-surgery
  type: skill
  esco: http://data.europa.eu/esco/skill/66fb6368-a67e-4676-8362-3969d4784fad
  en: Veterinary surgery
  es: Cirugía veterinaria
  de: Tierchirurgie | Kleintierchirurgie
  zh: 动物外科手术
- id: veterinary-nursing
  type: skill
  en: Veterinary nursing
  es: Enfermería veterinaria
  de: Tiermedizinische Assistenz
  zh: 动物护理
- id: meat-inspection
  type: skill
  en: Meat inspection
  es: Inspección de carnes
  de: Fleischuntersuchung
  zh: 屠宰检疫
- id: acute-care
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9b9244b4-6f62-4834-839b-19e9eba0a407
  en: Acute care
  es: Atención de agudos
  de: Akutpflege | Akutversorgung | Akutmedizin
  zh: 急症照护
- id: outpatient-care
  type: knowledge
  en: Outpatient care | Ambulatory care
  es: Atención ambulatoria | Consultas externas
  de: Ambulante Patientenversorgung
  zh: 门诊诊疗
- id: on-call-duty
  type: skill
  en: Medical on-call duty
  es: Guardias médicas
  de: Ärztlicher Bereitschaftsdienst | Hintergrunddienst
  zh: 临床值班
- id: medical-expert-opinions
  type: skill
  en: Medical expert opinions | Independent medical examinations
  es: Peritaje médico
  de: Sozialmedizinische Begutachtung | Medizinische Gutachten | Sozialmedizin
  zh: 医学鉴定
- id: psychosomatic-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ccd4c7a9-fd9e-42d3-85e8-f9b83e6b2215
  en: Psychosomatic medicine
  es: Medicina psicosomática
  de: Psychosomatik | Psychosomatische Medizin
  zh: 心身医学
- id: rheumatology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8e9d6856-9ac9-4264-aa48-0ae6e1e36f75
  en: Rheumatology
  es: Reumatología
  de: Rheumatologie
  zh: 风湿病学
- id: allergology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7b0abe5e-ac4d-4416-94b0-747ab497893f
  en: Allergology | Allergy testing
  es: Alergología
  de: Allergologie | Allergietests
  zh: 变态反应学 | 过敏原检测
- id: infectious-diseases
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7032c696-4cd3-41f7-84ae-1d9c5c18baaa
  en: Infectious diseases
  es: Enfermedades infecciosas
  de: Infektiologie
  zh: 感染病学
- id: neurosurgery
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0bdf0aad-cde4-4885-a2a4-af3e28cc9557
  en: Neurosurgery
  es: Neurocirugía
  de: Neurochirurgie
  zh: 神经外科
- id: vascular-surgery
  type: knowledge
  esco: http://data.europa.eu/esco/skill/63048464-d2b1-42cd-9aed-9a6c6b0dc349
  en: Vascular surgery
  es: Cirugía vascular
  de: Gefäßchirurgie
  zh: 血管外科
- id: plastic-surgery
  type: knowledge
  esco: http://data.europa.eu/esco/skill/541fca97-cedf-4ab7-9ea6-4ed363cfd4a3
  en: Plastic surgery | Reconstructive surgery
  es: Cirugía plástica
  de: Plastische Chirurgie
  zh: 整形外科
- id: joint-replacement
  type: skill
  en: Joint replacement | Arthroplasty
  es: Artroplastia
  de: Endoprothetik
  zh: 关节置换
- id: stroke-care
  type: skill
  en: Stroke care
  es: Atención al ictus
  de: Schlaganfallversorgung | Stroke Unit
  zh: 卒中救治
- id: sleep-studies
  type: skill
  esco: http://data.europa.eu/esco/skill/ba73ea7b-3e80-446d-898a-f8ec07437cb3
  en: Sleep studies | Polysomnography
  es: Polisomnografía
  de: Polysomnographie | Schlafmedizin
  zh: 多导睡眠监测
- id: nerve-conduction-studies
  type: skill
  en: Nerve conduction studies | Electromyography | EMG
  es: Electromiografía
  de: Elektromyographie | EMG | Evozierte Potentiale
  zh: 肌电图
- id: cardiac-stress-testing
  type: skill
  en: Cardiac stress testing
  es: Ergometría | Prueba de esfuerzo
  de: Belastungs-EKG | Ergometrie
  zh: 运动负荷试验
- id: contrast-media
  type: skill
  esco: http://data.europa.eu/esco/skill/514210f5-9471-48ee-bb62-0160001522c5
  en: Contrast administration | Contrast media
  es: Medios de contraste
  de: Kontrastmittelgabe | Kontrastmittel
  zh: 造影剂使用
- id: angiography
  type: skill
  en: Angiography | Interventional radiology
  es: Angiografía
  de: Angiographie | Angiografie | Interventionelle Radiologie
  zh: 血管造影
- id: point-of-care-testing
  type: skill
  en: Point-of-care testing | POCT
  es: Pruebas rápidas de diagnóstico
  de: Praxislabor | POCT
  zh: 即时检验
- id: sedation
  type: skill
  en: Procedural sedation | Conscious sedation
  es: Sedación
  de: Sedierung | Analgosedierung
  zh: 镇静技术
- id: clinic-assisting
  type: skill
  en: Assisting in consultations | Rooming patients
  es: Asistencia en consulta
  de: Sprechstundenassistenz | Assistenz in der Sprechstunde
  zh: 门诊协诊 | 跟诊
- id: practice-organisation
  type: skill
  en: Running a medical practice
  es: Gestión de consultas
  de: Praxisorganisation | Praxismanagement
  zh: 诊所管理
- id: dental-billing
  type: skill
  en: Dental billing
  es: Facturación dental
  de: Zahnärztliche Abrechnung | BEMA | GOZ | Heil- und Kostenpläne
  zh: 口腔收费
- id: dental-software
  type: tool
  en: Dental practice software | Dentrix | Eaglesoft
  es: Software dental
  de: Zahnarztsoftware
  zh: 口腔管理软件
- id: teeth-whitening
  type: skill
  en: Teeth whitening
  es: Blanqueamiento dental
  de: Zahnaufhellung | Bleaching
  zh: 牙齿美白
- id: paediatric-dentistry
  type: knowledge
  en: Paediatric dentistry | Pediatric dentistry
  es: Odontopediatría
  de: Kinderzahnheilkunde
  zh: 儿童口腔
- id: prior-authorisation
  type: skill
  en: Prior authorisation | Prior authorization | Insurance verification
  es: Autorizaciones de aseguradoras
  de: Kostenübernahmeanträge
  zh: 医保预授权
- id: bobath
  type: skill
  esco: http://data.europa.eu/esco/skill/1492f016-379c-4dbe-a3f6-6b486c103b8f
  en: Bobath concept
  es: Concepto Bobath
  de: Bobath-Konzept
  zh: Bobath技术
- id: pnf
  type: skill
  en: Proprioceptive neuromuscular facilitation | PNF
  es: Facilitación neuromuscular propioceptiva
  de: Propriozeptive neuromuskuläre Fazilitation | PNF
  zh: 本体感觉神经肌肉促进技术
- id: hydrotherapy
  type: skill
  esco: http://data.europa.eu/esco/skill/8ceaad7f-1d37-41e6-a1fe-4ab9707a959b
  en: Hydrotherapy | Aquatic therapy
  es: Hidroterapia
  de: Hydrotherapie | Bewegungsbad
  zh: 水疗康复
- id: therapeutic-taping
  type: skill
  en: Therapeutic taping | Kinesio taping
  es: Vendaje neuromuscular
  de: Kinesiotaping | Taping
  zh: 肌内效贴
- id: dry-needling
  type: skill
  en: Dry needling
  es: Punción seca
  de: Dry Needling
  zh: 干针疗法
- id: pelvic-floor-therapy
  type: skill
  en: Pelvic floor therapy
  es: Fisioterapia de suelo pélvico
  de: Beckenbodentraining | Rückbildungsgymnastik
  zh: 盆底康复
- id: hand-therapy
  type: skill
  en: Hand therapy
  es: Terapia de mano
  de: Handtherapie
  zh: 手功能康复
- id: psychomotor-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/40923b61-344c-43eb-a8b7-d2d8a7a73143
  en: Psychomotor therapy
  es: Psicomotricidad
  de: Psychomotorik | Motopädie
  zh: 心理运动疗法
- id: genetic-counselling
  type: skill
  esco: http://data.europa.eu/esco/skill/fd4abe0c-4c20-424d-b8b7-b2e6c2ceb344
  en: Genetic counselling | Genetic counseling
  es: Asesoramiento genético
  de: Genetische Beratung
  zh: 遗传咨询
- id: retinal-imaging
  type: skill
  en: Retinal imaging | Optical coherence tomography
  es: Retinografía
  de: Fundusfotografie | Optische Kohärenztomographie
  zh: 眼底照相
- id: visual-field-testing
  type: skill
  en: Visual field testing | Tonometry
  es: Campimetría | Tonometría
  de: Gesichtsfeldmessung | Perimetrie | Tonometrie
  zh: 视野检查
- id: paramedic-licence
  type: licence
  en: Paramedic or EMT certification | NREMT | EMT certification
  es: Título de técnico en emergencias sanitarias
  de: Notfallsanitäterurkunde | Rettungssanitäterausbildung
  zh: 急救员证
- id: radiography-licence
  type: licence
  en: Radiography certification | ARRT
  es: Acreditación de operador de radiodiagnóstico
  de: Röntgenschein
  zh: 放射工作人员证
- id: clinical-guidelines
  type: knowledge
  esco: http://data.europa.eu/esco/skill/76395873-7fe2-4f9a-b4b6-9932f8cbd0b4
  en: Clinical guidelines | Clinical protocols
  es: Guías de práctica clínica | Protocolos clínicos
  de: Medizinische Leitlinien | Behandlungsleitlinien
  zh: 临床指南 | 诊疗规范
- id: patient-communication
  type: skill
  esco: http://data.europa.eu/esco/skill/7110bf9f-b245-4adc-9159-5081013fd64d
  en: Communicating with patients | Bedside manner
  es: Comunicación con el paciente | Trato con el paciente
  de: Patientenkommunikation | Umgang mit Patienten
  zh: 医患沟通 | 护患沟通
- id: aviation-medicine
  type: knowledge
  en: Aviation medicine | Aerospace medicine
  es: Medicina aeronáutica
  de: Flugmedizin
  zh: 航空医学
