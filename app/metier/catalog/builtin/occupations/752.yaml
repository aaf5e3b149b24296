- id: wood-treater
  isco08: "7521"
  onet: "51-9051.00"
  kldb: "22312"
  esco: http://data.europa.eu/esco/occupation/b0cb4f78-c361-48cf-97aa-25104ac2647c
  about: Dries timber and treats it against rot and insects.
  en: Wood Treater | Timber Treatment Operator | Lumber Kiln Operator | Dry Kiln Operator | Timber Preserver | Pressure Treatment Operator | Timber Dryer | Wood Seasoner | Treating Plant Operator | Lumber Drying Technician
  es: Tratador de madera ~ Tratadora de madera | Operador de secadero de madera ~ Operadora de secadero de madera | Impregnador de madera ~ Impregnadora de madera | Secador de madera ~ Secadora de madera | Operario de autoclave de madera ~ Operaria de autoclave de madera
  de: Holzimprägnierer ~ Holzimprägniererin | Holztrockner ~ Holztrocknerin | Trockenkammerführer ~ Trockenkammerführerin | Anlagenführer Holztrocknung ~ Anlagenführerin Holztrocknung | Kesseldruckimprägnierer ~ Kesseldruckimprägniererin
  zh: 木材处理工 | 木材干燥工 | 木材防腐工 | 木材烘干工 | 木材改性工
  essential: timber-drying, wood-types, process-monitoring, chemical-safety, machine-operation, batch-mixing, visual-inspection, production-records
  optional: forklift-operation, product-sorting, operator-maintenance, boiler-operation, ppe, manual-handling, reliability
- id: cabinet-maker
  isco08: "7522"
  onet: "51-7011.00"
  kldb: "22342"
  esco: http://data.europa.eu/esco/occupation/e1416610-ad08-4f37-8b46-9f99632a5c0f
  about: Makes and restores wooden furniture and fittings in a workshop.
  en: Cabinet Maker | Furniture Maker | Bench Joiner | Woodworker | Millworker | Bench Carpenter | Custom Cabinet Builder | Cooper | Picture Framer | Cabinet Builder | Casework Builder | Architectural Woodworker | Millwork Fabricator | Wood Furniture Builder | Store Fixture Builder | Cabinet Shop Worker
  es: Ebanista | Carpintero de taller ~ Carpintera de taller | Mueblista | Carpintero de muebles ~ Carpintera de muebles | Tonelero ~ Tonelera | Oficial de ebanistería
  de: Tischler ~ Tischlerin | Schreiner ~ Schreinerin | Möbeltischler ~ Möbeltischlerin | Tischlermeister ~ Tischlermeisterin | Möbelschreiner ~ Möbelschreinerin | Schreinergeselle ~ Schreinergesellin | Schreiner EFZ ~ Schreinerin EFZ | Bankschreiner ~ Bankschreinerin | Tischlereitechniker ~ Tischlereitechnikerin
  zh: 家具木工 | 家具制作工 | 细木工 | 红木家具师傅 | 家具打样师 | 家具師傅
  essential: cabinet-making, joinery, woodworking-machines, wood-types, wood-finishing, blueprint-reading, veneering, measuring-and-marking, sanding, furniture-assembly
  optional: cnc-machining, kitchen-fitting, hand-tools, wood-carving, cad, journeyman-certificate, manual-dexterity, attention-to-detail, interior-fit-out, stair-building, furniture-restoration, edge-banding, panel-saw, woodwop
- id: furniture-finisher
  isco08: "7522"
  onet: "51-7021.00"
  kldb: "22202"
  esco: http://data.europa.eu/esco/occupation/fb6df00f-4810-442b-8f93-89b9580c7c9f
  about: Strips, stains, polishes and restores wooden furniture.
  en: Furniture Finisher | Furniture Restorer | French Polisher | Wood Finisher | Wood Sprayer | Cabinet Finisher | Furniture Refinisher | Furniture Sander | Stainer | Lacquer Sprayer | Furniture Touch-Up Technician | Finish Sander | Cabinet Sprayer | Stain Wiper | Millwork Finisher | Antique Refinisher | Furniture Stripper | Wood Glazer
  es: Barnizador ~ Barnizadora | Restaurador de muebles ~ Restauradora de muebles | Lustrador de muebles ~ Lustradora de muebles | Lacador de muebles ~ Lacadora de muebles | Lijador de madera ~ Lijadora de madera
  de: Möbellackierer ~ Möbellackiererin | Möbelrestaurator ~ Möbelrestauratorin | Holzlackierer ~ Holzlackiererin | Beizer ~ Beizerin | Oberflächentechniker Holz ~ Oberflächentechnikerin Holz
  zh: 家具油漆工 | 家具修复师 | 家具打磨工 | 木器涂装工 | 家具美容师
  essential: wood-finishing, sanding, spray-painting, furniture-restoration, colour-matching, surface-preparation, wood-types, masking
  optional: veneering, gilding, cabinet-making, chemical-safety, visual-inspection, manual-dexterity, attention-to-detail
- id: wood-machinist
  isco08: "7523"
  onet: "51-7042.00"
  kldb: "22332"
  esco: http://data.europa.eu/esco/occupation/77a05858-f682-4648-baa5-9b86deeffbc1
  about: Sets and runs machines that cut and shape wood.
  en: Wood Machinist | Woodworking Machine Operator | CNC Router Operator | Edgebander Operator | Panel Saw Operator | Woodturner | Moulder Operator | Spindle Moulder | Pallet Maker | Router Operator | Sander Operator | Tenoner Operator | Shaper Operator | Nailing Machine Operator | Wood Lathe Operator | Wood Planer Operator | Wide Belt Sander Operator | Dovetail Machine Operator | Mortiser Operator | Finger Jointer Operator | Moulder Set-Up Technician
  es: Operador de máquinas de carpintería ~ Operadora de máquinas de carpintería | Tupista | Operario de seccionadora ~ Operaria de seccionadora | Tornero de madera ~ Tornera de madera | Operario de canteadora ~ Operaria de canteadora
  de: Holzmechaniker ~ Holzmechanikerin | Maschinentischler ~ Maschinentischlerin | CNC-Bediener Holz ~ CNC-Bedienerin Holz | Drechsler ~ Drechslerin | Maschinist Möbelfertigung ~ Maschinistin Möbelfertigung
  zh: 木工机械操作工 | 开料工 | 封边工 | 排钻工 | 木工雕刻机操作工
  essential: woodworking-machines, machine-setup, cnc-machining, wood-types, veneering, timber-sawing, blueprint-reading, sanding, cutting-tools
  optional: in-process-checks, operator-maintenance, measuring-and-marking, furniture-assembly, machine-feeding, manual-handling, ppe, attention-to-detail, edge-banding, panel-saw, woodwop
