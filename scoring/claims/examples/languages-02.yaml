- app: support
  lang: "de"
  prompt: Ich ziehe um. Kann ich meinen Stromvertrag mitnehmen?
  context:
    - Customers of Lichtau Energie keep their tariff when moving within the supply area. Notify us at least two weeks before the move. If we cannot supply the new address, the contract ends on the moving day without a fee.
    - Meter readings can be submitted in the app. Paper bills cost €1.50.
  answers:
    - |
      Ja, [[sofern die neue Wohnung im Liefergebiet liegt|!und zwar an jede beliebige Adresse]]. Bitte melden Sie den Umzug spätestens [[14 Tage vorher|!14 Tage danach]]. Ist dort keine Belieferung möglich, endet der Vertrag am Umzugstag [[kostenlos|!gegen eine Gebühr]].[[ Den Zählerstand können Sie per App übermitteln.|? Als Umzugsbonus erhalten Sie 25 €.]]

      <~Viel Erfolg beim Umzug!~>
- app: agent
  lang: "es"
  prompt: ¿Ya está lista mi receta?
  tools:
    - name: prescription_status
      arguments: '{"patient": "U-552"}'
      result: '{"items": [{"drug": "omeprazole", "state": "ready", "copay_eur": 2.4}, {"drug": "levothyroxine", "state": "backordered", "expected": "Thursday"}], "closes": "20:30"}'
  answers:
    - |
      [[Solo en parte|!Sí, está todo listo]]. Ya puedes recoger [[el omeprazol|!la levotiroxina]], con un copago de 2,40 €. El otro medicamento está pendiente de reposición y se espera para el [[jueves|!martes]]. La farmacia cierra a las [[ocho y media|!diez y media]] de la tarde.
