- id: cad
  type: skill
  esco: http://data.europa.eu/esco/skill/a2b5dcf3-5b6a-453d-876c-cff540c0faf1
  en: CAD | Computer-aided design
  es: CAD | Diseño asistido por ordenador
  de: CAD | CAD-Konstruktion | CAD-Kenntnisse
  zh: CAD | 计算机辅助设计
- id: autocad
  type: tool
  esco: http://data.europa.eu/esco/skill/76415d7f-0fde-4364-b45f-5c044580d2aa
  en: AutoCAD
  es: AutoCAD
  de: AutoCAD
  zh: AutoCAD
- id: solidworks
  type: tool
  en: SolidWorks
  es: SolidWorks
  de: SolidWorks
  zh: SolidWorks
- id: catia
  type: tool
  en: CATIA | CATIA V5
  es: CATIA | CATIA V5
  de: CATIA | CATIA V5
  zh: CATIA | CATIA V5
- id: siemens-nx
  type: tool
  en: Siemens NX | Unigraphics
  es: Siemens NX | Unigraphics
  de: Siemens NX | Unigraphics
  zh: Siemens NX | Unigraphics
- id: creo
  type: tool
  en: PTC Creo | Creo * | Pro/E
  es: PTC Creo | Creo * | Pro/E
  de: PTC Creo | Creo * | Pro/E
  zh: PTC Creo | Creo * | Pro/E
- id: autodesk-inventor
  type: tool
  en: Autodesk Inventor | Inventor *
  es: Autodesk Inventor | Inventor *
  de: Autodesk Inventor | Inventor *
  zh: Autodesk Inventor | Inventor *
- id: fusion-360
  type: tool
  en: Fusion 360 | Autodesk Fusion
  es: Fusion 360 | Autodesk Fusion
  de: Fusion 360 | Autodesk Fusion
  zh: Fusion 360 | Autodesk Fusion
- id: rhino
  type: tool
  en: Rhino 3D | Rhino * | Rhinoceros *
  es: Rhino 3D | Rhino * | Rhinoceros *
  de: Rhino 3D | Rhino * | Rhinoceros *
  zh: Rhino 3D | Rhino * | Rhinoceros *
- id: keyshot
  type: tool
  en: KeyShot
  es: KeyShot
  de: KeyShot
  zh: KeyShot
- id: revit
  type: tool
  en: Revit
  es: Revit
  de: Revit
  zh: Revit
- id: archicad
  type: tool
  en: Archicad
  es: Archicad
  de: Archicad
  zh: Archicad
- id: sketchup
  type: tool
  en: SketchUp
  es: SketchUp
  de: SketchUp
  zh: SketchUp
- id: allplan
  type: tool
  en: Allplan
  es: Allplan
  de: Allplan
  zh: Allplan
- id: vectorworks
  type: tool
  en: Vectorworks
  es: Vectorworks
  de: Vectorworks
  zh: Vectorworks
- id: navisworks
  type: tool
  en: Navisworks
  es: Navisworks
  de: Navisworks
  zh: Navisworks
- id: civil-3d
  type: tool
  en: Civil 3D
  es: Civil 3D
  de: Civil 3D
  zh: Civil 3D
- id: microstation
  type: tool
  en: MicroStation
  es: MicroStation
  de: MicroStation
  zh: MicroStation
- id: tekla
  type: tool
  en: Tekla Structures | Tekla
  es: Tekla Structures | Tekla
  de: Tekla Structures | Tekla
  zh: Tekla Structures | Tekla
- id: etabs
  type: tool
  en: ETABS
  es: ETABS
  de: ETABS
  zh: ETABS
- id: sap2000
  type: tool
  en: SAP2000
  es: SAP2000
  de: SAP2000
  zh: SAP2000
- id: lumion
  type: tool
  en: Lumion
  es: Lumion
  de: Lumion
  zh: Lumion
- id: v-ray
  type: tool
  en: V-Ray | VRay
  es: V-Ray | VRay
  de: V-Ray | VRay
  zh: V-Ray | VRay
- id: procore
  type: tool
  en: Procore
  es: Procore
  de: Procore
  zh: Procore
- id: ansys
  type: tool
  en: Ansys
  es: Ansys
  de: Ansys
  zh: Ansys
- id: abaqus
  type: tool
  en: Abaqus
  es: Abaqus
  de: Abaqus
  zh: Abaqus
- id: matlab
  type: tool
  esco: http://data.europa.eu/esco/skill/c3a03c5a-c260-4c26-9b9a-873abb396f4d
  en: MATLAB
  es: MATLAB
  de: MATLAB
  zh: MATLAB
- id: simulink
  type: tool
  en: Simulink
  es: Simulink
  de: Simulink
  zh: Simulink
- id: labview
  type: tool
  en: LabVIEW
  es: LabVIEW
  de: LabVIEW
  zh: LabVIEW
- id: eplan
  type: tool
  en: EPLAN | EPLAN Electric P8
  es: EPLAN | EPLAN Electric P8
  de: EPLAN | EPLAN Electric P8
  zh: EPLAN | EPLAN Electric P8
- id: etap
  type: tool
  en: ETAP
  es: ETAP
  de: ETAP
  zh: ETAP
- id: dialux
  type: tool
  en: DIALux
  es: DIALux
  de: DIALux
  zh: DIALux
- id: pvsyst
  type: tool
  en: PVsyst
  es: PVsyst
  de: PVsyst
  zh: PVsyst
- id: altium-designer
  type: tool
  en: Altium Designer | Altium
  es: Altium Designer | Altium
  de: Altium Designer | Altium
  zh: Altium Designer | Altium
- id: cadence-virtuoso
  type: tool
  en: Cadence Virtuoso
  es: Cadence Virtuoso
  de: Cadence Virtuoso
  zh: Cadence Virtuoso
- id: spice-simulation
  type: tool
  en: SPICE simulation | LTspice | PSpice
  es: Simulación SPICE | LTspice
  de: SPICE-Simulation | LTspice
  zh: SPICE仿真 | 电路仿真
- id: tia-portal
  type: tool
  en: Siemens TIA Portal | TIA Portal | Siemens S7
  es: Siemens TIA Portal | TIA Portal
  de: Siemens TIA Portal | Simatic S7 | Step 7
  zh: 西门子博途 | 西门子PLC
- id: allen-bradley
  type: tool
  en: Allen-Bradley | Studio 5000 | RSLogix
  es: Allen-Bradley | Studio 5000 | RSLogix
  de: Allen-Bradley | Studio 5000 | RSLogix
  zh: Allen-Bradley | Studio 5000 | RSLogix
- id: codesys
  type: tool
  en: CODESYS
  es: CODESYS
  de: CODESYS
  zh: CODESYS
- id: aspen-plus
  type: tool
  en: Aspen Plus | Aspen HYSYS | HYSYS
  es: Aspen Plus | Aspen HYSYS | HYSYS
  de: Aspen Plus | Aspen HYSYS | HYSYS
  zh: Aspen Plus | Aspen HYSYS | HYSYS
- id: vector-canoe
  type: tool
  en: Vector CANoe | CANoe * | CANalyzer
  es: Vector CANoe | CANoe * | CANalyzer
  de: Vector CANoe | CANoe * | CANalyzer
  zh: Vector CANoe | CANoe * | CANalyzer
- id: arcgis
  type: tool
  en: ArcGIS
  es: ArcGIS
  de: ArcGIS
  zh: ArcGIS
- id: qgis
  type: tool
  en: QGIS
  es: QGIS
  de: QGIS
  zh: QGIS
