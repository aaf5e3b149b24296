- id: food-production-operator
  isco08: "8160"
  esco: http://data.europa.eu/esco/occupation/e3dc66de-99c7-4607-a82b-7244036d316d
  about: Runs machines that process food products.
  en: Food Production Operator | Food Processing Operator | Food Factory Worker | Food Production Worker | Bakery Machine Operator | Dairy Plant Operator | Mixer Operator | Flour Miller | Feed Mill Operator
  es: Operario de industria alimentaria ~ Operaria de industria alimentaria | Operario de alimentación ~ Operaria de alimentación | Manipulador de alimentos ~ Manipuladora de alimentos | Operador de procesos de alimentos ~ Operadora de procesos de alimentos | Molinero ~ Molinera
  de: Fachkraft für Lebensmitteltechnik | Produktionsmitarbeiter Lebensmittel ~ Produktionsmitarbeiterin Lebensmittel | Anlagenführer Lebensmittel ~ Anlagenführerin Lebensmittel | Süßwarentechnologe ~ Süßwarentechnologin | Müller ~ Müllerin
  zh: 食品生产操作工 | 食品加工工 | 食品厂普工 | 食品车间工人 | 制粉工 | 饲料加工工 | 食品作業員
  essential: food-processing, machine-operation, food-safety, haccp, batch-mixing, process-monitoring, clean-in-place, in-process-checks, packaging-machines, production-records
  optional: pasteurisation, oven-operation, machine-setup, gmp, operator-maintenance, assembly-line-work, pallet-jack, teamwork, reliability
- id: brewer
  isco08: "8160"
  esco: http://data.europa.eu/esco/occupation/1e3c569b-e7ef-46b4-943a-2768a9969961
  about: Brews, ferments and distils beer, wine and spirits.
  en: Brewer | Brewery Operator | Distiller | Cellar Hand | Assistant Brewer | Craft Brewer | Winery Worker | Maltster
  es: Cervecero ~ Cervecera | Operario de bodega de vinos ~ Operaria de bodega de vinos | Destilador ~ Destiladora | Operador de cervecería ~ Operadora de cervecería
  de: Brauer ~ Brauerin | Brauer und Mälzer ~ Brauerin und Mälzerin | Destillateur ~ Destillateurin | Bierbrauer ~ Bierbrauerin
  zh: 酿酒工 | 啤酒酿造工 | 精酿酿酒师 | 白酒酿造工 | 发酵工 | 釀酒技術員
  essential: brewing, clean-in-place, process-monitoring, batch-mixing, product-sampling, sensory-grading, food-safety, packaging-machines, production-records
  optional: winemaking, distillation, pasteurisation, haccp, operator-maintenance, forklift-operation, physical-fitness, attention-to-detail
