- id: roofer
  isco08: "7121"
  onet: "47-2181.00"
  kldb: "32142"
  esco: http://data.europa.eu/esco/occupation/b4c6d1b0-929e-48be-9f67-47bd8c30658b
  about: Covers, seals and repairs pitched and flat roofs.
  en: Roofer | Roofing Installer | Roof Tiler | Flat Roofer | Slater | Roofing Technician | Commercial Roofer | Shingler | Roofing Laborer * | Felt Roofer | Single Ply Roofer | Thatcher | Roof Mechanic | Roof Service Technician | Shingle Installer | TPO Installer | Built-Up Roofer | Roof Coating Applicator | Residential Roofer | Industrial Roofer | Hot Tar Roofer | Roof Repair Technician | EPDM Installer | Roofing Applicator
  es: Techador ~ Techadora | Montador de cubiertas ~ Montadora de cubiertas | Tejador ~ Tejadora | Techista | Oficial de cubiertas | Pizarrero ~ Pizarrera
  de: Dachdecker ~ Dachdeckerin | Dachdeckergeselle ~ Dachdeckergesellin | Dachdeckermeister ~ Dachdeckermeisterin | Dachdeckerhelfer ~ Dachdeckerhelferin | Flachdachbauer ~ Flachdachbauerin | Dachmonteur ~ Dachmonteurin
  zh: 屋面工 | 屋顶维修工 | 盖瓦工 | 屋頂防水師傅 | 屋面施工员 | 瓦屋面工
  essential: pitched-roofing, flat-roofing, waterproofing, flashing-and-gutters, working-at-height, insulation-installation, leak-detection, measuring-and-marking, power-tools, construction-site-safety
  optional: carpentry, cladding, solar-panel-installation, scaffold-erection, material-estimating, journeyman-certificate, driving-licence-b, physical-fitness, roof-framing, roof-windows, fall-protection
- id: waterproofer
  isco08: "7121"
  onet: "47-2181.00"
  kldb: "33232"
  about: Seals basements, decks and other structures against water.
  en: Waterproofer | Waterproofing Technician | Damp Proofer | Membrane Installer | Caulker | Sealant Applicator | Basement Waterproofing Installer | Mastic Asphalter | Below-Grade Waterproofer | Foundation Waterproofer | Air Barrier Installer
  es: Impermeabilizador ~ Impermeabilizadora | Oficial de impermeabilización | Instalador de tela asfáltica ~ Instaladora de tela asfáltica | Técnico de humedades ~ Técnica de humedades | Colocador de membranas ~ Colocadora de membranas
  de: Bauwerksabdichter ~ Bauwerksabdichterin | Abdichter ~ Abdichterin | Holz- und Bautenschützer ~ Holz- und Bautenschützerin | Schwarzdecker ~ Schwarzdeckerin | Bauwerksabdichtungstechniker ~ Bauwerksabdichtungstechnikerin
  zh: 防水工 | 防水师傅 | 防水施工员 | 堵漏工 | 打胶工
  essential: waterproofing, flat-roofing, surface-preparation, grouting-and-sealing, leak-detection, concrete-repair, building-materials, construction-site-safety
  optional: resin-flooring, insulation-installation, mould-removal, working-at-height, material-estimating, physical-fitness, driving-licence-b
- id: tiler
  isco08: "7122"
  onet: "47-2044.00"
  kldb: "33112"
  esco: http://data.europa.eu/esco/occupation/02447817-ea01-4d8b-b09c-8bc128e447e6
  about: Lays ceramic and stone tiles on floors and walls.
  en: Tiler | Tile Setter | Tile Installer | Wall and Floor Tiler | Ceramic Tiler | Tile Fixer | Marble Setter | Tile Mechanic | Ceramic Tile Setter | Tile and Marble Installer | Tile Mason | Mosaic Installer | Tile Layer | Marble Installer | Tile and Stone Setter | Backsplash Installer | Hard Tile Setter
  es: Alicatador ~ Alicatadora | Solador ~ Soladora | Azulejero ~ Azulejera | Colocador de cerámica ~ Colocadora de cerámica | Enchapador ~ Enchapadora | Solador alicatador ~ Soladora alicatadora
  de: Fliesenleger ~ Fliesenlegerin | Fliesen-, Platten- und Mosaikleger ~ Fliesen-, Platten- und Mosaiklegerin | Plattenleger ~ Plattenlegerin | Fliesenlegermeister ~ Fliesenlegermeisterin | Platten- und Fliesenleger ~ Platten- und Fliesenlegerin
  zh: 贴砖工 | 镶贴工 | 瓷砖铺贴工 | 贴砖师傅 | 美缝工 | 磁磚師傅
  essential: tiling, grouting-and-sealing, surface-preparation, measuring-and-marking, waterproofing, mortar-mixing, laser-level, hand-tools
  optional: screeding, bathroom-fitting, renovation-work, material-estimating, blueprint-reading, floor-laying, driving-licence-b, attention-to-detail, manual-dexterity, site-measurement, site-material-handling
