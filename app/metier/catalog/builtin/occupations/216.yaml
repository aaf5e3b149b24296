- id: architect
  isco08: "2161"
  onet: "17-1011.00"
  kldb: "31114"
  esco: http://data.europa.eu/esco/occupation/8c3f536e-ba66-4321-ba40-363dc39f129b
  about: Designs buildings, obtains permits and follows their construction.
  en: Architect | Project Architect | Architectural Designer | Registered Architect | Design Architect | Building Architect | Architectural Assistant | Residential Architect | Conservation Architect | Part 2 Architectural Assistant | Job Captain | Licensed Architect | Architect RIBA | Historic Preservation Architect | Healthcare Architect | Preservation Architect | Architect of Record | Commercial Architect | Architectural Project Designer | Medical Planner | Campus Architect
  es: Arquitecto ~ Arquitecta | Arquitecto proyectista ~ Arquitecta proyectista | Arquitecto de edificación ~ Arquitecta de edificación | Diseñador arquitectónico ~ Diseñadora arquitectónica | Arquitecto municipal ~ Arquitecta municipal | Arquitecto restaurador ~ Arquitecta restauradora
  de: Architekt ~ Architektin | Entwurfsarchitekt ~ Entwurfsarchitektin | Projektarchitekt ~ Projektarchitektin | Architekt Ausführungsplanung ~ Architektin Ausführungsplanung | Hochbauplaner ~ Hochbauplanerin | Objektplaner ~ Objektplanerin | Architekt LPH 1-5 ~ Architektin LPH 1-5 | Architekt ETH ~ Architektin ETH
  zh: 建筑师 | 建筑设计师 | 建筑方案设计师 | 注册建筑师 | 主创建筑师 | 建筑施工图设计师 | 建築師 | 建築設計師
  essential: architectural-design, construction-drawings, building-permits, building-codes, revit, autocad, bim, design-sketching, building-materials
  optional: archicad, sketchup, rhino, vectorworks, hoai, sustainable-building, site-supervision, architect-licence, architectural-visualisation, creativity, construction-tendering
- id: bim-specialist
  isco08: "2161"
  onet: "17-3011.00"
  kldb: "31104"
  about: Builds and coordinates the digital building models that design and construction teams share.
  en: BIM Coordinator | BIM Manager | BIM Modeler | BIM Specialist | BIM Engineer | BIM Technician | Revit Technician | VDC Engineer | Revit Modeller | Digital Construction Manager
  es: Coordinador BIM ~ Coordinadora BIM | Modelador BIM ~ Modeladora BIM | BIM Manager | Especialista BIM | Modelador Revit ~ Modeladora Revit | Ingeniero BIM ~ Ingeniera BIM
  de: BIM-Koordinator ~ BIM-Koordinatorin | BIM-Manager ~ BIM-Managerin | BIM-Modellierer ~ BIM-Modelliererin | BIM-Konstrukteur ~ BIM-Konstrukteurin | Revit-Konstrukteur ~ Revit-Konstrukteurin | BIM-Gesamtkoordinator ~ BIM-Gesamtkoordinatorin
  zh: BIM工程师 | BIM经理 | BIM建模员 | BIM设计师 | 机电BIM工程师 | BIM工程師
  essential: bim, revit, navisworks, clash-detection, construction-drawings, autocad, 3d-modelling, as-built-documentation
  optional: archicad, tekla, civil-3d, building-services, quantity-takeoff, laser-scanning, document-management, attention-to-detail
- id: interior-architect
  isco08: "2161"
  onet: "27-1025.00"
  kldb: "93214"
  esco: http://data.europa.eu/esco/occupation/efa81635-9125-4276-8902-9deb12170ea7
  about: Plans the structure, layout and finishes of building interiors and oversees their fit-out.
  en: Interior Architect | Interior Architectural Designer | Workplace Designer | Fit-Out Designer | Retail Architect | Spatial Designer | Hospitality Interior Architect | Interior Designer *
  es: Arquitecto de interiores ~ Arquitecta de interiores | Arquitecto interiorista ~ Arquitecta interiorista | Arquitecto de retail ~ Arquitecta de retail | Diseñador de espacios de trabajo ~ Diseñadora de espacios de trabajo | Proyectista de interiores
  de: Innenarchitekt ~ Innenarchitektin | Interior Architect | Ladenbauplaner ~ Ladenbauplanerin | Planer Innenausbau ~ Planerin Innenausbau | Büroplaner ~ Büroplanerin
  zh: 室内建筑师 | 空间设计师 | 工装设计师 | 室内深化设计师 | 精装设计师 | 室內建築師
  essential: interior-design, space-planning, construction-drawings, architectural-design, autocad, building-materials, furnishing-selection, building-codes
  optional: sketchup, vectorworks, revit, v-ray, mood-boards, hoai, site-supervision, creativity
