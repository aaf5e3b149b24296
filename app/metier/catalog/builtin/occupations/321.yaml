- id: radiographer
  isco08: "3211"
  esco: http://data.europa.eu/esco/occupation/7d092380-1c2e-48fe-81de-0d191b4e96d6
  about: Takes X-ray, CT and MRI images of patients for diagnosis.
  en: Radiographer | Radiologic Technologist | X-Ray Technician | MRI Technologist | CT Technologist | Diagnostic Radiographer | Rad Tech | Mammographer | Radiology Technician | Medical Imaging Technologist | MRI Radiographer
  es: Técnico en radiología ~ Técnica en radiología | Técnico superior en imagen para el diagnóstico ~ Técnica superior en imagen para el diagnóstico | Técnico de rayos ~ Técnica de rayos | Técnico radiólogo ~ Técnica radióloga | Tecnólogo en imágenes diagnósticas ~ Tecnóloga en imágenes diagnósticas | Técnico de resonancia magnética ~ Técnica de resonancia magnética | TSID
  de: Medizinischer Technologe für Radiologie ~ Medizinische Technologin für Radiologie | MTRA | MTR | Medizinisch-technischer Radiologieassistent ~ Medizinisch-technische Radiologieassistentin | Radiologietechnologe ~ Radiologietechnologin | Radiologiefachmann HF ~ Radiologiefachfrau HF | Röntgenassistent ~ Röntgenassistentin
  zh: 放射技师 | 影像技师 | CT技师 | 核磁技师 | 医学影像技术员 | DR技师 | 醫事放射師
  essential: radiography, computed-tomography, patient-positioning, radiation-protection, mri, pacs, anatomy, patient-care
  optional: mammography, basic-life-support, infection-control, medical-devices, medical-terminology, quality-control, attention-to-detail
- id: sonographer
  isco08: "3211"
  esco: http://data.europa.eu/esco/occupation/7d092380-1c2e-48fe-81de-0d191b4e96d6
  about: Performs ultrasound scans and records the findings for doctors.
  en: Sonographer | Ultrasound Technologist | Diagnostic Medical Sonographer | Ultrasound Technician | Cardiac Sonographer | Echocardiographer | Echo Tech | Vascular Technologist | Obstetric Sonographer | Ultrasonographer
  es: Ecografista | Técnico en ecografía ~ Técnica en ecografía | Sonografista | Técnico en ultrasonido ~ Técnica en ultrasonido | Técnico en ecocardiografía ~ Técnica en ecocardiografía | Ultrasonografista
  de: Sonograf ~ Sonografin | Ultraschallassistent ~ Ultraschallassistentin | Sonographer | MTA Sonografie | Fachkraft Echokardiografie | Gefäßassistent ~ Gefäßassistentin
  zh: 超声技师 | B超技师 | 彩超技师 | 心脏超声技师 | 超声技术员 | 超音波技術員
  essential: ultrasound, echocardiography, anatomy, patient-positioning, medical-image-interpretation, pacs, patient-care
  optional: obstetrics, cardiology, clinical-documentation, infection-control, basic-life-support, medical-terminology, medical-devices, attention-to-detail
- id: radiation-therapist
  isco08: "3211"
  esco: http://data.europa.eu/esco/occupation/e139b0a3-3bc5-4c33-bfbf-51ac20ac12fa
  about: Delivers radiotherapy and nuclear medicine procedures to patients.
  en: Radiation Therapist | Therapeutic Radiographer | Radiotherapy Technologist | Radiation Therapy Technologist | Nuclear Medicine Technologist | PET/CT Technologist | Radiotherapy Radiographer | Proton Therapist | Nuclear Medicine Technician | Therapy Radiographer
  es: Técnico en radioterapia ~ Técnica en radioterapia | Técnico superior en radioterapia y dosimetría ~ Técnica superior en radioterapia y dosimetría | Técnico en medicina nuclear ~ Técnica en medicina nuclear | Tecnólogo en radioterapia ~ Tecnóloga en radioterapia | Operador de acelerador lineal ~ Operadora de acelerador lineal | Técnico PET-TAC ~ Técnica PET-TAC
  de: MTR Strahlentherapie | MTRA Strahlentherapie | MTRA Nuklearmedizin | Radiologietechnologe Radioonkologie ~ Radiologietechnologin Radioonkologie | Strahlentherapieassistent ~ Strahlentherapieassistentin | MTR Nuklearmedizin
  zh: 放疗技师 | 放射治疗师 | 核医学技师 | 加速器技师 | PET-CT技师 | 放射治療師
  essential: radiotherapy, radiation-protection, patient-positioning, dosimetry, nuclear-medicine, oncology, patient-care
  optional: computed-tomography, treatment-planning, quality-control, anatomy, clinical-documentation, patient-education, attention-to-detail, empathy
