- id: nursing-assistant
  isco08: "5321"
  onet: "31-1131.00"
  kldb: "81301"
  esco: http://data.europa.eu/esco/occupation/d38c2107-98f2-47b7-8bb4-f69750d51082
  about: Helps hospital patients with washing, eating and moving and reports to nurses.
  en: Nursing Assistant | Certified Nursing Assistant | CNA | Healthcare Assistant | HCA | Nurse Aide | Patient Care Technician | Healthcare Support Worker | Clinical Support Worker | Auxiliary Nurse | Assistant in Nursing | STNA | LNA | PCT | GNA | AIN | HCSW | Patient Sitter | Nurse Tech | State Tested Nursing Assistant | Licensed Nursing Assistant | Geriatric Nursing Assistant | Restorative Aide | Nurse Technician | Certified Nurse Aide | Nursing Attendant | Bath Aide | Nursing Home Aide | Restorative Nursing Assistant
  es: Auxiliar de enfermería | TCAE | Técnico en cuidados auxiliares de enfermería ~ Técnica en cuidados auxiliares de enfermería | Asistente de enfermería | Auxiliar sanitario ~ Auxiliar sanitaria | Ayudante de enfermería
  de: Pflegehelfer ~ Pflegehelferin | Pflegehilfskraft | Schwesternhelferin | Stationshilfe | Pflegehelfer SRK ~ Pflegehelferin SRK | Assistent Gesundheit und Soziales ~ Assistentin Gesundheit und Soziales | Pflegeassistenzkraft | PH SRK | AGS | Pflegekraft ohne Ausbildung | Sitzwache
  zh: 护工 | 医疗护理员 | 护理员 | 医院护工 | 陪护员 | 病房助理 | 看護
  essential: personal-care, vital-signs, patient-transfers, feeding-assistance, continence-care, patient-care, infection-control, care-documentation, patient-mobilisation
  optional: patient-hoists, nursing-assistant-certificate, bed-making, pressure-ulcer-prevention, fall-prevention, specimen-collection, basic-life-support, teamwork, empathy
- id: care-assistant
  isco08: "5321"
  onet: "31-1122.00"
  kldb: "82101"
  esco: http://data.europa.eu/esco/occupation/d38c2107-98f2-47b7-8bb4-f69750d51082
  about: Helps the residents of a care home with personal care and daily life.
  en: Care Assistant | Care Worker | Care Home Assistant | Residential Care Worker | Aged Care Worker | Night Care Assistant | Assisted Living Caregiver | Personal Support Worker | Dementia Care Assistant | PSW | Senior Carer | Personal Care Worker | Resident Assistant * | Resident Care Aide | Memory Care Aide | Adult Day Care Aide | Resident Care Associate
  es: Gerocultor ~ Gerocultora | Auxiliar de geriatría | Auxiliar sociosanitario ~ Auxiliar sociosanitaria | Cuidador de residencia ~ Cuidadora de residencia | Técnico en atención sociosanitaria ~ Técnica en atención sociosanitaria | Asistente geriátrico ~ Asistente geriátrica | Auxiliar de residencia | Cuidador de ELEAM ~ Cuidadora de ELEAM
  de: Altenpflegehelfer ~ Altenpflegehelferin | Pflegehelfer Altenpflege ~ Pflegehelferin Altenpflege | Pflegehilfskraft Seniorenheim | Altenpflegeassistent ~ Altenpflegeassistentin | Fachsozialbetreuer Altenarbeit ~ Fachsozialbetreuerin Altenarbeit | Pflegehelfer Nachtdienst ~ Pflegehelferin Nachtdienst | APH
  zh: 养老护理员 | 养老院护工 | 老年护理员 | 养老照护师 | 长期照护师 | 照顧服務員 | 照服員
  essential: personal-care, elderly-care, dementia-care, feeding-assistance, patient-transfers, continence-care, person-centred-care, care-documentation, patient-mobilisation
  optional: residential-care, restorative-care, patient-hoists, nursing-assistant-certificate, medication-administration, fall-prevention, palliative-care, safeguarding, therapeutic-activities, patience, empathy, clinical-handover, emotional-support, promoting-independence
