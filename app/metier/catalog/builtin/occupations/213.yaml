- id: biologist
  isco08: "2131"
  onet: "19-1029.04"
  kldb: "41204"
  esco: http://data.europa.eu/esco/occupation/eee68e13-8248-43bb-a9fb-959832a6c217
  about: Studies living organisms in the laboratory and in the field.
  en: Biologist | Biological Scientist | Research Biologist | Life Scientist | Field Biologist | Developmental Biologist | Evolutionary Biologist | Staff Biologist | Biology Researcher | Environmental Biologist | Biological Monitor | Project Biologist | Invasive Species Biologist | Consulting Biologist
  es: Biólogo ~ Bióloga | Licenciado en biología ~ Licenciada en biología | Investigador en biología ~ Investigadora en biología | Biólogo evolutivo ~ Bióloga evolutiva | Graduado en biología ~ Graduada en biología
  de: Biologe ~ Biologin | Diplom-Biologe ~ Diplom-Biologin | Biowissenschaftler ~ Biowissenschaftlerin | Evolutionsbiologe ~ Evolutionsbiologin | Entwicklungsbiologe ~ Entwicklungsbiologin | Wissenschaftler Biologie ~ Wissenschaftlerin Biologie
  zh: 生物学家 | 生物研究员 | 生物學研究員 | 生命科学研究员 | 进化生物学家 | 生物学研究人员
  essential: biology, laboratory-techniques, academic-research, data-analysis, microscopy, species-identification, statistics
  optional: zoology, botany, marine-biology, ecology, genetics, academic-publishing, r-language, doctorate
- id: molecular-biologist
  isco08: "2131"
  onet: "19-1029.02"
  kldb: "41284"
  esco: http://data.europa.eu/esco/occupation/6df6c5cb-c1a2-42c8-acd0-1ee5563c36c1
  about: Researches genes, proteins and cells to understand disease and develop products.
  en: Molecular Biologist | Cell Biologist | Assay Development Scientist | Scientist Molecular Biology | Discovery Biologist | Cell Therapy Scientist | Stem Cell Scientist | Molecular Scientist | Synthetic Biologist | Cell Biology Scientist | Molecular Biology Researcher | Gene Editing Scientist | Protein Expression Scientist | Molecular Assay Scientist | Genome Editing Scientist
  es: Biólogo molecular ~ Bióloga molecular | Biólogo celular ~ Bióloga celular | Investigador en biología molecular ~ Investigadora en biología molecular | Científico de desarrollo de ensayos ~ Científica de desarrollo de ensayos | Especialista en biología molecular
  de: Molekularbiologe ~ Molekularbiologin | Zellbiologe ~ Zellbiologin | Wissenschaftler Molekularbiologie ~ Wissenschaftlerin Molekularbiologie | Stammzellforscher ~ Stammzellforscherin | Wissenschaftler Assay-Entwicklung ~ Wissenschaftlerin Assay-Entwicklung
  zh: 分子生物学研究员 | 细胞生物学研究员 | 抗体研发研究员 | 体外诊断试剂研发工程师 | 生技研發人員
  essential: molecular-biology, cell-culture, pcr, biochemistry, cell-biology, assay-development, western-blot, flow-cytometry
  optional: molecular-cloning, crispr, protein-purification, elisa, immunology, genetics, next-generation-sequencing, graphpad-prism, doctorate, cell-and-gene-therapy
- id: microbiologist
  isco08: "2131"
  onet: "19-1022.00"
  kldb: "41264"
  esco: http://data.europa.eu/esco/occupation/a7a74a05-3dd0-46c6-99af-92df8042520c
  about: Identifies and studies microorganisms in samples and products.
  en: Microbiologist | QC Microbiologist | Clinical Microbiologist | Food Microbiologist | Virologist | Bacteriologist | Microbiology Analyst | Microbiology Scientist | Sterility Assurance Specialist | Public Health Microbiologist | Microbiological Analyst | Environmental Microbiologist | Microbial Ecologist | Mycobacteriologist | Industrial Microbiologist | Research Microbiologist | Parasitologist | Pharmaceutical Microbiologist | Microbiome Scientist
  es: Microbiólogo ~ Microbióloga | Analista de microbiología | Virólogo ~ Viróloga | Microbiólogo de alimentos ~ Microbióloga de alimentos | Microbiólogo industrial ~ Microbióloga industrial | Técnico de microbiología ~ Técnica de microbiología
  de: Mikrobiologe ~ Mikrobiologin | Virologe ~ Virologin | Bakteriologe ~ Bakteriologin | Lebensmittelmikrobiologe ~ Lebensmittelmikrobiologin | Spezialist QC Mikrobiologie ~ Spezialistin QC Mikrobiologie | Wissenschaftler Mikrobiologie ~ Wissenschaftlerin Mikrobiologie
  zh: 微生物研究员 | 微生物检验员 | 微生物工程师 | 微生物QC | 病毒学研究员 | 微生物檢驗員
  essential: microbiology, microbial-testing, aseptic-technique, microscopy, laboratory-techniques, biosafety, pcr
  optional: gmp, iso-17025, lims, food-safety, cell-culture, autoclave, quality-control, attention-to-detail
- id: biotechnologist
  isco08: "2131"
  onet: "19-1029.00"
  kldb: "41214"
  esco: http://data.europa.eu/esco/occupation/68ffc53b-6067-4fe7-bd85-c96f4a6c1e45
  about: Develops and scales up processes that make products with cells and microorganisms.
  en: Biotechnologist | Bioprocess Scientist | Bioprocess Engineer | Upstream Process Development Scientist | Downstream Processing Scientist | Fermentation Scientist | MSAT Scientist | Cell Line Development Scientist | Biotechnology Engineer | Purification Scientist
  es: Biotecnólogo ~ Biotecnóloga | Ingeniero en biotecnología ~ Ingeniera en biotecnología | Especialista en bioprocesos | Ingeniero bioquímico ~ Ingeniera bioquímica * | Científico de fermentación ~ Científica de fermentación | Técnico de desarrollo de bioprocesos ~ Técnica de desarrollo de bioprocesos
  de: Biotechnologe ~ Biotechnologin | Bioverfahrenstechniker ~ Bioverfahrenstechnikerin | Bioprozessingenieur ~ Bioprozessingenieurin | Bioingenieur ~ Bioingenieurin | Scientist Upstream Processing | Wissenschaftler Fermentation ~ Wissenschaftlerin Fermentation
  zh: 生物工程师 | 生物技术研究员 | 发酵工程师 | 细胞培养工艺研究员 | 生物工艺工程师 | 生技工程師 *
  essential: biotechnology, bioprocessing, cell-culture, protein-purification, process-scale-up, gmp, design-of-experiments
  optional: microbiology, molecular-biology, biochemistry, aseptic-technique, process-optimisation, data-analysis, drug-development, report-writing, process-validation, cell-and-gene-therapy