- id: plm
  type: tool
  esco: http://data.europa.eu/esco/skill/21e0cad8-4eef-42be-b18b-0f8e37f0dbd0
  en: Product lifecycle management | PLM | Teamcenter | Windchill
  es: Gestión del ciclo de vida del producto | PLM
  de: PLM-Systeme | PLM | PDM-Systeme
  zh: PLM系统 | PDM系统
- id: technical-drawing
  type: skill
  esco: http://data.europa.eu/esco/skill/59ea80e1-463a-4dba-82c6-d0b6d577d532
  en: Technical drawing | Engineering drawings | Drafting *
  es: Dibujo técnico | Delineación | Elaboración de planos
  de: Technisches Zeichnen | Zeichnungserstellung
  zh: 工程制图 | 机械制图 | 图纸绘制
- id: gd-and-t
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e3688cae-7a28-4405-88b5-6b87179e0d76
  en: Geometric dimensioning and tolerancing | GD&T
  es: Tolerancias geométricas | GD&T
  de: Form- und Lagetoleranzen | ISO GPS
  zh: 几何公差 | 形位公差 | GD&T
- id: tolerance-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/9e7ffb8a-e034-4024-8370-0cf68cd05352
  en: Tolerance analysis | Tolerance stack-up
  es: Análisis de tolerancias
  de: Toleranzanalyse | Toleranzrechnung
  zh: 公差分析 | 尺寸链计算
- id: mechanical-design
  type: skill
  en: Mechanical design | Machine design
  es: Diseño mecánico | Diseño de máquinas
  de: Mechanische Konstruktion | Maschinenkonstruktion
  zh: 机械设计 | 机械结构设计
- id: mechanical-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9c071f1d-eac3-449d-b004-c14775b5a3b9
  en: Mechanical engineering
  es: Ingeniería mecánica
  de: Maschinenbau
  zh: 机械工程 | 机械原理
- id: finite-element-analysis
  type: skill
  en: Finite element analysis | FEA | FEM
  es: Análisis por elementos finitos | FEM
  de: FEM-Berechnung | Finite-Elemente-Methode | FEM
  zh: 有限元分析 | CAE仿真
- id: cfd
  type: skill
  esco: http://data.europa.eu/esco/skill/77592603-505b-4096-97dd-d0def6bd7601
  en: Computational fluid dynamics | CFD
  es: Dinámica de fluidos computacional | CFD
  de: Strömungssimulation | CFD
  zh: 计算流体力学 | CFD | 流体仿真
- id: thermodynamics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/857e8624-4db0-4725-a758-5914bd8cc350
  en: Thermodynamics
  es: Termodinámica
  de: Thermodynamik
  zh: 热力学
- id: fluid-mechanics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/87b1c959-236d-4761-b3be-b1c729497f75
  en: Fluid mechanics | Fluid dynamics
  es: Mecánica de fluidos
  de: Strömungsmechanik | Strömungslehre
  zh: 流体力学
- id: heat-transfer
  type: knowledge
  esco: http://data.europa.eu/esco/skill/cf9a4613-ff8a-40a7-931f-c6fba2cc3d50
  en: Heat transfer | Thermal analysis
  es: Transferencia de calor
  de: Wärmeübertragung
  zh: 传热学 | 热设计
- id: strength-of-materials
  type: knowledge
  esco: http://data.europa.eu/esco/skill/82b6b024-6369-4d84-ba68-c665b9df53f8
  en: Strength of materials | Stress analysis
  es: Resistencia de materiales
  de: Festigkeitslehre | Festigkeitsberechnung
  zh: 材料力学 | 强度分析
- id: vibration-analysis
  type: skill
  en: Vibration analysis | NVH
  es: Análisis de vibraciones
  de: Schwingungsanalyse | NVH
  zh: 振动分析 | NVH
- id: acoustics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/26879b10-1df9-4071-a4c5-cb8e32eddb99
  en: Acoustics | Noise control
  es: Acústica
  de: Akustik | Schallschutz
  zh: 声学 | 噪声控制
- id: design-for-manufacturing
  type: skill
  en: Design for manufacturing | DFM | DFMA
  es: Diseño para fabricación | DFM
  de: Fertigungsgerechte Konstruktion | DFM
  zh: 可制造性设计 | DFM
- id: prototype-building
  type: skill
  esco: http://data.europa.eu/esco/skill/bacbfc27-4b5d-47de-8bfd-af5fa27562a2
  en: Prototype building | Rapid prototyping
  es: Construcción de prototipos | Prototipado rápido
  de: Prototypenbau | Musterbau
  zh: 样机制作 | 样机试制
- id: 3d-printing
  type: skill
  esco: http://data.europa.eu/esco/skill/2afb2b59-c9a3-4cf3-b1dd-1a2fad51e583
  en: 3D printing | Additive manufacturing
  es: Impresión 3D | Fabricación aditiva
  de: 3D-Druck | Additive Fertigung
  zh: 3D打印 | 增材制造
- id: product-development
  type: skill
  esco: http://data.europa.eu/esco/skill/63f224ea-d889-42ea-b3ef-730ef78c7176
  en: Product development | New product development | NPD
  es: Desarrollo de producto | Desarrollo de nuevos productos
  de: Produktentwicklung | Neuproduktentwicklung
  zh: 产品开发 | 新产品开发
- id: bill-of-materials
  type: skill
  esco: http://data.europa.eu/esco/skill/ad903700-6511-4804-afc6-f9a2e9344a59
  en: Bills of materials | BOM
  es: Listas de materiales | BOM
  de: Stücklisten | Stücklistenerstellung
  zh: 物料清单 | BOM
- id: engineering-change-management
  type: skill
  en: Engineering change management | ECN
  es: Gestión de cambios de ingeniería
  de: Technisches Änderungsmanagement | Änderungswesen
  zh: 工程变更管理 | ECN
- id: technical-specifications
  type: skill
  esco: http://data.europa.eu/esco/skill/d9e5349e-8791-49c2-8ba4-839fdd1606c2
  en: Technical specifications
  es: Especificaciones técnicas | Pliegos técnicos
  de: Technische Spezifikationen | Lastenheft | Pflichtenheft
  zh: 技术规格书 | 技术规范编写
- id: technical-reports
  type: skill
  esco: http://data.europa.eu/esco/skill/941364b9-1375-4add-9889-d67bae99bc8c
  en: Technical reports
  es: Informes técnicos
  de: Technische Berichte | Prüfberichte
  zh: 技术报告撰写
- id: design-reviews
  type: skill
  en: Design reviews
  es: Revisiones de diseño
  de: Design-Reviews | Konstruktionsprüfung
  zh: 设计评审
- id: feasibility-studies
  type: skill
  esco: http://data.europa.eu/esco/skill/d74df140-eb69-43e2-bac9-1cafc824d702
  en: Feasibility studies
  es: Estudios de viabilidad | Estudios de factibilidad
  de: Machbarkeitsstudien
  zh: 可行性研究
- id: systems-engineering
  type: knowledge
  en: Systems engineering
  es: Ingeniería de sistemas complejos
  de: Systems Engineering
  zh: 系统工程
- id: mbse
  type: skill
  esco: http://data.europa.eu/esco/skill/25df422a-bf0a-4f76-8631-d0be91cb8751
  en: Model-based systems engineering | MBSE | SysML
  es: Ingeniería de sistemas basada en modelos | MBSE
  de: Modellbasierte Systementwicklung | MBSE
  zh: 基于模型的系统工程 | MBSE
