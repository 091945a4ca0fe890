- app: summary
  lang: en
  prompt: Summarize the scam warning.
  context:
    - |
      Three people have been charged over a telephone scam that took $2.7 million from 140 elderly people in Marlow County, Sheriff Dana Boyd said on Wednesday. Callers pretended to be a grandchild in jail, and a second voice, posing as a lawyer, demanded bail in cash. Couriers then collected the money from victims' homes. The ring was uncovered when Edna Pruss, 84, who has no grandchildren, played along and alerted deputies, who arrested courier Tyler Voss on her porch. His phone led them to Marcus and Elaine Dray, a married couple accused of running the scheme from a rented office in Fairview. Voss has pleaded guilty and is cooperating; the Drays deny the charges and go on trial in September. About $600,000 has been recovered, along with two sports cars. The largest single loss was $95,000, by a retired machinist. Boyd said that many victims were too embarrassed to come forward, and that First County Bank had begun training tellers to question large withdrawals.
  answers:
    - |
      Authorities have charged three people over a fraud in which callers impersonating jailed grandchildren[[|? with cloned voices]] extracted [[$2.7 million|!$600,000]] in supposed bail money from 140 older residents. The scheme unravelled after 84-year-old Edna Pruss [[pretended to be fooled|!lost $95,000]] and tipped off deputies, who seized [[Tyler Voss|!Marcus Dray]] at her door. The courier has admitted guilt and is helping investigators, while the married couple [[alleged|!proven]] to have led the operation [[maintain their innocence|!have confessed]] ahead of a September trial. Only a fraction of the cash has been retrieved, together with two sports cars[[|? and a boat]], and a local bank is teaching its staff to query big withdrawals.
- app: summary
  lang: en
  prompt: Summarize the motor race.
  context:
    - |
      Elena Rossi won Sunday's rain-hit Grand Prix of Castellan from eleventh on the grid, her third victory of the season for the Falcon team. She switched to wet tyres on lap 18, two laps before the leaders, on the advice of her engineer, Tom Baird. Pole-sitter Max Dreyer of Vortex finished second on the road but was demoted to fourth by a ten-second penalty for speeding in the pit lane. That promoted his team-mate, Luca Ferri, to second and the newcomer Sam Okoye to third, his first podium. The race was stopped for 35 minutes after Jean Morel hit the barrier at Turn 7; he was taken to hospital as a precaution and released that evening. Only 14 of the 20 cars finished. Dreyer still leads the championship, but his advantage over Rossi has shrunk from 31 points to 18, with three races left. Vortex boss Karin Lutz blamed a faulty speed limiter and said that the team would not appeal. The next race is in Marabay on 6 October.
  answers:
    - |
      Elena Rossi charged from eleventh to win a wet Grand Prix of [[Castellan|!Marabay]], helped by changing tyres two laps [[earlier|!later]] than the front-runners at her engineer's suggestion. A pit-lane speeding penalty dropped Max Dreyer to [[fourth|!third]], handing [[Sam Okoye|!Luca Ferri]] a maiden podium in third, and Vortex will [[accept|!contest]] the sanction, which it attributes to a defective limiter. Jean Morel's crash[[|?, caused by a puncture,]] halted proceedings for 35 minutes, but he was out of hospital the same evening, and six cars failed to reach the finish. With three rounds remaining, [[Dreyer leads Rossi|!Rossi leads Dreyer]] in the title race by 18 points following her third win of the year[[|? and her first in the rain]].
- app: summary
  lang: en
  prompt: Summarize the census findings.
  context:
    - |
      The population of Estmark reached 5.62 million in last year's census, an increase of 4 percent in a decade, the Statistics Office said on Tuesday. All of the growth came from immigration, since deaths have outnumbered births every year since 2018. The capital, Halm, grew by 13 percent, while the mining region of Norrdal lost 9 percent of its people. The median age rose from 41 to 44, and for the first time there are more residents over 65 than under 15. One-person households are now the commonest type, at 38 percent. Home ownership fell to 61 percent from 67, with the steepest drop among people in their thirties. Chief statistician Eva Lindgren said that 94 percent of forms were completed online, beating a target of 85, but that students had probably been undercounted. The figures will be used to redraw constituencies, and Norrdal is expected to lose two seats. Its governor, Per Ahl, has threatened legal action. Data on religion and language will follow in November.
  answers:
    - |
      Estmark's population grew [[4|!13]] percent over ten years to 5.62 million, entirely because of [[new arrivals from abroad|!a rising birth rate]], with the capital expanding while Norrdal shrank[[|? after pit closures]]. The country is ageing, as over-65s now [[outnumber|!are outnumbered by]] children under 15, and living alone has become the most common household arrangement. Fewer people own their homes, especially those in their [[thirties|!sixties]], and online participation [[exceeded|!fell short of]] the goal, although the count of students[[|? and homeless people]] was likely too low. Norrdal stands to forfeit two seats when electoral boundaries are revised, a prospect over which its governor [[has warned that he may sue|!has filed a lawsuit]].
