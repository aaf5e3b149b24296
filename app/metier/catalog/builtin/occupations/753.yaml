- id: tailor
  isco08: "7531"
  onet: "51-6052.00"
  kldb: "28222"
  esco: http://data.europa.eu/esco/occupation/978ae3a2-0831-415a-8396-b84dde656fc5
  about: Makes and alters garments to measure.
  en: Tailor | Dressmaker | Seamstress | Alterations Tailor | Bespoke Tailor | Costume Maker | Bridal Seamstress | Milliner | Alterations Specialist | Alterations Sewer | Alterations Seamstress | Garment Fitter | Custom Tailor | Alterations Associate | Master Tailor | Suit Maker | Fitter Tailor | Custom Clothier | Gown Maker
  es: Sastre ~ Sastra | Modisto ~ Modista | Costurero ~ Costurera | Arreglista de ropa | Modisto de novias ~ Modista de novias
  de: Schneider ~ Schneiderin | Maßschneider ~ Maßschneiderin | Änderungsschneider ~ Änderungsschneiderin | Damenschneider ~ Damenschneiderin | Kostümschneider ~ Kostümschneiderin | Bekleidungsgestalter ~ Bekleidungsgestalterin
  zh: 裁缝 | 服装定制师 | 改衣师 | 量体师 | 样衣工 | 裁縫師
  essential: tailoring, garment-alterations, hand-sewing, industrial-sewing, pattern-making, fabric-cutting, fabric-knowledge, ironing, overlock
  optional: embroidery, pattern-grading, design-sketching, leatherworking, customer-service, manual-dexterity, attention-to-detail, creativity
- id: pattern-maker
  isco08: "7532"
  onet: "51-6092.00"
  kldb: "28222"
  esco: http://data.europa.eu/esco/occupation/18232485-5f8b-4c53-80f2-3d9f8f9d0e20
  about: Drafts and grades garment patterns and cuts fabric.
  en: Pattern Maker | Pattern Cutter | Pattern Grader | Apparel CAD Technician | Marker Maker | Garment Patternmaker | 3D Pattern Designer | Apparel Pattern Technologist | Apparel Patternmaker | First Patternmaker | Production Patternmaker | Pattern Digitizer | Grader Marker
  es: Patronista | Modelista de confección | Patronista industrial | Escalador de patrones ~ Escaladora de patrones | Moldista textil | Patronista digital
  de: Schnittmacher ~ Schnittmacherin | Schnitttechniker ~ Schnitttechnikerin | Modellmacher Bekleidung ~ Modellmacherin Bekleidung | Schnittdirektrice | Gradierer ~ Gradiererin
  zh: 服装制版师 | 打版师 | 纸样师 | 放码师 | 服裝打版師
  essential: pattern-making, pattern-grading, apparel-cad, fabric-cutting, fabric-knowledge, measuring-and-marking, tailoring, technical-specifications, industrial-sewing
  optional: garment-alterations, material-estimating, adobe-illustrator, design-sketching, hand-sewing, visual-inspection, attention-to-detail, numeracy
- id: garment-cutter
  isco08: "7532"
  onet: "51-6062.00"
  kldb: "28222"
  esco: http://data.europa.eu/esco/occupation/928dd410-c74b-4dab-94b8-fcbdcf541bd1
  about: Spreads and cuts fabric into the pieces of a pattern.
  en: Garment Cutter | Fabric Cutter | Cutting Room Operator | Fabric Spreader | Textile Cutter | Sample Cutter | Gerber Cutter Operator | Cloth Cutter | Textile Cutting Machine Operator | Fabric Die Cutter | Band Knife Cutter | Upholstery Cutter | Fabric Slitter
  es: Cortador textil ~ Cortadora textil | Cortador de tela ~ Cortadora de tela | Extendedor de tela ~ Extendedora de tela | Operario de corte de confección ~ Operaria de corte de confección | Cortador de prendas ~ Cortadora de prendas
  de: Zuschneider ~ Zuschneiderin | Textilzuschneider ~ Textilzuschneiderin | Stoffzuschneider ~ Stoffzuschneiderin | Mitarbeiter Zuschnitt Textil ~ Mitarbeiterin Zuschnitt Textil | Cutterbediener ~ Cutterbedienerin
  zh: 裁剪工 | 裁床工 | 拉布工 | 电剪工 | 裁剪師傅
  essential: fabric-cutting, fabric-knowledge, measuring-and-marking, machine-operation, visual-inspection, work-instructions, manual-dexterity, attention-to-detail
  optional: apparel-cad, pattern-making, pattern-grading, industrial-sewing, product-labelling, operator-maintenance, numeracy
