- id: electronics-repair-technician
  isco08: "7421"
  onet: "49-2094.00"
  kldb: "26302"
  esco: http://data.europa.eu/esco/occupation/f8ab2e08-d14e-4938-a2cd-c04821556db7
  about: Finds and repairs faults in electronic devices and circuit boards.
  en: Electronics Repair Technician | Electronics Mechanic | Bench Technician | TV Repair Technician | PCB Repair Technician | Consumer Electronics Technician | RMA Technician | Electronics Servicer | Depot Repair Technician | Marine Electronics Technician | Industrial Electronics Technician | Drive Repair Technician | Electrical and Instrument Mechanic | Industrial Controls Repair Technician | VFD Technician | UPS Field Service Technician | Electronic Equipment Repairer | Electronics Maintenance Mechanic
  es: Técnico de reparación electrónica ~ Técnica de reparación electrónica | Reparador de equipos electrónicos ~ Reparadora de equipos electrónicos | Técnico de televisores ~ Técnica de televisores | Reparador de placas electrónicas ~ Reparadora de placas electrónicas | Técnico de taller electrónico ~ Técnica de taller electrónico | Mecánico electrónico ~ Mecánica electrónica
  de: Elektroniker für Geräte und Systeme ~ Elektronikerin für Geräte und Systeme | Reparaturtechniker Elektronik ~ Reparaturtechnikerin Elektronik | Informationselektroniker ~ Informationselektronikerin | Radio- und Fernsehtechniker ~ Radio- und Fernsehtechnikerin | Multimediaelektroniker ~ Multimediaelektronikerin | Geräteelektroniker ~ Geräteelektronikerin | EGS-Elektroniker ~ EGS-Elektronikerin
  zh: 电子维修技术员 | 电子维修工 | 电路板维修工程师 | 电视维修师傅 | 电子产品维修员 | 電子維修技術員
  essential: electronics-repair, soldering, electronics, multimeter, oscilloscope, wiring-diagrams, technical-troubleshooting
  optional: esd-protection, ipc-a-610, smt, service-manuals, service-reports, calibration, manual-dexterity, attention-to-detail
- id: office-equipment-technician
  isco08: "7421"
  onet: "49-2011.00"
  kldb: "26312"
  esco: http://data.europa.eu/esco/occupation/b493b10d-7131-4814-93bb-a2c1be4a095f
  about: Services printers, cash machines and payment terminals at customers' premises.
  en: Office Equipment Technician | Copier Technician | Printer Technician | Photocopier Engineer | ATM Technician | POS Technician | ATM Field Engineer | Printer Repair Engineer | EPOS Engineer | MFD Engineer | Cash Register Technician | Business Machine Repairer | Copier Field Technician | Mailing Equipment Technician | Copier Repair Technician | ATM Repairer | Kiosk Technician | Bank Equipment Technician | Fax Machine Technician
  es: Técnico de equipos de oficina ~ Técnica de equipos de oficina | Técnico de impresoras ~ Técnica de impresoras | Técnico de fotocopiadoras ~ Técnica de fotocopiadoras | Técnico de cajeros automáticos ~ Técnica de cajeros automáticos | Técnico de TPV ~ Técnica de TPV
  de: Servicetechniker Bürotechnik ~ Servicetechnikerin Bürotechnik | Druckertechniker ~ Druckertechnikerin | Servicetechniker Kopiersysteme ~ Servicetechnikerin Kopiersysteme | Servicetechniker Geldautomaten ~ Servicetechnikerin Geldautomaten | Servicetechniker Kassensysteme ~ Servicetechnikerin Kassensysteme | Büromaschinenmechaniker ~ Büromaschinenmechanikerin
  zh: 办公设备维修员 | 打印机维修工程师 | 复印机维修员 | ATM维护工程师 | POS机维护员 | 事務機維修工程師
  essential: printer-maintenance, electronics-repair, hardware-repair, technical-troubleshooting, driving-licence-b, service-reports
  optional: computer-networking, software-installation, pos-systems, mechanical-fault-finding, multimeter, service-manuals, customer-training, customer-orientation, independent-working, explaining-repairs, parts-replacement