- app: summary
  lang: en
  prompt: Summarize the streaming company's call.
  context:
    - |
      Nadia Bloom, chief executive of Vista Stream: We added 2.1 million subscribers this quarter, well above the 1.5 million that we forecast, and now have 48 million. Most of the growth came from Latin America; we lost 200,000 in Canada after raising prices there. Our crime series Low Tide was watched by 19 million households and has been renewed. The fantasy show Crownfall has been cancelled.
      Eric Tan, finance chief: Revenue rose 14 percent to $1.7 billion, and we made our first operating profit, $35 million, a year earlier than planned. Revenue per user dipped 2 percent, as more people chose the cheaper plan with adverts. Content spending will stay at $4 billion next year.
      Analyst Joy Kimura: Will you bid for football rights?
      Bloom: No. The prices make no sense to us. We are testing live comedy instead. And limits on password sharing start in Europe in March, with other regions to follow if that goes well.
  answers:
    - |
      Vista Stream signed up [[2.1|!1.5]] million new customers, outstripping its own projection on the strength of [[Latin America|!Canada]], to bring its total audience to 48 million. Sales grew 14 percent and the company turned an operating profit for the first time, a year [[ahead of|!behind]] schedule, even as the ad-supported tier nudged per-user revenue [[down|!up]]. The hit drama [[Low Tide|!Crownfall]] will return[[|? for two more seasons]], and the programming budget is being held flat at $4 billion for the coming year. Nadia Bloom [[rejected|!confirmed]] a bid for football rights, while noting trials of live comedy[[|? and concerts]] and a European clampdown on shared passwords beginning in March.
- app: summary
  lang: en
  prompt: Summarize the nutrition study.
  context:
    - |
      We followed 84,000 adults in the Northern Health Cohort for a median of 16 years to examine whether fermented dairy foods are related to type 2 diabetes. Diet was recorded by questionnaire every four years, and 5,900 participants developed the disease. After adjustment for weight, exercise and income, people who ate plain yoghurt at least five times a week had a 14 percent lower risk than those who rarely ate it. Sweetened yoghurt was associated with a 6 percent higher risk, and cheese showed no association. The fat content made no difference. The link with plain yoghurt was stronger in people over 60 and similar in men and women. Yoghurt eaters also smoked less, and we cannot exclude other differences in lifestyle, so the findings do not establish cause. Participants were mostly white and well educated. The study was funded by the National Heart Fund, with no industry support, though one author, Dr Lars Eng, has advised the dairy firm Norlait. A randomised trial is needed.
  answers:
    - |
      Tracking [[84,000|!5,900]] adults for about 16 years, researchers found that frequent eaters of [[unsweetened|!sweetened]] yoghurt were 14 percent less likely to develop type 2 diabetes. Cheese[[|? and kefir]] appeared to make no difference, nor did fat levels, and the apparent protection was greater among [[the over-60s|!women]] than in other participants. The authors stress that the results [[cannot prove|!prove]] causation, noting that yoghurt consumers were [[less|!more]] inclined to smoke and that the sample was largely white and well educated. Funding came from [[the National Heart Fund|!Norlait]], although one researcher has been an adviser to a dairy company, and the team calls for a [[|?five-year ]]randomised trial.
