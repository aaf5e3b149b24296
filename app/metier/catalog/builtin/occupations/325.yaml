- id: dental-assistant
  isco08: "3251"
  onet: "31-9091.00"
  kldb: "81112"
  esco: http://data.europa.eu/esco/occupation/bdc74965-1d1a-4f8e-a490-9cf71f494e02
  about: Assists the dentist at the chair and prepares instruments and patients.
  en: Dental Assistant | Dental Nurse | Registered Dental Assistant | RDA | Certified Dental Assistant | Orthodontic Assistant | Chairside Assistant | Oral Surgery Assistant | Expanded Functions Dental Assistant | Dental Surgery Assistant | EFDA | Trainee Dental Nurse | Pediatric Dental Assistant | Endodontic Assistant | Periodontal Assistant | Dental Hygiene Assistant | Dental Aide
  es: Auxiliar dental | Auxiliar de clínica dental | Asistente dental | Auxiliar de odontología | Asistente odontológico ~ Asistente odontológica | Técnico en odontología ~ Técnica en odontología | TONS
  de: Zahnmedizinischer Fachangestellter ~ Zahnmedizinische Fachangestellte | ZFA | Zahnarzthelfer ~ Zahnarzthelferin | Dentalassistent ~ Dentalassistentin | Zahnärztlicher Assistent ~ Zahnärztliche Assistentin | Stuhlassistenz
  zh: 口腔护士 | 牙科助理 | 牙科护士 | 口腔助理 | 口腔医生助理 | 牙醫助理
  essential: chairside-assisting, instrument-sterilisation, infection-control, dental-radiography, dental-impressions, patient-care, autoclave
  optional: dental-billing, dental-software, dental-prophylaxis, appointment-booking, patient-education, orthodontics, teamwork, manual-dexterity, clinical-waste-disposal, patient-communication
- id: dental-hygienist
  isco08: "3251"
  onet: "29-1292.00"
  kldb: "81113"
  esco: http://data.europa.eu/esco/occupation/d18deca3-3063-4970-9ddc-e3c70404a28c
  about: Cleans teeth, treats gums and teaches oral hygiene.
  en: Dental Hygienist | Registered Dental Hygienist | RDH | Dental Therapist | Oral Health Therapist | Hygienist | Dental Hygiene Therapist | Oral Hygienist | Periodontal Hygienist | Oral Health Educator
  es: Higienista dental | Higienista bucodental | Técnico superior en higiene bucodental ~ Técnica superior en higiene bucodental | Higienista oral | Auxiliar de higiene oral | Higienista
  de: Dentalhygieniker ~ Dentalhygienikerin | Zahnmedizinischer Prophylaxeassistent ~ Zahnmedizinische Prophylaxeassistentin | ZMP | Prophylaxeassistent ~ Prophylaxeassistentin | Zahnmedizinischer Fachassistent ~ Zahnmedizinische Fachassistentin | ZMF | PAss
  zh: 洁牙师 | 口腔卫生士 | 口腔洁治师 | 洁牙护士 | 牙科保健员 | 口腔衛生師
  essential: dental-prophylaxis, periodontics, patient-education, dental-radiography, infection-control, patient-assessment, instrument-sterilisation
  optional: teeth-whitening, dental-software, local-anaesthesia, dental-impressions, health-screening, clinical-documentation, practice-management-software, chairside-assisting, manual-dexterity, empathy
- id: medical-coder
  isco08: "3252"
  onet: "29-2072.00"
  kldb: "73342"
  esco: http://data.europa.eu/esco/occupation/6219f0ef-6414-4d01-9221-41ac25dcb409
  about: Turns diagnoses and procedures into codes for billing and statistics.
  en: Medical Coder | Clinical Coder | Medical Coding Specialist | Medical Billing and Coding Specialist | Certified Professional Coder | Inpatient Coder | Coding Auditor | Risk Adjustment Coder | Clinical Documentation Improvement Specialist | HCC Coder | Outpatient Coder | CDI Specialist | Professional Fee Coder | DRG Validator | Surgical Coder | Emergency Department Coder
  es: Codificador clínico ~ Codificadora clínica | Codificador médico ~ Codificadora médica | Técnico de codificación sanitaria ~ Técnica de codificación sanitaria | Codificador CIE-10 ~ Codificadora CIE-10 | Codificador GRD ~ Codificadora GRD | Auditor de codificación clínica ~ Auditora de codificación clínica
  de: Kodierfachkraft | Medizinische Kodierfachkraft | Medizincontroller ~ Medizincontrollerin | Medizinischer Kodierer ~ Medizinische Kodiererin | Zahnmedizinischer Verwaltungsassistent ~ Zahnmedizinische Verwaltungsassistentin * | DRG-Beauftragter ~ DRG-Beauftragte | DRG-Kodierer ~ DRG-Kodiererin
  zh: 病案编码员 | 医学编码员 | 疾病编码员 | DRG专员 | 疾病分類師
  essential: medical-coding, icd-10, cpt-coding, drg, medical-billing, medical-terminology, electronic-health-records, attention-to-detail
  optional: anatomy, hipaa, healthcare-regulations, epic-ehr, clinical-documentation, claims-handling, microsoft-excel
