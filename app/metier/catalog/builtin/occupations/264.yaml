- id: writer
  isco08: "2641"
  onet: "27-3043.05"
  kldb: "92434"
  esco: http://data.europa.eu/esco/occupation/b06a1dde-e5a1-4219-9491-2bedd0282e4b
  about: Writes books, stories and other literary work for publication.
  en: Writer | Author | Novelist | Ghostwriter | Creative Writer | Freelance Writer | Poet | Fiction Writer | Biographer | Lyricist | Speechwriter | Essayist | Short Story Writer | Children's Book Author
  es: Escritor ~ Escritora | Autor ~ Autora | Novelista | Poeta | Escritor fantasma ~ Escritora fantasma | Letrista
  de: Schriftsteller ~ Schriftstellerin | Autor ~ Autorin | Ghostwriter ~ Ghostwriterin | Buchautor ~ Buchautorin | Dichter ~ Dichterin | Redenschreiber ~ Redenschreiberin
  zh: 作家 | 撰稿人 | 小说作者 | 网络作家 | 自由撰稿人 | 写手 | 文字工作者
  essential: creative-writing, storytelling, written-communication, copy-editing, literature, creativity, publishing
  optional: journalistic-research, proofreading, speechwriting, copyright-law, fact-checking, microsoft-word, independent-working, time-management
- id: screenwriter
  isco08: "2641"
  onet: "27-3043.05"
  kldb: "92434"
  esco: http://data.europa.eu/esco/occupation/ebe936e2-64e7-4777-94d6-42caa5a12409
  about: Writes scripts for film, television, theatre, games and online video.
  en: Screenwriter | Scriptwriter | Script Writer | Playwright | TV Writer | Script Editor | Story Editor | Game Writer | Dramaturg | Narrative Designer *
  es: Guionista | Dramaturgo ~ Dramaturga | Guionista de televisión | Libretista | Editor de guiones ~ Editora de guiones | Diseñador narrativo ~ Diseñadora narrativa *
  de: Drehbuchautor ~ Drehbuchautorin | Dramaturg ~ Dramaturgin | Theaterautor ~ Theaterautorin | Storyliner ~ Storylinerin | Skriptautor ~ Skriptautorin | Narrative Designer *
  zh: 编剧 | 剧本策划 | 短剧编剧 | 游戏文案策划 | 剧作家 | 脚本策划 | 編劇
  essential: scriptwriting, storytelling, creative-writing, creative-concepts, creativity, written-communication
  optional: storyboarding, literature, journalistic-research, copy-editing, video-production, directing, copyright-law, teamwork, time-management
- id: technical-writer
  isco08: "2641"
  onet: "27-3042.00"
  kldb: "92413"
  esco: http://data.europa.eu/esco/occupation/8cb59bc4-1f39-477e-beea-effed12d186c
  about: Writes manuals, online help and other technical documentation.
  en: Technical Writer | Technical Author | Documentation Specialist | Information Developer | Technical Editor | API Documentation Writer | Documentation Engineer | Technical Communicator | Technical Publications Specialist | Knowledge Base Writer | Procedure Writer | Technical Publications Writer | Specifications Writer | Technical Manual Writer
  es: Redactor técnico ~ Redactora técnica | Escritor técnico ~ Escritora técnica | Documentalista técnico ~ Documentalista técnica | Technical Writer | Especialista en documentación técnica | Redactor de manuales ~ Redactora de manuales
  de: Technischer Redakteur ~ Technische Redakteurin | Technical Writer | Technischer Autor ~ Technische Autorin | Mitarbeiter Technische Dokumentation ~ Mitarbeiterin Technische Dokumentation | Technischer Redaktor ~ Technische Redaktorin | Dokumentationsingenieur ~ Dokumentationsingenieurin
  zh: 技术文档工程师 | 文档工程师 | 技术写作 | 资料开发工程师 | 技术编辑 | 技術文件撰寫人員
  essential: technical-writing, software-documentation, dita, madcap-flare, style-guides, information-architecture, copy-editing
  optional: xml, confluence, git, terminology-management, ce-marking, document-management, english, attention-to-detail
