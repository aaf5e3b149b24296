- id: hand-packer
  isco08: "9321"
  esco: http://data.europa.eu/esco/occupation/f5cb9901-86fc-48d0-9cde-667fbe8cef3a
  about: Packs, weighs and labels goods by hand.
  en: Packer | Hand Packer | Packager | Packing Operative | Packaging Associate | Production Packer | Food Packer | Packhouse Worker | Labeller
  es: Empaquetador ~ Empaquetadora | Empacador ~ Empacadora | Envasador ~ Envasadora | Embalador ~ Embaladora | Auxiliar de empaque | Etiquetador ~ Etiquetadora
  de: Verpacker ~ Verpackerin | Packer ~ Packerin | Verpackungshelfer ~ Verpackungshelferin | Mitarbeiter Verpackung ~ Mitarbeiterin Verpackung | Konfektionierer ~ Konfektioniererin
  zh: 包装工 | 打包员 | 手工包装员 | 装箱工 | 贴标工 | 包裝員
  essential: hand-packing, packing, product-labelling, visual-inspection, product-sorting, palletizing, manual-handling, work-instructions, assembly-line-work
  optional: barcode-scanners, pallet-jack, packaging-machines, food-safety, production-records, manual-dexterity, reliability, attention-to-detail
- id: production-worker
  isco08: "9329"
  esco: http://data.europa.eu/esco/occupation/245be6d1-fe9a-4ac8-9f81-122a687e4724
  about: Does routine manual tasks in a factory.
  en: Production Worker | Factory Worker | Production Operative | Production Associate | Factory Hand | Manufacturing Associate | Process Worker | Line Worker * | Production Helper | Factory Operative | General Operative
  es: Operario de producción ~ Operaria de producción | Operario de fábrica ~ Operaria de fábrica | Peón industrial ~ Peona industrial | Auxiliar de producción | Ayudante general | Obrero de fábrica ~ Obrera de fábrica | Operario ~ Operaria
  de: Produktionsmitarbeiter ~ Produktionsmitarbeiterin | Produktionshelfer ~ Produktionshelferin | Fabrikarbeiter ~ Fabrikarbeiterin | Fertigungsmitarbeiter ~ Fertigungsmitarbeiterin | Hilfsarbeiter ~ Hilfsarbeiterin | Industriehelfer ~ Industriehelferin | Metallhelfer ~ Metallhelferin
  zh: 普工 | 生产工人 | 车间工人 | 流水线工人 | 工厂普工 | 生产员工 | 一线工人 | 产线员工 | 作業員
  essential: assembly-line-work, machine-feeding, work-instructions, visual-inspection, hand-packing, manual-handling, product-sorting, machine-operation, ppe
  optional: palletizing, pallet-jack, product-labelling, 5s, production-records, forklift-operation, industrial-cleaning, reliability, teamwork, physical-fitness
