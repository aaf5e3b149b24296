- id: adobe-photoshop
  type: tool
  esco: http://data.europa.eu/esco/skill/14ced458-5f4b-495f-bd3d-9c240614bda0
  en: Adobe Photoshop | Photoshop
  es: Adobe Photoshop | Photoshop
  de: Adobe Photoshop | Photoshop
  zh: Adobe Photoshop | Photoshop | PS *
- id: adobe-illustrator
  type: tool
  esco: http://data.europa.eu/esco/skill/27b913f0-3c52-448b-ad27-fc6ef08fb326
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
  esco: http://data.europa.eu/esco/skill/d4ae4774-a81d-4255-8491-cade3580685a
  en: Adobe Lightroom | Lightroom
  es: Adobe Lightroom | Lightroom
  de: Adobe Lightroom | Lightroom
  zh: Adobe Lightroom | Lightroom
- id: adobe-creative-cloud
  type: tool
  esco: http://data.europa.eu/esco/skill/719d8699-a221-4b5a-8fc3-68a8645cbe03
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
  esco: http://data.europa.eu/esco/skill/7fb699d9-182a-430e-b7a0-6d8ed05c284b
  en: Graphic design
  es: Diseño gráfico
  de: Grafikdesign
  zh: 平面设计
- id: typography
  type: knowledge
  esco: http://data.europa.eu/esco/skill/080a3bf6-c8e8-481e-b97e-8fbc964ebab7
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
  esco: http://data.europa.eu/esco/skill/8ff314a8-57d7-4b8c-bf41-79f9572fedd0
  en: Illustration
  es: Ilustración
  de: Illustration
  zh: 插画
- id: drawing
  type: skill
  esco: http://data.europa.eu/esco/skill/d57752ff-dc3f-45f6-908c-e97b9255f721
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
  esco: http://data.europa.eu/esco/skill/fd33c66c-70c4-40e6-b87c-5495bd3bf26e
  en: UI design | User interface design
  es: Diseño UI | Diseño de interfaces
  de: UI-Design | Interface Design
  zh: UI设计 | 界面设计
- id: interaction-design
  type: skill
  esco: http://data.europa.eu/esco/skill/de0be6e8-644c-4cc9-9c8d-925dd98dda56
  en: Interaction design
  es: Diseño de interacción
  de: Interaktionsdesign
  zh: 交互设计
- id: user-research
  type: skill
  esco: http://data.europa.eu/esco/skill/a4c2aa71-086f-4a46-b481-2619673c9dfe
  en: User research | UX research
  es: Investigación de usuarios
  de: Nutzerforschung | User Research
  zh: 用户研究
- id: usability-testing
  type: skill
  esco: http://data.europa.eu/esco/skill/be0ff6d8-5e61-4021-9c89-e40cf0b75cc6
  en: Usability testing
  es: Pruebas de usabilidad
  de: Usability-Tests
  zh: 可用性测试
- id: wireframing
  type: skill
  esco: http://data.europa.eu/esco/skill/f0f5bb34-71df-4715-9c9e-03567b76ec8f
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
  esco: http://data.europa.eu/esco/skill/1bba98a7-92b9-450b-9235-e0c905f8f3c4
  en: Information architecture
  es: Arquitectura de la información
  de: Informationsarchitektur
  zh: 信息架构
- id: motion-graphics
  type: skill
  esco: http://data.europa.eu/esco/skill/8afe68ff-b261-4fa8-ab25-bb30b0e5c292
  en: Motion graphics | Motion design
  es: Motion graphics | Grafismo animado
  de: Motion Design
  zh: 动效设计 | MG动画
- id: animation
  type: skill
  esco: http://data.europa.eu/esco/skill/eee58e6d-4587-42f0-b9a0-fe055cfe2044
  en: Animation | 2D animation | 3D animation
  es: Animación 2D y 3D | Animación digital
  de: Animation
  zh: 动画制作