- id: medical-records-technician
  isco08: "3252"
  onet: "29-2072.00"
  kldb: "73342"
  esco: http://data.europa.eu/esco/occupation/14eb2c85-fce5-40b6-bcd0-46ac99994b0d
  about: Maintains patient records and releases them under privacy rules.
  en: Medical Records Technician | Medical Records Clerk | Health Information Technician | Health Information Management Specialist | HIM Specialist | Health Records Officer | Release of Information Specialist | Cancer Registrar * | Medical Records Coordinator | Chart Analyst | HIM Clerk | Medical Records Analyst | Chart Retrieval Specialist | Deficiency Analyst
  es: Técnico en documentación sanitaria ~ Técnica en documentación sanitaria | Auxiliar de archivo clínico | Técnico en registros médicos ~ Técnica en registros médicos | Documentalista clínico ~ Documentalista clínica | Auxiliar de historias clínicas | Técnico en estadísticas de salud ~ Técnica en estadísticas de salud
  de: Medizinischer Dokumentationsassistent ~ Medizinische Dokumentationsassistentin | Medizinischer Dokumentar ~ Medizinische Dokumentarin | Tumordokumentar ~ Tumordokumentarin | Mitarbeiter Patientenarchiv ~ Mitarbeiterin Patientenarchiv | Dokumentationsassistent Klinik ~ Dokumentationsassistentin Klinik | MDA
  zh: 病案管理员 | 病案室技师 | 病历管理员 | 病案统计员 | 病历质控员 | 病歷管理師
  essential: medical-records-management, electronic-health-records, patient-confidentiality, medical-terminology, data-entry, document-scanning, hospital-information-systems
  optional: hipaa, icd-10, medical-coding, epic-ehr, cerner, filing, data-quality, attention-to-detail
- id: community-health-worker
  isco08: "3253"
  onet: "21-1094.00"
  kldb: "82212"
  esco: http://data.europa.eu/esco/occupation/c7ad889f-10fc-4346-b740-bd479ad82b47
  about: Links people to health services and coaches them in looking after their health.
  en: Community Health Worker | Health Coach | Social Prescribing Link Worker | Community Health Advocate | Health Outreach Worker | Wellness Coach * | Smoking Cessation Advisor | Contact Tracer | Promotora de Salud | Community Health Representative | Lay Health Advisor | Community Health Navigator | Peer Health Educator | Community Health Promoter | Community Health Aide | HIV Outreach Worker | Maternal Health Outreach Worker
  es: Agente comunitario de salud ~ Agente comunitaria de salud | Promotor de salud ~ Promotora de salud | Agente sanitario ~ Agente sanitaria | Coach de salud | Mediador sanitario ~ Mediadora sanitaria
  de: Gesundheitsberater ~ Gesundheitsberaterin | Gesundheitscoach | Gesundheitslotse ~ Gesundheitslotsin | Gesundheitsmediator ~ Gesundheitsmediatorin | Gesundheitstrainer ~ Gesundheitstrainerin | Gesundheitsbegleiter ~ Gesundheitsbegleiterin
  zh: 健康管理师 | 社区卫生工作者 | 健康顾问 | 健康管家 | 患者教育专员
  essential: health-promotion, community-outreach, patient-education, service-referral, health-screening, motivational-interviewing, home-visits
  optional: care-coordination, chronic-disease-management, nutrition, public-health, case-notes, vital-signs, intercultural-competence, empathy
- id: optician
  isco08: "3254"
  onet: "29-2081.00"
  kldb: "82522"
  esco: http://data.europa.eu/esco/occupation/6e0e068b-cd5c-4400-8899-54056087fa14
  about: Advises on, makes up and fits spectacles and contact lenses.
  en: Optician | Dispensing Optician | Licensed Optician | Optical Assistant | Optical Dispenser | Contact Lens Optician | Eyewear Consultant | Optical Advisor | ABO Certified Optician | Frame Stylist | Contact Lens Fitter | Ophthalmic Dispenser | Apprentice Optician | Optical Stylist | Eyeglass Fitter | Eyewear Specialist
  es: Óptico ~ Óptica | Auxiliar de óptica | Técnico en óptica ~ Técnica en óptica | Asesor de óptica ~ Asesora de óptica | Montador de gafas ~ Montadora de gafas | Contactólogo ~ Contactóloga
  de: Augenoptiker ~ Augenoptikerin | Optiker ~ Optikerin | Augenoptikergeselle ~ Augenoptikergesellin | Brillenberater ~ Brillenberaterin | Augenoptiker Werkstatt ~ Augenoptikerin Werkstatt | Kontaktlinsenoptiker ~ Kontaktlinsenoptikerin
  zh: 配镜师 | 眼镜定配工 | 眼镜加工师 | 眼镜销售顾问 | 验光配镜师 | 驗光生
  essential: spectacle-dispensing, lens-edging, contact-lens-fitting, refraction, customer-service, retail-sales, optics
  optional: eye-examination, inventory-management, appointment-booking, upselling, cash-handling, medical-billing, manual-dexterity, attention-to-detail
- id: physiotherapy-assistant
  isco08: "3255"
  onet: "31-2021.00"
  kldb: "81712"
  esco: http://data.europa.eu/esco/occupation/f88124d7-ee7e-4d21-9036-0658b496c119
  about: Guides patients through exercises and treatments that a therapist has planned.
  en: Physiotherapy Assistant | Physical Therapist Assistant | PTA | Physical Therapy Aide * | Rehabilitation Assistant | Rehab Technician * | Therapy Assistant | Allied Health Assistant | Physical Therapy Technician * | LPTA | Licensed Physical Therapist Assistant | Home Health PTA | Outpatient PTA | Pediatric Physical Therapist Assistant
  es: Auxiliar de fisioterapia | Auxiliar de rehabilitación | Asistente de terapia física | Técnico en rehabilitación ~ Técnica en rehabilitación | Asistente de kinesiología
  de: Physiotherapieassistent ~ Physiotherapieassistentin | Therapieassistent ~ Therapieassistentin | Therapiehelfer ~ Therapiehelferin | Reha-Assistent ~ Reha-Assistentin | Helfer Physiotherapie ~ Helferin Physiotherapie
  zh: 康复助理 | 理疗师 | 康复治疗士 | 理疗技师 | 康复护理员 | 物理治療生
  essential: exercise-therapy, rehabilitation, physiotherapy, patient-transfers, electrotherapy, assistive-devices, patient-care
  optional: occupational-therapy, massage, anatomy, clinical-documentation, fall-prevention, basic-life-support, patience, empathy
