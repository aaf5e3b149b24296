- id: adobe-photoshop
  type: tool
  en: Adobe Photoshop | Photoshop
  es: Adobe Photoshop | Photoshop
  de: Adobe Photoshop | Photoshop
  zh: Adobe Photoshop | Photoshop | PS *
- id: adobe-illustrator
  type: tool
  en: Adobe Illustrator | Illustrator *
  es: Adobe Illustrator | Illustrator
  de: Adobe Illustrator | Illustrator *
  zh: Adobe Illustrator | Illustrator
- id: adobe-indesign
  type: tool
  en: Adobe InDesign | InDesign
  es: Adobe InDesign | InDesign
  de: Adobe InDesign | InDesign
  zh: Adobe InDesign | InDesign
- id: adobe-premiere-pro
  type: tool
  en: Adobe Premiere Pro | Premiere Pro | Premiere *
  es: Adobe Premiere Pro | Premiere *
  de: Adobe Premiere Pro | Premiere *
  zh: Adobe Premiere Pro | Premiere
- id: adobe-after-effects
  type: tool
  en: Adobe After Effects | After Effects
  es: Adobe After Effects | After Effects
  de: Adobe After Effects | After Effects
  zh: Adobe After Effects | After Effects | AE *
- id: adobe-lightroom
  type: tool
  en: Adobe Lightroom | Lightroom
  es: Adobe Lightroom | Lightroom
  de: Adobe Lightroom | Lightroom
  zh: Adobe Lightroom | Lightroom
- id: adobe-creative-cloud
  type: tool
  en: Adobe Creative Cloud | Adobe Creative Suite | Adobe CC
  es: Adobe Creative Cloud | Paquete Adobe | Suite Adobe
  de: Adobe Creative Cloud | Adobe Creative Suite
  zh: Adobe Creative Cloud | Adobe系列软件
- id: adobe-xd
  type: tool
  en: Adobe XD
  es: Adobe XD
  de: Adobe XD
  zh: Adobe XD
- id: figma
  type: tool
  en: Figma
  es: Figma
  de: Figma
  zh: Figma
- id: sketch
  type: tool
  en: Sketch *
  es: Sketch *
  de: Sketch *
  zh: Sketch *
- id: axure
  type: tool
  en: Axure | Axure RP
  es: Axure
  de: Axure
  zh: Axure
- id: canva
  type: tool
  en: Canva
  es: Canva
  de: Canva
  zh: Canva | 可画 *
- id: coreldraw
  type: tool
  en: CorelDRAW
  es: CorelDRAW
  de: CorelDRAW
  zh: CorelDRAW | CDR *
- id: blender
  type: tool
  en: Blender *
  es: Blender
  de: Blender *
  zh: Blender
- id: autodesk-maya
  type: tool
  en: Autodesk Maya | Maya *
  es: Autodesk Maya | Maya *
  de: Autodesk Maya | Maya *
  zh: Autodesk Maya | Maya
- id: 3ds-max
  type: tool
  en: 3ds Max | 3D Studio Max
  es: 3ds Max
  de: 3ds Max
  zh: 3ds Max | 3DMax
- id: cinema-4d
  type: tool
  en: Cinema 4D | C4D
  es: Cinema 4D
  de: Cinema 4D
  zh: Cinema 4D | C4D
- id: final-cut-pro
  type: tool
  en: Final Cut Pro | Final Cut
  es: Final Cut Pro
  de: Final Cut Pro
  zh: Final Cut Pro | FCPX
- id: davinci-resolve
  type: tool
  en: DaVinci Resolve
  es: DaVinci Resolve
  de: DaVinci Resolve
  zh: DaVinci Resolve | 达芬奇 *
- id: avid-media-composer
  type: tool
  en: Avid Media Composer | Avid *
  es: Avid Media Composer
  de: Avid Media Composer
  zh: Avid Media Composer
- id: capcut
  type: tool
  en: CapCut
  es: CapCut
  de: CapCut
  zh: 剪映 | CapCut
- id: pro-tools
  type: tool
  en: Pro Tools
  es: Pro Tools
  de: Pro Tools
  zh: Pro Tools
