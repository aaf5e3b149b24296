- id: nursing-care
  type: skill
  esco: http://data.europa.eu/esco/skill/f98e06f5-a09a-4356-b6a8-d55a7d3c5356
  en: Nursing care
  es: Cuidados de enfermería
  de: Krankenpflege | Behandlungspflege
  zh: 临床护理
- id: care-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/6acf652c-33b2-4e28-8f79-1e553f255229
  en: Care planning | Care plans
  es: Planes de cuidados
  de: Pflegeplanung | Pflegeprozess
  zh: 护理计划
- id: care-documentation
  type: skill
  esco: http://data.europa.eu/esco/skill/9a7cc3c2-b529-44a4-ab8e-f04fc91362e2
  en: Care documentation | Nursing documentation
  es: Registros de enfermería
  de: Pflegedokumentation
  zh: 护理记录 | 护理文书
- id: medication-administration
  type: skill
  esco: http://data.europa.eu/esco/skill/1fd57242-267e-46df-bd8c-849fdd593a50
  en: Medication administration | Administering medication
  es: Administración de medicamentos
  de: Medikamentengabe
  zh: 给药 | 用药护理
- id: vital-signs
  type: skill
  esco: http://data.europa.eu/esco/skill/d3b74d50-7fc9-4051-9335-58d129a4a064
  en: Vital signs monitoring | Vital signs
  es: Toma de constantes vitales | Signos vitales
  de: Vitalzeichenkontrolle
  zh: 生命体征监测
- id: patient-monitoring
  type: skill
  esco: http://data.europa.eu/esco/skill/e99ddf41-6085-4b91-9de8-8bf251af9ced
  en: Patient monitoring | Hemodynamic monitoring
  es: Monitorización de pacientes
  de: Patientenüberwachung
  zh: 病情监测 | 心电监护
- id: wound-care
  type: skill
  esco: http://data.europa.eu/esco/skill/1c6736c2-77de-419c-9b84-8932e15abc21
  en: Wound care | Wound dressing
  es: Cura de heridas
  de: Wundversorgung | Wundmanagement
  zh: 伤口护理 | 换药
- id: iv-therapy
  type: skill
  esco: http://data.europa.eu/esco/skill/d09584de-57ff-450a-8e06-0d0f614f11f8
  en: IV therapy | Cannulation | Infusion therapy
  es: Terapia intravenosa | Canalización de vías
  de: Infusionstherapie
  zh: 静脉输液
- id: injections
  type: skill
  en: Injections
  es: Inyectables
  de: Injektionen
  zh: 注射
- id: catheter-care
  type: skill
  en: Catheter care
  es: Sondaje vesical
  de: Katheterpflege | Katheterisierung
  zh: 导管护理 | 导尿
- id: tube-feeding
  type: skill
  en: Tube feeding | Enteral feeding
  es: Nutrición enteral
  de: Sondenernährung
  zh: 鼻饲
- id: pressure-ulcer-prevention
  type: skill
  en: Pressure ulcer prevention
  es: Prevención de úlceras por presión
  de: Dekubitusprophylaxe
  zh: 压疮预防
- id: fall-prevention
  type: skill
  en: Fall prevention
  es: Prevención de caídas
  de: Sturzprophylaxe
  zh: 跌倒预防
- id: discharge-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/e2ca587e-9018-4f80-a9f6-100bc3d384ab
  en: Discharge planning
  es: Planificación del alta
  de: Entlassmanagement
  zh: 出院计划
- id: care-coordination
  type: skill
  esco: http://data.europa.eu/esco/skill/71480db1-a706-47f9-952f-bdc5036e3df3
  en: Care coordination
  es: Coordinación de cuidados
  de: Versorgungskoordination
  zh: 照护协调
- id: utilisation-review
  type: skill
  en: Utilisation review | Utilization review | Utilization management
  es: Revisión de utilización
  de: Belegungsprüfung
  zh: 医疗服务利用审核
- id: nursing-management
  type: skill
  en: Nursing management
  es: Gestión de enfermería
  de: Pflegemanagement
  zh: 护理管理
