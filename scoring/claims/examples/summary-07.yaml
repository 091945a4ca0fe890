- app: summary
  lang: en
  prompt: Who's doing what?
  context:
    - |
      Conference planning call
      Edda: Our keynote, Professor Lim, has pulled out. I can ask Dr. Varga, but she charges.
      Moses: How much?
      Edda: Two thousand, I think.
      Moses: Go ahead and ask. I'll try to get the bank to sponsor it. Tilly, where are tickets?
      Tilly: 180 sold of 300. I was going to end early-bird on Friday.
      Moses: Extend it a week.
      Tilly: OK, I'll change the site tonight. Someone needs to chase the caterer.
      Edda: Not me, I'm away from Wednesday.
      Moses: Leave it with me. Badges?
      Tilly: Printed already. Nobody's picked up the livestream yet.
  answers:
    - |
      <~**Action items**~>
      - **Edda** will invite [[Dr. Varga|!Professor Lim]] to give the keynote.
      - **Moses** will seek sponsorship from the bank and [[follow up with the caterer|!print the badges]].
      - **Tilly** will update the website to [[extend early-bird pricing by a week|!end early-bird pricing on Friday]].
      - The livestream [[has no owner yet|!is assigned to Edda]].

      There are [[120|!180]] tickets left to sell.
