- id: shopkeeper
  isco08: "5221"
  esco: http://data.europa.eu/esco/occupation/bf89925d-00a1-4f94-ab3b-2148c887af33
  about: Owns and runs a small shop, buying the stock and serving customers.
  en: Shopkeeper | Shop Owner | Store Owner | Retailer | Grocer | Newsagent | Boutique Owner | Retail Business Owner | Independent Retailer | Antique Dealer
  es: Comerciante | Tendero ~ Tendera | Dueño de tienda ~ Dueña de tienda | Propietario de comercio ~ Propietaria de comercio | Comerciante minorista | Estanquero ~ Estanquera
  de: Einzelhändler ~ Einzelhändlerin | Ladenbesitzer ~ Ladenbesitzerin | Ladeninhaber ~ Ladeninhaberin | Kioskbetreiber ~ Kioskbetreiberin | Trafikant ~ Trafikantin | Antiquitätenhändler ~ Antiquitätenhändlerin
  zh: 店主 | 个体商户 | 小卖部老板 | 零售商 | 便利店店主 | 雜貨店老闆
  essential: retail-sales, store-management, stock-ordering, cash-handling, assortment-planning, customer-service, entrepreneurship
  optional: bookkeeping, supplier-negotiation, pricing-strategy, visual-merchandising, stocktaking, pos-systems, opening-and-closing, independent-working
- id: retail-supervisor
  isco08: "5222"
  esco: http://data.europa.eu/esco/occupation/bdfb48e0-79dc-4b63-8470-db2e03b37326
  about: Leads a shift of sales assistants or cashiers on the shop floor.
  en: Retail Supervisor | Store Supervisor | Key Holder | Retail Team Leader | Shop Floor Supervisor | Checkout Supervisor | Head Cashier | Front End Supervisor | Retail Shift Leader | Lead Sales Associate
  es: Supervisor de tienda ~ Supervisora de tienda | Jefe de cajas ~ Jefa de cajas | Supervisor de cajas ~ Supervisora de cajas | Encargado de turno de tienda ~ Encargada de turno de tienda | Coordinador de tienda ~ Coordinadora de tienda | Cajero principal ~ Cajera principal
  de: Teamleiter Verkauf ~ Teamleiterin Verkauf | Erstverkäufer ~ Erstverkäuferin | Kassenaufsicht | Teamleiter Kasse ~ Teamleiterin Kasse | Erstkraft Verkauf | Schichtleiter Einzelhandel ~ Schichtleiterin Einzelhandel
  zh: 门店领班 | 收银主管 | 卖场领班 | 柜长 | 收银领班 | 門市組長
  essential: retail-sales, team-leadership, opening-and-closing, till-reconciliation, customer-service, returns-and-refunds, pos-systems
  optional: staff-scheduling, stock-replenishment, complaint-handling, loss-prevention, visual-merchandising, retail-kpis, sales-coaching, reliability
- id: sales-assistant
  isco08: "5223"
  esco: http://data.europa.eu/esco/occupation/9ba74e8a-c40c-4228-9998-eb3c7a5c11df
  about: Advises shoppers, sells goods and keeps the shop floor stocked and tidy.
  en: Sales Assistant | Sales Associate | Retail Sales Associate | Shop Assistant | Retail Assistant | Store Associate | Retail Salesperson | Sales Advisor | Customer Assistant | Store Assistant | Sales Clerk | Store Clerk | Retail Sales Consultant | Supermarket Assistant | Retail Team Member | Bookseller
  es: Dependiente ~ Dependienta | Vendedor de tienda ~ Vendedora de tienda | Vendedor ~ Vendedora | Auxiliar de tienda | Vendedor de piso ~ Vendedora de piso | Vendedor de mostrador ~ Vendedora de mostrador | Empleado de comercio ~ Empleada de comercio | Asesor de tienda ~ Asesora de tienda | Librero ~ Librera
  de: Verkäufer ~ Verkäuferin | Kaufmann im Einzelhandel ~ Kauffrau im Einzelhandel | Einzelhandelskaufmann ~ Einzelhandelskauffrau | Mitarbeiter im Verkauf ~ Mitarbeiterin im Verkauf | Verkaufsberater ~ Verkaufsberaterin | Detailhandelsfachmann ~ Detailhandelsfachfrau | Aushilfe im Verkauf | Fachverkäufer ~ Fachverkäuferin | Buchhändler ~ Buchhändlerin
  zh: 店员 | 营业员 | 导购 | 导购员 | 售货员 | 门店销售 | 超市营业员 | 門市人員 | 專櫃人員
  essential: retail-sales, customer-advice, customer-service, cash-handling, pos-systems, stock-replenishment, product-knowledge, returns-and-refunds
  optional: upselling, visual-merchandising, price-labelling, stocktaking, loss-prevention, book-trade, communication, teamwork
