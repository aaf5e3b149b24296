- id: lean-manufacturing
  type: knowledge
  esco: http://data.europa.eu/esco/skill/82fea746-853f-4f1b-8ab7-55de8619cccd
  en: Lean manufacturing | Lean * | Lean production
  es: Lean manufacturing | Manufactura esbelta
  de: Lean Production | Lean Management
  zh: 精益生产
- id: six-sigma
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4c2c72df-3f3f-48e7-9993-a602354a75e4
  en: Six Sigma | Lean Six Sigma | DMAIC
  es: Seis Sigma | Six Sigma
  de: Six Sigma
  zh: 六西格玛
- id: six-sigma-black-belt
  type: licence
  en: Six Sigma Black Belt
  es: Black Belt Seis Sigma
  de: Six Sigma Black Belt
  zh: 六西格玛黑带
- id: continuous-improvement
  type: skill
  esco: http://data.europa.eu/esco/skill/0550431f-9c8b-4204-9c45-59bc5feacf06
  en: Continuous improvement | Kaizen
  es: Mejora continua | Kaizen
  de: Kontinuierlicher Verbesserungsprozess | KVP | Kaizen
  zh: 持续改善 | 持续改进
- id: 5s
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a276b1ad-c0b7-4b33-899c-0fbfcdbe0eee
  en: 5S
  es: 5S
  de: 5S
  zh: 5S管理 | 6S管理 | 5S
- id: value-stream-mapping
  type: skill
  en: Value stream mapping | VSM
  es: Mapeo de la cadena de valor | VSM
  de: Wertstromanalyse
  zh: 价值流图
- id: smed
  type: skill
  esco: http://data.europa.eu/esco/skill/7af76a2b-6bba-4350-9bfa-980e50c98481
  en: Quick changeover | SMED
  es: Cambio rápido de formato | SMED
  de: Rüstzeitoptimierung | SMED
  zh: 快速换模
- id: tpm
  type: knowledge
  en: Total productive maintenance | TPM *
  es: Mantenimiento productivo total | TPM
  de: Total Productive Maintenance | TPM
  zh: 全员生产维护 | TPM
- id: oee
  type: knowledge
  en: Overall equipment effectiveness | OEE
  es: Eficiencia general de los equipos | OEE
  de: Gesamtanlageneffektivität | OEE
  zh: 设备综合效率 | OEE
- id: time-studies
  type: skill
  en: Time and motion studies | Time studies
  es: Métodos y tiempos
  de: Zeitwirtschaft | REFA | MTM
  zh: 标准工时测定 | 工时分析
- id: line-balancing
  type: skill
  en: Line balancing
  es: Equilibrado de líneas | Balanceo de líneas
  de: Linienaustaktung
  zh: 生产线平衡
- id: factory-layout
  type: skill
  en: Factory layout planning | Plant layout
  es: Distribución en planta
  de: Fabrikplanung | Layoutplanung
  zh: 工厂布局规划
- id: manufacturing-processes
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3786b61f-f22e-48d1-af8d-ad4c354534db
  en: Manufacturing processes
  es: Procesos de fabricación | Procesos de manufactura
  de: Fertigungsverfahren | Fertigungstechnik
  zh: 制造工艺 | 生产工艺
- id: process-optimisation
  type: skill
  esco: http://data.europa.eu/esco/skill/798d427e-51b3-4cd4-8b24-1357015e9ae7
  en: Production process optimisation
  es: Optimización de procesos productivos
  de: Optimierung von Fertigungsprozessen
  zh: 工艺优化 | 制程改善
- id: new-product-introduction
  type: skill
  esco: http://data.europa.eu/esco/skill/8a753714-9a19-4418-9b37-77e79d72c705
  en: New product introduction | NPI | Production ramp-up
  es: Industrialización de productos
  de: Serienanlauf | Industrialisierung
  zh: 新产品导入 | NPI
- id: production-management
  type: skill
  esco: http://data.europa.eu/esco/skill/b3a75400-103f-42c7-b742-be11d161d05b
  en: Production management
  es: Gestión de la producción
  de: Produktionsleitung | Produktionsmanagement
  zh: 生产管理
- id: production-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/2a778aeb-f246-4f03-9a96-c60183001037
  en: Production planning | Production scheduling
  es: Planificación de la producción
  de: Produktionsplanung | Fertigungssteuerung
  zh: 生产计划 | 生产排程
- id: capacity-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/2c5cbddf-3393-452f-abb0-8e734d1b61be
  en: Capacity planning
  es: Planificación de capacidad
  de: Kapazitätsplanung
  zh: 产能规划
