- id: economist
  isco08: "2631"
  esco: http://data.europa.eu/esco/occupation/99492920-e5a5-4dba-9e5a-93193147198c
  about: Analyses and forecasts economic developments and advises on them.
  en: Economist | Economic Analyst | Chief Economist | Macroeconomist | Economic Consultant | Research Economist | Econometrician | Health Economist | Economic Adviser | Energy Economist
  es: Economista | Analista económico ~ Analista económica | Consultor económico ~ Consultora económica | Economista jefe ~ Economista jefa | Técnico de estudios económicos ~ Técnica de estudios económicos
  de: Volkswirt ~ Volkswirtin | Ökonom ~ Ökonomin | Wirtschaftswissenschaftler ~ Wirtschaftswissenschaftlerin | Chefvolkswirt ~ Chefvolkswirtin | Konjunkturanalyst ~ Konjunkturanalystin
  zh: 经济学家 | 经济分析师 | 宏观研究员 | 经济研究员 | 首席经济学家 | 产业经济研究员 | 經濟研究員
  essential: economics, econometrics, macroeconomics, economic-forecasting, statistics, data-analysis, policy-analysis, quantitative-research, report-writing
  optional: stata, r-language, python, time-series-analysis, microsoft-excel, academic-publishing, analytical-thinking, presentation-skills
- id: social-researcher
  isco08: "2632"
  esco: http://data.europa.eu/esco/occupation/11df8941-508c-4103-ad40-52cdf9430a59
  about: Studies societies, cultures and behaviour through surveys and fieldwork.
  en: Social Researcher | Sociologist | Social Scientist | Anthropologist | Behavioural Scientist | Criminologist | Demographer | Human Geographer
  es: Investigador social ~ Investigadora social | Sociólogo ~ Socióloga | Antropólogo ~ Antropóloga | Criminólogo ~ Criminóloga | Geógrafo ~ Geógrafa
  de: Sozialwissenschaftler ~ Sozialwissenschaftlerin | Soziologe ~ Soziologin | Sozialforscher ~ Sozialforscherin | Ethnologe ~ Ethnologin | Kriminologe ~ Kriminologin
  zh: 社会科学研究员 | 社会学家 | 人类学家 | 社会学研究员 | 人口学研究员 | 社會學研究員
  essential: sociology, qualitative-research, quantitative-research, statistics, academic-research, ethnography, data-analysis, report-writing
  optional: spss, r-language, sampling-methods, programme-evaluation, policy-analysis, academic-publishing, grant-writing, critical-thinking, intercultural-competence
- id: archaeologist
  isco08: "2632"
  esco: http://data.europa.eu/esco/occupation/203ea2ee-bbee-4aaf-83d7-2f2225f916e3
  about: Excavates and interprets the material remains of the past.
  en: Archaeologist | Field Archaeologist | Archaeological Field Technician | Heritage Consultant | Cultural Resources Specialist | Archaeological Supervisor
  es: Arqueólogo ~ Arqueóloga | Técnico de arqueología ~ Técnica de arqueología | Director de excavación ~ Directora de excavación | Arqueólogo de campo ~ Arqueóloga de campo
  de: Archäologe ~ Archäologin | Grabungsleiter ~ Grabungsleiterin | Grabungstechniker ~ Grabungstechnikerin | Bodendenkmalpfleger ~ Bodendenkmalpflegerin
  zh: 考古学家 | 考古研究员 | 考古领队 | 考古技师 | 考古人員
  essential: archaeological-excavation, heritage-protection, history, archival-research, report-writing, cataloguing, gis, academic-research
  optional: total-station, photogrammetry, art-conservation, collections-care, academic-publishing, drawing, physical-fitness, attention-to-detail
