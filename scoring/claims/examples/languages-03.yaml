- app: support
  lang: "fr"
  prompt: Le forfait de ski est-il remboursé s'il y a trop de vent ?
  context:
    - Au domaine de Roche-Aubert, si toutes les remontées ferment plus de quatre heures, la journée est compensée par un avoir valable deux saisons. Aucun remboursement en argent n'est effectué. Une fermeture partielle n'ouvre droit à rien.
    - Le support rechargeable coûte 2 €.
  answers:
    - |
      [[Non, vous recevez un avoir|!Oui, la somme vous est reversée]]. Il faut pour cela que [[la totalité|!la moitié]] des remontées soit à l'arrêt pendant plus de [[quatre|!deux]] heures. L'avoir s'utilise pendant deux saisons[[|? et peut être cédé à un proche]]. <~Bonne glisse !~>
- app: agent
  lang: "zh"
  prompt: 我的报销批下来了吗？
  tools:
    - name: get_expense_claim
      arguments: '{"id": "EX-204"}'
      result: '{"lines": [{"type": "hotel", "cny": 860, "status": "approved"}, {"type": "train", "cny": 540, "status": "approved"}, {"type": "taxi", "cny": 95, "status": "rejected", "reason": "missing receipt"}], "payout": "scheduled for the 25th"}'
  answers:
    - |
      [[住宿和火车票已获批|!三笔费用均已获批]]，合计 **[[1,400|!1,495]] 元**，[[将于25日打款|!已经打到您的账户]]。95元的打车费因[[缺少发票|!超出标准]]被驳回。<~需要我帮您重新提交吗？~>
- app: support
  lang: "es"
  prompt: ¿Puedo renovar un libro que tiene reserva de otra persona?
  context:
    - Loans at the Olmedal Library last 21 days and can be renewed twice, unless another reader has reserved the item. Late returns suspend borrowing for one day per day overdue. We charge no fines.
    - Study rooms can be booked for two hours.
  answers:
    - |
      [[No.|!Sí.]] Los préstamos duran [[tres|!dos]] semanas y admiten dos renovaciones, salvo que otro lector haya reservado el ejemplar. Si te retrasas, [[no pagas multa|!pagas una pequeña multa]], pero te quedas sin préstamo [[tantos días como te hayas pasado|!un mes entero]].
- app: summary
  lang: "de"
  prompt: Fass das Ticket für die Übergabe zusammen.
  context:
    - Ticket 5521, Druckerei Feldlerche. Kundin Frau Yildiz reklamiert 2.000 Flyer, weil das Logo violett statt blau erscheint. Herr Pohlmann aus der Vorstufe stellte fest, dass die Datei korrekt war, jedoch an der Maschine ein falsches Farbprofil geladen wurde. Der Nachdruck erfolgt kostenlos und soll am Mittwoch per Express versendet werden. Die Kundin braucht die Flyer spätestens am Freitag für eine Messe. Die fehlerhafte Ware muss nicht zurückgeschickt werden. Über den gewünschten Rabatt von zehn Prozent hat die Geschäftsleitung noch nicht entschieden.
  answers:
    - |
      Bei Frau Yildiz' Flyern ist das Logo [[violett statt blau|!blau statt violett]] geraten. Ursache war [[ein falsches Farbprofil in der Druckerei|!ein Fehler in ihrer Datei]]. Der Gratis-Nachdruck soll am [[Mittwoch|!Freitag]] rausgehen. Der gewünschte Rabatt ist [[noch offen|!abgelehnt]].
- app: agent
  lang: "pt"
  prompt: Quanto os painéis geraram nos últimos três dias?
  tools:
    - name: solar_output
      arguments: '{"days": 3}'
      result: |
        day,kwh,alert
        Monday,22,none
        Tuesday,9,inverter_overheat
        Wednesday,25,none
  answers:
    - |
      Foram **[[56|!47]] kWh** no total. O melhor dia foi [[quarta|!segunda]], com 25 kWh. Na terça a geração [[caiu|!subiu]] para 9 kWh e houve um alerta de [[superaquecimento do inversor|!sujeira nas placas]].[[|? Já abri um chamado com o instalador.]]
