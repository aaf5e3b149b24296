- id: dental-assistant
  isco08: "3251"
  esco: http://data.europa.eu/esco/occupation/bdc74965-1d1a-4f8e-a490-9cf71f494e02
  about: Assists the dentist at the chair and prepares instruments and patients.
  en: Dental Assistant | Dental Nurse | Registered Dental Assistant | RDA | Certified Dental Assistant | Orthodontic Assistant | Chairside Assistant | Oral Surgery Assistant | Expanded Functions Dental Assistant | Dental Surgery Assistant
  es: Auxiliar dental | Auxiliar de clínica dental | Asistente dental | Auxiliar de odontología | Asistente odontológico ~ Asistente odontológica | Técnico en odontología ~ Técnica en odontología
  de: Zahnmedizinischer Fachangestellter ~ Zahnmedizinische Fachangestellte | ZFA | Zahnarzthelfer ~ Zahnarzthelferin | Dentalassistent ~ Dentalassistentin | Zahnärztlicher Assistent ~ Zahnärztliche Assistentin | Stuhlassistenz
  zh: 口腔护士 | 牙科助理 | 牙科护士 | 口腔助理 | 口腔医生助理 | 牙醫助理
  essential: chairside-assisting, instrument-sterilisation, infection-control, dental-radiography, dental-impressions, patient-care, autoclave
  optional: dental-prophylaxis, appointment-booking, practice-management-software, medical-billing, patient-education, orthodontics, teamwork, manual-dexterity
- id: dental-hygienist
  isco08: "3251"
  esco: http://data.europa.eu/esco/occupation/d18deca3-3063-4970-9ddc-e3c70404a28c
  about: Cleans teeth, treats gums and teaches oral hygiene.
  en: Dental Hygienist | Registered Dental Hygienist | RDH | Dental Therapist | Oral Health Therapist | Hygienist | Dental Hygiene Therapist | Oral Hygienist | Periodontal Hygienist | Oral Health Educator
  es: Higienista dental | Higienista bucodental | Técnico superior en higiene bucodental ~ Técnica superior en higiene bucodental | Higienista oral | Auxiliar de higiene oral | Higienista
  de: Dentalhygieniker ~ Dentalhygienikerin | Zahnmedizinischer Prophylaxeassistent ~ Zahnmedizinische Prophylaxeassistentin | ZMP | Prophylaxeassistent ~ Prophylaxeassistentin | Zahnmedizinischer Fachassistent ~ Zahnmedizinische Fachassistentin | ZMF
  zh: 洁牙师 | 口腔卫生士 | 口腔洁治师 | 洁牙护士 | 牙科保健员 | 口腔衛生師
  essential: dental-prophylaxis, periodontics, patient-education, dental-radiography, infection-control, patient-assessment, instrument-sterilisation
  optional: local-anaesthesia, dental-impressions, health-screening, clinical-documentation, practice-management-software, chairside-assisting, manual-dexterity, empathy
- id: medical-coder
  isco08: "3252"
  esco: http://data.europa.eu/esco/occupation/6219f0ef-6414-4d01-9221-41ac25dcb409
  about: Turns diagnoses and procedures into codes for billing and statistics.
  en: Medical Coder | Clinical Coder | Medical Coding Specialist | Medical Biller | Medical Billing and Coding Specialist | Certified Professional Coder | Inpatient Coder | Coding Auditor | Risk Adjustment Coder | Revenue Cycle Specialist | Clinical Documentation Improvement Specialist
  es: Codificador clínico ~ Codificadora clínica | Codificador médico ~ Codificadora médica | Técnico de codificación sanitaria ~ Técnica de codificación sanitaria | Facturador médico ~ Facturadora médica | Analista de cuentas médicas | Codificador CIE-10 ~ Codificadora CIE-10
  de: Kodierfachkraft | Medizinische Kodierfachkraft | Medizincontroller ~ Medizincontrollerin | Medizinischer Kodierer ~ Medizinische Kodiererin | Abrechnungskraft Arztpraxis | Zahnmedizinischer Verwaltungsassistent ~ Zahnmedizinische Verwaltungsassistentin * | DRG-Beauftragter ~ DRG-Beauftragte
  zh: 病案编码员 | 医学编码员 | 疾病编码员 | 医保结算员 | DRG专员 | 疾病分類師
  essential: medical-coding, icd-10, cpt-coding, drg, medical-billing, medical-terminology, electronic-health-records, attention-to-detail
  optional: anatomy, hipaa, healthcare-regulations, epic-ehr, clinical-documentation, claims-handling, microsoft-excel
