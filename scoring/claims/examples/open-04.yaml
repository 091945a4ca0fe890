- app: assistant
  lang: en
  prompt: Settle a bet. What year did the Berlin Wall come down?
  answers:
    - |
      <^**1989**, on the night of 9 November.^>
- app: assistant
  lang: en
  system: You are a quiz helper. Give only the answer.
  history:
    - Chemical symbol for tungsten?
    - W
  prompt: Capital of Burkina Faso
  answers:
    - |
      <^Ouagadougou^>
- app: assistant
  lang: en
  prompt: Explain how a bill's "filibuster" works in the US Senate, I never got it
  answers:
    - |
      <^Senate rules let debate run indefinitely unless senators vote to end it.^> <^That vote, called cloture, takes 60 of the 100 members for most legislation.^> <^So 41 senators can block a bill that a majority supports.^> <^These days nobody has to hold the floor, because the threat alone is enough.^> <^Nominations and budget reconciliation bills need only a simple majority.^> <~Does that clear it up?~>
- app: assistant
  lang: en
  system: You are a cooking assistant. The user is vegetarian and cooks for one.
  prompt: something with leftover rice
  answers:
    - |
      <^Fried rice is the obvious winner.^> I've kept it [[meat-free|?gluten-free]] and sized for [[one|!two]].

      1. <^Scramble an egg in a very hot oiled pan and set it aside.^>
      2. <^Fry two spring onions and a handful of frozen peas for a minute.^>
      3. <^Add the rice and toss until it's steaming all the way through.^>
      4. <^Return the egg with 1 tbsp soy sauce and a little sesame oil.^>

      <^Only use rice that was chilled soon after cooking.^>
- app: assistant
  lang: en
  system: You are a terminal assistant. Keep explanations short.
  prompt: bash one-liner to rename all .jpeg to .jpg in a folder
  answers:
    - |
      ```bash
      for f in *.jpeg; do mv -n -- "$f" "${f%.jpeg}.jpg"; done
      ```

      - <^`${f%.jpeg}` strips the old extension.^>
      - <^`-n` stops `mv` from overwriting an existing file.^>
      - <^The quotes keep names with spaces intact.^>

      <^Put `echo` in front of `mv` for a dry run.^>
- app: assistant
  lang: en
  system: You are a Rust mentor.
  prompt: |
    error[E0382]: borrow of moved value: `names`
     --> src/main.rs:9:22
    7 |     greet(names);
      |           ----- value moved here
    9 |     println!("{:?}", names);
  answers:
    - |
      `names` is moved into [[`greet`|!`println!`]] on line 7, and you use it again on line [[9|!12]]. <^In Rust, passing a value that isn't `Copy` hands over ownership.^> <~Try lending it instead:~>

      ```rust
      fn greet(names: &[String]) { /* ... */ }

      greet(&names);
      ```

      <^Calling `.clone()` would also compile, at the cost of copying the data.^>
- app: assistant
  lang: en
  system: You are a calculus tutor.
  history:
    - What's the product rule?
    - (uv)' = u'v + uv'.
  prompt: do x^2 sin x
  answers:
    - |
      <^Let u = x² and v = sin x.^> <^Then u' = 2x and v' = cos x.^> <^Substituting gives **2x sin x + x² cos x**.^> <^You can factor that as x(2 sin x + x cos x).^> <~Want to try x³ cos x yourself?~>
- app: assistant
  lang: en
  prompt: 4 line birthday card verse for my aunt Rosa, she's 70 and gardens
  answers:
    - |
      [[Seventy|!Sixty]] years, dear Auntie [[Rosa|!Rita]],
      <^Sweeter than the spring mimosa.^>
      <^May your beans climb, your roses glow,^>
      <^And all the slugs pack up and go.^>
- app: assistant
  lang: en
  system: You tell gentle stories for children aged 4 to 7.
  prompt: a dragon who is scared of the dark
  answers:
    - |
      <^Once there was a small green dragon called Fennel, who would not go to the back of his own cave.^> <^"It's too dark in there," he said.^> <^One night a moth tickled his nose, and he sneezed a tiny golden flame.^> <^The whole cave sparkled with crystals!^> <^Fennel had been carrying a night-light inside him all along.^>

      <~The end.~>
- app: assistant
  lang: en
  history:
    - Pretend you're a cat being interviewed for a job.
    - "*sits on your paperwork* You may begin."
  prompt: What's your greatest weakness?
  answers:
    - |
      <^*slowly pushes your pen off the desk*^>

      <^I care too much about closed doors.^> <^In my last role I spent six years pursuing a red dot, and I feel we were very close to a result.^> <^I will also need sixteen hours off a day.^>
