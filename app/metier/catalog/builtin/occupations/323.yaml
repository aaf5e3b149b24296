- id: herbalist
  isco08: "3230"
  onet: "29-1299.00"
  kldb: "81752"
  esco: http://data.europa.eu/esco/occupation/463558cd-6e02-43a8-a675-d4e65af70431
  about: Gives herbal remedies and traditional treatments for everyday complaints.
  en: Herbalist | Herbal Therapist | Medical Herbalist | Traditional Healer | Herbal Practitioner | Moxibustion Therapist | Cupping Therapist | Reiki Practitioner | Energy Healer | Phytotherapist
  es: Herbolario ~ Herbolaria | Fitoterapeuta | Curandero ~ Curandera | Yerbatero ~ Yerbatera | Terapeuta de reiki | Terapeuta floral
  de: Kräuterheilkundiger ~ Kräuterheilkundige | Phytotherapeut ~ Phytotherapeutin | Energetiker ~ Energetikerin | Reiki-Praktiker ~ Reiki-Praktikerin | Heiler ~ Heilerin | Kräuterpädagoge ~ Kräuterpädagogin
  zh: 中医理疗师 | 艾灸师 | 养生师 | 草药师 | 刮痧师 | 中医调理师 | 民俗調理師
  essential: herbal-medicine, cupping-and-moxibustion, naturopathy, traditional-chinese-medicine, plant-knowledge, massage, medical-history-taking
  optional: aromatherapy, reflexology, nutrition, anatomy, health-promotion, customer-service, active-listening, empathy
