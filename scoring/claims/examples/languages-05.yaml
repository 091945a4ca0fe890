- app: support
  lang: "zh"
  prompt: 我的域名过期十天了，还能续费吗？
  context:
    - Domains at Namora can be renewed at the normal price (¥79) for 30 days after expiry. From day 31 to day 60, a ¥600 redemption fee is added. Websites and email stop working on the expiry date.
    - WHOIS privacy is free.
  answers:
    - |
      [[可以续费|!已经无法续费]]。您还在30天宽限期内，只需支付 **[[79|!679]] 元**。目前网站和邮箱[[都已停用|!仍可正常使用]]。从第[[31|!15]]天起，要另付600元赎回费。
- app: agent
  lang: "de"
  prompt: Wo ist unser Container gerade?
  tools:
    - name: track_container
      arguments: '{"id": "HLXU-7731"}'
      result: '{"port": "Antwerp", "status": "customs_hold", "missing_document": "certificate of origin", "free_days_left": 3, "demurrage_eur_per_day": 85, "delivery_eta": null}'
  answers:
    - |
      Der Container steht in [[Antwerpen|!Rotterdam]] und [[wird vom Zoll festgehalten|!ist vom Zoll freigegeben]]. Es fehlt [[das Ursprungszeugnis|!die Handelsrechnung]]. Nach drei weiteren Tagen fallen täglich 85 € Standgeld an. [[Einen Liefertermin gibt es noch nicht|?Geliefert wird voraussichtlich am Montag]].
- app: support
  lang: "fr"
  prompt: J'ai fait un tatouage il y a deux mois. Je peux donner mon sang ?
  context:
    - Le centre Hémavie demande d'attendre quatre mois après un tatouage ou un piercing, et sept jours après la fin d'un traitement antibiotique.
    - Il faut peser au moins 50 kg et ne pas venir à jeun.
  answers:
    - |
      <~Merci pour votre générosité !~> [[Pas encore|!Oui, dès maintenant]]. Le délai est de quatre mois, il vous en reste donc [[deux|!trois]] à patienter. Le jour du don, [[mangez avant de venir|!venez à jeun]]. Il faut aussi peser [[50 kg minimum|!moins de 50 kg]].
- app: summary
  lang: "pt"
  prompt: Resuma as notas da versão.
  context:
    - Notaflux 4.2 release notes. Offline editing is now available on Android; the iOS version will follow later this year. Search is about twice as fast in large notebooks. We fixed a bug that duplicated images when a note was moved. The old web clipper has been removed, so please install the new browser extension. Windows 8 is no longer supported. One known issue remains, as tables may lose their borders when exported to PDF. The update is free for all users and installs automatically on restart.
  answers:
    - |
      A versão 4.2 traz edição offline [[no Android|!no Android e no iOS]] e busca cerca de [[duas|!dez]] vezes mais rápida em cadernos grandes. Foi corrigida a [[duplicação de imagens|!perda de bordas em PDF]]. O Windows 8 [[deixa de ter|!continua com]] suporte, e a atualização é gratuita.
- app: agent
  lang: "es"
  prompt: ¿Cómo está mi vuelo de esta tarde?
  tools:
    - name: flight_status
      arguments: '{"flight": "QN418"}'
      result: '{"scheduled": "16:20", "estimated": "17:35", "gate": "C14", "previous_gate": "B2", "reason": "late inbound aircraft", "meal_voucher_eligible": false}'
  answers:
    - |
      Tu vuelo QN418 lleva un retraso de [[una hora y cuarto|!45 minutos]] y se prevé que salga a las 17:35. Se debe a [[la llegada tardía del avión|?una tormenta en destino]]. La puerta ha cambiado [[de la B2 a la C14|!de la C14 a la B2]]. [[No te corresponde|!Te corresponde]] vale de comida. <~Lamento las molestias.~>