- id: ableton-live
  type: tool
  en: Ableton Live | Ableton
  es: Ableton Live
  de: Ableton Live
  zh: Ableton Live
- id: graphic-design
  type: skill
  en: Graphic design
  es: Diseño gráfico
  de: Grafikdesign
  zh: 平面设计
- id: typography
  type: knowledge
  en: Typography
  es: Tipografía
  de: Typografie
  zh: 字体设计
- id: layout-design
  type: skill
  en: Layout design | Page layout | Desktop publishing
  es: Maquetación | Diseño editorial
  de: Layoutgestaltung | Satz und Layout
  zh: 版式设计 | 排版
- id: visual-identity-design
  type: skill
  en: Visual identity design | Logo design
  es: Identidad visual | Diseño de logotipos
  de: Corporate Design | Logodesign
  zh: VI设计 | 标志设计
- id: colour-theory
  type: knowledge
  en: Colour theory | Color theory
  es: Teoría del color
  de: Farbenlehre
  zh: 色彩搭配 | 色彩理论
- id: illustration
  type: skill
  en: Illustration
  es: Ilustración
  de: Illustration
  zh: 插画
- id: drawing
  type: skill
  en: Freehand drawing | Sketching
  es: Dibujo a mano alzada | Dibujo artístico
  de: Freihandzeichnen
  zh: 手绘 | 素描
- id: ux-design
  type: skill
  en: UX design | User experience design
  es: Diseño UX | Experiencia de usuario
  de: UX-Design | User Experience
  zh: 用户体验设计 | UX设计
- id: ui-design
  type: skill
  en: UI design | User interface design
  es: Diseño UI | Diseño de interfaces
  de: UI-Design | Interface Design
  zh: UI设计 | 界面设计
- id: interaction-design
  type: skill
  en: Interaction design
  es: Diseño de interacción
  de: Interaktionsdesign
  zh: 交互设计
- id: user-research
  type: skill
  en: User research | UX research
  es: Investigación de usuarios
  de: Nutzerforschung | User Research
  zh: 用户研究
- id: usability-testing
  type: skill
  en: Usability testing
  es: Pruebas de usabilidad
  de: Usability-Tests
  zh: 可用性测试
- id: wireframing
  type: skill
  en: Wireframing and prototyping | Wireframing | Wireframes
  es: Wireframes y prototipos | Wireframes
  de: Wireframing | Wireframes
  zh: 线框图 | 原型设计
- id: design-systems
  type: knowledge
  en: Design systems
  es: Sistemas de diseño
  de: Designsysteme
  zh: 设计系统
- id: information-architecture
  type: knowledge
  en: Information architecture
  es: Arquitectura de la información
  de: Informationsarchitektur
  zh: 信息架构
- id: motion-graphics
  type: skill
  en: Motion graphics | Motion design
  es: Motion graphics | Grafismo animado
  de: Motion Design
  zh: 动效设计 | MG动画
- id: animation
  type: skill
  en: Animation | 2D animation | 3D animation
  es: Animación 2D y 3D | Animación digital
  de: Animation
  zh: 动画制作
- id: 3d-modelling
  type: skill
  en: 3D modelling | 3D modeling
  es: Modelado 3D
  de: 3D-Modellierung
  zh: 三维建模 | 3D建模
- id: 3d-rendering
  type: skill
  en: 3D rendering | V-Ray
  es: Renderizado | Infografía 3D
  de: 3D-Visualisierung
  zh: 效果图制作 | 三维渲染
- id: visual-effects
  type: skill
  en: Visual effects | VFX
  es: Efectos visuales | VFX
  de: Visuelle Effekte | VFX
  zh: 影视特效 | VFX
- id: storyboarding
  type: skill
  en: Storyboarding | Storyboards
  es: Guion gráfico | Storyboard
  de: Storyboarding
  zh: 分镜设计 | 分镜脚本
- id: art-direction
  type: skill
  en: Art direction | Creative direction
  es: Dirección de arte
  de: Art Direction
  zh: 美术指导 | 创意指导
- id: photography
  type: skill
  en: Photography
  es: Fotografía
  de: Fotografie
  zh: 摄影
