- id: train-driver
  isco08: "8311"
  onet: "53-4011.00"
  kldb: "52202"
  esco: http://data.europa.eu/esco/occupation/81f6a814-1f4e-47d4-9c75-47977c7267ee
  about: Drives passenger, freight or metro trains.
  en: Train Driver | Locomotive Engineer | Train Operator | Freight Train Driver | Subway Operator | Metro Driver | Locomotive Driver | Railroad Engineer | Tube Driver | Train Engineer | Passenger Locomotive Engineer | Through Freight Engineer | Road Freight Engineer | Freight Engineer | Diesel Locomotive Engineer | Commuter Rail Engineer
  es: Maquinista de tren | Maquinista ferroviario ~ Maquinista ferroviaria | Conductor de tren ~ Conductora de tren | Conductor de metro ~ Conductora de metro | Maquinista de locomotora | Maquinista
  de: Lokführer ~ Lokführerin | Triebfahrzeugführer ~ Triebfahrzeugführerin | Lokomotivführer ~ Lokomotivführerin | Eisenbahner im Betriebsdienst ~ Eisenbahnerin im Betriebsdienst | U-Bahn-Fahrer ~ U-Bahn-Fahrerin | Streckenlokführer ~ Streckenlokführerin | S-Bahn-Lokführer ~ S-Bahn-Lokführerin | Tf | EiB L/T
  zh: 火车司机 | 列车司机 | 地铁司机 | 动车组司机 | 机车乘务员 | 电客车司机 | 捷運司機員
  essential: train-driving, train-driving-licence, railway-operating-rules, railway-signalling, train-brake-testing
  optional: shunting, radio-communication, vehicle-checks, eco-driving, emergency-response, incident-reporting, route-knowledge-rail, train-protection, situational-awareness, reliability, independent-working, stress-tolerance
- id: railway-signaller
  isco08: "8312"
  onet: "43-5032.00"
  kldb: "51522"
  esco: http://data.europa.eu/esco/occupation/a2fa73d0-7e51-456f-95c6-90f126f52ab8
  about: Sets routes and signals so that trains move safely.
  en: Railway Signaller | Train Dispatcher | Signaller | Rail Traffic Controller | Signal Operator | Train Controller | Signalman | Level Crossing Keeper | Rail Operations Controller | Interlocking Operator
  es: Factor de circulación ~ Factora de circulación | Controlador de tráfico ferroviario ~ Controladora de tráfico ferroviario | Responsable de circulación | Señalero ferroviario ~ Señalera ferroviaria | Guardabarrera | Despachador de trenes ~ Despachadora de trenes
  de: Fahrdienstleiter ~ Fahrdienstleiterin | Zugverkehrssteuerer ~ Zugverkehrssteuerin | Weichenwärter ~ Weichenwärterin | Zugverkehrsleiter ~ Zugverkehrsleiterin | Stellwerker ~ Stellwerkerin | Schrankenwärter ~ Schrankenwärterin | Fdl
  zh: 行车调度员 | 车站值班员 | 铁路信号员 | 列车调度员 | 道口看守员 | 行車調度員
  essential: railway-signalling, railway-operating-rules, dispatching, radio-communication, timetabling
  optional: shunting, emergency-response, incident-reporting, shift-handover, situational-awareness, decision-making, stress-tolerance, attention-to-detail, reliability, communication
