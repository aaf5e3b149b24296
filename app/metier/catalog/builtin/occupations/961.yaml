- id: refuse-collector
  isco08: "9611"
  onet: "53-7081.00"
  kldb: "34301"
  esco: http://data.europa.eu/esco/occupation/e54683ca-1fc9-468d-b880-6544ff6b7d0b
  about: Collects waste and recyclables from homes and businesses.
  en: Refuse Collector | Garbage Collector | Bin Man | Refuse Loader | Sanitation Worker | Waste Collector | Trash Collector | Recycling Collector | Garbage Man | Trash Valet | Refuse Helper | Solid Waste Collector | Trash Hauler | Garbage Truck Helper | Trash Thrower | Yard Waste Collector
  es: Recolector de basura ~ Recolectora de basura | Peón de recogida de residuos ~ Peona de recogida de residuos | Basurero ~ Basurera | Operario de recogida de residuos ~ Operaria de recogida de residuos
  de: Müllwerker ~ Müllwerkerin | Müllmann ~ Müllfrau | Mülllader ~ Müllladerin | Entsorgungshelfer ~ Entsorgungshelferin
  zh: 垃圾清运工 | 垃圾收集员 | 垃圾车跟车工 | 清运员 | 清潔隊員
  essential: waste-collection, waste-sorting, manual-handling, balers-and-compactors, loading-and-unloading, ppe, traffic-regulations, local-area-knowledge
  optional: street-sweeping, vehicle-checks, snow-clearing, driving-licence-c, pressure-washing, physical-fitness, teamwork, reliability
- id: recycling-worker
  isco08: "9612"
  onet: "53-7062.04"
  kldb: "34301"
  esco: http://data.europa.eu/esco/occupation/4ed9ce62-75d4-4b05-80d4-e86528fecdcd
  about: Sorts waste and recyclable materials.
  en: Recycling Worker | Recycling Sorter | Waste Sorter | Recycling Operative | Recycling Centre Attendant | Scrap Yard Worker | Sort Line Worker | E-Waste Dismantler | Scrap Sorter | Recycling Technician | Transfer Station Attendant | MRF Sorter | Recycling Center Attendant | Recycling Baler Operator | Redemption Center Attendant | Reclamation Worker | Recycling Line Sorter | Electronics Recycler | Recycling Laborer
  es: Operario de reciclaje ~ Operaria de reciclaje | Triador de residuos ~ Triadora de residuos | Reciclador ~ Recicladora | Operario de punto limpio ~ Operaria de punto limpio
  de: Recyclingmitarbeiter ~ Recyclingmitarbeiterin | Wertstoffsortierer ~ Wertstoffsortiererin | Wertstoffhofmitarbeiter ~ Wertstoffhofmitarbeiterin | Recyclist ~ Recyclistin
  zh: 垃圾分拣员 | 废品回收员 | 再生资源分拣工 | 垃圾分类员 | 資源回收員
  essential: waste-sorting, balers-and-compactors, manual-handling, ppe, visual-inspection, waste-collection, loading-and-unloading, machine-feeding
  optional: forklift-operation, waste-management, industrial-cleaning, pallet-jack, chemical-safety, physical-fitness, reliability, hazardous-waste-disposal
- id: street-sweeper
  isco08: "9613"
  onet: "37-2019.00"
  kldb: "34301"
  esco: http://data.europa.eu/esco/occupation/503ea267-93e9-4b8c-ae5e-817fe7e4a245
  about: Sweeps and clears streets and public spaces.
  en: Street Sweeper | Street Cleaner | Road Sweeper | Street Cleansing Operative | Litter Picker | Street Cleaning Operative | Park Cleaner | Town Centre Cleaner
  es: Barrendero ~ Barrendera | Peón de limpieza viaria ~ Peona de limpieza viaria | Operario de barrido ~ Operaria de barrido | Peón de limpieza urbana ~ Peona de limpieza urbana
  de: Straßenreiniger ~ Straßenreinigerin | Straßenkehrer ~ Straßenkehrerin | Mitarbeiter Stadtreinigung ~ Mitarbeiterin Stadtreinigung | Straßenfeger ~ Straßenfegerin | Handreiniger Stadtreinigung ~ Handreinigerin Stadtreinigung
  zh: 环卫工人 | 道路清扫工 | 环卫保洁员 | 清道夫 | 道路保洁员
  essential: street-sweeping, waste-collection, snow-clearing, cleaning-machines, pressure-washing, weeding, ppe, manual-handling
  optional: waste-sorting, roadworks-signing, garden-machinery, local-area-knowledge, driving-licence-b, physical-fitness, reliability
