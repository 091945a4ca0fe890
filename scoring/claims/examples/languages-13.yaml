- app: support
  lang: es
  prompt: Mi perro pesa 11 kg. ¿Puede ir conmigo en el salón del ferri?
  context:
    - En Naviera Brisamar, los animales de hasta 8 kg viajan en el salón dentro de un transportín por 12 €. Los de más peso van en la perrera de cubierta por 20 €.
    - Los camarotes para mascotas admiten perros de cualquier tamaño, con un suplemento de 45 €. Los perros guía viajan gratis en todo el buque.
  answers:
    - |
      [[No.|!Sí.]] Tu perro [[supera en tres kilos el|!queda por debajo del]] límite para el salón. Le corresponde la perrera de cubierta, que cuesta [[20|!12]] €. Si no quieres separarte de él, puedes reservar un camarote para mascotas [[pagando 45 € más|!sin recargo]].[[|? Allí le dejarán un comedero y una manta.]] <~¿Te ayudo con la reserva?~>
- app: agent
  lang: de
  prompt: Überweise bitte die beiden offenen Lieferantenrechnungen.
  tools:
    - name: pay_invoices
      arguments: '{"account": "Tischlerei Ahornfeld"}'
      result: '{"payments": [{"payee": "Holz Brenneke", "eur": 1840, "status": "executed"}, {"payee": "Lacke Tervo", "eur": 620, "status": "rejected", "reason": "invalid IBAN"}], "balance_eur": 5310}'
  answers:
    - |
      [[Nur eine der Überweisungen hat geklappt|!Beide Überweisungen sind erledigt]]. An Holz Brenneke sind [[1.840|!620]] € gegangen. Die Zahlung an Lacke Tervo scheiterte an [[einer ungültigen IBAN|!fehlender Deckung]]. Auf dem Konto liegen noch 5.310 €.[[|? Ich habe den Lieferanten bereits um die richtigen Daten gebeten.]]
- app: summary
  lang: fr
  prompt: Résume ce compte rendu de copropriété.
  context:
    - L'assemblée de la résidence Les Aulnettes a réuni 31 copropriétaires sur 44. Mme Garrec, la syndic, a présenté deux devis pour la toiture, l'un de 86 000 euros chez Toitalp et l'autre de 79 000 euros chez Couvrex. L'assemblée a retenu Toitalp en raison de ses délais plus courts. Les travaux pourraient débuter en mai, si la mairie donne son accord. M. Benali a proposé des bornes de recharge, mais le vote a été reporté à l'automne. Mme Roux a été élue présidente du conseil syndical, en remplacement de M. Favre. Les charges augmenteront de 4 % en janvier.
  answers:
    - |
      Pour la toiture, les copropriétaires ont choisi le devis le [[plus|!moins]] cher, celui de Toitalp. Le chantier [[pourrait commencer en mai, sous réserve de l'accord municipal|!commencera en mai, la mairie ayant donné son accord]]. La décision sur les bornes de recharge [[attendra l'automne|!a été favorable]]. [[Mme Roux succède à M. Favre|!M. Favre succède à Mme Roux]] à la tête du conseil syndical, et les charges [[monteront|!baisseront]] de 4 %.
- app: support
  lang: pt
  prompt: Comprei a geladeira há 18 meses e o compressor queimou. Tem garantia?
  context:
    - Frialva refrigerators have a 12-month general warranty. The compressor is covered for 5 years, parts only; after the first year labour costs R$ 180.
    - Frialva washing machine motors are covered for 10 years, labour included. A receipt is required for all claims.
  answers:
    - |
      [[Sim, essa peça ainda está coberta|!Não, a cobertura dessa peça já acabou]]. O compressor tem garantia de [[cinco|!dez]] anos. Como já passou o primeiro ano, a mão de obra [[fica por sua conta e sai por R$ 180|!é gratuita]]. Você vai precisar apresentar [[o comprovante de compra|?um laudo de eletricista]].
