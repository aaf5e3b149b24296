- id: astrologer
  isco08: "5161"
  onet: "39-9099.00"
  kldb: "94383"
  esco: http://data.europa.eu/esco/occupation/6b0ad7c0-a37f-45c6-a486-ee943a11429e
  about: Gives readings based on astrology, cards or other divination.
  en: Astrologer | Tarot Reader | Psychic | Fortune Teller | Psychic Reader | Numerologist | Palm Reader | Clairvoyant | Spiritual Advisor | Feng Shui Consultant
  es: Astrólogo ~ Astróloga | Tarotista | Vidente | Numerólogo ~ Numeróloga | Médium | Cartomante
  de: Astrologe ~ Astrologin | Kartenleger ~ Kartenlegerin | Wahrsager ~ Wahrsagerin | Hellseher ~ Hellseherin | Spiritueller Berater ~ Spirituelle Beraterin | Feng-Shui-Berater ~ Feng-Shui-Beraterin
  zh: 占星师 | 塔罗师 | 命理师 | 风水师 | 算命先生 | 占卜師
  essential: astrology, tarot-reading, numerology, active-listening, empathy, communication, customer-service
  optional: life-coaching, phone-handling, appointment-booking, written-communication, discretion, patience, independent-working, interpersonal-skills
- id: companion
  isco08: "5162"
  onet: "31-1122.00"
  kldb: "83142"
  esco: http://data.europa.eu/esco/occupation/d5954a2b-a525-45b7-b6d9-b62efafc6c78
  about: Keeps a private client company and helps with errands and personal affairs.
  en: Companion | Elderly Companion | Personal Companion | Live-In Companion | Travel Companion | Personal Valet | Befriender | Lady's Maid | Companion Carer | Personal Attendant
  es: Acompañante | Dama de compañía | Acompañante de personas mayores | Ayuda de cámara | Persona de compañía | Acompañante de viaje
  de: Seniorenbegleiter ~ Seniorenbegleiterin | Gesellschaftsdame | Kammerdiener ~ Kammerdienerin | Seniorenassistent ~ Seniorenassistentin | Alltagshelfer ~ Alltagshelferin | Privater Begleiter ~ Private Begleiterin
  zh: 陪伴员 | 生活陪护 | 老人陪伴师 | 贴身侍从 | 私人陪同 | 陪伴員
  essential: companionship, elderly-care, light-housekeeping, home-cooking, discretion, empathy, reliability
  optional: travel-arrangements, calendar-management, driving-licence-b, first-aid, ironing, therapeutic-activities, active-listening, patience
- id: funeral-director
  isco08: "5163"
  onet: "39-4031.00"
  kldb: "82402"
  esco: http://data.europa.eu/esco/occupation/857ed740-f4ae-43d0-8295-d6181f1d7eed
  about: Arranges and conducts funerals and cares for the deceased.
  en: Funeral Director | Undertaker | Mortician | Funeral Arranger | Mortuary Assistant | Funeral Counselor | Funeral Consultant | Licensed Funeral Director | Funeral Arrangement Counselor | Apprentice Funeral Director | Funeral Planner | Funeral Director and Embalmer
  es: Funerario ~ Funeraria | Agente funerario ~ Agente funeraria | Asesor funerario ~ Asesora funeraria | Asesor de servicios funerarios ~ Asesora de servicios funerarios | Tramitador funerario ~ Tramitadora funeraria
  de: Bestatter ~ Bestatterin | Bestattungsfachkraft | Bestattungsberater ~ Bestattungsberaterin | Bestattermeister ~ Bestattermeisterin | Bestattungsunternehmer ~ Bestattungsunternehmerin
  zh: 殡仪服务员 | 殡葬礼仪师 | 禮儀師 | 殡葬顾问 | 治丧顾问
  essential: funeral-arrangement, care-of-the-deceased, bereavement-support, funeral-law, empathy, discretion
  optional: cremation, infection-control, driving-licence-b, customer-service, invoicing, embalming, organisational-skills, physical-fitness, stress-tolerance
