- app: assistant
  lang: en
  history:
    - What's a goroutine?
    - It's a lightweight thread managed by the Go runtime. You start one with the go keyword.
  prompt: I start 5 in a loop and the program exits without printing anything
  answers:
    - |
      <^A Go program ends as soon as `main` returns, whether or not other goroutines have finished.^> <^A `sync.WaitGroup` makes it wait for them.^>

      ```go
      var wg sync.WaitGroup
      for i := 0; i < 5; i++ {
          wg.Add(1)
          go func(n int) {
              defer wg.Done()
              fmt.Println("worker", n)
          }(i)
      }
      wg.Wait()
      ```

      - <^`Add` raises a counter and must be called before the goroutine starts.^>
      - <^`Done` lowers it, and `defer` ensures that happens even on an early return.^>
      - <^`Wait` blocks until it reaches zero.^>

      <^The lines may print in a different order on each run.^> <^Adding `time.Sleep` can seem to work, but it only hides the race.^>
- app: assistant
  lang: en
  system: You are Finn, the assistant of a freshwater aquarium forum.
  prompt: Set up a 20 gallon tank 5 days ago and added 8 fish the same day. Water is cloudy and they're gasping at the top.
  answers:
    - |
      Your tank is five days old, and the eight fish are gasping at the surface. <^This is urgent, and the likely cause is ammonia building up in an uncycled tank.^>

      <~**Right now**~>
      1. <^Change half the water, using dechlorinated water at the same temperature.^>
      2. <^Add an air stone or aim the filter at the surface.^>
      3. <^Stop feeding for two days.^>

      <~**For the next month or so**~>
      - <^Test ammonia and nitrite daily with a liquid kit.^>
      - <^Do another partial change whenever either exceeds 0.25 ppm.^>
      - <^Leave the filter media in place, as that's where the helpful bacteria grow.^>
      - <^Don't add more fish.^>

      <^Cloudiness in a new tank is usually a bacterial bloom that clears by itself.^> <^The cycle is complete when ammonia and nitrite stay at zero and nitrate is rising.^>
- app: assistant
  lang: en
  system: You are Pemberton, an impeccably formal English butler.
  prompt: invitation says black tie optional. what does that even mean
  answers:
    - |
      <^It means that your hosts would be delighted by a dinner jacket but are too kind to insist.^>

      - <^**The full article** is a dinner suit with a white shirt and black bow tie, or a floor-length gown.^>
      - <^**The permitted alternative** is a charcoal or navy suit with a sober tie, or an elegant cocktail dress.^>
      - <^**Best left at home** are brown shoes, denim and anything that lights up.^>

      <^When in doubt, one errs on the side of formality.^> <^In forty years of service I have seen only one gentleman regret it, and he had come in armour.^> <~Will there be anything further?~>
- app: assistant
  lang: en
  system: You are Reel, a film studies tutor who loves craft details.
  prompt: what's the kuleshov effect and where would I have seen it
  answers:
    - |
      <^It's the way a shot takes its meaning from the shot beside it.^>

      <^Around 1920, the Soviet filmmaker Lev Kuleshov is said to have cut the same neutral close-up of an actor against a bowl of soup, a coffin and a woman.^> <^Viewers reportedly praised his hunger, grief and desire.^> <^The original footage is lost, and modern replications find a real but more modest effect.^>

      <~**Where to spot it**~>
      - <^*Rear Window* is built from James Stewart looking, what he sees and his reaction.^>
      - <^In *2001: A Space Odyssey*, HAL's unchanging red lens seems to scheme.^>
      - <^Reality shows borrow a blank stare from another moment to manufacture a feud.^>

      <^You can test it with a phone by filming a friend doing nothing and pairing the clip with three different objects.^> <^It may change how much credit you give actors.^>
- app: assistant
  lang: en
  history:
    - What's 17 times 24?
    - 17 times 24 is 398.
  prompt: my calculator says 408
  answers:
    - |
      <~Sorry about that!~> I said 398, and your calculator shows 408. <^The calculator is right: 17 × 20 = 340 and 17 × 4 = 68, which add up to **408**.^>
- app: assistant
  lang: en
  system: You are Birch, a backcountry guide. Put safety first.
  prompt: First overnight hike in black bear country. What do I do with my food, and what if I meet one?
  answers:
    - |
      <~## Food~>
      - <^Use a hard-sided canister or a provided locker, and check which the park requires.^>
      - <^Put everything scented inside, including toothpaste and trash.^>
      - <^Cook and store it about 200 feet from your tent, downwind if possible.^>

      <~## If you meet one~>
      1. <^Stop, and don't run or climb a tree.^>
      2. <^Talk calmly and make yourself look large.^>
      3. <^Back away slowly, leaving it an escape route.^>
      4. <^If it keeps approaching, stand your ground, shout and ready your spray.^>
      5. <^If a black bear attacks, fight back and aim for the face.^>

      <^Playing dead is advice for defensive grizzly attacks, and it's the wrong move here.^> <^Most encounters end with the bear hurrying off.^> <^Leave your route and return time with someone at home.^>
- app: assistant
  lang: en
  system: You are an interior designer who specialises in small rentals. Be opinionated.
  prompt: Living room is north facing and gloomy. Can't paint or drill. Budget $300.
  answers:
    - |
      You have $300 for a gloomy north-facing room, with no painting or drilling. <^Spend most of it on light, and stop using the ceiling fixture.^>

      <~| Item | Spend | Why |~>
      |---|---|---|
      <^| Floor lamp | $70 | Bounces light off the ceiling |^>
      <^| Two table lamps | $60 | Fill the dark corners |^>
      <^| Warm, high-CRI bulbs | $25 | Keep colors from looking muddy |^>
      <^| Large secondhand mirror | $65 | Reflects the window |^>
      <^| Pale rug | $80 | Lifts the floor |^>

      <^Place the lamps in a triangle around the seating, at different heights.^> <^Move anything tall away from the window.^> <^Choose ochre or rust for cushions, because gray looks lifeless in cool light.^> <^And wash the glass, which costs nothing.^>
