- app: agent
  lang: es
  prompt: Pide un taxi al aeropuerto para mañana a las 5:30.
  tools:
    - name: book_ride
      arguments: '{"company": "Taxi Lucerna", "pickup": "05:30"}'
      result: '{"confirmed": true, "fixed_fare_eur": 34, "driver": "assigned 30 min before pickup", "free_cancel_until": "04:30", "arrival_estimate": "06:05", "payment": "cash"}'
  answers:
    - |
      Tu taxi [[está reservado|!está pendiente de confirmar]] para las 5:30, y llegarías hacia las 6:05. Son 34 € [[de tarifa cerrada|!aproximados, según taxímetro]], a pagar [[en efectivo|!con tarjeta]]. [[Aún no tiene conductor asignado|?Te recogerá Manuel en un coche gris]]. Puedes anularlo gratis hasta una hora antes.
- app: support
  lang: fr
  prompt: J'ai un prêt de 8 000 €. Y a-t-il des frais si je rembourse tout maintenant ?
  context:
    - Chez Crédit Aubrac, le remboursement anticipé d'un prêt personnel est sans frais jusqu'à 10 000 € par an. Au-delà, une indemnité de 1 % s'applique.
    - Pour un prêt immobilier, l'indemnité est de 3 %. L'assurance emprunteur cesse automatiquement une fois le prêt soldé.
  answers:
    - |
      [[Non, aucun|!Oui, 80 €]], s'il s'agit d'un prêt personnel et de votre seul remboursement anticipé de l'année. Votre montant est [[sous le|!au-dessus du]] plafond de 10 000 €. Pour un prêt immobilier, ce serait [[3|!1]] %. L'assurance [[s'arrêtera d'elle-même|!devra être résiliée par courrier]].
- app: summary
  lang: pt
  prompt: Resuma o relatório do abrigo.
  context:
    - The Patas do Vale shelter took in 96 animals in the first quarter, 60 dogs and 36 cats. There were 71 adoptions, and four animals were later returned. Vet Camila Reis carried out 140 neuterings, including pets from the neighbourhood. Coordinator Edson Luz said the kennels are full and dog intake is suspended until May, while cats are still accepted. A supermarket donated two tonnes of food. The town's grant of 30,000 reais is two months late. Volunteer Bia Torres is organising an adoption fair for 18 April in the main square.
  answers:
    - |
      O abrigo recebeu 96 animais e registrou [[71|!140]] adoções no trimestre. A entrada de [[cães|!gatos]] está suspensa até maio por falta de espaço. A verba municipal [[está atrasada|!já foi paga]]. [[Bia Torres|!Camila Reis]] prepara uma feira de adoção para 18 de abril.
- app: support
  lang: zh
  prompt: 我们公司有12个人，用免费版够吗？
  context:
    - Qingtie Notes Free supports up to 10 members and keeps 30 days of history. Guests with read-only access do not count as members.
    - The Team plan costs 20 yuan per member per month, with unlimited history. Single sign-on is only in the Enterprise plan.
  answers:
    - |
      如果12人都要编辑，[[就不够|!也够用]]，免费版最多[[10|!30]]名成员。只读访客[[不占|!也占]]名额。全员升级团队版每月共[[240|!200]]元，[[但不含|!并且包含]]单点登录。
- app: agent
  lang: de
  prompt: Sind die Laborwerte vom Brunnenwasser da?
  tools:
    - name: lab_results
      arguments: '{"lab": "Aqualab Hunte"}'
      result: '[{"test": "nitrate", "mg_l": 62, "limit": 50}, {"test": "iron", "mg_l": 0.1, "limit": 0.2}, {"test": "bacteria", "status": "pending", "expected": "Monday"}]'
  answers:
    - |
      [[Zwei von drei Ergebnissen|!Alle Ergebnisse]] liegen vor. Nitrat [[überschreitet|!unterschreitet]] mit 62 mg/l den Grenzwert. Eisen ist [[im zulässigen Bereich|!ebenfalls zu hoch]]. Der Keimbefund [[wird für Montag erwartet|?ist unauffällig]].
