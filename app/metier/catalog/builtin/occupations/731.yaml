- id: watchmaker
  isco08: "7311"
  onet: "49-9064.00"
  kldb: "24532"
  esco: http://data.europa.eu/esco/occupation/11eb55d3-4dbe-45c5-a6ce-f04ae843c938
  about: Makes and repairs watches, clocks and precision instruments.
  en: Watchmaker | Watch Repairer | Clockmaker | Horologist | Watch Technician | Clock Repairer | Watch Assembler | Watch Service Technician | Chronometer Repairer | Antique Clock Restorer | Watch Estimator | Clocksmith | Clock Repair Technician | Watch Repair Specialist | Timepiece Technician | Tower Clock Mechanic
  es: Relojero ~ Relojera | Técnico de relojería ~ Técnica de relojería | Reparador de relojes ~ Reparadora de relojes | Maestro relojero ~ Maestra relojera | Montador de relojes ~ Montadora de relojes
  de: Uhrmacher ~ Uhrmacherin | Uhrmachermeister ~ Uhrmachermeisterin | Uhrentechniker ~ Uhrentechnikerin | Uhrenmonteur ~ Uhrenmonteurin | Uhrenrestaurator ~ Uhrenrestauratorin
  zh: 钟表维修师 | 修表师傅 | 制表师 | 钟表匠 | 鐘錶技師 | 手表装配工
  essential: watch-repair, precision-mechanics, mechanical-fault-finding, mechanical-assembly, calibration, lubrication, metal-polishing, precision-measuring-tools, hand-tools
  optional: metal-turning, engraving, soldering, spare-parts-management, service-reports, manual-dexterity, attention-to-detail, patience
- id: musical-instrument-maker
  isco08: "7312"
  onet: "49-9063.00"
  kldb: "93602"
  esco: http://data.europa.eu/esco/occupation/3c1b7871-87f9-427b-adcb-fe16be8f9f24
  about: Builds, repairs and tunes musical instruments.
  en: Musical Instrument Maker | Luthier | Piano Tuner | Piano Technician | Guitar Technician | Violin Maker | Organ Builder | Band Instrument Repair Technician | Brass Repair Technician | Woodwind Repair Technician | Organ Tuner | Stringed Instrument Repairer | Bow Rehairer | Guitar Repairer | Piano Rebuilder | Pipe Organ Technician | Violin Repairer | Accordion Repairer | Piano Regulator | Fretted Instrument Repairer
  es: Constructor de instrumentos musicales ~ Constructora de instrumentos musicales | Lutier | Afinador de pianos ~ Afinadora de pianos | Guitarrero ~ Guitarrera | Reparador de instrumentos musicales ~ Reparadora de instrumentos musicales
  de: Musikinstrumentenbauer ~ Musikinstrumentenbauerin | Klavierbauer ~ Klavierbauerin | Geigenbauer ~ Geigenbauerin | Klavierstimmer ~ Klavierstimmerin | Orgelbauer ~ Orgelbauerin
  zh: 乐器制作师 | 钢琴调律师 | 制琴师 | 乐器维修师 | 鋼琴調音師
  essential: instrument-making, instrument-tuning, wood-types, wood-finishing, joinery, hand-tools, acoustics, adhesive-bonding, sanding
  optional: wood-carving, precision-mechanics, playing-instruments, music-theory, soldering, manual-dexterity, patience, attention-to-detail
