- app: summary
  lang: en
  prompt: Summarize this appeal story.
  context:
    - |
      A man who spent 19 years in prison for a fatal warehouse fire walked free on Thursday after a judge threw out his conviction. Raymond Tull, now 52, was found guilty in 2005 of starting the blaze in Garnet Falls that killed night watchman Eli Brooks. The case rested on a fire marshal's claim that burn marks proved the use of petrol, and on a cellmate, Vince Harkey, who said that Tull had confessed. Harkey withdrew his story in 2021, saying that detectives had promised him a shorter sentence. New tests commissioned by the Justice Project found no trace of fuel and suggested faulty wiring. Judge Carmen Ruiz said that no jury would convict today. District Attorney Paul Sayer did not oppose the release and will not seek a new trial. Tull was met by his daughter, Nina, who was three when he was jailed. Brooks's widow said that she still believed him guilty. Tull may apply for state compensation of $50,000 for each year served.
  answers:
    - |
      Raymond Tull has been released after 19 years behind bars, with Judge [[Carmen Ruiz|!Paul Sayer]] quashing his [[2005|!2021]] conviction for a warehouse fire in which a watchman died. A former cellmate recanted his account of a confession, claiming that [[detectives|!the fire marshal]] had offered him leniency, and fresh analysis pointed to [[an electrical fault|!petrol]][[|? in a space heater]]. Prosecutors [[have ruled out|!are preparing]] a retrial, although the victim's widow remains convinced of his [[guilt|!innocence]], and he was greeted by a daughter who was three when he was imprisoned. He is able to seek $50,000 from the state for every year that he spent in custody[[|? and plans to sue the detectives]], now that the case against him has collapsed.
- app: summary
  lang: en
  prompt: Summarize the cricket report.
  context:
    - |
      Westmark beat Southern Isles by 14 runs at Harbour Oval on Sunday to level the one-day series at 2-2. Put in to bat, Westmark slumped to 61 for four before wicketkeeper Asha Verma made 118, her first international century, and lifted them to 267. She was dropped on 12 by the Isles captain, Beth Corrigan. Fast bowler Tia Moana took five for 44. In reply, the Isles were well placed at 190 for two, with opener Lucy Hale on 96, when Hale was run out after a mix-up with Corrigan. Spinner Noor Jahan then took four wickets in three overs, and the Isles were all out for 253. Verma was named player of the match. Westmark were fined 20 percent of their match fees for bowling too slowly. Their captain, Ellen Frost, missed the game with a broken finger and is doubtful for the decider, which will be played in Kingsport on Wednesday. Rain is forecast, and there is no reserve day.
  answers:
    - |
      Westmark [[squared|!won]] the series with a 14-run victory, recovering from a poor start to post [[267|!253]] thanks to a maiden international hundred from Asha Verma. Verma, who took the match award, was given an early reprieve by [[Beth Corrigan|!Lucy Hale]][[|? at slip]], while Tia Moana claimed five wickets for the losing side. The chase unravelled once Hale was run out just [[short of|!after reaching]] her century, with [[|?left-arm ]]spinner Noor Jahan removing four batters in quick succession. [[The winners|!The Isles]] were penalised for a slow over rate, and their injured skipper [[may miss|!has been ruled out of]] Wednesday's deciding game in Kingsport, where wet weather is expected.
- app: summary
  lang: en
  prompt: Summarize the mayoral debate.
  context:
    - |
      The three candidates for mayor of Port Hadley met for their only televised debate on Monday. The incumbent, Denise Carver, said that violent crime had fallen 18 percent in her four years, and promised 5,000 new homes. Her main challenger, businessman Rob Tanaka, replied that car thefts had doubled, and pledged to hire 300 police officers, paid for by cancelling the $400 million tram extension. Teacher Lila Moreno, running as an independent, called for a rent freeze and free buses, funded by a tax on empty properties. Both of the others opposed the freeze. The sharpest exchange came when Carver accused Tanaka of underpaying staff at his hotels; he said that the case had been settled without any finding against him. All three rejected public money for a new stadium. A poll for the Hadley Herald taken before the debate gave Carver 41 percent, Tanaka 37 and Moreno 14. Early voting begins on 20 October, and election day is 5 November, with a run-off if nobody passes 50 percent.
  answers:
    - |
      In Port Hadley's sole TV debate, Mayor Denise Carver touted an 18 percent drop in [[violent crime|!car thefts]] and vowed to deliver [[5,000|!300]] homes[[|? on city-owned land]]. Rob Tanaka wants to fund extra police by [[scrapping the tram extension|!taxing empty properties]], while independent Lila Moreno was alone in backing a freeze on rents. Tempers rose when [[Carver alleged that Tanaka|!Tanaka alleged that Carver]] had short-changed hotel workers, but the candidates were united in [[opposing|!supporting]] taxpayer funding for a stadium[[|? on the waterfront]]. A survey conducted [[ahead of|!after]] the event showed the mayor four points in front, and a second round will follow the November vote if no one wins a majority.
