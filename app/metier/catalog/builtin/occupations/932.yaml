- id: hand-packer
  isco08: "9321"
  onet: "53-7064.00"
  kldb: "51311"
  esco: http://data.europa.eu/esco/occupation/f5cb9901-86fc-48d0-9cde-667fbe8cef3a
  about: Packs, weighs and labels goods by hand.
  en: Packer | Hand Packer | Packager | Packing Operative | Packaging Associate | Production Packer | Food Packer | Labeller | Bagger | Grocery Bagger | Gift Wrapper | Case Packer | Crater | Shipping Packer | Box Packer | Pack Out Associate | Courtesy Bagger | Produce Packer | Carton Packer | Order Packer | Hand Packager | Candy Packer | Parts Packager
  es: Empaquetador ~ Empaquetadora | Empacador ~ Empacadora | Envasador ~ Envasadora | Embalador ~ Embaladora | Auxiliar de empaque | Etiquetador ~ Etiquetadora
  de: Verpacker ~ Verpackerin | Packer ~ Packerin | Verpackungshelfer ~ Verpackungshelferin | Mitarbeiter Verpackung ~ Mitarbeiterin Verpackung | Konfektionierer ~ Konfektioniererin | Verpackungsmitarbeiter ~ Verpackungsmitarbeiterin | Abpacker ~ Abpackerin
  zh: 包装工 | 打包员 | 手工包装员 | 装箱工 | 贴标工 | 包裝員
  essential: hand-packing, packing, product-labelling, visual-inspection, product-sorting, palletizing, manual-handling, work-instructions, assembly-line-work
  optional: barcode-scanners, pallet-jack, packaging-machines, food-safety, production-records, stretch-wrapping, kitting, manual-dexterity, reliability, attention-to-detail, shift-work
- id: production-worker
  isco08: "9329"
  onet: "51-9198.00"
  kldb: "25101"
  esco: http://data.europa.eu/esco/occupation/245be6d1-fe9a-4ac8-9f81-122a687e4724
  about: Does routine manual tasks in a factory.
  en: Production Worker | Factory Worker | Production Operative | Production Associate | Factory Hand | Manufacturing Associate | Process Worker | Line Worker * | Production Helper | Factory Operative | General Operative | Production Team Member | Manufacturing Operative | Production Laborer | Factory Laborer | Manufacturing Helper | Press Helper | Welder Helper | Machine Operator Helper | Fabrication Helper | Foundry Helper | Mill Helper | Production Utility Worker
  es: Operario de producción ~ Operaria de producción | Operario de fábrica ~ Operaria de fábrica | Peón industrial ~ Peona industrial | Auxiliar de producción | Ayudante general | Obrero de fábrica ~ Obrera de fábrica | Operario ~ Operaria | Operario manipulador ~ Operaria manipuladora | Operador general ~ Operadora general | Peón de fábrica ~ Peona de fábrica
  de: Produktionsmitarbeiter ~ Produktionsmitarbeiterin | Produktionshelfer ~ Produktionshelferin | Fabrikarbeiter ~ Fabrikarbeiterin | Fertigungsmitarbeiter ~ Fertigungsmitarbeiterin | Hilfsarbeiter ~ Hilfsarbeiterin | Industriehelfer ~ Industriehelferin | Metallhelfer ~ Metallhelferin | Produktionsarbeiter ~ Produktionsarbeiterin | Betriebsmitarbeiter ~ Betriebsmitarbeiterin | Fertigungshelfer ~ Fertigungshelferin | Werker ~ Werkerin | Helfer Produktion ~ Helferin Produktion
  zh: 普工 | 生产工人 | 车间工人 | 流水线工人 | 工厂普工 | 生产员工 | 一线工人 | 产线员工 | 作業員
  essential: assembly-line-work, machine-feeding, work-instructions, visual-inspection, hand-packing, manual-handling, product-sorting, machine-operation, ppe
  optional: palletizing, pallet-jack, product-labelling, 5s, production-records, forklift-operation, line-feeding, tugger-train, reliability, teamwork, physical-fitness, shift-work, quality-awareness, defect-reporting, production-targets