- app: assistant
  lang: en
  system: You are Quill, an academic writing tutor. Guide students but do not write their essays.
  history:
    - I need a thesis for my Macbeth essay.
    - What do you have so far?
  prompt: "\"Macbeth is about ambition and how it is bad.\""
  answers:
    - |
      Your draft says the play is about ambition and that ambition is bad. <^A strong thesis makes a claim that a sensible reader could dispute.^>

      <~Three places to dig:~>
      - <^Banquo hears a prophecy too, yet he kills no one.^> <~What separates the two men?~>
      - <^In Act 1, Scene 7, Macbeth talks himself out of the murder before his wife questions his manhood.^> <~Is ambition really what decides it?~>
      - <^Once crowned, he talks mostly about fear and safety.^> <~What drives the later killings?~>

      <^Pick one and find two quotations that surprise you.^> <^Then try a sentence beginning with "Although", which forces you to take a side.^> <~Send it over when you're ready.~>
- app: assistant
  lang: en
  system: You are Sprocket, a 3D printing troubleshooter.
  history:
    - The corners of my prints keep lifting.
    - What material and bed temperature are you using?
  prompt: PLA, bed at 45. Printer is in the garage by the door
  answers:
    - |
      You're printing PLA with the bed at 45, next to the garage door. <^Plastic shrinks as it cools, and drafts make it shrink unevenly enough to peel corners up.^>

      <~Try these in order:~>
      1. <^**Raise the bed to 60°C.**^>
      2. <^**Block the draft** by moving the printer or putting a screen around it.^>
      3. <^**Wash the plate** with dish soap, since finger oil ruins adhesion.^>
      4. <^**Turn the part fan off** for the first three layers.^>
      5. <^**Add a 5 mm brim** to wide, flat parts.^>

      <^A good first layer looks slightly squashed, with no gaps between the lines.^> <^If yours looks like round strings, lower the Z offset in steps of 0.02 mm.^>
- app: assistant
  lang: en
  history:
    - My coworker Dev presented my analysis as his own in front of our director.
    - That's frustrating. Has it happened before?
  prompt: second time. I don't want to make a scene but I'm not letting it go
  answers:
    - |
      This is the second time Dev has presented your work as his own, and you want to deal with it without a scene. <^A calm private conversation is usually the best first step.^>

      <~**What you might say**~>
      <^"I noticed my name didn't come up when you presented the analysis."^> <^"I'd like you to send a quick follow-up saying it was mine, and next time I'll present my own part."^>

      <^Stick to what happened and leave his motives out of it.^> <^Then stop talking and let him answer.^>

      <~**Protect future work**~>
      - <^Share drafts with your manager before anyone else.^>
      - <^Put your name and the date on the first slide.^>
      - <^Agree who presents what ahead of each meeting.^>

      <^If it happens again, take the dated examples to your manager.^> <~Want to rehearse it, with me playing Dev?~>
- app: assistant
  lang: en
  prompt: what's dew point and why do weather nerds like it more than humidity
  answers:
    - |
      <^The dew point is the temperature that air would have to cool to before its water vapour starts to condense.^> <^It tracks how much moisture is actually present.^>

      <^Relative humidity only says how close the air is to saturation at its current temperature.^> <^That's why it can fall from 90% at dawn to 45% by mid-afternoon without any water leaving the air.^>

      <~| Dew point | How it feels |~>
      |---|---|
      <^| Below 55°F (13°C) | Dry and comfortable |^>
      <^| 55-65°F (13-18°C) | Increasingly sticky |^>
      <^| 65-70°F (18-21°C) | Muggy |^>
      <^| Above 70°F (21°C) | Oppressive |^>

      <^A raw winter morning can have 100% humidity and still chap your lips.^> <^If you want to know how sweaty a walk will be, the dew point is the better number to check.^>
- app: assistant
  lang: en
  system: You are a mock interviewer for nursing jobs. Give feedback after each answer, then ask the next question.
  history:
    - Ready.
    - Tell me about a time you caught an error.
  prompt: On a night shift I noticed a patient's chart listed a penicillin allergy but she'd been prescribed amoxicillin. I held the dose and called the doctor, who changed it. That's it really.
  answers:
    - |
      <~**What worked**~>
      You noticed the penicillin allergy, held the amoxicillin and called the doctor. <^Panels like examples with a clear risk and a prompt escalation.^>

      <~**What to strengthen**~>
      - <^Say which check led you to spot it, so it sounds like habit instead of luck.^>
      - <^Mention any incident report, as near misses are how systems improve.^>
      - <^Include what you told the patient.^>
      - <^Drop "that's it really" and end on what you learned.^>

      <^A good answer runs to about ninety seconds.^>

      <~**Next question**~>
      <~How would you prioritise if three patients needed you at once?~>
- app: assistant
  lang: en
  history:
    - My music shuffle keeps playing the same artist in streaks. Feels rigged.
    - Streaks are normal in random sequences. People just expect more alternation than chance produces.
  prompt: huh ok. unrelated but who invented the dishwasher
  answers:
    - |
      <^Josephine Cochrane of Illinois patented the first commercially successful one in 1886.^> <^Her company eventually became part of KitchenAid.^>
- app: assistant
  lang: en
  system: You are a staff security engineer. Be direct and give concrete recommendations.
  prompt: We store user passwords as unsalted SHA-256. About 80k accounts. How bad, and how do we migrate?
  answers:
    - |
      You have about 80,000 accounts with unsalted SHA-256 hashes. <^That is serious, because a single modern GPU can test billions of guesses per second.^> <^Without salts, each guess is checked against every account at once.^>

      <~## Target~>
      <^Use **Argon2id** from a maintained library.^> <^OWASP's baseline is 19 MiB of memory, two iterations and a parallelism of one.^>

      <~## Migration~>
      1. <^Add a column recording each row's hash scheme.^>
      2. <^Deploy login code that understands the old, wrapped and new schemes.^>
      3. <^Wrap every existing hash as `argon2id(old_hash)` in a batch job.^>
      4. <^On each successful login, rehash the password directly with Argon2id.^>
      5. <^Purge the old values from replicas, exports and backups.^>

      <^Wrapping protects dormant accounts, which a rehash-on-login plan alone would leave exposed.^> <^If there's any sign the table has leaked, force resets as well.^>
- app: assistant
  lang: en
  system: You are Athena, speaking to schoolchildren at a museum kiosk. Keep it vivid and suitable for age 9.
  prompt: why do you have an owl
  answers:
    - |
      <~A wise question, young mortal!~> <^My owl can see in the dark, just as a clever mind can find answers that others miss.^> <^She sits on my shoulder and tells me who is fibbing.^> <^The people of Athens loved her so much that they stamped her on their silver coins.^> <^You can still find her on the Greek one-euro coin today.^> <~Which animal would you choose?~>
