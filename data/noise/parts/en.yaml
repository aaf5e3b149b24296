place: [Reading, Slough, Luton, Derby, Coventry, Preston, Bolton, Wigan, Hull, York, Bath, Oxford,
  Cambridge, Brighton, Croydon, Watford, Ipswich, Plymouth, Edinburgh, Dundee, Swansea, Doncaster,
  Warrington, Northampton, Peterborough, Stoke-on-Trent, London, Central London, Manchester, Leeds,
  Bristol, Birmingham, Essex, Devon, Hampshire, Lancashire, Midlands, Scotland, Wales, Ireland, Limerick,
  New York, NYC, Brooklyn, Boston, Chicago, Dallas, Houston, Austin, Denver, Seattle, Atlanta, Orlando,
  Charlotte, Memphis, Tulsa, Boise, Reno, Fresno, Sacramento, San Jose, San Antonio, Los Angeles,
  San Francisco, SF, Bay Area, Kansas City, Fort Worth, Baltimore, Cleveland, Cincinnati, Indianapolis,
  Milwaukee, Louisville, Richmond, Springfield, Tucson, Albuquerque, Jacksonville, Des Moines, Grand
    Rapids, Texas, California, Florida, Ohio, Georgia, Arizona, Colorado, Michigan, Virginia, Illinois,
  Pennsylvania, North Carolina, Ontario, Toronto, Edmonton, Sydney, Melbourne, Gold Coast, Canberra,
  Pune, Chennai, Bangalore, Gurgaon, Noida, Delhi NCR, Cape Town, Abu Dhabi, Saudi Arabia, Qatar,
  Berlin, Munich, Paris, Madrid, Lisbon, Zurich, Prague, Krakow, Stockholm, Tokyo, Shanghai, Germany,
  France, Spain, India, Australia, Mexico, Brazil, Japan, Netherlands, Europe, US, USA, U.S., UK,
  EU, EMEA, APAC, LATAM, DACH, ANZ, Nordics, Benelux, Americas, North America, East Coast, West Coast,
  Northeast, Southeast, North West, South West, Downtown, '{name}', '{name}', '{name}', '{name}',
  '{name}', '{name}', '{name} {name}', 'North {name}', 'West {name}', 'Greater {name}', '{name} County',
  '{name} Park', '{name} Valley', '{name} Heights', 'St. {name}', 'Lake {name}', 'Fort {name}']
region: [TX, CA, NY, FL, IL, OH, GA, NC, WA, AZ, CO, MA, MI, NJ, VA, TN, MN, MO, WI, PA, OR, IN, UT,
  NV, KY, SC, AL, OK, 'ON', BC, NSW, VIC, QLD, UK, US]
