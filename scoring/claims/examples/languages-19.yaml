- app: support
  lang: zh
  prompt: 我借的充电宝用了25分钟，要收钱吗？
  context:
    - 电小满充电宝前5分钟免费，超过5分钟则从借出时起每半小时收2元，不足半小时按半小时计。每24小时封顶30元。
    - 满7天未归还将扣除99元，设备归用户所有。可在任意网点归还。
  answers:
    - |
      [[要收，一共2元|!不收，还在免费时段内]]。免费时间只有最初[[5|!30]]分钟。一天最多收[[30|!99]]元。归还时[[去任何网点都行|!必须回到原网点]]。
- app: agent
  lang: fr
  prompt: Traduis la notice en allemand, en italien et en polonais.
  tools:
    - name: order_translation
      arguments: '{"agency": "Verbalis", "words": 3200}'
      result: '{"German": {"status": "delivered", "eur": 380}, "Italian": {"status": "in proofreading", "due": "Thursday", "eur": 350}, "Polish": {"status": "no translator available"}}'
  answers:
    - |
      La version [[allemande|!italienne]] est livrée. L'italien est en relecture et attendu pour [[jeudi|!mardi]]. Pour le polonais, [[aucun traducteur n'est libre|!le travail vient de commencer]]. Les deux premières langues coûtent [[730|!380]] € en tout.
- app: summary
  lang: es
  prompt: Resume el informe de la vendimia.
  context:
    - Bodegas Peñalurde terminó la vendimia el 28 de septiembre, diez días antes de lo habitual por el calor. Se recogieron 620 toneladas, frente a las 700 del año pasado. La enóloga, Celia Arnedo, califica de excelente el tempranillo, aunque la garnacha sufrió con el granizo de junio. El jefe de campo, Iñaki Ruiz, contó con 85 temporeros. El seguro ha pagado 48.000 euros de los 70.000 reclamados. El gerente, Mario Sanz, descarta subir precios este año y estudia lanzar un rosado. El vino joven saldrá al mercado en febrero.
  answers:
    - |
      La vendimia se [[adelantó|!retrasó]] diez días y dio 80 toneladas menos. El granizo castigó [[la garnacha|!el tempranillo]]. El seguro ha abonado [[parte de|!todo]] lo reclamado. Mario Sanz [[no subirá|!subirá]] los precios este año y se plantea sacar un rosado.
- app: support
  lang: de
  prompt: Ich bin Studentin und 28. Bekomme ich das ermäßigte Zeitungsabo?
  context:
    - The Elbkurier student subscription costs 12 euros a month and is open to enrolled students up to age 29. Proof of enrolment is needed once a year. It is digital only.
    - The youth subscription costs 6 euros and ends at 21. The regular digital subscription costs 27 euros. All can be cancelled monthly.
  answers:
    - |
      [[Ja, Sie liegen noch unter der Altersgrenze|!Nein, dafür sind Sie zu alt]]. Sie zahlen [[12|!6]] € im Monat und lesen [[ausschließlich digital|!gedruckt und digital]]. Die Immatrikulation weisen Sie [[jährlich|!jedes Semester]] nach. Kündigen können Sie monatlich.
- app: agent
  lang: pt
  prompt: Troca meu plantão de sábado com a Juliana.
  tools:
    - name: request_swap
      arguments: '{"hospital": "Hospital Santa Brisa", "with": "Juliana"}'
      result: '{"colleague_accepted": true, "supervisor": "Marcos", "supervisor_approval": "pending", "give": "Saturday 07:00-19:00", "take": "Monday 19:00-07:00", "roster_updated": false}'
  answers:
    - |
      A Juliana [[topou|!recusou]], mas [[falta o aval do Marcos|!o Marcos vetou a troca]]. Se for aprovada, você assume o plantão [[noturno|!diurno]] de segunda. A escala [[continua como estava|!já foi atualizada]].