- id: goldsmith
  isco08: "7313"
  onet: "51-9071.00"
  kldb: "93522"
  esco: http://data.europa.eu/esco/occupation/8a007cd3-ba40-4c55-b238-587bd59e74b2
  about: Makes and repairs jewellery in precious metals and stones.
  en: Goldsmith | Jeweller | Bench Jeweler | Silversmith | Stone Setter | Jewellery Maker | Jewelry Repairer | Diamond Setter | Jewellery Polisher | Jewelry Caster | Wax Carver | Platinumsmith | Jewelry Repair Technician | Custom Jeweler | Ring Sizer | Jewelry Solderer | Precious Metal Worker | Jewelry Model Maker
  es: Joyero ~ Joyera | Orfebre | Engastador ~ Engastadora | Platero ~ Platera | Sacador de fuego ~ Sacadora de fuego
  de: Goldschmied ~ Goldschmiedin | Silberschmied ~ Silberschmiedin | Edelsteinfasser ~ Edelsteinfasserin | Juwelier ~ Juwelierin | Goldschmiedemeister ~ Goldschmiedemeisterin
  zh: 金银首饰工 | 金匠 | 首饰镶嵌师 | 执模师傅 | 珠宝起版师 | 金工師傅
  essential: goldsmithing, stone-setting, brazing, metal-polishing, engraving, metal-casting, metal-properties, hand-tools, precision-measuring-tools
  optional: electroplating, rhino, design-sketching, 3d-printing, visual-inspection, manual-dexterity, attention-to-detail, creativity, gem-cutting
- id: gem-cutter
  isco08: "7313"
  onet: "51-9071.06"
  kldb: "93522"
  esco: http://data.europa.eu/esco/occupation/73bcde7c-bc34-485d-a7af-7b94fc43f61b
  about: Cuts and polishes diamonds and coloured stones.
  en: Gem Cutter | Diamond Cutter | Lapidary | Diamond Polisher | Gemstone Faceter | Jade Carver | Gem Polisher | Diamond Sawyer | Diamond Grader | Gemologist | Diamond Sorter | Graduate Gemologist | Lapidarist | Diamond Appraiser | Gemstone Grader | Diamond Girdler | Facetor
  es: Lapidario ~ Lapidaria | Tallador de gemas ~ Talladora de gemas | Tallador de diamantes ~ Talladora de diamantes | Pulidor de piedras preciosas ~ Pulidora de piedras preciosas | Tallador de esmeraldas ~ Talladora de esmeraldas
  de: Edelsteinschleifer ~ Edelsteinschleiferin | Diamantschleifer ~ Diamantschleiferin | Edelsteingraveur ~ Edelsteingraveurin | Achatschleifer ~ Achatschleiferin | Schmucksteinschleifer ~ Schmucksteinschleiferin
  zh: 宝石琢磨工 | 钻石切磨师 | 玉雕师 | 宝石切割师 | 玉石加工工
  essential: gem-cutting, microscope-work, precision-measuring-tools, visual-inspection, manual-dexterity, attention-to-detail, hand-tools, patience
  optional: stone-setting, engraving, goldsmithing, asset-appraisal, optics, design-sketching, integrity
- id: potter
  isco08: "7314"
  onet: "51-9195.05"
  kldb: "93412"
  esco: http://data.europa.eu/esco/occupation/97896345-d102-4549-97a5-8851979e6938
  about: Shapes, glazes and fires ceramic ware.
  en: Potter | Ceramicist | Production Potter | Ceramic Caster | Pottery Maker | Studio Potter | Pottery Thrower | Ceramic Decorator | Jigger Operator | Clay Thrower | Pottery Machine Operator | Ram Press Operator | Greenware Finisher
  es: Alfarero ~ Alfarera | Ceramista | Artesano ceramista ~ Artesana ceramista | Tornero alfarero ~ Tornera alfarera | Decorador de cerámica ~ Decoradora de cerámica
  de: Keramiker ~ Keramikerin | Töpfer ~ Töpferin | Scheibentöpfer ~ Scheibentöpferin | Keramikmaler ~ Keramikmalerin | Porzellanmaler ~ Porzellanmalerin
  zh: 陶艺师 | 陶工 | 拉坯师傅 | 陶瓷成型工 | 陶藝師
  essential: pottery, kiln-firing, batch-mixing, colour-matching, hand-tools, visual-inspection, design-sketching, sculpture
  optional: engraving, sanding, hand-packing, drawing, chemical-safety, manual-dexterity, creativity, patience
