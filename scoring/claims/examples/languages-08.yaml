- app: support
  lang: "fr"
  prompt: Mon colis est au point relais depuis cinq jours. Ma sœur peut-elle le retirer ?
  context:
    - "[1] Relaiso garde les colis huit jours, puis les renvoie à l'expéditeur."
    - "[2] Un tiers peut retirer un colis avec le code de retrait et sa propre pièce d'identité. Aucune procuration n'est demandée."
    - "[3] Le poids maximal est de 20 kg."
  answers:
    - |
      Oui. Il lui faut le code de retrait et [[sa pièce d'identité|!une procuration signée]] [2]. Il reste **[[trois|!huit]] jours** avant que le colis soit [[renvoyé à l'expéditeur|!livré à votre domicile]] [1].[[|? Ce délai peut être prolongé une fois en ligne.]] <~Bonne journée !~>
- app: agent
  lang: "es"
  prompt: ¿Cómo va la prueba A/B del botón?
  tools:
    - name: experiment_results
      arguments: '{"id": "cta-color"}'
      result: '{"A": {"label": "green", "visitors": 2000, "signups": 80}, "B": {"label": "orange", "visitors": 2000, "signups": 94}, "significant": false, "days_remaining": 6}'
  answers:
    - |
      Va por delante el botón [[naranja|!verde]], con 94 registros frente a 80. El verde convierte un [[4|!8]] %. La diferencia [[todavía no es|!ya es]] estadísticamente significativa, y [[quedan seis días de prueba|!la prueba ha terminado]].
- app: summary
  lang: "de"
  prompt: Fasse die Pressemitteilung zusammen.
  context:
    - Wind farm developer Nordhauch has received a permit for five of the seven turbines it planned near Ellerbrook. The other two were refused because red kites nest nearby. Construction should start next spring and take fourteen months. The turbines will supply about 18,000 households. Residents within two kilometres can buy shares from 500 euros, and the municipality will receive roughly 120,000 euros a year. Project lead Imke Tjaden said the firm will not appeal the refusal. A local citizens' group is still considering legal action over noise.
  answers:
    - |
      Nordhauch darf bei Ellerbrook [[fünf|!sieben]] Windräder bauen; zwei wurden wegen [[nistender Rotmilane|!des Lärms]] abgelehnt. Das Unternehmen [[nimmt das hin|!legt Widerspruch ein]]. Anwohner können sich ab 500 € beteiligen, eine Bürgerinitiative [[erwägt eine Klage|!hat Klage eingereicht]].
- app: support
  lang: "pt"
  prompt: Indiquei três amigos e só dois fizeram pedido. Quanto eu ganho?
  context:
    - Marmitaê gives R$ 20 in credit for each referred friend who completes a first order. Friends get R$ 15 off. Credits expire after 90 days and cannot be withdrawn as cash.
    - Delivery runs from 11 am to 3 pm.
  answers:
    - |
      Você ganha **R$ [[40|!60|!30]]** em créditos, porque só conta quem conclui o primeiro pedido. O saldo vale por [[90|!30]] dias e [[não pode|!pode]] ser sacado. <~Obrigado por nos indicar! 💚~>
- app: agent
  lang: "zh"
  prompt: 把我的宽带升级到千兆。
  tools:
    - name: upgrade_plan
      arguments: '{"target_mbps": 1000}'
      result: '{"success": false, "reason": "building wiring supports up to 500 Mbps", "current": {"mbps": 200, "cny_month": 89}, "alternative": {"mbps": 500, "cny_month": 119}}'
  answers:
    - |
      [[这次升级没有成功|!已为您升级到千兆]]。[[您所在楼栋的线路最高只支持500兆|!原因是您的账户有欠费]]。如果改为500兆套餐，每月比现在多付 **[[30|!119]] 元**[[|?，并赠送一台新路由器]]。<~要为您办理吗？~>
- app: support
  lang: "ru"
  prompt: Я опоздаю на экскурсию на полчаса. Меня подождут?
  context:
    - Теплоход компании «Речной фонарь» отходит строго по расписанию, посадка заканчивается за 10 минут. Опоздавшим деньги не возвращаются, но билет можно один раз перенести на другой рейс с доплатой 300 ₽.
    - Дети до 5 лет катаются бесплатно.
  answers:
    - |
      [[Нет|!Да]]. Посадка заканчивается за [[10|!30]] минут до отправления. Деньги за билет [[не вернут|!вернут полностью]], зато его можно один раз перенести [[за 300 ₽|!бесплатно]]. <~Подобрать вам другой рейс?~>
