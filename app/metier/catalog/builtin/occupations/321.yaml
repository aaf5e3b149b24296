- id: radiographer
  isco08: "3211"
  onet: "29-2034.00"
  kldb: "81232"
  esco: http://data.europa.eu/esco/occupation/7d092380-1c2e-48fe-81de-0d191b4e96d6
  about: Takes X-ray, CT and MRI images of patients for diagnosis.
  en: Radiographer | Radiologic Technologist | X-Ray Technician | CT Technologist | Diagnostic Radiographer | Rad Tech | Mammographer | Radiology Technician | Medical Imaging Technologist | RT(R) | Interventional Radiology Technologist | Limited X-Ray Machine Operator | Mammography Technologist | Bone Densitometry Technologist | CAT Scan Technologist | X-Ray Technologist | CT Tech | Fluoroscopy Technologist | DEXA Technologist | Portable X-Ray Technologist | Special Procedures Technologist
  es: Técnico en radiología ~ Técnica en radiología | Técnico superior en imagen para el diagnóstico ~ Técnica superior en imagen para el diagnóstico | Técnico de rayos ~ Técnica de rayos | Técnico radiólogo ~ Técnica radióloga | Tecnólogo en imágenes diagnósticas ~ Tecnóloga en imágenes diagnósticas | TSID | TER
  de: Medizinischer Technologe für Radiologie ~ Medizinische Technologin für Radiologie | MTRA | MTR | Medizinisch-technischer Radiologieassistent ~ Medizinisch-technische Radiologieassistentin | Radiologietechnologe ~ Radiologietechnologin | Radiologiefachmann HF ~ Radiologiefachfrau HF | Röntgenassistent ~ Röntgenassistentin | Radiologiefachmann ~ Radiologiefachfrau | MTA-R
  zh: 放射技师 | 影像技师 | CT技师 | 医学影像技术员 | DR技师 | 醫事放射師
  essential: radiography, computed-tomography, patient-positioning, radiation-protection, mri, pacs, anatomy, patient-care, radiography-licence
  optional: contrast-media, angiography, mammography, basic-life-support, infection-control, medical-devices, medical-terminology, quality-control, attention-to-detail
- id: sonographer
  isco08: "3211"
  onet: "29-2032.00"
  kldb: "81222"
  esco: http://data.europa.eu/esco/occupation/7d092380-1c2e-48fe-81de-0d191b4e96d6
  about: Performs ultrasound scans and records the findings for doctors.
  en: Sonographer | Ultrasound Technologist | Diagnostic Medical Sonographer | Ultrasound Technician | Cardiac Sonographer | Echocardiographer | Echo Tech | Vascular Technologist | Obstetric Sonographer | Ultrasonographer | RDMS | RVT Sonographer | Registered Diagnostic Medical Sonographer | Maternal Fetal Sonographer | Breast Sonographer | Abdominal Sonographer | OB/GYN Ultrasound Technologist | Musculoskeletal Sonographer | Pediatric Sonographer
  es: Ecografista | Técnico en ecografía ~ Técnica en ecografía | Sonografista | Técnico en ultrasonido ~ Técnica en ultrasonido | Técnico en ecocardiografía ~ Técnica en ecocardiografía | Ultrasonografista
  de: Sonograf ~ Sonografin | Ultraschallassistent ~ Ultraschallassistentin | Sonographer | MTA Sonografie | Fachkraft Echokardiografie
  zh: 超声技师 | B超技师 | 彩超技师 | 心脏超声技师 | 超声技术员 | 超音波技術員
  essential: ultrasound, echocardiography, anatomy, patient-positioning, medical-image-interpretation, pacs, patient-care
  optional: obstetrics, cardiology, clinical-documentation, infection-control, basic-life-support, medical-terminology, medical-devices, attention-to-detail
