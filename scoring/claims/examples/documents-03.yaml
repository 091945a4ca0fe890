- app: summary
  lang: en
  prompt: Summarize this report.
  context:
    - |
      Hackers stole the records of 310,000 patients from Alderney Dental Group in a breach that went unnoticed for seven weeks, the company disclosed on Monday. The intruders got in on 4 January using a password belonging to an employee of its billing contractor, Paystream. The account did not have two-step verification. Names, addresses and treatment histories were taken, but card numbers were stored separately and were not reached. The breach was discovered on 22 February, when a ransom demand for $2 million arrived. Chief executive Nora Whitby said the company had refused to pay. Security firm Redgate Labs, hired to investigate, said the methods resembled those of a group known as Pale Heron, but that it could not be certain. None of the data has yet appeared online. All 74 clinics stayed open. Patients will be offered two years of free credit monitoring. Privacy commissioner Tomas Ek has opened an inquiry and could impose a fine of up to $10 million.
  answers:
    - |
      Alderney Dental Group has revealed that attackers used a login belonging to a worker at [[Paystream|!Redgate Labs]][[|?, obtained through a phishing email,]] to take the files of 310,000 patients. Personal details and treatment records were compromised [[but not|!along with]] payment card numbers, and the intrusion came to light only when a [[$2 million|!$10 million]] ransom was demanded seven weeks later. The firm [[declined|!agreed]] to pay, and outside investigators [[tentatively|!conclusively]] linked the attack to the Pale Heron group, with nothing stolen having been published so far. Every clinic continued operating and those affected will get two years of complimentary credit monitoring[[|? and identity theft insurance]], while the privacy regulator has launched an investigation that might end in a fine.
- app: summary
  lang: en
  prompt: Summarize the cycling stage.
  context:
    - |
      Nils Haugen took the overall lead in the Tour of Carvia on Thursday, although the 178-kilometre twelfth stage was won by Mateo Ruiz. Ruiz, of the Solara team, attacked from a breakaway six kilometres below the summit of Monte Grigio and finished 48 seconds ahead of Haugen. The previous leader, Benoit Carre, punctured at the foot of the climb, waited almost a minute for his team car and lost more than three minutes in all. He drops to third. Haugen, who rides for Nordkraft, now leads Ivo Petran by 22 seconds. Carre accused Nordkraft of speeding up while he was stopped; Haugen said his radio had failed and he had not known about the puncture. Race officials took no action. Last year's champion, Sean Duffy, abandoned with a broken collarbone after crashing on a wet descent. Sprinter Karl Moser finished inside the time limit by 90 seconds and keeps the points jersey. Friday is a 31-kilometre time trial, and the race ends on Sunday.
  answers:
    - |
      [[Mateo Ruiz|!Ivo Petran]] won the twelfth stage with an attack on Monte Grigio[[|? on his birthday]], while Nils Haugen moved to the top of the general standings by [[22|!48]] seconds. Former leader Benoit Carre slid to third after a [[flat tyre|!crash]] at the bottom of the climb, where a long wait for his team car contributed to a three-minute loss. [[Carre complained that Haugen's team|!Haugen complained that Carre's team]] had exploited the mishap by accelerating, but the officials chose [[not to intervene|!to impose a penalty]] and the new leader blamed a dead radio. Defending champion Sean Duffy is out with a fractured collarbone[[|? and concussion]], whereas Karl Moser [[narrowly made|!narrowly missed]] the time cut ahead of Friday's time trial.
- app: summary
  lang: en
  prompt: Summarize the retailer's results call.
  context:
    - |
      Graham Tull, chief executive: This was a disappointing half for Marlowe Stores. Sales fell 3 percent to £1.1 billion. Food grew 4 percent, but clothing dropped 12 percent because the warm autumn left us with unsold coats. Online now makes up 28 percent of sales, against the 30 we were aiming for.
      Yasmin Oduya, finance director: Pre-tax profit was £18 million, down from £47 million. Net debt has come down to £210 million following the sale of our Derby warehouse to Castlegate Property. We are holding the dividend at 2 pence. Savings reached £35 million, which is £5 million more than we promised.
      Tull: We will close 16 of our 240 shops by next summer, and we expect to redeploy most of the 600 staff affected. Clare Benn joins from Hartwell's in February to run clothing.
      Analyst: Is it true you are selling the Irish business?
      Tull: We've had an approach. Talks are at an early stage and may lead nowhere.
  answers:
    - |
      Marlowe Stores saw half-year profit tumble to [[£18 million|!£47 million]] as mild autumn weather[[|? and shipping delays]] dragged clothing sales down 12 percent, overshadowing growth in food. The retailer [[fell short of|!reached]] its online sales ambition but outdid its cost-cutting pledge, and it reduced borrowings by [[selling a warehouse to|!buying a warehouse from]] Castlegate Property. Shareholders will receive [[an unchanged|!a reduced]] dividend, while 16 branches are to shut by next summer, with most of the 600 affected employees expected to move to other roles. [[Clare Benn|!Yasmin Oduya]] arrives in February to lead the clothing division, and Graham Tull acknowledged preliminary discussions[[|? with a private equity firm]] about a possible disposal of the Irish operation.
