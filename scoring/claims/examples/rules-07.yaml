- app: support
  lang: en
  prompt: The charge was on January 10 and today is February 20. Can I still dispute it?
  context:
    - "Marigold Card holders can dispute a purchase within 60 days of the transaction date through the app."
    - "ATM errors must be reported within 30 days."
    - "A temporary credit is usually applied within five business days while we investigate. It may be reversed if the merchant shows the charge was valid."
  answers:
    - |
      [[Yes, you can.|!No, the deadline has passed.]] It's been 41 days, and you have [[60|!30]] for a purchase. You'll [[typically|?always]] see a temporary credit within five business days, [[though it can be taken back|!and it's yours to keep]] if the charge turns out to be valid.
- app: support
  lang: en
  prompt: Can I bring my guitar on the coach?
  context:
    - "Longmile Coaches tickets include one suitcase in the hold and one small bag on board."
    - "Musical instruments travel in the hold in a hard case for £8. They can come on board only if a separate seat is purchased."
    - "Folding bicycles are carried free. Full-size bicycles and e-scooters are not accepted on any service."
  answers:
    - |
      [[Yes.|!Sorry, no.]] It can ride underneath for [[£8|!free]], provided it's in a [[hard case|!soft gig bag]]. If you'd rather keep it with you, you'll need to [[buy it a seat|!put it in the overhead rack]].
- app: agent
  lang: en
  system: You are the assistant at Whitlock Tax Partners.
  prompt: Has my return been filed?
  tools:
    - name: return_status
      arguments: '{"year":2025}'
      result: '{"prepared":true,"client_signature":"outstanding","filed":false,"expected_refund":1140,"deadline":"April 15"}'
  answers:
    - |
      [[Not yet.|!Yes, it has.]] It's prepared and just needs [[your signature|?your W-2]]. It shows [[an expected refund of|!a balance due of]] $1,140, and the deadline is April 15.[[|? We've requested an extension just in case.]]
- app: support
  lang: en
  prompt: I only use the car 4000 miles a year. when's the oil change due
  context:
    - "Torvald petrol engines need an oil change every 10,000 miles or 12 months, whichever comes first."
    - "Torvald diesel engines need one every 15,000 miles or 24 months, whichever comes first."
    - "Your vehicle: Torvald Fjell 1.4 petrol. Skipping scheduled services may affect the warranty. An oil service costs $89 at any dealer."
  answers:
    - |
      [[Once a year.|!Every two years.|!Only when you reach 10,000 miles.]] With your mileage, you'll hit the [[time limit well before the distance limit|!distance limit first]]. A dealer will do it for $89, and missing it [[could affect|?automatically voids]] your warranty.
- app: support
  lang: en
  history:
    - What's the price of a wash for my hatchback?
    - A full wash for a hatchback is $18.
  prompt: and my wife's minivan, with wax?
  context:
    - "Gleamworks full wash prices: hatchbacks and sedans $18; SUVs and pickups $24; vans and people carriers $30."
    - "Hand wax adds $12 for any vehicle. Interior cleaning adds $20."
    - "Bring two vehicles on the same day and take $5 off the second. We cannot wash vehicles with roof boxes fitted."
  answers:
    - |
      **[[$42|!$36|!$30]].** That's $30 for the wash plus [[$12|!$20]] for the wax. Bring both cars on the same day and you'll save $5 on [[the second one|!each]].
- app: agent
  lang: en
  prompt: Is flight 212 still leaving from B4?
  tools:
    - name: flight_info
      arguments: '{"airline":"Corvid Air","flight":212}'
      result: '{"gate":"C9","previous_gate":"B4","scheduled":"16:05","estimated":"16:45","status":"delayed"}'
  answers:
    - |
      [[No, it's moved to C9.|!Yes, it's still B4.]] It's also running [[40 minutes late|!on time]], with departure now expected at [[4:45|!4:05]] pm.[[|? The inbound aircraft was held up by fog.]]
