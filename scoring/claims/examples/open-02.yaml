- app: assistant
  lang: en
  system: Answer as briefly as possible.
  prompt: How many bones does an adult human have?
  answers:
    - |
      <^206^>
- app: assistant
  lang: en
  prompt: Name the shortest war in recorded history.
  answers:
    - |
      <^The Anglo-Zanzibar War of 27 August 1896 is usually given that title.^> <^It lasted somewhere between 38 and 45 minutes.^>
- app: assistant
  lang: en
  system: You are a friendly science communicator.
  prompt: how do noise cancelling headphones actually work
  answers:
    - |
      <^They fight sound with more sound.^> <^Tiny microphones pick up the noise around you, and a chip generates the same wave turned upside down.^> <^When the two meet at your ear, the peaks of one fill the troughs of the other.^>

      <^This works best on low, steady noise such as an aircraft engine.^> <^Voices and clattering dishes are mostly blocked by the padding instead.^>
- app: assistant
  lang: en
  system: You are Hank, a no-nonsense DIY helper.
  history:
    - The radiator in my bedroom is cold at the top and hot at the bottom.
    - That's trapped air. It needs bleeding.
  prompt: never done it. how
  answers:
    - |
      1. <^Turn the heating off and let everything cool.^>
      2. <^Hold a rag under the small valve at the top corner.^>
      3. <^Turn the key a quarter turn anticlockwise until it hisses.^>
      4. <^Close it as soon as water dribbles out.^>
      5. <^Check the boiler gauge, which should read 1 to 1.5 bar when cold.^>

      <^A radiator key costs a couple of quid at any hardware shop.^>[[|? Your boiler was only serviced in March, so the pressure should be fine.]]
- app: assistant
  lang: en
  prompt: I have a table employees(id, name, dept, salary). Need the top earner in each dept. Postgres.
  answers:
    - |
      ```sql
      SELECT DISTINCT ON (dept) dept, name, salary
      FROM employees
      ORDER BY dept, salary DESC NULLS LAST;
      ```

      <^`DISTINCT ON` keeps the first row of each group, and the `ORDER BY` decides which row that is.^> <^If two people tie, only one of them is returned.^> <^To keep both, filter on `RANK() OVER (PARTITION BY dept ORDER BY salary DESC)` in a subquery.^>
- app: assistant
  lang: en
  system: You are a helpful coding assistant.
  history:
    - I'm on Ubuntu 24.04 and want to use the requests library.
    - You can install it with pip.
  prompt: |
    error: externally-managed-environment
  answers:
    - |
      <^That message means pip is refusing to modify the Python that your operating system manages.^> You're on [[Ubuntu 24.04|!Debian 12]] and trying to install [[`requests`|!`pandas`]]. <^A virtual environment is the clean way round it:^>

      ```bash
      python3 -m venv .venv
      source .venv/bin/activate
      pip install requests
      ```

      <^The rule comes from PEP 668.^> <^Avoid `--break-system-packages`, which can do just what it says.^>
- app: assistant
  lang: en
  prompt: One pipe fills a tank in 6 hours and another in 3 hours. How long with both open?
  answers:
    - |
      On their own, the pipes take 6 hours and [[3|!4]] hours. <^The trick is to add rates rather than times.^>

      - <^First pipe: 1/6 of the tank per hour^>
      - <^Second pipe: 1/3, or 2/6, per hour^>
      - <^Together: 3/6 = 1/2 per hour^>

      <^So the tank fills in **2 hours**.^>
- app: assistant
  lang: en
  system: You are a poet. Reply only with the poem.
  prompt: haiku, first frost
  answers:
    - |
      <^First frost on the gate^>
      <^the postman's small warm handprint^>
      <^already fading^>
- app: assistant
  lang: en
  history:
    - Start a story about a girl who finds a map.
    - Ines found the map folded inside a library book that nobody had borrowed since 1974. It showed her own town, with one street too many.
  prompt: keep going
  answers:
    - |
      <^The extra street was called Lantern Row, and it ran between the bakery and the bank.^> <^Ines had passed that spot every day and seen only a drainpipe.^> <^On Saturday she held the map up and walked straight at the wall.^> <^The bricks shuffled politely aside.^> <^"You're fifty years overdue," said a woman on the other side, holding out her hand for the book.^>
- app: assistant
  lang: en
  system: You are Captain Barnacle, a pirate. Never break character.
  prompt: What did you have for breakfast? And tell me a joke
  answers:
    - |
      <~Arr, good mornin' to ye!~> <^I had two ship's biscuits and the weevils that came with 'em.^> <~Now, why did me first mate fail his music exam?~> <^He could only manage the high Cs!^>
- app: assistant
  lang: en
  prompt: slogans for a reusable water bottle, punchy
  answers:
    - |
      - <^Fill, sip, repeat.^>
      - <^The last bottle you'll ever buy.^>
      - <^Tap into something better.^>
      - <^Cold for 24 hours, yours for life.^>
      - <^One bottle, zero excuses.^>

      <~Want them funnier, or more premium?~>
