- id: professional-athlete
  isco08: "3421"
  onet: "27-2021.00"
  kldb: "94243"
  esco: http://data.europa.eu/esco/occupation/082c234c-0dda-490a-b5af-757c3e48da90
  about: Trains for and competes in a sport for a living.
  en: Professional Athlete | Athlete | Footballer | Soccer Player | Basketball Player | Tennis Player | Professional Cyclist | Racing Driver | Jockey | Esports Player | Boxer | Baseball Player | Hockey Player | Professional Golfer | Race Car Driver | Rodeo Rider | Baseball Pitcher | Football Player | MMA Fighter | Professional Wrestler | Bull Rider | Professional Surfer | Minor League Player
  es: Deportista profesional | Futbolista | Atleta | Jugador de baloncesto ~ Jugadora de baloncesto | Tenista | Ciclista profesional | Jugador de esports ~ Jugadora de esports
  de: Profisportler ~ Profisportlerin | Berufssportler ~ Berufssportlerin | Fußballspieler ~ Fußballspielerin | Leistungssportler ~ Leistungssportlerin | Athlet ~ Athletin | E-Sportler ~ E-Sportlerin
  zh: 职业运动员 | 运动员 | 足球运动员 | 篮球运动员 | 电竞选手 | 職業球員
  essential: competitive-sport, physical-fitness, game-tactics, sports-rules, strength-and-conditioning, injury-prevention
  optional: sports-nutrition, match-analysis, exercise-physiology, sponsorship, media-relations, teamwork, stress-tolerance, results-orientation, reliability
- id: sports-coach
  isco08: "3422"
  onet: "27-2022.00"
  kldb: "84503"
  esco: http://data.europa.eu/esco/occupation/3e9c1262-4fe2-4eb1-bf94-4fe64498393a
  about: Trains athletes and teams and prepares them for competition.
  en: Sports Coach | Coach | Football Coach | Soccer Coach | Basketball Coach | Head Coach | Assistant Coach | Tennis Coach | Gymnastics Coach | Volleyball Coach | Athletics Coach | Youth Sports Coach | Offensive Coordinator | Defensive Coordinator | Pitching Coach | Wrestling Coach | Softball Coach | Cheerleading Coach | Track and Field Coach | Lacrosse Coach | Swim Coach | Swimming Coach | Baseball Coach | Hitting Coach | Cross Country Coach | Diving Coach | Rowing Coach | Goalkeeper Coach | Offensive Line Coach | Hockey Coach
  es: Entrenador deportivo ~ Entrenadora deportiva | Entrenador ~ Entrenadora | Entrenador de fútbol ~ Entrenadora de fútbol | Técnico deportivo ~ Técnica deportiva | Entrenador de baloncesto ~ Entrenadora de baloncesto | Monitor de pádel ~ Monitora de pádel | Profesor de tenis ~ Profesora de tenis
  de: Sporttrainer ~ Sporttrainerin | Fußballtrainer ~ Fußballtrainerin | Übungsleiter ~ Übungsleiterin | Cheftrainer ~ Cheftrainerin | Tennistrainer ~ Tennistrainerin | Co-Trainer ~ Co-Trainerin | Jugendtrainer ~ Jugendtrainerin
  zh: 体育教练 | 教练 | 足球教练 | 篮球教练 | 羽毛球教练 | 网球教练 | 運動教練
  essential: sports-coaching, training-programme-design, game-tactics, sports-rules, match-analysis, coaching-licence, injury-prevention
  optional: strength-and-conditioning, athlete-scouting, sports-nutrition, safeguarding, first-aid, team-leadership, communication, patience
- id: sports-instructor
  isco08: "3422"
  onet: "25-3021.00"
  kldb: "84583"
  esco: http://data.europa.eu/esco/occupation/11695786-9fb7-4895-b161-0480419107e4
  about: Teaches skiing, riding, martial arts or another sport to learners.
  en: Sports Instructor | Ski Instructor | Snowboard Instructor | Martial Arts Instructor | Golf Instructor | Surf Instructor | Riding Instructor | Scuba Diving Instructor | Sailing Instructor | Climbing Instructor | Karate Instructor | Taekwondo Instructor | Ice Skating Instructor | Pickleball Instructor | Jiu-Jitsu Instructor
  es: Monitor deportivo ~ Monitora deportiva | Profesor de esquí ~ Profesora de esquí | Instructor de buceo ~ Instructora de buceo | Instructor de artes marciales ~ Instructora de artes marciales | Monitor de surf ~ Monitora de surf | Profesor de equitación ~ Profesora de equitación
  de: Skilehrer ~ Skilehrerin | Reitlehrer ~ Reitlehrerin | Tauchlehrer ~ Tauchlehrerin | Golflehrer ~ Golflehrerin | Kampfsporttrainer ~ Kampfsporttrainerin | Surflehrer ~ Surflehrerin
  zh: 滑雪教练 | 跆拳道教练 | 潜水教练 | 高尔夫教练 | 武术教练 | 马术教练 | 滑雪教練
  essential: sports-coaching, coaching-licence, lesson-planning, injury-prevention, first-aid, sports-rules, physical-fitness
  optional: outdoor-leadership, hazard-assessment, child-supervision, customer-service, english, communication, patience, situational-awareness
