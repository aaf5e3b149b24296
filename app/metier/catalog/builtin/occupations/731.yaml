- id: watchmaker
  isco08: "7311"
  esco: http://data.europa.eu/esco/occupation/11eb55d3-4dbe-45c5-a6ce-f04ae843c938
  about: Makes and repairs watches, clocks and precision instruments.
  en: Watchmaker | Watch Repairer | Clockmaker | Horologist | Watch Technician | Precision Instrument Maker
  es: Relojero ~ Relojera | Técnico de relojería ~ Técnica de relojería | Reparador de relojes ~ Reparadora de relojes | Mecánico de precisión ~ Mecánica de precisión
  de: Uhrmacher ~ Uhrmacherin | Uhrmachermeister ~ Uhrmachermeisterin | Feinmechaniker ~ Feinmechanikerin | Chirurgiemechaniker ~ Chirurgiemechanikerin
  zh: 钟表维修师 | 修表师傅 | 制表师 | 钟表匠 | 精密仪器修理工 | 鐘錶技師
  essential: watch-repair, precision-mechanics, mechanical-fault-finding, mechanical-assembly, calibration, lubrication, metal-polishing, precision-measuring-tools, hand-tools
  optional: metal-turning, engraving, soldering, spare-parts-management, service-reports, manual-dexterity, attention-to-detail, patience
- id: musical-instrument-maker
  isco08: "7312"
  esco: http://data.europa.eu/esco/occupation/3c1b7871-87f9-427b-adcb-fe16be8f9f24
  about: Builds, repairs and tunes musical instruments.
  en: Musical Instrument Maker | Luthier | Piano Tuner | Piano Technician | Guitar Technician | Violin Maker | Organ Builder
  es: Constructor de instrumentos musicales ~ Constructora de instrumentos musicales | Lutier | Afinador de pianos ~ Afinadora de pianos | Guitarrero ~ Guitarrera
  de: Musikinstrumentenbauer ~ Musikinstrumentenbauerin | Klavierbauer ~ Klavierbauerin | Geigenbauer ~ Geigenbauerin | Klavierstimmer ~ Klavierstimmerin | Orgelbauer ~ Orgelbauerin
  zh: 乐器制作师 | 钢琴调律师 | 制琴师 | 乐器维修师 | 鋼琴調音師
  essential: instrument-making, instrument-tuning, wood-types, wood-finishing, joinery, hand-tools, acoustics, adhesive-bonding, sanding
  optional: wood-carving, precision-mechanics, playing-instruments, music-theory, soldering, manual-dexterity, patience, attention-to-detail
- id: goldsmith
  isco08: "7313"
  esco: http://data.europa.eu/esco/occupation/8a007cd3-ba40-4c55-b238-587bd59e74b2
  about: Makes and repairs jewellery in precious metals and stones.
  en: Goldsmith | Jeweller | Bench Jeweler | Silversmith | Stone Setter | Jewellery Maker | Diamond Cutter | Jewelry Repairer
  es: Joyero ~ Joyera | Orfebre | Engastador ~ Engastadora | Platero ~ Platera | Sacador de fuego ~ Sacadora de fuego
  de: Goldschmied ~ Goldschmiedin | Silberschmied ~ Silberschmiedin | Edelsteinfasser ~ Edelsteinfasserin | Juwelier ~ Juwelierin
  zh: 金银首饰工 | 金匠 | 首饰镶嵌师 | 执模师傅 | 珠宝起版师 | 金工師傅
  essential: goldsmithing, stone-setting, brazing, metal-polishing, engraving, metal-casting, metal-properties, hand-tools, precision-measuring-tools
  optional: electroplating, rhino, design-sketching, 3d-printing, visual-inspection, manual-dexterity, attention-to-detail, creativity
- id: potter
  isco08: "7314"
  esco: http://data.europa.eu/esco/occupation/97896345-d102-4549-97a5-8851979e6938
  about: Shapes, glazes and fires ceramic ware.
  en: Potter | Ceramicist | Production Potter | Ceramic Caster | Pottery Maker | Studio Potter
  es: Alfarero ~ Alfarera | Ceramista | Artesano ceramista ~ Artesana ceramista
  de: Keramiker ~ Keramikerin | Töpfer ~ Töpferin | Scheibentöpfer ~ Scheibentöpferin
  zh: 陶艺师 | 陶工 | 拉坯师傅 | 陶瓷成型工 | 陶藝師
  essential: pottery, kiln-firing, batch-mixing, colour-matching, hand-tools, visual-inspection, design-sketching, sculpture
  optional: engraving, sanding, hand-packing, drawing, chemical-safety, manual-dexterity, creativity, patience