- id: care-standards
  type: knowledge
  esco: http://data.europa.eu/esco/skill/98eb1f3b-3480-416b-bd4b-811946f7e347
  en: Care standards | CQC
  es: Normativa de centros asistenciales
  de: Expertenstandards | SGB XI
  zh: 养老服务标准
- id: palliative-care
  type: skill
  esco: http://data.europa.eu/esco/skill/c5a80bb0-31e6-4de0-868c-00a0f9b88b47
  en: Palliative care | End-of-life care | Hospice care
  es: Cuidados paliativos
  de: Palliativpflege | Sterbebegleitung
  zh: 安宁疗护 | 临终关怀
- id: mental-health-nursing
  type: skill
  en: Mental health nursing | Psychiatric nursing
  es: Enfermería de salud mental
  de: Psychiatrische Pflege
  zh: 精神科护理
- id: elderly-care
  type: skill
  esco: http://data.europa.eu/esco/skill/261e740b-d32d-4356-94a8-3ea29128b70b
  en: Elderly care | Elder care | Aged care
  es: Cuidado de personas mayores
  de: Altenpflege | Seniorenbetreuung
  zh: 老年护理 | 养老护理
- id: dementia-care
  type: skill
  en: Dementia care
  es: Atención a personas con demencia
  de: Demenzbetreuung
  zh: 失智照护 | 认知症照护
- id: home-care
  type: skill
  esco: http://data.europa.eu/esco/skill/0e2c082a-056c-413c-94d1-581a0133e614
  en: Home care | Domiciliary care
  es: Atención domiciliaria | Ayuda a domicilio
  de: Ambulante Pflege | Häusliche Pflege
  zh: 居家护理 | 上门护理
- id: personal-care
  type: skill
  en: Personal care | Activities of daily living | ADLs
  es: Aseo e higiene personal
  de: Grundpflege | Körperpflege
  zh: 生活护理 | 生活照料
- id: patient-transfers
  type: skill
  esco: http://data.europa.eu/esco/skill/949c119b-3433-439f-8ca9-1a9ce04b696d
  en: Patient transfers | Moving and handling
  es: Movilización de pacientes
  de: Patientenmobilisation | Kinästhetik
  zh: 患者搬运
- id: patient-transport
  type: skill
  esco: http://data.europa.eu/esco/skill/e180c13d-7762-4e5c-b187-91df6fddebdd
  en: Patient transport
  es: Traslado de pacientes
  de: Patiententransport | Krankentransport
  zh: 患者转运
- id: feeding-assistance
  type: skill
  en: Feeding assistance
  es: Ayuda en la alimentación
  de: Hilfe bei der Nahrungsaufnahme
  zh: 协助进食
- id: continence-care
  type: skill
  en: Continence care
  es: Cuidado de la incontinencia
  de: Inkontinenzversorgung
  zh: 失禁护理
- id: disability-support
  type: skill
  esco: http://data.europa.eu/esco/skill/54411e8e-d62f-46d8-b87b-fce23f8e3bc8
  en: Disability support
  es: Apoyo a personas con discapacidad
  de: Behindertenhilfe | Eingliederungshilfe
  zh: 残障人士照护
- id: person-centred-care
  type: skill
  esco: http://data.europa.eu/esco/skill/7a63f944-6948-4ae4-9c1f-d08e492535c9
  en: Person-centred care | Person-centered care
  es: Atención centrada en la persona
  de: Personenzentrierte Pflege | Bezugspflege
  zh: 个性化照护
- id: companionship
  type: skill
  esco: http://data.europa.eu/esco/skill/ff939984-b1a6-4d57-88bd-e453262433c4
  en: Companionship
  es: Acompañamiento de personas
  de: Alltagsbegleitung
  zh: 陪伴照护 | 陪护
- id: light-housekeeping
  type: skill
  en: Light housekeeping
  es: Tareas domésticas
  de: Hauswirtschaftliche Versorgung
  zh: 日常家务
- id: home-cooking
  type: skill
  en: Home cooking
  es: Cocina casera
  de: Zubereitung von Mahlzeiten
  zh: 家常菜烹饪
- id: therapeutic-activities
  type: skill
  en: Therapeutic activities
  es: Actividades terapéuticas
  de: Aktivierungsangebote
  zh: 康乐活动
