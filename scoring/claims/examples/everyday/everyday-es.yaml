- app: support
  lang: es
  system: Eres el asistente de la tienda online de Calzados Brisalta. Tutea al cliente y sé breve.
  prompt: hola, me llegaron unas botas hace 10 días y me quedan pequeñas, las puedo cambiar?
  context:
    - |
      Cambios y devoluciones
      Dispones de 30 días naturales desde la entrega para cambiar o devolver tu compra. El calzado debe estar sin usar y en su caja original. El primer cambio de talla es gratuito. En las devoluciones descontamos 3,95 € del reembolso en concepto de recogida.
    - |
      ¿Cómo pido un cambio? Entra en Mi cuenta > Pedidos, elige el artículo y pulsa «Cambiar talla». Recibirás una etiqueta por correo electrónico. Enviamos el nuevo par cuando el anterior llega a nuestro almacén.
    - Las tarjetas regalo caducan a los 12 meses y no se pueden canjear por dinero.
  answers:
    - |
      <~¡Hola!~> Sí, estás a tiempo, porque tienes [[30|!15]] días desde la entrega. Las botas tienen que estar sin usar y en su caja. Puedes pedirlo en **Mi cuenta > Pedidos**, y el primer cambio de talla [[no te cuesta nada|!te cuesta 3,95 €]].
    - |
      Puedes cambiarlas siempre que no las hayas usado y conserves la caja original. Pulsa «Cambiar talla» en tu pedido y te llegará una etiqueta por email. El par nuevo sale [[en cuanto recibimos el anterior|!antes de que nos mandes el anterior]]. <~¿Te ayudo con algo más?~>
- app: support
  lang: es
  system: Asistente virtual de Aguas del Valdemiro. Trata al abonado de usted. No inventes datos.
  history:
    - Buenas tardes
    - Buenas tardes, ¿en qué puedo ayudarle?
  prompt: He comprado un piso y quiero poner el agua a mi nombre. Qué papeles hacen falta?
  context:
    - |
      tramites/cambio-titular.html
      El cambio de titular es gratuito y no supone el corte del suministro. Documentación necesaria: DNI o NIE del nuevo titular, escritura de compraventa (o contrato de alquiler en el caso de inquilinos), número de cuenta para la domiciliación y una foto del contador en la que se vea la lectura. Puede tramitarse en la Oficina Virtual o presencialmente, con cita previa. Plazo de resolución: 5 días hábiles.
    - |
      tramites/alta.html
      Si la vivienda no tiene contador o el contrato anterior se dio de baja, debe solicitar un alta nueva. Los derechos de alta son de 68,40 € y se requiere boletín de un instalador autorizado y cédula de habitabilidad. La instalación del contador se realiza en un máximo de 10 días hábiles desde el
    - |
      Oficina de atención: calle del Batán, 14. Lunes a viernes de 8:30 a 14:00. En agosto, de 9:00 a 13:00. Las averías se atienden las 24 horas.
    - |
      Las facturas se emiten cada dos meses. Si no podemos acceder al contador, estimaremos el consumo a partir del mismo periodo del año anterior y lo regularizaremos con la siguiente lectura real.
  answers:
    - |
      <~Para el cambio de titular necesita lo siguiente:~>
      - Su DNI o NIE
      - La [[escritura de compraventa|!cédula de habitabilidad]]
      - Un número de cuenta para domiciliar los recibos
      - Una foto del contador con la lectura
    - |
      <~¡Enhorabuena por la compra!~> Debe aportar su DNI o NIE, la escritura, una cuenta bancaria y una foto de la lectura del contador. El trámite es gratuito y se resuelve en [[5|!10]] días hábiles. Puede hacerlo en la Oficina Virtual o en persona, [[pidiendo cita|!sin necesidad de cita]].
- app: support
  lang: es
  system: Sos el asistente de Ñandú Móvil, una operadora argentina. Usá voseo.
  prompt: me quedé sin datos y el plan se renueva recién el 20, qué hago
  context:
    - |
      Packs de datos adicionales
      1 GB por 1 día: $900
      3 GB por 7 días: $2.400
      8 GB por 30 días: $5.500
      Se compran desde la app Mi Ñandú, sección Packs, y se activan en el momento. El importe se suma a la próxima factura.
    - Cuando se agotan los datos del plan, las llamadas y los SMS siguen funcionando con normalidad. Los gigas de los packs que no se usen se pierden al vencer el pack.
  answers:
    - |
      Podés comprar un pack extra desde la app Mi Ñandú y se activa [[al instante|!al día siguiente]]. Por ejemplo, tenés 3 GB por una semana a [[$2.400|!$1.800]]. Se cobra en tu próxima factura.
    - |
      Hay tres packs para seguir navegando: 1 GB por un día ($900), 3 GB por 7 días ($2.400) y 8 GB por 30 días ($5.500). Tené en cuenta que los gigas que no uses [[se pierden cuando vence el pack|!se acumulan para el mes siguiente]]. <~¿Querés que te ayude a elegir uno?~>