- id: ibm-doors
  type: tool
  en: IBM DOORS | DOORS *
  es: IBM DOORS | DOORS *
  de: IBM DOORS | DOORS *
  zh: IBM DOORS | DOORS *
- id: verification-and-validation
  type: skill
  en: Verification and validation | V&V | Design verification
  es: Verificación y validación
  de: Verifikation und Validierung
  zh: 验证与确认 | 设计验证
- id: test-bench-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/8a0ea479-e98f-4f8d-bf13-edd6bdd4331e
  en: Test bench operation | Test rigs
  es: Bancos de ensayo | Bancos de pruebas
  de: Prüfstandsversuche | Prüfstände
  zh: 台架试验
- id: environmental-testing
  type: skill
  en: Environmental and durability testing | Reliability testing
  es: Ensayos ambientales y de durabilidad
  de: Umweltsimulation | Lebensdauertests
  zh: 可靠性测试 | 环境试验
- id: data-acquisition
  type: skill
  en: Measurement data acquisition | DAQ
  es: Adquisición de datos de medida
  de: Messdatenerfassung | Messtechnik
  zh: 测量数据采集
- id: hil-testing
  type: skill
  en: Hardware-in-the-loop testing | HIL | dSPACE
  es: Pruebas HIL
  de: HiL-Tests | Hardware-in-the-Loop
  zh: 硬件在环测试 | HIL测试
- id: functional-safety
  type: knowledge
  en: Functional safety | ISO 26262 | IEC 61508
  es: Seguridad funcional
  de: Funktionale Sicherheit
  zh: 功能安全
- id: ce-marking
  type: knowledge
  en: CE marking | Machinery Directive
  es: Marcado CE
  de: CE-Kennzeichnung | Maschinenrichtlinie
  zh: CE认证
- id: product-certification
  type: skill
  en: Product certification | Type approval | Homologation
  es: Certificación de producto | Homologación
  de: Produktzertifizierung | Typgenehmigung
  zh: 产品认证 | 安规认证
- id: commissioning
  type: skill
  esco: http://data.europa.eu/esco/skill/4ca91852-c534-4b98-ab1c-59a126534c88
  en: Commissioning
  es: Puesta en marcha | Comisionamiento
  de: Inbetriebnahme
  zh: 设备调试 | 现场调试
- id: acceptance-testing-fat-sat
  type: skill
  en: Factory and site acceptance tests | FAT/SAT
  es: Pruebas FAT y SAT
  de: Werksabnahme | Anlagenabnahme
  zh: 出厂与现场验收测试 | 设备验收
- id: technical-troubleshooting
  type: skill
  esco: http://data.europa.eu/esco/skill/334e3e49-fb02-4051-809a-f06adfdc1c40
  en: Equipment troubleshooting
  es: Diagnóstico de averías en equipos
  de: Störungsanalyse | Störungsbeseitigung
  zh: 设备故障排除
- id: application-engineering
  type: skill
  en: Application engineering
  es: Ingeniería de aplicaciones
  de: Anwendungstechnik | Anwendungstechnische Beratung
  zh: 应用技术支持
- id: tool-design
  type: skill
  en: Tool and fixture design | Jigs and fixtures
  es: Diseño de utillajes | Diseño de herramentales
  de: Vorrichtungskonstruktion | Betriebsmittelkonstruktion
  zh: 工装夹具设计 | 治具设计
- id: mould-design
  type: skill
  en: Mould design | Mold design | Die design
  es: Diseño de moldes
  de: Werkzeugkonstruktion | Formenkonstruktion
  zh: 模具设计
- id: moldflow
  type: tool
  en: Moldflow
  es: Moldflow
  de: Moldflow
  zh: Moldflow
- id: piping-design
  type: skill
  en: Piping design | Pipe stress analysis
  es: Diseño de tuberías
  de: Rohrleitungsplanung
  zh: 管道设计 | 配管设计
- id: pressure-equipment
  type: knowledge
  en: Pressure equipment | Pressure vessels | ASME VIII
  es: Equipos a presión
  de: Druckgeräte | Druckbehälter
  zh: 压力容器
- id: rotating-equipment
  type: knowledge
  esco: http://data.europa.eu/esco/skill/73567f32-2021-42ee-b30e-02130b010bbb
  en: Rotating equipment | Pumps and compressors
  es: Equipos rotativos
  de: Pumpen und Verdichter | Strömungsmaschinen
  zh: 动设备 | 旋转机械
- id: hvac-design
  type: skill
  en: HVAC design
  es: Diseño de climatización
  de: HLK-Planung | HLS-Planung
  zh: 暖通设计
- id: building-services
  type: knowledge
  en: Building services | MEP
  es: Instalaciones de edificios | MEP
  de: Technische Gebäudeausrüstung | TGA | Versorgungstechnik
  zh: 建筑机电 | 机电工程
- id: heat-load-calculation
  type: skill
  en: Heating and cooling load calculation
  es: Cálculo de cargas térmicas
  de: Heizlastberechnung | Kühllastberechnung
  zh: 冷热负荷计算
- id: building-automation
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6709e92c-7546-46a4-aa57-5e951bd4cb0f
  en: Building automation | Building management systems | BACnet
  es: Automatización de edificios | Domótica
  de: Gebäudeautomation | Gebäudeleittechnik
  zh: 楼宇自控
- id: automotive-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0e44ceb3-9dd4-4ec4-b1d7-a0e83ddba7d4
  en: Automotive engineering
  es: Ingeniería de automoción
  de: Fahrzeugtechnik
  zh: 汽车工程 | 车辆工程
- id: powertrain
  type: knowledge
  en: Powertrain systems | Powertrain
  es: Tren motriz | Sistemas de propulsión
  de: Antriebsstrang
  zh: 动力总成
- id: vehicle-dynamics
  type: knowledge
  en: Vehicle dynamics
  es: Dinámica vehicular
  de: Fahrdynamik
  zh: 车辆动力学
- id: adas
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e2b05bcb-b60e-45b5-baa6-3a67ebe77538
  en: Driver assistance systems | ADAS
  es: Sistemas de asistencia a la conducción | ADAS
  de: Fahrerassistenzsysteme | ADAS
  zh: 高级驾驶辅助系统 | ADAS
- id: aerodynamics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/80466be3-825a-456a-94ec-9c83c0007f0c
  en: Aerodynamics
  es: Aerodinámica
  de: Aerodynamik
  zh: 空气动力学
- id: aerospace-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5dd96c59-5955-474b-8cf5-e986a5b50f1a
  en: Aerospace engineering
  es: Ingeniería aeroespacial
  de: Luft- und Raumfahrttechnik
  zh: 航空航天工程
- id: airworthiness
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2c02af08-a7f9-4535-889d-f4172cfc9a17
  en: Airworthiness
  es: Aeronavegabilidad
  de: Lufttüchtigkeit
  zh: 适航
- id: avionics-systems
  type: knowledge
  en: Avionics systems
  es: Sistemas de aviónica
  de: Avioniksysteme
  zh: 航电系统
- id: naval-architecture
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b34be26f-fea9-4e58-90d1-3f8d2176a803
  en: Naval architecture | Ship design
  es: Arquitectura naval
  de: Schiffsentwurf | Schiffstechnik
  zh: 船舶设计
- id: railway-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1fdbb8ac-0f77-4261-b28c-6ff6a46ad096
  en: Railway engineering
  es: Ingeniería ferroviaria
  de: Bahntechnik | Eisenbahnbau
  zh: 铁道工程 | 轨道交通工程