- app: support
  lang: it
  prompt: Ho una busta paga da 1.400 euro. Posso noleggiare un pianoforte a coda?
  context:
    - Casa Musicale Ferrandi noleggia pianoforti verticali a 55 € al mese senza requisiti di reddito. Per quelli a coda, a 160 € al mese, serve uno stipendio di almeno 1.800 € oppure un garante.
    - In caso di acquisto si scalano i primi dodici canoni. La prima accordatura è gratuita, il trasporto costa 120 €.
  answers:
    - |
      [[Solo con un garante|!Sì, anche senza garante]], perché il suo stipendio è 400 € sotto la soglia. Il canone sarebbe di [[160|!55]] € al mese. Il trasporto [[costa 120 €|!è gratuito]]. Se poi lo compra, le scaliamo [[il primo anno di|!i primi due anni di]] canoni.
- app: summary
  lang: nl
  prompt: Wat staat er in het verslag?
  context:
    - Voetbalclub Duinoord Boys hield maandag de ledenvergadering, met 88 aanwezigen. Voorzitter Henk Mulder stopt na negen jaar en wordt opgevolgd door Esra Kaya. Penningmeester Tom de Wit meldde een overschot van 7.500 euro, vooral dankzij de kantine. De contributie voor senioren gaat van 210 naar 225 euro; voor de jeugd verandert er niets. Het voorstel voor een tweede kunstgrasveld werd aangenomen, maar de gemeente moet nog over de subsidie beslissen. Er staan 40 kinderen op de wachtlijst door een tekort aan trainers. Vanaf augustus is het hele sportpark rookvrij.
  answers:
    - |
      [[Esra Kaya|!Tom de Wit]] wordt de nieuwe voorzitter. De club [[hield 7.500 euro over|!kwam 7.500 euro tekort]]. [[Alleen senioren|!Alle leden]] gaan 15 euro meer betalen. De leden stemden voor een tweede kunstgrasveld, [[al is de subsidie nog onzeker|!en de subsidie is binnen]].
- app: assistant
  lang: it
  prompt: Qual è il numero di cellulare del mio vecchio professore di latino?
  answers:
    - |
      <~Non lo so, mi dispiace.~> <~Vuoi che ti aiuti a scrivere alla scuola?~>
    - |
      <~Non posso aiutarti a trovare recapiti privati.~>
    - |
      <~Che bel pensiero volerlo risentire!~> <~Che cosa vorresti dirgli?~>
    - |
      L'italiano deriva dal latino.
- app: support
  lang: es
  prompt: Mi vuelo aterriza a las 23:40. ¿Podré hacer el check-in en el hostal?
  context:
    - Hostal Buganvilla's desk is open from 8:00 to 22:00. Later arrivals get a door code by text, free, if they complete online registration before 20:00 that day.
    - Late checkout until 14:00 costs 15 euros. The airport shuttle's last run is at 22:30.
  answers:
    - |
      Sí, aunque la recepción [[ya estará cerrada|!abre toda la noche]]. Regístrate en línea antes de las [[20:00|!22:00]] y recibirás un código por SMS, [[sin coste|!por 15 €]]. A esa hora [[ya no circula|!todavía circula]] la lanzadera del aeropuerto. <~¡Buen viaje!~>
- app: agent
  lang: ja
  prompt: 不在だった荷物の再配達を今夜にして。
  tools:
    - name: request_redelivery
      arguments: '{"carrier": "こだま便", "slot": "today 19-21"}'
      result: '{"requested_slot": "unavailable, cutoff 17:00 passed", "booked_slot": "tomorrow 08:00-12:00", "chilled": true, "leave_at_door": false, "cash_on_delivery_jpy": 0}'
  answers:
    - |
      [[今夜の受付は17時で終了していました|!今夜の再配達を手配しました]]。お届けは明日の[[午前中|!夕方]]になります。冷蔵品で、置き配[[にはなりません|!になります]]。受け取り時の[[お支払いはありません|!代金引換があります]]。
