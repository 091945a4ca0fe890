- app: summary
  lang: en
  prompt: Extract action items as JSON.
  context:
    - |
      Corinne: The tour operator in Crete has gone bust and we have thirty clients booked. Dev, can you call them all?
      Dev: I'm alone on the front desk today.
      Maeve: I'll make the calls from the back office.
      Dev: I can look for replacement hotels between customers. Yes, put me down for that.
      Corinne: Good. I'll lodge the claim with the bonding scheme this afternoon.
      Maeve: Are we giving people a voucher for the trouble?
      Corinne: I'm tempted, but I need to see what we recover first. Don't mention it.
  answers:
    - |
      {
        "notify_clients": "[[Maeve|!Dev]]",
        "find_alternative_hotels": "[[Dev|!Corinne]]",
        "submit_claim": "[[Corinne|!Maeve]]",
        "goodwill_voucher": "[[under consideration|!approved]]"
      }
- app: summary
  lang: en
  prompt: I work on the paint line at the Gdansk plant. What does this mean for me?
  context:
    - |
      Announcement from Norvik Appliances. Because of weak orders, our plants in Gdansk, Brno and Porto will close for an additional two weeks, from 7 to 18 July. Production employees will receive 80% of normal pay for that period and may top it up with holiday if they wish. No redundancies are planned. Canteens and company buses will not operate during the closure. Please empty your locker of food beforehand. The Brno plant's dishwasher line is the sole exception: it has an export order to complete, and its employees will work as normal on full pay.
  answers:
    - |
      You'll be [[off work|!working as usual]] from 7 to 18 July. For those weeks you'll get [[80% of your pay, unless you add holiday|!full pay without using any holiday]]. No job cuts are planned. The one line that keeps running is [[in Brno, so you aren't on it|!in Gdansk, and it's yours]].
