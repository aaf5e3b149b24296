- id: general-builder
  isco08: "7111"
  onet: "47-2031.00"
  kldb: "32102"
  esco: http://data.europa.eu/esco/occupation/59cc9783-7289-4e1d-b80b-93c1776f49cc
  about: Builds, extends and renovates houses across several trades.
  en: Builder | General Builder | House Builder | Home Builder | Residential Builder | Remodeler | Home Renovator | Multi-Trade Builder | Home Improvement Contractor | Building Contractor * | Multi Trader
  es: Constructor de viviendas ~ Constructora de viviendas | Oficial de reformas | Oficial de construcción | Reformista de viviendas | Contratista de reformas | Oficial de primera de obra | Maestro de obra menor ~ Maestra de obra menor
  de: Baufacharbeiter ~ Baufacharbeiterin | Bauhandwerker ~ Bauhandwerkerin | Hochbaufacharbeiter ~ Hochbaufacharbeiterin | Ausbaufacharbeiter ~ Ausbaufacharbeiterin | Allrounder Bau | Sanierungsfacharbeiter ~ Sanierungsfacharbeiterin | Bauallrounder ~ Bauallrounderin
  zh: 房屋建造工 | 装修师傅 | 装修工 | 建房师傅 | 乡村建设工匠 | 家装工人 | 裝潢師傅
  essential: renovation-work, bricklaying, carpentry, blueprint-reading, concrete-pouring, plastering, building-materials, setting-out, power-tools, construction-site-safety
  optional: tiling, drywall-installation, pitched-roofing, material-estimating, building-codes, window-door-installation, driving-licence-b, physical-fitness, building-construction, interior-fit-out, building-material-checks, metal-stud-framing
- id: bricklayer
  isco08: "7112"
  onet: "47-2021.00"
  kldb: "32122"
  esco: http://data.europa.eu/esco/occupation/05f321f8-055b-407d-bf19-e0ddabda56b7
  about: Lays bricks and blocks in mortar to build and repair walls.
  en: Bricklayer | Brickmason | Mason | Block Layer | Brickie | Block Mason | Masonry Worker | Journeyman Bricklayer | Refractory Bricklayer | Apprentice Bricklayer | Tuckpointer | CMU Mason | Brick and Block Mason | Masonry Installer | Pointer Caulker Cleaner | Masonry Restoration Mechanic | Brick Veneer Installer | Brick Setter | Brick and Stone Mason | Block Setter | Concrete Block Mason | Firebrick Layer | Chimney Mason | Union Bricklayer
  es: Albañil ~ Albañila | Oficial de albañilería | Oficial de primera albañil | Maestro albañil ~ Maestra albañil | Caravistero ~ Caravistera | Tabiquero ~ Tabiquera | Oficial de segunda albañil | Oficial 1ª albañil | Mampostero ~ Mampostera
  de: Maurer ~ Maurerin | Maurergeselle ~ Maurergesellin | Maurermeister ~ Maurermeisterin | Maurer und Betonbauer ~ Maurerin und Betonbauerin | Klinkermaurer ~ Klinkermaurerin | Feuerungsmaurer ~ Feuerungsmaurerin | Maurer EFZ ~ Maurerin EFZ | Hochbauer ~ Hochbauerin | Verblendmaurer ~ Verblendmaurerin
  zh: 砌筑工 | 瓦工 | 泥瓦匠 | 泥工 | 砌砖工 | 泥水工 | 筑炉工 | 泥作師傅
  essential: bricklaying, mortar-mixing, blueprint-reading, building-construction, setting-out, repointing, building-materials, laser-level, hand-tools, construction-site-safety, concrete-pouring
  optional: plastering, formwork, screeding, renovation-work, working-at-height, construction-safety-card, physical-fitness, teamwork, facing-brickwork, refractory-lining, site-material-handling, building-material-checks, securing-work-areas
- id: stove-builder
  isco08: "7112"
  onet: "47-2021.00"
  kldb: "34222"
  esco: http://data.europa.eu/esco/occupation/c467efc2-6b87-429d-b0be-44512cf9535d
  about: Builds and installs fireplaces, stoves and their flues.
  en: Fireplace Installer | Stove Installer | Stove Fitter | Hearth Technician | Masonry Heater Builder | HETAS Engineer | Wood Burner Installer | Fireplace Technician | Gas Log Installer | Pellet Stove Technician | Wood Stove Installer | Fireplace Mason
  es: Instalador de chimeneas ~ Instaladora de chimeneas | Instalador de estufas ~ Instaladora de estufas | Fumista | Montador de chimeneas ~ Montadora de chimeneas | Técnico de estufas de pellets ~ Técnica de estufas de pellets
  de: Ofen- und Luftheizungsbauer ~ Ofen- und Luftheizungsbauerin | Ofenbauer ~ Ofenbauerin | Kaminbauer ~ Kaminbauerin | Kachelofenbauer ~ Kachelofenbauerin | Hafner ~ Hafnerin | Ofensetzer ~ Ofensetzerin
  zh: 壁炉安装工 | 壁炉师傅 | 炉灶砌筑工 | 取暖炉安装工 | 壁爐安裝技師
  essential: stove-installation, refractory-lining, flue-inspection, bricklaying, heating-systems, tiling, plastering, site-measurement
  optional: flue-gas-analysis, building-codes, blueprint-reading, power-tools, customer-advice, driving-licence-b, manual-dexterity
