- id: physics
  type: knowledge
  en: Physics
  es: Física
  de: Physik
  zh: 物理学
- id: quantum-mechanics
  type: knowledge
  en: Quantum mechanics | Quantum physics
  es: Mecánica cuántica
  de: Quantenmechanik
  zh: 量子力学
- id: astrophysics
  type: knowledge
  en: Astrophysics | Astronomy
  es: Astrofísica
  de: Astrophysik
  zh: 天体物理
- id: optics
  type: knowledge
  en: Optics | Photonics
  es: Fotónica | Óptica física
  de: Technische Optik | Photonik
  zh: 光学
- id: optical-design
  type: skill
  en: Optical design | Zemax
  es: Diseño óptico
  de: Optikdesign
  zh: 光学设计
- id: laser-technology
  type: knowledge
  en: Laser technology
  es: Tecnología láser
  de: Lasertechnik
  zh: 激光技术
- id: vacuum-technology
  type: knowledge
  en: Vacuum technology
  es: Tecnología de vacío
  de: Vakuumtechnik
  zh: 真空技术
- id: numerical-simulation
  type: skill
  en: Numerical simulation | Numerical modelling
  es: Simulación numérica
  de: Numerische Simulation
  zh: 数值模拟
- id: comsol
  type: tool
  en: COMSOL
  es: COMSOL
  de: COMSOL
  zh: COMSOL
- id: chemistry
  type: knowledge
  en: Chemistry
  es: Química
  de: Chemie
  zh: 化学
- id: analytical-chemistry
  type: knowledge
  en: Analytical chemistry
  es: Química analítica
  de: Analytische Chemie | Instrumentelle Analytik
  zh: 分析化学 | 仪器分析
- id: organic-synthesis
  type: skill
  en: Organic synthesis | Organic chemistry
  es: Síntesis orgánica
  de: Organische Synthese
  zh: 有机合成
- id: polymer-science
  type: knowledge
  en: Polymer science | Polymers
  es: Polímeros
  de: Polymerchemie | Kunststofftechnik
  zh: 高分子材料
- id: electrochemistry
  type: knowledge
  en: Electrochemistry
  es: Electroquímica
  de: Elektrochemie
  zh: 电化学
- id: chemical-formulation
  type: skill
  en: Chemical formulation
  es: Formulación química
  de: Rezepturentwicklung
  zh: 配方开发
- id: spectroscopy
  type: skill
  en: Spectroscopy | FTIR | NMR
  es: Espectroscopia
  de: Spektroskopie
  zh: 光谱分析
- id: wet-chemistry
  type: skill
  en: Wet chemistry | Titration
  es: Análisis por vía húmeda
  de: Nasschemie | Titration
  zh: 化学滴定分析
- id: reach-regulation
  type: knowledge
  en: REACH regulation | REACH *
  es: Reglamento REACH
  de: REACH-Verordnung
  zh: REACH法规
- id: chemical-safety
  type: knowledge
  en: Chemical safety | COSHH
  es: Seguridad química
  de: Gefahrstoffmanagement
  zh: 化学品安全
- id: materials-science
  type: knowledge
  en: Materials science
  es: Ciencia de materiales
  de: Werkstoffkunde | Materialwissenschaft
  zh: 材料科学
- id: materials-testing
  type: skill
  en: Materials testing | Tensile testing
  es: Ensayos de materiales
  de: Werkstoffprüfung
  zh: 材料测试 | 力学性能测试
- id: materials-characterisation
  type: skill
  en: Materials characterisation | XRD | Electron microscopy
  es: Caracterización de materiales
  de: Materialcharakterisierung
  zh: 材料表征
- id: failure-analysis
  type: skill
  en: Failure analysis
  es: Análisis de fallos
  de: Schadensanalyse
  zh: 失效分析
- id: metallurgy
  type: knowledge
  en: Metallurgy
  es: Metalurgia
  de: Metallurgie
  zh: 冶金
- id: metallography
  type: skill
  en: Metallography
  es: Metalografía
  de: Metallografie
  zh: 金相分析
- id: corrosion
  type: knowledge
  en: Corrosion control
  es: Control de la corrosión
  de: Korrosionstechnik
  zh: 腐蚀与防护
- id: composites
  type: knowledge
  en: Composite materials | Composites
  es: Materiales compuestos
  de: Verbundwerkstoffe
  zh: 复合材料
- id: food-technology
  type: knowledge
  en: Food technology | Food science
  es: Tecnología de alimentos
  de: Lebensmitteltechnologie
  zh: 食品工艺 | 食品科学
- id: sensory-evaluation
  type: skill
  en: Sensory evaluation
  es: Análisis sensorial
  de: Sensorische Prüfung
  zh: 感官评价
- id: shelf-life-testing
  type: skill
  en: Shelf-life testing
  es: Estudios de vida útil
  de: Haltbarkeitstests
  zh: 保质期测试
- id: textile-technology
  type: knowledge
  en: Textile technology
  es: Tecnología textil
  de: Textiltechnik
  zh: 纺织工艺
- id: geology
  type: knowledge
  en: Geology
  es: Geología
  de: Geologie
  zh: 地质学
- id: geological-mapping
  type: skill
  en: Geological mapping
  es: Cartografía geológica
  de: Geologische Kartierung
  zh: 地质填图
