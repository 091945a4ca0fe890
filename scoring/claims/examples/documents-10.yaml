- app: summary
  lang: en
  prompt: Summarize the bribery trial news.
  context:
    - |
      A jury on Wednesday convicted former port director Alberto Senn of taking bribes but acquitted his deputy, Karen Moll, after nine days of deliberation. Senn, 61, accepted $840,000 and a holiday flat from the dredging company Marex between 2015 and 2019, in return for contracts worth $52 million. The main witness was Marex's former sales chief, Piet Daal, who secretly recorded 30 hours of conversation in exchange for immunity. Senn testified that the payments were loans from a friend. Moll had signed the contracts, but her lawyer argued successfully that she had been shown false bids. The jurors could not agree on a further charge of tax evasion against Senn, and prosecutor Lydia Crane has until 1 March to decide whether to retry it. Marex paid a $15 million penalty last year and is barred from public work until 2027. Judge Thomas Abara allowed Senn to remain at home with an electronic tag because of a heart condition. He faces up to 14 years when sentenced on 22 April.
  answers:
    - |
      Ex-port chief Alberto Senn has been found guilty of pocketing [[$840,000|!$15 million]] and a holiday apartment[[|? in Spain]] for steering dredging work to Marex, while his deputy was [[cleared|!also convicted]]. The case relied on covert recordings by [[Piet Daal|!Karen Moll]], who was shielded from prosecution, whereas Senn claimed that the money had merely been lent to him. The jury [[deadlocked on|!acquitted him of]] a tax evasion count, and the company itself has already been fined and excluded from government contracts until 2027. Because of [[his|!the judge's]] heart trouble, Senn is at home under electronic monitoring[[|? on $1 million bail]] until April, and he [[could receive|!has received]] a prison term of 14 years.
- app: summary
  lang: en
  prompt: Summarize the rugby club story.
  context:
    - |
      Harbour City rugby club has sacked head coach Warren Tait after eight defeats in ten matches left it second from bottom of the league. Tait, 54, won the cup in his first season, 2021, and had 18 months left on his contract; he will receive about £400,000. The decision was taken by owner Miriam Goss the morning after a 47-10 home loss to Northbridge. Chief executive Sam Reilly had argued for giving him until Christmas. Forwards coach Tevita Lolo takes charge for the rest of the season. The club has asked Northbridge for permission to speak to their assistant, Claire Benoit, about the permanent job, and has been refused. Captain Joe Marsh said that the players were to blame, and denied reports of a dressing-room revolt. Eleven of the squad are injured, including fly-half Dan Price, who is out until March. Average crowds have dropped from 12,500 to 9,000. Tait thanked the supporters and said that he had been promised signings who never arrived.
  answers:
    - |
      Warren Tait, a cup winner in his debut season, has been dismissed by Harbour City with a payoff of about £400,000 after [[losing|!winning]] eight of ten games. [[Owner Miriam Goss|!Chief executive Sam Reilly]] made the call following a heavy home defeat by Northbridge[[|? in which two players were sent off]], with the injury-hit side lying [[next to last|!last]]. Tevita Lolo will lead the team [[until the season ends|!permanently]], and an approach for Northbridge assistant Claire Benoit has been [[rebuffed|!approved]] by her club. The captain accepted that the squad was at fault and [[rejected|!confirmed]] talk of a mutiny, while Tait complained that promised recruits[[|? from overseas]] had never materialised.
- app: summary
  lang: en
  prompt: Summarize the referendum article.
  context:
    - |
      Voters in the canton of Obwil have rejected a bid to host the 2034 Winter Games, by 54 percent to 46. Turnout in Sunday's referendum was 63 percent. The mountain resorts of Arlen and Sankt Veit voted heavily in favour, but the city of Obwil, home to half of the electorate, was against by two to one. The cantonal government had asked to spend 380 million francs, and the federal government had promised a further 900 million. The Yes campaign, fronted by former ski champion Lara Imhof, outspent its opponents tenfold. Green councillor Urs Keller, who led the No side, said that people feared debt more than damage to the environment, and an exit poll agreed. Economy minister Beat Frei, the bid's architect, said that he would not resign and that there would be no second attempt. A planned rail tunnel to Arlen will still be built, though five years later. The result leaves Nordhavn and Sapara as the only candidates. In a separate vote, free childcare was approved.
  answers:
    - |
      Obwil's electorate has turned down a 2034 Winter Games bid with [[54|!63]] percent against, as strong opposition in [[the city|!the mountain resorts]] outweighed support elsewhere in the canton. The [[Yes|!No]] camp, with ex-skier Lara Imhof as its face, spent ten times as much as its rivals[[|? thanks to hotel sponsors]], but worries about [[debt|!the environment]] weighed most with voters. Beat Frei, who masterminded the bid, is [[staying in|!leaving]] office and has ruled out trying again, while a rail tunnel to Arlen will be [[delayed|!cancelled]]. Just two contenders, Nordhavn and Sapara, remain in the race, and a separate ballot measure on free childcare[[|? for under-threes]] was passed by voters.
- app: summary
  lang: en
  prompt: Summarize the listing news.
  context:
    - |
      Shares in the coffee chain Ember & Oak rose 32 percent on their first day of trading on Thursday, closing at $29 and valuing the company at $3.4 billion. They had been priced at $22, above the expected range of $18 to $20. The sale raised $410 million, of which $250 million will repay debt and the rest will fund new shops. The chain has 620 outlets and wants 1,500 by 2030. Founder Talia Reyes, who began with one cart in 2008, sold none of her shares and keeps 55 percent of the votes. The investment firm Granite Partners sold half of its stake. Revenue grew 27 percent last year to $780 million, but the company lost $14 million. Each of its 9,000 baristas received 50 shares. Analyst Ben Kaplan of Westlake Research called the price hard to justify, given that bean costs are at a ten-year high. A union drive is under way at 30 shops. Rival Daily Grind postponed its own listing in March.
  answers:
    - |
      Ember & Oak's stock ended its market debut at [[$29|!$22]], up nearly a third, after the offering was priced [[higher|!lower]] than anticipated and brought in $410 million. Most of the proceeds will go towards [[paying down borrowings|!opening new shops]], and the fast-growing but [[unprofitable|!profitable]] chain aims to more than double its outlets by 2030[[|?, mainly with drive-throughs]]. [[Talia Reyes|!Granite Partners]] held on to every share and retains voting control, while each of the company's 9,000 baristas was handed 50 shares[[|? and a cash bonus]]. One analyst questioned the valuation in light of expensive beans, and workers at 30 locations [[are trying to unionise|!have won union recognition]], while a competitor delayed its flotation in March.
- app: summary
  lang: en
  prompt: Summarize the linguistics abstract.
  context:
    - |
      Teluan is spoken by about 900 people on two islands, Maro and Kesi, and has never been described in detail. Between 2017 and 2022 we recorded 140 hours of speech from 62 speakers, working with the local teacher Ana Belu. The language has only eleven consonants but an unusually rich system of five past tenses. Speakers describe location by reference to the sea and the mountain, and have no words for left and right. On Maro, which has had a ferry since 2005, only one child in five speaks Teluan, while on remote Kesi nearly all do. Younger speakers on both islands use just two of the past tenses. Shared vocabulary suggests that Teluan is related to Old Varu, and not to neighbouring Sorong as the missionary Karl Weiss claimed in 1911. We have produced a dictionary of 4,000 words and a school primer. The island council controls access to the recordings, and sacred songs are withheld. The education ministry is considering teaching the language in primary schools.
  answers:
    - |
      Drawing on 140 hours of recordings from [[62|!900]] people, the researchers give the first detailed account of Teluan, a language with few consonants[[|?, three tones]] and five past tenses. Directions are expressed in terms of [[sea and mountain|!left and right]], and the young have simplified the tense system, with children on [[Maro|!Kesi]] mostly no longer speaking the language. Word comparisons point to kinship with [[Old Varu|!Sorong]], which [[contradicts|!confirms]] a missionary's 1911 claim, and the project has yielded a 4,000-entry dictionary[[|?, a phone app]] and a schoolbook. The island council decides who may hear the material, and the ministry [[is weighing|!has introduced]] lessons in the language for primary pupils.
- app: summary
  lang: en
  prompt: Summarize the inventor's biography.
  context:
    - |
      Nora Halloway (1909-1996) was an engineer who invented a portable incubator for premature babies. Raised on a sheep farm near Dunmarra, she learned mechanics from her uncle and was the only woman in her class at Carrick Technical College. During the war she designed cockpit heaters for Avro-Lang Aircraft. She turned to medicine after her second son, born eight weeks early, died on the way to hospital in 1947. Her battery-powered incubator, developed with the paediatrician Dr Samuel Roth, was first used in 1951 and weighed nine kilograms. Roth wanted to patent it, but she refused, so that anyone could make it. The manufacturer Medway sold 70,000 and paid her nothing. For years the device was known as the Roth cot, although he always gave her the credit. Her later design for a home dialysis machine never went into production. She was elected to the Academy of Engineering in 1982, and a hospital in Carrick was named after her in 2004. Her elder son, Peter, became a pilot.
  answers:
    - |
      Nora Halloway, who picked up mechanics from her [[uncle|!father]] and worked on aircraft heaters in wartime, created a portable incubator [[after|!shortly before]] losing her premature baby in 1947. The nine-kilogram [[battery|!solar]]-run device, devised with Samuel Roth, entered use in 1951[[|? in rural ambulances]] and went unpatented at [[her|!his]] insistence so that anybody could build it. She earned nothing from the 70,000 units sold by [[Medway|!Avro-Lang]], and it long bore her collaborator's name even though he consistently acknowledged her role. A subsequent home dialysis design was [[never|!widely]] manufactured[[|? for want of investors]], but she joined the Academy of Engineering in 1982 and had a hospital named for her posthumously.
- app: summary
  lang: en
  prompt: Summarize the gym cancellation call.
  context:
    - |
      Agent (Marcus): Peak Fitness, Marcus speaking.
      Ms Ferreira: I'd like to cancel. I'm moving to Denholm on 1 August for work, and you have no branch there.
      Marcus: You're eight months into a twelve-month contract at $55 a month, so there would normally be a $110 exit fee. We waive it for moves of more than 25 miles, if you send proof.
      Ms Ferreira: I haven't signed a lease yet. Would my employer's letter do?
      Marcus: Yes, that's fine. There's also 30 days' notice, so your last payment is on 15 July, and you can use the club until 14 August. I could switch you to our online plan at $12 instead?
      Ms Ferreira: No, thanks. I have four sessions left with my trainer, Kim. Can I get those refunded?
      Marcus: They aren't refundable, but you can give them to another member.
      Ms Ferreira: My flatmate Dana will take them.
      Marcus: Done. Please return your locker key to get your $20 deposit back.
  answers:
    - |
      Ms Ferreira is ending her Peak Fitness membership [[four|!eight]] months early because a job is taking her to Denholm[[|? as a hospital manager]], where the chain has no club. Marcus will drop the [[$110|!$55]] termination charge once she supplies evidence of the move, and he agreed that [[a letter from her employer|!only a signed lease]] would be sufficient. Her final instalment falls on 15 July, with access lasting until mid-August, and she [[turned down|!took up]] a cheaper online subscription[[|? with live classes]] that he proposed. Her four unused training sessions are being [[transferred to|!refunded to]] her flatmate [[Dana|!Kim]], and handing in the locker key will get her $20 deposit returned.
- app: summary
  lang: en
  prompt: Summarize the security review meeting.
  context:
    - |
      Quarterly security review, 10 January, chaired by Ingrid Sol. The outside firm Blackthorn finished its penetration test in December and reported 23 findings, two of them critical. The first, a default password on the warehouse cameras, was fixed the same day. The second, in the supplier portal, is still open, because the vendor, Tradelink, will not have a patch until February; Dev Kapoor has restricted the portal to known addresses meanwhile. There is no sign that either was exploited. In November's phishing exercise, 9 percent of staff clicked, down from 17 and inside our goal of 10. Sales did worst and Finance best. Three laptops were lost, all of them encrypted. The backup restoration drill took eleven hours, against a target of four. Maria Lund asked for $60,000 for faster storage, and finance director Tom Weir wants a second quote first. Hardware keys become compulsory for administrators on 1 March. A ban on personal phones was discussed and dropped. The cyber insurance premium has risen 20 percent.
  answers:
    - |
      A penetration test by [[Blackthorn|!Tradelink]] turned up two critical flaws, neither apparently abused, of which the one in the [[supplier portal|!warehouse cameras]] remains unpatched until February. The share of employees falling for simulated phishing improved to [[9|!17]] percent, [[meeting|!missing]] the goal, with Sales performing worst, and the three laptops that went missing[[|? on trains]] were all encrypted. Restoring from backup took nearly three times as long as intended, and Maria Lund's $60,000 storage request is [[on hold for|!approved without]] another quote. [[Administrators|!All staff]] must use hardware keys from March, a prohibition on personal phones was abandoned[[|? after union objections]], and cyber insurance now costs a fifth more.
- app: summary
  lang: en
  prompt: Summarize the housing market report.
  context:
    - |
      House prices in Greater Alden fell 2.3 percent in the year to September, to an average of $512,000, the first annual decline since 2011, according to the Alden Property Institute. Flats dropped 5.1 percent, while detached houses edged up 0.4 percent. The suburb of Millbrook saw the largest fall, and coastal Seaton the largest gain. Sales were down by a fifth, and homes now take 58 days to sell, compared with 31 a year ago. Institute economist Priya Raman blamed mortgage rates of nearly 7 percent, and said that forced sales remained rare because unemployment is low. Rents, by contrast, rose 8 percent, as would-be buyers stayed put. First-time buyers made up only 19 percent of purchases, a record low. Builder Stonegate has paused two projects totalling 600 homes. Raman expects prices to fall a further 3 percent before recovering late next year, whereas estate agent Colin Webb believes that the bottom has been reached. The state is considering a cut in purchase tax.
  answers:
    - |
      Greater Alden has seen its first yearly drop in home values since 2011, with the average down [[2.3|!5.1]] percent as [[apartments|!detached houses]] weakened and [[Millbrook|!Seaton]] fared worst. Transactions have slumped and properties linger almost twice as long on the market, which Priya Raman attributes to [[costly mortgages|!high unemployment]][[|? and stricter lending rules]]. Tenants are paying 8 percent [[more|!less]], first-time purchasers have never had a smaller share, and one developer has put 600 homes on hold[[|? near the airport]]. [[Raman foresees further declines while Webb thinks the worst is over|!Webb foresees further declines while Raman thinks the worst is over]], and the state is looking at lowering the tax on purchases.
- app: summary
  lang: en
  prompt: Summarize this field update from the aid team.
  context:
    - |
      From Joseph Amani, field coordinator, to Claire Dubois at WaterBridge headquarters. We have now completed 17 of the 24 wells planned for Karamo district this year, serving about 11,000 people. Two further boreholes, at Lokori, were dry, and one at Napet had too much fluoride and has been capped. Drilling stopped for three weeks in April when the rig's gearbox broke; our partner, Rift Drilling, paid for the repair. With the rains starting in October, I expect to reach only 21. The clinic at Kalem reports that diarrhoea in young children is down 40 percent, and girls' school attendance has risen, though we have no exact figures. Fifteen villages have trained repair committees, but only nine are collecting fees. We have spent $290,000 of our $360,000, with fuel costing more than budgeted. The road north is unsafe after two robberies of other agencies' vehicles, so our staff travel in convoy. Could you ask the donor, the Hale Fund, to let us carry the remaining wells into next year?
  answers:
    - |
      Joseph Amani reports that [[17|!21]] wells are finished and supplying some 11,000 people, but he expects to [[miss|!reach]] the year's target of 24 with the rains approaching. Setbacks included two dry holes at [[Lokori|!Kalem]], excess fluoride[[|? and arsenic]] at Napet and a three-week rig breakdown whose cost was borne by [[Rift Drilling|!the Hale Fund]]. Childhood diarrhoea has fallen by 40 percent and more girls are going to school, although just nine of the fifteen village maintenance committees are gathering payments[[|? because of a poor harvest]]. Staff move in convoys since [[other organisations'|!their own]] vehicles were robbed, and he [[wants the donor's|!has obtained the donor's]] permission to push the unfinished wells into next year.
