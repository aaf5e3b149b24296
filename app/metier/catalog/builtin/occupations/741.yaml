- id: electrician
  isco08: "7411"
  onet: "47-2111.00"
  kldb: "26212"
  esco: http://data.europa.eu/esco/occupation/4910419f-b4af-4f59-b544-9dbebc8a74f0
  about: Installs, tests and repairs electrical systems in buildings.
  en: Electrician | Journeyman Electrician | Electrical Installer | Master Electrician | Commercial Electrician | Domestic Electrician | Residential Electrician | Apprentice Electrician | Wireman | Approved Electrician | Sparky | JIB Electrician | Inside Wireman | Electrical Tester | EV Charger Installer | Electrical Journeyman | Traffic Signal Electrician | Service Electrician | Control Electrician | Licensed Electrician | Journeyman Wireman | Construction Electrician | Residential Wireman | Facilities Electrician
  es: Electricista | Instalador electricista ~ Instaladora electricista | Oficial electricista | Electricista de obra | Electricista de baja tensión | Técnico electricista ~ Técnica electricista | Oficial 1ª electricista | Maestro eléctrico ~ Maestra eléctrica | Electricista matriculado ~ Electricista matriculada
  de: Elektriker ~ Elektrikerin | Elektroniker für Energie- und Gebäudetechnik ~ Elektronikerin für Energie- und Gebäudetechnik | Elektroinstallateur ~ Elektroinstallateurin | Elektromonteur ~ Elektromonteurin | Elektromeister ~ Elektromeisterin | Elektrofachkraft | Montage-Elektriker ~ Montage-Elektrikerin | Elektroniker EGT ~ Elektronikerin EGT | Elektroinstallateur EFZ ~ Elektroinstallateurin EFZ | Obermonteur Elektro ~ Obermonteurin Elektro | Bauelektriker ~ Bauelektrikerin
  zh: 电工 | 水电工 | 安装电工 | 建筑电工 | 低压电工 | 物业电工 | 电工学徒 | 强电电工 | 水電師傅
  essential: electrical-installation, wiring-diagrams, electrical-fault-finding, distribution-boards, electrical-testing, wiring-regulations, electrician-licence, conduit-installation, cable-pulling, lighting-installation, multimeter
  optional: panel-wiring, ev-charger-installation, meter-installation, building-automation, blueprint-reading, lockout-tagout, aerial-work-platform, driving-licence-b, problem-solving, fire-alarm-installation, knx, portable-appliance-testing, cable-tray-installation, earthing, electrical-fundamentals, socket-installation, wall-chasing
- id: industrial-electrician
  isco08: "7411"
  onet: "47-2111.00"
  kldb: "26252"
  esco: http://data.europa.eu/esco/occupation/5df63943-f1bc-4438-90f1-92768a7a23c8
  about: Maintains the power and control systems of industrial plant.
  en: Industrial Electrician | Maintenance Electrician | Plant Electrician | Electrical Maintenance Technician | Electrical Fitter | Shift Electrician | E&I Electrician | Mine Electrician | Electrical Maintenance Fitter | Mill Electrician | Refinery Electrician | Industrial Journeyman Electrician
  es: Electricista industrial | Electricista de mantenimiento | Técnico de mantenimiento eléctrico ~ Técnica de mantenimiento eléctrico | Electricista de planta | Eléctrico de mantenimiento ~ Eléctrica de mantenimiento
  de: Elektroniker für Betriebstechnik ~ Elektronikerin für Betriebstechnik | Betriebselektriker ~ Betriebselektrikerin | Industrieelektriker ~ Industrieelektrikerin | Betriebselektroniker ~ Betriebselektronikerin | Energieelektroniker ~ Energieelektronikerin | Elektroinstandhalter ~ Elektroinstandhalterin | Elektroniker BT ~ Elektronikerin BT | Elektrobetriebstechniker ~ Elektrobetriebstechnikerin | Energieanlagenelektroniker ~ Energieanlagenelektronikerin
  zh: 维修电工 | 工厂电工 | 设备电工 | 电气维修工 | 工业电工 | 值班电工 | 廠務電工
  essential: electrical-fault-finding, wiring-diagrams, preventive-maintenance, panel-wiring, electric-drives, electrical-installation, electrical-testing, lockout-tagout, electrician-licence, multimeter
  optional: plc-programming, electric-motor-repair, hv-switching, instrumentation, wiring-regulations, conduit-installation, cmms, eplan, problem-solving, portable-appliance-testing, cable-tray-installation, switchgear, standby-generators, corrective-maintenance, explosion-protection, thermography
