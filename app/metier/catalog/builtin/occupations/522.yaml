- id: shopkeeper
  isco08: "5221"
  onet: "41-1011.00"
  kldb: "62102"
  esco: http://data.europa.eu/esco/occupation/bf89925d-00a1-4f94-ab3b-2148c887af33
  about: Owns and runs a small shop, buying the stock and serving customers.
  en: Shopkeeper | Shop Owner | Store Owner | Retailer | Grocer | Newsagent | Boutique Owner | Retail Business Owner | Independent Retailer | Antique Dealer
  es: Comerciante | Tendero ~ Tendera | Dueño de tienda ~ Dueña de tienda | Propietario de comercio ~ Propietaria de comercio | Comerciante minorista | Estanquero ~ Estanquera
  de: Einzelhändler ~ Einzelhändlerin | Ladenbesitzer ~ Ladenbesitzerin | Ladeninhaber ~ Ladeninhaberin | Kioskbetreiber ~ Kioskbetreiberin | Trafikant ~ Trafikantin | Antiquitätenhändler ~ Antiquitätenhändlerin
  zh: 店主 | 个体商户 | 小卖部老板 | 零售商 | 便利店店主 | 雜貨店老闆
  essential: retail-sales, store-management, stock-ordering, cash-handling, assortment-planning, customer-service, entrepreneurship
  optional: bookkeeping, supplier-negotiation, pricing-strategy, visual-merchandising, stocktaking, pos-systems, opening-and-closing, price-calculation, consumer-law, merchandise-presentation, independent-working
- id: retail-supervisor
  isco08: "5222"
  onet: "41-1011.00"
  kldb: "62193"
  esco: http://data.europa.eu/esco/occupation/bdfb48e0-79dc-4b63-8470-db2e03b37326
  about: Leads a shift of sales assistants or cashiers on the shop floor.
  en: Retail Supervisor | Store Supervisor | Key Holder | Retail Team Leader | Shop Floor Supervisor | Checkout Supervisor | Head Cashier | Front End Supervisor | Retail Shift Leader | Lead Sales Associate | Keyholder | Third Key | Department Supervisor | Meat Department Manager | Grocery Department Manager | Cashier Supervisor | Front End Manager | Sales Floor Supervisor | Dairy Department Manager | Softlines Supervisor
  es: Supervisor de tienda ~ Supervisora de tienda | Jefe de cajas ~ Jefa de cajas | Supervisor de cajas ~ Supervisora de cajas | Encargado de turno de tienda ~ Encargada de turno de tienda | Coordinador de tienda ~ Coordinadora de tienda | Cajero principal ~ Cajera principal
  de: Teamleiter Verkauf ~ Teamleiterin Verkauf | Erstverkäufer ~ Erstverkäuferin | Kassenaufsicht | Teamleiter Kasse ~ Teamleiterin Kasse | Erstkraft Verkauf | Schichtleiter Einzelhandel ~ Schichtleiterin Einzelhandel | Tagesvertretung Filiale
  zh: 门店领班 | 收银主管 | 卖场领班 | 柜长 | 收银领班 | 門市組長
  essential: team-leadership, retail-sales, opening-and-closing, till-reconciliation, customer-service, returns-and-refunds, pos-systems
  optional: staff-scheduling, stock-replenishment, complaint-handling, loss-prevention, visual-merchandising, retail-kpis, sales-coaching, markdown-management, merchandise-management-systems, stock-ordering, store-openings, reliability
