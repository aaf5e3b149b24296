- id: patient-care
  type: skill
  en: Patient care | Direct patient care
  es: Atención al paciente | Cuidado del paciente
  de: Patientenversorgung | Patientenbetreuung
  zh: 患者护理 | 病人护理
- id: patient-assessment
  type: skill
  en: Patient assessment | Clinical assessment
  es: Valoración del paciente | Evaluación clínica
  de: Befunderhebung | Patientenbeurteilung
  zh: 患者评估 | 病情评估
- id: medical-history-taking
  type: skill
  en: Medical history taking | History taking
  es: Anamnesis
  de: Anamnese | Anamneseerhebung
  zh: 病史采集 | 问诊
- id: physical-examination
  type: skill
  en: Physical examination
  es: Exploración física | Examen físico
  de: Körperliche Untersuchung
  zh: 体格检查 | 查体
- id: clinical-diagnosis
  type: skill
  en: Clinical diagnosis | Differential diagnosis
  es: Diagnóstico clínico | Diagnóstico diferencial
  de: Klinische Diagnostik | Differenzialdiagnostik
  zh: 临床诊断 | 鉴别诊断
- id: treatment-planning
  type: skill
  en: Treatment planning | Treatment plans
  es: Planificación del tratamiento | Planes de tratamiento
  de: Therapieplanung | Behandlungsplanung
  zh: 治疗方案制定 | 诊疗方案
- id: prescribing
  type: skill
  en: Prescribing | Prescribing medication
  es: Prescripción de medicamentos
  de: Arzneimittelverordnung
  zh: 开具处方 | 处方权
- id: patient-education
  type: skill
  en: Patient education | Patient counselling
  es: Educación al paciente
  de: Patientenberatung | Patientenschulung | Patientenaufklärung
  zh: 患者宣教 | 健康宣教
- id: clinical-documentation
  type: skill
  en: Clinical documentation | Medical charting
  es: Documentación clínica | Registros clínicos
  de: Medizinische Dokumentation | Behandlungsdokumentation
  zh: 病历书写 | 医疗文书
- id: electronic-health-records
  type: tool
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
  en: Health informatics | Clinical informatics
  es: Informática sanitaria | Informática médica
  de: Medizininformatik | Medizinische Informatik
  zh: 医学信息学 | 医疗信息化
- id: medical-terminology
  type: knowledge
  en: Medical terminology
  es: Terminología médica
  de: Medizinische Terminologie | Medizinische Fachbegriffe
  zh: 医学术语
- id: anatomy
  type: knowledge
  en: Anatomy and physiology | Anatomy
  es: Anatomía y fisiología | Anatomía
  de: Anatomie und Physiologie | Anatomie
  zh: 解剖生理学 | 解剖学
- id: pharmacology
  type: knowledge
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
  en: Medical ethics | Bioethics
  es: Ética médica | Bioética
  de: Medizinethik
  zh: 医学伦理
- id: patient-confidentiality
  type: knowledge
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
  en: Patient safety
  es: Seguridad del paciente
  de: Patientensicherheit
  zh: 患者安全 | 医疗安全
- id: infection-control
  type: skill
  en: Infection control | Infection prevention
  es: Control de infecciones | Prevención de infecciones
  de: Infektionsprävention | Krankenhaushygiene | Praxishygiene
  zh: 感染控制 | 院感防控
- id: aseptic-technique
  type: skill
  en: Aseptic technique | Sterile technique
  es: Técnica aséptica | Asepsia
  de: Aseptisches Arbeiten | Steriles Arbeiten
  zh: 无菌操作 | 无菌技术
- id: instrument-sterilisation
  type: skill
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
  en: Healthcare management | Hospital administration
  es: Gestión sanitaria | Gestión hospitalaria
  de: Krankenhausmanagement | Gesundheitsmanagement
  zh: 医院管理 | 医疗管理
- id: healthcare-regulations
  type: knowledge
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
  en: First aid
  es: Primeros auxilios
  de: Erste Hilfe
  zh: 急救 | 急救知识
