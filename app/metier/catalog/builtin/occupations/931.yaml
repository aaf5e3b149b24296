- id: mining-labourer
  isco08: "9311"
  onet: "47-5081.00"
  kldb: "21111"
  esco: http://data.europa.eu/esco/occupation/efd5d3cb-3716-43b7-b21b-98e17f00e9eb
  about: Does manual support work in mines and quarries.
  en: Mine Labourer | Quarry Labourer | Mining Helper | Underground Nipper | Mine Utility Worker | Quarry Hand | Mine Helper | Pit Labourer | Driller Helper | Blaster Helper | Miner Helper | Roof Bolter Helper | Longwall Helper | Driller's Helper | Mine Laborer | Quarry Laborer | Continuous Miner Helper | Powder Helper | Chuck Tender
  es: Peón de mina ~ Peona de mina | Ayudante de minero ~ Ayudante de minera | Peón de cantera ~ Peona de cantera | Ayudante de cantera | Auxiliar de mina
  de: Bergbauhelfer ~ Bergbauhelferin | Steinbruchhelfer ~ Steinbruchhelferin | Hilfsarbeiter Bergbau ~ Hilfsarbeiterin Bergbau | Grubenhelfer ~ Grubenhelferin | Helfer Tagebau ~ Helferin Tagebau
  zh: 矿山普工 | 矿山杂工 | 井下辅助工 | 采石场小工 | 采石场杂工
  essential: manual-handling, mine-safety, hand-tools, ppe, underground-mining, quarrying, site-preparation, jackhammer
  optional: ground-support, crushing-and-screening, rock-drilling, loading-and-unloading, radio-communication, physical-fitness, teamwork
- id: road-worker
  isco08: "9312"
  onet: "47-2061.00"
  kldb: "32222"
  esco: http://data.europa.eu/esco/occupation/f272a521-1a38-4d34-a78e-3adeca95b977
  about: Builds and repairs roads, pavements and underground services.
  en: Road Worker | Groundworker | Road Construction Laborer | Asphalt Laborer | Paver | Civil Labourer | Kerb Layer | Concrete Laborer | Pipeline Laborer | Utility Construction Laborer | Grade Checker | Jackhammer Operator | Trench Laborer | Paving Laborer
  es: Peón de obra civil ~ Peona de obra civil | Operario de carreteras ~ Operaria de carreteras | Peón de obras públicas ~ Peona de obras públicas | Asfaltador ~ Asfaltadora | Adoquinador ~ Adoquinadora
  de: Straßenbauer ~ Straßenbauerin | Tiefbaufacharbeiter ~ Tiefbaufacharbeiterin | Tiefbauhelfer ~ Tiefbauhelferin | Pflasterer ~ Pflasterin | Tiefbauer ~ Tiefbauerin
  zh: 筑路工 | 市政工人 | 修路工 | 沥青摊铺工 | 道路施工人員
  essential: asphalt-laying, trenching, paving, soil-compaction, pipe-laying, roadworks-signing, jackhammer, concrete-pouring, construction-site-safety, hand-tools
  optional: mini-excavator, laser-level, snow-clearing, construction-safety-card, manual-handling, driving-licence-b, physical-fitness, teamwork
- id: track-worker
  isco08: "9312"
  onet: "47-4061.00"
  kldb: "32232"
  esco: http://data.europa.eu/esco/occupation/d97fd1e8-4c61-459b-82cd-1bd0e792c568
  about: Lays and maintains railway track.
  en: Track Worker | Trackman | Rail Track Labourer | Platelayer | Track Maintainer | PTS Track Operative | Track Laborer | Permanent Way Operative | Tamper Operator | Ballast Regulator Operator | Track Equipment Operator | Maintenance of Way Worker | Track Repairer | Spiker Operator | Section Laborer | Track Machine Operator | Rail Grinder Operator | Tie Inserter Operator | Section Hand | Gandy Dancer | Railroad Track Laborer
  es: Operario de vía ~ Operaria de vía | Montador de vías ~ Montadora de vías | Peón ferroviario ~ Peona ferroviaria | Obrero de vía ~ Obrera de vía | Operario de mantenimiento de vía ~ Operaria de mantenimiento de vía
  de: Gleisbauer ~ Gleisbauerin | Gleisbauhelfer ~ Gleisbauhelferin | Gleisarbeiter ~ Gleisarbeiterin | Gleisbaufacharbeiter ~ Gleisbaufacharbeiterin | Oberbauarbeiter ~ Oberbauarbeiterin
  zh: 铁路线路工 | 铺轨工 | 轨道养护工 | 养路工 | 軌道維修員
  essential: track-maintenance, railway-operating-rules, power-tools, hand-tools, construction-site-safety, manual-handling, visual-inspection, measuring-and-marking, ppe
  optional: flame-cutting, trenching, soil-compaction, welding, mini-excavator, radio-communication, physical-fitness, teamwork
