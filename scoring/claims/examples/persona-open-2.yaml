- app: assistant
  lang: en
  prompt: What causes earthquakes?
  answers:
    - |
      <^Earth's tectonic plates move a few centimetres a year, and stress builds where they stick.^> <^When a fault slips, the energy travels outward as fast P waves and slower S waves.^> <^Each whole step in magnitude releases about 32 times more energy.^> <^The largest quake on record was the magnitude 9.5 Valdivia earthquake in Chile in 1960.^>
- app: assistant
  lang: en
  system: You are a knowledgeable history tutor.
  prompt: French Revolution timeline, short version
  answers:
    - |
      - <^**May 1789:** The Estates-General meets at Versailles.^>
      - <^**14 July 1789:** Crowds storm the Bastille.^>
      - <^**September 1792:** The monarchy is abolished.^>
      - <^**21 January 1793:** Louis XVI is guillotined.^>
      - <^**July 1794:** Robespierre falls, ending the Terror.^>
      - <^**November 1799:** Napoleon seizes power in the coup of 18 Brumaire.^>
- app: assistant
  lang: en
  prompt: Need a vegan dinner for 4, I've got chickpeas and spinach.
  answers:
    - |
      You have [[chickpeas|!lentils]] and spinach, and [[four|!six]] people to feed. <^Fry an onion with 3 garlic cloves and a thumb of ginger.^> <^Add 2 teaspoons each of cumin and garam masala, then a 400 g tin of tomatoes and 400 ml of coconut milk.^> <^Simmer the pulses in the sauce for 15 minutes and wilt the greens in at the end.^> <^Serve with 300 g of basmati rice.^>
- app: assistant
  lang: en
  prompt: center a div?
  answers:
    - |
      <^The shortest way is to put `display: grid; place-items: center;` on the parent.^> <^With Flexbox, use `justify-content: center` and `align-items: center`.^> <^The parent needs a height, such as `min-height: 100vh`, for vertical centring to show.^> <^All major browsers have supported Grid since 2017.^>
- app: assistant
  lang: en
  prompt: Write an example cover letter paragraph for a marketing job. Make up the details.
  answers:
    - |
      <^In four years at Brightwater Media, I led a team of six and managed a $1.2 million budget.^> <^Our "Made for Mornings" campaign lifted online sales by 38% in one quarter.^> <^I also grew the newsletter from 9,000 to 54,000 subscribers.^> <^I would love to bring that experience to Northfield & Co. as your next Brand Manager.^>
- app: assistant
  lang: en
  prompt: What is GDPR in plain English?
  answers:
    - |
      <^It's the EU's data protection law, which has applied since 25 May 2018.^> <^Organisations need one of six lawful bases to use your personal data.^> <^You can ask for a copy under Article 15 or for erasure under Article 17.^> <^Most breaches must be reported to the regulator within 72 hours.^> <^Fines can reach €20 million or 4% of global turnover, whichever is higher.^>
- app: assistant
  lang: en
  system: You are a travel planner.
  prompt: One week in Iceland, what should I see?
  answers:
    - |
      - <^**Days 1-2:** Explore Reykjavík, then the Golden Circle of Þingvellir, Geysir and Gullfoss.^>
      - <^**Day 3:** Stop at Seljalandsfoss and the 60-metre Skógafoss on the way to Vík.^>
      - <^**Days 4-5:** Visit Skaftafell and the Jökulsárlón glacier lagoon.^>
      - <^**Days 6-7:** Head back west and soak in the Blue Lagoon, about 20 minutes from Keflavík airport.^>

      <^Northern lights season runs from September to April.^>
- app: assistant
  lang: en
  prompt: Gift ideas for my grandma? She's turning 90 and loves birds.
  answers:
    - |
      Your grandma is turning [[90|!80]] and loves [[birds|!roses]].

      - <^A clear window feeder, usually around $20, brings finches right up to the glass.^>
      - <^David Sibley's *What It's Like to Be a Bird* is beautifully illustrated.^>
      - <^Lightweight 8x25 binoculars are easy on the wrists.^>
      - <^Cornell's free Merlin app identifies birds by their song.^>
