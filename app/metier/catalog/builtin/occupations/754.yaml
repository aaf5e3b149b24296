- id: commercial-diver
  isco08: "7541"
  onet: "49-9092.00"
  kldb: "24432"
  esco: http://data.europa.eu/esco/occupation/5a596834-bc8f-4273-8d09-006957b60347
  about: Inspects, builds and repairs structures under water.
  en: Commercial Diver | Diver | Underwater Welder | Saturation Diver | Salvage Diver | Offshore Diver | Dive Tender | Inspection Diver | Dive Technician | Hard Hat Diver | Hull Cleaning Diver | Inland Diver | Construction Diver | Surface Supplied Diver | Diver Welder | Underwater Bridge Inspector | Potable Water Diver
  es: Buzo profesional | Buceador profesional ~ Buceadora profesional | Buzo comercial | Soldador submarino ~ Soldadora submarina | Buzo industrial
  de: Berufstaucher ~ Berufstaucherin | Taucher ~ Taucherin | Industrietaucher ~ Industrietaucherin | Bergungstaucher ~ Bergungstaucherin | Bautaucher ~ Bautaucherin
  zh: 潜水员 | 工程潜水员 | 水下焊工 | 打捞潜水员 | 職業潛水員
  essential: commercial-diving, stick-welding, flame-cutting, rigging, visual-inspection, swimming, first-aid, hazard-assessment, power-tools
  optional: non-destructive-testing, small-boat-handling, confined-space-work, concrete-pouring, permit-to-work, physical-fitness, stress-tolerance, teamwork, offshore-survival
- id: blaster
  isco08: "7542"
  onet: "47-5032.00"
  kldb: "21122"
  esco: http://data.europa.eu/esco/occupation/2aae7736-f58b-4027-8de4-6884281c3b0b
  about: Loads and fires explosives in quarries, mines and demolition.
  en: Shotfirer | Blaster | Explosives Technician | Blasting Technician | Drill and Blast Operator | Shot Firer | Licensed Blaster | Explosives Handler | Blaster in Charge | Powderman | Unexploded Ordnance Technician | Quarry Blaster | Explosives Loader | Ordnance Handler | Seismic Shooter | Demolition Blaster | Blast Hole Loader
  es: Artillero de voladuras ~ Artillera de voladuras | Dinamitero ~ Dinamitera | Barrenista | Cargador de explosivos ~ Cargadora de explosivos | Operador de tronadura ~ Operadora de tronadura
  de: Sprengmeister ~ Sprengmeisterin | Sprengberechtigter ~ Sprengberechtigte | Sprenghelfer ~ Sprenghelferin | Sprengbefugter ~ Sprengbefugte | Sprengtechniker ~ Sprengtechnikerin
  zh: 爆破员 | 爆破工 | 放炮员 | 爆破作业人员 | 爆破技术员
  essential: shotfiring, rock-drilling, blast-design, hazard-assessment, mine-safety, quarrying, dangerous-goods, ppe
  optional: underground-mining, demolition, production-records, radio-communication, adr-licence, attention-to-detail, reliability
- id: quality-inspector
  isco08: "7543"
  onet: "51-9061.00"
  kldb: "27312"
  esco: http://data.europa.eu/esco/occupation/61d9270c-491d-438d-8d41-77ba2e0ef023
  about: Checks parts and products against drawings and standards.
  en: Quality Inspector | QC Inspector | Quality Control Inspector | Quality Checker | Final Inspector | Product Tester | Receiving Inspector | In-Process Inspector | Mechanical Inspector | Garment Inspector | Quality Controller * | QA Inspector | CMM Inspector | First Article Inspector | Layout Inspector | Line Inspector | Dimensional Inspector | Visual Inspector | Parts Inspector | Source Inspector | Incoming Inspector | Assembly Inspector
  es: Inspector de calidad ~ Inspectora de calidad | Verificador de calidad ~ Verificadora de calidad | Operario de control de calidad ~ Operaria de control de calidad | Controlador de calidad ~ Controladora de calidad | Auxiliar de calidad | Verificador de piezas ~ Verificadora de piezas | Auditor de calidad en línea ~ Auditora de calidad en línea
  de: Qualitätsprüfer ~ Qualitätsprüferin | Qualitätskontrolleur ~ Qualitätskontrolleurin | Mitarbeiter Qualitätskontrolle ~ Mitarbeiterin Qualitätskontrolle | Wareneingangsprüfer ~ Wareneingangsprüferin | Endprüfer ~ Endprüferin | Güteprüfer ~ Güteprüferin | QS-Prüfer ~ QS-Prüferin | Sichtprüfer ~ Sichtprüferin
  zh: 质检员 | 检验员 | 品检员 | QC检验员 | IQC来料检验员 | IPQC巡检员 | 成品检验员 | 验货员 | 品檢人員 | OQC检验员
  essential: visual-inspection, quality-control, precision-measuring-tools, incoming-inspection, blueprint-reading, in-process-checks, product-sampling, nonconformance-management, production-records, product-sorting, iso-9001
  optional: gd-and-t, cmm, spc, calibration, work-instructions, microsoft-excel, non-destructive-testing, attention-to-detail, automated-optical-inspection, rework, functional-checks, first-off-inspection, acceptance-sampling, hardness-testing, caq-systems, test-records, defect-reporting
