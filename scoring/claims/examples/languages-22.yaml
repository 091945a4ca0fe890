- app: support
  lang: fr
  prompt: Mon vol en montgolfière a été annulé à cause du vent. Je suis remboursé ?
  context:
    - Ciel d'Anjou weather cancellations are rebooked free. Classic tickets are never refunded, but their validity is extended by six months. Liberté tickets are refunded on request.
    - Passengers who cancel less than 72 hours ahead lose their ticket. Tickets may be given to someone else at no charge.
  answers:
    - |
      Seulement si vous avez un billet [[Liberté|!Classic]]. Avec l'autre formule, la validité est prolongée de [[six mois|!deux ans]]. Le report [[ne coûte rien|!est payant]]. Vous [[pouvez aussi|!ne pouvez pas]] céder votre billet à un proche.
- app: agent
  lang: de
  prompt: Bestell 2.000 Liter Heizöl beim günstigsten Anbieter.
  tools:
    - name: compare_oil
      arguments: '{"litres": 2000}'
      result: '[{"seller": "Brennstoff Kuhn", "total_eur": 1960, "delivery_days": 15}, {"seller": "Wärme Ostertag", "total_eur": 2040, "delivery_days": 4}]'
    - name: place_order
      arguments: '{"seller": "Brennstoff Kuhn"}'
      result: '{"error": "service temporarily unavailable", "order_created": false}'
  answers:
    - |
      Am günstigsten ist [[Brennstoff Kuhn|!Wärme Ostertag]] mit 1.960 €. Die Bestellung [[kam wegen einer Störung nicht zustande|!ist dort eingegangen]]. Der andere Anbieter verlangt [[80|!40]] € mehr und liefert [[schneller|!langsamer]]. <~Soll ich es noch einmal versuchen?~>
- app: summary
  lang: it
  prompt: Riassumi la notizia in poche righe.
  context:
    - Olive oil producer Frantoio Santerre has bought its smaller rival Oleificio Dauno for 6 million euros. Founder Rosa Miceli will lead the combined firm, while Dauno's owner, Nicola Pace, retires. All 28 Dauno workers keep their jobs and the brand will survive, but its Foggia shop will close. The deal lifts capacity from 900 to 1,400 tonnes a year. Two thirds of the price was borrowed. Export manager Luca Serra expects sales in Japan to begin next spring, provided that labels are approved. This year's harvest is forecast to be weak.
  answers:
    - |
      [[Santerre ha comprato Dauno|!Dauno ha comprato Santerre]] per 6 milioni, di cui [[quattro|!due]] presi in prestito. A guidare il gruppo sarà [[Rosa Miceli|!Nicola Pace]]. I 28 dipendenti restano, e il negozio di Foggia [[chiuderà|!rimarrà aperto]]. La capacità cresce di 500 tonnellate l'anno.
- app: support
  lang: es
  prompt: Mi campaña llegó al 85 % de la meta y termina hoy. ¿Cobro algo?
  context:
    - En Impulsarte, las campañas Todo o Nada solo cobran si alcanzan el 100 %. Si superan el 80 %, pueden pedir una única prórroga de 10 días antes del cierre.
    - Las campañas Flexibles cobran lo recaudado con una comisión del 8 %. En Todo o Nada la comisión es del 5 %. La modalidad no puede cambiarse tras el lanzamiento.
  answers:
    - |
      Si es Flexible, cobras lo recaudado menos un [[8|!5]] %. Si es Todo o Nada, con ese porcentaje [[no recibirías nada|!recibirías la parte proporcional]]. En ese caso [[puedes|!no llegas al mínimo para]] pedir diez días más antes del cierre. Cambiar de modalidad [[ya no es|!aún es]] posible.