- id: support-for-relatives
  type: skill
  en: Support for relatives
  es: Atención a familiares
  de: Angehörigenarbeit | Angehörigenberatung
  zh: 家属沟通
- id: antenatal-care
  type: skill
  esco: http://data.europa.eu/esco/skill/2c108d0d-c489-4321-8bc4-992954a9faa4
  en: Antenatal care | Prenatal care
  es: Control prenatal
  de: Schwangerenvorsorge
  zh: 产前检查 | 孕期保健
- id: labour-and-delivery
  type: skill
  esco: http://data.europa.eu/esco/skill/bdee6867-b76a-4652-bd15-824fce9dc792
  en: Labour and delivery | Labor and delivery
  es: Asistencia al parto
  de: Geburtsbegleitung
  zh: 助产 | 接生
- id: postnatal-care
  type: skill
  esco: http://data.europa.eu/esco/skill/947f34a6-fb18-4b0a-9e89-5d38cbbc7abe
  en: Postnatal care | Postpartum care
  es: Cuidados posparto
  de: Wochenbettbetreuung
  zh: 产后护理 | 产妇护理
- id: fetal-monitoring
  type: skill
  esco: http://data.europa.eu/esco/skill/1c218559-82fd-45f9-b2db-1734321b3edc
  en: Fetal monitoring | CTG
  es: Monitorización fetal
  de: CTG
  zh: 胎心监护
- id: breastfeeding-support
  type: skill
  en: Breastfeeding support | Lactation support
  es: Asesoría de lactancia
  de: Stillberatung
  zh: 母乳喂养指导 | 催乳
- id: infant-care
  type: skill
  esco: http://data.europa.eu/esco/skill/2362e36f-04e1-44be-b278-ba18ede03d28
  en: Infant care | Newborn care
  es: Cuidado de bebés | Puericultura
  de: Säuglingspflege
  zh: 婴儿护理 | 新生儿护理
- id: childcare
  type: skill
  esco: http://data.europa.eu/esco/skill/beb952e4-8a9c-47af-8a60-c6eb5c5f25bc
  en: Childcare | Child care
  es: Cuidado de niños
  de: Kinderbetreuung
  zh: 儿童照护 | 幼儿保育
- id: play-activities
  type: skill
  esco: http://data.europa.eu/esco/skill/94b01483-f13d-48ba-b8a9-ef8f18fcb2dc
  en: Play activities
  es: Actividades lúdicas
  de: Spielangebote
  zh: 游戏活动
- id: child-supervision
  type: skill
  esco: http://data.europa.eu/esco/skill/f8d4a24c-fb62-444e-9525-7aa5662f440d
  en: Child supervision
  es: Supervisión de menores
  de: Beaufsichtigung von Kindern
  zh: 儿童看护
- id: homework-help
  type: skill
  esco: http://data.europa.eu/esco/skill/12efe5f2-f7ec-4f03-b359-afba5b9f62de
  en: Homework help
  es: Ayuda con los deberes
  de: Hausaufgabenbetreuung
  zh: 作业辅导
- id: paediatric-first-aid
  type: licence
  en: Paediatric first aid | Pediatric first aid
  es: Primeros auxilios pediátricos
  de: Erste Hilfe am Kind
  zh: 儿童急救
- id: hair-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/03d8e93a-861a-45d3-a2d6-80781d6af1c9
  en: Hair cutting | Haircutting
  es: Corte de cabello | Corte de pelo
  de: Haarschnitt | Schnitttechniken
  zh: 剪发
- id: hair-colouring
  type: skill
  esco: http://data.europa.eu/esco/skill/26db1e50-aa8f-407c-87b9-87a48dd4d29a
  en: Hair colouring | Hair coloring | Balayage
  es: Coloración capilar | Mechas
  de: Coloration | Färbetechniken
  zh: 染发
- id: hair-styling
  type: skill
  esco: http://data.europa.eu/esco/skill/0b6c4174-a862-480d-8d55-44f7cf7ac365
  en: Hair styling | Blow-drying
  es: Peinados
  de: Haarstyling | Hochsteckfrisuren
  zh: 发型设计 | 吹风造型