- id: bioinformatician
  isco08: "2131"
  onet: "19-1029.01"
  kldb: "43134"
  esco: http://data.europa.eu/esco/occupation/68d973df-bf10-4bf7-9a1b-fbd9f604b9db
  about: Analyses sequencing and other biological data with software.
  en: Bioinformatician | Bioinformatics Scientist | Computational Biologist | Bioinformatics Analyst | Bioinformatics Engineer | Genomics Data Scientist | Statistical Geneticist | NGS Analyst | Systems Biologist | Genome Analyst | Computational Genomics Scientist | Genomic Data Scientist | NGS Data Scientist
  es: Bioinformático ~ Bioinformática | Biólogo computacional ~ Bióloga computacional | Analista bioinformático ~ Analista bioinformática | Analista de datos ómicos | Ingeniero en bioinformática ~ Ingeniera en bioinformática
  de: Bioinformatiker ~ Bioinformatikerin | Computational Biologist | Wissenschaftler Bioinformatik ~ Wissenschaftlerin Bioinformatik | Systembiologe ~ Systembiologin | Genomdatenanalyst ~ Genomdatenanalystin | Bioinformatics Scientist
  zh: 生物信息工程师 | 生信分析师 | 生物信息学研究员 | 计算生物学家 | 基因数据分析师 | 生物資訊工程師
  essential: bioinformatics, genomics, next-generation-sequencing, python, r-language, biostatistics, data-analysis
  optional: nextflow, genetics, molecular-biology, machine-learning, data-pipelines, data-visualization, sql, doctorate, high-performance-computing
- id: pharmacologist
  isco08: "2131"
  onet: "19-1042.00"
  kldb: "81814"
  esco: http://data.europa.eu/esco/occupation/10291962-c0c7-4e5b-a7ed-0762b4d9b010
  about: Studies how drugs and chemicals act on the body and how safe they are.
  en: Pharmacologist | Clinical Pharmacologist | DMPK Scientist | In Vivo Scientist | Pharmacometrician | Preclinical Study Director | Drug Discovery Scientist | Pharmaceutical Scientist | Neuropharmacologist | Pharmacokineticist | Safety Pharmacologist | ADME Scientist
  es: Farmacólogo ~ Farmacóloga | Farmacólogo clínico ~ Farmacóloga clínica | Investigador preclínico ~ Investigadora preclínica | Especialista en farmacocinética | Investigador farmacéutico ~ Investigadora farmacéutica
  de: Pharmakologe ~ Pharmakologin | Pharmakokinetiker ~ Pharmakokinetikerin | Prüfleiter Präklinik ~ Prüfleiterin Präklinik | Klinischer Pharmakologe ~ Klinische Pharmakologin | Wissenschaftler Arzneimittelforschung ~ Wissenschaftlerin Arzneimittelforschung
  zh: 药理研究员 | 药代动力学研究员 | 临床药理经理 | 药物研发研究员 | 药效研究员 | 藥理研究員
  essential: pharmacology, toxicology, pharmacokinetics, drug-development, in-vivo-studies, glp, assay-development
  optional: cell-culture, biostatistics, graphpad-prism, regulatory-submissions, study-protocol-development, reach-regulation, report-writing, doctorate
- id: epidemiologist
  isco08: "2131"
  onet: "19-1041.00"
  kldb: "81214"
  esco: http://data.europa.eu/esco/occupation/b73c752b-9858-4f53-82de-f3a340cbcae9
  about: Studies the spread, causes and outcomes of disease in populations.
  en: Epidemiologist | Infectious Disease Epidemiologist | Field Epidemiologist | Pharmacoepidemiologist | Real-World Evidence Scientist | Disease Surveillance Officer | Clinical Epidemiologist | Epidemiology Analyst | Outcomes Research Scientist | HEOR Manager | Nurse Epidemiologist | Communicable Disease Specialist | Chronic Disease Epidemiologist | Infection Control Practitioner | State Epidemiologist | Surveillance Epidemiologist | Injury Epidemiologist | Environmental Epidemiologist | Cancer Epidemiologist | Hospital Epidemiologist | Maternal and Child Health Epidemiologist
  es: Epidemiólogo ~ Epidemióloga | Técnico de vigilancia epidemiológica ~ Técnica de vigilancia epidemiológica | Médico epidemiólogo ~ Médica epidemióloga | Epidemiólogo de campo ~ Epidemióloga de campo | Farmacoepidemiólogo ~ Farmacoepidemióloga | Analista de epidemiología
  de: Epidemiologe ~ Epidemiologin | Infektionsepidemiologe ~ Infektionsepidemiologin | Pharmakoepidemiologe ~ Pharmakoepidemiologin | Versorgungsforscher ~ Versorgungsforscherin | Wissenschaftler Epidemiologie ~ Wissenschaftlerin Epidemiologie | Real World Evidence Manager ~ Real World Evidence Managerin
  zh: 流行病学家 | 流行病学研究员 | 流调员 | 真实世界研究经理 | 疾病监测专员 | 流行病學研究員
  essential: epidemiology, biostatistics, disease-surveillance, public-health, data-analysis, study-protocol-development, r-language
  optional: sas, stata, statistical-modeling, academic-publishing, quantitative-research, sql, report-writing, analytical-thinking
