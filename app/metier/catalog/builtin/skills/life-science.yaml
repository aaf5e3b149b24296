- id: biology
  type: knowledge
  en: Biology
  es: Biología
  de: Biologie
  zh: 生物学
- id: molecular-biology
  type: knowledge
  en: Molecular biology
  es: Biología molecular
  de: Molekularbiologie
  zh: 分子生物学
- id: cell-biology
  type: knowledge
  en: Cell biology
  es: Biología celular
  de: Zellbiologie
  zh: 细胞生物学
- id: microbiology
  type: knowledge
  en: Microbiology
  es: Microbiología
  de: Mikrobiologie
  zh: 微生物学
- id: biochemistry
  type: knowledge
  en: Biochemistry
  es: Bioquímica
  de: Biochemie
  zh: 生物化学
- id: biotechnology
  type: knowledge
  en: Biotechnology
  es: Biotecnología
  de: Biotechnologie
  zh: 生物技术
- id: immunology
  type: knowledge
  en: Immunology
  es: Inmunología
  de: Immunologie
  zh: 免疫学
- id: genetics
  type: knowledge
  en: Genetics
  es: Genética
  de: Genetik
  zh: 遗传学
- id: genomics
  type: knowledge
  en: Genomics
  es: Genómica
  de: Genomik
  zh: 基因组学
- id: bioinformatics
  type: knowledge
  en: Bioinformatics | Computational biology
  es: Bioinformática
  de: Bioinformatik
  zh: 生物信息学 | 生信分析
- id: toxicology
  type: knowledge
  en: Toxicology
  es: Toxicología
  de: Toxikologie
  zh: 毒理学
- id: epidemiology
  type: knowledge
  en: Epidemiology
  es: Epidemiología
  de: Epidemiologie
  zh: 流行病学
- id: biostatistics
  type: knowledge
  en: Biostatistics
  es: Bioestadística
  de: Biostatistik
  zh: 生物统计
- id: disease-surveillance
  type: skill
  en: Disease surveillance
  es: Vigilancia epidemiológica
  de: Infektionssurveillance
  zh: 疾病监测
- id: pcr
  type: skill
  en: PCR | qPCR | RT-PCR
  es: PCR | qPCR
  de: PCR | qPCR
  zh: PCR | qPCR
- id: cell-culture
  type: skill
  en: Cell culture | Tissue culture
  es: Cultivo celular
  de: Zellkultur
  zh: 细胞培养
- id: elisa
  type: skill
  en: ELISA | Immunoassays
  es: ELISA | Inmunoensayos
  de: ELISA | Immunoassays
  zh: ELISA | 酶联免疫
- id: western-blot
  type: skill
  en: Western blot | Western blotting
  es: Western blot
  de: Western Blot
  zh: 蛋白免疫印迹 | Western Blot
- id: flow-cytometry
  type: skill
  en: Flow cytometry | FACS
  es: Citometría de flujo
  de: Durchflusszytometrie | FACS
  zh: 流式细胞术
- id: next-generation-sequencing
  type: skill
  en: Next-generation sequencing | NGS | RNA-seq
  es: Secuenciación masiva | NGS
  de: Next-Generation-Sequencing | NGS
  zh: 高通量测序 | NGS
- id: molecular-cloning
  type: skill
  en: Molecular cloning
  es: Clonación molecular
  de: Klonierung
  zh: 分子克隆 | 载体构建
- id: crispr
  type: skill
  en: CRISPR | Gene editing
  es: CRISPR | Edición genética
  de: CRISPR | Genomeditierung
  zh: 基因编辑 | CRISPR
- id: nucleic-acid-extraction
  type: skill
  en: Nucleic acid extraction | DNA extraction
  es: Extracción de ácidos nucleicos
  de: Nukleinsäureextraktion
  zh: 核酸提取
- id: protein-purification
  type: skill
  en: Protein purification
  es: Purificación de proteínas
  de: Proteinaufreinigung
  zh: 蛋白纯化