- id: 3d-modelling
  type: skill
  esco: http://data.europa.eu/esco/skill/97965983-0da4-4902-9daf-d5cd2693ef73
  en: 3D modelling | 3D modeling
  es: Modelado 3D
  de: 3D-Modellierung
  zh: 三维建模 | 3D建模
- id: 3d-rendering
  type: skill
  esco: http://data.europa.eu/esco/skill/e8171178-9a60-40a6-ad3b-510e10cfebad
  en: 3D rendering | V-Ray
  es: Renderizado | Infografía 3D
  de: 3D-Visualisierung
  zh: 效果图制作 | 三维渲染
- id: visual-effects
  type: skill
  esco: http://data.europa.eu/esco/skill/8e207517-34bf-4711-a0aa-c8a557ab692f
  en: Visual effects | VFX
  es: Efectos visuales | VFX
  de: Visuelle Effekte | VFX
  zh: 影视特效 | VFX
- id: storyboarding
  type: skill
  esco: http://data.europa.eu/esco/skill/2344fb75-9deb-4e6e-b485-3e30df082920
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
  esco: http://data.europa.eu/esco/skill/38509fa4-7c06-4a4b-9622-f521f03c37b8
  en: Photography
  es: Fotografía
  de: Fotografie
  zh: 摄影
- id: photo-retouching
  type: skill
  esco: http://data.europa.eu/esco/skill/df11ab22-3c40-4dc8-ab0c-e9f41e62449e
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
  esco: http://data.europa.eu/esco/skill/10cade4f-df4d-4408-8924-5994976fc798
  en: Camera operation | Videography
  es: Manejo de cámara | Grabación de vídeo
  de: Kameraführung
  zh: 摄像 | 视频拍摄
- id: cinematography
  type: skill
  esco: http://data.europa.eu/esco/skill/eb3aa3a8-6ece-441d-9041-15dcb0880e47
  en: Cinematography
  es: Dirección de fotografía
  de: Bildgestaltung
  zh: 电影摄影 | 镜头语言
- id: video-editing
  type: skill
  esco: http://data.europa.eu/esco/skill/5ce80f97-b385-4a41-9339-a6593d0709c1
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
  esco: http://data.europa.eu/esco/skill/52845dce-98ba-48b5-8abc-09a2c580be28
  en: Colour grading | Color grading
  es: Etalonaje | Corrección de color
  de: Farbkorrektur | Color Grading
  zh: 视频调色
- id: audio-editing
  type: skill
  esco: http://data.europa.eu/esco/skill/c2218533-3e2a-4f50-b4fd-afde71dcf442
  en: Audio editing
  es: Edición de audio
  de: Audioschnitt | Tonbearbeitung
  zh: 音频剪辑
- id: audio-mixing
  type: skill
  esco: http://data.europa.eu/esco/skill/72812eb6-5a0f-48e8-815d-3d2a16b8e963
  en: Audio mixing | Mixing and mastering
  es: Mezcla de sonido
  de: Tonmischung
  zh: 混音
- id: sound-recording
  type: skill
  esco: http://data.europa.eu/esco/skill/9a8f5432-fb04-498d-9ba4-a4e1444ff056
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
  esco: http://data.europa.eu/esco/skill/d74362cc-f181-462a-bd3a-fb0aa1ff774c
  en: Casting performers | Running auditions
  es: Selección de reparto
  de: Rollenbesetzung
  zh: 选角
- id: shoot-planning
  type: skill
  esco: http://data.europa.eu/esco/skill/d4fb21d4-7cb5-4974-982b-2da386b30338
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
  esco: http://data.europa.eu/esco/skill/1ef9cce1-bce6-4ec6-9071-41348f4c1acd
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
  esco: http://data.europa.eu/esco/skill/525046fb-3e1a-4083-88e7-5db7e88bc4f7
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
  esco: http://data.europa.eu/esco/skill/637ca2e2-0624-48b1-be6e-9ff4580344ac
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
  esco: http://data.europa.eu/esco/skill/e33f2942-c4e7-4cfa-8b5a-4e068ab5b1aa
  en: Style guides | AP Style | Chicago Manual of Style
  es: Libros de estilo
  de: Redaktionsleitfäden
  zh: 编辑规范
