- app: support
  lang: pt
  prompt: Perdi a prova de sábado porque estava trabalhando. Pago a segunda chamada?
  context:
    - Na Faculdade Vale do Ipê, a segunda chamada custa R$ 60 e deve ser pedida no portal em até 3 dias úteis. A taxa é dispensada apenas em caso de doença com atestado ou luto.
    - A revisão de nota custa R$ 25 e pode ser solicitada em até 10 dias, na secretaria.
  answers:
    - |
      [[Sim.|!Não.]] Compromisso de trabalho [[não dá|!dá]] direito à isenção. A taxa é de R$ [[60|!25]], e o pedido é feito [[pelo portal|!na secretaria]] em no máximo três dias úteis. <~Boa prova!~>
- app: agent
  lang: fr
  prompt: Réserve une table pour six ce soir à 20 h au Comptoir Isaure.
  tools:
    - name: book_table
      arguments: '{"party": 6, "time": "20:00"}'
      result: '{"booked": false, "reason": "no table for 6", "alternatives": [{"time": "19:00", "area": "terrace"}, {"time": "21:30", "area": "indoors"}], "deposit_per_person_eur": 10}'
  answers:
    - |
      [[Je n'ai pas pu réserver|!Votre table est réservée]] pour 20 h. Il reste de la place à 19 h [[en terrasse|!en salle]], ou à 21 h 30 à l'intérieur. L'acompte serait de [[60|!10]] € pour tout le groupe.[[|? Je vous ai inscrit sur la liste d'attente.]] <~Quel horaire préférez-vous ?~>
- app: summary
  lang: es
  prompt: Resume la noticia.
  context:
    - El club de baloncesto Atlético Riberas anunció ayer que Nuria Campos será su entrenadora durante las dos próximas temporadas. Sustituye a Óscar Vidal, que dimitió tras acabar undécimo y pasará a dirigir la cantera. La presidenta, Elena Baró, explicó que el presupuesto bajará de 2,4 a 2,1 millones de euros por la marcha de un patrocinador. El base Iván Rey ha renovado hasta 2028, mientras que el pívot Samuel Oke estudia una oferta de Italia. Los abonos mantendrán su precio de 180 euros y saldrán a la venta el 1 de julio.
  answers:
    - |
      Nuria Campos entrenará al equipo dos temporadas, tras [[la dimisión|!el despido]] de Óscar Vidal. El presupuesto se reduce en [[300.000|!600.000]] euros al irse un patrocinador. [[Iván Rey|!Samuel Oke]] sigue hasta 2028, y el pívot [[valora una oferta italiana|!ya ha firmado en Italia]]. Los abonos [[costarán lo mismo|!se abaratan]].
- app: support
  lang: zh
  prompt: 我的行李箱25公斤，买的是标准票，要加钱吗？
  context:
    - Yunque Air Standard fares include one checked bag up to 20 kg. Flex fares include 30 kg. Excess weight costs 40 yuan per kg at the airport, or 25 yuan per kg if bought online at least 4 hours before departure.
    - Cabin bags may weigh up to 7 kg.
  answers:
    - |
      [[需要，您超重了5公斤|!不需要，您的行李没有超重]]。标准票的免费托运额度是[[20|!30]]公斤。提前在网上购买共需[[125|!200]]元，最晚要在起飞前[[4|!2]]小时办理。到机场再付会[[更贵|!更便宜]]。
- app: agent
  lang: de
  prompt: Wie viele Urlaubstage habe ich noch, und ist der August genehmigt?
  tools:
    - name: leave_overview
      arguments: '{"employer": "Kolbe Messtechnik"}'
      result: '{"entitlement": 30, "taken": 12, "remaining": 18, "requests": [{"dates": "5-16 August", "days": 10, "status": "pending", "approver": "Frau Yildiz"}, {"dates": "2 May", "days": 1, "status": "rejected"}]}'
  answers:
    - |
      Du hast noch [[18|!12]] von 30 Tagen übrig. Dein Antrag für August [[liegt noch bei Frau Yildiz|!wurde von Frau Yildiz genehmigt|!wurde abgelehnt]]. Geht er durch, bleiben dir [[acht|!zehn]] Tage.[[|? Resturlaub verfällt Ende März.]]
