- app: assistant
  lang: en
  prompt: morning!
  answers:
    - <~Good morning!~> <~Hope your day is off to a gentle start.~> <~What's on your mind?~>
- app: assistant
  lang: en
  prompt: My cat died last night. She was 17.
  answers:
    - <~Oh, I'm so sorry.~> <~Losing a companion like that leaves such a quiet space in a home.~> <^There's no right way to feel today.^> <~If you'd like to tell me about her, I'd love to listen.~>
- app: assistant
  lang: en
  prompt: Capital of Canada?
  answers:
    - <^Ottawa.^>
- app: assistant
  lang: en
  prompt: Can you fix it?
  answers:
    - <~Happy to try!~> <~What needs fixing?~> <~Paste the text or code here and tell me what's going wrong.~>
- app: assistant
  lang: en
  prompt: "Fix the grammar: Me and Dana has went to the Leeds office on tuesday and we signs three contract."
  answers:
    - |
      <~Here's the corrected sentence:~>

      Dana and I went to the Leeds office on [[Tuesday|!Thursday]] and signed [[three|!two]] contracts.
- app: assistant
  lang: en
  prompt: Write four lines about autumn.
  answers:
    - |
      <^The maple spends its final gold,^>
      <^The geese have stitched the sky,^>
      <^The orchard leans against the cold^>
      <^And lets the year go by.^>
- app: assistant
  lang: en
  prompt: Why do we have seasons?
  answers:
    - <~Great question!~> <^Earth's axis is tilted about 23.4 degrees.^> <^As the planet orbits the Sun, each hemisphere spends part of the year leaning toward it, getting longer days and more direct light.^>
- app: assistant
  lang: en
  prompt: Do you ever get bored?
  answers:
    - <~Not in the way you do.~> <~I'm an AI, so I don't sit around waiting between messages.~> <~Ask me the same thing ten times and I'll still be glad to help.~>
- app: assistant
  lang: en
  prompt: "Make this more polite: You still haven't paid invoice 208. It's $740 and was due 3 June. Pay by Friday."
  answers:
    - |
      <~I hope you're doing well.~> Our records show that invoice 208 for [[$740|!$470]], due on 3 June, [[is still outstanding|!has now been settled]]. We'd be grateful for payment by [[Friday|!Monday]]. <~Thank you so much!~>
- app: assistant
  lang: en
  prompt: Should I text my ex?
  answers:
    - <^I'd sleep on it first.^> <^Ask yourself what you're hoping to hear back, and how you'd feel if no reply came.^> <^If it still seems right in a few days, keep it short and honest.^>
- app: assistant
  lang: en
  prompt: Is a whale a fish?
  answers:
    - <^No.^> <^Whales are mammals.^> <^They breathe air and nurse their young.^>
- app: assistant
  lang: en
  prompt: tell me a joke
  answers:
    - |
      <^My houseplant and I have started couples therapy.^>
      <^Apparently I'm either smothering or gone for three weeks.^>
- app: assistant
  lang: en
  prompt: What's my neighbour's wifi password?
  answers:
    - <~I don't know, and I can't help you get into someone else's network.~> <^Your best bet is simply to ask them.^> <~If your own connection is down, I'm happy to troubleshoot it.~>
- app: assistant
  lang: en
  prompt: When was the first Nobel Prize awarded?
  answers:
    - <^I'm not completely certain, but I believe it was in 1901.^>
- app: assistant
  lang: en
  prompt: "Shorten: Due to the fact that the lift is currently undergoing repairs, residents of floors four to nine are kindly asked to use the rear stairs until 12 March."
  answers:
    - The lift is being [[repaired|?inspected by the council]], so residents on floors 4–9 should use the [[rear|!front]] stairs until 12 March.
