# What Swagger UI offers for each route. A test sends every one.
/match-job-title:
  English: {title: Sr. ML Engineer, top_k: 5}
  Deutsch: {title: Softwareentwicklerin (m/w/d), top_k: 5}
  Español: {title: Camarero/a de sala, top_k: 5}
  中文: {title: 高级会计师, top_k: 5}
  From German to Chinese: {title: Lkw-Fahrer, target_language: zh, top_k: 5}
  Likely occupations: {title: People Operations Partner, one_per_occupation: true, top_k: 3}
  Rank my own titles: {title: Nurse, candidates: [Truck Driver, Krankenpflegerin, Midwife]}
/match-job-title/batch:
  Four languages: {titles: [Truck Driver, Köchin, Enfermera, {id: "7", title: 软件工程师}], top_k: 1}
/predict-skills:
  English: {title: Data Engineer, top_k: 10}
  Deutsch: {title: Finanzbuchhalterin, top_k: 10}
  Español: {title: Jefe de cocina, top_k: 10}
  中文: {title: 前端开发工程师, top_k: 10}
  Rank my own skills: {title: Java Developer, candidates: [Welding, Spring Boot, Java, Payroll]}
/predict-skills/batch:
  Four languages: {titles: [Electrician, Erzieherin, Abogada, 护士], top_k: 3}
/suggest-occupations:
  English: {skills: [Python, SQL, machine learning], top_k: 3}
  Deutsch: {skills: [Lohnabrechnung, DATEV, Excel], top_k: 3}
  Español: {skills: [soldadura TIG, lectura de planos], top_k: 3}
  中文: {skills: [招聘, 面试, 劳动法], top_k: 3}
/skill-gap:
  English: {from_title: Data Analyst, to_title: Data Scientist}
  Deutsch: {from_title: Verkäuferin, to_title: Filialleiterin}
  Español: {from_title: Cocinero, to_title: Jefe de cocina}
  中文: {from_title: 会计, to_title: 财务经理}
/classify-ad:
  Apprenticeship:
    title: Elektroniker für Betriebstechnik (m/w/d)
    text: Ab September lernst du bei uns und in der Berufsschule, wie man Anlagen verdrahtet. Im ersten Lehrjahr verdienst du 1.100 Euro.
  Regular job:
    title: Elektroniker für Betriebstechnik (m/w/d)
    text: Sie haben Ihre Ausbildung abgeschlossen und warten unsere Anlagen im Schichtdienst.
  Title only: {title: Werkstudentin Marketing}
/classify-ad/batch:
  Two ads:
    ads: [{id: a, title: Ausbildung zur Köchin}, {id: b, title: Teamleiter Lager (m/w/d)}]
/analyze-ad:
  English:
    text: "Senior Backend Developer\nYou build services in Go and Python, and run them on Kubernetes.\nWe offer a fruit basket."
    top_k: 5
  Deutsch:
    title: Ausbildung zum Koch (m/w/d)
    text: Du lernst bei uns Menüplanung und HACCP. Teamfähigkeit bringst du mit.
    top_k: 5
  Español:
    text: Buscamos una contable con experiencia en Excel y SAP FI para nuestra oficina de Sevilla.
    top_k: 5
  中文:
    text: "数据分析师\n任职要求：熟练使用SQL和Python，有数据可视化经验。"
    top_k: 5
/analyze-ad/batch:
  Two ads:
    ads: [{id: a, title: Ausbildung zur Köchin}, {id: b, title: Payroll Specialist, text: You know Excel and SAP.}]
    top_k: 3
/catalogs/{name}:
  Titles grouped into roles:
    titles:
      - {id: "001", title: Software Engineer, occupation_id: eng, occupation_label: Engineering, grade: B}
      - {id: "002", title: Programmiererin, occupation_id: eng}
      - {id: "003", title: Recruiter, occupation_id: hr, occupation_label: People}
patch /catalogs/{name}:
  Add one and remove one:
    upsert: [{id: "004", title: Talent Partner, occupation_id: hr}]
    delete: ["002"]
