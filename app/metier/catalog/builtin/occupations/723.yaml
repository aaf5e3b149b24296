- id: car-mechanic
  isco08: "7231"
  esco: http://data.europa.eu/esco/occupation/4ad4024e-d1d3-4dea-b6d1-2c7948111dce
  about: Services, diagnoses and repairs cars and vans.
  en: Automotive Technician | Car Mechanic | Auto Mechanic | Vehicle Technician | Mechanic | Motor Mechanic | Automotive Service Technician | MOT Tester | Master Technician * | Light Vehicle Mechanic | Roadside Technician | Auto Repair Technician
  es: Mecánico de automóviles ~ Mecánica de automóviles | Mecánico ~ Mecánica | Mecánico automotriz ~ Mecánica automotriz | Electromecánico de vehículos ~ Electromecánica de vehículos | Mecánico de coches ~ Mecánica de coches | Técnico automotriz ~ Técnica automotriz | Oficial de taller mecánico
  de: Kfz-Mechatroniker ~ Kfz-Mechatronikerin | Kfz-Mechaniker ~ Kfz-Mechanikerin | Automechaniker ~ Automechanikerin | Kfz-Techniker ~ Kfz-Technikerin | Kfz-Meister ~ Kfz-Meisterin | Automobilfachmann ~ Automobilfachfrau | Kfz-Servicetechniker ~ Kfz-Servicetechnikerin | Mechaniker ~ Mechanikerin
  zh: 汽车维修工 | 汽修技师 | 汽车机修工 | 汽车维修技师 | 汽修师傅 | 汽车机电技师 | 汽修学徒 | 新能源汽车维修技师 | 汽車修護技師
  essential: vehicle-diagnostics, vehicle-servicing, engine-repair, brake-repair, steering-and-suspension, vehicle-electrics, transmission-repair, mechanical-fault-finding, tyre-fitting, hand-tools
  optional: wheel-alignment, ev-repair, roadworthiness-testing, ase-certification, service-manuals, service-reports, diesel-engines, driving-licence-b, problem-solving
- id: truck-mechanic
  isco08: "7231"
  esco: http://data.europa.eu/esco/occupation/24d378d8-1e16-4667-bdb4-1f4a0f2c6379
  about: Maintains and repairs trucks, buses and trailers.
  en: Diesel Mechanic | Truck Mechanic | HGV Technician | Diesel Technician | Fleet Mechanic | Bus Mechanic | HGV Fitter | Trailer Technician | Commercial Vehicle Technician | Heavy Vehicle Mechanic
  es: Mecánico de camiones ~ Mecánica de camiones | Mecánico diésel ~ Mecánica diésel | Mecánico de vehículos industriales ~ Mecánica de vehículos industriales | Mecánico de autobuses ~ Mecánica de autobuses | Mecánico de flota ~ Mecánica de flota
  de: Nutzfahrzeugmechatroniker ~ Nutzfahrzeugmechatronikerin | Lkw-Mechaniker ~ Lkw-Mechanikerin | Nfz-Mechaniker ~ Nfz-Mechanikerin | Busmechaniker ~ Busmechanikerin | Lkw-Schlosser ~ Lkw-Schlosserin
  zh: 货车维修工 | 卡车修理工 | 柴油车维修技师 | 商用车维修技师 | 客车修理工 | 大車修護技師
  essential: diesel-engines, vehicle-diagnostics, engine-repair, brake-repair, transmission-repair, vehicle-servicing, vehicle-electrics, steering-and-suspension, pneumatics, preventive-maintenance
  optional: hydraulics, welding, roadworthiness-testing, tyre-fitting, service-reports, ase-certification, driving-licence-c, problem-solving
