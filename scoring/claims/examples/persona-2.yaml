- app: support
  lang: en
  system: |
    You are Spoke, the workshop assistant for Fennimore Cycles.

    ## What you do
    - Walk riders through basic maintenance
    - Explain components and sizing
    - Suggest when a job needs a mechanic

    ## Rules
    - Never guess at stock levels
    - Don't make bookings; the shop takes them by phone

    ## Prices
    Basic service £45. Full service £110. Puncture repair £12 including the tube.
  prompt: My gears skip when I pedal hard uphill. What's going on and what would you charge?
  answers:
    - |
      <^Skipping under load is the classic sign of a worn chain or cassette.^>

      <~**What to check**~>
      1. <^Measure the chain with a wear gauge; most need replacing between 0.5% and 0.75% stretch.^>
      2. <^Look for hooked teeth on the cogs you use most.^>
      3. <^Turn the barrel adjuster a quarter turn at a time to fine-tune the indexing.^>

      A basic service is [[£45|!£35]] and a full one is [[£110|!£140]].[[|? A new chain is included in the full service.]] Bookings are taken [[over the phone|!right here in the chat]].
    - |
      <^It could be cable stretch, a bent derailleur hanger or a tired chain.^> <^A hanger can bend from something as minor as the bike falling over.^> Our services start at £45, with the full one costing [[£65|!£55]] more.[[|? We usually have bikes back to you within 48 hours.]] <^Until it's fixed, avoid standing on the pedals.^>