- id: radiation-therapist
  isco08: "3211"
  onet: "29-1124.00"
  kldb: "81232"
  esco: http://data.europa.eu/esco/occupation/e139b0a3-3bc5-4c33-bfbf-51ac20ac12fa
  about: Delivers radiotherapy and nuclear medicine procedures to patients.
  en: Radiation Therapist | Therapeutic Radiographer | Radiotherapy Technologist | Radiation Therapy Technologist | Radiotherapy Radiographer | Proton Therapist | Therapy Radiographer | Staff Radiation Therapist | Linac Radiographer | Lead Radiation Therapist | Registered Radiation Therapist | Radiation Oncology Therapist | CT Simulation Therapist | Chief Radiation Therapist
  es: Técnico en radioterapia ~ Técnica en radioterapia | Técnico superior en radioterapia y dosimetría ~ Técnica superior en radioterapia y dosimetría | Tecnólogo en radioterapia ~ Tecnóloga en radioterapia | Operador de acelerador lineal ~ Operadora de acelerador lineal | Técnico de oncología radioterápica ~ Técnica de oncología radioterápica | Tecnólogo médico en radioterapia ~ Tecnóloga médica en radioterapia
  de: MTR Strahlentherapie | MTRA Strahlentherapie | Radiologietechnologe Radioonkologie ~ Radiologietechnologin Radioonkologie | Strahlentherapieassistent ~ Strahlentherapieassistentin | MTR Radioonkologie | Radiologietechnologe Strahlentherapie ~ Radiologietechnologin Strahlentherapie
  zh: 放疗技师 | 放射治疗师 | 加速器技师 | 放射治療師 | 直线加速器技师 | 放疗科技术员
  essential: radiotherapy, radiation-protection, patient-positioning, dosimetry, oncology, patient-care
  optional: radiography-licence, computed-tomography, treatment-planning, quality-control, anatomy, clinical-documentation, patient-education, attention-to-detail, empathy
- id: clinical-physiology-technician
  isco08: "3211"
  onet: "29-2031.00"
  kldb: "81222"
  esco: http://data.europa.eu/esco/occupation/57a73b7c-cf10-4852-b067-c25833fa149e
  about: Runs equipment that measures or supports heart, brain, lung and kidney function.
  en: Clinical Physiology Technician | Cardiac Physiologist | EKG Technician | Cardiovascular Technologist | Perfusionist | Telemetry Monitor Technician | Cardiographer | Cath Lab Technologist | Cardiac Monitor Technician | ECG Technician | RCIS | Registered Cardiovascular Invasive Specialist | Holter Technician | Stress Test Technician | Electrophysiology Technologist | Pacemaker Technician | Cardiac Device Technician | Cardiology Technician | Cardiopulmonary Technician | Arrhythmia Technician | EP Lab Technologist
  es: Técnico en cardiología ~ Técnica en cardiología | Perfusionista | Técnico en electrocardiografía ~ Técnica en electrocardiografía | Técnico en hemodinamia ~ Técnica en hemodinamia | Tecnólogo cardiovascular ~ Tecnóloga cardiovascular
  de: Medizinischer Technologe für Funktionsdiagnostik ~ Medizinische Technologin für Funktionsdiagnostik | MTAF | Kardiotechniker ~ Kardiotechnikerin | MTA Funktionsdiagnostik | MTF | MTA Herzkatheterlabor
  zh: 心电图技师 | 体外循环师 | 功能科技师 | 心导管室技师 | 心功能技师 | 心電圖技術員
  essential: ecg, patient-monitoring, medical-devices, spirometry, vital-signs, patient-care
  optional: point-of-care-testing, angiography, cardiac-stress-testing, extracorporeal-circulation, cardiac-catheterisation, calibration, basic-life-support, infection-control, clinical-documentation, attention-to-detail