- id: landscape-architect
  isco08: "2162"
  onet: "17-1012.00"
  kldb: "12144"
  esco: http://data.europa.eu/esco/occupation/52207284-2681-40d3-a317-ec81ca1b3e41
  about: Designs parks, gardens and other outdoor spaces.
  en: Landscape Architect | Landscape Designer | Garden Designer | Landscape Planner | Public Realm Designer | Planting Designer | Park Planner | Chartered Landscape Architect | Golf Course Architect | Park Designer | Registered Landscape Architect | Landscape Architectural Designer | Streetscape Designer | Project Landscape Architect | Trail Designer
  es: Paisajista | Arquitecto paisajista ~ Arquitecta paisajista | Diseñador de jardines ~ Diseñadora de jardines | Técnico en paisajismo ~ Técnica en paisajismo | Proyectista de áreas verdes
  de: Landschaftsarchitekt ~ Landschaftsarchitektin | Landschaftsplaner ~ Landschaftsplanerin | Freiraumplaner ~ Freiraumplanerin | Gartenarchitekt ~ Gartenarchitektin | Gartenplaner ~ Gartenplanerin | Freianlagenplaner ~ Freianlagenplanerin
  zh: 景观设计师 | 园林设计师 | 风景园林师 | 植物设计师 | 庭院设计师 | 景觀設計師
  essential: landscape-architecture, planting-design, plant-knowledge, construction-drawings, autocad, design-sketching, drainage-design
  optional: sketchup, vectorworks, lumion, adobe-photoshop, gis, ecology, site-supervision, hoai, creativity
- id: industrial-designer
  isco08: "2163"
  onet: "27-1021.00"
  kldb: "93104"
  esco: http://data.europa.eu/esco/occupation/ab7bccb2-6f81-4a3d-a0c0-fca5d47d2775
  about: Shapes the form, materials and use of manufactured products.
  en: Industrial Designer | Product Designer * | Consumer Product Designer | Automotive Designer | CMF Designer | Toy Designer | Transportation Designer | Hardgoods Designer | Homeware Designer | Housewares Designer | Consumer Products Designer | Softgoods Designer | Appliance Designer | Sporting Goods Designer | Vehicle Exterior Designer | Medical Product Designer
  es: Diseñador industrial ~ Diseñadora industrial | Diseñador de producto ~ Diseñadora de producto | Diseñador de automóviles ~ Diseñadora de automóviles | Diseñador de juguetes ~ Diseñadora de juguetes
  de: Industriedesigner ~ Industriedesignerin | Produktdesigner ~ Produktdesignerin | Industrial Designer | Automobildesigner ~ Automobildesignerin | Produktgestalter ~ Produktgestalterin
  zh: 工业设计师 | 产品设计师 | 产品外观设计师 | ID设计师 | 汽车造型设计师 | 玩具设计师 | 工業設計師
  essential: industrial-design, design-sketching, surface-modelling, prototype-building, cmf-design, rhino, keyshot, product-development
  optional: solidworks, design-for-manufacturing, ergonomics, 3d-printing, user-research, adobe-illustrator, adobe-photoshop, creativity
- id: fashion-designer
  isco08: "2163"
  onet: "27-1022.00"
  kldb: "28214"
  esco: http://data.europa.eu/esco/occupation/77bfd6e7-5598-4818-84cb-31e2651eb046
  about: Designs clothing, footwear and accessories and develops them into collections.
  en: Fashion Designer | Apparel Designer | Clothing Designer | Womenswear Designer | Menswear Designer | Knitwear Designer | Footwear Designer | Accessories Designer | Childrenswear Designer | Sportswear Designer | Technical Apparel Designer | Activewear Designer | Handbag Designer | Denim Designer | Swimwear Designer | Bridal Designer | Outerwear Designer | Intimate Apparel Designer | Sweater Designer
  es: Diseñador de moda ~ Diseñadora de moda | Diseñador de indumentaria ~ Diseñadora de indumentaria | Diseñador de calzado ~ Diseñadora de calzado | Diseñador de complementos ~ Diseñadora de complementos
  de: Modedesigner ~ Modedesignerin | Fashion Designer | Bekleidungsdesigner ~ Bekleidungsdesignerin | Schuhdesigner ~ Schuhdesignerin | Designer DOB ~ Designerin DOB
  zh: 服装设计师 | 时装设计师 | 女装设计师 | 男装设计师 | 童装设计师 | 鞋类设计师 | 箱包设计师 | 服裝設計師
  essential: fashion-design, trend-research, design-sketching, fabric-knowledge, garment-tech-packs, adobe-illustrator, garment-fittings, colour-theory
  optional: pattern-making, mood-boards, apparel-cad, adobe-photoshop, assortment-planning, plm, creativity
- id: textile-designer
  isco08: "2163"
  onet: "27-1021.00"
  kldb: "28114"
  esco: http://data.europa.eu/esco/occupation/0f7c84c5-1c0d-4fc1-8949-07dbe8bd34ef
  about: Creates prints, weaves and colourways for fabrics.
  en: Textile Designer | Print Designer * | Surface Pattern Designer | Fabric Designer | Weave Designer | Home Textiles Designer | Textile Colourist | Carpet Designer
  es: Diseñador textil ~ Diseñadora textil | Diseñador de estampados ~ Diseñadora de estampados | Diseñador de tejidos ~ Diseñadora de tejidos | Colorista textil | Diseñador de textil hogar ~ Diseñadora de textil hogar
  de: Textildesigner ~ Textildesignerin | Stoffdesigner ~ Stoffdesignerin | Dessinateur ~ Dessinateurin | Musterdesigner ~ Musterdesignerin | Produktgestalter Textil ~ Produktgestalterin Textil
  zh: 纺织品设计师 | 面料设计师 | 花型设计师 | 图案设计师 | 家纺设计师 | 織品設計師
  essential: fabric-knowledge, colour-theory, illustration, trend-research, adobe-photoshop, adobe-illustrator, textile-technology
  optional: drawing, mood-boards, colour-matching, screen-printing, digital-printing, hand-weaving, fashion-design, creativity