- id: stonemason
  isco08: "7113"
  onet: "47-2022.00"
  kldb: "21232"
  esco: http://data.europa.eu/esco/occupation/f3fc11ca-9a72-40da-bf0f-b2aab7e33079
  about: Cuts, shapes and sets natural stone for buildings and memorials.
  en: Stonemason | Stone Carver | Stone Cutter | Memorial Mason | Stone Fixer | Marble Mason | Restoration Mason | Banker Mason | Dry Stone Waller | Stone Installer | Stone Veneer Installer | Monument Setter | Rock Mason | Stone Derrickman | Granite Setter | Stone Layer | Flagstone Setter | Cultured Stone Installer | Monument Installer | Stone Restoration Mason
  es: Cantero ~ Cantera | Marmolista | Picapedrero ~ Picapedrera | Colocador de piedra ~ Colocadora de piedra | Labrante de piedra
  de: Steinmetz ~ Steinmetzin | Steinbildhauer ~ Steinbildhauerin | Steinmetzmeister ~ Steinmetzmeisterin | Natursteinversetzer ~ Natursteinversetzerin | Steinmetzgeselle ~ Steinmetzgesellin
  zh: 石匠 | 石材工 | 石雕工 | 石材安装工 | 大理石工 | 石材師傅
  essential: stonemasonry, stone-cutting, measuring-and-marking, mortar-mixing, blueprint-reading, hand-tools, angle-grinder, repointing, engraving, building-materials
  optional: heritage-restoration, paving, cladding, grouting-and-sealing, rigging, construction-site-safety, manual-dexterity, physical-fitness
- id: countertop-fabricator
  isco08: "7113"
  onet: "51-9195.03"
  kldb: "21212"
  esco: http://data.europa.eu/esco/occupation/c453886f-a8f0-434c-be0e-e6a12c49954f
  about: Cuts, polishes and fits stone worktops and slabs.
  en: Countertop Fabricator | Granite Fabricator | Stone Fabricator | Stone Polisher | Bridge Saw Operator | Granite Installer | Stone Sawyer | Countertop Templater | Granite Cutter | Granite Polisher | Monument Carver | Quartz Fabricator | Marble Cutter | Marble Polisher | Headstone Carver | Monument Sandblast Carver | Slab Fabricator
  es: Operario de marmolería ~ Operaria de marmolería | Pulidor de mármol ~ Pulidora de mármol | Cortador de granito ~ Cortadora de granito | Montador de encimeras ~ Montadora de encimeras | Marmolero ~ Marmolera
  de: Natursteinmechaniker ~ Natursteinmechanikerin | Steinschleifer ~ Steinschleiferin | Natursteinbearbeiter ~ Natursteinbearbeiterin | Steinsäger ~ Steinsägerin | Monteur Natursteinarbeitsplatten ~ Monteurin Natursteinarbeitsplatten
  zh: 石材加工工 | 石材切割工 | 石材抛光工 | 台面加工师傅 | 石英石台面安装工
  essential: stone-cutting, site-measurement, angle-grinder, measuring-and-marking, adhesive-bonding, grouting-and-sealing, machine-operation, blueprint-reading
  optional: waterjet-cutting, cnc-machining, kitchen-fitting, overhead-crane, manual-handling, ppe, attention-to-detail
- id: concrete-worker
  isco08: "7114"
  onet: "47-2051.00"
  kldb: "32112"
  esco: http://data.europa.eu/esco/occupation/a9068f84-cecd-4cbb-9acb-e20c714435ec
  about: Places, compacts and finishes concrete for slabs and structures.
  en: Concrete Finisher | Concrete Worker | Concreter | Cement Mason | Cement Finisher | Concrete Placer | Concrete Repair Technician | Flatwork Finisher | Concrete Polisher | Shotcrete Nozzleman | Concrete Mason | Curb and Gutter Finisher | Decorative Concrete Installer | Concrete Floor Installer | Power Trowel Operator | Concrete Floater | Concrete Patcher | Sidewalk Finisher | Stamped Concrete Finisher | Slab Finisher | Concrete Restoration Mechanic
  es: Oficial de hormigón | Hormigonador ~ Hormigonadora | Pulidor de hormigón ~ Pulidora de hormigón | Concretero ~ Concretera | Oficial de concreto
  de: Betonbauer ~ Betonbauerin | Beton- und Stahlbetonbauer ~ Beton- und Stahlbetonbauerin | Stahlbetonbauer ~ Stahlbetonbauerin | Betonsanierer ~ Betonsaniererin | Betonfacharbeiter ~ Betonfacharbeiterin | Betonierer ~ Betoniererin
  zh: 混凝土工 | 砼工 | 混凝土浇筑工 | 水泥工 | 振捣工 | 灌漿工
  essential: concrete-pouring, concrete-finishing, formwork, concrete-repair, rebar-fixing, laser-level, building-materials, blueprint-reading, power-tools, construction-site-safety
  optional: screeding, precast-concrete, soil-compaction, waterproofing, jackhammer, setting-out, construction-safety-card, physical-fitness, teamwork, building-construction, resin-flooring
