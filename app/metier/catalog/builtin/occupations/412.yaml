- id: secretary
  isco08: "4120"
  onet: "43-6014.00"
  kldb: "71402"
  esco: http://data.europa.eu/esco/occupation/5ac377d2-e1d0-4911-a299-b4ef2782a0ba
  about: Handles letters, calls and appointments for a manager or an office.
  en: Secretary | Office Secretary | Administrative Secretary | Department Secretary | Team Secretary | Secretarial Assistant | Bilingual Secretary | General Office Secretary | Staff Secretary | Church Secretary | Division Secretary | Program Secretary | Guidance Secretary | Attendance Secretary
  es: Secretario ~ Secretaria | Secretario administrativo ~ Secretaria administrativa | Secretario bilingüe ~ Secretaria bilingüe | Auxiliar de secretaría | Secretario recepcionista ~ Secretaria recepcionista
  de: Sekretär ~ Sekretärin | Sekretariatsmitarbeiter ~ Sekretariatsmitarbeiterin | Abteilungssekretär ~ Abteilungssekretärin | Sekretariatskraft | Sekretariatsassistenz
  zh: 秘书 | 文秘 | 行政秘书 | 办公室秘书 | 商务秘书 | 秘書
  essential: business-correspondence, calendar-management, phone-handling, typing, filing, microsoft-word, minute-taking, mail-handling, visitor-reception, office-administration
  optional: microsoft-outlook, travel-arrangements, meeting-coordination, document-formatting, audio-transcription, inbox-management, spelling-and-grammar, room-booking, discretion, organisational-skills