- id: sales-assistant
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62102"
  esco: http://data.europa.eu/esco/occupation/9ba74e8a-c40c-4228-9998-eb3c7a5c11df
  about: Advises shoppers, sells goods and keeps the shop floor stocked and tidy.
  en: Sales Assistant | Sales Associate | Retail Sales Associate | Shop Assistant | Retail Assistant | Store Associate | Retail Salesperson | Sales Advisor | Customer Assistant | Store Assistant | Sales Clerk | Store Clerk | Retail Sales Consultant | Supermarket Assistant | Retail Team Member | RSA * | Store Colleague | Sales Floor Associate | Seasonal Sales Associate | Retail Sales Clerk | Department Store Associate | Gift Shop Associate | Toy Store Associate
  es: Dependiente ~ Dependienta | Vendedor de tienda ~ Vendedora de tienda | Vendedor ~ Vendedora | Auxiliar de tienda | Vendedor de piso ~ Vendedora de piso | Vendedor de mostrador ~ Vendedora de mostrador | Empleado de comercio ~ Empleada de comercio | Asesor de tienda ~ Asesora de tienda | Vendedor de salón ~ Vendedora de salón | Vendedor integral ~ Vendedora integral | Asociado de tienda ~ Asociada de tienda | Vendedor retail ~ Vendedora retail | Empleado de mostrador ~ Empleada de mostrador
  de: Verkäufer ~ Verkäuferin | Kaufmann im Einzelhandel ~ Kauffrau im Einzelhandel | Einzelhandelskaufmann ~ Einzelhandelskauffrau | Mitarbeiter im Verkauf ~ Mitarbeiterin im Verkauf | Verkaufsberater ~ Verkaufsberaterin | Detailhandelsfachmann ~ Detailhandelsfachfrau | Aushilfe im Verkauf | Fachverkäufer ~ Fachverkäuferin | Detailhandelsassistent ~ Detailhandelsassistentin | Verkaufshilfe | Verkaufskraft | Ladner ~ Ladnerin | Marktmitarbeiter ~ Marktmitarbeiterin | Filialmitarbeiter ~ Filialmitarbeiterin | Verkäufer mit Kassiertätigkeit ~ Verkäuferin mit Kassiertätigkeit
  zh: 店员 | 营业员 | 导购 | 导购员 | 售货员 | 门店销售 | 超市营业员 | 門市人員 | 專櫃人員
  essential: retail-sales, customer-advice, cash-handling, merchandise-presentation, stock-replenishment, shelf-care, customer-service, pos-systems, product-knowledge, returns-and-refunds
  optional: upselling, visual-merchandising, price-labelling, stocktaking, loss-prevention, sales-conversations, merchandise-management-systems, card-payments, click-and-collect, gift-wrapping, self-checkout, communication, teamwork, friendly-manner, store-upkeep, stockroom-organisation, special-orders, stock-level-monitoring, positive-attitude
- id: fashion-sales-advisor
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62212"
  esco: http://data.europa.eu/esco/occupation/13da27aa-ca6a-476d-ab2c-efc9e5bd97b2
  about: Advises customers on clothing, shoes, jewellery and luxury goods and sells them.
  en: Fashion Sales Advisor | Fashion Sales Assistant | Luxury Sales Associate | Style Advisor | Boutique Sales Associate | Apparel Associate | Personal Shopper | Bridal Consultant | Footwear Sales Associate | Luxury Client Advisor
  es: Dependiente de moda ~ Dependienta de moda | Vendedor de ropa ~ Vendedora de ropa | Asesor de moda ~ Asesora de moda | Vendedor de calzado ~ Vendedora de calzado | Asesor de ventas de lujo ~ Asesora de ventas de lujo | Personal Shopper
  de: Modeberater ~ Modeberaterin | Modeverkäufer ~ Modeverkäuferin | Textilverkäufer ~ Textilverkäuferin | Schuhverkäufer ~ Schuhverkäuferin | Fashion Advisor
  zh: 服装导购 | 服装销售 | 奢侈品销售顾问 | 时尚顾问 | 服飾門市人員
  essential: fashion-advice, retail-sales, clienteling, customer-advice, luxury-goods, upselling, visual-merchandising
  optional: personal-styling, fabric-knowledge, pos-systems, cash-handling, returns-and-refunds, stock-replenishment, english, fitting-room-service, security-tagging, shoe-fitting, merchandise-presentation, customer-orientation, sense-of-style, store-upkeep, stockroom-organisation
