- id: visual-artist
  isco08: "2651"
  onet: "27-1013.00"
  kldb: "93323"
  esco: http://data.europa.eu/esco/occupation/374d925a-107b-4c99-bc8b-75483441f062
  about: Creates paintings, sculptures and other original works of art.
  en: Visual Artist | Artist | Fine Artist | Sculptor | Artistic Painter | Muralist | Portrait Artist | Printmaker | Installation Artist | Cartoonist | Ice Carver | Portrait Painter | Editorial Cartoonist | Courtroom Sketch Artist
  es: Artista plástico ~ Artista plástica | Artista visual | Artista | Escultor ~ Escultora | Pintor artístico ~ Pintora artística | Muralista
  de: Bildender Künstler ~ Bildende Künstlerin | Künstler ~ Künstlerin | Kunstmaler ~ Kunstmalerin | Bildhauer ~ Bildhauerin | Freischaffender Künstler ~ Freischaffende Künstlerin | Karikaturist ~ Karikaturistin
  zh: 画家 | 艺术家 | 雕塑家 | 画师 | 墙绘师 | 书法家 | 藝術家
  essential: fine-art-painting, drawing, sculpture, colour-theory, art-history, creativity
  optional: illustration, exhibition-curation, photography, art-handling, adobe-photoshop, instagram, copyright-law, manual-dexterity, independent-working
- id: art-conservator
  isco08: "2651"
  onet: "25-4013.00"
  kldb: "93304"
  esco: http://data.europa.eu/esco/occupation/09a40a9a-2b60-422c-abe4-96d829bc27df
  about: Examines, preserves and restores works of art and historic objects.
  en: Conservator | Art Restorer | Art Conservator | Paintings Conservator | Paper Conservator | Objects Conservator | Textile Conservator | Book Conservator | Museum Conservator | Picture Restorer | Museum Preparator | Exhibit Preparator | Conservation Technician | Exhibit Technician
  es: Restaurador de arte ~ Restauradora de arte | Conservador restaurador ~ Conservadora restauradora | Restaurador de bienes culturales ~ Restauradora de bienes culturales | Restaurador de pintura ~ Restauradora de pintura | Restaurador de documentos ~ Restauradora de documentos | Técnico en conservación y restauración ~ Técnica en conservación y restauración
  de: Restaurator ~ Restauratorin | Gemälderestaurator ~ Gemälderestauratorin | Konservator ~ Konservatorin | Papierrestaurator ~ Papierrestauratorin | Kunstrestaurator ~ Kunstrestauratorin | Textilrestaurator ~ Textilrestauratorin
  zh: 文物修复师 | 艺术品修复师 | 古籍修复师 | 书画修复师 | 文物保护修复员 | 文物修復師
  essential: art-conservation, collections-care, art-history, art-handling, heritage-protection, colour-matching, manual-dexterity
  optional: chemistry, microscopy, photography, fine-art-painting, report-writing, chemical-safety, patience, attention-to-detail
- id: musician
  isco08: "2652"
  onet: "27-2042.00"
  kldb: "94114"
  esco: http://data.europa.eu/esco/occupation/f6803a58-91d9-4251-9a07-09fc387cec16
  about: Plays an instrument in concerts, ensembles and recordings.
  en: Musician | Instrumentalist | Pianist | Guitarist | Violinist | Session Musician | Orchestra Musician | Drummer | Organist | Accompanist | Cellist | Church Organist | Concertmaster | Percussionist | Piano Accompanist | Section Violinist | Principal Oboist
  es: Músico ~ Música | Instrumentista | Pianista | Guitarrista | Violinista | Músico de orquesta ~ Música de orquesta | Baterista
  de: Musiker ~ Musikerin | Orchestermusiker ~ Orchestermusikerin | Pianist ~ Pianistin | Gitarrist ~ Gitarristin | Kirchenmusiker ~ Kirchenmusikerin | Geiger ~ Geigerin | Korrepetitor ~ Korrepetitorin
  zh: 音乐家 | 乐手 | 演奏员 | 钢琴师 | 吉他手 | 钢琴伴奏 | 樂手
  essential: playing-instruments, live-performance, sight-reading, music-theory, rehearsing, improvisation
  optional: music-composition, singing, sound-recording, music-production, ableton-live, creativity, teamwork, stress-tolerance, reliability