- id: shop-floor-management
  type: skill
  en: Shop floor management
  es: Gestión de planta
  de: Shopfloor-Management
  zh: 生产现场管理 | 车间管理
- id: shift-handover
  type: skill
  en: Shift handovers and logs
  es: Relevo de turno
  de: Schichtübergabe
  zh: 交接班记录
- id: mes
  type: tool
  en: Manufacturing execution systems | MES *
  es: Sistemas MES
  de: MES-Systeme | MES *
  zh: MES系统 | 制造执行系统
- id: capital-projects
  type: skill
  en: Capital projects | CAPEX projects
  es: Proyectos de inversión industrial
  de: Investitionsprojekte
  zh: 技改项目管理
- id: packaging-development
  type: skill
  esco: http://data.europa.eu/esco/skill/b8ac179c-4a29-4467-9177-031daf1321d6
  en: Packaging development
  es: Desarrollo de envases
  de: Verpackungsentwicklung
  zh: 包装开发
- id: maintenance-management
  type: skill
  esco: http://data.europa.eu/esco/skill/c5bc42be-4970-4dce-80e2-af78bae42e84
  en: Maintenance management | Maintenance planning
  es: Gestión del mantenimiento
  de: Instandhaltungsmanagement | Instandhaltungsplanung
  zh: 设备维护管理 | 设备管理
- id: predictive-maintenance
  type: skill
  esco: http://data.europa.eu/esco/skill/7d913551-e17a-40ba-baf7-48d0c3b12e50
  en: Predictive maintenance | Condition monitoring
  es: Mantenimiento predictivo
  de: Vorausschauende Instandhaltung | Zustandsüberwachung
  zh: 预测性维护
- id: reliability-engineering
  type: knowledge
  en: Reliability engineering | RCM * | RAMS *
  es: Ingeniería de fiabilidad | Confiabilidad
  de: Zuverlässigkeitstechnik
  zh: 可靠性工程
- id: cmms
  type: tool
  esco: http://data.europa.eu/esco/skill/a28df07f-976c-4eb4-b29a-06161af39756
  en: CMMS | Maximo *
  es: GMAO | CMMS
  de: Instandhaltungssoftware | CMMS
  zh: 设备维护管理系统 | CMMS
- id: spare-parts-management
  type: skill
  esco: http://data.europa.eu/esco/skill/5d494ec9-c7d3-402e-8dde-08c2c06beae6
  en: Spare parts management
  es: Gestión de repuestos
  de: Ersatzteilmanagement
  zh: 备件管理
- id: quality-management
  type: knowledge
  esco: http://data.europa.eu/esco/skill/35ebe444-9ece-4fbc-a55d-e99ea37267ae
  en: Quality management | Quality management systems | QMS
  es: Gestión de la calidad
  de: Qualitätsmanagement | QM-Systeme
  zh: 质量管理 | 质量管理体系
- id: quality-assurance
  type: skill
  esco: http://data.europa.eu/esco/skill/1177c6f5-09c5-4c35-873c-afd22d170ad3
  en: Quality assurance
  es: Aseguramiento de la calidad
  de: Qualitätssicherung
  zh: 质量保证 | 品质保证
- id: quality-control
  type: skill
  esco: http://data.europa.eu/esco/skill/5d34adde-0b78-42b4-9d3d-69e9388d8398
  en: Quality control | Quality inspection
  es: Control de calidad
  de: Qualitätskontrolle | Qualitätsprüfung
  zh: 质量控制 | 质量检验
- id: iso-9001
  type: knowledge
  en: ISO 9001 | ISO9001
  es: ISO 9001 | ISO9001
  de: ISO 9001 | ISO9001
  zh: ISO 9001 | ISO9001
- id: iatf-16949
  type: knowledge
  en: IATF 16949 | TS 16949 | IATF16949
  es: IATF 16949 | TS 16949 | IATF16949
  de: IATF 16949 | TS 16949 | IATF16949
  zh: IATF 16949 | TS 16949 | IATF16949
- id: as9100
  type: knowledge
  en: AS9100 | EN 9100
  es: AS9100 | EN 9100
  de: AS9100 | EN 9100
  zh: AS9100 | EN 9100
- id: iso-13485
  type: knowledge
  en: ISO 13485 | ISO13485
  es: ISO 13485 | ISO13485
  de: ISO 13485 | ISO13485
  zh: ISO 13485 | ISO13485