- id: beauty-advisor
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62412"
  esco: http://data.europa.eu/esco/occupation/773753ad-c4f7-4052-b3b4-440435199d6b
  about: Recommends, demonstrates and sells cosmetics, skin care and fragrances.
  en: Beauty Advisor | Beauty Consultant | Cosmetics Sales Associate | Fragrance Consultant | Beauty Counter Manager | Skincare Advisor | Cosmetics Consultant | Perfume Sales Assistant | Beauty Sales Assistant | Fragrance Advisor
  es: Consejero de belleza ~ Consejera de belleza | Asesor de belleza ~ Asesora de belleza | Dependiente de perfumería ~ Dependienta de perfumería | Vendedor de cosméticos ~ Vendedora de cosméticos | Dermoconsejero ~ Dermoconsejera | Beauty Advisor
  de: Parfümeriefachverkäufer ~ Parfümeriefachverkäuferin | Drogist ~ Drogistin | Beauty Advisor | Kosmetikverkäufer ~ Kosmetikverkäuferin | Beautyberater ~ Beautyberaterin | Verkäufer Drogerie ~ Verkäuferin Drogerie
  zh: 美妆顾问 | 化妆品导购 | 美容顾问 | 化妆品销售 | 香水顾问 | 美妝專櫃人員
  essential: cosmetics-advice, retail-sales, cosmetic-products, product-demonstrations, customer-advice, upselling, skin-care
  optional: make-up-application, clienteling, in-store-sampling, pos-systems, visual-merchandising, stock-replenishment, luxury-goods, gift-wrapping, communication, smart-appearance
- id: electronics-sales-advisor
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62242"
  esco: http://data.europa.eu/esco/occupation/f4b4fb1d-0224-4e6b-b7c9-84bcf133be00
  about: Sells phones, contracts, computers and appliances in a store.
  en: Electronics Sales Associate | Wireless Sales Consultant | Mobile Phone Sales Advisor | Retail Wireless Sales Representative | Appliance Sales Specialist | Computer Sales Assistant | Telecom Retail Advisor | Mobile Expert | Consumer Electronics Advisor | Cell Phone Sales Associate
  es: Vendedor de telefonía ~ Vendedora de telefonía | Dependiente de telefonía ~ Dependienta de telefonía | Vendedor de electrodomésticos ~ Vendedora de electrodomésticos | Vendedor de electrónica ~ Vendedora de electrónica | Vendedor de informática ~ Vendedora de informática | Asesor de telefonía móvil ~ Asesora de telefonía móvil
  de: Fachberater Elektronik ~ Fachberaterin Elektronik | Verkäufer Mobilfunk ~ Verkäuferin Mobilfunk | Shopberater Telekommunikation ~ Shopberaterin Telekommunikation | Verkäufer Unterhaltungselektronik ~ Verkäuferin Unterhaltungselektronik | Fachverkäufer Haushaltsgeräte ~ Fachverkäuferin Haushaltsgeräte | Elektrofachverkäufer ~ Elektrofachverkäuferin
  zh: 手机销售 | 家电导购 | 数码产品销售 | 电脑销售 | 营业厅营业员 | 電信門市人員
  essential: consumer-electronics, telecom-products, retail-sales, product-demonstrations, customer-advice, upselling, closing-sales
  optional: warranty-handling, pos-systems, contract-renewals, computer-hardware, returns-and-refunds, stock-replenishment, household-appliances, consumer-finance-sales, needs-analysis, results-orientation, communication
- id: home-improvement-sales-advisor
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62252"
  esco: http://data.europa.eu/esco/occupation/4b1b1c9c-579c-45c8-8a34-db39f544c031
  about: Advises on and sells furniture, kitchens, bathrooms and floor coverings.
  en: Furniture Sales Consultant | Kitchen Sales Designer | Showroom Sales Consultant | Flooring Sales Specialist | Bathroom Sales Advisor | Mattress Sales Associate | Home Furnishings Advisor | Furniture Salesperson
  es: Vendedor de muebles ~ Vendedora de muebles | Vendedor de cocinas ~ Vendedora de cocinas | Vendedor de colchones ~ Vendedora de colchones | Asesor de decoración y hogar ~ Asesora de decoración y hogar
  de: Einrichtungsberater ~ Einrichtungsberaterin | Möbelverkäufer ~ Möbelverkäuferin | Küchenfachberater ~ Küchenfachberaterin | Küchenplaner ~ Küchenplanerin | Küchenverkäufer ~ Küchenverkäuferin | Bettenfachberater ~ Bettenfachberaterin
  zh: 家具销售 | 家居顾问 | 橱柜销售 | 家具門市人員 | 家具销售顾问 | 橱柜导购
  essential: home-furnishing-advice, retail-sales, customer-advice, quotation-preparation, product-knowledge, closing-sales
  optional: space-planning, building-materials, sales-order-processing, pos-systems, upselling, stock-replenishment, after-sales-service, needs-analysis, consumer-finance-sales, customer-orientation, spatial-reasoning
