- id: presser
  isco08: "9121"
  onet: "51-6021.00"
  kldb: "54101"
  esco: http://data.europa.eu/esco/occupation/2edd910a-e53e-44ee-b8c2-09e9f9d0395b
  about: Irons and presses clothes and linen by hand.
  en: Presser | Ironer | Garment Presser | Hand Launderer | Steam Presser | Dry Cleaning Presser | Shirt Presser | Ironing Assistant | Pants Presser | Silk Finisher | Wool Presser | Flatwork Ironer | Garment Steamer | Hand Presser | Machine Presser | Clothes Presser | Laundry Presser | Drapery Presser | Hot Head Presser | Form Presser | Coat Presser | Pressing Machine Operator
  es: Planchador ~ Planchadora | Operario de plancha ~ Operaria de plancha | Lavandero a mano ~ Lavandera a mano | Planchador de tintorería ~ Planchadora de tintorería | Ayudante de planchado
  de: Bügler ~ Büglerin | Bügelhilfe | Handbügler ~ Handbüglerin | Hemdenbügler ~ Hemdenbüglerin | Büglereihelfer ~ Büglereihelferin
  zh: 熨烫工 | 烫工 | 大烫 | 整烫工 | 整燙人員
  essential: ironing, fabric-knowledge, laundering, stain-removal, visual-inspection, product-sorting, hand-packing, dry-cleaning
  optional: cleaning-chemicals, hand-sewing, product-labelling, machine-operation, manual-dexterity, attention-to-detail, reliability
- id: vehicle-cleaner
  isco08: "9122"
  onet: "53-7061.00"
  kldb: "54152"
  esco: http://data.europa.eu/esco/occupation/7cb71c5f-c310-481c-b46b-d0044328758c
  about: Washes and details vehicles inside and out.
  en: Car Detailer | Car Valeter | Vehicle Cleaner | Car Wash Attendant | Auto Detailer | Car Washer | Bus Cleaner | Lot Attendant | Detail Technician | Reconditioning Technician | Truck Washer | Wash Bay Attendant | Railcar Cleaner | Fleet Washer | Boat Detailer | Automotive Detailer | Car Wash Technician | Bus Washer | Tank Wash Technician | Rental Car Cleaner | Equipment Washer | Mobile Detailer | Car Prep Attendant | RV Detailer | Trailer Washer
  es: Lavacoches | Lavador de autos ~ Lavadora de autos | Limpiador de vehículos ~ Limpiadora de vehículos | Detallador automotriz ~ Detalladora automotriz
  de: Fahrzeugaufbereiter ~ Fahrzeugaufbereiterin | Fahrzeugpfleger ~ Fahrzeugpflegerin | Autowäscher ~ Autowäscherin | Fahrzeugreiniger ~ Fahrzeugreinigerin | Autoaufbereiter ~ Autoaufbereiterin
  zh: 洗车工 | 汽车美容师 | 汽车美容技师 | 车辆保洁员 | 洗車員 | 汽车装饰美容
  essential: car-washing, car-detailing, pressure-washing, vacuuming-and-dusting, carpet-cleaning, cleaning-chemicals, stain-removal, window-cleaning, driving-licence-b
  optional: vehicle-checks, surface-disinfection, vinyl-wrapping, visual-inspection, customer-service, attention-to-detail, physical-fitness
- id: window-cleaner
  isco08: "9123"
  onet: "37-2011.00"
  kldb: "54122"
  esco: http://data.europa.eu/esco/occupation/92cba6b4-8fca-49bb-b68c-45c5096fedc9
  about: Cleans windows and glass facades.
  en: Window Cleaner | Window Washer | High-Rise Window Cleaner | Glass Cleaner | Facade Cleaner | Window Cleaning Technician | Rope Access Window Cleaner | Reach and Wash Operative
  es: Limpiacristales | Limpiador de cristales ~ Limpiadora de cristales | Limpiavidrios | Limpiador de fachadas ~ Limpiadora de fachadas | Limpiador de ventanas ~ Limpiadora de ventanas
  de: Fensterputzer ~ Fensterputzerin | Glasreiniger ~ Glasreinigerin | Fassadenreiniger ~ Fassadenreinigerin | Fensterreiniger ~ Fensterreinigerin | Glas- und Rahmenreiniger ~ Glas- und Rahmenreinigerin
  zh: 玻璃清洁工 | 外墙清洗工 | 高空清洗工 | 擦窗工 | 洗窗人員
  essential: window-cleaning, facade-cleaning, working-at-height, cleaning-chemicals, pressure-washing, aerial-work-platform, ppe, commercial-cleaning
  optional: rope-access, deep-cleaning, stain-removal, hazard-assessment, driving-licence-b, physical-fitness, reliability, head-for-heights