- id: historian
  isco08: "2633"
  esco: http://data.europa.eu/esco/occupation/0cd729a6-ed11-4338-ac4b-d4b924390128
  about: Researches and interprets the past from its sources.
  en: Historian | Art Historian | Historical Researcher | Public Historian | Genealogist | Architectural Historian
  es: Historiador ~ Historiadora | Historiador del arte ~ Historiadora del arte | Genealogista | Investigador histórico ~ Investigadora histórica
  de: Historiker ~ Historikerin | Kunsthistoriker ~ Kunsthistorikerin | Geschichtswissenschaftler ~ Geschichtswissenschaftlerin | Provenienzforscher ~ Provenienzforscherin
  zh: 历史学家 | 历史研究员 | 史志编纂员 | 艺术史学者 | 文史工作者
  essential: history, archival-research, academic-research, academic-publishing, qualitative-research, archival-science, fact-checking, report-writing
  optional: art-history, heritage-protection, exhibition-curation, university-teaching, philosophy, grant-writing, critical-thinking, written-communication
- id: political-scientist
  isco08: "2633"
  esco: http://data.europa.eu/esco/occupation/4f89b0d2-b666-4890-af01-25d1d60da1f3
  about: Analyses political systems, elections and international affairs.
  en: Political Scientist | Political Analyst | Geopolitical Analyst | International Relations Researcher | Think Tank Researcher | Political Risk Analyst
  es: Politólogo ~ Politóloga | Analista político ~ Analista política | Analista de relaciones internacionales | Internacionalista
  de: Politikwissenschaftler ~ Politikwissenschaftlerin | Politologe ~ Politologin | Wahlforscher ~ Wahlforscherin | Politischer Analyst ~ Politische Analystin
  zh: 政治学者 | 国际关系研究员 | 智库研究员 | 政治分析师 | 政治學者
  essential: political-science, policy-analysis, qualitative-research, quantitative-research, academic-research, report-writing, academic-publishing, statistics
  optional: international-law, history, economics, philosophy, intelligence-analysis, english, critical-thinking, presentation-skills
- id: psychologist
  isco08: "2634"
  esco: http://data.europa.eu/esco/occupation/52ded7d7-11df-42e3-b90a-d7f4b70fb4b9
  about: Assesses behaviour and mental processes and advises people or organisations.
  en: Psychologist | Counseling Psychologist | Registered Psychologist | Assistant Psychologist | Occupational Psychologist | Forensic Psychologist | Sport Psychologist | Industrial-Organizational Psychologist | Psychometrist
  es: Psicólogo ~ Psicóloga | Psicólogo organizacional ~ Psicóloga organizacional | Psicólogo forense ~ Psicóloga forense | Psicólogo social ~ Psicóloga social | Psicólogo deportivo ~ Psicóloga deportiva
  de: Psychologe ~ Psychologin | Diplom-Psychologe ~ Diplom-Psychologin | Arbeitspsychologe ~ Arbeitspsychologin | Wirtschaftspsychologe ~ Wirtschaftspsychologin | Verkehrspsychologe ~ Verkehrspsychologin
  zh: 心理学家 | 心理学专家 | 心理测评师 | 应用心理研究员 | 运动心理师 | 心理師
  essential: psychology, psychological-assessment, counselling, psychometrics, psychopathology, report-writing, crisis-intervention, psychology-licence
  optional: cognitive-behavioural-therapy, group-work, statistics, spss, quantitative-research, case-notes, empathy, active-listening, discretion
- id: clinical-psychologist
  isco08: "2634"
  esco: http://data.europa.eu/esco/occupation/c3c8c56c-b3ab-4425-a38a-abcace020d22
  about: Diagnoses and treats mental disorders with psychological methods.
  en: Clinical Psychologist | Neuropsychologist | Licensed Psychologist | Health Psychologist | Child Psychologist | Practitioner Psychologist | Pediatric Psychologist
  es: Psicólogo clínico ~ Psicóloga clínica | Psicólogo general sanitario ~ Psicóloga general sanitaria | Neuropsicólogo ~ Neuropsicóloga | Psicólogo infantil ~ Psicóloga infantil
  de: Klinischer Psychologe ~ Klinische Psychologin | Neuropsychologe ~ Neuropsychologin | Gesundheitspsychologe ~ Gesundheitspsychologin | Stationspsychologe ~ Stationspsychologin | Psychoonkologe ~ Psychoonkologin
  zh: 临床心理学家 | 临床心理师 | 神经心理师 | 儿童心理师 | 臨床心理師
  essential: psychological-assessment, psychopathology, psychotherapy, cognitive-behavioural-therapy, psychology-licence, psychology, crisis-intervention, case-notes, psychometrics
  optional: trauma-informed-care, family-therapy, group-work, addiction-treatment, child-development, report-writing, empathy, active-listening
