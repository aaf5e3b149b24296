- id: car-mechanic
  isco08: "7231"
  onet: "49-3023.00"
  kldb: "25212"
  esco: http://data.europa.eu/esco/occupation/4ad4024e-d1d3-4dea-b6d1-2c7948111dce
  about: Services, diagnoses and repairs cars and vans.
  en: Automotive Technician | Car Mechanic | Auto Mechanic | Vehicle Technician | Mechanic | Motor Mechanic | Automotive Service Technician | MOT Tester | Master Technician * | Light Vehicle Mechanic | Auto Repair Technician | ASE Technician | Auto Tech | LCV Technician | PDI Technician | Brake Technician | Alignment Technician | Drivability Technician | Transmission Rebuilder | Muffler Installer | Front End Mechanic | Flat Rate Technician | Automotive Diagnostic Technician | Undercar Technician
  es: Mecánico de automóviles ~ Mecánica de automóviles | Mecánico ~ Mecánica | Mecánico automotriz ~ Mecánica automotriz | Electromecánico de vehículos ~ Electromecánica de vehículos | Mecánico de coches ~ Mecánica de coches | Técnico automotriz ~ Técnica automotriz | Oficial de taller mecánico | Mecánico de turismos ~ Mecánica de turismos
  de: Kfz-Mechatroniker ~ Kfz-Mechatronikerin | Kfz-Mechaniker ~ Kfz-Mechanikerin | Automechaniker ~ Automechanikerin | Kfz-Techniker ~ Kfz-Technikerin | Kfz-Meister ~ Kfz-Meisterin | Automobilfachmann ~ Automobilfachfrau | Kfz-Servicetechniker ~ Kfz-Servicetechnikerin | Mechaniker ~ Mechanikerin | Automobil-Mechatroniker ~ Automobil-Mechatronikerin | Pkw-Mechaniker ~ Pkw-Mechanikerin | Diagnosetechniker Kfz ~ Diagnosetechnikerin Kfz
  zh: 汽车维修工 | 汽修技师 | 汽车机修工 | 汽车维修技师 | 汽修师傅 | 汽车机电技师 | 汽修学徒 | 新能源汽车维修技师 | 汽車修護技師
  essential: vehicle-diagnostics, vehicle-servicing, engine-repair, brake-repair, steering-and-suspension, vehicle-electrics, transmission-repair, mechanical-fault-finding, tyre-fitting, hand-tools
  optional: wheel-alignment, ev-repair, roadworthiness-testing, ase-certification, service-manuals, service-reports, diesel-engines, driving-licence-b, problem-solving, vehicle-air-conditioning, exhaust-repair, timing-belt-replacement, oil-changes, wheel-balancing, adas-calibration, vehicle-accessory-fitting, repair-orders, explaining-repairs
- id: truck-mechanic
  isco08: "7231"
  onet: "49-3031.00"
  kldb: "25212"
  esco: http://data.europa.eu/esco/occupation/24d378d8-1e16-4667-bdb4-1f4a0f2c6379
  about: Maintains and repairs trucks, buses and trailers.
  en: Diesel Mechanic | Truck Mechanic | HGV Technician | Diesel Technician | Fleet Mechanic | Bus Mechanic | HGV Fitter | Trailer Technician | Commercial Vehicle Technician | Heavy Vehicle Mechanic | PSV Mechanic | PCV Technician | LGV Mechanic | School Bus Mechanic | Transit Mechanic | Fleet Technician | Diesel Engine Specialist | Trailer Mechanic | Semi Truck Technician | Tractor Trailer Mechanic | Motorcoach Mechanic | Fire Apparatus Mechanic | Refuse Truck Mechanic | Diesel Engine Rebuilder
  es: Mecánico de camiones ~ Mecánica de camiones | Mecánico diésel ~ Mecánica diésel | Mecánico de vehículos industriales ~ Mecánica de vehículos industriales | Mecánico de autobuses ~ Mecánica de autobuses | Mecánico de flota ~ Mecánica de flota | Mecánico de tractocamiones ~ Mecánica de tractocamiones
  de: Nutzfahrzeugmechatroniker ~ Nutzfahrzeugmechatronikerin | Lkw-Mechaniker ~ Lkw-Mechanikerin | Nfz-Mechaniker ~ Nfz-Mechanikerin | Busmechaniker ~ Busmechanikerin | Lkw-Schlosser ~ Lkw-Schlosserin | Kfz-Mechatroniker Nutzfahrzeugtechnik ~ Kfz-Mechatronikerin Nutzfahrzeugtechnik
  zh: 货车维修工 | 卡车修理工 | 柴油车维修技师 | 商用车维修技师 | 客车修理工 | 大車修護技師
  essential: diesel-engines, vehicle-diagnostics, engine-repair, air-brakes, brake-repair, transmission-repair, vehicle-servicing, vehicle-electrics, steering-and-suspension, preventive-maintenance
  optional: hydraulics, welding, roadworthiness-testing, tyre-fitting, service-reports, ase-certification, driving-licence-c, problem-solving, trailer-repair, vehicle-air-conditioning