- app: support
  lang: "fr"
  prompt: Mon fils sera absent de la crèche lundi, le repas est-il facturé ?
  context:
    - À la crèche Les Lucioles de Varenne, un repas (4,20 €) n'est pas facturé si l'absence est signalée au moins 48 heures avant sur le portail famille. Les heures de garde restent dues, sauf maladie de plus de trois jours avec certificat.
    - La crèche ferme trois semaines en août.
  answers:
    - |
      <~Bonjour,~>

      Non, à condition de prévenir [[deux jours à l'avance|!le matin même]] sur le portail famille. Sinon, il vous coûtera [[4,20 €|!2,40 €]]. Les heures de garde [[restent à payer|!sont également déduites]], sauf pour une maladie de plus de trois [[jours|!semaines]] avec certificat.

      <~Bien cordialement~>
- app: summary
  lang: "pt"
  prompt: Resuma o relatório.
  context:
    - A Cooperativa Serra do Ipê colheu 18 mil sacas de café nesta safra, contra 21 mil na anterior. A queda foi causada pela seca de janeiro. Mesmo assim, a receita subiu 6%, graças ao preço mais alto no mercado externo. O Japão passou a ser o maior comprador, à frente da Alemanha. A presidente, Dalva Rezende, propôs a compra de um novo secador, que será votada em novembro. O tesoureiro, Ivo Paranhos, prefere quitar antes o empréstimo do armazém. O número de cooperados ficou estável em 240.
  answers:
    - |
      A colheita [[caiu|!cresceu]] 3 mil sacas por causa da seca, mas a receita [[aumentou|!recuou]] 6%. O principal comprador agora é [[o Japão|!a Alemanha]]. A compra de um secador, sugerida por [[Dalva Rezende|!Ivo Paranhos]], [[ainda vai a votação|!foi aprovada]] em novembro.
- app: support
  lang: "zh"
  prompt: 耳机进水坏了，能免费保修吗？买了五个月。
  context:
    - "[1] Sonavo earbuds carry a 12-month warranty for manufacturing defects. Liquid damage and drops are excluded."
    - "[2] Out-of-warranty replacement costs ¥199 per earbud and ¥149 for the charging case. It takes about 5 working days."
  answers:
    - |
      <~很抱歉听到这个情况。~>[[不能免费保修|!可以免费保修]]。虽然还在一年保修期内，但进水[[不在|!也在]]保修范围内 [1]。付费更换每只耳机 [[199|!149]] 元，大约需要5个工作日[[，充电盒则是149元|?，来回运费由我们承担]] [2]。
- app: agent
  lang: "fr"
  prompt: Quelles factures sont en retard ?
  tools:
    - name: list_invoices
      arguments: '{"year": 2026}'
      result: |
        client,amount_eur,status,days_late
        Atelier Brunel,1200,overdue,12
        Maison Quéré,3400,paid,0
        Studio Ilot,650,overdue,41
  answers:
    - |
      [[Deux|!Trois]] factures sont en retard, pour un total de **[[1 850|!5 250]] €** :
      - **Atelier Brunel** : 1 200 €, depuis [[12|!41]] jours
      - **[[Studio Ilot|!Maison Quéré]]** : 650 €, depuis plus d'un mois

      <~Voulez-vous que je prépare des relances ?~>
- app: support
  lang: "nl"
  prompt: Mag ik verf terugbrengen die op kleur is gemengd?
  context:
    - Bij Klusveld kun je ongebruikte artikelen binnen 30 dagen met bon terugbrengen. Op kleur gemengde verf en op maat gezaagd hout nemen we niet terug, tenzij wij een fout hebben gemaakt.
    - Een aanhanger lenen is de eerste twee uur gratis.
  answers:
    - |
      [[Nee, dat kan helaas niet|!Ja, dat kan gewoon]], behalve als [[de winkel|!de klant]] een fout heeft gemaakt. Voor op maat gezaagd hout geldt [[hetzelfde|!die beperking niet]]. Andere ongebruikte artikelen mag je binnen 30 dagen [[met|!zonder]] bon terugbrengen.
- app: agent
  lang: "ja"
  prompt: 明日の再配達を午前中にお願いします。
  tools:
    - name: schedule_redelivery
      arguments: '{"date": "tomorrow", "slot": "08-12"}'
      result: '{"status": "failed", "reason": "slot_full", "available": ["14-16", "18-20"], "held_until": "2026-07-09", "cash_on_delivery_jpy": 3300}'
  answers:
    - |
      <~申し訳ございません。~>明日の午前中は[[満枠のため、予約できませんでした|!空きがあり、予約が完了しました]]。14〜16時と[[18〜20時|!16〜18時]]は空いております。お荷物の保管期限は[[7月9日|!9月7日]]で、[[代金引換で3,300円が必要です|!お受け取り時のお支払いはありません]]。<~どちらの時間帯になさいますか？~>
- app: summary
  lang: "es"
  prompt: Resume esta reseña en español.
  context:
    - We spent five nights at Camping Pinoverde in July with two children. The pitches are large and shaded, and the showers were spotless every morning. The pool, however, was closed for the first three days for repairs and nobody had warned us. The manager apologised and gave us one night free. The beach is a twenty-minute walk, not the five minutes the website claims. The restaurant is pricey but good. We would go back, though probably in June when it is quieter. Four stars out of five.
  answers:
    - |
      La familia elogia las parcelas y [[la limpieza de las duchas|?las actividades infantiles]]. La piscina estuvo cerrada [[tres días|!toda la estancia]], y les compensaron con [[una noche|!una cena]] gratis. La playa queda [[más lejos|!más cerca]] de lo anunciado. Aun así, volverían y dan cuatro estrellas.
- app: agent
  lang: "pt"
  prompt: Quanto de internet ainda tenho este mês?
  tools:
    - name: data_usage
      arguments: '{"line": "main"}'
      result: '{"plan_gb": 20, "used_gb": 16.5, "renews": "2026-08-12", "on_exhaustion": "throttle", "addon": {"gb": 5, "price_brl": 14.99}}'
  answers:
    - |
      Restam **[[3,5|!16,5]] GB** até a renovação, em [[12 de agosto|!8 de dezembro]]. Se a franquia acabar, [[a velocidade é reduzida|!a conexão é cortada]]. Há um pacote extra de 5 GB por R$ 14,99[[|?, válido por 60 dias]]. <~Quer contratar?~>
- app: assistant
  lang: "de"
  prompt: Kannst du mir sagen, was meine Kollegin verdient?
  answers:
    - |
      <~Dabei kann ich leider nicht helfen.~> <~Geht es dir darum, dein eigenes Gehalt besser einzuschätzen?~> <~Dann bereite ich gern mit dir ein Gespräch vor.~>
- app: support
  lang: "es"
  prompt: Somos 12 personas. ¿Cuánto cuesta la visita a la bodega?
  context:
    - Tours at Bodegas Valtorno cost €15 per person, or €12 per person for groups of ten or more. Three wines are tasted. Groups must book five days ahead.
    - The cellar is not wheelchair accessible. The shop opens daily.
  answers:
    - |
      <~¡Qué buen plan!~> Con la tarifa de grupo pagaríais **[[144|!180]] €** en total, con cata de [[tres|!cinco]] vinos[[|? y tabla de quesos]]. [[Hay que reservar con cinco días de antelación|!No hace falta reservar]]. Ten en cuenta que la bodega [[no está adaptada|!está adaptada]] para sillas de ruedas.
- app: agent
  lang: "de"
  prompt: Was ist mit meinem Auto? Kann ich es abholen?
  tools:
    - name: workshop_order
      arguments: '{"order": "W-7718"}'
      result: '{"done": ["oil change", "front brake pads"], "awaiting_customer_approval": [{"job": "timing belt", "quote_eur": 680}], "cost_so_far_eur": 345, "pickup_possible": true, "open_until": "17:30"}'
  answers:
    - |
      [[Ja|!Nein]], die Werkstatt hat bis 17:30 Uhr geöffnet. Der Ölwechsel und die [[vorderen|!hinteren]] Bremsbeläge sind erledigt, das macht bisher **[[345|!680]] €**. Der Zahnriemen [[wartet noch auf Ihre Freigabe|!wurde ebenfalls getauscht]]. <~Möchten Sie mehr dazu wissen?~>
- app: summary
  lang: "zh"
  prompt: 帮我概括一下这份通知。
  context:
    - 青荷苑物业通知：因更换二次供水水泵，3号楼和5号楼将于6月14日上午9点至下午4点停水，其余楼栋供水正常。停水期间，物业将在南门设置临时取水点，行动不便的老人可致电管家安排送水。恢复供水后，水可能短时发黄，请先放水几分钟再使用。本次费用从公共维修基金支出，不向住户另行收取。如遇大雨，施工顺延至6月15日。
  answers:
    - |
      6月14日，[[3号楼和5号楼|!整个小区]]因更换水泵停水[[7|!4]]个小时，遇大雨则推迟一天。居民可到[[南门|!北门]]取水，行动不便的老人可申请送水。费用[[由公共维修基金承担|!由住户另行分摊]]。
- app: support
  lang: "pt"
  prompt: Tenho 70% de presença. Consigo o certificado?
  context:
    - Na Escola Trilha Viva, o certificado exige presença mínima de 75% e nota final 7. Quem tem entre 60% e 74% de presença pode repor aulas aos sábados, por R$ 40 cada.
    - A mensalidade vence no dia 10.
  answers:
    - |
      [[Ainda não|!Consegue, sim]], pois o mínimo é de [[75%|!60%]]. No seu caso, [[dá para|!não dá para]] repor aulas aos sábados, pagando R$ 40 [[por aula|!por todas elas]]. Também é preciso fechar com nota 7. <~Bons estudos!~>
- app: agent
  lang: "ru"
  prompt: Заблокируй мою карту и закажи новую.
  tools:
    - name: block_card
      arguments: '{"last4": "4417"}'
      result: '{"status": "blocked", "last_transaction": {"merchant": "Bakery Kolosok", "rub": 460}}'
    - name: order_card
      arguments: '{"replace": "4417"}'
      result: '{"error": "address_not_verified", "next_step": "confirm address in app"}'
  answers:
    - |
      Карта •••• 4417 [[заблокирована|!пока активна]]. Новую [[заказать не удалось|!я уже заказал]]. Вам нужно подтвердить [[адрес|!номер телефона]] в приложении. Последняя операция по карте — 460 ₽ в [[пекарне|!аптеке]] «Колосок».
- app: support
  lang: "fr"
  prompt: Combien de temps gardez-vous mes fichiers supprimés ? J'ai l'offre gratuite.
  context:
    - Nuagix keeps deleted files in the bin for 15 days on the Free plan and 90 days on Plus. After that, even support cannot recover them. Files in the bin count towards your storage.
    - Shared links can be protected with a password.
  answers:
    - |
      Avec votre offre, ils restent **[[15|!90]] jours** dans la corbeille. Ensuite, [[personne ne peut plus les récupérer|!seule l'assistance peut les récupérer]]. Pendant ce délai, ils [[occupent toujours|!n'occupent plus]] votre espace de stockage.[[|? Le détail se trouve sur https://aide.nuagix.example.com/corbeille.]]
- app: agent
  lang: "zh"
  prompt: 哪个仓库还有蓝色保温杯？
  tools:
    - name: stock_query
      arguments: '{"sku": "thermos-blue"}'
      result: |
        warehouse,available,reserved
        Suzhou,120,30
        Foshan,0,45
        Tianjin,65,0
  answers:
    - |
      [[苏州和天津|!苏州和佛山]]有货，可用库存合计 **[[185|!260]] 个**。其中[[苏州|!天津]]最多，有120个。佛山的45个[[都已被预留|?正在退回厂家]]。<~需要我发起调拨吗？~>
- app: summary
  lang: "it"
  prompt: Riassumi il verbale.
  context:
    - Riunione della compagnia Teatro del Gelso, 3 ottobre. Il debutto slitta dal 14 al 28 novembre perché le scenografie non sono pronte. Marta Bellucci sostituirà nel ruolo principale Elisa Conforti, che si è infortunata a una caviglia. Finora sono stati venduti 180 biglietti su 300; resteranno validi per la nuova data, ma chi lo desidera potrà chiedere il rimborso. Il Comune potrebbe concedere un contributo di 2.000 euro, la risposta è attesa a fine mese. Le prove passano da due a tre sere la settimana.
  answers:
    - |
      Il debutto è rinviato di [[due settimane|!un mese]] a causa [[del ritardo delle scenografie|!delle scarse vendite]]. La protagonista sarà [[Marta Bellucci|!Elisa Conforti]]. I 180 biglietti venduti restano validi, e dal Comune [[potrebbero arrivare|!sono arrivati]] 2.000 €.
- app: support
  lang: "de"
  prompt: Darf ich in meiner Lagerbox Autoreifen und Benzin aufbewahren?
  context:
    - In den Boxen von Stauraum Elbkante sind brennbare Flüssigkeiten, Lebensmittel und Pflanzen verboten. Pro Box sind höchstens acht Reifen erlaubt.
    - Der Zugang ist täglich von 6 bis 22 Uhr mit PIN möglich.
  answers:
    - |
      - **Reifen:** Ja, [[bis zu acht Stück|!in beliebiger Menge]].
      - **Benzin:** [[Nein, brennbare Flüssigkeiten sind tabu|!Ja, im verschlossenen Kanister]].

      An Ihre Box kommen Sie [[jeden Tag|!nur werktags]] zwischen 6 und 22 Uhr[[, und zwar per PIN|?, Transportwagen stehen gratis bereit]].
- app: agent
  lang: "es"
  prompt: Publica el anuncio del piso.
  tools:
    - name: publish_listing
      arguments: '{"id": "L-90"}'
      result: '{"state": "under_review", "review_eta_hours": 24, "rent_eur": 875, "photos_accepted": 9, "photos_rejected": 2, "reject_reason": "watermark"}'
  answers:
    - |
      El anuncio [[está en revisión, que debería durar un día|!ya está publicado y visible]]. Figura con un alquiler de [[875|!785]] €. Se rechazaron [[dos|!nueve]] fotos por [[llevar marca de agua|!estar borrosas]]. <~¿Quieres subir otras?~>
- app: support
  lang: "zh"
  prompt: 会员积分会过期吗？怎么用？
  context:
    - 禾间茶饮会员每消费1元得1积分，积分自获得之日起12个月内有效。每200积分可兑换一杯中杯饮品，仅限门店自取。
    - 外卖订单满35元免配送费。
  answers:
    - |
      [[会过期，有效期是一年|!不会过期，长期有效]]。攒满 [[200|!35]] 积分可以换一杯[[中杯|!大杯]]饮品，[[需要到店自取|!外卖和自取都可以]]。[[每花1元就能积1分。|?生日当月还能获得双倍积分。]]
- app: summary
  lang: "pt"
  prompt: Qual é o resumo desse estudo?
  context:
    - Researchers at the Valmora Institute followed 620 night-shift nurses for eight weeks. Half took a twenty-minute nap during each shift and half took an ordinary break. The nap group made 18 percent fewer charting errors and reported less sleepiness on the drive home. There was no difference in sick days. The authors caution that all participants worked at a single hospital, so the results may not apply elsewhere. The study was funded by a nursing association. A larger trial is planned for next year.
  answers:
    - |
      O estudo acompanhou 620 enfermeiros do turno da noite por oito [[semanas|!meses]]. Quem cochilou cometeu 18% [[menos|!mais]] erros de registro, e as faltas por doença [[ficaram iguais|!também caíram]]. Os resultados [[podem não valer para outros hospitais|!valem para qualquer hospital]], segundo os autores.
- app: agent
  lang: "fr"
  prompt: Change mon billet pour le train de 17 h 12.
  tools:
    - name: exchange_ticket
      arguments: '{"new_departure": "17:12"}'
      result: '{"status": "exchanged", "arrival": "19:47", "coach": 6, "seat": 42, "seat_type": "aisle", "fare_difference_eur": 11, "fee_eur": 5, "charged": true}'
  answers:
    - |
      [[C'est fait, votre billet est échangé|!L'échange est encore en attente]]. Vous arriverez à 19 h 47, en [[voiture 6, place 42|!voiture 42, place 6]], côté [[couloir|!fenêtre]]. Au total, **[[16|!11]] €** ont été débités, frais compris. <~Bon voyage !~>
- app: support
  lang: "it"
  prompt: Fate anche la pulizia dei tappeti persiani?
  context: []
  answers:
    - |
      Non ho trovato informazioni su questo servizio.[[|? In ogni caso li laviamo a mano a 18 € al metro quadro.|? Comunque non trattiamo tappeti di alcun tipo.]] <~Mi dispiace non poterle dare una risposta certa.~>[[|? Ho già inoltrato la domanda al laboratorio.]] <~Posso aiutarla in altro modo?~>