- id: fashion-sales-advisor
  isco08: "5223"
  esco: http://data.europa.eu/esco/occupation/13da27aa-ca6a-476d-ab2c-efc9e5bd97b2
  about: Advises customers on clothing, shoes, jewellery and luxury goods and sells them.
  en: Fashion Sales Advisor | Fashion Sales Assistant | Luxury Sales Associate | Style Advisor | Boutique Sales Associate | Apparel Associate | Jewelry Sales Consultant | Personal Shopper | Bridal Consultant | Footwear Sales Associate | Luxury Client Advisor
  es: Dependiente de moda ~ Dependienta de moda | Vendedor de ropa ~ Vendedora de ropa | Asesor de moda ~ Asesora de moda | Dependiente de joyería ~ Dependienta de joyería | Vendedor de calzado ~ Vendedora de calzado | Asesor de ventas de lujo ~ Asesora de ventas de lujo | Personal Shopper
  de: Modeberater ~ Modeberaterin | Modeverkäufer ~ Modeverkäuferin | Textilverkäufer ~ Textilverkäuferin | Schuhverkäufer ~ Schuhverkäuferin | Verkaufsberater Uhren und Schmuck ~ Verkaufsberaterin Uhren und Schmuck | Fashion Advisor
  zh: 服装导购 | 服装销售 | 奢侈品销售顾问 | 珠宝销售 | 珠宝导购 | 时尚顾问 | 服飾門市人員
  essential: fashion-advice, retail-sales, clienteling, customer-advice, luxury-goods, upselling, visual-merchandising
  optional: personal-styling, fabric-knowledge, pos-systems, cash-handling, returns-and-refunds, stock-replenishment, english, customer-orientation
- id: beauty-advisor
  isco08: "5223"
  esco: http://data.europa.eu/esco/occupation/773753ad-c4f7-4052-b3b4-440435199d6b
  about: Recommends, demonstrates and sells cosmetics, skin care and fragrances.
  en: Beauty Advisor | Beauty Consultant | Cosmetics Sales Associate | Fragrance Consultant | Beauty Counter Manager | Skincare Advisor | Cosmetics Consultant | Perfume Sales Assistant | Beauty Sales Assistant | Fragrance Advisor
  es: Consejero de belleza ~ Consejera de belleza | Asesor de belleza ~ Asesora de belleza | Dependiente de perfumería ~ Dependienta de perfumería | Vendedor de cosméticos ~ Vendedora de cosméticos | Dermoconsejero ~ Dermoconsejera | Beauty Advisor
  de: Parfümeriefachverkäufer ~ Parfümeriefachverkäuferin | Drogist ~ Drogistin | Beauty Advisor | Kosmetikverkäufer ~ Kosmetikverkäuferin | Beautyberater ~ Beautyberaterin | Verkäufer Drogerie ~ Verkäuferin Drogerie
  zh: 美妆顾问 | 化妆品导购 | 美容顾问 | 化妆品销售 | 香水顾问 | 美妝專櫃人員
  essential: cosmetics-advice, retail-sales, cosmetic-products, product-demonstrations, customer-advice, upselling, skin-care
  optional: make-up-application, clienteling, in-store-sampling, pos-systems, visual-merchandising, stock-replenishment, luxury-goods, communication