- id: jewellery-designer
  isco08: "2163"
  onet: "27-1021.00"
  kldb: "93524"
  esco: http://data.europa.eu/esco/occupation/34c57104-ff9b-4003-809e-56eece3cb4d5
  about: Designs jewellery and prepares the drawings and models used to make it.
  en: Jewellery Designer | Jewelry Designer | Jewelry CAD Designer | Fine Jewellery Designer | Fashion Jewelry Designer | Watch Designer
  es: Diseñador de joyas ~ Diseñadora de joyas | Diseñador de joyería ~ Diseñadora de joyería | Diseñador de bisutería ~ Diseñadora de bisutería | Modelador 3D de joyería ~ Modeladora 3D de joyería
  de: Schmuckdesigner ~ Schmuckdesignerin | Schmuckgestalter ~ Schmuckgestalterin | Uhrendesigner ~ Uhrendesignerin | CAD-Designer Schmuck ~ CAD-Designerin Schmuck
  zh: 珠宝设计师 | 首饰设计师 | 饰品设计师 | 珠宝绘图员 | 珠寶設計師
  essential: design-sketching, rhino, 3d-modelling, goldsmithing, trend-research, technical-drawing, prototype-building
  optional: stone-setting, 3d-printing, keyshot, metal-casting, luxury-goods, adobe-illustrator, creativity, attention-to-detail
- id: urban-planner
  isco08: "2164"
  onet: "19-3051.00"
  kldb: "31124"
  esco: http://data.europa.eu/esco/occupation/e14548c8-c2b9-4ef8-8670-d5967d7ad804
  about: Plans land use in towns and regions and assesses development proposals.
  en: Urban Planner | Town Planner | City Planner | Urban Designer | Planning Officer | Regional Planner | Land Use Planner | Planning Consultant | Spatial Planner | Zoning Administrator | Masterplanner | Community Development Planner | Zoning Planner | Long Range Planner | Neighborhood Planner | Comprehensive Planner | County Planner | Current Planner | Redevelopment Planner | Historic Preservation Planner | Housing Planner | Development Review Planner | Municipal Planner
  es: Urbanista | Planificador urbano ~ Planificadora urbana | Técnico de urbanismo ~ Técnica de urbanismo | Arquitecto urbanista ~ Arquitecta urbanista | Especialista en ordenamiento territorial | Diseñador urbano ~ Diseñadora urbana
  de: Stadtplaner ~ Stadtplanerin | Raumplaner ~ Raumplanerin | Regionalplaner ~ Regionalplanerin | Bauleitplaner ~ Bauleitplanerin | Sachbearbeiter Bauleitplanung ~ Sachbearbeiterin Bauleitplanung | Stadtentwickler ~ Stadtentwicklerin
  zh: 城市规划师 | 规划设计师 | 城乡规划师 | 国土空间规划师 | 城市设计师 | 都市計畫技師
  essential: urban-planning, zoning, public-consultation, gis, building-permits, report-writing, policy-analysis
  optional: arcgis, qgis, autocad, environmental-impact-assessment, mobility-planning, feasibility-studies, stakeholder-management, presentation-skills
- id: transport-planner
  isco08: "2164"
  onet: "19-3099.01"
  kldb: "51504"
  esco: http://data.europa.eu/esco/occupation/93e4e70b-aae4-4fdc-8037-e48e7077564e
  about: Forecasts travel demand and plans road, public transport, walking and cycling networks.
  en: Transportation Planner | Transport Planner * | Traffic Planner | Mobility Planner | Transport Modeller | Transit Planner | Active Travel Officer | Transport Planning Consultant | Travel Demand Modeler | Bicycle and Pedestrian Planner | Multimodal Planner | Transit Service Planner | Aviation Planner | Active Transportation Planner | Transportation Modeler | MPO Planner
  es: Consultor de movilidad ~ Consultora de movilidad | Técnico de movilidad urbana ~ Técnica de movilidad urbana | Planificador de movilidad ~ Planificadora de movilidad | Especialista en modelación de transporte | Planificador de transporte público ~ Planificadora de transporte público
  de: Verkehrsplaner ~ Verkehrsplanerin | Mobilitätsplaner ~ Mobilitätsplanerin | Radverkehrsplaner ~ Radverkehrsplanerin | Nahverkehrsplaner ~ Nahverkehrsplanerin | Mobilitätsmanager ~ Mobilitätsmanagerin
  zh: 交通规划师 | 交通规划工程师 | 交通模型师 | 公交规划师 | 運輸規劃師
  essential: mobility-planning, traffic-modelling, gis, data-analysis, feasibility-studies, urban-planning, report-writing
  optional: public-consultation, road-design, qgis, autocad, timetabling, python, microsoft-excel, analytical-thinking
