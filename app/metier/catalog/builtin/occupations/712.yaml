- id: roofer
  isco08: "7121"
  esco: http://data.europa.eu/esco/occupation/b4c6d1b0-929e-48be-9f67-47bd8c30658b
  about: Covers, seals and repairs pitched and flat roofs.
  en: Roofer | Roofing Installer | Roof Tiler | Flat Roofer | Slater | Roofing Technician | Commercial Roofer | Shingler | Waterproofer | Roofing Laborer
  es: Techador ~ Techadora | Montador de cubiertas ~ Montadora de cubiertas | Tejador ~ Tejadora | Impermeabilizador ~ Impermeabilizadora | Techista | Oficial de cubiertas
  de: Dachdecker ~ Dachdeckerin | Dachdeckergeselle ~ Dachdeckergesellin | Dachdeckermeister ~ Dachdeckermeisterin | Bauwerksabdichter ~ Bauwerksabdichterin | Dachdeckerhelfer ~ Dachdeckerhelferin | Flachdachbauer ~ Flachdachbauerin
  zh: 屋面工 | 防水工 | 屋顶维修工 | 盖瓦工 | 彩钢瓦安装工 | 防水师傅 | 屋頂防水師傅
  essential: pitched-roofing, flat-roofing, waterproofing, flashing-and-gutters, working-at-height, insulation-installation, leak-detection, measuring-and-marking, power-tools, construction-site-safety
  optional: carpentry, cladding, solar-panel-installation, scaffold-erection, material-estimating, journeyman-certificate, driving-licence-b, physical-fitness
- id: tiler
  isco08: "7122"
  esco: http://data.europa.eu/esco/occupation/02447817-ea01-4d8b-b09c-8bc128e447e6
  about: Lays ceramic and stone tiles on floors and walls.
  en: Tiler | Tile Setter | Tile Installer | Wall and Floor Tiler | Ceramic Tiler | Tile Fixer | Marble Setter
  es: Alicatador ~ Alicatadora | Solador ~ Soladora | Azulejero ~ Azulejera | Colocador de cerámica ~ Colocadora de cerámica | Enchapador ~ Enchapadora
  de: Fliesenleger ~ Fliesenlegerin | Fliesen-, Platten- und Mosaikleger ~ Fliesen-, Platten- und Mosaiklegerin | Plattenleger ~ Plattenlegerin | Fliesenlegermeister ~ Fliesenlegermeisterin
  zh: 贴砖工 | 镶贴工 | 瓷砖铺贴工 | 贴砖师傅 | 美缝工 | 磁磚師傅
  essential: tiling, grouting-and-sealing, surface-preparation, screeding, measuring-and-marking, waterproofing, mortar-mixing, laser-level, stone-cutting, hand-tools
  optional: bathroom-fitting, renovation-work, material-estimating, blueprint-reading, floor-laying, driving-licence-b, attention-to-detail, manual-dexterity
- id: floor-layer
  isco08: "7122"
  esco: http://data.europa.eu/esco/occupation/0663d464-f139-4554-ae87-97aa6c4dad77
  about: Installs wood, vinyl, laminate and carpet floors.
  en: Floor Layer | Flooring Installer | Carpet Fitter | Carpet Installer | Hardwood Floor Installer | Floor Fitter | Vinyl Floor Layer | Floor Sander
  es: Instalador de suelos ~ Instaladora de suelos | Parquetista | Instalador de tarima ~ Instaladora de tarima | Colocador de moqueta ~ Colocadora de moqueta | Instalador de pisos ~ Instaladora de pisos
  de: Bodenleger ~ Bodenlegerin | Parkettleger ~ Parkettlegerin | Teppichleger ~ Teppichlegerin | Fußbodenleger ~ Fußbodenlegerin
  zh: 地板安装工 | 铺地板师傅 | 地毯铺装工 | 地胶施工员 | 木地板師傅
  essential: floor-laying, parquet-laying, surface-preparation, screeding, measuring-and-marking, sanding, adhesive-bonding, wood-finishing, power-tools, material-estimating
  optional: wood-types, finish-carpentry, renovation-work, tiling, manual-handling, driving-licence-b, attention-to-detail, customer-orientation