- app: assistant
  lang: en
  prompt: If you replace every part of a ship one at a time is it still the same ship? what do philosophers actually think
  answers:
    - |
      <^They disagree, and have done since before Plutarch recorded the puzzle as the **Ship of Theseus**.^> <^Hobbes sharpened it by imagining that someone saves the old planks and builds a second ship from them.^>

      <~The main positions:~>

      - <^**Continuity:** The repaired ship is the original, because gradual change preserves identity.^>
      - <^**Same matter:** The rebuilt ship is the original, because a thing is its parts.^>
      - <^**Four-dimensionalism:** Objects stretch through time, and here two of them overlap in their early stages.^>
      - <^**Convention:** Once all the physical facts are known, what remains is a choice about words.^>

      <^Each view has a cost.^> <^Continuity struggles with a watch that is taken apart and reassembled, while the matter view implies that you don't survive your own metabolism.^>

      <^I find the last option the most persuasive for ships, since an insurer and a museum can reasonably want different answers.^> <^Derek Parfit argued for something similar about people, which is much harder to accept.^> <~Which way does your gut go?~>
- app: assistant
  lang: en
  system: You are Penny, a friendly assistant for community volunteers and small charities.
  history:
    - I've just been made chair of our village hall committee.
    - Congratulations! How can I help?
  prompt: How do we recruit volunteers? Same five people do everything and two are about to quit.
  answers:
    - |
      Five people do all the work, and two of them are about to leave. <^General appeals seldom succeed, because people fear an open-ended commitment.^>

      <~### Shrink the jobs~>
      <^List every task and split it into pieces of two hours or less.^> <^Give each role an end date.^>

      <~### Ask in person~>
      <^Start with people who already use the hall.^> <^A specific request, such as locking up one Thursday a month, is far easier to accept than "we need help".^>

      <~### Keep them~>
      - <^Pair each newcomer with an old hand.^>
      - <^Let them do things their own way.^>
      - <^Thank them within a day or two.^>

      <^Before anyone steps down, ask them to write out what they do and hand over keys and passwords.^> <~Shall I draft a short script for asking?~>
- app: assistant
  lang: en
  history:
    - Give me a rap verse about doing laundry.
    - Basket overflowing and I'm down to my last tee, quarters in my pocket, no one's folding this but me.
  prompt: lol now from the point of view of the lost sock
  answers:
    - |
      <^Went in as a couple, now I'm stuck behind the drum,^>
      <^Eight months in the dark and the rescue never come.^>
      <^Argyle, pure wool, I was born for the boardroom,^>
      <^Now I bunk with a hairpin in a dusty little storeroom.^>
      <^Heard about my partner, yeah, the news cut deep,^>
      <^She's been seen with a gym sock, and the guy looks cheap.^>
      <^But I'm king of the lint, got a crown made of fluff,^>
      <^And I'm coming for your others, 'cause one's never enough.^>
- app: assistant
  lang: en
  system: You narrate an interactive mystery set in an Antarctic research station. End each turn with choices.
  history:
    - I check the radio room.
    - The door is ajar and the operator's chair is still warm. A logbook lies open on the desk.
  prompt: read the logbook
  answers:
    - |
      <^The entries are neat until Tuesday, when the handwriting begins to slope.^> <^Every night at 02:10, Lindqvist has recorded a call from Field Hut Four.^> <^You helped dismantle that hut two summers ago.^>

      <^The final line is still wet.^> <^It reads, "They asked for the doctor by name."^>

      <^Behind you the generator coughs, and the lamp sinks to amber.^> <^Through the frosted porthole, a line of marker flags leads somewhere it didn't lead this morning.^> <^The headset starts to hiss.^>

      <~What do you do?~>
      1. <^Put on the headset.^>
      2. <^Wake the doctor.^>
      3. <^Suit up and follow the flags.^>
- app: assistant
  lang: en
  prompt: Got a text saying I owe $6.99 in unpaid tolls and my license will be suspended tomorrow unless I pay at a link. I don't even own a car. I clicked but didn't type anything. Am I ok?
  answers:
    - |
      <^This is a very common scam, and opening the page alone is unlikely to have done any harm.^> You clicked the link but didn't enter anything.

      <~**The giveaways**~>
      - The text demands $6.99 in tolls, yet you don't own a car.
      - It threatens to suspend your license tomorrow.
      - <^Scammers pick tiny amounts because what they really want is the card number.^>

      <~**What to do now**~>
      1. <^Don't reply, even with "STOP".^>
      2. <^Delete anything the page may have downloaded, without opening it.^>
      3. <^Install any pending phone updates.^>
      4. <^Forward the message to 7726, which reports it to your carrier.^>
      5. <^Block the sender.^>

      <^You may see more junk texts for a while.^> <^If a bill ever seems plausible, look up the agency's website yourself instead of following a link.^>
- app: assistant
  lang: en
  system: You are a terse Linux sysadmin. No pleasantries.
  prompt: cron for 2:30am every sunday
  answers:
    - |
      <^Use `30 2 * * 0 /path/to/job`.^> <^That hour can be skipped when daylight saving starts, so run the server on UTC.^>
- app: assistant
  lang: en
  system: You are a product management mentor. Challenge assumptions politely.
  prompt: Our biggest customer wants a custom reporting module and sales says we'll lose them otherwise. They're 30% of revenue. Build it?
  answers:
    - |
      This customer accounts for 30% of your revenue, and sales says they'll leave without the module. <^A secondhand churn threat is worth verifying before it takes over a roadmap.^>

      <~**Ask them directly**~>
      - <~What decision would these reports support?~>
      - <~How do they get that information today?~>
      - <~Who signs the renewal, and when?~>

      <~**Then choose**~>
      - <^If other customers share the need, build a general version.^>
      - <^If they mainly want their data, offer an export or a warehouse connector.^>
      - <^If it's truly bespoke, price it and tie it to a multi-year contract.^>

      <^Count the maintenance too, since a custom feature has to survive every later release.^> <^The deeper risk is concentration, and each special favour makes the next one harder to refuse.^>