- id: iso-17025
  type: knowledge
  en: ISO 17025 | ISO/IEC 17025
  es: ISO 17025 | ISO/IEC 17025
  de: ISO 17025 | ISO/IEC 17025
  zh: ISO 17025 | ISO/IEC 17025
- id: iso-14001
  type: knowledge
  esco: http://data.europa.eu/esco/skill/95bff246-c3ce-4181-a11b-e4363453c2f8
  en: ISO 14001 | ISO14001
  es: ISO 14001 | ISO14001
  de: ISO 14001 | ISO14001
  zh: ISO 14001 | ISO14001
- id: iso-45001
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2d9aaad3-a3c8-4c5b-bf67-46984d860873
  en: ISO 45001 | OHSAS 18001
  es: ISO 45001 | OHSAS 18001
  de: ISO 45001 | OHSAS 18001
  zh: ISO 45001 | OHSAS 18001
- id: iso-50001
  type: knowledge
  en: ISO 50001
  es: ISO 50001
  de: ISO 50001
  zh: ISO 50001
- id: vda-6-3
  type: knowledge
  en: VDA 6.3
  es: VDA 6.3
  de: VDA 6.3
  zh: VDA 6.3
- id: quality-audits
  type: skill
  esco: http://data.europa.eu/esco/skill/d83cba15-8511-4d07-b89a-9fde0d1d8241
  en: Quality audits | Process audits
  es: Auditorías de calidad
  de: Qualitätsaudits | Prozessaudits
  zh: 质量审核 | 体系审核
- id: lead-auditor
  type: licence
  en: Lead auditor certification
  es: Certificación de auditor líder
  de: Lead-Auditor-Zertifikat
  zh: 主任审核员资格
- id: supplier-quality
  type: skill
  en: Supplier quality management | Supplier audits
  es: Calidad de proveedores
  de: Lieferantenqualität | Lieferantenaudits
  zh: 供应商质量管理 | 供应商审核
- id: fmea
  type: skill
  en: FMEA | PFMEA | DFMEA
  es: AMFE | AMEF | FMEA
  de: FMEA
  zh: FMEA | 失效模式分析
- id: apqp
  type: knowledge
  en: APQP | Advanced product quality planning
  es: APQP
  de: APQP | Qualitätsvorausplanung
  zh: APQP | 产品质量先期策划
- id: ppap
  type: skill
  en: PPAP | First article inspection
  es: PPAP
  de: Erstbemusterung | PPAP
  zh: PPAP | 生产件批准
- id: 8d
  type: skill
  en: 8D problem solving | 8D
  es: Metodología 8D | 8D
  de: 8D-Reports | 8D
  zh: 8D报告 | 8D
- id: root-cause-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/55514865-3066-4abd-86a9-dbe45a440882
  en: Root cause analysis | 5 Whys
  es: Análisis de causa raíz
  de: Ursachenanalyse
  zh: 根本原因分析
- id: capa
  type: skill
  esco: http://data.europa.eu/esco/skill/286e486c-a094-4715-8e5b-a2370b09a408
  en: Corrective and preventive actions | CAPA *
  es: Acciones correctivas y preventivas
  de: Korrektur- und Vorbeugemaßnahmen | CAPA
  zh: 纠正预防措施 | CAPA
- id: nonconformance-management
  type: skill
  en: Nonconformance management
  es: Gestión de no conformidades
  de: Abweichungsmanagement
  zh: 不合格品处理
- id: spc
  type: skill
  esco: http://data.europa.eu/esco/skill/0c77bcd5-b94a-475d-98e9-5a4327e4d726
  en: Statistical process control | SPC
  es: Control estadístico de procesos | SPC
  de: Statistische Prozesslenkung | SPC
  zh: 统计过程控制 | SPC
- id: msa
  type: skill
  en: Measurement system analysis | Gauge R&R | MSA *
  es: Análisis de sistemas de medición
  de: Messsystemanalyse
  zh: 测量系统分析 | MSA
- id: design-of-experiments
  type: skill
  en: Design of experiments | DOE *
  es: Diseño de experimentos
  de: Statistische Versuchsplanung | DoE
  zh: 试验设计 | DOE
- id: minitab
  type: tool
  en: Minitab
  es: Minitab
  de: Minitab
  zh: Minitab
- id: control-plans
  type: skill
  en: Inspection and control plans | Control plans
  es: Planes de control
  de: Prüfplanung | Prüfpläne
  zh: 控制计划 | 检验规范
- id: metrology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a181e89d-44ae-40e7-8d37-177071237c74
  en: Metrology
  es: Metrología
  de: Fertigungsmesstechnik | Metrologie
  zh: 计量学 | 计量管理
