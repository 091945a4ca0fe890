- app: summary
  lang: en
  prompt: Summarize this court report.
  context:
    - |
      A former charity bookkeeper was jailed for four years on Friday for stealing £386,000 from the Lantern Hospice in Westerby. Sandra Coyle, 57, admitted fraud in January but denied a separate charge of money laundering, which prosecutors dropped. Over six years she paid 212 false invoices to a company registered in the name of her nephew, Darren, who the court accepted knew nothing about it. The theft came to light when a new finance director, Imran Shah, queried a bill for roof repairs that had never been done. Prosecutor Gail Munro said most of the money went on online gambling. Defence barrister Peter Lisle said Coyle had sold her house and repaid £120,000. Judge Harriet Dunne told her she had betrayed dying people, and noted that the hospice had been forced to close three of its 18 beds. The hospice has since changed its auditors. A hearing on 9 July will decide whether Coyle's pension can be seized to recover the rest.
  answers:
    - |
      Sandra Coyle received a [[four|!six]]-year prison term after pleading guilty to [[fraud|!money laundering]], having siphoned £386,000 from the hospice where she kept the books. She funnelled bogus invoices through a firm in her [[unwitting|!complicit]] nephew's name until [[a newly appointed finance director|!the hospice's auditor]] questioned a charge for roofing work that never took place. According to the prosecution, the bulk of the cash was spent on internet betting[[|? and cruises]], while her lawyer pointed out that she had sold her home and returned £120,000. The judge observed that the hospice had been obliged to shut three beds[[|? and dismiss two nurses]], and a July hearing will determine whether [[her|!her nephew's]] pension can be confiscated.
- app: summary
  lang: en
  prompt: Recap the tennis final.
  context:
    - |
      Unseeded teenager Mirela Costa won her first tour title on Sunday, beating top seed Anke Vogel 4-6, 7-6, 6-2 in the final of the Belmar Open. Costa, 19, saved two match points in the second-set tie-break and won in two hours and 41 minutes. Vogel, 31, who had won the tournament in each of the past three years, served 14 aces but also nine double faults, and had her left thigh strapped early in the third set. She refused to blame the injury. Costa entered the draw only because Yuna Seki withdrew with a wrist problem, and she had knocked out third seed Carla Dumont in the semi-final. She earns $165,000 and will climb from 112th to 58th in the rankings. She dedicated the win to her grandfather, who first took her to a court. Her coach, Stefan Ilic, said she would skip next week's event in Lorne to rest. Vogel said she still hoped to play there, depending on a scan.
  answers:
    - |
      Nineteen-year-old Mirela Costa claimed her maiden tour trophy at the Belmar Open, recovering from a set down and [[surviving|!wasting]] two match points against three-time defending champion Anke Vogel. Costa owed her place in the event to the withdrawal of [[Yuna Seki|!Carla Dumont]], yet she leaves with $165,000[[|?, a racket sponsorship]] and a rise to [[58th|!112th]] in the rankings. Vogel mixed 14 aces with nine double faults and needed strapping on her [[thigh|!wrist]] in the decider, but she declined to use the injury as an excuse. The winner, who dedicated her victory to her [[grandfather|!coach]], will sit out the Lorne tournament, whereas her opponent [[may still compete|!has confirmed she will compete]] there.
- app: summary
  lang: en
  prompt: Summarize the election news.
  context:
    - |
      The centre-left Civic Union won the most seats in Sunday's general election in Valdoria but fell short of a majority, taking 88 of the 200 seats in parliament. The governing National Party dropped from 104 seats to 67, its worst result since 1994, and Prime Minister Anton Belic resigned as party leader on Monday. He will stay on as caretaker. The Greens doubled their share to win 24 seats, and the Farmers' League took 21. Turnout was 71 percent, up from 64. Civic Union leader Marta Oren, a former judge, campaigned on housing costs and has invited the Greens to coalition talks on Thursday. Their leader, Pia Lund, said her price would be closing the country's two coal plants by 2030, which Oren has so far resisted. Oren has ruled out working with the Farmers' League. International observers called the vote fair, though they criticised long queues in the capital. President Josef Kral must nominate a prime minister within 30 days.
  answers:
    - |
      Marta Oren's Civic Union finished first in Valdoria's election with [[88|!104]] of 200 seats, leaving it [[without|!with]] an outright majority after a campaign centred on the cost of housing[[|? and childcare]]. The ruling National Party suffered its heaviest setback since 1994, prompting [[Anton Belic|!Josef Kral]] to quit as its leader while remaining in office on an interim basis. Oren has asked the Greens to discuss a coalition, but [[she has so far opposed|!she has already accepted]] their demand that both coal plants be shut by 2030. Voter participation [[rose|!fell]] to 71 percent, and foreign monitors judged the ballot fair despite lengthy waits in the capital[[|? caused by faulty scanners]].
- app: summary
  lang: en
  prompt: Summarize this postmortem.
  context:
    - |
      On 8 June, checkout on the Marketa website was unavailable from 14:05 to 15:37. Browsing and search kept working. The outage began when a security certificate on the payment gateway expired. The renewal job had been failing silently since April, when the Platform team moved it to a new server without its credentials. Warning emails went to an engineer who had left the company. Customer Support raised the alarm at 14:20, before any automatic alert fired. The on-call engineer, Wen Li, first rolled back that morning's release, which had no effect, and database lead Arjun Rao then spotted the certificate error at 15:10. About 6,800 orders failed, worth an estimated $510,000; roughly 60 percent of those customers came back and ordered within a day. No data was exposed and nobody was charged twice. Expiry alerts now go to a shared pager. An audit of all 140 certificates is due by 30 June. A second payment provider has been suggested but has no budget.
  answers:
    - |
      Marketa's [[checkout|!search]] was down for about an hour and a half on 8 June because a payment gateway certificate lapsed, causing some 6,800 purchases worth roughly $510,000 to fail. Automatic renewal had been broken since a server migration by [[the Platform team|!Customer Support]] in April[[|? to cut hosting costs]], and the warnings were being sent to a former employee. Staff noticed the problem [[before|!after]] any automated alert went off, and following a fruitless rollback it was [[Arjun Rao|!Wen Li]] who identified the real fault at 15:10. No information leaked and [[most|!few]] affected shoppers returned within a day[[|? after receiving a voucher]], while a review of all 140 certificates [[is due|!was completed]] by the end of June.
- app: summary
  lang: en
  prompt: Summarize the trial results.
  context:
    - |
      Background: Migraine is common in adolescents, and few preventive drugs have been tested in this group. Methods: We randomly assigned 480 patients aged 12 to 17 at 22 clinics to daily velotriptan or placebo for 24 weeks. The primary outcome was the change in monthly migraine days. Results: From a baseline of nine days, migraine days fell by 4.1 with velotriptan and by 2.6 with placebo, a significant difference that met the primary goal. School absence, a secondary outcome, did not differ between the groups. Drowsiness was reported by 18 percent of patients on the drug and 7 percent on placebo. Eleven patients on the drug withdrew because of side effects. One case of liver inflammation occurred, in the placebo group. Benefits were similar in girls and boys. Conclusions: Velotriptan modestly reduces migraine frequency. Safety beyond six months is unknown, and a two-year extension is planned. The trial was funded by Norrel Pharma, and the data were analysed independently at Ashgrove Medical School.
  answers:
    - |
      In a 24-week study of 480 adolescents paid for by [[Norrel Pharma|!Ashgrove Medical School]], velotriptan [[achieved|!missed]] its main objective by preventing more migraine days than a dummy treatment. Patients on the medicine had [[4.1|!2.6]] fewer migraine days a month[[|? and milder attacks]], with girls and boys gaining about equally, yet their school attendance was [[no better|!clearly better]] than with placebo. Sleepiness was more than twice as frequent with the drug, and side effects led eleven users to drop out, while the sole case of liver inflammation arose on [[placebo|!velotriptan]]. The authors describe the benefit as modest and note that long-term safety has not been established, with a two-year follow-up study[[|? in 300 patients]] being planned.
- app: summary
  lang: en
  prompt: Who was he? Summarize.
  context:
    - |
      Tobias Wrenfield (1902-1978) was a jazz trumpeter and bandleader. The son of a railway porter, he grew up in Galt City and learned the cornet in an orphanage band after his parents died in 1911. He moved to Port Lorraine in 1923 to join the orchestra of Lucius Bell, who dismissed him three years later for missing rehearsals. Wrenfield then formed the Harbor Seven with the pianist Odette Marsh, whom he married in 1930. Their recording of "Blue Viaduct", composed by Marsh, sold 800,000 copies in 1934, although the couple received a flat fee of $200 and no royalties. A lip injury in a car crash in 1941 ended his playing career, and he turned to arranging for radio. From 1952 he taught at the Dunbar Conservatory, where his pupils included the saxophonist Ray Tolliver. He sued the Monarch record label in 1960 for unpaid earnings and lost. His memoir, Second Valve, was published by his daughter in 1983.
  answers:
    - |
      Tobias Wrenfield was a jazz trumpeter who took up the cornet as an orphan and played for Lucius Bell until [[Bell fired him|!he fired Bell]] over skipped rehearsals[[|? and heavy drinking]]. He founded the Harbor Seven with his future wife, Odette Marsh, and [[her|!his]] composition "Blue Viaduct" sold 800,000 copies while earning the pair just $200. After a road accident damaged his lip in [[1941|!1934]], he worked as a radio arranger and later as a conservatory teacher, [[teaching|!studying under]] the saxophonist Ray Tolliver. His 1960 lawsuit against the Monarch label for unpaid income [[failed|!succeeded]], and his [[|?best-selling ]]memoir was brought out by his daughter five years after he died.
- app: summary
  lang: en
  prompt: Summarize this email from our supplier.
  context:
    - |
      Dear Ms Halloran, I am writing about order 7731 for 2,000 oak chairs, due at your Leeds warehouse on 10 March. A fire at our timber supplier, Brenner Mills, has left us short of seasoned oak. Our own factory in Poznan was not affected. We can ship 1,200 chairs on time, but the other 800 will not be ready until 21 April. Alternatively, we could make those 800 in ash and deliver them by 24 March, at 8 percent below the agreed price. My colleague Marek sent ash samples to your designer, Owen Price, yesterday. Whichever you choose, we will pay the freight on the second shipment. Your separate order for 300 tables is on schedule. We do not accept that the late-delivery penalty applies, since clause 14 excludes events outside our control, but I am willing to discuss it. Please let me have your decision by 14 February, as we must reserve the ash. Kind regards, Agata Wolska, Sales Director, Lipa Furniture.
  answers:
    - |
      Agata Wolska explains that a blaze at [[timber supplier Brenner Mills|!the Poznan factory]] means only [[1,200|!800]] of the 2,000 oak chairs can be shipped in time for 10 March. The remainder can either follow in oak once ready on 21 April or arrive by 24 March in [[|?stained ]]ash at an 8 percent [[discount|!surcharge]], with samples already sent to Owen Price. [[Lipa Furniture|!The customer]] will cover transport for the second consignment in either case, and the separate order for 300 tables[[|? and benches]] remains on track. She [[disputes|!accepts]] that a penalty for lateness is owed under the contract, though she is open to talking about it, and needs an answer by 14 February.
- app: summary
  lang: en
  prompt: Summarize the space story.
  context:
    - |
      The Halcyon probe entered orbit around the asteroid Berenike on Tuesday after a journey of six years, the Meridian Space Agency said. The 19-minute braking burn was carried out on the backup engine, because the main engine developed a valve fault in 2022. Confirmation reached the control centre in Tarvis 27 minutes later. First pictures show a body about 90 kilometres wide with bright patches near its south pole. Lead scientist Noemi Farkas said the patches could be ice or salt, and that measurements in March should settle the matter. The probe also found a small moon, which nobody had predicted. Halcyon will map the surface for 14 months before releasing a lander built by the Kestrel Institute. It will not bring samples home. The mission has cost €780 million, some €130 million more than its original budget. Flight director Paul Amadi said enough fuel might remain to visit a second asteroid, though ministers have not yet agreed to pay for an extension.
  answers:
    - |
      After six years in transit, the Halcyon spacecraft has settled into orbit around the asteroid Berenike, slowing down with its [[reserve|!main]] engine in a burn lasting [[19|!27]] minutes. Early images reveal [[an unexpected|!a long-predicted]] little moon and bright areas near the south pole that [[might be|!have been identified as]] ice or salt, according to Noemi Farkas. The craft will spend 14 months charting the surface and then drop a [[|?solar-powered ]]lander made by the [[Kestrel Institute|!Meridian Space Agency]], but no material will be returned to Earth. The €780 million project has [[overrun|!stayed within]] its initial budget, and a possible trip to another asteroid[[|? in 2031]] still lacks funding approval from ministers.
- app: summary
  lang: en
  prompt: Summarize the board minutes.
  context:
    - |
      Minutes of the Seaview Towers owners' board, 18 April. President Carla Jimenez opened the meeting with four of five directors present. Engineer Hugh Baird reported that 22 of the 96 balconies have corroded railings, and that six are unsafe and have been closed. The garage structure is sound. Two bids were received for the repairs: $310,000 from Coastal Restoration and $265,000 from Dray Builders. The board chose Coastal, by three votes to one, because Dray could not start before October. Treasurer Len Novak voted against. Reserves will cover $166,000, and the rest will come from a one-time charge of $1,500 per unit, payable by 1 July. Monthly dues will not change. Work starts on 3 June and should take ten weeks, during which the pool will stay open. A resident, Mrs Abara, asked for electric car chargers; manager Tina Roth will get quotes. A motion to ban short-term rentals was withdrawn until the association's lawyer has reviewed it.
  answers:
    - |
      An engineer found rusted railings on [[22|!all 96]] balconies at Seaview Towers, six of which have been shut as dangerous, although he judged the garage to be in good structural shape. Directors picked the [[costlier|!cheaper]] bid from Coastal Restoration since its competitor was unavailable until October[[|? and lacked insurance]], with [[treasurer Len Novak|!president Carla Jimenez]] casting the only dissenting vote. Each unit must contribute a single payment of $1,500 by [[1 July|!3 June]] to supplement the reserves, but regular fees stay the same and the pool [[remains usable|!will close]] during the work. The manager will gather prices for electric vehicle chargers at a resident's request, and a prohibition on short-term letting was [[shelved|!passed]] pending legal review.
- app: summary
  lang: en
  prompt: Summarize the recall notice.
  context:
    - |
      Fernhill Foods is recalling 48,000 jars of its Smooth Almond Butter because they may contain peanuts, which are not listed on the label. The recall covers 340-gram jars with best-before dates from 2 to 16 November, sold at Greenbasket and ValuMart stores in four states. The crunchy variety and jars bought online are not affected. The problem was discovered after a customer in Ohio reported that her son had developed hives; he recovered at home. Two other mild reactions have been reported, and nobody has been admitted to hospital. Fernhill believes that a production line at its contractor, Millbrook Packing, was not fully cleaned between batches, and has suspended work there while it investigates. People with a peanut allergy should not eat the product. It is safe for everyone else. Customers can return jars to the store for a full refund without a receipt. Chief executive Laura Penn apologised and said that every batch would be tested for peanut protein from next month.
  answers:
    - |
      Fernhill Foods is pulling 48,000 jars of its [[smooth|!crunchy]] almond butter, sold by two retail chains in four states, over possible undeclared peanuts[[|? and sesame]]. The issue surfaced when an Ohio [[shopper's son|!shopper]] came out in hives, and [[none|!two]] of the three people known to have reacted needed to be hospitalised. The company [[suspects|!has proved]] inadequate cleaning at [[Millbrook Packing|!Greenbasket]], where it has halted production, and promises to screen all batches for peanut protein starting next month. Only those allergic to peanuts need to avoid the spread, and buyers can get their money back in store[[|? within 90 days]] even if they have no receipt.
- app: summary
  lang: en
  prompt: Summarize this vet record for the owner.
  context:
    - |
      Patient: Biscuit, a seven-year-old male beagle, brought in on 2 September by his owner, Mr Feld, after two days of vomiting. The family's other dog, Maple, is well. Dr Anand found a tender abdomen and mild dehydration. Blood tests ruled out pancreatitis. X-rays were unclear, but ultrasound showed an object in the small intestine. Dr Keane operated that evening and removed part of a corn cob. The bowel was bruised but none had to be cut away. Biscuit ate on the second day and went home on 5 September. He weighs 16 kg, against an ideal of 13. A faint heart murmur was heard, which needs no treatment now but should be rechecked in six months. He is to have pain relief for five days and bland food for seven; antibiotics are not required. He must wear a cone and be walked only on a lead until the stitches come out on 16 September. The bill was $2,340, below the estimate of $2,800.
  answers:
    - |
      [[Biscuit|!Maple]] came in after vomiting for two days, and [[an ultrasound scan|!an X-ray]] revealed an object in his small intestine once blood work had excluded pancreatitis. [[Dr Keane|!Dr Anand]] surgically extracted a piece of corn cob[[|? swallowed at a barbecue]] without having to remove any bowel, and the dog was sent home three days later. He needs five days of painkillers and a week of plain meals [[but no|!as well as]] antibiotics, plus a cone and leashed walks until his sutures are removed on 16 September. He is about three kilos [[overweight|!underweight]] and has a slight heart murmur to be reviewed in six months[[|? by a cardiologist]], while the final cost came in [[under|!over]] the quote.
- app: summary
  lang: en
  prompt: Summarize the central bank story.
  context:
    - |
      The Bank of Norland held its main interest rate at 4.75 percent on Wednesday, surprising markets that had expected a cut. The committee split five to four, with the minority, led by deputy governor Elias Thorne, favouring a quarter-point reduction. Governor Ruth Amsel said that inflation had fallen to 3.1 percent from a peak of 9.4 percent but that wages, rising at 5.8 percent, were still growing too quickly. The bank does not expect to reach its 2 percent target until late next year. It lowered its growth forecast for this year from 1.2 to 0.7 percent, citing weak exports, but does not predict a recession. The krone gained 1 percent against the dollar after the announcement, and shares in housebuilders fell. Finance minister Oskar Dahl said he respected the decision. The Federation of Small Firms called it a mistake that would cost jobs. Amsel said a cut in June was possible if pay settlements eased, but refused to make any promise.
  answers:
    - |
      Norland's central bank [[unexpectedly|!predictably]] left borrowing costs at 4.75 percent in a five-to-four vote, with [[Elias Thorne|!Oskar Dahl]] heading the group that wanted a reduction. Governor Ruth Amsel argued that pay growth of [[5.8|!9.4]] percent remains too rapid, even though inflation has cooled to 3.1 percent[[|? thanks to cheaper energy]] and is still above target. The bank [[trimmed|!raised]] its growth outlook to 0.7 percent because of sluggish exports, while the currency strengthened and the shares of homebuilders[[|? and retailers]] declined after the news. A small-business group condemned the move as a threat to employment, and Amsel [[left the door open to|!promised]] a June cut should wage deals moderate.
- app: summary
  lang: en
  prompt: Summarize this HR conversation.
  context:
    - |
      Manager (Sunita): Overall it's been a strong year, Joel. You closed 41 accounts against a target of 35, the second best on the team after Bianca.
      Joel: Thanks. Renewals were tougher.
      Sunita: Yes, 78 percent, and we wanted 85. Losing Harlow Freight hurt, although that was down to their merger and nothing you did. My one real concern is that your reports are often late.
      Joel: That's fair. I'd like to talk about the senior role.
      Sunita: I've recommended you, but the panel doesn't meet until March and Victor has the final say. Your 4 percent raise is confirmed from January either way, along with a $6,000 bonus.
      Joel: Could I also work from home on Fridays?
      Sunita: Yes, starting next week. And I'd like you to mentor our new hire, Aiko.
      Joel: Happy to. Is there money for the negotiation course?
      Sunita: Not this year, I'm afraid. Training is frozen until April. Ask me again then.
  answers:
    - |
      Sunita rated Joel's year as strong because he [[surpassed|!missed]] his goal by landing 41 accounts, a tally bettered on the team only by [[Bianca|!Aiko]]. His renewal rate of [[78|!85]] percent was below expectations, though she did not hold him responsible for Harlow Freight's departure and was chiefly worried about overdue reports[[|? and missed meetings]]. He is assured of a 4 percent pay rise and a $6,000 bonus, and he has been [[put forward for|!promoted to]] the senior position, on which Victor has the last word. Joel may work remotely on Fridays[[|? for a three-month trial]] and has agreed to [[coach|!be mentored by]] a new colleague, but the negotiation course must wait as training is frozen until April.
- app: summary
  lang: en
  prompt: Summarize the film news.
  context:
    - |
      The low-budget drama Salt Orchard won best film at the Corvina Festival on Saturday, beating the favourite, the war epic Iron Winter. Made for $900,000 and shot in 23 days, it is the first feature by director Leila Mansour, a former nurse, and follows two sisters who inherit a failing farm. Its star, Greta Holm, was named best actress. Iron Winter, which cost $60 million, took only the prize for cinematography, and its director, Conrad Weiss, did not attend. The audience award went to the comedy Uncle Pim. Jury president Hiro Tanabe said the decision had been unanimous. Mansour told the ceremony that eleven studios had rejected her script and that her brother had remortgaged his flat to finish the film. Distributor Bluebird Pictures is in talks to buy the rights, though no release date has been set. The festival sold 118,000 tickets, a record, despite a transport strike on its opening weekend. Its director, Paolo Neri, retires next year.
  answers:
    - |
      Salt Orchard, the debut feature of ex-nurse [[Leila Mansour|!Greta Holm]], took the Corvina Festival's top honour by a [[unanimous|!split]] jury decision and also earned the best actress award. The $900,000 story of two sisters and a struggling [[|?olive ]]farm was turned down by [[eleven|!23]] studios and completed only after the director's brother borrowed against his home. The heavily tipped Iron Winter had to settle for the [[cinematography|!audience]] prize, and its director, Conrad Weiss, was absent[[|? through illness]] from the event on Saturday. Bluebird Pictures [[is negotiating for|!has bought]] the rights to the winning film, while the festival achieved its highest ever ticket sales even though a transport strike hit the first weekend.
- app: summary
  lang: en
  prompt: Give me the key points of this landlord letter.
  context:
    - |
      Dear Mr and Mrs Okoro, I act for your landlord, Beatrice Lyle, regarding Flat 4, Wharf Court. Your fixed term ends on 30 June. Ms Lyle is willing to renew for twelve months at £1,380 a month, up from £1,300. Her first figure was £1,450, but she lowered it because you have always paid on time. Please reply by 15 May. If you prefer to leave, one month's written notice is enough, and your £1,500 deposit, held by SafeLet, will be returned within ten days of the final inspection. The boiler will be replaced by Hartley Heating on 22 May at her expense, and you will have no hot water for that day. She has agreed that you may keep a cat, but has declined your request to repaint the kitchen. Your downstairs neighbour, Mr Finch, has complained about bicycles in the hallway; please move them to the shed, as they block the fire exit. Yours sincerely, Simon Adair, Adair Lettings.
  answers:
    - |
      <~Here are the key points:~>
      - Your landlord, [[Beatrice Lyle|!Simon Adair]], is offering another year at [[£1,380|!£1,450]] a month, having softened her initial figure in view of your punctual payments, and wants an answer by 15 May.
      - Should you decide to move out, you need only give a month's notice in writing, and the £1,500 deposit[[|? plus interest]] comes back within ten days of the last inspection.
      - A new [[|?combi ]]boiler is being fitted on 22 May at [[her|!your]] cost, which means that the flat will be without hot water for the day.
      - She will allow [[a cat but not redecorating the kitchen|!redecorating the kitchen but not a cat]], and following a complaint from [[a neighbour|!Hartley Heating]] you are asked to store your bikes in the shed.
      <~Would you like help drafting a reply?~>
- app: summary
  lang: en
  prompt: Summarize the marine accident report.
  context:
    - |
      The ferry Island Maid, carrying 212 passengers and 14 crew, ran aground on Gannet Reef at 06:52 on 3 October while approaching Kilbrae in fog. The captain, Rolf Eide, was in his cabin, and the second officer, Dana Muir, was alone on the bridge, although company rules required a lookout. Investigators found that she had slept for only four of the previous 30 hours because she was covering for a sick colleague, and concluded that she had dozed off and missed a turn. Alcohol tests were negative. The radar was working, but the bridge watch alarm had been switched off. The trawler Boy Callum arrived first and took off 60 people; the Kilbrae lifeboat rescued the others. Nine passengers had minor injuries. The hull was holed, but no fuel escaped. The ferry was refloated two days later and returned to service in January. The report recommends that the operator, Westsound Lines, hire relief officers. Westsound says it is studying the recommendation.
  answers:
    - |
      The Island Maid struck Gannet Reef in foggy conditions on 3 October after [[the second officer|!the captain]], alone on the bridge in breach of company policy, fell asleep and missed a turn. She was severely short of rest from filling in for an ill coworker, and while neither drink nor faulty radar was involved, the watch alarm had been [[disabled|!left on|?disabled by an engineer]]. Everyone was taken off by a fishing boat and the local lifeboat, with [[nine|!60]] passengers slightly hurt and [[no|!some]] fuel spilled from the damaged hull. The vessel resumed sailing in January[[|? after a £2 million refit]], and Westsound Lines [[is considering|!has adopted]] the investigators' advice that it should take on relief officers.
