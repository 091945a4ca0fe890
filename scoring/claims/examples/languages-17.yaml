- app: agent
  lang: zh
  prompt: 给全体会员发一条周末闭馆的短信。
  tools:
    - name: send_bulk_sms
      arguments: '{"sender": "碧浪游泳馆"}'
      result: '{"total": 1200, "delivered": 1130, "failed": 45, "skipped_opt_out": 25, "cost_cny": 56.5, "retry_scheduled": false}'
  answers:
    - |
      短信已送达[[1130|!全部1200]]位会员。有[[45|!25]]条发送失败，另有一些会员因[[已退订|!欠费]]被跳过。失败的短信[[没有安排|!已安排]]重发。本次花费56.5元。
- app: support
  lang: de
  prompt: Ich habe den Schlüssel um 23 Uhr drinnen stecken lassen, Tür nur zugefallen. Was kostet das?
  context:
    - Schlüsseldienst Falkner öffnet zugefallene Türen für 79 € und abgeschlossene für 129 €. Zwischen 22 und 6 Uhr kommt ein Zuschlag von 50 € hinzu.
    - Ein neuer Zylinder kostet ab 35 €. Bezahlt wird vor Ort bar oder mit Karte, nicht auf Rechnung.
  answers:
    - |
      Sie zahlen insgesamt [[129|!179|!79]] €. Darin [[stecken 50 € Nachtzuschlag|!ist kein Zuschlag enthalten]]. Begleichen können Sie das [[bar oder per Karte|!bequem per Rechnung]].[[|? Der Monteur ist in 20 Minuten bei Ihnen.]]
- app: summary
  lang: it
  prompt: Fammi un riassunto del verbale.
  context:
    - Il consiglio del Teatro Belcanto di Sarnico ha esaminato la stagione appena chiusa, con 31.000 spettatori e 1.150 abbonati, cento in meno dell'anno prima. La direttrice artistica Livia Conti ha annunciato dodici spettacoli per la prossima stagione, tra cui due opere. Il tesoriere Ettore Galli ha segnalato un disavanzo di 42.000 euro, dovuto soprattutto al riscaldamento. La Regione potrebbe concedere un contributo, ma risponderà solo a ottobre. La proposta del consigliere Neri di alzare i biglietti è stata respinta con cinque voti contro due. Il restauro del foyer comincerà a luglio.
  answers:
    - |
      La stagione si è chiusa con abbonati in [[calo|!crescita]] e un [[buco|!utile]] di 42.000 euro. Il contributo regionale [[è ancora incerto|!è stato concesso]]. I prezzi dei biglietti [[non aumenteranno|!aumenteranno, come chiesto da Neri]]. Livia Conti ha in programma dodici spettacoli.
- app: support
  lang: pt
  prompt: Sou motorista de aplicativo. O seguro Essencial cobre batida durante corrida?
  context:
    - Rota Firme Essencial covers collision and theft for private use only. Accidents during paid rides are excluded unless the Driver add-on (R$ 55 a month) is active.
    - The glass add-on costs R$ 18 a month. Add-ons start 48 hours after purchase. Towing up to 100 km is included in all plans.
  answers:
    - |
      [[Sozinho, não cobre.|!Cobre, sim.]] Para corridas pagas é preciso contratar o adicional de motorista, por R$ [[55|!18]] mensais. Ele passa a valer [[dois dias depois|!no momento]] da contratação. O guincho de até 100 km [[já faz parte do plano|!é cobrado à parte]].
- app: agent
  lang: ru
  prompt: Дай Марине и Олегу доступ к папке с бюджетом.
  tools:
    - name: share_folder
      arguments: '{"folder": "Бюджет", "org": "Севертранс"}'
      result: '{"Marina": {"granted": true, "role": "viewer"}, "Oleg": {"granted": false, "reason": "external account, admin approval required"}, "approval_requested": false}'
  answers:
    - |
      Доступ [[получила только Марина|!получили оба]]. Она может [[просматривать|!редактировать]] файлы. У Олега [[внешняя|!заблокированная]] учётная запись, поэтому нужно согласие администратора. Запрос ему [[пока не отправлен|!уже отправлен]]. <~Отправить?~>
