- app: summary
  lang: en
  prompt: Summarize the rescue story.
  context:
    - |
      Two climbers were rescued from Mount Skarra on Monday after three nights in a snow hole. Hannah Boyle, 29, and her brother Euan, 33, set out on Friday and were caught by a blizzard while descending from the summit. Euan fell 20 metres and broke his leg, and Hannah dug the shelter with a cooking pot. Their phones had no signal. The alarm was raised on Saturday by hostel warden Morag Innes, who noticed that their car had not moved. High winds grounded the coastguard helicopter until Monday, so 45 volunteers searched on foot. A search dog named Fly found the pair at 7:15 a.m., about 400 metres from the main path. Both were flown to Invercraig Hospital. Hannah was treated for mild frostbite and discharged, while Euan is in a stable condition and will have surgery on Wednesday. Team leader Alec Rennie said that they were well equipped and had been right to stay put, but should have left a route plan.
  answers:
    - |
      Siblings Hannah and Euan Boyle survived three nights on Mount Skarra after a blizzard struck on their way [[down|!up]], sheltering in a snow hole that [[she|!he]] dug with a pot. [[A hostel warden|!Alec Rennie]] alerted rescuers on seeing their car unmoved, and with the helicopter unable to fly in strong winds[[|? and freezing fog]], 45 volunteers combed the mountain on foot. A dog located them on [[Monday|!Saturday]] morning, and Hannah has since left hospital, while her brother [[is awaiting|!has undergone]] an operation after breaking his leg in a fall. The rescue leader [[endorsed|!criticised]] their decision to remain where they were and said they had good gear[[|? and years of experience]], though he faulted them for leaving no route plan.
- app: summary
  lang: en
  prompt: Summarize the trade news.
  context:
    - |
      The Riverton Hawks have traded veteran guard Marcus Bell to the Dalton Comets for forward Andre Sims and two first-round draft picks, the basketball clubs confirmed on Wednesday. Bell, 32, spent eleven seasons in Riverton, won the championship there in 2019 and is the team's record scorer. He averaged 24.6 points last season and asked to leave in June after the Hawks declined to extend his contract, which has one year and $38 million remaining. Sims, 23, averaged 13.1 points but missed 30 games with a foot injury; he passed a medical on Tuesday. Hawks general manager Tina Alvarez said that the team was rebuilding and that Bell's number would be retired one day. Comets coach Ray Dunlap said Bell would start alongside centre Niko Saric. The Comets lost in last season's semi-finals and have never won the title. The Bayside Kings also made an offer but would not include any picks. Bell returns to Riverton with his new team on 14 December.
  answers:
    - |
      Riverton's all-time leading scorer, Marcus Bell, is joining the [[Dalton Comets|!Bayside Kings]] after eleven seasons, in exchange for Andre Sims and a pair of first-round selections[[|? plus cash]]. The 32-year-old, who scored [[24.6|!13.1]] points a game last season, requested the move [[after the Hawks refused him|!after he refused the Hawks]] a contract extension, with a year still left on his deal. [[Sims|!Saric]] lost 30 games to a foot problem but [[cleared|!failed]] his physical, and he arrives at a club that its general manager, Tina Alvarez, says is rebuilding. Bell will go straight into the starting lineup[[|? as captain]] for a team chasing its [[first|!second]] championship, and he is due back in Riverton as an opponent on 14 December.
- app: summary
  lang: en
  prompt: Summarize this audit finding.
  context:
    - |
      The State Auditor reviewed the Transport Department's ticketing project, known as OneCard, at the request of the legislature's budget committee. The project was approved in 2018 at $92 million and was meant to be finished in 2021. It has so far cost $151 million and works on buses but not on trains. Auditor Miriam Cole found that the department changed its requirements 63 times, and identified this as the main cause of the delay. The contractor, Axiom Transit, was paid $11 million in bonuses for milestones it had not reached. The audit found no evidence of fraud. Former project director Neil Strand warned of the problems in a 2020 memo, which was never shown to Secretary Joan Petty. Passengers who use the card are largely satisfied, and boarding times have fallen by a quarter. The department accepted seven of the nine recommendations but refused to reopen the contract to bids. It says it may try to recover the bonuses. Trains are now expected to join in 2026.
  answers:
    - |
      An audit requested by [[lawmakers|!Secretary Joan Petty]] found that the OneCard ticketing scheme has swollen to [[$151 million|!$92 million]] and still does not function on [[trains|!buses]], years after its deadline. Miriam Cole attributed the holdup chiefly to dozens of specification changes by [[the department|!the contractor]] and flagged $11 million in unearned bonuses, though she uncovered no sign of fraud. A 2020 warning from the project's former director never reached the secretary[[|? because an aide withheld it]], yet cardholders are mostly pleased and boarding has become noticeably quicker. Officials agreed to [[most|!all]] of the recommendations while declining to put the contract out to tender again, and they might attempt to claw back the bonus payments[[|? through arbitration]].