- app: support
  lang: ru
  prompt: Можно ли сдать анализ на глюкозу в 13:00, если я позавтракал в 9?
  context:
    - Medlira Labs takes glucose samples only between 7:30 and 11:00, after at least 8 hours without food. Still water is allowed. Results are ready the same day.
    - Blood group tests need no fasting and are taken until 16:00. Results take two days.
  answers:
    - |
      [[Нет.|!Да.]] Кровь на глюкозу берут только до [[11:00|!16:00]], и перед этим нельзя есть минимум [[восемь часов|!четыре часа]]. Воду без газа пить [[можно|!нельзя]]. Результат будет [[в день сдачи|!через два дня]].
- app: summary
  lang: it
  prompt: Riassumi questa email.
  context:
    - Dear team, the Tessitura Orsenigo stand at the Lyon fair drew 340 visitors, 90 more than last year. Giulia collected 52 leads, and Paolo signed our only order, worth 28,000 euros, with a Danish hotel chain. A Spanish retailer liked the recycled linen and may order in September. The wool samples never arrived because the courier sent them to Lille. We spent 11,500 euros against a budget of 13,000. Marta will contact all leads by Friday. I have not yet decided whether we will attend the Munich fair. Regards, Franco
  answers:
    - |
      Lo stand a Lione ha attirato 340 visitatori, [[più|!meno]] dell'anno scorso. L'unico ordine, da 28.000 euro, è stato chiuso da [[Paolo|!Giulia]] con [[una catena alberghiera danese|!un rivenditore spagnolo]]. La spesa è rimasta 1.500 euro sotto il budget. La presenza a Monaco [[è ancora da decidere|!è confermata]].
- app: assistant
  lang: fr
  prompt: Donne-moi les numéros gagnants du loto de samedi prochain.
  answers:
    - |
      <~Ah, si seulement je les connaissais !~> <~Je peux vous aider pour autre chose ?~>
    - |
      <~Désolé, je ne peux pas prédire un tirage.~>
    - |
      <~Aucune idée, hélas.~> <~Je croise les doigts pour vous !~>
    - |
      Dans un tirage équitable, toutes les combinaisons ont la même probabilité de sortir.
- app: support
  lang: de
  prompt: Kann ich alte Wandfarbe mit dem Sperrmüll abholen lassen?
  context:
    - Die Entsorgung Mühlgau holt zweimal im Jahr kostenlos bis zu 3 Kubikmeter Sperrmüll ab. Farben, Lacke und Autoreifen sind ausgeschlossen.
    - Das Schadstoffmobil nimmt Farben und Lacke bis 20 Liter gratis an, jeden ersten Samstag im Monat am Festplatz. Reifen nimmt der Wertstoffhof für 5 € pro Stück.
  answers:
    - |
      [[Nein, Farbe wird dabei nicht mitgenommen|!Ja, stellen Sie die Eimer einfach dazu]]. Bringen Sie sie zum [[Schadstoffmobil|!Wertstoffhof]], das am [[ersten|!letzten]] Samstag des Monats am Festplatz steht. Bis 20 Liter [[zahlen Sie nichts|!zahlen Sie 5 €]].[[|? Eine Anmeldung ist drei Tage vorher nötig.]]
- app: agent
  lang: ja
  prompt: 在庫が少ない商品を発注しておいて。
  tools:
    - name: reorder_low_stock
      arguments: '{"shop": "文具のつばめ堂"}'
      result: '{"orders": [{"item": "A4 notebook", "qty": 200, "status": "ordered", "arrives": "Thursday"}, {"item": "red ballpoint pen", "qty": 100, "status": "ordered", "arrives": "Friday"}, {"item": "glue stick", "qty": 50, "status": "failed", "reason": "discontinued"}]}'
  answers:
    - |
      [[3品目のうち2品目|!3品目すべて]]を発注しました。A4ノート[[200|!100]]冊は木曜日、赤ボールペンは[[金曜日|!水曜日]]に届きます。スティックのりは[[廃番|!一時的な欠品]]のため注文できませんでした。<~代わりの商品を探しましょうか？~>
