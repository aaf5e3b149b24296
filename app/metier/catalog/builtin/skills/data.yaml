- id: sql
  type: tool
  esco: http://data.europa.eu/esco/skill/598de5b0-5b58-4ea7-8058-a4bc4d18c742
  en: SQL
  es: SQL
  de: SQL
  zh: SQL
- id: plsql
  type: tool
  esco: http://data.europa.eu/esco/skill/598de5b0-5b58-4ea7-8058-a4bc4d18c742
  en: PL/SQL
  es: PL/SQL
  de: PL/SQL
  zh: PL/SQL
- id: tsql
  type: tool
  esco: http://data.europa.eu/esco/skill/598de5b0-5b58-4ea7-8058-a4bc4d18c742
  en: T-SQL | Transact-SQL
  es: T-SQL | Transact-SQL
  de: T-SQL | Transact-SQL
  zh: T-SQL | Transact-SQL
- id: postgresql
  type: tool
  esco: http://data.europa.eu/esco/skill/a8d07b5a-c1a1-42c6-9d53-db9c7a2ca996
  en: PostgreSQL | Postgres
  es: PostgreSQL | Postgres
  de: PostgreSQL | Postgres
  zh: PostgreSQL | Postgres
- id: mysql
  type: tool
  esco: http://data.europa.eu/esco/skill/4da171e5-779c-4983-a76f-91c16751e99f
  en: MySQL | MariaDB
  es: MySQL | MariaDB
  de: MySQL | MariaDB
  zh: MySQL | MariaDB
- id: oracle-database
  type: tool
  esco: http://data.europa.eu/esco/skill/de9f85ba-e77f-48fd-8c66-f5ebaf32d655
  en: Oracle Database | Oracle * | Oracle DB
  es: Oracle Database | Oracle * | Oracle DB
  de: Oracle Database | Oracle * | Oracle DB
  zh: Oracle Database | Oracle * | Oracle DB
- id: sql-server
  type: tool
  esco: http://data.europa.eu/esco/skill/c062bab3-3ea0-4291-9220-a2d8fef4bead
  en: Microsoft SQL Server | SQL Server | MS SQL | MSSQL
  es: Microsoft SQL Server | SQL Server | MS SQL | MSSQL
  de: Microsoft SQL Server | SQL Server | MS SQL | MSSQL
  zh: Microsoft SQL Server | SQL Server | MS SQL | MSSQL
- id: db2
  type: tool
  esco: http://data.europa.eu/esco/skill/3cee858e-79e8-4a4b-b99f-93c7f735d58b
  en: IBM Db2 | DB2
  es: IBM Db2 | DB2
  de: IBM Db2 | DB2
  zh: IBM Db2 | DB2
- id: mongodb
  type: tool
  en: MongoDB
  es: MongoDB
  de: MongoDB
  zh: MongoDB
- id: redis
  type: tool
  en: Redis
  es: Redis
  de: Redis
  zh: Redis
- id: cassandra
  type: tool
  en: Apache Cassandra | Cassandra *
  es: Apache Cassandra | Cassandra *
  de: Apache Cassandra | Cassandra *
  zh: Apache Cassandra | Cassandra *
- id: elasticsearch
  type: tool
  en: Elasticsearch | ELK * | OpenSearch
  es: Elasticsearch | ELK * | OpenSearch
  de: Elasticsearch | ELK * | OpenSearch
  zh: Elasticsearch | ELK * | OpenSearch
- id: nosql
  type: tool
  esco: http://data.europa.eu/esco/skill/76ef6ed3-1658-4a1a-9593-204d799c6d0c
  en: NoSQL
  es: NoSQL
  de: NoSQL
  zh: NoSQL
- id: kafka
  type: tool
  en: Apache Kafka | Kafka
  es: Apache Kafka | Kafka
  de: Apache Kafka | Kafka
  zh: Apache Kafka | Kafka