- id: food-sales-assistant
  isco08: "5223"
  onet: "35-3023.00"
  kldb: "62302"
  esco: http://data.europa.eu/esco/occupation/e11e5be4-49e7-48ac-8e0d-6d3ffd3dbcd0
  about: Serves cheese, produce and other fresh food over a shop counter.
  en: Deli Assistant | Deli Clerk | Deli Associate | Produce Clerk | Fresh Food Assistant | Cheesemonger | Greengrocer | Deli Counter Assistant | Deli Worker | Deli Counter Worker | Deli Slicer | Hot Foods Clerk
  es: Dependiente de alimentación ~ Dependienta de alimentación | Frutero ~ Frutera | Dependiente de frescos ~ Dependienta de frescos | Dependiente de quesería ~ Dependienta de quesería | Vendedor de verdulería ~ Vendedora de verdulería
  de: Fachverkäufer im Lebensmittelhandwerk ~ Fachverkäuferin im Lebensmittelhandwerk | Verkäufer Frischetheke ~ Verkäuferin Frischetheke | Feinkostverkäufer ~ Feinkostverkäuferin | Verkäufer Obst und Gemüse ~ Verkäuferin Obst und Gemüse | Käsefachverkäufer ~ Käsefachverkäuferin | Feinkostmitarbeiter ~ Feinkostmitarbeiterin
  zh: 生鲜营业员 | 熟食售货员 | 水果店店员 | 超市生鲜员工 | 果蔬营业员
  essential: fresh-food-counter, customer-advice, slicing-and-weighing, food-safety, retail-sales, cash-handling, stock-rotation, allergen-awareness
  optional: food-preparation, price-labelling, food-storage, haccp, pos-systems, coffee-preparation, food-handler-certificate, fresh-produce, cheese-knowledge, organic-foods, beverage-range, hygiene-rules, customer-orientation, friendly-manner
- id: car-salesperson
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62272"
  esco: http://data.europa.eu/esco/occupation/6a163fef-dee8-4583-82b0-13b76d8a27b2
  about: Sells new and used vehicles at a dealership and arranges finance and trade-ins.
  en: Car Salesperson | Car Sales Executive | Automotive Sales Consultant | Car Salesman | Used Car Sales Executive | Vehicle Sales Advisor | Auto Sales Representative | Car Dealer | Fleet Sales Executive | Motorcycle Salesperson | Internet Sales Consultant | F&I Manager | New Car Sales Consultant | RV Sales Consultant | Boat Salesperson | Powersports Sales Associate | Pre-Owned Sales Consultant
  es: Vendedor de coches ~ Vendedora de coches | Asesor comercial de automoción ~ Asesora comercial de automoción | Vendedor de autos ~ Vendedora de autos | Comercial de vehículos de ocasión | Asesor de ventas automotriz ~ Asesora de ventas automotriz | Vendedor de vehículos ~ Vendedora de vehículos | Comercial de VO
  de: Automobilverkäufer ~ Automobilverkäuferin | Automobilkaufmann ~ Automobilkauffrau | Autoverkäufer ~ Autoverkäuferin | Verkaufsberater Neuwagen ~ Verkaufsberaterin Neuwagen | Gebrauchtwagenverkäufer ~ Gebrauchtwagenverkäuferin | Nutzfahrzeugverkäufer ~ Nutzfahrzeugverkäuferin | Verkaufsberater GW ~ Verkaufsberaterin GW
  zh: 汽车销售顾问 | 汽车销售 | 4S店销售顾问 | 二手车销售 | 新能源汽车销售 | 汽車業務
  essential: vehicle-sales, vehicle-financing, trade-in-appraisal, closing-sales, product-demonstrations, negotiation, driving-licence-b
  optional: dealer-management-systems, b2c-sales, lead-qualification, upselling, quotation-preparation, crm-software, objection-handling, vehicle-handover, vehicle-registration, needs-analysis, results-orientation, vehicle-technology