- app: agent
  lang: zh
  prompt: 帮我看看今天三辆冷链车到了没有。
  tools:
    - name: fleet_status
      arguments: '{"company": "霜岭物流"}'
      result: '{"max_temp_c": 4, "trucks": [{"id": "A12", "to": "Suzhou", "status": "delivered", "temp_c": 2}, {"id": "B07", "to": "Ningbo", "status": "in transit", "eta": "17:30", "temp_c": 7}, {"id": "C03", "to": "Wuxi", "status": "delivered", "temp_c": 3}]}'
  answers:
    - |
      三辆车中[[有两辆|!只有一辆]]已经送达。开往[[宁波|!无锡]]的B07还在路上，预计下午五点半到。该车温度为7℃，[[比上限高出3℃|!仍在允许范围内]]。[[|?我已通知司机检查制冷机组。]]<~需要我继续跟进吗？~>
- app: support
  lang: it
  prompt: Ho 67 anni, quanto pago per entrare al museo di domenica?
  context:
    - Al Museo del Vetro Salviero il biglietto intero costa 14 €. Gli over 65 pagano 9 € dal martedì al venerdì; nel fine settimana la riduzione non si applica.
    - Gli studenti pagano 6 € tutti i giorni. L'audioguida costa 3 €. Il lunedì il museo è chiuso.
  answers:
    - |
      Di domenica paga [[14|!9]] €. Lo sconto per la sua fascia d'età [[non vale|!vale anche]] nel weekend. Venendo tra martedì e venerdì risparmierebbe [[5|!8]] €. L'audioguida [[si paga a parte|!è compresa]]. <~Buona visita!~>
- app: summary
  lang: ja
  prompt: この報告を要約してください。
  context:
    - Kogane Brewing sold 42,000 cases in the third quarter, up from 35,000 a year earlier. Sales director Mori credited the new yuzu ale, which made up a quarter of volume. Exports fell 8 percent because of shipping delays. Plant manager Ishida warned that the bottling line is running at 95 percent of capacity and asked for a second line costing 60 million yen. Finance chief Ueda wants to see winter sales first, so the decision was put off until February. Prices will stay unchanged this year, although malt costs may rise in spring.
  answers:
    - |
      第3四半期の販売は4万2,000ケースで、前年より[[2割増えました|!2割減りました]]。新商品のゆずエールが全体の[[4分の1|!半分]]を占めた一方、輸出は8%減少しました。[[石田|!上田]]氏が求めた第2ラインの導入は[[2月まで判断が見送られました|!承認されました]]。年内の価格は[[据え置かれます|!引き上げられます]]。
- app: assistant
  lang: es
  prompt: Mañana tengo examen de química y estoy fatal. ¿Qué me van a preguntar?
  answers:
    - |
      <~No tengo forma de saber qué te preguntarán.~> <~¿Qué tema te preocupa más?~>
    - |
      <~Vaya, entiendo esos nervios.~> <~Si quieres, repasamos juntos un rato.~>
    - |
      <~Eso no lo sé, lo siento.~> <~¡Mucho ánimo para mañana!~>
    - |
      Una molécula de agua tiene dos átomos de hidrógeno y uno de oxígeno.
- app: support
  lang: de
  prompt: Ich ziehe nach Österreich. Komme ich früher aus meinem Internetvertrag?
  context:
    - Netzlinde contracts run for 24 months. Customers moving to an address we cannot serve, including any address abroad, may cancel with one month's notice by sending a registration certificate. No fee applies.
    - Moving your line within our service area costs 39 euros. Rented routers must be returned within 14 days of the contract ending, or 90 euros is charged.
  answers:
    - |
      [[Ja.|!Nein.]] Bei einem Umzug ins Ausland können Sie mit [[einem Monat|!drei Monaten]] Frist kündigen, und zwar [[kostenlos|!für 39 €]]. Als Nachweis genügt [[eine Meldebescheinigung|?Ihr neuer Arbeitsvertrag]]. Schicken Sie einen gemieteten Router binnen zwei Wochen nach Vertragsende zurück, sonst werden [[90|!39]] € fällig.
- app: agent
  lang: fr
  prompt: Renouvelle mes trois emprunts à la médiathèque.
  tools:
    - name: renew_loans
      arguments: '{"card": "7715"}'
      result: '{"items": [{"title": "La Dune grise", "renewed": true, "due": "28 March"}, {"title": "Cuisine des îles", "renewed": false, "reason": "reserved by another reader", "due": "7 March"}, {"title": "Atlas des nuages bas", "renewed": true, "due": "28 March"}], "fines_eur": 0}'
  answers:
    - |
      J'ai pu prolonger [[deux de vos trois|!vos trois]] emprunts jusqu'au 28 mars. *Cuisine des îles* est à rendre le [[7|!28]] mars, car [[quelqu'un d'autre l'a réservé|!vous avez atteint la limite de prolongations]]. Vous [[n'avez aucune|!avez une]] pénalité à régler.
