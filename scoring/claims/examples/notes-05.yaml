- app: summary
  lang: en
  prompt: Summarize the print shop's meeting.
  context:
    - |
      [09:02] Walt: The election leaflets have the wrong date on them. All twenty thousand. Gina, can you call the customer?
      [09:02] Gina: I'd rather not, I approved the proof and he'll be furious.
      [09:03] Walt: Fine, I'll call him.
      [09:03] Gina: I'll fix the artwork and make new plates within the hour.
      [09:04] Idir: I'm staying late to rerun them, that's settled. We're low on that paper, though.
      [09:05] Walt: Can you order more?
      [09:05] Gina: I'll order it, Idir needs to stay on the press.
      [09:06] Walt: I might knock ten percent off the invoice. Depends how the call goes.
  answers:
    - |
      [[Walt|!Gina]] will break the news of the misprint to the customer. [[Gina|!Idir]] is correcting the artwork and restocking paper. Idir [[is definitely staying|!might stay]] late for the reprint. A 10% discount [[is possible|!has been granted]].
- app: summary
  lang: en
  prompt: I'm a barista at the hospital kiosk. Does this apply to me?
  context:
    - |
      Hello team! From 2 September, Copper Kettle cafes will stop using disposable cups. Takeaway customers will either bring their own or borrow a reusable cup for a £1 deposit. Baristas will need to scan returned cups and run them through the new washer, and a short video on this must be watched before launch. Leftover paper cups should be boxed for collection. The autumn menu starts at every location on the same day. Infection-control rules mean our hospital kiosk can't take part in the cup scheme, so staff there will keep using paper cups and can ignore the video.
  answers:
    - |
      The cup scheme [[doesn't apply|!applies]] to your kiosk. You'll [[keep serving drinks in paper cups|!charge a £1 deposit for reusable cups]]. The training video is [[unnecessary|!compulsory]] for you. You [[will|!won't]] be serving the autumn menu from 2 September.
- app: summary
  lang: en
  prompt: Summarize the app's quarterly metrics.
  context:
    - |
      Pocketwise budgeting app, second-quarter product review. Monthly active users reached 510,000, against an objective of 500,000. Of those starting a trial, 6.1% went on to pay; we were aiming for 8%. Monthly churn was 3.2%, compared with 4.0% in the first quarter. The service was available 99.7% of the time, and our commitment is 99.9%. Cloud hosting cost $128,000 against a budget of $140,000. Shared household budgets launched in May. Next quarter the team will shorten the sign-up flow and move the bank connection service to a second provider.
  answers:
    - |
      - The user objective [[was achieved|!was missed]], with 510,000 monthly actives.
      - Trial conversion of 6.1% [[fell short of|!beat]] the aim.
      - The app [[held on to customers better|!lost customers faster]] than in the first quarter.
      - Uptime of 99.7% [[didn't honour|!honoured]] the commitment.
      - Hosting was $12,000 [[under|!over]] budget.
- app: summary
  lang: en
  prompt: What are the next steps?
  context:
    - |
      LORNA: The piano for the Whitfield move won't go down the stairs. Mick, can you book a crane?
      MICK: Never done it, I wouldn't know who to ring.
      ANDRE: I've used a firm before. Leave it to me.
      LORNA: We'll need the parking bays suspended too.
      MICK: That one I know. I'll apply to the council this morning.
      LORNA: And I'll tell Mrs. Whitfield it's four hundred extra.
      ANDRE: She'll argue. She argued about the boxes.
      MICK: My nephew may be free as a fourth pair of hands, but he hasn't replied.
  answers:
    - |
      - [[**Andre**|!**Mick**]] — hire a crane for the piano.
      - [[**Mick**|!**Lorna**]] — request the parking suspension.
      - **Lorna** — inform the client of the surcharge, which [[Andre|!Mick]] expects her to dispute.
      - Mick's nephew [[might join|!will join]] the crew.
- app: summary
  lang: en
  prompt: Give me this as structured JSON.
  context:
    - |
      Guest relations ticket 3019, Harbour Lights Cinema. Mr. Osei booked two seats online for Friday and noticed on Saturday that his card had been debited twice for the same booking. He attended the film without any problem and says he enjoyed it. Agent Lucy confirmed that he had been billed a second time when the payment page timed out and reloaded. There is no sign that anyone else used his card. She returned the extra £24 the same day without needing a manager, and added two free drinks. He wrote back to thank her for the quick help.
  answers:
    - |
      {
        "category": "[[billing|!seating]]",
        "fraud_suspected": [[false|!true]],
        "refund_issued": [[true|!false]],
        "escalated": [[false|!true]],
        "goodwill_gesture": [[true|!false]]
      }
- app: summary
  lang: en
  prompt: Summarize the radio station's planning call.
  context:
    - |
      Joy: Our breakfast host has lost his voice. Stefan, can you present tomorrow?
      Stefan: I'm on air until midnight tonight, I'd be useless.
      Marisol: I'll do breakfast. I've covered it before.
      Joy: Thank you. That leaves your interview with the novelist at eleven.
      Stefan: I can be in by eleven. I'll take it, I've read the book.
      Joy: What about Friday, if he's still ill?
      Marisol: I might manage Friday too, but see how I survive tomorrow.
      Joy: Okay. I'm going to record a new promo tonight either way.
  answers:
    - |
      [[Marisol|!Stefan]] will host tomorrow's breakfast show. The novelist interview passes [[from Marisol to Stefan|!from Stefan to Marisol]]. Marisol [[left Friday open|!also committed to Friday]]. Joy [[will make|!is debating whether to make]] a fresh promo tonight.
- app: summary
  lang: en
  prompt: I'm a stylist at the Camden salon. What's changing for me?
  context:
    - |
      To everyone at Fringe Benefits salons: From 1 June, stylists will be paid a fixed salary plus 10% commission, replacing the current commission-only arrangement. You will also gain paid sick days. In return, appointments will be assigned through central booking, and you will no longer set your own hours. New contracts go out next week and need to be signed by 20 May. Colour stock will continue to be supplied by the company. Our Brighton salon is a franchise and is not affected; stylists there stay on commission only and will not receive new contracts.
  answers:
    - |
      Starting in June you'll earn [[a salary plus 10% commission|!commission only, as you do now]]. You [[gain|!won't get]] paid sick leave. You'll [[lose|!keep]] the freedom to choose your hours. [[You need to sign a new contract by 20 May|!There's no new contract for you to sign]].
- app: summary
  lang: en
  prompt: Summarize the rail performance report.
  context:
    - |
      Coastline Rail, period nine. Some 86% of trains arrived within five minutes of schedule, against a contractual target of 90%. We cancelled 1.4% of services, and penalties begin above 2%. Passengers made 2.3 million journeys, compared with 2.1 million in the same period last year. Delay compensation cost £410,000; the provision was £300,000. Train cleanliness scored 82 in independent checks, against a benchmark of 80. Fallen leaves and a signal failure at Brayford caused most of the delays. The winter timetable begins on 10 December and adds a late train on Saturdays.
  answers:
    - |
      Punctuality, at 86%, [[was below|!was above]] what the contract requires. Cancellations were [[low enough to avoid|!high enough to trigger]] penalties. Ridership [[grew|!declined]] year on year. Compensation [[exceeded|!stayed within]] the money set aside, and cleanliness [[passed|!failed]] the benchmark.
- app: summary
  lang: en
  prompt: Recap with action items.
  context:
    - |
      Vivian (design): The sample jackets came back with sleeves two centimetres short. Can you take it up with the factory, Oskar?
      Oskar (buying): Leila's visiting them on Tuesday, it's better face to face.
      Leila (quality): True. I'll raise it there and measure the new samples myself.
      Oskar: I'll push the photo shoot back a week, then.
      Vivian: Please do. I'm dropping the mustard colourway, by the way. Decision made.
      Leila: Shame, I liked it.
      Oskar: I may be able to get a better price on the zips, but it's a long shot.
  answers:
    - |
      - [[**Leila**|!**Oskar**]] — addresses the short sleeves with the factory on Tuesday.
      - [[**Oskar**|!**Vivian**]] — postpones the shoot by a week.
      - Vivian [[has axed|!is considering axing]] the mustard version, to [[Leila's|!Oskar's]] regret.
      - Oskar [[thinks cheaper zips are an outside chance|!promised cheaper zips]].
- app: summary
  lang: en
  prompt: I'm in the finance team. Do I need to do anything about this?
  context:
    - |
      IT notice, Brackenridge Engineering. Company laptops will be upgraded to the new operating system overnight on Thursday 27 March. Leave your laptop at the office, plugged in and switched on, and save local files to the shared drive first. On Friday morning, allow twenty minutes for setup. The old expenses shortcut will disappear, but the site is unchanged. The help desk will open early, at seven. To avoid disrupting year-end close, finance team laptops will be skipped that night and upgraded on 24 April instead; finance staff need take no action until then.
  answers:
    - |
      [[Not yet|!Yes, this week]]: your laptop gets upgraded on [[24 April|!27 March]]. You [[don't have to|!have to]] leave it at the office on the night of 27 March. Finance is [[going later|!going first]] because of year-end close. Other teams [[should|!needn't]] back up their local files before that Thursday night.
- app: summary
  lang: en
  prompt: Who volunteered for what?
  context:
    - |
      Captain Reyes: The station open day is on the twelfth. Novak, can you run the kitchen fire demonstration?
      Novak: I'm at my daughter's graduation that day, Captain.
      Whitlock: I'll run it. I did it last year.
      Novak: I can still help beforehand. I'll get the posters into the schools this week.
      Captain Reyes: Good. I'll invite the mayor. Could we borrow the ladder truck from Station Six?
      Whitlock: Their chief said probably, unless it's needed, but he wouldn't put it in writing.
      Novak: Last year we ran out of smoke alarms to give away.
  answers:
    - |
      [[Whitlock|!Novak]] is leading the kitchen fire demo. Novak [[will distribute|!only half offered to distribute]] posters to schools this week. The mayor's invitation is with [[Captain Reyes|!Whitlock]]. The ladder truck is [[likely but not guaranteed|!firmly booked]].
- app: summary
  lang: en
  prompt: Summarize how the dairy did.
  context:
    - |
      Meadowbank Creamery, April report. We took in 5.2 million litres of milk, against 5.6 million contracted, as a wet spring kept herds indoors. Cheddar output was 410 tonnes, compared with 380 tonnes last April. Some 94% of batches were graded premium, and the target is 90%. We used 1.9 litres of water per litre of milk; our goal is to use no more than 1.5. Packaging cost €205,000, with €220,000 budgeted. The annual hygiene audit takes place in June. A second brine tank has been ordered and should be installed by late summer.
  answers:
    - |
      Farmers supplied [[less|!more]] milk than contracted. Cheddar production was [[up|!down]] on last April, at 410 tonnes. Quality [[surpassed|!fell below]] the target, with 94% graded premium. The water-use goal [[wasn't met|!was met]], and packaging [[cost €15,000 less|!cost €15,000 more]] than budgeted.
- app: summary
  lang: en
  prompt: Summarize the thread.
  context:
    - |
      @kemi: Inspection for the Rowe solar install failed, the isolator label is missing. @brett can you go back today?
      @brett: I'm on a roof across town until dark.
      @luis: I'm ten minutes from there. On it.
      @kemi: Thanks. I'll rebook the inspector for Friday.
      @brett: That was my miss, sorry. I'll add labels to the van checklist tonight.
      @luis: Mr. Rowe was asking about a battery last week. Said he might go for one next year if prices drop.
      @kemi: Noted, no quote until he asks for one.
  answers:
    - |
      [[Luis|!Brett]] is going back to fit the missing label. [[Kemi|!Luis]] will arrange a new inspection for Friday. [[Brett|!Kemi]] took the blame and [[promised to update|!said he might update]] the checklist. The customer [[is a possible battery buyer|!has decided to buy a battery]] next year.
- app: summary
  lang: en
  prompt: I'm a keeper in the reptile house. What does this mean for me?
  context:
    - |
      Staff circular, Wildmere Zoo. From 1 April, keepers will each give one public talk a day, as visitors rate these above everything else we offer. A presentation workshop will be held on 18 March, and attendance is required. Keepers giving talks will receive an extra £60 a month. Morning rounds will start half an hour earlier, at 7.30, to make room. Microphones can be signed out from the education office. Keepers in the quarantine unit, who must not mix with the public during shifts, will not give talks or attend the workshop, and their hours and pay are unchanged.
  answers:
    - |
      You [[will be giving a daily talk|!are excused from giving talks]] from April. You're [[expected|!not expected]] at the workshop on 18 March. Your pay [[rises by £60 a month|!doesn't change]]. Your morning rounds will begin at [[7.30|!8.00, as they do now]].
- app: summary
  lang: en
  prompt: Return a JSON summary.
  context:
    - |
      Priority ticket 881, Tessera Ticketing. From 10:00 to 10:47 every visitor to the website received an error page, and the mobile app could not connect either. Nobody was able to buy anything. The first warning came from customers on social media, as our monitors stayed green throughout. Engineer Paz found that a configuration change made by our own team that morning had pointed traffic at a retired server. She reversed it, and sales resumed at once. There was no sign of an attack, and existing bookings are all intact. A review is scheduled for Monday.
  answers:
    - |
      {
        "site_down": [[true|!false]],
        "detected_by_monitoring": [[false|!true]],
        "cause": "[[internal misconfiguration|!external attack]]",
        "data_loss": [[false|!true]],
        "service_restored": [[true|!false]]
      }
- app: summary
  lang: en
  prompt: Summarize the orchestra's admin meeting.
  context:
    - |
      Henrike: Our soloist's visa still hasn't come. Paul, would you chase the consulate?
      Paul: I've tried twice. They don't pick up for me.
      Soo-jin: I know someone in their cultural section. I'll phone her today.
      Paul: Then I'll sound out a stand-in, just in case. I'll have a name by Friday.
      Henrike: Good. Ticket sales are at sixty percent, which worries me.
      Soo-jin: That's normal three weeks out, I'm not worried.
      Henrike: Perhaps I'll try a student offer. I haven't thought it through. The hired parts I'm sending back tomorrow.
  answers:
    - |
      - [[Soo-jin|!Paul]] will pursue the visa through a contact.
      - Paul [[committed to identifying|!was hesitant about identifying]] a backup soloist by Friday.
      - [[Henrike is uneasy about sales, unlike Soo-jin|!Soo-jin is uneasy about sales, unlike Henrike]].
      - A student discount [[was mooted|!was agreed]].
- app: summary
  lang: en
  prompt: What does the project report say?
  context:
    - |
      Close-out report, Kestrel Bridge resurfacing. The work took 14 weeks, against 16 in the programme. The final cost was $3.9 million; the approved sum was $3.5 million, and the difference went on corroded joints found under the old surface. The bridge was fully closed on six nights, where the permit allowed ten. Recycled material made up 22% of the asphalt, against a goal of 30%. There were no injuries in 41,000 working hours. The contractor remains responsible for defects for two years, and the first inspection is due next April.
  answers:
    - |
      The resurfacing finished two weeks [[early|!late]]. It cost $400,000 [[more|!less]] than approved. Night closures [[stayed within|!exceeded]] the permit's allowance. The project [[fell short of|!achieved]] its recycling goal with 22%.
- app: summary
  lang: en
  prompt: I'm a housekeeper on the Aurora. Summarize the crew notice.
  context:
    - |
      Fleet notice, Polaris Cruises. From January, crew contracts will be shortened from eight months to six, with two months of leave between them. Crew internet, currently $40 a month, will become free, thanks to new satellite equipment. Monthly pay is unaffected. Flights home will continue to be booked and paid for by the company. Please speak to your crew office about your revised sign-off date. The shorter contracts apply on all five ships. However, the Aurora will not receive the satellite equipment until her refit the following year, so her crew will go on paying for internet until then.
  answers:
    - |
      Your contracts [[shrink to six months|!stay at eight months]] from January. You'll [[still pay $40 a month for|!get free]] internet at that point. Crew on the other ships [[go online at no charge|!keep paying too]]. Your monthly pay stays the same.
- app: summary
  lang: en
  prompt: Give me the action list.
  context:
    - |
      Moira: The auction catalogue goes to print on Friday and lot 88 has no provenance. Edmund, can you write to the family?
      Edmund: I can and I shall, this afternoon.
      Moira: And the condition reports on the clocks?
      Edmund: Those were mine, but I've handed them to Tilly.
      Tilly: Yes, I've done four and I'll finish tomorrow. I think the carriage clock is a later copy.
      Edmund: Really? It looked right to me.
      Moira: I may get an outside opinion, if it isn't too dear. For now, carry on.
  answers:
    - |
      - **Edmund** — [[is writing|!is considering writing]] to the family about lot 88 today.
      - [[**Tilly**|!**Edmund**]] — completes the clock condition reports tomorrow.
      - [[Tilly|!Edmund]] doubts that the carriage clock is original.
      - **Moira** — [[might consult|!will consult]] an external expert.
- app: summary
  lang: en
  prompt: Summarize the supermarket's week.
  context:
    - |
      Weekly trading sheet, Goodacre supermarket, Milton Road. Sales were £612,000 against a forecast of £640,000, with roadworks blocking one entrance until Thursday. Fresh food waste was 2.1% of sales, and the limit is 2.5%. We used 4,350 staff hours from an allocation of 4,200. Online orders numbered 1,180, after 1,020 the week before. The mystery shopper gave us 91, where 85 is a pass. The bakery oven was repaired on Tuesday. Easter stock arrives next Monday and will go in the seasonal aisle once the garden range has been moved outside.
  answers:
    - |
      Takings [[undershot|!overshot]] the forecast by £28,000. Waste was [[kept under|!allowed to exceed]] the limit, at 2.1%. The store used [[more|!fewer]] labour hours than it was given. Online orders [[picked up|!tailed off]], and the store [[passed|!failed]] its mystery shop.