- id: parts-advisor
  isco08: "5223"
  onet: "41-2022.00"
  kldb: "62272"
  esco: http://data.europa.eu/esco/occupation/099a901f-91a7-4d26-af2e-f385247dcf20
  about: Identifies, orders and sells spare parts for vehicles and machinery.
  en: Parts Advisor | Parts Counter Person | Auto Parts Salesperson | Parts Specialist | Parts Interpreter | Spare Parts Sales Assistant | Parts Manager | Parts Associate | Parts Clerk | Truck Parts Advisor | Parts Counterman | Wholesale Parts Representative | Commercial Parts Specialist | Parts Consultant | Parts Counter Associate | Parts Person | Parts Salesman | Parts Pro | Equipment Parts Salesperson | Back Counter Parts Advisor
  es: Recambista | Vendedor de recambios ~ Vendedora de recambios | Vendedor de repuestos ~ Vendedora de repuestos | Asesor de refacciones ~ Asesora de refacciones | Vendedor de autopartes ~ Vendedora de autopartes | Jefe de recambios ~ Jefa de recambios
  de: Teiledienstmitarbeiter ~ Teiledienstmitarbeiterin | Ersatzteilverkäufer ~ Ersatzteilverkäuferin | Teileverkäufer ~ Teileverkäuferin | Mitarbeiter Teile und Zubehör ~ Mitarbeiterin Teile und Zubehör | Teiledienstleiter ~ Teiledienstleiterin | Autoteilefachverkäufer ~ Autoteilefachverkäuferin
  zh: 汽配销售 | 配件专员 | 汽车配件销售员 | 备件销售 | 配件经理 | 汽車零件銷售員
  essential: spare-parts-knowledge, customer-advice, stock-ordering, dealer-management-systems, inventory-management, sales-order-processing, quotation-preparation
  optional: warranty-handling, goods-receiving, upselling, invoicing, phone-handling, returns-and-refunds, driving-licence-b, attention-to-detail, special-orders, stock-level-monitoring, vehicle-technology, repair-orders
- id: bookseller
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62512"
  esco: http://data.europa.eu/esco/occupation/1246764a-ce7c-45e8-9675-e445d145e818
  about: Recommends, orders and sells books in a bookshop.
  en: Bookseller | Bookshop Assistant | Bookstore Clerk | Bookstore Associate | Children's Bookseller | Antiquarian Bookseller | Book Sales Assistant | Campus Bookstore Associate
  es: Librero ~ Librera | Dependiente de librería ~ Dependienta de librería | Vendedor de libros ~ Vendedora de libros | Auxiliar de librería | Librero de viejo ~ Librera de viejo
  de: Buchhändler ~ Buchhändlerin | Sortimentsbuchhändler ~ Sortimentsbuchhändlerin | Verkäufer Buchhandlung ~ Verkäuferin Buchhandlung | Antiquar ~ Antiquarin | Aushilfe Buchhandel
  zh: 书店店员 | 图书销售员 | 书店导购 | 书店营业员 | 图书导购员
  essential: book-trade, customer-advice, retail-sales, literature, stock-ordering, merchandise-presentation, cash-handling
  optional: merchandise-management-systems, gift-wrapping, window-dressing, returns-and-refunds, event-planning, pos-systems, friendly-manner, communication, stockroom-organisation, special-orders