- id: solar-installer
  isco08: "7411"
  onet: "47-2231.00"
  kldb: "26242"
  esco: http://data.europa.eu/esco/occupation/75b63949-1b93-4bf2-a777-ccf978dc3e8a
  about: Mounts and connects photovoltaic systems.
  en: Solar Installer | Solar PV Installer | Solar Technician | Solar Panel Fitter | Solar Electrician | Photovoltaic Installer | Solar Roofer | PV Installer | Solar Panel Installer | Photovoltaic Technician | Rooftop Solar Installer | Solar Installation Technician | Solar Crew Lead | Solar Racking Installer | PV Module Installer | Solar Array Installer
  es: Instalador fotovoltaico ~ Instaladora fotovoltaica | Montador de placas solares ~ Montadora de placas solares | Instalador de paneles solares ~ Instaladora de paneles solares | Electricista fotovoltaico ~ Electricista fotovoltaica | Técnico fotovoltaico ~ Técnica fotovoltaica
  de: Solarmonteur ~ Solarmonteurin | PV-Monteur ~ PV-Monteurin | Solarteur ~ Solarteurin | Photovoltaik-Installateur ~ Photovoltaik-Installateurin | Elektriker Photovoltaik ~ Elektrikerin Photovoltaik | DC-Monteur ~ DC-Monteurin | AC-Monteur ~ AC-Monteurin
  zh: 光伏安装工 | 光伏电工 | 太阳能安装工 | 光伏运维工 | 光伏组件安装工 | 太陽能安裝技術員
  essential: solar-panel-installation, electrical-installation, working-at-height, solar-inverters, wiring-diagrams, cable-pulling, electrical-testing, power-tools, conduit-installation, wiring-regulations, multimeter
  optional: energy-storage, pitched-roofing, ev-charger-installation, commissioning, electrician-licence, driving-licence-b, physical-fitness, teamwork, fall-protection, solar-thermal
- id: meter-technician
  isco08: "7411"
  onet: "49-9012.00"
  kldb: "26212"
  esco: http://data.europa.eu/esco/occupation/fddb7bd8-f176-4dc8-9d12-32b6072452c9
  about: Installs, exchanges and tests electricity and other utility meters.
  en: Meter Technician | Smart Meter Engineer | Meter Installer | Smart Meter Installer | Electric Meter Technician | Dual Fuel Engineer | Metering Technician | Meter Fitter | Meterman | Meter Repairer | Meter Tester | AMI Technician | Water Meter Technician | Meter Shop Technician | Meter Mechanic | Meter Setter
  es: Instalador de contadores ~ Instaladora de contadores | Técnico de medidores ~ Técnica de medidores | Técnico de contadores eléctricos ~ Técnica de contadores eléctricos | Técnico de equipos de medida ~ Técnica de equipos de medida | Instalador de medidores inteligentes ~ Instaladora de medidores inteligentes
  de: Zählermonteur ~ Zählermonteurin | Zählerwechsler ~ Zählerwechslerin | Monteur Smart Meter ~ Monteurin Smart Meter | Messdienstmonteur ~ Messdienstmonteurin | Elektroniker Messstellenbetrieb ~ Elektronikerin Messstellenbetrieb
  zh: 装表接电工 | 电表安装工 | 电能计量员 | 智能电表安装员 | 换表工
  essential: meter-installation, electrical-testing, meter-reading, distribution-boards, wiring-regulations, multimeter, driving-licence-b, customer-service
  optional: live-working, electrical-installation, electrician-licence, gas-fitting-licence, service-reports, electrical-fault-finding, independent-working
