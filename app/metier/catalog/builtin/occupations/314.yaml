- id: life-science-technician
  isco08: "3141"
  onet: "19-4021.00"
  kldb: "41212"
  esco: http://data.europa.eu/esco/occupation/31cc4199-703c-4f8a-9b46-a2070a6d35df
  about: Runs experiments and routine tests in a biological research laboratory.
  en: Life Science Technician | Biological Technician | Research Technician | Biology Lab Technician | Molecular Biology Technician | Cell Culture Technician | Biotechnology Technician | Microbiology Technician | Laboratory Research Assistant | Biobank Technician | Bioprocess Technician | Bio Lab Tech | Biological Science Aide | Wildlife Technician | Fisheries Technician | Tissue Culture Technician | Genomics Lab Technician | Entomology Technician | Botany Technician | Biological Field Technician | Virology Lab Technician | Avian Field Technician
  es: Técnico de laboratorio de biología ~ Técnica de laboratorio de biología | Técnico de biología molecular ~ Técnica de biología molecular | Técnico de cultivos celulares ~ Técnica de cultivos celulares | Técnico de apoyo a la investigación ~ Técnica de apoyo a la investigación | Técnico en biotecnología ~ Técnica en biotecnología | Técnico de biobanco ~ Técnica de biobanco
  de: Biologisch-technischer Assistent ~ Biologisch-technische Assistentin | BTA | Biologielaborant ~ Biologielaborantin | Technischer Assistent Molekularbiologie ~ Technische Assistentin Molekularbiologie | Biotechnologischer Assistent ~ Biotechnologische Assistentin | Laborant Mikrobiologie ~ Laborantin Mikrobiologie
  zh: 生物实验员 | 生物技术员 | 细胞培养技术员 | 分子实验员 | 动物实验技术员 | 生物實驗室技術員
  essential: laboratory-techniques, pipetting, sample-preparation, cell-culture, pcr, aseptic-technique, nucleic-acid-extraction, microscopy
  optional: elisa, western-blot, microbial-testing, glp, biosafety, lims, in-vivo-studies, attention-to-detail
- id: agricultural-technician
  isco08: "3142"
  onet: "19-4012.00"
  kldb: "11113"
  esco: http://data.europa.eu/esco/occupation/1f8314c2-01bd-4af4-babc-04d7034591b8
  about: Runs field trials, takes samples and gives growers technical support.
  en: Agricultural Technician | Field Trials Technician | Crop Scout | Agronomy Technician | Seed Analyst | Precision Agriculture Technician | Horticultural Technician | Agricultural Research Technician | Aquaculture Technician | Artificial Insemination Technician | Seed Technician | Plant Breeding Technician | Soil Sampling Technician | Seed Lab Technician | Crop Research Technician | Research Plot Technician | Greenhouse Research Technician
  es: Técnico agrícola ~ Técnica agrícola | Técnico agropecuario ~ Técnica agropecuaria | Técnico de campo agrícola ~ Técnica de campo agrícola | Técnico de ensayos de campo ~ Técnica de ensayos de campo | Monitor de plagas ~ Monitora de plagas | Inseminador ~ Inseminadora
  de: Agrartechniker ~ Agrartechnikerin | Landwirtschaftlich-technischer Assistent ~ Landwirtschaftlich-technische Assistentin | Versuchstechniker Pflanzenbau ~ Versuchstechnikerin Pflanzenbau | Pflanzentechnologe ~ Pflanzentechnologin | Besamungstechniker ~ Besamungstechnikerin | Gartenbautechniker ~ Gartenbautechnikerin
  zh: 农业技术员 | 种植技术员 | 养殖技术员 | 田间试验员 | 植保技术员 | 農業技術員
  essential: field-trials, crop-cultivation, crop-protection, soil-water-sampling, fertilising, irrigation, data-entry
  optional: precision-farming, plant-breeding, laboratory-techniques, livestock-breeding, farm-machinery, pesticide-licence, driving-licence-b, attention-to-detail
- id: forestry-technician
  isco08: "3143"
  onet: "19-4071.00"
  kldb: "11713"
  esco: http://data.europa.eu/esco/occupation/fbf3aefb-70ff-440b-8724-bac3ed5e2c93
  about: Measures, marks and monitors forests and supervises work in them.
  en: Forestry Technician | Forest Technician | Timber Cruiser | Forest Inventory Technician | Forest Surveyor | Silviculture Technician | Forestry Aide | Timber Marker | Forest Works Supervisor | Natural Resources Technician | Range Technician | Soil Conservation Technician | Timber Sale Technician | Rangeland Technician | Timber Stand Examiner | Wilderness Technician | Urban Forestry Technician | Forest Health Technician
  es: Técnico forestal ~ Técnica forestal | Técnico en gestión forestal ~ Técnica en gestión forestal | Capataz forestal * | Técnico de inventario forestal ~ Técnica de inventario forestal | Supervisor forestal ~ Supervisora forestal | Auxiliar técnico forestal ~ Auxiliar técnica forestal
  de: Forsttechniker ~ Forsttechnikerin | Forstwirtschaftsmeister ~ Forstwirtschaftsmeisterin | Forstwart ~ Forstwartin * | Forstaufseher ~ Forstaufseherin | Mitarbeiter Waldinventur ~ Mitarbeiterin Waldinventur | Forstassistent ~ Forstassistentin
  zh: 林业技术员 | 林业调查员 | 森林资源调查员 | 营林技术员 | 造林技术员 | 林業技術員
  essential: forest-inventory, silviculture, tree-assessment, species-identification, gis, wildfire-prevention, land-navigation
  optional: tree-felling, chainsaw, nature-conservation, environmental-sampling, report-writing, driving-licence-b, physical-fitness, independent-working
