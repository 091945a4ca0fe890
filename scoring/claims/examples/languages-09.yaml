- app: support
  lang: "zh"
  prompt: 打印机显示“墨粉不足”，还能继续打吗？
  context:
    - "[1] 墨川M20显示“墨粉不足”后，通常还能打印约200页；显示“更换墨粉”时则停止打印。"
    - "[2] M20使用T-20粉盒，售价169元；T-30粉盒仅适用于M30。旧粉盒可免费寄回。"
  answers:
    - |
      [[能，一般还可以打200页左右|!不能，机器会立即停止打印]] [1]。更换时请选 **[[T-20|!T-30]]** 粉盒，价格是[[169|!200]]元 [2]。用完的粉盒可以免费寄回[[|?，每个返20元优惠券]] [2]。
- app: agent
  lang: "de"
  prompt: Wie viele Stunden kann ich dem Kunden Brenner im Mai berechnen?
  tools:
    - name: time_entries
      arguments: '{"client": "Brenner", "month": "May"}'
      result: '{"rate_eur": 90, "entries": [{"task": "design", "hours": 12, "billable": true}, {"task": "workshop", "hours": 8, "billable": true}, {"task": "travel", "hours": 5, "billable": false}], "invoice_created": false}'
  answers:
    - |
      Abrechenbar sind **[[20|!25]] Stunden**. Bei deinem Satz von 90 € ergibt das [[1.800|!2.250]] €. Die fünf Stunden [[Reisezeit|!Workshop]] zählen nicht dazu. Eine Rechnung [[gibt es noch nicht|!habe ich bereits erstellt]].
- app: support
  lang: "es"
  prompt: Mi beca exige aprobar cuántos créditos para renovarla?
  context:
    - To renew a Fundación Altamar scholarship, students must pass 48 of 60 credits. Engineering students need only 39. Renewal is not automatic; apply between 1 and 31 July.
    - The grant is €3,600 a year, paid in two instalments.
  answers:
    - |
      Necesitas aprobar **[[48|!60]] créditos**, o 39 si estudias [[una ingeniería|?Medicina]]. La renovación [[hay que solicitarla en julio|!es automática]]. La ayuda es de 3.600 € [[anuales|!por semestre]], repartidos en dos pagos.
- app: summary
  lang: "pt"
  prompt: Resuma a ocorrência em poucas linhas.
  context:
    - Shopping Vale das Águas, livro de ocorrências. Às 16h20 de sábado, a senhora Neide Barros comunicou que seu neto Davi, de seis anos, havia sumido na praça de alimentação. As saídas foram monitoradas e houve aviso pelo sistema de som. Às 16h35, a vendedora Tainá encontrou o menino na livraria do segundo piso e chamou o segurança Edson, que o levou até a avó. A criança estava calma e sem ferimentos. A polícia não foi acionada. A supervisão sugeriu distribuir pulseiras de identificação nos fins de semana.
  answers:
    - |
      No sábado, Davi, de seis anos, se perdeu da [[avó|!mãe]] e foi achado [[15|!35]] minutos após o aviso dela. Quem o encontrou foi [[a vendedora Tainá|!o segurança Edson]], na livraria. Ele estava bem, e [[ninguém chamou a polícia|!a polícia acompanhou a busca]].
