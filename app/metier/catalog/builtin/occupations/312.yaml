- id: mine-supervisor
  isco08: "3121"
  onet: "47-1011.00"
  kldb: "21193"
  esco: http://data.europa.eu/esco/occupation/5c14982e-375d-47c5-9ea1-e9bcf3884643
  about: Supervises a shift of workers in a mine, a quarry or on a drilling rig.
  en: Mine Supervisor | Mining Supervisor | Mine Foreman | Shift Boss | Quarry Supervisor | Underground Supervisor | Drilling Supervisor | Toolpusher | Section Foreman | Rig Superintendent | Pit Foreman | Longwall Foreman | Quarry Foreman | Blasting Foreman | Mine Shift Foreman | Workover Rig Supervisor | Roustabout Foreman
  es: Supervisor de mina ~ Supervisora de mina | Jefe de turno mina ~ Jefa de turno mina | Capataz de mina | Encargado de cantera ~ Encargada de cantera | Supervisor de perforación ~ Supervisora de perforación
  de: Steiger ~ Steigerin | Schichtführer Bergbau ~ Schichtführerin Bergbau | Steinbruchmeister ~ Steinbruchmeisterin | Bohrmeister ~ Bohrmeisterin
  zh: 采矿班长 | 采煤队长 | 掘进队长 | 矿山值班长 | 钻井监督 | 礦場領班
  essential: mining-operations, mine-safety, team-leadership, safety-inspections, shift-handover, hazard-assessment, production-records
  optional: underground-mining, quarrying, mine-ventilation, ground-support, rock-drilling, shotfiring, staff-scheduling, decision-making
- id: production-supervisor
  isco08: "3122"
  onet: "51-1011.00"
  kldb: "27393"
  esco: http://data.europa.eu/esco/occupation/40517ed4-2769-4283-a15b-4b0d939bd2d3
  about: Supervises a production area or shift and keeps output, quality and safety on target.
  en: Production Supervisor | Manufacturing Supervisor | Production Shift Manager | Production Shift Supervisor | Shift Supervisor * | Factory Supervisor | Assembly Supervisor | Production Foreman | Packaging Supervisor | Machine Shop Supervisor | Plant Supervisor | Fabrication Supervisor | Mfg Supervisor | Machine Shop Foreman | Welding Supervisor | Molding Supervisor | Pressroom Supervisor | Paint Line Supervisor | Extrusion Supervisor | Foundry Supervisor | Stamping Supervisor | Bindery Supervisor | Sawmill Supervisor | Tool Room Supervisor | Finishing Supervisor | Sewing Supervisor | Plating Supervisor | Bottling Supervisor | Kill Floor Supervisor
  es: Supervisor de producción ~ Supervisora de producción | Jefe de turno ~ Jefa de turno | Encargado de producción ~ Encargada de producción | Supervisor de planta ~ Supervisora de planta | Encargado de fábrica ~ Encargada de fábrica | Supervisor de manufactura ~ Supervisora de manufactura | Coordinador de producción ~ Coordinadora de producción | Jefe de turno de producción ~ Jefa de turno de producción
  de: Schichtleiter Produktion ~ Schichtleiterin Produktion | Schichtleiter ~ Schichtleiterin | Industriemeister ~ Industriemeisterin | Produktionsmeister ~ Produktionsmeisterin | Schichtführer ~ Schichtführerin | Fertigungsmeister ~ Fertigungsmeisterin | Industriemeister Metall ~ Industriemeisterin Metall | Schichtmeister ~ Schichtmeisterin | Werkmeister ~ Werkmeisterin
  zh: 生产主管 | 车间主任 | 车间主管 | 制造主管 | 工段长 | 生产课长 | 生產主管 | 製造課長
  essential: shop-floor-management, team-leadership, manufacturing-processes, staff-scheduling, production-planning, quality-control, occupational-safety, shift-handover
  optional: lean-manufacturing, 5s, oee, production-records, root-cause-analysis, continuous-improvement, erp-systems, problem-solving, delegation