- id: floor-layer
  isco08: "7122"
  onet: "47-2042.00"
  kldb: "33102"
  esco: http://data.europa.eu/esco/occupation/0663d464-f139-4554-ae87-97aa6c4dad77
  about: Installs wood, vinyl, laminate and carpet floors.
  en: Floor Layer | Flooring Installer | Floor Fitter | Vinyl Floor Layer | LVT Fitter | Laminate Installer | Resilient Floor Installer | Raised Access Floor Fitter | Floor Covering Installer | Vinyl Installer | Linoleum Layer | LVP Installer | VCT Installer | Flooring Mechanic | Sheet Vinyl Installer | Rubber Flooring Installer | Cove Base Installer | Soft Tile Setter | Floor Coverer | Flooring Technician
  es: Instalador de suelos ~ Instaladora de suelos | Instalador de pisos ~ Instaladora de pisos | Colocador de suelos vinílicos ~ Colocadora de suelos vinílicos | Instalador de piso flotante ~ Instaladora de piso flotante | Montador de suelo técnico ~ Montadora de suelo técnico
  de: Bodenleger ~ Bodenlegerin | Fußbodenleger ~ Fußbodenlegerin | Bodenverleger ~ Bodenverlegerin | Bodenlegerhelfer ~ Bodenlegerhelferin | Doppelbodenmonteur ~ Doppelbodenmonteurin
  zh: 地板安装工 | 铺地板师傅 | 地胶施工员 | PVC地板安装工 | 架空地板安装工
  essential: floor-laying, parquet-laying, surface-preparation, screeding, measuring-and-marking, sanding, adhesive-bonding, wood-finishing, power-tools, material-estimating
  optional: wood-types, finish-carpentry, renovation-work, tiling, manual-handling, driving-licence-b, attention-to-detail, customer-orientation, site-measurement, carpet-fitting, resilient-flooring, resin-flooring, site-material-handling
- id: carpet-fitter
  isco08: "7122"
  onet: "47-2041.00"
  kldb: "33102"
  esco: http://data.europa.eu/esco/occupation/e43d0f86-7abf-4c6e-b2b3-10970ddf6518
  about: Measures, cuts and lays carpet and underlay.
  en: Carpet Fitter | Carpet Installer | Carpet Layer | Carpet Mechanic | Carpet Tile Installer | Carpet Technician | Commercial Carpet Installer | Carpet Fitter's Mate | Carpet Stretcher | Carpet Repair Technician | Residential Carpet Installer | Carpet Seamer | Rug Installer | Carpet and Pad Installer | Broadloom Installer
  es: Colocador de moqueta ~ Colocadora de moqueta | Moquetista | Instalador de alfombras ~ Instaladora de alfombras | Enmoquetador ~ Enmoquetadora | Alfombrista
  de: Teppichleger ~ Teppichlegerin | Teppichbodenleger ~ Teppichbodenlegerin | Teppichverleger ~ Teppichverlegerin | Bodenleger Textilbeläge ~ Bodenlegerin Textilbeläge | Spannteppichleger ~ Spannteppichlegerin
  zh: 地毯铺装工 | 地毯安装师傅 | 方块地毯铺设工 | 地毯施工员 | 地毯師傅
  essential: carpet-fitting, floor-laying, site-measurement, screeding, measuring-and-marking, adhesive-bonding, hand-tools, material-estimating
  optional: resilient-flooring, furniture-moving, manual-handling, customer-orientation, driving-licence-b, physical-fitness, attention-to-detail
- id: parquet-layer
  isco08: "7122"
  onet: "47-2043.00"
  kldb: "33132"
  esco: http://data.europa.eu/esco/occupation/4f1bb8b4-3fff-4e68-b427-8c892534a181
  about: Lays, sands and seals wooden floors.
  en: Hardwood Floor Installer | Floor Sander | Parquet Layer | Wood Floor Fitter | Floor Refinisher | Hardwood Floor Finisher | Wood Floor Restorer | Gym Floor Installer | Floor Finisher | Hardwood Floor Sander | Sand and Finish Technician | Floor Sanding Machine Operator | Floor Sanding Technician | Hardwood Floor Refinisher | Floor Scraper | Floor Stainer | Wood Floor Mechanic | Drum Sander Operator
  es: Parquetista | Instalador de tarima ~ Instaladora de tarima | Acuchillador de parquet ~ Acuchilladora de parquet | Colocador de pisos de madera ~ Colocadora de pisos de madera | Plastificador de pisos ~ Plastificadora de pisos
  de: Parkettleger ~ Parkettlegerin | Parkettschleifer ~ Parkettschleiferin | Parkettlegermeister ~ Parkettlegermeisterin | Boden-Parkettleger ~ Boden-Parkettlegerin | Dielenleger ~ Dielenlegerin
  zh: 木地板安装工 | 木地板師傅 | 地板打磨工 | 木地板翻新师傅 | 实木地板铺装工
  essential: parquet-laying, sanding, wood-finishing, floor-laying, screeding, wood-types, site-measurement, power-tools
  optional: resilient-flooring, adhesive-bonding, material-estimating, renovation-work, customer-advice, driving-licence-b, attention-to-detail
- id: plasterer
  isco08: "7123"
  onet: "47-2161.00"
  kldb: "33222"
  esco: http://data.europa.eu/esco/occupation/f4a22809-c00c-4dd0-8b09-c7251f8dcd1c
  about: Applies plaster and render to walls and ceilings.
  en: Plasterer | Renderer | Stucco Mason | Solid Plasterer | Fibrous Plasterer | Spray Plasterer | Stucco Applicator | Skimmer | EIFS Installer | Plaster Mechanic | Lath and Plaster Installer | Pool Plasterer | Ornamental Plasterer | Stucco Installer | Stucco Finisher | Plaster Patcher | Venetian Plaster Applicator | Fireproofing Plasterer | Plaster Finisher
  es: Yesero ~ Yesera | Escayolista | Yesaire | Revocador ~ Revocadora | Estucador ~ Estucadora | Enlucidor ~ Enlucidora
  de: Stuckateur ~ Stuckateurin | Verputzer ~ Verputzerin | Gipser ~ Gipserin | Maschinenputzer ~ Maschinenputzerin | Fassadenputzer ~ Fassadenputzerin | Stuckateur und Trockenausbauer ~ Stuckateurin und Trockenausbauerin
  zh: 抹灰工 | 粉刷工 | 石膏工 | 粉光師傅 | 内墙抹灰师傅
  essential: plastering, exterior-rendering, surface-preparation, mortar-mixing, taping-and-filling, hand-tools, drywall-installation, building-materials, sanding, construction-site-safety
  optional: insulation-installation, screeding, heritage-restoration, renovation-work, working-at-height, construction-safety-card, manual-dexterity, physical-fitness, external-wall-insulation