- id: animal-care-worker
  isco08: "5164"
  onet: "39-2021.00"
  kldb: "11502"
  esco: http://data.europa.eu/esco/occupation/0b14d5d7-1bbe-4403-b9e6-7b0f37fc44fc
  about: Feeds, cleans and looks after animals in shelters, kennels and laboratories.
  en: Animal Care Worker | Animal Care Assistant | Kennel Assistant | Animal Caretaker | Kennel Technician | Animal Shelter Attendant | Cattery Assistant | Animal Attendant | Laboratory Animal Technician | Vivarium Technician | Kennel Attendant | Kennel Helper | Pet Care Attendant | Pet Resort Attendant | Animal Care Technician | Kennel Worker | Cat Care Attendant | Boarding Attendant | Kennel Aide
  es: Cuidador de animales ~ Cuidadora de animales | Auxiliar de residencia canina | Auxiliar de protectora de animales | Técnico de animalario ~ Técnica de animalario | Operario de perrera ~ Operaria de perrera | Técnico de bioterio ~ Técnica de bioterio
  de: Tierpfleger ~ Tierpflegerin | Tierheimmitarbeiter ~ Tierheimmitarbeiterin | Tierpflegehelfer ~ Tierpflegehelferin | Versuchstierpfleger ~ Versuchstierpflegerin | Mitarbeiter Tierpension ~ Mitarbeiterin Tierpension | Tierbetreuer ~ Tierbetreuerin
  zh: 动物护理员 | 宠物护理员 | 宠物饲养员 | 实验动物饲养员 | 犬舍管理员 | 動物照護員
  essential: animal-care, animal-handling, enclosure-cleaning, animal-behaviour, dog-walking, surface-disinfection, reliability
  optional: pet-grooming, medication-administration, animal-training, farm-biosecurity, customer-service, physical-fitness, teamwork, patience, animal-first-aid, animal-illness-signs, animal-medication, animal-transport, animal-enrichment
- id: zookeeper
  isco08: "5164"
  onet: "39-2021.00"
  kldb: "11522"
  esco: http://data.europa.eu/esco/occupation/f7066fc0-5f2f-43a9-bd35-a99e6119490d
  about: Cares for wild animals in a zoo, aquarium or wildlife park.
  en: Zookeeper | Zoo Keeper | Animal Keeper | Aquarist | Wildlife Keeper | Bird Keeper | Primate Keeper | Wildlife Rehabilitator | Reptile Keeper | Falconer | Elephant Keeper | Carnivore Keeper | Hoofstock Keeper | Aviary Keeper
  es: Cuidador de zoológico ~ Cuidadora de zoológico | Acuarista | Cuidador de fauna salvaje ~ Cuidadora de fauna salvaje | Guardafauna | Cetrero ~ Cetrera | Cuidador de zoo ~ Cuidadora de zoo
  de: Zootierpfleger ~ Zootierpflegerin | Tierpfleger Zoo ~ Tierpflegerin Zoo | Wildtierpfleger ~ Wildtierpflegerin | Reviertierpfleger ~ Reviertierpflegerin | Falkner ~ Falknerin | Aquarienpfleger ~ Aquarienpflegerin
  zh: 动物园饲养员 | 动物饲养员 | 水族饲养员 | 野生动物保育员 | 海洋馆饲养员 | 動物保育員
  essential: animal-care, animal-handling, enclosure-cleaning, animal-behaviour, zoology, animal-training, physical-fitness
  optional: nature-conservation, species-identification, livestock-breeding, farm-biosecurity, public-speaking, situational-awareness, teamwork, reliability, animal-enrichment
- id: pet-groomer
  isco08: "5164"
  onet: "39-2021.00"
  kldb: "11522"
  esco: http://data.europa.eu/esco/occupation/5a940ae0-3fa4-40f9-8ca4-17bf792da243
  about: Bathes, clips and styles dogs and other pets.
  en: Pet Groomer | Dog Groomer | Groomer | Pet Stylist | Dog Bather | Cat Groomer | Mobile Dog Groomer | Grooming Assistant | Animal Groomer | Canine Stylist | Bather Brusher | Pet Bather | Dog Grooming Apprentice | Certified Master Groomer
  es: Peluquero canino ~ Peluquera canina | Estilista canino ~ Estilista canina | Groomer | Peluquero de mascotas ~ Peluquera de mascotas | Bañador de mascotas ~ Bañadora de mascotas | Auxiliar de peluquería canina
  de: Hundefriseur ~ Hundefriseurin | Groomer ~ Groomerin | Tierfriseur ~ Tierfriseurin | Hundecoiffeur ~ Hundecoiffeuse | Hundepfleger ~ Hundepflegerin | Fellpfleger ~ Fellpflegerin
  zh: 宠物美容师 | 宠物洗护师 | 宠物美容助理 | 宠物造型师 | 猫咪美容师 | 寵物美容師
  essential: pet-grooming, animal-handling, animal-care, animal-behaviour, salon-hygiene, customer-service, manual-dexterity
  optional: appointment-booking, enclosure-cleaning, cash-handling, upselling, physical-fitness, creativity, attention-to-detail, patience, animal-illness-signs, animal-anatomy