- id: industrial-cleaner
  isco08: "9129"
  onet: "53-7061.00"
  kldb: "54142"
  esco: http://data.europa.eu/esco/occupation/1f31c047-3d72-45fe-83ff-91bd826913c6
  about: Cleans plant, tanks, drains and other hard-to-clean places.
  en: Industrial Cleaner | Hygiene Operative | Tank Cleaner | Hydroblaster | Plant Sanitation Technician | Specialist Cleaner | Factory Cleaner | Machine Cleaner
  es: Limpiador industrial ~ Limpiadora industrial | Operario de limpieza industrial ~ Operaria de limpieza industrial | Especialista de limpieza | Limpiador de maquinaria ~ Limpiadora de maquinaria | Operario de sanitización ~ Operaria de sanitización
  de: Industriereiniger ~ Industriereinigerin | Anlagenreiniger ~ Anlagenreinigerin | Tankreiniger ~ Tankreinigerin | Maschinenreiniger ~ Maschinenreinigerin | Reinigungskraft Produktion
  zh: 工业清洗工 | 设备清洗工 | 清罐工 | 水塔清洗員
  essential: industrial-cleaning, pressure-washing, cleaning-chemicals, deep-cleaning, confined-space-work, surface-disinfection, cleaning-machines, ppe, chemical-safety
  optional: drain-cleaning, clean-in-place, lockout-tagout, cleaning-schedules, working-at-height, driving-licence-b, graffiti-removal, physical-fitness, reliability, cleaning-equipment-care, hazardous-waste-disposal
- id: pool-cleaner
  isco08: "9129"
  onet: "37-2011.00"
  kldb: "54182"
  esco: http://data.europa.eu/esco/occupation/4779055b-f769-4c6d-8e0e-088bb74cfce9
  about: Cleans swimming pools and keeps their water in balance.
  en: Pool Cleaner | Pool Service Technician | Pool Maintenance Technician | Swimming Pool Technician | Pool Route Technician | Pool Maintenance Worker | Pool and Spa Technician | Pool Boy
  es: Piscinero ~ Piscinera | Técnico de mantenimiento de piscinas ~ Técnica de mantenimiento de piscinas | Alberquero ~ Alberquera | Mantenedor de albercas ~ Mantenedora de albercas | Limpiador de piletas ~ Limpiadora de piletas
  de: Poolreiniger ~ Poolreinigerin | Poolpfleger ~ Poolpflegerin | Schwimmbadreiniger ~ Schwimmbadreinigerin | Poolservice-Mitarbeiter ~ Poolservice-Mitarbeiterin | Beckenreiniger ~ Beckenreinigerin
  zh: 泳池清洁工 | 泳池维护员 | 泳池水质管理员 | 泳池保养员 | 泳池水质维护工
  essential: pool-maintenance, water-treatment, cleaning-chemicals, chemical-safety, pressure-washing, surface-disinfection, leak-detection, cleaning-schedules
  optional: pump-repair, plumbing, minor-repairs, service-reports, driving-licence-b, customer-service, independent-working, cleaning-equipment-care