- app: support
  lang: pt
  prompt: Vendi um vestido por R$ 200 no brechó. Quanto eu recebo?
  context:
    - O Brechó Reveste cobra 20% de comissão em vendas de até R$ 300 e 15% acima disso. O frete é pago por quem compra.
    - O valor é liberado 7 dias após a entrega. O primeiro saque do mês é grátis; os demais custam R$ 3.
  answers:
    - |
      Você fica com R$ [[160|!170]], já descontada a comissão. O frete é por conta [[de quem comprou|!sua]]. O dinheiro é liberado uma semana depois da [[entrega|!venda]]. [[O primeiro saque do mês não tem|!Nenhum saque tem]] tarifa.
- app: summary
  lang: fr
  prompt: Résume ce point d'étape.
  context:
    - Chez Cycles Vaudrey, le nouveau vélo cargo a passé les essais de freinage mais échoué au test de fatigue du cadre, une soudure ayant cédé après 80 000 cycles sur les 100 000 exigés. L'ingénieure Lucie Aubert propose un renfort qui ajoute 400 grammes. L'acheteur Mehdi Saïdi a obtenu une baisse de 6 % sur les batteries. Le lancement glisse d'avril à juin. Le directeur, Thomas Rey, maintient le prix à 4 200 euros. Les 310 clients ayant précommandé seront prévenus vendredi par Chloé Martin. Un second essai est réservé pour le 9 février.
  answers:
    - |
      Le vélo cargo a échoué au test [[de fatigue du cadre|!de freinage]]. [[Lucie Aubert|!Mehdi Saïdi]] suggère un renfort de 400 grammes. La sortie est repoussée de [[deux|!quatre]] mois, à prix inchangé. Les clients en précommande [[seront informés vendredi|!ont déjà été informés]].
- app: agent
  lang: zh
  prompt: 查一下我们申请的三个商标进展。
  tools:
    - name: trademark_status
      arguments: '{"agent": "正衡知识产权"}'
      result: '[{"mark": "山雀", "status": "registered", "valid_until": 2035}, {"mark": "云朵铺", "status": "refused", "reason": "similar to an existing mark", "appeal_days_left": 9}, {"mark": "小满仓", "status": "under examination"}]'
  answers:
    - |
      目前只有“[[山雀|!小满仓]]”注册成功，有效期到2035年。“云朵铺”因[[与已有商标近似|!材料不全]]被驳回，[[还有9天可以申请复审|!复审期限已过]]。“小满仓”仍在审查中。[[|?代理人认为复审胜算很大。]]
- app: support
  lang: de
  prompt: Unser Grab läuft nächstes Jahr aus. Es ist ein Reihengrab. Können wir verlängern?
  context:
    - Auf dem Waldfriedhof Erlenruh enden Reihengräber nach 20 Jahren und sind nicht verlängerbar. Wahlgräber lassen sich für 60 € pro Jahr verlängern.
    - Das Abräumen durch die Verwaltung kostet 220 €. Angehörige dürfen es auch selbst übernehmen und den Stein behalten.
  answers:
    - |
      [[Leider nein, das geht nur bei Wahlgräbern|!Ja, für 60 € pro Jahr]]. Ein Reihengrab endet nach [[20|!25]] Jahren. Sie [[dürfen es selbst abräumen|!dürfen es nicht selbst abräumen]] und den Stein behalten. Übernimmt die Verwaltung das Abräumen, kostet es [[220|!60]] €.
