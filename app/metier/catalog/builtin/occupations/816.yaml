- id: food-production-operator
  isco08: "8160"
  onet: "51-3092.00"
  kldb: "29202"
  esco: http://data.europa.eu/esco/occupation/e3dc66de-99c7-4607-a82b-7244036d316d
  about: Runs machines that process food products.
  en: Food Production Operator | Food Processing Operator | Food Production Worker | Bakery Machine Operator | Mixer Operator | Food Batchmaker | Cooker Operator | Fryer Operator | Dough Mixer | Candy Batch Maker | Ingredient Scaler | Sauce Batcher | Spice Blender | Food Mixer | Brine Maker | Syrup Maker | Dough Maker | Cheese Vat Operator | Food Batcher | Seasoning Mixer | Juice Blender | Ice Cream Mix Maker | Batter Mixer
  es: Operario de industria alimentaria ~ Operaria de industria alimentaria | Operario de alimentación ~ Operaria de alimentación | Manipulador de alimentos ~ Manipuladora de alimentos | Operador de procesos de alimentos ~ Operadora de procesos de alimentos | Operario de planta de alimentos ~ Operaria de planta de alimentos
  de: Fachkraft für Lebensmitteltechnik | Produktionsmitarbeiter Lebensmittel ~ Produktionsmitarbeiterin Lebensmittel | Anlagenführer Lebensmittel ~ Anlagenführerin Lebensmittel | Süßwarentechnologe ~ Süßwarentechnologin | Lebensmitteltechnologe EFZ ~ Lebensmitteltechnologin EFZ | Maschinenführer Lebensmittel ~ Maschinenführerin Lebensmittel
  zh: 食品生产操作工 | 食品加工工 | 食品作業員 | 食品厂普工 * | 食品车间工人 *
  essential: food-processing, machine-operation, food-safety, machine-cleaning, haccp, batch-mixing, process-monitoring, clean-in-place, in-process-checks, packaging-machines, production-records
  optional: pasteurisation, oven-operation, machine-setup, operator-maintenance, assembly-line-work, pallet-jack, teamwork, reliability, machine-fault-clearing, batch-traceability, weighing-and-dosing, production-targets
- id: brewer
  isco08: "8160"
  onet: "51-9012.00"
  kldb: "29112"
  esco: http://data.europa.eu/esco/occupation/1e3c569b-e7ef-46b4-943a-2768a9969961
  about: Brews, ferments and distils beer, wine and spirits.
  en: Brewer | Brewery Operator | Assistant Brewer | Craft Brewer | Maltster | Head Brewer | Brewmaster | Shift Brewer | Brewhouse Operator | Cellarman | Fermentation Operator
  es: Cervecero ~ Cervecera | Operador de cervecería ~ Operadora de cervecería | Maestro cervecero ~ Maestra cervecera | Maltero ~ Maltera | Ayudante de cervecería
  de: Brauer ~ Brauerin | Brauer und Mälzer ~ Brauerin und Mälzerin | Bierbrauer ~ Bierbrauerin | Braumeister ~ Braumeisterin | Mälzer ~ Mälzerin
  zh: 酿酒工 | 啤酒酿造工 | 精酿酿酒师 | 发酵工 | 釀酒技術員 | 麦芽制造工
  essential: brewing, clean-in-place, process-monitoring, batch-mixing, product-sampling, sensory-grading, food-safety, packaging-machines, production-records
  optional: winemaking, distillation, pasteurisation, haccp, operator-maintenance, forklift-operation, physical-fitness, attention-to-detail, bottling, industrial-filtration
