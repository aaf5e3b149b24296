- id: presser
  isco08: "9121"
  esco: http://data.europa.eu/esco/occupation/2edd910a-e53e-44ee-b8c2-09e9f9d0395b
  about: Irons and presses clothes and linen by hand.
  en: Presser | Ironer | Garment Presser | Hand Launderer | Steam Presser
  es: Planchador ~ Planchadora | Operario de plancha ~ Operaria de plancha | Lavandero a mano ~ Lavandera a mano
  de: Bügler ~ Büglerin | Bügelhilfe | Handbügler ~ Handbüglerin
  zh: 熨烫工 | 烫工 | 大烫 | 整烫工 | 整燙人員
  essential: ironing, fabric-knowledge, laundering, stain-removal, visual-inspection, product-sorting, hand-packing, dry-cleaning
  optional: cleaning-chemicals, hand-sewing, product-labelling, machine-operation, manual-dexterity, attention-to-detail, reliability
- id: vehicle-cleaner
  isco08: "9122"
  esco: http://data.europa.eu/esco/occupation/7cb71c5f-c310-481c-b46b-d0044328758c
  about: Washes and details vehicles inside and out.
  en: Car Detailer | Car Valeter | Vehicle Cleaner | Car Wash Attendant | Auto Detailer | Car Washer | Bus Cleaner
  es: Lavacoches | Lavador de autos ~ Lavadora de autos | Limpiador de vehículos ~ Limpiadora de vehículos | Detallador automotriz ~ Detalladora automotriz
  de: Fahrzeugaufbereiter ~ Fahrzeugaufbereiterin | Fahrzeugpfleger ~ Fahrzeugpflegerin | Autowäscher ~ Autowäscherin | Fahrzeugreiniger ~ Fahrzeugreinigerin
  zh: 洗车工 | 汽车美容师 | 汽车美容技师 | 车辆保洁员 | 洗車員
  essential: car-washing, car-detailing, pressure-washing, vacuuming-and-dusting, carpet-cleaning, cleaning-chemicals, stain-removal, window-cleaning, driving-licence-b
  optional: vehicle-checks, surface-disinfection, vinyl-wrapping, visual-inspection, customer-service, attention-to-detail, physical-fitness
- id: window-cleaner
  isco08: "9123"
  esco: http://data.europa.eu/esco/occupation/92cba6b4-8fca-49bb-b68c-45c5096fedc9
  about: Cleans windows and glass facades.
  en: Window Cleaner | Window Washer | High-Rise Window Cleaner | Glass Cleaner | Facade Cleaner
  es: Limpiacristales | Limpiador de cristales ~ Limpiadora de cristales | Limpiavidrios | Limpiador de fachadas ~ Limpiadora de fachadas
  de: Fensterputzer ~ Fensterputzerin | Glasreiniger ~ Glasreinigerin | Fassadenreiniger ~ Fassadenreinigerin
  zh: 玻璃清洁工 | 外墙清洗工 | 高空清洗工 | 擦窗工 | 洗窗人員
  essential: window-cleaning, facade-cleaning, working-at-height, cleaning-chemicals, pressure-washing, aerial-work-platform, ppe, commercial-cleaning
  optional: rope-access, deep-cleaning, stain-removal, hazard-assessment, driving-licence-b, physical-fitness, reliability
- id: industrial-cleaner
  isco08: "9129"
  esco: http://data.europa.eu/esco/occupation/1f31c047-3d72-45fe-83ff-91bd826913c6
  about: Cleans plant, tanks, drains and other hard-to-clean places.
  en: Industrial Cleaner | Hygiene Operative | Tank Cleaner | Sewer Cleaner | Hydroblaster | Plant Sanitation Technician | Specialist Cleaner
  es: Limpiador industrial ~ Limpiadora industrial | Operario de limpieza industrial ~ Operaria de limpieza industrial | Pocero ~ Pocera | Especialista de limpieza
  de: Industriereiniger ~ Industriereinigerin | Anlagenreiniger ~ Anlagenreinigerin | Kanalreiniger ~ Kanalreinigerin | Tankreiniger ~ Tankreinigerin
  zh: 工业清洗工 | 设备清洗工 | 清罐工 | 下水道清理工 | 水塔清洗員
  essential: industrial-cleaning, pressure-washing, cleaning-chemicals, deep-cleaning, confined-space-work, surface-disinfection, cleaning-machines, ppe, chemical-safety
  optional: drain-cleaning, clean-in-place, lockout-tagout, cleaning-schedules, working-at-height, driving-licence-b, physical-fitness, reliability
- id: pool-cleaner
  isco08: "9129"
  esco: http://data.europa.eu/esco/occupation/4779055b-f769-4c6d-8e0e-088bb74cfce9
  about: Cleans swimming pools and keeps their water in balance.
  en: Pool Cleaner | Pool Service Technician | Pool Maintenance Technician | Swimming Pool Technician
  es: Piscinero ~ Piscinera | Técnico de mantenimiento de piscinas ~ Técnica de mantenimiento de piscinas | Alberquero ~ Alberquera
  de: Poolreiniger ~ Poolreinigerin | Poolpfleger ~ Poolpflegerin | Schwimmbadreiniger ~ Schwimmbadreinigerin
  zh: 泳池清洁工 | 泳池维护员 | 泳池水质管理员
  essential: pool-maintenance, water-treatment, cleaning-chemicals, chemical-safety, pressure-washing, surface-disinfection, leak-detection, cleaning-schedules
  optional: pump-repair, plumbing, minor-repairs, service-reports, driving-licence-b, customer-service, independent-working
