- id: traditional-chinese-medicine-practitioner
  isco08: "2230"
  onet: "29-1291.00"
  kldb: "81752"
  esco: http://data.europa.eu/esco/occupation/80a2aba7-ef7d-46ef-a8ec-15ff6131c0f1
  about: Treats patients with Chinese herbal medicine, acupuncture and related methods.
  en: Traditional Chinese Medicine Practitioner | TCM Practitioner | TCM Physician | Acupuncturist | Licensed Acupuncturist | Chinese Medicine Doctor | Doctor of Oriental Medicine | Chinese Herbalist | Acupuncture Therapist | TCM Doctor | Acupuncture Physician | Doctor of Acupuncture | East Asian Medicine Practitioner
  es: Acupuntor ~ Acupuntora | Terapeuta de medicina tradicional china | Médico acupunturista ~ Médica acupunturista | Acupunturista | Especialista en medicina china | Terapeuta de MTC
  de: TCM-Therapeut ~ TCM-Therapeutin | Akupunkteur ~ Akupunkteurin | TCM-Arzt ~ TCM-Ärztin | Therapeut für Chinesische Medizin ~ Therapeutin für Chinesische Medizin | Arzt für Akupunktur ~ Ärztin für Akupunktur | Naturheilpraktiker TCM ~ Naturheilpraktikerin TCM
  zh: 中医师 | 中医医生 | 针灸师 | 中医 | 针灸推拿医师 | 坐堂中医 | 中医内科医生 | 中醫師
  essential: traditional-chinese-medicine, acupuncture, herbal-medicine, cupping-and-moxibustion, medical-history-taking, treatment-planning, patient-assessment
  optional: massage, pain-management, anatomy, medical-licence, infection-control, patient-education, clinical-documentation, empathy
- id: naturopath
  isco08: "2230"
  onet: "29-1299.01"
  kldb: "81752"
  esco: http://data.europa.eu/esco/occupation/c2a29b8d-1042-4766-a162-e174c7a77421
  about: Treats clients with natural and complementary methods.
  en: Naturopath | Naturopathic Doctor | Homeopath | Complementary Therapist | Holistic Health Practitioner | Ayurvedic Practitioner | Alternative Medicine Practitioner | Naturopathic Physician | Holistic Therapist | Integrative Health Practitioner
  es: Naturópata | Homeópata | Terapeuta holístico ~ Terapeuta holística | Terapeuta natural | Médico naturista ~ Médica naturista | Terapeuta ayurvédico ~ Terapeuta ayurvédica
  de: Heilpraktiker ~ Heilpraktikerin | Naturheilpraktiker ~ Naturheilpraktikerin | Homöopath ~ Homöopathin | Komplementärtherapeut ~ Komplementärtherapeutin | Ayurveda-Therapeut ~ Ayurveda-Therapeutin | Arzt für Naturheilverfahren ~ Ärztin für Naturheilverfahren
  zh: 自然疗法师 | 顺势疗法师 | 自然疗法医师 | 整体疗法师 | 阿育吠陀理疗师 | 自然療法師
  essential: naturopathy, herbal-medicine, homeopathy, medical-history-taking, treatment-planning, nutrition-counselling, patient-assessment
  optional: acupuncture, aromatherapy, reflexology, anatomy, health-promotion, patient-education, active-listening, empathy
