- id: blueprint-reading
  type: skill
  esco: http://data.europa.eu/esco/skill/68b6ef08-d823-489d-a95c-752ae6f6e6a7
  en: Blueprint reading | Reading drawings | Reading technical drawings
  es: Interpretación de planos | Lectura de planos
  de: Lesen technischer Zeichnungen | Zeichnungslesen | Lesen von Bauplänen
  zh: 识图 | 看懂图纸
- id: hand-tools
  type: tool
  esco: http://data.europa.eu/esco/skill/7cd6de25-f691-4aac-81a2-a9d09b004b38
  en: Hand tools
  es: Herramientas manuales | Herramientas de mano
  de: Handwerkzeuge
  zh: 手动工具
- id: power-tools
  type: tool
  esco: http://data.europa.eu/esco/skill/5bf7f85a-b080-4b27-8ddc-9f62af4643f5
  en: Power tools
  es: Herramientas eléctricas
  de: Elektrowerkzeuge
  zh: 电动工具
- id: measuring-and-marking
  type: skill
  en: Measuring and marking out
  es: Medición y trazado
  de: Messen und Anreißen | Aufmaß
  zh: 测量划线
- id: setting-out
  type: skill
  en: Setting out | Site layout
  es: Replanteo | Replanteo de obra
  de: Einmessen und Abstecken
  zh: 施工放线 | 测量放线
- id: laser-level
  type: tool
  en: Laser level
  es: Nivel láser
  de: Baulaser | Nivelliergerät
  zh: 激光水平仪
- id: building-materials
  type: knowledge
  en: Building materials | Construction materials
  es: Materiales de construcción
  de: Baustoffkunde | Baustoffe
  zh: 建筑材料
- id: material-estimating
  type: skill
  en: Material estimating
  es: Cálculo de materiales
  de: Materialbedarfsermittlung
  zh: 用料估算 | 算料
- id: construction-site-safety
  type: knowledge
  esco: http://data.europa.eu/esco/skill/86df7af2-f9f3-4c06-a500-7f1fba9e78fe
  en: Construction site safety | Jobsite safety
  es: Seguridad en obra
  de: Baustellensicherheit
  zh: 施工安全 | 工地安全
- id: construction-safety-card
  type: licence
  en: Construction safety card | CSCS card | White Card
  es: Tarjeta profesional de la construcción | TPC
  de: SCC-Zertifikat | Sicherheitspass
  zh: 建筑工人安全培训证
- id: working-at-height
  type: skill
  esco: http://data.europa.eu/esco/skill/fafbb75f-ec35-4cc2-996a-20c85ef6c266
  en: Working at height | Working at heights
  es: Trabajos en altura | Trabajo en alturas
  de: Arbeiten in der Höhe | Höhentauglichkeit | Schwindelfreiheit
  zh: 高空作业 | 高处作业
- id: aerial-work-platform
  type: licence
  en: Aerial work platform licence | IPAF | MEWP | Scissor lift
  es: Carné de plataforma elevadora | PEMP
  de: Hubarbeitsbühnenschein | Bühnenschein
  zh: 高空作业车操作证
- id: confined-space-work
  type: skill
  en: Confined space work | Confined spaces
  es: Trabajo en espacios confinados | Espacios confinados
  de: Arbeiten in engen Räumen
  zh: 有限空间作业 | 受限空间作业
- id: rope-access
  type: licence
  esco: http://data.europa.eu/esco/skill/9b68b02f-8a9b-4e57-b971-b68aa9403a92
  en: Rope access | IRATA
  es: Trabajos verticales | IRATA
  de: Seilzugangstechnik | FISAT | IRATA
  zh: 绳索作业 | IRATA
- id: master-craftsman-certificate
  type: licence
  en: Master craftsman certificate
  es: Título de maestro artesano
  de: Meisterbrief | Meistertitel
  zh: 高级技师证
- id: journeyman-certificate
  type: licence
  en: Journeyman certificate | Trade certificate | Red Seal
  es: Certificado de profesionalidad
  de: Gesellenbrief | Facharbeiterbrief
  zh: 职业技能等级证 | 技工证
- id: site-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/088dd17a-9d92-4b93-9e4a-49587e015e06
  en: Site preparation | Site clean-up
  es: Preparación de obra | Limpieza de obra
  de: Baustelleneinrichtung
  zh: 施工现场准备 | 场地清理
- id: renovation-work
  type: skill
  en: Renovation work | Remodeling | Refurbishment
  es: Reformas | Remodelaciones
  de: Renovierungsarbeiten | Altbausanierung
  zh: 装修翻新 | 旧房改造
- id: bricklaying
  type: skill
  esco: http://data.europa.eu/esco/skill/13e1c0a2-b90d-46f4-be51-11730360b38d
  en: Bricklaying | Brickwork | Blockwork
  es: Albañilería | Colocación de ladrillos
  de: Maurerarbeiten | Mauerwerksbau
  zh: 砌筑 | 砌墙
- id: mortar-mixing
  type: skill
  en: Mortar mixing
  es: Preparación de morteros
  de: Mörtelherstellung
  zh: 砂浆拌制
- id: repointing
  type: skill
  en: Repointing | Tuckpointing
  es: Rejuntado de fachadas
  de: Fugensanierung
  zh: 勾缝
- id: stonemasonry
  type: skill
  en: Stonemasonry | Stonework
  es: Cantería | Mampostería
  de: Steinmetzarbeiten | Natursteinarbeiten
  zh: 石材砌筑 | 石作
- id: stone-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/e59364ae-878a-4bd7-aa18-b2a1291a3757
  en: Stone cutting and polishing
  es: Corte y pulido de piedra
  de: Steinbearbeitung
  zh: 石材加工 | 石材切割
- id: heritage-restoration
  type: skill
  en: Heritage restoration
  es: Restauración de patrimonio
  de: Denkmalpflege
  zh: 古建筑修缮
- id: concrete-pouring
  type: skill
  esco: http://data.europa.eu/esco/skill/46994031-5490-4a02-9937-c61f6e2d4fc9
  en: Concrete pouring | Concrete placing
  es: Hormigonado | Vertido de hormigón
  de: Betonieren | Betonarbeiten
  zh: 混凝土浇筑
- id: concrete-finishing
  type: skill
  esco: http://data.europa.eu/esco/skill/2d28964f-0a2d-4aa2-bc2d-c73f7a4442d6
  en: Concrete finishing
  es: Acabado de hormigón | Fratasado
  de: Betonglätten
  zh: 混凝土收面
- id: formwork
  type: skill
  esco: http://data.europa.eu/esco/skill/aa95f606-13ec-4242-a6bc-635a1aaa841c
  en: Formwork | Shuttering
  es: Encofrado | Encofrados
  de: Schalungsarbeiten | Schalungsbau
  zh: 模板安装 | 支模
- id: rebar-fixing
  type: skill
  esco: http://data.europa.eu/esco/skill/e9b19e2f-7ee7-4a6c-9ca9-639e02252824
  en: Rebar tying | Steel fixing
  es: Ferrallado | Armado de acero
  de: Bewehrungsarbeiten | Eisenflechten
  zh: 钢筋绑扎
- id: screeding
  type: skill
  esco: http://data.europa.eu/esco/skill/ca3ee513-2285-42c0-9b2a-287d65b5f7a2
  en: Screeding | Floor levelling
  es: Nivelación de suelos | Recrecidos
  de: Estricharbeiten
  zh: 地面找平
- id: precast-concrete
  type: knowledge
  en: Precast concrete
  es: Prefabricados de hormigón
  de: Betonfertigteile
  zh: 预制混凝土构件
- id: carpentry
  type: skill
  esco: http://data.europa.eu/esco/skill/19858dd3-a5fe-4855-b644-6ecfefd1c384
  en: Carpentry
  es: Carpintería
  de: Zimmererarbeiten | Holzbau
  zh: 木工作业 | 木作
- id: timber-framing
  type: skill
  en: Timber framing | Wood framing | Rough carpentry
  es: Estructuras de madera
  de: Holzrahmenbau | Abbund
  zh: 木结构施工