- id: clinical-physiology-technician
  isco08: "3211"
  esco: http://data.europa.eu/esco/occupation/57a73b7c-cf10-4852-b067-c25833fa149e
  about: Runs equipment that measures or supports heart, brain, lung and kidney function.
  en: Clinical Physiology Technician | Cardiac Physiologist | EKG Technician | EEG Technologist | Cardiovascular Technologist | Polysomnographic Technologist | Sleep Technician | Perfusionist | Dialysis Technician | Telemetry Monitor Technician | Cardiographer
  es: Técnico en cardiología ~ Técnica en cardiología | Técnico en neurofisiología ~ Técnica en neurofisiología | Perfusionista | Técnico en hemodiálisis ~ Técnica en hemodiálisis | Técnico en electrocardiografía ~ Técnica en electrocardiografía | Técnico de polisomnografía ~ Técnica de polisomnografía
  de: Medizinischer Technologe für Funktionsdiagnostik ~ Medizinische Technologin für Funktionsdiagnostik | MTAF | Kardiotechniker ~ Kardiotechnikerin | MTA Funktionsdiagnostik | Dialyseassistent ~ Dialyseassistentin | Mitarbeiter Schlaflabor ~ Mitarbeiterin Schlaflabor
  zh: 心电图技师 | 脑电图技师 | 体外循环师 | 血透技师 | 功能科技师 | 睡眠技師
  essential: ecg, patient-monitoring, medical-devices, eeg, spirometry, vital-signs, patient-care
  optional: dialysis, extracorporeal-circulation, cardiac-catheterisation, calibration, basic-life-support, infection-control, clinical-documentation, attention-to-detail
- id: medical-laboratory-technician
  isco08: "3212"
  esco: http://data.europa.eu/esco/occupation/2e8820ba-5b2d-4572-92a1-942dbd02a6d6
  about: Analyses blood and other patient samples to support diagnosis.
  en: Medical Laboratory Technician | Medical Laboratory Scientist | Medical Technologist | Biomedical Scientist | Clinical Laboratory Scientist | MLT | Medical Laboratory Assistant | Clinical Lab Technician | Blood Bank Technologist | Specimen Processor
  es: Técnico de laboratorio clínico ~ Técnica de laboratorio clínico | Técnico superior en laboratorio clínico y biomédico ~ Técnica superior en laboratorio clínico y biomédico | Laboratorista clínico ~ Laboratorista clínica | Tecnólogo médico ~ Tecnóloga médica | Bacteriólogo ~ Bacterióloga | Químico clínico ~ Química clínica | Auxiliar de laboratorio clínico | Bioanalista
  de: Medizinischer Technologe für Laboratoriumsanalytik ~ Medizinische Technologin für Laboratoriumsanalytik | MTLA | MTA | MTL | Medizinisch-technischer Assistent ~ Medizinisch-technische Assistentin | Biomedizinischer Analytiker ~ Biomedizinische Analytikerin | Medizinisch-technischer Laborassistent ~ Medizinisch-technische Laborassistentin
  zh: 检验技师 | 医学检验员 | 检验科技师 | 检验师 | 临床检验技师 | 检验士 | 醫檢師
  essential: clinical-chemistry, haematology, laboratory-techniques, sample-preparation, microbiology, microscopy, quality-control, lims
  optional: transfusion-medicine, pcr, elisa, iso-15189, phlebotomy, biosafety, attention-to-detail
- id: histotechnician
  isco08: "3212"
  esco: http://data.europa.eu/esco/occupation/4a5b3686-eea4-4ba0-b446-33f7b6a95aed
  about: Cuts, stains and screens tissue and cell samples for pathologists.
  en: Histotechnician | Histology Technician | Histotechnologist | Cytotechnologist | Pathology Technician | Pathologists' Assistant | Anatomical Pathology Technologist | Cytology Screener | Grossing Technician | Autopsy Technician
  es: Técnico de anatomía patológica ~ Técnica de anatomía patológica | Histotecnólogo ~ Histotecnóloga | Citotécnico ~ Citotécnica | Técnico en anatomía patológica y citodiagnóstico ~ Técnica en anatomía patológica y citodiagnóstico | Citotecnólogo ~ Citotecnóloga | Técnico de autopsias ~ Técnica de autopsias
  de: MTA Histologie | MTLA Pathologie | Zytologieassistent ~ Zytologieassistentin | Sektionsassistent ~ Sektionsassistentin | Histologielaborant ~ Histologielaborantin | Medizinischer Präparator ~ Medizinische Präparatorin
  zh: 病理技师 | 病理技术员 | 病理切片技术员 | 细胞学技师 | 组织学技术员 | 病理醫檢師
  essential: histology, cytology, sample-preparation, microscopy, pathology, laboratory-techniques, quality-control
  optional: autopsy, lims, iso-15189, biosafety, anatomy, chemical-safety, manual-dexterity, attention-to-detail
