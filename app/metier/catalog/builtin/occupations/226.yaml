- id: dentist
  isco08: "2261"
  onet: "29-1021.00"
  kldb: "81474"
  esco: http://data.europa.eu/esco/occupation/e52b5707-7097-4dbc-ac61-054e917da241
  about: Examines, repairs and replaces teeth and treats diseases of the mouth.
  en: Dentist | General Dentist | Associate Dentist | Dental Surgeon | DDS | Dental Practitioner | Dental Officer | Pediatric Dentist | Cosmetic Dentist | Endodontist | Locum Dentist | DMD | Family Dentist | Public Health Dentist | Doctor of Dental Medicine | Staff Dentist
  es: Dentista | Odontólogo ~ Odontóloga | Odontólogo general ~ Odontóloga general | Cirujano dentista ~ Cirujana dentista | Estomatólogo ~ Estomatóloga | Odontopediatra | Endodoncista
  de: Zahnarzt ~ Zahnärztin | Zahnmediziner ~ Zahnmedizinerin | Vorbereitungsassistent ~ Vorbereitungsassistentin | Angestellter Zahnarzt ~ Angestellte Zahnärztin | Kinderzahnarzt ~ Kinderzahnärztin | Assistenzzahnarzt ~ Assistenzzahnärztin | Entlastungsassistent Zahnarzt ~ Entlastungsassistentin Zahnarzt
  zh: 口腔医生 | 牙医 | 口腔科医师 | 牙科医生 | 口腔全科医生 | 儿牙医生 | 牙醫師
  essential: dentistry, restorative-dentistry, endodontics, dental-prosthetics, local-anaesthesia, dental-radiography, treatment-planning, dental-licence
  optional: paediatric-dentistry, teeth-whitening, periodontics, oral-surgery, dental-implants, dental-impressions, infection-control, patient-education, manual-dexterity
- id: orthodontist
  isco08: "2261"
  onet: "29-1023.00"
  kldb: "81474"
  esco: http://data.europa.eu/esco/occupation/a580e79a-b752-49c1-b033-b5ab2b34bfba
  about: Corrects the position of teeth and jaws with braces and aligners.
  en: Orthodontist | Specialist Orthodontist | Consultant Orthodontist | Associate Orthodontist | Orthodontic Specialist | Orthodontic Dentist | Invisalign Dentist | Locum Orthodontist | Clear Aligner Dentist | Dentofacial Orthopedist
  es: Ortodoncista | Odontólogo ortodoncista ~ Odontóloga ortodoncista | Especialista en ortodoncia | Ortodontista | Dentista especialista en ortodoncia | Ortodoncista Invisalign
  de: Kieferorthopäde ~ Kieferorthopädin | Fachzahnarzt für Kieferorthopädie ~ Fachzahnärztin für Kieferorthopädie | Zahnarzt KFO ~ Zahnärztin KFO | Weiterbildungsassistent Kieferorthopädie ~ Weiterbildungsassistentin Kieferorthopädie | MSc Kieferorthopädie | Zahnarzt Alignertherapie ~ Zahnärztin Alignertherapie
  zh: 正畸医生 | 口腔正畸医师 | 正畸科医生 | 牙齿矫正医生 | 隐形矫正医生 | 齒顎矯正醫師
  essential: orthodontics, dentistry, treatment-planning, dental-impressions, dental-radiography, dental-licence, clinical-diagnosis
  optional: dental-cad-cam, patient-education, infection-control, board-certification, anatomy, clinical-documentation, manual-dexterity, patience
- id: oral-surgeon
  isco08: "2261"
  onet: "29-1022.00"
  kldb: "81474"
  esco: http://data.europa.eu/esco/occupation/a580e79a-b752-49c1-b033-b5ab2b34bfba
  about: Operates on the mouth and jaws, extracts teeth and places implants.
  en: Oral Surgeon | Oral and Maxillofacial Surgeon | Maxillofacial Surgeon | Implant Dentist | Implantologist | Periodontist | OMFS Consultant | Specialist in Oral Surgery | Dental Implant Surgeon | Dentoalveolar Surgeon
  es: Cirujano oral ~ Cirujana oral | Cirujano maxilofacial ~ Cirujana maxilofacial | Implantólogo ~ Implantóloga | Periodoncista | Cirujano bucal ~ Cirujana bucal | Odontólogo implantólogo ~ Odontóloga implantóloga
  de: Oralchirurg ~ Oralchirurgin | Mund-Kiefer-Gesichtschirurg ~ Mund-Kiefer-Gesichtschirurgin | MKG-Chirurg ~ MKG-Chirurgin | Kieferchirurg ~ Kieferchirurgin | Implantologe ~ Implantologin | Parodontologe ~ Parodontologin
  zh: 口腔外科医生 | 口腔颌面外科医师 | 种植医生 | 口腔种植医师 | 牙周科医生 | 植牙醫師
  essential: oral-surgery, dental-implants, dentistry, local-anaesthesia, suturing, dental-radiography, dental-licence, treatment-planning
  optional: periodontics, surgery, aseptic-technique, fracture-care, biopsy, board-certification, manual-dexterity
