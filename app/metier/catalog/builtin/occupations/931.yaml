- id: mining-labourer
  isco08: "9311"
  esco: http://data.europa.eu/esco/occupation/efd5d3cb-3716-43b7-b21b-98e17f00e9eb
  about: Does manual support work in mines and quarries.
  en: Mine Labourer | Quarry Labourer | Mining Helper | Underground Nipper | Mine Utility Worker
  es: Peón de mina ~ Peona de mina | Ayudante de minero ~ Ayudante de minera | Peón de cantera ~ Peona de cantera
  de: Bergbauhelfer ~ Bergbauhelferin | Steinbruchhelfer ~ Steinbruchhelferin | Hilfsarbeiter Bergbau ~ Hilfsarbeiterin Bergbau
  zh: 矿山普工 | 矿山杂工 | 井下辅助工 | 采石场小工
  essential: manual-handling, mine-safety, hand-tools, ppe, underground-mining, quarrying, site-preparation, jackhammer
  optional: ground-support, crushing-and-screening, rock-drilling, loading-and-unloading, radio-communication, physical-fitness, teamwork
- id: road-worker
  isco08: "9312"
  esco: http://data.europa.eu/esco/occupation/f272a521-1a38-4d34-a78e-3adeca95b977
  about: Builds and repairs roads, pavements and underground services.
  en: Road Worker | Groundworker | Highway Maintenance Worker | Road Construction Laborer | Asphalt Laborer | Paver | Civil Labourer | Kerb Layer | Traffic Management Operative | Flagger
  es: Peón de obra civil ~ Peona de obra civil | Operario de carreteras ~ Operaria de carreteras | Peón de obras públicas ~ Peona de obras públicas | Asfaltador ~ Asfaltadora | Adoquinador ~ Adoquinadora | Banderero ~ Banderera
  de: Straßenbauer ~ Straßenbauerin | Tiefbaufacharbeiter ~ Tiefbaufacharbeiterin | Straßenwärter ~ Straßenwärterin | Tiefbauhelfer ~ Tiefbauhelferin | Pflasterer ~ Pflasterin | Kanalbauer ~ Kanalbauerin | Tiefbauer ~ Tiefbauerin
  zh: 筑路工 | 公路养护工 | 市政工人 | 修路工 | 沥青摊铺工 | 道路标线工 | 道路施工人員
  essential: asphalt-laying, trenching, paving, soil-compaction, pipe-laying, roadworks-signing, jackhammer, concrete-pouring, construction-site-safety, hand-tools
  optional: mini-excavator, laser-level, snow-clearing, construction-safety-card, manual-handling, driving-licence-b, physical-fitness, teamwork
- id: track-worker
  isco08: "9312"
  esco: http://data.europa.eu/esco/occupation/d97fd1e8-4c61-459b-82cd-1bd0e792c568
  about: Lays and maintains railway track.
  en: Track Worker | Trackman | Rail Track Labourer | Platelayer | Track Maintainer | PTS Track Operative
  es: Operario de vía ~ Operaria de vía | Montador de vías ~ Montadora de vías | Peón ferroviario ~ Peona ferroviaria
  de: Gleisbauer ~ Gleisbauerin | Gleisbauhelfer ~ Gleisbauhelferin | Gleisarbeiter ~ Gleisarbeiterin
  zh: 铁路线路工 | 铺轨工 | 轨道养护工 | 养路工 | 軌道維修員
  essential: track-maintenance, railway-operating-rules, power-tools, hand-tools, construction-site-safety, manual-handling, visual-inspection, measuring-and-marking, ppe
  optional: flame-cutting, trenching, soil-compaction, welding, mini-excavator, radio-communication, physical-fitness, teamwork
- id: construction-labourer
  isco08: "9313"
  esco: http://data.europa.eu/esco/occupation/fb7e2f4f-1545-42f1-972e-94082e49c6dc
  about: Does general manual work on building sites.
  en: Construction Labourer | Construction Worker | Construction Laborer | Site Labourer | Builder's Labourer | Construction Helper | Hod Carrier | Site Operative | CSCS Labourer | General Laborer | Trade Assistant
  es: Peón de construcción ~ Peona de construcción | Peón de obra ~ Peona de obra | Ayudante de albañil | Obrero de la construcción ~ Obrera de la construcción | Ayudante de obra | Peón de albañilería ~ Peona de albañilería
  de: Bauhelfer ~ Bauhelferin | Bauarbeiter ~ Bauarbeiterin | Bauhilfsarbeiter ~ Bauhilfsarbeiterin | Helfer Hochbau ~ Helferin Hochbau | Baustellenhelfer ~ Baustellenhelferin | Handlanger ~ Handlangerin
  zh: 建筑工人 | 工地小工 | 建筑普工 | 工地杂工 | 力工 | 建筑小工 | 粗工 | 工地臨時工
  essential: site-preparation, manual-handling, mortar-mixing, hand-tools, power-tools, construction-site-safety, trenching, concrete-pouring, demolition, loading-and-unloading
  optional: construction-safety-card, scaffold-erection, jackhammer, ppe, working-at-height, waste-sorting, physical-fitness, teamwork, reliability