- id: ndt-technician
  isco08: "7543"
  onet: "17-3029.01"
  kldb: "27312"
  esco: http://data.europa.eu/esco/occupation/82d75f3b-644a-4582-ad6b-a2a1833e44cb
  about: Tests welds and materials for flaws without damaging them.
  en: NDT Technician | NDT Inspector | Ultrasonic Technician | Industrial Radiographer | NDE Technician | NDT Level II Technician | UT Technician | PAUT Technician | Eddy Current Technician | Magnetic Particle Inspector | Liquid Penetrant Inspector | Nondestructive Testing Specialist | Radiographic Testing Technician
  es: Técnico de ensayos no destructivos ~ Técnica de ensayos no destructivos | Inspector END ~ Inspectora END | Operador de radiografía industrial ~ Operadora de radiografía industrial | Inspector de ultrasonidos ~ Inspectora de ultrasonidos | Técnico END nivel II ~ Técnica END nivel II
  de: ZfP-Prüfer ~ ZfP-Prüferin | Ultraschallprüfer ~ Ultraschallprüferin | NDT-Prüfer ~ NDT-Prüferin | Durchstrahlungsprüfer ~ Durchstrahlungsprüferin | Prüfer zerstörungsfreie Prüfung ~ Prüferin zerstörungsfreie Prüfung
  zh: 无损检测员 | 探伤工 | 超声波探伤员 | 射线检测员 | 非破壞檢測員
  essential: non-destructive-testing, ultrasonic-testing, radiographic-testing, weld-inspection, visual-inspection, blueprint-reading, metal-properties, calibration, technical-reports
  optional: welding-procedures, pressure-equipment, corrosion, rope-access, confined-space-work, isometric-drawings, driving-licence-b, attention-to-detail, penetrant-testing, magnetic-particle-testing, eddy-current-testing, ndt-certificate, test-records
- id: pest-control-technician
  isco08: "7544"
  onet: "37-2021.00"
  kldb: "53342"
  esco: http://data.europa.eu/esco/occupation/21cba86a-68c5-456c-aec2-cc04840b3c0e
  about: Finds and eliminates insects, rodents and other pests.
  en: Pest Control Technician | Exterminator | Pest Controller | Fumigator | Termite Technician | Pest Management Professional | Wildlife Control Technician | Pest Control Operator | Termite Inspector | Mosquito Technician | Bed Bug Technician | Pest Technician | Rodent Control Technician | Fumigation Technician | Termite Treater | Structural Pest Applicator
  es: Técnico de control de plagas ~ Técnica de control de plagas | Fumigador ~ Fumigadora | Aplicador de biocidas ~ Aplicadora de biocidas | Aplicador DDD ~ Aplicadora DDD | Exterminador de plagas ~ Exterminadora de plagas
  de: Schädlingsbekämpfer ~ Schädlingsbekämpferin | Kammerjäger ~ Kammerjägerin | Servicetechniker Schädlingsbekämpfung ~ Servicetechnikerin Schädlingsbekämpfung | Desinfektor ~ Desinfektorin | Schädlingsbekämpfungstechniker ~ Schädlingsbekämpfungstechnikerin
  zh: 有害生物防制员 | 消杀员 | 灭虫师傅 | 白蚁防治员 | 虫控技术员 | 病媒防治員
  essential: pest-control, fumigation, pesticide-licence, chemical-safety, trapping, surface-disinfection, ppe, service-reports, driving-licence-b
  optional: haccp, crop-protection, weeding, confined-space-work, minor-repairs, customer-service, independent-working, attention-to-detail