- id: core-logging
  type: skill
  en: Core logging
  es: Testificación de sondeos
  de: Bohrkernaufnahme
  zh: 岩芯编录
- id: geological-modelling
  type: skill
  en: Geological modelling | Resource estimation
  es: Modelado geológico
  de: Geologische Modellierung
  zh: 地质建模
- id: geophysics
  type: knowledge
  en: Geophysics | Seismic interpretation
  es: Geofísica
  de: Geophysik
  zh: 地球物理
- id: hydrology
  type: knowledge
  en: Hydrology
  es: Hidrología
  de: Hydrologie
  zh: 水文学
- id: hydrogeology
  type: knowledge
  en: Hydrogeology
  es: Hidrogeología
  de: Hydrogeologie
  zh: 水文地质
- id: soil-water-sampling
  type: skill
  en: Soil and water sampling
  es: Muestreo de suelos y aguas
  de: Boden- und Wasserprobenahme
  zh: 土壤与水样采集
- id: meteorology
  type: knowledge
  en: Meteorology
  es: Meteorología
  de: Meteorologie
  zh: 气象学
- id: weather-forecasting
  type: skill
  en: Weather forecasting
  es: Predicción meteorológica
  de: Wettervorhersage
  zh: 天气预报
- id: climate-modelling
  type: skill
  en: Climate modelling
  es: Modelización climática
  de: Klimamodellierung
  zh: 气候模拟
- id: remote-sensing
  type: knowledge
  en: Remote sensing
  es: Teledetección
  de: Fernerkundung
  zh: 遥感
- id: hplc
  type: skill
  en: HPLC | Liquid chromatography | UPLC
  es: HPLC | Cromatografía líquida
  de: HPLC | Flüssigchromatographie
  zh: 高效液相色谱 | HPLC | 液相色谱
- id: gas-chromatography
  type: skill
  en: Gas chromatography | GC-MS
  es: Cromatografía de gases
  de: Gaschromatographie
  zh: 气相色谱 | 氣相層析
- id: mass-spectrometry
  type: skill
  en: Mass spectrometry | LC-MS
  es: Espectrometría de masas
  de: Massenspektrometrie
  zh: 质谱分析 | 質譜
- id: method-validation
  type: skill
  en: Method validation | Analytical method validation
  es: Validación de métodos analíticos
  de: Methodenvalidierung
  zh: 分析方法验证 | 方法学验证
- id: fermentation
  type: knowledge
  en: Fermentation
  es: Fermentación
  de: Fermentation | Gärung
  zh: 发酵工艺 | 發酵
- id: grant-writing
  type: skill
  en: Grant writing | Grant applications | Funding applications
  es: Solicitud de subvenciones | Redacción de propuestas de financiación
  de: Fördermittelanträge | Drittmitteleinwerbung
  zh: 基金申请 | 课题申报 | 補助申請
- id: nanotechnology
  type: knowledge
  en: Nanotechnology | Nanomaterials
  es: Nanotecnología | Nanomateriales
  de: Nanotechnologie | Nanomaterialien
  zh: 纳米技术 | 纳米材料
- id: thin-film-deposition
  type: skill
  en: Thin-film deposition | PVD * | CVD * | Sputtering
  es: Deposición de capas finas
  de: Dünnschichttechnik | Dünnschichttechnologie
  zh: 薄膜沉积 | 真空镀膜
- id: x-ray-diffraction
  type: skill
  en: X-ray diffraction
  es: Difracción de rayos X
  de: Röntgendiffraktometrie
  zh: X射线衍射
- id: thermal-analysis-methods
  type: skill
  en: Calorimetry and thermogravimetry | DSC *
  es: Calorimetría | Termogravimetría
  de: Thermoanalyse | Thermogravimetrie
  zh: 差示扫描量热 | 热重分析
- id: oceanography
  type: knowledge
  en: Oceanography
  es: Oceanografía
  de: Ozeanographie | Meereskunde
  zh: 海洋学
- id: air-quality-monitoring
  type: skill
  en: Air quality monitoring | Stack testing | Emissions measurement
  es: Control de la calidad del aire | Medición de emisiones
  de: Emissionsmessung | Luftqualitätsmessung
  zh: 空气质量监测 | 废气检测
- id: stream-gauging
  type: skill
  en: Stream gauging | Hydrometry
  es: Aforo de caudales | Hidrometría
  de: Abflussmessung | Hydrometrie
  zh: 水文测验 | 流量测验
- id: forensic-science
  type: knowledge
  en: Forensic science | Criminalistics
  es: Criminalística | Ciencias forenses
  de: Kriminaltechnik
  zh: 刑事科学技术 | 法庭科学
- id: fingerprint-analysis
  type: skill
  en: Fingerprint analysis | Latent print examination
  es: Dactiloscopia | Lofoscopia
  de: Daktyloskopie
  zh: 指纹鉴定
- id: magnetic-particle-testing
  type: skill
  en: Magnetic particle testing | Magnetic particle inspection
  es: Partículas magnéticas
  de: Magnetpulverprüfung
  zh: 磁粉检测
- id: penetrant-testing
  type: skill
  en: Penetrant testing | Dye penetrant inspection
  es: Líquidos penetrantes
  de: Eindringprüfung | Farbeindringprüfung
  zh: 渗透检测