- id: formwork-carpenter
  isco08: "7114"
  onet: "47-2031.00"
  kldb: "32112"
  esco: http://data.europa.eu/esco/occupation/a9068f84-cecd-4cbb-9acb-e20c714435ec
  about: Builds and strips the forms in which concrete is cast.
  en: Formwork Carpenter | Shuttering Carpenter | Formworker | Form Setter | Shuttering Joiner | Concrete Form Builder | Formwork Erector | Concrete Carpenter | Form Carpenter | Bridge Carpenter | Concrete Form Setter | Gang Form Carpenter | Foundation Form Builder | Heavy Civil Carpenter
  es: Encofrador ~ Encofradora | Oficial encofrador ~ Oficial encofradora | Carpintero de obra negra ~ Carpintera de obra negra | Cimbrero ~ Cimbrera | Carpintero de moldaje ~ Carpintera de moldaje | Formaletero ~ Formaletera
  de: Einschaler ~ Einschalerin | Schalungsbauer ~ Schalungsbauerin | Schalungszimmerer ~ Schalungszimmerin | Schaler ~ Schalerin | Betonschaler ~ Betonschalerin
  zh: 模板工 | 支模工 | 模板木工 | 铝模工 | 拆模工 | 板模師傅
  essential: formwork, carpentry, blueprint-reading, setting-out, concrete-pouring, power-tools, measuring-and-marking, laser-level, working-at-height, construction-site-safety
  optional: rebar-fixing, precast-concrete, rigging, crane-signalling, scaffold-erection, construction-safety-card, physical-fitness, teamwork, building-construction
- id: steel-fixer
  isco08: "7114"
  onet: "47-2171.00"
  kldb: "32112"
  about: Cuts, bends and ties reinforcing steel for concrete.
  en: Steel Fixer | Rebar Worker | Rodbuster | Reinforcing Ironworker | Rebar Installer | Bar Bender | Rebar Tier | Rodman * | Post-Tension Installer | Rebar Ironworker | Reinforcing Steel Placer | Rebar Setter | Post-Tensioning Ironworker | Reinforcing Rod Layer | Steel Tier | Rebar Placer | Wire Mesh Installer | Rebar Foreman | Rebar Rodman
  es: Ferrallista | Fierrero ~ Fierrera | Oficial ferralla | Enfierrador ~ Enfierradora | Armador de ferralla ~ Armadora de ferralla | Varillero ~ Varillera
  de: Eisenflechter ~ Eisenflechterin | Eisenbieger ~ Eisenbiegerin | Bewehrer ~ Bewehrerin | Eisenleger ~ Eisenlegerin | Eisenbinder ~ Eisenbinderin | Betonstahlverleger ~ Betonstahlverlegerin
  zh: 钢筋工 | 钢筋绑扎工 | 扎铁工 | 钢筋加工工 | 鋼筋師傅
  essential: rebar-fixing, blueprint-reading, measuring-and-marking, hand-tools, angle-grinder, formwork, construction-site-safety, manual-handling, rigging, working-at-height
  optional: concrete-pouring, welding, precast-concrete, material-estimating, crane-signalling, construction-safety-card, physical-fitness, teamwork
- id: screed-layer
  isco08: "7114"
  onet: "47-2051.00"
  kldb: "33122"
  esco: http://data.europa.eu/esco/occupation/a50d64e7-2dba-4418-81a7-92b2ba2e508f
  about: Lays screed, terrazzo and resin floors.
  en: Floor Screeder | Screed Layer | Terrazzo Worker * | Resin Floor Layer | Epoxy Flooring Installer | Terrazzo Finisher * | Liquid Screed Operative | Floor Coating Technician
  es: Aplicador de pavimentos continuos ~ Aplicadora de pavimentos continuos | Aplicador de mortero autonivelante ~ Aplicadora de mortero autonivelante | Aplicador de resinas ~ Aplicadora de resinas | Aplicador de microcemento ~ Aplicadora de microcemento | Colocador de terrazo ~ Colocadora de terrazo
  de: Estrichleger ~ Estrichlegerin | Terrazzoleger ~ Terrazzolegerin | Bodenbeschichter ~ Bodenbeschichterin | Unterlagsbodenleger ~ Unterlagsbodenlegerin | Industriebodenleger ~ Industriebodenlegerin
  zh: 地坪工 | 环氧地坪施工员 | 自流平施工员 | 水磨石工 | 地坪漆師傅
  essential: screeding, resin-flooring, mortar-mixing, surface-preparation, laser-level, concrete-finishing, insulation-installation
  optional: hand-tools, power-tools, underfloor-heating, waterproofing, site-measurement, material-estimating, construction-site-safety, physical-fitness, driving-licence-b
