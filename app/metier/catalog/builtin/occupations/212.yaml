- id: actuary
  isco08: "2120"
  onet: "15-2011.00"
  kldb: "41184"
  esco: http://data.europa.eu/esco/occupation/068c2787-58ff-468e-bbb6-c4e5dd6ee482
  about: Prices insurance and pension risks and calculates the reserves they need.
  en: Actuary | Actuarial Analyst | Pricing Actuary | Reserving Actuary | Life Actuary | Pensions Actuary | Actuarial Consultant | Actuarial Associate | Valuation Actuary | Chief Actuary | Actuarial Manager | Catastrophe Modeller | Consulting Actuary | Health Actuary | Enrolled Actuary | Casualty Actuary | Actuarial Director | Retirement Actuary | Product Development Actuary | Appointed Actuary
  es: Actuario ~ Actuaria | Analista actuarial | Actuario de seguros ~ Actuaria de seguros | Consultor actuarial ~ Consultora actuarial | Técnico actuarial ~ Técnica actuarial | Actuario de pricing ~ Actuaria de pricing
  de: Aktuar ~ Aktuarin | Versicherungsmathematiker ~ Versicherungsmathematikerin | Aktuar DAV ~ Aktuarin DAV | Mathematiker Aktuariat ~ Mathematikerin Aktuariat | Actuarial Analyst | Pensionsversicherungsexperte ~ Pensionsversicherungsexpertin
  zh: 精算师 | 精算专员 | 精算分析师 | 产品精算 | 精算经理 | 精算師
  essential: actuarial-analysis, loss-reserving, risk-modeling, statistics, probability-theory, statistical-modeling, microsoft-excel
  optional: solvency-ii, life-insurance, property-and-casualty-insurance, pension-schemes, reinsurance, r-language, python, ifrs, analytical-thinking, vba
- id: statistician
  isco08: "2120"
  onet: "15-2041.00"
  kldb: "41114"
  esco: http://data.europa.eu/esco/occupation/ac8b3cd1-a127-4e6a-8208-5cfcf7111955
  about: Designs studies and surveys and draws conclusions from their data.
  en: Statistician | Statistical Analyst | Survey Statistician | Applied Statistician | Statistical Consultant | Research Statistician | Survey Methodologist | Demographer * | Statistical Modeller | Government Statistician | Mathematical Statistician | Psychometrician | Sampling Statistician | Agricultural Statistician | Statistical Methodologist | Industrial Statistician | Analytical Statistician | Sports Statistician
  es: Estadístico ~ Estadística | Analista estadístico ~ Analista estadística | Estadígrafo ~ Estadígrafa | Especialista en estadística | Demógrafo ~ Demógrafa | Consultor estadístico ~ Consultora estadística
  de: Statistiker ~ Statistikerin | Referent Statistik ~ Referentin Statistik | Statistischer Analyst ~ Statistische Analystin | Demograf ~ Demografin | Survey-Methodiker ~ Survey-Methodikerin | Wirtschaftsstatistiker ~ Wirtschaftsstatistikerin
  zh: 统计师 | 统计分析师 | 统计学家 | 统计研究员 | 人口统计学家 | 統計分析師
  essential: statistics, statistical-modeling, r-language, sampling-methods, data-analysis, probability-theory
  optional: sas, spss, stata, python, survey-design, time-series-analysis, design-of-experiments, data-visualization, report-writing
