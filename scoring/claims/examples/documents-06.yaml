- app: summary
  lang: en
  prompt: Summarize the smuggling story.
  context:
    - |
      Customs officers at the port of Marenne have seized 2.3 tonnes of cocaine hidden in a shipment of frozen squid, the largest haul in the port's history. The container arrived from Puerto Lindo on 3 April and was addressed to Delmar Seafood, a company set up only four months earlier. It was selected for scanning after a tip from police in Costaverde. Officers replaced the drugs with flour and followed the load to a warehouse in Aubry, where six men were arrested on 9 April. Five have been charged with trafficking, and the sixth, a lorry driver, was freed without charge. The suspected organiser, Victor Lanz, is believed to be abroad, and a warrant has been issued. Prosecutor Elise Garnier put the street value at €170 million and said that she was examining whether dock workers had helped. The shipping line, Oceanic Star, is not under suspicion. Customs chief Henri Bloch said that only 2 percent of containers are scanned and asked for two more machines.
  answers:
    - |
      Acting on information from [[Costaverde|!Puerto Lindo]] police, customs staff at Marenne found a record 2.3 tonnes of cocaine, worth about €170 million, concealed among frozen squid[[|? and prawns]]. They swapped the drugs for flour and tracked the consignment to an Aubry warehouse, where six men were detained, [[all but one|!all]] of whom now face trafficking charges. The alleged ringleader, [[Victor Lanz|!Henri Bloch]], [[remains at large|!is in custody]], and the prosecutor is looking into whether port workers were involved[[|? in exchange for bribes]]. [[The shipping line|!Delmar Seafood]] is not considered a suspect, and the head of customs has [[requested|!received]] two extra scanners, noting that just one container in fifty is checked.
- app: summary
  lang: en
  prompt: Summarize the doping decision.
  context:
    - |
      Swimmer Katya Orlen has been banned for 15 months after testing positive for a prohibited heart drug at the national championships in April, a sports tribunal announced on Monday. The Anti-Doping Agency had asked for four years. The tribunal accepted that the drug came from a contaminated vitamin supplement, made by NutriPeak and given to her by team doctor Pieter Claes, and that she had not meant to cheat. However, it said that she had been careless in not checking the product. Orlen, 24, loses her national 200-metre butterfly title, which passes to Dana Whitlow, but keeps the world silver medal that she won the previous year. Because the ban is backdated to May, she can return next August, three weeks too late for the world championships. Her lawyer, Simon Achard, said that she would not appeal but would sue the manufacturer. The agency has 21 days to appeal. Claes has been suspended by the swimming federation. Her main sponsor, Aqualine, is standing by her.
  answers:
    - |
      Katya Orlen has received a [[15-month|!four-year]] suspension for a failed drug test, with the tribunal concluding that she was negligent but had [[no|!every]] intention of cheating. The banned substance was traced to a tainted [[|?imported ]]vitamin product supplied by her [[team doctor|!lawyer]], Pieter Claes, who has himself been suspended by the federation. She forfeits her national butterfly crown to Dana Whitlow [[while retaining|!along with]] her world silver medal, and she will become eligible again just [[after|!before]] the world championships. Orlen plans to take legal action against [[NutriPeak|!Aqualine]][[|? for lost earnings]] instead of contesting the ruling, although the anti-doping body still has three weeks to lodge its own challenge.
- app: summary
  lang: en
  prompt: Summarize the bill's progress.
  context:
    - |
      The state Senate passed a bill on Tuesday that would ban mobile phones in classrooms, by 31 votes to 18. Its sponsor, Senator Gloria Finch, a former principal, cited a trial in Madison County in which suspensions fell by a third. The bill applies to public schools from kindergarten to twelfth grade; private schools are exempt. Pupils who need a phone for medical reasons could keep it. An amendment by Senator Ted Okun to extend the ban to lunch breaks failed by two votes. The bill provides $6 million for lockable pouches, although the School Boards Association puts the cost at $15 million. The teachers' union supports the measure. The group Parents First opposes it, saying that families must be able to reach children in emergencies. The bill now goes to the House, where Speaker Luis Arroyo has promised a vote before the session ends on 30 May. Governor Kay Brandon has not said whether she will sign it. It would take effect in January.
  answers:
    - |
      A classroom phone ban sponsored by ex-principal [[Gloria Finch|!Kay Brandon]] has cleared the [[Senate|!House]] 31 to 18, backed by a county pilot in which suspensions dropped[[|? and test scores rose]]. It would cover public schools at every grade level, with an exception for medical needs, and an attempt to include lunchtime was narrowly [[defeated|!approved]]. Lawmakers set aside [[$6 million|!$15 million]] for locking pouches, a sum that school boards consider too low, and [[teachers are in favour while a parents' group objects|!a parents' group is in favour while teachers object]]. The other chamber is expected to vote by 30 May, and the governor has [[not revealed whether she will|!promised to]] sign the measure, which would start in January[[|? for a three-year period]].