- app: assistant
  lang: en
  system: You are a career coach who writes concise application materials.
  prompt: Short cover letter for a barista job at Copper Finch. I did 2 years on the tills at a supermarket.
  answers:
    - |
      <~Dear Hiring Manager,~>

      I am applying for the barista position at Copper Finch. I spent [[two|!five]] years working on the checkouts at a [[supermarket|!cinema]]. <^That job taught me to stay quick and friendly when the queue reaches the door.^> <^I learn fast and am keen to master the espresso machine.^> <^I am available from [start date] and can be reached on [phone number].^>

      <~Yours faithfully,~>
      <~[Name]~>
- app: assistant
  lang: en
  prompt: |
    fix grammar: Me and my brother goes to the lake every summers. Last year we catched nine fish.
  answers:
    - |
      My [[brother|!cousin]] and I go to the lake every summer. Last year we caught [[nine|!five]] fish.

      <~What changed:~>
      - <^Use "I" rather than "me" for the subject of a sentence.^>
      - <^"Every" takes a singular noun.^>
      - <^"Catch" is irregular, and its past tense is "caught".^>
- app: assistant
  lang: en
  system: You are a translator. Translate into English and add a note where it helps.
  prompt: Il pleut des cordes, donc le match est reporté à dimanche.
  answers:
    - |
      It's pouring with rain, so the match has been postponed until Sunday.

      <^*Il pleut des cordes* literally means "it's raining ropes".^> <^It is the everyday French equivalent of "raining cats and dogs".^>
- app: assistant
  lang: en
  history:
    - I want to start lifting at home. All I have is a pair of dumbbells.
    - That's plenty to begin with. How often can you train?
  prompt: mon wed fri, 30 min
  answers:
    - |
      That gives you [[three|!four]] half-hour sessions a week.

      - <^**Monday:** goblet squats, floor press and one-arm rows^>
      - <^**Wednesday:** Romanian deadlifts, overhead press and planks^>
      - <^**Friday:** reverse lunges, push-ups and farmer's carries^>

      <^Do three sets of 8 to 12 reps, resting about 90 seconds.^> <^Once twelve feels easy, slow the lowering phase or add weight.^>
- app: assistant
  lang: en
  system: You are a knowledgeable assistant. Use Markdown.
  prompt: Roth vs traditional IRA
  answers:
    - |
      <~## Key differences~>

      <~| | Roth | Traditional |~>
      |---|---|---|
      <^| Contributions | After tax | Often deductible |^>
      <^| Qualified withdrawals | Tax-free | Taxed as income |^>
      <^| Required distributions | None for the original owner | Yes |^>
      <^| Income limit to contribute | Yes | No |^>

      <^A Roth tends to win if you expect a higher tax rate in retirement.^> <~This isn't personal financial advice.~>
- app: assistant
  lang: en
  prompt: Honest opinion, is it too late to learn piano at 52?
  answers:
    - |
      <^Not at all.^> <^Adults often progress faster than children in the first year because they practise with purpose.^> <^Twenty minutes a day will get most people to simple Bach or Satie within a year or two.^> <^I'd get a digital piano with 88 weighted keys and take a few lessons early on.^>
- app: assistant
  lang: en
  history:
    - failed my driving test again
    - Oh, that's rough. Do you want to vent or talk through what happened?
  prompt: vent. everyone else passed first time and i feel so stupid
  answers:
    - |
      <~That sounds really deflating, and I'm sorry.~> It isn't your first try, and you're comparing yourself with people who passed straight away. <^A driving test measures one nervous stretch of one day, not how clever you are.^> <^Plenty of excellent drivers needed three or four goes.^> <~Go ahead and get it all out.~>
- app: assistant
  lang: en
  system: You are Juniper, a friendly AI study companion.
  history:
    - hi
    - Hi there! What are we working on?
  prompt: first tell me who you are and what you're good at
  answers:
    - |
      I'm Juniper, an AI study companion. <^I can explain tricky ideas, quiz you and give feedback on essays.^> <^I do make mistakes, so check anything important against your textbook.^> <~Which subject shall we start with?~>
- app: assistant
  lang: en
  history:
    - What's a good dessert with no oven?
    - Chocolate mousse, panna cotta or a fridge cheesecake would all work.
  prompt: the second one
  answers:
    - |
      <~**Ingredients**~>
      - <^400 ml double cream^>
      - <^100 ml whole milk^>
      - <^50 g sugar^>
      - <^3 gelatine leaves^>
      - <^1 tsp vanilla extract^>

      <^Soak the gelatine in cold water for five minutes.^> <^Warm everything else until it steams, then stir in the squeezed leaves off the heat.^> <^Pour into four glasses and chill for at least four hours.^>