- id: massage-therapist
  isco08: "3255"
  onet: "31-9011.00"
  kldb: "81712"
  esco: http://data.europa.eu/esco/occupation/9487f835-b5a9-4742-8ecf-35520911e28c
  about: Relieves pain and tension with therapeutic and relaxation massage.
  en: Massage Therapist | Licensed Massage Therapist | LMT | Masseur | Masseuse | Sports Massage Therapist | Registered Massage Therapist | Remedial Massage Therapist | Reflexologist | Shiatsu Practitioner | Bodyworker | Neuromuscular Therapist | Deep Tissue Massage Therapist | Massage Practitioner | Medical Massage Therapist | Certified Massage Therapist | Prenatal Massage Therapist | Myofascial Release Therapist
  es: Masajista | Quiromasajista | Masoterapeuta | Masajista deportivo ~ Masajista deportiva | Masajista terapéutico ~ Masajista terapéutica | Reflexólogo ~ Reflexóloga
  de: Masseur ~ Masseurin | Masseur und medizinischer Bademeister ~ Masseurin und medizinische Bademeisterin | Medizinischer Masseur ~ Medizinische Masseurin | Heilmasseur ~ Heilmasseurin | Massagetherapeut ~ Massagetherapeutin | Wellnessmasseur ~ Wellnessmasseurin | Lymphtherapeut ~ Lymphtherapeutin
  zh: 按摩师 | 推拿师 | 足疗师 | 保健按摩师 | 小儿推拿师 | 足浴技师 | 按摩師
  essential: massage, anatomy, lymphatic-drainage, reflexology, pain-management, body-treatments, customer-service
  optional: aromatherapy, manual-therapy, cupping-and-moxibustion, salon-hygiene, appointment-booking, physical-fitness, discretion, empathy
- id: medical-assistant
  isco08: "3256"
  onet: "31-9092.00"
  kldb: "81102"
  esco: http://data.europa.eu/esco/occupation/0c041d1e-1841-4acb-b0a1-2c387a61bf65
  about: Prepares patients, takes samples and handles administration in a medical practice.
  en: Medical Assistant | Certified Medical Assistant | Clinical Medical Assistant | Registered Medical Assistant | Clinical Assistant | Back Office Medical Assistant | GP Assistant | Clinic Assistant | Doctor's Assistant | CCMA | RMA | CMA * | Chiropractic Assistant | Podiatric Assistant | Dermatology Medical Assistant | Urgent Care Medical Assistant | Medical Assistant Extern | Pediatric Medical Assistant | OB/GYN Medical Assistant | Rooming Assistant
  es: Asistente médico ~ Asistente médica | Auxiliar de clínica | Auxiliar de consulta | Asistente de consultorio | Auxiliar médico ~ Auxiliar médica
  de: Medizinischer Fachangestellter ~ Medizinische Fachangestellte | MFA | Arzthelfer ~ Arzthelferin | Medizinischer Praxisassistent ~ Medizinische Praxisassistentin | MPA | Ordinationsassistent ~ Ordinationsassistentin | Sprechstundenhilfe | VERAH | NäPa
  zh: 医疗助理 | 医助 | 诊所助理 | 门诊助理 | 导医 * | 診所助理 | 跟診人員
  essential: clinic-assisting, vital-signs, phlebotomy, patient-care, appointment-booking, electronic-health-records, injections, ecg, patient-registration, practice-organisation
  optional: point-of-care-testing, vaccination, prior-authorisation, medical-billing, medical-terminology, instrument-sterilisation, practice-management-software, wound-care, patient-confidentiality, phone-handling, empathy, clinical-guidelines, patient-communication
- id: health-inspector
  isco08: "3257"
  onet: "19-5011.00"
  kldb: "53333"
  esco: http://data.europa.eu/esco/occupation/a092cb70-f3e3-4224-98a3-b97c0114de77
  about: Inspects food businesses, workplaces and premises against health and safety law.
  en: Health Inspector | Environmental Health Officer | Food Safety Inspector | Public Health Inspector | Health and Safety Inspector | Sanitarian | Food Safety Officer | Meat Hygiene Inspector | Environmental Health Specialist | Occupational Safety Inspector | Mine Safety Inspector | Restaurant Inspector | OSHA Inspector | Compliance Safety and Health Officer | Registered Sanitarian | Industrial Safety Inspector
  es: Inspector de sanidad ~ Inspectora de sanidad | Inspector sanitario ~ Inspectora sanitaria | Inspector de seguridad alimentaria ~ Inspectora de seguridad alimentaria | Técnico en salud ambiental ~ Técnica en salud ambiental | Verificador sanitario ~ Verificadora sanitaria | Inspector de salud pública ~ Inspectora de salud pública
  de: Lebensmittelkontrolleur ~ Lebensmittelkontrolleurin | Hygienekontrolleur ~ Hygienekontrolleurin | Gesundheitsaufseher ~ Gesundheitsaufseherin | Hygieneinspektor ~ Hygieneinspektorin | Arbeitsinspektor ~ Arbeitsinspektorin | Amtlicher Fachassistent ~ Amtliche Fachassistentin
  zh: 卫生监督员 | 食品安全监管员 | 卫生检查员 | 食品安全检查员 | 安全生产监察员 | 衛生稽查員
  essential: regulatory-inspections, food-safety, safety-inspections, public-health, haccp, environmental-sampling, report-writing
  optional: hazard-assessment, meat-inspection, environmental-regulations, administrative-law, accident-investigation, driving-licence-b, integrity, attention-to-detail