- id: jewellery-sales-advisor
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62222"
  esco: http://data.europa.eu/esco/occupation/80fe3002-3ae4-4d3b-8969-0f2ce1049d7d
  about: Advises on and sells jewellery and watches and takes in repairs.
  en: Jewelry Sales Consultant | Jewellery Sales Advisor | Watch Sales Specialist | Fine Jewelry Associate | Diamond Consultant | Jewellery Shop Assistant | Luxury Watch Advisor | Jewelry Counter Associate
  es: Dependiente de joyería ~ Dependienta de joyería | Asesor de joyería ~ Asesora de joyería | Vendedor de relojería ~ Vendedora de relojería | Vendedor de joyas ~ Vendedora de joyas | Asesor de alta relojería ~ Asesora de alta relojería
  de: Verkaufsberater Uhren und Schmuck ~ Verkaufsberaterin Uhren und Schmuck | Schmuckverkäufer ~ Schmuckverkäuferin | Juwelierverkäufer ~ Juwelierverkäuferin | Uhrenfachverkäufer ~ Uhrenfachverkäuferin | Schmuckberater ~ Schmuckberaterin
  zh: 珠宝销售顾问 | 珠宝导购 | 钟表销售顾问 | 黄金首饰营业员 | 珠宝营业员 | 珠宝销售
  essential: jewellery-knowledge, customer-advice, retail-sales, luxury-goods, clienteling, sales-conversations, cash-handling
  optional: window-dressing, gift-wrapping, loss-prevention, after-sales-service, consumer-finance-sales, smart-appearance, integrity, sense-of-style
- id: sporting-goods-sales-advisor
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62212"
  esco: http://data.europa.eu/esco/occupation/11103139-4555-4696-b331-1ee581ff9a38
  about: Advises on and sells sports clothing, shoes and equipment.
  en: Sporting Goods Sales Associate | Sports Shop Assistant | Outdoor Gear Specialist | Running Shoe Specialist | Bike Sales Advisor | Pro Shop Attendant | Ski Shop Assistant | Sports Retail Advisor
  es: Vendedor de artículos deportivos ~ Vendedora de artículos deportivos | Dependiente de tienda de deportes ~ Dependienta de tienda de deportes | Vendedor deportista ~ Vendedora deportista | Asesor de material deportivo ~ Asesora de material deportivo | Vendedor de bicicletas ~ Vendedora de bicicletas
  de: Sportfachverkäufer ~ Sportfachverkäuferin | Sportartikelverkäufer ~ Sportartikelverkäuferin | Verkaufsberater Outdoor ~ Verkaufsberaterin Outdoor | Fahrradverkäufer ~ Fahrradverkäuferin | Verkäufer Sportabteilung ~ Verkäuferin Sportabteilung
  zh: 体育用品导购 | 运动品牌导购 | 户外用品销售员 | 运动装备顾问 | 自行车销售员
  essential: sporting-goods, customer-advice, retail-sales, shoe-fitting, merchandise-presentation, cash-handling, stock-replenishment
  optional: upselling, fitting-room-service, security-tagging, returns-and-refunds, bicycle-repair, pos-systems, friendly-manner, teamwork, stockroom-organisation
- id: pet-shop-assistant
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62262"
  esco: http://data.europa.eu/esco/occupation/399afb40-d58b-4f4a-aa52-a0378fccaf65
  about: Sells pet food and supplies, advises owners and cares for the shop's animals.
  en: Pet Shop Assistant | Pet Store Associate | Pet Supplies Sales Advisor | Aquatics Sales Assistant | Pet Nutrition Advisor | Pet Store Clerk | Pet Retail Colleague | Pet Products Specialist
  es: Dependiente de tienda de animales ~ Dependienta de tienda de animales | Vendedor de tienda de mascotas ~ Vendedora de tienda de mascotas | Asesor de productos para mascotas ~ Asesora de productos para mascotas | Dependiente de acuariofilia ~ Dependienta de acuariofilia | Vendedor de pet shop ~ Vendedora de pet shop
  de: Zoofachverkäufer ~ Zoofachverkäuferin | Verkäufer Tierbedarf ~ Verkäuferin Tierbedarf | Fachberater Aquaristik ~ Fachberaterin Aquaristik | Zoofachhändler ~ Zoofachhändlerin | Verkäufer Zoohandlung ~ Verkäuferin Zoohandlung
  zh: 宠物店店员 | 宠物用品导购 | 宠物销售顾问 | 水族店店员 | 宠物食品销售员
  essential: pet-supplies, customer-advice, retail-sales, animal-care, stock-replenishment, cash-handling
  optional: enclosure-cleaning, animal-handling, shelf-care, price-labelling, pos-systems, goods-receiving, manual-handling, friendly-manner, teamwork, animal-illness-signs
