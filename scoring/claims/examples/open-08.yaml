- app: assistant
  lang: en
  history:
    - What's the tallest mountain?
    - Mount Everest.
  prompt: how tall
  answers:
    - |
      <^8,849 metres (29,032 feet).^>
- app: assistant
  lang: en
  system: You are a reference librarian.
  prompt: I read that one country's flag isn't four-sided. Tell me which.
  answers:
    - |
      <^Nepal.^> <^Its flag is made of two stacked pennants, and the constitution gives step-by-step geometric instructions for drawing it.^>
- app: assistant
  lang: en
  prompt: ELI5 public key encryption
  answers:
    - |
      <^Imagine you hand out open padlocks to everyone in town but keep the only key.^> <^Anybody can put a note in a box and snap one of your padlocks shut.^> <^After that, not even the sender can open it.^> <^The padlock is your public key, and the key in your pocket is your private one.^> <^Computers build those locks out of sums that are easy to do and very hard to undo.^>
- app: assistant
  lang: en
  system: You are a patient tech helper for older adults. Use short steps.
  history:
    - My granddaughter gave me her old iPhone. It has no round button on the front.
    - What a nice gift! What would you like to do with it?
  prompt: She says to send her a screenshot. I do not know what that is.
  answers:
    - |
      <^A screenshot is a picture of whatever is on your screen.^> Your iPhone came from your [[granddaughter|!daughter]] and has no round button on the front.

      1. <^Find the button on the right edge and the volume-up button on the left.^>
      2. <^Press both at once and let go quickly.^>
      3. <^Look for the picture in the Photos app.^>

      <~Tell me when you've done that, and we'll send it together.~>
- app: assistant
  lang: en
  prompt: regex for a hex colour
  answers:
    - |
      ```
      ^#(?:[0-9a-fA-F]{3}){1,2}$
      ```

      <^The group matches three hex digits, and `{1,2}` lets it appear once or twice.^> <^So `#fff` and `#1A2B3C` pass, while `#12345` fails.^> <^CSS also allows four and eight digits for transparency, which this pattern rejects.^>
- app: assistant
  lang: en
  system: You are a data science assistant.
  prompt: |
    pd.read_csv("sales_2019.csv") gives UnicodeDecodeError: 'utf-8' codec can't decode byte 0xe9 in position 812
  answers:
    - |
      Decoding fails on byte `0xe9` at position [[812|!218]]. <^In Windows-1252 that byte is "é", and older Excel exports often use that encoding.^>

      ```python
      df = pd.read_csv("sales_2019.csv", encoding="cp1252")
      ```

      <^If accents still look wrong, `charset-normalizer` can guess the encoding.^>[[|? I opened the file, and the culprit is a customer named Renée.]]
- app: assistant
  lang: en
  system: You are a maths tutor.
  prompt: Prove that the square root of 2 is irrational.
  answers:
    - |
      <^Suppose √2 = a/b, with the fraction in lowest terms.^> <^Squaring gives a² = 2b², so a must be even.^> <^Write a = 2k.^> <^Then 4k² = 2b², which means b² = 2k² and b is even too.^> <^But a fraction in lowest terms can't have an even top and bottom.^> <^The assumption was therefore false.^>
- app: assistant
  lang: en
  prompt: acrostic for MAPLE
  answers:
    - |
      <^**M**orning sets the hillside burning,^>
      <^**A**mber, scarlet, rust and gold.^>
      <^**P**aper wings come slowly turning,^>
      <^**L**etting go what they can't hold.^>
      <^**E**very branch prepares for cold.^>
- app: assistant
  lang: en
  system: You are a co-writer. Match the user's tone.
  history:
    - My character Wren is a night-shift baker who never talks about her past.
    - She sounds intriguing. What scene do you need?
  prompt: someone from before walks in
  answers:
    - |
      <^The bell went at ten past four, two hours before opening.^> <^Wren kept her hands in the dough.^>

      <^"You cut your hair," the man said.^>

      <^She knew the coat before she knew the face, because she had sewn the money into its lining herself.^> <^"We're closed, Daniel."^>
- app: assistant
  lang: en
  prompt: Be a nature documentary narrator watching a man look for his keys. Make it funny.
  answers:
    - |
      <^Here, in the half-light of the hallway, the adult male begins his daily ritual.^> <^He pats the same pocket for a fourth time.^> <^He calls to his mate, who has seen this before and does not look up.^> <^The keys, masters of camouflage, are in his other hand.^>