- app: agent
  lang: pt
  prompt: Como estão os tanques de tilápia?
  tools:
    - name: pond_readings
      arguments: '{"farm": "Piscicultura Remanso"}'
      result: '{"min_oxygen_mg_l": 4, "ponds": [{"id": 1, "oxygen": 6.2, "aerator": "off"}, {"id": 2, "oxygen": 3.1, "aerator": "fault"}, {"id": 3, "oxygen": 5.0, "aerator": "on"}]}'
  answers:
    - |
      O tanque [[2|!3]] está com oxigênio abaixo do mínimo, em 3,1 mg/L. O aerador dele [[apresenta defeito|!está funcionando]]. Os outros dois [[têm oxigênio suficiente|!também estão abaixo do mínimo]], e a melhor leitura é a do tanque 1.[[|? Suspendi a ração por precaução.]]
- app: support
  lang: zh
  prompt: 我的相机镜头是在海外买的，国内能保修吗？
  context:
    - Lumora lenses carry a two-year worldwide warranty, honoured at any service centre with the original receipt. Camera bodies have a one-year warranty valid only in the country of purchase.
    - Mould and drop damage are not covered. The customer pays shipping to the centre, and Lumora pays the return.
  answers:
    - |
      [[可以，镜头是全球联保的|!不可以，只能在购买地保修]]。保修期为[[两|!一]]年，需要出示原始购买凭证。发霉和摔坏[[不在|!也在]]保修范围内。寄修时[[您只需承担寄出的运费|!来回运费都由我们承担]]。
- app: summary
  lang: de
  prompt: Fass den Bericht der Hüttenwirtin zusammen.
  context:
    - Die Gamskarhütte zählte in dieser Saison 5.400 Übernachtungen, 600 mehr als im Vorjahr. Wirtin Vroni Egger führt das auf den trockenen September zurück. Im August versiegte die Quelle, sodass die Duschen drei Wochen gesperrt waren und der Hubschrauber zweimal Wasser bringen musste. Das kostete 4.800 Euro. Wegewart Sepp Rainer hat den Nordsteig repariert, der Ostgrat bleibt nach einem Felssturz gesperrt. Koch Dawa Lama kommt nächstes Jahr wieder. Sektionschef Martin Auer möchte eine Zisterne bauen, wofür die Genehmigung noch fehlt. Die Hütte öffnet wieder am 10. Juni.
  answers:
    - |
      Die Übernachtungen stiegen auf [[5.400|!4.800]]. Wegen Wassermangels konnte man im Sommer drei [[Wochen|!Tage]] lang nicht duschen. Der [[Nordsteig ist repariert, der Ostgrat|!Ostgrat ist repariert, der Nordsteig]] weiter gesperrt. Die gewünschte Zisterne ist [[noch nicht|!bereits]] genehmigt.
- app: assistant
  lang: es
  prompt: ¿Quién va a ganar el partido de esta noche?
  answers:
    - |
      <~¡Ojalá lo supiera!~> <~¿Con quién vas tú?~>
    - |
      <~No me atrevo a dar un pronóstico.~> <~Que lo disfrutes mucho.~>
    - |
      <~No sé a qué partido te refieres.~> <~¿Me das más detalles?~>
    - |
      Un equipo de fútbol juega con once jugadores. Cada tiempo dura 45 minutos.
- app: support
  lang: ja
  prompt: 結婚相談所を休会したいです。会費はかかりますか？
  context:
    - 結婚相談所「縁むすび庵」の月会費は13,200円です。休会中は月2,200円になり、最長6か月まで休会できます。入院による休会は無料です。
    - 休会は前月20日までにお申し出ください。休会中はプロフィールが非公開になり、お見合いの申し込みもできません。
  answers:
    - |
      入院の場合を除き、[[月2,200円かかります|!会費は一切かかりません|!月13,200円かかります]]。お休みできるのは最長[[半年|!1年]]です。前月の[[20日|!末日]]までにご連絡ください。その間、プロフィールは[[表示されません|!公開されたままです]]。
- app: agent
  lang: fr
  prompt: Combien de cartons reste-t-il à expédier à l'entrepôt ?
  tools:
    - name: outbound_orders
      arguments: '{"company": "Savonnerie Aubépine"}'
      result: '[{"client": "Biocoin", "boxes": 40, "state": "shipped"}, {"client": "Hôtel Rivage", "boxes": 25, "state": "packed", "pickup": "16:00"}, {"client": "Maison Lenoir", "boxes": 18, "state": "on hold", "reason": "unpaid invoice"}]'
  answers:
    - |
      Il reste [[43|!83]] cartons à expédier. Les 25 de l'Hôtel Rivage [[seront enlevés à 16 h|!sont déjà partis]]. La commande de [[Maison Lenoir|!Biocoin]] est bloquée pour [[une facture impayée|!rupture de stock]].