- id: embryologist
  isco08: "2131"
  onet: "19-1029.04"
  kldb: "41274"
  esco: http://data.europa.eu/esco/occupation/2e8820ba-5b2d-4572-92a1-942dbd02a6d6
  about: Handles eggs, sperm and embryos in a fertility laboratory.
  en: Embryologist | Clinical Embryologist | IVF Embryologist | Andrologist | IVF Laboratory Technologist | Reproductive Scientist | Embryology Technician | Andrology Technician | IVF Scientist | Reproductive Biologist
  es: Embriólogo ~ Embrióloga | Embriólogo clínico ~ Embrióloga clínica | Biólogo de reproducción asistida ~ Bióloga de reproducción asistida | Técnico de laboratorio de FIV ~ Técnica de laboratorio de FIV | Técnico de andrología ~ Técnica de andrología | Biólogo de la reproducción ~ Bióloga de la reproducción
  de: Embryologe ~ Embryologin | Klinischer Embryologe ~ Klinische Embryologin | Reproduktionsbiologe ~ Reproduktionsbiologin | MTA IVF-Labor | Biologe Kinderwunschzentrum ~ Biologin Kinderwunschzentrum | Laborant Andrologie ~ Laborantin Andrologie
  zh: 胚胎师 | 胚胎学家 | 胚胎实验室技师 | 生殖实验室技术员 | 男科实验室技师 | 胚胎師
  essential: cell-culture, microscopy, cell-biology, aseptic-technique, laboratory-techniques, quality-control, manual-dexterity
  optional: genetics, biopsy, iso-15189, clinical-documentation, medical-ethics, patient-confidentiality, lims, attention-to-detail
- id: clinical-research-associate
  isco08: "2131"
  onet: "11-9121.01"
  kldb: "81884"
  esco: http://data.europa.eu/esco/occupation/82b5c6dc-6a4d-4415-80d8-5cfedfc54de7
  about: Monitors trial sites for compliance with the protocol and good clinical practice.
  en: Clinical Research Associate | CRA | Clinical Monitor | Clinical Trial Monitor | Site Monitor | Clinical Site Manager | Field CRA | Clinical Research Monitor | Central Monitor | Clinical Research Specialist | Lead CRA | Clinical Study Coordinator | Research Nurse Coordinator | Clinical Protocol Coordinator
  es: Monitor de ensayos clínicos ~ Monitora de ensayos clínicos | CRA | Clinical Research Associate | Monitor clínico ~ Monitora clínica | Asociado de investigación clínica ~ Asociada de investigación clínica | Monitor de estudios clínicos ~ Monitora de estudios clínicos
  de: Clinical Research Associate | CRA | Klinischer Monitor ~ Klinische Monitorin | Studienmonitor ~ Studienmonitorin | Monitor klinische Studien ~ Monitorin klinische Studien | Referent klinische Forschung ~ Referentin klinische Forschung
  zh: 临床监查员 | CRA | 临床研究员 | 临床试验监查员 | 临床监察员 | 臨床試驗專員
  essential: clinical-monitoring, good-clinical-practice, clinical-trials, electronic-data-capture, trial-master-file, informed-consent, adverse-event-reporting
  optional: veeva-vault, fda-regulations, medical-terminology, oncology, report-writing, english, driving-licence-b, attention-to-detail
- id: clinical-trial-manager
  isco08: "2131"
  onet: "11-9121.01"
  kldb: "81884"
  esco: http://data.europa.eu/esco/occupation/c02ee787-c30b-4f0d-9d7f-6eb36fc44a5d
  about: Plans clinical trials and steers their sites, vendors, timelines and budget.
  en: Clinical Trial Manager | Clinical Project Manager | Clinical Study Manager | Clinical Operations Manager | Clinical Research Manager | Global Study Lead | Clinical Trial Lead | Clinical Development Manager | Clinical Scientist | Clinical Affairs Manager
  es: Gestor de ensayos clínicos ~ Gestora de ensayos clínicos | Clinical Project Manager | Jefe de proyectos clínicos ~ Jefa de proyectos clínicos | Gerente de investigación clínica | Responsable de operaciones clínicas | Gerente de estudios clínicos
  de: Clinical Trial Manager ~ Clinical Trial Managerin | Projektmanager klinische Studien ~ Projektmanagerin klinische Studien | Clinical Project Manager ~ Clinical Project Managerin | Studienmanager ~ Studienmanagerin | Leiter klinische Forschung ~ Leiterin klinische Forschung | Clinical Affairs Manager ~ Clinical Affairs Managerin
  zh: 临床项目经理 | 临床试验经理 | 临床运营经理 | 临床运营总监 | 临床研究经理 | 臨床試驗專案經理
  essential: clinical-trials, good-clinical-practice, project-management, study-protocol-development, clinical-monitoring, budget-management, drug-development
  optional: patient-recruitment, trial-master-file, regulatory-submissions, risk-management, stakeholder-management, veeva-vault, team-leadership, english
- id: clinical-data-manager
  isco08: "2131"
  onet: "15-2051.02"
  kldb: "73342"
  about: Builds trial databases and cleans their data for analysis.
  en: Clinical Data Manager | Clinical Data Coordinator | Clinical Data Associate | Clinical Database Programmer | EDC Programmer | Clinical Data Analyst | Clinical Data Specialist | Clinical Data Reviewer | Trial Data Manager | Clinical Data Management Lead | Clinical Data Management Director | Clinical Database Manager | EDC Specialist
  es: Gestor de datos clínicos ~ Gestora de datos clínicos | Clinical Data Manager | Data manager de ensayos clínicos | Coordinador de datos clínicos ~ Coordinadora de datos clínicos | Analista de datos clínicos | Programador de eCRF ~ Programadora de eCRF
  de: Clinical Data Manager ~ Clinical Data Managerin | Datenmanager klinische Studien ~ Datenmanagerin klinische Studien | Klinischer Datenmanager ~ Klinische Datenmanagerin | Studiendokumentar ~ Studiendokumentarin | eCRF-Programmierer ~ eCRF-Programmiererin | Clinical Data Coordinator
  zh: 临床数据管理员 | 临床数据经理 | 临床数据管理专员 | EDC建库专员 | 临床数据库程序员 | 臨床數據管理師
  essential: clinical-data-management, electronic-data-capture, cdisc, data-cleaning, good-clinical-practice, clinical-trials, data-quality
  optional: meddra, sas, sql, database-design, medical-terminology, fda-regulations, english, attention-to-detail