- id: electronics-sales-advisor
  isco08: "5223"
  esco: http://data.europa.eu/esco/occupation/f4b4fb1d-0224-4e6b-b7c9-84bcf133be00
  about: Sells phones, contracts, computers and appliances in a store.
  en: Electronics Sales Associate | Wireless Sales Consultant | Mobile Phone Sales Advisor | Retail Wireless Sales Representative | Appliance Sales Specialist | Computer Sales Assistant | Telecom Retail Advisor | Mobile Expert | Consumer Electronics Advisor | Cell Phone Sales Associate
  es: Vendedor de telefonía ~ Vendedora de telefonía | Dependiente de telefonía ~ Dependienta de telefonía | Vendedor de electrodomésticos ~ Vendedora de electrodomésticos | Vendedor de electrónica ~ Vendedora de electrónica | Vendedor de informática ~ Vendedora de informática | Asesor de telefonía móvil ~ Asesora de telefonía móvil
  de: Fachberater Elektronik ~ Fachberaterin Elektronik | Verkäufer Mobilfunk ~ Verkäuferin Mobilfunk | Shopberater Telekommunikation ~ Shopberaterin Telekommunikation | Verkäufer Unterhaltungselektronik ~ Verkäuferin Unterhaltungselektronik | Fachverkäufer Haushaltsgeräte ~ Fachverkäuferin Haushaltsgeräte | Elektrofachverkäufer ~ Elektrofachverkäuferin
  zh: 手机销售 | 家电导购 | 数码产品销售 | 电脑销售 | 营业厅营业员 | 電信門市人員
  essential: consumer-electronics, telecom-products, retail-sales, product-demonstrations, customer-advice, upselling, closing-sales
  optional: warranty-handling, pos-systems, contract-renewals, computer-hardware, returns-and-refunds, stock-replenishment, results-orientation, communication
- id: home-improvement-sales-advisor
  isco08: "5223"
  esco: http://data.europa.eu/esco/occupation/4b1b1c9c-579c-45c8-8a34-db39f544c031
  about: Advises on and sells furniture, kitchens, hardware and building supplies.
  en: Furniture Sales Consultant | Kitchen Sales Designer | Showroom Sales Consultant | Hardware Store Associate | Trade Counter Assistant | DIY Store Assistant | Flooring Sales Specialist | Bathroom Sales Advisor | Mattress Sales Associate | Home Furnishings Advisor
  es: Vendedor de muebles ~ Vendedora de muebles | Dependiente de ferretería ~ Dependienta de ferretería | Vendedor de cocinas ~ Vendedora de cocinas | Vendedor de bricolaje ~ Vendedora de bricolaje | Vendedor de materiales de construcción ~ Vendedora de materiales de construcción | Ferretero ~ Ferretera
  de: Einrichtungsberater ~ Einrichtungsberaterin | Möbelverkäufer ~ Möbelverkäuferin | Küchenfachberater ~ Küchenfachberaterin | Verkäufer Baumarkt ~ Verkäuferin Baumarkt | Baustofffachverkäufer ~ Baustofffachverkäuferin | Küchenplaner ~ Küchenplanerin
  zh: 家具销售 | 家居顾问 | 建材导购 | 橱柜销售 | 五金店店员 | 家具門市人員
  essential: home-furnishing-advice, diy-products, retail-sales, customer-advice, quotation-preparation, product-knowledge, closing-sales
  optional: space-planning, building-materials, sales-order-processing, pos-systems, upselling, stock-replenishment, after-sales-service, customer-orientation
- id: food-sales-assistant
  isco08: "5223"
  esco: http://data.europa.eu/esco/occupation/e11e5be4-49e7-48ac-8e0d-6d3ffd3dbcd0
  about: Serves bread, meat, cheese and other fresh food over a shop counter.
  en: Deli Assistant | Deli Clerk | Bakery Sales Assistant | Deli Associate | Bakery Clerk | Meat Counter Assistant | Produce Clerk | Fresh Food Assistant | Cheesemonger | Greengrocer
  es: Dependiente de panadería ~ Dependienta de panadería | Dependiente de charcutería ~ Dependienta de charcutería | Frutero ~ Frutera | Dependiente de frescos ~ Dependienta de frescos | Dependiente de pastelería ~ Dependienta de pastelería | Vendedor de fiambrería ~ Vendedora de fiambrería
  de: Bäckereifachverkäufer ~ Bäckereifachverkäuferin | Fleischereifachverkäufer ~ Fleischereifachverkäuferin | Fachverkäufer im Lebensmittelhandwerk ~ Fachverkäuferin im Lebensmittelhandwerk | Verkäufer Frischetheke ~ Verkäuferin Frischetheke | Feinkostverkäufer ~ Feinkostverkäuferin | Bäckereiverkäufer ~ Bäckereiverkäuferin
  zh: 生鲜营业员 | 面包店店员 | 熟食售货员 | 水果店店员 | 烘焙导购 | 麵包店門市人員
  essential: fresh-food-counter, food-safety, retail-sales, customer-advice, cash-handling, stock-rotation, allergen-awareness
  optional: food-preparation, price-labelling, food-storage, haccp, pos-systems, coffee-preparation, food-handler-certificate, customer-orientation
