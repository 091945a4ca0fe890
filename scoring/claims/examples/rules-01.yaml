- app: support
  lang: en
  prompt: I got the blender 34 days ago and just don't like it. Can I send it back?
  context:
    - "Tindle Kitchen accepts change-of-mind returns within 30 days of delivery. Items must be clean and include all attachments."
    - "Faulty appliances may be returned for repair or replacement within 24 months of delivery. We cover postage on faulty items."
    - "Unused cookware bought from a wedding registry can be exchanged within 90 days of the ceremony."
  answers:
    - |
      [[Unfortunately not.|!Yes, you can.]] At 34 days, you're [[just past|!still inside]] the window for changing your mind. If the blender ever develops a fault, it's covered for [[two years|!90 days]] from delivery, and [[we'd pay|!you'd pay]] the postage.
- app: support
  lang: en
  prompt: Can my Labrador stay with us in the garden room?
  context:
    - "Dogs of any size are welcome in the Harrowgate Inn's garden rooms for $35 per stay. They must not be left alone in the room."
    - "Tower rooms accept small dogs under 20 lb only, for $25 per night."
    - "Animals are not permitted in the dining room, although they may join their owners on the terrace."
  answers:
    - |
      [[Yes!|!Sorry, no.]] Garden rooms [[have no size limit for dogs|!only take dogs under 20 lb]], so your Lab is welcome. The fee is [[$35 for the whole visit|!$25 a night|!$35 a night]]. Your dog can also keep you company [[on the terrace|!in the dining room]]. <~We look forward to meeting you both! 🐾~>
- app: support
  lang: en
  prompt: how much to park saturday from 10 to 4
  context:
    - "Quillon Street Garage, Monday to Friday: $4 per hour, capped at $22 per day. Early-bird entry before 7 am is $14."
    - "Weekends: flat $9 per day regardless of length of stay."
    - "Quillon Airport Lot charges $16 per day, every day. A lost ticket at either site costs $30."
  answers:
    - |
      **[[$9|!$22]].** Saturday is charged [[at the flat weekend rate|!by the hour]], so staying six hours [[costs no more than|!costs more than]] staying one. Hang on to your ticket, as losing it costs [[$30|!$16]].
- app: agent
  lang: en
  system: You are the HR assistant at Pellworth Glass.
  prompt: So my leave for Aug 4-8 is approved, right? I'm about to book flights.
  tools:
    - name: get_leave_requests
      arguments: '{"employee": "me"}'
      result: '[{"dates":"Jun 12-13","status":"approved","approver":"Nadia Brandt"},{"dates":"Aug 4-8","status":"submitted","approver":"Nadia Brandt","days":5}]'
  answers:
    - |
      [[Not yet.|!Yes, it is.]] Your August request [[is still waiting on|!has been signed off by|!was turned down by]] Nadia Brandt. Your [[June 12-13|!July 12-13]] leave has been approved.[[|? Nadia is out of the office until Monday.]] <~I'd check with her before you book.~>
- app: support
  lang: en
  prompt: Is there a charge for pausing my membership?
  context:
    - "Ironbark Fitness members may pause for up to three months in a calendar year. Submit the pause form at least seven days before your next billing date."
    - "Cancelling in the first six months carries a $49 fee. After that, cancellation requires 30 days' notice."
    - "Replacement key fobs cost $10 at reception."
  answers:
    - |
      [[The documents don't say whether pausing costs anything, but they do say|?The documents don't mention a fee, so pausing is free, and]] you can pause for [[up to|!a minimum of]] three months a year. Send in the form at least [[a week|!30 days]] before you're next billed.[[|? Your pause will be confirmed by text.]] <~Reception is the best place to ask about cost.~>
- app: support
  lang: en
  history:
    - How much is the 5x10 unit?
    - The 5x10 is $68 a month.
  prompt: and the next size up?
  context:
    - "Foxhollow Storage monthly rates: 5x5 $42; 5x10 $68; 10x10 $105; 10x20 $170. Climate control adds $20 a month to any unit."
    - "Units of 10x10 or larger come with free use of our van on move-in day. Smaller units may rent the van for $30."
    - "Outdoor vehicle spaces are $85 a month."
  answers:
    - |
      The 10x10 is **[[$105|!$170|!$85]] a month**, or [[$125|!$190]] with climate control. At that size you also get the van [[at no cost|!for $30]] on the day you move in, which should make things a little easier.