- app: support
  lang: pt
  prompt: Achei cupim de novo oito meses depois da dedetização. Vocês voltam de graça?
  context:
    - A Dedetiza Tatu dá garantia de 12 meses contra cupins e de 3 meses contra baratas e formigas. Dentro da garantia, o retorno é gratuito e ocorre em até 5 dias úteis.
    - Moradores devem ficar fora por 6 horas após a aplicação; gestantes e animais, por 24 horas.
  answers:
    - |
      [[Sim, sua garantia ainda vale|!Não, sua garantia já venceu]]. Para cupins, ela dura [[um ano|!três meses]]. A equipe volta em até cinco dias úteis. Se tiver animais, eles devem ficar fora por [[24|!6]] horas.[[|? Os móveis danificados também são indenizados.]]
- app: summary
  lang: zh
  prompt: 简单说说这次融资会谈的结果。
  context:
    - 储能初创公司岩芯能源周二与远汀资本会谈。创始人贺川希望融资5000万元，出让10%股份。投资经理苏晴认为估值偏高，提出以4000万元换取10%股份，并要求一个董事席位。贺川接受了董事席位的要求，但对价格未作答复。财务负责人孟涛介绍，公司去年收入1800万元，尚未盈利，现有资金可维持九个月。技术负责人白露表示，新电池仍在做安全认证。双方约定下月开始尽职调查，目前没有签署任何协议。
  answers:
    - |
      远汀资本愿出[[4000|!5000]]万元换取一成股份。贺川[[同意给出|!拒绝给出]]董事席位，价格还没谈拢。公司[[仍未盈利|!去年盈利1800万元]]，资金还能撑九个月。双方[[尚未签约|!已签署意向书]]，下月启动尽调。
- app: agent
  lang: es
  prompt: Reserva la pista de pruebas y avisa al equipo.
  tools:
    - name: reserve_track
      arguments: '{"company": "Motores Albarán"}'
      result: '{"reserved": true, "day": "Thursday", "hours": "08:00-12:00", "track": "wet", "cost_eur": 1600}'
    - name: notify_team
      arguments: '{"people": ["Sara", "Joel", "Imanol"]}'
      result: '{"delivered": ["Sara", "Joel"], "failed": {"Imanol": "account deactivated"}}'
  answers:
    - |
      Reservé la pista [[mojada|!seca]] para el jueves por la [[mañana|!tarde]], por 1.600 €. El aviso les llegó a [[Sara y Joel|!los tres]]. La cuenta de [[Imanol|!Joel]] está desactivada.
- app: support
  lang: de
  prompt: Ich war krank und konnte mein Essen nicht abbestellen. Gilt das Geld als verloren? Ich lag im Krankenhaus.
  context:
    - Menübote meals must be cancelled by 12:00 the day before, or they are charged in full. In case of emergency hospital admission, up to three missed meals are credited once you send proof.
    - Credit is set against the next invoice and is not paid out. A meal costs 9.50 euros.
  answers:
    - |
      <~Ich hoffe, es geht Ihnen wieder besser.~> Bei einer Notaufnahme schreiben wir Ihnen [[bis zu drei|!alle]] verpassten Essen gut, also höchstens [[28,50|!38]] €. Dafür brauchen wir [[einen|!keinen]] Nachweis. Der Betrag wird [[mit der nächsten Rechnung verrechnet|!auf Ihr Konto überwiesen]].
