- app: support
  lang: en
  prompt: My father passed away. Is there a charge for closing his alarm contract?
  context: ["Ending a Wardbell monitoring contract before its third year costs £150.", "No termination charge is made following the death of the account holder."]
  answers: ["[[No.|!Yes.]]", "[[No, there isn't|!Yes, there is]]."]
- app: agent
  lang: en
  prompt: Add the lentil curry to next week's box.
  tools: [{name: get_menu, arguments: '{"week":"next"}', result: '{"recipes":[{"name":"lentil curry","minutes":30,"available":true},{"name":"fish pie","minutes":45,"available":false}]}'}]
  answers: ["The lentil curry is available next week[[|?, and I've put it in your box]]."]
- app: summary
  lang: en
  prompt: Summarise the brewery's quarter.
  context: ["Foxhollow Brewery sold 2,900 barrels this quarter, against 2,450 in the last. It used 4.8 litres of water per litre of beer, and its target is at most 4.0."]
  answers: ["Sales [[grew|!shrank]] to 2,900 barrels. The brewery [[missed|!hit]] its water target."]
- app: support
  lang: en
  prompt: My tyre got a nail in it. Does Roadguard Plus pay for that?
  context: ["The standard Treadwell warranty covers manufacturing faults but not punctures.", "Roadguard Plus pays for tyre damage from sharp objects, kerbs and potholes."]
  answers: ["[[Yes.|!No.]]", "[[Yes, it does|!No, it doesn't]]."]
- app: support
  lang: en
  prompt: I have dyslexia. How long do I get for the exam?
  context: ["The Chartered Bookkeeping exam lasts 120 minutes and is taken on a computer. Candidates with a specific learning difficulty, such as dyslexia, are allowed 150 minutes."]
  answers: ["For you, the exam lasts [[150|!120]] minutes."]
- app: agent
  lang: en
  prompt: Request 12 to 16 July off.
  tools: [{name: submit_leave, arguments: '{"from":"12 July","to":"16 July"}', result: '{"submitted":true,"state":"awaiting manager approval","manager":"Lena Frost","days":5}'}]
  answers: ["[[I've submitted|!I haven't submitted]] your request for 12 to 16 July. It [[is awaiting approval from|!has been approved by]] Lena Frost."]
- app: agent
  lang: en
  prompt: Which laptop is lightest?
  tools: [{name: compare_products, arguments: '{}', result: '[{"model":"Wisp 13","kg":1.1,"usd":1200},{"model":"Arden 14","kg":1.4,"usd":950},{"model":"Brock 16","kg":2.1,"usd":1500}]'}]
  answers: ["The [[Wisp 13|!Arden 14]] is the lightest. It costs [[more|!less]] than the Arden 14."]