- id: medical-laboratory-technician
  isco08: "3212"
  onet: "29-2012.00"
  kldb: "81212"
  esco: http://data.europa.eu/esco/occupation/2e8820ba-5b2d-4572-92a1-942dbd02a6d6
  about: Analyses blood and other patient samples to support diagnosis.
  en: Medical Laboratory Technician | MLT | Medical Laboratory Assistant | Clinical Lab Technician | Specimen Processor | MLA | Medical Lab Tech | Lab Accessioner | Clinical Laboratory Assistant | Hematology Technician | Blood Bank Technician | Serology Technician | Urinalysis Technician | Specimen Accessioner | Clinical Chemistry Technician | Coagulation Technician | Toxicology Lab Technician
  es: Técnico de laboratorio clínico ~ Técnica de laboratorio clínico | Técnico superior en laboratorio clínico y biomédico ~ Técnica superior en laboratorio clínico y biomédico | Laboratorista clínico ~ Laboratorista clínica | Tecnólogo médico ~ Tecnóloga médica | Bacteriólogo ~ Bacterióloga | Auxiliar de laboratorio clínico | TEL
  de: Medizinischer Technologe für Laboratoriumsanalytik ~ Medizinische Technologin für Laboratoriumsanalytik | MTLA | MTA | MTL | Medizinisch-technischer Assistent ~ Medizinisch-technische Assistentin | Medizinisch-technischer Laborassistent ~ Medizinisch-technische Laborassistentin | MTA-L
  zh: 检验技师 | 医学检验员 | 检验科技师 | 检验师 | 临床检验技师 | 检验士 | 醫檢師
  essential: clinical-chemistry, haematology, laboratory-techniques, sample-preparation, microbiology, microscopy, quality-control, lims
  optional: transfusion-medicine, pcr, elisa, iso-15189, phlebotomy, biosafety, attention-to-detail
- id: histotechnician
  isco08: "3212"
  onet: "29-2012.01"
  kldb: "81212"
  esco: http://data.europa.eu/esco/occupation/4a5b3686-eea4-4ba0-b446-33f7b6a95aed
  about: Cuts, stains and screens tissue and cell samples for pathologists.
  en: Histotechnician | Histology Technician | Histotechnologist | Pathology Technician | Pathologists' Assistant | Anatomical Pathology Technologist | Grossing Technician | Autopsy Technician | Mohs Histotechnician | Immunohistochemistry Technologist | Histology Technologist | Histology Specialist
  es: Técnico de anatomía patológica ~ Técnica de anatomía patológica | Histotecnólogo ~ Histotecnóloga | Técnico en anatomía patológica y citodiagnóstico ~ Técnica en anatomía patológica y citodiagnóstico | Técnico de autopsias ~ Técnica de autopsias | Histotécnico ~ Histotécnica | Técnico en histología ~ Técnica en histología
  de: MTA Histologie | MTLA Pathologie | Sektionsassistent ~ Sektionsassistentin | Histologielaborant ~ Histologielaborantin | Medizinischer Präparator ~ Medizinische Präparatorin
  zh: 病理技师 | 病理技术员 | 病理切片技术员 | 组织学技术员 | 病理醫檢師
  essential: histology, cytology, sample-preparation, microscopy, pathology, laboratory-techniques, quality-control
  optional: autopsy, lims, iso-15189, biosafety, anatomy, chemical-safety, manual-dexterity, attention-to-detail
- id: pharmacy-technician
  isco08: "3213"
  onet: "29-2052.00"
  kldb: "81822"
  esco: http://data.europa.eu/esco/occupation/7b74626d-b487-48a1-9e80-47faf9928210
  about: Prepares and hands out medicines and manages stock under a pharmacist's supervision.
  en: Pharmacy Technician | Pharmacy Tech | Certified Pharmacy Technician | CPhT | Pharmacy Dispenser | Dispensing Assistant | Accuracy Checking Technician | Compounding Technician | IV Pharmacy Technician | Hospital Pharmacy Technician | Sterile Compounding Technician | Medication History Technician | Chemotherapy Pharmacy Technician | Infusion Pharmacy Technician | Specialty Pharmacy Technician | Mail Order Pharmacy Technician | Medication Reconciliation Technician | Nuclear Pharmacy Technician
  es: Técnico en farmacia ~ Técnica en farmacia | Técnico en farmacia y parafarmacia ~ Técnica en farmacia y parafarmacia | Asistente de farmacia | Despachador de farmacia ~ Despachadora de farmacia | TENS de farmacia | Técnico de farmacia hospitalaria ~ Técnica de farmacia hospitalaria
  de: Pharmazeutisch-technischer Assistent ~ Pharmazeutisch-technische Assistentin | PTA | PTA Krankenhausapotheke | PTA Rezeptur | PTA Zytostatika
  zh: 药房调剂员 | 药士 | 药剂员 | 中药调剂员 | 静配中心药士 | 药剂士
  essential: medication-dispensing, over-the-counter-medicines, pharmaceutical-compounding, pharmacy-software, inventory-management, customer-service, pharmacology
  optional: medication-counselling, controlled-substances, pharmacy-law, aseptic-technique, medical-billing, cash-handling, patient-confidentiality, attention-to-detail