- id: electromechanic
  isco08: "7412"
  onet: "49-2092.00"
  kldb: "26222"
  esco: http://data.europa.eu/esco/occupation/5d009d45-3bb9-4e33-8760-294f59adec8c
  about: Repairs and maintains motors and electrically driven machines.
  en: Electromechanic | Electrical Mechanic | Electric Motor Repairer | Electromechanical Fitter | Transformer Technician | Motor Repair Technician | Power Tool Repair Technician | Rewind Technician | Electric Motor Mechanic | Power Tool Technician | Battery Repairer | Electric Motor Technician | Armature Rewinder | Motor Rewinder | Alternator Rebuilder | Electric Tool Repairer | Transformer Repairer | Servo Motor Repair Technician
  es: Electromecánico ~ Electromecánica | Electromecánico de mantenimiento ~ Electromecánica de mantenimiento | Oficial electromecánico ~ Oficial electromecánica | Reparador de motores eléctricos ~ Reparadora de motores eléctricos | Técnico de rebobinado ~ Técnica de rebobinado | Mecánico de motores eléctricos ~ Mecánica de motores eléctricos
  de: Elektromechaniker ~ Elektromechanikerin | Mechatroniker ~ Mechatronikerin * | Elektroniker für Maschinen und Antriebstechnik ~ Elektronikerin für Maschinen und Antriebstechnik | Elektromaschinenbauer ~ Elektromaschinenbauerin | Elektromaschinenmonteur ~ Elektromaschinenmonteurin
  zh: 机电维修工 | 电机修理工 | 机电工 | 機電維修員 | 电动工具维修工
  essential: electric-motor-repair, electrical-fault-finding, mechanical-fault-finding, wiring-diagrams, preventive-maintenance, electric-drives, machinery-repair, bearings-and-gearboxes, multimeter, pneumatics
  optional: hydraulics, panel-wiring, plc-programming, electrical-testing, soldering, lockout-tagout, service-reports, problem-solving, transformer-maintenance, standby-generators, coil-winding, electromechanics
- id: elevator-mechanic
  isco08: "7412"
  onet: "47-4021.00"
  kldb: "25182"
  esco: http://data.europa.eu/esco/occupation/f8d1bcf9-9ca1-408f-a713-7bdf28c400fd
  about: Installs, services and repairs lifts and escalators.
  en: Elevator Mechanic | Lift Engineer | Elevator Technician | Lift Installer | Escalator Technician | Elevator Constructor | Lift Service Technician | Lift Mechanic | Elevator Adjuster | Elevator Repairer | Escalator Mechanic | Elevator Modernization Mechanic | Elevator Installer | Elevator Service Mechanic | Elevator Apprentice | Escalator Installer | Wheelchair Lift Installer | Elevator Troubleshooter
  es: Técnico de ascensores ~ Técnica de ascensores | Ascensorista * | Montador de ascensores ~ Montadora de ascensores | Mecánico de elevadores ~ Mecánica de elevadores | Técnico de elevadores ~ Técnica de elevadores
  de: Aufzugsmonteur ~ Aufzugsmonteurin | Aufzugstechniker ~ Aufzugstechnikerin | Servicetechniker Aufzüge ~ Servicetechnikerin Aufzüge | Liftmonteur ~ Liftmonteurin | Aufzugsmechaniker ~ Aufzugsmechanikerin
  zh: 电梯维保工 | 电梯安装工 | 电梯维修技师 | 电梯调试员 | 扶梯维保员 | 電梯保養技術員
  essential: lift-maintenance, electrical-fault-finding, wiring-diagrams, mechanical-fault-finding, preventive-maintenance, electric-drives, machinery-installation, hydraulics, lockout-tagout, working-at-height
  optional: commissioning, electrical-testing, rigging, multimeter, service-reports, driving-licence-b, customer-orientation, independent-working
