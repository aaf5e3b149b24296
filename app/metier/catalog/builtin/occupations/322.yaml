- id: licensed-practical-nurse
  isco08: "3221"
  onet: "29-2061.00"
  kldb: "81302"
  esco: http://data.europa.eu/esco/occupation/87d0795a-d41f-47ee-979f-0ab7d73836e7
  about: Gives routine nursing care and medication under the direction of a registered nurse.
  en: Licensed Practical Nurse | LPN | Licensed Vocational Nurse | LVN | Enrolled Nurse | Nursing Associate | Registered Practical Nurse | Practical Nurse | Assistant Practitioner | Endorsed Enrolled Nurse | RPN | EEN | LPN Charge Nurse | Home Health LPN | Clinic LPN | Private Duty LPN | LVN Treatment Nurse | Pediatric LPN | Hospice LPN | Correctional LPN | Wound Care LPN | Graduate Practical Nurse
  es: Técnico en enfermería ~ Técnica en enfermería | Enfermero técnico ~ Enfermera técnica | TENS | Enfermero práctico ~ Enfermera práctica | Enfermero auxiliar ~ Enfermera auxiliar | Técnico de nivel superior en enfermería ~ Técnica de nivel superior en enfermería | Técnico en enfermería de nivel superior ~ Técnica en enfermería de nivel superior
  de: Pflegefachassistent ~ Pflegefachassistentin | Fachmann Gesundheit ~ Fachfrau Gesundheit | FaGe | Pflegeassistent ~ Pflegeassistentin | Gesundheits- und Krankenpflegehelfer ~ Gesundheits- und Krankenpflegehelferin | Krankenpflegehelfer ~ Krankenpflegehelferin | PFA | FaGe EFZ
  zh: 助理护士 | 执业实习护士 | 护士助理 | 辅助护士 | 登記護士 | 护理助理员
  essential: nursing-care, medication-administration, vital-signs, personal-care, care-documentation, wound-care, injections
  optional: patient-mobilisation, blood-glucose-monitoring, restorative-care, catheter-care, specimen-collection, infection-control, basic-life-support, elderly-care, nursing-licence, teamwork, empathy, clinical-guidelines, patient-communication, clinical-handover
- id: maternity-support-worker
  isco08: "3222"
  onet: "31-9099.00"
  kldb: "81352"
  esco: http://data.europa.eu/esco/occupation/30194ac4-93b8-4450-8a15-f6f7cbe351cb
  about: Supports mothers and newborns before, during and after birth.
  en: Maternity Support Worker | Midwifery Assistant | Doula | Postpartum Doula | Maternity Care Assistant | Lactation Consultant | Birth Assistant | Newborn Care Specialist | Maternity Nurse | Confinement Nanny | Birth Doula | Labor Doula | Breastfeeding Peer Counselor
  es: Auxiliar de maternidad | Doula | Asesor de lactancia ~ Asesora de lactancia | Auxiliar de partos | Salus | Cuidador de recién nacidos ~ Cuidadora de recién nacidos
  de: Mütterpfleger ~ Mütterpflegerin | Doula | Stillberater ~ Stillberaterin | Wochenbettpfleger ~ Wochenbettpflegerin | Hebammenassistent ~ Hebammenassistentin | Familienlotse ~ Familienlotsin
  zh: 月嫂 | 母婴护理师 | 催乳师 | 导乐师 | 产后康复师 | 月子中心护理员 | 通乳师
  essential: postnatal-care, infant-care, breastfeeding-support, antenatal-care, personal-care, patient-education, empathy
  optional: birth-preparation, labour-and-delivery, vital-signs, paediatric-first-aid, home-cooking, nutrition, infection-control, home-visits, patience, emotional-support
