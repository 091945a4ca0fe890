- app: support
  lang: en
  prompt: Stone chipped my windscreen, will claiming hurt my no claims
  context:
    - "[1] Pemberly Motor Comprehensive: glass claims do not affect the no-claims discount. Chip repair has a £15 excess; replacement has a £110 excess."
    - "[2] Third Party policies have no glass cover."
    - "[3] Using a non-approved repairer limits our payment to £75."
  answers:
    - |
      On a Comprehensive policy, your discount [[stays intact|!drops by a year]] [1]. You'd pay [[£15|!£110]] if the chip can be repaired [1]. Stick with an approved firm, as otherwise we pay [[no more than £75|!nothing]] [3]. Glass isn't insured at all on Third [[Party [2].|!Party [3].]]
- app: support
  lang: en
  prompt: can i work from Spain for 6 weeks this summer
  context:
    - "Lumenfold staff may work abroad for up to 20 working days per calendar year with manager approval. Longer stays need sign-off from Legal and are rarely granted."
    - "At least four hours must overlap with the home team's day."
  answers:
    - |
      Six weeks is about 30 working days, which is [[ten more than|!within]] the yearly allowance. You'd need [[Legal|!only your manager]] to approve it, and such requests are [[seldom|!usually|!never]] accepted. A four-week stay would fit, with your manager's OK and [[four|!six]] hours of overlap with your team.
- app: support
  lang: en
  prompt: what oil for the TX90 tractor in winter, gets to -20C here
  context:
    - "Haldane TX90 engine oil: 15W-40 above -10°C; 5W-40 synthetic at -10°C and below. Capacity 9.5 L with filter."
    - "TX60 capacity is 7 L. Change oil every 400 hours on both models."
  answers:
    - "[[5W-40 synthetic|!15W-40]]."
    - |
      At those temperatures go with synthetic 5W-40. You'll need [[nine and a half|!seven]] litres including the filter. It's due for changing every [[400|!250]] hours.[[|? A block heater is fitted as standard.]]