- id: photo-retouching
  type: skill
  en: Photo retouching | Photo editing
  es: Retoque fotográfico | Edición de imágenes
  de: Bildbearbeitung | Retusche
  zh: 修图 | 图片处理
- id: studio-lighting
  type: skill
  en: Studio lighting
  es: Iluminación de estudio
  de: Studiobeleuchtung | Lichtsetzung
  zh: 影棚布光 | 布光
- id: camera-operation
  type: skill
  en: Camera operation | Videography
  es: Manejo de cámara | Grabación de vídeo
  de: Kameraführung
  zh: 摄像 | 视频拍摄
- id: cinematography
  type: skill
  en: Cinematography
  es: Dirección de fotografía
  de: Bildgestaltung
  zh: 电影摄影 | 镜头语言
- id: video-editing
  type: skill
  en: Video editing
  es: Edición de vídeo | Montaje de vídeo
  de: Videoschnitt | Videobearbeitung
  zh: 视频剪辑
- id: video-production
  type: skill
  en: Video production | Film production
  es: Producción audiovisual
  de: Videoproduktion | Filmproduktion
  zh: 视频制作 | 影视制作
- id: post-production
  type: skill
  en: Post-production
  es: Posproducción | Postproducción
  de: Postproduktion
  zh: 后期制作
- id: colour-grading
  type: skill
  en: Colour grading | Color grading
  es: Etalonaje | Corrección de color
  de: Farbkorrektur | Color Grading
  zh: 视频调色
- id: audio-editing
  type: skill
  en: Audio editing
  es: Edición de audio
  de: Audioschnitt | Tonbearbeitung
  zh: 音频剪辑
- id: audio-mixing
  type: skill
  en: Audio mixing | Mixing and mastering
  es: Mezcla de sonido
  de: Tonmischung
  zh: 混音
- id: sound-recording
  type: skill
  en: Sound recording
  es: Grabación de sonido
  de: Tonaufnahme
  zh: 录音
- id: sound-design
  type: skill
  en: Sound design
  es: Diseño sonoro
  de: Sounddesign
  zh: 音效设计
- id: live-broadcasting
  type: skill
  en: Live broadcasting
  es: Emisión en directo | Transmisión en vivo
  de: Live-Übertragung
  zh: 现场直播
- id: podcasting
  type: skill
  en: Podcast production | Podcasting
  es: Producción de pódcast
  de: Podcast-Produktion
  zh: 播客制作
- id: directing
  type: skill
  en: Film and stage directing
  es: Dirección escénica y de cine | Dirección de actores
  de: Regieführung
  zh: 执导 | 场面调度
- id: casting-performers
  type: skill
  en: Casting performers | Running auditions
  es: Selección de reparto
  de: Rollenbesetzung
  zh: 选角
- id: shoot-planning
  type: skill
  en: Shoot planning | Call sheets
  es: Plan de rodaje
  de: Drehplanung
  zh: 拍摄统筹 | 拍摄计划
- id: scriptwriting
  type: skill
  en: Scriptwriting | Screenwriting
  es: Escritura de guiones
  de: Drehbuchschreiben
  zh: 剧本创作 | 脚本撰写
- id: creative-writing
  type: skill
  en: Creative writing
  es: Escritura creativa
  de: Kreatives Schreiben
  zh: 文学创作 | 创意写作
- id: storytelling
  type: skill
  en: Storytelling
  es: Storytelling | Narrativa
  de: Storytelling
  zh: 叙事能力
- id: news-writing
  type: skill
  en: News writing | News reporting
  es: Redacción periodística
  de: Journalistisches Schreiben
  zh: 新闻写作 | 新闻采编
- id: journalistic-research
  type: skill
  en: Journalistic research | Investigative reporting
  es: Investigación periodística
  de: Journalistische Recherche
  zh: 新闻调查
- id: media-interviewing
  type: skill
  en: Journalistic interviewing
  es: Entrevistas periodísticas
  de: Journalistische Interviews
  zh: 采访
- id: fact-checking
  type: skill
  en: Fact-checking
  es: Verificación de hechos
  de: Faktencheck
  zh: 事实核查
