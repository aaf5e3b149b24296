- id: physicist
  isco08: "2111"
  onet: "19-2012.00"
  kldb: "41404"
  esco: http://data.europa.eu/esco/occupation/7f2761eb-4edc-48ad-9fbf-eed0a0db9a21
  about: Studies matter, energy and radiation through experiments, theory and simulation.
  en: Physicist | Research Physicist | Applied Physicist | Experimental Physicist | Theoretical Physicist | Quantum Scientist | Particle Physicist | Computational Physicist | Physics Researcher | Optical Physicist | Plasma Physicist | Accelerator Physicist | Radiation Physicist | Atomic Physicist | Condensed Matter Physicist | Laser Physicist | Nuclear Physicist | High Energy Physicist | Solid State Physicist | Beamline Scientist | Laboratory Physicist
  es: Físico ~ Física | Investigador en física ~ Investigadora en física | Físico teórico ~ Física teórica | Físico nuclear ~ Física nuclear
  de: Physiker ~ Physikerin | Diplom-Physiker ~ Diplom-Physikerin | Experimentalphysiker ~ Experimentalphysikerin | Quantenphysiker ~ Quantenphysikerin
  zh: 物理学家 | 物理研究员 | 量子计算研究员 | 应用物理科学家 | 凝聚态物理博士后 | 物理學家
  essential: physics, numerical-simulation, mathematical-modeling, quantum-mechanics, academic-research, data-analysis, python, data-acquisition, academic-publishing
  optional: optics, laser-technology, vacuum-technology, matlab, comsol, labview, monte-carlo-simulation, doctorate, analytical-thinking, fortran
- id: astronomer
  isco08: "2111"
  onet: "19-2011.00"
  kldb: "41484"
  esco: http://data.europa.eu/esco/occupation/57a12047-4f1e-40ed-add5-9736923f231b
  about: Observes and models stars, planets and galaxies.
  en: Astronomer | Astrophysicist | Cosmologist | Planetary Scientist | Radio Astronomer | Space Scientist | Observatory Scientist | Research Astrophysicist | Solar Astronomer | Exoplanet Scientist | Staff Astronomer | Support Astronomer | Heliophysicist | Observational Astronomer | Astronomy Researcher
  es: Astrónomo ~ Astrónoma | Astrofísico ~ Astrofísica | Cosmólogo ~ Cosmóloga | Científico planetario ~ Científica planetaria
  de: Astronom ~ Astronomin | Astrophysiker ~ Astrophysikerin | Kosmologe ~ Kosmologin | Planetenforscher ~ Planetenforscherin
  zh: 天文学家 | 天体物理研究员 | 天文台研究员 | 行星科学家 | 天文學家
  essential: astrophysics, physics, data-analysis, python, numerical-simulation, academic-research, academic-publishing, statistics, spectroscopy
  optional: doctorate, image-processing, optics, signal-processing, mathematical-modeling, linux, university-teaching, machine-learning, english
- id: meteorologist
  isco08: "2112"
  onet: "19-2021.00"
  kldb: "42144"
  esco: http://data.europa.eu/esco/occupation/1c862e14-80f8-4aa8-8f1c-fd2ca95b63ad
  about: Analyses the atmosphere to forecast weather and describe climate.
  en: Meteorologist | Weather Forecaster | Climatologist | Climate Scientist | Atmospheric Scientist | Aviation Forecaster | Weather Analyst | Warning Coordination Meteorologist | Hydrometeorologist | Broadcast Meteorologist | Space Weather Forecaster | State Climatologist | Incident Meteorologist | Air Quality Meteorologist | Hurricane Specialist | Atmospheric Modeler | Chief Meteorologist | Forensic Meteorologist | Marine Forecaster | Meteorologist in Charge | Weather Anchor
  es: Meteorólogo ~ Meteoróloga | Climatólogo ~ Climatóloga | Predictor meteorológico ~ Predictora meteorológica | Pronosticador del tiempo ~ Pronosticadora del tiempo
  de: Meteorologe ~ Meteorologin | Klimaforscher ~ Klimaforscherin | Wetterberater ~ Wetterberaterin | Klimatologe ~ Klimatologin
  zh: 气象学家 | 天气预报员 | 气象工程师 | 气候研究员 | 气象分析师 | 氣象預報員
  essential: meteorology, weather-forecasting, climate-modelling, numerical-simulation, remote-sensing, data-analysis, statistics, physics, python
  optional: radar-systems, gis, hydrology, fluid-mechanics, time-series-analysis, data-visualization, academic-publishing, linux, communication, fortran