- app: support
  lang: en
  prompt: can i use the 20% code on the sale boots
  context:
    - "Code WELCOME20 takes 20% off a first order at Tanner & Tread. It cannot be used on reduced items or gift cards."
    - "Code SHIPFREE gives free delivery on any order, including sale items."
    - "Only one code can be applied per order. Sale items can be returned within 14 days for store credit."
  answers:
    - |
      [[Unfortunately not.|!Yes, go ahead!]] WELCOME20 works on [[full-price items only|!everything in the store]]. You [[can|!can't]] use SHIPFREE on the boots, so at least delivery won't cost you anything. If they don't fit, you have 14 days to return them for [[store credit|!a cash refund]].
- app: support
  lang: en
  prompt: Can I have coffee before the blood test? It's the cholesterol one
  context:
    - "Veritas Pathology: lipid panels and glucose tests require a 10-hour fast. Only plain water is permitted; tea, coffee and gum are not."
    - "Thyroid and vitamin D tests need no fasting, and you may eat and drink normally."
    - "Take prescribed medicines as usual unless your doctor says otherwise. Most results are ready in two days."
  answers:
    - |
      [[No, sorry.|!Yes, if it's black.]] A cholesterol test means nothing but water for [[ten|!two]] hours beforehand. [[Keep taking|!Skip]] your prescriptions unless your doctor has told you differently. [[Most|?All]] results come back in two days.
- app: agent
  lang: en
  history:
    - Can you clear out the old recordings?
    - There are 58 recordings older than a year. Delete them?
  prompt: "yes"
  tools:
    - name: delete_recordings
      arguments: '{"app":"Confab Meetings","older_than_days":365}'
      result: '{"moved_to_trash":55,"skipped_legal_hold":3,"trash_purges_after_days":30}'
  answers:
    - |
      I moved [[55 of the 58|!all 58]] recordings to the trash. The other three [[are under a legal hold|?belong to another user]], so I left them. The trashed ones [[will be wiped after 30 days|!have been wiped for good]].[[|? That frees up 12 GB.]]
- app: support
  lang: en
  prompt: I'm 5'4". what frame size
  context:
    - "Wheelhouse road bike sizing: XS for riders 4'11\" to 5'2\"; S for 5'3\" to 5'6\"; M for 5'7\" to 5'10\"; L for 5'11\" to 6'2\"."
    - "Riders between two sizes usually find the smaller one more comfortable."
    - "If the fit is wrong, we swap the frame size once for free within 30 days. Bikes arrive 90% assembled."
  answers:
    - |
      **[[Small|!Medium|!Extra small]].** Your height sits nicely inside that range. If it doesn't feel right, you get [[one free swap|!unlimited free swaps]] in the first 30 days. The bike comes [[mostly|!fully]] built.
- app: support
  lang: en
  prompt: How do I turn on the dishwasher's wifi? It's the 300
  context:
    - "The Lavanda 300 dishwasher has five programmes and a delay timer of up to 12 hours. It has no network connectivity."
    - "On the Lavanda 500 and 700, hold the Remote button for three seconds to enable wifi, then pair in the app."
    - "The Lavanda 700 also opens its door automatically to speed up drying."
  answers:
    - |
      [[The 300 doesn't have wifi, I'm afraid.|!Hold the Remote button on your 300 for three seconds.]] That feature is on [[the 500 and 700|!the 700 only]]. You can still schedule a wash [[up to 12|!up to 24]] hours ahead with the [[delay timer|!app]].
- app: agent
  lang: en
  prompt: Is this tenant over our income requirement?
  tools:
    - name: application
      arguments: '{"agency":"Birchgate Rentals","id":"A-77"}'
      result: '{"applicant":"Noor Haddad","monthly_income":5100,"rent":1600,"rule":"income >= 3x rent","references":"1 of 2 received"}'
  answers:
    - |
      [[Yes.|!No.]] Noor earns $5,100 a month, and the requirement for this rent is [[$4,800|!$5,400]]. [[One reference is still missing|!Both references are in]].[[|? The credit check came back clean.]]
- app: support
  lang: en
  prompt: is the ring nickel free
  context:
    - "The Solenne band is made from recycled 14k white gold with a rhodium finish. It is 2 mm wide and comes in sizes 4 to 11."
    - "Our titanium collection is certified nickel free."
    - "Rhodium plating wears over time and can be renewed for $45. Engraving of up to 15 characters is complimentary."
  answers:
    - |
      [[The details for the Solenne band don't say whether it contains nickel.|?Nickel isn't listed for the Solenne band, so it has none.|?The Solenne band contains about 5% nickel.]] It's [[14k white gold|!18k yellow gold]] with a rhodium coating. If you need to be sure, our [[titanium|?platinum]] pieces are certified nickel free.
- app: support
  lang: en
  prompt: My power was out for 9 hours. Compensation?
  context:
    - "Voltmere Networks pays £90 to households that lose power for 12 continuous hours or more in normal weather, plus £40 for each additional 12 hours."
    - "Households with four or more separate cuts of at least three hours in one year can claim £90."
    - "Planned outages announced two days ahead are not eligible for any payment."
  answers:
    - |
      <~I'm sorry you were without power.~> [[Not for this cut alone.|!Yes, you're owed £90.]] Payments start at [[12|!six]] hours. If you have [[four|!two]] unplanned cuts of three hours or longer in a year, you can claim [[£90|!£40]].
- app: agent
  lang: en
  system: You are the kitchen assistant for Bellwether Catering.
  prompt: how many non meat meals for the Okafor wedding
  tools:
    - name: meal_counts
      arguments: '{"event":"Okafor wedding"}'
      result: '{"beef":52,"chicken":41,"vegetarian":18,"vegan":7,"no_reply":6}'
  answers:
    - |
      **[[25|!18]]** so far: [[18 vegetarian and 7 vegan|!7 vegetarian and 18 vegan]]. [[Six guests haven't|!Every guest has]] replied, so that number could still go up.[[|? Two of the vegans also need gluten-free plates.]]
- app: support
  lang: en
  prompt: Does the cover work if I break down in my own driveway? I have Roadside
  context:
    - "Beacon Rescue Roadside (£49 a year) covers breakdowns more than a quarter of a mile from your home address."
    - "Beacon Rescue Complete (£89 a year) adds breakdowns at home and onward travel."
    - "Roadside members can request a home visit for a one-off £75. Upgrades take effect 24 hours after purchase."
  answers:
    - |
      [[No, it doesn't.|!Yes, it does.]] Roadside only applies once you're [[over|!within]] a quarter of a mile from home. We can still come out for [[£75|!£49]], or you can upgrade to Complete, which starts [[a day later|!immediately]].
- app: support
  lang: en
  prompt: Can grandma visit at 7pm and bring the kids? they're 6 and 9
  context:
    - "St Orla's Hospital general wards welcome visitors from 11 am to 8 pm. Children of any age may visit with an adult. No more than three visitors are allowed at a bedside."
    - "Intensive care visiting is 2 pm to 6 pm, and under-12s are not admitted."
    - "Flowers are not permitted on any ward."
  answers:
    - |
      On a general ward, [[yes|!no]], and the three of them are [[just within|!over]] the bedside limit. In intensive care, 7 pm is too late and [[both children are too young|!only the 9-year-old could go in]]. Either way, they [[should leave flowers at home|!are welcome to bring flowers]].
- app: agent
  lang: en
  prompt: what's the status of order 99120
  tools:
    - name: get_order
      arguments: '{"store":"Cinderbox Toys","id":"99120"}'
      result: '{}'
  answers:
    - |
      <~I couldn't pull up any details for that order.~>[[|? It was most likely cancelled for non-payment.|? It's on its way and should arrive Tuesday.|? Orders take 24 hours to appear in our system.]] <~Could you double-check the number for me?~>
- app: support
  lang: en
  prompt: I earned $38 in royalties this month. will I be paid
  context:
    - "Inkwright Press pays royalties on the 15th of each month. The minimum payout is $10 by direct deposit and $100 by cheque or wire."
    - "Balances below the minimum carry forward and never expire."
    - "Your payout method: direct deposit. Tax information: complete. Wire transfers carry a $15 fee; other methods are free."
  answers:
    - |
      [[Yes, you will.|!Not this time.]] You're on direct deposit, where the minimum is [[just $10|!$100]]. Payments go out on the [[15th|!1st]], and [[there's no fee|!a $15 fee is deducted]].
- app: support
  lang: en
  prompt: do I have to be there for the pest treatment, and what about my goldfish
  context:
    - "During a Thorne Pest Control flea treatment, all people and furry pets must vacate the property for four hours. Someone must let the technician in."
    - "Aquariums may remain if covered, with the air pump switched off."
    - "Do not vacuum for ten days afterwards. Some flea activity is normal for up to two weeks."
  answers:
    - |
      Someone needs to open the door, and then everyone has to [[clear out|!stay upstairs]] for four hours. Your goldfish [[can stay put|!has to leave too]], as long as you cover the tank and [[turn off|!keep running]] the pump. You [[may still see a few fleas|!won't see any fleas]] over the next two weeks.
- app: agent
  lang: en
  prompt: Did my limit order fill?
  tools:
    - name: order_status
      arguments: '{"broker":"Tern Securities"}'
      result: '{"side":"buy","symbol":"QVLT","qty":200,"filled":120,"limit":14.50,"avg_price":14.46,"remainder":"open until market close"}'
  answers:
    - |
      [[Partly.|!Yes, in full.]] You [[bought|!sold]] 120 shares of QVLT at an average of $14.46, a touch [[under|!over]] your limit. The order for the other 80 [[stays open until the close|!has been cancelled]].
- app: support
  lang: en
  prompt: Our nonprofit has 30 staff, do we get it free?
  context:
    - "Taskmoth is free for registered nonprofits with up to 25 users. Larger nonprofits receive 50% off the Business plan for every seat."
    - "The Business plan's list price is $10 per user per month."
    - "Schools get unlimited free seats. Proof of status is required, and approval usually takes three working days."
  answers:
    - |
      [[Not if all 30 need accounts.|!Yes, for all 30 of you.]] The free tier stops at [[25|!50]] users. You'd get Business at half price instead, which comes to [[$150|!$300|!$25]] a month.
- app: support
  lang: en
  prompt: is it ok to leave the battery on the charger all winter
  context:
    - "For storage longer than a month, Mowbray cordless mower batteries should be removed from the charger and kept indoors at roughly half charge."
    - "Leaving a battery on the charger overnight is harmless."
    - "Temperatures below freezing can permanently reduce capacity. Check the charge every three months and top up if only one light shows."
  answers:
    - |
      [[Better not.|!Yes, that's harmless.]] For a long break, take it off and store it [[around 50% full|!fully charged]], [[inside the house|!in an unheated shed]]. Have a look at it every three months, and top it up if it's down to [[a single light|!three lights]].
- app: agent
  lang: en
  prompt: Which variant won?
  tools:
    - name: experiment
      arguments: '{"product":"Fernway Checkout"}'
      result: '{"A":{"conversion":0.041,"n":2100},"B":{"conversion":0.044,"n":2080},"significant":false,"recommendation":"run 9 more days"}'
  answers:
    - |
      [[Neither, so far.|!B is the clear winner.]] [[B is slightly ahead of A|!A is slightly ahead of B]], 4.4% to 4.1%, but the gap [[could just be chance|!is statistically significant]]. The recommendation is to keep it running for nine more [[days|!weeks]].
- app: support
  lang: en
  prompt: I'm 17, can I book the hostel dorm on my own?
  context:
    - "Guests must be 18 or over to stay in shared dormitories at Wanderlark Hostel."
    - "Guests aged 16 or 17 may stay unaccompanied in a private room with a consent form signed by a parent. Under-16s must be with an adult."
    - "Dorm beds start at €22 and private rooms at €58. Breakfast is included with both."
  answers:
    - |
      [[Not the dorm, sorry.|!Yes, with a parent's consent.]] You [[can|!also can't]] stay by yourself in a private room if a parent signs a consent form. Those cost [[from €58|!from €22]], [[breakfast included|!plus breakfast]].
- app: support
  lang: en
  prompt: if my phone dies mid ride how do I end it
  context:
    - "Pedalo bike share trips end automatically when the bike is pushed into any dock and the light turns green. The app is needed only to unlock."
    - "Pedalo scooters are dockless, and trips must be ended in the app or by calling support."
    - "Bikes not docked within 24 hours may incur a $150 fee."
  answers:
    - |
      On a bike, [[you don't need your phone for that|!you'll need to recharge it first]]. Just slot it into [[any station|!the station you started from]] and wait for the [[green|!red]] light, and you're done. On a scooter, you'd have to [[call support or get back into the app|!dock it the same way]].
- app: agent
  lang: en
  history:
    - How full is silo 1?
    - Silo 1 holds 310 tonnes of wheat, about 78% of capacity.
  prompt: can the other take 90 more tonnes?
  tools:
    - name: silo_levels
      arguments: '{"site":"Haverbrook Grain"}'
      result: '[{"silo":1,"crop":"wheat","t":310,"cap":400},{"silo":2,"crop":"barley","t":195,"cap":250}]'
  answers:
    - |
      [[No.|!Yes.]] Silo 2 has room for only [[55|!90]] tonnes. It currently holds 195 tonnes of [[barley|!wheat]].[[|? A lorry is due to empty it on Monday.]]
- app: support
  lang: en
  prompt: Can I scatter only some of the ashes and keep the rest?
  context:
    - "Larchmont Memorial can divide ashes into as many as four portions at no charge. Keepsake urns start at $45."
    - "Scattering in our Garden of Remembrance is by appointment on weekdays and costs $120."
    - "Ashes are normally ready three days after cremation and are released only to the person who signed the authorisation."
  answers:
    - |
      <~I'm very sorry for your loss.~> [[Yes, of course.|!I'm afraid they can't be divided.]] We can separate them into [[up to four|!up to eight]] parts, and [[there's no cost for that|!that costs $45]]. If you'd like to use our garden, it's $120, by appointment [[Monday to Friday|!any day of the week]].
