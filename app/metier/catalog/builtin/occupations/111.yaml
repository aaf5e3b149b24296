- id: legislator
  isco08: "1111"
  onet: "11-1031.00"
  kldb: "71214"
  esco: http://data.europa.eu/esco/occupation/5bca96fd-4203-400b-be58-9e9b50bc98da
  about: Holds elected or ministerial office and makes laws and public policy.
  en: Legislator | Member of Parliament | Senator | Member of Congress | State Representative | Government Minister | Politician | Member of the European Parliament | MEP * | State Senator | Assembly Member | State Governor | State Legislator | State Delegate | Town Council Member | Township Trustee | County Legislator | City Councilor | Borough Council Member | Tribal Council Member | Assemblywoman | Councilwoman | City Councilman | County Council Member | City Commissioner | Congressman | Congresswoman | City Councillor | City Council Member | County Commissioner | Alderman | Local Councillor | Town Councillor | Selectman
  es: Diputado ~ Diputada | Senador ~ Senadora | Legislador ~ Legisladora | Ministro ~ Ministra | Congresista | Eurodiputado ~ Eurodiputada | Asambleísta
  de: Abgeordneter ~ Abgeordnete | Bundestagsabgeordneter ~ Bundestagsabgeordnete | Minister ~ Ministerin | Politiker ~ Politikerin | Nationalrat ~ Nationalrätin | MdB | MdL | Landtagsabgeordneter ~ Landtagsabgeordnete
  zh: 议员 | 人大代表 | 参议员 | 国会议员 | 立法委員
  essential: legislative-process, policy-development, constituent-services, policy-analysis, public-administration, constitutional-law, stakeholder-management, political-science, media-relations, budget-management
  optional: diplomacy, economics, community-outreach, public-speaking, negotiation, persuasion, political-campaigning
- id: mayor
  isco08: "1111"
  onet: "11-1011.00"
  kldb: "71214"
  esco: http://data.europa.eu/esco/occupation/6cee3765-2b3b-48b0-af2b-1eb512d071fd
  about: Leads or sits on the elected government of a town or district.
  en: Mayor | City Councillor * | Deputy Mayor | City Council Member * | County Commissioner * | Alderman * | Local Councillor * | Town Councillor * | Selectman *
  es: Alcalde ~ Alcaldesa | Concejal ~ Concejala | Presidente municipal ~ Presidenta municipal | Regidor ~ Regidora | Edil
  de: Bürgermeister ~ Bürgermeisterin | Oberbürgermeister ~ Oberbürgermeisterin | Stadtrat ~ Stadträtin | Landrat ~ Landrätin | Gemeindepräsident ~ Gemeindepräsidentin | Gemeinderat ~ Gemeinderätin
  zh: 市长 | 副市长 | 县长 | 镇长 | 市議員
  essential: public-administration, policy-development, constituent-services, budget-management, legislative-process, administrative-law, strategic-planning, stakeholder-management, community-outreach, crisis-management
  optional: people-management, media-relations, public-sector-accounting, public-speaking, negotiation, decision-making, political-campaigning
- id: senior-government-official
  isco08: "1112"
  onet: "11-1011.00"
  kldb: "73294"
  esco: http://data.europa.eu/esco/occupation/0752ed49-03e7-4d75-8314-a051b3771a1d
  about: Directs a government department, agency or municipal administration.
  en: Senior Government Official | City Manager | Permanent Secretary | Director General * | Public Administration Manager | Government Agency Director | Town Manager | Senior Civil Servant | County Administrator | City Administrator | Assistant City Manager | Village Administrator | Borough Manager | County Executive | Town Administrator | Deputy County Manager
  es: Alto cargo de la Administración | Subsecretario ~ Subsecretaria | Gerente municipal | Subdirector general de ministerio ~ Subdirectora general de ministerio
  de: Amtsleiter ~ Amtsleiterin | Behördenleiter ~ Behördenleiterin | Dezernent ~ Dezernentin | Ministerialdirektor ~ Ministerialdirektorin | Referatsleiter ~ Referatsleiterin | Sektionschef ~ Sektionschefin | Ministerialdirigent ~ Ministerialdirigentin | Bezirkshauptmann ~ Bezirkshauptfrau
  zh: 政府部门负责人 | 局长 | 处长 | 厅长 | 司长
  essential: public-administration, policy-development, people-management, budget-management, strategic-planning, administrative-law, legislative-process, stakeholder-management, executive-leadership, public-sector-accounting
  optional: change-management, crisis-management, briefing-writing, program-management, decision-making, integrity