- app: summary
  lang: en
  prompt: Summarize this entry about the island.
  context:
    - |
      Great Skerrow is an island of 14 square kilometres lying 40 kilometres west of the mainland port of Oban Head. Monks settled it in the seventh century and left after Viking raids. Its population peaked at 310 in 1851, when the islanders lived on seabirds and wool. Emigration and an influenza outbreak reduced it to 42, and in 1934 the remaining inhabitants were evacuated at their own request. The owner, Lord Ardmore, sold the island in 1957 to the National Heritage Trust, which leases one hill to the navy as a radar station. It holds the country's largest puffin colony, of about 130,000 pairs. Rats, which arrived from a shipwreck in 1902, were eliminated in 2008, and storm petrels have since returned. The neighbouring islet of Little Skerrow has never been inhabited. Around 5,000 tourists visit each summer, but they may not stay overnight. A warden lives there from April to September. A plan for a pier was abandoned in 2019 on grounds of cost.
  answers:
    - |
      Great Skerrow, first home to [[monks|!Vikings]] in the seventh century, once supported [[310|!42]] people at its height but was emptied in 1934 [[at the residents' own wish|!against the residents' wishes]]. A heritage trust [[acquired it from|!sold it to]] Lord Ardmore in 1957 and rents a hill to the navy, which uses the site for radar[[|? and missile tracking]]. The island hosts the nation's biggest puffin colony, and storm petrels have come back since shipwrecked rats were eradicated[[|? with poisoned bait]] in 2008. Some 5,000 day visitors arrive each summer, when a warden is in residence, although a proposed pier was [[dropped as too expensive|!completed]] in 2019.
- app: summary
  lang: en
  prompt: Summarize the energy supplier call.
  context:
    - |
      Mr Haddad: I've had a bill for £1,140, and I normally pay £95 a month. I can't afford it.
      Agent (Bronwen): Let me check. Your smart meter stopped sending readings in March last year, so we've been estimating, and the estimates were too low. That's our fault. We can't charge for energy used more than twelve months ago, so I'm removing £380, which leaves £760.
      Mr Haddad: That's still a lot. I lost my job in January, and my daughter has asthma, so we keep the heating on.
      Bronwen: I can spread it over 24 months with no interest. You won't be cut off. I've added you to our priority register because of your daughter. You may also qualify for a £300 grant from the Warm Homes Trust, but you'd have to apply to them yourself.
      Mr Haddad: I'll take the 24 months. And the meter?
      Bronwen: An engineer from MeterServe will replace it on the morning of 17 June, free of charge.
  answers:
    - |
      Mr Haddad's unexpectedly large bill arose because his smart meter stopped reporting[[|? after a software update]] and his usage was [[underestimated|!overestimated]], for which Bronwen said [[the supplier|!he]] was to blame. She wrote off the charges that were more than a year old, bringing the debt to [[£760|!£380]], and he agreed to repay it interest-free over two years. Having heard that he is out of work and that [[his daughter|!he]] has asthma, she placed him on the priority list and assured him that his supply would continue. He [[might be eligible for|!has been awarded]] a £300 grant from the Warm Homes Trust, and a replacement meter will be installed at no cost on 17 June[[|? along with a new thermostat]].
- app: summary
  lang: en
  prompt: Summarize the museum trustees' meeting.
  context:
    - |
      Trustees of the Calder Museum met on 3 May, with Sir Hugh Benn in the chair. Director Amara Cole reported 412,000 visitors for the year, above the target of 380,000, largely owing to the Egyptian glass exhibition. Shop income rose, but the café lost £40,000, and its operator, Bean & Leaf, has given notice. The trustees voted unanimously to return two bronze heads to the Kingdom of Oduma, after curator Felix Marr showed that they had been looted in 1897. The transfer needs the culture minister's consent. A claim for a carved mask was deferred for more research. Trustee Joan Pike proposed a £5 entry charge to help pay for the £2.1 million roof repair; this was defeated by seven votes to three, and a public appeal will be launched instead. A £500,000 gift from Petrox Oil was declined after objections from staff. The east gallery, where water damaged three prints in February, stays closed until the autumn. Sir Hugh's term ends in December.
  answers:
    - |
      Attendance at the Calder Museum [[surpassed|!missed]] its goal with 412,000 visits, mainly thanks to a show of Egyptian glass, although the [[café|!shop]] ran at a loss. All of the trustees backed sending two looted [[bronze heads|!carved masks]] back to Oduma[[|? on a long-term loan]], a handover that [[still depends on|!has received]] ministerial approval. [[Joan Pike's|!Amara Cole's]] idea of charging £5 for admission was voted down, so money for the £2.1 million roof repair will be sought through a public appeal. The board [[refused|!accepted]] half a million pounds from an oil company following staff opposition[[|? and a visitor petition]], and the water-damaged east gallery will not reopen before autumn.
