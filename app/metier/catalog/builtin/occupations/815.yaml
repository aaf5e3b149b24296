- id: spinning-machine-operator
  isco08: "8151"
  onet: "51-6064.00"
  kldb: "28132"
  esco: http://data.europa.eu/esco/occupation/59bbece0-d1dc-4f4a-845e-1523f68afb2d
  about: Runs machines that spin and wind fibre into yarn.
  en: Spinning Machine Operator | Yarn Spinner | Winding Operator | Carding Operator | Doffer | Twister Operator | Ring Frame Operator | Cotton Gin Operator | Yarn Winder | Roving Frame Operator | Draw Frame Operator | Texturing Machine Operator | Open End Spinning Operator | Spooler Operator | Winder Operator | Ring Spinner | Cone Winder | Yarn Twister | Drawing Frame Tender | Cabler Operator | Spinning Doffer | Beamer | Quiller | Card Tender | Slubber Tender
  es: Hilandero ~ Hilandera | Operario de hilatura ~ Operaria de hilatura | Operador de bobinadora textil ~ Operadora de bobinadora textil | Operario de cardas ~ Operaria de cardas | Conero ~ Conera
  de: Spinnereiarbeiter ~ Spinnereiarbeiterin | Maschinenführer Spinnerei ~ Maschinenführerin Spinnerei | Spuler ~ Spulerin | Zwirner ~ Zwirnerin | Garnhersteller ~ Garnherstellerin
  zh: 纺纱工 | 细纱挡车工 | 络筒工 | 梳棉工 | 紡紗作業員
  essential: yarn-spinning, machine-operation, fabric-knowledge, machine-feeding, process-monitoring, visual-inspection, operator-maintenance, production-records
  optional: machine-setup, in-process-checks, textile-technology, work-instructions, ppe, manual-dexterity, reliability
- id: textile-machine-operator
  isco08: "8152"
  onet: "51-6063.00"
  kldb: "28122"
  esco: http://data.europa.eu/esco/occupation/2b136e51-154b-4cb2-8130-f73228f14b11
  about: Runs looms and knitting machines.
  en: Textile Machine Operator | Weaver | Loom Operator | Knitting Machine Operator | Textile Worker | Tufting Operator | Warper | Loom Fixer | Circular Knitter | Knitter Operator | Weaving Machine Operator | Warp Knit Operator | Loom Technician | Creeler | Knitting Technician | Hosiery Knitter | Jacquard Loom Weaver | Tricot Knitter | Sock Knitter | Warp Tying Operator | Rapier Loom Operator | Flat Knitter | Narrow Fabric Weaver | Smash Hand
  es: Operario textil ~ Operaria textil | Tejedor ~ Tejedora | Operador de telar ~ Operadora de telar | Operario de tejeduría ~ Operaria de tejeduría | Urdidor ~ Urdidora
  de: Textilmaschinenführer ~ Textilmaschinenführerin | Weber ~ Weberin | Produktionsmechaniker Textil ~ Produktionsmechanikerin Textil | Maschinenstricker ~ Maschinenstrickerin | Textiltechnologe Weberei ~ Textiltechnologin Weberei
  zh: 织布工 | 挡车工 | 纺织工 | 针织工 | 横机工 | 織布技術員
  essential: loom-operation, machine-operation, fabric-knowledge, machine-setup, visual-inspection, machine-feeding, operator-maintenance, process-monitoring, production-records
  optional: yarn-spinning, textile-technology, in-process-checks, lubrication, work-instructions, manual-dexterity, attention-to-detail, machine-knitting
- id: sewing-machine-operator
  isco08: "8153"
  onet: "51-6031.00"
  kldb: "28222"
  esco: http://data.europa.eu/esco/occupation/7d4266b3-2108-4330-b27b-430a96012c21
  about: Sews garments and other goods on industrial machines.
  en: Sewing Machine Operator | Sewing Machinist | Industrial Sewer | Garment Worker | Stitcher | Embroidery Machine Operator | Overlock Operator | Sample Machinist | Sewing Operator | Serger Operator | Zipper Setter | Hemmer | Bartack Operator | Production Sewer | Single Needle Operator | Sample Sewer | Coverstitch Operator | Sleeve Setter | Buttonhole Machine Operator | Industrial Seamstress | Blindstitch Operator | Pocket Setter | Collar Setter | Canvas Sewer | Upholstery Sewer
  es: Operario de confección ~ Operaria de confección | Costurero industrial ~ Costurera industrial | Maquinista de confección | Operario de máquina plana ~ Operaria de máquina plana | Remallador ~ Remalladora | Overlockista
  de: Näher ~ Näherin | Industrienäher ~ Industrienäherin | Textil- und Modenäher ~ Textil- und Modenäherin | Maschinennäher ~ Maschinennäherin | Konfektionsnäher ~ Konfektionsnäherin
  zh: 缝纫工 | 车缝工 | 平车工 | 车位工 | 服装车工 | 电车工 | 車縫作業員
  essential: industrial-sewing, overlock, fabric-knowledge, fabric-cutting, visual-inspection, work-instructions, machine-setup, hand-sewing
  optional: series-production, embroidery, ironing, garment-alterations, leatherworking, operator-maintenance, hand-packing, manual-dexterity, attention-to-detail, production-targets
