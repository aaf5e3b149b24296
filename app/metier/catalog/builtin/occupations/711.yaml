- id: general-builder
  isco08: "7111"
  esco: http://data.europa.eu/esco/occupation/59cc9783-7289-4e1d-b80b-93c1776f49cc
  about: Builds, extends and renovates houses across several trades.
  en: Builder | General Builder | House Builder | Home Builder | Residential Builder | Remodeler | Home Renovator | Multi-Trade Builder | Home Improvement Contractor | Building Contractor *
  es: Constructor de viviendas ~ Constructora de viviendas | Oficial de reformas | Oficial de construcción | Reformista de viviendas | Contratista de reformas | Oficial de primera de obra
  de: Baufacharbeiter ~ Baufacharbeiterin | Bauhandwerker ~ Bauhandwerkerin | Hochbaufacharbeiter ~ Hochbaufacharbeiterin | Ausbaufacharbeiter ~ Ausbaufacharbeiterin | Allrounder Bau | Sanierungsfacharbeiter ~ Sanierungsfacharbeiterin
  zh: 房屋建造工 | 装修师傅 | 装修工 | 建房师傅 | 乡村建设工匠 | 家装工人 | 裝潢師傅
  essential: renovation-work, bricklaying, carpentry, blueprint-reading, concrete-pouring, plastering, building-materials, setting-out, power-tools, construction-site-safety
  optional: tiling, drywall-installation, pitched-roofing, material-estimating, building-codes, window-door-installation, driving-licence-b, physical-fitness
- id: bricklayer
  isco08: "7112"
  esco: http://data.europa.eu/esco/occupation/05f321f8-055b-407d-bf19-e0ddabda56b7
  about: Lays bricks and blocks in mortar to build and repair walls.
  en: Bricklayer | Brickmason | Mason | Block Layer | Brickie | Block Mason | Masonry Worker | Journeyman Bricklayer | Refractory Bricklayer | Apprentice Bricklayer | Tuckpointer
  es: Albañil ~ Albañila | Oficial de albañilería | Oficial de primera albañil | Maestro albañil ~ Maestra albañil | Caravistero ~ Caravistera | Tabiquero ~ Tabiquera | Oficial de segunda albañil
  de: Maurer ~ Maurerin | Maurergeselle ~ Maurergesellin | Maurermeister ~ Maurermeisterin | Maurer und Betonbauer ~ Maurerin und Betonbauerin | Klinkermaurer ~ Klinkermaurerin | Feuerungsmaurer ~ Feuerungsmaurerin
  zh: 砌筑工 | 瓦工 | 泥瓦匠 | 泥工 | 砌砖工 | 泥水工 | 筑炉工 | 泥作師傅
  essential: bricklaying, mortar-mixing, blueprint-reading, setting-out, repointing, building-materials, laser-level, hand-tools, construction-site-safety, concrete-pouring
  optional: plastering, stonemasonry, formwork, screeding, renovation-work, working-at-height, construction-safety-card, physical-fitness, teamwork
- id: stonemason
  isco08: "7113"
  esco: http://data.europa.eu/esco/occupation/f3fc11ca-9a72-40da-bf0f-b2aab7e33079
  about: Cuts, shapes and sets natural stone for buildings and memorials.
  en: Stonemason | Stone Carver | Stone Cutter | Memorial Mason | Stone Fixer | Countertop Fabricator | Marble Mason | Restoration Mason
  es: Cantero ~ Cantera | Marmolista | Picapedrero ~ Picapedrera | Colocador de piedra ~ Colocadora de piedra | Labrante de piedra
  de: Steinmetz ~ Steinmetzin | Steinbildhauer ~ Steinbildhauerin | Steinmetzmeister ~ Steinmetzmeisterin | Natursteinversetzer ~ Natursteinversetzerin | Natursteinmechaniker ~ Natursteinmechanikerin
  zh: 石匠 | 石材工 | 石雕工 | 石材安装工 | 大理石工 | 石材師傅
  essential: stonemasonry, stone-cutting, measuring-and-marking, mortar-mixing, blueprint-reading, hand-tools, angle-grinder, repointing, engraving, building-materials
  optional: heritage-restoration, paving, cladding, grouting-and-sealing, rigging, construction-site-safety, manual-dexterity, physical-fitness