- id: pharmacovigilance-specialist
  isco08: "2131"
  onet: "13-1041.07"
  kldb: "81884"
  about: Collects, assesses and reports the side effects of medicines.
  en: Pharmacovigilance Specialist | Drug Safety Associate | Drug Safety Specialist | Pharmacovigilance Officer | Pharmacovigilance Manager | PV Scientist | Drug Safety Physician | QPPV | Safety Case Processor | Medical Device Vigilance Specialist
  es: Técnico de farmacovigilancia ~ Técnica de farmacovigilancia | Especialista en farmacovigilancia | Responsable de farmacovigilancia | Analista de farmacovigilancia | Drug Safety Officer | Analista de tecnovigilancia
  de: Pharmakovigilanz-Manager ~ Pharmakovigilanz-Managerin | Drug Safety Manager ~ Drug Safety Managerin | Referent Arzneimittelsicherheit ~ Referentin Arzneimittelsicherheit | Stufenplanbeauftragter ~ Stufenplanbeauftragte | Spezialist Pharmakovigilanz ~ Spezialistin Pharmakovigilanz | Drug Safety Officer
  zh: 药物警戒专员 | PV专员 | 药物警戒经理 | 药品安全专员 | 不良反应监测专员 | 藥物安全監視專員
  essential: pharmacovigilance, adverse-event-reporting, meddra, pharmacology, regulatory-reporting, medical-terminology, good-clinical-practice
  optional: medical-writing, fda-regulations, clinical-trials, epidemiology, risk-management, veeva-vault, english, attention-to-detail
- id: medical-science-liaison
  isco08: "2131"
  onet: "19-1042.00"
  kldb: "81883"
  about: Discusses the science behind a company's medicines with doctors and researchers.
  en: Medical Science Liaison | MSL | Medical Advisor | Medical Affairs Manager | Medical Affairs Specialist | Field Medical Advisor | Scientific Advisor | Medical Information Specialist | Medical Affairs Director | Medical Manager
  es: Medical Science Liaison | MSL | Asesor médico ~ Asesora médica | Medical Advisor | Enlace médico científico | Gerente de asuntos médicos | Asesor científico ~ Asesora científica
  de: Medical Science Liaison Manager ~ Medical Science Liaison Managerin | MSL | Medical Advisor | Medical Affairs Manager ~ Medical Affairs Managerin | Medizinisch-wissenschaftlicher Referent ~ Medizinisch-wissenschaftliche Referentin | Medical Manager ~ Medical Managerin
  zh: 医学联络官 | MSL | 医学顾问 | 医学事务经理 | 医学经理 | 医学专员 | 醫藥學術專員
  essential: medical-affairs, kol-engagement, clinical-trials, pharmacology, evidence-based-practice, presentation-skills, stakeholder-management
  optional: medical-writing, oncology, drug-development, adverse-event-reporting, healthcare-regulations, doctorate, english, driving-licence-b
- id: agronomist
  isco08: "2132"
  onet: "19-1013.00"
  kldb: "11104"
  esco: http://data.europa.eu/esco/occupation/c40ef517-d4ab-4932-b184-9c2ea5b24fe2
  about: Advises on and researches crops, soils and plant protection.
  en: Agronomist | Agricultural Advisor | Crop Consultant | Agricultural Scientist | Plant Breeder | Field Agronomist | Agricultural Extension Officer | Crop Advisor | Horticulturist * | Farm Consultant | Certified Crop Adviser | Research Agronomist | Crop Nutrition Scientist | Weed Scientist | Forage Specialist | Turfgrass Scientist | Crop Physiologist | Corn Breeder | Forage Agronomist
  es: Ingeniero agrónomo ~ Ingeniera agrónoma | Agrónomo ~ Agrónoma | Asesor agrícola ~ Asesora agrícola | Ingeniero técnico agrícola ~ Ingeniera técnica agrícola | Extensionista agrícola | Fitomejorador ~ Fitomejoradora | Asesor agronómico ~ Asesora agronómica
  de: Agraringenieur ~ Agraringenieurin | Agronom ~ Agronomin | Pflanzenbauberater ~ Pflanzenbauberaterin | Agrarwissenschaftler ~ Agrarwissenschaftlerin | Landwirtschaftlicher Berater ~ Landwirtschaftliche Beraterin | Pflanzenzüchter ~ Pflanzenzüchterin | Gartenbauingenieur ~ Gartenbauingenieurin
  zh: 农艺师 | 农业技术专家 | 育种研究员 | 植保工程师 | 农技推广员 | 农业研究员 | 農藝師
  essential: crop-cultivation, crop-protection, soil-science, fertilising, field-trials, irrigation, client-advisory
  optional: plant-breeding, precision-farming, organic-farming, farm-management, pesticide-licence, globalgap, data-analysis, driving-licence-b, crop-scouting
- id: livestock-advisor
  isco08: "2132"
  onet: "19-1011.00"
  kldb: "11283"
  esco: http://data.europa.eu/esco/occupation/e1fdca51-a0e1-4bea-822f-82a090ece780
  about: Advises farms on the feeding, breeding and health of livestock and fish.
  en: Livestock Advisor | Animal Nutritionist | Animal Scientist | Dairy Consultant | Ruminant Nutritionist | Feed Formulator | Poultry Specialist | Livestock Specialist | Fisheries Advisor | Aquaculture Specialist | Dairy Nutrition Consultant | Swine Nutritionist | Poultry Scientist | Beef Cattle Specialist | Dairy Nutritionist | Equine Nutritionist | Poultry Nutritionist | Animal Breeding Scientist | Extension Dairy Specialist | Feedlot Nutritionist | Companion Animal Nutritionist
  es: Zootecnista | Asesor ganadero ~ Asesora ganadera | Nutricionista animal | Ingeniero zootecnista ~ Ingeniera zootecnista | Formulador de piensos ~ Formuladora de piensos | Ingeniero acuícola ~ Ingeniera acuícola
  de: Fütterungsberater ~ Fütterungsberaterin | Tierzuchtberater ~ Tierzuchtberaterin | Nutztierwissenschaftler ~ Nutztierwissenschaftlerin | Fachberater Tierernährung ~ Fachberaterin Tierernährung | Milchviehberater ~ Milchviehberaterin | Fischereiberater ~ Fischereiberaterin
  zh: 畜牧师 | 动物营养师 | 饲料配方师 | 养殖技术顾问 | 水产技术顾问 | 畜牧技師
  essential: animal-nutrition, animal-husbandry, livestock-feeding, livestock-breeding, livestock-health, nutrition, client-advisory, farm-management
  optional: aquaculture, poultry-farming, farm-biosecurity, grazing-management, genetics, field-trials, data-analysis, driving-licence-b