- id: chemist
  isco08: "2113"
  onet: "19-2031.00"
  kldb: "41304"
  esco: http://data.europa.eu/esco/occupation/0d93706d-32fd-4de3-aa08-be1003e325da
  about: Synthesises and investigates substances to develop new compounds and processes.
  en: Chemist | Research Chemist | Organic Chemist | Synthetic Chemist | R&D Chemist | Medicinal Chemist | Process Chemist | Polymer Chemist | Industrial Chemist | Chemistry Scientist | Bench Chemist | Air Quality Chemist | Water Chemist | Forensic Drug Chemist | Cereal Chemist * | Surface Chemist | Radiochemist | Inorganic Chemist | Electrochemist | Physical Chemist | Computational Chemist | Peptide Chemist | Fuels Chemist | Nuclear Chemist
  es: Químico ~ Química | Químico industrial ~ Química industrial | Investigador químico ~ Investigadora química | Químico orgánico ~ Química orgánica | Químico de I+D ~ Química de I+D
  de: Chemiker ~ Chemikerin | Diplom-Chemiker ~ Diplom-Chemikerin | Synthesechemiker ~ Synthesechemikerin | Polymerchemiker ~ Polymerchemikerin | Laborleiter Chemie ~ Laborleiterin Chemie
  zh: 化学研究员 | 化学家 | 有机合成研究员 | 药物合成研究员 | 化学研发工程师 | 合成工程师 | 化學研發人員
  essential: chemistry, organic-synthesis, analytical-chemistry, spectroscopy, hplc, chemical-safety, design-of-experiments, process-scale-up, technical-reports
  optional: polymer-science, electrochemistry, mass-spectrometry, chemical-formulation, reach-regulation, patent-search, academic-publishing, doctorate, analytical-thinking
- id: analytical-chemist
  isco08: "2113"
  onet: "19-2031.00"
  kldb: "41384"
  esco: http://data.europa.eu/esco/occupation/574f3232-1d07-4034-8cac-c57ddbfff192
  about: Develops and runs methods that identify and quantify substances in samples.
  en: Analytical Chemist | QC Chemist | Analytical Scientist | Laboratory Chemist | Method Development Scientist | Quality Control Chemist | Analytical Development Scientist | Environmental Chemist | HPLC Analyst | Mass Spectrometrist | Chromatographer | Method Development Chemist | Stability Chemist
  es: Químico analítico ~ Química analítica | Químico analista ~ Química analista | Químico de control de calidad ~ Química de control de calidad | Especialista en desarrollo analítico
  de: Analytischer Chemiker ~ Analytische Chemikerin | Laborleiter Analytik ~ Laborleiterin Analytik | Lebensmittelchemiker ~ Lebensmittelchemikerin | Wissenschaftler Analytische Entwicklung ~ Wissenschaftlerin Analytische Entwicklung
  zh: 分析化学研究员 | 化学分析工程师 | 药物分析研究员 | 仪器分析工程师 | 分析方法开发研究员 | 化學分析工程師
  essential: analytical-chemistry, hplc, gas-chromatography, mass-spectrometry, method-validation, spectroscopy, wet-chemistry, sample-preparation, chemistry
  optional: gmp, iso-17025, lims, calibration, quality-control, chemical-safety, technical-reports, statistics, attention-to-detail, stability-testing
- id: formulation-chemist
  isco08: "2113"
  onet: "19-2031.00"
  kldb: "41384"
  esco: http://data.europa.eu/esco/occupation/11b6390b-1e48-4903-a5df-d3e04b451a19
  about: Develops recipes for cosmetics, coatings, adhesives and other chemical products.
  en: Formulation Chemist | Cosmetic Chemist | Formulator | Coatings Chemist | Product Development Chemist | Fragrance Chemist | Formulation Scientist * | Paint Chemist | Adhesives Chemist | Ink Chemist | Personal Care Formulator
  es: Químico formulador ~ Química formuladora | Químico cosmético ~ Química cosmética | Técnico de formulación ~ Técnica de formulación | Formulista
  de: Formulierungschemiker ~ Formulierungschemikerin | Produktentwickler Kosmetik ~ Produktentwicklerin Kosmetik | Lackingenieur ~ Lackingenieurin | Rezepturentwickler ~ Rezepturentwicklerin
  zh: 配方工程师 | 化妆品配方师 | 涂料研发工程师 | 胶粘剂研发工程师 | 日化研发工程师 | 調香師
  essential: chemical-formulation, chemistry, product-development, shelf-life-testing, process-scale-up, polymer-science, analytical-chemistry, design-of-experiments, chemical-safety
  optional: reach-regulation, sensory-evaluation, gmp, technical-specifications, application-engineering, spectroscopy, technical-reports, quality-control, creativity, stability-testing