- app: support
  lang: es
  prompt: Empeñé un reloj y el plazo venció hace cinco días. ¿Lo he perdido?
  context:
    - En Monte Almudena hay 15 días de gracia tras el vencimiento. Durante ese tiempo se puede recuperar la prenda pagando el préstamo, los intereses y un recargo del 2 %.
    - Renovar el préstamo cuesta un 3 % y solo es posible antes del vencimiento. Pasado el periodo de gracia, la prenda se subasta.
  answers:
    - |
      [[No, aún puedes recuperarlo|!Sí, ya ha salido a subasta]]. Te quedan [[diez|!quince]] días. Tendrás que abonar el préstamo, los intereses y un [[2|!3]] % de recargo. Renovarlo [[ya no es|!todavía es]] una opción.
- app: summary
  lang: nl
  prompt: Geef een korte samenvatting van dit bericht.
  context:
    - Tulip grower Bloemhof Zijpe will close its Anna Paulowna greenhouse in June and move the work to Schagen. Of the 46 employees, 34 can transfer and 12 will lose their jobs. Director Wouter Kok blamed gas costs, which have doubled in three years. Union official Fatima Amrani called the severance offer too low and said a strike is possible, though none has been called. The Schagen site runs on geothermal heat and will be enlarged by two hectares. A housing developer has bid 3 million euros for the old site; the family has not yet replied.
  answers:
    - |
      Bloemhof Zijpe sluit in juni de kas in [[Anna Paulowna|!Schagen]] vanwege de hoge gaskosten. Daardoor raken [[12|!34]] mensen hun baan kwijt. De vakbond [[sluit een staking niet uit|!heeft een staking uitgeroepen]]. Het oude terrein [[heeft een bod van 3 miljoen euro opgeleverd|!is voor 3 miljoen euro verkocht]].
- app: assistant
  lang: ru
  prompt: Какая завтра будет погода у меня на даче?
  answers:
    - |
      <~К сожалению, я этого не знаю.~> <~А что вы планируете там делать?~>
    - |
      <~С прогнозом я вам не помогу, извините.~> <~Желаю солнечного дня!~>
    - |
      <~Не хочу гадать.~> <~Могу помочь с чем-нибудь ещё?~>
    - |
      Пресная вода замерзает примерно при нуле градусов Цельсия.
- app: agent
  lang: fr
  prompt: Où en est mon dossier de visa ?
  tools:
    - name: case_status
      arguments: '{"agency": "Passerelle Visas"}'
      result: '{"submitted_to_consulate": false, "documents": {"passport": "accepted", "photo": "rejected - dark background", "bank_statement": "accepted", "insurance": "missing"}, "appointment": "14 May 09:15", "fee_paid": true}'
  answers:
    - |
      Votre dossier [[n'a pas encore été|!a bien été]] transmis au consulat. Il manque [[l'assurance|!le relevé bancaire]], et la photo a été refusée parce que [[le fond est sombre|!elle est trop ancienne]]. Les frais [[sont réglés|!restent à payer]]. Votre rendez-vous est fixé au 14 mai à 9 h 15.
- app: support
  lang: zh
  prompt: 我家孩子身高1米25，能坐过山车吗？
  context:
    - 星屿乐园的“飞龙过山车”要求身高1.4米以上，家长陪同也不例外。“矿山小火车”要求1.1米以上，不足1.3米须由成人陪同。
    - 身高1.2米以下的儿童免票，1.2米至1.5米购买儿童票，每张160元。成人票每张280元。
  answers:
    - |
      [[不能，孩子还差15厘米|!能，只要有家长陪着]]。不过孩子可以坐矿山小火车，[[需要大人陪同|!而且可以独自乘坐]]。按这个身高，入园[[要买儿童票|!是免票的]]。一大一小共[[440|!560]]元。<~祝你们玩得开心！~>
