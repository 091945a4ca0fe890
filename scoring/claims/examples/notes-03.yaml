- app: summary
  lang: en
  prompt: Summarize the brewery meeting with owners.
  context:
    - |
      Hamish: Tank four's lager tastes buttery. Zoe, send a sample to the lab, would you?
      Zoe: I'm canning all day.
      Eli: I drive past the lab anyway. I'll take it.
      Hamish: Cheers. Zoe, are we all right for lids?
      Zoe: Ten days' worth. I'll order another pallet tonight.
      Eli: The festival wants to know if we're having a stand.
      Hamish: We are. I'm paying the deposit today. I might even brew a special for it, if a tank comes free, but don't advertise that.
      Zoe: Good, we sold out there last year.
  answers:
    - |
      - [[**Eli**|!**Zoe**]] — gets a sample of the off-tasting lager to the lab.
      - [[**Zoe**|!**Eli**]] — reorders can lids tonight.
      - Hamish [[has decided to take|!is still mulling]] a stand at the festival.
      - A special festival beer [[depends on tank space|!is definitely being brewed]].
- app: summary
  lang: en
  prompt: I work in the Toronto office. How does this affect me?
  context:
    - |
      People team announcement, Quillon Software. From 1 February, employees will be expected in the office three days a week, up from one. Tuesday and Thursday will be common days, and you may choose the third. The monthly home internet stipend will end on the same date, replaced by free lunch on office days. Managers will discuss caring responsibilities individually. We know this is an adjustment and will review it after six months. Because the Toronto office is being rebuilt, staff there will remain fully remote, and keep the stipend, until it reopens in October.
  answers:
    - |
      Office attendance is rising to three days a week in February, [[though not for you|!including for you]]. You'll [[work from home until October|!need to be in on Tuesdays and Thursdays from February]]. Your internet stipend [[continues in the meantime|!stops on 1 February]]. Colleagues elsewhere [[trade theirs for free lunches|!keep theirs and get free lunches too]].
- app: summary
  lang: en
  prompt: Summarize the water company's scorecard.
  context:
    - |
      Tarn Valley Water, annual performance statement. Leakage averaged 61 million litres a day; the regulator's limit for the year was 65 million. We replaced 38 kilometres of mains, having promised 50. There were 14 pollution incidents, compared with 9 the year before. Customers were without supply for an average of four minutes, against a maximum of five. The new treatment works at Scarby was completed for £47 million, on an approved budget of £42 million. No hosepipe ban was needed. Next year's programme concentrates on storm overflows along the lower river and on fitting meters in rural areas.
  answers:
    - |
      The company [[met|!breached]] its leakage limit, at 61 million litres a day. It replaced [[less|!more]] pipe than it had pledged. Its pollution record [[deteriorated|!improved]], with 14 incidents versus 9. Supply interruptions were [[within|!beyond]] the maximum, and the Scarby works came in £5 million [[over|!under]] budget.
- app: summary
  lang: en
  prompt: What are the to-dos?
  context:
    - |
      Dr. Lindqvist: We had eleven no-shows last week. Pam, can you switch on text reminders?
      Pam: I don't have the admin login.
      Theo: I do. I'll set them up at lunch.
      Pam: Then I'll phone the people who missed and rebook them.
      Dr. Lindqvist: Thank you. Should we charge for missed appointments?
      Theo: I'm against it, we'd lose families.
      Pam: I'd charge twenty pounds, personally.
      Dr. Lindqvist: I may bring in a fee later, but let's see what the texts do first. I'll book the autoclave service today.
  answers:
    - |
      [[Theo|!Pam]] will enable text reminders. Rebooking the absent patients is [[Pam's|!Theo's]] job. Dr. Lindqvist [[is arranging|!is only contemplating]] a service for the autoclave. A no-show fee, which [[Pam favours and Theo opposes|!Theo favours and Pam opposes]], [[remains undecided|!will be introduced]].
- app: summary
  lang: en
  prompt: Summarize as JSON.
  context:
    - |
      Fleet ticket 332, Redwing Couriers. Driver Malik rang at 14:20 to say that he had reversed into a concrete bollard in an empty customer yard. He is unhurt and nobody else was around. The van's rear bumper is cracked, but the lights and doors work, and he went on to complete his remaining nineteen drops on schedule. He checked the parcels and all were intact. Fleet coordinator Jo has the photographs and has booked the body shop for next Wednesday. The estimate of £280 is below the policy excess, so the company will pay directly without involving the insurer.
  answers:
    - |
      {
        "injuries": [[false|!true]],
        "vehicle_drivable": [[true|!false]],
        "deliveries_delayed": [[false|!true]],
        "repair_status": "[[scheduled|!completed]]",
        "insurance_claim": [[false|!true]]
      }
