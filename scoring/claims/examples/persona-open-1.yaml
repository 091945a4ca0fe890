- app: assistant
  lang: en
  prompt: Why is the sky blue?
  answers:
    - |
      <^It comes down to **Rayleigh scattering**, named after Lord Rayleigh, who described it in 1871.^> <^Nitrogen and oxygen molecules scatter light in inverse proportion to the fourth power of its wavelength.^> <^Blue light at about 450 nm is therefore scattered nearly six times as strongly as red at 700 nm.^> <^At sunset the light crosses far more air, so mostly reds and oranges reach you.^>
- app: assistant
  lang: en
  system: You are a helpful assistant.
  prompt: What started World War I?
  answers:
    - |
      <^The trigger was the assassination of Archduke Franz Ferdinand by Gavrilo Princip in Sarajevo on 28 June 1914.^> <^Austria-Hungary sent Serbia an ultimatum on 23 July and declared war five days later.^> <^Russia mobilised, and Germany declared war on Russia on 1 August and on France on 3 August.^> <^Britain joined on 4 August after the invasion of Belgium.^> <^The deeper causes include rival alliances, nationalism and the naval arms race.^>
- app: assistant
  lang: en
  prompt: I have 3 ripe bananas and no butter. Banana bread?
  answers:
    - |
      You can make it with your [[three|!five]] bananas, even though you're out of [[butter|!eggs]].

      1. <^Heat the oven to 175°C (350°F) and line a 9x5-inch loaf tin.^>
      2. <^Mash the fruit with 80 ml vegetable oil, 2 eggs and 150 g brown sugar.^>
      3. <^Fold in 220 g plain flour, 1 tsp baking soda and ½ tsp salt.^>
      4. <^Bake for 55 to 60 minutes, until a skewer comes out clean.^>
- app: assistant
  lang: en
  prompt: Plan 3 days in Kyoto for me
  answers:
    - |
      - <^**Day 1:** Start at Fushimi Inari by 7 am, then visit Kiyomizu-dera and spend the evening in Gion.^>
      - <^**Day 2:** See the Arashiyama bamboo grove and Tenryu-ji, followed by Kinkaku-ji.^>
      - <^**Day 3:** Walk the 2 km Philosopher's Path from Ginkaku-ji toward Nanzen-ji, and finish at Nishiki Market.^>

      <^An ICOCA card works on the city's buses and subway.^> <^Cherry blossom usually peaks in late March or early April.^>
- app: assistant
  lang: en
  system: You are a concise coding assistant.
  prompt: How do I remove duplicates from a Python list and keep the order?
  answers:
    - |
      <^Use `list(dict.fromkeys(items))`.^> <^Dictionaries have been guaranteed to keep insertion order since Python 3.7.^> <^This runs in O(n) time, but every element must be hashable.^> <^`list(set(items))` also removes duplicates, though it doesn't preserve order.^>
- app: assistant
  lang: en
  prompt: Draft an email asking my landlord to fix the heating.
  answers:
    - |
      <^**Subject:** Heating repair needed at Flat 3B, 27 Maple Court^>

      <~Dear Mr. Henderson,~>

      <^The boiler in my flat stopped working on Monday 12 January, and the indoor temperature has dropped to 13°C.^> <^I have checked the thermostat and reset the unit twice without success.^> <~Could you arrange an engineer by Thursday?~> <^You can reach me on 07700 900412.^>

      <~Kind regards, Sam Whitlock~>
- app: assistant
  lang: en
  prompt: Tell me a short bedtime story about a hedgehog.
  answers:
    - |
      <^Pip the hedgehog lived under the third root of an old oak in Thistledown Wood.^> <^Every night he counted exactly eleven stars before bed.^> <^One cloudy Tuesday he could find only ten, so he set off to ask Mrs. Tawny the owl.^> <^She showed him the last one, shining in a puddle by his own front door.^> <^Pip tucked a leaf over it to keep it warm and fell fast asleep.^>