- id: cpr
  type: skill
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
  en: Defibrillation | AED *
  es: Desfibrilación | DESA
  de: Defibrillation | AED *
  zh: 电除颤 | 除颤仪
- id: triage
  type: skill
  en: Triage
  es: Triaje | Triage
  de: Triage | Ersteinschätzung
  zh: 预检分诊 | 分诊
- id: trauma-care
  type: skill
  en: Trauma care | ATLS
  es: Atención al politraumatizado
  de: Traumaversorgung | Schockraumversorgung
  zh: 创伤救治
- id: prehospital-care
  type: skill
  en: Prehospital care | Pre-hospital care
  es: Atención prehospitalaria | Emergencias extrahospitalarias
  de: Notfallrettung | Präklinische Versorgung
  zh: 院前急救
- id: ambulance-driving
  type: skill
  en: Ambulance driving
  es: Conducción de ambulancias
  de: Führen von Rettungsfahrzeugen
  zh: 救护车驾驶
- id: airway-management
  type: skill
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
  en: Cardiac catheterisation | Cardiac catheterization
  es: Cateterismo cardíaco
  de: Herzkatheter
  zh: 心导管术 | 冠脉介入
- id: extracorporeal-circulation
  type: skill
  en: Extracorporeal circulation | ECMO
  es: Circulación extracorpórea | ECMO
  de: Extrakorporale Zirkulation | ECMO
  zh: 体外循环 | ECMO
- id: eeg
  type: skill
  en: EEG | Electroencephalography
  es: Electroencefalografía | EEG
  de: EEG
  zh: 脑电图
- id: endoscopy
  type: skill
  en: Endoscopy
  es: Endoscopia
  de: Endoskopie
  zh: 内镜检查 | 胃肠镜
- id: biopsy
  type: skill
  en: Biopsy | Biopsies
  es: Biopsias
  de: Biopsie
  zh: 活检 | 穿刺活检
- id: suturing
  type: skill
  en: Suturing
  es: Suturas
  de: Wundnaht | Nahttechniken
  zh: 缝合 | 清创缝合
- id: lab-result-interpretation
  type: skill
  en: Lab result interpretation
  es: Interpretación de analíticas
  de: Interpretation von Laborbefunden
  zh: 检验结果解读
- id: chronic-disease-management
  type: skill
  en: Chronic disease management
  es: Atención a pacientes crónicos
  de: Versorgung chronisch Kranker | Disease Management
  zh: 慢病管理
- id: pain-management
  type: skill
  en: Pain management
  es: Manejo del dolor | Tratamiento del dolor
  de: Schmerztherapie | Schmerzmanagement
  zh: 疼痛管理
- id: vaccination
  type: skill
  en: Vaccination | Immunisation | Immunization
  es: Vacunación
  de: Impfungen
  zh: 预防接种 | 疫苗接种
- id: health-screening
  type: skill
  en: Health screening | Health checks
  es: Reconocimientos médicos
  de: Vorsorgeuntersuchungen
  zh: 健康体检 | 健康筛查
- id: health-promotion
  type: skill
  en: Health promotion | Health education
  es: Promoción de la salud | Educación para la salud
  de: Gesundheitsförderung
  zh: 健康促进 | 健康教育
- id: public-health
  type: knowledge
  en: Public health
  es: Salud pública
  de: Öffentliche Gesundheit | Public Health
  zh: 公共卫生
- id: general-medicine
  type: knowledge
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
  en: Cardiology
  es: Cardiología
  de: Kardiologie
  zh: 心脏病学 | 心血管内科
- id: paediatrics
  type: knowledge
  en: Paediatrics | Pediatrics
  es: Pediatría
  de: Pädiatrie | Kinderheilkunde
  zh: 儿科学 | 儿科
- id: neonatology
  type: knowledge
  en: Neonatology | Neonatal care
  es: Neonatología
  de: Neonatologie
  zh: 新生儿科
- id: psychiatry
  type: knowledge
  en: Psychiatry
  es: Psiquiatría
  de: Psychiatrie
  zh: 精神病学 | 精神科
- id: psychopharmacology
  type: knowledge
  en: Psychopharmacology
  es: Psicofarmacología
  de: Psychopharmakotherapie
  zh: 精神药理学
