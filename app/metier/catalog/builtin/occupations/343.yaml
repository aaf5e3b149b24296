- id: photographer
  isco08: "3431"
  onet: "27-4021.00"
  kldb: "23322"
  esco: http://data.europa.eu/esco/occupation/66542dd6-05a6-4d9e-97ff-3f4858c31ff9
  about: Takes and edits photographs of people, products and events.
  en: Photographer | Portrait Photographer | Wedding Photographer | Product Photographer | Photojournalist | Commercial Photographer | Event Photographer | Fashion Photographer | Real Estate Photographer | Photography Assistant | Photo Retoucher | School Photographer | Newborn Photographer | Sports Photographer | Aerial Photographer | Studio Photographer | Staff Photographer | Food Photographer | Architectural Photographer | Medical Photographer
  es: Fotógrafo ~ Fotógrafa | Fotoperiodista | Fotógrafo de producto ~ Fotógrafa de producto | Fotógrafo de bodas ~ Fotógrafa de bodas | Reportero gráfico ~ Reportera gráfica | Retocador fotográfico ~ Retocadora fotográfica
  de: Fotograf ~ Fotografin | Produktfotograf ~ Produktfotografin | Fotojournalist ~ Fotojournalistin | Hochzeitsfotograf ~ Hochzeitsfotografin | Fotodesigner ~ Fotodesignerin | Bildbearbeiter ~ Bildbearbeiterin | Fotoassistent ~ Fotoassistentin
  zh: 摄影师 | 产品摄影师 | 婚纱摄影师 | 摄影记者 | 摄影助理 | 修图师 | 攝影師
  essential: photography, photo-retouching, studio-lighting, adobe-lightroom, adobe-photoshop, camera-operation, creativity
  optional: shoot-planning, colour-theory, video-production, drone-operation, copyright-law, instagram, customer-service, attention-to-detail
- id: interior-designer
  isco08: "3432"
  onet: "27-1025.00"
  kldb: "93213"
  esco: http://data.europa.eu/esco/occupation/73e776fb-4d99-4031-bad4-7716f121155d
  about: Plans the layout, finishes and furnishings of interiors.
  en: Interior Designer | Interior Decorator | Interior Design Consultant | Residential Interior Designer | Commercial Interior Designer | FF&E Designer | Interior Stylist | Home Stager | Interior Design Assistant | Workplace Designer * | Hospitality Interior Designer | Healthcare Interior Designer | Model Home Designer | Color Consultant
  es: Diseñador de interiores ~ Diseñadora de interiores | Interiorista | Decorador de interiores ~ Decoradora de interiores | Decorador ~ Decoradora | Proyectista de interiorismo | Diseñador de espacios ~ Diseñadora de espacios
  de: Interior Designer ~ Interior Designerin | Raumgestalter ~ Raumgestalterin | Innendekorateur ~ Innendekorateurin | Einrichtungsplaner ~ Einrichtungsplanerin | Raumdesigner ~ Raumdesignerin | Inneneinrichter ~ Inneneinrichterin
  zh: 室内设计师 | 软装设计师 | 家装设计师 | 全屋定制设计师 | 室內設計師 | 空间设计师 * | 工装设计师 *
  essential: interior-design, space-planning, furnishing-selection, mood-boards, autocad, sketchup, colour-theory
  optional: 3d-rendering, 3ds-max, revit, construction-drawings, adobe-photoshop, budget-management, customer-advice, creativity