- id: dental-technician
  isco08: "3214"
  onet: "51-9081.00"
  kldb: "82542"
  esco: http://data.europa.eu/esco/occupation/76bded28-876a-40b2-9efb-3123c8f14cf6
  about: Makes crowns, bridges, dentures and orthodontic appliances.
  en: Dental Technician | Dental Lab Technician | Dental Ceramist | Denture Technician | Crown and Bridge Technician | Dental CAD/CAM Technician | Orthodontic Technician | Denturist | Dental Technologist | Clinical Dental Technician | Porcelain Technician | Dental Waxer | Denture Finisher | Dental Model Maker | Removable Prosthetics Technician | Dental Implant Technician | Dental Milling Technician | Orthodontic Appliance Technician
  es: Protésico dental ~ Protésica dental | Técnico en prótesis dental ~ Técnica en prótesis dental | Técnico dental ~ Técnica dental | Mecánico dental ~ Mecánica dental | Ceramista dental | Laboratorista dental
  de: Zahntechniker ~ Zahntechnikerin | Zahntechnikermeister ~ Zahntechnikermeisterin | Dentaltechniker ~ Dentaltechnikerin | Zahntechniker Keramik ~ Zahntechnikerin Keramik | Zahntechniker CAD/CAM ~ Zahntechnikerin CAD/CAM | KFO-Techniker ~ KFO-Technikerin
  zh: 牙科技师 | 义齿技工 | 口腔技师 | 义齿设计师 | 上瓷技师 | 牙體技術師
  essential: dental-prosthetics, dental-ceramics, dental-cad-cam, dental-impressions, manual-dexterity, attention-to-detail, anatomy
  optional: orthodontics, dental-implants, materials-science, quality-control, medical-devices, iso-13485, time-management, independent-working
- id: orthotist-prosthetist
  isco08: "3214"
  onet: "29-2091.00"
  kldb: "82512"
  esco: http://data.europa.eu/esco/occupation/929b5c9d-2fbf-44f2-980d-2ac6c0dc212f
  about: Designs, makes and fits artificial limbs, braces and orthopaedic footwear.
  en: Orthotist and Prosthetist | Prosthetist | Orthotist | Certified Prosthetist Orthotist | Prosthetic Technician | Orthotic Technician | Pedorthist | Orthotic Fitter | O&P Technician | Orthopaedic Footwear Technician | Certified Orthotist | Certified Prosthetist | Cranial Remolding Orthotist | O&P Practitioner
  es: Técnico ortoprotésico ~ Técnica ortoprotésica | Técnico ortopédico ~ Técnica ortopédica | Protesista | Ortesista | Ortoprotesista | Técnico de ortopedia ~ Técnica de ortopedia
  de: Orthopädietechnik-Mechaniker ~ Orthopädietechnik-Mechanikerin | Orthopädietechniker ~ Orthopädietechnikerin | Orthopädieschuhmacher ~ Orthopädieschuhmacherin * | Bandagist ~ Bandagistin | Rehatechniker ~ Rehatechnikerin | Orthopädist ~ Orthopädistin
  zh: 假肢矫形师 | 假肢技师 | 矫形器师 | 假肢装配工 | 康复辅具工程师 | 義肢裝具師
  essential: orthotics-and-prosthetics, assistive-devices, gait-analysis, functional-assessment, anatomy, manual-dexterity, patient-assessment
  optional: rehabilitation, composites, medical-devices, orthopaedics, patient-education, customer-service, attention-to-detail, empathy