- id: singer
  isco08: "2652"
  onet: "27-2042.00"
  kldb: "94124"
  esco: http://data.europa.eu/esco/occupation/6581aa0d-c807-4091-84cc-bc041f962ab1
  about: Sings on stage and in recordings, solo or in an ensemble.
  en: Singer | Vocalist | Opera Singer | Backing Vocalist | Singer-Songwriter | Lead Vocalist | Chorister | Session Singer | Soprano | Recording Artist
  es: Cantante | Vocalista | Cantante de ópera | Corista | Cantautor ~ Cantautora | Cantante lírico ~ Cantante lírica
  de: Sänger ~ Sängerin | Opernsänger ~ Opernsängerin | Chorsänger ~ Chorsängerin | Vokalist ~ Vokalistin | Backgroundsänger ~ Backgroundsängerin | Liedermacher ~ Liedermacherin
  zh: 歌手 | 驻唱歌手 | 歌唱演员 | 声乐演员 | 主唱 | 合唱團員
  essential: singing, voice-technique, live-performance, rehearsing, sight-reading, music-theory
  optional: playing-instruments, acting, improvisation, music-composition, sound-recording, dance-technique, creativity, teamwork, stress-tolerance
- id: composer
  isco08: "2652"
  onet: "27-2041.00"
  kldb: "94144"
  esco: http://data.europa.eu/esco/occupation/7dc05fcc-b079-45ed-b5d4-74c75f99976c
  about: Writes, arranges and produces music for performers and media.
  en: Composer | Music Producer | Songwriter | Music Arranger | Film Composer | Record Producer | Beatmaker | Orchestrator | Game Music Composer | Media Composer | Film Scorer | Jingle Writer
  es: Compositor ~ Compositora | Productor musical ~ Productora musical | Arreglista | Compositor de bandas sonoras ~ Compositora de bandas sonoras | Orquestador ~ Orquestadora | Beatmaker
  de: Komponist ~ Komponistin | Musikproduzent ~ Musikproduzentin | Arrangeur ~ Arrangeurin | Songwriter ~ Songwriterin | Filmkomponist ~ Filmkomponistin | Music Producer
  zh: 作曲家 | 音乐制作人 | 编曲师 | 作曲 | 配乐师 | 音樂製作人
  essential: music-composition, music-production, music-theory, playing-instruments, audio-mixing, ableton-live, creativity
  optional: pro-tools, sound-recording, sound-design, audio-editing, sight-reading, copyright-law, rights-licensing, independent-working
- id: music-conductor
  isco08: "2652"
  onet: "27-2041.00"
  kldb: "94134"
  esco: http://data.europa.eu/esco/occupation/0e216d47-fc12-43e9-8953-ad8ba11f4b96
  about: Rehearses and leads an orchestra, band or choir.
  en: Orchestra Conductor | Music Director | Choir Director | Musical Director | Choirmaster | Conductor * | Choral Conductor | Bandleader | Chorus Master | Assistant Orchestra Conductor | Minister of Music | Choral Director | Music Ministry Director | Orchestra Director
  es: Director de orquesta ~ Directora de orquesta | Director de coro ~ Directora de coro | Director musical ~ Directora musical | Director de banda ~ Directora de banda | Maestro de capilla ~ Maestra de capilla | Director coral ~ Directora coral
  de: Dirigent ~ Dirigentin | Chorleiter ~ Chorleiterin | Kapellmeister ~ Kapellmeisterin | Musikalischer Leiter ~ Musikalische Leiterin | Musikdirektor ~ Musikdirektorin | Kantor ~ Kantorin
  zh: 乐团指挥 | 合唱指挥 | 音乐总监 | 指挥家 | 乐队指挥 | 樂團指揮
  essential: ensemble-conducting, music-theory, rehearsing, sight-reading, live-performance, team-leadership
  optional: playing-instruments, singing, music-composition, voice-technique, casting-performers, event-planning, communication, creativity, patience