- id: forester
  isco08: "2132"
  onet: "19-1032.00"
  kldb: "11714"
  esco: http://data.europa.eu/esco/occupation/fa32eb3f-5c9f-4668-8f85-5eefb3badab8
  about: Plans how forests are grown, harvested and protected.
  en: Forestry Advisor | Forester * | Forestry Consultant | Forest Engineer | Woodland Officer | Forest Planner | Silviculturist | Urban Forester | Tree Officer | Procurement Forester | Area Forester | Service Forester | Timber Sale Administrator | Consulting Forester | Utility Forester | Timber Management Forester | Stewardship Forester | Reforestation Forester | Inventory Forester | Timber Appraiser | Forest Health Specialist
  es: Ingeniero forestal ~ Ingeniera forestal | Ingeniero de montes ~ Ingeniera de montes | Asesor forestal ~ Asesora forestal | Ingeniero técnico forestal ~ Ingeniera técnica forestal | Consultor forestal ~ Consultora forestal | Dasónomo ~ Dasónoma
  de: Forstingenieur ~ Forstingenieurin | Förster ~ Försterin * | Forstwissenschaftler ~ Forstwissenschaftlerin | Forstberater ~ Forstberaterin | Forsteinrichter ~ Forsteinrichterin | Forstsachverständiger ~ Forstsachverständige
  zh: 林业工程师 | 林业规划师 | 森林经理工程师 | 林学研究员 | 林业碳汇工程师 | 林業技師
  essential: silviculture, forest-inventory, tree-assessment, gis, nature-conservation, ecology, species-identification
  optional: wildfire-prevention, game-management, remote-sensing, soil-science, environmental-regulations, client-advisory, report-writing, driving-licence-b
- id: environmental-scientist
  isco08: "2133"
  onet: "19-2041.00"
  kldb: "42314"
  esco: http://data.europa.eu/esco/occupation/11d72bd6-779a-4643-9962-313833740094
  about: Investigates pollution and environmental impact and advises on compliance.
  en: Environmental Scientist | Environmental Consultant | Environmental Specialist | Environmental Advisor | Environmental Officer | EIA Consultant | Air Quality Consultant | Contaminated Land Consultant | Environmental Compliance Specialist | Water Quality Scientist | Environmental Analyst | Environmental Protection Specialist | Environmental Programs Specialist | Registered Environmental Health Specialist | NEPA Specialist | Environmental Permitting Specialist | Air Quality Scientist | Environmental Site Assessor | Environmental Quality Analyst | Wetland Delineator | Water Quality Specialist | Site Assessment Specialist | Stormwater Compliance Specialist | Brownfields Specialist | Remediation Scientist | Environmental Toxics Specialist
  es: Ambientólogo ~ Ambientóloga | Consultor ambiental ~ Consultora ambiental | Técnico de medio ambiente ~ Técnica de medio ambiente | Especialista ambiental | Analista ambiental | Licenciado en ciencias ambientales ~ Licenciada en ciencias ambientales | Gestor ambiental ~ Gestora ambiental
  de: Umweltwissenschaftler ~ Umweltwissenschaftlerin | Umweltberater ~ Umweltberaterin | Umweltgutachter ~ Umweltgutachterin | Umweltschutzbeauftragter ~ Umweltschutzbeauftragte | Umweltplaner ~ Umweltplanerin | Referent Umweltschutz ~ Referentin Umweltschutz | Geoökologe ~ Geoökologin
  zh: 环境科学研究员 | 环评工程师 | 环境咨询顾问 | 环保专员 | 环境影响评价师 | 環境顧問
  essential: environmental-science, environmental-impact-assessment, environmental-regulations, environmental-sampling, report-writing, data-analysis, gis
  optional: site-remediation, soil-science, iso-14001, emissions-control, waste-management, life-cycle-assessment, project-management, driving-licence-b, air-quality-monitoring
- id: ecologist
  isco08: "2133"
  onet: "19-1031.00"
  kldb: "41234"
  esco: http://data.europa.eu/esco/occupation/89b87aa2-4008-4cc7-96f8-e2b5ffe59f28
  about: Surveys species and habitats and plans their protection.
  en: Ecologist | Ecological Consultant | Conservation Officer * | Field Ecologist | Biodiversity Officer | Restoration Ecologist * | Wetland Scientist | Consultant Ecologist | Ecological Clerk of Works | ECoW | Rangeland Ecologist | Fire Ecologist | Landscape Ecologist | Riparian Ecologist | Grassland Ecologist
  es: Ecólogo ~ Ecóloga | Biólogo de campo ~ Bióloga de campo | Especialista en biodiversidad | Técnico de fauna ~ Técnica de fauna | Consultor en ecología ~ Consultora en ecología | Ecólogo de restauración ~ Ecóloga de restauración
  de: Ökologe ~ Ökologin | Landschaftsökologe ~ Landschaftsökologin | Artenschutzgutachter ~ Artenschutzgutachterin | Biotopkartierer ~ Biotopkartiererin | Faunist ~ Faunistin | Ökologischer Baubegleiter ~ Ökologische Baubegleiterin
  zh: 生态学家 | 生态修复工程师 | 生物多样性专员 | 自然保护项目官员 | 生态调查员 | 生態保育專員
  essential: ecology, ecological-surveys, species-identification, nature-conservation, habitat-restoration, environmental-impact-assessment, report-writing, gis
  optional: botany, zoology, environmental-regulations, qgis, statistics, stakeholder-management, driving-licence-b, wildlife-tracking
