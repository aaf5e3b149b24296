place: [Madrid, Barcelona, BCN, Valencia, Sevilla, Bilbao, Toledo, Cuenca, León, Oviedo, Almería,
  Jaén, Cádiz, Castellón, Elche, Reus, Terrassa, Móstoles, Leganés, Alcalá de Henares, San Sebastián,
  Mallorca, Canarias, Asturias, Navarra, Bizkaia, España, México, Monterrey, Guadalajara, Zapopan,
  Apodaca, Saltillo, Tlalnepantla, Iztapalapa, Polanco, Santa Fe, Veracruz, Chihuahua, Aguascalientes,
  CDMX, Bogotá, Medellín, Cartagena, Pereira, Funza, Buenos Aires, Pilar, La Plata, Tucumán, Santiago,
  Las Condes, Pudahuel, Quilicura, Maipú, Temuco, Calama, Lima, Callao, Miraflores, Ate, Piura, Chile,
  Perú, Argentina, '{name}', '{name}', '{name}', '{name}', '{name}', '{name}', '{name}', '{name}',
  'San {name}', 'Santa {name}', 'El {name}', 'La {name}', '{name} de {name}', '{name} del Vallès',
  'Ciudad {name}', 'Villa {name}']
where: ['{place}', '{place}', '{place}', '{place}', '{place}', 'en {place}', 'Zona {place}', Zona
    Norte, Zona Sur, '{place} Centro', '{place} Norte', '{place}, {place}', '{place} ({place})', '{place}
    y alrededores', 'Sucursal {place}', 'Planta {place}', 'Sede {place}', 'Tienda {place}', 'C.C.
    {name}', 'Polígono {name}', Remoto, Híbrido, Presencial, Teletrabajo, Home Office, 100% remoto,
  'Tienda {name} {name}', 'Av. {name}', 'Calle {name}', 'Plaza {name}', 'Mall {name}']
month: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre,
  diciembre, verano]
money: ['##.### €', '##.###€', '#.### €', '##€', '##K', '$##,###', '$#,###', $###.###, $#.###.###,
  'S/ ####', '## mil', 'USD #,###']
terms: ['{money}', '{money} brutos', '{money} brutos/año', '{money} netos', '{money}/mes', '{money}/hora',
  '{money} mensuales', '{money} semanales', '{money} - {money}', 'hasta {money}', 'desde {money}',
  'Sueldo {money}', 'Salario {money}', '{money} + comisiones', '{money} + variable', '{money} + bonos',
  Sueldo fijo, Jornada completa, Jornada parcial, Media jornada, Tiempo completo, Medio tiempo, Part
    time, Full time, '## horas', '##h', '##h/semana', '## hrs', Turno noche, Turno mañana, Turno tarde,
  Turno nocturno, Turnos rotativos, 'Turno #x#', Noches, Tardes, Mañanas, Fines de semana, L-V, Lunes
    a sábado, Indefinido, Temporal, Contrato temporal, Contrato fijo, Interinidad, Sustitución, Sustitución
    baja, Reemplazo, Suplencias, Vacaciones, Refuerzo, Extra, ETT, Freelance, Autónomo/a, 'Campaña
    de {month}', Temporada 202#, '# meses', 202#, 'Inicio {month}', Incorporación inmediata, Contratación
    inmediata]
reference: ['#####', '####', 'Ref. ####', 'Ref: @@-###', 'Cód. ####', Código @@###, 'ID #####', '@@-####',
  'CC ####', 'Plaza ###', '# vacantes', '# plazas', Grupo C1, Subgrupo A2]
gender: [H/M, H/M, h/m, M/H, h/m/x, m/f, M/F/D, H/M/D, m/h/x, hombre/mujer, sexo indistinto]
employer: ['{name} S.A.', '{name} S.L.', '{name} S.A.S.', '{name} SA de CV', '{name} SpA', 'Grupo
    {name}', 'Grupo {name}', 'Hotel {name}', 'Clínica {name}', 'Hospital {name}', 'Hospital de {place}',
  'Residencia {name}', 'Restaurante {name}', 'Transportes {name}', 'Construcciones {name}', 'Supermercados
    {name}', 'Colegio {name}', 'Fundación {name}', 'Ayuntamiento de {place}', 'Universidad de {place}',
  Mercadona, Carrefour, Inditex, Zara, El Corte Inglés, Telefónica, BBVA, Repsol, Iberdrola, Meliá,
  OXXO, Bimbo, Coppel, Liverpool, Walmart, Falabella, Cencosud, Éxito, Amazon, Leroy Merlin, Adecco,
  Randstad, Eurofirms, Manpower, importante empresa, empresa líder, multinacional, cliente final,
  '{name}', '{name} {name}']