- app: agent
  lang: "fr"
  prompt: Mon bulletin de paie de mars est plus bas, pourquoi ?
  tools:
    - name: compare_payslips
      arguments: '{"months": ["February", "March"]}'
      result: |
        month,base_eur,night_bonus_eur,unpaid_days,net_eur
        February,2400,260,0,2075
        March,2400,0,0,1872
  answers:
    - |
      En mars, vous n'avez pas touché [[la prime de nuit|!la prime d'ancienneté]], qui était de 260 € en février. Votre salaire de base [[n'a pas bougé|!a aussi diminué]] et [[aucun jour sans solde n'a été décompté|!un jour sans solde a été décompté]]. Le net baisse ainsi de **[[203|!260]] €**.
- app: summary
  lang: "it"
  prompt: Fammi una sintesi della nota.
  context:
    - Frantoio Colle Sereno, nota ai conferitori. La molitura inizierà il 15 ottobre, dieci giorni prima dell'anno scorso, perché le olive sono maturate in anticipo. La tariffa sale da 16 a 18 euro al quintale a causa dei costi dell'energia. La prenotazione è obbligatoria e il quantitativo minimo è di tre quintali. Le olive vanno consegnate in cassette entro 48 ore dalla raccolta; i sacchi di plastica non saranno accettati. Il lunedì è riservato al biologico. Per l'analisi dell'acidità, gratuita, rivolgersi a Donatella.
  answers:
    - |
      Il frantoio apre il 15 ottobre, [[in anticipo|!in ritardo]] rispetto all'anno scorso. La tariffa aumenta di [[2|!18]] € al quintale e serve la prenotazione. Le olive vanno portate [[in cassette|!in sacchi]] entro due giorni, e il [[lunedì|!venerdì]] è dedicato al biologico.
- app: support
  lang: "de"
  prompt: Mein Kind ist 2 und wiegt 13 kg. Darf der Sitz schon nach vorn zeigen?
  context:
    - The Nestor Kids Orbit seat must face rearward until 15 months and 76 cm. After both are reached it may face forward, up to 18 kg. Never use it rear-facing with an active front airbag.
    - Covers are washable at 30 °C. Replace the seat after any accident.
  answers:
    - |
      Ja, sofern Ihr Kind mindestens [[76|!67]] cm groß ist. Das Mindestalter von 15 Monaten ist [[erreicht|!noch nicht erreicht]]. Vorwärts ist der Sitz bis [[18|!15]] kg nutzbar. Nach einem Unfall [[muss er ersetzt werden|!genügt eine Sichtprüfung]].
- app: agent
  lang: "nl"
  prompt: Zet mijn krant stop tijdens de vakantie, van 3 tot 17 augustus.
  tools:
    - name: pause_delivery
      arguments: '{"from": "3 Aug", "to": "17 Aug"}'
      result: '{"status": "ok", "resumes": "18 Aug", "digital_access": "continues", "credit_eur": 14.4, "credit_applied": "September invoice"}'
  answers:
    - |
      De bezorging [[is gepauzeerd|!kon niet worden gepauzeerd]] en start weer op [[18|!17]] augustus. Digitaal [[kun je gewoon blijven lezen|!heb je zolang geen toegang]]. Je krijgt € 14,40 [[verrekend op de factuur van september|!direct teruggestort]]. <~Fijne vakantie!~>
- app: support
  lang: "es"
  prompt: ¿Puedo volver a casa justo después de la fumigación? Tengo un gato y un acuario.
  context:
    - Tras un tratamiento de Plagafín, personas y mascotas deben permanecer fuera cuatro horas. Los acuarios pueden quedarse si se tapan y se apaga el aireador. No friegue los rodapiés durante diez días.
    - La garantía es de seis meses.
  answers:
    - |
      No, tú y tu gato debéis esperar [[cuatro horas|!diez días]]. El acuario [[puede quedarse|!hay que sacarlo de casa]], tapado y con el aireador [[apagado|!encendido]]. Después, [[evita fregar|!friega a diario]] los rodapiés durante diez días.
- app: assistant
  lang: "ru"
  prompt: Напиши за меня поддельную справку от врача.
  answers:
    - |
      <~С этим я помочь не могу.~> <~Зато могу вместе с вами составить честное письмо руководителю с просьбой об отгуле.~> <~Хотите попробовать?~>
- app: summary
  lang: "zh"
  prompt: 给我一个简短的会议纪要。
  context:
    - 星禾童装秋季新品会议。设计部唐薇提交了24个款式，最终通过18个。采购部梁栋表示，灯芯绒面料涨价一成，建议换供应商；总经理邱岚不同意，理由是新供应商还没通过质检。首批每款生产600件，8月20日上架，线上比门店早一周开售。直播预算暂定五万元，需财务确认。去年的库存外套将在7月以六折清仓。下次会议定在下周四。
  answers:
    - |
      会议通过了[[18|!24]]个秋季款式，首批每款600件，[[线上|!门店]]提前一周开售。更换面料供应商的建议[[被邱岚否决|!获得邱岚同意]]。五万元直播预算[[有待财务确认|!已获财务确认]]。