- id: psychotherapist
  isco08: "2634"
  esco: http://data.europa.eu/esco/occupation/af69484e-b43f-4685-b22d-f3418df45c4d
  about: Treats emotional and mental problems through talking therapy.
  en: Psychotherapist | CBT Therapist | Psychological Therapist | Psychoanalyst | Child and Adolescent Psychotherapist | Trauma Therapist | High Intensity Therapist | Clinical Therapist
  es: Psicoterapeuta | Psicoanalista | Terapeuta cognitivo-conductual | Psicólogo psicoterapeuta ~ Psicóloga psicoterapeuta | Terapeuta Gestalt
  de: Psychotherapeut ~ Psychotherapeutin | Psychologischer Psychotherapeut ~ Psychologische Psychotherapeutin | Kinder- und Jugendlichenpsychotherapeut ~ Kinder- und Jugendlichenpsychotherapeutin | Verhaltenstherapeut ~ Verhaltenstherapeutin | Psychoanalytiker ~ Psychoanalytikerin
  zh: 心理治疗师 | 精神分析师 | 认知行为治疗师 | 沙盘治疗师 | 心理治療師
  essential: psychotherapy, cognitive-behavioural-therapy, psychopathology, psychological-assessment, psychology-licence, crisis-intervention, trauma-informed-care, case-notes
  optional: family-therapy, group-work, motivational-interviewing, addiction-treatment, counselling, psychology, empathy, active-listening, discretion
- id: school-psychologist
  isco08: "2634"
  esco: http://data.europa.eu/esco/occupation/4f5bc9a5-e989-409b-bfb5-973b472163cd
  about: Assesses pupils' learning and behaviour and advises schools and parents.
  en: School Psychologist | Educational Psychologist | Educational Diagnostician | Child and Educational Psychologist | Specialist in School Psychology
  es: Psicólogo educativo ~ Psicóloga educativa | Psicólogo escolar ~ Psicóloga escolar | Psicólogo educacional ~ Psicóloga educacional
  de: Schulpsychologe ~ Schulpsychologin | Pädagogischer Psychologe ~ Pädagogische Psychologin | Psychologe im schulpsychologischen Dienst ~ Psychologin im schulpsychologischen Dienst
  zh: 学校心理学家 | 教育心理学家 | 教育心理咨询师 | 学习能力评估师 | 學校心理師
  essential: psychological-assessment, child-development, psychology, individual-education-plans, counselling, behaviour-management, special-education, parent-communication
  optional: psychometrics, crisis-intervention, autism-support, safeguarding, report-writing, psychology-licence, inclusive-education, empathy, communication
- id: behaviour-analyst
  isco08: "2634"
  esco: http://data.europa.eu/esco/occupation/52ded7d7-11df-42e3-b90a-d7f4b70fb4b9
  about: Assesses behaviour and designs intervention plans, mostly for autistic children.
  en: Behavior Analyst | BCBA | Board Certified Behavior Analyst | ABA Therapist | Behavior Specialist | Registered Behavior Technician | Positive Behaviour Support Practitioner
  es: Analista de conducta | Terapeuta ABA | Terapeuta conductual | Especialista en intervención conductual
  de: Verhaltensanalytiker ~ Verhaltensanalytikerin | Autismustherapeut ~ Autismustherapeutin | ABA-Therapeut ~ ABA-Therapeutin
  zh: 行为分析师 | ABA治疗师 | 行为干预师 | 孤独症干预督导 | 行為分析師
  essential: applied-behaviour-analysis, autism-support, behaviour-management, child-development, child-observation, individual-education-plans, parent-communication, case-notes
  optional: life-skills-training, psychological-assessment, de-escalation, special-education, play-based-learning, safeguarding, patience, empathy