- app: summary
  lang: en
  prompt: Summarize the lab accident report.
  context:
    - |
      On 7 November at 6:40 p.m., a waste bottle burst in Room 214 of the Harlan Chemistry Building. Doctoral student Wei Zhang had poured nitric acid into it, believing that it held only acids. In fact a visiting researcher, Dr Paulo Reis, had added ethanol that morning without updating the label. Pressure built up for about twenty minutes. Zhang had left the room, but undergraduate Emma Toll, working three metres away, received cuts to her forearm that needed six stitches. Her goggles protected her eyes, and she was not wearing a lab coat. The fume hood's sash was down and contained most of the glass. There was no fire. The building was evacuated for two hours, and the room reopened on 12 November. Damage came to $18,000. Safety officer Gail Munro found that Reis had never been given the induction, which was the duty of the group's leader, Professor Adler. Nobody has been disciplined. Vented caps are now mandatory, and a ban on evening work by undergraduates is under review.
  answers:
    - |
      A waste container exploded in a chemistry lab after Wei Zhang [[unwittingly|!knowingly]] mixed nitric acid with ethanol that [[Paulo Reis|!Professor Adler]] had added earlier without amending the label. [[An undergraduate|!Zhang]] needed six stitches in the forearm but was spared eye injury by goggles, and the [[closed|!open]] fume hood caught most of the fragments. Nothing ignited, though the building was cleared for two hours and the incident caused $18,000 of damage[[|?, mostly to a spectrometer]], with the room shut for five days. The inquiry found that the visitor had [[missed|!completed]] safety induction, and vented caps[[|? and weekly label checks]] are now required, while a ban on undergraduates' evening work is [[being considered|!in force]].