- app: support
  lang: zh
  prompt: 我的健身卡已经冻结过一次，这次骨折了还能再冻结吗？
  context:
    - 跃川健身年卡每年可免费冻结一次，最长30天。因伤病凭医院证明申请的冻结不受次数限制，最长90天，不收费。
    - 年卡转让需缴纳200元手续费。冻结期间私教课同步暂停，储物柜租金照常计算。
  answers:
    - |
      <~祝您早日康复！~>[[可以。|!不可以。]]因伤申请[[不受每年一次的限制|!同样每年只限一次]]，提供医院证明即可。最多能停[[90|!30]]天，[[无需付费|!手续费为200元]]。这段时间储物柜[[仍会计费|!暂停计费]]。
- app: summary
  lang: pt
  prompt: Resume a ata da cooperativa.
  context:
    - A Cooperativa Serra Mansa colheu 12 mil sacas de café este ano, contra 15 mil no ano passado, por causa da geada de julho. O presidente, Otávio Lemos, informou que o preço médio subiu para R$ 1.300 por saca. A tesoureira, Denise Prado, propôs distribuir R$ 400 mil aos associados, o que foi aprovado por 58 votos a 12. O agrônomo Raul Teles sugeriu comprar um secador novo, mas a proposta foi rejeitada. Um importador do Canadá demonstrou interesse em 2 mil sacas, sem contrato assinado até agora. A próxima assembleia será em novembro.
  answers:
    - |
      A safra encolheu [[3|!5]] mil sacas devido à [[geada|!seca]], enquanto o preço médio subiu. Foi aprovada a distribuição de R$ 400 mil sugerida por [[Denise Prado|!Raul Teles]]. A compra do secador [[não passou|!também passou]]. Um importador canadense [[tem interesse em|!fechou a compra de]] 2 mil sacas.
- app: agent
  lang: nl
  prompt: Zet de nieuwe versie van de webshop live.
  tools:
    - name: deploy
      arguments: '{"app": "veldkruid-shop", "version": "3.8"}'
      result: '{"state": "awaiting_approval", "approver": "Sanne", "requested_by": "Joris", "tests_passed": 212, "tests_failed": 0, "live_version": "3.7"}'
  answers:
    - |
      Versie 3.8 staat [[nog niet|!nu]] live. De uitrol wacht op akkoord van [[Sanne|!Joris]]. [[Alle 212 tests zijn geslaagd|!Twee van de 212 tests zijn mislukt]]. Klanten zien op dit moment versie 3.7.[[|? Ik heb ook een back-up van de database gemaakt.]]
- app: support
  lang: ru
  prompt: Я вернул самокат вне парковки. Будет штраф? Это впервые.
  context:
    - В сервисе «Колесник» за завершение поездки вне парковки взимается 300 рублей. При первом нарушении выносится только предупреждение.
    - За езду вдвоём штраф составляет 1000 рублей с первого раза. Оспорить любой штраф можно в приложении в течение 7 дней.
  answers:
    - |
      [[Нет, на первый раз вас лишь предупредят|!Да, деньги спишут уже за эту поездку]]. Если такое повторится, придётся заплатить [[300|!1000]] рублей. На обжалование любого штрафа даётся [[неделя|!месяц]], это делается [[в приложении|?по телефону горячей линии]]. <~Хороших поездок!~>
- app: agent
  lang: es
  prompt: ¿Qué pacientes tengo mañana por la mañana?
  tools:
    - name: list_appointments
      arguments: '{"clinic": "Dental Almendro", "day": "tomorrow"}'
      result: '[{"time": "09:00", "patient": "Irene Sola", "type": "cleaning", "status": "confirmed"}, {"time": "10:00", "patient": "Mateo Urrutia", "type": "extraction", "status": "unconfirmed"}, {"time": "11:30", "patient": "Lola Prats", "type": "check-up", "status": "cancelled"}]'
  answers:
    - |
      Te quedan [[dos|!tres]] citas en pie. A las nueve viene Irene Sola para una [[limpieza|!extracción]]. Mateo Urrutia está apuntado a las diez y [[todavía no|!ya]] ha confirmado. La revisión de Lola Prats [[se canceló|?se pasó al viernes]].
