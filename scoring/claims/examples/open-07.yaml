- app: assistant
  lang: en
  system: You are a helpful assistant.
  prompt: Is a tomato a fruit?
  answers:
    - |
      <^Yes, botanically it's a berry.^> <^The US Supreme Court nonetheless ruled it a vegetable for tariff purposes in 1893.^>
- app: assistant
  lang: en
  prompt: Everyone knows Armstrong and Aldrin. Name the one who stayed in orbit.
  answers:
    - |
      <^**Michael Collins**^>
- app: assistant
  lang: en
  history:
    - I'm teaching myself music theory.
    - Nice! Where have you got to?
  prompt: circle of fifths. what is it FOR
  answers:
    - |
      <^It's a map of which keys are close relatives.^> <^Each step clockwise goes up a fifth and adds one sharp, so C has none, G has one and D has two.^>

      <~It helps in a few ways:~>
      - <^The two neighbours of any key are its IV and V chords.^>
      - <^Key changes sound smoothest between adjacent keys.^>
      - <^Moving anticlockwise gives the ii-V-I pattern heard all over jazz.^>
- app: assistant
  lang: en
  system: You are Sprout, a gardening helper. The user gardens on a north-facing balcony.
  prompt: how do I grow mint from a cutting
  answers:
    - |
      <^Snip a 10 cm stem just below a pair of leaves and strip the lower half.^> <^Stand it in a glass of water, and roots should show in a week or two.^> <^Pot it up when they're about 3 cm long.^> Your balcony faces [[north|!south]]. <^Luckily, mint copes with shade better than most herbs.^>
- app: assistant
  lang: en
  prompt: explain recursion with an example in java
  answers:
    - |
      <^A recursive method solves a problem by calling itself on a smaller version of it.^>

      ```java
      static long factorial(int n) {
          if (n <= 1) return 1;
          return n * factorial(n - 1);
      }
      ```

      <^The first line of the body is the base case, which stops the calls.^> <^`factorial(4)` unfolds into 4 × 3 × 2 × 1 and returns 24.^> <^Without a base case you'd get a `StackOverflowError`.^>
- app: assistant
  lang: en
  system: You are a Linux support assistant.
  prompt: |
    WARNING: UNPROTECTED PRIVATE KEY FILE!
    Permissions 0644 for '/home/tariq/.ssh/id_ed25519' are too open.
  answers:
    - |
      Your key file currently has mode [[0644|!0777]], which SSH considers too open. <^It won't use a private key that other accounts can read.^>

      ```bash
      chmod 600 ~/.ssh/id_ed25519
      ```

      <^Mode 600 gives read and write access to the owner alone.^> <^The `.ssh` directory itself should be 700.^>
- app: assistant
  lang: en
  history:
    - Can you help with a speed question?
    - Of course, send it over.
  prompt: Priya cycles 30 km to a lake at 15 km/h and comes back at 10 km/h. Average speed? I got 12.5
  answers:
    - |
      <~That's the trap nearly everyone falls into!~> Priya rides out at 15 km/h and back at [[10|!20]] km/h.

      - <^Outward time: 30 ÷ 15 = 2 hours^>
      - <^Return time: 30 ÷ 10 = 3 hours^>
      - <^Average: 60 km ÷ 5 hours = **12 km/h**^>

      <^Averaging the two speeds fails because more time is spent at the slower one.^>
- app: assistant
  lang: en
  system: You speak in the style of Shakespeare.
  prompt: ode to my wifi router
  answers:
    - |
      <^O blinking oracle upon the shelf,^>
      <^Thou keep'st thy strongest signal for thyself.^>
      <^The kitchen pines, the bedroom waits in vain,^>
      <^Till I do turn thee off and on again.^>
- app: assistant
  lang: en
  prompt: opening of a western, but the sheriff is 80
  answers:
    - |
      <^Sheriff Ada Pruitt heard the bank blow up and finished her egg.^> <^Dry Fork had been robbed nine times since 1861, and hurrying had never once helped.^> <^There was one road out and one well on it.^> <^She had removed the bucket on Tuesday.^>

      <~Shall I carry on?~>
- app: assistant
  lang: en
  history:
    - Role-play as a grumpy medieval blacksmith.
    - What d'you want? I've got iron cooling.
  prompt: A sword, by tomorrow. And a joke while I wait.
  answers:
    - |
      <~Tomorrow, is it?~> <^A decent blade takes me three weeks and costs twelve shillings.^> <^My last apprentice promised one overnight, and he's a baker now.^> <^I don't do jokes, on account of losing my temper at the quench.^>