- id: visual-merchandiser
  isco08: "3432"
  onet: "27-1026.00"
  kldb: "93222"
  esco: http://data.europa.eu/esco/occupation/35eb0aa6-b40d-449d-9390-719be8912277
  about: Designs and dresses shop windows and in-store displays.
  en: Visual Merchandiser | Window Dresser | Visual Merchandising Manager | Display Designer | VM Specialist | Visual Stylist | Retail Display Artist | Visual Merchandising Coordinator | Window Display Designer | In-Store Visual Associate | Window Trimmer | Display Associate | Display Decorator | Mannequin Stylist | Showroom Stylist | Holiday Display Installer | Visual Presentation Specialist
  es: Visual Merchandiser | Escaparatista | Vitrinista | Responsable de visual merchandising | Aparadorista | Vidrierista
  de: Gestalter für visuelles Marketing ~ Gestalterin für visuelles Marketing | Visual Merchandiser | Schauwerbegestalter ~ Schauwerbegestalterin | Dekorateur ~ Dekorateurin | Schaufensterdekorateur ~ Schaufensterdekorateurin | Polydesigner 3D ~ Polydesignerin 3D
  zh: 陈列师 | 陈列专员 | 视觉陈列师 | 橱窗设计师 | 陈列设计师 | 視覺陳列人員
  essential: visual-merchandising, planograms, colour-theory, space-planning, mood-boards, creativity
  optional: fashion-advice, prop-making, retail-kpis, sales-promotions, adobe-illustrator, adobe-photoshop, sketchup, hand-tools, window-dressing, store-openings, attention-to-detail, sense-of-style
- id: set-designer
  isco08: "3432"
  onet: "27-1027.00"
  kldb: "94614"
  esco: http://data.europa.eu/esco/occupation/874a2080-a9b6-46a9-8662-c9b7d4208f73
  about: Designs scenery and spaces for stage, screen and exhibitions.
  en: Set Designer | Production Designer | Scenic Designer | Stage Designer | Exhibition Designer | Scenographer | Set Decorator | Scenic Artist | Exhibit Designer | Set Dresser | Museum Exhibit Designer | Trade Show Booth Designer | Theatrical Set Designer
  es: Escenógrafo ~ Escenógrafa | Diseñador de escenografía ~ Diseñadora de escenografía | Diseñador de stands ~ Diseñadora de stands | Diseñador de exposiciones ~ Diseñadora de exposiciones | Ambientador ~ Ambientadora | Decorador de cine ~ Decoradora de cine
  de: Bühnenbildner ~ Bühnenbildnerin | Szenenbildner ~ Szenenbildnerin | Szenograf ~ Szenografin | Ausstellungsgestalter ~ Ausstellungsgestalterin | Messedesigner ~ Messedesignerin | Bühnenmaler ~ Bühnenmalerin
  zh: 舞美设计师 | 展览设计师 | 舞台设计师 | 展厅设计师 | 影视美术师 | 舞台美術設計
  essential: set-design, drawing, space-planning, 3d-modelling, prop-making, art-direction, technical-drawing
  optional: vectorworks, sketchup, 3ds-max, stage-lighting, mood-boards, colour-theory, budget-management, creativity
- id: museum-technician
  isco08: "3433"
  onet: "25-4013.00"
  kldb: "94713"
  esco: http://data.europa.eu/esco/occupation/6040c941-ab83-44b2-84e7-5cbfa1eafcdc
  about: Handles, installs and looks after objects in museums and galleries.
  en: Museum Technician | Art Handler | Gallery Technician | Preparator | Exhibition Technician | Collections Assistant | Art Technician | Taxidermist | Gallery Assistant | Museum Registrar * | Collections Technician | Conservation Framer | Mount Maker | Fossil Preparator | Art Installer | Herbarium Technician
  es: Técnico de museo ~ Técnica de museo | Montador de exposiciones ~ Montadora de exposiciones | Manipulador de obras de arte ~ Manipuladora de obras de arte | Auxiliar de museo | Taxidermista | Asistente de galería
  de: Museumstechniker ~ Museumstechnikerin | Ausstellungstechniker ~ Ausstellungstechnikerin | Art Handler | Präparator ~ Präparatorin | Depotverwalter Museum ~ Depotverwalterin Museum | Galerieassistent ~ Galerieassistentin
  zh: 博物馆技术员 | 布展技术员 | 藏品保管员 | 标本制作师 | 画廊助理 | 佈展人員
  essential: art-handling, collections-care, cataloguing, packing, hand-tools, exhibition-curation
  optional: art-conservation, art-history, carpentry, lighting-installation, photography, av-systems, manual-handling, attention-to-detail, manual-dexterity
