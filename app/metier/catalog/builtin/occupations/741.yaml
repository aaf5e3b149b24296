- id: electrician
  isco08: "7411"
  esco: http://data.europa.eu/esco/occupation/4910419f-b4af-4f59-b544-9dbebc8a74f0
  about: Installs, tests and repairs electrical systems in buildings.
  en: Electrician | Journeyman Electrician | Electrical Installer | Master Electrician | Commercial Electrician | Domestic Electrician | Residential Electrician | Apprentice Electrician | Wireman | Electrician's Mate | Approved Electrician | Electrical Improver
  es: Electricista | Instalador electricista ~ Instaladora electricista | Oficial electricista | Electricista de obra | Ayudante de electricista | Electricista de baja tensión | Técnico electricista ~ Técnica electricista
  de: Elektriker ~ Elektrikerin | Elektroniker für Energie- und Gebäudetechnik ~ Elektronikerin für Energie- und Gebäudetechnik | Elektroinstallateur ~ Elektroinstallateurin | Elektromonteur ~ Elektromonteurin | Elektromeister ~ Elektromeisterin | Elektrofachkraft | Elektrohelfer ~ Elektrohelferin | Montage-Elektriker ~ Montage-Elektrikerin
  zh: 电工 | 水电工 | 安装电工 | 建筑电工 | 低压电工 | 物业电工 | 电工学徒 | 强电电工 | 水電師傅
  essential: electrical-installation, wiring-diagrams, electrical-fault-finding, electrical-testing, wiring-regulations, electrician-licence, conduit-installation, cable-pulling, lighting-installation, multimeter
  optional: panel-wiring, ev-charger-installation, meter-installation, building-automation, blueprint-reading, lockout-tagout, aerial-work-platform, driving-licence-b, problem-solving
- id: industrial-electrician
  isco08: "7411"
  esco: http://data.europa.eu/esco/occupation/5df63943-f1bc-4438-90f1-92768a7a23c8
  about: Maintains the power and control systems of industrial plant.
  en: Industrial Electrician | Maintenance Electrician | Plant Electrician | Electrical Maintenance Technician | Electrical Fitter | Shift Electrician | E&I Electrician | Marine Electrician | Mine Electrician
  es: Electricista industrial | Electricista de mantenimiento | Técnico de mantenimiento eléctrico ~ Técnica de mantenimiento eléctrico | Electricista de planta | Electricista naval
  de: Elektroniker für Betriebstechnik ~ Elektronikerin für Betriebstechnik | Betriebselektriker ~ Betriebselektrikerin | Industrieelektriker ~ Industrieelektrikerin | Betriebselektroniker ~ Betriebselektronikerin | Energieelektroniker ~ Energieelektronikerin | Elektroinstandhalter ~ Elektroinstandhalterin
  zh: 维修电工 | 工厂电工 | 设备电工 | 电气维修工 | 工业电工 | 值班电工 | 船舶电工 | 廠務電工
  essential: electrical-fault-finding, wiring-diagrams, preventive-maintenance, panel-wiring, electric-drives, electrical-installation, electrical-testing, lockout-tagout, electrician-licence, multimeter
  optional: plc-programming, electric-motor-repair, hv-switching, instrumentation, wiring-regulations, conduit-installation, cmms, eplan, problem-solving
