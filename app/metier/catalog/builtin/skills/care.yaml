- id: nursing-care
  type: skill
  en: Nursing care
  es: Cuidados de enfermería
  de: Krankenpflege | Behandlungspflege
  zh: 临床护理
- id: care-planning
  type: skill
  en: Care planning | Care plans
  es: Planes de cuidados
  de: Pflegeplanung | Pflegeprozess
  zh: 护理计划
- id: care-documentation
  type: skill
  en: Care documentation | Nursing documentation
  es: Registros de enfermería
  de: Pflegedokumentation
  zh: 护理记录 | 护理文书
- id: medication-administration
  type: skill
  en: Medication administration | Administering medication
  es: Administración de medicamentos
  de: Medikamentengabe
  zh: 给药 | 用药护理
- id: vital-signs
  type: skill
  en: Vital signs monitoring | Vital signs
  es: Toma de constantes vitales | Signos vitales
  de: Vitalzeichenkontrolle
  zh: 生命体征监测
- id: patient-monitoring
  type: skill
  en: Patient monitoring | Hemodynamic monitoring
  es: Monitorización de pacientes
  de: Patientenüberwachung
  zh: 病情监测 | 心电监护
- id: wound-care
  type: skill
  en: Wound care | Wound dressing
  es: Cura de heridas
  de: Wundversorgung | Wundmanagement
  zh: 伤口护理 | 换药
- id: iv-therapy
  type: skill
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
  en: Discharge planning
  es: Planificación del alta
  de: Entlassmanagement
  zh: 出院计划
- id: care-coordination
  type: skill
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
  en: Care standards | CQC
  es: Normativa de centros asistenciales
  de: Expertenstandards | SGB XI
  zh: 养老服务标准
- id: palliative-care
  type: skill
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
  en: Patient transfers | Moving and handling
  es: Movilización de pacientes
  de: Patientenmobilisation | Kinästhetik
  zh: 患者搬运
- id: patient-transport
  type: skill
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
  en: Disability support
  es: Apoyo a personas con discapacidad
  de: Behindertenhilfe | Eingliederungshilfe
  zh: 残障人士照护
- id: person-centred-care
  type: skill
  en: Person-centred care | Person-centered care
  es: Atención centrada en la persona
  de: Personenzentrierte Pflege | Bezugspflege
  zh: 个性化照护
- id: companionship
  type: skill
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
  en: Antenatal care | Prenatal care
  es: Control prenatal
  de: Schwangerenvorsorge
  zh: 产前检查 | 孕期保健
- id: labour-and-delivery
  type: skill
  en: Labour and delivery | Labor and delivery
  es: Asistencia al parto
  de: Geburtsbegleitung
  zh: 助产 | 接生
- id: postnatal-care
  type: skill
  en: Postnatal care | Postpartum care
  es: Cuidados posparto
  de: Wochenbettbetreuung
  zh: 产后护理 | 产妇护理
- id: fetal-monitoring
  type: skill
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
  en: Infant care | Newborn care
  es: Cuidado de bebés | Puericultura
  de: Säuglingspflege
  zh: 婴儿护理 | 新生儿护理
- id: childcare
  type: skill
  en: Childcare | Child care
  es: Cuidado de niños
  de: Kinderbetreuung
  zh: 儿童照护 | 幼儿保育
- id: play-activities
  type: skill
  en: Play activities
  es: Actividades lúdicas
  de: Spielangebote
  zh: 游戏活动
- id: child-supervision
  type: skill
  en: Child supervision
  es: Supervisión de menores
  de: Beaufsichtigung von Kindern
  zh: 儿童看护
- id: homework-help
  type: skill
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
  en: Hair cutting | Haircutting
  es: Corte de cabello | Corte de pelo
  de: Haarschnitt | Schnitttechniken
  zh: 剪发
- id: hair-colouring
  type: skill
  en: Hair colouring | Hair coloring | Balayage
  es: Coloración capilar | Mechas
  de: Coloration | Färbetechniken
  zh: 染发
