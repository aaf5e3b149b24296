- id: typist
  isco08: "4131"
  onet: "43-9022.00"
  kldb: "71432"
  esco: http://data.europa.eu/esco/occupation/22f86890-f68b-402f-a711-3e6df4913271
  about: Types and formats documents from drafts and recordings.
  en: Typist | Word Processing Operator | Audio Typist | Transcriptionist | Copy Typist | Transcriber | Document Production Specialist | Word Processor | Word Processing Specialist | Dictaphone Typist | Statistical Typist | Transcription Typist | Report Typist | Document Processing Operator
  es: Mecanógrafo ~ Mecanógrafa | Transcriptor ~ Transcriptora | Operador de procesador de textos ~ Operadora de procesador de textos | Dactilógrafo ~ Dactilógrafa
  de: Schreibkraft | Phonotypist ~ Phonotypistin | Mitarbeiter Schreibdienst ~ Mitarbeiterin Schreibdienst | Transkriptionist ~ Transkriptionistin
  zh: 打字员 | 文字录入员 | 听打员 | 文字处理员 | 打字員
  essential: typing, document-formatting, audio-transcription, microsoft-word, proofreading, business-correspondence, data-entry, filing, document-scanning, office-equipment
  optional: shorthand, microsoft-powerpoint, wps-office, spelling-and-grammar, libreoffice, attention-to-detail, discretion
- id: data-entry-clerk
  isco08: "4132"
  onet: "43-9021.00"
  kldb: "71401"
  esco: http://data.europa.eu/esco/occupation/6353b3e8-e8f2-4ecb-b230-186927139892
  about: Enters and checks data in computer systems.
  en: Data Entry Clerk | Data Entry Operator | Data Entry Specialist | Data Input Clerk | Data Capturer | Data Processing Clerk | Data Encoder | Keyboard Operator | Data Entry Administrator | Master Data Clerk | DEO | Keyer | Data Entry Keyer | Keypunch Operator | Data Transcriber | Data Capture Specialist | Data Conversion Operator | Data Entry Technician | Data Entry Associate | Key Entry Operator | Data Input Operator | 10-Key Operator | Data Entry Processor | Data Keyer | Remittance Keyer | Alphanumeric Data Entry Clerk
  es: Grabador de datos ~ Grabadora de datos | Capturista de datos | Digitador ~ Digitadora | Data entry | Operador de entrada de datos ~ Operadora de entrada de datos | Capturista
  de: Datenerfasser ~ Datenerfasserin | Datentypist ~ Datentypistin | Mitarbeiter Dateneingabe ~ Mitarbeiterin Dateneingabe | Sachbearbeiter Stammdaten ~ Sachbearbeiterin Stammdaten | Mitarbeiter Datenpflege ~ Mitarbeiterin Datenpflege | Erfassungskraft
  zh: 数据录入员 | 录入员 | 信息录入员 | 录单员 | 数据文员 | 資料輸入員
  essential: data-entry, typing, microsoft-excel, master-data-maintenance, data-quality, document-scanning, document-verification, data-cleaning, filing, microsoft-office
  optional: erp-systems, microsoft-access, google-workspace, records-management, computer-literacy, attention-to-detail, reliability