- id: pharmacist
  isco08: "2262"
  onet: "29-1051.00"
  kldb: "81804"
  esco: http://data.europa.eu/esco/occupation/7c132147-428b-4ea3-87e1-70f7abb691ce
  about: Dispenses medicines, checks prescriptions and advises the public on their use.
  en: Pharmacist | Community Pharmacist | Retail Pharmacist | Staff Pharmacist | Pharmacy Manager | Pharmacist in Charge | Locum Pharmacist | Dispensing Chemist | PharmD | Relief Pharmacist | RPh | Compounding Pharmacist | Floater Pharmacist | Mail Order Pharmacist | Verification Pharmacist
  es: Farmacéutico ~ Farmacéutica | Farmacéutico adjunto ~ Farmacéutica adjunta | Químico farmacéutico ~ Química farmacéutica | Farmacéutico comunitario ~ Farmacéutica comunitaria | Regente de farmacia | Farmacéutico de oficina de farmacia ~ Farmacéutica de oficina de farmacia
  de: Apotheker ~ Apothekerin | Pharmazeut ~ Pharmazeutin | Filialapotheker ~ Filialapothekerin | Apothekenleiter ~ Apothekenleiterin | Approbierter Apotheker ~ Approbierte Apothekerin | Offizinapotheker ~ Offizinapothekerin | PhiP
  zh: 药剂师 | 执业药师 | 药师 | 驻店药师 | 中药师 | 西药师 | 藥師
  essential: medication-dispensing, medication-counselling, pharmacology, medication-review, over-the-counter-medicines, pharmacist-licence, pharmacy-law, controlled-substances
  optional: pharmaceutical-compounding, pharmacy-software, vaccination, inventory-management, team-leadership, customer-service, attention-to-detail
- id: hospital-pharmacist
  isco08: "2262"
  onet: "29-1051.00"
  kldb: "81804"
  esco: http://data.europa.eu/esco/occupation/5fd099da-218a-460e-bd5b-b42f1b76c67c
  about: Manages drug therapy and the supply of medicines with clinical teams.
  en: Hospital Pharmacist | Clinical Pharmacist | Clinical Pharmacy Specialist | Inpatient Pharmacist | Oncology Pharmacist | PCN Pharmacist | Ward Pharmacist | Aseptic Pharmacist | Director of Pharmacy | Consultant Pharmacist | Nuclear Pharmacist | Informatics Pharmacist | Pharmacy Resident | Infusion Pharmacist
  es: Farmacéutico hospitalario ~ Farmacéutica hospitalaria | Farmacéutico clínico ~ Farmacéutica clínica | Farmacéutico de hospital ~ Farmacéutica de hospital | Especialista en farmacia hospitalaria | Jefe de farmacia ~ Jefa de farmacia | Farmacéutico oncológico ~ Farmacéutica oncológica
  de: Krankenhausapotheker ~ Krankenhausapothekerin | Stationsapotheker ~ Stationsapothekerin | Klinikapotheker ~ Klinikapothekerin | Fachapotheker für Klinische Pharmazie ~ Fachapothekerin für Klinische Pharmazie | Spitalapotheker ~ Spitalapothekerin | Chefapotheker ~ Chefapothekerin
  zh: 临床药师 | 医院药师 | 药剂科药师 | 审方药师 | 静配中心药师 | 臨床藥師
  essential: clinical-pharmacy, medication-review, pharmacology, pharmaceutical-compounding, medication-dispensing, pharmacist-licence, controlled-substances
  optional: aseptic-technique, pharmacokinetics, chemotherapy, ward-rounds, patient-safety, medication-counselling, electronic-health-records, attention-to-detail
- id: pharmaceutical-quality-specialist
  isco08: "2262"
  onet: "19-4099.01"
  kldb: "81884"
  esco: http://data.europa.eu/esco/occupation/0f845e64-de8b-431e-9fe3-1bccf8e1c5b9
  about: Assures that medicines are made to GMP and releases batches for sale.
  en: Pharmaceutical Quality Specialist | Qualified Person | GMP Quality Assurance Specialist | QA Officer Pharma | Industrial Pharmacist | Batch Record Reviewer | GMP Auditor | GxP Compliance Specialist | Batch Release Specialist | Responsible Person GDP | Pharma QA Manager
  es: Técnico de garantía de calidad farmacéutica ~ Técnica de garantía de calidad farmacéutica | Director técnico farmacéutico ~ Directora técnica farmacéutica | Persona cualificada | Responsable sanitario ~ Responsable sanitaria | Técnico de calidad GMP ~ Técnica de calidad GMP | Farmacéutico industrial ~ Farmacéutica industrial
  de: QA Manager Pharma ~ QA Managerin Pharma | Sachkundige Person | Qualified Person | GMP-Spezialist ~ GMP-Spezialistin | Industrieapotheker ~ Industrieapothekerin | Mitarbeiter Qualitätssicherung Pharma ~ Mitarbeiterin Qualitätssicherung Pharma | Fachtechnisch verantwortliche Person
  zh: 药品QA | 质量受权人 | GMP专员 | 药厂现场QA | 药品质量管理员 | GSP质量负责人 | 製藥品保專員
  essential: gmp, batch-release, quality-assurance, capa, quality-audits, nonconformance-management, fda-regulations, quality-management
  optional: root-cause-analysis, supplier-quality, pharmacist-licence, veeva-vault, pharmacy-law, drug-formulation, attention-to-detail
