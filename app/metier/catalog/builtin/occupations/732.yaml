- id: prepress-technician
  isco08: "7321"
  esco: http://data.europa.eu/esco/occupation/54ffd31f-ed90-4af4-b877-cd246351ad39
  about: Checks and prepares files and plates for printing.
  en: Prepress Technician | Prepress Operator | Platemaker | Typesetter | Repro Operator | Preflight Specialist | DTP Operator
  es: Técnico de preimpresión ~ Técnica de preimpresión | Operario de preimpresión ~ Operaria de preimpresión | Operador de preprensa ~ Operadora de preprensa | Fotomecánico ~ Fotomecánica
  de: Druckvorstufentechniker ~ Druckvorstufentechnikerin | Mitarbeiter Druckvorstufe ~ Mitarbeiterin Druckvorstufe | Schriftsetzer ~ Schriftsetzerin | Polygraf ~ Polygrafin
  zh: 印前制作员 | 制版工 | 拼版员 | 印前技术员 | CTP操作员 | 印前製作人員
  essential: preflight, platemaking, adobe-indesign, adobe-illustrator, adobe-photoshop, colour-matching, paper-and-inks, offset-printing, layout-design
  optional: typography, digital-printing, flexographic-printing, photo-retouching, proofreading, coreldraw, attention-to-detail, time-management
- id: printing-press-operator
  isco08: "7322"
  esco: http://data.europa.eu/esco/occupation/ea4aff10-4d20-4a2b-886b-299c2bd349f1
  about: Sets up and runs offset, flexo, screen and digital presses.
  en: Printing Press Operator | Printer | Offset Press Operator | Digital Print Operator | Screen Printer | Flexographic Printer | Pressman | Litho Printer | Print Production Operator
  es: Impresor ~ Impresora | Maquinista de offset | Operario de impresión digital ~ Operaria de impresión digital | Serigrafista | Impresor flexográfico ~ Impresora flexográfica | Operario de artes gráficas ~ Operaria de artes gráficas
  de: Medientechnologe Druck ~ Medientechnologin Druck | Drucker ~ Druckerin | Offsetdrucker ~ Offsetdruckerin | Siebdrucker ~ Siebdruckerin | Digitaldrucker ~ Digitaldruckerin | Flexodrucker ~ Flexodruckerin
  zh: 印刷工 | 印刷机长 | 胶印机操作工 | 丝印工 | 数码印刷操作员 | 印刷学徒 | 印刷技術員
  essential: offset-printing, digital-printing, machine-setup, colour-matching, paper-and-inks, flexographic-printing, screen-printing, in-process-checks, operator-maintenance, machine-operation
  optional: print-finishing, platemaking, preflight, die-cutting, production-records, chemical-safety, attention-to-detail, teamwork
- id: print-finisher
  isco08: "7323"
  esco: http://data.europa.eu/esco/occupation/49b21ca8-04be-4912-a2f7-0170550e18fa
  about: Cuts, folds and binds printed products.
  en: Print Finisher | Bookbinder | Bindery Operator | Guillotine Operator | Folder Operator | Bindery Worker
  es: Encuadernador ~ Encuadernadora | Guillotinero ~ Guillotinera | Operario de postimpresión ~ Operaria de postimpresión | Manipulador de artes gráficas ~ Manipuladora de artes gráficas
  de: Buchbinder ~ Buchbinderin | Medientechnologe Druckverarbeitung ~ Medientechnologin Druckverarbeitung | Druckweiterverarbeiter ~ Druckweiterverarbeiterin
  zh: 装订工 | 印后加工员 | 切纸工 | 折页机操作工 | 覆膜工 | 裝訂人員
  essential: print-finishing, bookbinding, die-cutting, machine-setup, paper-and-inks, machine-operation, adhesive-bonding, visual-inspection, measuring-and-marking
  optional: hand-packing, operator-maintenance, production-records, palletizing, digital-printing, manual-dexterity, attention-to-detail, teamwork