- id: zoologist
  isco08: "2131"
  onet: "19-1023.00"
  kldb: "41254"
  esco: http://data.europa.eu/esco/occupation/eee68e13-8248-43bb-a9fb-959832a6c217
  about: Studies wild animals, their behaviour and their populations.
  en: Zoologist | Wildlife Biologist | Fisheries Biologist | Entomologist | Ornithologist | Herpetologist | Mammalogist | Wildlife Ecologist | Ethologist | Fish and Wildlife Biologist | Wildlife Refuge Biologist | Migratory Bird Biologist | Habitat Biologist | Waterfowl Biologist | Big Game Biologist | Endangered Species Biologist | Avian Biologist | Bat Biologist | Raptor Biologist | Furbearer Biologist | Wildlife Disease Biologist | Primatologist
  es: Zoólogo ~ Zoóloga | Biólogo de fauna silvestre ~ Bióloga de fauna silvestre | Entomólogo ~ Entomóloga | Ornitólogo ~ Ornitóloga | Etólogo ~ Etóloga | Biólogo pesquero ~ Bióloga pesquera
  de: Zoologe ~ Zoologin | Wildbiologe ~ Wildbiologin | Ornithologe ~ Ornithologin | Entomologe ~ Entomologin | Fischereibiologe ~ Fischereibiologin | Verhaltensbiologe ~ Verhaltensbiologin
  zh: 动物学家 | 野生动物研究员 | 昆虫学家 | 鸟类学家 | 动物学研究员
  essential: zoology, wildlife-tracking, species-identification, ecological-surveys, animal-behaviour, ecology, nature-conservation
  optional: animal-handling, statistics, r-language, gis, academic-publishing, grant-writing, report-writing, physical-fitness
- id: marine-biologist
  isco08: "2131"
  onet: "19-1023.00"
  kldb: "41234"
  esco: http://data.europa.eu/esco/occupation/f0296b9c-764d-42ab-8de9-2a3729a9b67a
  about: Studies life in seas and fresh waters and how people affect it.
  en: Marine Biologist | Marine Ecologist | Marine Scientist | Aquatic Biologist | Aquatic Ecologist | Limnologist | Benthic Ecologist | Marine Mammal Observer | Marine Mammal Biologist | Sea Turtle Biologist | Shellfish Biologist | Coral Reef Scientist | Ichthyologist
  es: Biólogo marino ~ Bióloga marina | Ecólogo marino ~ Ecóloga marina | Hidrobiólogo ~ Hidrobióloga | Limnólogo ~ Limnóloga | Investigador en ciencias del mar ~ Investigadora en ciencias del mar
  de: Meeresbiologe ~ Meeresbiologin | Gewässerökologe ~ Gewässerökologin | Limnologe ~ Limnologin | Hydrobiologe ~ Hydrobiologin | Meeresökologe ~ Meeresökologin
  zh: 海洋生物学家 | 海洋生物研究员 | 水生生物研究员 | 海洋生态研究员 | 水生态工程师
  essential: marine-biology, ecology, ecological-surveys, species-identification, environmental-sampling, oceanography, statistics
  optional: r-language, microscopy, gis, small-boat-handling, environmental-impact-assessment, academic-publishing, grant-writing, teamwork
- id: botanist
  isco08: "2131"
  onet: "19-1013.00"
  kldb: "41244"
  esco: http://data.europa.eu/esco/occupation/55f001af-fa48-4c0c-a7e5-fc69babe3d45
  about: Studies plants, their classification, physiology and distribution.
  en: Botanist | Plant Scientist | Plant Biologist | Plant Physiologist | Plant Pathologist | Field Botanist | Plant Taxonomist | Mycologist | Research Plant Pathologist | Plant Geneticist | Seed Physiologist | Research Horticulturist | Pomologist
  es: Botánico ~ Botánica | Biólogo vegetal ~ Bióloga vegetal | Fitopatólogo ~ Fitopatóloga | Fisiólogo vegetal ~ Fisióloga vegetal | Micólogo ~ Micóloga
  de: Botaniker ~ Botanikerin | Pflanzenwissenschaftler ~ Pflanzenwissenschaftlerin | Pflanzenphysiologe ~ Pflanzenphysiologin | Phytopathologe ~ Phytopathologin | Vegetationskundler ~ Vegetationskundlerin
  zh: 植物学家 | 植物学研究员 | 植物病理研究员 | 植物生理研究员 | 植物分类学家
  essential: botany, species-identification, ecological-surveys, plant-knowledge, field-trials, microscopy, ecology
  optional: plant-breeding, molecular-biology, plant-propagation, statistics, gis, nature-conservation, academic-publishing, attention-to-detail
- id: biochemist
  isco08: "2131"
  onet: "19-1021.00"
  kldb: "41284"
  esco: http://data.europa.eu/esco/occupation/6df6c5cb-c1a2-42c8-acd0-1ee5563c36c1
  about: Studies the proteins and chemical processes of living things.
  en: Biochemist | Biophysicist | Protein Scientist | Protein Biochemist | Structural Biologist | Enzymologist | Protein Engineer | Proteomics Scientist | Protein Chemist | Biophysics Researcher | Molecular Biophysicist | Protein Purification Scientist
  es: Bioquímico ~ Bioquímica | Biofísico ~ Biofísica | Investigador en bioquímica ~ Investigadora en bioquímica | Científico de proteínas ~ Científica de proteínas | Biólogo estructural ~ Bióloga estructural
  de: Biochemiker ~ Biochemikerin | Biophysiker ~ Biophysikerin | Proteinbiochemiker ~ Proteinbiochemikerin | Strukturbiologe ~ Strukturbiologin | Wissenschaftler Proteinanalytik ~ Wissenschaftlerin Proteinanalytik
  zh: 生物化学家 | 生物化学研究员 | 蛋白纯化研究员 | 结构生物学研究员 | 生物物理学家
  essential: biochemistry, protein-purification, assay-development, proteomics, mass-spectrometry, western-blot, hplc
  optional: molecular-cloning, elisa, cell-culture, spectroscopy, design-of-experiments, graphpad-prism, academic-publishing, analytical-thinking
- id: geneticist
  isco08: "2131"
  onet: "19-1029.03"
  kldb: "41284"
  esco: http://data.europa.eu/esco/occupation/6140be85-2d45-44b2-b0ba-412aadcead1e
  about: Studies genes and inheritance and interprets genetic variants.
  en: Geneticist | Molecular Geneticist | Genomics Scientist | Cytogeneticist | Variant Scientist | Population Geneticist | Human Geneticist | Research Geneticist | Quantitative Geneticist | Genetics Researcher | Clinical Genomic Scientist | Variant Curator | Epigeneticist | Conservation Geneticist
  es: Genetista | Genetista molecular | Citogenetista | Investigador en genética ~ Investigadora en genética | Especialista en genómica
  de: Genetiker ~ Genetikerin | Molekulargenetiker ~ Molekulargenetikerin | Fachhumangenetiker ~ Fachhumangenetikerin | Zytogenetiker ~ Zytogenetikerin | Genomforscher ~ Genomforscherin
  zh: 遗传学家 | 遗传学研究员 | 遗传分析师 | 基因组学研究员 | 基因解读工程师
  essential: genetics, genomics, next-generation-sequencing, pcr, dna-profiling, bioinformatics, molecular-biology
  optional: crispr, nucleic-acid-extraction, cytology, biostatistics, r-language, iso-15189, academic-publishing, analytical-thinking