- app: summary
  lang: en
  prompt: Summarize this paper.
  context:
    - |
      We evaluate a four-day school week adopted by 61 rural districts between 2012 and 2018, comparing them with 140 similar districts that kept five days. Districts said they made the change mainly to save money. Spending fell by only 1.5 percent, well below the 5 percent that officials had forecast, with most of the saving coming from buses. Teacher resignations declined by a fifth, and vacancies were filled faster. Mathematics scores fell by the equivalent of five weeks of learning, while reading scores were unchanged. The losses were concentrated in districts that cut total teaching hours; those that lengthened the remaining days saw none. Attendance did not improve. Employment among mothers of young children dropped by three percentage points, with no effect on fathers. In a survey of 2,300 families, 72 percent wished to keep the schedule. We lacked data on juvenile crime. We conclude that states should set a minimum number of hours and should not ban the practice.
  answers:
    - |
      A study of [[61|!140]] rural districts that moved to a four-day school week found that savings, largely on transport, were [[far smaller|!far larger]] than officials had predicted. Staff retention improved and posts were easier to fill[[|?, especially in science]], but pupils lost about five weeks of progress in [[maths|!reading]], mainly where overall teaching time was reduced. Fewer [[mothers|!fathers]] of young children were in work after the switch and attendance got no better, yet nearly three-quarters of surveyed families wanted to retain the arrangement. The authors, who had no figures on youth offending, recommend that states [[guarantee minimum hours rather than outlaw the schedule|!outlaw the schedule rather than guarantee minimum hours]].
- app: summary
  lang: en
  prompt: Summarize the history of this bridge.
  context:
    - |
      The Tamsin Bridge is a suspension bridge that carries road traffic over the River Orle between Eastwick and Port Sallow. A crossing was first proposed in 1889 by the shipowner Josiah Crane, but ferry operators blocked it for decades. Parliament approved the scheme in 1926 after a ferry sank with the loss of 37 lives. The design, by Edith Marlin, was chosen over a cheaper cantilever plan by Hugo Stott because it left more room for ships. Construction by Dorran Steel began in 1928 and took five years; eleven workers died. With a main span of 640 metres, it was the longest in the country until the Kessock Narrows Bridge opened in 1964. It is named after Crane's daughter. Bombing in 1942 destroyed the toll houses but missed the deck. Tolls were abolished in 1998. Corrosion was found in the main cables in 2015, and lorries have been banned since. A replacement tunnel has been discussed, but no funding has been allocated.
  answers:
    - |
      The Tamsin Bridge, which takes its name from [[Josiah Crane's|!Edith Marlin's]] daughter, was long obstructed by ferry companies and won approval in 1926 [[following|!shortly before]] a sinking that killed 37 people. Edith Marlin's suspension design beat a [[less|!more]] expensive rival because it gave vessels greater clearance, and [[eleven|!37]] labourers lost their lives during the five years of building[[|?, most of them in falls]]. Its 640-metre span held the national record until 1964, and it survived a 1942 air raid that wrecked the toll houses[[|? and a nearby church]] but left the roadway untouched. Crossing has been free since 1998, although heavy goods vehicles are barred owing to corroded cables and a tunnel to replace it [[remains unfunded|!has now been funded]].