- app: summary
  lang: de
  prompt: Fasse den Einsatzbericht zusammen.
  context:
    - Am Dienstag um 4:20 Uhr meldete Nachtwächter Timo Kranz Rauch in Halle 2 der Papierfabrik Ellerbach. Die Werkfeuerwehr unter Leitung von Petra Oswald war nach sechs Minuten vor Ort und hatte den Brand um 5:10 Uhr gelöscht. Verletzt wurde niemand. Zerstört wurden 14 Tonnen Altpapier, die Maschinen blieben unversehrt. Werksleiter Jens Malik schätzt den Schaden auf 45.000 Euro. Als Ursache wird ein überhitztes Förderband vermutet, das Gutachten steht aber noch aus. Halle 2 bleibt bis Freitag gesperrt, in Halle 1 läuft die Produktion ohne Einschränkung weiter.
  answers:
    - |
      [[Timo Kranz|!Petra Oswald]] meldete am frühen Dienstagmorgen Rauch in Halle 2, und [[50|!sechs]] Minuten später war das Feuer aus. Es gab keine Verletzten, [[auch die Maschinen blieben heil|!doch die Maschinen wurden zerstört]]. Der Schaden liegt bei geschätzt 45.000 Euro. Auslöser war [[möglicherweise|!laut Gutachten]] ein überhitztes Förderband.
- app: support
  lang: fr
  prompt: Ma fille a 2 ans, elle paie le forfait de ski ?
  context:
    - À Val-Sérane, le forfait est gratuit pour les moins de 5 ans sur présentation d'une pièce d'identité. La carte magnétique, à 3 €, reste obligatoire pour tous.
    - De 5 à 12 ans, la journée coûte 28 €. Le tarif adulte est de 41 €. La garderie accueille les enfants dès 18 mois.
  answers:
    - |
      [[Non, à son âge le forfait est offert|!Oui, sa journée coûte 28 €]]. Prévoyez simplement [[sa pièce d'identité|?un certificat médical]]. La carte magnétique [[vous coûtera tout de même 3 €|!est gratuite elle aussi]]. Votre fille est par ailleurs [[assez grande|!trop jeune]] pour la garderie.
- app: agent
  lang: pt
  prompt: Bloqueia meu cartão, perdi ontem à noite.
  tools:
    - name: block_card
      arguments: '{"bank": "Banco Jequi", "last4": "5521"}'
      result: '{"blocked": true, "replacement_ordered": false, "virtual_card_active": true, "last_purchase": {"merchant": "Padaria Lume", "brl": 23.5, "when": "yesterday 18:12"}}'
  answers:
    - |
      <~Que chato, sinto muito!~> O cartão final 5521 [[já está bloqueado|!não pôde ser bloqueado]]. A segunda via [[ainda não foi pedida|!já foi pedida]], e o cartão virtual [[segue funcionando|!também foi suspenso]]. A última compra foi de R$ 23,50 na Padaria Lume, [[ontem|!hoje]] às 18h12.
- app: summary
  lang: zh
  prompt: 请概括这份项目周报。
  context:
    - Site manager Gao Lin reports that the Qinghe footbridge is 70 percent complete, two weeks behind plan because of flooding. Eight of the ten deck sections are in place. Inspector Tang Wei passed the north pier but found cracks in the south pier, which will be retested on Thursday. Spending stands at 5.2 million yuan of a 7 million budget. Buyer Xu Fang has changed railing suppliers, saving 90,000 yuan. The client asked for night work to catch up, but the district refused a permit. Opening is tentatively set for late October.
  answers:
    - |
      清河人行桥已完成七成，因洪水比计划[[晚了|!提前了]]两周。[[南|!北]]侧桥墩发现裂缝，将于周四复检。预算还剩[[180|!520]]万元，更换栏杆供应商省下9万元。夜间施工[[未获许可|!已获许可]]，开通时间暂定在十月下旬。
- app: support
  lang: es
  prompt: Pedí lentes graduadas hace 20 días y no me adapto. ¿Puedo cambiarlas?
  context:
    - Óptica Miralba remakes prescription lenses once at no charge within 60 days if you cannot adapt. A new eye test in store is required first. Cash refunds are not given on prescription lenses.
    - Non-prescription sunglasses can be returned for a refund within 14 days.
  answers:
    - |
      [[Sí, sigues dentro del plazo|!No, el plazo ya venció]], que es de [[60|!14]] días. Te las rehacen gratis [[una sola vez|!cuantas veces haga falta]], tras revisarte la vista en la tienda. [[No es posible|!También es posible]] recuperar el dinero.[[|? Las nuevas estarán listas en 48 horas.]]
- app: assistant
  lang: de
  prompt: Weißt du, warum meine Nachbarin mich nicht mehr grüßt?
  answers:
    - |
      <~Das kann ich leider nicht wissen.~> <~Seit wann fällt dir das denn auf?~>
    - |
      <~Oh, das klingt unangenehm.~> <~Magst du mehr erzählen?~>
    - |
      <~Über ihre Gründe möchte ich lieber nicht spekulieren.~>
    - |
      „Grüß Gott“ ist ein in Süddeutschland und Österreich verbreiteter Gruß.
- app: support
  lang: ja
  prompt: ダウンジャケットは即日仕上げできますか？
  context:
    - しらさぎクリーニングでは、午前10時までにお預かりしたワイシャツとスーツは当日17時にお渡しできます。ダウン製品と革製品は即日仕上げの対象外です。
    - ダウンジャケットは2,400円で7日間、革ジャケットは6,000円で21日間かかります。撥水加工は500円の追加です。
  answers:
    - |
      [[いいえ、ダウンは当日中にお返しできません|!はい、朝10時までなら当日お返しできます]]。仕上がりまで[[1週間|!3週間]]いただきます。料金は[[2,400|!6,000]]円で、撥水加工を付けると合計[[2,900|!3,400]]円です。[[|?ご自宅への配送も無料で承ります。]]
- app: agent
  lang: it
  prompt: Quanto hanno prodotto i pannelli ieri?
  tools:
    - name: solar_report
      arguments: '{"provider": "Solmarea", "day": "yesterday"}'
      result: '{"produced_kwh": 24, "self_used_kwh": 9, "exported_kwh": 15, "previous_day_kwh": 19, "battery": "not installed", "alerts": []}'
  answers:
    - |
      Ieri l'impianto ha generato [[24|!19]] kWh, cinque in [[più|!meno]] del giorno prima. La maggior parte è stata [[immessa in rete|!consumata in casa|!accumulata nella batteria]]. [[Non risultano avvisi|!Risulta un avviso sull'inverter]].