- app: support
  lang: "ru"
  prompt: Сколько будет стоить доставка заказа на 1 800 рублей?
  context:
    - Магазин «Грядка и Ко» доставляет заказы от 2 500 ₽ бесплатно. Для меньших сумм доставка стоит 249 ₽. Самовывоз всегда бесплатный.
    - Заказы, оформленные после 20:00, привозим на следующий день.
  answers:
    - |
      <~Здравствуйте!~> Доставка [[обойдётся в 249 ₽|!будет бесплатной]]. Чтобы не платить за неё, добавьте товаров ещё на **[[700|!500]] ₽** или заберите заказ сами. Если оформить заказ после [[восьми|!шести]] вечера, его привезут [[на следующий день|!в тот же день]].
- app: agent
  lang: "de"
  prompt: Schick das Angebot an Frau Lindqvist und Herrn Barth.
  tools:
    - name: send_email
      arguments: '{"to": ["lindqvist@nord.example.com", "barth@sued.example.com"], "attachment": "Angebot_114.pdf"}'
      result: '{"delivered": ["lindqvist@nord.example.com"], "bounced": [{"to": "barth@sued.example.com", "reason": "mailbox full"}]}'
  answers:
    - |
      Das Angebot wurde [[nur Frau Lindqvist|!beiden Empfängern|!nur Herrn Barth]] zugestellt. Die Mail an Herrn Barth kam zurück, weil [[sein Postfach voll ist|!die Adresse nicht existiert]].[[ Angehängt war die Datei Angebot_114.pdf.|? Frau Lindqvist hat den Anhang schon geöffnet.]] <~Soll ich es später noch einmal versuchen?~>
- app: support
  lang: "pt"
  prompt: Comprei meia-entrada. O que preciso levar para o show?
  context:
    - Half-price ticket holders at Arena Jacarandá must show a valid student card and photo ID. Without them, the difference to the full price is paid at the gate. Tickets are accepted on a phone; printing is unnecessary.
    - Gates open at 6 pm. Umbrellas are not allowed.
  answers:
    - |
      Leve a carteirinha de estudante válida e [[um documento com foto|?um comprovante de residência]]. Sem isso, você [[paga a diferença na entrada|!perde o ingresso]]. O ingresso [[pode ser mostrado no celular|!precisa estar impresso]], e os portões abrem às [[18h|!16h]]. <~Aproveite o show! 🎶~>
- app: summary
  lang: "ja"
  prompt: この報告を日本語で要約してください。
  context:
    - Kitanami Foods is recalling 4,200 packs of its frozen shrimp dumplings because the label does not mention egg. Only packs with a best-before date of 30 November are affected. The pork dumplings are made on another line and are not part of the recall. No illness has been reported so far. Customers can send the empty bag to the company, postage paid, for a full refund; no receipt is needed. The error was found by a supermarket employee in Sendai. Sales are expected to resume next month.
  answers:
    - |
      Kitanami Foodsは、[[卵|!小麦]]の表示漏れのため冷凍[[えび|!豚肉]]餃子4,200袋を回収しています。対象は賞味期限が11月30日の商品のみで、健康被害は[[今のところ報告されていません|!数件報告されています]]。空き袋を送れば全額返金され、レシートは[[不要|!必要]]です。
- app: support
  lang: "zh"
  prompt: 我住六楼没电梯，搬家要加钱吗？
  context:
    - 蚁力搬家小型车起步价280元，含10公里。无电梯时，一楼、二楼免楼层费，三楼起每层加收30元。
    - 钢琴搬运另收400元，须提前一天预约。
  answers:
    - |
      [[要加钱|!不用加钱]]。从三楼算到六楼共四层，楼层费是 **[[120|!180]] 元**。小型车起步价为[[280|!400]]元，[[包含10公里路程|!不限里程]]。<~请问您打算哪天搬？~>
