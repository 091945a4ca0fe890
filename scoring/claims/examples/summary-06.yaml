- app: summary
  lang: en
  prompt: Summarize this pharmacy call.
  context:
    - |
      Pharmacist (Idris): Mrs. Coyle, your inhaler's ready, but we only have 14 of your 56 thyroid tablets.
      Mrs. Coyle: I've got three left at home.
      Idris: Take the 14 today and the rest will be in on Friday. We can deliver those.
      Mrs. Coyle: Yes please. I've started calcium tablets from the supermarket, is that all right?
      Idris: Yes, but leave four hours between them and the thyroid tablet, or it won't absorb properly.
      Mrs. Coyle: I've been taking them together.
      Idris: Then mention it at your blood test. Do you want your flu jab today?
      Mrs. Coyle: Had it at the surgery last week.
  answers:
    - |
      Mrs. Coyle's [[thyroid tablets are|!inhaler is]] in short supply, with the remaining [[42|!56]] due in on Friday. She [[accepted|!declined]] delivery for those. Idris told her to [[take her calcium four hours apart from|!stop taking calcium with immediate effect because of]] the thyroid medicine. She had been taking the two at the same time. She [[has already had|!booked]] her flu jab.
- app: summary
  lang: en
  prompt: Summarize the rail disruption notice.
  context:
    - |
      A landslip near Dunholt has closed the line between Marlby and Eskford. Engineers expect it to stay shut until at least 20 January. Trains still run from the city to Marlby, hourly instead of half-hourly. Buses replace trains from Marlby to Eskford, adding about 40 minutes. They do not call at Dunholt, where the road is also blocked; a taxi shuttle can be booked for that station. Folding bikes only on buses. Tickets are accepted on Coastway trains via Sandholm at no extra cost. Season ticket holders can claim a 25% refund for the period. The sleeper service is cancelled throughout.
  answers:
    - |
      The Marlby–Eskford line is shut by [[a landslip|?flooding]] until 20 January [[at the earliest|!at the latest]]. Replacement buses add around 40 minutes and [[skip|!stop at]] Dunholt. Trains to Marlby are running [[half|!twice]] as often as normal. You can also travel via Sandholm [[on your existing ticket|!for a supplement]]. Season ticket holders can get a quarter of their money back for the period.
- app: summary
  lang: en
  prompt: Summarize this factory root cause report.
  context:
    - |
      Customer Altamira returned 320 of 8,000 brackets from lot 77 with cracks at the bend. We first suspected the new steel supplier, but lab tests showed the material met specification. The cause was a worn die on press 4, which tightened the bend radius. The die should have been changed at 100,000 strokes and had run 160,000, because its counter was reset by mistake during a software update. Lots 76 and 78, made on press 2, are sound. We replaced the die, sent new parts by air at our expense, and added a weekly radius check. Altamira has asked for a $6,000 credit, which Sales is reviewing.
  answers:
    - |
      Cracks led Altamira to return [[4%|!40%]] of the brackets in lot 77. The culprit was [[an overused die|!substandard steel]] on press [[4|!2]]. It ran [[60,000|!160,000]] strokes past its limit after a counter was accidentally reset. Replacement parts were flown out, and the bend is now checked weekly. A $6,000 credit [[is being considered|!has been issued]].
- app: summary
  lang: en
  prompt: Catch me up on the band chat.
  context:
    - |
      Lou: The Anchor offered us 8 Nov. £300, two sets.
      Bex: I'm at my brother's wedding that day.
      Lou: They also have the 22nd but only £250.
      Bex: 22nd works.
      Raf: Same. Do they have a PA?
      Lou: Yes, but no drum kit. I've said yes to the 22nd.
      Raf: I'll bring the van then. Mixes came back btw. Vocals are too quiet on track 2, the rest are great.
      Bex: Agreed, I'll tell the engineer. Release before the gig?
      Raf: Would be nice but the artwork isn't started.
      Lou: Rehearsal's Wednesday this week, not Tuesday.
  answers:
    - |
      - You're playing The Anchor on [[22|!8]] November for [[£250|!£300]], since [[Bex|!Raf]] has a wedding on the other date.
      - The venue has [[a PA but no drums|!drums but no PA]], and Raf is bringing the van.
      - The mixes are good apart from [[low|!overly loud]] vocals on one track.
      - No release date is set, and the artwork hasn't been begun.
      - This week's rehearsal is on Wednesday.