- id: health-and-safety-officer
  isco08: "2263"
  onet: "19-5011.00"
  kldb: "53123"
  esco: http://data.europa.eu/esco/occupation/789517fb-95ee-43d1-9530-c2860be1a439
  about: Assesses workplace risks, trains staff and investigates accidents.
  en: Health and Safety Officer | Safety Officer | HSE Officer | EHS Specialist | Health and Safety Advisor | Safety Coordinator | Safety Specialist | HSE Advisor | SHEQ Advisor | Site Safety Officer | WHS Advisor | Occupational Safety Specialist | SSHO | HSSE Advisor | OHS Officer | Safety Technician | Safety Consultant | OSHA Compliance Officer | Certified Safety Professional | Loss Control Consultant | Construction Safety Inspector | Risk Control Consultant
  es: Técnico de prevención de riesgos laborales ~ Técnica de prevención de riesgos laborales | Técnico PRL ~ Técnica PRL | Prevencionista de riesgos | Coordinador de seguridad y salud ~ Coordinadora de seguridad y salud | Supervisor de seguridad e higiene ~ Supervisora de seguridad e higiene | Analista SST | Supervisor SSOMA ~ Supervisora SSOMA | Técnico HSE ~ Técnica HSE | Inspector SISO ~ Inspectora SISO | Técnico en seguridad e higiene ~ Técnica en seguridad e higiene
  de: Fachkraft für Arbeitssicherheit | Sifa | Sicherheitsfachkraft | HSE-Spezialist ~ HSE-Spezialistin | SiGeKo | Referent Arbeitsschutz ~ Referentin Arbeitsschutz | Sicherheitsbeauftragter ~ Sicherheitsbeauftragte | FaSi | HSE-Fachkraft
  zh: 安全员 | EHS专员 | 安全管理员 | 安全环保专员 | HSE专员 | 施工安全员 | 職安衛管理員
  essential: occupational-safety, hazard-assessment, safety-inspections, accident-investigation, safety-training, iso-45001, incident-reporting
  optional: nebosh, osha, permit-to-work, construction-site-safety, emergency-planning, chemical-safety, iso-14001, first-aid, communication
- id: occupational-hygienist
  isco08: "2263"
  onet: "19-5011.00"
  kldb: "53124"
  esco: http://data.europa.eu/esco/occupation/1d75ea5a-f902-4b47-8d63-5c6d2a5c0bb5
  about: Measures and controls chemical, physical and ergonomic exposure at work.
  en: Occupational Hygienist | Industrial Hygienist | Certified Industrial Hygienist | Ergonomics Specialist * | Radiation Safety Officer * | Health Physicist | Biosafety Officer | Occupational Hygiene Consultant | Industrial Hygiene Specialist | Industrial Hygiene Consultant | Chemical Hygiene Officer
  es: Higienista industrial | Técnico de higiene industrial ~ Técnica de higiene industrial | Higienista ocupacional | Técnico en protección radiológica ~ Técnica en protección radiológica | Especialista en ergonomía *
  de: Arbeitshygieniker ~ Arbeitshygienikerin | Strahlenschutzbeauftragter ~ Strahlenschutzbeauftragte * | Strahlenschutzfachkraft * | Messtechniker Gefahrstoffe ~ Messtechnikerin Gefahrstoffe | Ergonomieberater ~ Ergonomieberaterin *
  zh: 职业卫生工程师 | 职业卫生评价师 | 工业卫生师 | 人机工程专家 | 辐射防护工程师 | 職業衛生技師
  essential: hazard-assessment, occupational-safety, environmental-sampling, ergonomics, chemical-safety, toxicology, report-writing
  optional: radiation-protection, dosimetry, biosafety, osha, safety-training, safety-inspections, iso-45001, analytical-thinking
- id: public-health-specialist
  isco08: "2263"
  onet: "21-1091.00"
  kldb: "82214"
  about: Plans and evaluates programmes that prevent illness and promote health.
  en: Public Health Specialist | Public Health Officer | Public Health Practitioner | Public Health Analyst | Population Health Specialist | Global Health Advisor | Public Health Advisor | Health Protection Practitioner | Public Health Program Coordinator
  es: Técnico de salud pública ~ Técnica de salud pública | Especialista en salud pública | Salubrista | Coordinador de programas de salud ~ Coordinadora de programas de salud | Analista de salud pública | Técnico de vigilancia en salud ~ Técnica de vigilancia en salud
  de: Gesundheitswissenschaftler ~ Gesundheitswissenschaftlerin | Referent Public Health ~ Referentin Public Health | Gesundheitsplaner ~ Gesundheitsplanerin | Referent Gesundheitsberichterstattung ~ Referentin Gesundheitsberichterstattung | Public-Health-Experte ~ Public-Health-Expertin
  zh: 公共卫生专员 | 疾控专员 | 公共卫生项目官员 | 公共衛生師 | 公共卫生研究员 | 卫生应急专员
  essential: public-health, health-promotion, programme-evaluation, epidemiology, community-outreach, project-management, data-analysis
  optional: disease-surveillance, policy-development, health-screening, grant-management, stakeholder-management, report-writing, presentation-skills, intercultural-competence
- id: physiotherapist
  isco08: "2264"
  onet: "29-1123.00"
  kldb: "81713"
  esco: http://data.europa.eu/esco/occupation/006cc1f9-2841-41c3-991a-dc3f2f3bd533
  about: Restores movement and relieves pain through exercise and manual treatment.
  en: Physiotherapist | Physical Therapist | Physio | PT * | MSK Physiotherapist | Sports Physiotherapist | Doctor of Physical Therapy | Outpatient Physical Therapist | Home Health Physical Therapist | Neuro Physiotherapist | Rehabilitation Therapist | DPT | First Contact Physiotherapist | Acute Care PT | Pelvic Floor Therapist | Vestibular Therapist | Registered Physical Therapist
  es: Fisioterapeuta | Kinesiólogo ~ Kinesióloga | Terapeuta físico ~ Terapeuta física | Fisio | Fisioterapeuta deportivo ~ Fisioterapeuta deportiva | Licenciado en fisioterapia ~ Licenciada en fisioterapia | Fisioterapeuta a domicilio
  de: Physiotherapeut ~ Physiotherapeutin | Krankengymnast ~ Krankengymnastin | Manualtherapeut ~ Manualtherapeutin | Sportphysiotherapeut ~ Sportphysiotherapeutin | Physio | Kinderphysiotherapeut ~ Kinderphysiotherapeutin
  zh: 物理治疗师 | 康复治疗师 | 康复师 | 康复技师 | PT治疗师 | 物理治療師
  essential: physiotherapy, exercise-therapy, manual-therapy, rehabilitation, functional-assessment, treatment-planning, anatomy, patient-education
  optional: bobath, pnf, therapeutic-taping, hydrotherapy, dry-needling, pelvic-floor-therapy, electrotherapy, lymphatic-drainage, neurorehabilitation, gait-analysis, pain-management, sports-medicine, clinical-documentation, empathy