- id: railway-shunter
  isco08: "8312"
  onet: "53-4022.00"
  kldb: "51522"
  esco: http://data.europa.eu/esco/occupation/5a16dff6-ca31-4a39-85dd-4b5aa0f45419
  about: Couples, sorts and checks wagons in rail yards.
  en: Railway Shunter | Shunter | Railroad Brakeman | Switchman | Yard Conductor | Rail Yard Operative | Freight Conductor | Rail Groundstaff | Railcar Switcher | Rail Switch Operator | Brakeman | Trainman | Railroad Switch Tender | Locomotive Fireman | Retarder Operator | Railroad Switchman | Yard Brakeman | Road Brakeman | Train Brakeman | Switch Foreman | Railroad Trainman | Yard Switchman | Rail Switchman | Railroad Flagman | Car Coupler
  es: Auxiliar de maniobras ferroviarias | Enganchador ~ Enganchadora | Guardagujas | Operador de maniobras ~ Operadora de maniobras | Garrotero ~ Garrotera | Auxiliar de operaciones del tren
  de: Rangierbegleiter ~ Rangierbegleiterin | Rangierer ~ Rangiererin | Verschieber ~ Verschieberin | Rangierarbeiter ~ Rangierarbeiterin | Rangierleiter ~ Rangierleiterin
  zh: 调车员 | 连结员 | 制动员 | 扳道员 | 调车长 | 調車員
  essential: shunting, train-brake-testing, railway-operating-rules, radio-communication, railway-signalling
  optional: dangerous-goods, load-securing, vehicle-checks, occupational-safety, manual-handling, physical-fitness, situational-awareness, teamwork, reliability, attention-to-detail
- id: shunting-driver
  isco08: "8311"
  onet: "53-4013.00"
  kldb: "52202"
  about: Moves locomotives and wagons within yards, depots and industrial sidings.
  en: Shunting Driver | Rail Yard Engineer | Depot Driver | Locomotive Hostler | Switch Engineer | Remote Control Locomotive Operator | Trackmobile Operator | Shunter Driver | Dinkey Operator | Switcher Operator | Railcar Mover | Hostler Engineer | Yard Engineer | Railroad Hostler | Dinkey Engineer | Switch Engine Operator | Roundhouse Hostler
  es: Maquinista de maniobras | Conductor de locotractor ~ Conductora de locotractor | Maquinista de patio | Operador de locomotora de maniobras ~ Operadora de locomotora de maniobras | Maquinista de depósito
  de: Lokrangierführer ~ Lokrangierführerin | Rangierlokführer ~ Rangierlokführerin | Bereitstellungslokführer ~ Bereitstellungslokführerin | Werkslokführer ~ Werkslokführerin | Lrf
  zh: 调车机司机 | 调车司机 | 厂内机车司机 | 机车整备司机 | 轨道车司机
  essential: shunting, train-driving, railway-operating-rules, train-driving-licence, train-brake-testing, railway-signalling, radio-communication
  optional: wagon-inspection, route-knowledge-rail, train-protection, dangerous-goods, shift-work, situational-awareness, safety-awareness, reliability
- id: wagon-inspector
  isco08: "8312"
  onet: "53-6051.07"
  kldb: "51113"
  esco: http://data.europa.eu/esco/occupation/219e7fdd-5889-4517-9e86-620a12d535aa
  about: Examines wagons, brakes and loads before a train may depart.
  en: Wagon Inspector | Railcar Inspector | Train Examiner | Freight Car Inspector | Rolling Stock Examiner | Train Preparer | Wagon Examiner | Carman * | Car Inspector | Locomotive Inspector | Transit Vehicle Inspector | Emissions Inspector | Smog Technician | DOT Inspector | Railroad Car Inspector | Vehicle Safety Inspector | Bus Inspector | Smog Inspector | Motive Power and Equipment Inspector | Rail Equipment Inspector | Commercial Vehicle Inspector | Emissions Testing Technician | Chassis Inspector
  es: Visitador de material rodante ~ Visitadora de material rodante | Inspector de vagones ~ Inspectora de vagones | Revisor de vagones ~ Revisora de vagones | Inspector de carros ferroviarios ~ Inspectora de carros ferroviarios | Preparador de trenes ~ Preparadora de trenes
  de: Wagenmeister Güterverkehr ~ Wagenmeisterin Güterverkehr | Wagenprüfer ~ Wagenprüferin | Zugvorbereiter ~ Zugvorbereiterin | Technischer Kontrolleur Bahn ~ Technische Kontrolleurin Bahn | Wagenmeister ~ Wagenmeisterin
  zh: 货车检车员 | 列检员 | 铁路检车员 | 客车检车员 | 铁路货检员
  essential: wagon-inspection, train-brake-testing, railway-operating-rules, load-securing, visual-inspection, mechanical-fault-finding
  optional: shunting, dangerous-goods, radio-communication, service-reports, hand-tools, shift-work, technical-aptitude, safety-awareness, attention-to-detail