- id: animal-trainer
  isco08: "5164"
  onet: "39-2011.00"
  kldb: "11582"
  esco: http://data.europa.eu/esco/occupation/fc1da244-880f-407d-bfa7-789a2f468ea0
  about: Trains dogs, horses and other animals and advises their owners.
  en: Animal Trainer | Dog Trainer | Horse Trainer | Dog Behaviourist | Guide Dog Instructor | Puppy Trainer | Obedience Instructor | Service Dog Trainer | Marine Mammal Trainer | Pet Trainer | K9 Trainer | Racehorse Trainer | Dog Obedience Trainer | Dolphin Trainer | Guide Dog Trainer | Agility Instructor | Colt Starter | Bird Dog Trainer
  es: Adiestrador canino ~ Adiestradora canina | Educador canino ~ Educadora canina | Entrenador de animales ~ Entrenadora de animales | Domador de caballos ~ Domadora de caballos | Entrenador de perros ~ Entrenadora de perros | Instructor de perros guía ~ Instructora de perros guía
  de: Hundetrainer ~ Hundetrainerin | Tiertrainer ~ Tiertrainerin | Bereiter ~ Bereiterin | Pferdetrainer ~ Pferdetrainerin | Hundeausbilder ~ Hundeausbilderin | Hundeverhaltensberater ~ Hundeverhaltensberaterin
  zh: 训犬师 | 宠物训导师 | 驯兽师 | 驯马师 | 动物驯养师 | 寵物訓練師
  essential: animal-training, animal-behaviour, animal-handling, animal-care, patience, communication, coaching-and-mentoring
  optional: horse-care, dog-walking, customer-service, appointment-booking, driving-licence-b, physical-fitness, situational-awareness, independent-working
- id: pet-sitter
  isco08: "5164"
  onet: "39-2021.00"
  kldb: "11501"
  esco: http://data.europa.eu/esco/occupation/84cdc2ef-ee7c-42b1-be19-5e1c6b537f8f
  about: Walks and minds pets while their owners are away.
  en: Pet Sitter | Dog Walker | Dog Sitter | Cat Sitter | Dog Daycare Attendant | Dog Boarder | Pet Carer | House and Pet Sitter | Doggy Daycare Assistant | Pet Nanny
  es: Cuidador de mascotas ~ Cuidadora de mascotas | Paseador de perros ~ Paseadora de perros | Canguro de perros | Cuidador de gatos ~ Cuidadora de gatos | Pet sitter | Cuidador de perros ~ Cuidadora de perros
  de: Tiersitter ~ Tiersitterin | Hundesitter ~ Hundesitterin | Gassigeher ~ Gassigeherin | Dogwalker ~ Dogwalkerin | Katzensitter ~ Katzensitterin | Hundebetreuer ~ Hundebetreuerin
  zh: 宠物保姆 | 遛狗员 | 上门喂养员 | 宠托师 | 宠物寄养员 | 寵物保母
  essential: dog-walking, animal-care, animal-handling, animal-behaviour, reliability, customer-service, independent-working
  optional: animal-training, pet-grooming, enclosure-cleaning, medication-administration, driving-licence-b, time-management, physical-fitness, patience, animal-first-aid, animal-enrichment