- app: summary
  lang: en
  prompt: Summarize the car recall story.
  context:
    - |
      Carmaker Halden is recalling 186,000 of its Verso electric hatchbacks because a software fault can cut power to the wheels without warning. The recall covers cars built between March 2021 and August 2023; the larger Terra model uses a different system and is not included. The Road Safety Agency has received 312 complaints and knows of nine crashes, with four minor injuries and no deaths. Steering and brakes continue to work when the fault occurs. The software was written by the supplier Elektra Systems. Most cars will be updated remotely from 10 June, but about 22,000 early ones must visit a dealer for a new control unit. Owners may keep driving in the meantime. Agency head Carla Mendes said that she was investigating whether Halden had known of the problem a year before reporting it. Chief executive Jonas Ek denied any delay. The recall will cost about $140 million, part of which Halden hopes to recover from Elektra. A group of owners has filed a lawsuit.
  answers:
    - |
      Halden is calling back 186,000 [[Verso|!Terra]] electric cars over a software defect that can suddenly kill drive power[[|? at motorway speeds]], although drivers [[retain|!lose]] steering and braking. Regulators have logged [[nine|!312]] collisions, causing four slight injuries but no fatalities, and are examining whether the manufacturer sat on the issue for a year, which its boss [[disputes|!admits]]. The majority of vehicles will be fixed [[over the air|!at a dealer]] starting on 10 June, and owners need not stop using them while they wait. [[Halden wants Elektra|!Elektra wants Halden]] to bear some of the roughly $140 million cost, and a number of customers have already taken legal action[[|? over lost resale value]].
- app: summary
  lang: en
  prompt: Summarize the editor's decision letter.
  context:
    - |
      Dear Dr Varga, Thank you for submitting your manuscript on sleep in octopuses to the Journal of Animal Cognition. It has been read by three reviewers. I cannot accept it as it stands, but I invite a major revision. Reviewer 1 calls the video recordings remarkable and asks only for clearer figures. Reviewer 2 is concerned that you studied just six animals and requests at least four more. Reviewer 3 recommends rejection, arguing that changes in skin colour do not show dreaming. I agree that the word "dream" should be removed from the title, but I do not require the brain recordings that this reviewer wants. Our statistics editor, Dr Patel, found that the totals in Table 2 do not match the text. Please also deposit your data in a public archive and shorten the discussion by a third. The revision is due by 30 November and will go back to Reviewer 2 only. Resubmission does not guarantee acceptance. Your request for a fee waiver has been granted. Yours, Professor Helen Marsh.
  answers:
    - |
      Helen Marsh has [[asked for substantial changes to|!accepted]] Dr Varga's octopus sleep paper, after three referees gave verdicts ranging from admiration of the footage to a call for rejection. The [[second|!first]] reviewer wants a minimum of [[four|!six]] additional animals[[|? of both sexes]], and the editor wants dreaming dropped from the title, though she [[waives|!insists on]] the brain recordings. The author must also resolve a mismatch in Table 2 spotted by [[Dr Patel|!Reviewer 3]], make the data publicly available[[|?, add an ethics statement]] and trim the discussion by a third. The new version is due by the end of November and will be seen by just one referee, and the publication fee has been waived.
- app: summary
  lang: en
  prompt: Summarize the fire investigation.
  context:
    - |
      The fire at Rosewood Court on 19 December began at about 1:30 a.m. in a second-floor flat, where an electric scooter was charging in the hallway. The tenant, Mr Dacosta, had bought a replacement charger online that delivered the wrong voltage. He escaped by the balcony with burns to his arms. His door did not close behind him because its closer had been removed, and smoke filled the only stairway. The first crew arrived from Hill Street station in six minutes and rescued 14 residents by ladder. Five people were treated for smoke inhalation, and all survived. The flames did not spread beyond the flat, and the outside cladding did not ignite. Smoke alarms worked, but the roof vent failed to open. The landlord, Civic Homes, had been told about the vent in a September inspection by Safecheck and had scheduled the repair for January. Investigator Ruth Okoye recommends a ground-floor charging room. The fire authority has not yet decided whether to prosecute. Eleven households remain in hotels.
  answers:
    - |
      The Rosewood Court blaze started in a second-floor flat where an e-scooter was plugged into an unsuitable [[|?second-hand ]]charger, and the tenant fled by the [[balcony|!stairway]] with burned arms. Although the fire [[stayed within|!spread beyond]] that flat, smoke flooded the stairs through an open door, so crews brought [[14|!five]] people down ladders, and nobody died. The [[roof vent|!smoke alarm]] malfunctioned, a defect that [[Civic Homes|!Mr Dacosta]] had been warned of in September but had not planned to fix until January[[|? to save money]]. The investigator advises creating a charging room at ground level, and a prosecution [[remains undecided|!has been launched]], with eleven households still living in hotel accommodation.