- id: assay-development
  type: skill
  en: Assay development
  es: Desarrollo de ensayos
  de: Assay-Entwicklung
  zh: 检测方法开发
- id: microscopy
  type: skill
  en: Microscopy
  es: Microscopía
  de: Mikroskopie
  zh: 显微镜检 | 显微镜操作
- id: histology
  type: skill
  en: Histology | Histopathology
  es: Histología
  de: Histologie
  zh: 组织学 | 病理切片
- id: cytology
  type: skill
  en: Cytology
  es: Citología
  de: Zytologie
  zh: 细胞学
- id: microbial-testing
  type: skill
  en: Microbial testing | Microbiological testing
  es: Análisis microbiológicos
  de: Mikrobiologische Untersuchungen
  zh: 微生物检验
- id: clinical-chemistry
  type: knowledge
  en: Clinical chemistry
  es: Bioquímica clínica | Análisis clínicos
  de: Klinische Chemie
  zh: 临床生化检验
- id: transfusion-medicine
  type: knowledge
  en: Transfusion medicine | Blood banking
  es: Medicina transfusional | Banco de sangre
  de: Transfusionsmedizin
  zh: 输血医学
- id: laboratory-techniques
  type: skill
  en: Laboratory techniques | Lab techniques
  es: Técnicas de laboratorio
  de: Labortechniken | Labormethoden
  zh: 实验操作 | 实验技能
- id: sample-preparation
  type: skill
  en: Sample preparation
  es: Preparación de muestras
  de: Probenvorbereitung
  zh: 样品前处理 | 样品制备
- id: pipetting
  type: skill
  en: Pipetting
  es: Pipeteo
  de: Pipettieren
  zh: 移液操作
- id: biosafety
  type: knowledge
  en: Biosafety
  es: Bioseguridad
  de: Biologische Sicherheit
  zh: 生物安全
- id: laboratory-management
  type: skill
  en: Laboratory management | Lab management
  es: Gestión de laboratorio
  de: Labormanagement | Labororganisation
  zh: 实验室管理
- id: lims
  type: tool
  en: LIMS | Laboratory information systems
  es: LIMS
  de: LIMS | Laborinformationssystem
  zh: LIMS | 实验室信息系统
- id: graphpad-prism
  type: tool
  en: GraphPad Prism
  es: GraphPad Prism
  de: GraphPad Prism
  zh: GraphPad Prism
- id: nextflow
  type: tool
  en: Nextflow
  es: Nextflow
  de: Nextflow
  zh: Nextflow
- id: iso-15189
  type: knowledge
  en: ISO 15189
  es: ISO 15189
  de: ISO 15189
  zh: ISO 15189
- id: glp
  type: knowledge
  en: Good Laboratory Practice | GLP *
  es: Buenas prácticas de laboratorio | BPL
  de: Gute Laborpraxis | GLP *
  zh: 良好实验室规范 | GLP *
- id: gmp
  type: knowledge
  en: Good Manufacturing Practice | GMP | cGMP
  es: Buenas prácticas de fabricación | GMP
  de: Gute Herstellungspraxis | GMP
  zh: 药品生产质量管理规范 | GMP
- id: good-clinical-practice
  type: knowledge
  en: Good Clinical Practice | ICH-GCP
  es: Buena práctica clínica | ICH-GCP
  de: Gute Klinische Praxis | ICH-GCP
  zh: 药物临床试验质量管理规范 | ICH-GCP
- id: clinical-trials
  type: knowledge
  en: Clinical trials | Clinical research
  es: Ensayos clínicos | Investigación clínica
  de: Klinische Studien | Klinische Forschung
  zh: 临床试验 | 临床研究
- id: clinical-monitoring
  type: skill
  en: Clinical monitoring | Site monitoring
  es: Monitorización de ensayos
  de: Klinisches Monitoring
  zh: 临床监查