- id: hearing-aid-specialist
  isco08: "3214"
  onet: "29-2092.00"
  kldb: "82532"
  esco: http://data.europa.eu/esco/occupation/521bbfd5-c179-46e3-879b-e74bd6db367c
  about: Tests hearing and selects, fits and services hearing aids.
  en: Hearing Aid Specialist | Hearing Aid Dispenser | Hearing Instrument Specialist | Hearing Care Professional | Hearing Aid Acoustician | Hearing Aid Technician | Hearing Aid Consultant | Audioprosthologist | Hearing Instrument Dispenser | Hearing Aid Fitter | Hearing Care Specialist | Hearing Instrument Practitioner | Hearing Aid Dispenser Trainee
  es: Audioprotesista | Técnico en audiología protésica ~ Técnica en audiología protésica | Técnico en audífonos ~ Técnica en audífonos | Asesor auditivo ~ Asesora auditiva | Audiólogo protésico ~ Audióloga protésica | Técnico en audioprótesis ~ Técnica en audioprótesis
  de: Hörakustiker ~ Hörakustikerin | Hörgeräteakustiker ~ Hörgeräteakustikerin | Hörakustikmeister ~ Hörakustikmeisterin | Hörsystemakustiker ~ Hörsystemakustikerin | Pädakustiker ~ Pädakustikerin | Hörakustikergeselle ~ Hörakustikergesellin
  zh: 助听器验配师 | 听力验配师 | 助听器技师 | 助听器销售顾问 | 助聽器選配師
  essential: hearing-aid-fitting, audiometry, customer-advice, assistive-devices, acoustics, patient-education
  optional: retail-sales, medical-devices, medical-billing, after-sales-service, electronics-repair, appointment-booking, manual-dexterity, patience, empathy
- id: mri-technologist
  isco08: "3211"
  onet: "29-2035.00"
  kldb: "81232"
  esco: http://data.europa.eu/esco/occupation/7d092380-1c2e-48fe-81de-0d191b4e96d6
  about: Scans patients with magnetic resonance imaging.
  en: MRI Technologist | MRI Radiographer | MRI Tech | Magnetic Resonance Imaging Technologist | MRI Technician | MR Technologist | Lead MRI Technologist | Mobile MRI Radiographer | Cardiac MRI Technologist | MRI Specialist | Research MRI Technologist | Mobile MRI Technologist
  es: Técnico de resonancia magnética ~ Técnica de resonancia magnética | Tecnólogo en resonancia magnética ~ Tecnóloga en resonancia magnética | Operador de resonancia ~ Operadora de resonancia | Técnico de RM ~ Técnica de RM | TSID de resonancia
  de: MTR MRT | MTRA MRT | MTRA Kernspintomographie | MRT-Assistent ~ MRT-Assistentin | Radiologietechnologe MRT ~ Radiologietechnologin MRT
  zh: 磁共振技师 | 核磁技师 | MRI技师 | 核磁共振操作员 | 磁振造影放射師
  essential: mri, patient-positioning, contrast-media, patient-safety, pacs, radiography-licence
  optional: anatomy, patient-care, iv-therapy, computed-tomography, medical-devices, infection-control, basic-life-support, attention-to-detail, empathy
- id: nuclear-medicine-technologist
  isco08: "3211"
  onet: "29-2033.00"
  kldb: "81233"
  esco: http://data.europa.eu/esco/occupation/5efb4fff-8c5f-4697-9587-034d9f6af094
  about: Prepares radioactive tracers and scans patients with them.
  en: Nuclear Medicine Technologist | PET/CT Technologist | Nuclear Medicine Technician | Nuclear Cardiology Technologist | CNMT | PET Technologist | Nuclear Medicine Radiographer | Nuc Med Tech | Molecular Imaging Technologist | Radioisotope Technologist | SPECT Technologist | Certified Nuclear Medicine Technologist
  es: Técnico en medicina nuclear ~ Técnica en medicina nuclear | Tecnólogo en medicina nuclear ~ Tecnóloga en medicina nuclear | Técnico de PET-TAC ~ Técnica de PET-TAC | Técnico de gammagrafía ~ Técnica de gammagrafía | Técnico de radiofarmacia ~ Técnica de radiofarmacia | Técnico PET-TAC ~ Técnica PET-TAC
  de: MTRA Nuklearmedizin | MTR Nuklearmedizin | Fachassistent für Nuklearmedizin ~ Fachassistentin für Nuklearmedizin | MTR PET-CT | Radiologietechnologe Nuklearmedizin ~ Radiologietechnologin Nuklearmedizin
  zh: 核医学技师 | PET-CT技师 | 核医学科技术员 | 同位素技师 | 核醫放射師
  essential: nuclear-medicine, radiation-protection, patient-positioning, injections, dosimetry, radiography-licence
  optional: computed-tomography, pacs, patient-care, cardiac-stress-testing, quality-control, anatomy, aseptic-technique, medical-devices, attention-to-detail
