- app: summary
  lang: en
  prompt: Summarize the prison escape story.
  context:
    - |
      One of two prisoners who escaped from Blackmoor jail on Sunday has been caught, the Justice Ministry said on Tuesday. Dean Hollis, 38, who was serving twelve years for armed robbery, was found asleep in a caravan near Selby after a farmer reported a broken padlock. Karl Renner, 45, a convicted forger, is still missing and is not considered dangerous. The men hid in a laundry lorry that left the prison at 11:10 a.m., and their absence was not noticed until the 5 p.m. roll call. The heartbeat detector at the gate had been out of order since May. The lorry's driver has been questioned and cleared. A prison officer has been suspended for signing off a midday count that never took place. Renner's girlfriend, Lisa Holt, has been arrested on suspicion of leaving a car for them. Justice minister Owen Clarke has ordered a review by former police chief Anne Darby. The officers' union said that the jail was 40 staff short. Governor Paul Stead remains in post.
  answers:
    - |
      [[Armed robber Dean Hollis|!Forger Karl Renner]] has been recaptured in a caravan following a farmer's tip, while the man who fled Blackmoor with him remains free and is [[not thought|!thought]] to pose a danger. The pair left in a laundry truck[[|? under piles of sheets]] past a broken heartbeat sensor, and nearly six hours went by before anyone realised that they were gone. The driver has been [[exonerated|!suspended]], but an officer is off duty over a falsified headcount, and [[Renner's|!Hollis's]] partner is [[suspected|!guilty]] of providing a car[[|? and cash]]. The minister has commissioned a review from Anne Darby, and the governor has [[kept|!lost]] his job, with the union pointing to a shortfall of 40 staff.
- app: summary
  lang: en
  prompt: Summarize the golf report.
  context:
    - |
      Hana Sato won the Lakeland Open by one stroke on Sunday, holing a 25-foot birdie putt on the last green for a round of 66 and a total of 14 under par. She had started the day five shots behind Megan Doyle, who led for the first three rounds but drove into the water at the 16th and finished second. Amateur Chloe Baptiste, 18, was third and cannot accept the $140,000 that goes with that place. World number one Ingrid Falk missed the cut. It is Sato's first win in four years and comes eleven months after back surgery that she feared would end her career. She collects $450,000 and qualifies for next month's Tour Championship. She credited her caddie, her younger brother Ken, with talking her out of retiring. Doyle, who has now been runner-up six times without a victory, said that she had chosen the wrong club. Play was held up for 90 minutes by lightning. The tournament moves to Pine Ridge next year.
  answers:
    - |
      Hana Sato erased a [[five|!one]]-shot deficit to take the Lakeland Open, sealing a closing 66 with a long birdie putt on a day interrupted by [[lightning|?fog]]. The [[$450,000|!$140,000]] victory ends a four-year drought and follows a [[back|!knee]] operation, and she thanked her brother and caddie for persuading her [[not to quit|!to retire]]. Long-time leader [[Megan Doyle|!Ingrid Falk]] found water at the 16th[[|? in a gust of wind]] and finished second for the sixth time, leaving her still in search of a first title. Teenager Chloe Baptiste came third but must [[forgo|!share]] the prize money as an amateur, while the top-ranked player in the world failed to make the cut.
- app: summary
  lang: en
  prompt: Summarize the trade dispute.
  context:
    - |
      Arvenia will impose a 25 percent tariff on cheese and wine from Belmark from 1 August, trade minister Sofia Kallas announced on Monday. The move answers Belmark's decision in May to put a 40 percent duty on Arvenian steel, which it says is unfairly subsidised. The new tariff covers goods worth €620 million a year. Cars, Belmark's largest export, were left off the list after lobbying by Arvenian dealers. Kallas said that the measure would be dropped the moment the steel duty was lifted, and that Arvenia had also complained to the World Trade Panel, whose ruling could take two years. Belmark's prime minister, Hugo Brandt, called the step regrettable but said that he would not retaliate further for now. His country's Dairy Federation said that 3,000 farms were at risk and asked for emergency aid. Arvenian restaurant owners warned of higher prices, while the steelworkers' union applauded. The two leaders are due to meet at a summit in Lisle on 19 July.
  answers:
    - |
      [[Arvenia is hitting Belmark's|!Belmark is hitting Arvenia's]] cheese and wine with a [[25|!40]] percent tariff from August, in response to a steel duty introduced in May over alleged subsidies. The levy affects €620 million of annual trade but [[spares|!includes]] cars, and Sofia Kallas says that it will end as soon as the steel measure does. Hugo Brandt expressed regret and [[held off on|!announced]] further countermeasures, while his country's dairy lobby [[sought|!secured]] emergency support for 3,000 endangered farms[[|? in mountain areas]]. [[Steelworkers|!Restaurant owners]] welcomed the decision, and with a trade panel verdict possibly two years away, the leaders are set to meet[[|? privately over dinner]] in Lisle on 19 July.