- id: perming
  type: skill
  en: Perming
  es: Permanente y alisado
  de: Dauerwelle
  zh: 烫发
- id: hair-treatments
  type: skill
  en: Hair treatments | Shampooing
  es: Tratamientos capilares
  de: Haarpflege
  zh: 头发护理 | 洗发
- id: hair-extensions
  type: skill
  en: Hair extensions
  es: Extensiones de cabello
  de: Haarverlängerung
  zh: 接发
- id: wig-styling
  type: skill
  esco: http://data.europa.eu/esco/skill/49b82151-5a11-40e3-88ab-5d97c6b287a2
  en: Wig styling
  es: Posticería
  de: Perückengestaltung
  zh: 假发造型
- id: barbering
  type: skill
  esco: http://data.europa.eu/esco/skill/98b28b00-81e6-41f0-8283-2335c9f5d3f3
  en: Barbering | Clipper cutting
  es: Barbería
  de: Herrenhaarschnitt
  zh: 男士理发
- id: shaving-and-beard-care
  type: skill
  esco: http://data.europa.eu/esco/skill/de8605cd-66fe-47b0-ba49-ff15a30f69cf
  en: Shaving and beard care | Beard trimming
  es: Afeitado y arreglo de barba
  de: Rasur und Bartpflege
  zh: 剃须修面
- id: beauty-consultation
  type: skill
  esco: http://data.europa.eu/esco/skill/3f43eed7-2424-4322-a065-d84d94685048
  en: Beauty consultation
  es: Asesoramiento de belleza
  de: Typberatung | Schönheitsberatung
  zh: 美容咨询
- id: salon-hygiene
  type: skill
  en: Salon hygiene
  es: Higiene del salón
  de: Salonhygiene
  zh: 美容美发卫生消毒
- id: cosmetic-products
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7d9d73a8-08df-4624-a5df-95cb220c0736
  en: Cosmetic products
  es: Productos cosméticos | Cosmetología
  de: Kosmetikprodukte
  zh: 化妆品知识
- id: cosmetology-licence
  type: licence
  en: Cosmetology licence | Cosmetology license
  es: Título de estética
  de: Kosmetikausbildung
  zh: 美容师资格证
- id: facial-treatments
  type: skill
  esco: http://data.europa.eu/esco/skill/cbe6e2a5-f7bc-4162-9803-fcb9ecd86052
  en: Facial treatments | Facials
  es: Tratamientos faciales
  de: Gesichtsbehandlungen
  zh: 面部护理
- id: skin-care
  type: skill
  esco: http://data.europa.eu/esco/skill/2c349a48-7102-4621-a430-0972e84d3db9
  en: Skin care | Skincare | Skin analysis
  es: Cuidado de la piel
  de: Hautpflege | Hautanalyse
  zh: 皮肤管理 | 皮肤护理
- id: body-treatments
  type: skill
  en: Body treatments
  es: Tratamientos corporales
  de: Körperbehandlungen
  zh: 身体护理 | 美体
- id: hair-removal
  type: skill
  esco: http://data.europa.eu/esco/skill/c1ce197d-6806-4a4b-871a-ac15451edda7
  en: Hair removal | Waxing
  es: Depilación
  de: Haarentfernung | Waxing
  zh: 脱毛
- id: laser-treatments
  type: skill
  esco: http://data.europa.eu/esco/skill/09e8e770-b467-4fba-80dd-7e896ada0d5e
  en: Laser treatments | IPL *
  es: Tratamientos láser | Aparatología estética
  de: Laserbehandlungen | Apparative Kosmetik
  zh: 光电美容 | 激光美容
- id: lash-and-brow-treatments
  type: skill
  en: Lash and brow treatments | Eyelash extensions
  es: Diseño de cejas y pestañas | Extensiones de pestañas
  de: Wimpern- und Brauenstyling | Wimpernverlängerung
  zh: 美睫修眉 | 美睫
- id: permanent-make-up
  type: skill
  esco: http://data.europa.eu/esco/skill/3c221311-a579-4006-a595-d9aa6021c25e
  en: Permanent make-up | Microblading
  es: Micropigmentación | Microblading
  de: Permanent Make-up | Microblading
  zh: 纹绣
