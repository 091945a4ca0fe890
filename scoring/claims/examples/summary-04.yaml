- app: summary
  lang: en
  prompt: Summarize the residents' meeting.
  context:
    - |
      Willow Court owners' meeting. Twenty-six of 40 units were represented. Treasurer Bao Tran explained that the roof will cost $200,000 and the reserve holds $120,000. Owners voted 19-7 to cover the gap with a one-time charge split equally among all units, due 1 October, rather than take a loan. Mrs. Feld asked whether retirees could pay in installments; the board will consult its lawyer. A motion to ban short-term rentals failed. Mr. Ames complained about dogs on the lawn, and no action was taken. The pool opens on 25 May, a week late, because a pump part is on back order.
  answers:
    - |
      Owners chose [[a one-off charge over a loan|!a loan over a one-off charge]] to fill the [[$80,000|!$120,000]] roof shortfall. That comes to [[$2,000|!$5,000]] per unit, due 1 October. Installments for retirees [[were raised but not decided|!were approved]]. Short-term rentals [[remain allowed|!are now banned]]. The pool will open a week late while a pump part is awaited.
- app: summary
  lang: en
  prompt: Summarize this performance review.
  context:
    - |
      Annual review of Devika Shah by her manager, Tom Aldridge. You closed 112% of your sales target, second on a team of nine, and won back the Pellam account that we lost two years ago. Clients praise your responsiveness. You also mentored both of our new hires without being asked. Your forecasts are the weak spot: they were too optimistic in three of four quarters, and CRM notes are often weeks late. You told me you want to move into management. I support that, but not before forecasting improves; let's revisit in July. Rating: exceeds expectations. Your salary rises 5% from March.
  answers:
    - |
      **Overall:** Devika exceeded expectations and gets a [[5%|!12%]] raise in March.
      **Strengths:** She beat her target, ranked [[second|!first]] on the team and [[recovered|!lost]] the Pellam account. She also took it on herself to mentor two newcomers.
      **To improve:** Her forecasts usually run too [[high|!low]], and her CRM notes lag.
      **Career:** Tom [[will reconsider a management move|!will promote her to manager]] in July.
