- app: summary
  lang: en
  prompt: Summarize the rail incident.
  context:
    - |
      A freight train derailed outside Wexcombe station at 4:20 a.m. on Tuesday, blocking the main line between Carlow Junction and the coast. Seven of its 28 wagons left the track, and two overturned, spilling gravel. The driver, employed by Ironway Freight, was shaken but unhurt. The train was travelling at 40 mph in a 50 mph zone. Track owner RailNet said that 600 metres of rail and a set of signals must be replaced, and that it hopes to reopen one line on Saturday and both by the following Wednesday. Passenger operator Coastlink has cancelled 120 trains a day and hired 35 buses, which add about an hour to journeys. Season ticket holders will be refunded automatically. Chief investigator Moira Bell said that early evidence pointed to a broken axle on the ninth wagon, and that the track had passed an inspection six days earlier. Vandalism has been ruled out. Union leader Des Carty blamed cuts to wagon maintenance, which Ironway denies making.
  answers:
    - |
      [[Seven|!All 28]] wagons of an Ironway Freight train came off the rails near Wexcombe early on Tuesday, scattering gravel and shutting the main line but leaving the driver uninjured. The train was [[within|!over]] the speed limit on recently inspected track, and investigators [[suspect|!have ruled out]] an axle failure[[|? caused by overheating]] while discounting any possibility of vandalism. [[Coastlink|!RailNet]] is scrapping 120 services daily and laying on replacement buses that lengthen trips by around an hour, with a [[partial|!full]] reopening hoped for on Saturday. [[A union leader|!The chief investigator]] has pointed the finger at reduced wagon upkeep[[|? and threatened a strike]], but the freight company rejects the suggestion that it made any such cuts.
- app: summary
  lang: en
  prompt: Summarize the marathon report.
  context:
    - |
      Selam Tadesse won the women's race at the Port Averil Marathon on Sunday in 2:19:44, taking 51 seconds off the course record set by Joyce Kiplin in 2017. Kiplin, now 38 and running her last marathon, finished third, behind the local runner Erin Walsh, whose 2:24:10 was inside the Olympic qualifying time. Tadesse ran alone from the 25-kilometre mark. She receives $50,000 for the win and a $20,000 bonus for the record. The men's race was decided in a sprint, with Daniel Rotich beating the defending champion, Yuki Mori, by two seconds. Mori had led until he was briefly sent the wrong way by a marshal in the last kilometre; his protest was rejected. Of 31,000 starters, 29,400 finished. Temperatures reached 26°C by noon, and 42 runners were taken to hospital, none in a serious condition. Race director Colette Fry apologised to Mori and said that next year's start might be moved an hour earlier. The event raised $6 million for charity.
  answers:
    - |
      Selam Tadesse broke the women's course record at the Port Averil Marathon[[|? on her debut at the distance]], running solo for the later stages and collecting [[$70,000|!$20,000]] in total prize money. Home athlete Erin Walsh was runner-up in a time [[good enough|!too slow]] for the Olympic standard, with former record holder Joyce Kiplin placing third in her [[farewell|!first]] marathon. Daniel Rotich edged the men's title by two seconds after a marshal misdirected [[Yuki Mori|!him]] near the finish, and the resulting protest was [[dismissed|!upheld]], although the director apologised. On a warm day, 42 participants needed hospital treatment[[|? for dehydration]], none of them seriously ill, and organisers [[may bring|!have decided to bring]] next year's start forward by an hour.
- app: summary
  lang: en
  prompt: Summarize the investor call.
  context:
    - |
      Helen Marsh, chief executive of Quillon Therapeutics: Our eczema cream, Dermavel, brought in $58 million this quarter, up from $41 million, and is now covered by 80 percent of insurers. On the pipeline, our asthma drug QT-210 failed to beat placebo in its mid-stage trial, and we are ending that programme. There were no safety concerns. Our kidney drug QT-340 completed enrolment two months early, with 900 patients, and results are due in the autumn.
      Raj Pillai, chief financial officer: We made a net loss of $22 million, narrower than last year's $35 million. Research spending was $47 million. We hold $310 million in cash, enough to last into 2028, and don't plan to issue shares. Our partner Sakura Pharma paid us $15 million when Dermavel was approved in Japan. Closing the asthma programme will cost 40 jobs at our Boston laboratory.
      Marsh: Finally, European regulators have asked for more manufacturing data, so their decision on Dermavel moves from June to December.
  answers:
    - |
      Quillon's quarterly loss [[shrank|!widened]] to $22 million as sales of its eczema treatment climbed to [[$58 million|!$47 million]], and the company says that its cash will stretch into 2028. It is abandoning its [[asthma|!kidney]] candidate because the drug [[proved no better than placebo|!raised safety concerns]], a move that will eliminate 40 positions at the Boston lab[[|? by March]]. Recruitment of 900 participants for the QT-340 study wrapped up ahead of schedule, with data expected in the autumn, and management has no intention of selling new stock. Japanese approval of Dermavel triggered a $15 million payment [[from|!to]] Sakura Pharma, whereas a European verdict has slipped to December following a request for additional manufacturing information[[|? and a factory inspection]].