- id: dietitian
  isco08: "2265"
  onet: "29-1031.00"
  kldb: "82233"
  esco: http://data.europa.eu/esco/occupation/8a53f8d3-d995-4c7b-a70d-d79f76bdcb3f
  about: Assesses nutritional needs and plans diets for health and illness.
  en: Dietitian | Registered Dietitian | Nutritionist | Clinical Dietitian | Dietician | RDN | Sports Nutritionist | Renal Dietitian | Nutrition Consultant | Nutrition Coach | Nutritional Therapist | RD | WIC Nutritionist | Nutrition Support Dietitian | Public Health Nutritionist | Oncology Dietitian | Bariatric Dietitian | Medical Nutrition Therapist | Certified Nutrition Specialist
  es: Dietista-nutricionista | Nutricionista | Nutriólogo ~ Nutrióloga | Dietista | Nutricionista clínico ~ Nutricionista clínica | Asesor nutricional ~ Asesora nutricional | Nutricionista deportivo ~ Nutricionista deportiva
  de: Ernährungsberater ~ Ernährungsberaterin | Ökotrophologe ~ Ökotrophologin | Ernährungswissenschaftler ~ Ernährungswissenschaftlerin | Diätologe ~ Diätologin | Ernährungstherapeut ~ Ernährungstherapeutin
  zh: 营养师 | 临床营养师 | 注册营养师 | 公共营养师 | 营养顾问 | 体重管理师 | 營養師 | 瘦身顾问
  essential: nutrition, nutrition-counselling, diet-planning, clinical-nutrition, patient-assessment, weight-management, patient-education
  optional: diabetes-care, tube-feeding, health-promotion, food-safety, motivational-interviewing, clinical-documentation, multidisciplinary-care, empathy
- id: speech-therapist
  isco08: "2266"
  onet: "29-1127.00"
  kldb: "81733"
  esco: http://data.europa.eu/esco/occupation/8021f3a2-e3de-43c0-b366-075da74dc5b7
  about: Treats disorders of speech, language, voice and swallowing.
  en: Speech Therapist | Speech-Language Pathologist | Speech and Language Therapist | SLP | Speech Pathologist | SLT | School SLP | Pediatric Speech Therapist | CCC-SLP | Voice Therapist | SaLT | CF-SLP | Speech Clinician | Speech and Language Specialist | Bilingual SLP | Swallowing Therapist | Voice Pathologist | AAC Specialist
  es: Logopeda | Fonoaudiólogo ~ Fonoaudióloga | Terapeuta del lenguaje | Terapeuta del habla | Logopeda infantil | Patólogo del habla ~ Patóloga del habla | Terapeuta de lenguaje
  de: Logopäde ~ Logopädin | Sprachtherapeut ~ Sprachtherapeutin | Akademischer Sprachtherapeut ~ Akademische Sprachtherapeutin | Klinischer Linguist ~ Klinische Linguistin | Atem-, Sprech- und Stimmlehrer ~ Atem-, Sprech- und Stimmlehrerin | Stimmtherapeut ~ Stimmtherapeutin
  zh: 言语治疗师 | 语言治疗师 | 言语康复师 | 语训老师 | ST治疗师 | 語言治療師
  essential: speech-therapy, dysphagia-therapy, voice-therapy, patient-assessment, treatment-planning, augmentative-communication, clinical-documentation
  optional: language-development-support, early-intervention, child-development, neurorehabilitation, autism-support, individual-education-plans, parent-communication, multidisciplinary-care, patience, empathy
- id: audiologist
  isco08: "2266"
  onet: "29-1181.00"
  kldb: "81222"
  esco: http://data.europa.eu/esco/occupation/c4d6d07a-ae90-40ce-bc5a-c952805a9bf3
  about: Tests hearing and balance and fits hearing aids.
  en: Audiologist | Clinical Audiologist | Paediatric Audiologist | Audiometrist | Dispensing Audiologist | Audiology Technician | Educational Audiologist | Doctor of Audiology | AuD | Cochlear Implant Audiologist | Vestibular Audiologist | Industrial Audiologist | Diagnostic Audiologist
  es: Audiólogo ~ Audióloga | Audiometrista | Especialista en audición | Audiólogo infantil ~ Audióloga infantil | Audiólogo vestibular ~ Audióloga vestibular | Licenciado en audiología ~ Licenciada en audiología
  de: Audiologe ~ Audiologin | Pädaudiologe ~ Pädaudiologin | Audiologieassistent ~ Audiologieassistentin | Audiometrist ~ Audiometristin | CI-Audiologe ~ CI-Audiologin | Hörtherapeut ~ Hörtherapeutin
  zh: 听力师 | 听力学家 | 听力技师 | 听力康复师 | 聽力師 | 听力检测师 | 儿童听力师
  essential: audiometry, hearing-aid-fitting, patient-assessment, patient-education, rehabilitation, assistive-devices, medical-history-taking
  optional: otolaryngology, health-screening, medical-devices, clinical-documentation, customer-service, retail-sales, patience, empathy