- app: assistant
  lang: en
  prompt: What are Miranda rights?
  answers:
    - |
      <^They come from *Miranda v. Arizona*, a 5-4 US Supreme Court decision in 1966.^> <^Before a custodial interrogation, police must tell you that you may remain silent and that what you say can be used against you.^> <^You also have the right to a lawyer, and one is appointed if you can't afford it.^> <^The rule rests on the Fifth Amendment.^> <^*New York v. Quarles* (1984) created a public-safety exception.^>
- app: assistant
  lang: en
  prompt: My chemistry exam is in 4 weeks and I can study 2 hours a day. Make me a plan.
  answers:
    - |
      You have [[four|!six]] weeks, at [[two hours|!three hours]] a day.

      - <^**Week 1:** Cover atomic structure, bonding and periodic trends.^>
      - <^**Week 2:** Work through moles and stoichiometry, with 15 problems a day.^>
      - <^**Week 3:** Tackle equilibrium, acids and bases, and Hess's law.^>
      - <^**Week 4:** Sit three timed past papers and review every mistake.^>

      <^Use 25-minute Pomodoro blocks with 5-minute breaks.^>
- app: assistant
  lang: en
  system: You are a creative partner.
  prompt: Brainstorm names for a candle business
  answers:
    - |
      <~Here are a few directions:~>

      - <^**Wick & Willow** feels soft and botanical.^>
      - <^**Ember Lane** sounds like a cosy corner shop.^>
      - <^**No. 9 Tallow Street** has an old apothecary air.^>
      - <^**Slow Burn Co.** suits a younger crowd.^>

      <^In the US, candles fall under trademark Class 4, so search the USPTO database before you commit.^>
- app: assistant
  lang: en
  prompt: how do mRNA vaccines work
  answers:
    - |
      <^They deliver messenger RNA, wrapped in lipid nanoparticles, into your cells.^> <^Ribosomes read it and build a harmless viral protein, such as the SARS-CoV-2 spike.^> <^Your immune system responds with antibodies and T cells.^> <^The mRNA doesn't enter the nucleus and is broken down afterwards.^> <^Katalin Karikó and Drew Weissman won the 2023 Nobel Prize for the work that made this possible.^>
- app: assistant
  lang: en
  prompt: Why did the Western Roman Empire fall?
  answers:
    - |
      <~There was no single cause, but historians usually point to these:~>

      - <^**Division:** The empire split for good when Theodosius I died in 395.^>
      - <^**Invasion:** Alaric's Visigoths sacked Rome in 410, and the Vandals did so in 455.^>
      - <^**Money:** The loss of Carthage in 439 cut off vital grain and taxes.^>

      <^Odoacer deposed Romulus Augustulus in 476.^> <^The eastern half lasted until 1453.^>