- id: paramedic
  isco08: "3258"
  onet: "29-2043.00"
  kldb: "81342"
  esco: http://data.europa.eu/esco/occupation/0b5dfc02-b825-4445-811d-d39ed442657e
  about: Gives advanced emergency treatment at the scene and on the way to hospital.
  en: Paramedic | Ambulance Paramedic | EMT-P | Critical Care Paramedic | Flight Paramedic | Specialist Paramedic | Emergency Care Practitioner | Offshore Medic | Medic | Community Paramedic | Tactical Paramedic | Transport Paramedic | Mobile Intensive Care Paramedic | ER Paramedic
  es: Paramédico ~ Paramédica | Técnico en urgencias médicas ~ Técnica en urgencias médicas | Tecnólogo en atención prehospitalaria ~ Tecnóloga en atención prehospitalaria | Técnico paramédico ~ Técnica paramédica | Paramédico industrial ~ Paramédica industrial | TUM | TSU paramédico
  de: Notfallsanitäter ~ Notfallsanitäterin | Rettungsassistent ~ Rettungsassistentin | NotSan | Dipl. Rettungssanitäter HF ~ Dipl. Rettungssanitäterin HF | Paramedic | Notfallsanitäter Luftrettung ~ Notfallsanitäterin Luftrettung | NFS | Rettungssanitäter HF ~ Rettungssanitäterin HF
  zh: 急救员 | 院前急救员 | 医疗救护员 | 急救医士 | 高級救護技術員 | 辅助医护人员
  essential: prehospital-care, advanced-life-support, trauma-care, airway-management, triage, defibrillation, patient-assessment, medication-administration, paramedic-licence
  optional: ecg, iv-therapy, ambulance-driving, radio-communication, patient-transport, decision-making, stress-tolerance, clinical-guidelines, patient-communication, clinical-handover
- id: emergency-medical-technician
  isco08: "3258"
  onet: "29-2042.00"
  kldb: "81342"
  esco: http://data.europa.eu/esco/occupation/64e909ad-1bd0-493c-a8dc-1afbed0c9c2f
  about: Gives basic emergency care and transports patients by ambulance.
  en: Emergency Medical Technician | EMT | Ambulance Driver | Ambulance Technician | Emergency Care Assistant | Ambulance Care Assistant | EMT-Basic | First Responder | Event First Aider | AEMT | EMT-B | Advanced EMT | EMT-Intermediate | Emergency Medical Responder | Wilderness EMT | Event EMT | Interfacility Transport EMT
  es: Técnico en emergencias sanitarias ~ Técnica en emergencias sanitarias | TES | Conductor de ambulancia ~ Conductora de ambulancia | Técnico de transporte sanitario ~ Técnica de transporte sanitario | Chofer de ambulancia | Operador de ambulancia ~ Operadora de ambulancia
  de: Rettungssanitäter ~ Rettungssanitäterin | Sanitäter ~ Sanitäterin | Rettungshelfer ~ Rettungshelferin | Krankenwagenfahrer ~ Krankenwagenfahrerin | Betriebssanitäter ~ Betriebssanitäterin | Transportsanitäter ~ Transportsanitäterin | Fahrer Krankentransport ~ Fahrerin Krankentransport | RettSan
  zh: 救护车司机 | 救护员 | 急救驾驶员 | 担架员 | 120司机 | 救護技術員
  essential: basic-life-support, ambulance-driving, patient-transport, first-aid, prehospital-care, cpr, vital-signs, patient-transfers
  optional: paramedic-licence, oxygen-therapy, defibrillation, radio-communication, infection-control, driving-licence-b, physical-fitness, stress-tolerance
- id: surgical-technologist
  isco08: "3259"
  onet: "29-2055.00"
  kldb: "81332"
  esco: http://data.europa.eu/esco/occupation/16e65196-3449-4c88-b379-0aa98f43db2b
  about: Sets up the operating theatre and assists the surgical and anaesthetic team.
  en: Surgical Technologist | Surgical Tech | Operating Department Practitioner | ODP | Scrub Tech | Operating Room Technician | Theatre Practitioner | CST | Certified Surgical Technologist | OR Tech | Operating Room Technologist | Labor and Delivery Scrub Tech | CVOR Technologist | Surgical Scrub Technician | Orthopedic Surgical Technologist | OB Scrub Tech
  es: Instrumentador quirúrgico ~ Instrumentadora quirúrgica | Técnico de quirófano ~ Técnica de quirófano | Arsenalero ~ Arsenalera | Instrumentista quirúrgico ~ Instrumentista quirúrgica | Auxiliar de quirófano
  de: Operationstechnischer Assistent ~ Operationstechnische Assistentin | OTA | Fachmann Operationstechnik ~ Fachfrau Operationstechnik | OP-Assistent ~ OP-Assistentin | TOA
  zh: 手术室技师 | 手术技术员 | 手术器械技师 | 手术室技术员 | 開刀房技術員
  essential: surgical-assistance, aseptic-technique, perioperative-care, instrument-sterilisation, patient-positioning, infection-control, medical-devices
  optional: anaesthesia, patient-monitoring, anatomy, endoscopy, basic-life-support, patient-safety, teamwork, stress-tolerance
- id: respiratory-therapist
  isco08: "3259"
  onet: "29-1126.00"
  kldb: "81733"
  esco: http://data.europa.eu/esco/occupation/7b8b6118-6876-4a71-81a6-4b5fa9bfa221
  about: Treats breathing problems and manages ventilators and oxygen therapy.
  en: Respiratory Therapist | Registered Respiratory Therapist | RRT | Certified Respiratory Therapist | Respiratory Care Practitioner | Respiratory Physiologist | Pulmonary Function Technologist | Respiratory Technician | NICU Respiratory Therapist | CPAP Therapist | Respiratory Care Therapist | Cardiopulmonary Respiratory Therapist | Inhalation Therapist | Transport Respiratory Therapist
  es: Terapeuta respiratorio ~ Terapeuta respiratoria | Inhaloterapeuta | Técnico en terapia respiratoria ~ Técnica en terapia respiratoria | Kinesiólogo respiratorio ~ Kinesióloga respiratoria | Técnico de oxigenoterapia ~ Técnica de oxigenoterapia | Técnico en función pulmonar ~ Técnica en función pulmonar
  de: Atmungstherapeut ~ Atmungstherapeutin | Atemtherapeut ~ Atemtherapeutin | Fachkraft Beatmung | Fachberater Heimbeatmung ~ Fachberaterin Heimbeatmung | MTA Lungenfunktion | Pneumologische Fachassistenz
  zh: 呼吸治疗师 | 肺功能技师 | 呼吸康复师 | 呼吸机治疗师 | 呼吸科技师 | 呼吸治療師
  essential: mechanical-ventilation, oxygen-therapy, airway-management, spirometry, pulmonology, patient-assessment, patient-monitoring
  optional: tracheostomy-care, home-ventilation-care, intensive-care, advanced-life-support, neonatology, medication-administration, patient-education, clinical-documentation, infection-control, teamwork