- app: summary
  lang: en
  prompt: Summarize the bankruptcy article.
  context:
    - |
      Meal kit company FreshCrate filed for bankruptcy protection on Monday, listing debts of $240 million and assets of $90 million. Once valued at $2 billion, it has seen subscribers fall from 1.4 million in 2021 to 380,000. Founder Jenna Pruitt, who was replaced as chief executive by Carl Ostrow last year, blamed the board for building three automated warehouses just as demand peaked. Ostrow pointed to food prices and competition from supermarkets. Deliveries will continue, financed by a $30 million loan from Stonebridge Bank, and gift cards will be honoured until 31 July. The Reno warehouse will close at once, with the loss of 420 jobs, while those in Dayton and Macon stay open. Grocery chain Hartmann's has made an opening bid of $75 million for the business, and other offers may be made until an auction on 15 August. The largest unsecured creditor is the packaging supplier ColdPak, which is owed $18 million. Shareholders are expected to receive nothing.
  answers:
    - |
      FreshCrate has sought bankruptcy protection owing [[$240 million|!$90 million]], after losing most of its subscribers since 2021, a decline that its [[founder|!current chief executive]] blames on the board's ill-timed warehouse building. A $30 million loan from [[Stonebridge Bank|!Hartmann's]] will keep boxes shipping, and customers can redeem gift cards[[|? and loyalty points]] until the end of July. The [[Reno|!Dayton]] site is shutting immediately at a cost of 420 jobs[[|?, mostly packers and drivers]], although the company's two other warehouses will carry on operating. A grocery chain has [[offered|!paid]] $75 million for the business, with an auction set for August, and investors who hold shares are likely to be [[wiped out|!repaid]].
- app: summary
  lang: en
  prompt: Summarize this materials science abstract.
  context:
    - |
      Cement production causes about 8 percent of global carbon emissions. We tested concrete in which 10, 20 or 30 percent of the cement was replaced by ash from rice husks, supplied by a mill in Tanjor. After 90 days, the 20 percent mix was the strongest, at 52 megapascals compared with 46 for ordinary concrete, while the 30 percent mix was weaker than the control. All of the ash mixes gained strength more slowly during the first week, which could delay construction. Resistance to salt penetration improved by 40 percent, but frost resistance was unchanged. The ash absorbs water, so a plasticiser had to be added, cancelling most of the cost saving. Emissions for the best mix were 17 percent lower per cubic metre. Ash burned above 800°C was ineffective. A footbridge built with the material by the firm Cobalt Civil in 2022 shows no cracking so far. We did not examine fire performance. Current building codes allow no more than 10 percent replacement.
  answers:
    - |
      Swapping [[a fifth|!30 percent]] of the cement for rice husk ash gave the strongest concrete in this study, reaching [[52|!46]] megapascals while lowering emissions by 17 percent. The blends stood up better to [[salt|!frost]][[|? and acid]], but they hardened more [[slowly|!quickly]] at first and needed an additive that erased most of the financial benefit. The ash did not work when burned at very high temperatures, and the researchers [[left fire behaviour untested|!found fire performance unchanged]], though a [[|?40-metre ]]footbridge built in 2022 remains free of cracks. Existing construction rules cap substitution at 10 percent, which means that the best-performing recipe is currently [[not permitted|!permitted]] under the building codes.