- app: summary
  lang: en
  prompt: Summarize the ER note.
  context:
    - |
      Lacey Tran, 8, brought in by her grandfather after falling from monkey bars at school at 13:00 onto her outstretched left hand. She did not hit her head. The wrist is swollen and tender; fingers are warm with normal movement and feeling. X-ray shows a buckle fracture of the radius, not involving the growth plate. The ulna is intact. Given ibuprofen 250 mg with good effect. Placed in a removable splint for three weeks; no cast or surgery is required. May return to school tomorrow, but no sports for six weeks. Mother updated by phone. No routine follow-up needed. Return if numbness or worsening pain.
  answers:
    - |
      Eight-year-old Lacey broke a bone in her left wrist in a fall [[at school|!at her grandfather's home]]. The fracture [[spares|!involves]] the growth plate, and she had no head injury. She'll wear a [[splint|!cast]] for three weeks and stay off sports for [[six|!three]]. Her [[grandfather|!mother]] brought her in, and ibuprofen eased the pain. She only needs to come back if she has numbness or the pain gets worse.
- app: summary
  lang: en
  prompt: Summarize the cloud bill analysis.
  context:
    - |
      Our cloud bill was $48,000 in July, up from $40,000 in June. Compute was flat at $22,000. Storage rose by $1,000, in line with growth. The remaining increase was data transfer: a new backup job copied the full database to another region every hour rather than nightly. Ivo corrected the schedule on 2 August. We asked the provider for a goodwill credit and were turned down. Separately, idle test servers cost about $3,000 a month, and shutting them at night would save half of that. A one-year commitment would cut compute by 25%, but Finance wants to wait until the migration is finished.
  answers:
    - |
      July's bill jumped [[20%|!8%]], mostly because of [[a backup job running too often|!higher compute usage]]. That mistake accounted for about [[$7,000|!$1,000]] and has been fixed. The provider [[declined|!agreed]] to issue a credit. Switching off test servers overnight could save [[$1,500|!$3,000]] a month. Finance is holding off on a one-year commitment until after the migration.
- app: summary
  lang: en
  prompt: Summarize this history passage.
  context:
    - |
      The Lorne Canal was proposed in 1788 by the potter Josiah Crake, who was losing a fifth of his wares to breakage on the roads. Mill owners, fearing for their water, delayed approval for four years. The engineer, Thomas Ashe, died before the summit tunnel was finished, and his assistant, William Hale, completed it in 1803 at twice the estimate. Although built for pottery, the canal earned most of its money from coal. A railway company bought it in 1847 and let it decay. The last cargo passed in 1934. Volunteers have since reopened 19 of its 31 miles, but the tunnel remains blocked.
  answers:
    - |
      The Lorne Canal was the idea of a [[potter|!mill owner]] tired of goods breaking on the roads. It was completed in 1803 [[at double the expected cost|!on budget]], [[after|!shortly before]] the death of its engineer. [[Coal|!Pottery]] turned out to be its main earner. It declined under railway ownership and carried its final cargo in 1934. [[Twelve|!Nineteen]] miles have yet to be reopened.
- app: summary
  lang: en
  prompt: Summarize the chat for the next agent.
  context:
    - |
      Customer (Bilal): I ordered a grey sofa and you delivered a green one.
      Agent (Tess): I'm sorry! I can exchange it, though grey is six weeks away. Or you can keep the green with 20% off the £900.
      Bilal: My wife hates it. Exchange, please. Can we use this one until then?
      Tess: Of course. We'll collect it when we deliver. I've refunded the £40 delivery fee.
      Bilal: Thanks. It has to be a Saturday.
      Tess: I've noted that, but only the delivery team can confirm a day. They'll ring you a week before.
      Bilal: The footstool was right, by the way.
  answers:
    - |
      Bilal received a [[green sofa instead of grey|!grey sofa instead of green]]. He chose [[an exchange over a £180 discount|!a £180 discount over an exchange]], and the wait is about six weeks. He can keep using the wrong sofa in the meantime. Tess refunded [[the £40 delivery charge|!the £900 purchase price]]. A Saturday delivery is [[requested but not confirmed|!booked]]. The footstool [[is fine|!also needs swapping]].
- app: summary
  lang: en
  prompt: Summarize this study for a newsletter.
  context:
    - |
      Researchers followed 12,000 office workers for nine years, asking at the start how they travelled to work. Those who cycled had a 24% lower rate of type 2 diabetes than those who drove, after adjusting for age, smoking and income. Walkers had a 10% lower rate, but only if the walk exceeded 20 minutes. Bus and train users did not differ from drivers. Cyclists were more often admitted to hospital with injuries. Diet was not measured. Because the study was observational, the authors say it cannot show that cycling itself prevents diabetes. Results were similar in men and women.
  answers:
    - |
      A nine-year study found that cycling to work [[is linked to|!causes]] about a quarter less type 2 diabetes than driving. [[Longer walks|!Walks of any length]] were tied to a smaller benefit, and public transport to none. On the downside, cyclists had [[more|!fewer]] injury admissions. The analysis accounted for smoking and [[income|!diet]]. The pattern held for [[both sexes|!men only]].
- app: summary
  lang: en
  prompt: Summarize the lease renewal offer.
  context:
    - |
      Dear Ms. Abara, the lease on your shop at 14 Market Row expires on 30 June. The landlord offers a new five-year term at £24,000 a year, up from £20,000, with the first two months rent-free. You would have the right to break at the end of year three on six months' notice; the landlord would have no break right. The service charge stays capped at £2,000. The landlord will replace the shopfront at its own cost, while internal repairs remain yours. Your request to sell hot food is not agreed, owing to the flats above. This offer lapses on 31 March.
  answers:
    - |
      - **Term:** Five years, and [[only you|!either side]] can exit after three.
      - **Rent:** Up [[20%|!24%]] to £24,000, with [[two|!six]] months free at the start.
      - **Works:** [[The landlord pays|!You pay]] for a new shopfront, and you handle inside repairs.
      - **Hot food:** Refused because of the flats upstairs.
      - **Respond by:** [[31 March|!30 June]].
- app: summary
  lang: en
  prompt: Describe these results.
  context:
    - |
      school,pupils,pass_rate_last_year,pass_rate_this_year,attendance,avg_class_size
      Ashgrove,420,71,78,95,24
      Birchfield,610,82,80,96,29
      Cedar Park,350,58,69,91,21
      Dunmere,500,75,75,93,27
      District notes: the target pass rate is 75. Cedar Park introduced after-school tutoring in September, paid for by a two-year grant. Birchfield was without a permanent maths teacher for one term. Dunmere's figures exclude 14 pupils who sat the exam late. Rates and attendance are percentages.
  answers:
    - |
      [[Three|!Two]] of the four schools reached the 75% target. Cedar Park improved the most, by [[11|!seven]] points, but [[still has the lowest|!now has the highest]] pass rate. Birchfield remains on top despite a small drop, and it also has the largest classes. [[Dunmere|!Ashgrove]] was unchanged. Attendance is above 90% everywhere.
- app: summary
  lang: en
  prompt: Summarize the workplace accident report.
  context:
    - |
      At 06:50 on 3 December, order picker Janek Sobol was struck on the foot by a reversing forklift driven by Carla Wynn in aisle 9. He was wearing safety boots and suffered bruising but no fracture, and was off work for two days. The truck's reversing alarm was not working. The fault had been written on the previous day's checklist, but the supervisor had not read it. Janek was using the marked walkway. Carla's licence was current and she was within the speed limit. The truck has been repaired. Faulty trucks now have their keys removed at once. Barriers for the walkway are being priced.
  answers:
    - |
      A reversing forklift [[bruised|!broke]] Janek Sobol's foot, costing him two days of work. Its alarm was faulty, a problem that had been [[logged the day before but overlooked|!missed on the previous day's checklist]]. Janek was [[on|!outside]] the walkway, and the driver was licensed and [[not speeding|!going too fast]]. Keys are now pulled from any defective truck. Walkway barriers [[are being costed|!have been fitted]].