- app: summary
  lang: en
  prompt: Summarize the airline call.
  context:
    - |
      Agent (Farid): Thank you for calling Aurora Air. How can I help?
      Ms Lindqvist: I flew from Oslo to Lisbon on Monday, changing in Brussels, and one of my two suitcases never came. It has my bridesmaid's dress in it, and my cousin's wedding is on Saturday.
      Farid: I see it. The tag was torn off in Brussels and it was sent to Madrid by mistake. It's booked on a flight tomorrow, Wednesday, and our courier, Rapido, should bring it to your hotel by Thursday noon.
      Ms Lindqvist: I've spent 140 euros on clothes already.
      Farid: We repay essentials up to 250 euros. Upload the receipts within 21 days. I've also refunded your 45-euro bag fee just now.
      Ms Lindqvist: And if it doesn't come, will you pay for a new dress?
      Farid: That would be for the claims department, so I can't promise it.
      Ms Lindqvist: Could I have an upgrade on the way home?
      Farid: I'm sorry, that cabin is full.
  answers:
    - |
      Ms Lindqvist rang Aurora Air because [[one|!both]] of her cases, holding the dress she needs for her [[cousin's|!sister's]] wedding on Saturday, failed to arrive in Lisbon. Farid explained that the bag lost its label in Brussels[[|? on a jammed conveyor]] and was misrouted to [[Madrid|!Oslo]], and that a courier should deliver it to her hotel by midday on Thursday. He returned her 45-euro baggage charge and said necessities are reimbursable up to [[250|!140]] euros, provided that she submits her receipts within three weeks. He [[could not guarantee|!guaranteed]] payment for a replacement dress, which is a matter for the claims team, and turned down an upgrade because no seats were free[[|?, offering lounge access instead]].
- app: summary
  lang: en
  prompt: Summarize the site meeting.
  context:
    - |
      Site meeting 14, Linden Road health centre, 5 November. Contractor Bram Visser of Keel Construction reported that the job is three weeks behind. Two weeks were lost when an unmapped gas main was found, and one to heavy rain. The roof is finished, and the windows, from Clearview Glazing, arrive on 19 November. Handover moves from 7 March to 28 March. The client's representative, Dr Alison Roe, accepted the extension for the gas main but has not yet decided about the rain. Architect Yusuf Demir suggested vinyl flooring in place of rubber to save £22,000; Dr Roe will ask the infection control nurse before agreeing. Surveyor Kate Ng forecast a final cost of £4.26 million against a budget of £4.2 million. There were no injuries this month, but a scaffolder was removed from the site for not wearing a harness. After complaints from neighbours, deliveries will not start before 8 a.m. The lift passed its factory test. The next meeting is on 3 December.
  answers:
    - |
      The health centre is running three weeks late, [[mostly because of an uncharted gas main|!mostly because of heavy rain]], so the building is now due to be handed over on [[28|!7]] March. Roofing is complete and the [[|?triple-glazed ]]windows are expected on 19 November, while Kate Ng projects that spending will end up about £60,000 [[above|!below]] budget. A switch to vinyl floors, put forward by [[the architect|!the contractor]] to save £22,000, [[awaits|!has received]] the client's agreement, as she wants an infection control nurse's opinion first. Nobody was hurt during the month, though a scaffolder was sent off site for working without a harness[[|? or helmet]], and neighbours' complaints have ended deliveries before 8 a.m.
- app: summary
  lang: en
  prompt: Summarize the ruling.
  context:
    - |
      The Court of Appeal ruled on Tuesday that couriers working for the delivery app Zipp are employees and not independent contractors, overturning a 2022 decision of the Labour Tribunal. The case was brought by Amadou Sy, a rider whose account was closed after he broke his ankle, and was paid for by the Transport Workers' Union. Writing for a majority of two to one, Justice Helena Brandt said that Zipp set prices, routes and shifts and punished riders who refused jobs. Justice Owen Tate dissented, noting that riders were free to work for competitors. The court awarded Mr Sy €14,200 in holiday and sick pay but dismissed his claim of discrimination. About 9,000 riders could now bring similar claims, which analysts estimate might cost the company €70 million. The ruling does not cover taxi drivers. Zipp said that it would ask the Supreme Court for permission to appeal and that it had no plans to leave the country. Its shares closed 11 percent lower.
  answers:
    - |
      Appeal judges have [[reversed|!upheld]] a 2022 tribunal decision and held that Zipp's couriers are employees, in a union-funded case brought by a rider dropped after fracturing his ankle[[|? in a collision with a van]]. Justice [[Helena Brandt|!Owen Tate]] reasoned for the majority that the company controlled pricing, routes and working hours, whereas the dissenting judge stressed riders' freedom to work for rivals. Amadou Sy obtained €14,200 for holiday and sick pay [[but lost|!and also won]] on discrimination, and comparable claims from some 9,000 couriers [[could cost|!have cost]] Zipp an estimated €70 million. The company, whose stock sank 11 percent, intends to seek a Supreme Court appeal[[|? within 28 days]] and says it is [[not planning|!planning]] to pull out of the country.
