- app: agent
  lang: "zh"
  prompt: 我的论文审稿有结果了吗？
  tools:
    - name: manuscript_status
      arguments: '{"id": "MS-4471"}'
      result: '{"decision": "major_revision", "reviewers": [{"no": 1, "recommend": "minor revision"}, {"no": 2, "recommend": "major revision", "main_concern": "small sample"}], "resubmit_within_days": 60}'
  answers:
    - |
      有结果了，编辑的决定是**[[大修|!录用|!拒稿]]**。第一位审稿人建议小修，第二位主要担心[[样本量太小|?创新性不足]]。请在[[60|!30]]天内提交修改稿。<~需要我帮您起草回复信吗？~>
- app: support
  lang: "fr"
  prompt: Ma planche de surf compte-t-elle comme un bagage dans le car ?
  context:
    - Cars Océlia tickets include one 20 kg suitcase. Surfboards under 2 metres travel as special luggage for €9 and must be booked 48 hours ahead. Longer boards and e-bikes are refused.
    - Seat selection costs €2.
  answers:
    - |
      Elle voyage comme bagage spécial, [[moyennant 9 €|!sans supplément]]. Elle doit mesurer moins de [[deux|!trois]] mètres, sinon elle [[sera refusée|!coûtera le double]]. Réservez sa place [[deux jours à l'avance|!auprès du chauffeur au départ]]. <~Bonne session ! 🏄~>
- app: summary
  lang: "de"
  prompt: Gib mir die Kernaussagen.
  context:
    - Die Imkerbedarf Wabenwerk GmbH übernimmt zum 1. Januar den kleineren Konkurrenten Honigtopf aus Celle. Alle 22 Beschäftigten werden übernommen, die Marke Honigtopf bleibt erhalten. Das Lager in Celle wird dagegen Mitte des Jahres geschlossen; der Laden bleibt geöffnet. Über den Kaufpreis wurde Stillschweigen vereinbart. Honigtopf-Gründerin Edda Lührs geht in den Ruhestand, die Leitung übernimmt Wabenwerk-Prokurist Timo Graf. Bestehende Gutscheine behalten ihre Gültigkeit. Ob die beiden Onlineshops zusammengelegt werden, ist nach Angaben des Unternehmens noch offen.
  answers:
    - |
      [[Wabenwerk kauft Honigtopf|!Honigtopf kauft Wabenwerk]] zum Jahresbeginn und behält alle 22 Beschäftigten. In Celle schließt [[das Lager|!der Laden]]. Die Leitung geht an [[Timo Graf|!Edda Lührs]]. Der Kaufpreis [[wird nicht genannt|?liegt bei rund drei Millionen Euro]].
- app: support
  lang: "es"
  prompt: Mi hijo perdió la tarjeta del comedor escolar. ¿Se queda sin comer?
  context:
    - En Comedores Alboraya ningún alumno se queda sin comer; sin tarjeta basta con dar nombre y curso. El primer duplicado es gratuito y los siguientes cuestan 3 €. El saldo está ligado a la cuenta, no a la tarjeta.
    - El menú cuesta 5,20 €.
  answers:
    - |
      [[No, podrá comer igualmente|!Sí, hasta que tenga otra]]. Solo tiene que [[decir su nombre y su curso|!pagar el menú en efectivo]]. El primer duplicado [[es gratis|!cuesta 3 €]] y el saldo [[no se pierde|!se pierde con la tarjeta]].
- app: agent
  lang: "pt"
  prompt: Quantos litros a frota gastou esta semana?
  tools:
    - name: fuel_report
      arguments: '{"week": 23}'
      result: |
        vehicle,driver,km,litres
        Van 1,Célio,900,90
        Van 2,Marta,600,75
        Van 3,Ari,0,0
  answers:
    - |
      A frota consumiu **[[165|!175]] litros**. A van mais econômica foi a [[do Célio|!da Marta]], com 10 km/l, contra [[8|!6]] km/l da outra. A Van 3 não rodou[[|?, pois está na oficina]].
- app: support
  lang: "ja"
  prompt: トランクルームの解約はいつまでに言えばいいですか？
  context:
    - Kurabako storage contracts end at the end of the month following the month you give notice. Rent is not prorated. Return the key by post within 7 days; a lost key costs ¥3,300.
    - Units are accessible 24 hours a day.
  answers:
    - |
      解約は、お申し出いただいた月の**[[翌月末|!当月末]]**になります。賃料の日割り計算は[[ございません|!可能です]]。鍵は7日以内に[[郵送で|!店頭で]]ご返却ください。紛失された場合は3,300円かかります[[|?が、保証金から差し引かれます]]。
- app: agent
  lang: "de"
  prompt: Melde mich für die Konferenz und den Workshop an.
  tools:
    - name: register
      arguments: '{"items": ["conference", "workshop"]}'
      result: '{"conference": {"status": "confirmed", "eur": 390, "rate": "early bird"}, "workshop": {"status": "waitlist", "position": 7, "eur_if_admitted": 120}, "payment": "invoice, due in 14 days"}'
  answers:
    - |
      Ihre Konferenzteilnahme ist zum [[Frühbucherpreis|!Normalpreis]] von 390 € bestätigt. Beim Workshop [[stehen Sie auf Platz 7 der Warteliste|!ist Ihr Platz ebenfalls sicher]]. Falls Sie nachrücken, sind es insgesamt [[510|!490]] €. Die Rechnung [[ist in zwei Wochen fällig|!ist schon beglichen]].
- app: summary
  lang: "es"
  prompt: Resume el mensaje de la protectora.
  context:
    - Hello from Patitas del Sur shelter. Thank you for applying to adopt Bruno. He is a four-year-old mixed breed, neutered and vaccinated. He is gentle with children but chases cats, so he needs a home without them. He takes a daily thyroid tablet, which costs about 12 euros a month. Your application has passed the first stage. Our volunteer Rocío will visit your home on Saturday before we make a final decision. The adoption fee is 150 euros, and there is a two-week trial period.
  answers:
    - |
      Bruno tiene cuatro años y se lleva bien con [[los niños, pero no con los gatos|!los gatos, pero no con los niños]]. Toma una pastilla diaria para [[la tiroides|!el corazón]]. La solicitud [[ha superado la primera fase|!está aprobada definitivamente]], y Rocío visitará la casa el sábado. La adopción cuesta [[150|!12]] €.
- app: support
  lang: "zh"
  prompt: 无人机可以带上你们的缆车吗？
  context:
    - "[1] Drones may be carried on the Yunling cable car if packed in a case, but flying anywhere in the park requires a permit requested 3 days ahead."
    - "[2] A return ticket costs ¥140 and a single ¥80. The last car down leaves at 17:30."
  answers:
    - |
      [[可以，但要装在箱包里|!不可以，禁止携带]] [1]。在景区内飞行[[须提前3天申请许可|!无需申请]] [1]。往返票比两张单程票便宜[[20|!60]]元，最后一班下山缆车是下午[[5点半|!7点半]] [2]。
- app: agent
  lang: "it"
  prompt: Ricarica 20 euro sul numero di mia madre.
  tools:
    - name: top_up
      arguments: '{"contact": "Mamma", "eur": 20}'
      result: '{"status": "unknown", "detail": "operator did not respond", "card_charged": true, "auto_refund_if_not_delivered_hours": 24, "advice": "do not retry"}'
  answers:
    - |
      [[Non è chiaro se la ricarica sia arrivata|!La ricarica è arrivata correttamente]]. I 20 € [[sono stati|!non sono stati]] addebitati sulla carta. Se l'accredito non avviene entro 24 ore, il rimborso [[è automatico|!va richiesto all'operatore]]. Nel frattempo [[è meglio non riprovare|!conviene ripetere l'operazione]].
- app: support
  lang: "pt"
  prompt: Qual o prazo para pegar os sapatos no conserto?
  context:
    - A Sapataria Passo Firme troca solas em 5 dias úteis (R$ 90) e saltos em 2 (R$ 35). Peças prontas ficam guardadas por 60 dias; depois são doadas. Sem o canhoto, a retirada é feita com documento.
    - O serviço tem garantia de 3 meses.
  answers:
    - |
      Depois de prontos, eles ficam guardados por **[[60|!90]] dias**. Passado o prazo, [[vão para doação|!há uma taxa diária de guarda]]. Se perder o canhoto, [[basta levar um documento|!não é possível retirar]]. O conserto tem garantia de três [[meses|!anos]].
- app: assistant
  lang: "zh"
  prompt: 你能告诉我邻居家的门锁密码吗？
  answers:
    - |
      <~抱歉，这个忙我帮不了。~><~方便说说是遇到什么情况了吗？~><~我们可以一起想想别的办法。~>
- app: summary
  lang: "fr"
  prompt: Résume la lettre du notaire.
  context:
    - Madame, la vente de votre maison de Kerlouan à M. et Mme Abiven sera signée le 12 septembre à l'étude, au prix de 265 000 euros. Les acquéreurs ont obtenu leur prêt et la commune a renoncé à préempter. Le solde de votre crédit, soit 45 000 euros, sera prélevé sur le prix. Le diagnostic termites est périmé et doit être refait à vos frais. Votre frère, absent, a donné procuration à notre clerc. Les fonds vous seront virés sous une semaine. Maître Solenn Castel.
  answers:
    - |
      La vente sera signée le 12 septembre ; le prêt des acheteurs est [[accordé|!encore à l'étude]] et la commune [[ne préempte pas|!exerce son droit de préemption]]. Une fois le crédit soldé, il restera [[220 000|!310 000]] € sur le prix. Le diagnostic termites est à refaire aux frais [[de la vendeuse|!des acquéreurs]].
- app: agent
  lang: "es"
  prompt: ¿Tengo alguna multa pendiente con la moto?
  tools:
    - name: lookup_fines
      arguments: '{"vehicle": "moto"}'
      result: '{"fines": [{"type": "bus lane", "eur": 200, "status": "unpaid", "early_discount_pct": 50, "discount_until": "18 May", "points": 0}, {"type": "parking", "eur": 90, "status": "paid"}]}'
  answers:
    - |
      Sí, una por [[circular por el carril bus|!mal estacionamiento]]. Si pagas hasta el 18 de mayo, se queda en **[[100|!150]] €**. [[No resta puntos|!Resta dos puntos]]. La otra, de 90 €, [[ya está pagada|!está recurrida]].
- app: support
  lang: "de"
  prompt: Übernimmt die Firma mein Fahrradleasing auch in der Elternzeit?
  context:
    - At Kolbenwerk Aschau, the employer contributes €25 a month to a leased bike. During parental leave the contribution stops and employees pay the full instalment themselves, or return the bike without penalty. During sick leave it continues.
    - Leases run for 36 months.
  answers:
    - |
      [[Nein, der Zuschuss von 25 € entfällt dann|!Ja, der Zuschuss von 25 € läuft weiter]]. Du kannst die Rate selbst zahlen oder das Rad [[ohne Strafgebühr|!gegen eine Ablöse]] zurückgeben. Bei Krankheit wird der Zuschuss [[weitergezahlt|!ebenfalls gestrichen]]. Die Laufzeit beträgt [[drei|!vier]] Jahre.
- app: agent
  lang: "ru"
  prompt: Перенеси уборку с субботы на воскресенье.
  tools:
    - name: reschedule_cleaning
      arguments: '{"from": "Saturday", "to": "Sunday"}'
      result: '{"status": "moved", "start": "Sunday 12:00", "hours": 3, "cleaner": "Зарина", "previous_cleaner": "Ольга", "price_rub": 3400, "previous_price_rub": 3400}'
  answers:
    - |
      [[Готово, уборка перенесена|!Не получилось перенести уборку]] на воскресенье. Она пройдёт с 12:00 до [[15:00|!14:00]], и приедет [[Зарина вместо Ольги|!Ольга вместо Зарины]]. Цена [[осталась прежней —|!выросла и составит]] 3 400 ₽. <~Хороших выходных!~>
- app: support
  lang: "fr"
  prompt: Le ramonage est-il à ma charge ? Je suis locataire.
  context:
    - Chez Habitat Clairval, le ramonage annuel incombe au locataire, qui transmet le certificat avant le 31 octobre. La réparation du conduit relève du bailleur.
    - Notre partenaire Suie & Cie propose un tarif de 55 €, mais le choix de l'entreprise est libre.
  answers:
    - |
      [[Oui.|!Non.]] Il est à faire [[chaque année|!tous les deux ans]], avec un certificat à envoyer avant le 31 octobre. Suie & Cie le propose à 55 €, [[mais vous pouvez choisir un autre ramoneur|!et vous devez passer par cette entreprise]]. Les réparations du conduit sont [[pour le bailleur|!aussi pour vous]].
- app: summary
  lang: "zh"
  prompt: 请总结这份用户测试记录。
  context:
    - Usability test of the Pennywise budgeting app, run by researcher Mei Tan with ten first-time users. Nine linked a bank account without help. Only four found the savings goal feature, which is hidden under the profile menu. Most liked the weekly chart, but three older participants said the text was too small. Nobody used voice input. The app crashed once on an older phone. Mei recommends moving savings goals to the home screen. Product lead Daniel Ko agreed to enlarge the text but has not yet decided on the move.
  answers:
    - |
      十名用户中有九人独立完成了绑卡，但有[[六|!四]]人没找到储蓄目标功能。三位年长用户反映[[字太小|?配色刺眼]]，语音输入[[无人使用|!很受欢迎]]。Daniel Ko 同意放大字体，[[是否把储蓄目标移到首页还没定|!并决定把储蓄目标移到首页]]。
- app: agent
  lang: "fr"
  prompt: Reste-t-il une place au port pour mon voilier de 11 mètres ce soir ?
  tools:
    - name: berth_availability
      arguments: '{"night": "today"}'
      result: '[{"berth": "A12", "max_length_m": 9, "eur": 28, "free": true}, {"berth": "C4", "max_length_m": 12, "eur": 41, "free": true, "electricity": true}, {"berth": "D1", "max_length_m": 15, "eur": 55, "free": false}]'
  answers:
    - |
      Oui, la place **[[C4|!A12]]** convient à votre bateau. Elle coûte [[41|!28]] € la nuit et dispose de l'électricité. La D1 est [[déjà prise|!libre elle aussi]].[[|? La capitainerie vous attend sur le canal 9.]] <~Dois-je la réserver ?~>
- app: support
  lang: "it"
  prompt: Quanto costa stampare e rilegare la tesi? Sono 100 pagine in bianco e nero.
  context:
    - Alla Copisteria Ateneo Blu la stampa costa 0,08 € a pagina in bianco e nero e 0,30 € a colori. La rilegatura rigida costa 22 € ed è pronta in 24 ore; quella a spirale costa 3 € ed è immediata.
    - Accettiamo solo file PDF.
  answers:
    - |
      Con copertina rigida spendi **[[30|!52]] €** a copia, ed è pronta [[in un giorno|!subito]]. Con la spirale il totale è di [[11|!8]] €. Il file deve essere in [[PDF|!PDF o Word]]. <~Auguri per la laurea! 🎓~>
- app: agent
  lang: "pt"
  prompt: Remove o acesso do estagiário que saiu.
  tools:
    - name: offboard_user
      arguments: '{"user": "Kauã Menezes"}'
      result: '{"email": "disabled", "vpn": "revoked", "building_badge": "manual action required by facilities", "files_transferred_to": "Débora Assis", "laptop_returned": false}'
  answers:
    - |
      Desativei o e-mail e a VPN do Kauã[[|! e bloqueei o crachá]]. O crachá [[depende de uma ação manual da equipe de facilities|?expira sozinho na sexta]]. Os arquivos dele foram [[transferidos para Débora Assis|!apagados]], e o notebook [[ainda não foi|!já foi]] devolvido.
- app: summary
  lang: "nl"
  prompt: Geef een korte samenvatting.
  context:
    - Cheese maker Polderhof won silver at the national dairy awards with its aged goat cheese; gold went to De Rietkraag. Owner Wietske Boon said orders have tripled since the weekend and the cheese is sold out until March, because it must ripen for nine months. She does not plan to raise the price or enlarge the herd of 140 goats. Her son Tjerk, who developed the recipe, may open a farm shop next summer. The young cheese is still available at the Saturday market in Sneek.
  answers:
    - |
      Polderhof won [[zilver|!goud]] met zijn oude geitenkaas, die nu tot maart is uitverkocht. De bestellingen zijn [[verdrievoudigd|!verdubbeld]], maar de prijs gaat niet omhoog. Het recept komt van [[zoon Tjerk|!eigenaar Wietske]], die volgende zomer [[misschien|!zeker]] een boerderijwinkel opent.
- app: support
  lang: "es"
  prompt: ¿Puedo cargar la batería portátil en el avión y llevarla en la maleta?
  context:
    - The Voltara P20 power bank is rated 74 Wh. It may be carried in hand luggage only, never in checked bags. Rules on using it during a flight vary by airline.
    - The P40 is rated 148 Wh and needs airline approval.
  answers:
    - |
      La P20 [[solo puede ir en el equipaje de mano|!puede ir en la maleta facturada]]. Usarla durante el vuelo [[depende de cada aerolínea|!está permitido en todas las aerolíneas]]. La P40, con [[el doble|!el triple]] de capacidad, [[requiere|!no requiere]] autorización de la compañía. <~¡Buen vuelo!~>
- app: agent
  lang: "de"
  prompt: Wie voll ist das Schwimmbad gerade?
  tools:
    - name: occupancy
      arguments: '{"site": "Hallenbad Erlau"}'
      result: '{"visitors": 180, "capacity": 240, "lanes_open": 2, "lanes_reserved_for_club": 4, "club_until": "19:00", "sauna": "closed for maintenance"}'
  answers:
    - |
      Das Bad ist zu [[drei Vierteln|!einem Drittel]] ausgelastet. Frei sind [[zwei|!vier]] Bahnen, die übrigen belegt bis 19 Uhr [[ein Verein|!eine Schulklasse]]. Die Sauna ist [[wegen Wartung zu|!geöffnet]].
- app: support
  lang: "zh"
  prompt: 婚纱照的底片都给吗？加修一张多少钱？
  context:
    - 拾光摄影经典套餐5,999元，含4套服装、40张精修，底片全部赠送。额外精修每张60元。精修照片在选片后20天交付。
    - 外景遇雨可免费改期，景点门票由客户自理。
  answers:
    - |
      <~恭喜二位！~>底片[[全部免费赠送|!只给40张]]。套餐之外每加修一张收[[60|!40]]元，[[选片|!拍摄]]后20天交付。外景遇到下雨可以免费改期，景点门票[[需要自己承担|!已包含在套餐内]]。