- id: activities-coordinator
  isco08: "5321"
  onet: "39-9032.00"
  kldb: "83142"
  esco: http://data.europa.eu/esco/occupation/f9395e4d-d66f-49ce-a8f5-721991139e79
  about: Organises activities and company for the residents of a care home.
  en: Activity Assistant | Activities Coordinator * | Activities Director | Life Enrichment Coordinator | Lifestyle Coordinator | Recreation Aide | Care Home Activities Organiser | Wellbeing Coordinator | Diversional Therapist | Resident Engagement Coordinator | Activity Aide | Life Enrichment Assistant | Memory Care Activities Assistant
  es: Animador sociocultural de residencia ~ Animadora sociocultural de residencia | TASOC | Animador geriátrico ~ Animadora geriátrica | Monitor de actividades para mayores ~ Monitora de actividades para mayores | Dinamizador de personas mayores ~ Dinamizadora de personas mayores | Monitor de centro de día ~ Monitora de centro de día
  de: Betreuungskraft | Betreuungsassistent ~ Betreuungsassistentin | Betreuungskraft nach § 43b | Alltagsbegleiter ~ Alltagsbegleiterin | Aktivierungsfachmann ~ Aktivierungsfachfrau | Mitarbeiter Soziale Betreuung ~ Mitarbeiterin Soziale Betreuung | Präsenzkraft
  zh: 养老院活动专员 | 长者活动策划 | 康娱师 | 老年活动组织员 | 养老文娱专员 | 長照活動帶領員
  essential: therapeutic-activities, dementia-care, cognitive-stimulation, elderly-care, companionship, person-centred-care, group-work, reminiscence-work
  optional: activity-assistant-certificate, validation-therapy, basal-stimulation, adult-day-care, outing-escort, care-documentation, support-for-relatives, feeding-assistance, safeguarding, creativity, organisational-skills, patience, empathy
- id: home-care-aide
  isco08: "5322"
  onet: "31-1121.00"
  kldb: "82101"
  esco: http://data.europa.eu/esco/occupation/1391bdf9-bd61-4fb5-91ca-c29036ab2b60
  about: Helps older or ill people with personal care and housework in their own homes.
  en: Home Care Aide | Caregiver | Carer | Home Health Aide | HHA | Domiciliary Care Worker | Live-In Carer | Personal Care Aide | Home Care Assistant | Community Care Worker | In-Home Caregiver | Home Carer | PCA | CHHA | Homemaker Companion | Certified Home Health Aide | Hospice Aide | Home Health Attendant | Home Health Caregiver | Home Hospice Aide | Home Health Care Provider
  es: Auxiliar de ayuda a domicilio | Cuidador ~ Cuidadora | Cuidador de personas mayores ~ Cuidadora de personas mayores | Cuidador de adulto mayor ~ Cuidadora de adulto mayor | Auxiliar SAD | Cuidador interno ~ Cuidadora interna | Asistente domiciliario ~ Asistente domiciliaria | Auxiliar domiciliario ~ Auxiliar domiciliaria | Trabajador familiar ~ Trabajadora familiar
  de: Pflegehelfer ambulant ~ Pflegehelferin ambulant | Seniorenbetreuer ~ Seniorenbetreuerin | 24-Stunden-Betreuer ~ 24-Stunden-Betreuerin | Heimhelfer ~ Heimhelferin | Hauspfleger ~ Hauspflegerin | Personenbetreuer ~ Personenbetreuerin | Familienpfleger ~ Familienpflegerin | Haushaltshilfe Spitex | Betreuungskraft im Privathaushalt
  zh: 居家护理员 | 居家养老护理员 | 老人陪护 | 照顾老人保姆 | 住家护工 | 居家照顧服務員 | 居服員
  essential: home-care, personal-care, elderly-care, companionship, light-housekeeping, home-cooking, patient-transfers, feeding-assistance
  optional: medication-reminders, errand-running, outing-escort, respite-care, patient-hoists, dementia-care, continence-care, first-aid, care-documentation, driving-licence-b, reliability, empathy, own-vehicle, emotional-support, promoting-independence