- app: summary
  lang: en
  prompt: Summarize the life of this architect.
  context:
    - |
      Kenji Aldana (1925-2011) was an architect best known for low-cost housing. Born in Lima to a Japanese mother and a Peruvian father, he studied engineering before switching to architecture, and worked for six years in the Paris office of Marcel Thibault. He returned home in 1958 and set up a practice with his sister, Rosa, a structural engineer. Their Las Lomas estate, finished in 1967, gave 1,500 families half-built houses that they could extend themselves. Critics mocked it at first, but it survived the 1974 earthquake intact and was copied in twelve countries. His only skyscraper, the Banco Sur tower, was a commission that he later said he regretted. He lost the competition for the National Library to his former assistant, Hugo Paz. After criticising the military government, he spent 1976 to 1980 in exile, teaching in Mexico. He received the Lindqvist Prize in 1995 and insisted on sharing the money with Rosa, whom the jury had overlooked. He never owned a house.
  answers:
    - |
      Kenji Aldana was a Lima-born pioneer of affordable housing who spent six years working for Marcel Thibault in [[Paris|!Mexico]] before founding a firm with his [[sister|!wife]] Rosa. Their expandable [[|?brick ]]homes for 1,500 families at Las Lomas were initially [[ridiculed|!acclaimed]], yet they withstood a 1974 earthquake and were imitated in a dozen countries. He came to regret his one high-rise and [[was beaten by|!beat]] his onetime assistant in the National Library contest, and speaking out against the military regime led to four years abroad. On winning the Lindqvist Prize in [[1995|!1967]], he split the money with Rosa, whom the judges had [[ignored|!also honoured]], and he never had a house of his own[[|?, preferring hotels]].
- app: summary
  lang: en
  prompt: Summarize the return chat.
  context:
    - |
      Customer (Liam): The sofa you delivered on 2 April is grey, and I ordered green. One of the legs is cracked too. The armchair is fine.
      Agent (Priscilla): I'm sorry, Liam. I can see that the order says green, so the mistake was at our warehouse. I can exchange it, but green is out of stock until 20 May. Or you could keep the grey with 25 percent off, which is $300 back, and we'd send a new leg.
      Liam: My partner hates the grey. We'll wait for the green. Can we use this one meanwhile?
      Priscilla: Yes. Our carrier, HomeHaul, will take it away when they bring the new one. I'll post a spare leg today so that it's safe to sit on, and I've refunded the $79 delivery charge.
      Liam: The drivers also scratched my hallway wall.
      Priscilla: That claim has to go to HomeHaul, but send me photos within seven days and I'll file it for you. I can't say what they'll offer.
  answers:
    - |
      Liam received a [[grey sofa instead of a green one|!green sofa instead of a grey one]], with a cracked [[|?rear ]]leg, and Priscilla acknowledged that the error had been made by [[the warehouse|!the carrier]]. He [[passed up|!accepted]] a $300 discount because his partner dislikes the colour, choosing to wait for a replacement that is unavailable until 20 May. He may keep using the current [[sofa|!armchair]] until the swap, and the agent is mailing a spare leg[[|? with fitting instructions]] and has returned the [[$79|!$300]] delivery fee. For the wall that the drivers scraped, he needs to supply pictures within a week so that she can submit a claim to HomeHaul, whose response she cannot predict.
- app: summary
  lang: en
  prompt: Summarize the hospital committee minutes.
  context:
    - |
      Patient Safety Committee, Northgate General, 21 August, chaired by Dr Amina Yusuf. Falls dropped to 31 in the quarter from 44, which nursing director Paul Greer credited to hourly night checks. Hand hygiene compliance was 88 percent, against a target of 95; intensive care did best, and the emergency department worst. Pharmacist Wendy Cho described an incident on 3 July in which a patient was given ten times the intended dose of morphine because two strengths had similar packaging. The patient recovered fully, and the family has been told. The stronger ampoules have been removed from general wards. The committee approved barcode scanning of medicines on two wards from October, at a cost of £85,000, but a hospital-wide scheme must go to the trust board. Surgeon Ian Blake reported that infections after hip operations had not increased, contrary to a newspaper story. Only 61 percent of junior doctors have completed sepsis training, and Dr Yusuf will write to their supervisors. The item on visiting hours was postponed.
  answers:
    - |
      Patient falls declined to [[31|!44]] for the quarter, an improvement attributed to hourly checks at night[[|? and new bed alarms]], but hand cleaning [[missed|!met]] its target and was poorest in [[the emergency department|!intensive care]]. Look-alike packaging led to a tenfold morphine overdose in July, from which the patient made a complete recovery, and the higher strength is no longer kept on general wards. Members authorised £85,000 for barcode checks of medication [[on two wards|!across the hospital]] from October, and [[Ian Blake|!Wendy Cho]] rebutted a press report of rising infections after hip surgery. With just 61 percent of junior doctors trained in sepsis[[|? because of rota gaps]], the chair will contact their supervisors, while discussion of visiting hours was left for another time.