- id: copy-editing
  type: skill
  en: Copy editing | Copyediting | Sub-editing
  es: Corrección de estilo | Edición de textos
  de: Redigieren | Lektorat
  zh: 文字编辑 | 审稿
- id: proofreading
  type: skill
  en: Proofreading
  es: Corrección de pruebas | Corrección ortotipográfica
  de: Korrekturlesen | Korrektorat
  zh: 校对
- id: editorial-planning
  type: skill
  en: Editorial planning | Editorial calendar
  es: Planificación editorial
  de: Redaktionsplanung | Themenplanung
  zh: 选题策划
- id: style-guides
  type: knowledge
  en: Style guides | AP Style | Chicago Manual of Style
  es: Libros de estilo
  de: Redaktionsleitfäden
  zh: 编辑规范
- id: publishing
  type: knowledge
  en: Book publishing
  es: Sector editorial
  de: Verlagswesen
  zh: 图书出版 | 出版流程
- id: media-law
  type: knowledge
  en: Media law and ethics | Media law
  es: Derecho de la información
  de: Medienrecht | Presserecht
  zh: 新闻法规
- id: technical-writing
  type: skill
  en: Technical writing
  es: Redacción técnica
  de: Technische Redaktion
  zh: 技术写作 | 技术文档撰写
- id: dita
  type: tool
  en: DITA | Structured authoring
  es: DITA
  de: DITA
  zh: DITA
- id: madcap-flare
  type: tool
  en: MadCap Flare
  es: MadCap Flare
  de: MadCap Flare
  zh: MadCap Flare
- id: translation
  type: skill
  en: Translation
  es: Traducción
  de: Übersetzen | Fachübersetzung
  zh: 笔译 | 翻译
- id: consecutive-interpreting
  type: skill
  en: Consecutive interpreting
  es: Interpretación consecutiva
  de: Konsekutivdolmetschen
  zh: 交替传译
- id: simultaneous-interpreting
  type: skill
  en: Simultaneous interpreting
  es: Interpretación simultánea
  de: Simultandolmetschen
  zh: 同声传译
- id: localisation
  type: skill
  en: Localisation | Localization
  es: Localización de contenidos
  de: Lokalisierung
  zh: 本地化
- id: cat-tools
  type: tool
  en: CAT tools | Trados | memoQ
  es: Herramientas TAO | Trados | memoQ
  de: CAT-Tools | Trados | memoQ
  zh: 计算机辅助翻译工具 | Trados | memoQ
- id: terminology-management
  type: skill
  en: Terminology management
  es: Gestión terminológica
  de: Terminologiearbeit
  zh: 术语管理
- id: post-editing
  type: skill
  en: Machine translation post-editing | MTPE
  es: Posedición
  de: Post-Editing
  zh: 译后编辑
- id: subtitling
  type: skill
  en: Subtitling
  es: Subtitulado
  de: Untertitelung
  zh: 字幕制作
- id: linguistics
  type: knowledge
  en: Linguistics
  es: Lingüística
  de: Linguistik | Sprachwissenschaft
  zh: 语言学
- id: acting
  type: skill
  en: Acting * | Stage acting
  es: Interpretación actoral | Arte dramático
  de: Schauspiel
  zh: 表演
- id: voice-technique
  type: skill
  en: Voice technique | Diction
  es: Técnica vocal | Dicción
  de: Stimmbildung | Sprechtechnik
  zh: 发声技巧
- id: voice-over
  type: skill
  en: Voice-over | Dubbing
  es: Locución | Doblaje
  de: Synchronsprechen
  zh: 配音
- id: on-air-presenting
  type: skill
  en: On-air presenting
  es: Presentación de programas
  de: Sendungsmoderation
  zh: 节目主持 | 播音主持
- id: improvisation
  type: skill
  en: Improvisation
  es: Improvisación
  de: Improvisation
  zh: 即兴表演
- id: live-performance
  type: skill
  en: Live performance | Stage presence
  es: Actuación en directo | Presencia escénica
  de: Bühnenpräsenz | Bühnenerfahrung
  zh: 舞台表演
- id: rehearsing
  type: skill
  en: Rehearsal work
  es: Ensayos escénicos
  de: Probenarbeit
  zh: 排练