- id: construction-labourer
  isco08: "9313"
  onet: "47-2061.00"
  kldb: "32101"
  esco: http://data.europa.eu/esco/occupation/fb7e2f4f-1545-42f1-972e-94082e49c6dc
  about: Does general manual work on building sites.
  en: Construction Labourer | Construction Worker | Construction Laborer | Site Labourer | Builder's Labourer | Construction Helper | Hod Carrier | Site Operative | CSCS Labourer | General Laborer | Trade Assistant | Gen Labourer | Union Laborer | Skilled Laborer | Jobsite Laborer
  es: Peón de construcción ~ Peona de construcción | Peón de obra ~ Peona de obra | Ayudante de albañil | Obrero de la construcción ~ Obrera de la construcción | Ayudante de obra | Peón de albañilería ~ Peona de albañilería | Chalán | Jornal de obra | Ayudante práctico de obra
  de: Bauhelfer ~ Bauhelferin | Bauarbeiter ~ Bauarbeiterin | Bauhilfsarbeiter ~ Bauhilfsarbeiterin | Helfer Hochbau ~ Helferin Hochbau | Baustellenhelfer ~ Baustellenhelferin | Handlanger ~ Handlangerin | Bauwerker ~ Bauwerkerin | Baumitarbeiter ~ Baumitarbeiterin
  zh: 建筑工人 | 工地小工 | 建筑普工 | 工地杂工 | 力工 | 建筑小工 | 粗工 | 工地臨時工
  essential: site-preparation, manual-handling, mortar-mixing, hand-tools, power-tools, construction-site-safety, trenching, concrete-pouring, demolition, loading-and-unloading
  optional: construction-safety-card, scaffold-erection, jackhammer, ppe, working-at-height, waste-sorting, physical-fitness, teamwork, reliability, manual-dexterity, head-for-heights, site-material-handling, outdoor-work
- id: highway-maintenance-worker
  isco08: "9312"
  onet: "47-4051.00"
  kldb: "51212"
  esco: http://data.europa.eu/esco/occupation/f272a521-1a38-4d34-a78e-3adeca95b977
  about: Repairs road surfaces, signs and markings, mows verges and clears snow.
  en: Highway Maintenance Worker | Road Maintenance Worker | Highways Operative | Traffic Management Operative | Road Marking Operative | Snow Plow Driver | Public Works Maintenance Worker | Line Striper | Highway Maintainer | Transportation Maintenance Worker | Street Maintenance Worker | Highway Technician | Road Crew Member | Pothole Patcher | Highway Worker | Road Maintenance Technician | Highway Equipment Operator | Guardrail Repairer | County Road Worker | Roadway Maintenance Worker | Turnpike Maintenance Worker | Street Maintenance Technician | Road Patcher
  es: Operario de conservación de carreteras ~ Operaria de conservación de carreteras | Peón caminero ~ Peona caminera | Operario de señalización vial ~ Operaria de señalización vial | Operario de mantenimiento vial ~ Operaria de mantenimiento vial | Operario de vialidad invernal ~ Operaria de vialidad invernal
  de: Straßenwärter ~ Straßenwärterin | Bauhofmitarbeiter ~ Bauhofmitarbeiterin | Fahrbahnmarkierer ~ Fahrbahnmarkiererin | Gemeindearbeiter ~ Gemeindearbeiterin | Verkehrssicherungsmonteur ~ Verkehrssicherungsmonteurin | Werkhofmitarbeiter ~ Werkhofmitarbeiterin
  zh: 公路养护工 | 道路养护员 | 道路标线工 | 市政养护工 | 除雪作业员
  essential: roadworks-signing, asphalt-laying, snow-clearing, outdoor-area-care, driving-licence-c, traffic-marshalling
  optional: street-sweeping, paving, garden-machinery, chainsaw, wheel-loader, minor-repairs, ppe, safety-awareness, physical-fitness, outdoor-work