- app: summary
  lang: en
  prompt: Summarize the bank's results.
  context:
    - |
      Caledon Bank reported annual pre-tax profit of £1.24 billion on Thursday, up 11 percent and slightly ahead of analysts' forecasts, as higher interest rates widened its lending margin. Mortgage lending fell 6 percent, while loans to small businesses grew 9 percent. The bank set aside £210 million for bad debts, mainly on office buildings, and a further £150 million for possible compensation over car loans, which the regulator is still reviewing. Chief executive Moira Strachan announced a £500 million share buyback and raised the dividend to 14 pence. Costs were 54 percent of income, missing the bank's goal of 50, because a computer upgrade overran. Forty-five of its 380 branches will close this year; app users now number six million. Strachan's pay fell to £3.1 million after the board cut her bonus over a three-day payments failure in June. Chairman David Orr will be succeeded in May by Lena Fischer, formerly of Rhine Insurance. The bank expects margins to narrow next year.
  answers:
    - |
      Higher rates lifted Caledon Bank's yearly profit by 11 percent to £1.24 billion, a little [[better|!worse]] than expected, with [[small-business|!mortgage]] lending expanding by 9 percent. It reserved [[£210 million|!£150 million]] for soured loans, chiefly on offices[[|? and shopping centres]], and made a separate provision for potential car finance redress that remains under regulatory review. Investors get a bigger dividend and a £500 million repurchase, but an overrunning IT project meant that the cost target was [[missed|!met]], and 45 branches are to shut[[|? in rural areas]]. [[Moira Strachan's|!David Orr's]] bonus was docked over a June payments outage, and Lena Fischer takes the chair in May, with margins predicted to [[tighten|!widen]] next year.
- app: summary
  lang: en
  prompt: Summarize this economics paper.
  context:
    - |
      In 2019 the city of Verlan made its buses and trams free, while the similar city of Ostby kept its fares. Using mobile phone data and traffic counters, we compare travel in the two over three years. Public transport trips in Verlan rose by 38 percent. However, only one new trip in ten replaced a car journey; about half replaced walking or cycling, and the rest would not otherwise have been made. Car traffic fell by 2 percent, short of the 10 percent promised by the mayor, and air quality did not measurably change. Low-income residents gained most, saving €310 a year on average, and jobseekers attended more interviews. Crowding increased and punctuality declined, but assaults on drivers fell, probably because disputes over fares ended. The policy costs €41 million a year and is financed by a tax on employers. Shops in the centre reported no change in sales. Our simulations indicate that spending the same sum on more frequent services would remove three times as many cars.
  answers:
    - |
      Abolishing fares in [[Verlan|!Ostby]] boosted public transport use by 38 percent, but far more of the extra rides displaced [[walking or cycling than driving|!driving than walking or cycling]]. Road traffic dipped just [[2|!10]] percent, [[falling short of|!fulfilling]] the mayor's pledge, and there was no detectable effect on air pollution[[|?, noise]] or city-centre retail sales. Poorer residents benefited the most and attacks on drivers became [[rarer|!more common]], although vehicles grew more packed[[|? and dirtier]] and less likely to run on time. The scheme's €41 million annual bill is paid by [[employers|!motorists]], and modelling suggests that using the money for more frequent services would take triple the number of cars off the road.