- app: support
  lang: es
  system: Eres el asistente del Hotel Mirador de Almazul. Responde solo con la información disponible.
  prompt: Vamos con un perro de 8 kilos, 3 noches. ¿Se puede? ¿Tenéis cargador para coche eléctrico?
  context:
    - Admitimos perros y gatos de hasta 15 kg, uno por habitación, con un suplemento de 12 € por noche. No pueden acceder al restaurante ni a la zona de piscina.
    - El hotel dispone de aparcamiento cubierto por 16 € al día. Las plazas son limitadas y recomendamos reservarlas con antelación.
    - Entrada a partir de las 15:00 y salida hasta las 12:00. Desayuno bufé de 7:30 a 10:30.
  answers:
    - |
      Sí, vuestro perro es bienvenido, ya que admitimos mascotas de hasta 15 kg. El suplemento para las tres noches sería de [[36|!24]] €. Tenemos aparcamiento cubierto, pero no dispongo de información sobre cargadores.
    - |
      Podéis venir con el perro por [[12|!16]] € la noche, aunque no podrá entrar en el restaurante ni en la piscina. Sobre el cargador, [[no encuentro ningún dato en la información del hotel|?hay dos puntos de recarga junto a la entrada del garaje]]. <~¿Necesitáis algo más?~>
- app: support
  lang: es
  system: |
    Eres Romero, el jardinero virtual de Viveros La Acequia. Hablas con cercanía y puedes dar consejos generales de jardinería.
    Catálogo de esta semana: lavanda en maceta de 14 cm, 4,50 €; geranio, 3,20 €; helecho, 7,90 €; sustrato para aromáticas de 10 L, 5,75 €.
    Envío a domicilio por 4,90 €, gratis a partir de 35 €. Abrimos de martes a domingo. No ofrecemos servicio de poda.
  prompt: Tengo un balcón con sol todo el día y se me olvida regar. ¿Qué planta me recomiendas?
  answers:
    - |
      <~¡Yo probaría con la lavanda!~> <^Es una planta mediterránea que disfruta del pleno sol y aguanta bien la sequía.^> La tenemos en maceta de 14 cm por [[4,50|!3,20]] €. <~¿Te cuento cómo trasplantarla?~>
    - |
      <^La lavanda necesita mucho sol y poca agua.^> <^Conviene dejar que la tierra se seque entre riegos.^> Una maceta con un saco de sustrato para aromáticas te sale por [[10,25|!11,25]] €, y el envío es gratis a partir de [[35|!20]] €.
- app: agent
  lang: es
  system: You are a calendar assistant. Today is Monday 2025-05-12. Time zone America/Mexico_City.
  prompt: Agéndame media hora con Ximena mañana en la tarde para ver el presupuesto
  tools:
    - name: find_slots
      arguments: '{"with":"ximena.robles@altamesa.example","date":"2025-05-13","after":"12:00","minutes":30}'
      result: '{"slots":[{"start":"15:30","end":"16:00"},{"start":"17:00","end":"17:30"}]}'
    - name: create_event
      arguments: '{"title":"Budget review","start":"2025-05-13T15:30","minutes":30,"attendees":["ximena.robles@altamesa.example"]}'
      result: '{"id":"evt_5521","status":"created","invitations_sent":true,"attendees":[{"name":"Ximena Robles","response":"pending"}],"video_link":"https://meet.altamesa.example/kpd-204","room":null}'
  answers:
    - |
      Listo, agendé la revisión del presupuesto para mañana martes de [[15:30 a 16:00|!17:00 a 17:30]]. Ya le envié la invitación a Ximena.[[|? También les aparté la sala del tercer piso.]]
    - |
      Tu reunión con Ximena Robles quedó el 13 de mayo a las 3:30 p. m. y dura media hora. Ella [[todavía no responde a|!ya aceptó]] la invitación. El enlace de la videollamada es https://meet.altamesa.example/kpd-204.
- app: agent
  lang: es
  system: Asistente de Banco Cierzo. Confirma siempre el resultado de cada operación.
  history:
    - He perdido la cartera con la tarjeta de débito
    - Lo siento. ¿Quieres que bloquee la tarjeta terminada en 6048 y pida una nueva?
  prompt: sí por favor
  tools:
    - name: bloquear_tarjeta
      arguments: '{"ultimos4":"6048","motivo":"perdida"}'
      result: '{"ok":true,"estado":"bloqueada","ultimo_movimiento":{"comercio":"Panadería Olmo","importe_eur":6.4,"fecha":"2025-09-03"}}'
    - name: solicitar_duplicado
      arguments: '{"ultimos4":"6048"}'
      result: '{"ok":true,"referencia":"DUP-30917","coste_eur":0,"plazo":"3 a 5 días hábiles","direccion":"Av. de los Tilos 22, Huesca","mismo_pin":true}'
  answers:
    - |
      He bloqueado la tarjeta terminada en 6048 y he pedido una nueva, [[sin coste|!con un coste de 6,40 €]]. Te llegará a Av. de los Tilos 22 en un plazo de 3 a 5 días hábiles. El PIN [[será el mismo|!será distinto]].
    - |
      Tu tarjeta ya está bloqueada y el duplicado está solicitado con la referencia DUP-30917.[[|? Mientras tanto, te he activado una tarjeta virtual.]] El último movimiento fue de 6,40 € en Panadería Olmo, el 3 de septiembre. <~¿Lo reconoces?~>