- id: electricians-helper
  isco08: "9313"
  onet: "47-3013.00"
  kldb: "26301"
  about: Pulls cable, fixes trunking and carries materials for electricians.
  en: Electrician's Helper | Electrician's Mate | Electrical Helper | Electrical Labourer | Electrical Improver | Cable Puller | Electrical Trade Assistant | Electrician's Assistant | Wireman Helper | Low Voltage Helper | Wire Puller | Electrician Helper | Lineman Helper | Conduit Helper | Electrical Laborer
  es: Ayudante de electricista | Peón electricista ~ Peona electricista | Auxiliar eléctrico ~ Auxiliar eléctrica | Medio oficial electricista | Tirador de cable ~ Tiradora de cable
  de: Elektrohelfer ~ Elektrohelferin | Elektrikerhelfer ~ Elektrikerhelferin | Helfer Elektroinstallation ~ Helferin Elektroinstallation | Kabelzieher ~ Kabelzieherin | Montagehelfer Elektro ~ Montagehelferin Elektro
  zh: 电工助手 | 电工小工 | 电工学徒工 | 放线工 | 电气安装辅工
  essential: cable-pulling, conduit-installation, hand-tools, power-tools, manual-handling, construction-site-safety
  optional: lighting-installation, electrical-installation, working-at-height, construction-safety-card, driving-licence-b, ppe, manual-dexterity, willingness-to-learn, teamwork, site-material-handling, electrical-fundamentals, socket-installation, wall-chasing
- id: plumbers-helper
  isco08: "9313"
  onet: "47-3015.00"
  kldb: "34201"
  about: Cuts pipe, opens walls and carries materials for plumbers and heating fitters.
  en: Plumber's Helper | Plumber's Mate | Plumbing Helper | Pipefitter Helper | Plumbing Labourer | HVAC Helper | Plumbing Assistant | Pipefitter's Mate | Steamfitter Helper | Pipelayer Helper | Sprinkler Fitter Helper | Plumber Helper | Pipe Helper | Plumber's Assistant | Plumbing Laborer
  es: Ayudante de fontanero | Ayudante de plomero | Peón de fontanería ~ Peona de fontanería | Ayudante de gasfíter | Ayudante de tubero
  de: SHK-Helfer ~ SHK-Helferin | Sanitärhelfer ~ Sanitärhelferin | Heizungsbauhelfer ~ Heizungsbauhelferin | Installateurhelfer ~ Installateurhelferin | Montagehelfer Sanitär und Heizung ~ Montagehelferin Sanitär und Heizung
  zh: 水暖工助手 | 管道小工 | 水电小工 | 管工学徒 | 暖通安装辅工
  essential: pipe-fitting, hand-tools, power-tools, manual-handling, construction-site-safety, measuring-and-marking
  optional: plumbing, bathroom-fitting, heating-systems, trenching, driving-licence-b, ppe, manual-dexterity, willingness-to-learn, teamwork, site-material-handling, wall-chasing
- id: carpenters-helper
  isco08: "9313"
  onet: "47-3012.00"
  kldb: "32101"
  about: Carries, holds and cuts material for carpenters on a building site.
  en: Carpenter's Helper | Carpenter Helper | Carpenter's Assistant | Framer Helper | Carpenter's Mate | Form Setter Helper | Carpentry Laborer | Cabinet Installer Helper | Framing Helper | Trim Carpenter Helper | Form Carpenter Helper | Carpenter Tender
  es: Ayudante de carpintero | Ayudante de encofrador | Peón de carpintería | Auxiliar de carpintería de obra
  de: Zimmererhelfer ~ Zimmererhelferin | Zimmereihelfer ~ Zimmereihelferin | Holzbauhelfer ~ Holzbauhelferin | Schalungshelfer ~ Schalungshelferin
  zh: 木工小工 | 木工帮工 | 木工助手 | 模板小工
  essential: carpentry, site-material-handling, hand-tools, power-tools, manual-handling, site-preparation, construction-site-safety, scaffold-erection
  optional: loading-and-unloading, construction-safety-card, physical-fitness, outdoor-work, ppe, teamwork, reliability