- id: medical-writer
  isco08: "2641"
  onet: "27-3042.00"
  kldb: "92414"
  esco: http://data.europa.eu/esco/occupation/01d74409-5303-4b5c-8925-0cc21c4da8ee
  about: Writes clinical, regulatory and scientific documents on medicines and health.
  en: Medical Writer | Scientific Writer | Regulatory Writer | Clinical Writer | Medical Editor | Science Writer | Medical Communications Writer | Publications Writer | Health Writer | Regulatory Medical Writer
  es: Redactor médico ~ Redactora médica | Medical Writer | Redactor científico ~ Redactora científica | Escritor médico ~ Escritora médica | Editor médico ~ Editora médica | Divulgador científico ~ Divulgadora científica
  de: Medical Writer | Medizinredakteur ~ Medizinredakteurin | Wissenschaftsredakteur ~ Wissenschaftsredakteurin | Medizinischer Fachautor ~ Medizinische Fachautorin | Scientific Writer | Medizinjournalist ~ Medizinjournalistin
  zh: 医学撰写 | 医学编辑 | 医学写作专员 | 医学撰写经理 | 科学编辑 | 醫學撰稿人
  essential: medical-writing, clinical-trials, regulatory-submissions, academic-publishing, medical-terminology, study-protocol-development, english
  optional: good-clinical-practice, biostatistics, pharmacology, copy-editing, style-guides, fact-checking, microsoft-word, attention-to-detail
- id: book-editor
  isco08: "2641"
  onet: "27-3041.00"
  kldb: "92424"
  esco: http://data.europa.eu/esco/occupation/4bef1707-a251-427e-9d8b-96595ec38d45
  about: Selects manuscripts and works with authors to bring books to publication.
  en: Book Editor | Commissioning Editor | Acquisitions Editor | Developmental Editor | Publishing Editor | Production Editor | Manuscript Editor | Journal Editor
  es: Editor de libros ~ Editora de libros | Editor literario ~ Editora literaria | Coordinador editorial ~ Coordinadora editorial | Editor de mesa ~ Editora de mesa | Técnico editorial ~ Técnica editorial
  de: Lektor ~ Lektorin | Verlagslektor ~ Verlagslektorin | Verlagsredakteur ~ Verlagsredakteurin | Programmleiter Verlag ~ Programmleiterin Verlag * | Lektoratsassistent ~ Lektoratsassistentin *
  zh: 图书编辑 | 策划编辑 | 责任编辑 | 出版编辑 | 期刊编辑
  essential: publishing, copy-editing, editorial-planning, proofreading, literature, style-guides, written-communication
  optional: rights-licensing, copyright-law, project-coordination, contract-negotiation, book-trade, adobe-indesign, fact-checking, attention-to-detail
- id: journalist
  isco08: "2642"
  onet: "27-3023.00"
  kldb: "92414"
  esco: http://data.europa.eu/esco/occupation/a47f82d3-4cf7-4abf-bb36-2c8cbad28234
  about: Researches and reports news and features for print, broadcast or online media.
  en: Journalist | Reporter | News Reporter | Correspondent | Staff Writer | Multimedia Journalist | Broadcast Journalist | Investigative Reporter | Sports Journalist | Business Reporter | Columnist | News Writer | Feature Writer | MMJ | Sports Writer | News Analyst | Beat Reporter | General Assignment Reporter | Statehouse Reporter
  es: Periodista | Reportero ~ Reportera | Corresponsal | Redactor de noticias ~ Redactora de noticias | Periodista deportivo ~ Periodista deportiva | Columnista | Comunicador social ~ Comunicadora social * | Cronista
  de: Journalist ~ Journalistin | Reporter ~ Reporterin | Korrespondent ~ Korrespondentin | Lokalredakteur ~ Lokalredakteurin | Sportjournalist ~ Sportjournalistin | Videojournalist ~ Videojournalistin | Redaktionsvolontär ~ Redaktionsvolontärin
  zh: 记者 | 新闻记者 | 财经记者 | 全媒体记者 | 采编 | 专栏作家 | 記者
  essential: news-writing, journalistic-research, media-interviewing, fact-checking, storytelling, media-law, written-communication
  optional: data-journalism, copy-editing, video-editing, photography, live-broadcasting, podcasting, seo, critical-thinking, stress-tolerance