- app: summary
  lang: en
  prompt: Summarize this geology abstract.
  context:
    - |
      The Halvard Glacier has retreated 3.4 kilometres since 1985, but the reason for its recent acceleration is disputed. We combined satellite images with readings from three moorings placed in the fjord between 2016 and 2022. The glacier's speed rose from 1.1 to 1.9 kilometres a year over that period. Bursts of speed followed the arrival of warm deep water by about three weeks and showed no relation to air temperature, contradicting the surface-melt explanation proposed by Lindgren and colleagues. The neighbouring Signe Glacier, which is shielded from deep water by a rock ridge, remained stable. Radar shows that Halvard's bed deepens inland for a further 12 kilometres, which makes continued retreat likely. Our model projects a contribution of 2 millimetres to global sea level by 2100 under high emissions and 0.8 millimetres under low emissions. One mooring was destroyed by an iceberg in 2019, leaving a gap in the winter data. We suggest that the same process may affect eleven other glaciers in the region.
  answers:
    - |
      Using satellite pictures[[|?, drone surveys]] and instruments moored in the fjord, the researchers show that the Halvard Glacier sped up to [[1.9|!3.4]] kilometres a year by 2022. Its surges came roughly three weeks [[after|!before]] warm deep water arrived and were unconnected to air temperature, a result that [[undermines|!supports]] the account offered by Lindgren's group. The nearby Signe Glacier has held steady behind a protective rocky ridge, whereas Halvard will probably keep receding because the ground beneath it gets [[deeper|!shallower]] inland. It could add 2 millimetres to sea level by 2100 if emissions are [[high|!low]], and the authors think eleven more glaciers[[|? further north]] might be subject to the same mechanism.
- app: summary
  lang: en
  prompt: Summarize her career.
  context:
    - |
      Ines Valcourt (born 1948) is a retired politician who served as the first female prime minister of Saint Aubren, from 1994 to 2001. The daughter of a fisherman, she trained as a paediatrician and entered parliament in 1981 for the Labour Alliance. As health minister under Claude Marchand, she introduced free vaccination, and infant deaths halved within a decade. She resigned from his cabinet in 1991 in protest at the sale of the state port and defeated him for the party leadership two years later. Her government built the island's first university and balanced the budget, but was widely criticised for its slow response to Hurricane Odile in 1999. She lost a referendum on abolishing the senate by 52 to 48 percent and stepped down the next day. Her deputy, Marcel Roy, succeeded her. An inquiry in 2004 cleared her of misusing relief funds, although her transport minister was jailed. She later served as an envoy for refugees and declined an invitation to run for president.
  answers:
    - |
      Ines Valcourt, a children's doctor by training[[|? who studied in Paris]], became Saint Aubren's first woman prime minister in [[1994|!1981]] after bringing in free immunisation as health minister. She quit the cabinet over the sale of the state port and subsequently [[ousted|!lost to]] Claude Marchand in a contest for the leadership of the Labour Alliance. Her administration founded a university and balanced the books but drew [[criticism|!praise]] for its handling of a 1999 hurricane, and she left office after [[a narrow referendum defeat|!an inquiry into relief funds]]. Succeeded by Marcel Roy, she was [[exonerated|!jailed]] over the use of relief money and went on to work as a refugee envoy[[|? in East Africa]], turning down a presidential bid.