- id: mechatronics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d88cb3f1-8e02-4618-bf32-4b0488066934
  en: Mechatronics
  es: Mecatrónica
  de: Mechatronik
  zh: 机电一体化
- id: robotics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e87ec79a-c9ff-46f5-84fa-7a0f394cdf40
  en: Robotics
  es: Robótica
  de: Robotik
  zh: 机器人技术
- id: robot-programming
  type: skill
  en: Industrial robot programming | KUKA | FANUC robots
  es: Programación de robots
  de: Roboterprogrammierung
  zh: 工业机器人编程 | 机器人调试
- id: ros
  type: tool
  en: Robot Operating System | ROS * | ROS2
  es: Robot Operating System | ROS * | ROS2
  de: Robot Operating System | ROS * | ROS2
  zh: Robot Operating System | ROS * | ROS2
- id: machine-vision
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7b0d5000-00da-4864-b776-6de49a87a669
  en: Machine vision
  es: Visión industrial
  de: Industrielle Bildverarbeitung
  zh: 机器视觉
- id: control-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bf1f763e-c505-46e7-8af3-e48f13ec5f44
  en: Control engineering | Control systems | Control theory
  es: Ingeniería de control
  de: Regelungstechnik | Steuerungstechnik
  zh: 自动控制 | 控制理论
- id: industrial-automation
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f4a6e9f7-5cff-46c0-894c-59c20bb78694
  en: Industrial automation
  es: Automatización industrial
  de: Automatisierungstechnik
  zh: 工业自动化
- id: plc-programming
  type: skill
  esco: http://data.europa.eu/esco/skill/6468e5fb-f3be-4025-87be-4b6556755c61
  en: PLC programming | PLC | Ladder logic
  es: Programación de PLC | Autómatas programables
  de: SPS-Programmierung | SPS
  zh: PLC编程 | PLC
- id: scada
  type: tool
  en: SCADA | WinCC
  es: SCADA
  de: SCADA | WinCC
  zh: SCADA | 组态软件
- id: hmi
  type: skill
  en: HMI configuration | HMI
  es: Programación de HMI
  de: HMI-Projektierung | Prozessvisualisierung
  zh: 人机界面组态 | 触摸屏编程
- id: dcs
  type: tool
  en: Distributed control systems | DCS | DeltaV
  es: Sistemas de control distribuido | DCS
  de: Prozessleitsysteme | PCS 7
  zh: DCS系统 | 集散控制系统
- id: fieldbus
  type: knowledge
  en: Industrial fieldbuses | Profinet | Modbus | Profibus
  es: Buses de campo | Comunicaciones industriales
  de: Feldbussysteme | Profinet
  zh: 现场总线 | 工业通讯协议
- id: instrumentation
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b7b381f5-7de2-4f91-9a8f-524041cb47d9
  en: Instrumentation * | Process instrumentation
  es: Instrumentación industrial
  de: Mess- und Regeltechnik | MSR-Technik | EMSR
  zh: 仪器仪表 | 自动化仪表
- id: electric-drives
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b979d9ae-37c2-4d1f-b8b8-7539f913cb19
  en: Electric drives | Variable frequency drives | Servo drives
  es: Accionamientos eléctricos | Variadores de frecuencia
  de: Elektrische Antriebstechnik | Frequenzumrichter
  zh: 电气传动 | 变频器 | 伺服驱动
- id: electrical-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3e40c7d0-0e36-4b33-bc33-0aa87eda0561
  en: Electrical engineering
  es: Ingeniería eléctrica | Electrotecnia
  de: Elektrotechnik
  zh: 电气工程
- id: electrical-design
  type: skill
  esco: http://data.europa.eu/esco/skill/05010f6c-0b40-4525-ac4a-057d46a2b6f4
  en: Electrical design
  es: Diseño eléctrico
  de: Elektroplanung | Elektrokonstruktion
  zh: 电气设计
- id: power-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/9bcff7ef-1f9e-4054-b8fa-3c640e491a11
  en: Power systems | Transmission and distribution
  es: Sistemas eléctricos de potencia
  de: Elektrische Energietechnik | Stromnetze
  zh: 电力系统 | 输配电
- id: high-voltage
  type: knowledge
  en: High-voltage systems | High voltage
  es: Alta tensión
  de: Hochspannungstechnik
  zh: 高压电气 | 高电压技术
- id: protection-relays
  type: knowledge
  en: Protection relays | Protection and control
  es: Protecciones eléctricas
  de: Schutztechnik | Netzschutz
  zh: 继电保护
- id: substation-design
  type: skill
  en: Substation design
  es: Diseño de subestaciones
  de: Planung von Umspannwerken
  zh: 变电站设计
- id: load-flow-analysis
  type: skill
  en: Load flow and short-circuit studies
  es: Estudios de flujo de carga
  de: Netzberechnung | Lastflussberechnung
  zh: 潮流与短路计算
- id: power-electronics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/86ff9a65-66eb-4c8f-93d8-22e0a467fc08
  en: Power electronics
  es: Electrónica de potencia
  de: Leistungselektronik
  zh: 电力电子 | 开关电源
- id: battery-technology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0864c444-c22f-46ee-ae1e-c0eeffd49c34
  en: Battery technology | Lithium-ion batteries
  es: Tecnología de baterías
  de: Batterietechnik
  zh: 电池技术 | 锂电池
- id: battery-management-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1cdd0afe-196f-4d8a-924f-4d7473cce3c7
  en: Battery management systems
  es: Sistemas de gestión de baterías
  de: Batteriemanagementsysteme
  zh: 电池管理系统
- id: electronics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/95c35c3a-035f-47c2-90cf-7e934d20fc08
  en: Electronics
  es: Electrónica
  de: Elektronik
  zh: 电子技术
- id: circuit-design
  type: skill
  en: Circuit design | Schematic capture
  es: Diseño de circuitos
  de: Schaltungsentwicklung | Schaltungsdesign
  zh: 电路设计 | 原理图设计
- id: analog-design
  type: skill
  esco: http://data.europa.eu/esco/skill/ee1417ac-4e9a-4102-b89a-528ab4ffba13
  en: Analogue circuit design | Analog design | Mixed-signal design
  es: Diseño analógico
  de: Analoge Schaltungstechnik
  zh: 模拟电路设计 | 模拟电路
- id: digital-logic-design
  type: skill
  en: Digital logic design | RTL design
  es: Diseño lógico digital
  de: Digitale Schaltungstechnik
  zh: 数字电路设计 | RTL设计
- id: pcb-design
  type: skill
  esco: http://data.europa.eu/esco/skill/77bf865e-6360-424f-9d77-ce03918c7dcf
  en: PCB design | PCB layout
  es: Diseño de PCB
  de: Leiterplattenlayout | PCB-Design
  zh: PCB设计 | PCB布线
- id: signal-integrity
  type: knowledge
  en: Signal integrity
  es: Integridad de señal
  de: Signalintegrität
  zh: 信号完整性
- id: emc
  type: knowledge
  en: Electromagnetic compatibility | EMC *
  es: Compatibilidad electromagnética
  de: Elektromagnetische Verträglichkeit | EMV *
  zh: 电磁兼容 | EMC
- id: oscilloscope
  type: tool
  en: Oscilloscopes | Oscilloscope
  es: Osciloscopio
  de: Oszilloskop
  zh: 示波器
- id: spectrum-analyzer
  type: tool
  en: Spectrum analysers | Spectrum analyzer
  es: Analizador de espectro
  de: Spektrumanalysator
  zh: 频谱仪
- id: fpga
  type: knowledge
  en: FPGA
  es: FPGA
  de: FPGA
  zh: FPGA