- id: appliance-repair-technician
  isco08: "7412"
  onet: "49-9031.00"
  kldb: "25132"
  esco: http://data.europa.eu/esco/occupation/f4eaff3d-f8d0-4a6a-aa90-76827c0fbada
  about: Repairs washing machines, ovens and other appliances.
  en: Appliance Repair Technician | Appliance Technician | Domestic Appliance Engineer | White Goods Engineer | Appliance Installer | Washing Machine Engineer | Refrigerator Repair Technician | Home Appliance Repairer | Appliance Mechanic | Vacuum Repairer | Washer and Dryer Technician | Appliance Service Technician | Major Appliance Technician | Dishwasher Repair Technician | Sealed System Technician | Small Appliance Repairer
  es: Técnico de electrodomésticos ~ Técnica de electrodomésticos | Técnico de línea blanca ~ Técnica de línea blanca | Reparador de electrodomésticos ~ Reparadora de electrodomésticos | Técnico de lavadoras ~ Técnica de lavadoras | Técnico de gama blanca ~ Técnica de gama blanca
  de: Hausgerätetechniker ~ Hausgerätetechnikerin | Kundendiensttechniker Weiße Ware ~ Kundendiensttechnikerin Weiße Ware | Servicetechniker Haushaltsgeräte ~ Servicetechnikerin Haushaltsgeräte | Waschmaschinentechniker ~ Waschmaschinentechnikerin | Haushaltsgerätemonteur ~ Haushaltsgerätemonteurin
  zh: 家电维修工 | 家电维修师傅 | 家电安装工 | 家电售后工程师 | 厨电维修师傅 | 家電維修技師
  essential: appliance-repair, electrical-fault-finding, multimeter, wiring-diagrams, mechanical-fault-finding, service-manuals, electrical-testing, hand-tools, service-reports
  optional: refrigeration-systems, soldering, plumbing, spare-parts-management, refrigerant-certificate, driving-licence-b, customer-orientation, independent-working
- id: auto-electrician
  isco08: "7412"
  onet: "49-2096.00"
  kldb: "26332"
  esco: http://data.europa.eu/esco/occupation/6656337f-67eb-4f48-b1e4-ecccdfa44dd2
  about: Diagnoses and repairs the electrical systems of vehicles.
  en: Auto Electrician | Automotive Electrician | Vehicle Electrician | Automotive Electrical Technician | Vehicle Telematics Installer | Car Audio Installer | Mobile Electronics Installer | 12 Volt Installer | Car Stereo Installer | Remote Start Installer | Car Alarm Installer | Ignition Interlock Technician | Emergency Vehicle Equipment Installer | Car Electronics Installer | Mobile Audio Technician | MECP Installer | GPS Tracker Installer | Auto Radio Technician | Vehicle Accessory Electronics Installer
  es: Electricista de automóviles | Electricista automotriz | Electricista de vehículos | Autoeléctrico ~ Autoeléctrica | Instalador de GPS vehicular ~ Instaladora de GPS vehicular
  de: Kfz-Elektriker ~ Kfz-Elektrikerin | Autoelektriker ~ Autoelektrikerin | Fahrzeugelektriker ~ Fahrzeugelektrikerin | Kfz-Hochvolttechniker ~ Kfz-Hochvolttechnikerin | Fahrzeugelektroniker ~ Fahrzeugelektronikerin
  zh: 汽车电工 | 汽车电路维修技师 | 汽车电器维修工 | 汽车电子加装技师 | 汽車電機技師
  essential: vehicle-electrics, vehicle-diagnostics, electrical-fault-finding, wiring-diagrams, multimeter, ev-repair, wire-harness-assembly, soldering, service-manuals
  optional: oscilloscope, battery-technology, telematics, adas, vehicle-servicing, service-reports, driving-licence-b, problem-solving, vehicle-air-conditioning, vehicle-accessory-fitting