- app: agent
  lang: fr
  prompt: Inscris Jade à la cantine toute la semaine prochaine.
  tools:
    - name: book_meals
      arguments: '{"provider": "Cantines du Loir", "child": "Jade"}'
      result: '{"Monday": "deadline passed", "Tuesday": "booked", "Wednesday": "canteen closed", "Thursday": "booked", "Friday": "booked", "price_per_meal_eur": 4}'
  answers:
    - |
      Jade est inscrite [[mardi, jeudi et vendredi|!toute la semaine]]. Pour lundi, [[le délai était dépassé|!il n'y avait plus de place]]. La cantine est fermée [[mercredi|!vendredi]]. Le total s'élève à [[12|!20]] €.
- app: summary
  lang: ru
  prompt: О чём письмо? Коротко.
  context:
    - Уважаемые участники тура на Алтай! Гид Роман Ершов заболел, поэтому группу поведёт Алина Котова. Выезд из Барнаула 12 июля переносится с восьми на шесть утра из-за ремонта дороги. Сплав по реке остаётся в программе, а конная прогулка отменена; за неё каждому вернут 3500 рублей. В группе 14 человек. Палатки и спальники выдаём мы, треккинговую обувь нужно взять свою. На перевале возможен снег. Остаток оплаты, 18 000 рублей, просим внести до 1 июля. По вопросам питания пишите менеджеру Денису Шилову. Турклуб «Кедровка».
  answers:
    - |
      Группу поведёт [[Алина Котова|!Роман Ершов]], а выезд будет на два часа [[раньше|!позже]]. За отменённую [[конную прогулку|!программу сплава]] вернут 3500 рублей. С собой нужно взять [[обувь для походов|!спальник]]. Доплатить 18 000 рублей следует до 1 июля.
- app: support
  lang: ja
  prompt: 電子書籍を間違えて買いました。少し読んでしまいましたが返金できますか？
  context:
    - Shiori Books refunds e-books within 7 days of purchase if no more than 10 percent has been read. Comics and magazines cannot be refunded once opened.
    - Refunds go to the original payment method in 3-5 days. Each account may have three refunds a year.
  answers:
    - |
      購入から7日以内で、読んだのが全体の[[1割|!3割]]以下なら返金できます。漫画と雑誌は[[開いた時点で対象外です|!開いた後でも対象です]]。代金は3〜5日で[[元のお支払い方法に|!ポイントとして]]戻ります。返金は[[年3回までです|!何度でも受けられます]]。
- app: agent
  lang: it
  prompt: Quali camere sono pronte per gli arrivi?
  tools:
    - name: housekeeping
      arguments: '{"hotel": "Albergo Miravalle"}'
      result: '[{"room": 101, "state": "ready", "guest": "Ferri"}, {"room": 204, "state": "being cleaned", "by": "Olga", "ready_at": "14:30", "guest": "Schmidt"}, {"room": 305, "state": "out of service", "reason": "shower leak", "guest": "Lopez"}]'
  answers:
    - |
      È pronta [[solo la 101|!la 101, e anche la 204]], assegnata a [[Ferri|!Schmidt]]. Olga finirà la 204 per le 14:30. La 305 è inagibile per [[una perdita della doccia|!un guasto al condizionatore]].[[|? Ho già spostato Lopez in una suite.]]
- app: summary
  lang: es
  prompt: Hazme un resumen de la evaluación.
  context:
    - Annual review of Lucía Paredes, support lead at Nubetel, written by her manager Gonzalo Rey. Her team of nine cut average response time from six hours to four and raised satisfaction from 82 to 89 percent. She trained three new hires. The help centre rewrite, due in October, is only half done. Colleague Hana Ito praised her calm in crises, while Pedro Salas said she delegates too little. She is rated four out of five and gets a 5 percent raise. Promotion was not granted this cycle but will be reconsidered in June.
  answers:
    - |
      El equipo de Lucía recortó el tiempo de respuesta a [[cuatro|!seis]] horas y mejoró la satisfacción. La renovación del centro de ayuda [[va por la mitad|!se completó en octubre]]. [[Pedro Salas|!Hana Ito]] opina que delega poco. Obtiene una subida del 5 %[[, pero no el ascenso|! y el ascenso]].
- app: support
  lang: zh
  prompt: 我妈妈72岁，能参加你们的高原旅行团吗？
  context:
    - 远岚旅行社的高原线路只接待70岁以下游客，提供体检报告也不能放宽。
    - 海滨和江南线路接待80岁以下游客，其中70岁以上者须有家属同行并签署健康告知书。65岁以上游客每人优惠200元。
  answers:
    - |
      [[很抱歉，不能参加|!可以，提供体检报告即可]]。高原线路要求年龄在[[70|!80]]岁以下。她可以改报海滨或江南线路，[[但要有家人陪同|!独自参团也没问题]]，并签健康告知书。按她的年龄[[能便宜|!需加收]]200元。
- app: assistant
  lang: ja
  prompt: 今日、上司に怒られて落ち込んでます。
  answers:
    - |
      <~それはつらかったですね。~><~よければ、何があったか聞かせてください。~>
    - |
      <~今日は本当にお疲れさまでした。~><~ゆっくり休んでくださいね。~>
    - |
      <~上司の方の真意は私には分かりません。~><~今はどんなお気持ちですか？~>
    - |
      「報連相」は報告・連絡・相談の略です。
- app: agent
  lang: pt
  prompt: Resgata minhas milhas para Recife, ida e volta.
  tools:
    - name: redeem_miles
      arguments: '{"programme": "Voa Mais Longe", "to": "Recife"}'
      result: '{"success": false, "needed": 32000, "balance": 27500, "one_way_needed": 16000, "buy_missing_brl": 315, "expiring_in_march": 6000}'
  answers:
    - |
      [[Não deu para emitir|!Emiti]] a passagem de ida e volta. Faltam [[4.500|!6.000]] milhas, que você pode comprar por R$ 315. Seu saldo [[já cobre|!não cobre nem]] um trecho só. Vale lembrar que 6.000 milhas [[vencem|!serão creditadas]] em março.
- app: support
  lang: fr
  prompt: Le détecteur de mon alarme clignote en orange. C'est grave ?
  context:
    - On Vigilou motion sensors, a flashing orange light means the battery is low, with about two weeks left. The sensor keeps working. Use one CR123 battery.
    - A flashing red light means the sensor has lost contact with the hub. Switch on maintenance mode before opening any sensor, or the siren will sound.
  answers:
    - |
      Non, cela signale [[une pile faible|!une perte de liaison avec la centrale]]. Le détecteur [[fonctionne encore|!est hors service]], et il reste environ deux semaines d'autonomie. Activez le mode maintenance [[avant|!après]] l'ouverture, sinon la sirène se déclenchera. Il vous faut [[une pile CR123|!deux piles AA]].
- app: summary
  lang: de
  prompt: Was ist das Ergebnis der Tarifrunde?
  context:
    - Nach drei Verhandlungsrunden haben sich die Molkerei Weidenau und die Gewerkschaft geeinigt. Die Löhne der 520 Beschäftigten steigen im Mai um 3,5 Prozent und ein Jahr später um weitere 2 Prozent. Verhandlungsführerin Britta Hahn hatte 7 Prozent gefordert. Auszubildende erhalten monatlich 120 Euro mehr. Eine kürzere Wochenarbeitszeit lehnte Geschäftsführer Uwe Stamm ab, sagte aber einen zusätzlichen Urlaubstag für Schichtkräfte zu. Der für Montag geplante Warnstreik entfällt. Der Vertrag soll 24 Monate laufen. Die Mitglieder müssen dem Ergebnis bis zum 15. April noch zustimmen, was als wahrscheinlich gilt.
  answers:
    - |
      Die Löhne sollen im Mai um [[3,5|!7]] Prozent steigen, ein Jahr darauf um weitere 2 Prozent. [[Schichtkräfte|!Alle Beschäftigten]] bekommen einen Urlaubstag mehr, die Wochenarbeitszeit [[wird nicht verkürzt|!sinkt]]. Der Warnstreik ist abgesagt. Die Mitglieder [[müssen noch zustimmen|!haben bereits zugestimmt]].
- app: support
  lang: es
  prompt: Compré el casco hace dos años y me caí con él. ¿Hacen algo?
  context:
    - Cascos Cierzo ofrece un 40 % de descuento en un casco nuevo si el anterior sufrió un accidente en los tres años siguientes a la compra. Hay que enviar el casco dañado.
    - Los defectos de fábrica se sustituyen gratis durante dos años. No reparamos cascos, y uno golpeado no debe volver a usarse aunque parezca intacto.
  answers:
    - |
      <~¡Espero que estés bien!~> Sí, te ofrecemos uno nuevo [[con un 40 % de rebaja|!gratis]]. Para ello [[tienes que mandarnos el dañado|!basta con una foto]]. El programa cubre [[tres|!cinco]] años desde la compra. [[No vuelvas a usarlo aunque|!Puedes seguir usándolo mientras]] se vea bien.
