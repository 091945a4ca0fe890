- app: support
  lang: "pt"
  prompt: Meu aparelho auditivo pode molhar?
  context:
    - Audivo Brisa hearing aids resist sweat and light rain but must be removed for showering and swimming. If soaked, leave them in the drying case overnight. Never use a hairdryer.
    - A full charge takes 3 hours and lasts 20.
  answers:
    - |
      Ele aguenta suor e [[chuva fraca|!banho de chuveiro]], mas deve ser retirado para nadar. Se encharcar, [[deixe-o no estojo de secagem durante a noite|!seque-o com secador de cabelo]]. A carga completa leva [[3 horas e dura 20|!20 horas e dura 3]].[[|? Danos por água têm conserto gratuito no primeiro ano.]]
- app: agent
  lang: "fr"
  prompt: Ma déclaration de sinistre a-t-elle été acceptée ?
  tools:
    - name: claim_status
      arguments: '{"claim": "S-3308"}'
      result: '{"cause": "hail", "decision": "partially_accepted", "roof_eur": 3200, "garden_furniture": "excluded", "deductible_eur": 250, "payment": "after repair invoice is received"}'
  answers:
    - |
      Oui, [[en partie|!en totalité]]. La toiture est couverte, et vous toucherez **[[2 950|!3 450]] €** après franchise. Le mobilier de jardin [[est exclu|!sera indemnisé à part]]. Le paiement [[interviendra à réception de la facture de réparation|!a déjà été effectué]].
- app: summary
  lang: "zh"
  prompt: 简单总结一下这段交接记录。
  context:
    - 望江酒店前台交接记录。今晚入住率92%，还剩6间空房。608房客人投诉空调噪音，已由小赵换到712房，并赠送了果盘，工程部明早检修。旅行团共28人明早6点半退房，餐厅已同意提前到6点开餐。305房客人遗落的手表存放在保险柜，尚未联系上本人。二号电梯停用至周五。备用金清点无误。夜班经理是孙雯，保安队长老郑今晚请假。
  answers:
    - |
      608房客人因空调噪音已换到[[712|!305]]房，空调[[明早检修|!已经修好]]。28人的旅行团明早[[6点半|!6点]]退房，早餐会提前供应。客人遗落的手表[[还在保险柜里|!已被本人取回]]，二号电梯停用到周五。
- app: support
  lang: "es"
  prompt: ¿Necesito licencia para alquilar una lancha?
  context:
    - Náutica Faralló rents boats up to 15 hp without a licence to adults over 18, within two miles of the coast. Larger boats need a licence or a skipper (€120 a day).
    - Fuel is paid separately on return. Life jackets are included.
  answers:
    - |
      No, si eliges una de hasta [[15|!18]] CV, eres mayor de edad y no te alejas más de [[dos|!doce]] millas. Para las más grandes necesitas licencia [[o|!y además]] un patrón, que cuesta 120 € al día. El combustible [[se paga aparte|!va incluido]].
- app: agent
  lang: "de"
  prompt: Verlängere alle meine ausgeliehenen Geräte.
  tools:
    - name: extend_rentals
      arguments: '{"customer": "K-19", "days": 3}'
      result: '[{"item": "Rüttelplatte", "extended": true, "new_return": "Friday", "eur_per_day": 40}, {"item": "Minibagger", "extended": false, "reason": "reserved by another customer", "return": "Tuesday 17:00"}]'
  answers:
    - |
      Verlängern konnte ich [[nur die Rüttelplatte|!beide Geräte]], und zwar bis Freitag. Die drei Zusatztage kosten [[120|!40]] €. Der Minibagger [[ist anderweitig reserviert|!muss zur Wartung]] und muss am [[Dienstag|!Freitag]] um 17 Uhr zurück sein.