- id: drywall-installer
  isco08: "7123"
  onet: "47-2081.00"
  kldb: "33302"
  esco: http://data.europa.eu/esco/occupation/41a8e7c8-e1d8-4984-9b3c-dbbad1699f83
  about: Builds plasterboard partitions and suspended ceilings.
  en: Drywall Installer | Dryliner | Ceiling Fixer | Drywaller | Sheetrock Hanger | Acoustical Ceiling Installer | Partition Installer | Drywall Hanger | Metal Stud Framer | Drywall Mechanic | Ceiling Tile Installer | Acoustical Carpenter | Lather | Sheetrock Installer | Ceiling Grid Installer | Sheetrocker | Drywall Framer | Gypsum Board Installer | Drop Ceiling Installer | Acoustical Ceiling Mechanic | Drywall Carpenter
  es: Montador de pladur ~ Montadora de pladur | Pladurista | Tablaroquero ~ Tablaroquera | Instalador de falsos techos ~ Instaladora de falsos techos | Durlero ~ Durlera | Instalador de drywall ~ Instaladora de drywall
  de: Trockenbauer ~ Trockenbauerin | Trockenbaumonteur ~ Trockenbaumonteurin | Akustikbauer ~ Akustikbauerin | Deckenmonteur ~ Deckenmonteurin | Innenausbauer ~ Innenausbauerin
  zh: 吊顶工 | 隔墙安装工 | 石膏板安装工 | 轻钢龙骨安装工 | 集成吊顶师傅 | 輕隔間師傅
  essential: drywall-installation, suspended-ceilings, taping-and-filling, measuring-and-marking, blueprint-reading, laser-level, insulation-installation, power-tools, sanding, construction-site-safety
  optional: firestopping, plastering, window-door-installation, renovation-work, aerial-work-platform, construction-safety-card, physical-fitness, teamwork, interior-fit-out, metal-stud-framing
- id: drywall-finisher
  isco08: "7123"
  onet: "47-2082.00"
  kldb: "33222"
  about: Tapes, fills and sands plasterboard joints ready for paint.
  en: Drywall Finisher | Drywall Taper | Tape and Jointer | Ames Taper | Sheetrock Finisher | Spackler | Drywall Sander | Drywall Mudder | Taper | Taper Finisher | Tape and Bed Finisher | Drywall Texture Finisher | Sheetrock Taper | Wallboard Taper | Bazooka Operator | Tape and Float Finisher | Drywall Joint Finisher | Drywall Patcher
  es: Encintador de pladur ~ Encintadora de pladur | Masillador ~ Masilladora | Pastero ~ Pastera | Acabador de tablaroca ~ Acabadora de tablaroca | Empastador de placas de yeso ~ Empastadora de placas de yeso
  de: Trockenbauspachtler ~ Trockenbauspachtlerin | Verspachtler ~ Verspachtlerin | Spachtler ~ Spachtlerin | Gipskartonspachtler ~ Gipskartonspachtlerin | Fugenspachtler ~ Fugenspachtlerin
  zh: 腻子工 | 批灰工 | 刮腻子师傅 | 石膏板嵌缝工 | 批土師傅
  essential: taping-and-filling, sanding, surface-preparation, drywall-installation, plastering, masking, hand-tools, attention-to-detail
  optional: painting-and-decorating, suspended-ceilings, working-at-height, construction-site-safety, renovation-work, manual-dexterity, physical-fitness
- id: insulation-installer
  isco08: "7124"
  onet: "47-2131.00"
  kldb: "33312"
  esco: http://data.europa.eu/esco/occupation/b2dab4fb-b7f7-4f57-94b2-9c0f0848564a
  about: Insulates buildings, pipes and plant against heat, noise and fire.
  en: Insulation Installer | Insulator | Spray Foam Installer | Firestop Installer | Loft Insulation Installer | Batt Installer | EWI Installer | Passive Fire Protection Installer | Attic Insulation Installer | Insulation Blower | Fiberglass Insulation Installer | Residential Insulator | Blown-In Insulation Installer | Spray Foam Applicator | Crawl Space Insulator | Cellulose Installer | Insulation Technician | Wall Insulation Sprayer
  es: Instalador de aislamientos ~ Instaladora de aislamientos | Montador de SATE ~ Montadora de SATE | Aislador térmico ~ Aisladora térmica | Aplicador de poliuretano ~ Aplicadora de poliuretano | Aplicador de ignifugado ~ Aplicadora de ignifugado
  de: Isolierer ~ Isoliererin | Isoliermonteur ~ Isoliermonteurin | WKSB-Isolierer ~ WKSB-Isoliererin | Brandschutzmonteur ~ Brandschutzmonteurin | Wärme-, Kälte- und Schallschutzisolierer ~ Wärme-, Kälte- und Schallschutzisoliererin | WDVS-Monteur ~ WDVS-Monteurin
  zh: 保温工 | 外墙保温工 | 隔音施工员 | 聚氨酯喷涂工 | 防火封堵工
  essential: insulation-installation, measuring-and-marking, firestopping, sheet-metal-work, building-materials, cladding, hand-tools, blueprint-reading, ppe, construction-site-safety
  optional: waterproofing, working-at-height, confined-space-work, isometric-drawings, drywall-installation, aerial-work-platform, physical-fitness, manual-dexterity, external-wall-insulation, pipe-insulation, air-sealing