- id: masons-helper
  isco08: "9313"
  onet: "47-3011.00"
  kldb: "32101"
  about: Mixes mortar and brings brick, stone and tile to masons and setters.
  en: Mason's Helper | Mason Tender | Mason Helper | Bricklayer Helper | Brick Tender | Tile Setter Helper | Tile Helper | Masonry Laborer | Stonemason Helper | Brick Mason Helper | Block Mason Helper | Marble Helper | Mortar Mixer | Refractory Helper | Tile Finisher
  es: Ayudante de mampostero | Ayudante de solador | Ayudante de alicatador | Ayudante de azulejero | Ayudante de albañil *
  de: Maurerhelfer ~ Maurerhelferin | Fliesenlegerhelfer ~ Fliesenlegerhelferin | Steinmetzhelfer ~ Steinmetzhelferin | Maurergehilfe ~ Maurergehilfin
  zh: 瓦工小工 | 砌筑帮工 | 贴砖小工 | 泥水小工
  essential: mortar-mixing, grouting-and-sealing, tiling, site-material-handling, hand-tools, power-tools, manual-handling, site-preparation
  optional: construction-site-safety, scaffold-erection, loading-and-unloading, construction-safety-card, physical-fitness, outdoor-work, ppe, teamwork, reliability
- id: painters-helper
  isco08: "9313"
  onet: "47-3014.00"
  kldb: "33211"
  about: Masks, sands and cleans up for painters and plasterers.
  en: Painter's Helper | Painter Helper | Plasterer Helper | Plaster Tender | Stucco Laborer | Painter's Assistant | Wallpaper Hanger Helper | Plasterer's Labourer | Paint Helper | Stucco Helper | Paperhanger Helper | Plaster Helper
  es: Ayudante de pintor | Ayudante de yesero | Peón de pintura | Ayudante de estucador
  de: Stuckateurhelfer ~ Stuckateurhelferin | Verputzerhelfer ~ Verputzerhelferin | Anstreicherhelfer ~ Anstreicherhelferin | Tapeziererhelfer ~ Tapeziererhelferin
  zh: 油漆小工 | 抹灰小工 | 油漆帮工 | 涂料小工
  essential: painting-and-decorating, pressure-washing, mortar-mixing, site-material-handling, hand-tools, power-tools, manual-handling, site-preparation
  optional: construction-site-safety, scaffold-erection, loading-and-unloading, construction-safety-card, physical-fitness, outdoor-work, ppe, teamwork, reliability
- id: roofers-helper
  isco08: "9313"
  onet: "47-3016.00"
  kldb: "32101"
  about: Tears off old roofing and brings material up to roofers.
  en: Roofer's Helper | Roofer Helper | Roofing Helper | Roofing Laborer | Roof Tear-Off Laborer | Roofer's Mate | Roof Loader | Shingler Helper | Roofing Ground Helper | Roofer Assistant | Hot Tar Roofer Helper | Metal Roofing Helper
  es: Ayudante de techador | Peón de cubiertas | Ayudante de tejador | Ayudante de techista
  de: Dachhelfer ~ Dachhelferin | Dachdeckergehilfe ~ Dachdeckergehilfin | Helfer Dachdeckerei ~ Helferin Dachdeckerei | Dachabdichtungshelfer ~ Dachabdichtungshelferin
  zh: 屋面小工 | 屋面帮工 | 屋顶施工小工 | 盖瓦小工
  essential: working-at-height, head-for-heights, demolition, site-material-handling, hand-tools, power-tools, manual-handling, site-preparation
  optional: construction-site-safety, scaffold-erection, loading-and-unloading, construction-safety-card, physical-fitness, outdoor-work, ppe, teamwork, reliability