- id: garden-centre-assistant
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62262"
  esco: http://data.europa.eu/esco/occupation/c0768628-46ad-4077-aee0-66ab6d7711df
  about: Sells and tends plants and advises customers on their gardens.
  en: Garden Centre Assistant | Garden Center Associate | Plant Sales Advisor | Lawn and Garden Associate | Plant Area Assistant | Horticultural Sales Assistant | Plant Shop Assistant | Garden Sales Specialist
  es: Dependiente de centro de jardinería ~ Dependienta de centro de jardinería | Vendedor de vivero ~ Vendedora de vivero | Vendedor de plantas ~ Vendedora de plantas | Asesor de jardinería ~ Asesora de jardinería | Vendedor de sección jardín ~ Vendedora de sección jardín
  de: Verkäufer Gartencenter ~ Verkäuferin Gartencenter | Pflanzenfachverkäufer ~ Pflanzenfachverkäuferin | Verkaufsgärtner ~ Verkaufsgärtnerin | Fachberater Garten ~ Fachberaterin Garten | Pflanzenfachberater ~ Pflanzenfachberaterin
  zh: 园艺中心销售员 | 绿植销售员 | 花卉销售员 | 园艺用品导购 | 苗木销售员
  essential: plant-knowledge, customer-advice, retail-sales, irrigation, merchandise-presentation, stock-replenishment, cash-handling
  optional: crop-protection, fertilising, garden-machinery, cut-flower-care, price-labelling, manual-handling, friendly-manner, physical-fitness
- id: hardware-store-assistant
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62262"
  esco: http://data.europa.eu/esco/occupation/03b9d7c4-9590-4e0d-97a7-470254e165d4
  about: Advises on and sells tools, paint and building materials to households and trades.
  en: Hardware Store Associate | Trade Counter Assistant | DIY Store Assistant | Building Materials Sales Associate | Paint Sales Associate | Builders Merchant Sales Assistant | Lumber Sales Associate | Pro Desk Associate
  es: Dependiente de ferretería ~ Dependienta de ferretería | Vendedor de materiales de construcción ~ Vendedora de materiales de construcción | Ferretero ~ Ferretera | Vendedor de bricolaje ~ Vendedora de bricolaje | Vendedor de pinturas ~ Vendedora de pinturas
  de: Verkäufer Baumarkt ~ Verkäuferin Baumarkt | Baustofffachverkäufer ~ Baustofffachverkäuferin | Baumarktmitarbeiter ~ Baumarktmitarbeiterin | Fachberater Werkzeuge und Eisenwaren ~ Fachberaterin Werkzeuge und Eisenwaren | Fachverkäufer Sanitär ~ Fachverkäuferin Sanitär
  zh: 五金店店员 | 建材销售员 | 建材导购 | 五金销售员 | 涂料导购
  essential: diy-products, building-materials, customer-advice, retail-sales, stock-replenishment, quotation-preparation, cash-handling
  optional: power-tools, colour-matching, key-cutting, merchandise-management-systems, forklift-licence, goods-receiving, technical-aptitude, friendly-manner, store-upkeep, stockroom-organisation, special-orders, stock-level-monitoring
- id: bakery-sales-assistant
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62312"
  esco: http://data.europa.eu/esco/occupation/2e9c9404-0d86-453c-9001-3a0cd1d1323b
  about: Sells bread, cakes, snacks and coffee over a bakery's counter.
  en: Bakery Sales Assistant | Bakery Clerk | Bakery Counter Assistant | Bakery Associate | Bakery Shop Assistant | Cake Shop Assistant | Patisserie Sales Assistant | Bakery Cashier
  es: Dependiente de panadería ~ Dependienta de panadería | Dependiente de pastelería ~ Dependienta de pastelería | Vendedor de panadería ~ Vendedora de panadería | Despachador de pan ~ Despachadora de pan | Dependiente de confitería ~ Dependienta de confitería
  de: Bäckereifachverkäufer ~ Bäckereifachverkäuferin | Bäckereiverkäufer ~ Bäckereiverkäuferin | Konditoreifachverkäufer ~ Konditoreifachverkäuferin | Fachverkäufer im Lebensmittelhandwerk Bäckerei ~ Fachverkäuferin im Lebensmittelhandwerk Bäckerei | Verkäufer Backshop ~ Verkäuferin Backshop
  zh: 面包店店员 | 烘焙店营业员 | 蛋糕店店员 | 面包销售员 | 西饼店导购 | 烘焙导购 | 麵包店門市人員
  essential: bakery-products, counter-service, retail-sales, bake-off, sandwich-preparation, cash-handling, coffee-preparation, hygiene-rules
  optional: merchandise-presentation, allergen-awareness, stock-ordering, till-reconciliation, food-handler-certificate, friendly-manner, teamwork, store-upkeep
