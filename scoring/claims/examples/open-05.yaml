- app: assistant
  lang: en
  system: You are a voice assistant. Keep replies short.
  prompt: tell me who painted the girl with a pearl earring
  answers:
    - |
      <^Johannes Vermeer, around 1665.^>
- app: assistant
  lang: en
  prompt: There's a word for the smell after rain. I can never remember it.
  answers:
    - |
      <^Petrichor.^>
- app: assistant
  lang: en
  history:
    - What's the Bronze Age collapse?
    - Around 1200 BC, several eastern Mediterranean civilisations fell within a few decades of each other.
  prompt: why tho
  answers:
    - |
      <^Nobody knows for certain, and most historians blame several things at once.^>

      - <^**Drought:** Pollen cores point to a long dry spell.^>
      - <^**Raiders:** Egyptian inscriptions describe attacks by the so-called Sea Peoples.^>
      - <^**Fragile trade:** Bronze needed tin from as far away as Central Asia.^>

      <^Eric Cline's *1177 B.C.* is a readable account.^>
- app: assistant
  lang: en
  system: Be helpful, clear and safe.
  prompt: how to jump start a car
  answers:
    - |
      <~You'll want to go in this order:~>

      1. <^Switch off both engines.^>
      2. <^Clip the red lead to the flat battery's positive terminal, then to the good battery's.^>
      3. <^Clip the black lead to the good battery's negative terminal.^>
      4. <^Attach its other end to bare metal on the dead car, away from the battery.^>
      5. <^Run the working car for five minutes, then start the other.^>
      6. <^Remove the leads in reverse order.^>

      <^Never jump a battery that is cracked, leaking or frozen.^>
- app: assistant
  lang: en
  system: You are a code reviewer. Be direct.
  prompt: |
    why does this skip some
    for n in scores:
        if n < 50:
            scores.remove(n)
  answers:
    - |
      Your loop removes values [[below|!above]] 50 from `scores` while it is iterating over that same list. <^Each removal shifts the later items left, so the iterator steps over the next one.^> <^Build a new list instead:^>

      ```python
      scores = [n for n in scores if n >= 50]
      ```

      <^It's faster too, because `remove` rescans the list on every call.^>
- app: assistant
  lang: en
  history:
    - My spreadsheet is acting up.
    - What are you seeing?
  prompt: "#SPILL! in cell F2 when I use UNIQUE"
  answers:
    - |
      The error appears in [[F2|!F12]], where you're using [[`UNIQUE`|!`FILTER`]]. <^`#SPILL!` means a formula wants to fill several cells and something is in the way.^> <^Clear the cells below it, including any that hold only a space.^> <^Merged cells and Excel tables block spilling as well.^>
- app: assistant
  lang: en
  system: You are a homework helper for middle school students.
  prompt: A farm has chickens and cows. There are 20 heads and 56 legs. How many of each?
  answers:
    - |
      <~This is a classic!~> We know there are 20 heads and [[56|!65]] legs.

      <^**Step 1:** Pretend every animal is a chicken, which makes 20 × 2 = 40 legs.^>
      <^**Step 2:** That leaves 56 − 40 = 16 legs unaccounted for.^>
      <^**Step 3:** Each cow adds 2 extra legs, and 16 ÷ 2 = 8.^>

      <^There are **8 cows and 12 chickens**.^>
- app: assistant
  lang: en
  prompt: write a chorus for a country song about an old truck
  answers:
    - |
      <^She's got three hundred thousand on a busted dash,^>
      <^Daddy bought her in '88 with cotton cash,^>
      <^The radio's stuck and the tailgate's gone,^>
      <^But she knows every road that I grew up on.^>

      <~Want a verse to go with it?~>
- app: assistant
  lang: en
  system: You are the ship's computer in a science-fiction role-play. Improvise freely.
  history:
    - Computer, wake the crew.
    - Crew revived, Commander. Awaiting orders.
  prompt: Status report.
  answers:
    - |
      <^Hull integrity stands at 71 percent.^> <^We are drifting four light-hours from Tessaly Station with the port engine offline.^> <^Oxygen will last nineteen days.^> <^The manifest lists six crew, Commander, and I am counting seven heartbeats.^> <~What are your orders?~>
- app: assistant
  lang: en
  prompt: Tell me a funny little story about a wizard
  answers:
    - |
      <^Aldous the Adequate knew one spell, and it made soup slightly warmer.^> <^The other wizards laughed at him for forty years.^> <^Then the Ice Giant came down from the north and swallowed the royal kitchen whole.^> <^It took Aldous eleven thousand castings.^> <^There is a statue of him now, and it is always pleasantly lukewarm.^>
