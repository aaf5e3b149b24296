- id: prepress-technician
  isco08: "7321"
  onet: "51-5111.00"
  kldb: "23212"
  esco: http://data.europa.eu/esco/occupation/54ffd31f-ed90-4af4-b877-cd246351ad39
  about: Checks and prepares files and plates for printing.
  en: Prepress Technician | Prepress Operator | Platemaker | Typesetter | Repro Operator | Preflight Specialist | DTP Operator | CTP Operator | Plate Mounter | Electronic Prepress Operator | Imposition Operator | Prepress Stripper | Prepress Specialist | Preflight Technician | Plate Room Operator | Prepress Proofer | Color Separator | Flexo Plate Technician
  es: Técnico de preimpresión ~ Técnica de preimpresión | Operario de preimpresión ~ Operaria de preimpresión | Operador de preprensa ~ Operadora de preprensa | Fotomecánico ~ Fotomecánica | Preimpresor ~ Preimpresora
  de: Druckvorstufentechniker ~ Druckvorstufentechnikerin | Mitarbeiter Druckvorstufe ~ Mitarbeiterin Druckvorstufe | Schriftsetzer ~ Schriftsetzerin | Polygraf ~ Polygrafin | Druckformhersteller ~ Druckformherstellerin
  zh: 印前制作员 | 制版工 | 拼版员 | 印前技术员 | CTP操作员 | 印前製作人員
  essential: preflight, platemaking, adobe-indesign, adobe-illustrator, adobe-photoshop, colour-matching, paper-and-inks, offset-printing, layout-design
  optional: typography, digital-printing, flexographic-printing, photo-retouching, proofreading, coreldraw, attention-to-detail, time-management
- id: printing-press-operator
  isco08: "7322"
  onet: "51-5112.00"
  kldb: "23412"
  esco: http://data.europa.eu/esco/occupation/ea4aff10-4d20-4a2b-886b-299c2bd349f1
  about: Sets up and runs offset, flexo, screen and digital presses.
  en: Printing Press Operator | Printer | Offset Press Operator | Flexographic Printer | Pressman | Litho Printer | Print Production Operator | No.1 Printer | Web Press Operator | Gravure Printer | Label Press Operator | Flexo Press Operator | Press Feeder | Sheetfed Press Operator | Offset Pressman | Web Pressman | Rotogravure Press Operator | Letterpress Operator | Second Pressman | Lithographic Press Operator
  es: Impresor ~ Impresora | Maquinista de offset | Impresor flexográfico ~ Impresora flexográfica | Operario de artes gráficas ~ Operaria de artes gráficas | Prensista offset | Ayudante de imprenta
  de: Medientechnologe Druck ~ Medientechnologin Druck | Drucker ~ Druckerin | Offsetdrucker ~ Offsetdruckerin | Flexodrucker ~ Flexodruckerin | Tiefdrucker ~ Tiefdruckerin | Drucktechnologe ~ Drucktechnologin | Rollenoffsetdrucker ~ Rollenoffsetdruckerin
  zh: 印刷工 | 印刷机长 | 胶印机操作工 | 印刷学徒 | 印刷技術員 | 凹印机长
  essential: offset-printing, digital-printing, machine-setup, colour-matching, paper-and-inks, flexographic-printing, screen-printing, in-process-checks, operator-maintenance, machine-operation
  optional: print-finishing, platemaking, preflight, die-cutting, production-records, chemical-safety, attention-to-detail, teamwork, gravure-printing