- id: tyre-fitter
  isco08: "7231"
  onet: "49-3093.00"
  kldb: "22112"
  esco: http://data.europa.eu/esco/occupation/98c429ad-128e-467e-803a-9a6dc1ceed72
  about: Fits tyres and does quick servicing jobs on vehicles.
  en: Tyre Fitter | Tire Technician | Tire Installer | Mobile Tyre Technician | Tire Changer | Commercial Tire Technician | Tire Repairer | Tyre Technician | Tire Buster | Tire Mechanic | Tire Man | Tire and Lube Technician | Tire Service Technician | Tire Mounter | Tire Balancer | OTR Tire Technician | Truck Tire Technician | Flat Repair Technician | Tire and Wheel Technician
  es: Montador de neumáticos ~ Montadora de neumáticos | Llantero ~ Llantera | Gomero ~ Gomera | Vulcanizador ~ Vulcanizadora | Montallantas
  de: Reifenmonteur ~ Reifenmonteurin | Mechaniker für Reifen- und Vulkanisationstechnik ~ Mechanikerin für Reifen- und Vulkanisationstechnik | Vulkaniseur ~ Vulkaniseurin | Reifenpraktiker ~ Reifenpraktikerin | Reifenwechsler ~ Reifenwechslerin
  zh: 轮胎技师 | 补胎工 | 轮胎安装工 | 輪胎師傅 | 轮胎修理工 | 轮胎更换工
  essential: tyre-fitting, wheel-alignment, vehicle-servicing, brake-repair, torque-tools, vehicle-checks, lubrication, hand-tools, manual-handling
  optional: steering-and-suspension, vehicle-diagnostics, service-reports, power-tools, driving-licence-b, customer-orientation, physical-fitness, teamwork, oil-changes, wheel-balancing
- id: motorcycle-mechanic
  isco08: "7231"
  onet: "49-3052.00"
  kldb: "25252"
  esco: http://data.europa.eu/esco/occupation/4ad4024e-d1d3-4dea-b6d1-2c7948111dce
  about: Services and repairs motorcycles, scooters and small engines.
  en: Motorcycle Mechanic | Motorcycle Technician | Powersports Technician | Scooter Mechanic | Motorbike Mechanic | ATV Technician | Moped Mechanic | Motorcycle Service Technician | Harley-Davidson Technician | Motorsports Service Technician | Dirt Bike Mechanic | Motorcycle Repairer | UTV Technician | V-Twin Mechanic | Custom Motorcycle Builder | All Terrain Vehicle Mechanic
  es: Mecánico de motos ~ Mecánica de motos | Técnico de motocicletas ~ Técnica de motocicletas | Mecánico de ciclomotores ~ Mecánica de ciclomotores | Mecánico de motocicletas ~ Mecánica de motocicletas | Mecánico de quads ~ Mecánica de quads
  de: Motorradmechaniker ~ Motorradmechanikerin | Zweiradmechatroniker Motorradtechnik ~ Zweiradmechatronikerin Motorradtechnik | Kraftradmechaniker ~ Kraftradmechanikerin | Rollermechaniker ~ Rollermechanikerin | Motorradtechniker ~ Motorradtechnikerin
  zh: 摩托车维修工 | 摩托车技师 | 摩托车修理师傅 | 機車維修技師 | 摩托车售后技师
  essential: motorcycle-repair, engine-repair, vehicle-servicing, vehicle-diagnostics, brake-repair, vehicle-electrics, tyre-fitting, steering-and-suspension, hand-tools
  optional: transmission-repair, service-manuals, service-reports, torque-tools, e-bike-systems, driving-licence-a, customer-orientation, problem-solving, small-engine-repair
- id: small-engine-mechanic
  isco08: "7231"
  onet: "49-3053.00"
  kldb: "25222"
  about: Services and repairs mowers, chainsaws and other small powered equipment.
  en: Small Engine Mechanic | Small Engine Technician | Lawn Mower Mechanic | Outdoor Power Equipment Technician | Groundcare Technician | Garden Machinery Mechanic | Golf Cart Mechanic | Tool Hire Fitter | Chainsaw Technician | Golf Course Mechanic | Turf Equipment Technician | Lawn and Garden Technician | Snowmobile Mechanic | Mower Technician | Two-Cycle Mechanic | Gas Engine Repairer | Snowblower Mechanic | Golf Car Technician | Landscape Equipment Mechanic
  es: Mecánico de maquinaria de jardinería ~ Mecánica de maquinaria de jardinería | Mecánico de motores pequeños ~ Mecánica de motores pequeños | Mecánico de motosierras ~ Mecánica de motosierras | Mecánico de maquinaria ligera ~ Mecánica de maquinaria ligera | Reparador de cortacéspedes ~ Reparadora de cortacéspedes
  de: Motorgerätemechaniker ~ Motorgerätemechanikerin | Mechaniker Gartengeräte ~ Mechanikerin Gartengeräte | Servicetechniker Forst- und Gartentechnik ~ Servicetechnikerin Forst- und Gartentechnik | Kleingerätemechaniker ~ Kleingerätemechanikerin | Mechaniker Motorgeräte ~ Mechanikerin Motorgeräte
  zh: 园林机械维修工 | 小型发动机维修工 | 割草机维修师傅 | 油锯维修工 | 小型机具修理工
  essential: small-engine-repair, engine-repair, garden-machinery, mechanical-fault-finding, tool-sharpening, oil-changes, service-manuals, hand-tools
  optional: hydraulics, vehicle-electrics, spare-parts-knowledge, welding, customer-advice, service-reports, driving-licence-b, parts-replacement