- id: avionics-technician
  isco08: "7421"
  onet: "49-2091.00"
  kldb: "26332"
  esco: http://data.europa.eu/esco/occupation/d9ab0f3d-078d-42a7-a502-3e739e0aeff6
  about: Installs, tests and repairs the electronic systems of aircraft.
  en: Avionics Technician | Aircraft Electrician | B2 Licensed Engineer | Avionics Installer | Avionics Mechanic | Aircraft Electronics Technician | Avionics Bench Technician | Aircraft Instrument Technician | Avionics Fitter | Aviation Electronics Technician | Avionics Systems Integration Specialist | Avionics Tester | Avionics Electrician | Aircraft Radio Technician | Autopilot Technician | Avionics Specialist | Avionics Line Technician | Aircraft Electrical Systems Specialist
  es: Técnico de aviónica ~ Técnica de aviónica | Electricista aeronáutico ~ Electricista aeronáutica | TMA B2 | Mecánico de aviónica ~ Mecánica de aviónica | Técnico en electrónica de aviación ~ Técnica en electrónica de aviación | Instalador de aviónica ~ Instaladora de aviónica
  de: Fluggerätelektroniker ~ Fluggerätelektronikerin | Avioniker ~ Avionikerin | Avioniktechniker ~ Avioniktechnikerin | Flugzeugelektriker ~ Flugzeugelektrikerin | Elektroniker für luftfahrttechnische Systeme ~ Elektronikerin für luftfahrttechnische Systeme | Certifying Staff CAT B2
  zh: 航电技术员 | 航空电子维修员 | 飞机电气维修员 | 航电维修工程师 | 机载设备维修员 | 航電技術員
  essential: avionics-systems, aircraft-maintenance, wiring-diagrams, electrical-fault-finding, aircraft-maintenance-licence, electronics-repair
  optional: airworthiness, wire-harness-assembly, soldering, multimeter, oscilloscope, service-manuals, english, attention-to-detail, esd-protection
- id: av-installer
  isco08: "7421"
  onet: "49-2097.00"
  kldb: "26312"
  about: Installs displays, sound systems and home cinema equipment.
  en: Audio Visual Installer | AV Installer | Home Cinema Installer | Home Theater Installer | AV Installation Engineer | TV Mounting Technician | Sound System Installer | Digital Signage Installer | AV Rack Builder | Satellite Installer | Home Audio Installer | Television Repairman | Stereo Repair Technician | Home Theater Technician | Satellite TV Technician | Audio Video Repair Technician | Custom AV Integrator | Speaker Repair Technician
  es: Instalador de equipos audiovisuales ~ Instaladora de equipos audiovisuales | Instalador de sonido ~ Instaladora de sonido | Instalador de cine en casa ~ Instaladora de cine en casa | Instalador de pantallas LED ~ Instaladora de pantallas LED | Instalador de megafonía ~ Instaladora de megafonía
  de: Monteur Medientechnik ~ Monteurin Medientechnik | AV-Monteur ~ AV-Monteurin | Heimkino-Installateur ~ Heimkino-Installateurin | Monteur Konferenztechnik ~ Monteurin Konferenztechnik | Monteur Beschallungsanlagen ~ Monteurin Beschallungsanlagen
  zh: 音视频安装工 | 家庭影院安装师 | LED显示屏安装工 | 音响安装师傅 | 会议系统安装员
  essential: cable-pulling, wiring-diagrams, commissioning, technical-troubleshooting, power-tools, soldering, electronics
  optional: structured-cabling, knx, building-automation, acoustics, working-at-height, customer-training, service-reports, driving-licence-b