- id: medical-dosimetrist
  isco08: "3211"
  onet: "29-2036.00"
  kldb: "81233"
  esco: http://data.europa.eu/esco/occupation/e139b0a3-3bc5-4c33-bfbf-51ac20ac12fa
  about: Calculates the doses and beam plans of radiotherapy.
  en: Medical Dosimetrist | Dosimetrist | Certified Medical Dosimetrist | Radiotherapy Treatment Planner | Radiation Oncology Dosimetrist | Chief Dosimetrist | Proton Dosimetrist | Planning Radiographer
  es: Dosimetrista | Técnico en dosimetría ~ Técnica en dosimetría | Técnico de radiofísica ~ Técnica de radiofísica | Dosimetrista clínico ~ Dosimetrista clínica | Planificador de radioterapia ~ Planificadora de radioterapia
  de: Dosimetrist ~ Dosimetristin | MTR Bestrahlungsplanung | MTRA Bestrahlungsplanung | Bestrahlungsplaner ~ Bestrahlungsplanerin | Medizinphysik-Assistent ~ Medizinphysik-Assistentin
  zh: 放疗剂量师 | 剂量师 | 放疗计划师 | 放疗计划设计师 | 醫學劑量師
  essential: dosimetry, radiotherapy, treatment-planning, radiation-protection, anatomy, computed-tomography
  optional: oncology, physics, pacs, quality-assurance, medical-devices, clinical-documentation, multidisciplinary-care, numeracy, attention-to-detail
- id: neurodiagnostic-technologist
  isco08: "3211"
  onet: "29-2099.01"
  kldb: "81222"
  about: Records the activity of the brain and nerves, awake and asleep.
  en: Neurodiagnostic Technologist | EEG Technologist | EEG Technician | Polysomnographic Technologist | Sleep Technician | Neurophysiology Technician | Intraoperative Neuromonitoring Technologist | Sleep Physiologist | RPSGT | Nerve Conduction Technologist | EMG Technician | Epilepsy Monitoring Technologist | Evoked Potential Technologist | Surgical Neurophysiologist | IONM Technologist | Long Term Monitoring EEG Technologist | Electroneurodiagnostic Technologist
  es: Técnico en neurofisiología ~ Técnica en neurofisiología | Técnico de electroencefalografía ~ Técnica de electroencefalografía | Técnico de polisomnografía ~ Técnica de polisomnografía | Técnico de la unidad del sueño ~ Técnica de la unidad del sueño | Técnico de EEG ~ Técnica de EEG
  de: MTF Neurophysiologie | EEG-Assistent ~ EEG-Assistentin | MTAF Neurologie | Mitarbeiter Schlaflabor ~ Mitarbeiterin Schlaflabor | Neurophysiologisch-technischer Assistent ~ Neurophysiologisch-technische Assistentin
  zh: 脑电图技师 | 神经电生理技师 | 睡眠监测技师 | 肌电图技师 | 睡眠技師
  essential: eeg, sleep-studies, nerve-conduction-studies, patient-monitoring, medical-devices, patient-care
  optional: neurology, anatomy, ecg, patient-positioning, clinical-documentation, infection-control, basic-life-support, attention-to-detail, patience