- id: hair-styling
  type: skill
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
  en: Wig styling
  es: Posticería
  de: Perückengestaltung
  zh: 假发造型
- id: barbering
  type: skill
  en: Barbering | Clipper cutting
  es: Barbería
  de: Herrenhaarschnitt
  zh: 男士理发
- id: shaving-and-beard-care
  type: skill
  en: Shaving and beard care | Beard trimming
  es: Afeitado y arreglo de barba
  de: Rasur und Bartpflege
  zh: 剃须修面
- id: beauty-consultation
  type: skill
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
  en: Facial treatments | Facials
  es: Tratamientos faciales
  de: Gesichtsbehandlungen
  zh: 面部护理
- id: skin-care
  type: skill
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
  en: Hair removal | Waxing
  es: Depilación
  de: Haarentfernung | Waxing
  zh: 脱毛
- id: laser-treatments
  type: skill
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
  en: Permanent make-up | Microblading
  es: Micropigmentación | Microblading
  de: Permanent Make-up | Microblading
  zh: 纹绣
- id: make-up-application
  type: skill
  en: Make-up application | Makeup application
  es: Maquillaje
  de: Schminken | Make-up
  zh: 化妆
- id: special-effects-make-up
  type: skill
  en: Special effects make-up | SFX makeup
  es: Caracterización * | Maquillaje de efectos especiales
  de: Maskenbild
  zh: 特效化妆
- id: manicure
  type: skill
  en: Manicure
  es: Manicura
  de: Maniküre
  zh: 手部护理 | 修甲
- id: pedicure
  type: skill
  en: Pedicure
  es: Pedicura
  de: Pediküre | Fußpflege
  zh: 足部护理 | 修脚
- id: nail-art
  type: skill
  en: Nail art | Gel nails | Acrylic nails
  es: Decoración de uñas | Uñas de gel
  de: Nageldesign | Nagelmodellage
  zh: 美甲
- id: massage
  type: skill
  en: Massage | Massage therapy
  es: Masaje | Quiromasaje
  de: Massage
  zh: 按摩 | 推拿
- id: reflexology
  type: skill
  en: Reflexology
  es: Reflexología
  de: Fußreflexzonenmassage
  zh: 足疗
- id: aromatherapy
  type: skill
  en: Aromatherapy
  es: Aromaterapia
  de: Aromatherapie
  zh: 芳香疗法
- id: personal-styling
  type: skill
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
  en: Animal handling | Animal restraint
  es: Manejo de animales
  de: Umgang mit Tieren
  zh: 动物保定
- id: animal-behaviour
  type: knowledge
  en: Animal behaviour | Animal behavior
  es: Comportamiento animal | Etología
  de: Tierverhalten
  zh: 动物行为学
- id: animal-training
  type: skill
  en: Animal training | Dog training
  es: Adiestramiento de animales | Adiestramiento canino
  de: Tiertraining | Hundeerziehung
  zh: 动物训练 | 训犬
- id: pet-grooming
  type: skill
  en: Pet grooming | Dog grooming
  es: Peluquería canina
  de: Fellpflege
  zh: 宠物美容
- id: dog-walking
  type: skill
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
  en: Funeral arrangement | Funeral planning
  es: Organización de funerales
  de: Organisation von Bestattungen
  zh: 殡仪服务 | 治丧策划
- id: embalming
  type: skill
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
  en: Bereavement support
  es: Apoyo en el duelo
  de: Trauerbegleitung
  zh: 哀伤辅导
- id: cremation
  type: skill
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
  en: Astrology
  es: Astrología
  de: Astrologie
  zh: 占星
- id: tarot-reading
  type: skill
  en: Tarot reading
  es: Lectura de tarot
  de: Kartenlegen
  zh: 塔罗占卜
- id: numerology
  type: knowledge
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
  en: Tattooing
  es: Tatuaje
  de: Tätowieren
  zh: 纹身
- id: body-piercing
  type: skill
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
  en: Birth preparation classes | Childbirth education
  es: Preparación al parto
  de: Geburtsvorbereitung | Geburtsvorbereitungskurse
  zh: 孕妇课堂 | 分娩准备