- id: concrete-worker
  isco08: "7114"
  esco: http://data.europa.eu/esco/occupation/a9068f84-cecd-4cbb-9acb-e20c714435ec
  about: Places, compacts and finishes concrete for slabs and structures.
  en: Concrete Finisher | Concrete Worker | Concreter | Cement Mason | Cement Finisher | Concrete Placer | Floor Screeder | Terrazzo Worker | Concrete Repair Technician
  es: Oficial de hormigón | Hormigonador ~ Hormigonadora | Pulidor de hormigón ~ Pulidora de hormigón | Aplicador de pavimentos continuos ~ Aplicadora de pavimentos continuos | Concretero ~ Concretera
  de: Betonbauer ~ Betonbauerin | Beton- und Stahlbetonbauer ~ Beton- und Stahlbetonbauerin | Stahlbetonbauer ~ Stahlbetonbauerin | Estrichleger ~ Estrichlegerin | Betonsanierer ~ Betonsaniererin
  zh: 混凝土工 | 砼工 | 混凝土浇筑工 | 地坪工 | 水泥工 | 振捣工 | 灌漿工
  essential: concrete-pouring, concrete-finishing, screeding, formwork, rebar-fixing, laser-level, building-materials, blueprint-reading, power-tools, construction-site-safety
  optional: precast-concrete, soil-compaction, waterproofing, jackhammer, setting-out, construction-safety-card, physical-fitness, teamwork
- id: formwork-carpenter
  isco08: "7114"
  esco: http://data.europa.eu/esco/occupation/a9068f84-cecd-4cbb-9acb-e20c714435ec
  about: Builds and strips the forms in which concrete is cast.
  en: Formwork Carpenter | Shuttering Carpenter | Formworker | Form Setter | Shuttering Joiner | Concrete Form Builder | Formwork Erector
  es: Encofrador ~ Encofradora | Oficial encofrador ~ Oficial encofradora | Carpintero de obra negra ~ Carpintera de obra negra | Cimbrero ~ Cimbrera | Carpintero de moldaje ~ Carpintera de moldaje
  de: Einschaler ~ Einschalerin | Schalungsbauer ~ Schalungsbauerin | Schalungszimmerer ~ Schalungszimmerin | Schaler ~ Schalerin
  zh: 模板工 | 支模工 | 模板木工 | 铝模工 | 拆模工 | 板模師傅
  essential: formwork, carpentry, blueprint-reading, setting-out, concrete-pouring, power-tools, measuring-and-marking, laser-level, working-at-height, construction-site-safety
  optional: rebar-fixing, precast-concrete, rigging, crane-signalling, scaffold-erection, construction-safety-card, physical-fitness, teamwork
- id: steel-fixer
  isco08: "7114"
  about: Cuts, bends and ties reinforcing steel for concrete.
  en: Steel Fixer | Rebar Worker | Rodbuster | Reinforcing Ironworker | Rebar Installer | Bar Bender | Rebar Tier
  es: Ferrallista | Fierrero ~ Fierrera | Oficial ferralla | Enfierrador ~ Enfierradora | Armador de ferralla ~ Armadora de ferralla
  de: Eisenflechter ~ Eisenflechterin | Eisenbieger ~ Eisenbiegerin | Bewehrer ~ Bewehrerin | Eisenleger ~ Eisenlegerin
  zh: 钢筋工 | 钢筋绑扎工 | 扎铁工 | 钢筋加工工 | 鋼筋師傅
  essential: rebar-fixing, blueprint-reading, measuring-and-marking, hand-tools, angle-grinder, formwork, construction-site-safety, manual-handling, rigging, working-at-height
  optional: concrete-pouring, welding, precast-concrete, material-estimating, crane-signalling, construction-safety-card, physical-fitness, teamwork
- id: carpenter
  isco08: "7115"
  esco: http://data.europa.eu/esco/occupation/2a22ff9e-de3b-408d-b312-5034896cc4f4
  about: Builds and installs timber structures and fittings on site.
  en: Carpenter | Site Carpenter | Joiner | Framer | Finish Carpenter | Framing Carpenter | Chippy | Trim Carpenter | Journeyman Carpenter | Timber Frame Erector | Apprentice Carpenter | Shopfitter
  es: Carpintero ~ Carpintera | Carpintero de obra ~ Carpintera de obra | Oficial de carpintería | Carpintero de madera ~ Carpintera de madera | Montador de estructuras de madera ~ Montadora de estructuras de madera | Ayudante de carpintería
  de: Zimmerer ~ Zimmerin | Zimmermann ~ Zimmerfrau | Bautischler ~ Bautischlerin | Holzbauer ~ Holzbauerin | Zimmerermeister ~ Zimmerermeisterin | Bauschreiner ~ Bauschreinerin | Zimmerergeselle ~ Zimmerergesellin
  zh: 木工 | 木匠 | 装修木工 | 建筑木工 | 木工师傅 | 木结构安装工 | 木工学徒 | 木作師傅
  essential: carpentry, timber-framing, finish-carpentry, blueprint-reading, measuring-and-marking, power-tools, joinery, wood-types, window-door-installation, construction-site-safety
  optional: formwork, insulation-installation, drywall-installation, floor-laying, renovation-work, woodworking-machines, journeyman-certificate, working-at-height, manual-dexterity