- id: carpenter
  isco08: "7115"
  onet: "47-2031.00"
  kldb: "33322"
  esco: http://data.europa.eu/esco/occupation/2a22ff9e-de3b-408d-b312-5034896cc4f4
  about: Builds and installs timber structures and fittings on site.
  en: Carpenter | Site Carpenter | Joiner | Framer | Finish Carpenter | Framing Carpenter | Chippy | Trim Carpenter | Journeyman Carpenter | Apprentice Carpenter | Shopfitter | 1st Fix Carpenter | 2nd Fix Carpenter | Rough Carpenter | Deck Builder | Cabinet Carpenter | Maintenance Carpenter | Stair Installer | Remodeling Carpenter | Punch-Out Carpenter | Interior Systems Carpenter | Construction Carpenter | House Framer | Residential Carpenter | Commercial Carpenter | Restoration Carpenter | Truss Setter
  es: Carpintero ~ Carpintera | Carpintero de obra ~ Carpintera de obra | Oficial de carpintería | Carpintero de madera ~ Carpintera de madera | Montador de estructuras de madera ~ Montadora de estructuras de madera | Ayudante de carpintería
  de: Zimmerer ~ Zimmerin | Zimmermann ~ Zimmerfrau | Bautischler ~ Bautischlerin | Holzbauer ~ Holzbauerin | Zimmerermeister ~ Zimmerermeisterin | Bauschreiner ~ Bauschreinerin | Zimmerergeselle ~ Zimmerergesellin | Zimmereitechniker ~ Zimmereitechnikerin | Holzbaufacharbeiter ~ Holzbaufacharbeiterin
  zh: 木工 | 木匠 | 装修木工 | 建筑木工 | 木工师傅 | 木结构安装工 | 木工学徒 | 木作師傅
  essential: carpentry, timber-framing, finish-carpentry, roof-framing, blueprint-reading, measuring-and-marking, power-tools, joinery, wood-types, window-door-installation, construction-site-safety
  optional: formwork, insulation-installation, drywall-installation, floor-laying, renovation-work, woodworking-machines, journeyman-certificate, working-at-height, manual-dexterity, interior-fit-out, stair-building, panel-saw, metal-stud-framing
- id: window-door-installer
  isco08: "7115"
  onet: "47-2031.00"
  kldb: "33332"
  esco: http://data.europa.eu/esco/occupation/353a22a7-1c55-410c-a7a7-c531692b5e50
  about: Fits and adjusts windows, doors and shutters.
  en: Window Installer | Window Fitter | Door Installer | Window and Door Installer | uPVC Fitter | Double Glazing Installer | Conservatory Fitter | Fire Door Installer | Door Hanger | Replacement Window Installer | Storm Door Installer | Entry Door Installer | Door and Hardware Installer
  es: Instalador de ventanas ~ Instaladora de ventanas | Carpintero de aluminio ~ Carpintera de aluminio | Montador de puertas ~ Montadora de puertas | Aluminiero ~ Aluminiera | Montador de carpintería de PVC ~ Montadora de carpintería de PVC | Ventanero ~ Ventanera
  de: Fenstermonteur ~ Fenstermonteurin | Fensterbauer ~ Fensterbauerin | Bauelementemonteur ~ Bauelementemonteurin | Türenmonteur ~ Türenmonteurin | Fenster- und Türenmonteur ~ Fenster- und Türenmonteurin
  zh: 门窗安装工 | 门窗师傅 | 铝合金门窗工 | 木门安装师傅 | 鋁門窗師傅
  essential: window-door-installation, measuring-and-marking, glazing, grouting-and-sealing, power-tools, finish-carpentry, laser-level, lock-fitting, blueprint-reading, manual-handling
  optional: insulation-installation, renovation-work, plastering, working-at-height, construction-site-safety, driving-licence-b, customer-orientation, manual-dexterity, site-measurement, blind-installation, aluminium-joinery
- id: kitchen-fitter
  isco08: "7115"
  onet: "47-2031.00"
  kldb: "22342"
  esco: http://data.europa.eu/esco/occupation/bc61af54-0c3b-411c-a434-4b0d23c6fcce
  about: Installs kitchens and fitted furniture at customers' premises.
  en: Kitchen Fitter | Kitchen Installer | Cabinet Installer | Bedroom Fitter | Countertop Installer | Kitchen and Bath Installer | Worktop Fitter | Fitted Kitchen Installer | Cabinet Setter | Casework Installer | Millwork Installer
  es: Montador de cocinas ~ Montadora de cocinas | Instalador de cocinas ~ Instaladora de cocinas | Instalador de cocinas integrales ~ Instaladora de cocinas integrales | Montador de muebles de cocina ~ Montadora de muebles de cocina | Montador de mobiliario de cocina ~ Montadora de mobiliario de cocina
  de: Küchenmonteur ~ Küchenmonteurin | Montagetischler ~ Montagetischlerin | Montageschreiner ~ Montageschreinerin | Küchenbauer ~ Küchenbauerin | Küchenaufbauer ~ Küchenaufbauerin
  zh: 橱柜安装工 | 全屋定制安装师傅 | 系統櫃安裝師傅 | 整体厨房安装师傅 | 厨柜安装师傅
  essential: kitchen-fitting, furniture-assembly, measuring-and-marking, finish-carpentry, power-tools, blueprint-reading, laser-level, grouting-and-sealing, wood-types, manual-handling
  optional: plumbing, electrical-installation, tiling, cabinet-making, furniture-moving, driving-licence-b, customer-orientation, attention-to-detail, interior-fit-out, site-measurement, instructed-electrical-person