- app: summary
  lang: en
  prompt: Summarize this farm report.
  context:
    - |
      Wheat growers in the Marren Plains harvested 2.9 million tonnes this year, down from 3.8 million, after the driest spring in 40 years, the Growers' Council said on Friday. Barley, which ripens earlier, escaped the worst and rose 5 percent to 1.1 million tonnes. The wheat that survived is of unusually high quality, and prices have climbed to $310 a tonne from $245. Council president Ida Kowal said that would not make up for the lost volume on most farms. The northern district of Harle was hit hardest, while irrigated land around Lake Senn produced normal yields. Agriculture minister Ben Carrow has announced $50 million in low-interest loans, but rejected the council's call for direct grants. Miller Goldcrest Flour said it would import wheat for the first time since 2007 and warned that bread might cost 6 percent more by winter. Only a third of growers had drought insurance. Forecasters expect average rainfall for the autumn sowing.
  answers:
    - |
      An exceptionally dry spring shrank the Marren Plains wheat crop to [[2.9|!3.8]] million tonnes, with [[Harle|!the Lake Senn area]] suffering most, although the earlier-ripening barley harvest actually grew. Grain quality is [[excellent|!poor]] and prices have reached $310 a tonne[[|? on strong export demand]], but Ida Kowal says that most farms will still not recoup what they lost in volume. The government is offering $50 million in [[cheap loans|!direct grants]] to the region's growers, roughly two-thirds of whom [[lacked|!had]] any insurance cover against drought. Goldcrest Flour will buy [[foreign|?Canadian]] wheat for the first time since 2007 and has cautioned that bread prices could be 6 percent higher by winter.
- app: summary
  lang: en
  prompt: Summarize the thread.
  context:
    - |
      From Hollis Grant, Monday: The Lumen kettle launch is set for 9 September. We have $120,000, and I'd put half into video ads and split the rest between podcasts and shop displays.
      From Mei Sato, Monday: Podcasts did badly for the toaster last year. They cost us $48 per sale, against $19 for video. I'd move that money to food bloggers.
      From Rafael Pinto, Tuesday: Legal says we can't claim "fastest boil", since the Brisa kettle beat ours by four seconds in the lab. "Quietest" is fine. Also, the copper model is stuck at customs, so only black and white will be in shops on the day.
      From Hollis Grant, Wednesday: Agreed, podcasts are out and bloggers are in. The date stands, and copper follows in October. Mei, please send me a shortlist of bloggers by Friday. Rafael, get the packaging reprinted. I'd still like to hire chef Anton Reve, but his agent hasn't replied. The price stays at $89.
  answers:
    - |
      The Lumen kettle will debut on 9 September at $89 as scheduled, though the [[copper|!black]] version is held up in customs[[|? over missing paperwork]] and will not appear until October. Half of the $120,000 budget is earmarked for video, and Hollis [[accepted|!rejected]] Mei's idea of replacing podcasts, which cost [[$48|!$19]] per sale last year, with food bloggers. Marketing may describe the product as the [[quietest but not the fastest|!fastest but not the quietest]], since the rival Brisa model came out four seconds ahead in laboratory testing. Mei owes a list of bloggers by Friday and [[Rafael|!Hollis]] is to arrange new packaging, while chef Anton Reve's agent has yet to respond[[|? to a $15,000 offer]].
- app: summary
  lang: en
  prompt: Summarize the MRI and consult note.
  context:
    - |
      Ms Keira Donnelly, 28, an amateur footballer, was seen on 11 May by Mr Rahman, orthopaedic surgeon, after twisting her left knee in a match on 20 April. She was referred by her physiotherapist, Joel Hart. She reports that the knee gives way on stairs but does not lock. MRI on 4 May, read by Dr Voss, shows a complete tear of the anterior cruciate ligament and a small tear of the inner meniscus. The other ligaments are intact and there is no fracture. Her right knee was operated on in 2017 and gives no trouble. Both surgery and rehabilitation alone were discussed. She has chosen reconstruction, because she wants to keep playing, and it is booked for 6 July, using a hamstring graft. The meniscus may be stitched at the same time, depending on what is found. She must first do six weeks of strengthening. She can expect two weeks off her office job, jogging at four months and football no sooner than nine.
  answers:
    - |
      Keira Donnelly twisted her [[left|!right]] knee playing football in April[[|? on artificial turf]], and imaging shows a [[full|!partial]] rupture of the anterior cruciate ligament plus minor meniscus damage, with no broken bone. The joint buckles on stairs, and since she hopes to continue in the sport, she opted for reconstruction over rehabilitation alone at her consultation with [[Mr Rahman|!Dr Voss]]. The operation is scheduled for [[6 July|!11 May]], after six weeks of strengthening exercises, and will use hamstring tissue, with the meniscus [[possibly|!definitely]] being repaired as well. She should be away from her desk job for a fortnight[[|? while on crutches]] and will have to wait at least [[nine|!four]] months before returning to football.