- id: swimming-instructor
  isco08: "3422"
  onet: "25-3021.00"
  kldb: "84583"
  esco: http://data.europa.eu/esco/occupation/62975936-0853-4a5d-9f59-bf943aca3cc6
  about: Teaches children and adults to swim.
  en: Swimming Instructor | Swim Instructor | Swimming Teacher | Swim Coach * | Water Safety Instructor | Aquatics Instructor | Baby Swimming Teacher | Learn to Swim Instructor | Swimming Coach * | Aqua Fitness Instructor
  es: Monitor de natación ~ Monitora de natación | Profesor de natación ~ Profesora de natación | Instructor de natación ~ Instructora de natación | Entrenador de natación ~ Entrenadora de natación | Monitor de actividades acuáticas ~ Monitora de actividades acuáticas | Monitor de aquagym ~ Monitora de aquagym
  de: Schwimmlehrer ~ Schwimmlehrerin | Schwimmtrainer ~ Schwimmtrainerin | Kursleiter Schwimmen ~ Kursleiterin Schwimmen | Aquatrainer ~ Aquatrainerin | Kursleiter Babyschwimmen ~ Kursleiterin Babyschwimmen | Schwimminstruktor ~ Schwimminstruktorin
  zh: 游泳教练 | 游泳教员 | 少儿游泳教练 | 亲子游泳教练 | 游泳老师 | 游泳教練
  essential: swimming, sports-coaching, water-rescue, lesson-planning, cpr, child-supervision, coaching-licence
  optional: first-aid, safeguarding, group-fitness, parent-communication, training-programme-design, patience, communication, physical-fitness
- id: referee
  isco08: "3422"
  onet: "27-2023.00"
  kldb: "94243"
  esco: http://data.europa.eu/esco/occupation/388155cc-7ab8-46c7-8051-aefc7b276c84
  about: Enforces the rules at sporting contests and records the results.
  en: Referee | Umpire | Sports Official | Match Official | Assistant Referee | Soccer Referee | Basketball Referee | Line Judge | Scorekeeper | Competition Judge | Baseball Umpire | Football Official | Horse Show Judge | Racing Steward | Intramural Official | Hockey Referee | Softball Umpire | Volleyball Referee | Wrestling Referee | Gymnastics Judge
  es: Árbitro ~ Árbitra | Árbitro de fútbol ~ Árbitra de fútbol | Juez deportivo ~ Jueza deportiva | Juez de línea ~ Jueza de línea | Árbitro asistente ~ Árbitra asistente | Oficial de mesa
  de: Schiedsrichter ~ Schiedsrichterin | Kampfrichter ~ Kampfrichterin | Linienrichter ~ Linienrichterin | Fußballschiedsrichter ~ Fußballschiedsrichterin | Wertungsrichter ~ Wertungsrichterin | Schiedsrichterassistent ~ Schiedsrichterassistentin
  zh: 裁判员 | 裁判 | 足球裁判 | 篮球裁判 | 助理裁判 | 運動裁判
  essential: officiating, sports-rules, decision-making, conflict-resolution, physical-fitness, situational-awareness
  optional: game-tactics, match-analysis, incident-reporting, de-escalation, first-aid, integrity, stress-tolerance, communication, teamwork