- app: summary
  lang: en
  prompt: Summarize the claims department's quarter.
  context:
    - |
      Harbinger Mutual, home claims department, third quarter. We settled claims in an average of 17 days, against a target of 21. The open backlog ended at 3,400 files, compared with 2,800 at the end of June, following the August hailstorm. Payouts totalled $58 million, and the plan assumed $49 million. Investigators prevented $2.2 million of fraud; their goal was $2 million. Complaints numbered 190, after 260 in the second quarter. Six adjusters were borrowed from the motor team for September. Photo-based assessment will be extended to roof damage from November.
  answers:
    - |
      Claims were settled four days [[faster|!slower]] than targeted. The backlog [[swelled|!shrank]] to 3,400 files. Payouts ran $9 million [[above|!below]] plan. The fraud team [[reached|!didn't reach]] its goal, and customers complained [[less|!more]] than in the prior quarter.
- app: summary
  lang: en
  prompt: Recap the coaches' meeting.
  context:
    - |
      Coach Bell: The away match is now at ten, so we need the bus earlier. Tariq, can you sort that?
      Tariq: Sure, I'll change it to seven today.
      Coach Bell: And cut the video of their set pieces?
      Jonna: I've already watched their last three games. I'll do the video.
      Tariq: How's Mendes's ankle?
      Jonna: The physio says he could be fit for the bench, but she won't know until Friday.
      Coach Bell: Then young Adeyemi starts. That's final. I'll tell him after training.
      Tariq: Good, he's earned it.
  answers:
    - |
      - [[Tariq|!Jonna]] is bringing the bus forward to seven.
      - [[Jonna|!Tariq]] will put together footage of the opponents' set pieces.
      - Mendes [[has a chance of making|!has been cleared for]] the bench.
      - Coach Bell [[has settled on|!is leaning towards, but hasn't settled on,]] Adeyemi as a starter.
- app: summary
  lang: en
  prompt: JSON summary please.
  context:
    - |
      Ticket 1204, Pagecraft learning platform. An instructor at Holm Academy wrote to ask whether quiz results could be exported as a spreadsheet, since at present she copies them by hand. She stressed that everything works as described and that she loves the product. Support agent Nico confirmed that no such export exists on any plan, and showed her how to print the results page to PDF in the meantime, which she said would do for now. He passed the idea to the product team, who have given no date. She added that there is no hurry before next school year.
  answers:
    - |
      {
        "type": "[[feature request|!bug report]]",
        "workaround_offered": [[true|!false]],
        "release_date_promised": [[false|!true]],
        "urgency": "[[low|!critical]]",
        "customer_happy": [[true|!false]]
      }
- app: summary
  lang: en
  prompt: Summarize the lab meeting.
  context:
    - |
      Prof. Adler: Reviewer two wants the experiment repeated at a lower temperature. Yara, can you run it?
      Yara: My thesis chapter is due on the twentieth.
      Nikhil: I'll run it. The cultures are mine anyway.
      Yara: Thank you. I can redraw the figures, and I will, by Monday.
      Prof. Adler: I'll write the response letter. Frankly I think the reviewer has misread table three.
      Nikhil: I think she has a point, actually.
      Yara: I may submit an abstract to the spring conference too, if I have any energy left.
  answers:
    - |
      The repeat experiment will be carried out by [[Nikhil|!Yara]]. Yara [[committed to|!said she might attempt]] new figures by Monday, and [[is undecided about|!confirmed she is]] sending a conference abstract. [[Prof. Adler|!Nikhil]] is drafting the reply. [[Nikhil|!Prof. Adler]] sided with the reviewer.
- app: summary
  lang: en
  prompt: I'm a carer at Rosewood House. Explain the change.
  context:
    - |
      Letter to care staff, Evergreen Homes. From 1 March we will replace eight-hour shifts with twelve-hour shifts, so full-time carers will work three or four days a week instead of five. Day shifts will begin at 7.30 am. Longer shifts will include two paid breaks and a free hot meal. Separately, hourly pay rises by 4% at every home on the same date. Draft rotas will be shared in January. After consulting families, we have decided that Rosewood House, our dementia unit, will remain on eight-hour shifts, as its residents benefit from the existing routine.
  answers:
    - |
      Your shifts will [[still last eight hours|!lengthen to twelve hours]] after 1 March. That's because Rosewood House [[has been left out of|!is leading]] the new pattern. Full-time carers at the other homes will work [[fewer, longer days|!more, shorter days]]. You [[do get|!miss out on]] the 4% raise.
- app: summary
  lang: en
  prompt: How did the festival do?
  context:
    - |
      Larkfield Music Festival, organisers' debrief. We sold 18,200 tickets and needed 16,500 to break even. Bar takings were £310,000, against £355,000 last year, probably because Sunday was cold. Sponsors contributed £120,000 towards a target of £150,000. Security cost £84,000, for which we had budgeted £90,000. The longest wait at the gate was 25 minutes, compared with 70 minutes last year. One stage lost power briefly on Saturday afternoon. The landowner has offered the same weekend next summer, and early tickets will go on sale once the licence has been renewed.
  answers:
    - |
      Ticket sales [[passed|!stopped short of]] the break-even point, at 18,200. The bars took [[less|!more]] than last year. Sponsorship [[missed|!exceeded]] its target by £30,000. Security [[came in under|!went over]] budget, and entry queues were much [[shorter|!longer]].
- app: summary
  lang: en
  prompt: List the tasks and owners.
  context:
    - |
      Bridget: The Hallam job needs forty metres of hedging by Tuesday. Cal, can you collect it from the grower?
      Cal: My trailer's got a flat.
      Esme: I'll go, with the flatbed. Monday afternoon.
      Cal: Then I'll dig the trench on Monday so it's ready.
      Bridget: Has anyone checked for cables?
      Cal: No, and the client mentioned an old power line to the shed.
      Bridget: I'll scan the ground myself before you start. Esme, any chance of Saturday overtime?
      Esme: There's a chance. Ask me again on Thursday, I don't want to let you down.
  answers:
    - |
      - [[**Esme**|!**Cal**]] — fetch the hedging plants on Monday.
      - [[**Cal**|!**Esme**]] — prepare the trench.
      - **Bridget** — [[will check|!may or may not check]] for buried cables first.
      - Esme [[hasn't yet agreed|!has agreed]] to work on Saturday.
- app: summary
  lang: en
  prompt: I'm a consultant in the tax practice. Summarize the travel policy for me.
  context:
    - |
      Finance update, Ashby Crane Advisory. Effective 1 May, all flights must be booked in economy, whatever their length, and journeys under four hours by rail must be made by train. Trips will need a partner's approval in advance. Personal cards may no longer be used for bookings; please use the travel portal. The daily meal allowance stays at €55. These measures should cut travel costs by a fifth. Members of the restructuring practice, who often travel at a few hours' notice, do not need advance approval and may continue to book with their own cards.
  answers:
    - |
      From 1 May you'll fly economy only. You [[need|!don't need]] a partner's sign-off before each trip. You'll [[have to book through the portal|!still be able to book on your own card]]. The looser rules are for the restructuring team [[and don't extend to you|!and cover you too]].
- app: summary
  lang: en
  prompt: Summarize this conversation.
  context:
    - |
      Skipper Moen: The ferry's port engine is running hot again. Ragna, can you look at the cooling pump tonight?
      Ragna: I'm out of hours after this crossing.
      Dmitri: I come on at six. I'll open it up.
      Skipper Moen: Good. I'll tell the harbour office we'll sail at reduced speed.
      Ragna: My guess is weed in the intake rather than the pump.
      Dmitri: I'll check both. If it's bad, do we cancel the early sailing?
      Skipper Moen: We might have to. I won't make that call until I've heard from you.
  answers:
    - |
      [[Dmitri|!Ragna]] will inspect the overheating engine's cooling pump. [[Ragna|!The skipper]] suspects a blocked intake. Skipper Moen [[will notify|!is unsure whether to notify]] the harbour office about slower running. The early sailing [[could be|!has been]] cancelled.
- app: summary
  lang: en
  prompt: Give me the highlights of the hiring report.
  context:
    - |
      Talent team half-year report, Meridian Robotics. We hired 46 engineers against a plan of 60. Filling a role took 39 days on average, and our target is 45 days or fewer. Candidates accepted 88% of offers, compared with 79% in the previous half. Agency fees were $310,000 on a budget of $200,000. Women made up 35% of new hires; the goal was 30%. Most unfilled positions are in embedded software. We attended five university fairs, and a new referral bonus will be launched in September to reduce our reliance on outside recruiters.
  answers:
    - |
      - Engineering hires [[lagged|!outpaced]] the plan, 46 to 60.
      - At 39 days, time to hire [[beat|!missed]] the target.
      - Candidates were [[more|!less]] likely to accept an offer than before.
      - Recruiter fees [[overran|!undershot]] the budget by $110,000.
      - The goal for hiring women [[was exceeded|!wasn't reached]].
- app: summary
  lang: en
  prompt: What was decided at the florist's?
  context:
    - |
      Ottilie: We have 210 orders for Mother's Day. Jack, will you do the flower market run on Friday?
      Jack: I did the last three. Could someone else?
      Suki: Fair enough, I'll go. Four in the morning, lovely.
      Jack: I'll plan the delivery routes instead, tonight.
      Ottilie: Thanks. I'm closing online orders at noon tomorrow, no matter what.
      Suki: The peonies have doubled in price, you know.
      Ottilie: Then we may swap to ranunculus. See what they look like on the day. Jack, could your brother drive?
      Jack: He said perhaps.
  answers:
    - |
      [[Suki|!Jack]] is making Friday's early trip to the market. [[Jack|!Ottilie]] will map out the deliveries. Ottilie [[will stop|!is thinking of stopping]] web orders at midday tomorrow. Jack's brother [[is a maybe|!is confirmed]] as a driver.
- app: summary
  lang: en
  prompt: I work at the Pinecrest pool as a lifeguard. What does this notice mean for me?
  context:
    - |
      Parks Department notice to seasonal staff. Owing to budget cuts, the city's outdoor pools will close on 17 August this year, two weeks earlier than usual. Lifeguard contracts will end on that date, and final paychecks will be issued on 22 August. Please return keys and uniforms on your last day. All lifeguards who complete their contracts will receive the $200 season bonus. Thank you for a safe summer. Thanks to a donation from the neighborhood association, Pinecrest pool alone will stay open through 31 August, and contracts there will run to that date.
  answers:
    - |
      Your pool [[stays open until 31 August|!shuts on 17 August]], thanks to a local donation. Your contract [[runs two weeks longer than|!ends on the same day as]] those at other pools. Return your keys and uniform on [[31|!17]] August. You [[qualify|!don't qualify]] for the $200 bonus if you see the contract out.
- app: summary
  lang: en
  prompt: Summarize the ticket in JSON.
  context:
    - |
      Incident 58, Calloway Foods cold store. At 02:15 the alarm on freezer two alerted the night supervisor, who found that a pallet had been left blocking the door. The compressor and sensors were all working properly. The air temperature rose from minus 22 to minus 17 before the door was shut, but probes showed the goods themselves never got warmer than minus 20, well within specification. Quality manager Ilse released all the stock for sale that morning. The forklift driver who left the pallet has been retrained. No shipments were held up, and the incident has been closed.
  answers:
    - |
      {
        "cause": "[[human error|!equipment failure]]",
        "alarm_worked": [[true|!false]],
        "stock_discarded": [[false|!true]],
        "customer_impact": [[false|!true]],
        "corrective_action_taken": [[true|!false]]
      }
- app: summary
  lang: en
  prompt: Summarize the project check-in.
  context:
    - |
      Agnes: The Japanese manual is due on the fifteenth and our translator is ill. Rui, can you find a freelancer?
      Rui: Yes. I'll have someone signed by tomorrow night.
      Agnes: You were also going to update the glossary.
      Halima: I'll take the glossary over, so Rui can concentrate.
      Rui: Thanks. The client's source files are a mess, by the way. Half the diagrams aren't editable.
      Agnes: I'll ask them for the originals today. I might ask for three more days as well, but I'd rather not, so I'll see how tomorrow goes.
  answers:
    - |
      - Rui [[undertook to line up|!said he could perhaps line up]] a freelancer by tomorrow night.
      - The glossary update is now with [[Halima|!Rui]].
      - [[Rui|!Halima]] flagged uneditable diagrams, and [[Agnes|!Rui]] will request the originals.
      - Agnes [[hasn't decided whether to seek|!will be seeking]] an extension.
- app: summary
  lang: en
  prompt: Summarize the dealership's month.
  context:
    - |
      Fairlane Motors, March results. We delivered 74 new cars against the manufacturer's quota of 80, which we had to reach to earn the quarterly bonus. Used sales were 112, compared with an internal target of 95. Average profit per used car was $1,850, after $2,100 in February. The workshop billed 1,420 hours against a goal of 1,400. Used cars sat on the lot for 33 days on average, versus 41 a year ago. The showroom roof repair is complete. Two electric demonstrators arrive in April, and the sales team will be trained on them beforehand.
  answers:
    - |
      New-car deliveries [[came up six short of|!finished six above]] quota, so the manufacturer's bonus [[was missed|!was earned]]. Used sales [[topped|!trailed]] their target, with [[thinner|!fatter]] profit per car than in February. The workshop [[just made|!just missed]] its goal. Used stock is selling [[faster|!more slowly]] than a year ago.
- app: summary
  lang: en
  prompt: I'm a field technician in the southern region. What's in this for me?
  context:
    - |
      Fleet memo, Skyreach Telecom. Beginning 1 October, technicians may no longer take company vans home. Vans must be collected from the depot at the start of each shift and returned at the end, so they can be charged overnight. Your paid day will begin when you arrive at the depot. Fuel cards will be cancelled as the electric vans come in. Free parking for your own car will be provided. Technicians in the northern region, where depots can be two hours from home, will keep their diesel vans and fuel cards and may still park at home.
  answers:
    - |
      From 1 October you'll [[leave your van at the depot overnight|!still be able to take your van home]]. Your fuel card [[is being cancelled|!stays active]]. You'll be driving [[an electric|!a diesel]] van once the new fleet arrives. [[Northern technicians are exempt, but you aren't|!You're exempt, but northern technicians aren't]].
- app: summary
  lang: en
  prompt: Write short minutes.
  context:
    - |
      Councillor Webb: Residents want a crossing outside the school. Mr. Danjuma, can your team count the traffic?
      Mr. Danjuma: Our counters are all out until June.
      Sergeant Pike: We have a spare one. I'll put it up next week and send you the results.
      Mr. Danjuma: Then I'll cost the crossing by the next meeting. I should warn you it's unlikely to be under sixty thousand.
      Councillor Webb: I will write to the head teacher tomorrow. Could we have an officer there in the mornings?
      Sergeant Pike: Now and then, maybe. I can't commit anyone.
  answers:
    - |
      The traffic count will be handled by [[Sergeant Pike|!Mr. Danjuma's team]]. [[Mr. Danjuma|!Councillor Webb]] will price the crossing and cautioned that it will probably cost at least sixty thousand. Councillor Webb [[pledged to contact|!wondered about contacting]] the head teacher. Pike [[made no promise of|!promised]] a morning police presence.
- app: summary
  lang: en
  prompt: Summarize this for the salmon farm's investors.
  context:
    - |
      Loch Erran Salmon, production cycle report. We harvested 3,150 tonnes against a plan of 3,000. Mortality over the cycle was 14%, compared with 9% in the previous one, mostly during a jellyfish bloom in September. Average harvest weight was 5.1 kg; the target was 5.5 kg. Feed cost £6.4 million from a budget of £6.9 million. Sea lice counts peaked at 0.3 per fish, against a permitted level of 0.5. No fish escaped. The pens will now lie empty for ten weeks, and protective screens will be installed before the next smolts arrive.
  answers:
    - |
      The 3,150-tonne harvest was [[bigger|!smaller]] than planned. Survival was [[worse|!better]] than in the last cycle, largely because of jellyfish. The fish were [[lighter|!heavier]] than targeted, at 5.1 kg. Feed spending [[stayed below|!exceeded]] budget, and lice levels [[never breached|!breached]] the limit.