- id: industrial-insulator
  isco08: "7124"
  onet: "47-2132.00"
  kldb: "33312"
  esco: http://data.europa.eu/esco/occupation/b2dab4fb-b7f7-4f57-94b2-9c0f0848564a
  about: Insulates and clads pipes, ducts and vessels.
  en: Mechanical Insulator | Thermal Insulation Engineer | Lagger | Industrial Insulator | Pipe Insulator | Heat and Frost Insulator | Duct Insulator | Marine Insulator | Insulation Mechanic | Commercial Insulator | Pipe Coverer | Boiler Insulator | Mechanical Insulation Installer | HVAC Insulator | Duct Wrapper | Pipe Lagger | Tank Insulator | Refrigeration Insulator | Insulation Jacketing Installer
  es: Calorifugador ~ Calorifugadora | Montador de aislamiento industrial ~ Montadora de aislamiento industrial | Aislador de tuberías ~ Aisladora de tuberías | Chapista calorifugador ~ Chapista calorifugadora | Aislador industrial ~ Aisladora industrial
  de: Industrieisolierer ~ Industrieisoliererin | Rohrisolierer ~ Rohrisoliererin | Isolierklempner ~ Isolierklempnerin | Isolierspengler ~ Isolierspenglerin | Blechisolierer ~ Blechisoliererin
  zh: 管道保温工 | 防腐保温工 | 设备保温工 | 铁皮保温工 | 绝热工
  essential: pipe-insulation, insulation-installation, sheet-metal-work, isometric-drawings, measuring-and-marking, firestopping, working-at-height, hand-tools
  optional: cladding, site-measurement, scc-certificate, permit-to-work, confined-space-work, aerial-work-platform, ppe
- id: weatherization-technician
  isco08: "7124"
  onet: "47-4099.03"
  kldb: "33312"
  about: Seals and insulates existing homes so that they use less energy.
  en: Weatherization Technician | Weatherization Installer | Retrofit Installer | Air Sealing Technician | Home Performance Technician | Draught Proofing Installer | Cavity Wall Insulation Technician | Weatherization Crew Leader | Weatherization Worker | Energy Efficiency Installer | Duct Sealing Technician | Weatherization Specialist | Weatherization Crew Chief | Weatherization Laborer | Weatherstrip Installer | Energy Retrofit Technician
  es: Instalador de rehabilitación energética ~ Instaladora de rehabilitación energética | Instalador de aislamiento insuflado ~ Instaladora de aislamiento insuflado | Operario de acondicionamiento térmico ~ Operaria de acondicionamiento térmico | Técnico de sellado de viviendas ~ Técnica de sellado de viviendas | Instalador de burletes ~ Instaladora de burletes
  de: Monteur energetische Sanierung ~ Monteurin energetische Sanierung | Einblasdämmer ~ Einblasdämmerin | Fachkraft Einblasdämmung | Dämmtechniker ~ Dämmtechnikerin | Monteur Kerndämmung ~ Monteurin Kerndämmung
  zh: 建筑节能改造工 | 房屋保温改造工 | 门窗密封施工员 | 节能改造安装工 | 住宅隔熱施工員
  essential: air-sealing, insulation-installation, blower-door-testing, energy-efficiency, window-door-installation, power-tools, ventilation-systems, minor-repairs
  optional: thermography, external-wall-insulation, ductwork, carpentry, confined-space-work, driving-licence-b, customer-orientation
- id: glazier
  isco08: "7125"
  onet: "47-2121.00"
  kldb: "33342"
  esco: http://data.europa.eu/esco/occupation/5f9e0588-e819-42f7-9975-f53198666c07
  about: Cuts and installs glass in windows, facades and vehicles.
  en: Glazier | Glass Installer | Commercial Glazier | Shower Door Installer | Storefront Glazier | Glass Fitter | Residential Glazier | Window Glazier | Glass Technician | Glass Mechanic | Mirror Installer | Architectural Glass and Metal Technician | Journeyman Glazier | Glass Setter | Plate Glass Installer | Flat Glass Technician | Skylight Installer | Field Glazier
  es: Cristalero ~ Cristalera | Vidriero ~ Vidriera | Oficial de cristalería | Instalador de vidrios ~ Instaladora de vidrios | Montador de mamparas ~ Montadora de mamparas
  de: Glaser ~ Glaserin | Glasmonteur ~ Glasmonteurin | Glasermeister ~ Glasermeisterin | Bauglaser ~ Bauglaserin | Glasbautechniker ~ Glasbautechnikerin
  zh: 玻璃安装工 | 玻璃師傅 | 玻璃工 | 淋浴房安装师傅 | 玻璃隔断安装工
  essential: glazing, glass-cutting, measuring-and-marking, grouting-and-sealing, window-door-installation, cladding, blueprint-reading, power-tools, manual-handling, working-at-height
  optional: adhesive-bonding, aerial-work-platform, rigging, construction-site-safety, laser-level, driving-licence-b, attention-to-detail, teamwork, site-measurement, curtain-walling