- id: pharmacy-technician
  isco08: "3213"
  esco: http://data.europa.eu/esco/occupation/7b74626d-b487-48a1-9e80-47faf9928210
  about: Prepares and hands out medicines and manages stock under a pharmacist's supervision.
  en: Pharmacy Technician | Pharmacy Tech | Certified Pharmacy Technician | CPhT | Pharmacy Assistant | Pharmacy Dispenser | Dispensing Assistant | Accuracy Checking Technician | Compounding Technician | Medicines Counter Assistant | Pharmacy Clerk
  es: Técnico en farmacia ~ Técnica en farmacia | Auxiliar de farmacia | Técnico en farmacia y parafarmacia ~ Técnica en farmacia y parafarmacia | Dependiente de farmacia ~ Dependienta de farmacia | Asistente de farmacia | Despachador de farmacia ~ Despachadora de farmacia
  de: Pharmazeutisch-technischer Assistent ~ Pharmazeutisch-technische Assistentin | PTA | PKA | Pharmazeutisch-kaufmännischer Angestellter ~ Pharmazeutisch-kaufmännische Angestellte | Apothekenhelfer ~ Apothekenhelferin | Pharma-Assistent ~ Pharma-Assistentin | Fachmann Apotheke ~ Fachfrau Apotheke
  zh: 药房调剂员 | 药士 | 药剂员 | 药店营业员 | 中药调剂员 | 药房助理 | 藥局助理
  essential: medication-dispensing, over-the-counter-medicines, pharmaceutical-compounding, pharmacy-software, inventory-management, customer-service, pharmacology
  optional: medication-counselling, controlled-substances, pharmacy-law, aseptic-technique, medical-billing, cash-handling, patient-confidentiality, attention-to-detail
- id: dental-technician
  isco08: "3214"
  esco: http://data.europa.eu/esco/occupation/76bded28-876a-40b2-9efb-3123c8f14cf6
  about: Makes crowns, bridges, dentures and orthodontic appliances.
  en: Dental Technician | Dental Lab Technician | Dental Ceramist | Denture Technician | Crown and Bridge Technician | Dental CAD/CAM Technician | Orthodontic Technician | Denturist | Dental Technologist | Clinical Dental Technician
  es: Protésico dental ~ Protésica dental | Técnico en prótesis dental ~ Técnica en prótesis dental | Técnico dental ~ Técnica dental | Mecánico dental ~ Mecánica dental | Ceramista dental | Laboratorista dental
  de: Zahntechniker ~ Zahntechnikerin | Zahntechnikermeister ~ Zahntechnikermeisterin | Dentaltechniker ~ Dentaltechnikerin | Zahntechniker Keramik ~ Zahntechnikerin Keramik | Zahntechniker CAD/CAM ~ Zahntechnikerin CAD/CAM | KFO-Techniker ~ KFO-Technikerin
  zh: 牙科技师 | 义齿技工 | 口腔技师 | 义齿设计师 | 上瓷技师 | 牙體技術師
  essential: dental-prosthetics, dental-ceramics, dental-cad-cam, dental-impressions, manual-dexterity, attention-to-detail, anatomy
  optional: orthodontics, dental-implants, materials-science, quality-control, medical-devices, iso-13485, time-management, independent-working
- id: orthotist-prosthetist
  isco08: "3214"
  esco: http://data.europa.eu/esco/occupation/929b5c9d-2fbf-44f2-980d-2ac6c0dc212f
  about: Designs, makes and fits artificial limbs, braces and orthopaedic footwear.
  en: Orthotist and Prosthetist | Prosthetist | Orthotist | Certified Prosthetist Orthotist | Prosthetic Technician | Orthotic Technician | Pedorthist | Orthotic Fitter | O&P Technician | Orthopaedic Footwear Technician
  es: Técnico ortoprotésico ~ Técnica ortoprotésica | Técnico ortopédico ~ Técnica ortopédica | Protesista | Ortesista | Ortoprotesista | Técnico de ortopedia ~ Técnica de ortopedia
  de: Orthopädietechnik-Mechaniker ~ Orthopädietechnik-Mechanikerin | Orthopädietechniker ~ Orthopädietechnikerin | Orthopädieschuhmacher ~ Orthopädieschuhmacherin * | Bandagist ~ Bandagistin | Rehatechniker ~ Rehatechnikerin | Orthopädist ~ Orthopädistin
  zh: 假肢矫形师 | 假肢技师 | 矫形器师 | 假肢装配工 | 康复辅具工程师 | 義肢裝具師
  essential: orthotics-and-prosthetics, assistive-devices, gait-analysis, functional-assessment, anatomy, manual-dexterity, patient-assessment
  optional: rehabilitation, composites, medical-devices, orthopaedics, patient-education, customer-service, attention-to-detail, empathy