- id: gaming-machine-technician
  isco08: "7421"
  onet: "49-9091.00"
  kldb: "25132"
  about: Repairs slot, arcade and other coin-operated machines.
  en: Slot Machine Technician | Slot Technician | Arcade Technician | Gaming Machine Engineer | Amusement Machine Engineer | Vending Machine Technician | Pinball Mechanic | Coin Machine Repairer | Vending Mechanic | Vending Route Technician | Game Technician | Parking Meter Technician | Vending Attendant | Jukebox Technician | Slot Mechanic | Vending Service Technician | Amusement Game Technician | Coin Machine Collector | Fare Box Technician
  es: Técnico de máquinas recreativas ~ Técnica de máquinas recreativas | Técnico de tragamonedas ~ Técnica de tragamonedas | Técnico de máquinas de vending ~ Técnica de máquinas de vending | Técnico de slots ~ Técnica de slots | Mecánico de máquinas tragaperras ~ Mecánica de máquinas tragaperras
  de: Automatentechniker ~ Automatentechnikerin | Servicetechniker Geldspielgeräte ~ Servicetechnikerin Geldspielgeräte | Automatenmechatroniker ~ Automatenmechatronikerin | Servicetechniker Verkaufsautomaten ~ Servicetechnikerin Verkaufsautomaten | Spielautomatentechniker ~ Spielautomatentechnikerin
  zh: 游戏机维修员 | 电玩城机修 | 自动售货机维修员 | 娃娃机维修员 | 遊戲機台維修員
  essential: vending-machine-servicing, electronics, electrical-fault-finding, mechanical-fault-finding, preventive-maintenance, soldering, multimeter, wiring-diagrams
  optional: gaming-regulations, cash-handling, service-reports, service-manuals, customer-service, driving-licence-b, integrity, electromechanics
- id: telecommunications-technician
  isco08: "7422"
  onet: "49-2022.00"
  kldb: "26312"
  esco: http://data.europa.eu/esco/occupation/056bef79-c125-47ab-b6b9-8eed05c9458c
  about: Connects homes and businesses to phone, internet and TV networks and clears faults.
  en: Telecommunications Technician | Telecom Technician | Broadband Engineer | Cable Technician | Telecom Installer | Telephone Engineer | Cable TV Installer | Internet Installation Technician | Telecoms Field Engineer | Satellite Dish Installer | Broadband Technician | I&R Technician | Premises Technician | PBX Technician | Combination Technician | Central Office Installer | Telephone Repairman | VoIP Installer | Telephone Installer
  es: Técnico de telecomunicaciones ~ Técnica de telecomunicaciones | Instalador de telecomunicaciones ~ Instaladora de telecomunicaciones | Antenista | Técnico instalador de internet ~ Técnica instaladora de internet | Técnico de planta externa ~ Técnica de planta externa | Técnico de telefonía ~ Técnica de telefonía | Técnico HFC ~ Técnica HFC
  de: Telekommunikationstechniker ~ Telekommunikationstechnikerin | IT-Systemelektroniker ~ IT-Systemelektronikerin | Fernmeldemonteur ~ Fernmeldemonteurin | Servicetechniker Telekommunikation ~ Servicetechnikerin Telekommunikation | Kommunikationselektroniker ~ Kommunikationselektronikerin | Telematiker ~ Telematikerin | Fernmeldetechniker ~ Fernmeldetechnikerin | IT-SE
  zh: 宽带装维工程师 | 装维人员 | 宽带安装员 | 通信线路维护员 | 智慧家庭工程师 | 電信技術員
  essential: telecom-installation, ftth, structured-cabling, technical-troubleshooting, cable-pulling, driving-licence-b
  optional: fiber-optic-splicing, voip, wireless-networks, antenna-installation, working-at-height, multimeter, hand-tools, customer-orientation, otdr
