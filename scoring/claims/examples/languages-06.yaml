- app: support
  lang: "es"
  system: Eres el asistente de Aparcamientos Torrealta.
  prompt: He perdido el tique del parking. Entré hace dos horas.
  context:
    - En caso de pérdida del tique se cobra la tarifa diaria de 24 €, salvo que el lector haya registrado la matrícula; entonces se paga solo el tiempo real, a 2,50 € la hora.
    - La cabina de control está en la planta -1. La altura máxima es de 2,10 m.
  answers:
    - |
      <~Tranquilo, vamos a verlo.~> Si el lector registró tu matrícula, pagarás solo **[[5|!2,50]] €** por las dos horas. De lo contrario, se aplica [[la tarifa de un día completo|!una multa además de la tarifa diaria]], 24 €. La cabina de control está en [[la planta -1|!la planta baja]][[|? y atiende las 24 horas]].
- app: agent
  lang: "fr"
  prompt: Combien de personnes ont répondu pour le mariage ?
  tools:
    - name: rsvp_summary
      arguments: '{"event": "mariage-ines-loic"}'
      result: '{"invited": 120, "yes": 84, "no": 11, "no_reply": 25, "vegetarian": 9, "children": 13, "caterer_deadline": "2 June"}'
  answers:
    - |
      **[[95|!109]] invités** sur 120 ont répondu, dont 84 par l'affirmative. Il reste [[25|!11]] personnes sans réponse. On compte [[9 végétariens et 13 enfants|!13 végétariens et 9 enfants]]. La date limite pour le traiteur est le 2 [[juin|!juillet]].
- app: summary
  lang: "de"
  prompt: Fasse die Sprachnachricht zusammen.
  context:
    - Hallo Herr Wendt, hier ist Sabine Korte vom Steuerbüro Ahlers. Ihre Erklärung ist fast fertig. Nach jetzigem Stand können Sie mit etwa 1.150 Euro Erstattung rechnen, verbindlich ist aber erst der Bescheid. Mir fehlt noch die Handwerkerrechnung vom März; die Spendenquittung habe ich inzwischen gefunden. Das Arbeitszimmer können wir diesmal leider nicht ansetzen, die Fahrtkosten dagegen schon. Bitte laden Sie die Rechnung bis zum 20. Juli hoch. Danach bin ich zwei Wochen im Urlaub, und mein Kollege Herr Demir übernimmt. Vielen Dank und auf Wiederhören.
  answers:
    - |
      Frau Korte rechnet [[vorläufig|!verbindlich]] mit rund 1.150 € [[Erstattung|!Nachzahlung]]. Sie benötigt bis zum 20. Juli noch die [[Handwerkerrechnung|!Spendenquittung]]. Absetzbar [[sind die Fahrtkosten, nicht aber das Arbeitszimmer|!sind Fahrtkosten und Arbeitszimmer]]. Im Urlaub vertritt sie Herr Demir.
- app: support
  lang: "pt"
  prompt: Recebi erro 429 na API. O que é isso?
  context:
    - "[1] Mapaleste API returns 429 when you exceed 120 requests per minute. Wait for the number of seconds in the Retry-After header. Rejected requests are not billed."
    - "[2] A 401 means the key is invalid or has been revoked."
  answers:
    - |
      Esse erro indica que [[você passou do limite de requisições|!sua chave foi revogada]]. O teto é de 120 chamadas por [[minuto|!segundo]] [1]. Aguarde o tempo indicado no cabeçalho `Retry-After`; as chamadas recusadas [[não entram|!também entram]] na fatura [1].[[|? Para dobrar o limite, envie `burst=true`.]]
- app: agent
  lang: "zh"
  prompt: 冷库昨晚温度正常吗？
  tools:
    - name: cold_room_log
      arguments: '{"max_allowed_c": -18}'
      result: |
        room,highest_c,minutes_over_limit,door_alarm
        A,-20,0,no
        B,-13,47,yes
        C,-19,0,no
  answers:
    - |
      [[有一间不正常|!全部正常]]。[[B|!C]]库最高升到零下13度，超标持续了[[47|!13]]分钟，[[还触发了门报警|!但没有触发门报警]]。另外两间都没有超标。[[|?受影响的货物已转移到A库。]]
- app: support
  lang: "nl"
  prompt: Ik heb een museumjaarpas. Moet ik nog reserveren?
  context:
    - Met de jaarpas van Museum De Zoutloods is de vaste collectie gratis en zonder reservering te bezoeken. Voor tijdelijke tentoonstellingen zijn een tijdslot en een toeslag van € 4 verplicht.
    - Het museum is op maandag gesloten.
  answers:
    - |
      Alleen voor [[tijdelijke tentoonstellingen|!de vaste collectie]]. Daarvoor betaal je [[€ 4 extra|!niets extra]]. Houd er rekening mee dat we op [[maandag|!zondag]] dicht zijn.[[|? In het café krijg je 10% korting.]] <~Veel plezier!~>