- id: make-up-application
  type: skill
  esco: http://data.europa.eu/esco/skill/8599fe11-e263-4e6c-a4a2-d6e8d2498b5a
  en: Make-up application | Makeup application
  es: Maquillaje
  de: Schminken | Make-up
  zh: 化妆
- id: special-effects-make-up
  type: skill
  esco: http://data.europa.eu/esco/skill/f5eed756-2883-46fe-8990-729100cc3e4b
  en: Special effects make-up | SFX makeup
  es: Caracterización * | Maquillaje de efectos especiales
  de: Maskenbild
  zh: 特效化妆
- id: manicure
  type: skill
  esco: http://data.europa.eu/esco/skill/24bd5079-e4f3-4bff-8ed7-7540080ce7ec
  en: Manicure
  es: Manicura
  de: Maniküre
  zh: 手部护理 | 修甲
- id: pedicure
  type: skill
  esco: http://data.europa.eu/esco/skill/21a40266-69b6-48be-b882-38b2f55fd703
  en: Pedicure
  es: Pedicura
  de: Pediküre | Fußpflege
  zh: 足部护理 | 修脚
- id: nail-art
  type: skill
  esco: http://data.europa.eu/esco/skill/4ff89a5c-b4be-491e-aaa2-3f31fb00a2d5
  en: Nail art | Gel nails | Acrylic nails
  es: Decoración de uñas | Uñas de gel
  de: Nageldesign | Nagelmodellage
  zh: 美甲
- id: massage
  type: skill
  esco: http://data.europa.eu/esco/skill/2b16031c-6278-4929-adc1-127f40c3c76e
  en: Massage | Massage therapy
  es: Masaje | Quiromasaje
  de: Massage
  zh: 按摩 | 推拿
- id: reflexology
  type: skill
  esco: http://data.europa.eu/esco/skill/21d61f14-8fe3-4066-aed7-a0c4e0620d8e
  en: Reflexology
  es: Reflexología
  de: Fußreflexzonenmassage
  zh: 足疗
- id: aromatherapy
  type: skill
  esco: http://data.europa.eu/esco/skill/b811231c-9398-4996-bd14-48b15a3caaeb
  en: Aromatherapy
  es: Aromaterapia
  de: Aromatherapie
  zh: 芳香疗法
- id: personal-styling
  type: skill
  esco: http://data.europa.eu/esco/skill/cd76316c-23e5-449a-a0c4-598bf7ee1a5a
  en: Personal styling | Image consulting
  es: Asesoría de imagen
  de: Stilberatung
  zh: 形象设计 | 服装搭配
- id: colour-analysis
  type: skill
  en: Colour analysis | Color analysis
  es: Análisis de color personal
  de: Farbberatung
  zh: 个人色彩诊断
- id: animal-care
  type: skill
  en: Animal care
  es: Cuidado de animales
  de: Tierpflege
  zh: 动物照料 | 宠物护理
- id: animal-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/0e9fbf47-0cec-4d82-97f9-12a3334819fe
  en: Animal handling | Animal restraint
  es: Manejo de animales
  de: Umgang mit Tieren
  zh: 动物保定
- id: animal-behaviour
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f022949a-39bf-4f54-978e-3d5fa8dd19d9
  en: Animal behaviour | Animal behavior
  es: Comportamiento animal | Etología
  de: Tierverhalten
  zh: 动物行为学
- id: animal-training
  type: skill
  esco: http://data.europa.eu/esco/skill/63c58fd8-e920-4f37-a6ab-32f86a4aef7a
  en: Animal training | Dog training
  es: Adiestramiento de animales | Adiestramiento canino
  de: Tiertraining | Hundeerziehung
  zh: 动物训练 | 训犬
- id: pet-grooming
  type: skill
  esco: http://data.europa.eu/esco/skill/f37dd722-72b4-4550-bca1-d19176208deb
  en: Pet grooming | Dog grooming
  es: Peluquería canina
  de: Fellpflege
  zh: 宠物美容
- id: dog-walking
  type: skill
  esco: http://data.europa.eu/esco/skill/75f797a1-fa35-44ac-bf72-6f229c3b1561
  en: Dog walking
  es: Paseo de perros
  de: Gassiservice
  zh: 遛狗
