- app: summary
  lang: en
  prompt: Summarize the production call.
  context:
    - |
      Producer (Vik): We lost yesterday's beach scene to fog. That's one day behind on a 24-day shoot.
      Director (Noemi): I can get it back if we drop the market scene.
      Writer (Cal): The market's where she finds the letter. Drop the car chase.
      Noemi: The chase is the trailer. Could she find the letter in the kitchen?
      Cal: I suppose. I'll have pages by tonight.
      Vik: Done. Beach moves to Thursday, and I'll extend the permit. Our lead leaves on the 30th whatever happens. Also, the insurer won't pay for fog, so the $18,000 comes out of contingency.
  answers:
    - |
      Fog put the shoot [[a day|!a week]] behind. To catch up, the team is cutting the [[market scene|!car chase]], and [[Cal|!Noemi]] will rewrite the letter discovery for the kitchen by tonight. The beach scene is now on Thursday, with Vik [[due to extend|!having already extended]] the permit. The $18,000 loss will be covered by [[the contingency budget|!insurance]].
- app: summary
  lang: en
  prompt: Summarize my blood results.
  context:
    - |
      Dear Ms. Marchetti, your results are back. Your HbA1c is 6.1%, down from 6.4% in January. That is still in the prediabetes range, but moving the right way. LDL cholesterol is 118, about the same as before, and I don't think you need a statin. Thyroid, liver and kidney tests are normal. You are not anaemic, but your iron stores are low, with ferritin at 12, which might explain the tiredness. Please take an iron tablet every other day, with orange juice rather than tea. Vitamin D wasn't tested this time. We'll repeat the iron in three months and the HbA1c in six. Dr. Faro
  answers:
    - |
      Your blood sugar has improved [[but is still prediabetic|!and is now normal]]. Cholesterol is steady, and Dr. Faro [[sees no need for|!recommends]] a statin. [[Low iron|!Anaemia]] may be why you're tired, so take an iron tablet [[on alternate days|!twice a day]]. Your thyroid, liver and [[kidney|!vitamin D]] results are fine. Iron will be rechecked in three months.