- id: garage-door-technician
  isco08: "7115"
  onet: "49-9011.00"
  kldb: "24412"
  esco: http://data.europa.eu/esco/occupation/0b5e4142-90ad-48a6-8407-ed47b2664954
  about: Installs and services garage doors, industrial doors and automatic gates.
  en: Garage Door Technician | Garage Door Installer | Overhead Door Technician | Industrial Door Engineer | Automatic Door Technician | Roller Shutter Engineer | Gate Automation Engineer | Dock and Door Technician | Commercial Door Technician | Overhead Door Installer | Rolling Steel Door Installer | Door Service Technician | Garage Door Opener Installer | Door Technician | Door Mechanic | Automatic Door Mechanic | Garage Door Repairer | Revolving Door Technician | Residential Garage Door Installer
  es: Técnico de puertas automáticas ~ Técnica de puertas automáticas | Instalador de puertas de garaje ~ Instaladora de puertas de garaje | Montador de puertas industriales ~ Montadora de puertas industriales | Instalador de portones eléctricos ~ Instaladora de portones eléctricos | Montador de cierres metálicos ~ Montadora de cierres metálicos
  de: Tormonteur ~ Tormonteurin | Servicetechniker Tür- und Toranlagen ~ Servicetechnikerin Tür- und Toranlagen | Servicetechniker Automatiktüren ~ Servicetechnikerin Automatiktüren | Garagentormonteur ~ Garagentormonteurin | Monteur Industrietore ~ Monteurin Industrietore
  zh: 自动门安装工 | 车库门安装工 | 卷帘门安装工 | 工业门维修技师 | 鐵捲門師傅
  essential: automatic-doors, window-door-installation, mechanical-fault-finding, electrical-fault-finding, preventive-maintenance, wiring-diagrams, power-tools, driving-licence-b
  optional: lock-fitting, welding, aerial-work-platform, service-reports, site-measurement, working-at-height, customer-orientation
- id: blind-installer
  isco08: "7115"
  onet: "49-9099.00"
  kldb: "33352"
  about: Measures for and fits blinds, shutters, awnings and curtain tracks.
  en: Blind Fitter | Blind Installer | Window Treatment Installer | Awning Installer | Shutter Installer | Curtain Fitter | Shade Installer | Drapery Installer | Window Covering Installer | Motorized Shade Technician | Hurricane Shutter Installer
  es: Persianista | Instalador de toldos ~ Instaladora de toldos | Montador de persianas ~ Montadora de persianas | Toldero ~ Toldera | Instalador de cortinas ~ Instaladora de cortinas
  de: Rollladen- und Sonnenschutzmechatroniker ~ Rollladen- und Sonnenschutzmechatronikerin | Rollladenbauer ~ Rollladenbauerin | Sonnenschutzmonteur ~ Sonnenschutzmonteurin | Storenmonteur ~ Storenmonteurin | Markisenmonteur ~ Markisenmonteurin | Sonnenschutztechniker ~ Sonnenschutztechnikerin
  zh: 窗帘安装工 | 遮阳篷安装工 | 百叶窗安装工 | 电动窗帘安装师傅 | 窗簾師傅
  essential: blind-installation, site-measurement, power-tools, measuring-and-marking, hand-tools, minor-repairs, working-at-height, driving-licence-b
  optional: window-door-installation, electrical-installation, building-automation, customer-advice, laser-level, manual-dexterity, independent-working
- id: exhibition-stand-builder
  isco08: "7115"
  onet: "47-2031.00"
  kldb: "33332"
  about: Builds and strikes stands, marquees and displays at fairs and events.
  en: Exhibition Stand Builder | Trade Show Installer | Exhibit Builder | Exhibition Carpenter | Stand Fitter | Marquee Erector | Tent Installer | Exhibit Installer
  es: Montador de stands ~ Montadora de stands | Montador de ferias ~ Montadora de ferias | Montador de carpas ~ Montadora de carpas | Carpintero de stands ~ Carpintera de stands | Montador de exposiciones comerciales ~ Montadora de exposiciones comerciales
  de: Messebauer ~ Messebauerin | Messemonteur ~ Messemonteurin | Messebauhelfer ~ Messebauhelferin | Zeltbauer ~ Zeltbauerin | Standbauer ~ Standbauerin
  zh: 展台搭建工 | 展会搭建师傅 | 展览木工 | 篷房搭建工 | 展場木工
  essential: exhibition-stand-building, interior-fit-out, furniture-assembly, blueprint-reading, power-tools, carpentry, loading-and-unloading, teamwork
  optional: carpet-fitting, lighting-installation, vinyl-wrapping, aerial-work-platform, forklift-licence, driving-licence-b, physical-fitness
- id: furniture-installer
  isco08: "7115"
  onet: "49-9099.00"
  kldb: "22342"
  esco: http://data.europa.eu/esco/occupation/d7f3d76b-23e8-447e-93d5-da13ff9bc102
  about: Assembles and fits furniture in homes and offices.
  en: Furniture Installer | Office Furniture Fitter | Office Furniture Installer | Flat Pack Assembler | Furniture Fitter | Closet Installer | Cubicle Installer | Furniture Service Technician | Systems Furniture Installer | Modular Furniture Installer | Workstation Installer
  es: Montador de muebles ~ Montadora de muebles | Instalador de mobiliario ~ Instaladora de mobiliario | Armador de muebles ~ Armadora de muebles | Instalador de armarios ~ Instaladora de armarios | Montador de mobiliario de oficina ~ Montadora de mobiliario de oficina
  de: Möbelmonteur ~ Möbelmonteurin | Büromöbelmonteur ~ Büromöbelmonteurin | Fachkraft für Möbel-, Küchen- und Umzugsservice * | Auslieferungsmonteur ~ Auslieferungsmonteurin | Möbelaufbauer ~ Möbelaufbauerin
  zh: 家具安装师傅 | 办公家具安装工 | 衣柜安装工 | 家具送装师傅 | 家具售后维修师傅
  essential: furniture-assembly, power-tools, hand-tools, blueprint-reading, measuring-and-marking, manual-handling, furniture-moving, customer-orientation
  optional: kitchen-fitting, minor-repairs, loading-and-unloading, load-securing, driving-licence-b, physical-fitness, teamwork, assembly-drawings