- id: calibration
  type: skill
  esco: http://data.europa.eu/esco/skill/6532ef3b-1685-4de7-a858-d31fdaa435ca
  en: Calibration
  es: Calibración
  de: Kalibrierung
  zh: 仪器校准
- id: cmm
  type: tool
  en: Coordinate measuring machines | CMM | PC-DMIS
  es: Máquinas de medición por coordenadas
  de: Koordinatenmesstechnik | Zeiss Calypso
  zh: 三坐标测量
- id: non-destructive-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/75697ed4-c1a3-47dc-93e3-bb50f21aa2f6
  en: Non-destructive testing | NDT
  es: Ensayos no destructivos
  de: Zerstörungsfreie Prüfung | ZfP
  zh: 无损检测
- id: ultrasonic-testing
  type: skill
  en: Ultrasonic testing
  es: Ensayo por ultrasonidos
  de: Ultraschallprüfung
  zh: 超声波探伤
- id: radiographic-testing
  type: skill
  en: Radiographic testing
  es: Radiografía industrial
  de: Durchstrahlungsprüfung
  zh: 射线探伤
- id: welding-procedures
  type: knowledge
  en: Welding procedure qualification | WPQR
  es: Procedimientos de soldadura
  de: Schweißverfahrensprüfung
  zh: 焊接工艺评定
- id: occupational-safety
  type: knowledge
  esco: http://data.europa.eu/esco/skill/198b614d-a9af-46f5-b3fd-2672b401dd8e
  en: Occupational health and safety | Health and safety | HSE | EHS
  es: Prevención de riesgos laborales | PRL | Seguridad y salud en el trabajo
  de: Arbeitssicherheit | Arbeitsschutz
  zh: 职业健康安全 | 安全生产 | EHS
- id: hazard-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/594bd121-9614-4e87-9ecf-6ccb95507efe
  en: Workplace risk assessment | Job hazard analysis
  es: Evaluación de riesgos laborales
  de: Gefährdungsbeurteilung
  zh: 危险源辨识
- id: accident-investigation
  type: skill
  en: Accident investigation
  es: Investigación de accidentes
  de: Unfalluntersuchung
  zh: 事故调查
- id: safety-inspections
  type: skill
  en: Safety inspections | Safety audits
  es: Inspecciones de seguridad
  de: Sicherheitsbegehungen
  zh: 安全检查 | 隐患排查
- id: safety-training
  type: skill
  esco: http://data.europa.eu/esco/skill/e111620f-090e-4427-a996-21a6e5a2d14f
  en: Safety training | Toolbox talks
  es: Formación en prevención
  de: Sicherheitsunterweisungen
  zh: 安全培训 | 安全交底
- id: osha
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f2f463e5-2382-49cb-8199-e7e043d868df
  en: OSHA regulations | OSHA
  es: Normativa OSHA
  de: OSHA-Vorschriften
  zh: OSHA法规
- id: nebosh
  type: licence
  en: NEBOSH
  es: NEBOSH
  de: NEBOSH
  zh: NEBOSH
- id: permit-to-work
  type: knowledge
  en: Permit to work
  es: Permisos de trabajo de riesgo
  de: Arbeitsfreigabeverfahren
  zh: 作业许可管理
- id: lockout-tagout
  type: skill
  en: Lockout tagout | LOTO
  es: Bloqueo y etiquetado | LOTO
  de: Lockout-Tagout
  zh: 上锁挂牌
- id: process-safety
  type: knowledge
  en: Process safety | HAZOP
  es: Seguridad de procesos | HAZOP
  de: Anlagensicherheit | HAZOP
  zh: 工艺安全 | HAZOP分析
- id: ergonomics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/fbdbed1c-442a-47b3-a26f-0e867d82bbea
  en: Ergonomics | Human factors
  es: Ergonomía
  de: Ergonomie
  zh: 人机工程学
- id: fire-protection-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6633d687-cb8d-4743-a69c-cfb963fe4f4c
  en: Fire protection engineering
  es: Protección contra incendios
  de: Vorbeugender Brandschutz | Brandschutzkonzepte
  zh: 消防工程 | 消防设计
- id: emergency-planning
  type: skill
  en: Emergency planning
  es: Planes de emergencia
  de: Notfallplanung
  zh: 应急预案
- id: process-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/72a74f69-5cf1-43c5-99b9-62a444578919
  en: Process engineering
  es: Ingeniería de procesos
  de: Verfahrenstechnik
  zh: 工艺工程 | 化工工艺