- id: plasterer
  isco08: "7123"
  esco: http://data.europa.eu/esco/occupation/f4a22809-c00c-4dd0-8b09-c7251f8dcd1c
  about: Applies plaster and render to walls and ceilings.
  en: Plasterer | Renderer | Stucco Mason | Solid Plasterer | Fibrous Plasterer | Spray Plasterer | Stucco Applicator
  es: Yesero ~ Yesera | Escayolista | Yesaire | Revocador ~ Revocadora | Estucador ~ Estucadora
  de: Stuckateur ~ Stuckateurin | Verputzer ~ Verputzerin | Gipser ~ Gipserin | Maschinenputzer ~ Maschinenputzerin | Fassadenputzer ~ Fassadenputzerin
  zh: 抹灰工 | 粉刷工 | 批灰工 | 腻子工 | 石膏工 | 粉光師傅
  essential: plastering, exterior-rendering, surface-preparation, mortar-mixing, taping-and-filling, hand-tools, drywall-installation, building-materials, sanding, construction-site-safety
  optional: insulation-installation, screeding, heritage-restoration, renovation-work, working-at-height, construction-safety-card, manual-dexterity, physical-fitness
- id: drywall-installer
  isco08: "7123"
  esco: http://data.europa.eu/esco/occupation/41a8e7c8-e1d8-4984-9b3c-dbbad1699f83
  about: Builds plasterboard partitions and suspended ceilings.
  en: Drywall Installer | Dryliner | Ceiling Fixer | Drywall Finisher | Drywaller | Drywall Taper | Sheetrock Hanger | Acoustical Ceiling Installer | Partition Installer
  es: Montador de pladur ~ Montadora de pladur | Pladurista | Tablaroquero ~ Tablaroquera | Instalador de falsos techos ~ Instaladora de falsos techos | Durlero ~ Durlera
  de: Trockenbauer ~ Trockenbauerin | Trockenbaumonteur ~ Trockenbaumonteurin | Akustikbauer ~ Akustikbauerin | Deckenmonteur ~ Deckenmonteurin
  zh: 吊顶工 | 隔墙安装工 | 石膏板安装工 | 轻钢龙骨安装工 | 集成吊顶师傅 | 輕隔間師傅
  essential: drywall-installation, suspended-ceilings, taping-and-filling, measuring-and-marking, blueprint-reading, laser-level, insulation-installation, power-tools, sanding, construction-site-safety
  optional: firestopping, plastering, window-door-installation, renovation-work, aerial-work-platform, construction-safety-card, physical-fitness, teamwork
- id: insulation-installer
  isco08: "7124"
  esco: http://data.europa.eu/esco/occupation/b2dab4fb-b7f7-4f57-94b2-9c0f0848564a
  about: Insulates buildings, pipes and plant against heat, noise and fire.
  en: Insulation Installer | Insulator | Thermal Insulation Engineer | Lagger | Spray Foam Installer | Mechanical Insulator | Firestop Installer | Weatherization Technician
  es: Instalador de aislamientos ~ Instaladora de aislamientos | Calorifugador ~ Calorifugadora | Montador de SATE ~ Montadora de SATE | Aislador térmico ~ Aisladora térmica
  de: Isolierer ~ Isoliererin | Industrieisolierer ~ Industrieisoliererin | Isoliermonteur ~ Isoliermonteurin | WKSB-Isolierer ~ WKSB-Isoliererin | Brandschutzmonteur ~ Brandschutzmonteurin
  zh: 保温工 | 管道保温工 | 外墙保温工 | 防腐保温工 | 隔音施工员
  essential: insulation-installation, measuring-and-marking, firestopping, sheet-metal-work, building-materials, cladding, hand-tools, blueprint-reading, ppe, construction-site-safety
  optional: waterproofing, working-at-height, confined-space-work, isometric-drawings, drywall-installation, aerial-work-platform, physical-fitness, manual-dexterity