- id: study-protocol-development
  type: skill
  en: Study protocol development | Protocol writing
  es: Diseño de protocolos de estudio
  de: Erstellung von Prüfplänen
  zh: 临床方案设计
- id: informed-consent
  type: skill
  en: Informed consent
  es: Consentimiento informado
  de: Einwilligung nach Aufklärung
  zh: 知情同意
- id: patient-recruitment
  type: skill
  en: Patient recruitment
  es: Reclutamiento de pacientes
  de: Patientenrekrutierung
  zh: 受试者招募
- id: trial-master-file
  type: skill
  en: Trial master file | eTMF
  es: Archivo maestro del ensayo | eTMF
  de: Trial Master File | eTMF
  zh: 试验主文档 | eTMF
- id: electronic-data-capture
  type: tool
  en: Electronic data capture | eCRF | Medidata Rave
  es: Cuaderno de recogida de datos electrónico | eCRF
  de: Electronic Data Capture | eCRF
  zh: 电子数据采集 | EDC系统
- id: clinical-data-management
  type: skill
  en: Clinical data management
  es: Gestión de datos clínicos
  de: Klinisches Datenmanagement
  zh: 临床数据管理
- id: cdisc
  type: knowledge
  en: CDISC | SDTM
  es: CDISC | SDTM
  de: CDISC | SDTM
  zh: CDISC | SDTM
- id: veeva-vault
  type: tool
  en: Veeva Vault
  es: Veeva Vault
  de: Veeva Vault
  zh: Veeva Vault
- id: pharmacovigilance
  type: knowledge
  en: Pharmacovigilance | Drug safety
  es: Farmacovigilancia
  de: Pharmakovigilanz | Arzneimittelsicherheit
  zh: 药物警戒
- id: adverse-event-reporting
  type: skill
  en: Adverse event reporting
  es: Notificación de acontecimientos adversos
  de: Meldung unerwünschter Ereignisse
  zh: 不良事件报告
- id: meddra
  type: tool
  en: MedDRA
  es: MedDRA
  de: MedDRA
  zh: MedDRA
- id: regulatory-affairs
  type: knowledge
  en: Regulatory affairs
  es: Asuntos regulatorios
  de: Regulatory Affairs | Arzneimittelzulassung
  zh: 注册事务 | 药品注册
- id: regulatory-submissions
  type: skill
  en: Regulatory submissions | eCTD
  es: Expedientes de registro | eCTD
  de: Zulassungsdossiers | eCTD
  zh: 注册申报 | eCTD
- id: fda-regulations
  type: knowledge
  en: FDA regulations | 21 CFR
  es: Normativa FDA
  de: FDA-Regularien
  zh: FDA法规
- id: medical-writing
  type: skill
  en: Medical writing
  es: Redacción médica
  de: Medical Writing
  zh: 医学写作 | 医学撰写
- id: medical-affairs
  type: knowledge
  en: Medical affairs
  es: Asuntos médicos
  de: Medical Affairs
  zh: 医学事务
- id: kol-engagement
  type: skill
  en: KOL engagement | KOL management
  es: Relación con líderes de opinión médicos
  de: KOL-Management
  zh: 医学专家维护
- id: drug-development
  type: knowledge
  en: Drug development | Drug discovery
  es: Desarrollo de fármacos
  de: Arzneimittelentwicklung
  zh: 药物研发 | 新药研发
- id: drug-formulation
  type: skill
  en: Drug formulation
  es: Desarrollo galénico
  de: Galenik
  zh: 制剂研发
- id: pharmacokinetics
  type: knowledge
  en: Pharmacokinetics | DMPK
  es: Farmacocinética
  de: Pharmakokinetik
  zh: 药代动力学
- id: in-vivo-studies
  type: skill
  en: In vivo studies
  es: Experimentación animal
  de: In-vivo-Studien
  zh: 动物实验