remark: [con experiencia, sin experiencia, con o sin experiencia, no se requiere experiencia, 'experiencia
    mínima # años', +# años, con inglés, inglés alto, inglés avanzado, bilingüe, con francés, con
    alemán, con vehículo propio, con moto, carnet de conducir, con certificado de discapacidad, discapacidad
    33%, Ley de inclusión, con alojamiento, no prácticas, no becarios, se aceptan practicantes, se
    valoran recién titulados, abstenerse juniors, reporta al director general, reportando a gerencia,
  con proyección a jefe de equipo, posibilidad de ascenso a encargado, apoyo al director, ideal estudiantes,
  capacitación pagada, excelente ambiente, nueva apertura, bolsa de empleo, urgente, URGE, postula
    ya, inscríbete, vacante]
lead_in: [Se busca, Se necesita, Se solicita, Se requiere, Buscamos, Buscamos un/a, Necesitamos, Precisamos,
  Seleccionamos, Solicito, Urgente, Urge, Vacante, Vacante de, Oferta, Empleo de, Trabajo de, Trabaja
    como, Únete como, Puesto de, Convocatoria, Bolsa de trabajo, Gran oportunidad, '{employer} busca',
  '{employer} requiere', '{place}']
joined: ['en {place}', 'en {place}', 'en {place}', 'para {place}', 'zona {place}', 'para la zona de
    {place}', 'para tienda en {place}', 'en {employer}', 'para {employer}', a media jornada, a tiempo
    parcial, para fines de semana, para turno de noche, por sustitución, en remoto, con experiencia,
  sin experiencia, con inglés, '{place}', '{place}', '{place}', 'para {sector} en {place}', con carnet,
  con vehículo]
department: [Ventas, Compras, Finanzas, Contabilidad, Administración, Recursos Humanos, RRHH, RR.HH.,
  Marketing, Sistemas, TI, Legal, Logística, Almacén, Producción, Mantenimiento, Calidad, Operaciones,
  Comercial, Atención al Cliente, Tesorería, Nóminas, Cobranza, Ingeniería, Cocina, Radiología, Distribución,
  Servicios Generales]
unit: ['{department}', '{department}', '{department}', 'Dpto. {department}', 'Departamento de {department}',
  'Área {department}', 'Área de {department}', 'Equipo de {department}', 'Gerencia de {department}',
  '{sector}', '{sector}', 'Sector {sector}', 'Rubro {sector}']
sector: [Residencia de mayores, Hotel 5*, Hospital, Clínica privada, Banca, Seguros, Retail, Automoción,
  Alimentación, Construcción, Minería, Farmacéutico, Consumo masivo, Hostelería, Energía, Telecomunicaciones,
  Industrial, Moda, Supermercado, Aeropuerto, Despacho, Startup]
generic: [Gerente, Director, Directora, Jefe, Jefa, Responsable, Encargado, Coordinador, Coordinadora,
  Supervisor, Analista, Técnico, Técnica, Auxiliar, Asistente, Ayudante, Especialista, Ingeniero,
  Ingeniera, Consultor, Asesor, Ejecutivo, Gestor, Operario, Operador, Oficial, Peón, Profesor, Docente,
  Administrativo, Becario, Practicante, Prácticas, Pasante, Aprendiz, Personal, Agente, Líder, Médico,
  Desarrollador, Aux., Gte., Téc.]
ranked: ['{} Senior', '{} Sénior', '{} Junior', '{} Júnior', '{} Sr', '{} Sr.', '{} Jr', '{} Jr.',
  '{} Ssr', '{} Semi Senior', '{} (Senior)', '{} (Junior)', 'Senior {}', 'Junior {}', '{} en prácticas',
  '{} (prácticas)', 'Prácticas {}', 'Beca {}', 'Becario/a {}', 'Aprendiz de {}', 'Ayudante de {}',
  '{} Trainee', '{} I', '{} II', '{} III', '{} Nivel 2', '{} Oficial de 1ª', 'Oficial 2ª {}', '{}
    principal', '{} jefe', '{} titulado']
specialty: [Backend, Frontend, Full Stack, UCI, Urgencias, Quirófano, Pediatría, Geriatría, C+E, Carnet
    C, Tráiler, Ruta nacional, Larga distancia, Retráctil, Frontal, TIG, MIG/MAG, CNC, Climatización,
  Electricidad, Mecánica, Obra civil, Matemáticas, Primaria, Laboral, Fiscal, Carnicería, Pescadería,
  Caja, B2B]
about: ['de {topic}', 'de {topic} y {topic}', '{topic}/{topic}', 'en {field}', 'con {tool}']