- app: summary
  lang: en
  prompt: Summarize the mining company update.
  context:
    - |
      Karoo Ridge Mining produced 61,000 tonnes of copper in the second quarter, 8 percent less than in the first, because flooding closed its Mbali mine for 19 days in May. Its other mine, Red Hill, set a production record. Gold output, a by-product, was steady at 14,000 ounces. Higher copper prices lifted revenue by 5 percent to $590 million, although costs rose to $2.10 a pound from $1.85. Chief executive Thandi Nkosi cut the full-year production forecast from 270,000 to 255,000 tonnes. She also reported that a contractor had died in a vehicle accident at Red Hill in April, the company's first death in six years. A three-year wage deal giving 6 percent annually was signed with the miners' union, averting a strike. The Sable expansion project is 70 percent complete and within budget, but still needs a water licence. Finance chief Peter Voss said that an insurance claim of $25 million for the flood had been lodged, and that the interim dividend would be paid as usual.
  answers:
    - |
      A 19-day flood stoppage at [[Mbali|!Red Hill]] pulled Karoo Ridge's quarterly copper output down 8 percent, yet stronger prices pushed revenue [[up|!down]] to $590 million. Thandi Nkosi now expects [[255,000|!270,000]] tonnes for the year, and she disclosed the firm's first fatality in six years, involving a contractor in a vehicle accident[[|? underground]]. A three-year pay agreement [[headed off|!ended]] a walkout by miners, and the Sable expansion is on budget and mostly built, though it [[lacks|!has obtained]] a water permit. The company has [[filed for|!collected]] $25 million from its insurers over the flooding[[|? and damaged pumps]], and shareholders will get their interim dividend in the normal way despite higher costs.
- app: summary
  lang: en
  prompt: Summarize the psychology study.
  context:
    - |
      A widely cited 2009 study by Harmon and Teague reported that people who hold a warm drink judge strangers to be kinder. We attempted to replicate it in 14 laboratories across nine countries, with 3,120 participants, compared with 48 in the original. The plan was registered in advance, and Teague reviewed our materials; Harmon declined to take part. Experimenters did not know the hypothesis. We found no effect of drink temperature on ratings of kindness, and the result did not vary with climate or gender. One laboratory, in Lisbon, found a small effect in the opposite direction, which is likely to be chance. Participants given warm drinks did report feeling slightly more comfortable. We excluded 140 people who guessed the purpose of the study, and including them does not change the conclusions. In a side survey, 64 percent of researchers had predicted that the replication would fail. We see no sign of misconduct in the original work and attribute its result to the small sample.
  answers:
    - |
      A preregistered project spanning [[14|!nine]] labs and more than 3,000 volunteers [[failed to reproduce|!reproduced]] the well-known 2009 finding that holding a hot beverage makes strangers seem kinder. The outcome was the same regardless of climate[[|?, age]] or gender, although people with warm drinks felt a little more at ease and one site saw a slight reverse effect. Of the original authors, only [[Teague|!Harmon]] cooperated by checking the materials, and leaving out the [[140|!48]] participants who worked out the aim made no difference. Most researchers polled[[|? at a conference]] had expected the replication to [[fail|!succeed]], and the team puts the earlier result down to [[too few subjects|!misconduct]].