- id: publishing
  type: knowledge
  esco: http://data.europa.eu/esco/skill/39f9b48c-04b5-4e6f-9c52-3cdb29a5a93b
  en: Book publishing
  es: Sector editorial
  de: Verlagswesen
  zh: 图书出版 | 出版流程
- id: media-law
  type: knowledge
  esco: http://data.europa.eu/esco/skill/1d062465-89b3-4fd9-b043-0f4d6d386a52
  en: Media law and ethics | Media law
  es: Derecho de la información
  de: Medienrecht | Presserecht
  zh: 新闻法规
- id: technical-writing
  type: skill
  esco: http://data.europa.eu/esco/skill/2636b3d3-843e-46a9-8b4c-a9d6ca3f5a2d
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
  esco: http://data.europa.eu/esco/skill/449f0945-4943-49f9-bd98-edfdfd7c00ba
  en: Translation
  es: Traducción
  de: Übersetzen | Fachübersetzung
  zh: 笔译 | 翻译
- id: consecutive-interpreting
  type: skill
  esco: http://data.europa.eu/esco/skill/321f7ade-ba43-4923-a432-54df75ec80a5
  en: Consecutive interpreting
  es: Interpretación consecutiva
  de: Konsekutivdolmetschen
  zh: 交替传译
- id: simultaneous-interpreting
  type: skill
  esco: http://data.europa.eu/esco/skill/92d04a10-eff2-4190-b5da-85e419f8ebbd
  en: Simultaneous interpreting
  es: Interpretación simultánea
  de: Simultandolmetschen
  zh: 同声传译
- id: localisation
  type: skill
  esco: http://data.europa.eu/esco/skill/a9bf8565-8a09-4118-9922-932d65a79d69
  en: Localisation | Localization
  es: Localización de contenidos
  de: Lokalisierung
  zh: 本地化
- id: cat-tools
  type: tool
  esco: http://data.europa.eu/esco/skill/95d84b77-ba94-492f-a1e6-18be13f16cf0
  en: CAT tools | Trados | memoQ
  es: Herramientas TAO | Trados | memoQ
  de: CAT-Tools | Trados | memoQ
  zh: 计算机辅助翻译工具 | Trados | memoQ
- id: terminology-management
  type: skill
  esco: http://data.europa.eu/esco/skill/b6f26b50-3914-46ff-8f88-3defb71e007a
  en: Terminology management
  es: Gestión terminológica
  de: Terminologiearbeit
  zh: 术语管理
- id: post-editing
  type: skill
  esco: http://data.europa.eu/esco/skill/890f090f-e03f-465e-ad16-f332b2a80c95
  en: Machine translation post-editing | MTPE
  es: Posedición
  de: Post-Editing
  zh: 译后编辑
- id: subtitling
  type: skill
  esco: http://data.europa.eu/esco/skill/a5d03670-794a-4f2d-8bb4-3087c7b5aa06
  en: Subtitling
  es: Subtitulado
  de: Untertitelung
  zh: 字幕制作
- id: linguistics
  type: knowledge
  esco: http://data.europa.eu/esco/skill/810df100-e85a-4c13-b619-34030a75ecc2
  en: Linguistics
  es: Lingüística
  de: Linguistik | Sprachwissenschaft
  zh: 语言学
- id: acting
  type: skill
  esco: http://data.europa.eu/esco/skill/74be20a7-fcfe-4715-bb62-8937a547a982
  en: Acting * | Stage acting
  es: Interpretación actoral | Arte dramático
  de: Schauspiel
  zh: 表演
- id: voice-technique
  type: skill
  esco: http://data.europa.eu/esco/skill/7d4a4dc4-9324-4975-905d-ff1140f95acc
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
  esco: http://data.europa.eu/esco/skill/fd9694e7-5e7a-4209-806f-51451bb63dc7
  en: On-air presenting
  es: Presentación de programas
  de: Sendungsmoderation
  zh: 节目主持 | 播音主持