- id: social-worker
  isco08: "2635"
  esco: http://data.europa.eu/esco/occupation/4b05bef2-ded4-4b09-ab94-f4c6a555a775
  about: Assesses people's social needs and arranges support for them.
  en: Social Worker | Qualified Social Worker | Social Services Caseworker | Adult Social Worker | Case Manager | Licensed Social Worker | Community Social Worker | Social Work Practitioner | Caseworker | Social Work Supervisor | School Social Worker
  es: Trabajador social ~ Trabajadora social | Asistente social | Técnico de intervención social ~ Técnica de intervención social | Gestor de casos ~ Gestora de casos | Técnico de servicios sociales ~ Técnica de servicios sociales | Graduado en trabajo social ~ Graduada en trabajo social
  de: Sozialarbeiter ~ Sozialarbeiterin | Fachkraft Soziale Arbeit | Sozialberater ~ Sozialberaterin | Schulsozialarbeiter ~ Schulsozialarbeiterin | Diplom-Sozialarbeiter ~ Diplom-Sozialarbeiterin | Mitarbeiter Sozialdienst ~ Mitarbeiterin Sozialdienst
  zh: 社会工作者 | 社工 | 社会工作师 | 一线社工 | 项目社工 | 社工督导 | 驻校社工 | 社工師
  essential: case-management, psychosocial-assessment, support-planning, welfare-law, counselling, crisis-intervention, safeguarding, social-work-licence, service-referral, case-notes
  optional: home-visits, client-advocacy, group-work, community-outreach, motivational-interviewing, family-support, empathy, active-listening, stress-tolerance
- id: child-and-family-social-worker
  isco08: "2635"
  esco: http://data.europa.eu/esco/occupation/0d423a2e-6fb7-4704-8544-bd6c522b3c62
  about: Protects children at risk and supports their families.
  en: Child and Family Social Worker | Children's Social Worker | Child Protection Worker | CPS Investigator | Child Welfare Specialist | Foster Care Case Manager | Adoption Social Worker | Safeguarding Social Worker
  es: Trabajador social de infancia y familia ~ Trabajadora social de infancia y familia | Técnico de protección de menores ~ Técnica de protección de menores | Técnico de acogimiento familiar ~ Técnica de acogimiento familiar | Técnico de intervención familiar ~ Técnica de intervención familiar
  de: Sozialarbeiter im Jugendamt ~ Sozialarbeiterin im Jugendamt | Fachkraft im Allgemeinen Sozialen Dienst | Kinderschutzfachkraft | Sozialpädagogischer Familienhelfer ~ Sozialpädagogische Familienhelferin | Fachkraft Pflegekinderdienst
  zh: 儿童与家庭社工 | 儿童社工 | 未成年人保护社工 | 家庭社工 | 儿童福利社工 | 兒少保護社工
  essential: safeguarding, case-management, psychosocial-assessment, family-support, support-planning, home-visits, child-development, social-work-licence, crisis-intervention
  optional: family-law, welfare-law, trauma-informed-care, case-notes, report-writing, driving-licence-b, empathy, stress-tolerance
- id: medical-social-worker
  isco08: "2635"
  esco: http://data.europa.eu/esco/occupation/738257d3-7e56-4745-9b2e-014e60d41d48
  about: Helps patients and relatives with the social consequences of illness.
  en: Medical Social Worker | Hospital Social Worker | Clinical Social Worker | LCSW | Hospice Social Worker | Psychiatric Social Worker | Discharge Planner
  es: Trabajador social sanitario ~ Trabajadora social sanitaria | Trabajador social hospitalario ~ Trabajadora social hospitalaria | Trabajador social de salud mental ~ Trabajadora social de salud mental | Trabajador social clínico ~ Trabajadora social clínica
  de: Kliniksozialarbeiter ~ Kliniksozialarbeiterin | Sozialarbeiter im Krankenhaus ~ Sozialarbeiterin im Krankenhaus | Fachkraft Entlassmanagement | Sozialarbeiter Psychiatrie ~ Sozialarbeiterin Psychiatrie
  zh: 医务社工 | 医院社工 | 精神卫生社工 | 安宁疗护社工 | 醫務社工師
  essential: psychosocial-assessment, discharge-planning, case-management, counselling, welfare-law, service-referral, social-work-licence, crisis-intervention, case-notes
  optional: palliative-care, psychopathology, client-advocacy, family-support, safeguarding, support-planning, empathy, teamwork
