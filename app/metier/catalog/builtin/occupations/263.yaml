- id: economist
  isco08: "2631"
  onet: "19-3011.00"
  kldb: "91404"
  esco: http://data.europa.eu/esco/occupation/99492920-e5a5-4dba-9e5a-93193147198c
  about: Analyses and forecasts economic developments and advises on them.
  en: Economist | Economic Analyst | Chief Economist | Macroeconomist | Economic Consultant | Research Economist | Econometrician | Health Economist | Economic Adviser | Energy Economist | Forensic Economist | Labor Economist | Agricultural Economist | Economic Research Analyst | Regional Economist
  es: Economista | Analista económico ~ Analista económica | Consultor económico ~ Consultora económica | Economista jefe ~ Economista jefa | Técnico de estudios económicos ~ Técnica de estudios económicos
  de: Volkswirt ~ Volkswirtin | Ökonom ~ Ökonomin | Wirtschaftswissenschaftler ~ Wirtschaftswissenschaftlerin | Chefvolkswirt ~ Chefvolkswirtin | Konjunkturanalyst ~ Konjunkturanalystin
  zh: 经济学家 | 经济分析师 | 宏观研究员 | 经济研究员 | 首席经济学家 | 产业经济研究员 | 經濟研究員
  essential: economics, econometrics, macroeconomics, economic-forecasting, statistics, data-analysis, policy-analysis, quantitative-research, report-writing
  optional: stata, r-language, python, time-series-analysis, microsoft-excel, academic-publishing, analytical-thinking, presentation-skills
- id: social-researcher
  isco08: "2632"
  onet: "19-3041.00"
  kldb: "91324"
  esco: http://data.europa.eu/esco/occupation/11df8941-508c-4103-ad40-52cdf9430a59
  about: Studies societies, cultures and behaviour through surveys and fieldwork.
  en: Social Researcher | Sociologist | Social Scientist | Behavioural Scientist | Criminologist | Demographer | Social Research Officer | Survey Researcher | Research Sociologist | Medical Sociologist | Rural Sociologist | Applied Sociologist
  es: Investigador social ~ Investigadora social | Sociólogo ~ Socióloga | Criminólogo ~ Criminóloga | Científico social ~ Científica social | Analista social
  de: Sozialwissenschaftler ~ Sozialwissenschaftlerin | Soziologe ~ Soziologin | Sozialforscher ~ Sozialforscherin | Kriminologe ~ Kriminologin | Gerontologe ~ Gerontologin
  zh: 社会科学研究员 | 社会学家 | 社会学研究员 | 人口学研究员 | 社會學研究員
  essential: sociology, qualitative-research, quantitative-research, statistics, academic-research, ethnography, data-analysis, report-writing
  optional: spss, r-language, sampling-methods, programme-evaluation, policy-analysis, academic-publishing, grant-writing, critical-thinking, intercultural-competence
- id: archaeologist
  isco08: "2632"
  onet: "19-3091.00"
  kldb: "91234"
  esco: http://data.europa.eu/esco/occupation/203ea2ee-bbee-4aaf-83d7-2f2225f916e3
  about: Excavates and interprets the material remains of the past.
  en: Archaeologist | Field Archaeologist | Archaeological Field Technician | Heritage Consultant | Cultural Resources Specialist | Archaeological Supervisor | Field Archeologist | Project Archaeologist | Bioarchaeologist
  es: Arqueólogo ~ Arqueóloga | Técnico de arqueología ~ Técnica de arqueología | Director de excavación ~ Directora de excavación | Arqueólogo de campo ~ Arqueóloga de campo
  de: Archäologe ~ Archäologin | Grabungsleiter ~ Grabungsleiterin | Grabungstechniker ~ Grabungstechnikerin | Bodendenkmalpfleger ~ Bodendenkmalpflegerin
  zh: 考古学家 | 考古研究员 | 考古领队 | 考古技师 | 考古人員
  essential: archaeological-excavation, heritage-protection, history, archival-research, report-writing, cataloguing, gis, academic-research
  optional: total-station, photogrammetry, art-conservation, collections-care, academic-publishing, drawing, physical-fitness, attention-to-detail
- id: historian
  isco08: "2633"
  onet: "19-3093.00"
  kldb: "91224"
  esco: http://data.europa.eu/esco/occupation/0cd729a6-ed11-4338-ac4b-d4b924390128
  about: Researches and interprets the past from its sources.
  en: Historian | Art Historian | Historical Researcher | Public Historian | Genealogist | Architectural Historian | Historic Preservation Specialist | County Historian | Oral Historian | Research Historian | Historic Preservation Officer
  es: Historiador ~ Historiadora | Historiador del arte ~ Historiadora del arte | Genealogista | Investigador histórico ~ Investigadora histórica
  de: Historiker ~ Historikerin | Kunsthistoriker ~ Kunsthistorikerin | Geschichtswissenschaftler ~ Geschichtswissenschaftlerin | Provenienzforscher ~ Provenienzforscherin
  zh: 历史学家 | 历史研究员 | 史志编纂员 | 艺术史学者 | 文史工作者
  essential: history, archival-research, academic-research, academic-publishing, qualitative-research, archival-science, fact-checking, report-writing
  optional: art-history, heritage-protection, exhibition-curation, university-teaching, philosophy, grant-writing, critical-thinking, written-communication
- id: political-scientist
  isco08: "2633"
  onet: "19-3094.00"
  kldb: "91314"
  esco: http://data.europa.eu/esco/occupation/4f89b0d2-b666-4890-af01-25d1d60da1f3
  about: Analyses political systems, elections and international affairs.
  en: Political Scientist | Political Analyst | Geopolitical Analyst | International Relations Researcher | Think Tank Researcher | Political Risk Analyst | Political Researcher | Foreign Affairs Analyst | Legislative Policy Analyst
  es: Politólogo ~ Politóloga | Analista político ~ Analista política | Analista de relaciones internacionales | Internacionalista
  de: Politikwissenschaftler ~ Politikwissenschaftlerin | Politologe ~ Politologin | Wahlforscher ~ Wahlforscherin | Politischer Analyst ~ Politische Analystin
  zh: 政治学者 | 国际关系研究员 | 智库研究员 | 政治分析师 | 政治學者
  essential: political-science, policy-analysis, qualitative-research, quantitative-research, academic-research, report-writing, academic-publishing, statistics
  optional: international-law, history, economics, philosophy, intelligence-analysis, english, critical-thinking, presentation-skills
