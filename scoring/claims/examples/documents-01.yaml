- app: summary
  lang: en
  prompt: Summarize this news report.
  context:
    - |
      Police in Harwick have arrested a 34-year-old delivery driver on suspicion of stealing watches worth £210,000 from Pellam Jewellers on 6 March. Detective Inspector Ruth Okafor said the man, Colin Brede, was stopped at the ferry terminal in Sandmouth on Tuesday after a ticket clerk recognised him from an appeal. He has not been charged. Officers later searched a garage in Tolby and found eleven of the 26 missing watches, together with £8,500 in cash. A second man, aged 51, was questioned on Wednesday and released. The shop's owner, Martin Pellam, was away at the time of the raid, but his daughter Elise was locked in a storeroom for two hours until a cleaner heard her shouting. She was not hurt. The shop's insurer, Northgate Mutual, has offered a £15,000 reward for the return of the remaining watches. Okafor said detectives believe the alarm may have been switched off the evening before, and she asked drivers who used Castle Street that night to check their cameras.
  answers:
    - |
      Delivery driver Colin Brede was detained at the [[Sandmouth|!Tolby]] ferry terminal and is [[suspected|!convicted]] of taking £210,000 worth of watches from a jewellery shop in March. A search of a garage turned up [[fewer than half|!all]] of the stolen timepieces along with £8,500 in cash[[|? and a forged passport]], while a second man was let go after questioning. [[The owner's daughter|!The owner]] spent two hours shut in a storeroom during the robbery but came away unharmed after her cries were heard by a cleaner. With a £15,000 reward on offer from [[the insurer|!the police]], investigators are seeking camera footage from motorists and think the alarm might have been disabled beforehand[[|? by a former employee]].
- app: summary
  lang: en
  prompt: Give me a short recap of the match.
  context:
    - |
      Eastvale Rovers came from two goals down to beat Kingsmere Town 3-2 on Saturday in front of 14,200 spectators at Mill Lane. Kingsmere led through a ninth-minute header by Pavel Dorn and a penalty from Sam Achebe just before the interval. The game turned in the 55th minute, when Kingsmere captain Luke Farrow was sent off for a foul on winger Teo Marques. Substitute Idris Kane scored twice in the next twelve minutes, and Marques curled in the winner in the 88th. The result lifts Eastvale to fourth, two points behind Aldbury, while Kingsmere stay 17th after a fifth straight defeat. Eastvale manager Helen Strand said her side had been "dreadful for an hour" and had not deserved all three points. Her opposite number, Gordon Pike, called the red card harsh and said the club was considering an appeal. Eastvale goalkeeper Jon Weller went off with a shoulder injury and will have a scan on Monday. Eastvale travel to Aldbury on 12 April.
  answers:
    - |
      Eastvale Rovers overturned a two-goal deficit to win 3-2 against Kingsmere Town on Saturday, a comeback that moves them up to [[fourth|!second]] in the table. Dorn and Achebe had put Kingsmere in control in the first half, but momentum shifted once [[Farrow was dismissed for fouling Marques|!Marques was dismissed for fouling Farrow]] early in the second. Idris Kane came off the bench to score a quick double[[|?, his first goals for the club,]] before [[Marques|!Achebe]] settled the contest with a curling effort in the closing minutes. Helen Strand was [[critical of|!delighted with]] her team's display despite the victory, whereas Gordon Pike, whose side have now lost five in a row, [[may contest|!has appealed]] the red card. Goalkeeper Jon Weller had to leave the field with a [[shoulder|!knee]] problem and is due for a scan on Monday, with a trip to Aldbury coming on 12 April.
- app: summary
  lang: en
  prompt: Summarize the council story.
  context:
    - |
      Brackenford Council voted 19 to 14 on Monday night to raise council tax by 4.2 per cent from April, after rejecting an opposition amendment that would have held the rise to 2 per cent. Council leader Priya Nandan said the increase was forced by a £6.3 million overspend in adult social care. It will add about £71 a year to the average bill. The budget keeps all seven libraries open, reversing a plan published in November to shut three of them, but the Weir Street swimming pool will close in September. Opposition leader Douglas Hale accused Nandan of wasting £900,000 on consultants and said the council should have drawn on its reserves. Finance director Ann Leckie told members that reserves had already fallen to £4 million, the lowest in a decade. A proposal to charge for Sunday parking will go to public consultation in June. About 200 people protested outside the town hall, most of them members of the Brackenford Otters swimming club.
  answers:
    - |
      Brackenford councillors have approved a [[4.2|!2]] per cent council tax increase from April, costing the typical household roughly £71 more a year, which their leader blames on social care costs. The spending plan [[spares every library|!shuts three libraries]] but ends swimming at the Weir Street pool in September[[|? because of its leaking roof]], and around 200 demonstrators gathered outside the town hall. [[Douglas Hale|!Ann Leckie]] alleged that £900,000 had been squandered on consultants and argued for using reserves, although these are said to be at a ten-year [[low|!high]] of £4 million. Sunday parking fees [[remain only a proposal|!have been adopted]], with a public consultation set for June, while an opposition bid for a smaller tax rise [[was defeated|!was carried]].
- app: summary
  lang: en
  prompt: Summarize this earnings call excerpt.
  context:
    - |
      Dana Whitlock, CEO: Thank you for joining Corvane Software's third-quarter call. Revenue was $412 million, up 9 percent, and ahead of the $400 million we guided to in July. Cloud subscriptions grew 24 percent, while our licence business shrank 11 percent as customers moved over. We closed the purchase of Tidewell Analytics in August for $85 million.
      Omar Reyes, CFO: Operating margin was 16 percent, down from 19 a year ago, mainly because we opened two data centres in Asia. We ended the quarter with $630 million in cash and no debt. We are raising full-year revenue guidance to $1.65 billion. The board is looking at a share buyback, but nothing has been decided.
      Lena Voss, analyst at Harbor Securities: Are you still seeing weakness in Europe?
      Whitlock: Yes. Two large German contracts slipped into the fourth quarter. One has since been signed and we are still negotiating the other. North America was our strongest region.
  answers:
    - |
      Corvane Software [[topped|!missed]] its own forecast with third-quarter revenue of $412 million, as a [[24|!9]] percent jump in cloud subscriptions outweighed a shrinking licence business. Profitability weakened, with the operating margin slipping to 16 percent, which finance chief [[Omar Reyes|!Lena Voss]] put down chiefly to a pair of new Asian data centres[[|? and higher salaries]]. The debt-free company, which [[bought|!was bought by]] Tidewell Analytics for $85 million in August, lifted its annual sales outlook and [[is weighing|!has approved]] a share repurchase. Europe remains soft, with one of two delayed German deals still under negotiation[[|? over data privacy terms]], whereas North America performed better than any other region.
- app: summary
  lang: en
  prompt: Explain this abstract in plain language.
  context:
    - |
      Night-time lighting is thought to disturb pollinators, but field evidence is scarce. We studied 36 meadows in the Orlan Valley between May 2019 and September 2021, fitting twelve with white LED lamps and twelve with amber lamps and leaving twelve dark. Moth visits to flowers fell by 47 percent under white light and by 15 percent under amber light, compared with dark plots. Daytime visits by bees did not change. Seed production in evening campion, which depends on moths, dropped by 22 percent under white light, whereas red clover was unaffected. Bat activity doubled around white lamps, and predation may explain part of the decline in moths, although we did not measure it directly. When the lamps were removed, moth visits returned to normal within six weeks. The work was led by Ingrid Solheim of Varden University and funded by the Meadow Trust. We recommend that road authorities use amber lamps near protected grassland. Whether the results apply to cities remains untested.
  answers:
    - |
      Researchers led by Ingrid Solheim of [[Varden University|!the Meadow Trust]] compared 36 lit and unlit meadows and found that white LEDs cut moth visits to flowers [[almost in half|!by 15 percent]]. Amber lighting was considerably [[gentler|!harder]] on moths, and daytime activity by bees[[|? and hoverflies]] stayed the same, so the authors favour amber lamps close to protected grassland. Under white light, [[evening campion|!red clover]] set 22 percent less seed, while bats became twice as active and [[might be|!were shown to be]] partly responsible for the drop in moths. The effect on moths proved [[reversible|!permanent]] once the lamps were taken away, though it is not yet known whether the findings hold in urban areas.
- app: summary
  lang: en
  prompt: What does this email say?
  context:
    - |
      From: Teresa Quill, Facilities. To: All staff. As you know, our lease at Canal House ends on 31 August. We had hoped to move to the Foundry Building on 4 August, but the fire inspection there found faulty stairwell doors, so the move will now take place on 18 August. Finance and Legal will be on the second floor, and Engineering will have the whole of the third. Sales will work from home until 1 September, when their area should be ready. Crates from Hobb Removals arrive on 11 August, and each person gets two. Please take laptops home with you; Ravi Menon's IT team will pack the monitors. The new site has 40 parking spaces, against 65 here, and they will be allocated by lottery, with disabled colleagues guaranteed a place. There is secure storage for 80 bicycles. I have asked the directors to fund a shuttle from the station and am waiting to hear. Collect your new pass from Joanne at reception.
  answers:
    - |
      The relocation to [[the Foundry Building|!Canal House]] has been pushed back two weeks to 18 August because an inspection uncovered defective stairwell doors[[|? and sprinklers]] at the new premises. Engineering takes over the third floor and Finance shares the second with Legal, while [[Sales|!IT]] staff will work remotely until the start of September. Everyone receives two crates on [[11|!4]] August and should carry their own laptop home, leaving the monitors to be boxed up by [[Ravi Menon's team|!Hobb Removals]]. Parking will be [[scarcer|!more plentiful]] and assigned by a draw[[|? held every quarter]], apart from guaranteed spots for disabled employees, and funding for a station shuttle [[has been requested|!has been granted]].
- app: summary
  lang: en
  prompt: Summarize this support chat for the ticket.
  context:
    - |
      Customer (Mrs Adeyemi): My broadband has dropped every evening since 3 May, and I've just been billed £58 instead of my usual £39.
      Agent (Callum): I'm sorry. The extra £19 is for a sports package added on 28 April through the TV remote.
      Mrs Adeyemi: That must have been my grandson. I never wanted it.
      Callum: I've cancelled it, and the £19 will come off your June bill. On the dropouts, the line test is clean as far as the street cabinet, so I suspect the router, though I can't be sure from here.
      Mrs Adeyemi: My son already swapped the cable and it made no difference.
      Callum: Then I'll post a new router, free, to arrive on Thursday. If that doesn't cure it, we'll book an engineer from Linewright.
      Mrs Adeyemi: Can I have compensation? I teach online and I lost three lessons.
      Callum: I can't authorise that, but I've passed it to my supervisor, Noor, who will phone you by Friday.
  answers:
    - |
      Mrs Adeyemi got in touch about nightly broadband outages dating from [[3 May|!28 April]] and about a bill that was £19 higher than she normally pays. The overcharge came from a sports add-on that she believes her [[grandson|!son]] ordered, and Callum removed it and arranged [[a credit on the June bill|!an immediate cash refund]]. Because the line tested fine and a different cable [[did not help|!fixed the problem]], he is sending a free[[|? dual-band]] router for Thursday, with an engineer to follow only if needed. Her request for compensation over three missed online[[|? piano]] lessons has been [[escalated to|!approved by]] supervisor Noor, who is expected to call her no later than Friday.
- app: summary
  lang: en
  prompt: Summarize this biography.
  context:
    - |
      Amalia Renck (1871-1949) was a botanist and illustrator known for her studies of alpine mosses. Born in Tessau to a pharmacist and a piano teacher, she was refused entry to the university there because she was a woman, and studied instead at Lindach under Otto Brehm. She took her doctorate in 1899. Between 1903 and 1911 she made six expeditions to the Karsk mountains, paid for by her aunt, Sophie Adler, and described 43 new species. Her three-volume Mosses of the High Karsk appeared in 1914 with 300 of her own drawings. Brehm publicly disputed her classification, but later research proved her largely right. She married the surveyor Emil Haas in 1916; they had no children. In 1922 she became the first woman to direct the Lindach Botanical Garden, a post she held until 1936. She was twice nominated for the Academy Medal but never received it. Most of her collection was destroyed by a flood in 1954, although her notebooks survive in Tessau.
  answers:
    - |
      Amalia Renck was an authority on mountain mosses who, barred from university in [[Tessau|!Lindach]] on account of her sex, earned a doctorate in 1899 after training with Otto Brehm. Six field trips financed by her [[aunt|!husband]] yielded [[43|!300]] previously undescribed species, and in 1914 she published a three-volume work[[|? in Latin]] that she illustrated herself. Although [[her former teacher challenged her|!she challenged her former teacher's]] classification, she was mostly vindicated, and she went on to lead the Lindach Botanical Garden for about fourteen years. She was [[put forward for|!awarded]] the Academy Medal on two occasions, and the bulk of her collection was lost to flooding five years [[after|!before]] her death.
- app: summary
  lang: en
  prompt: Summarize the discharge note for the family.
  context:
    - |
      Mr Walter Ibsen, 74, was admitted to St Brannock's Hospital on 9 January with fever and shortness of breath. A chest X-ray confirmed pneumonia in the right lung. He was started on intravenous amoxicillin, but developed a rash on the second day and was switched to doxycycline. He needed oxygen for four days. Blood cultures were negative. On 12 January a brief irregular heartbeat was recorded; the cardiologist, Dr Sethi, thinks it was probably triggered by the infection and did not start a blood thinner. His diabetes tablet, metformin, was paused because his kidney function had dipped, and was restarted once it recovered. He was discharged on 16 January to his daughter's home, walking with a frame. He should take doxycycline for three more days. His family doctor, Dr Lowell, is asked to repeat the kidney tests in one week. A heart monitor will be fitted in February, and a further X-ray is due in six weeks. He should avoid penicillins in future.
  answers:
    - |
      Walter Ibsen spent a week in hospital with pneumonia in his [[right|!left]] lung, requiring four days of oxygen before leaving on 16 January to stay with his daughter. He broke out in a rash[[|? and facial swelling]] while on [[amoxicillin|!doxycycline]], so his antibiotic was changed, and he has been told to steer clear of penicillins from now on. A short spell of abnormal heart rhythm was [[likely|!probably not]] brought on by the infection, according to [[Dr Sethi|!Dr Lowell]], and he will be given a heart monitor in February. His metformin was briefly stopped, [[owing to|!which caused]] a dip in kidney function, which should be rechecked in [[a week|!six weeks]], and he has three days of antibiotics left to take[[|? with meals]].
- app: summary
  lang: en
  prompt: Summarize this legal notice.
  context:
    - |
      Notice of proposed settlement in Marlow v. Brightline Fitness. The plaintiff, Janet Marlow, alleges that Brightline continued to charge members after they had cancelled. Brightline denies wrongdoing, and the court has made no finding. The company has agreed to pay $4.8 million into a fund. You are a class member if you cancelled a membership between 1 June 2020 and 31 May 2023 and were billed afterwards. Members with bank records may claim up to $180; those without may claim a flat $25. Claims must be sent to the administrator, Keystone Claims, by 15 October. To exclude yourself and keep your right to sue, write by 20 September. Class counsel, Dunn & Ferris, will ask for fees of up to $1.2 million, to be taken from the fund. Judge Alan Whitcombe will consider final approval on 12 November, and you need not attend. No payments will be made before approval. Any money left over will go to the Consumer Law Clinic and will not return to Brightline.
  answers:
    - |
      Brightline Fitness has agreed to a $4.8 million deal over claims that it kept billing former members, although it [[admits no fault|!admits wrongdoing]] and the settlement [[still needs|!has received]] final court approval. People charged after cancelling between June 2020 and May 2023 can seek as much as $180 with bank records, or $25 [[if they lack them|?in gym credit if they lack them]]. Claims are due to [[Keystone Claims|!Dunn & Ferris]] by 15 October, while anyone wishing to opt out and preserve the right to sue must write by [[20 September|!12 November]]. The lawyers for the class intend to request up to $1.2 million [[out of|!on top of]] the fund, and whatever remains unclaimed passes to a consumer law clinic[[|? at the state university]].
- app: summary
  lang: en
  prompt: Summarize the incident report in bullets.
  context:
    - |
      At 02:40 on 14 February, about 900 litres of caustic solution leaked from Tank 3 at the Dunmore Dairy plant. Night operator Karl Jessen noticed the spill and shut the feed valve within eight minutes. A contractor, Mia Torrance, slipped while leaving the area and sprained her wrist; she was treated on site and nobody suffered burns. The containment wall held roughly 850 litres, and the rest entered a yard drain. Samples taken from Dunmore Brook by the river authority showed no contamination. Engineers traced the leak to a cracked gasket that should have been replaced in December. The job had been postponed because the part was out of stock at the supplier, Axel Seals. The level alarm did not sound, and the reason is still being investigated. Production stopped for eleven hours at a cost of about €46,000. Plant manager Sofia Brandt has ordered checks on all six tanks by 28 February and has proposed keeping spare gaskets on site.
  answers:
    - |
      <~**Incident overview**~>
      - Roughly [[900|!850]] litres of caustic liquid escaped from a tank at Dunmore Dairy on 14 February, halting output for eleven hours and costing around €46,000.
      - Operator Karl Jessen closed the valve within minutes, and although no one was burned, [[a contractor|!he]] sprained a wrist after slipping on the way out[[|? in the dark]].
      - Most of the spill was contained, with about 50 litres reaching a drain, and tests by [[the river authority|!Axel Seals]] found the brook to be [[clean|!contaminated]].
      - The cause was a split gasket whose replacement was overdue because [[the part was unavailable|!the engineers had forgotten it]], while the alarm's failure to sound [[remains unexplained|!has been traced to the same gasket]].
      - Sofia Brandt has required inspections of all six tanks by the end of February[[|? by an outside firm]] and has suggested holding a stock of spare gaskets at the plant.
- app: summary
  lang: en
  prompt: Summarize these meeting notes.
  context:
    - |
      Hillcrest Primary parents' association, 7 October. Present: Nadia Frost (chair), Ben Oyelaran (treasurer), head teacher Mr Calloway and fourteen parents. Ben reported that the summer fair raised £3,150 against a target of £3,000, although the raffle took less than last year. The account now holds £7,400. The meeting agreed to spend £2,200 on a shade sail for the infants' playground, to be installed by Greenway Canopies at half-term. Mr Calloway asked for £4,000 for tablets. Several parents were worried about screen time, so the decision was put off until January, when he will bring evidence from other schools. The winter disco moves from 5 December to 12 December because the hall is needed for the school play. Tickets stay at £3. Lucy Tran offered to run the second-hand uniform stall, replacing Nadia, who has done it for four years. Nobody volunteered to be secretary. Nadia will write to the council about speeding on Orchard Road. The next meeting is on 13 January.
  answers:
    - |
      The summer fair [[narrowly beat|!fell short of]] its fundraising goal by bringing in £3,150, despite weaker raffle sales[[|? caused by rain]], and the association has £7,400 in the bank. Parents signed off on [[£2,200|!£4,000]] for a playground shade sail but [[deferred|!approved]] the head teacher's request for tablets after some voiced concern about time spent on screens. The winter disco will be held a week [[later|!earlier]] than planned, at an unchanged ticket price, since the school play requires the hall on the original date. [[Lucy Tran offered to take over the uniform stall from Nadia|!Nadia offered to take over the uniform stall from Lucy Tran]], the secretary's post found no takers, and the chair will raise speeding[[|? and illegal parking]] with the council.
- app: summary
  lang: en
  prompt: Summarize the article.
  context:
    - |
      Regional airline Skylark Air will take over its smaller rival Fenwick Airways in a deal worth €340 million, the companies said on Thursday, provided the competition regulator agrees. Skylark flies 58 aircraft from its base in Marden; Fenwick has 21 and is based in Port Ellery. Fenwick has lost money for three years running and was put up for sale in January by its owner, the Castell family. A higher bid of €365 million from the investment fund Arden Capital was turned down because Arden planned to break the airline up. Skylark chief executive Maren Holt said the Fenwick name would be kept for at least five years and that no pilots would lose their jobs, but about 250 office posts would go. Fenwick's boss, Julian Castell, will step down on completion. The consumer group Fair Fares warned that prices could rise on nine routes where the two are the only carriers. Skylark shares fell 6 per cent. A ruling is expected in November.
  answers:
    - |
      Skylark Air [[has agreed to buy|!has completed its purchase of]] the [[loss-making|!profitable]] Fenwick Airways for €340 million, with a decision from the competition watchdog anticipated in November. The Castell family passed over a [[richer|!lower]] offer from Arden Capital because the fund intended to split up the carrier, which operates [[21|!58]] planes out of Port Ellery. Maren Holt pledged to retain the Fenwick brand for five years or more and to protect [[pilots|?pilots and cabin crew]], though some 250 administrative roles will disappear. [[Fair Fares|!The regulator]] cautioned that tickets might become dearer on nine routes served by nobody else, and Skylark's stock dropped 6 per cent[[|? to a two-year low]].
- app: summary
  lang: en
  prompt: Summarize this as JSON.
  context:
    - |
      A wildfire that began near Cedar Gap on Sunday has burned 5,600 hectares and is 35 percent contained, the Tamarack County fire service said on Wednesday. Fourteen homes and a sawmill have been destroyed in the village of Alder Flat. No residents have been hurt, but two firefighters were taken to hospital with heat exhaustion and have since been released. About 1,900 people remain under evacuation orders, and 300 of them are sleeping at the high school in Renton. Residents of Pine Hollow were allowed home on Tuesday night. Fire chief Dolores Vega said investigators were looking at a fallen power line as a possible cause and had ruled out lightning. The line's owner, Summit Electric, said it was cooperating. Governor Neil Ashby declared an emergency on Monday and has asked for federal aid. Some 640 firefighters and nine helicopters are at work. Forecasters expect stronger winds on Thursday, followed by light rain on Saturday. Highway 12 is closed until further notice.
  answers:
    - |
      {"status": "The blaze that broke out near Cedar Gap on [[Sunday|!Monday]] has scorched 5,600 hectares and is about one-third contained, with some [[640|!300]] firefighters and nine helicopters tackling it.",
       "impact": "Fourteen houses and a sawmill were lost in [[Alder Flat|!Pine Hollow]], and while residents escaped injury, two firefighters needed hospital care for heat exhaustion[[|? and smoke inhalation]].",
       "cause": "Investigators have [[excluded|!confirmed]] lightning and are examining whether a downed line belonging to Summit Electric started the fire, an inquiry with which the utility says it is cooperating.",
       "outlook": "Around 1,900 people are still ordered to stay away and the governor has [[sought|!secured]] federal help, with winds forecast to [[pick up|!ease]] on Thursday ahead of light weekend rain."}
- app: summary
  lang: en
  prompt: Summarize the call.
  context:
    - |
      Adjuster (Paula Grieg): Mr Sandoval, I'm calling from Oakline Insurance about the burst pipe on 21 November. We're accepting the claim for the kitchen floor and the cabinets, $9,400 in all, less your $1,000 deductible.
      Mr Sandoval: What about the mould in the basement?
      Paula: Our surveyor, Tom Rudd, found that it had been growing for at least a year before the leak, so it isn't covered. You can appeal within 60 days.
      Mr Sandoval: I may do. My wife and I also spent five nights in a hotel. That was $720.
      Paula: That's covered in full once you email the receipts. Meals aren't.
      Mr Sandoval: Must I use your contractor?
      Paula: No. Baxter Restoration could start on 9 December, and we guarantee their work for two years. If you choose your own builder, we pay the same amount but there's no guarantee.
      Mr Sandoval: My brother-in-law is a builder. I'll talk to him and tell you on Monday.
  answers:
    - |
      Oakline Insurance will cover the kitchen floor and cabinets damaged by November's burst pipe, which leaves Mr Sandoval with [[$8,400|!$9,400]] after his deductible has been subtracted. The basement mould was excluded because [[surveyor Tom Rudd|!Baxter Restoration]] concluded that it [[predated|!resulted from]] the leak, though the customer has 60 days to challenge that decision[[|? before an ombudsman]]. The couple's five-night hotel stay will be reimbursed [[but not|!along with]] their meals, as soon as he sends in the receipts for the $720 by email. He [[has yet to choose between|!has rejected both]] the insurer's contractor, whose work carries a two-year warranty, and a builder of his own, and will answer on Monday after consulting [[his|!Paula's]] brother-in-law.
- app: summary
  lang: en
  prompt: Summarize this story about the dig.
  context:
    - |
      Archaeologists working ahead of a bypass near Stoke Averil have uncovered a Roman bathhouse and a hoard of 1,140 silver coins. The site was first noticed in 2021 by a farmer, Edwin Marsh, whose plough kept striking tiles. Excavation by Wessen Archaeology began last April and was paid for by the roads agency. The bathhouse was built around AD 150 and abandoned about two centuries later. The coins were found in a clay jar under the floor by a student volunteer, Hana Petrov, on her third day. Site director Dr Fiona Garrick said they might have been hidden during a period of unrest, but that there was no sign of fire or fighting. No human remains were found. The bypass will be shifted 60 metres to the east to preserve the walls, delaying its opening by five months. The coins are being cleaned at Corby Vale University. Averil Museum hopes to buy them and has so far raised £30,000 of the £95,000 it needs.
  answers:
    - |
      A dig funded by [[the roads agency|!Averil Museum]] has revealed a second-century Roman bathhouse near Stoke Averil, on a site first spotted by a farmer whose plough hit tiles. Student volunteer Hana Petrov came across a jar of 1,140 [[silver|!gold]] coins beneath the floor[[|? while using a metal detector]], which the site director thinks may have been concealed in troubled times. The team found [[no|!clear]] evidence of burning or violence, and the bypass will open five months late because it is being rerouted to protect the walls. While the hoard undergoes cleaning at a university, the local museum [[is hoping to acquire|!has acquired]] it[[|? for a new Roman gallery]] and has collected [[under a third|!nearly all]] of the money required.
