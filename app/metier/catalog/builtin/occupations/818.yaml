- id: glass-ceramics-operator
  isco08: "8181"
  onet: "51-9051.00"
  kldb: "21312"
  esco: http://data.europa.eu/esco/occupation/e19a0f13-da49-42cb-8b3a-27da8ce44c8c
  about: Runs furnaces and machines that make glass, tiles and bricks.
  en: Glass Production Operator | Kiln Operator | Ceramics Machine Operator | Glass Tempering Operator | Brick Plant Operator | IS Machine Operator | Insulated Glass Unit Maker | Glazing Line Operator | Lime Kiln Operator | Kiln Fireman | Lehr Tender | Calciner Operator | Rotary Dryer Operator | Curing Oven Operator | Dryer Operator | Kiln Burner | Kiln Tender | Veneer Dryer Operator | Tunnel Kiln Operator | Glass Furnace Operator | Rotary Kiln Operator | Annealing Lehr Operator
  es: Operario de vidrio ~ Operaria de vidrio | Operario cerámico ~ Operaria cerámica | Hornero cerámico ~ Hornera cerámica | Esmaltador cerámico ~ Esmaltadora cerámica | Operario de ladrillera ~ Operaria de ladrillera
  de: Verfahrensmechaniker Glastechnik ~ Verfahrensmechanikerin Glastechnik | Industriekeramiker ~ Industriekeramikerin | Flachglastechnologe ~ Flachglastechnologin | Isolierglasfertiger ~ Isolierglasfertigerin | Ziegeleiarbeiter ~ Ziegeleiarbeiterin
  zh: 玻璃陶瓷操作工 | 窑炉工 | 钢化炉操作工 | 陶瓷烧成工 | 中空玻璃工
  essential: kiln-firing, machine-operation, process-monitoring, batch-mixing, visual-inspection, machine-setup, glass-cutting, production-records, ppe
  optional: furnace-operation, mould-maintenance, operator-maintenance, product-sorting, forklift-operation, manual-handling, reliability
- id: boiler-operator
  isco08: "8182"
  onet: "51-8021.00"
  kldb: "25122"
  esco: http://data.europa.eu/esco/occupation/2cad9c6f-0289-4b26-b247-e65c0089f8f4
  about: Runs and watches over steam boilers.
  en: Boiler Operator | Stationary Engineer | Steam Plant Operator | Boiler Attendant | Boiler House Operator | Stoker | Fourth Class Power Engineer | High Pressure Boiler Operator | Boiler Tender | Boiler Fireman | Central Plant Operator | Chiller Plant Operator | Watch Engineer | Stationary Steam Engineer | Heating Plant Operator | Boiler Engineer | Boiler Room Operator | Low Pressure Boiler Operator | Steam Engineer | Black Seal Operator | Boiler Plant Operator | Licensed Boiler Operator | Steam Plant Engineer | Recovery Boiler Operator | Stationary Fireman | Powerhouse Boiler Operator
  es: Operador de calderas ~ Operadora de calderas | Calderista | Fogonero ~ Fogonera | Operador de calderas industriales ~ Operadora de calderas industriales | Foguista
  de: Kesselwärter ~ Kesselwärterin | Heizer ~ Heizerin | Dampfkesselwärter ~ Dampfkesselwärterin | Kesselfahrer ~ Kesselfahrerin | Betriebswärter Dampfkessel ~ Betriebswärterin Dampfkessel
  zh: 锅炉工 | 司炉工 | 锅炉操作工 | 锅炉运行工 | 鍋爐操作員
  essential: boiler-operation, boiler-licence, process-monitoring, water-treatment, plant-rounds, plant-start-up-shutdown, operator-maintenance, production-records, pressure-equipment
  optional: boiler-servicing, pump-repair, control-room-operation, emissions-control, lockout-tagout, heating-systems, reliability, flue-gas-analysis