- app: summary
  lang: en
  prompt: Summarize the outbreak news.
  context:
    - |
      Health officials in Lorne County have confirmed 38 cases of measles since 10 February, the county's largest outbreak in 25 years. Thirty-one of the patients were unvaccinated, and most are under ten. Six have been admitted to hospital, and one infant remains in intensive care; nobody has died. The first case was a teenager who had returned from abroad, and the virus then spread at Willow Creek Academy, where only 72 percent of pupils are immunised, compared with 91 percent across the county. The school has stayed open, but unvaccinated pupils must remain at home for 21 days. Health officer Dr Renata Silva said that people who visited the Oakway Mall on 24 February may have been exposed. Free clinics at the county fairground have given 2,400 doses in a week, three times the usual monthly number. Neighbouring Bristow County is testing two suspected cases. School board member Alan Pruitt has proposed ending non-medical exemptions, and a vote is set for April.
  answers:
    - |
      Lorne County's worst measles outbreak in a quarter of a century has reached [[38|!31]] cases, mostly among young and unvaccinated people, with six hospitalised and [[no deaths|!one death]]. It began with a teenager back from overseas[[|? on a family holiday]] and took hold at a school whose immunisation rate of 72 percent is well [[below|!above]] the county's. Classes continue, although pupils without the vaccine are excluded for three weeks, and visitors to [[a mall|!the fairground]] on 24 February might have been exposed. Uptake at free clinics has surged[[|? among adults]], Bristow County has two [[possible|!confirmed]] infections, and a [[proposal|!decision]] to abolish non-medical exemptions comes before the school board for a vote in April.
- app: summary
  lang: en
  prompt: Summarize the accountant's email.
  context:
    - |
      Dear Sofia, I have finished the bakery's accounts for the year to 31 March. Sales rose to £486,000 from £430,000, thanks mostly to the wholesale contract with Linden Hotels; takings in the shop were flat. Profit nevertheless slipped to £52,000 from £61,000, because butter and electricity cost far more. Your tax bill is £9,900, due on 1 January. That is lower than I warned in the spring, since the new oven can be deducted in full. The van cannot, because it is leased. Two things need attention. Café Verde owes you £7,400, now five months overdue, and I suggest that you stop supplying them. Also, your previous bookkeeper, Alan, underpaid sales tax by £1,850 in the December quarter. If we report it ourselves, a penalty is unlikely. You asked about a second shop; I would wait until the bank loan is cleared next August. Please sign the accounts by 30 September, and my assistant, Joy, will file them. Kind regards, Martin Achterberg.
  answers:
    - |
      The bakery's turnover climbed to £486,000, driven mainly by [[a hotel supply deal|!shop takings]], but dearer butter[[|?, flour]] and power pushed profit down to [[£52,000|!£61,000]]. Tax of £9,900 is payable on 1 January, which is less than earlier feared because the whole cost of the [[oven|!van]] is deductible. Martin recommends cutting off [[Café Verde|!Linden Hotels]] over a long-overdue £7,400 debt and voluntarily disclosing a former bookkeeper's £1,850 [[underpayment|!overpayment]], which probably will not attract a fine. He advises [[holding off on|!pressing ahead with]] another branch while the bank loan is outstanding, and he needs Sofia's signature[[|? and bank statements]] by the end of September so that Joy can submit the accounts.
- app: summary
  lang: en
  prompt: Summarize the patent verdict.
  context:
    - |
      A jury in Eastport found on Friday that headphone maker Sonique infringed two patents belonging to the smaller firm Auralis, and awarded $46 million in damages. Auralis had sought $180 million. The jurors decided that a third patent, covering battery charging, was invalid. The two upheld patents concern noise cancellation and were granted in 2014 to Auralis founder Dr Mina Park. She testified that she had demonstrated the technology to Sonique engineers in 2016, during takeover talks that came to nothing. Sonique's lawyer, Greg Holloway, argued that its system had been developed independently. The jury found that the infringement was not deliberate, which means that Judge Teresa Lam cannot triple the award. She will hear a request to ban sales of Sonique's Halo model on 4 December. Sonique said that it would appeal and that a software update had already removed the disputed feature. Its shares rose 3 percent, as investors had feared worse. A separate case between the two in Germany is still pending.
  answers:
    - |
      Jurors ordered [[Sonique to pay Auralis|!Auralis to pay Sonique]] $46 million, about a quarter of the sum demanded, for violating two [[noise-cancelling|!battery-charging]] patents, while striking down a third. Inventor Mina Park said that she had shown the technology[[|? under a confidentiality agreement]] during failed acquisition talks in [[2016|!2014]], whereas the defence maintained that it had built its system on its own. Because the violation was deemed [[unintentional|!wilful]], the damages cannot be trebled, and a ban on selling the Halo model [[will be considered|!was imposed]] by the judge in December. Sonique, whose stock [[gained|!lost]] 3 percent, plans an appeal and says that updated software has eliminated the feature, while related litigation continues in Germany[[|? and Japan]].