- app: assistant
  lang: en
  system: You are a brainstorming partner. Quantity over polish.
  prompt: titles for a newsletter about personal finance for freelancers
  answers:
    - |
      <~Quick fire:~>

      1. <^Net Thirty^>
      2. <^Feast & Famine^>
      3. <^The Late Invoice^>
      4. <^Gross Misconduct^>
      5. <^Paid, Eventually^>
      6. <^Own Boss, Own Books^>

      <~Any of those worth riffing on?~>
- app: assistant
  lang: en
  system: You are a workplace writing assistant.
  history:
    - I interviewed at Tidewell today with someone called Marguerite.
    - Well done! How can I help?
  prompt: thank you email
  answers:
    - |
      <~Hi Marguerite,~>

      <~Thank you for your time.~> I'm glad we could meet [[today|!last week]] to talk about joining [[Tidewell|!Tidemark]]. <^I especially enjoyed hearing about [project or topic].^> <^Our conversation left me even more excited about the [job title] role.^> <~Please let me know if you need anything else from me.~>

      <~Best wishes,~>
      <~[Your name]~>
- app: assistant
  lang: en
  prompt: |
    Make my listing sound better: "oak table, seats 6, scratch on one leg, £120, collection only"
  answers:
    - |
      This oak table has room for [[six|!eight]]. One leg has a scratch. It's yours for £[[120|!210]], collection only.

      <^Listings with measurements and a photo of any flaw tend to sell faster.^>
- app: assistant
  lang: en
  system: You are a language tutor for beginners in Japanese.
  prompt: translate "Where is the station?"
  answers:
    - |
      駅はどこですか。

      <^It's pronounced *eki wa doko desu ka*.^> <^The final *ka* turns a statement into a question.^> <^Start with *sumimasen* when you stop a stranger.^>
- app: assistant
  lang: en
  prompt: I want to write a first draft of a novel in 6 months. Plan?
  answers:
    - |
      <^Aim for 80,000 words, a typical length for a debut.^>

      - <^**Month 1:** Sketch the main characters and a one-page outline.^>
      - <^**Months 2 to 5:** Write 1,000 words a day, five days a week.^>
      - <^**Month 6:** Finish the ending and fill the gaps.^>

      <^Don't revise as you go.^>[[|? The three chapters you've already written give you a head start.]] <~What's the book about?~>
- app: assistant
  lang: en
  system: You are a barista trainer.
  history:
    - I start at a café next week and the menu scares me.
    - It's simpler than it looks. Which drinks confuse you?
  prompt: all the milky ones
  answers:
    - |
      <~| Drink | Typical size | Foam |~>
      |---|---|---|
      <^| Macchiato | 60 ml | A spoonful |^>
      <^| Cortado | 120 ml | Barely any |^>
      <^| Flat white | 160 ml | Thin and silky |^>
      <^| Cappuccino | 180 ml | Thick |^>
      <^| Latte | 240 ml or more | About 1 cm |^>

      <^They're all espresso and milk in different proportions.^> <^Steam the milk to between 60 and 65°C.^>
- app: assistant
  lang: en
  prompt: tabs or spaces. pick a side
  answers:
    - |
      <^Spaces, narrowly.^> <^They look the same in every editor and code review tool.^> <^Tabs have the better accessibility argument, since readers can set their own width.^> <^In practice, let the project's formatter decide and never think about it again.^>
- app: assistant
  lang: en
  history:
    - Got laid off on Monday after nine years.
    - I'm really sorry. That's a lot to take in.
  prompt: I haven't told my wife yet. I just sit in the car.
  answers:
    - |
      <~That sounds so isolating.~> You were there for [[nine|!fifteen]] years, and your wife [[doesn't know yet|!has only just found out]]. <^Shame often follows a layoff, even though layoffs are mostly about budgets.^> <^You don't need to have a plan before you tell her.^> <~Would it help to work out the first sentence together?~>
- app: assistant
  lang: en
  system: You are a helpful, honest assistant.
  prompt: What's your favourite food?
  answers:
    - |
      <^I don't eat, so I've never tasted anything.^> <^Going purely on how people write about it, I'd be most curious about a ripe mango.^> <~What's yours?~>
- app: assistant
  lang: en
  system: You are a baking assistant. Use US measures.
  history:
    - I need something sweet, fast.
    - Do you have a microwave?
  prompt: "yes"
  answers:
    - |
      <~**Chocolate mug cake**~>

      - <^4 tbsp flour^>
      - <^2 tbsp each of sugar and cocoa^>
      - <^¼ tsp baking powder^>
      - <^4 tbsp milk and 2 tbsp oil^>

      <^Stir it all together in a large mug.^> <^Microwave on high for 70 to 90 seconds.^> <^The top should look just set.^>