- id: spark
  type: tool
  en: Apache Spark | Spark * | PySpark
  es: Apache Spark | Spark * | PySpark
  de: Apache Spark | Spark * | PySpark
  zh: Apache Spark | Spark * | PySpark
- id: hadoop
  type: tool
  esco: http://data.europa.eu/esco/skill/e46291c7-52b9-4174-bd59-178884861038
  en: Hadoop | HDFS
  es: Hadoop | HDFS
  de: Hadoop | HDFS
  zh: Hadoop | HDFS
- id: hive
  type: tool
  en: Apache Hive | Hive *
  es: Apache Hive | Hive *
  de: Apache Hive | Hive *
  zh: Apache Hive | Hive *
- id: flink
  type: tool
  en: Apache Flink | Flink *
  es: Apache Flink | Flink *
  de: Apache Flink | Flink *
  zh: Apache Flink | Flink *
- id: airflow
  type: tool
  en: Apache Airflow | Airflow *
  es: Apache Airflow | Airflow *
  de: Apache Airflow | Airflow *
  zh: Apache Airflow | Airflow *
- id: dbt
  type: tool
  en: dbt *
  es: dbt *
  de: dbt *
  zh: dbt *
- id: snowflake
  type: tool
  en: Snowflake *
  es: Snowflake *
  de: Snowflake *
  zh: Snowflake *
- id: databricks
  type: tool
  en: Databricks
  es: Databricks
  de: Databricks
  zh: Databricks
- id: bigquery
  type: tool
  en: BigQuery
  es: BigQuery
  de: BigQuery
  zh: BigQuery
- id: redshift
  type: tool
  en: Amazon Redshift | Redshift
  es: Amazon Redshift | Redshift
  de: Amazon Redshift | Redshift
  zh: Amazon Redshift | Redshift
- id: azure-data-factory
  type: tool
  en: Azure Data Factory
  es: Azure Data Factory
  de: Azure Data Factory
  zh: Azure Data Factory
- id: ssis
  type: tool
  esco: http://data.europa.eu/esco/skill/6f7512ab-d46d-402a-8c30-a8878d7c1f88
  en: SSIS
  es: SSIS
  de: SSIS
  zh: SSIS
- id: informatica
  type: tool
  esco: http://data.europa.eu/esco/skill/0f00f63f-3ab4-4057-b92f-500584b51757
  en: Informatica PowerCenter | PowerCenter
  es: Informatica PowerCenter | PowerCenter
  de: Informatica PowerCenter | PowerCenter
  zh: Informatica PowerCenter | PowerCenter
- id: talend
  type: tool
  en: Talend
  es: Talend
  de: Talend
  zh: Talend
- id: power-bi
  type: tool
  en: Power BI | PowerBI
  es: Power BI | PowerBI
  de: Power BI | PowerBI
  zh: Power BI | PowerBI
- id: dax
  type: tool
  en: DAX *
  es: DAX *
  de: DAX *
  zh: DAX *
- id: tableau
  type: tool
  en: Tableau
  es: Tableau
  de: Tableau
  zh: Tableau
- id: looker
  type: tool
  en: Looker | Looker Studio
  es: Looker | Looker Studio
  de: Looker | Looker Studio
  zh: Looker | Looker Studio
- id: qlik
  type: tool
  en: Qlik | QlikView | Qlik Sense
  es: Qlik | QlikView | Qlik Sense
  de: Qlik | QlikView | Qlik Sense
  zh: Qlik | QlikView | Qlik Sense
- id: sap-bw
  type: tool
  en: SAP BW | BW/4HANA
  es: SAP BW | BW/4HANA
  de: SAP BW | BW/4HANA
  zh: SAP BW | BW/4HANA
- id: r-language
  type: tool
  esco: http://data.europa.eu/esco/skill/51586df8-1c46-4b47-8583-773cb63bf00b
  en: R * | RStudio
  es: R * | RStudio
  de: R * | RStudio
  zh: R语言
- id: sas
  type: tool
  esco: http://data.europa.eu/esco/skill/04f1b938-d4d4-4cb1-a863-982af76b9d93
  en: SAS *
  es: SAS *
  de: SAS *
  zh: SAS *