- app: support
  lang: en
  prompt: someone used my card!! I didn't make these payments
  context:
    - "Finchly: freeze your card in the app under Cards > Freeze, then tap each transaction and choose Report. Freezing does not stop direct debits."
    - "Most fraud cases are decided within 5 working days. Replacement cards are free."
  answers:
    - |
      <~I'm sorry, that's alarming.~> <~Let's secure things right away:~>

      1. Lock the card from **Cards > Freeze**.
      2. Open each payment you don't recognise and tap **Report**.[[|? Then text STOP to 60555 to confirm.]]

      We [[usually|!always]] reach a decision in five working days, and a new card [[won't cost you anything|!costs £5]]. Your direct debits will [[keep going out|!be paused]] while it's frozen.
- app: support
  lang: en
  prompt: IELTS 6.5 overall with 5.5 writing, enough for the MSc?
  context:
    - "University of Carrowmore postgraduate entry: IELTS 6.5 overall with no band below 6.0."
    - "Undergraduate entry: 6.0 overall with no band below 5.5."
    - "Applicants half a band short can take the six-week pre-sessional course instead of retesting."
  answers:
    - |
      [[Not quite|!Yes, that's enough]]. Your overall score [[meets|!misses]] the requirement, but every section has to be at least [[6.0|!5.5]]. As you're only half a band off, you [[could do the six-week pre-sessional rather than resit|!have no option but to resit]].
- app: support
  lang: en
  prompt: are webhooks delivered in order
  context:
    - "Paylark webhooks are delivered at least once and may arrive out of order. Deduplicate on `event_id`."
    - "Endpoints must return 2xx within 10 seconds. Failed deliveries are retried for 72 hours."
  answers:
    - |
      [[No, ordering isn't guaranteed|!Yes, they always arrive in sequence]]. [[The same event can also show up twice|!Each event is sent exactly once]], so keep track of `event_id`. If your endpoint doesn't acknowledge within ten seconds, Paylark keeps trying for [[three days|!a week]].[[|? Each retry doubles the previous delay.]]
- app: support
  lang: en
  prompt: is the rooftop pool heated
  context:
    - "Alcove Residences rooftop pool is open May to September, 7 am to 9 pm. Each resident may bring two guests."
    - "The basement sauna is open year-round."
  answers:
    - |
      <~The residents' guide doesn't say whether it's heated.~>[[|? It's kept at 28°C.]] I can tell you it's open [[from May through September|!all year]], and [[a couple of|!up to four]] friends can join you. <~The building manager should know more.~>
- app: support
  lang: en
  prompt: ordered engraved ring, wrong size, can I return
  context:
    - "Aurelle Jewellers accepts returns within 30 days, except for personalised items and earrings."
    - "All rings, including engraved ones, get one free resize within 90 days, up to two sizes either way."
  answers:
    - |
      Because it's engraved, it [[can't be sent back for a refund|!can be refunded within 30 days]]. We can [[resize it once at no cost|!resize it for a small fee]], by as much as [[two|!four]] sizes up or down. Just do so within [[90|!30]] days. <~Shall I get that started? 💍~>
- app: support
  lang: en
  prompt: how tall can my fence be without a permit
  context:
    - "City of Brindlewood: no permit is required for fences up to 4 ft in front yards or 6 ft in side and rear yards."
    - "Pool fences always require a permit. Barbed wire is prohibited in residential zones."
  answers:
    - |
      - **Out front:** [[4|!6]] feet
      - **Sides and back:** [[6|!8]] feet

      A fence around a swimming pool [[needs a permit at any height|!is exempt]].[[|? You must also get your neighbor's written consent.]]
- app: support
  lang: en
  prompt: drove 140 miles to a client in my own car, plus $12 parking and a $40 ticket. what can I expense
  context:
    - "Ostler Consulting reimburses personal car use at $0.60 per mile, plus parking and tolls. Fines are never reimbursed."
    - "Submit claims within 45 days. Receipts are needed for items over $25."
  answers:
    - |
      You can claim **[[$96|!$136]]**: [[$84|!$74]] for the mileage and $12 for parking. The ticket is [[yours to pay|!reimbursable too]]. You [[won't need|!will need]] a receipt for the parking.
- app: support
  lang: en
  prompt: can I watch on 3 TVs at once with Standard
  context:
    - "Reelhouse Basic: 1 stream, 720p. Standard: 2 simultaneous streams, 1080p. Ultra: 4 streams, 4K."
    - "Downloaded titles played offline do not count as streams."
  answers:
    - "[[No|!Yes]]."
    - |
      Standard tops out at [[two|!three]] screens at a time. **Ultra** would do it, with room for [[one|!three]] more besides. Anything watched offline from downloads [[doesn't use up a slot|!uses a slot too]].
- app: support
  lang: en
  prompt: how soon can I swim after laser eye surgery? and drive?
  context:
    - "Clearwater Vision LASIK aftercare: no swimming for 2 weeks, no eye makeup for 1 week, no contact sports for 4 weeks."
    - "Most patients can drive after 48 hours, but only once cleared at the follow-up visit."
  answers:
    - |
      Stay out of the pool for **[[14 days|!7 days]]**. [[Most people are|!Everyone is]] able to drive after two days, [[provided they get the all-clear at their check-up|!even before their check-up]]. Sports like rugby or boxing need to wait about [[a month|!a week]].
- app: support
  lang: en
  prompt: if I donate 100 does my employer match? I'm part time
  context:
    - "[1] Gannet Aerospace matches donations to registered charities one for one, up to $2,000 a year for full-time staff and $1,000 for part-time staff."
    - "[2] Political groups are ineligible. The minimum matched gift is $25."
  answers:
    - |
      [[Yes, part-timers qualify|!No, matching is for full-timers only]] [1]. A registered charity would end up with [[$200|!$300]] in total. Your yearly cap is [[$1,000|!$2,000]] [1], and gifts to political campaigns don't [[count [2].|!count [1].]]
- app: support
  lang: en
  prompt: what's the cutoff for same day flowers on Saturday
  context:
    - "Posy & Thorn same-day cutoff: 2 pm on weekdays, 11 am on Saturdays. No Sunday deliveries."
    - "Same-day delivery costs $14 within 10 miles."
  answers:
    - "[[11 am|!2 pm]]."
    - |
      Order by **11 in the morning**. If you miss that, the next delivery day is [[Monday|!Sunday]].[[|? Every bouquet comes with a free card.]] <~🌷 Anything else I can help with?~>
- app: support
  lang: en
  prompt: my 3d prints in PETG keep stringing, what temps do you recommend
  context:
    - "Filamint PLA: nozzle 200-215°C, bed 60°C."
    - "Filamint PETG: nozzle 230-245°C, bed 80°C. For stringing, lower the nozzle in 5°C steps and dry the spool at 65°C for 6 hours."
  answers:
    - |
      Run the nozzle at **[[230–245|!200–215]]°C** with the bed at 80°C. To cut down the strings, go [[cooler|!hotter]] five degrees at a time. It's also worth giving the filament six hours at [[65|!80]]°C to get the moisture out.[[|? Set retraction to 6 mm as well.]]
- app: support
  lang: en
  prompt: Moving house, new place isn't in your coverage. 7 months left on contract. fee?
  context:
    - "Fibrelane's early exit fee is £12 for each remaining month."
    - "The fee is waived if you move somewhere we cannot serve and provide proof of address."
    - "Routers must be returned within 21 days or a £45 charge applies."
  answers:
    - |
      [[You won't pay to leave, as long as you show us proof of the new address|!You'll have to pay £84 to leave, even with proof of the new address]]. Normally it would be [[£84|!£72]]. Do send the router back within [[three weeks|!three months]] to avoid a £45 charge. <~Best of luck with the move!~>
- app: support
  lang: en
  prompt: can I pay my fine in installments
  context: []
  answers:
    - |
      <~My search didn't turn up anything on payment plans for fines.~>[[|? Fines over $100 can be split into three payments.|? So the full amount has to be paid at once.]] <~I'd suggest contacting the clerk's office directly.~>
- app: support
  lang: en
  prompt: what's the buyer's premium on a 4000 hammer price
  context:
    - "Harbottle Auctions adds a buyer's premium of 22% to the hammer price. Online bidders pay a further 3% of hammer."
    - "Sellers pay 12% commission. Lots must be collected within 7 days."
  answers:
    - |
      The premium is **[[£880|!£480]]**, making £4,880 altogether. Bidding over the internet [[adds another|!saves you]] £120. You then have [[a week|!a fortnight]] to pick up your lot.
- app: support
  lang: en
  prompt: my daughter's 115cm, which rides can she do
  context:
    - "Wildwick Park minimum heights: Otter Splash 100 cm; Timber Run 110 cm; Sky Talon 130 cm."
    - "Riders under 120 cm must be accompanied by an adult."
  answers:
    - |
      She's tall enough for **Otter Splash** and **[[Timber Run|!Sky Talon]]**. [[A grown-up will need to ride with her|!She can ride both on her own]]. She's still [[15|!5]] cm short for the biggest height requirement. <~Have a brilliant day! 🎢~>
- app: support
  lang: en
  prompt: is the ski pass refundable if lifts shut for wind
  context:
    - "Mont Averin gives a credit voucher for the day if all lifts are closed for over 4 hours. Partial closures are not compensated. No cash refunds are given."
    - "Vouchers are valid until the end of the following season."
  answers:
    - |
      You'd get [[a voucher rather than money back|!your money back]], and only when [[every lift|!any lift]] is down for more than four hours. You can use it right through [[to the end of next season|!to the end of this month only]].
- app: support
  lang: en
  prompt: who can delete a project
  context:
    - "Roles in Kanbrook. Viewer: read only. Editor: create and edit tasks. Admin: manage members and archive projects. Owner: everything, and the only role that can delete projects or change billing."
    - "A workspace has exactly one Owner."
  answers:
    - "[[The Owner|!Any Admin]]."
    - |
      That's reserved for the workspace **Owner**, and there's [[just one of those|!no limit on how many you have]]. [[Admins|!Editors]] can archive a project instead.[[|? Deleted projects can be restored for 30 days.]]
- app: support
  lang: en
  prompt: off peak hours for charging my car?
  context:
    - "Voltmere Drive tariff: 8p/kWh from 00:30 to 05:30, 29p at other times. Requires a smart meter."
    - "Voltmere Standard: 25p/kWh all day."
  answers:
    - |
      On the Drive tariff, the cheap window is the [[five|!seven]] hours starting at half past midnight. A 50 kWh charge then costs **[[£4|!£8]]**, against £14.50 during the day. Bear in mind that daytime power is [[dearer|!cheaper]] than on Standard, and you [[must have|!don't need]] a smart meter.
- app: support
  lang: en
  prompt: Can I submit a story that's already on my blog?
  context:
    - "The Marram Review considers only unpublished work. Anything posted publicly online counts as published."
    - "Simultaneous submissions are fine. Fiction limit: 5,000 words. We pay $150 per story."
  answers:
    - |
      [[No, a public blog post counts as prior publication|!Yes, personal blogs don't count as publication]]. You're welcome to send something new of [[no more than|!at least]] 5,000 words, [[even if other magazines are considering it|!as long as no other magazine is considering it]]. Accepted stories earn $150.[[|? Expect a reply within eight weeks.]]
- app: support
  lang: en
  prompt: when do I get my security deposit back
  context:
    - "[1] Cobalt Row Apartments returns deposits within 21 days after keys are handed in, with an itemized list of deductions."
    - "[2] Normal wear, such as faded paint, is not charged. Pet damage and unpaid rent are."
  answers:
    - |
      Expect it no later than three weeks after you [[return your keys|!give notice]] [1]. Anything withheld will be listed line by line [1]. You [[won't|!will]] be billed for paint that has faded, but [[a carpet chewed by your dog|!ordinary wear]] would be deducted [2].
- app: support
  lang: en
  prompt: how long is the forklift cert good for
  context:
    - "At Tamberline Steel, forklift certification lasts 36 months and crane certification 24 months."
    - "Any operator involved in a collision must retrain before driving again."
  answers:
    - |
      It's valid for **[[three|!two]] years**. If you have a crash, though, you [[can't drive again until you've retrained|!can keep driving while you retrain]].[[|? Renewal is a half-day course.]]