- id: vegetation-sprayer
  isco08: "7544"
  onet: "37-3012.00"
  kldb: "11182"
  esco: http://data.europa.eu/esco/occupation/509f9452-ed18-4fbf-8a4c-d45de85aa2f7
  about: Applies weedkillers, pesticides and fertiliser to lawns, crops and verges.
  en: Pesticide Applicator | Lawn Care Technician | Spray Technician | Herbicide Applicator | Weed Control Operative | Crop Sprayer | Plant Health Care Technician | Lawn Treatment Specialist | Chemical Applicator | Fertilizer Applicator | Turf Applicator | Tree Sprayer | Right-of-Way Sprayer | Aquatic Weed Applicator
  es: Aplicador de fitosanitarios ~ Aplicadora de fitosanitarios | Aplicador de plaguicidas ~ Aplicadora de plaguicidas | Fumigador agrícola ~ Fumigadora agrícola | Aplicador de herbicidas ~ Aplicadora de herbicidas | Aplicador de agroquímicos ~ Aplicadora de agroquímicos
  de: Pflanzenschützer ~ Pflanzenschützerin | Pflanzenschutzwart ~ Pflanzenschutzwartin | Spritzenfahrer ~ Spritzenfahrerin | Mitarbeiter Unkrautbekämpfung ~ Mitarbeiterin Unkrautbekämpfung | Fachkraft Pflanzenschutz
  zh: 农作物植保员 | 农药喷洒工 | 打药工 | 病虫害防治员 | 除草剂施用员
  essential: crop-protection, pesticide-licence, fertilising, lawn-care, chemical-safety, plant-knowledge, ppe, weighing-and-dosing
  optional: weeding, tractor-driving, farm-machinery, pest-control, environmental-regulations, driving-licence-b, customer-advice
- id: optical-lab-technician
  isco08: "7549"
  onet: "51-9083.00"
  kldb: "21362"
  about: Grinds, polishes and coats lenses and other optical parts.
  en: Lens Grinder | Optical Lab Technician | Ophthalmic Laboratory Technician | Precision Optics Technician | Lens Polisher | Lens Surfacing Technician | Lens Coater | Optical Fabricator | Lens Maker | Edger Technician | Lens Finishing Technician | Lens Edger | Eyeglass Maker | Lens Blocker | Lens Mounter | Lens Generator Operator | Contact Lens Lab Technician | Bench Optician | Lens Tinter
  es: Tallador de lentes ~ Talladora de lentes | Operario de laboratorio óptico ~ Operaria de laboratorio óptico | Pulidor de lentes ~ Pulidora de lentes | Biselador de lentes ~ Biseladora de lentes | Operario de fabricación de lentes ~ Operaria de fabricación de lentes
  de: Feinoptiker ~ Feinoptikerin | Verfahrensmechaniker für Brillenoptik ~ Verfahrensmechanikerin für Brillenoptik | Linsenschleifer ~ Linsenschleiferin | Präzisionsoptiker ~ Präzisionsoptikerin | Mitarbeiter Optikfertigung ~ Mitarbeiterin Optikfertigung
  zh: 光学镜片加工员 | 光学磨工 | 镜片研磨工 | 光学镀膜工 | 光学冷加工技术员
  essential: lens-grinding, lens-edging, optics, precision-measuring-tools, visual-inspection, machine-operation, machine-setup, attention-to-detail
  optional: cleanroom-work, vacuum-technology, cnc-machining, adhesive-bonding, blueprint-reading, microscope-work, manual-dexterity
- id: florist
  isco08: "7549"
  onet: "27-1023.00"
  kldb: "12202"
  esco: http://data.europa.eu/esco/occupation/c0768628-46ad-4077-aee0-66ab6d7711df
  about: Makes bouquets, wreaths and floral decorations and sells flowers and plants.
  en: Florist | Floral Designer | Flower Arranger | Flower Shop Assistant | Floral Clerk | Wedding Florist | Florist Assistant | Floral Associate | Master Florist | Floral Artist | Event Floral Designer | Silk Flower Arranger | Floral Specialist | Floral Decorator
  es: Florista | Diseñador floral ~ Diseñadora floral | Dependiente de floristería ~ Dependienta de floristería | Auxiliar de floristería | Decorador floral ~ Decoradora floral | Vendedor de florería ~ Vendedora de florería
  de: Florist ~ Floristin | Blumenbinder ~ Blumenbinderin | Floristmeister ~ Floristmeisterin | Blumenverkäufer ~ Blumenverkäuferin | Floristikhelfer ~ Floristikhelferin | Floraldesigner ~ Floraldesignerin
  zh: 花艺师 | 插花师 | 花店店员 | 花艺设计师 | 花艺助理
  essential: floral-design, cut-flower-care, event-floristry, plant-knowledge, customer-advice, retail-sales, merchandise-presentation
  optional: gift-wrapping, window-dressing, cash-handling, stock-ordering, price-calculation, colour-theory, creativity, sense-of-style, manual-dexterity, special-orders