- id: finish-carpentry
  type: skill
  en: Finish carpentry | Second fix carpentry
  es: Carpintería de acabados
  de: Innenausbau
  zh: 装修木作
- id: joinery
  type: skill
  esco: http://data.europa.eu/esco/skill/2e8e2acf-5d58-4d99-807d-2ed77a6c8b17
  en: Joinery
  es: Ensambles de madera
  de: Holzverbindungen | Tischlerarbeiten
  zh: 细木工艺 | 榫卯
- id: cabinet-making
  type: skill
  en: Cabinet making | Cabinetry
  es: Ebanistería
  de: Möbelbau
  zh: 家具制作
- id: wood-finishing
  type: skill
  esco: http://data.europa.eu/esco/skill/e040fb97-ac17-4cd0-bf74-7e96c83811b6
  en: Wood finishing
  es: Barnizado | Acabado de madera
  de: Holzoberflächenbehandlung
  zh: 木器涂装
- id: wood-types
  type: knowledge
  esco: http://data.europa.eu/esco/skill/cf2005ee-c788-4283-81d9-b443dfdf2c2e
  en: Wood species and panels
  es: Tipos de madera
  de: Holzarten | Holzwerkstoffe
  zh: 木材知识
- id: veneering
  type: skill
  esco: http://data.europa.eu/esco/skill/52928b39-aa98-41ed-b310-f8befa6f16ce
  en: Veneering and edge banding
  es: Chapado y canteado
  de: Furnieren und Bekanten
  zh: 贴皮封边
- id: window-door-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/c1f78abb-c9ee-4d0c-abbd-2d3b5da35a35
  en: Window and door installation
  es: Instalación de puertas y ventanas
  de: Fenster- und Türenmontage | Fenstermontage
  zh: 门窗安装
- id: kitchen-fitting
  type: skill
  en: Kitchen fitting | Kitchen installation
  es: Montaje de cocinas
  de: Küchenmontage
  zh: 橱柜安装
- id: furniture-assembly
  type: skill
  esco: http://data.europa.eu/esco/skill/fb370da8-255b-41c6-af69-ffe5676cfe62
  en: Furniture assembly
  es: Montaje de muebles
  de: Möbelmontage
  zh: 家具安装 | 家具组装
- id: scaffold-erection
  type: skill
  esco: http://data.europa.eu/esco/skill/91991706-cd8e-4795-9784-715fc0250c8d
  en: Scaffold erection | Scaffolding
  es: Montaje de andamios
  de: Gerüstbau
  zh: 脚手架搭设
- id: scaffold-inspection
  type: skill
  esco: http://data.europa.eu/esco/skill/e18c683b-445c-42ad-86f5-3d1afcc38533
  en: Scaffold inspection
  es: Inspección de andamios
  de: Gerüstprüfung
  zh: 脚手架验收
- id: demolition
  type: skill
  esco: http://data.europa.eu/esco/skill/a68d4de0-99a3-4c26-b84a-040e706e4714
  en: Demolition | Strip-out
  es: Demolición | Derribos
  de: Abbrucharbeiten | Entkernung
  zh: 拆除作业
- id: asbestos-removal
  type: skill
  en: Asbestos removal | Asbestos abatement
  es: Desamiantado | Retirada de amianto
  de: Asbestsanierung | TRGS 519
  zh: 石棉清除
- id: pitched-roofing
  type: skill
  esco: http://data.europa.eu/esco/skill/69ce43f9-c8f9-4efb-8b8c-3c4a9ba3db88
  en: Pitched roofing | Roof tiling | Shingle roofing
  es: Colocación de tejas | Cubiertas inclinadas
  de: Dacheindeckung | Steildach
  zh: 坡屋面施工 | 挂瓦
- id: flat-roofing
  type: skill
  esco: http://data.europa.eu/esco/skill/13b7c6f6-69fe-4829-b39e-7401b9dee876
  en: Flat roofing | Single-ply roofing
  es: Cubiertas planas | Tela asfáltica
  de: Flachdachabdichtung | Flachdach
  zh: 平屋面施工
- id: waterproofing
  type: skill
  esco: http://data.europa.eu/esco/skill/16801a68-549b-4eaf-9531-f2d516a9380c
  en: Waterproofing
  es: Impermeabilización
  de: Bauwerksabdichtung | Abdichtungsarbeiten
  zh: 防水施工
- id: flashing-and-gutters
  type: skill
  esco: http://data.europa.eu/esco/skill/1f1f1090-b9ab-4373-b44e-ca3d0e3f86af
  en: Flashing and guttering | Gutter installation
  es: Canalones y remates
  de: Bauklempnerei | Spenglerarbeiten
  zh: 泛水与天沟安装
- id: cladding
  type: skill
  en: Cladding | Siding installation
  es: Revestimiento de fachadas
  de: Fassadenbau | Fassadenverkleidung
  zh: 幕墙安装 | 外墙挂板
- id: tiling
  type: skill
  esco: http://data.europa.eu/esco/skill/504d99c7-395b-479c-815b-2f77ef769e75
  en: Tiling | Tile setting
  es: Alicatado | Solado
  de: Fliesenverlegung | Fliesenarbeiten
  zh: 贴瓷砖 | 瓷砖铺贴
- id: grouting-and-sealing
  type: skill
  esco: http://data.europa.eu/esco/skill/5bfdfb74-91dd-408b-a013-670d6961efc1
  en: Grouting and sealing | Caulking
  es: Sellado de juntas
  de: Verfugen | Silikonfugen
  zh: 填缝打胶 | 美缝
- id: floor-laying
  type: skill
  esco: http://data.europa.eu/esco/skill/6d5850bb-8af3-42f0-85ec-488c584bc6ad
  en: Floor laying | Flooring installation
  es: Instalación de suelos
  de: Bodenverlegung | Bodenbelagsarbeiten
  zh: 地板铺装
- id: parquet-laying
  type: skill
  esco: http://data.europa.eu/esco/skill/1c5266f7-77ba-440c-bd09-1d5037fe9d74
  en: Parquet laying | Hardwood flooring
  es: Colocación de parquet
  de: Parkettverlegung
  zh: 木地板安装
- id: plastering
  type: skill
  esco: http://data.europa.eu/esco/skill/20f56226-24ed-495f-8bf5-0b2aa6413ba1
  en: Plastering | Skimming *
  es: Enlucido | Enyesado
  de: Verputzen | Putzarbeiten
  zh: 抹灰
- id: exterior-rendering
  type: skill
  en: Exterior rendering | Stucco
  es: Enfoscado | Revoco
  de: Außenputz
  zh: 外墙抹灰
- id: drywall-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/fd8a3c14-fe25-4490-a85d-0215d0a5aa6f
  en: Drywall installation | Drylining | Plasterboard
  es: Instalación de pladur | Pladur | Tablaroca
  de: Trockenbau
  zh: 石膏板安装 | 轻钢龙骨隔墙
- id: suspended-ceilings
  type: skill
  esco: http://data.europa.eu/esco/skill/3664c22d-ade8-4bdf-9827-95f0d2fe3131
  en: Suspended ceilings
  es: Falsos techos
  de: Abgehängte Decken | Akustikdecken
  zh: 吊顶安装
- id: taping-and-filling
  type: skill
  esco: http://data.europa.eu/esco/skill/7adeafea-6aac-48d8-989c-5cc51a7c6f32
  en: Taping and jointing | Drywall finishing
  es: Encintado y masillado
  de: Spachtelarbeiten
  zh: 批腻子 | 刮腻子
- id: insulation-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/7eea6974-d606-4175-b95e-f66554816783
  en: Insulation installation
  es: Instalación de aislamiento | Aislamiento térmico
  de: Dämmarbeiten | Wärmedämmung | WDVS
  zh: 保温施工
- id: firestopping
  type: skill
  esco: http://data.europa.eu/esco/skill/f33435ca-ec16-4bf1-8569-abf2ce8f04e3
  en: Firestopping | Passive fire protection
  es: Protección pasiva contra incendios
  de: Brandabschottung
  zh: 防火封堵
