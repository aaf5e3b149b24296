- id: archivist
  isco08: "2621"
  onet: "25-4011.00"
  kldb: "73314"
  esco: http://data.europa.eu/esco/occupation/e3b08984-19fe-4d51-a1b0-990676fc7234
  about: Appraises, describes and preserves records of lasting value.
  en: Archivist | Digital Archivist | Archives Manager | Assistant Archivist | Special Collections Archivist | Archives Officer | Film Archivist | Records Archivist | University Archivist | Processing Archivist | Reference Archivist | Manuscripts Curator
  es: Archivero ~ Archivera | Archivista | Técnico de archivos ~ Técnica de archivos | Archivólogo ~ Archivóloga
  de: Archivar ~ Archivarin | Stadtarchivar ~ Stadtarchivarin | Medienarchivar ~ Medienarchivarin | Archivleiter ~ Archivleiterin *
  zh: 档案馆员 | 档案研究员 | 档案编研人员 | 数字档案馆员 | 檔案典藏人員
  essential: archival-science, cataloguing, digital-preservation, records-management, archival-research, metadata-management, reference-services, collections-care
  optional: history, data-protection-law, copyright-law, collection-development, exhibition-curation, art-conservation, attention-to-detail, organisational-skills
- id: museum-curator
  isco08: "2621"
  onet: "25-4012.00"
  kldb: "94704"
  esco: http://data.europa.eu/esco/occupation/691d30cc-6b2c-4025-89b4-3e719fe664c7
  about: Researches a collection and plans exhibitions.
  en: Curator | Museum Curator | Art Curator | Exhibitions Curator | Collections Manager * | Assistant Curator | Museum Registrar | Curator of Collections | Curator of Education | Exhibits Curator | Gallery Curator | Herbarium Curator | Curator of Exhibitions | Paleontology Curator
  es: Conservador de museo ~ Conservadora de museo | Comisario de exposiciones ~ Comisaria de exposiciones | Curador ~ Curadora | Museólogo ~ Museóloga
  de: Kurator ~ Kuratorin | Kustos ~ Kustodin | Sammlungsleiter ~ Sammlungsleiterin | Museologe ~ Museologin | Ausstellungskurator ~ Ausstellungskuratorin
  zh: 策展人 | 博物馆馆员 | 藏品管理员 | 美术馆策展 | 文博研究员 | 策展專員
  essential: exhibition-curation, collections-care, art-history, cataloguing, academic-research, collection-development, archival-research, art-handling
  optional: art-conservation, grant-writing, heritage-protection, project-management, budgeting, community-outreach, written-communication, creativity
- id: librarian
  isco08: "2622"
  onet: "25-4022.00"
  kldb: "73324"
  esco: http://data.europa.eu/esco/occupation/60f7eb23-a7ea-4cbe-98a5-1248291f62d5
  about: Builds a library's collection and helps people to find information.
  en: Librarian | Reference Librarian | Academic Librarian | School Librarian | Children's Librarian | Cataloguer | Library Media Specialist | Subject Librarian | Information Specialist | Technical Services Librarian | Catalog Librarian | Youth Services Librarian | Instruction Librarian | Media Center Specialist | Teacher Librarian | Interlibrary Loan Librarian | Serials Librarian | Collection Development Librarian | Electronic Resources Librarian | Teen Librarian
  es: Bibliotecario ~ Bibliotecaria | Bibliotecólogo ~ Bibliotecóloga | Documentalista | Técnico de biblioteca ~ Técnica de biblioteca | Catalogador ~ Catalogadora
  de: Bibliothekar ~ Bibliothekarin | Diplom-Bibliothekar ~ Diplom-Bibliothekarin | Dokumentar ~ Dokumentarin | Informationsspezialist ~ Informationsspezialistin | Fachreferent Bibliothek ~ Fachreferentin Bibliothek
  zh: 图书馆员 | 学科馆员 | 参考咨询馆员 | 编目员 | 图书情报专员 | 圖書館員
  essential: reference-services, cataloguing, collection-development, library-systems, metadata-management, community-outreach, digital-preservation, end-user-training
  optional: copyright-law, literature, archival-science, literacy-instruction, event-planning, academic-research, customer-orientation, organisational-skills
