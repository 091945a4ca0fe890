- app: summary
  lang: en
  prompt: Summarize the rehearsal notes.
  context:
    - |
      Stage manager's report, Tuesday. We ran Act One in 68 minutes, eight over the director's target. Marguerite has cut the second letter scene to save time. Felix was absent with flu, and his understudy Jo read in; he expects to be back on Thursday. The revolve stuck twice. Carpentry will look at it tomorrow morning, and if it can't be fixed we'll push the furniture on by hand. Wardrobe: Lena's gown needs shortening, as she tripped on the stairs. Lighting asked for an extra hour on Friday, and the producer has not answered yet. Everyone must be off book by Monday.
  answers:
    - |
      Act One ran [[over|!under]] its [[one-hour|!68-minute]] target, and a letter scene has been dropped. [[Jo stood in for Felix|!Felix stood in for Jo]], who has the flu. The revolve jammed twice, so furniture [[may have to|!will now]] be moved by hand. Lena's gown needs to be [[taken up|!let down]] after she tripped. Lighting's request for more time on Friday [[is pending|!was refused]].
- app: summary
  lang: en
  prompt: Summarize my home inspection.
  context:
    - |
      Inspection of 41 Linden Row, built 1978. The roof was replaced about six years ago and is in good condition. The furnace is 24 years old; it ran during the test but is past its typical life, so budget $5,000-7,000. Outlets in both bathrooms lack ground-fault protection, a safety issue that an electrician should correct before move-in. A hairline crack in the foundation's north wall appears cosmetic. Staining under the kitchen sink tested dry and seems to be from an old leak. The deck railing is loose. The crawlspace could not be entered because the hatch was blocked by boxes. Radon testing was not part of this inspection.
  answers:
    - |
      - **Fix first:** The [[bathroom|!kitchen]] outlets need ground-fault protection before you move in.
      - **Plan for:** The furnace [[works but is old|!failed its test]], with a budget of up to $7,000 suggested.
      - **Minor:** There's a loose deck railing, a [[seemingly cosmetic|!structural]] foundation crack and [[a dry stain|!an active leak]] under the sink.
      - **Good news:** The roof is only about [[six|!24]] years old.
      - **Not checked:** Radon and the [[crawlspace|?chimney]].
