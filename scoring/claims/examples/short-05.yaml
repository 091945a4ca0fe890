- app: support
  lang: en
  prompt: I broke my leg. Can I get money back for the rest of my dance course?
  context: ["Fees at Pirouette House are non-refundable once the term has begun.", "Students who must withdraw because of injury are repaid for the classes that remain."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: agent
  lang: en
  prompt: Book the squash court for 6 pm.
  tools: [{name: check_courts, arguments: '{"sport":"squash","time":"18:00"}', result: '{"free":["Court 2"],"taken":["Court 1","Court 3"],"price_gbp":9,"minutes":45}'}]
  answers: ["Court 2 [[is free|?is now booked for you]] at 6 pm, at £9 for 45 minutes."]
- app: summary
  lang: en
  prompt: Summarise the publisher's note.
  context: ["Thornquill Press printed 8,000 copies of the memoir and has sold 5,200. It needs 6,000 sales to break even. Returns ran at 7%, against 12% for its previous title."]
  answers: ["The memoir [[has yet to break even|!has already broken even]]. Its return rate is [[better|!worse]] than the previous title's."]
- app: support
  lang: en
  prompt: I fitted the boiler myself. Is the warranty valid?
  context: ["Calorex boilers are sold with a seven-year parts and labour warranty.", "The warranty is void where the appliance was installed by its owner rather than a Calorex engineer."]
  answers: ["[[No.|!Yes.]]", "[[No, it isn't|!Yes, it is]]."]
- app: support
  lang: en
  prompt: I'm an apprentice. What are my union dues?
  context: ["Members of the Allied Metalworkers pay dues of £16 a month by direct debit. Apprentices pay £3 a month until they complete their training."]
  answers: ["Dues for you are [[£3|!£16]] a month."]
- app: agent
  lang: en
  prompt: Change my seat to an aisle.
  tools: [{name: change_seat, arguments: '{"seat":"14C"}', result: '{"changed":true,"old":"22A window","new":"14C aisle","fee_usd":0,"flight":"Petrel 406"}'}]
  answers: ["[[I've moved you|!I couldn't move you]] to aisle seat 14C. There was [[no|!a small]] charge."]
- app: agent
  lang: en
  prompt: Which field is driest?
  tools: [{name: get_soil_moisture, arguments: '{}', result: '{"irrigate_below_percent":20,"fields":[{"name":"Top Acre","percent":17},{"name":"Long Mead","percent":28},{"name":"Millside","percent":23}]}'}]
  answers: ["Top Acre is the [[driest|!wettest]], at 17%. The other two are [[above|!below]] the irrigation threshold."]
- app: support
  lang: en
  prompt: My card was stolen and I have a police report. Do I pay for the new travel card?
  context: ["Metrolark charges $10 to replace a lost or damaged travel card.", "Victims of theft who supply a crime reference receive their replacement free."]
  answers: ["[[No.|!Yes.]]", "[[No, you don't|!Yes, you do]]."]
- app: agent
  lang: en
  prompt: Send the NDA to Ms Okoro for signature.
  tools: [{name: search_documents, arguments: '{"query":"NDA Okoro"}', result: '{"title":"Mutual NDA - Okoro","pages":4,"last_edited":"Monday","editor":"Hugh Pell"}'}]
  answers: ["I found the four-page NDA[[|? and sent it to Ms Okoro to sign]]."]
- app: support
  lang: en
  prompt: I sell homemade jam at weekend markets. Do I have to register with the council?
  context: ["People who cook only for family and friends need not notify Denholm Council.", "Anyone regularly offering food for sale must register, even if it is made in a domestic kitchen."]
  answers: ["[[Yes.|!No.]]", "You [[must|!needn't]] register with the council."]
- app: summary
  lang: en
  prompt: Summarise the hotel's week.
  context: ["The Alcove Hotel filled 91% of its rooms last week, with a target of 85%. Guests made 23 complaints, compared with 9 in the week before."]
  answers: ["Occupancy [[beat|!trailed]] the target. Complaints [[more than doubled|!more than halved]]."]
- app: support
  lang: en
  prompt: I'm 35 and hiking solo. Do you know my hut rate? I'm not a club member.
  context: ["A bunk at the Eagle Col hut costs 48 francs a night, including soup. Members of the Highland Ramblers Club pay only 26 francs."]
  answers: ["A bunk is [[48|!26]] francs a night for you."]
- app: agent
  lang: en
  prompt: Raise my monthly donation to 25.
  tools: [{name: update_donation, arguments: '{"monthly_gbp":25}', result: '{"updated":true,"previous_gbp":15,"starts":"1 April","charity":"Riverbank Relief"}'}]
  answers: ["I've [[increased your gift from £15 to £25|!reduced your gift from £25 to £15]] a month."]
- app: support
  lang: en
  prompt: Can I swim with the Trail watch on?
  context: ["The Pacely Aqua watch is sealed to 50 metres and tracks pool lengths.", "The Pacely Trail resists rain and sweat but must never be submerged."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: agent
  lang: en
  prompt: Pay the gas bill from my checking account.
  tools: [{name: pay_bill, arguments: '{"payee":"Emberline Gas","from":"checking","usd":140}', result: '{"paid":false,"error":"insufficient funds","alternatives":["pay from savings","schedule for Friday"]}'}]
  answers: ["Checking doesn't have enough, so [[you could pay|?I've paid]] the $140 from savings instead."]
- app: summary
  lang: en
  prompt: Sum up the fire service report.
  context: ["Crews in Ashby district reached incidents in 7.9 minutes on average, against a standard of 8 minutes or less. In Rook Valley the average was 10.4 minutes."]
  answers: ["Ashby [[met|!failed]] the response standard. Rook Valley's crews were [[slower|!quicker]]."]
- app: support
  lang: en
  prompt: The ring was a present and it's too tight. Will you resize it for free? It's plain gold.
  context: ["Titanium and fully stone-set rings from Aurelle cannot be resized.", "Plain gold bands get a complimentary size adjustment, whether you bought them or received them as a gift."]
  answers: ["[[Yes.|!No.]]", "[[Yes, we will|!No, we won't]]."]
- app: support
  lang: en
  prompt: I'm expecting twins. How much parental leave do I get?
  context: ["Norrby Foods gives new parents 20 weeks of paid leave. In the case of a multiple birth, the paid entitlement is extended to 28 weeks."]
  answers: ["Paid leave for you is [[28|!20]] weeks."]
- app: agent
  lang: en
  prompt: Publish the autumn lookbook post.
  tools: [{name: publish_post, arguments: '{"title":"Autumn Lookbook"}', result: '{"state":"live","published_at":"10:05","section":"Style","comments":"enabled"}'}]
  answers: ["[[I've published Autumn Lookbook|!Autumn Lookbook is still a draft]] in the Style section."]
- app: agent
  lang: en
  prompt: Can the crane take this load?
  tools: [{name: get_lift_plan, arguments: '{"lift":"steel beam"}', result: '{"load_tonnes":6.8,"rated_tonnes_at_radius":5.5,"wind_kmh":18,"max_wind_kmh":35}'}]
  answers: ["The 6.8-tonne beam [[exceeds|!is within]] the crane's 5.5-tonne rating. The wind is [[below|!above]] the limit."]
- app: agent
  lang: en
  prompt: Will my photos be deleted if I stop paying?
  tools: [{name: get_account_terms, arguments: '{}', result: '{"tier":"Keepsake","Trial":"Files are erased 30 days after expiry.","Keepsake":"Uploads stop when payment lapses, but existing files are retained permanently."}'}]
  answers: ["[[No.|!Yes.]]", "Your photos will be [[kept|!erased after 30 days]]."]
- app: agent
  lang: en
  prompt: Cancel the window cleaner for this month.
  tools: [{name: list_visits, arguments: '{"month":"current"}', result: '[{"service":"outside windows","date":"21 June","cleaner":"Bo Strand","price_gbp":24,"status":"scheduled"}]'}]
  answers: ["I found your 21 June visit with Bo Strand[[|? and cancelled it]]."]
- app: support
  lang: en
  prompt: I'm sending a power bank by air freight. Do I need to declare it?
  context: ["Ordinary household goods travel with Skyhamper without any special declaration.", "Lithium batteries, including portable chargers, must be declared on a dangerous goods form."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you do|!No, you don't]]."]
- app: summary
  lang: en
  prompt: Summarise the app's month.
  context: ["Monthly churn for the Lullwave sleep app was 3.2% in October, compared with 4.5% in September. New sign-ups came to 18,000, and the goal was 22,000."]
  answers: ["Churn [[improved|!deteriorated]] to 3.2%. Sign-ups were 4,000 [[short of|!ahead of]] the goal."]
- app: support
  lang: en
  prompt: I grow vegetables outdoors. How often should I apply the feed?
  context: ["Apply Verdure liquid feed once a week throughout the growing season. Indoor plants are the exception and should be fed only once a month."]
  answers: ["For you, once a [[week|!month]] is right."]
- app: agent
  lang: en
  prompt: Order two pepperoni pizzas for pickup.
  tools: [{name: submit_order, arguments: '{"item":"pepperoni pizza","quantity":2,"mode":"pickup"}', result: '{"accepted":true,"ready_in_minutes":20,"total_usd":27}'}]
  answers: ["I've ordered two pepperoni pizzas for [[pickup|!delivery]], at $27 in total."]
- app: support
  lang: en
  prompt: I look after my disabled brother. Do I get into the zoo free when I go with him?
  context: ["Every adult visiting Fernhill Zoo needs a £24 ticket.", "One carer accompanying a visitor with a disability is admitted without payment."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you do|!No, you don't]]."]
- app: summary
  lang: en
  prompt: Summarise the trial enrolment.
  context: ["The Corvia asthma study aimed to enrol 300 patients by June and had 326 by then. Leeds contributed 140, Cardiff 112 and Dundee the other 74."]
  answers: ["The study [[passed|!missed]] its enrolment goal. Dundee recruited the [[fewest|!most]] patients."]
- app: support
  lang: en
  prompt: I dyed my hair with henna last month. Can you bleach it?
  context: ["Salon Mirabel offers bleaching on natural and previously coloured hair.", "We will not lighten hair treated with henna within the past year, as it can react badly."]
  answers: ["[[No.|!Yes.]]", "[[No, we can't|!Yes, we can]]."]
- app: agent
  lang: en
  prompt: Restart the billing server.
  tools: [{name: get_server_status, arguments: '{"name":"billing"}', result: '{"state":"running","memory_percent":94,"uptime_days":61,"open_connections":212}'}]
  answers: ["The billing server is at 94% memory[[ after 61 days of uptime|?, so I've restarted it]]."]
- app: support
  lang: en
  prompt: We only serve tap water and soft drinks at our party. Do we need to hire your security guard?
  context: ["Hirers of the Old Granary must pay for a door supervisor at evening events.", "Alcohol-free gatherings are excused from the door supervisor requirement."]
  answers: ["[[No.|!Yes.]]", "A guard [[isn't|!is]] required for your party."]
- app: support
  lang: en
  prompt: I passed my driving test four months ago. What's my excess?
  context: ["The excess on a Kerbside motor policy is £250 per claim. Drivers who have been qualified for under a year carry an excess of £600."]
  answers: ["The excess for you is [[£600|!£250]]."]
- app: agent
  lang: en
  prompt: Which electricity tariff is cheaper for me?
  tools: [{name: estimate_tariffs, arguments: '{"annual_kwh":3100}', result: '{"current":{"name":"Standard","annual_gbp":1040},"alternative":{"name":"Night Owl","annual_gbp":1125}}'}]
  answers: ["Night Owl would [[cost|!save]] you an extra £85 a year."]
- app: support
  lang: en
  prompt: I rent the violin. Do my payments count if I decide to buy it?
  context: ["Rental payments on Arco Music keyboards and drums do not go towards ownership.", "For string instruments, all rent paid so far is deducted from the purchase price."]
  answers: ["[[Yes.|!No.]]", "[[Yes, they do|!No, they don't]]."]
- app: agent
  lang: en
  prompt: Approve Noor's travel expenses.
  tools: [{name: approve_expense, arguments: '{"report":"E-340"}', result: '{"employee":"Noor Hadi","status":"approved","amount_eur":386,"payout":"next payroll"}'}]
  answers: ["I've [[approved|!rejected]] Noor's €386 claim."]
- app: summary
  lang: en
  prompt: Summarise the air quality note.
  context: ["Nitrogen dioxide on Castle Street averaged 44 micrograms this year, compared with 53 last year. The legal limit is an annual average of 40 micrograms."]
  answers: ["The air on Castle Street got [[cleaner|!dirtier]]. It [[still breaks|!now complies with]] the legal limit."]
- app: support
  lang: en
  prompt: I already downloaded the ebook. Can I get a refund?
  context: ["Printed books from Pagewick may be sent back within 28 days for a refund.", "Digital titles become non-refundable as soon as the file is saved to a device."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: support
  lang: en
  prompt: I've been your patient for years. How early should I arrive for physio?
  context: ["Please arrive five minutes before your appointment at Kinetic Row Physiotherapy. New patients should come twenty minutes early to fill in their medical history."]
  answers: ["For you, the guidance is [[five|!twenty]] minutes early."]
- app: summary
  lang: en
  prompt: Sum up the sawmill's orders.
  context: ["Larchmont Sawmill received orders for 740 cubic metres of timber in May and 690 in April. It can cut a maximum of 700 cubic metres each month."]
  answers: ["May's orders were [[up on|!down on]] April's. They were [[more|!less]] than the mill can cut in a month."]
- app: agent
  lang: en
  prompt: Which homework is due soonest?
  tools: [{name: list_assignments, arguments: '{}', result: '[{"subject":"History","due":"18 March"},{"subject":"Chemistry","due":"11 March"},{"subject":"French","due":"14 March"}]'}]
  answers: ["[[Chemistry|!History]] is due soonest, followed by French."]
