- app: summary
  lang: en
  prompt: Summarize the production meeting.
  context:
    - |
      Cleo: The revolve jammed twice in last night's rehearsal. Anders, can you strip the motor?
      Anders: I'm refocusing lamps all day tomorrow.
      Bisi: I've had that motor apart before. I'll be in at eight and sort it.
      Cleo: Great. The programme proofs have to go back by noon.
      Anders: Weren't those with Bisi?
      Cleo: They were, but I'm taking them now. What about the haze in act two?
      Anders: It's too thick, the back rows can't see faces. I might try a different fluid, though I can't say I'll get to it.
  answers:
    - |
      [[Bisi|!Anders]] will repair the revolve's motor, starting at eight. The programme proofs are now [[Cleo's|!Bisi's]] responsibility. [[Anders|!Cleo]] complained that the haze hides the actors' faces. A change of fluid [[is something he may try|!is something he promised]].
- app: summary
  lang: en
  prompt: I'm a driver at the Eastfield depot. Explain this notice.
  context:
    - |
      Notice to drivers, Corran Buses. From Monday 9 June we will stop accepting cash on board. Passengers will pay by card, phone or travel pass. Drivers should return their float and cash tray to the depot office after their last duty on 8 June. As there will be no cashing up, the ten-minute allowance at the end of each shift will be withdrawn. Anyone unable to pay should be given a yellow advice slip. Drivers at Hillcrest depot are excluded: mobile signal on their rural routes is too poor, so they will carry on taking cash and keep the allowance.
  answers:
    - |
      From 9 June you'll [[no longer take|!carry on taking]] cash fares. [[Hand in|!Hold on to]] your float and tray after your final duty on 8 June. Your ten minutes for cashing up [[will go|!will remain]]. The exemption is for Hillcrest, [[not your depot|!and for your depot as well]].
- app: summary
  lang: en
  prompt: Summarize the gym's quarter.
  context:
    - |
      Ironleaf Fitness, first-quarter review. We signed 640 new members, having aimed for 550. Cancellations numbered 310, against 240 in the same quarter last year, and exit surveys most often mentioned evening crowding. Personal training earned $58,000 on a target of $70,000. We spent $22,000 on advertising, with $25,000 approved. Classes were on average 81% full, compared with 74% a year ago. The sauna was closed for nine days in February for retiling. Management proposes converting the unused juice bar into a second free-weights area and will bring quotes to the May meeting.
  answers:
    - |
      Sign-ups [[comfortably beat|!fell well short of]] the goal, at 640 against 550. [[More|!Fewer]] people cancelled than a year earlier. Personal training finished $12,000 [[below|!above]] target. Advertising [[cost less than|!cost more than]] was approved, and classes were [[fuller|!emptier]] than last year.