- id: auto-glass-technician
  isco08: "7125"
  onet: "49-3022.00"
  kldb: "33342"
  esco: http://data.europa.eu/esco/occupation/211716b7-2857-40c8-a078-da983c78c70a
  about: Repairs and replaces vehicle windscreens and windows.
  en: Auto Glass Technician | Windscreen Fitter | Windshield Installer | Auto Glass Installer | Windscreen Technician | Automotive Glazier | Windshield Repair Technician | Mobile Glass Technician | Automotive Glass Installer | Glass Replacement Technician | Rock Chip Repair Technician | Windshield Technician | Auto Glass Mechanic | Auto Glass Repair Specialist | Truck Glass Installer | Windshield Replacement Technician
  es: Técnico de lunas ~ Técnica de lunas | Montador de lunas ~ Montadora de lunas | Instalador de parabrisas ~ Instaladora de parabrisas | Cristalero del automóvil ~ Cristalera del automóvil | Instalador de cristales automotrices ~ Instaladora de cristales automotrices
  de: Autoglaser ~ Autoglaserin | Autoglasmonteur ~ Autoglasmonteurin | Fahrzeugglaser ~ Fahrzeugglaserin | Servicemonteur Fahrzeugglas ~ Servicemonteurin Fahrzeugglas | Scheibenmonteur ~ Scheibenmonteurin
  zh: 汽车玻璃技师 | 汽车玻璃安装工 | 挡风玻璃修复师 | 汽车玻璃更换师傅 | 汽車玻璃師傅
  essential: windscreen-replacement, adas-calibration, adhesive-bonding, glazing, hand-tools, leak-detection, customer-service, driving-licence-b
  optional: vehicle-diagnostics, vehicle-electrics, service-reports, manual-handling, manual-dexterity, attention-to-detail, independent-working
- id: facade-installer
  isco08: "7125"
  onet: "47-2121.00"
  kldb: "32152"
  about: Fixes curtain walling and cladding panels to the outside of buildings.
  en: Facade Installer | Curtain Wall Installer | Cladder | Cladding Installer | Rainscreen Fixer | Siding Installer | Curtain Wall Fixer | Metal Panel Installer
  es: Montador de fachadas ~ Montadora de fachadas | Montador de muro cortina ~ Montadora de muro cortina | Montador de fachadas ventiladas ~ Montadora de fachadas ventiladas | Fachadista | Montador de panel sándwich ~ Montadora de panel sándwich
  de: Fassadenmonteur ~ Fassadenmonteurin | Fassadenbauer ~ Fassadenbauerin | Monteur Metallfassaden ~ Monteurin Metallfassaden | Fassadenverkleider ~ Fassadenverkleiderin | Dach- und Wandmonteur ~ Dach- und Wandmonteurin
  zh: 幕墙安装工 | 幕墙工 | 外墙挂板安装工 | 铝板安装工 | 帷幕牆安裝工
  essential: curtain-walling, cladding, glazing, blueprint-reading, working-at-height, setting-out, grouting-and-sealing, power-tools
  optional: aluminium-joinery, insulation-installation, aerial-work-platform, fall-protection, crane-signalling, construction-safety-card, teamwork
- id: plumber
  isco08: "7126"
  onet: "47-2152.00"
  kldb: "34212"
  esco: http://data.europa.eu/esco/occupation/ed3cf43d-c2c1-4c46-82fc-1375e27e0290
  about: Installs and repairs water supply, drainage and sanitary fittings.
  en: Plumber | Journeyman Plumber | Plumbing Technician | Master Plumber | Service Plumber | Plumbing and Heating Engineer | Bathroom Fitter | Apprentice Plumber | Commercial Plumber | Maintenance Plumber | Drainage Technician | Plumbing Installer | Drain Cleaner | Rooter Technician | Water Heater Installer | Backflow Technician | Rough-In Plumber | Residential Plumber | Licensed Plumber | New Construction Plumber | Repipe Plumber | Plumbing Mechanic
  es: Fontanero ~ Fontanera | Plomero ~ Plomera | Gasfitero ~ Gasfitera | Oficial de fontanería | Instalador sanitario ~ Instaladora sanitaria | Gásfiter | Ayudante de fontanería | Gasfíter
  de: Anlagenmechaniker SHK ~ Anlagenmechanikerin SHK | Sanitärinstallateur ~ Sanitärinstallateurin | Gas- und Wasserinstallateur ~ Gas- und Wasserinstallateurin | Installateur ~ Installateurin | Klempner ~ Klempnerin | Sanitärmonteur ~ Sanitärmonteurin | Anlagenmechaniker für Sanitär-, Heizungs- und Klimatechnik ~ Anlagenmechanikerin für Sanitär-, Heizungs- und Klimatechnik | SHK-Monteur ~ SHK-Monteurin | SHK-Installateur ~ SHK-Installateurin | GWH-Installateur ~ GWH-Installateurin | Installations- und Gebäudetechniker ~ Installations- und Gebäudetechnikerin | HLS-Monteur ~ HLS-Monteurin | Kundendienstmonteur SHK ~ Kundendienstmonteurin SHK
  zh: 水管工 | 水暖工 | 水工 | 给排水安装工 | 卫浴安装工 | 水暖维修工 | 水電師傅 *
  essential: plumbing, pipe-fitting, bathroom-fitting, water-heater-installation, leak-detection, drain-cleaning, heating-systems, brazing, pressure-testing, blueprint-reading, hand-tools
  optional: boiler-servicing, gas-fitting-licence, heat-pump-installation, building-codes, journeyman-certificate, renovation-work, driving-licence-b, customer-orientation, problem-solving, underfloor-heating, gas-installation, water-hygiene, plastic-pipe-welding, wall-chasing