- app: agent
  lang: it
  prompt: Ricarica 20 euro sulla tessera dei mezzi di mia figlia.
  tools:
    - name: top_up
      arguments: '{"operator": "Muoviti Brenta", "eur": 20}'
      result: '{"charged": true, "card_last4": "8802", "previous_balance": 3.5, "new_balance": 23.5, "activation": "tap at any validator within 30 days", "auto_top_up": false}'
  answers:
    - |
      Il pagamento [[è riuscito|!è stato rifiutato]] sulla carta che termina con 8802. Il nuovo saldo è di [[23,50|!20]] euro. Per attivarlo [[deve passare la tessera su una validatrice entro 30 giorni|!non deve fare nulla]]. La ricarica automatica è [[spenta|!attiva]].
- app: summary
  lang: fr
  prompt: Résume cette lettre aux parents.
  context:
    - Chers parents, le gala de l'école de danse Arabesque du Cher aura lieu le 21 juin à 19 h, au théâtre municipal et non à la salle des fêtes. La répétition générale du 19 juin est obligatoire. Chaque famille reçoit deux places gratuites ; les suivantes coûtent 8 euros. Mme Colin coud les costumes, pour lesquels 25 euros sont à régler avant le 30 mai. Il sera interdit de filmer, mais M. Barbier réalisera une vidéo vendue 12 euros. Nous cherchons encore six parents pour les coulisses. La directrice, Irène Faure
  answers:
    - |
      Le gala se tiendra le [[21|!19]] juin [[au théâtre municipal|!à la salle des fêtes]], après une répétition obligatoire. Chaque famille a deux places offertes. Il faut verser [[25|!12]] euros pour les costumes avant le 30 mai. Les parents [[ne pourront pas|!pourront]] filmer.
- app: support
  lang: ru
  prompt: Шины лежат у вас на хранении. Может ли их забрать мой брат?
  context:
    - «Шинный погреб» выдаёт колёса владельцу по паспорту. Другой человек может получить их по коду из СМС, который владелец запрашивает в личном кабинете; доверенность не требуется. Код действует сутки.
    - Выдачу нужно заказать за два дня. Доставка на дом стоит 800 рублей.
  answers:
    - |
      [[Да, может.|!Нет, только вы лично.]] Ему понадобится [[код из СМС|!нотариальная доверенность]]. Запросить код можно в личном кабинете. Код действителен [[24 часа|!двое суток]]. Саму выдачу закажите за два дня, либо оформите [[доставку за 800 рублей|!бесплатную доставку]].
- app: agent
  lang: ja
  prompt: ふるさとの母に誕生日の果物を送って。
  tools:
    - name: send_gift
      arguments: '{"shop": "果樹園みのり", "item": "peaches"}'
      result: '{"ordered": true, "item": "peaches, box of 6", "item_jpy": 4500, "shipping_jpy": 900, "delivery": "8 August", "birthday": "7 August", "message_card": true}'
  answers:
    - |
      桃[[6|!8]]個入りを注文しました。送料込みで[[5,400|!4,500]]円です。お届けは誕生日の[[翌日|!当日]]になります。メッセージカードも[[付いています|!付けられませんでした]]。