- app: agent
  lang: "de"
  prompt: Ändere die Lieferadresse auf mein Büro.
  tools:
    - name: update_address
      arguments: '{"order": "M-5590", "address": "Kranichweg 4, Kassel"}'
      result: '{"updated": ["desk lamp"], "not_updated": [{"item": "bookshelf", "reason": "already with carrier", "ships_to": "Amselgasse 19, Kassel"}], "fee_eur": 0}'
  answers:
    - |
      Die [[Schreibtischlampe|!gesamte Bestellung]] geht jetzt an den Kranichweg 4. Das Regal ist [[schon beim Transportdienst|?derzeit ausverkauft]] und wird in die Amselgasse [[19|!4]] geliefert. Die Änderung war [[kostenlos|!gebührenpflichtig]].
- app: summary
  lang: "fr"
  prompt: Résume l'article en trois phrases.
  context:
    - The town of Sainte-Orse will make its buses free at weekends from January, the council decided on Thursday by 19 votes to 14. The measure will cost 300,000 euros a year, funded by higher parking charges. Mayor Hélène Garrigue hopes it will bring shoppers back to the centre. Opposition leader Bruno Tessier said he would rather see more evening services. Weekday fares stay at 1.40 euros. The scheme is a two-year trial and could be extended to weekdays if ridership rises by a fifth.
  answers:
    - |
      Dès janvier, les bus de Sainte-Orse seront gratuits [[le samedi et le dimanche|!tous les jours]], à titre d'essai pendant deux ans. Les 300 000 € annuels seront financés par une hausse [[du stationnement|!des tickets en semaine]]. [[Bruno Tessier|!Hélène Garrigue]] aurait préféré davantage de bus le [[soir|!matin]].
- app: support
  lang: "zh"
  prompt: 充电宝借了三个小时多少钱？
  context:
    - 闪格充电宝前5分钟内归还免费，超过则从借出时起按每半小时2元计费，每24小时封顶30元。
    - 超过7天未归还将扣除99元，充电宝归用户所有。可在任意闪格机柜归还。
  answers:
    - |
      三个小时一共 **[[12|!6]] 元**。每24小时最多收[[30|!99]]元。归还时[[找任意一个闪格机柜就行|!必须回到原来的机柜]]。超过[[一周|!三天]]不还会扣99元。
- app: agent
  lang: "es"
  prompt: Agrega a Renata al plan de salud de la empresa.
  tools:
    - name: add_dependent
      arguments: '{"name": "Renata Ibarra", "relation": "daughter"}'
      result: '{"status": "pending_documents", "needs": ["birth certificate"], "deadline_days": 10, "coverage_starts": "first of month after approval", "extra_monthly_usd": 48}'
  answers:
    - |
      El alta de Renata [[quedó pendiente de documentación|!quedó aprobada]]. Tienes diez días para entregar su [[acta de nacimiento|!cartilla de vacunación]]. La cobertura empezará [[el día 1 del mes siguiente a la aprobación|!hoy mismo]] y costará 48 USD más al [[mes|!año]].
- app: assistant
  lang: "it"
  prompt: Domani ho il primo giorno di lavoro e sono in ansia.
  answers:
    - |
      <~Ti capisco, e intanto complimenti!~> <~Che cosa ti preoccupa di più?~> <~Se vuoi, possiamo provare insieme come presentarti ai colleghi.~>
- app: support
  lang: "de"
  prompt: Kommt der Schlüsseldienst auch sonntags, und was kostet das?
  context:
    - Schlossfuchs opens doors around the clock. A slammed door costs €89 on weekdays and a locked door €139. On Sundays and public holidays a 50 euro surcharge applies. Travel within the city is included.
    - Proof of residence must be shown after opening.
  answers:
    - |
      [[Ja, rund um die Uhr|!Nein, nur werktags]]. Eine zugefallene Tür kostet sonntags **[[139|!89]] €**, eine abgeschlossene **[[189|!139]] €**. Die Anfahrt im Stadtgebiet [[ist inklusive|!kommt hinzu]].
- app: summary
  lang: "pt"
  prompt: Faça um resumo do atendimento.
  context:
    - Atendimento da Ótima Luz Distribuidora. O cliente Waldir Fontes contestou a conta de abril, de R$ 780, pois costuma pagar cerca de R$ 200. A atendente Priscila verificou que a leitura foi estimada, já que o portão estava trancado no dia da visita. O cliente enviou uma foto do medidor. A cobrança foi suspensa e uma nova fatura será emitida em até cinco dias úteis, com valor ainda a calcular. Não haverá corte nesse período. Ele recusou a oferta de débito automático, mas aceitou receber lembretes por mensagem.
  answers:
    - |
      Waldir contestou uma conta de [[R$ 780|!R$ 200]], gerada por [[leitura estimada|!defeito no medidor]]. A cobrança foi suspensa, e a nova fatura[[, ainda sem valor definido,|?, de R$ 210,]] sai em até cinco dias úteis. Ele [[não quis|!aceitou]] o débito automático.