- id: clinical-research-coordinator
  isco08: "3259"
  onet: "11-9121.01"
  kldb: "73342"
  esco: http://data.europa.eu/esco/occupation/82b5c6dc-6a4d-4415-80d8-5cfedfc54de7
  about: Enrols participants and runs study visits for clinical trials at a research site.
  en: Clinical Research Coordinator | CRC | Study Coordinator | Clinical Research Nurse | Research Nurse | Study Nurse | Clinical Trial Coordinator | Clinical Research Assistant | Clinical Research Practitioner | Patient Recruitment Specialist | Oncology Research Coordinator
  es: Coordinador de ensayos clínicos ~ Coordinadora de ensayos clínicos | Study Coordinator | Coordinador de estudios clínicos ~ Coordinadora de estudios clínicos | Enfermero de investigación ~ Enfermera de investigación | Coordinador de investigación clínica ~ Coordinadora de investigación clínica | Enfermero de ensayos clínicos ~ Enfermera de ensayos clínicos
  de: Studienkoordinator ~ Studienkoordinatorin | Study Nurse | Studienassistent ~ Studienassistentin | Study Coordinator | Studienschwester | Koordinator klinische Studien ~ Koordinatorin klinische Studien
  zh: 临床协调员 | CRC | 临床研究协调员 | 研究护士 | 受试者招募专员 | 臨床研究護理師
  essential: clinical-trials, good-clinical-practice, patient-recruitment, informed-consent, electronic-data-capture, adverse-event-reporting, specimen-collection
  optional: phlebotomy, vital-signs, trial-master-file, medical-terminology, patient-confidentiality, english, organisational-skills, attention-to-detail
- id: clinical-trial-assistant
  isco08: "3259"
  onet: "11-9121.01"
  kldb: "73342"
  esco: http://data.europa.eu/esco/occupation/82b5c6dc-6a4d-4415-80d8-5cfedfc54de7
  about: Keeps the documents, approvals and trackers of clinical trials for a sponsor.
  en: Clinical Trial Assistant | Clinical Trial Administrator | CTA | Clinical Trial Associate | Clinical Project Assistant | TMF Specialist | Study Start-Up Specialist | Clinical Operations Associate | Site Activation Specialist | In-House CRA
  es: Asistente de ensayos clínicos | Clinical Trial Assistant | Administrativo de ensayos clínicos ~ Administrativa de ensayos clínicos | Especialista en puesta en marcha de ensayos | Asistente de investigación clínica | Técnico de start-up clínico ~ Técnica de start-up clínico
  de: Clinical Trial Assistant | Projektassistent klinische Forschung ~ Projektassistentin klinische Forschung | Clinical Trial Administrator | Study Start-up Specialist | TMF-Spezialist ~ TMF-Spezialistin | Sachbearbeiter klinische Prüfungen ~ Sachbearbeiterin klinische Prüfungen
  zh: 临床试验助理 | CTA | 临床项目助理 | 临床启动专员 | SSU专员 | 臨床試驗助理
  essential: trial-master-file, clinical-trials, good-clinical-practice, document-management, veeva-vault, regulatory-submissions, microsoft-office
  optional: project-coordination, electronic-data-capture, minute-taking, informed-consent, medical-terminology, english, organisational-skills, attention-to-detail
- id: dialysis-technician
  isco08: "3259"
  onet: "29-2099.00"
  kldb: "81182"
  about: Sets up dialysis machines and watches patients during treatment.
  en: Dialysis Technician | Hemodialysis Technician | Dialysis Patient Care Technician | Certified Hemodialysis Technician | CCHT | Dialysis Assistant | Renal Technician | Dialysis PCT | Acute Dialysis Technician | Dialysis Reuse Technician | Nephrology Technician
  es: Técnico en diálisis ~ Técnica en diálisis | Técnico de hemodiálisis ~ Técnica de hemodiálisis | Auxiliar de diálisis | TENS de diálisis | Asistente de hemodiálisis | Técnico en hemodiálisis ~ Técnica en hemodiálisis
  de: Dialyseassistent ~ Dialyseassistentin | MFA Dialyse | Dialysehelfer ~ Dialysehelferin | Arzthelfer Dialyse ~ Arzthelferin Dialyse | Medizinischer Fachangestellter Dialyse ~ Medizinische Fachangestellte Dialyse
  zh: 血透技师 | 透析技术员 | 血液净化技师 | 血透室技术员 | 血液透析技術員
  essential: dialysis, patient-monitoring, vital-signs, infection-control, medical-devices, patient-care
  optional: phlebotomy, aseptic-technique, water-treatment, care-documentation, nephrology, patient-transfers, basic-life-support, attention-to-detail, empathy
- id: occupational-therapy-assistant
  isco08: "3255"
  onet: "31-2011.00"
  kldb: "81722"
  esco: http://data.europa.eu/esco/occupation/82cbe20d-967c-4161-9ecd-eafc724d171c
  about: Practises everyday tasks with patients under an occupational therapist's plan.
  en: Occupational Therapy Assistant | COTA | Certified Occupational Therapy Assistant | OT Assistant | Occupational Therapy Aide | Occupational Therapy Technician | Occupational Therapy Support Worker | COTA/L | Licensed Occupational Therapy Assistant | School COTA | Pediatric COTA | Home Health COTA
  es: Auxiliar de terapia ocupacional | Asistente de terapia ocupacional | Técnico en terapia ocupacional ~ Técnica en terapia ocupacional | Monitor ocupacional ~ Monitora ocupacional | Ayudante de terapia ocupacional
  de: Ergotherapieassistent ~ Ergotherapieassistentin | Ergotherapiehelfer ~ Ergotherapiehelferin | Helfer Ergotherapie ~ Helferin Ergotherapie | Assistenzkraft Ergotherapie | Mitarbeiter Beschäftigungstherapie ~ Mitarbeiterin Beschäftigungstherapie
  zh: 作业治疗助理 | 作业治疗士 | 作业康复助理 | 作业疗法助手 | 職能治療生
  essential: occupational-therapy, life-skills-training, therapeutic-activities, assistive-devices, rehabilitation, patient-transfers
  optional: cognitive-stimulation, sensory-integration, hand-therapy, restorative-care, patient-education, clinical-documentation, basic-life-support, patience, empathy, promoting-independence