- id: land-surveyor
  isco08: "2165"
  onet: "17-1022.00"
  kldb: "31214"
  esco: http://data.europa.eu/esco/occupation/d8e502b4-1be6-4d10-a224-151688f8f0c8
  about: Measures land, boundaries and structures and turns the measurements into plans.
  en: Land Surveyor | Surveyor | Professional Land Surveyor | Topographic Surveyor | Cadastral Surveyor | Geomatics Engineer | Engineering Surveyor | Hydrographic Surveyor | Mine Surveyor | Geodesist | Survey Party Chief | PLS | RPLS | County Surveyor | Boundary Surveyor | Geodetic Surveyor | Registered Land Surveyor | Right-of-Way Surveyor | Survey Project Manager | Project Surveyor | City Surveyor | Licensed Land Surveyor | Surveyor in Training | ALTA Surveyor | Construction Surveyor
  es: Topógrafo ~ Topógrafa | Agrimensor ~ Agrimensora | Ingeniero topógrafo ~ Ingeniera topógrafa | Ingeniero en geomática ~ Ingeniera en geomática | Geomensor ~ Geomensora | Geodesta | Ingeniero geomensor ~ Ingeniera geomensora
  de: Vermessungsingenieur ~ Vermessungsingenieurin | Vermesser ~ Vermesserin | Geodät ~ Geodätin | Geometer ~ Geometerin | Markscheider ~ Markscheiderin | Geomatikingenieur ~ Geomatikingenieurin | ÖbVI
  zh: 测绘工程师 | 测量工程师 | 注册测绘师 | 地籍测量师 | 海洋测绘工程师 | 測量技師
  essential: land-surveying, total-station, gnss-surveying, setting-out, cadastre, autocad, laser-scanning
  optional: civil-3d, gis, photogrammetry, drone-operation, as-built-documentation, cartography, driving-licence-b, attention-to-detail
- id: gis-specialist
  isco08: "2165"
  onet: "15-1299.02"
  kldb: "43144"
  esco: http://data.europa.eu/esco/occupation/9af8907f-56a7-4170-83b1-3c6ba0997cfa
  about: Collects, analyses and maps geographic data.
  en: GIS Analyst | GIS Specialist | GIS Technician | Geospatial Analyst | GIS Coordinator | GIS Consultant | GIS Manager | GIS Administrator | Geospatial Specialist | Geospatial Technologist | Geodatabase Administrator | ArcGIS Specialist | GIS Data Specialist | Utility GIS Analyst
  es: Analista SIG | Técnico GIS ~ Técnica GIS | Especialista en sistemas de información geográfica | Analista geoespacial | Técnico SIG ~ Técnica SIG | Especialista en geomática
  de: GIS-Spezialist ~ GIS-Spezialistin | Geoinformatiker ~ Geoinformatikerin | Geomatiker ~ Geomatikerin | GIS-Sachbearbeiter ~ GIS-Sachbearbeiterin | Geodatenmanager ~ Geodatenmanagerin | GIS-Analyst ~ GIS-Analystin
  zh: GIS工程师 | 地理信息工程师 | GIS数据处理员 | 地理資訊工程師 | GIS分析师
  essential: gis, arcgis, qgis, cartography, data-analysis, remote-sensing, data-quality
  optional: python, sql, postgresql, photogrammetry, gnss-surveying, autocad, data-visualization, attention-to-detail
- id: graphic-designer
  isco08: "2166"
  onet: "27-1024.00"
  kldb: "23223"
  esco: http://data.europa.eu/esco/occupation/69bcbb0a-8d80-4ecd-b0a4-9adea2a40de2
  about: Creates visual material for brands, print and screens.
  en: Graphic Designer | Designer | Visual Designer | Brand Designer | Graphic Artist | Marketing Designer | Creative Designer | Communication Designer | Packaging Designer | Digital Designer | Presentation Designer | Editorial Designer | Artworker | Layout Designer | Print Designer | Graphic Design Specialist | Publication Designer | Environmental Graphic Designer
  es: Diseñador gráfico ~ Diseñadora gráfica | Diseñador ~ Diseñadora | Grafista | Diseñador visual ~ Diseñadora visual | Diseñador editorial ~ Diseñadora editorial | Creativo gráfico ~ Creativa gráfica | Diseñador publicitario ~ Diseñadora publicitaria | Maquetador ~ Maquetadora | Diseñador en comunicación visual ~ Diseñadora en comunicación visual
  de: Grafikdesigner ~ Grafikdesignerin | Grafiker ~ Grafikerin | Mediengestalter Digital und Print ~ Mediengestalterin Digital und Print | Mediengestalter ~ Mediengestalterin | Kommunikationsdesigner ~ Kommunikationsdesignerin | Mediendesigner ~ Mediendesignerin | Designer ~ Designerin | Graphic Designer | Layouter ~ Layouterin | Grafiker EFZ ~ Grafikerin EFZ
  zh: 平面设计师 | 设计师 | 美工 | 视觉设计师 | 品牌设计师 | 广告设计师 | 包装设计师 | 电商美工 | 美术编辑 | 平面設計師 | 美編
  essential: graphic-design, adobe-photoshop, adobe-illustrator, adobe-indesign, typography, layout-design, visual-identity-design, colour-theory, creativity
  optional: adobe-creative-cloud, figma, canva, coreldraw, photo-retouching, illustration, preflight, marketing-collateral, motion-graphics, attention-to-detail