- app: agent
  lang: "it"
  prompt: Quanto ho speso in ristoranti negli ultimi due mesi?
  tools:
    - name: spending_by_category
      arguments: '{"months": 2}'
      result: |
        month,restaurants,groceries,transport
        March,210,380,64
        April,145,402,90
  answers:
    - |
      In tutto **[[355|!782]] €**. Ad aprile hai speso 65 € [[in meno|!in più]] rispetto a marzo. La voce più pesante resta [[la spesa alimentare|!quella dei trasporti]], con [[402|!380]] € ad aprile. <~Vuoi impostare un budget?~>
- app: support
  lang: "fr"
  prompt: Un ami peut-il conduire la voiture que j'ai réservée en autopartage ?
  context:
    - Chez Roulibre, seuls les membres inscrits peuvent conduire. Un second conducteur membre s'ajoute gratuitement dans l'application avant le départ. Avec un conducteur non déclaré, l'assurance ne s'applique pas et une pénalité de 150 € est due.
    - Le carburant est inclus.
  answers:
    - |
      Oui, [[s'il est lui-même membre|!même s'il n'est pas membre]]. Ajoutez-le dans l'application [[avant de partir|!à votre retour]], c'est gratuit. Sans cela, vous [[ne seriez pas assurés|!resteriez assurés]] et devriez payer [[150|!50]] € de pénalité.
- app: agent
  lang: "pt"
  prompt: Reinicia o servidor do site, está fora do ar.
  tools:
    - name: restart_service
      arguments: '{"service": "storefront"}'
      result: '{"restarted": true}'
    - name: health_check
      arguments: '{"service": "storefront"}'
      result: '{"http_status": 503, "database": "unreachable", "cache": "ok", "disk_used_pct": 41}'
  answers:
    - |
      Reiniciei o serviço, [[mas o site continua indisponível|!e o site voltou ao normal]]. A verificação mostra falha no acesso ao [[banco de dados|!cache]]. O disco está com [[41|!91]]% de uso.[[|? A equipe de plantão já foi acionada.]] <~Quer que eu olhe os logs?~>
- app: support
  lang: "ru"
  prompt: Можно ли сдать на переработку батарейки и старый телевизор?
  context:
    - EcoVetka drop-off points take batteries and small electronics for free. Televisions and fridges are not accepted at the points; home pickup costs 500 roubles per item.
    - Points are open Tuesday to Saturday, 10:00 to 19:00.
  answers:
    - |
      Батарейки можно сдать в пункте [[бесплатно|!за 500 ₽]]. Телевизор там [[не примут|!тоже примут]], но его могут забрать из дома за 500 ₽. Пункты работают [[со вторника по субботу|!ежедневно]] с 10 до 19.[[|? За каждую сдачу начисляются бонусы.]]
- app: summary
  lang: "zh"
  prompt: 请提炼这篇报道的要点。
  context:
    - 岚溪县今年猕猴桃总产量达到3.2万吨，比去年增加4000吨。由于上市集中，收购价从每公斤6元降到5元。县合作社理事长田秀梅介绍，约四成果品通过电商销售，其余走批发市场。新建的冷库已于9月投入使用，可储存5000吨。农技站站长罗建平提醒，部分果园出现溃疡病，可能影响明年产量。县里正与两家果汁企业洽谈合作，目前尚未签约。
  answers:
    - |
      <~**要点如下：**~>
      - 产量增至3.2万吨，收购价每公斤[[下跌|!上涨]]1元。
      - 约[[六成|!四成]]果品走批发市场。
      - [[罗建平|!田秀梅]]提醒，溃疡病可能影响明年收成。
      - 与两家果汁企业的合作[[还在洽谈|!已经签约]]。
- app: support
  lang: "es"
  prompt: ¿Cuánto tarda el álbum de fotos? Lo quiero de tapa dura.
  context:
    - Recuerdia prints softcover albums in 2 working days and hardcover in 4. Standard shipping then takes 3 working days; express takes 1 and costs €9 more.
    - Projects are saved for a year.
  answers:
    - |
      Con envío estándar, unos **[[siete|!cinco]] días laborables** entre impresión y transporte. Con el exprés se queda en [[cinco|!dos]], [[por 9 € más|!por el mismo precio]].[[ Tu proyecto se guarda durante un año.|? El álbum llega en una caja de regalo.]]
- app: agent
  lang: "ja"
  prompt: 金曜の17時にカットの予約を取って。担当は佐伯さんで。
  tools:
    - name: book_salon
      arguments: '{"time": "Fri 17:00", "stylist": "佐伯"}'
      result: '{"status": "confirmed", "stylist": "水野", "note": "佐伯 is off on Fridays", "duration_min": 60, "price_jpy": 5500}'
  answers:
    - |
      金曜17時で[[予約が確定しました|!キャンセル待ちに登録しました]]。ただし佐伯さんは[[金曜がお休み|!ほかの予約で満席]]のため、担当は水野さんです。所要時間は[[1時間|!1時間半]]、料金は5,500円です。[[|?お詫びにトリートメントが無料で付きます。]]<~このままでよろしいですか？~>
- app: support
  lang: "de"
  prompt: Ist das Dinkelbrot für Nussallergiker geeignet?
  context:
    - Das Dinkelbrot der Bäckerei Krumenglück besteht aus Dinkelmehl, Wasser, Sauerteig, Sesam und Salz. Es wird auf derselben Anlage wie das Walnussbrot hergestellt; Spuren von Nüssen sind möglich.
    - Nur die abgepackten Reisbrötchen stammen aus einem nussfreien Betrieb.
  answers:
    - |
      Nüsse sind zwar keine Zutat, Spuren [[lassen sich aber nicht ausschließen|!sind ebenfalls ausgeschlossen]]. Das Brot läuft über [[dieselbe Anlage wie|!eine andere Anlage als]] das Walnussbrot und enthält außerdem [[Sesam|!Soja]]. Aus nussfreier Herstellung kommen nur die verpackten [[Reisbrötchen|!Dinkelbrötchen]].
- app: agent
  lang: "zh"
  prompt: 我那笔买单成交了吗？
  tools:
    - name: get_order
      arguments: '{"id": "T-9031"}'
      result: '{"side": "buy", "name": "恒沐股份", "quantity": 1000, "filled": 400, "avg_price_cny": 12.5, "status": "partially_filled", "expires": "market close today"}'
  answers:
    - |
      [[只成交了一部分|!已全部成交]]。恒沐股份已[[买入|!卖出]]400股，均价12.5元，成交金额 **[[5,000|!12,500]] 元**。剩余600股的委托[[今天收盘时失效|!会保留到明天]]。<~我无法预测后续走势。~>[[|?不过午后股价一定会回落到您的委托价。]]
- app: summary
  lang: "es"
  prompt: Resúmeme el informe de la inspección.
  context:
    - Inspección técnica en Revisa Norte, turismo con 142.000 kilómetros. Resultado desfavorable. Se detecta un defecto grave, el desgaste excesivo de los dos neumáticos delanteros, y uno leve, la luz de matrícula fundida. Los frenos y las emisiones están dentro de los límites. El vehículo solo puede circular para ir al taller y volver a la estación. La segunda inspección es gratuita si se realiza en quince días; después cuesta 22 euros. El plazo máximo para presentarse es de dos meses. El defecto leve no requiere nueva comprobación.
  answers:
    - |
      El coche [[no ha pasado|!ha pasado]] la inspección. El fallo grave está en [[los neumáticos delanteros|!los frenos]]. Hasta arreglarlo, [[solo puede ir al taller y a la estación|!puede circular con normalidad]]. La segunda revisión es gratis dentro de los primeros [[quince días|!dos meses]].
- app: support
  lang: "fr"
  prompt: Je suis étudiante, combien coûte l'abonnement à l'opéra ?
  context:
    - "[1] The Opéra de Valmont season pass costs €240 for five shows. Students under 28 get 40% off. Premieres are excluded."
    - "[2] Latecomers are seated at the interval."
  answers:
    - |
      Si vous avez moins de [[28|!30]] ans, il vous revient à **[[144|!96]] €** au lieu de 240 € [1]. Il donne accès à cinq spectacles, [[hors premières|!premières comprises]] [1].[[|? Le paiement en trois fois est possible.]] <~Belle saison à vous !~>
- app: agent
  lang: "fr"
  prompt: Exporte la liste des clients en CSV.
  tools:
    - name: start_export
      arguments: '{"object": "customers", "format": "csv"}'
      result: '{"job": "J-77", "state": "running", "rows_done": 3000, "rows_total": 12000, "download_url": null, "notify": "email"}'
  answers:
    - |
      L'export [[est en cours|!est terminé]]. [[Un quart|!Un tiers]] des 12 000 lignes a été traité. [[Le lien de téléchargement n'est pas encore disponible|!Le fichier est disponible sur https://crm.example.com/exports/J-77]]. Vous serez averti par e-mail.