- id: marine-electrician
  isco08: "7412"
  onet: "49-2093.00"
  kldb: "26332"
  esco: http://data.europa.eu/esco/occupation/9422c30d-c5ef-4fcc-a493-d67ee42189c0
  about: Installs and repairs the electrical systems of ships and boats.
  en: Marine Electrician | Ship Electrician | Shipyard Electrician | Boat Electrician | Marine Electrical Fitter | Yacht Electrician | Offshore Electrician | Marine Electrical Technician | Locomotive Electrician | Rail Car Electrician | Transit Electronics Technician | Shipboard Electronics Installer | Rail Vehicle Electronics Technician | Locomotive Electronics Technician | Light Rail Electrician | Sonar Installer | Bus Electronics Technician
  es: Electricista naval | Electricista de barcos | Electricista náutico ~ Electricista náutica | Electricista de astillero | Electricista de a bordo
  de: Schiffselektriker ~ Schiffselektrikerin | Bordelektriker ~ Bordelektrikerin | Bootselektriker ~ Bootselektrikerin | Elektroniker Schiffbau ~ Elektronikerin Schiffbau | Werftelektriker ~ Werftelektrikerin
  zh: 船舶电工 | 船电工 | 船舶电气装配工 | 游艇电工 | 船厂电工
  essential: electrical-installation, electrical-fault-finding, wiring-diagrams, cable-pulling, panel-wiring, standby-generators, electrical-testing, multimeter
  optional: cable-tray-installation, switchgear, electric-motor-repair, wire-harness-assembly, confined-space-work, maritime-regulations, lockout-tagout
- id: generator-technician
  isco08: "7412"
  onet: "49-9041.00"
  kldb: "26232"
  about: Services engine-driven generators and standby power systems.
  en: Generator Technician | Generator Engineer | Generator Mechanic | Power Generation Technician | Genset Technician | Standby Power Technician | CHP Engineer | Generator Installer | Standby Generator Technician | EPG Technician | Generator Field Service Technician
  es: Técnico de grupos electrógenos ~ Técnica de grupos electrógenos | Mecánico de generadores ~ Mecánica de generadores | Técnico de plantas de emergencia ~ Técnica de plantas de emergencia | Electromecánico de grupos electrógenos ~ Electromecánica de grupos electrógenos | Técnico de motores de cogeneración ~ Técnica de motores de cogeneración
  de: Servicetechniker Notstromaggregate ~ Servicetechnikerin Notstromaggregate | Servicetechniker BHKW ~ Servicetechnikerin BHKW | Servicetechniker Netzersatzanlagen ~ Servicetechnikerin Netzersatzanlagen | Aggregatemonteur ~ Aggregatemonteurin | Servicetechniker Gasmotoren ~ Servicetechnikerin Gasmotoren
  zh: 发电机维修工 | 柴油发电机技师 | 发电机组调试员 | 发电机组售后工程师 | 备用电源维护员
  essential: standby-generators, diesel-engines, electrical-fault-finding, preventive-maintenance, wiring-diagrams, engine-repair, switchgear, multimeter
  optional: commissioning, electrical-testing, oil-changes, service-reports, lockout-tagout, driving-licence-b, customer-orientation, test-runs, maintenance-records