- id: glazing
  type: skill
  en: Glazing | Glass installation
  es: Acristalamiento
  de: Verglasung | Glasmontage
  zh: 玻璃安装
- id: glass-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/6375c84d-0624-49bb-81f3-a03e20dc5ac4
  en: Glass cutting
  es: Corte de vidrio
  de: Glaszuschnitt
  zh: 玻璃切割
- id: plumbing
  type: skill
  esco: http://data.europa.eu/esco/skill/8755734c-2919-41a3-9ca6-1e3d1f169213
  en: Plumbing
  es: Fontanería | Plomería
  de: Sanitärinstallation | Sanitärtechnik
  zh: 给排水安装 | 水暖安装
- id: pipe-fitting
  type: skill
  en: Pipe fitting | Pipework installation
  es: Montaje de tuberías
  de: Rohrleitungsbau | Rohrmontage
  zh: 管道安装
- id: bathroom-fitting
  type: skill
  en: Bathroom fitting
  es: Instalación de sanitarios
  de: Badmontage | Badsanierung
  zh: 卫浴安装
- id: leak-detection
  type: skill
  en: Leak detection
  es: Detección de fugas
  de: Leckortung | Lecksuche
  zh: 检漏 | 漏水检测
- id: pressure-testing
  type: skill
  en: Pressure testing | Hydrostatic testing
  es: Pruebas de presión | Pruebas de estanqueidad
  de: Druckprüfung | Dichtheitsprüfung
  zh: 试压
- id: drain-cleaning
  type: skill
  esco: http://data.europa.eu/esco/skill/8e946faa-b350-4cbe-9eeb-6fee739e6d98
  en: Drain cleaning | Drain jetting
  es: Desatascos
  de: Rohrreinigung | Kanalreinigung
  zh: 管道疏通
- id: pipe-laying
  type: skill
  esco: http://data.europa.eu/esco/skill/f0d4e3d4-2fb0-4ee2-bfee-f06416f7097a
  en: Pipe laying | Drainage installation
  es: Tendido de tuberías | Redes de saneamiento
  de: Rohrverlegung | Kanalbau
  zh: 管道敷设
- id: isometric-drawings
  type: knowledge
  en: Piping isometrics | Isometric drawings
  es: Planos isométricos
  de: Rohrisometrien | Isometrien
  zh: 管道轴测图
- id: heating-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/95013213-ee67-493b-86d0-e383e0f72482
  en: Heating systems | Central heating
  es: Sistemas de calefacción
  de: Heizungstechnik | Heizungsanlagen
  zh: 供暖系统
- id: boiler-servicing
  type: skill
  en: Boiler servicing | Boiler repair
  es: Mantenimiento de calderas
  de: Heizungswartung | Kesselwartung
  zh: 壁挂炉维修 | 锅炉维修
- id: heat-pump-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/00735755-adc6-4ea0-b034-b8caff339c9f
  en: Heat pump installation
  es: Instalación de aerotermia
  de: Wärmepumpeninstallation
  zh: 热泵安装
- id: gas-fitting-licence
  type: licence
  en: Gas fitting licence | Gas Safe | CCN1
  es: Carné de instalador de gas
  de: Gaskonzession | TRGI
  zh: 燃气安装维修资格证
- id: fire-sprinkler-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6ecf8396-cc15-4be7-b5f8-c19dcab2e137
  en: Fire sprinkler systems
  es: Rociadores contra incendios
  de: Sprinkleranlagen
  zh: 消防喷淋系统
- id: air-conditioning-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/b49036dd-059b-40d5-8ae9-0b1a6a64f668
  en: Air conditioning installation
  es: Instalación de aire acondicionado
  de: Klimaanlagenmontage
  zh: 空调安装
- id: hvac-maintenance
  type: skill
  en: HVAC maintenance | HVAC repair
  es: Mantenimiento de climatización
  de: Wartung von Klima- und Lüftungsanlagen
  zh: 空调维修 | 暖通维保
- id: refrigeration-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/badfeca0-e839-44e0-9f76-dc78785b7f97
  en: Refrigeration systems | Commercial refrigeration
  es: Frío industrial | Sistemas de refrigeración
  de: Kältetechnik | Kälteanlagen
  zh: 制冷系统 | 制冷技术
- id: refrigerant-certificate
  type: licence
  en: Refrigerant handling certificate | F-Gas | EPA 608
  es: Carné de gases fluorados
  de: Kälteschein
  zh: 制冷与空调作业证 | 制冷证
- id: ductwork
  type: skill
  esco: http://data.europa.eu/esco/skill/792789aa-6122-4dd7-be50-bcdb46f85725
  en: Ductwork installation | Ductwork
  es: Montaje de conductos
  de: Lüftungsbau | Luftkanalmontage
  zh: 风管安装
- id: flue-inspection
  type: skill
  esco: http://data.europa.eu/esco/skill/ef6aeca0-e93e-4345-9f5a-347db844f26b
  en: Flue inspection and sweeping
  es: Deshollinado
  de: Abgasmessung | Feuerstättenschau
  zh: 烟道清理检查
- id: painting-and-decorating
  type: skill
  esco: http://data.europa.eu/esco/skill/b826a56a-811d-477c-b165-271729f644a4
  en: Painting and decorating | Interior painting
  es: Pintura de interiores | Pintura decorativa
  de: Malerarbeiten | Anstricharbeiten
  zh: 墙面涂刷 | 刷漆
- id: wallpapering
  type: skill
  esco: http://data.europa.eu/esco/skill/3816bddd-0765-48d6-b972-0f9aa7296a46
  en: Wallpapering
  es: Empapelado
  de: Tapezieren | Tapezierarbeiten
  zh: 贴墙纸
- id: spray-painting
  type: skill
  esco: http://data.europa.eu/esco/skill/4c68d1c3-66d9-4631-a6ff-b13d2ce9ff17
  en: Spray painting
  es: Pintura a pistola
  de: Spritzlackieren | Nasslackierung
  zh: 喷漆
- id: powder-coating
  type: skill
  en: Powder coating
  es: Pintura en polvo
  de: Pulverbeschichtung
  zh: 粉末喷涂 | 喷粉
- id: surface-preparation
  type: skill
  esco: http://data.europa.eu/esco/skill/7d2a1c45-fae0-4bd6-b570-c668c9d4eda7
  en: Surface preparation
  es: Preparación de superficies
  de: Untergrundvorbereitung
  zh: 基层处理
- id: sanding
  type: skill
  esco: http://data.europa.eu/esco/skill/95097774-1a0e-4501-a3d9-b0f31973e02d
  en: Sanding
  es: Lijado
  de: Schleifarbeiten
  zh: 砂光 | 砂磨
- id: colour-matching
  type: skill
  esco: http://data.europa.eu/esco/skill/322a8b34-af40-438c-ac67-882d482b7643
  en: Colour matching | Color matching
  es: Igualación de color | Colorimetría
  de: Farbtonabstimmung | Farbmischen
  zh: 调色
- id: abrasive-blasting
  type: skill
  esco: http://data.europa.eu/esco/skill/27247d7e-d327-4ba2-87fe-215143be6453
  en: Abrasive blasting | Sandblasting | Shot blasting
  es: Granallado | Chorro de arena
  de: Sandstrahlen
  zh: 喷砂 | 抛丸
- id: corrosion-protection
  type: knowledge
  en: Corrosion protection
  es: Protección anticorrosiva
  de: Korrosionsschutz
  zh: 防腐处理
- id: electrical-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/52797dce-911c-4e6d-b0cb-491f6469014f
  en: Electrical installation | Electrical wiring
  es: Instalaciones eléctricas
  de: Elektroinstallation
  zh: 电气安装 | 电气布线
- id: wiring-diagrams
  type: skill
  esco: http://data.europa.eu/esco/skill/fe96f581-4905-4282-819c-922c68bda989
  en: Reading wiring diagrams | Electrical schematics
  es: Interpretación de esquemas eléctricos
  de: Lesen von Schaltplänen | Stromlaufpläne
  zh: 电气识图
- id: electrical-fault-finding
  type: skill
  en: Electrical fault finding | Electrical troubleshooting
  es: Diagnóstico de averías eléctricas
  de: Elektrische Fehlersuche
  zh: 电气故障排查