- id: optometrist
  isco08: "2267"
  onet: "29-1041.00"
  kldb: "82523"
  esco: http://data.europa.eu/esco/occupation/bffbe18a-cb8b-4f90-bd87-7505cd3b16f5
  about: Tests sight, detects eye conditions and prescribes glasses and contact lenses.
  en: Optometrist | Doctor of Optometry | Ophthalmic Optician | Associate Optometrist | Locum Optometrist | Therapeutic Optometrist | Domiciliary Optometrist | Refractionist | Optometric Physician
  es: Optometrista | Óptico-optometrista ~ Óptica-optometrista | Optómetra | Licenciado en optometría ~ Licenciada en optometría | Optometrista clínico ~ Optometrista clínica | Optometrista pediátrico ~ Optometrista pediátrica
  de: Optometrist ~ Optometristin | Augenoptikermeister ~ Augenoptikermeisterin | Refraktionist ~ Refraktionistin | Kontaktlinsenspezialist ~ Kontaktlinsenspezialistin | Klinischer Optometrist ~ Klinische Optometristin | Funktionaloptometrist ~ Funktionaloptometristin
  zh: 验光师 | 视光师 | 眼视光医师 | 视光医生 | 驗光師
  essential: eye-examination, refraction, contact-lens-fitting, patient-assessment, health-screening, prescribing, patient-education
  optional: retinal-imaging, visual-field-testing, vision-therapy, spectacle-dispensing, ophthalmology, optics, clinical-documentation, service-referral, customer-service, attention-to-detail
- id: occupational-therapist
  isco08: "2269"
  onet: "29-1122.00"
  kldb: "81723"
  esco: http://data.europa.eu/esco/occupation/33da5532-8c4e-4d1b-b52e-c201ee1bc7ab
  about: Helps people regain or develop the abilities they need for daily life and work.
  en: Occupational Therapist | OT | Registered Occupational Therapist | OTR/L | Paediatric Occupational Therapist | Community Occupational Therapist | Hand Therapist | School Occupational Therapist | Home Health Occupational Therapist | Mental Health Occupational Therapist | Certified Hand Therapist | Driver Rehabilitation Specialist | Acute Care OT | Early Intervention OT
  es: Terapeuta ocupacional | Ergoterapeuta | Terapista ocupacional | Licenciado en terapia ocupacional ~ Licenciada en terapia ocupacional | Terapeuta ocupacional infantil | Psicomotricista
  de: Ergotherapeut ~ Ergotherapeutin | Beschäftigungstherapeut ~ Beschäftigungstherapeutin | Arbeitstherapeut ~ Arbeitstherapeutin | Handtherapeut ~ Handtherapeutin | Motopäde ~ Motopädin | Psychomotoriktherapeut ~ Psychomotoriktherapeutin
  zh: 作业治疗师 | OT治疗师 | 作业疗法师 | 感统训练师 | 儿童康复师 | 職能治療師
  essential: occupational-therapy, functional-assessment, rehabilitation, assistive-devices, treatment-planning, life-skills-training, cognitive-stimulation
  optional: hand-therapy, bobath, psychomotor-therapy, sensory-integration, neurorehabilitation, therapeutic-activities, child-development, ergonomics, clinical-documentation, patience, empathy
- id: chiropractor
  isco08: "2269"
  onet: "29-1011.00"
  kldb: "81713"
  esco: http://data.europa.eu/esco/occupation/49e4e358-8ba3-4a05-8ef9-abb73156f5f7
  about: Treats disorders of the spine, joints and muscles by manipulation.
  en: Chiropractor | Doctor of Chiropractic | Associate Chiropractor | Osteopath | Chiropractic Physician | Associate Osteopath | Manual Osteopath | Sports Chiropractor | Registered Osteopath | Osteopathic Manual Practitioner
  es: Quiropráctico ~ Quiropráctica | Osteópata | Quiropractor ~ Quiropractora | Fisioterapeuta osteópata | Doctor en quiropráctica ~ Doctora en quiropráctica | Terapeuta manual
  de: Chiropraktiker ~ Chiropraktikerin | Osteopath ~ Osteopathin | Chiropraktor ~ Chiropraktorin | Chirotherapeut ~ Chirotherapeutin | Kinderosteopath ~ Kinderosteopathin | Craniosacral-Therapeut ~ Craniosacral-Therapeutin
  zh: 脊椎矫正师 | 整脊师 | 正骨师 | 脊医 | 整骨师 | 整復師
  essential: spinal-manipulation, manual-therapy, osteopathy, anatomy, physical-examination, treatment-planning, pain-management
  optional: exercise-therapy, medical-history-taking, medical-image-interpretation, massage, patient-education, ergonomics, clinical-documentation, manual-dexterity
- id: podiatrist
  isco08: "2269"
  onet: "29-1081.00"
  kldb: "81122"
  esco: http://data.europa.eu/esco/occupation/cf9b6da9-3a59-4780-bec9-500b148b8878
  about: Diagnoses and treats conditions of the foot and lower leg.
  en: Podiatrist | Chiropodist | Doctor of Podiatric Medicine | DPM | Foot Health Practitioner | Podiatric Surgeon | Foot and Ankle Specialist | Diabetes Podiatrist | MSK Podiatrist | Community Podiatrist | Podiatric Physician | Foot and Ankle Surgeon
  es: Podólogo ~ Podóloga | Podiatra | Quiropodista | Podólogo deportivo ~ Podóloga deportiva | Podólogo clínico ~ Podóloga clínica | Callista
  de: Podologe ~ Podologin | Medizinischer Fußpfleger ~ Medizinische Fußpflegerin | Podologische Fachkraft | Podologe EFZ ~ Podologin EFZ | Diabetischer Fußpfleger ~ Diabetische Fußpflegerin | Fußtherapeut ~ Fußtherapeutin
  zh: 足病医生 | 足病治疗师 | 足科医师 | 足踝治疗师 | 足部矫治师 | 足科醫師
  essential: podiatry, patient-assessment, gait-analysis, wound-care, diabetes-care, orthotics-and-prosthetics, instrument-sterilisation
  optional: local-anaesthesia, treatment-planning, infection-control, anatomy, patient-education, home-visits, clinical-documentation, manual-dexterity