- id: medical-records-technician
  isco08: "3252"
  esco: http://data.europa.eu/esco/occupation/14eb2c85-fce5-40b6-bcd0-46ac99994b0d
  about: Maintains patient records and releases them under privacy rules.
  en: Medical Records Technician | Medical Records Clerk | Health Information Technician | Health Information Management Specialist | HIM Specialist | Health Records Officer | Release of Information Specialist | Cancer Registrar | Medical Records Coordinator | Medical Scribe
  es: Técnico en documentación sanitaria ~ Técnica en documentación sanitaria | Auxiliar de archivo clínico | Técnico en registros médicos ~ Técnica en registros médicos | Documentalista clínico ~ Documentalista clínica | Auxiliar de historias clínicas | Técnico en estadísticas de salud ~ Técnica en estadísticas de salud
  de: Medizinischer Dokumentationsassistent ~ Medizinische Dokumentationsassistentin | Medizinischer Dokumentar ~ Medizinische Dokumentarin | Tumordokumentar ~ Tumordokumentarin | Mitarbeiter Patientenarchiv ~ Mitarbeiterin Patientenarchiv | Dokumentationsassistent Klinik ~ Dokumentationsassistentin Klinik | MDA
  zh: 病案管理员 | 病案室技师 | 病历管理员 | 病案统计员 | 病历质控员 | 病歷管理師
  essential: medical-records-management, electronic-health-records, patient-confidentiality, medical-terminology, data-entry, document-scanning, hospital-information-systems
  optional: hipaa, icd-10, medical-coding, epic-ehr, cerner, filing, data-quality, attention-to-detail
- id: community-health-worker
  isco08: "3253"
  esco: http://data.europa.eu/esco/occupation/c7ad889f-10fc-4346-b740-bd479ad82b47
  about: Links people to health services and coaches them in looking after their health.
  en: Community Health Worker | Health Coach | Patient Navigator | Patient Advocate | Social Prescribing Link Worker | Community Health Advocate | Health Outreach Worker | Wellness Coach * | Smoking Cessation Advisor | Contact Tracer
  es: Agente comunitario de salud ~ Agente comunitaria de salud | Promotor de salud ~ Promotora de salud | Agente sanitario ~ Agente sanitaria | Coach de salud | Mediador sanitario ~ Mediadora sanitaria | Navegador de pacientes ~ Navegadora de pacientes
  de: Gesundheitsberater ~ Gesundheitsberaterin | Gesundheitscoach | Patientenlotse ~ Patientenlotsin | Gesundheitslotse ~ Gesundheitslotsin | Präventionsberater ~ Präventionsberaterin | Gesundheitsmediator ~ Gesundheitsmediatorin
  zh: 健康管理师 | 社区卫生工作者 | 健康顾问 | 健康管家 | 患者教育专员 | 衛教師
  essential: health-promotion, community-outreach, patient-education, service-referral, health-screening, motivational-interviewing, home-visits
  optional: care-coordination, chronic-disease-management, nutrition, public-health, case-notes, vital-signs, intercultural-competence, empathy