- id: electrical-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/3f6dc31c-ceef-4e93-9d8a-b4b862cf9b51
  en: Electrical inspection and testing | EICR
  es: Verificación de instalaciones eléctricas
  de: Elektroprüfung | DGUV V3
  zh: 电气检测
- id: wiring-regulations
  type: knowledge
  esco: http://data.europa.eu/esco/skill/76526bf6-bada-4ca1-8e79-6b9d4228b607
  en: Wiring regulations | National Electrical Code | 18th Edition
  es: Reglamento de baja tensión | REBT
  de: VDE-Vorschriften | VDE 0100
  zh: 电气安装规范
- id: electrician-licence
  type: licence
  en: Electrician licence | Electrical license | ECS card
  es: Carné de instalador electricista
  de: Qualifikation als Elektrofachkraft
  zh: 电工证 | 低压电工证
- id: conduit-installation
  type: skill
  en: Conduit and cable tray installation | Conduit bending
  es: Canalizaciones eléctricas
  de: Kabeltrassenmontage
  zh: 线管桥架安装
- id: cable-pulling
  type: skill
  en: Cable pulling | Cable laying
  es: Tendido de cables
  de: Kabelverlegung | Kabelzug
  zh: 电缆敷设
- id: cable-jointing
  type: skill
  esco: http://data.europa.eu/esco/skill/4a30802f-827c-4706-9099-de85beee6cb5
  en: Cable jointing | Cable splicing
  es: Empalme de cables
  de: Muffenmontage
  zh: 电缆头制作
- id: panel-wiring
  type: skill
  esco: http://data.europa.eu/esco/skill/477034ef-132e-467a-94af-30d017fefd26
  en: Control panel wiring | Panel building
  es: Montaje de cuadros eléctricos
  de: Schaltschrankbau | Schaltschrankverdrahtung
  zh: 电控柜接线 | 配电柜装配
- id: lighting-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/6f8d750e-aba4-459c-b4d7-220bddff9f58
  en: Lighting installation
  es: Instalación de alumbrado
  de: Leuchtenmontage
  zh: 灯具安装
- id: electric-motor-repair
  type: skill
  en: Electric motor repair | Motor rewinding
  es: Reparación de motores eléctricos | Bobinado
  de: Elektromotoreninstandsetzung
  zh: 电机维修
- id: overhead-lines
  type: knowledge
  esco: http://data.europa.eu/esco/skill/0c627853-241e-405b-9044-aaff6bca133e
  en: Overhead power lines
  es: Líneas eléctricas aéreas
  de: Freileitungsbau
  zh: 架空线路
- id: hv-switching
  type: licence
  en: High-voltage switching authorisation
  es: Habilitación para maniobras de alta tensión
  de: Schaltberechtigung
  zh: 高压电工证
- id: solar-panel-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/18d3f89a-6ac5-4ca6-bf93-0baec4e13bcd
  en: Solar panel installation | PV installation
  es: Instalación de placas solares
  de: PV-Montage | Photovoltaikmontage
  zh: 光伏安装
- id: ev-charger-installation
  type: skill
  en: EV charger installation
  es: Instalación de puntos de recarga
  de: Wallbox-Installation
  zh: 充电桩安装
- id: meter-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/9807025d-6966-42d3-a844-5a5cf9ec4819
  en: Meter installation | Smart metering
  es: Instalación de contadores
  de: Zählermontage | Zählerwechsel
  zh: 计量表安装
- id: meter-reading
  type: skill
  en: Meter reading
  es: Lectura de contadores
  de: Zählerablesung
  zh: 抄表
- id: multimeter
  type: tool
  en: Multimeter
  es: Multímetro | Polímetro
  de: Multimeter
  zh: 万用表
- id: lift-maintenance
  type: skill
  en: Elevator maintenance | Lift maintenance
  es: Mantenimiento de ascensores
  de: Aufzugswartung | Aufzugstechnik
  zh: 电梯维保
- id: appliance-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/aeb5c424-120a-4d80-82a9-e24c5044714c
  en: Appliance repair
  es: Reparación de electrodomésticos
  de: Hausgerätereparatur
  zh: 家电维修
- id: lock-fitting
  type: skill
  esco: http://data.europa.eu/esco/skill/113bbd65-c580-4155-b2d5-9f6d068712e2
  en: Lock fitting and opening | Locksmithing
  es: Apertura e instalación de cerraduras
  de: Türöffnung | Schließtechnik
  zh: 开锁换锁
- id: key-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/748c2921-e878-4ebd-98d4-36a6b692add7
  en: Key cutting
  es: Duplicado de llaves
  de: Schlüsselanfertigung
  zh: 配钥匙
- id: rigging
  type: skill
  esco: http://data.europa.eu/esco/skill/5bb81494-2560-4018-9e4a-5544133e6af7
  en: Rigging and slinging | Rigging *
  es: Eslingado | Maniobras de izaje
  de: Anschlagen von Lasten
  zh: 起重吊装 | 司索
- id: crane-signalling
  type: skill
  esco: http://data.europa.eu/esco/skill/dcf821b6-812e-49de-a7a9-3643c35b13ce
  en: Crane signalling
  es: Señalización de grúas
  de: Kraneinweisung
  zh: 起重指挥
- id: steel-erection
  type: skill
  en: Steel erection
  es: Montaje de estructuras metálicas
  de: Stahlbaumontage
  zh: 钢结构安装
- id: trenching
  type: skill
  esco: http://data.europa.eu/esco/skill/d2b3891d-d710-4f53-9a68-ff7b1158fef5
  en: Trenching and excavation | Groundworks
  es: Excavación de zanjas
  de: Erdarbeiten | Tiefbauarbeiten
  zh: 沟槽开挖 | 土方作业
- id: asphalt-laying
  type: skill
  esco: http://data.europa.eu/esco/skill/e7e19a59-a780-457b-a027-e901a5cf1ea3
  en: Asphalt laying | Asphalt paving
  es: Asfaltado
  de: Asphalteinbau
  zh: 沥青摊铺
- id: paving
  type: skill
  esco: http://data.europa.eu/esco/skill/bdc46a39-9da4-48bd-b1c1-172af29f045b
  en: Paving and kerbing | Block paving
  es: Adoquinado
  de: Pflasterarbeiten
  zh: 铺路砖 | 路缘石安装
- id: soil-compaction
  type: skill
  esco: http://data.europa.eu/esco/skill/0ca56d28-7453-493a-ae67-b4f37349d5e9
  en: Soil compaction
  es: Compactación de terrenos
  de: Bodenverdichtung
  zh: 土方夯实
- id: roadworks-signing
  type: skill
  en: Roadworks traffic control | Flagging *
  es: Señalización de obras
  de: Baustellenabsicherung
  zh: 施工交通疏导
- id: track-maintenance
  type: skill
  esco: http://data.europa.eu/esco/skill/19da5526-0a6f-4dbb-9d73-2509912271ff
  en: Railway track maintenance
  es: Mantenimiento de vía
  de: Gleisbau
  zh: 铁路线路养护
- id: mini-excavator
  type: tool
  esco: http://data.europa.eu/esco/skill/978a76ca-0d14-43b5-a69d-1996dfeb22de
  en: Mini excavator | Mini digger
  es: Miniexcavadora
  de: Minibagger
  zh: 小型挖掘机
- id: jackhammer
  type: tool
  esco: http://data.europa.eu/esco/skill/9f4f42a1-441d-401f-b0ea-cf4ff82816a7
  en: Jackhammer
  es: Martillo neumático
  de: Abbruchhammer | Presslufthammer
  zh: 风镐 | 电镐
- id: minor-repairs
  type: skill
  esco: http://data.europa.eu/esco/skill/6768f208-f11e-4a07-8644-c59d5e035b76
  en: Minor building repairs | General repairs
  es: Pequeñas reparaciones
  de: Kleinreparaturen
  zh: 日常小修 | 综合维修
- id: commercial-diving
  type: licence
  en: Commercial diving certificate
  es: Título de buceador profesional
  de: Berufstaucherausbildung
  zh: 职业潜水员证