- app: summary
  lang: en
  prompt: Summarize the union update.
  context:
    - |
      Members, after eleven hours of talks, Metroline has raised its pay offer from 3% to 4.5% this year, with a further 3% next year. We had asked for 7%. The company has withdrawn its plan to close the Northgate depot but still intends to introduce split shifts on two routes. There was no movement on sick pay. Your committee voted 8 to 3 to recommend acceptance. Next Monday's strike is suspended while you vote; the strike on the 24th remains scheduled in case the offer is rejected. The online ballot opens tomorrow and closes on the 18th. The rise would be backdated to January.
  answers:
    - |
      Metroline is now offering [[4.5%|!7%]] this year, backdated to January, and 3% next year. The Northgate depot [[will stay open|!will close]], but split shifts are still planned on [[two|!all]] routes. Sick pay [[hasn't changed|!has been improved]]. [[A majority of the committee backs the deal|!Members have accepted the deal]], and the ballot runs until the 18th. Monday's walkout is on hold, while the one on the 24th [[could still happen|!has been cancelled]].
- app: summary
  lang: en
  prompt: Summarize this standup.
  context:
    - |
      Anika: Yesterday I finished the login screen. Today I'm on password reset. No blockers.
      Luis: Still on the Android crash. I can reproduce it, only on tablets, but I haven't found why. I could use a second pair of eyes.
      Greta: I can pair with you after lunch. My analytics change is waiting for review.
      Anika: I'll review it this morning.
      Sol: Design for onboarding is done, but Legal hasn't approved the consent wording, so nobody should start building it.
      Luis: Are we still shipping Thursday?
      Sol: Only if the crash is fixed by Wednesday noon. Otherwise the following Monday.
  answers:
    - |
      - **Anika** wrapped up [[the login screen|!password reset]] and will review [[Greta's|!Luis's]] analytics change.
      - **Luis** has reproduced the [[tablet-only|!phone-only]] Android crash; the cause is still unknown.
      - **Greta** will pair with him this afternoon.
      - **Onboarding** is blocked on [[Legal's sign-off|!unfinished design work]].
      - **Release** is [[Thursday if the crash is fixed in time, or else Monday|!confirmed for Thursday]].
- app: summary
  lang: en
  prompt: Summarize my spending this month.
  context:
    - |
      {"month": "October", "income": 3800, "spending": {"rent": 1400, "groceries": 520, "dining_out": 380, "transport": 150, "utilities": 190, "subscriptions": 60, "car_repair": 600}, "budget": {"rent": 1400, "groceries": 550, "dining_out": 200, "transport": 150, "utilities": 200, "subscriptions": 60}, "total_spent": 3300, "previous_month_total": 2750, "savings_goal": 800, "saved": 500, "alerts": ["car_repair was an unplanned one-off", "streaming plan price rises by 3 in November"], "credit_card_balance": 0}
  answers:
    - |
      You spent $3,300 in October, [[$550 more|!$550 less]] than the month before. Rent was your biggest cost, followed by [[an unplanned car repair|!groceries]]. Dining out came in at [[nearly double|!just under]] its budget, while groceries were slightly under. You saved $500, which is [[$300 short of|!$300 above]] your goal. Your credit card [[is clear|!carries a $600 balance]].
- app: summary
  lang: en
  prompt: Summarize this press release.
  context:
    - |
      Halden Foods has agreed to acquire Moss & Pear, a maker of oat-based desserts, for $85 million in cash, plus up to $15 million if sales targets are met by 2028. Moss & Pear, founded in 2015 by siblings Ada and Noel Quist, had revenue of $30 million last year and has yet to make a profit. Ada Quist will continue to run the brand, while Noel will leave after a six-month transition. All 120 employees will be retained, although production will move from Bexley to Halden's plant in Corwin. The deal requires regulatory clearance and is expected to close in the second quarter.
  answers:
    - |
      [[Halden Foods is buying Moss & Pear|!Moss & Pear is buying Halden Foods]] in a deal worth as much as [[$100|!$115]] million. The oat dessert maker is [[still unprofitable|!profitable]] on sales of $30 million. Co-founder [[Ada|!Noel]] Quist stays on to lead the brand. No jobs are being cut, but manufacturing will shift to [[Corwin|!Bexley]]. Regulators [[must still approve|!have cleared]] the purchase.
- app: summary
  lang: en
  prompt: Summarize the physio note in plain words.
  context:
    - |
      Week 8 after right ACL reconstruction. Ms. Obi reports pain of 2/10, down from 5/10 at week 4, mainly going downstairs. She stopped using crutches two weeks ago. Flexion is 125 degrees (left 140); extension is full. Quadriceps strength is 65% of the left side. Mild swelling after long days standing. She does her home exercises about three days a week rather than the five prescribed. She asked about jogging; advised not until strength reaches 80%, probably around week 14. Cleared for stationary cycling and swimming, except breaststroke. Added step-downs and leg press. Sessions reduce from weekly to fortnightly.
  answers:
    - |
      Eight weeks after surgery on her [[right|!left]] knee, Ms. Obi has less pain and walks without crutches. She can fully [[straighten|!bend]] the knee, and her thigh has about [[two-thirds|!80%]] of the other leg's strength. She's exercising at home [[less|!more]] often than prescribed. She can use an exercise bike and swim, but [[jogging has to wait|!not do leg presses]]. Appointments will now be [[every two weeks|!twice a week]].
- app: summary
  lang: en
  prompt: Key takeaways from this podcast segment?
  context:
    - |
      Host (Remy): You closed two of your three restaurants. Why?
      Chef Oona Blake: People assume it was rent. It wasn't. I couldn't find cooks, and I was driving between kitchens all day.
      Remy: And now?
      Oona: One place, four days a week, one set menu. Revenue's half what it was, but I take home more, because we throw almost nothing away.
      Remy: I've always thought set menus scare off families.
      Oona: They do, a bit. We lost the Sunday crowd. But nobody on my staff has quit in two years.
      Remy: Would you expand again?
      Oona: Never another restaurant. A cookbook, maybe.
  answers:
    - |
      - Oona Blake went from three restaurants to [[one|!two]] because of [[a shortage of cooks|!high rents]].
      - She now serves a single set menu four days a week.
      - Revenue has [[halved|!doubled]], yet she earns more thanks to minimal waste.
      - She [[concedes|!denies]] that the format puts off some families.
      - She has had no resignations in two years.
      - She has ruled out more restaurants but [[might write|!is writing]] a cookbook.
- app: summary
  lang: en
  prompt: Summarize the audit findings.
  context:
    - |
      Internal audit reviewed 80 purchases made by the Parks Department between January and June. In 68 cases the documentation was complete. Nine lacked the required three quotes, and three were approved by the same person who requested them. One supplier invoice for $4,100 was paid twice; the money has been recovered. We found no indication of fraud. Two former employees still had active purchasing cards, though neither card had been used. Management cancelled the cards during the audit and has agreed to block self-approval in the finance system by December. It rejected our recommendation to lower the quote threshold, citing workload. Overall rating: needs improvement.
  answers:
    - |
      Auditors rated Parks Department purchasing as [[needing improvement|!satisfactory]], with problems in [[12|!68]] of 80 purchases. The most common lapse was [[missing quotes|!self-approval]]. A duplicate $4,100 payment [[was recouped|!remains outstanding]], and there was no sign of fraud. Two ex-employees' [[unused|!heavily used]] cards have been cancelled. Management will block self-approval by December [[but declined|!and also agreed]] to lower the quote threshold.
- app: summary
  lang: en
  prompt: Extract the shipment status as JSON.
  context:
    - |
      Hi Farah, an update on container HLXU-4471, your 900 cartons of ceramic tiles from Valencia. The vessel reached Felixstowe on 8 November, three days late because of storms. Customs selected the box for examination and released it this morning, the 13th. The examination fee of £240 is payable by you as importer; we are absorbing the £180 of port storage. Fourteen cartons were found crushed, and I've attached photos in case you want to claim on your insurance. Our haulier will deliver to your Derby warehouse on the 15th, between 8 and 10. You will need a forklift on site. Regards, Colm
  answers:
    - |
      {
        "container": "HLXU-4471",
        "port_arrival": "[[8|!13]] November",
        "delay_reason": "[[storms|?port congestion]]",
        "customs_status": "[[released|!held]]",
        "owed_by_importer_gbp": [[240|!420]],
        "damaged_cartons": [[14|!900]],
        "deliver_to": "[[Derby|!Felixstowe]] warehouse"
      }
- app: summary
  lang: en
  prompt: Summarize this science story.
  context:
    - |
      Astronomers using the Mount Serra telescope have found a planet about 1.4 times Earth's width circling a red dwarf 41 light-years away. It completes an orbit every 19 days and receives roughly as much energy as Mars does from the Sun. The signal was first spotted by graduate student Imani Cole and later confirmed by a separate team in Chile. Its density suggests a rocky composition. Whether it has an atmosphere is unknown; the star flares often and may have stripped it away. "Nobody should be talking about life yet," said project leader Henrik Dahl. The group has applied for space telescope time next year.
  answers:
    - |
      A newly found planet 41 light-years away is about 40% [[wider|!narrower]] than Earth and probably rocky. Its year lasts just [[19|!41]] days. [[A graduate student, Imani Cole,|!Project leader Henrik Dahl]] first noticed it, and another team confirmed the find. Frequent flares from its star [[could have removed|!have destroyed]] any atmosphere. The researchers [[hope to get|!have been granted]] time on a space telescope next year.
- app: summary
  lang: en
  prompt: Summarize this complaint and the reply.
  context:
    - |
      From Petra Lund: I cancelled my gym membership in person on 28 January, yet you took £39 in February and again in March. I want both back, plus the £12 overdraft fee my bank charged.

      From Marcus, Ironleaf Fitness: I'm sorry, Ms. Lund. The receptionist took your form but never entered it. Our terms require one month's notice, so February's payment stands. I refunded March today, and will cover the bank fee if you send a statement showing it. Your membership is now closed.

      From Petra Lund: Nobody mentioned notice, but fine. Statement attached. Please also stop the marketing texts.
  answers:
    - |
      Petra Lund was charged [[£78|!£39]] in total after cancelling, because [[the gym never processed her form|!she never handed in her form]]. Marcus refunded [[March but not February|!both months]], citing the notice period. He offered to repay her £12 overdraft fee on proof, which she [[has now sent|!has yet to send]]. Petra [[accepted the outcome|?threatened legal action]] and asked for the marketing texts to stop.
- app: summary
  lang: en
  prompt: Summarize the eligibility rules.
  context:
    - |
      The Greenroot Fund offers grants of $5,000 to $40,000 for community gardens. Applicants must be registered nonprofits that have operated for at least two years; schools may apply only through a nonprofit partner. Individuals and businesses are not eligible. Requests above $20,000 require a 25% match, which may include volunteer time. Money can be spent on tools, soil, irrigation and training, but not on buying land. Staff pay is capped at a fifth of the grant. Applications close at 5pm on 15 March, and decisions are announced in June. Last year 18 of 120 applications were funded. Previous winners must wait one year before reapplying.
  answers:
    - |
      - **Who:** Nonprofits at least two years old; schools [[need a nonprofit partner|!can apply directly]].
      - **Amount:** $5,000–$40,000, with a 25% match on [[requests over $20,000|!every request]].
      - **Use:** Tools, soil, irrigation and [[training|!land purchases]], with up to [[20%|!25%]] for salaries.
      - **Deadline:** [[15 March|!June]].
      - **Odds:** [[15%|!18%]] of applications succeeded last year.
- app: summary
  lang: en
  prompt: Summarize this police report.
  context:
    - |
      At 17:20 on 6 May, Officer Delgado attended a collision at Elm and Fourth. A white van driven by Curtis Yeo was stopped at a red light when it was struck from behind by a gray sedan driven by Maren Holt. The impact pushed the van into a parked motorcycle. Ms. Holt said the sun was in her eyes. A pedestrian, Abel Frye, said she appeared to be looking at her phone, which she denies. Both drivers passed breath tests. Mr. Yeo complained of neck pain but declined an ambulance. The sedan was towed; the van was driven away. Ms. Holt was cited for following too closely.
  answers:
    - |
      [[Maren Holt's sedan rear-ended Curtis Yeo's van|!Curtis Yeo's van rear-ended Maren Holt's sedan]] at a red light, and a parked motorcycle was also hit. Holt blamed sun glare, though [[a witness said she seemed to be|!she admitted to being]] on her phone. [[Neither|!One]] driver failed a breath test. Yeo reported a sore neck and [[turned down|!left in]] an ambulance. Holt was ticketed for [[tailgating|?speeding]], and her car was towed.
- app: summary
  lang: en
  prompt: Condense this recipe.
  context:
    - |
      For this lentil soup, which feeds four, soften an onion and two carrots in olive oil for ten minutes. Add the cumin and garlic and stir for one minute only, because garlic burns quickly. Tip in 250 g of red lentils, which need rinsing but not soaking, and 1.5 litres of stock. Simmer uncovered for 25 minutes. Blend half the soup and return it to the pan, so that some texture remains. Add lemon juice off the heat at the very end. Yoghurt on top is optional; without it the dish is vegan. It keeps for three days in the fridge or three months in the freezer.
  answers:
    - |
      1. Soften the onion and carrots, [[then briefly add|!after first browning]] the garlic and cumin.
      2. Add 250 g [[rinsed|!soaked]] red lentils and [[1,500|!150]] ml stock.
      3. Simmer for 25 minutes with the lid [[off|!on]].
      4. Blend [[half|!all]] of it, then finish with lemon juice.

      It serves four and lasts three [[days|!months]] in the fridge.
- app: summary
  lang: en
  prompt: Summarize the A/B test.
  context:
    - |
      Experiment readout: one-page signup. For 21 days, half of new visitors saw the existing three-step form and half saw a single page, about 40,000 people in each group. Signup completion rose from 10% to 12%, a significant difference. The gain came entirely from mobile; desktop was flat. However, the share of signups who verified their email fell from 80% to 72%, and we suspect more typos since the confirm-email field was removed. Paid conversion at 14 days showed no significant change. Support tickets were level. Decision: ship to mobile only. Jun will test an inline typo check next sprint.
  answers:
    - |
      Over [[three weeks|!14 days]], the one-page form lifted signups by [[two|!twelve]] percentage points. All of the improvement was on [[mobile|!desktop]]. Email verification [[dropped|!improved]], [[perhaps|!demonstrably]] because of more typos. There was no clear effect on paid conversion. The team will launch it [[on mobile alone|!everywhere]], and Jun will trial a typo check.
- app: summary
  lang: en
  prompt: Summarize the will.
  context:
    - |
      I, Edmund Farrow, appoint my niece Clara Farrow as executor, or my solicitor Ruth Bain if Clara is unable to act. My wife Helen may live in our house at Stile Lane for the rest of her life, after which it passes equally to my sons, Martin and Giles. I leave my piano to Clara and my boat to Giles. I give £10,000 to the Stile Lifeboat Fund. Each grandchild shall receive £5,000 on reaching twenty-one. The £20,000 I lent Martin in 2019 is forgiven. Everything else goes to Helen. I wish to be cremated, without a religious service.
  answers:
    - |
      - **Executor:** Edmund's niece Clara, with [[Ruth Bain|!Helen]] as backup.
      - **House:** Helen [[can stay for life, then the two sons share it|!inherits it outright]].
      - **Items:** The piano goes to Clara and the boat to [[Giles|!Martin]].
      - **Cash:** [[£10,000|!£20,000]] to a lifeboat fund, and £5,000 per grandchild at 21.
      - **Loan:** Martin [[doesn't have to|!must]] repay his £20,000.
      - **Remainder:** Left to his [[wife|!sons]].
- app: summary
  lang: en
  prompt: Summarize the wildfire update.
  context:
    - |
      Cinder Ridge Fire, 6pm update. The fire has grown to 8,400 acres from 6,000 yesterday and is 30% contained. Most growth was to the northeast, away from town. Evacuation orders remain for Pine Hollow. The order for Lake Estates has been downgraded to a warning, and those residents may return with ID. Three outbuildings have burned, but no homes. One firefighter was treated for heat exhaustion and released. Aircraft were grounded for an hour by a private drone. The cause is under investigation. Highway 12 is closed at mile 40. The shelter at Dunmore High School accepts pets; livestock should go to the fairgrounds.
  answers:
    - |
      The Cinder Ridge Fire grew by [[2,400|!8,400]] acres in a day, mostly [[away from|!toward]] town, and is 30% contained. [[Lake Estates|!Pine Hollow]] residents can go home if they bring ID. [[No|!Three]] houses have been lost. A drone briefly halted flights, and the fire's cause [[hasn't been determined|?was lightning]]. Evacuees can take [[pets|!livestock]] to the Dunmore High School shelter.
- app: summary
  lang: en
  prompt: Summarize the peer reviews for my co-authors.
  context:
    - |
      Editor: I cannot accept the manuscript in its present form but invite a major revision within 90 days.
      Reviewer 1: The question is important and the writing clear. My concern is the sample of 34 teachers, all from private schools. The authors should either add public schools or soften their claims. I do not require new analyses.
      Reviewer 2: The coding of interviews was done by one person. A second coder and an agreement statistic are essential. Figure 3 is unreadable in greyscale. The literature review could be halved. Unlike my colleague, I find the sample adequate for a qualitative study.
  answers:
    - |
      The paper got a [[major revision|!conditional acceptance]], due in about three months. Reviewer 1 [[likes|!criticises]] the writing but wants a broader sample or more modest claims. Reviewer 2 [[insists on|!optionally suggests]] a second coder. They also ask for a clearer Figure 3 and suggest a [[shorter|!longer]] literature review. The two reviewers [[disagree about whether the sample is good enough|!agree that the sample is inadequate]].
- app: summary
  lang: en
  prompt: Describe the energy data.
  context:
    - |
      Household solar log (kWh)
      quarter,generated,used,exported,imported
      Q1,600,1300,100,800
      Q2,1700,900,1000,200
      Q3,1800,1000,1000,200
      Q4,500,1400,50,950
      Notes: 4.5 kW rooftop system, no battery. The inverter was offline for nine days in November and was replaced under warranty. Exports earn 10 cents per kWh and imports cost 30 cents. The heat pump accounts for most winter use. Panels were cleaned in April. The owners are getting quotes for a battery.
  answers:
    - |
      The panels generated [[4,600|!5,600]] kWh over the year, [[matching|!double]] the household's total use. Output peaked in [[Q3|!Q2]], while consumption was highest in Q4. The home exported more than it imported in [[the two middle quarters|!every quarter]]. Imported power costs [[three times|!a third of]] what exports earn. An inverter outage lasted nine days in November, and the replacement was covered by warranty.