- id: geologist
  isco08: "2114"
  onet: "19-2042.00"
  kldb: "42124"
  esco: http://data.europa.eu/esco/occupation/c6196b21-20f9-4608-83fb-6f143afc740d
  about: Investigates rocks and the subsurface for resources, construction and hazards.
  en: Geologist | Geoscientist | Exploration Geologist | Mine Geologist | Engineering Geologist | Petroleum Geologist | Wellsite Geologist | Geochemist | Paleontologist | Environmental Geologist | Mineralogist | Project Geologist | Professional Geologist | Geoscience Consultant | Stratigrapher | Coal Geologist | Petrologist | Sedimentologist | Geosteering Geologist
  es: Geólogo ~ Geóloga | Ingeniero geólogo ~ Ingeniera geóloga | Geólogo de exploración ~ Geóloga de exploración | Geólogo de mina ~ Geóloga de mina | Geoquímico ~ Geoquímica | Paleontólogo ~ Paleontóloga | Geocientífico ~ Geocientífica
  de: Geologe ~ Geologin | Geowissenschaftler ~ Geowissenschaftlerin | Ingenieurgeologe ~ Ingenieurgeologin | Mineraloge ~ Mineralogin | Paläontologe ~ Paläontologin | Geochemiker ~ Geochemikerin
  zh: 地质工程师 | 地质学家 | 地质勘探工程师 | 矿山地质师 | 地質師
  essential: geology, geological-mapping, core-logging, geological-modelling, geophysics, ground-investigation, gis, soil-water-sampling, technical-reports
  optional: hydrogeology, geotechnics, remote-sensing, arcgis, mining-operations, reservoir-engineering, data-analysis, driving-licence-b, analytical-thinking
- id: hydrologist
  isco08: "2114"
  onet: "19-2043.00"
  kldb: "42124"
  esco: http://data.europa.eu/esco/occupation/55167849-82cf-484e-b818-fa702a4e69e9
  about: Measures and models surface water and groundwater.
  en: Hydrologist | Hydrogeologist | Groundwater Modeller | Flood Risk Consultant | Water Resources Scientist | Flood Modeller | Groundwater Scientist | Surface Water Hydrologist | Groundwater Consultant | Research Hydrologist | Watershed Hydrologist | Groundwater Modeler | Forest Hydrologist | Snow Hydrologist | Hydrologic Modeler | Project Hydrogeologist | Isotope Hydrologist | Service Hydrologist | Water Rights Hydrologist
  es: Hidrólogo ~ Hidróloga | Hidrogeólogo ~ Hidrogeóloga | Especialista en recursos hídricos | Modelador hidrológico ~ Modeladora hidrológica | Consultor en hidrogeología ~ Consultora en hidrogeología
  de: Hydrologe ~ Hydrologin | Hydrogeologe ~ Hydrogeologin | Grundwassermodellierer ~ Grundwassermodelliererin | Hochwassermodellierer ~ Hochwassermodelliererin | Gewässerkundler ~ Gewässerkundlerin
  zh: 水文工程师 | 水文地质工程师 | 水资源研究员 | 地下水工程师 | 水文学家
  essential: hydrology, hydrogeology, hydraulic-modelling, soil-water-sampling, gis, numerical-simulation, data-analysis, geology, technical-reports
  optional: environmental-impact-assessment, site-remediation, meteorology, remote-sensing, qgis, python, environmental-regulations, statistics, analytical-thinking, stream-gauging