- id: shotfiring
  type: skill
  esco: http://data.europa.eu/esco/skill/c42a92b2-a802-4cf6-a645-3904004bbdbe
  en: Blasting | Shotfiring
  es: Voladuras
  de: Sprengarbeiten
  zh: 爆破作业
- id: butchery
  type: skill
  en: Butchery | Meat cutting
  es: Despiece de carne | Corte de carne
  de: Fleischzerlegung
  zh: 肉类分割
- id: deboning
  type: skill
  en: Deboning | Boning
  es: Deshuesado
  de: Ausbeinen
  zh: 剔骨
- id: sausage-making
  type: skill
  en: Sausage making
  es: Elaboración de embutidos
  de: Wurstherstellung
  zh: 香肠制作
- id: slaughtering
  type: skill
  esco: http://data.europa.eu/esco/skill/04e08696-b62e-446c-9b53-3b48f9af0904
  en: Slaughtering
  es: Sacrificio de animales
  de: Schlachtung
  zh: 屠宰
- id: fish-filleting
  type: skill
  esco: http://data.europa.eu/esco/skill/213873ff-2b1e-47ce-bd00-84fe82864449
  en: Fish filleting
  es: Fileteado de pescado
  de: Fischfiletieren
  zh: 鱼类分割 | 杀鱼
- id: knife-sharpening
  type: skill
  esco: http://data.europa.eu/esco/skill/8ed75e0b-673c-4eb3-984d-de566db5dbc6
  en: Knife sharpening
  es: Afilado de cuchillos
  de: Messerschärfen
  zh: 磨刀
- id: dough-making
  type: skill
  esco: http://data.europa.eu/esco/skill/d87653a0-87b0-4c03-a44a-bf0a217431a2
  en: Dough making | Dough mixing
  es: Amasado | Elaboración de masas
  de: Teigherstellung
  zh: 和面 | 面团制作
- id: oven-operation
  type: skill
  esco: http://data.europa.eu/esco/skill/77250067-81bd-4e18-865e-2be6ca26c8a8
  en: Baking oven operation
  es: Manejo de hornos | Horneado
  de: Ofenführung
  zh: 烤炉操作
- id: chocolate-work
  type: skill
  esco: http://data.europa.eu/esco/skill/58a98b9f-9030-4bbf-a404-3d4877fd53cd
  en: Chocolate work | Chocolate tempering
  es: Bombonería
  de: Pralinenherstellung
  zh: 巧克力制作
- id: cheese-making
  type: skill
  esco: http://data.europa.eu/esco/skill/d2150558-2012-4639-9247-4da53346e54b
  en: Cheese making
  es: Elaboración de quesos
  de: Käseherstellung
  zh: 奶酪制作
- id: food-preserving
  type: skill
  esco: http://data.europa.eu/esco/skill/e4a46d74-71a8-469a-85ad-e40278a23ba1
  en: Food preserving | Canning
  es: Elaboración de conservas
  de: Lebensmittelkonservierung
  zh: 食品腌制与罐藏
- id: sensory-grading
  type: skill
  en: Tasting and grading | Cupping *
  es: Cata y clasificación
  de: Verkostung und Bewertung
  zh: 感官品评 | 审评
- id: coffee-roasting
  type: skill
  esco: http://data.europa.eu/esco/skill/990c3121-1662-4421-a378-42f542ac94b1
  en: Coffee roasting
  es: Tueste de café
  de: Kaffeeröstung
  zh: 咖啡烘焙
- id: tobacco-processing
  type: skill
  en: Tobacco processing
  es: Procesado de tabaco
  de: Tabakverarbeitung
  zh: 烟叶加工
- id: hand-sewing
  type: skill
  esco: http://data.europa.eu/esco/skill/477856e7-92e6-43e8-ad67-e2d7129a5188
  en: Hand sewing
  es: Costura a mano
  de: Handnähen
  zh: 手缝
- id: tailoring
  type: skill
  esco: http://data.europa.eu/esco/skill/a8fc2710-a8fe-4e49-b580-9bb8ec0fbd8e
  en: Bespoke tailoring | Dressmaking
  es: Sastrería | Confección a medida
  de: Maßschneiderei
  zh: 量体裁衣 | 服装定制
- id: garment-alterations
  type: skill
  esco: http://data.europa.eu/esco/skill/7e2f6f05-d6ef-45f3-a33c-5d6d0b07e1cf
  en: Garment alterations
  es: Arreglos de ropa
  de: Änderungsschneiderei
  zh: 改衣
- id: pattern-making
  type: skill
  esco: http://data.europa.eu/esco/skill/2ac79be0-1f66-48da-84a6-2d294179927f
  en: Pattern making | Pattern cutting
  es: Patronaje
  de: Schnittkonstruktion | Schnitterstellung
  zh: 服装制版 | 打版
- id: pattern-grading
  type: skill
  esco: http://data.europa.eu/esco/skill/9eda8999-cc4a-4a50-8991-f8c4f2c87e12
  en: Pattern grading
  es: Escalado de patrones
  de: Gradierung
  zh: 放码 | 推板
- id: apparel-cad
  type: tool
  esco: http://data.europa.eu/esco/skill/d8ee0b01-3d33-4a32-a07c-6a107400cac0
  en: Apparel CAD | Lectra | Gerber AccuMark
  es: CAD de patronaje | Lectra | Optitex
  de: Bekleidungs-CAD | Lectra | Grafis
  zh: 服装CAD
- id: fabric-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/a3b7b8ec-794b-4821-8c6b-465fe2c7a691
  en: Fabric cutting
  es: Corte de tejidos
  de: Stoffzuschnitt
  zh: 面料裁剪
- id: fabric-knowledge
  type: knowledge
  esco: http://data.europa.eu/esco/skill/73b4cc3b-3827-4c54-ac54-d912e5cdae21
  en: Fabrics and fibres
  es: Tejidos y fibras
  de: Textilkunde
  zh: 面料知识
- id: embroidery
  type: skill
  esco: http://data.europa.eu/esco/skill/1fe563ab-47b8-4092-98d6-2ac94952891e
  en: Embroidery
  es: Bordado
  de: Stickerei
  zh: 刺绣
- id: upholstery
  type: skill
  esco: http://data.europa.eu/esco/skill/ca99a4f9-4ead-4d17-a430-dda2cd6fb5ed
  en: Upholstery
  es: Tapizado | Tapicería
  de: Polstern | Polsterarbeiten
  zh: 软包 | 扪皮
- id: leatherworking
  type: skill
  en: Leatherworking
  es: Marroquinería
  de: Lederverarbeitung
  zh: 皮具制作
- id: tanning
  type: skill
  esco: http://data.europa.eu/esco/skill/24ccd586-3c38-4f60-ac70-8f984ca13449
  en: Leather tanning
  es: Curtido de pieles
  de: Gerben
  zh: 皮革鞣制
- id: shoemaking
  type: skill
  esco: http://data.europa.eu/esco/skill/b5b70429-a806-4b99-b435-3f46bb71f54f
  en: Shoemaking and repair
  es: Fabricación y reparación de calzado
  de: Schuhfertigung und -reparatur
  zh: 制鞋修鞋
- id: goldsmithing
  type: skill
  esco: http://data.europa.eu/esco/skill/44fea655-139f-445d-aae5-8474fc86307b
  en: Goldsmithing | Jewellery making
  es: Orfebrería
  de: Goldschmiedearbeiten
  zh: 首饰制作 | 执模
- id: stone-setting
  type: skill
  esco: http://data.europa.eu/esco/skill/ea414fa9-a129-462e-845e-85ea021a255d
  en: Stone setting
  es: Engastado
  de: Edelsteinfassen
  zh: 宝石镶嵌
- id: engraving
  type: skill
  esco: http://data.europa.eu/esco/skill/69c0689f-09dc-45a8-bc8e-4952b19f7df2
  en: Engraving
  es: Grabado *
  de: Gravieren
  zh: 雕刻