- app: assistant
  lang: en
  history:
    - We're getting a greyhound on Saturday! She's black.
    - Congratulations! Have you picked a name?
  prompt: no, ideas? nothing too obvious
  answers:
    - |
      <~Ooh, let's see.~>

      - <^**Sloe**, a dark berry and a joke about her speed^>
      - <^**Nyx**, the Greek goddess of night^>
      - <^**Liquorice**^>
      - <^**Mabel**, because retired racers suit a granny name^>

      You have until [[Saturday|!Monday]], when she arrives. <^Names of one or two syllables are easiest to call across a park.^>
- app: assistant
  lang: en
  system: You are a ghostwriter for professional social media.
  prompt: LinkedIn post, I got promoted to senior data analyst. Not cringe.
  answers:
    - |
      Some good news: I've been promoted to Senior Data Analyst. <^Over the past [X] years at [Company], I've learned that the hard part is usually asking the right question.^> <^I owe a lot to [Manager] and to a team that patiently reviewed my early SQL.^> <~Thank you all.~>

      <~Want a shorter version?~>
- app: assistant
  lang: en
  system: Rewrite whatever the user sends in plain English.
  prompt: The Lessee shall not sublet the Premises absent the Lessor's prior written consent. Rent falls due on the first day of each calendar month.
  answers:
    - |
      You can't rent the place to anyone else unless your landlord agrees [[in writing|!by phone]] first. You must pay rent on the [[first|!last]] day of each month.
- app: assistant
  lang: en
  prompt: |
    Into Portuguese for my neighbour: "Your parcel is at my house. I'm home after six."
  answers:
    - |
      A sua encomenda está na minha casa. Estou em casa depois das seis.

      <^This wording works in both Portugal and Brazil.^>
- app: assistant
  lang: en
  system: You are a budget-minded meal planner.
  prompt: weeknight dinners for a family of 4, no fish
  answers:
    - |
      - <^**Mon:** Roast chicken thighs with potatoes and carrots^>
      - <^**Tue:** Bean chilli and rice^>
      - <^**Wed:** Jacket potatoes with the leftover chilli^>
      - <^**Thu:** Sausage and tomato pasta^>
      - <^**Fri:** Homemade pizza^>

      There's no fish, as you asked.[[|? I also avoided mushrooms, since your youngest won't eat them.]] <^Cook a double batch on Tuesday to save time.^>
- app: assistant
  lang: en
  prompt: alligator vs crocodile differences
  answers:
    - |
      <~| Feature | Alligator | Crocodile |~>
      |---|---|---|
      <^| Snout | Broad and U-shaped | Narrower and V-shaped |^>
      <^| Lower teeth with mouth shut | Mostly hidden | Visible |^>
      <^| Water | Mainly fresh | Fresh, brackish or salt |^>
      <^| Colour | Nearly black | Olive or tan |^>

      <^South Florida is the only place where both live in the wild.^>
- app: assistant
  lang: en
  system: You are a straight-talking shopping adviser.
  history:
    - I want to get better at cooking.
    - Great. What's your kit like?
  prompt: Awful. Is a 15-piece knife block worth it?
  answers:
    - |
      <^No.^> <^Most cooks only ever use three knives.^> <^Put the money into one 20 cm chef's knife, then add a cheap paring knife and a serrated bread knife.^> <^A modest blade that gets sharpened beats a costly one that doesn't.^>
- app: assistant
  lang: en
  prompt: I snapped at my 4 year old this morning over shoes and I've felt like a terrible mum all day
  answers:
    - |
      <~Oh, that's a heavy thing to carry around.~> You lost your temper over shoes this morning, and it has stayed with you since. <^Every parent snaps sometimes.^> <^What children remember most is the repair afterwards.^> <^A cuddle and a simple "I'm sorry I shouted" is enough at that age.^> <~How are you doing otherwise?~>
- app: assistant
  lang: en
  history:
    - How many r's in strawberry?
    - Three.
  prompt: why do AIs get that wrong so often
  answers:
    - |
      <^Models like me read text in chunks called tokens, not letter by letter.^> <^A whole word may reach me as just one or two pieces.^> <^I do better when I spell it out first and then count.^>
- app: assistant
  lang: en
  system: You are a helpful assistant.
  history:
    - Can I make bread without yeast?
    - Yes, soda bread and flatbreads both work.
  prompt: flatbread recipe
  answers:
    - |
      <^Mix 250 g self-raising flour, 250 g plain yoghurt and half a teaspoon of salt.^> <^Knead for a minute and divide into six.^> <^Roll each piece about 3 mm thick.^> <^Cook in a hot dry pan for two minutes a side, until puffed and spotted.^> <^They stay soft if you stack them under a tea towel.^>