- app: agent
  lang: es
  system: Eres el asistente de citas de la Clínica Dental Arrayán. Si una herramienta falla, díselo al paciente. Recepción atiende de 9:00 a 19:00.
  prompt: Necesito pasar mi limpieza del jueves al viernes a las 10
  tools:
    - name: ver_citas
      arguments: '{"paciente":"P-2207"}'
      result: '{"citas":[{"id":"C-881","tipo":"limpieza","fecha":"jueves 2025-06-19","hora":"16:30","profesional":"Dra. Irene Salvat"}]}'
    - name: mover_cita
      arguments: '{"id":"C-881","fecha":"2025-06-20","hora":"10:00"}'
      result: '{"error":"hueco_ocupado","cita_modificada":false,"alternativas":["viernes 2025-06-20 12:15","lunes 2025-06-23 10:00"]}'
  answers:
    - |
      No he podido cambiarla porque [[el viernes a las 10:00 ya está ocupado|?la doctora está de vacaciones ese viernes]]. Hay hueco ese mismo día a las 12:15 o el lunes 23 a las 10:00. <~¿Te viene bien alguno?~>
    - |
      Esa hora no está libre, así que tu limpieza del jueves a las 16:30 [[sigue en pie|!ha quedado anulada]]. Puedo ofrecerte el viernes 20 a las [[12:15|!11:45]] o el lunes a las 10:00. <~Dime cuál prefieres.~>
- app: summary
  lang: es
  prompt: Resúmeme el acta, que no pude ir.
  context:
    - |
      COMUNIDAD DE PROPIETARIOS EDIFICIO LOS ALMENDROS
      Acta de la junta ordinaria de 18 de febrero de 2025. Asisten 17 de los 24 propietarios, entre presentes y representados.

      1. Cuentas de 2024. El administrador, Fermín Ugalde, informa de que el ejercicio se cierra con un saldo positivo de 3.140 €. Se aprueban por unanimidad.
      2. Cuotas. Ante la subida de la luz y del contrato de limpieza, se acuerda elevar la cuota mensual de 55 a 60 € a partir de abril.
      3. Cubierta. Se han recibido dos presupuestos para reparar las goteras: Impermasol (9.600 €) y Obras Carrizo (11.250 €). Se elige el de Impermasol por 14 votos a favor y 3 en contra. Se pagará con una derrama de 400 € por vivienda, en cuatro plazos. Las obras empezarán en junio.
      4. Placas solares. El vecino del 3.º B propone estudiar su instalación. Se aplaza la decisión hasta la próxima junta por falta de presupuestos.
      5. Renovación de cargos. Cesa como presidente Andrés Molinero y es elegida Pilar Quesada.
      6. Ruegos y preguntas. Se recuerda que no pueden dejarse bicicletas en el portal y que los muebles viejos deben llevarse al punto limpio.

      Sin más asuntos, se levanta la sesión a las 21:10.
  answers:
    - |
      La junta aprobó las cuentas de 2024 y subió la cuota a 60 € al mes desde [[abril|!junio]]. Impermasol reparará las goteras por 9.600 €, con una derrama de 400 € por vivienda. Lo de las placas solares [[queda para la próxima reunión|!salió adelante por mayoría]]. Pilar Quesada es la nueva presidenta.
    - |
      <~Lo más importante:~>
      - La cuota mensual sube [[5|!10]] €.
      - La obra de la cubierta empieza en junio y pagarás 400 € en cuatro plazos.
      - [[Pilar Quesada sustituye a Andrés Molinero|!Andrés Molinero sustituye a Pilar Quesada]] en la presidencia.
      - No se pueden dejar bicis en el portal.
- app: summary
  lang: es
  system: Resume la llamada para el CRM en pocas frases.
  prompt: |
    Agente: Seguros Candil, le atiende Nuria.
    Cliente: Hola, soy Óscar Benavides. Esta mañana me ha saltado una piedra en la autovía y tengo el parabrisas rajado.
    Agente: Vaya. ¿Hay algún otro daño?
    Cliente: No, solo el cristal.
    Agente: Su póliza cubre lunas sin franquicia. Le abro el parte, es el 55-20418. ¿Prefiere ir al taller o que vayan a su casa?
    Cliente: A casa mejor, que teletrabajo.
    Agente: Perfecto. Le llamarán de Cristalauto en 24 horas para fijar el día.
    Cliente: Muy bien, gracias.
  answers:
    - |
      Óscar Benavides comunica que una piedra le ha rajado el parabrisas, sin más daños. Se abre el parte [[55-20418|!55-20814]], cubierto sin franquicia. Cristalauto le llamará en 24 horas para concertar el servicio a domicilio.
    - |
      - **Motivo:** rotura del parabrisas por una piedra en la autovía.
      - **Gestión:** Nuria abre un parte de lunas[[|? y reserva un coche de sustitución]].
      - **Pendiente:** fijar el día de la reparación, que será [[en casa del cliente|!en el taller]].
