- id: chief-executive-officer
  isco08: "1120"
  onet: "11-1011.00"
  kldb: "71104"
  esco: http://data.europa.eu/esco/occupation/6c3fd65e-2d24-47d8-bc22-9e93512bdcc2
  about: Leads a company, sets its strategy and answers to its board or owners.
  en: Chief Executive Officer | CEO | Managing Director | President | Chief Executive | President and CEO | Executive Director | Group CEO | Company Director | Deputy CEO | Interim CEO | MD * | Group Managing Director | Bank President | Hospital President | Credit Union President | Company President
  es: Director general ~ Directora general | Consejero delegado ~ Consejera delegada | CEO | Director ejecutivo ~ Directora ejecutiva | Presidente ejecutivo ~ Presidenta ejecutiva | Director gerente ~ Directora gerente | Administrador único ~ Administradora única
  de: Geschäftsführer ~ Geschäftsführerin | Vorstandsvorsitzender ~ Vorstandsvorsitzende | CEO | Vorstand ~ Vorständin | Generaldirektor ~ Generaldirektorin | Vorsitzender der Geschäftsleitung ~ Vorsitzende der Geschäftsleitung | GF | Alleinvorstand
  zh: 首席执行官 | 总裁 | CEO | 董事总经理 | 行政总裁 | 集团总裁 | 执行总裁 | 執行長
  essential: executive-leadership, strategic-planning, profit-and-loss-management, corporate-governance, people-management, board-reporting, financial-management, business-development, stakeholder-management, business-planning
  optional: change-management, investor-relations, mergers-and-acquisitions, capital-raising, organizational-design, risk-management, decision-making, negotiation, commercial-awareness
- id: general-manager
  isco08: "1120"
  onet: "11-1021.00"
  kldb: "71394"
  esco: http://data.europa.eu/esco/occupation/6c3fd65e-2d24-47d8-bc22-9e93512bdcc2
  about: Runs a subsidiary, country organisation or business unit with responsibility for its results.
  en: General Manager | Country Manager | Business Unit Manager | Business Unit Director | Country Director | Division President | Deputy General Manager | Regional General Manager | Head of Business Unit | Regional Managing Director | GM | Vice President * | BU Head | Assistant General Manager | Divisional Director | Division General Manager | Area General Manager | Store Operations Vice President | Radio Station General Manager | Market General Manager | Public Works Director
  es: Gerente general | Country manager | Director de unidad de negocio ~ Directora de unidad de negocio | Subgerente general | Gerente de país | Director de división ~ Directora de división | Gerente de unidad de negocio
  de: Geschäftsbereichsleiter ~ Geschäftsbereichsleiterin | General Manager | Geschäftsleiter ~ Geschäftsleiterin | Leiter Business Unit ~ Leiterin Business Unit | Spartenleiter ~ Spartenleiterin | Landesgeschäftsführer ~ Landesgeschäftsführerin | Prokurist ~ Prokuristin | Mitglied der Geschäftsleitung
  zh: 总经理 | 副总经理 | 事业部总经理 | 分公司总经理 | 区域总经理 | 副总裁 | 常务副总 | 總經理
  essential: profit-and-loss-management, executive-leadership, people-management, strategic-planning, operations-management, business-development, budget-management, kpi-management, business-planning, stakeholder-management
  optional: change-management, financial-analysis, cost-reduction, board-reporting, sales-management, decision-making, negotiation, commercial-awareness
- id: chief-operating-officer
  isco08: "1120"
  onet: "11-1011.00"
  kldb: "71104"
  esco: http://data.europa.eu/esco/occupation/c64a6e4e-5b38-4f93-b26d-aded817aeaf3
  about: Directs a company's day-to-day operations at executive level.
  en: Chief Operating Officer | COO | Operations Director | Director of Operations | VP of Operations | Head of Operations | Vice President of Operations | Chief Operations Officer | Global Operations Director | Chief Administrative Officer
  es: Director de operaciones ~ Directora de operaciones | COO | Director operativo ~ Directora operativa | Vicepresidente de operaciones ~ Vicepresidenta de operaciones
  de: Chief Operating Officer | Operativer Geschäftsführer ~ Operative Geschäftsführerin | Leiter Operations ~ Leiterin Operations | Betriebsdirektor ~ Betriebsdirektorin | COO
  zh: 首席运营官 | 运营总监 | 运营副总裁 | 运营副总经理 | COO | 營運長
  essential: operations-management, executive-leadership, strategic-planning, people-management, profit-and-loss-management, process-improvement, kpi-management, budget-management, change-management, organizational-design
  optional: cost-reduction, risk-management, board-reporting, supply-chain-management, business-transformation, okrs, decision-making
- id: founder
  isco08: "1120"
  onet: "11-1011.00"
  kldb: "71104"
  esco: http://data.europa.eu/esco/occupation/6c3fd65e-2d24-47d8-bc22-9e93512bdcc2
  about: Starts and runs their own business.
  en: Founder | Co-Founder | Entrepreneur | Business Owner | Founder and CEO | Owner | Startup Founder | Managing Partner | Proprietor | Small Business Owner | Founding Partner
  es: Fundador ~ Fundadora | Cofundador ~ Cofundadora | Emprendedor ~ Emprendedora | Empresario ~ Empresaria | Socio fundador ~ Socia fundadora | Propietario de negocio ~ Propietaria de negocio
  de: Gründer ~ Gründerin | Mitgründer ~ Mitgründerin | Unternehmer ~ Unternehmerin | Inhaber ~ Inhaberin | Geschäftsführender Gesellschafter ~ Geschäftsführende Gesellschafterin
  zh: 创始人 | 联合创始人 | 创业者 | 企业主 | 创业合伙人 | 企业家 | 創辦人
  essential: entrepreneurship, business-planning, business-development, strategic-planning, capital-raising, financial-management, team-leadership, cash-flow-management, marketing-strategy, recruiting
  optional: innovation-management, operations-management, investor-relations, market-research, negotiation, decision-making, initiative
- id: board-member
  isco08: "1120"
  onet: "11-1011.00"
  kldb: "71104"
  about: Oversees a company's management and strategy as a member of its board.
  en: Board Member | Non-Executive Director | Chairman | Chair of the Board | Independent Director | Board Director | Supervisory Board Member | Chairwoman | NED | Trustee *
  es: Miembro del consejo de administración | Consejero independiente ~ Consejera independiente | Presidente del consejo ~ Presidenta del consejo | Miembro de la junta directiva | Vocal del consejo de administración
  de: Aufsichtsrat ~ Aufsichtsrätin | Aufsichtsratsvorsitzender ~ Aufsichtsratsvorsitzende | Verwaltungsrat ~ Verwaltungsrätin | Beiratsmitglied | Verwaltungsratspräsident ~ Verwaltungsratspräsidentin | Stiftungsrat ~ Stiftungsrätin
  zh: 董事 | 董事长 | 独立董事 | 董事会主席 | 监事 | 董事長
  essential: corporate-governance, strategic-planning, enterprise-risk-management, financial-statement-analysis, executive-leadership, succession-planning, stakeholder-management, regulatory-compliance, corporate-law, investor-relations
  optional: mergers-and-acquisitions, internal-controls, sustainability-strategy, crisis-management, decision-making, integrity