- app: summary
  lang: en
  prompt: Summarize the helpdesk conversation.
  context:
    - |
      Beatriz (Accounts): Since this morning I can't open the payroll folder, and salaries have to be sent by 3 p.m. My colleague Tom can open it fine.
      Kofi (IT): Let me look. Your password is OK. It seems you were removed from the Finance group last night, when HR's system recorded your move to the Lisbon office.
      Beatriz: But I don't move until 1 July, and I'm staying in Accounts.
      Kofi: Then HR entered 1 June by mistake. I can't restore permanent access without your manager's approval.
      Beatriz: Ingrid's on leave until Monday.
      Kofi: Her deputy, Paul, can approve a temporary pass. One moment. He's said yes, so you have access for seven days. Please sign out and in again.
      Beatriz: It opens now. The printer on floor two is still jamming, by the way.
      Kofi: That's with the supplier, who is coming on Thursday. I'll ask Marta in HR to correct the date, and I'll keep this ticket open until Ingrid signs off.
  answers:
    - |
      [[Beatriz|!Tom]] was locked out of the payroll folder on the day salaries were due, and Kofi traced the problem to her removal from the Finance group. The root cause was that [[HR|!IT]] had logged her transfer to Lisbon a month too [[early|!late]], even though she will remain in the same department after relocating. With her manager away[[|? at a conference]] until Monday, deputy [[Paul|!Marta]] authorised [[a week of|!permanent]] access, and Beatriz confirmed that she could get into the folder again. Kofi will have HR fix the date and is leaving the ticket open for Ingrid's approval, while the supplier is due on Thursday about the jamming printer[[|? and scanner]].
- app: summary
  lang: en
  prompt: Summarize the solicitor's letter.
  context:
    - |
      Dear Ms Harrow, I write as executor of the will of your late uncle, Bernard Harrow, who died on 8 January. The estate is valued at about £640,000 before tax. He left his cottage at Fenby to you, on condition that his housekeeper, Mrs Dole, may live there for two more years. Your brother Adrian receives £50,000 and the vintage car. The piano goes to St Mary's School, and the remainder is to be divided equally between the Lifeboat Fund and your cousin Clara. An earlier will, made in 2011, left the cottage to Adrian. His solicitor has asked for your uncle's medical records, but no challenge has been filed. Dr Finlay witnessed the final will in 2021 and recorded that your uncle was of sound mind. Inheritance tax of roughly £96,000 will be paid from the remainder, so you will owe none. I applied for probate on 3 March and expect it in July. Please send me a copy of your passport. Yours sincerely, Edmund Pryce.
  answers:
    - |
      Under Bernard Harrow's final will, you inherit the Fenby cottage[[|? and its furniture]], provided that his housekeeper is allowed to stay on there for [[another two years|!the rest of her life]]. Your brother gets £50,000 and the [[classic car|!piano]], while whatever is left after the gifts and tax is shared evenly by a lifeboat charity and [[Clara|!Mrs Dole]]. Adrian, who stood to receive the cottage under a [[2011|!2021]] will, has sought medical records through his lawyer [[but has not contested|!and has formally contested]] the current one, which a doctor witnessed. You will have no inheritance tax to pay yourself, and Edmund Pryce, who anticipates probate in July, needs a copy of your passport[[|? and a utility bill]].
- app: summary
  lang: en
  prompt: Summarize the factory news.
  context:
    - |
      Appliance maker Voltara will close its washing machine plant in Greely next June with the loss of 850 jobs, and move production to its newer factory in Sandor. The company blamed energy costs, which it said had doubled in three years, and a 20 percent fall in demand. The Greely plant opened in 1967 and is the town's largest employer. A research centre on the same site, with 120 staff, will stay open. Chief executive Bruno Keller said that 200 workers would be offered transfers and that the rest would get four weeks' pay for each year of service. The Metalworkers' Union is demanding six weeks and will ballot members on a strike next Tuesday. Its local leader, Agnes Toth, said that staff had learned of the closure from the radio. Mayor Frank Dell wants Voltara to repay a €12 million grant that it received in 2019. Heat pump maker Thermia has visited the site but has made no offer. Voltara earned €210 million last year.
  answers:
    - |
      Voltara is shutting its [[Greely|!Sandor]] washing machine factory next June, cutting [[850|!120]] jobs at the town's biggest employer, and cites soaring energy bills and weaker demand[[|? from Asia]]. The on-site research centre will [[survive|!close too]], and 200 employees can relocate, with the others receiving severance of [[four|!six]] weeks' wages for every year worked. The union, which wants a more generous package and says that workers heard the news on the radio, is [[about to vote on|!already holding]] a strike. [[The mayor|!Agnes Toth]] is pressing the profitable company to hand back a €12 million subsidy, while heat pump manufacturer Thermia has toured the premises[[|? twice]] without putting in a bid.