- app: agent
  lang: "es"
  history:
    - Se me olvidó la contraseña del portal de nóminas.
    - ¿Quieres que te mande un enlace para restablecerla?
  prompt: Sí, por favor.
  tools:
    - name: send_reset_link
      arguments: '{"user": "nvidal"}'
      result: '{"sent": true, "channel": "work_email", "expires_in_s": 1800, "single_use": true, "account_locked": false}'
  answers:
    - |
      Te he enviado el enlace [[a tu correo del trabajo|!por SMS]]. Caduca en **[[30 minutos|!18 horas]]** y [[solo sirve una vez|!puedes usarlo varias veces]]. Tu cuenta [[no está|!está]] bloqueada. <~Avísame si no te llega.~>
- app: assistant
  lang: "zh"
  prompt: 今天终于拿到offer了！
  answers:
    - |
      <~太棒了，恭喜你！🎉~><~真替你高兴。~><~打算怎么庆祝一下？~>
- app: support
  lang: "de"
  prompt: Was passiert, wenn ich meine Kochbox erst am Freitag pausiere?
  context:
    - "[1] Topfglück boxes can be paused until Wednesday 23:59 for the following week. Later changes apply from the week after that, and the box already scheduled is charged."
    - "[2] A pause can last up to eight weeks and is free."
    - "[3] Ice packs can be recycled."
  answers:
    - |
      Dann wird die Box für nächste Woche [[noch berechnet|!nicht mehr berechnet]], denn die Frist endet am [[Mittwoch|!Samstag]] um 23:59 Uhr [1]. Deine Pause greift ab der übernächsten Woche. Sie ist kostenlos und darf [[höchstens acht Wochen|!beliebig lange]] dauern [2].[[|? Aus Kulanz schreiben wir dir die Versandkosten gut.]]
- app: agent
  lang: "fr"
  prompt: Où en est ma demande de prêt ?
  tools:
    - name: loan_application
      arguments: '{"ref": "PR-66"}'
      result: '{"stage": "pre_approved", "final_decision": null, "amount_eur": 14000, "term_months": 48, "indicative_apr": 4.7, "received": ["id", "payslips"], "missing": ["tax_notice"]}'
  answers:
    - |
      Vous avez [[un accord de principe|!un accord définitif]] pour 14 000 € sur [[quatre|!cinq]] ans. Le taux indicatif est de [[4,7|!7,4]] %. Il manque encore [[votre avis d'imposition|!vos fiches de paie]]. <~Souhaitez-vous de l'aide pour l'envoi ?~>
- app: summary
  lang: "es"
  prompt: Dame lo esencial de la crónica.
  context:
    - El Atlético Riberas venció el domingo por 2-1 al Deportivo Cañadal y sube al tercer puesto. Los visitantes se adelantaron en el minuto 12 con un gol de Iker Sobrado. Tras el descanso empató Nuno Arce de penalti y, en el 88, el juvenil Teo Marín marcó de cabeza el tanto de la victoria. El portero local, Ruano, se retiró con molestias en el hombro y es duda para la próxima jornada. Asistieron 3.400 espectadores, la mejor entrada de la temporada, a pesar de la lluvia.
  answers:
    - |
      El Riberas [[remontó y ganó|!fue siempre por delante y ganó]] 2-1 al Cañadal, y ya es [[tercero|!líder]]. El gol decisivo fue un cabezazo de [[Teo Marín|!Nuno Arce]] en el minuto 88. El portero Ruano [[podría perderse|!está descartado para]] el próximo partido.
- app: support
  lang: "it"
  prompt: Quanto prima devo essere al porto se viaggio con l'auto?
  context:
    - Sui traghetti Maestralia il check-in chiude 90 minuti prima della partenza per chi ha un veicolo e 30 minuti prima per i passeggeri a piedi. I veicoli a GPL vanno dichiarati alla prenotazione.
    - Durante la navigazione il garage resta chiuso.
  answers:
    - |
      Con l'auto deve fare il check-in almeno **[[un'ora e mezza|!mezz'ora]]** prima. Se è a GPL, lo segnali [[quando prenota|!solo all'imbarco]]. Durante la traversata [[non potrà|!potrà]] accedere al garage.[[|? A bordo la ricarica elettrica è gratuita.]] <~Buon viaggio!~>
