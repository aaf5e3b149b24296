- id: veterinarian
  isco08: "2250"
  esco: http://data.europa.eu/esco/occupation/eb6efbb9-9216-4e86-bc3b-de2223cd4667
  about: Diagnoses and treats animals and performs veterinary surgery.
  en: Veterinarian | Vet | Veterinary Surgeon | Associate Veterinarian | DVM | Small Animal Vet | Equine Veterinarian | Farm Vet | Emergency Veterinarian | Locum Vet | Relief Veterinarian
  es: Veterinario ~ Veterinaria | Médico veterinario ~ Médica veterinaria | Veterinario clínico ~ Veterinaria clínica | Médico veterinario zootecnista ~ Médica veterinaria zootecnista | MVZ | Veterinario de pequeños animales ~ Veterinaria de pequeños animales | Veterinario de campo ~ Veterinaria de campo
  de: Tierarzt ~ Tierärztin | Veterinärmediziner ~ Veterinärmedizinerin | Veterinär ~ Veterinärin | Kleintierarzt ~ Kleintierärztin | Fachtierarzt ~ Fachtierärztin | Assistenztierarzt ~ Assistenztierärztin | Pferdetierarzt ~ Pferdetierärztin
  zh: 兽医 | 宠物医生 | 执业兽医师 | 动物医生 | 驻场兽医 | 猪场兽医 | 獸醫師
  essential: veterinary-medicine, veterinary-surgery, clinical-diagnosis, animal-handling, veterinary-licence, vaccination, anaesthesia, prescribing
  optional: radiography, ultrasound, livestock-health, lab-result-interpretation, animal-behaviour, pharmacology, empathy
- id: official-veterinarian
  isco08: "2250"
  esco: http://data.europa.eu/esco/occupation/4ce42c3c-8a46-40b6-9274-1f5cee3c5cba
  about: Enforces animal health, welfare and meat hygiene rules for a public authority.
  en: Official Veterinarian | Veterinary Officer | Veterinary Inspector | Public Health Veterinarian | Veterinary Medical Officer | Government Vet | State Veterinarian | Export Certification Vet | Abattoir Veterinarian | Regulatory Veterinarian
  es: Veterinario oficial ~ Veterinaria oficial | Inspector veterinario ~ Inspectora veterinaria | Veterinario de matadero ~ Veterinaria de matadero | Veterinario de salud pública ~ Veterinaria de salud pública | Técnico de sanidad animal ~ Técnica de sanidad animal | Veterinario de inspección fronteriza ~ Veterinaria de inspección fronteriza
  de: Amtstierarzt ~ Amtstierärztin | Amtlicher Tierarzt ~ Amtliche Tierärztin | Amtsveterinär ~ Amtsveterinärin | Kantonstierarzt ~ Kantonstierärztin | Fleischbeschautierarzt ~ Fleischbeschautierärztin | Grenztierarzt ~ Grenztierärztin
  zh: 官方兽医 | 动物检疫员 | 检疫兽医 | 动物防疫员 | 动物卫生监督员 | 公職獸醫師
  essential: veterinary-medicine, meat-inspection, regulatory-inspections, food-safety, livestock-health, disease-surveillance, veterinary-licence
  optional: haccp, farm-biosecurity, public-health, epidemiology, specimen-collection, report-writing, driving-licence-b, integrity