- app: summary
  lang: en
  prompt: Summarize this obituary.
  context:
    - |
      Dame Philippa Arkwright, who turned a market stall into the Thimble chain of fabric shops, died on 2 February at her home in Ludcombe, aged 91. Born in Bradwell, she left school at 14 to work in a mill. She opened her stall in 1958 with £50 borrowed from her sister, Jean, after three banks had turned her down. By 1985 Thimble had 190 shops and 4,000 staff. An expansion into France, urged by her husband and finance director, Leonard, failed within three years. She rejected two offers from the retail giant Omnia, and in 1996 handed the company to its employees instead of to her sons, Mark and Giles. Mark did not speak to her for a decade, though they were later reconciled. In retirement she gave £12 million to adult literacy schemes, having herself struggled to read until her thirties. She was made a dame in 2003. Leonard died in 2009. She is survived by both sons and five grandchildren.
  answers:
    - |
      Dame Philippa Arkwright, who has died [[|?of heart failure ]]in [[Ludcombe|!Bradwell]] at 91, built the 190-shop Thimble fabric business from a market stall started with a £50 loan from [[her sister|!a bank]]. A French venture championed by her husband [[soon collapsed|!soon prospered]], and she twice rebuffed Omnia before giving the firm to its workforce in [[1996|!1985]]. Having been passed over along with his brother, her son [[Mark|!Giles]] cut off contact with her for ten years, although the two eventually made peace. A poor reader until her thirties, she donated £12 million to adult literacy[[|? and prison education]] in later life, and she leaves two sons and five grandchildren.
- app: summary
  lang: en
  prompt: Summarize the public notice as JSON.
  context:
    - |
      Clearwater Utilities has issued a boil-water notice for about 8,200 homes in Northfield and Ashby after E. coli was found in a routine sample at the Beacon Hill reservoir on 12 August. Homes in Southfield are supplied from a different source and are not affected. Water for drinking, cooking and brushing teeth should be boiled for one minute. It is safe for bathing and laundry. Engineers think rainwater may have entered through a damaged roof hatch during last week's storm, and the reservoir has been drained for cleaning. No illness has been reported, according to public health director Dr Lena Marsh. Bottled water is available at Ashby Leisure Centre from 7 a.m. to 9 p.m., and will be delivered to the 640 customers on the priority register. The notice will be lifted after three consecutive days of clear tests, and not before 17 August. Households will automatically receive a £30 credit, while businesses must apply for compensation. Schools will stay open.
  answers:
    - |
      {"situation": "Roughly [[8,200|!640]] households in Northfield and [[Ashby|!Southfield]] have been told to boil their tap water after routine testing detected E. coli at a reservoir, though nobody is reported sick.",
       "advice": "Residents should boil water for a minute before drinking it, cooking or cleaning their teeth[[|? or giving it to pets]], but they can wash themselves and their clothes as usual.",
       "cause": "The contamination [[may have|!is confirmed to have]] entered with storm water through a broken roof hatch, and the reservoir has been emptied so that it can be cleaned[[|? with chlorine]].",
       "next": "The warning will stay until 17 August at the [[earliest|!latest]], pending three straight days of clean results, and [[homes|!businesses]] will be credited £30 without having to apply."}