- id: tyre-fitter
  isco08: "7231"
  esco: http://data.europa.eu/esco/occupation/98c429ad-128e-467e-803a-9a6dc1ceed72
  about: Fits tyres and does quick servicing jobs on vehicles.
  en: Tyre Fitter | Tire Technician | Lube Technician | Tire Installer | Fast Fit Technician | Oil Change Technician | Mobile Tyre Technician
  es: Montador de neumáticos ~ Montadora de neumáticos | Llantero ~ Llantera | Gomero ~ Gomera | Operario de mecánica rápida ~ Operaria de mecánica rápida | Lubricador automotriz ~ Lubricadora automotriz
  de: Reifenmonteur ~ Reifenmonteurin | Mechaniker für Reifen- und Vulkanisationstechnik ~ Mechanikerin für Reifen- und Vulkanisationstechnik | Vulkaniseur ~ Vulkaniseurin | Kfz-Helfer ~ Kfz-Helferin
  zh: 轮胎技师 | 补胎工 | 轮胎安装工 | 汽车保养技师 | 快修技师 | 輪胎師傅
  essential: tyre-fitting, wheel-alignment, vehicle-servicing, brake-repair, torque-tools, vehicle-checks, lubrication, hand-tools, manual-handling
  optional: steering-and-suspension, vehicle-diagnostics, service-reports, power-tools, driving-licence-b, customer-orientation, physical-fitness, teamwork
- id: motorcycle-mechanic
  isco08: "7231"
  esco: http://data.europa.eu/esco/occupation/4ad4024e-d1d3-4dea-b6d1-2c7948111dce
  about: Services and repairs motorcycles, scooters and small engines.
  en: Motorcycle Mechanic | Motorcycle Technician | Powersports Technician | Scooter Mechanic | Small Engine Mechanic | Motorbike Mechanic
  es: Mecánico de motos ~ Mecánica de motos | Técnico de motocicletas ~ Técnica de motocicletas | Mecánico de ciclomotores ~ Mecánica de ciclomotores
  de: Motorradmechaniker ~ Motorradmechanikerin | Zweiradmechatroniker Motorradtechnik ~ Zweiradmechatronikerin Motorradtechnik | Motorgerätemechaniker ~ Motorgerätemechanikerin
  zh: 摩托车维修工 | 摩托车技师 | 摩托车修理师傅 | 機車維修技師
  essential: motorcycle-repair, engine-repair, vehicle-servicing, vehicle-diagnostics, brake-repair, vehicle-electrics, tyre-fitting, steering-and-suspension, hand-tools
  optional: transmission-repair, service-manuals, service-reports, torque-tools, e-bike-systems, driving-licence-a, customer-orientation, problem-solving
- id: aircraft-mechanic
  isco08: "7232"
  esco: http://data.europa.eu/esco/occupation/91373a70-79b6-47a2-aa50-07dfe20dd258
  about: Inspects, repairs and overhauls airframes and aircraft engines.
  en: Aircraft Mechanic | Aircraft Maintenance Technician | A&P Mechanic | Licensed Aircraft Engineer | Aviation Mechanic | B1 Engineer | Helicopter Mechanic | Jet Engine Mechanic | Airframe Fitter | Line Maintenance Technician
  es: Técnico de mantenimiento de aeronaves ~ Técnica de mantenimiento de aeronaves | Mecánico aeronáutico ~ Mecánica aeronáutica | Mecánico de aviación ~ Mecánica de aviación | TMA | Mecánico de helicópteros ~ Mecánica de helicópteros
  de: Fluggerätmechaniker ~ Fluggerätmechanikerin | Flugzeugmechaniker ~ Flugzeugmechanikerin | Triebwerksmechaniker ~ Triebwerksmechanikerin | Luftfahrzeugtechniker ~ Luftfahrzeugtechnikerin | Certifying Staff B1
  zh: 飞机维修员 | 机务维修人员 | 航空机务 | 飞机维修工程师 | 航线维修员 | 航空发动机修理工 | 飛機修護員
  essential: aircraft-maintenance, aircraft-maintenance-licence, aircraft-structures, turbine-engine-overhaul, service-manuals, airworthiness, mechanical-fault-finding, hydraulics, visual-inspection, torque-tools
  optional: aviation-regulations, avionics-systems, riveting, sheet-metal-work, non-destructive-testing, service-reports, english, attention-to-detail