- app: agent
  lang: en
  prompt: Does my order qualify for free delivery?
  tools:
    - name: get_cart
      arguments: '{}'
      result: '{"store":"Mossberry Grocers","groceries":52.10,"wine":18.00,"total":70.10}'
    - name: delivery_rules
      arguments: '{}'
      result: '{"free_from":60,"excluded_from_threshold":["alcohol","gift cards"],"fee":5.99}'
  answers:
    - |
      [[Not quite.|!It does!]] The wine [[doesn't count|!counts]] toward the $60 minimum. Add another [[$7.90|!$10.10]] of groceries and you'll avoid the [[$5.99|!$9.99]] fee.
- app: support
  lang: en
  prompt: Can I take ibuprofen the day before my procedure?
  context:
    - "Alder Point Endoscopy: stop all NSAIDs five days before your procedure. Acetaminophen may be taken up to and including the morning of the appointment."
    - "Continue blood pressure medication as usual, with a small sip of water."
    - "Stop iron supplements seven days before. You must bring an adult to drive you home."
  answers:
    - |
      [[No.|!Yes, that's fine.]] Ibuprofen is an NSAID, so it [[needs|!doesn't need]] to be stopped [[five|!seven]] days ahead. If you need pain relief, [[Tylenol|!naproxen]] is allowed right up to the morning itself. <~Please call the clinic if you've already taken some.~>
- app: support
  lang: en
  prompt: Do you ship to Lyon and what does it cost?
  context:
    - "Wrenfield Paper ships to Ireland for €5, to France, Belgium and Germany for €9, and to Spain and Italy for €13."
    - "We do not currently ship to Switzerland or Norway."
    - "European parcels usually arrive in four to six working days. All orders are tracked, and those over €120 ship free of charge."
  answers:
    - |
      [[Yes, we do.|!I'm afraid we don't.]] Shipping to Lyon is [[€9|!€13]], or free if you spend more than €120. Parcels [[typically|?always]] take four to six working days, and [[you'll be able to follow yours along the way|!they aren't tracked]].
- app: agent
  lang: en
  history:
    - Can you move my boiler service to Thursday?
    - Thursday has 9 am and 2 pm free. Shall I take 2 pm?
  prompt: yes do it
  tools:
    - name: reschedule_visit
      arguments: '{"day":"Thursday","time":"14:00"}'
      result: '{"company":"Emberline Heating","status":"confirmed","engineer":"Tobias","previous_slot":"Tuesday 10:00","previous_released":true,"charge":0}'
  answers:
    - |
      [[Done!|!That didn't go through.]] Tobias will come on Thursday at [[2 pm|!9 am]], so you're all set. Your Tuesday slot [[has been given up|!is still being held]], and the change cost you nothing.[[|? He'll phone 30 minutes before he arrives.]]
- app: support
  lang: en
  prompt: Since the Basic plan includes phone support, what number do I call?
  context:
    - "Ledgerfinch Basic ($12/month) includes invoicing, one user and email support with replies within two business days."
    - "Ledgerfinch Plus ($29/month) adds five users and live chat on weekdays."
    - "Ledgerfinch Premier ($65/month) adds payroll and phone support. Plans can be changed at any time from the Billing page, and phone support is exclusive to Premier."
  answers:
    - |
      Basic [[doesn't actually come with|!does come with]] phone support. You can get help by [[email|!live chat]] and expect to hear back within two business days. Calling us is part of [[Premier|!Plus]], which costs [[$65|!$29]] a month.
- app: support
  lang: en
  prompt: My daughter is 11. Can she do the zipline course? She's 140cm
  context:
    - "Talltimber Adventure's zipline course is open to guests aged 10 and over who are at least 130 cm tall. Under-14s must be accompanied on the course by an adult."
    - "The Night Canopy tour is for ages 16 and up, minimum height 150 cm."
    - "Closed-toe shoes are required for all activities. Harnesses are provided."
  answers:
    - |
      [[Good news: she can!|!Unfortunately, she can't.]] She [[meets both the age and height minimums|!is old enough but 10 cm too short]]. At 11, she'll [[need a grown-up up there with her|!be able to go on her own]]. Have her wear [[something like sneakers|!sandals]] on the day.
- app: support
  lang: en
  prompt: What's the warranty on the Vexley standing desk?
  context: []
  answers:
    - |
      <~I couldn't find any warranty information for that desk.~>[[|? Vexley desks come with five years of cover.|? Since none is listed, it's sold without a warranty.|? The motor is covered separately from the frame.]] <~I'd suggest asking the support team directly.~>
- app: agent
  lang: en
  prompt: Who sold the most last quarter?
  tools:
    - name: sales_by_rep
      arguments: '{"company":"Dunmarrow Tractors","quarter":"Q2"}'
      result: |
        rep,revenue,deals,target
        Ines Varga,412000,6,400000
        Colm Reedy,388000,11,420000
        Asha Pillai,295000,8,280000
  answers:
    - |
      **[[Ines Varga|!Asha Pillai]]**, with $412,000 in revenue. [[Colm|!Ines]] closed the most deals, at 11. [[Two of the three|!All three]] beat their targets, and Colm finished $32,000 [[short of|!ahead of]] his.
- app: support
  lang: en
  prompt: I bought earrings last week, unworn. Returnable?
  context:
    - "Most Opaline & Finch jewellery can be returned unworn within 45 days for a full refund to the original payment method."
    - "For hygiene reasons, anything worn through a piercing is final sale, even when unopened, unless it arrives damaged."
    - "Rings can be resized once at no cost within six months of purchase."
  answers:
    - |
      [[I'm sorry, but no.|!Yes, they are.]] Earrings [[are excluded from|!fall under]] our 45-day return policy[[, even if you never put them on|!, unless you never put them on]]. The exception is a pair that [[was damaged when it reached you|!is still sealed]].
- app: support
  lang: en
  prompt: my suitcase is 19kg, is that ok on the Light fare + checked bag
  context:
    - "Skerry Air checked bags may weigh up to 23 kg on all fares. Bags from 23.1 to 32 kg incur a €45 heavy-bag fee."
    - "Cabin bags are limited to 8 kg on Light fares and 12 kg on Flex fares."
    - "Bag drop closes 45 minutes before departure. Spare lithium batteries must travel in the cabin."
  answers:
    - |
      [[Yes.|!No.]] That's [[comfortably under|!slightly over]] the 23 kg allowance, so [[there's no heavy-bag fee to worry about|!you'll pay a €45 heavy-bag fee]]. Just hand it in [[at least|!no more than]] 45 minutes before your flight. <~Have a great trip!~>
- app: agent
  lang: en
  prompt: any recalls on my stroller? model Trundle X2
  tools:
    - name: search_recalls
      arguments: '{"brand":"Pipkin Baby","model":"Trundle X2"}'
      result: '{"matches":[],"coverage":"recalls issued since January 2022"}'
  answers:
    - |
      My search turned up [[no recalls|!one recall]] for the Trundle X2. The database only goes back to [[January 2022|!January 2012]], [[so I can't speak to anything earlier|?and the model was never recalled before then either]].[[|? It passed its latest safety inspection.]]
- app: support
  lang: en
  prompt: will my internet go down during the works
  context:
    - "Brackenet will upgrade cabinets in Eastmere on 9 October between 1 am and 5 am. Some customers may lose service for up to 20 minutes."
    - "Routers reconnect automatically once the work is complete. There is no need to restart your equipment."
    - "Work in Westmere on 16 October will interrupt all connections for about two hours."
  answers:
    - |
      If you're in Eastmere, it [[might|?definitely will]], for [[20 minutes at most|!at least 20 minutes]] in the early hours of 9 October. In Westmere, [[everyone|!only a few customers]] will be offline for around two hours on the 16th. Your router [[will sort itself out|!will need a reboot]] afterwards.
- app: support
  lang: en
  prompt: I've spent $640 this year. what tier am I and what do I get
  context:
    - "Lumora Beauty tiers are based on calendar-year spend. Petal: under $250, 1 point per dollar. Bloom: $250 to $749, 1.5 points per dollar and free shipping. Orchid: $750 and above, 2 points per dollar, free shipping and early sale access."
    - "All members receive a birthday gift. Gift card purchases do not earn points."
  answers:
    - |
      **[[Bloom|!Orchid]].** You earn [[1.5|!2]] points per dollar and [[don't pay for shipping|!get into sales early]], and there's a gift on your birthday too. You're only [[$110|!$210]] away from the top tier.
- app: agent
  lang: en
  prompt: has my refund landed
  tools:
    - name: refund_status
      arguments: '{"merchant":"Gallivant Tickets","order":"G-5512"}'
      result: '{"amount":86.00,"stages":{"requested":"Mar 2","approved":"Mar 4","paid":null},"estimated_payment":"Mar 11","method":"Visa 2209"}'
  answers:
    - |
      [[Not yet.|!Yes, it has.]] The $86 refund was [[approved|!paid out]] on March 4. It's [[expected to be paid|?guaranteed to be paid]] on March 11, back to your [[Visa|!store credit balance]].
- app: support
  lang: en
  prompt: Can I wear my AirPods during the race?
  context:
    - "Fennick Half Marathon: in-ear and over-ear headphones are banned because roads stay partly open to traffic. Bone-conduction models are permitted."
    - "Runners in the Fennick Park 5K, held on closed paths, may use any audio device."
    - "Water stations are at miles 3, 6, 9 and 11. Half marathon runners who break the rules may be disqualified."
  answers:
    - |
      In the half marathon, [[no|!yes]]. Earbuds are ruled out there because [[cars will still be using parts of the route|?they interfere with the timing chips]], though bone-conduction sets are [[fine|!banned too]]. If you're running the 5K, [[you can wear them|!the same ban applies]].
- app: support
  lang: en
  prompt: I'm a nurse, do I need to pay the deposit? credit score is about 590
  context:
    - "New Tamarack Power customers with a credit score below 650 pay a $200 security deposit, returned after 12 on-time payments."
    - "The deposit is waived regardless of credit score for healthcare workers, serving military and customers aged 65 or over. Upload proof when applying."
    - "A one-time $25 connection fee applies to every new account without exception."
  answers:
    - |
      [[No, you don't.|!Yes, you do.]] As a nurse you're [[exempt whatever your score|!only exempt with a score of 650 or more]]. Just upload proof with your application. The $25 connection fee [[still applies|!is waived as well]].[[|? A photo of your hospital badge is enough.]]
- app: agent
  lang: en
  system: You are the assistant for Kelpwater Aquarium staff.
  prompt: Are all the tanks in range this morning?
  tools:
    - name: tank_readings
      arguments: '{}'
      result: '[{"tank":"Reef","temp_c":25.8,"range":[24,27]},{"tank":"Jellyfish","temp_c":19.4,"range":[15,18]},{"tank":"Amazon","temp_c":26.1,"range":[25,29]}]'
  answers:
    - |
      [[No.|!Yes.]] The [[jellyfish|!reef]] tank is running [[warm|!cold]], at 19.4°C against a maximum of 18°C.[[|? Its chiller failed overnight.]] The other two are [[right where they should be|!also out of range]].
- app: support
  lang: en
  prompt: what happens if I forget to pick my box for the week
  context:
    - "If no selection is made by Wednesday midnight, Saucerly dispatches three chef-chosen recipes matching your saved dietary preferences, and the usual charge applies."
    - "Skipped weeks are not billed. To skip, use the calendar before the same Wednesday cutoff."
    - "Gift subscriptions end automatically after the final prepaid box and are never renewed."
  answers:
    - |
      [[We'll pick for you|!Nothing gets sent]]. You'll get three meals that [[fit the way you've told us you eat|?were the most popular that week]], and you'll pay [[the same as always|!nothing]]. If you'd rather not get a box, skip the week by [[Wednesday|!Friday]] night.
- app: support
  lang: en
  history:
    - What's the late fee on books?
    - Books are 20 cents a day, up to $5 per item.
  prompt: and dvds? mine's 4 days late
  context:
    - "Marlow Creek Library overdue charges: books 20 cents a day, capped at $5; DVDs $1 a day, capped at $10; laptops $10 a day with no cap."
    - "Borrowing is suspended when a balance exceeds $15. Children's cards never accrue fines."
    - "Discs can be left in the outdoor drop box at any hour. Laptops must be handed to staff."
  answers:
    - |
      [[$4|!80 cents|!$10]] so far. DVDs cost a dollar a day and stop adding up at [[$10|!$5]]. You can [[use the outdoor drop box any time|!only return it to a staff member]], which is handy if we're closed.
- app: agent
  lang: en
  prompt: Send Priya the 40 I owe her
  tools:
    - name: send_money
      arguments: '{"app":"Tuppence Pay","to":"Priya Raman","amount":40}'
      result: '{"status":"completed","from":"you","to":"Priya Raman","amount_gbp":40,"fee_gbp":0,"new_balance_gbp":212.35}'
  answers:
    - |
      [[You've sent Priya|!Priya has sent you|!You've asked Priya for]] £40, so that's taken care of. There was [[no|!a small]] fee, and you have £212.35 left.[[|? She's already seen the notification.]]
- app: support
  lang: en
  prompt: Is the 2014 Civic old enough for classic cover? It's 2026 now
  context:
    - "Gildersome Classic insures cars that are at least 20 years old, garaged overnight and driven under 5,000 miles a year."
    - "Gildersome Everyday insures cars of any age with no mileage cap."
    - "Motorcycles qualify for Classic cover from 10 years old. Classic policyholders must have a second vehicle for daily use."
  answers:
    - |
      [[No, it isn't.|!Yes, it is.]] Your car is 12 years old, and Classic cover for cars starts at [[20|!10]]. It would be old enough in [[2034|!2030]]. Until then, our Everyday policy will take it [[however much you drive|!if you stay under 5,000 miles a year]].
- app: agent
  lang: en
  prompt: Can I still cancel the florist order for free?
  tools:
    - name: get_order
      arguments: '{"shop":"Thistledown Flowers"}'
      result: '{"now":"2026-02-10T09:00","delivery":"2026-02-14T09:00","total":74,"status":"active","policy":"free cancellation until 48h before delivery, then 50% charge"}'
  answers:
    - |
      [[Yes, you can.|!No, it's too late.]] Delivery is four days away, and you have until 9 am on February [[12|!13]] to cancel at no cost. After that you'd lose [[$37|!the full $74]].[[|! I've cancelled it for you.]] <~Would you like me to go ahead?~>