- id: speech-therapy-assistant
  isco08: "3259"
  onet: "31-9099.01"
  kldb: "81733"
  about: Carries out the exercises that a speech therapist has planned.
  en: Speech-Language Pathology Assistant | SLPA | Speech Therapy Assistant | Speech and Language Therapy Assistant | SLP Assistant | Speech Aide | Communicative Disorders Assistant | Speech Assistant | Speech Pathology Assistant | Speech Language Technician | Speech Paraprofessional
  es: Auxiliar de logopedia | Asistente de terapia del habla | Auxiliar de fonoaudiología | Asistente de terapia de lenguaje | Ayudante de logopeda
  de: Logopädieassistent ~ Logopädieassistentin | Sprachtherapieassistent ~ Sprachtherapieassistentin | Helfer Logopädie ~ Helferin Logopädie | Assistenzkraft Sprachtherapie | Praktikant Logopädie ~ Praktikantin Logopädie
  zh: 言语治疗助理 | 语言康复助教 | 语训助教 | 言语康复助理 | 語言治療助理
  essential: speech-therapy, language-development-support, augmentative-communication, child-development, clinical-documentation
  optional: autism-support, teaching-materials, behaviour-management, parent-communication, early-intervention, play-based-learning, appointment-booking, communication, patience, empathy
- id: ophthalmic-technician
  isco08: "3256"
  onet: "29-2057.00"
  kldb: "81102"
  esco: http://data.europa.eu/esco/occupation/0c041d1e-1841-4acb-b0a1-2c387a61bf65
  about: Takes eye measurements and images for an eye doctor.
  en: Ophthalmic Technician | Ophthalmic Assistant | Optometric Technician | Certified Ophthalmic Assistant | Ophthalmic Medical Technologist | Ophthalmic Photographer | Ophthalmology Technician | Retinal Screener | Certified Ophthalmic Technician | Retina Technician | Visual Field Technician | Ophthalmic Scribe Technician
  es: Técnico en oftalmología ~ Técnica en oftalmología | Auxiliar de oftalmología | Asistente oftálmico ~ Asistente oftálmica | Tecnólogo médico en oftalmología ~ Tecnóloga médica en oftalmología | Técnico de pruebas oftalmológicas ~ Técnica de pruebas oftalmológicas
  de: MFA Augenheilkunde | Augenarzthelfer ~ Augenarzthelferin | Ophthalmologisch-technischer Assistent ~ Ophthalmologisch-technische Assistentin | MFA Augenarztpraxis | Medizinischer Fachangestellter Augenheilkunde ~ Medizinische Fachangestellte Augenheilkunde
  zh: 眼科技师 | 眼科特检技师 | 眼科医助 | 眼科检查员 | 眼科技術員
  essential: eye-examination, visual-field-testing, retinal-imaging, refraction, medical-history-taking, clinic-assisting
  optional: ophthalmology, contact-lens-fitting, electronic-health-records, instrument-sterilisation, patient-education, medical-terminology, appointment-booking, patient-care, attention-to-detail
- id: anaesthetic-technician
  isco08: "3259"
  onet: "29-2099.00"
  kldb: "81332"
  esco: http://data.europa.eu/esco/occupation/16e65196-3449-4c88-b379-0aa98f43db2b
  about: Prepares anaesthetic equipment and assists the anaesthetist.
  en: Anaesthetic Technician | Anesthesia Technician | Anesthesia Tech | Anesthesia Technologist | Anaesthetic Practitioner | Anaesthetic ODP | Certified Anesthesia Technician | Anaesthetic Assistant
  es: Técnico en anestesia ~ Técnica en anestesia | Auxiliar de anestesia | Tecnólogo en anestesia ~ Tecnóloga en anestesia | Asistente de anestesiología | Técnico anestesista ~ Técnica anestesista
  de: Anästhesietechnischer Assistent ~ Anästhesietechnische Assistentin | ATA | Anästhesieassistent ~ Anästhesieassistentin | MFA Anästhesie | Narkoseassistent ~ Narkoseassistentin
  zh: 麻醉技师 | 麻醉助理 | 麻醉技术员 | 麻醉科技士 | 麻醉科技师
  essential: anaesthesia, airway-management, patient-monitoring, medical-devices, perioperative-care, iv-therapy
  optional: mechanical-ventilation, sedation, aseptic-technique, patient-positioning, advanced-life-support, controlled-substances, restocking-supplies, teamwork, stress-tolerance
- id: surgical-assistant
  isco08: "3259"
  onet: "29-9093.00"
  kldb: "81333"
  about: Assists the surgeon by exposing tissue, controlling bleeding and closing wounds.
  en: Surgical Assistant | Surgical First Assistant | Certified Surgical First Assistant | CSFA | Surgical Care Practitioner | RN First Assistant | RNFA | First Assist | Certified Surgical Assistant | Licensed Surgical Assistant | Cardiovascular Surgical Assistant | Endoscopic Vein Harvester
  es: Asistente quirúrgico ~ Asistente quirúrgica | Ayudante de cirugía | Primer ayudante quirúrgico ~ Primera ayudante quirúrgica | Asistente de cirujano | Ayudante de quirófano
  de: Chirurgisch-technischer Assistent ~ Chirurgisch-technische Assistentin | Chirurgieassistent ~ Chirurgieassistentin | Chirurgischer Operationsassistent ~ Chirurgische Operationsassistentin | Gefäßassistent ~ Gefäßassistentin | Erste OP-Assistenz
  zh: 手术助手 | 外科助理 | 手术一助 | 外科医师助理 | 手術專責護理師 | 手术助理 | 外科助手
  essential: surgical-assistance, suturing, aseptic-technique, patient-positioning, anatomy, perioperative-care
  optional: minimally-invasive-surgery, wound-care, joint-replacement, vascular-surgery, patient-safety, infection-control, basic-life-support, manual-dexterity, teamwork