- id: fiber-optic-technician
  isco08: "7422"
  onet: "49-9052.00"
  kldb: "26312"
  esco: http://data.europa.eu/esco/occupation/bcde2372-fcf3-4270-8f62-c5583d1bb9ec
  about: Lays, splices and tests fibre and data cabling.
  en: Fiber Optic Technician | Fibre Engineer | Fiber Splicer | Fibre Optic Installer | FTTH Technician | Fiber Technician | OSP Technician | FTTP Engineer | Telecom Lineman | Aerial Lineman | Outside Plant Technician | Cable Splicing Technician | Telephone Lineman | CATV Line Technician | Coax Splicer | Telecommunications Line Installer | Fiber Lineman | Cable Lineman | Buried Drop Technician | Copper Splicer | Aerial Cable Technician
  es: Técnico de fibra óptica ~ Técnica de fibra óptica | Instalador de fibra óptica ~ Instaladora de fibra óptica | Fusionador de fibra óptica ~ Fusionadora de fibra óptica | Técnico FTTH ~ Técnica FTTH | Empalmador de fibra ~ Empalmadora de fibra | Fibrero ~ Fibrera
  de: Glasfasermonteur ~ Glasfasermonteurin | LWL-Monteur ~ LWL-Monteurin | Glasfasertechniker ~ Glasfasertechnikerin | Spleißer ~ Spleißerin | FTTH-Monteur ~ FTTH-Monteurin | Glasfaserspleißer ~ Glasfaserspleißerin
  zh: 光纤熔接工 | 光缆施工员 | 光纖技術員 | 光缆线务员 | 光缆接续工
  essential: fiber-optic-splicing, otdr, ftth, structured-cabling, cable-pulling, telecom-installation
  optional: conduit-installation, blueprint-reading, working-at-height, aerial-work-platform, confined-space-work, hand-tools, as-built-documentation, driving-licence-b, manual-dexterity
- id: telecom-tower-technician
  isco08: "7422"
  onet: "49-2021.00"
  kldb: "26312"
  esco: http://data.europa.eu/esco/occupation/2ef000b1-8058-4e5a-9646-c5d4e7dbfdae
  about: Climbs masts to install and service mobile network antennas.
  en: Tower Technician | Tower Climber | Telecom Rigger | Cell Tower Technician | Antenna Installer | Tower Hand | Antenna Rigger | Wireless Installation Technician | Tower Foreman | 5G Installer | Two-Way Radio Technician | Radio Repairer | Land Mobile Radio Technician | Microwave Technician | Top Hand Tower Technician | Antenna and Line Technician | DAS Installer | Radio Communications Mechanic | Radio Installer
  es: Torrero de telecomunicaciones ~ Torrera de telecomunicaciones | Torrista | Instalador de antenas de telefonía móvil ~ Instaladora de antenas de telefonía móvil | Técnico de telecomunicaciones en altura ~ Técnica de telecomunicaciones en altura | Montador de torres de telecomunicaciones ~ Montadora de torres de telecomunicaciones | Instalador de estaciones base ~ Instaladora de estaciones base
  de: Mobilfunkmonteur ~ Mobilfunkmonteurin | Antennenmonteur ~ Antennenmonteurin | Steiger Mobilfunk ~ Steigerin Mobilfunk | Funkmastmonteur ~ Funkmastmonteurin | Monteur Richtfunk ~ Monteurin Richtfunk | Antennenbauer ~ Antennenbauerin
  zh: 通信塔工 | 基站安装工 | 铁塔维护员 | 天馈安装工 | 5G基站施工员 | 基地台施工人員
  essential: antenna-installation, working-at-height, mobile-networks, telecom-installation, rigging, cable-pulling
  optional: rope-access, fiber-optic-splicing, electrical-installation, hand-tools, construction-site-safety, driving-licence-b, physical-fitness, teamwork, reliability, fall-protection