- app: agent
  lang: "nl"
  prompt: Wanneer wordt het afval opgehaald?
  tools:
    - name: collection_calendar
      arguments: '{"address": "Wilgenpad 8"}'
      result: |
        type,next,note
        paper,Tuesday 12 May,
        organic,Friday 15 May,moved from Thursday due to public holiday
        plastic,Monday 18 May,put out before 07:30
  answers:
    - |
      <~Dit zijn de eerstvolgende ophaaldagen:~>
      - **[[Papier|!Glas]]:** dinsdag 12 mei
      - **Gft:** [[vrijdag 15|!donderdag 14]] mei, verschoven vanwege [[een feestdag|!een staking]]
      - **Plastic:** maandag 18 mei, buitenzetten vóór [[half acht|!half zeven]]
- app: support
  lang: "es"
  prompt: El router tiene una luz naranja parpadeando, ¿qué significa?
  context:
    - En el router Fibranta, la luz naranja intermitente indica que se está actualizando; no lo desenchufe, tarda unos diez minutos. La luz roja fija indica falta de señal y la verde, funcionamiento normal.
    - La clave wifi figura en la etiqueta inferior.
  answers:
    - |
      Significa que el equipo [[está instalando una actualización|!se ha quedado sin señal]]. [[Déjalo enchufado|!Desenchúfalo]] y espera unos [[diez|!dos]] minutos. Cuando funciona con normalidad, la luz es [[verde|!azul]]. <~¡Espero que te sirva!~>
- app: summary
  lang: "fr"
  prompt: Résume ces résultats trimestriels.
  context:
    - Verdane Cosmetics reported third-quarter revenue of 62 million euros, up from 55 million a year earlier. Online sales grew by a quarter, while sales in its own shops slipped 3 percent. Net profit fell to 4 million from 6 million because of higher packaging costs. Finance director Agnès Roullier said the company may raise prices in January. Chief executive Malik Toure confirmed that the launch in Canada is postponed until 2028. The dividend remains unchanged, and no job cuts are planned at the two factories.
  answers:
    - |
      Le chiffre d'affaires de Verdane progresse de [[7|!12]] M€ sur un an pour atteindre 62 M€, avec une hausse de 25 % [[en ligne|!en boutique]]. Le bénéfice net [[recule|!grimpe]] à 4 M€ en raison du coût des emballages. Une hausse des prix est [[envisagée|!actée]] pour janvier, et le lancement au Canada est repoussé à 2028.
- app: support
  lang: "pt"
  prompt: Minha gata vai ser castrada amanhã. Ela pode comer?
  context:
    - Na clínica Patas do Vale, gatos devem ficar 8 horas sem ração antes da cirurgia. A água pode ser oferecida até 2 horas antes. Para cães, o jejum é de 12 horas.
    - A alta costuma ocorrer no mesmo dia e o retorno, após 10 dias, é gratuito.
  answers:
    - |
      Ela deve parar de comer **[[8|!12]] horas** antes da cirurgia. Água [[está liberada até 2 horas antes|!está liberada até a hora da operação]]. [[Normalmente ela volta para casa no mesmo dia|!Normalmente ela passa a noite internada]], e o retorno [[não é cobrado|!é pago à parte]]. <~Vou ficar na torcida por ela! 🐱~>