- id: driving-instructor
  isco08: "5165"
  onet: "25-3021.00"
  kldb: "84513"
  esco: http://data.europa.eu/esco/occupation/bca2528a-5a87-4576-a3b5-1edbbce40a9f
  about: Teaches learners to drive and prepares them for the driving test.
  en: Driving Instructor | Approved Driving Instructor | ADI | Driver Trainer | Driving School Instructor | CDL Instructor | HGV Driving Instructor | Motorcycle Instructor | Driver Education Teacher | Behind-the-Wheel Instructor | Driver's Ed Instructor | Defensive Driving Instructor | In-Car Driving Instructor
  es: Profesor de autoescuela ~ Profesora de autoescuela | Instructor de manejo ~ Instructora de manejo | Profesor de formación vial ~ Profesora de formación vial | Instructor de conducción ~ Instructora de conducción | Formador CAP ~ Formadora CAP | Instructor de operadores ~ Instructora de operadores
  de: Fahrlehrer ~ Fahrlehrerin | Fahrschullehrer ~ Fahrschullehrerin | Fahrlehreranwärter ~ Fahrlehreranwärterin | Fahrtrainer ~ Fahrtrainerin | Motorradfahrlehrer ~ Motorradfahrlehrerin | Fahrlehrer Klasse CE ~ Fahrlehrerin Klasse CE
  zh: 驾校教练 | 驾驶教练员 | 汽车教练 | 陪驾教练 | 机动车驾驶教练员 | 駕訓班教練
  essential: driving-instruction, driving-instructor-licence, driving-licence-b, defensive-driving, student-assessment, exam-preparation, patience
  optional: lesson-planning, eco-driving, driving-licence-a, driving-licence-ce, first-aid, customer-service, communication, situational-awareness
- id: matchmaker
  isco08: "5169"
  onet: "39-9099.00"
  kldb: "83154"
  esco: http://data.europa.eu/esco/occupation/f84aae41-28cc-4aa0-a0df-e7c3030516fd
  about: Introduces clients to possible partners and coaches them in dating.
  en: Matchmaker | Dating Coach | Dating Consultant | Matchmaking Consultant | Professional Matchmaker | Dating Agency Consultant | Introduction Agent | Marriage Broker | Personal Matchmaker | Singles Coach
  es: Casamentero ~ Casamentera | Asesor de agencia matrimonial ~ Asesora de agencia matrimonial | Matchmaker | Coach de citas | Consultor de parejas ~ Consultora de parejas | Agente matrimonial
  de: Partnervermittler ~ Partnervermittlerin | Heiratsvermittler ~ Heiratsvermittlerin | Dating-Coach | Singleberater ~ Singleberaterin | Matchmaker ~ Matchmakerin | Flirtcoach
  zh: 红娘 | 婚恋顾问 | 婚介师 | 服务红娘 | 婚姻介绍人 | 婚友顧問
  essential: matchmaking, active-listening, interpersonal-skills, customer-service, discretion, empathy, persuasion
  optional: life-coaching, psychology, phone-handling, appointment-booking, upselling, document-verification, communication, organisational-skills
- id: embalmer
  isco08: "5163"
  onet: "39-4011.00"
  kldb: "82402"
  esco: http://data.europa.eu/esco/occupation/dc34c345-caf9-4ab7-b496-e18a572194ba
  about: Preserves, restores and dresses the dead for viewing, transport and burial.
  en: Embalmer | Licensed Embalmer | Trade Embalmer | Apprentice Embalmer | Restorative Artist | Mortuary Cosmetologist | Anatomical Embalmer | Preparation Room Technician | Embalmer Intern | Arterial Embalmer | Care Center Embalmer
  es: Tanatopractor ~ Tanatopractora | Embalsamador ~ Embalsamadora | Tanatoesteticista | Técnico en tanatopraxia ~ Técnica en tanatopraxia | Preparador de cadáveres ~ Preparadora de cadáveres
  de: Thanatopraktiker ~ Thanatopraktikerin | Einbalsamierer ~ Einbalsamiererin | Thanatologe ~ Thanatologin | Leichenkosmetiker ~ Leichenkosmetikerin | Fachkraft Verstorbenenversorgung
  zh: 遗体防腐师 | 遗体整容师 | 入殓师 | 遗体化妆师 | 防腐整容师
  essential: embalming, care-of-the-deceased, anatomy, infection-control, make-up-application, funeral-law, chemical-safety
  optional: suturing, instrument-sterilisation, ppe, manual-handling, records-management, discretion, manual-dexterity, empathy