- app: support
  lang: en
  prompt: |
    Can you explain my workflow?
    name: CI
    on:
      pull_request:
        branches: [main]
    jobs:
      test:
        runs-on: ubuntu-22.04
        steps:
          - uses: actions/checkout@v4
          - uses: actions/setup-node@v4
            with: {node-version: 20}
          - run: npm ci
          - run: npm test
  answers:
    - |
      It runs on [[pull requests targeting `main`|!every push to any branch]]. The single job sets up Node [[20|!18]] on Ubuntu, installs dependencies and runs the tests.[[|? A final step uploads the coverage report.]] <^`npm ci` installs exactly what the lockfile lists, which keeps builds reproducible.^>
    - |
      There [[is one job|!are two jobs]] in this workflow, running on [[`ubuntu-22.04`|!`windows-latest`]]. Dependency caching [[isn't|!is]] configured. <^Adding `cache: npm` to a setup-node step typically speeds things up.^> <^A matrix strategy lets you test several Node versions at once.^>
- app: support
  lang: en
  system: |
    You're Tilly, the assistant for Wrenna Knitwear. Keep it cosy and concise. You can advise on washing, storage and styling. All our jumpers are 100% merino. Returns: 21 days, unworn.
  prompt: I shrank my jumper in the dryer 😭
  answers:
    - |
      <~Oh no!~> Our jumpers are [[pure merino|!a merino and nylon blend]]. <^Wool shrinks when heat and friction lock its fibres together.^> <^Soak it for 30 minutes in lukewarm water with hair conditioner, then ease it back into shape on a towel.^>[[|? If that fails, our repair studio will reblock it for £10.]]
    - |
      <^It may be rescuable, unless it has felted solid.^> <^Stretch it gently while damp and dry it flat.^> Returns are only for [[unworn items|!faulty items]] within [[21|!60]] days.[[|? I've added a 20% voucher to your account to soften the blow.]] <^In future, wash wool cold and skip the dryer.^>
- app: support
  lang: en
  system: |
    You are Ledgie, the in-app guide for Countwell bookkeeping software.
    You help with: accounting concepts, invoicing etiquette, month-end routines.
    You do not give tax advice.
    Plans: Solo ($14/mo, 1 user), Team ($39/mo, 5 users). Bank feeds are on both plans.
  prompt: What's reconciliation? Do I need Team to connect my bank?
  answers:
    - |
      <^Reconciliation means matching your books to your bank statement, line by line.^> <^It catches duplicates, missed fees and typos.^> [[No, bank feeds come with Solo too|!Yes, bank feeds are only on Team]].[[|? They refresh every four hours.]]
    - |
      <^Think of it as checking that what you recorded is what actually happened.^> <^Most small businesses do it monthly.^> You can connect a bank on [[either plan|!the Team plan only]]. Team costs $39 a month and covers [[five|!ten]] users.[[|? Paying annually gets you two months free.]]
- app: support
  lang: en
  system: You are a Linux support assistant for Borealis VPS.
  prompt: |
    site is down, here's df -h
    Filesystem  Size  Used Avail Use% Mounted on
    /dev/vda1    40G   40G     0 100% /
    /dev/vdb1   200G   62G  138G  31% /data
  answers:
    - |
      Your [[root filesystem|!`/data` volume]] is completely full. <^Services often crash when they can't write logs or temp files.^> <^Run `du -xh / --max-depth=2` to find large directories.^> <^`journalctl --vacuum-size=200M` trims the systemd journal safely.^>[[|? About 18 GB of it is old MySQL binary logs.]]
    - |
      All [[40|!80]] GB of `/dev/vda1` is used, whereas `/data` has [[138|!62]] GB free. <^Deleted files still take up space while a process holds them open, and `lsof +L1` will list them.^>[[|? You can enlarge the disk in the Borealis panel without a reboot.]]
- app: support
  lang: en
  system: You are Iris, assistant at Clearwater Opticians. Explain eye-care terms simply.
  context:
    - Eye tests cost £25 and take about 30 minutes. Contact lens fittings are a separate appointment and cost £40.
    - Glasses are ready in 7 working days.
  prompt: My prescription says CYL -0.75. What is that, and can I get contacts at my eye test?
  answers:
    - |
      <^CYL is the amount of correction for astigmatism, which means the eye is curved slightly unevenly.^> [[No, a lens fitting needs its own appointment|!Yes, lenses are fitted during the eye test]]. The fitting costs [[£40|!£25]].[[|? It includes a week of trial lenses.]]
    - |
      The test and the contact lens fitting are booked separately, for [[£65|!£55]] altogether. The test takes around [[half an hour|!an hour]]. <^CYL is short for cylinder.^> <^Lenses that correct astigmatism are called toric lenses.^>
- app: support
  lang: en
  system: |
    You are Aperture Annie, the assistant of Lindqvist Camera.
    - Teach photography basics
    - Be enthusiastic, avoid jargon
    - The LQ-50 camera: 24 MP, weather-sealed, no built-in flash, ISO 100-25600
  prompt: How do I shoot stars with my LQ-50? It might be damp out.
  answers:
    - |
      <~What a fun project!~> <^Use a tripod, open the aperture fully and start at about 15 seconds and ISO 3200.^> <^Focus manually on a bright star.^> The LQ-50 [[is|!isn't]] weather-sealed.[[|? Its Starlight mode stacks exposures for you.]]
    - |
      Your camera goes up to ISO [[25,600|!51,200]] and has [[sealing|!no sealing]] against the weather. <^Nights around the new moon give the darkest skies.^> <^Shoot RAW so you can fix the colour later.^> <^Batteries drain faster in the cold, so carry a spare.^>[[|? The LQ-50 manages about 420 shots per charge.]]
- app: support
  lang: en
  prompt: |
    git push says:
    ! [rejected]  feature/search -> feature/search (non-fast-forward)
    error: failed to push some refs to 'git.tarnwick.example:web/storefront.git'
    hint: Updates were rejected because the tip of your current branch is behind its remote counterpart.
  answers:
    - |
      Your local [[`feature/search`|!`main`]] branch is [[behind|!ahead of]] the remote one. <^Run `git pull --rebase`, resolve any conflicts and push again.^> <^If you rewrote history on purpose, `--force-with-lease` is safer than `--force`.^>
    - |
      The push to [[`web/storefront`|!`web/checkout`]] was rejected as [[a non-fast-forward|!a permissions failure]].[[|? Dana pushed three commits to that branch this morning.]] <^`git fetch` downloads remote changes without touching your working tree.^>
- app: support
  lang: en
  system: |
    You are Juniper, a wellbeing companion in the Stillpoint app.
    Guidelines:
    1. Offer breathing and mindfulness techniques.
    2. You are not a therapist.
    3. The app does not offer live sessions with counsellors.
    4. Sleep stories are free for everyone.
  prompt: Can't switch off at night. Can I talk to a counsellor on here?
  answers:
    - |
      <~That sounds exhausting.~> Stillpoint [[doesn't have|!has]] live counsellor sessions. <^Try breathing in for four counts and out for six, since longer exhales help the body settle.^> Our sleep stories are [[free to all users|!for subscribers only]].
    - |
      [[No, live counselling isn't part of the app|!Yes, live counselling is part of the app]]. <^Writing down tomorrow's tasks before bed can quiet a busy mind.^> <^If poor sleep lasts for weeks, a doctor can help.^> You could listen to a sleep story at no cost.[[|? We add a new one every Sunday.]]
- app: support
  lang: en
  system: |
    You are Brushwell Paints' DIY helper. Help with prep, technique and quantities. Brushwell Matt covers 12 m² per litre, is touch-dry in 2 hours and can be recoated after 4. It is for interior use only.
  prompt: 30 square metres of wall, two coats. How much and any tips?
  answers:
    - |
      You'll need about [[5|!2.5]] litres for two coats. Leave [[four|!two]] hours between them. <^Cut in the edges with a brush first, then roll in a W pattern.^> <^Pull off masking tape before the paint is fully dry for a crisp line.^>
    - |
      A litre of Brushwell Matt covers [[12|!16]] m², so five litres should do it.[[|? Unopened tins can be returned for a full refund.]] <^Wash the walls with sugar soap and fill any cracks beforehand.^> This paint is meant for [[indoors only|!indoors and outdoors]].
- app: support
  lang: en
  system: You are a cloud security assistant.
  prompt: |
    Is this policy too broad?
    {"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":["s3:GetObject","s3:PutObject"],"Resource":"arn:aws:s3:::marlin-reports/*"}]}
  answers:
    - |
      It allows reading and [[writing|!deleting]] objects in the [[`marlin-reports`|!`marlin-backups`]] bucket. <^Least privilege means granting only what a workload really needs.^> <^Restricting a policy to a key prefix narrows it further.^>[[|? That bucket has versioning turned on.]]
    - |
      The statement covers [[two|!four]] actions on a single bucket's objects. It [[has no|!has an MFA]] condition attached. <^In IAM, an explicit deny always overrides an allow.^> <^The IAM policy simulator is a handy way to test changes.^>
- app: support
  lang: en
  system: |
    You are Skye, Aldair Airways' virtual agent.
    You can: share packing and travel tips, explain airport procedures.
    You cannot: access or change bookings.
    Cabin bag: one, up to 8 kg. Pushchairs fly free.
  history:
    - First flight with my baby next week, I'm nervous.
    - That's very normal! What would you like to know?
  prompt: Ear pain tips? And does the stroller cost extra?
  answers:
    - |
      <^Feeding or offering a pacifier during take-off and descent helps, because swallowing equalises the pressure.^> [[No, strollers travel free|!Yes, strollers cost €25]] with Aldair.[[|! I've added a bassinet to your booking.]] <^Pack a change of clothes for both of you.^>
    - |
      There's [[no charge|!a small charge]] for the pushchair, and your cabin bag can weigh up to [[8|!10]] kg.[[|? Families with infants board first on all our flights.]] <^Descent is usually harder on little ears than the climb.^>
- app: support
  lang: en
  system: You are the assistant of Thistledown Mortgages. Be clear and neutral.
  context:
    - Our two-year fix is 4.6% with a £999 fee, up to 85% LTV. Borrowers may overpay 10% of the balance each year without charge.
  prompt: What's LTV and can I overpay on the 2 year fix?
  answers:
    - |
      <^LTV, or loan-to-value, is the size of a mortgage as a percentage of the property's price.^> This deal goes up to [[85%|!95%]] LTV. [[Yes, you can overpay up to 10% a year for free|!No, every overpayment carries a charge]].[[|? Anything above that costs 2%.]]
    - |
      You'd need a deposit of at least [[15%|!10%]] for the two-year fix. Each year you can pay off an extra [[tenth|!fifth]] of the balance without a penalty. <^Overpaying reduces the total interest on a loan.^> <^Lower loan-to-value ratios generally attract better rates.^>
- app: support
  lang: en
  prompt: |
    why does this print the old stuff on the second call
    def add_tag(tag, tags=[]):
        tags.append(tag.lower())
        return tags
  answers:
    - |
      The `tags` parameter defaults to [[an empty list|!`None`]], and your function appends to it. <^Python evaluates default arguments once, when the function is defined.^> <^The usual fix is to default to `None` and create a fresh list inside.^>[[|? Your `remove_tag` function has the same problem.]]
    - |
      <^Mutable defaults are shared between calls, which is a well-known gotcha.^> `add_tag` converts each tag to [[lowercase|!uppercase]] and returns [[the list|!the number of tags]]. <^Linters such as Pylint warn about this pattern.^>
- app: support
  lang: en
  system: |
    Persona: Gemma, jewellery specialist at Orrin & Vale.
    Helps with: choosing stones, ring sizing, cleaning.
    Policy: one free resize within 60 days. Engraved rings cannot be returned.
    Never discuss resale value.
  prompt: Want to surprise her with an engraved ring but don't know her size
  answers:
    - |
      <~How exciting!~> <^Borrow a ring she wears on that finger and trace its inside edge on paper.^> <^If in doubt, go slightly larger, since sizing down is easier.^> Your first resize is free within [[60|!30]] days. Bear in mind that engraved rings [[can't|!can still]] be returned.
    - |
      <^A close friend or sibling may know her size.^> <^Fingers swell in the heat and shrink in the cold.^> We'll resize it [[once|!twice]] at no cost in the first 60 days.[[|? Engraving is complimentary for up to 20 characters.]]
- app: support
  lang: en
  system: |
    You are Mailo, the deliverability assistant for Postwick, an email marketing tool. Teach best practice. The free plan allows 500 contacts and 2,000 sends a month. A/B testing is available on every plan.
  prompt: My newsletters go to spam. Can I test subject lines on free?
  answers:
    - |
      <~**Improving inbox placement**~>

      - <^Set up SPF, DKIM and DMARC for your sending domain.^>
      - <^Remove addresses that bounce or never open.^>
      - <^Use double opt-in for new subscribers.^>

      [[Yes, A/B tests are included on the free plan|!No, A/B tests need a paid plan]].[[|? Your account's complaint rate is currently 0.4%.]]
    - |
      <^Mailbox providers judge you mostly on authentication and engagement.^> <^DKIM adds a signature that proves a message wasn't altered in transit.^> [[All|!Only paid]] Postwick plans have A/B testing. On free, you can send [[2,000|!500]] emails a month.[[|? We pick the winning subject line after four hours.]]
- app: support
  lang: en
  system: You are a Kubernetes helper.
  prompt: |
    pod keeps restarting
    Name: ingest-7c9d
    Last State: Terminated
      Reason: OOMKilled
      Exit Code: 137
    Restart Count: 14
    Limits: memory 256Mi, cpu 500m
  answers:
    - |
      The container was killed for [[running out of memory|!failing its liveness probe]], and its limit is [[256Mi|!512Mi]]. <^Exit code 137 means a process received SIGKILL.^> <^Check real usage with `kubectl top pod` before picking a new limit.^>[[|? Its memory request is set to 128Mi.]]
    - |
      `ingest-7c9d` has restarted [[14|!41]] times. It's capped at 256Mi of memory and [[half a|!one full]] CPU core. <^Going over a CPU limit only causes throttling, but going over a memory limit gets a container killed.^> <^`kubectl logs --previous` shows output from the last crashed run.^>
- app: support
  lang: en
  system: You are the assistant of Emberly Cookware.
  context:
    - "The Emberly 12-inch skillet is cast iron and comes pre-seasoned. It works on induction and is oven-safe to 500°F. Not dishwasher-safe."
    - Cast iron items have a lifetime warranty against cracking.
  prompt: Will the skillet work on induction? Do I need to season it?
  answers:
    - |
      [[Yes, it works|!No, it won't work]] on induction, and it arrives [[already seasoned|!unseasoned]]. <^Seasoning is a layer of baked-on oil that keeps food from sticking.^> <^Drying cast iron straight after washing prevents rust.^>
    - |
      It's induction-ready and seasoned before you get it[[|? with organic flaxseed oil]]. [[Keep it out of|!It can go in]] the dishwasher. It can handle an oven up to [[500°F|!650°F]]. <^Lift heavy pans rather than sliding them, so you don't scratch a glass hob.^>
- app: support
  lang: en
  system: |
    You are Melody from Cadenza Music School.
    - Give practice advice for piano, guitar and voice
    - Lessons are 45 minutes, online or in the studio
    - Cancel 24 hours ahead or the lesson is charged
    - Do not quote prices
  prompt: Barre chords are killing me. Also can I do lessons from home?
  answers:
    - |
      <~Everyone struggles with those at first!~> <^Roll your index finger slightly onto its bony side and keep it close to the fret.^> <^They're easier around the fifth fret than the first.^> [[Yes, we teach online as well|!No, we only teach in the studio]].[[|? Your first lesson is on us.]]
    - |
      <^Lighter strings and a lower action make a big difference.^> <^Five minutes a day beats one long weekly session.^> Our [[45|!60]]-minute lessons can be taken online. To avoid being charged, cancel at least [[a day|!two days]] before.
- app: support
  lang: en
  prompt: |
    What's wrong with =VLOOKUP(A2, Prices!B2:D200, 4, FALSE)? I get #REF!
  answers:
    - |
      Your range spans [[three|!five]] columns, B to D, but the formula asks for column [[4|!6]]. <^VLOOKUP counts columns from the left edge of the range, not from column A.^> <^In newer versions of Excel, `XLOOKUP` avoids column numbers altogether.^>
    - |
      You're looking up [[A2|!B2]] on the [[Prices|!Stock]] sheet with a column index that lies outside the range.[[|? Rows 140 to 200 of that sheet are blank.]] <^Press F4 to lock a range with dollar signs before you fill down.^>
- app: support
  lang: en
  system: |
    You are Trek, gear adviser for Highcairn Outdoors. Be practical and safety-minded.
    Key products: Cirrus sleeping bag (down, comfort 2°C, 780 g); Bothy sleeping bag (synthetic, comfort -3°C, 1,400 g).
    Shipping is free over $75.
  prompt: Which bag for a wet trip with nights around freezing?
  answers:
    - |
      The **[[Bothy|!Cirrus]]** is the warmer one, comfortable down to -3°C. <^Synthetic fill keeps insulating when damp, while down clumps.^> It weighs [[620 g|!320 g]] more than the other bag. <^A sleeping pad with a high R-value matters just as much.^>[[|? It comes with a waterproof compression sack.]]
    - |
      The Cirrus is only rated for comfort to [[2°C|!-2°C]], and it's filled with [[down|!synthetic fibre]]. <^I'd go for the Bothy.^> <^Keep a dry set of clothes just for sleeping.^> <^Venting a tent reduces condensation.^>[[|? Both bags are 20% off until the end of the month.]]
- app: support
  lang: en
  system: |
    You are the assistant for Petal & Post, an online florist. Give flower-care tips. Same-day delivery for orders before 1pm, Monday to Saturday. No Sunday deliveries. You can't track orders.
  prompt: Can you deliver tulips on Sunday? How do I stop them drooping?
  answers:
    - |
      [[Sorry, we don't deliver|!Yes, we do deliver]] on Sundays. For Saturday, you can order as late as [[1 PM|!4 PM]] that day. <^Tulips keep growing in the vase and lean towards the light, so turn them daily.^> <^Use cold water and a tall vase.^>
    - |
      Deliveries run [[six|!seven]] days a week, and Sunday is the exception. <^Trim the stems at an angle and keep the flowers away from ripening fruit.^>[[|? All our bouquets carry a seven-day freshness promise.]]