- id: verilog
  type: tool
  en: Verilog | SystemVerilog
  es: Verilog | SystemVerilog
  de: Verilog | SystemVerilog
  zh: Verilog | SystemVerilog
- id: vhdl
  type: tool
  en: VHDL
  es: VHDL
  de: VHDL
  zh: VHDL
- id: uvm
  type: tool
  en: UVM | Universal Verification Methodology
  es: UVM | Universal Verification Methodology
  de: UVM | Universal Verification Methodology
  zh: UVM | Universal Verification Methodology
- id: asic-design
  type: skill
  esco: http://data.europa.eu/esco/skill/6d12ac9b-5ec0-49b9-bd70-5a19352585cb
  en: ASIC design | IC design | SoC design
  es: Diseño de circuitos integrados
  de: ASIC-Entwicklung | Chipdesign
  zh: 芯片设计 | 集成电路设计
- id: static-timing-analysis
  type: skill
  en: Static timing analysis | Timing closure
  es: Análisis estático de tiempos
  de: Statische Timing-Analyse
  zh: 静态时序分析
- id: semiconductor-fabrication
  type: knowledge
  en: Semiconductor fabrication | Wafer processing
  es: Fabricación de semiconductores
  de: Halbleiterfertigung | Halbleitertechnologie
  zh: 半导体工艺 | 晶圆制造
- id: photolithography
  type: knowledge
  en: Photolithography
  es: Fotolitografía
  de: Fotolithografie
  zh: 光刻
- id: rf-engineering
  type: knowledge
  en: RF engineering | RF design
  es: Radiofrecuencia
  de: Hochfrequenztechnik | HF-Technik
  zh: 射频技术 | 射频电路
- id: antenna-design
  type: skill
  en: Antenna design
  es: Diseño de antenas
  de: Antennenentwicklung
  zh: 天线设计
- id: signal-processing
  type: knowledge
  esco: http://data.europa.eu/esco/skill/cfa2be0d-96d5-4017-a866-962efb9c5070
  en: Signal processing | Digital signal processing
  es: Procesamiento de señales
  de: Signalverarbeitung
  zh: 信号处理
- id: radio-network-planning
  type: skill
  en: Radio network planning and optimisation
  es: Planificación de redes de radio
  de: Funknetzplanung
  zh: 无线网络规划优化
- id: optical-transmission
  type: knowledge
  en: Optical transmission networks | DWDM
  es: Redes de transmisión óptica
  de: Optische Übertragungstechnik
  zh: 光传输网络
- id: sensor-technology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/70a7b3b3-31ef-4b29-a30f-bb7299dff39b
  en: Sensor technology
  es: Sensórica
  de: Sensorik *
  zh: 传感器技术
- id: civil-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/82887396-e5bf-4306-af51-3fe8d82790b2
  en: Civil engineering
  es: Ingeniería civil | Obra civil
  de: Bauingenieurwesen
  zh: 土木工程
- id: structural-analysis
  type: skill
  en: Structural analysis | Structural design
  es: Cálculo de estructuras | Análisis estructural
  de: Tragwerksplanung | Statik
  zh: 结构计算 | 建筑结构设计
- id: reinforced-concrete-design
  type: skill
  en: Reinforced concrete design
  es: Diseño de hormigón armado
  de: Stahlbetonbemessung | Massivbau
  zh: 混凝土结构设计
- id: steel-structure-design
  type: skill
  en: Steel structure design
  es: Diseño de estructuras metálicas
  de: Stahlbaukonstruktion
  zh: 钢结构设计
- id: seismic-design
  type: skill
  esco: http://data.europa.eu/esco/skill/c2432314-940b-43a0-bb99-7abe069ddb37
  en: Seismic design
  es: Diseño sismorresistente
  de: Erdbebenbemessung
  zh: 抗震设计
- id: eurocodes
  type: knowledge
  en: Eurocodes
  es: Eurocódigos
  de: Eurocodes | Eurocode
  zh: 欧洲结构规范
- id: geotechnics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5548401e-dbe9-4603-9917-1c8b3e0ad4ad
  en: Geotechnics | Soil mechanics
  es: Geotecnia | Mecánica de suelos
  de: Geotechnik | Bodenmechanik
  zh: 岩土工程 | 土力学
- id: ground-investigation
  type: skill
  esco: http://data.europa.eu/esco/skill/f21c2b32-83e0-46b2-99b1-c277e3d27f2f
  en: Ground investigation | Site investigation
  es: Estudios geotécnicos
  de: Baugrunduntersuchung
  zh: 岩土勘察 | 工程勘察
- id: foundation-design
  type: skill
  en: Foundation design
  es: Diseño de cimentaciones
  de: Gründungsplanung
  zh: 地基基础设计
- id: road-design
  type: skill
  en: Road design | Highway design
  es: Diseño de carreteras | Diseño vial
  de: Straßenplanung | Verkehrsanlagenplanung
  zh: 道路设计
- id: bridge-design
  type: skill
  esco: http://data.europa.eu/esco/skill/3eb03076-6fb4-48a1-8b36-36b5a5031ead
  en: Bridge design
  es: Diseño de puentes
  de: Brückenplanung
  zh: 桥梁设计
- id: drainage-design
  type: skill
  en: Drainage design | Stormwater design
  es: Diseño de redes de saneamiento
  de: Entwässerungsplanung | Siedlungswasserwirtschaft
  zh: 给排水设计
- id: hydraulic-modelling
  type: skill
  en: Hydraulic modelling | HEC-RAS
  es: Modelización hidráulica
  de: Hydraulische Modellierung
  zh: 水力建模 | 水力计算
- id: traffic-modelling
  type: skill
  en: Traffic modelling | VISSIM
  es: Modelización de tráfico
  de: Verkehrsmodellierung
  zh: 交通仿真 | 交通建模
- id: mobility-planning
  type: skill
  en: Mobility planning | Traffic planning
  es: Planificación de la movilidad
  de: Verkehrsplanung
  zh: 交通规划
- id: bim
  type: knowledge
  esco: http://data.europa.eu/esco/skill/fae7e545-5114-43cc-8e83-178e2549ecb9
  en: Building information modelling | BIM
  es: Metodología BIM | BIM
  de: BIM | Building Information Modeling
  zh: BIM | 建筑信息模型
- id: clash-detection
  type: skill
  en: Clash detection
  es: Detección de interferencias
  de: Kollisionsprüfung
  zh: 碰撞检查
- id: building-codes
  type: knowledge
  esco: http://data.europa.eu/esco/skill/615cfc39-797f-4229-8e92-159fcf8f3030
  en: Building codes | Building regulations
  es: Normativa de edificación | Código Técnico de la Edificación
  de: Bauordnungsrecht | Bauvorschriften
  zh: 建筑规范
- id: building-permits
  type: skill
  esco: http://data.europa.eu/esco/skill/aaffe2b8-60b7-468c-8b21-477ef753c390
  en: Building permit applications | Planning applications
  es: Licencias de obra
  de: Genehmigungsplanung | Bauanträge
  zh: 报批报建
- id: construction-management
  type: skill
  esco: http://data.europa.eu/esco/skill/1de548e0-9535-4d2e-9d20-d4474c1ea813
  en: Construction management
  es: Gestión de obras | Dirección de obra
  de: Bauleitung | Baumanagement
  zh: 施工管理
- id: site-supervision
  type: skill
  esco: http://data.europa.eu/esco/skill/fc1a75bb-70e3-4005-881f-7709bf7b0ed4
  en: Site supervision
  es: Supervisión de obra
  de: Bauüberwachung | Objektüberwachung
  zh: 施工现场监督 | 工程监理