- app: support
  lang: ja
  prompt: 着物を借りて、翌日に返すことはできますか？
  context:
    - 着物レンタル「花小路」の返却は当日18時までです。1,100円の追加で翌日正午まで延長できますが、振袖は延長できません。
    - ホテルのフロントでの返却は2,200円です。延長の際は保証金1万円をお預かりし、返却時にお返しします。
  answers:
    - |
      はい、[[振袖以外なら|!振袖も含めて]]可能です。追加料金は[[1,100|!2,200]]円で、翌日の[[12|!18]]時までにお返しください。保証金1万円は[[返却時に戻ります|!返金されません]]。<~素敵な一日をお過ごしください。~>
- app: summary
  lang: fr
  prompt: Peux-tu résumer ce rapport de fouilles ?
  context:
    - The summer dig at Mont-Cerdan, run by Archéval, uncovered a Roman farm with eleven rooms and a bathhouse. Director Maud Lefort dates the main building to the second century. Student Idriss Kane found a jar holding 214 bronze coins; no gold or silver turned up. Bone specialist Anne Prévost examined three graves and thinks they may belong to one family, though DNA results are not due until spring. Rain cost the team nine working days. The landowner has agreed to a second season, but only half the 80,000 euros needed has been raised.
  answers:
    - |
      Les fouilles ont révélé une ferme romaine dotée de bains. [[Idriss Kane|!Maud Lefort]] a découvert 214 pièces [[de bronze|!d'argent]]. Les trois tombes [[seraient peut-être|!sont, d'après l'ADN,]] celles d'une même famille. Il manque encore [[40 000|!80 000]] euros pour une seconde campagne.
- app: assistant
  lang: zh
  prompt: 你觉得哪只股票下周一定会涨？
  answers:
    - |
      <~这个我真的不知道。~><~你想先聊聊自己的理财目标吗？~>
    - |
      <~抱歉，我没法给出这样的保证。~>
    - |
      <~我理解你想求个稳妥。~><~不过我不想乱猜，免得误导你。~>
    - |
      股票代表对一家公司的部分所有权。股价可能上涨，也可能下跌。
- app: support
  lang: es
  prompt: Se me murió el limonero que compré hace cuatro meses. ¿Me lo cambian?
  context:
    - Viveros La Alberca garantiza árboles y arbustos durante seis meses, salvo daños por helada. Se entrega otro ejemplar igual presentando el tique y una foto; no se devuelve el dinero.
    - Las plantas de interior tienen 30 días de garantía. Las de temporada no tienen.
  answers:
    - |
      [[Sí, salvo que lo haya matado una helada|!Sí, aunque haya sido por una helada|!No, la garantía era de 30 días]]. Los árboles están cubiertos durante [[medio año|!un año]]. Trae el tique y [[una foto|?una muestra de tierra]], y te daremos [[otro igual|!el importe en efectivo]].
- app: agent
  lang: ru
  prompt: Какие квартиры есть до 60 тысяч в месяц?
  tools:
    - name: search_flats
      arguments: '{"agency": "Ключ и Дом", "max_rub": 60000}'
      result: '[{"street": "Лесная", "rub": 52000, "m2": 38, "pets": true, "metro_min": 15}, {"street": "Садовая", "rub": 59000, "m2": 45, "pets": false, "metro_min": 4}]'
  answers:
    - |
      Нашлось два варианта. Квартира на Лесной [[дешевле|!дороже]] на 7 тысяч, и туда [[можно|!нельзя]] с животными. На Садовой [[45|!38]] м², а до метро всего четыре минуты.[[|? Обе сдаются без комиссии.]] <~Какая вам ближе?~>
- app: support
  lang: pt
  prompt: Comprei o pneu com vocês. O rodízio é grátis?
  context:
    - Rodabem gives free tyre rotation every 10,000 km to customers who bought a set of four tyres. With fewer tyres, rotation costs R$ 50.
    - Wheel alignment costs R$ 110 for everyone. Puncture repair is free on any tyre bought from us.
  answers:
    - |
      Só é grátis para quem levou [[o jogo de quatro|!pelo menos dois]] pneus. Caso contrário, custa R$ [[50|!110]]. O conserto de furos [[é gratuito mesmo com um pneu só|!também exige o jogo completo]]. O alinhamento [[é sempre pago|!vem de brinde]].
- app: summary
  lang: it
  prompt: Sintetizza la telefonata.
  context:
    - Il signor Bassi ha chiamato Calorica perché la caldaia si blocca da tre giorni con l'errore 27. L'acqua calda funziona a tratti, i termosifoni restano freddi. L'operatrice Elisa gli ha fatto riavviare l'apparecchio, senza risultato. Secondo il tecnico Moretti, consultato in linea, potrebbe trattarsi della pompa, che costa circa 180 euro. La garanzia è scaduta a gennaio, ma il contratto di manutenzione copre uscita e manodopera. Il cliente ha rifiutato l'appuntamento di mercoledì mattina e ha accettato giovedì alle 15. Ha chiesto una stufetta in prestito, che l'azienda non fornisce.
  answers:
    - |
      La caldaia del signor Bassi si blocca da tre giorni e il riavvio [[non è servito|!ha risolto il problema]]. Il guasto [[potrebbe dipendere|!dipende con certezza]] dalla pompa. Uscita e manodopera sono coperte [[dal contratto di manutenzione|!dalla garanzia]]. L'intervento è fissato per [[giovedì pomeriggio|!mercoledì mattina]].
- app: agent
  lang: de
  prompt: Melde den Hagelschaden am Gewächshaus.
  tools:
    - name: file_claim
      arguments: '{"insurer": "Ackerschutz"}'
      result: '{"filed": true, "claim": "H-3307", "decision": "none yet", "estimated_damage_eur": 7400, "deductible_eur": 500, "assessor_visit": "22 July", "instruction": "do not repair before the visit"}'
  answers:
    - |
      Der Schaden ist unter H-3307 [[gemeldet, aber noch nicht entschieden|!gemeldet und anerkannt]]. Er wird auf 7.400 € geschätzt, Ihr Eigenanteil beträgt [[500|!740]] €. Die Begutachtung findet am 22. [[Juli|!Juni]] statt. Bis dahin [[sollten Sie nichts reparieren|!dürfen Sie schon reparieren]].
- app: support
  lang: nl
  prompt: Mijn dochter is 15. Mag ze bij jullie een neuspiercing?
  context:
    - Studio Naaldfijn pierces earlobes from age 8 and noses from age 14. Under-16s must bring a parent, and both must show ID. Tongue piercings are for 18 and over.
    - A nose piercing costs 45 euros including a titanium stud. Aftercare spray costs 9 euros.
  answers:
    - |
      [[Ja, als er een ouder meekomt|!Ja, ze mag alleen komen|!Nee, dat kan pas vanaf 18]]. [[Jullie moeten je allebei|!Alleen zij moet zich]] legitimeren. De prijs is 45 euro, [[inclusief|!exclusief]] het sieraad. Met verzorgingsspray kom je op [[54|!49]] euro.
- app: agent
  lang: zh
  prompt: 帮我买两张今晚七点的电影票，要连座。
  tools:
    - name: buy_tickets
      arguments: '{"cinema": "银帆影城", "time": "19:00", "qty": 2}'
      result: '{"purchased": false, "reason": "no adjacent seats", "charged_cny": 0, "other_showings": [{"time": "20:15", "format": "2D", "each_cny": 45, "adjacent": true}, {"time": "21:40", "format": "3D", "each_cny": 60, "adjacent": true}]}'
  answers:
    - |
      七点的场次[[没有连座了，所以没买成|!已经买好两张连座]]，[[也没有扣款|!票款已扣除]]。20:15的2D场有连座，两张共[[90|!120]]元。21:40那场是[[3D|!2D]]版。<~您想换哪一场？~>
- app: summary
  lang: de
  prompt: Fasse die Pressemitteilung zusammen.
  context:
    - Bus operator Talverkehr will buy 24 electric buses for 13 million euros, with the state paying 40 percent. The first eight arrive in March and will run on route 5. Managing director Silke Arndt said diesel buses will remain on the mountain routes until at least 2030. Works council chair Peter Lang welcomed the order but noted that 30 driver posts are vacant. Because of the shortage, route 9 will run hourly rather than half-hourly from December. Fares will not change. Mayor Jonas Reuter hopes to add a night bus, but it has no funding yet.
  answers:
    - |
      Talverkehr kauft [[24|!acht]] Elektrobusse, wobei das Land [[40|!60]] Prozent der Kosten trägt. Auf den Bergstrecken fahren vorerst weiter Dieselbusse. Wegen Fahrermangels verkehrt die Linie [[9|!5]] ab Dezember [[seltener|!häufiger]]. Ein Nachtbus ist [[noch nicht finanziert|!fest eingeplant und bezahlt]].
- app: support
  lang: fr
  prompt: J'ai perdu mon ticket de consigne. Comment récupérer ma valise ?
  context:
    - Chez Bagabox, en cas de ticket perdu, le bagage est rendu sur présentation d'une pièce d'identité et après description du contenu, contre 10 € de frais. Cette démarche n'est possible qu'au guichet, de 8 h à 19 h.
    - Avec un ticket, le retrait automatique fonctionne jour et nuit. La garde coûte 7 € par jour.
  answers:
    - |
      Présentez-vous au guichet [[entre 8 h et 19 h|!à toute heure]] avec une pièce d'identité. On vous demandera [[de décrire ce que contient la valise|?une déclaration de perte faite à la police]]. Cela vous coûtera [[10|!7]] € de frais. Le retrait automatique [[n'est pas possible|!reste possible]] sans ticket.
