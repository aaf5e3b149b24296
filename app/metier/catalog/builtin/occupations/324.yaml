- id: veterinary-technician
  isco08: "3240"
  esco: http://data.europa.eu/esco/occupation/24f1eb3a-e99c-4c38-9bda-ba2ba6bf9fa4
  about: Nurses animals and assists vets with examinations, anaesthesia and surgery.
  en: Veterinary Technician | Veterinary Nurse | Vet Tech | Veterinary Assistant | Registered Veterinary Nurse | RVN | Licensed Veterinary Technician | Vet Nurse | Animal Nursing Assistant | Veterinary Care Assistant
  es: Auxiliar de veterinaria | Auxiliar técnico veterinario ~ Auxiliar técnica veterinaria | ATV | Asistente veterinario ~ Asistente veterinaria | Técnico veterinario ~ Técnica veterinaria | Enfermero veterinario ~ Enfermera veterinaria
  de: Tiermedizinischer Fachangestellter ~ Tiermedizinische Fachangestellte | TFA | Tierarzthelfer ~ Tierarzthelferin | Tiermedizinischer Praxisassistent ~ Tiermedizinische Praxisassistentin | Tierärztlicher Ordinationsassistent ~ Tierärztliche Ordinationsassistentin | Veterinärmedizinisch-technischer Assistent ~ Veterinärmedizinisch-technische Assistentin
  zh: 兽医助理 | 宠物医生助理 | 宠物护士 | 宠物医助 | 兽医技术员 | 獸醫助理
  essential: veterinary-nursing, animal-handling, animal-care, surgical-assistance, medication-administration, specimen-collection, anaesthesia
  optional: radiography, instrument-sterilisation, wound-care, laboratory-techniques, appointment-booking, animal-behaviour, customer-service, empathy