- id: textile-dyer
  isco08: "8154"
  onet: "51-6061.00"
  kldb: "28142"
  esco: http://data.europa.eu/esco/occupation/884beda8-d242-4fc3-a097-dc11098a7c3d
  about: Runs machines that bleach, dye and finish fabric.
  en: Textile Dyer | Dye House Operator | Dyeing Machine Operator | Fabric Finisher | Stenter Operator | Bleaching Operator | Jet Dye Operator | Textile Finishing Operator | Dye Range Operator | Beck Operator | Bleach Range Operator | Skein Dyer | Tenter Frame Operator | Dye Machine Operator | Jig Dyer | Yarn Dyer | Dye Tub Operator | Cloth Bleacher | Dye Weigher | Piece Dyer | Package Dye Operator | Garment Dyer | Dye Beck Tender
  es: Tintorero textil ~ Tintorera textil | Operario de tintura ~ Operaria de tintura | Operario de acabados textiles ~ Operaria de acabados textiles | Teñidor ~ Teñidora | Operario de rame ~ Operaria de rame
  de: Textilveredler ~ Textilveredlerin | Färber ~ Färberin | Produktveredler Textil ~ Produktveredlerin Textil | Textilfärber ~ Textilfärberin | Textilausrüster ~ Textilausrüsterin
  zh: 染色工 | 印染工 | 定型工 | 染缸操作工 | 染整技術員
  essential: textile-dyeing, colour-matching, batch-mixing, fabric-knowledge, machine-operation, process-monitoring, chemical-safety, visual-inspection
  optional: screen-printing, production-records, operator-maintenance, product-sampling, textile-technology, ppe, attention-to-detail, textile-printing
- id: leather-machine-operator
  isco08: "8155"
  onet: "51-6099.00"
  kldb: "28312"
  esco: http://data.europa.eu/esco/occupation/3da8ee8c-ab60-4feb-ab5b-3ba31ef9ec1f
  about: Runs the machines that flesh, split, dye and finish hides and pelts.
  en: Leather Processing Machine Operator | Tannery Machine Operator | Fleshing Machine Operator | Hide Splitting Operator | Tanning Drum Operator | Leather Buffing Operator | Fur Preparing Machine Operator | Leather Shaving Operator
  es: Operador de máquinas de curtido ~ Operadora de máquinas de curtido | Descarnador de pieles ~ Descarnadora de pieles | Operario de bombos de curtición ~ Operaria de bombos de curtición | Rebajador de pieles ~ Rebajadora de pieles | Divididor de cueros ~ Divididora de cueros
  de: Maschinenbediener Lederherstellung ~ Maschinenbedienerin Lederherstellung | Gerbereiarbeiter ~ Gerbereiarbeiterin | Lederspalter ~ Lederspalterin | Lederfalzer ~ Lederfalzerin | Pelzveredler ~ Pelzveredlerin
  zh: 制革机械操作工 | 片皮工 | 转鼓操作工 | 毛皮加工工 | 削匀工
  essential: tanning, machine-operation, machine-setup, chemical-safety, process-monitoring, visual-inspection, machine-feeding, weighing-and-dosing
  optional: colour-matching, product-sorting, operator-maintenance, machine-cleaning, manual-handling, production-records, ppe