- id: spss
  type: tool
  en: SPSS
  es: SPSS
  de: SPSS
  zh: SPSS
- id: stata
  type: tool
  en: Stata
  es: Stata
  de: Stata
  zh: Stata
- id: pandas
  type: tool
  en: pandas *
  es: pandas *
  de: pandas *
  zh: pandas *
- id: numpy
  type: tool
  en: NumPy
  es: NumPy
  de: NumPy
  zh: NumPy
- id: scikit-learn
  type: tool
  en: scikit-learn | sklearn
  es: scikit-learn | sklearn
  de: scikit-learn | sklearn
  zh: scikit-learn | sklearn
- id: pytorch
  type: tool
  en: PyTorch
  es: PyTorch
  de: PyTorch
  zh: PyTorch
- id: tensorflow
  type: tool
  en: TensorFlow | Keras
  es: TensorFlow | Keras
  de: TensorFlow | Keras
  zh: TensorFlow | Keras
- id: opencv
  type: tool
  en: OpenCV
  es: OpenCV
  de: OpenCV
  zh: OpenCV
- id: hugging-face
  type: tool
  en: Hugging Face
  es: Hugging Face
  de: Hugging Face
  zh: Hugging Face
- id: langchain
  type: tool
  en: LangChain | LangGraph
  es: LangChain | LangGraph
  de: LangChain | LangGraph
  zh: LangChain | LangGraph
- id: mlflow
  type: tool
  en: MLflow
  es: MLflow
  de: MLflow
  zh: MLflow
- id: jupyter
  type: tool
  en: Jupyter
  es: Jupyter
  de: Jupyter
  zh: Jupyter
- id: data-analysis
  type: skill
  esco: http://data.europa.eu/esco/skill/2b92a5b2-6758-4ee3-9fb4-b6387a55cc8f
  en: Data analysis | Data analytics
  es: Análisis de datos
  de: Datenanalyse
  zh: 数据分析
- id: data-visualization
  type: skill
  esco: http://data.europa.eu/esco/skill/c3e36d05-8ae8-447f-bb2b-6f9409f85389
  en: Data visualization | Data visualisation
  es: Visualización de datos
  de: Datenvisualisierung
  zh: 数据可视化
- id: dashboards
  type: skill
  en: Dashboard development | Dashboards
  es: Creación de cuadros de mando | Dashboards
  de: Dashboard-Erstellung | Dashboards
  zh: 数据看板搭建 | 报表开发
- id: business-intelligence
  type: knowledge
  esco: http://data.europa.eu/esco/skill/143769cb-b61e-47d8-a61e-eedfbec1016c
  en: Business intelligence | BI *
  es: Inteligencia de negocio | Business Intelligence
  de: Business Intelligence | BI *
  zh: 商业智能 | BI *
- id: data-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/50b100ea-74fd-4706-99db-3e4ca55e51b8
  en: Data cleaning | Data cleansing | Data wrangling
  es: Limpieza de datos
  de: Datenbereinigung | Datenaufbereitung
  zh: 数据清洗
- id: data-mining
  type: skill
  esco: http://data.europa.eu/esco/skill/25f0ea33-b4a2-4f31-b7b4-7d20e827b180
  en: Data mining
  es: Minería de datos
  de: Data Mining
  zh: 数据挖掘
- id: data-modeling
  type: skill
  esco: http://data.europa.eu/esco/skill/fbafa41f-cd05-4109-a649-8b44d306d779
  en: Data modeling | Data modelling
  es: Modelado de datos
  de: Datenmodellierung
  zh: 数据建模
- id: data-warehousing
  type: knowledge
  esco: http://data.europa.eu/esco/skill/fd6d2981-3d4a-4ce2-9741-cfc98c5b74bd
  en: Data warehousing | Data warehouse | DWH
  es: Almacenes de datos | Data warehouse
  de: Data Warehousing | Data Warehouse | DWH
  zh: 数据仓库 | 数仓
