- id: audio-visual-technician
  isco08: "3521"
  onet: "27-4011.00"
  kldb: "94512"
  esco: http://data.europa.eu/esco/occupation/7642cbcc-9839-47fb-b2cf-d4bb831d6c93
  about: Sets up and operates sound, video and conferencing equipment for rooms and events.
  en: Audio Visual Technician | AV Technician | AV Engineer | Video Technician | Event Technician | Audiovisual Specialist | Conference Technician | Projectionist | AV Support Technician | LED Wall Technician | AV Tech | A/V Technician | Classroom Technology Technician | Media Services Technician | AV Operator | Video Conferencing Technician | Multimedia Technician | Video Playback Operator | Projection Technician
  es: Técnico audiovisual ~ Técnica audiovisual | Técnico de audiovisuales ~ Técnica de audiovisuales | Técnico de vídeo ~ Técnica de vídeo | Técnico de imagen y sonido ~ Técnica de imagen y sonido | Instalador audiovisual ~ Instaladora audiovisual | Proyeccionista | Operador de video ~ Operadora de video
  de: Medientechniker ~ Medientechnikerin | Veranstaltungstechniker ~ Veranstaltungstechnikerin | Fachkraft für Veranstaltungstechnik | AV-Techniker ~ AV-Technikerin | Videotechniker ~ Videotechnikerin | Konferenztechniker ~ Konferenztechnikerin | Filmvorführer ~ Filmvorführerin
  zh: 音视频技术员 | 音视频工程师 | 会议系统技术员 | 多媒体技术员 | 电影放映员 | 視聽技術員
  essential: av-systems, video-switching, audio-mixing, technical-troubleshooting, structured-cabling, live-broadcasting
  optional: stage-lighting, stage-rigging, computer-networking, microsoft-teams, camera-operation, manual-handling, driving-licence-b, customer-orientation, teamwork
- id: sound-engineer
  isco08: "3521"
  onet: "27-4014.00"
  kldb: "94533"
  esco: http://data.europa.eu/esco/occupation/0da2ee5c-b480-498f-97a8-a292a0f4c54c
  about: Records, mixes and amplifies sound for music, film, broadcast and live events.
  en: Sound Engineer | Audio Engineer | Sound Technician | Recording Engineer | Mixing Engineer | Live Sound Engineer | FOH Engineer | Sound Designer | Sound Editor | Mastering Engineer | Boom Operator | Sound Recordist | A1 Audio Engineer | Monitor Engineer | Sound Mixer | Foley Mixer | Re-Recording Mixer | Dialogue Editor | ADR Mixer | Production Sound Mixer | Podcast Audio Engineer
  es: Técnico de sonido ~ Técnica de sonido | Ingeniero de sonido ~ Ingeniera de sonido | Sonidista | Operador de audio ~ Operadora de audio | Diseñador de sonido ~ Diseñadora de sonido | Microfonista
  de: Tontechniker ~ Tontechnikerin | Toningenieur ~ Toningenieurin | Tonmeister ~ Tonmeisterin | Sounddesigner ~ Sounddesignerin | Audio Engineer | Tonassistent ~ Tonassistentin | Audiofachmann ~ Audiofachfrau
  zh: 录音师 | 音响师 | 调音师 | 混音师 | 音效设计师 | 音频编辑 | 音控師
  essential: audio-mixing, sound-recording, audio-editing, pro-tools, sound-design, av-systems
  optional: acoustics, ableton-live, music-production, post-production, live-broadcasting, podcasting, technical-troubleshooting, attention-to-detail, teamwork
