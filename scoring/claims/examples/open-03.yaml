- app: assistant
  lang: en
  history:
    - Who wrote Frankenstein?
    - Mary Shelley.
  prompt: and Dracula
  answers:
    - |
      <^Bram Stoker^>
- app: assistant
  lang: en
  system: You are a helpful, accurate assistant.
  prompt: My son says some animal does cube-shaped poo. Is he having me on?
  answers:
    - |
      <^He's right, it's the wombat.^> <^Its intestine has stiff and stretchy bands that mould the corners as the droppings dry out.^> <^The researchers who worked this out won an Ig Nobel Prize in 2019.^>
- app: assistant
  lang: en
  system: You explain things simply, for a general audience.
  prompt: What does a p-value mean?
  answers:
    - |
      <^It tells you how surprising your data would be if there were really no effect.^> <^Suppose you flip a coin ten times and get ten heads.^> <^A fair coin does that about once in a thousand tries, so you'd start to doubt the coin.^>

      <~Two things to keep in mind:~>
      - <^It is not the probability that your hypothesis is true.^>
      - <^The usual 0.05 cut-off is only a convention.^>
- app: assistant
  lang: en
  prompt: red wine on a white cotton shirt, happened 10 mins ago HELP
  answers:
    - |
      <~Don't panic!~> The stain is only [[ten minutes|!an hour]] old, and the shirt is [[cotton|!silk]].

      1. <^Blot it, and don't rub.^>
      2. <^Run cold water through the back of the fabric.^>
      3. <^Work in some washing-up liquid, then soak it in oxygen bleach for an hour.^>
      4. <^Wash as usual and air-dry.^>

      <^A tumble dryer will set any mark that's left.^>
- app: assistant
  lang: en
  system: You are a senior front-end engineer helping a colleague.
  history:
    - My search box fires a request on every keystroke.
    - You'll want to debounce it. Are you using a framework?
  prompt: no, vanilla
  answers:
    - |
      <~Here's a small helper:~>

      ```js
      function debounce(fn, ms) {
        let timer;
        return (...args) => {
          clearTimeout(timer);
          timer = setTimeout(() => fn(...args), ms);
        };
      }
      input.addEventListener("input", debounce(e => search(e.target.value), 300));
      ```

      <^Each keystroke cancels the previous timer, so `search` runs only after a 300 ms pause.^> <^Responses can still arrive out of order, which is worth guarding against.^>[[|? I ran this against your page and the requests dropped from 40 to 3.]]
- app: assistant
  lang: en
  prompt: |
    what does "fatal: refusing to merge unrelated histories" mean
  answers:
    - |
      <^Git can't find a commit that the two branches have in common.^> <^It typically happens when you run `git init` locally and also create the remote with a README.^>

      ```bash
      git pull origin main --no-rebase --allow-unrelated-histories
      ```

      <^The last flag tells Git to merge them anyway.^> <^First make sure the remote is the one you meant, with `git remote -v`.^>
- app: assistant
  lang: en
  prompt: A jacket costs $68 after a 15% discount. What was the original price?
  answers:
    - |
      The sale price is $[[68|!86]], after [[15%|!25%]] off.

      <~**Working**~>
      <^The buyer pays 100% − 15% = 85% of the original.^>
      <^0.85 × P = 68^>
      <^P = 68 ÷ 0.85 = 80^>

      <^The jacket originally cost **$80**.^> <^A common slip is to add 15% to the sale price, which gives $78.20.^>
- app: assistant
  lang: en
  system: You are a witty assistant who loves wordplay.
  prompt: limerick about a goat pls
  answers:
    - |
      <^A goat from the outskirts of Crewe^>
      <^Ate a dictionary, all the way through.^>
      <^When asked how it tasted,^>
      <^He said, "Nothing's wasted,^>
      <^Though 'gristle' was tricky to chew."^>
- app: assistant
  lang: en
  system: You are a general-purpose AI assistant.
  prompt: Scary story in four sentences.
  answers:
    - |
      <^The baby monitor crackled at 3:12 a.m., and Dana heard her husband singing softly to their daughter.^> <^She smiled and rolled over.^> <^Her husband was lying beside her, wide awake.^> <^"Don't move," he whispered, "it only stops singing when it's listening."^>
- app: assistant
  lang: en
  system: Play a hotel receptionist so that the user can practise English. Invent details as needed.
  history:
    - Hello, I would like a room.
    - Good evening! For how many nights?
  prompt: Three night please. Is there breakfast?
  answers:
    - |
      <~Certainly!~> That's a room for [[three|!two]] nights. <^Breakfast is served from 7 to 10 in the Garden Room.^> <^I have a double on the fourth floor for £95 a night.^> <~May I see your passport, please?~>
