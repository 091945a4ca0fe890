- app: support
  lang: en
  prompt: I've been posted overseas with the army. Can I end my lease early without penalty?
  context: ["Tenants of Birchgate Apartments who leave before the lease ends forfeit two months' rent.", "Service members with deployment orders are released from the lease at no cost."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: agent
  lang: en
  prompt: Order more toner for the second floor printer.
  tools: [{name: search_catalog, arguments: '{"query":"toner for Inkra 520"}', result: '{"item":"Inkra 520 black toner","price_usd":64,"in_stock":12,"ships":"next day"}'}]
  answers: ["The black toner is in stock at $64[[|?, and I've ordered one]]."]
- app: summary
  lang: en
  prompt: Summarise the airline's punctuality.
  context: ["Auklet Air ran 84% of flights on time in July, against a target of 80%. It mishandled 5.2 bags per thousand passengers, compared with 3.9 in June."]
  answers: ["Auklet Air [[met|!missed]] its punctuality target. Baggage handling got [[worse|!better]]."]
- app: support
  lang: en
  prompt: My cake has our names piped on it. Can I return it if we change our minds?
  context: ["Unopened boxed cakes from Sugarloft can be returned on the day of purchase.", "Anything personalised to a customer's instructions cannot be returned for a change of mind."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: support
  lang: en
  prompt: I have a trade account. How long do I have to return tiles?
  context: ["Unopened boxes of tiles may be returned to Grout & Glaze within 30 days. Trade account holders have 90 days, provided the boxes remain sealed."]
  answers: ["You have [[90|!30]] days to return sealed boxes."]
- app: agent
  lang: en
  prompt: Text Mrs Abara that her car is ready.
  tools: [{name: send_sms, arguments: '{"to":"Mrs Abara","text":"Your car is ready. Collect it before 6 pm."}', result: '{"status":"delivered","time":"14:12"}'}]
  answers: ["[[I've texted|!I haven't yet texted]] Mrs Abara to say her car is ready. The message asks her to collect it before [[6|!4]] pm."]
- app: agent
  lang: en
  prompt: Is my suitcase OK for the coach?
  tools: [{name: check_luggage, arguments: '{"ticket":"C-77"}', result: '{"weighed_kg":22.5,"allowance_kg":20,"length_cm":70,"max_length_cm":85}'}]
  answers: ["Your case is [[over|!under]] the weight allowance by 2.5 kg. Its length is [[within|!beyond]] the limit."]
- app: support
  lang: en
  prompt: The plumber never turned up. Do I still owe the call-out fee?
  context: ["Tapwright charges a £55 call-out fee for every booked visit, even when no repair is needed.", "If our engineer fails to attend, nothing is payable for that booking."]
  answers: ["[[No.|!Yes.]]", "You [[don't|!still]] owe the £55 call-out fee."]
- app: agent
  lang: en
  prompt: Cancel my wine club membership.
  tools: [{name: get_membership, arguments: '{"member":"W-903"}', result: '{"status":"active","plan":"six bottles monthly","next_charge":"3 June","amount_gbp":72}'}]
  answers: ["[[Your membership is currently active|?I've cancelled your membership]], with a £72 charge scheduled for 3 June."]
- app: support
  lang: en
  prompt: I've got the Basic payroll package. Does it file my taxes for me?
  context: ["Wagewren Basic calculates pay and submits tax returns to the authorities on your behalf.", "Wagewren Free calculates pay only, and customers must lodge their own returns."]
  answers: ["[[Yes.|!No.]]", "[[Yes, it does|!No, it doesn't]]."]
- app: summary
  lang: en
  prompt: Summarise the dairy figures.
  context: ["Average yield at Clover Bank Dairy was 29 litres per cow per day in spring and 26 in winter. Spring feed spending was £17,800 against a budget of £16,000."]
  answers: ["Milk yield [[rose|!fell]] from winter to spring. Feed spending [[overshot|!stayed within]] the budget."]
- app: support
  lang: en
  prompt: I'm hiring a regular pedal bike. What's the deposit?
  context: ["Spokeside takes a €50 deposit on each hire, returned when the bike comes back. Customers hiring an electric bike leave a €200 deposit instead."]
  answers: ["The deposit for you is [[€50|!€200]]."]
- app: agent
  lang: en
  prompt: Transfer 300 to my holiday savings.
  tools: [{name: make_transfer, arguments: '{"from":"Everyday","to":"Holiday","amount_gbp":300}', result: '{"status":"complete","holiday_balance":1450,"everyday_balance":820}'}]
  answers: ["I've moved £300 [[from Everyday to Holiday|!from Holiday to Everyday]]."]
- app: support
  lang: en
  prompt: I'm seven months pregnant. Can I do the zip line?
  context: ["The Treetop Flyer is open to anyone over ten who weighs less than 120 kg.", "For safety reasons, expectant mothers may not ride at any stage."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: agent
  lang: en
  prompt: Enrol me in Monday's pottery class.
  tools: [{name: enrol, arguments: '{"class":"Monday wheel throwing"}', result: '{"enrolled":false,"error":"class full","other_options":["Thursday 18:00, 3 places","Monday waiting list"]}'}]
  answers: ["Monday's class is full, [[but there is a waiting list|?so I've put you on the waiting list]]."]
- app: summary
  lang: en
  prompt: Which cinema did best?
  context: ["Lumen Cinemas sold 9,400 tickets at Harbourside, 11,250 at Westgate and 7,800 at Old Town in October. Each site had a target of 10,000 tickets for the month."]
  answers: ["Westgate sold the [[most|!fewest]] tickets. It was the only site to [[reach|!miss]] the 10,000 target."]
- app: support
  lang: en
  prompt: My shed will be 4 metres tall. Do I need planning permission?
  context: ["Garden sheds in Marlow Vale can normally be put up without planning permission.", "Outbuildings higher than 2.5 metres must be approved by the planning office before work starts."]
  answers: ["[[Yes.|!No.]]", "You [[need|!don't need]] permission for a shed that tall."]
- app: support
  lang: en
  prompt: I'm diabetic. How often do I get a free eye test?
  context: ["Clearwater Opticians offers members a free eye test every two years. Members with diabetes or glaucoma are entitled to a free test every year instead."]
  answers: ["For you, it's free [[every year|!only every two years]]."]
- app: agent
  lang: en
  prompt: Pause my newspaper for next week.
  tools: [{name: pause_delivery, arguments: '{"from":"8 March","to":"14 March"}', result: '{"paused":true,"resumes":"15 March","credit_usd":9.5,"digital_access":"unchanged"}'}]
  answers: ["[[I've paused|!I was unable to pause]] your paper from 8 to 14 March. Deliveries resume on [[15|!22]] March."]
- app: agent
  lang: en
  prompt: Which of our domains expires first?
  tools: [{name: list_domains, arguments: '{}', result: '[{"label":"shop","expires":"2027-09-14"},{"label":"blog","expires":"2027-03-02"},{"label":"careers","expires":"2028-01-20"}]'}]
  answers: ["The blog domain expires [[first|!last]], on 2 March 2027."]
- app: agent
  lang: en
  prompt: Will I be charged for going over my data?
  tools: [{name: get_tariff, arguments: '{}', result: '{"current":"Steady","Flex":"Extra data is billed at $10 per GB.","Steady":"Past the allowance, speed is reduced and the bill stays the same."}'}]
  answers: ["[[No.|!Yes.]]", "[[No, you won't|!Yes, you will]]."]
- app: agent
  lang: en
  prompt: Refill my inhaler prescription.
  tools: [{name: get_prescription, arguments: '{"item":"inhaler"}', result: '{"refills_left":2,"last_filled":"4 January","pharmacy":"Linden Road","prescriber":"Dr Sato"}'}]
  answers: ["You have two refills left[[|?, and I've sent a request to Linden Road]]."]
- app: support
  lang: en
  prompt: The band called off the gig. Will I get the booking fee back too?
  context: ["Stubline booking fees are not returned when a customer gives back a ticket.", "When a performer cancels an event, we refund the whole payment, fees included."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you will|!No, you won't]]."]
- app: summary
  lang: en
  prompt: Sum up the solar farm's quarter.
  context: ["Heliot Fields generated 4.1 GWh in the second quarter. The forecast was 4.6 GWh. Inverter downtime totalled 92 hours, compared with 35 hours in the first quarter."]
  answers: ["Output of 4.1 GWh was [[below|!above]] the 4.6 GWh forecast. Downtime [[increased|!decreased]] to 92 hours."]
- app: support
  lang: en
  prompt: I've worked here six years. How much notice must I give?
  context: ["Employees of Pellam Surveying must give four weeks' notice when resigning. Those still in their first six months need give only one week's notice to their manager."]
  answers: ["For you, the notice period is [[four weeks|!one week]]."]
- app: agent
  lang: en
  prompt: Book a skip for Saturday, the small one.
  tools: [{name: book_skip, arguments: '{"size":"4 yard","day":"Saturday"}', result: '{"confirmed":true,"reference":"SK-615","price_gbp":165,"collection":"following Friday"}'}]
  answers: ["I've booked [[a 4-yard|!an 8-yard]] skip for Saturday at £165."]
- app: support
  lang: en
  prompt: Is breakfast included if I'm in a dorm bed?
  context: ["Private rooms at Juniper Hostel come with a cooked breakfast each morning.", "Guests in shared rooms can buy breakfast for €7, as their rate covers the bed alone."]
  answers: ["[[No.|!Yes.]]", "[[No, it isn't|!Yes, it is]]."]
- app: summary
  lang: en
  prompt: How did Nia's race go?
  context: ["Nia Corwin ran the Estuary Marathon in 3 hours 28 minutes. Her previous best was 3 hours 35 minutes. Qualifying for the nationals requires 3 hours 25 minutes or quicker."]
  answers: ["Nia [[beat|!was slower than]] her previous best. She [[missed|!achieved]] the qualifying time."]
- app: support
  lang: en
  prompt: My cat is 12. Does she need a blood test before her dental?
  context: ["Routine dental procedures at Pawlet Vets do not require blood work beforehand.", "Animals older than eight must have a blood screen ahead of any dental treatment."]
  answers: ["[[Yes.|!No.]]", "[[Yes, she does|!No, she doesn't]]."]
- app: agent
  lang: en
  prompt: Give Rafael edit access to the brand folder.
  tools: [{name: list_permissions, arguments: '{"folder":"Brand"}', result: '[{"user":"Rafael Ito","role":"viewer"},{"user":"June Hale","role":"owner"},{"user":"Sam Birk","role":"editor"}]'}]
  answers: ["Rafael [[currently has view access|?had view access, and I've made him an editor]]."]
- app: support
  lang: en
  prompt: I'm switching to a bigger storage unit. Is there a transfer charge?
  context: ["Boxhaven charges a $25 transfer fee when a customer changes units within a site.", "The fee is dropped whenever the new unit is larger than the old one."]
  answers: ["[[No.|!Yes.]]", "Your move [[carries no|!carries a $25]] transfer fee."]
- app: support
  lang: en
  prompt: I'm a first-time exhibitor. What does a stall cost?
  context: ["A stall at the Penny Lane Craft Fair costs £120 for the weekend. Makers who have never exhibited with us before pay an introductory £75."]
  answers: ["A stall costs [[£75|!£120]] for you."]
- app: agent
  lang: en
  prompt: How are we doing on ad spend?
  tools: [{name: get_campaigns, arguments: '{}', result: '[{"name":"Search","spent":4200,"budget":5000},{"name":"Video","spent":3300,"budget":3000},{"name":"Radio","spent":900,"budget":1500}]'}]
  answers: ["Video is the only campaign [[over|!under]] budget."]
- app: support
  lang: en
  prompt: Can my husband pick up my parcel for me?
  context: ["Passports and legal documents are released only to the named recipient.", "Parcels may be collected from any Dovetail Post counter by another adult on the recipient's behalf."]
  answers: ["[[Yes.|!No.]]", "[[Yes, he can|!No, he can't]]."]
- app: agent
  lang: en
  prompt: Report the broken streetlight on Ash Row.
  tools: [{name: create_report, arguments: '{"issue":"streetlight out","street":"Ash Row"}', result: '{"created":true,"reference":"L-5520","inspection_within_days":5}'}]
  answers: ["[[I've reported|!I couldn't report]] the Ash Row streetlight. It should be inspected within five [[days|!weeks]]."]
- app: summary
  lang: en
  prompt: Summarise the audit filing.
  context: ["Morland Textiles had until 30 September to file its audited accounts and filed on 24 September. The auditors listed four findings, whereas last year's report had eleven."]
  answers: ["The accounts were filed [[ahead of|!after]] the deadline. There were [[fewer|!more]] findings than last year."]
- app: support
  lang: en
  prompt: I have a weekday golf membership. Can I play on Sunday?
  context: ["Full members of Heathcote Links may play on all seven days.", "Weekday membership gives course access from Monday to Friday, and weekend rounds are not available to these members."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: support
  lang: en
  prompt: I'm travelling alone on the cruise, no mobility issues. When do I board?
  context: ["Boarding for the Coral Wren begins at 1 pm at Pier 4. Wheelchair users and families with infants are invited to board earlier, from 11:30 am."]
  answers: ["Boarding for you starts at [[1 pm|!11:30 am]]."]
- app: summary
  lang: en
  prompt: Summarise the defect report.
  context: ["Line A at Vostel Glass rejected 1.8% of jars last week, and Line B rejected 3.1%. The plant allows a reject rate of no more than 2.5%."]
  answers: ["Line A performed [[better|!worse]] than Line B. Line B's 3.1% [[breached|!satisfied]] the plant's limit."]
- app: agent
  lang: en
  prompt: Is my credit card use going down?
  tools: [{name: get_statements, arguments: '{"months":3}', result: '{"spent_usd":{"April":910,"May":1180,"June":1420},"credit_limit_usd":3000}'}]
  answers: ["Your spending has [[climbed|!dropped]] each month, reaching $1,420 in June."]