- id: boat-builder
  isco08: "7115"
  onet: "47-2031.00"
  kldb: "33322"
  about: Builds, fits out and repairs boats of wood and composites.
  en: Boat Builder | Shipwright | Marine Carpenter | Boat Joiner | Yacht Builder | Boat Repairer | Yacht Outfitter | Boatyard Technician
  es: Carpintero de ribera ~ Carpintera de ribera | Constructor de embarcaciones ~ Constructora de embarcaciones | Carpintero naval ~ Carpintera naval | Calafate | Reparador de embarcaciones ~ Reparadora de embarcaciones
  de: Bootsbauer ~ Bootsbauerin | Yachtbauer ~ Yachtbauerin | Schiffszimmerer ~ Schiffszimmerin | Bootsbaumeister ~ Bootsbaumeisterin | Schiffstischler ~ Schiffstischlerin
  zh: 造船木工 | 游艇制造工 | 木船制造工 | 船艇修造工 | 遊艇木工
  essential: boatbuilding, joinery, composite-layup, wood-finishing, blueprint-reading, adhesive-bonding, sanding, woodworking-machines
  optional: interior-fit-out, wood-types, spray-painting, marine-engines, veneering, power-tools, manual-dexterity
- id: scaffolder
  isco08: "7119"
  onet: "47-2031.00"
  kldb: "32162"
  esco: http://data.europa.eu/esco/occupation/18fa8080-3156-429a-bbd7-b3ef559b6721
  about: Erects, inspects and dismantles scaffolding.
  en: Scaffolder | Scaffold Builder | Scaffold Erector | Advanced Scaffolder | Scaffolding Chargehand | Scaffold Hand | Trainee Scaffolder | CISRS Scaffolder | Part 2 Scaffolder | Scaffold Carpenter | Scaffold Foreman | Swing Stage Installer
  es: Montador de andamios ~ Montadora de andamios | Andamiero ~ Andamiera | Andamista | Oficial de andamios | Armador de andamios ~ Armadora de andamios
  de: Gerüstbauer ~ Gerüstbauerin | Gerüstmonteur ~ Gerüstmonteurin | Gerüstbauhelfer ~ Gerüstbauhelferin | Kolonnenführer Gerüstbau ~ Kolonnenführerin Gerüstbau | Gerüstbaumonteur ~ Gerüstbaumonteurin
  zh: 架子工 | 脚手架工 | 外架工 | 爬架工 | 搭棚工 | 鷹架工
  essential: scaffold-erection, scaffold-inspection, working-at-height, construction-site-safety, blueprint-reading, hand-tools, rigging, manual-handling, ppe, construction-safety-card
  optional: hazard-assessment, load-securing, loading-and-unloading, aerial-work-platform, rope-access, driving-licence-c, physical-fitness, teamwork, scc-certificate, fall-protection, site-material-handling, securing-work-areas
- id: demolition-worker
  isco08: "7119"
  onet: "47-2061.00"
  kldb: "32172"
  esco: http://data.europa.eu/esco/occupation/dd89e26f-bb5c-45cb-91c6-8b4d5d82a31f
  about: Strips out and takes down buildings and sorts the debris.
  en: Demolition Worker | Demolition Operative | Demolition Laborer | Soft Strip Operative | Wrecker * | Demolition Topman | Demolition Technician | CCDO Operative | Demo Laborer | Interior Demolition Worker | Deconstruction Worker
  es: Operario de demolición ~ Operaria de demolición | Peón de derribos ~ Peona de derribos | Demoledor ~ Demoledora | Oficial de derribos | Derribista
  de: Abbrucharbeiter ~ Abbrucharbeiterin | Abbruchhelfer ~ Abbruchhelferin | Bauwerksmechaniker für Abbruch ~ Bauwerksmechanikerin für Abbruch | Entkerner ~ Entkernerin | Rückbaufacharbeiter ~ Rückbaufacharbeiterin
  zh: 拆除工 | 拆迁工人 | 砸墙工 | 打石工 | 破拆工
  essential: demolition, jackhammer, power-tools, construction-site-safety, waste-sorting, flame-cutting, site-preparation, ppe, manual-handling, working-at-height
  optional: asbestos-removal, mini-excavator, angle-grinder, building-materials, aerial-work-platform, construction-safety-card, physical-fitness, teamwork, core-drilling, strip-out, asbestos-certificate, securing-work-areas