- app: summary
  lang: en
  prompt: Summarize who took what.
  context:
    - |
      Beatrix: The auditors arrive Monday. Sam, I had you down for the bank reconciliations.
      Sam: I've done two of the five. The payroll year-end is swallowing me.
      Hiro: Pass me the other three. They'll be finished by Friday.
      Sam: You're a lifesaver. I'll still pull the invoice samples.
      Beatrix: Someone must attend the client's stock count on Saturday.
      Hiro: I could perhaps do the morning, but I need to ask at home first.
      Beatrix: Don't worry, I'll go myself. Hiro, come along only if it turns out to be easy.
  answers:
    - |
      <~**Assignments**~>
      - [[**Hiro**|!**Sam**]] — the three remaining reconciliations, by Friday.
      - [[**Sam**|!**Beatrix**]] — gathering sample invoices.
      - **Beatrix** — [[will attend|!might attend, but hasn't confirmed,]] Saturday's stock count.
      - Hiro's presence on Saturday morning is [[uncertain|!confirmed]].
- app: summary
  lang: en
  prompt: I'm a server at the Riverside restaurant. What's this about?
  context:
    - |
      To all Olive & Ember teams: Starting with the pay period of 5 August, tips will be pooled and shared between servers and kitchen staff according to hours worked. Servers will no longer keep the tips from their own tables. To offset this, their base wage will rise by $2 an hour. Pooled tips will be paid with your regular paycheck instead of in cash each night. Managers take no share. Your general manager will go through examples at next week's meeting. Our Union Station location runs under a separate labor agreement, so none of these changes apply there.
  answers:
    - |
      From 5 August, you'll [[share tips with the kitchen through a pool|!go on keeping your own tables' tips]]. Your hourly pay [[goes up by $2|!stays the same]]. You'll get tips [[in your paycheck|!in cash nightly]]. [[Union Station is exempt, but Riverside isn't|!Riverside is exempt, but Union Station isn't]].
- app: summary
  lang: en
  prompt: Was the campaign a success?
  context:
    - |
      Campaign wrap-up for Solace Mattresses, autumn promotion. The ads reached 3.1 million people against a goal of 2.5 million. They produced 1,900 orders; the brief asked for 2,400. Each new customer cost $92 to acquire, and the client's limit was $80. Total media spend was $174,800 of the $190,000 available. Email open rates were 31%, after 26% in the spring promotion. Most abandoned baskets were dropped at the delivery-fee step. For winter, the agency recommends showing delivery costs earlier and shifting some of the video money into search advertising.
  answers:
    - |
      Reach [[surpassed|!trailed]] the goal, at 3.1 million people. Orders came in 500 [[under|!over]] what the brief called for. At $92, a new customer cost [[more|!less]] than the client was prepared to pay. The campaign [[didn't use its whole|!exceeded its]] media budget, and emails performed [[better|!worse]] than in spring.
- app: summary
  lang: en
  prompt: Give me a recap of this call.
  context:
    - |
      Renata: We lose the warehouse location on Friday, so scene twelve moves up. Gil, can you tell the cast?
      Gil: I'm out scouting with no signal most of the day.
      Poppy: I'll send new call sheets tonight, that covers it.
      Renata: Great. Gil, the street permit?
      Gil: I'm filing it first thing tomorrow, guaranteed.
      Poppy: We're already a day behind, you know. I think we should drop the rooftop scene.
      Renata: Absolutely not, it stays. I could see myself trimming the diner scene, but let me watch the footage first.
  answers:
    - |
      [[Poppy|!Gil]] will alert the actors to the schedule change through revised call sheets. Gil [[gave a firm promise to apply|!said he might get round to applying]] for the street permit tomorrow. [[Poppy proposed cutting the rooftop scene, which Renata refused|!Renata proposed cutting the rooftop scene, which Poppy refused]]. Renata [[may shorten|!has resolved to shorten]] the diner scene.
- app: summary
  lang: en
  prompt: I'm on the underground crew. Summarize the roster notice for me.
  context:
    - |
      Workforce notice, Copperhill Mine. From 4 November, the roster will change from two weeks on and one week off to eight days on and six days off. Charter flights will move from Mondays to Wednesdays. Annual salaries are unchanged. Camp rooms will be shared with the opposite crew, so belongings must go into storage at the end of each stint. Everyone on site, in any role, must renew their medical by December. Underground crews are not part of the roster change: they will keep their current pattern, Monday flights and permanent rooms until the new shaft is finished.
  answers:
    - |
      You'll [[stay on two weeks on, one week off|!move to eight days on, six days off]] in November. Your flights will be on [[Mondays, as now|!Wednesdays from then on]]. You [[keep your own room|!will share a room with the opposite crew]] at camp. The December medical renewal [[does apply|!doesn't apply]] to you.
