- app: agent
  lang: "es"
  prompt: ¿Me han devuelto ya el dinero de las zapatillas?
  tools:
    - name: refund_status
      arguments: '{"order": "Z-1180"}'
      result: '{"return_received": true, "refund_state": "processing", "paid_mxn": 1500, "return_label_mxn": 90, "refund_mxn": 1410, "method": "debit card", "eta_business_days": "3-5"}'
  answers:
    - |
      [[Aún no, el reembolso está en trámite|!Sí, el reembolso ya se abonó]]. Recibirás **$[[1,410|!1,500]] MXN**, una vez descontados $90 de la guía de devolución. Irá a tu [[tarjeta de débito|!monedero de la tienda]] en un plazo estimado de 3 a 5 días hábiles.[[|? Además, te generé un cupón por la espera.]]
- app: support
  lang: "de"
  prompt: Darf mein 14-jähriger Sohn allein in die Kletterhalle?
  context:
    - In der Boulderhalle Griffwerk dürfen Jugendliche ab 14 Jahren ohne Begleitung klettern, wenn eine unterschriebene Einverständniserklärung der Eltern vorliegt. Der Kraftraum ist erst ab 16 freigegeben.
    - Der Eintritt kostet 13 €, für unter 18-Jährige 9 €. Leihschuhe kosten 4 €.
  answers:
    - |
      [[Ja.|!Nein.]] Er braucht dafür [[Ihre schriftliche Zustimmung|?einen absolvierten Einführungskurs]]. Den Kraftraum darf er [[noch nicht|!ebenfalls]] nutzen. Mit Leihschuhen zahlt er insgesamt [[13|!17]] €. <~Viel Spaß beim Klettern!~>
- app: summary
  lang: "zh"
  prompt: 总结一下面试反馈。
  context:
    - 候选人：周予安，应聘澜石科技数据分析师。一面由何静主持，认为其SQL功底扎实，案例分析思路清晰。二面由马骁主持，认为其表达流畅，但缺少带团队的经验，不适合高级岗位。候选人期望月薪两万二，岗位预算上限为两万。目前仍在职，最快四周后到岗。两位面试官都建议按中级岗位录用，最终结果待总监下周审批，背景调查尚未开始。
  answers:
    - |
      周予安SQL扎实、表达流畅，但[[马骁|!何静]]认为其缺少带团队的经验。两位面试官均建议按[[中级|!高级]]岗位录用，[[尚待总监审批|!总监已经批准]]。其期望月薪比预算上限[[高|!低]]两千元，最快四周后到岗。
- app: support
  lang: "pt"
  prompt: Posso usar a mesma conta em três TVs ao mesmo tempo?
  context:
    - Telaviva Standard (R$ 29.90) allows 2 simultaneous streams in Full HD. Family (R$ 44.90) allows 4 streams in 4K. Upgrades take effect immediately.
    - Downloads expire after 30 days.
  answers:
    - |
      Só no plano **[[Family|!Standard]]**, que permite até [[quatro|!seis]] telas simultâneas. Ele custa [[R$ 15,00|!R$ 25,00]] a mais que o outro plano, e o upgrade vale [[na hora|!a partir da próxima fatura]]. <~Quer ajuda para mudar?~>
- app: agent
  lang: "fr"
  prompt: Est-ce qu'il faut arroser les parcelles aujourd'hui ?
  tools:
    - name: soil_sensors
      arguments: '{"farm": "Clos Vernier"}'
      result: '{"irrigate_below_pct": 25, "plots": [{"name": "Nord", "moisture_pct": 31}, {"name": "Verger", "moisture_pct": 19}, {"name": "Ruisseau", "moisture_pct": null, "error": "sensor offline"}], "rain_24h_mm": 0}'
  answers:
    - |
      Oui, la parcelle **[[Verger|!Nord]]** est sous le seuil, avec 19 % d'humidité. Nord est à [[31|!25]] %. Pour Ruisseau, [[je n'ai pas de mesure, car le capteur est hors ligne|?l'humidité est suffisante]].[[|? J'ai lancé un cycle d'arrosage de 40 minutes.]]
- app: support
  lang: "ja"
  prompt: コワーキングのライトプランで土曜日も使えますか？
  context:
    - The Hanare Works Light plan (¥9,800 a month) covers weekdays 9:00-18:00. Light members can use weekends for ¥1,100 a day. The Full plan (¥19,800) gives 24-hour access every day.
    - Printing costs ¥10 a page.
  answers:
    - |
      はい、[[1日1,100円の追加料金で|!追加料金なしで]]ご利用いただけます。ライトプランに含まれるのは平日の9時から[[18|!21]]時までです。毎日24時間使えるフルプランは月額[[19,800|!9,800]]円です。[[|?今なら初月は半額になります。]]<~ご検討くださいませ。~>