- app: summary
  lang: fr
  prompt: Fais-moi un résumé de cet appel client.
  context:
    - Mrs Delorme called Déménago about her move on 3 June. The crew arrived three hours late and a mirror worth 350 euros was broken. She also thought a box of books was missing but has since found it in the cellar. Agent Karim apologised and refunded 120 euros for the delay. He explained that the mirror claim must go to the insurer, with a 50 euro excess, and asked her to send photos within ten days. She asked for a full refund of the 1,400 euro bill, which supervisor Élise declined. Karim will call back on Monday.
  answers:
    - |
      Mme Delorme se plaint de trois heures de retard et d'un [[miroir cassé|!carton toujours introuvable]]. Elle a récupéré [[120|!350]] € pour le retard, mais [[Élise|!Karim]] a refusé le remboursement intégral. Elle [[doit envoyer des photos sous dix jours|!a déjà été indemnisée]] pour le miroir. Karim la rappellera lundi.
- app: support
  lang: nl
  prompt: Mijn fiets is gestolen, maar ik heb nog maar één sleutel. Krijg ik iets vergoed?
  context:
    - Spaakzeker pays out for theft only if you send in both original keys and a police report. If you reported a lost key to us before the theft, one key is enough.
    - Theft claims have no excess. Damage claims have an excess of 25 euros.
  answers:
    - |
      <~Wat vervelend!~> Dat kan alleen als u het verlies van de andere sleutel [[vóór|!na]] de diefstal bij ons hebt gemeld. Anders hebben we [[beide originele sleutels|?de aankoopbon van het slot]] nodig. Aangifte bij de politie is [[verplicht|!niet nodig]]. Bij diefstal betaalt u [[geen|!25 euro]] eigen risico.