- id: fence-erector
  isco08: "7119"
  onet: "47-4031.00"
  kldb: "24412"
  about: Sets posts and puts up fences, gates and barriers.
  en: Fence Erector | Fence Installer | Fencing Contractor | Fence Builder | Fencing Operative | Chain Link Fence Installer | Guardrail Installer | Fence Technician | Fence Laborer | Wood Fence Installer | Vinyl Fence Installer | Ornamental Fence Installer | Fence Mechanic | Fence Setter | Fence Foreman | Fence and Gate Installer | Wire Fence Builder | Fence Post Driver | Fence Repairer
  es: Montador de vallas ~ Montadora de vallas | Instalador de cercas ~ Instaladora de cercas | Alambrador ~ Alambradora | Montador de cerramientos metálicos ~ Montadora de cerramientos metálicos | Instalador de vallados ~ Instaladora de vallados
  de: Zaunbauer ~ Zaunbauerin | Zaunmonteur ~ Zaunmonteurin | Zaunbauhelfer ~ Zaunbauhelferin | Schutzplankenmonteur ~ Schutzplankenmonteurin | Monteur Zaunanlagen ~ Monteurin Zaunanlagen
  zh: 围栏安装工 | 护栏安装工 | 栅栏安装师傅 | 围挡安装工 | 圍籬施工人員
  essential: fencing-work, setting-out, concrete-pouring, power-tools, measuring-and-marking, trenching, hand-tools, physical-fitness
  optional: mini-excavator, utility-locating, automatic-doors, welding, carpentry, driving-licence-b, construction-site-safety
- id: rope-access-technician
  isco08: "7119"
  onet: "49-9099.00"
  kldb: "32162"
  esco: http://data.europa.eu/esco/occupation/ac7c07d1-bc11-4f19-bca5-e468e9b1a53c
  about: Inspects and repairs high structures while hanging on ropes.
  en: Rope Access Technician | Steeplejack | IRATA Technician | Industrial Climber | Industrial Abseiler | Rope Access Supervisor | SPRAT Technician | Rope Access Painter
  es: Técnico de trabajos verticales ~ Técnica de trabajos verticales | Operario de trabajos verticales ~ Operaria de trabajos verticales | Alpinista industrial | Técnico de acceso por cuerdas ~ Técnica de acceso por cuerdas | Silletero ~ Silletera
  de: Industriekletterer ~ Industriekletterin | Höhenarbeiter ~ Höhenarbeiterin | Seilzugangstechniker ~ Seilzugangstechnikerin | Gewerbekletterer ~ Gewerbekletterin | Fassadenkletterer ~ Fassadenkletterin
  zh: 绳索作业技术员 | 高空作业员 | 蜘蛛人 | 高空绳索工 | 繩索技術員
  essential: rope-access, working-at-height, fall-protection, rigging, hazard-assessment, ppe, physical-fitness, power-tools
  optional: facade-cleaning, corrosion-protection, concrete-repair, non-destructive-testing, gwo-training, first-aid, confined-space-work, securing-work-areas
- id: prefab-house-installer
  isco08: "7119"
  onet: "49-9095.00"
  kldb: "33322"
  esco: http://data.europa.eu/esco/occupation/95da5e1b-cc1e-46bd-96c4-81d4f7003080
  about: Sets up prefabricated houses and modular buildings on site.
  en: Modular Building Installer | Prefab House Assembler | Mobile Home Installer | Manufactured Home Installer | Modular Set Crew Member | Portable Building Fitter | Mobile Home Technician | Timber Frame Erector | Mobile Home Set-Up Technician | Mobile Home Repairer | Manufactured Housing Service Technician | Modular Home Setter | Mobile Home Setter | Mobile Home Laborer | Manufactured Home Set-Up Worker | Modular Building Service Technician | Mobile Home Skirting Installer
  es: Montador de casas prefabricadas ~ Montadora de casas prefabricadas | Montador de módulos prefabricados ~ Montadora de módulos prefabricados | Montador de casas de madera ~ Montadora de casas de madera | Instalador de viviendas modulares ~ Instaladora de viviendas modulares | Montador de steel frame ~ Montadora de steel frame
  de: Fertighausmonteur ~ Fertighausmonteurin | Modulbaumonteur ~ Modulbaumonteurin | Holzhausmonteur ~ Holzhausmonteurin | Containermonteur ~ Containermonteurin | Hausmonteur Fertigbau ~ Hausmonteurin Fertigbau
  zh: 装配式建筑施工员 | 活动板房安装工 | 集成房屋安装工 | 轻钢别墅安装工 | 組合屋安裝工
  essential: timber-framing, carpentry, blueprint-reading, crane-signalling, power-tools, window-door-installation, insulation-installation, roof-framing
  optional: drywall-installation, cladding, air-sealing, fall-protection, laser-level, driving-licence-b, teamwork