- app: agent
  lang: "fr"
  prompt: Mets à jour toutes les tablettes du magasin.
  tools:
    - name: push_update
      arguments: '{"group": "boutique-lille", "version": "8.3"}'
      result: '{"total": 9, "installed": 6, "deferred_low_battery": 2, "unsupported_model": 1, "auto_retry": "when charging"}'
  answers:
    - |
      La version 8.3 est installée sur [[six tablettes sur neuf|!les neuf tablettes]]. Deux appareils manquent [[de batterie|!d'espace de stockage]] ; une nouvelle tentative aura lieu [[automatiquement pendant la charge|!seulement si vous la relancez]]. Le dernier est d'un modèle non pris en charge[[|?, et j'ai commandé son remplaçant]].
- app: support
  lang: "nl"
  prompt: Mijn trein had 45 minuten vertraging. Mijn kaartje kostte € 24. Wat krijg ik terug?
  context:
    - Duinspoor refunds 50% of the fare for delays of 30 to 59 minutes and 100% from 60 minutes. Claims must be made online within three months. Announced engineering works are excluded.
    - A bicycle ticket costs €7.50.
  answers:
    - |
      Je krijgt **€ [[12|!24]]** terug, [[tenzij|!ook als]] de vertraging door aangekondigde werkzaamheden kwam. Dien je verzoek binnen drie [[maanden|!dagen]] online in. Vanaf [[een uur|!een half uur]] vertraging wordt het hele bedrag vergoed.
- app: agent
  lang: "pt"
  prompt: Emite a nota fiscal do pedido 7742.
  tools:
    - name: issue_invoice
      arguments: '{"order": 7742}'
      result: '{"status": "rejected_by_tax_authority", "message": "recipient tax ID is invalid", "customer": "Papelaria Girassol", "total_brl": 2340, "invoice_number": null}'
  answers:
    - |
      A nota [[foi rejeitada|!foi autorizada]] pelo fisco. O problema está no cadastro fiscal [[do destinatário|!do emitente]], que consta como inválido. O pedido é da Papelaria Girassol, no valor de R$ [[2.340,00|!7.742,00]].[[|? Já pedi ao cliente o número correto.]] <~Você tem o dado certo aí?~>
- app: summary
  lang: "ja"
  prompt: 次の議事録を要約してください。
  context:
    - みなと台商店街の理事会（5月8日）。夏祭りは8月2日に開催し、雨天の場合は翌日に延期する。花火は警備費の高騰により今年は見送り、代わりに灯籠流しを行う。出店料は昨年と同じ5,000円。ポスターは青果店の大西さん、警察への届け出は書店の宮本さんが担当する。市の補助金30万円は申請中で、結果は6月に出る見込み。ボランティアは40人必要だが、現在の応募は25人にとどまっている。
  answers:
    - |
      夏祭りは8月2日に開かれ、雨の場合は[[3日に延期|!中止]]されます。今年は[[花火に代えて灯籠流し|!花火と灯籠流しの両方]]を行います。市の補助金は[[結果待ち|!交付が決定済み]]で、ボランティアはあと[[15|!25]]人必要です。
- app: support
  lang: "de"
  prompt: Was darf in den Bauschuttcontainer?
  context:
    - In den Bauschuttcontainer von Mulden-Maier dürfen Ziegel, Beton, Fliesen und Keramik. Gipskarton, Holz und Dämmwolle sind ausgeschlossen. Bei Fehlbefüllung berechnen wir 95 € Sortiergebühr.
    - Die Standzeit von zehn Tagen ist im Preis enthalten. Auf öffentlichem Grund ist eine Genehmigung nötig.
  answers:
    - |
      <~Hier ein kurzer Überblick:~>
      - ✅ **Erlaubt:** Ziegel, Beton, Fliesen und [[Keramik|!Gipskarton|?Glas]]
      - ❌ **Nicht erlaubt:** Gipskarton, Dämmwolle und [[Holz|!Keramik]]

      Falsches Befüllen kostet [[95|!59]] € extra. Zehn Tage Standzeit sind [[inklusive|!gesondert zu zahlen]].
- app: agent
  lang: "es"
  prompt: ¿Qué tiempo hará mañana para salir con el velero?
  tools:
    - name: marine_forecast
      arguments: '{"port": "Cala Serena"}'
      result: '{"morning": {"wind_kn": 9, "waves_m": 0.5}, "afternoon": {"wind_kn": 27, "waves_m": 2.2}, "warning": "yellow, from 14:00", "storm_probability_pct": 40}'
  answers:
    - |
      El mar estará más tranquilo por la [[mañana|!tarde]], con 9 nudos y olas de [[medio metro|!cinco metros]]. Desde las 14:00 hay aviso [[amarillo|!rojo]], y por la tarde el viento llegará a 27 nudos. [[Podría haber|!Es seguro que habrá]] tormenta. <~¡Buena travesía!~>
- app: support
  lang: "fr"
  prompt: Je suis hôte. Quand suis-je payé pour une réservation ?
  context:
    - Gîtéo sends host payouts the day after check-in. Bank transfers then take up to three working days. For a host's first booking, the payout is held for 14 days. A 4% commission is deducted.
    - Guests pay the tourist tax at booking.
  answers:
    - |
      Le versement part le lendemain [[de l'arrivée|!du départ]] du voyageur, puis met jusqu'à trois jours ouvrés à vous parvenir. [[Pour votre toute première réservation|!Pour chaque réservation]], il est retenu deux semaines. Une commission de [[4|!14]] % est déduite.[[|? Vous pouvez aussi demander un virement instantané.]]
- app: assistant
  lang: "de"
  prompt: Guten Morgen! Na, alles fit?
  answers:
    - |
      <~Guten Morgen! ☀️~> <~Danke der Nachfrage, und selbst?~> <~Sag einfach Bescheid, womit ich dir heute helfen darf.~>
- app: summary
  lang: "es"
  prompt: Resume el aviso para los clientes.
  context:
    - Pagolumo security notice. On 4 February we learned that a supplier's mailing tool had been accessed without permission. The names and email addresses of about 26,000 customers were exposed. Passwords and card numbers are stored elsewhere and were not involved. We have seen no evidence of misuse so far, but customers may receive phishing messages. We have ended our contract with the supplier and informed the regulator. There is no need to change your password. Affected customers will be contacted by email before 10 February.
  answers:
    - |
      Un acceso indebido a la herramienta de un proveedor expuso nombres y [[correos|!contraseñas]] de unos 26.000 clientes. Las tarjetas [[no se vieron afectadas|!también se filtraron]]. [[Por ahora no hay indicios de|!Ya se ha detectado un]] uso fraudulento. Pagolumo [[ha roto con el proveedor|?ha demandado al proveedor]] y ha avisado al regulador.
- app: agent
  lang: "zh"
  prompt: 帮我叫一辆车去机场。
  tools:
    - name: request_ride
      arguments: '{"destination": "airport T2"}'
      result: '{"status": "driver_assigned", "driver": "Mr Peng", "car": "white sedan", "plate_last4": "6028", "pickup": "east gate", "eta_min": 7, "estimate_cny": 96, "tolls_included": false}'
  answers:
    - |
      车已叫好，彭师傅[[大约7分钟后到|!已经到达]]东门。车辆是[[白色|!黑色]]轿车，尾号 **[[6028|!6820]]**。预估车费96元，[[过路费另算|!已含过路费]]。<~祝您一路顺利！~>
- app: support
  lang: "pt"
  prompt: Posso trocar um livro digital que comprei ontem? Já li metade.
  context:
    - "[1] Na Livraria Sabiá, e-books são reembolsados em até 7 dias se menos de 10% do conteúdo tiver sido lido. Arquivos com defeito são substituídos a qualquer momento."
    - "[2] Livros impressos podem ser trocados em 30 dias."
  answers:
    - |
      [[Infelizmente, o reembolso não é possível|!Sim, o reembolso ainda é possível]]. Você está [[dentro|!fora]] do prazo de 7 dias, mas a leitura teria de estar abaixo de [[10%|!30%]] [1]. Se o arquivo tiver defeito, a substituição [[não tem prazo|!só vale na primeira semana]] [1].
- app: agent
  lang: "it"
  prompt: Prenota il ritiro del divano vecchio.
  tools:
    - name: bulky_pickup
      arguments: '{"item": "sofa"}'
      result: '{"confirmed": true, "date": "Wednesday 11 March", "window": "06:00-09:00", "place": "kerbside", "cost_eur": 0, "free_pickups_left_this_year": 1, "label_code": "ING-504"}'
  answers:
    - |
      Il ritiro è fissato per mercoledì 11 marzo, tra le 6 e le [[9|!11]]. Il divano [[va lasciato sul bordo della strada|!sarà prelevato in casa]], e il codice per l'etichetta è ING-504. Il servizio è gratuito e per quest'anno [[ti resta un altro ritiro|!hai esaurito i ritiri]] senza costi.[[|? Riceverai un SMS la sera prima.]]
- app: support
  lang: "es"
  prompt: ¿Me devuelven el depósito del vestido si lo entrego con una mancha?
  context:
    - En Galanía Alquiler, la limpieza y las manchas leves están incluidas. Los rotos y las quemaduras se descuentan del depósito de 100 €. El depósito se devuelve en 72 horas.
    - Cada día de retraso cuesta 15 €.
  answers:
    - |
      Sí, [[siempre que la mancha sea leve|?sea cual sea la mancha]]. Lo que se descuenta de los 100 € son [[los rotos y las quemaduras|!los gastos de limpieza]]. Recibirás el dinero en un plazo de [[tres|!quince]] días. [[Cada día de retraso supone 15 €|!Entregarlo tarde no tiene recargo]].
- app: summary
  lang: "de"
  prompt: Was steht im Gutachten? Bitte knapp.
  context:
    - Baumgutachten für den Kindergarten Sonnenhang, erstellt von Forstingenieurin Wanda Pichler. Untersucht wurden elf Bäume. Die Esche am Tor ist von einem Pilz befallen und muss innerhalb von vier Wochen gefällt werden. Bei der Linde am Sandkasten genügt es, Totholz zu entfernen. Die übrigen neun Bäume sind verkehrssicher. Bis zur Fällung ist der Nebeneingang zu benutzen. Die Kosten werden auf 2.600 Euro geschätzt und von der Gemeinde getragen. Als Ersatz wird ein Feldahorn empfohlen. Die nächste Kontrolle ist in zwei Jahren fällig.
  answers:
    - |
      Von elf Bäumen muss [[die Esche am Tor|!die Linde am Sandkasten]] binnen vier Wochen gefällt werden. [[Neun|!Alle übrigen zehn]] Bäume sind ohne weitere Maßnahmen sicher. Die geschätzten 2.600 € zahlt [[die Gemeinde|!der Kindergarten]]. Als Ersatz [[schlägt die Gutachterin einen Feldahorn vor|!wurde schon ein Feldahorn gepflanzt]].
- app: agent
  lang: "ru"
  prompt: Сколько откликов на вакансию бариста?
  tools:
    - name: vacancy_stats
      arguments: '{"vacancy": "barista"}'
      result: '{"total": 46, "new": 18, "rejected": 23, "interview": 5, "offers": 0, "next_interview": {"name": "Алина Ветрова", "time": "Friday 11:00"}}'
  answers:
    - |
      Всего **46 откликов**, из них [[18|!23]] новых. Отказ получила [[половина|!треть]] кандидатов, пятеро на этапе собеседования. Офферов [[пока нет|!уже два]]. Ближайшая встреча — с Алиной Ветровой в [[пятницу|!четверг]] в 11:00.
- app: support
  lang: "fr"
  prompt: Puis-je faire un barbecue sur mon emplacement ?
  context:
    - Au camping des Trois Pins, les barbecues à gaz et électriques sont autorisés sur les emplacements. Le charbon est réservé à l'aire commune près du lac, ouverte jusqu'à 22 h. En alerte sécheresse, seul l'électrique reste permis.
    - Le pain se commande la veille.
  answers:
    - |
      Oui, s'il fonctionne [[au gaz ou à l'électricité|!au gaz ou au charbon]]. L'aire commune, près [[du lac|!de l'accueil]], ferme à 22 h. En cas d'alerte sécheresse, [[le gaz est interdit|!le gaz reste autorisé]].[[|? Des planchas se louent 5 € la soirée.]] <~Bon séjour !~>
- app: agent
  lang: "de"
  history:
    - Ich glaube, mir wurde die Parkgebühr doppelt abgebucht.
    - Das schaue ich mir gern an. Um welchen Tag geht es?
  prompt: Um den 4. Juni.
  tools:
    - name: list_charges
      arguments: '{"date": "4 June"}'
      result: '[{"eur": 7.5, "type": "capture", "state": "settled"}, {"eur": 7.5, "type": "authorization_hold", "state": "pending", "auto_release_days": 5}]'
  answers:
    - |
      Tatsächlich abgebucht wurden die 7,50 € [[nur einmal|!zweimal]]. Der zweite Posten ist [[eine Vormerkung|!eine Mahngebühr]]. Er wird nach fünf Tagen [[von selbst|!nur auf Antrag]] freigegeben.[[|? Zur Entschädigung habe ich Ihnen eine Freistunde gutgeschrieben.]] <~Entschuldigen Sie die Verwirrung!~>
- app: summary
  lang: "zh"
  prompt: 这封邮件的重点是什么？
  context:
    - Dear Ms Fang, thank you for the ceramic mug samples. We approve the white and the green glaze, but the blue is darker than our reference and needs another trial. We would like to increase the order from 6,000 to 8,000 pieces if you can hold the price at 1.80 dollars each. Shipment should leave Xiamen by 15 September by sea. Please use paper packaging instead of foam. We will pay the 30 percent deposit once the blue sample is approved. Kind regards, Oliver Strand, Hearth and Willow.
  answers:
    - |
      客户认可了白色和绿色样品，蓝色因[[偏深|!偏浅]]需要重新打样。[[如果单价保持1.80美元，|!无论单价是否调整，]]订单将增至8,000件。货物须在9月15日前从厦门[[海运|!空运]]发出，并改用纸质包装。三成定金[[要等蓝色样品通过后再付|!已经支付]]。
- app: support
  lang: "it"
  prompt: Posso pagare la mensa con i buoni pasto anche il sabato?
  context:
    - Pastoplus vouchers can be used any day of the week, up to eight per transaction. They give no change and cannot be used for alcohol. Vouchers expire on 31 December.
    - A lost card is replaced for €5.
  answers:
    - |
      [[Sì, valgono tutti i giorni|!No, valgono solo nei giorni feriali]]. Puoi usarne al massimo otto [[per pagamento|!al mese]]. [[Non danno|!Danno]] diritto al resto e scadono a fine [[anno|!mese]]. <~Buon appetito!~>
- app: agent
  lang: "fr"
  prompt: Quel fournisseur livre le plus vite pour la farine ?
  tools:
    - name: supplier_quotes
      arguments: '{"item": "flour T65 25kg"}'
      result: |
        supplier,eur_per_bag,lead_days,min_bags,organic
        Moulin Darcey,21,2,10,no
        Minoterie Faure,18,6,40,no
        Grain d'Aube,29,4,5,yes
  answers:
    - |
      C'est **[[Moulin Darcey|!Grain d'Aube]]**, en deux jours. Sa commande minimale revient à [[210|!180]] €. La Minoterie Faure est [[la moins chère|!la plus chère]] au sac, mais en impose quarante. Seul [[Grain d'Aube|!Moulin Darcey]] propose du bio.
- app: support
  lang: "pt"
  prompt: Vocês instalam ar-condicionado em Niterói?
  context:
    - A Friomar atende o Rio de Janeiro e Niterói. Em Niterói há taxa de deslocamento de R$ 60. A instalação de split custa R$ 450 e inclui até 3 metros de tubulação.
    - A limpeza anual custa R$ 180. Não fazemos serviços de alvenaria.
  answers:
    - |
      <~Olá!~> [[Instalamos, sim|!Não, só no Rio]]. Com o deslocamento, o split sai por **R$ [[510|!450]]**, incluindo até [[3|!6]] metros de tubulação. Serviços de alvenaria [[nós não fazemos|!também estão incluídos]]. <~Quer agendar?~>