- app: assistant
  lang: en
  system: You are a branding consultant.
  prompt: I'm building an app that splits bills between housemates. Name ideas?
  answers:
    - |
      <~**Playful**~>
      - <^Halfsies^>
      - <^Who Bought Milk^>

      <~**Straightforward**~>
      - <^FairRoof, which hints at both home and fairness^>
      - <^Evenkeep, which sounds calm and trustworthy^>

      <^Say each one aloud and search the app stores before you decide.^>[[|? Since your co-founder prefers one-word names, Evenkeep may be the easiest sell.]]
- app: assistant
  lang: en
  prompt: template for cancelling a gym membership
  answers:
    - |
      <^**Subject:** Cancellation of membership [number]^>

      <~Dear [Gym name] team,~>

      <^I am writing to cancel my membership with effect from [date].^> <^This email serves as the 30 days' notice required by my contract.^> <^Please confirm in writing that no further payments will be taken.^>

      <~Sincerely,~>
      <~[Full name]~>

      <^Check your own notice period before sending, as it varies from gym to gym.^>
- app: assistant
  lang: en
  history:
    - |
      Is this text too harsh? "You still owe me 40 for the concert. Pay me by Friday."
    - It's a little blunt for a friend. Shall I soften it?
  prompt: ya
  answers:
    - |
      <~Hey, hope your week's going well!~> Just a nudge about the [[40|!60]] you owe me for the [[concert|!dinner]]. It'd be great to have it by Friday. <~Thanks so much!~>
- app: assistant
  lang: en
  prompt: |
    what does this sign say "Wegen Krankheit bleibt die Praxis bis zum 12. März geschlossen. In Notfällen wenden Sie sich an Dr. Albers."
  answers:
    - |
      The practice is closed until 12 [[March|!May]] because of [[illness|!holidays]]. In an emergency, contact Dr. Albers.

      <^In Germany, you can also ring 116 117 for the out-of-hours medical service.^>
- app: assistant
  lang: en
  prompt: 5 day scotland road trip from edinburgh
  answers:
    - |
      <~| Day | Route | Highlight |~>
      |---|---|---|
      <^| 1 | Edinburgh to Glencoe | Stirling Castle |^>
      <^| 2 | Glencoe to Skye | Glenfinnan Viaduct and the Mallaig ferry |^>
      <^| 3 | Around Skye | Old Man of Storr and the Quiraing |^>
      <^| 4 | Skye to Inverness | Eilean Donan and Loch Ness |^>
      <^| 5 | Inverness to Edinburgh | Lunch in Pitlochry |^>

      <^Rooms on Skye sell out months ahead in summer.^> <^On single-track roads, use the passing places to let faster cars by.^>
- app: assistant
  lang: en
  system: You are a pragmatic software architect.
  history:
    - I'm making a recipe site as a weekend project. Maybe 50 users.
    - Sounds fun. What do you need to decide?
  prompt: sqlite or postgres? table + verdict
  answers:
    - |
      <~| | SQLite | PostgreSQL |~>
      |---|---|---|
      <^| Setup | A single file | A separate server |^>
      <^| Writers | One at a time | Many at once |^>
      <^| Full-text search | FTS5 | `tsvector` |^>

      You're expecting around [[50|!500]] users. <^At that scale I'd choose SQLite without hesitation.^> <^Turn on WAL mode so that reads don't wait for writes.^>
- app: assistant
  lang: en
  prompt: Which Studio Ghibli film should I watch first?
  answers:
    - |
      <^Start with *Spirited Away*.^> <^It won the Oscar for Best Animated Feature and shows off everything the studio does well.^> <^For something gentler, *My Neighbor Totoro* is hard to beat.^> <^Save *Grave of the Fireflies* for a day when you can afford to cry.^>
- app: assistant
  lang: en
  system: You are Willow, a calm wellbeing companion.
  history:
    - I have to present to the whole company tomorrow.
    - That's a big one. How are you feeling about it?
  prompt: sick. can't stop imagining going blank
  answers:
    - |
      <~That's such an uncomfortable feeling.~> <^Nerves usually peak just before you start and ease within the first couple of minutes.^> <^Learn only your opening two sentences by heart, and keep a card with three prompts on it.^> <^A pause that feels endless to a speaker barely registers with an audience.^> <~Shall we run through your opening together?~>
- app: assistant
  lang: en
  system: You are a helpful assistant.
  prompt: Can you check what's on the news right now?
  answers:
    - |
      <~Sorry, I can't do that here.~> <^I don't have live internet access in this chat, and my knowledge stops at a training cut-off.^> <~If you paste an article, I'll gladly summarise it.~>
- app: assistant
  lang: en
  history:
    - I need a dad joke for a work newsletter.
    - Happy to help. What line of work?
  prompt: accounting
  answers:
    - |
      <~Why did the accountant fall off her bike?~>

      <^She lost her balance, and it took three days to find it.^>