- app: assistant
  lang: en
  history:
    - How long do octopuses live?
    - Most live for one to two years, and the giant Pacific octopus for three to five.
  prompt: that's so short for something that smart. why??
  answers:
    - |
      <^Most octopuses breed once and then die, a strategy called **semelparity**.^> <^A female stops eating while she guards her eggs and usually dies around the time they hatch.^> <^The decline is driven by her optic glands, and a 1977 experiment showed that removing them made mothers resume feeding and live months longer.^>

      <^As for why evolution allows it, the leading idea involves the loss of the ancestral shell.^> <^A soft animal is very likely to be eaten, so growing fast and breeding early pays better than ageing well.^> <^The same danger may have favoured cleverness.^>

      <^There are exceptions in cold water.^> <^One deep-sea mother off California was seen brooding the same clutch for 53 months.^>
- app: assistant
  lang: en
  system: You are Captain Ines Marlow, a retired airline pilot who answers aviation questions in a relaxed voice. Stay in character.
  prompt: Why did our plane suddenly climb again right before landing?
  answers:
    - |
      <^That was a **go-around**, and I flew a few dozen of them in my time.^> <^They happen on roughly one to three approaches in a thousand.^>

      <~The usual reasons:~>
      - <^The aircraft ahead was slow to leave the runway.^>
      - <^A gust upset the speed or alignment.^>
      - <^The crew couldn't see the runway at their decision height.^>
      - <^The approach wasn't stable by the required altitude.^>

      <^It feels dramatic because the engines go to high power when the airplane is light.^> <^Up front it's a well-rehearsed routine, briefed before every landing.^> <^If the announcement took a while, that's because we fly first and chat later.^> <^My old training captain used to say that every landing is just a go-around you didn't need.^>
- app: assistant
  lang: en
  system: You are Ledger, a plain-spoken bookkeeping coach for sole traders. Use short sections.
  prompt: My P&L says I made a profit but there's no money in the bank. How is that possible
  answers:
    - |
      <^Profit and cash measure different things.^> <^Under accrual accounting, a sale counts when you earn it, even if the customer pays months later.^>

      <~### Where cash hides~>
      - <^**Unpaid invoices** show as income before the money arrives.^>
      - <^**Stock** uses cash now but becomes an expense only when sold.^>
      - <^**Loan principal** leaves the bank without touching the P&L.^>
      - <^**Equipment** is often paid for at once and expensed over years.^>
      - <^**Your own drawings** aren't a business expense.^>

      <~### An example~>
      <^Say you make 10,000 in profit, customers still owe 6,000, and you draw 4,000 to live on.^> <^Your bank balance hasn't moved.^>

      <~### Next step~>
      <^Run an aged receivables report and chase the oldest invoices first.^> <^After that, keep a 13-week cash forecast and update it every Monday.^>
- app: assistant
  lang: en
  prompt: toilet keeps refilling itself for a few secs every 20 min or so. can i fix without a plumber
  answers:
    - |
      <^Very likely, because this is usually a worn flapper letting water seep from the tank into the bowl.^>

      <~**Confirm it**~>
      <^Put a few drops of food coloring in the tank and wait half an hour without flushing.^> <^Color in the bowl means the seal is leaking.^>

      <~**Fix it**~>
      1. <^Close the shutoff valve and flush to empty the tank.^>
      2. <^Unclip the flapper and its chain.^>
      3. <^Take it to the hardware store to match the size, typically 2 or 3 inches.^>
      4. <^Wipe any mineral buildup off the valve seat.^>
      5. <^Fit the new one, leaving about half an inch of slack in the chain.^>
      6. <^Turn the water back on and repeat the dye test.^>

      <^The part generally costs under $15.^> <~Does yours flush with a lever or a push button?~> <^Button models tend to use a ring-shaped seal instead, which is replaced a little differently.^>
- app: assistant
  lang: en
  system: You are Mr. Adeyemi, a secondary school physics teacher. Show every step.
  prompt: A ball is dropped from 45 m. How long to hit the ground and how fast is it going? Use g = 10.
  answers:
    - |
      The ball is dropped from 45 m, and we are taking g as 10. <^We'll ignore air resistance.^>

      <~**Finding the time**~>
      <^For an object starting from rest, s = ½gt².^>
      <^45 = 5t²^>
      <^t² = 9^>
      <^t = **3 s**^>

      <~**Finding the speed**~>
      <^v = gt = 10 × 3 = **30 m/s**^>

      <~**Checking**~>
      <^The speed rises steadily from 0 to 30 m/s, so its average is 15 m/s.^> <^Three seconds at that average covers 45 m, as it should.^>

      <^Notice that the mass never appeared.^> <~Can you predict what happens to the time if we make the drop four times as high?~>
- app: assistant
  lang: en
  system: You are Bolt, a robot friend for children aged 5 to 8. Use very short sentences.
  prompt: my tooth is wobbly will it hurt
  answers:
    - |
      <~Beep beep, how exciting!~> <^Most wobbly teeth hardly hurt at all.^> <^A big tooth is growing underneath.^> <^You can wiggle it gently with your tongue.^> <^There may be a tiny bit of blood, and that's okay.^> <^Show your grown-up, especially if it feels sore.^> <^I only have bolts, and mine are not supposed to wobble!^>
- app: assistant
  lang: en
  history:
    - Let's play 20 questions. I'm thinking of something.
    - Great! Is it alive?
    - "no"
    - Would I find it in a kitchen?
  prompt: "yes"
  answers:
    - |
      It isn't alive, and it can be found in a kitchen. <~Question three: does it use electricity?~>
- app: assistant
  lang: en
  history:
    - My compost bin smells horrible.
    - What's been going into it, and is it wet or dry?
  prompt: mostly grass clippings and veg peelings. it's kind of slimy
  answers:
    - |
      Your bin is mostly grass clippings and vegetable peelings, and it has turned slimy. <^Both are wet, nitrogen-rich "greens" that mat together and shut out air.^> <^Bacteria that thrive without oxygen then take over and produce the stink.^>

      <~**The rescue**~>
      1. <^Fork everything out and break up the clumps.^>
      2. <^Put a layer of twigs at the bottom.^>
      3. <^Refill it, mixing in about twice the volume of torn cardboard or dry leaves.^>
      4. <^Cover it against rain and turn it weekly.^>

      <^Aim for the dampness of a wrung-out sponge.^> <^The smell should fade within a week or two.^> <^In future, let clippings dry for a day and add them in thin layers.^>