- id: psychologist
  isco08: "2634"
  onet: "19-3033.00"
  kldb: "81624"
  esco: http://data.europa.eu/esco/occupation/52ded7d7-11df-42e3-b90a-d7f4b70fb4b9
  about: Assesses behaviour and mental processes and advises people or organisations.
  en: Psychologist | Counseling Psychologist | Registered Psychologist | Assistant Psychologist | Forensic Psychologist | Sport Psychologist | Psychometrist | Chartered Psychologist | Research Psychologist
  es: Psicólogo ~ Psicóloga | Psicólogo forense ~ Psicóloga forense | Psicólogo social ~ Psicóloga social | Psicólogo deportivo ~ Psicóloga deportiva | Psicólogo comunitario ~ Psicóloga comunitaria | Licenciado en psicología ~ Licenciada en psicología
  de: Psychologe ~ Psychologin | Diplom-Psychologe ~ Diplom-Psychologin | Verkehrspsychologe ~ Verkehrspsychologin | Rechtspsychologe ~ Rechtspsychologin | Sportpsychologe ~ Sportpsychologin | Psychologe M.Sc. ~ Psychologin M.Sc.
  zh: 心理学家 | 心理学专家 | 心理测评师 | 应用心理研究员 | 运动心理师 | 心理師
  essential: psychology, psychological-assessment, counselling, psychometrics, psychopathology, report-writing, crisis-intervention, psychology-licence
  optional: psychoeducation, cognitive-behavioural-therapy, group-work, statistics, spss, quantitative-research, case-notes, empathy, active-listening, discretion
- id: clinical-psychologist
  isco08: "2634"
  onet: "19-3033.00"
  kldb: "81624"
  esco: http://data.europa.eu/esco/occupation/c3c8c56c-b3ab-4425-a38a-abcace020d22
  about: Diagnoses and treats mental disorders with psychological methods.
  en: Clinical Psychologist | Licensed Psychologist | Health Psychologist | Child Psychologist | Practitioner Psychologist | Pediatric Psychologist | Staff Psychologist | Consultant Clinical Psychologist | Trainee Clinical Psychologist
  es: Psicólogo clínico ~ Psicóloga clínica | Psicólogo general sanitario ~ Psicóloga general sanitaria | Psicólogo infantil ~ Psicóloga infantil | PIR | Psicooncólogo ~ Psicooncóloga | Psicólogo de la salud ~ Psicóloga de la salud
  de: Klinischer Psychologe ~ Klinische Psychologin | Gesundheitspsychologe ~ Gesundheitspsychologin | Stationspsychologe ~ Stationspsychologin | Psychoonkologe ~ Psychoonkologin | Kinderpsychologe ~ Kinderpsychologin | Psychologe Rehaklinik ~ Psychologin Rehaklinik
  zh: 临床心理学家 | 临床心理师 | 儿童心理师 | 臨床心理師 | 医院心理师 | 健康心理师
  essential: psychological-assessment, psychopathology, psychotherapy, cognitive-behavioural-therapy, psychology-licence, psychology, crisis-intervention, case-notes, psychometrics
  optional: trauma-informed-care, family-therapy, group-work, addiction-treatment, child-development, report-writing, empathy, active-listening
- id: psychotherapist
  isco08: "2634"
  onet: "19-3033.00"
  kldb: "81634"
  esco: http://data.europa.eu/esco/occupation/af69484e-b43f-4685-b22d-f3418df45c4d
  about: Treats emotional and mental problems through talking therapy.
  en: Psychotherapist | CBT Therapist | Psychological Therapist | Psychoanalyst | Child and Adolescent Psychotherapist | Trauma Therapist | High Intensity Therapist | Clinical Therapist
  es: Psicoterapeuta | Psicoanalista | Terapeuta cognitivo-conductual | Psicólogo psicoterapeuta ~ Psicóloga psicoterapeuta | Terapeuta Gestalt
  de: Psychotherapeut ~ Psychotherapeutin | Psychologischer Psychotherapeut ~ Psychologische Psychotherapeutin | Kinder- und Jugendlichenpsychotherapeut ~ Kinder- und Jugendlichenpsychotherapeutin | Verhaltenstherapeut ~ Verhaltenstherapeutin | Psychoanalytiker ~ Psychoanalytikerin | PiA | KJP-Therapeut ~ KJP-Therapeutin
  zh: 心理治疗师 | 精神分析师 | 认知行为治疗师 | 沙盘治疗师 | 心理治療師
  essential: psychotherapy, cognitive-behavioural-therapy, psychopathology, psychological-assessment, psychology-licence, crisis-intervention, trauma-informed-care, case-notes
  optional: psychodynamic-therapy, dialectical-behaviour-therapy, emdr, psychoeducation, clinical-supervision, family-therapy, group-work, motivational-interviewing, addiction-treatment, counselling, psychology, empathy, active-listening, discretion
- id: school-psychologist
  isco08: "2634"
  onet: "19-3034.00"
  kldb: "81624"
  esco: http://data.europa.eu/esco/occupation/4f5bc9a5-e989-409b-bfb5-973b472163cd
  about: Assesses pupils' learning and behaviour and advises schools and parents.
  en: School Psychologist | Educational Psychologist | Educational Diagnostician | Child and Educational Psychologist | Specialist in School Psychology | Licensed Specialist in School Psychology | Bilingual School Psychologist | LSSP | School Psychometrist
  es: Psicólogo educativo ~ Psicóloga educativa | Psicólogo escolar ~ Psicóloga escolar | Psicólogo educacional ~ Psicóloga educacional
  de: Schulpsychologe ~ Schulpsychologin | Pädagogischer Psychologe ~ Pädagogische Psychologin | Psychologe im schulpsychologischen Dienst ~ Psychologin im schulpsychologischen Dienst
  zh: 学校心理学家 | 教育心理学家 | 教育心理咨询师 | 学习能力评估师 | 學校心理師
  essential: psychological-assessment, child-development, psychology, individual-education-plans, counselling, behaviour-management, special-education, parent-communication
  optional: psychometrics, crisis-intervention, autism-support, safeguarding, report-writing, psychology-licence, inclusive-education, empathy, communication