- app: summary
  lang: en
  prompt: Summarize the custody order.
  context:
    - |
      In the matter of Daniel and Rebecca Frost, Judge Amelia Okoro made the following order on 14 March, having read the report of the family adviser, Mr Lyle. The children, Oscar, aged eleven, and Ivy, aged six, will live mainly with their mother and remain at Fernlea School. They will stay with their father on alternate weekends and every Wednesday night. School holidays will be divided equally, and Christmas will alternate, beginning with the father this year. The mother's application to move with the children to Glenport, 300 miles away, is refused, because Oscar strongly wishes to stay and is close to his paternal grandmother. The father's application for equal time in term is also refused, owing to his shift work. Either parent may take the children abroad for up to 14 days on giving a month's notice. The mother will hold the passports. The court found both to be loving parents. Child support is not dealt with here. Each side will pay its own costs, and there will be a review in twelve months.
  answers:
    - |
      Judge Okoro ruled that Oscar and Ivy will be based with their [[mother|!father]] and keep their school, spending every other weekend and [[Wednesday|!Friday]] nights with the other parent. The mother [[may not|!may]] relocate them to Glenport[[|? to join her new partner]], since [[Oscar|!Ivy]] is keen to remain and has a close bond with a grandmother. The father's bid for an even split in term time failed because of his [[working pattern|?small flat]], but holidays will be shared equally, and he has the children this Christmas. Foreign trips of up to a fortnight are allowed with a month's warning, and [[each parent bears their own|!the father bears all]] legal costs, with the arrangements to be revisited in a year.