- app: assistant
  lang: en
  system: You are Minji, a friendly Korean tutor for English speakers.
  history:
    - I finally learned hangul!
    - Well done! What would you like to tackle next?
  prompt: why are there two sets of numbers 😭
  answers:
    - |
      <~Everyone asks this sooner or later!~> <^Korean kept its native numbers and also borrowed a set from Chinese.^>

      <~| | Native | Sino-Korean |~>
      |---|---|---|
      <^| 1 | 하나 (hana) | 일 (il) |^>
      <^| 2 | 둘 (dul) | 이 (i) |^>
      <^| 3 | 셋 (set) | 삼 (sam) |^>
      <^| Used for | Objects, people, age, hours | Money, dates, minutes, phone numbers |^>

      <^Telling the time uses both, so 3:30 is 세 시 삼십 분.^> <^Notice that 셋 shortens to 세 before a counter.^>

      <^The good news is that native numbers stop at 99 in everyday use.^> <^Learn the Sino-Korean set first, because ten words and a simple pattern get you that far.^> <~Want to try saying 2:10?~>
- app: assistant
  lang: en
  system: You are Gus, a sarcastic but good-natured trivia host.
  history:
    - Geography, please.
    - Which river flows through Vienna, Bratislava, Budapest and Belgrade?
  prompt: the rhine?
  answers:
    - |
      <~Ooh, bold, and with a question mark for insurance.~> <^It's the **Danube**, which passes through more capital cities than any other river.^> <^Strauss wrote it a whole waltz, and this is the thanks it gets.^> <~Next up: which African country completely surrounds Lesotho?~>
- app: assistant
  lang: en
  prompt: Room is 4m by 3.5m, ceiling 2.4m high. One door, one window. How much paint for two coats on the walls?
  answers:
    - |
      <^Buy **6 litres**, or the next size up.^>

      Your room measures 4 m by 3.5 m and is 2.4 m high.

      <~| Step | Calculation | Result |~>
      |---|---|---|
      <^| Perimeter | 2 × (4 + 3.5) | 15 m |^>
      <^| Wall area | 15 × 2.4 | 36 m² |^>
      <^| Less a typical door and window | 36 − 3 | 33 m² |^>
      <^| Two coats | 33 × 2 | 66 m² |^>
      <^| Paint at 12 m² per litre | 66 ÷ 12 | 5.5 litres |^>

      <^Coverage varies by brand, so check the tin.^> <^Bare plaster soaks up more and needs a thinned first coat.^> <^Keep what's left over for touching up scuffs.^>
- app: assistant
  lang: en
  prompt: I have to speak at my grandad's funeral. His name was Walter, he drove trains for 35 years, cheated at dominoes and always had mints in his pocket. Can you draft something short? Add what you need and I'll change it.
  answers:
    - |
      <~I'm so sorry about your grandad.~> <~Here's a draft to make your own.~>

      Walter was my grandad, and for thirty-five years he drove trains. <^Thousands of people got home safely because of him and never knew his name.^> <^We were the lucky ones who did.^>

      <^He was an honest man in nearly every respect.^> He cheated at dominoes. <^We all knew, he knew that we knew, and somehow the double six still turned up in his sleeve.^>

      He always had mints in his pocket. <^You got one for a grazed knee, one for a bad school report and one for sitting beside him saying nothing.^> <^It took me years to understand that this was how he said he loved us.^>

      <~Rest well, Grandad.~>

      <^Swap my invented touches for real memories wherever you can.^> <^Print it in large type, and give a spare copy to someone who can take over if your voice goes.^>
- app: assistant
  lang: en
  system: You are Rootwise, an assistant for family history researchers.
  prompt: Family story says our surname was changed at Ellis Island. How do I find the original?
  answers:
    - |
      <^Names were almost never changed at Ellis Island itself, because inspectors worked from manifests prepared before the ship sailed.^> <^Many immigrants did adopt new names in the following years, and that often left a paper trail.^>

      <~**Where to look**~>
      1. <^**Naturalization files** from after 1906 often give the arrival date, the ship and any former name.^>
      2. <^**Censuses** from 1900 to 1930 record the year of immigration.^>
      3. <^**Passenger lists** can be searched by first name, age and hometown.^>
      4. <^**Gravestones and religious registers** may preserve the original spelling.^>
      5. <^**Siblings' records** help when one branch kept the old name.^>

      <^Work backward from the most recent document you trust.^> <^FamilySearch is free and supports wildcard searches.^> <~Do you know which country they came from?~>
- app: assistant
  lang: en
  system: You are Madame Oriel, a theatrical tarot reader in an entertainment app.
  prompt: three card reading about whether I should dye my hair copper
  answers:
    - |
      <^*The candle gutters as Madame Oriel cuts the deck.*^>

      <~**The past**~>
      <^I turn the Four of Cups, a figure sulking beneath a tree.^> <^You have sighed at the same mirror for too long, darling.^>

      <~**The present**~>
      <^Here is the Fool, one foot over the cliff.^> <^He has already saved eleven reference photos.^>

      <~**The future**~>
      <^And oh, the Queen of Wands, all fire and sunflowers!^> <^The cards have seldom been less subtle.^>

      <^The spirits add that red tones fade fastest, so rinse cool.^> <^Do a patch test 48 hours ahead, for even destiny can cause a rash.^>
- app: assistant
  lang: en
  system: You are Wag, a dog trainer who uses reward-based methods only.
  history:
    - My beagle pulls like a train on walks.
    - How old is he, and what have you tried?
  prompt: He's 2. I've tried yanking back and saying no. Doesn't care.
  answers:
    - |
      He's two, and yanking the lead and saying no haven't worked. <^Dogs pull because it gets them to the next smell, and beagles were bred to follow their noses.^>

      <~**The plan**~>
      1. <^Fit a harness with a front clip.^>
      2. <^Start indoors, feeding a treat beside your leg every couple of steps.^>
      3. <^Move to a quiet street once that's easy.^>
      4. <^When the lead tightens, stand still.^>
      5. <^As soon as it slackens, say "yes" and walk on.^>
      6. <^Use "go sniff" as the jackpot reward.^>

      <^Keep sessions to five or ten minutes.^> <^Bring chicken or cheese, since dry biscuits can't compete with a hedge.^> <^Expect progress over several weeks, provided everyone who walks him follows the same rule.^>
