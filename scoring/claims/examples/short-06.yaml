- app: support
  lang: en
  prompt: I turned 70 in May. Do I still have to pay for my allotment water?
  context: ["Plot holders at Beanfield Allotments pay a yearly water levy of £18.", "The levy stops once a tenant reaches the age of 65."]
  answers: ["[[No.|!Yes.]]", "[[No, you don't|!Yes, you do]]."]
- app: agent
  lang: en
  prompt: Arrange a viewing of the Elm Court flat.
  tools: [{name: get_listing, arguments: '{"name":"Elm Court"}', result: '{"bedrooms":2,"rent_gbp":1150,"viewing_times":["Friday 16:00","Saturday 11:00"],"agent":"Cleo Barr"}'}]
  answers: ["[[There's a viewing slot|?I've arranged your viewing]] on Saturday at 11 with Cleo Barr."]
- app: summary
  lang: en
  prompt: Summarise the fishery's season.
  context: ["The Saltby fleet landed 1,320 tonnes of haddock under a quota of 1,400 tonnes. Quayside prices averaged £2.10 a kilo, compared with £1.75 last season."]
  answers: ["The fleet [[stayed within|!exceeded]] its haddock quota. Prices were [[stronger|!weaker]] than last season."]
- app: support
  lang: en
  prompt: My train was 40 minutes late. I have a season ticket. Can I claim?
  context: ["Holders of single tickets on Moorline can claim only for delays of an hour or more.", "Season ticket holders are compensated whenever they arrive at least half an hour behind schedule."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: support
  lang: en
  prompt: I run a café. What's the minimum coffee order?
  context: ["Ashgrove Roasters sells beans in any quantity from 250 g upwards. Business customers, such as cafés and restaurants, must order at least 6 kg at a time."]
  answers: ["The minimum for you is [[6 kg|!250 g]]."]
- app: agent
  lang: en
  prompt: Extend my parking by an hour.
  tools: [{name: extend_session, arguments: '{"minutes":60}', result: '{"extended":true,"old_end":"14:15","new_end":"15:15","charged_gbp":2.4,"zone":"Market Square"}'}]
  answers: ["[[I've extended|!I wasn't able to extend]] your parking by an hour. It now ends at [[15:15|!14:15]]."]
- app: agent
  lang: en
  prompt: How's the wedding budget looking?
  tools: [{name: get_budget, arguments: '{}', result: '{"catering":{"planned":6000,"actual":6850},"flowers":{"planned":1200,"actual":950},"band":{"planned":1500,"actual":1500}}'}]
  answers: ["Catering is 850 [[over|!under]] plan. The flowers cost [[less|!more]] than you allowed."]
- app: support
  lang: en
  prompt: Can I deliver for you on my moped with just a learner licence?
  context: ["Dashbite couriers may use a bicycle, moped or car for deliveries.", "Anyone using a motor vehicle needs a full licence, and provisional ones are not accepted."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: agent
  lang: en
  prompt: Swap the boots for a size 9.
  tools: [{name: create_exchange, arguments: '{"item":"Fell boots","size":9}', result: '{"created":false,"reason":"size 9 out of stock","options":["size 9.5","refund","restock alert"]}'}]
  answers: ["Size 9 is out of stock, [[though you can have a 9.5|?so I've sent you a 9.5]] instead."]
- app: support
  lang: en
  prompt: My puppy had an accident on the cottage carpet. Will I be billed?
  context: ["Normal end-of-stay cleaning is included in the price of every Heather Nook cottage.", "Soiling caused by animals is treated separately, and the guest is invoiced £60."]
  answers: ["[[Yes.|!No.]]", "You'll be charged [[£60|!nothing]] for it."]
- app: summary
  lang: en
  prompt: Summarise the chip plant update.
  context: ["Wafer yield at Silvane's plant reached 93% in week 12, against 89% in week 11. Cycle time was 47 days, where the goal is no more than 42."]
  answers: ["Yield [[gained|!lost]] four points. Cycle time is five days [[longer|!shorter]] than the goal."]
- app: support
  lang: en
  prompt: I'm attending the conference, not speaking. What's my fee?
  context: ["Registration for the Northern Acoustics Forum is €420, including lunches and the evening reception. Those presenting a talk register at a reduced fee of €150."]
  answers: ["Registration for you is [[€420|!€150]]."]
- app: agent
  lang: en
  prompt: Remind me to call the vet tomorrow at 9.
  tools: [{name: create_reminder, arguments: '{"text":"Call the vet","when":"tomorrow 09:00"}', result: '{"created":true,"repeat":"none","alert":"phone notification"}'}]
  answers: ["I've set a reminder to call the [[vet|!dentist]] at 9 tomorrow."]
- app: support
  lang: en
  prompt: I wear a pacemaker. Can I use your body composition scale?
  context: ["The Formetric scale suits adults of all fitness levels and weights up to 180 kg.", "It passes a small current through the body and must not be used by people with implanted electronic devices."]
  answers: ["[[No.|!Yes.]]", "[[No, you mustn't|!Yes, you can]]."]
- app: agent
  lang: en
  prompt: Reject the candidate for the welder role.
  tools: [{name: get_candidate, arguments: '{"role":"welder"}', result: '{"name":"Anton Reese","stage":"interviewed","panel_score":"2 of 5","last_contact":"3 May"}'}]
  answers: ["Anton Reese scored 2 out of 5[[ with the panel|?, and I've sent him a rejection]]."]
- app: summary
  lang: en
  prompt: Sum up the football club's finances.
  context: ["Wexcombe Rovers earned £5.4 million last season and spent £6.1 million. Wages took 68% of income, and the league caps that share at 70%."]
  answers: ["The club made a [[loss|!profit]] of £700,000. Its wage share was [[inside|!beyond]] the league's cap."]
- app: support
  lang: en
  prompt: I'm changing my surname after getting married. Can I update the ticket for free?
  context: ["Name changes on Sunwick Holidays bookings cost £45 per traveller.", "Where the same person is travelling under a new legal name, we amend the booking without a fee."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: support
  lang: en
  prompt: I live in a hard water area. How often should I descale the machine?
  context: ["Descale your Brevetto espresso machine every three months using the supplied tablets. Owners whose tap water is hard should descale every month instead."]
  answers: ["For you, it's [[every month|!every three months]]."]
- app: agent
  lang: en
  prompt: Block the number that keeps calling.
  tools: [{name: block_caller, arguments: '{"number_ending":"0193"}', result: '{"blocked":true,"applies_to":["calls","texts"],"calls_this_week":14}'}]
  answers: ["I've blocked the number ending 0193 for [[both calls and texts|!calls but not texts]]."]
- app: agent
  lang: en
  prompt: Are any extinguishers past their service date?
  tools: [{name: list_extinguishers, arguments: '{}', result: '{"today":"2027-04-10","units":[{"place":"kitchen","service_due":"2027-06-01"},{"place":"lobby","service_due":"2027-02-15"}]}'}]
  answers: ["The lobby extinguisher is [[overdue|!up to date]]. The kitchen one [[isn't due until June|!is past due as well]]."]
- app: agent
  lang: en
  prompt: Will I pay a penalty if I overpay my mortgage?
  tools: [{name: get_mortgage_terms, arguments: '{}', result: '{"product":"Tracker","Fixed":"Overpayments incur a 3% early repayment charge.","Tracker":"Borrowers may repay any extra amount at any time free of charge."}'}]
  answers: ["[[No.|!Yes.]]", "[[No, you won't|!Yes, you will]]."]
- app: agent
  lang: en
  prompt: Top up Ella's lunch account with 20.
  tools: [{name: get_balance, arguments: '{"pupil":"Ella Voss"}', result: '{"balance_gbp":3.2,"meal_price_gbp":2.6,"last_top_up":"6 September","school":"Kestrel Primary"}'}]
  answers: ["Ella [[has £3.20 on her account|?had £3.20, and I've added £20]]."]
- app: support
  lang: en
  prompt: I'm building on a slope. Do I need a site survey for the cabin?
  context: ["Timberlark cabins can be ordered without a survey for level plots.", "Where the ground is inclined, our surveyor must visit before we accept the order."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you do|!No, you don't]]."]
- app: summary
  lang: en
  prompt: Summarise the recycling report.
  context: ["Pendle Cross recycled 47% of household waste this year, against a target of 50% and last year's 43%. Contaminated loads numbered 210, compared with 340 last year."]
  answers: ["Recycling rose to 47% [[but missed|!and passed]] the target. Contamination became [[less|!more]] common."]
- app: support
  lang: en
  prompt: I'm on a monthly plan and pay by card. When do your sellers' payouts reach me? I've sold here for three years.
  context: ["Craftbarrow pays sellers two days after each sale. Shops in their first 90 days wait fourteen days for each payout while we verify them."]
  answers: ["Payouts for you take [[two|!fourteen]] days."]
- app: agent
  lang: en
  prompt: Book a Spanish interpreter for Monday's hearing.
  tools: [{name: book_interpreter, arguments: '{"language":"Spanish","day":"Monday","mode":"in person"}', result: '{"confirmed":true,"interpreter":"Lucia Ferrer","start":"10:00"}'}]
  answers: ["I've booked Lucia Ferrer to interpret [[in person|!by phone]] on Monday."]
- app: support
  lang: en
  prompt: Can I run the Duo stove indoors? It's the electric one.
  context: ["Campfire Co gas stoves give off carbon monoxide and are for outdoor use only.", "The electric Duo produces no fumes and is approved for use inside homes and caravans."]
  answers: ["[[Yes.|!No.]]", "The Duo [[can|!can't]] be used indoors."]
- app: summary
  lang: en
  prompt: Summarise the poll.
  context: ["In the Eastwick mayoral poll, Dara Quill has 38%, Milo Stern 41% and Ada Finch 14%. A month ago Quill had 33% and Stern had 44%."]
  answers: ["Stern [[leads|!trails]] Quill by three points. The gap has [[narrowed|!widened]] since last month."]
- app: support
  lang: en
  prompt: Can the movers take my propane tanks?
  context: ["Hefty & Sons will move garden equipment, including barbecues, mowers and patio heaters.", "Pressurised fuel containers are never carried on our trucks, whether full or empty."]
  answers: ["[[No.|!Yes.]]", "[[No, they can't|!Yes, they can]]."]
- app: agent
  lang: en
  prompt: Merge the two Hartley contacts.
  tools: [{name: search_contacts, arguments: '{"name":"Hartley"}', result: '[{"id":71,"name":"Jo Hartley","company":"Brine Ltd"},{"id":204,"name":"Joanne Hartley","company":"Brine Ltd"}]'}]
  answers: ["[[I found|?I've merged]] the two Hartley records at Brine Ltd."]
- app: support
  lang: en
  prompt: The bedbugs are back three weeks after you sprayed. Do I pay again?
  context: ["Each bedbug treatment by Verminex is charged at $280 per home.", "If the same pest reappears within sixty days, we repeat the treatment at our own expense."]
  answers: ["[[No.|!Yes.]]", "The repeat treatment [[costs you nothing|!costs you $280]]."]
- app: support
  lang: en
  prompt: I'm a postgraduate. How many hours can I book on the microscope?
  context: ["Users of the Imaging Suite may reserve the electron microscope for four hours a week. Postgraduate researchers are allowed up to twelve hours a week."]
  answers: ["The weekly cap for you is [[twelve|!four]] hours."]
- app: agent
  lang: en
  prompt: Did I sleep better this week?
  tools: [{name: get_sleep, arguments: '{}', result: '{"this_week":{"average_hours":6.1,"wakings_per_night":4},"last_week":{"average_hours":7.3,"wakings_per_night":2}}'}]
  answers: ["You slept [[worse|!better]] this week, averaging 6.1 hours against 7.3."]
- app: support
  lang: en
  prompt: I'm deaf. Can I cancel by email instead of ringing?
  context: ["Subscriptions to the Morning Ledger can be cancelled only by telephone.", "Readers with hearing or speech impairments may instead cancel in writing, by post or email."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: agent
  lang: en
  prompt: Mark the oak table as sold.
  tools: [{name: update_listing, arguments: '{"item":"oak table","status":"sold"}', result: '{"saved":true,"visible_in_search":false,"final_price_gbp":220}'}]
  answers: ["I've marked the oak table as [[sold|!reserved]]. It [[no longer shows|!still shows]] in search."]
- app: summary
  lang: en
  prompt: Summarise the phishing drill.
  context: ["In Calder Bank's spring awareness drill, 6% of staff clicked the test link, against 14% in autumn. The bank's goal is a click rate under 8%."]
  answers: ["Staff did [[better|!worse]] than in autumn. The 6% rate [[achieves|!misses]] the bank's goal."]
- app: support
  lang: en
  prompt: Does my Bronze car wash plan include the inside?
  context: ["Gold members at Sudsy Lane get a vacuum and dashboard wipe with every wash.", "Bronze membership covers unlimited washes of the exterior and nothing more."]
  answers: ["[[No.|!Yes.]]", "[[No, it doesn't|!Yes, it does]]."]
- app: support
  lang: en
  prompt: I'm booking for two people. How much notice do you need to cancel the escape room?
  context: ["Bookings at Riddlebox can be cancelled free with 24 hours' notice. Parties of ten or more must give seven days' notice to receive a refund."]
  answers: ["For you, the notice needed is [[24 hours|!seven days]]."]
- app: summary
  lang: en
  prompt: Sum up the grant application status.
  context: ["The Meridian Arts grant closed at noon on 3 February. Lantern Youth Choir applied on 4 February, asking for £8,000. The most that can be requested is £10,000."]
  answers: ["The choir [[missed|!met]] the deadline. Its £8,000 request was [[under|!over]] the maximum."]
- app: agent
  lang: en
  prompt: Which supplier is most reliable?
  tools: [{name: get_supplier_scores, arguments: '{}', result: '[{"name":"Zinco","late_deliveries_percent":12},{"name":"Halden","late_deliveries_percent":3},{"name":"Moro","late_deliveries_percent":8}]'}]
  answers: ["Halden has the [[best|!worst]] record, with 3% of deliveries late."]