- id: improvisation
  type: skill
  esco: http://data.europa.eu/esco/skill/4327690a-e639-4b58-98b5-d078d6b90b07
  en: Improvisation
  es: Improvisación
  de: Improvisation
  zh: 即兴表演
- id: live-performance
  type: skill
  esco: http://data.europa.eu/esco/skill/04e6474d-f6fd-4e60-9191-24faae8ba0bb
  en: Live performance | Stage presence
  es: Actuación en directo | Presencia escénica
  de: Bühnenpräsenz | Bühnenerfahrung
  zh: 舞台表演
- id: rehearsing
  type: skill
  esco: http://data.europa.eu/esco/skill/4b973dcf-3ffc-4c70-b84a-8360e63db7cd
  en: Rehearsal work
  es: Ensayos escénicos
  de: Probenarbeit
  zh: 排练
- id: singing
  type: skill
  esco: http://data.europa.eu/esco/skill/e50a68c5-2a5d-4815-8bd1-e4334aed7683
  en: Singing
  es: Canto
  de: Gesang
  zh: 声乐 | 演唱
- id: playing-instruments
  type: skill
  esco: http://data.europa.eu/esco/skill/8f8a8803-dc72-4488-9991-7c7d373e01fa
  en: Playing an instrument
  es: Interpretación instrumental
  de: Instrumentalspiel
  zh: 乐器演奏
- id: music-theory
  type: knowledge
  esco: http://data.europa.eu/esco/skill/d11e4683-d2fe-45fd-bb1a-e995f7877851
  en: Music theory
  es: Teoría musical | Solfeo
  de: Musiktheorie
  zh: 乐理
- id: sight-reading
  type: skill
  esco: http://data.europa.eu/esco/skill/d60f6482-39b0-4a8d-acdc-ac26fbe5fca7
  en: Sight-reading
  es: Lectura de partituras
  de: Blattspiel | Notenlesen
  zh: 视奏 | 视唱练耳
- id: music-composition
  type: skill
  esco: http://data.europa.eu/esco/skill/c109d892-3665-4743-877b-2ba23834e9e0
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
  esco: http://data.europa.eu/esco/skill/a0317bcb-de20-41ee-a63a-6985b53f91cf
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
  esco: http://data.europa.eu/esco/skill/2aeadb90-7ddc-4329-9268-8d5a6bf76b99
  en: Dance technique | Ballet
  es: Técnica de danza | Ballet
  de: Tanztechnik | Ballett
  zh: 舞蹈基本功 | 芭蕾
- id: choreography
  type: skill
  esco: http://data.europa.eu/esco/skill/15781a5c-7f8a-4433-9c85-2eddfd3ab8f6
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
  esco: http://data.europa.eu/esco/skill/c39b8441-359e-4cf9-8a52-c5f6dd918813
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
  esco: http://data.europa.eu/esco/skill/c4885c4e-f979-4966-8fc7-6c4350eaa86a
  en: Prop making
  es: Utilería | Atrezo
  de: Requisitenbau
  zh: 道具制作
- id: fine-art-painting
  type: skill
  esco: http://data.europa.eu/esco/skill/d7be0e5d-157f-410f-91f0-4c790f2fe458
  en: Fine art painting | Oil painting
  es: Pintura artística
  de: Malerei
  zh: 绘画 | 油画
- id: sculpture
  type: skill
  esco: http://data.europa.eu/esco/skill/080460bf-ecaf-4985-91cc-3e7f8c0f8084
  en: Sculpture
  es: Escultura
  de: Bildhauerei
  zh: 雕塑
- id: art-history
  type: knowledge
  esco: http://data.europa.eu/esco/skill/6c6f0d6e-1f31-4413-b2ee-dabe135b29a7
  en: Art history
  es: Historia del arte
  de: Kunstgeschichte
  zh: 艺术史