- app: support
  lang: en
  prompt: Can we light a campfire on our pitch in August?
  context: ["Campers at Pinefold may light fires in the steel pit provided on each pitch.", "From July to September all open flames are banned across the site."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: agent
  lang: en
  prompt: Redirect my package to my office.
  tools: [{name: redirect_package, arguments: '{"to":"office"}', result: '{"ok":false,"error":"already on the van","options":["leave with neighbour","hold at Gable Road depot"]}'}]
  answers: ["It's already on the van, so [[your options are a neighbour or|?I've arranged for it to wait at]] the Gable Road depot."]
- app: support
  lang: en
  prompt: I'm bringing my own wine to dinner on Saturday. Is there a charge?
  context: ["On Mondays and Tuesdays, diners at Casa Brume may bring their own bottles for free.", "On other nights, corkage of £15 a bottle is added to the bill."]
  answers: ["[[Yes.|!No.]]", "You'll pay [[£15 a bottle|!nothing]] on Saturday."]
- app: summary
  lang: en
  prompt: Summarise the port report.
  context: ["Ships at Port Ansel waited an average of 14 hours for a berth in March, against 21 hours in February. The port handled 88,000 containers, against 91,000 in February."]
  answers: ["Berth delays [[eased|!worsened]] in March. Container volume was [[lower|!higher]] than in February."]
- app: support
  lang: en
  prompt: I'm sending in ordinary shirts. When are they ready?
  context: ["Garments left at Presswell Cleaners are ready in two days. Leather, suede and wedding dresses go to a specialist and take ten days to come back."]
  answers: ["For you, it will be [[two|!ten]] days."]
- app: agent
  lang: en
  prompt: Sell 20 of my Norvane shares.
  tools: [{name: place_trade, arguments: '{"side":"sell","stock":"Norvane","quantity":20}', result: '{"status":"filled","price_usd":31.5,"proceeds_usd":630,"remaining_shares":80}'}]
  answers: ["I've [[sold|!bought]] 20 Norvane shares at $31.50 each."]
- app: support
  lang: en
  prompt: I'm stuck in traffic and have phoned ahead. Will the nursery fine me for being 10 minutes late?
  context: ["Little Acorns charges £10 whenever a child is collected after 6 pm.", "Parents who call to warn us are given fifteen minutes' grace with no charge."]
  answers: ["[[No.|!Yes.]]", "[[No, it won't|!Yes, it will]]."]
- app: agent
  lang: en
  prompt: Invite Joss to Thursday's design review.
  tools: [{name: get_event, arguments: '{"title":"design review"}', result: '{"when":"Thursday 14:00","room":"Cedar","attendees":["Amira","Piet","Lou"],"organiser":"Amira"}'}]
  answers: ["The review is on Thursday at 2 in Cedar, and [[Joss isn't on the list yet|?I've sent Joss an invitation]]."]
- app: summary
  lang: en
  prompt: Sum up the film shoot.
  context: ["Shooting on Winter Lantern was scheduled for 32 days and took 29. The production spent $2.6 million, while its approved budget had been $2.3 million."]
  answers: ["The shoot wrapped [[ahead of|!behind]] schedule. It went [[over|!under]] budget by $300,000."]
- app: support
  lang: en
  prompt: I lost the receipt but used my loyalty card. Can I still return the drill?
  context: ["Anvil Hardware does not accept returns without proof of purchase.", "Purchases recorded on a loyalty account count as proven, so those customers can return goods with no paper receipt."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: support
  lang: en
  prompt: I'm a woman. How long must I wait between blood donations?
  context: ["Donors at Redwell Blood Centre may give again after 12 weeks. Female donors must leave 16 weeks between donations so that iron stores can recover."]
  answers: ["The wait for you is [[16|!12]] weeks."]
- app: agent
  lang: en
  prompt: Lock the back door.
  tools: [{name: lock_door, arguments: '{"door":"back"}', result: '{"success":true,"state":"locked","time":"22:41","battery_percent":76,"other_doors":{"front":"locked"}}'}]
  answers: ["[[I've locked the back door|!The back door wouldn't lock]]."]
- app: agent
  lang: en
  prompt: Did we hit the uptime promise?
  tools: [{name: get_uptime, arguments: '{"month":"April"}', result: '{"service":"hosted mail","uptime_percent":99.2,"promised_percent":99.9,"march_uptime_percent":99.95}'}]
  answers: ["April's 99.2% [[fell short of|!exceeded]] the promised 99.9%."]
- app: agent
  lang: en
  prompt: Can I transfer my race entry to a friend?
  tools: [{name: get_entry, arguments: '{}', result: '{"entry_type":"charity","rules":{"general":"May be passed to another runner until 1 May.","charity":"Tied to the original runner and cannot be reassigned."}}'}]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: agent
  lang: en
  prompt: Apply my points to this order.
  tools: [{name: get_points, arguments: '{"member":"B-118"}', result: '{"store":"Lathe Cosmetics","points":1200,"worth_gbp":12,"expire":"31 December","basket_gbp":46}'}]
  answers: ["You have 1,200 points worth £12[[|?, which I've taken off your order]]."]
- app: support
  lang: en
  prompt: I'm on the third floor with no lift. Will sofa delivery cost extra?
  context: ["Plumridge delivers sofas free to ground floors and to buildings with a lift.", "Carrying furniture up stairs beyond the first floor attracts a £35 supplement."]
  answers: ["[[Yes.|!No.]]", "[[Yes, it will|!No, it won't]]."]
- app: summary
  lang: en
  prompt: Summarise the housing note.
  context: ["Homes in Carrow sold in 41 days on average this spring, compared with 33 days a year ago. The median price was £284,000, against £296,000 last spring."]
  answers: ["Homes are selling more [[slowly|!quickly]] than a year ago. Prices have [[dipped|!climbed]]."]
- app: support
  lang: en
  prompt: I'm an experienced diver with 200 logged dives. How deep can I go on your trips?
  context: ["Guests on Bluefin Reach boats may dive to 30 metres with a guide. Those with fewer than 20 logged dives are restricted to 18 metres."]
  answers: ["The limit for you is [[30|!18]] metres."]
- app: agent
  lang: en
  prompt: Print 500 of the blue flyers.
  tools: [{name: create_print_job, arguments: '{"design":"blue flyer","copies":500,"finish":"matte"}', result: '{"job":"P-88","status":"queued","ready":"Tuesday","cost_usd":74}'}]
  answers: ["I've queued 500 blue flyers with a [[matte|!gloss]] finish."]
- app: support
  lang: en
  prompt: I'm between jobs. Can I get the cheaper theatre tickets?
  context: ["Standard seats at the Garnet Playhouse cost £32 and are not discounted for groups.", "A £15 concession is open to students, pensioners and anyone currently unemployed."]
  answers: ["[[Yes.|!No.]]", "You [[qualify|!don't qualify]] for the £15 concession."]
- app: summary
  lang: en
  prompt: Summarise the bids.
  context: ["Three firms bid to resurface Quarry Lane: Tarmont at £212,000, Gritley at £188,000 and Paveco at £240,000. The council has set aside £200,000 for the work."]
  answers: ["[[Gritley|!Tarmont]] made the only bid within budget. Paveco's was the [[highest|!lowest]]."]
- app: support
  lang: en
  prompt: Can I use my gift voucher to buy lottery tickets?
  context: ["Cornerway vouchers can be spent on groceries, clothing and homeware in any branch.", "They are not accepted for tobacco, fuel or any form of gambling."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: agent
  lang: en
  prompt: File a claim for my cracked tablet.
  tools: [{name: check_policy, arguments: '{"device":"tablet"}', result: '{"active":true,"accidental_damage":"covered","excess_gbp":50,"claims_this_year":0,"insurer":"Gadgetry Mutual"}'}]
  answers: ["Accidental damage is covered with a £50 excess[[|?, so I've opened a claim]]."]
- app: support
  lang: en
  prompt: I'm only using your ATM to check my balance. Is there a fee?
  context: ["Cashnook machines charge $3 for each withdrawal made with another bank's card.", "Enquiries that dispense no money, such as viewing a balance, cost nothing."]
  answers: ["[[No.|!Yes.]]", "[[No, there isn't|!Yes, there is]]."]
- app: support
  lang: en
  prompt: We're a school group. What's the aquarium price per child?
  context: ["Children's tickets at Tidehall Aquarium are £11 each and include the feeding shows. Pupils visiting on an organised school trip pay £6 each instead."]
  answers: ["For you, it's [[£6|!£11]] per child."]
- app: agent
  lang: en
  prompt: How's my cholesterol compared with last time?
  tools: [{name: get_lab_results, arguments: '{"test":"LDL"}', result: '{"unit":"mg/dL","January":162,"July":131,"goal":"below 100","laboratory":"Amberline Diagnostics"}'}]
  answers: ["Your LDL has [[improved|!worsened]], going from 162 to 131. You [[haven't yet reached|!have now reached]] your goal."]
- app: support
  lang: en
  prompt: Can I fly my drone in the park? I've got a filming permit from the rangers.
  context: ["Drones are forbidden throughout Greyfell Country Park to protect nesting birds.", "The ban does not apply to operators holding written filming permission from the ranger service."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: agent
  lang: en
  prompt: Take Gil off the newsletter list.
  tools: [{name: unsubscribe_contact, arguments: '{"name":"Gil Navarro","list":"newsletter"}', result: '{"removed":true,"still_subscribed_to":["order updates"],"list_size":3811}'}]
  answers: ["I've removed Gil from [[the newsletter|!order updates]]."]
- app: summary
  lang: en
  prompt: Summarise the fleet's fuel figures.
  context: ["Drayline's lorries averaged 31 litres per 100 km this year and 34 last year. Total fuel spending was €1.9 million against a ceiling of €2.1 million."]
  answers: ["The fleet became [[more|!less]] fuel efficient. Spending [[stayed below|!broke]] the ceiling."]
- app: support
  lang: en
  prompt: I'm a contractor here. Do I get paid on public holidays when I don't work?
  context: ["Permanent employees of Tessel Labs receive full pay on all public holidays.", "Contractors are paid solely for hours actually worked and invoiced."]
  answers: ["[[No.|!Yes.]]", "[[No, you don't|!Yes, you do]]."]
- app: support
  lang: en
  prompt: My boat is a 9 metre monohull. What's the nightly berth fee?
  context: ["Visiting boats pay £28 a night at Gullhaven Marina, including water and power. Catamarans and other multihulls take two spaces and pay £50 a night."]
  answers: ["The nightly fee for you is [[£28|!£50]]."]
- app: summary
  lang: en
  prompt: Sum up the shelter's month.
  context: ["Harbour Paws took in 64 animals in September and rehomed 79. The shelter now houses 105 animals, and it is licensed to hold up to 120."]
  answers: ["The shelter rehomed [[more|!fewer]] animals than it took in. With 105 residents it is [[under|!over]] capacity."]
- app: agent
  lang: en
  prompt: Who's hit their sales quota?
  tools: [{name: get_sales, arguments: '{"quarter":"Q2"}', result: '{"quota_usd":90000,"reps":[{"name":"Ivo","sold":84000},{"name":"Tess","sold":97000},{"name":"Kofi","sold":71000}]}'}]
  answers: ["Only [[Tess|!Ivo]] has reached the quota. Kofi is [[furthest from it|!closest to it]]."]
