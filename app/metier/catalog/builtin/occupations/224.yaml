- id: physician-assistant
  isco08: "2240"
  onet: "29-1071.00"
  kldb: "81333"
  about: Examines and treats patients and assists in procedures under a doctor's oversight.
  en: Physician Assistant | Physician Associate | PA-C | Certified Physician Assistant | Surgical Physician Assistant | Clinical Officer | Advanced Practice Provider | Urgent Care Physician Assistant | Orthopedic Physician Assistant | Anaesthesia Associate | Anesthesiologist Assistant | Emergency Medicine PA | Dermatology PA | Family Practice PA | Hospitalist PA | Certified Anesthesiologist Assistant | Cardiothoracic Surgery PA | Neurosurgery PA | Psychiatric Physician Assistant | Primary Care PA
  es: Asociado médico ~ Asociada médica | Asistente médico certificado ~ Asistente médica certificada | Physician Assistant | Oficial clínico ~ Oficial clínica | Practicante de medicina | Asistente del médico
  de: Physician Assistant | Arztassistent ~ Arztassistentin | Medizinassistent ~ Medizinassistentin | Klinischer Fachspezialist ~ Klinische Fachspezialistin | Arztassistent Chirurgie ~ Arztassistentin Chirurgie | Klinischer Assistent ~ Klinische Assistentin
  zh: 医师助理 | 助理医师 | 执业助理医师 | 医生助理 | 医士 | 醫師助理
  essential: patient-assessment, physical-examination, medical-history-taking, clinical-diagnosis, treatment-planning, clinical-documentation, suturing
  optional: prescribing, surgical-assistance, lab-result-interpretation, patient-education, advanced-life-support, electronic-health-records, ward-rounds, teamwork