- id: p-and-id
  type: skill
  en: P&IDs | P&ID | Piping and instrumentation diagrams
  es: Diagramas P&ID
  de: R&I-Fließbilder
  zh: 管道仪表流程图
- id: mass-energy-balances
  type: skill
  en: Mass and energy balances
  es: Balances de materia y energía
  de: Massen- und Energiebilanzen
  zh: 物料与能量衡算
- id: process-scale-up
  type: skill
  esco: http://data.europa.eu/esco/skill/950c1106-4ea1-4fb7-a115-5dd5adcc1ea4
  en: Process scale-up | Pilot plants
  es: Escalado de procesos
  de: Scale-up * | Technikumsversuche
  zh: 工艺放大 | 中试
- id: control-room-operation
  type: skill
  en: Control room operation
  es: Operación de sala de control
  de: Leitwartenbedienung | Messwarte
  zh: 中控操作
- id: plant-start-up-shutdown
  type: skill
  en: Plant start-up and shutdown
  es: Arranque y parada de planta
  de: An- und Abfahren von Anlagen
  zh: 装置开停车
- id: plant-rounds
  type: skill
  en: Plant inspection rounds
  es: Rondas de inspección de planta
  de: Anlagenrundgänge
  zh: 设备巡检
- id: process-sampling
  type: skill
  esco: http://data.europa.eu/esco/skill/17fa2e6a-ca80-4d60-afb0-03f170e9d5f3
  en: Process sampling
  es: Toma de muestras de proceso
  de: Prozessprobenahme
  zh: 工艺取样
- id: oil-refining
  type: knowledge
  en: Oil refining
  es: Refino de petróleo
  de: Erdölverarbeitung
  zh: 石油炼制
- id: power-plant-operation
  type: skill
  en: Power plant operation
  es: Operación de centrales eléctricas
  de: Kraftwerksbetrieb
  zh: 电厂运行
- id: turbines
  type: knowledge
  en: Steam and gas turbines
  es: Turbinas de vapor y gas
  de: Dampf- und Gasturbinen
  zh: 汽轮机与燃气轮机
- id: grid-operation
  type: skill
  en: Grid operation
  es: Operación de la red eléctrica
  de: Netzführung
  zh: 电网调度
- id: grid-connection
  type: knowledge
  en: Grid connection | Grid codes
  es: Conexión a red
  de: Netzanschluss
  zh: 并网技术
- id: renewable-energy
  type: knowledge
  esco: http://data.europa.eu/esco/skill/f8413360-6114-40de-a276-c59b764b9913
  en: Renewable energy
  es: Energías renovables
  de: Erneuerbare Energien
  zh: 可再生能源 | 新能源
- id: photovoltaic-design
  type: skill
  esco: http://data.europa.eu/esco/skill/50ac5186-bb18-4ffb-9f29-00636853c8ea
  en: Photovoltaic system design | Solar PV design
  es: Diseño fotovoltaico
  de: PV-Planung
  zh: 光伏系统设计
- id: wind-energy
  type: knowledge
  esco: http://data.europa.eu/esco/skill/25fb676a-cf69-487d-a9c1-273c6f291b6a
  en: Wind energy | Wind turbines
  es: Energía eólica | Aerogeneradores
  de: Windenergie | Windenergieanlagen
  zh: 风力发电
- id: gwo-training
  type: licence
  en: GWO safety training | GWO
  es: Formación GWO
  de: GWO-Zertifikat
  zh: GWO证书
- id: energy-storage
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6c6daac0-80f5-431f-a33f-c5b722094657
  en: Energy storage | BESS
  es: Almacenamiento de energía
  de: Energiespeicher
  zh: 储能
- id: energy-efficiency
  type: knowledge
  esco: http://data.europa.eu/esco/skill/83fc0b2b-6cd2-46af-b1ff-d3fc83604c26
  en: Energy efficiency
  es: Eficiencia energética
  de: Energieeffizienz
  zh: 节能技术 | 能效管理
- id: energy-audits
  type: skill
  esco: http://data.europa.eu/esco/skill/0ad6d5e8-593f-4191-843c-439b23a468ca
  en: Energy audits
  es: Auditorías energéticas
  de: Energieaudits | Energieberatung
  zh: 能源审计
- id: energy-modelling
  type: skill
  esco: http://data.europa.eu/esco/skill/ffa1d58b-ba09-49bd-a982-e743b2237006
  en: Energy modelling
  es: Simulación energética
  de: Energetische Simulation
  zh: 能耗模拟
- id: nuclear-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/81d274bc-6dbf-4003-bcba-f76478d5d930
  en: Nuclear engineering
  es: Ingeniería nuclear
  de: Kerntechnik
  zh: 核工程
