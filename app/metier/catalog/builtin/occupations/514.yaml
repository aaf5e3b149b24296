- id: hairdresser
  isco08: "5141"
  onet: "39-5012.00"
  kldb: "82312"
  esco: http://data.europa.eu/esco/occupation/099c6bb0-22d3-4c5d-8bf5-70910af381ef
  about: Cuts, colours and styles hair.
  en: Hairdresser | Hair Stylist | Hairstylist | Stylist * | Cosmetologist | Hair Colourist | Colorist * | Salon Stylist | Hair Extension Specialist | Hair Designer | Graduate Stylist | Licensed Cosmetologist | Hair Braider | Loctician | Wig Stylist | Blowout Stylist | Hair Cutter | Hair Color Specialist | Natural Hair Stylist | Booth Rental Stylist
  es: Peluquero ~ Peluquera | Estilista | Oficial de peluquería | Colorista | Peinador ~ Peinadora | Estilista capilar
  de: Friseur ~ Friseurin | Friseurmeister ~ Friseurmeisterin | Friseuse | Coiffeur ~ Coiffeuse | Hairstylist ~ Hairstylistin | Frisör ~ Frisörin | Friseurgeselle ~ Friseurgesellin | Friseur und Perückenmacher ~ Friseurin und Perückenmacherin | Coiffeur EFZ ~ Coiffeuse EFZ
  zh: 美发师 | 发型师 | 理发师 | 烫染师 | 髮型設計師
  essential: hair-cutting, hair-colouring, hair-styling, hair-treatments, beauty-consultation, salon-hygiene, customer-service
  optional: perming, hair-extensions, wig-styling, cosmetology-licence, appointment-booking, upselling, creativity, manual-dexterity
- id: barber
  isco08: "5141"
  onet: "39-5011.00"
  kldb: "82312"
  esco: http://data.europa.eu/esco/occupation/4e0c14d6-b170-40f1-bcdc-703c0b92109b
  about: Cuts men's hair and shaves and shapes beards.
  en: Barber | Master Barber | Men's Hairdresser | Barber Stylist | Licensed Barber | Gents Barber | Men's Hair Stylist | Men's Grooming Specialist | Mobile Barber | Turkish Barber | Barber Apprentice | Registered Barber | Military Barber | Barbershop Owner
  es: Barbero ~ Barbera | Peluquero de caballeros ~ Peluquera de caballeros | Barber | Oficial de barbería | Peluquero barbero ~ Peluquera barbera | Estilista masculino
  de: Barbier | Herrenfriseur ~ Herrenfriseurin | Barber | Herrencoiffeur ~ Herrencoiffeuse | Bartstylist ~ Bartstylistin | Männerfriseur ~ Männerfriseurin
  zh: 男士理发师 | 男士发型师 | 修面师 | 油头理发师 | 快剪师 | 理髮師 *
  essential: barbering, hair-cutting, shaving-and-beard-care, hair-styling, salon-hygiene, customer-service, manual-dexterity
  optional: hair-colouring, hair-treatments, beauty-consultation, cosmetology-licence, appointment-booking, cash-handling, upselling, creativity
- id: beautician
  isco08: "5142"
  onet: "39-5094.00"
  kldb: "82322"
  esco: http://data.europa.eu/esco/occupation/a1e1a788-2352-4172-8fcf-1f985a6968b0
  about: Gives facial, skin and body treatments in a salon or spa.
  en: Beautician | Esthetician | Beauty Therapist | Aesthetician | Spa Therapist | Facialist | Skin Therapist | Medical Esthetician | Laser Hair Removal Technician | Waxing Specialist | Skincare Specialist | Master Esthetician | Licensed Esthetician | Facial Specialist | Skin Care Technician | Clinical Esthetician | Spa Esthetician | Body Waxer
  es: Esteticista | Cosmetólogo ~ Cosmetóloga | Cosmiatra | Técnico en estética ~ Técnica en estética | Terapeuta de spa | Técnico de depilación láser ~ Técnica de depilación láser | Esteticién
  de: Kosmetiker ~ Kosmetikerin | Fachkosmetiker ~ Fachkosmetikerin | Medizinischer Kosmetiker ~ Medizinische Kosmetikerin | Spa-Therapeut ~ Spa-Therapeutin | Beauty Therapist | Wellnesstherapeut ~ Wellnesstherapeutin
  zh: 美容师 | 美体师 | 皮肤管理师 | SPA技师 | 芳疗师 | 美容技师 | 美容師
  essential: facial-treatments, skin-care, hair-removal, body-treatments, beauty-consultation, salon-hygiene, cosmetic-products, customer-service
  optional: massage, laser-treatments, lash-and-brow-treatments, manicure, aromatherapy, cosmetology-licence, upselling