- id: embroiderer
  isco08: "7533"
  onet: "51-6051.00"
  kldb: "28112"
  esco: http://data.europa.eu/esco/occupation/7324e9f5-0f94-497e-af2f-42142e939a94
  about: Embroiders, sews and mends textiles.
  en: Embroiderer | Hand Embroiderer | Textile Mender | Hand Sewer | Invisible Mender | Quilter | Beader | Needleworker | Hand Stitcher | Hand Quilter | Reweaver | Hand Baster | Hand Hemmer
  es: Bordador ~ Bordadora | Zurcidor ~ Zurcidora | Bordador a mano ~ Bordadora a mano | Remendador ~ Remendadora | Costurero a mano ~ Costurera a mano
  de: Sticker ~ Stickerin | Handsticker ~ Handstickerin | Kunststopfer ~ Kunststopferin | Kunststicker ~ Kunststickerin | Handnäher ~ Handnäherin
  zh: 绣花工 | 刺绣师 | 绣娘 | 手缝工 | 织补工
  essential: embroidery, hand-sewing, fabric-knowledge, industrial-sewing, fabric-cutting, colour-matching, garment-alterations, visual-inspection
  optional: ironing, design-sketching, pattern-making, hand-weaving, machine-setup, manual-dexterity, patience, attention-to-detail, curtain-making
- id: upholsterer
  isco08: "7534"
  onet: "51-6093.00"
  kldb: "28242"
  esco: http://data.europa.eu/esco/occupation/95a89206-4dc8-4753-a5d9-bc14a0e5f7ca
  about: Pads and covers furniture and vehicle seats.
  en: Upholsterer | Furniture Upholsterer | Reupholsterer | Mattress Maker | Sofa Upholsterer | Frame Upholsterer | Cushion Maker | Upholstery Technician | Tufter | Upholstery Trimmer | Spring Tier | Chair Upholsterer | Custom Upholsterer | Inside Upholsterer | Outside Upholsterer | Booth Upholsterer
  es: Tapicero ~ Tapicera | Tapicero de muebles ~ Tapicera de muebles | Colchonero ~ Colchonera | Tapicero de sofás ~ Tapicera de sofás | Oficial de tapicería
  de: Polsterer ~ Polsterin | Möbelpolsterer ~ Möbelpolsterin | Industriepolsterer ~ Industriepolsterin | Polstermeister ~ Polstermeisterin | Matratzenmacher ~ Matratzenmacherin
  zh: 软体家具工 | 沙发扪工 | 软包工 | 沙发翻新师傅 | 床垫制作工
  essential: upholstery, fabric-cutting, industrial-sewing, hand-sewing, fabric-knowledge, leatherworking, measuring-and-marking, hand-tools, adhesive-bonding
  optional: pattern-making, furniture-assembly, wood-finishing, material-estimating, visual-inspection, manual-handling, manual-dexterity, attention-to-detail, curtain-making, saddlery
- id: soft-furnisher
  isco08: "7534"
  onet: "51-6093.00"
  kldb: "93232"
  about: Fits out rooms with curtains, wall coverings, flooring and upholstery.
  en: Soft Furnisher | Curtain Maker | Drapery Maker | Soft Furnishings Maker | Drapery Workroom Seamstress | Roman Blind Maker | Slipcover Maker | Interior Textile Fitter
  es: Cortinero ~ Cortinera | Confeccionista de cortinas | Tapicero decorador ~ Tapicera decoradora | Confeccionista de textil hogar | Entelador ~ Enteladora
  de: Raumausstatter ~ Raumausstatterin | Gardinennäher ~ Gardinennäherin | Polster- und Dekorationsnäher ~ Polster- und Dekorationsnäherin | Raumausstattermeister ~ Raumausstattermeisterin | Tapezierer und Dekorateur ~ Tapeziererin und Dekorateurin
  zh: 窗帘制作工 | 布艺加工师傅 | 软装制作工 | 窗帘车工 | 布艺软装师傅
  essential: curtain-making, upholstery, fabric-knowledge, site-measurement, blind-installation, industrial-sewing, wallpapering, floor-laying
  optional: fabric-cutting, carpet-fitting, furnishing-selection, customer-advice, colour-theory, driving-licence-b, manual-dexterity
- id: vehicle-trimmer
  isco08: "7534"
  onet: "51-6093.00"
  kldb: "28322"
  esco: http://data.europa.eu/esco/occupation/c9874f14-5474-43f6-b4a2-77a94f9abfb3
  about: Makes and repairs the seats, linings and hoods of vehicles and boats.
  en: Vehicle Trimmer | Auto Upholsterer | Coach Trimmer | Marine Upholsterer | Aircraft Interior Technician | Automotive Trim Technician | Seat Trimmer | Convertible Top Installer | Headliner Installer | Aircraft Upholsterer | Boat Upholsterer | Seat Cover Installer
  es: Tapicero de vehículos ~ Tapicera de vehículos | Tapicero automotriz ~ Tapicera automotriz | Tapicero náutico ~ Tapicera náutica | Guarnecedor de automóviles ~ Guarnecedora de automóviles | Tapicero de asientos ~ Tapicera de asientos
  de: Fahrzeugsattler ~ Fahrzeugsattlerin | Autosattler ~ Autosattlerin | Fahrzeuginnenausstatter ~ Fahrzeuginnenausstatterin | Fahrzeugpolsterer ~ Fahrzeugpolsterin | Bootssattler ~ Bootssattlerin
  zh: 汽车内饰包覆工 | 汽车座椅包皮师傅 | 汽车内饰改装师 | 汽车内饰翻新技师 | 汽車皮椅師傅
  essential: upholstery, industrial-sewing, leatherworking, fabric-cutting, pattern-making, adhesive-bonding, hand-tools, manual-dexterity
  optional: fabric-knowledge, hand-sewing, saddlery, vehicle-accessory-fitting, visual-inspection, customer-advice, attention-to-detail