- id: water-treatment
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2afefe51-4dcf-4314-a014-7c0477ee7372
  en: Water treatment
  es: Tratamiento de aguas | Potabilización
  de: Wasseraufbereitung
  zh: 水处理
- id: wastewater-treatment
  type: knowledge
  esco: http://data.europa.eu/esco/skill/5206a9b8-8337-4f0b-ae00-163a2f55d8cf
  en: Wastewater treatment
  es: Depuración de aguas residuales
  de: Abwasserbehandlung | Abwassertechnik
  zh: 污水处理 | 废水处理
- id: waste-management
  type: knowledge
  esco: http://data.europa.eu/esco/skill/40f65a56-ccbe-4601-9f32-1cc6cdd24f28
  en: Waste management
  es: Gestión de residuos
  de: Abfallwirtschaft | Abfallmanagement
  zh: 废弃物管理 | 固废处理
- id: environmental-regulations
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6f5850ea-5785-4e2c-b062-743066fd5bdb
  en: Environmental regulations | Environmental permitting
  es: Normativa ambiental
  de: Umweltvorschriften | Immissionsschutz
  zh: 环保法规
- id: environmental-impact-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/e541c69c-ea80-4b17-87cb-4001d0b9d303
  en: Environmental impact assessment
  es: Evaluación de impacto ambiental
  de: Umweltverträglichkeitsprüfung
  zh: 环境影响评价 | 环评
- id: emissions-control
  type: knowledge
  en: Emissions control
  es: Control de emisiones
  de: Emissionsminderung
  zh: 废气治理
- id: site-remediation
  type: skill
  esco: http://data.europa.eu/esco/skill/85f73cdf-fb6f-434d-8fff-fcd723834a90
  en: Contaminated site remediation
  es: Descontaminación de suelos
  de: Altlastensanierung
  zh: 土壤修复
- id: life-cycle-assessment
  type: skill
  esco: http://data.europa.eu/esco/skill/4e87c852-602a-4a0e-b8d8-20709ce14ac5
  en: Life cycle assessment | LCA
  es: Análisis de ciclo de vida
  de: Ökobilanzierung
  zh: 生命周期评价
- id: mine-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/8eecdac1-a79f-4d4b-b7b6-1d9bc80b6265
  en: Mine planning
  es: Planificación minera
  de: Abbauplanung
  zh: 采矿设计
- id: mining-operations
  type: knowledge
  en: Mining operations
  es: Operaciones mineras
  de: Bergbaubetrieb
  zh: 矿山开采
- id: mine-safety
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4064716d-6714-48ea-95a0-ef81c2b31672
  en: Mine safety
  es: Seguridad minera
  de: Grubensicherheit
  zh: 矿山安全
- id: mine-ventilation
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6caa915b-b80d-4b43-8bbc-54914e0d5032
  en: Mine ventilation
  es: Ventilación de minas
  de: Grubenbewetterung
  zh: 矿井通风
- id: blast-design
  type: skill
  en: Drill and blast design
  es: Diseño de voladuras
  de: Sprengplanung
  zh: 爆破设计
- id: mineral-processing
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e13dc8bb-c81f-4bd1-aff6-f5f81f6195e2
  en: Mineral processing
  es: Procesamiento de minerales
  de: Mineralaufbereitung
  zh: 选矿
- id: drilling-engineering
  type: knowledge
  esco: http://data.europa.eu/esco/skill/71b300d6-8de6-4282-b3c0-9a0401d9095f
  en: Drilling engineering
  es: Ingeniería de perforación
  de: Tiefbohrtechnik
  zh: 钻井工程
- id: reservoir-engineering
  type: knowledge
  en: Reservoir engineering
  es: Ingeniería de yacimientos
  de: Lagerstättentechnik
  zh: 油藏工程
- id: ppe
  type: knowledge
  esco: http://data.europa.eu/esco/skill/66ea3249-a079-45ad-b4f2-e6a79b59f10f
  en: Personal protective equipment | PPE
  es: Equipos de protección individual | EPI | EPP | Equipo de protección personal
  de: Persönliche Schutzausrüstung | PSA *
  zh: 个人防护用品 | 劳保用品 | 個人防護具
- id: preventive-maintenance
  type: skill
  esco: http://data.europa.eu/esco/skill/8a4e99e0-f259-4931-888f-604cfdc15b31
  en: Preventive maintenance | Preventative maintenance | Planned maintenance
  es: Mantenimiento preventivo
  de: Vorbeugende Instandhaltung | Vorbeugende Wartung | Wartungsarbeiten
  zh: 预防性维护 | 设备保养 | 預防保養