- id: data-lakes
  type: knowledge
  en: Data lakes | Data lake | Lakehouse
  es: Lagos de datos | Data lake
  de: Data Lakes | Data Lake
  zh: 数据湖
- id: data-architecture
  type: skill
  esco: http://data.europa.eu/esco/skill/4d85b881-e490-4b4c-897a-2faa4ef53956
  en: Data architecture
  es: Arquitectura de datos
  de: Datenarchitektur
  zh: 数据架构
- id: data-pipelines
  type: skill
  en: Data pipelines
  es: Pipelines de datos
  de: Datenpipelines
  zh: 数据管道
- id: etl
  type: skill
  esco: http://data.europa.eu/esco/skill/9d0d89be-bffa-4393-b6f6-8d05bea49051
  en: ETL | ELT *
  es: ETL | Procesos ETL
  de: ETL | ETL-Prozesse
  zh: ETL
- id: big-data
  type: knowledge
  esco: http://data.europa.eu/esco/skill/47a49cd6-097d-457a-9f7b-c290c14930d5
  en: Big data
  es: Big data
  de: Big Data
  zh: 大数据
- id: data-governance
  type: knowledge
  en: Data governance
  es: Gobierno del dato | Gobierno de datos
  de: Data Governance
  zh: 数据治理
- id: data-quality
  type: skill
  esco: http://data.europa.eu/esco/skill/713fb616-118e-40bc-9366-4a69879a49d5
  en: Data quality management | Data quality
  es: Calidad de datos
  de: Datenqualitätsmanagement | Datenqualität
  zh: 数据质量管理 | 数据质量
- id: master-data-management
  type: skill
  en: Master data management
  es: Gestión de datos maestros
  de: Stammdatenmanagement
  zh: 主数据管理
- id: metadata-management
  type: skill
  esco: http://data.europa.eu/esco/skill/9710092c-f174-4e84-95bf-2064d39ad7a0
  en: Metadata management | Data lineage
  es: Gestión de metadatos
  de: Metadatenmanagement
  zh: 元数据管理
- id: data-migration
  type: skill
  esco: http://data.europa.eu/esco/skill/020918ef-4b55-47c1-8430-ab7b8f6a7377
  en: Data migration
  es: Migración de datos
  de: Datenmigration
  zh: 数据迁移
- id: data-strategy
  type: skill
  en: Data strategy
  es: Estrategia de datos
  de: Datenstrategie
  zh: 数据战略
- id: data-annotation
  type: skill
  en: Data annotation | Data labeling
  es: Etiquetado de datos | Anotación de datos
  de: Datenannotation
  zh: 数据标注
- id: web-scraping
  type: skill
  en: Web scraping
  es: Web scraping
  de: Web Scraping
  zh: 网络爬虫 | 爬虫
- id: database-administration
  type: skill
  esco: http://data.europa.eu/esco/skill/29fb0fb5-dfc4-4098-ac9b-3a712000f48f
  en: Database administration
  es: Administración de bases de datos
  de: Datenbankadministration
  zh: 数据库管理 | 数据库运维
- id: database-design
  type: skill
  esco: http://data.europa.eu/esco/skill/6c08403c-a5bb-4868-b8c2-b7d039c0e511
  en: Database design
  es: Diseño de bases de datos
  de: Datenbankdesign
  zh: 数据库设计
- id: query-optimization
  type: skill
  en: Query optimization | SQL tuning
  es: Optimización de consultas
  de: Abfrageoptimierung
  zh: SQL优化
- id: artificial-intelligence
  type: knowledge
  esco: http://data.europa.eu/esco/skill/e465a154-93f7-4973-9ce1-31659fe16dd2
  en: Artificial intelligence | AI *
  es: Inteligencia artificial | IA *
  de: Künstliche Intelligenz | KI *
  zh: 人工智能