- id: lube-technician
  isco08: "7231"
  onet: "53-6031.00"
  kldb: "25201"
  esco: http://data.europa.eu/esco/occupation/3b4eb248-6b40-42fe-9d10-cba8ccfe6613
  about: Changes oil, filters and fluids and does quick checks on vehicles.
  en: Lube Technician | Oil Change Technician | Quick Lube Technician | Express Service Technician | Lube Tech | Fast Fit Technician | Automotive Lube Attendant | Mechanic's Helper * | Lube Bay Technician | Lower Bay Technician | Oil Changer
  es: Operario de mecánica rápida ~ Operaria de mecánica rápida | Lubricador automotriz ~ Lubricadora automotriz | Técnico de cambio de aceite ~ Técnica de cambio de aceite | Ayudante de mecánico | Operario de lubricentro ~ Operaria de lubricentro
  de: Kfz-Helfer ~ Kfz-Helferin | Kfz-Servicehelfer ~ Kfz-Servicehelferin | Werkstatthelfer Kfz ~ Werkstatthelferin Kfz | Mitarbeiter Ölwechselservice ~ Mitarbeiterin Ölwechselservice | Automobil-Assistent ~ Automobil-Assistentin
  zh: 汽车保养技师 | 快修技师 | 换油工 | 汽车快保技师 | 汽車保養員
  essential: oil-changes, vehicle-servicing, vehicle-checks, lubrication, tyre-fitting, hand-tools, torque-tools, customer-service
  optional: visual-inspection, wheel-balancing, brake-repair, exhaust-repair, vehicle-air-conditioning, driving-licence-b, teamwork, reliability, vehicle-technology
- id: roadside-technician
  isco08: "7231"
  onet: "49-3023.00"
  kldb: "25212"
  esco: http://data.europa.eu/esco/occupation/c0749528-ee2a-41bd-a1f6-c13825b5e569
  about: Drives to broken-down vehicles and gets them going again.
  en: Roadside Technician | Roadside Assistance Technician | Breakdown Mechanic | Roadside Patrol | Mobile Mechanic | Roadside Rescue Mechanic | Battery Service Technician | Mobile Vehicle Technician
  es: Mecánico de asistencia en carretera ~ Mecánica de asistencia en carretera | Mecánico de auxilio vial ~ Mecánica de auxilio vial | Mecánico a domicilio ~ Mecánica a domicilio | Técnico de asistencia vial ~ Técnica de asistencia vial | Mecánico de taller móvil ~ Mecánica de taller móvil
  de: Straßenwachtfahrer ~ Straßenwachtfahrerin | Pannenhelfer ~ Pannenhelferin | Pannenmechaniker ~ Pannenmechanikerin | Kfz-Mechatroniker Pannenhilfe ~ Kfz-Mechatronikerin Pannenhilfe | Pannenfahrer ~ Pannenfahrerin | Patrouilleur Pannendienst ~ Patrouilleurin Pannendienst
  zh: 道路救援技师 | 汽车救援员 | 上门修车技师 | 流动补胎技师 | 汽车搭电救援员
  essential: vehicle-diagnostics, vehicle-electrics, mechanical-fault-finding, vehicle-recovery, tyre-fitting, engine-repair, driving-licence-b, customer-service
  optional: ev-repair, brake-repair, vehicle-servicing, service-reports, defensive-driving, independent-working, stress-tolerance, vehicle-technology
- id: rv-technician
  isco08: "7231"
  onet: "49-3092.00"
  kldb: "25212"
  about: Repairs the bodies and living systems of motorhomes and caravans.
  en: RV Technician | Caravan Technician | Motorhome Technician | RV Mechanic | RV Service Technician | Recreational Vehicle Technician | Caravan Service Engineer | Camper Repair Technician | Travel Trailer Technician | Motor Coach Service Technician | RV PDI Technician | RV Repair Technician | Mobile RV Technician | RV Body Technician | Master Certified RV Technician | Fifth Wheel Technician
  es: Técnico de autocaravanas ~ Técnica de autocaravanas | Mecánico de autocaravanas ~ Mecánica de autocaravanas | Reparador de caravanas ~ Reparadora de caravanas | Mecánico de casas rodantes ~ Mecánica de casas rodantes | Instalador de accesorios de caravaning ~ Instaladora de accesorios de caravaning
  de: Caravantechniker ~ Caravantechnikerin | Wohnmobiltechniker ~ Wohnmobiltechnikerin | Servicetechniker Reisemobile ~ Servicetechnikerin Reisemobile | Wohnwagenmechaniker ~ Wohnwagenmechanikerin | Mechaniker Caravan- und Reisemobiltechnik ~ Mechanikerin Caravan- und Reisemobiltechnik
  zh: 房车维修技师 | 房车售后技师 | 露营车维修工 | 房车水电维修工 | 拖挂房车修理工
  essential: vehicle-electrics, vehicle-accessory-fitting, gas-installation, leak-detection, appliance-repair, plumbing, auto-body-repair, vehicle-servicing
  optional: trailer-repair, vehicle-air-conditioning, brake-repair, adhesive-bonding, joinery, service-reports, driving-licence-b