- app: summary
  lang: en
  prompt: Action items from the nursery staff meeting?
  context:
    - |
      Fran: The garden gate latch is loose. Leo, can you ring the handyman?
      Leo: No need, I'll fix it myself at nap time. I've brought screws.
      Fran: Wonderful. And could you do the parents' newsletter this month?
      Amina: Oh, I'd like that one. I'll have it out by Thursday.
      Fran: It's yours. I'll book the first aid refresher for the three of us.
      Leo: The toddlers aren't eating the new lentil lunch, by the way.
      Amina: I might have time to look at other recipes at the weekend, but I really can't promise.
  answers:
    - |
      - **Leo** — [[will mend|!is thinking about mending]] the gate latch himself.
      - [[**Amina**|!**Leo**]] — sends the newsletter by Thursday.
      - [[**Fran**|!**Amina**]] — arranges first aid training.
      - **Amina** — [[may look into|!committed to finding]] alternatives to the lentil dish.
- app: summary
  lang: en
  prompt: Summarize the ambulance service report.
  context:
    - |
      Westmoor Ambulance Service, board paper for May. Crews reached the most urgent calls in an average of 6 minutes 40 seconds, against a standard of 7 minutes. For less urgent calls the average was 29 minutes, against a standard of 18. Hours lost queuing outside hospitals totalled 2,100, compared with 2,900 in April. Staff sickness was 7.2%, and our aim is 5% or lower. Fuel cost £212,000 from a budget of £230,000. Twelve newly qualified paramedics began their placements. The board is asked to note that five replacement vehicles will be delivered in July.
  answers:
    - |
      - The service [[achieved|!failed]] its response standard for the most urgent calls.
      - Less urgent patients waited 11 minutes [[longer|!less]] than the standard on average.
      - Hospital queuing [[improved|!got worse]] compared with April.
      - Sickness absence of 7.2% [[missed|!met]] the aim, while fuel was [[under|!over]] budget.