- app: summary
  lang: en
  prompt: Summarize the vineyard piece in bullets.
  context:
    - |
      The Moreau family has sold Clos Verane, the wine estate that it had owned for five generations, to the luxury group Aurum for a reported €95 million. The 32-hectare property had been run since 1998 by Isabelle Moreau, who opposed the sale but was outvoted by her brother Luc and three cousins. They said that they could not pay the inheritance tax due after the death of her father, Henri, in 2022. A cooperative of local growers offered €70 million. Aurum, which already owns two estates in the valley, will keep the 26 employees and the cellar master, Paul Girard, and will finish the conversion to organic farming that Isabelle began. She has declined an offer to stay as an adviser and has bought four hectares in the cooler Haut-Serre hills. Frost destroyed 40 percent of last year's crop. Mayor Denis Roche said that land prices had tripled in a decade and were shutting out young growers. A bottle currently sells for about €120.
  answers:
    - |
      <~Here is a summary of the article:~>
      - After five generations in the Moreau family, Clos Verane has gone to Aurum for a reported [[€95 million|!€70 million]], [[more|!less]] than a group of local growers was offering.
      - [[Isabelle|!Luc]] Moreau resisted the deal but was overruled by relatives, who cited an unaffordable [[inheritance tax bill|!loss from frost]] following the death of Henri in 2022.
      - The buyer will retain the workforce and cellar master[[|? for at least three years]] and complete the switch to organic methods, while the former head has [[refused|!accepted]] an advisory role.
      - She has purchased a small plot in cooler hills[[|? to make sparkling wine]], and the mayor says that a [[threefold|!fivefold]] rise in land values is excluding young winemakers.