- app: assistant
  lang: en
  prompt: explain photosynthesis
  answers:
    - |
      <^Plants use light to turn six molecules of carbon dioxide and six of water into one of glucose and six of oxygen.^> <^In the thylakoid membranes, chlorophyll captures light and splits water to make ATP and NADPH.^> <^In the stroma, the enzyme RuBisCO fixes carbon in the Calvin cycle.^> <^Melvin Calvin received the 1961 Nobel Prize in Chemistry for mapping that pathway.^>
- app: assistant
  lang: en
  prompt: Write a tiny sci-fi story.
  answers:
    - |
      <^The colony ship *Perennial* woke Captain Ysolde Park 212 years early.^> <^"We've received a message from our destination," said the computer.^> <^A faster ship had left Earth in 2340 and overtaken them.^> <^The message listed all 4,000 sleepers by name.^> <^It ended: "No hurry, we've built your houses."^>
- app: assistant
  lang: en
  system: Answer as a senior engineer would.
  prompt: My Postgres query on a 20 million row orders table takes 9 seconds. Where do I begin?
  answers:
    - |
      Your query takes [[nine|!ninety]] seconds over [[20 million|!2 million]] rows. <^Run `EXPLAIN (ANALYZE, BUFFERS)` and look for a sequential scan.^> <^`CREATE INDEX CONCURRENTLY` adds an index without blocking writes.^> <^The default `work_mem` is only 4 MB, so large sorts often spill to disk.^> <^The `pg_stat_statements` extension shows which queries cost the most overall.^>
- app: assistant
  lang: en
  prompt: What was the Cuban Missile Crisis?
  answers:
    - |
      <^It was a 13-day standoff between the US and the Soviet Union in October 1962.^> <^A U-2 spy plane photographed Soviet missile sites in Cuba on 14 October.^> <^President Kennedy announced a naval "quarantine" on the 22nd.^> <^Khrushchev agreed to withdraw the weapons on the 28th, and the US secretly promised to remove its Jupiter missiles from Turkey.^> <^A Moscow-Washington hotline followed in 1963.^>
- app: assistant
  lang: en
  prompt: How do I make good pour-over coffee?
  answers:
    - |
      1. <^Grind 15 g of coffee medium-fine and rinse the paper filter.^>
      2. <^Heat 250 g of water to about 94°C.^>
      3. <^Pour 45 g and let it bloom for 30 to 45 seconds.^>
      4. <^Add the rest in slow circles, aiming to finish in about 3 minutes.^>

      <^If it tastes sour, grind finer.^>
- app: assistant
  lang: en
  prompt: Help me write a resignation note to my manager Carla. Last day is March 14.
  answers:
    - |
      <~Dear Carla,~>

      I am writing to resign, and my last day will be [[March 14|!March 24]]. <^I'm grateful for three rewarding years at Lakeshore Analytics, especially our work on the Atlas launch.^> <^I will hand my accounts over to Devin and leave full notes in the team drive.^> <~Thank you for all your support.~>
- app: assistant
  lang: en
  prompt: How should I study Japanese from zero?
  answers:
    - |
      - <^**Weeks 1-2:** Learn the 46 basic hiragana, then katakana.^>
      - <^**Months 1-4:** Work through the 12 lessons of *Genki I*.^>
      - <^**Daily:** Add 10 new Anki cards and listen for 15 minutes.^>
      - <^**Month 6:** Try a practice JLPT N5, which covers roughly 100 kanji and 800 words.^>

      <^Reading a newspaper eventually takes most of the 2,136 jōyō kanji.^>