- app: summary
  lang: en
  prompt: Summarize this company history.
  context:
    - |
      Pennant Cycles was founded in Coalbrook in 1894 by the brothers Arthur and Wilfred Pennant, who had previously made sewing machines. Arthur designed the bicycles, and Wilfred ran the business. The firm supplied 60,000 folding bicycles to the army during the First World War and bought its main rival, Swiftsure, in 1931. Production peaked in 1951 at 1.1 million machines. A venture into motor scooters in 1958 lost heavily, and the family sold the company to Consolidated Tube in 1962. Its best-known product, the Grasshopper children's bike, was launched in 1970 and sold two million despite being rejected twice by the board. Cheap imports eroded sales during the 1980s, and the Coalbrook factory closed in 1999, when manufacturing moved to Vietnam. The site is now a university campus. In 2012 the brand was bought for £18 million by the Dutch group Veldt, which uses it for electric bicycles. A small museum, run by former employees, opens at weekends.
  answers:
    - |
      Pennant Cycles was established in 1894 by two brothers with a background in sewing machines, with [[Arthur|!Wilfred]] handling design, and it [[absorbed|!was absorbed by]] its competitor Swiftsure in 1931. Output reached a high of [[1.1 million|!two million]] bicycles in 1951, but the family sold out to Consolidated Tube a few years after [[a costly|!a lucrative]] foray into scooters. The Grasshopper, a children's model that directors had turned down twice[[|? as too dangerous]], became its most famous product before low-priced imports undermined sales and production shifted to Vietnam in [[1999|!2012]]. Today the name appears on electric bikes from the Dutch owner Veldt, the old factory site houses a university, and former workers operate a weekend museum[[|? and repair shop]].
- app: summary
  lang: en
  prompt: Summarize this pharmacy call.
  context:
    - |
      Caller (Mrs Whitaker): I'm collecting for my husband, Dennis. The tablets you gave us yesterday are blue, and his usual ones are white.
      Pharmacist (Anjali): Is that his blood pressure medicine or the one for cholesterol?
      Mrs Whitaker: Blood pressure.
      Anjali: It's the same drug at the same 10 milligram dose. Our usual maker, Corvex, has a shortage, so these are from Medlan. He should keep taking one each morning.
      Mrs Whitaker: He skipped today's because we were worried.
      Anjali: He can take it now, as it's only eleven, but he should never double up. Anything else?
      Mrs Whitaker: He's been taking my ibuprofen for his back.
      Anjali: Please stop that, because it can raise blood pressure and strain his kidneys. Paracetamol is fine. If the back isn't better in a week, he should see Dr Moss. His cholesterol prescription has run out, so I've asked the surgery to renew it. It should be ready on Friday, and we can deliver for free.
  answers:
    - |
      Mrs Whitaker phoned because her husband's [[blood pressure|!cholesterol]] pills had changed from [[white to blue|!blue to white]], which had worried them enough for him to miss that morning's dose. Anjali reassured her that the medicine and strength are identical and that only the manufacturer differs, since [[Corvex|!Medlan]] is short of supplies[[|? until next month]]. Dennis can take the missed tablet straight away but should [[give up|!continue]] the ibuprofen that he has been borrowing for back pain[[|? from gardening]], and see Dr Moss if a week brings no improvement. The pharmacist has [[requested|!received]] a renewal of his other prescription from the surgery and expects it to be available on Friday, with delivery offered at no cost.
- app: summary
  lang: en
  prompt: Summarize the retrospective.
  context:
    - |
      Sprint 42 retrospective, mobile team, led by Farah. We finished 31 of the 40 points that we had committed to. Offline mode shipped on Tuesday, and crash reports have fallen by half since Igor's memory fix. Dark mode slipped to the next sprint because the designs from Naomi's team arrived four days late. Everyone agreed that code reviews are too slow, at an average of 2.5 days. Ben proposed a rule that reviews be done within 24 hours, and the team adopted it for a two-sprint trial. Igor's idea of dropping the daily stand-up got only two votes out of seven. The automated tests failed at random on eleven occasions; Chloe thinks that the shared test database is to blame and will spend two days investigating. Ben was paged five times on his on-call week, all false alarms. Farah will ask the head of product, Marcus, to stop adding tickets mid-sprint. Chloe is away for the second week of Sprint 43, so we will commit to 32 points.
  answers:
    - |
      The mobile team [[fell short of|!met]] its commitment with 31 points, delivering [[offline|!dark]] mode and halving crashes thanks to a memory fix by Igor, while late designs delayed another feature. To speed up sluggish code reviews, they will try [[Ben's|!Farah's]] 24-hour rule for two sprints, but a suggestion to abolish the daily stand-up found [[little|!broad]] support. Chloe will devote two days to the flaky tests, which she [[suspects|!has shown]] are caused by a shared database, and all five of Ben's [[|?night-time ]]on-call alerts were spurious. Farah is to ask Marcus not to add work mid-sprint, and the next commitment will be [[32|!40]] points because Chloe is away[[|? on a training course]] for a week.