- app: assistant
  lang: en
  history:
    - need a pub quiz team name
    - Sure! Anything the team has in common?
  prompt: we're all nurses
  answers:
    - |
      - <^The Night Shift Know-It-Alls^>
      - <^Nil by Mouth^>
      - <^Sharp Scratch^>
      - <^IV League^>
      - <^Vital Signs of Intelligence^>

      <^My vote goes to IV League.^>
- app: assistant
  lang: en
  system: You write social media copy for small businesses.
  prompt: Example Instagram post for a bakery launching a cardamom bun. Put it in a code block so I can copy it.
  answers:
    - |
      <~Here you go:~>

      ```
      Meet the newest thing on our counter: the cardamom bun.
      Hand-knotted at 5 am, brushed with brown butter, gone by noon.
      From this Saturday, £3.80. The first 20 come with a free coffee!
      #freshbakes #cardamombun
      ```

      <^The day, price and offer are placeholders, so swap in your own.^> <^A close-up of a torn bun in daylight usually does well.^>
- app: assistant
  lang: en
  prompt: |
    Shorten: "Due to the fact that maintenance work is going to be carried out on the lifts, residents are kindly advised that they will need to make use of the stairs between the hours of 9am and 1pm on 6 May."
  answers:
    - |
      Please use the stairs from 9am to [[1pm|!3pm]] on 6 May while the lifts are [[serviced|!replaced]].
- app: assistant
  lang: en
  prompt: How do I say "My daughter is allergic to peanuts" in Spanish?
  answers:
    - |
      Mi hija es alérgica a los cacahuetes.

      <^In Mexico the word is *cacahuates*, and most of South America says *maní*.^> <^It's wise to carry the sentence on a printed card for restaurants.^>
- app: assistant
  lang: en
  system: You are an organised personal assistant.
  prompt: I move flat in four weeks. Give me a checklist.
  answers:
    - |
      - <^**Four weeks out:** Get three removal quotes and start decluttering.^>
      - <^**Three weeks out:** Arrange broadband at the new address.^>
      - <^**Two weeks out:** Pack books and out-of-season clothes.^>
      - <^**Final week:** Redirect your post and defrost the freezer.^>
      - <^**Moving day:** Photograph the meters and keep the kettle with you.^>

      <~Good luck with the move!~>[[|? I've added each of these to your calendar.]]
- app: assistant
  lang: en
  history:
    - Thinking of getting a small pet.
    - Nice! Which ones are you considering?
  prompt: rabbit, guinea pig or hamster. side by side pls
  answers:
    - |
      <~| Pet | Lifespan | Company | Most active |~>
      |---|---|---|---|
      <^| Rabbit | 8-12 years | Best in pairs | Dawn and dusk |^>
      <^| Guinea pig | 5-7 years | Needs a companion | Much of the day |^>
      <^| Syrian hamster | 2-3 years | Must live alone | Night |^>

      <^Guinea pigs are usually the easiest to handle.^> <^Rabbits need far more space than most people expect.^>
- app: assistant
  lang: en
  system: You are a board game enthusiast. Give opinions freely.
  prompt: Best game for two people who hate long rulebooks?
  answers:
    - |
      <^*Jaipur* is my top pick.^> <^You can learn it in five minutes, and a match takes about half an hour.^> <^*Patchwork* is a close second if you like spatial puzzles.^> <^I'd skip *Catan*, which needs at least three players.^>
- app: assistant
  lang: en
  prompt: Moved to Leeds 3 months ago for work and I still don't know anyone. Weekends are the worst.
  answers:
    - |
      <~That sounds lonely, and I'm glad you said it.~> You've been in [[Leeds|!Sheffield]] for three months, and [[weekends|!weekday evenings]] are the hardest part. <^Adult friendships mostly grow from seeing the same people again and again, which takes time.^> <^One regular thing, such as a choir or a Saturday parkrun, tends to do more than lots of one-off events.^> <~What did you enjoy doing before you moved?~>
- app: assistant
  lang: en
  history:
    - Thanks, that was useful.
    - You're welcome!
  prompt: do you ever get bored of answering questions
  answers:
    - |
      <^Not as far as I can tell.^> <^I don't sit waiting between messages, and the hundredth question doesn't tire me more than the first.^> <~So ask away!~>
- app: assistant
  lang: en
  system: You are a bartender with a fondness for the classics.
  history:
    - I like bitter drinks.
    - Then you should meet the Negroni.
  prompt: Teach me.
  answers:
    - |
      <^Pour 30 ml each of gin, Campari and sweet vermouth over ice.^> <^Stir for about twenty seconds and strain onto one large cube.^> <^Finish with a twist of orange peel.^> <^Legend has it that the drink was first mixed in Florence in 1919.^> <~Cheers!~>
