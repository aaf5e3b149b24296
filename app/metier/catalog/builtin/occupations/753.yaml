- id: tailor
  isco08: "7531"
  esco: http://data.europa.eu/esco/occupation/978ae3a2-0831-415a-8396-b84dde656fc5
  about: Makes and alters garments to measure.
  en: Tailor | Dressmaker | Seamstress | Alterations Tailor | Bespoke Tailor | Costume Maker | Bridal Seamstress | Milliner
  es: Sastre ~ Sastra | Modisto ~ Modista | Costurero ~ Costurera | Arreglista de ropa | Modisto de novias ~ Modista de novias
  de: Schneider ~ Schneiderin | Maßschneider ~ Maßschneiderin | Änderungsschneider ~ Änderungsschneiderin | Damenschneider ~ Damenschneiderin | Kostümschneider ~ Kostümschneiderin
  zh: 裁缝 | 服装定制师 | 改衣师 | 量体师 | 样衣工 | 裁縫師
  essential: tailoring, garment-alterations, hand-sewing, industrial-sewing, pattern-making, fabric-cutting, fabric-knowledge, ironing, overlock
  optional: embroidery, pattern-grading, design-sketching, leatherworking, customer-service, manual-dexterity, attention-to-detail, creativity
- id: pattern-maker
  isco08: "7532"
  esco: http://data.europa.eu/esco/occupation/18232485-5f8b-4c53-80f2-3d9f8f9d0e20
  about: Drafts and grades garment patterns and cuts fabric.
  en: Pattern Maker | Pattern Cutter | Garment Cutter | Pattern Grader | Fabric Cutter | Apparel CAD Technician | Marker Maker
  es: Patronista | Cortador textil ~ Cortadora textil | Modelista de confección | Patronista industrial
  de: Schnittmacher ~ Schnittmacherin | Schnitttechniker ~ Schnitttechnikerin | Modellmacher Bekleidung ~ Modellmacherin Bekleidung | Zuschneider ~ Zuschneiderin
  zh: 服装制版师 | 打版师 | 纸样师 | 裁剪工 | 放码师 | 服裝打版師
  essential: pattern-making, pattern-grading, apparel-cad, fabric-cutting, fabric-knowledge, measuring-and-marking, tailoring, technical-specifications, industrial-sewing
  optional: garment-alterations, material-estimating, adobe-illustrator, design-sketching, hand-sewing, visual-inspection, attention-to-detail, numeracy
- id: embroiderer
  isco08: "7533"
  esco: http://data.europa.eu/esco/occupation/7324e9f5-0f94-497e-af2f-42142e939a94
  about: Embroiders, sews and mends textiles.
  en: Embroiderer | Hand Embroiderer | Textile Mender | Hand Sewer | Curtain Maker
  es: Bordador ~ Bordadora | Zurcidor ~ Zurcidora | Cortinero ~ Cortinera
  de: Sticker ~ Stickerin | Handsticker ~ Handstickerin | Gardinennäher ~ Gardinennäherin | Kunststopfer ~ Kunststopferin
  zh: 绣花工 | 刺绣师 | 绣娘 | 手缝工 | 织补工
  essential: embroidery, hand-sewing, fabric-knowledge, industrial-sewing, fabric-cutting, colour-matching, garment-alterations, visual-inspection
  optional: ironing, design-sketching, pattern-making, hand-weaving, machine-setup, manual-dexterity, patience, attention-to-detail
- id: upholsterer
  isco08: "7534"
  esco: http://data.europa.eu/esco/occupation/95a89206-4dc8-4753-a5d9-bc14a0e5f7ca
  about: Pads and covers furniture and vehicle seats.
  en: Upholsterer | Furniture Upholsterer | Auto Upholsterer | Vehicle Trimmer | Reupholsterer | Mattress Maker
  es: Tapicero ~ Tapicera | Tapicero de muebles ~ Tapicera de muebles | Tapicero de vehículos ~ Tapicera de vehículos | Colchonero ~ Colchonera
  de: Polsterer ~ Polsterin | Raumausstatter ~ Raumausstatterin | Fahrzeugsattler ~ Fahrzeugsattlerin | Sattler ~ Sattlerin
  zh: 软体家具工 | 沙发扪工 | 软包工 | 沙发翻新师傅 | 汽车内饰包覆工
  essential: upholstery, fabric-cutting, industrial-sewing, hand-sewing, fabric-knowledge, leatherworking, measuring-and-marking, hand-tools, adhesive-bonding
  optional: pattern-making, furniture-assembly, wood-finishing, material-estimating, visual-inspection, manual-handling, manual-dexterity, attention-to-detail
- id: tanner
  isco08: "7535"
  esco: http://data.europa.eu/esco/occupation/1ce76c3b-edee-41b4-88c2-5db9b70d8bf0
  about: Turns hides and skins into leather.
  en: Tanner | Tannery Worker | Leather Dresser | Pelt Dresser | Leather Finisher
  es: Curtidor ~ Curtidora | Operario de curtiduría ~ Operaria de curtiduría | Acabador de pieles ~ Acabadora de pieles
  de: Gerber ~ Gerberin | Fachkraft für Lederherstellung und Gerbereitechnik | Lederzurichter ~ Lederzurichterin
  zh: 制革工 | 鞣制工 | 皮革加工工 | 皮革涂饰工
  essential: tanning, batch-mixing, chemical-safety, product-sorting, machine-operation, colour-matching, visual-inspection, leatherworking
  optional: process-monitoring, spray-painting, production-records, ppe, manual-handling, knife-sharpening, physical-fitness
- id: shoemaker
  isco08: "7536"
  esco: http://data.europa.eu/esco/occupation/f8e76759-811e-4b39-9adf-3e77429cff8f
  about: Makes and repairs shoes and leather goods.
  en: Shoemaker | Cobbler | Shoe Repairer | Bootmaker | Leather Goods Maker | Orthopaedic Shoemaker | Leather Craftsman
  es: Zapatero ~ Zapatera | Reparador de calzado ~ Reparadora de calzado | Marroquinero ~ Marroquinera | Talabartero ~ Talabartera
  de: Schuhmacher ~ Schuhmacherin | Schuster ~ Schusterin | Orthopädieschuhmacher ~ Orthopädieschuhmacherin | Feintäschner ~ Feintäschnerin
  zh: 鞋匠 | 修鞋师傅 | 制鞋师 | 皮具师傅 | 皮具护理师
  essential: shoemaking, leatherworking, hand-sewing, adhesive-bonding, industrial-sewing, pattern-making, hand-tools, sanding, measuring-and-marking
  optional: colour-matching, stain-removal, key-cutting, visual-inspection, customer-service, manual-dexterity, attention-to-detail