- app: summary
  lang: en
  prompt: Action items please.
  context:
    - |
      Yusuf: The fridge logged nine degrees overnight. Carla, please quarantine the insulin and ring the manufacturer.
      Carla: I'll quarantine it now, but I've got flu jabs back to back after that.
      Mei: I'll make the call, then. I have the batch numbers here.
      Yusuf: Good. I'll write the incident report before closing. We also have no driver for Friday's care home prescriptions.
      Carla: I could conceivably drop them on my way home. Depends whether my car's back from the garage, so don't put me down yet.
      Yusuf: All right, we'll look again on Thursday.
  answers:
    - |
      - [[**Carla**|!**Mei**]] — set the affected insulin aside right away.
      - [[**Mei**|!**Carla**]] — phone the manufacturer.
      - **Yusuf** — [[will document|!may, but hasn't promised to, document]] the incident before the pharmacy closes.
      - Friday's care home delivery [[has no confirmed driver yet|!is confirmed with Carla driving]].
- app: summary
  lang: en
  prompt: Give me a JSON summary of the ticket.
  context:
    - |
      Payroll helpdesk case 9920. Employee Dario Venn says his March pay arrived on the usual day but was $340 lighter than expected. Analyst Sophie found that his manager had approved twelve hours of overtime two days after the cut-off, so they were left out of the run. The payroll software calculated everything correctly, and a check of the rest of his department found nobody else affected. Sophie offered a separate transfer this week. Dario said there was no rush and asked for it to be added to April's pay. The case stays open until that payment is made.
  answers:
    - |
      {
        "issue_type": "[[underpayment|!overpayment]]",
        "salary_paid_on_time": [[true|!false]],
        "software_fault": [[false|!true]],
        "single_employee_affected": [[true|!false]],
        "urgent": [[false|!true]]
      }
- app: summary
  lang: en
  prompt: What came out of the exhibition meeting?
  context:
    - |
      Rosalind: The lender wants humidity readings before releasing the tapestries. Idris, is that you?
      Idris: Yes. I'll send a month of data tomorrow, without fail.
      Rosalind: Could you also rewrite the wall labels? They're far too long.
      Paloma: Let me have those. I wrote them, I should be the one to cut them.
      Idris: Fine by me. I do think the entry ticket is too dear at eighteen pounds.
      Paloma: I'd say it's about right.
      Rosalind: I'll think about a cheaper evening rate, but I'm not deciding anything until the sponsor replies.
  answers:
    - |
      Idris [[promised|!tentatively offered]] to supply the lender with humidity data tomorrow. [[Paloma|!Idris]] will shorten the wall labels. On pricing, [[Idris finds £18 too high while Paloma is happy with it|!Paloma finds £18 too high while Idris is happy with it]]. Rosalind [[is open to|!has approved]] a reduced evening ticket.
- app: summary
  lang: en
  prompt: I work in the wet lab. What does this policy mean for me?
  context:
    - |
      Dear colleagues, Verity Biosciences will move to shared desks on 2 October. Assigned seats will end, and you will reserve a desk through the booking app up to two weeks ahead. Please clear your drawers and take personal items home by 29 September. Everyone in the company, without exception, will be issued a locker on the ground floor. The change frees the third floor for subletting. Meeting rooms will be booked as they are today. Wet lab staff, who need to be on site daily, will retain their assigned desks and need neither clear them nor use the app.
  answers:
    - |
      The company is moving to shared desks, [[but you keep your own|!so you'll give up your own]]. You [[won't have to|!will have to]] reserve a seat in the app. Your drawers [[can stay as they are|!must be emptied by 29 September]]. You [[will get|!won't get]] a ground-floor locker.
- app: summary
  lang: en
  prompt: Summarize performance at the wind farm.
  context:
    - |
      Gannet Ridge wind farm, half-year operating statement. Generation totalled 142 GWh against a budget of 155 GWh, reflecting a calm spring. Turbine availability was 97.6%; the service contract requires at least 96%. The average price received was €74 per MWh, versus the €66 assumed. Maintenance spending came to €1.3 million, with €1.1 million budgeted, after two blades were struck by lightning. Residents lodged four noise complaints, compared with thirteen in the preceding half. Bird monitoring continued throughout the nesting season. The annual substation inspection is booked for September and should take three days.
  answers:
    - |
      - Light winds left output [[short of|!ahead of]] budget at 142 GWh.
      - Availability of 97.6% [[satisfied|!breached]] the contract.
      - Power sold for [[more|!less]] than expected.
      - Maintenance was [[overspent|!underspent]] by €200,000.
      - Noise complaints [[dropped|!climbed]] to four.
- app: summary
  lang: en
  prompt: Who's handling what for the wedding?
  context:
    - |
      Chef Luc: Saturday's wedding is now 140 guests, with nine vegans. Abby, can you redo the order with the greengrocer?
      Abby: Will do, it'll be in by three.
      Chef Luc: And collect the extra chafing dishes?
      Abby: I don't have the van that day.
      Kofi: I've got it. I'll fetch them Friday.
      Chef Luc: Good. I was going to brief the waiters, but Abby, I'd like you to take that over.
      Abby: Happy to.
      Kofi: I've half a mind to do a sugar sculpture for the dessert table. We'll see how the week goes.
  answers:
    - |
      <~Here's the split:~>
      - **Abby** — [[is updating|!is undecided about updating]] the produce order by three.
      - [[**Kofi**|!**Abby**]] — picks up the additional chafing dishes on Friday.
      - [[**Abby**|!**Chef Luc**]] — briefs the serving staff.
      - **Kofi** — [[is toying with making|!has undertaken to make]] a sugar sculpture.
- app: summary
  lang: en
  prompt: I'm a full-time sales assistant at the Kingsway store. Summarize.
  context:
    - |
      Holiday trading update from Marlow & Finch head office. This year our shops will be closed on 26 December so that colleagues can have two days with their families. It will be a paid day off and will not come out of your annual leave. The winter sale will start in shops on 27 December, with doors opening at 7 am. Sale signs should be put up after closing on Christmas Eve. Our outlet at Bexley Mall is the exception, as its lease obliges us to trade: colleagues there will work on the 26th at double pay.
  answers:
    - |
      Your store will be [[shut|!open]] on 26 December. You'll [[have the day off with pay|!work that day at double pay]]. Your holiday allowance [[isn't reduced|!is reduced by a day]]. Only [[the Bexley Mall outlet|!your Kingsway store]] has to trade that day.
- app: summary
  lang: en
  prompt: Summarize this incident review.
  context:
    - |
      Sana: The outage lasted forty minutes and the alert never fired. Viktor, could you rewrite the alert rule?
      Viktor: I'm off from tomorrow for two weeks.
      Jamal: I'll pick it up. It'll be merged by Thursday.
      Viktor: Thanks. I'll finish the timeline tonight before I leave. My view is that the migration caused it, not the traffic.
      Sana: I'm not convinced yet. I'll write to the affected customers today regardless.
      Lotte: I might be able to run a load test next sprint, but our queue is full, so no guarantees.
  answers:
    - |
      - Reworking the alert went to [[Jamal|!Viktor]], due Thursday.
      - [[Viktor|!Sana]] blames the migration for the outage.
      - Sana [[is going to contact|!is still debating whether to contact]] affected customers today.
      - Lotte [[raised the possibility of|!committed to]] a load test next sprint.
- app: summary
  lang: en
  prompt: How did admissions go?
  context:
    - |
      Thornbury College admissions report to the senate. We received 9,400 applications, after 10,100 last year. A total of 1,830 first-year students enrolled against a target of 1,750. International students made up 11% of the intake, where the strategic plan calls for 15%. Scholarship awards came to $6.2 million from a budget of $5.8 million. Nursing filled 120 of its 120 places. The average entry grade was unchanged. Housing has leased an additional building on Mill Street for the year, and the admissions office will report on visa delays at the next meeting.
  answers:
    - |
      Applications [[declined|!increased]] to 9,400. The college enrolled 80 [[more|!fewer]] first-years than it was aiming for. International recruitment [[didn't reach|!achieved]] the planned share. Scholarships [[cost more than budgeted|!stayed within budget]], and nursing [[is full|!has places left]].
- app: summary
  lang: en
  prompt: Recap the garage's morning meeting.
  context:
    - |
      Dee: The blue van's clutch has to be finished today. Rob, it's on your sheet.
      Rob: I'm still stuck on that hybrid's wiring.
      Farid: Swap it to me. I'll have the van out by four.
      Dee: Done. Rob, will you ring the hybrid's owner with a new estimate?
      Rob: Yes, at ten, as soon as I've priced the loom.
      Farid: Ramp three is leaking fluid, just so everyone knows.
      Dee: I'll tape it off now. I'm wondering about opening on Sunday to clear the backlog, but it's only a thought.
  answers:
    - |
      [[Farid has taken the van's clutch job from Rob|!Rob has taken the van's clutch job from Farid]]. Rob [[will give|!might, time permitting, give]] the hybrid's owner a revised price at ten. [[Farid|!Rob]] reported a leak on ramp three, which Dee is cordoning off. Sunday opening [[is just an idea for now|!is going ahead]].
- app: summary
  lang: en
  prompt: I'm an apprentice electrician here. What does the memo mean for me?
  context:
    - |
      Memo to field staff, Halden Electrical. From 1 July the company will stop supplying hand tools. Instead you will receive a £45 monthly allowance and be responsible for buying and replacing your own. Company kits must be returned to stores, or purchased at half price, by 30 June. Test meters remain company property, and every member of field staff must bring theirs in for calibration in August. Keep your receipts for tax purposes. These tool arrangements do not cover apprentices, who will keep their company kit, with free replacements, until they qualify and will not be paid the allowance.
  answers:
    - |
      As an apprentice, you [[hold on to your company tools until you qualify|!must return or buy your company tools by 30 June]]. You [[won't receive|!will receive]] the £45 a month. Replacements are [[free for you|!at your own expense]]. Your test meter [[is still due for|!is exempt from]] calibration in August.
- app: summary
  lang: en
  prompt: Convert to JSON for our dashboard.
  context:
    - |
      Security desk ticket 615, Orchard Insurance. Claims handler Bea received an email posing as a courier and followed its link. The page asked for her work login, at which point she grew suspicious, closed it without typing anything and rang the desk. Analyst Omar scanned her laptop and found it clean. Sign-in records show nothing unusual on her account. The same message had reached 46 other mailboxes, and Omar removed it from all of them and blocked the sender. He reset Bea's password as a precaution. She was back at work within twenty minutes, and nothing further is required.
  answers:
    - |
      {
        "category": "[[phishing|!hardware failure]]",
        "link_clicked": [[true|!false]],
        "credentials_entered": [[false|!true]],
        "malware_found": [[false|!true]],
        "other_staff_targeted": [[true|!false]]
      }
- app: summary
  lang: en
  prompt: List follow-ups from the agency call.
  context:
    - |
      Tess: The client hated the orange. Milo, can you do three new colour options by Tuesday?
      Milo: Absolutely, Tuesday morning.
      Tess: And present them on Wednesday?
      Anika: I'd better present, since I'm at their office anyway. I'll do it.
      Milo: Suits me. I should say we've used nearly all the hours in the contract.
      Tess: I'll raise that with their finance lead tomorrow.
      Anika: They also hinted at wanting a radio spot. I could maybe sketch a script, but I'm not signing up for it until we know about the hours.
  answers:
    - |
      - **Milo** — [[committed to|!was noncommittal about]] three fresh palettes for Tuesday.
      - [[**Anika**|!**Milo**]] — shows the options to the client on Wednesday.
      - [[**Tess**|!**Anika**]] — talks to the client's finance lead about the dwindling hours.
      - **Anika** — [[could draft a radio script but hasn't agreed to|!has agreed to draft a radio script]].
- app: summary
  lang: en
  prompt: Summarize the port's results.
  context:
    - |
      Port of Skerne container terminal, August figures. We handled 88,000 containers; last August the figure was 81,000. Cranes averaged 26 moves an hour against a standard of 30. Lorries were turned around in 34 minutes on average, and our promise to hauliers is 40 minutes or less. Diesel use was 190,000 litres, compared with a planned 210,000, helped by the new electric tractors. Six damage claims were filed, against two in July. Fog closed the channel on two mornings. Crane four returns from overhaul in mid-September, when dredging of the south berth is also due to start.
  answers:
    - |
      The terminal was [[busier|!quieter]] than a year ago, handling 88,000 containers. Cranes worked [[more slowly|!faster]] than the standard. With a 34-minute turnaround, the port [[kept|!broke]] its promise to hauliers. It burned [[less|!more]] diesel than planned, and damage claims [[tripled|!fell]] from July.
- app: summary
  lang: en
  prompt: I teach at the Northside campus. What's changing for me?
  context:
    - |
      From the superintendent, Elm Valley Schools. Beginning next term, teachers will enter grades in the new Slate system, and the old gradebook will become read-only. Grades will be due every Friday instead of every two weeks, and parents will be able to see them immediately. A required training afternoon is set for 8 January, with substitutes provided. Existing records will be transferred for you over the break. We appreciate your patience during the changeover. Teachers at the Lakeview campus, which is in the middle of an accreditation review, will stay with the old gradebook and schedule until autumn and skip January's training.
  answers:
    - |
      You'll [[start using Slate next term|!stay on the old gradebook until autumn]]. Your grades will be due [[weekly|!every two weeks]]. The 8 January training is [[mandatory|!not needed]] for you. Lakeview teachers [[get a delay that you don't|!switch at the same time as you]].
- app: summary
  lang: en
  prompt: Summarize this handover conversation.
  context:
    - |
      Imogen: I'm on leave from Friday, so I need to pass on two properties. Carlos, would you take the Birch Road viewings?
      Carlos: I'd rather have the Quay flat, I know the buyer's solicitor.
      Nadia: Then I'll do Birch Road. Saturday is free for me.
      Carlos: And I'll see the Quay sale through to completion, you have my word.
      Imogen: Thanks, both. I'll drop the keys at the office tomorrow.
      Nadia: Birch Road is overpriced, if you ask me.
      Imogen: The owner said he might come down in spring, but he wouldn't be pinned down.
  answers:
    - |
      While Imogen is away, [[Nadia|!Carlos]] will show buyers around Birch Road. Carlos [[gave a firm commitment to finish|!said he would think about finishing]] the Quay sale. [[Nadia|!Imogen]] said the Birch Road asking price is too high. Its owner [[may lower it|!has agreed to lower it]] in spring.
- app: summary
  lang: en
  prompt: Key points of this publishing report?
  context:
    - |
      Wrenfield Press, spring list results. The lead novel sold 21,000 hardbacks against a forecast of 30,000. The bread cookbook, forecast at 8,000, sold 19,000 and has been reprinted twice. Audiobook income was £140,000, compared with £95,000 last spring. Bookshops returned 17% of the copies shipped; we aim to keep returns under 20%. Publicity spending was £88,000 on a budget of £75,000, largely because of the novelist's tour. All twelve titles came out on their announced dates. The autumn list goes to the sales team next week, with a second book from the cookbook's author under discussion.
  answers:
    - |
      - The flagship novel [[undersold|!outsold]] its forecast by 9,000 copies.
      - The cookbook [[more than doubled|!failed to reach]] expected sales.
      - Audio income [[rose|!slipped]] to £140,000.
      - Returns of 17% [[met|!missed]] the publisher's aim.
      - Publicity ended £13,000 [[over|!under]] budget.