- id: watch-repair
  type: skill
  esco: http://data.europa.eu/esco/skill/17b6d79e-06a9-43f4-8ab4-a43f48fe8b3d
  en: Watch repair
  es: Reparación de relojes
  de: Uhrenreparatur
  zh: 钟表维修
- id: precision-mechanics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/2fea2558-630e-480d-9e12-47a05bc19b55
  en: Precision mechanics
  es: Mecánica de precisión
  de: Feinmechanik | Feinwerktechnik
  zh: 精密机械
- id: instrument-making
  type: skill
  esco: http://data.europa.eu/esco/skill/1d465e7f-8dfd-4b55-9cab-9494a0f2b683
  en: Musical instrument making and repair
  es: Lutería
  de: Musikinstrumentenbau
  zh: 乐器制作与维修
- id: instrument-tuning
  type: skill
  esco: http://data.europa.eu/esco/skill/97b890ff-acd7-46ad-8d3a-4186f4d42bbf
  en: Instrument tuning
  es: Afinación de instrumentos
  de: Stimmen von Instrumenten
  zh: 调律 | 乐器调音
- id: pottery
  type: skill
  en: Pottery | Wheel throwing
  es: Alfarería
  de: Töpfern
  zh: 陶艺 | 拉坯
- id: kiln-firing
  type: skill
  esco: http://data.europa.eu/esco/skill/3e8aee6b-9ec5-486d-b8c8-ed69098e8b1d
  en: Kiln firing
  es: Cocción en horno cerámico
  de: Brennofenführung
  zh: 窑炉烧成
- id: glassblowing
  type: skill
  en: Glassblowing
  es: Soplado de vidrio
  de: Glasblasen
  zh: 玻璃吹制
- id: wood-carving
  type: skill
  esco: http://data.europa.eu/esco/skill/5e0ead74-5711-45ef-ba64-a88b0572aafe
  en: Wood carving
  es: Talla de madera
  de: Holzschnitzen
  zh: 木雕
- id: hand-weaving
  type: skill
  en: Hand weaving
  es: Tejido artesanal
  de: Handweben
  zh: 手工编织
- id: sign-making
  type: skill
  en: Sign making
  es: Rotulación
  de: Werbetechnik | Schilderherstellung
  zh: 标识制作
- id: vinyl-wrapping
  type: skill
  en: Vinyl application | Vehicle wrapping
  es: Colocación de vinilos
  de: Folierung
  zh: 贴膜
- id: building-construction
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6c190890-d5ab-46ab-915b-04e995dc0d76
  en: Building construction | Shell construction
  es: Obra gruesa | Obra de edificación
  de: Hochbau | Rohbau | Rohbauarbeiten
  zh: 房屋建筑施工 | 主体施工
- id: groundworks
  type: skill
  en: Underground construction | Civils work
  es: Obras de excavación | Obras de urbanización
  de: Tiefbau
  zh: 地下工程施工
- id: interior-fit-out
  type: skill
  en: Interior fit-out | Shopfitting
  es: Acabados interiores | Reformas de interiores
  de: Ladenbau
  zh: 室内装修施工
- id: site-measurement
  type: skill
  en: Site measurement | Measuring up
  es: Toma de medidas en obra
  de: Aufmaßerstellung | Aufmaße
  zh: 现场量尺
- id: facing-brickwork
  type: skill
  en: Facing brickwork | Brick veneer
  es: Ladrillo caravista | Ladrillo visto
  de: Verblendmauerwerk | Klinkerarbeiten
  zh: 清水墙砌筑
- id: refractory-lining
  type: skill
  en: Refractory lining
  es: Revestimiento refractario
  de: Feuerfestbau | Feuerungsbau
  zh: 筑炉 | 耐火材料砌筑
- id: concrete-repair
  type: skill
  en: Concrete repair
  es: Reparación de hormigón
  de: Betonsanierung | Betoninstandsetzung
  zh: 混凝土修补
- id: core-drilling
  type: skill
  esco: http://data.europa.eu/esco/skill/a57efaaf-0b4a-4d4a-9a7a-70c9dcfa1a48
  en: Core drilling | Concrete sawing
  es: Corte y perforación de hormigón
  de: Kernbohrungen | Betonsägen
  zh: 水钻开孔 | 混凝土切割
- id: strip-out
  type: skill
  en: Soft strip
  es: Vaciado de edificios
  de: Entkernungsarbeiten
  zh: 室内拆除
- id: external-wall-insulation
  type: skill
  en: External wall insulation | EIFS | ETICS
  es: Aislamiento térmico exterior | SATE
  de: Wärmedämmverbundsysteme | Vollwärmeschutz
  zh: 外墙保温
- id: pipe-insulation
  type: skill
  en: Pipe insulation | Pipe lagging
  es: Calorifugado | Aislamiento de tuberías
  de: Rohrisolierung | Technische Isolierung
  zh: 管道保温
- id: air-sealing
  type: skill
  en: Air sealing | Draught proofing
  es: Sellado de infiltraciones
  de: Luftdichtung | Luftdichtheit
  zh: 气密处理
- id: blower-door-testing
  type: skill
  en: Blower door testing
  es: Prueba de hermeticidad | Ensayo blower door
  de: Blower-Door-Test
  zh: 建筑气密性检测
- id: roof-framing
  type: skill
  en: Roof framing | Roof trusses
  es: Armado de cubiertas de madera
  de: Dachstuhlbau | Dachstühle
  zh: 木屋架制作
- id: stair-building
  type: skill
  en: Stair building | Staircase installation
  es: Fabricación de escaleras
  de: Treppenbau | Treppenmontage
  zh: 楼梯制作安装
- id: roof-windows
  type: skill
  esco: http://data.europa.eu/esco/skill/41bbfa08-ce0b-478f-beaa-f51c62e61796
  en: Skylight installation | Roof windows
  es: Instalación de claraboyas
  de: Dachfenstereinbau | Dachflächenfenster
  zh: 天窗安装
- id: carpet-fitting
  type: skill
  esco: http://data.europa.eu/esco/skill/2ebddf41-2b7b-44b9-8faf-4b4503035e14
  en: Carpet fitting | Carpet laying
  es: Colocación de moqueta
  de: Teppichverlegung | Teppichboden verlegen
  zh: 地毯铺设
- id: resilient-flooring
  type: skill
  esco: http://data.europa.eu/esco/skill/706a96f9-e824-47e9-a39b-e8558e8aa018
  en: Vinyl and laminate flooring | LVT
  es: Suelos vinílicos y laminados
  de: Designbeläge | Laminatverlegung | PVC-Beläge
  zh: 弹性地板铺装
- id: resin-flooring
  type: skill
  en: Resin flooring | Epoxy flooring
  es: Pavimentos de resina
  de: Epoxidharzbeschichtung
  zh: 环氧地坪
- id: facade-painting
  type: skill
  en: Exterior painting
  es: Pintura de fachadas
  de: Fassadenanstrich | Fassadengestaltung
  zh: 外墙涂装
- id: masking
  type: skill
  en: Masking and covering | Masking off
  es: Enmascarado de superficies
  de: Abkleben | Abdeckarbeiten
  zh: 喷涂遮蔽
- id: gilding
  type: skill
  en: Gilding
  es: Dorado con pan de oro
  de: Vergolden
  zh: 贴金
- id: blind-installation
  type: skill
  en: Blind and awning installation | Roller shutters
  es: Instalación de persianas y toldos
  de: Rollladenmontage | Sonnenschutztechnik | Markisenmontage
  zh: 遮阳产品安装
- id: automatic-doors
  type: skill
  esco: http://data.europa.eu/esco/skill/d6a75f98-6d49-4bc8-b209-1cda7e7953a4
  en: Automatic doors and gates | Overhead doors
  es: Puertas automáticas
  de: Tür- und Toranlagen | Tortechnik | Torantriebe
  zh: 自动门安装维修
- id: curtain-walling
  type: skill
  en: Curtain walling
  es: Muro cortina
  de: Pfosten-Riegel-Fassaden | Metallfassadenbau
  zh: 玻璃幕墙施工
- id: aluminium-joinery
  type: skill
  en: Aluminium joinery | Aluminum fabrication
  es: Carpintería de aluminio
  de: Aluminiumbau | Aluminiumverarbeitung
  zh: 铝合金门窗制作