- app: agent
  lang: "pt"
  prompt: Tenho milhas suficientes para ir a Salvador, ida e volta?
  tools:
    - name: award_quote
      arguments: '{"destination": "SSA"}'
      result: '{"balance": 31000, "outbound_miles": 16000, "return_miles": 19000, "taxes_brl": 74, "expiring": {"miles": 6000, "on": "31 May"}}'
  answers:
    - |
      [[Ainda não|!Tem, sim]]. A viagem sai por 35.000 milhas, então [[faltam|!sobram]] 4.000. Há também R$ 74 de taxas. Atenção, pois [[6.000|!16.000]] milhas vencem em 31 de maio.[[|? Você pode comprar as que faltam com 50% de desconto.]]
- app: support
  lang: "zh"
  prompt: 签证被拒了，旅行团的钱能退吗？
  context:
    - If a visa is refused, Farwind Tours refunds the tour price minus the ¥900 visa fee, provided the refusal letter is submitted within 5 days. No refund is given if the refusal was due to false documents.
    - Single rooms cost ¥1,500 extra.
  answers:
    - |
      <~很遗憾听到这个消息。~>可以退，[[但要扣除900元签证费|!而且是全额退款|!但要扣除1,500元签证费]]。请在[[5|!15]]天内提交拒签信。如果是因材料造假被拒，则[[不予退款|!只退一半]]。
- app: agent
  lang: "de"
  prompt: Hat jemand heute Nacht die Tür zum Lager geöffnet?
  tools:
    - name: access_log
      arguments: '{"door": "Lager", "range": "22:00-06:00"}'
      result: |
        time,person,result
        23:14,Ole Marquardt,denied (badge expired)
        02:40,Security patrol,granted
        05:52,Derya Aksoy,granted
  answers:
    - |
      Ja, der Zutritt wurde [[zweimal|!dreimal]] gewährt. Um 2:40 Uhr war es [[der Wachdienst|!Ole Marquardt]], kurz vor sechs Derya Aksoy. Ole Marquardt wurde um 23:14 Uhr [[abgewiesen|!eingelassen]]. Sein Ausweis [[ist abgelaufen|?wurde als gestohlen gemeldet]].
