- id: forestry-worker
  isco08: "6210"
  onet: "45-4011.00"
  kldb: "11712"
  esco: http://data.europa.eu/esco/occupation/773cf1de-50a4-42e7-bab1-e68dcbae3f54
  about: Plants, tends and fells trees in forests.
  en: Forestry Worker | Forest Ranger | Woodsman | Forest Worker | Forest Craftsperson | Woodland Worker | Forestry Operative | Silviculture Worker | Conservation Worker | Christmas Tree Farm Worker | Tree Farm Worker | Timber Stand Improvement Worker | Forest Nursery Worker | Conservation Corps Member | Tree Thinner
  es: Trabajador forestal ~ Trabajadora forestal | Guardabosques | Capataz forestal ~ Capataza forestal | Operario forestal ~ Operaria forestal | Especialista en trabajos forestales
  de: Forstwirt ~ Forstwirtin | Waldarbeiter ~ Waldarbeiterin | Forstwart ~ Forstwartin | Forstfacharbeiter ~ Forstfacharbeiterin | Forstarbeiter ~ Forstarbeiterin
  zh: 林业工人 | 护林员 | 营林工 | 巡山員 | 造林工
  essential: tree-felling, chainsaw, silviculture, sowing-and-planting, pruning, tree-assessment, garden-machinery, wildfire-prevention, ppe
  optional: forest-inventory, tractor-driving, fencing-work, wood-types, first-aid, driving-licence-b, physical-fitness, teamwork, chainsaw-certificate, reforestation, wood-chipper
- id: logger
  isco08: "6210"
  onet: "45-4021.00"
  kldb: "11711"
  about: Fells trees and cuts them to length for timber.
  en: Logger | Lumberjack | Tree Faller | Chainsaw Operator | Timber Cutter | Timber Faller | Choker Setter | Log Bucker | Tree Feller | Cutter Faller | Hand Faller | Tree Topper | Timber Feller | Logging Sawyer
  es: Motosierrista | Leñador ~ Leñadora | Talador ~ Taladora | Hachero ~ Hachera | Operario de tala ~ Operaria de tala
  de: Holzfäller ~ Holzfällerin | Motorsägenführer ~ Motorsägenführerin | Holzhauer ~ Holzhauerin | Holzknecht | Mitarbeiter Holzeinschlag ~ Mitarbeiterin Holzeinschlag
  zh: 伐木工 | 油锯手 | 采伐工 | 造材工 | 林木采伐员
  essential: tree-felling, chainsaw, chainsaw-certificate, tree-assessment, wood-types, ppe, physical-fitness, situational-awareness
  optional: silviculture, garden-machinery, wood-chipper, small-engine-repair, first-aid, tractor-driving, teamwork
- id: log-scaler
  isco08: "6210"
  onet: "45-4023.00"
  kldb: "11712"
  about: Measures and grades logs to work out their volume and value.
  en: Log Scaler | Log Grader | Timber Scaler | Check Scaler | Log Yard Scaler | Veneer Log Grader | Pulpwood Scaler | Timber Grader | Log Check Scaler | Log Inspector
  es: Cubicador de madera ~ Cubicadora de madera | Clasificador de trozas ~ Clasificadora de trozas | Medidor de troncos ~ Medidora de troncos | Cubicador forestal ~ Cubicadora forestal
  de: Rundholzsortierer ~ Rundholzsortiererin | Holzvermesser ~ Holzvermesserin | Holzübernehmer ~ Holzübernehmerin | Rundholzvermesser ~ Rundholzvermesserin
  zh: 原木检尺员 | 木材检验员 | 原木分级员 | 木材检尺工
  essential: forest-inventory, wood-types, tree-assessment, visual-inspection, production-records, product-sampling, outdoor-work, attention-to-detail
  optional: chainsaw, radio-communication, driving-licence-b, independent-working, ppe, teamwork, reliability
