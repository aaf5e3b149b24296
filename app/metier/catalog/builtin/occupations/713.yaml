- id: painter-decorator
  isco08: "7131"
  onet: "47-2141.00"
  kldb: "33212"
  esco: http://data.europa.eu/esco/occupation/15620506-fb5d-49cd-87a2-1c9047fb406a
  about: Prepares, paints and papers the surfaces of buildings.
  en: Painter and Decorator | Painter | House Painter | Commercial Painter | Residential Painter | Decorator * | Paperhanger * | Construction Painter | Maintenance Painter | Bridge Painter | Apartment Painter | Facilities Painter | Structural Steel Painter | Interior Painter | Exterior Painter | Journeyman Painter | Building Painter | Brush and Roll Painter | Water Tower Painter
  es: Pintor de obra ~ Pintora de obra | Pintor ~ Pintora | Oficial de pintura | Pintor de edificios ~ Pintora de edificios | Empapelador ~ Empapeladora | Pintor decorador ~ Pintora decoradora | Pintor de casas ~ Pintora de casas
  de: Maler und Lackierer ~ Malerin und Lackiererin | Maler ~ Malerin | Anstreicher ~ Anstreicherin | Malermeister ~ Malermeisterin | Tapezierer ~ Tapeziererin | Malergeselle ~ Malergesellin | Malerhelfer ~ Malerhelferin | Maler und Beschichtungstechniker ~ Malerin und Beschichtungstechnikerin | Maler EFZ ~ Malerin EFZ
  zh: 油漆工 | 油工 | 涂料工 | 刷墙师傅 | 墙纸工 | 外墙涂料工 | 油漆師傅
  essential: painting-and-decorating, surface-preparation, wallpapering, facade-painting, taping-and-filling, sanding, colour-matching, spray-painting, wood-finishing, hand-tools, working-at-height
  optional: exterior-rendering, insulation-installation, floor-laying, renovation-work, material-estimating, journeyman-certificate, driving-licence-b, attention-to-detail, site-measurement, external-wall-insulation, masking
- id: industrial-painter
  isco08: "7132"
  onet: "51-9124.00"
  kldb: "22202"
  esco: http://data.europa.eu/esco/occupation/fb4819db-03fa-4dc1-a471-2cdc24dcbe6f
  about: Sprays paint and powder coatings onto parts and structures.
  en: Industrial Painter | Spray Painter | Powder Coater | Paint Sprayer | Blaster Painter | Coatings Applicator | Paint Line Operator | Wet Sprayer | Aircraft Painter | Paint Booth Operator | Production Painter | Paint Technician | Electrostatic Painter | Powder Coat Technician | Dip Tank Painter | Parts Painter | Paint Robot Operator
  es: Pintor industrial ~ Pintora industrial | Pintor a pistola ~ Pintora a pistola | Lacador ~ Lacadora | Pintor de pintura en polvo ~ Pintora de pintura en polvo | Pintor naval ~ Pintora naval | Operario de cabina de pintura ~ Operaria de cabina de pintura
  de: Industrielackierer ~ Industrielackiererin | Lackierer ~ Lackiererin | Pulverbeschichter ~ Pulverbeschichterin | Verfahrensmechaniker für Beschichtungstechnik ~ Verfahrensmechanikerin für Beschichtungstechnik | Korrosionsschützer ~ Korrosionsschützerin | Nasslackierer ~ Nasslackiererin
  zh: 喷漆工 | 喷涂工 | 涂装工 | 喷粉工 | 喷塑工 | 防腐工 | 噴漆技術員
  essential: spray-painting, powder-coating, surface-preparation, abrasive-blasting, sanding, corrosion-protection, colour-matching, visual-inspection, ppe, chemical-safety
  optional: operator-maintenance, in-process-checks, confined-space-work, overhead-crane, work-instructions, attention-to-detail, manual-dexterity, masking, pickling-and-degreasing, coating-thickness
- id: automotive-painter
  isco08: "7132"
  onet: "51-9124.00"
  kldb: "22212"
  esco: http://data.europa.eu/esco/occupation/a784b063-89cf-441b-9624-deed9dbdeae6
  about: Prepares and refinishes the paintwork of vehicles.
  en: Automotive Painter | Auto Body Painter | Vehicle Paint Sprayer | Refinish Technician | Car Painter | Paint Prepper | SMART Repair Technician | Body Shop Painter | Collision Painter | Automotive Refinisher | Truck Painter | Boat Painter
  es: Pintor de automóviles ~ Pintora de automóviles | Pintor automotriz ~ Pintora automotriz | Pintor de vehículos ~ Pintora de vehículos | Preparador de pintura ~ Preparadora de pintura | Pintor de carrocerías ~ Pintora de carrocerías
  de: Fahrzeuglackierer ~ Fahrzeuglackiererin | Autolackierer ~ Autolackiererin | Kfz-Lackierer ~ Kfz-Lackiererin | Lackiervorbereiter ~ Lackiervorbereiterin | Carrosserielackierer ~ Carrosserielackiererin
  zh: 汽车喷漆工 | 汽车油漆技师 | 汽车喷漆技师 | 汽修漆工 | 汽車烤漆技師
  essential: automotive-refinishing, spray-painting, colour-matching, surface-preparation, sanding, corrosion-protection, dent-removal, visual-inspection, chemical-safety, ppe
  optional: auto-body-repair, car-detailing, vinyl-wrapping, abrasive-blasting, journeyman-certificate, driving-licence-b, attention-to-detail, manual-dexterity, masking, smart-repair
