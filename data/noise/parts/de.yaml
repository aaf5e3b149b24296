place: [Berlin, Hamburg, München, Köln, Frankfurt, Frankfurt (Oder), Stuttgart, Leipzig, Essen, Siegen,
  Hagen, Hamm, Hof, Gera, Zwickau, Bamberg, Bayreuth, Landshut, Kempten, Konstanz, Reutlingen, Tübingen,
  Pforzheim, Darmstadt, Offenbach, Gießen, Marburg, Krefeld, Neuss, Leverkusen, Gelsenkirchen, Hildesheim,
  Celle, Lüneburg, Schwerin, Erlangen, Fürth, Ludwigshafen, Heidelberg, Gütersloh, Wien, Wels, Villach,
  Tirol, Kärnten, Zürich, Bern, Zug, Chur, Thun, Aarau, Olten, Thüringen, Sachsen, Brandenburg, Saarland,
  Deutschland, Österreich, Nord, Süd, Ost, West, '{name}', '{name}', '{name}', '{name}', '{name}',
  '{name}', '{name}', '{name}', '{name}', '{name}', '{name}', '{name}', '{name}', '{name}', 'Bad {name}',
  '{name}-{name}', '{name} am Main', '{name} an der {name}', '{name} bei {name}', '{name} ({name})',
  'St. {name}', '{name}er Straße']
where: ['{place}', '{place}', '{place}', '{place}', 'in {place}', 'Raum {place}', 'Region {place}',
  'Großraum {place}', 'Standort {place}', 'Filiale {place}', 'Werk {place}', 'Niederlassung {place}',
  'Kreis {place}', 'Gebiet {place}', '##### {place}', '{place} und Umgebung', '{place} / {place}',
  '{place} oder remote', 'PLZ ##', Remote, Hybrid, Homeoffice, Home Office möglich, bundesweit, 100%
    Remote, '{name}straße ##', '{name}er Str. ##', '{place} {name}platz', '##### {place}, {name} Allee']
month: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember,
  Sommer, Herbst, Frühjahr]
money: ['##.### €', '##.###€', '#.### €', '#.### Euro', '## €', '##,## €', '##,##€', '## EUR', '##k',
  'CHF #''###', '###€']