- id: heating-technician
  isco08: "7126"
  onet: "49-9021.00"
  kldb: "34212"
  esco: http://data.europa.eu/esco/occupation/7259dc48-004a-4ceb-aa4e-5bbd548c2397
  about: Installs and services boilers, heat pumps and gas appliances.
  en: Heating Technician | Gas Engineer | Heating Engineer | Boiler Technician | Gas Fitter | Heat Pump Installer | Gas Service Technician | Boiler Installer | Oil Burner Technician | Gas Safe Engineer | OFTEC Engineer | Furnace Technician | Geothermal Installer | Furnace Installer | Oil Heat Technician | Hydronic Technician | Burner Mechanic
  es: Técnico de calefacción ~ Técnica de calefacción | Calefactor ~ Calefactora | Instalador de gas ~ Instaladora de gas | Técnico de calderas ~ Técnica de calderas | Gasista | Instalador de aerotermia ~ Instaladora de aerotermia | Gasista matriculado ~ Gasista matriculada
  de: Heizungsmonteur ~ Heizungsmonteurin | Heizungsbauer ~ Heizungsbauerin | Heizungsinstallateur ~ Heizungsinstallateurin | Kundendiensttechniker Heizung ~ Kundendiensttechnikerin Heizung | Wärmepumpenmonteur ~ Wärmepumpenmonteurin | Installateur- und Heizungsbauermeister ~ Installateur- und Heizungsbauermeisterin | Zentralheizungs- und Lüftungsbauer ~ Zentralheizungs- und Lüftungsbauerin | Brennermonteur ~ Brennermonteurin
  zh: 供暖维修工 | 地暖安装工 | 燃气安装工 | 壁挂炉维修师傅 | 暖气安装工 | 燃气维修工 | 瓦斯技術員
  essential: heating-systems, boiler-servicing, gas-fitting-licence, gas-installation, heat-pump-installation, pipe-fitting, plumbing, leak-detection, pressure-testing, electrical-fault-finding
  optional: flue-inspection, brazing, commissioning, wiring-diagrams, preventive-maintenance, service-reports, meter-installation, driving-licence-b, customer-orientation, underfloor-heating, hydronic-balancing, solar-thermal, water-heater-installation, flue-gas-analysis, instructed-electrical-person, test-records
- id: pipefitter
  isco08: "7126"
  onet: "47-2152.00"
  kldb: "34322"
  about: Fabricates and installs industrial, utility and sprinkler pipework.
  en: Pipefitter | Pipe Fitter | Steamfitter | Industrial Pipefitter | Pipe Fabricator | Pipefitter Welder | Mechanical Pipefitter | Marine Pipefitter | Process Piping Installer | Medical Gas Installer | Instrument Tube Fitter | Journeyman Pipefitter | Gas Piping Installer | Refrigeration Pipefitter | Pipefitter Apprentice
  es: Tubero ~ Tubera | Montador de tuberías ~ Montadora de tuberías | Tubero industrial ~ Tubera industrial | Cañista | Cañero ~ Cañera | Tubero soldador ~ Tubera soldadora
  de: Rohrleitungsbauer ~ Rohrleitungsbauerin | Rohrschlosser ~ Rohrschlosserin | Rohrvorrichter ~ Rohrvorrichterin | Anlagenmechaniker Rohrsystemtechnik ~ Anlagenmechanikerin Rohrsystemtechnik | Vorrichter ~ Vorrichterin | Rohrleitungsmonteur ~ Rohrleitungsmonteurin | Isometriker ~ Isometrikerin
  zh: 管道工 | 管工 | 管道安装工 | 工业管道工 | 配管技術員
  essential: pipe-fitting, isometric-drawings, pressure-testing, pipe-welding, measuring-and-marking, flame-cutting, blueprint-reading, rigging, torque-tools, angle-grinder
  optional: fire-sprinkler-systems, pipe-laying, p-and-id, tig-welding, confined-space-work, permit-to-work, working-at-height, teamwork, scc-certificate, plastic-pipe-welding, gas-welding, orbital-welding, tube-bending, flange-assembly, shutdown-maintenance
- id: pipelayer
  isco08: "7126"
  onet: "47-2151.00"
  kldb: "32252"
  esco: http://data.europa.eu/esco/occupation/73d77554-2016-46fa-ac3d-44a02e8d1a89
  about: Lays water, sewer and drainage pipes in trenches.
  en: Pipelayer | Pipe Layer | Main Layer | Drain Layer | Sewer Construction Worker | Underground Utility Installer | Deep Drainage Operative | Service Layer | Water Main Installer | Storm Drain Installer | Pipe Fusion Technician | Sewer Pipe Installer | Sewer Line Installer | Waterline Installer | Drain Tile Installer | Culvert Installer | Pipe Setter | Underground Pipe Crew Member
  es: Instalador de redes de saneamiento ~ Instaladora de redes de saneamiento | Colocador de tuberías ~ Colocadora de tuberías | Oficial de canalizaciones | Tubero de obra civil ~ Tubera de obra civil | Montador de redes de abastecimiento ~ Montadora de redes de abastecimiento
  de: Rohrleger ~ Rohrlegerin | Kanalbauer ~ Kanalbauerin | Kanalrohrleger ~ Kanalrohrlegerin | Rohrverleger ~ Rohrverlegerin | Kanalbaufacharbeiter ~ Kanalbaufacharbeiterin | Tiefbaufacharbeiter Kanalbau ~ Tiefbaufacharbeiterin Kanalbau
  zh: 管道铺设工 | 市政管道工 | 排水管道施工员 | 顶管工 | 下水道施工人員
  essential: pipe-laying, sewer-construction, trenching, trench-shoring, groundworks, laser-level, soil-compaction, plastic-pipe-welding
  optional: hand-tools, utility-locating, pressure-testing, mini-excavator, blueprint-reading, roadworks-signing, construction-site-safety, physical-fitness