- id: disability-support-worker
  isco08: "5322"
  onet: "31-1122.00"
  kldb: "83132"
  esco: http://data.europa.eu/esco/occupation/1391bdf9-bd61-4fb5-91ca-c29036ab2b60
  about: Supports people with disabilities to live as independently as they can.
  en: Support Worker | Disability Support Worker | Direct Support Professional | DSP * | Learning Disability Support Worker | Personal Care Attendant | Supported Living Worker | Direct Care Worker | Complex Care Assistant | Mental Health Support Worker | NDIS Support Worker | Direct Support Staff | Habilitation Technician | Respite Provider | Residential Habilitation Aide | Community Living Assistant | Group Home Aide | Day Habilitation Aide | Supported Living Aide
  es: Asistente personal de discapacidad | Cuidador de personas con discapacidad ~ Cuidadora de personas con discapacidad | Técnico en atención a personas en situación de dependencia ~ Técnica en atención a personas en situación de dependencia | Acompañante terapéutico ~ Acompañante terapéutica | Monitor de personas con discapacidad ~ Monitora de personas con discapacidad | Profesional de apoyo directo
  de: Heilerziehungspflegehelfer ~ Heilerziehungspflegehelferin | Heilerziehungspfleger ~ Heilerziehungspflegerin | Behindertenbetreuer ~ Behindertenbetreuerin | Assistenzkraft Eingliederungshilfe | Persönliche Assistenz für Menschen mit Behinderung | HEP | Betreuer Wohngruppe ~ Betreuerin Wohngruppe | FaBe Behindertenbetreuung | Fachsozialbetreuer Behindertenarbeit ~ Fachsozialbetreuerin Behindertenarbeit | Heilerzieher ~ Heilerzieherin
  zh: 残疾人护理员 | 助残员 | 残障人士照护员 | 残疾人托养护理员 | 生活服務員 | 身心障礙教保員
  essential: disability-support, personal-care, person-centred-care, life-skills-training, support-planning, safeguarding, medication-administration
  optional: supported-living, outing-escort, basal-stimulation, disability-law, autism-support, de-escalation, patient-transfers, care-documentation, assistive-devices, driving-licence-b, patience, empathy
- id: phlebotomist
  isco08: "5329"
  onet: "31-9097.00"
  kldb: "81102"
  esco: http://data.europa.eu/esco/occupation/5ee264b2-9bc5-40f6-9db3-c87143af6b2d
  about: Draws blood and labels and prepares the samples.
  en: Phlebotomist | Phlebotomy Technician | Mobile Phlebotomist | Certified Phlebotomy Technician | Pathology Collector | Donor Carer | Specimen Collector | Plasma Center Technician | Blood Collection Technician | Venepuncturist | Lab Phlebotomist | Donor Phlebotomist | Inpatient Phlebotomist | Registered Phlebotomist
  es: Flebotomista | Extraccionista | Técnico en toma de muestras ~ Técnica en toma de muestras | Tomador de muestras ~ Tomadora de muestras | Auxiliar de extracciones | Flebotomista a domicilio
  de: Phlebotomist ~ Phlebotomistin | Blutentnahmekraft | Mitarbeiter Blutentnahmedienst ~ Mitarbeiterin Blutentnahmedienst | Punktionskraft | MFA Blutspende | Mitarbeiter Plasmaspende ~ Mitarbeiterin Plasmaspende
  zh: 采血员 | 采血护士 | 抽血员 | 标本采集员 | 采浆护士 | 抽血人員
  essential: phlebotomy, specimen-collection, infection-control, sample-preparation, patient-care, aseptic-technique, patient-registration
  optional: vital-signs, lims, medical-terminology, patient-confidentiality, basic-life-support, manual-dexterity, attention-to-detail, empathy, clinical-waste-disposal, patient-communication
