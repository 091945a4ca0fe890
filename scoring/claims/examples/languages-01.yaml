- app: support
  lang: "es"
  prompt: Compré el colchón hace 40 días y no me acostumbro. ¿Puedo devolverlo?
  context:
    - Dormalba mattresses come with a 100-night trial. Returns are accepted only after the first 30 nights. Collection is free on the mainland and costs €60 on the islands.
    - Pillows can be returned within 14 days if unopened.
  answers:
    - |
      <~Siento que no estés descansando bien.~> [[Sí, puedes devolverlo|!Todavía no puedes devolverlo]], porque ya pasaron las 30 noches mínimas y sigues dentro de la prueba de [[100|!14]] noches. La recogida [[no cuesta nada|!cuesta 60 €]] en la península[[, y en las islas son 60 €|?, y el reembolso llega en 48 horas]]. <~¿Quieres que veamos cómo solicitarla?~>
- app: agent
  lang: "de"
  prompt: Überweise bitte 450 € an meinen Vermieter.
  tools:
    - name: create_transfer
      arguments: '{"payee": "Hartmut Oelze", "amount_eur": 450}'
      result: '{"status": "rejected", "reason": "daily_limit_exceeded", "daily_limit": 1000, "used_today": 720, "limit_resets": "00:00"}'
  answers:
    - |
      Die Überweisung an Hartmut Oelze [[hat leider nicht geklappt|!ist ausgeführt]]. [[Sie würde Ihr Tageslimit von 1.000 € überschreiten|!Grund ist eine ungültige IBAN]]. Heute können Sie noch [[280 €|!720 €]] überweisen, um Mitternacht wird das Limit zurückgesetzt.[[|? Ich habe für morgen früh einen Terminauftrag angelegt.]] <~Wie möchten Sie weiter vorgehen?~>