- id: youth-worker
  isco08: "2635"
  esco: http://data.europa.eu/esco/occupation/fa4a3b52-990c-44eb-a912-490f5d689400
  about: Supports the social development of young people through groups, outreach and individual help.
  en: Youth Worker | Social Pedagogue | Youth Development Specialist | Youth Counselor | Youth Outreach Worker | Youth Program Coordinator | Youth Advocate | Detached Youth Worker
  es: Educador social ~ Educadora social | Técnico de juventud ~ Técnica de juventud | Educador de calle ~ Educadora de calle | Dinamizador juvenil ~ Dinamizadora juvenil | Pedagogo social ~ Pedagoga social
  de: Sozialpädagoge ~ Sozialpädagogin | Jugendarbeiter ~ Jugendarbeiterin | Streetworker ~ Streetworkerin | Jugendsozialarbeiter ~ Jugendsozialarbeiterin | Sozialpädagogische Fachkraft | Jugendreferent ~ Jugendreferentin
  zh: 青少年社工 | 青少年事务社工 | 青年工作者 | 外展社工 | 青少年輔導員
  essential: youth-work, group-work, safeguarding, support-planning, activity-planning, counselling, pedagogy, crisis-intervention, community-outreach
  optional: life-skills-training, de-escalation, family-support, case-notes, motivational-interviewing, welfare-law, empathy, conflict-resolution
- id: mental-health-counsellor
  isco08: "2635"
  esco: http://data.europa.eu/esco/occupation/5727b567-993d-4d41-a13d-81a6af1a9a8e
  about: Counsels individuals, couples and families through emotional difficulties.
  en: Mental Health Counselor | Counsellor | Licensed Professional Counselor | Marriage and Family Therapist | LMFT | Mental Health Therapist | Bereavement Counsellor | Relationship Counsellor | Behavioral Health Clinician | LPC
  es: Consejero psicológico ~ Consejera psicológica | Orientador familiar ~ Orientadora familiar | Terapeuta de pareja | Terapeuta familiar | Consejero de salud mental ~ Consejera de salud mental
  de: Psychosozialer Berater ~ Psychosoziale Beraterin | Familientherapeut ~ Familientherapeutin | Paarberater ~ Paarberaterin | Erziehungsberater ~ Erziehungsberaterin | Psychologischer Berater ~ Psychologische Beraterin
  zh: 心理咨询师 | 婚姻家庭咨询师 | 情感咨询师 | 心理辅导员 | EAP咨询师 | 家庭教育指导师 | 諮商心理師
  essential: counselling, psychosocial-assessment, crisis-intervention, cognitive-behavioural-therapy, family-therapy, case-notes, trauma-informed-care, psychology
  optional: motivational-interviewing, group-work, psychopathology, support-planning, service-referral, safeguarding, active-listening, empathy, discretion
- id: addiction-counsellor
  isco08: "2635"
  esco: http://data.europa.eu/esco/occupation/5d758e75-a116-485a-b800-5db08ffd3ba1
  about: Helps people to overcome dependence on alcohol, drugs or gambling.
  en: Addiction Counselor | Substance Abuse Counselor | Drug and Alcohol Worker | Recovery Worker | Chemical Dependency Counselor | Substance Misuse Practitioner
  es: Terapeuta de adicciones | Consejero en adicciones ~ Consejera en adicciones | Técnico en drogodependencias ~ Técnica en drogodependencias | Operador socioterapéutico ~ Operadora socioterapéutica
  de: Suchtberater ~ Suchtberaterin | Suchttherapeut ~ Suchttherapeutin | Drogenberater ~ Drogenberaterin | Sozialarbeiter Suchthilfe ~ Sozialarbeiterin Suchthilfe
  zh: 成瘾咨询师 | 禁毒社工 | 戒毒辅导员 | 戒瘾治疗师 | 藥癮個案管理師
  essential: addiction-treatment, motivational-interviewing, counselling, group-work, psychosocial-assessment, crisis-intervention, support-planning, case-management
  optional: cognitive-behavioural-therapy, case-notes, trauma-informed-care, service-referral, family-support, psychopathology, empathy, patience
