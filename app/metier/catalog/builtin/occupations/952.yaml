- id: street-vendor
  isco08: "9520"
  onet: "41-9091.00"
  kldb: "62182"
  esco: http://data.europa.eu/esco/occupation/b059d331-2dd9-4d7d-923e-1dd029d2e58c
  about: Sells small goods other than food in streets and public places.
  en: Street Vendor | Hawker | Peddler | Street Seller | Street Trader | Newspaper Vendor | Souvenir Vendor | Beach Vendor | Itinerant Trader | Lottery Ticket Seller | Door to Door Vendor | Pushcart Vendor
  es: Vendedor ambulante ~ Vendedora ambulante | Vendedor callejero ~ Vendedora callejera | Buhonero ~ Buhonera | Comerciante ambulante | Canillita | Vendedor de lotería ~ Vendedora de lotería *
  de: Straßenverkäufer ~ Straßenverkäuferin | Straßenhändler ~ Straßenhändlerin | Fliegender Händler ~ Fliegende Händlerin | Zeitungsverkäufer ~ Zeitungsverkäuferin | Hausierer ~ Hausiererin | Losverkäufer ~ Losverkäuferin
  zh: 街头小贩 | 流动摊贩 | 小贩 | 地摊摊主 | 卖报人 | 流動攤販
  essential: street-trading, cash-handling, sales-techniques, persuasion, negotiation, stand-setup
  optional: stock-ordering, product-knowledge, customer-service, local-area-knowledge, numeracy, physical-fitness, independent-working, communication, stress-tolerance
