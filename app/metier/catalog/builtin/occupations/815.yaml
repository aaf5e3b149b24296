- id: spinning-machine-operator
  isco08: "8151"
  esco: http://data.europa.eu/esco/occupation/59bbece0-d1dc-4f4a-845e-1523f68afb2d
  about: Runs machines that spin and wind fibre into yarn.
  en: Spinning Machine Operator | Yarn Spinner | Winding Operator | Carding Operator | Doffer
  es: Hilandero ~ Hilandera | Operario de hilatura ~ Operaria de hilatura | Operador de bobinadora textil ~ Operadora de bobinadora textil
  de: Spinnereiarbeiter ~ Spinnereiarbeiterin | Maschinenführer Spinnerei ~ Maschinenführerin Spinnerei | Spuler ~ Spulerin
  zh: 纺纱工 | 细纱挡车工 | 络筒工 | 梳棉工 | 紡紗作業員
  essential: yarn-spinning, machine-operation, fabric-knowledge, machine-feeding, process-monitoring, visual-inspection, operator-maintenance, production-records
  optional: machine-setup, in-process-checks, textile-technology, work-instructions, ppe, manual-dexterity, reliability
- id: textile-machine-operator
  isco08: "8152"
  esco: http://data.europa.eu/esco/occupation/2b136e51-154b-4cb2-8130-f73228f14b11
  about: Runs looms and knitting machines.
  en: Textile Machine Operator | Weaver | Loom Operator | Knitting Machine Operator | Textile Worker | Tufting Operator
  es: Operario textil ~ Operaria textil | Tejedor ~ Tejedora | Operador de telar ~ Operadora de telar | Operario de tejeduría ~ Operaria de tejeduría
  de: Textilmaschinenführer ~ Textilmaschinenführerin | Weber ~ Weberin | Produktionsmechaniker Textil ~ Produktionsmechanikerin Textil | Maschinenstricker ~ Maschinenstrickerin
  zh: 织布工 | 挡车工 | 纺织工 | 针织工 | 横机工 | 織布技術員
  essential: loom-operation, machine-operation, fabric-knowledge, machine-setup, visual-inspection, machine-feeding, operator-maintenance, process-monitoring, production-records
  optional: yarn-spinning, textile-technology, in-process-checks, lubrication, work-instructions, manual-dexterity, attention-to-detail
- id: sewing-machine-operator
  isco08: "8153"
  esco: http://data.europa.eu/esco/occupation/7d4266b3-2108-4330-b27b-430a96012c21
  about: Sews garments and other goods on industrial machines.
  en: Sewing Machine Operator | Sewing Machinist | Industrial Sewer | Garment Worker | Stitcher | Embroidery Machine Operator | Overlock Operator
  es: Operario de confección ~ Operaria de confección | Costurero industrial ~ Costurera industrial | Maquinista de confección | Operario de máquina plana ~ Operaria de máquina plana | Remallador ~ Remalladora
  de: Näher ~ Näherin | Industrienäher ~ Industrienäherin | Textil- und Modenäher ~ Textil- und Modenäherin | Maschinennäher ~ Maschinennäherin
  zh: 缝纫工 | 车缝工 | 平车工 | 车位工 | 服装车工 | 电车工 | 車縫作業員
  essential: industrial-sewing, overlock, fabric-knowledge, fabric-cutting, visual-inspection, work-instructions, assembly-line-work, machine-setup, hand-sewing
  optional: embroidery, ironing, garment-alterations, leatherworking, operator-maintenance, hand-packing, manual-dexterity, attention-to-detail
- id: textile-dyer
  isco08: "8154"
  esco: http://data.europa.eu/esco/occupation/884beda8-d242-4fc3-a097-dc11098a7c3d
  about: Runs machines that bleach, dye and finish fabric.
  en: Textile Dyer | Dye House Operator | Dyeing Machine Operator | Fabric Finisher | Stenter Operator
  es: Tintorero textil ~ Tintorera textil | Operario de tintura ~ Operaria de tintura | Operario de acabados textiles ~ Operaria de acabados textiles
  de: Textilveredler ~ Textilveredlerin | Färber ~ Färberin | Produktveredler Textil ~ Produktveredlerin Textil
  zh: 染色工 | 印染工 | 定型工 | 染缸操作工 | 染整技術員
  essential: textile-dyeing, colour-matching, batch-mixing, fabric-knowledge, machine-operation, process-monitoring, chemical-safety, visual-inspection
  optional: screen-printing, production-records, operator-maintenance, product-sampling, textile-technology, ppe, attention-to-detail
- id: footwear-machine-operator
  isco08: "8156"
  esco: http://data.europa.eu/esco/occupation/1b4e795d-6e49-4b7b-bb34-585edfd6eb18
  about: Cuts, stitches and lasts shoes on factory machines.
  en: Footwear Machine Operator | Shoe Factory Worker | Lasting Operator | Shoe Stitcher | Leather Cutting Operator
  es: Operario de calzado ~ Operaria de calzado | Aparador de calzado ~ Aparadora de calzado | Montador de calzado ~ Montadora de calzado
  de: Schuhfertiger ~ Schuhfertigerin | Schuhstepper ~ Schuhstepperin | Maschinenbediener Schuhproduktion ~ Maschinenbedienerin Schuhproduktion
  zh: 制鞋工 | 鞋厂针车工 | 鞋业成型工 | 鞋厂普工 | 製鞋作業員
  essential: shoemaking, industrial-sewing, machine-operation, leatherworking, adhesive-bonding, die-cutting, assembly-line-work, visual-inspection
  optional: machine-setup, sanding, hand-packing, work-instructions, operator-maintenance, manual-dexterity, attention-to-detail
- id: laundry-worker
  isco08: "8157"
  esco: http://data.europa.eu/esco/occupation/0da51178-e386-4534-ae71-15ba789ad756
  about: Washes, dries and finishes textiles in a laundry or dry cleaner's.
  en: Laundry Attendant | Laundry Worker | Laundry Operative | Dry Cleaner | Laundry Assistant | Washer Operator | Linen Attendant
  es: Operario de lavandería ~ Operaria de lavandería | Auxiliar de lavandería | Lavandero ~ Lavandera | Tintorero ~ Tintorera
  de: Wäschereimitarbeiter ~ Wäschereimitarbeiterin | Textilreiniger ~ Textilreinigerin | Wäscher ~ Wäscherin | Wäschereihelfer ~ Wäschereihelferin
  zh: 洗衣工 | 洗衣房员工 | 干洗师 | 布草洗涤工 | 洗衣师 | 洗衣作業員
  essential: laundering, ironing, dry-cleaning, stain-removal, machine-operation, fabric-knowledge, cleaning-chemicals, product-sorting
  optional: hand-packing, visual-inspection, garment-alterations, manual-handling, operator-maintenance, customer-service, reliability, physical-fitness