- app: summary
  lang: en
  prompt: Summarize the therapy intake note.
  context:
    - |
      Intake note by Dr Miriam Saul, 4 March. Owen Tarrant, 41, a secondary school teacher, was referred by his family doctor, Dr Ng, for poor sleep lasting eight months. It began shortly after his father's stroke, when he took on evening care duties. He takes about 90 minutes to fall asleep and averages five hours a night. His wife says that he does not snore. He drinks five coffees a day, the last at about 6 p.m., and rarely has alcohol. He tried sleeping tablets in November but stopped after two weeks because of morning grogginess. Questionnaires show moderate anxiety and no depression. He has not missed work, but has given up his running club. His sister has offered to cover two evenings a week, and he has not yet accepted. We agreed on six weekly sessions of behavioural therapy beginning on 11 March. He will keep a sleep diary, get up at 6:30 every day and have no caffeine after noon. No medication is recommended.
  answers:
    - |
      Owen Tarrant, a 41-year-old [[|?maths ]]teacher, has had insomnia for eight months, starting soon after he began looking after his [[father|!sister]] following a stroke. He gets around five hours of rest a night and consumes a lot of [[coffee|!alcohol]], and he abandoned sleeping pills because they [[left him drowsy in the morning|?gave him nightmares]]. Screening indicated [[moderate anxiety without depression|!moderate depression without anxiety]], and although he is still attending work, he has dropped running and has [[yet to take up|!accepted]] a relative's offer of help. [[Dr Saul|!Dr Ng]] agreed a drug-free plan with him consisting of six weekly therapy sessions, a sleep log, a fixed waking time and no caffeine past midday.
- app: summary
  lang: en
  prompt: Summarize the university story.
  context:
    - |
      Ashcombe University has withdrawn three papers by the nutrition scientist Professor Carl Denning after an inquiry found that data in them had been invented. The papers, published between 2016 and 2020, claimed that a berry extract improved memory. Concerns were first raised in 2021 by a doctoral student, Leah Amari, who noticed identical results for 60 supposedly different volunteers. Her complaint was dismissed by the then dean, Roger Platt, and the inquiry began only after she contacted the journal. The panel, led by retired judge Susan Ward, cleared Denning's four co-authors and found no fault in nine other papers. Denning, who resigned in May, blames a former technician and says that he will appeal. He had not disclosed owning shares in Vitaberry, which sells the extract. The Medical Research Fund is seeking the return of £1.4 million in grants. Vice-chancellor Anil Rao apologised to Amari, who now works at Northfield Institute, and promised an independent office for complaints by next year.
  answers:
    - |
      [[Three|!Nine]] studies by Carl Denning linking a berry extract to better memory[[|? in older adults]] have been retracted by Ashcombe University after investigators concluded that their data were fabricated. Doctoral student Leah Amari spotted duplicate results for 60 participants, but [[dean Roger Platt|!vice-chancellor Anil Rao]] brushed her off, and no inquiry started until she approached the journal. His co-authors were [[absolved|!implicated]], while Denning, who [[quit|!was dismissed]] in May and had [[failed to declare|!declared]] a stake in the extract's seller, points to a former technician and intends to appeal. A funder [[wants|!has got]] £1.4 million back, and the university's head has said sorry to Amari[[|?, offered her a job]] and pledged an independent complaints office.
- app: summary
  lang: en
  prompt: Summarize the wedding planning email.
  context:
    - |
      Hi Noor and Patrick, here is where we are for 14 September. Larch Barn is booked and the £2,000 deposit is paid; the balance of £4,500 is due on 1 August. Of the 130 people invited, 96 have accepted and 12 have declined. The barn holds 120. Your first-choice caterer, Fig & Thyme, is unavailable, so I have reserved Saffron Table at £62 a head, with a tasting on 20 June. They can do halal and vegan meals. Patrick's uncle has offered to supply the wine, and the barn won't charge corkage. The photographer, Elena, is confirmed, but the band has not returned its contract, so I have a DJ on standby. Music must end at 11:30. Fireworks aren't allowed because of the horses next door, though sparklers are. Noor's mother wants peonies, but they will be out of season, and the florist suggests dahlias. We are currently £800 under your £22,000 budget, not counting the guest coach. Best wishes, Camille.
  answers:
    - |
      Larch Barn is secured for 14 September with [[£4,500|!£2,000]] still to pay by August, and [[96|!120]] of the invited guests have said yes so far. Because the preferred caterer could not do it, Camille has lined up [[Saffron Table|!Fig & Thyme]], which can handle halal and vegan[[|? as well as gluten-free]] diets, and Patrick's uncle has volunteered the wine. The [[photographer is locked in but the band is not|!band is locked in but the photographer is not]], so a DJ is waiting in reserve, and fireworks are prohibited on account of neighbouring horses. The florist proposes [[|?white ]]dahlias in place of the out-of-season peonies that [[Noor's|!Patrick's]] mother wanted, and spending sits £800 below budget before the guests' coach is included.