- id: batch-release
  type: skill
  en: Batch release | Batch record review
  es: Liberación de lotes
  de: Chargenfreigabe
  zh: 批放行 | 批记录审核
- id: bioprocessing
  type: skill
  en: Bioprocessing | Bioreactors
  es: Bioprocesos | Biorreactores
  de: Bioprozesstechnik | Bioreaktoren
  zh: 生物工艺 | 发酵工艺
- id: ecology
  type: knowledge
  en: Ecology
  es: Ecología
  de: Ökologie
  zh: 生态学
- id: botany
  type: knowledge
  en: Botany
  es: Botánica
  de: Botanik
  zh: 植物学
- id: zoology
  type: knowledge
  en: Zoology
  es: Zoología
  de: Zoologie
  zh: 动物学
- id: marine-biology
  type: knowledge
  en: Marine biology
  es: Biología marina
  de: Meeresbiologie
  zh: 海洋生物学
- id: species-identification
  type: skill
  en: Species identification
  es: Identificación de especies
  de: Artenbestimmung | Artenkenntnis
  zh: 物种鉴定
- id: ecological-surveys
  type: skill
  en: Ecological surveys | Habitat surveys
  es: Inventarios de flora y fauna
  de: Biotopkartierung
  zh: 生态调查
- id: nature-conservation
  type: knowledge
  en: Nature conservation | Biodiversity conservation
  es: Conservación de la naturaleza
  de: Naturschutz
  zh: 自然保护
- id: habitat-restoration
  type: skill
  en: Habitat restoration
  es: Restauración de hábitats
  de: Renaturierung
  zh: 生态修复
- id: environmental-science
  type: knowledge
  en: Environmental science
  es: Ciencias ambientales
  de: Umweltwissenschaften
  zh: 环境科学
- id: environmental-sampling
  type: skill
  en: Environmental sampling
  es: Muestreo ambiental
  de: Umweltprobenahme
  zh: 环境采样
- id: soil-science
  type: knowledge
  en: Soil science
  es: Edafología
  de: Bodenkunde
  zh: 土壤学
- id: field-trials
  type: skill
  en: Field trials
  es: Ensayos de campo
  de: Feldversuche
  zh: 田间试验
- id: plant-breeding
  type: skill
  en: Plant breeding
  es: Mejora vegetal
  de: Pflanzenzüchtung
  zh: 作物育种
- id: dna-profiling
  type: skill
  en: DNA profiling | Genotyping
  es: Análisis de ADN | Genotipado
  de: DNA-Analytik | Genotypisierung
  zh: DNA鉴定 | 基因分型
- id: neuroscience
  type: knowledge
  en: Neuroscience | Neurobiology
  es: Neurociencia | Neurobiología
  de: Neurowissenschaften | Neurobiologie
  zh: 神经科学
- id: proteomics
  type: knowledge
  en: Proteomics
  es: Proteómica
  de: Proteomik
  zh: 蛋白质组学
- id: cell-and-gene-therapy
  type: knowledge
  en: Cell and gene therapy | CAR-T | ATMP
  es: Terapia celular y génica | Terapias avanzadas
  de: Zell- und Gentherapie
  zh: 细胞与基因治疗
- id: stability-testing
  type: skill
  en: Stability testing | Stability studies
  es: Estudios de estabilidad
  de: Stabilitätsprüfung | Stabilitätsstudien
  zh: 稳定性试验
- id: wildlife-tracking
  type: skill
  en: Wildlife monitoring | Camera trapping | Radio tracking
  es: Seguimiento de fauna | Fototrampeo
  de: Wildtiermonitoring | Fotofallenmonitoring
  zh: 野生动物监测
- id: animal-nutrition
  type: knowledge
  en: Animal nutrition | Feed formulation | Ration formulation
  es: Nutrición animal | Formulación de piensos
  de: Tierernährung | Rationsberechnung
  zh: 动物营养 | 饲料配方