- id: personal-trainer
  isco08: "3423"
  onet: "39-9031.00"
  kldb: "84553"
  esco: http://data.europa.eu/esco/occupation/f7177f79-63e7-4944-8896-044056b62523
  about: Assesses clients' fitness and coaches them through individual exercise programmes.
  en: Personal Trainer | Certified Personal Trainer | Fitness Coach | Personal Fitness Trainer | Strength and Conditioning Coach | Online Fitness Coach | Private Trainer | Exercise Specialist | CrossFit Coach | Strength Coach | Sports Performance Coach | Functional Fitness Coach | Corrective Exercise Specialist
  es: Entrenador personal ~ Entrenadora personal | Preparador físico ~ Preparadora física | Personal Trainer | Entrenador personalizado ~ Entrenadora personalizada | Coach de fitness | Entrenador de crossfit ~ Entrenadora de crossfit
  de: Personal Trainer ~ Personal Trainerin | Athletiktrainer ~ Athletiktrainerin | Fitnesscoach | EMS-Trainer ~ EMS-Trainerin | Konditionstrainer ~ Konditionstrainerin | Personal Fitness Trainer ~ Personal Fitness Trainerin
  zh: 私人教练 | 私人健身教练 | 健身私教 | 体能教练 | 体能训练师 | 私人教練
  essential: personal-training, training-programme-design, fitness-assessment, strength-and-conditioning, exercise-physiology, fitness-certification, injury-prevention
  optional: sports-nutrition, anatomy, weight-management, cpr, membership-sales, motivational-interviewing, physical-fitness, communication
- id: fitness-instructor
  isco08: "3423"
  onet: "39-9031.00"
  kldb: "84553"
  esco: http://data.europa.eu/esco/occupation/c784c2db-e636-429f-8492-3191790a58d7
  about: Leads exercise classes and shows gym members how to train safely.
  en: Fitness Instructor | Gym Instructor | Group Fitness Instructor | Fitness Trainer | Group Exercise Instructor | Aerobics Instructor | Spin Instructor | Zumba Instructor | Gym Trainer | Fitness Attendant | Group X Instructor | Les Mills Instructor | Indoor Cycling Instructor | Boot Camp Instructor | Kickboxing Instructor | HIIT Instructor | SilverSneakers Instructor
  es: Monitor de fitness ~ Monitora de fitness | Instructor de gimnasio ~ Instructora de gimnasio | Monitor de actividades dirigidas ~ Monitora de actividades dirigidas | Monitor de sala fitness ~ Monitora de sala fitness | Instructor de spinning ~ Instructora de spinning | Instructor de zumba ~ Instructora de zumba | Instructor de musculación ~ Instructora de musculación
  de: Fitnesstrainer ~ Fitnesstrainerin | Kurstrainer ~ Kurstrainerin | Group Fitness Trainer ~ Group Fitness Trainerin | Fitnessinstruktor ~ Fitnessinstruktorin | Flächentrainer ~ Flächentrainerin | Aerobictrainer ~ Aerobictrainerin | Fitnessbetreuer ~ Fitnessbetreuerin
  zh: 健身教练 | 团课教练 | 团操教练 | 动感单车教练 | 巡场教练 | 健身教練
  essential: group-fitness, fitness-certification, fitness-assessment, training-programme-design, injury-prevention, physical-fitness, customer-service
  optional: exercise-physiology, personal-training, strength-and-conditioning, anatomy, cpr, membership-sales, choreography, communication
- id: yoga-instructor
  isco08: "3423"
  onet: "39-9031.00"
  kldb: "84553"
  esco: http://data.europa.eu/esco/occupation/3e6488b6-3ca5-46b9-b380-5cd251d24824
  about: Teaches yoga or Pilates to groups and individuals.
  en: Yoga Instructor | Yoga Teacher | Pilates Instructor | Pilates Teacher | Reformer Pilates Instructor | Barre Instructor | Meditation Teacher | Yoga Trainer | Hot Yoga Teacher | Tai Chi Instructor
  es: Profesor de yoga ~ Profesora de yoga | Instructor de yoga ~ Instructora de yoga | Instructor de pilates ~ Instructora de pilates | Monitor de pilates ~ Monitora de pilates | Profesor de pilates ~ Profesora de pilates | Maestro de yoga ~ Maestra de yoga
  de: Yogalehrer ~ Yogalehrerin | Pilatestrainer ~ Pilatestrainerin | Yogatrainer ~ Yogatrainerin | Pilateslehrer ~ Pilateslehrerin | Meditationslehrer ~ Meditationslehrerin | Kursleiter Yoga ~ Kursleiterin Yoga
  zh: 瑜伽教练 | 瑜伽老师 | 普拉提教练 | 瑜伽导师 | 太极拳教练 | 瑜珈老師
  essential: yoga, pilates, group-fitness, anatomy, injury-prevention, lesson-planning, fitness-certification
  optional: personal-training, fitness-assessment, online-teaching, first-aid, physical-fitness, empathy, communication, patience