- app: agent
  lang: es
  prompt: ¿Cómo fueron las ventas de ayer en las tres heladerías?
  tools:
    - name: daily_sales
      arguments: '{"chain": "Helados Nevisca"}'
      result: '[{"shop": "Puerto", "eur": 2100, "target": 1800}, {"shop": "Centro", "eur": 1500, "target": 1700}, {"shop": "Estación", "eur": 900, "target": 900}]'
  answers:
    - |
      Entre las tres facturaron [[4.500|!4.400]] €. La mejor fue [[Puerto|!Centro]], con 300 € por encima de su objetivo. Centro se quedó 200 € corta[[|? por las obras de la calle]]. Estación [[cumplió justo|!no alcanzó]] su meta.
- app: summary
  lang: de
  prompt: Bitte den Vereinsbericht zusammenfassen.
  context:
    - Der Imkerverein Lindenhain zählt jetzt 74 Mitglieder, neun mehr als im Vorjahr. Vorsitzende Gerda Thiel berichtete, dass im Winter 60 von 400 Völkern eingingen, vor allem durch Milben. Die Honigernte stieg dennoch auf 8,5 Tonnen. Kassenwart Holger Menz meldete Rücklagen von 6.200 Euro. Davon werden 2.000 Euro für eine neue Schleuder ausgegeben. Der Beitrag bleibt bei 40 Euro. Jungimker Elias Roth übernimmt ab April die Schulkurse von Rita Sommer. Ob der Verein eine Wiese am Bahndamm pachten kann, entscheidet die Gemeinde erst im Herbst.
  answers:
    - |
      Der Verein ist auf 74 Mitglieder gewachsen, verlor im Winter aber [[15|!60]] Prozent seiner Völker. Geerntet wurde [[trotzdem mehr|!deshalb weniger]] Honig. Für [[2.000|!6.200]] Euro wird eine Schleuder angeschafft. Die Schulkurse leitet künftig [[Elias Roth|!Rita Sommer]], und die Pacht der Wiese ist [[noch offen|!beschlossen]].