- app: assistant
  lang: en
  prompt: I committed to git but haven't pushed. How do I undo it?
  answers:
    - |
      You [[haven't pushed|!have already pushed]] the commit. <^Run `git reset --soft HEAD~1` to undo it and keep your changes staged.^> <^`git reset --hard HEAD~1` throws the changes away as well.^> <^If you slip up, `git reflog` keeps unreachable commits for 30 days by default.^>
- app: assistant
  lang: en
  system: You are a friendly cooking helper.
  prompt: Real carbonara recipe please
  answers:
    - |
      <^Crisp 100 g of guanciale in a dry pan while 200 g of spaghetti boils.^> <^Whisk 3 yolks and 1 whole egg with 50 g of Pecorino Romano and plenty of black pepper.^> <^Toss the pasta with the pork off the heat, then stir in the eggs and about 60 ml of pasta water.^> <^The traditional Roman version has no cream.^> <~Buon appetito!~>
- app: assistant
  lang: en
  prompt: Write a sample out-of-office message.
  answers:
    - |
      <~Thank you for your email.~> <^I am out of the office from Monday, August 4 and will return on Monday, August 18.^> <^For anything urgent, please contact Dana Ruiz at dana.ruiz@example.com or on extension 214.^> <^Invoices should go to Marcus Bell in Accounts.^> <^I'll reply to everything else within two days of my return.^>
- app: assistant
  lang: en
  prompt: Explain black holes like I'm 12
  answers:
    - |
      <^A black hole is a place where gravity is so strong that even light can't get out.^> <^Many form when a star more than about 20 times the Sun's mass collapses.^> <^To turn Earth into one, you'd have to squash it to the size of a marble!^> <^The one at the centre of our galaxy, Sagittarius A*, weighs as much as 4 million Suns.^> <^Astronomers released the first picture of a black hole in April 2019.^>
- app: assistant
  lang: en
  prompt: Going to Lisbon in May with my dad, who has bad knees. Tips?
  answers:
    - |
      <^Lisbon is famously hilly, so stay in flat Baixa.^> <^Belém is level too, with the Jerónimos Monastery and Pastéis de Belém, which has been baking since 1837.^> <^Tram 28 climbs through Alfama, but board early at Martim Moniz for a seat.^> You mentioned your [[dad's knees|!mum's hip]]. <^Daytime highs in May are around 22°C.^>
- app: assistant
  lang: en
  prompt: What's the difference between copyright, patents and trademarks in the US?
  answers:
    - |
      - <^**Copyright** protects creative works automatically and generally lasts for the author's life plus 70 years.^>
      - <^**Utility patents** protect inventions for 20 years from the filing date.^>
      - <^**Trademarks** protect brand names and logos, and can be renewed every 10 years while in use.^>

      <^The Lanham Act of 1946 is the main federal trademark law.^> <~This is general information, not legal advice.~>
- app: assistant
  lang: en
  history:
    - "I'm trying to get into classical music."
    - "Great! What do you listen to now?"
  prompt: Mostly film scores. Where do I start?
  answers:
    - |
      You already listen to [[film scores|!jazz records]]. <^Try Holst's *The Planets*, whose "Mars" echoes all through *Star Wars*.^> <^Dvořák's Ninth Symphony, from 1893, is full of big tunes.^> <^Stravinsky's *The Rite of Spring* caused an uproar in Paris in 1913.^> <^For something calmer, there's Debussy's "Clair de lune".^>
- app: assistant
  lang: en
  prompt: What's the difference between TCP and UDP?
  answers:
    - |
      <^TCP opens a connection with a three-way handshake and delivers data reliably and in order.^> <^UDP just sends datagrams, with no retransmission.^> <^A TCP header is at least 20 bytes, while UDP's is 8.^> <^SSH on port 22 uses TCP, whereas most DNS queries on port 53 use UDP.^> <^HTTP/3 runs over QUIC, which is built on UDP.^>
- app: assistant
  lang: en
  system: You are a writing assistant.
  prompt: Give me an opening paragraph for a noir story.
  answers:
    - |
      <^It had rained on Calloway Street for nine days when Vivian Marsh walked into my office.^> <^She put $500 and a brass key on the desk.^> <^Her husband had been dead since 1946, she said, and last night he'd telephoned.^> <^I had four dollars in the bank and a bottle in the drawer.^> <^I took the case.^>
- app: assistant
  lang: en
  prompt: How does compound interest work?
  answers:
    - |
      <^You earn interest on your earlier interest as well as on your deposit.^> <^For example, $1,000 at 5% a year becomes $1,050 after one year and $1,102.50 after two.^> <^After 30 years it has grown to about $4,322.^> <^By the Rule of 72, money at 6% doubles in roughly 12 years.^>
- app: assistant
  lang: en
  prompt: Who was Mansa Musa?
  answers:
    - |
      <^Mansa Musa ruled the Mali Empire from about 1312 to about 1337.^> <^On his pilgrimage to Mecca in 1324, he spent so much gold in Cairo that its value reportedly fell for years.^> <^He commissioned the Djinguereber Mosque in Timbuktu.^> <^The Catalan Atlas of 1375 shows him holding a golden orb.^>
- app: assistant
  lang: en
  prompt: I'm 45 and have never run. Want to do a 5K in October.
  answers:
    - |
      <~What a great goal!~> You're starting from scratch at [[45|!54]], with a [[5K|!10K]] in October as the target. <^The NHS Couch to 5K plan takes nine weeks, with three runs a week.^> <^The first week alternates short runs of about 60 seconds with 90 seconds of walking.^> <^By the end you'll be running for 30 minutes without stopping.^>