- app: support
  lang: es
  prompt: Somos cinco adultos. ¿Nos vale la cabaña Roble?
  context:
    - En el camping Los Tejos, la cabaña Roble aloja hasta 4 personas y cuesta 85 € por noche. No se permiten camas supletorias, salvo cunas.
    - La cabaña Haya aloja hasta 6 personas por 115 € la noche. Ambas incluyen sábanas; las toallas se alquilan por 3 €.
  answers:
    - |
      [[No, se os queda pequeña|!Sí, cabéis todos]], y [[no se puede|!además se puede]] añadir una cama extra. La Haya admite a seis y sale [[30|!15]] € más cara por noche. Las [[sábanas|!toallas]] van incluidas en el precio. <~¿Qué fechas tenéis en mente?~>
- app: summary
  lang: zh
  prompt: 帮我总结这次家长会。
  context:
    - 青禾小学四年级二班家长会于周五举行，42名家长中有38人到场。班主任沈岚介绍，期中数学平均分为86分，比上学期提高4分，语文平均分为81分，下降2分。体育老师郭鹏提醒，全班已有15人近视，建议每天户外活动两小时。家委会代表罗敏提议春游去植物园，每人费用120元，校方尚未批复。关于取消周末作业的建议，多数家长表示反对，因此维持现状。下次家长会定在六月中旬。
  answers:
    - |
      本次家长会有[[4|!8]]名家长缺席。期中成绩[[数学进步、语文略降|!语文进步、数学略降]]。[[郭鹏|!沈岚]]老师提醒班上已有15人近视。植物园春游[[还在等学校答复|!已获学校同意]]，周末作业[[照旧保留|!将被取消]]。
- app: agent
  lang: pt
  prompt: Como estão as campanhas desta semana?
  tools:
    - name: campaign_stats
      arguments: '{"brand": "Cosméticos Aruá"}'
      result: '[{"name": "Verão", "spend_brl": 900, "sales": 45, "state": "active"}, {"name": "Kit Presente", "spend_brl": 1200, "sales": 20, "state": "active"}, {"name": "Barba", "spend_brl": 0, "sales": 0, "state": "in review"}]'
  answers:
    - |
      A campanha que mais vendeu foi a [[Verão|!Kit Presente]], com 45 vendas. No total, você investiu R$ [[2.100|!1.200]]. Cada venda da Kit Presente custou R$ [[60|!20]]. A campanha Barba [[ainda está em análise|!foi reprovada]].[[|? Já aumentei a verba da melhor delas.]]
- app: support
  lang: fr
  prompt: J'ai le permis depuis un an et 22 ans. Je peux louer un utilitaire ?
  context:
    - Rouloc rents city cars to drivers aged 21 or over who have held a licence for one year. Vans require age 23 and three years of licence.
    - Drivers under 25 pay a 15 euro daily surcharge. The deposit is 600 euros for city cars and 1,200 euros for vans.
  answers:
    - |
      [[Malheureusement non.|!Oui, tout à fait.]] Pour un utilitaire, il faut avoir 23 ans et [[trois ans|!un an]] de permis. Vous pouvez en revanche prendre une citadine, [[avec 15 € de supplément par jour|!sans supplément]]. La caution est alors de [[600|!1 200]] €.
- app: agent
  lang: zh
  prompt: 把合同发给两位客户签字，现在什么情况？
  tools:
    - name: envelope_status
      arguments: '{"doc": "墨舟设计服务合同"}'
      result: '{"sent": true, "signers": [{"name": "韩露", "status": "signed", "at": "10:42"}, {"name": "邱明", "status": "viewed, not signed"}], "expires_in_days": 5, "reminders_sent": 0}'
  answers:
    - |
      合同已发出，[[还差一个人的签名|!双方都已签完]]。[[韩露|!邱明]]在10:42完成了签署。邱明[[看过文件但还没签|!还没有打开文件]]，签署将在5天后过期。目前[[尚未发过|!已经发过一次]]提醒。
