- id: farmer
  isco08: "6130"
  esco: http://data.europa.eu/esco/occupation/1c1e86f9-6347-42d6-aa6e-c95b138bf640
  about: Runs a farm with both crops and animals.
  en: Farmer | Mixed Farmer | Organic Farmer | Family Farmer | Farm Owner | Farm Operator | Smallholder
  es: Granjero ~ Granjera | Productor agropecuario ~ Productora agropecuaria | Agricultor y ganadero ~ Agricultora y ganadera | Chacarero ~ Chacarera
  de: Landwirt ~ Landwirtin | Bauer ~ Bäuerin | Landwirtschaftsmeister ~ Landwirtschaftsmeisterin | Biobauer ~ Biobäuerin | Landwirtschaftlicher Facharbeiter ~ Landwirtschaftliche Facharbeiterin
  zh: 农民 | 农场主 | 种养户 | 农户 | 家庭农场经营者 | 農夫
  essential: crop-cultivation, animal-husbandry, tractor-driving, farm-machinery, harvesting, livestock-feeding, soil-preparation, fertilising, crop-protection, farm-management
  optional: milking, irrigation, organic-farming, pesticide-licence, fencing-work, machinery-repair, physical-fitness, independent-working
