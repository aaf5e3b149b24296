- id: electrical-engineer
  isco08: "2151"
  onet: "17-2071.00"
  kldb: "26304"
  esco: http://data.europa.eu/esco/occupation/86ca306c-ab99-420a-9e2a-aa73c5c4de22
  about: Designs electrical systems for buildings, machines and plants.
  en: Electrical Engineer | Electrical Design Engineer | Electrical Project Engineer | Electrical Designer | Electrical Systems Engineer | Electrical Building Services Engineer | Control Panel Design Engineer | Wiring Harness Engineer | Lead Electrical Engineer | EPLAN Engineer | Elec Eng | Electrical EIT | LV Design Engineer | Electrical Power Engineer | Switchgear Engineer | Transformer Design Engineer | Arc Flash Engineer | Facilities Electrical Engineer | Traction Power Engineer
  es: Ingeniero eléctrico ~ Ingeniera eléctrica | Ingeniero electricista ~ Ingeniera electricista | Proyectista eléctrico ~ Proyectista eléctrica | Ingeniero de diseño eléctrico ~ Ingeniera de diseño eléctrico | Ingeniero de instalaciones eléctricas ~ Ingeniera de instalaciones eléctricas | Ingeniero civil eléctrico ~ Ingeniera civil eléctrica | Ingeniero de ejecución en electricidad ~ Ingeniera de ejecución en electricidad
  de: Elektroingenieur ~ Elektroingenieurin | Ingenieur Elektrotechnik ~ Ingenieurin Elektrotechnik | Elektrokonstrukteur ~ Elektrokonstrukteurin | Elektroplaner ~ Elektroplanerin | Projektleiter Elektrotechnik ~ Projektleiterin Elektrotechnik | Fachplaner Elektrotechnik ~ Fachplanerin Elektrotechnik | Fachplaner ELT ~ Fachplanerin ELT | Dipl.-Ing. Elektrotechnik | VEFK
  zh: 电气工程师 | 电气设计工程师 | 建筑电气设计师 | 强电工程师 | 线束工程师 | 注册电气工程师 | 電機工程師
  essential: electrical-engineering, electrical-design, autocad, eplan, power-systems, technical-specifications, commissioning, electric-drives, technical-troubleshooting
  optional: load-flow-analysis, etap, dialux, revit, plc-programming, protection-relays, building-services, ce-marking, pe-licence, project-management, problem-solving, wiring-harness-design
- id: power-systems-engineer
  isco08: "2151"
  onet: "17-2071.00"
  kldb: "26234"
  esco: http://data.europa.eu/esco/occupation/ac37627c-a999-4779-997e-9795cc4f9a3d
  about: Plans and protects networks that generate, transmit and distribute electricity.
  en: Power Systems Engineer | Substation Engineer | Protection and Control Engineer | Distribution Engineer | Transmission Line Engineer | Grid Connection Engineer | High Voltage Engineer | Power Engineer | Grid Planning Engineer | P&C Engineer | T&D Engineer | HV Engineer | Distribution Planning Engineer | Relay Protection Engineer | Substation Design Engineer | Transmission Planning Engineer | Interconnection Engineer
  es: Ingeniero de sistemas de potencia ~ Ingeniera de sistemas de potencia | Ingeniero de subestaciones ~ Ingeniera de subestaciones | Ingeniero de protecciones ~ Ingeniera de protecciones | Ingeniero de líneas de alta tensión ~ Ingeniera de líneas de alta tensión | Ingeniero de líneas de transmisión ~ Ingeniera de líneas de transmisión
  de: Ingenieur Elektrische Energietechnik ~ Ingenieurin Elektrische Energietechnik | Netzplaner Strom ~ Netzplanerin Strom | Schutztechnikingenieur ~ Schutztechnikingenieurin | Projektingenieur Umspannwerke ~ Projektingenieurin Umspannwerke | Ingenieur Sekundärtechnik ~ Ingenieurin Sekundärtechnik
  zh: 电力工程师 | 电力系统工程师 | 变电设计工程师 | 继电保护工程师 | 输电线路设计师 | 配网设计工程师 | 電力工程師
  essential: power-systems, high-voltage, protection-relays, substation-design, load-flow-analysis, electrical-engineering, grid-connection, electrical-design, etap
  optional: scada, commissioning, autocad, renewable-energy, energy-storage, grid-operation, technical-specifications, pe-licence, analytical-thinking, utility-network-planning