- app: summary
  lang: en
  prompt: Give me the highlights of this earnings call Q&A.
  context:
    - |
      Analyst (Joy Mbeki): Why did margins fall when planes were fuller?
      CFO (Anders Roth): Fuel was actually cheaper. It's the new pilot contract, which added $40 million this quarter.
      Mbeki: And the delayed aircraft?
      CEO (Lila Grant): We expected twelve this year and will get seven. So we're dropping our Denholm base and keeping older jets longer. The manufacturer is compensating us, though we won't say how much.
      Analyst (Pat Oyelaran): Any interest in merging with Skyreach?
      Grant: None. We've had no talks.
      Oyelaran: Bookings?
      Roth: Leisure is strong. Business is still about 15% below its peak. We expect a small loss next quarter and a profit for the year.
  answers:
    - |
      - Margins were squeezed by [[pilot pay|!fuel prices]], despite fuller flights.
      - The airline will get [[five|!seven]] fewer aircraft than planned and is closing its Denholm base.
      - The manufacturer is paying [[an undisclosed sum|?$25 million]] in compensation.
      - The CEO [[denied|!confirmed]] merger talks with Skyreach.
      - [[Business|!Leisure]] travel has yet to recover fully.
      - Management forecasts a profitable [[year|!next quarter]].
