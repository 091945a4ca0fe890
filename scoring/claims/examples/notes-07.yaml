- app: summary
  lang: en
  prompt: Summarize the optician's team meeting.
  context:
    - |
      Rhona: Fourteen pairs of glasses are overdue from the lens lab. Kit, could you chase them?
      Kit: I'm testing eyes until six.
      Samira: I'll chase them, and I'll text the customers once I have dates.
      Rhona: Thanks. Kit, the referral letter for Mr. Boyle?
      Kit: Going out tonight, definitely.
      Samira: That lab has been late three months running. We ought to switch.
      Rhona: I'm prepared to look at others, but I'm not deciding today. I'll redo the window display on Saturday.
      Kit: I could possibly help with that, if the football's cancelled.
  answers:
    - |
      [[Samira|!Kit]] will follow up the late orders and update customers. Kit [[will send|!may or may not send]] Mr. Boyle's referral tonight. [[Samira|!Kit]] urged a change of lab, and Rhona [[agreed only to explore it|!agreed to make the switch]]. Kit's help with Saturday's window is [[conditional|!guaranteed]].
- app: summary
  lang: en
  prompt: I'm a cleaner at the Oakfield school site. What does this letter mean for me?
  context:
    - |
      Dear colleague, from 1 April Brightway Cleaning will pay wages monthly, on the last working day, instead of every Friday. To help with the gap, you can request an interest-free advance of up to £500, repaid over six months. Paper payslips will be replaced by an app, which you should download before the change. Your hourly rate and hours are not affected. Supervisors can help anyone without a smartphone. Staff at the Royal Infirmary site, who transferred to us on protected terms, will continue to be paid weekly with paper payslips and are not eligible for the advance.
  answers:
    - |
      From April you'll be paid [[once a month|!every Friday, as now]]. You [[can|!can't]] ask for an interest-free advance of up to £500. Your payslips will [[move to an app|!still come on paper]]. The protected terms are for Royal Infirmary staff, [[so they don't cover you|!and they cover you as well]].
- app: summary
  lang: en
  prompt: Summarize the museum's annual figures.
  context:
    - |
      Tidewater Maritime Museum, year in review. We welcomed 148,000 visitors, having hoped for 160,000; the car park was closed for most of July. School visits numbered 410, against 350 the previous year. The shop made $390,000 on a target of $360,000. Restoring the lightship cost $1.15 million, and the board had approved $1.3 million. Membership stands at 5,200, compared with 5,600 a year ago. Volunteers gave tours on every open day. Next year's main exhibition, on shipwrecks of the northern coast, opens in March with loans from three private collections.
  answers:
    - |
      Attendance of 148,000 [[didn't live up to|!exceeded]] hopes. Schools came [[more|!less]] often than the year before. The shop [[outdid|!missed]] its target by $30,000. The lightship restoration finished [[under|!over]] budget, while membership [[slipped|!grew]] to 5,200.
- app: summary
  lang: en
  prompt: Action items?
  context:
    - |
      Speaker 1 (Nuala): Customs is holding the coffee container because the origin certificate is missing. Piet, can you get a copy from the exporter?
      Speaker 2 (Piet): They're asleep during my hours.
      Speaker 3 (Camila): I'm in their time zone this week. I'll get it.
      Speaker 2 (Piet): Then I'll ask the shipping line to waive the storage fees. They might, they've done it once before.
      Speaker 1 (Nuala): I'll warn the roaster that delivery slips to next week.
      Speaker 3 (Camila): This is the second time that exporter has forgotten.
  answers:
    - |
      - [[**Camila**|!**Piet**]] — secure the missing certificate from the exporter.
      - [[**Piet**|!**Nuala**]] — request a waiver of storage charges.
      - The shipping line [[may drop|!has agreed to drop]] those charges.
      - **Nuala** — [[will tell|!is weighing whether to tell]] the roaster about the delay.
- app: summary
  lang: en
  prompt: Summarize the ticket as JSON.
  context:
    - |
      Ticket 5092, Clearpath booking software. The receptionist at a physiotherapy practice reported that she could not sign in this morning and feared the system had crashed. Her three colleagues were using it normally at the time. Agent Tomi saw five wrong password attempts from her own desk, which had locked the account as designed; she then noticed that caps lock was on. He unlocked it, and she signed in with her existing password while still on the phone. The call took six minutes. No appointments were lost, and nothing was passed to the engineering team.
  answers:
    - |
      {
        "service_outage": [[false|!true]],
        "category": "[[account lockout|!server crash]]",
        "user_error": [[true|!false]],
        "password_changed": [[false|!true]],
        "resolved_on_first_contact": [[true|!false]]
      }
- app: summary
  lang: en
  prompt: Summarize the campsite staff meeting.
  context:
    - |
      Bernie: A storm's due on Friday night. Alfie, can you move the riverside campers up to the top field?
      Alfie: Yes, I'll have them all shifted by Friday noon.
      Bernie: And take down the big marquee?
      Alfie: Not as well, no.
      Roz: The marquee's mine, then. I'll do it Thursday.
      Bernie: I'll email the weekend bookings and offer them new dates.
      Roz: That dead ash by the showers scares me.
      Bernie: The tree surgeon said he'd try to fit us in, but he's swamped and couldn't say when, or even if.
  answers:
    - |
      Alfie [[agreed to relocate|!said he could only maybe relocate]] the riverside campers by midday Friday. [[Roz|!Alfie]] will dismantle the marquee, and [[Bernie|!Roz]] will offer weekend guests other dates. [[Roz|!Alfie]] raised a worry about a dead tree. The tree surgeon [[hasn't committed to a visit|!has promised to come before the storm]].
- app: summary
  lang: en
  prompt: I work offshore on the Heron platform. What's the impact on me?
  context:
    - |
      Benefits announcement, Stavar Energy. On 1 January our medical insurance will move from Northstar Health to Civica Care. Employees must choose a new plan online by 30 November, or they will be placed on the basic tier. Monthly contributions will rise by $18, and old insurance cards will stop working at the end of December. Information sessions run every Wednesday. The pension plan is unchanged for everyone. Offshore employees will stay with Northstar at their current contribution, because that policy includes helicopter evacuation; their cards remain valid and they have no selection to make.
  answers:
    - |
      As an offshore worker, you [[remain with Northstar|!move to Civica Care]] in January. [[There's no plan for you to pick|!You need to pick a plan by 30 November]]. Your monthly contribution [[holds steady|!goes up by $18]]. Your current card [[will keep working|!expires at the end of December]].
- app: summary
  lang: en
  prompt: Summarize the steel mill's safety and cost report.
  context:
    - |
      Dunvale Steel, fourth-quarter report. We recorded 5 injuries, compared with 12 in the third quarter. Safety training was completed by 89% of employees, against a requirement of 95%. The furnace used 405 kWh per tonne; the goal is 420 or less. Scrap purchases cost $61 million on a budget of $56 million. We shipped 198,000 tonnes against a plan of 190,000. Dust readings were taken weekly at the boundary fence. The rolling mill will stop for eight days in February for new bearings, and customers have been told to order early.
  answers:
    - |
      - Injuries [[more than halved|!more than doubled]] from the previous quarter.
      - Training completion, at 89%, [[didn't satisfy|!satisfied]] the requirement.
      - The furnace [[met|!missed]] its energy goal with 405 kWh per tonne.
      - The mill [[overspent|!underspent]] on scrap by $5 million and shipped [[more|!less]] than planned.
- app: summary
  lang: en
  prompt: What did each person agree to?
  context:
    - |
      Mr. Aldous: The Whitcombe funeral has moved to Tuesday at two. Jean, will you let the florist and the organist know?
      Jean: Of course, I'll ring both this morning.
      Mr. Aldous: And drive the second car?
      Jean: I have the dentist that afternoon.
      Terence: I'll drive it. But then I can't proofread the order of service.
      Mr. Aldous: I'll take the proofreading from you.
      Terence: The son told me he may want to say a few words, but he isn't sure he'll manage.
      Jean: I'd leave a gap for him.
  answers:
    - |
      - **Jean** — [[agreed to notify|!said she might notify]] the florist and organist.
      - [[**Terence**|!**Jean**]] — drives the second car.
      - [[**Mr. Aldous**|!**Terence**]] — checks the order of service.
      - The son [[hasn't decided whether he will|!has confirmed that he will]] speak.
- app: summary
  lang: en
  prompt: I'm a driving instructor at the Leeds branch. Summarize this.
  context:
    - |
      To all instructors, Greenlight Driving School. From 1 September we are replacing our manual cars with electric automatics. You will swap vehicles at your branch during the last week of August and should move any pupils who want a manual licence to a partner school. The weekly franchise fee will drop from £190 to £170, and a home charger will be fitted at our expense. Lesson prices stay the same. The Penrith branch is not taking part, as public charging there is scarce; its instructors keep their manual cars and continue on the present fee.
  answers:
    - |
      You'll [[trade your manual for an electric automatic|!keep your manual car]] ahead of September. Your weekly fee [[falls to £170|!remains £190]]. You [[get|!won't get]] a home charger paid for by the school. Pupils set on a manual licence [[should be referred elsewhere|!can carry on learning with you]].
- app: summary
  lang: en
  prompt: Summarize the podcast team's chat.
  context:
    - |
      Zadie: The guest's audio on episode forty is full of echo. Hugo, can you clean it up?
      Hugo: I tried for two hours. It needs re-recording.
      Zadie: Could you ask her, then?
      Min: She's my friend, I'll ask. She'll take it better from me.
      Hugo: I'll edit the mailbag episode so we have something for Thursday. That's a promise.
      Zadie: And I'll tell the sponsor about the swap.
      Min: Are we still doing a live show in June?
      Zadie: I'm flirting with the idea. Nothing's booked and I may well drop it.
  answers:
    - |
      [[Hugo|!Zadie]] concluded that the echoing interview must be redone. [[Min|!Hugo]] will approach the guest. Hugo [[committed to having|!is only considering having]] a mailbag episode ready for Thursday, and [[Zadie|!Min]] will update the sponsor. A June live show [[is still up in the air|!is locked in]].
- app: summary
  lang: en
  prompt: Summarize the housing association's results.
  context:
    - |
      Riverbank Housing Association, annual report to tenants. We completed 84 new homes against a target of 120, after a builder went into administration. Emergency repairs were attended within a day in 97% of cases; the target is 95%. Rent arrears were 3.1%, compared with 4.4% last year. Empty homes took 36 days to relet, against an aim of 25. We spent £2.8 million on insulation from a £2.5 million budget. A new tenants' panel met four times. Next year we will survey every home for damp and replace the lifts at Marsh Court.
  answers:
    - |
      The association built 36 [[fewer|!more]] homes than it intended. It [[beat|!missed]] its emergency repair target, at 97%. Arrears [[eased|!worsened]] over the year. Reletting was [[slower|!quicker]] than the aim, and insulation work [[went over|!stayed under]] budget.
- app: summary
  lang: en
  prompt: Give me the meeting's outcomes.
  context:
    - |
      Lars: The drone survey of the quarry has a gap on the east face. Bettina, can you fly it again?
      Bettina: My licence renewal hasn't come through.
      Kwame: I'll fly it on Wednesday.
      Bettina: And I'll process the images, which would have been Kwame's job. Fair swap.
      Lars: The client wants the volumes by Friday. I'm going to tell them Monday, and I'll do that now.
      Kwame: I did say the wind was too strong last time.
      Lars: You did. I might buy a heavier drone next year, if we can afford one.
  answers:
    - |
      - [[Kwame will redo the flight and Bettina will process the images|!Bettina will redo the flight and Kwame will process the images]].
      - Lars [[is telling|!is considering telling]] the client to expect results on Monday.
      - [[Kwame|!Lars]] had warned about the wind on the earlier flight.
      - Lars [[may purchase|!committed to purchasing]] a heavier drone next year.
- app: summary
  lang: en
  prompt: I'm a cook at the Fairview Elementary kitchen. What does this mean for me?
  context:
    - |
      Notice to catering staff, Hearth School Meals. From September, lunches will be cooked at our new central kitchen and delivered to schools for reheating. Cooks now based in schools will transfer to the central kitchen on Canal Street and start at 6 am instead of 8 am. They will receive a travel allowance of $30 a week. Nobody will lose their job. All catering staff, wherever they work, must retake the allergen course in August. Fairview Elementary lies too far out for deliveries, so its cooks will stay put, keep their hours and receive no allowance.
  answers:
    - |
      You'll [[carry on cooking at your school|!transfer to Canal Street]] in September. Your start time will be [[8 am, unchanged|!6 am, two hours earlier]]. The $30 travel allowance [[isn't for you|!will be added to your pay]]. You [[still have to|!don't have to]] retake the allergen course in August.
- app: summary
  lang: en
  prompt: Give me a JSON digest of this ticket.
  context:
    - |
      Support case 6630, Tillpoint card terminals. The owner of a busy deli called at noon because both of her terminals were declining every card, leaving her able to take only cash, with customers walking out. Other merchants were processing as usual. Agent Noah found that her account had been frozen automatically because a requested identity document was never uploaded. The terminals themselves tested fine. She sent the document during the call, and Noah passed the case to the compliance team marked as top priority. At the time of this note the freeze is still in place.
  answers:
    - |
      {
        "can_accept_cards": [[false|!true]],
        "platform_wide_outage": [[false|!true]],
        "cause": "[[account hold|!faulty hardware]]",
        "losing_sales": [[true|!false]],
        "escalated": [[true|!false]]
      }
- app: summary
  lang: en
  prompt: Summarize who will do what.
  context:
    - |
      Philippa: The grant application closes on the thirtieth. Marco, can you write the budget section?
      Marco: Numbers aren't my thing. I'll do the case studies, though, all three.
      Ayesha: Budget's fine with me. I'll do it over the weekend.
      Philippa: Thank you. I was going to collect the support letters, but my mother's in hospital.
      Marco: Hand those over, I'll collect them.
      Philippa: I'll still read the final draft, whatever happens.
      Ayesha: Our patron might record a short video. Her assistant said it was possible but wouldn't confirm.
  answers:
    - |
      - [[**Ayesha**|!**Marco**]] — prepares the budget section this weekend.
      - **Marco** — writes the case studies and [[takes over the support letters from Philippa|!hands the support letters to Philippa]].
      - **Philippa** — [[will definitely review|!will review, only if she's able,]] the final version.
      - A video from the patron is [[unconfirmed|!confirmed]].
- app: summary
  lang: en
  prompt: Summarize the car rental report.
  context:
    - |
      Roamer Car Hire, summer report for the island branches. Cars were on hire 91% of the time, against a target of 85%. Revenue per rental day was €48, compared with €55 last summer, as a new competitor cut prices. Damage repairs cost €132,000 against a budget of €150,000. Customers queued for 22 minutes on average at the airport desk; our standard is 10. Extra insurance was bought on 34% of rentals, and the goal was 40%. Forty cars will be shipped to the mainland in October, and self-service key lockers are planned for next year.
  answers:
    - |
      Fleet use of 91% was [[ahead of|!behind]] target. Each rental day earned [[less|!more]] than last summer. Repairs [[came in €18,000 below|!ran €18,000 above]] budget. Airport queues [[were more than twice as long as|!were within]] the standard, and insurance sales [[missed|!hit]] their goal.
- app: summary
  lang: en
  prompt: I'm a developer on the mobile team. Does the freeze affect me?
  context:
    - |
      Engineering announcement, Basketful. To protect holiday trading, a release freeze will run from 20 November to 2 December. During that time no team may ship to production without the chief technology officer's written approval. Each team must also name someone for a round-the-clock on-call rota. Work can continue on branches, and the staging environment stays open. Please finish risky database changes by 13 November. The one team outside these rules is internal tools, whose software customers never touch: it may release as usual and does not need to provide on-call cover.
  answers:
    - |
      [[Yes, your team is covered by the freeze|!No, your team is exempt from the freeze]]. From 20 November to 2 December you [[need the CTO's written approval to release|!can release without any approval]]. Your team [[must supply|!needn't supply]] someone for on-call. You [[can still|!can't]] use staging in the meantime.
- app: summary
  lang: en
  prompt: Summarize this discussion.
  context:
    - |
      Gwen: The grey mare is lame again. Tom, can you get the farrier out?
      Tom: I owe him money, so it's awkward.
      Isla: Oh, for goodness' sake. I'll ring him.
      Gwen: She was down for three lessons on Saturday.
      Tom: I'll move those riders onto other ponies and let the parents know. You can count on that.
      Isla: I don't think it's the shoe, I think it's her tendon.
      Gwen: If she's no better by Monday I may get her scanned, though it's pricey. I'm ordering the winter hay today.
  answers:
    - |
      [[Isla|!Tom]] will call the farrier about the lame mare. Tom [[firmly undertook|!tentatively offered]] to reassign Saturday's riders. [[Isla|!Gwen]] suspects a tendon problem. Gwen [[might arrange a scan if there's no improvement|!has committed to a scan]] by Monday.
- app: summary
  lang: en
  prompt: Summarize the trial's progress report.
  context:
    - |
      Corvane Pharma, asthma study operations update. By 30 June we had enrolled 540 patients; the plan for that date was 600. We have opened 32 sites against a planned 30. So far 6% of participants have dropped out, and the design allows for up to 10%. Sites take an average of nine days to enter data, against a required five. Spending to date is $7.1 million, compared with a budget of $7.8 million. The safety committee met in May and recommended continuing unchanged. Local radio advertising will begin in August at the slowest-recruiting sites.
  answers:
    - |
      Recruitment is 60 patients [[behind|!ahead of]] plan, with [[more|!fewer]] sites open than scheduled. The 6% dropout rate is [[within|!beyond]] what the design tolerates. Data entry [[is too slow to meet|!is fast enough to meet]] the requirement. The study has so far [[underspent|!overspent]] by $700,000.