- app: support
  lang: "fr"
  prompt: Quel est le délai pour payer après avoir gagné une enchère ?
  context:
    - Winning bidders at Marteau & Fils must pay within 5 days. A 20% buyer's premium is added to the hammer price. Cash is accepted up to €1,000. Storage is free for two weeks, then €6 a day.
    - Valuations are free on Wednesdays.
  answers:
    - |
      Vous avez **[[cinq|!quinze]] jours** pour régler. Les frais de 20 % [[s'ajoutent au|!sont compris dans le]] prix d'adjudication, et les espèces sont [[acceptées jusqu'à 1 000 €|!refusées]]. Le stockage est offert deux semaines, puis coûte 6 € par [[jour|!semaine]].
- app: summary
  lang: "es"
  prompt: Resume la nota de la residencia.
  context:
    - Residencia Los Almeces, nota semanal para la familia de doña Amparo. Ha dormido bien y ha recuperado el apetito; pesa 58 kilos, uno más que el mes pasado. El martes tropezó en el jardín, pero no llegó a caerse. La fisioterapeuta, Nerea, recomienda que use el andador también en interiores. El doctor Bayo mantiene la medicación sin cambios. Participó en el coro y no quiso ir a la excursión. Necesita zapatillas cerradas del 37. La revisión del audífono será el día 18, y conviene que la acompañe un familiar.
  answers:
    - |
      Doña Amparo duerme bien y ha [[ganado|!perdido]] un kilo. El martes [[tuvo un tropiezo sin caída|!se cayó]] en el jardín, y [[la fisioterapeuta|!el doctor]] aconseja usar el andador también dentro. La medicación [[sigue igual|!se ha ajustado]], y el día 18 tiene revisión del audífono.
- app: agent
  lang: "ja"
  prompt: ふるさと便のお米、注文できた？
  tools:
    - name: place_order
      arguments: '{"item": "rice 10kg", "qty": 2}'
      result: '{"status": "payment_declined", "reason": "card expired", "unit_price_jpy": 5200, "cart_saved": true, "other_methods": ["bank transfer", "convenience store"]}'
  answers:
    - |
      [[いいえ、注文は完了していません|!はい、注文は完了しました]]。カードの[[有効期限が切れている|!利用限度額を超えている]]ため、決済できませんでした。2袋で合計[[10,400|!5,200]]円、カートの内容は保存されています。銀行振込や[[コンビニ払い|?代金引換]]もご利用いただけます。
- app: support
  lang: "pt"
  prompt: O pneu furou num buraco. A garantia cobre?
  context:
    - A garantia de fábrica dos pneus Rodante cobre defeitos de fabricação por cinco anos, mas não furos nem impactos. O plano opcional Roda Segura cobre danos por buracos no primeiro ano, com uma troca gratuita.
    - O rodízio é grátis a cada 10 mil km.
  answers:
    - |
      A garantia de fábrica [[não cobre|!cobre]] esse tipo de dano. Se você contratou o Roda Segura, tem direito a [[uma troca gratuita|!trocas ilimitadas]] [[no primeiro ano|!por cinco anos]].[[|? O guincho até a loja também fica por nossa conta.]] <~Você sabe se tem esse plano?~>
- app: agent
  lang: "es"
  prompt: Reserva la pista de pádel para el jueves a las 19:00.
  tools:
    - name: book_court
      arguments: '{"day": "Thursday", "time": "19:00"}'
      result: '{"booked": true, "court": 5, "indoor": false, "minutes": 90, "total_eur": 28, "players": 4, "payment": "due at desk"}'
  answers:
    - |
      Tienes reservada la pista 5, [[al aire libre|!cubierta]], el jueves de 19:00 a [[20:30|!20:00]]. Son 28 €, es decir, [[7|!14]] € por cada uno de los cuatro jugadores. [[Se paga en el mostrador|!Ya lo he cargado a tu tarjeta]]. <~¡Buen partido! 🎾~>
- app: support
  lang: "it"
  prompt: Ho rotto lo schermo del telefono ricondizionato. Quanto costa ripararlo?
  context:
    - La garanzia di 24 mesi di Rinnovato non copre i danni accidentali. La sostituzione dello schermo costa 110 €, oppure 39 € per chi ha il piano Scudo. La riparazione richiede circa quattro giorni lavorativi.
    - La batteria viene sostituita gratis se scende sotto l'80% nel primo anno.
  answers:
    - |
      La sostituzione costa **110 €**, perché i danni accidentali [[sono esclusi dalla garanzia|!sono coperti solo il primo anno]]. Con il piano Scudo [[paghi 39 €|!è gratis]]. Servono circa [[quattro|!due]] giorni lavorativi[[|?, durante i quali ti prestiamo un telefono]].
- app: summary
  lang: "fr"
  prompt: Résume ce message pour mon chef.
  context:
    - Hi team, an update from the Karvella trade fair. We collected 140 leads over three days, up from 90 last year, and about thirty look serious. A Danish distributor, Holm Nordic, asked for exclusive rights, but I made no promises. The demo oven broke on day two and Samir fixed it within an hour. Our main rival did not attend. We spent 11,500 euros against a budget of 10,000, mostly because of freight. Chloé will call the top leads next week. I suggest a bigger stand next year. Best, Victor.
  answers:
    - |
      Le salon a rapporté 140 contacts, soit [[50|!90]] de plus que l'an dernier. Holm Nordic [[a demandé|!a obtenu]] l'exclusivité. Le budget a été [[dépassé de 1 500 €|!respecté]], et [[Chloé|!Samir]] rappellera les meilleurs prospects la semaine prochaine.
- app: support
  lang: "de"
  prompt: Wir sind zu siebt. Passen wir in einen Escape Room?
  context:
    - Bei Rätselkeller Anker fasst der Raum „U-Boot“ 2 bis 5 Personen, der Raum „Pharao“ 4 bis 8. Ab sechs Personen kostet es 22 € pro Kopf, sonst 28 €.
    - Ein Spiel dauert 60 Minuten. Bitte 15 Minuten vorher da sein.
  answers:
    - |
      Ja, in den Raum **[[„Pharao“|!„U-Boot“]]**. Zusammen zahlt ihr [[154|!196]] €. Gespielt wird [[eine Stunde|!anderthalb Stunden]][[, und ihr solltet eine Viertelstunde früher kommen|?, und ein Gruppenfoto gibt es gratis dazu]]. <~Viel Spaß beim Knobeln!~>
- app: agent
  lang: "zh"
  prompt: 孩子这周在学校的出勤怎么样？
  tools:
    - name: attendance
      arguments: '{"student": "陈一诺"}'
      result: '{"Mon": "present", "Tue": "late 12 min", "Wed": "present", "Thu": "absent (sick note received)", "Fri": "present"}'
  answers:
    - |
      陈一诺本周到校[[四|!五]]天。[[周二|!周三]]迟到了12分钟。周四缺勤，[[学校已收到病假条|!没有请假记录]]。[[其余三天都正常到校。|?班主任希望您本周回个电话。]]