- id: optician
  isco08: "3254"
  esco: http://data.europa.eu/esco/occupation/6e0e068b-cd5c-4400-8899-54056087fa14
  about: Advises on, makes up and fits spectacles and contact lenses.
  en: Optician | Dispensing Optician | Licensed Optician | Optical Assistant | Optical Dispenser | Optical Lab Technician | Contact Lens Optician | Eyewear Consultant | Optometric Technician | Optical Advisor
  es: Óptico ~ Óptica | Auxiliar de óptica | Técnico en óptica ~ Técnica en óptica | Asesor de óptica ~ Asesora de óptica | Montador de gafas ~ Montadora de gafas | Contactólogo ~ Contactóloga
  de: Augenoptiker ~ Augenoptikerin | Optiker ~ Optikerin | Augenoptikergeselle ~ Augenoptikergesellin | Brillenberater ~ Brillenberaterin | Augenoptiker Werkstatt ~ Augenoptikerin Werkstatt | Kontaktlinsenoptiker ~ Kontaktlinsenoptikerin
  zh: 配镜师 | 眼镜定配工 | 眼镜加工师 | 眼镜销售顾问 | 验光配镜师 | 驗光生
  essential: spectacle-dispensing, lens-edging, contact-lens-fitting, refraction, customer-service, retail-sales, optics
  optional: eye-examination, inventory-management, appointment-booking, upselling, cash-handling, medical-billing, manual-dexterity, attention-to-detail
- id: physiotherapy-assistant
  isco08: "3255"
  esco: http://data.europa.eu/esco/occupation/f88124d7-ee7e-4d21-9036-0658b496c119
  about: Guides patients through exercises and treatments that a therapist has planned.
  en: Physiotherapy Assistant | Physical Therapist Assistant | PTA | Physical Therapy Aide | Rehabilitation Assistant | Occupational Therapy Assistant | COTA | Rehab Technician | Therapy Assistant | Allied Health Assistant
  es: Auxiliar de fisioterapia | Auxiliar de rehabilitación | Asistente de terapia física | Técnico en rehabilitación ~ Técnica en rehabilitación | Auxiliar de terapia ocupacional | Asistente de kinesiología
  de: Physiotherapieassistent ~ Physiotherapieassistentin | Therapieassistent ~ Therapieassistentin | Therapiehelfer ~ Therapiehelferin | Reha-Assistent ~ Reha-Assistentin | Ergotherapiehelfer ~ Ergotherapiehelferin | Helfer Physiotherapie ~ Helferin Physiotherapie
  zh: 康复助理 | 理疗师 | 康复治疗士 | 理疗技师 | 康复护理员 | 物理治療生
  essential: exercise-therapy, rehabilitation, physiotherapy, patient-transfers, electrotherapy, assistive-devices, patient-care
  optional: occupational-therapy, massage, anatomy, clinical-documentation, fall-prevention, basic-life-support, patience, empathy
- id: massage-therapist
  isco08: "3255"
  esco: http://data.europa.eu/esco/occupation/9487f835-b5a9-4742-8ecf-35520911e28c
  about: Relieves pain and tension with therapeutic and relaxation massage.
  en: Massage Therapist | Licensed Massage Therapist | LMT | Masseur | Masseuse | Sports Massage Therapist | Registered Massage Therapist | Remedial Massage Therapist | Reflexologist | Shiatsu Practitioner
  es: Masajista | Quiromasajista | Masoterapeuta | Masajista deportivo ~ Masajista deportiva | Masajista terapéutico ~ Masajista terapéutica | Reflexólogo ~ Reflexóloga
  de: Masseur ~ Masseurin | Masseur und medizinischer Bademeister ~ Masseurin und medizinische Bademeisterin | Medizinischer Masseur ~ Medizinische Masseurin | Heilmasseur ~ Heilmasseurin | Massagetherapeut ~ Massagetherapeutin | Wellnessmasseur ~ Wellnessmasseurin | Lymphtherapeut ~ Lymphtherapeutin
  zh: 按摩师 | 推拿师 | 足疗师 | 保健按摩师 | 小儿推拿师 | 足浴技师 | 按摩師
  essential: massage, anatomy, lymphatic-drainage, reflexology, pain-management, body-treatments, customer-service
  optional: aromatherapy, manual-therapy, cupping-and-moxibustion, salon-hygiene, appointment-booking, physical-fitness, discretion, empathy