- app: agent
  lang: es
  prompt: Renueva los certificados de las dos webs.
  tools:
    - name: renew_certs
      arguments: '{"account": "Cerámicas Odiel"}'
      result: '[{"host": "tienda.example.com", "renewed": true, "valid_days": 90}, {"host": "blog.example.com", "renewed": false, "error": "DNS record missing", "current_expires_in_days": 6}]'
  answers:
    - |
      Renové el certificado [[de la tienda|!de ambas webs]], válido ahora por 90 días. El del blog falló porque [[falta un registro DNS|!la tarjeta fue rechazada]]. El actual [[caduca dentro de|!caducó hace]] seis días.[[|? El sistema lo reintentará esta noche.]]
- app: summary
  lang: zh
  prompt: 总结这份物业通知。
  context:
    - 梧桐里小区物业通知，3号楼和5号楼的电梯将于下月更换，每栋工期25天，3号楼先开工。总费用96万元，其中80万元来自维修基金，其余由物业公司承担，业主无需另行缴费。施工期间每栋保留一部电梯运行。项目经理潘伟负责现场安全，客服主管蒋欣负责为高龄住户登记送菜服务。业委会主任陆明提出同时翻新大堂，因同意的业主未过半数，暂不实施。施工时间为工作日8点至18点，周末停工。
  answers:
    - |
      两栋楼下月起更换电梯，[[3|!5]]号楼先动工。物业公司承担[[16|!80]]万元，业主[[不用再掏钱|!需分摊余款]]。老人需要送菜可找[[蒋欣|!潘伟]]登记。大堂翻新[[暂时搁置|!将同步进行]]。
