- app: support
  lang: en
  prompt: I'm a contractor. Do I get the wellness stipend and can it go on a Peloton?
  context:
    - "Ambergate Software's $600 annual wellness stipend is for permanent employees. Contractors and interns are not eligible. It covers gym fees, classes and home exercise equipment."
    - "The employee assistance line is open to everyone working at Ambergate, including contractors."
  answers:
    - |
      Exercise bikes [[are an allowed expense|!aren't an allowed expense]], but the stipend [[isn't open to contractors|!is halved for contractors]]. It's limited to [[permanent staff|!permanent staff and interns]]. You [[do have|!don't have]] access to the assistance line, though.
- app: support
  lang: en
  prompt: Summarise the cancellation terms for the cottage
  context:
    - "Gorse Hill Cottages: a 25% deposit is taken at booking and is non-refundable. The balance is due six weeks before arrival."
    - "Cancel more than 14 days ahead and the balance is returned. Within 14 days, it is returned only if we re-let the dates."
    - "One free date change is permitted."
  answers:
    - |
      <~## Cancellation terms~>

      - **Deposit:** You lose this [[quarter|!half]] of the price whenever you cancel.
      - **Over two weeks' notice:** [[The rest|!Everything, deposit included,]] is paid back.
      - **Shorter notice:** The rest comes back only if [[someone else books your dates|?you have a medical emergency]].
      - **Alternative:** You can move your stay [[once|!twice]] without charge.
- app: support
  lang: en
  prompt: error E-14 on dishwasher, water sitting in the bottom
  context:
    - "Norvik dishwashers. E-14: drain blocked. Unplug, remove the lower rack, twist the filter anticlockwise and rinse it. Check the drain hose for kinks."
    - "E-15: leak detected in base. Turn off the water and book a technician."
  answers:
    - |
      That code points to [[a drainage blockage|!a leak in the base]]. <~Here's what to do:~>

      1. Disconnect the power.
      2. Take out the [[bottom|!top]] basket.
      3. Turn the filter [[counterclockwise|!clockwise]] and wash it.
      4. Make sure the hose isn't bent.[[|? Finish with an empty hot cycle and a cup of vinegar.]]

      <~Let me know how it goes!~>
- app: support
  lang: en
  prompt: balance dipped to $1,200 for one day, but I have $900 direct deposit monthly. will I get the fee
  context:
    - "Cedarline Everyday Checking has a $12 monthly fee, waived with either a $1,500 minimum daily balance or $500 in monthly direct deposits."
    - "Premier Checking's $25 fee is waived only with a $10,000 balance."
  answers:
    - |
      On Everyday Checking, [[you won't be charged|!you'll be charged $12]]. You need to meet [[just one|!both]] of the two conditions, and your deposits are [[$400 above|!$300 below]] the required amount. Premier is different: there, [[only the balance counts|!direct deposits also waive the fee]].
- app: support
  lang: en
  prompt: is the 5k fun run wheelchair accessible and are dogs ok
  context:
    - "The Lantern 5K follows flat, paved paths and is open to wheelchairs and strollers. Dogs on short leads are welcome."
    - "The Lantern 10K includes steps and woodland trail. No dogs."
  answers:
    - |
      [[Yes to both!|!Wheelchairs yes, dogs no.]] The route is [[level and paved|!mostly woodland trail]]. Just keep your dog [[close on a lead|?at the back of the pack]].[[|? There are water bowls at every kilometre.]] 🐕