- id: carpet-cleaner
  isco08: "9129"
  onet: "37-2019.00"
  kldb: "54182"
  esco: http://data.europa.eu/esco/occupation/f8438d21-c726-4534-8d7c-1c5aa9ef05ef
  about: Cleans carpets, upholstery and curtains with extraction machines.
  en: Carpet Cleaner | Carpet Cleaning Technician | Upholstery Cleaner | Floor Care Technician | Rug Cleaner | Steam Cleaning Technician | Floor Tech | Drapery Cleaner
  es: Limpiador de alfombras ~ Limpiadora de alfombras | Limpiador de tapicerías ~ Limpiadora de tapicerías | Lavador de alfombras ~ Lavadora de alfombras | Abrillantador de suelos ~ Abrillantadora de suelos | Técnico de limpieza de moquetas ~ Técnica de limpieza de moquetas
  de: Teppichreiniger ~ Teppichreinigerin | Polsterreiniger ~ Polsterreinigerin | Teppichbodenreiniger ~ Teppichbodenreinigerin | Teppichwäscher ~ Teppichwäscherin | Bodenpfleger ~ Bodenpflegerin
  zh: 地毯清洗工 | 沙发清洗师 | 地面养护工 | 窗帘清洗工 | 布艺清洗技师
  essential: carpet-cleaning, stain-removal, cleaning-machines, cleaning-chemicals, floor-care, floor-sealing
  optional: fabric-knowledge, deep-cleaning, customer-service, upselling, manual-handling, driving-licence-b, ppe, independent-working, reliability, cleaning-equipment-care
- id: sewer-cleaner
  isco08: "9129"
  onet: "47-4071.00"
  kldb: "34312"
  about: Clears, flushes and inspects drains, sewers and septic tanks.
  en: Sewer Cleaner | Drainage Operative | Drain Technician | Septic Tank Servicer | Vacuum Truck Operator | Jetting Operative | CCTV Drainage Surveyor | Septic Pump Truck Driver | Septic Technician | Vactor Operator | Sewer Jetter Operator | Portable Toilet Service Technician | Sewer Maintenance Worker | Grease Trap Technician | Septic Pumper | Sewer Line Cleaner | Jet Vac Operator | Septic Tank Cleaner
  es: Pocero ~ Pocera | Operario de desatascos ~ Operaria de desatascos | Limpiador de alcantarillado ~ Limpiadora de alcantarillado | Operador de camión de desazolve ~ Operadora de camión de desazolve | Operario de fosas sépticas ~ Operaria de fosas sépticas
  de: Kanalreiniger ~ Kanalreinigerin | Rohrreiniger ~ Rohrreinigerin | Fachkraft für Rohr-, Kanal- und Industrieservice | Kanalinspekteur ~ Kanalinspekteurin | Saugwagenfahrer ~ Saugwagenfahrerin
  zh: 管道疏通工 | 下水道养护工 | 化粪池清理工 | 吸污车操作工 | 排水管道检测员 | 下水道清理工
  essential: sewer-jetting, drain-cleaning, sewer-inspection, confined-space-work, pressure-washing, ppe
  optional: driving-licence-c, tanker-operation, leak-detection, wastewater-treatment, roadworks-signing, service-reports, technical-aptitude, physical-fitness, safety-awareness
- id: restoration-technician
  isco08: "9129"
  onet: "37-2019.00"
  kldb: "54182"
  about: Dries and cleans buildings after fire, flood, mould or contamination.
  en: Damage Restoration Technician | Water Damage Technician | Water Mitigation Technician | Fire and Flood Technician | Mold Remediation Technician | Crime Scene Cleaner | Biohazard Cleanup Technician | Drying Technician
  es: Técnico de limpieza de siniestros ~ Técnica de limpieza de siniestros | Operario de limpieza de incendios ~ Operaria de limpieza de incendios | Técnico de secado de daños por agua ~ Técnica de secado de daños por agua | Técnico en eliminación de moho ~ Técnica en eliminación de moho | Limpiador forense ~ Limpiadora forense
  de: Brand- und Wasserschadensanierer ~ Brand- und Wasserschadensaniererin | Trocknungstechniker ~ Trocknungstechnikerin | Schimmelsanierer ~ Schimmelsaniererin | Tatortreiniger ~ Tatortreinigerin | Sanierungshelfer ~ Sanierungshelferin
  zh: 灾后清理修复工 | 水损修复技师 | 除霉技师 | 火灾现场清洁工 | 特殊清洁员
  essential: damage-restoration, mould-removal, deep-cleaning, leak-detection, biohazard-cleaning, ppe
  optional: house-clearance, demolition, surface-disinfection, carpet-cleaning, damage-assessment, service-reports, driving-licence-b, physical-fitness, customer-orientation