- id: biostatistician
  isco08: "2120"
  onet: "15-2041.01"
  kldb: "41114"
  esco: http://data.europa.eu/esco/occupation/b0f3f595-4965-4f13-ba5c-f6049b62469f
  about: Plans and programs the statistical analysis of clinical and health studies.
  en: Biostatistician | Statistical Programmer | Clinical Statistician | SAS Programmer | Medical Statistician | Biometrician | Clinical SAS Programmer | Trial Statistician | Biostatistics Manager | Study Statistician | Biostatistical Consultant | Statistical Scientist | Clinical Trial Statistician | Research Biostatistician
  es: Bioestadístico ~ Bioestadística | Programador estadístico ~ Programadora estadística | Programador SAS ~ Programadora SAS | Estadístico de ensayos clínicos ~ Estadística de ensayos clínicos | Analista de bioestadística | Técnico en bioestadística ~ Técnica en bioestadística
  de: Biostatistiker ~ Biostatistikerin | Biometriker ~ Biometrikerin | Statistical Programmer | SAS-Programmierer ~ SAS-Programmiererin | Medizinstatistiker ~ Medizinstatistikerin | Statistischer Programmierer ~ Statistische Programmiererin
  zh: 生物统计师 | 统计程序员 | SAS程序员 | 临床统计师 | 医学统计师 | 生物統計師
  essential: statistics, statistical-modeling, sas, r-language, cdisc, design-of-experiments, data-analysis
  optional: sampling-methods, data-cleaning, stata, python, data-visualization, report-writing, attention-to-detail, english
- id: mathematician
  isco08: "2120"
  onet: "15-2021.00"
  kldb: "41104"
  esco: http://data.europa.eu/esco/occupation/72628f3a-fd49-499a-9741-870b0a1fcef2
  about: Develops mathematical models and methods for science, engineering and business.
  en: Mathematician | Applied Mathematician | Research Mathematician | Mathematical Modeller | Computational Mathematician | Cryptographer | Numerical Analyst | Industrial Mathematician | Game Mathematician | Mathematical Scientist | Cryptanalyst | Cryptologic Mathematician | Algebraist | Topologist
  es: Matemático ~ Matemática | Matemático aplicado ~ Matemática aplicada | Investigador en matemáticas ~ Investigadora en matemáticas | Ingeniero matemático ~ Ingeniera matemática | Criptógrafo ~ Criptógrafa | Especialista en modelización matemática
  de: Mathematiker ~ Mathematikerin | Wirtschaftsmathematiker ~ Wirtschaftsmathematikerin | Technomathematiker ~ Technomathematikerin | Diplom-Mathematiker ~ Diplom-Mathematikerin | Kryptologe ~ Kryptologin | Finanzmathematiker ~ Finanzmathematikerin *
  zh: 数学家 | 数学研究员 | 应用数学研究员 | 数学建模工程师 | 密码学研究员 | 數學家
  essential: mathematical-modeling, numerical-methods, probability-theory, statistics, algorithms, analytical-thinking
  optional: python, matlab, operations-research, monte-carlo-simulation, cryptography, cpp, machine-learning, numerical-simulation, problem-solving
- id: operations-research-analyst
  isco08: "2120"
  onet: "15-2031.00"
  kldb: "41184"
  esco: http://data.europa.eu/esco/occupation/72628f3a-fd49-499a-9741-870b0a1fcef2
  about: Uses optimisation and simulation to improve plans, schedules and networks.
  en: Operations Research Analyst | Operations Research Scientist | Operational Researcher | Optimization Engineer | Optimization Scientist | OR Analyst | Operational Research Consultant | Simulation Analyst | Mathematical Optimization Specialist | Management Scientist | Optimization Analyst | Decision Analyst | Modeling and Simulation Analyst | ORSA Analyst | Operations Research Engineer | Wargaming Analyst | Decision Support Scientist | Network Optimization Analyst
  es: Analista de investigación operativa | Especialista en investigación de operaciones | Ingeniero de optimización ~ Ingeniera de optimización | Científico de optimización ~ Científica de optimización | Consultor de optimización matemática ~ Consultora de optimización matemática | Analista de simulación
  de: Operations Research Analyst ~ Operations Research Analystin | Spezialist mathematische Optimierung ~ Spezialistin mathematische Optimierung | Operations Research Scientist | Optimization Engineer | Entwickler Optimierungsalgorithmen ~ Entwicklerin Optimierungsalgorithmen | Berater Operations Research ~ Beraterin Operations Research
  zh: 运筹优化工程师 | 运筹优化算法工程师 | 运筹学研究员 | 调度算法工程师 | 运筹分析师 | 作業研究分析師
  essential: operations-research, mathematical-modeling, python, algorithms, monte-carlo-simulation, statistics
  optional: sql, numerical-methods, machine-learning, data-analysis, supply-chain-management, route-planning, cpp, analytical-thinking, presentation-skills