- id: glassblower
  isco08: "7315"
  onet: "51-9195.04"
  kldb: "21312"
  esco: http://data.europa.eu/esco/occupation/64a68a43-24be-4929-95ce-5b14617199d1
  about: Forms, cuts and finishes glass by hand.
  en: Glassblower | Glassmaker | Glass Cutter | Scientific Glassblower | Lampworker | Glass Grinder | Neon Glass Bender | Stained Glass Maker | Glass Bender | Glass Lathe Operator | Glass Gaffer | Glass Gatherer | Quartz Glass Blower | Neon Tube Bender | Glass Molder | Flameworker
  es: Soplador de vidrio ~ Sopladora de vidrio | Artesano del vidrio ~ Artesana del vidrio | Cortador de vidrio ~ Cortadora de vidrio | Vitralista | Maestro vidriero ~ Maestra vidriera
  de: Glasbläser ~ Glasbläserin | Glasmacher ~ Glasmacherin | Glasapparatebauer ~ Glasapparatebauerin | Glasveredler ~ Glasveredlerin | Glasschleifer ~ Glasschleiferin
  zh: 玻璃吹制工 | 玻璃灯工 | 玻璃切割工 | 玻璃磨边工 | 琉璃師傅
  essential: glassblowing, glass-cutting, kiln-firing, engraving, hand-tools, visual-inspection, measuring-and-marking, ppe
  optional: precision-grinding, abrasive-blasting, colour-matching, design-sketching, blueprint-reading, manual-dexterity, creativity, patience
- id: sign-maker
  isco08: "7316"
  onet: "51-9123.00"
  kldb: "93542"
  esco: http://data.europa.eu/esco/occupation/a1b4eb5e-45d4-441b-a7e8-795ac5cf6fbf
  about: Makes and installs signs, lettering and vehicle graphics.
  en: Sign Maker | Signwriter | Sign Installer | Sign Fabricator | Sign Painter | Sign Fitter | Signage Technician | Neon Sign Installer | Sign Letterer | Pinstriper | Hand Lettering Painter
  es: Rotulista | Montador de rótulos ~ Montadora de rótulos | Letrista de rótulos | Fabricante de letreros | Operario de rotulación ~ Operaria de rotulación
  de: Werbetechniker ~ Werbetechnikerin | Schilder- und Lichtreklamehersteller ~ Schilder- und Lichtreklameherstellerin | Schildermacher ~ Schildermacherin | Werbemonteur ~ Werbemonteurin | Gestalter Werbetechnik ~ Gestalterin Werbetechnik
  zh: 广告标识制作工 | 广告安装工 | 广告制作师傅 | 招牌師傅 | 发光字制作工
  essential: sign-making, vinyl-wrapping, digital-printing, engraving, measuring-and-marking, surface-preparation, power-tools, coreldraw, adobe-illustrator
  optional: lighting-installation, spray-painting, laser-cutting, typography, working-at-height, driving-licence-b, manual-dexterity, attention-to-detail, gilding
- id: engraver
  isco08: "7316"
  onet: "51-9194.00"
  kldb: "93532"
  esco: http://data.europa.eu/esco/occupation/8b2d562c-8407-49cd-9843-636c352b8c82
  about: Cuts lettering and ornament into metal, glass and other materials.
  en: Engraver | Laser Engraver | Hand Engraver | Trophy Engraver | Glass Engraver | Etcher | Machine Engraver | Laser Marking Operator | Acid Etcher | Pantograph Engraver | Die Engraver | Photoengraver | Rotary Engraver | Chemical Etcher | Awards Engraver | Glass Etcher | Plate Engraver
  es: Grabador ~ Grabadora | Grabador de placas ~ Grabadora de placas | Grabador láser ~ Grabadora láser | Grabador de metales ~ Grabadora de metales | Cincelador ~ Cinceladora
  de: Graveur ~ Graveurin | Lasergraveur ~ Lasergraveurin | Ziseleur ~ Ziseleurin | Glasgraveur ~ Glasgraveurin | Laserbeschrifter ~ Laserbeschrifterin
  zh: 刻字工 | 金属雕刻工 | 激光打标员 | 镭雕操作员 | 錾刻工
  essential: engraving, laser-cutting, typography, metal-polishing, measuring-and-marking, hand-tools, manual-dexterity, attention-to-detail
  optional: coreldraw, adobe-illustrator, cnc-machining, drawing, sign-making, gilding, customer-advice