- id: singing
  type: skill
  en: Singing
  es: Canto
  de: Gesang
  zh: 声乐 | 演唱
- id: playing-instruments
  type: skill
  en: Playing an instrument
  es: Interpretación instrumental
  de: Instrumentalspiel
  zh: 乐器演奏
- id: music-theory
  type: knowledge
  en: Music theory
  es: Teoría musical | Solfeo
  de: Musiktheorie
  zh: 乐理
- id: sight-reading
  type: skill
  en: Sight-reading
  es: Lectura de partituras
  de: Blattspiel | Notenlesen
  zh: 视奏 | 视唱练耳
- id: music-composition
  type: skill
  en: Music composition | Songwriting
  es: Composición musical
  de: Komposition
  zh: 作曲 | 编曲
- id: music-production
  type: skill
  en: Music production
  es: Producción musical
  de: Musikproduktion
  zh: 音乐制作
- id: ensemble-conducting
  type: skill
  en: Ensemble conducting
  es: Dirección de orquesta | Dirección coral
  de: Dirigieren
  zh: 乐队指挥 | 合唱指挥
- id: djing
  type: skill
  en: DJing
  es: Mezcla de DJ
  de: DJing
  zh: 打碟
- id: dance-technique
  type: skill
  en: Dance technique | Ballet
  es: Técnica de danza | Ballet
  de: Tanztechnik | Ballett
  zh: 舞蹈基本功 | 芭蕾
- id: choreography
  type: skill
  en: Choreography
  es: Coreografía
  de: Choreografie
  zh: 编舞
- id: stage-management
  type: skill
  en: Stage management
  es: Regiduría
  de: Inspizienz
  zh: 舞台管理
- id: stage-lighting
  type: skill
  en: Stage lighting | DMX
  es: Iluminación escénica | DMX
  de: Lichttechnik | DMX
  zh: 舞台灯光
- id: stage-rigging
  type: skill
  en: Stage rigging
  es: Tramoya | Montaje de escenarios
  de: Bühnentechnik
  zh: 舞台搭建
- id: set-design
  type: skill
  en: Set design | Scenic design
  es: Escenografía
  de: Bühnenbild | Szenenbild
  zh: 舞美设计
- id: prop-making
  type: skill
  en: Prop making
  es: Utilería | Atrezo
  de: Requisitenbau
  zh: 道具制作
- id: fine-art-painting
  type: skill
  en: Fine art painting | Oil painting
  es: Pintura artística
  de: Malerei
  zh: 绘画 | 油画
- id: sculpture
  type: skill
  en: Sculpture
  es: Escultura
  de: Bildhauerei
  zh: 雕塑
- id: art-history
  type: knowledge
  en: Art history
  es: Historia del arte
  de: Kunstgeschichte
  zh: 艺术史
- id: exhibition-curation
  type: skill
  en: Exhibition curation
  es: Comisariado de exposiciones | Curaduría
  de: Ausstellungskonzeption
  zh: 策展
- id: collections-care
  type: skill
  en: Museum collections management
  es: Gestión de colecciones
  de: Sammlungsmanagement
  zh: 藏品管理
- id: art-conservation
  type: skill
  en: Art conservation
  es: Conservación y restauración
  de: Restaurierung
  zh: 文物修复
- id: art-handling
  type: skill
  en: Art handling
  es: Manipulación de obras de arte
  de: Kunsthandling
  zh: 布展
- id: interior-design
  type: skill
  en: Interior design
  es: Diseño de interiores | Interiorismo
  de: Innenarchitektur | Raumgestaltung
  zh: 室内设计
- id: space-planning
  type: skill
  en: Space planning
  es: Distribución de espacios
  de: Einrichtungsplanung
  zh: 空间规划
- id: furnishing-selection
  type: skill
  en: Furniture and finishes selection | FF&E
  es: Selección de mobiliario y acabados
  de: Material- und Möbelauswahl
  zh: 软装搭配
- id: mood-boards
  type: skill
  en: Mood boards
  es: Paneles de inspiración | Moodboards
  de: Moodboards
  zh: 情绪板
- id: sports-coaching
  type: skill
  en: Sports coaching
  es: Entrenamiento deportivo
  de: Sportliche Trainingsleitung
  zh: 运动训练