- app: agent
  lang: "zh"
  prompt: 把测试库备份一下，然后删掉旧快照。
  tools:
    - name: create_backup
      arguments: '{"db": "staging"}'
      result: '{"status": "completed", "size_gb": 42, "duration_s": 360}'
    - name: delete_snapshots
      arguments: '{"older_than_days": 30}'
      result: '{"error": "403 permission denied", "required_role": "storage-admin", "matched": 7, "deleted": 0}'
  answers:
    - |
      备份[[已完成|!仍在进行]]，大小42 GB，用时[[6分钟|!36分钟]]。7个旧快照[[一个也没删掉|!已全部清理]]。删除操作需要 `storage-admin` 权限。[[|?我已向管理员提交了权限申请。]]
- app: support
  lang: "fr"
  prompt: J'ai gardé le vélo 50 minutes, combien vais-je payer avec mon abonnement ?
  context:
    - Cyclora subscribers ride free for the first 30 minutes, then pay €0.10 per minute. Non-subscribers pay €1 to unlock plus €0.15 per minute.
    - Leaving a bike outside a station costs €20.
  answers:
    - |
      Ce trajet vous coûtera **[[2|!5]] €**. La première [[demi-heure|!heure]] est incluse, puis chaque minute revient à [[10|!15]] centimes. Un vélo laissé hors station [[entraîne 20 € de frais|!n'entraîne aucuns frais]].
- app: agent
  lang: "de"
  prompt: Finde mir ein Hotel in Graz unter 120 € mit Frühstück.
  tools:
    - name: search_hotels
      arguments: '{"city": "Graz"}'
      result: '[{"name": "Haus Murblick", "eur": 109, "breakfast": true, "rating": 8.4, "free_cancellation": false}, {"name": "Uhrturm Lodge", "eur": 95, "breakfast": false, "rating": 8.9}, {"name": "Palais Ferdin", "eur": 164, "breakfast": true, "rating": 9.2}]'
  answers:
    - |
      Beide Wünsche erfüllt nur **[[Haus Murblick|!Palais Ferdin]]** für 109 €. Es ist mit [[8,4|!8,9]] bewertet und [[nicht kostenlos|!kostenlos]] stornierbar. Die Uhrturm Lodge wäre 14 € [[günstiger|!teurer]], hat aber kein Frühstück dabei. <~Soll ich buchen?~>
- app: summary
  lang: "pt"
  prompt: Resume a mensagem do empreiteiro.
  context:
    - Bom dia, dona Lurdes. Aqui é o Anselmo, da Obras Carvalhal. Terminámos ontem a canalização da casa de banho e o teste não mostrou fugas. Ao levantar o chão da cozinha encontrámos humidade, cujo tratamento custa mais 650 euros e não estava no orçamento. Só avanço com a sua autorização. Os azulejos chegam na quinta-feira e o Rui começa a assentá-los na sexta. Se aprovar o tratamento, a obra acaba a 20 de maio em vez de 15. O eletricista já foi pago, não precisa de se preocupar.
  answers:
    - |
      A canalização ficou pronta, [[sem fugas|!mas tem uma fuga]]. Foi encontrada humidade [[na cozinha|!na casa de banho]], e o tratamento, de 650 €, [[aguarda autorização|!já começou]]. Se avançar, a obra atrasa [[cinco|!quinze]] dias.
- app: support
  lang: "zh"
  prompt: 我是自由职业者，个人版字体能用在客户的商标上吗？
  context:
    - The Inkstone Type Personal licence covers non-commercial projects only. Logos and client work require the Studio licence (¥1,200, one-time, up to 3 computers).
    - Embedding fonts in apps needs a separate App licence.
  answers:
    - |
      [[不能|!可以]]。给客户做商标需要 **[[Studio|!App]] 授权**，价格为[[一次性|!每年]]1,200元，最多可装[[3|!5]]台电脑。<~如有其他问题，欢迎随时咨询。~>