- id: enclosure-cleaning
  type: skill
  en: Enclosure cleaning | Kennel cleaning
  es: Limpieza de recintos de animales
  de: Gehegereinigung
  zh: 笼舍清洁
- id: funeral-arrangement
  type: skill
  esco: http://data.europa.eu/esco/skill/7fb43ee2-e630-4b9e-a431-9275ab30cac4
  en: Funeral arrangement | Funeral planning
  es: Organización de funerales
  de: Organisation von Bestattungen
  zh: 殡仪服务 | 治丧策划
- id: embalming
  type: skill
  esco: http://data.europa.eu/esco/skill/43429ca9-c787-49dc-a082-8baae817fd2d
  en: Embalming
  es: Tanatopraxia | Embalsamamiento
  de: Thanatopraxie
  zh: 遗体防腐
- id: care-of-the-deceased
  type: skill
  en: Care of the deceased
  es: Acondicionamiento de difuntos | Tanatoestética
  de: Versorgung Verstorbener
  zh: 遗体整理
- id: bereavement-support
  type: skill
  esco: http://data.europa.eu/esco/skill/611ba695-37ca-4001-a79f-645215d324ea
  en: Bereavement support
  es: Apoyo en el duelo
  de: Trauerbegleitung
  zh: 哀伤辅导
- id: cremation
  type: skill
  esco: http://data.europa.eu/esco/skill/9ed7ef90-6103-4f74-a684-181abc809a29
  en: Cremation
  es: Cremación
  de: Einäscherung
  zh: 遗体火化
- id: funeral-law
  type: knowledge
  en: Funeral law
  es: Normativa funeraria
  de: Bestattungsrecht
  zh: 殡葬法规
- id: driving-instruction
  type: skill
  esco: http://data.europa.eu/esco/skill/a3b516b1-a711-4add-b0de-9f3d05c4b461
  en: Driving instruction
  es: Enseñanza de la conducción
  de: Fahrausbildung | Fahrunterricht
  zh: 驾驶培训
- id: driving-instructor-licence
  type: licence
  en: Driving instructor licence | ADI *
  es: Certificado de profesor de formación vial
  de: Fahrlehrerlaubnis
  zh: 驾驶教练员证
- id: astrology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1f62da1b-5968-4336-a2c0-5f05581ebe00
  en: Astrology
  es: Astrología
  de: Astrologie
  zh: 占星
- id: tarot-reading
  type: skill
  esco: http://data.europa.eu/esco/skill/35131388-a292-45f7-9915-4ec898c6fb60
  en: Tarot reading
  es: Lectura de tarot
  de: Kartenlegen
  zh: 塔罗占卜
- id: numerology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/92251935-f1e9-4588-9fc5-39d7923b234e
  en: Numerology
  es: Numerología
  de: Numerologie
  zh: 命理
- id: matchmaking
  type: skill
  en: Matchmaking *
  es: Búsqueda de pareja
  de: Partnervermittlung
  zh: 婚恋匹配
- id: tattooing
  type: skill
  esco: http://data.europa.eu/esco/skill/8a48dc99-406c-476f-b888-aeeaf0d3a147
  en: Tattooing
  es: Tatuaje
  de: Tätowieren
  zh: 纹身
- id: body-piercing
  type: skill
  esco: http://data.europa.eu/esco/skill/9fd32e78-6277-4a8c-b020-ad109f92ba4f
  en: Body piercing
  es: Perforación corporal
  de: Piercen
  zh: 人体穿孔
- id: stoma-care
  type: skill
  en: Stoma care | Ostomy care
  es: Cuidado de ostomías
  de: Stomaversorgung | Stomapflege
  zh: 造口护理
- id: tracheostomy-care
  type: skill
  en: Tracheostomy care | Airway suctioning
  es: Cuidado de traqueostomía | Aspiración de secreciones
  de: Tracheostomaversorgung | Trachealkanülenmanagement | Endotracheales Absaugen
  zh: 气管切开护理 | 吸痰