- id: medical-scientist
  isco08: "2131"
  onet: "19-1042.00"
  kldb: "41274"
  esco: http://data.europa.eu/esco/occupation/b5d1912e-89c7-4a66-ab96-0dc5f4f6c426
  about: Researches the causes of human disease and ways to treat it.
  en: Medical Research Scientist | Medical Scientist | Biomedical Research Scientist | Immunologist | Neuroscientist | Cancer Researcher | Translational Scientist | Medical Researcher | Physiologist | Clinical Research Scientist | Physician Scientist | Vaccine Scientist | Neurobiologist | Immuno-Oncology Scientist | Biomarker Scientist | Biomedical Investigator | Experimental Pathologist
  es: Investigador biomédico ~ Investigadora biomédica | Inmunólogo ~ Inmunóloga | Neurocientífico ~ Neurocientífica | Investigador en oncología ~ Investigadora en oncología | Investigador traslacional ~ Investigadora traslacional
  de: Biomediziner ~ Biomedizinerin | Immunologe ~ Immunologin | Neurowissenschaftler ~ Neurowissenschaftlerin | Krebsforscher ~ Krebsforscherin | Humanbiologe ~ Humanbiologin
  zh: 医学研究员 | 生物医学研究员 | 免疫学研究员 | 神经科学研究员 | 转化医学研究员
  essential: immunology, cell-culture, flow-cytometry, in-vivo-studies, molecular-biology, academic-publishing, study-protocol-development
  optional: neuroscience, cell-and-gene-therapy, oncology, elisa, biostatistics, grant-writing, doctorate, critical-thinking
- id: toxicologist
  isco08: "2131"
  onet: "19-1042.00"
  kldb: "41254"
  esco: http://data.europa.eu/esco/occupation/3f7b7ce5-94b6-4e0c-98e7-a4ee5a6accf4
  about: Assesses how drugs and chemicals harm people and the environment, and at what dose.
  en: Toxicologist | Regulatory Toxicologist | Ecotoxicologist | Forensic Toxicologist | Toxicology Study Director | Product Safety Toxicologist | Nonclinical Safety Scientist | Cosmetic Safety Assessor | Research Toxicologist | Inhalation Toxicologist | Genetic Toxicologist
  es: Toxicólogo ~ Toxicóloga | Ecotoxicólogo ~ Ecotoxicóloga | Toxicólogo forense ~ Toxicóloga forense | Especialista en toxicología | Evaluador de seguridad toxicológica ~ Evaluadora de seguridad toxicológica
  de: Toxikologe ~ Toxikologin | Ökotoxikologe ~ Ökotoxikologin | Fachtoxikologe ~ Fachtoxikologin | Prüfleiter Toxikologie ~ Prüfleiterin Toxikologie | Sicherheitsbewerter Kosmetik ~ Sicherheitsbewerterin Kosmetik
  zh: 毒理学家 | 毒理研究员 | 毒理专题负责人 | 药物安全评价研究员 | 生态毒理研究员
  essential: toxicology, glp, in-vivo-studies, pharmacokinetics, reach-regulation, chemical-safety, regulatory-submissions
  optional: pharmacology, study-protocol-development, biostatistics, mass-spectrometry, medical-writing, report-writing, analytical-thinking, attention-to-detail
- id: soil-scientist
  isco08: "2133"
  onet: "19-1013.00"
  kldb: "42124"
  esco: http://data.europa.eu/esco/occupation/6a3d3d28-0ab6-49b0-9a32-697e5e104bf1
  about: Maps and analyses soils and advises on their use and protection.
  en: Soil Scientist | Pedologist | Soil Surveyor | Soil Conservationist * | Soil Chemist | Soil Fertility Specialist | Soil Consultant | Soil Classifier | Soil Survey Scientist | Soil Physicist | Soil Health Specialist | Soil Microbiologist | Licensed Soil Evaluator
  es: Edafólogo ~ Edafóloga | Especialista en suelos | Científico del suelo ~ Científica del suelo | Agrólogo ~ Agróloga | Especialista en conservación de suelos
  de: Bodenkundler ~ Bodenkundlerin | Bodenwissenschaftler ~ Bodenwissenschaftlerin | Bodenkundlicher Baubegleiter ~ Bodenkundliche Baubegleiterin | Bodenkartierer ~ Bodenkartiererin | Referent Bodenschutz ~ Referentin Bodenschutz
  zh: 土壤学家 | 土壤研究员 | 土壤肥料技术员 | 土壤调查工程师 | 水土保持工程师
  essential: soil-science, soil-water-sampling, gis, fertilising, environmental-science, field-trials, technical-reports
  optional: hydrology, geology, site-remediation, remote-sensing, statistics, environmental-regulations, driving-licence-b, analytical-thinking
- id: conservation-scientist
  isco08: "2133"
  onet: "19-1031.00"
  kldb: "11724"
  esco: http://data.europa.eu/esco/occupation/e3cc09ba-7ad5-4411-940c-20613000863a
  about: Plans how land, rangeland and protected areas are managed and restored.
  en: Conservation Scientist | Natural Resources Specialist | Conservationist | Natural Resources Manager | Rangeland Management Specialist | Nature Reserve Manager | Land Steward | Conservation Planner | Watershed Coordinator | District Conservationist | Resource Conservationist | Land Reclamation Specialist | Erosion Control Specialist | Soil and Water Conservationist | Conservation Easement Specialist | Land Stewardship Specialist | Soil Conservationist
  es: Técnico de conservación de la naturaleza ~ Técnica de conservación de la naturaleza | Especialista en recursos naturales | Gestor de espacios naturales protegidos ~ Gestora de espacios naturales protegidos | Conservacionista | Ingeniero en recursos naturales ~ Ingeniera en recursos naturales
  de: Naturschutzreferent ~ Naturschutzreferentin | Schutzgebietsmanager ~ Schutzgebietsmanagerin | Sachbearbeiter Naturschutz ~ Sachbearbeiterin Naturschutz | Gebietsbetreuer Naturschutz ~ Gebietsbetreuerin Naturschutz | Projektleiter Renaturierung ~ Projektleiterin Renaturierung
  zh: 自然保护研究员 | 自然保护区管理员 | 自然资源管理专员 | 草原保护工程师 | 湿地保护专员
  essential: nature-conservation, habitat-restoration, ecology, gis, environmental-regulations, ecological-surveys, grazing-management
  optional: soil-science, hydrology, grant-management, environmental-education, public-consultation, project-management, report-writing, driving-licence-b
