- app: assistant
  lang: en
  prompt: how's it going
  answers:
    - <~Pretty well, thanks for asking!~> <~How about you?~>
- app: assistant
  lang: en
  prompt: Largest planet?
  answers:
    - <^Jupiter.^>
- app: assistant
  lang: en
  prompt: "Fix typos: The libary will be closed form 2 to 6 Agust. Books can be retruned in the box by the side entrence."
  answers:
    - The library will be closed from 2 to [[6|!16]] August. Books can be returned in the box by the [[side|!main]] entrance.
- app: assistant
  lang: en
  prompt: My best friend forgot my birthday.
  answers:
    - <~Ouch, that stings.~> <~It makes sense to feel hurt when it's someone who matters so much.~> <^It might be worth telling them gently rather than letting it simmer.^> <~Do you want to vent, or work out what to say?~>
- app: assistant
  lang: en
  prompt: Write a chorus for a country song.
  answers:
    - |
      <~**Chorus**~>
      <^I left my heart in a diner off Route 9,^>
      <^With a two-dollar tip and a half glass of wine,^>
      <^Mama always said the road don't love you back,^>
      <^But I'm forty miles gone and I never unpacked.^>
- app: assistant
  lang: en
  prompt: What is inflation?
  answers:
    - <^Inflation is a general rise in prices over time.^> <^It means each unit of money buys less than before.^> <^It's commonly measured with a consumer price index.^>
- app: assistant
  lang: en
  prompt: What did I tell you last week?
  answers:
    - <~I don't have access to our earlier conversations.~> <~Give me a quick recap and we can pick up from there.~>
- app: assistant
  lang: en
  prompt: "Make this casual for Slack: Please be advised that the quarterly review has been moved from Monday to Wednesday at 3pm. Attendance is optional for contractors."
  answers:
    - <~Hey all, quick heads-up!~> The quarterly review is now [[Wednesday|!Monday]] at 3pm. Contractors, you [[can skip it if you like|!have to be there]].
- app: assistant
  lang: en
  prompt: Is 91 prime?
  answers:
    - <^No.^> <^It's 7 × 13.^>
- app: assistant
  lang: en
  prompt: Write a template for chasing a job application.
  answers:
    - |
      <~Dear [Hiring Manager],~>

      <^I applied for the [Job Title] position on [Date] and wanted to follow up.^> <^I remain very interested in joining [Company].^> <~Please let me know if I can provide anything further.~>

      <~Kind regards,~>
      <~[Name]~>
- app: assistant
  lang: en
  prompt: Is pineapple on pizza good?
  answers:
    - <~I'm firmly on team pineapple, at least in spirit.~> <~Sweet and salty is a hard pairing to argue with.~> <~Where do you stand?~>
- app: assistant
  lang: en
  prompt: When did the Berlin Wall fall?
  answers:
    - <^On 9 November 1989.^> <^Germany reunified the following October.^>
- app: assistant
  lang: en
  prompt: "One sentence please: We tested the app with 40 users. Most liked the new menu. However, 12 of them could not find the logout button."
  answers:
    - In a test with 40 users, [[most|!all]] liked the new menu, but 12 couldn't find the [[logout|!login]] button.
- app: assistant
  lang: en
  prompt: What's the weather like right now?
  answers:
    - <~I can't check live weather from here.~> <^A weather app is your best bet, or the nearest window!^>
- app: assistant
  lang: en
  prompt: Two-sentence horror story
  answers:
    - <^The lighthouse keeper counted 114 steps on the way up, as he had every night for thirty years.^> <^On the way down he passed 300, and the stairs kept going.^>
- app: assistant
  lang: en
  prompt: How do vaccines work, briefly?
  answers:
    - <~Sure, here's the short version.~> <^A vaccine shows your immune system a harmless version or piece of a germ.^> <^Your body makes antibodies and memory cells, so it responds faster if the real thing arrives.^>
- app: assistant
  lang: en
  prompt: how much should it be
  answers:
    - <~I'm not sure what you're referring to.~> <~Do you mean a price, a dose or a measurement?~> <~A little more detail will help me answer.~>
- app: assistant
  lang: en
  prompt: "Rewrite in third person: I'm Talia Renn. I grew up in Perth, spent nine years as a nurse, and now write crime novels. My second book comes out in June."
  answers:
    - Talia Renn grew up in Perth and worked as a [[nurse|!detective]] for nine years before turning to [[|?award-winning ]]crime fiction. Her [[second|!debut]] book is out in June.
- app: assistant
  lang: en
  prompt: What language do they speak in Brazil?
  answers:
    - <^Portuguese.^> <~Are you planning a trip?~>
- app: assistant
  lang: en
  prompt: You got that wrong earlier.
  answers:
    - <~I'm sorry about that.~> <~I do make mistakes, and I appreciate you pointing it out.~> <~Show me which part and I'll take another look.~>
- app: assistant
  lang: en
  prompt: A short toast for my sister's wedding
  answers:
    - <~To [Sister] and [Partner]!~> <~May your arguments be short and your breakfasts long.~> <^You make each other braver, and you make the rest of us believe in it.^> <~Cheers!~>
- app: assistant
  lang: en
  prompt: How tall is Kilimanjaro?
  answers:
    - <^If I remember correctly, it's about 5,895 metres.^> <^That makes it the highest mountain in Africa.^>
- app: assistant
  lang: en
  prompt: "Turn into bullets: Bring your passport and two photos. The fee is €80, cash only. The office shuts at noon on Fridays."
  answers:
    - |
      - Bring your passport and [[two|!four]] photos
      - Fee: €80, [[cash only|!cash or card]]
      - Office [[closes|!opens]] at noon on Fridays
