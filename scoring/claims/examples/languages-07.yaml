- app: agent
  lang: "pt"
  prompt: Qual ônibus chega mais cedo em Curitiba?
  tools:
    - name: search_buses
      arguments: '{"to": "Curitiba"}'
      result: |
        company,departs,arrives,price_brl,class
        Viação Pinhal,07:00,14:10,119,standard
        Expresso Gralha,07:45,13:30,168,sleeper
        Rota Sulina,09:00,15:20,99,standard
  answers:
    - |
      É o da **[[Expresso Gralha|!Viação Pinhal]]**, que chega às 13h30. A passagem é [[leito|!convencional]] e custa R$ 168[[|?, com lanche incluído]]. O mais barato é o da Rota Sulina, por [[R$ 99|!R$ 119]]. <~Quer que eu reserve?~>
- app: support
  lang: "de"
  prompt: Wie lange darf ich die Monatslinsen tragen, und darf ich damit schlafen?
  context:
    - Klarblick Mensa lenses must be replaced 30 days after opening, however often they were worn. Wear them for no more than 14 hours a day. Only the Klarblick Nox line is approved for overnight wear.
    - Unopened boxes can be returned within 60 days.
  answers:
    - |
      Die Mensa-Linsen müssen 30 Tage nach dem Öffnen gewechselt werden, [[auch wenn Sie sie selten tragen|!außer Sie tragen sie nur selten]]. Pro Tag sind bis zu [[14|!18]] Stunden vorgesehen. Zum Schlafen sind sie [[nicht zugelassen|!ebenfalls zugelassen]].[[ Dafür gibt es die Reihe Nox.|? Ein Pflegemittel liegt jeder Packung bei.]]
- app: summary
  lang: "fr"
  prompt: Peux-tu résumer ce rapport de visite ?
  context:
    - Visite du rucher des Combes, 14 avril, par Maëlle Guérin. Sur douze ruches, dix ont passé l'hiver. La ruche 4 est morte de faim et la ruche 9 a perdu sa reine. Les autres colonies sont vigoureuses, en particulier la 2, qui risque d'essaimer d'ici trois semaines. Le comptage de varroas est faible, aucun traitement n'est nécessaire pour l'instant. Des hausses ont été posées sur six ruches. Yann commandera deux reines cette semaine. La première récolte est espérée fin mai, si la météo reste douce.
  answers:
    - |
      [[Deux|!Dix]] ruches sur douze n'ont pas survécu à l'hiver. La ruche [[2|!9]] pourrait essaimer prochainement. Le varroa [[ne demande pas de traitement pour le moment|!impose un traitement]]. [[Yann doit commander|!Maëlle a commandé]] deux reines, et une récolte est espérée fin mai.
- app: support
  lang: "es"
  prompt: ¿Puedo pagar el sofá a plazos sin intereses? Cuesta 900 €.
  context:
    - Muebles Arcadal financia sin intereses compras desde 300 € en 3 o 6 meses. A 12 meses se aplica un 7,9 % TAE. Se necesita DNI y la última nómina.
    - El montaje cuesta 45 € y la retirada del mueble viejo es gratuita.
  answers:
    - |
      Sí. Puedes elegir entre tres cuotas de 300 € o seis de **[[150|!120]] €**. A doce meses [[ya se cobran intereses|!tampoco hay intereses]]. Te pedirán el DNI y [[tu nómina más reciente|?un aval]]. Además, [[la retirada del sofá viejo|!el montaje]] es gratis.
- app: agent
  lang: "zh"
  prompt: 给这三位客户发续费提醒短信。
  tools:
    - name: send_sms_batch
      arguments: '{"template": "renewal"}'
      result: '[{"name": "高远", "status": "delivered"}, {"name": "苏晴", "status": "blocked", "reason": "opted_out"}, {"name": "韩立新", "status": "queued"}]'
  answers:
    - |
      目前[[只有高远的短信已送达|!三条短信均已送达]]。[[苏晴|!韩立新]]的短信被拦截，原因是[[对方已退订|!号码是空号]]。韩立新的[[还在排队等待发送|!已经读过了]]。<~需要我稍后再查一次吗？~>
- app: support
  lang: "it"
  prompt: Ho 23 anni, posso noleggiare un camper?
  context:
    - Vagamondo Camper rents to drivers aged 21 or over who have held a B licence for two years. Drivers under 25 pay €12 extra per day. The €1,500 deposit must be on a credit card.
    - Pets are allowed for a €40 cleaning fee.
  answers:
    - |
      [[Sì|!No]], purché tu abbia la patente B da almeno [[due anni|!un anno]]. Alla tua età [[si paga un supplemento di 12 € al giorno|!non ci sono supplementi]]. La cauzione è di 1.500 €, [[solo con carta di credito|!anche in contanti]].