- id: glazier
  isco08: "7125"
  esco: http://data.europa.eu/esco/occupation/5f9e0588-e819-42f7-9975-f53198666c07
  about: Cuts and installs glass in windows, facades and vehicles.
  en: Glazier | Glass Installer | Commercial Glazier | Curtain Wall Installer | Auto Glass Technician | Windscreen Fitter | Facade Installer
  es: Cristalero ~ Cristalera | Vidriero ~ Vidriera | Montador de muro cortina ~ Montadora de muro cortina | Técnico de lunas ~ Técnica de lunas
  de: Glaser ~ Glaserin | Glasmonteur ~ Glasmonteurin | Fassadenmonteur ~ Fassadenmonteurin | Autoglaser ~ Autoglaserin
  zh: 玻璃安装工 | 幕墙安装工 | 幕墙工 | 汽车玻璃技师 | 玻璃師傅
  essential: glazing, glass-cutting, measuring-and-marking, grouting-and-sealing, window-door-installation, cladding, blueprint-reading, power-tools, manual-handling, working-at-height
  optional: adhesive-bonding, aerial-work-platform, rigging, construction-site-safety, laser-level, driving-licence-b, attention-to-detail, teamwork
- id: plumber
  isco08: "7126"
  esco: http://data.europa.eu/esco/occupation/ed3cf43d-c2c1-4c46-82fc-1375e27e0290
  about: Installs and repairs water supply, drainage and sanitary fittings.
  en: Plumber | Journeyman Plumber | Plumbing Technician | Master Plumber | Service Plumber | Plumbing and Heating Engineer | Bathroom Fitter | Apprentice Plumber | Commercial Plumber | Maintenance Plumber | Plumber's Mate | Drainage Technician
  es: Fontanero ~ Fontanera | Plomero ~ Plomera | Gasfitero ~ Gasfitera | Oficial de fontanería | Instalador sanitario ~ Instaladora sanitaria | Gásfiter | Ayudante de fontanería
  de: Anlagenmechaniker SHK ~ Anlagenmechanikerin SHK | Sanitärinstallateur ~ Sanitärinstallateurin | Gas- und Wasserinstallateur ~ Gas- und Wasserinstallateurin | Installateur ~ Installateurin | Klempner ~ Klempnerin | Sanitärmonteur ~ Sanitärmonteurin | Anlagenmechaniker für Sanitär-, Heizungs- und Klimatechnik ~ Anlagenmechanikerin für Sanitär-, Heizungs- und Klimatechnik
  zh: 水管工 | 水暖工 | 水工 | 给排水安装工 | 卫浴安装工 | 管道疏通工 | 水暖维修工 | 水電師傅 *
  essential: plumbing, pipe-fitting, bathroom-fitting, leak-detection, drain-cleaning, heating-systems, brazing, pressure-testing, blueprint-reading, hand-tools
  optional: boiler-servicing, gas-fitting-licence, heat-pump-installation, building-codes, journeyman-certificate, renovation-work, driving-licence-b, customer-orientation, problem-solving
- id: heating-technician
  isco08: "7126"
  esco: http://data.europa.eu/esco/occupation/7259dc48-004a-4ceb-aa4e-5bbd548c2397
  about: Installs and services boilers, heat pumps and gas appliances.
  en: Heating Technician | Gas Engineer | Heating Engineer | Boiler Technician | Gas Fitter | Heat Pump Installer | Gas Service Technician | Boiler Installer | Oil Burner Technician
  es: Técnico de calefacción ~ Técnica de calefacción | Calefactor ~ Calefactora | Instalador de gas ~ Instaladora de gas | Técnico de calderas ~ Técnica de calderas | Gasista
  de: Heizungsmonteur ~ Heizungsmonteurin | Heizungsbauer ~ Heizungsbauerin | Heizungsinstallateur ~ Heizungsinstallateurin | Kundendiensttechniker Heizung ~ Kundendiensttechnikerin Heizung | Wärmepumpenmonteur ~ Wärmepumpenmonteurin | Installateur- und Heizungsbauermeister ~ Installateur- und Heizungsbauermeisterin
  zh: 供暖维修工 | 地暖安装工 | 燃气安装工 | 壁挂炉维修师傅 | 暖气安装工 | 燃气维修工 | 瓦斯技術員
  essential: heating-systems, boiler-servicing, gas-fitting-licence, heat-pump-installation, pipe-fitting, plumbing, leak-detection, pressure-testing, flue-inspection, electrical-fault-finding
  optional: brazing, commissioning, wiring-diagrams, preventive-maintenance, service-reports, meter-installation, driving-licence-b, customer-orientation