- app: support
  lang: en
  prompt: how long does a trademark filing take with you and whats the price for 3 classes
  context:
    - "[1] Markwell IP charges £350 for the first class and £90 for each additional class, official fees included."
    - "[2] Unopposed applications typically register in about four months. Registration is not guaranteed and fees are not refunded on refusal."
  answers:
    - |
      Three classes come to **[[£530|!£620]]**, [[with no official fees on top|!plus official fees]] [1]. If nobody objects, it [[usually takes around|!takes exactly]] four months [2]. Should the mark be rejected, you [[wouldn't|!would]] get your money back [2].
- app: support
  lang: en
  prompt: does the free tier sleep
  context:
    - "Dockyard Free apps spin down after 15 minutes without traffic; the next request may take up to 40 seconds."
    - "Hobby apps ($6/month) are always on. Free databases are deleted after 90 days."
  answers:
    - "[[Yes|!No]]."
    - |
      It does, after [[a quarter of an hour|!an hour]] of inactivity. Waking up can take [[as long as 40 seconds|!several minutes]]. For $6 a month, Hobby [[never sleeps|!sleeps only overnight]].
- app: support
  lang: en
  prompt: can i bring my own food to the stadium
  context:
    - "Ravens Park allows snacks in a clear bag and one sealed water bottle up to 500 ml per person. Glass, cans and alcohol are prohibited."
    - "Bags larger than A4 must be left at the bag drop (£5)."
  answers:
    - |
      Snacks are fine in a [[see-through bag|!bag of any kind]]. You can also take in [[half a litre|!a litre]] of unopened water. A can of Coke [[would not be allowed|!is fine too]]. Anything bigger than A4 goes to the bag drop [[for a fiver|!for free]].
- app: support
  lang: en
  prompt: my cat is 11, can I start a new policy
  context:
    - "Whiskerwell Lifetime accepts new cats up to age 9. Accident Only has no upper age limit."
    - "Neither plan covers pre-existing conditions. A 20% co-payment applies to pets aged 10 and over."
  answers:
    - |
      You can take out **[[Accident Only|!Lifetime]]**, but your cat is too old to join the other plan. At that age you'd contribute [[a fifth|!a tenth]] of each claim. Health problems your cat already has [[are left out|!are included]].[[|? Premiums start at £6 a month.]]
- app: support
  lang: en
  prompt: who founded the company
  context:
    - "Tolliver & Finch was founded in 1962 by cabinetmaker Edda Tolliver. Her nephew Rowan Finch joined in 1981 and introduced the upholstery line."
    - "The current managing director is Maeve Orsini."
  answers:
    - "[[Edda Tolliver|!Rowan Finch|!Maeve Orsini]]."
    - |
      Edda Tolliver, a furniture maker, started it in the early [[1960s|!1980s]]. Her [[nephew|!son]] came aboard nearly two decades later.
- app: support
  lang: en
  prompt: I need 3 days off for my uncle's funeral
  context:
    - "Pinecrest Health bereavement leave: five paid days for a spouse, child, parent or sibling; two paid days for grandparents, aunts, uncles and cousins."
    - "Extra days may be taken as PTO or unpaid. No documentation is required."
  answers:
    - |
      <~I'm very sorry about your uncle.~> [[Two of those days|!All three days]] would be paid bereavement leave. For any more time, you can use PTO or go without pay. [[You don't have to provide any paperwork|!You'll need to provide an obituary]].[[|? Travel days are paid separately.]]
- app: support
  lang: en
  prompt: can I unlock my phone? bought it 2 months ago on installments
  context:
    - "Skylark Mobile unlocks postpaid phones once they are fully paid off and have been active 40 days."
    - "Prepaid phones are unlocked after 12 months. Deployed military customers may unlock at any time."
  answers:
    - |
      On a postpaid line, you've [[already cleared|!not yet reached]] the 40-day mark, but you'd [[need to settle the remaining installments first|!be able to unlock it while still paying]]. There's an exception for [[service members on deployment|?customers traveling abroad]].
- app: support
  lang: en
  prompt: how much concrete for a 4m x 3m slab 10cm deep, and can you deliver that
  context:
    - "Quarrymix delivers from 1 cubic metre upward at £130 per cubic metre. Loads under 3 cubic metres carry a £60 small-load charge."
    - "30 minutes of unloading time is included."
  answers:
    - |
      You need **[[1.2|!12]] m³**, which is [[above|!below]] our minimum. The concrete is £156, and with the small-load charge the total is **[[£216|!£190]]**. That gives you [[half an hour|!an hour]] to unload.
- app: support
  lang: en
  prompt: is there a linux version
  context:
    - "Chordsmith runs on Windows 11 and macOS 13 or later. A browser edition with limited plug-in support works in any modern browser."
    - "One licence activates two computers."
  answers:
    - |
      The desktop platforms listed are Windows and Mac. <~I don't see any mention of a Linux build.~>[[|? A Linux beta is due later this year.|? It runs well under Wine.]] You could try the web edition, though [[plug-in support is restricted|!it supports every plug-in]] there. A licence is good for [[two machines|!five machines]].
- app: support
  lang: en
  prompt: when does the school bus app show the bus, it's blank
  context:
    - "[1] RideSight shows a bus only from 20 minutes before your child's stop time until drop-off."
    - "[2] Substitute buses are not fitted with trackers and will not appear."
    - "[3] For delays over 15 minutes, the district sends a text."
  answers:
    - |
      The map stays empty until [[20|!15]] minutes ahead of your stop [1]. It [[could also be|!is definitely]] that a replacement bus is running, as those can't be [[tracked [2].|!tracked [3].]] You'll get [[a text|!a phone call]] if it's more than a quarter of an hour late [3].
- app: support
  lang: en
  prompt: can I sublet my allotment plot to a friend while I'm away
  context:
    - "Meadowgate Allotments: plots may not be sublet or transferred. Tenants may register one co-worker, who can tend the plot in their absence."
    - "Plots left uncultivated for three months may be reclaimed."
  answers:
    - |
      Subletting [[is against the rules|!is fine for short periods]], but you can name your friend as your co-worker so they can look after it. You're allowed [[one such helper|!several such helpers]]. It's worth doing, since a plot neglected for three months [[could|!will automatically]] be taken back.
- app: support
  lang: en
  prompt: What's the interest on the store card
  context: []
  answers:
    - |
      <~I'm not able to find the store card's rate right now.~>[[|? It's 24.9% APR variable.|? Purchases are interest-free for the first six months.]] <~Is there anything else I can look up for you?~>
- app: support
  lang: en
  prompt: my glasses prescription is from 3 years ago, can I order
  context:
    - "Lumière Optics needs a glasses prescription issued within the past 24 months (12 months for contact lenses)."
    - "Eye tests cost $59, or are free with a purchase over $200."
  answers:
    - |
      [[You'll need a new one first|!Yes, you can use it]], as we accept glasses prescriptions up to [[two|!five]] years old. A test is $59. If your order comes to more than $200, the test is [[on us|!half price]]. <~Would you like to book one?~>
- app: support
  lang: en
  prompt: does pagination start at 0 or 1, and max page size?
  context:
    - "Cartograph REST API: `page` starts at 1. `per_page` defaults to 25, maximum 200; larger values are silently clamped."
    - "The GraphQL API uses cursors and returns at most 100 nodes."
  answers:
    - |
      In the REST API, the first page is `[[1|!0]]`. You can request up to **[[200|!100]]** items at a time. Ask for more and you'll [[just get the maximum, with no error|!get a 400 error]]. Leave it unset and you get 25.[[|? The total is in the `X-Total-Count` header.]]
- app: support
  lang: en
  prompt: do movers pack my stuff? and will they take my propane tank
  context:
    - "Burlap Brothers Basic: loading, transport, unloading. Full Service adds packing and furniture reassembly."
    - "We cannot carry flammable or pressurized items, or plants across state lines."
  answers:
    - |
      Packing comes with **[[Full Service|!Basic]]**, where the crew also puts your furniture back together. The propane tank [[can't go on the truck|!can go on the truck]] [[on either package|?unless it's been emptied and tagged]].
- app: support
  lang: en
  prompt: how often do I need to descale, we have really hard water
  context:
    - "Cremona Uno espresso machine: descale every 3 months with soft water or every month with hard water. Use citric-acid descaler; vinegar damages the seals."
    - "Scale damage is not covered by warranty."
  answers:
    - "[[Monthly|!Every three months]]."
    - |
      About [[12|!4]] times a year in your case. Stick to a citric acid product, [[because vinegar is bad for the seals|!or use white vinegar]]. If limescale breaks the machine, [[you'd be paying for the repair|!the warranty pays for the repair]]. ☕
- app: support
  lang: en
  prompt: I moved within the county last week, election's in 10 days. can I still vote
  context:
    - "Tamsin County: new registrations close 21 days before an election."
    - "Registered voters who moved within the county may update their address at their new polling place on election day with proof of residence, and cast a regular ballot."
  answers:
    - |
      [[Yes, if you're already registered|!No, the deadline has passed even for registered voters]]. Go to the polling place for your [[new|!old]] address and bring something showing where you live. You'll get [[a normal|!a provisional]] ballot. If you've never registered, [[it's too late for this one|!you still have 11 days]].
- app: support
  lang: en
  prompt: What do I need to open a franchise
  context:
    - "Crumb & Kettle franchisees need $120,000 in liquid capital and a net worth of $400,000. The initial fee is $35,000. Royalty is 6% of gross sales."
    - "Restaurant experience is preferred but not required. Training lasts five weeks."
  answers:
    - |
      <~Thanks for your interest!~> Financially, you need [[$120,000|!$400,000]] in readily available funds. You'd pay $35,000 up front, then 6% of [[revenue|!profit]]. A hospitality background [[helps but is optional|!is mandatory]], and you'll get five weeks of training.[[|? Most owners break even within 18 months.]]
- app: support
  lang: en
  prompt: can i take photos in the archive reading room with my iphone
  context:
    - "Wexmouth Record Office: readers may photograph documents for private research with a £6 day permit. Flash and scanners are not allowed."
    - "Publishing an image requires separate written permission. Pencils only."
  answers:
    - |
      You can, [[once you've bought a £6 permit for the day|!free of charge]]. Turn the flash off. If you want to put a picture in a book, [[you'll have to ask for permission separately|!the same permit covers that]]. For notes, bring a [[pencil|!pen]].
- app: support
  lang: en
  prompt: tyre pressure fully loaded?
  context:
    - "Ostara Estate tyre pressures. Normal load: front 33 psi, rear 32 psi. Full load: front 36 psi, rear 42 psi. Check when cold."
    - "Space-saver spare: 60 psi, maximum 50 mph."
  answers:
    - |
      Set the fronts to **[[36|!33]] psi** and the rears to **[[42|!32]] psi**. Measure them [[before you set off, while the tyres are cold|!right after a drive, while the tyres are warm]].