- id: medical-assistant
  isco08: "3256"
  esco: http://data.europa.eu/esco/occupation/0c041d1e-1841-4acb-b0a1-2c387a61bf65
  about: Prepares patients, takes samples and handles administration in a medical practice.
  en: Medical Assistant | Certified Medical Assistant | Clinical Medical Assistant | Registered Medical Assistant | Clinical Assistant | Back Office Medical Assistant | GP Assistant | Clinic Assistant | Ophthalmic Technician | Ophthalmic Assistant | Doctor's Assistant
  es: Asistente médico ~ Asistente médica | Auxiliar de clínica | Auxiliar de consulta | Asistente de consultorio | Auxiliar médico ~ Auxiliar médica | Auxiliar de oftalmología
  de: Medizinischer Fachangestellter ~ Medizinische Fachangestellte | MFA | Arzthelfer ~ Arzthelferin | Medizinischer Praxisassistent ~ Medizinische Praxisassistentin | MPA | Ordinationsassistent ~ Ordinationsassistentin | Sprechstundenhilfe
  zh: 医疗助理 | 医助 | 诊所助理 | 门诊助理 | 导医 * | 診所助理 | 跟診人員
  essential: vital-signs, phlebotomy, patient-care, appointment-booking, electronic-health-records, injections, ecg, patient-registration
  optional: medical-billing, medical-terminology, instrument-sterilisation, practice-management-software, wound-care, patient-confidentiality, phone-handling, empathy
- id: health-inspector
  isco08: "3257"
  esco: http://data.europa.eu/esco/occupation/a092cb70-f3e3-4224-98a3-b97c0114de77
  about: Inspects food businesses, workplaces and premises against health and safety law.
  en: Health Inspector | Environmental Health Officer | Food Safety Inspector | Public Health Inspector | Health and Safety Inspector | Sanitarian | Food Safety Officer | Meat Hygiene Inspector | Environmental Health Specialist | Occupational Safety Inspector
  es: Inspector de sanidad ~ Inspectora de sanidad | Inspector sanitario ~ Inspectora sanitaria | Inspector de seguridad alimentaria ~ Inspectora de seguridad alimentaria | Técnico en salud ambiental ~ Técnica en salud ambiental | Verificador sanitario ~ Verificadora sanitaria | Inspector de salud pública ~ Inspectora de salud pública
  de: Lebensmittelkontrolleur ~ Lebensmittelkontrolleurin | Hygienekontrolleur ~ Hygienekontrolleurin | Gesundheitsaufseher ~ Gesundheitsaufseherin | Hygieneinspektor ~ Hygieneinspektorin | Arbeitsinspektor ~ Arbeitsinspektorin | Amtlicher Fachassistent ~ Amtliche Fachassistentin
  zh: 卫生监督员 | 食品安全监管员 | 卫生检查员 | 食品安全检查员 | 安全生产监察员 | 衛生稽查員
  essential: regulatory-inspections, food-safety, safety-inspections, public-health, haccp, environmental-sampling, report-writing
  optional: hazard-assessment, meat-inspection, environmental-regulations, administrative-law, accident-investigation, driving-licence-b, integrity, attention-to-detail
- id: paramedic
  isco08: "3258"
  esco: http://data.europa.eu/esco/occupation/0b5dfc02-b825-4445-811d-d39ed442657e
  about: Gives advanced emergency treatment at the scene and on the way to hospital.
  en: Paramedic | Ambulance Paramedic | EMT-P | Critical Care Paramedic | Flight Paramedic | Specialist Paramedic | Emergency Care Practitioner | Offshore Medic | Medic | Community Paramedic
  es: Paramédico ~ Paramédica | Técnico en urgencias médicas ~ Técnica en urgencias médicas | Tecnólogo en atención prehospitalaria ~ Tecnóloga en atención prehospitalaria | Técnico paramédico ~ Técnica paramédica | Paramédico industrial ~ Paramédica industrial | TUM
  de: Notfallsanitäter ~ Notfallsanitäterin | Rettungsassistent ~ Rettungsassistentin | NotSan | Dipl. Rettungssanitäter HF ~ Dipl. Rettungssanitäterin HF | Paramedic | Notfallsanitäter Luftrettung ~ Notfallsanitäterin Luftrettung
  zh: 急救员 | 院前急救员 | 医疗救护员 | 急救医士 | 高級救護技術員 | 辅助医护人员
  essential: prehospital-care, advanced-life-support, trauma-care, airway-management, triage, defibrillation, patient-assessment, medication-administration
  optional: ecg, iv-therapy, ambulance-driving, radio-communication, patient-transport, decision-making, stress-tolerance