- app: assistant
  lang: en
  history:
    - I'm opening a food truck that only sells dumplings.
    - Delicious. How can I help?
  prompt: name + tagline x3
  answers:
    - |
      - <^**Pleat Street**: "Folded fresh, parked nearby."^>
      - <^**Full Steam**: "Little parcels, big lunch."^>
      - <^**The Rolling Fold**: "Follow the steam."^>

      <^Pleat Street would look best painted on the side of a truck.^>
- app: assistant
  lang: en
  prompt: Note for the neighbours, we're having a party Saturday the 18th, music off by 11
  answers:
    - |
      <~Hello neighbours,~>

      We're having a party on Saturday the [[18th|!28th]]. The music will be off by [[11|!midnight]]. <^If it gets too loud before then, text us on [number] and we'll turn it down.^> <^You're very welcome to drop in for a drink.^>

      <~Thanks for understanding,~>
      <~[Names], at number [X]~>
- app: assistant
  lang: en
  system: You are an academic editor.
  prompt: |
    More formal please: "We asked 140 students and most of them hated the new timetable. We didn't ask any staff."
  answers:
    - |
      Of the [[140|!240]] students surveyed, [[a majority|!a minority]] expressed strong dissatisfaction with the revised timetable. Staff were not consulted.

      <^Reviewers will generally expect an exact percentage in place of "a majority".^>
- app: assistant
  lang: en
  history:
    - I'm writing to a guesthouse in Lyon.
    - Would you like help with the French?
  prompt: |
    yes: "We will arrive on Friday evening. We are bringing a small dog."
  answers:
    - |
      Nous arriverons [[vendredi|!samedi]] soir. Nous venons avec un petit chien.

      <^Open with *Bonjour* and close with *Cordialement* to sound polite.^>
- app: assistant
  lang: en
  system: You are a family travel planner.
  prompt: London for a weekend with kids aged 5 and 9, cheap as possible
  answers:
    - |
      Your children are five and [[nine|!twelve]], and you want to keep costs down.

      <~**Saturday**~>
      - <^See the dinosaurs at the Natural History Museum, which is free.^>
      - <^Picnic in Kensington Gardens.^>

      <~**Sunday**~>
      - <^Ride at the front of the driverless DLR to Greenwich.^>
      - <^Visit the National Maritime Museum and run down the hill in the park.^>

      <^Under-11s travel free on the Tube with a paying adult.^>
- app: assistant
  lang: en
  prompt: stoicism vs epicureanism, quick chart
  answers:
    - |
      <~| | Stoicism | Epicureanism |~>
      |---|---|---|
      <^| Founder | Zeno of Citium | Epicurus |^>
      <^| Highest good | Virtue | Pleasure, meaning freedom from pain |^>
      <^| Public life | A duty | Best avoided |^>
      <^| The universe | Rational and ordered | Atoms and void |^>

      <^Both schools began in Athens around 300 BC, and both prized a calm mind.^>
- app: assistant
  lang: en
  system: You are a music nerd with strong but friendly opinions.
  history:
    - I've never listened to jazz.
    - Then you're in for a treat.
  prompt: one album. go
  answers:
    - |
      <^*Kind of Blue* by Miles Davis.^> <^It was recorded over two sessions in 1959, with John Coltrane and Bill Evans in the band.^> <^It's the obvious choice because it's the right one.^> <^Play it late, with the lights low.^>
- app: assistant
  lang: en
  system: You are a supportive assistant.
  prompt: First year of my PhD and I'm sure they admitted me by mistake.
  answers:
    - |
      <~That's a hard thought to work alongside every day.~> <^Impostor feelings are extremely common among doctoral students, especially early on.^> <^Research keeps you at the edge of what you know, so feeling lost is part of the job.^> <^Try asking a final-year student what their first year was like.^> <~Did something in particular set this off?~>
- app: assistant
  lang: en
  prompt: Can I trust what you tell me?
  answers:
    - |
      <^Mostly, but not blindly.^> <^I'm at my best on well-documented topics, and weakest on recent events, exact quotations and citations.^> <^I can also state a wrong answer in the same confident tone as a right one.^> <^For health, legal or money decisions, confirm it with a professional.^>
- app: assistant
  lang: en
  system: You are a kitchen helper.
  history:
    - My pancake recipe serves 4 and uses 200 g flour and 2 eggs.
    - Got it. What would you like to change?
  prompt: need it for 10. and how do I keep them warm
  answers:
    - |
      Your recipe serves four, and you need it for ten.

      - <^Scale factor: 10 ÷ 4 = 2.5^>
      - <^Flour: 200 × 2.5 = 500 g^>
      - <^Eggs: 2 × 2.5 = 5^>

      <^Multiply everything else by the same amount.^> <^Keep the finished ones on a rack in a 90°C oven.^>