- id: aircraft-mechanic
  isco08: "7232"
  onet: "49-3011.00"
  kldb: "25232"
  esco: http://data.europa.eu/esco/occupation/91373a70-79b6-47a2-aa50-07dfe20dd258
  about: Inspects, repairs and overhauls airframes and aircraft engines.
  en: Aircraft Mechanic | Aircraft Maintenance Technician | A&P Mechanic | Licensed Aircraft Engineer | Aviation Mechanic | B1 Engineer | Helicopter Mechanic | Jet Engine Mechanic | Airframe Fitter | Line Maintenance Technician | AMT | AME | Airframe and Powerplant Mechanic | Aircraft Engine Overhaul Mechanic | Aircraft Maintainer | Aviation Maintenance Technician | Powerplant Mechanic | Aircraft Hydraulics Mechanic | Hangar Mechanic | Flight Line Mechanic
  es: Técnico de mantenimiento de aeronaves ~ Técnica de mantenimiento de aeronaves | Mecánico aeronáutico ~ Mecánica aeronáutica | Mecánico de aviación ~ Mecánica de aviación | TMA | Mecánico de helicópteros ~ Mecánica de helicópteros | Técnico aeronáutico de línea ~ Técnica aeronáutica de línea
  de: Fluggerätmechaniker ~ Fluggerätmechanikerin | Flugzeugmechaniker ~ Flugzeugmechanikerin | Triebwerksmechaniker ~ Triebwerksmechanikerin | Luftfahrzeugtechniker ~ Luftfahrzeugtechnikerin | Certifying Staff B1 | CAT A Mechaniker ~ CAT A Mechanikerin
  zh: 飞机维修员 | 机务维修人员 | 航空机务 | 飞机维修工程师 | 航线维修员 | 航空发动机修理工 | 飛機修護員
  essential: aircraft-maintenance, aircraft-maintenance-licence, aircraft-structures, turbine-engine-overhaul, service-manuals, airworthiness, mechanical-fault-finding, hydraulics, visual-inspection, torque-tools
  optional: aviation-regulations, avionics-systems, riveting, sheet-metal-work, non-destructive-testing, service-reports, english, attention-to-detail
- id: industrial-mechanic
  isco08: "7233"
  onet: "49-9041.00"
  kldb: "25102"
  esco: http://data.europa.eu/esco/occupation/269c47e7-9017-4aa6-bce8-49e89a696a64
  about: Installs, maintains and repairs production machinery.
  en: Industrial Mechanic | Maintenance Mechanic | Mechanical Fitter | Maintenance Technician | Maintenance Fitter | Industrial Maintenance Technician | Machine Repairer | Plant Mechanic * | Pump Mechanic | Multi-Skilled Maintenance Engineer | Packaging Mechanic | Sewing Machine Mechanic | Machine Mechanic | Line Mechanic | Machine Adjuster | Machine Rebuilder | Conveyor Mechanic | Industrial Machinery Mechanic | Compressor Mechanic | Gearbox Repair Technician | Machine Tool Repair Technician | Production Mechanic
  es: Mecánico industrial ~ Mecánica industrial | Mecánico de mantenimiento ~ Mecánica de mantenimiento | Técnico de mantenimiento industrial ~ Técnica de mantenimiento industrial | Técnico de mantenimiento ~ Técnica de mantenimiento | Mecánico ajustador ~ Mecánica ajustadora | Mecánico de planta ~ Mecánica de planta | Mecánico mantenedor ~ Mecánica mantenedora
  de: Industriemechaniker ~ Industriemechanikerin | Betriebsschlosser ~ Betriebsschlosserin | Instandhalter ~ Instandhalterin | Maschinenschlosser ~ Maschinenschlosserin | Instandhaltungsmechaniker ~ Instandhaltungsmechanikerin | Betriebsmechaniker ~ Betriebsmechanikerin | Wartungsmechaniker ~ Wartungsmechanikerin | Maschinenbautechniker Instandhaltung ~ Maschinenbautechnikerin Instandhaltung | Reparaturschlosser ~ Reparaturschlosserin
  zh: 机修工 | 设备维修工 | 维修钳工 | 机械维修工 | 设备维修技术员 | 钳工 | 设备保全工 | 机修技师 | 機械維修技術員
  essential: machinery-repair, preventive-maintenance, mechanical-fault-finding, corrective-maintenance, hydraulics, pneumatics, bearings-and-gearboxes, blueprint-reading, machinery-installation, shaft-alignment, lubrication
  optional: pump-repair, welding, manual-machining, bench-fitting, lockout-tagout, cmms, electrical-fault-finding, spare-parts-management, problem-solving, subassembly, conveyor-systems, valve-repair, compressor-maintenance, special-purpose-machinery, shutdown-maintenance, test-runs, electrical-fundamentals, instructed-electrical-person, parts-replacement