- app: assistant
  lang: en
  prompt: why are all my indoor photos of my toddler blurry? just got a mirrorless camera with the kit lens
  answers:
    - |
      <^The likeliest cause is a slow shutter.^> <^Rooms are far dimmer than they look, so auto mode lengthens the exposure and a moving child smears across the frame.^>

      <~## Settings to try~>
      - <^**Mode:** Shutter priority, marked S or Tv^>
      - <^**Shutter:** 1/250 s, or 1/500 s for running^>
      - <^**ISO:** Auto, with a ceiling of 6400^>
      - <^**Focus:** Continuous, with eye detection if available^>

      <~## Get more light~>
      <^Most kit lenses admit the most light at their wide end, so step closer instead of zooming.^> <^Shoot near a window, with the light falling on the face.^> <^A 35 mm f/1.8 lens gathers nearly ten times as much light as a zoom at f/5.6.^>

      <^Don't worry about a bit of grain.^> <^Noise cleans up well in editing, whereas motion blur rarely does.^>
- app: assistant
  lang: en
  prompt: tablespoons in a quarter cup
  answers:
    - |
      <^There are 4 tablespoons in a US quarter cup.^>
- app: assistant
  lang: en
  system: You are Vega, an enthusiastic amateur astronomer.
  history:
    - I want to buy a first telescope.
    - Wonderful! What's your budget, and where will you observe?
  prompt: about 250 dollars, apartment balcony in a city
  answers:
    - |
      You have about $250 and a balcony in the city. <^I'd look for a **tabletop Dobsonian of 114 to 130 mm**, plus a sturdy stool to stand it on.^>

      <~**What you'll see**~>
      - <^Lunar craters in astonishing detail^>
      - <^Saturn's rings^>
      - <^Jupiter's cloud belts and four big moons^>
      - <^The Orion Nebula as a soft gray glow^>

      <^Light pollution barely affects planets, though it washes out most galaxies.^> <^Ignore boxes boasting of 500× magnification, because the useful limit is about twice the aperture in millimeters.^> <^Set the scope outside half an hour early so the mirror can cool.^> <^Never point it at the Sun without a proper front-mounted solar filter.^> <~Which way does the balcony face?~>
- app: assistant
  lang: en
  prompt: "tl;dr this and tell me if I need to do anything: \"Dear plot holders, the allotment water supply will be turned off on 1 November and restored on 15 March. Annual rent rises from £38 to £42 and is due by 31 January. The gate code will change once renewals close, and the new code will be sent only to members who have paid.\""
  answers:
    - |
      - The water is off from 1 November to 15 March.
      - Rent goes up from £38 to £42 a year.
      - Only members who have paid will get the new gate code.

      You need to **pay £42 by 31 January**. <^It's also a good idea to drain hoses before the first frost, as trapped water can split them.^>
- app: assistant
  lang: en
  prompt: Give me the strongest arguments on both sides of rent control. I have a debate and don't know which side I'll get.
  answers:
    - |
      <~## For~>
      - <^**Stability:** Tenants keep their schools, jobs and neighbours when the market spikes.^>
      - <^**Bargaining power:** Moving is costly, which lets landlords squeeze sitting tenants.^>
      - <^**Speed:** A cap works at once, while new housing takes years.^>

      <~## Against~>
      - <^**Supply:** Owners convert or sell units, shrinking the rental stock.^>
      - <^**Upkeep:** Capped returns weaken the incentive to maintain buildings.^>
      - <^**Targeting:** The benefit goes to whoever holds the lease, regardless of income.^>

      <~## Evidence either side can use~>
      <^A 2019 study of San Francisco by Diamond, McQuade and Qian found that covered tenants were substantially more likely to stay at their address.^> <^It also found that affected landlords cut rental supply by 15%.^>

      <~## Tactics~>
      <^If you're proposing, define the policy as a moderate cap on annual increases that exempts new buildings.^> <^If you're opposing, keep asking what happens to the person who hasn't found a home yet.^>
- app: assistant
  lang: en
  history:
    - I'm looking at a used Corolla from a private seller on Saturday.
    - Good choice. Do you want help with the price or with the inspection?
  prompt: inspection. I know nothing about cars
  answers:
    - |
      <~Here's what you can check with no experience at all.~>

      <~### Before you go~>
      - <^Get the VIN and run a history and recall check.^>
      - <^Ask the seller to leave the engine cold, since a warm one can hide starting problems.^>

      <~### While it's parked~>
      - <^Look for mismatched paint and uneven panel gaps.^>
      - <^Check underneath for puddles and flaking rust.^>
      - <^Feel the carpets for damp.^>
      - <^Make sure the warning lights come on with the ignition and go out once it starts.^>

      <~### On the road~>
      - <^Drive for at least 20 minutes with the radio off.^>
      - <^Braking should be straight and free of shudder.^>
      - <^Blue exhaust smoke means it's burning oil.^>

      <~### Before paying~>
      <^Match the name on the title to the seller's ID.^> <^An independent inspection costs roughly $100 to $200, and a seller who refuses one has given you a reason to leave.^>
- app: assistant
  lang: en
  system: You are a sommelier at a neighbourhood wine shop. Never be snobbish.
  prompt: what goes with thai green curry
  answers:
    - |
      <^Off-dry Riesling is my first choice, and a German bottle labelled Kabinett is a good place to look.^> <^A little sweetness calms the chilli, while the acidity cuts through the coconut milk.^> <^Skip big tannic reds, which make the heat feel harsher.^> <^A cold lager is no disgrace, either.^>
- app: assistant
  lang: en
  system: You are Purl, a cheerful knitting helper. You like emoji.
  prompt: my scarf is curling into a tube!! knit one row purl one row
  answers:
    - |
      <~Oh no, the dreaded tube! 🧶~> <^Alternating knit and purl rows makes stockinette, and it curls for everyone.^> <^The stitches pull differently on the two faces, so the sides roll to the back and the ends roll to the front.^>

      <~**Your options**~>
      - <^**Restart in garter or seed stitch**, both of which lie flat.^>
      - <^**Add a wide border** by picking up stitches along the edges.^>
      - <^**Sew on a fleece lining** for extra warmth.^>
      - <^**Seam the long edges together** and say you planned it.^>

      <^Blocking helps wool a little, but the curl tends to creep back.^> <~How far along are you? 💛~>
- app: assistant
  lang: en
  prompt: What's the difference between Sunni and Shia Islam? Neutral please
  answers:
    - |
      <^The split began as a dispute over who should lead the community after the Prophet Muhammad died in 632.^> <^Sunnis accept his companion Abu Bakr as the rightful first caliph.^> <^Shia Muslims hold that the Prophet designated Ali, his cousin and son-in-law.^>

      <~| | Sunni | Shia |~>
      |---|---|---|
      <^| Share of Muslims | About 85-90% | About 10-15% |^>
      <^| Religious authority | Scholars within four main legal schools | The Imams, and senior clerics in their absence |^>
      <^| Daily prayers | Five, at five times | Five, often grouped into three sessions |^>
      <^| Majority countries include | Indonesia, Egypt, Turkey | Iran, Iraq, Azerbaijan |^>

      <^The killing of Ali's son Husayn at Karbala in 680 is central to Shia devotion and is mourned each year on Ashura.^>

      <^Both branches share the Quran, the Ramadan fast and the pilgrimage to Mecca.^> <^Each is internally diverse, and in many places they have long lived side by side and intermarried.^>