- id: endoscopy-technician
  isco08: "3259"
  onet: "31-9099.02"
  kldb: "81182"
  about: Prepares endoscopes and assists with endoscopic examinations.
  en: Endoscopy Technician | GI Technician | Endoscopy Tech | GI Lab Technician | Endoscopy Assistant | Endoscopy Support Worker | Certified Endoscopy Technician | Gastroenterology Technician | Endo Tech | Bronchoscopy Technician
  es: Técnico de endoscopia ~ Técnica de endoscopia | Auxiliar de endoscopia | Asistente de endoscopia | TCAE de endoscopias | Técnico en endoscopia digestiva ~ Técnica en endoscopia digestiva
  de: Endoskopieassistent ~ Endoskopieassistentin | MFA Endoskopie | Endoskopiefachkraft | MFA Gastroenterologie | Mitarbeiter Endoskopie ~ Mitarbeiterin Endoskopie
  zh: 内镜技师 | 内镜室技术员 | 内镜助理 | 胃肠镜技师 | 內視鏡技術師
  essential: endoscopy, instrument-sterilisation, infection-control, patient-positioning, specimen-collection, patient-monitoring
  optional: sedation, gastroenterology, medical-devices, vital-signs, patient-care, restocking-supplies, basic-life-support, teamwork, attention-to-detail
- id: dietetic-technician
  isco08: "3259"
  onet: "29-2051.00"
  kldb: "81762"
  esco: http://data.europa.eu/esco/occupation/68bc2af1-96ea-4ec2-8b2f-5cde76472135
  about: Plans and checks patients' meals under a dietitian's guidance.
  en: Dietetic Technician | Diet Technician | Dietetic Assistant | Nutrition Assistant | Diet Clerk | Nutrition Technician | Registered Dietetic Technician | NDTR | Diet Office Technician | WIC Nutrition Assistant | Clinical Diet Technician | Dietary Technician | Nutrition Care Technician
  es: Técnico en dietética ~ Técnica en dietética | Técnico superior en dietética ~ Técnica superior en dietética | Auxiliar de nutrición | Auxiliar de dietética | Técnico en nutrición ~ Técnica en nutrición
  de: Diätassistent ~ Diätassistentin | Ernährungsassistent ~ Ernährungsassistentin | Diätassistent Klinik ~ Diätassistentin Klinik | Verpflegungsassistent ~ Verpflegungsassistentin * | Menüassistent ~ Menüassistentin *
  zh: 营养配餐员 | 营养技师 | 营养师助理 | 膳食管理员 | 營養助理
  essential: diet-planning, special-diets, nutrition, clinical-nutrition, menu-planning, allergen-awareness
  optional: nutrition-counselling, food-safety, portion-control, diabetes-care, patient-education, clinical-documentation, haccp, communication, attention-to-detail
- id: patient-advocate
  isco08: "3253"
  onet: "29-2099.08"
  kldb: "73222"
  about: Guides patients through the health system and takes up their concerns.
  en: Patient Advocate | Patient Navigator | Patient Representative | Patient Liaison | Patient Relations Coordinator | PALS Officer | Patient Experience Coordinator | Patient Ombudsman | Patient Relations Specialist | Patient Care Liaison | Patient Rights Advocate | Patient Grievance Coordinator | Patient Experience Representative | Hospital Ombudsman
  es: Gestor de pacientes ~ Gestora de pacientes | Defensor del paciente ~ Defensora del paciente | Navegador de pacientes ~ Navegadora de pacientes | Técnico de atención al paciente ~ Técnica de atención al paciente | Coordinador de experiencia del paciente ~ Coordinadora de experiencia del paciente
  de: Patientenlotse ~ Patientenlotsin | Patientenfürsprecher ~ Patientenfürsprecherin | Patientenberater ~ Patientenberaterin | Patientenkoordinator ~ Patientenkoordinatorin | Beschwerdemanager Klinik ~ Beschwerdemanagerin Klinik
  zh: 患者服务专员 | 医患关系专员 | 就医顾问 | 患者管理专员 | 病人關懷師
  essential: client-advocacy, complaint-handling, care-coordination, service-referral, patient-education, healthcare-regulations
  optional: prior-authorisation, patient-confidentiality, electronic-health-records, medical-terminology, support-for-relatives, case-notes, conflict-resolution, active-listening, empathy, patient-communication
- id: medical-biller
  isco08: "3252"
  onet: "43-3021.00"
  kldb: "73222"
  esco: http://data.europa.eu/esco/occupation/14eb2c85-fce5-40b6-bcd0-46ac99994b0d
  about: Bills insurers and patients for treatment and follows up unpaid claims.
  en: Medical Biller | Medical Billing Specialist | Revenue Cycle Specialist | Patient Account Representative | Dental Biller | Denials Specialist | Prior Authorization Specialist | Insurance Verification Specialist | Hospital Biller | Medicare Biller | Insurance Follow-Up Specialist | Ambulance Biller
  es: Facturador médico ~ Facturadora médica | Auxiliar de facturación en salud | Analista de cuentas médicas | Facturador hospitalario ~ Facturadora hospitalaria | Auxiliar de autorizaciones médicas
  de: Sachbearbeiter Patientenabrechnung ~ Sachbearbeiterin Patientenabrechnung | Abrechnungskraft Arztpraxis | Sachbearbeiter Privatliquidation ~ Sachbearbeiterin Privatliquidation | Mitarbeiter Krankenhausabrechnung ~ Mitarbeiterin Krankenhausabrechnung | Abrechnungsmanager Zahnarztpraxis ~ Abrechnungsmanagerin Zahnarztpraxis
  zh: 医保结算员 | 医保专员 | 医疗费用结算员 | 医院医保办专员 | 健保申報人員
  essential: medical-billing, prior-authorisation, icd-10, cpt-coding, accounts-receivable, practice-management-software
  optional: dental-billing, drg, medical-terminology, healthcare-regulations, patient-confidentiality, cash-application, data-entry, microsoft-excel, attention-to-detail
