- id: housekeeping-supervisor
  isco08: "5151"
  onet: "37-1011.00"
  kldb: "63293"
  esco: http://data.europa.eu/esco/occupation/fae51298-03a8-4df4-829a-685dddc1580e
  about: Organises and inspects the work of room attendants or cleaners.
  en: Housekeeping Supervisor | Executive Housekeeper | Housekeeping Manager | Head Housekeeper | Director of Housekeeping | Room Inspector | Housekeeping Inspector | Rooms Inspector | Assistant Executive Housekeeper | Housekeeping Floor Supervisor | Public Area Supervisor | Guest Room Inspector
  es: Gobernante ~ Gobernanta | Subgobernante ~ Subgobernanta | Supervisor de pisos ~ Supervisora de pisos | Ama de llaves de hotel
  de: Hausdame | Housekeeping Supervisor | Hauswirtschaftsleiter ~ Hauswirtschaftsleiterin | Gouvernante | Executive Housekeeper
  zh: 客房主管 | 客房经理 | 行政管家 | 客房领班 | 房務主管
  essential: housekeeping-management, room-inspection, team-leadership, cleaning-schedules, staff-scheduling, linen-management, cleaning-chemicals
  optional: commercial-cleaning, stock-ordering, hotel-pms, guest-service, occupational-safety, training-delivery, complaint-handling, guest-room-cleaning, lost-and-found, cleaning-inspections, attention-to-detail
- id: housekeeper
  isco08: "5152"
  onet: "37-2012.00"
  kldb: "83212"
  esco: http://data.europa.eu/esco/occupation/6d50f735-dca9-4a02-96dc-e4310ed98ae2
  about: Keeps a household running by cleaning, cooking, shopping and doing the laundry.
  en: Housekeeper | Private Housekeeper | Domestic Housekeeper | Live-in Housekeeper | Housekeeper Cook | Family Housekeeper | Live-out Housekeeper | Household Assistant | Bed and Breakfast Host | Innkeeper | Residential Housekeeper | Estate Housekeeper | Household Cleaner
  es: Ama de llaves | Empleado de hogar interno ~ Empleada de hogar interna | Encargado del hogar ~ Encargada del hogar | Gobernante de casa particular ~ Gobernanta de casa particular | Casero ~ Casera | Encargado de casa rural ~ Encargada de casa rural
  de: Hauswirtschafter ~ Hauswirtschafterin | Haushälter ~ Haushälterin | Hauswirtschaftskraft | Fachmann Hauswirtschaft ~ Fachfrau Hauswirtschaft | Wirtschafter ~ Wirtschafterin | Haushälter Privathaushalt ~ Haushälterin Privathaushalt | Hauswirtschaftshelfer ~ Hauswirtschaftshelferin | Hauswirtschaftsmitarbeiter ~ Hauswirtschaftsmitarbeiterin
  zh: 家务管家 | 住家保姆 | 家政管家 | 住家阿姨 | 民宿管家 | 家事管理員 | 家政人员
  essential: household-management, domestic-cleaning, laundering, ironing, home-cooking, bed-making, linen-management
  optional: menu-planning, stock-ordering, food-safety, table-setting, driving-licence-b, hygiene-rules, discretion, reliability, tidiness
- id: butler
  isco08: "5152"
  onet: "37-1011.00"
  kldb: "83212"
  esco: http://data.europa.eu/esco/occupation/74cbe6fb-336f-4f3f-8c8f-7645b279a231
  about: Manages the staff and personal service of a private residence or hotel suite.
  en: Butler | House Manager | Household Manager | Private Butler | Hotel Butler | Private Estate Manager | Majordomo | Head Butler | Villa Host | Suite Butler
  es: Mayordomo ~ Mayordoma | Mayordomo de hotel ~ Mayordoma de hotel | Butler | Administrador de residencia privada ~ Administradora de residencia privada | Jefe de servicio doméstico ~ Jefa de servicio doméstico | Mayordomo privado ~ Mayordoma privada
  de: Butler ~ Butlerin | Hausmanager Privathaushalt ~ Hausmanagerin Privathaushalt | Majordomus | Privatbutler ~ Privatbutlerin | Hotelbutler ~ Hotelbutlerin | Haushofmeister ~ Haushofmeisterin
  zh: 管家 | 私人管家 | 别墅管家 | 酒店管家 | 贴身管家 | 豪宅管家
  essential: household-management, service-etiquette, vip-service, table-service, concierge-services, team-leadership, discretion
  optional: wine-knowledge, table-setting, travel-arrangements, event-planning, budget-management, ironing, driving-licence-b, english