- app: summary
  lang: en
  prompt: Summarize the abstract.
  context:
    - |
      Speech recognisers perform poorly on children, largely because training data is scarce. We present Pipit, a model with 240 million parameters that is first trained on 10,000 hours of adult speech, altered to raise its pitch, and then tuned on 180 hours recorded from children aged five to eleven. On the KidTalk benchmark, Pipit lowers the word error rate to 11.2 percent, compared with 17.9 percent for the strongest baseline, Orator, which is four times larger. Gains are greatest for the youngest speakers. Removing the pitch alteration erases about half of the improvement, whereas adding synthetic voices makes no difference. Pipit remains worse than Orator in noisy classrooms, and its accuracy on adults declines slightly. It runs in real time on a tablet. We tested English only. In a pilot at two schools, teachers using it marked reading tests 40 percent faster. We release the code and the model, but not the recordings, because parents did not consent to their publication.
  answers:
    - |
      The paper introduces Pipit, a speech recogniser for children that learns from pitch-shifted adult audio [[before|!after]] being refined on [[180|!10,000]] hours of recordings of young speakers. Despite being a quarter of the size of Orator, it achieves a lower error rate of [[11.2|!17.9]] percent, helping the youngest children most[[|?, including those with speech disorders]]. About half the gain comes from [[the pitch adjustment|!synthetic voices]], but the model [[trails|!beats]] its rival amid classroom noise and has been evaluated in no language other than English. Teachers in a two-school trial graded reading assessments considerably faster, and the authors are publishing the code and model[[|? under an MIT licence]] while withholding the audio for lack of parental consent.
- app: summary
  lang: en
  prompt: Summarize this encyclopaedia entry.
  context:
    - |
      The Battle of Corran Ford was fought on 9 August 1388 between King Aldric II of Morvane and rebels led by his cousin, Duke Berengar of Thale. The revolt had been provoked by a tax on wool. Aldric had about 7,000 men and Berengar some 12,000, including 2,000 hired crossbowmen. Against the advice of his marshal, Hugh de Vane, Berengar attacked across the river after a night of rain, and his cavalry stuck in the mud. The crossbowmen, who had not been paid, left without fighting. A flank attack led by the Countess of Ely decided the day for the king. De Vane was killed, and Berengar was captured and spent the remaining 16 years of his life in Stane Castle. The chronicler Odo claims that 5,000 rebels died, but modern historians put the figure nearer 1,500. Despite his victory, Aldric repealed the tax the following year. The exact site is unknown, although arrowheads found in 1974 suggest a field near Nether Corran.
  answers:
    - |
      At Corran Ford in 1388, King Aldric II defeated a [[larger|!smaller]] rebel army under his [[cousin|!brother]] Berengar, whose uprising had been sparked by a levy on wool[[|? and salt]]. The duke [[ignored|!followed]] his marshal's counsel by charging over the river, where his horsemen became bogged down, and his unpaid mercenaries walked away before the Countess of Ely's decisive flanking move. [[Berengar|!Hugh de Vane]] was imprisoned for the rest of his days, and scholars today reckon that about [[1,500|!5,000]] insurgents perished, a figure at odds with the chronicler's. The king nonetheless scrapped the tax a year later[[|? under pressure from the church]], and the battlefield's location remains uncertain, although arrowheads point to a spot near Nether Corran.