- id: editor
  isco08: "2642"
  onet: "27-3041.00"
  kldb: "92414"
  esco: http://data.europa.eu/esco/occupation/26ce22fe-4018-4387-8e6b-c2555f5fc0ac
  about: Plans, commissions and edits the content of a publication or website.
  en: Editor | News Editor | Content Editor | Web Editor | Digital Editor | Copy Editor | Sub-Editor | Magazine Editor | Features Editor | Associate Editor | Fact Checker | Assignment Editor | City Editor | Sports Editor | Copy Desk Chief
  es: Editor ~ Editora | Redactor ~ Redactora | Editor de contenidos ~ Editora de contenidos | Editor web ~ Editora web | Editor de noticias ~ Editora de noticias | Corrector de estilo ~ Correctora de estilo
  de: Redakteur ~ Redakteurin | Online-Redakteur ~ Online-Redakteurin | Redaktor ~ Redaktorin | Nachrichtenredakteur ~ Nachrichtenredakteurin | Fachredakteur ~ Fachredakteurin | Schlussredakteur ~ Schlussredakteurin | Content Editor | CvD | Volontär Redaktion ~ Volontärin Redaktion
  zh: 编辑 | 文字编辑 | 内容编辑 | 网站编辑 | 新闻编辑 | 新媒体编辑 | 編輯
  essential: copy-editing, editorial-planning, news-writing, fact-checking, proofreading, style-guides, journalistic-research
  optional: seo, wordpress, media-law, content-strategy, web-analytics, adobe-indesign, attention-to-detail, time-management
- id: editor-in-chief
  isco08: "2642"
  onet: "27-3041.00"
  kldb: "92494"
  esco: http://data.europa.eu/esco/occupation/cbdb80db-c760-4b68-b074-88c397650ef5
  about: Sets the editorial line of a publication and leads its newsroom.
  en: Editor-in-Chief | Managing Editor | Executive Editor | Editorial Director | Chief Editor | News Director | Head of Editorial | Deputy Editor | Bureau Chief | Editorial Manager
  es: Redactor jefe ~ Redactora jefa | Director editorial ~ Directora editorial | Editor jefe ~ Editora jefa | Jefe de redacción ~ Jefa de redacción | Director de informativos ~ Directora de informativos | Editor general ~ Editora general
  de: Chefredakteur ~ Chefredakteurin | Redaktionsleiter ~ Redaktionsleiterin | Chef vom Dienst ~ Chefin vom Dienst | Ressortleiter ~ Ressortleiterin | Chefredaktor ~ Chefredaktorin | Head of Editorial
  zh: 主编 | 总编辑 | 副主编 | 编辑部主任 | 执行主编 | 總編輯
  essential: editorial-planning, team-leadership, copy-editing, media-law, content-strategy, publishing, news-writing
  optional: budget-management, fact-checking, style-guides, web-analytics, journalistic-research, recruiting, decision-making, integrity