- id: production-team-leader
  isco08: "3122"
  onet: "51-1011.00"
  kldb: "27393"
  esco: http://data.europa.eu/esco/occupation/2cec9e4a-5a37-4cb1-a8b7-2e8d94766417
  about: Leads a small crew on a production line while working alongside it.
  en: Production Team Leader | Line Leader | Production Lead | Manufacturing Team Lead | Cell Leader | Assembly Team Leader | Production Line Lead | Lead Operator | Packing Team Leader | Fabrication Lead | Machine Shop Lead | Molding Lead | Production Crew Leader | Production Group Leader
  es: Jefe de línea ~ Jefa de línea | Líder de producción | Líder de línea | Jefe de equipo de producción ~ Jefa de equipo de producción | Encargado de línea ~ Encargada de línea
  de: Teamleiter Produktion ~ Teamleiterin Produktion | Vorarbeiter Produktion ~ Vorarbeiterin Produktion | Linienleiter ~ Linienleiterin | Gruppenleiter Fertigung ~ Gruppenleiterin Fertigung | Teamleiter Montage ~ Teamleiterin Montage
  zh: 生产组长 | 生产班长 | 线长 | 班组长 | 拉长 | 生产领班 | 產線組長
  essential: team-leadership, assembly-line-work, work-instructions, in-process-checks, production-records, shift-handover, machine-operation
  optional: 5s, machine-setup, occupational-safety, continuous-improvement, staff-scheduling, line-balancing, communication, reliability, production-targets
- id: maintenance-supervisor
  isco08: "3122"
  onet: "49-1011.00"
  kldb: "25193"
  esco: http://data.europa.eu/esco/occupation/a9b20949-897b-481f-8642-d1f69263baff
  about: Assigns and checks the work of a crew of maintenance technicians.
  en: Maintenance Supervisor | Maintenance Team Leader | Maintenance Foreman | Maintenance Lead | Mechanical Supervisor | Maintenance Coordinator | Engineering Shift Leader | Workshop Supervisor | Fleet Maintenance Supervisor | Mechanic Foreman | Aircraft Maintenance Supervisor | Garage Supervisor | Equipment Maintenance Supervisor | Diesel Shop Foreman | Auto Shop Foreman | Millwright Foreman | Avionics Supervisor | Bus Maintenance Supervisor | Instrument Shop Supervisor | Locomotive Shop Foreman | Truck Shop Supervisor
  es: Supervisor de mantenimiento ~ Supervisora de mantenimiento | Encargado de mantenimiento ~ Encargada de mantenimiento | Coordinador de mantenimiento ~ Coordinadora de mantenimiento | Supervisor mecánico ~ Supervisora mecánica | Líder de mantenimiento
  de: Teamleiter Instandhaltung ~ Teamleiterin Instandhaltung | Instandhaltungsmeister ~ Instandhaltungsmeisterin | Meister Instandhaltung ~ Meisterin Instandhaltung | Vorarbeiter Instandhaltung ~ Vorarbeiterin Instandhaltung | Schichtleiter Technik ~ Schichtleiterin Technik
  zh: 维修主管 | 设备主管 | 维修班长 | 机修班长 | 設備課長
  essential: preventive-maintenance, team-leadership, maintenance-management, cmms, mechanical-fault-finding, spare-parts-management, lockout-tagout
  optional: electrical-fault-finding, permit-to-work, staff-scheduling, hydraulics, pneumatics, root-cause-analysis, tpm, problem-solving
- id: construction-foreman
  isco08: "3123"
  onet: "47-1011.00"
  kldb: "32193"
  esco: http://data.europa.eu/esco/occupation/0dd7e6cd-2e5a-4fae-9ce0-6a3622d4019f
  about: Leads the crews on a building or civil engineering site.
  en: Construction Foreman | Foreman | Site Supervisor | Construction Supervisor | General Foreman | Site Foreman | Concrete Foreman | Groundworks Supervisor | Roadworks Supervisor | Carpenter Foreman | Roofing Supervisor | Scaffolding Supervisor | Ganger | Roofing Foreman | Masonry Foreman | Paving Foreman | Drywall Foreman | Ironworker Foreman | Painting Foreman | Excavation Foreman | Framing Foreman | Demolition Foreman | Grading Foreman | Insulation Foreman | Glazing Foreman | Bridge Foreman | Sheet Metal Foreman | Underground Utility Foreman | Labor Foreman
  es: Encargado de obra ~ Encargada de obra | Capataz de obra | Capataz | Maestro de obra ~ Maestra de obra | Supervisor de obra ~ Supervisora de obra | Jefe de cuadrilla ~ Jefa de cuadrilla | Sobrestante | Maestro de obras ~ Maestra de obras | Cabo de obra
  de: Polier ~ Polierin | Vorarbeiter Bau ~ Vorarbeiterin Bau | Werkpolier ~ Werkpolierin | Vorarbeiter ~ Vorarbeiterin | Schachtmeister ~ Schachtmeisterin | Polier Hochbau ~ Polierin Hochbau | Kolonnenführer ~ Kolonnenführerin | Vorarbeiter Tiefbau ~ Vorarbeiterin Tiefbau | Baupolier ~ Baupolierin | Vizepolier ~ Vizepolierin
  zh: 工长 | 施工员 * | 施工队长 | 工头 | 施工班组长 | 土建工长 | 工地領班 | 監工
  essential: site-supervision, team-leadership, blueprint-reading, construction-site-safety, setting-out, material-estimating, building-materials
  optional: subcontractor-management, construction-scheduling, formwork, concrete-pouring, site-preparation, construction-safety-card, driving-licence-b, problem-solving, building-material-checks