- app: agent
  lang: "es"
  prompt: ¿Quién está de guardia este fin de semana?
  tools:
    - name: on_call_schedule
      arguments: '{"team": "ascensores"}'
      result: '{"saturday": {"primary": "Lucía Ferrer", "backup": "Omar Haddad"}, "sunday": {"primary": "Pau Soler", "backup": null}, "handover": "08:00"}'
  answers:
    - |
      - **Sábado:** [[Lucía Ferrer, con Omar Haddad|!Omar Haddad, con Lucía Ferrer]] de refuerzo.
      - **Domingo:** Pau Soler, [[sin refuerzo asignado|!también con Omar de refuerzo]].

      El relevo se hace a las ocho de la [[mañana|!tarde]].[[|? Pau ha pedido cambiar el turno.]]
- app: summary
  lang: "nl"
  prompt: Vat deze mail samen.
  context:
    - Beste leden, het zwembad De Waterlelie is van 6 tot en met 19 juli dicht voor onderhoud aan de filters. De zwemlessen gaan in die periode door in het buitenbad van Oosterhaar, op de gewone tijden. Aquagym vervalt; deelnemers krijgen twee lessen tegoed. Abonnementen worden automatisch met twee weken verlengd, u hoeft daar niets voor te doen. Na de heropening is de glijbaan mogelijk nog enkele dagen buiten gebruik. De tarieven blijven dit jaar gelijk. Met vragen kunt u terecht bij Femke Dijkhuis van de receptie.
  answers:
    - |
      Het zwembad sluit in juli [[twee|!drie]] weken voor onderhoud. [[De zwemlessen verhuizen naar het buitenbad en aquagym vervalt|!Aquagym verhuist naar het buitenbad en de zwemlessen vervallen]]. Abonnementen worden [[vanzelf|!op aanvraag]] verlengd. De tarieven [[veranderen dit jaar niet|!gaan omhoog]].
- app: support
  lang: "zh"
  prompt: 游戏里买错皮肤了，昨天买的，还没用过，能退吗？
  context:
    - "[1] In Starloom Legends, unused cosmetic items can be refunded within 7 days. Each account has three refund tokens per year. Refunds are paid in gems, not cash."
    - "[2] Battle passes and gifts cannot be refunded."
  answers:
    - |
      [[可以退|!不能退]]，未使用的皮肤在7天内都能申请，前提是您还有退款次数 [1]。每个账号[[每年|!每月]]有三次机会，款项会[[以宝石形式返还|!原路退回银行卡]] [1]。战斗通行证和礼物[[不支持|!同样支持]]退款 [2]。
- app: agent
  lang: "de"
  prompt: Wie ist der Stand bei meinem Reisepass?
  tools:
    - name: application_status
      arguments: '{"ref": "RP-40882"}'
      result: '{"status": "ready_for_pickup", "office": "Bürgeramt Nordtor", "counter": 3, "appointment_required": false, "bring": ["old passport"], "fee_paid": true}'
  answers:
    - |
      Ihr Pass [[liegt zur Abholung bereit|!ist noch in der Herstellung]], und zwar im Bürgeramt Nordtor an Schalter 3. Einen Termin [[brauchen Sie nicht|!müssen Sie vorher buchen]]. Bringen Sie bitte [[Ihren alten Pass|?Ihre Geburtsurkunde]] mit. Die Gebühr ist [[schon bezahlt|!vor Ort fällig]].
- app: support
  lang: "pt"
  prompt: Quantos dias de licença eu tenho como pai?
  context:
    - Na Tecelagem Aurora do Sul, a licença-paternidade é de 20 dias corridos, com salário integral, também em caso de adoção. A certidão deve ser enviada ao RH em até 2 dias úteis.
    - A licença-maternidade é de 180 dias. A licença de casamento é de 3 dias.
  answers:
    - |
      <~Parabéns pela novidade!~> Você tem direito a **20 dias [[corridos|!úteis]]**, [[sem desconto no salário|!com metade do salário]]. A regra [[vale também|!não vale]] para adoção. Envie a certidão ao RH em até [[dois|!três]] dias úteis.
- app: assistant
  lang: "ja"
  prompt: 飼っていた犬が昨日亡くなりました。
  answers:
    - |
      <~それは本当におつらいですね。~><~心からお悔やみ申し上げます。~><~よろしければ、どんな子だったか聞かせていただけますか？~>
- app: agent
  lang: "fr"
  prompt: Vérifie si le numéro de série est encore sous garantie.
  tools:
    - name: warranty_lookup
      arguments: '{"serial": "LV-558201"}'
      result: '{"product": "dishwasher Aqualis 60", "purchased": "2023-02-10", "warranty_end": "2025-02-10", "in_warranty": false, "extended_plan": null, "callout_fee_eur": 69}'
  answers:
    - |
      [[Non|!Oui]]. La garantie de votre [[lave-vaisselle|!lave-linge]] Aqualis 60 a pris fin le [[10 février|!2 octobre]] 2025, et aucune extension n'est enregistrée. Le déplacement d'un technicien coûte 69 €[[|?, déduits de la réparation]].