- id: building-caretaker
  isco08: "5153"
  onet: "37-2011.00"
  kldb: "34102"
  esco: http://data.europa.eu/esco/occupation/1822bfc2-e735-449f-ba00-ca71eb5c062b
  about: Looks after a building and its grounds, doing checks, cleaning and small repairs.
  en: Caretaker | Janitor | Custodian | Building Superintendent | Building Caretaker | School Caretaker | Premises Officer | Resident Caretaker | Facilities Assistant | Building Porter | Sexton | Building Super | School Custodian | Site Caretaker | Night Custodian | Church Sexton | Building Custodian
  es: Conserje | Portero de finca ~ Portera de finca | Encargado de edificio ~ Encargada de edificio | Conserje de colegio | Bedel ~ Bedela | Empleado de finca urbana ~ Empleada de finca urbana | Mayordomo de edificio | Intendente de edificio
  de: Hausmeister ~ Hausmeisterin | Hauswart ~ Hauswartin | Schulhausmeister ~ Schulhausmeisterin | Objektbetreuer ~ Objektbetreuerin | Hausbesorger ~ Hausbesorgerin | Abwart ~ Abwartin | Schulwart ~ Schulwartin | Fachmann Betriebsunterhalt ~ Fachfrau Betriebsunterhalt | Hausbetreuer ~ Hausbetreuerin | Facility-Mitarbeiter ~ Facility-Mitarbeiterin
  zh: 楼宇管理员 | 楼管员 | 校工 | 楼栋管理员 | 大樓管理員
  essential: minor-repairs, outdoor-area-care, property-inspections, snow-clearing, commercial-cleaning, hand-tools, garden-maintenance, tenant-relations
  optional: heating-systems, plumbing, painting-and-decorating, physical-access-control, meter-reading, driving-licence-b, stairwell-cleaning, key-management, reliability, manual-dexterity, technical-aptitude, electrical-fundamentals, instructed-electrical-person
- id: cleaning-supervisor
  isco08: "5151"
  onet: "37-1011.00"
  kldb: "54193"
  about: Organises and checks the work of cleaning teams on one or more client sites.
  en: Cleaning Supervisor | Janitorial Supervisor | Cleaning Manager | Custodial Supervisor | Cleaning Team Leader | Cleaning Area Manager | EVS Supervisor | Lead Custodian | Head Custodian | Environmental Services Supervisor | Custodial Foreman | Building Services Supervisor | Janitorial Manager | Custodial Manager | Custodial Services Coordinator | Housekeeping Lead
  es: Encargado de limpieza ~ Encargada de limpieza | Supervisor de limpieza ~ Supervisora de limpieza | Supervisor de aseo ~ Supervisora de aseo | Gestor de servicios de limpieza ~ Gestora de servicios de limpieza | Jefe de equipo de limpieza ~ Jefa de equipo de limpieza
  de: Objektleiter Gebäudereinigung ~ Objektleiterin Gebäudereinigung | Vorarbeiter Reinigung ~ Vorarbeiterin Reinigung | Gebäudereinigermeister ~ Gebäudereinigermeisterin | Objektleiter Unterhaltsreinigung ~ Objektleiterin Unterhaltsreinigung | Teamleiter Reinigung ~ Teamleiterin Reinigung
  zh: 保洁主管 | 保洁领班 | 保洁经理 | 保洁项目经理 | 环境主管
  essential: cleaning-inspections, cleaning-schedules, team-leadership, staff-scheduling, commercial-cleaning, cleaning-chemicals, cleaning-machines, hygiene-rules
  optional: stock-ordering, complaint-handling, time-and-attendance, safety-training, floor-sealing, driving-licence-b, organisational-skills