- id: heavy-equipment-mechanic
  isco08: "7233"
  onet: "49-3042.00"
  kldb: "25222"
  esco: http://data.europa.eu/esco/occupation/b0480558-269d-4903-9bc7-f390cd6a6964
  about: Repairs construction, mining and lifting machines in the shop and on site.
  en: Heavy Equipment Mechanic | Plant Fitter | Heavy Duty Mechanic | Heavy Equipment Technician | Mobile Plant Engineer | Mining Equipment Mechanic | HD Fitter | Diesel Fitter | Construction Equipment Mechanic | Mobile Equipment Mechanic | Equipment Mechanic | Rental Equipment Mechanic | Dozer Mechanic | Heavy Equipment Field Mechanic | Excavator Mechanic | Logging Equipment Mechanic | Undercarriage Technician | Quarry Mechanic | Aerial Lift Mechanic
  es: Mecánico de maquinaria pesada ~ Mecánica de maquinaria pesada | Mecánico de equipo pesado ~ Mecánica de equipo pesado | Mecánico de maquinaria de obra pública ~ Mecánica de maquinaria de obra pública | Mecánico de equipos mineros ~ Mecánica de equipos mineros | Mecánico de excavadoras ~ Mecánica de excavadoras
  de: Baumaschinenmechaniker ~ Baumaschinenmechanikerin | Land- und Baumaschinenmechatroniker ~ Land- und Baumaschinenmechatronikerin | Baumaschinenschlosser ~ Baumaschinenschlosserin | Baumaschinenmechatroniker ~ Baumaschinenmechatronikerin | Baugerätemechaniker ~ Baugerätemechanikerin
  zh: 工程机械维修工 | 挖掘机维修技师 | 矿山机械维修工 | 重機械維修技師 | 装载机维修工 | 重型设备维修技师
  essential: heavy-equipment-repair, hydraulics, diesel-engines, mechanical-fault-finding, engine-repair, transmission-repair, vehicle-electrics, preventive-maintenance, vehicle-diagnostics, service-manuals
  optional: welding, lubrication, brake-repair, pneumatics, service-reports, driving-licence-b, independent-working, problem-solving, hydraulic-hoses, lifting-equipment-inspection
- id: agricultural-mechanic
  isco08: "7233"
  onet: "49-3041.00"
  kldb: "25222"
  esco: http://data.europa.eu/esco/occupation/f7145f87-5940-43f5-bc98-aa1a2b872b47
  about: Services and repairs tractors and farm machinery.
  en: Agricultural Mechanic | Farm Equipment Technician | Tractor Mechanic | Agricultural Service Technician | Farm Machinery Mechanic | Ag Mechanic | Combine Technician | Dairy Equipment Technician | Farm Mechanic | Implement Mechanic | Ag Equipment Technician | Tractor Technician | Harvester Mechanic | Baler Mechanic | Milking Equipment Mechanic | Farm Equipment Set-Up Technician | Cotton Gin Mechanic
  es: Mecánico agrícola ~ Mecánica agrícola | Mecánico de tractores ~ Mecánica de tractores | Técnico de maquinaria agrícola ~ Técnica de maquinaria agrícola | Mecánico de cosechadoras ~ Mecánica de cosechadoras | Electromecánico agrícola ~ Electromecánica agrícola
  de: Landmaschinenmechaniker ~ Landmaschinenmechanikerin | Landmaschinenmechatroniker ~ Landmaschinenmechatronikerin | Landmaschinenschlosser ~ Landmaschinenschlosserin | Servicetechniker Landtechnik ~ Servicetechnikerin Landtechnik | Landmaschinentechniker ~ Landmaschinentechnikerin
  zh: 农机修理工 | 农机维修技师 | 拖拉机修理工 | 农机售后服务员 | 農機維修員
  essential: farm-machinery, machinery-repair, hydraulics, diesel-engines, engine-repair, mechanical-fault-finding, transmission-repair, vehicle-electrics, preventive-maintenance, welding
  optional: precision-farming, tractor-driving, garden-machinery, lubrication, service-reports, driving-licence-b, customer-orientation, problem-solving, combine-harvester, hydraulic-hoses, small-engine-repair