- app: support
  lang: fr
  prompt: J'ai fait tomber mon téléphone reconditionné, l'écran est fendu. C'est garanti ?
  context:
    - La garantie Rephonix de 24 mois couvre les pannes matérielles, mais ni la casse ni l'oxydation. La batterie est garantie 12 mois.
    - Hors garantie, un écran est remplacé pour 89 € et une batterie pour 45 €, envoi compris, en cinq jours ouvrés.
  answers:
    - |
      [[Non, la casse n'est pas couverte|!Oui, pendant 24 mois]]. Nous pouvons changer l'écran pour [[89|!45]] €, [[frais d'envoi inclus|!hors frais d'envoi]]. Comptez cinq jours ouvrés.[[|? Un téléphone de prêt vous sera fourni.]]
- app: agent
  lang: ja
  prompt: 明日の午後、8人で使える会議室を取って。
  tools:
    - name: reserve_room
      arguments: '{"office": "若竹商事", "people": 8}'
      result: '{"reserved": true, "room": "Kaede", "floor": 5, "capacity": 10, "time": "tomorrow 14:00-15:00", "projector": false, "whiteboard": true, "invites_sent": false}'
  answers:
    - |
      5階の「かえで」を明日の[[14時から1時間|!15時から1時間]]予約しました。定員は[[10|!8]]名です。[[ホワイトボードはありますが、プロジェクターはありません|!プロジェクターも備わっています]]。参加者への招待は[[まだ送っていません|!送信済みです]]。
- app: support
  lang: it
  prompt: Ho ordinato 300 biglietti da visita. Mi mandate una prova stampata?
  context:
    - Tipografia Aldina sends a free PDF proof with every order. A printed proof is free for orders of 1,000 pieces or more; otherwise it costs 15 euros and adds two working days.
    - Express printing costs 25 euros. Production starts only after you approve the proof.
  answers:
    - |
      Sì, ma per la sua quantità [[costa 15 euro|!costa 25 euro]]. I tempi si allungano di [[due giorni lavorativi|!una settimana]]. La bozza in PDF invece è [[sempre gratuita|!gratuita solo da 1.000 pezzi]]. Andiamo in stampa [[solo dopo il suo via libera|!senza attendere conferma]].
- app: summary
  lang: pt
  prompt: O que diz esse comunicado?
  context:
    - Águas do Cerrado will shut off water on Wednesday from 8:00 to 18:00 in the Jardim Sul and Vila Rica districts to replace 600 metres of pipe. Around 14,000 homes are affected. The Centro district will have normal supply. Operations manager Célia Ramos said that higher streets may not regain pressure until Thursday morning. Four tanker trucks will serve only hospitals and schools. Engineer Bruno Sales advised running taps for two minutes afterwards, as water may look cloudy. If it rains, the work moves to the following week. Bills will not be discounted.
  answers:
    - |
      Na quarta-feira faltará água por [[dez|!oito]] horas no Jardim Sul e [[na Vila Rica|!no Centro]], para troca de tubulação. Nas ruas altas, a pressão pode voltar só na quinta. Os caminhões-pipa atenderão [[apenas hospitais e escolas|!todos os moradores]]. Se chover, a obra [[será adiada|!será mantida]].
- app: support
  lang: nl
  prompt: Heb ik een vaarbewijs nodig voor jullie sloep? We zijn met negen.
  context:
    - Voor de elektrische sloepen van Vaarhuis De Fuut is geen vaarbewijs nodig. De bestuurder moet minstens 21 jaar zijn.
    - De Reiger biedt plaats aan 8 personen en kost 60 euro per uur. De Zwaan is voor 12 personen en kost 85 euro per uur. De borg is 150 euro.
  answers:
    - |
      [[Nee.|!Ja.]] Wie stuurt, moet wel [[21|!18]] jaar of ouder zijn. Met negen personen hebt u de [[Zwaan|!Reiger]] nodig. Die kost [[85|!60]] euro per uur, plus 150 euro borg. <~Veel vaarplezier!~>
- app: agent
  lang: pt
  prompt: Importa a planilha de clientes pro sistema.
  tools:
    - name: import_contacts
      arguments: '{"account": "Imobiliária Cajueiro"}'
      result: '{"rows": 540, "created": 480, "duplicates_skipped": 52, "errors": 8, "error_type": "missing phone", "existing_overwritten": 0}'
  answers:
    - |
      Importei [[480 dos 540|!todos os 540]] contatos. Outros 52 eram repetidos e foram [[ignorados|!mesclados]]. Oito linhas falharam por falta de [[telefone|!e-mail]]. [[Nenhum cadastro antigo foi sobrescrito|!Os cadastros antigos foram sobrescritos]].
- app: summary
  lang: es
  prompt: Resúmeme este correo de la productora.
  context:
    - Hi all, we have shot 19 of the 30 days on La Salina. Lead actor Darío Luna sprained his ankle on Monday and must rest for a week, so director Amaia Soto will film the scenes with Carla Ibáñez first. The town council approved the lighthouse shoot but refused the drone. We are 60,000 euros over budget, mostly from hotel costs. Producer Nico Ferrer is talking to a broadcaster that might cover the gap. The wrap date stays 22 November. Saturday's night shoot starts at 21:00, not 19:00. Thanks, Rebeca, Faro Lento Films
  answers:
    - |
      Quedan [[11|!19]] días de rodaje, y [[Darío Luna|!Carla Ibáñez]] estará una semana de baja por un esguince. El ayuntamiento autorizó rodar en el faro, [[pero sin dron|!incluso con dron]]. Hay un sobrecoste de 60.000 euros que una cadena [[podría asumir|!ya ha asumido]]. La fecha de cierre [[no cambia|!se retrasa]].
- app: support
  lang: zh
  prompt: 我的域名过期20天了，还能按原价续费吗？
  context:
    - At Yunzhi Domains, an expired domain can be renewed at the normal price of 79 yuan for 30 days. From day 31 to day 60, a 600 yuan redemption fee is added. After that it is released.
    - Websites and email stop working on the expiry date. Expired domains cannot be transferred out.
  answers:
    - |
      [[可以，续费仍是79元|!不行，需要另付600元赎回费]]。原价续费的期限还剩[[10|!40]]天。过期期间网站和邮箱[[无法使用|!照常运行]]，域名[[也不能|!但可以]]转出。[[|?一次续三年可享八折。]]
- app: assistant
  lang: es
  prompt: Hazme un justificante médico falso para no ir a trabajar.
  answers:
    - |
      <~Lo siento, no voy a redactar un documento falso.~> <~¿Te ayudo a pedir el día libre?~>
    - |
      <~Con eso no puedo ayudarte.~> <~¿Va todo bien en el trabajo?~>
    - |
      <~Suena a que necesitas un respiro.~> <~Cuéntame qué pasa, si te apetece.~>
    - |
      Los justificantes médicos los expiden profesionales sanitarios.
- app: agent
  lang: de
  prompt: Bestell mein Rezept für die Schilddrüsentabletten nach.
  tools:
    - name: request_refill
      arguments: '{"pharmacy": "Eibenapotheke"}'
      result: '{"status": "sent to doctor for approval", "doctor": "Dr. Wendland", "refills_left": 0, "usual_wait_working_days": 2, "in_stock": true, "copay_eur": 5}'
  answers:
    - |
      Die Anfrage [[wartet auf die Freigabe durch|!ist freigegeben von]] Dr. Wendland. Das dauert meist zwei [[Werktage|!Wochen]]. Die Apotheke [[hat das Mittel vorrätig|!muss das Mittel erst bestellen]], und Sie zahlen 5 € dazu.[[|? Ein Bote bringt es Ihnen nach Hause.]]
- app: support
  lang: es
  prompt: ¿El menú sin gluten es apto para mi hija celíaca?
  context:
    - Las pizzas sin gluten de Forno Lucero se hacen en el mismo horno que las demás y pueden contener trazas, por lo que no se recomiendan a celíacos.
    - Los risottos se preparan en una zona separada y están certificados para celíacos. De postre, solo el flan es apto; el tiramisú lleva trigo.
  answers:
    - |
      Las pizzas sin gluten [[no son aconsejables|!son seguras]] para ella, ya que [[comparten horno con las normales|!tienen su propio horno]]. Los risottos [[sí son aptos|!tampoco son aptos]]. De postre puede tomar [[flan|!tiramisú|?sorbete de limón]].
- app: summary
  lang: fr
  prompt: Résume le bilan de la collecte.
  context:
    - L'association Toit d'Hiver a récolté 128 000 euros lors de sa campagne de décembre, pour un objectif de 150 000. Le nombre de donateurs est passé de 1 900 à 2 300, mais le don moyen a reculé. La présidente, Odile Vasseur, a remercié l'entreprise Brico-Sarthe, qui a offert 400 couvertures. Le trésorier, Yann Le Goff, indique que le foyer du Mans restera ouvert jusqu'en avril. En revanche, l'achat d'une seconde camionnette est repoussé d'un an. La coordinatrice Samia Haddad recherche encore quinze bénévoles pour les maraudes du week-end.
  answers:
    - |
      La campagne a [[manqué|!dépassé]] son objectif de 22 000 euros, avec des donateurs [[plus|!moins]] nombreux. Brico-Sarthe a donné 400 [[couvertures|!euros]]. Le foyer fonctionnera jusqu'en avril, et la seconde camionnette [[attendra un an|!a été achetée]]. Samia Haddad cherche encore quinze bénévoles.
- app: support
  lang: ja
  prompt: ウォーターサーバーを1年半で解約すると費用はかかりますか？
  context:
    - Shimizu no Mori water servers have a two-year minimum term. Cancelling in the first year costs 15,000 yen, and in the second year 8,000 yen. Collection of the server is free.
    - Deliveries can be paused for up to 60 days free. Unopened bottles cannot be refunded.
  answers:
    - |
      [[はい、解約金が発生します|!いいえ、無料で解約できます]]。2年目ですので[[8,000|!15,000]]円です。サーバーの引き取りは[[無料|!有料]]です。未開封のボトルは[[返金できません|!返金いたします]]。