terms: ['{money}', 'ab {money}', 'bis {money}', 'bis zu {money}', 'mindestens {money}', '{money}/Std.',
  '{money}/h', '{money} pro Monat', '{money} brutto', '{money} - {money}', '{money} Stundenlohn',
  '{money} Prämie', '{money} + Zulagen', 'EG #', 'E ## TV-L', E 9a TVöD, 'Entgeltgruppe ## TVöD',
  S 8a TVöD-SuE, 'P # TVöD', 'A ##', Vollzeit, Teilzeit, in Vollzeit, in Teilzeit, in Vollzeit oder
    Teilzeit, Vollzeit / Teilzeit, Voll-/Teilzeit, in Voll- und Teilzeit, Teil- oder Vollzeit, VZ,
  TZ, '##%', 100%, '##-100%', '## - ## %', '##–100 %', '## Std.', '## Std./Woche', '##h/Woche', '##-##
    Stunden', 'min. ##h pro Woche', '## Wochenstunden', Minijob, Minijob-Basis, auf Minijobbasis,
  '###€-Basis', Midijob, Ferienjob, Nebenjob, Studentenjob, Aushilfe, Saison, Nachtdienst, Nachtschicht,
  Nacht, Tagdienst, Spätschicht, Dauernachtschicht, '#-Schicht', Schichtdienst, Wochenende, Mo-Fr,
  befristet, unbefristet, 'befristet für ## Monate', '# Monate', Elternzeitvertretung, Mutterschutzvertretung,
  Vertretung, Interim, Freelance, selbstständig, in Festanstellung, ab sofort, 'ab {month}', 'ab {month}
    202#', ab 202#, 202#, 202#/202#, Start 202#, 'zum ##.##.202#', 'Beginn ##.##.202#', Ausbildungsbeginn
    202#, 'per {month}']
reference: ['####', '#####', '###', 'Kennziffer ##/202#', 'Kz. ###', Ref. @@-####, 'Ref.-Nr. #####',
  'Job-ID #####', 'ID ####', 'Nr. ###', 'KST ####', 'Kostenstelle ####', '@@-###', '@####', 'Planstelle
    #####', '# Stellen', N.N., unbesetzt]
gender: [m/w/d, m/w/d, m/w/d, m/w/d, m/w/d, w/m/d, w/m/d, d/m/w, m/w/x, m/w, 'm,w,d', mwd, m/w/div.,
  gn, all genders, m/f/d, m / w / d, m-w-d, a, w/m/x, männlich/weiblich/divers]
employer: ['{name} GmbH', '{name} GmbH', '{name} AG', '{name} SE', '{name} GmbH & Co. KG', '{name}
    & {name}', '{name} gGmbH', '{name} e.V.', '{name} Gruppe', '{name} Logistik GmbH', '{name} Bau
    GmbH', '{name} Personalservice', '{name} Business Solutions GmbH', '@@@ {name} GmbH', '@@@ Deutschland
    GmbH', 'Klinikum {place}', 'Klinikum St. {name} gGmbH', 'Universitätsklinikum {place}', 'Stadt
    {place}', 'Landratsamt {place}', 'Stadtwerke {place}', 'Sparkasse {place}', 'Universität {place}',
  'Autohaus {name}', 'Hotel {name}', 'Bäckerei {name}', 'Haus {name}', 'Seniorenzentrum {name}', 'Kita
    {name}', '{chain}', '{chain}', '{chain} {name}', '{chain} {name}', '{chain} {place}', '{chain}
    Center {name}', '{chain} Markt {place}', '{name}', '{name} {name}', '{chain} {name}', '{chain}
    {name} {name}', '{chain} {place} {name}strasse', '{name} Center {place}', '{name} Markt {place}',
  '{name} Zentrum {place}', '{chain} Supermarkt in {place}']
chain: [EDEKA, REWE, Lidl, ALDI, Kaufland, Netto, Penny, dm, Rossmann, OBI, Migros, Coop, SPAR, Billa,
  Marktkauf, Siemens, Bosch, BMW, Audi, Mercedes-Benz, Volkswagen, BASF, Deutsche Bahn, DB, Telekom,
  DHL, Amazon, Allianz, Caritas, Diakonie, AWO, DRK, Johanniter, Helios]
remark: [auch Quereinsteiger, Quereinsteiger, Quereinstieg möglich, gerne Quereinsteiger, auch für
    Berufseinsteiger, Berufseinsteiger willkommen, gerne auch Absolventen, keine Praktikanten, kein
    Praktikum, keine Ausbildung nötig, mit abgeschlossener Ausbildung, auch ohne Ausbildung, auch
    für Studenten, ideal für Rentner, mit Aufstieg zum Teamleiter, mit Option auf Leitung, mit Leitungsperspektive,
  mit Partnerperspektive, Berichtslinie an den Vorstand, berichtet an die Geschäftsführung, direkt
    beim Geschäftsführer, Betreuung der Azubis, mit Berufserfahrung, ohne Erfahrung, mit Führerschein,
  Führerschein Klasse B erforderlich, keine Zeitarbeit, keine Montage, kein Schichtdienst, täglich
    zu Hause, mit Unterkunft, mit Dienstwagen, Top Gehalt, Übernahme garantiert, Deutsch B2, deutschsprachig,
  mit Englischkenntnissen, Neueröffnung, Initiativbewerbung, Jetzt bewerben, gesucht, gesucht, gesucht!,
  dringend gesucht, Schnellbewerbung, Job, Stelle]
lead_in: [Wir suchen, Wir suchen einen, Wir suchen ab sofort, Suche, Gesucht, Dringend, NEU, Job als,
  Stelle als, Stellenangebot, Minijob, Minijob als, Nebenjob als, Teilzeit, Vollzeit, Ferienjob, Werde,
  Dein Job als, Quereinsteiger als, Quereinstieg als, Initiativbewerbung, Elternzeitvertretung, Freiberuflicher,
  Interim, Remote, Ab sofort, '{place}', '{employer} sucht']
joined: ['in {place}', 'in {place}', 'in {place}', 'in {place} gesucht', 'für {place}', 'im Raum {place}',
  'für den Raum {place}', 'am Standort {place}', 'für unseren Standort {place}', 'für die Region {place}',
  'für unsere Filiale in {place}', 'nahe {place}', 'bei {employer}', 'bei {employer}', 'bei der {employer}',
  für unser Team, in Teilzeit, in Vollzeit, als Minijob, im Nachtdienst, im Schichtdienst, im Homeoffice,
  zur Festanstellung, '{place}', '{place}', '{employer}', 'für unser Werk in {place}', 'bei einem
    {sector}', im Stundenlohn, oder Minijob]
department: [Vertrieb, Einkauf, Finanzen, Buchhaltung, Controlling, Personal, Marketing, IT, Recht,
  Logistik, Lager, Versand, Produktion, Fertigung, Instandhaltung, Qualität, Entwicklung, Forschung,
  Verwaltung, Kundenservice, Technik, Fuhrpark, Küche, Radiologie, Revision, Rechnungswesen, Kommunikation,
  Verkauf, Service, Montage]
unit: ['{department}', '{department}', '{department}', 'Abteilung {department}', 'Abt. {department}',
  'Bereich {department}', 'Team {department}', 'Referat {department}', 'Fachbereich {department}',
  'Team {name}', '{sector}', '{sector}', 'Klinik für {specialty}', 'Institut für {field}', 'Abteilung
    {field}', 'Amt für {department}']
sector: [Pflegeheim, Seniorenheim, Seniorenresidenz, Krankenhaus, Arztpraxis, Kanzlei, Automotive,
  Maschinenbau, Öffentlicher Dienst, Einzelhandel, Mittelstand, Konzern, Start-up, Lebensmittelindustrie,
  Energiewirtschaft, Pharma, Bank, Versicherung, 4-Sterne-Hotel, Flughafen, Bauamt, Jugendamt]
generic: [Mitarbeiter, Mitarbeiterin, Sachbearbeiter, Sachbearbeiterin, Sachbearbeitung, Referent,
  Referentin, Leiter, Leiterin, Leitung, Teamleiter, Teamleitung, Abteilungsleiter, Abteilungsleitung,
  Bereichsleiter, Gruppenleiter, Schichtleiter, Projektleiter, Fachkraft, Spezialist, Experte, Assistent,
  Assistenz, Berater, Ingenieur, Techniker, Meister, Helfer, Aushilfe, Hilfskraft, Koordinator, Manager,
  Consultant, Werkstudent, Werkstudentin, Praktikant, Praktikum, Pflichtpraktikum, Trainee, Ausbildung,
  Duales Studium, Masterarbeit, Abschlussarbeit, Lehrer, Dozent, Fachangestellte, Facharzt, Oberarzt,
  Assistenzarzt, Entwickler, Entwicklungsingenieur, Planer, Allrounder, Quereinsteiger, Wissenschaftlicher
    Mitarbeiter, Head of, SB, MA, Ltr., Sachb.]
ranked: ['Senior {}', 'Junior {}', '(Senior) {}', '(Junior) {}', 'Erfahrener {}', 'Leitender {}',
  'Stellvertretender {}', 'Stv. {}', 'Stellv. {}', 'Examinierte {}', 'Ausbildung {}', 'Ausbildung
    zum {}', 'Ausbildung zur {}', 'Ausbildung als {}', 'Ausbildung - {}', 'Ausbildungsplatz {}', 'Auszubildender
    {}', 'Azubi {}', 'Lehrstelle {} EFZ', 'Lehre als {}', 'Lehrling {}', 'Lernende {}', 'Praktikum
    {}', 'Praktikum als {}', 'Werkstudent {}', 'Duales Studium {}', 'Trainee {}', '{} (Ausbildung)',
  '{} (Praktikum)', '{} (Senior)', '{} als Werkstudent', '{} in Ausbildung', '{} EFZ', '{} II', '{}
    Senior', '{} als Teamleiter']
specialty: [Backend, Frontend, Embedded, Intensivstation, Intensivpflege, Anästhesie, OP, Notaufnahme,
  Psychiatrie, Innere Medizin, Chirurgie, Geriatrie, Altenpflege, CE, C/CE, Klasse CE, Nahverkehr,
  Fernverkehr, SHK, HKLS, TGA, Elektrotechnik, Betriebstechnik, Automatisierungstechnik, Hochbau,
  Tiefbau, MAG/WIG, CNC, Drehen/Fräsen, Pkw, Nutzfahrzeuge, Innendienst, Außendienst, Debitoren, Kreditoren,
  Lohn und Gehalt, SAP FI/CO, Systemintegration, Anwendungsentwicklung, Backwaren, Obst und Gemüse,
  Fleisch und Wurst, Kasse, Bedientheke, Getränke, Non-Food, Mathematik]
about: ['{topic}', '{topic}', '{field}', '{topic} {topic}', '{topic}/{topic}', '{topic} / {topic}',
  '{topic} & {topic}', '{topic} und {topic}', '{topic}, {topic}', 'für {topic}', 'im Bereich {topic}',
  'Schwerpunkt {topic}', 'oder {generic}', '({topic}/{topic})', '{department}/{topic}']