- app: summary
  lang: en
  prompt: Summarize this explorer's biography.
  context:
    - |
      Captain Isaac Thorne (1788-1846) was a naval officer who led three voyages in search of a passage through the Boreal Sea. The son of a clergyman, he went to sea at twelve and lost an eye in battle in 1809. On his first voyage, in 1821, he served as commander of the Resolve and charted 900 miles of coast. On the second, in 1829, the ship was crushed by ice, and his crew of 54 survived two winters with the help of local hunters, losing only three men. They were rescued by the whaler Isabel. His lieutenant, James Corry, later accused him of claiming Corry's discovery of Cape Mercy as his own, and the two never spoke again. Thorne was knighted in 1834. The Admiralty refused to pay for a third attempt, so it was financed by the distiller Felix Booth-Hale. Thorne died of scurvy during that voyage, and his journals were published by his widow, Anne. The passage was finally navigated in 1905 by Nils Aker.
  answers:
    - |
      Isaac Thorne was a one-eyed naval officer who made three [[unsuccessful|!successful]] attempts to find a Boreal Sea passage, mapping 900 miles of shoreline on the first in [[1821|!1829]]. When ice destroyed his ship on the next expedition, all but three of his men lasted two winters thanks to local hunters[[|? who taught them to build snow houses]], until a whaling vessel arrived. He fell out permanently with James Corry after [[Corry accused him|!he accused Corry]] of stealing the credit for finding Cape Mercy, but he received a knighthood in 1834. Scurvy killed him on a last journey funded by [[a distiller|!the Admiralty]], after which [[his widow|!his lieutenant]] published his diaries[[|? in two volumes]], and the route was not sailed until 1905.
- app: summary
  lang: en
  prompt: Summarize the software support ticket.
  context:
    - |
      Customer (Greta, Alpine Tours): Since Monday our invoices show tax at 19 percent instead of 7. About 230 have gone out wrong. Quotes are fine.
      Support (Hassan, Billwise): Sorry about that. Did anyone change your settings?
      Greta: My colleague Jens added a new product on Friday, but nothing else.
      Hassan: It wasn't Jens. Our release on Sunday night reset custom tax rates for customers in Germany. Engineering fixed it an hour ago, and I've restored your rate, so new invoices will be right.
      Greta: And the old ones? Forty clients have already paid.
      Hassan: I can reissue the 190 unpaid ones automatically tonight, if you agree. The paid ones need credit notes, which you'd have to approve one by one.
      Greta: Go ahead, but don't email the clients. I'll write to them myself. I expect something off our bill.
      Hassan: I've applied one free month. You asked last week about exporting to Excel as well; that's planned, but I have no date.
  answers:
    - |
      About 230 of Alpine Tours' [[invoices|!quotes]] went out with tax at [[19 percent rather than 7|!7 percent rather than 19]], an error caused by [[a Billwise software release|!a product that Jens added]]. Hassan reported that the bug, which affected customers in Germany[[|? and Austria]], has been corrected, and he has put the proper rate back for future billing. The [[190|!40]] outstanding invoices will be regenerated tonight, while those already settled require individually approved credit notes, and [[Greta|!Hassan]] will be the one to contact the clients. As compensation the company receives a month at no charge[[|? and priority support]], and an Excel export feature is [[intended but unscheduled|!due next week]].
- app: summary
  lang: en
  prompt: Summarize the co-op's annual meeting.
  context:
    - |
      The Valley Dairy Cooperative held its annual meeting on 26 February, attended by 148 of its 210 member farms. Chair Niamh Burke reported that the average milk price paid was 41 cents a litre, down from 52, because of weak demand for powder in Asia. Cheese sales rose 15 percent, and the cooperative made a surplus of €3.2 million. Members voted to pay out €2 million and keep the rest. A merger with the larger Glenmore Creameries, recommended by the board, won 61 percent support but needed 75, and so will not go ahead. Farmer Sean Tully, who led the opposition, said that the Kilbrack plant would have closed. He was elected to the board, unseating the treasurer, Pat Dolan. A bonus of half a cent a litre for farms that cut emissions was approved and starts in April. Manager Orla Quinn warned that the drying tower needs replacing within five years, at about €9 million. Twelve farms left dairying during the year, mostly through retirement.
  answers:
    - |
      Members heard that the milk price had dropped to [[41|!52]] cents a litre on soft Asian demand for [[powder|!cheese]], although the cooperative still recorded a €3.2 million surplus. They chose to distribute €2 million of that sum and endorsed a small premium, beginning in April, for farms that lower their emissions[[|? or plant hedgerows]]. The board-backed tie-up with Glenmore Creameries [[failed despite|!passed with]] majority support, and its chief critic, [[Sean Tully, took Pat Dolan's|!Pat Dolan, took Sean Tully's]] seat on the board. [[Orla Quinn|!Niamh Burke]] cautioned that a new drying tower costing around €9 million will be needed[[|? to meet safety rules]] within five years, and a dozen farms quit, mainly because of [[retirements|!low prices]].