- id: window-door-installer
  isco08: "7115"
  esco: http://data.europa.eu/esco/occupation/353a22a7-1c55-410c-a7a7-c531692b5e50
  about: Fits and adjusts windows, doors and shutters.
  en: Window Installer | Window Fitter | Door Installer | Window and Door Installer | uPVC Fitter | Garage Door Technician | Double Glazing Installer | Blind Fitter
  es: Instalador de ventanas ~ Instaladora de ventanas | Carpintero de aluminio ~ Carpintera de aluminio | Montador de puertas ~ Montadora de puertas | Persianista | Aluminiero ~ Aluminiera
  de: Fenstermonteur ~ Fenstermonteurin | Fensterbauer ~ Fensterbauerin | Bauelementemonteur ~ Bauelementemonteurin | Tormonteur ~ Tormonteurin | Rollladen- und Sonnenschutzmechatroniker ~ Rollladen- und Sonnenschutzmechatronikerin
  zh: 门窗安装工 | 门窗师傅 | 铝合金门窗工 | 木门安装师傅 | 窗帘安装工 | 鋁門窗師傅
  essential: window-door-installation, measuring-and-marking, glazing, grouting-and-sealing, power-tools, finish-carpentry, laser-level, lock-fitting, blueprint-reading, manual-handling
  optional: insulation-installation, renovation-work, plastering, working-at-height, construction-site-safety, driving-licence-b, customer-orientation, manual-dexterity
- id: kitchen-fitter
  isco08: "7115"
  esco: http://data.europa.eu/esco/occupation/bc61af54-0c3b-411c-a434-4b0d23c6fcce
  about: Installs kitchens and fitted furniture at customers' premises.
  en: Kitchen Fitter | Kitchen Installer | Cabinet Installer | Furniture Installer | Bedroom Fitter | Countertop Installer | Office Furniture Fitter | Exhibition Stand Builder
  es: Montador de cocinas ~ Montadora de cocinas | Montador de muebles ~ Montadora de muebles | Instalador de armarios ~ Instaladora de armarios | Montador de stands ~ Montadora de stands | Instalador de mobiliario ~ Instaladora de mobiliario
  de: Küchenmonteur ~ Küchenmonteurin | Möbelmonteur ~ Möbelmonteurin | Montagetischler ~ Montagetischlerin | Messebauer ~ Messebauerin | Montageschreiner ~ Montageschreinerin
  zh: 橱柜安装工 | 家具安装师傅 | 全屋定制安装师傅 | 衣柜安装工 | 展台搭建工 | 系統櫃安裝師傅
  essential: kitchen-fitting, furniture-assembly, measuring-and-marking, finish-carpentry, power-tools, blueprint-reading, laser-level, grouting-and-sealing, wood-types, manual-handling
  optional: plumbing, electrical-installation, tiling, cabinet-making, furniture-moving, driving-licence-b, customer-orientation, attention-to-detail
- id: scaffolder
  isco08: "7119"
  esco: http://data.europa.eu/esco/occupation/18fa8080-3156-429a-bbd7-b3ef559b6721
  about: Erects, inspects and dismantles scaffolding.
  en: Scaffolder | Scaffold Builder | Scaffold Erector | Advanced Scaffolder | Scaffolding Chargehand | Scaffold Hand | Trainee Scaffolder
  es: Montador de andamios ~ Montadora de andamios | Andamiero ~ Andamiera | Andamista | Oficial de andamios
  de: Gerüstbauer ~ Gerüstbauerin | Gerüstmonteur ~ Gerüstmonteurin | Gerüstbauhelfer ~ Gerüstbauhelferin | Kolonnenführer Gerüstbau ~ Kolonnenführerin Gerüstbau
  zh: 架子工 | 脚手架工 | 外架工 | 爬架工 | 搭棚工 | 鷹架工
  essential: scaffold-erection, scaffold-inspection, working-at-height, construction-site-safety, blueprint-reading, hand-tools, rigging, manual-handling, ppe, construction-safety-card
  optional: hazard-assessment, load-securing, loading-and-unloading, aerial-work-platform, rope-access, driving-licence-c, physical-fitness, teamwork
- id: demolition-worker
  isco08: "7119"
  esco: http://data.europa.eu/esco/occupation/dd89e26f-bb5c-45cb-91c6-8b4d5d82a31f
  about: Strips out and takes down buildings and sorts the debris.
  en: Demolition Worker | Demolition Operative | Demolition Laborer | Soft Strip Operative | Concrete Cutter | Diamond Driller | Wrecker *
  es: Operario de demolición ~ Operaria de demolición | Peón de derribos ~ Peona de derribos | Demoledor ~ Demoledora | Oficial de derribos
  de: Abbrucharbeiter ~ Abbrucharbeiterin | Abbruchhelfer ~ Abbruchhelferin | Bauwerksmechaniker für Abbruch ~ Bauwerksmechanikerin für Abbruch | Kernbohrer ~ Kernbohrerin
  zh: 拆除工 | 拆迁工人 | 砸墙工 | 水钻工 | 打石工
  essential: demolition, jackhammer, power-tools, construction-site-safety, waste-sorting, flame-cutting, site-preparation, ppe, manual-handling, working-at-height
  optional: asbestos-removal, mini-excavator, angle-grinder, building-materials, aerial-work-platform, construction-safety-card, physical-fitness, teamwork