- id: utility-network-technician
  isco08: "7126"
  onet: "49-9012.00"
  kldb: "34322"
  esco: http://data.europa.eu/esco/occupation/094b9f9b-7e89-4f34-adbb-fbaf7246f7a4
  about: Maintains the mains, valves and meters of gas and water networks.
  en: Gas and Water Network Technician | Water Network Technician | Gas Distribution Technician | Leakage Technician | Water Meter Installer | Gas Regulator Technician | Pipeline Technician | Valve Technician | Water Distribution Operator | Control Valve Technician | Gas Meter Mechanic | Measurement and Regulation Technician | Valve Mechanic | Hydrant Mechanic | Valve Repair Technician | Relief Valve Technician | Regulator Repairer | Gas Measurement Technician | Valve Actuator Technician | Pressure Control Technician
  es: Operario de redes de agua ~ Operaria de redes de agua | Técnico de redes de gas ~ Técnica de redes de gas | Buscafugas | Fontanero de red ~ Fontanera de red | Operario de mantenimiento de gasoductos ~ Operaria de mantenimiento de gasoductos
  de: Netzmonteur Gas/Wasser ~ Netzmonteurin Gas/Wasser | Rohrnetzmonteur ~ Rohrnetzmonteurin | Anlagenmechaniker Versorgungstechnik ~ Anlagenmechanikerin Versorgungstechnik | Rohrnetzbauer ~ Rohrnetzbauerin | Monteur Gasdruckregelanlagen ~ Monteurin Gasdruckregelanlagen
  zh: 管网维护工 | 供水管道工 | 燃气管网运行工 | 管道巡线员 | 检漏工
  essential: leak-detection, valve-repair, pipe-fitting, meter-installation, pressure-testing, gas-installation, plastic-pipe-welding, water-hygiene
  optional: utility-locating, gas-detection, trenching, pump-repair, service-reports, confined-space-work, driving-licence-b
- id: sprinkler-fitter
  isco08: "7126"
  onet: "47-2152.00"
  kldb: "34212"
  esco: http://data.europa.eu/esco/occupation/02ff199e-38b3-45fd-b659-68846cfeeb92
  about: Installs and tests fire sprinkler and suppression pipework.
  en: Sprinkler Fitter | Fire Sprinkler Installer | Fire Sprinkler Technician | Fire Suppression Technician | Sprinkler Service Engineer | Fire Sprinkler Inspector | Fire Protection Fitter | Journeyman Sprinkler Fitter | Fire Sprinkler Foreman | Fire Sprinkler Apprentice | Fire Pump Technician
  es: Instalador de sistemas contra incendios ~ Instaladora de sistemas contra incendios | Montador de rociadores ~ Montadora de rociadores | Tubero PCI ~ Tubera PCI | Oficial de PCI | Instalador de redes contra incendio ~ Instaladora de redes contra incendio
  de: Sprinklermonteur ~ Sprinklermonteurin | Monteur Löschanlagen ~ Monteurin Löschanlagen | Servicetechniker Sprinkleranlagen ~ Servicetechnikerin Sprinkleranlagen | Sprinkleranlagenbauer ~ Sprinkleranlagenbauerin | Anlagenmechaniker Feuerlöschanlagen ~ Anlagenmechanikerin Feuerlöschanlagen
  zh: 消防管道安装工 | 消防水工 | 喷淋安装工 | 消防管道工 | 消防配管師傅
  essential: fire-sprinkler-systems, pipe-fitting, pressure-testing, blueprint-reading, flange-assembly, valve-repair, aerial-work-platform, power-tools
  optional: pump-repair, welding, building-codes, working-at-height, service-reports, construction-site-safety, driving-licence-b
- id: irrigation-technician
  isco08: "7126"
  onet: "37-3011.00"
  kldb: "12142"
  esco: http://data.europa.eu/esco/occupation/ef53663e-c295-43a4-a48e-84254270b138
  about: Installs and repairs watering systems for gardens, sports grounds and fields.
  en: Irrigation Technician | Irrigation Installer | Lawn Sprinkler Technician | Irrigation Repair Technician | Drip Irrigation Installer | Pivot Technician | Irrigation Service Technician | Irrigation Foreman
  es: Instalador de riego ~ Instaladora de riego | Técnico de riego ~ Técnica de riego | Montador de sistemas de riego ~ Montadora de sistemas de riego | Encargado de riego ~ Encargada de riego | Operario de riego tecnificado ~ Operaria de riego tecnificado
  de: Monteur Bewässerungstechnik ~ Monteurin Bewässerungstechnik | Bewässerungstechniker ~ Bewässerungstechnikerin | Beregnungstechniker ~ Beregnungstechnikerin | Beregnungswart ~ Beregnungswartin | Servicetechniker Beregnungsanlagen ~ Servicetechnikerin Beregnungsanlagen
  zh: 灌溉设备安装工 | 灌溉技术员 | 喷灌安装工 | 滴灌安装工 | 灌排工
  essential: irrigation-installation, irrigation, pipe-laying, leak-detection, trenching, valve-repair, pump-repair, hand-tools
  optional: plastic-pipe-welding, landscaping, lawn-care, electrical-fault-finding, blueprint-reading, mini-excavator, driving-licence-b
- id: hvac-technician
  isco08: "7127"
  onet: "49-9021.00"
  kldb: "34212"
  esco: http://data.europa.eu/esco/occupation/79f435d0-9bc6-4d25-a26a-acbe16569ebb
  about: Installs and services air conditioning and ventilation systems.
  en: HVAC Technician | HVAC Installer | Air Conditioning Technician | HVAC Mechanic | Air Conditioning Engineer | HVAC Service Technician | AC Technician | HVAC Apprentice | HVAC Tech | HVAC/R Technician | Heating and Cooling Technician | Comfort Technician | Air Conditioning Mechanic | A/C Installer | HVAC Maintenance Technician | Commercial HVAC Mechanic | Mini-Split Installer | Air Balance Technician
  es: Técnico de climatización ~ Técnica de climatización | Instalador de aire acondicionado ~ Instaladora de aire acondicionado | Técnico de aire acondicionado ~ Técnica de aire acondicionado | Técnico HVAC ~ Técnica HVAC | Instalador RITE ~ Instaladora RITE | Técnico de minisplit ~ Técnica de minisplit
  de: Klimatechniker ~ Klimatechnikerin | Klimaanlagenmonteur ~ Klimaanlagenmonteurin | Servicetechniker Lüftung und Klima ~ Servicetechnikerin Lüftung und Klima | HKLS-Techniker ~ HKLS-Technikerin | HLK-Servicetechniker ~ HLK-Servicetechnikerin | Servicetechniker RLT ~ Servicetechnikerin RLT
  zh: 空调维修工 | 空调安装工 | 暖通技工 | 中央空调维修技师 | 空调师傅 | 冷氣技師
  essential: hvac-maintenance, air-conditioning-installation, refrigerant-certificate, ventilation-systems, refrigeration-systems, ductwork, electrical-fault-finding, brazing, leak-detection, wiring-diagrams, preventive-maintenance
  optional: heat-pump-installation, heating-systems, building-automation, commissioning, multimeter, service-reports, driving-licence-b, customer-orientation, air-balancing