- id: behaviour-analyst
  isco08: "2634"
  onet: "19-3039.00"
  kldb: "81634"
  esco: http://data.europa.eu/esco/occupation/52ded7d7-11df-42e3-b90a-d7f4b70fb4b9
  about: Assesses behaviour and designs intervention plans, mostly for autistic children.
  en: Behavior Analyst | BCBA | Board Certified Behavior Analyst | Behavior Specialist | Positive Behaviour Support Practitioner | BCaBA | Licensed Behavior Analyst | ABA Supervisor | Behaviour Support Specialist
  es: Analista de conducta | Terapeuta conductual | Especialista en intervención conductual | Supervisor ABA ~ Supervisora ABA | Consultor conductual ~ Consultora conductual
  de: Verhaltensanalytiker ~ Verhaltensanalytikerin | ABA-Supervisor ~ ABA-Supervisorin | Verhaltensberater Autismus ~ Verhaltensberaterin Autismus | Fachberater Autismus ~ Fachberaterin Autismus | Fachkraft für Angewandte Verhaltensanalyse
  zh: 行为分析师 | 孤独症干预督导 | 行為分析師 | ABA督导 | 行为督导
  essential: applied-behaviour-analysis, autism-support, behaviour-management, child-development, child-observation, individual-education-plans, parent-communication, case-notes
  optional: life-skills-training, psychological-assessment, de-escalation, special-education, play-based-learning, safeguarding, patience, empathy
- id: social-worker
  isco08: "2635"
  onet: "21-1029.00"
  kldb: "83124"
  esco: http://data.europa.eu/esco/occupation/4b05bef2-ded4-4b09-ab94-f4c6a555a775
  about: Assesses people's social needs and arranges support for them.
  en: Social Worker | Qualified Social Worker | Social Services Caseworker | Adult Social Worker | Case Manager | Licensed Social Worker | Community Social Worker | Social Work Practitioner | Caseworker | Social Work Supervisor | School Social Worker | MSW | LMSW | LSW | ASYE Social Worker
  es: Trabajador social ~ Trabajadora social | Asistente social | Técnico de intervención social ~ Técnica de intervención social | Gestor de casos ~ Gestora de casos | Técnico de servicios sociales ~ Técnica de servicios sociales | Graduado en trabajo social ~ Graduada en trabajo social
  de: Sozialarbeiter ~ Sozialarbeiterin | Fachkraft Soziale Arbeit | Sozialberater ~ Sozialberaterin | Schulsozialarbeiter ~ Schulsozialarbeiterin | Diplom-Sozialarbeiter ~ Diplom-Sozialarbeiterin | Mitarbeiter Sozialdienst ~ Mitarbeiterin Sozialdienst | Soz.-Päd.
  zh: 社会工作者 | 社工 | 社会工作师 | 一线社工 | 项目社工 | 社工督导 | 驻校社工 | 社工師
  essential: case-management, psychosocial-assessment, support-planning, welfare-law, counselling, crisis-intervention, safeguarding, social-work-licence, service-referral, case-notes
  optional: housing-support, refugee-support, disability-law, home-visits, client-advocacy, group-work, community-outreach, motivational-interviewing, family-support, empathy, active-listening, stress-tolerance
- id: child-and-family-social-worker
  isco08: "2635"
  onet: "21-1021.00"
  kldb: "83124"
  esco: http://data.europa.eu/esco/occupation/0d423a2e-6fb7-4704-8544-bd6c522b3c62
  about: Protects children at risk and supports their families.
  en: Child and Family Social Worker | Children's Social Worker | Child Protection Worker | CPS Investigator | Child Welfare Specialist | Foster Care Case Manager | Adoption Social Worker | Safeguarding Social Worker | Foster Care Social Worker | Child Protective Services Investigator | Family Service Worker | Family Preservation Worker | Permanency Worker | Adoption Specialist
  es: Trabajador social de infancia y familia ~ Trabajadora social de infancia y familia | Técnico de protección de menores ~ Técnica de protección de menores | Técnico de acogimiento familiar ~ Técnica de acogimiento familiar | Técnico de intervención familiar ~ Técnica de intervención familiar
  de: Sozialarbeiter im Jugendamt ~ Sozialarbeiterin im Jugendamt | Fachkraft im Allgemeinen Sozialen Dienst | Kinderschutzfachkraft | Sozialpädagogischer Familienhelfer ~ Sozialpädagogische Familienhelferin | Fachkraft Pflegekinderdienst | Sozialarbeiter ASD ~ Sozialarbeiterin ASD | SPFH
  zh: 儿童与家庭社工 | 儿童社工 | 未成年人保护社工 | 家庭社工 | 儿童福利社工 | 兒少保護社工
  essential: safeguarding, case-management, psychosocial-assessment, family-support, support-planning, home-visits, child-development, social-work-licence, crisis-intervention, child-welfare-law
  optional: foster-care, family-law, welfare-law, trauma-informed-care, case-notes, report-writing, driving-licence-b, empathy, stress-tolerance
- id: medical-social-worker
  isco08: "2635"
  onet: "21-1022.00"
  kldb: "83124"
  esco: http://data.europa.eu/esco/occupation/738257d3-7e56-4745-9b2e-014e60d41d48
  about: Helps patients and relatives with the social consequences of illness.
  en: Medical Social Worker | Hospital Social Worker | Hospice Social Worker | Discharge Planner | Oncology Social Worker | Renal Social Worker | Healthcare Social Worker | Nursing Home Social Worker | Nephrology Social Worker | Dialysis Social Worker | Home Health Social Worker | Transplant Social Worker
  es: Trabajador social sanitario ~ Trabajadora social sanitaria | Trabajador social hospitalario ~ Trabajadora social hospitalaria | Trabajador social de atención primaria ~ Trabajadora social de atención primaria | Trabajador social de paliativos ~ Trabajadora social de paliativos | Asistente social de hospital
  de: Kliniksozialarbeiter ~ Kliniksozialarbeiterin | Sozialarbeiter im Krankenhaus ~ Sozialarbeiterin im Krankenhaus | Fachkraft Entlassmanagement | Mitarbeiter Kliniksozialdienst ~ Mitarbeiterin Kliniksozialdienst | Sozialarbeiter Rehaklinik ~ Sozialarbeiterin Rehaklinik
  zh: 医务社工 | 医院社工 | 安宁疗护社工 | 醫務社工師 | 医疗社工
  essential: psychosocial-assessment, discharge-planning, case-management, counselling, welfare-law, service-referral, social-work-licence, crisis-intervention, case-notes
  optional: palliative-care, psychopathology, client-advocacy, family-support, safeguarding, support-planning, empathy, teamwork