- id: packaging-machine-operator
  isco08: "8183"
  onet: "51-9111.00"
  kldb: "25122"
  esco: http://data.europa.eu/esco/occupation/b0fa69b4-998c-4e66-acd3-5f5d73cadb5c
  about: Runs lines that fill, seal and label products.
  en: Packaging Machine Operator | Packaging Operator | Filling Line Operator | Bottling Line Operator | Labeling Machine Operator | Canning Line Operator | Palletizer Operator | Packing Line Operator | Filler Operator | Bagger Operator | Case Packer Operator | Cartoner Operator | Capper Operator | Wrapper Operator | Blister Pack Operator | Packaging Technician | Bundler Operator | Seamer Operator | Bagging Machine Operator | Filling Machine Operator | Labeler Operator | Form Fill Seal Operator | Shrink Wrap Operator | Bottle Filler | Depalletizer Operator | Pouch Machine Operator | Can Filler | Case Sealer Operator | Flow Wrap Operator | Tube Filler Operator | Keg Line Operator
  es: Operario de envasado ~ Operaria de envasado | Operador de máquina envasadora ~ Operadora de máquina envasadora | Operario de embotellado ~ Operaria de embotellado | Maquinista de envasado | Operador de empacadora ~ Operadora de empacadora | Operador de llenadora ~ Operadora de llenadora
  de: Maschinenführer Verpackung ~ Maschinenführerin Verpackung | Abfüller ~ Abfüllerin | Anlagenbediener Abfüllung ~ Anlagenbedienerin Abfüllung | Linienführer Verpackung ~ Linienführerin Verpackung | Verpackungsmaschinenbediener ~ Verpackungsmaschinenbedienerin
  zh: 包装机操作工 | 灌装工 | 灌装机操作员 | 贴标机操作工 | 包装线操作员 | 包裝機台操作員
  essential: packaging-machines, machine-operation, machine-setup, machine-fault-clearing, product-labelling, in-process-checks, machine-feeding, operator-maintenance, production-records, palletizing
  optional: gmp, food-safety, clean-in-place, hand-packing, pallet-jack, 5s, attention-to-detail, teamwork, bottling, parameter-adjustment, batch-traceability, line-clearance, blister-packing, machine-cleaning, goods-stacking
- id: machine-operator
  isco08: "8189"
  onet: "51-9199.00"
  kldb: "25122"
  about: Sets up, runs and monitors production machines in a factory.
  en: Machine Operator | Production Operator | Manufacturing Operator | Line Operator | Production Machine Operator | Machine Setter | Machine Minder | Machine Tender | Machine Operative | Production Line Operator
  es: Operador de máquina ~ Operadora de máquina | Operario de máquinas ~ Operaria de máquinas | Operador de producción ~ Operadora de producción | Maquinista de producción | Operador de línea ~ Operadora de línea | Preparador de máquinas ~ Preparadora de máquinas
  de: Maschinen- und Anlagenführer ~ Maschinen- und Anlagenführerin | Maschinenbediener ~ Maschinenbedienerin | Maschinenführer ~ Maschinenführerin | Anlagenführer ~ Anlagenführerin | Anlagenbediener ~ Anlagenbedienerin | Maschineneinrichter ~ Maschineneinrichterin | Einsteller ~ Einstellerin | MAF | Anlagenführer EFZ ~ Anlagenführerin EFZ | Maschinenarbeiter ~ Maschinenarbeiterin
  zh: 机器操作工 | 操作工 | 设备操作员 | 生产操作员 | 机台操作工 | 开机员 | 调机技术员 | 機台操作員
  essential: machine-operation, machine-setup, process-monitoring, machine-fault-clearing, in-process-checks, operator-maintenance, machine-feeding, production-records, work-instructions, visual-inspection
  optional: mechanical-fault-finding, precision-measuring-tools, 5s, shift-handover, forklift-operation, lockout-tagout, ppe, teamwork, reliability, parameter-adjustment, multi-machine-operation, series-production, machine-cleaning, line-feeding
- id: gas-compressor-operator
  isco08: "8189"
  onet: "53-7071.00"
  kldb: "21112"
  about: Runs the compressors that move natural gas through pipelines.
  en: Gas Compressor Operator | Compressor Station Operator | Compressor Operator | Gas Compression Operator | Gas Pumping Station Operator | Booster Station Operator | Gas Transfer Operator | Compressor Plant Operator | Compressor Station Engineer | Natural Gas Compressor Operator | Gas Booster Engineer
  es: Operador de compresores ~ Operadora de compresores | Operador de planta compresora ~ Operadora de planta compresora | Compresorista de gas | Operador de turbocompresores ~ Operadora de turbocompresores
  de: Verdichtermaschinist ~ Verdichtermaschinistin | Kompressorenwärter ~ Kompressorenwärterin | Gasverdichterbediener ~ Gasverdichterbedienerin | Kompressormaschinist ~ Kompressormaschinistin
  zh: 压缩机操作工 | 压气站运行工 | 天然气压缩机工 | 输气工 *
  essential: process-monitoring, plant-rounds, pump-repair, valve-repair, operator-maintenance, production-records, product-sampling, lubrication
  optional: gas-detection, lockout-tagout, permit-to-work, shift-handover, ppe, teamwork, reliability