- id: sterile-processing-technician
  isco08: "5329"
  onet: "31-9093.00"
  kldb: "81182"
  esco: http://data.europa.eu/esco/occupation/7005c266-d1a9-42ac-8c36-b42d5d755463
  about: Cleans, packs and sterilises surgical instruments.
  en: Sterile Processing Technician | Sterile Services Technician | Central Sterile Technician | SPD Tech | Decontamination Technician | CSSD Technician | Sterilization Technician | Surgical Instrument Technician | Medical Device Reprocessing Technician | Endoscope Reprocessing Technician | Central Supply Technician | Central Service Technician | Instrument Processing Technician | CRCST | Central Processing Technician | Sterile Supply Technician | Case Cart Technician | Sterile Preparation Technician
  es: Técnico de esterilización ~ Técnica de esterilización | Auxiliar de esterilización | Auxiliar de central de esterilización | Operario de esterilización ~ Operaria de esterilización | Auxiliar de CEyE | Técnico en reprocesamiento de instrumental ~ Técnica en reprocesamiento de instrumental
  de: Sterilisationsassistent ~ Sterilisationsassistentin | Technischer Sterilisationsassistent ~ Technische Sterilisationsassistentin | Mitarbeiter AEMP ~ Mitarbeiterin AEMP | Mitarbeiter ZSVA ~ Mitarbeiterin ZSVA | Fachkraft für Medizinprodukteaufbereitung | Medizinproduktetechnologe ~ Medizinproduktetechnologin
  zh: 消毒供应员 | 消毒员 | 供应室护士 | 灭菌员 | 器械清洗员 | 供應中心技術員
  essential: instrument-sterilisation, autoclave, infection-control, surface-disinfection, medical-devices, aseptic-technique, quality-control
  optional: inventory-management, cleaning-chemicals, medical-terminology, iso-13485, patient-safety, teamwork, reliability, attention-to-detail, clinical-waste-disposal
- id: hospital-porter
  isco08: "5329"
  onet: "31-1132.00"
  kldb: "81301"
  esco: http://data.europa.eu/esco/occupation/a30734bb-2f10-4747-a94c-75f5ec3c63a4
  about: Moves patients, samples and equipment around a hospital.
  en: Hospital Porter | Patient Transporter | Orderly | Hospital Orderly | Theatre Porter | Wardsperson | Patient Escort | Patient Transport Aide | Ward Assistant | Operating Room Attendant | Radiology Transporter | Operating Room Orderly | Patient Lift Team Technician | Patient Transport Orderly | Hospital Transporter | Surgical Orderly | Emergency Room Orderly
  es: Celador ~ Celadora | Camillero ~ Camillera | Celador sanitario ~ Celadora sanitaria | Auxiliar de traslado de pacientes | Celador de quirófano ~ Celadora de quirófano | Mozo sanitario
  de: Mitarbeiter Patiententransport ~ Mitarbeiterin Patiententransport | Patientenbegleiter ~ Patientenbegleiterin | Krankenträger ~ Krankenträgerin | Mitarbeiter Hol- und Bringdienst ~ Mitarbeiterin Hol- und Bringdienst | Patiententransporteur ~ Patiententransporteurin | Lagerungspfleger ~ Lagerungspflegerin
  zh: 医院运送员 | 病人转运员 | 医院输送员 | 标本运送员 | 陪诊员 | 醫院傳送員
  essential: patient-transport, patient-transfers, infection-control, patient-care, patient-positioning, physical-fitness, reliability
  optional: bed-making, restocking-supplies, waste-collection, first-aid, radio-communication, patient-confidentiality, teamwork, empathy