- id: vehicle-wrapper
  isco08: "7316"
  onet: "51-9123.00"
  kldb: "93542"
  about: Applies wraps, tint and protective film to vehicles.
  en: Vehicle Wrapper | Vehicle Wrap Installer | Window Tinter | Paint Protection Film Installer | PPF Installer | Vinyl Applicator | Vehicle Graphics Installer | Car Wrap Technician
  es: Rotulador de vehículos ~ Rotuladora de vehículos | Instalador de vinilos ~ Instaladora de vinilos | Polarizador ~ Polarizadora | Instalador de láminas solares ~ Instaladora de láminas solares | Técnico de car wrapping ~ Técnica de car wrapping
  de: Folierer ~ Foliererin | Fahrzeugfolierer ~ Fahrzeugfoliererin | Folientechniker ~ Folientechnikerin | Scheibentöner ~ Scheibentönerin | Fahrzeugbeschrifter ~ Fahrzeugbeschrifterin
  zh: 汽车贴膜技师 | 隐形车衣技师 | 改色膜技师 | 汽车贴膜学徒 | 汽車包膜師
  essential: vinyl-wrapping, surface-preparation, measuring-and-marking, car-detailing, hand-tools, manual-dexterity, attention-to-detail, sign-making
  optional: digital-printing, coreldraw, vehicle-accessory-fitting, customer-advice, driving-licence-b, patience, independent-working
- id: craft-worker
  isco08: "7317"
  onet: "27-1012.00"
  kldb: "93302"
  esco: http://data.europa.eu/esco/occupation/b9d03330-c71c-4827-8797-3e96249d54db
  about: Makes carved, woven and other handicraft goods.
  en: Artisan | Craftsperson | Woodcarver | Basket Maker | Handicraft Worker | Toymaker | Craft Maker | Craft Artist
  es: Artesano ~ Artesana | Tallista de madera | Cestero ~ Cestera | Artesano de la madera ~ Artesana de la madera | Juguetero artesanal ~ Juguetera artesanal
  de: Kunsthandwerker ~ Kunsthandwerkerin | Holzbildhauer ~ Holzbildhauerin | Korbflechter ~ Korbflechterin | Holzschnitzer ~ Holzschnitzerin | Holzspielzeugmacher ~ Holzspielzeugmacherin
  zh: 手工艺人 | 木雕师 | 竹编艺人 | 工艺品制作工 | 手作職人
  essential: wood-carving, hand-tools, wood-finishing, wood-types, hand-weaving, sanding, design-sketching, adhesive-bonding
  optional: engraving, joinery, leatherworking, woodworking-machines, colour-matching, manual-dexterity, creativity, patience
- id: hand-weaver
  isco08: "7318"
  onet: "27-1012.00"
  kldb: "28122"
  esco: http://data.europa.eu/esco/occupation/02375132-3290-4221-bf55-d93ec61a3bf3
  about: Weaves and knits textiles and carpets by hand.
  en: Hand Weaver | Carpet Weaver | Hand Knitter | Textile Artisan | Rug Maker | Tapestry Weaver | Lace Maker | Handloom Weaver
  es: Tejedor artesanal ~ Tejedora artesanal | Artesano textil ~ Artesana textil | Tejedor de alfombras ~ Tejedora de alfombras | Encajero ~ Encajera | Tejedor a mano ~ Tejedora a mano
  de: Handweber ~ Handweberin | Teppichknüpfer ~ Teppichknüpferin | Textilgestalter im Handwerk ~ Textilgestalterin im Handwerk | Handstricker ~ Handstrickerin | Klöppler ~ Klöpplerin
  zh: 手工编织工 | 地毯编织工 | 织锦艺人 | 手織師 | 手工编结工
  essential: hand-weaving, fabric-knowledge, yarn-spinning, textile-dyeing, hand-sewing, embroidery, colour-matching, loom-operation
  optional: design-sketching, fabric-cutting, visual-inspection, leatherworking, ironing, manual-dexterity, creativity, patience
