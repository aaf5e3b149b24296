- id: market-trader
  isco08: "5211"
  onet: "41-9091.00"
  kldb: "62122"
  esco: http://data.europa.eu/esco/occupation/c822ca35-6c36-4eab-97fa-90f2775091c3
  about: Sells produce or other goods from a market stall or kiosk.
  en: Market Trader | Market Vendor | Stallholder | Market Stall Assistant | Kiosk Attendant | Farmers Market Seller | Flea Market Vendor | Stall Vendor | Kiosk Sales Assistant | Newsstand Vendor | Sidewalk Vendor
  es: Vendedor de mercado ~ Vendedora de mercado | Vendedor de mercadillo ~ Vendedora de mercadillo | Quiosquero ~ Quiosquera | Puestero ~ Puestera | Tianguista
  de: Marktverkäufer ~ Marktverkäuferin | Markthändler ~ Markthändlerin | Standverkäufer ~ Standverkäuferin | Kioskverkäufer ~ Kioskverkäuferin | Marktfahrer ~ Marktfahrerin | Verkäufer Wochenmarkt ~ Verkäuferin Wochenmarkt
  zh: 摊主 | 摊贩 | 市场摊位销售员 | 菜贩 | 报刊亭售货员 | 攤商
  essential: street-trading, stand-setup, cash-handling, retail-sales, price-labelling, customer-service, product-knowledge
  optional: stock-ordering, stock-rotation, food-safety, loading-and-unloading, driving-licence-b, numeracy, persuasion, physical-fitness
- id: street-food-vendor
  isco08: "5212"
  onet: "41-9091.00"
  kldb: "62301"
  esco: http://data.europa.eu/esco/occupation/e982a28b-9de2-460c-b85d-0f65ea0aa3ca
  about: Prepares and sells ready-to-eat food from a cart, van or stand.
  en: Street Food Vendor | Food Truck Operator | Food Cart Vendor | Hot Dog Vendor | Ice Cream Van Driver | Food Truck Worker | Food Stall Operator | Mobile Caterer | Snack Vendor | Food Hawker
  es: Vendedor de comida ambulante ~ Vendedora de comida ambulante | Encargado de food truck ~ Encargada de food truck | Vendedor de helados ~ Vendedora de helados | Churrero ~ Churrera | Vendedor de comida callejera ~ Vendedora de comida callejera | Elotero ~ Elotera
  de: Imbissverkäufer ~ Imbissverkäuferin | Foodtruck-Betreiber ~ Foodtruck-Betreiberin | Streetfood-Verkäufer ~ Streetfood-Verkäuferin | Eisverkäufer ~ Eisverkäuferin | Imbissbetreiber ~ Imbissbetreiberin | Würstelstandverkäufer ~ Würstelstandverkäuferin
  zh: 小吃摊主 | 餐车经营者 | 街头小吃摊贩 | 早餐摊主 | 夜市摊主 | 小吃攤販
  essential: street-trading, food-preparation, food-safety, cash-handling, counter-service, stand-setup, grilling
  optional: deep-frying, food-storage, food-handler-certificate, kitchen-cleaning, stock-ordering, driving-licence-b, customer-service, numeracy