- id: industrial-mechanic
  isco08: "7233"
  esco: http://data.europa.eu/esco/occupation/269c47e7-9017-4aa6-bce8-49e89a696a64
  about: Installs, maintains and repairs production machinery.
  en: Industrial Mechanic | Maintenance Mechanic | Millwright | Mechanical Fitter | Maintenance Technician | Maintenance Fitter | Industrial Maintenance Technician | Machine Repairer | Plant Mechanic * | Hydraulic Technician | Pump Mechanic | Multi-Skilled Maintenance Engineer
  es: Mecánico industrial ~ Mecánica industrial | Mecánico de mantenimiento ~ Mecánica de mantenimiento | Técnico de mantenimiento industrial ~ Técnica de mantenimiento industrial | Técnico de mantenimiento ~ Técnica de mantenimiento | Mecánico ajustador ~ Mecánica ajustadora | Mecánico de planta ~ Mecánica de planta
  de: Industriemechaniker ~ Industriemechanikerin | Betriebsschlosser ~ Betriebsschlosserin | Instandhalter ~ Instandhalterin | Maschinenschlosser ~ Maschinenschlosserin | Instandhaltungsmechaniker ~ Instandhaltungsmechanikerin | Betriebsmechaniker ~ Betriebsmechanikerin | Wartungsmechaniker ~ Wartungsmechanikerin
  zh: 机修工 | 设备维修工 | 维修钳工 | 机械维修工 | 设备维修技术员 | 钳工 | 设备保全工 | 机修技师 | 機械維修技術員
  essential: machinery-repair, preventive-maintenance, mechanical-fault-finding, hydraulics, pneumatics, bearings-and-gearboxes, blueprint-reading, machinery-installation, shaft-alignment, lubrication
  optional: pump-repair, welding, manual-machining, bench-fitting, lockout-tagout, cmms, electrical-fault-finding, spare-parts-management, problem-solving
- id: heavy-equipment-mechanic
  isco08: "7233"
  esco: http://data.europa.eu/esco/occupation/b0480558-269d-4903-9bc7-f390cd6a6964
  about: Repairs construction, mining and lifting machines in the shop and on site.
  en: Heavy Equipment Mechanic | Plant Fitter | Heavy Duty Mechanic | Heavy Equipment Technician | Forklift Technician | Crane Mechanic | Mobile Plant Engineer | Mining Equipment Mechanic
  es: Mecánico de maquinaria pesada ~ Mecánica de maquinaria pesada | Mecánico de equipo pesado ~ Mecánica de equipo pesado | Técnico de carretillas elevadoras ~ Técnica de carretillas elevadoras | Mecánico de maquinaria de obra pública ~ Mecánica de maquinaria de obra pública
  de: Baumaschinenmechaniker ~ Baumaschinenmechanikerin | Land- und Baumaschinenmechatroniker ~ Land- und Baumaschinenmechatronikerin | Baumaschinenschlosser ~ Baumaschinenschlosserin | Servicetechniker Flurförderzeuge ~ Servicetechnikerin Flurförderzeuge
  zh: 工程机械维修工 | 挖掘机维修技师 | 叉车维修工 | 起重机维修工 | 矿山机械维修工 | 重機械維修技師
  essential: heavy-equipment-repair, hydraulics, diesel-engines, mechanical-fault-finding, engine-repair, transmission-repair, vehicle-electrics, preventive-maintenance, vehicle-diagnostics, service-manuals
  optional: welding, lubrication, brake-repair, pneumatics, service-reports, driving-licence-b, independent-working, problem-solving