- id: head-chef
  isco08: "3434"
  onet: "35-1011.00"
  kldb: "29394"
  esco: http://data.europa.eu/esco/occupation/01484951-15e6-4b88-a20f-1201868d36a0
  about: Leads a professional kitchen, writing its menus and managing its staff and costs.
  en: Head Chef | Chef | Executive Chef | Chef de Cuisine | Kitchen Manager | Chef Manager | Culinary Director | Restaurant Chef | Executive Head Chef | Development Chef | Corporate Chef | Banquet Chef | Chef Owner | Country Club Chef | Catering Chef | Campus Executive Chef | Resort Executive Chef
  es: Jefe de cocina ~ Jefa de cocina | Chef | Chef ejecutivo ~ Chef ejecutiva | Encargado de cocina ~ Encargada de cocina | Chef de cocina | Chef corporativo ~ Chef corporativa
  de: Küchenchef ~ Küchenchefin | Chefkoch ~ Chefköchin | Küchenleiter ~ Küchenleiterin | Küchenmeister ~ Küchenmeisterin | Executive Chef | Küchendirektor ~ Küchendirektorin
  zh: 厨师长 | 行政总厨 | 主厨 | 总厨 | 后厨主管 | 菜品研发厨师 | 行政主廚
  essential: kitchen-management, menu-planning, cooking, recipe-development, food-costing, team-leadership, haccp, a-la-carte-cooking
  optional: stock-ordering, plating, staff-scheduling, allergen-awareness, supplier-management, banqueting, creativity, stress-tolerance
- id: sous-chef
  isco08: "3434"
  onet: "35-1011.00"
  kldb: "29393"
  esco: http://data.europa.eu/esco/occupation/1009be17-7efd-45f1-a033-566bf179c588
  about: Deputises for the head chef and runs the kitchen during service.
  en: Sous Chef | Second Chef | Executive Sous Chef | Assistant Head Chef | Deputy Head Chef | Assistant Kitchen Manager | Kitchen Supervisor | Banquet Sous Chef | Assistant Chef | Lead Cook | Jr Sous | Sr Sous Chef
  es: Segundo de cocina ~ Segunda de cocina | Sous Chef | Subchef | Segundo jefe de cocina ~ Segunda jefa de cocina | Supervisor de cocina ~ Supervisora de cocina | Subjefe de cocina ~ Subjefa de cocina
  de: Souschef ~ Souschefin | Sous Chef | Stellvertretender Küchenchef ~ Stellvertretende Küchenchefin | Stellvertretender Küchenleiter ~ Stellvertretende Küchenleiterin | Executive Sous Chef | Schichtleiter Küche ~ Schichtleiterin Küche | Sous-Chef de Cuisine
  zh: 副厨师长 | 副主厨 | 行政副总厨 | 副厨 | 厨房领班 | 副主廚
  essential: cooking, kitchen-management, a-la-carte-cooking, team-leadership, mise-en-place, haccp, plating
  optional: menu-planning, food-costing, stock-ordering, sauces-and-stocks, allergen-awareness, staff-scheduling, knife-skills, stress-tolerance
- id: chef-de-partie
  isco08: "3434"
  onet: "35-2014.00"
  kldb: "29393"
  esco: http://data.europa.eu/esco/occupation/1009be17-7efd-45f1-a033-566bf179c588
  about: Runs one section of a professional kitchen.
  en: Chef de Partie | Demi Chef de Partie | CDP | Station Chef | Section Chef | Saucier | Garde Manger | Line Chef | Chef Tournant | Relief Chef | DCDP | Demi CDP | Senior CDP
  es: Jefe de partida ~ Jefa de partida | Chef de partie | Chef de partida | Cocinero de partida ~ Cocinera de partida | Demi chef | Encargado de cuarto frío ~ Encargada de cuarto frío
  de: Chef de Partie | Demichef de Partie | Postenchef ~ Postenchefin | Saucier | Gardemanger | Entremetier | CDP | Partiechef ~ Partiechefin
  zh: 档口主管 | 厨房档口厨师 | 热厨主管 | 冷厨主管 | 西厨领班 | 部門主廚
  essential: a-la-carte-cooking, cooking, mise-en-place, plating, sauces-and-stocks, knife-skills, food-safety
  optional: cold-kitchen, grilling, fish-preparation, haccp, portion-control, allergen-awareness, sous-vide, live-cooking, mediterranean-cuisine, teamwork, stress-tolerance