- id: tanner
  isco08: "7535"
  onet: "51-6099.00"
  kldb: "28312"
  esco: http://data.europa.eu/esco/occupation/1ce76c3b-edee-41b4-88c2-5db9b70d8bf0
  about: Turns hides and skins into leather.
  en: Tanner | Tannery Worker | Leather Dresser | Pelt Dresser | Leather Finisher | Currier | Hide Grader | Fellmonger | Hide Salter | Fur Dresser
  es: Curtidor ~ Curtidora | Operario de curtiduría ~ Operaria de curtiduría | Acabador de pieles ~ Acabadora de pieles | Peletero ~ Peletera | Zurrador ~ Zurradora
  de: Gerber ~ Gerberin | Fachkraft für Lederherstellung und Gerbereitechnik | Lederzurichter ~ Lederzurichterin | Kürschner ~ Kürschnerin | Lederfärber ~ Lederfärberin
  zh: 制革工 | 鞣制工 | 皮革加工工 | 皮革涂饰工 | 毛皮鞣制工
  essential: tanning, batch-mixing, chemical-safety, product-sorting, machine-operation, colour-matching, visual-inspection, leatherworking
  optional: process-monitoring, spray-painting, production-records, ppe, manual-handling, knife-sharpening, physical-fitness
- id: shoemaker
  isco08: "7536"
  onet: "51-6041.00"
  kldb: "28332"
  esco: http://data.europa.eu/esco/occupation/f8e76759-811e-4b39-9adf-3e77429cff8f
  about: Makes and repairs shoes and leather goods.
  en: Shoemaker | Cobbler | Shoe Repairer | Bootmaker | Orthopaedic Shoemaker | Cordwainer | Bespoke Shoemaker | Shoe Repair Technician | Boot Repairer | Shoe Cobbler | Boot and Shoe Repairman | Shoe Repairman | Luggage Repairer | Saddle Repairer | Leather Tooler | Sole Stitcher | Custom Boot Maker
  es: Zapatero ~ Zapatera | Reparador de calzado ~ Reparadora de calzado | Zapatero ortopédico ~ Zapatera ortopédica | Zapatero a medida ~ Zapatera a medida | Zapatero remendón ~ Zapatera remendona
  de: Schuhmacher ~ Schuhmacherin | Schuster ~ Schusterin | Orthopädieschuhmacher ~ Orthopädieschuhmacherin | Maßschuhmacher ~ Maßschuhmacherin | Schuhreparateur ~ Schuhreparateurin
  zh: 鞋匠 | 修鞋师傅 | 制鞋师 | 皮具护理师 | 手工鞋匠
  essential: shoemaking, leatherworking, hand-sewing, adhesive-bonding, industrial-sewing, pattern-making, hand-tools, sanding, measuring-and-marking
  optional: colour-matching, stain-removal, key-cutting, visual-inspection, customer-service, manual-dexterity, attention-to-detail
- id: leather-goods-maker
  isco08: "7536"
  onet: "51-6041.00"
  kldb: "28322"
  esco: http://data.europa.eu/esco/occupation/72d03aad-2003-404e-ae71-a37206e3566b
  about: Cuts and stitches bags, belts, saddles and other leather goods.
  en: Leather Goods Maker | Leather Craftsman | Saddler | Leatherworker | Handbag Maker | Saddle Maker | Harness Maker | Leather Artisan
  es: Marroquinero ~ Marroquinera | Talabartero ~ Talabartera | Guarnicionero ~ Guarnicionera | Artesano del cuero ~ Artesana del cuero | Bolsero ~ Bolsera
  de: Sattler ~ Sattlerin | Feintäschner ~ Feintäschnerin | Täschner ~ Täschnerin | Reitsportsattler ~ Reitsportsattlerin | Lederwarenhersteller ~ Lederwarenherstellerin
  zh: 皮具师傅 | 皮具制作工 | 手袋工 | 皮匠 | 箱包制作工
  essential: leatherworking, hand-sewing, industrial-sewing, pattern-making, saddlery, adhesive-bonding, hand-tools, manual-dexterity
  optional: riveting, fabric-cutting, visual-inspection, design-sketching, luxury-goods, customer-advice, attention-to-detail