- app: summary
  lang: en
  prompt: Summarize the job offer.
  context:
    - |
      Dear Ms Oyelowo, Tidewater Marine is pleased to offer you the post of senior naval architect in our Halifax office, reporting to the chief engineer, Anders Holm. The salary is $128,000, with a yearly bonus of up to 12 percent that depends on company results. We would like you to start on 8 September. You will have 25 days of leave, and health cover for you and your family begins on your first day. Pension contributions, matched up to 6 percent, start after the three-month probation. You may work from home two days a week and should expect to spend about four weeks a year at our shipyard in Saint John. We will reimburse moving costs of up to $10,000, repayable if you resign within a year. We could not agree to your request for a company car. The offer is conditional on security clearance; your references have already been accepted. Please reply to our recruiter, Beth Lacey, by 18 July. Sincerely, Omar Siddiq, Head of People.
  answers:
    - |
      Tidewater Marine is offering Ms Oyelowo a senior naval architect role in [[Halifax|!Saint John]] under [[Anders Holm|!Omar Siddiq]], paying $128,000 plus a [[performance-dependent|!guaranteed]] bonus of as much as 12 percent. Family medical[[|? and dental]] insurance applies immediately, whereas pension matching begins only after probation, and she gets 25 days off and two remote days each week. Relocation expenses are covered to a limit of $10,000, which she must return if she quits in the first year, but her request for a car was [[refused|!granted]]. The job hinges on [[security vetting|!her references]][[|? and a medical exam]], and she should give Beth Lacey her answer by [[18 July|!8 September]].
- app: summary
  lang: en
  prompt: Summarize the river pollution article.
  context:
    - |
      Paper maker Aldous Mills was fined £1.6 million on Monday for a chemical spill that killed an estimated 18,000 fish along nine miles of the River Wend in July 2022. The company pleaded guilty at Stanbridge Crown Court. Bleach escaped when a contractor's forklift punctured a tank, and staff hosed it into a drain that they wrongly believed led to the treatment works. The firm waited 14 hours before telling the Environment Office, which had already been alerted by an angler, Joe Tasker. Judge Mary Ellwood called the company negligent but not reckless, and reduced the fine from £2.4 million for its early plea. Drinking water was not affected. Aldous has separately given £300,000 to the Wend Rivers Trust and has relabelled its drains. Trust director Sian Powell said that insects had recovered but that trout could take six years. She called the fine too small for a firm with sales of £410 million. Charges against the site manager, Colin Reed, were dropped.
  answers:
    - |
      Aldous Mills must pay [[£1.6 million|!£2.4 million]] after [[admitting|!denying]] responsibility for a 2022 bleach leak that wiped out some 18,000 fish[[|?, including rare eels,]] in the River Wend. Workers [[mistakenly|!knowingly]] washed the chemical from a punctured tank towards the river, and regulators first heard about it from [[a fisherman|!the site manager]], since the company delayed for 14 hours. The judge found carelessness falling short of recklessness, the public water supply was unharmed, and the case against Colin Reed was abandoned[[|? for lack of evidence]]. The rivers trust, which received a £300,000 donation, considers the penalty [[inadequate|!excessive]] and says that [[trout|!insects]] may need six years to bounce back.