- id: catering-equipment-technician
  isco08: "7412"
  onet: "49-9031.00"
  kldb: "25132"
  about: Installs and repairs the ovens, dishwashers and coffee machines of commercial kitchens.
  en: Catering Equipment Engineer | Commercial Kitchen Equipment Technician | Coffee Machine Technician | Restaurant Equipment Technician | Hot Side Technician | Commercial Catering Engineer | Beverage Equipment Technician | Espresso Technician | Food Equipment Service Technician | Commercial Oven Technician | Soda Fountain Technician
  es: Técnico de maquinaria de hostelería ~ Técnica de maquinaria de hostelería | Técnico de cocinas industriales ~ Técnica de cocinas industriales | Técnico de máquinas de café ~ Técnica de máquinas de café | Técnico de equipos gastronómicos ~ Técnica de equipos gastronómicos | Técnico de hornos industriales de cocina ~ Técnica de hornos industriales de cocina
  de: Großküchentechniker ~ Großküchentechnikerin | Servicetechniker Großküchentechnik ~ Servicetechnikerin Großküchentechnik | Servicetechniker Kaffeemaschinen ~ Servicetechnikerin Kaffeemaschinen | Servicetechniker Gastronomiegeräte ~ Servicetechnikerin Gastronomiegeräte | Schankanlagentechniker ~ Schankanlagentechnikerin
  zh: 商用厨具维修工 | 厨房设备维修技师 | 咖啡机维修师 | 餐饮设备维修员 | 商用洗碗机维修员
  essential: appliance-repair, kitchen-equipment, electrical-fault-finding, wiring-diagrams, preventive-maintenance, multimeter, gas-installation, driving-licence-b
  optional: refrigeration-systems, plumbing, portable-appliance-testing, gas-fitting-licence, service-reports, customer-training, customer-orientation, parts-replacement
- id: railway-signal-technician
  isco08: "7412"
  onet: "49-9097.00"
  kldb: "51222"
  esco: http://data.europa.eu/esco/occupation/75c5bab4-2546-4ba3-996d-42a9a1bab55d
  about: Installs and maintains railway signals, points and level crossings.
  en: Railway Signal Technician | Signal Maintainer | Signalling Technician | Signalling Installer | S&T Technician | Signalling Tester | Railroad Signalman | Points Fitter | Signal Inspector | Train Control Technician | Signal and Communications Maintainer | Track Switch Maintainer | Railroad Signal Technician | Signal Foreman | Grade Crossing Maintainer | Signal Testman | PTC Technician | Interlocking Maintainer
  es: Técnico de señalización ferroviaria ~ Técnica de señalización ferroviaria | Montador de señalización ferroviaria ~ Montadora de señalización ferroviaria | Técnico de enclavamientos ~ Técnica de enclavamientos | Técnico de instalaciones de seguridad ferroviaria ~ Técnica de instalaciones de seguridad ferroviaria | Técnico de señalamiento ~ Técnica de señalamiento
  de: Signalmechaniker ~ Signalmechanikerin | Signalmonteur ~ Signalmonteurin | Elektroniker Leit- und Sicherungstechnik ~ Elektronikerin Leit- und Sicherungstechnik | LST-Monteur ~ LST-Monteurin | Weichenmechaniker ~ Weichenmechanikerin
  zh: 铁路信号工 | 轨道交通信号工 | 地铁信号检修工 | 信号设备维护员 | 鐵路號誌技術員
  essential: signal-maintenance, railway-signalling, electrical-fault-finding, wiring-diagrams, electrical-testing, preventive-maintenance, railway-operating-rules, multimeter
  optional: cable-pulling, cable-jointing, panel-wiring, commissioning, service-reports, driving-licence-b, situational-awareness, maintenance-records
- id: power-line-worker
  isco08: "7413"
  onet: "49-9051.00"
  kldb: "26262"
  esco: http://data.europa.eu/esco/occupation/7052fd94-f563-46a9-8e2d-cba6c20f3e71
  about: Builds and repairs overhead and underground power lines.
  en: Lineworker | Lineman | Overhead Linesman | Power Line Technician | Journeyman Lineman | Street Lighting Electrician | OLE Linesman | Apprentice Lineman | Troubleman | Power Lineman | Transmission Lineman | Distribution Lineman | Electric Line Mechanic | Line Erector | Electrical Lineman | Utility Lineman | First Class Lineman | Hot Stick Lineman | Power Line Installer
  es: Liniero ~ Liniera | Montador de líneas eléctricas ~ Montadora de líneas eléctricas | Electricista de alta tensión | Electricista de redes de distribución | Montador de catenaria ~ Montadora de catenaria | Liniero de línea viva ~ Liniera de línea viva
  de: Freileitungsmonteur ~ Freileitungsmonteurin | Netzmonteur Strom ~ Netzmonteurin Strom | Fahrleitungsmonteur ~ Fahrleitungsmonteurin | Netzelektriker ~ Netzelektrikerin | Netzelektriker EFZ ~ Netzelektrikerin EFZ | Oberleitungsmonteur ~ Oberleitungsmonteurin
  zh: 电力线路工 | 外线电工 | 高压电工 | 送配电线路工 | 接触网工 | 配電線路技術員
  essential: overhead-lines, cable-jointing, hv-switching, high-voltage, cable-pulling, working-at-height, electrical-fault-finding, lockout-tagout, wiring-diagrams, aerial-work-platform
  optional: rigging, electrical-testing, meter-installation, trenching, electrician-licence, driving-licence-c, physical-fitness, teamwork, utility-locating, earthing, switchgear, transformer-maintenance, live-working, overhead-catenary