- id: content-creator
  isco08: "2642"
  onet: "27-3043.00"
  kldb: "92413"
  esco: http://data.europa.eu/esco/occupation/51ec004e-aec8-4f89-b114-952bcc56b0b0
  about: Makes and publishes videos, posts and podcasts for an online audience.
  en: Content Creator | Influencer | YouTuber | Blogger | Vlogger | UGC Creator | Podcaster | Streamer | Digital Creator | TikTok Creator | Video Content Creator
  es: Creador de contenido ~ Creadora de contenido | Influencer | Youtuber | Bloguero ~ Bloguera | Creador de contenidos digitales ~ Creadora de contenidos digitales | Streamer | Content Creator
  de: Content Creator | Influencer ~ Influencerin | Blogger ~ Bloggerin | YouTuber ~ YouTuberin | Podcaster ~ Podcasterin | Streamer ~ Streamerin
  zh: 内容创作者 | 自媒体人 | 博主 | 网红 | 视频博主 | 网络主播 | UP主 | 影音創作者
  essential: content-creation, video-editing, storytelling, tiktok, instagram, short-video-marketing, capcut
  optional: photography, podcasting, community-management, scriptwriting, douyin, xiaohongshu, canva, creativity
- id: translator
  isco08: "2643"
  onet: "27-3091.00"
  kldb: "71424"
  esco: http://data.europa.eu/esco/occupation/1a07bd7d-2e1d-4930-a84a-1a442b8f2a44
  about: Translates written texts from one language into another.
  en: Translator | Freelance Translator | Technical Translator | Legal Translator | Sworn Translator | Literary Translator | Medical Translator | Spanish Translator | Subtitler | Post-Editor | Translator and Reviser
  es: Traductor ~ Traductora | Traductor jurado ~ Traductora jurada | Traductor técnico ~ Traductora técnica | Traductor de inglés ~ Traductora de inglés | Perito traductor ~ Perito traductora | Subtitulador ~ Subtituladora | Traductor público ~ Traductora pública
  de: Übersetzer ~ Übersetzerin | Fachübersetzer ~ Fachübersetzerin | Beeidigter Übersetzer ~ Beeidigte Übersetzerin | Technischer Übersetzer ~ Technische Übersetzerin | Literaturübersetzer ~ Literaturübersetzerin | Untertitler ~ Untertitlerin
  zh: 翻译 | 笔译 | 英语翻译 | 日语翻译 | 笔译员 | 译审 | 翻譯人員
  essential: translation, cat-tools, terminology-management, proofreading, post-editing, written-communication, english
  optional: transcreation, localisation, subtitling, linguistics, spanish, german, chinese, intercultural-competence, attention-to-detail
- id: interpreter
  isco08: "2643"
  onet: "27-3091.00"
  kldb: "71424"
  esco: http://data.europa.eu/esco/occupation/23e692a9-a242-4d4f-988f-ed562f757864
  about: Renders speech or sign language into another language as people talk.
  en: Interpreter | Conference Interpreter | Medical Interpreter | Court Interpreter | Simultaneous Interpreter | Telephone Interpreter | Community Interpreter | Spanish Interpreter | Over-the-Phone Interpreter | Certified Medical Interpreter | Court Certified Interpreter
  es: Intérprete | Intérprete de conferencias | Intérprete simultáneo ~ Intérprete simultánea | Intérprete médico ~ Intérprete médica | Intérprete judicial
  de: Dolmetscher ~ Dolmetscherin | Konferenzdolmetscher ~ Konferenzdolmetscherin | Sprachmittler ~ Sprachmittlerin | Gerichtsdolmetscher ~ Gerichtsdolmetscherin | Simultandolmetscher ~ Simultandolmetscherin
  zh: 口译员 | 同声传译 | 口译 | 交替传译 | 陪同翻译 | 口譯員
  essential: consecutive-interpreting, simultaneous-interpreting, intercultural-competence, terminology-management, active-listening, discretion, english
  optional: translation, sign-language, medical-terminology, court-procedure, spanish, chinese, public-speaking, stress-tolerance