- id: art-director
  isco08: "2166"
  onet: "27-1011.00"
  kldb: "23294"
  esco: http://data.europa.eu/esco/occupation/69bcbb0a-8d80-4ecd-b0a4-9adea2a40de2
  about: Sets the visual concept of campaigns, publications or games and guides the designers who execute it.
  en: Art Director | Associate Art Director | Digital Art Director | Design Director | Brand Art Director | Graphic Design Manager | Advertising Art Director | Game Art Director | Magazine Art Director | Creative Art Director | Interactive Art Director
  es: Director de arte ~ Directora de arte | Art Director | Director de diseño ~ Directora de diseño | Jefe de diseño gráfico ~ Jefa de diseño gráfico | Director de arte digital ~ Directora de arte digital
  de: Art Director ~ Art Directorin | Artdirektor ~ Artdirektorin | Leiter Grafik ~ Leiterin Grafik | Design Director | Art Director Digital
  zh: 美术指导 | 设计总监 | 美术总监 | 视觉总监 | 主美 | 美術指導
  essential: art-direction, creative-concepts, graphic-design, visual-identity-design, adobe-creative-cloud, typography, advertising-campaigns, creativity
  optional: layout-design, storyboarding, shoot-planning, creative-briefs, figma, team-leadership, presentation-skills, mood-boards
- id: ux-designer
  isco08: "2166"
  onet: "15-1255.00"
  kldb: "23223"
  esco: http://data.europa.eu/esco/occupation/faed411a-f920-4100-86a8-b877928b429c
  about: Designs how websites and apps work, from user flows to tested prototypes.
  en: UX Designer | Product Designer | UX/UI Designer | UI/UX Designer | User Experience Designer | Interaction Designer | Digital Product Designer | Service Designer | UX Architect | Experience Designer | UX Consultant | Head of UX
  es: Diseñador UX ~ Diseñadora UX | Diseñador UX/UI ~ Diseñadora UX/UI | Diseñador de experiencia de usuario ~ Diseñadora de experiencia de usuario | Product Designer | Diseñador de producto digital ~ Diseñadora de producto digital | Diseñador de interacción ~ Diseñadora de interacción | Consultor UX ~ Consultora UX
  de: UX-Designer ~ UX-Designerin | UX/UI-Designer ~ UX/UI-Designerin | Product Designer | User Experience Designer | Interaktionsdesigner ~ Interaktionsdesignerin | UX-Konzepter ~ UX-Konzepterin | Usability Engineer
  zh: 用户体验设计师 | 交互设计师 | UX设计师 | UI/UX设计师 | UE设计师 | 体验设计师 | 使用者體驗設計師
  essential: ux-design, figma, wireframing, interaction-design, user-research, usability-testing, ui-design, information-architecture, design-systems
  optional: sketch, axure, web-accessibility, responsive-design, product-discovery, workshop-facilitation, agile, empathy, design-thinking
- id: ui-designer
  isco08: "2166"
  onet: "15-1255.00"
  kldb: "23223"
  esco: http://data.europa.eu/esco/occupation/96e20037-0a25-4bf6-a25e-808d1605d890
  about: Designs the look of screens and interface components for apps and devices.
  en: UI Designer | User Interface Designer | Visual UI Designer | App Designer | Mobile UI Designer | Design Systems Designer | GUI Designer | Game UI Artist | HMI Designer
  es: Diseñador UI ~ Diseñadora UI | Diseñador de interfaces ~ Diseñadora de interfaces | Diseñador de apps ~ Diseñadora de apps | UI Designer | Diseñador de interfaz de usuario ~ Diseñadora de interfaz de usuario
  de: UI-Designer ~ UI-Designerin | Interface-Designer ~ Interface-Designerin | Screendesigner ~ Screendesignerin | App-Designer ~ App-Designerin | User Interface Designer
  zh: UI设计师 | 界面设计师 | 移动端UI设计师 | 游戏UI设计师 | GUI设计师 | 介面設計師
  essential: ui-design, figma, design-systems, typography, interaction-design, wireframing, responsive-design, colour-theory
  optional: sketch, adobe-xd, adobe-illustrator, adobe-photoshop, ux-design, web-accessibility, motion-graphics, attention-to-detail
- id: ux-researcher
  isco08: "2166"
  onet: "17-2112.01"
  kldb: "43154"
  esco: http://data.europa.eu/esco/occupation/faed411a-f920-4100-86a8-b877928b429c
  about: Studies users through interviews and tests so that products meet their needs.
  en: UX Researcher | User Researcher | User Experience Researcher | Design Researcher | Usability Specialist | UX Analyst | Quantitative UX Researcher | Usability Analyst
  es: Investigador UX ~ Investigadora UX | UX Researcher | Investigador de usuarios ~ Investigadora de usuarios | Especialista en usabilidad | Analista UX
  de: UX Researcher ~ UX Researcherin | User Researcher ~ User Researcherin | Nutzerforscher ~ Nutzerforscherin | Usability-Spezialist ~ Usability-Spezialistin | UX-Analyst ~ UX-Analystin
  zh: 用户研究员 | 用户研究专家 | 用研 | 用户体验研究员 | 使用者研究員
  essential: user-research, usability-testing, survey-design, consumer-insights, ux-design, data-analysis, product-discovery
  optional: focus-groups, workshop-facilitation, qualtrics, figma, statistics, product-analytics, presentation-skills, empathy