- id: meat-counter-assistant
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62322"
  esco: http://data.europa.eu/esco/occupation/974494ee-5f32-4eec-9950-9d431e902dc1
  about: Cuts, presents and sells meat and sausage at a butcher's or supermarket counter.
  en: Meat Counter Assistant | Meat Clerk | Butcher Shop Assistant | Meat Department Associate | Meat and Seafood Clerk | Butchery Sales Assistant | Meat Wrapper | Butchery Counter Assistant
  es: Dependiente de carnicería ~ Dependienta de carnicería | Dependiente de charcutería ~ Dependienta de charcutería | Vendedor de carnes ~ Vendedora de carnes | Fiambrero ~ Fiambrera | Auxiliar de salchichonería | Vendedor de fiambrería ~ Vendedora de fiambrería
  de: Fleischereifachverkäufer ~ Fleischereifachverkäuferin | Metzgereifachverkäufer ~ Metzgereifachverkäuferin | Verkäufer Fleisch und Wurst ~ Verkäuferin Fleisch und Wurst | Fachverkäufer im Lebensmittelhandwerk Fleischerei ~ Fachverkäuferin im Lebensmittelhandwerk Fleischerei | Verkäufer Wursttheke ~ Verkäuferin Wursttheke
  zh: 肉品销售员 | 鲜肉柜台营业员 | 肉类导购 | 肉铺店员 | 超市肉品员工
  essential: meat-products, fresh-food-counter, slicing-and-weighing, customer-advice, hygiene-rules, merchandise-presentation, stock-rotation
  optional: cheese-knowledge, knife-skills, haccp, cash-handling, cold-chain, allergen-awareness, food-handler-certificate, friendly-manner
- id: medical-supplies-sales-advisor
  isco08: "5223"
  onet: "41-2031.00"
  kldb: "62422"
  esco: http://data.europa.eu/esco/occupation/aa9c6416-6a17-4e2f-a7c4-6d47c205d480
  about: Advises on, measures for and sells supports, mobility aids and home care products.
  en: Medical Supplies Sales Advisor | Mobility Shop Advisor | Medical Supply Store Associate | Compression Garment Fitter | Home Medical Equipment Associate | Mobility Product Advisor | DME Retail Associate | Orthopaedic Shop Assistant
  es: Dependiente de ortopedia ~ Dependienta de ortopedia | Vendedor de productos ortopédicos ~ Vendedora de productos ortopédicos | Asesor de ayudas técnicas ~ Asesora de ayudas técnicas | Vendedor de tienda de insumos médicos ~ Vendedora de tienda de insumos médicos | Auxiliar de ortopedia
  de: Sanitätshausfachverkäufer ~ Sanitätshausfachverkäuferin | Sanitätsfachverkäufer ~ Sanitätsfachverkäuferin | Fachberater Sanitätshaus ~ Fachberaterin Sanitätshaus | Reha-Fachberater ~ Reha-Fachberaterin | Fachverkäufer Sanitätsbedarf ~ Fachverkäuferin Sanitätsbedarf
  zh: 医疗器械店店员 | 康复辅具销售员 | 家用医疗器械导购 | 医疗用品营业员 | 辅具适配顾问
  essential: medical-supplies-advice, customer-advice, assistive-devices, retail-sales, orthotics-and-prosthetics, cash-handling
  optional: anatomy, medical-billing, prior-authorisation, stock-ordering, merchandise-presentation, computer-literacy, empathy, discretion, friendly-manner