- id: mental-health-assessment
  type: skill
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
  en: Neurology
  es: Neurología
  de: Neurologie
  zh: 神经病学 | 神经内科
- id: oncology
  type: knowledge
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
  en: Radiotherapy | Radiation therapy
  es: Radioterapia
  de: Strahlentherapie
  zh: 放射治疗 | 放疗
- id: haematology
  type: knowledge
  en: Haematology | Hematology
  es: Hematología
  de: Hämatologie
  zh: 血液学
- id: dermatology
  type: knowledge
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
  en: Gynaecology | Gynecology
  es: Ginecología
  de: Gynäkologie | Frauenheilkunde
  zh: 妇科学 | 妇科
- id: obstetrics
  type: knowledge
  en: Obstetrics
  es: Obstetricia
  de: Geburtshilfe
  zh: 产科学 | 产科
- id: ophthalmology
  type: knowledge
  en: Ophthalmology
  es: Oftalmología
  de: Augenheilkunde | Ophthalmologie
  zh: 眼科学
- id: otolaryngology
  type: knowledge
  en: Otolaryngology
  es: Otorrinolaringología
  de: Hals-Nasen-Ohren-Heilkunde | HNO
  zh: 耳鼻喉科学
- id: urology
  type: knowledge
  en: Urology
  es: Urología
  de: Urologie
  zh: 泌尿外科学
- id: gastroenterology
  type: knowledge
  en: Gastroenterology
  es: Gastroenterología
  de: Gastroenterologie
  zh: 消化内科学
- id: pulmonology
  type: knowledge
  en: Pulmonology | Respiratory medicine
  es: Neumología
  de: Pneumologie
  zh: 呼吸病学
- id: endocrinology
  type: knowledge
  en: Endocrinology
  es: Endocrinología
  de: Endokrinologie
  zh: 内分泌学
- id: nephrology
  type: knowledge
  en: Nephrology
  es: Nefrología
  de: Nephrologie
  zh: 肾脏病学
- id: orthopaedics
  type: knowledge
  en: Orthopaedics | Orthopedics
  es: Traumatología | Cirugía ortopédica
  de: Orthopädie
  zh: 骨科学 | 骨科
- id: geriatrics
  type: knowledge
  en: Geriatrics | Gerontology
  es: Geriatría | Gerontología
  de: Geriatrie | Gerontologie
  zh: 老年医学
- id: emergency-medicine
  type: knowledge
  en: Emergency medicine | Emergency care
  es: Medicina de urgencias
  de: Notfallmedizin | Notfallversorgung
  zh: 急诊医学
- id: intensive-care
  type: knowledge
  en: Intensive care | Critical care | ICU
  es: Cuidados intensivos | UCI
  de: Intensivmedizin | Intensivpflege
  zh: 重症监护 | 重症医学
- id: anaesthesia
  type: knowledge
  en: Anaesthesia | Anesthesia
  es: Anestesia
  de: Anästhesie | Narkose
  zh: 麻醉 | 临床麻醉
- id: occupational-medicine
  type: knowledge
  en: Occupational medicine
  es: Medicina del trabajo | Vigilancia de la salud
  de: Arbeitsmedizin
  zh: 职业医学 | 职业病防治
- id: sports-medicine
  type: knowledge
  en: Sports medicine | Sports injuries
  es: Medicina deportiva | Lesiones deportivas
  de: Sportmedizin
  zh: 运动医学 | 运动损伤
- id: pathology
  type: knowledge
  en: Pathology
  es: Anatomía patológica
  de: Pathologie
  zh: 病理学
- id: autopsy
  type: skill
  en: Autopsy | Post-mortem examination
  es: Autopsias
  de: Obduktion
  zh: 尸体解剖
- id: surgery
  type: skill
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
  en: Nuclear medicine
  es: Medicina nuclear
  de: Nuklearmedizin
  zh: 核医学
- id: medical-image-interpretation
  type: skill
  en: Medical image interpretation | Diagnostic imaging
  es: Diagnóstico por imagen
  de: Bildgebende Diagnostik
  zh: 影像诊断 | 阅片