- id: battery-engineer
  isco08: "2151"
  onet: "17-2071.00"
  kldb: "26304"
  esco: http://data.europa.eu/esco/occupation/7648d5d9-cfab-4981-ba82-b66a9a41d37e
  about: Develops battery cells, packs and storage systems.
  en: Battery Engineer | Battery Systems Engineer | Cell Development Engineer | Battery Pack Design Engineer | Energy Storage Engineer | Battery Management System Engineer | Battery Scientist
  es: Ingeniero de baterías ~ Ingeniera de baterías | Ingeniero de almacenamiento energético ~ Ingeniera de almacenamiento energético | Ingeniero BESS ~ Ingeniera BESS | Ingeniero de celdas de batería ~ Ingeniera de celdas de batería
  de: Batterieingenieur ~ Batterieingenieurin | Entwicklungsingenieur Batteriesysteme ~ Entwicklungsingenieurin Batteriesysteme | Zellentwickler ~ Zellentwicklerin | Ingenieur Hochvoltspeicher ~ Ingenieurin Hochvoltspeicher
  zh: 电池工程师 | 电芯研发工程师 | 储能系统工程师 | BMS工程师 | 电池PACK工程师 | 锂电研发工程师 | 電池工程師
  essential: battery-technology, battery-management-systems, electrochemistry, energy-storage, verification-and-validation, electrical-engineering, heat-transfer, product-development, failure-analysis
  optional: simulink, functional-safety, power-electronics, fmea, environmental-testing, materials-characterisation, design-of-experiments, product-certification, problem-solving
- id: electronics-engineer
  isco08: "2152"
  onet: "17-2072.00"
  kldb: "26304"
  esco: http://data.europa.eu/esco/occupation/4d34a9ee-2653-4da0-bef7-f59294577224
  about: Designs and tests electronic circuits and boards.
  en: Electronics Engineer | Hardware Engineer | Electronic Design Engineer | Hardware Design Engineer | Circuit Design Engineer | Embedded Hardware Engineer | Electronics Development Engineer | Board Design Engineer | Avionics Engineer | Electronic Warfare Engineer | Circuit Card Design Engineer | Mixed Signal Engineer | Analog Design Engineer | Audio Electronics Engineer | Sensor Design Engineer | Telemetry Engineer | Sonar Engineer
  es: Ingeniero electrónico ~ Ingeniera electrónica | Ingeniero de hardware ~ Ingeniera de hardware | Diseñador electrónico ~ Diseñadora electrónica | Ingeniero en electrónica ~ Ingeniera en electrónica | Desarrollador de hardware ~ Desarrolladora de hardware
  de: Elektronikentwickler ~ Elektronikentwicklerin | Hardwareentwickler ~ Hardwareentwicklerin | Elektronikingenieur ~ Elektronikingenieurin | Entwicklungsingenieur Elektronik ~ Entwicklungsingenieurin Elektronik | Schaltungsentwickler ~ Schaltungsentwicklerin
  zh: 电子工程师 | 硬件工程师 | 硬件开发工程师 | 电路设计工程师 | 嵌入式硬件工程师 | 电子研发工程师 | 硬體研發工程師
  essential: circuit-design, electronics, pcb-design, analog-design, digital-logic-design, altium-designer, oscilloscope, emc, spice-simulation, verification-and-validation
  optional: embedded-software, signal-integrity, power-electronics, fpga, c-language, sensor-technology, design-for-manufacturing, bill-of-materials, product-certification, problem-solving, microcontrollers, kicad
- id: power-electronics-engineer
  isco08: "2152"
  onet: "17-2072.00"
  kldb: "26304"
  esco: http://data.europa.eu/esco/occupation/7f46db3a-754b-4bda-b287-5932fa062ee9
  about: Develops converters, inverters and motor drives.
  en: Power Electronics Engineer | Power Supply Design Engineer | Inverter Design Engineer | Motor Control Engineer | Converter Engineer | Electric Motor Design Engineer | Power Conversion Engineer
  es: Ingeniero de electrónica de potencia ~ Ingeniera de electrónica de potencia | Ingeniero de convertidores ~ Ingeniera de convertidores | Diseñador de fuentes de alimentación ~ Diseñadora de fuentes de alimentación | Ingeniero de máquinas eléctricas ~ Ingeniera de máquinas eléctricas
  de: Entwicklungsingenieur Leistungselektronik ~ Entwicklungsingenieurin Leistungselektronik | Umrichterentwickler ~ Umrichterentwicklerin | Entwickler Stromversorgungen ~ Entwicklerin Stromversorgungen | Ingenieur Elektrische Maschinen ~ Ingenieurin Elektrische Maschinen
  zh: 电力电子工程师 | 电源工程师 | 逆变器研发工程师 | 电机控制工程师 | 电机设计工程师 | 電源研發工程師
  essential: power-electronics, circuit-design, electric-drives, control-engineering, spice-simulation, analog-design, emc, pcb-design, oscilloscope
  optional: simulink, heat-transfer, altium-designer, embedded-software, battery-management-systems, high-voltage, product-certification, verification-and-validation, problem-solving