- app: summary
  lang: en
  prompt: Summarize this fund commentary.
  context:
    - |
      The Ashgrove Global Income Fund returned 6.8 percent in the year to 30 June, behind its benchmark's 9.5 percent. Manager Claire Dunmore attributes the gap mainly to owning few technology shares, which pay small dividends. The best contributor was the insurer Nordvik Re, up 34 percent, and the worst was the brewer Castell, which fell 27 percent after cutting its dividend. We have sold Castell and used the money to buy the Japanese railway Kitano Lines. We kept our holding in drug maker Ferris despite a failed trial. Income paid to investors rose 5 percent, the eleventh increase in a row, and the yield is 3.9 percent. Withdrawals exceeded new money by £45 million, leaving the fund at £820 million. The annual charge falls from 0.85 to 0.75 percent on 1 September. Deputy manager Raj Anand becomes co-manager in January, and Ms Dunmore has no plans to leave. We expect interest rates to fall slowly, and are cautious about banks.
  answers:
    - |
      The fund gained [[6.8|!9.5]] percent over the year, [[lagging|!outpacing]] its benchmark, a result that Claire Dunmore largely ascribes to its light exposure to technology stocks. Nordvik Re helped the most[[|? on the back of higher premiums]], while the biggest detractor, [[Castell|!Ferris]], was sold to pay for a stake in a Japanese rail operator. Payouts grew for an eleventh consecutive time, although investors [[took out more than they put in|!put in more than they took out]], and the yearly fee is being [[lowered|!raised]] in September. Raj Anand will be promoted to [[run the fund alongside|!replace]] Dunmore in January, and the team foresees gradual rate cuts and is wary of banks[[|? and property companies]].
- app: summary
  lang: en
  prompt: Summarize the family group chat.
  context:
    - |
      Helen: Mum's cataract operation has been moved from the 12th to the 19th, because the surgeon is away. It's the left eye this time. She has to be at Parkside Clinic by 7:30.
      Rob: I can drive her there, but I can't collect her as I'm teaching all afternoon.
      Yasmin: I'll pick her up and stay the night. She mustn't be alone for 24 hours.
      Helen: Thanks. She needs drops four times a day for a month and can't manage the bottle. Her neighbour Pat has offered to do mornings. I've asked an agency about the rest, and they quoted £18 a visit, but I haven't booked.
      Rob: Let's split that three ways. Who's having the dog?
      Yasmin: Not me, Sami's allergic.
      Rob: Fine, I'll take him for the week.
      Helen: She can't drive until her check-up on the 30th. And don't mention the birthday lunch, it's still a surprise. Uncle Frank has said he's coming over from Canada.
  answers:
    - |
      Mum's [[left|!right]]-eye cataract surgery now falls on the [[19th|!12th]] because the surgeon is absent[[|? on paternity leave]], and she must reach the clinic by 7:30. [[Rob will drop her off and Yasmin will fetch her|!Yasmin will drop her off and Rob will fetch her]], with someone staying overnight since she cannot be left by herself for a day. Her neighbour has volunteered for the morning eye drops, and Helen has [[obtained a quote from|!booked]] an agency for the others, a cost that Rob suggests sharing. [[Rob|!Yasmin]] will look after the dog for a week, driving is off limits until the 30th, and the birthday lunch[[|? at her favourite pub]] that Uncle Frank will attend remains a secret.
- app: summary
  lang: en
  prompt: Summarize the telescope discovery.
  context:
    - |
      Astronomers have detected water vapour in the atmosphere of Tessaly b, a planet 2.4 times the width of Earth that orbits a red dwarf 73 light years away. The planet was discovered in 2018 by the Kite satellite, and the new observations were made with the Aurora Space Telescope over five transits. The team, led by Dr Nia Okonkwo of Redfern Observatory, also found methane, but saw no ammonia. A weak signal might be a sulphur compound that on Earth is made by plankton, although Okonkwo stressed that it could easily be noise and is not evidence of life. Her group thinks that the planet may be covered by an ocean. Professor Ian Strand of Calder University, who was not involved, believes that a gas-rich world with no surface fits the data equally well. The planet circles its star every 29 days, and the star produces frequent flares. The results appear in the journal Celestia. The team has been granted 60 more hours of telescope time next spring.
  answers:
    - |
      Using the [[Aurora Space Telescope|!Kite satellite]], scientists have identified water vapour and [[methane|!ammonia]] around Tessaly b, a [[larger|!smaller]]-than-Earth world located [[73|!29]] light years from us. They also picked up a faint [[hint|!confirmation]] of a sulphur molecule associated with plankton, but team leader Nia Okonkwo warns that it may be spurious and does not indicate life. Her group favours an ocean-covered planet[[|? with icy poles]], whereas [[outside expert|!team member]] Ian Strand argues that a gaseous body lacking any surface explains the measurements just as well. The findings have been published in Celestia, and the researchers have secured a further 60 hours of observations for next spring[[|? to search for oxygen]].