- id: probation-officer
  isco08: "2635"
  esco: http://data.europa.eu/esco/occupation/6a7212c9-40da-4346-a190-3896bdd9a925
  about: Supervises offenders in the community and supports their rehabilitation.
  en: Probation Officer | Parole Officer | Community Corrections Officer | Youth Justice Worker | Offender Manager | Probation Services Officer
  es: Oficial de libertad condicional | Delegado de libertad vigilada ~ Delegada de libertad vigilada | Técnico de reinserción social ~ Técnica de reinserción social | Técnico de medidas judiciales ~ Técnica de medidas judiciales
  de: Bewährungshelfer ~ Bewährungshelferin | Gerichtshelfer ~ Gerichtshelferin | Justizsozialarbeiter ~ Justizsozialarbeiterin | Jugendgerichtshelfer ~ Jugendgerichtshelferin
  zh: 社区矫正工作人员 | 司法社工 | 社区矫正专员 | 缓刑监督官 | 觀護人
  essential: offender-rehabilitation, case-management, psychosocial-assessment, criminal-law, report-writing, motivational-interviewing, support-planning, home-visits
  optional: addiction-treatment, de-escalation, court-procedure, service-referral, safeguarding, crisis-intervention, decision-making, integrity
- id: community-development-worker
  isco08: "2635"
  esco: http://data.europa.eu/esco/occupation/ff2c1183-3fd7-40c7-8ddc-b20b100363c3
  about: Organises residents, projects and services to improve a neighbourhood.
  en: Community Development Worker | Community Organizer | Community Outreach Coordinator | Community Engagement Officer | Outreach Worker | Refugee Resettlement Worker | Humanitarian Aid Worker
  es: Técnico de desarrollo comunitario ~ Técnica de desarrollo comunitario | Promotor social ~ Promotora social | Mediador intercultural ~ Mediadora intercultural | Dinamizador comunitario ~ Dinamizadora comunitaria
  de: Gemeinwesenarbeiter ~ Gemeinwesenarbeiterin | Quartiersmanager ~ Quartiersmanagerin | Migrationsberater ~ Migrationsberaterin | Integrationsmanager ~ Integrationsmanagerin | Flüchtlingsbetreuer ~ Flüchtlingsbetreuerin
  zh: 社区工作者 | 社区专职工作者 | 社区网格员 | 社区营造专员 | 社區工作員
  essential: community-outreach, group-work, service-referral, client-advocacy, project-management, grant-writing, welfare-law, stakeholder-management
  optional: programme-evaluation, event-planning, fundraising, mediation, case-management, report-writing, intercultural-competence, communication, empathy
- id: minister-of-religion
  isco08: "2636"
  esco: http://data.europa.eu/esco/occupation/ed256ed0-0432-4969-8544-3e5e01a517a9
  about: Leads worship and gives spiritual care to a congregation or institution.
  en: Minister of Religion | Pastor | Priest | Chaplain | Vicar | Rabbi | Imam | Missionary | Associate Pastor
  es: Ministro de culto ~ Ministra de culto | Sacerdote | Párroco | Capellán ~ Capellana | Pastor evangélico ~ Pastora evangélica | Misionero ~ Misionera
  de: Pfarrer ~ Pfarrerin | Priester ~ Priesterin | Seelsorger ~ Seelsorgerin | Pastor ~ Pastorin | Theologe ~ Theologin
  zh: 神职人员 | 牧师 | 神父 | 阿訇 | 传道人 | 法師
  essential: theology, leading-worship, preaching, spiritual-care, religious-education, counselling, community-outreach
  optional: crisis-intervention, youth-work, fundraising, safeguarding, team-leadership, philosophy, home-visits, public-speaking, empathy, discretion