- id: solar-installer
  isco08: "7411"
  esco: http://data.europa.eu/esco/occupation/75b63949-1b93-4bf2-a777-ccf978dc3e8a
  about: Mounts and connects photovoltaic systems.
  en: Solar Installer | Solar PV Installer | Solar Technician | Solar Panel Fitter | Solar Electrician | Photovoltaic Installer | Solar Roofer
  es: Instalador fotovoltaico ~ Instaladora fotovoltaica | Montador de placas solares ~ Montadora de placas solares | Instalador de paneles solares ~ Instaladora de paneles solares | Electricista fotovoltaico ~ Electricista fotovoltaica
  de: Solarmonteur ~ Solarmonteurin | PV-Monteur ~ PV-Monteurin | Solarteur ~ Solarteurin | Photovoltaik-Installateur ~ Photovoltaik-Installateurin | Elektriker Photovoltaik ~ Elektrikerin Photovoltaik
  zh: 光伏安装工 | 光伏电工 | 太阳能安装工 | 光伏运维工 | 光伏组件安装工 | 太陽能安裝技術員
  essential: solar-panel-installation, electrical-installation, working-at-height, wiring-diagrams, cable-pulling, electrical-testing, power-tools, conduit-installation, wiring-regulations, multimeter
  optional: energy-storage, pitched-roofing, ev-charger-installation, commissioning, electrician-licence, driving-licence-b, physical-fitness, teamwork
- id: electromechanic
  isco08: "7412"
  esco: http://data.europa.eu/esco/occupation/5d009d45-3bb9-4e33-8760-294f59adec8c
  about: Repairs and maintains motors and electrically driven machines.
  en: Electromechanic | Electrical Mechanic | Electric Motor Repairer | Armature Winder | Generator Technician | Electromechanical Fitter | Motor Winder | Transformer Technician
  es: Electromecánico ~ Electromecánica | Electromecánico de mantenimiento ~ Electromecánica de mantenimiento | Bobinador ~ Bobinadora | Técnico de grupos electrógenos ~ Técnica de grupos electrógenos | Oficial electromecánico ~ Oficial electromecánica
  de: Elektromechaniker ~ Elektromechanikerin | Mechatroniker ~ Mechatronikerin * | Elektroniker für Maschinen und Antriebstechnik ~ Elektronikerin für Maschinen und Antriebstechnik | Elektromaschinenbauer ~ Elektromaschinenbauerin | Ankerwickler ~ Ankerwicklerin
  zh: 机电维修工 | 电机修理工 | 机电工 | 发电机维修工 | 电机嵌线工 | 機電維修員
  essential: electric-motor-repair, electrical-fault-finding, mechanical-fault-finding, wiring-diagrams, preventive-maintenance, electric-drives, machinery-repair, bearings-and-gearboxes, multimeter, pneumatics
  optional: hydraulics, panel-wiring, plc-programming, electrical-testing, soldering, lockout-tagout, service-reports, problem-solving
- id: elevator-mechanic
  isco08: "7412"
  esco: http://data.europa.eu/esco/occupation/f8d1bcf9-9ca1-408f-a713-7bdf28c400fd
  about: Installs, services and repairs lifts and escalators.
  en: Elevator Mechanic | Lift Engineer | Elevator Technician | Lift Installer | Escalator Technician | Elevator Constructor | Lift Service Technician
  es: Técnico de ascensores ~ Técnica de ascensores | Ascensorista * | Montador de ascensores ~ Montadora de ascensores | Mecánico de elevadores ~ Mecánica de elevadores
  de: Aufzugsmonteur ~ Aufzugsmonteurin | Aufzugstechniker ~ Aufzugstechnikerin | Servicetechniker Aufzüge ~ Servicetechnikerin Aufzüge | Liftmonteur ~ Liftmonteurin
  zh: 电梯维保工 | 电梯安装工 | 电梯维修技师 | 电梯调试员 | 扶梯维保员 | 電梯保養技術員
  essential: lift-maintenance, electrical-fault-finding, wiring-diagrams, mechanical-fault-finding, preventive-maintenance, electric-drives, machinery-installation, hydraulics, lockout-tagout, working-at-height
  optional: commissioning, electrical-testing, rigging, multimeter, service-reports, driving-licence-b, customer-orientation, independent-working