- app: summary
  lang: en
  prompt: Summarize the planning notice.
  context:
    - |
      Elmsworth District Council has received an application from Redfern Homes to demolish the former Regal Cinema at 18 Market Street and build a six-storey block of 54 flats with two shops at ground level. The cinema, built in 1936, has been empty since 2009 and is not a listed building, but it lies within the Old Town conservation area. Its tiled front would be kept. Eleven flats would be affordable, which is below the 30 percent that council policy requires; the applicant says that more would make the scheme unprofitable. There would be 20 parking spaces, reached from Tanner Lane. An earlier application for nine storeys was refused in 2022 because it blocked views of St Giles's Church. The highways authority has no objection, while the Civic Society objects to the height. A bat survey is still awaited. Comments must be sent to the case officer, Nina Booth, by 26 May. The planning committee is expected to decide on 9 July.
  answers:
    - |
      Redfern Homes [[is seeking|!has been granted]] permission to replace the long-vacant Regal Cinema with a [[six|!nine]]-storey building of 54 apartments and two shops[[|? plus a roof garden]], while retaining the tiled facade. The share of affordable homes [[falls short of|!meets]] the council's 30 percent rule, with the developer arguing that providing any more would wipe out its profit. A taller version was turned down in 2022 for obstructing views of a church, and the [[Civic Society|!highways authority]] opposes the current design on grounds of [[height|?noise]]. Residents have until [[26 May|!9 July]] to send their views to Nina Booth ahead of the committee's decision, and a survey of bats is still outstanding.
- app: summary
  lang: en
  prompt: Summarize this game studio update.
  context:
    - |
      A message from Tessa Rourke, director of Emberfall at Foxglove Games. We are moving the release from 17 October to 20 February. In August's test, 220,000 of you played, four times as many as we expected, and the servers failed on both weekends. Fixing that properly means rewriting our matchmaking. Our publisher, Titan Interactive, supports the delay, and nobody is being laid off. You praised the combat and the music but told us that crafting was tedious, so lead designer Omar Haddad is halving the materials needed. We are also removing paid loot boxes entirely. The game will come out on PC and consoles on the same day; a handheld version is something we are exploring but cannot promise. The price remains $40. Everyone who has pre-ordered will get the first expansion, Frostmarch, for free, or can have a refund from their store. The collector's edition statue, made by Anvil Works, will still ship in October. A second test begins on 5 December.
  answers:
    - |
      Foxglove Games has postponed Emberfall until [[20 February|!5 December]] in order to rebuild matchmaking, after an unexpectedly [[large|!small]] test audience of 220,000 saw the servers go down on both weekends. The publisher is behind the decision[[|? and is providing extra funding]] and no jobs will be lost, while player feedback has led [[Omar Haddad|!Tessa Rourke]] to cut crafting requirements by half. Paid loot boxes are being [[scrapped|!added]], and the $40 game will launch simultaneously on computers and consoles, with a portable edition [[only under consideration|!also confirmed]]. Those who ordered in advance can choose the Frostmarch expansion[[|? and soundtrack]] at no charge or get their money back, and the collector's statue keeps its October shipping date.