- id: refrigeration-technician
  isco08: "7127"
  onet: "49-9021.00"
  kldb: "34232"
  esco: http://data.europa.eu/esco/occupation/79f435d0-9bc6-4d25-a26a-acbe16569ebb
  about: Installs and repairs commercial and industrial refrigeration plant.
  en: Refrigeration Technician | Refrigeration Mechanic | Refrigeration Engineer | Chiller Technician | Commercial Refrigeration Installer | Ammonia Refrigeration Technician | Reefer Technician | F-Gas Engineer | RAC Engineer | Rack Refrigeration Technician | Ice Machine Technician | Refrigeration Operator | Supermarket Refrigeration Technician | Walk-In Cooler Technician | Chiller Mechanic | Transport Refrigeration Technician
  es: Frigorista | Técnico de refrigeración ~ Técnica de refrigeración | Técnico de frío industrial ~ Técnica de frío industrial | Mecánico frigorista ~ Mecánica frigorista | Oficial frigorista
  de: Mechatroniker für Kältetechnik ~ Mechatronikerin für Kältetechnik | Kälteanlagenbauer ~ Kälteanlagenbauerin | Kältetechniker ~ Kältetechnikerin | Kältemonteur ~ Kältemonteurin | Kältesystem-Monteur ~ Kältesystem-Monteurin | Kältemechatroniker ~ Kältemechatronikerin
  zh: 制冷工 | 制冷维修工 | 冷库维修工 | 制冷技师 | 制冷设备安装工 | 冷凍空調技術員
  essential: refrigeration-systems, refrigerant-certificate, leak-detection, brazing, electrical-fault-finding, pressure-testing, wiring-diagrams, pump-repair, preventive-maintenance, pipe-fitting
  optional: hvac-maintenance, heat-pump-installation, commissioning, multimeter, cold-chain, service-reports, driving-licence-b, problem-solving, ammonia-refrigeration, compressor-maintenance
- id: duct-installer
  isco08: "7127"
  onet: "47-2211.00"
  kldb: "34212"
  esco: http://data.europa.eu/esco/occupation/79f435d0-9bc6-4d25-a26a-acbe16569ebb
  about: Hangs ductwork and installs ventilation plant.
  en: Duct Installer | Ventilation Fitter | Duct Fitter | Ductwork Erector | HVAC Sheet Metal Installer | Ventilation Installer | Ductwork Improver | Air Duct Mechanic | Ductwork Installer | Duct Hanger | Commercial Duct Mechanic
  es: Montador de conductos ~ Montadora de conductos | Conductero ~ Conductera | Ductero ~ Ductera | Instalador de ventilación ~ Instaladora de ventilación | Instalador de ductos ~ Instaladora de ductos
  de: Lüftungsmonteur ~ Lüftungsmonteurin | Lüftungsanlagenbauer ~ Lüftungsanlagenbauerin | Lüftungsbauer ~ Lüftungsbauerin | Luftkanalmonteur ~ Luftkanalmonteurin | Lüftungsspengler ~ Lüftungsspenglerin
  zh: 通风工 | 风管安装工 | 风管制作工 | 新风安装师傅 | 風管師傅
  essential: ductwork, ventilation-systems, sheet-metal-work, blueprint-reading, power-tools, measuring-and-marking, aerial-work-platform, riveting
  optional: air-balancing, pipe-insulation, firestopping, air-conditioning-installation, working-at-height, construction-site-safety, teamwork
- id: solar-thermal-installer
  isco08: "7126"
  onet: "47-2152.04"
  kldb: "34212"
  about: Installs and services solar collectors that heat water, pools and buildings.
  en: Solar Thermal Installer | Solar Thermal Technician | Solar Hot Water Installer | Solar Water Heater Installer | Solar Pool Heating Installer | Solar Plumber | Solar Collector Installer | Solar Heating Technician | Solar Hot Water Technician | Solar Hydronic Installer | Solar Thermal Service Mechanic | Solar Water Heating Contractor
  es: Instalador de energía solar térmica ~ Instaladora de energía solar térmica | Instalador de calentadores solares ~ Instaladora de calentadores solares | Técnico solar térmico ~ Técnica solar térmica | Montador de colectores solares ~ Montadora de colectores solares
  de: Solarthermiemonteur ~ Solarthermiemonteurin | Solarthermie-Installateur ~ Solarthermie-Installateurin | Servicetechniker Solarthermie ~ Servicetechnikerin Solarthermie | Kollektormonteur ~ Kollektormonteurin
  zh: 太阳能热水器安装工 | 太阳能热利用工 | 太阳能热水器维修工 | 太阳能集热器安装工
  essential: solar-thermal, water-heater-installation, plumbing, pipe-fitting, solar-panel-installation, heating-systems, heat-pump-installation, leak-detection, pressure-testing, electrical-fault-finding
  optional: brazing, commissioning, wiring-diagrams, preventive-maintenance, service-reports, driving-licence-b, customer-orientation, underfloor-heating, hydronic-balancing, instructed-electrical-person, test-records