- id: localisation-specialist
  isco08: "2643"
  onet: "27-3091.00"
  kldb: "71424"
  esco: http://data.europa.eu/esco/occupation/da4589ce-7534-4cc1-9ce4-cabf9364b87c
  about: Adapts software, games and content to other languages and markets.
  en: Localization Specialist | Localisation Manager | Localization Project Manager | Translation Project Manager | Linguist | Language Specialist | Game Localizer | Localization Coordinator | Terminologist | LQA Tester *
  es: Especialista en localización | Gestor de proyectos de traducción ~ Gestora de proyectos de traducción | Localizador de videojuegos ~ Localizadora de videojuegos | Lingüista | Terminólogo ~ Terminóloga | Coordinador de traducciones ~ Coordinadora de traducciones
  de: Lokalisierungsspezialist ~ Lokalisierungsspezialistin | Übersetzungsmanager ~ Übersetzungsmanagerin | Localization Manager | Linguist ~ Linguistin | Terminologe ~ Terminologin | Projektmanager Übersetzung ~ Projektmanagerin Übersetzung
  zh: 本地化专员 | 本地化项目经理 | 游戏本地化 | 翻译项目经理 | 语言专家 | 在地化專員
  essential: localisation, cat-tools, terminology-management, translation, linguistics, project-coordination, style-guides
  optional: post-editing, proofreading, supplier-management, xml, jira, english, intercultural-competence, attention-to-detail
- id: sign-language-interpreter
  isco08: "2643"
  onet: "27-3091.00"
  kldb: "71424"
  esco: http://data.europa.eu/esco/occupation/9a2147aa-a72f-4f83-8653-c3f50d4e1e73
  about: Interprets between a signed and a spoken language.
  en: Sign Language Interpreter | ASL Interpreter | BSL Interpreter | Deaf Interpreter | Video Relay Interpreter | Educational Interpreter | Auslan Interpreter | Interpreter for the Deaf
  es: Intérprete de lengua de signos | Intérprete de lengua de señas | ILSE | Guía-intérprete de personas sordociegas | Mediador comunicativo ~ Mediadora comunicativa
  de: Gebärdensprachdolmetscher ~ Gebärdensprachdolmetscherin | Gebärdendolmetscher ~ Gebärdendolmetscherin | DGS-Dolmetscher ~ DGS-Dolmetscherin | Kommunikationsassistent Gebärdensprache ~ Kommunikationsassistentin Gebärdensprache | Taubblindendolmetscher ~ Taubblindendolmetscherin
  zh: 手语翻译 | 手语翻译员 | 手语译员 | 手语主播 | 手语传译员
  essential: sign-language, simultaneous-interpreting, consecutive-interpreting, intercultural-competence, active-listening
  optional: terminology-management, linguistics, translation, medical-terminology, court-procedure, disability-support, discretion, adaptability, stress-tolerance, communication
- id: picture-editor
  isco08: "2642"
  onet: "27-3041.00"
  kldb: "92413"
  esco: http://data.europa.eu/esco/occupation/72add02e-ae39-4dfb-8047-ced4c1a347f5
  about: Commissions, selects and licenses the photographs of a publication.
  en: Picture Editor | Photo Editor | Picture Researcher | Photography Editor | Deputy Picture Editor | Visuals Editor | Photo Researcher | Picture Desk Editor
  es: Editor gráfico ~ Editora gráfica | Editor de fotografía ~ Editora de fotografía | Documentalista gráfico ~ Documentalista gráfica | Jefe de fotografía ~ Jefa de fotografía | Redactor gráfico ~ Redactora gráfica
  de: Bildredakteur ~ Bildredakteurin | Fotoredakteur ~ Fotoredakteurin | Bildrechercheur ~ Bildrechercheurin | Fotochef ~ Fotochefin | Leiter Bildredaktion ~ Leiterin Bildredaktion
  zh: 图片编辑 | 摄影编辑 | 视觉编辑 | 图片总监 | 新闻图片编辑
  essential: picture-research, rights-licensing, photography, photo-retouching, adobe-photoshop, editorial-planning
  optional: copyright-law, adobe-lightroom, shoot-planning, metadata-management, layout-design, fact-checking, media-law, time-management, creativity