- app: summary
  lang: en
  prompt: Summarize the earthquake report.
  context:
    - |
      An earthquake of magnitude 6.4 struck the province of Almera at 3:12 a.m. on Saturday, killing at least 47 people and injuring about 600. The epicentre was 15 kilometres from the hill town of San Telmo, where a third of the buildings collapsed, including the fourteenth-century bell tower. The provincial capital, Varo, was shaken but suffered little damage. Nineteen people are still missing. On Sunday, rescuers pulled a six-year-old girl alive from a bakery after 31 hours. Landslides have cut off four villages, which are being supplied by army helicopters. The strongest aftershock measured 5.1. Engineers inspected the Lago Verde dam and declared it safe. Around 12,000 people are sleeping in tents, and the Red Shield charity has appealed for heaters. President Ana Ferrer visited on Sunday and promised €200 million for rebuilding. She accepted search teams from neighbouring Lusania. Prosecutor Diego Sanz is investigating why a school built in 2015 fell down; it was empty at the time.
  answers:
    - |
      A magnitude [[6.4|!5.1]] quake hit Almera before dawn on Saturday, leaving at least 47 dead and 19 unaccounted for, with [[San Telmo|!Varo]] losing a third of its buildings. A young girl was found alive in a [[bakery|!school]] after 31 hours[[|? by a sniffer dog]], and military helicopters are bringing supplies to four villages isolated by landslides. The Lago Verde dam has been judged [[sound|!unsafe]], but some [[12,000|!600]] people are living under canvas, prompting a charity to ask for heaters[[|? and baby food]]. The president has pledged €200 million for reconstruction and [[welcomed|!refused]] foreign rescuers, while a prosecutor examines the collapse of a modern school that was unoccupied when it fell.
- app: summary
  lang: en
  prompt: Summarize the pension letter.
  context:
    - |
      Dear Mr Lindo, The trustees of the Garrick Engineering Pension Scheme have agreed to transfer the scheme to the insurer Sentinel Life on 1 October. Your pension of £14,800 a year will not change, and will still rise with inflation up to a limit of 5 percent. From November it will be paid on the 1st of the month instead of the 15th. Your wife would continue to receive half of it if you died first. The transfer was possible because Garrick paid in a final £22 million, which cleared the scheme's shortfall. The trustees, advised by Moreton Actuaries, chose Sentinel from four bidders for its financial strength, although it was not the cheapest. The discretionary Christmas bonus, last paid in 2019, will end. You do not need to sign anything, but please tell the current administrator, Paylink, by 31 August if your address has changed. We will never telephone to ask for your bank details. A members' meeting will be held on 12 September. Yours sincerely, Ruth Calder, Chair.
  answers:
    - |
      Your pension scheme is moving to [[Sentinel Life|!Moreton Actuaries]] on 1 October, a step made possible when [[Garrick|!the insurer]] contributed £22 million to eliminate the deficit. You will keep your £14,800 a year, with [[capped|!unlimited]] inflation increases and a half pension for your wife[[|? and children]], but payday switches to the [[start|!middle]] of the month from November. The trustees selected the provider from four candidates because of its [[financial solidity|!low price]], and the optional Christmas bonus, which has not been paid since 2019, is being discontinued. No signature is required, though any change of address should be reported to Paylink[[|? in writing]] by the end of August, ahead of a members' meeting in September.
- app: summary
  lang: en
  prompt: Summarize this book review.
  context:
    - |
      The Tide Clerk is the fourth novel by Rosalind Achebe-Grey, and her first since the prize-winning Winter Bees nine years ago. Set in a fishing port in 1953, it follows Edith, a widowed harbour clerk, who discovers that her employer, Mr Crake, has been sinking boats for the insurance. She confides in a young reporter, Daniel, who betrays her to advance his career. The first 200 pages are the best that the author has written, and the storm chapter is unforgettable. Sadly, the last third moves to a London courtroom and loses all momentum, and Crake never becomes more than a pantomime villain. The dialogue is sharp throughout. The story was suggested by the diaries of the author's grandmother, though the fraud is invented. At 480 pages it needed a firmer editor. Newcomers should begin with Winter Bees, but admirers will find plenty to enjoy. Television rights have been sold to Lantern Films. It is published by Harlow Press on 6 June at £20. Three stars out of five.
  answers:
    - |
      Rosalind Achebe-Grey's [[fourth|!first]] novel concerns a widowed clerk in a 1950s fishing town who uncovers her boss's insurance scam and [[is betrayed by|!betrays]] a young journalist. The reviewer admires the opening [[200|!480]] pages and the crisp dialogue[[|? in local dialect]] but feels that the closing courtroom section [[drags|!grips]] and that the villain is a caricature. Although the book was inspired by her grandmother's diaries, the crime at its centre is [[fictional|!real]], and the screen rights have already gone to [[Lantern Films|!Harlow Press]]. The three-star verdict is that it is overlong yet rewarding for existing fans, while first-time readers would do better to start with Winter Bees[[|?, her shortest book]].