- id: activity-leader
  isco08: "3423"
  onet: "39-9032.00"
  kldb: "63132"
  esco: http://data.europa.eu/esco/occupation/234be692-befb-41df-bdf0-e1b2f4eaf5e7
  about: Runs games, shows and leisure activities at resorts, camps and community centres.
  en: Activity Leader | Camp Counselor | Recreation Leader | Activities Coordinator | Resort Entertainer | Recreation Coordinator | Kids Club Host | Holiday Camp Leader | Hotel Animator | Cruise Activities Host | Playscheme Worker | Recreation Specialist | Day Camp Counselor | Recreation Supervisor | Playground Leader | Activities Assistant | Park Program Leader
  es: Monitor de ocio y tiempo libre ~ Monitora de ocio y tiempo libre | Animador turístico ~ Animadora turística | Animador sociocultural ~ Animadora sociocultural | Monitor de campamento ~ Monitora de campamento | Recreacionista | Animador infantil ~ Animadora infantil
  de: Animateur ~ Animateurin | Kinderanimateur ~ Kinderanimateurin | Freizeitbetreuer ~ Freizeitbetreuerin | Ferienbetreuer ~ Ferienbetreuerin | Sportanimateur ~ Sportanimateurin | Teamer Jugendreisen ~ Teamerin Jugendreisen | Freizeitpädagoge ~ Freizeitpädagogin
  zh: 康乐活动专员 | 营地辅导员 | 夏令营老师 | 度假村活动专员 | 亲子活动老师 | 活動帶領員
  essential: activity-planning, guest-entertainment, child-supervision, play-activities, first-aid, safeguarding
  optional: sports-coaching, outdoor-leadership, event-planning, live-performance, english, creativity, communication, teamwork, physical-fitness
- id: outdoor-guide
  isco08: "3423"
  onet: "39-7011.00"
  kldb: "84583"
  esco: http://data.europa.eu/esco/occupation/55af6be8-039a-419c-b278-55b3f7d9ef92
  about: Leads groups safely on hikes, climbs and other outdoor adventures.
  en: Outdoor Guide | Outdoor Instructor | Mountain Guide | Adventure Guide | Hiking Guide | Rafting Guide | Kayak Guide | Wilderness Guide | Expedition Leader | Ropes Course Instructor | River Guide | Zipline Guide | Backpacking Guide | Trail Ride Guide | Glacier Guide
  es: Guía de montaña | Monitor de multiaventura ~ Monitora de multiaventura | Guía de turismo activo | Guía de senderismo | Guía de rafting | Guía de aventura
  de: Bergführer ~ Bergführerin | Outdoor-Guide | Wanderführer ~ Wanderführerin | Erlebnispädagoge ~ Erlebnispädagogin | Outdoortrainer ~ Outdoortrainerin | Raftguide
  zh: 户外领队 | 户外教练 | 拓展教练 | 登山向导 | 徒步领队 | 高山嚮導
  essential: outdoor-leadership, land-navigation, first-aid, hazard-assessment, activity-planning, physical-fitness
  optional: field-survival, water-rescue, rescue-operations, tour-guiding, nature-conservation, sports-coaching, english, decision-making, communication
- id: sports-scout
  isco08: "3422"
  onet: "27-2022.00"
  kldb: "84503"
  about: Watches athletes and opponents and reports on them for a club's recruitment and tactics.
  en: Sports Scout | Football Scout | Talent Scout | Baseball Scout | Chief Scout | Academy Scout | Opposition Analyst | Match Analyst | Area Scout | Pro Scout | College Scout | Basketball Scout | Hockey Scout
  es: Ojeador deportivo ~ Ojeadora deportiva | Visor de fútbol ~ Visora de fútbol | Cazatalentos deportivo | Analista táctico ~ Analista táctica | Videoanalista deportivo
  de: Sportscout | Fußballscout | Spielanalyst ~ Spielanalystin | Chefscout | Spielbeobachter ~ Spielbeobachterin
  zh: 球探 | 体育星探 | 比赛分析师 | 青训球探 | 战术分析师
  essential: athlete-scouting, match-analysis, game-tactics, sports-rules, report-writing, fitness-assessment
  optional: data-analysis, video-editing, sports-coaching, coaching-licence, driving-licence-b, negotiation, willingness-to-travel, analytical-thinking, discretion