- id: cytotechnologist
  isco08: "3212"
  onet: "29-2011.02"
  kldb: "81213"
  esco: http://data.europa.eu/esco/occupation/d117ef65-b253-4f04-bc85-353ef853443a
  about: Screens cell samples under the microscope for cancer and other disease.
  en: Cytotechnologist | Cytology Screener | Cytologist | Cytoscreener | Cytology Technician | Cytology Technologist | Cytopathology Technologist | Biomedical Scientist in Cytology | Cytology Specialist | Staff Cytotechnologist
  es: Citotécnico ~ Citotécnica | Citotecnólogo ~ Citotecnóloga | Citólogo ~ Citóloga | Técnico en citodiagnóstico ~ Técnica en citodiagnóstico | Técnico de citología ~ Técnica de citología
  de: Zytologieassistent ~ Zytologieassistentin | MTA Zytologie | MTLA Zytologie | Zytotechniker ~ Zytotechnikerin | Fachassistent für Zytologie ~ Fachassistentin für Zytologie
  zh: 细胞学技师 | 细胞病理技师 | 细胞学筛查员 | 细胞学阅片员 | 細胞醫檢師
  essential: cytology, microscopy, sample-preparation, pathology, cell-biology, laboratory-techniques
  optional: histology, lims, iso-15189, quality-control, biosafety, pcr, oncology, report-writing, attention-to-detail
- id: medical-laboratory-scientist
  isco08: "3212"
  onet: "29-2011.00"
  kldb: "81213"
  esco: http://data.europa.eu/esco/occupation/2e8820ba-5b2d-4572-92a1-942dbd02a6d6
  about: Runs and validates complex tests on blood and other samples from patients.
  en: Medical Laboratory Scientist | Medical Technologist | Biomedical Scientist | Clinical Laboratory Scientist | Blood Bank Technologist | Clinical Laboratory Technologist | MLS | Microbiology Technologist | Cytogenetic Technologist | Hematology Technologist | Flow Cytometry Technologist | Molecular Technologist | Histocompatibility Technologist | Chemistry Technologist | Immunohematology Technologist
  es: Bioanalista | Bacteriólogo clínico ~ Bacterióloga clínica | Químico clínico ~ Química clínica | Tecnólogo médico de laboratorio ~ Tecnóloga médica de laboratorio | Licenciado en laboratorio clínico ~ Licenciada en laboratorio clínico | QFB
  de: Biomedizinischer Analytiker ~ Biomedizinische Analytikerin | Biomedizinischer Fachanalytiker ~ Biomedizinische Fachanalytikerin | Leitender MTLA ~ Leitende MTLA * | Fachassistent für Hämatologie ~ Fachassistentin für Hämatologie | Fachassistent für klinische Chemie ~ Fachassistentin für klinische Chemie
  zh: 主管检验师 | 临床检验师 | 输血科技师 | 微生物检验师 | 醫事檢驗師
  essential: clinical-chemistry, haematology, microbiology, transfusion-medicine, lab-result-interpretation, quality-control
  optional: immunology, pcr, microscopy, lims, iso-15189, method-validation, point-of-care-testing, biosafety, attention-to-detail
- id: pharmacy-assistant
  isco08: "3213"
  onet: "31-9095.00"
  kldb: "62412"
  esco: http://data.europa.eu/esco/occupation/c1a86d6d-7785-43e1-994b-958eba58fff7
  about: Orders and shelves medicines and serves at the pharmacy counter.
  en: Pharmacy Assistant | Pharmacy Aide | Pharmacy Clerk | Medicines Counter Assistant | Pharmacy Cashier | Pharmacy Counter Assistant | Pharmacy Sales Assistant | Pharmacy Support Worker | Pharmacy Helper | Pharmacy Stock Clerk | Prescription Clerk | Drug Clerk
  es: Auxiliar de farmacia | Dependiente de farmacia ~ Dependienta de farmacia | Ayudante de farmacia | Auxiliar de droguería | Auxiliar de parafarmacia
  de: Pharmazeutisch-kaufmännischer Angestellter ~ Pharmazeutisch-kaufmännische Angestellte | PKA | Apothekenhelfer ~ Apothekenhelferin | Pharma-Assistent ~ Pharma-Assistentin | Fachmann Apotheke ~ Fachfrau Apotheke
  zh: 药店营业员 | 药店店员 | 药房助理 | 医药商品购销员 | 藥局助理
  essential: over-the-counter-medicines, customer-advice, stock-ordering, stock-replenishment, pharmacy-software, cash-handling
  optional: goods-receiving, stock-rotation, price-labelling, cosmetics-advice, pos-systems, pharmacy-law, patient-confidentiality, customer-service, attention-to-detail, stock-level-monitoring
