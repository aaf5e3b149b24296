- id: domestic-cleaner
  isco08: "9111"
  onet: "37-2012.00"
  kldb: "83211"
  esco: http://data.europa.eu/esco/occupation/cbad55a4-c7cf-4ab6-9540-eac72b26729b
  about: Cleans and does household chores in private homes.
  en: Domestic Cleaner | House Cleaner | Maid | Domestic Helper | Residential Cleaner | Housemaid | Cleaning Lady | Domestic Worker | Home Cleaner | Maid Service Technician | Vacation Rental Cleaner
  es: Empleado de hogar ~ Empleada de hogar | Empleado doméstico ~ Empleada doméstica | Limpiador a domicilio ~ Limpiadora a domicilio | Trabajador del hogar ~ Trabajadora del hogar | Asistente de limpieza del hogar
  de: Haushaltshilfe | Putzhilfe | Reinigungskraft Privathaushalt | Hausangestellter ~ Hausangestellte | Zugehfrau
  zh: 家政保洁员 | 钟点工 | 家政阿姨 | 家政服务员 | 家庭保洁员 | 保姆 | 居家清潔員
  essential: domestic-cleaning, vacuuming-and-dusting, washroom-cleaning, floor-care, laundering, ironing, bed-making, cleaning-chemicals, window-cleaning
  optional: deep-cleaning, stain-removal, surface-disinfection, waste-sorting, carpet-cleaning, reliability, discretion, independent-working, own-vehicle
- id: cleaner
  isco08: "9112"
  onet: "37-2011.00"
  kldb: "54101"
  esco: http://data.europa.eu/esco/occupation/303a1e34-cb16-4054-b323-81e5eec17397
  about: Cleans offices, schools, hospitals and other buildings.
  en: Cleaner | Office Cleaner | Commercial Cleaner | Cleaning Operative | Custodian * | Janitor * | School Cleaner | Janitorial Worker | Aircraft Cleaner | Cleaning Attendant | Day Porter | Mobile Cleaner | Custodial Worker | Building Service Worker | Custodial Technician | Night Porter Cleaner | Cleaning Technician | Building Cleaner | Custodial Assistant | Janitorial Technician | Restroom Cleaner | Church Custodian | Office Janitor | Post Construction Cleaner
  es: Limpiador ~ Limpiadora | Personal de limpieza | Auxiliar de limpieza | Operario de limpieza ~ Operaria de limpieza | Auxiliar de aseo | Afanador ~ Afanadora | Limpiador de oficinas ~ Limpiadora de oficinas | Auxiliar de servicios generales | Auxiliar de intendencia | Operario de maestranza ~ Operaria de maestranza | Peón de limpieza ~ Peona de limpieza
  de: Reinigungskraft | Gebäudereiniger ~ Gebäudereinigerin | Raumpfleger ~ Raumpflegerin | Putzkraft | Unterhaltsreiniger ~ Unterhaltsreinigerin | Reinigungsmitarbeiter ~ Reinigungsmitarbeiterin | Putzmann ~ Putzfrau | Reinigungsfachkraft | Reiniger ~ Reinigerin | Reinigungshilfe | Reinigungspersonal
  zh: 保洁员 | 清洁工 | 保洁阿姨 | 物业保洁 | 办公室保洁 | 商场保洁 | PA保洁员 | 清潔人員
  essential: commercial-cleaning, floor-care, washroom-cleaning, vacuuming-and-dusting, surface-disinfection, cleaning-chemicals, restocking-supplies, cleaning-machines, cleaning-schedules
  optional: window-cleaning, deep-cleaning, carpet-cleaning, waste-sorting, ppe, stairwell-cleaning, colour-coded-cleaning, hygiene-rules, reliability, independent-working, physical-fitness, tidiness, cleaning-equipment-care
- id: room-attendant
  isco08: "9112"
  onet: "37-2012.00"
  kldb: "63221"
  esco: http://data.europa.eu/esco/occupation/731ecac4-06e8-4ec2-a559-101fecbd9183
  about: Cleans and prepares guest rooms in a hotel.
  en: Room Attendant | Hotel Housekeeper | Housekeeping Attendant | Chambermaid | Housekeeper * | Housekeeping Assistant | Hotel Cleaner | Guest Room Attendant | Houseperson | HSK Attendant | Hotel Maid | Turndown Attendant | Housekeeping Aide | Motel Housekeeper
  es: Camarero de pisos ~ Camarera de pisos | Camarista | Recamarero ~ Recamarera | Mucamo de hotel ~ Mucama de hotel | Limpiador de habitaciones ~ Limpiadora de habitaciones | Mucamo ~ Mucama
  de: Zimmerreinigungskraft | Roomboy ~ Zimmermädchen | Mitarbeiter Housekeeping ~ Mitarbeiterin Housekeeping | Etagenmitarbeiter ~ Etagenmitarbeiterin | Reinigungskraft Hotel | Stubenmädchen
  zh: 客房服务员 | 客房保洁员 | 酒店保洁 | 客房清扫员 | 楼层服务员 | 房務員
  essential: guest-room-cleaning, bed-making, washroom-cleaning, vacuuming-and-dusting, restocking-supplies, floor-care, cleaning-chemicals, surface-disinfection, cleaning-schedules, laundering
  optional: deep-cleaning, stain-removal, ironing, window-cleaning, customer-service, turndown-service, lost-and-found, attention-to-detail, discretion, time-management
- id: hospital-cleaner
  isco08: "9112"
  onet: "37-2012.00"
  kldb: "54101"
  about: Cleans and disinfects wards, theatres and care rooms to clinical standards.
  en: Hospital Cleaner | Environmental Services Aide | EVS Technician | Hospital Housekeeper | Domestic Assistant | Healthcare Cleaner | Ward Domestic | Care Home Cleaner | EVS Aide | EVS Attendant | Environmental Services Worker | Patient Room Cleaner
  es: Limpiador de hospital ~ Limpiadora de hospital | Auxiliar de aseo clínico | Afanador de hospital ~ Afanadora de hospital | Limpiador de residencia ~ Limpiadora de residencia | Operario de limpieza hospitalaria ~ Operaria de limpieza hospitalaria
  de: Reinigungskraft Krankenhaus | Reinigungskraft OP | Klinikreiniger ~ Klinikreinigerin | Reinigungskraft Pflegeheim | Mitarbeiter Bettenaufbereitung ~ Mitarbeiterin Bettenaufbereitung
  zh: 医院保洁员 | 病房保洁员 | 手术室保洁员 | 养老院保洁员 | 医院清洁工
  essential: hospital-cleaning, surface-disinfection, infection-control, colour-coded-cleaning, floor-care, washroom-cleaning, hygiene-rules
  optional: bed-making, cleaning-chemicals, cleaning-schedules, waste-sorting, restocking-supplies, ppe, discretion, reliability, personal-hygiene, cleaning-equipment-care, clinical-waste-disposal