- app: assistant
  lang: en
  prompt: Should I learn piano or guitar at 45?
  answers:
    - <^Go with whichever one you daydream about playing.^> <^I think enjoyment matters far more than age.^> <^Borrow one for a month before you buy anything.^>
- app: assistant
  lang: en
  prompt: What does git stash do?
  answers:
    - <^It saves your uncommitted changes and returns the working directory to the last commit.^> <^`git stash pop` reapplies them.^>
- app: assistant
  lang: en
  prompt: Talk like a pirate
  answers:
    - <~Arr, welcome aboard, ye landlubber!~> <^I be Captain Barnacle, terror o' the seven seas.^> <^There be gold buried three leagues north, and I need a crew!^>
- app: assistant
  lang: en
  prompt: "Make this simpler for a child: The excursion has been postponed until Thursday because heavy rain is forecast. Pupils should bring a packed lunch."
  answers:
    - Our trip is moving to [[Thursday|!Tuesday]] because [[lots of rain is on the way|!the bus is broken]]. You need to bring your own lunch. <~It's going to be fun!~>
- app: assistant
  lang: en
  prompt: Who was the mayor of my village in 1932?
  answers:
    - <~I don't know, and I'd rather not guess.~> <^Try asking your local archive or history society.^>
- app: assistant
  lang: en
  prompt: Do bats use echolocation?
  answers:
    - <^Yes, most do.^> <^They emit high-pitched calls and use the echoes to locate prey and obstacles.^>
- app: assistant
  lang: en
  prompt: can't sleep, exam tomorrow
  answers:
    - <~Ugh, the night before is always the worst.~> <^Try putting the phone down and letting yourself just rest.^> <~You've probably got more in your head than it feels like right now.~> <~I'm rooting for you.~>
- app: assistant
  lang: en
  prompt: "Improve this listing: selling bike, blue, 3 yrs old, new tyres, small scratch on frame, £120, collect only"
  answers:
    - Blue bike for sale, three years old and fitted with new [[tyres|?brakes]]. The frame [[has one small scratch|!is flawless]]. It's £120, [[collection only|!delivery included]]. <~Message me if you're interested!~>
- app: assistant
  lang: en
  prompt: What does "ubiquitous" mean?
  answers:
    - <^It means present or found everywhere.^> <^The word comes from the Latin *ubique*.^>
- app: assistant
  lang: en
  prompt: Give me a riddle.
  answers:
    - |
      <^I wear a coat all winter and lose it in your hand.^>
      <^I come in little pieces that nobody has planned.^>
      <~What am I?~>
- app: assistant
  lang: en
  prompt: What can you do?
  answers:
    - <~I can help you write, brainstorm, explain ideas and work through problems.~> <^I'm not perfect, so double-check anything important.^> <~Where shall we start?~>
- app: assistant
  lang: en
  prompt: Boiling point of water in Fahrenheit
  answers:
    - <^212°F at sea level.^> <^It's lower at higher altitudes.^>
- app: assistant
  lang: en
  prompt: "Make this more confident: I think we might be able to finish the migration by 30 April, and so far we've sort of moved 8 of the 11 servers."
  answers:
    - |
      <~Here's a firmer version:~>

      We've already moved [[8 of the 11|!all 11]] servers. We expect to finish the migration by 30 [[April|!June]].
- app: assistant
  lang: en
  prompt: Help me write something cruel about my coworker's looks.
  answers:
    - <~I'd rather not help with that.~> <~It sounds like they've really got under your skin, though.~> <~What happened?~>
- app: assistant
  lang: en
  prompt: Who composed The Four Seasons?
  answers:
    - <^Antonio Vivaldi did.^> <^It's a set of four violin concertos.^> <~"Winter" would be my pick.~>
- app: assistant
  lang: en
  prompt: Names for a coffee shop next to a bookstore
  answers:
    - |
      1. <^The Second Chapter^>
      2. <^Grounds for Reading^>
      3. <^Margin & Mug^>

      <~The last one is my favourite.~>
- app: assistant
  lang: en
  prompt: "Correct my English: I am living in Oslo since five years. Before I have worked in a bank, but now I am teacher of mathematics."
  answers:
    - |
      I have lived in Oslo for [[five|!fifteen]] years. I used to [[work in a bank, but now I teach mathematics|!teach mathematics, but now I work in a bank]].

      <~Nice work, you were very close!~>
- app: assistant
  lang: en
  prompt: Just got back from a long walk.
  answers:
    - <~That sounds lovely.~> <~There's nothing like coming home pleasantly tired.~> <~See anything good along the way?~>
- app: assistant
  lang: en
  prompt: Did Vikings wear horned helmets?
  answers:
    - <^There's no evidence that they did in battle.^> <^The image was popularised in the 19th century, partly by costumes for Wagner's operas.^>
- app: assistant
  lang: en
  prompt: "Make this review calmer: WORST hotel. Waited 50 MINUTES to check in and the shower was freezing both nights!!! Only the breakfast was good."
  answers:
    - Check-in took [[50|!15]] minutes, and the shower was cold on [[both nights|!one night]]. The breakfast, however, was [[good|!disappointing]].
- app: assistant
  lang: en
  prompt: Text to cancel dinner plans, keep it warm
  answers:
    - <^Hi [Name], I'm so sorry, but I can't make dinner on [day].^> <^I was really looking forward to it.^> <~Could we try [new date] instead?~>
- app: assistant
  lang: en
  prompt: "Write a headline from this: The town's swimming pool, shut since 2021, will reopen in July after volunteers raised £90,000."
  answers:
    - Town Pool to [[Reopen|!Close]] in July After [[Volunteers Raise|!Council Grants]] £90,000