- id: exhibition-stand-building
  type: skill
  en: Exhibition stand building
  es: Montaje de stands feriales
  de: Messebau | Messestandbau
  zh: 展台搭建
- id: asbestos-certificate
  type: licence
  en: Asbestos certificate | Asbestos awareness
  es: Formación en amianto
  de: Asbestschein
  zh: 石棉作业证
- id: scc-certificate
  type: licence
  en: SCC safety certificate | VCA certificate
  es: Certificado SCC
  de: SCC-Schein | SCC *
  zh: SCC安全证书
- id: fall-protection
  type: knowledge
  en: Fall protection | Fall arrest systems
  es: Sistemas anticaídas | Líneas de vida
  de: Absturzsicherung | PSAgA
  zh: 防坠落保护
- id: underfloor-heating
  type: skill
  esco: http://data.europa.eu/esco/skill/814f3782-62cb-4af8-8b13-98a71c5f60a2
  en: Underfloor heating | Radiant floor heating
  es: Suelo radiante
  de: Fußbodenheizung | Flächenheizung
  zh: 地暖安装
- id: hydronic-balancing
  type: skill
  esco: http://data.europa.eu/esco/skill/075228f2-d00d-4e24-9036-bccddbb9b414
  en: Hydronic balancing
  es: Equilibrado hidráulico
  de: Hydraulischer Abgleich
  zh: 水力平衡调试
- id: solar-thermal
  type: knowledge
  esco: http://data.europa.eu/esco/skill/ab0deac2-b872-45c8-ad65-657938d2fe79
  en: Solar thermal systems
  es: Energía solar térmica
  de: Solarthermie | Solarthermieanlagen
  zh: 太阳能热水系统
- id: gas-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/7a96889b-5ae5-4a43-bcdf-ed38a759b739
  en: Gas installation | Gas pipework
  es: Instalaciones de gas
  de: Gasinstallation
  zh: 燃气管道安装
- id: water-heater-installation
  type: skill
  en: Water heater installation | Unvented cylinders
  es: Instalación de calentadores | Agua caliente sanitaria
  de: Warmwasserbereitung | Warmwasserspeicher
  zh: 热水器安装
- id: water-hygiene
  type: knowledge
  en: Drinking water hygiene | Legionella control | Backflow prevention
  es: Prevención de legionela
  de: Trinkwasserhygiene | VDI 6023
  zh: 饮用水卫生
- id: flue-gas-analysis
  type: skill
  en: Flue gas analysis | Combustion analysis
  es: Análisis de combustión
  de: Immissionsschutzmessung
  zh: 烟气分析
- id: ventilation-systems
  type: knowledge
  esco: http://data.europa.eu/esco/skill/539edd73-5c9b-4498-96f2-68a9cd2e6073
  en: Ventilation systems | Air handling units
  es: Sistemas de ventilación
  de: Lüftungstechnik | Lüftungsanlagen | RLT-Anlagen
  zh: 通风系统
- id: air-balancing
  type: skill
  en: Air balancing
  es: Equilibrado de caudales de aire
  de: Luftmengenmessung | Einregulierung von Lüftungsanlagen
  zh: 风量平衡调试
- id: ammonia-refrigeration
  type: knowledge
  en: Ammonia refrigeration
  es: Refrigeración con amoníaco
  de: Ammoniak-Kälteanlagen | NH3-Kälteanlagen
  zh: 氨制冷
- id: plastic-pipe-welding
  type: skill
  esco: http://data.europa.eu/esco/skill/4e8ce455-9dbb-4ada-b79b-2f89021f4947
  en: Plastic welding | Electrofusion | Butt fusion
  es: Termofusión | Electrofusión
  de: Kunststoffschweißen | PE-Schweißen | GW 330
  zh: 热熔焊接
- id: sewer-construction
  type: skill
  esco: http://data.europa.eu/esco/skill/f0d4e3d4-2fb0-4ee2-bfee-f06416f7097a
  en: Sewer construction
  es: Construcción de alcantarillado
  de: Kanalbauarbeiten
  zh: 排水管网施工
- id: pipe-relining
  type: skill
  en: Pipe relining | CIPP lining
  es: Rehabilitación de tuberías sin zanja
  de: Kanalsanierung | Schlauchlining
  zh: 管道非开挖修复
- id: trench-shoring
  type: skill
  en: Trench shoring
  es: Entibación
  de: Grabenverbau | Verbauarbeiten
  zh: 沟槽支护
- id: utility-locating
  type: skill
  en: Utility locating | Cable avoidance
  es: Localización de servicios enterrados
  de: Leitungsortung
  zh: 地下管线探测
- id: piling
  type: skill
  esco: http://data.europa.eu/esco/skill/88f57ecb-41c7-4ef3-b7cd-7b117dcc6fef
  en: Piling * | Pile driving
  es: Pilotaje de cimentaciones | Hinca de pilotes
  de: Pfahlgründung | Spezialtiefbau | Rammarbeiten
  zh: 桩基施工 | 打桩
- id: tunnelling
  type: skill
  en: Tunnelling | Tunneling work
  es: Excavación de túneles
  de: Tunnelbau | Tunnelvortrieb
  zh: 隧道施工
- id: stove-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/98e6ae97-fe34-4e50-ab17-dcaf21006376
  en: Stove and fireplace installation
  es: Instalación de estufas y chimeneas
  de: Ofenbau | Kaminbau
  zh: 壁炉安装
- id: fire-extinguisher-servicing
  type: skill
  en: Fire extinguisher servicing
  es: Mantenimiento de extintores
  de: Feuerlöscherwartung | Feuerlöscherprüfung
  zh: 灭火器维保
- id: fire-alarm-installation
  type: skill
  en: Fire alarm installation
  es: Instalación de detección de incendios
  de: Installation von Brandmeldeanlagen | Brandmeldetechnik | DIN 14675
  zh: 火灾报警系统安装
- id: knx
  type: tool
  en: KNX | KNX/EIB
  es: KNX
  de: KNX | EIB * | KNX-Programmierung
  zh: KNX
- id: portable-appliance-testing
  type: skill
  en: Portable appliance testing | PAT testing
  es: Revisión de aparatos eléctricos portátiles
  de: Prüfung ortsveränderlicher Geräte | DGUV Vorschrift 3
  zh: 便携电器安全检测
- id: cable-tray-installation
  type: skill
  en: Cable tray installation | Cable containment
  es: Montaje de bandejas portacables
  de: Kabeltrassenbau | Kabeltrassen | Trassenbau
  zh: 桥架安装
- id: distribution-boards
  type: skill
  en: Distribution boards | Consumer units
  es: Cuadros de distribución | Tableros de distribución
  de: Unterverteilungen | Zählerschränke | Verteilerbau
  zh: 配电箱安装
- id: earthing
  type: skill
  esco: http://data.europa.eu/esco/skill/cbcce641-a001-47eb-b15b-476da8dfc9ce
  en: Earthing and lightning protection | Grounding and bonding
  es: Puesta a tierra | Pararrayos
  de: Blitzschutz | Erdungsanlagen | Potentialausgleich
  zh: 防雷接地
- id: switchgear
  type: knowledge
  en: Switchgear | Medium-voltage switchgear
  es: Aparamenta eléctrica | Celdas de media tensión
  de: Schaltanlagen | Mittelspannungsanlagen
  zh: 开关柜
- id: transformer-maintenance
  type: skill
  en: Transformer maintenance
  es: Mantenimiento de transformadores
  de: Transformatorenwartung | Trafostationen
  zh: 变压器检修
- id: live-working
  type: skill
  en: Live working | Live-line work
  es: Trabajos en tensión
  de: Arbeiten unter Spannung
  zh: 带电作业
- id: standby-generators
  type: knowledge
  en: Standby generators | Emergency power systems
  es: Grupos electrógenos
  de: Notstromaggregate | Netzersatzanlagen
  zh: 备用发电机组
- id: solar-inverters
  type: knowledge
  en: Solar inverters
  es: Inversores fotovoltaicos
  de: Wechselrichter | AC-Montage
  zh: 光伏逆变器
