- id: farmer
  isco08: "6130"
  onet: "11-9013.00"
  kldb: "11102"
  esco: http://data.europa.eu/esco/occupation/1c1e86f9-6347-42d6-aa6e-c95b138bf640
  about: Runs a farm with both crops and animals.
  en: Farmer | Mixed Farmer | Organic Farmer | Family Farmer | Farm Owner | Farm Operator | Smallholder | Tenant Farmer | Crop and Livestock Farmer
  es: Granjero ~ Granjera | Productor agropecuario ~ Productora agropecuaria | Agricultor y ganadero ~ Agricultora y ganadera | Chacarero ~ Chacarera | Ranchero ~ Ranchera | Finquero ~ Finquera
  de: Landwirt ~ Landwirtin | Bauer ~ Bäuerin | Biobauer ~ Biobäuerin | Landwirtschaftlicher Facharbeiter ~ Landwirtschaftliche Facharbeiterin | Landwirt EFZ ~ Landwirtin EFZ | Betriebshelfer Landwirtschaft ~ Betriebshelferin Landwirtschaft
  zh: 农民 | 农场主 | 种养户 | 农户 | 家庭农场经营者 | 農夫
  essential: crop-cultivation, animal-husbandry, tractor-driving, farm-machinery, harvesting, livestock-feeding, soil-preparation, fertilising, crop-protection, farm-management
  optional: milking, irrigation, organic-farming, pesticide-licence, fencing-work, machinery-repair, physical-fitness, independent-working, crop-rotation, forage-making, combine-harvester, driving-licence-t, farming-regulations
- id: farm-supervisor
  isco08: "6130"
  onet: "45-1011.00"
  kldb: "11193"
  esco: http://data.europa.eu/esco/occupation/f5e80af5-eebe-4133-878a-5dc5ef34fe93
  about: Plans the day's work on a farm and leads its field and stock workers.
  en: Farm Supervisor | Farm Foreman | Ranch Foreman | Harvest Supervisor | Orchard Supervisor | Farm Crew Leader | Field Crew Supervisor | Agricultural Supervisor | Logging Supervisor | Logging Foreman | Woods Boss | Hatchery Supervisor | Greenhouse Supervisor | Cultivation Supervisor | Feedlot Foreman | Barn Supervisor | Log Yard Supervisor | Broiler Supervisor | Pen Rider Supervisor | Dairy Parlor Supervisor | Packing Shed Foreman | Nursery Foreman | Sow Farm Supervisor | Timber Harvest Supervisor | Fish Farm Supervisor | Reforestation Crew Foreman
  es: Capataz agrícola | Mayoral | Jefe de cuadrilla agrícola ~ Jefa de cuadrilla agrícola | Supervisor de cosecha ~ Supervisora de cosecha | Caporal
  de: Vorarbeiter Landwirtschaft ~ Vorarbeiterin Landwirtschaft | Landwirtschaftsmeister ~ Landwirtschaftsmeisterin | Erntevorarbeiter ~ Erntevorarbeiterin | Teamleiter Pflanzenproduktion ~ Teamleiterin Pflanzenproduktion | Vorarbeiter Obstbau ~ Vorarbeiterin Obstbau
  zh: 农场领班 | 种植主管 | 农场生产队长 | 采收组长 | 農場領班
  essential: team-leadership, crop-cultivation, harvesting, staff-scheduling, farm-machinery, tractor-driving, crop-protection, irrigation
  optional: animal-husbandry, globalgap, occupational-safety, pesticide-licence, produce-storage, farm-management, production-records, driving-licence-b, crop-scouting