- id: youth-worker
  isco08: "2635"
  onet: "21-1021.00"
  kldb: "83124"
  esco: http://data.europa.eu/esco/occupation/fa4a3b52-990c-44eb-a912-490f5d689400
  about: Supports the social development of young people through groups, outreach and individual help.
  en: Youth Worker | Social Pedagogue | Youth Development Specialist | Youth Counselor | Youth Outreach Worker | Youth Program Coordinator | Youth Advocate | Detached Youth Worker
  es: Educador social ~ Educadora social | Técnico de juventud ~ Técnica de juventud | Educador de calle ~ Educadora de calle | Dinamizador juvenil ~ Dinamizadora juvenil | Pedagogo social ~ Pedagoga social
  de: Sozialpädagoge ~ Sozialpädagogin | Jugendarbeiter ~ Jugendarbeiterin | Streetworker ~ Streetworkerin | Jugendsozialarbeiter ~ Jugendsozialarbeiterin | Sozialpädagogische Fachkraft | Jugendreferent ~ Jugendreferentin
  zh: 青少年社工 | 青少年事务社工 | 青年工作者 | 外展社工 | 青少年輔導員
  essential: youth-work, group-work, safeguarding, support-planning, activity-planning, counselling, pedagogy, crisis-intervention, community-outreach
  optional: child-welfare-law, residential-youth-care, media-education, life-skills-training, de-escalation, family-support, case-notes, motivational-interviewing, welfare-law, empathy, conflict-resolution
- id: mental-health-counsellor
  isco08: "2635"
  onet: "21-1014.00"
  kldb: "83154"
  esco: http://data.europa.eu/esco/occupation/5727b567-993d-4d41-a13d-81a6af1a9a8e
  about: Counsels individuals, couples and families through emotional difficulties.
  en: Mental Health Counselor | Counsellor | Licensed Professional Counselor | Mental Health Therapist | Bereavement Counsellor | Behavioral Health Clinician | LPC | LMHC | LCPC | LPCC | Psychological Wellbeing Practitioner | Crisis Counselor | Behavioral Health Counselor | Mental Health Clinician | Outpatient Therapist | Grief Counselor | Outpatient Mental Health Clinician
  es: Consejero psicológico ~ Consejera psicológica | Consejero de salud mental ~ Consejera de salud mental | Counselor | Orientador psicológico ~ Orientadora psicológica | Consultor psicológico ~ Consultora psicológica | Consejero de duelo ~ Consejera de duelo
  de: Psychosozialer Berater ~ Psychosoziale Beraterin | Psychologischer Berater ~ Psychologische Beraterin | Trauerbegleiter ~ Trauerbegleiterin | Krisenberater ~ Krisenberaterin | Berater Telefonseelsorge ~ Beraterin Telefonseelsorge
  zh: 心理咨询师 | 心理辅导员 | EAP咨询师 | 家庭教育指导师 | 諮商心理師
  essential: counselling, psychosocial-assessment, crisis-intervention, cognitive-behavioural-therapy, family-therapy, case-notes, trauma-informed-care, psychology
  optional: psychoeducation, emdr, motivational-interviewing, group-work, psychopathology, support-planning, service-referral, safeguarding, active-listening, empathy, discretion
- id: addiction-counsellor
  isco08: "2635"
  onet: "21-1011.00"
  kldb: "83154"
  esco: http://data.europa.eu/esco/occupation/5d758e75-a116-485a-b800-5db08ffd3ba1
  about: Helps people to overcome dependence on alcohol, drugs or gambling.
  en: Addiction Counselor | Substance Abuse Counselor | Drug and Alcohol Worker | Recovery Worker | Chemical Dependency Counselor | Substance Misuse Practitioner | CADC | CASAC | LCDC | SUD Counselor | Substance Use Disorder Counselor | Methadone Counselor | Chemical Dependency Professional | Gambling Counselor | Alcohol and Drug Counselor
  es: Terapeuta de adicciones | Consejero en adicciones ~ Consejera en adicciones | Técnico en drogodependencias ~ Técnica en drogodependencias | Operador socioterapéutico ~ Operadora socioterapéutica
  de: Suchtberater ~ Suchtberaterin | Suchttherapeut ~ Suchttherapeutin | Drogenberater ~ Drogenberaterin | Sozialarbeiter Suchthilfe ~ Sozialarbeiterin Suchthilfe
  zh: 成瘾咨询师 | 禁毒社工 | 戒毒辅导员 | 戒瘾治疗师 | 藥癮個案管理師
  essential: addiction-treatment, motivational-interviewing, counselling, group-work, psychosocial-assessment, crisis-intervention, support-planning, case-management
  optional: cognitive-behavioural-therapy, case-notes, trauma-informed-care, service-referral, family-support, psychopathology, empathy, patience
- id: probation-officer
  isco08: "2635"
  onet: "21-1092.00"
  kldb: "83124"
  esco: http://data.europa.eu/esco/occupation/6a7212c9-40da-4346-a190-3896bdd9a925
  about: Supervises offenders in the community and supports their rehabilitation.
  en: Probation Officer | Parole Officer | Community Corrections Officer | Youth Justice Worker | Offender Manager | Probation Services Officer | Juvenile Probation Officer | Parole Agent | Correctional Counselor | Correctional Case Manager | Pretrial Services Officer | Community Supervision Officer | Correctional Treatment Specialist | Juvenile Court Counselor | Juvenile Probation Counselor
  es: Oficial de libertad condicional | Delegado de libertad vigilada ~ Delegada de libertad vigilada | Técnico de reinserción social ~ Técnica de reinserción social | Técnico de medidas judiciales ~ Técnica de medidas judiciales
  de: Bewährungshelfer ~ Bewährungshelferin | Gerichtshelfer ~ Gerichtshelferin | Justizsozialarbeiter ~ Justizsozialarbeiterin | Jugendgerichtshelfer ~ Jugendgerichtshelferin
  zh: 社区矫正工作人员 | 司法社工 | 社区矫正专员 | 缓刑监督官 | 觀護人
  essential: offender-rehabilitation, case-management, psychosocial-assessment, criminal-law, report-writing, motivational-interviewing, support-planning, home-visits
  optional: addiction-treatment, de-escalation, court-procedure, service-referral, safeguarding, crisis-intervention, decision-making, integrity