- id: climate-policy-analyst
  isco08: "2133"
  onet: "19-2041.01"
  kldb: "42314"
  about: Analyses climate research and recommends policies that cut emissions or adapt to a warming climate.
  en: Climate Policy Analyst | Climate Change Analyst | Climate Policy Advisor | Climate Change Specialist | Climate Adaptation Specialist | Climate Resilience Analyst | Climate Action Planner | Environmental Policy Analyst | Climate Policy Associate | Carbon Policy Analyst | Greenhouse Gas Analyst | Climate Risk Policy Analyst | Clean Energy Policy Analyst | Climate Program Analyst
  es: Analista de política climática | Especialista en cambio climático | Asesor de política climática ~ Asesora de política climática | Especialista en adaptación climática | Analista de cambio climático
  de: Referent für Klimapolitik ~ Referentin für Klimapolitik | Klimaanpassungsmanager ~ Klimaanpassungsmanagerin | Analyst für Klimapolitik ~ Analystin für Klimapolitik | Berater für Klimapolitik ~ Beraterin für Klimapolitik
  zh: 气候政策分析师 | 气候变化研究员 | 气候政策顾问 | 气候适应专员
  essential: policy-analysis, carbon-accounting, policy-development, environmental-regulations, environmental-science, climate-modelling, report-writing
  optional: data-analysis, renewable-energy, public-consultation, stakeholder-management, gis, grant-management, analytical-thinking, communication
- id: environmental-restoration-planner
  isco08: "2133"
  onet: "19-2041.02"
  kldb: "42314"
  about: Plans and oversees the restoration of streams, wetlands and other damaged habitats.
  en: Environmental Restoration Planner | Habitat Restoration Specialist | Stream Restoration Specialist | Wetland Restoration Specialist | Watershed Restoration Coordinator | Habitat Restoration Project Manager | Coastal Restoration Planner | Ecological Restoration Specialist | Wetland Mitigation Specialist | Riparian Restoration Specialist | Fish Passage Coordinator | Restoration Ecologist
  es: Especialista en restauración ecológica | Especialista en restauración fluvial | Planificador de restauración ambiental ~ Planificadora de restauración ambiental | Especialista en restauración de humedales
  de: Renaturierungsplaner ~ Renaturierungsplanerin | Planer Gewässerrenaturierung ~ Planerin Gewässerrenaturierung | Projektmanager Moorrenaturierung ~ Projektmanagerin Moorrenaturierung | Ingenieur Gewässerrenaturierung ~ Ingenieurin Gewässerrenaturierung
  zh: 生态修复规划师 | 湿地修复规划师 | 河流生态修复专员 | 栖息地修复专员 | 生态修复项目经理
  essential: habitat-restoration, ecology, hydrology, ecological-surveys, environmental-regulations, project-management, gis
  optional: soil-science, nature-conservation, environmental-impact-assessment, grant-management, public-consultation, report-writing, environmental-sampling, budget-management
- id: industrial-ecologist
  isco08: "2133"
  onet: "19-2041.03"
  kldb: "42314"
  about: Traces the material and energy flows of products and industries to reduce their environmental impact.
  en: Industrial Ecologist | Life Cycle Assessment Analyst | LCA Specialist | LCA Practitioner | Life Cycle Assessment Consultant | Material Flow Analysis Researcher | Industrial Ecology Researcher | Industrial Symbiosis Specialist | Product Carbon Footprint Analyst | Circular Economy Specialist | Material Flow Analyst | Eco-Industrial Development Consultant | Life Cycle Analyst | Embodied Carbon Analyst
  es: Ecólogo industrial ~ Ecóloga industrial | Especialista en análisis de ciclo de vida | Especialista en simbiosis industrial | Consultor de ecología industrial ~ Consultora de ecología industrial
  de: Industrieökologe ~ Industrieökologin | Ökobilanzierer ~ Ökobilanziererin | Experte für Ökobilanzen ~ Expertin für Ökobilanzen | Stoffstromanalyst ~ Stoffstromanalystin
  zh: 产业生态学研究员 | 生命周期评价工程师 | LCA分析师 | 产品碳足迹分析师
  essential: life-cycle-assessment, carbon-accounting, environmental-science, data-analysis, waste-management, environmental-regulations, report-writing
  optional: iso-14001, emissions-control, ecology, environmental-impact-assessment, microsoft-excel, academic-publishing, project-management, analytical-thinking
- id: park-naturalist
  isco08: "2133"
  onet: "19-1031.03"
  kldb: "11724"
  about: Plans and leads programmes that explain a park's nature and history to its visitors.
  en: Park Naturalist | Naturalist | Interpretive Naturalist | Park Interpreter | Interpretive Ranger | Park Interpretive Specialist | Nature Center Educator | Teacher Naturalist | Natural Resource Educator | Interpretive Program Coordinator | Interpretive Park Ranger | Interpretive Specialist | Naturalist Educator | Outdoor Education Naturalist | Chief of Interpretation
  es: Naturalista de parque | Intérprete del patrimonio natural | Educador de parque natural ~ Educadora de parque natural | Naturalista intérprete
  de: Naturinterpret ~ Naturinterpretin | Nationalparkpädagoge ~ Nationalparkpädagogin | Naturvermittler ~ Naturvermittlerin | Bildungsreferent Naturpark ~ Bildungsreferentin Naturpark
  zh: 自然解说员 | 国家公园解说员 | 生态解说员 | 自然保护区宣教员
  essential: environmental-education, ecology, nature-conservation, public-speaking, ecological-surveys, communication
  optional: botany, first-aid, habitat-restoration, volunteer-management, event-planning, customer-service, report-writing, gis, driving-licence-b, teamwork