- id: overhead-catenary
  type: knowledge
  en: Railway catenary
  es: Catenaria ferroviaria
  de: Oberleitungsbau | Fahrleitungsbau
  zh: 接触网
- id: signal-maintenance
  type: skill
  esco: http://data.europa.eu/esco/skill/d2dae131-dd89-4e60-ba83-77e41db9d7bb
  en: Railway signal maintenance
  es: Mantenimiento de señalización ferroviaria
  de: Instandhaltung von Signalanlagen | Weichenantriebe
  zh: 铁路信号维护
- id: meat-curing
  type: skill
  en: Curing and smoking | Meat curing
  es: Curado y ahumado | Salazón
  de: Pökeln | Räuchern
  zh: 腌制熏制
- id: meat-portioning
  type: skill
  en: Meat portioning | Meat trimming
  es: Fileteado de carne | Porcionado de carne
  de: Feinzerlegung | Fleischzuschnitt
  zh: 肉品修割
- id: sourdough
  type: skill
  en: Sourdough baking
  es: Masa madre
  de: Sauerteigführung | Sauerteig
  zh: 酸种面包制作
- id: dough-laminating
  type: skill
  en: Dough laminating | Viennoiserie
  es: Hojaldrado | Bollería
  de: Tourieren | Feingebäck
  zh: 开酥
- id: dough-shaping
  type: skill
  esco: http://data.europa.eu/esco/skill/8f96b592-24c4-40c3-bb88-189ae3a1e405
  en: Dough shaping
  es: Formado de masas
  de: Teigaufarbeitung | Aufarbeiten von Teigen
  zh: 面团整形
- id: ice-cream-making
  type: skill
  esco: http://data.europa.eu/esco/skill/47d0c7cb-fa5b-4cee-a35f-0bbbeac974ea
  en: Ice cream making | Gelato making
  es: Elaboración de helados
  de: Speiseeisherstellung | Eisherstellung
  zh: 冰淇淋制作
- id: curtain-making
  type: skill
  esco: http://data.europa.eu/esco/skill/80cf93a8-4436-4c89-aa4d-14086536ae81
  en: Curtain making
  es: Confección de cortinas
  de: Gardinen nähen | Fensterdekoration
  zh: 窗帘制作
- id: saddlery
  type: skill
  en: Saddlery
  es: Guarnicionería | Talabartería
  de: Sattlerarbeiten
  zh: 马具制作
- id: furniture-restoration
  type: skill
  en: Furniture restoration | French polishing
  es: Restauración de muebles
  de: Möbelrestaurierung | Möbelaufarbeitung
  zh: 家具修复
- id: edge-banding
  type: skill
  esco: http://data.europa.eu/esco/skill/52928b39-aa98-41ed-b310-f8befa6f16ce
  en: Edge banding
  es: Canteado | Chapado de cantos
  de: Kantenanleimen | Kantenanleimmaschine
  zh: 封边
- id: panel-saw
  type: tool
  esco: http://data.europa.eu/esco/skill/c8665888-bf94-4ca8-accb-0b8ab1e82e09
  en: Panel saw | Table saw
  es: Escuadradora | Seccionadora
  de: Formatkreissäge | Plattensäge
  zh: 推台锯
- id: woodwop
  type: tool
  en: woodWOP
  es: woodWOP
  de: woodWOP
  zh: woodWOP
- id: boatbuilding
  type: skill
  en: Boatbuilding
  es: Construcción de embarcaciones | Carpintería de ribera
  de: Bootsbau | Yachtbau
  zh: 船艇制造
- id: model-making
  type: skill
  esco: http://data.europa.eu/esco/skill/6ed67cf0-d8b9-4025-8b6e-a29a11e6b977
  en: Technical model making
  es: Modelismo industrial
  de: Technischer Modellbau | Gießereimodellbau
  zh: 模型制作 | 手板制作
- id: candle-making
  type: skill
  esco: http://data.europa.eu/esco/skill/727aeb22-40ef-45af-822d-3c72263a2bd9
  en: Candle making
  es: Fabricación de velas
  de: Kerzenherstellung
  zh: 蜡烛制作
- id: gem-cutting
  type: skill
  esco: http://data.europa.eu/esco/skill/a65cfdbd-5369-42b7-a183-607b2d19410f
  en: Gem cutting | Diamond polishing
  es: Talla de gemas
  de: Edelsteinschleifen
  zh: 宝石切磨
- id: lens-grinding
  type: skill
  en: Lens grinding | Optical polishing
  es: Tallado de óptica de precisión
  de: Optikfertigung | Linsenschleifen
  zh: 光学冷加工
- id: gunsmithing
  type: skill
  esco: http://data.europa.eu/esco/skill/08a65612-a801-4b84-933b-192bc8378e64
  en: Gunsmithing | Firearm repair
  es: Reparación de armas
  de: Waffeninstandsetzung | Büchsenmacherei
  zh: 枪械维修
- id: site-material-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/4af56376-7b2f-4ced-ac58-0c3967bd1e83
  en: Moving building materials | Loading out
  es: Acarreo de materiales de obra | Acopio de materiales
  de: Materialtransport auf der Baustelle | Baustellenlogistik
  zh: 工地材料搬运
- id: building-material-checks
  type: skill
  esco: http://data.europa.eu/esco/skill/50f2d23c-b3fb-48a5-967b-14fd0a6dd205
  en: Checking building materials
  es: Recepción de materiales de obra
  de: Baustoffkontrolle | Kontrolle von Baumaterial
  zh: 材料进场验收
- id: securing-work-areas
  type: skill
  esco: http://data.europa.eu/esco/skill/6ed2fb8d-3580-497f-8a21-30a0ada5caae
  en: Securing the work area | Cordoning off
  es: Delimitación de la zona de trabajo | Balizamiento
  de: Absichern des Arbeitsbereichs | Absperrarbeiten
  zh: 作业区域围挡 | 现场警戒
- id: electrical-fundamentals
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1fea0bc2-a6fa-4fe8-b36f-7a3194f8ed1c
  en: Electrical fundamentals | Basic electrical knowledge | Electrical theory
  es: Fundamentos de electricidad | Conocimientos de electricidad
  de: Elektrotechnische Grundkenntnisse | Elektrokenntnisse
  zh: 电工基础 | 电工原理
- id: instructed-electrical-person
  type: licence
  en: Electrically instructed person
  es: Trabajador autorizado en riesgo eléctrico
  de: Elektrotechnisch unterwiesene Person | EuP | Elektrofachkraft für festgelegte Tätigkeiten | EFKffT
  zh: 受过电气安全培训的人员
- id: socket-installation
  type: skill
  esco: http://data.europa.eu/esco/skill/52d6eb67-56c0-4ad7-b5c2-71e7c2362ece
  en: Fitting sockets and switches | Second fix electrical
  es: Instalación de enchufes e interruptores | Montaje de mecanismos eléctricos
  de: Montage von Steckdosen und Schaltern | Schalter und Steckdosen
  zh: 开关插座安装
- id: wall-chasing
  type: skill
  esco: http://data.europa.eu/esco/skill/ca1e4742-42cc-463a-9b12-a1733f06d7a3
  en: Wall chasing | Cutting chases
  es: Apertura de rozas | Ranurado de muros
  de: Stemmarbeiten | Schlitze stemmen | Schlitzarbeiten
  zh: 墙体开槽
- id: metal-stud-framing
  type: skill
  esco: http://data.europa.eu/esco/skill/8ed53702-3e4e-4637-a4c3-9dc8f4281019
  en: Metal stud framing | Metal framing
  es: Montaje de perfilería | Perfilería metálica
  de: Ständerwerk | Metallständerwände
  zh: 轻钢龙骨安装
- id: carcass-splitting
  type: skill
  esco: http://data.europa.eu/esco/skill/ef59f2b1-66d6-4a10-a775-00714fc4f2dc
  en: Carcass splitting | Carcass dressing
  es: Esquinado de canales | Faenado de canales
  de: Spalten von Schlachtkörpern | Grobzerlegung
  zh: 胴体劈半