- id: miller
  isco08: "8160"
  onet: "51-9021.00"
  kldb: "29212"
  esco: http://data.europa.eu/esco/occupation/db25e659-d77c-4f4a-a8a2-ee199d060345
  about: Cleans and grinds grain into flour or animal feed.
  en: Flour Miller | Feed Mill Operator | Grain Miller | Shift Miller | Pellet Mill Operator | Rice Mill Operator | Grain Elevator Operator | Head Miller | Feed Miller | Corn Miller | Roller Mill Operator | Grist Miller
  es: Molinero ~ Molinera | Operario de fábrica de piensos ~ Operaria de fábrica de piensos | Operario de harinera ~ Operaria de harinera | Operador de planta de alimento balanceado ~ Operadora de planta de alimento balanceado | Operador de silos ~ Operadora de silos
  de: Müller ~ Müllerin | Verfahrenstechnologe Mühlen- und Getreidewirtschaft ~ Verfahrenstechnologin Mühlen- und Getreidewirtschaft | Anlagenfahrer Mischfutter ~ Anlagenfahrerin Mischfutter | Müllermeister ~ Müllermeisterin | Silomeister ~ Silomeisterin
  zh: 制粉工 | 饲料加工工 | 碾米工 | 面粉厂操作工 | 饲料制粒工
  essential: grain-milling, process-monitoring, machine-operation, product-sampling, food-safety, weighing-and-dosing, produce-storage, operator-maintenance
  optional: haccp, conveyor-systems, explosion-protection, batch-traceability, packaging-machines, forklift-licence, control-room-operation
- id: dairy-plant-operator
  isco08: "8160"
  onet: "51-9012.00"
  kldb: "29252"
  esco: http://data.europa.eu/esco/occupation/9aeefea6-11c3-4479-b703-902ee84787d7
  about: Runs the plant that pasteurises, separates and dries milk.
  en: Dairy Plant Operator | Pasteurizer Operator | Dairy Process Operator | Milk Receiver | UHT Operator | Spray Dryer Operator | HTST Operator | Dairy Production Operative | Separator Operator | Centrifuge Operator | Filter Press Operator | Evaporator Operator | Clarifier Operator | Pasteurizer | Filtration Operator | Filter Operator | Cream Separator Operator
  es: Operario de industria láctea ~ Operaria de industria láctea | Operador de pasteurización ~ Operadora de pasteurización | Operario de central lechera ~ Operaria de central lechera | Operador de UHT ~ Operadora de UHT | Recepcionista de leche
  de: Milchtechnologe ~ Milchtechnologin | Molkereifachmann ~ Molkereifachfrau | Anlagenfahrer Molkerei ~ Anlagenfahrerin Molkerei | Molkereimitarbeiter ~ Molkereimitarbeiterin | Molkereimeister ~ Molkereimeisterin
  zh: 乳品加工工 | 乳品杀菌工 | 收奶员 | 奶粉生产操作工 | 酸奶制作工
  essential: pasteurisation, clean-in-place, food-processing, process-monitoring, product-sampling, food-safety, haccp, industrial-filtration
  optional: cheese-making, aseptic-filling, packaging-machines, batch-traceability, production-records, cold-chain, operator-maintenance
- id: winery-worker
  isco08: "8160"
  onet: "51-9012.00"
  kldb: "29122"
  esco: http://data.europa.eu/esco/occupation/b997a091-23b3-4f87-a6bc-bdbea2f609ae
  about: Presses grapes and ferments, racks and bottles wine in the cellar.
  en: Cellar Hand | Winery Worker | Cellar Operator | Winery Cellar Technician | Vintage Cellar Assistant | Cider Maker | Barrel Room Worker | Winery Cellar Master | Cellar Worker | Harvest Cellar Intern
  es: Operario de bodega de vinos ~ Operaria de bodega de vinos | Bodeguero de vinos ~ Bodeguera de vinos | Peón de bodega vinícola | Elaborador de sidra ~ Elaboradora de sidra | Capataz de bodega de vinos
  de: Weinküfer ~ Weinküferin | Kellerarbeiter ~ Kellerarbeiterin | Weintechnologe ~ Weintechnologin | Kellereimitarbeiter ~ Kellereimitarbeiterin | Kellermeister ~ Kellermeisterin * | Kellereifacharbeiter ~ Kellereifacharbeiterin
  zh: 葡萄酒酿造工 | 酒窖工 | 果酒酿造工 | 酒庄酿造工 | 酒庄车间操作工
  essential: winemaking, fermentation, industrial-filtration, bottling, clean-in-place, product-sampling, food-safety, production-records
  optional: sensory-grading, wine-knowledge, harvesting, forklift-licence, confined-space-work, batch-traceability, physical-fitness