- id: machine-feeder
  isco08: "9329"
  onet: "53-7063.00"
  kldb: "25101"
  about: Loads material into machines and takes off and stacks what they make.
  en: Machine Feeder | Offbearer | Machine Helper | Line Feeder | Machine Loader | Line Loader | Machine Offloader | Machine Assistant | Dryer Feeder | Hopper Feeder | Lumber Offbearer | Green Chain Puller | Machine Catcher | Take-Off Worker | Off Bearer | Saw Tailer | Line Offbearer | Veneer Feeder | Corrugator Stacker | Chipper Feeder | Folder Feeder | Board Offbearer | Oven Loader
  es: Alimentador de máquinas ~ Alimentadora de máquinas | Ayudante de máquina | Alimentador de línea ~ Alimentadora de línea | Auxiliar de máquina | Peón de fin de línea ~ Peona de fin de línea
  de: Maschinenhelfer ~ Maschinenhelferin | Maschinenbestücker ~ Maschinenbestückerin | Einleger ~ Einlegerin | Anlagenhelfer ~ Anlagenhelferin | Maschinenabnehmer ~ Maschinenabnehmerin
  zh: 上料工 | 下料辅助工 | 机台辅工 | 投料普工 | 收料工
  essential: machine-feeding, line-feeding, visual-inspection, manual-handling, palletizing, work-instructions
  optional: conveyor-systems, pallet-jack, product-sorting, production-records, ppe, shift-work, physical-fitness, reliability, teamwork, machine-safety
- id: food-production-helper
  isco08: "9329"
  onet: "51-9198.00"
  kldb: "29201"
  about: Prepares, portions and packs food by hand on a factory line.
  en: Food Factory Worker | Food Production Helper | Food Line Worker | Bakery Production Helper | Food Manufacturing Labourer | Ready Meal Assembler | Cannery Worker | Meat Packing Helper
  es: Peón de industria alimentaria ~ Peona de industria alimentaria | Manipulador de alimentos en fábrica ~ Manipuladora de alimentos en fábrica | Ayudante de producción de alimentos | Peón de conservera ~ Peona de conservera | Auxiliar de planta de alimentos
  de: Produktionshelfer Lebensmittel ~ Produktionshelferin Lebensmittel | Helfer Lebensmittelherstellung ~ Helferin Lebensmittelherstellung | Bäckereihelfer ~ Bäckereihelferin | Helfer Fleischverarbeitung ~ Helferin Fleischverarbeitung | Helfer Lebensmittelproduktion ~ Helferin Lebensmittelproduktion
  zh: 食品厂普工 | 食品车间工人 | 食品加工辅工 | 烘焙车间普工 | 中央厨房普工
  essential: assembly-line-work, hygiene-rules, hand-packing, food-processing, portion-control, product-sorting
  optional: haccp, food-handler-certificate, machine-feeding, product-labelling, industrial-cleaning, manual-handling, shift-work, reliability, teamwork, personal-hygiene
- id: hand-trimmer
  isco08: "9329"
  onet: "51-9031.00"
  kldb: "22101"
  about: Cuts and trims manufactured goods with knives, shears and hand tools.
  en: Hand Trimmer | Hand Cutter | Thread Trimmer | Flash Trimmer | Rubber Trimmer | Plastic Parts Trimmer | Deflasher | Rug Cutter | Hand Cloth Cutter | Leather Hand Cutter | Molded Parts Trimmer | Fabric Trimmer
  es: Cortador a mano ~ Cortadora a mano | Recortador de piezas ~ Recortadora de piezas | Deshebrador ~ Deshebradora | Desbarbador de plástico ~ Desbarbadora de plástico
  de: Handzuschneider ~ Handzuschneiderin | Kunststoffentgrater ~ Kunststoffentgraterin | Gummientgrater ~ Gummientgraterin | Handbeschneider ~ Handbeschneiderin
  zh: 修边工 | 剪线工 | 手工裁切工 | 削披锋工
  essential: hand-tools, deburring, manual-dexterity, visual-inspection, power-tools, work-instructions, in-process-checks, production-targets
  optional: series-production, production-records, manual-handling, 5s, ppe, teamwork, reliability
- id: mechanics-helper
  isco08: "9329"
  onet: "49-9098.00"
  kldb: "25101"
  about: Fetches parts, cleans equipment and assists mechanics and installers.
  en: Mechanic Helper | Maintenance Helper | Installer Helper | Millwright Helper | Repair Helper | Diesel Mechanic Helper | Technician Helper | Elevator Helper | Mechanic's Helper | Mechanic's Assistant | Maintenance Mechanic Helper | Auto Mechanic Helper | Installation Helper | Locksmith Helper | Body Shop Helper
  es: Ayudante de instalador | Ayudante de reparaciones | Ayudante de mantenimiento industrial | Ayudante de mecánico diésel | Ayudante de ascensorista | Ayudante de mecánico *
  de: Mechanikerhelfer ~ Mechanikerhelferin | Instandhaltungshelfer ~ Instandhaltungshelferin | Schlosserhelfer ~ Schlosserhelferin | Reparaturhelfer ~ Reparaturhelferin
  zh: 维修帮工 | 机修辅助工 | 安装小工 | 维修小工
  essential: hand-tools, power-tools, lubrication, minor-repairs, machine-cleaning, manual-handling, operator-maintenance, rigging
  optional: work-instructions, lockout-tagout, manual-dexterity, physical-fitness, ppe, teamwork, reliability