- id: nail-technician
  isco08: "5142"
  onet: "39-5092.00"
  kldb: "82322"
  esco: http://data.europa.eu/esco/occupation/bced9b86-d4e7-42f8-bb47-acb2001b9bd0
  about: Cares for and decorates finger and toe nails.
  en: Nail Technician | Manicurist | Nail Tech | Nail Artist | Pedicurist | Nail Stylist | Gel Nail Technician | Acrylic Nail Technician | Nail Specialist | Licensed Manicurist | Nail Care Specialist | Manicurist Pedicurist | Spa Nail Technician | Fingernail Technician
  es: Manicurista | Técnico de uñas ~ Técnica de uñas | Pedicurista | Manicuro ~ Manicura | Aplicador de uñas ~ Aplicadora de uñas | Estilista de uñas
  de: Nageldesigner ~ Nageldesignerin | Nagelstylist ~ Nagelstylistin | Fußpfleger ~ Fußpflegerin | Nail Artist | Nagelkosmetiker ~ Nagelkosmetikerin | Handpfleger ~ Handpflegerin
  zh: 美甲师 | 美甲美睫师 | 修脚师 | 美甲技师 | 手足护理师 | 美甲師
  essential: manicure, pedicure, nail-art, salon-hygiene, customer-service, manual-dexterity, beauty-consultation
  optional: cosmetic-products, cosmetology-licence, instrument-sterilisation, appointment-booking, massage, upselling, creativity, attention-to-detail
- id: lash-and-brow-technician
  isco08: "5142"
  onet: "39-5094.00"
  kldb: "82322"
  esco: http://data.europa.eu/esco/occupation/a1e1a788-2352-4172-8fcf-1f985a6968b0
  about: Applies lash extensions, shapes brows and does permanent make-up.
  en: Lash and Brow Technician | Lash Technician | Lash Artist | Brow Artist | Eyelash Extension Technician | Microblading Artist | Permanent Makeup Artist | PMU Artist | Eyebrow Threader | Brow Specialist
  es: Lashista | Técnico de pestañas ~ Técnica de pestañas | Diseñador de cejas ~ Diseñadora de cejas | Micropigmentador ~ Micropigmentadora | Especialista en microblading | Aplicador de pestañas ~ Aplicadora de pestañas
  de: Wimpernstylist ~ Wimpernstylistin | Lash Artist | Permanent-Make-up-Artist | Augenbrauenstylist ~ Augenbrauenstylistin | Pigmentist ~ Pigmentistin | Brow Artist
  zh: 美睫师 | 纹绣师 | 纹眉师 | 半永久化妆师 | 眉形设计师 | 美睫師
  essential: lash-and-brow-treatments, permanent-make-up, beauty-consultation, salon-hygiene, manual-dexterity, customer-service, attention-to-detail
  optional: hair-removal, skin-care, cosmetic-products, cosmetology-licence, colour-analysis, appointment-booking, upselling, patience
- id: make-up-artist
  isco08: "5142"
  onet: "39-5091.00"
  kldb: "82322"
  esco: http://data.europa.eu/esco/occupation/49713da4-4e97-4f82-bd1c-16ce7f9179b7
  about: Applies make-up for clients, shoots, stage and screen.
  en: Make-Up Artist | Makeup Artist | MUA | Bridal Makeup Artist | Hair and Makeup Artist | SFX Makeup Artist | Film Makeup Artist | Theatrical Makeup Artist | Wigs and Make-Up Assistant | Makeup Designer | Prosthetic Makeup Artist | Key Makeup Artist | Makeup Department Head | Special Effects Makeup Artist | Television Makeup Artist | Stage Makeup Artist | On-Set Makeup Artist
  es: Maquillador ~ Maquilladora | Maquillista | Caracterizador ~ Caracterizadora | Maquillador profesional ~ Maquilladora profesional | Makeup artist | Maquillador de novias ~ Maquilladora de novias
  de: Visagist ~ Visagistin | Maskenbildner ~ Maskenbildnerin | Make-up Artist | Hair e Make-up Artist ~ Hair in Make-up Artist | Brautstylist ~ Brautstylistin | SFX-Maskenbildner ~ SFX-Maskenbildnerin
  zh: 化妆师 | 彩妆师 | 新娘跟妆师 | 影视化妆师 | 化妆造型师 | 新娘秘書
  essential: make-up-application, cosmetic-products, beauty-consultation, skin-care, hair-styling, salon-hygiene, creativity
  optional: special-effects-make-up, wig-styling, colour-analysis, lash-and-brow-treatments, customer-service, retail-sales, manual-dexterity, time-management