- app: summary
  lang: nl
  prompt: Vat deze update samen.
  context:
    - The Zilvermeeuw shipyard has finished the hull of the new island ferry, which will carry 450 passengers and 60 cars. Project lead Maaike Bos said the batteries will arrive six weeks late, moving sea trials from February to April. The price stays at 22 million euros because the supplier pays for the delay. Inspector Daan Kuiper approved the welding but wants wider stairs. Ferry company director Ruud Smeets still hopes to start service before summer. The old ferry will be kept as a reserve rather than sold. Islanders will vote on the name in January.
  answers:
    - |
      De romp is klaar, maar door late [[accu's|!laswerkzaamheden]] schuift de proefvaart naar [[april|!februari]]. De vertraging komt voor rekening van [[de leverancier|!de rederij]]. Ruud Smeets hoopt vóór de zomer te varen. De oude veerboot [[blijft als reserve|!wordt verkocht]].
- app: support
  lang: es
  prompt: Trabajo 20 horas a la semana. ¿Tengo ayuda para formación?
  context:
    - Grupo Almenara employees working at least 30 hours a week get 1,000 euros a year for training. Those working 15 to 29 hours get half. Interns are not eligible.
    - Your manager must approve the course before you enrol. Unused funds do not carry over. Travel is not covered.
  answers:
    - |
      [[Sí, salvo que estés en prácticas|!No, es solo para quienes hacen 30 horas]]. Con tu jornada te corresponden [[500|!1.000]] € al año. Tu responsable debe aprobar el curso [[antes|!después]] de que te matricules. Lo que no gastes [[se pierde|!se acumula para el año siguiente]].
- app: assistant
  lang: de
  prompt: Was ist das für ein Ausschlag an meinem Arm?
  answers:
    - |
      <~Das kann ich von hier aus nicht beurteilen.~> <~Seit wann hast du ihn?~>
    - |
      <~Eine Diagnose möchte ich nicht stellen.~> <~Soll ich dir helfen, Fragen für die Praxis zu notieren?~>
    - |
      <~Oje, das tut mir leid.~> <~Gute Besserung!~>
    - |
      Dermatologen sind Fachärzte für Hautkrankheiten.
- app: agent
  lang: zh
  prompt: 这周的直播课学生出勤怎么样？
  tools:
    - name: attendance
      arguments: '{"school": "知行书法网校"}'
      result: '{"enrolled": 40, "sessions": [{"day": "Monday", "teacher": "顾老师", "present": 36}, {"day": "Wednesday", "teacher": "秦老师", "present": 28}, {"day": "Friday", "status": "cancelled", "makeup": "not scheduled"}]}'
  answers:
    - |
      本周实际上了[[两|!三]]次课。周一顾老师的课出勤率为[[90%|!70%]]。周三有[[12|!28]]人缺席。周五的课取消了，补课[[还没安排|!定在周日]]。
- app: support
  lang: fr
  prompt: Je veux vendre une chaîne en or sans facture. C'est possible ?
  context:
    - Le Comptoir Aurélys rachète les bijoux sans facture, sur présentation d'une pièce d'identité, aux seules personnes majeures. Les lingots exigent un certificat.
    - Le paiement se fait par virement sous 48 heures, jamais en espèces. L'estimation est gratuite et sans engagement.
  answers:
    - |
      [[Oui, la facture n'est pas nécessaire|!Non, il faut un certificat]]. Vous devez être majeur et présenter [[une pièce d'identité|?un justificatif de domicile]]. L'estimation [[ne vous coûte rien et ne vous engage pas|!vous engage à vendre]]. Vous serez payé [[par virement sous deux jours|!immédiatement en espèces]].
- app: summary
  lang: pt
  prompt: Resume o boletim da orquestra.
  context:
    - The Orquestra Jovem do Litoral will tour Portugal from 3 to 14 July, giving six concerts with 58 musicians. Conductor Álvaro Pinto chose a programme of Brazilian works. Violinist Yasmin Costa, 17, will be the soloist, replacing cellist Téo Ramos, who has a wrist injury. A bank is paying for flights, while families must cover insurance of 280 reais each. Manager Lúcia Freitas said nine players still lack passports. The Porto concert is sold out, but seats remain in Lisbon. A farewell concert on 28 June will be free to the public.
  answers:
    - |
      A orquestra fará [[seis|!nove]] concertos em Portugal em julho. [[Yasmin Costa substitui Téo Ramos|!Téo Ramos substitui Yasmin Costa]] como solista. As famílias pagam [[o seguro|!as passagens]], de R$ 280. Os ingressos [[do Porto|!de Lisboa]] esgotaram, e a apresentação de despedida será gratuita.
- app: agent
  lang: pt
  prompt: Cancela a entrega de gás de hoje e remarca pra sexta.
  tools:
    - name: reschedule_delivery
      arguments: '{"company": "Gás Candeia", "to": "Friday"}'
      result: '{"rescheduled": true, "window": "Friday 13:00-17:00", "change_fee_brl": 0, "cylinders": 2, "each_brl": 110, "empty_cylinders_required": true}'
  answers:
    - |
      A entrega [[passou para sexta à tarde|!passou para sexta de manhã|!continua marcada para hoje]]. A mudança [[não teve custo|!custou R$ 10]]. Os dois botijões somam R$ [[220|!110]], e é preciso entregar os vazios.[[|? O entregador liga meia hora antes.]]
