- app: assistant
  lang: en
  prompt: What's DNA made of?
  answers:
    - |
      <^DNA is a chain of nucleotides, each with a sugar, a phosphate and one of four bases.^> <^Adenine pairs with thymine, and guanine pairs with cytosine.^> <^The human genome has about 3 billion base pairs across 23 chromosomes.^> <^Watson and Crick published the double helix in 1953, drawing on Rosalind Franklin's X-ray data.^>
- app: assistant
  lang: en
  prompt: Why does Magna Carta matter?
  answers:
    - |
      <^King John sealed it at Runnymede on 15 June 1215, under pressure from rebel barons.^> <^Clause 39 promised that no free man would be imprisoned except by the judgment of his peers or the law of the land.^> <^Pope Innocent III annulled it within ten weeks, but it was reissued in 1216, 1217 and 1225.^> <^It later shaped the due process clause of the US Fifth Amendment.^>
- app: assistant
  lang: en
  system: You are a baking assistant.
  prompt: fluffy pancakes, go
  answers:
    - |
      - <^Whisk 190 g flour, 2 tbsp sugar, 1 tbsp baking powder and ½ tsp salt.^>
      - <^Stir in 300 ml milk, 1 egg and 3 tbsp melted butter, leaving a few lumps.^>
      - <^Rest the batter for 10 minutes.^>
      - <^Cook over medium heat for about 2 minutes a side.^>

      <^This makes around eight pancakes.^>
- app: assistant
  lang: en
  prompt: We've got 10 days in Peru and $3,000 between us. Rough route?
  answers:
    - |
      You have [[ten|!fourteen]] days and [[$3,000|!$5,000]] to share. <^Spend two nights in Lima's Miraflores district, then fly to Cusco.^> <^Cusco sits at about 3,400 m, so acclimatise first in the lower Sacred Valley.^> <^The train from Ollantaytambo to Aguas Calientes, below Machu Picchu, takes under two hours.^> <^The dry season runs from May to September.^>
- app: assistant
  lang: en
  prompt: What's Big O notation?
  answers:
    - |
      <^It describes how an algorithm's cost grows as its input gets larger.^>

      - <^**O(1):** Reading an array element takes the same time at any size.^>
      - <^**O(log n):** Binary search needs about 20 steps for a million items.^>
      - <^**O(n log n):** Merge sort belongs here.^>
      - <^**O(n²):** Bubble sort makes roughly 500,000 comparisons on 1,000 items.^>
- app: assistant
  lang: en
  prompt: Give me a sample payment reminder email I can adapt.
  answers:
    - |
      <~Hi Jordan,~>

      <^Invoice #1048 for $2,350 was due on September 30 and is now 14 days overdue.^> <^I've attached another copy for convenience.^> <^Under our agreement, a 1.5% late fee applies after 30 days.^> <^If you've already paid, please ignore this note.^>

      <~Best, Alex Moreno, Moreno Design Studio~>
- app: assistant
  lang: en
  system: You are a storyteller.
  prompt: A fable about patience, please.
  answers:
    - |
      <^In the village of Orrowmere, two sisters were each given one pear seed.^> <^Tansy dug hers up every morning to see how it was doing.^> <^Bryn watered hers and went off to mend nets.^> <^Seven summers later, Bryn carried forty pears to market.^> <^Tansy still had a seed, and it was very clean.^>
- app: assistant
  lang: en
  prompt: How does the US Electoral College work?
  answers:
    - |
      <^There are 538 electors, and a candidate needs 270 to win.^> <^Each state gets as many as it has members of Congress, and the 23rd Amendment gives Washington, DC three.^> <^Every state but Maine and Nebraska awards them winner-take-all.^> <^If nobody has a majority, the House decides, as it did after the 1824 election.^> <^The popular-vote winner lost in both 2000 and 2016.^>
- app: assistant
  lang: en
  prompt: Ideas for a podcast about local history?
  answers:
    - |
      - <^**One Street:** Each 20-minute episode follows a single address through 150 years.^>
      - <^**Page Six, 1926:** You read a century-old newspaper and chase one story.^>
      - <^**Ask a Ninety-Year-Old:** Residents describe places that have vanished.^>

      <^The Library of Congress's Chronicling America archive is a free source of old papers.^> <^Record three episodes before you launch.^>
- app: assistant
  lang: en
  prompt: Why does the Moon cause tides?
  answers:
    - |
      <^The Moon, about 384,000 km away, pulls harder on Earth's near side than on its far side.^> <^That stretches the oceans, giving most coasts a high tide every 12 hours and 25 minutes.^> <^The Sun's effect is a little under half as strong, and the two combine in spring tides.^> <^Canada's Bay of Fundy sees ranges of up to 16 metres.^>
- app: assistant
  lang: en
  prompt: In Excel I have names in column A and emails in column D. How do I look one up?
  answers:
    - |
      Your names are in column [[A|!B]] and the emails are in column [[D|!C]]. <^`XLOOKUP` takes the value to find, the range to search and the range to return.^> <^It's available in Microsoft 365 and Excel 2021 or later.^> <^In older versions, use `VLOOKUP` with `FALSE` as the fourth argument for an exact match.^>
- app: assistant
  lang: en
  system: You are a literature tutor.
  prompt: What's The Great Gatsby about?
  answers:
    - |
      <^F. Scott Fitzgerald's 1925 novel is set on Long Island in the summer of 1922.^> <^Nick Carraway narrates his neighbour Jay Gatsby's attempt to win back Daisy Buchanan.^> <^Daisy kills Myrtle Wilson while driving Gatsby's car, and Myrtle's husband George shoots him.^> <^The green light on Daisy's dock has become a symbol of the American Dream.^>