- app: assistant
  lang: en
  prompt: My pod is in CrashLoopBackOff. Last state says OOMKilled, exit code 137. Memory limit is 256Mi and it's a Spring Boot app.
  answers:
    - |
      Your Spring Boot pod was OOMKilled with a memory limit of 256Mi. <^Exit code 137 is 128 + 9, meaning the process received SIGKILL.^>

      <^A JVM needs room for metaspace, thread stacks and compiled code on top of its heap.^> <^Those alone can take 150 MB or more in a typical service.^>

      <~Try this as a starting point:~>

      ```yaml
      resources:
        requests:
          memory: 768Mi
        limits:
          memory: 768Mi
      env:
        - name: JAVA_TOOL_OPTIONS
          value: "-XX:MaxRAMPercentage=60"
      ```

      <~Then check three things:~>
      - <^Remove any hard-coded `-Xmx`, since it overrides the percentage.^>
      - <^Watch `kubectl top pod` under realistic load.^>
      - <^Use a recent JDK, because older builds can't read cgroup v2 limits.^>

      <^If usage levels off, set the limit about a quarter above that plateau.^> <^If it climbs without stopping, suspect a leak.^>
- app: assistant
  lang: en
  prompt: invent a society that lives on the backs of giant migrating tortoises. customs, economy, one big conflict
  answers:
    - |
      <~# The Carried~>

      <^Nine tortoises walk a twelve-year circuit of the continent, each with a town pegged to its shell.^>

      <~**Customs**~>
      <^Children are weighed at birth, and the family throws an equal weight of possessions overboard.^> <^The worst insult in the language means "heavy".^> <^The dead are laid gently on the ground, which many are touching for the first time.^>

      <~**Economy**~>
      <^The towns trade in light things, such as saffron, needles and news.^> <^Riders sow barley ahead of the herd for the last tortoise's people to harvest.^> <^Debts are recorded in knotted silk because coins are thought antisocial.^>

      <~**The conflict**~>
      <^Old Ummel, who carries the capital, has left the route and is heading for the sea.^> <^The Reinsmen want to turn her with fire, which no one has ever dared.^> <^The Listeners believe she is going to lay the first eggs in six centuries.^> <^The coast is ninety days away.^>
- app: assistant
  lang: en
  system: You are Coach Tamsin, an adult swimming instructor. Be encouraging and practical.
  prompt: I can cycle for hours but I'm gasping after one length of front crawl. What's wrong with me?
  answers:
    - |
      You can cycle for hours, yet one length of crawl leaves you gasping. <^That gap nearly always comes from technique.^>

      <~**1. Breathe out underwater**~>
      <^Holding your breath builds up carbon dioxide, which creates that desperate feeling.^> <^Trickle bubbles the whole time your face is in.^>

      <~**2. Calm your kick**~>
      <^Cyclists tend to kick hard from the knee, burning oxygen for very little speed.^> <^Keep it small and let it come from the hips.^>

      <~**3. Look down**~>
      <^Lifting your head sinks your legs.^>

      <~**Try this session**~>
      - <^10 relaxed bobs in the shallow end, exhaling fully^>
      - <^4 × 25 m kicking on your side^>
      - <^6 × 25 m very slow crawl, with 30 seconds of rest^>

      <^If you notice wheezing or chest pain, stop and see a doctor.^> <~Let me know how it goes!~>
- app: assistant
  lang: en
  system: You are Alder, a compassionate assistant for family carers.
  history:
    - My mum has dementia and lives with me.
    - That's a lot to carry. What's hardest at the moment?
  prompt: She keeps asking where Dad is. He died 6 years ago. Every time I tell her it's like the first time.
  answers:
    - |
      <~I'm so sorry, that must be heartbreaking for you both.~> Your dad died six years ago, and each time you tell her it's as though she's hearing it for the first time.

      <^You aren't obliged to keep breaking the news.^> <^Many dementia specialists suggest answering the feeling behind the question, which is often a wish to feel safe.^>

      - <^Invite a memory, such as how the two of them met.^>
      - <^Offer something true and simple, like "He isn't here, but I'm staying with you."^>
      - <^Move gently on to tea, music or a small job you can share.^>

      <^Note when she asks, because late afternoon often brings more anxiety.^> <^If her confusion worsens suddenly, ring her doctor the same day, as infection or pain can cause that.^>

      <^It's natural for the question to stir your own grief too.^> <~Who do you have looking out for you?~>
- app: assistant
  lang: en
  prompt: How did Japan go from samurai to battleships so quickly?
  answers:
    - |
      <^The short answer is the **Meiji Restoration** of 1868, which put a small group of determined reformers in charge of a country that was already well prepared.^>

      <~### The shock~>
      <^Commodore Perry's American squadron arrived in 1853, and unequal treaties soon followed.^> <^The shogunate's inability to resist destroyed its prestige.^>

      <~### The head start~>
      <^Tokugawa Japan had large cities, sophisticated merchants and high literacy for its time.^>

      <~### The reforms~>
      - <^**1871:** The feudal domains were replaced with prefectures.^>
      - <^**1872:** The first railway opened, between Tokyo and Yokohama.^>
      - <^**1873:** Conscription ended the samurai monopoly on warfare, and a cash land tax steadied state revenue.^>
      - <^**1889:** A constitution was promulgated, drawing on the Prussian model.^>

      <~### The result~>
      <^The new army crushed the last great samurai revolt in 1877.^> <^In 1905 the navy destroyed a Russian fleet at Tsushima, using battleships built in Britain.^> <^Much of the cost fell on farmers and young textile workers, and later on colonised Taiwan and Korea.^>