- id: car-salesperson
  isco08: "5223"
  esco: http://data.europa.eu/esco/occupation/6a163fef-dee8-4583-82b0-13b76d8a27b2
  about: Sells new and used vehicles at a dealership and arranges finance and trade-ins.
  en: Car Salesperson | Car Sales Executive | Automotive Sales Consultant | Car Salesman | Used Car Sales Executive | Vehicle Sales Advisor | Auto Sales Representative | Car Dealer | Fleet Sales Executive | Motorcycle Salesperson
  es: Vendedor de coches ~ Vendedora de coches | Asesor comercial de automoción ~ Asesora comercial de automoción | Vendedor de autos ~ Vendedora de autos | Comercial de vehículos de ocasión | Asesor de ventas automotriz ~ Asesora de ventas automotriz | Vendedor de vehículos ~ Vendedora de vehículos
  de: Automobilverkäufer ~ Automobilverkäuferin | Automobilkaufmann ~ Automobilkauffrau | Autoverkäufer ~ Autoverkäuferin | Verkaufsberater Neuwagen ~ Verkaufsberaterin Neuwagen | Gebrauchtwagenverkäufer ~ Gebrauchtwagenverkäuferin | Nutzfahrzeugverkäufer ~ Nutzfahrzeugverkäuferin
  zh: 汽车销售顾问 | 汽车销售 | 4S店销售顾问 | 二手车销售 | 新能源汽车销售 | 汽車業務
  essential: vehicle-sales, vehicle-financing, trade-in-appraisal, closing-sales, product-demonstrations, negotiation, driving-licence-b
  optional: dealer-management-systems, b2c-sales, lead-qualification, upselling, quotation-preparation, crm-software, objection-handling, results-orientation
- id: parts-advisor
  isco08: "5223"
  esco: http://data.europa.eu/esco/occupation/099a901f-91a7-4d26-af2e-f385247dcf20
  about: Identifies, orders and sells spare parts for vehicles and machinery.
  en: Parts Advisor | Parts Counter Person | Auto Parts Salesperson | Parts Specialist | Parts Interpreter | Spare Parts Sales Assistant | Parts Manager | Parts Associate | Parts Clerk | Truck Parts Advisor
  es: Recambista | Vendedor de recambios ~ Vendedora de recambios | Vendedor de repuestos ~ Vendedora de repuestos | Asesor de refacciones ~ Asesora de refacciones | Vendedor de autopartes ~ Vendedora de autopartes | Jefe de recambios ~ Jefa de recambios
  de: Teiledienstmitarbeiter ~ Teiledienstmitarbeiterin | Ersatzteilverkäufer ~ Ersatzteilverkäuferin | Teileverkäufer ~ Teileverkäuferin | Mitarbeiter Teile und Zubehör ~ Mitarbeiterin Teile und Zubehör | Teiledienstleiter ~ Teiledienstleiterin | Autoteilefachverkäufer ~ Autoteilefachverkäuferin
  zh: 汽配销售 | 配件专员 | 汽车配件销售员 | 备件销售 | 配件经理 | 汽車零件銷售員
  essential: spare-parts-knowledge, customer-advice, stock-ordering, dealer-management-systems, inventory-management, sales-order-processing, quotation-preparation
  optional: warranty-handling, goods-receiving, upselling, invoicing, phone-handling, returns-and-refunds, driving-licence-b, attention-to-detail