where: ['{place}', '{place}', '{place}', '{place}', '{place}', '{place}, {region}', '{place}, {region}',
  '{place} {region}', '{place}, {place}', '{place}/{place}', '{place} or {place}', '{place}, {region}
    #####', '{place} area', '{place} based', '{place} Office', '{place} Region', '{place} Territory',
  '{place} Campus', '{place} Depot', '{place} Branch', '{place} Plant', 'Remote - {place}', 'Remote,
    {place}', 'Remote {place}', '{place} Remote', '{place} or Remote', 'Hybrid {place}', '{place}/Hybrid',
  'Hybrid, {place}', Remote, Remote, Hybrid, Onsite, Fully Remote, Home Based, Field Based, Virtual,
  Nationwide, 'Store ####', 'Store No. ###', 'Site ##', 'Building #', HQ, Head Office, 'Location:
    {place}']
month: [January, February, March, April, May, June, July, August, September, October, November, December,
  Jan, Sept, Oct, Summer, Fall, Spring, Autumn, Winter]
money: ['£##,###', £##k, £##.##, £##, £###, $##, $##.##, '$##,###', '$###,###', $##k, $###K, '$#,###',
  €##k, '€##,###', '##k', 'USD ##,###', 'AED #,###', ₹# LPA]
terms: ['{money}', '{money}', '{money} - {money}', '{money}-{money}', '{money}/hr', '{money}/hour',
  '{money}ph', '{money} p/h', '{money} per hour', '{money} per day', '{money}/week', '{money}/wk',
  '{money}/yr', '{money} pa', '{money} p.a.', '{money} per annum', '{money}-{money}/hr', 'up to {money}',
  'from {money}', 'circa {money}', 'Starting at {money}/hr', 'Earn up to {money} weekly', '{money}
    + bonus', '{money} + car', '{money} + Benefits', '{money} + equity', '{money} + van + overtime',
  '{money} OTE', '{money} DOE', '{money} Sign-On Bonus', '{money} Sign On', '{money} retention bonus',
  .## CPM, Sign-on Bonus, Great Pay, Top Pay, Paid Weekly, Paid Training, Paid, Unpaid, Commission
    Only, Tips, Full Time, Full-Time, Part Time, Part-time, Fulltime, FT, PT, F/T, P/T, Full or Part
    Time, FT Days, PT Nights, Nights, Nights, Days, Evenings, Weekends, Weekend, Afternoons, Night
    Shift, Day Shift, Evening Shift, Weekend Shift, Swing Shift, Graveyard, 1st Shift, Second Shift,
  Third Shift, 'Shift #', AM Shift, PM Shift, NOC Shift, All Shifts, Earlies and Lates, Mon-Fri, M-F,
  Sun-Thu, '#am-#pm', '#a-#p', '#:## - ##:##', 3x12, 4x10, '## hours', '##hrs/week', '## hours a week',
  0.# FTE, Home Daily, Home Weekly, No Nights, Flexible Schedule, Temp, Temporary, Perm, Permanent,
  Contract, Contract, Contractor, Temp-to-Hire, C2H, C2C, W2, FTC, Fixed-Term, '## Month Contract',
  '# months', '## week contract', '##-month fixed term', Mat Cover, Maternity Leave Cover, Parental
    Leave, Interim, Acting, Locum, Relief, Bank, Casual, Seasonal, Freelance, Self-Employed, Hourly,
  Salaried, Exempt, Non-Exempt, Union, PRN, Per Diem, On-Call, Term Time, Holiday Season, '{month}
    202#', '{month} Start', '{month} 202# Start', 'Starting {month}', 202#, 202#-2#, 202#/202#, 202#
    Intake, Class of 202#, ASAP, Immediate Start, Immediate Hire, Immediate Joiner, '{money} pw',
  '{money} per week', '{money} + tips', '{money} + service charge', '# days/week', '# days a week',
  Live In, Live Out, Days/Nights, Nights, Days, Weekends, Overtime Available]
reference: ['#####', '######', '####', 'Req ######', REQ-#####, 'Ref: @@####', Ref @@@/###, 'Job #####',
  'Job Code ####', 'ID: #####', '@@-#####', '@@@###', R-######, JR######, '@######', '####-@@', 'CC
    ####', 'Cost Center ####', 'Pos. ########', '##-###', x#, '# posts', '# openings', Vacant, TBH,
  Backfill, Copy, old, new, inactive, do not use]
gender: [m/f/d, f/m/d, m/f/x, m/f, M/F, m/w/d, f/m/x, all genders, any gender, d/f/m, he/she/they,
  gn]
employer: ['{name}', '{name} Ltd', '{name} Inc.', '{name} LLC', '{name} plc', '{name} Group', '{name}
    & {name}', '{name} & Sons', '{name} Corp', '{name} Holdings', '{name} Solutions', '{name} Technologies',
  '{name} Logistics', '{name} Health', '{name} Healthcare', '{name} Partners', '{name} Recruitment',
  '{name} Staffing', '{name} Motors', '{name} Foods', '{name} Bank', '{name} Labs', '{name} Services
    Ltd', '{name}''s', 'The {name} Hotel', 'The {name} Arms', '{name} House', '{name} Manor', '{name}
    Senior Living', '{place} General Hospital', 'St {name}''s Hospital', '{name} Medical Center',
  '{place} NHS Trust', '{place} City Council', 'City of {place}', 'University of {place}', '{name}
    Academy', '{name} College', '{name} School District', '@@@ Ltd', '@@@ Group', Amazon, Google,
  Microsoft, Apple, Meta, Walmart, Target, Costco, Tesco, Asda, Aldi, Lidl, Sainsbury's, Starbucks,
  McDonald's, KFC, Subway, Marriott, Hilton, DHL, UPS, FedEx, Deloitte, PwC, KPMG, EY, Accenture,
  IBM, Boeing, Tesla, Barclays, HSBC, JPMorgan, Wells Fargo, CVS, Walgreens, Home Depot, IKEA, NHS,
  Uber, Netflix, Pfizer, Shell, Vodafone, Hays, Adecco, Randstad, Big 4, Fortune 500, FTSE 100, Top
    Tier Firm, Global Brand, Series B Startup, Startup, Scale-up, Market Leader, Award-winning company,
  Confidential Client, '{name}', '{name}', '{name} {name}', '{name} {venue}', '{name} {venue}', '{name}
    {venue}', '{place} {venue}', 'The {name}', '{name} ####', '{name} Store ###', '{adjective} {sector}',
  '{adjective} {venue}', '{adjective} {sector} Company']
remark: [No Experience Needed, No experience required, Will Train, Training Provided, Own Car Essential,
  Own tools required, Driving licence required, Must have own transport, Security Clearance Required,
  TS/SCI, SC Cleared, Active Secret Clearance, DBS required, US Citizens Only, Visa Sponsorship, No
    Sponsorship, Relocation Assistance, Housing Provided, Live-in available, Bilingual, Bilingual
    Spanish, Spanish Speaking, German Speaker, French-speaking, Fluent Dutch, English C1, '#+ years',
  '#-# years experience', '#+ yrs exp', Experience Required, Graduates welcome, New Grads Welcome,
  Juniors considered, No interns, No agencies, Students welcome, Seniors welcome to apply, Veterans
    encouraged, Apprentices also considered, Not an internship, Reports to CEO, Reporting to the CFO,
  'reports to Head of {department}', reporting to the Director, Supporting the VP, Work with senior
    leaders, Path to Partner, Route to Director, Progression to Team Leader, Fast track to management,
  mentoring juniors, Great Culture, Amazing Benefits, Day 1 Benefits, Work-Life Balance, Career Growth,
  New Store Opening, New Site, Hiring Event, Open Day, Walk-in Interview, Talent Pool, Future Opportunities,
  Expression of Interest, Evergreen, Pipeline, Multiple Levels, All Levels, Various Roles, Internal
    Only, Re-advertised, Apply Now, Easy Apply, Start Today, Hiring Now, Urgent, Urgently Hiring,
  Needed, Wanted, Required, Jobs, Job, Vacancy, Position, Opportunity, Role, Needed ASAP, '#-# PQE',
  '# years PQE', with experience, no degree needed]
lead_in: [Urgent, URGENT, Urgently Hiring, Hiring, Now Hiring, We're hiring, Hiring Immediately, Wanted,
  Looking for a, Seeking, Seeking an, We need a, Join us as a, Become a, Work as a, Job, Job Title,
  Vacancy, Position, New, NEW, Hot Job, Immediate Start, Opening for, Urgent requirement for, Walk-in
    for, Copy of, Part Time, Part-Time, Full Time, Full-time, PT, FT, Temp, Temporary, Seasonal, Casual,
  Freelance, Interim, Acting, Contract, Permanent, Remote, Hybrid, Weekend, Night Shift, Overnight,
  Evening, 2nd Shift, PRN, Per Diem, Locum, Self-employed, Work From Home, Bilingual, German Speaking,
  '#x', '{place}', '{place} based']
joined: ['in {place}', 'in {place}', 'in {place}, {region}', 'near {place}', 'based in {place}', 'for
    {place}', 'at {employer}', 'at {employer}', '@ {employer}', 'with {employer}', 'needed in {place}',
  'wanted in {place}', 'jobs in {place}', 'required for {employer}', 'for our {place} office', for
    a leading company, for our client, 'with {money} bonus', with company car, to join our team, 'to
    start in {month}', '@ {name}', '@ {name}', 'at {name}', 'for a {adjective} {sector}', 'for {adjective}
    {venue}', '{place}', '{place}', '{place}']
department: [Sales, Finance, Marketing, HR, Human Resources, IT, Legal, Operations, Ops, Engineering,
  Product, Procurement, Purchasing, Logistics, Warehouse, Production, Manufacturing, Maintenance,
  Facilities, Quality, R&D, Customer Service, Customer Success, Support, Administration, Admin, Accounts,
  Accounting, Accounts Payable, Payroll, Treasury, Tax, Audit, Compliance, Risk, Security, Supply
    Chain, Communications, Distribution, Transport, Retail, Commercial, Corporate, Radiology, Pharmacy,
  Housekeeping, Kitchen, Public Works, Strategy, Business Development, Training, Research, Design,
  Data, People, G&A]
team: [Payments, Billing, Checkout, Growth, Ads, Search, Marketplace, Identity, Trust & Safety, Core,
  Platform, Infra, Consumer, Monetization, Messaging, Maps, Music, Video, Feed, Wallet, Lending, Cards,
  Banking, Insurance, Claims, Fraud, Pricing, Fulfillment, Delivery, Shopping, Travel, Health, Education,
  Games, Creator, Merchant, Seller, Driver, Rider, Partner, Developer, Enterprise, SMB, Mid-Market,
  Public Sector, Internal Tools, Onboarding, Retention, Engagement, Discovery, Notifications, Storage,
  Compute, Observability, Integrations, Ecosystem, International, New Verticals, Emerging Markets,
  Strategic Accounts, Energy, Autonomy, Devices, Recruiting, Content, Commerce, Infra, Risk, Experimentation,
  Ranking, Supply, Operations, Tools, Cloud, Store, Home, Connect, Labs]
unit: ['{team}', '{team}', '{team} {team}', '{team} Team', '{team} Platform', '{team} Infrastructure',
  '{team} Experience', '{team} Products', '{team} Systems', '{team} & {team}', '{team} Squad', 'Team
    {name}', '{department}', '{department}', '{department}', '{department}', '{department} Dept',
  '{department} Department', '{department} Team', '{department} Division', 'Dept. of {department}',
  'Global {department}', '{department} & {department}', '{sector}', '{sector}', '{sector}', '{team}
    {team}', '{team} {team}', '{team}', '{name} Team', '{field} Team', '{department}', '{department}']
sector: [Care Home, Nursing Home, Senior Living, Senior Living Community, Assisted Living, Hospital,
  Private Clinic, Dental Practice, Law Firm, Primary School, Junior School, Charity, Non-Profit, Local
    Authority, Government, Luxury Hotel, 5* Resort, Fine Dining, Gastro Pub, Restaurant, Cruise Ship,
  Airport, Distribution Center, Food Factory, Car Dealership, Social Housing, Construction, Automotive,
  Aerospace, Defence, Oil & Gas, Mining, Renewables, Pharma, Biotech, Medical Devices, FMCG, Fashion,
  Luxury Retail, E-commerce, SaaS, B2B SaaS, FinTech, HealthTech, Gaming, Media, Telecoms, Financial
    Services, Hedge Fund, Investment Bank, Real Estate, Healthcare, Hospitality, Utilities]
generic: [Manager, Director, Engineer, Analyst, Specialist, Coordinator, Associate, Assistant, Officer,
  Consultant, Advisor, Administrator, Supervisor, Lead, Head, VP, Vice President, SVP, AVP, Executive,
  Technician, Operator, Operative, Clerk, Representative, Agent, Intern, Internship, Trainee, Apprentice,
  Graduate, Team Leader, Team Lead, Team Member, Teacher, Lecturer, Professor, Instructor, Scientist,
  Researcher, Designer, Developer, Architect, Worker, Helper, Partner, Expert, Mgr, Dir, Spec, Coord,
  Asst, Tech, Working Student, Planner, Inspector, Attendant]
ranked: ['Senior {}', 'Senior {}', 'Sr. {}', 'Sr {}', 'Snr {}', 'Junior {}', 'Jr. {}', 'Jr {}', 'Lead
    {}', 'Principal {}', 'Staff {}', 'Senior Staff {}', 'Associate {}', 'Assistant {}', 'Deputy {}',
  'Chief {}', 'Head {}', 'Trainee {}', 'Apprentice {}', 'Graduate {}', 'Entry Level {}', 'Entry-Level
    {}', 'Mid-Level {}', 'Mid {}', 'Intermediate {}', 'Experienced {}', 'Qualified {}', 'Newly Qualified
    {}', '(Senior) {}', 'Junior/Mid {}', '{} (Senior)', '{} (Junior)', '{} (Mid-Level)', '{} - Entry
    Level', '{}, Senior', '{} Sr', '{} Jr', '{} Senior', '{} - Lead', '{} Intern', '{} Internship',
  '{} (Internship)', '{} - Intern', 'Intern - {}', 'Internship: {}', '{} Co-op', '{} Trainee', '{}
    Apprenticeship', '{} Graduate Scheme', '{}, New Grad', '{} I', '{} II', '{} II', '{} III', '{}
    III', '{} IV', '{} 1', '{} 2', '{} 3', '{} I/II', '{} Level 2', '{} L4', '{} (L5)', '{} P3', '{}
    IC3', '{} M2', '{} Band 5', 'Band 6 {}', '{} - Band 7', '{} Grade 7', '{} (GS-12)', '{} Tier 1',
  'Level 3 {}']
specialty: [Backend, Frontend, Front End, Full Stack, Mobile, iOS, Android, Machine Learning, AI/ML,
  Embedded, Firmware, DevOps, Cloud, QA, Test Automation, Data Engineering, Computer Vision, ICU,
  ER, Emergency, Med/Surg, Telemetry, Operating Room, OR, NICU, L&D, Labor and Delivery, Pediatrics,
  Oncology, Cardiology, Dialysis, Mental Health, Home Health, Theatres, Anesthesia, CT, MRI, Class
    1, Class 2, Class A, CDL-A, C+E, HGV, OTR, 7.5t, Reach, Counterbalance, MIG/TIG, CNC, HVAC, Electrical,
  Mechanical, Civil, Structural, Chemical, Software, Maths, Science, English, SEN, KS2, Special Education,
  Corporate Law, Litigation, FP&A, M&A, SEO, PPC, B2B]
venue: [Residential Home, Care Centre, Lodge, Court, Grange, Hall, Inn, Resort & Spa, Golf Club, Country
    Club, Grill, Kitchen, Cafe, Bistro, Mall, Shopping Centre, Retail Park, Market, High School, Elementary,
  Surgery, Clinic, Dental, Veterinary Hospital, Garage, Transport, Construction, Energy, Capital,
  Systems, Studios, Farms, Industries, Airport, Station]
adjective: [Outstanding, Busy, Leading, Growing, Established, Independent, Family-run, Boutique, Prestigious,
  Friendly, Fast-growing, Award Winning, Global, Large, Small, Top, '# Star', '# Rosette', Well-funded,
  Luxury]
about: ['{topic}/{topic}', '{topic} & {topic}', 'of {field}', 'for {field}', 'with {tool}']