- id: marine-mechanic
  isco08: "7233"
  onet: "49-3051.00"
  kldb: "25242"
  esco: http://data.europa.eu/esco/occupation/88589d68-b870-440e-8444-32e9935cbbbc
  about: Repairs the engines and machinery of boats and ships.
  en: Marine Mechanic | Marine Technician | Boat Mechanic | Marine Fitter | Outboard Technician | Marine Diesel Mechanic | Marine Engine Technician | Yacht Mechanic | Motorboat Mechanic | Boat Rigger | Outboard Motor Mechanic | Sterndrive Technician | Inboard Mechanic | Personal Watercraft Technician | Boat Motor Repairer | Marina Mechanic | Marine Service Technician | Propeller Repairer
  es: Mecánico naval ~ Mecánica naval | Mecánico náutico ~ Mecánica náutica | Mecánico de embarcaciones ~ Mecánica de embarcaciones | Mecánico de motores fueraborda ~ Mecánica de motores fueraborda | Mecánico de motores marinos ~ Mecánica de motores marinos
  de: Bootsmechaniker ~ Bootsmechanikerin | Schiffsmotorenschlosser ~ Schiffsmotorenschlosserin | Servicetechniker Bootsmotoren ~ Servicetechnikerin Bootsmotoren | Schiffsschlosser ~ Schiffsschlosserin | Bootsmotorenmechaniker ~ Bootsmotorenmechanikerin
  zh: 船舶修理工 | 船舶钳工 | 船机维修工 | 游艇维修技师 | 船外机维修工
  essential: marine-engines, diesel-engines, engine-repair, mechanical-fault-finding, pump-repair, shaft-alignment, hydraulics, preventive-maintenance, marine-propulsion
  optional: welding, pipe-fitting, electrical-fault-finding, corrosion-protection, confined-space-work, small-boat-handling, service-reports, problem-solving, maintenance-records
- id: rail-vehicle-mechanic
  isco08: "7233"
  onet: "49-3043.00"
  kldb: "25182"
  about: Inspects, maintains and overhauls locomotives, carriages and wagons.
  en: Rail Vehicle Mechanic | Railcar Repairer | Rolling Stock Technician | Train Maintenance Technician | Locomotive Mechanic | Carman | Rolling Stock Fitter | Tram Mechanic | Railcar Mechanic | Freight Car Repairer | Rail Car Welder | Tank Car Repairman | Air Brake Carman | Rail Car Repairman | Freight Carman | Passenger Car Mechanic | Light Rail Vehicle Mechanic | Subway Car Repairer | Rip Track Repairman
  es: Mecánico ferroviario ~ Mecánica ferroviaria | Técnico de mantenimiento de trenes ~ Técnica de mantenimiento de trenes | Mecánico de locomotoras ~ Mecánica de locomotoras | Técnico de material rodante ~ Técnica de material rodante | Reparador de vagones ~ Reparadora de vagones
  de: Schienenfahrzeugmechaniker ~ Schienenfahrzeugmechanikerin | Instandhalter Schienenfahrzeuge ~ Instandhalterin Schienenfahrzeuge | Lokschlosser ~ Lokschlosserin | Waggonschlosser ~ Waggonschlosserin | Mechatroniker Schienenfahrzeuge ~ Mechatronikerin Schienenfahrzeuge
  zh: 铁路车辆检修工 | 机车钳工 | 动车组检修员 | 地铁车辆检修工 | 车辆钳工
  essential: rolling-stock-maintenance, air-brakes, mechanical-fault-finding, preventive-maintenance, bearings-and-gearboxes, pneumatics, train-brake-testing, service-manuals
  optional: diesel-engines, electrical-fault-finding, welding, hydraulics, overhead-crane, torque-tools, service-reports
- id: forklift-technician
  isco08: "7233"
  onet: "49-3042.00"
  kldb: "25222"
  about: Services and repairs forklifts and other lift trucks, mostly at customers' sites.
  en: Forklift Technician | Forklift Mechanic | Forklift Engineer | FLT Engineer | Lift Truck Technician | MHE Engineer | Material Handling Equipment Technician | Powered Access Engineer
  es: Técnico de carretillas elevadoras ~ Técnica de carretillas elevadoras | Mecánico de montacargas ~ Mecánica de montacargas | Mecánico de carretillas ~ Mecánica de carretillas | Mecánico de autoelevadores ~ Mecánica de autoelevadores | Técnico de plataformas elevadoras ~ Técnica de plataformas elevadoras
  de: Servicetechniker Flurförderzeuge ~ Servicetechnikerin Flurförderzeuge | Staplermechaniker ~ Staplermechanikerin | Servicetechniker Gabelstapler ~ Servicetechnikerin Gabelstapler | Staplertechniker ~ Staplertechnikerin | Servicetechniker Arbeitsbühnen ~ Servicetechnikerin Arbeitsbühnen
  zh: 叉车维修工 | 叉车维修技师 | 叉车售后工程师 | 高空作业车维修工 | 堆高機維修技師
  essential: forklift-repair, hydraulics, mechanical-fault-finding, vehicle-electrics, preventive-maintenance, lifting-equipment-inspection, wiring-diagrams, driving-licence-b
  optional: diesel-engines, hydraulic-hoses, electric-drives, forklift-licence, service-reports, brake-repair, customer-orientation