- id: security-systems-technician
  isco08: "7422"
  onet: "49-2098.00"
  kldb: "26312"
  esco: http://data.europa.eu/esco/occupation/c0c1364d-f784-4e76-8d3f-1e998dc6545d
  about: Installs and services alarm, camera, access control and fire detection systems.
  en: Security Systems Technician | Alarm Technician | CCTV Installer | Fire and Security Engineer | Fire Alarm Technician | Security Alarm Installer | CCTV Engineer | Access Control Technician | Smart Home Installer | Intruder Alarm Engineer | Fire Alarm Inspector | Burglar Alarm Installer | Life Safety Technician | Home Security Installer | Alarm Installer | Fire Alarm Installer | Electronic Security Technician | Security Camera Installer | Alarm Service Technician
  es: Técnico de sistemas de seguridad ~ Técnica de sistemas de seguridad | Instalador de alarmas ~ Instaladora de alarmas | Técnico de CCTV ~ Técnica de CCTV | Técnico de seguridad electrónica ~ Técnica de seguridad electrónica | Instalador de cámaras de seguridad ~ Instaladora de cámaras de seguridad | Técnico de detección de incendios ~ Técnica de detección de incendios | Instalador de domótica ~ Instaladora de domótica
  de: Servicetechniker Sicherheitstechnik ~ Servicetechnikerin Sicherheitstechnik | Monteur Alarmanlagen ~ Monteurin Alarmanlagen | Servicetechniker Brandmeldeanlagen ~ Servicetechnikerin Brandmeldeanlagen | Elektroniker Sicherheitstechnik ~ Elektronikerin Sicherheitstechnik | Techniker Gefahrenmeldeanlagen ~ Technikerin Gefahrenmeldeanlagen | Smart-Home-Installateur ~ Smart-Home-Installateurin | BMA-Techniker ~ BMA-Technikerin | Servicetechniker EMA ~ Servicetechnikerin EMA
  zh: 安防技术员 | 监控安装工 | 安防工程师 | 弱电工程师 | 智能家居安装师 | 監視器安裝人員
  essential: alarm-system-installation, cctv-installation, structured-cabling, electrical-fault-finding, wiring-diagrams, commissioning
  optional: computer-networking, electrical-installation, building-automation, multimeter, power-tools, service-reports, driving-licence-b, customer-training, customer-orientation, fire-alarm-installation, knx
- id: computer-repair-technician
  isco08: "7422"
  onet: "49-2011.00"
  kldb: "26312"
  esco: http://data.europa.eu/esco/occupation/b7aa4b4e-dbb6-4f58-b36c-35b9a7267972
  about: Diagnoses and repairs computers and laptops.
  en: Computer Repair Technician | Computer Technician | PC Technician | Laptop Repair Technician | Computer Hardware Technician | PC Repair Engineer | Mac Technician | Break-Fix Engineer | Computer Service Technician | IT Refurbishment Technician
  es: Técnico de reparación de ordenadores ~ Técnica de reparación de ordenadores | Técnico en computación ~ Técnica en computación | Reparador de computadoras ~ Reparadora de computadoras | Técnico de hardware ~ Técnica de hardware | Técnico de portátiles ~ Técnica de portátiles | Técnico en mantenimiento de equipos de cómputo ~ Técnica en mantenimiento de equipos de cómputo
  de: PC-Techniker ~ PC-Technikerin | Computertechniker ~ Computertechnikerin | Hardwaretechniker ~ Hardwaretechnikerin | Notebook-Techniker ~ Notebook-Technikerin | Reparaturtechniker IT-Hardware ~ Reparaturtechnikerin IT-Hardware | PC-Servicetechniker ~ PC-Servicetechnikerin
  zh: 电脑维修员 | 电脑维修工程师 | 笔记本维修工程师 | 计算机维修工 | 电脑装机员 | 電腦維修工程師
  essential: hardware-repair, computer-hardware, it-troubleshooting, software-installation, windows, esd-protection
  optional: macos, soldering, electronics-repair, backup-and-recovery, printer-maintenance, warranty-handling, customer-service, manual-dexterity, problem-solving, explaining-repairs, operating-systems
- id: mobile-phone-repair-technician
  isco08: "7422"
  onet: "49-2022.00"
  kldb: "26312"
  esco: http://data.europa.eu/esco/occupation/f0f6d531-eb96-4bad-84ff-8e2999ea68e6
  about: Repairs smartphones and tablets.
  en: Mobile Phone Repair Technician | Cell Phone Repair Technician | Phone Technician | Smartphone Repair Technician | iPhone Repair Technician | Mobile Device Technician | Phone Repairer | Tablet Repair Technician | Microsoldering Technician | Device Repair Specialist
  es: Técnico de reparación de móviles ~ Técnica de reparación de móviles | Técnico de celulares ~ Técnica de celulares | Reparador de teléfonos móviles ~ Reparadora de teléfonos móviles | Técnico en reparación de celulares ~ Técnica en reparación de celulares | Técnico de smartphones ~ Técnica de smartphones | Técnico de microsoldadura ~ Técnica de microsoldadura
  de: Handytechniker ~ Handytechnikerin | Smartphone-Techniker ~ Smartphone-Technikerin | Mitarbeiter Handyreparatur ~ Mitarbeiterin Handyreparatur | Reparaturtechniker Smartphones ~ Reparaturtechnikerin Smartphones | Servicetechniker mobile Endgeräte ~ Servicetechnikerin mobile Endgeräte | Handyreparateur ~ Handyreparateurin
  zh: 手机维修员 | 手机维修师傅 | 手机维修工程师 | 手机售后维修 | 手机主板维修 | 手機維修工程師
  essential: mobile-device-repair, electronics-repair, soldering, technical-troubleshooting, esd-protection, manual-dexterity
  optional: android, ios, multimeter, software-installation, warranty-handling, customer-service, cash-handling, attention-to-detail, patience