- id: disc-jockey
  isco08: "2652"
  onet: "27-2091.00"
  kldb: "94383"
  esco: http://data.europa.eu/esco/occupation/1d4a4baf-4073-43bd-ac72-ff7d443273ff
  about: Selects and mixes recorded music for clubs and events.
  en: DJ | Disc Jockey | Club DJ | Wedding DJ | Mobile DJ | Resident DJ | Event DJ | Deejay | Party DJ | Karaoke Host | Karaoke DJ
  es: DJ | Disc-jockey | Pinchadiscos | DJ de bodas | DJ residente | DJ de eventos
  de: DJ ~ DJane | Discjockey | Hochzeits-DJ | Club-DJ | Event-DJ | Resident DJ
  zh: 打碟师 | DJ | 酒吧DJ | 唱片骑师 | 驻场DJ | 夜店DJ
  essential: djing, audio-mixing, live-performance, guest-entertainment, music-production, av-systems
  optional: ableton-live, audio-editing, stage-lighting, public-speaking, music-theory, instagram, improvisation, creativity, reliability
- id: dancer
  isco08: "2653"
  onet: "27-2031.00"
  kldb: "94224"
  esco: http://data.europa.eu/esco/occupation/07b91f36-8272-493a-8e1c-5625e77efe68
  about: Performs and creates dance for stage and screen.
  en: Dancer | Ballet Dancer | Professional Dancer | Contemporary Dancer | Backup Dancer | Ballerina | Dance Captain | Show Dancer | Company Dancer | Corps de Ballet Member | Corps de Ballet Dancer | Showgirl
  es: Bailarín ~ Bailarina | Bailaor ~ Bailaora | Bailarín de ballet ~ Bailarina de ballet | Bailarín profesional ~ Bailarina profesional | Intérprete de danza
  de: Tänzer ~ Tänzerin | Balletttänzer ~ Balletttänzerin | Bühnentänzer ~ Bühnentänzerin | Showtänzer ~ Showtänzerin | Musicaltänzer ~ Musicaltänzerin | Solotänzer ~ Solotänzerin
  zh: 舞蹈演员 | 舞者 | 芭蕾舞演员 | 伴舞 | 舞蹈家
  essential: dance-technique, choreography, live-performance, rehearsing, physical-fitness, improvisation
  optional: acting, injury-prevention, strength-and-conditioning, pilates, music-theory, singing, creativity, teamwork, reliability
- id: film-director
  isco08: "2654"
  onet: "27-2012.00"
  kldb: "94414"
  esco: http://data.europa.eu/esco/occupation/1a7fb683-6544-4442-b54c-ec72ef468ff0
  about: Leads the cast and crew in turning a script into a film, programme or stage production.
  en: Film Director | Television Director | Theatre Director | Stage Director | Filmmaker | Video Director | Artistic Director | Documentary Director | Commercials Director | First Assistant Director
  es: Director de cine ~ Directora de cine | Realizador ~ Realizadora | Director de teatro ~ Directora de teatro | Cineasta | Director de escena ~ Directora de escena | Realizador audiovisual ~ Realizadora audiovisual
  de: Regisseur ~ Regisseurin | Filmregisseur ~ Filmregisseurin | Theaterregisseur ~ Theaterregisseurin | Filmemacher ~ Filmemacherin | Regieassistent ~ Regieassistentin | Künstlerischer Leiter ~ Künstlerische Leiterin
  zh: 导演 | 编导 | 短视频编导 | 副导演 | 执行导演 | 舞台剧导演 | 導演
  essential: directing, storytelling, casting-performers, shoot-planning, scriptwriting, rehearsing, team-leadership
  optional: storyboarding, cinematography, video-production, post-production, video-editing, budget-management, creativity, decision-making