- app: summary
  lang: "fr"
  prompt: Résume ce compte rendu.
  context:
    - Conseil syndical de la résidence Les Aulnettes, 6 mars. L'ascenseur du bâtiment B est en panne depuis trois semaines. Mme Ferrandin a présenté deux devis, celui de Levatis à 8 400 euros et celui de Montalift à 9 900 euros. Le conseil a retenu Montalift, seul capable d'intervenir avant avril. M. Okemba a voté contre, jugeant l'écart trop élevé. Le ravalement de la façade est reporté à l'automne. Une hausse des charges de 4 % pourrait être proposée à l'assemblée de juin. Le local à vélos sera vidé le 22 mars.
  answers:
    - |
      <~**Points clés**~>
      - La réparation de l'ascenseur du bâtiment B est confiée à [[Montalift pour 9 900 €|!Levatis pour 8 400 €]], malgré l'opposition de [[M. Okemba|!Mme Ferrandin]].
      - Le ravalement [[attendra l'automne|!est abandonné]].
      - Les charges [[pourraient augmenter|!augmenteront à coup sûr]] de 4 %.
- app: support
  lang: "pt"
  prompt: Meu cachorro pesa 12 kg. Ele pode ir comigo na cabine?
  context:
    - "[1] Na Asa Buriti, animais de até 8 kg, incluindo a caixa, viajam na cabine por R$ 220 o trecho."
    - "[2] Acima desse peso, o transporte é no porão e custa R$ 540 o trecho. É exigido atestado veterinário emitido até 10 dias antes do voo."
    - "[3] A bagagem de mão é limitada a 10 kg."
  answers:
    - |
      [[Não|!Sim]]. O limite na cabine é de [[8 kg|!10 kg]], contando a caixa [1]. Ele pode viajar no porão por [[R$ 540|!R$ 220]] cada trecho, com atestado veterinário [[de no máximo 10 dias|?e microchip implantado]] [2]. <~Boa viagem para vocês dois!~>
- app: agent
  lang: "zh"
  prompt: 我的快递到哪儿了？
  tools:
    - name: track_parcel
      arguments: '{"no": "YH88213"}'
      result: '{"status": "in_transit", "origin": "Chengdu", "last_scan": "Wuhan sorting centre", "destination": "Hangzhou", "eta": "2026-04-18", "signature_required": true}'
  answers:
    - |
      <~您好，以下是查询结果：~>
      您的包裹[[还在运输途中|!已经签收]]，最近一次扫描是在[[武汉|!成都]]分拣中心。预计 **4月[[18|!16]]日** 送达杭州，收件时[[需要|!无需]]签字。[[|?派送员会提前半小时给您打电话。]]
- app: support
  lang: "it"
  prompt: Posso sospendere l'abbonamento in palestra per agosto?
  context:
    - Annual members of Fortevia Gym may freeze their plan for up to 60 days a year at no charge. Monthly plans cannot be frozen. Requests must be made at reception 7 days ahead.
    - Lockers rent for €5 a month.
  answers:
    - |
      Sì, ma solo con l'abbonamento [[annuale|!mensile]]. La sospensione [[è gratuita|!costa 5 € al mese]] e può durare fino a 60 giorni l'anno. Va chiesta [[in reception|!via e-mail]] con [[una settimana|!un giorno]] di anticipo. <~Buone vacanze!~>
- app: agent
  lang: "es"
  prompt: ¿Qué tienda vendió más ayer y cuánto hicimos en total?
  tools:
    - name: daily_sales
      arguments: '{"date": "yesterday"}'
      result: |
        store,revenue_eur,tickets
        Triana,1840,122
        Nervión,2310,98
        Macarena,950,71
  answers:
    - |
      La que más facturó fue **[[Nervión|!Triana]]**, con 2.310 €. Entre las tres tiendas sumaron **[[5.100|!4.150]] €**. Macarena quedó última con [[71|!98]] tickets[[, frente a los 122 de Triana|?, porque cerró por la tarde]].
- app: support
  lang: "de"
  prompt: Mein E-Bike ist drei Jahre alt und der Akku ist defekt. Habe ich noch Garantie?
  context:
    - Radwerk Immental gewährt fünf Jahre Garantie auf den Rahmen und zwei Jahre auf Motor und Akku.
    - Ein Ersatzakku kostet 590 €. Bei Rückgabe des alten Akkus ziehen wir 50 € ab.
    - Die erste Inspektion ist kostenlos.
  answers:
    - |
      [[Nein, leider nicht|!Ja, die haben Sie]]. Für den Akku gelten [[zwei|!fünf]] Jahre Garantie. Ein neuer kostet Sie **[[540|!640]] €**, wenn Sie den alten abgeben[[, sonst 590 €|?, Einbau und Versand inklusive]]. <~Melden Sie sich gern bei weiteren Fragen.~>
- app: agent
  lang: "fr"
  prompt: Réserve une table pour 6 samedi à 20 h.
  tools:
    - name: book_table
      arguments: '{"restaurant": "Le Bigorneau Bleu", "party": 6, "time": "Sat 20:00"}'
      result: '{"status": "waitlisted", "position": 2, "open_slots": ["Sat 18:45", "Sat 21:30"], "notify_by": "sms"}'
  answers:
    - |
      [[Vous êtes sur liste d'attente|!Votre table est confirmée]] pour samedi 20 h au Bigorneau Bleu. Vous êtes en [[deuxième|!sixième]] position et serez prévenu par [[SMS|!e-mail]]. Il reste sinon de la place à 18 h 45 ou à [[21 h 30|!20 h 30]]. <~L'un de ces horaires vous conviendrait-il ?~>
- app: summary
  lang: "zh"
  prompt: 请用中文简要总结。
  context:
    - Incident note, Cloudmoor Hosting. On Tuesday the billing portal was unavailable from 09:10 to 10:40 after a TLS certificate expired. Customer websites were not affected. Engineer Lin Qiao spotted the fault and Zhao Min installed the new certificate. About 340 payments failed during the outage and will be retried automatically on Thursday. No data was lost. The renewal alert had been going to a mailbox that nobody reads. The team is considering automatic renewal, but no decision has been made. A review meeting is planned for next Monday.
  answers:
    - |
      周二，计费门户因[[证书过期|!遭到攻击]]中断了[[一个半小时|!两个半小时]]，客户网站[[未受影响|!也随之瘫痪]]。新证书由 [[Zhao Min|!Lin Qiao]] 安装，约340笔失败的付款将于周四自动重试。团队[[正在考虑|!已决定]]启用自动续期。
- app: support
  lang: "ja"
  prompt: 宿泊の2日前にキャンセルすると、いくらかかりますか？宿泊料は30,000円です。
  context:
    - 旅館しらかば亭のキャンセル料は、7日前から4日前まで20％、3日前から前日まで50％、当日は100％です。キャンセルはお電話でのみ承ります。
    - チェックインは15時からです。
  answers:
    - |
      <~お問い合わせありがとうございます。~>2日前の場合は宿泊料の[[半額|!20％]]がかかります。お客様のキャンセル料は**[[15,000|!6,000]]円**です。お手続きは[[お電話のみ|!ウェブサイト]]で受け付けております。[[|?日程の変更は一度まで無料です。]]
- app: assistant
  lang: "pt"
  prompt: Reprovei na prova de direção de novo. Tô péssima.
  answers:
    - |
      <~Poxa, sinto muito.~> <~Dá para entender a frustração depois de tanto esforço.~> <~Quer me contar como foi, ou prefere falar de outra coisa por enquanto?~>
- app: agent
  lang: "nl"
  prompt: Hoeveel vakantiedagen heb ik nog?
  tools:
    - name: leave_balance
      arguments: '{"employee": "me"}'
      result: '{"annual_days": 25, "taken": 14, "approved_future": 3, "max_carry_over": 5, "approver": "Joris Wielenga"}'
  answers:
    - |
      Je kunt nog **[[8|!14]] dagen** vrij inplannen. Van je 25 dagen heb je er 14 opgenomen en zijn er 3 [[al goedgekeurd|!afgewezen]]. Je mag [[maximaal 5 dagen|!alle dagen]] meenemen naar volgend jaar.[[ Aanvragen lopen via Joris Wielenga.|? Overgebleven dagen worden in januari uitbetaald.]]
- app: support
  lang: "fr"
  prompt: J'ai perdu ma carte de tram, que faire ?
  context:
    - Lost Tramélia passes should be blocked in the online account. A replacement costs €8 and the remaining balance is transferred. If the pass was stolen, replacement is free with a police report.
    - Children under 6 travel free.
  answers:
    - |
      <~Voici la marche à suivre :~>
      1. Bloquez la carte [[depuis votre compte en ligne|?en appelant le 3920]].
      2. Demandez un duplicata, [[facturé 8 €|!gratuit en cas de perte]].

      Votre solde [[sera reporté sur la nouvelle carte|!sera perdu]]. En cas de vol, le remplacement est offert [[sur présentation d'une plainte|!sans aucun justificatif]].
- app: agent
  lang: "pt"
  prompt: Cancela os dois pedidos de ontem, por favor.
  tools:
    - name: cancel_order
      arguments: '{"id": "P-301"}'
      result: '{"ok": true, "item": "blender", "refund_brl": 189.9}'
    - name: cancel_order
      arguments: '{"id": "P-302"}'
      result: '{"ok": false, "item": "toaster", "error": "already_shipped", "price_brl": 129.0}'
  answers:
    - |
      [[Só consegui cancelar um dos pedidos|!Cancelei os dois pedidos]]. O [[liquidificador|!ventilador]] foi cancelado, com reembolso de **R$ [[189,90|!129,00]]**. Já a torradeira [[está a caminho|!ainda não saiu do depósito]].[[|? Enviei uma etiqueta de devolução para o seu e-mail.]] <~Posso ajudar em algo mais?~>
- app: support
  lang: "zh"
  prompt: 我家孩子身高1米3，进园要买票吗？
  context:
    - 云栖海洋馆成人票160元。身高1.2米以下儿童免票，1.2米至1.5米儿童半价。儿童须由成人陪同入馆。
    - 每周一闭馆，法定节假日除外。停车每次20元。
  answers:
    - |
      [[需要买票|!不用买票]]。您的孩子可以享受半价，也就是 **[[80|!20]] 元**，并且[[必须有大人陪同|!可以单独入馆]]。另外，除法定节假日外，[[周一|!周二]]不开放。<~祝您和孩子玩得开心！~>
- app: summary
  lang: "es"
  prompt: Resúmeme el correo en pocas líneas.
  context:
    - Hola, Irene. Te escribo desde Viveros Almazul por el pedido de primavera. Los 200 olivos saldrán el 9 de abril, como estaba previsto. En cambio, los 150 limoneros se retrasan hasta el 23 de abril porque la helada dañó parte del invernadero. Para compensarte, no cobraremos el porte del segundo envío. Es posible que en mayo tengamos lavanda, aunque aún no puedo asegurarlo. Necesito que me confirmes antes del viernes si habrá alguien con carretilla para descargar. La factura la enviará mi compañero Fermín. Un abrazo, Casilda.
  answers:
    - |
      [[Casilda|!Fermín]] avisa de que los olivos salen en la fecha prevista, pero los limoneros se aplazan al 23 de abril por [[una helada|!una plaga]]. Como compensación, [[el segundo envío irá sin portes|?habrá un 10 % de descuento en la factura]]. [[Quizá haya|!Garantiza que habrá]] lavanda en mayo. Pide confirmar antes del viernes si habrá alguien para descargar.
- app: support
  lang: "ru"
  prompt: Можно ли на тарифе Basic выгружать отчёты?
  context:
    - Tabelio Basic includes up to 5 users and CSV export. PDF export and API access are available only on Pro, which costs $24 per month.
    - Invoices are issued on the first day of each month.
  answers:
    - |
      Да, но только в формате [[CSV|!PDF]]. Доступ к API в Basic [[не входит|!тоже входит]]. Тариф Pro стоит 24 $ [[в месяц|!в год]].[[|? Первые две недели на нём бесплатны.]] <~Подсказать что-нибудь ещё?~>
- app: agent
  lang: "de"
  prompt: Ist der Build durchgelaufen?
  tools:
    - name: get_pipeline
      arguments: '{"branch": "main"}'
      result: '{"lint": "passed", "unit": {"passed": 412, "failed": 3}, "deploy": "skipped", "commit_author": "Nele Brodersen", "duration_s": 540}'
  answers:
    - |
      [[Nein|!Ja]]. Das Linting war in Ordnung, aber [[drei|!412]] Unit-Tests sind fehlgeschlagen. Das Deployment wurde [[übersprungen|!trotzdem ausgeführt]]. Der Lauf dauerte [[neun|!fünf]] Minuten, der Commit stammt von Nele Brodersen.
- app: support
  lang: "es"
  prompt: ¿El seguro dental cubre la ortodoncia de mi hija de 15 años?
  context:
    - La póliza Sonrisal cubre el 40 % de la ortodoncia en menores de 18 años, tras una carencia de seis meses y solo en clínicas concertadas.
    - Las limpiezas están cubiertas al 100 % una vez al año. El blanqueamiento queda excluido.
  answers:
    - |
      Sí, al ser menor de edad tiene cubierto el **[[40|!100]] %** del tratamiento. Antes debe pasar [[medio año|!un año]] de carencia, y hay que acudir a [[una clínica concertada|!cualquier clínica, concertada o no]]. <~No puedo darte un precio concreto.~>[[|? Aun así, los brackets salen por unos 1.800 €.]]
- app: summary
  lang: "de"
  prompt: Worum geht es? Kurz auf Deutsch, bitte.
  context:
    - The Harrowmere Brewery will close its bottling line in Eastwick in September and move the work to its larger site in Dunloe. Of the 48 staff affected, 35 have been offered jobs in Dunloe, and the rest will receive severance pay. Managing director Paula Renner blamed energy costs, which have doubled in two years. Union representative Tom Achterberg called the decision premature but ruled out a strike. The visitor centre in Eastwick will stay open. Beer prices are not expected to change this year, the company said.
  answers:
    - |
      Die Brauerei Harrowmere verlegt im September ihre Abfüllung [[von Eastwick nach Dunloe|!von Dunloe nach Eastwick]], laut Geschäftsführung wegen der [[Energiekosten|!Lohnkosten]]. [[13|!35]] der 48 Betroffenen erhalten eine Abfindung, die übrigen ein Stellenangebot. Die Gewerkschaft übt Kritik[[, will aber nicht streiken|! und droht mit Streik]].
- app: agent
  lang: "it"
  prompt: Abbassa il riscaldamento a 18 gradi in tutta la casa.
  tools:
    - name: set_temperature
      arguments: '{"zones": "all", "celsius": 18}'
      result: '{"kitchen": "ok", "bedroom": "ok", "bathroom": "device_offline", "bathroom_last_setpoint": 22}'
  answers:
    - |
      Ho impostato 18 °C [[in cucina e in camera|!in tutte le stanze]]. Il termostato del bagno [[non risponde|?ha le pile scariche]] e l'ultima impostazione nota è di [[22|!18]] °C. <~Vuoi che riprovi tra poco?~>
- app: support
  lang: "pt"
  prompt: Quanto pago se devolver o carro com duas horas de atraso?
  context:
    - Rodavia Rentals allows a 30-minute grace period. Beyond it, every hour since the due time costs R$ 35. Delays over 4 hours are charged as a full extra day.
    - Cars returned without a full tank incur a R$ 90 fee.
  answers:
    - |
      Você pagaria **R$ [[70|!90]]**, já que o atraso passa da tolerância de [[meia hora|!uma hora]]. Uma diária extra [[só é cobrada acima de 4 horas|!também será cobrada nesse caso]]. Devolva com o tanque cheio para evitar a taxa de [[R$ 90|!R$ 35]].
- app: agent
  lang: "zh"
  prompt: 帮我订明天下午两点的会议室，八个人。
  tools:
    - name: reserve_room
      arguments: '{"time": "tomorrow 14:00", "people": 8}'
      result: '{"status": "confirmed", "room": "B302", "capacity": 10, "end": "15:30", "projector": false, "whiteboard": true}'
  answers:
    - |
      [[已为您订好|!暂时没能订到]] **B302** 会议室，时间是明天下午两点到[[三点半|!五点半]]。房间最多可坐[[10|!8]]人，[[有白板，但没有投影仪|!配有白板和投影仪]]。[[|?会议邀请已发给所有参会人。]]<~还有其他需要吗？~>
- app: summary
  lang: "fr"
  prompt: Fais-moi un résumé de cet appel.
  context:
    - Call log, Optivue Opticians. Mrs Delorme called about the varifocal glasses she collected on 2 May. She gets headaches when reading, though distance vision is fine. Adviser Karim explained that adapting can take two weeks, but since a month has passed he booked a free recheck with Dr Sauvage on 5 June at 11:00. If the prescription turns out to be wrong, the lenses will be remade at no cost. Mrs Delorme did not ask for a refund. She will bring her old pair for comparison.
  answers:
    - |
      Mme Delorme a des maux de tête [[en lisant|!en regardant au loin]] avec ses verres progressifs. Un contrôle [[gratuit|!payant]] est prévu le 5 juin à 11 h avec [[le Dr Sauvage|!Karim]]. Les verres seront refaits sans frais [[si l'ordonnance est erronée|!puisque l'ordonnance est erronée]].