- id: radiation-protection
  type: knowledge
  en: Radiation protection | Radiation safety
  es: Protección radiológica
  de: Strahlenschutz
  zh: 辐射防护 | 放射防护
- id: dosimetry
  type: skill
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
  en: Patient positioning
  es: Posicionamiento del paciente | Cambios posturales
  de: Patientenlagerung
  zh: 患者摆位 | 体位护理
- id: medical-devices
  type: knowledge
  en: Medical devices | Medical equipment
  es: Productos sanitarios | Dispositivos médicos
  de: Medizinprodukte | Medizingeräte
  zh: 医疗器械 | 医疗设备
- id: phlebotomy
  type: skill
  en: Phlebotomy | Venepuncture | Venipuncture
  es: Extracción de sangre | Venopunción
  de: Blutentnahme | Blutabnahme
  zh: 静脉采血 | 采血
- id: specimen-collection
  type: skill
  en: Specimen collection
  es: Toma de muestras biológicas
  de: Entnahme von Patientenproben
  zh: 标本采集
- id: medical-coding
  type: skill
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
  en: Medical billing
  es: Facturación médica
  de: Ärztliche Abrechnung | GOÄ | EBM *
  zh: 医保结算 | 医疗收费
- id: medical-records-management
  type: skill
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
  en: Rehabilitation
  es: Rehabilitación
  de: Rehabilitation
  zh: 康复治疗 | 康复训练
- id: physiotherapy
  type: skill
  en: Physiotherapy | Physical therapy
  es: Fisioterapia
  de: Physiotherapie | Krankengymnastik
  zh: 物理治疗 | 理疗
- id: manual-therapy
  type: skill
  en: Manual therapy
  es: Terapia manual
  de: Manuelle Therapie
  zh: 手法治疗
- id: exercise-therapy
  type: skill
  en: Exercise therapy | Therapeutic exercise
  es: Ejercicio terapéutico
  de: Bewegungstherapie | Trainingstherapie
  zh: 运动疗法
- id: electrotherapy
  type: skill
  en: Electrotherapy
  es: Electroterapia
  de: Elektrotherapie
  zh: 电疗
- id: lymphatic-drainage
  type: skill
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
  en: Assistive devices | Mobility aids
  es: Productos de apoyo | Ayudas técnicas
  de: Hilfsmittelversorgung
  zh: 辅助器具
- id: speech-therapy
  type: skill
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
  en: Audiometry | Hearing tests
  es: Audiometría
  de: Audiometrie | Hörtests
  zh: 听力检测
- id: hearing-aid-fitting
  type: skill
  en: Hearing aid fitting
  es: Adaptación de audífonos
  de: Hörgeräteanpassung
  zh: 助听器验配
- id: creative-arts-therapy
  type: skill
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
  en: Osteopathy
  es: Osteopatía
  de: Osteopathie
  zh: 整骨疗法
- id: podiatry
  type: skill
  en: Podiatry | Chiropody
  es: Podología | Quiropodia
  de: Podologie | Medizinische Fußpflege
  zh: 足病治疗
- id: orthotics-and-prosthetics
  type: skill
  en: Orthotics and prosthetics | Orthotics
  es: Órtesis y prótesis
  de: Orthetik und Prothetik
  zh: 假肢矫形器
- id: acupuncture
  type: skill
  en: Acupuncture
  es: Acupuntura
  de: Akupunktur
  zh: 针灸
- id: traditional-chinese-medicine
  type: knowledge
  en: Traditional Chinese medicine
  es: Medicina tradicional china
  de: Traditionelle Chinesische Medizin
  zh: 中医学 | 中医
- id: herbal-medicine
  type: knowledge
  en: Herbal medicine
  es: Fitoterapia
  de: Phytotherapie | Pflanzenheilkunde
  zh: 中草药 | 中药学
- id: cupping-and-moxibustion
  type: skill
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
  en: Homeopathy
  es: Homeopatía
  de: Homöopathie
  zh: 顺势疗法