- app: agent
  lang: "it"
  prompt: Ho superato l'esame di statistica?
  tools:
    - name: get_grades
      arguments: '{"student": "M-4410"}'
      result: '{"pass_mark": 18, "exams": [{"course": "Statistics", "mark": 16, "retake": "12 July", "register_by": "5 July"}, {"course": "Microeconomics", "mark": 27}]}'
  answers:
    - |
      [[Purtroppo no|!Sì]]. Hai preso [[16|!27]], e la soglia è 18. Il prossimo appello è il 12 luglio, con iscrizione entro il [[5|!12]]. Microeconomia invece [[è superata|!è da rifare]]. <~In bocca al lupo!~>
- app: summary
  lang: "de"
  prompt: Bitte eine kurze Zusammenfassung des Mietangebots.
  context:
    - Bright two-room flat in Lindenau, 58 square metres, third floor without a lift. Base rent is 640 euros plus 170 euros service charges; electricity is billed separately. The deposit is two months' base rent. The kitchen belongs to the current tenant and can be bought for 900 euros. Cats are welcome, dogs are not. There is a cellar but no balcony. Available from 1 October, with a minimum term of one year. Viewings take place on Saturday, by appointment with Mr Seidel of Wohnkontor Auwald.
  answers:
    - |
      Die 58-m²-Wohnung liegt im dritten Stock [[ohne|!mit]] Aufzug und ist ab Oktober frei. Inklusive Nebenkosten zahlt man [[810|!640]] €, die Kaution beträgt [[1.280|!1.620]] €. Die Küche [[lässt sich für 900 € übernehmen|!ist im Mietpreis enthalten]]. Erlaubt sind [[Katzen, aber keine Hunde|!Hunde, aber keine Katzen]].
- app: support
  lang: "es"
  prompt: Si pido el ramo hoy a las 15:00, ¿llega hoy?
  context:
    - Flores Candelaria entrega el mismo día los pedidos hechos antes de las 13:00. Los posteriores se entregan al día siguiente. El envío cuesta 6,50 €.
    - La tarjeta dedicatoria es gratuita. La recogida en tienda está disponible dos horas después de pedir, hasta las 20:00.
  answers:
    - |
      [[No, llegaría mañana|!Sí, llegará esta tarde]]. Para la entrega en el día hay que pedir antes de [[la una|!las cuatro]]. Si lo prefieres, puedes recogerlo en tienda a partir de las [[17:00|!16:00]][[, y la dedicatoria es gratis|?, con un jarrón de regalo]].
- app: agent
  lang: "pt"
  prompt: Marca uma reunião com a Bia e o Caio amanhã às 10h.
  tools:
    - name: create_event
      arguments: '{"start": "tomorrow 10:00", "guests": ["Bia", "Caio"]}'
      result: '{"created": true, "duration_min": 45, "responses": {"Bia": "accepted", "Caio": "needs_action"}, "conflicts": {"Caio": "Dentist 09:30-10:30"}}'
  answers:
    - |
      Reunião criada para amanhã, das 10h às [[10h45|!11h30]]. [[A Bia já aceitou|!Os dois já aceitaram]]. O Caio [[ainda não respondeu|!recusou o convite]] e tem dentista até as [[10h30|!9h30]]. <~Prefere tentar outro horário?~>
