- id: train-driver
  isco08: "8311"
  esco: http://data.europa.eu/esco/occupation/81f6a814-1f4e-47d4-9c75-47977c7267ee
  about: Drives passenger, freight or metro trains.
  en: Train Driver | Locomotive Engineer | Train Operator | Freight Train Driver | Subway Operator | Metro Driver | Locomotive Driver | Railroad Engineer | Tube Driver | Depot Driver
  es: Maquinista de tren | Maquinista ferroviario ~ Maquinista ferroviaria | Conductor de tren ~ Conductora de tren | Conductor de metro ~ Conductora de metro | Maquinista de locomotora | Maquinista
  de: Lokführer ~ Lokführerin | Triebfahrzeugführer ~ Triebfahrzeugführerin | Lokomotivführer ~ Lokomotivführerin | Eisenbahner im Betriebsdienst ~ Eisenbahnerin im Betriebsdienst | U-Bahn-Fahrer ~ U-Bahn-Fahrerin | Streckenlokführer ~ Streckenlokführerin | S-Bahn-Lokführer ~ S-Bahn-Lokführerin
  zh: 火车司机 | 列车司机 | 地铁司机 | 动车组司机 | 机车乘务员 | 电客车司机 | 捷運司機員
  essential: train-driving, train-driving-licence, railway-operating-rules, railway-signalling, train-brake-testing
  optional: shunting, radio-communication, vehicle-checks, eco-driving, emergency-response, incident-reporting, situational-awareness, reliability, independent-working, stress-tolerance
- id: railway-signaller
  isco08: "8312"
  esco: http://data.europa.eu/esco/occupation/a2fa73d0-7e51-456f-95c6-90f126f52ab8
  about: Sets routes and signals so that trains move safely.
  en: Railway Signaller | Train Dispatcher | Signaller | Rail Traffic Controller | Signal Operator | Train Controller | Signalman | Level Crossing Keeper | Rail Operations Controller | Interlocking Operator
  es: Factor de circulación ~ Factora de circulación | Controlador de tráfico ferroviario ~ Controladora de tráfico ferroviario | Responsable de circulación | Señalero ferroviario ~ Señalera ferroviaria | Guardabarrera | Despachador de trenes ~ Despachadora de trenes
  de: Fahrdienstleiter ~ Fahrdienstleiterin | Zugverkehrssteuerer ~ Zugverkehrssteuerin | Weichenwärter ~ Weichenwärterin | Zugverkehrsleiter ~ Zugverkehrsleiterin | Stellwerker ~ Stellwerkerin | Schrankenwärter ~ Schrankenwärterin
  zh: 行车调度员 | 车站值班员 | 铁路信号员 | 列车调度员 | 道口看守员 | 行車調度員
  essential: railway-signalling, railway-operating-rules, dispatching, radio-communication, timetabling
  optional: shunting, emergency-response, incident-reporting, shift-handover, situational-awareness, decision-making, stress-tolerance, attention-to-detail, reliability, communication
- id: railway-shunter
  isco08: "8312"
  esco: http://data.europa.eu/esco/occupation/5a16dff6-ca31-4a39-85dd-4b5aa0f45419
  about: Couples, sorts and checks wagons in rail yards.
  en: Railway Shunter | Shunter | Railroad Brakeman | Switchman | Yard Conductor | Train Preparer | Rail Yard Operative | Freight Conductor | Rail Groundstaff | Railcar Switcher
  es: Auxiliar de maniobras ferroviarias | Enganchador ~ Enganchadora | Guardagujas | Operador de maniobras ~ Operadora de maniobras | Garrotero ~ Garrotera | Auxiliar de operaciones del tren
  de: Rangierbegleiter ~ Rangierbegleiterin | Rangierer ~ Rangiererin | Lokrangierführer ~ Lokrangierführerin | Verschieber ~ Verschieberin | Wagenmeister ~ Wagenmeisterin | Zugvorbereiter ~ Zugvorbereiterin
  zh: 调车员 | 连结员 | 制动员 | 扳道员 | 调车长 | 調車員
  essential: shunting, train-brake-testing, railway-operating-rules, radio-communication, railway-signalling
  optional: dangerous-goods, load-securing, vehicle-checks, occupational-safety, manual-handling, physical-fitness, situational-awareness, teamwork, reliability, attention-to-detail