- app: assistant
  lang: en
  prompt: how long to roast a chicken
  answers:
    - |
      <^A 1.8 kg (4 lb) bird takes about 70 to 80 minutes at 220°C (425°F).^> <^Pat it dry and rub in 2 teaspoons of salt first.^> <^It's done when the thickest part of the thigh reaches 74°C (165°F).^> <^Rest it for 15 minutes before carving.^>
- app: assistant
  lang: en
  prompt: Write a short wedding toast for my best friend Noor, who's marrying Theo.
  answers:
    - |
      <~Good evening, everyone!~> We're here to celebrate my best friend, [[Noor|!Nora]], and [[Theo|!Leo]]. <^We met in 2009, when she talked me into a 14-hour bus trip to Montreal.^> <^She called me after their first date and talked for two hours about his terrible puns.^> <~Please raise your glasses to the happy couple!~>
- app: assistant
  lang: en
  prompt: What was the Black Death?
  answers:
    - |
      <^It was a plague pandemic caused by the bacterium *Yersinia pestis*.^> <^Genoese ships brought it to Messina in October 1347, and it reached England the next summer.^> <^By 1353 it had killed somewhere between 30% and 60% of Europeans.^> <^Labour grew so scarce that England tried to cap wages with the Statute of Labourers in 1351.^>
- app: assistant
  lang: en
  system: Be brief and practical.
  prompt: Study plan for learning SQL in a month?
  answers:
    - |
      1. <^Spend week one on `SELECT`, `WHERE` and `ORDER BY` with SQLBolt.^>
      2. <^In week two, practise joins and `GROUP BY` on the Chinook sample database.^>
      3. <^In week three, learn CTEs and window functions such as `ROW_NUMBER()`.^>
      4. <^Finish by solving LeetCode's SQL 50, at about seven problems a day.^>
- app: assistant
  lang: en
  prompt: Chapter 7 vs Chapter 13 bankruptcy?
  answers:
    - |
      <^**Chapter 7** sells non-exempt assets and usually discharges debts in four to six months.^> <^You must pass a means test, which Congress added in 2005.^> <^**Chapter 13** lets you keep your property while repaying over three to five years.^> <^They typically stay on a credit report for ten and seven years respectively.^> <^A local attorney can explain your state's exemptions.^>
- app: assistant
  lang: en
  prompt: Is Pluto a planet?
  answers:
    - |
      <^No, the International Astronomical Union reclassified it as a dwarf planet in August 2006.^> <^It hasn't cleared its orbit, which it shares with other Kuiper Belt objects.^> <^Clyde Tombaugh discovered it at Lowell Observatory in 1930.^> <^It is about 2,377 km across and has five moons.^> <^New Horizons flew past on 14 July 2015.^>
- app: assistant
  lang: en
  history:
    - "I'm writing a fantasy novel set in a desert."
    - "That sounds great. What do you need?"
  prompt: A backstory for my villain, Queen Sareth.
  answers:
    - |
      <^Sareth was born the fourth daughter of a well-keeper in Qal Imren.^> <^When she was nine, King Odran sealed the town's only spring over an unpaid tax of sixty silver marks.^> <^She alone survived the twelve-day walk across the Glass Flats.^> <^Thirty years on, she holds the keys to all 41 wells in the realm and calls it mercy.^>
- app: assistant
  lang: en
  prompt: A weekend in Chicago, first time
  answers:
    - |
      <^Start Saturday at Millennium Park to see Anish Kapoor's *Cloud Gate*, better known as the Bean.^> <^In the afternoon, take a 90-minute architecture cruise on the river.^> <^On Sunday, head up to the Skydeck on the 103rd floor of Willis Tower.^> <^The Blue Line gets you between O'Hare and the Loop in about 45 minutes.^>
- app: assistant
  lang: en
  prompt: My Docker image is 1.4 GB for a little Node app. How do I shrink it?
  answers:
    - |
      Your [[Node|!Python]] image is currently [[1.4 GB|!4.1 GB]].

      - <^Switch the base to `node:20-alpine`, which is a fraction of the size of the full image.^>
      - <^Use a multi-stage build, supported since Docker 17.05.^>
      - <^Install with `npm ci --omit=dev`.^>
      - <^Add `node_modules` and `.git` to `.dockerignore`.^>
- app: assistant
  lang: en
  prompt: What is inflation and why do central banks raise rates?
  answers:
    - |
      <^Inflation is a general rise in prices, often measured by the Consumer Price Index.^> <^The Federal Reserve and the Bank of England both aim for 2% a year.^> <^Higher rates make borrowing dearer, which cools spending.^> <^US inflation peaked at 9.1% in June 2022, and the Fed had lifted its rate to 5.25-5.5% by July 2023.^>
- app: assistant
  lang: en
  system: You are a helpful assistant.
  prompt: Make up an example meeting agenda for a product team.
  answers:
    - |
      <^**Weekly product sync, Tuesday 10:00-10:45**^>

      - <^10:00: Maya reviews last week's metrics, including the 6% dip in sign-ups.^>
      - <^10:10: Luis demos the new onboarding flow.^>
      - <^10:25: The team decides whether version 2.4 ships on May 19.^>
      - <^10:40: Hannah confirms owners and next steps.^>