- id: emergency-medical-technician
  isco08: "3258"
  esco: http://data.europa.eu/esco/occupation/64e909ad-1bd0-493c-a8dc-1afbed0c9c2f
  about: Gives basic emergency care and transports patients by ambulance.
  en: Emergency Medical Technician | EMT | Ambulance Driver | Ambulance Technician | Emergency Care Assistant | Ambulance Care Assistant | EMT-Basic | Patient Transport Driver | First Responder | Event First Aider
  es: Técnico en emergencias sanitarias ~ Técnica en emergencias sanitarias | TES | Conductor de ambulancia ~ Conductora de ambulancia | Técnico de transporte sanitario ~ Técnica de transporte sanitario | Chofer de ambulancia | Operador de ambulancia ~ Operadora de ambulancia
  de: Rettungssanitäter ~ Rettungssanitäterin | Sanitäter ~ Sanitäterin | Rettungshelfer ~ Rettungshelferin | Krankenwagenfahrer ~ Krankenwagenfahrerin | Betriebssanitäter ~ Betriebssanitäterin | Transportsanitäter ~ Transportsanitäterin | Fahrer Krankentransport ~ Fahrerin Krankentransport
  zh: 救护车司机 | 救护员 | 急救驾驶员 | 担架员 | 120司机 | 救護技術員
  essential: basic-life-support, ambulance-driving, patient-transport, first-aid, prehospital-care, cpr, vital-signs, patient-transfers
  optional: oxygen-therapy, defibrillation, radio-communication, infection-control, driving-licence-b, physical-fitness, stress-tolerance
- id: surgical-technologist
  isco08: "3259"
  esco: http://data.europa.eu/esco/occupation/16e65196-3449-4c88-b379-0aa98f43db2b
  about: Sets up the operating theatre and assists the surgical and anaesthetic team.
  en: Surgical Technologist | Surgical Tech | Operating Department Practitioner | ODP | Scrub Tech | Operating Room Technician | Anesthesia Technician | Surgical First Assistant | Theatre Practitioner | Endoscopy Technician
  es: Instrumentador quirúrgico ~ Instrumentadora quirúrgica | Técnico de quirófano ~ Técnica de quirófano | Arsenalero ~ Arsenalera | Técnico en anestesia ~ Técnica en anestesia | Instrumentista quirúrgico ~ Instrumentista quirúrgica | Auxiliar de quirófano
  de: Operationstechnischer Assistent ~ Operationstechnische Assistentin | OTA | Anästhesietechnischer Assistent ~ Anästhesietechnische Assistentin | ATA | Fachmann Operationstechnik ~ Fachfrau Operationstechnik | OP-Assistent ~ OP-Assistentin
  zh: 手术室技师 | 手术技术员 | 麻醉技师 | 手术助理 | 内镜技师 | 外科助手
  essential: surgical-assistance, aseptic-technique, perioperative-care, instrument-sterilisation, patient-positioning, infection-control, medical-devices
  optional: anaesthesia, patient-monitoring, anatomy, endoscopy, basic-life-support, patient-safety, teamwork, stress-tolerance
