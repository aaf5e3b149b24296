- id: farm-manager
  isco08: "1311"
  onet: "11-9013.00"
  kldb: "11194"
  esco: http://data.europa.eu/esco/occupation/4552095e-3396-4831-86ad-4fc34ec39a19
  about: Runs the production, staff and finances of a farm or plantation.
  en: Farm Manager | Agricultural Manager | Ranch Manager | Plantation Manager | Agricultural Production Manager | Farm Director | Growing Manager | Dairy Farm Manager | Vineyard Manager | Greenhouse Manager | Nursery Production Manager | Orchard Manager | Feedlot Manager | Dairy Manager | Sow Farm Manager | Cow-Calf Operations Manager | Broiler Production Manager | Ranch Operations Director | Growing Operations Manager | Cattle Rancher | Ranch Operations Manager | Grove Manager | Poultry Farm Manager | Hog Farm Manager | Sod Farm Manager | Cultivation Director
  es: Gerente de explotación agrícola | Encargado de finca ~ Encargada de finca | Jefe de campo ~ Jefa de campo | Administrador agrícola ~ Administradora agrícola | Jefe de producción agrícola ~ Jefa de producción agrícola | Encargado de granja ~ Encargada de granja
  de: Landwirtschaftlicher Betriebsleiter ~ Landwirtschaftliche Betriebsleiterin | Gutsverwalter ~ Gutsverwalterin | Agrarbetriebswirt ~ Agrarbetriebswirtin | Herdenmanager ~ Herdenmanagerin | Leiter Pflanzenproduktion ~ Leiterin Pflanzenproduktion
  zh: 农场经理 | 农场场长 | 养殖场场长 | 种植基地负责人 | 牧场场长 | 农业生产经理 | 農場管理人
  essential: farm-management, crop-cultivation, animal-husbandry, team-leadership, budget-management, production-planning, farm-machinery, crop-protection, irrigation, staff-scheduling
  optional: globalgap, precision-farming, organic-farming, fertilising, environmental-regulations, occupational-safety, driving-licence-b, decision-making
- id: forest-manager
  isco08: "1311"
  onet: "19-1032.00"
  kldb: "11794"
  esco: http://data.europa.eu/esco/occupation/f04eaeff-52f5-4d52-93ad-6f846884827f
  about: Plans and directs the management and harvesting of forests.
  en: Forest Manager | Forester | Forestry Manager | Woodland Manager | Timber Harvesting Manager | District Forester | Timberlands Manager | Woodlands Operations Manager | State Forester | Forest Supervisor | Timber Resource Manager
  es: Gestor forestal ~ Gestora forestal | Jefe de explotación forestal ~ Jefa de explotación forestal | Gerente forestal
  de: Förster ~ Försterin | Revierleiter Forst ~ Revierleiterin Forst | Forstbetriebsleiter ~ Forstbetriebsleiterin | Revierförster ~ Revierförsterin
  zh: 林场场长 | 林业经理 | 营林主管 | 林场经理
  essential: silviculture, forest-inventory, tree-assessment, team-leadership, budget-management, subcontractor-management, environmental-regulations, gis, tree-felling
  optional: wildfire-prevention, game-management, hunting-licence, crop-protection, occupational-safety, production-planning, driving-licence-b, decision-making
- id: aquaculture-manager
  isco08: "1312"
  onet: "11-9013.00"
  kldb: "11494"
  esco: http://data.europa.eu/esco/occupation/5945cba8-19a4-4632-8a8f-4186e2bad1a3
  about: Directs production at a fish or shellfish farm.
  en: Fish Farm Manager | Aquaculture Manager | Hatchery Manager | Fisheries Manager | Aquaculture Site Manager | Fish Hatchery Manager | Aquaculture Director | Hatchery Superintendent | Fish Hatchery Superintendent | Oyster Farm Manager | Shellfish Hatchery Manager | Catfish Farm Manager
  es: Gerente de piscifactoría | Jefe de centro de cultivo ~ Jefa de centro de cultivo | Jefe de producción acuícola ~ Jefa de producción acuícola
  de: Betriebsleiter Aquakultur ~ Betriebsleiterin Aquakultur | Fischwirtschaftsmeister ~ Fischwirtschaftsmeisterin | Leiter Fischzucht ~ Leiterin Fischzucht
  zh: 水产养殖场场长 | 渔场经理 | 水产养殖经理 | 育苗场场长
  essential: aquaculture, hatchery-work, pond-water-management, production-planning, team-leadership, budget-management, farm-biosecurity, livestock-health, farm-management
  optional: environmental-regulations, haccp, catch-handling, staff-scheduling, globalgap, occupational-safety, small-boat-handling, decision-making