- app: summary
  lang: en
  prompt: Summarize this travel advisory.
  context:
    - |
      The Foreign Ministry updated its advice for Montaro on 6 July. It now advises against all travel to the northern province of Kesh, where fighting between the army and separatists resumed in June, and against non-essential travel to the capital, Dorna, where fuel price protests have led to a curfew from 10 p.m. to 5 a.m. The southern beach resorts around Playa Alta are calm, and no warning applies to them. Dorna airport is open, but the land border with Elvania is closed. The airline Sunjet has suspended its flights until 31 July, while Air Montaro is operating normally. About 3,000 of our citizens are thought to be in the country, and no evacuation is planned. They should register with the embassy, avoid crowds and carry their passports. Photographing military sites is a crime, and two tourists were detained for it last month and later deported. Travelling against this advice may invalidate insurance. The consulate in Kesh has closed, and the embassy in Dorna is open by appointment.
  answers:
    - |
      Citizens are urged to stay out of [[Kesh|!Playa Alta]] altogether because of renewed separatist conflict and to visit the capital only if essential, as protests over [[fuel costs|?election results]] have brought a night curfew. The southern coastal resorts are unaffected, and Dorna's airport is functioning, although [[Sunjet|!Air Montaro]] has paused services through July and the Elvanian frontier is [[shut|!open]]. The ministry [[has no plans|!is preparing]] to evacuate its roughly 3,000 nationals, who should sign up with the embassy, keep away from crowds[[|?, stock up on water]] and have passports with them. Two visitors were [[expelled after being held|!given prison terms]] for taking pictures of military facilities, and anyone who disregards the guidance risks losing their insurance cover.
- app: summary
  lang: en
  prompt: Summarize the chess story as JSON.
  context:
    - |
      Seventeen-year-old Arjun Mehra became the youngest winner of the Valdane Masters chess tournament on Sunday, defeating world number two Sergei Volkan in a rapid play-off. The pair had tied on 9 points from 13 games, half a point ahead of the defending champion, Li Wen. Mehra, the lowest-rated player in the field, lost his first two games and then went unbeaten. Volkan had led by a full point with two rounds to go, but lost to Li on Saturday after overlooking a knight fork. The first play-off game was drawn, and Mehra won the second with the black pieces when his opponent ran out of time. He receives €100,000 and a place in next year's Candidates event. He is coached by former national champion Irina Sokol and travels with his mother, a dentist. Volkan complained about noise from the audience but congratulated the winner. Organiser Jan de Wit said that the tournament's sponsor, Ferro Steel, had renewed for three years.
  answers:
    - |
      {"result": "Arjun Mehra, aged 17 and the [[lowest|!highest]]-ranked entrant, became the Valdane Masters' youngest champion by overcoming [[Sergei Volkan|!Li Wen]] in a rapid tiebreak after both scored nine points.",
       "turning_point": "The teenager recovered from two opening [[defeats|!draws]], while Volkan squandered his lead by missing a knight fork[[|? on move 31]] against the title holder on Saturday.",
       "playoff": "After a drawn first game, Mehra prevailed with [[black|!white]] when [[his rival's|!his own]] clock expired, earning €100,000 and a spot in next year's Candidates competition.",
       "reaction": "The runner-up offered congratulations despite grumbling about a noisy crowd[[|? and poor lighting]], and the organiser announced that Ferro Steel has [[extended|!ended]] its sponsorship."}
