- app: support
  lang: fr
  prompt: Mon train a eu 50 minutes de retard à cause d'une grève. J'ai droit à quelque chose ?
  context:
    - Ferrovia Ouest rembourse 25 % du billet dès 30 minutes de retard et 50 % dès deux heures, y compris en cas de grève. Seules les intempéries sont exclues.
    - La demande se fait en ligne sous 60 jours. Sous une heure de retard, la compensation est versée en bon d'achat ; au-delà, par virement.
  answers:
    - |
      [[Oui, la grève ne vous prive pas de compensation|!Non, les grèves sont exclues]]. Vous récupérez [[un quart|!la moitié]] du prix du billet, [[sous forme de bon d'achat|!par virement]]. Vous avez [[60|!30]] jours pour faire la demande en ligne.
- app: agent
  lang: pt
  prompt: Quais vacas precisam de atenção hoje?
  tools:
    - name: herd_alerts
      arguments: '{"farm": "Fazenda Boa Aurora"}'
      result: '[{"cow": "Mimosa", "alert": "fever", "temp_c": 40.1}, {"cow": "Estrela", "alert": "calving expected within 48h"}, {"cow": "Pintada", "alert": "milk down", "litres": 14, "usual_litres": 22}]'
  answers:
    - |
      Há alertas para três vacas. A [[Mimosa|!Pintada]] está com febre de 40,1 °C. A Estrela [[deve parir em até dois dias|!pariu há dois dias]]. A produção da Pintada caiu [[8|!14]] litros em relação ao normal.[[|? O veterinário já está a caminho.]]
- app: summary
  lang: ja
  prompt: 議事録を短くまとめて。
  context:
    - 旅館「月見荘」の月例会議。女将の高瀬氏によると、10月の客室稼働率は82%で、前年の74%を上回った。海外客は全体の3割だった。料理長の野村氏は食材費の高騰を理由に夕食の500円値上げを提案し、1月からの実施が決まった。設備担当の久保氏は露天風呂の改修に400万円かかると報告したが、着工時期は未定。送迎バスの廃止案は、常連客の反対が多く見送られた。清掃スタッフは2名募集中で、応募はまだない。次回は12月5日に開く。
  answers:
    - |
      10月の稼働率は[[82|!74]]%で、前年より好調でした。[[野村|!久保]]氏の提案により、夕食は1月から500円上がります。露天風呂の改修は[[時期が決まっていません|!12月に始まります]]。送迎バスは[[存続します|!廃止されます]]。
- app: support
  lang: es
  prompt: ¿Puedo guardar mi moto con gasolina en el trastero?
  context:
    - Guardalia units of 6 square metres or more may hold motorbikes, provided the tank is empty and the battery disconnected. Fuel, gas bottles and food are banned in all units.
    - A 4 square metre unit costs 55 euros a month and a 6 square metre unit 79. Access is daily from 6:00 to 22:00.
  answers:
    - |
      [[No, antes tienes que vaciar el depósito|!Sí, no hace falta vaciar el depósito]]. La batería debe quedar [[desconectada|?cargada al máximo]]. Necesitas un trastero de al menos 6 m², y el de ese tamaño cuesta [[79|!55]] € al mes. Puedes entrar [[de seis de la mañana a diez de la noche|!a cualquier hora]].
- app: agent
  lang: nl
  prompt: Waar blijft mijn pakket?
  tools:
    - name: track_parcel
      arguments: '{"carrier": "Vlugpost", "code": "VP5520"}'
      result: '{"status": "at pickup point", "location": "Boekhandel Terpstra", "reason": "nobody home", "collect_by": "19 May", "id_required": true, "second_attempt": false}'
  answers:
    - |
      Je pakket ligt bij [[Boekhandel Terpstra|!de buren]], omdat er niemand thuis was. De bezorger komt [[niet nog een keer|!morgen opnieuw]]. Haal het uiterlijk [[19|!29]] mei op. Je hebt daarbij [[een|!geen]] identiteitsbewijs nodig.
- app: support
  lang: zh
  prompt: 租期还剩四个月，我提前退租，押金能退吗？
  context:
    - 栖木公寓规定，提前退租须提前30天书面通知，押金不予退还。若租客自行找到新租客接替，押金全额退还，仅收300元换签费。
    - 合同正常到期的，押金在验房后7个工作日内退还。多付的租金在任何情况下都按天退回。
  answers:
    - |
      一般[[不能退|!可以全退]]，除非您自己找到人接租。那样押金会全部返还，[[只需付300元换签费|!也不收任何费用]]。请提前[[30|!7]]天书面告知。多交的房租[[会按天退给您|!不予退还]]。
- app: summary
  lang: de
  prompt: Was steht in dem Schreiben der Kanzlei?
  context:
    - Dear Mr Hartung, the court heard your claim against Dachbau Senne on 6 March. The expert, Ms Lorenz, confirmed that the roof leaks but put repairs at 14,000 euros rather than the 21,000 you claimed. Judge Ebert suggested a settlement of 12,000 euros, with each side paying its own lawyers. The roofer's counsel, Mr Novak, has already agreed. We recommend accepting, as a judgment could take another year. Please tell us your decision by 27 March. Your legal insurer has confirmed it will cover our fees except for 250 euros. Kanzlei Winterfeld
  answers:
    - |
      Die Gutachterin bestätigt das undichte Dach und beziffert die Reparatur auf [[14.000|!21.000]] Euro. Dem Vergleich über 12.000 Euro hat die Gegenseite [[schon|!noch nicht]] zugestimmt. Die Kanzlei rät [[zur Annahme|!zur Ablehnung]] und braucht bis zum [[27.|!6.]] März eine Antwort. Die Versicherung zahlt das Honorar [[bis auf 250 Euro|!vollständig]].
- app: assistant
  lang: ja
  prompt: 私の傘、どこに置いたか知らない？
  answers:
    - |
      <~すみません、私には分かりません。~><~最後に使ったのはいつですか？~>
    - |
      <~それは困りましたね。~><~早く見つかりますように。~>
    - |
      <~一緒に思い出してみましょうか。~><~今日はどこへ行きましたか？~>
    - |
      傘は雨や日差しを防ぐための道具です。
- app: support
  lang: pt
  prompt: Fiz o plano há dois meses. Já posso fazer canal?
  context:
    - No plano Sorrivale, a carência é de 24 horas para urgências, 30 dias para limpeza e restaurações, 90 dias para tratamento de canal e 180 dias para próteses.
    - Clientes de planos empresariais com mais de 30 vidas são isentos de carência. Clareamento não tem cobertura.
  answers:
    - |
      [[Ainda não|!Já pode]], a menos que seu plano seja empresarial com mais de 30 vidas. Para canal, a espera é de [[90|!180]] dias, então falta cerca de [[um mês|!uma semana]]. Limpeza e restaurações [[já estão liberadas|!também seguem em carência]].
- app: agent
  lang: es
  prompt: Publica el episodio 42 en todas las plataformas.
  tools:
    - name: publish_episode
      arguments: '{"show": "Radio Alacena", "episode": 42}'
      result: '{"website": "live", "Audiola": "processing", "Vidrio": {"status": "blocked", "reason": "copyrighted music at 12:30"}, "length_min": 58}'
  answers:
    - |
      El episodio ya se puede escuchar [[en la web|!en todas las plataformas]]. En Audiola [[sigue procesándose|!fue rechazado]]. Vidrio lo bloqueó por [[música con derechos de autor|!lenguaje ofensivo]] en el minuto [[12:30|!58]].[[|? Ya presenté una reclamación.]]
- app: support
  lang: it
  prompt: Sono incinta al quinto mese. Posso fare il percorso termale?
  context:
    - At Terme di Valfiorita, pregnant guests may use the 34-degree pool after the third month but may not use the sauna, steam room or mud baths.
    - The prenatal massage lasts 50 minutes and costs 65 euros. The hot stone massage costs 80 euros and is not offered in pregnancy.
  answers:
    - |
      <~Congratulazioni!~> La piscina a 34 gradi [[le è consentita|!le è vietata]]. Dovrà invece rinunciare a [[sauna, bagno turco e fanghi|!sauna e fanghi, ma non al bagno turco]]. Può concedersi il massaggio [[prenatale|!con pietre calde]], che costa [[65|!50]] euro.
- app: summary
  lang: es
  prompt: Resume el parte de la expedición.
  context:
    - El buque Alcaraván regresó a Vigo tras 26 días de campaña, cuatro menos de lo previsto por una avería en la grúa. La jefa científica, Sabela Outeiro, informó de que se muestrearon 48 de las 60 estaciones planeadas. El biólogo Andrés Pino encontró una esponja que podría ser una especie nueva, a falta del análisis genético. La química Marta Leis detectó microplásticos en todas las muestras de superficie y en la mitad de las profundas. Se perdió un sensor valorado en 30.000 euros. El capitán, Luis Freire, confirmó que no hubo heridos.
  answers:
    - |
      La campaña terminó cuatro días [[antes|!después]] de lo previsto por un fallo de la grúa, con [[12|!48]] estaciones sin muestrear. Andrés Pino halló una esponja [[que quizá sea de|!confirmada como]] una especie nueva. Había microplásticos en todas las muestras [[superficiales|!profundas]]. Nadie resultó herido.
- app: agent
  lang: fr
  prompt: Vends mes 30 actions Lumétra à 52 € minimum.
  tools:
    - name: place_order
      arguments: '{"side": "sell", "qty": 30, "limit_eur": 52}'
      result: '{"status": "partially_filled", "filled": 18, "price_eur": 52, "open": 12, "expires": "today 17:30", "fee_eur": 2.5}'
  answers:
    - |
      Votre ordre a été exécuté [[en partie|!en totalité]]. [[18|!12]] actions ont trouvé preneur à 52 €, soit [[936|!1 560]] € avant frais. Le reste demeure en vente jusqu'à [[17 h 30 aujourd'hui|!la fin du mois]].[[|? Le cours devrait remonter dans l'après-midi.]]
- app: support
  lang: de
  prompt: Mein Kaminofen ist von 1993. Muss der bei euch extra geprüft werden?
  context:
    - Kaminservice Rußbach prüft Öfen, die vor 1995 gebaut wurden, zusätzlich mit einer Abgasmessung für 75 €. Offene Kamine sind davon ausgenommen.
    - Die normale Kehrung kostet 48 €. Bei Öfen ab Baujahr 1995 reicht eine Sichtprüfung für 20 €. Die Anfahrt ist immer inbegriffen.
  answers:
    - |
      [[Ja, bei diesem Baujahr messen wir zusätzlich die Abgase|!Nein, bei diesem Baujahr reicht eine Sichtprüfung]]. Das kostet [[75|!20]] €. Mit Kehrung kommen Sie auf [[123|!68]] €. Für die Anfahrt [[berechnen wir nichts|!kommt eine Pauschale dazu]].
- app: agent
  lang: zh
  prompt: 昨晚的模型训练跑完了吗？
  tools:
    - name: list_jobs
      arguments: '{"team": "砚池智能"}'
      result: '[{"job": "base", "state": "finished", "accuracy": 0.91}, {"job": "large", "state": "failed", "error": "out of memory", "epoch": 3}, {"job": "small", "state": "finished", "accuracy": 0.87}]'
  answers:
    - |
      [[两个任务跑完了，一个失败了|!三个任务都跑完了]]。准确率最高的是[[base|!small]]，达到91%。large在第3轮因[[内存不足|!网络中断]]而终止。[[|?我已调小批量并重新提交。]]
- app: summary
  lang: pt
  prompt: Resuma as avaliações da pousada.
  context:
    - A Pousada Maré de Dentro recebeu 64 avaliações em janeiro, com nota média de 4,3, acima dos 4,0 de dezembro. O café da manhã foi elogiado por 41 hóspedes. A principal queixa, citada 17 vezes, foi o Wi-Fi fraco; o barulho do bar vizinho apareceu em 6 comentários. A hóspede Clara Nunes destacou a atenção do recepcionista Jonas. Já Heitor Braga reclamou de uma cobrança duplicada, devolvida no dia seguinte. A gerente, Sônia Vaz, prometeu trocar os roteadores em março e disse que não pretende construir piscina.
  answers:
    - |
      A nota média [[subiu|!caiu]] para 4,3 em janeiro, com muitos elogios ao café da manhã. O que mais incomodou foi [[a internet|!o barulho do bar]]. A cobrança em dobro de [[Heitor Braga|!Clara Nunes]] já foi estornada. A gerente prometeu roteadores novos para março[[|!, além de uma piscina]].
- app: support
  lang: ru
  prompt: У меня 800 бонусов, чек на 1000 рублей. Могу списать все?
  context:
    - At Zelyonka pharmacies one bonus point equals one rouble. Points can pay for up to 30 percent of a purchase; Gold card holders can pay up to 50 percent.
    - Points cannot be spent on prescription drugs and expire after 12 months.
  answers:
    - |
      [[Нет, все списать не получится|!Да, можно списать все]]. С обычной картой вы потратите не больше [[300|!500]] бонусов, с золотой — до половины чека. На рецептурные лекарства бонусы [[не действуют|!тоже действуют]]. Сгорают они через [[год|!полгода]].
- app: agent
  lang: it
  prompt: Disdici l'abbonamento alla rivista.
  tools:
    - name: cancel_subscription
      arguments: '{"title": "Orto e Balcone"}'
      result: '{"cancelled": true, "access_until": "30 September", "issues_left": 2, "refund_eur": 0, "auto_renew": false}'
  answers:
    - |
      [[Ho disdetto l'abbonamento|!La disdetta non è andata a buon fine]], e non si rinnoverà. Resta attivo fino a fine [[settembre|!dicembre]], con ancora [[due numeri|!un numero]] in arrivo. [[Non è previsto alcun|!Riceverai un]] rimborso.
- app: summary
  lang: fr
  prompt: L'essentiel de cette note, s'il te plaît.
  context:
    - From 1 September, staff at Assurances Belorme may work from home three days a week instead of two. Tuesday is a required office day for everyone. HR director Inès Carré said new hires must wait until their four-month probation ends. The monthly home-working allowance rises from 20 to 35 euros. Union delegate Marc Tissot had asked for 50. Working from abroad stays forbidden. The third floor will be sublet, saving an estimated 140,000 euros a year. Chief executive Paul Renan will review the scheme after twelve months, using a staff survey.
  answers:
    - |
      Le télétravail passe à [[trois|!deux]] jours par semaine en septembre, avec présence obligatoire le mardi. L'indemnité mensuelle atteindra [[35|!50]] €. Les nouvelles recrues y auront droit [[après leur période d'essai|!dès leur arrivée]]. Travailler depuis l'étranger [[reste interdit|!devient possible]].
- app: support
  lang: es
  prompt: Suspendí el práctico una vez. ¿Tengo que pagar otra vez la matrícula?
  context:
    - La matrícula de Autoescuela Faro Norte, de 190 €, es válida un año e incluye dos intentos del examen práctico. A partir del tercero se pagan 95 € por intento.
    - Tras cada suspenso es obligatorio tomar tres clases, a 30 € cada una. El curso de moto tiene una matrícula de 140 €.
  answers:
    - |
      [[No, mientras siga vigente te cubre un segundo intento|!Sí, solo cubría un intento]]. Antes de repetir [[debes|!no necesitas]] dar tres clases, que suman [[90|!30]] €. Un tercer examen te costaría [[95|!190]] €. <~¡Ánimo con el próximo!~>
- app: assistant
  lang: nl
  prompt: Moet ik mijn baan opzeggen? Zeg gewoon ja of nee.
  answers:
    - |
      <~Die keuze kan ik niet voor je maken.~> <~Wat zit je het meest dwars?~>
    - |
      <~Dat weet ik echt niet.~> <~Zullen we de voor- en nadelen op een rij zetten?~>
    - |
      <~Wat een lastig dilemma.~> <~Vertel gerust meer.~>
    - |
      Een opzegtermijn is de tijd tussen het opzeggen en het einde van een contract.
- app: agent
  lang: de
  prompt: Wo kann ich in der Nähe schnell laden?
  tools:
    - name: find_chargers
      arguments: '{"network": "Stromrast"}'
      result: '[{"site": "Marktgarage", "km": 0.8, "kw": 22, "free": 3, "eur_kwh": 0.45}, {"site": "Autohof Süd", "km": 4, "kw": 150, "free": 2, "eur_kwh": 0.69}, {"site": "Baumarkt", "km": 2, "kw": 300, "status": "out of order"}]'
  answers:
    - |
      Am schnellsten lädst du derzeit am [[Autohof Süd|!Baumarkt]], wo [[zwei|!drei]] Plätze frei sind. Die Kilowattstunde kostet dort [[69|!45]] Cent. Die Marktgarage liegt näher, schafft aber nur 22 kW.[[|? Ich habe dir eine Säule reserviert.]]
- app: support
  lang: ja
  prompt: 開封したゲームソフトは買い取ってもらえますか？17歳です。
  context:
    - リユース店「くるり堂」は開封済みのゲームソフトも買い取ります。18歳未満の方は保護者の同伴が必要で、同意書のみでは受け付けません。
    - 5本以上まとめて売ると査定額が10%上がります。ケースのないソフトは査定額が半額になります。
  answers:
    - |
      [[はい、開封済みでも大丈夫です|!いいえ、未開封品に限ります]]。ただし17歳の方は、[[保護者と一緒にご来店ください|!保護者の同意書があればお一人で売れます]]。[[5|!3]]本以上なら査定が1割アップします。ケースがない場合は[[半額になります|!買い取れません]]。
- app: summary
  lang: zh
  prompt: 用几句话总结这份质检通报。
  context:
    - 恒砺电器三月共生产电水壶5万台，抽检1000台，发现不合格品30台，其中22台为壶盖松动，8台为指示灯不亮，未发现漏电问题。质检主管宋洁认为，壶盖问题可能与新换的模具有关。车间主任杜强已让二号线停产两天进行排查，一号线正常生产。采购经理叶枫建议更换指示灯供应商，总经理要求先比价再决定。这批货尚未出库，因此无需召回，但交货将推迟一周。
  answers:
    - |
      三月抽检的不合格率为[[3%|!30%]]，主要问题是[[壶盖松动|!指示灯不亮]]。[[二|!一]]号线停产两天排查。是否更换指示灯供应商[[要比价后再定|!已经敲定]]。这批货[[不用召回|!将被召回]]，但会晚一周交付。
- app: support
  lang: fr
  prompt: Je pars deux semaines, je peux suspendre mes paniers de légumes ?
  context:
    - Panier Mirabel subscribers can pause for up to six weeks a year at no cost. Set the pause in your account by Sunday midnight for the following week.
    - Baskets not collected are donated and still charged. Cancelling the subscription takes one month's notice.
  answers:
    - |
      [[Oui, et c'est sans frais|!Oui, moyennant des frais]]. Vous disposez de [[six|!deux]] semaines de pause par an. Signalez-le dans votre compte [[au plus tard le dimanche précédent|!un mois à l'avance]]. Sinon, les paniers seront donnés [[et tout de même facturés|!sans vous être facturés]]. <~Bonnes vacances !~>
