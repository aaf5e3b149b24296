- id: university-professor
  isco08: "2310"
  esco: http://data.europa.eu/esco/occupation/684fd8d5-9b40-4b02-a680-438f0082d923
  about: Leads research and teaching in an academic discipline at a university.
  en: Professor | University Professor | Associate Professor | Assistant Professor | Full Professor | Tenure-Track Faculty | Visiting Professor | Professor of Economics | Professor of Computer Science | Professor of Law | Endowed Chair | Research Professor
  es: Catedrático de universidad ~ Catedrática de universidad | Profesor titular de universidad ~ Profesora titular de universidad | Profesor investigador ~ Profesora investigadora | Profesor ayudante doctor ~ Profesora ayudante doctora | Profesor contratado doctor ~ Profesora contratada doctora | Académico ~ Académica
  de: Professor ~ Professorin | Universitätsprofessor ~ Universitätsprofessorin | Juniorprofessor ~ Juniorprofessorin | Hochschullehrer ~ Hochschullehrerin | Lehrstuhlinhaber ~ Lehrstuhlinhaberin | W2-Professur | Privatdozent ~ Privatdozentin
  zh: 教授 | 副教授 | 助理教授 | 大学教授 | 博士生导师 | 学科带头人 | 特聘教授 | 客座教授 | 專任教授
  essential: university-teaching, academic-research, academic-publishing, doctorate, thesis-supervision, grant-writing, curriculum-development, student-assessment, academic-advising
  optional: quantitative-research, qualitative-research, online-teaching, learning-management-systems, team-leadership, project-management, english, public-speaking, critical-thinking
- id: university-lecturer
  isco08: "2310"
  esco: http://data.europa.eu/esco/occupation/684fd8d5-9b40-4b02-a680-438f0082d923
  about: Teaches and examines students at a university or college.
  en: University Lecturer | Lecturer | Adjunct Professor | Adjunct Faculty | College Instructor | Teaching Fellow | Faculty Member | Lecturer in Business | Lecturer in Engineering | Nursing Faculty | Sessional Instructor | Lecturer in Psychology
  es: Profesor universitario ~ Profesora universitaria | Docente universitario ~ Docente universitaria | Profesor asociado ~ Profesora asociada | Profesor de cátedra ~ Profesora de cátedra | Docente de educación superior | Profesor de máster ~ Profesora de máster | Docente de licenciatura
  de: Hochschuldozent ~ Hochschuldozentin | Lehrbeauftragter ~ Lehrbeauftragte | Lehrkraft für besondere Aufgaben | Dozent ~ Dozentin | Universitätslektor ~ Universitätslektorin | Akademischer Rat ~ Akademische Rätin | Dozent für BWL ~ Dozentin für BWL
  zh: 大学讲师 | 高校教师 | 大学老师 | 专任教师 | 高校讲师 | 计算机专业教师 | 思政课教师 | 大学英语教师 | 兼任講師
  essential: university-teaching, student-assessment, curriculum-development, teaching-materials, thesis-supervision, lesson-planning, academic-research, learning-management-systems, academic-advising
  optional: doctorate, academic-publishing, online-teaching, pedagogy, educational-technology, grant-writing, english, public-speaking, communication
- id: academic-researcher
  isco08: "2310"
  esco: http://data.europa.eu/esco/occupation/5ac65daa-0896-4193-9f0e-8b00746b78a1
  about: Carries out and publishes research at a university after a doctorate.
  en: Postdoctoral Researcher | Postdoc | Postdoctoral Fellow | Research Fellow | Academic Researcher | Postdoctoral Research Associate | Visiting Scholar | Researcher * | Postdoctoral Scholar
  es: Investigador posdoctoral ~ Investigadora posdoctoral | Personal investigador | Investigador doctor ~ Investigadora doctora | Investigador ~ Investigadora * | Becario posdoctoral ~ Becaria posdoctoral
  de: Postdoktorand ~ Postdoktorandin | Nachwuchsgruppenleiter ~ Nachwuchsgruppenleiterin | Habilitand ~ Habilitandin | Gastwissenschaftler ~ Gastwissenschaftlerin | Forscher ~ Forscherin *
  zh: 博士后 | 博士后研究员 | 助理研究员 | 副研究员 | 访问学者 | 科研人员 | 博士後研究員
  essential: academic-research, academic-publishing, doctorate, grant-writing, quantitative-research, data-analysis, statistics, thesis-supervision, english
  optional: university-teaching, qualitative-research, python, r-language, matlab, project-management, presentation-skills, critical-thinking, independent-working
- id: university-research-assistant
  isco08: "2310"
  esco: http://data.europa.eu/esco/occupation/5ac65daa-0896-4193-9f0e-8b00746b78a1
  about: Supports university research and teaching, often while working towards a degree.
  en: Research Assistant | Graduate Research Assistant | PhD Student | PhD Candidate | Doctoral Researcher | Graduate Teaching Assistant | Graduate Assistant | Undergraduate Researcher | Research Intern
  es: Ayudante de investigación | Asistente de investigación | Investigador predoctoral ~ Investigadora predoctoral | Doctorando ~ Doctoranda | Ayudante de cátedra | Becario de investigación ~ Becaria de investigación
  de: Wissenschaftlicher Mitarbeiter ~ Wissenschaftliche Mitarbeiterin | Doktorand ~ Doktorandin | Wissenschaftliche Hilfskraft | Studentische Hilfskraft | Universitätsassistent ~ Universitätsassistentin | HiWi
  zh: 科研助理 | 研究助理 | 博士研究生 | 高校助教 | 课题组助理 | 学术助理 | 專任研究助理
  essential: academic-research, data-analysis, academic-publishing, quantitative-research, qualitative-research, statistics, university-teaching, report-writing
  optional: student-assessment, spss, r-language, python, matlab, tutoring, grant-writing, english, analytical-thinking, independent-working