- app: support
  lang: "fr"
  prompt: Puis-je faire graver la bague puis la retourner si elle ne plaît pas ?
  context:
    - "[1] Orfélie accepte les retours sous 30 jours, sauf pour les bijoux gravés et les boucles d'oreilles."
    - "[2] Une mise à taille est offerte dans les 60 jours, y compris sur les bagues gravées. La gravure coûte 25 €."
  answers:
    - |
      [[Non, un bijou gravé n'est pas repris|!Oui, vous avez 30 jours pour la retourner]] [1]. Vous [[gardez toutefois|!perdez aussi]] le droit à une mise à taille gratuite pendant [[60|!30]] jours [2]. La gravure [[est facturée 25 €|!est offerte]] [2].
- app: assistant
  lang: "es"
  prompt: Gracias, eso era todo por hoy.
  answers:
    - |
      <~¡De nada, ha sido un placer!~> <~Si te surge otra duda, aquí me tienes.~> <~Que pases muy buena tarde. 😊~>
- app: support
  lang: "zh"
  prompt: 体检前一天晚上还能吃东西吗？降压药要不要停？
  context:
    - 康屿体检中心提示：体检前一天22点后禁食，可少量饮用白水。降压药当天早晨照常服用，降糖药请在抽血后再服。
    - 电子报告在5个工作日内出具，纸质报告邮寄费15元。
  answers:
    - |
      晚上[[10点|!12点]]以后就不能进食了，[[可以喝少量白水|!水也一口不能喝]]。降压药[[不用停，当天早上照常吃|!要等抽完血再吃]]。电子报告会在[[5|!15]]个工作日内出来。<~祝您体检顺利！~>
- app: agent
  lang: "de"
  prompt: Kündige mein Zeitungsabo.
  tools:
    - name: cancel_subscription
      arguments: '{"id": "ABO-31"}'
      result: '{"status": "cancellation_scheduled", "ends": "2026-09-30", "remaining_payments": 2, "monthly_eur": 34.5, "archive_access_after_end": false}'
  answers:
    - |
      Ihr Abo endet [[zum 30.09.2026|!mit sofortiger Wirkung]]. Bis dahin fallen noch zwei Zahlungen an, zusammen **[[69,00|!34,50]] €**. Der Archivzugang [[erlischt danach|!bleibt Ihnen erhalten]].[[|? Eine Bestätigung kommt per Post.]] <~Schade, dass Sie gehen!~>
- app: summary
  lang: "ru"
  prompt: Кратко перескажи новость.
  context:
    - Краеведческий музей Заозёрска откроется после ремонта 12 сентября, на три месяца позже плана. Задержку вызвала замена перекрытий, о которой не знали при составлении сметы. Работы обошлись в 48 миллионов рублей вместо 40. В музее появились лифт и детский зал, а от кафе решили отказаться. Директор Нина Ладыгина сообщила, что в первую неделю вход будет свободным, затем билет будет стоить 300 рублей. По словам хранителя Олега Серпухова, коллекцию монет, возможно, покажут зимой, если успеют закупить витрины.
  answers:
    - |
      Музей откроется 12 сентября, с опозданием на три [[месяца|!недели]]. Ремонт вышел на [[8|!48]] млн рублей дороже сметы. Появились лифт и [[детский зал|!кафе]]. [[Первую неделю|!Первый месяц]] вход будет бесплатным, а монеты [[могут показать|!точно покажут]] зимой.
- app: support
  lang: "de"
  prompt: Wie viel kostet es, wenn ich mein Auto über Nacht an der Ladesäule lasse?
  context:
    - Voltinger AC charging costs €0.49 per kWh. After four hours a blocking fee of €0.05 per minute applies, capped at €12. No blocking fee is charged between 21:00 and 08:00.
    - DC fast charging costs €0.69 per kWh.
  answers:
    - |
      Zwischen 21 und 8 Uhr zahlen Sie an AC-Säulen [[nur den Strom|!zusätzlich eine Blockiergebühr]]. Die Kilowattstunde kostet dort [[49|!69]] Cent. Tagsüber kommen nach [[vier|!zwei]] Stunden 5 Cent pro Minute hinzu, [[höchstens|!mindestens]] aber 12 €.
- app: agent
  lang: "zh"
  prompt: 上周哪个广告渠道效果最好？
  tools:
    - name: campaign_report
      arguments: '{"period": "last_week"}'
      result: |
        channel,spend_cny,orders
        search,6000,120
        short_video,9000,300
        email,500,10
  answers:
    - |
      **[[短视频|!搜索]]** 效果最好，带来300单，平均每单花费[[30|!50]]元。搜索和邮件的单均成本[[相同|!相差一倍]]。三个渠道一共花了 [[15,500|!15,000]] 元，获得430单。
- app: summary
  lang: "fr"
  prompt: En bref, que dit ce message ?
  context:
    - Chers parents, la sortie des CM1 à la ferme de Brécourt aura lieu le mardi 19 mai. Le car partira à 8 h 15 et reviendra vers 17 h. La coopérative prend en charge le transport ; il reste 6 euros par enfant pour l'atelier fromage. Prévoyez un pique-nique sans arachides et des bottes. Nous cherchons encore deux accompagnateurs. La sortie est maintenue en cas de pluie. Merci de rendre l'autorisation signée à Mme Lavigne avant le 12 mai. Les CM2 iront en juin avec M. Perrot.
  answers:
    - |
      Les [[CM1|!CM2]] iront à la ferme le 19 mai, [[même s'il pleut|!sauf s'il pleut]]. Les familles paient 6 € pour [[l'atelier fromage|!le car]] et fournissent pique-nique et bottes. L'autorisation est à remettre à [[Mme Lavigne|!M. Perrot]] avant le 12 mai.
- app: support
  lang: "nl"
  prompt: Mijn fiets is gestolen, maar hij stond niet op slot. Krijg ik iets vergoed?
  context:
    - Spaakzeker covers theft only if the bike was locked with an approved lock and both keys can be handed in. The excess is €25. Report theft within five days.
    - Roadside assistance is an optional extra at €2 a month.
  answers:
    - |
      <~Wat vervelend dat je fiets weg is.~> [[Nee, in dit geval krijg je geen vergoeding|!Ja, je betaalt alleen € 25 eigen risico]]. Diefstal is alleen gedekt met een goedgekeurd slot, en je moet [[beide sleutels|!één sleutel]] kunnen inleveren. De meldtermijn is vijf [[dagen|!weken]].[[|? Je krijgt wel een maand een leenfiets.]]
- app: agent
  lang: "pt"
  prompt: O contrato já foi assinado por todo mundo?
  tools:
    - name: envelope_status
      arguments: '{"id": "ENV-8"}'
      result: '{"signers": [{"name": "Otávio Lins", "status": "signed"}, {"name": "Marília Prado", "status": "viewed"}, {"name": "Jonas Teles", "status": "not_opened"}], "expires": "2026-03-20"}'
  answers:
    - |
      [[Não.|!Sim.]] Até agora, só [[Otávio Lins|!Jonas Teles]] assinou. Marília Prado [[abriu o documento, mas não assinou|!se recusou a assinar]], e Jonas nem o abriu. O prazo termina em 20/03/2026.[[|? Mandei um lembrete para os dois.]]
- app: support
  lang: "es"
  prompt: ¿Qué comisión me cobran si vendo una chaqueta por 80 €?
  context:
    - Reviste charges sellers 10% of the sale price, with a minimum of €2. Buyers pay for shipping. Funds are released two days after delivery.
    - Promoting a listing costs €1.50 a week.
  answers:
    - |
      La comisión sería de **[[8|!2]] €**, así que te quedarían [[72|!70]] €. El envío [[lo paga el comprador|!corre de tu cuenta]]. El dinero se libera dos días después de [[la entrega|!la venta]]. <~¡Suerte con la venta!~>
- app: summary
  lang: "es"
  prompt: Resume el parte de turno.
  context:
    - Night shift report, Cartonajes Belmar. Line 1 ran without problems and produced 14,000 boxes against a target of 13,000. Line 2 stopped for 95 minutes when a belt snapped; Eusebio replaced it and the line finished at 9,500 boxes. Nobody was hurt. Quality inspector Noelia held back two pallets because of smudged printing, and the day shift must decide whether to scrap them. Glue stock will last about two more days and no order has been placed yet. The forklift inspection was completed.
  answers:
    - |
      - La línea 1 [[superó|!no alcanzó]] su objetivo, con 14.000 cajas.
      - La línea 2 paró [[algo más de hora y media|!casi tres horas]] por la rotura de una correa, sin heridos.
      - [[Noelia retuvo|!Eusebio desechó]] dos palés por defectos de impresión.
      - Queda cola para unos dos días y [[falta hacer el pedido|!el pedido ya está hecho]].
- app: agent
  lang: "fr"
  prompt: Applique le code PRINTEMPS à mon panier.
  tools:
    - name: apply_coupon
      arguments: '{"code": "PRINTEMPS"}'
      result: '{"applied": false, "reason": "minimum_not_met", "minimum_eur": 60, "cart_eur": 47, "discount_pct": 15, "valid_until": "30 April"}'
  answers:
    - |
      Le code [[n'a pas pu être appliqué|!a bien été appliqué]]. [[Il exige 60 € d'achat|!Il a expiré]], et votre panier est à 47 €. Ajoutez **[[13|!23]] €** d'articles d'ici le 30 avril pour profiter de [[15 %|!15 €]] de remise.
- app: support
  lang: "pt"
  prompt: Se eu pagar o condomínio atrasado, qual é a multa?
  context:
    - No Residencial Maré Alta, a taxa de R$ 600 vence no dia 5. Após o vencimento, incidem multa de 2% e juros de 1% ao mês. A segunda via do boleto é emitida no portal do morador.
    - O salão de festas custa R$ 150 por dia.
  answers:
    - |
      A multa é de 2%, ou seja, **R$ [[12,00|!120,00]]**. Somam-se juros de 1% [[ao mês|!ao dia]]. A segunda via sai [[no portal do morador|?com o porteiro]].[[ O vencimento é sempre no dia 5.|? Débitos antigos podem ser parcelados em seis vezes.]]
- app: agent
  lang: "ja"
  prompt: 今月の残業時間を教えて。
  tools:
    - name: overtime_summary
      arguments: '{"month": "current"}'
      result: '{"weekly_hours": [6, 11, 8], "monthly_cap": 45, "unapproved_entries": 2, "approver": "Morita"}'
  answers:
    - |
      今月の残業は合計**[[25|!35]]時間**で、上限まであと[[20|!45]]時間です。最も多かったのは[[第2週|!第3週]]でした。[[未承認の申請が2件あります|!申請はすべて承認済みです]]。<~ほかに確認したいことはありますか？~>