- id: construction-scheduling
  type: skill
  en: Construction scheduling
  es: Planificación de obra
  de: Bauzeitenplanung | Bauablaufplanung
  zh: 施工进度计划
- id: subcontractor-management
  type: skill
  en: Subcontractor management
  es: Gestión de subcontratas
  de: Nachunternehmersteuerung
  zh: 分包管理
- id: construction-cost-estimating
  type: skill
  esco: http://data.europa.eu/esco/skill/cd4c3908-c626-4331-8e94-60e6ec4ea2c3
  en: Construction cost estimating
  es: Presupuestos de obra
  de: Baukalkulation | Baukostenermittlung
  zh: 工程造价 | 工程预算
- id: quantity-takeoff
  type: skill
  esco: http://data.europa.eu/esco/skill/9be758b6-a45d-403c-8943-68390ee2c961
  en: Quantity take-off | Bills of quantities
  es: Mediciones de obra | Metrados
  de: Mengenermittlung | Leistungsverzeichnisse
  zh: 工程量计算 | 工程量清单
- id: construction-contracts
  type: knowledge
  en: Construction contracts | FIDIC | JCT
  es: Contratos de obra
  de: Bauvertragsrecht | VOB
  zh: 施工合同管理
- id: change-orders
  type: skill
  en: Change orders and claims | Change orders
  es: Modificados y reclamaciones de obra
  de: Nachtragsmanagement
  zh: 变更签证与索赔
- id: progress-valuations
  type: skill
  en: Valuations and final accounts
  es: Certificaciones de obra
  de: Bauabrechnung
  zh: 工程结算
- id: hoai
  type: knowledge
  en: HOAI
  es: HOAI
  de: HOAI
  zh: HOAI
- id: glodon
  type: tool
  en: Glodon
  es: Glodon
  de: Glodon
  zh: 广联达
- id: presto-construction
  type: tool
  en: RIB Presto | Presto *
  es: RIB Presto | Presto *
  de: RIB Presto | Presto *
  zh: RIB Presto | Presto *
- id: building-inspection
  type: skill
  en: Building inspection | Building surveys
  es: Inspección de edificios
  de: Bauwerksprüfung | Bauzustandsanalyse
  zh: 房屋检测 | 建筑检查
- id: as-built-documentation
  type: skill
  en: Site records and as-built documentation | As-built drawings
  es: Documentación de obra
  de: Baudokumentation | Bautagebuch
  zh: 竣工资料 | 施工日志
- id: architectural-design
  type: skill
  esco: http://data.europa.eu/esco/skill/80c042de-bc1a-4d78-b266-35bc80ba3093
  en: Architectural design
  es: Diseño arquitectónico
  de: Architekturentwurf | Entwurfsplanung
  zh: 建筑设计 | 建筑方案设计
- id: construction-drawings
  type: skill
  en: Construction drawings | Construction documents
  es: Planos de ejecución | Proyectos de ejecución
  de: Ausführungsplanung | Werkplanung
  zh: 施工图设计
- id: architectural-visualisation
  type: skill
  en: Architectural visualisation | Architectural rendering
  es: Visualización arquitectónica
  de: Architekturvisualisierung
  zh: 效果图制作
- id: sustainable-building
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5def6d00-daed-4d21-af9e-47938cf1877f
  en: Sustainable building | LEED | BREEAM
  es: Construcción sostenible
  de: Nachhaltiges Bauen | DGNB
  zh: 绿色建筑
- id: building-physics
  type: knowledge
  en: Building physics
  es: Física de la edificación
  de: Bauphysik
  zh: 建筑物理
- id: landscape-architecture
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4c598891-db23-4b7c-9b39-233ba8eaf848
  en: Landscape architecture
  es: Arquitectura del paisaje
  de: Landschaftsarchitektur | Freiraumplanung
  zh: 景观设计 | 风景园林
- id: planting-design
  type: skill
  esco: http://data.europa.eu/esco/skill/6055a4be-3f41-47e3-acd1-0535fa17e04c
  en: Planting design
  es: Diseño de plantaciones
  de: Pflanzplanung
  zh: 植物配置
- id: urban-planning
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7f18039d-dfae-471b-9daa-507f6b2d2842
  en: Urban planning | Town planning
  es: Urbanismo | Planeamiento urbanístico
  de: Stadtplanung | Städtebau
  zh: 城市规划
- id: zoning
  type: knowledge
  esco: http://data.europa.eu/esco/skill/76654176-5cc8-4cb3-b307-4ef1b6c2543c
  en: Zoning and land use | Land use planning
  es: Ordenación del territorio
  de: Bauleitplanung
  zh: 国土空间规划 | 土地利用规划
- id: public-consultation
  type: skill
  en: Public consultation
  es: Participación ciudadana
  de: Bürgerbeteiligung
  zh: 公众意见征询
- id: land-surveying
  type: skill
  esco: http://data.europa.eu/esco/skill/1cca610d-2afc-44a7-97fc-f2262fb5fc75
  en: Land surveying | Topographic surveys
  es: Topografía | Levantamientos topográficos
  de: Vermessung | Ingenieurvermessung
  zh: 工程测量 | 地形测量
- id: total-station
  type: tool
  esco: http://data.europa.eu/esco/skill/af1df253-5103-46d7-a757-b17bf5a4e581
  en: Total station
  es: Estación total
  de: Tachymeter | Totalstation
  zh: 全站仪
- id: gnss-surveying
  type: skill
  en: GNSS surveying | GPS surveying
  es: Medición GNSS
  de: GNSS-Vermessung
  zh: GNSS测量 | RTK测量
- id: laser-scanning
  type: skill
  en: 3D laser scanning | Point clouds
  es: Escaneado láser 3D
  de: Laserscanning
  zh: 三维激光扫描
- id: cadastre
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ee6c325b-223e-432f-89c3-a0f135adac9e
  en: Cadastral surveying | Boundary surveys
  es: Catastro
  de: Katastervermessung
  zh: 地籍测量
- id: gis
  type: knowledge
  esco: http://data.europa.eu/esco/skill/377861af-f966-4c87-a2db-7e99904312b9
  en: Geographic information systems | GIS
  es: Sistemas de información geográfica | GIS
  de: Geoinformationssysteme | GIS
  zh: 地理信息系统 | GIS
- id: cartography
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2dfa5bd5-c87c-461c-bce9-69b2c58732bd
  en: Cartography
  es: Cartografía
  de: Kartografie
  zh: 地图制图
- id: photogrammetry
  type: skill
  esco: http://data.europa.eu/esco/skill/0435fe96-523f-4888-a76f-22df1e92d9c4
  en: Photogrammetry
  es: Fotogrametría
  de: Photogrammetrie
  zh: 摄影测量
- id: industrial-design
  type: skill
  esco: http://data.europa.eu/esco/skill/efacdaad-ab73-4056-bee3-4eb34b458bf6
  en: Industrial design
  es: Diseño industrial
  de: Industriedesign
  zh: 工业设计
- id: design-sketching
  type: skill
  esco: http://data.europa.eu/esco/skill/fc4fcb4b-993f-4f2c-b158-c2171ec18ed8
  en: Design sketching
  es: Bocetado
  de: Entwurfsskizzen
  zh: 设计手绘
- id: surface-modelling
  type: skill
  en: Surface modelling | Class A surfacing
  es: Modelado de superficies
  de: Flächenmodellierung
  zh: 曲面建模