- id: training-programme-design
  type: skill
  en: Exercise programming | Workout plans
  es: Planificación del entrenamiento
  de: Trainingsplanung
  zh: 训练计划制定
- id: personal-training
  type: skill
  en: Personal training
  es: Entrenamiento personal
  de: Personal Training
  zh: 私教课程
- id: group-fitness
  type: skill
  en: Group fitness instruction | Group exercise
  es: Clases dirigidas | Clases colectivas
  de: Gruppenfitness
  zh: 团课教学
- id: strength-and-conditioning
  type: skill
  en: Strength and conditioning | Strength training
  es: Preparación física | Entrenamiento de fuerza
  de: Athletiktraining | Krafttraining
  zh: 体能训练 | 力量训练
- id: fitness-assessment
  type: skill
  en: Fitness assessment
  es: Valoración de la condición física
  de: Leistungsdiagnostik
  zh: 体能测试
- id: exercise-physiology
  type: knowledge
  en: Exercise physiology | Sports science
  es: Fisiología del ejercicio
  de: Sportwissenschaft | Trainingslehre
  zh: 运动生理学
- id: sports-nutrition
  type: knowledge
  en: Sports nutrition
  es: Nutrición deportiva
  de: Sporternährung
  zh: 运动营养
- id: injury-prevention
  type: skill
  en: Sports injury prevention
  es: Prevención de lesiones
  de: Verletzungsprävention
  zh: 运动损伤预防
- id: yoga
  type: skill
  en: Yoga
  es: Yoga
  de: Yoga
  zh: 瑜伽
- id: pilates
  type: skill
  en: Pilates
  es: Pilates
  de: Pilates
  zh: 普拉提
- id: swimming
  type: skill
  en: Swimming
  es: Natación
  de: Schwimmen
  zh: 游泳
- id: sports-rules
  type: knowledge
  en: Rules of the game
  es: Reglamento deportivo
  de: Regelkunde
  zh: 竞赛规则
- id: game-tactics
  type: knowledge
  en: Game tactics
  es: Táctica deportiva
  de: Spieltaktik
  zh: 技战术
- id: match-analysis
  type: skill
  en: Match analysis
  es: Análisis de partidos
  de: Spielanalyse
  zh: 比赛分析
- id: athlete-scouting
  type: skill
  en: Player scouting
  es: Captación de jugadores
  de: Talentsichtung
  zh: 运动员选材
- id: competitive-sport
  type: skill
  en: Competitive sport
  es: Deporte de competición
  de: Leistungssport
  zh: 竞技体育
- id: officiating
  type: skill
  en: Refereeing | Officiating
  es: Arbitraje deportivo
  de: Spielleitung
  zh: 赛事执裁
- id: coaching-licence
  type: licence
  en: Coaching licence | UEFA B
  es: Título de entrenador
  de: Trainerlizenz | Übungsleiterschein
  zh: 教练员证
- id: fitness-certification
  type: licence
  en: Fitness certification | NASM | ACSM
  es: Titulación en fitness | TAFAD
  de: Fitnesstrainer-Lizenz
  zh: 健身教练资格证
- id: outdoor-leadership
  type: skill
  en: Leading outdoor activities
  es: Guiado de actividades en la naturaleza
  de: Erlebnispädagogik
  zh: 户外带队
- id: activity-planning
  type: skill
  en: Planning leisure activities
  es: Actividades de ocio y tiempo libre
  de: Freizeitgestaltung
  zh: 文娱活动组织
- id: picture-research
  type: skill
  en: Picture research | Photo editing for publication
  es: Edición gráfica
  de: Bildrecherche | Bildredaktion
  zh: 图片编辑
- id: data-journalism
  type: skill
  en: Data journalism
  es: Periodismo de datos
  de: Datenjournalismus
  zh: 数据新闻
- id: programme-scheduling
  type: skill
  en: Broadcast programme scheduling
  es: Programación de parrilla
  de: Sendeplanung
  zh: 节目编排
- id: transcreation
  type: skill
  en: Transcreation
  es: Transcreación
  de: Transkreation
  zh: 创译