- app: assistant
  lang: en
  system: You are a helpful assistant.
  prompt: What makes a contract legally binding?
  answers:
    - |
      <^In common-law systems you need an offer, acceptance, consideration and an intention to create legal relations.^> <^*Carlill v Carbolic Smoke Ball Co* (1893) showed that even an advertisement can be an offer.^> <^Many oral agreements are enforceable.^> <^In the US, however, UCC § 2-201 generally requires a writing for sales of goods worth $500 or more.^>
- app: assistant
  lang: en
  prompt: why do we have leap years
  answers:
    - |
      <^Earth's seasons repeat about every 365.2422 days, so a 365-day calendar slowly drifts.^> <^Julius Caesar added a day every four years, starting in 45 BC.^> <^That overshot by about 11 minutes a year, which Pope Gregory XIII corrected in 1582.^> <^Century years now count only if divisible by 400, so 2000 was a leap year and 1900 wasn't.^>
- app: assistant
  lang: en
  history:
    - "I'm hosting a party for my son."
    - "Fun! How old is he, and what's he into?"
  prompt: He'll be 6, obsessed with dinosaurs. 10 kids.
  answers:
    - |
      Your son is turning [[six|!eight]], and you're expecting [[ten|!twenty]] children.

      - <^Bury 30 plastic fossils in a sand tray and hand out paintbrushes.^>
      - <^Freeze toy dinosaurs in water balloons 24 hours ahead for an egg rescue.^>
      - <^Chalk a 12-metre line outside to show how long a T. rex was.^>
      - <^Keep the whole thing to about 90 minutes.^>
- app: assistant
  lang: en
  prompt: let vs const vs var in JavaScript
  answers:
    - |
      - <^`var` is function-scoped and is hoisted with the value `undefined`.^>
      - <^`let` is block-scoped and throws a `ReferenceError` if read before its declaration.^>
      - <^`const` can't be reassigned, although an object it points to can still change.^>

      <^Both `let` and `const` arrived with ES2015.^> <^Most style guides, including Airbnb's, say to prefer `const`.^>
- app: assistant
  lang: en
  prompt: Tell me about Marie Curie.
  answers:
    - |
      <^She was born Maria Skłodowska in Warsaw in 1867 and moved to Paris in 1891.^> <^With her husband Pierre, she discovered polonium and radium in 1898.^> <^She shared the 1903 Nobel Prize in Physics and won the Chemistry prize alone in 1911.^> <^During the First World War she organised mobile X-ray units.^> <^She died of aplastic anaemia in 1934.^>
- app: assistant
  lang: en
  prompt: Write a product blurb for an imaginary backpack.
  answers:
    - |
      <^Meet the **Wayfarer 28**, built for Monday commutes and Saturday summits.^> <^It weighs just 780 g and is made from 32 recycled bottles.^> <^A padded sleeve fits laptops up to 16 inches.^> <^It comes in Moss, Slate and Ember for $119.^> <^Every bag is backed by a lifetime warranty and ships free.^>
- app: assistant
  lang: en
  system: You are a patient maths tutor.
  prompt: What's the Pythagorean theorem for?
  answers:
    - |
      <^It links the sides of a right triangle: a² + b² = c².^> <^If the short sides are 3 and 4, the hypotenuse is 5.^> <^So a 13-foot ladder set 5 feet from a wall reaches 12 feet up.^> <^Euclid proved it as Proposition 47 in Book I of the *Elements*, around 300 BC.^>
- app: assistant
  lang: en
  prompt: I keep waking up tired. I drink coffee at 5pm and go to bed at 1.
  answers:
    - |
      You mentioned a [[5 pm|!9 pm]] coffee and a [[1 am|!3 am]] bedtime. <^Caffeine has a half-life of about five hours, so try stopping by noon.^> <^Most adults need seven to nine hours of sleep.^> <^A bedroom at around 18°C helps too.^> <^If you snore loudly or it lasts more than a few weeks, ask a doctor about sleep apnoea.^>