- app: summary
  lang: en
  prompt: Summarize the police statement as JSON.
  context:
    - |
      Officers were called to the junction of Mill Road and Station Avenue in Oakhurst at 6:35 p.m. on Thursday after a silver van struck a cyclist and drove off. The cyclist, a 46-year-old nurse on her way home, suffered a broken pelvis and is in a serious but stable condition at Queen's Hospital. She was wearing a helmet and had lights on. A passing bus driver gave first aid. The van was found burnt out in Hatch Woods at about 11 p.m. It had been reported stolen on Monday from a plumbing firm in Denby, whose owner is not a suspect. A 22-year-old man was arrested on Friday on suspicion of dangerous driving and has been released on bail. A passenger, described as a woman in a red coat, has not been traced. Sergeant Paul Ikeda asked the driver of a black taxi, who may have seen the collision, to come forward. Mill Road reopened at 2 a.m.
  answers:
    - |
      {"incident": "A [[silver van|!black taxi]] hit a 46-year-old nurse who was cycling home in Oakhurst on Thursday evening[[|? after running a red light]], and its driver left the scene.",
       "victim": "She received first aid from [[a bus driver|!a police sergeant]] and is in hospital with a fractured pelvis, where her condition is described as serious but stable.",
       "investigation": "The vehicle, reported stolen from a Denby plumbing business on [[Monday|!Friday]], was later discovered burnt out in woodland, and a 22-year-old man has been [[arrested|!charged]] and bailed[[|? until next month]].",
       "appeal": "Police have [[not yet located|!now located]] a female passenger in a red coat and want to hear from a cab driver who might have witnessed the crash."}
- app: summary
  lang: en
  prompt: Summarize the charity's annual report.
  context:
    - |
      In 2023 the Harvest Table food bank gave out 410,000 meals to 9,200 households, a rise of 28 percent on the previous year. For the first time, more than half of those households included someone in work. Rent increases were the reason most often given for needing help. Donations of food fell by 15 percent after the supermarket chain Bestway began discounting its surplus instead, so we spent $380,000 buying stock. Cash gifts rose to $1.1 million, helped by a $250,000 bequest from retired dentist Alma Reeve. Even so, we ended the year with a deficit of $60,000, which was met from reserves. We opened a fourth pantry, in Eastgate, but postponed the mobile service because we could not find a driver. Our 340 volunteers gave 41,000 hours. Director Simon Achterberg will retire in June and be succeeded by operations manager Keisha Moore. Next year we hope to add a cold store, for which the Linley Foundation has pledged half the cost.
  answers:
    - |
      Demand at Harvest Table grew by [[28|!15]] percent in 2023, with 410,000 meals going to households that most commonly cited higher [[rents|?energy bills]] and that mostly had a working member. Food donations [[declined|!increased]] when a supermarket started marking down its surplus, and despite stronger cash giving that included a dentist's legacy, the charity finished $60,000 [[in the red|!in surplus]]. A fourth pantry began operating in Eastgate[[|? in a former church]], but plans for a mobile service were put off for want of a [[driver|?van]]. [[Keisha Moore will replace Simon Achterberg|!Simon Achterberg will replace Keisha Moore]] as director after a June retirement, and the Linley Foundation has promised to pay for half of a hoped-for cold storage facility.
- app: summary
  lang: en
  prompt: Summarize the podcast segment.
  context:
    - |
      Host (Jade Winter): My guest is Tomas Brandl, who rowed alone across the Southern Gulf last year. How long did it take?
      Brandl: Ninety-four days. I'd planned for 75, and the record, which is Fiona Mack's, is 71. So I was on half rations for the last three weeks, and I lost 17 kilos.
      Winter: What was the worst moment?
      Brandl: People assume it was capsizing, which happened twice. Really it was when the water maker broke on day 40. My wife, Ana, got the engineer on the satellite phone, and he talked me through fixing it with a pen spring.
      Winter: You weren't a rower before this.
      Brandl: No, an accountant. I did it for my brother Filip, who has motor neurone disease. We wanted £100,000 for research, and we've reached £260,000.
      Winter: Would you go again?
      Brandl: Never. I've sold the boat to a team of firefighters. A publisher has asked about a book, but I haven't signed anything.
  answers:
    - |
      Tomas Brandl, an accountant with no rowing background, crossed the Southern Gulf solo in [[94|!71]] days, [[overshooting|!beating]] his schedule and shedding 17 kilos as his food ran low. He says that his lowest point was [[the failure of his water maker|!capsizing twice]], recalling a repair made with a pen spring[[|? and tape]] under an engineer's guidance by phone. The voyage was inspired by his [[brother's|!wife's]] motor neurone disease and has brought in £260,000 for research, well over double the amount that he had aimed for. He has no wish to repeat the feat and has sold his boat to some firefighters[[|? from his home town]], and he has [[been approached about|!signed a deal for]] a book.
