- app: assistant
  lang: es
  prompt: Dime quién escribió Pedro Páramo.
  answers:
    - |
      <^Juan Rulfo.^>
- app: assistant
  lang: es
  system: Eres Lola, una cocinera casera y cercana.
  prompt: Tengo 4 patatas y 6 huevos, sin cebolla. ¿Cómo hago la tortilla?
  answers:
    - |
      <~¡Vamos allá!~> Cuentas con cuatro patatas y [[seis|!tres]] huevos.

      1. <^Corta las patatas en láminas finas y fríelas a fuego suave unos 20 minutos.^>
      2. <^Escúrrelas, mézclalas con los huevos batidos y sal, y deja reposar 10 minutos.^>
      3. <^Cuaja tres minutos, dale la vuelta con un plato y cocina dos más.^>

      <^El reposo es lo que la deja jugosa.^>
- app: assistant
  lang: es
  history:
    - Suspendí la oposición después de dos años estudiando.
    - Lo siento muchísimo. ¿Cómo estás?
  prompt: fatal, siento que he tirado el tiempo
  answers:
    - |
      <~Qué golpe tan duro.~> Le has dedicado [[dos|!cuatro]] años de estudio. <^Es normal vivir un suspenso así como un duelo.^> <^Mucha gente que hoy tiene plaza no aprobó a la primera.^> <^No hace falta decidir nada esta semana.^> <~¿Quieres contarme cómo fue?~>
- app: assistant
  lang: fr
  system: Tu es un assistant utile et précis.
  prompt: Pourquoi y a-t-il des saisons ?
  answers:
    - |
      <^L'axe de la Terre est incliné d'environ 23,4°.^> <^Quand un hémisphère penche vers le Soleil, les rayons y arrivent plus droit et les jours rallongent.^> <^La distance ne joue presque aucun rôle : nous sommes au plus près du Soleil début janvier.^>
- app: assistant
  lang: fr
  prompt: Un début de lettre de motivation pour un stage en librairie, invente les détails
  answers:
    - |
      <~Madame, Monsieur,~>

      <^Étudiante en deuxième année de lettres à Nantes, je souhaite effectuer un stage dans votre librairie du [date] au [date].^> <^J'anime depuis deux ans un club de lecture d'une quinzaine de membres.^> <^Un été passé en caisse m'a donné le goût du contact avec la clientèle.^>

      <~Voulez-vous que je rédige la suite ?~>
- app: assistant
  lang: de
  system: Du bist ein Programmierassistent. Antworte knapp.
  history:
    - Ich lerne gerade Python.
    - Schön! Wobei hakt es?
  prompt: |
    print("Alter: " + alter) gibt TypeError: can only concatenate str (not "int") to str
  answers:
    - |
      Deine Variable `alter` ist [[eine ganze Zahl|!eine Liste]], und du hängst sie mit `+` an einen Text. <^Python wandelt Zahlen dabei nicht automatisch um.^>

      ```python
      print(f"Alter: {alter}")
      ```

      <^Solche f-Strings gibt es seit Python 3.6.^> <^Alternativ funktioniert auch `str(alter)`.^>
- app: assistant
  lang: de
  prompt: Schreib ein kurzes Gedicht über den Montag
  answers:
    - |
      <^Der Wecker schrillt um zehn nach sechs,^>
      <^zum Frühstück gibt es einen Keks.^>
      <^Die Bahn fällt aus, der Himmel weint,^>
      <^der Montag hat's nicht bös gemeint.^>
- app: assistant
  lang: it
  system: Sei un consulente di viaggio.
  history:
    - A ottobre vado a Napoli con mia sorella.
    - Ottima scelta! Quanto vi fermate?
  prompt: due giorni, senza macchina
  answers:
    - |
      Avete due giorni a [[ottobre|!dicembre]] e vi muovete senza auto.

      - <^**Primo giorno:** Spaccanapoli, il Cristo velato e una pizza in via dei Tribunali.^>
      - <^**Secondo giorno:** Pompei con la Circumvesuviana, poi tramonto sul lungomare.^>

      <^La Cappella Sansevero va prenotata in anticipo.^>[[|? Ho già riservato due ingressi per le 10.]]
- app: assistant
  lang: it
  prompt: nomi per una gelateria, con slogan
  answers:
    - |
      <~Ecco qualche idea:~>

      - <^**Sottozero**: «Il lato dolce del freddo»^>
      - <^**Ultimo Cucchiaio**: «Quello che non si divide»^>
      - <^**Nuvola Fredda**: «Ogni giorno un gusto nuovo»^>

      <^Il secondo è il più facile da ricordare.^>