- id: millwright
  isco08: "7233"
  onet: "49-9044.00"
  kldb: "25102"
  esco: http://data.europa.eu/esco/occupation/24119471-6ca1-465b-8f48-b2aec5c60869
  about: Installs, aligns, moves and overhauls heavy industrial machinery.
  en: Millwright | Journeyman Millwright | Machinery Installer | Machine Erector | Rotating Equipment Technician | Turbine Mechanic | Construction Millwright | Conveyor Installer | Maintenance Millwright | Precision Millwright | Machinery Alignment Technician | Industrial Millwright | Millwright Apprentice | Millwright Welder | Turbine Millwright | Machinery Dismantler | Sawmill Millwright
  es: Montador de equipos industriales ~ Montadora de equipos industriales | Mecánico de equipos rotativos ~ Mecánica de equipos rotativos | Mecánico montajista ~ Mecánica montajista | Instalador de maquinaria industrial ~ Instaladora de maquinaria industrial | Mecánico de turbinas ~ Mecánica de turbinas
  de: Anlagenmonteur ~ Anlagenmonteurin | Außenmonteur Maschinenbau ~ Außenmonteurin Maschinenbau | Turbinenmonteur ~ Turbinenmonteurin | Richtmeister Anlagenbau ~ Richtmeisterin Anlagenbau | Monteur Fördertechnik ~ Monteurin Fördertechnik
  zh: 机械设备安装工 | 安装钳工 | 动设备检修工 | 汽轮机检修工 | 设备搬迁安装工
  essential: machinery-installation, shaft-alignment, rigging, bearings-and-gearboxes, blueprint-reading, precision-measuring-tools, machinery-repair, conveyor-systems
  optional: pump-repair, turbines, welding, hydraulics, commissioning, shutdown-maintenance, lockout-tagout, test-runs
- id: hydraulics-technician
  isco08: "7233"
  onet: "49-9041.00"
  kldb: "25182"
  esco: http://data.europa.eu/esco/occupation/0b6e1a0d-63fe-42d4-8dff-2ff187a9fea9
  about: Builds, tests and repairs hydraulic and pneumatic systems.
  en: Hydraulic Technician | Hydraulic Fitter | Hydraulic Mechanic | Hose Technician | Fluid Power Technician | Pneumatic Technician | Hydraulic Service Engineer | Cylinder Repair Technician | Hydraulic Pump Rebuilder | Hydraulic Repairer | Pneumatic Tool Repairer
  es: Mecánico hidráulico ~ Mecánica hidráulica | Técnico en oleohidráulica ~ Técnica en oleohidráulica | Técnico en neumática ~ Técnica en neumática | Montador hidráulico ~ Montadora hidráulica | Técnico de latiguillos ~ Técnica de latiguillos
  de: Hydraulikmonteur ~ Hydraulikmonteurin | Hydrauliker ~ Hydraulikerin | Servicetechniker Hydraulik ~ Servicetechnikerin Hydraulik | Hydraulikschlosser ~ Hydraulikschlosserin | Pneumatikmonteur ~ Pneumatikmonteurin
  zh: 液压维修工 | 液压钳工 | 液压技术员 | 液压装配工 | 油壓技術員
  essential: hydraulics, pneumatics, hydraulic-hoses, mechanical-fault-finding, pressure-testing, pump-repair, valve-repair, blueprint-reading
  optional: tube-bending, leak-detection, preventive-maintenance, commissioning, service-reports, welding, driving-licence-b, test-runs, test-records
- id: crane-technician
  isco08: "7233"
  onet: "49-9041.00"
  kldb: "25222"
  esco: http://data.europa.eu/esco/occupation/d051a141-92cd-4800-b0ee-6c8c31ea5838
  about: Installs, inspects and repairs cranes and hoists.
  en: Crane Technician | Crane Mechanic | Overhead Crane Technician | Crane Service Engineer | Hoist Technician | Tower Crane Erector | Lifting Equipment Engineer | Crane Fitter
  es: Técnico de puentes grúa ~ Técnica de puentes grúa | Mecánico de grúas ~ Mecánica de grúas | Montador de grúas torre ~ Montadora de grúas torre | Técnico de equipos de elevación ~ Técnica de equipos de elevación | Técnico de polipastos ~ Técnica de polipastos
  de: Kranmonteur ~ Kranmonteurin | Servicetechniker Krananlagen ~ Servicetechnikerin Krananlagen | Krantechniker ~ Krantechnikerin | Kranschlosser ~ Kranschlosserin | Servicetechniker Hebezeuge ~ Servicetechnikerin Hebezeuge
  zh: 起重机维修工 | 行车维修工 | 塔吊安拆工 | 起重设备安装工 | 天車維修技師
  essential: lifting-equipment-inspection, mechanical-fault-finding, electrical-fault-finding, overhead-crane, preventive-maintenance, bearings-and-gearboxes, working-at-height, rigging
  optional: electric-drives, hydraulics, wiring-diagrams, aerial-work-platform, service-reports, lockout-tagout, driving-licence-b, maintenance-records