- app: summary
  lang: en
  prompt: Summarize the startup article.
  context:
    - |
      Battery recycler Loopcell has raised $64 million to build its first full-size plant, the company said on Tuesday. The round was led by Greystone Ventures, with carmaker Avanta contributing $15 million. Early backer Fjord Capital did not take part. Loopcell was founded in 2019 by chemist Dr Sana Iqbal and her former student Piet Maas, who is now chief executive. It uses citric acid instead of furnaces, and says it recovers 95 percent of the lithium in old cells, a figure that has not been independently checked. Its pilot line in Delft handles 500 tonnes a year. The new plant, in Ghent, is designed for 12,000 tonnes and is due to open in 2027 if it gets an environmental permit. Staff numbers are to grow from 45 to 160. The company is not profitable, and the fall in lithium prices has already bankrupted a rival, ReVolt Metals. Avanta has agreed to buy half of the plant's output for five years.
  answers:
    - |
      Loopcell has secured $64 million in a round headed by [[Greystone Ventures|!Fjord Capital]] to construct a 12,000-tonne battery recycling facility in [[Ghent|!Delft]], slated for 2027 subject to environmental approval. The business, set up by Sana Iqbal and [[her onetime student|!her former professor]] Piet Maas, relies on a [[|?patented ]]citric acid process and makes the [[unverified|!independently verified]] claim of reclaiming 95 percent of lithium. Automaker Avanta put in $15 million[[|? in return for a board seat]] and has also committed to purchasing half of what the factory produces over five years. The workforce is set to more than triple, although the firm has yet to make a profit and cheaper lithium has driven a competitor [[out of business|!to record profits]].
- app: summary
  lang: en
  prompt: Summarize this restaurant inspection.
  context:
    - |
      Inspector Gwen Talbot visited the Copper Pot on Bridge Street without notice on 17 July, following a complaint from a diner who fell ill after eating mussels. No link to that illness was established. The walk-in fridge measured 9°C, above the legal limit of 5°C, and 30 kilograms of chicken and dairy products were thrown away. The freezer was at the correct temperature. Raw meat was stored above salads, and the kitchen hand basin had no soap. There was no evidence of pests, and allergen records were described as excellent. Head chef Marco Bellini holds a current hygiene certificate, but three of the eight kitchen staff have had no training. The rating was lowered from four to two. The owner, Denise Ward, closed voluntarily for two days, and the fridge was repaired by Polar Services on 18 July. She must have the staff trained by 31 August. No fine was issued. She may request a new rating after three months for a fee of £180.
  answers:
    - |
      A surprise inspection of the Copper Pot, prompted by a customer's illness that was [[never tied|!traced]] to the restaurant, saw its hygiene score [[cut|!raised]] to two. The [[walk-in fridge|!freezer]] was four degrees too warm, forcing the disposal of 30 kilograms of food, and the inspector also found raw meat above salads[[|?, dirty chopping boards]] and a basin without soap. On the positive side, there were no signs of vermin and the allergen paperwork earned praise, although [[three|!all eight]] of the kitchen workers had never been trained. [[Owner Denise Ward|!Inspector Gwen Talbot]] shut the premises for two days by choice, and the business [[escaped a fine|!was fined £180]] but must get its employees trained[[|? at an approved college]] by the end of August.
- app: summary
  lang: en
  prompt: Summarize the diplomatic news.
  context:
    - |
      Kaldia and Tervan signed an agreement on Friday to share the waters of the Ansa River, ending a dispute that began when Kaldia started building the Orsk Dam upstream in 2014. Under the deal, Kaldia will release at least 18 billion cubic metres a year and fill the reservoir over nine years instead of five. In return, Tervan will buy electricity from the dam and drop its case at the Regional Court. The talks, held in Lucerne, were mediated by former Belmoran president Alicia Duarte. Tervan's prime minister, Idris Halim, called the deal a guarantee for six million farmers. Kaldia's president, Vera Stanek, stayed at home because of floods and sent her foreign minister to sign. The two sides failed to agree on what happens in severe droughts and will return to the question in May. Both parliaments must still ratify the text, and Tervan's opposition has promised to vote against it. The border crossing at Mill Ford, shut since 2019, reopens next week.
  answers:
    - |
      Kaldia and Tervan have signed a pact on sharing the Ansa River, brokered by [[Alicia Duarte|!Vera Stanek]][[|? over eighteen months]], to settle a quarrel dating from the start of dam construction in [[2014|!2019]]. The upstream country will guarantee a minimum annual flow and fill its reservoir more [[slowly|!quickly]], while [[Tervan|!Kaldia]] will purchase the dam's power[[|? at a discount]] and abandon its lawsuit. Flooding kept Kaldia's president from the ceremony, and the handling of serious droughts was [[left unresolved|!also settled]], with further discussion on that subject scheduled for May. The accord [[has yet to be|!has been]] ratified by the two legislatures and faces resistance from Tervan's opposition, but a long-closed border crossing will open again next week.