- id: media-producer
  isco08: "2654"
  onet: "27-2012.00"
  kldb: "94404"
  esco: http://data.europa.eu/esco/occupation/52b9e8dc-de6c-41dd-b29a-e1291c273f6f
  about: Organises the budget, people and schedule of a film, broadcast or audio production.
  en: Producer | Video Producer | Film Producer | Television Producer | Executive Producer | Line Producer | Radio Producer | Podcast Producer | News Producer | Associate Producer | Creative Producer | Post-Production Supervisor | Newscast Producer | Segment Producer | Field Producer
  es: Productor audiovisual ~ Productora audiovisual | Productor de televisión ~ Productora de televisión | Productor ejecutivo ~ Productora ejecutiva | Productor de cine ~ Productora de cine | Productor de radio ~ Productora de radio
  de: Filmproduzent ~ Filmproduzentin | Producer ~ Producerin | Produzent ~ Produzentin | Aufnahmeleiter ~ Aufnahmeleiterin | TV-Producer ~ TV-Producerin | Herstellungsleiter Film ~ Herstellungsleiterin Film
  zh: 制片人 | 制片 | 节目制作人 | 执行制片 | 影视制片 | 监制 | 製作人 | 影视策划
  essential: video-production, shoot-planning, budget-management, project-management, post-production, storytelling, casting-performers
  optional: rights-licensing, contract-negotiation, scriptwriting, live-broadcasting, podcasting, adobe-premiere-pro, team-leadership, organisational-skills
- id: video-editor
  isco08: "2654"
  onet: "27-4032.00"
  kldb: "94533"
  esco: http://data.europa.eu/esco/occupation/ac734172-ae9a-41ab-80a0-a7b33694e027
  about: Cuts footage, sound and graphics into finished films and videos.
  en: Video Editor | Film Editor | Assistant Video Editor | Post-Production Editor | Offline Editor | Online Video Editor | Colorist | YouTube Video Editor | Short-Form Video Editor | Broadcast Video Editor | News Video Editor | Tape Editor | Non-Linear Editor | Promo Editor | Trailer Editor | Avid Editor
  es: Editor de vídeo ~ Editora de vídeo | Montador de vídeo ~ Montadora de vídeo | Editor audiovisual ~ Editora audiovisual | Montajista | Técnico de postproducción ~ Técnica de postproducción | Etalonador ~ Etalonadora | Postproductor ~ Postproductora
  de: Cutter ~ Cutterin | Video Editor | Filmeditor ~ Filmeditorin | Videocutter ~ Videocutterin | Schnittassistent ~ Schnittassistentin | Mediengestalter Bild und Ton ~ Mediengestalterin Bild und Ton *
  zh: 视频剪辑师 | 剪辑师 | 视频剪辑 | 后期制作 | 短视频剪辑 | 影视后期 | 调色师 | 影片剪輯師
  essential: video-editing, adobe-premiere-pro, post-production, colour-grading, storytelling, audio-editing, adobe-after-effects
  optional: davinci-resolve, final-cut-pro, avid-media-composer, capcut, motion-graphics, subtitling, creativity, attention-to-detail
- id: actor
  isco08: "2655"
  onet: "27-2011.00"
  kldb: "94214"
  esco: http://data.europa.eu/esco/occupation/26171f39-e85a-448f-bd28-a73a5a99927f
  about: Plays roles on stage, in film and on television.
  en: Actor | Actress | Stage Actor | Film Actor | Television Actor | Musical Theatre Performer | Character Performer | Theatre Actor | Role Player | Screen Actor
  es: Actor ~ Actriz | Actor de teatro ~ Actriz de teatro | Actor de cine ~ Actriz de cine | Actor de televisión ~ Actriz de televisión | Actor de musicales ~ Actriz de musicales | Intérprete teatral
  de: Schauspieler ~ Schauspielerin | Darsteller ~ Darstellerin | Theaterschauspieler ~ Theaterschauspielerin | Filmschauspieler ~ Filmschauspielerin | Musicaldarsteller ~ Musicaldarstellerin | Bühnendarsteller ~ Bühnendarstellerin
  zh: 演员 | 影视演员 | 话剧演员 | 短剧演员 | 戏曲演员 | 演員
  essential: acting, voice-technique, rehearsing, live-performance, improvisation, storytelling
  optional: singing, dance-technique, voice-over, literature, physical-fitness, creativity, empathy, teamwork, adaptability
