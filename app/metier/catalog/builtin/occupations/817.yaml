- id: paper-machine-operator
  isco08: "8171"
  onet: "51-9196.00"
  kldb: "23112"
  esco: http://data.europa.eu/esco/occupation/4b6a55a8-8ec9-4ae2-9f62-ebcea1fa93d0
  about: Runs the plant that turns pulp into paper.
  en: Paper Machine Operator | Papermaker | Pulp Mill Operator | Paper Mill Worker | Back Tender | Digester Operator | Paper Winder Operator | Stock Prep Operator | Paper Machine Tender | Fourdrinier Operator | Supercalender Operator
  es: Operador de máquina papelera ~ Operadora de máquina papelera | Operario de papelera ~ Operaria de papelera | Operador de planta de celulosa ~ Operadora de planta de celulosa | Papelero ~ Papelera | Conductor de máquina de papel ~ Conductora de máquina de papel
  de: Papiertechnologe ~ Papiertechnologin | Papiermacher ~ Papiermacherin | Papiermaschinenführer ~ Papiermaschinenführerin | Papiertechniker ~ Papiertechnikerin | Zellstoffmacher ~ Zellstoffmacherin
  zh: 造纸工 | 制浆工 | 纸机操作工 | 抄纸工 | 造紙技術員
  essential: papermaking, machine-operation, process-monitoring, product-sampling, machine-setup, dcs, operator-maintenance, production-records, chemical-safety
  optional: paper-converting, overhead-crane, plant-rounds, lockout-tagout, batch-mixing, forklift-operation, teamwork, machine-safety
- id: sawmill-operator
  isco08: "8172"
  onet: "51-7041.00"
  kldb: "22322"
  esco: http://data.europa.eu/esco/occupation/865adac9-9bb7-4680-a13d-62b2942974ac
  about: Runs saws and lines that turn logs into timber and boards.
  en: Sawmill Operator | Sawyer | Sawmill Worker | Planer Operator | Lumber Mill Worker | Veneer Lathe Operator | Head Sawyer | Edger Operator | Rip Saw Operator | Resaw Operator | Chop Saw Operator | Trim Saw Operator | Gang Saw Operator | Bandmill Operator | Saw Operator | Edgerman | Scragg Saw Operator | Truss Sawyer | Head Rig Operator | Band Saw Operator | Trimmer Saw Operator | Cut Saw Operator | Pallet Sawyer
  es: Operario de aserradero ~ Operaria de aserradero | Aserrador ~ Aserradora | Operador de sierra ~ Operadora de sierra | Operario de tableros ~ Operaria de tableros | Canteador de aserradero ~ Canteadora de aserradero
  de: Holzbearbeitungsmechaniker ~ Holzbearbeitungsmechanikerin | Sägewerker ~ Sägewerkerin | Säger ~ Sägerin | Sägewerksmitarbeiter ~ Sägewerksmitarbeiterin | Sägewerksfacharbeiter ~ Sägewerksfacharbeiterin
  zh: 制材工 | 锯木工 | 木材加工工 | 人造板操作工 | 带锯工
  essential: timber-sawing, woodworking-machines, wood-types, machine-operation, product-sorting, machine-setup, machine-feeding, operator-maintenance, ppe
  optional: timber-drying, chainsaw, forklift-operation, lockout-tagout, production-records, manual-handling, physical-fitness, machine-safety