- id: footwear-machine-operator
  isco08: "8156"
  onet: "51-6042.00"
  kldb: "28332"
  esco: http://data.europa.eu/esco/occupation/1b4e795d-6e49-4b7b-bb34-585edfd6eb18
  about: Cuts, stitches and lasts shoes on factory machines.
  en: Footwear Machine Operator | Shoe Factory Worker | Lasting Operator | Shoe Stitcher | Leather Cutting Operator | Sole Attacher | Shoe Closer | Footwear Production Operator | Shoe Cementer | Toe Laster | Side Laster | Inseamer | Outsole Stitcher | Shoe Machine Operator | Heel Seat Laster | Boot Stitcher | Sole Trimmer | Welt Stitcher
  es: Operario de calzado ~ Operaria de calzado | Aparador de calzado ~ Aparadora de calzado | Montador de calzado ~ Montadora de calzado | Pespuntador ~ Pespuntadora | Cortador de calzado ~ Cortadora de calzado
  de: Schuhfertiger ~ Schuhfertigerin | Schuhstepper ~ Schuhstepperin | Maschinenbediener Schuhproduktion ~ Maschinenbedienerin Schuhproduktion | Zwicker ~ Zwickerin | Schuhfabrikarbeiter ~ Schuhfabrikarbeiterin
  zh: 制鞋工 | 鞋厂针车工 | 鞋业成型工 | 鞋厂普工 | 製鞋作業員
  essential: shoemaking, industrial-sewing, machine-operation, leatherworking, adhesive-bonding, die-cutting, assembly-line-work, visual-inspection
  optional: machine-setup, sanding, hand-packing, work-instructions, operator-maintenance, manual-dexterity, attention-to-detail
- id: laundry-worker
  isco08: "8157"
  onet: "51-6011.00"
  kldb: "54132"
  esco: http://data.europa.eu/esco/occupation/0da51178-e386-4534-ae71-15ba789ad756
  about: Washes, dries and finishes textiles in a laundry or dry cleaner's.
  en: Laundry Attendant | Laundry Worker | Laundry Operative | Dry Cleaner | Laundry Assistant | Washer Operator | Linen Attendant | Laundry Aide | Laundromat Attendant | Dry Cleaning Spotter | Laundry Technician | Linen Sorter | Soil Sorter | Washroom Operator | Laundry Folder | Laundry Machine Operator | Dry Cleaning Machine Operator | Tunnel Washer Operator | Launderer | Laundry Sorter | Linen Aide | Wash and Fold Attendant | Hotel Laundry Attendant | Hospital Laundry Worker | Laundry Extractor Operator
  es: Operario de lavandería ~ Operaria de lavandería | Auxiliar de lavandería | Lavandero ~ Lavandera | Tintorero ~ Tintorera | Operario de lavandería industrial ~ Operaria de lavandería industrial
  de: Wäschereimitarbeiter ~ Wäschereimitarbeiterin | Textilreiniger ~ Textilreinigerin | Wäscher ~ Wäscherin | Wäschereihelfer ~ Wäschereihelferin | Textilpfleger ~ Textilpflegerin
  zh: 洗衣工 | 洗衣房员工 | 干洗师 | 布草洗涤工 | 洗衣师 | 洗衣作業員
  essential: laundering, ironing, dry-cleaning, stain-removal, machine-operation, fabric-knowledge, cleaning-chemicals, product-sorting
  optional: hand-packing, visual-inspection, garment-alterations, manual-handling, operator-maintenance, customer-service, reliability, physical-fitness
- id: textile-products-operator
  isco08: "8159"
  onet: "51-6099.00"
  kldb: "28122"
  esco: http://data.europa.eu/esco/occupation/6f9398cc-c4cc-415e-a757-fd855f55fda2
  about: Runs machines that make nonwovens, braid, rope, quilts and other textile goods.
  en: Textile Products Machine Operator | Nonwoven Machine Operator | Braiding Machine Operator | Quilting Machine Operator | Rope Making Machine Operator | Mattress Machine Operator | Tape Edge Operator | Felt Machine Operator
  es: Operador de máquinas de productos textiles ~ Operadora de máquinas de productos textiles | Operario de tejido no tejido ~ Operaria de tejido no tejido | Operador de trenzadora ~ Operadora de trenzadora | Operario de acolchado ~ Operaria de acolchado | Cordelero ~ Cordelera
  de: Maschinenführer Textilprodukte ~ Maschinenführerin Textilprodukte | Maschinenführer Vliesstoffe ~ Maschinenführerin Vliesstoffe | Flechtmaschinenführer ~ Flechtmaschinenführerin | Seiler ~ Seilerin | Steppmaschinenbediener ~ Steppmaschinenbedienerin
  zh: 纺织制品机器操作工 | 无纺布操作工 | 绗缝工 | 制绳工 | 编织机操作工
  essential: machine-operation, nonwovens, machine-setup, fabric-knowledge, machine-feeding, visual-inspection, machine-fault-clearing, process-monitoring
  optional: slitting-and-rewinding, industrial-sewing, fabric-cutting, operator-maintenance, production-records, hand-packing, manual-dexterity