- id: community-development-worker
  isco08: "2635"
  onet: "21-1099.00"
  kldb: "83124"
  esco: http://data.europa.eu/esco/occupation/ff2c1183-3fd7-40c7-8ddc-b20b100363c3
  about: Organises residents, projects and services to improve a neighbourhood.
  en: Community Development Worker | Community Organizer | Community Outreach Coordinator | Community Engagement Officer | Outreach Worker | Refugee Resettlement Worker | Humanitarian Aid Worker
  es: Técnico de desarrollo comunitario ~ Técnica de desarrollo comunitario | Promotor social ~ Promotora social | Mediador intercultural ~ Mediadora intercultural | Dinamizador comunitario ~ Dinamizadora comunitaria
  de: Gemeinwesenarbeiter ~ Gemeinwesenarbeiterin | Quartiersmanager ~ Quartiersmanagerin | Migrationsberater ~ Migrationsberaterin | Integrationsmanager ~ Integrationsmanagerin | Flüchtlingsbetreuer ~ Flüchtlingsbetreuerin
  zh: 社区工作者 | 社区专职工作者 | 社区网格员 | 社区营造专员 | 社區工作員
  essential: community-outreach, group-work, service-referral, client-advocacy, project-management, grant-writing, welfare-law, stakeholder-management
  optional: refugee-support, housing-support, programme-evaluation, event-planning, fundraising, mediation, case-management, report-writing, intercultural-competence, communication, empathy
- id: minister-of-religion
  isco08: "2636"
  onet: "21-2011.00"
  kldb: "83314"
  esco: http://data.europa.eu/esco/occupation/ed256ed0-0432-4969-8544-3e5e01a517a9
  about: Leads worship and gives spiritual care to a congregation or institution.
  en: Minister of Religion | Pastor | Priest | Vicar | Rabbi | Imam | Missionary | Associate Pastor | Curate | Rector | Youth Pastor | Parochial Vicar | Deacon | Reverend | Worship Pastor | Congregational Care Pastor | Church Planter
  es: Ministro de culto ~ Ministra de culto | Sacerdote | Párroco | Pastor evangélico ~ Pastora evangélica | Misionero ~ Misionera
  de: Pfarrer ~ Pfarrerin | Priester ~ Priesterin | Pastor ~ Pastorin | Theologe ~ Theologin | Vikar ~ Vikarin | Kaplan | Pastoralreferent ~ Pastoralreferentin
  zh: 神职人员 | 牧师 | 神父 | 阿訇 | 传道人 | 法師
  essential: theology, leading-worship, preaching, spiritual-care, religious-education, counselling, community-outreach
  optional: crisis-intervention, youth-work, fundraising, safeguarding, team-leadership, philosophy, home-visits, public-speaking, empathy, discretion
- id: debt-counsellor
  isco08: "2635"
  onet: "13-2071.00"
  kldb: "83154"
  esco: http://data.europa.eu/esco/occupation/4c40c1e8-0584-4a77-8ca3-ec82538f9488
  about: Helps people in debt to budget and to agree terms with their creditors.
  en: Credit Counselor | Debt Adviser | Debt Counsellor | Money Adviser | Financial Counselor | Housing Counselor | Budget Counselor | Debt Caseworker | Foreclosure Prevention Counselor | Student Loan Counselor | Debt Management Counselor | Bankruptcy Counselor | Certified Credit Counselor
  es: Asesor de deudas ~ Asesora de deudas | Consejero de crédito ~ Consejera de crédito | Orientador financiero ~ Orientadora financiera | Asesor de sobreendeudamiento ~ Asesora de sobreendeudamiento | Educador financiero ~ Educadora financiera
  de: Schuldnerberater ~ Schuldnerberaterin | Schuldenberater ~ Schuldenberaterin | Schuldner- und Insolvenzberater ~ Schuldner- und Insolvenzberaterin | Budgetberater ~ Budgetberaterin | Fachkraft Schuldnerberatung
  zh: 债务咨询师 | 债务规划师 | 信用咨询顾问 | 债务重组顾问 | 債務協商專員
  essential: debt-counselling, payment-plans, personal-financial-planning, insolvency-law, negotiation, counselling
  optional: welfare-law, benefits-eligibility, case-management, client-advocacy, service-referral, case-notes, numeracy, discretion, empathy
- id: organisational-psychologist
  isco08: "2634"
  onet: "19-3032.00"
  kldb: "81614"
  esco: http://data.europa.eu/esco/occupation/52ded7d7-11df-42e3-b90a-d7f4b70fb4b9
  about: Applies psychology to selection, leadership and well-being at work.
  en: Industrial-Organizational Psychologist | Occupational Psychologist | Organisational Psychologist | Business Psychologist | I/O Psychologist | Work Psychologist | Assessment Consultant | People Scientist | I-O Psychologist | Personnel Research Psychologist | Selection and Assessment Consultant | Consulting Psychologist
  es: Psicólogo organizacional ~ Psicóloga organizacional | Psicólogo laboral ~ Psicóloga laboral | Psicólogo del trabajo ~ Psicóloga del trabajo | Psicólogo industrial ~ Psicóloga industrial | Psicólogo de empresa ~ Psicóloga de empresa
  de: Wirtschaftspsychologe ~ Wirtschaftspsychologin | Arbeitspsychologe ~ Arbeitspsychologin | Organisationspsychologe ~ Organisationspsychologin | Betriebspsychologe ~ Betriebspsychologin | Eignungsdiagnostiker ~ Eignungsdiagnostikerin
  zh: 组织心理学家 | 工业心理学家 | 人才测评顾问 | 管理心理学顾问 | 工商心理師
  essential: organisational-psychology, psychometric-testing, psychometrics, organizational-development, competency-frameworks, survey-design
  optional: leadership-development, employee-engagement, executive-coaching, workplace-health-management, statistics, job-evaluation, workshop-facilitation, report-writing, analytical-thinking