- id: voice-actor
  isco08: "2655"
  onet: "27-2011.00"
  kldb: "94214"
  esco: http://data.europa.eu/esco/occupation/e89e330c-daa3-48f0-b34e-04e3344ea8dc
  about: Records voices for dubbing, advertising, games and audiobooks.
  en: Voice Actor | Voice-Over Artist | Voice Talent | Narrator | Audiobook Narrator | Dubbing Actor | Voice Actress | Voiceover Talent | Character Voice Artist | Audio Describer
  es: Actor de doblaje ~ Actriz de doblaje | Locutor publicitario ~ Locutora publicitaria | Actor de voz ~ Actriz de voz | Narrador de audiolibros ~ Narradora de audiolibros | Locutor comercial ~ Locutora comercial | Doblador de voz ~ Dobladora de voz
  de: Synchronsprecher ~ Synchronsprecherin | Sprecher ~ Sprecherin | Hörbuchsprecher ~ Hörbuchsprecherin | Werbesprecher ~ Werbesprecherin | Off-Sprecher ~ Off-Sprecherin | Voice-over-Artist
  zh: 配音演员 | 配音员 | 有声书主播 | 声优 | 旁白配音 | 配音員
  essential: voice-over, voice-technique, acting, sound-recording, storytelling, audio-editing
  optional: improvisation, singing, pro-tools, podcasting, rehearsing, english, creativity, independent-working, reliability
- id: broadcast-presenter
  isco08: "2656"
  onet: "27-3011.00"
  kldb: "94334"
  esco: http://data.europa.eu/esco/occupation/09a9a956-db70-436f-8398-d85a17f6cdfe
  about: Hosts programmes and reads the news on radio, television or stage.
  en: Presenter | TV Presenter | News Anchor | Radio Host | Radio Presenter | Announcer | Newsreader | Broadcaster | Sports Commentator | On-Air Personality | Master of Ceremonies | Emcee | Radio Announcer | Morning Show Host | Sportscaster | Play-by-Play Announcer | Radio DJ | Traffic Announcer | Sports Talk Host | Color Commentator
  es: Presentador ~ Presentadora | Locutor ~ Locutora | Locutor de radio ~ Locutora de radio | Presentador de televisión ~ Presentadora de televisión | Conductor de televisión ~ Conductora de televisión | Comentarista deportivo ~ Comentarista deportiva | Maestro de ceremonias ~ Maestra de ceremonias
  de: Moderator ~ Moderatorin | Radiomoderator ~ Radiomoderatorin | Fernsehmoderator ~ Fernsehmoderatorin | Nachrichtensprecher ~ Nachrichtensprecherin | Sportkommentator ~ Sportkommentatorin | Eventmoderator ~ Eventmoderatorin
  zh: 主持人 | 播音员 | 新闻主播 | 电台主持人 | 节目主持人 | 解说员 | 司仪 | 主播
  essential: on-air-presenting, voice-technique, media-interviewing, live-broadcasting, public-speaking, improvisation
  optional: news-writing, journalistic-research, scriptwriting, podcasting, audio-editing, voice-over, storytelling, stress-tolerance, communication
- id: variety-performer
  isco08: "2659"
  onet: "27-2099.00"
  kldb: "94303"
  esco: http://data.europa.eu/esco/occupation/76deb33d-f9bc-4ca2-a5cc-49c8f5a17f38
  about: Entertains audiences with comedy, magic, circus or street acts.
  en: Entertainer | Comedian | Magician | Circus Performer | Acrobat | Clown | Stand-up Comedian | Street Performer | Puppeteer | Aerialist
  es: Artista de circo | Humorista | Mago ~ Maga | Payaso ~ Payasa | Acróbata | Comediante | Titiritero ~ Titiritera
  de: Artist ~ Artistin | Komiker ~ Komikerin | Zauberkünstler ~ Zauberkünstlerin | Clown ~ Clownin | Kabarettist ~ Kabarettistin | Puppenspieler ~ Puppenspielerin | Akrobat ~ Akrobatin
  zh: 杂技演员 | 魔术师 | 脱口秀演员 | 相声演员 | 小丑演员 | 街頭藝人
  essential: live-performance, improvisation, guest-entertainment, rehearsing, acting, creativity
  optional: voice-technique, scriptwriting, prop-making, dance-technique, storytelling, physical-fitness, manual-dexterity, public-speaking, stage-rigging