- id: cable-jointer
  isco08: "7413"
  onet: "49-9051.00"
  kldb: "26262"
  esco: http://data.europa.eu/esco/occupation/0c328e98-6e4e-4e96-b99c-56851e666ad0
  about: Joints, terminates and repairs underground power cables.
  en: Cable Jointer | Cable Splicer | HV Jointer | LV Jointer | Underground Cable Technician | Jointer's Mate | EHV Cable Jointer | Underground Lineman | Medium Voltage Splicer | Power Cable Splicer | Network Underground Splicer
  es: Empalmador de cables ~ Empalmadora de cables | Empalmador de media tensión ~ Empalmadora de media tensión | Montador de redes subterráneas ~ Montadora de redes subterráneas | Empalmista | Técnico de cables subterráneos ~ Técnica de cables subterráneos
  de: Kabelmonteur ~ Kabelmonteurin | Muffenmonteur ~ Muffenmonteurin | Kabelmonteur Mittelspannung ~ Kabelmonteurin Mittelspannung | Hochspannungskabelmonteur ~ Hochspannungskabelmonteurin | Erdkabelmonteur ~ Erdkabelmonteurin
  zh: 电缆工 | 电力电缆安装运维工 | 电缆接头工 | 电缆敷设工 | 高压电缆技工
  essential: cable-jointing, cable-pulling, electrical-testing, hv-switching, utility-locating, earthing, live-working, electrical-fault-finding
  optional: multimeter, switchgear, trenching, confined-space-work, permit-to-work, wiring-diagrams, driving-licence-b, electrical-fundamentals
- id: substation-electrician
  isco08: "7412"
  onet: "49-2095.00"
  kldb: "26252"
  about: Installs, tests and repairs transformers, breakers and protective relays in substations and power stations.
  en: Substation Electrician | Substation Mechanic | Protective Relay Technician | Relay Tester | Substation Wireman | Powerhouse Electrician | Apparatus Technician | System Protection Technician | Relay and Control Technician | Substation Maintenance Technician | Relayman | Substation Technician | Relay Technician | Substation Apprentice | Power Plant Electrician | Generating Station Electrician | Relay Specialist | Switchyard Electrician | Substation Test Technician
  es: Electricista de subestaciones | Montador de subestaciones ~ Montadora de subestaciones | Técnico de relés de protección ~ Técnica de relés de protección | Mantenedor de subestaciones ~ Mantenedora de subestaciones
  de: Umspannwerksmonteur ~ Umspannwerksmonteurin | Elektromonteur Umspannwerke ~ Elektromonteurin Umspannwerke | Schutzprüfer ~ Schutzprüferin | Trafostationsmonteur ~ Trafostationsmonteurin
  zh: 变电站检修电工 | 继电保护工 | 变电设备安装工 | 变电站电工 | 变电二次安装工
  essential: protection-relays, transformer-maintenance, hv-switching, switchgear, electrical-fault-finding, wiring-diagrams, preventive-maintenance, panel-wiring, electrical-installation, electrical-testing, lockout-tagout, electrician-licence, multimeter
  optional: instrumentation, wiring-regulations, conduit-installation, cmms, problem-solving, cable-tray-installation, standby-generators, corrective-maintenance, explosion-protection, thermography