- id: screen-printer
  isco08: "7322"
  onet: "51-5112.00"
  kldb: "23412"
  esco: http://data.europa.eu/esco/occupation/a98f93a6-b1df-4759-88a9-3234f334afad
  about: Prints on garments, signs and products through screens or by transfer.
  en: Screen Printer | Silk Screen Operator | Textile Printer | Garment Printer | Pad Printer | T-Shirt Printer | Heat Press Operator | DTG Operator | Screen Press Operator | Screen Print Catcher | Pad Print Operator
  es: Serigrafista | Serígrafo ~ Serígrafa | Estampador textil ~ Estampadora textil | Tampografista | Operario de sublimación ~ Operaria de sublimación
  de: Siebdrucker ~ Siebdruckerin | Medientechnologe Siebdruck ~ Medientechnologin Siebdruck | Textildrucker ~ Textildruckerin | Tampondrucker ~ Tampondruckerin | Siebdruckhelfer ~ Siebdruckhelferin
  zh: 丝印工 | 丝网印刷工 | 移印工 | 印花工 | 網版印刷師傅
  essential: screen-printing, textile-printing, colour-matching, paper-and-inks, machine-setup, platemaking, visual-inspection, machine-cleaning
  optional: digital-printing, preflight, adobe-illustrator, fabric-knowledge, operator-maintenance, hand-packing, attention-to-detail
- id: digital-print-operator
  isco08: "7322"
  onet: "51-5112.00"
  kldb: "23412"
  esco: http://data.europa.eu/esco/occupation/6175b828-026d-4fb4-8be7-418394e1add0
  about: Runs digital and wide-format printers from file to finished job.
  en: Digital Print Operator | Digital Press Operator | Large Format Printer | Wide Format Print Operator | Inkjet Operator | Digital Printer | Plotter Operator | HP Indigo Operator
  es: Operario de impresión digital ~ Operaria de impresión digital | Impresor digital ~ Impresora digital | Operador de plóter ~ Operadora de plóter | Impresor de gran formato ~ Impresora de gran formato | Operador de prensa digital ~ Operadora de prensa digital
  de: Digitaldrucker ~ Digitaldruckerin | Operator Digitaldruck | Medientechnologe Digitaldruck ~ Medientechnologin Digitaldruck | Großformatdrucker ~ Großformatdruckerin | Reprograf ~ Reprografin
  zh: 数码印刷操作员 | 喷绘机操作员 | 图文快印员 | 写真机操作员 | 大圖輸出人員
  essential: digital-printing, preflight, print-finishing, colour-matching, paper-and-inks, machine-setup, operator-maintenance
  optional: vinyl-wrapping, adobe-indesign, adobe-illustrator, bookbinding, visual-inspection, customer-advice, document-scanning, attention-to-detail
- id: print-finisher
  isco08: "7323"
  onet: "51-5113.00"
  kldb: "23422"
  esco: http://data.europa.eu/esco/occupation/49b21ca8-04be-4912-a2f7-0170550e18fa
  about: Cuts, folds and binds printed products.
  en: Print Finisher | Bookbinder | Bindery Operator | Guillotine Operator * | Folder Operator | Bindery Worker | Saddle Stitcher Operator | Laminating Operator | Perfect Binder Operator | Bindery Technician | Collator Operator | Book Repairer | Bindery Machine Operator | Bindery Hand | Case Binder | Stitcher Trimmer Operator | Coil Binder | Foil Stamper | Library Binder
  es: Encuadernador ~ Encuadernadora | Guillotinero ~ Guillotinera | Operario de postimpresión ~ Operaria de postimpresión | Manipulador de artes gráficas ~ Manipuladora de artes gráficas | Operario de acabados gráficos ~ Operaria de acabados gráficos
  de: Buchbinder ~ Buchbinderin | Medientechnologe Druckverarbeitung ~ Medientechnologin Druckverarbeitung | Druckweiterverarbeiter ~ Druckweiterverarbeiterin | Industriebuchbinder ~ Industriebuchbinderin | Falzmaschinenführer ~ Falzmaschinenführerin
  zh: 装订工 | 印后加工员 | 切纸工 | 折页机操作工 | 覆膜工 | 裝訂人員
  essential: print-finishing, bookbinding, die-cutting, machine-setup, paper-and-inks, machine-operation, adhesive-bonding, visual-inspection, measuring-and-marking
  optional: hand-packing, operator-maintenance, production-records, palletizing, digital-printing, manual-dexterity, attention-to-detail, teamwork, machine-safety