- id: machine-learning
  type: knowledge
  esco: http://data.europa.eu/esco/skill/3a2d5b45-56e4-4f5a-a55a-4a4a65afdc43
  en: Machine learning | ML *
  es: Aprendizaje automático | Machine learning
  de: Maschinelles Lernen | Machine Learning
  zh: 机器学习
- id: deep-learning
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ecc4552a-92c5-4222-b18d-faf5ac841080
  en: Deep learning | Neural networks
  es: Aprendizaje profundo | Deep learning | Redes neuronales
  de: Deep Learning | Neuronale Netze
  zh: 深度学习 | 神经网络
- id: reinforcement-learning
  type: knowledge
  en: Reinforcement learning
  es: Aprendizaje por refuerzo
  de: Reinforcement Learning
  zh: 强化学习
- id: nlp
  type: knowledge
  esco: http://data.europa.eu/esco/skill/fff0e2cd-d0bd-4b02-9daf-158b79d9688a
  en: Natural language processing | NLP
  es: Procesamiento del lenguaje natural | NLP
  de: Natural Language Processing | NLP
  zh: 自然语言处理 | NLP
- id: computer-vision
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7b0d5000-00da-4864-b776-6de49a87a669
  en: Computer vision
  es: Visión por computadora | Visión artificial
  de: Computer Vision
  zh: 计算机视觉
- id: image-processing
  type: skill
  esco: http://data.europa.eu/esco/skill/945b8655-5577-4c3a-946a-842d4527afa8
  en: Image processing
  es: Procesamiento de imágenes
  de: Bildverarbeitung
  zh: 图像处理
- id: large-language-models
  type: knowledge
  en: Large language models | LLM * | LLMs
  es: Grandes modelos de lenguaje | LLMs
  de: Large Language Models | LLMs
  zh: 大语言模型 | 大模型
- id: generative-ai
  type: knowledge
  en: Generative AI | GenAI
  es: IA generativa
  de: Generative KI
  zh: 生成式人工智能 | AIGC
- id: prompt-engineering
  type: skill
  en: Prompt engineering
  es: Ingeniería de prompts
  de: Prompt Engineering
  zh: 提示词工程
- id: retrieval-augmented-generation
  type: knowledge
  en: Retrieval-augmented generation | RAG *
  es: Generación aumentada por recuperación | RAG *
  de: Retrieval-Augmented Generation | RAG *
  zh: 检索增强生成 | RAG
- id: vector-databases
  type: knowledge
  en: Vector databases
  es: Bases de datos vectoriales
  de: Vektordatenbanken
  zh: 向量数据库
- id: recommender-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/505e4ef3-7ce4-437d-b7b4-5c608f71c258
  en: Recommender systems | Recommendation systems
  es: Sistemas de recomendación
  de: Empfehlungssysteme
  zh: 推荐系统 | 推荐算法
- id: mlops
  type: skill
  en: MLOps | Model deployment
  es: MLOps | Despliegue de modelos
  de: MLOps
  zh: MLOps | 模型部署
- id: feature-engineering
  type: skill
  en: Feature engineering
  es: Ingeniería de características
  de: Feature Engineering
  zh: 特征工程
- id: model-evaluation
  type: skill
  en: Model training and evaluation | Model evaluation
  es: Entrenamiento y evaluación de modelos
  de: Modelltraining und -evaluierung | Modelltraining
  zh: 模型训练与评估 | 模型训练
- id: predictive-modeling
  type: skill
  esco: http://data.europa.eu/esco/skill/38d49d88-9069-467b-b29e-3cae739bdd4d
  en: Predictive modeling | Predictive modelling | Predictive analytics
  es: Modelos predictivos
  de: Prognosemodelle | Predictive Analytics
  zh: 预测建模
- id: statistics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/7ee4c2ea-b349-4bd2-81a3-ec31475d4833
  en: Statistics | Statistical analysis
  es: Estadística | Análisis estadístico
  de: Statistik | Statistische Analysen
  zh: 统计学 | 统计分析