- id: candle-maker
  isco08: "7319"
  onet: "51-9195.00"
  kldb: "93352"
  esco: http://data.europa.eu/esco/occupation/e148e1ed-4f46-40a7-95c9-d6914f664f17
  about: Makes candles, soap and similar goods by hand.
  en: Candle Maker | Candle Pourer | Wax Chandler | Artisan Soap Maker | Candle Dipper | Wax Modeller | Candle Decorator | Incense Maker
  es: Cerero ~ Cerera | Artesano de velas ~ Artesana de velas | Fabricante de velas | Jabonero artesanal ~ Jabonera artesanal | Elaborador de velas aromáticas ~ Elaboradora de velas aromáticas
  de: Kerzenhersteller ~ Kerzenherstellerin | Wachszieher ~ Wachszieherin | Wachsbildner ~ Wachsbildnerin | Kerzenzieher ~ Kerzenzieherin | Seifensieder ~ Seifensiederin
  zh: 蜡烛制作工 | 香薰蜡烛师 | 手工皂制作师 | 制香师 | 蠟燭職人
  essential: candle-making, batch-mixing, weighing-and-dosing, colour-matching, manual-dexterity, visual-inspection, creativity, attention-to-detail
  optional: hand-packing, product-labelling, chemical-safety, retail-sales, customer-advice, patience, independent-working
- id: sports-equipment-technician
  isco08: "7319"
  onet: "49-9099.00"
  kldb: "25132"
  esco: http://data.europa.eu/esco/occupation/1d70e660-1114-41c6-926a-053541460d88
  about: Tunes and repairs skis, rackets, gym machines and other sports gear.
  en: Sports Equipment Technician | Ski Technician | Racket Stringer | Fitness Equipment Technician | Golf Club Repairer | Ski Boot Fitter | Gym Equipment Engineer | Bowling Mechanic
  es: Técnico de material deportivo ~ Técnica de material deportivo | Técnico de taller de esquí ~ Técnica de taller de esquí | Encordador de raquetas ~ Encordadora de raquetas | Técnico de máquinas de gimnasio ~ Técnica de máquinas de gimnasio | Reparador de esquís ~ Reparadora de esquís
  de: Servicetechniker Sportgeräte ~ Servicetechnikerin Sportgeräte | Skiservicetechniker ~ Skiservicetechnikerin | Servicetechniker Fitnessgeräte ~ Servicetechnikerin Fitnessgeräte | Sportgerätemonteur ~ Sportgerätemonteurin | Skimonteur ~ Skimonteurin
  zh: 体育器材维修员 | 健身器材维修工 | 雪具维修师 | 球拍穿线师 | 健身器材安装师傅
  essential: minor-repairs, mechanical-fault-finding, hand-tools, preventive-maintenance, mechanical-assembly, customer-advice, functional-checks, manual-dexterity
  optional: adhesive-bonding, sanding, product-knowledge, electrical-fault-finding, service-reports, rental-agreements, driving-licence-b
- id: camera-repairer
  isco08: "7311"
  onet: "49-9061.00"
  kldb: "24512"
  about: Repairs and adjusts cameras, lenses and other photographic equipment.
  en: Camera Repairer | Camera Repairman | Photographic Equipment Technician | Lens Repair Technician | Camera Service Technician | Photo Equipment Repairer | Projector Repairer | Film Camera Restorer | Camera Repair Technician | Camera Technician | Digital Camera Repair Technician | Cine Lens Technician | Minilab Service Technician | Camera Mechanic
  es: Reparador de cámaras ~ Reparadora de cámaras | Técnico de equipos fotográficos ~ Técnica de equipos fotográficos | Reparador de objetivos ~ Reparadora de objetivos | Mecánico de cámaras ~ Mecánica de cámaras
  de: Kameramechaniker ~ Kameramechanikerin | Fotomechaniker ~ Fotomechanikerin | Servicetechniker Fotogeräte ~ Servicetechnikerin Fotogeräte | Objektivmechaniker ~ Objektivmechanikerin
  zh: 照相机维修工 | 相机维修师 | 镜头维修师 | 摄影器材维修员
  essential: precision-mechanics, electronics-repair, optics, calibration, soldering, bench-fitting, precision-measuring-tools, blueprint-reading, metal-turning, small-parts-assembly
  optional: precision-grinding, microscope-work, fixture-building, metal-polishing, manual-dexterity