- id: neuropsychologist
  isco08: "2634"
  onet: "19-3039.03"
  kldb: "81624"
  esco: http://data.europa.eu/esco/occupation/c3c8c56c-b3ab-4425-a38a-abcace020d22
  about: Assesses and treats the effects of brain disorders on thinking and behaviour.
  en: Neuropsychologist | Clinical Neuropsychologist | Pediatric Neuropsychologist | Consultant Neuropsychologist | Rehabilitation Neuropsychologist | Forensic Neuropsychologist | Neuropsychology Fellow | Adult Neuropsychologist
  es: Neuropsicólogo ~ Neuropsicóloga | Neuropsicólogo clínico ~ Neuropsicóloga clínica | Neuropsicólogo infantil ~ Neuropsicóloga infantil | Especialista en neuropsicología | Neuropsicólogo de rehabilitación ~ Neuropsicóloga de rehabilitación
  de: Neuropsychologe ~ Neuropsychologin | Klinischer Neuropsychologe ~ Klinische Neuropsychologin | Psychologe Neurologie ~ Psychologin Neurologie | Kinderneuropsychologe ~ Kinderneuropsychologin | Fachpsychologe für Neuropsychologie ~ Fachpsychologin für Neuropsychologie
  zh: 神经心理学家 | 神经心理评估师 | 临床神经心理师 | 认知评估师 | 神經心理師
  essential: psychological-assessment, neurorehabilitation, cognitive-stimulation, psychometrics, psychology, psychology-licence
  optional: neurology, psychopathology, dementia-care, stroke-care, psychoeducation, treatment-planning, multidisciplinary-care, report-writing, empathy
- id: family-therapist
  isco08: "2635"
  onet: "21-1013.00"
  kldb: "83154"
  esco: http://data.europa.eu/esco/occupation/9cda1c7c-ba07-4381-b831-1bb346ff865f
  about: Helps couples and families to work through conflict and distress.
  en: Marriage and Family Therapist | LMFT | Family Therapist | Couples Therapist | Relationship Counsellor | Marriage Counselor | Systemic Therapist | Family Counselor | Sex Therapist | Couples Counselor | Relationship Counselor | Multisystemic Therapist | AMFT | In-Home Family Therapist
  es: Terapeuta familiar | Terapeuta de pareja | Orientador familiar ~ Orientadora familiar | Terapeuta sistémico ~ Terapeuta sistémica | Consejero matrimonial ~ Consejera matrimonial | Sexólogo ~ Sexóloga
  de: Familientherapeut ~ Familientherapeutin | Paartherapeut ~ Paartherapeutin | Systemischer Therapeut ~ Systemische Therapeutin | Eheberater ~ Eheberaterin | Erziehungsberater ~ Erziehungsberaterin | Familienberater ~ Familienberaterin | Paarberater ~ Paarberaterin
  zh: 婚姻家庭咨询师 | 家庭治疗师 | 婚姻咨询师 | 情感咨询师 | 伴侶諮商師
  essential: family-therapy, counselling, psychotherapy, psychosocial-assessment, treatment-planning, conflict-resolution
  optional: psychoeducation, crisis-intervention, trauma-informed-care, mediation, safeguarding, clinical-supervision, case-notes, active-listening, empathy
- id: rehabilitation-counsellor
  isco08: "2635"
  onet: "21-1015.00"
  kldb: "83134"
  esco: http://data.europa.eu/esco/occupation/dc69f2ed-ebe9-43da-bf9d-31aac874d4c2
  about: Helps people with a disability or illness into work and independent life.
  en: Rehabilitation Counselor | Vocational Rehabilitation Counselor | Vocational Rehabilitation Specialist | Rehabilitation Case Manager | Return to Work Coordinator | Disability Employment Adviser | Vocational Evaluator | Rehabilitation Consultant | Vocational Case Manager | Rehabilitation Specialist | Independent Living Counselor | VR Counselor | Independent Living Specialist
  es: Consejero en rehabilitación ~ Consejera en rehabilitación | Preparador laboral ~ Preparadora laboral | Técnico de empleo con apoyo ~ Técnica de empleo con apoyo | Técnico de inclusión laboral ~ Técnica de inclusión laboral | Orientador de rehabilitación profesional ~ Orientadora de rehabilitación profesional
  de: Reha-Berater ~ Reha-Beraterin | Reha-Manager ~ Reha-Managerin | Integrationsfachberater ~ Integrationsfachberaterin | Rehabilitationspädagoge ~ Rehabilitationspädagogin | Teilhabeberater ~ Teilhabeberaterin | BEM-Berater ~ BEM-Beraterin
  zh: 职业康复师 | 残疾人就业指导员 | 职业康复顾问 | 残疾人就业辅导员 | 職業重建個案管理員
  essential: vocational-rehabilitation, case-management, counselling, functional-assessment, return-to-work, job-placement
  optional: disability-law, support-planning, job-search-coaching, assistive-devices, client-advocacy, service-referral, motivational-interviewing, case-notes, empathy
- id: mental-health-social-worker
  isco08: "2635"
  onet: "21-1023.00"
  kldb: "83124"
  esco: http://data.europa.eu/esco/occupation/a76a05bb-e04d-4be8-953e-1ffd691dd58d
  about: Supports people with mental illness or addiction with treatment, housing and money.
  en: Mental Health Social Worker | Psychiatric Social Worker | Clinical Social Worker | LCSW | Behavioral Health Case Manager | Approved Mental Health Professional | AMHP | Crisis Social Worker | Mental Health Case Manager | Substance Abuse Social Worker | Behavioral Health Social Worker
  es: Trabajador social de salud mental ~ Trabajadora social de salud mental | Trabajador social clínico ~ Trabajadora social clínica | Trabajador social psiquiátrico ~ Trabajadora social psiquiátrica | Gestor de casos de salud mental ~ Gestora de casos de salud mental | Técnico de rehabilitación psicosocial ~ Técnica de rehabilitación psicosocial
  de: Sozialarbeiter Psychiatrie ~ Sozialarbeiterin Psychiatrie | Sozialpädagoge Sozialpsychiatrie ~ Sozialpädagogin Sozialpsychiatrie | Sozialarbeiter Sozialpsychiatrischer Dienst ~ Sozialarbeiterin Sozialpsychiatrischer Dienst | Soziotherapeut ~ Soziotherapeutin | Fachkraft Gemeindepsychiatrie
  zh: 精神卫生社工 | 精神科社工 | 精神康复社工 | 临床社工 | 心理衛生社工
  essential: psychosocial-assessment, case-management, crisis-intervention, counselling, mental-health-assessment, social-work-licence
  optional: psychoeducation, addiction-treatment, supported-living, housing-support, welfare-law, motivational-interviewing, discharge-planning, case-notes, empathy