- id: pipefitter
  isco08: "7126"
  about: Fabricates and installs industrial, utility and sprinkler pipework.
  en: Pipefitter | Pipe Fitter | Steamfitter | Sprinkler Fitter | Industrial Pipefitter | Pipe Fabricator | Pipelayer | Pipeline Technician
  es: Tubero ~ Tubera | Montador de tuberías ~ Montadora de tuberías | Tubero industrial ~ Tubera industrial | Cañista | Instalador de sistemas contra incendios ~ Instaladora de sistemas contra incendios
  de: Rohrleitungsbauer ~ Rohrleitungsbauerin | Rohrschlosser ~ Rohrschlosserin | Rohrvorrichter ~ Rohrvorrichterin | Anlagenmechaniker Rohrsystemtechnik ~ Anlagenmechanikerin Rohrsystemtechnik | Sprinklermonteur ~ Sprinklermonteurin
  zh: 管道工 | 管工 | 管道安装工 | 消防管道安装工 | 工业管道工 | 配管技術員
  essential: pipe-fitting, isometric-drawings, pressure-testing, pipe-welding, measuring-and-marking, flame-cutting, blueprint-reading, rigging, torque-tools, angle-grinder
  optional: fire-sprinkler-systems, pipe-laying, p-and-id, tig-welding, confined-space-work, permit-to-work, working-at-height, teamwork
- id: hvac-technician
  isco08: "7127"
  esco: http://data.europa.eu/esco/occupation/79f435d0-9bc6-4d25-a26a-acbe16569ebb
  about: Installs and services air conditioning and ventilation systems.
  en: HVAC Technician | HVAC Installer | Air Conditioning Technician | HVAC Mechanic | Air Conditioning Engineer | HVAC Service Technician | AC Technician | Duct Installer | Ventilation Fitter | HVAC Apprentice
  es: Técnico de climatización ~ Técnica de climatización | Instalador de aire acondicionado ~ Instaladora de aire acondicionado | Técnico de aire acondicionado ~ Técnica de aire acondicionado | Técnico HVAC ~ Técnica HVAC | Montador de conductos ~ Montadora de conductos
  de: Klimatechniker ~ Klimatechnikerin | Lüftungsmonteur ~ Lüftungsmonteurin | Klimaanlagenmonteur ~ Klimaanlagenmonteurin | Servicetechniker Lüftung und Klima ~ Servicetechnikerin Lüftung und Klima | Lüftungsanlagenbauer ~ Lüftungsanlagenbauerin
  zh: 空调维修工 | 空调安装工 | 暖通技工 | 中央空调维修技师 | 通风工 | 空调师傅 | 冷氣技師
  essential: hvac-maintenance, air-conditioning-installation, refrigerant-certificate, refrigeration-systems, ductwork, electrical-fault-finding, brazing, leak-detection, wiring-diagrams, preventive-maintenance
  optional: heat-pump-installation, heating-systems, building-automation, commissioning, multimeter, service-reports, driving-licence-b, customer-orientation
- id: refrigeration-technician
  isco08: "7127"
  esco: http://data.europa.eu/esco/occupation/79f435d0-9bc6-4d25-a26a-acbe16569ebb
  about: Installs and repairs commercial and industrial refrigeration plant.
  en: Refrigeration Technician | Refrigeration Mechanic | Refrigeration Engineer | Chiller Technician | Commercial Refrigeration Installer | Ammonia Refrigeration Technician | Reefer Technician
  es: Frigorista | Técnico de refrigeración ~ Técnica de refrigeración | Técnico de frío industrial ~ Técnica de frío industrial | Mecánico frigorista ~ Mecánica frigorista
  de: Mechatroniker für Kältetechnik ~ Mechatronikerin für Kältetechnik | Kälteanlagenbauer ~ Kälteanlagenbauerin | Kältetechniker ~ Kältetechnikerin | Kältemonteur ~ Kältemonteurin
  zh: 制冷工 | 制冷维修工 | 冷库维修工 | 制冷技师 | 制冷设备安装工 | 冷凍空調技術員
  essential: refrigeration-systems, refrigerant-certificate, leak-detection, brazing, electrical-fault-finding, pressure-testing, wiring-diagrams, pump-repair, preventive-maintenance, pipe-fitting
  optional: hvac-maintenance, heat-pump-installation, commissioning, multimeter, cold-chain, service-reports, driving-licence-b, problem-solving