- id: pump-operator
  isco08: "8189"
  onet: "53-7072.00"
  kldb: "25122"
  about: Runs the pumps that transfer liquids and slurries between vessels and pipelines.
  en: Pump Operator | Pump Station Operator | Pump House Operator | Pump Tender | Slurry Pump Operator | Dewatering Pump Operator | Brine Pumper | Transfer Pump Operator | Pumpman | Pipeline Pump Operator | Pumping Plant Operator | Chemical Pumper | Acid Pump Operator
  es: Operador de bombas ~ Operadora de bombas | Operador de estación de bombeo ~ Operadora de estación de bombeo | Operador de achique ~ Operadora de achique | Operador de sala de bombas ~ Operadora de sala de bombas
  de: Pumpenwärter ~ Pumpenwärterin | Pumpenmaschinist ~ Pumpenmaschinistin | Pumpwerkswärter ~ Pumpwerkswärterin | Pumpstationsbediener ~ Pumpstationsbedienerin
  zh: 司泵工 | 泵站运行工 | 水泵操作工 | 泵房操作员
  essential: process-monitoring, plant-rounds, pump-repair, valve-repair, operator-maintenance, production-records, product-sampling, lubrication
  optional: gas-detection, lockout-tagout, permit-to-work, shift-handover, ppe, teamwork, reliability
- id: conveyor-operator
  isco08: "8189"
  onet: "53-7011.00"
  kldb: "25122"
  about: Runs and watches the conveyors that move goods and bulk material.
  en: Conveyor Operator | Conveyor Tender | Conveyor Belt Operator | Belt Attendant | Conveyor Attendant | Tripper Operator | Stacker Reclaimer Operator | Conveyor System Operator | Belt Operator | Belt Tender | Chain Conveyor Operator | Conveyor Line Operator | Beltman
  es: Operador de cinta transportadora ~ Operadora de cinta transportadora | Operador de correas ~ Operadora de correas | Operador de banda transportadora ~ Operadora de banda transportadora | Operador de fajas ~ Operadora de fajas
  de: Bandwärter ~ Bandwärterin | Förderbandbediener ~ Förderbandbedienerin | Förderanlagenführer ~ Förderanlagenführerin | Bandanlagenfahrer ~ Bandanlagenfahrerin
  zh: 皮带工 | 输送机操作工 | 皮带机司机 | 堆取料机司机
  essential: conveyor-systems, machine-operation, machine-setup, process-monitoring, machine-feeding, in-process-checks, machine-fault-clearing, operator-maintenance
  optional: production-records, visual-inspection, machine-cleaning, lockout-tagout, work-instructions, ppe, teamwork, reliability
- id: cutting-machine-operator
  isco08: "8189"
  onet: "51-9032.00"
  kldb: "25122"
  about: Sets and tends machines that cut or slice paper, foam, glass, rubber or food.
  en: Cutting Machine Operator | Slicer Operator | Guillotine Operator | Sheeter Operator | Foam Cutter | Paper Cutter Operator | Glass Cutting Machine Operator | Slicing Machine Operator | Gasket Cutter | Cutter Operator | Fabric Slitter Operator | Stone Saw Operator | Foam Saw Operator | Ream Cutter
  es: Operador de cortadora ~ Operadora de cortadora | Operador de rebanadora ~ Operadora de rebanadora | Cortador de espuma ~ Cortadora de espuma | Operador de loncheadora ~ Operadora de loncheadora
  de: Schneidemaschinenführer ~ Schneidemaschinenführerin | Planschneider ~ Planschneiderin | Schaumstoffschneider ~ Schaumstoffschneiderin | Querschneiderführer ~ Querschneiderführerin
  zh: 裁切机操作工 | 切纸工 * | 切片机操作工 | 泡棉切割工
  essential: die-cutting, slitting-and-rewinding, machine-operation, machine-setup, process-monitoring, machine-feeding, in-process-checks, machine-fault-clearing
  optional: operator-maintenance, production-records, visual-inspection, machine-cleaning, lockout-tagout, work-instructions, ppe, teamwork, reliability
- id: bonding-machine-operator
  isco08: "8189"
  onet: "51-9191.00"
  kldb: "25122"
  about: Tends machines that join wood, paper, rubber or fabric with adhesive.
  en: Adhesive Bonding Machine Operator | Glue Machine Operator | Gluer Operator | Glue Line Operator | Glue Spreader Operator | Hot Melt Operator | Bonding Machine Operator | Laminating Machine Operator | Gluer | Gluing Machine Operator | Heat Seal Operator | Glue Reel Operator | Adhesive Applicator Operator
  es: Operador de encoladora ~ Operadora de encoladora | Operador de pegadora ~ Operadora de pegadora | Operador de contracolado ~ Operadora de contracolado | Encolador industrial ~ Encoladora industrial
  de: Klebemaschinenführer ~ Klebemaschinenführerin | Kaschiermaschinenführer ~ Kaschiermaschinenführerin | Leimanlagenbediener ~ Leimanlagenbedienerin | Klebeanlagenbediener ~ Klebeanlagenbedienerin
  zh: 涂胶机操作工 | 贴合机操作工 | 胶合工 | 复合机操作工
  essential: adhesive-bonding, machine-operation, machine-setup, process-monitoring, machine-feeding, in-process-checks, machine-fault-clearing, operator-maintenance
  optional: production-records, visual-inspection, machine-cleaning, lockout-tagout, work-instructions, ppe, teamwork, reliability