- id: appliance-repair-technician
  isco08: "7412"
  esco: http://data.europa.eu/esco/occupation/f4eaff3d-f8d0-4a6a-aa90-76827c0fbada
  about: Repairs washing machines, ovens and other appliances.
  en: Appliance Repair Technician | Appliance Technician | Domestic Appliance Engineer | White Goods Engineer | Appliance Installer | Catering Equipment Engineer | Coffee Machine Technician
  es: Técnico de electrodomésticos ~ Técnica de electrodomésticos | Técnico de línea blanca ~ Técnica de línea blanca | Reparador de electrodomésticos ~ Reparadora de electrodomésticos | Técnico de maquinaria de hostelería ~ Técnica de maquinaria de hostelería
  de: Hausgerätetechniker ~ Hausgerätetechnikerin | Kundendiensttechniker Weiße Ware ~ Kundendiensttechnikerin Weiße Ware | Servicetechniker Haushaltsgeräte ~ Servicetechnikerin Haushaltsgeräte | Großküchentechniker ~ Großküchentechnikerin
  zh: 家电维修工 | 家电维修师傅 | 家电安装工 | 家电售后工程师 | 厨电维修师傅 | 家電維修技師
  essential: appliance-repair, electrical-fault-finding, multimeter, wiring-diagrams, mechanical-fault-finding, service-manuals, electrical-testing, hand-tools, service-reports
  optional: refrigeration-systems, soldering, plumbing, spare-parts-management, refrigerant-certificate, driving-licence-b, customer-orientation, independent-working
- id: auto-electrician
  isco08: "7412"
  esco: http://data.europa.eu/esco/occupation/6656337f-67eb-4f48-b1e4-ecccdfa44dd2
  about: Diagnoses and repairs the electrical systems of vehicles.
  en: Auto Electrician | Automotive Electrician | Vehicle Electrician | Automotive Electrical Technician | Vehicle Telematics Installer | Car Audio Installer
  es: Electricista de automóviles | Electricista automotriz | Electricista de vehículos | Autoeléctrico ~ Autoeléctrica
  de: Kfz-Elektriker ~ Kfz-Elektrikerin | Autoelektriker ~ Autoelektrikerin | Fahrzeugelektriker ~ Fahrzeugelektrikerin | Kfz-Hochvolttechniker ~ Kfz-Hochvolttechnikerin
  zh: 汽车电工 | 汽车电路维修技师 | 汽车电器维修工 | 汽车电子加装技师 | 汽車電機技師
  essential: vehicle-electrics, vehicle-diagnostics, electrical-fault-finding, wiring-diagrams, multimeter, ev-repair, wire-harness-assembly, soldering, service-manuals
  optional: oscilloscope, battery-technology, telematics, adas, vehicle-servicing, service-reports, driving-licence-b, problem-solving
- id: power-line-worker
  isco08: "7413"
  esco: http://data.europa.eu/esco/occupation/7052fd94-f563-46a9-8e2d-cba6c20f3e71
  about: Builds and repairs overhead and underground power lines.
  en: Lineworker | Lineman | Overhead Linesman | Cable Jointer | Power Line Technician | Journeyman Lineman | Cable Splicer | Street Lighting Electrician
  es: Liniero ~ Liniera | Montador de líneas eléctricas ~ Montadora de líneas eléctricas | Electricista de alta tensión | Empalmador de cables ~ Empalmadora de cables | Electricista de redes de distribución
  de: Freileitungsmonteur ~ Freileitungsmonteurin | Kabelmonteur ~ Kabelmonteurin | Netzmonteur Strom ~ Netzmonteurin Strom | Fahrleitungsmonteur ~ Fahrleitungsmonteurin | Netzelektriker ~ Netzelektrikerin
  zh: 电力线路工 | 外线电工 | 高压电工 | 送配电线路工 | 电缆工 | 接触网工 | 配電線路技術員
  essential: overhead-lines, cable-jointing, hv-switching, high-voltage, cable-pulling, working-at-height, electrical-fault-finding, lockout-tagout, wiring-diagrams, aerial-work-platform
  optional: rigging, electrical-testing, meter-installation, trenching, electrician-licence, driving-licence-c, physical-fitness, teamwork