- id: concrete-cutter
  isco08: "7119"
  onet: "47-2061.00"
  kldb: "32172"
  about: Drills and saws openings in concrete and masonry with diamond tools.
  en: Concrete Cutter | Diamond Driller | Core Driller | Concrete Saw Operator | Wall Saw Operator | Slab Saw Operator | Wire Saw Operator | Drilling and Sawing Operative
  es: Cortador de hormigón ~ Cortadora de hormigón | Operario de corte con diamante ~ Operaria de corte con diamante | Perforador de hormigón ~ Perforadora de hormigón | Cortador de concreto ~ Cortadora de concreto | Operario de hilo diamantado ~ Operaria de hilo diamantado
  de: Kernbohrer ~ Kernbohrerin | Betonbohrer und -säger ~ Betonbohrerin und -sägerin | Betonsäger ~ Betonsägerin | Betontrennfachmann ~ Betontrennfachfrau | Bauwerktrenner ~ Bauwerktrennerin
  zh: 水钻工 | 混凝土切割工 | 打孔师傅 | 绳锯切割工 | 洗孔師傅
  essential: core-drilling, power-tools, measuring-and-marking, demolition, jackhammer, construction-site-safety, blueprint-reading, ppe
  optional: utility-locating, working-at-height, construction-safety-card, strip-out, driving-licence-b, physical-fitness, independent-working, securing-work-areas
- id: terrazzo-installer
  isco08: "7114"
  onet: "47-2053.00"
  kldb: "33122"
  about: Pours, grinds and polishes terrazzo floors, stairs and fixtures.
  en: Terrazzo Installer | Terrazzo Mechanic | Terrazzo Grinder | Terrazzo Polisher | Terrazzo Setter | Terrazzo Layer | Epoxy Terrazzo Installer | Terrazzo Journeyman | Terrazzo Worker | Terrazzo Finisher | Terrazzo Apprentice | Terrazzo Floor Mechanic | Terrazzo Restoration Technician | Terrazzo Base Grinder
  es: Pulidor de terrazo ~ Pulidora de terrazo | Instalador de terrazo ~ Instaladora de terrazo | Terracista | Abrillantador de terrazo ~ Abrillantadora de terrazo
  de: Terrazzoschleifer ~ Terrazzoschleiferin | Terrazzohersteller ~ Terrazzoherstellerin | Terrazzobauer ~ Terrazzobauerin | Terrazzomacher ~ Terrazzomacherin
  zh: 水磨石施工员 | 水磨石打磨工 | 磨石子師傅 | 水磨石铺装工
  essential: screeding, resin-flooring, mortar-mixing, surface-preparation, laser-level, concrete-finishing
  optional: hand-tools, power-tools, underfloor-heating, waterproofing, site-measurement, material-estimating, construction-site-safety, physical-fitness, driving-licence-b
- id: refractory-technician
  isco08: "7112"
  onet: "49-9045.00"
  kldb: "32122"
  about: Builds and repairs the heat-resistant linings of furnaces, kilns and ladles.
  en: Refractory Technician | Refractory Installer | Refractory Repairer | Ladle Liner | Ladle Repairman | Furnace Reliner | Refractory Gunner | Cupola Repairer | Refractory Worker | Furnace Liner | Kiln Lining Repairer | Tundish Repairer | Ladle Patcher | Coke Oven Patcher | Pot Reliner | Refractory Specialist
  es: Refractarista | Instalador de refractarios ~ Instaladora de refractarios | Reparador de refractarios ~ Reparadora de refractarios | Revestidor de hornos ~ Revestidora de hornos
  de: Feuerfestmonteur ~ Feuerfestmonteurin | Pfannenzusteller ~ Pfannenzustellerin | Ofenzusteller ~ Ofenzustellerin | Feuerfestbauer ~ Feuerfestbauerin
  zh: 炉衬维修工 | 耐火材料施工员 | 修炉工 | 钢包砌筑工
  essential: refractory-lining, bricklaying, mortar-mixing, blueprint-reading, setting-out, repointing, building-materials, laser-level, hand-tools, construction-site-safety, concrete-pouring
  optional: formwork, working-at-height, construction-safety-card, physical-fitness, teamwork, site-material-handling, building-material-checks, securing-work-areas
- id: segmental-paver
  isco08: "7113"
  onet: "47-4091.00"
  kldb: "32212"
  about: Lays interlocking pavers, setts and slabs for patios, driveways and squares.
  en: Paver Installer | Segmental Paver | Brick Paver Installer | Hardscape Installer | Interlocking Paver Installer | Paving Stone Installer | Patio Installer | Concrete Paver Installer | Paver Setter | Paver Layer | Cobblestone Layer | Hardscape Technician | Permeable Paver Installer | Paver Foreman
  es: Colocador de adoquines ~ Colocadora de adoquines | Instalador de adoquines ~ Instaladora de adoquines | Colocador de adocreto ~ Colocadora de adocreto | Instalador de pavimento intertrabado ~ Instaladora de pavimento intertrabado | Colocador de losetas ~ Colocadora de losetas
  de: Pflasterverleger ~ Pflasterverlegerin | Verbundsteinverleger ~ Verbundsteinverlegerin | Natursteinpflasterer ~ Natursteinpflastererin | Terrassenplattenleger ~ Terrassenplattenlegerin | Pflasterbauer ~ Pflasterbauerin
  zh: 路面砖铺装工 | 透水砖铺装工 | 广场砖铺贴工 | 人行道铺砖工 | 园林铺装工
  essential: paving, soil-compaction, mortar-mixing, blueprint-reading, setting-out, repointing, building-materials, laser-level, hand-tools, construction-site-safety, concrete-pouring
  optional: formwork, screeding, renovation-work, construction-safety-card, physical-fitness, teamwork, site-material-handling, building-material-checks, securing-work-areas