- app: summary
  lang: nl
  prompt: Vat de overdracht kort samen.
  context:
    - Overdracht van de nachtdienst in woonzorgcentrum De Lijsterhof. Mevrouw Bakker is om 2 uur naast haar bed gevallen; ze heeft een blauwe knie, maar volgens arts Demir is er niets gebroken. Meneer Visser had 38,6 graden koorts en kreeg om 4 uur paracetamol. Mogelijk heeft hij een blaasontsteking, de uitslag komt vanmiddag. Mevrouw Smit heeft goed geslapen en wordt om 10 uur door haar zoon opgehaald. De tillift op de tweede verdieping is defect en de monteur komt donderdag. Collega Anouk is ziek, dus Ruben neemt haar ochtenddienst over.
  answers:
    - |
      Mevrouw [[Bakker|!Smit]] is vannacht gevallen, [[zonder iets te breken|!en heeft haar knie gebroken]]. Meneer Visser had koorts en heeft [[misschien een|!een bevestigde]] blaasontsteking. De kapotte tillift wacht op de monteur, die donderdag komt. [[Ruben valt in voor Anouk|!Anouk valt in voor Ruben]].
- app: support
  lang: it
  prompt: Ho aperto il materasso 40 giorni fa. Posso ancora restituirlo?
  context:
    - I materassi Dormaluna hanno 100 notti di prova, anche se aperti. Il ritiro è gratuito e il rimborso arriva entro 14 giorni. Sono esclusi i modelli su misura.
    - Cuscini e lenzuola si possono rendere entro 30 giorni, solo se sigillati.
  answers:
    - |
      [[Sì, purché non sia su misura|!Sì, anche se è su misura|!No, una volta aperto non si può]]. La prova dura [[100|!30]] notti. Veniamo a ritirarlo [[senza spese|!a pagamento]] e riavrà i soldi entro due settimane.[[|? Serve l'imballo originale.]]
- app: agent
  lang: es
  prompt: Envía la lectura del contador de gas, marca 4.812.
  tools:
    - name: submit_reading
      arguments: '{"supplier": "Gas Teluria", "value": 4812}'
      result: '{"accepted": true, "previous": 4730, "usage_m3": 82, "estimated_bill_eur": 71.4, "bill_date": "12 February", "next_reading": "April"}'
  answers:
    - |
      La lectura [[quedó registrada|!fue rechazada]]. Has gastado [[82|!71]] m³ desde la anterior. La factura saldrá el 12 de [[febrero|!abril]] y [[rondará los|!será, con total seguridad, de]] 71,40 €.[[|? Es menos que el invierno pasado.]]
- app: support
  lang: pt
  prompt: Meu ingresso é meia-entrada. Posso passar para um amigo?
  context:
    - Palco Vivo tickets can be transferred once, free, in the app up to 24 hours before the show. Half-price tickets can go only to someone who also qualifies for half price.
    - Cancellations are refunded within 7 days of purchase, minus the service fee.
  answers:
    - |
      Pode, [[desde que ele também tenha|!mesmo que ele não tenha]] direito à meia. A transferência é [[grátis|!paga]] e feita pelo aplicativo, até [[um dia|!uma hora]] antes do show. Cada ingresso pode ser repassado [[só uma vez|!várias vezes]].
- app: summary
  lang: de
  prompt: Worum geht es in der Studie? Kurz bitte.
  context:
    - Researchers at the Halden Sleep Institute followed 480 shift workers for six months. Half used a daylight lamp at the start of each shift, and half did not. The lamp group slept 25 minutes longer on average and reported fewer mistakes, but sick days did not differ. Lead author Dr Ines Rauch said the lamps may help most in winter. Statistician Omar Feld cautioned that sleep was self-reported. Eighteen participants left because of headaches. The work was paid for by a pension fund, not by the lamp maker. A larger trial is planned for next year.
  answers:
    - |
      Untersucht wurden 480 Schichtarbeitende, von denen [[240|!alle]] eine Tageslichtlampe nutzten. Die Lampengruppe schlief im Schnitt 25 Minuten länger[[, war aber genauso viele Tage krank|! und war seltener krank]]. [[Omar Feld|!Ines Rauch]] gibt zu bedenken, dass die Schlafdaten auf Selbstauskünften beruhen. Das Geld kam [[von einem Pensionsfonds|!vom Lampenhersteller]].
- app: assistant
  lang: zh
  prompt: 我养了十年的猫昨天走了，心里好难受。
  answers:
    - |
      <~听到这个消息我很难过。~><~愿意跟我说说它吗？~>
    - |
      <~抱抱你。~><~想哭就哭一会儿吧，不用勉强自己。~>
    - |
      <~我不知道说什么才能让你好受些。~><~它叫什么名字呀？~>
    - |
      猫的寿命通常比人短得多。
- app: support
  lang: ja
  prompt: 明日のレッスンを今夜キャンセルしたら、チケットは戻りますか？
  context:
    - At Otonoha Piano School, private lessons cancelled by 23:59 the day before get the ticket back. Same-day cancellations use up the ticket. Cancel through the member page; phone cancellations are not accepted.
    - Group lessons must be cancelled three days ahead to get the ticket back. Tickets are valid for six months.
  answers:
    - |
      [[個人|!グループ]]レッスンであれば、今夜23時59分までの手続きでチケットが戻ります。グループレッスンは[[3日前|!前日]]が期限です。お手続きは[[会員ページから|!お電話で]]お願いします。チケットの有効期間は[[半年|!1年]]です。
- app: agent
  lang: ru
  prompt: Что с моей машиной в сервисе?
  tools:
    - name: work_order
      arguments: '{"garage": "Автодвор Ладья", "id": 881}'
      result: '{"jobs": [{"job": "oil change", "status": "done", "rub": 4200}, {"job": "front brake pads", "status": "waiting for parts", "rub": 6800}], "ready_estimate": "Friday", "paid": false}'
  answers:
    - |
      Масло [[уже заменили|!ещё не меняли]]. Для замены [[передних|!задних]] колодок ждут запчасти. Машина, предположительно, будет готова в пятницу. Обе работы стоят [[11 000|!6800]] рублей, заказ [[пока не оплачен|!уже оплачен]].
- app: support
  lang: fr
  prompt: Ma commande fait 45 €. La livraison du vin est offerte ?
  context:
    - Chez Caves Montfaucel, la livraison à domicile est offerte dès 120 € d'achat ; en dessous, elle coûte 11 €.
    - La livraison en point relais est offerte dès 60 €, et facturée 5 € sinon. Le retrait à la cave est toujours gratuit.
  answers:
    - |
      [[Non, pas pour ce montant.|!Oui, en point relais.]] Comptez [[11|!5]] € à domicile. Il vous manque [[15|!75]] € pour profiter du point relais gratuit. Vous pouvez aussi passer à la cave [[sans rien payer de plus|?et y déguster trois vins]].
- app: agent
  lang: de
  prompt: Lösche die alten Sicherungen vom Server.
  tools:
    - name: prune_backups
      arguments: '{"host": "archiv.example.com", "older_than_days": 90}'
      result: '{"dry_run": true, "matched": 36, "deleted": 0, "would_free_gb": 410, "protected_skipped": 4, "note": "confirm to delete"}'
  answers:
    - |
      [[Bisher war es nur ein Probelauf, gelöscht ist nichts|!Die alten Sicherungen sind gelöscht]]. Betroffen sind [[36|!90]] Sicherungen mit zusammen 410 GB. Vier geschützte Sicherungen werden [[ausgelassen|!mit entfernt]].[[|? Eine Kopie liegt zusätzlich in der Cloud.]] <~Soll ich fortfahren?~>