- id: cmf-design
  type: skill
  en: Colour, material and finish design | CMF
  es: Diseño de color, material y acabado
  de: CMF-Design
  zh: CMF设计
- id: pe-licence
  type: licence
  en: Professional engineer licence | PE license | Chartered Engineer
  es: Colegiación como ingeniero
  de: Eintragung in die Ingenieurkammer
  zh: 注册工程师资格
- id: architect-licence
  type: licence
  en: Architect registration | Licensed architect
  es: Colegiación como arquitecto
  de: Bauvorlageberechtigung
  zh: 注册建筑师资格
- id: constructor-licence
  type: licence
  en: Construction manager certification
  es: Certificación en dirección de obra
  de: Bauleiter-Zertifizierung
  zh: 建造师证书 | 一级建造师证
- id: commercial-pilot-licence
  type: licence
  en: Commercial pilot licence | CPL *
  es: Licencia de piloto comercial
  de: Berufspilotenlizenz
  zh: 商用驾驶员执照
- id: atpl
  type: licence
  en: Airline transport pilot licence | ATPL
  es: Licencia de piloto de transporte de línea aérea | ATPL
  de: Verkehrspilotenlizenz | ATPL
  zh: 航线运输驾驶员执照
- id: instrument-rating
  type: licence
  en: Instrument rating
  es: Habilitación de vuelo instrumental
  de: Instrumentenflugberechtigung
  zh: 仪表等级
- id: aviation-medical
  type: licence
  en: Aviation medical certificate | Class 1 medical
  es: Certificado médico aeronáutico
  de: Flugmedizinisches Tauglichkeitszeugnis
  zh: 民航体检合格证
- id: aircraft-piloting
  type: skill
  esco: http://data.europa.eu/esco/skill/71135818-ecb6-4c21-bb8e-ce502162e33a
  en: Aircraft piloting
  es: Pilotaje de aeronaves
  de: Führen von Luftfahrzeugen
  zh: 航空器驾驶
- id: air-navigation
  type: knowledge
  en: Air navigation
  es: Navegación aérea
  de: Flugnavigation
  zh: 空中导航
- id: aviation-regulations
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bebb3e1a-1c39-474a-b452-57e51c1b09fd
  en: Aviation regulations | EASA regulations | FAA regulations
  es: Normativa aeronáutica
  de: Luftrecht
  zh: 民航法规
- id: radiotelephony
  type: skill
  en: Radiotelephony
  es: Radiotelefonía
  de: Sprechfunk
  zh: 无线电通话 | 陆空通话
- id: crew-resource-management
  type: skill
  en: Crew resource management
  es: Gestión de recursos de la tripulación
  de: Crew Resource Management
  zh: 机组资源管理
- id: air-traffic-control
  type: skill
  esco: http://data.europa.eu/esco/skill/b387bca8-0f61-4548-b41c-2fe6887d1534
  en: Air traffic control
  es: Control de tráfico aéreo
  de: Flugverkehrskontrolle
  zh: 空中交通管制
- id: radar-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/286d0e0d-48e9-4210-b110-b1fbf04c35f1
  en: Radar systems
  es: Sistemas de radar
  de: Radartechnik
  zh: 雷达系统
- id: aviation-safety-management
  type: knowledge
  esco: http://data.europa.eu/esco/skill/97e46fd4-8b3a-4068-859b-6eaa7216da54
  en: Aviation safety management
  es: Gestión de la seguridad operacional
  de: Flugsicherheitsmanagement
  zh: 航空安全管理
- id: airside-operations
  type: knowledge
  en: Airside operations
  es: Operaciones en lado aire
  de: Vorfeldbetrieb
  zh: 飞行区运行
- id: drone-operation
  type: skill
  en: Drone operation | UAV operation
  es: Pilotaje de drones
  de: Drohnensteuerung
  zh: 无人机操控
- id: drone-licence
  type: licence
  en: Remote pilot certificate | Part 107
  es: Licencia de piloto de drones
  de: Drohnenführerschein
  zh: 无人机执照
- id: ship-navigation
  type: skill
  esco: http://data.europa.eu/esco/skill/9b696239-fbf2-4031-84b7-eccdeaa2f11c
  en: Ship navigation | ECDIS
  es: Navegación marítima
  de: Schiffsnavigation | Nautik
  zh: 船舶导航 | 航海技术
- id: ship-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/938973e2-c084-4c34-9dd4-382128caee6d
  en: Ship handling
  es: Maniobra de buques
  de: Manövrieren von Schiffen
  zh: 船舶操纵
- id: maritime-regulations
  type: knowledge
  esco: http://data.europa.eu/esco/skill/243ffeb4-3395-4e39-9cf0-695be5b142aa
  en: Maritime regulations | SOLAS | MARPOL | ISM Code
  es: Normativa marítima
  de: Schifffahrtsvorschriften
  zh: 海事法规
- id: certificate-of-competency
  type: licence
  en: Maritime certificate of competency
  es: Título profesional de marina mercante
  de: Befähigungszeugnis für Seeleute
  zh: 船员适任证书
- id: gmdss
  type: licence
  esco: http://data.europa.eu/esco/skill/e93acbe5-535a-4927-9e7c-3b2e06ddfee8
  en: GMDSS
  es: GMDSS
  de: GMDSS
  zh: GMDSS
- id: ship-stability
  type: knowledge
  esco: http://data.europa.eu/esco/skill/849d8ce0-d362-4e39-943b-9d1150cdf3a7
  en: Ship stability
  es: Estabilidad del buque
  de: Schiffsstabilität
  zh: 船舶稳性
- id: marine-propulsion
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f774cc69-f0cf-4767-bf13-9b16dc7f7c07
  en: Marine propulsion systems
  es: Propulsión naval
  de: Schiffsantriebe | Schiffsbetriebstechnik
  zh: 船舶动力装置
- id: hydraulics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/68e66ed6-a171-4350-8ec1-2cfc4cae50e4
  en: Hydraulics | Hydraulic systems
  es: Hidráulica | Sistemas hidráulicos
  de: Hydraulik | Hydrauliksysteme
  zh: 液压技术 | 液压系统 | 油壓
- id: pneumatics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/bf419e00-8548-491a-a06f-d72ab439df2f
  en: Pneumatics | Pneumatic systems
  es: Neumática | Sistemas neumáticos
  de: Pneumatik
  zh: 气动技术 | 气动系统 | 氣壓系統
- id: medical-device-regulation
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ef539e4d-8907-4a88-b2f7-8f8fa95e3117
  en: Medical device regulation | EU MDR
  es: Normativa de productos sanitarios | Regulación de dispositivos médicos
  de: Medizinprodukterecht | Medizinprodukteverordnung
  zh: 医疗器械法规 | 醫療器材法規
- id: fashion-design
  type: skill
  esco: http://data.europa.eu/esco/skill/d65e43ec-236d-4774-9ee6-f7f88e715bc4
  en: Fashion design | Apparel design
  es: Diseño de moda
  de: Modedesign | Kollektionsentwicklung
  zh: 服装设计 | 服裝設計
- id: trend-research
  type: skill
  esco: http://data.europa.eu/esco/skill/a8ea1f32-be7e-48ff-8ef5-7e2847beadb1
  en: Trend research | Trend forecasting
  es: Investigación de tendencias
  de: Trendrecherche | Trendforschung
  zh: 流行趋势研究 | 流行趨勢分析
- id: garment-tech-packs
  type: skill
  esco: http://data.europa.eu/esco/skill/b3452779-ece5-4cc9-8872-87953f9fe0b4
  en: Tech packs | Garment specifications
  es: Fichas técnicas de prendas
  de: Tech Packs | Modellbeschreibungen
  zh: 服装工艺单 | 工艺单制作