- id: data-cabling-technician
  isco08: "7422"
  onet: "49-2022.00"
  kldb: "26312"
  about: Runs, terminates and tests the data cabling of buildings.
  en: Structured Cabling Technician | Data Cabling Engineer | Low Voltage Technician | Network Cable Installer | Data Cabler | Cabling Technician | Low Voltage Installer | Voice and Data Technician
  es: Técnico de cableado estructurado ~ Técnica de cableado estructurado | Instalador de redes de datos ~ Instaladora de redes de datos | Instalador de voz y datos ~ Instaladora de voz y datos | Cableador de redes ~ Cableadora de redes | Técnico de corrientes débiles ~ Técnica de corrientes débiles
  de: Netzwerkmonteur ~ Netzwerkmonteurin | Monteur Datentechnik ~ Monteurin Datentechnik | Monteur strukturierte Verkabelung ~ Monteurin strukturierte Verkabelung | Schwachstrommonteur ~ Schwachstrommonteurin | Datennetzmonteur ~ Datennetzmonteurin
  zh: 综合布线技术员 | 弱电工 | 弱电施工员 | 网络布线工 | 網路佈線人員
  essential: cable-pulling, cable-tray-installation, conduit-installation, structured-cabling, blueprint-reading, electrical-testing, power-tools, hand-tools
  optional: as-built-documentation, technical-troubleshooting, firestopping, aerial-work-platform, working-at-height, multimeter, driving-licence-b
- id: medical-equipment-repairer
  isco08: "7421"
  onet: "49-9062.00"
  kldb: "82502"
  about: Inspects, calibrates and repairs medical and dental equipment.
  en: Biomedical Equipment Technician | BMET | Biomedical Technician | Medical Equipment Repairer | Biomed Tech | Clinical Engineering Technician | Biomedical Electronics Technician | Dental Equipment Technician | X-Ray Service Engineer | Imaging Service Engineer | Medical Equipment Service Technician | Wheelchair Repair Technician | Dialysis Equipment Technician | Sterilizer Repair Technician | Endoscope Repair Technician | Hospital Bed Technician | Infusion Pump Technician | DME Repair Technician
  es: Técnico de electromedicina ~ Técnica de electromedicina | Técnico biomédico ~ Técnica biomédica | Técnico de equipos médicos ~ Técnica de equipos médicos | Técnico de equipos dentales ~ Técnica de equipos dentales | Reparador de equipos médicos ~ Reparadora de equipos médicos
  de: Medizingerätetechniker ~ Medizingerätetechnikerin | Servicetechniker Medizintechnik ~ Servicetechnikerin Medizintechnik | Medizingeräteelektroniker ~ Medizingeräteelektronikerin | Servicetechniker Dentalgeräte ~ Servicetechnikerin Dentalgeräte | Krankenhaustechniker Medizingeräte ~ Krankenhaustechnikerin Medizingeräte
  zh: 医疗设备维修工程师 | 医疗器械维修员 | 医疗设备维修技师 | 医用电子仪器修理工 | 牙科设备维修员
  essential: medical-devices, preventive-maintenance, medical-device-regulation, electronics-repair, soldering, electronics, multimeter, oscilloscope, wiring-diagrams, technical-troubleshooting
  optional: esd-protection, ipc-a-610, smt, service-manuals, service-reports, calibration, manual-dexterity, attention-to-detail