- id: home-ventilation-care
  type: skill
  en: Home ventilation care
  es: Ventilación mecánica domiciliaria
  de: Außerklinische Intensivpflege | Heimbeatmung | Außerklinische Beatmung
  zh: 居家呼吸机护理
- id: central-line-care
  type: skill
  en: Central line care | PICC line care
  es: Cuidado de vías centrales
  de: Portversorgung | ZVK-Pflege
  zh: 中心静脉导管维护 | PICC维护
- id: compression-therapy
  type: skill
  en: Compression therapy | Compression bandaging
  es: Terapia compresiva
  de: Kompressionstherapie | Kompressionsverbände | Kompressionsversorgung
  zh: 压力治疗
- id: blood-glucose-monitoring
  type: skill
  en: Blood glucose monitoring
  es: Control de glucemia
  de: Blutzuckermessung | Blutzuckerkontrolle
  zh: 血糖监测
- id: paediatric-nursing
  type: skill
  en: Paediatric nursing | Pediatric nursing
  es: Enfermería pediátrica
  de: Kinderkrankenpflege | Pädiatrische Pflege
  zh: 儿科护理
- id: oncology-nursing
  type: skill
  en: Oncology nursing
  es: Enfermería oncológica
  de: Onkologische Pflege
  zh: 肿瘤护理
- id: geriatric-psychiatry
  type: knowledge
  en: Geriatric psychiatry | Old age psychiatry
  es: Psicogeriatría
  de: Gerontopsychiatrie | Gerontopsychiatrische Pflege
  zh: 老年精神医学
- id: restorative-care
  type: skill
  en: Restorative care | Reablement
  es: Promoción de la autonomía personal
  de: Aktivierende Pflege | Aktivierend-therapeutische Pflege
  zh: 康复护理
- id: patient-mobilisation
  type: skill
  en: Patient mobilisation | Mobility assistance | Ambulation
  es: Ayuda a la deambulación
  de: Mobilisation | Mobilisierung *
  zh: 协助患者活动 | 翻身拍背
- id: patient-hoists
  type: tool
  en: Patient hoists | Hoyer lift
  es: Grúas para pacientes
  de: Patientenlifter | Personenlifter
  zh: 移位机
- id: basal-stimulation
  type: skill
  en: Basal stimulation
  es: Estimulación basal
  de: Basale Stimulation
  zh: 基础刺激疗法
- id: reminiscence-work
  type: skill
  en: Reminiscence work | Life story work | Reminiscence therapy
  es: Terapia de reminiscencia
  de: Biografiearbeit | Biographiearbeit | Erinnerungsarbeit
  zh: 怀旧疗法
- id: validation-therapy
  type: skill
  en: Validation therapy
  es: Terapia de validación
  de: Validation nach Feil | Integrative Validation
  zh: 认可疗法
- id: care-needs-assessment
  type: skill
  en: Care needs assessment
  es: Valoración de la dependencia
  de: Pflegebegutachtung | Pflegeanamnese | Pflegegradmanagement
  zh: 照护需求评估 | 老年人能力评估
- id: care-advice
  type: skill
  en: Advice on long-term care
  es: Asesoramiento sobre dependencia
  de: Pflegeberatung | Beratungsbesuche
  zh: 长期照护咨询
- id: care-audits
  type: skill
  en: Care audits | Nursing audits
  es: Auditorías de cuidados
  de: Pflegevisiten | Pflegevisite | MDK-Prüfungen
  zh: 护理质控 | 护理查房
- id: care-software
  type: tool
  en: Care management software | PointClickCare | eMAR
  es: Software de gestión de residencias | ResiPlus
  de: Pflegesoftware | Vivendi * | Medifox
  zh: 护理信息系统
- id: mds-assessment
  type: skill
  en: Minimum Data Set assessment | MDS assessments | interRAI
  es: Evaluación interRAI
  de: RAI-Assessment | BESA | interRAI
  zh: interRAI评估
- id: oasis-documentation
  type: skill
  en: OASIS documentation | OASIS assessments
  es: Documentación OASIS
  de: OASIS-Dokumentation
  zh: OASIS评估
- id: outing-escort
  type: skill
  en: Escorting clients | Accompanying to appointments
  es: Acompañamiento a citas médicas
  de: Begleitung zu Arztbesuchen | Begleitung bei Arztbesuchen | Begleitung zu Terminen
  zh: 陪同就医 | 陪诊