- id: first-aid-instructor
  isco08: "3253"
  onet: "25-3021.00"
  kldb: "84483"
  esco: http://data.europa.eu/esco/occupation/b560456a-bc4d-41a9-94c8-bf8636147246
  about: Teaches first aid and resuscitation.
  en: First Aid Instructor | First Aid Trainer | CPR Instructor | BLS Instructor | Resuscitation Trainer | ACLS Instructor | EMT Instructor | First Aid at Work Trainer | PALS Instructor | AED Instructor | Wilderness First Aid Instructor
  es: Instructor de primeros auxilios ~ Instructora de primeros auxilios | Formador de primeros auxilios ~ Formadora de primeros auxilios | Instructor de RCP ~ Instructora de RCP | Instructor de soporte vital ~ Instructora de soporte vital | Docente de emergencias sanitarias
  de: Erste-Hilfe-Ausbilder ~ Erste-Hilfe-Ausbilderin | Erste-Hilfe-Trainer ~ Erste-Hilfe-Trainerin | Dozent Erste Hilfe ~ Dozentin Erste Hilfe | Nothelferinstruktor ~ Nothelferinstruktorin | Dozent Rettungsdienst ~ Dozentin Rettungsdienst
  zh: 急救培训师 | 急救导师 | 心肺复苏培训师 | 应急救护师资 | 急救教練
  essential: first-aid, cpr, training-delivery, defibrillation, basic-life-support, student-assessment
  optional: paediatric-first-aid, adult-education, lesson-planning, prehospital-care, teaching-materials, occupational-safety, public-speaking, communication, patience
- id: occupational-safety-technician
  isco08: "3257"
  onet: "19-5012.00"
  kldb: "53333"
  about: Samples workplace air and noise and checks equipment and work practices for hazards.
  en: Occupational Health and Safety Technician | Industrial Hygiene Technician | EHS Technician | HSE Technician | Field Safety Technician | Respirator Fit Test Technician | Ergonomics Technician | Construction Safety Technician | Exposure Monitoring Technician | Safety Tech | Hearing Conservation Technician | Gas Testing Technician
  es: Auxiliar de higiene industrial | Técnico de mediciones higiénicas ~ Técnica de mediciones higiénicas | Auxiliar de higiene ocupacional | Técnico de ergonomía ~ Técnica de ergonomía
  de: Messtechniker Arbeitsschutz ~ Messtechnikerin Arbeitsschutz | Techniker Arbeitshygiene ~ Technikerin Arbeitshygiene | Messtechniker Arbeitsplatzmessungen ~ Messtechnikerin Arbeitsplatzmessungen | Techniker Lärmmessung ~ Technikerin Lärmmessung
  zh: 职业卫生检测员 | 职业卫生采样员 | 职业卫生技术员 | 作业环境监测员
  essential: occupational-safety, air-quality-monitoring, noise-measurement, safety-inspections, hazard-assessment, environmental-sampling, ppe
  optional: osha, ergonomics, chemical-safety, calibration, accident-investigation, report-writing, driving-licence-b, attention-to-detail
- id: physical-therapy-aide
  isco08: "3255"
  onet: "31-2022.00"
  kldb: "81712"
  about: Prepares treatment areas and equipment and helps patients to and from physical therapy.
  en: Physical Therapist Aide | PT Aide | Rehabilitation Aide | Rehab Aide | Physical Therapy Attendant | Physiotherapy Aide | Outpatient Therapy Aide | Sports Medicine Aide | Rehabilitation Attendant | Physical Therapy Aide | Physical Therapy Technician | Rehab Technician | PT Tech | Rehabilitation Technician | Physical Therapy Clinic Aide
  es: Ayudante de sala de fisioterapia | Celador de rehabilitación ~ Celadora de rehabilitación | Ayudante de terapia física | Ayudante de rehabilitación | Ayudante de gimnasio terapéutico
  de: Physiotherapiehelfer ~ Physiotherapiehelferin | Rehahelfer ~ Rehahelferin | Hilfskraft Physiotherapie | Aushilfe Physiotherapie | Servicekraft Therapie
  zh: 理疗室辅助员 | 康复科护工 | 物理治疗辅助员 | 理疗室勤务员
  essential: exercise-therapy, rehabilitation, physiotherapy, patient-transfers, electrotherapy, assistive-devices, patient-care
  optional: occupational-therapy, massage, anatomy, clinical-documentation, fall-prevention, basic-life-support, patience, empathy
- id: health-data-registrar
  isco08: "3252"
  onet: "29-9021.00"
  kldb: "73342"
  about: Abstracts, codes and reports patient data for trauma, cancer and other clinical registries.
  en: Medical Registry Specialist | Trauma Registrar | Tumor Registrar | Certified Tumor Registrar | Oncology Data Specialist | Clinical Data Abstractor | Cardiac Registry Abstractor | Stroke Registry Coordinator | Health Information Technologist | Cancer Registry Abstractor | Cancer Registrar | Trauma Data Abstractor | Core Measures Abstractor | Birth Defects Registrar
  es: Registrador de tumores ~ Registradora de tumores | Técnico de registro de cáncer ~ Técnica de registro de cáncer | Técnico de registros clínicos ~ Técnica de registros clínicos | Registrador de trauma ~ Registradora de trauma | Registrador oncológico ~ Registradora oncológica
  de: Dokumentar Krebsregister ~ Dokumentarin Krebsregister | Dokumentar Traumaregister ~ Dokumentarin Traumaregister | Registerdokumentar ~ Registerdokumentarin | Dokumentationskraft Krebsregister
  zh: 肿瘤登记员 | 创伤登记员 | 疾病登记员 | 癌症登記師
  essential: medical-records-management, electronic-health-records, patient-confidentiality, medical-terminology, data-entry, medical-coding, hospital-information-systems
  optional: hipaa, icd-10, oncology, epic-ehr, cerner, filing, data-quality, attention-to-detail