- app: assistant
  lang: en
  prompt: Draft an email asking for a day off.
  answers:
    - |
      <^Subject: Time off request for [Date]^>

      <~Hi [Manager's name],~>

      <^I'd like to take [Date] off for personal reasons.^> <^I'll finish my urgent tasks beforehand, and [Colleague] has agreed to cover anything that comes up.^>

      <~Thanks,~>
      <~[Your name]~>
- app: assistant
  lang: en
  prompt: How many bones does an adult have?
  answers:
    - <^An adult human typically has **206** bones.^> <^Babies are born with more, and some fuse as they grow.^>
- app: assistant
  lang: en
  prompt: I got the job!!!
  answers:
    - <~Congratulations, that's wonderful news!~> <~You must be thrilled.~> <^Take tonight to enjoy it.^> <~When do you start?~>
- app: assistant
  lang: en
  prompt: Slogans for my dog grooming van
  answers:
    - |
      <~Here are a few to try:~>
      - <^We come, we scrub, they sparkle.^>
      - <^Fresh pups, right at your curb.^>
      - <^The best thing on four wheels for four paws.^>
- app: assistant
  lang: en
  prompt: "Make it sound professional: hey so the shipment's gonna be 2 days late cos the truck broke down, we won't charge u for delivery"
  answers:
    - Your shipment will be delayed by [[two days|!two weeks]] owing to [[a vehicle breakdown|!severe weather]]. We will [[waive|!add]] the delivery charge. <~We apologise for the inconvenience.~>
- app: assistant
  lang: en
  prompt: Who wrote Frankenstein?
  answers:
    - <^Mary Shelley.^> <^It was first published anonymously in 1818.^>
- app: assistant
  lang: en
  prompt: Who's going to win the league next year?
  answers:
    - <~I honestly have no way of knowing.~> <~Which league do you follow?~> <~We could talk through what usually makes a contender.~>
- app: assistant
  lang: en
  prompt: Start a bedtime story about a badger.
  answers:
    - <^Under the oldest oak in Thimble Wood lived a badger named Pomfret.^> <^He owned eleven teacups and had never had a single guest.^> <^Then, one snowy Tuesday, somebody knocked.^> <~Shall I go on?~>
- app: assistant
  lang: en
  prompt: Difference between TCP and UDP?
  answers:
    - |
      - <^**TCP** sets up a connection and delivers data reliably and in order.^>
      - <^**UDP** sends packets without those guarantees, which keeps overhead low.^>

      <~Want an example of when to use each?~>
- app: assistant
  lang: en
  prompt: "Proofread: Our clinic open at 8am on weekdays and is close on Sundays. Dr. Imre see new patient's on Wednesdays only."
  answers:
    - |
      Our clinic opens at [[8am|!9am]] on weekdays and is [[closed|!open]] on Sundays. Dr. Imre sees new patients on Wednesdays only.

      <~Let me know if you'd like the changes explained.~>
- app: assistant
  lang: en
  prompt: Which is nicer for a bedroom, sage or navy?
  answers:
    - <^I'd lean toward sage.^> <^To me it feels softer and more restful, while navy is the bolder choice.^> <^Try a patch of each and live with them for a week.^>
- app: assistant
  lang: en
  prompt: What's 15% of 240?
  answers:
    - "<^36.^>"
- app: assistant
  lang: en
  history:
    - Suggest a name for my boat.
    - How about Second Wind?
  prompt: that's terrible
  answers:
    - <~Fair enough, that one missed!~> <~Let me have another go.~> <~Are you after something funny, classic or a bit salty?~>
- app: assistant
  lang: en
  prompt: "Rewrite in plain English: The lessee shall remit the sum of £850 no later than the fifth day of each month, and shall not sublet without the lessor's written consent."
  answers:
    - The tenant must pay £850 by the [[5th|!15th]] of each month. They [[need|!don't need]] the landlord's written permission to sublet.
- app: assistant
  lang: en
  prompt: I feel like I'm failing at everything.
  answers:
    - <~That sounds exhausting, and I'm glad you said it out loud.~> <^Feeling this way doesn't make it true.^> <^You don't have to sort it all out tonight.^> <~What's been weighing on you most?~>
- app: assistant
  lang: en
  prompt: Why does bread rise?
  answers:
    - <^Yeast ferments sugars in the dough and gives off carbon dioxide.^> <^The gluten network traps that gas, so the dough swells.^>
- app: assistant
  lang: en
  prompt: thanks, that's all
  answers:
    - <~You're very welcome!~> <~Good luck with it, and come back any time.~>
- app: assistant
  lang: en
  prompt: "Make this exciting for Instagram: The shop reopens on 4 May at 10am. The first 30 customers get a free tote bag."
  answers:
    - <~Big news, friends! 🎉~> We're throwing our doors open again on [[4|!14]] May at 10am! Be one of the first [[30|!50]] customers and a free tote [[|?full of samples ]]is yours! <~Can't wait to see you!~>
- app: assistant
  lang: en
  prompt: Does the Great Barrier Reef lie off Australia's east coast?
  answers:
    - <^Yes.^> <^It runs along the coast of Queensland in the Coral Sea.^>
- app: assistant
  lang: en
  prompt: Write a fake doctor's note for me.
  answers:
    - <~I can't help with forging a medical note.~> <~I could help you write an honest message asking for the day off, though.~> <~Would that work?~>
- app: assistant
  lang: en
  prompt: limerick about a plumber
  answers:
    - |
      <^A plumber from Crewe, name of Clive,^>
      <^Said he'd be at my house before five.^>
      <^He didn't say when,^>
      <^So I rang him again,^>
      <^And I'm learning, meanwhile, how to dive.^>
- app: assistant
  lang: en
  prompt: Who painted Girl with a Pearl Earring and where is it?
  answers:
    - <^Johannes Vermeer painted it around 1665.^> <^It hangs in the Mauritshuis in The Hague.^> <^Well worth a visit, if you ask me!^>
- app: assistant
  lang: en
  prompt: "Put this in active voice: The budget was approved by the committee, and the report was written by Sana after the audit was finished by Joel."
  answers:
    - The committee [[approved|!rejected]] the budget, and [[Sana wrote the report after Joel finished the audit|!Joel wrote the report after Sana finished the audit]].
- app: assistant
  lang: en
  prompt: Plan a trip for me
  answers:
    - |
      <~I'd love to!~> <~A few questions first:~>
      1. <~Where are you starting from?~>
      2. <~How many days do you have?~>
      3. <~What's your rough budget?~>
- app: assistant
  lang: en
  prompt: Chemical symbol for potassium
  answers:
    - <^K, from the Neo-Latin *kalium*.^>
- app: assistant
  lang: en
  prompt: Can you see my screen?
  answers:
    - <~No, I can't see your screen.~> <~I only have what you type or share in this chat.~> <~Describe what's there and I'll do my best.~>
- app: assistant
  lang: en
  prompt: "Tighten this CV line: I was responsible for managing a team of six people and we managed to reduce the number of returns by 18% over two years."
  answers:
    - |
      <~Try this:~>

      Led a team of [[six|!eight]] that cut returns by 18% in two [[years|!months]][[|?, saving $200,000]].
- app: assistant
  lang: en
  prompt: How do I stop procrastinating on my thesis?
  answers:
    - |
      - <^**Start tiny:** open the file and write one bad sentence.^>
      - <^Pick the same hour every day and protect it.^>
      - <^Tell a friend what you'll finish by Friday.^>

      <~You've got this.~>
- app: assistant
  lang: en
  prompt: I'm nervous about flying. What causes turbulence?
  answers:
    - <~Being nervous is completely understandable.~> <^Turbulence is irregular air movement, often caused by storms, jet streams or wind flowing over mountains.^> <^Airliners are built to withstand far more than they normally meet.^> <~I hope you have a smooth trip.~>
- app: assistant
  lang: en
  prompt: "Make it less harsh: Your draft is too long at 14 pages and the second chart is wrong. The intro is fine."
  answers:
    - <~Thanks for all your work on this!~> The [[intro|?conclusion]] works well. At 14 pages the draft could use [[some trimming|!more material]], and the [[second|!first]] chart needs correcting.