- id: creative-arts-therapist
  isco08: "2269"
  onet: "29-1129.01"
  kldb: "81743"
  esco: http://data.europa.eu/esco/occupation/eb48ccbd-75f2-4799-81be-443034858473
  about: Uses art, music, movement or recreation as therapy.
  en: Creative Arts Therapist | Art Therapist | Dance Movement Therapist | Drama Therapist | Play Therapist | Art Psychotherapist | Expressive Arts Therapist | Registered Art Therapist | ATR-BC
  es: Arteterapeuta | Danzaterapeuta | Dramaterapeuta | Terapeuta de juego | Terapeuta de artes expresivas | Psicodramatista
  de: Kunsttherapeut ~ Kunsttherapeutin | Tanztherapeut ~ Tanztherapeutin | Kreativtherapeut ~ Kreativtherapeutin | Gestaltungstherapeut ~ Gestaltungstherapeutin | Theatertherapeut ~ Theatertherapeutin | Reittherapeut ~ Reittherapeutin
  zh: 艺术治疗师 | 舞动治疗师 | 艺术疗愈师 | 游戏治疗师 | 藝術治療師
  essential: creative-arts-therapy, therapeutic-activities, group-work, treatment-planning, psychosocial-assessment, psychology, case-notes
  optional: psychotherapy, trauma-informed-care, dementia-care, autism-support, multidisciplinary-care, creativity, active-listening, empathy
- id: exercise-physiologist
  isco08: "2269"
  onet: "29-1128.00"
  kldb: "81783"
  esco: http://data.europa.eu/esco/occupation/11a6d0f6-e692-4774-aa5f-193b67d31022
  about: Tests physical capacity and prescribes exercise for rehabilitation and injury prevention.
  en: Exercise Physiologist | Clinical Exercise Physiologist | Kinesiologist | Exercise Therapist | Cardiac Rehabilitation Specialist | Exercise Specialist * | Biokineticist | Accredited Exercise Physiologist | Pulmonary Rehabilitation Specialist | Cardiopulmonary Rehab Physiologist | Exercise Scientist | Cardiac Exercise Specialist | Clinical Exercise Specialist | Stress Lab Physiologist
  es: Fisiólogo del ejercicio ~ Fisióloga del ejercicio | Readaptador físico ~ Readaptadora física | Especialista en ejercicio terapéutico | Especialista en rehabilitación cardíaca | Fisiólogo deportivo ~ Fisióloga deportiva
  de: Sporttherapeut ~ Sporttherapeutin | Bewegungstherapeut ~ Bewegungstherapeutin | Trainingstherapeut ~ Trainingstherapeutin | Rehatrainer ~ Rehatrainerin | Leistungsdiagnostiker ~ Leistungsdiagnostikerin | Sportwissenschaftler Rehabilitation ~ Sportwissenschaftlerin Rehabilitation
  zh: 运动治疗师 | 运动生理师 | 运动处方师 | 心脏康复师 | 体能康复师
  essential: exercise-therapy, functional-assessment, rehabilitation, sports-medicine, anatomy, treatment-planning, patient-education
  optional: ecg, spirometry, gait-analysis, weight-management, health-promotion, cpr, motivational-interviewing, physical-fitness
- id: medical-physicist
  isco08: "2269"
  onet: "19-2012.00"
  kldb: "41484"
  esco: http://data.europa.eu/esco/occupation/047108c3-f987-40a4-bef0-f2b3407ec16a
  about: Plans radiation doses and assures the accuracy of imaging and therapy equipment.
  en: Medical Physicist | Clinical Physicist | Radiotherapy Physicist | Medical Physics Expert | Radiation Oncology Physicist | Diagnostic Imaging Physicist | Nuclear Medicine Physicist | MRI Physicist
  es: Físico médico ~ Física médica | Radiofísico hospitalario ~ Radiofísica hospitalaria | Especialista en radiofísica | Físico de radioterapia ~ Física de radioterapia | Radiofísico ~ Radiofísica
  de: Medizinphysiker ~ Medizinphysikerin | Medizinphysik-Experte ~ Medizinphysik-Expertin | MPE | Strahlenphysiker ~ Strahlenphysikerin | Physiker Strahlentherapie ~ Physikerin Strahlentherapie
  zh: 医学物理师 | 放疗物理师 | 核医学物理师 | 放射物理师 | 醫學物理師
  essential: dosimetry, radiotherapy, radiation-protection, physics, treatment-planning, calibration, quality-assurance, medical-devices
  optional: nuclear-medicine, computed-tomography, mri, monte-carlo-simulation, python, image-processing, attention-to-detail
- id: prosthodontist
  isco08: "2261"
  onet: "29-1024.00"
  kldb: "81474"
  esco: http://data.europa.eu/esco/occupation/a580e79a-b752-49c1-b033-b5ab2b34bfba
  about: Restores and replaces teeth with crowns, bridges and dentures.
  en: Prosthodontist | Maxillofacial Prosthodontist | Specialist in Prosthodontics | Implant Prosthodontist | Prosthetic Dentist | Restorative Dentist | Consultant in Restorative Dentistry | Denture Dentist
  es: Prostodoncista | Rehabilitador oral ~ Rehabilitadora oral | Odontólogo protesista ~ Odontóloga protesista | Especialista en rehabilitación oral | Especialista en prostodoncia
  de: Zahnarzt für Prothetik ~ Zahnärztin für Prothetik | Prothetiker ~ Prothetikerin | Spezialist für zahnärztliche Prothetik ~ Spezialistin für zahnärztliche Prothetik | Fachzahnarzt für Rekonstruktive Zahnmedizin ~ Fachzahnärztin für Rekonstruktive Zahnmedizin | Oberarzt Zahnärztliche Prothetik ~ Oberärztin Zahnärztliche Prothetik
  zh: 口腔修复医生 | 修复科医师 | 口腔修复专科医师 | 义齿修复医生 | 贗復牙科醫師
  essential: dental-prosthetics, restorative-dentistry, dental-implants, dental-impressions, dentistry, dental-licence
  optional: dental-cad-cam, dental-ceramics, dental-radiography, treatment-planning, local-anaesthesia, teeth-whitening, patient-education, infection-control, manual-dexterity