- id: pastry-chef
  isco08: "3434"
  onet: "35-1011.00"
  kldb: "29222"
  esco: http://data.europa.eu/esco/occupation/8f10ea9b-bfdf-4a4c-9fa7-b6e02daa93e5
  about: Creates the desserts and pastries of a restaurant or hotel.
  en: Pastry Chef | Head Pastry Chef | Executive Pastry Chef | Pastry Sous Chef | Pastry Cook | Dessert Chef | Pastry Chef de Partie | Chef Pâtissier | Commis Pastry Chef | Hotel Pastry Chef
  es: Chef pastelero ~ Chef pastelera | Jefe de pastelería ~ Jefa de pastelería | Chef repostero ~ Chef repostera | Chef de postres | Pastelero de restaurante ~ Pastelera de restaurante | Jefe de partida de pastelería ~ Jefa de partida de pastelería
  de: Patissier ~ Patissière | Chef Patissier | Pastry Chef | Demichef Patisserie | Commis Patissier | Dessertkoch ~ Dessertköchin
  zh: 西点主厨 | 甜品师 | 饼房厨师长 | 饼房厨师 | 甜品主厨 | 甜點主廚
  essential: dessert-preparation, dough-making, chocolate-work, plating, recipe-development, oven-operation, food-safety
  optional: menu-planning, food-costing, allergen-awareness, haccp, mise-en-place, kitchen-management, creativity, attention-to-detail
- id: private-chef
  isco08: "3434"
  onet: "35-2013.00"
  kldb: "29302"
  esco: http://data.europa.eu/esco/occupation/a256838b-0843-4ad2-a2fb-4531f94e63d8
  about: Plans and cooks meals for a private household or yacht.
  en: Private Chef | Personal Chef | Yacht Chef | Family Chef | Household Chef | Chalet Chef | Villa Chef | Private Cook | In-Home Chef | Estate Chef | Household Cook | Private Household Cook | Personal Meal Prep Chef
  es: Chef privado ~ Chef privada | Chef a domicilio | Chef personal | Cocinero particular ~ Cocinera particular | Chef de yate | Cocinero de casa particular ~ Cocinera de casa particular
  de: Privatkoch ~ Privatköchin | Mietkoch ~ Mietköchin | Private Chef | Yachtkoch ~ Yachtköchin | Koch Privathaushalt ~ Köchin Privathaushalt | Chaletkoch ~ Chaletköchin
  zh: 私人厨师 | 家庭厨师 | 私厨 | 上门厨师 | 家宴厨师 | 私人廚師
  essential: cooking, menu-planning, special-diets, plating, food-safety, recipe-development, discretion
  optional: nutrition, dessert-preparation, wine-pairing, stock-ordering, table-setting, kitchen-cleaning, allergen-awareness, adaptability
- id: stage-manager
  isco08: "3435"
  onet: "27-2012.00"
  kldb: "94413"
  esco: http://data.europa.eu/esco/occupation/1aa4bb15-c527-4a3b-9270-b3c71c4be111
  about: Runs rehearsals and calls the cues of a live performance.
  en: Stage Manager | Assistant Stage Manager | Deputy Stage Manager | Production Stage Manager | Company Stage Manager | Show Caller | Studio Floor Manager | Script Supervisor | Prompter | Backstage Manager | Theater Stage Manager | Rehearsal Stage Manager
  es: Regidor de escena ~ Regidora de escena | Regidor de espectáculos ~ Regidora de espectáculos | Stage Manager | Traspunte | Jefe de escenario ~ Jefa de escenario | Apuntador ~ Apuntadora
  de: Inspizient ~ Inspizientin | Stage Manager | Bühnenmeister ~ Bühnenmeisterin | Souffleur ~ Souffleuse | Abendspielleiter ~ Abendspielleiterin | Bühneninspektor ~ Bühneninspektorin
  zh: 舞台监督 | 舞台经理 | 场记 | 演出统筹 | 舞台監督
  essential: stage-management, rehearsing, project-coordination, event-logistics, team-leadership, organisational-skills
  optional: stage-lighting, prop-making, stage-rigging, sight-reading, hazard-assessment, radio-communication, communication, stress-tolerance, multitasking