- app: summary
  lang: en
  prompt: What did the dig find?
  context:
    - |
      Excavations at Harrow Mead ahead of a bypass uncovered a farmstead occupied from about 100 BC to AD 250. Three roundhouses were later replaced by a rectangular stone building. Finds include 2,000 pottery sherds, eleven coins and a bronze brooch shaped like a hare. Most pottery was local, but a few pieces came from Gaul. Sheep bones outnumber cattle three to one. No human remains were found. A layer of ash may mean the site was abandoned after a fire, although it could also come from a drying oven. The finds will go to the county museum after conservation, and road building begins in May.
  answers:
    - |
      Archaeologists found a farm that was in use for roughly [[350|!150]] years. Its [[roundhouses gave way to a stone building|!stone building gave way to roundhouses]]. The pottery was mainly [[made locally|!imported from Gaul]], and other finds include coins and a hare-shaped [[bronze|!gold]] brooch. Sheep bones were far more common than cattle bones. Ash at the site [[hints at, but doesn't prove,|!confirms]] a final fire.
- app: summary
  lang: en
  prompt: Write a ticket summary.
  context:
    - |
      User (Nils): Outlook keeps asking for my password since this morning.
      Tech (Amaya): Did you change it recently?
      Nils: Yesterday. Webmail works, it's only the laptop.
      Amaya: Try restarting.
      Nils: Done. Same thing.
      Amaya: OK, I've connected remotely and cleared the saved credentials. Try now.
      Nils: That worked! While you're here, my second monitor flickers.
      Amaya: That's probably the dock. I've opened ticket 8842 with the hardware team, they'll contact you within two days.
      Nils: And can I get admin rights?
      Amaya: Your manager has to request that. Remember to update the password on your phone too, or it'll lock your account.
  answers:
    - |
      **Issue:** Repeated Outlook password prompts [[on Nils's laptop|!in webmail]], starting the day after a password change.
      **Resolution:** Fixed by [[clearing stored credentials|!restarting the machine]].
      **Also raised:** Monitor flicker, [[likely|!confirmed as]] a dock fault, passed to hardware as ticket 8842.
      **Admin rights:** [[Must be requested by his manager|!Granted by Amaya]].
      **User to do:** Update the password on his [[phone|?tablet]].
- app: summary
  lang: en
  prompt: Summarize the central bank statement.
  context:
    - |
      The Reserve Bank of Marovia held its policy rate at 4.25% today. Six members voted to hold and three preferred a quarter-point cut. Inflation eased to 3.1% in August from 3.6% in May but remains above the 2% target. Goods prices are falling, whereas services inflation is persistent. Unemployment has edged up to 4.8%. The Bank lowered its growth forecast for next year from 1.5% to 1.1%, mainly because of weak exports. Governor Lucan Pryor said a cut could be appropriate before year-end if wage growth continues to slow, but that nothing is predetermined. The next meeting is on 7 November.
  answers:
    - |
      The bank [[left rates at|!cut rates to]] 4.25%, though [[a third|!most]] of its members wanted a reduction. Inflation has cooled to [[3.1%|!2%]], with [[services|!goods]] prices the sticking point. Soft exports prompted a [[downgrade|!boost]] to next year's growth outlook. The governor [[left the door open to|!promised]] a cut this year.
- app: summary
  lang: en
  prompt: Summarize this film review.
  context:
    - |
      Nobody films weather like Katrin Sool, and her third feature, The Long Thaw, is gorgeous from its first frame. Newcomer Elias Brandt is astonishing as the ferryman's son, and he quietly steals every scene from the veteran Joan Mercer, who seems bored as his aunt. The first hour is nearly perfect. Then a smuggling subplot arrives, explains nothing and eats forty minutes. At two and a half hours, the film badly needs an editor, and the score tells you what to feel far too often. It is better than her last film, though not as good as her debut. See it on a big screen anyway. Three stars out of five.
  answers:
    - |
      The critic gives The Long Thaw [[three|!four]] stars and [[recommends seeing it in a cinema|!advises skipping it]]. They praise the visuals and the performance of [[Elias Brandt|!Joan Mercer]]. The film [[starts strongly but gets bogged down in|!starts slowly but is rescued by]] a smuggling subplot. At [[150|!120]] minutes it feels overlong, and the music is heavy-handed. They rank it between Sool's two earlier films.
- app: summary
  lang: en
  prompt: Summarize the care home handover.
  context:
    - |
      Evening handover from nurse Odette. Mrs. Kaye in room 3 ate only a quarter of her dinner but drank well; weigh her tomorrow. Mr. Lomax in room 7 was found sitting on the floor at 16:00. No injury was seen, his son has been told, and he needs checks every two hours overnight. Mrs. Diaz in room 9 finished her antibiotics today and her temperature is normal. Mr. Whit in room 12 refused his evening tablets twice; I left a message for the GP, no call back yet. His hospital transport comes at 08:30, and he must have nothing to eat after midnight.
  answers:
    - |
      - **Mrs. Kaye:** Poor [[appetite|!fluid intake]]; to be weighed tomorrow.
      - **Mr. Lomax:** Found on the floor at 4pm with no visible injury. His [[son|!GP]] has been informed, and he needs [[two-hourly|!hourly]] checks.
      - **Mrs. Diaz:** Antibiotics [[completed|!started]], no fever.
      - **Mr. Whit:** Wouldn't take his tablets; [[awaiting the GP's reply|!the GP advised skipping them]]. No food after [[midnight|!08:30]].
- app: summary
  lang: en
  prompt: Summarize the changes to the terms.
  context:
    - |
      We're updating the Tunewell terms on 1 March. The Individual plan goes from $10 to $12 a month and Family from $16 to $20. Student pricing stays at $5. Annual subscribers keep their current price until renewal. Family members must now live at the same address. We will begin using listening history to train our recommendation models; you can opt out in Settings. We still do not sell personal data. Offline downloads increase from three devices to five. Disputes will go to arbitration unless you opt out in writing within 30 days. If you continue using Tunewell after 1 March, you accept these terms.
  answers:
    - |
      From 1 March, prices go up for [[Individual and Family plans|!every plan]], with Family rising by [[25%|!40%]]. Annual subscribers [[won't pay more until they renew|!will be billed the difference right away]]. Your listening history will [[train recommendation models|!be sold to advertisers]] unless you opt out. You can download to [[two more|!two fewer]] devices than before. You have 30 days to reject arbitration in writing.
- app: summary
  lang: en
  prompt: Recap the race.
  context:
    - |
      Selam Tesfa won the Port Ellery Marathon in 2:24:10, missing the course record by 35 seconds. Defending champion Britt Nyman led by almost a minute at 30 km but slowed with cramp and finished third. Tesfa passed her with four kilometres left, followed by local runner Kate Dunphy, whose 2:25:02 was a personal best and met the national team standard. Selectors name the team next month. It was Tesfa's first win in five marathons. Temperatures reached 26°C, and organisers added two water stations. Of 9,000 starters, 8,100 finished. Tesfa receives $30,000.
  answers:
    - |
      Selam Tesfa claimed her [[first|!fifth]] marathon victory, finishing [[just outside|!just inside]] the course record. She overtook [[Britt Nyman|!Kate Dunphy]], who had led before cramping, late in the race. Runner-up Kate Dunphy ran her fastest time ever and [[hit the standard for|!was named in]] the national team. On a warm day, [[one in ten|!one in three]] starters didn't finish.
- app: summary
  lang: en
  prompt: Summarize this code review thread.
  context:
    - |
      PR 912: Cache product lookups (author: Hye-jin)
      Hye-jin: Adds a five-minute cache. Median response time drops from 240 ms to 60 ms on staging.
      Oskar: Nice. But the key doesn't include currency, so a euro customer could see dollar prices. That's a blocker.
      Hye-jin: Good catch, fixed and added a test.
      Malik: Could we use Redis rather than in-process memory?
      Hye-jin: I'd rather not add a dependency now. I've opened an issue for later.
      Malik: Fair enough, not blocking.
      Oskar: Approved. Please don't merge until the release freeze ends on Tuesday, and put it behind a flag.
      Hye-jin: Flag added, default off.
  answers:
    - |
      Hye-jin's cache makes lookups about [[four|!ten]] times faster [[on staging|!in production]]. [[Oskar|!Malik]] spotted that the key ignored currency, which she has fixed. The Redis suggestion was [[put off for later|!adopted]]. The PR is approved [[but should wait for Tuesday to merge|!and merged]]. The feature sits behind a flag that is [[disabled|!enabled]] by default.
- app: summary
  lang: en
  prompt: Summarize the water quality notice.
  context:
    - |
      Boil water notice for Upper Fenwick. A main burst on Quarry Road on Sunday night, causing a loss of pressure that could have let bacteria enter the pipes. No contamination has been detected so far. About 1,300 homes north of the railway are affected; homes to the south are not. Boil water for one minute before drinking, brushing teeth or making ice. Showering and laundry are safe. Jug filters are not a substitute. The main was repaired on Monday. The notice will be lifted after two consecutive clear tests, on Thursday at the earliest. Free bottled water is at the leisure centre, and will be delivered to registered vulnerable customers.
  answers:
    - |
      Around 1,300 homes [[north|!south]] of the railway must boil their water [[as a precaution|!because bacteria were found]] after a burst main. Boil it for a minute before drinking or [[brushing your teeth|!showering]]. A filter jug [[won't do|!works too]]. The pipe is fixed, but the notice will last until [[at least Thursday|!Monday]]. You can pick up free bottles at the leisure centre[[|? with proof of address]].
- app: summary
  lang: en
  prompt: Summarize the negotiation so far.
  context:
    - |
      Mon, from Yara (Lumen Cafes): We'd like 500 kg of the house blend a month. Can you do $14 a kilo?
      Tue, from Piers (Redfern Roasters): List is $18. At that volume I can do $16.50, on a two-year contract.
      Wed, from Yara: Two years is too long. $15.50 for one year, and you service our grinders.
      Thu, from Piers: One year is fine, and we'll service the grinders free twice a year. But $16 is my floor, as green coffee prices are up. Payment in 30 days.
      Fri, from Yara: I need to run $16 past my business partner. I'll answer by Tuesday.
  answers:
    - |
      [[No deal has been reached yet|!The two sides have closed a deal]] for 500 kg of coffee a month. Piers's final price is [[$16|!$15.50]] a kilo, or about $8,000 monthly. He [[dropped|!kept]] his demand for a two-year term and added free grinder servicing every [[six|!two]] months. He blames [[higher bean costs|?shipping delays]] for not going lower. [[Yara|!Piers]] will consult a business partner and reply by Tuesday.
- app: summary
  lang: en
  prompt: Summarize the job ad.
  context:
    - |
      Wrenfield Zoo seeks a Senior Keeper for its primate section, leading four keepers and reporting to the Curator of Mammals. The post is permanent, 37.5 hours a week, including alternate weekends. Salary is £31,000-£34,000. You must have five years of zoo experience, at least two of them with primates, and a driving licence. A degree is desirable but not essential. On-site accommodation is available for the first three months only. We cannot sponsor visas. Benefits include 28 days' leave and free family entry. Apply with a CV and cover letter by 9 August. Interviews, including a practical session, take place on 21 August.
  answers:
    - |
      - Permanent role managing four primate keepers, paying [[up to|!from]] £34,000
      - Involves working [[every other|!every]] weekend
      - Requires five years [[in zoos|!with primates]] and a driving licence; a degree is [[optional|!mandatory]]
      - Temporary housing offered, but no visa sponsorship
      - Applications close [[9|!21]] August
- app: summary
  lang: en
  prompt: Summarize this lecture excerpt as study notes.
  context:
    - |
      So why did the port of Averne decline? The old textbooks blame the plague of 1629, and yes, it killed a quarter of the town. But the customs rolls show that trade had already halved between 1590 and 1620. The real culprit, I'd argue, is silt. Upstream forests were cleared for shipbuilding, the soil washed down, and the harbour got too shallow for large vessels. Merchants moved to Kessel, thirty miles east. The council paid for dredging twice, and both attempts failed. Professor Ibarra disagrees with me and stresses high tariffs. Read her chapter for Thursday. This will be on the final, not the midterm.
  answers:
    - |
      <~**Decline of Averne**~>
      - The traditional explanation is the 1629 plague, but trade had fallen by [[half before then|!a quarter only afterwards]].
      - The lecturer blames [[silting|!tariffs]], which resulted from [[deforestation upstream|!failed dredging]].
      - Merchants relocated to Kessel, and two dredging efforts [[didn't work|!restored the harbour]].
      - Ibarra [[takes a different view|!supports the lecturer's view]]; her chapter is Thursday's reading.
      - The topic is examined in the [[final|!midterm]].
- app: summary
  lang: en
  prompt: Summarize the project status in a table.
  context:
    - |
      Office move, weekly status from Renata. Cabling, led by Dov, finished on Tuesday, two days early. Furniture is Mei's: desks have arrived, but chairs are stuck at the supplier and will be two weeks late, so she has rented some in the meantime. Arun's internet line is the real worry. The provider has missed two appointments, and without it we can't move. Signage, which I own, hasn't started and isn't urgent. We've spent $150,000 of $200,000. The move date is still 3 November, but I'll make a go or no-go call on 20 October. Our old lease runs until the end of December.
  answers:
    - |
      <~| Workstream | Owner | Status |~>
      |---|---|---|
      | Cabling | Dov | Done [[ahead of|!behind]] schedule |
      | Furniture | Mei | [[Chairs|!Desks]] delayed, rentals arranged |
      | Internet | [[Arun|!Renata]] | At risk after two missed visits |
      | Signage | Renata | [[Not started|!Complete]] |

      [[A quarter|!Three-quarters]] of the budget remains. Renata will decide on [[20 October|!3 November]] whether the move goes ahead.
- app: summary
  lang: en
  prompt: Summarize the wildlife survey.
  context:
    - |
      Volunteers counted 1,240 occupied puffin burrows on Great Skell this June, against 800 five years ago, when rats were eradicated. On neighbouring Little Skell, where rats remain, the count fell from 300 to 210. Manx shearwaters bred on Great Skell for the first time since 1970. Kittiwakes declined on both islands, which the warden attributes to a shortage of sand eels rather than predators. No bird flu was detected. Fog prevented a count of the north cliffs, so the guillemot total is incomplete. The trust wants to clear Little Skell of rats next winter and has raised £60,000 of the £150,000 required.
  answers:
    - |
      Puffin burrows are up [[55%|!155%]] on rat-free Great Skell but down on Little Skell. Manx shearwaters have [[returned to breed|!stopped breeding]] after decades. Kittiwakes are declining on [[both islands|!Little Skell only]], which the warden puts down to [[lack of food|!rats]]. The guillemot count is partial because of [[fog|!bird flu]]. The trust still needs [[£90,000|!£60,000]] to remove Little Skell's rats.
- app: summary
  lang: en
  prompt: Summarize this voicemail.
  context:
    - |
      Hi Joanna, it's Pete from Ridgeway Kitchens, Wednesday about four. Good news and bad. The cabinets are in and they look great. But the worktop came cut ten centimetres short, which is the supplier's mistake, not yours or mine, so there's no extra cost. The new one's due on the 19th. I'll put a temporary board on tomorrow so you can use the sink, but the hob can't go in until the real one's here. The tiler was booked for Friday and I've pushed him to the 21st. Oh, and I need you to choose handles, brass or black, by Monday. Text is best. Cheers.
  answers:
    - |
      Pete says the cabinets are fitted, but the worktop arrived too [[short|!long]] through [[the supplier's|!his own]] error. A replacement is due on the [[19th|!21st]] at no cost to you. From Thursday you'll be able to use the [[sink but not the hob|!hob but not the sink]]. Tiling has been [[postponed|!cancelled]]. He needs your pick of brass or black handles by Monday, ideally by text.
- app: summary
  lang: en
  prompt: Summarize the poll.
  context:
    - |
      A telephone poll of 1,000 likely voters, taken 2-5 October for the Brayton Courier, puts challenger Nia Forde on 44% and Mayor Carl Westin on 42%, with 14% undecided. The margin of error is three points. In July, Westin led by nine. Forde is well ahead among renters and voters under 35; Westin leads among homeowners. Housing costs were named the top issue by 38%, followed by crime at 24%. Voters trust Westin more on crime and Forde more on housing. A proposed stadium, which Westin supports, is opposed by 58%. The poll was completed before Tuesday's debate.
  answers:
    - |
      The race is [[statistically tied|!decisively Forde's]], with Nia Forde two points ahead of the mayor. That's a big shift from July, when [[Westin|!Forde]] had a nine-point lead. Forde does best with younger voters and [[renters|!homeowners]]. [[Housing|!Crime]] is the leading concern, and most voters [[are against|!back]] the stadium. The figures [[don't reflect|!reflect reaction to]] Tuesday's debate.
- app: summary
  lang: en
  prompt: Summarize my meeting with the adviser.
  context:
    - |
      Adviser (Colette): You're 52, with $310,000 saved, and you want to stop at 62.
      Client (Warren): Or sooner.
      Colette: On current contributions, 65 is more realistic. If you go from 6% of pay to 12%, 62 is possible, though not guaranteed.
      Warren: I can do 10% now. More once my daughter graduates.
      Colette: Good. Also, 40% of your savings is in your employer's stock. I'd bring that to 10%.
      Warren: I'm not ready to sell. Show me the tax first.
      Colette: I'll send an estimate next week. Don't pay off the mortgage early, the rate's only 2.8%. And your beneficiary form still names your ex-wife.
      Warren: I'll change that today.
  answers:
    - |
      At your current savings rate, Colette thinks retiring at [[65|!62]] is more realistic. You agreed to raise contributions to [[10%|!12%]] for now. She recommended cutting your employer stock, [[but you want to see the tax impact first|!and you agreed to sell]]. She advised [[against|!in favour of]] clearing the mortgage early because of its rate. [[You'll|!She'll]] update the beneficiary form today, and her tax estimate comes next week.
- app: summary
  lang: en
  prompt: Summarize these game patch notes.
  context:
    - |
      Emberfall patch 1.9. The Warden's shield now absorbs 300 damage, down from 400, as she was picked in 70% of ranked matches. The Tinker's turret builds in two seconds rather than three. No changes to the Oracle this time, but we're watching her. The Sunken Market map leaves the ranked pool for a rework and stays in casual. Players who quit a match early now get a 15-minute ban, rising to a day for repeat offenders. We fixed a bug that let players clip through the east gate. Cross-play is delayed to 2.0. The patch is live on PC today and on consoles on Thursday.
  answers:
    - |
      - **Warden nerfed:** Her shield is [[25%|!70%]] weaker.
      - **Tinker buffed:** The turret goes up a second [[faster|!slower]].
      - **Maps:** Sunken Market is out of [[ranked|!all modes]] pending a rework.
      - **Leavers:** Bans start at [[15 minutes|!one day]].
      - **Cross-play:** [[Pushed back to 2.0|!Arrives Thursday]].
      - **Rollout:** PC gets the patch [[before|!after]] consoles.