- app: support
  lang: "it"
  prompt: Ho disdetto la cena due ore prima. Perché mi avete addebitato 40 €?
  context:
    - All'Osteria del Vicolo Stretto, le disdette con meno di 24 ore di preavviso comportano una penale di 20 € a persona. L'importo diventa un buono se si prenota di nuovo entro 30 giorni.
    - Il tavolo viene tenuto per 15 minuti.
  answers:
    - |
      <~Capisco il disappunto.~> Con meno di [[un giorno|!due giorni]] di preavviso si applica una penale di 20 € [[a persona|!a tavolo]]. Se prenota di nuovo entro 30 giorni, la somma [[si trasforma in un buono|!le viene restituita sulla carta]].[[|? In via eccezionale ho annullato l'addebito.]]
- app: summary
  lang: "fr"
  prompt: Que retenir de cette annonce ?
  context:
    - Hiring at Boréale Animation. We are looking for a senior storyboard artist for an eighteen-month contract starting in September. The role is based in Angoulême, with two remote days a week. Five years of experience are required; a degree is not. French is essential and English is a plus. The salary ranges from 42,000 to 48,000 euros. Send a portfolio to producer Nadia Belkacem by 30 June. Shortlisted candidates will do a paid two-day test. The contract may be renewed if a second season is ordered.
  answers:
    - |
      Boréale Animation recrute un storyboardeur senior pour [[un an et demi|!une durée indéterminée]], à Angoulême. Il faut cinq ans d'expérience[[, mais pas de diplôme|! ainsi qu'un diplôme]], et [[le français|!l'anglais]] est indispensable. Les candidats présélectionnés passeront un test [[rémunéré|!non payé]] de deux jours.
- app: agent
  lang: "pt"
  prompt: Como ficou a votação da assembleia?
  tools:
    - name: poll_results
      arguments: '{"poll": "assembleia-abril"}'
      result: |
        item,yes,no,outcome
        solar panels,58,22,approved
        new playground,35,45,rejected
        remote doorman,41,39,not approved (needs two thirds)
  answers:
    - |
      [[Só os painéis solares foram aprovados|!Os painéis solares e a portaria remota foram aprovados]], com [[58|!45]] votos a favor. O parquinho perdeu por [[dez|!dois]] votos. A portaria remota teve maioria, [[mas precisava de dois terços|?e será votada de novo em maio]].
- app: support
  lang: "de"
  prompt: Bekomme ich für meine alte Kamera etwas, wenn sie nicht mehr angeht?
  context:
    - Blende Zwei buys working cameras and lenses. Defective cameras are not purchased but are recycled free of charge. Defective lenses may still receive an offer.
    - Shipping to us is free. Choosing store credit adds 10% to any offer.
  answers:
    - |
      [[Nein.|!Ja.]] Defekte Kameras werden [[lediglich kostenlos recycelt|!zum halben Preis angekauft]]. Für kaputte Objektive [[ist ein Angebot dagegen möglich|!gibt es garantiert ein Angebot]]. Der Versand zu uns [[kostet nichts|!geht auf Ihre Kosten]].
- app: agent
  lang: "ja"
  prompt: 駅の近くで空いている駐輪場はある？
  tools:
    - name: bike_parking
      arguments: '{"station": "若葉台"}'
      result: '[{"name": "北口", "free_spaces": 0, "jpy_day": 100, "walk_min": 1}, {"name": "南口地下", "free_spaces": 23, "jpy_day": 150, "walk_min": 3, "closes": "24:00"}]'
  answers:
    - |
      **[[南口地下|!北口]]**に23台の空きがあります。駅から徒歩[[3|!1]]分で、料金は1日[[150|!100]]円です。[[24時に閉まります|!24時間いつでも出し入れできます]]。<~お気をつけて行ってらっしゃいませ。~>
- app: support
  lang: "fr"
  prompt: Je peux sauter un panier de légumes pendant mes vacances ?
  context:
    - Aux Paniers de la Sauldre, chaque adhérent dispose de quatre reports par an, à signaler avant le dimanche soir pour la distribution du mercredi. Un panier non retiré est donné à l'épicerie solidaire et n'est pas remboursé.
    - Les œufs sont en option à 2,40 €.
  answers:
    - |
      Oui, vous avez droit à [[quatre|!deux]] reports par an. Prévenez avant le [[dimanche|!mercredi]] soir. Un panier oublié [[part à l'épicerie solidaire|!vous attend une semaine]], [[sans remboursement|!et il vous est remboursé]]. <~Bonnes vacances !~>
- app: assistant
  lang: "es"
  prompt: ¿Tú qué harías, dejar el trabajo o aguantar?
  answers:
    - |
      <~Uf, qué decisión tan difícil.~> <~No me corresponde tomarla por ti, pero puedo ayudarte a ordenar las ideas.~> <~¿Qué es lo que más te pesa ahora mismo?~>
- app: summary
  lang: "es"
  prompt: Resúmeme la nota de prensa.
  context:
    - El centro de recuperación Marisma Viva liberó ayer siete tortugas marinas en la playa de Los Cárabos. Cinco habían quedado atrapadas en redes y dos habían tragado plástico. Una octava, llamada Tula, seguirá en tratamiento hasta otoño. Tres de los animales llevan un emisor por satélite pagado por la cofradía de pescadores. La veterinaria Inés Carballo explicó que los ingresos han bajado un 15 % este año, quizá por las nuevas redes. El centro pide no devolver al agua a los ejemplares varados y llamar a emergencias.
  answers:
    - |
      Marisma Viva soltó [[siete|!ocho]] tortugas, la mayoría afectadas por [[redes|!ingerir plástico]]. Tres llevan emisores financiados por [[los pescadores|!el ayuntamiento]]. Los ingresos han caído un 15 %, [[posiblemente|!sin duda]] gracias a las nuevas redes.
- app: agent
  lang: "zh"
  prompt: 我的公积金能提多少？
  tools:
    - name: fund_withdrawal_quote
      arguments: '{"purpose": "rent"}'
      result: '{"balance_cny": 52000, "annual_limit_cny": 18000, "withdrawn_this_year_cny": 6000, "lease_required": false, "arrives_in_working_days": 3, "application_submitted": false}'
  answers:
    - |
      按租房用途，您今年还能提取 **[[12,000|!18,000|!52,000]] 元**。[[不需要|!需要]]提供租房合同，款项3个工作日到账。[[目前还没有提交申请|!申请已为您提交]]。<~还有什么想了解的吗？~>
- app: support
  lang: "ru"
  prompt: Можно ли заморозить онлайн-курс на два месяца?
  context:
    - "[1] Kodovod students may freeze a course twice, for up to 30 days each time; the two freezes can be taken back to back. Videos stay available, but homework is not checked during a freeze."
    - "[2] Changing group costs 1,500 roubles."
  answers:
    - |
      [[Да, если взять две заморозки по 30 дней подряд|!Нет, заморозки нельзя брать подряд]] [1]. Видео в это время [[останутся доступны|!будут закрыты]], а домашние задания [[проверять не будут|!продолжат проверять]] [1]. Перевод в другую группу [[стоит 1 500 ₽|!бесплатный]] [2].
- app: agent
  lang: "es"
  prompt: Sube un 5 % el precio de todas las velas.
  tools:
    - name: bulk_price_update
      arguments: '{"category": "velas", "pct": 5}'
      result: '{"dry_run": true, "would_change": 34, "skipped_on_sale": 6, "example": {"name": "Higuera", "old": 20.0, "new": 21.0}, "needs_confirmation": true}'
  answers:
    - |
      [[De momento solo he hecho una simulación|!Los nuevos precios ya están aplicados]]. La subida afecta a [[34|!40]] productos; seis quedan fuera por estar [[en oferta|!agotados]]. Por ejemplo, Higuera pasaría de 20 € a [[21|!25]] €. <~¿Lo confirmas?~>
- app: support
  lang: "zh"
  prompt: 租的相机晚还一天怎么收费？
  context:
    - 光屿器材租赁：逾期不满3小时不收费；超过3小时，每天按日租金的1.5倍计费。全画幅机身日租金120元，镜头日租金60元。
    - 提前在小程序续租按原价计费。信用分达标可免押金。
  answers:
    - |
      逾期一天按日租金的[[1.5|!3]]倍收取，全画幅机身就是 **[[180|!90]] 元**。如果提前在小程序续租，[[按原价算|!还能打八折]]。晚还不到[[3|!6]]小时则不收费。
- app: summary
  lang: "it"
  prompt: Riassumi in breve.
  context:
    - Test drive notes on the Velante E3 van. The maker claims 320 kilometres of range, but we managed 245 with a half load in cold weather. Fast charging from 10 to 80 percent took 35 minutes, exactly as promised. The cargo bay holds two pallets and the side door is unusually wide. The seats are firm and became tiring after two hours. The reversing camera costs extra. At 34,000 euros it is cheaper than its main rivals. We recommend it for city deliveries, not for long motorway routes.
  answers:
    - |
      Nella prova il Velante E3 ha percorso [[245|!320]] km, [[meno|!più]] di quanto dichiarato. La ricarica rapida [[rispetta le promesse|!è più lenta del previsto]], mentre la retrocamera si paga a parte. Costa meno dei principali rivali ed è consigliato per [[le consegne in città|!i lunghi tragitti]].
- app: agent
  lang: "de"
  prompt: Wie viel Pfand bekomme ich für die Fässer zurück?
  tools:
    - name: deposit_balance
      arguments: '{"customer": "Gasthof Zur Mühle"}'
      result: '{"kegs_delivered": 14, "kegs_returned": 11, "deposit_per_keg_eur": 30, "credit_note": "issued for returned kegs", "next_collection": "Thursday"}'
  answers:
    - |
      Für die elf zurückgegebenen Fässer erhalten Sie **[[330|!420]] €**. Die Gutschrift [[ist bereits ausgestellt|!steht noch aus]]. [[Drei|!Vier]] Fässer fehlen noch, die nächste Abholung ist am Donnerstag[[|? zwischen 8 und 10 Uhr]].
- app: support
  lang: "pt"
  prompt: Posso levar bolo e bebida para a festa no buffet?
  context:
    - No Buffet Pirulito Azul, o cliente pode levar o bolo sem taxa. Bebidas alcoólicas de fora pagam rolha de R$ 25 por garrafa. Refrigerantes e sucos já fazem parte do pacote.
    - A festa dura 4 horas; a hora extra custa R$ 400. Confete não é permitido.
  answers:
    - |
      Pode! O bolo entra [[sem custo|!com taxa de R$ 25]], e as bebidas alcoólicas pagam R$ 25 por [[garrafa|!convidado]]. Refrigerante e suco [[já estão incluídos|!são cobrados à parte]].[[ Só lembrando que confete é proibido.|? As velas e a decoração da mesa são cortesia.]] <~Boa festa! 🎈~>
- app: agent
  lang: "nl"
  prompt: Is mijn bril al klaar?
  tools:
    - name: order_status
      arguments: '{"order": "B-771"}'
      result: '{"status": "remake", "reason": "left lens failed quality check", "original_date": "4 April", "new_date": "11 April", "extra_cost_eur": 0, "store": "Zwolle"}'
  answers:
    - |
      [[Nee, nog niet|!Ja, hij ligt klaar]]. Het [[linkerglas|!rechterglas]] kwam niet door de controle en wordt opnieuw gemaakt. De nieuwe datum is 11 april, [[een week|!twee weken]] later dan gepland. Je betaalt niets extra[[|? en krijgt er een gratis koker bij]]. <~Excuses voor het wachten!~>
- app: summary
  lang: "pt"
  prompt: Resuma este relatório de auditoria.
  context:
    - Food safety audit of the Cantina Mirante kitchen, carried out unannounced on 7 May by Sílvia Couto. The kitchen scored 82 out of 100, above the pass mark of 75 but below last year's 90. Fridge temperatures and staff hygiene were satisfactory. Several containers had no date labels, and the extractor hood was greasy. No signs of pests were found. Manager Nuno Brás has ten days to send photos of the corrections. No fine was issued, and no follow-up visit is needed unless the photos are missing.
  answers:
    - |
      A cozinha foi [[aprovada|!reprovada]] com 82 pontos, oito [[a menos|!a mais]] que no ano passado. As falhas foram potes sem data e [[gordura na coifa|!sinais de pragas]]. [[Nuno Brás|!Sílvia Couto]] tem dez dias para enviar fotos das correções, e não houve multa.
- app: support
  lang: "de"
  prompt: Gilt mein Angelschein auch nachts am See?
  context:
    - Die Tageskarte des Fischereivereins Schilfbucht (14 €) gilt von Sonnenaufgang bis Sonnenuntergang. Nachtangeln ist nur mit der Jahreskarte (160 €) und nur am Ostufer gestattet.
    - Pro Tag dürfen zwei Hechte entnommen werden. Boote sind verboten.
  answers:
    - |
      Nur, wenn Sie die **[[Jahreskarte|!Tageskarte]]** haben. Nachts dürfen Sie dann [[ausschließlich am Ostufer|!am gesamten See]] angeln. Boote sind [[nicht gestattet|!nur tagsüber gestattet]], und pro Tag dürfen Sie [[zwei|!vier]] Hechte mitnehmen. <~Petri Heil!~>
- app: agent
  lang: "fr"
  prompt: Combien d'écoutes a fait le dernier épisode ?
  tools:
    - name: episode_stats
      arguments: '{"show": "Sous les toits", "last": 2}'
      result: '[{"episode": 42, "latest": true, "plays": 6000, "completion_pct": 58, "top_country": "Belgium"}, {"episode": 41, "plays": 5000, "completion_pct": 71, "top_country": "France"}]'
  answers:
    - |
      L'épisode 42 totalise **6 000 écoutes**, soit [[20|!10]] % de plus que le précédent. Son taux d'écoute complète est [[en baisse|!en hausse]], à 58 %. Le premier pays d'écoute est [[la Belgique|!la France]][[|?, grâce à un passage à la radio]].
- app: support
  lang: "es"
  prompt: ¿Cuánto tarda una traducción jurada de tres páginas y qué precio tiene?
  context:
    - "[1] Verbalia Jurada cobra 35 € por página y entrega en tres días laborables. El servicio urgente, en 24 horas, lleva un recargo del 50 %."
    - "[2] El PDF con firma digital está incluido; la copia en papel cuesta 8 €. No tramitamos apostillas."
  answers:
    - |
      Costaría **[[105|!70]] €** y estaría en tres días laborables [1]. Con el servicio urgente, el total sube a [[157,50|!155]] € [1]. [[El PDF firmado|!La copia en papel]] entra en el precio, [[pero no gestionamos|!y también gestionamos]] la apostilla [2].