- id: funeral-attendant
  isco08: "5163"
  onet: "39-4021.00"
  kldb: "82402"
  esco: http://data.europa.eu/esco/occupation/d7607255-746f-4ad4-bb4e-812e73d24983
  about: Collects the dead, carries coffins and assists mourners at funerals.
  en: Funeral Attendant | Funeral Service Operative | Pallbearer | Funeral Assistant | Hearse Driver | Funeral Home Assistant | Removal Technician | Chauffeur Bearer | Funeral Greeter | Visitation Attendant | Funeral Home Attendant | Funeral Service Assistant | Mortuary Attendant | Funeral Usher | First Call Attendant
  es: Auxiliar funerario ~ Auxiliar funeraria | Conductor funerario ~ Conductora funeraria | Operario de servicios funerarios ~ Operaria de servicios funerarios | Portador de féretros ~ Portadora de féretros | Auxiliar de tanatorio
  de: Bestattungshelfer ~ Bestattungshelferin | Sargträger ~ Sargträgerin | Bestattungsgehilfe ~ Bestattungsgehilfin | Bestattungsfahrer ~ Bestattungsfahrerin | Mitarbeiter Überführungsdienst ~ Mitarbeiterin Überführungsdienst
  zh: 遗体接运工 | 殡仪助理 | 灵车司机 | 殡葬礼仪员 | 抬棺员
  essential: care-of-the-deceased, manual-handling, driving-licence-b, bereavement-support, funeral-arrangement, vehicle-care
  optional: cremation, infection-control, event-floristry, funeral-law, smart-appearance, discretion, empathy, physical-fitness, reliability
- id: cemetery-worker
  isco08: "5163"
  onet: "39-4012.00"
  kldb: "12101"
  esco: http://data.europa.eu/esco/occupation/aac0c510-f238-4dbe-beeb-1d7b73f4552c
  about: Carries out cremations and burials and keeps the graves and grounds in order.
  en: Cemetery and Crematorium Worker | Crematorium Technician | Crematory Operator | Gravedigger | Cemetery Worker | Cemetery Operative | Cremationist | Cemetery Caretaker | Retort Operator * | Crematory Technician | Cremation Technician | Certified Crematory Operator | Pet Crematory Operator | Cremator
  es: Operario de cementerio ~ Operaria de cementerio | Sepulturero ~ Sepulturera | Enterrador ~ Enterradora | Operador de horno crematorio ~ Operadora de horno crematorio | Panteonero ~ Panteonera
  de: Friedhofsarbeiter ~ Friedhofsarbeiterin | Totengräber ~ Totengräberin | Kremationstechniker ~ Kremationstechnikerin | Friedhofswärter ~ Friedhofswärterin | Mitarbeiter Krematorium ~ Mitarbeiterin Krematorium
  zh: 墓地管理员 | 遗体火化师 | 火化工 | 公墓维护工 | 骨灰管理员 | 火化师
  essential: grave-digging, cremation, care-of-the-deceased, outdoor-area-care, lawn-care, mini-excavator
  optional: funeral-law, garden-machinery, records-management, snow-clearing, manual-handling, driving-licence-b, discretion, empathy, physical-fitness
- id: event-host
  isco08: "5169"
  onet: "39-3031.00"
  kldb: "63401"
  esco: http://data.europa.eu/esco/occupation/a6007269-912a-4445-b792-b4d5fe016bb2
  about: Welcomes, registers and guides guests at trade fairs, conferences and events.
  en: Event Host | Event Hostess | Trade Show Hostess | Conference Host | Event Staff | Exhibition Host | Registration Assistant | Event Crew Member | Theater Usher | Stadium Usher | Arena Usher | Movie Theater Usher
  es: Azafato de eventos ~ Azafata de eventos | Azafato de congresos ~ Azafata de congresos | Edecán | Azafato de ferias ~ Azafata de ferias | Anfitrión de eventos ~ Anfitriona de eventos
  de: Messehost ~ Messehostess | Eventhelfer ~ Eventhelferin | Veranstaltungshelfer ~ Veranstaltungshelferin | Kongresshost ~ Kongresshostess | Eventpersonal
  zh: 礼仪人员 | 礼仪小姐 | 会展礼仪 | 活动接待员 | 会务接待
  essential: visitor-reception, attendee-registration, guest-service, trade-shows, ticket-checking, cloakroom-service
  optional: conference-service, vip-service, stand-setup, lead-generation, english, smart-appearance, friendly-manner, communication, adaptability, positive-attitude