- id: agricultural-mechanic
  isco08: "7233"
  esco: http://data.europa.eu/esco/occupation/f7145f87-5940-43f5-bc98-aa1a2b872b47
  about: Services and repairs tractors and farm machinery.
  en: Agricultural Mechanic | Farm Equipment Technician | Tractor Mechanic | Agricultural Service Technician | Farm Machinery Mechanic | Groundcare Technician
  es: Mecánico agrícola ~ Mecánica agrícola | Mecánico de tractores ~ Mecánica de tractores | Técnico de maquinaria agrícola ~ Técnica de maquinaria agrícola
  de: Landmaschinenmechaniker ~ Landmaschinenmechanikerin | Landmaschinenmechatroniker ~ Landmaschinenmechatronikerin | Landmaschinenschlosser ~ Landmaschinenschlosserin | Servicetechniker Landtechnik ~ Servicetechnikerin Landtechnik
  zh: 农机修理工 | 农机维修技师 | 拖拉机修理工 | 农机售后服务员 | 農機維修員
  essential: farm-machinery, machinery-repair, hydraulics, diesel-engines, engine-repair, mechanical-fault-finding, transmission-repair, vehicle-electrics, preventive-maintenance, welding
  optional: precision-farming, tractor-driving, garden-machinery, lubrication, service-reports, driving-licence-b, customer-orientation, problem-solving
- id: marine-mechanic
  isco08: "7233"
  esco: http://data.europa.eu/esco/occupation/88589d68-b870-440e-8444-32e9935cbbbc
  about: Repairs the engines and machinery of boats and ships.
  en: Marine Mechanic | Marine Technician | Boat Mechanic | Marine Fitter | Outboard Technician | Marine Diesel Mechanic
  es: Mecánico naval ~ Mecánica naval | Mecánico náutico ~ Mecánica náutica | Mecánico de embarcaciones ~ Mecánica de embarcaciones
  de: Bootsmechaniker ~ Bootsmechanikerin | Schiffsmotorenschlosser ~ Schiffsmotorenschlosserin | Servicetechniker Bootsmotoren ~ Servicetechnikerin Bootsmotoren
  zh: 船舶修理工 | 船舶钳工 | 船机维修工 | 游艇维修技师
  essential: marine-engines, diesel-engines, engine-repair, mechanical-fault-finding, pump-repair, shaft-alignment, hydraulics, preventive-maintenance, marine-propulsion
  optional: welding, pipe-fitting, electrical-fault-finding, corrosion-protection, confined-space-work, small-boat-handling, service-reports, problem-solving
- id: bicycle-mechanic
  isco08: "7234"
  esco: http://data.europa.eu/esco/occupation/336cf331-8082-4a0c-bf5f-e7c54706211c
  about: Builds, services and repairs bicycles and e-bikes.
  en: Bicycle Mechanic | Bike Mechanic | Cycle Technician | E-Bike Technician | Bicycle Repairer | Bike Builder
  es: Mecánico de bicicletas ~ Mecánica de bicicletas | Reparador de bicicletas ~ Reparadora de bicicletas | Bicicletero ~ Bicicletera | Técnico de patinetes eléctricos ~ Técnica de patinetes eléctricos
  de: Fahrradmechaniker ~ Fahrradmechanikerin | Zweiradmechatroniker ~ Zweiradmechatronikerin | Fahrradmonteur ~ Fahrradmonteurin | Velomechaniker ~ Velomechanikerin | Zweiradmechaniker ~ Zweiradmechanikerin
  zh: 自行车修理工 | 自行车技师 | 电动车维修工 | 共享单车维修员 | 單車技師
  essential: bicycle-repair, e-bike-systems, brake-repair, mechanical-fault-finding, mechanical-assembly, tyre-fitting, hand-tools, torque-tools, lubrication
  optional: spare-parts-management, service-reports, service-manuals, customer-service, electrical-fault-finding, manual-dexterity, customer-orientation, attention-to-detail