- id: respiratory-therapist
  isco08: "3259"
  esco: http://data.europa.eu/esco/occupation/7b8b6118-6876-4a71-81a6-4b5fa9bfa221
  about: Treats breathing problems and manages ventilators and oxygen therapy.
  en: Respiratory Therapist | Registered Respiratory Therapist | RRT | Certified Respiratory Therapist | Respiratory Care Practitioner | Respiratory Physiologist | Pulmonary Function Technologist | Respiratory Technician | NICU Respiratory Therapist | CPAP Therapist
  es: Terapeuta respiratorio ~ Terapeuta respiratoria | Inhaloterapeuta | Técnico en terapia respiratoria ~ Técnica en terapia respiratoria | Kinesiólogo respiratorio ~ Kinesióloga respiratoria | Técnico de oxigenoterapia ~ Técnica de oxigenoterapia | Técnico en función pulmonar ~ Técnica en función pulmonar
  de: Atmungstherapeut ~ Atmungstherapeutin | Atemtherapeut ~ Atemtherapeutin | Fachkraft Beatmung | Fachberater Heimbeatmung ~ Fachberaterin Heimbeatmung | MTA Lungenfunktion | Pneumologische Fachassistenz
  zh: 呼吸治疗师 | 肺功能技师 | 呼吸康复师 | 呼吸机治疗师 | 呼吸科技师 | 呼吸治療師
  essential: mechanical-ventilation, oxygen-therapy, airway-management, spirometry, pulmonology, patient-assessment, patient-monitoring
  optional: intensive-care, advanced-life-support, neonatology, medication-administration, patient-education, clinical-documentation, infection-control, teamwork
- id: clinical-research-coordinator
  isco08: "3259"
  esco: http://data.europa.eu/esco/occupation/82b5c6dc-6a4d-4415-80d8-5cfedfc54de7
  about: Enrols participants and runs study visits for clinical trials at a research site.
  en: Clinical Research Coordinator | CRC | Study Coordinator | Clinical Research Nurse | Research Nurse | Study Nurse | Clinical Trial Coordinator | Clinical Research Assistant | Clinical Research Practitioner | Patient Recruitment Specialist
  es: Coordinador de ensayos clínicos ~ Coordinadora de ensayos clínicos | Study Coordinator | Coordinador de estudios clínicos ~ Coordinadora de estudios clínicos | Enfermero de investigación ~ Enfermera de investigación | Coordinador de investigación clínica ~ Coordinadora de investigación clínica | Enfermero de ensayos clínicos ~ Enfermera de ensayos clínicos
  de: Studienkoordinator ~ Studienkoordinatorin | Study Nurse | Studienassistent ~ Studienassistentin | Study Coordinator | Studienschwester | Koordinator klinische Studien ~ Koordinatorin klinische Studien
  zh: 临床协调员 | CRC | 临床研究协调员 | 研究护士 | 受试者招募专员 | 臨床研究護理師
  essential: clinical-trials, good-clinical-practice, patient-recruitment, informed-consent, electronic-data-capture, adverse-event-reporting, specimen-collection
  optional: phlebotomy, vital-signs, trial-master-file, medical-terminology, patient-confidentiality, english, organisational-skills, attention-to-detail
- id: clinical-trial-assistant
  isco08: "3259"
  esco: http://data.europa.eu/esco/occupation/82b5c6dc-6a4d-4415-80d8-5cfedfc54de7
  about: Keeps the documents, approvals and trackers of clinical trials for a sponsor.
  en: Clinical Trial Assistant | Clinical Trial Administrator | CTA | Clinical Trial Associate | Clinical Project Assistant | TMF Specialist | Study Start-Up Specialist | Clinical Operations Associate | Site Activation Specialist | In-House CRA
  es: Asistente de ensayos clínicos | Clinical Trial Assistant | Administrativo de ensayos clínicos ~ Administrativa de ensayos clínicos | Especialista en puesta en marcha de ensayos | Asistente de investigación clínica | Técnico de start-up clínico ~ Técnica de start-up clínico
  de: Clinical Trial Assistant | Projektassistent klinische Forschung ~ Projektassistentin klinische Forschung | Clinical Trial Administrator | Study Start-up Specialist | TMF-Spezialist ~ TMF-Spezialistin | Sachbearbeiter klinische Prüfungen ~ Sachbearbeiterin klinische Prüfungen
  zh: 临床试验助理 | CTA | 临床项目助理 | 临床启动专员 | SSU专员 | 臨床試驗助理
  essential: trial-master-file, clinical-trials, good-clinical-practice, document-management, veeva-vault, regulatory-submissions, microsoft-office
  optional: project-coordination, electronic-data-capture, minute-taking, informed-consent, medical-terminology, english, organisational-skills, attention-to-detail