- id: cleanroom-work
  type: skill
  en: Cleanroom work | Cleanroom | Clean room
  es: Trabajo en sala blanca | Sala limpia | Cuarto limpio
  de: Reinraumarbeit | Reinraum
  zh: 洁净室作业 | 无尘车间 | 無塵室
- id: carbon-accounting
  type: skill
  en: Carbon accounting | GHG Protocol | Carbon footprinting
  es: Cálculo de huella de carbono | Huella de carbono
  de: CO2-Bilanzierung | Treibhausgasbilanzierung
  zh: 碳核算 | 碳盘查 | 碳足迹
- id: contract-management
  type: skill
  esco: http://data.europa.eu/esco/skill/92721092-fe7c-4689-96bd-4f02385bc0e7
  en: Contract management | Contract administration
  es: Gestión de contratos | Administración de contratos
  de: Vertragsmanagement | Vertragsverwaltung
  zh: 合同管理 | 合約管理
- id: cost-estimation
  type: skill
  en: Cost estimation | Cost estimating
  es: Estimación de costes | Estimación de costos
  de: Kostenschätzung | Kostenermittlung
  zh: 成本估算 | 费用估算
- id: bread-baking
  type: skill
  esco: http://data.europa.eu/esco/skill/50db2b5e-edda-496d-8a6e-aff91dc243d9
  en: Bread baking | Bread making
  es: Elaboración de pan | Panificación
  de: Brotherstellung | Brotbacken
  zh: 面包制作 | 麵包烘焙
- id: pastry-making
  type: skill
  esco: http://data.europa.eu/esco/skill/15d5041a-4ff3-4527-ba5c-2445a4fd044a
  en: Pastry making | Patisserie
  es: Elaboración de pastelería | Repostería
  de: Herstellung von Feingebäck | Patisserie
  zh: 西点制作 | 糕点制作
- id: cake-decorating
  type: skill
  esco: http://data.europa.eu/esco/skill/2f1168be-b456-4d47-ba56-f122d0b79085
  en: Cake decorating | Cake decoration
  es: Decoración de tartas | Decoración de pasteles
  de: Tortendekoration | Torten verzieren
  zh: 蛋糕裱花 | 蛋糕裝飾
- id: machine-fault-clearing
  type: skill
  en: Clearing machine faults | Clearing jams
  es: Resolución de atascos de máquina
  de: Beheben kleinerer Störungen | Entstörung von Maschinen
  zh: 设备简单故障排除
- id: parameter-adjustment
  type: skill
  en: Adjusting machine parameters
  es: Ajuste de parámetros de máquina
  de: Einstellen von Maschinenparametern | Parametereinstellung
  zh: 工艺参数调整
- id: multi-machine-operation
  type: skill
  en: Multi-machine operation
  es: Manejo de varias máquinas
  de: Mehrmaschinenbedienung
  zh: 多机操作
- id: series-production
  type: knowledge
  en: Series production | Mass production
  es: Producción en serie
  de: Serienfertigung | Serienproduktion
  zh: 批量生产
- id: one-off-production
  type: knowledge
  en: One-off and small-batch production
  es: Fabricación unitaria | Series cortas
  de: Einzelteilfertigung | Kleinserienfertigung | Einzelfertigung
  zh: 单件小批量生产
- id: rework
  type: skill
  en: Reworking parts | Rework *
  es: Retrabajo
  de: Nacharbeit | Nacharbeiten
  zh: 返工返修
- id: functional-checks
  type: skill
  en: Function checks | End-of-line testing
  es: Pruebas de fin de línea
  de: Funktionsprüfung | Funktionskontrolle | Endprüfung
  zh: 成品功能检测
- id: first-off-inspection
  type: skill
  en: First-off inspection | First piece inspection
  es: Inspección de primera pieza
  de: Erststückprüfung
  zh: 首件检验
- id: incoming-inspection
  type: skill
  en: Incoming inspection
  es: Inspección de recepción
  de: Eingangsprüfung
  zh: 来料检验
- id: acceptance-sampling
  type: skill
  en: Acceptance sampling | AQL
  es: Muestreo de aceptación
  de: Stichprobenprüfung | Stichprobenkontrolle
  zh: 抽样检验
- id: hardness-testing
  type: skill
  en: Hardness testing
  es: Ensayo de dureza
  de: Härteprüfung
  zh: 硬度测试
