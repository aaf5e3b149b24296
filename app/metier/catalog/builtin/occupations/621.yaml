- id: forestry-worker
  isco08: "6210"
  esco: http://data.europa.eu/esco/occupation/773cf1de-50a4-42e7-bab1-e68dcbae3f54
  about: Plants, tends and fells trees in forests.
  en: Forestry Worker | Logger | Lumberjack | Tree Faller | Chainsaw Operator | Forest Ranger | Timber Cutter | Woodsman
  es: Trabajador forestal ~ Trabajadora forestal | Motosierrista | Leñador ~ Leñadora | Guardabosques | Capataz forestal ~ Capataza forestal
  de: Forstwirt ~ Forstwirtin | Waldarbeiter ~ Waldarbeiterin | Holzfäller ~ Holzfällerin | Forstwart ~ Forstwartin | Forstfacharbeiter ~ Forstfacharbeiterin
  zh: 林业工人 | 伐木工 | 护林员 | 油锯手 | 营林工 | 巡山員
  essential: tree-felling, chainsaw, silviculture, sowing-and-planting, pruning, tree-assessment, garden-machinery, wildfire-prevention, ppe
  optional: forest-inventory, tractor-driving, fencing-work, wood-types, first-aid, driving-licence-b, physical-fitness, teamwork