- app: summary
  lang: en
  prompt: Summarize the emergency call log.
  context:
    - |
      At 15:12 on 20 July, the coastguard at Penmarr received a call from Mrs Alice Trent, who could see two teenagers on a paddleboard being blown out to sea from Gull Cove. Watch officer Rhys Bevan launched the Penmarr inshore lifeboat at 15:19 and asked for the helicopter, which was busy with another job. At 15:31 the yacht Marigold, answering a radio appeal, found the board empty, 1.5 miles offshore. The lifeboat picked up a girl of 15 at 15:38 and her cousin, a boy of 13, four minutes later. She was wearing a buoyancy aid, and he was not. He had swallowed water and was very cold, and was taken by ambulance to Trelow Hospital, where he was kept overnight. The girl went home with her father. The board had been bought that morning, and neither had used one before. Lifeguards do not patrol Gull Cove, although an offshore wind warning was displayed. Bevan said that Mrs Trent's prompt call had saved both lives.
  answers:
    - |
      Two teenage [[cousins|!siblings]] were swept out from Gull Cove on a newly bought [[|?inflatable ]]paddleboard, and an onlooker's call led the coastguard to launch a lifeboat within seven minutes. With the helicopter [[occupied elsewhere|!grounded by wind]], a yacht that responded to a radio request came across the deserted board before [[the lifeboat|!its own]] crew pulled both youngsters from the sea. The [[boy|!girl]], who had no flotation aid, was badly chilled and spent the night in hospital, while the other teenager was able to go home. The cove is [[not patrolled|!patrolled]] by lifeguards and had a wind warning on show, and [[Rhys Bevan credited Alice Trent|!Alice Trent credited Rhys Bevan]] with saving the two novices' lives[[|? in a radio interview]].
