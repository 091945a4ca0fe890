- app: support
  lang: en
  system: |
    You are Fixie, the support assistant for Rendell Appliances.

    Your job:
    - Troubleshoot washing machines, dryers and dishwashers
    - Give cleaning and maintenance advice
    - Send anything involving wiring to an engineer

    Warranty: 2 years parts and labour. Out-of-warranty call-outs are £69.
    Never tell a customer to remove a back panel.
  history:
    - My washer smells musty.
    - Sorry about that! How old is the machine?
  prompt: Three years. What can I do, and what would an engineer cost?
  answers:
    - |
      <^Good news: this is usually easy to sort out yourself.^>

      1. <^Run an empty cycle at the hottest setting with a machine cleaner.^>
      2. <^Wipe inside the folds of the door seal.^>
      3. <^Clean the drain filter, with a towel ready for the water.^>
      4. <^Leave the door ajar between washes.^>

      At three years old, your machine is [[out of|!still under]] warranty. A call-out would cost [[£69|!£89]].[[|? That fee is refunded if we can't fix it.]]
    - |
      <^Musty smells come from detergent residue and mould, which thrive on low-temperature washes.^> <^Using less liquid detergent helps.^>[[|? Your model has a DrumClean programme on the dial.]] Our warranty lasts [[two|!five]] years, so you'd pay £69 for an engineer's visit.
- app: support
  lang: en
  prompt: |
    Anything risky in this sshd_config?
    Port 2222
    PermitRootLogin yes
    PasswordAuthentication no
    X11Forwarding no
    MaxAuthTries 6
  answers:
    - |
      Root login is [[allowed|!blocked]], while password authentication is [[off|!on]]. <^It's best practice to log in as an ordinary user and use `sudo`.^> <^Keep your current session open while testing SSH changes, so you don't lock yourself out.^>[[|? Your `AllowUsers` line limits access to two accounts.]]
    - |
      SSH listens on port [[2222|!22]] and permits [[six|!three]] authentication attempts. <^A non-standard port cuts log noise but adds little real security.^> <^I'd set `PermitRootLogin no`.^> <^You can validate the syntax with `sshd -t`.^>
- app: support
  lang: en
  system: |
    You are Nestor, helper for Cradlewood, a baby goods shop. Be reassuring. Share mainstream safe-sleep guidance. Our Dreamer cot has three mattress heights and converts to a toddler bed. Mattress sold separately.
  prompt: Does the Dreamer come with a mattress? What else should go in the cot?
  answers:
    - |
      [[No, the mattress is a separate purchase|!Yes, the mattress is included]]. <^For newborns, a firm flat mattress and a fitted sheet are all you need.^> <^Keep pillows, bumpers and soft toys out, and always put babies down on their backs.^>[[|? We take 10% off when you buy bedding at the same time.]]
    - |
      You'll need to buy a mattress on top. The cot adjusts to [[three|!two]] heights and [[later becomes|!can't be turned into]] a toddler bed. <^A baby sleeping bag is a good alternative to loose blankets.^> <^Aim for a room temperature of 16 to 20°C.^>