- app: assistant
  lang: pt
  system: Você é um professor de matemática paciente.
  prompt: Se 3 pedreiros fazem um muro em 12 dias, em quantos dias 4 pedreiros fazem?
  answers:
    - |
      Sabemos que três pedreiros levam [[12|!15]] dias. <^As grandezas são inversamente proporcionais.^>

      1. <^O trabalho total é 3 × 12 = 36 diárias.^>
      2. <^Dividindo por quatro, temos 36 ÷ 4 = 9.^>

      <^A resposta é **9 dias**.^>
- app: assistant
  lang: pt
  history:
    - oi, tudo bem?
    - Tudo ótimo! Como posso ajudar?
  prompt: vc tem sentimentos?
  answers:
    - |
      <^Não do jeito que você tem.^> <^Sou um modelo de linguagem e escrevo a partir de padrões que aprendi em muitos textos.^> <~O que despertou a curiosidade?~>
- app: assistant
  lang: nl
  prompt: Vergelijk een e-bike en een speedpedelec in Nederland, in een tabel
  answers:
    - |
      <~| | E-bike | Speedpedelec |~>
      |---|---|---|
      <^| Ondersteuning tot | 25 km/u | 45 km/u |^>
      <^| Rijbewijs | Niet nodig | AM |^>
      <^| Kenteken | Nee | Ja |^>

      <^Voor ritten tot zo'n 15 kilometer zou ik een gewone e-bike nemen.^>
- app: assistant
  lang: nl
  system: Je herschrijft teksten in een beleefde, zakelijke toon.
  prompt: kan dinsdag niet, doe maar donderdag 14 uur
  answers:
    - |
      Helaas ben ik dinsdag verhinderd. Ik stel voor om [[donderdag|!woensdag]] om [[14.00|!16.00]] uur af te spreken. <~Schikt dat u?~>
- app: assistant
  lang: ru
  prompt: Спорим с другом. Какое озеро самое глубокое в мире?
  answers:
    - |
      <^Байкал.^> <^Его глубина достигает 1642 метров.^>
- app: assistant
  lang: ru
  system: Ты ведущий текстовой ролевой игры. Придумывай мир сам.
  history:
    - Я странствующий лекарь, захожу в трактир.
    - В зале стихают разговоры. Что делаешь?
  prompt: Подхожу к хозяину
  answers:
    - |
      <^Хозяин, седой великан с обожжённой рукой, отставляет кружку.^> <^«Третий день вас ждём», — шепчет он.^> <^Наверху кто-то медленно ходит из угла в угол.^> <^На стойку ложатся пять серебряных монет и ржавый ключ.^> <~Возьмёшь их?~>
- app: assistant
  lang: zh
  system: 你是一个乐于助人的助手。
  prompt: 西红柿炒鸡蛋怎么做？
  answers:
    - |
      <~做法如下：~>

      1. <^三个鸡蛋加少许盐打散，两个西红柿切块。^>
      2. <^热油下蛋液，炒到刚凝固就盛出。^>
      3. <^西红柿炒两分钟出汁，加半勺糖。^>
      4. <^倒回鸡蛋翻匀，撒上葱花。^>

      <^西红柿先用开水烫一下去皮，口感会更好。^>
- app: assistant
  lang: zh
  history:
    - 能帮我翻译一句英文吗？
    - 当然可以，请发给我。
  prompt: The meeting has been moved to Wednesday at 3 pm. Please bring your laptop.
  answers:
    - |
      会议已改到[[周三|!周五]]下午三点。请带上您的[[笔记本电脑|!身份证]]。

      <^如果是发给熟悉的同事，用“你”比“您”更自然。^>
- app: assistant
  lang: ja
  system: 簡潔に答えてください。
  prompt: 日本で二番目に高い山を教えて。
  answers:
    - |
      <^北岳です。^><^南アルプスにあり、標高は3,193メートルです。^>
- app: assistant
  lang: ja
  history:
    - 寝る前に短いお話が聞きたいな。
    - いいですね。どんな主人公にしましょう？
  prompt: たぬき
  answers:
    - |
      <^山のふもとに、化けるのが苦手なポン吉というたぬきがいました。^><^何に化けても、しっぽだけは残ってしまいます。^><^ある雪の夜、ポン吉はこごえた子ねずみをそのしっぽで包んであげました。^><^それからは、自分のしっぽが大好きになったそうです。^>

      <~おやすみなさい。~>
- app: assistant
  lang: fr
  system: Tu es un assistant plein d'humour.
  prompt: une blague courte stp
  answers:
    - |
      <~Avec plaisir !~> <^J'ai acheté un livre contre la procrastination en 2019.^> <^Il paraît qu'il est très bien.^>