- id: web-designer
  isco08: "2166"
  onet: "15-1255.00"
  kldb: "23223"
  esco: http://data.europa.eu/esco/occupation/30ed83ba-cc89-4d9f-a59d-5c783c1da56e
  about: Designs the layout and look of websites and builds their pages.
  en: Web Designer | Website Designer | WordPress Designer | Webflow Designer | Landing Page Designer | Web and Graphic Designer | E-commerce Web Designer | Email Designer | Web Interface Designer | Squarespace Designer | Responsive Web Designer
  es: Diseñador web ~ Diseñadora web | Diseñador de páginas web ~ Diseñadora de páginas web | Diseñador WordPress ~ Diseñadora WordPress | Diseñador gráfico y web ~ Diseñadora gráfica y web | Web Designer
  de: Webdesigner ~ Webdesignerin | Web Designer | Mediengestalter Web ~ Mediengestalterin Web | WordPress-Designer ~ WordPress-Designerin | Webgestalter ~ Webgestalterin
  zh: 网页设计师 | 网站设计师 | 网页美工 | 网站美工 | 網頁設計師
  essential: ui-design, responsive-design, html, css, figma, wordpress, graphic-design, layout-design
  optional: adobe-photoshop, typography, javascript, seo, web-accessibility, shopify, ux-design, creativity, content-management-systems
- id: motion-designer
  isco08: "2166"
  onet: "27-1014.00"
  kldb: "23224"
  esco: http://data.europa.eu/esco/occupation/d5a43cd3-230e-46d0-ba05-d67d61e5cfbb
  about: Animates graphics and text for video, advertising and social media.
  en: Motion Designer | Motion Graphics Designer | Multimedia Designer | Motion Graphics Artist | After Effects Artist | Broadcast Designer | Digital Media Designer | Video Designer
  es: Diseñador de motion graphics ~ Diseñadora de motion graphics | Motion Designer | Diseñador multimedia ~ Diseñadora multimedia | Diseñador audiovisual ~ Diseñadora audiovisual | Animador gráfico ~ Animadora gráfica
  de: Motion Designer ~ Motion Designerin | Multimedia-Designer ~ Multimedia-Designerin | Motion Graphics Artist | Bewegtbilddesigner ~ Bewegtbilddesignerin | Animationsdesigner ~ Animationsdesignerin
  zh: 动效设计师 | 动态图形设计师 | 多媒体设计师 | MG动画师 | 视频包装设计师 | 動態設計師
  essential: motion-graphics, adobe-after-effects, animation, graphic-design, video-editing, storyboarding, adobe-premiere-pro
  optional: cinema-4d, adobe-illustrator, adobe-photoshop, typography, blender, sound-design, visual-effects, creativity
- id: animator
  isco08: "2166"
  onet: "27-1014.00"
  kldb: "23224"
  esco: http://data.europa.eu/esco/occupation/48c8eccb-4bd0-487e-a187-4953cbbe956e
  about: Brings characters and objects to life for film, television and games.
  en: Animator | 3D Animator | 2D Animator | Character Animator | Gameplay Animator | Technical Animator | Stop-Motion Animator | Rigging Artist | Animation Director | Layout Animator | Creature Animator | Medical Animator | Previs Artist | Cinematic Animator
  es: Animador 3D ~ Animadora 3D | Animador 2D ~ Animadora 2D | Animador digital ~ Animadora digital | Animador de personajes ~ Animadora de personajes | Artista de animación
  de: 3D-Animator ~ 3D-Animatorin | 2D-Animator ~ 2D-Animatorin | Trickfilmzeichner ~ Trickfilmzeichnerin | Character Animator | Animation Artist
  zh: 动画师 | 动画设计师 | 三维动画师 | 二维动画师 | 游戏动作设计师 | 绑定师 | 動畫師
  essential: animation, autodesk-maya, storyboarding, drawing, blender, storytelling, creativity
  optional: 3d-modelling, 3ds-max, adobe-after-effects, unity, unreal-engine, motion-graphics, teamwork, attention-to-detail
- id: 3d-artist
  isco08: "2166"
  onet: "27-1014.00"
  kldb: "23224"
  esco: http://data.europa.eu/esco/occupation/bab5fa79-7f96-4e21-87b6-1eba560b8d9a
  about: Models, textures and renders three-dimensional assets and scenes.
  en: 3D Artist | 3D Modeler | Game Artist | Environment Artist | Character Artist | Technical Artist | 3D Designer | CGI Artist | Architectural Visualiser | 3D Generalist | Texture Artist
  es: Artista 3D | Modelador 3D ~ Modeladora 3D | Diseñador 3D ~ Diseñadora 3D | Infografista 3D | Renderista | Artista de videojuegos
  de: 3D Artist | 3D-Designer ~ 3D-Designerin | 3D-Grafiker ~ 3D-Grafikerin | Game Artist | Architekturvisualisierer ~ Architekturvisualisiererin | CGI Artist
  zh: 3D建模师 | 3D设计师 | 三维设计师 | 游戏美术 | 效果图设计师 | 渲染师 | 技术美术 | 3D美術
  essential: 3d-modelling, 3d-rendering, blender, autodesk-maya, 3ds-max, adobe-photoshop, creativity
  optional: unreal-engine, unity, v-ray, cinema-4d, architectural-visualisation, animation, computer-graphics, drawing