- id: ic-design-engineer
  isco08: "2152"
  onet: "17-2061.00"
  kldb: "26324"
  esco: http://data.europa.eu/esco/occupation/fd1c83b3-60d5-4a5f-86c5-94dc2842c246
  about: Designs and verifies integrated circuits.
  en: IC Design Engineer | ASIC Design Engineer | Chip Designer | Design Verification Engineer | Physical Design Engineer | Analog IC Designer | VLSI Engineer | SoC Engineer | DFT Engineer | IC Layout Engineer | DV Engineer | AMS Design Engineer
  es: Ingeniero de diseño de circuitos integrados ~ Ingeniera de diseño de circuitos integrados | Ingeniero de microelectrónica ~ Ingeniera de microelectrónica | Diseñador de chips ~ Diseñadora de chips | Ingeniero de verificación ASIC ~ Ingeniera de verificación ASIC
  de: Chipdesigner ~ Chipdesignerin | ASIC-Entwickler ~ ASIC-Entwicklerin | IC-Designer ~ IC-Designerin | Mikroelektronikingenieur ~ Mikroelektronikingenieurin | ASIC-Designer ~ ASIC-Designerin
  zh: 芯片设计工程师 | 数字IC设计工程师 | 模拟IC设计工程师 | 芯片验证工程师 | 数字后端工程师 | 版图设计工程师 | IC設計工程師
  essential: asic-design, verilog, digital-logic-design, static-timing-analysis, uvm, analog-design, cadence-virtuoso, spice-simulation, circuit-design
  optional: vhdl, fpga, semiconductor-fabrication, python, perl, linux, signal-processing, signal-integrity, analytical-thinking
- id: fpga-engineer
  isco08: "2152"
  onet: "17-2061.00"
  kldb: "43124"
  esco: http://data.europa.eu/esco/occupation/4d34a9ee-2653-4da0-bef7-f59294577224
  about: Implements digital logic on programmable chips.
  en: FPGA Engineer | FPGA Developer | FPGA Design Engineer | Digital Design Engineer | VHDL Developer | Logic Design Engineer | RTL Engineer | FPGA Verification Engineer | Programmable Logic Engineer | Verilog Engineer
  es: Ingeniero FPGA ~ Ingeniera FPGA | Desarrollador VHDL ~ Desarrolladora VHDL | Ingeniero de diseño digital ~ Ingeniera de diseño digital | Diseñador de FPGA ~ Diseñadora de FPGA
  de: FPGA-Entwickler ~ FPGA-Entwicklerin | VHDL-Entwickler ~ VHDL-Entwicklerin | FPGA-Designer ~ FPGA-Designerin | Entwicklungsingenieur Digitaltechnik ~ Entwicklungsingenieurin Digitaltechnik
  zh: FPGA工程师 | FPGA开发工程师 | 逻辑设计工程师 | FPGA验证工程师 | 數位電路設計工程師
  essential: fpga, vhdl, verilog, digital-logic-design, static-timing-analysis, signal-processing, electronics, oscilloscope, debugging
  optional: uvm, c-language, python, matlab, embedded-linux, signal-integrity, circuit-design, git, problem-solving
- id: semiconductor-process-engineer
  isco08: "2152"
  onet: "17-2199.06"
  kldb: "26324"
  esco: http://data.europa.eu/esco/occupation/8c0f59c9-9a47-42e7-8287-aab19df4e6ab
  about: Develops and controls wafer fabrication and chip packaging steps.
  en: Semiconductor Process Engineer | Process Integration Engineer | Lithography Engineer | Etch Engineer | Yield Engineer | Thin Film Engineer | Semiconductor Device Engineer | Semiconductor Engineer | MEMS Engineer | Microsystems Engineer | MEMS Process Engineer | MEMS Design Engineer | Etch Process Engineer | Photolithography Engineer | CMP Engineer
  es: Ingeniero de semiconductores ~ Ingeniera de semiconductores | Ingeniero de microfabricación ~ Ingeniera de microfabricación | Ingeniero de litografía ~ Ingeniera de litografía | Ingeniero de sala blanca ~ Ingeniera de sala blanca
  de: Prozessingenieur Halbleiter ~ Prozessingenieurin Halbleiter | Halbleiteringenieur ~ Halbleiteringenieurin | Ingenieur Mikrosystemtechnik ~ Ingenieurin Mikrosystemtechnik | Lithografie-Ingenieur ~ Lithografie-Ingenieurin
  zh: 半导体工艺工程师 | 工艺整合工程师 | 光刻工程师 | 刻蚀工程师 | 良率提升工程师 | 封装工程师 | 半導體製程工程師 | 製程整合工程師
  essential: semiconductor-fabrication, photolithography, spc, design-of-experiments, process-optimisation, failure-analysis, materials-characterisation, root-cause-analysis, data-analysis
  optional: vacuum-technology, materials-science, physics, fmea, mes, 8d, metrology, chemistry, problem-solving, nanotechnology, thin-film-deposition