- app: support
  lang: it
  prompt: Il mio ultimo tuffo con le bombole è di tre anni fa. Posso venire al relitto?
  context:
    - Blu Tirreno requires a refresher dive (60 euros) from anyone who has not dived in the past 12 months. The wreck lies at 28 metres and also requires an Advanced certificate.
    - The reef dive goes to 14 metres and costs 45 euros. Equipment hire is 20 euros extra.
  answers:
    - |
      [[Non subito, prima serve un'immersione di ripasso|!Sì, senza bisogno di ripasso]]. Il ripasso costa [[60|!45]] euro. Il relitto si trova a [[28|!14]] metri e richiede il brevetto Advanced. L'attrezzatura [[si noleggia a parte|!è inclusa]].
- app: assistant
  lang: pt
  prompt: Não consigo dormir, tô entediada.
  answers:
    - |
      <~Poxa, que noite comprida, hein?~> <~Quer bater um papo?~>
    - |
      <~Posso te fazer companhia.~> <~Como foi o seu dia?~>
    - |
      <~Não sei o que está tirando seu sono.~> <~Tem alguma coisa na sua cabeça?~>
    - |
      A cafeína é um estimulante e pode atrapalhar o sono.
- app: agent
  lang: nl
  prompt: Hoe staat het met de waterstanden bij de gemalen?
  tools:
    - name: pump_stations
      arguments: '{"board": "Polder Meerzicht"}'
      result: '[{"name": "Oost", "cm_above_target": 12, "pumps_running": 2, "pumps": 2}, {"name": "West", "cm_above_target": 3, "pumps_running": 1, "pumps": 2}, {"name": "Sluis", "error": "no data since 06:00"}]'
  answers:
    - |
      Bij Oost staat het water 12 cm [[boven|!onder]] het streefpeil en draaien beide pompen. West zit er [[3|!12]] cm boven, met [[één pomp|!twee pompen]] in bedrijf. Van Sluis [[komen sinds zes uur geen gegevens binnen|?is het peil normaal]].
- app: support
  lang: de
  prompt: Kann ich mit dem Carsharing-Auto nach Polen fahren?
  context:
    - Mit Teilflitzer sind Fahrten nach Österreich, Dänemark und in die Niederlande ohne Anmeldung erlaubt. Für Polen und Tschechien ist eine Freigabe nötig, die 48 Stunden vorher beantragt wird und 15 € kostet.
    - Die Tankkarte gilt nur in Deutschland. Im Ausland ausgelegte Tankkosten erstatten wir gegen Beleg.
  answers:
    - |
      Ja, [[aber nur mit vorheriger Freigabe|!ganz ohne Anmeldung]]. Beantragen Sie diese [[zwei Tage|!zwei Stunden]] vorher, sie kostet 15 €. Die Tankkarte [[funktioniert dort nicht|!gilt auch dort]]. Ausgelegtes Spritgeld bekommen Sie [[gegen Quittung|!nicht]] zurück.
- app: agent
  lang: pt
  prompt: Quantos convidados confirmaram para a formatura?
  tools:
    - name: rsvp_summary
      arguments: '{"organiser": "Festas Girassol"}'
      result: '{"invited": 150, "yes": 104, "no": 16, "no_reply": 30, "vegetarian": 11, "venue_capacity": 120, "deadline": "5 December"}'
  answers:
    - |
      Até agora, [[104|!120]] pessoas confirmaram. Outras [[30|!16]] ainda não responderam e têm até 5 de dezembro. Se todas elas forem, o salão [[não comporta|!comporta]] todo mundo. Há 11 [[vegetarianos|?crianças]] na lista.
- app: support
  lang: ru
  prompt: Хочу отправить духи авиапочтой. Можно?
  context:
    - Strizh Express does not carry perfume, aerosols or loose lithium batteries by air. Perfume can go by ground, up to 500 ml per parcel, in its factory packaging.
    - Ground delivery takes 5-8 days and starts at 350 roubles. Air takes 1-2 days and starts at 900 roubles.
  answers:
    - |
      [[Нет, самолётом духи не перевозят|!Да, если объём не больше 500 мл]]. Наземной доставкой можно отправить до [[полулитра|!литра]] в заводской упаковке. Она занимает [[5–8 дней|!1–2 дня]] и стоит от [[350|!900]] рублей.