- app: summary
  lang: en
  prompt: Summarize the warranty.
  context:
    - |
      Norvik e-bikes carry a ten-year warranty on the frame and two years on the motor and electronics. The battery is covered for two years or 500 charge cycles, whichever comes first, and is considered faulty if it holds less than 70% of its original capacity. Tyres, chains and brake pads are not covered. The warranty applies to the first owner only and is void if the speed limiter is altered or the bike is used for commercial deliveries. Registration is encouraged but not required. Claims go through the dealer who sold the bike. Norvik pays for parts and labour; the owner pays for transport.
  answers:
    - |
      The [[frame|!motor]] is covered for a decade, and the electronics for two years. Battery cover ends at two years or 500 charges, whichever is [[sooner|!later]]. Wear parts such as tyres and chains are excluded. The warranty [[doesn't pass|!transfers]] to a second owner, and delivery work voids it. You claim through your dealer and pay only for [[transport|!labour]]. Registering is [[optional|!a condition of cover]].
- app: summary
  lang: en
  prompt: Summarize this business news.
  context:
    - |
      The competition authority has found that three cement makers fixed prices between 2016 and 2021, and imposed fines of €96 million. Granor must pay €60 million and Belcim €36 million, while the penalty for the third, Tessaro, was waived entirely because it reported the cartel. Investigators said executives met at a hunting lodge twice a year and that prices were inflated by an estimated 12%. Granor denied wrongdoing and said it would appeal. Belcim admitted its role and has replaced its chief executive. No individuals have been charged. A builders' federation said it was weighing a damages claim. Granor's shares closed down 7%.
  answers:
    - |
      Cement makers face €96 million in fines for price fixing, with [[Granor|!Belcim]] paying the most. Tessaro pays nothing because it [[blew the whistle|!was found innocent]]. The scheme pushed prices up by an estimated [[12%|!7%]]. [[Granor plans to appeal, whereas Belcim has owned up|!Both fined firms have admitted their role]]. Builders [[may sue|!have sued]] for damages.
- app: summary
  lang: en
  prompt: Summarize the dental plan.
  context:
    - |
      Exam for Mr. Hollis Grant. He reports cold sensitivity at lower left. Tooth 19 has a cracked old filling with decay beneath; the nerve tests healthy. Recommend a crown, $1,200, insurance pays 50%. A root canal is not needed now but could be if pain lingers. Small cavity on tooth 4, filling $180, insurance pays 80%. Gums bleed in places, with no bone loss. Wear suggests night grinding; night guard offered at $400, not covered, patient declined. Wisdom teeth were removed in 2009. Cleaning done today. Crown booked for 3 June; the filling will be done at the same visit.
  answers:
    - |
      Mr. Grant needs a [[crown|!root canal]] on tooth 19 and a filling on tooth 4, [[both on 3 June|!at separate visits]]. His share of the crown is [[$600|!$1,200]]. His gums bleed a little, [[but the bone is intact|!and there is some bone loss]]. He appears to grind his teeth and [[passed on|!ordered]] a $400 night guard.
- app: summary
  lang: en
  prompt: Describe the website stats.
  context:
    - |
      {"site": "recipes.example.com", "period": "June", "sessions": 200000, "sessions_prev_month": 250000, "sources": {"search": 0.55, "social": 0.2, "direct": 0.15, "newsletter": 0.1}, "devices": {"mobile": 0.78, "desktop": 0.19, "tablet": 0.03}, "avg_minutes": {"search": 1.5, "social": 0.7, "direct": 2.8, "newsletter": 4.1}, "top_pages": [{"title": "Cold noodle salad", "views": 31000}, {"title": "Lemon bars", "views": 18000}], "newsletter_signups": 1400, "newsletter_signups_prev_month": 900, "downtime_minutes": 0}
  answers:
    - |
      Traffic [[fell|!grew]] 20% in June to 200,000 sessions[[|? after a search algorithm update]]. Search brings in [[just over half|!three-quarters]] of visits, and most people are on phones. [[Newsletter|!Social]] visitors stay the longest, at about four minutes. [[Cold noodle salad|!Lemon bars]] was the most viewed page. Newsletter signups rose by [[500|!1,400]], and the site had no outages.
- app: summary
  lang: en
  prompt: Summarize the social worker's visit.
  context:
    - |
      Home visit to Mr. Anselm Roy, 84, who lives alone. His daughter Celine joined by phone. The flat was clean and warm. He manages dressing and cooking but has not used the bath since slipping in March. He was oriented and cheerful, though two days of tablets were still in the box. Celine would like him to move to sheltered housing; he firmly wishes to stay, and he has capacity to decide. He accepted a pendant alarm and a referral for grab rails. He refused daily carers. A neighbour shops for him on Fridays. I will ask the pharmacy about a timed dispenser and return in six weeks.
  answers:
    - |
      Mr. Roy, 84, is largely coping on his own, though he avoids [[the bath|!cooking]] and has missed some medication. [[His daughter favours sheltered housing, but he wants to stay put|!He favours sheltered housing, but his daughter wants him to stay put]]. He said yes to an alarm and [[a grab rail referral|!daily carers]]. [[A neighbour|!Celine]] does his weekly shopping. The social worker [[will look into|!has installed]] a timed pill dispenser and will be back in six weeks.
- app: summary
  lang: en
  prompt: Summarize the basketball game.
  context:
    - |
      The Redport Herons beat the Calloway Miners 104-101 in overtime on Friday to level the best-of-seven series at 2-2. Tyrell Moss scored 34 points for the Miners but missed two free throws with six seconds left in regulation. Herons guard Andre Silva then tied it with a three at the buzzer, and finished with 22 points and 11 assists. Center Bo Lindgren had 18 rebounds before fouling out. The Herons had trailed by 17 in the third quarter. They were without top scorer Cam Whitley, who is doubtful for Game 5 with a sprained ankle. That game is Sunday in Calloway.
  answers:
    - |
      The Herons rallied from 17 down to win by [[three|!eleven]] in overtime and [[tie|!clinch]] the series. [[Andre Silva|!Bo Lindgren]] forced the extra period with a buzzer-beating three. Tyrell Moss had [[34|!22]] points in the loss but missed two late free throws. Cam Whitley sat out and is [[unlikely|!expected]] to play on Sunday, when the [[Miners|!Herons]] host Game 5.
- app: summary
  lang: en
  prompt: What is the tax office telling me?
  context:
    - |
      Dear Ms. Kerrigan, We compared your return for last year with information from your bank and found $1,800 of interest that was not reported. We propose additional tax of $396 and interest of $24. No penalty is being charged, as this is your first discrepancy. This notice is not a bill or an audit. If you agree, sign the enclosed form and pay by 30 September, or ask for a payment plan. You do not need to file an amended return. If you disagree, send an explanation with documents by the same date. If we hear nothing, we will issue a formal assessment and interest will continue to accrue.
  answers:
    - |
      The tax office says you left $1,800 of [[bank interest|?freelance income]] off your return. It proposes that you pay [[$420|!$1,800]] in total, [[with no|!including a]] penalty. You [[aren't|!are]] being audited. By 30 September, either sign and pay or dispute it with evidence. An amended return is [[unnecessary|!also required]].
- app: summary
  lang: en
  prompt: Summarize the design review.
  context:
    - |
      Packaging review for the new shampoo
      Paloma (design): Option A is the glass bottle, B is aluminium, C is recycled plastic.
      Ken (operations): Glass in a shower is a non-starter. Aluminium dents in shipping, we lost 6% in the trial.
      Paloma: Shoppers ranked aluminium first, though.
      Ruth (brand director): And cost?
      Ken: 90 cents for aluminium, 30 for plastic.
      Ruth: We launch with C. Keep aluminium in mind for a refill range next year, no promises. I don't love the green label.
      Paloma: I'll bring two other colours on Monday.
      Ken: I need final artwork by the 30th to hit the spring launch.
  answers:
    - |
      Ruth chose [[recycled plastic|!aluminium]] for the launch. Aluminium was the shoppers' favourite, but it dents and costs [[three times|!twice]] as much. [[Ken|!Paloma]] dismissed glass as unsuitable for the shower. An aluminium refill range [[is a possibility for|!will launch]] next year. Paloma will show [[two new label colours|!final artwork]] on Monday.
- app: summary
  lang: en
  prompt: Summarize this field report.
  context:
    - |
      In the six months to June, the Clear Wells project drilled 18 of a planned 24 boreholes in Matenga district. Sixteen are working and serve about 9,600 people; two were dry. The shortfall was due to rains that closed roads in April. Average walking time to water fell from 70 minutes to 20. Clinics report fewer diarrhoea cases, though we cannot attribute this to the project, as a vaccination drive ran at the same time. Every working well has a trained committee, but only half are collecting maintenance fees. Spending is 10% under budget. We request a three-month extension at no additional cost.
  answers:
    - |
      The project drilled [[three-quarters|!all]] of its planned boreholes, held back by [[rain-closed roads|!a lack of funds]]. [[Sixteen|!Eighteen]] are producing water, and the average walk is 50 minutes shorter. Diarrhoea cases are down, [[though not necessarily because of|!as a direct result of]] the wells. Only eight committees are collecting fees. The team is asking for [[more time but no more money|!more time and more money]].
- app: summary
  lang: en
  prompt: Compare the two phones from this review.
  context:
    - |
      We spent two weeks with the Arlo 8 ($699) and the Vexa S ($549). The Arlo takes clearly better photos at night; in daylight we couldn't tell them apart. The Vexa lasted 15 hours in our battery test to the Arlo's 11, and charges fully in 35 minutes against 80. Only the Arlo has wireless charging and full waterproofing. Both screens are excellent. The Vexa comes loaded with ads and unwanted apps, most of which can be removed. Arlo promises seven years of updates and Vexa three. For most people who keep a phone a long time, the Arlo is worth the extra. On a tight budget, get the Vexa.
  answers:
    - |
      - **Price:** The Vexa is [[$150|!$250]] cheaper.
      - **Camera:** The Arlo wins [[in low light|!in all conditions]].
      - **Battery:** The [[Vexa|!Arlo]] runs four hours longer and charges faster.
      - **Extras:** [[Only the Arlo offers|!Both offer]] wireless charging.
      - **Verdict:** With [[seven|!three]] years of updates, the Arlo is the pick for long-term owners.
- app: summary
  lang: en
  prompt: Summarize the landlord emails.
  context:
    - |
      3 Nov, from tenant Zofia: The heating has been off since Saturday. I've bought a heater for £45.
      3 Nov, from landlord Mr. Crane: Sorry. An engineer will come on the 5th.
      6 Nov, from Zofia: He came, but says the boiler is beyond repair. I'd like a rent reduction.
      7 Nov, from Mr. Crane: A new boiler goes in on the 12th. I'll pay for your heater and take £100 off December's rent. I won't cover the extra electricity.
      13 Nov, from Zofia: It's in and working, thanks. £100 is fine. The fitters left a hole in the kitchen wall, could someone fill it?
  answers:
    - |
      Zofia's heating is working again after the boiler was [[replaced|!repaired]] on [[12|!5]] November. Mr. Crane agreed to [[£145|!£100]] in all, covering her heater and a rent discount. He [[refused|!also offered]] to pay for the additional electricity. The one loose end is a hole in the [[kitchen|!bathroom]] wall, which [[she has asked to have filled|?he will fill next week]].
- app: summary
  lang: en
  prompt: Summarize this mission update.
  context:
    - |
      The Petrel-2 weather satellite launched on Tuesday at 04:12, a day late because of high winds. The rocket placed it in the intended orbit, but the booster was lost when it tipped over on the landing barge. One of two solar panels at first failed to unfold; controllers freed it on Wednesday by turning the hinge toward the Sun. Power is now normal. Three of four instruments have been switched on, and the microwave sounder will follow next week as planned. First images are expected in a month, with forecasters receiving data from October. Petrel-2 will replace Petrel-1, which has operated for twelve years, five beyond its design life.
  answers:
    - |
      Petrel-2 reached the [[correct|!wrong]] orbit on Tuesday after a one-day [[weather|!technical]] delay. The booster [[was not recovered intact|!landed safely]]. A stuck solar panel [[has since been released|!is still limiting power]]. One instrument is yet to be turned on, and forecasters should get data from October. Its predecessor was designed to last [[seven|!twelve]] years.
- app: summary
  lang: en
  prompt: Summarize the syllabus policies.
  context:
    - |
      STAT 210, taught by Dr. Amari. Grades: weekly problem sets 30%, midterm 25%, group project 15%, final exam 30%. Your two lowest problem sets are dropped. Late work loses 10% a day and is not accepted after three days. You may discuss problems with classmates but must write your own solutions. AI tools are allowed for debugging code, not for written answers. Exams are closed-book, apart from one handwritten sheet. Lecture attendance is not recorded, but labs are compulsory. The textbook is free online. Send regrade requests to the teaching assistant, Pavel, within a week. There is no extra credit.
  answers:
    - |
      - The two exams make up [[55%|!70%]] of your grade.
      - Your [[two worst|!three worst]] problem sets don't count.
      - Late work is accepted for up to [[three days|!a week]], with a daily penalty.
      - You can use AI for [[debugging|!written answers]].
      - You have to attend [[labs|!lectures]].
      - Regrade requests go to [[Pavel|!Dr. Amari]].
- app: summary
  lang: en
  prompt: Summarize the harvest report.
  context:
    - |
      Vintage notes, Quarry Hill Vineyard. A frost on 22 April killed about a third of the Chardonnay buds; the Pinot Noir, higher on the slope, escaped. Summer was dry, so there was almost no mildew and the berries were small. We began picking on 2 September, ten days earlier than usual, and finished the day before the rain. We took 18 tonnes of Pinot, about average, and 9 of Chardonnay against a usual 14. Quality is the best since 2018. There will be no sparkling wine this year, as we need all the Chardonnay for the still. Prices will stay as they are. We're pricing frost fans.
  answers:
    - |
      Spring frost hit the [[Chardonnay|!Pinot Noir]], leaving that crop [[five|!nine]] tonnes below normal. A dry summer kept disease low, and picking started [[early|!late]]. The total harvest was 27 tonnes, of [[excellent|!disappointing]] quality. The vineyard is skipping its sparkling wine this year [[and holding|!and raising]] prices. It is also [[looking into|!now using]] frost fans.
- app: summary
  lang: en
  prompt: Summarize the usability findings.
  context:
    - |
      We watched ten people use the new ticket kiosk, including three wheelchair users and two with low vision. All ten bought a single ticket, in 50 seconds on average. Only four managed to add a railcard discount, because the button is labelled "Options". The card reader was out of reach for two wheelchair users. Both low-vision participants liked the high-contrast mode, but neither found it without help. Nobody used the voice feature. The screen timed out on three people. Relabelling and a longer timeout are quick software changes. Lowering the reader needs a new casing, and we advise delaying rollout until that is done.
  answers:
    - |
      [[Everyone|!Only four people]] managed a basic purchase, typically in under a minute. [[Six|!Four]] of the ten couldn't apply a railcard because of an unclear label. [[Two of the three|!All three]] wheelchair users couldn't reach the card reader. High-contrast mode was well liked but [[hard|!easy]] to find. The researchers recommend [[holding the rollout until|!rolling out before]] the reader is lowered.
- app: summary
  lang: en
  prompt: Summarize this publishing offer.
  context:
    - |
      Dear Tomas, wonderful news: Heron Press has offered for the novel. The advance is £18,000, paid in equal thirds on signing, delivery and publication. Royalties are 10% on hardback, 7.5% on paperback and 25% on e-books. They want UK and Commonwealth rights, so we keep the US, translation and film. They'd publish in spring of the year after next. The editor, Maud, loves the ending but wants the opening shortened and a new title. Larkin House passed, and Bellwether is still reading. I've asked Bellwether to decide by Friday, so please don't accept yet. My commission is the usual 15%. Yours, Philippa
  answers:
    - |
      [[Heron Press|!Larkin House]] has offered an £18,000 advance, in three payments of [[£6,000|!£9,000]]. You would [[retain|!give up]] US, translation and film rights. The editor wants a different title and a tighter [[opening|!ending]]. Philippa advises [[waiting|!accepting now]], as Bellwether [[hasn't decided yet|!has made a rival bid]].