- app: summary
  lang: en
  prompt: Summarize the design review.
  context:
    - |
      Astrid: Planning says the extension overshadows next door. Ben, can you run a daylight study?
      Ben: My licence for that software has lapsed.
      Chidi: Mine hasn't. I'll run it on Monday.
      Ben: In return I'll take your door schedule, Chidi.
      Chidi: Gladly. I reckon lowering the roof by half a metre would solve it.
      Astrid: Possibly, and I'm willing to consider that once we have the numbers. I'm seeing the client on Wednesday in any case, and I will tell them the start date has slipped.
      Ben: They won't love that.
  answers:
    - |
      [[Chidi|!Ben]] is doing the daylight analysis on Monday. The door schedule moves to [[Ben|!Astrid]]. [[Chidi|!Ben]] suggested a lower roof, which Astrid [[will weigh after seeing the results|!signed off on]]. She [[will|!isn't sure she will]] inform the client of the delay on Wednesday.
- app: summary
  lang: en
  prompt: I'm a security guard at the museum contract. What do I have to do?
  context:
    - |
      Bulletin from Stonegate Security. As of 15 April, guards will record patrols by scanning checkpoints with a company phone, and paper logbooks will be withdrawn. Body cameras must also be worn throughout each shift. Supervisors will issue both devices in the preceding week and show you how to use them. Devices stay on site and should be placed on charge at handover. Lost equipment must be reported within the hour. At the courthouse contract only, where the client bans recording devices, guards will receive neither phones nor cameras and will go on completing paper logs.
  answers:
    - |
      From 15 April you'll log your rounds [[by scanning with a company phone|!on paper, as before]]. You [[must wear|!won't be issued]] a body camera. [[Expect your supervisor to hand out the equipment the week before|!There's no equipment for you to collect]]. The carve-out is for guards at the [[courthouse|!museum]].
- app: summary
  lang: en
  prompt: Produce the JSON record for this ticket.
  context:
    - |
      Case 7783, Lumen Broadband. Mrs. Achterberg called for the third time this month about her connection dropping every evening. She said she was fed up and would move to another provider if it was not fixed by the weekend. Agent Kyle saw no faults reported elsewhere in her area. A replacement router sent last week made no difference. A line test showed corrosion on the cable outside her house, so he booked an engineer for Thursday morning, free of charge. He also took £15 off her next bill. She accepted the appointment but remained annoyed when the call ended.
  answers:
    - |
      {
        "repeat_contact": [[true|!false]],
        "area_outage": [[false|!true]],
        "churn_risk": [[true|!false]],
        "resolved": [[false|!true]],
        "sentiment": "[[negative|!positive]]"
      }
- app: summary
  lang: en
  prompt: Who's doing what after the shelter meeting?
  context:
    - |
      Wanda: Nine kittens are arriving on Thursday. Pete, could you ring round the foster homes?
      Pete: Yes, I'll get through the whole list tonight.
      Wanda: And can you take two yourself?
      Pete: Possibly. My landlord has been funny about it, so treat that as a maybe.
      Shirin: I'll take three, for certain. The spare room's ready.
      Wanda: Bless you. I was meant to photograph them for the website, but my camera's broken.
      Shirin: I'll do the photos when they come in.
      Wanda: Then I'll just book the vet checks.
  answers:
    - |
      - [[**Pete**|!**Wanda**]] — calls the foster carers tonight.
      - Pete [[might house|!will house]] two kittens, and Shirin [[is definitely taking|!is considering taking]] three.
      - [[**Shirin**|!**Wanda**]] — takes pictures for the website.
      - [[**Wanda**|!**Pete**]] — schedules the veterinary checks.
- app: summary
  lang: en
  prompt: Summarize the ski season.
  context:
    - |
      Mount Averil resort, end-of-season report. The lifts ran for 131 days, against 118 last winter. We counted 402,000 skier visits and had budgeted for 380,000. Ski school revenue was $2.1 million versus a target of $2.6 million, as we could not hire enough instructors. Snowmaking cost $640,000, with $800,000 set aside, thanks to heavy December snowfall. Patrol attended 2.9 injuries per thousand visits, compared with 2.4 last winter. The summit cafe reopened in January. Work on staff housing begins in June, which we hope will make recruiting easier before next season.
  answers:
    - |
      The season ran [[longer|!shorter]] than last winter's, and its 402,000 visits [[beat|!missed]] the budget. The ski school [[fell $500,000 short of|!finished $500,000 ahead of]] its target. Snowmaking was [[cheaper|!dearer]] than expected. The injury rate [[went up|!came down]], to 2.9 per thousand visits.
- app: summary
  lang: en
  prompt: I'm a part-time lecturer. What does the email say for me?
  context:
    - |
      From the provost's office, Calder University. Starting in the spring semester, teaching staff must hold four office hours a week on campus, up from two, and online sessions will no longer count. Hours should be posted on the department website by the first day of classes. Students have told us repeatedly that they find it hard to meet instructors in person. In addition, every instructor, full-time or part-time, must upload a syllabus by 10 January. Part-time lecturers are exempt from the new office-hours rule; they may continue to offer two hours a week, either online or in person.
  answers:
    - |
      Your office hours [[remain at two|!double to four]] a week. You [[can still|!can no longer]] hold them online. Full-time colleagues [[must do four hours on campus|!are the ones exempted]]. You [[are|!aren't]] required to upload a syllabus by 10 January.
- app: summary
  lang: en
  prompt: Summarize the sales call debrief.
  context:
    - |
      Monique: So the hospital group liked the demo. Arjun, can you send the quote?
      Arjun: It needs custom pricing, which is really Stella's area.
      Stella: Agreed, I'll write it and send it by Thursday.
      Arjun: I'll answer their security questionnaire, then. Their buyer told me they might order forty ultrasound units, but the board hasn't voted.
      Monique: I expect it will be nearer twenty.
      Stella: Do we offer free training?
      Monique: Yes, I've made up my mind on that. Put it in the quote, two days on site.
  answers:
    - |
      [[Stella|!Arjun]] will prepare the quote by Thursday. The security questions are with [[Arjun|!Monique]]. The customer [[could buy|!has committed to buying]] forty units, though [[Monique|!Stella]] predicts about half that. Monique [[approved|!is still considering]] two days of free training.
- app: summary
  lang: en
  prompt: Brief me on the recycling contract results.
  context:
    - |
      Greenhaul Waste Services, yearly report to Ambry Council. Households recycled 47% of their waste; the contract target is 50%. Contamination in recycling bins was 9%, down from 14%, and the permitted maximum is 10%. Crews missed 42 collections per 100,000, against an allowance of 60. Sales of sorted material earned £1.4 million, where £1.1 million had been forecast. Vehicle hire cost £390,000 against a £250,000 budget because new lorries arrived late. Food waste caddies were delivered to all flats in October. A campaign aimed at student households is planned for the start of next term.
  answers:
    - |
      The 47% recycling rate [[didn't meet|!met]] the contract target. Contamination is now [[inside|!outside]] the permitted limit. Crews did [[better|!worse]] than required on missed collections. Material sales [[outstripped|!lagged]] the forecast by £300,000, while vehicle hire was [[well over|!well under]] budget.
