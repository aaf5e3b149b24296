- id: commercial-diver
  isco08: "7541"
  esco: http://data.europa.eu/esco/occupation/5a596834-bc8f-4273-8d09-006957b60347
  about: Inspects, builds and repairs structures under water.
  en: Commercial Diver | Diver | Underwater Welder | Saturation Diver | Salvage Diver | Offshore Diver
  es: Buzo profesional | Buceador profesional ~ Buceadora profesional | Buzo comercial | Soldador submarino ~ Soldadora submarina
  de: Berufstaucher ~ Berufstaucherin | Taucher ~ Taucherin | Industrietaucher ~ Industrietaucherin | Bergungstaucher ~ Bergungstaucherin
  zh: 潜水员 | 工程潜水员 | 水下焊工 | 打捞潜水员 | 職業潛水員
  essential: commercial-diving, stick-welding, flame-cutting, rigging, visual-inspection, swimming, first-aid, hazard-assessment, power-tools
  optional: non-destructive-testing, small-boat-handling, confined-space-work, concrete-pouring, permit-to-work, physical-fitness, stress-tolerance, teamwork
- id: blaster
  isco08: "7542"
  esco: http://data.europa.eu/esco/occupation/2aae7736-f58b-4027-8de4-6884281c3b0b
  about: Loads and fires explosives in quarries, mines and demolition.
  en: Shotfirer | Blaster | Explosives Technician | Blasting Technician | Drill and Blast Operator
  es: Artillero de voladuras ~ Artillera de voladuras | Dinamitero ~ Dinamitera | Barrenista
  de: Sprengmeister ~ Sprengmeisterin | Sprengberechtigter ~ Sprengberechtigte | Sprenghelfer ~ Sprenghelferin
  zh: 爆破员 | 爆破工 | 放炮员 | 爆破作业人员
  essential: shotfiring, rock-drilling, blast-design, hazard-assessment, mine-safety, quarrying, dangerous-goods, ppe
  optional: underground-mining, demolition, production-records, radio-communication, adr-licence, attention-to-detail, reliability
- id: quality-inspector
  isco08: "7543"
  esco: http://data.europa.eu/esco/occupation/61d9270c-491d-438d-8d41-77ba2e0ef023
  about: Checks parts and products against drawings and standards.
  en: Quality Inspector | QC Inspector | Quality Control Inspector | Quality Checker | Final Inspector | Product Tester | Receiving Inspector | In-Process Inspector | Mechanical Inspector | Garment Inspector | Quality Controller *
  es: Inspector de calidad ~ Inspectora de calidad | Verificador de calidad ~ Verificadora de calidad | Operario de control de calidad ~ Operaria de control de calidad | Controlador de calidad ~ Controladora de calidad | Auxiliar de calidad | Verificador de piezas ~ Verificadora de piezas
  de: Qualitätsprüfer ~ Qualitätsprüferin | Qualitätskontrolleur ~ Qualitätskontrolleurin | Mitarbeiter Qualitätskontrolle ~ Mitarbeiterin Qualitätskontrolle | Wareneingangsprüfer ~ Wareneingangsprüferin | Endprüfer ~ Endprüferin | Güteprüfer ~ Güteprüferin
  zh: 质检员 | 检验员 | 品检员 | QC检验员 | IQC来料检验员 | IPQC巡检员 | 成品检验员 | 验货员 | 品檢人員
  essential: visual-inspection, quality-control, precision-measuring-tools, blueprint-reading, in-process-checks, product-sampling, nonconformance-management, production-records, product-sorting, iso-9001
  optional: gd-and-t, cmm, spc, calibration, work-instructions, microsoft-excel, non-destructive-testing, attention-to-detail
- id: ndt-technician
  isco08: "7543"
  esco: http://data.europa.eu/esco/occupation/82d75f3b-644a-4582-ad6b-a2a1833e44cb
  about: Tests welds and materials for flaws without damaging them.
  en: NDT Technician | NDT Inspector | Ultrasonic Technician | Industrial Radiographer | NDE Technician | NDT Level II Technician
  es: Técnico de ensayos no destructivos ~ Técnica de ensayos no destructivos | Inspector END ~ Inspectora END | Operador de radiografía industrial ~ Operadora de radiografía industrial
  de: ZfP-Prüfer ~ ZfP-Prüferin | Ultraschallprüfer ~ Ultraschallprüferin | NDT-Prüfer ~ NDT-Prüferin | Durchstrahlungsprüfer ~ Durchstrahlungsprüferin
  zh: 无损检测员 | 探伤工 | 超声波探伤员 | 射线检测员 | 非破壞檢測員
  essential: non-destructive-testing, ultrasonic-testing, radiographic-testing, weld-inspection, visual-inspection, blueprint-reading, metal-properties, calibration, technical-reports
  optional: welding-procedures, pressure-equipment, corrosion, rope-access, confined-space-work, isometric-drawings, driving-licence-b, attention-to-detail
- id: pest-control-technician
  isco08: "7544"
  esco: http://data.europa.eu/esco/occupation/21cba86a-68c5-456c-aec2-cc04840b3c0e
  about: Finds and eliminates insects, rodents and other pests.
  en: Pest Control Technician | Exterminator | Pest Controller | Fumigator | Termite Technician | Pesticide Applicator | Pest Management Professional
  es: Técnico de control de plagas ~ Técnica de control de plagas | Fumigador ~ Fumigadora | Aplicador de biocidas ~ Aplicadora de biocidas | Aplicador DDD ~ Aplicadora DDD
  de: Schädlingsbekämpfer ~ Schädlingsbekämpferin | Kammerjäger ~ Kammerjägerin | Servicetechniker Schädlingsbekämpfung ~ Servicetechnikerin Schädlingsbekämpfung | Desinfektor ~ Desinfektorin
  zh: 有害生物防制员 | 消杀员 | 灭虫师傅 | 白蚁防治员 | 虫控技术员 | 病媒防治員
  essential: pest-control, fumigation, pesticide-licence, chemical-safety, trapping, surface-disinfection, ppe, service-reports, driving-licence-b
  optional: haccp, crop-protection, weeding, confined-space-work, minor-repairs, customer-service, independent-working, attention-to-detail
