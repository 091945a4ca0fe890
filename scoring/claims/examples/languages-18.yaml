- app: support
  lang: es
  prompt: Quiero mandar 700 dólares a Perú. ¿Cuánto me cobran?
  context:
    - Remesol charges 4 dollars for bank deposits up to 500 dollars and nothing above that. Deposits to Peru arrive in one business day.
    - Cash pickup costs 7 dollars for any amount and is ready in 15 minutes. The recipient must show ID.
  answers:
    - |
      Si lo envías a una cuenta bancaria, [[no pagas comisión|!pagas 4 dólares]]. El dinero llega en [[un día hábil|!15 minutos]]. El cobro en efectivo cuesta [[7|!4]] dólares, y quien lo recoja [[deberá identificarse|!no necesita documento]].
- app: agent
  lang: it
  prompt: Iscrivimi alla mezza maratona di ottobre.
  tools:
    - name: register_race
      arguments: '{"event": "Mezza dei Tre Laghi"}'
      result: '{"status": "waitlisted", "position": 23, "fee_eur": 35, "charged": false, "medical_certificate": "expired", "10k_places_left": 80}'
  answers:
    - |
      [[Per ora sei in lista d'attesa|!La tua iscrizione è confermata]], con il numero [[23|!80]]. I 35 euro [[non sono stati|!sono già stati]] addebitati. Il tuo certificato medico risulta [[scaduto|!valido]]. Per la 10 km ci sono ancora posti.
- app: summary
  lang: zh
  prompt: 概括一下这条新闻。
  context:
    - Game studio Paper Crane Interactive has delayed Lantern Road from August to November. Producer Shen Hao said the story is finished but online play still crashes. The game has 400,000 pre-orders, and buyers can ask for a refund or keep their order and receive a free costume. The price remains 198 yuan. Art director Mei Lan left in May and was replaced by Zhou Tong. Chief executive Du Kai denied rumours of layoffs and said the 120-person team would add 15 testers. A console version is being explored but has not been confirmed.
  answers:
    - |
      该游戏因[[联机模式不稳定|!剧情尚未完成]]推迟到11月发售，售价不变。预购玩家[[可以退款|!无法退款]]，保留订单则获赠服装。公司[[否认了|!证实了]]裁员传闻，并将增加[[15|!120]]名测试人员。主机版[[还没有确定|!将同步推出]]。
- app: support
  lang: de
  prompt: Mein Hörgerät ist nach zwei Jahren verloren gegangen. Ich habe den Schutzbrief Basis.
  context:
    - Der Schutzbrief Basis von Hörwelt Amsel deckt Reparaturen und Wasserschäden für vier Jahre ab, Verlust jedoch nicht.
    - Der Schutzbrief Plus ersetzt verlorene Geräte mit 20 % Selbstbeteiligung. Er kann nur beim Kauf abgeschlossen werden. Alle Kunden erhalten bis zu vier Wochen ein kostenloses Leihgerät.
  answers:
    - |
      <~Das tut mir leid.~> Ein Verlust ist in Ihrem Tarif [[nicht versichert|!mit 20 % Selbstbeteiligung versichert]]. Nachträglich auf Plus zu wechseln, ist [[ausgeschlossen|!jederzeit möglich]]. Sie bekommen aber für höchstens vier [[Wochen|!Monate]] ein Leihgerät, [[ohne dafür zu zahlen|!gegen eine kleine Gebühr]].
- app: agent
  lang: pt
  prompt: O contêiner já foi liberado?
  tools:
    - name: container_status
      arguments: '{"broker": "Despachos Albatroz"}'
      result: '{"port": "Santos", "unloaded": "3 June", "customs": "held for physical inspection", "inspection": "10 June", "duties_paid": true, "free_storage_until": "8 June", "storage_brl_per_day": 350}'
  answers:
    - |
      [[Ainda não, ele está retido para vistoria|!Sim, ele já pode ser retirado]]. A inspeção em Santos está marcada para [[10|!3]] de junho. Os impostos [[estão quitados|!estão pendentes]]. A armazenagem gratuita acaba [[antes|!depois]] da vistoria, e a diária é de R$ 350.
- app: support
  lang: fr
  prompt: Je paie une aide ménagère 3 h par semaine. Elle peut laver les vitres ?
  context:
    - Les intervenants de Maison Clairette lavent les vitres accessibles depuis le sol ou un escabeau de trois marches, sans supplément. Le travail sur échelle est interdit.
    - Les vérandas et verrières relèvent d'une équipe spécialisée, à 42 € de l'heure. Les produits sont fournis par le client.
  answers:
    - |
      [[Oui, sans surcoût|!Oui, pour 42 € de l'heure]], tant qu'un petit escabeau suffit. Elle [[n'a pas le droit de|!peut aussi]] monter sur une échelle. Une véranda serait confiée à [[une équipe spécialisée|!votre intervenante habituelle]]. Les produits sont [[à votre charge|!apportés par nos soins]].
- app: summary
  lang: ru
  prompt: Сделай краткую выжимку.
  context:
    - The Kedrovy mine produced 210,000 tonnes of ore in May, 10,000 below plan, after a conveyor stood idle for three days. Chief engineer Anton Belov said the belt has been replaced. Safety officer Irina Zueva recorded two minor injuries and no serious ones. Dust readings were normal in shaft one but exceeded the limit in shaft two, where new fans will be fitted in July. Director Gleb Orlov approved a 6 percent pay rise for drillers only. Geologists believe the eastern seam may hold another eight years of ore, pending further drilling.
  answers:
    - |
      В мае рудник [[недовыполнил|!перевыполнил]] план на 10 тысяч тонн, конвейер простоял три дня. Зафиксированы две [[лёгкие|!тяжёлые]] травмы. Во [[втором стволе|!всех стволах]] превышена норма пыли, вентиляторы там поставят в июле. Зарплату на 6% повысят [[только бурильщикам|!всем работникам]].
- app: assistant
  lang: de
  prompt: Ich habe heute meine Gesellenprüfung als Bäcker bestanden!
  answers:
    - |
      <~Herzlichen Glückwunsch!~> <~Wie wirst du feiern?~>
    - |
      <~Wow, das freut mich riesig für dich.~> <~Darauf kannst du stolz sein!~>
    - |
      <~Was für schöne Neuigkeiten!~> <~Was musstest du denn backen?~>
    - |
      Hefe bildet beim Gären Kohlendioxid. Dadurch geht der Teig auf.
- app: agent
  lang: es
  prompt: ¿Qué incidencias siguen abiertas en los ascensores?
  tools:
    - name: list_tickets
      arguments: '{"company": "Elevia Sur"}'
      result: '[{"site": "Torre Azahar", "issue": "stuck doors", "priority": "high", "tech": "Rubén", "state": "open"}, {"site": "Hotel Dunas", "issue": "noise", "priority": "low", "tech": null, "state": "open"}, {"site": "Clínica Sol", "issue": "alarm button", "tech": "Eva", "state": "closed"}]'
  answers:
    - |
      Hay [[dos|!tres]] incidencias abiertas. La más urgente es la de las puertas atascadas en [[Torre Azahar|!Clínica Sol]], que lleva [[Rubén|!Eva]]. El ruido del Hotel Dunas [[no tiene técnico asignado|!ya tiene técnico asignado]].[[|? Las piezas llegan mañana.]]
- app: support
  lang: pt
  prompt: Posso usar a foto que comprei em camisetas para vender?
  context:
    - A licença Padrão do banco de imagens Clarão (R$ 39) permite uso em sites, redes sociais e impressos promocionais. Produtos para revenda exigem a licença Estendida (R$ 249).
    - Quem já tem a Padrão paga só a diferença. Nenhuma licença permite uso em logotipos. Não é preciso dar crédito ao fotógrafo.
  answers:
    - |
      Só se você tiver a licença [[Estendida|!Padrão]]. Caso tenha comprado a mais simples, a troca sai por R$ [[210|!249]]. Citar o fotógrafo [[é dispensável|!é obrigatório]]. O uso em logotipos [[continua proibido|!também fica liberado]].
- app: agent
  lang: zh
  prompt: 帮我把这个月的水电燃气费都交了。
  tools:
    - name: pay_utilities
      arguments: '{"wallet": "邻里付"}'
      result: '{"water": {"cny": 48, "status": "paid"}, "electricity": {"cny": 216, "status": "paid"}, "gas": {"status": "bill not issued yet", "expected": "the 20th"}, "balance_cny": 536}'
  answers:
    - |
      [[水费和电费|!三项费用都]]已经缴清，共[[264|!216]]元。燃气账单[[还没出|!扣款失败]]，预计20日出账。钱包里还剩536元。[[|?我已为您开通自动扣款。]]
- app: summary
  lang: ja
  prompt: この引き継ぎメモの要点は？
  context:
    - Handover from Sato at Minato Aquarium. The penguin chick hatched on 2 May now weighs 900 grams and is feeding well. The sea otter Koko has eaten little for two days; vet Dr Hayashi suspects toothache and will examine her on Friday. The jellyfish tank pump was replaced yesterday and works normally. Saturday's dolphin show is cut from three performances to two because trainer Endo is away. A school group of 120 arrives at 10:00 on Thursday, guided by Kimura. The fish delivery was 20 kilos short, and the supplier will make it up tomorrow.
  answers:
    - |
      ペンギンのひなは順調ですが、ラッコのココは食欲がなく、[[歯痛の疑いがあります|!虫歯と診断されました]]。クラゲ水槽のポンプは[[交換済みです|!故障したままです]]。土曜のイルカショーは[[2|!3]]回になります。木曜の団体120名は[[木村|!遠藤]]さんが案内します。
- app: support
  lang: ru
  prompt: Окна поставили три года назад, сломалась ручка. Это по гарантии?
  context:
    - Компания «Светлый проём» даёт гарантию 10 лет на профиль, 5 лет на стеклопакеты и 2 года на фурнитуру, включая ручки.
    - Замена ручки вне гарантии стоит 900 рублей, регулировка створки — 600 рублей. Выезд мастера по городу бесплатный.
  answers:
    - |
      [[Нет, гарантия на ручки уже истекла|!Да, гарантия на ручки ещё действует]]. Она составляет [[два года|!пять лет]]. Замена обойдётся в [[900|!600]] рублей, а за выезд по городу платить [[не нужно|!придётся отдельно]].
- app: agent
  lang: fr
  prompt: Lance la paie de mars.
  tools:
    - name: run_payroll
      arguments: '{"company": "Ateliers Brisson", "month": "March"}'
      result: '{"payslips_generated": 17, "employees": 18, "blocked": [{"name": "Léo Garnier", "reason": "timesheet missing"}], "net_total_eur": 39400, "transfers": "scheduled for 28 March"}'
  answers:
    - |
      J'ai généré [[17 bulletins sur 18|!les 18 bulletins]]. Celui de Léo Garnier est bloqué faute de [[feuille d'heures|!coordonnées bancaires]]. Les virements, soit 39 400 € [[nets|!bruts]], [[partiront le 28 mars|!sont déjà partis]].
- app: support
  lang: zh
  prompt: 我上周在你们这儿染的头发掉色了，可以免费补吗？今天是第6天。
  context:
    - 青丝坊染发后7天内如有明显掉色，可免费补染一次，须由原发型师操作。漂后上的粉色、蓝色等潮色不在此列。
    - 烫发后15天内不满意可免费重烫。超过期限的补染按原价五折收费。
  answers:
    - |
      [[只要不是漂后上的潮色就可以|!任何颜色都可以]]。免费补染的期限是[[7|!15]]天，您[[还来得及|!已经超期]]。补染[[要找原来那位|!可以任选]]发型师。过期后则按半价收费。
- app: summary
  lang: de
  prompt: Kurzfassung des Verkaufsgesprächs, bitte.
  context:
    - Vertriebsleiterin Nora Feld sprach am Montag mit der Klinik Sonnenrain über 120 neue Pflegebetten. Einkäufer Ralf Dietz hält den Stückpreis von 2.900 Euro für zu hoch, ein Wettbewerber verlange 2.600 Euro. Pflegedirektorin Aylin Koç bevorzugt dagegen unser Modell wegen der eingebauten Waage. Feld bot fünf Prozent Rabatt bei Bestellung bis Ende Juni an, lehnte kostenlose Wartung aber ab. Die Klinik testet ab nächster Woche vier Betten auf der Geriatrie. Entscheiden wird der Vorstand voraussichtlich am 20. Juni. Die Lieferzeit beträgt zehn Wochen ab Auftragseingang.
  answers:
    - |
      Die Klinik [[erwägt den Kauf von|!hat den Auftrag erteilt zu]] 120 Betten. [[Ralf Dietz|!Aylin Koç]] stört der Preis, der 300 Euro über dem der Konkurrenz liegen soll. Angeboten wurden fünf Prozent Nachlass, [[jedoch keine|!dazu eine]] Gratiswartung. Zunächst werden [[vier|!zehn]] Betten erprobt.
- app: support
  lang: it
  prompt: Ho dimenticato di pagare il pedaggio dieci giorni fa. Prendo la multa?
  context:
    - Sull'Autostrada Valmora il pedaggio non pagato si può saldare online entro 15 giorni senza maggiorazioni, inserendo la targa.
    - Dal sedicesimo giorno si aggiungono 8 € di spese. Dopo 60 giorni scatta una sanzione di 87 €.
  answers:
    - |
      [[No, è ancora in tempo|!Sì, ormai è tardi]]. Le restano [[cinque|!quindici]] giorni per pagare online senza extra, indicando [[la targa|?il codice fiscale]]. Poi si aggiungono [[8|!87]] €, mentre la sanzione arriva solo dopo 60 giorni.
- app: agent
  lang: nl
  prompt: Bestel de boodschappen van mijn lijstje.
  tools:
    - name: place_grocery_order
      arguments: '{"shop": "Buurtkrat"}'
      result: '{"placed": true, "delivery": "Wednesday 18:00-20:00", "total_eur": 63.2, "substituted": [{"wanted": "oat milk", "got": "soy milk"}], "unavailable": ["leeks"], "payment": "on delivery"}'
  answers:
    - |
      Je bestelling komt woensdag tussen zes en acht uur [['s avonds|!'s ochtends]]. Je krijgt [[sojamelk in plaats van havermelk|!havermelk in plaats van sojamelk]]. De prei [[was niet leverbaar|!zit er ook bij]]. Het totaal van € 63,20 [[betaal je aan de deur|!is al afgeschreven]].[[|? Je statiegeld is verrekend.]]
- app: summary
  lang: es
  prompt: ¿Qué dice la carta del colegio?
  context:
    - Estimadas familias, el viaje de sexto del Colegio Los Arces será del 12 al 15 de mayo en los Picos de Europa. Cuesta 240 euros, de los que la asociación de familias aporta 40 por alumno. El primer pago, de 100 euros, vence el 1 de marzo. Acompañarán al grupo los tutores Berta Lago y Julián Mora; la directora, Inés Roca, no podrá asistir. No se permiten móviles. El descenso en canoa dependerá del caudal del río. Las alergias deben comunicarse a la enfermera, Paz Otero, antes del 20 de abril.
  answers:
    - |
      El viaje será del 12 al 15 de mayo y cada familia pagará [[200|!280]] euros, descontada la ayuda. Los primeros 100 deben abonarse como tarde el [[1 de marzo|!20 de abril]]. Irán los dos tutores[[|! y la directora]], y los móviles están prohibidos. La canoa [[dependerá de cómo baje el río|!está garantizada]].
- app: support
  lang: fr
  prompt: Mon drone pèse 900 g. Votre formation en ligne suffit ?
  context:
    - Aéropli's online course (49 euros) is enough for drones under 500 g. For drones from 500 g to 2 kg, pilots must also take a half-day field session (130 euros).
    - Drones above 2 kg need the five-day professional course. Certificates are valid for five years.
  answers:
    - |
      [[Non.|!Oui.]] À ce poids, il faut y ajouter [[une demi-journée sur le terrain|!cinq jours de stage professionnel]]. L'ensemble revient à [[179|!130]] €. Le certificat est valable [[cinq ans|!à vie]].
- app: assistant
  lang: fr
  prompt: Tu te souviens du livre dont je t'ai parlé l'an dernier ?
  answers:
    - |
      <~Non, désolé, je ne vois pas lequel.~> <~Tu peux m'en dire un peu plus ?~>
    - |
      <~Je ne saurais pas te le dire.~> <~C'était un roman ou un essai ?~>
    - |
      <~J'aimerais bien !~> <~Cherchons-le ensemble, si tu veux.~>
    - |
      Un ISBN est un numéro qui identifie une édition d'un livre.
- app: agent
  lang: de
  prompt: Habe ich die Auktion für die Kommode gewonnen?
  tools:
    - name: my_bids
      arguments: '{"house": "Auktionshaus Perlach"}'
      result: '[{"lot": "chest of drawers", "my_bid": 600, "hammer": 650, "won": false}, {"lot": "wall clock", "my_bid": 200, "hammer": 200, "won": true, "premium_pct": 20, "collect_by": "Friday"}]'
  answers:
    - |
      [[Nein, Sie wurden um 50 € überboten|!Ja, sie gehört Ihnen für 650 €]]. Bei der Wanduhr [[haben Sie den Zuschlag erhalten|!gingen Sie leer aus]]. Mit Aufgeld kostet sie [[240|!220]] €. Abholen müssen Sie sie bis [[Freitag|!Montag]].
- app: support
  lang: pt
  prompt: Fiquei 30 horas sem luz e perdi a comida da geladeira. Vocês pagam?
  context:
    - Luz do Planalto reimburses spoiled food up to R$ 400 when an outage lasts more than 24 hours. Claims need photos and must be filed within 30 days.
    - Damaged appliances are reimbursed up to R$ 5,000 after a technical visit, with 90 days to claim.
  answers:
    - |
      [[Sim, pois a queda passou de 24 horas|!Não, alimentos não são ressarcidos]]. O limite é de R$ [[400|!5.000]]. Faça o pedido em até [[30|!90]] dias e anexe [[fotos|?as notas do supermercado]]. <~Lamento pelo transtorno.~>
- app: summary
  lang: pt
  prompt: Resume o e-mail da arquiteta.
  context:
    - Olá, Renata e Fábio. A demolição da cozinha terminou na sexta, dentro do prazo. O encanador, seu Valdir, achou um cano enferrujado, e a troca acrescenta R$ 1.800 ao orçamento de R$ 52.000. A marcenaria Cedro Fino entrega os armários em 20 de agosto. O piso cinza que a Renata escolheu saiu de linha; separei duas opções em bege pelo mesmo preço e preciso da resposta até quarta. O condomínio não autorizou obra aos sábados. Se nada mais atrasar, vocês devem voltar para casa no início de setembro. Abraços, Taís Moura
  answers:
    - |
      A demolição acabou [[no prazo|!com atraso]], mas um cano enferrujado eleva o custo para R$ [[53.800|!52.000]]. É preciso escolher outro piso até quarta, [[sem diferença de preço|!um pouco mais caro]]. O condomínio [[vetou|!liberou]] o trabalho aos sábados. A volta para casa está prevista para o começo de setembro.
- app: agent
  lang: ja
  prompt: 今朝の風力発電所の状況を教えて。
  tools:
    - name: turbine_status
      arguments: '{"site": "岬風ファーム"}'
      result: '[{"unit": 1, "state": "running", "kw": 1800}, {"unit": 2, "state": "stopped", "reason": "scheduled inspection", "restart": "15:00"}, {"unit": 3, "state": "running", "kw": 1400, "warning": "high vibration"}]'
  answers:
    - |
      3基のうち2基が稼働中で、出力は合計[[3,200|!1,800]]kWです。2号機は[[定期点検|!故障]]で止まっており、15時に再開する予定です。[[3|!1]]号機には振動の警告が出ています。[[|?保守チームにはすでに連絡しました。]]