- app: summary
  lang: en
  prompt: Summarize the telecom town hall.
  context:
    - |
      Chief executive Laura Benedek told Nexa Telecom staff on Tuesday that the consumer and business divisions will merge on 1 January under Marco Silva, who now runs the business side. Consumer head Judith Crane will leave the company. About 900 of the 14,000 jobs will go, mostly in middle management, and she hopes that voluntary departures will account for two-thirds. Engineers and shop staff are not affected. The changes should save €120 million a year, to be spent on fibre, which has reached 2.6 million homes against a target of 3 million. Asked about call centres, she said that the Porto centre would stay and that no decision had been made on Braga. She denied that the company was for sale, but confirmed talks about selling its masts to TowerCo. Staff will be expected in the office three days a week from March, up from two. Personnel director Ahmed Nour said that this year's bonus would be paid in full. Applications for voluntary redundancy open on 4 November.
  answers:
    - |
      Nexa Telecom is combining its consumer and business arms in January under [[Marco Silva|!Judith Crane]], and it will shed around 900 posts, chiefly among [[middle managers|!engineers]]. Laura Benedek hopes that most exits will be voluntary[[|?, with a year's pay on offer,]] and plans to put the €120 million of annual savings into a fibre rollout that is [[behind|!ahead of]] target. The [[Porto|!Braga]] call centre is safe, and although she dismissed any sale of the company, it [[is discussing selling|!has sold]] its masts to TowerCo[[|? to reduce debt]]. Employees will have to come in [[three|!two]] days a week from March, while this year's bonus is to be paid out without any reduction.
- app: summary
  lang: en
  prompt: Summarize the fossil story.
  context:
    - |
      A skeleton found by a schoolgirl on Charnock beach belongs to a new species of marine reptile, scientists reported on Wednesday. Ruby Ellis was eleven when she noticed a row of vertebrae after a cliff fall in 2019, while walking with her grandfather. Collector Martin Voss spent 3,000 hours freeing the bones from the rock. The animal, named Rubisaurus after her, was four metres long and lived 190 million years ago. It is 80 percent complete, lacking only the tail and one flipper. Hooks from squid were preserved in its stomach. Dr Leila Haddad of Wessex University, who led the study, said that its huge eyes suggest that it hunted in deep water. A healed bite on the jaw shows that it survived an attack, and the cause of death is unknown. The landowner, the Charnock Estate, turned down £250,000 from a foreign dealer and gave the fossil to the town museum, where it goes on show in May. Ruby, now sixteen, wants to be a vet.
  answers:
    - |
      A largely complete skeleton spotted by Ruby Ellis at the age of [[eleven|!sixteen]], on a walk with her grandfather[[|? and dog]], has proved to be an unknown marine reptile and now bears her name. [[Martin Voss|!Leila Haddad]] devoted 3,000 hours to extracting the four-metre creature, which lived 190 million years ago and is missing just its [[tail|!skull]] and a flipper. It fed on squid and, judging by its enormous eyes, probably foraged at depth, and a jaw wound shows that it [[lived through|!died in]] an attack[[|? by a shark]]. The landowner [[rejected|!accepted]] a dealer's £250,000 offer, and the specimen has been donated to [[the local museum|!Wessex University]], where the public can see it from May.