- app: summary
  lang: en
  prompt: Summarize the dental visit.
  context:
    - |
      Ms Yolanda Reyes, 52, attended on 15 October, complaining of pain in the lower right jaw when chewing, which began three weeks ago. Her last visit was two years ago. Dr Whitfield found a crack in the lower right first molar beneath an old silver filling. The nerve responded normally, and X-rays showed no abscess, so root canal treatment is not needed at present. A temporary crown was fitted, and the permanent ceramic one will be placed on 29 October. It costs $1,150, of which her insurer, DentaSure, has agreed to pay half. There is also a small cavity in an upper left tooth, which will be watched and not filled. Wear on the front teeth suggests that she grinds at night; a guard was recommended at $380, and she wants to think about it. Hygienist Tom Okada noted mild gum inflammation and advised daily flossing. She stopped smoking in 2020. She should avoid sticky foods and call if the tooth aches at night.
  answers:
    - |
      Yolanda Reyes's three weeks of pain on chewing turned out to come from a fractured [[lower right|!upper left]] molar under an old filling[[|?, damaged by biting on ice]], with no sign of an abscess. Since the nerve is healthy she [[can do without|!needs]] a root canal for now, and her interim crown will be swapped for a ceramic one on [[29|!15]] October. Her insurance will meet [[half|!all]] of the $1,150 cost, and a minor cavity elsewhere is to be [[monitored|!filled]], while the hygienist recommended flossing every day[[|? and a mouthwash]] for slightly inflamed gums. She appears to grind her teeth in her sleep and [[is undecided about|!has ordered]] a $380 guard, and she should phone if she gets night-time toothache.
- app: summary
  lang: en
  prompt: Summarize the logistics update.
  context:
    - |
      To all regional managers, from Hanna Brandt, head of supply chain. The dockers' strike at Rotterhaven entered its ninth day today, and talks broke down again last night. We have 64 containers stuck there, mostly garden furniture and barbecues for the spring promotion. A further 40, still at sea on the Coral Trader, have been diverted to Antwick, which adds five days and €900 per container. Food lines come by road and are not affected. Our Lyon warehouse has three weeks of furniture stock, but Milan has only six days, so Pierre will send twelve truckloads from Lyon to Milan on Thursday. I looked at air freight and rejected it as too expensive. The promotion will move from 4 April to 18 April, and Marketing has pulled the television adverts, though the printed catalogue has already gone out. Customers who have prepaid should be offered a €20 voucher or a refund. Our insurer says that strikes are excluded. I estimate lost sales at €1.3 million.
  answers:
    - |
      A nine-day port strike, with negotiations [[stalled|!progressing]], has stranded [[64|!40]] containers of mainly outdoor goods at Rotterhaven and forced other cargo to be rerouted through Antwick at extra cost. Groceries are unaffected because they travel by road, but twelve lorries of furniture will go from [[Lyon to Milan|!Milan to Lyon]] on Thursday, as flying goods in was judged too costly. The spring campaign has been put back a fortnight and the TV[[|? and radio]] commercials withdrawn, although it was too late to stop the catalogue from being distributed. Shoppers who paid in advance can have a €20 voucher [[or|!as well as]] their money back, and the projected €1.3 million in lost sales[[|?, mostly in Italy,]] is [[not covered|!covered]] by insurance.
- app: summary
  lang: en
  prompt: Summarize the zoo story.
  context:
    - |
      A red panda that escaped from Thornbury Zoo on Friday was recaptured on Monday in a garden two miles away. The three-year-old female, Suki, is thought to have climbed out along a branch brought down by Thursday's storm. Her mate, Bao, stayed in the enclosure. Keepers searched with a thermal drone lent by the fire service, but it was retired postman Harold Finch who spotted her in his plum tree and rang the zoo. Head keeper Amy Rhodes coaxed her down with grapes, so the vet, Dr Osman, did not have to use a tranquilliser. Suki had lost 300 grams but was otherwise healthy, and will spend a week in quarantine before going back on show. She arrived from a zoo in Lindau last spring as part of a breeding programme. Director Neil Carver said that trees near all enclosures would now be trimmed monthly instead of yearly. The council, which licenses the zoo, will inspect on 2 December. Mr Finch has been given a lifetime pass.
  answers:
    - |
      [[Suki|!Bao]] the red panda is back at Thornbury Zoo after three days on the loose, having apparently got out along a branch felled by a storm. She was sighted by [[a retired postman|!a thermal drone]] in a garden plum tree two miles off[[|?, close to a railway line]] and was lured down with grapes, [[without|!after]] being sedated. Apart from [[shedding|!gaining]] a little weight she is well, and she faces a week of isolation before visitors can see her again. The zoo will now prune trees around its enclosures every [[month|!year]][[|? and raise its fences]] and is due for a council inspection in December, while [[Harold Finch|!Amy Rhodes]] has been rewarded with free entry for life.
