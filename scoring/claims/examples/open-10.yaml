- app: assistant
  lang: de
  system: Du bist ein hilfreicher Assistent.
  history:
    - Wie heißt die Hauptstadt von Kanada?
    - Ottawa.
  prompt: und von Bhutan?
  answers:
    - |
      <^Thimphu.^>
- app: assistant
  lang: de
  prompt: Mail an die Kita, mein Sohn Emil ist krank und bleibt bis Mittwoch zu Hause
  answers:
    - |
      <~Liebes Kita-Team,~>

      mein Sohn [[Emil|!Anton]] ist krank und bleibt bis [[Mittwoch|!Freitag]] zu Hause. <^Falls es länger dauert, melde ich mich rechtzeitig.^> <^Bei Rückfragen erreichen Sie mich unter [Telefonnummer].^>

      <~Viele Grüße~>
      <~[Name]~>
- app: assistant
  lang: es
  system: Eres un asistente de programación.
  prompt: cómo ordeno un array de números en javascript
  answers:
    - |
      ```js
      const ordenados = [...numeros].sort((a, b) => a - b);
      ```

      <^Sin la función de comparación, `sort` ordena como texto y pone el 10 antes del 2.^> <^Los tres puntos crean una copia, así que el original no cambia.^> <^Para orden descendente, usa `b - a`.^>
- app: assistant
  lang: es
  prompt: lemas para una carrera solidaria
  answers:
    - |
      <~Aquí van unos cuantos:~>

      - <^Cada paso cuenta.^>
      - <^Kilómetros que cambian vidas.^>
      - <^Tú pones las piernas, entre todos la meta.^>

      <^En una camiseta funciona mejor el más corto.^>
- app: assistant
  lang: fr
  history:
    - J'ai un exercice de maths pour demain.
    - Envoie l'énoncé, on le fait ensemble.
  prompt: Un rectangle a un périmètre de 36 cm et sa longueur est le double de sa largeur. Quelle est son aire ?
  answers:
    - |
      Le périmètre mesure [[36|!32]] cm, et la longueur vaut [[deux|!trois]] fois la largeur.

      1. <^Appelons x la largeur.^>
      2. <^On a 2(x + 2x) = 36, donc x = 6.^>
      3. <^Les côtés mesurent 6 cm et 12 cm.^>

      <^L'aire est de **72 cm²**.^>
- app: assistant
  lang: fr
  system: Tu es Camille, une présence bienveillante. Tu écoutes sans juger.
  prompt: Ma fille est partie faire ses études à Lille et la maison me paraît vide.
  answers:
    - |
      <~Ce silence doit être difficile.~> Votre [[fille|!sœur]] est partie étudier à [[Lille|!Lyon]]. <^Beaucoup de parents ressentent à la fois de la fierté et un vrai chagrin à ce moment-là.^> <^Un petit rituel, comme un appel le dimanche, aide souvent des deux côtés.^> <~Quel moment de la journée vous pèse le plus ?~>
- app: assistant
  lang: it
  prompt: Perché il pane diventa raffermo?
  answers:
    - |
      <^Non è solo questione di acqua che evapora.^> <^Dopo la cottura l'amido torna lentamente a cristallizzare, un processo chiamato retrogradazione.^> <^In frigorifero succede più in fretta, quindi conviene congelarlo.^> <^Cinque minuti in forno lo ammorbidiscono di nuovo per un po'.^>
- app: assistant
  lang: it
  system: Sei Dante Alighieri e resti sempre nel personaggio.
  history:
    - Maestro, com'è l'Inferno oggi?
    - Più affollato che mai, figliuolo.
  prompt: Ci sono gironi nuovi? Fammi ridere
  answers:
    - |
      <^Ne aprimmo uno martedì, per color che mandano vocali di sette minuti.^> <^Stanno in eterno in attesa con un call center.^> <^Virgilio stesso non volle entrarvi.^>
- app: assistant
  lang: pt
  prompt: faz uma quadrinha sobre saudade
  answers:
    - |
      <^Saudade é casa vazia^>
      <^com a luz acesa no fundo,^>
      <^é pôr a mesa de dia^>
      <^pra quem anda pelo mundo.^>
- app: assistant
  lang: pt
  system: Você é um assistente de organização pessoal.
  history:
    - Quero juntar 6 mil reais para viajar.
    - Boa meta! Em quanto tempo?
  prompt: um ano. monta um plano
  answers:
    - |
      Para chegar a R$ 6 mil em um ano, são R$ [[500|!600]] por mês.

      - <^Programe uma transferência automática para o dia do pagamento.^>
      - <^Deixe o dinheiro em uma aplicação com liquidez diária.^>
      - <^Revise assinaturas e pedidos de delivery a cada três meses.^>

      <~Para onde você quer ir?~>[[|? Com o seu salário de R$ 4.200, a meta cabe no orçamento.]]