- app: summary
  lang: "es"
  prompt: Hazme un resumen del hilo.
  context:
    - Thread in the Tintalba Books editorial channel. Marcos says the translation of the Norwegian novel arrived a week early and reads well. Adela warns that the cover illustrator has withdrawn, so the October launch is at risk. Marcos suggests using a stock photo, but Adela rejects the idea and will approach two other artists by Friday. Finance has cut the first print run from 5,000 to 3,500 copies. The author has agreed to visit Madrid, though not Barcelona. The audiobook has not been budgeted yet.
  answers:
    - |
      La traducción llegó [[antes de tiempo|!con retraso]], pero la baja del ilustrador [[pone en riesgo|!ha cancelado]] el lanzamiento de octubre. [[Adela|!Marcos]] descarta usar una foto de archivo y buscará otros artistas. La tirada se reduce [[en|!a]] 1.500 ejemplares.
- app: support
  lang: "fr"
  prompt: Mon détecteur bipe une fois par minute, c'est grave ?
  context:
    - Sur le détecteur Vigilo, un bip par minute signale une pile faible ; remplacez-la sous 30 jours par une pile 9 V. Trois bips répétés signalent de la fumée.
    - L'appareil doit être remplacé tous les dix ans. Un appui long sur le bouton coupe le bip de pile pendant huit heures.
  answers:
    - |
      Non, cela veut dire que [[la pile faiblit|!l'appareil est en fin de vie]]. Changez-la dans les 30 jours, avec un modèle [[9 V|!AA]]. En attendant, un appui long fait taire le bip pendant [[huit heures|!une semaine]]. En cas de fumée, vous entendriez [[trois bips répétés|!un son continu]].
- app: agent
  lang: "ru"
  prompt: Сколько я должен за квартиру?
  tools:
    - name: utility_balance
      arguments: '{"account": "77-104"}'
      result: '{"unpaid_rub": {"water": 900, "heating": 3200}, "paid_rub": {"electricity": 1100}, "penalty_rub": 0, "due": "10 March", "autopay": false}'
  answers:
    - |
      К оплате **[[4 100|!5 200]] ₽** за воду и отопление, срок — 10 марта. Электричество [[уже оплачено|!тоже не оплачено]], пеней нет. Автоплатёж у вас [[выключен|!включён]].[[|? Квитанцию я отправил вам на почту.]]
- app: support
  lang: "de"
  prompt: Kann ich meine Fahrstunde morgen früh noch kostenlos absagen? Es ist jetzt 20 Uhr.
  context:
    - Bei der Fahrschule Blinkwinkel sind Absagen bis 24 Stunden vor Beginn kostenlos. Danach werden 75 % des Preises von 60 € berechnet, außer bei Krankheit mit Attest.
    - Theorieunterricht ist montags und mittwochs um 18:30 Uhr.
  answers:
    - |
      [[Nein, dafür ist es zu spät|!Ja, das ist noch rechtzeitig]]. Die Absage kostet dich jetzt **[[45|!60]] €**. [[Mit einem ärztlichen Attest entfällt die Gebühr|!Das gilt auch bei Krankheit mit Attest]].[[|? Ich habe deinen Fahrlehrer schon informiert.]] <~Möchtest du trotzdem absagen?~>
- app: summary
  lang: "pt"
  prompt: Resuma o comunicado em português.
  context:
    - Porto Sereno Ferries announces a dockworkers' strike on Thursday and Friday. Crossings to Ilha Comprida do Norte will drop from eight to three a day, while the route to Vila das Conchas runs as normal. Ambulances and food lorries have priority. Passengers with cancelled tickets may travel on any other day within a month or request a refund online. Ticket offices will be closed. The union is asking for a 9 percent raise and the company has offered 5. Talks resume on Wednesday and could still avert the strike.
  answers:
    - |
      Uma greve prevista para quinta e sexta reduz a [[três|!cinco]] as travessias diárias para a ilha; a rota de Vila das Conchas [[não muda|!fica suspensa]]. O reembolso pode ser pedido [[pela internet|!nas bilheterias]]. O sindicato pede [[9%, e a empresa oferece 5%|!5%, e a empresa oferece 9%]].
- app: support
  lang: "zh"
  prompt: 猫咪寄养五天多少钱？需要带什么？
  context:
    - 毛球驿站猫咪寄养每天80元，狗狗每天120元，满7天打九折。入住须出示一年内的疫苗记录。
    - 猫砂由门店提供，主粮请自带。每天会发送一次视频。
  answers:
    - |
      五天一共 **[[400|!360|!600]] 元**。请带上一年内的疫苗记录和[[猫粮|!猫砂]]。寄养期间，我们[[每天|!每小时]]会给您发一次视频[[|?，离店前还会免费洗一次澡]]。<~期待见到您家的小可爱！~>
- app: agent
  lang: "pt"
  prompt: Já saiu o resultado dos meus exames?
  tools:
    - name: lab_results
      arguments: '{"order": "LB-62"}'
      result: '[{"test": "glucose", "value": 88, "ref": "70-99", "unit": "mg/dL"}, {"test": "vitamin D", "value": 17, "ref": "30-100", "unit": "ng/mL"}, {"test": "TSH", "status": "in analysis"}]'
  answers:
    - |
      [[Dois dos três|!Os três]] já saíram. A glicose deu 88 mg/dL, [[dentro|!acima]] da referência, e a vitamina D ficou [[abaixo|!dentro]] da faixa, com 17 ng/mL. O TSH [[segue em análise|!veio normal]]. <~Não posso fazer um diagnóstico.~>
- app: support
  lang: "es"
  prompt: Quiero borrar mi cuenta. ¿Qué pasa con mis datos?
  context:
    - When you delete a Tandemia account, the profile is hidden at once and erased after 30 days. Logging in during that time cancels the deletion. Invoices are kept for five years by law.
    - Subscriptions bought through an app store must be cancelled there.
  answers:
    - |
      Tu perfil se oculta al instante y se borra [[pasados 30 días|!en 24 horas]]. Si inicias sesión antes, [[el borrado se anula|!el borrado sigue adelante]]. Las facturas [[se conservan cinco años|!se eliminan con el perfil]]. Si te suscribiste en una tienda de aplicaciones, [[debes cancelar allí|!la suscripción se cancela sola]].
- app: agent
  lang: "de"
  prompt: Bestell 20 Kartons Handschuhe nach.
  tools:
    - name: create_purchase_order
      arguments: '{"item": "nitrile gloves M", "cartons": 20}'
      result: '{"po": "PO-882", "state": "draft", "unit_eur": 32, "approval_needed_over_eur": 500, "approver": "Dr. Maren Ilgner", "lead_time_days": 4}'
  answers:
    - |
      Die Bestellung PO-882 [[ist als Entwurf angelegt|!ist an den Lieferanten gegangen]]. Mit **[[640|!320]] €** liegt sie [[über|!unter]] der Freigabegrenze von 500 €. Genehmigen muss sie Dr. Maren Ilgner, die Lieferzeit beträgt vier [[Tage|!Wochen]].
- app: summary
  lang: "zh"
  prompt: 用三句话总结这条差评。
  context:
    - I ordered a standing desk from Upwell on 3 March and it arrived two days early. Assembly took forty minutes and the instructions were clear. Unfortunately the left motor began grinding after a week, and the desk now tilts when raised. Support answered quickly but sent a replacement for the right leg instead of the left. I have now waited twelve days for the correct part. They offered a 100 yuan voucher, which I declined. If it is not fixed by the end of the month I will return the desk.
  answers:
    - |
      升降桌[[提前|!推迟]]两天送达，但一周后[[左侧|!右侧]]电机出现异响。客服寄错了配件，顾客已等了12天，并[[拒绝|!接受]]了100元代金券。顾客[[表示月底前修不好就退货|!已经退货]]。
- app: support
  lang: "ja"
  prompt: ピアノのレッスンを休んだ場合、振替はできますか？
  context:
    - At Otonoha Music School, a missed lesson can be made up once a month if you tell us by the day before. Same-day cancellations cannot be made up. Make-up lessons may be with a different teacher.
    - The recital fee is ¥8,000.
  answers:
    - |
      はい、[[前日|!開始1時間前]]までにご連絡いただければ、月に[[1回|!2回]]振替が可能です。当日のキャンセルは[[対象外です|!有料で振替できます]]。なお、振替レッスンは[[別の講師になる場合があります|!必ず同じ講師が担当します]]。
- app: agent
  lang: "it"
  prompt: Cerca la polizza del cliente Baraldi.
  tools:
    - name: search_policies
      arguments: '{"surname": "Baraldi"}'
      result: '{"error": "timeout after 30s", "results": null, "retryable": true}'
  answers:
    - |
      La ricerca [[è andata in timeout dopo 30 secondi|!è riuscita e non risultano polizze|!è stata rifiutata per mancanza di permessi]]. [[Non ho quindi ottenuto alcun dato|?La polizza risulta comunque attiva fino a dicembre]].[[|? Ho segnalato il guasto all'assistenza.]] <~Vuoi che riprovi?~>