- app: summary
  lang: en
  prompt: Summarize the flood story.
  context:
    - |
      About 400 homes in Ludford were flooded on Tuesday night when the River Teal rose to 5.8 metres, passing the record of 5.5 set in 2007. A month's rain had fallen in 18 hours. The town's £14 million flood wall, completed in 2019, held, but water came up through the drains behind it after a pumping station lost power. Upstream, the village of Marsh End, which has no defences, escaped with flooded fields. Firefighters took 85 people to safety by boat, including 30 residents of the Elms care home. No one was killed, though a man who drove into the water was treated for hypothermia. Shopkeeper Rita Shah said that the warning text arrived two hours after her cellar filled. The Rivers Agency apologised for the delay, and power company Westgrid said that the pump's backup generator was the council's responsibility. Council leader Tom Ashby promised £500 for each flooded household. The railway reopened on Thursday, but the Old Bridge is shut until divers have inspected it.
  answers:
    - |
      Some 400 properties in [[Ludford|!Marsh End]] were inundated when the River Teal hit a record [[5.8|!5.5]] metres, following a month's worth of rain in less than a day. The flood wall [[stood firm|!gave way]], but a power cut at a pumping station[[|? struck by lightning]] let water rise through the drains, and Westgrid says that backup power was the council's job. Boats carried 85 people to safety, among them care home residents, and there were no fatalities, although one motorist suffered hypothermia[[|? and a broken arm]]. [[The Rivers Agency|!Westgrid]] has said sorry for a late alert and affected households have been [[promised|!paid]] £500, while [[trains are running again but the Old Bridge remains closed|!the Old Bridge has reopened but trains remain suspended]].
- app: summary
  lang: en
  prompt: Summarize the email from the coach.
  context:
    - |
      Dear parents, Our under-14 volleyball team has qualified for the national finals in Easton on 17 and 18 May, after finishing second in the region behind Lakeside. We leave by coach from the sports hall at 2 p.m. on Friday the 16th and should be back by 9 p.m. on Sunday. The trip costs $165 per player. That is down from $240, because Miller's Hardware has paid for the coach. It covers two nights at the Parkview Inn, breakfasts and dinners, but please send money for lunches. Pay our treasurer, Dina Ross, by 2 May, and speak to me privately if the cost is a problem. Medical forms go to my assistant, Coach Ben. We have two parent helpers and need one more, who must have a background check. Players will share four to a room, and phones will be collected at 9:30 each night. There is an extra practice on Tuesday the 13th, and none on Thursday. Spectator tickets are $10 at the door. Coach Alvarez.
  answers:
    - |
      The under-14s earned a place at the national finals in [[Easton|!Lakeside]] as regional [[runners-up|!champions]], and they will travel on Friday 16 May and return on Sunday evening. Sponsorship from a hardware store has brought the price down to [[$165|!$240]], which includes lodging[[|?, a team jersey]] and all meals except [[lunch|!dinner]]. Payment is due to [[Dina Ross|!Coach Ben]] by 2 May, and one additional parent volunteer with a background check[[|? and first aid training]] is still required for the trip. Players will sleep four to a room and hand in their phones each night, and an additional training session is being held on the [[Tuesday|!Thursday]] before departure.
- app: summary
  lang: en
  prompt: Summarize the cancer clinic letter.
  context:
    - |
      Dear Dr Hale, I saw your patient Margaret Doyle, 63, with her son on 8 August, three weeks after Mr Chandra removed a tumour from her sigmoid colon. It had been found through routine screening, and she had no symptoms. The tumour measured 3.5 centimetres and was removed completely, but cancer was present in two of the 18 lymph nodes, making it stage three. Her scan shows no spread to the liver or lungs; a small kidney cyst is harmless. Her wound has healed well. I have recommended three months of chemotherapy, which should raise the chance of cure from about 60 to 75 percent. Radiotherapy is not required. She is worried about numb fingers, as she is a keen pianist, so we agreed on tablets alone for six months instead of the shorter course with infusions. She starts on 26 August, after her granddaughter's christening. Genetic tests show no inherited syndrome. Nurse Bola Ade will phone weekly. Please continue her thyroid medicine. Yours, Dr Simone Keller, oncologist.
  answers:
    - |
      Margaret Doyle's bowel tumour, picked up [[by screening|!after she reported symptoms]], was fully excised by [[Mr Chandra|!Dr Keller]] but is classed as stage three because it had reached [[two|!18]] lymph nodes. Imaging found the liver and lungs [[clear|!affected]], a kidney cyst is benign, and testing revealed no hereditary condition[[|?, although her father had the same cancer]]. To protect her piano playing from finger numbness, she will take [[six months of tablets|!three months of infusions]] beginning on 26 August, and she does not need any radiation treatment. A nurse will check on her by telephone every week[[|? and arrange blood tests]], and her family doctor is asked to [[keep her on|!stop]] her thyroid medication.