- id: instrumentation-engineer
  isco08: "2152"
  onet: "17-2072.00"
  kldb: "26124"
  esco: http://data.europa.eu/esco/occupation/e6800524-eec2-4c33-af0e-6f36d1d679bc
  about: Specifies the measurement and control equipment of process plants.
  en: Instrumentation Engineer | I&C Engineer | Instrument Engineer | E&I Engineer | Control and Instrumentation Engineer | EC&I Engineer | Metering Engineer
  es: Ingeniero de instrumentación ~ Ingeniera de instrumentación | Ingeniero de instrumentación y control ~ Ingeniera de instrumentación y control | Ingeniero instrumentista ~ Ingeniera instrumentista | Ingeniero de medición ~ Ingeniera de medición
  de: EMSR-Ingenieur ~ EMSR-Ingenieurin | MSR-Ingenieur ~ MSR-Ingenieurin | Messtechnikingenieur ~ Messtechnikingenieurin | MSR-Planer ~ MSR-Planerin
  zh: 仪表工程师 | 仪控工程师 | 电仪工程师 | 测控工程师 | 儀控工程師
  essential: instrumentation, p-and-id, dcs, control-engineering, sensor-technology, calibration, technical-specifications, functional-safety, commissioning
  optional: plc-programming, scada, fieldbus, process-safety, electrical-design, acceptance-testing-fat-sat, autocad, technical-troubleshooting, attention-to-detail, explosion-protection
- id: rf-engineer
  isco08: "2152"
  onet: "17-2072.00"
  kldb: "26314"
  esco: http://data.europa.eu/esco/occupation/4d34a9ee-2653-4da0-bef7-f59294577224
  about: Designs radio-frequency circuits, antennas and wireless hardware.
  en: RF Engineer | RF Design Engineer | Antenna Engineer | Microwave Engineer | Radar Engineer | Wireless Hardware Engineer | Radio Frequency Engineer | RFID Engineer | RFID Systems Engineer | Microwave Design Engineer | Phased Array Engineer | SATCOM Engineer
  es: Ingeniero de radiofrecuencia ~ Ingeniera de radiofrecuencia | Ingeniero de antenas ~ Ingeniera de antenas | Ingeniero de microondas ~ Ingeniera de microondas | Ingeniero de radar ~ Ingeniera de radar
  de: HF-Ingenieur ~ HF-Ingenieurin | Hochfrequenzentwickler ~ Hochfrequenzentwicklerin | Antennenentwickler ~ Antennenentwicklerin | Radaringenieur ~ Radaringenieurin
  zh: 射频工程师 | 天线工程师 | 微波工程师 | 雷达工程师 | 射頻工程師
  essential: rf-engineering, antenna-design, spectrum-analyzer, circuit-design, analog-design, signal-processing, pcb-design, emc, electronics
  optional: radar-systems, matlab, mobile-networks, wireless-networks, ansys, signal-integrity, product-certification, oscilloscope, analytical-thinking