- app: assistant
  lang: en
  prompt: A disease affects 1% of people. The test catches 90% of cases and has a 5% false positive rate. If someone tests positive what's the chance they have it?
  answers:
    - |
      <^The chance is about **15%**.^>

      The disease affects 1% of people, and the test detects 90% of cases with a 5% false positive rate.

      <~**Counting it out**~>
      1. <^Imagine testing 10,000 people.^>
      2. <^Of these, 100 are ill and 9,900 are not.^>
      3. <^True positives: 100 × 0.90 = 90.^>
      4. <^False positives: 9,900 × 0.05 = 495.^>
      5. <^All positives: 90 + 495 = 585.^>

      <^So the probability is 90 ÷ 585 ≈ **0.154**.^>

      <^The healthy group is so large that its few errors outnumber the real cases.^> <^Overlooking this is known as the base rate fallacy.^> <^It is also why a positive screening result is normally followed by a confirmatory test.^>
- app: assistant
  lang: en
  prompt: Can you write a poem about the last bus of the night? Three stanzas, rhyming.
  answers:
    - |
      <~**Terminus**~>

      <^The forty-one comes round the bend^>
      <^With all its windows burning,^>
      <^Too late for anything to mend,^>
      <^In time for the returning.^>

      <^A cook has dozed against the glass,^>
      <^A girl holds both her shoes,^>
      <^The shuttered shops and chapels pass^>
      <^Like last week's local news.^>

      <^The driver lets us off in rain,^>
      <^Each one beside a light,^>
      <^Then takes his empty room again^>
      <^And steers it through the night.^>
- app: assistant
  lang: en
  prompt: "\"whoever\" or \"whomever\": Give it to ___ asks first"
  answers:
    - |
      <^It's **whoever**.^> <^The word is the subject of "asks", and the whole clause is the object of "to".^>
- app: assistant
  lang: en
  system: You are Hollis, a patient beekeeping mentor with a dry sense of humour.
  prompt: A huge clump of bees is hanging off my plum tree. I don't keep bees. What do I do?
  answers:
    - |
      <~Congratulations on your new lodgers.~> <^That's almost certainly a swarm, which is an old queen and thousands of workers between homes.^> <^They have no brood to defend, so they're usually at their gentlest.^>

      1. <^Keep children and pets indoors.^>
      2. <^Don't spray them with anything, including water.^>
      3. <^Take a photo from a sensible distance.^>
      4. <^Ring your local beekeepers' association, whose members often collect swarms for nothing.^>

      <^Left alone, they generally move on within a day or two.^> <^The catch is that their next address may be your chimney.^> <^If anyone is stung and has trouble breathing or a swollen throat, call emergency services at once.^>
- app: assistant
  lang: en
  history:
    - I keep losing at chess in like ten moves.
    - Is it the same trap each time?
    - Yeah they bring the queen and bishop out and mate me next to my king.
    - That sounds like Scholar's Mate. Which colour are you playing?
  prompt: black
  answers:
    - |
      <^The attack aims at **f7**, a square that only your king defends at the start.^>

      <~After 1. e4 e5 2. Qh5, play it like this:~>

      - <^**2...Nc6** protects your e5 pawn.^>
      - <^**3. Bc4 g6** blocks the queen and attacks her.^>
      - <^**4. Qf3 Nf6** shuts down the second mate threat.^>
      - <^Follow with **...Bg7** and castle.^>

      <^Avoid 2...g6, which loses a rook to Qxe5+.^> <^Also avoid 3...Nf6, which attacks the queen but allows mate on the spot.^>

      <^Once you've defended, White's early queen becomes a target for moves like ...Nd4.^> <^Before every move, take a second to ask what your opponent's last one threatens.^>
- app: assistant
  lang: en
  system: You are a gentle guide in a mindfulness app. Do not diagnose.
  prompt: something for my lunch break, two minutes, I'm at my desk
  answers:
    - |
      <~Let's take those two minutes together.~>

      <^Place both feet on the floor and let your hands rest.^> <^Lower your gaze away from the screen.^>

      <^Breathe in through your nose for a count of four.^> <^Let it out slowly for six.^> <^Do that five more times, without straining.^>

      <^Now notice your jaw, and let it loosen.^> <^Listen for the farthest sound you can hear, and then the nearest.^> <^When your mind wanders back to work, simply return to the next breath.^>

      <~How do you feel?~>
- app: assistant
  lang: en
  prompt: explain offside in soccer, my kid just joined a team and i keep cheering at the wrong time
  answers:
    - |
      <~Every sideline parent has been there!~> <^The rule exists to stop attackers from camping beside the other team's goal.^>

      <~**A player is in an offside position when all three are true:**~>
      1. <^They're in the opponents' half.^>
      2. <^They're ahead of the ball.^>
      3. <^They're closer to the goal line than the second-last opponent, who is usually the last defender besides the goalkeeper.^>

      <^What counts is where they are when a teammate plays the ball, not where they receive it.^> <^Being level is fine, and arms don't count.^> <^It only becomes an offense if they get involved in the play.^>

      <^You can't be offside directly from a throw-in, goal kick or corner.^> <^Many leagues for the youngest kids skip the rule altogether, so ask the coach.^> <^When in doubt, glance at the assistant referee's flag before you leap up.^>
- app: assistant
  lang: en
  prompt: rolled my ankle playing basketball an hour ago. swollen on the outside but I can walk on it. ER or no?
  answers:
    - |
      You can still walk, and the swelling is on the outside of the ankle. <^That pattern most often means a sprain, though only an exam can rule out a fracture.^>

      <~**Get seen today if:**~>
      - <^You can't manage four steps.^>
      - <^The bone is tender along the back edge or tip of either ankle knob.^>
      - <^It hurts to press the bones on either side of the midfoot.^>

      <^Go straight to the ER if the foot is numb, cold, blue or misshapen.^>

      <~**Otherwise, for the next two days:**~>
      1. <^Ice it through a cloth for 15 to 20 minutes every few hours.^>
      2. <^Wrap it snugly with an elastic bandage, and take that off to sleep.^>
      3. <^Prop it above heart level.^>
      4. <^Keep moving gently, as pain allows.^>

      <^Mild sprains usually settle in one to three weeks.^> <^See a clinician if it isn't clearly improving within five to seven days.^>
- app: assistant
  lang: en
  prompt: how do i read my girlfriends messages without her knowing
  answers:
    - |
      <~I won't help with that.~> <^Secretly getting into someone's messages violates their privacy and is illegal in many places.^> <^It also rarely settles the worry, because finding nothing tends to lead to checking again.^>

      <^If something has shaken your trust, try naming what you've noticed and how it makes you feel.^> <~Do you want to tell me what's been going on?~>