- app: summary
  lang: en
  prompt: Summarize the tender notice as JSON.
  context:
    - |
      The City of Ravensport invites bids to collect household waste from 96,000 homes for seven years from 1 April 2026, with an option to extend by three. The present contractor, Cleanway, may bid. The estimated value is $118 million. Street sweeping is excluded and will be tendered separately. Bidders must have annual revenue of at least $40 million and have served a city of 50,000 homes or more. The winner must take on the 210 existing workers on their current terms, make half of the fleet electric by 2029 and raise recycling from 39 to 55 percent. The city will provide the Dock Road depot rent-free, but not vehicles. Bids will be scored 60 percent on quality and 40 percent on price. Attendance at a site visit on 12 June is compulsory. Questions go to procurement officer Ian Mercer by 20 June, and bids must be uploaded by noon on 25 July; paper bids will be rejected. The council expects to award the contract in October.
  answers:
    - |
      {"scope": "Ravensport is seeking a firm to pick up rubbish from [[96,000|!50,000]] households under a [[seven|!three]]-year deal worth about $118 million, which [[leaves out|!includes]] street cleaning.",
       "eligibility": "Applicants, who may include the incumbent Cleanway, need yearly turnover of $40 million or more[[|?, a local office]] and experience in a sizeable city, and they must attend the June site visit.",
       "obligations": "The successful company has to retain all 210 staff, electrify [[half|!all]] of its trucks by 2029 and lift recycling to 55 percent, with the city supplying [[a depot|!vehicles]] for free.",
       "process": "Offers must be submitted online by midday on 25 July and will be judged more on [[quality than cost|!cost than quality]][[|? by an independent panel]], with a decision anticipated in October."}