- id: health-educator
  isco08: "2263"
  onet: "21-1091.00"
  kldb: "82213"
  about: Plans and runs programmes that teach people to live more healthily.
  en: Health Educator | Health Promotion Specialist | Health Education Specialist | Wellness Coordinator | Health Improvement Officer | Community Health Educator | Prevention Specialist | Diabetes Educator | Corporate Wellness Manager | Certified Health Education Specialist | Tobacco Cessation Educator | Nutrition Educator | Lactation Educator | Health Promotion Coordinator | Patient Educator
  es: Educador para la salud ~ Educadora para la salud | Técnico de promoción de la salud ~ Técnica de promoción de la salud | Educador en diabetes ~ Educadora en diabetes | Coordinador de bienestar laboral ~ Coordinadora de bienestar laboral | Educador sanitario ~ Educadora sanitaria
  de: Gesundheitspädagoge ~ Gesundheitspädagogin | Referent Gesundheitsförderung ~ Referentin Gesundheitsförderung | Betrieblicher Gesundheitsmanager ~ Betriebliche Gesundheitsmanagerin | BGM-Koordinator ~ BGM-Koordinatorin | Präventionsberater ~ Präventionsberaterin
  zh: 健康教育专员 | 健康宣教员 | 健康促进专员 | 健康讲师 | 衛教師
  essential: health-promotion, patient-education, public-health, community-outreach, workplace-health-management, training-delivery
  optional: programme-evaluation, motivational-interviewing, nutrition, health-screening, diabetes-care, teaching-materials, project-coordination, public-speaking, communication
- id: orthoptist
  isco08: "2267"
  onet: "29-1299.02"
  kldb: "81132"
  esco: http://data.europa.eu/esco/occupation/771244bf-b204-4e7f-8b25-ee523ae7b791
  about: Assesses and treats squints and disorders of binocular vision.
  en: Orthoptist | Certified Orthoptist | Clinical Orthoptist | Paediatric Orthoptist | Vision Therapist | Specialist Orthoptist | Head Orthoptist | Stroke Orthoptist
  es: Ortoptista | Terapeuta visual | Ortoptista pediátrico ~ Ortoptista pediátrica | Técnico en ortóptica ~ Técnica en ortóptica | Especialista en terapia visual
  de: Orthoptist ~ Orthoptistin | Leitender Orthoptist ~ Leitende Orthoptistin | Orthoptist Sehschule ~ Orthoptistin Sehschule | Visualtrainer ~ Visualtrainerin | Lehrorthoptist ~ Lehrorthoptistin
  zh: 视觉训练师 | 视功能训练师 | 斜弱视训练师 | 视轴矫正师 | 視覺治療師
  essential: vision-therapy, eye-examination, visual-field-testing, refraction, patient-assessment, ophthalmology
  optional: retinal-imaging, paediatrics, treatment-planning, neurorehabilitation, patient-education, clinical-documentation, assistive-devices, patience, empathy
- id: music-therapist
  isco08: "2269"
  onet: "29-1129.02"
  kldb: "81743"
  esco: http://data.europa.eu/esco/occupation/3d616092-b4fd-4c14-b0e9-a9119bbbd171
  about: Uses music to help people with physical, emotional and cognitive difficulties.
  en: Music Therapist | Board Certified Music Therapist | MT-BC | Neurologic Music Therapist | Hospice Music Therapist | Registered Music Therapist | Pediatric Music Therapist | Creative Music Therapist
  es: Musicoterapeuta | Terapeuta musical | Musicoterapeuta clínico ~ Musicoterapeuta clínica | Musicoterapeuta infantil | Especialista en musicoterapia
  de: Musiktherapeut ~ Musiktherapeutin | Diplom-Musiktherapeut ~ Diplom-Musiktherapeutin | Klinischer Musiktherapeut ~ Klinische Musiktherapeutin | Neurologischer Musiktherapeut ~ Neurologische Musiktherapeutin | Musiktherapeut Psychosomatik ~ Musiktherapeutin Psychosomatik
  zh: 音乐治疗师 | 音乐疗愈师 | 音乐康复师 | 儿童音乐治疗师 | 音乐疗法师
  essential: creative-arts-therapy, playing-instruments, singing, treatment-planning, patient-assessment, group-work
  optional: improvisation, psychology, autism-support, dementia-care, neurorehabilitation, palliative-care, clinical-documentation, creativity, empathy