- id: diplomat
  isco08: "1112"
  onet: "11-9199.00"
  kldb: "73284"
  esco: http://data.europa.eu/esco/occupation/1fb92021-9576-4c85-8759-f6918e9f0ad4
  about: Represents a country abroad and looks after its citizens and interests.
  en: Diplomat | Ambassador | Foreign Service Officer | Consul | Consular Officer | Attaché | Embassy Counsellor
  es: Diplomático ~ Diplomática | Embajador ~ Embajadora | Cónsul | Agregado diplomático ~ Agregada diplomática
  de: Diplomat ~ Diplomatin | Botschafter ~ Botschafterin | Konsul ~ Konsulin | Botschaftsrat ~ Botschaftsrätin
  zh: 外交官 | 大使 | 领事 | 参赞 | 外交人員
  essential: diplomacy, international-law, policy-analysis, briefing-writing, political-science, government-relations, stakeholder-management, english, visa-processing, crisis-management
  optional: french, economics, public-administration, negotiation, intercultural-competence, public-speaking, political-awareness
- id: village-head
  isco08: "1113"
  onet: "11-1031.00"
  kldb: "71214"
  about: Leads a village or traditional community and settles its local affairs.
  en: Village Head | Village Chief | Traditional Leader | Tribal Chief | Village Headman
  es: Jefe de aldea ~ Jefa de aldea | Alcalde pedáneo ~ Alcaldesa pedánea | Autoridad tradicional | Comisario ejidal ~ Comisaria ejidal
  de: Ortsvorsteher ~ Ortsvorsteherin | Dorfvorsteher ~ Dorfvorsteherin | Dorfoberhaupt | Stammesoberhaupt
  zh: 村长 | 村主任 | 村委会主任 | 村支书 | 里長
  essential: constituent-services, mediation, community-outreach, public-administration, meeting-coordination, government-relations, stakeholder-management, budget-management, records-management, crisis-management
  optional: heritage-protection, property-law, conflict-resolution, public-speaking, decision-making
- id: nonprofit-director
  isco08: "1114"
  onet: "11-1011.00"
  kldb: "71224"
  esco: http://data.europa.eu/esco/occupation/e9cf8b24-6b8b-47cc-9dd3-b601aa135960
  about: Heads a charity, association or union and represents it in public.
  en: Nonprofit Executive Director | Charity Director | Charity Chief Executive | NGO Director | Association Director | Secretary General | Foundation Director | Trade Union Official | Executive Director * | Chamber of Commerce President | Foundation President | Association Executive
  es: Director de ONG ~ Directora de ONG | Director de fundación ~ Directora de fundación | Gerente de asociación | Secretario general ~ Secretaria general | Dirigente sindical
  de: Verbandsgeschäftsführer ~ Verbandsgeschäftsführerin | Generalsekretär ~ Generalsekretärin | Stiftungsvorstand ~ Stiftungsvorständin | Gewerkschaftssekretär ~ Gewerkschaftssekretärin | Vereinsgeschäftsführer ~ Vereinsgeschäftsführerin
  zh: 协会秘书长 | 基金会秘书长 | 公益机构负责人 | 协会会长 | 工会主席 | 總幹事
  essential: nonprofit-management, strategic-planning, fundraising, board-reporting, stakeholder-management, budget-management, people-management, government-relations, grant-management, executive-leadership
  optional: volunteer-management, program-management, media-relations, corporate-governance, public-speaking, negotiation
- id: police-chief
  isco08: "1112"
  onet: "33-1012.00"
  kldb: "53214"
  esco: http://data.europa.eu/esco/occupation/2ae275fe-4f11-4a38-9e95-d466d74b42a3
  about: Commands a police force or one of its districts.
  en: Chief of Police | Police Commissioner | Chief Constable | Police Superintendent | Police Commander | Deputy Chief of Police | Undersheriff | Police Captain * | Assistant Police Chief | Chief Deputy Sheriff | Campus Police Chief
  es: Jefe de policía ~ Jefa de policía | Comisario de policía ~ Comisaria de policía | Director de policía ~ Directora de policía | Intendente de policía local ~ Intendenta de policía local | Comisario principal ~ Comisaria principal
  de: Polizeipräsident ~ Polizeipräsidentin | Polizeidirektor ~ Polizeidirektorin | Polizeirat ~ Polizeirätin | Leiter Polizeiinspektion ~ Leiterin Polizeiinspektion | Polizeikommandant ~ Polizeikommandantin
  zh: 公安局长 | 派出所所长 | 警察局长 | 公安分局局长 | 警察分局長
  essential: law-enforcement, incident-command, people-management, criminal-law, public-administration, crisis-management, budget-management
  optional: criminal-investigation, policy-development, media-relations, strategic-planning, disciplinary-procedures, community-outreach, integrity, decision-making
