- id: biology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9433da85-70fa-4a25-8f96-71fa59dd1989
  en: Biology
  es: Biología
  de: Biologie
  zh: 生物学
- id: molecular-biology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8f2a4d74-b16f-4023-8fc1-b8dc8b21ffb9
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
  esco: http://data.europa.eu/esco/skill/0bc42cda-a6f0-4cac-9b34-7911faba0bd4
  en: Microbiology
  es: Microbiología
  de: Mikrobiologie
  zh: 微生物学
- id: biochemistry
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1d4b74b0-1a48-48ec-a3cd-26cca0c212a3
  en: Biochemistry
  es: Bioquímica
  de: Biochemie
  zh: 生物化学
- id: biotechnology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/61bef658-d7f9-4759-b1b0-0f9cb3bc581a
  en: Biotechnology
  es: Biotecnología
  de: Biotechnologie
  zh: 生物技术
- id: immunology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8ba9a58f-a491-4a23-9325-85f3b171aa53
  en: Immunology
  es: Inmunología
  de: Immunologie
  zh: 免疫学
- id: genetics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/54b2c5ea-4475-4bf5-a433-b0dc5442e691
  en: Genetics
  es: Genética
  de: Genetik
  zh: 遗传学
- id: genomics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/50431cf0-3b03-40fe-82aa-0b3a55ff7f9b
  en: Genomics
  es: Genómica
  de: Genomik
  zh: 基因组学
- id: bioinformatics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e464363b-8346-421d-9035-52118b76d8c8
  en: Bioinformatics | Computational biology
  es: Bioinformática
  de: Bioinformatik
  zh: 生物信息学 | 生信分析
- id: toxicology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b70ab677-5781-40b5-9198-d98f4a34310f
  en: Toxicology
  es: Toxicología
  de: Toxikologie
  zh: 毒理学
- id: epidemiology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9fa6b84e-d625-4d1d-a5d0-e7f6b357deb8
  en: Epidemiology
  es: Epidemiología
  de: Epidemiologie
  zh: 流行病学
- id: biostatistics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a261c61a-29b8-4b6a-a283-e5a7d5077352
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
  esco: http://data.europa.eu/esco/skill/f9f6559c-029a-4586-ab68-02cbc1632b67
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
  esco: http://data.europa.eu/esco/skill/deed7f6d-328d-4f67-b74e-9b83180c1c5c
  en: Microscopy
  es: Microscopía
  de: Mikroskopie
  zh: 显微镜检 | 显微镜操作
- id: histology
  type: skill
  esco: http://data.europa.eu/esco/skill/b5207591-6db2-4ace-af66-c79ad5176fe0
  en: Histology | Histopathology
  es: Histología
  de: Histologie
  zh: 组织学 | 病理切片
- id: cytology
  type: skill
  esco: http://data.europa.eu/esco/skill/66b1758e-0999-44f9-87ab-bf22c8b92b37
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
  esco: http://data.europa.eu/esco/skill/3f24c61e-8dbd-4a42-baa5-38d8399a2e37
  en: Clinical chemistry
  es: Bioquímica clínica | Análisis clínicos
  de: Klinische Chemie
  zh: 临床生化检验
- id: transfusion-medicine
  type: knowledge
  esco: http://data.europa.eu/esco/skill/406cff78-4aa9-427e-9d56-ad998041cb92
  en: Transfusion medicine | Blood banking
  es: Medicina transfusional | Banco de sangre
  de: Transfusionsmedizin
  zh: 输血医学
- id: laboratory-techniques
  type: skill
  esco: http://data.europa.eu/esco/skill/8259c2c0-2749-41e2-a4a8-4a64a76eab37
  en: Laboratory techniques | Lab techniques
  es: Técnicas de laboratorio
  de: Labortechniken | Labormethoden
  zh: 实验操作 | 实验技能
- id: sample-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/cd4b9e72-a18d-44bd-b227-14bbdd162dc1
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
  esco: http://data.europa.eu/esco/skill/585593ef-d0a3-47a2-82da-14f26d75d83e
  en: Biosafety
  es: Bioseguridad
  de: Biologische Sicherheit
  zh: 生物安全
