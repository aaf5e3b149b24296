- id: veterinary-technician
  isco08: "3240"
  onet: "29-2056.00"
  kldb: "81142"
  esco: http://data.europa.eu/esco/occupation/24f1eb3a-e99c-4c38-9bda-ba2ba6bf9fa4
  about: Nurses animals and assists vets with examinations, anaesthesia and surgery.
  en: Veterinary Technician | Veterinary Nurse | Vet Tech | Registered Veterinary Nurse | RVN | Licensed Veterinary Technician | Vet Nurse | LVT | CVT | Veterinary Technologist | Animal Health Technician | Veterinary Surgery Technician | Veterinary Anesthesia Technician | Veterinary ICU Technician | Veterinary Dental Technician | Equine Veterinary Technician | Veterinary Technician Specialist
  es: Auxiliar de veterinaria | Auxiliar técnico veterinario ~ Auxiliar técnica veterinaria | ATV | Técnico veterinario ~ Técnica veterinaria | Enfermero veterinario ~ Enfermera veterinaria | ACV
  de: Tiermedizinischer Fachangestellter ~ Tiermedizinische Fachangestellte | TFA | Tierarzthelfer ~ Tierarzthelferin | Tiermedizinischer Praxisassistent ~ Tiermedizinische Praxisassistentin | Tierärztlicher Ordinationsassistent ~ Tierärztliche Ordinationsassistentin | Veterinärmedizinisch-technischer Assistent ~ Veterinärmedizinisch-technische Assistentin | TPA
  zh: 兽医技术员 | 宠物护士 | 动物护理技术员 | 宠物医院护士 | 动物医院技师 | 动物护士
  essential: veterinary-nursing, animal-handling, animal-care, surgical-assistance, medication-administration, specimen-collection, anaesthesia
  optional: radiography, instrument-sterilisation, wound-care, laboratory-techniques, appointment-booking, animal-behaviour, customer-service, empathy, animal-first-aid, animal-medication, animal-anatomy
- id: veterinary-assistant
  isco08: "3240"
  onet: "31-9096.00"
  kldb: "81142"
  esco: http://data.europa.eu/esco/occupation/24f1eb3a-e99c-4c38-9bda-ba2ba6bf9fa4
  about: Holds, feeds and cleans up after animals in a veterinary practice.
  en: Veterinary Assistant | Animal Nursing Assistant | Veterinary Care Assistant | Vet Assistant | Animal Hospital Assistant | Veterinary Kennel Assistant | Veterinary Aide | Veterinarian Assistant | Laboratory Animal Caretaker | Animal Husbandry Technician | Lab Animal Technician | Vivarium Attendant | Veterinary Attendant | Veterinary Technician Assistant
  es: Ayudante de veterinaria | Asistente veterinario ~ Asistente veterinaria | Ayudante de clínica veterinaria | Asistente de hospital veterinario | Ayudante de quirófano veterinario
  de: Praxishilfe Tierarztpraxis | Stationshilfe Tierklinik | Ordinationshilfe Tierarzt | Aushilfe Tierklinik | Helfer Tierarztpraxis ~ Helferin Tierarztpraxis
  zh: 兽医助理 | 宠物医生助理 | 宠物医院助理 | 宠物医助 | 动物医院助理
  essential: animal-handling, animal-care, enclosure-cleaning, veterinary-nursing, instrument-sterilisation, surface-disinfection
  optional: medication-administration, specimen-collection, animal-behaviour, appointment-booking, restocking-supplies, customer-service, physical-fitness, teamwork, empathy, animal-first-aid, animal-medication