- id: personal-stylist
  isco08: "5142"
  onet: "39-9099.00"
  kldb: "82322"
  esco: http://data.europa.eu/esco/occupation/d5ce0c23-6f8a-459f-9bf9-a7cb9768740a
  about: Advises clients on clothes, colours and personal image.
  en: Personal Stylist | Image Consultant | Fashion Stylist | Style Advisor * | Wardrobe Stylist | Personal Shopper * | Wardrobe Consultant | Colour Consultant | Style Coach | Online Stylist
  es: Asesor de imagen ~ Asesora de imagen | Personal shopper * | Estilista de moda | Estilista personal | Consultor de imagen ~ Consultora de imagen | Asesor de estilo ~ Asesora de estilo
  de: Stilberater ~ Stilberaterin | Farb- und Stilberater ~ Farb- und Stilberaterin | Personal Stylist | Imageberater ~ Imageberaterin | Personal Shopper * | Modestylist ~ Modestylistin
  zh: 形象顾问 | 服装搭配师 | 形象设计师 | 造型师 | 色彩顾问 | 整體造型師
  essential: personal-styling, colour-analysis, beauty-consultation, customer-service, retail-sales, creativity, communication
  optional: make-up-application, hair-styling, upselling, appointment-booking, active-listening, persuasion, discretion, interpersonal-skills
- id: salon-assistant
  isco08: "5141"
  onet: "39-5093.00"
  kldb: "82311"
  esco: http://data.europa.eu/esco/occupation/55f6380c-7511-4c33-8fc4-c74f10f524fa
  about: Washes clients' hair, assists the stylists and keeps the salon clean.
  en: Salon Assistant | Shampoo Assistant | Shampooer | Hairdressing Assistant | Stylist Assistant | Shampoo Technician | Salon Junior | Hair Salon Helper | Shampoo Person | Shampoo Girl | Hair Washer | Scalp Treatment Specialist
  es: Ayudante de peluquería | Auxiliar de peluquería | Lavacabezas | Asistente de estilista | Auxiliar de salón de belleza
  de: Friseurhelfer ~ Friseurhelferin | Salonassistent ~ Salonassistentin | Friseurassistent ~ Friseurassistentin | Salonhilfe | Aushilfe Friseursalon
  zh: 美发助理 | 洗头工 | 发型师助理 | 洗护技师 | 烫染助理
  essential: hair-treatments, salon-hygiene, hair-styling, customer-service, appointment-booking, laundering
  optional: hair-colouring, cosmetic-products, restocking-supplies, cash-handling, massage, friendly-manner, smart-appearance, willingness-to-learn, teamwork, accepting-feedback
- id: spa-attendant
  isco08: "5142"
  onet: "39-3093.00"
  kldb: "53142"
  esco: http://data.europa.eu/esco/occupation/2d5a50c6-0bf4-45c3-805c-44d1bf1e3d12
  about: Welcomes spa and sauna guests and keeps the changing and relaxation areas ready.
  en: Spa Attendant | Sauna Attendant | Locker Room Attendant | Spa Host | Sauna Master | Tanning Consultant | Spa Assistant | Changing Room Attendant | Fitting Room Attendant | Clubhouse Attendant | Restroom Attendant | Towel Attendant
  es: Auxiliar de spa | Auxiliar de balneario | Encargado de sauna ~ Encargada de sauna | Asistente de vestidores | Auxiliar de centro de bronceado
  de: Saunamitarbeiter ~ Saunamitarbeiterin | Saunameister ~ Saunameisterin | Aufgießer ~ Aufgießerin | Mitarbeiter Wellnessbereich ~ Mitarbeiterin Wellnessbereich | Mitarbeiter Sonnenstudio ~ Mitarbeiterin Sonnenstudio
  zh: 水疗服务员 | 桑拿服务员 | 洗浴中心服务员 | 更衣室服务员 | 温泉服务员
  essential: sauna-service, guest-service, linen-management, surface-disinfection, restocking-supplies, hygiene-rules
  optional: appointment-booking, pool-maintenance, first-aid, cash-handling, cosmetic-products, lost-and-found, friendly-manner, discretion, tidiness