- id: psychiatric-technician
  isco08: "5321"
  onet: "29-2053.00"
  kldb: "81301"
  esco: http://data.europa.eu/esco/occupation/d38c2107-98f2-47b7-8bb4-f69750d51082
  about: Watches over and supports patients on a psychiatric ward.
  en: Psychiatric Technician | Mental Health Technician | Behavioral Health Technician | Psychiatric Aide * | Psych Tech | Mental Health Associate | Psychiatric Nursing Assistant | Mental Health Healthcare Assistant | BHT | Licensed Psychiatric Technician | Behavioral Health Associate | Forensic Psychiatric Technician | Mental Health Tech | Psychiatric Care Technician
  es: Auxiliar de psiquiatría | Auxiliar de salud mental | TCAE de salud mental | Técnico en salud mental ~ Técnica en salud mental | Cuidador psiquiátrico ~ Cuidadora psiquiátrica
  de: Pflegehelfer Psychiatrie ~ Pflegehelferin Psychiatrie | Pflegeassistent Psychiatrie ~ Pflegeassistentin Psychiatrie | Pflegehilfskraft Psychiatrie | Pflegehelfer Maßregelvollzug ~ Pflegehelferin Maßregelvollzug | Pflegehelfer Gerontopsychiatrie ~ Pflegehelferin Gerontopsychiatrie
  zh: 精神科护理员 | 精神科护工 | 精神病院护理员 | 精神康复护理员 | 精神科照服員
  essential: mental-health-nursing, de-escalation, patient-monitoring, crisis-intervention, physical-intervention, personal-care
  optional: vital-signs, therapeutic-activities, group-work, trauma-informed-care, care-documentation, safeguarding, basic-life-support, stress-tolerance, empathy
- id: medication-aide
  isco08: "5321"
  onet: "31-1131.00"
  kldb: "81301"
  esco: http://data.europa.eu/esco/occupation/d38c2107-98f2-47b7-8bb4-f69750d51082
  about: Gives residents their prescribed medicines under a nurse's supervision.
  en: Medication Aide | Medication Technician | Certified Medication Aide | Qualified Medication Aide | QMA | Med Aide | Medication Assistant | Assisted Living Med Tech | Certified Medication Technician | Trained Medication Aide | Medication Passer | Registered Medication Aide
  es: Auxiliar de medicación | Asistente de medicación | Gerocultor de medicación ~ Gerocultora de medicación | Auxiliar de administración de medicamentos | Cuidador de medicación ~ Cuidadora de medicación
  de: Pflegehelfer mit Behandlungspflege ~ Pflegehelferin mit Behandlungspflege | Pflegehelfer LG1 und LG2 ~ Pflegehelferin LG1 und LG2 | Pflegekraft mit Behandlungsschein | Pflegehelfer mit Medikamentenschein ~ Pflegehelferin mit Medikamentenschein | Pflegehilfskraft LG1
  zh: 给药护理员 | 发药护理员 | 服药照护员 | 养老院配药员 | 給藥照服員
  essential: medication-administration, care-documentation, blood-glucose-monitoring, vital-signs, elderly-care, personal-care
  optional: controlled-substances, care-software, compression-therapy, residential-care, dementia-care, nursing-assistant-certificate, infection-control, reliability, attention-to-detail
- id: psychiatric-aide
  isco08: "5321"
  onet: "31-1133.00"
  kldb: "81301"
  about: Helps psychiatric patients with daily living and watches over their safety under nurses' direction.
  en: Mental Health Aide | Psychiatric Nursing Aide | Behavioral Health Aide | Psychiatric Attendant | Mental Health Therapy Aide | Psychiatric Orderly | Psych Aide | Mental Health Orderly | Psychiatric Care Aide | Psychiatric Aide | Psychiatric Ward Attendant | Mental Health Attendant | Developmental Aide | State Hospital Aide | Behavioral Health Orderly
  es: Celador de psiquiatría ~ Celadora de psiquiatría | Ayudante de sala psiquiátrica | Cuidador de salud mental ~ Cuidadora de salud mental | Ayudante de psiquiatría
  de: Stationshelfer Psychiatrie ~ Stationshelferin Psychiatrie | Sitzwache Psychiatrie | Hilfskraft Psychiatrie | Betreuungshelfer Psychiatrie ~ Betreuungshelferin Psychiatrie
  zh: 精神科陪护员 | 精神病院护工 | 精神病房生活护理员 | 精神障碍照护员 | 精神科看护
  essential: mental-health-nursing, de-escalation, patient-monitoring, crisis-intervention, physical-intervention, personal-care
  optional: vital-signs, therapeutic-activities, group-work, trauma-informed-care, care-documentation, safeguarding, basic-life-support, stress-tolerance, empathy