- id: choreographer
  isco08: "2653"
  onet: "27-2032.00"
  kldb: "94224"
  esco: http://data.europa.eu/esco/occupation/189a337d-f6fb-44e2-9e7a-bc27b7b76e0e
  about: Creates dances and rehearses them with performers.
  en: Choreographer | Ballet Master | Dance Director | Movement Director | Resident Choreographer | Assistant Choreographer | Dance Rehearsal Director | Dance Maker | Show Choir Choreographer | Ice Skating Choreographer
  es: Coreógrafo ~ Coreógrafa | Director coreográfico ~ Directora coreográfica | Maestro repetidor de danza ~ Maestra repetidora de danza | Asistente de coreografía | Director de danza ~ Directora de danza
  de: Choreograf ~ Choreografin | Ballettmeister ~ Ballettmeisterin | Choreograph ~ Choreographin | Ballettdirektor ~ Ballettdirektorin | Choreografischer Assistent ~ Choreografische Assistentin
  zh: 编舞 | 舞蹈编导 | 编舞师 | 舞蹈总监 | 編舞家
  essential: choreography, dance-technique, rehearsing, directing, casting-performers, creativity
  optional: improvisation, live-performance, music-theory, storytelling, injury-prevention, stage-lighting, coaching-and-mentoring, physical-fitness, teamwork
- id: casting-director
  isco08: "2654"
  onet: "27-2012.04"
  kldb: "94483"
  esco: http://data.europa.eu/esco/occupation/4f2f2539-3e38-4393-9dac-a9a48af7cd32
  about: Finds and auditions performers for film, stage and advertising.
  en: Casting Director | Casting Associate | Casting Assistant | Casting Producer | Casting Coordinator | Extras Casting Director | Casting Agent | Casting Manager | Talent Director | Model Scout
  es: Director de casting ~ Directora de casting | Director de reparto ~ Directora de reparto | Ayudante de casting | Coordinador de figuración ~ Coordinadora de figuración | Redactor de casting ~ Redactora de casting
  de: Casting-Direktor ~ Casting-Direktorin | Caster ~ Casterin | Castingredakteur ~ Castingredakteurin | Casting-Assistent ~ Casting-Assistentin | Besetzungschef ~ Besetzungschefin
  zh: 选角导演 | 演员副导演 | 选角助理 | 演员统筹 | 選角指導
  essential: casting-performers, talent-representation, contract-negotiation, acting, directing
  optional: shoot-planning, interview-scheduling, camera-operation, video-editing, budget-management, rights-licensing, decision-making, interpersonal-skills, organisational-skills, communication
- id: programme-director
  isco08: "2654"
  onet: "27-2012.03"
  kldb: "94484"
  about: Decides what a radio or television station broadcasts, and when.
  en: Broadcast Program Director | Radio Program Director | TV Programming Director | Head of Programming | Programme Scheduler | Channel Controller | Programming Manager | Broadcast Scheduler | Programming Director | Director of Programming | Station Program Manager | Television Programming Director | Network Programming Manager
  es: Director de programación ~ Directora de programación | Jefe de programación ~ Jefa de programación | Programador de televisión ~ Programadora de televisión | Director de antena ~ Directora de antena | Coordinador de programación radial ~ Coordinadora de programación radial
  de: Programmdirektor ~ Programmdirektorin | Programmplaner ~ Programmplanerin | Sendeplaner ~ Sendeplanerin | Programmchef ~ Programmchefin | Sendeleiter ~ Sendeleiterin
  zh: 节目总监 | 频道总监 | 节目编排 | 电台节目总监 | 節目部經理
  essential: programme-scheduling, editorial-planning, content-strategy, live-broadcasting, rights-licensing, consumer-insights
  optional: media-law, budget-management, team-leadership, broadcast-systems, nielsen, podcasting, negotiation, decision-making, creativity