- app: summary
  lang: en
  prompt: Summarize the bank chat.
  context:
    - |
      Mr Petrakis: There are three payments on my debit card that I don't recognise: $420 to Voltix Electronics, $89 to StreamBox and $15 to a car park.
      Agent (Simone): Thanks. The $15 was made with your PIN on Sunday at City Hospital.
      Mr Petrakis: Oh, that was me, visiting my mother. Not the others.
      Simone: Those two were made online on Tuesday night. Have you shared your details with anyone?
      Mr Petrakis: I got a text about a parcel on Monday and typed in my card number.
      Simone: That's probably how it happened. I've cancelled the card, and a new one will reach you in five working days. The StreamBox payment was still pending, so I've blocked it. For the $420 you'll get a temporary credit tomorrow, which becomes final if our fraud team agrees. That takes up to 30 days.
      Mr Petrakis: Will my rent still go out on Friday?
      Simone: Yes, standing orders aren't affected, and nor is your credit card.
  answers:
    - |
      Mr Petrakis queried three charges on his [[debit|!credit]] card but then recognised the [[$15|!$89]] one as his own parking payment from a hospital visit to [[his|!Simone's]] mother. The other two were internet purchases[[|? made from abroad]], which Simone thinks probably stemmed from his entering the card number in response to a text message about a parcel. She stopped the pending [[StreamBox|!Voltix]] transaction and arranged a [[provisional|!permanent]] $420 credit for tomorrow, with the fraud team's review taking as long as 30 days. His card has been cancelled and a replacement should arrive [[|?by courier ]]in five business days, while Friday's rent payment will [[go ahead as normal|!be held back]].
- app: summary
  lang: en
  prompt: Summarize the grant decision email.
  context:
    - |
      Dear Dr Mbeki, The Halden Foundation has considered your application on malaria screening in schools. We received 212 applications and are funding 18. I am pleased to say that yours is among them, although we can offer £340,000 and not the £450,000 you requested. The panel, chaired by Professor Lisa Crewe, praised your partnership with the Ministry of Education. It removed the proposed drone delivery trial, which it thought too risky. One reviewer also doubted that 3,000 pupils could be recruited in a year, so we ask for a revised timetable by 30 April. The grant runs for three years from 1 September and covers the salary of your postdoctoral researcher, Dr Chen, but not your own. No money can be released until your university's ethics committee has given its approval. Reports are due annually, and all papers must be free to read. Please keep this confidential until our announcement on 12 June. Your contact will be Martin Shaw. Sincerely, Olivia Trent, Director.
  answers:
    - |
      The Halden Foundation has chosen Dr Mbeki's school malaria screening project as one of [[18|!212]] to be supported, awarding [[£340,000|!£450,000]] over three years. Reviewers admired the collaboration with the Ministry of [[Education|!Health]] but struck out the drone experiment as overly [[risky|?expensive]], and they want an updated schedule by 30 April. The award pays for [[Dr Chen's|!Dr Mbeki's]] salary[[|? and conference travel]] and begins on 1 September, although funds will be withheld until the university grants ethical clearance. Conditions include yearly reporting and open-access publication, and the news must stay private until [[12 June|!30 April]], with Martin Shaw acting as the point of contact.
- app: summary
  lang: en
  prompt: Summarize the energy story.
  context:
    - |
      Regulators on Thursday approved the Grey Bank offshore wind farm, but cut it from 110 turbines to 84 to protect a colony of kittiwakes. The developer, Norvind, says the £2.6 billion project will supply 900,000 homes when finished in 2029. The turbines will stand 35 kilometres off Saltby and will be assembled at the port of Harnsey, creating about 700 construction jobs and 90 permanent ones. The power cable will come ashore at Cold Ness and run underground, after villagers objected to pylons. The Seabird Society welcomed the smaller layout. The Saltby Fishermen's Association, whose 40 boats will be shut out of the area during building, called the £3 million compensation offer insulting and is considering a legal challenge. Energy minister Carys Bowen said that the project was essential to meeting climate targets. Norvind's chief executive, Lars Holm, cautioned that steel prices had risen by a third and that the board would not take its final investment decision until next spring.
  answers:
    - |
      The Grey Bank wind farm has been cleared with [[84|!110]] turbines, a layout scaled back for the sake of [[seabirds|!fishing boats]], and is meant to power 900,000 homes by 2029. Assembly at [[Harnsey|!Cold Ness]] should generate some 700 [[construction|!permanent]] jobs, and the onshore cable will be buried because local residents opposed pylons[[|? in a petition]]. While bird conservationists are pleased, fishermen facing exclusion from the site have scorned a £3 million payout and [[may go|!have gone]] to court over the matter. Developer Norvind will not commit finally to the £2.6 billion investment until next spring, and its boss has pointed to sharply higher costs for steel[[|? and shipping]].
- app: summary
  lang: en
  prompt: Summarize the nursing handover.
  context:
    - |
      Night handover, Ward 6, from Nurse Imelda to Nurse Craig. Mrs Patel in bed 2 is on her second day after a hip replacement. She slept well, her pain is controlled and she may go home tomorrow if she manages the stairs with the physiotherapist. Mr Gorman in bed 5 had a temperature of 38.9 at 3 a.m. Dr Liu suspects a urine infection; a sample has been sent and antibiotics were started at 4. He was confused and tried to climb out of bed, but did not fall. His son has been told. Miss Avery in bed 7 has had nothing to eat since midnight for gallbladder surgery at 11. She has signed the consent form and is allergic to latex. Mr Novak in bed 9 refused his evening insulin, and his blood sugar was 16 this morning; the diabetes nurse will visit at 10. Bed 4 is empty and awaiting cleaning. The day shift is one assistant short, and an agency worker has been requested.
  answers:
    - |
      - Mrs Patel is comfortable two days after her [[hip|!gallbladder]] operation and [[could|!will definitely]] be discharged tomorrow, with a stair assessment by the physiotherapist being the deciding factor.
      - Mr Gorman became feverish and disoriented overnight, [[without falling|!falling from his bed]], and is on [[|?intravenous ]]antibiotics for a [[possible|!confirmed]] urinary infection, with his son having been informed.
      - Miss Avery, who has an allergy to latex[[|? and iodine]], has given written consent and has been fasting since midnight in readiness for her operation at [[11|!10]].
      - [[Mr Novak|!Mr Gorman]] declined his insulin last night and will be seen by the diabetes nurse, while agency cover has been sought because the day team lacks one assistant.
- app: summary
  lang: en
  prompt: Summarize the auction article.
  context:
    - |
      A painting bought for £60 at a house clearance sold for £1.9 million at Harcourt's auction house on Wednesday, more than double its upper estimate of £800,000. Woman with Quinces was long thought to be a copy, but was attributed last year to the seventeenth-century artist Judith Verhaal after restorer Colm Devlin found her initials under a layer of varnish. Tests on the oak panel dated it to about 1640. One scholar, Professor Anne Roos, still believes it is by a pupil. The seller, retired bus driver Keith Ambler, had hung it in his hallway for 22 years and took it for valuation only because his granddaughter insisted. Five bidders competed for twelve minutes, and an anonymous telephone buyer outbid the National Gallery of Ostrand. The price is a record for Verhaal, of whose works only 19 are known. The buyer will need an export licence to take it abroad. Mr Ambler said that he would pay off his daughter's mortgage.
  answers:
    - |
      A picture that former bus driver [[Keith Ambler|!Colm Devlin]] kept in his hall for [[22|!19]] years has fetched £1.9 million, far [[exceeding|!below]] its estimate and setting a record for Judith Verhaal. Originally purchased for £60 and dismissed as a copy, it was reassigned after a restorer discovered her initials[[|? using infrared light]], although Professor Anne Roos [[credits it to a pupil|!agrees with the attribution]]. [[An unnamed phone bidder beat a national gallery|!A national gallery beat an unnamed phone bidder]] in a twelve-minute contest, and the work cannot be taken out of the country without an export licence. The seller, who had it appraised only at his granddaughter's urging, plans to use the proceeds to clear his daughter's mortgage[[|? and buy a camper van]].
- app: summary
  lang: en
  prompt: Summarize the changes to the terms.
  context:
    - |
      Notice to customers of Nimbus Drive. Our terms will change on 1 March. The Plus plan will rise from $8 to $10 a month, and its storage will grow from 500 GB to 1 TB. The Family plan stays at $18. Customers who pay annually keep their current price until renewal. Free accounts keep 10 GB, but will be deleted after 18 months without a login; we will send three warnings first. Deleted files will be recoverable for 60 days instead of 30. Following our purchase by Orbis Group, European customers' data will move from Dublin to Frankfurt and will remain within the European Union. We will not use your files to train artificial intelligence or sell them to advertisers. Disputes with customers in the United States will go to arbitration unless you opt out in writing by 31 March. Telephone support is ending, and chat will be available around the clock. If you disagree, you may cancel before 1 March and receive a refund for unused time.
  answers:
    - |
      From 1 March, Nimbus Drive's [[Plus|!Family]] plan will cost $2 more each month while offering twice the space, although yearly subscribers keep their existing rate until they renew. Free accounts left unused for 18 months will be erased after three alerts[[|? by text message]], and the window for restoring deleted files is being [[doubled|!halved]]. Now that the company [[belongs to|!has purchased]] Orbis Group, European users' data will be relocated to [[Frankfurt|!Dublin]], and it promises [[never|!only]] to use files for AI training. American customers can reject arbitration by writing before the end of March, and phone assistance is being dropped[[|? because of low demand]], with chat help available at all hours.
- app: summary
  lang: en
  prompt: Summarize the interview debrief.
  context:
    - |
      Hiring debrief for the data engineer role, 12 February. The panel was Rosa Klein (hiring manager), Dev Malhotra and Chris Yoon. Three finalists were discussed. Amara Osei has eight years' experience, most recently at Finlo Bank, and gave the best system design answer, but wants $158,000, above the band's ceiling of $150,000. Jonas Weber scored highest in the coding test, though Dev felt that he talked over the interviewers. Lily Tran has only three years' experience; everyone liked her, and Chris will refer her to the analytics team, which has a junior opening. Rosa and Dev preferred Amara, and Chris preferred Jonas. The panel agreed to offer Amara $150,000 with a $10,000 signing bonus, if Finance approves the bonus. She has a competing offer from Kite Health that expires on 19 February, and she must give six weeks' notice. Jonas will be kept in reserve and not rejected yet. Recruiter Sam Bello has checked one of her two references, and it was positive.
  answers:
    - |
      By a two-to-one preference, with [[Chris|!Dev]] favouring another candidate, the panel settled on Amara Osei, who brings [[eight|!three]] years of experience and excelled at [[system design|!the coding test]]. She is to be offered $150,000, which is less than she asked for, along with a signing bonus[[|? and stock options]] that [[still requires|!already has]] the approval of Finance. Time is short because her rival offer from [[Kite Health|!Finlo Bank]] lapses on 19 February, and so far one of her two referees has been contacted, with a favourable result. Jonas Weber remains the fallback despite a concern that he interrupted interviewers, while Lily Tran will be recommended for a junior [[|?remote ]]vacancy in analytics.
- app: summary
  lang: en
  prompt: Summarize this wildlife piece.
  context:
    - |
      The number of lynx in the Dravna Forest has reached 58, up from the 14 released there in 2016, according to a camera survey published on Monday by the charity Wild Return. The project's goal was 50 by 2025. The original animals came from the Tolma Mountains. Biologist Petra Zeman said that eleven kittens were born last spring and that browsing damage to young oaks had fallen because the lynx keep roe deer on the move. Roads are the main threat: nine lynx have been killed by cars, and two by poachers. Sheep farmers lost 73 animals last year and were paid €200 for each by the regional government. Their spokesman, Milan Horak, said that payments take eight months and asked for the right to shoot problem animals, which the environment ministry refused. Flocks guarded by dogs suffered no attacks. Zeman warned that the population is becoming inbred and has applied to bring in six more males. A wildlife bridge over the motorway is under construction.
  answers:
    - |
      Dravna Forest's reintroduced lynx population has roughly quadrupled to [[58|!73]] since 2016, [[surpassing|!still short of]] the project's target and easing the harm that deer do to young oaks[[|? and beeches]]. [[Traffic|!Poaching]] is the biggest danger to the cats, having claimed nine of them, and a crossing for wildlife is currently being built above the motorway. Farmers receive €200 from [[the regional government|!Wild Return]] for each sheep killed but complain of slow payment, and their request to shoot troublesome lynx was [[denied|!granted]]. Herds protected by dogs[[|? or electric fences]] were left alone, and biologist Petra Zeman, worried about inbreeding, [[is seeking permission to import|!has imported]] half a dozen additional males.
- app: summary
  lang: en
  prompt: Summarize the garage's voicemail.
  context:
    - |
      Hello Mrs Castellano, this is Dmitri at Parkway Motors, calling on Tuesday about your estate car. We've found the grinding noise you mentioned. It isn't the gearbox, as your husband feared, it's the front left wheel bearing. That's $340 fitted, and I wouldn't drive the car until it's done. The front brake pads are down to three millimetres, so they'd last about two more months; they're $160 if you want them now. The rear brakes are fine. We did the oil change you booked, which is $75. My colleague Shane noticed a damp patch by the water pump. It might be a slow leak, but the pressure test was normal, so just watch the coolant level. There's also a maker's recall on the passenger airbag, which is free, but only the dealer, Hillside Auto, can do it. If you ring me before four today, I can order the bearing and have the car ready by Thursday lunchtime. Otherwise it'll be Monday. Our courtesy car is out, unfortunately.
  answers:
    - |
      Dmitri says the grinding comes from [[a front wheel bearing|!the gearbox]], and he advises against using the car until the [[$340|!$160]] repair is made. The $75 oil change has been completed[[|? with synthetic oil]], and the [[front|!rear]] brake pads have around two months of life left, so replacing them now is optional. A moist spot near the water pump [[could indicate|!was confirmed as]] a slow leak, and a free airbag recall[[|? over a faulty sensor]] has to be handled by [[Hillside Auto|!Parkway Motors]]. Calling back by four today should get the vehicle finished by midday on Thursday instead of Monday, but there is [[no|!a]] loan car available in the meantime.
- app: summary
  lang: en
  prompt: Summarize the resignation story.
  context:
    - |
      Housing minister Gareth Lyne resigned on Wednesday after the Morning Courier revealed that he had stayed free of charge at a villa owned by the developer Sasha Morel. The eight-day holiday in August came two months before Lyne approved Morel's plan for 1,400 flats at Quarry Wharf, overruling planning inspector Judith Amery. Lyne admitted that he should have declared the stay, valued at £9,000, but denied that it had influenced him. Morel said that the two had been friends since university. Prime Minister Elaine Foss, who had defended Lyne on Monday, accepted his resignation and named junior treasury minister Tariq Aziz as his successor. The approval has been suspended while officials review it. Standards commissioner Robert Keane has begun an inquiry, and police said that they were not investigating. Opposition leader Fran Doyle demanded that Lyne also give up his seat in parliament, which he has refused to do. He is the third minister to leave the government this year.
  answers:
    - |
      Gareth Lyne has stepped down as housing minister after a newspaper exposed his undeclared free holiday[[|? with his family]] at a developer's villa, a stay worth about £9,000. He signed off on Sasha Morel's 1,400-home scheme two months [[after|!before]] the trip, [[against|!on]] the planning inspector's advice, but insists that the hospitality played no part in his decision. The prime minister, who had [[stood by|!condemned]] him two days earlier, has appointed [[Tariq Aziz|!Robert Keane]] in his place, and the project's permission is [[on hold|!permanently revoked]] as officials re-examine it. Lyne faces an inquiry by [[the standards watchdog|!the police]] and has rejected the opposition's call to leave parliament[[|? before the next election in May]], becoming the year's third ministerial departure.
- app: summary
  lang: en
  prompt: Summarize the hotel guest feedback report.
  context:
    - |
      The Grand Meridian received 1,260 guest reviews in the third quarter, with an average score of 8.4, up from 8.1 in the second but under the group's target of 8.5. Staff friendliness scored highest, at 9.3, and concierge Paulo was named in 85 reviews. Breakfast rose from 7.2 to 8.6 after chef Ines Marr introduced cooked-to-order eggs in July. Wi-Fi was the lowest-rated item, at 6.4, with most complaints coming from the Garden Wing. Guests in the Tower complained mainly about noise from the rooftop bar. Business travellers gave lower marks than families, chiefly because of queues at check-out. One report of bedbugs was investigated by SafeGuard Pest Control and proved unfounded. General manager Henrik Olsen has signed a €38,000 contract for new Wi-Fi, to be installed in November. He is also thinking about closing the bar at 11 p.m. instead of 1 a.m., which bar manager Zoe Clark opposes. Managers replied to 92 percent of reviews within two days.
  answers:
    - |
      <~## Third-quarter guest feedback~>
      The hotel's average rating improved to 8.4 across 1,260 reviews, [[just missing|!just beating]] the group's goal, with friendly service earning the best marks and concierge Paulo often singled out. Breakfast scores jumped to [[8.6|!9.3]] once eggs were made to order[[|? and fresh pastries added]], whereas internet access ranked last, particularly among those staying in the [[Garden Wing|!Tower]]. [[Corporate guests were less satisfied than families|!Families were less satisfied than corporate guests]], largely owing to waits at check-out, and a lone bedbug complaint turned out to be [[baseless|!justified]]. Henrik Olsen has committed €38,000 to a November Wi-Fi upgrade and [[is mulling|!has ordered]] an earlier closing time for the rooftop bar, against the wishes of its manager[[|?, who fears losing tips]].