- id: distiller
  isco08: "8160"
  onet: "51-9012.00"
  kldb: "29132"
  esco: http://data.europa.eu/esco/occupation/9757122b-1161-4f4a-8286-a603d4ad7012
  about: Mashes, ferments and distils spirits.
  en: Distiller | Distillery Operator | Stillman | Master Distiller | Assistant Distiller | Mashman | Spirits Blender | Gin Distiller
  es: Destilador ~ Destiladora | Maestro destilador ~ Maestra destiladora | Operario de destilería ~ Operaria de destilería | Maestro mezcalero ~ Maestra mezcalera | Licorista
  de: Destillateur ~ Destillateurin | Brenner ~ Brennerin | Brennmeister ~ Brennmeisterin | Edelbrenner ~ Edelbrennerin | Brennereimitarbeiter ~ Brennereimitarbeiterin
  zh: 蒸馏酒酿造工 | 白酒酿造工 | 蒸馏师 | 白酒勾调员 | 威士忌酿酒师
  essential: distillation, fermentation, spirits-knowledge, sensory-grading, process-monitoring, batch-mixing, clean-in-place, production-records
  optional: bottling, industrial-filtration, recipe-development, food-safety, product-sampling, explosion-protection, forklift-licence
- id: food-cooking-machine-operator
  isco08: "8160"
  onet: "51-3093.00"
  kldb: "29202"
  about: Tends the kettles, retorts and fryers that cook food in a factory.
  en: Food Cooking Machine Operator | Retort Operator | Kettle Cook | Kettle Operator | Blancher Operator | Batch Cook | Industrial Fryer Operator | Steam Cooker Operator | Cook Room Operator | Potato Chip Fryer | Thermal Processing Operator | Doughnut Machine Operator | Cooker Tender | Tortilla Fryer | Cereal Cooker | Retort Cook | Mash Cooker
  es: Operador de marmitas ~ Operadora de marmitas | Operador de cocción ~ Operadora de cocción | Operador de autoclave de conservas ~ Operadora de autoclave de conservas | Operador de freidora industrial ~ Operadora de freidora industrial
  de: Kochanlagenbediener ~ Kochanlagenbedienerin | Autoklavenfahrer ~ Autoklavenfahrerin | Kesselkocher ~ Kesselkocherin | Frittieranlagenführer ~ Frittieranlagenführerin
  zh: 蒸煮工 | 杀菌锅操作工 | 油炸工 | 熬煮工
  essential: food-processing, machine-operation, food-safety, machine-cleaning, haccp, batch-mixing, process-monitoring, clean-in-place
  optional: in-process-checks, packaging-machines, production-records, pasteurisation, oven-operation, machine-setup, operator-maintenance, assembly-line-work, pallet-jack, teamwork, reliability, machine-fault-clearing, batch-traceability, weighing-and-dosing, production-targets, ppe
- id: freezing-equipment-operator
  isco08: "8160"
  onet: "51-9193.00"
  kldb: "29202"
  about: Tends the equipment that chills or freezes food and other products.
  en: Freezer Operator | Blast Freezer Operator | Spiral Freezer Operator | Freezer Tunnel Operator | Ice Plant Operator | Ice Cream Freezer Operator | IQF Operator | Freeze Dryer Operator | Chiller Tender | Freezer Person | Ice Maker | Cooling Tunnel Operator
  es: Operador de túnel de congelación ~ Operadora de túnel de congelación | Operador de congelados ~ Operadora de congelados | Operador de planta de hielo ~ Operadora de planta de hielo | Operador de liofilizador ~ Operadora de liofilizador
  de: Frosterbediener ~ Frosterbedienerin | Gefrieranlagenführer ~ Gefrieranlagenführerin | Anlagenfahrer Tiefkühlkost ~ Anlagenfahrerin Tiefkühlkost | Gefriertrocknerbediener ~ Gefriertrocknerbedienerin
  zh: 速冻工 | 制冰工 | 冻干操作工 | 速冻机操作员
  essential: food-processing, food-safety, haccp, machine-operation, machine-setup, process-monitoring, machine-feeding, in-process-checks
  optional: machine-fault-clearing, operator-maintenance, production-records, visual-inspection, machine-cleaning, lockout-tagout, work-instructions, ppe, teamwork, reliability