- app: summary
  lang: en
  prompt: Summarize the shelter's notes on this dog.
  context:
    - |
      Juno, female lurcher, about four years old, 22 kg. Came to us in February when her owner moved into care. Spayed, chipped and vaccinated. In her foster home she has been house-trained and quiet, and can be left for up to four hours. She loves other dogs but chases cats. Gentle with the fosterer's teenagers; we haven't seen her with small children. She pulls on the lead and her recall is poor, so she needs a garden with a six-foot fence. Gets carsick. Takes a daily tablet for a skin allergy, around £20 a month. The adoption fee is £200 and a home visit is required.
  answers:
    - |
      Juno is a quiet, house-trained lurcher of about four who [[lost her home when her owner went into care|!was found as a stray]]. She gets on well with [[dogs|!cats]] and teenagers, and is [[untested|!great]] with young kids. She needs a securely fenced garden because she [[doesn't reliably come when called|?digs under gates]]. Her allergy medication costs roughly [[£240|!£20]] a year. Adopting her involves a £200 fee and a home visit.
- app: summary
  lang: en
  prompt: Summarize this API migration notice.
  context:
    - |
      Version 1 of the Parcelo API will be switched off on 30 November. It stopped receiving new features in March but gets security fixes until shutdown. In version 2, API keys are replaced by OAuth tokens that expire after an hour. Weights are in grams rather than kilograms. Lists use cursors instead of page numbers. The rate limit doubles to 200 requests a minute. Webhook payloads are unchanged. The /quotes endpoint has been merged into /rates. Our Python and Java libraries already support v2; Ruby is due in August. We will run a one-hour test outage of v1 on 15 October. Enterprise customers may request a 90-day extension.
  answers:
    - |
      You need to move to v2 before [[30 November|!15 October]], when v1 shuts down for good. Authentication switches [[from API keys to hourly OAuth tokens|!from OAuth tokens to API keys]], and weights must be in [[grams|!kilograms]]. The rate limit rises from [[100 to 200|!200 to 400]] requests per minute. Webhook payloads stay the same. Libraries are ready for Python and [[Java|!Ruby]]. Enterprise accounts can ask for about three more months.
- app: summary
  lang: en
  prompt: Summarize the mediation outcome.
  context:
    - |
      Record of mediation between neighbours Mrs. Halloway and Mr. Duran. Mrs. Halloway said his hedge blocks light to her kitchen. Mr. Duran said her security lamp shines into his bedroom. Mr. Duran will reduce the hedge from four metres to two and a half in September, once birds have finished nesting. The £400 cost will be shared equally. Mrs. Halloway will angle the lamp downward this week. They could not agree on who owns the back fence and may instruct a surveyor. Mrs. Halloway will withdraw her complaint to the council after the hedge is cut. This record is not legally binding.
  answers:
    - |
      The neighbours settled [[two of their three|!all of their]] disputes. Mr. Duran will take [[1.5|!2.5]] metres off his hedge after nesting season, with each paying [[£200|!£400]]. Mrs. Halloway will [[redirect|!remove]] her security light. She [[will drop her council complaint once the hedge is done|!has already dropped her council complaint]]. Ownership of the back fence is still unresolved.
- app: summary
  lang: en
  prompt: Summarize my training week.
  context:
    - |
      Mon: rest, legs heavy after the weekend.
      Tue: 8 km with six hill repeats. Felt strong.
      Wed: 6 km easy with Dani. Left calf a bit tight afterwards.
      Thu: planned 10 km tempo, skipped it because of the calf. Swam 30 minutes instead.
      Fri: rest. Saw the physio, who says mild strain and fine to run easy, no speed work for ten days.
      Sat: 5 km easy, no pain.
      Sun: 16 km slow in the rain, plan said 20. Calf OK. New shoes gave me a blister.
      Target for the week was 49 km. Half marathon is in five weeks.
  answers:
    - |
      You ran [[35|!45]] km over four runs, short of your 49 km goal. A tight left calf made you swap Thursday's tempo run for a [[swim|!bike ride]]. The physio called it a mild strain and ruled out [[fast running|!all running]] for ten days. Sunday's long run was [[4 km shorter than|!exactly as long as]] planned, and the calf held up. Your race is [[five weeks|!ten days]] away.
- app: summary
  lang: en
  prompt: Summarize the appraisal.
  context:
    - |
      The violin you brought in bears a label reading Cremona 1721, but such labels were routinely put in factory instruments. In my opinion it was made in Saxony around 1900. It is in good order apart from a repaired crack in the top and an open seam, which would cost about $250 to glue. At auction I would expect $800 to $1,200. The bow is another matter. It is silver-mounted and appears to be French, from about 1880. If a specialist confirms this, it could bring $8,000 or more. I suggest insuring both and not having the bow rehaired until it has been examined.
  answers:
    - |
      The appraiser believes the violin is [[a Saxon instrument from about 1900|!a genuine 1721 Cremona instrument]]. It should fetch [[around $1,000|!around $8,000]] at auction and has an open seam that would cost $250 to fix. The bow [[could be|!is certified as]] worth several times more than the violin. The advice is to insure both and [[leave the bow as it is until|!have the bow rehaired before]] an expert sees it. It appears to be [[French|!Italian]].
- app: summary
  lang: en
  prompt: Summarize this bill.
  context:
    - |
      The Repair Access Bill would require makers of phones, laptops and home appliances to sell parts and manuals to independent shops and owners for seven years after a model is discontinued. Cars, medical devices and game consoles are exempt. Farm equipment was added by amendment. Software locks that reject third-party parts would be banned. The attorney general could seek fines of $1,000 a day, but consumers could not sue. It applies only to products first sold after January 2026. The Senate passed it 31-18 on Monday, and it now goes to the House. The governor has not said whether she would sign it.
  answers:
    - |
      The bill [[has cleared the Senate but isn't law yet|!has been signed into law]]. It would make manufacturers supply parts and manuals for seven years after a product is [[discontinued|!first sold]]. It covers phones, laptops, appliances and [[farm equipment|!game consoles]]. Enforcement would be up to [[the attorney general|!consumers through lawsuits]], with daily fines of $1,000. The governor's position is [[unknown|?supportive]].
- app: summary
  lang: en
  prompt: Summarize the exit interview.
  context:
    - |
      HR (Monique): Why are you leaving after four years?
      Arjun: It isn't money, the new job pays about the same. It's on-call. Since Lee and Sara left I've been on every other week.
      Monique: Did you raise it?
      Arjun: With Dana, twice. She was a great manager and she asked for more people, but it was refused higher up.
      Monique: Would anything have kept you?
      Arjun: Six months ago, one more hire. Not now.
      Monique: Would you come back?
      Arjun: Possibly. I'd still recommend the place. One warning: I'm the only one who understands the billing scripts. I'll document them before the 28th.
  answers:
    - |
      Arjun is leaving over [[his on-call load|!his salary]], which became a problem after two colleagues left. He [[spoke highly of|!blamed]] his manager, Dana, whose request for more staff was denied. He [[might return one day|!ruled out returning]] and would recommend the company. He's the only person who knows the billing scripts and [[has promised to write them up|!has finished writing them up]] by the 28th[[|?, with Lee's help]].
- app: summary
  lang: en
  prompt: Extract the key facts as JSON.
  context:
    - |
      Invitation to tender. Brackwater Council seeks a contractor to maintain 6,400 street lights for four years from 1 April, with an option to extend by two. The estimated value is £3.2 million. The present contractor, Lumeco, may bid. Tenders will be scored 60% on quality and 40% on price. Bidders must hold £10 million of public liability insurance. Emergency faults must be attended within two hours and routine faults within five days. A site visit on 9 October is optional. Questions close on 20 October, and bids are due at noon on 3 November through the portal. Email submissions will be rejected.
  answers:
    - |
      {
        "buyer": "[[Brackwater Council|!Lumeco]]",
        "max_term_years": [[6|!8]],
        "estimated_value": "£[[3.2|!10]] million",
        "price_weighting": "[[40|!60]]%",
        "site_visit_mandatory": [[false|!true]],
        "bid_deadline": "[[3 November|!20 October]], noon",
        "submit_via": "portal"
      }
- app: summary
  lang: en
  prompt: Summarize the forum thread. What fixed it?
  context:
    - |
      kilnkid: My 3D prints keep lifting at the corners. PLA, bed at 60, glass plate.
      marrow: Raise the bed to 70.
      kilnkid: Tried it, no change.
      ottoline: Wash the plate with dish soap. Alcohol just spreads grease around.
      kilnkid: A little better, still lifts on big parts.
      dex: Is the printer near a window or vent?
      kilnkid: Right under the air conditioner, actually. Moved it to the cupboard and just finished a nine-hour print, perfectly flat. Put the bed back to 60 too. Thanks!
      marrow: Glue stick also works for some people.
      kilnkid: Didn't need it in the end.
  answers:
    - |
      The warping was solved by [[moving the printer away from the air conditioner|!raising the bed temperature]], after a question from [[dex|!marrow]]. Washing the plate helped [[slightly|!not at all]]. A hotter bed made no difference, and it's now back at [[60|!70]]. A glue stick was [[suggested but not needed|!also part of the fix]].
- app: summary
  lang: en
  prompt: Summarize the housing market report.
  context:
    - |
      The median home price in Elmsworth County was $420,000 in September, 5% higher than a year ago but down from June's record of $435,000. Sales fell 12% over the year to 610. Listings rose for a fifth month, giving 3.1 months of supply; six is considered balanced. Homes took 34 days to sell, versus 21 last September. Condo prices fell 2% as insurance costs climbed. Cash buyers made up three in ten purchases. First-time buyers' share was the lowest on record. Economist Ruta Kalnins expects prices to be roughly flat next year unless mortgage rates drop below 6%.
  answers:
    - |
      Prices are up on last year [[but $15,000 off their peak|!and at a record high]]. Fewer homes are selling, and they take about two weeks [[longer|!less]] to go. Inventory is growing, though it's still only about [[half|!twice]] a balanced level. Condos got [[cheaper|!pricier]], and [[30%|!most]] of the purchases were in cash. One economist sees little price movement next year unless rates fall under 6%.