- id: stage-technician
  isco08: "3435"
  onet: "27-4011.00"
  kldb: "94513"
  esco: http://data.europa.eu/esco/occupation/acb6b99a-6c13-482a-81b1-8b5614e0153e
  about: Builds and operates the scenery, rigging and lighting of shows and events.
  en: Stage Technician | Stagehand | Theatre Technician | Stage Crew | Grip | Roadie | Prop Maker | Event Technician * | Flyman | Stage Carpenter | Props Master | Theatrical Rigger | Backline Technician | Dolly Grip | Key Grip
  es: Técnico de escenario ~ Técnica de escenario | Tramoyista | Montador de escenarios ~ Montadora de escenarios | Maquinista de teatro | Utilero ~ Utilera
  de: Bühnentechniker ~ Bühnentechnikerin | Stagehand | Requisiteur ~ Requisiteurin | Fachkraft für Veranstaltungstechnik * | Veranstaltungstechniker ~ Veranstaltungstechnikerin * | Bühnenhandwerker ~ Bühnenhandwerkerin
  zh: 舞台技术员 | 道具师 | 舞台搭建工 | 舞台机械师 | 舞美技术员
  essential: stage-rigging, av-systems, working-at-height, hand-tools, event-logistics, loading-and-unloading
  optional: audio-mixing, prop-making, carpentry, electrical-installation, stage-management, occupational-safety, stage-lighting, teamwork, physical-fitness
- id: tattoo-artist
  isco08: "3435"
  onet: "27-1019.00"
  kldb: "82332"
  esco: http://data.europa.eu/esco/occupation/40da2fc6-8cb4-4cd3-8fe3-899715905070
  about: Designs and applies tattoos and piercings.
  en: Tattoo Artist | Tattooist | Body Piercer | Tattooer | Body Artist | Piercer | Tattoo Apprentice | Henna Artist | Tattoo and Piercing Artist | Fine Line Tattoo Artist
  es: Tatuador ~ Tatuadora | Artista del tatuaje | Anillador ~ Anilladora | Piercer | Perforador corporal ~ Perforadora corporal | Aprendiz de tatuador
  de: Tätowierer ~ Tätowiererin | Tattoo Artist | Piercer ~ Piercerin | Tattookünstler ~ Tattookünstlerin | Body Artist | Hennakünstler ~ Hennakünstlerin
  zh: 纹身师 | 刺青师 | 穿孔师 | 文身师 | 纹身学徒 | 刺青師
  essential: tattooing, drawing, body-piercing, infection-control, instrument-sterilisation, illustration, manual-dexterity
  optional: colour-theory, skin-care, customer-advice, appointment-booking, instagram, first-aid, creativity, attention-to-detail
- id: film-extra
  isco08: "3435"
  onet: "27-2011.00"
  kldb: "94283"
  esco: http://data.europa.eu/esco/occupation/e4fca489-4c79-4392-874f-9ea1051c05c8
  about: Appears in the background of scenes or doubles for an actor.
  en: Film Extra | Background Actor | Supporting Artist | Extra | Stand-In | Stunt Performer | Stunt Double | Body Double | Background Artist * | Walk-On Artist
  es: Figurante | Extra de cine | Doble de acción | Especialista de cine | Doble de luces | Extra de televisión
  de: Komparse ~ Komparsin | Statist ~ Statistin | Kleindarsteller ~ Kleindarstellerin | Stuntman ~ Stuntfrau | Lichtdouble | Double
  zh: 群众演员 | 替身演员 | 特技演员 | 特约演员 | 武术替身 | 臨時演員
  essential: acting, rehearsing, posing, improvisation, reliability, patience
  optional: live-performance, self-defence, dance-technique, garment-fittings, physical-fitness, adaptability, teamwork, discretion, time-management