- id: recreational-therapist
  isco08: "2269"
  onet: "29-1125.00"
  kldb: "81723"
  esco: http://data.europa.eu/esco/occupation/f9395e4d-d66f-49ce-a8f5-721991139e79
  about: Uses games, sport and leisure activities as treatment.
  en: Recreational Therapist | Recreation Therapist | Therapeutic Recreation Specialist | CTRS | Activity Therapist | Child Life Specialist | Hospital Play Specialist | Adventure Therapist | Therapeutic Recreation Coordinator | Certified Therapeutic Recreation Specialist | Rec Therapist | Therapeutic Activities Specialist | Therapeutic Recreation Director
  es: Terapeuta recreativo ~ Terapeuta recreativa | Ludoterapeuta | Especialista en recreación terapéutica | Terapeuta de ocio | Recreador terapéutico ~ Recreadora terapéutica
  de: Freizeittherapeut ~ Freizeittherapeutin | Aktivierungstherapeut ~ Aktivierungstherapeutin | Erlebnistherapeut ~ Erlebnistherapeutin | Gartentherapeut ~ Gartentherapeutin | Milieutherapeut ~ Milieutherapeutin
  zh: 康乐治疗师 | 文娱治疗师 | 休闲治疗师 | 园艺治疗师 | 儿童医疗辅导师
  essential: therapeutic-activities, activity-planning, functional-assessment, treatment-planning, group-work, rehabilitation
  optional: cognitive-stimulation, play-activities, life-skills-training, disability-support, clinical-documentation, multidisciplinary-care, first-aid, creativity, empathy
- id: athletic-trainer
  isco08: "2269"
  onet: "29-9091.00"
  kldb: "81713"
  about: Prevents, assesses and rehabilitates the injuries of athletes.
  en: Athletic Trainer | Certified Athletic Trainer | Head Athletic Trainer | Assistant Athletic Trainer | Sport Rehabilitator | Sports Therapist | Athletic Therapist | Industrial Athletic Trainer | Outreach Athletic Trainer | Licensed Athletic Trainer | Sports Injury Prevention Specialist
  es: Readaptador deportivo ~ Readaptadora deportiva | Readaptador de lesiones ~ Readaptadora de lesiones | Terapeuta deportivo ~ Terapeuta deportiva | Terapeuta atlético ~ Terapeuta atlética | Recuperador físico ~ Recuperadora física
  de: Rehatrainer Leistungssport ~ Rehatrainerin Leistungssport | Sportbetreuer Reha ~ Sportbetreuerin Reha | Sportrehabilitationstrainer ~ Sportrehabilitationstrainerin | Athletic Trainer | Reha- und Präventionstrainer ~ Reha- und Präventionstrainerin
  zh: 运动防护师 | 运动康复师 | 运动损伤康复师 | 球队康复师 | 運動防護員
  essential: injury-prevention, therapeutic-taping, rehabilitation, exercise-therapy, sports-medicine, first-aid
  optional: functional-assessment, strength-and-conditioning, anatomy, massage, electrotherapy, cpr, clinical-documentation, sports-nutrition, teamwork
- id: genetic-counsellor
  isco08: "2269"
  onet: "29-9092.00"
  kldb: "82214"
  about: Assesses inherited risks and explains genetic tests to patients and families.
  en: Genetic Counselor | Genetic Counsellor | Certified Genetic Counselor | Cancer Genetic Counselor | Prenatal Genetic Counselor | Genomic Counsellor | Pediatric Genetic Counselor | Laboratory Genetic Counselor | Reproductive Genetic Counselor | Cardiovascular Genetic Counselor | Hereditary Cancer Risk Counselor
  es: Asesor genético ~ Asesora genética | Consejero genético ~ Consejera genética | Especialista en asesoramiento genético | Asesor genético oncológico ~ Asesora genética oncológica | Consultor en genética clínica ~ Consultora en genética clínica
  de: Genetischer Berater ~ Genetische Beraterin | Genetic Counsellor | Humangenetischer Berater ~ Humangenetische Beraterin | Fachberater Humangenetik ~ Fachberaterin Humangenetik | Berater Pränataldiagnostik ~ Beraterin Pränataldiagnostik
  zh: 遗传咨询师 | 基因咨询师 | 遗传咨询顾问 | 肿瘤遗传咨询师 | 产前遗传咨询师
  essential: genetic-counselling, genetics, medical-history-taking, counselling, patient-education, genomics
  optional: informed-consent, lab-result-interpretation, psychosocial-assessment, oncology, antenatal-care, medical-ethics, clinical-documentation, active-listening, empathy
- id: low-vision-therapist
  isco08: "2269"
  onet: "29-1122.01"
  kldb: "83133"
  about: Teaches people with sight loss to get about and manage daily life.
  en: Vision Rehabilitation Therapist | Low Vision Therapist | Orientation and Mobility Specialist | Orientation and Mobility Instructor | Visual Impairment Rehabilitation Officer | Habilitation Specialist | Blind Rehabilitation Specialist | O&M Instructor * | Certified Orientation and Mobility Specialist | Vision Rehabilitation Teacher | Mobility Specialist | Low Vision Specialist | CVRT | CLVT
  es: Técnico de rehabilitación visual ~ Técnica de rehabilitación visual | Rehabilitador visual ~ Rehabilitadora visual | Instructor de orientación y movilidad ~ Instructora de orientación y movilidad | Especialista en baja visión | Tiflólogo ~ Tiflóloga
  de: Rehabilitationslehrer für Blinde und Sehbehinderte ~ Rehabilitationslehrerin für Blinde und Sehbehinderte | Mobilitätslehrer ~ Mobilitätslehrerin | Low-Vision-Trainer ~ Low-Vision-Trainerin | Fachkraft für Blinden- und Sehbehindertenrehabilitation | Orientierungs- und Mobilitätstrainer ~ Orientierungs- und Mobilitätstrainerin
  zh: 视力康复师 | 低视力康复师 | 定向行走训练师 | 盲人康复指导员 | 定向行動訓練員
  essential: rehabilitation, life-skills-training, assistive-devices, functional-assessment, braille, disability-support
  optional: vision-therapy, support-planning, home-visits, patient-education, fall-prevention, support-for-relatives, case-notes, patience, empathy