- id: geophysicist
  isco08: "2114"
  onet: "19-2042.00"
  kldb: "42124"
  esco: http://data.europa.eu/esco/occupation/a92a3e24-93f0-42b3-9ebb-d2d7d8a72cc5
  about: Images the subsurface and studies earthquakes with seismic and other physical measurements.
  en: Geophysicist | Seismologist | Exploration Geophysicist | Seismic Interpreter | Processing Geophysicist | Petrophysicist | Marine Geophysicist | Volcanologist | Seismic Data Analyst | Near-Surface Geophysicist | Geophysical Consultant | Seismic Imaging Scientist
  es: Geofísico ~ Geofísica | Sismólogo ~ Sismóloga | Ingeniero geofísico ~ Ingeniera geofísica | Petrofísico ~ Petrofísica | Vulcanólogo ~ Vulcanóloga
  de: Geophysiker ~ Geophysikerin | Seismologe ~ Seismologin | Explorationsgeophysiker ~ Explorationsgeophysikerin | Vulkanologe ~ Vulkanologin | Petrophysiker ~ Petrophysikerin
  zh: 地球物理学家 | 物探工程师 | 地震研究员 | 地震资料解释工程师 | 地球物理工程师 | 地球物理研究员
  essential: geophysics, signal-processing, geological-modelling, geology, data-acquisition, numerical-simulation, python
  optional: matlab, gis, physics, remote-sensing, ground-investigation, technical-reports, analytical-thinking, teamwork
- id: oceanographer
  isco08: "2114"
  onet: "19-2042.00"
  kldb: "42124"
  esco: http://data.europa.eu/esco/occupation/4b759f0e-8fec-4cf5-80d4-d112a9fd4e51
  about: Measures and models currents, waves and the chemistry of the sea.
  en: Oceanographer | Physical Oceanographer | Chemical Oceanographer | Ocean Modeller | Metocean Scientist | Coastal Scientist | Ocean Scientist | Marine Geoscientist | Research Oceanographer | Marine Geologist | Coastal Geomorphologist
  es: Oceanógrafo ~ Oceanógrafa | Oceanólogo ~ Oceanóloga | Oceanógrafo físico ~ Oceanógrafa física | Oceanógrafo químico ~ Oceanógrafa química | Investigador en oceanografía ~ Investigadora en oceanografía
  de: Ozeanograf ~ Ozeanografin | Meeresforscher ~ Meeresforscherin | Meereskundler ~ Meereskundlerin | Meeresphysiker ~ Meeresphysikerin | Küstenforscher ~ Küstenforscherin
  zh: 海洋学家 | 物理海洋研究员 | 海洋调查工程师 | 海洋水文工程师 | 海洋科学研究员
  essential: oceanography, numerical-simulation, climate-modelling, remote-sensing, environmental-sampling, data-analysis, python
  optional: matlab, fluid-mechanics, meteorology, gis, statistics, academic-publishing, grant-writing, teamwork
- id: materials-scientist
  isco08: "2113"
  onet: "19-2032.00"
  kldb: "41424"
  esco: http://data.europa.eu/esco/occupation/4a375b68-88a0-4e5f-99ce-9b01341dfb81
  about: Researches the structure and properties of materials and develops new ones.
  en: Materials Scientist | Materials Research Scientist | Polymer Scientist | Materials Chemist | Nanomaterials Scientist | Surface Scientist | Thin Film Scientist | Materials Characterization Scientist | Nanotechnologist | Polymer Materials Scientist | Coatings Scientist | Battery Materials Scientist | Glass Scientist | Ceramic Scientist | Metallurgical Scientist | Computational Materials Scientist | Composites Scientist | Corrosion Scientist
  es: Científico de materiales ~ Científica de materiales | Investigador en materiales ~ Investigadora en materiales | Investigador en polímeros ~ Investigadora en polímeros | Nanotecnólogo ~ Nanotecnóloga | Químico de materiales ~ Química de materiales
  de: Materialwissenschaftler ~ Materialwissenschaftlerin | Werkstoffwissenschaftler ~ Werkstoffwissenschaftlerin | Materialforscher ~ Materialforscherin | Nanowissenschaftler ~ Nanowissenschaftlerin | Polymerwissenschaftler ~ Polymerwissenschaftlerin
  zh: 材料科学家 | 材料研究员 | 纳米材料研究员 | 高分子材料研究员 | 材料表征研究员
  essential: materials-science, materials-characterisation, x-ray-diffraction, thermal-analysis-methods, polymer-science, nanotechnology, spectroscopy
  optional: thin-film-deposition, electrochemistry, materials-testing, design-of-experiments, chemistry, academic-publishing, patent-search, analytical-thinking