- id: electrical-supervisor
  isco08: "3123"
  onet: "47-1011.00"
  kldb: "26293"
  esco: http://data.europa.eu/esco/occupation/8862c29b-3810-4fbc-85c7-c9ee87535f73
  about: Leads crews that install electrical and other building services.
  en: Electrical Supervisor | Electrical Foreman | MEP Supervisor | Electrical Site Supervisor | Electrical Superintendent | Installation Supervisor | Electrical Chargehand | Line Crew Foreman | Electrician Foreman | Electrical General Foreman | Journeyman Electrical Foreman
  es: Supervisor eléctrico ~ Supervisora eléctrica | Encargado electricista ~ Encargada electricista | Encargado de instalaciones ~ Encargada de instalaciones | Capataz eléctrico ~ Capataz eléctrica | Jefe de equipo de electricistas ~ Jefa de equipo de electricistas
  de: Obermonteur Elektrotechnik ~ Obermonteurin Elektrotechnik | Bauleitender Monteur ~ Bauleitende Monteurin | Obermonteur ~ Obermonteurin | Vorarbeiter Elektro ~ Vorarbeiterin Elektro | Montageleiter ~ Montageleiterin
  zh: 电气主管 | 电工班长 | 机电施工员 | 水电工长 | 安装施工员 | 水電監工
  essential: electrical-installation, site-supervision, team-leadership, wiring-diagrams, wiring-regulations, electrical-testing, construction-site-safety
  optional: electrician-licence, building-services, lockout-tagout, material-estimating, commissioning, as-built-documentation, subcontractor-management, driving-licence-b, electromechanics
- id: plumbing-supervisor
  isco08: "3123"
  onet: "47-1011.00"
  kldb: "34293"
  esco: http://data.europa.eu/esco/occupation/0763c810-8ac6-4e39-867d-780a11af26e0
  about: Leads the crews that install plumbing, heating and ventilation on building sites.
  en: Plumbing Supervisor | Plumbing Foreman | HVAC Foreman | Pipefitter Foreman | Mechanical Foreman | HVAC Installation Supervisor | Plumbing Superintendent | Piping Supervisor | Steamfitter Foreman | Sprinkler Fitter Foreman | Plumber Foreman | Piping Foreman
  es: Encargado de fontanería ~ Encargada de fontanería | Encargado de climatización ~ Encargada de climatización | Supervisor de instalaciones sanitarias ~ Supervisora de instalaciones sanitarias | Capataz de plomería | Supervisor de tuberías ~ Supervisora de tuberías
  de: Obermonteur SHK ~ Obermonteurin SHK | Bauleitender Monteur SHK ~ Bauleitende Monteurin SHK | Obermonteur HLS ~ Obermonteurin HLS | Chefmonteur Sanitär ~ Chefmonteurin Sanitär | Chefmonteur Heizung ~ Chefmonteurin Heizung
  zh: 给排水工长 | 暖通工长 | 管道班组长 | 水暖施工队长 | 管道安装主管
  essential: site-supervision, plumbing, heating-systems, pipe-fitting, team-leadership, blueprint-reading, construction-site-safety
  optional: pressure-testing, ductwork, material-estimating, commissioning, snagging, building-codes, as-built-documentation, driving-licence-b, building-material-checks