- id: exhibition-curation
  type: skill
  esco: http://data.europa.eu/esco/skill/a2adddad-2889-460c-a111-e3a2001ae785
  en: Exhibition curation
  es: Comisariado de exposiciones | Curaduría
  de: Ausstellungskonzeption
  zh: 策展
- id: collections-care
  type: skill
  esco: http://data.europa.eu/esco/skill/6c8ed0d1-4fc9-41a6-9587-6dbc82cabfc3
  en: Museum collections management
  es: Gestión de colecciones
  de: Sammlungsmanagement
  zh: 藏品管理
- id: art-conservation
  type: skill
  esco: http://data.europa.eu/esco/skill/397c14d5-42e0-4c85-8376-4c70b5a90bcf
  en: Art conservation
  es: Conservación y restauración
  de: Restaurierung
  zh: 文物修复
- id: art-handling
  type: skill
  esco: http://data.europa.eu/esco/skill/e3e95567-666a-42bd-8565-ed3e4d3bb378
  en: Art handling
  es: Manipulación de obras de arte
  de: Kunsthandling
  zh: 布展
- id: interior-design
  type: skill
  esco: http://data.europa.eu/esco/skill/ac51e567-2261-48c7-b0cb-97c07fc60b6c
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
  esco: http://data.europa.eu/esco/skill/26343dda-6dda-4c14-a329-34828135ecbc
  en: Mood boards
  es: Paneles de inspiración | Moodboards
  de: Moodboards
  zh: 情绪板
- id: sports-coaching
  type: skill
  esco: http://data.europa.eu/esco/skill/dbadb531-2fb9-4361-b80b-9be8c3c54229
  en: Sports coaching
  es: Entrenamiento deportivo
  de: Sportliche Trainingsleitung
  zh: 运动训练
- id: training-programme-design
  type: skill
  esco: http://data.europa.eu/esco/skill/e402a6d8-0ca8-4230-9bbe-c559a80b7624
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
  esco: http://data.europa.eu/esco/skill/3f1a52c4-7df0-4f88-a50b-c345714a917e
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
  esco: http://data.europa.eu/esco/skill/2aa8d1eb-4c9f-4ba8-bb53-e35ed36fb14b
  en: Exercise physiology | Sports science
  es: Fisiología del ejercicio
  de: Sportwissenschaft | Trainingslehre
  zh: 运动生理学
- id: sports-nutrition
  type: knowledge
  esco: http://data.europa.eu/esco/skill/57437c77-18a4-45f2-aedd-5e146fc56681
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
  esco: http://data.europa.eu/esco/skill/3abfda93-0f26-46ac-bf92-d5917047e90b
  en: Yoga
  es: Yoga
  de: Yoga
  zh: 瑜伽
- id: pilates
  type: skill
  esco: http://data.europa.eu/esco/skill/c12f64ca-7dfd-4e4d-b38d-e11ea6c9e7f2
  en: Pilates
  es: Pilates
  de: Pilates
  zh: 普拉提
- id: swimming
  type: skill
  esco: http://data.europa.eu/esco/skill/eb0d83b2-3aa4-4a36-a60a-99b6746429e2
  en: Swimming
  es: Natación
  de: Schwimmen
  zh: 游泳
- id: sports-rules
  type: knowledge
  esco: http://data.europa.eu/esco/skill/b6e84c79-b9a3-415a-a1af-6149b3fba650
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
  esco: http://data.europa.eu/esco/skill/7ba2ce03-ac36-4cf5-9383-e665ed0d86c3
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
  esco: http://data.europa.eu/esco/skill/94579fbb-0485-48d4-b97e-ca85e15691d3
  en: Broadcast programme scheduling
  es: Programación de parrilla
  de: Sendeplanung
  zh: 节目编排
- id: transcreation
  type: skill
  esco: http://data.europa.eu/esco/skill/fa2ea1d0-0d7e-4834-a70f-a35011509c2e
  en: Transcreation
  es: Transcreación
  de: Transkreation
  zh: 创译