- id: victim-advocate
  isco08: "2635"
  onet: "21-1093.00"
  kldb: "83154"
  esco: http://data.europa.eu/esco/occupation/90569478-805c-4d14-a1ba-e9c9c4ac2818
  about: Supports victims of crime and abuse and helps them to stay safe.
  en: Victim Advocate | Victim Support Officer | Domestic Violence Advocate | Independent Domestic Violence Adviser | IDVA | Sexual Assault Advocate | Victim Witness Coordinator | Refuge Worker
  es: Técnico de atención a víctimas ~ Técnica de atención a víctimas | Asesor de víctimas ~ Asesora de víctimas | Técnico en violencia de género ~ Técnica en violencia de género | Acompañante de víctimas | Trabajador de casa de acogida ~ Trabajadora de casa de acogida
  de: Opferberater ~ Opferberaterin | Opferhelfer ~ Opferhelferin | Sozialarbeiter Frauenhaus ~ Sozialarbeiterin Frauenhaus | Psychosozialer Prozessbegleiter ~ Psychosoziale Prozessbegleiterin | Berater Gewaltschutz ~ Beraterin Gewaltschutz
  zh: 受害人援助专员 | 反家暴社工 | 被害人保护专员 | 妇女庇护所社工 | 家暴防治社工
  essential: victim-support, crisis-intervention, client-advocacy, trauma-informed-care, safeguarding, service-referral
  optional: court-procedure, counselling, support-planning, housing-support, family-law, case-notes, active-listening, discretion, empathy, emotional-support
- id: legal-guardian
  isco08: "2635"
  onet: "21-1029.00"
  kldb: "83124"
  esco: http://data.europa.eu/esco/occupation/4b05bef2-ded4-4b09-ab94-f4c6a555a775
  about: Manages the money and affairs of adults who cannot do so themselves.
  en: Professional Guardian | Public Guardian | Court-Appointed Guardian | Professional Fiduciary | Deputyship Officer | Guardian ad Litem | Guardianship Case Manager | Deputy Public Guardian
  es: Curador profesional ~ Curadora profesional | Delegado tutelar ~ Delegada tutelar | Referente de tutela | Auxiliar de tutela | Defensor judicial ~ Defensora judicial
  de: Berufsbetreuer ~ Berufsbetreuerin | Rechtlicher Betreuer ~ Rechtliche Betreuerin | Vereinsbetreuer ~ Vereinsbetreuerin | Amtsvormund | Berufsbeistand ~ Berufsbeiständin | Erwachsenenvertreter ~ Erwachsenenvertreterin
  zh: 职业监护人 | 社会监护人 | 公职监护人 | 监护服务社工 | 程序監理人
  essential: legal-guardianship, case-management, client-advocacy, welfare-law, benefits-eligibility, safeguarding
  optional: debt-counselling, family-law, home-visits, care-coordination, bookkeeping, case-notes, report-writing, integrity, empathy
- id: behaviour-technician
  isco08: "2634"
  onet: "29-2053.00"
  kldb: "83132"
  about: Carries out behavioural therapy plans, mostly with autistic children.
  en: Registered Behavior Technician | RBT | Behavior Technician | ABA Therapist | Behavior Interventionist | ABA Tutor | ABA Technician | Autism Behavior Therapist
  es: Terapeuta ABA | Técnico conductual ~ Técnica conductual | Técnico de conducta ~ Técnica de conducta | Terapeuta conductual infantil | Tutor ABA ~ Tutora ABA
  de: ABA-Therapeut ~ ABA-Therapeutin | Autismustherapeut ~ Autismustherapeutin | ABA-Co-Therapeut ~ ABA-Co-Therapeutin | Verhaltenstrainer Autismus ~ Verhaltenstrainerin Autismus | Fachkraft Autismusförderung
  zh: ABA康复师 | 孤独症康复师 | 自闭症干预老师 | 行为干预师 | 行為技術員 | ABA治疗师
  essential: applied-behaviour-analysis, autism-support, behaviour-management, child-observation, life-skills-training, early-intervention
  optional: augmentative-communication, play-based-learning, de-escalation, parent-communication, case-notes, child-development, safeguarding, patience, reliability
- id: anthropologist
  isco08: "2632"
  onet: "19-3091.00"
  kldb: "91264"
  esco: http://data.europa.eu/esco/occupation/acf69cab-8629-45c8-ae10-c8fb15f474b6
  about: Studies human cultures and societies through fieldwork.
  en: Anthropologist | Cultural Anthropologist | Social Anthropologist | Ethnographer | Ethnologist | Medical Anthropologist | Forensic Anthropologist | Applied Anthropologist
  es: Antropólogo ~ Antropóloga | Antropólogo social ~ Antropóloga social | Etnógrafo ~ Etnógrafa | Etnólogo ~ Etnóloga | Antropólogo forense ~ Antropóloga forense
  de: Ethnologe ~ Ethnologin | Kulturanthropologe ~ Kulturanthropologin | Sozialanthropologe ~ Sozialanthropologin | Volkskundler ~ Volkskundlerin | Kulturwissenschaftler ~ Kulturwissenschaftlerin
  zh: 人类学家 | 民族学研究员 | 民俗学研究员 | 文化人类学者 | 人类学研究员
  essential: ethnography, qualitative-research, academic-research, academic-publishing, intercultural-competence, sociology
  optional: archival-research, focus-groups, heritage-protection, grant-writing, history, university-teaching, report-writing, active-listening, critical-thinking
