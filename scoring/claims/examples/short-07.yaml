- app: support
  lang: en
  prompt: I'm breastfeeding my newborn. Can I put off jury service?
  context: ["Everyone summoned by Harwell County Court must attend on the date given, and work commitments are no excuse.", "Nursing mothers are granted a deferral of up to one year on request."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: agent
  lang: en
  prompt: Order 500 litres of heating oil.
  tools: [{name: get_price, arguments: '{"litres":500}', result: '{"supplier":"Glowmoor Fuels","total_gbp":345,"earliest_delivery":"Monday","quote_valid_hours":24}'}]
  answers: ["500 litres comes to £345, and [[the earliest delivery is|?I've ordered it for]] Monday."]
- app: summary
  lang: en
  prompt: Summarise the toy launch.
  context: ["Tumbleton sold 42,000 robot kits in the launch month against a forecast of 30,000. Its plush range sold 15,000 units against a forecast of 25,000."]
  answers: ["Robot kits [[outperformed|!underperformed]] the forecast. The plush range [[fell short|!also beat expectations]]."]
- app: support
  lang: en
  prompt: Mice chewed the wiring in my camper. Is that covered?
  context: ["Wanderwell's camper policy covers electrical faults, fire and accidental damage.", "Loss caused by rodents, insects or other vermin is excluded in all circumstances."]
  answers: ["[[No.|!Yes.]]", "[[No, it isn't|!Yes, it is]]."]
- app: support
  lang: en
  prompt: My dog is neutered. What does his licence cost?
  context: ["A dog licence in Pinecrest Township costs $40 a year and includes a tag. Owners of spayed or neutered dogs pay $15 a year."]
  answers: ["The licence costs [[$15|!$40]] a year for you."]
- app: agent
  lang: en
  prompt: Check me in for tomorrow's sailing.
  tools: [{name: check_in, arguments: '{"booking":"F-229"}', result: '{"checked_in":true,"departure":"tomorrow 07:45","lane":6,"boarding_pass":"sent by email"}'}]
  answers: ["[[I've checked you in|!I couldn't check you in]] for the 07:45 sailing."]
- app: agent
  lang: en
  prompt: Which branch has the shortest queue?
  tools: [{name: get_wait_times, arguments: '{}', result: '[{"branch":"High Street","minutes":25},{"branch":"Canal Side","minutes":8},{"branch":"Northgate","minutes":17}]'}]
  answers: ["[[Canal Side|!Northgate]] has the shortest wait."]
- app: support
  lang: en
  prompt: I'm having a chest X-ray. Do I need to skip breakfast?
  context: ["Patients booked for an abdominal ultrasound at Lucent Imaging must fast for six hours.", "Before any plain X-ray you can eat and drink as usual."]
  answers: ["[[No.|!Yes.]]", "[[No, you don't|!Yes, you do]]."]
- app: agent
  lang: en
  prompt: Add my wife as a named driver.
  tools: [{name: get_change_quote, arguments: '{"change":"additional driver"}', result: '{"driver":"Hana Brill","extra_premium_gbp":64,"admin_fee_gbp":0,"policy":"M-5017"}'}]
  answers: ["[[Adding Hana would cost|?I've added Hana for]] an extra £64."]
- app: support
  lang: en
  prompt: I'm painting bare plaster. Do I need a primer with your one-coat emulsion?
  context: ["Evercoat emulsion goes straight onto previously painted walls with no primer.", "New or uncoated plaster is porous and has to be primed first."]
  answers: ["[[Yes.|!No.]]", "You [[need to|!don't need to]] prime the plaster first."]
- app: summary
  lang: en
  prompt: Summarise the tunnel project.
  context: ["The Brenn tunnel advanced 310 metres in January, against a planned 380 metres. In December it had advanced 270 metres. No injuries were recorded in either month."]
  answers: ["Digging [[sped up|!slowed down]] in January. Progress was 70 metres [[behind|!ahead of]] the month's plan."]
- app: support
  lang: en
  prompt: I bought the chairs for my home. How long is the guarantee?
  context: ["Sitwell chairs are guaranteed for ten years against frame failure. Chairs used in commercial premises, such as offices or restaurants, are guaranteed for three years."]
  answers: ["The guarantee for you is [[ten|!three]] years."]
- app: agent
  lang: en
  prompt: Downgrade us to the Team plan.
  tools: [{name: change_plan, arguments: '{"to":"Team"}', result: '{"changed":true,"from":"Business","to":"Team","new_monthly_usd":80,"old_monthly_usd":200}'}]
  answers: ["I've switched you to the [[Team|!Starter]] plan. Your bill [[drops|!goes up]] to $80 a month."]
- app: support
  lang: en
  prompt: Can I wear jeans to dinner in the Captain's Room?
  context: ["Casual clothes, including jeans, are welcome in the Deck Buffet at all hours.", "The Captain's Room has a formal dress code, and denim is not admitted."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: agent
  lang: en
  prompt: Get me two stalls seats for Friday's opera.
  tools: [{name: buy_tickets, arguments: '{"section":"stalls","quantity":2,"day":"Friday"}', result: '{"purchased":false,"error":"stalls sold out","available":[{"section":"balcony","each_gbp":38}]}'}]
  answers: ["The stalls are sold out, [[but there are|?so I've bought you two]] balcony seats at £38 each."]
- app: summary
  lang: en
  prompt: Sum up the pension fund's year.
  context: ["The Weavers' Pension Fund returned 5.1% last year, while its benchmark returned 6.4%. Running costs were 0.42% of assets, compared with 0.55% the year before."]
  answers: ["The fund [[lagged|!beat]] its benchmark. Its costs [[came down|!went up]] as a share of assets."]
- app: support
  lang: en
  prompt: It's pouring and the balloon flight was grounded. Can I rebook without paying?
  context: ["Passengers who ask to change their Cloudlark flight date pay a £40 fee.", "Flights called off for weather may be rescheduled free as many times as necessary."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: support
  lang: en
  prompt: I live on my own. What share of the local tax do I pay?
  context: ["Households in Bramley Borough pay the full local tax for their property band. Where only one adult lives at the address, 75% of the bill is payable."]
  answers: ["For you, [[75%|!all]] of the bill is payable."]
- app: agent
  lang: en
  prompt: Water the front lawn for 15 minutes.
  tools: [{name: start_sprinkler, arguments: '{"zone":"front lawn","minutes":15}', result: '{"running":true,"started":"06:10","stops":"06:25","flow_litres_per_minute":12}'}]
  answers: ["I've started the sprinkler on the [[front|!back]] lawn for 15 minutes."]
- app: agent
  lang: en
  prompt: Has the driver got enough hours left for a 3 hour run?
  tools: [{name: get_driver_hours, arguments: '{"driver":"Pavel"}', result: '{"driven_today_hours":7.5,"daily_limit_hours":9,"last_break":"13:00","vehicle":"Truck 12"}'}]
  answers: ["Pavel has driven 7.5 hours, so the run would [[take him over|!keep him within]] the 9-hour limit."]
- app: agent
  lang: en
  prompt: Do I have to return the router when I leave?
  tools: [{name: get_equipment, arguments: '{}', result: '{"router":"purchased outright","policy":{"leased":"Must be posted back within 14 days.","purchased outright":"Belongs to the customer, who keeps it."}}'}]
  answers: ["[[No.|!Yes.]]", "[[No, you don't|!Yes, you do]]."]
- app: agent
  lang: en
  prompt: Tell the tenants the water's off tomorrow.
  tools: [{name: list_tenants, arguments: '{"building":"Rowan House"}', result: '{"occupied_flats":18,"with_email":16,"phone_only":2,"manager":"Del Ashe"}'}]
  answers: ["Sixteen of the 18 flats have an email address[[|?, and I've sent them the notice]]."]
- app: support
  lang: en
  prompt: I want my logo in three colours on the shirts. Is there a setup fee?
  context: ["Inkspill prints single-colour designs with no setup fee at all.", "Artwork using more than one ink incurs a one-off setup charge of $45."]
  answers: ["[[Yes.|!No.]]", "[[Yes, there is|!No, there isn't]]."]
- app: summary
  lang: en
  prompt: Summarise the radio ratings.
  context: ["Coastline FM's breakfast show drew 210,000 listeners, drivetime 185,000 and the late show 64,000. Last quarter the figures were 225,000, 170,000 and 70,000 respectively."]
  answers: ["Drivetime was the only show to [[gain|!lose]] listeners. Breakfast has the [[largest|!smallest]] audience."]
- app: support
  lang: en
  prompt: I'm 40 and renewing my boating permit. How long will it last?
  context: ["Lake Orrin boating permits are valid for ten years from the date of issue. Applicants aged 70 or older are issued a three-year permit instead."]
  answers: ["For you, it will last [[ten|!three]] years."]
- app: agent
  lang: en
  prompt: Log 3 hours to the Penrose case.
  tools: [{name: add_time_entry, arguments: '{"matter":"Penrose","hours":3,"billable":true}', result: '{"saved":true,"matter_total_hours":27,"date":"today"}'}]
  answers: ["I've logged three [[billable|!non-billable]] hours to Penrose."]
- app: support
  lang: en
  prompt: My old fridge doesn't work any more. Will you still take it away?
  context: ["Chillmart's trade-in discount is offered only on appliances in working order.", "Our removal service collects any old fridge when we deliver, regardless of its condition."]
  answers: ["[[Yes.|!No.]]", "We [[will|!won't]] take your broken fridge away."]
- app: summary
  lang: en
  prompt: Summarise the poultry report.
  context: ["Flock mortality at Henbury Farm was 2.9% this cycle and 1.7% in the last one. Birds averaged 2.4 kg, and the buyer requires at least 2.2 kg."]
  answers: ["Mortality [[worsened|!improved]] this cycle. Average weight [[met|!fell below]] the buyer's requirement."]
- app: support
  lang: en
  prompt: I only audited the course. Do I get a certificate?
  context: ["Paying learners at Brightpath receive a certificate when they finish all modules.", "The audit track gives access to the videos but leads to no credential."]
  answers: ["[[No.|!Yes.]]", "[[No, you don't|!Yes, you do]]."]
- app: agent
  lang: en
  prompt: Stop the cheque I wrote to the builder.
  tools: [{name: get_cheque_status, arguments: '{"payee":"builder"}', result: '{"number":1042,"amount_usd":1800,"cleared":false,"stop_possible":true,"stop_fee_usd":20}'}]
  answers: ["Cheque 1042 hasn't cleared, so [[it can still be stopped|?I've stopped it]] for a $20 fee."]
- app: support
  lang: en
  prompt: I'm walking the trail on foot for one day. Do I need a permit?
  context: ["Permits are required for camping, horse riding and cycling on the Ridgeback Trail.", "Hikers who do not stay overnight may enter freely without one."]
  answers: ["[[No.|!Yes.]]", "You [[don't need|!need]] a permit for a day hike."]
- app: support
  lang: en
  prompt: I'm a veteran. What's the barber's price for me?
  context: ["A haircut at Strop & Comb costs $28, including a hot towel. Current and former members of the armed forces pay $18 on any day."]
  answers: ["A haircut is [[$18|!$28]] for you."]
- app: agent
  lang: en
  prompt: Which tutor is cheapest?
  tools: [{name: search_tutors, arguments: '{"subject":"physics"}', result: '[{"name":"Rhea","hourly_gbp":42,"rating":4.9},{"name":"Emil","hourly_gbp":30,"rating":4.4},{"name":"Sunil","hourly_gbp":36,"rating":4.7}]'}]
  answers: ["Emil charges the [[least|!most]], at £30 an hour. Rhea has the [[highest|!lowest]] rating."]
- app: support
  lang: en
  prompt: I'm staying a whole month. Can I get a discount on the apartment?
  context: ["Nightly rates at Quayside Suites are fixed and we do not negotiate discounts.", "Stays of three weeks or longer are an exception and are reduced by 20%."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: agent
  lang: en
  prompt: Bid 150 on the brass telescope.
  tools: [{name: place_bid, arguments: '{"lot":"brass telescope","gbp":150}', result: '{"accepted":true,"highest_bidder":true,"auction_ends":"Sunday 20:00"}'}]
  answers: ["I've placed your £150 bid, and [[you're in the lead|!you've been outbid]]."]
- app: summary
  lang: en
  prompt: Sum up the noise survey.
  context: ["Night-time noise from the Farrow wind farm measured 39 decibels at the nearest house. The planning limit is 43 decibels. Before the blades were modified it measured 45."]
  answers: ["The turbines are [[quieter|!louder]] since the modification. At 39 decibels they [[comply with|!violate]] the limit."]
- app: support
  lang: en
  prompt: Can I freeze the prawns again after they've thawed?
  context: ["Most Northcatch fish is sold fresh and can be frozen at home on the day of purchase.", "Our prawns are sold frozen and must not go back in the freezer once defrosted."]
  answers: ["[[No.|!Yes.]]", "[[No, you shouldn't|!Yes, you can]]."]
- app: support
  lang: en
  prompt: I work in the head office. How many days can I work from home?
  context: ["Employees of Ambry Retail may work from home three days a week. Warehouse supervisors are the exception and are limited to one day a week."]
  answers: ["For you, it's [[three days|!one day]] a week."]
- app: summary
  lang: en
  prompt: Summarise the food bank's week.
  context: ["Eastside Pantry received 3,100 kg of donations last week and gave out 3,800 kg. It served 412 households, compared with 365 in the previous week."]
  answers: ["The pantry gave out [[more|!less]] than it received. The number of households served [[rose|!fell]] to 412."]
- app: agent
  lang: en
  prompt: Will the part get here before Friday's repair?
  tools: [{name: track_part, arguments: '{"part":"alternator"}', result: '{"expected":"Monday 15 March","repair_booked":"Friday 12 March","carrier":"Swiftlet","status":"in transit"}'}]
  answers: ["The alternator is due on 15 March, three days [[after|!before]] the repair."]