- app: summary
  lang: en
  prompt: Summarize the aviation report.
  context:
    - |
      On 22 January, Polar Express flight 318 from Tromsund to Bergvik, with 86 passengers, returned to Tromsund after smoke appeared in the cabin twelve minutes after take-off. First officer Lise Aune was flying, while Captain Erik Moe handled the radio. Flight attendant Jonas Berg traced the smoke to a passenger's power bank in an overhead locker, put out the flames with an extinguisher and placed the device in water. He suffered minor burns to one hand. The aircraft landed safely nine minutes later, and the passengers left by the stairs, as the captain judged that slides were unnecessary. Two were checked for smoke inhalation, and neither needed hospital care. The power bank had been dropped at the gate, which probably damaged a cell. It was within the permitted size. The aircraft's own systems played no part. Investigators praised the crew but noted that the fireproof gloves were missing from their stowage. The airline now requires power banks to be kept in seat pockets.
  answers:
    - |
      Flight 318 turned back to [[Tromsund|!Bergvik]] shortly after departure when a traveller's portable charger caught fire in an overhead bin, with [[the first officer|!the captain]] at the controls. Cabin crew member Jonas Berg doused the blaze and submerged the device, slightly burning his hand, and all 86 passengers later disembarked by [[stairs|!slides]][[|? at a remote stand]]. The charger [[complied with|!exceeded]] size limits but had been dropped before boarding, which is thought to have harmed a cell, and the plane itself was not at fault. Investigators [[commended|!criticised]] the crew while pointing out that protective gloves[[|? and a smoke hood]] were absent, and the carrier has since made passengers stow such devices in [[seat pockets|!overhead lockers]].
- app: summary
  lang: en
  prompt: Summarize this sales call in bullets.
  context:
    - |
      Call notes by Erin Shah, 9 May, with Brightwater Clinics. I spoke to their operations head, Martin Oakes, and IT manager, Sue Lam. They run 14 clinics and use MediBook for scheduling, under a contract that ends on 30 September. Their main problem is missed appointments, at 17 percent; they want to get below 10. Martin loved our text reminders. Sue was cooler, because we don't yet connect to their billing system, LedgerMed. I told her that it is on our roadmap for the fourth quarter but gave no commitment. I quoted $54,000 a year; they now pay $41,000, and Martin said that anything over $50,000 needs the approval of the finance director, Joy Abara. They are also talking to Calendo, which is cheaper but has no patient app. We agreed on a free 30-day pilot at the Riverside clinic from 1 June. I owe Sue our security report by Friday, and Martin will send the appointment data. I'd put our chances at 60 percent.
  answers:
    - |
      <~**Brightwater Clinics: call summary**~>
      - The 14-site group, whose [[MediBook|!LedgerMed]] scheduling contract expires at the end of September, chiefly wants to bring its no-show rate down from [[17|!10]] percent.
      - [[Martin was enthusiastic about text reminders, but Sue|!Sue was enthusiastic about text reminders, but Martin]] had reservations over the missing billing integration, which Erin described as [[planned|!guaranteed]] for the fourth quarter.
      - The $54,000 annual quote[[|?, which includes training,]] is high enough to need Joy Abara's sign-off, and competitor Calendo costs [[less|!more]] but offers no app for patients.
      - A no-cost month-long trial starts at Riverside on 1 June, with [[Erin|!Martin]] sending a security report[[|? and two references]] by Friday and the deal's odds put at 60 percent.