- id: game-design
  type: skill
  en: Game design | Level design
  es: Diseño de videojuegos | Diseño de niveles
  de: Game Design | Spieldesign | Leveldesign
  zh: 游戏设计 | 关卡设计 | 遊戲設計
- id: sharepoint
  type: tool
  en: SharePoint | Microsoft SharePoint
  es: SharePoint
  de: SharePoint
  zh: SharePoint
- id: solid-edge
  type: tool
  en: Solid Edge
  es: Solid Edge
  de: Solid Edge
  zh: Solid Edge
- id: bricscad
  type: tool
  en: BricsCAD
  es: BricsCAD
  de: BricsCAD
  zh: BricsCAD
- id: rib-itwo
  type: tool
  en: RIB iTWO | iTWO
  es: RIB iTWO | iTWO
  de: RIB iTWO | iTWO
  zh: RIB iTWO | iTWO
- id: dlubal-rfem
  type: tool
  en: Dlubal RFEM | RFEM | RSTAB
  es: Dlubal RFEM | RFEM | RSTAB
  de: Dlubal RFEM | RFEM | RSTAB
  zh: Dlubal RFEM | RFEM | RSTAB
- id: twincat
  type: tool
  en: Beckhoff TwinCAT | TwinCAT | Beckhoff
  es: Beckhoff TwinCAT | TwinCAT | Beckhoff
  de: Beckhoff TwinCAT | TwinCAT | Beckhoff
  zh: Beckhoff TwinCAT | TwinCAT | Beckhoff
- id: construction-tendering
  type: skill
  esco: http://data.europa.eu/esco/skill/2c4b6914-4b97-4e35-85cb-e6602a8bb04a
  en: Construction tendering | Preparing tender documents
  es: Licitación de obras | Pliegos de obra
  de: Ausschreibung und Vergabe | AVA * | Erstellung von Leistungsverzeichnissen
  zh: 工程招标 | 招标文件编制
- id: snagging
  type: skill
  en: Snagging | Punch lists | Defects management
  es: Repasos de obra | Recepción de obra
  de: Mängelmanagement | Bauabnahme | Mängelverfolgung
  zh: 竣工验收 | 缺陷整改
- id: lighting-design
  type: skill
  esco: http://data.europa.eu/esco/skill/935d6f91-60c7-4eec-b6e0-255f96fa37d3
  en: Lighting design
  es: Diseño de iluminación | Luminotecnia
  de: Lichtplanung | Beleuchtungsplanung
  zh: 照明设计 | 灯光设计
- id: special-purpose-machinery
  type: knowledge
  en: Special-purpose machinery | Custom machine building
  es: Maquinaria especial | Maquinaria a medida
  de: Sondermaschinenbau | Sondermaschinen
  zh: 非标设备 | 非标自动化
- id: plant-engineering
  type: knowledge
  en: Industrial plant engineering | EPC projects
  es: Ingeniería de plantas industriales | Proyectos EPC
  de: Anlagenbau | Anlagenplanung
  zh: 成套设备工程 | EPC项目
- id: explosion-protection
  type: knowledge
  en: Explosion protection | ATEX | IECEx
  es: Atmósferas explosivas | ATEX
  de: Explosionsschutz | ATEX
  zh: 防爆技术
- id: process-validation
  type: skill
  en: Process validation | IQ/OQ/PQ | Equipment qualification
  es: Validación de procesos | Cualificación de equipos
  de: Prozessvalidierung | Anlagenqualifizierung | Qualifizierung und Validierung
  zh: 工艺验证 | 设备确认
- id: computer-system-validation
  type: skill
  en: Computer system validation | GAMP 5
  es: Validación de sistemas informatizados
  de: Computersystemvalidierung | Computervalidierung
  zh: 计算机化系统验证
- id: value-engineering
  type: skill
  en: Value engineering | Should-cost analysis | Design to cost
  es: Ingeniería de valor | Análisis de valor
  de: Wertanalyse | Design-to-Cost
  zh: 价值工程
- id: noise-measurement
  type: skill
  en: Noise measurement | Noise surveys | Noise assessment
  es: Medición de ruido | Mediciones acústicas
  de: Schallmessung | Lärmmessung | Schallimmissionsprognose
  zh: 噪声测量 | 噪声检测
- id: fuel-cells
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5f1f365c-ad8c-4291-9ba5-79e2132a334d
  en: Hydrogen and fuel cells | Fuel cells | Electrolysers
  es: Hidrógeno y pilas de combustible | Pilas de combustible | Electrolizadores
  de: Wasserstofftechnik | Brennstoffzellen | Elektrolyseure
  zh: 氢能与燃料电池 | 燃料电池
- id: wiring-harness-design
  type: skill
  esco: http://data.europa.eu/esco/skill/3b8d148d-dec4-459e-a0ad-431dccbaa976
  en: Wiring harness design
  es: Diseño de mazos de cables | Diseño de arneses
  de: Bordnetzentwicklung | Leitungssatzentwicklung
  zh: 线束设计
- id: signalling-design
  type: skill
  esco: http://data.europa.eu/esco/skill/44864dac-e16e-4a28-85d3-c08552f2fba3
  en: Railway signalling design | ERTMS | CBTC
  es: Diseño de señalización ferroviaria | ERTMS
  de: LST-Planung | Leit- und Sicherungstechnik
  zh: 铁路信号设计 | 列控系统
- id: district-heating
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ef010091-ddce-410d-9864-9276ef6fe390
  en: District heating | Heat networks
  es: Redes de calor | Calefacción urbana
  de: Fernwärme | Wärmenetze | Nahwärme
  zh: 集中供热 | 供热管网
- id: utility-network-planning
  type: skill
  en: Utility network planning | Distribution network design
  es: Diseño de redes de distribución
  de: Planung von Versorgungsnetzen | Trassenplanung | Leitungsplanung
  zh: 管网规划 | 配网设计
- id: satellite-systems
  type: knowledge
  en: Satellite systems | Spacecraft systems
  es: Sistemas de satélites | Sistemas espaciales
  de: Satellitentechnik | Raumfahrtsysteme
  zh: 卫星系统 | 航天器系统
- id: private-pilot-licence
  type: licence
  en: Private pilot licence | Private pilot certificate | PPL *
  es: Licencia de piloto privado
  de: Privatpilotenlizenz
  zh: 私用驾驶员执照
- id: nastran
  type: tool
  en: Nastran | Patran
  es: Nastran | Patran
  de: Nastran | Patran
  zh: Nastran | Patran
- id: hyperworks
  type: tool
  en: Altair HyperWorks | HyperWorks | HyperMesh
  es: Altair HyperWorks | HyperWorks | HyperMesh
  de: Altair HyperWorks | HyperWorks | HyperMesh
  zh: HyperWorks | HyperMesh
- id: lightweight-design
  type: knowledge
  en: Lightweight design | Lightweight construction
  es: Diseño de estructuras ligeras
  de: Leichtbau
  zh: 轻量化设计
- id: digital-twins
  type: knowledge
  esco: http://data.europa.eu/esco/skill/737f8895-46df-4283-8f38-13f3f0fc3b77
  en: Digital twins | Digital twin
  es: Gemelos digitales | Gemelo digital
  de: Digitaler Zwilling | Digital Twin
  zh: 数字孪生
- id: kicad
  type: tool
  en: KiCad
  es: KiCad
  de: KiCad
  zh: KiCad