- id: laboratory-management
  type: skill
  esco: http://data.europa.eu/esco/skill/93261e82-8ffe-4a8b-b8b0-02265edbf562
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
  esco: http://data.europa.eu/esco/skill/1618ee1c-6753-456e-a171-3d7e5f75404a
  en: Good Laboratory Practice | GLP *
  es: Buenas prácticas de laboratorio | BPL
  de: Gute Laborpraxis | GLP *
  zh: 良好实验室规范 | GLP *
- id: gmp
  type: knowledge
  esco: http://data.europa.eu/esco/skill/13f22eb5-e3a8-405a-9d89-c8124d4a239a
  en: Good Manufacturing Practice | GMP | cGMP
  es: Buenas prácticas de fabricación | GMP
  de: Gute Herstellungspraxis | GMP
  zh: 药品生产质量管理规范 | GMP
- id: good-clinical-practice
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ecee574b-4332-4cb4-b81c-d7ac71a0e2e2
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
  esco: http://data.europa.eu/esco/skill/9b9662e0-100a-4314-9bdc-8146a7105c3d
  en: Study protocol development | Protocol writing
  es: Diseño de protocolos de estudio
  de: Erstellung von Prüfplänen
  zh: 临床方案设计
- id: informed-consent
  type: skill
  esco: http://data.europa.eu/esco/skill/8232979d-6aa4-40c9-a12b-5152a52a76b8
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
  esco: http://data.europa.eu/esco/skill/979fdc05-7bfe-41f8-b071-7d3ec4c9540b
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
  esco: http://data.europa.eu/esco/skill/34396520-b785-42dc-afe0-f74d7aa9f793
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
  esco: http://data.europa.eu/esco/skill/b7cd09b7-58d8-4f2e-87de-613ae629f270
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
  esco: http://data.europa.eu/esco/skill/a8429098-ddac-481b-91e7-688d021c092e
  en: Ecology
  es: Ecología
  de: Ökologie
  zh: 生态学
- id: botany
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2a58e994-74b9-4211-85ac-cfb409a9b667
  en: Botany
  es: Botánica
  de: Botanik
  zh: 植物学
- id: zoology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a07a5d41-add0-4d0f-ad01-718d39554be8
  en: Zoology
  es: Zoología
  de: Zoologie
  zh: 动物学
- id: marine-biology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2e5d8410-00fd-4c3e-87fa-7c72c0d235ba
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
  esco: http://data.europa.eu/esco/skill/aeb400b6-d38c-45cc-9252-3c6983c614bb
  en: Ecological surveys | Habitat surveys
  es: Inventarios de flora y fauna
  de: Biotopkartierung
  zh: 生态调查
- id: nature-conservation
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b25c3eb8-fd63-4d77-8308-7061dbd271c1
  en: Nature conservation | Biodiversity conservation
  es: Conservación de la naturaleza
  de: Naturschutz
  zh: 自然保护
- id: habitat-restoration
  type: skill
  esco: http://data.europa.eu/esco/skill/29c60c96-d71c-4a6e-ad81-fca0a4e48925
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
  esco: http://data.europa.eu/esco/skill/91a6da8d-24dc-4453-9821-de305864677c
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
  esco: http://data.europa.eu/esco/skill/2f216b61-b755-46a3-8c9f-289690358a26
  en: Neuroscience | Neurobiology
  es: Neurociencia | Neurobiología
  de: Neurowissenschaften | Neurobiologie
  zh: 神经科学
- id: proteomics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a0cd5d35-a1f4-48bf-b78f-11faf4f1935f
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
  esco: http://data.europa.eu/esco/skill/62d227f1-3765-42f9-ab47-aaf8f7b423e8
  en: Wildlife monitoring | Camera trapping | Radio tracking
  es: Seguimiento de fauna | Fototrampeo
  de: Wildtiermonitoring | Fotofallenmonitoring
  zh: 野生动物监测
- id: animal-nutrition
  type: knowledge
  esco: http://data.europa.eu/esco/skill/37fd96cf-404a-4fa3-a443-2b5d6858c010
  en: Animal nutrition | Feed formulation | Ration formulation
  es: Nutrición animal | Formulación de piensos
  de: Tierernährung | Rationsberechnung
  zh: 动物营养 | 饲料配方
