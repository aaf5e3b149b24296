- id: wood-treater
  isco08: "7521"
  esco: http://data.europa.eu/esco/occupation/b0cb4f78-c361-48cf-97aa-25104ac2647c
  about: Dries timber and treats it against rot and insects.
  en: Wood Treater | Timber Treatment Operator | Lumber Kiln Operator | Dry Kiln Operator | Timber Preserver
  es: Tratador de madera ~ Tratadora de madera | Operador de secadero de madera ~ Operadora de secadero de madera | Impregnador de madera ~ Impregnadora de madera
  de: Holzimprägnierer ~ Holzimprägniererin | Holztrockner ~ Holztrocknerin | Trockenkammerführer ~ Trockenkammerführerin
  zh: 木材处理工 | 木材干燥工 | 木材防腐工 | 木材烘干工
  essential: timber-drying, wood-types, process-monitoring, chemical-safety, machine-operation, batch-mixing, visual-inspection, production-records
  optional: forklift-operation, product-sorting, operator-maintenance, boiler-operation, ppe, manual-handling, reliability
- id: cabinet-maker
  isco08: "7522"
  esco: http://data.europa.eu/esco/occupation/e1416610-ad08-4f37-8b46-9f99632a5c0f
  about: Makes and restores wooden furniture and fittings in a workshop.
  en: Cabinet Maker | Furniture Maker | Bench Joiner | Woodworker | Furniture Restorer | Millworker | Bench Carpenter | Furniture Finisher
  es: Ebanista | Carpintero de taller ~ Carpintera de taller | Mueblista | Restaurador de muebles ~ Restauradora de muebles | Carpintero de muebles ~ Carpintera de muebles
  de: Tischler ~ Tischlerin | Schreiner ~ Schreinerin | Möbeltischler ~ Möbeltischlerin | Tischlermeister ~ Tischlermeisterin | Möbelschreiner ~ Möbelschreinerin | Schreinergeselle ~ Schreinergesellin
  zh: 家具木工 | 家具制作工 | 细木工 | 红木家具师傅 | 家具修复师 | 家具打样师 | 家具師傅
  essential: cabinet-making, joinery, woodworking-machines, wood-types, wood-finishing, blueprint-reading, veneering, measuring-and-marking, sanding, furniture-assembly
  optional: cnc-machining, kitchen-fitting, hand-tools, wood-carving, cad, journeyman-certificate, manual-dexterity, attention-to-detail
- id: wood-machinist
  isco08: "7523"
  esco: http://data.europa.eu/esco/occupation/77a05858-f682-4648-baa5-9b86deeffbc1
  about: Sets and runs machines that cut and shape wood.
  en: Wood Machinist | Woodworking Machine Operator | CNC Router Operator | Edgebander Operator | Panel Saw Operator | Woodturner
  es: Operador de máquinas de carpintería ~ Operadora de máquinas de carpintería | Tupista | Operario de seccionadora ~ Operaria de seccionadora | Tornero de madera ~ Tornera de madera
  de: Holzmechaniker ~ Holzmechanikerin | Maschinentischler ~ Maschinentischlerin | CNC-Bediener Holz ~ CNC-Bedienerin Holz | Drechsler ~ Drechslerin
  zh: 木工机械操作工 | 开料工 | 封边工 | 排钻工 | 木工雕刻机操作工
  essential: woodworking-machines, machine-setup, cnc-machining, wood-types, veneering, timber-sawing, blueprint-reading, sanding, cutting-tools
  optional: in-process-checks, operator-maintenance, measuring-and-marking, furniture-assembly, machine-feeding, manual-handling, ppe, attention-to-detail