- id: vfx-artist
  isco08: "2166"
  onet: "27-1014.00"
  kldb: "23224"
  esco: http://data.europa.eu/esco/occupation/b1c0714d-77f1-4732-8fd8-9f0739fb9974
  about: Creates and composites digital effects for film, advertising and games.
  en: VFX Artist | Visual Effects Artist | Compositor | FX Artist | VFX Supervisor | Nuke Compositor | Houdini Artist | Roto Artist | Matte Painter
  es: Artista de efectos visuales | Artista VFX | Compositor digital ~ Compositora digital | Supervisor de VFX ~ Supervisora de VFX | Técnico de efectos digitales ~ Técnica de efectos digitales
  de: VFX Artist | Visual Effects Artist | Compositing Artist | VFX Supervisor | FX Artist
  zh: 特效师 | 影视特效师 | 游戏特效设计师 | 后期合成师 | 視覺特效師
  essential: visual-effects, post-production, adobe-after-effects, 3d-rendering, autodesk-maya, animation, 3d-modelling
  optional: unreal-engine, blender, colour-grading, davinci-resolve, python, adobe-photoshop, creativity, attention-to-detail
- id: illustrator
  isco08: "2166"
  onet: "27-1013.00"
  kldb: "93323"
  esco: http://data.europa.eu/esco/occupation/1b949bae-882f-40ff-9fe7-3c8ede5e38b5
  about: Draws images and concept art for books, brands, games and film.
  en: Illustrator | Concept Artist | Digital Illustrator | 2D Artist | Storyboard Artist | Children's Book Illustrator | Character Designer | Medical Illustrator | Digital Artist | Scientific Illustrator | Editorial Illustrator | Comic Book Artist | Botanical Illustrator
  es: Ilustrador ~ Ilustradora | Ilustrador digital ~ Ilustradora digital | Artista conceptual | Artista 2D | Ilustrador infantil ~ Ilustradora infantil | Dibujante de storyboard
  de: Illustrator ~ Illustratorin | Concept Artist | 2D Artist | Kinderbuchillustrator ~ Kinderbuchillustratorin | Storyboard-Zeichner ~ Storyboard-Zeichnerin
  zh: 插画师 | 原画师 | 游戏原画师 | 角色原画 | 分镜师 | 插畫家
  essential: illustration, drawing, adobe-photoshop, adobe-illustrator, colour-theory, design-sketching, creativity
  optional: storyboarding, storytelling, graphic-design, layout-design, animation, fine-art-painting, creative-briefs, independent-working
- id: game-designer
  isco08: "2166"
  onet: "15-1255.01"
  kldb: "23223"
  esco: http://data.europa.eu/esco/occupation/d68ff35f-e34d-4e32-88ab-d6c06a6c25b9
  about: Designs the rules, levels, story and balance of video games.
  en: Game Designer | Level Designer | Gameplay Designer | Narrative Designer | Game Economy Designer | Combat Designer | Game Systems Designer | Quest Designer | Encounter Designer | Mission Designer | Technical Game Designer | Multiplayer Designer | Game Balance Designer
  es: Diseñador de videojuegos ~ Diseñadora de videojuegos | Game Designer | Diseñador de niveles ~ Diseñadora de niveles | Diseñador narrativo ~ Diseñadora narrativa | Diseñador de juegos ~ Diseñadora de juegos
  de: Game Designer ~ Game Designerin | Spieledesigner ~ Spieledesignerin | Level Designer ~ Level Designerin | Narrative Designer | Spieleautor ~ Spieleautorin
  zh: 游戏策划 | 游戏设计师 | 关卡策划 | 数值策划 | 系统策划 | 游戏主策划 | 遊戲企劃
  essential: game-design, game-development, unity, unreal-engine, storytelling, interaction-design, creativity
  optional: usability-testing, product-analytics, lua, microsoft-excel, wireframing, jira, creative-writing, teamwork
- id: cartographer
  isco08: "2165"
  onet: "17-1021.00"
  kldb: "31224"
  esco: http://data.europa.eu/esco/occupation/ad8ab454-b506-46a5-afd3-66bbffd54115
  about: Makes maps and terrain models from survey data and aerial images.
  en: Cartographer | Photogrammetrist | Cartographic Designer | Map Editor | Mapping Specialist | Cartographic Technician | Orthophoto Specialist | Nautical Cartographer | Stereo Compiler | Orthophotography Specialist | Digital Cartographer | Aerial Photogrammetrist | Map Compiler | Cadastral Cartographer
  es: Cartógrafo ~ Cartógrafa | Fotogrametrista | Técnico en cartografía ~ Técnica en cartografía | Delineante cartográfico ~ Delineante cartográfica | Operador de restitución fotogramétrica ~ Operadora de restitución fotogramétrica
  de: Kartograf ~ Kartografin | Photogrammeter ~ Photogrammeterin | Ingenieur Kartografie ~ Ingenieurin Kartografie | Kartenredakteur ~ Kartenredakteurin | Luftbildauswerter ~ Luftbildauswerterin
  zh: 地图制图员 | 地图制图工程师 | 摄影测量员 | 地图编辑 | 航测内业工程师
  essential: cartography, gis, photogrammetry, arcgis, qgis, remote-sensing, data-visualization
  optional: adobe-illustrator, laser-scanning, geography, gnss-surveying, data-quality, python, typography, attention-to-detail