- id: statistical-modeling
  type: skill
  esco: http://data.europa.eu/esco/skill/68ef0e4d-5542-4e64-84f4-752cce5a3c22
  en: Statistical modeling | Statistical modelling | Regression analysis
  es: Modelización estadística | Modelos estadísticos
  de: Statistische Modellierung | Regressionsanalyse
  zh: 统计建模 | 回归分析
- id: time-series-analysis
  type: skill
  en: Time series analysis
  es: Análisis de series temporales
  de: Zeitreihenanalyse
  zh: 时间序列分析
- id: probability-theory
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b758675a-b03b-4e4b-897c-57ca14b1a3d0
  en: Probability theory | Stochastic processes
  es: Teoría de la probabilidad
  de: Stochastik | Wahrscheinlichkeitstheorie
  zh: 概率论
- id: sampling-methods
  type: knowledge
  en: Survey sampling
  es: Técnicas de muestreo
  de: Stichprobenverfahren
  zh: 抽样调查
- id: mathematical-modeling
  type: skill
  esco: http://data.europa.eu/esco/skill/0760bfac-9a03-427a-ad84-ccd33a2f2ae8
  en: Mathematical modeling | Mathematical modelling
  es: Modelización matemática
  de: Mathematische Modellierung
  zh: 数学建模
- id: numerical-methods
  type: knowledge
  en: Numerical methods
  es: Métodos numéricos
  de: Numerik | Numerische Methoden
  zh: 数值计算
- id: operations-research
  type: knowledge
  esco: http://data.europa.eu/esco/skill/726abd5a-d23c-44b9-abb0-f22bbe95f1d3
  en: Operations research | Mathematical optimization | Linear programming
  es: Investigación operativa | Investigación de operaciones
  de: Operations Research | Mathematische Optimierung
  zh: 运筹学 | 运筹优化
- id: monte-carlo-simulation
  type: skill
  esco: http://data.europa.eu/esco/skill/6b4f794c-062e-4e05-863a-ae1bad44f395
  en: Monte Carlo simulation
  es: Simulación de Montecarlo
  de: Monte-Carlo-Simulation
  zh: 蒙特卡洛模拟
- id: microsoft-fabric
  type: tool
  en: Microsoft Fabric | Azure Synapse
  es: Microsoft Fabric | Azure Synapse
  de: Microsoft Fabric | Azure Synapse
  zh: Microsoft Fabric | Azure Synapse
- id: power-query
  type: tool
  en: Power Query
  es: Power Query
  de: Power Query
  zh: Power Query
- id: alteryx
  type: tool
  en: Alteryx
  es: Alteryx
  de: Alteryx
  zh: Alteryx
- id: knime
  type: tool
  en: KNIME
  es: KNIME
  de: KNIME
  zh: KNIME
- id: cognos
  type: tool
  en: IBM Cognos | Cognos
  es: IBM Cognos | Cognos
  de: IBM Cognos | Cognos
  zh: IBM Cognos | Cognos
- id: sap-analytics-cloud
  type: tool
  en: SAP Analytics Cloud
  es: SAP Analytics Cloud
  de: SAP Analytics Cloud
  zh: SAP Analytics Cloud
- id: graph-databases
  type: tool
  en: Graph databases | Neo4j
  es: Bases de datos de grafos | Neo4j
  de: Graphdatenbanken | Neo4j
  zh: 图数据库 | Neo4j
- id: ai-agents
  type: knowledge
  en: AI agents | Agentic AI
  es: Agentes de IA
  de: KI-Agenten
  zh: 智能体 | AI Agent
- id: model-fine-tuning
  type: skill
  en: Model fine-tuning | LLM fine-tuning
  es: Ajuste fino de modelos
  de: Fine-Tuning von Modellen
  zh: 模型微调 | 大模型微调
- id: speech-recognition
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2af29864-c941-40a5-ae7b-2b6c4b92c0d7
  en: Speech recognition | Speech processing
  es: Reconocimiento de voz
  de: Spracherkennung
  zh: 语音识别