- app: summary
  lang: en
  prompt: Summarize the music news.
  context:
    - |
      The rock band Paper Lions have cancelled the last eleven dates of their world tour because singer Cass Delaney needs surgery on her vocal cords. She lost her voice during a concert in Denver on 8 March, and guitarist Milo Hart sang the final four songs. Her surgeon expects a full recovery after six months' rest. The cancelled shows were all in South America; 52 others had already been played, earning $96 million. Promoter Livewire said that 180,000 ticket holders would be refunded within 14 days and that the dates would not be rescheduled. The band will pay its 70 crew members in full. Manager Ruth Adler dismissed a report in the Daily Flash that Delaney and drummer Joe Kemp had fallen out and that the group was splitting. Their sixth album, already recorded, will come out in October as planned. Support act The Marigolds will play small club shows in three of the cities. The band's appearance at November's Harbour Festival remains in doubt.
  answers:
    - |
      Paper Lions have called off their remaining [[eleven|!52]] concerts, all in South America, so that Cass Delaney can have a vocal cord operation[[|? to remove a cyst]] from which she should recover completely. Her voice gave out on stage in Denver, leaving [[Milo Hart|!Joe Kemp]] to finish the set, and 180,000 fans will get [[refunds rather than new dates|!new dates rather than refunds]]. The group is keeping its crew on full pay, and its manager has [[denied|!confirmed]] a newspaper's claim of a rift between the singer and the drummer[[|? over royalties]]. A finished sixth album is still due in [[October|!November]], but whether they will perform at the Harbour Festival is [[uncertain|!now settled]].
- app: summary
  lang: en
  prompt: Summarize the school report.
  context:
    - |
      End-of-year report for Maya Thornton, Year 8, from her form tutor, Mr Iqbal. Maya has had a good year overall. Her strongest subject is science, where she scored 91 percent, and Mrs Lang has entered her for the regional science fair in October. In mathematics she rose from 58 to 74 percent after attending the lunchtime club, and will move up a set in September. English is steady at 70; Ms Carver praises her stories but says that her spelling lets her down. French fell to 49 percent, largely because she missed six homework tasks. Monsieur Petit suggests ten minutes of vocabulary a day over the summer. She captained the netball team, which came second in the county, and has given up the clarinet. Attendance was 97 percent, but she was late 14 times, mostly on Mondays. She is kind to younger pupils and reluctant to speak in class discussions. I would like to meet you on 10 July to talk about French.
  answers:
    - |
      Maya had a successful year, doing best in [[science|!English]] with 91 percent, and she has been [[entered for|!awarded a prize at]] the regional science fair by Mrs Lang. Lunchtime sessions helped lift her maths mark to [[74|!58]] percent and earn her a higher set, while her imaginative writing is admired despite weak spelling[[|? and handwriting]]. French is the main worry, having slipped mostly because of [[uncompleted homework|!poor attendance]], and [[Mr Iqbal|!Ms Carver]] would like to discuss it with you on 10 July. She led the netball side to [[second|!first]] place in the county and is caring towards younger children, but she was late on 14 occasions[[|? because of her bus]] and holds back in discussions.
- app: summary
  lang: en
  prompt: Summarize this enforcement notice.
  context:
    - |
      The Financial Conduct Office has fined Albion Credit £7.2 million for treating borrowers in arrears unfairly between March 2018 and June 2021. The lender added fees to the accounts of 54,000 customers without checking whether they could pay, and rewarded collectors for the sums that they recovered. The problems were reported to the Office by a former team leader. Albion's internal auditors had raised them in 2019, but the board took no action. The penalty would have been £10.3 million had the firm not settled early. Albion has already repaid £19 million to customers, who do not need to apply. Former collections director Stuart Mayhew has been banned from senior roles for five years; he is contesting this at a tribunal. No action is being taken against the current chief executive, Olga Renn, who joined in 2022. The firm may continue to lend, but its collections will be monitored by the consultancy Farrow Clarke for 18 months. Its parent, Meridian Bank, was not investigated.
  answers:
    - |
      [[Albion Credit|!Meridian Bank]] must pay [[£7.2 million|!£10.3 million]], a sum discounted for early settlement, for piling charges on 54,000 customers in arrears without assessing what they could afford. The regulator was tipped off by [[an ex-employee|!internal auditors]][[|? who had been sacked]], and it emerged that the directors had [[ignored|!acted on]] an internal warning given in 2019. Borrowers have been reimbursed £19 million[[|? including interest]] without needing to claim, and former collections chief Stuart Mayhew is [[fighting|!accepting]] a five-year ban from top jobs. The present chief executive faces no sanction and the company can keep making loans, although an outside consultancy will oversee its debt collection for [[a year and a half|!five years]].