- id: lubrication-technician
  isco08: "7233"
  onet: "49-9043.00"
  kldb: "25101"
  esco: http://data.europa.eu/esco/occupation/23eddde2-5e8b-4953-b275-cdc864e6d976
  about: Oils, greases and checks plant machinery on a schedule.
  en: Lubrication Technician | Machine Oiler | Greaser | Machinery Maintenance Worker | Industrial Lubricator | Plant Oiler | Lubrication Mechanic | Machine Maintenance Helper | Oiler | Machine Greaser | Lubricator | Machine Maintainer | Machine Lubricator | Mill Oiler | Conveyor Greaser | Lube Route Technician | Die Cleaner | Loom Oiler
  es: Engrasador industrial ~ Engrasadora industrial | Lubricador industrial ~ Lubricadora industrial | Técnico de lubricación ~ Técnica de lubricación | Lubricador de maquinaria ~ Lubricadora de maquinaria | Ayudante de mantenimiento mecánico
  de: Maschinenwart ~ Maschinenwartin | Schmierer ~ Schmiererin | Schmiertechniker ~ Schmiertechnikerin | Maschinenpfleger ~ Maschinenpflegerin | Helfer Maschinenwartung ~ Helferin Maschinenwartung
  zh: 设备润滑工 | 设备保养工 | 润滑技术员 | 机器加油工 | 设备点检员
  essential: lubrication, preventive-maintenance, plant-rounds, machine-cleaning, bearings-and-gearboxes, lockout-tagout, hand-tools, visual-inspection
  optional: predictive-maintenance, cmms, conveyor-systems, hydraulics, machinery-repair, ppe, reliability, maintenance-records
- id: fire-extinguisher-technician
  isco08: "7233"
  onet: "49-9099.00"
  kldb: "53132"
  about: Inspects, refills and replaces fire extinguishers and hose reels.
  en: Fire Extinguisher Service Technician | Fire Extinguisher Engineer | Fire Extinguisher Technician | Extinguisher Service Technician | Fire Equipment Technician | Portable Fire Equipment Inspector | Fire Extinguisher Inspector | Dry Riser Engineer | Hose Reel Technician
  es: Técnico de extintores ~ Técnica de extintores | Revisor de extintores ~ Revisora de extintores | Mantenedor de extintores ~ Mantenedora de extintores | Recargador de matafuegos ~ Recargadora de matafuegos | Técnico de mantenimiento contra incendios ~ Técnica de mantenimiento contra incendios
  de: Servicetechniker Feuerlöscher ~ Servicetechnikerin Feuerlöscher | Feuerlöscherprüfer ~ Feuerlöscherprüferin | Löscherwart ~ Löscherwartin | Prüfer Brandschutzeinrichtungen ~ Prüferin Brandschutzeinrichtungen | Kundendienstmonteur Feuerlöschgeräte ~ Kundendienstmonteurin Feuerlöschgeräte
  zh: 灭火器维修工 | 灭火器检测员 | 消防器材维保员 | 灭火器充装工 | 滅火器檢修人員
  essential: fire-extinguisher-servicing, safety-inspections, pressure-testing, preventive-maintenance, service-reports, hand-tools, driving-licence-b, customer-advice
  optional: fire-sprinkler-systems, valve-repair, building-codes, safety-training, manual-handling, independent-working, reliability
- id: bicycle-mechanic
  isco08: "7234"
  onet: "49-3091.00"
  kldb: "25252"
  esco: http://data.europa.eu/esco/occupation/336cf331-8082-4a0c-bf5f-e7c54706211c
  about: Builds, services and repairs bicycles and e-bikes.
  en: Bicycle Mechanic | Bike Mechanic | Cycle Technician | E-Bike Technician | Bicycle Repairer | Bike Builder | Cytech Mechanic | E-Scooter Mechanic | Bike Technician | Bicycle Service Technician | Wheel Builder | Bicycle Technician | Bicycle Assembler | Bike Shop Mechanic | Bike Share Mechanic | Bike Suspension Technician
  es: Mecánico de bicicletas ~ Mecánica de bicicletas | Reparador de bicicletas ~ Reparadora de bicicletas | Bicicletero ~ Bicicletera | Técnico de patinetes eléctricos ~ Técnica de patinetes eléctricos | Mecánico de bicicletas eléctricas ~ Mecánica de bicicletas eléctricas
  de: Fahrradmechaniker ~ Fahrradmechanikerin | Zweiradmechatroniker ~ Zweiradmechatronikerin | Fahrradmonteur ~ Fahrradmonteurin | Velomechaniker ~ Velomechanikerin | Zweiradmechaniker ~ Zweiradmechanikerin | Fahrradmechatroniker ~ Fahrradmechatronikerin
  zh: 自行车修理工 | 自行车技师 | 电动车维修工 | 共享单车维修员 | 單車技師
  essential: bicycle-repair, e-bike-systems, brake-repair, mechanical-fault-finding, mechanical-assembly, tyre-fitting, hand-tools, torque-tools, lubrication
  optional: spare-parts-management, service-reports, service-manuals, customer-service, electrical-fault-finding, manual-dexterity, customer-orientation, attention-to-detail, explaining-repairs, parts-replacement