- id: errand-running
  type: skill
  esco: http://data.europa.eu/esco/skill/82c1ddba-af60-4061-a572-b33fc71d1baa
  en: Running errands | Grocery shopping
  es: Compras y recados
  de: Besorgungen | Erledigung von Einkäufen
  zh: 代购跑腿
- id: medication-reminders
  type: skill
  en: Medication reminders | Medication prompting
  es: Recordatorio de medicación
  de: Erinnerung an die Medikamenteneinnahme
  zh: 用药提醒
- id: respite-care
  type: skill
  en: Respite care
  es: Respiro familiar
  de: Verhinderungspflege | Kurzzeitpflege
  zh: 喘息服务
- id: adult-day-care
  type: knowledge
  en: Adult day care
  es: Atención en centro de día
  de: Tagespflege
  zh: 日间照料
- id: residential-care
  type: knowledge
  en: Residential care | Long-term care
  es: Atención residencial
  de: Stationäre Pflege | Langzeitpflege | Stationäre Altenhilfe
  zh: 机构养老 | 长期照护
- id: supported-living
  type: knowledge
  esco: http://data.europa.eu/esco/skill/941438bd-cc03-4326-91bf-677157dca170
  en: Supported living
  es: Viviendas tuteladas
  de: Betreutes Wohnen | Ambulant betreutes Wohnen
  zh: 支持性居住
- id: physical-intervention
  type: skill
  en: Safe physical intervention | Restraint techniques
  es: Contención mecánica
  de: Freiheitsentziehende Maßnahmen
  zh: 保护性约束
- id: nursing-assistant-certificate
  type: licence
  en: Nursing assistant certificate | CNA certification | Care Certificate
  es: Certificado de atención sociosanitaria
  de: Pflegebasiskurs | Pflegehelferausbildung | Schwesternhelferkurs
  zh: 护理员证 | 养老护理员证
- id: activity-assistant-certificate
  type: licence
  en: Care activity assistant certificate
  es: Certificado de animación geriátrica
  de: Betreuungsqualifikation nach § 43b | § 43b | § 53b | § 53c | § 87b
  zh: 老年活动照护证书
- id: criminal-record-certificate
  type: licence
  en: Enhanced criminal record check | Enhanced DBS | Working with Children Check
  es: Certificado de delitos sexuales
  de: Erweitertes Führungszeugnis
  zh: 无犯罪记录证明
- id: nappy-changing
  type: skill
  en: Nappy changing | Diapering | Toilet training
  es: Cambio de pañales | Control de esfínteres
  de: Windelwechsel | Sauberkeitserziehung
  zh: 换尿布 | 如厕训练
- id: birth-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/f7f41688-c430-41e5-a19a-46d5588c374c
  en: Birth preparation classes | Childbirth education
  es: Preparación al parto
  de: Geburtsvorbereitung | Geburtsvorbereitungskurse
  zh: 孕妇课堂 | 分娩准备
- id: clinical-handover
  type: skill
  esco: http://data.europa.eu/esco/skill/13724e7d-b946-4773-915e-9621340237bc
  en: Clinical handover | Nursing handoff | SBAR
  es: Pase de guardia | Relevo de enfermería
  de: Pflegeübergabe | Patientenübergabe
  zh: 护理交接班 | 床旁交接
- id: emotional-support
  type: skill
  en: Emotional support
  es: Apoyo emocional
  de: Emotionale Unterstützung | Seelischer Beistand
  zh: 情感支持 | 心理慰藉
- id: promoting-independence
  type: skill
  esco: http://data.europa.eu/esco/skill/74beca00-bd58-4c27-812d-0d5933c76d6f
  en: Promoting independence
  es: Fomento de la autonomía personal
  de: Förderung der Selbstständigkeit | Hilfe zur Selbsthilfe
  zh: 自理能力培养
- id: care-funding
  type: knowledge
  en: Funding of long-term care
  es: Financiación de la dependencia
  de: Pflegefinanzierung | Pflegesatzverhandlungen
  zh: 长期护理保险