- id: eddy-current-testing
  type: skill
  en: Eddy current testing
  es: Corrientes inducidas
  de: Wirbelstromprüfung
  zh: 涡流检测
- id: ndt-certificate
  type: licence
  en: NDT certification | ISO 9712 | ASNT Level II
  es: Certificación END
  de: ZfP-Zertifikat | ISO 9712
  zh: 无损检测资格证
- id: caq-systems
  type: tool
  en: CAQ systems
  es: Sistemas CAQ
  de: CAQ-Systeme | CAQ
  zh: CAQ系统
- id: weighing-and-dosing
  type: skill
  esco: http://data.europa.eu/esco/skill/418765cd-77f9-4c6f-8b00-e56ebec767bb
  en: Weighing and dosing
  es: Pesaje y dosificación
  de: Einwaage | Verwiegen | Dosieren
  zh: 物料称量
- id: line-clearance
  type: skill
  en: Line clearance
  es: Despeje de línea
  de: Linienfreigabe | Line Clearance
  zh: 清场
- id: aseptic-filling
  type: skill
  en: Aseptic filling
  es: Llenado aséptico
  de: Aseptische Abfüllung | Sterilabfüllung
  zh: 无菌灌装
- id: blister-packing
  type: skill
  en: Blister packing
  es: Emblistado
  de: Verblisterung | Blisterverpackung
  zh: 泡罩包装
- id: machine-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/910becaf-d07b-455a-a363-0bf9430afb51
  en: Machine cleaning | Equipment sanitation
  es: Limpieza de maquinaria
  de: Maschinenreinigung | Anlagenreinigung
  zh: 设备清洁
- id: poka-yoke
  type: knowledge
  en: Poka-yoke | Mistake proofing
  es: Poka-yoke
  de: Poka Yoke
  zh: 防错法
- id: shutdown-maintenance
  type: skill
  en: Shutdown maintenance | Plant turnarounds
  es: Paradas de planta
  de: Revisionsarbeiten | Anlagenstillstände
  zh: 停机大修
- id: corrective-maintenance
  type: skill
  en: Corrective maintenance
  es: Mantenimiento correctivo
  de: Störungsbedingte Instandhaltung | Instandsetzungsarbeiten
  zh: 故障维修
- id: thermography
  type: skill
  en: Infrared thermography
  es: Termografía
  de: Thermografie
  zh: 红外热成像
- id: gas-detection
  type: skill
  en: Gas detection | Atmospheric testing
  es: Detección de gases
  de: Freimessen | Gasmessung
  zh: 气体检测
- id: offshore-survival
  type: licence
  en: Offshore survival training | BOSIET
  es: Curso de supervivencia en el mar | BOSIET
  de: Offshore-Sicherheitstraining | BOSIET
  zh: 海上求生证
- id: hazardous-waste-disposal
  type: skill
  esco: http://data.europa.eu/esco/skill/40fa39b5-0f69-432a-b5ea-b01b5d98649a
  en: Hazardous waste disposal
  es: Eliminación de residuos peligrosos
  de: Entsorgung gefährlicher Abfälle | Sondermüllentsorgung
  zh: 危险废物处置 | 危废处理
- id: machine-safety
  type: knowledge
  esco: http://data.europa.eu/esco/skill/4c831013-9027-4ec6-83de-c5c19e68d083
  en: Machine safety | Machine guarding
  es: Seguridad en máquinas
  de: Maschinensicherheit
  zh: 机械安全
- id: test-records
  type: skill
  esco: http://data.europa.eu/esco/skill/328733a7-6d84-420d-a65c-2a8014fadc60
  en: Recording test results | Test records
  es: Registro de resultados de ensayo
  de: Prüfprotokolle | Dokumentation von Prüfergebnissen
  zh: 测试数据记录
- id: defect-reporting
  type: skill
  esco: http://data.europa.eu/esco/skill/a349fbfc-8b65-44f2-a112-761be2218cbc
  en: Reporting defective material
  es: Notificación de material defectuoso
  de: Meldung fehlerhafter Teile | Sperren fehlerhafter Teile
  zh: 不良品上报
- id: production-targets
  type: skill
  esco: http://data.europa.eu/esco/skill/db9463b7-5c24-46d2-8419-002e03bae1dc
  en: Meeting production targets
  es: Cumplimiento de objetivos de producción
  de: Einhaltung von Stückzahlvorgaben | Stückzahlvorgaben
  zh: 完成生产指标
- id: production-transfer
  type: skill
  en: Production transfer | Production relocation
  es: Traslado de producción
  de: Produktionsverlagerung | Prozessverlagerung
  zh: 产线转移
