- id: physics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/692ace70-7f97-4214-92bd-88f7637d8a44
  en: Physics
  es: Física
  de: Physik
  zh: 物理学
- id: quantum-mechanics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d460032f-f49e-4b70-90c2-ba563aee14be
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
  esco: http://data.europa.eu/esco/skill/38dbdfc4-427e-4fc8-b394-b00ec29dbe3a
  en: Optics | Photonics
  es: Fotónica | Óptica física
  de: Technische Optik | Photonik
  zh: 光学
- id: optical-design
  type: skill
  esco: http://data.europa.eu/esco/skill/b73bda36-9c32-4045-ad4b-168b81d44662
  en: Optical design | Zemax
  es: Diseño óptico
  de: Optikdesign
  zh: 光学设计
- id: laser-technology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/fed2fe77-623b-42f7-9d46-a2e5454f069a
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
  esco: http://data.europa.eu/esco/skill/0823ccef-813f-4f22-afef-ac0d68615e8f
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
  esco: http://data.europa.eu/esco/skill/cde9911c-f92e-4de1-811f-336e177ac4ce
  en: Chemistry
  es: Química
  de: Chemie
  zh: 化学
- id: analytical-chemistry
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1b61166d-0495-4f16-aff0-f564d3a8afb3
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
  esco: http://data.europa.eu/esco/skill/870ac739-6eb1-42ed-8c3e-82af7c9e71d0
  en: Polymer science | Polymers
  es: Polímeros
  de: Polymerchemie | Kunststofftechnik
  zh: 高分子材料
- id: electrochemistry
  type: knowledge
  esco: http://data.europa.eu/esco/skill/88ab3a3a-f318-41b3-bdf6-07dc33c75352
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
  esco: http://data.europa.eu/esco/skill/9ce18534-9fa6-49af-9521-42c1e10fe07c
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
  esco: http://data.europa.eu/esco/skill/2416dc09-6384-409e-8b1d-80bb7a2e7369
  en: Chemical safety | COSHH
  es: Seguridad química
  de: Gefahrstoffmanagement
  zh: 化学品安全
- id: materials-science
  type: knowledge
  esco: http://data.europa.eu/esco/skill/614fdb7f-637f-4501-a80a-53c14a9804e5
  en: Materials science
  es: Ciencia de materiales
  de: Werkstoffkunde | Materialwissenschaft
  zh: 材料科学
- id: materials-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/0415142d-6921-4f8d-832b-6271382b8193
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
  esco: http://data.europa.eu/esco/skill/5b0a8b4d-7c71-43b1-8e52-4c0cfacd7bbd
  en: Metallurgy
  es: Metalurgia
  de: Metallurgie
  zh: 冶金
- id: metallography
  type: skill
  esco: http://data.europa.eu/esco/skill/138aecdf-1b02-4ffc-81c4-0a0461b4f3c0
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
  esco: http://data.europa.eu/esco/skill/74c0c0d2-aeb8-44b2-b86a-117d0455ae88
  en: Composite materials | Composites
  es: Materiales compuestos
  de: Verbundwerkstoffe
  zh: 复合材料
- id: food-technology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/78521a78-d0b6-41ca-ae11-d1af9da8a3cb
  en: Food technology | Food science
  es: Tecnología de alimentos
  de: Lebensmitteltechnologie
  zh: 食品工艺 | 食品科学
- id: sensory-evaluation
  type: skill
  esco: http://data.europa.eu/esco/skill/2f4e1ff6-1191-4fd8-b1bf-043af19cec65
  en: Sensory evaluation
  es: Análisis sensorial
  de: Sensorische Prüfung
  zh: 感官评价
- id: shelf-life-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/cf441bdc-450b-4f44-8b21-3ca946c5d96b
  en: Shelf-life testing
  es: Estudios de vida útil
  de: Haltbarkeitstests
  zh: 保质期测试
- id: textile-technology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7cc80984-8c8a-4e03-8fda-b76b4198d1f0
  en: Textile technology
  es: Tecnología textil
  de: Textiltechnik
  zh: 纺织工艺
- id: geology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/8bdd25f8-4b6e-40fe-a2cf-c1badc594114
  en: Geology
  es: Geología
  de: Geologie
  zh: 地质学
- id: geological-mapping
  type: skill
  esco: http://data.europa.eu/esco/skill/032b0bed-22b1-456b-8009-91e6b838fe45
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
  esco: http://data.europa.eu/esco/skill/82fc3feb-752b-4d49-803d-c08a717917aa
  en: Geophysics | Seismic interpretation
  es: Geofísica
  de: Geophysik
  zh: 地球物理
- id: hydrology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/67bdd7f8-761e-4cb5-a561-be8e268a4f0a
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
  esco: http://data.europa.eu/esco/skill/840ea882-439c-4fa9-b219-edbe0607fe60
  en: Meteorology
  es: Meteorología
  de: Meteorologie
  zh: 气象学
- id: weather-forecasting
  type: skill
  esco: http://data.europa.eu/esco/skill/b29e0c5c-7d3a-44a8-a182-75374abd4e76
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
  esco: http://data.europa.eu/esco/skill/cbb330ab-55ac-4eec-b54c-b85c6219f508
  en: Remote sensing
  es: Teledetección
  de: Fernerkundung
  zh: 遥感
- id: hplc
  type: skill
  esco: http://data.europa.eu/esco/skill/56d88178-99d4-400d-9415-d700ce6a29f3
  en: HPLC | Liquid chromatography | UPLC
  es: HPLC | Cromatografía líquida
  de: HPLC | Flüssigchromatographie
  zh: 高效液相色谱 | HPLC | 液相色谱
- id: gas-chromatography
  type: skill
  esco: http://data.europa.eu/esco/skill/657c5a25-903c-4669-9efc-46c85c176fbf
  en: Gas chromatography | GC-MS
  es: Cromatografía de gases
  de: Gaschromatographie
  zh: 气相色谱 | 氣相層析
- id: mass-spectrometry
  type: skill
  esco: http://data.europa.eu/esco/skill/f591979a-dc42-4000-810f-5852056982c6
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
  esco: http://data.europa.eu/esco/skill/f26f7a48-c0de-4f86-b319-ef1770350d66
  en: Fermentation
  es: Fermentación
  de: Fermentation | Gärung
  zh: 发酵工艺 | 發酵
- id: grant-writing
  type: skill
  esco: http://data.europa.eu/esco/skill/0ee7b0d6-db98-4785-9948-f2ef415d155a
  en: Grant writing | Grant applications | Funding applications
  es: Solicitud de subvenciones | Redacción de propuestas de financiación
  de: Fördermittelanträge | Drittmitteleinwerbung
  zh: 基金申请 | 课题申报 | 補助申請
- id: nanotechnology
  type: knowledge
  esco: http://data.europa.eu/esco/skill/a8da58c7-42fc-4fd6-b25a-b06b74c00179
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
  esco: http://data.europa.eu/esco/skill/d92f5ca1-a56f-47e8-9a1f-88d84f72746a
  en: Calorimetry and thermogravimetry | DSC *
  es: Calorimetría | Termogravimetría
  de: Thermoanalyse | Thermogravimetrie
  zh: 差示扫描量热 | 热重分析
- id: oceanography
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6e19c179-3b5f-4c43-b6f5-16ce05b5e548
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
  esco: http://data.europa.eu/esco/skill/0ad58425-0691-4da4-b89b-eaa15c09c142
  en: Penetrant testing | Dye penetrant inspection
  es: Líquidos penetrantes
  de: Eindringprüfung | Farbeindringprüfung
  zh: 渗透检测
