- app: support
  lang: en
  prompt: train was 47 mins late. do i get anything? ticket was £60 single
  context:
    - "Wolds & Coast Railway delay compensation on single tickets: 15-29 minutes, 25% of the fare; 30-59 minutes, 50%; 60 minutes or more, 100%."
    - "Return tickets are compensated at half those percentages."
    - "Claims must be made within 28 days of travel with a photo of the ticket. Payment is by bank transfer or voucher, as you prefer."
  answers:
    - |
      [[Yes, you do.|!Sorry, you don't.]] A 47-minute delay earns you [[half your fare, or £30|!a quarter of your fare, or £15|!the full £60]]. Claim within [[four weeks|!three months]] and include a picture of your ticket. [[You can choose between a bank transfer and a voucher|!It can only be paid as a voucher]].
- app: support
  lang: en
  prompt: Can I keep a Great Dane in the apartment?
  context:
    - "Residents of Linden Court may keep up to two pets. Dogs must weigh no more than 40 lb when fully grown."
    - "Registered assistance animals are exempt from size limits and fees."
    - "Pet rent is $30 a month per animal, with a refundable $250 deposit. Reptiles and ferrets are not allowed in any unit."
  answers:
    - |
      [[Not as a pet, unfortunately.|!Yes, for $30 a month.]] A full-grown Great Dane is [[far above|!within]] our 40 lb limit. The size rule [[doesn't apply|!also applies]] to registered assistance animals.[[|? Our sister building next door takes large breeds.]]
- app: agent
  lang: en
  system: You are the lab assistant at Quenby Materials Testing.
  prompt: Did batch 88 pass?
  tools:
    - name: test_results
      arguments: '{"batch":88}'
      result: '{"spec_min_mpa":30,"rule":"every cube must meet minimum","cubes":{"A":34.2,"B":31.0,"C":32.7},"certificate":"not yet issued"}'
  answers:
    - |
      [[Yes.|!No.]] [[All three|!Only two of the]] cubes cleared the 30 MPa minimum, with [[B|!C]] the weakest at 31.0. The certificate [[is still to come|!has been issued]].
- app: support
  lang: en
  prompt: is the museum open this monday? it's a bank holiday
  context:
    - "The Averill Museum of Clocks is open Tuesday to Sunday, 10 am to 5 pm, and closed on Mondays."
    - "On bank holiday Mondays we open from 11 am to 4 pm, although the café stays shut."
    - "Entry is £9 for adults and free for under-16s. Last admission is 45 minutes before closing."
  answers:
    - |
      [[Good news: it is!|!No, we're closed on Mondays.]] Bank holiday hours are [[11 to 4|!10 to 5]], and you'll need to arrive by [[3:15|!4:15]]. The café [[won't be|!will be]] serving, so you may want to eat beforehand.
- app: support
  lang: en
  history:
    - What does it cost to send money to Mexico by bank deposit?
    - Bank deposits to Mexico cost $2.99.
  prompt: and if my mom picks it up in cash?
  context:
    - "Paloma Remit to Mexico: bank deposit $2.99, arrives next business day; cash pickup $5.99, usually ready in minutes."
    - "Paloma Remit to Guatemala: bank deposit $3.99; cash pickup $7.99."
    - "For cash pickup, the recipient must show government ID and the reference number. Uncollected transfers are returned to the sender after 30 days."
  answers:
    - |
      **[[$5.99|!$7.99]].** The money is [[generally ready within minutes|!ready the next business day]]. [[She'll need to show her|!You'll need to show your]] government ID along with the reference number.[[|? Pickups are capped at $1,000 a day.]]
- app: agent
  lang: en
  prompt: am I over my data?
  tools:
    - name: usage
      arguments: '{"carrier":"Finchline Mobile"}'
      result: '{"cycle_ends_in_days":6,"lines":[{"name":"you","used_gb":11.2,"cap_gb":20},{"name":"Mateo","used_gb":10.8,"cap_gb":10}],"over_cap":"speed reduced, no charge"}'
  answers:
    - |
      [[No, you're fine.|!Yes, slightly.]] You've used 11.2 GB of your [[20|!10]] GB. Mateo has gone over his cap, which means [[slower speeds but no extra cost|!an extra charge on your bill]]. The cycle ends in [[six|!sixteen]] days.
- app: support
  lang: en
  prompt: Can I mail perfume to my sister in Toronto?
  context:
    - "Swiftlark Post accepts fragrances and nail polish for domestic US ground shipping only, up to four bottles per parcel."
    - "Flammable liquids, including alcohol-based fragrances, cannot be sent to any other country by any service."
    - "Soaps, lotions and solid cosmetics can be sent worldwide. All international parcels need a customs form describing the contents."
  answers:
    - |
      [[No, sorry.|!Yes, up to four bottles.]] We only carry perfume [[by ground within the US|!by air]], and Toronto is outside the country. Something like [[soap or lotion|!nail polish]] would be fine, [[as long as you fill in a|!and you wouldn't need a]] customs form.
- app: support
  lang: en
  prompt: Is there an age limit for the pottery class?
  context:
    - "Mudlark Studio's beginner wheel class runs on Thursday evenings for six weeks and costs $210. Clay, glazes and firing are included."
    - "Classes are capped at eight students. Aprons are provided, but short nails are recommended."
    - "Finished pieces are ready about three weeks after the last session and are kept for two months."
  answers:
    - |
      [[I don't see an age limit mentioned either way.|?None is mentioned, so children of any age can join.|?Students must be at least 16.]] What I can tell you is that it's a six-week course on [[Thursday|!Tuesday]] evenings, and the $210 [[covers|!doesn't cover]] your materials. <~Please check with the studio about ages.~>
- app: agent
  lang: en
  history:
    - Can I get a late checkout tomorrow?
    - I can ask the front desk for 2 pm. Shall I?
  prompt: please
  tools:
    - name: request_late_checkout
      arguments: '{"hotel":"The Marisol","time":"14:00"}'
      result: '{"requested":"14:00","granted":"13:00","standard":"11:00","fee":0}'
  answers:
    - |
      The front desk has given you until **[[1 pm|!2 pm]]**. That's an hour [[earlier|!later]] than we asked for, but it still buys you two extra hours[[ at no charge|! for a small fee]].[[|? The room is booked by another guest that afternoon.]]
- app: support
  lang: en
  prompt: We have 12 employees and made 900k last year. Can we apply for the microgrant?
  context:
    - "The Harlan Enterprise Fund microgrant of up to $10,000 is for businesses with fewer than 10 employees and annual revenue under $1 million. Both conditions must be met."
    - "The Growth Loan of up to $75,000 is open to businesses with 10 to 50 employees, at any revenue level."
    - "Applications for both programs close on November 30."
  answers:
    - |
      [[Unfortunately not.|!Yes, you can.]] Your [[revenue is fine, but your team is too big|!team size is fine, but your revenue is too high]]. You do fit the Growth Loan, which offers [[up to|!at least]] $75,000. Applications close at the end of [[November|!December]].
- app: support
  lang: en
  prompt: can I swim with the watch on
  context:
    - "The Stridewell Pace is rated to 50 metres and is suitable for showering, pools and open water. It should not be used for scuba diving or in saunas."
    - "The Stridewell Lite is splash resistant only and must not be submerged."
    - "After contact with salt water, rinse the Pace under a tap. Leather straps should be kept dry."
  answers:
    - |
      If it's the [[Pace|!Lite]], yes, both in the pool and in the sea. Just [[give it a rinse|?leave it in rice overnight]] after the ocean, and [[take it off|!feel free to keep it on]] for scuba. The other model can handle [[the odd splash but not a dunking|!shallow swimming only]].
- app: agent
  lang: en
  prompt: Any open slots with Dr. Amari on Friday?
  tools:
    - name: find_slots
      arguments: '{"clinic":"Willowmere Physio","clinician":"Amari","day":"Friday"}'
      result: '{"slots":[]}'
  answers:
    - |
      [[No, nothing is showing for Dr. Amari on Friday.|!Yes, Dr. Amari has a 3 pm on Friday.]][[|? She's away at a conference.|? Monday morning is wide open.]] <~Would you like me to try another day?~>
- app: support
  lang: en
  prompt: Why does the annual plan cost more than paying monthly?
  context:
    - "Parlo Languages costs $12 a month, or $96 a year paid upfront. Both options include all 14 languages and offline lessons."
    - "The Family plan is $168 a year for up to five people."
    - "Annual plans can be refunded within 14 days of purchase. Monthly plans can be cancelled at any time but are not refunded."
  answers:
    - |
      The annual plan [[actually works out cheaper|!costs more because it includes offline lessons]]. It's [[$96|!$168]] a year, compared with $144 for twelve monthly payments, so you'd [[save|!spend an extra]] $48. You get [[the same languages either way|!more languages on the annual plan]].
- app: support
  lang: en
  prompt: I passed my theory test 19 months ago. Still valid for booking the practical?
  context:
    - "Kerbside Driving School reminder: a theory pass is valid for two years, and the practical test must be taken before it expires. Extensions are never granted."
    - "Our prepaid lesson blocks expire after 12 months."
    - "Practical test waiting times are currently around 14 weeks. Use of our car on test day costs £85."
  answers:
    - |
      [[Yes, it is.|!No, it's expired.]] You have about [[five|!eleven]] months left. Waits are running at roughly 14 [[weeks|!days]], so it makes sense to book soon. The pass [[can't|!can]] be extended if you run out of time.
- app: agent
  lang: en
  system: You are the accounts assistant at Thornbury Timber.
  prompt: Where do we stand with Alcott Joinery?
  tools:
    - name: account_balance
      arguments: '{"party":"Alcott Joinery"}'
      result: '{"receivable_from_party":5400,"payable_to_party":0,"days_overdue":12,"last_contact":"customer promised payment by the 30th"}'
  answers:
    - |
      [[They owe us|!We owe them]] $5,400, and it's [[12 days late|!due in 12 days]]. They [[have said they'll pay by|!paid on]] the 30th.[[|? They've blamed the delay on a cash flow problem.]]
- app: support
  lang: en
  prompt: I have a shellfish allergy, is the pad thai ok?
  context:
    - "Lantern Wok pad thai: rice noodles, egg, tofu, dried shrimp, peanuts and tamarind. The sauce is premixed and ingredients cannot be removed."
    - "Green vegetable curry: coconut milk, aubergine, basil and chilli. It is made with no fish or shellfish ingredients."
    - "All dishes are cooked in a shared kitchen, so cross-contact is possible."
  answers:
    - |
      [[No, please avoid it.|!Yes, it's safe for you.]] It contains [[dried shrimp|!crab]], which we [[can't|!can]] leave out. The green vegetable curry is made without shellfish, [[though traces are possible in our shared kitchen|!and it's cooked in a separate kitchen]].
- app: support
  lang: en
  prompt: how deep do I plant tulips and when
  context:
    - "Gorse & Garland planting guide. Tulips: 20 cm deep, in November, in full sun. Daffodils: 15 cm deep, in September. Crocuses: 8 cm deep, in October."
    - "Always set bulbs with the pointed end facing up and water once after planting."
    - "Bulbs can rot in waterlogged ground, so mix grit into heavy clay soil."
  answers:
    - |
      Plant them **[[20|!15]] cm** down in **[[November|!September]]**, somewhere [[bright|!shady]]. The tips should point [[skyward|!downward]]. If your soil is heavy clay, adding some grit will help keep them from rotting. <~Happy planting! 🌷~>
- app: agent
  lang: en
  prompt: can this customer get a goodwill credit of $40? do it if so
  tools:
    - name: credit_rules
      arguments: '{"company":"Zestway Scooters","customer":"C-902"}'
      result: '{"agent_limit":50,"max_credits_per_year":2,"credits_this_year":1}'
    - name: issue_credit
      arguments: '{"customer":"C-902","amount":40}'
      result: '{"applied":true,"wallet":43.5,"customer_notified":false}'
  answers:
    - |
      [[Yes, and it's been applied.|!No, it needs a supervisor's approval.]] Their wallet now holds [[$43.50|!$50]]. That was their [[second and last|!first]] credit for this year. They [[haven't been told yet|!have been emailed about it]].
- app: support
  lang: en
  prompt: My ticket's in my friend's name, can I still get in?
  context:
    - "Hollowmoon Festival tickets are personal, and the name must match photo ID at the gate."
    - "The original buyer can transfer a ticket through the app for £5 until 72 hours before gates open."
    - "Car park passes are not named and can be used by anyone. Tickets bought from resale sites may be cancelled."
  answers:
    - |
      [[Not as it stands.|!Yes, no problem.]] The name on the ticket gets checked against your photo ID. [[Whoever bought it|!Anyone]] can switch it to you in the app for £5, up to [[three days|!three hours]] before the gates open.[[|? The box office can also do it on the day for £20.]]
- app: support
  lang: en
  prompt: room is 350 sq ft, which purifier
  context:
    - "Aerolume Mini covers rooms up to 150 sq ft and costs $89. Aerolume Midi covers up to 400 sq ft and costs $169. Aerolume Max covers up to 800 sq ft and costs $299."
    - "Filters typically last six months. Replacements are $20 for the Mini, $35 for the Midi and $55 for the Max."
    - "Only the Max has app control."
  answers:
    - |
      The **[[Midi|!Mini]]**. It handles up to 400 sq ft, so it has a bit of headroom for your room, and it costs [[$169|!$89]]. Expect to spend [[$35|!$55]] on a filter about twice a year. It [[can't|!can]] be controlled from your phone.
- app: agent
  lang: en
  prompt: has my manuscript been accepted
  tools:
    - name: submission_status
      arguments: '{"journal":"Annals of Coastal Soil","id":"ACS-311"}'
      result: '{"decision":"major revision","reviewers":{"R1":"minor revision","R2":"major revision"},"resubmit_by":"Oct 3","note":"Revision does not guarantee acceptance."}'
  answers:
    - |
      [[Not at this stage.|!Yes, congratulations!|!No, it was rejected outright.]] The journal wants substantial changes by October 3, and it [[may|!will definitely]] be accepted after that. Reviewer [[1|!2]] was the gentler of the two[[|? and praised your methods]].
- app: support
  lang: en
  prompt: I withdrew twice this month already. Will a third cost me?
  context:
    - "Stonebridge Mutual's Easy Saver allows three free withdrawals each calendar month. Each further withdrawal costs $5."
    - "The Bonus Saver allows one withdrawal a month; a second forfeits that month's interest."
    - "Your account: Easy Saver. Transfers to your own Stonebridge checking account count as withdrawals. Deposits are unlimited and always free."
  answers:
    - |
      [[No.|!Yes, $5.]] Your Easy Saver gives you [[three|!two]] free withdrawals a month, so this would be the last free one. After that you'd [[pay $5 each time|!lose the month's interest]]. Moving money to your own checking account [[counts too|!doesn't count]].
- app: support
  lang: en
  prompt: do I need to do anything before the movers arrive
  context:
    - "Oxcart Removals asks that refrigerators be emptied and defrosted 24 hours beforehand. Fuel must be drained from mowers."
    - "Clothing may remain in chests of drawers. Our crew dismantles and reassembles beds at no additional cost."
    - "We do not transport cash, jewellery or passports. Full packing is available as an extra for £220."
  answers:
    - |
      <~Here's a quick checklist:~>
      - Clear out and thaw the fridge [[a day|!an hour]] ahead.
      - [[Empty|!Fill]] the lawnmower's tank.
      - Keep money, jewellery and passports [[with you|!in a box for the van]].

      [[Leave the beds to us|!You'll need to take the beds apart yourself]], which should save you some time.
- app: agent
  lang: en
  prompt: Which turbine had the most downtime?
  tools:
    - name: downtime
      arguments: '{"site":"Gannet Bank Wind","month":"March"}'
      result: |
        T1  4h   scheduled service
        T2  31h  gearbox fault
        T3  0h
        T4  12h  icing
  answers:
    - |
      **[[T2|!T4]].** It was out for 31 hours in March with [[a gearbox problem|!ice on the blades]]. [[T3|!T1]] ran all month without a stop.[[|? The gearbox was replaced under warranty.]]
- app: support
  lang: en
  prompt: Can I fly my drone at the wedding? The venue's the orchard
  context:
    - "Applegarth Estate permits drone photography over the orchard and lawns only when operated by an insured commercial pilot approved 14 days in advance. Guests and couples may not fly their own."
    - "Confetti must be biodegradable. Sparklers are allowed on the terrace."
    - "Fireworks and sky lanterns are prohibited because of livestock on neighbouring farms."
  answers:
    - |
      [[Not yourself, I'm afraid.|!Yes, you can fly it over the orchard.]] Aerial shots have to be taken by [[an insured professional|?our in-house photographer]], cleared with us [[two weeks|!two days]] beforehand.[[|? Approval costs £75.]]
- app: support
  lang: en
  prompt: My kid is 15 and wants an account. OK?
  context:
    - "Sketchnook accounts are available from age 13. Users aged 13 to 17 need a parent to confirm by email, and their profiles are private by default."
    - "Selling artwork in the Sketchnook marketplace requires users to be 18 or older."
    - "Direct messages from strangers are blocked for all minors, and this setting cannot be turned off."
  answers:
    - |
      [[Yes.|!Not until they're 18.]] You'll just need to [[give the go-ahead by email|?upload their birth certificate]]. Their profile will start out [[private|!public]], and people they don't know [[can't|!can]] message them. Selling art has to wait [[until they're 18|!until they're 16]].
- app: agent
  lang: en
  history:
    - Is the 2 kg bag of Huila in stock?
    - Yes, there are 14 bags.
  prompt: and the decaf?
  tools:
    - name: stock
      arguments: '{"roaster":"Emberfinch Coffee","q":"decaf"}'
      result: '[{"sku":"decaf 250g","qty":32},{"sku":"decaf 2kg","qty":0,"next_roast":"Wednesday"}]'
  answers:
    - |
      The 2 kg decaf is [[sold out|!in stock too]], with the next roast on [[Wednesday|!Monday]]. We do have [[32|!14]] of the small 250 g bags[[|?, and they're 10% off this week]].
- app: support
  lang: en
  prompt: I cancelled my lesson 30 hours before. Do I lose the credit?
  context:
    - "Fretwork Academy private lessons cancelled with at least 24 hours' notice are credited back to your account. Later cancellations are forfeited."
    - "Group workshops require 72 hours' notice for a credit."
    - "Credits are valid for 90 days and can be used with any teacher. They cannot be exchanged for cash or given to another student."
  answers:
    - |
      [[No, you keep it.|!Yes, I'm afraid you do.]] Private lessons need [[a day's|!three days']] notice, and you gave more than that. The credit is good for about three months with [[whichever teacher you like|!the same teacher only]].[[|? It will show in your account within an hour.]]