- id: nutrition
  type: knowledge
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
  en: Clinical nutrition | Medical nutrition therapy
  es: Nutrición clínica | Dietoterapia
  de: Ernährungstherapie | Diätetik
  zh: 临床营养
- id: diet-planning
  type: skill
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
  en: Eye examination | Eye exams
  es: Examen visual
  de: Augenuntersuchung | Sehtest
  zh: 眼部检查 | 视力检查
- id: refraction
  type: skill
  en: Refraction
  es: Graduación de la vista | Refracción
  de: Refraktion | Augenglasbestimmung
  zh: 验光
- id: contact-lens-fitting
  type: skill
  en: Contact lens fitting
  es: Contactología
  de: Kontaktlinsenanpassung
  zh: 隐形眼镜验配
- id: spectacle-dispensing
  type: skill
  en: Spectacle dispensing | Frame fitting
  es: Adaptación de gafas
  de: Brillenanpassung | Brillenberatung
  zh: 配镜
- id: lens-edging
  type: skill
  en: Lens edging | Lens glazing
  es: Montaje de lentes
  de: Einschleifen von Brillengläsern
  zh: 镜片加工
- id: vision-therapy
  type: skill
  en: Vision therapy | Orthoptics
  es: Terapia visual
  de: Orthoptik | Visualtraining
  zh: 视觉训练
- id: dentistry
  type: knowledge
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
  en: Periodontics
  es: Periodoncia
  de: Parodontologie
  zh: 牙周治疗
- id: orthodontics
  type: skill
  en: Orthodontics
  es: Ortodoncia
  de: Kieferorthopädie
  zh: 口腔正畸
- id: oral-surgery
  type: skill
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
  en: Dental prosthetics | Prosthodontics | Crowns and bridges
  es: Prótesis dental
  de: Zahnersatz
  zh: 口腔修复 | 义齿
- id: dental-prophylaxis
  type: skill
  en: Dental prophylaxis | Scaling and polishing
  es: Profilaxis dental | Limpieza dental
  de: Professionelle Zahnreinigung | PZR
  zh: 洁牙 | 洗牙
- id: dental-radiography
  type: skill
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
  en: Local anaesthesia | Local anesthesia
  es: Anestesia local
  de: Lokalanästhesie
  zh: 局部麻醉
- id: medication-dispensing
  type: skill
  en: Medication dispensing | Dispensing prescriptions
  es: Dispensación de medicamentos
  de: Arzneimittelabgabe
  zh: 药品调配 | 处方调剂
- id: pharmaceutical-compounding
  type: skill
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
  en: Pharmacy law
  es: Legislación farmacéutica
  de: Arzneimittelrecht | Apothekenrecht
  zh: 药事法规 | 药品管理法
- id: over-the-counter-medicines
  type: knowledge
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
  en: Veterinary medicine
  es: Medicina veterinaria
  de: Tiermedizin | Veterinärmedizin
  zh: 兽医学 | 动物医学
- id: veterinary-surgery
  type: skill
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
  en: Psychosomatic medicine
  es: Medicina psicosomática
  de: Psychosomatik | Psychosomatische Medizin
  zh: 心身医学
- id: rheumatology
  type: knowledge
  en: Rheumatology
  es: Reumatología
  de: Rheumatologie
  zh: 风湿病学
- id: allergology
  type: knowledge
  en: Allergology | Allergy testing
  es: Alergología
  de: Allergologie | Allergietests
  zh: 变态反应学 | 过敏原检测
- id: infectious-diseases
  type: knowledge
  en: Infectious diseases
  es: Enfermedades infecciosas
  de: Infektiologie
  zh: 感染病学
- id: neurosurgery
  type: knowledge
  en: Neurosurgery
  es: Neurocirugía
  de: Neurochirurgie
  zh: 神经外科
- id: vascular-surgery
  type: knowledge
  en: Vascular surgery
  es: Cirugía vascular
  de: Gefäßchirurgie
  zh: 血管外科
- id: plastic-surgery
  type: knowledge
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
  en: Psychomotor therapy
  es: Psicomotricidad
  de: Psychomotorik | Motopädie
  zh: 心理运动疗法
- id: genetic-counselling
  type: skill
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