- id: glassblower
  isco08: "7315"
  esco: http://data.europa.eu/esco/occupation/64a68a43-24be-4929-95ce-5b14617199d1
  about: Forms, cuts and finishes glass by hand.
  en: Glassblower | Glassmaker | Glass Cutter | Scientific Glassblower | Lampworker | Glass Grinder
  es: Soplador de vidrio ~ Sopladora de vidrio | Artesano del vidrio ~ Artesana del vidrio | Cortador de vidrio ~ Cortadora de vidrio
  de: Glasbläser ~ Glasbläserin | Glasmacher ~ Glasmacherin | Glasapparatebauer ~ Glasapparatebauerin | Glasveredler ~ Glasveredlerin
  zh: 玻璃吹制工 | 玻璃灯工 | 玻璃切割工 | 玻璃磨边工 | 琉璃師傅
  essential: glassblowing, glass-cutting, kiln-firing, engraving, hand-tools, visual-inspection, measuring-and-marking, ppe
  optional: precision-grinding, abrasive-blasting, colour-matching, design-sketching, blueprint-reading, manual-dexterity, creativity, patience
- id: sign-maker
  isco08: "7316"
  esco: http://data.europa.eu/esco/occupation/a1b4eb5e-45d4-441b-a7e8-795ac5cf6fbf
  about: Makes and installs signs, lettering and vehicle graphics.
  en: Sign Maker | Signwriter | Sign Installer | Vinyl Applicator | Vehicle Wrapper | Engraver | Sign Fabricator
  es: Rotulista | Instalador de vinilos ~ Instaladora de vinilos | Montador de rótulos ~ Montadora de rótulos | Grabador de placas ~ Grabadora de placas
  de: Werbetechniker ~ Werbetechnikerin | Schilder- und Lichtreklamehersteller ~ Schilder- und Lichtreklameherstellerin | Folierer ~ Foliererin | Graveur ~ Graveurin
  zh: 广告标识制作工 | 广告安装工 | 广告制作师傅 | 汽车贴膜技师 | 刻字工 | 招牌師傅
  essential: sign-making, vinyl-wrapping, digital-printing, engraving, measuring-and-marking, surface-preparation, power-tools, coreldraw, adobe-illustrator
  optional: lighting-installation, spray-painting, laser-cutting, typography, working-at-height, driving-licence-b, manual-dexterity, attention-to-detail
- id: craft-worker
  isco08: "7317"
  esco: http://data.europa.eu/esco/occupation/b9d03330-c71c-4827-8797-3e96249d54db
  about: Makes carved, woven and other handicraft goods.
  en: Artisan | Craftsperson | Woodcarver | Basket Maker | Handicraft Worker | Toymaker | Craft Maker
  es: Artesano ~ Artesana | Tallista de madera | Cestero ~ Cestera | Artesano de la madera ~ Artesana de la madera
  de: Kunsthandwerker ~ Kunsthandwerkerin | Holzbildhauer ~ Holzbildhauerin | Korbflechter ~ Korbflechterin | Holzschnitzer ~ Holzschnitzerin
  zh: 手工艺人 | 木雕师 | 竹编艺人 | 工艺品制作工 | 手作職人
  essential: wood-carving, hand-tools, wood-finishing, wood-types, hand-weaving, sanding, design-sketching, adhesive-bonding
  optional: engraving, joinery, leatherworking, woodworking-machines, colour-matching, manual-dexterity, creativity, patience
- id: hand-weaver
  isco08: "7318"
  esco: http://data.europa.eu/esco/occupation/02375132-3290-4221-bf55-d93ec61a3bf3
  about: Weaves and knits textiles and carpets by hand.
  en: Hand Weaver | Carpet Weaver | Hand Knitter | Textile Artisan | Rug Maker | Tapestry Weaver
  es: Tejedor artesanal ~ Tejedora artesanal | Artesano textil ~ Artesana textil | Tejedor de alfombras ~ Tejedora de alfombras
  de: Handweber ~ Handweberin | Teppichknüpfer ~ Teppichknüpferin | Textilgestalter im Handwerk ~ Textilgestalterin im Handwerk
  zh: 手工编织工 | 地毯编织工 | 织锦艺人 | 手織師
  essential: hand-weaving, fabric-knowledge, yarn-spinning, textile-dyeing, hand-sewing, embroidery, colour-matching, loom-operation
  optional: design-sketching, fabric-cutting, visual-inspection, leatherworking, ironing, manual-dexterity, creativity, patience