- id: chimney-sweep
  isco08: "7133"
  onet: "37-2019.00"
  kldb: "42212"
  esco: http://data.europa.eu/esco/occupation/a2dee758-72f5-4f1c-b760-f2b8e9d81911
  about: Cleans and inspects chimneys, flues and fireplaces.
  en: Chimney Sweep | Chimney Technician | Chimney Cleaner | Flue Cleaner | Chimney Inspector | Certified Chimney Sweep | Air Duct Cleaner | Kitchen Exhaust Cleaner
  es: Deshollinador ~ Deshollinadora | Limpiador de chimeneas ~ Limpiadora de chimeneas | Técnico de chimeneas ~ Técnica de chimeneas | Limpiador de conductos de humos ~ Limpiadora de conductos de humos | Inspector de chimeneas ~ Inspectora de chimeneas
  de: Schornsteinfeger ~ Schornsteinfegerin | Kaminkehrer ~ Kaminkehrerin | Rauchfangkehrer ~ Rauchfangkehrerin | Kaminfeger ~ Kaminfegerin | Bezirksschornsteinfeger ~ Bezirksschornsteinfegerin
  zh: 烟囱清扫工 | 烟道清洗工 | 油烟管道清洗工 | 煙囪清潔工 | 排烟管道清洗员
  essential: flue-inspection, heating-systems, working-at-height, building-codes, hand-tools, ppe, service-reports, industrial-cleaning
  optional: boiler-servicing, emissions-control, energy-efficiency, repointing, journeyman-certificate, driving-licence-b, customer-orientation, independent-working, flue-gas-analysis, stove-installation
- id: asbestos-removal-worker
  isco08: "7133"
  onet: "47-4041.00"
  kldb: "32172"
  esco: http://data.europa.eu/esco/occupation/990bfa45-5001-4365-93b6-daf01a03b4cd
  about: Removes asbestos and other contaminants from buildings.
  en: Asbestos Removal Operative | Asbestos Abatement Worker | Hazmat Removal Worker | Decontamination Worker | Water Damage Restoration Technician | Lead Abatement Worker | Asbestos Stripper | Hazmat Technician | Abatement Technician | Asbestos Handler | Hazardous Waste Technician | Decon Technician | Lab Pack Technician | Asbestos Worker | Radiological Decontamination Technician | Hazmat Laborer | Spill Response Technician | Waste Handling Technician
  es: Operario de desamiantado ~ Operaria de desamiantado | Operario de descontaminación ~ Operaria de descontaminación | Técnico de retirada de amianto ~ Técnica de retirada de amianto | Desamiantador ~ Desamiantadora | Operario de retiro de asbesto ~ Operaria de retiro de asbesto
  de: Asbestsanierer ~ Asbestsaniererin | Schadstoffsanierer ~ Schadstoffsaniererin | Asbestarbeiter ~ Asbestarbeiterin | Dekontaminationsarbeiter ~ Dekontaminationsarbeiterin | Fachkraft Gebäudeschadstoffe
  zh: 石棉清除工 | 建筑污染清除工 | 除甲醛施工员 | 除霉施工员 | 石棉拆除工 | 有害物质清除工
  essential: asbestos-removal, ppe, demolition, industrial-cleaning, chemical-safety, waste-management, construction-site-safety, confined-space-work, surface-disinfection
  optional: pressure-washing, working-at-height, hazard-assessment, power-tools, construction-safety-card, driving-licence-b, physical-fitness, reliability, strip-out, mould-removal, asbestos-certificate, hazardous-waste-disposal
- id: paperhanger
  isco08: "7131"
  onet: "47-2142.00"
  kldb: "33212"
  about: Prepares walls and hangs wallpaper and other wall coverings.
  en: Wallpaper Installer | Wallpaper Hanger | Wallcovering Installer | Wallpaperer | Vinyl Wallcovering Hanger | Commercial Wallcovering Installer | Wall Mural Installer | Billboard Poster | Paperhanger | Wallpaper Contractor | Wallcovering Mechanic | Billboard Installer | Bill Poster | Wallpaper Remover
  es: Instalador de papel pintado ~ Instaladora de papel pintado | Colocador de papel tapiz ~ Colocadora de papel tapiz | Instalador de papel mural ~ Instaladora de papel mural | Colocador de revestimientos murales ~ Colocadora de revestimientos murales
  de: Tapetenkleber ~ Tapetenkleberin | Fachkraft für Tapezierarbeiten | Wandbelagsverleger ~ Wandbelagsverlegerin | Objekttapezierer ~ Objekttapeziererin
  zh: 裱糊工 | 壁纸工 | 墙纸施工员 | 墙布安装工 | 贴墙纸师傅
  essential: wallpapering, painting-and-decorating, surface-preparation, taping-and-filling, sanding, colour-matching, hand-tools, working-at-height
  optional: floor-laying, renovation-work, material-estimating, journeyman-certificate, driving-licence-b, attention-to-detail, site-measurement, masking
