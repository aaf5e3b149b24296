- id: street-service-worker
  isco08: "9510"
  onet: "39-9099.00"
  kldb: "54101"
  esco: http://data.europa.eu/esco/occupation/5ff100c2-00cd-4c64-82ae-8feab6712557
  about: Offers small services in the street, such as shining shoes or minding cars.
  en: Street Service Worker | Shoe Shiner | Shoeshine Attendant | Bootblack | Car Guard | Windscreen Washer | Street Leafleter | Sign Spinner | Flyer Hander | Human Billboard
  es: Limpiabotas | Lustrabotas | Cuidacoches | Limpiaparabrisas | Franelero ~ Franelera
  de: Schuhputzer ~ Schuhputzerin | Autowächter ~ Autowächterin | Scheibenputzer im Straßenverkehr ~ Scheibenputzerin im Straßenverkehr | Handzettelverteiler ~ Handzettelverteilerin | Plakatträger ~ Plakatträgerin | Straßendienstleister ~ Straßendienstleisterin
  zh: 擦鞋匠 | 擦鞋工 | 看车人 | 街头派单员 | 举牌员 | 舉牌人員
  essential: street-trading, cash-handling, customer-service, leaflet-distribution, local-area-knowledge, persuasion
  optional: car-washing, stain-removal, stand-setup, numeracy, physical-fitness, independent-working, reliability, patience, communication