- id: remote-sensing-scientist
  isco08: "2165"
  onet: "19-2099.01"
  kldb: "43144"
  esco: http://data.europa.eu/esco/occupation/b176e5d7-1f94-495c-907f-80a7f61aed59
  about: Derives information about the Earth from satellite, radar and airborne data.
  en: Remote Sensing Scientist | Remote Sensing Analyst | Earth Observation Scientist | Remote Sensing Specialist | Satellite Imagery Analyst | LiDAR Analyst | Remote Sensing Engineer | InSAR Specialist | Image Scientist | Lidar Scientist | Hyperspectral Imaging Scientist
  es: Especialista en teledetección | Analista de imágenes satelitales | Ingeniero de observación de la Tierra ~ Ingeniera de observación de la Tierra | Técnico en teledetección ~ Técnica en teledetección | Especialista en percepción remota
  de: Fernerkundungsspezialist ~ Fernerkundungsspezialistin | Wissenschaftler Erdbeobachtung ~ Wissenschaftlerin Erdbeobachtung | Ingenieur Fernerkundung ~ Ingenieurin Fernerkundung | Satellitenbildanalyst ~ Satellitenbildanalystin | Fernerkundler ~ Fernerkundlerin
  zh: 遥感工程师 | 遥感算法工程师 | 遥感研究员 | 遥感影像解译员 | 遥感数据处理工程师
  essential: remote-sensing, image-processing, gis, python, photogrammetry, machine-learning, satellite-systems
  optional: qgis, arcgis, radar-systems, laser-scanning, statistics, environmental-science, technical-reports, analytical-thinking
- id: costume-designer
  isco08: "2163"
  onet: "27-1022.00"
  kldb: "94614"
  esco: http://data.europa.eu/esco/occupation/d1b1dfdf-7d60-430a-b569-7dd71b2ebeaa
  about: Designs what performers wear on stage and screen.
  en: Costume Designer | Assistant Costume Designer | Theatre Costume Designer | Film Costume Designer | Wardrobe Designer | Costume Supervisor | Costume Director | Associate Costume Designer | Resident Costume Designer | Dance Costume Designer
  es: Diseñador de vestuario ~ Diseñadora de vestuario | Figurinista | Vestuarista | Director de vestuario ~ Directora de vestuario | Ayudante de diseño de vestuario
  de: Kostümbildner ~ Kostümbildnerin | Kostümdesigner ~ Kostümdesignerin | Kostümbildassistent ~ Kostümbildassistentin | Gewandmeister ~ Gewandmeisterin | Kostümdirektor ~ Kostümdirektorin
  zh: 戏剧服装设计师 | 影视服装设计师 | 舞台服装设计师 | 戏服设计师 | 剧组服装指导
  essential: fashion-design, design-sketching, fabric-knowledge, pattern-making, garment-fittings, art-history, tailoring
  optional: mood-boards, budget-management, hand-sewing, garment-alterations, colour-theory, adobe-photoshop, creativity, teamwork
- id: furniture-designer
  isco08: "2163"
  onet: "27-1021.00"
  kldb: "93104"
  esco: http://data.europa.eu/esco/occupation/bc4d1659-6860-488e-bc13-e87eb0e36f67
  about: Designs furniture and prepares it for manufacture.
  en: Furniture Designer | Furniture Product Designer | Bespoke Furniture Designer | Cabinet Designer | Upholstery Designer | Office Furniture Designer | Furniture Design Engineer | Millwork Designer
  es: Diseñador de muebles ~ Diseñadora de muebles | Diseñador de mobiliario ~ Diseñadora de mobiliario | Proyectista de mobiliario | Diseñador de muebles a medida ~ Diseñadora de muebles a medida | Diseñador de mobiliario de oficina ~ Diseñadora de mobiliario de oficina
  de: Möbeldesigner ~ Möbeldesignerin | Möbelgestalter ~ Möbelgestalterin | Möbelkonstrukteur ~ Möbelkonstrukteurin | Produktentwickler Möbel ~ Produktentwicklerin Möbel | Polstermöbeldesigner ~ Polstermöbeldesignerin
  zh: 家具设计师 | 家具研发设计师 | 定制家具设计师 | 软体家具设计师 | 家具结构设计师
  essential: industrial-design, design-sketching, cad, wood-types, prototype-building, technical-drawing, design-for-manufacturing
  optional: rhino, solidworks, keyshot, ergonomics, cabinet-making, upholstery, trend-research, creativity
- id: lighting-designer
  isco08: "2166"
  onet: "27-1029.00"
  kldb: "94513"
  esco: http://data.europa.eu/esco/occupation/068df7d1-516f-4829-b339-294cb0cf6318
  about: Plans the lighting of buildings, public spaces and performances.
  en: Lighting Designer | Architectural Lighting Designer | Lighting Design Engineer | Lighting Consultant | Theatrical Lighting Designer | Lighting Planner | Lighting Applications Engineer | Street Lighting Designer
  es: Diseñador de iluminación ~ Diseñadora de iluminación | Proyectista de iluminación | Consultor de iluminación ~ Consultora de iluminación | Ingeniero de iluminación ~ Ingeniera de iluminación | Proyectista de alumbrado
  de: Lichtplaner ~ Lichtplanerin | Lichtdesigner ~ Lichtdesignerin | Beleuchtungsplaner ~ Beleuchtungsplanerin | Lichtgestalter ~ Lichtgestalterin | Lichtberater ~ Lichtberaterin
  zh: 照明设计师 | 灯光设计师 | 照明工程师 | 景观照明设计师 | 舞台灯光设计师
  essential: lighting-design, dialux, autocad, stage-lighting, colour-theory, architectural-visualisation, electrical-design
  optional: revit, building-automation, energy-efficiency, building-codes, adobe-photoshop, client-advisory, creativity, presentation-skills