- id: camera-operator
  isco08: "3521"
  onet: "27-4031.00"
  kldb: "94523"
  esco: http://data.europa.eu/esco/occupation/6fed206a-ac4d-492b-a81a-5a3a0f2b67bc
  about: Films footage for television, cinema, events and online video.
  en: Camera Operator | Cameraman | Videographer | Camera Assistant | TV Camera Operator | Camerawoman | Steadicam Operator | Focus Puller | Studio Camera Operator | News Cameraperson | Jib Operator | News Videographer | Robotic Camera Operator | Studio Cameraman | ENG Camera Operator | Sports Camera Operator | First Assistant Camera | Legal Videographer
  es: Operador de cámara ~ Operadora de cámara | Camarógrafo ~ Camarógrafa | Videógrafo ~ Videógrafa | Ayudante de cámara | Cámara de televisión | Foquista
  de: Kameramann ~ Kamerafrau | Videograf ~ Videografin | Kameraassistent ~ Kameraassistentin | Kameraoperator ~ Kameraoperatorin | Mediengestalter Bild und Ton ~ Mediengestalterin Bild und Ton | EB-Kameramann ~ EB-Kamerafrau
  zh: 摄像师 | 摄像 | 摄像助理 | 视频拍摄 | 跟焦员 | 攝影機操作員
  essential: camera-operation, cinematography, video-production, studio-lighting, video-editing, sound-recording
  optional: adobe-premiere-pro, davinci-resolve, colour-grading, live-broadcasting, shoot-planning, photography, creativity, teamwork, driving-licence-b
- id: broadcast-technician
  isco08: "3521"
  onet: "27-4012.00"
  kldb: "26312"
  esco: http://data.europa.eu/esco/occupation/fe4a72af-6206-4d86-90c1-b5fb4b5ba2b2
  about: Operates and maintains the equipment that puts radio, television and streams on air.
  en: Broadcast Technician | Broadcast Engineer | Master Control Operator | Playout Operator | Vision Mixer | Studio Technician | Transmission Operator | Broadcast Operator | Live Streaming Technician | Radio Board Operator | Transmitter Engineer | Satellite Truck Operator | Broadcast Maintenance Engineer | Television Engineer | ENG Truck Operator | Radio Station Engineer | Ingest Operator
  es: Técnico de emisión ~ Técnica de emisión | Técnico de broadcast ~ Técnica de broadcast | Operador de control central ~ Operadora de control central | Mezclador de imagen ~ Mezcladora de imagen | Operador de continuidad ~ Operadora de continuidad | Técnico de televisión ~ Técnica de televisión | Técnico de streaming ~ Técnica de streaming
  de: Rundfunktechniker ~ Rundfunktechnikerin | Sendetechniker ~ Sendetechnikerin | Broadcast Engineer | Bildtechniker ~ Bildtechnikerin | Bildmischer ~ Bildmischerin | Studiotechniker ~ Studiotechnikerin
  zh: 广播电视技术员 | 播控工程师 | 导播 | 转播工程师 | 直播技术工程师 | 播出值机员
  essential: broadcast-systems, live-broadcasting, video-switching, av-systems, technical-troubleshooting, audio-mixing
  optional: computer-networking, signal-processing, system-monitoring, camera-operation, video-editing, electronics, stress-tolerance, teamwork, reliability
- id: telecommunications-engineering-technician
  isco08: "3522"
  onet: "15-1241.01"
  kldb: "26313"
  esco: http://data.europa.eu/esco/occupation/d84bf1d7-ef99-40c4-a407-3791d6531b44
  about: Commissions, measures and maintains transmission and radio equipment in telecom networks.
  en: Telecommunications Engineering Technician | Transmission Technician | RF Technician * | Central Office Technician | Drive Test Engineer | Radio Technician | Satellite Technician | Switch Technician | Cell Site Technician | Headend Technician
  es: Técnico de transmisión ~ Técnica de transmisión | Técnico de radiofrecuencia ~ Técnica de radiofrecuencia | Técnico de radioenlaces ~ Técnica de radioenlaces | Técnico de planta interna ~ Técnica de planta interna | Técnico de estaciones base ~ Técnica de estaciones base | Técnico de radiocomunicaciones ~ Técnica de radiocomunicaciones
  de: Nachrichtentechniker ~ Nachrichtentechnikerin | Funktechniker ~ Funktechnikerin | Techniker Übertragungstechnik ~ Technikerin Übertragungstechnik | Mobilfunktechniker ~ Mobilfunktechnikerin | Richtfunktechniker ~ Richtfunktechnikerin | Messtechniker Mobilfunk ~ Messtechnikerin Mobilfunk
  zh: 通信技术员 | 基站维护工程师 | 传输维护工程师 | 网优测试工程师 | 通信督导 | 通訊技術員
  essential: mobile-networks, optical-transmission, telecom-installation, commissioning, technical-troubleshooting, spectrum-analyzer
  optional: rf-engineering, otdr, tcp-ip, antenna-installation, voip, electronics, service-reports, working-at-height, driving-licence-b
