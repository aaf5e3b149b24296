- id: veterinarian
  isco08: "2250"
  onet: "29-1131.00"
  kldb: "81504"
  esco: http://data.europa.eu/esco/occupation/eb6efbb9-9216-4e86-bc3b-de2223cd4667
  about: Diagnoses and treats animals and performs veterinary surgery.
  en: Veterinarian | Vet | Veterinary Surgeon | Associate Veterinarian | DVM | Small Animal Vet | Equine Veterinarian | Farm Vet | Emergency Veterinarian | Locum Vet | Relief Veterinarian | Veterinary Radiologist | Veterinary Pathologist | Veterinary Dentist | Veterinary Oncologist | Shelter Veterinarian | Large Animal Veterinarian | Zoo Veterinarian | Laboratory Animal Veterinarian | Veterinary Cardiologist | Veterinary Anesthesiologist
  es: Veterinario ~ Veterinaria | Médico veterinario ~ Médica veterinaria | Veterinario clínico ~ Veterinaria clínica | Médico veterinario zootecnista ~ Médica veterinaria zootecnista | MVZ | Veterinario de pequeños animales ~ Veterinaria de pequeños animales | Veterinario de campo ~ Veterinaria de campo
  de: Tierarzt ~ Tierärztin | Veterinärmediziner ~ Veterinärmedizinerin | Veterinär ~ Veterinärin | Kleintierarzt ~ Kleintierärztin | Fachtierarzt ~ Fachtierärztin | Assistenztierarzt ~ Assistenztierärztin | Pferdetierarzt ~ Pferdetierärztin
  zh: 兽医 | 宠物医生 | 执业兽医师 | 动物医生 | 驻场兽医 | 猪场兽医 | 獸醫師
  essential: veterinary-medicine, veterinary-surgery, clinical-diagnosis, animal-handling, veterinary-licence, vaccination, anaesthesia, prescribing
  optional: radiography, ultrasound, livestock-health, lab-result-interpretation, animal-behaviour, pharmacology, empathy
- id: official-veterinarian
  isco08: "2250"
  onet: "29-1131.00"
  kldb: "81504"
  esco: http://data.europa.eu/esco/occupation/4ce42c3c-8a46-40b6-9274-1f5cee3c5cba
  about: Enforces animal health, welfare and meat hygiene rules for a public authority.
  en: Official Veterinarian | Veterinary Officer | Veterinary Inspector | Public Health Veterinarian | Veterinary Medical Officer | Government Vet | State Veterinarian | Export Certification Vet | Abattoir Veterinarian | Regulatory Veterinarian
  es: Veterinario oficial ~ Veterinaria oficial | Inspector veterinario ~ Inspectora veterinaria | Veterinario de matadero ~ Veterinaria de matadero | Veterinario de salud pública ~ Veterinaria de salud pública | Técnico de sanidad animal ~ Técnica de sanidad animal | Veterinario de inspección fronteriza ~ Veterinaria de inspección fronteriza
  de: Amtstierarzt ~ Amtstierärztin | Amtlicher Tierarzt ~ Amtliche Tierärztin | Amtsveterinär ~ Amtsveterinärin | Kantonstierarzt ~ Kantonstierärztin | Fleischbeschautierarzt ~ Fleischbeschautierärztin | Grenztierarzt ~ Grenztierärztin
  zh: 官方兽医 | 动物检疫员 | 检疫兽医 | 动物防疫员 | 动物卫生监督员 | 公職獸醫師
  essential: veterinary-medicine, meat-inspection, regulatory-inspections, food-safety, livestock-health, disease-surveillance, veterinary-licence
  optional: haccp, farm-biosecurity, public-health, epidemiology, specimen-collection, report-writing, driving-licence-b, integrity
- id: animal-physiotherapist
  isco08: "2250"
  onet: "29-1129.00"
  kldb: "81584"
  esco: http://data.europa.eu/esco/occupation/5beafebe-9211-4b3a-adf1-6161097a3975
  about: Restores the movement of animals with exercise and manual treatment.
  en: Animal Physiotherapist | Veterinary Physiotherapist | Canine Rehabilitation Therapist | Equine Physiotherapist | Animal Osteopath | Canine Hydrotherapist | Animal Chiropractor | Equine Massage Therapist
  es: Fisioterapeuta veterinario ~ Fisioterapeuta veterinaria | Fisioterapeuta equino ~ Fisioterapeuta equina | Fisioterapeuta canino ~ Fisioterapeuta canina | Rehabilitador animal ~ Rehabilitadora animal | Osteópata animal
  de: Tierphysiotherapeut ~ Tierphysiotherapeutin | Hundephysiotherapeut ~ Hundephysiotherapeutin | Pferdephysiotherapeut ~ Pferdephysiotherapeutin | Pferdeosteopath ~ Pferdeosteopathin | Tierosteopath ~ Tierosteopathin
  zh: 动物康复师 | 宠物康复师 | 宠物理疗师 | 马匹理疗师 | 動物物理治療師
  essential: physiotherapy, animal-handling, manual-therapy, hydrotherapy, gait-analysis, exercise-therapy
  optional: animal-behaviour, anatomy, massage, electrotherapy, treatment-planning, horse-care, animal-care, customer-advice, patience, animal-anatomy