- id: lighting-technician
  isco08: "3435"
  onet: "27-4015.00"
  kldb: "94513"
  esco: http://data.europa.eu/esco/occupation/9ac10bde-93a0-4570-afc2-e2b6cf46d8d2
  about: Rigs, focuses and operates the lighting for stage shows, events and film sets.
  en: Lighting Technician | Gaffer | Lighting Operator | Light Board Operator | Theatre Electrician | Lighting Programmer | Followspot Operator | Best Boy Electric | Chief LX | Set Lighting Technician | Spotlight Operator | Moving Light Technician | Rigging Gaffer | Lamp Operator | Dimmer Board Operator | Studio Lighting Technician | Concert Lighting Technician
  es: Técnico de iluminación ~ Técnica de iluminación | Iluminador ~ Iluminadora | Luminotécnico ~ Luminotécnica | Operador de luces ~ Operadora de luces | Eléctrico de rodaje ~ Eléctrica de rodaje
  de: Lichttechniker ~ Lichttechnikerin | Beleuchter ~ Beleuchterin | Oberbeleuchter ~ Oberbeleuchterin | Beleuchtungsmeister ~ Beleuchtungsmeisterin | Lichtoperator ~ Lichtoperatorin
  zh: 灯光师 | 灯光技术员 | 舞台灯光师 | 灯光助理 | 灯光控台操作员
  essential: stage-lighting, stage-rigging, studio-lighting, lighting-installation, working-at-height, electrical-fault-finding
  optional: av-systems, cable-pulling, electrical-testing, aerial-work-platform, colour-theory, manual-handling, technical-aptitude, teamwork, stress-tolerance
- id: costume-attendant
  isco08: "3435"
  onet: "39-3092.00"
  kldb: "94622"
  esco: http://data.europa.eu/esco/occupation/30739eb6-218b-4e8a-9209-e2f36b9446cd
  about: Prepares and maintains costumes and helps performers change during shows and shoots.
  en: Costume Attendant | Wardrobe Assistant | Dresser | Wardrobe Supervisor | Costumer | Costume Assistant | Wardrobe Technician | Costume Standby | Wardrobe Attendant | Set Costumer | Star Dresser | Wardrobe Mistress | Wardrobe Dresser | Costume Shop Assistant | Key Costumer | Wardrobe Specialist
  es: Ayudante de vestuario | Vestuarista * | Sastre de teatro ~ Sastra de teatro | Encargado de vestuario ~ Encargada de vestuario | Asistente de vestuario
  de: Ankleider ~ Ankleiderin | Kostümassistent ~ Kostümassistentin | Garderobier ~ Garderobiere | Dresser | Fundusverwalter ~ Fundusverwalterin
  zh: 服装助理（剧组） | 剧组服装师 | 舞台服装管理员 | 戏服管理员 | 跟组服装员
  essential: costume-care, garment-alterations, hand-sewing, garment-fittings, ironing, laundering, stain-removal
  optional: fabric-knowledge, wig-styling, inventory-management, tailoring, discretion, teamwork, stress-tolerance, organisational-skills
- id: film-production-assistant
  isco08: "3435"
  onet: "27-2012.00"
  kldb: "94402"
  esco: http://data.europa.eu/esco/occupation/71898b81-fc2f-4a97-826d-f45e49a8160a
  about: Runs errands, call sheets and set logistics for a film or television production.
  en: Film Production Assistant | Set Runner | Production Runner | Set PA | TV Production Assistant | Location Assistant | Third Assistant Director | Floor Runner
  es: Ayudante de producción audiovisual | Auxiliar de rodaje | Meritorio de producción ~ Meritoria de producción | Asistente de locaciones | Runner de producción
  de: Produktionsassistent Film ~ Produktionsassistentin Film | Set-Runner ~ Set-Runnerin | Set-Aufnahmeleiter ~ Set-Aufnahmeleiterin | Aufnahmeleitungsassistent ~ Aufnahmeleitungsassistentin | Produktionsassistent Fernsehen ~ Produktionsassistentin Fernsehen
  zh: 制片助理 | 场务 | 剧务 | 剧组助理 | 外联制片
  essential: shoot-planning, video-production, radio-communication, travel-arrangements, event-logistics, driving-licence-b
  optional: casting-performers, petty-cash, crowd-control, microsoft-office, manual-handling, hands-on-attitude, organisational-skills, stress-tolerance, teamwork