- id: telecommunications-engineer
  isco08: "2153"
  onet: "15-1241.01"
  kldb: "26314"
  esco: http://data.europa.eu/esco/occupation/02eb0ae6-ecdd-4602-9c8e-60ffe6dbe1e2
  about: Plans, builds and optimises fixed and mobile communication networks.
  en: Telecommunications Engineer | Telecom Engineer | RAN Engineer | Radio Network Planner | Core Network Engineer | Optical Transmission Engineer | Outside Plant Engineer | 5G Engineer | Fibre Network Planner | Satellite Communications Engineer | OSP Engineer | FTTx Design Engineer | Telecommunications Specialist | Telecommunications Analyst | Voice Engineer | Voice Network Engineer | Central Office Engineer | DAS Engineer | Fiber Design Engineer | Telephony Engineer | Telecom Design Specialist | RCDD Designer
  es: Ingeniero de telecomunicaciones ~ Ingeniera de telecomunicaciones | Ingeniero de radio ~ Ingeniera de radio | Ingeniero de transmisión ~ Ingeniera de transmisión | Diseñador de redes FTTH ~ Diseñadora de redes FTTH | Ingeniero de redes móviles ~ Ingeniera de redes móviles | Ingeniero de planta externa ~ Ingeniera de planta externa
  de: Telekommunikationsingenieur ~ Telekommunikationsingenieurin | Ingenieur Nachrichtentechnik ~ Ingenieurin Nachrichtentechnik | Funknetzplaner ~ Funknetzplanerin | Netzplaner Glasfaser ~ Netzplanerin Glasfaser | Mobilfunkingenieur ~ Mobilfunkingenieurin | FTTH-Planer ~ FTTH-Planerin
  zh: 通信工程师 | 电信工程师 | 无线网优工程师 | 核心网工程师 | 传输工程师 | 通信设计工程师 | 通訊工程師
  essential: mobile-networks, radio-network-planning, optical-transmission, network-design, tcp-ip, rf-engineering, ftth, routing-and-switching, commissioning
  optional: voip, signal-processing, spectrum-analyzer, system-monitoring, gis, autocad, linux, project-management, problem-solving
- id: computer-hardware-engineer
  isco08: "2152"
  onet: "17-2061.00"
  kldb: "43124"
  esco: http://data.europa.eu/esco/occupation/92bb3d8c-8a9f-4cd7-80ec-247bbf173004
  about: Designs and validates the boards and systems inside computers, servers and network equipment.
  en: Computer Hardware Engineer | Computer Engineer | Server Hardware Engineer | Hardware Systems Engineer | Hardware Architect | Signal Integrity Engineer | Motherboard Design Engineer | Silicon Validation Engineer | Computer Architect | CPU Architect | Hardware Systems Architect | Microprocessor Design Engineer | GPU Architect | Memory Design Engineer | Hardware Emulation Engineer | Storage Hardware Engineer
  es: Ingeniero de hardware informático ~ Ingeniera de hardware informático | Ingeniero de computadores ~ Ingeniera de computadores | Arquitecto de hardware ~ Arquitecta de hardware | Ingeniero de integridad de señal ~ Ingeniera de integridad de señal | Ingeniero de hardware de servidores ~ Ingeniera de hardware de servidores
  de: Ingenieur Technische Informatik ~ Ingenieurin Technische Informatik | Hardwarearchitekt ~ Hardwarearchitektin | Technischer Informatiker ~ Technische Informatikerin | Entwickler Computerhardware ~ Entwicklerin Computerhardware | Ingenieur Signalintegrität ~ Ingenieurin Signalintegrität
  zh: 计算机硬件工程师 | 服务器硬件工程师 | 硬件架构师 | 信号完整性工程师 | 主板设计工程师
  essential: computer-hardware, circuit-design, digital-logic-design, signal-integrity, pcb-design, verification-and-validation, oscilloscope
  optional: fpga, verilog, microcontrollers, emc, embedded-software, altium-designer, python, problem-solving, kicad
- id: railway-signalling-engineer
  isco08: "2153"
  onet: "17-2071.00"
  kldb: "51224"
  about: Designs and tests the interlockings and train control systems of railways.
  en: Railway Signalling Engineer | Signalling Engineer | Signalling Designer | Train Control Engineer | ETCS Engineer | CBTC Engineer | Interlocking Engineer | Signalling Test Engineer | Railroad Signal Engineer | Positive Train Control Engineer | Grade Crossing Signal Engineer
  es: Ingeniero de señalización ferroviaria ~ Ingeniera de señalización ferroviaria | Ingeniero de enclavamientos ~ Ingeniera de enclavamientos | Ingeniero ERTMS ~ Ingeniera ERTMS | Proyectista de señalización ferroviaria | Ingeniero de control de trenes ~ Ingeniera de control de trenes
  de: Planungsingenieur Leit- und Sicherungstechnik ~ Planungsingenieurin Leit- und Sicherungstechnik | LST-Planer ~ LST-Planerin | LST-Ingenieur ~ LST-Ingenieurin | ETCS-Ingenieur ~ ETCS-Ingenieurin | Projektingenieur Stellwerkstechnik ~ Projektingenieurin Stellwerkstechnik
  zh: 铁路信号工程师 | 轨道交通信号工程师 | 列控系统工程师 | 联锁设计工程师 | 地铁信号工程师
  essential: signalling-design, railway-signalling, railway-engineering, functional-safety, electrical-design, verification-and-validation, railway-operating-rules
  optional: commissioning, systems-engineering, wiring-diagrams, microstation, autocad, technical-specifications, project-coordination, attention-to-detail