- id: geographer
  isco08: "2632"
  onet: "19-3092.00"
  kldb: "42124"
  esco: http://data.europa.eu/esco/occupation/bac64fa2-dcd6-47bb-8e5c-04e04a86a199
  about: Studies how people, economies and landscapes are spread over places.
  en: Geographer | Human Geographer | Physical Geographer | Economic Geographer | Urban Geographer | Research Geographer | Population Geographer | Regional Geographer | Biogeographer | Political Geographer
  es: Geógrafo ~ Geógrafa | Geógrafo humano ~ Geógrafa humana | Geógrafo físico ~ Geógrafa física | Analista territorial | Investigador en geografía ~ Investigadora en geografía
  de: Geograf ~ Geografin | Diplom-Geograph ~ Diplom-Geographin | Wirtschaftsgeograf ~ Wirtschaftsgeografin | Humangeograf ~ Humangeografin | Stadtgeograf ~ Stadtgeografin
  zh: 地理学家 | 地理研究员 | 人文地理研究员 | 经济地理研究员 | 自然地理研究员
  essential: geography, gis, cartography, quantitative-research, data-analysis, remote-sensing
  optional: arcgis, qgis, urban-planning, statistics, qualitative-research, environmental-science, academic-research, report-writing, analytical-thinking
- id: philosopher
  isco08: "2633"
  onet: "19-3099.00"
  kldb: "91214"
  esco: http://data.europa.eu/esco/occupation/bfc92738-128b-44f5-92d4-51b10df17961
  about: Researches and advises on questions of ethics, knowledge and meaning.
  en: Philosopher | Ethicist | Bioethicist | Clinical Ethicist | AI Ethicist | Philosophy Researcher | Moral Philosopher | Research Ethics Adviser
  es: Filósofo ~ Filósofa | Bioeticista | Especialista en ética | Investigador en filosofía ~ Investigadora en filosofía | Asesor en bioética ~ Asesora en bioética
  de: Philosoph ~ Philosophin | Ethiker ~ Ethikerin | Medizinethiker ~ Medizinethikerin | Wirtschaftsethiker ~ Wirtschaftsethikerin | Ethikberater ~ Ethikberaterin
  zh: 哲学家 | 哲学研究员 | 伦理学家 | 生命伦理研究员 | 哲学学者
  essential: philosophy, academic-research, academic-publishing, critical-thinking, written-communication
  optional: medical-ethics, university-teaching, policy-analysis, history, theology, grant-writing, workshop-facilitation, doctorate, public-speaking, analytical-thinking
- id: chaplain
  isco08: "2636"
  onet: "21-2011.00"
  kldb: "83314"
  esco: http://data.europa.eu/esco/occupation/a4dd6eae-ca75-456f-829d-333671a7c186
  about: Gives spiritual care in a hospital, prison, school or the armed forces.
  en: Chaplain | Hospital Chaplain | Hospice Chaplain | Military Chaplain | Prison Chaplain | Spiritual Care Coordinator | School Chaplain | Campus Minister
  es: Capellán ~ Capellana | Capellán de hospital ~ Capellana de hospital | Capellán castrense | Acompañante espiritual | Capellán de prisiones ~ Capellana de prisiones
  de: Seelsorger ~ Seelsorgerin | Krankenhausseelsorger ~ Krankenhausseelsorgerin | Militärseelsorger ~ Militärseelsorgerin | Gefängnisseelsorger ~ Gefängnisseelsorgerin | Notfallseelsorger ~ Notfallseelsorgerin
  zh: 院牧 | 随军牧师 | 心灵关怀师 | 校牧 | 靈性關懷師
  essential: spiritual-care, bereavement-support, theology, counselling, leading-worship, crisis-intervention
  optional: palliative-care, support-for-relatives, medical-ethics, preaching, volunteer-management, intercultural-competence, active-listening, discretion, empathy
- id: survey-research-analyst
  isco08: "2632"
  onet: "19-3022.00"
  kldb: "91344"
  about: Designs surveys, their samples and questionnaires, and analyses the answers.
  en: Survey Research Analyst | Public Opinion Researcher | Survey Scientist | Survey Research Manager | Questionnaire Designer | Survey Director | Polling Analyst | Survey Research Associate | Polling Director
  es: Metodólogo de encuestas ~ Metodóloga de encuestas | Analista de opinión pública | Analista de encuestas | Técnico en demoscopia ~ Técnica en demoscopia | Diseñador de encuestas ~ Diseñadora de encuestas
  de: Umfrageforscher ~ Umfrageforscherin | Demoskop ~ Demoskopin | Umfrageanalyst ~ Umfrageanalystin | Fragebogenentwickler ~ Fragebogenentwicklerin
  zh: 调查方法研究员 | 民意调查研究员 | 问卷设计师 | 民调分析师
  essential: survey-design, quantitative-research, statistics, data-analysis, qualitative-research, focus-groups, report-writing
  optional: spss, qualtrics, market-research, data-visualization, microsoft-excel, microsoft-powerpoint, analytical-thinking, attention-to-detail
- id: religious-education-director
  isco08: "2636"
  onet: "21-2021.00"
  kldb: "83314"
  about: Runs a congregation's religious education and its programmes for children, young people and families.
  en: Director of Religious Education | Director of Faith Formation | Christian Education Director | Children's Ministry Director | Youth Ministry Director | Campus Ministry Director | Religious Education Coordinator | Sunday School Director | Family Ministries Director | Director of Discipleship
  es: Coordinador de catequesis ~ Coordinadora de catequesis | Director de educación religiosa ~ Directora de educación religiosa | Coordinador de pastoral juvenil ~ Coordinadora de pastoral juvenil | Director de escuela dominical ~ Directora de escuela dominical
  de: Leiter Katechese ~ Leiterin Katechese | Referent für Jugendpastoral ~ Referentin für Jugendpastoral | Leiter Kindergottesdienst ~ Leiterin Kindergottesdienst | Referent für Glaubensbildung ~ Referentin für Glaubensbildung
  zh: 宗教教育主任 | 主日学校长 | 儿童事工主任 | 青年事工主任
  essential: religious-education, theology, volunteer-management, youth-work, community-outreach, spiritual-care, safeguarding
  optional: leading-worship, counselling, fundraising, team-leadership, public-speaking, empathy, organisational-skills, group-work