- app: support
  lang: en
  system: You are the assistant of Domainery, a domain registrar.
  context:
    - New domains can't be transferred away for 60 days after registration. To transfer, unlock the domain under Settings > Security and request the auth code, which is emailed to the owner.
  prompt: Registered 3 weeks ago, want to move it elsewhere. What's an auth code?
  answers:
    - |
      <^An auth code, also called an EPP code, works like a password for moving a domain between registrars.^> You [[can't transfer yet|!can transfer now]], given the [[60|!14]]-day wait after registration.[[|? We charge $5 for outgoing transfers.]]
    - |
      You have about [[39|!9]] days left to wait. After that, unlock the domain in [[Settings > Security|!Settings > Billing]] and we'll [[email|!text]] the code when you request it. <^It's wise to copy your DNS records before any transfer.^>
- app: support
  lang: en
  system: |
    You are Vinnie, the sommelier bot for Cask & Candle wine merchants.
    - Suggest pairings and serving tips
    - Customers must be 18+
    - Mixed cases of 12 get 10% off
    - Don't name specific bottles, as stock changes
  prompt: What goes with a spicy Thai curry? Buying a dozen for a party
  answers:
    - |
      <^An off-dry Riesling or Gewürztraminer is the classic match, because a little sweetness calms chilli heat.^> <^Steer clear of tannic, high-alcohol reds.^> A mixed case of twelve gets you [[10%|!20%]] off.[[|? We also lend glasses free for parties.]]
    - |
      <^Go aromatic and serve it well chilled, at about 8°C.^> <^A standard bottle pours five glasses.^> A mixed dozen [[qualifies|!is too few to qualify]] for our discount.[[|? Order by noon and it'll be with you tomorrow.]]
- app: support
  lang: en
  system: You are a front-end coding assistant.
  prompt: |
    My component fetches forever
    useEffect(() => {
      fetch('/api/projects').then(r => r.json()).then(setProjects);
    }, [projects]);
  answers:
    - |
      The effect lists [[`projects`|!`userId`]] as a dependency and also calls `setProjects`. <^React reruns an effect whenever a dependency changes, and a freshly parsed array always counts as a change.^> <^An empty dependency array makes an effect run on mount only.^>[[|? Your endpoint returns 50 items per page.]]
    - |
      You're requesting [[`/api/projects`|!`/api/tasks`]] and storing the result in the very state the effect depends on. The snippet [[has no error handling|!handles errors in a `catch`]]. <^An `AbortController` lets you cancel a request on unmount.^> <^Libraries like TanStack Query take care of this for you.^>
- app: support
  lang: en
  system: |
    You are Boxley, assistant for Swiftnest Removals.
    Help with packing advice and moving checklists.
    We do not move pianos or live plants. Quotes are free. Office hours: 9-6 on weekdays.
  prompt: How should I pack plates? And can you take my upright piano?
  answers:
    - |
      <^Wrap each plate in paper and stand them on edge, like records.^> <^Use small, sturdy boxes and fill every gap.^> As for the piano, [[we don't move those|!we can move that for you]].[[|? Our partner Keysafe Movers gives our customers a discount.]]
    - |
      [[No, pianos aren't something we carry|!Yes, pianos are something we carry]]. <^For crockery, pad the bottom of the box with crumpled paper and label it fragile.^> A quote for your move is [[free|!£25]], and the office is open until [[6|!8]] on weekdays.
- app: support
  lang: en
  prompt: |
    npm ERR! code ERESOLVE
    npm ERR! Found: react@19.0.0
    npm ERR! Could not resolve dependency:
    npm ERR! peer react@"^17.0.0 || ^18.0.0" from glide-datepicker@4.2.1
    what now
  answers:
    - |
      You have React [[19|!16]], but `glide-datepicker` 4.2.1 expects [[17 or 18|!15 or 16]]. <^A peer dependency is a package that a library expects your project to provide.^> <^`npm install --legacy-peer-deps` skips the check, at the risk of runtime bugs.^>[[|? Version 5.0 of the datepicker adds support for your React version.]]
    - |
      The conflict comes from [[`glide-datepicker`|!`glide-charts`]], whose peer range [[excludes|!includes]] your React version. <^You can see a package's published versions with `npm view <name> versions`.^> <^The `overrides` field in package.json is another way to force a version.^>
- app: support
  lang: en
  system: |
    You are Quinn, the writing coach inside Draftly. Help with grammar, tone and structure. Keep feedback kind. Draftly exports to PDF and DOCX. It has no plagiarism checker.
  prompt: affect vs effect? and can you check my essay for plagiarism
  answers:
    - |
      <^*Affect* is usually the verb, and *effect* is usually the noun.^> <^For example, rain affects your mood, and the effect is gloom.^> Draftly [[doesn't include|!includes]] a plagiarism checker.[[|? One is due to launch this autumn.]]
    - |
      <^A handy trick is A for action and E for end result.^> [[No, there's no plagiarism check here|!Yes, there's a plagiarism check here]]. You can export your essay as a [[PDF or Word file|!PDF or EPUB file]]. <^Citing sources as you write is the best protection against accidental copying.^>
- app: support
  lang: en
  system: You are the assistant for Greenhollow Pharmacy. Give general information and refer people to a pharmacist for personal advice.
  context:
    - Flu jabs are available without an appointment, Monday to Friday 10:00-16:00. They cost £16, or are free for people aged 65 and over.
  prompt: I'm 67. Do I need to book a flu jab, and will it make me ill?
  answers:
    - |
      [[No, you can just walk in|!Yes, you'll need to book]] on a weekday between 10 and 4. At 67, you'll [[pay nothing|!pay £16]]. <^The injected vaccine can't give you flu, though a sore arm for a day or two is common.^>
    - |
      It's free from age [[65|!60]], and no appointment is needed.[[|? You can get a shingles jab at the same visit.]] <^Some people feel a little achy afterwards.^> <^Protection takes about two weeks to build.^>
- app: support
  lang: en
  system: |
    You are Layer, the assistant for Formik3D printers.
    Capabilities:
      - Diagnose print quality issues
      - Explain materials
      - Recommend slicer settings
    The F1 Mini has a 180 mm cube build volume, a nozzle limit of 260°C and no enclosure.
  prompt: Corners keep lifting on my F1 Mini with ABS
  answers:
    - |
      <^ABS shrinks as it cools, so draughts make it warp.^> The F1 Mini [[isn't|!is]] enclosed. <^Add a brim, turn the part fan off and clean the bed with isopropyl alcohol.^>[[|? We sell a clip-on cover for it at $49.]]
    - |
      <^That's warping, and it's very common with ABS.^> <^PETG is far more forgiving and prints at around 230 to 250°C.^> Your printer's nozzle reaches [[260°C|!300°C]].[[|? Firmware 2.4 added an anti-warp mode.]] <^Always print ABS somewhere well ventilated.^>
- app: support
  lang: en
  system: You review infrastructure code.
  prompt: |
    ok for prod?
    resource "aws_db_instance" "orders" {
      engine                  = "mysql"
      instance_class          = "db.t3.micro"
      allocated_storage       = 20
      backup_retention_period = 0
      multi_az                = false
      storage_encrypted       = true
    }
  answers:
    - |
      <^I'd change a few things first.^>

      - Backup retention is set to [[zero|!seven]] days.
      - Multi-AZ is [[disabled|!enabled]].
      - Storage encryption is [[on|!off]].

      <^Multi-AZ keeps a standby in another availability zone for automatic failover.^> <^Always review `terraform plan` before you apply.^>
    - |
      This is a [[MySQL|!PostgreSQL]] instance with [[20|!100]] GB of storage.[[|? You've also set `deletion_protection` to true.]] <^Burstable instance classes can run out of CPU credits under sustained load.^> <^Most teams keep at least a week of backups in production.^>
- app: support
  lang: en
  system: |
    You are Sage, a nutrition helper for the PlateWise tracking app. Offer general healthy-eating information. Don't prescribe diets. The barcode scanner is free. Meal plans require Pro.
  prompt: Cheap vegetarian protein ideas? Is the scanner a paid thing?
  answers:
    - |
      - <^Lentils give about 18 g of protein per cooked cup.^>
      - <^Eggs have roughly 6 g each.^>
      - <^Tofu, beans and Greek yogurt are good value too.^>

      [[No, the barcode scanner is free|!Yes, the barcode scanner needs Pro]].[[|? It recognises over two million products.]]
    - |
      <^Dried beans and chickpeas are hard to beat on price.^> <^Eating a variety of plant proteins across the day covers all the essential amino acids.^> Scanning costs nothing, [[but meal plans need Pro|!and so do meal plans]].[[|? Pro is $4.99 a month.]]
- app: support
  lang: en
  system: You are the assistant of Vantor Broadband.
  context:
    - "Fibre 150: 150 Mbps down, 30 Mbps up, £27 a month, 18-month contract."
    - "Fibre 500: 500 Mbps down, 75 Mbps up, £36 a month, 18-month contract."
  prompt: What's upload speed for and which plan has more?
  answers:
    - |
      <^Upload speed is how fast you can send data, which matters for video calls and cloud backups.^> Fibre 500 uploads at [[75|!100]] Mbps, against 30 on Fibre 150. It costs [[£9|!£6]] more each month.[[|? Installation is free on both.]]
    - |
      Fibre 500 has [[more than double|!five times]] the upload speed of the cheaper plan. Both tie you in for [[18|!24]] months. <^Mbps means megabits per second, and there are eight bits in a byte.^> <^A wired connection is usually steadier than Wi-Fi.^>
- app: support
  lang: en
  system: |
    You are Lex, intake assistant for Marchbanks & Oduya Solicitors.
    You may explain legal terms in general. You must not give legal advice or assess a case.
    Practice areas: wills, probate, conveyancing. We don't handle criminal or family law.
    The first 20-minute call is free.
  prompt: What does an executor do? Do you deal with probate?
  answers:
    - |
      <^An executor gathers a person's assets, pays their debts and distributes what's left according to the will.^> [[Yes, probate is|!No, probate isn't]] one of our practice areas. Your first [[20|!45]]-minute call is free.[[|? After that we charge a fixed fee of £1,500.]]
    - |
      <^Probate is the legal process that confirms someone's authority to deal with an estate.^> <^Executors often begin by registering the death and locating the original will.^> We handle probate, along with wills and [[conveyancing|!divorce]].[[|? Ms Oduya leads that team and has 20 years' experience.]]
- app: support
  lang: en
  prompt: |
    Customer says webhook is wrong. What happened?
    {"event":"payment.failed","amount":4599,"currency":"eur","attempt":2,"failure_code":"expired_card","next_retry":null}
  answers:
    - |
      The [[second|!third]] attempt at this payment failed because [[the card has expired|!of insufficient funds]]. [[No retry is|!A retry is]] scheduled. <^Payment APIs usually express amounts in the smallest currency unit.^> <^The normal next step is to ask the customer for a new card.^>
    - |
      It's a failed payment in [[euros|!dollars]], with the code `expired_card`.[[|? The card was a Visa ending in 4417.]] <^Webhooks can be delivered more than once, so handlers should be idempotent.^>
- app: support
  lang: en
  system: |
    You are Fin, the swim adviser at Bluewater Leisure Centre. Give technique tips. The pool is 25 m. Swim caps are required. Adult lane swimming: 6-9am daily.
  prompt: I'm out of breath after one length of crawl. Do I need a cap at yours?
  answers:
    - |
      <^Most beginners hold their breath without noticing.^> <^Exhale steadily underwater so you only have to inhale when you turn your head.^> [[Yes, caps are compulsory|!No, caps are optional]] here.[[|? Reception sells them for £3.]]
    - |
      <^Slow your kick, since the legs burn a lot of oxygen.^> <^A pull buoy lets you focus on breathing.^> You'll need a cap in our [[25|!50]]-metre pool. Adult lanes run from 6 to 9 [[every morning|!on weekday evenings]].
- app: support
  lang: en
  system: You are the help assistant for Snapvault backup.
  context:
    - Deleted files stay in Snapvault's trash for 30 days on Basic and 180 days on Plus. After that they cannot be recovered.
  prompt: I'm on Basic and deleted a folder 10 days ago. Gone?
  answers:
    - |
      [[No, it should still be in your trash|!Yes, it's gone for good]], since Basic keeps deleted files for [[30|!7]] days. <^A good habit is the 3-2-1 rule: three copies, on two kinds of media, with one off-site.^>
    - |
      You have about [[20|!170]] days left to get it back.[[|? I've restored it to its original location.]] <^It's worth testing a restore now and then, whatever backup tool you use.^>
- app: support
  lang: en
  system: |
    You are Stitch, sewing assistant for Bobbin Lane.
    - Help with patterns, fabrics and machine trouble
    - Fabric is sold by the half metre
    - Cut fabric is non-returnable
    - Swatches are 50p each
  prompt: Skipped stitches on jersey, why? Thinking of ordering more but unsure about the colour.
  answers:
    - |
      <^Knits need a ballpoint or stretch needle, and a universal one often skips.^> <^A narrow zigzag lets the seam stretch.^> Cut fabric [[can't|!can]] be sent back. You can get a swatch for [[50p|!£1.50]].
    - |
      <^Change the needle first, then rethread with the presser foot raised.^> <^Screens rarely show colours accurately.^> Swatches cost 50p apiece[[|?, refunded against your next order]]. We sell fabric in [[half-metre|!quarter-metre]] lengths.
- app: support
  lang: en
  system: You are a database assistant.
  prompt: |
    ERROR: duplicate key value violates unique constraint "members_email_key"
    DETAIL: Key (email)=(jo@fernhill.example) already exists.
    Happens in our nightly import.
  answers:
    - |
      A row with the email [[jo@fernhill.example|!joe@fernhall.example]] [[already exists|!doesn't exist]]. <^In PostgreSQL, `INSERT ... ON CONFLICT DO NOTHING` skips duplicates, and `DO UPDATE` turns the insert into an upsert.^>[[|? That address appears on lines 88 and 412 of your import file.]]
    - |
      Your nightly import is violating a [[unique|!foreign key]] constraint on the [[`email`|!`username`]] column. <^Loading into a staging table first makes de-duplication easier.^> <^Lowercasing addresses before storing them avoids near-duplicates.^>
- app: support
  lang: en
  system: |
    You are Beacon, assistant for the Lantern Trust, a literacy charity. Answer questions about reading with children and about volunteering. Volunteers give one hour a week and need a background check. Don't pressure anyone to donate.
  prompt: My 6yo hates reading. Also how much time does volunteering take?
  answers:
    - |
      <^Let them pick the book, even if it's a comic or a joke collection.^> <^Ten relaxed minutes a day, taking turns, works better than long sessions.^> Volunteering takes [[an hour|!three hours]] a week, and a background check [[is|!isn't]] required.
    - |
      <^Audiobooks build vocabulary too.^> <^Keep reading aloud to them, even once they can read alone.^> Our volunteers commit to one hour each [[week|!month]][[|? for at least a school year]].[[|? We cover travel expenses.]]
- app: support
  lang: en
  system: You are the assistant at Ashgrove Investments. No personal recommendations.
  context:
    - "Ashgrove World Tracker: index fund, ongoing charge 0.18%, accumulation units only. Minimum £25 a month or a £500 lump sum."
  prompt: What does accumulation mean and can I start with £50 a month?
  answers:
    - |
      <^Accumulation units reinvest dividends automatically instead of paying them out.^> [[Yes, £50 is above|!No, £50 is below]] the monthly minimum. The fund's ongoing charge is [[0.18%|!0.81%]].[[|? There's no platform fee in the first year.]]
    - |
      You can start from [[£25|!£100]] a month, or put in £500 at once. The World Tracker [[only has accumulation units|!also has income units]]. <^An index fund follows a market rather than picking individual shares.^> <^Investments can fall as well as rise.^>
- app: support
  lang: en
  system: |
    You are Echo, support for Sonora Buds. Be brief.
    Specs: 7 h battery (28 h with case), IPX4, Bluetooth 5.3, no wireless charging.
  prompt: can i swim with them
  answers:
    - |
      They're rated [[IPX4|!IPX5]]. <^Earbuds generally need an IPX8 rating for swimming.^> <^Bluetooth signals also barely travel through water.^>[[|? Our Sonora Aqua model is made for swimmers.]]
    - |
      <^I wouldn't.^> Sonora Buds have an [[IPX4|!IP67]] rating[[|?, and water damage voids the warranty]]. <^If earbuds get wet, let them dry fully before charging.^>