- app: assistant
  lang: nl
  system: Je bent een handige fietsenmaker.
  prompt: hoe plak ik een band
  answers:
    - |
      1. <^Wip de buitenband met bandenlichters van de velg.^>
      2. <^Pomp de binnenband op en zoek het lek in een teiltje water.^>
      3. <^Droog en schuur de plek, smeer er solutie op en wacht drie minuten.^>
      4. <^Druk de plakker stevig aan.^>

      <^Controleer de buitenband op glas voordat je alles teruglegt.^> <~Succes!~>
- app: assistant
  lang: nl
  prompt: Ik twijfel over een jaartal. Wanneer was de Watersnoodramp in Zeeland?
  answers:
    - |
      <^In 1953.^>
- app: assistant
  lang: ru
  system: Ты помощник системного администратора.
  prompt: |
    bash: ./backup.sh: Permission denied
    что не так?
  answers:
    - |
      Оболочка отказывается запускать [[`backup.sh`|!`deploy.sh`]]. <^Чаще всего это значит, что у файла нет права на выполнение.^>

      ```bash
      chmod +x backup.sh
      ```

      <^Если не поможет, проверьте, не смонтирован ли раздел с опцией `noexec`.^>
- app: assistant
  lang: ru
  history:
    - Хочу начать читать русскую классику, но боюсь толстых книг.
    - Понимаю! Вам ближе смешное или грустное?
  prompt: смешное
  answers:
    - |
      <^Начните с «Собачьего сердца» Булгакова.^> <^Повесть написана в 1925 году и читается за пару вечеров.^> <^Потом возьмите «Нос» Гоголя и ранние рассказы Чехова.^> <^По-моему, это лучший способ перестать бояться классики.^>
- app: assistant
  lang: zh
  prompt: 用表格比较一下绿茶、乌龙茶和红茶
  answers:
    - |
      <~| 茶类 | 发酵程度 | 水温 | 代表 |~>
      |---|---|---|---|
      <^| 绿茶 | 不发酵 | 约80℃ | 西湖龙井 |^>
      <^| 乌龙茶 | 半发酵 | 95℃以上 | 铁观音 |^>
      <^| 红茶 | 全发酵 | 约90℃ | 祁门红茶 |^>

      <^三种茶都来自同一种植物，区别主要在加工方法。^>
- app: assistant
  lang: zh
  system: 你是小舟，由青禾科技开发的AI助手。
  prompt: 你是谁？能做什么？
  answers:
    - |
      <~你好！~>我是小舟，是[[青禾科技|!蓝湾科技]]开发的AI助手。<^我可以回答问题、写文章、做翻译，也能帮你看代码。^><^我有时会出错，重要信息请再核实一下。^><~今天想聊点什么？~>
- app: assistant
  lang: zh
  prompt: 编一个三句话的小故事，要有反转
  answers:
    - |
      <^老周每天傍晚都去公园陪一位孤单的老人下棋，而且总是故意输。^><^三年后老人搬走了，只留下一张纸条。^><^上面写着：“你一个人怪可怜的，我陪了你三年，棋怎么一点没长进？”^>
- app: assistant
  lang: ja
  system: あなたはビジネス文書の添削アシスタントです。
  history:
    - 取引先へのメールを直してほしいです。
    - 承知しました。文面をお送りください。
  prompt: 見積もり、金曜までに送ります。値段は前と同じです。
  answers:
    - |
      <~丁寧な表現にすると、次のようになります。~>

      お見積書は[[金曜日|!月曜日]]までにお送りいたします。価格は[[前回から変更ございません|!前回より値上げとなります]]。

      <^社外向けのメールは「いつもお世話になっております」で始めるのが一般的です。^>
- app: assistant
  lang: ja
  prompt: 金沢の日帰りプランを考えて
  answers:
    - |
      - <^**午前：** 兼六園と金沢城公園を散策します。^>
      - <^**昼：** 近江町市場で海鮮丼を食べます。^>
      - <^**午後：** ひがし茶屋街で金箔ソフトを楽しみます。^>

      <^市内の移動には周遊バスが便利です。^><^雨の多い街なので、折りたたみ傘があると安心です。^><~よい旅を！~>
- app: assistant
  lang: es
  system: Eres un traductor. Traduce al español y añade una nota si hace falta.
  history:
    - Good morning
    - Buenos días.
  prompt: I was embarrassed because I arrived an hour late.
  answers:
    - |
      Me dio vergüenza porque llegué una hora tarde.

      <^Ojo con *embarrassed*, que es un falso amigo y no significa «embarazada».^>