- app: summary
  lang: en
  prompt: Summarize the freelance contract.
  context:
    - |
      Illustrator Remy Castell will deliver twelve drawings to Pollen Books by 30 April for a total of $6,000. One third is payable on signing and the rest within 30 days of final delivery. The fee includes two rounds of revisions; further rounds cost $75 an hour. Castell keeps the copyright and grants Pollen exclusive book rights for ten years. Merchandise requires a separate agreement. The drawings may not be used to train AI. Castell may show them in a portfolio after publication. If Pollen cancels, Castell keeps the first payment and is paid for any finished drawings beyond its value. Credit will appear on the cover.
  answers:
    - |
      Remy Castell gets [[$500|!$600]] per drawing for twelve drawings, with [[$2,000|!$3,000]] paid at signing. Two revision rounds are included, and extras are billed hourly. [[Castell|!Pollen Books]] owns the copyright, while the publisher has exclusive book rights for a decade. Merchandise [[isn't covered|!is included]], and AI training is prohibited. Portfolio use is allowed [[once the book is out|!at any time]].
- app: summary
  lang: en
  prompt: Summarize the power outage report.
  context:
    - |
      At 16:05 on 21 July, during record heat, a transformer at Colby substation overheated and tripped. Its load shifted to a second unit, which tripped nine minutes later, cutting power to 54,000 customers. The first transformer's cooling fans had been switched to manual during maintenance in May and never switched back. The hospital ran on generators without incident. Two-thirds of customers were restored within two hours by rerouting, and the rest by 23:30. Neither transformer was permanently damaged. We have since checked fans at all 40 substations and found two more left in manual. Customers off for over six hours will receive $50 automatically.
  answers:
    - |
      About 54,000 customers lost power when two transformers tripped [[one after the other|!simultaneously]] in extreme heat. The root cause was [[cooling fans left on manual after maintenance|?a lightning strike on the substation]]. Roughly [[36,000|!18,000]] were back within two hours, and everyone by 11:30pm. Follow-up checks [[turned up two more cases of the same error|!found no similar errors]]. Those cut off for more than six hours get $50 [[without having to apply|!if they file a claim]].
- app: summary
  lang: en
  prompt: Summarize the book club chat.
  context:
    - |
      Maeve: Finished it at 2am. Loved it, cried twice.
      Jon: I gave up at page 150. Nothing happens.
      Ritu: Slow start, but the twist made it worth it. The audiobook narrator is awful though.
      Maeve: Next month is Jon's pick.
      Jon: Cold Harbour. It's a spy novel and it's 220 pages, you're welcome.
      Ritu: The library has four copies. I can't host on the 9th after all, builders are in.
      Maeve: Come to mine, same date. 7:30 instead of 7.
      Jon: I'll bring wine. Can my sister join?
      Maeve: Of course.
  answers:
    - |
      Maeve and Ritu enjoyed the book, while Jon [[didn't finish it|!only liked the twist]]. Next up is Cold Harbour, a short spy novel chosen by [[Jon|!Ritu]]. The meeting [[stays on the 9th|!has moved to a new date]] and will be at [[Maeve's|!Ritu's]], half an hour [[later|!earlier]] than planned. Jon is bringing wine, and his sister is welcome to come.
- app: summary
  lang: en
  prompt: Summarize the sustainability report.
  context:
    - |
      Loomis Textiles emitted 90,000 tonnes of CO2 from its own operations last year, against 120,000 in the 2019 baseline. Most of the fall came from buying wind power; a smaller part from selling a dye works. Supplier emissions, which are about four times our own, rose 6%. Water use per garment fell by a tenth. We missed our goal of 50% recycled polyester, reaching 37%, because of limited supply. Two of 85 audited suppliers were dropped for unpaid overtime. We do not buy offsets. Our target is to halve operational emissions from the baseline by 2030. These figures have not been independently verified.
  answers:
    - |
      Loomis has cut its own emissions by [[a quarter|!half]] since 2019, chiefly through [[wind power|!carbon offsets]]. Its much larger supplier emissions went [[up|!down]] 6%. It fell [[13|!37]] points short of its recycled polyester goal. Two suppliers were let go over unpaid overtime. The numbers [[lack|!passed]] outside verification.
- app: summary
  lang: en
  prompt: Describe this support data.
  context:
    - |
      channel,tickets,median_first_reply_min,solved_first_contact_pct,satisfaction_pct,cost_per_ticket_usd
      phone,1000,2,81,90,9.00
      chat,2500,1,70,86,4.00
      email,1300,420,55,72,5.50
      social,200,95,40,65,6.00
      Notes for August: billing was the most common topic on every channel except social, where delivery complaints led. The email reply target is 240 minutes. Chat was offline for one day on the 12th. Phone support runs on weekdays only. Satisfaction is based on the 18% of customers who answered the survey.
  answers:
    - |
      Chat handled [[half|!three-quarters]] of August's 5,000 tickets and was the cheapest channel. [[Phone|!Chat]] had the happiest customers, though it also cost the most. Email replies took a median of [[seven|!four]] hours, [[missing|!meeting]] the target. Social had the lowest satisfaction, and its top topic was [[delivery|!billing]].
- app: summary
  lang: en
  prompt: Summarize this rescue story.
  context:
    - |
      Two hikers missing since Saturday on Mount Arden were found alive on Monday morning. Siblings Paul and Renee Castellan, 34 and 29, had left the trail in fog and sheltered in a disused mine hut. Their phones had no signal. A helicopter search on Sunday was called off for wind, and it was a volunteer's dog, Bramble, that led a ground team to them. Renee had a broken ankle and was carried down; Paul walked out and needed no treatment. Search leader Tova Lind said they did the right thing by staying put, but had told no one their route, which cost rescuers a day.
  answers:
    - |
      A [[brother and sister|!married couple]] lost on Mount Arden were rescued after [[two|!four]] nights. A [[search dog|!helicopter crew]] located them in an old mine hut. [[Renee|!Paul]] had to be carried out with a broken ankle. The search leader [[praised|!criticised]] their decision to stay in one place but said that not sharing their route delayed the rescue.
- app: summary
  lang: en
  prompt: Summarize the architecture decision.
  context:
    - |
      Decision record 17: search for the product catalogue. Status: accepted. We considered a hosted search service, running our own cluster, and the full-text search built into our existing database. The hosted service gave the best relevance but costs $2,500 a month and stores data outside the EU, which Legal ruled out. Our own cluster would need skills we lack. We chose the database: it answered 95% of test queries within 120 ms, against a 200 ms requirement, and adds no infrastructure. The drawback is weak handling of typos. Sanjay dissented, preferring the cluster. We will revisit at one million products; we have 300,000.
  answers:
    - |
      The team will use [[its current database's built-in search|!a hosted search service]]. It [[comfortably meets|!narrowly misses]] the speed requirement but copes poorly with misspellings. The hosted option was blocked by Legal over [[data location|!its monthly cost]]. [[Sanjay would have preferred a self-run cluster|!The decision was unanimous]]. They'll reconsider when the catalogue has roughly [[tripled|!doubled]] in size.
- app: summary
  lang: en
  prompt: Summarize the moving quote.
  context:
    - |
      Thanks for showing us round, Mr. Oduya. For your three-bedroom move from Leeds to Bristol we quote £1,400 with three movers, loading on 17 June and unloading the next morning. Packing is optional at £350; boxes are free either way. The piano adds £150. Cover up to £40,000 is included, but not for boxes you pack yourself. We'll dismantle and rebuild the beds. We can't disconnect the gas cooker or carry paint. You'll need to arrange a parking permit at the Bristol end. A 20% deposit secures the date and is refundable until seven days before. All prices include VAT.
  answers:
    - |
      With packing and the piano, the move comes to [[£1,900|!£1,750]] including VAT. Your things are loaded on 17 June and arrive [[on the 18th|!the same day]]. Insurance [[doesn't cover|!also covers]] anything you box up yourself. The movers will take apart and reassemble the [[beds|!gas cooker]]. [[You need to|!They will]] sort out parking in Bristol.
- app: summary
  lang: en
  prompt: Summarize the counselling session note.
  context:
    - |
      Session 6 of 10 with Owen. His anxiety score is 9, down from 16 at intake. He drove on the motorway twice this week, once alone, for the first time since the accident. He still avoids the junction where it happened. Sleep has improved to about six hours, with one nightmare. He did the breathing practice daily but not the thought diary, which he finds tedious; we agreed to try voice notes instead. He has cut coffee from five cups to two. No thoughts of self-harm. He takes no medication. Plan: pass the junction as a passenger with his brother before we meet in a fortnight.
  answers:
    - |
      Owen's anxiety score has dropped [[seven|!nine]] points since he started. He managed two motorway drives, [[one of them solo|!both with his brother]], but hasn't faced the accident site. He kept up the [[breathing exercises|!thought diary]] and will try recording voice notes. He's sleeping better and [[drinking less|!has given up]] coffee. His next goal is to [[ride|!drive himself]] through the junction with his brother. Four sessions remain.
- app: summary
  lang: en
  prompt: Summarize this auction report.
  context:
    - |
      Thursday's modern art sale at Pellingham's made £8.4 million, within its estimate of £7-10 million. Of 60 lots, 48 sold. The star was Ines Corda's Blue Orchard, which was expected to make £600,000 and went to a telephone bidder for £1.8 million, a record for the artist. The cover lot, a bronze by Otto Reisz valued at £2 million, failed to find a buyer. One drawing was withdrawn beforehand over questions about its wartime ownership. The city gallery bid for the Corda but dropped out at £1 million. A third of buyers were new to the house. Last year's sale made £11 million.
  answers:
    - |
      The sale totalled £8.4 million, [[in line with|!above]] expectations but down on last year. [[Four-fifths|!All]] of the lots sold. Corda's Blue Orchard set an artist record at [[triple|!double]] its estimate, going to [[a phone bidder|!the city gallery]]. The Reisz bronze [[went unsold|!was withdrawn over its wartime ownership]].
- app: summary
  lang: en
  prompt: Summarize the bug report and discussion.
  context:
    - |
      Issue 3308: Calendar events shift by an hour
      petra-l: Since 6.1, recurring events move an hour after the clocks change. One-off events are fine. Seen on iOS and web.
      maintainer-jo: Confirmed. We started storing recurrences in UTC in 6.1. Stored data isn't damaged, it only displays wrongly.
      tkay: Downgrading to 6.0 fixes it for me.
      maintainer-jo: Please don't, 6.0 has a security hole. As a workaround, open the series and save it again.
      amir: I've submitted a fix in PR 3315.
      maintainer-jo: Thanks, it needs tests before I merge. Aiming for 6.1.2 next week.
  answers:
    - |
      **Problem:** In 6.1, [[repeating|!all]] events show an hour off after a clock change, though no data is corrupted.
      **Workaround:** The maintainer recommends [[re-saving the series|!downgrading to 6.0]].
      **Fix:** A patch from [[amir|!tkay]] is [[waiting on tests|!merged]].
      **Timeline:** It's targeted for 6.1.2 next [[week|!month]].
- app: summary
  lang: en
  prompt: Summarize the fishing regulations update.
  context:
    - |
      Changes for Lake Orrow this season. Following a 40% decline in walleye numbers, the daily limit falls from six to three, and all walleye between 45 and 60 cm must be released, as these are the main breeders. The season opens on 15 May, two weeks later than before. Pike are overabundant and now have no limit. Perch rules are unchanged. Live baitfish are banned to keep out invasive species; worms are allowed. Boats must be washed before launch. An adult licence costs $35, and under-16s and over-70s fish free. Wardens will give warnings in May and begin issuing $200 fines in June.
  answers:
    - |
      The daily walleye limit has been [[halved|!doubled]], and fish of 45–60 cm [[have to go back|!are the only ones you may keep]]. You can take unlimited [[pike|!perch]]. Live baitfish are prohibited, [[but worms are fine|!as are worms]]. The season starts on 15 May, with $200 fines from [[June|!opening day]]. Children under 16 don't have to pay.
- app: summary
  lang: en
  prompt: Summarize this reference letter.
  context:
    - |
      I supervised Camille Dorsey for three of her five years at Northway Logistics, first as a dispatcher and then as shift lead. She is the calmest person I have worked with. During the 2022 floods she rerouted 200 deliveries in one night, and only four arrived late. She designed a driver handover sheet that all our depots now use. She has not managed a budget, and she used to take on too much herself, though she delegates much better now. She left when we closed the night shift, through no fault of her own. I would rehire her tomorrow. Harold Nkemelu, Depot Manager
  answers:
    - |
      Harold Nkemelu, who managed Camille for [[three|!five]] years, recommends her warmly. He highlights her composure, noting that [[98%|!all]] of the deliveries she rerouted during the floods weren't late. Her handover sheet is used at [[every depot|!one depot]]. She [[lacks|!has strong]] budget experience and has improved at delegating. She left because [[her shift was eliminated|?she moved to another city]].
- app: summary
  lang: en
  prompt: Summarize the tour details as JSON.
  context:
    - |
      Our Highland Lochs walking tour lasts seven days and six nights, starting in Inverard and ending in Port Ewan. You'll walk 12 to 18 km a day, graded moderate, in a group of at most twelve. The price is £1,190 per person sharing, with a single room £210 more. It includes guesthouses, all breakfasts, packed lunches and luggage transfers. Dinners are not included, apart from the final night. Departures run from April to September, except July, when the midges are worst. Walkers must be 16 or over. Dogs can't come, as we cross sheep farms. Travel insurance is compulsory.
  answers:
    - |
      {
        "nights": [[6|!7]],
        "starts_in": "[[Inverard|!Port Ewan]]",
        "max_group_size": [[12|!18]],
        "price_with_single_room_gbp": [[1400|!1190]],
        "dinners_included": "[[last night only|!all]]",
        "minimum_age": 16,
        "dogs_allowed": [[false|!true]]
      }
- app: summary
  lang: en
  prompt: Summarize the bank call.
  context:
    - |
      Agent (Rui): We blocked your card after three payments this morning. Was £12 at Corner Coffee you?
      Ms. Whitlow: Yes.
      Rui: £480 at an electronics site, and £220 at a ticket site?
      Ms. Whitlow: No, neither.
      Rui: We declined the £480, but the £220 went through. I'll refund it by tomorrow. Have you shared your details?
      Ms. Whitlow: I paid a parcel fee from a text on Sunday.
      Rui: That's probably how. Your new card will take five days, but you can use it on your phone today. Direct debits carry on. You'll need to update any subscriptions yourself.
  answers:
    - |
      [[Two|!All]] of the three payments on Ms. Whitlow's card were fraudulent. Only the [[£220|!£480]] one was actually paid, and it [[will be refunded by tomorrow|!was refunded yesterday]]. Rui thinks a parcel-fee text was the likely source. Her replacement card arrives in five days and works on her phone right away. She has to update her [[subscriptions|!direct debits]] herself[[|? and change her PIN]].
- app: summary
  lang: en
  prompt: Summarize this economics abstract.
  context:
    - |
      We study the abolition of bus fares in the city of Varnhem, using eleven similar cities as a comparison. Ridership rose 45% in two years. However, most new trips replaced walking and cycling; car traffic fell by only 2%, and air quality did not measurably change. Low-income residents made more trips to health care and job interviews, but we find no effect on employment. Buses became more crowded yet slightly faster, as boarding took less time. The policy costs €14 million a year, funded by a payroll levy. We conclude that free fares work better as social policy than as climate policy.
  answers:
    - |
      Making buses free boosted ridership by [[nearly half|!2%]], mostly by drawing people who used to [[walk or cycle|!drive]]. Air quality stayed about the same. Poorer residents travelled more for health care and interviews, [[though employment didn't change|!which raised employment]]. Buses got fuller and a bit [[quicker|!slower]]. The authors see it as more useful for [[social than environmental|!environmental than social]] goals.
- app: summary
  lang: en
  prompt: Summarize the choir committee notes.
  context:
    - |
      The spring concert sold 240 tickets at £15 and, after £2,900 of costs, left a small surplus. Audience comments praised the soloist, but several people at the back couldn't hear. St. Anne's is raising its hire fee, so Margit visited the Corn Hall, which is cheaper and has better sound but no piano. We agreed to try it for Christmas only. We have 22 sopranos and just four tenors; Des will run an open rehearsal on 12 September to recruit. Subscriptions stay at £90. Our conductor, Alun, would like to tour Belgium in two years, and members will be polled before anything is booked.
  answers:
    - |
      - The spring concert made a profit of [[£700|!£3,600]].
      - The Christmas concert moves to the Corn Hall [[as a one-off trial|!permanently]], although it lacks [[a piano|!good acoustics]].
      - The choir is short of [[tenors|!sopranos]], and Des is holding an open rehearsal in September.
      - Fees are unchanged at £90.
      - A Belgium tour is [[only an idea so far|!booked for two years from now]].
- app: summary
  lang: en
  prompt: Summarize the franchise store visit.
  context:
    - |
      Mystery shopper report, Pronto Pizza, Harbour Road, Friday 19:10. I was greeted within ten seconds by Aisha, who was friendly and repeated my order correctly. She did not mention the meal deal or ask about allergies, both of which are required. I was quoted 15 minutes and waited 24; nobody apologised. The pizza was hot and matched the photo. The dining area was clean, but the toilet had no paper and its check sheet was last signed at 14:00. All staff were in uniform. I was given a receipt and correct change. Score: 74 out of 100, against a pass mark of 80 and 68 last visit.
  answers:
    - |
      The store scored 74, [[better than last time but still a fail|!enough to pass]]. Aisha was quick and friendly but [[skipped the mandatory allergy question|!got the order wrong]]. The food came [[nine|!24]] minutes later than promised, with no apology. The pizza itself was [[hot and as pictured|!lukewarm]]. The [[toilet|!dining area]] hadn't been signed off in about five hours and was out of paper.