- app: support
  lang: "it"
  prompt: La caldaia segna E4. Cosa devo fare?
  context:
    - On Termavia boilers, E4 means low water pressure. Open the blue tap until the gauge reads 1.2 to 1.5 bar, then close it. If the error returns within a week, call a technician.
    - E7 indicates a blocked flue. Switch the boiler off immediately.
  answers:
    - |
      E4 segnala [[che la pressione dell'acqua è bassa|!che lo scarico fumi è ostruito]].
      1. Apra il rubinetto [[blu|!rosso]].
      2. Lo richiuda quando il manometro indica [[tra 1,2 e 1,5|!tra 2,2 e 2,5]] bar.

      Se l'errore ricompare entro una settimana, chiami un tecnico[[|?, che interverrà gratuitamente]].
- app: agent
  lang: "pt"
  prompt: Faz um Pix de 250 para a minha irmã Lívia.
  tools:
    - name: send_pix
      arguments: '{"to": "Lívia Amaral", "brl": 250}'
      result: '{"status": "settled", "time": "14:07", "fee": 0, "balance_before": 1130.4, "balance_after": 880.4}'
  answers:
    - |
      <~Tudo certo por aqui!~> O Pix de R$ 250,00 para Lívia Amaral [[foi concluído|!ficou em análise]] às 14h07, [[sem tarifa|!com tarifa de R$ 2,50]]. Seu saldo agora é de **R$ [[880,40|!1.130,40]]**.[[|? O comprovante foi enviado para o celular dela.]]
- app: summary
  lang: "de"
  prompt: Was wurde beschlossen?
  context:
    - Mitgliederversammlung des Rudervereins Möwenau, 41 Anwesende. Der Jahresbeitrag für Erwachsene steigt von 180 auf 210 Euro, Jugendliche zahlen weiterhin 90 Euro. Der Antrag von Jens Kolbe, eine Sauna zu bauen, fand keine Mehrheit. Angenommen wurde dagegen der Kauf eines gebrauchten Vierers für 7.500 Euro. Zur neuen Vorsitzenden wurde Almut Dreyer gewählt; ihr Vorgänger Rolf Siems trat nach zwölf Jahren nicht mehr an. Über die Sanierung des Stegs wird erst im Herbst entschieden, wenn das Gutachten vorliegt. Das Anrudern findet am 18. April statt.
  answers:
    - |
      <~## Beschlüsse~>
      - Der Beitrag steigt [[für Erwachsene|!für alle]] um 30 €.
      - Ein gebrauchter Vierer wird gekauft, die Sauna wurde [[abgelehnt|!ebenfalls bewilligt]].
      - Den Vorsitz übernimmt [[Almut Dreyer von Rolf Siems|!Rolf Siems von Almut Dreyer]].
      - Die Entscheidung über den Steg [[fällt im Herbst|!ist bereits gefallen]].
- app: support
  lang: "es"
  prompt: Me robaron el móvil con la eSIM. ¿Pierdo el número?
  context:
    - En Ondalia conservas el número y el saldo tras un robo. Bloquea la línea desde el área de cliente. El duplicado de eSIM es gratis; la SIM física cuesta 7 €.
    - Las llamadas hechas antes del bloqueo corren a cargo del titular.
  answers:
    - |
      <~Vaya, qué mal trago.~> [[No, mantienes el número y el saldo|!Mantienes el número, pero pierdes el saldo]]. Bloquea la línea en el área de cliente, porque las llamadas anteriores al bloqueo [[las pagas tú|!las asume Ondalia]]. La nueva eSIM [[no tiene coste|!cuesta 7 €]][[|? y se activa en 15 minutos]].
- app: agent
  lang: "ru"
  prompt: Есть билеты на вечерний сеанс?
  tools:
    - name: showtimes
      arguments: '{"film": "Северный маяк"}'
      result: |
        time,format,seats_left,price_rub
        18:10,2D,0,450
        20:30,3D,14,600
        22:50,2D,63,380
  answers:
    - |
      Да, места есть на [[20:30|!18:10]] и 22:50. На сеанс в 3D осталось [[14|!63]] мест по 600 ₽. Поздний сеанс [[дешевле|!дороже]] на 220 ₽.[[|? Я придержал для вас два места в центре.]] <~Какой выберете?~>
- app: support
  lang: "de"
  prompt: Ich habe den Sprachkurs nach der zweiten Stunde abgebrochen. Gibt es Geld zurück?
  context:
    - "[1] At Lingua Weserhof, withdrawal before the first lesson is refunded in full. Up to the third lesson, half of the €320 fee is refunded. After that there is no refund."
    - "[2] Textbooks (€28) are never refunded. Withdrawals must be in writing."
  answers:
    - |
      Ja, Sie bekommen **[[160|!320]] €** zurück, also [[die halbe|!die volle]] Kursgebühr [1]. Das Lehrbuch wird [[nicht|!ebenfalls]] erstattet, und die Abmeldung [[muss schriftlich erfolgen|!geht auch telefonisch]] [2].
- app: assistant
  lang: "fr"
  prompt: Ça fait trois fois que j'explique mon problème, j'en ai marre.
  answers:
    - |
      <~Je comprends votre agacement, et j'en suis désolé.~> <~Reprenons calmement ensemble.~> <~Quel est le point le plus urgent pour vous ?~>
- app: summary
  lang: "zh"
  prompt: 这段合同条款说了什么？
  context:
    - This cleaning agreement between Brightmop Services and the Client runs for 24 months. It renews automatically for twelve months unless either party gives 60 days' written notice. The monthly fee is 8,000 yuan, payable within 15 days of invoice. Brightmop supplies equipment and detergents, while the Client provides water and electricity. Exterior windows are not included. Brightmop may raise the fee once a year by no more than 5 percent. Damage caused by cleaners must be reported within 48 hours, and liability is limited to three months' fees.
  answers:
    - |
      合同期为[[两年|!一年]]，如未提前60天书面通知，将[[自动续约一年|!自动终止]]。月费8,000元，设备和清洁剂由[[服务方|!客户]]提供，不含外窗清洁。赔偿上限为[[24,000|!8,000]]元。
- app: support
  lang: "pt"
  prompt: Posso lavar a jaqueta impermeável na máquina?
  context:
    - As jaquetas Cumeeira podem ser lavadas na máquina a até 30 °C, com sabão líquido e zíperes fechados. Não use amaciante. A secagem em tambor por 20 minutos, em temperatura baixa, reativa a repelência à água.
    - Sacos de dormir de pluma exigem lavagem profissional.
  answers:
    - |
      [[Pode, sim|!Não, ela exige lavagem profissional]]. Use água a no máximo 30 °C e sabão [[líquido|!em pó]], [[sem|!com um pouco de]] amaciante. Depois, 20 minutos na secadora em temperatura [[baixa|!alta]] recuperam a repelência.
- app: agent
  lang: "fr"
  prompt: Donne à Salomé l'accès en écriture au dossier Budget.
  tools:
    - name: share_folder
      arguments: '{"folder": "Budget", "user": "Salomé Vidal", "role": "editor"}'
      result: '{"granted_role": "viewer", "warning": "external users cannot be editors", "expires_in_days": 14, "owner": "Thibault Renaud"}'
  answers:
    - |
      Salomé a obtenu un accès [[en lecture seule|!en écriture]] au dossier Budget. Les utilisateurs [[externes|!internes]] ne peuvent pas être éditeurs. Son accès [[expirera dans deux semaines|!est permanent]].[[ Le dossier appartient à Thibault Renaud.|? Thibault Renaud a été prévenu.]]
- app: support
  lang: "zh"
  prompt: 科目二没考过，补考要交多少钱？
  context:
    - 顺途驾校标准班学员科目二补考费每次150元，加练每小时100元。VIP班学员前两次补考免费。
    - 两次考试须间隔至少10天。班车每天7点从东站发车。
  answers:
    - |
      <~别灰心，下次加油！~>标准班每次补考[[150|!100]]元，VIP班[[前两次免费|!不限次数免费]]。两次考试之间[[至少|!最多]]要隔10天。[[如果想加练，每小时100元。|?补考前驾校会赠送一次模拟考试。]]
- app: agent
  lang: "nl"
  prompt: Meld de lekkende kraan bij de verhuurder.
  tools:
    - name: create_repair_request
      arguments: '{"issue": "leaking kitchen tap"}'
      result: '{"ticket": "R-2207", "priority": "normal", "appointment": null, "contractor": "Loodgieter Veenstra", "will_call_within_working_days": 2, "tenant_cost_eur": 0}'
  answers:
    - |
      Je melding staat geregistreerd onder **R-2207**, met [[normale|!hoge]] prioriteit. [[Er is nog geen afspraak gepland|!De afspraak staat voor morgenochtend]]. Loodgieter Veenstra belt je binnen twee [[werkdagen|!uur]]. De reparatie kost je [[niets|!alleen voorrijkosten]].
- app: summary
  lang: "es"
  prompt: ¿Qué dice la resolución? Resúmela.
  context:
    - La Junta Arbitral de Valdeluz ha estimado en parte la reclamación de don Anselmo Prieto contra Tintorería La Espuma por un abrigo encogido. El cliente pedía 400 euros, el precio de compra. La Junta considera probado que la tintorería no siguió la etiqueta, pero fija la indemnización en 240 euros porque la prenda tenía tres años. La empresa deberá devolver además los 18 euros del servicio. Se rechaza la petición por daños morales. El plazo de pago es de treinta días desde la notificación. La empresa no compareció.
  answers:
    - |
      La Junta da la razón [[en parte|!por completo]] al cliente, ya que [[la tintorería ignoró la etiqueta|!la etiqueta era errónea]]. Recibirá [[258|!418]] € en total, entre indemnización y coste del servicio. Los daños morales [[se desestiman|!se pagarán aparte]], y hay treinta días para pagar.
- app: support
  lang: "fr"
  prompt: Est-ce que je peux reporter mon saut en parapente ?
  context:
    - Ailes du Granet flights can be rescheduled for free up to 72 hours before. Later changes cost €30. If the pilot cancels for weather, customers choose between a new date and a full refund.
    - The photo pack costs €35.
  answers:
    - |
      Oui, gratuitement jusqu'à [[trois jours|!24 heures]] avant le vol. Passé ce délai, comptez [[30|!35]] €. Si le pilote annule pour cause de météo, vous [[choisissez entre report et remboursement|!n'avez droit qu'à un report]].[[|? Le report se fait sur https://vol.granet.example.com/report.]] <~Quelle date vous arrangerait ?~>
- app: agent
  lang: "zh"
  prompt: 帮我挂周三上午的眼科号。
  tools:
    - name: book_appointment
      arguments: '{"dept": "ophthalmology", "slot": "Wed AM"}'
      result: '{"status": "held_awaiting_payment", "doctor": "沈若兰", "time": "09:40", "fee_cny": 50, "hold_minutes": 15, "floor": 4}'
  answers:
    - |
      已为您保留周三9:40[[沈若兰|!沈若梅]]医生的号，[[目前还未支付|!费用已扣除]]。请在[[15|!50]]分钟内支付50元挂号费。就诊地点在[[四楼|!二楼]]。<~祝您早日康复！~>
- app: support
  lang: "ja"
  prompt: 定期便は初回だけで解約できますか？
  context:
    - こもれび珈琲の定期便に回数の縛りはありません。解約は次回発送日の5日前までにマイページから行えます。初回は半額の990円、2回目以降は1,980円です。
    - 送料は全国無料ですが、沖縄県のみ500円かかります。
  answers:
    - |
      [[はい、初回のみでも解約できます|!いいえ、3回の継続が必要です]]。[[次回発送日|!次回お届け日]]の5日前までに、マイページからお手続きください。続ける場合、2回目からは[[1,980|!990]]円です。送料は[[沖縄県を除き|!沖縄県も含めて]]無料です。
- app: agent
  lang: "es"
  prompt: ¿Cuánto llevamos recaudado en la campaña?
  tools:
    - name: campaign_totals
      arguments: '{"campaign": "refugio-invierno"}'
      result: '{"goal_eur": 20000, "raised_eur": 15000, "donors": 312, "days_left": 9, "largest_gift": {"eur": 1000, "donor": "anonymous"}}'
  answers:
    - |
      Lleváis **15.000 €**, [[tres cuartas partes|!dos tercios]] del objetivo, gracias a 312 donantes. Faltan [[5.000|!20.000]] € y quedan nueve [[días|!semanas]]. La mayor aportación fue de 1.000 € y [[es anónima|?la hizo una panadería del barrio]]. <~¡Mucho ánimo!~>
- app: summary
  lang: "it"
  prompt: Riassumi l'avviso in italiano.
  context:
    - Notice from Acquaviva Water. Routine tests on Monday found bacteria in the supply to the San Rocco district. Residents there should boil tap water for three minutes before drinking it or brushing their teeth. Showering and laundry are safe. The town centre is served by a different reservoir and is not affected. The cause is unknown, although last week's flooding may have played a part. A tanker will be in Piazza Olmi daily from 8 to 19. The advice will be lifted after two consecutive clean tests.
  answers:
    - |
      [[Nel quartiere San Rocco|!In centro]] l'acqua va bollita per tre minuti prima di berla, perché sono stati trovati batteri. Doccia e bucato [[sono sicuri|!sono sconsigliati]]. La causa [[potrebbe essere legata all'|!è stata individuata nell']]alluvione. L'avviso sarà revocato dopo [[due analisi pulite di fila|!la prima analisi pulita]].
- app: support
  lang: "de"
  prompt: Kann ich den Gutschein auch teilweise einlösen?
  context:
    - Gutscheine der Therme Salzried sind drei Jahre gültig und können in Teilbeträgen eingelöst werden. Eine Barauszahlung ist ausgeschlossen. Sie gelten für Eintritt und Massagen, nicht im Restaurant.
    - Dienstags ist Damensauna.
  answers:
    - |
      [[Ja, das geht|!Nein, nur auf einmal]]. Der Gutschein gilt [[drei Jahre|!ein Jahr]] und lässt sich für Eintritt und [[Massagen|!Restaurantbesuche]] nutzen. Den Rest [[können Sie sich nicht|!können Sie sich]] bar auszahlen lassen. <~Gute Erholung!~>
- app: support
  lang: "pt"
  prompt: Qual é a taxa da maquininha no crédito?
  context:
    - PagaLeve card readers charge 1.5% on debit and 3% on credit. Debit sales are paid out the next business day, credit sales after 30 days. There is no monthly rent.
    - Paper rolls are sent free on request.
  answers:
    - |
      No crédito a taxa é de **[[3%|!1,5%]]**, [[o dobro|!a metade]] da do débito. O valor dessas vendas cai [[em 30 dias|!no dia útil seguinte]]. Não há aluguel mensal[[, e as bobinas são grátis|?, e o Pix tem taxa zero]].