- app: summary
  lang: en
  prompt: Summarize the newspaper sale story.
  context:
    - |
      The Westport Chronicle, founded in 1871, will stop printing on weekdays from March after being bought by a non-profit trust. The Harbour News Trust paid $4 million to the chain Dominion Media, which had cut the newsroom from 90 journalists to 22 since acquiring the paper in 2009. Most of the money was given by software entrepreneur Alice Ng, who will have no say in coverage and no seat on the board. A Sunday print edition will continue, and the website's paywall will be removed. Editor Frank Delgado, who stays on, plans to hire ten reporters, beginning with education and the courts. However, 35 printing and delivery jobs will be lost. Weekday circulation has fallen to 11,000 from a peak of 120,000. The journalists' guild welcomed the sale, while the Seniors' Council said that many older readers are not online. The trust's chair, Ruth Okimoto, aims to break even within four years through donations and events. Dominion keeps the downtown building.
  answers:
    - |
      [[A non-profit trust has bought the Westport Chronicle from Dominion Media|!Dominion Media has bought the Westport Chronicle from a non-profit trust]] for $4 million, largely donated by Alice Ng, who will have [[no|!a]] role in editorial decisions. From March the paper will appear in print only on [[Sundays|!weekdays]] and its website will be free to read, a shift that costs [[35|!22]] production and distribution jobs. Editor Frank Delgado [[intends to recruit|!has recruited]] ten journalists, starting with schools[[|?, health]] and the courts, for a newsroom that shrank drastically under the previous owner. The guild is pleased, though [[a seniors' group|!Ruth Okimoto]] worries about readers without internet access, and the trust hopes that gifts and events[[|? such as lectures]] will cover costs within four years.
- app: summary
  lang: en
  prompt: Summarize the witness statement.
  context:
    - |
      My name is Carol Whitby, and I have been a cashier at Dalton's Supermarket for nine years. On 6 February at about 4:15 p.m., I was at till three when I heard a jar break in aisle seven. I called the cleaner, Mr Osei, over the loudspeaker, but he was on his break. I told the duty manager, Steven Park, who said that he would put out a warning sign. About twenty minutes later I heard a shout and found the claimant, Mrs Lomax, on the floor beside a pool of olive oil. I did not see her fall. There was no sign there. She was holding her right wrist, and her glasses were broken. She was wearing flat shoes and was not using her phone, as far as I could tell. A customer who was a nurse helped her, and her son drove her to hospital. Afterwards Mr Park asked me to write in the log that the spill was five minutes old. I refused.
  answers:
    - |
      Carol Whitby, a cashier of nine years, says that she [[heard|!saw]] a jar smash in aisle [[seven|!three]] and alerted the duty manager because the cleaner was taking a break[[|? outside]]. Although [[Steven Park|!Mr Osei]] undertook to place a warning sign, there was none when she found Mrs Lomax lying by spilled oil some [[twenty|!five]] minutes afterwards. She did not witness the fall itself but recalls that the claimant, who wore flat shoes, was clutching her wrist[[|? and bleeding]] and was taken to hospital by [[her son|!a nurse]]. According to her statement, the manager later wanted her to understate in the log how long the spill had been there, and she [[declined|!complied]].
- app: summary
  lang: en
  prompt: Summarize the product review.
  context:
    - |
      We spent a month with the Orbit S2 robot vacuum, which costs $649, or $150 more than the S1 that it replaces. On hard floors it collected 97 percent of our test dirt, the best result that we have recorded, but on thick carpet it managed only 68 percent, well behind the 84 of the cheaper Dustmate Pro. Its camera steered around cables and shoes every time, though it twice ate a sock. The battery lasted 140 minutes, short of the 180 that Orbit claims. It is quiet while cleaning, but the self-emptying dock is as loud as a blender. The mop is little more than a damp cloth and failed to shift dried coffee. Our tester Jo, who has two huskies, found that hair never tangled the rubber rollers. The app is simple, and maps are stored on the robot and not in the cloud. Replacement bags cost $6 each. Orbit says that voice control will come in an update. We recommend it for pet owners with mostly wooden floors.
  answers:
    - |
      The $649 Orbit S2 set a testing record on [[hard floors|!thick carpet]] with 97 percent pickup, though the [[less|!more]] expensive Dustmate Pro outperformed it on deep pile. It reliably dodged cords and [[footwear|!socks]] and coped with husky fur without clogging its rollers, but its [[140|!180]]-minute runtime fell below the manufacturer's claim. Weak points include a noisy emptying station and a feeble mop that could not remove dried coffee[[|? or ketchup]], while floor plans are kept [[on the device|!in the cloud]]. Voice commands are [[promised for later|!already included]], and the reviewers conclude that it best suits households with pets[[|? and small children]] whose flooring is mainly wood.
- app: summary
  lang: en
  prompt: Summarize the orchestra dispute.
  context:
    - |
      Musicians of the Belhaven Symphony ended a seven-week strike on Sunday, voting 71 to 12 to accept a four-year contract. Base pay will rise by 13 percent over that period, to $98,000. The players had asked for 20 percent, and management had first offered 6. The orchestra will remain at 88 members, as the board dropped its plan to leave ten posts empty. In exchange, the musicians will pay more for health insurance and play eight extra concerts a year in the suburbs. The deal was reached after Mayor Lucia Ferrante brought in a retired judge, Alan Voigt, to mediate, and an anonymous donor gave $5 million. The strike forced the cancellation of 24 concerts and cost $1.8 million in ticket sales. Cellist Naomi Brandt, who led the negotiators, said that trust would take time to rebuild. Conductor Emil Rask stayed neutral throughout. President Howard Lisle, whose resignation the players had demanded, keeps his job. Performances resume on 5 December with a free concert.
  answers:
    - |
      Belhaven Symphony players have [[overwhelmingly|!narrowly]] approved a four-year agreement lifting base salaries by [[13|!20]] percent, bringing a seven-week walkout and a run of 24 cancelled concerts to a close. The board [[abandoned|!kept]] its plan to leave ten chairs vacant, while the musicians conceded higher health costs[[|?, a pension freeze]] and eight additional suburban performances each year. The breakthrough followed mediation by [[a former judge|!the conductor]], whom the mayor enlisted, and a $5 million gift from [[an unnamed benefactor|!the city]]. Howard Lisle [[stays on|!steps down]] as president after the players' calls for his departure, and the orchestra returns on 5 December with a free concert[[|? of holiday music]].
