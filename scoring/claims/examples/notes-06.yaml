- app: summary
  lang: en
  prompt: Summarize the workshop meeting.
  context:
    - |
      Ingrid: The oak for the Pearce dining table has warped. Callum, can you pick new boards at the timber yard?
      Callum: I've got six chairs in clamps. Not today.
      Yasmin: I'll go after lunch. I need walnut anyway.
      Ingrid: Then somebody has to tell the Pearces it'll be a week late.
      Yasmin: Shouldn't that be you?
      Ingrid: Yes, all right, I'll ring them.
      Callum: I'll change the planer blades before I leave. And I blame the new heater for the warping, it's right by the rack.
      Ingrid: Could be. I might move it.
  answers:
    - |
      [[Yasmin|!Callum]] will select replacement oak this afternoon. [[Ingrid|!Yasmin]] is telling the customers about the week's delay. Callum [[will fit|!may, if he feels up to it, fit]] new planer blades today. [[He|!Yasmin]] thinks the heater warped the wood, and Ingrid [[may relocate|!promised to relocate]] it.
- app: summary
  lang: en
  prompt: I'm a mail carrier on a rural route. What does this mean for me?
  context:
    - |
      Service notice, Island Post. From 3 February, carriers will start at 8.30 instead of 7.00, because the mail plane is moving to a later slot. Rounds will finish correspondingly later. Letters will arrive already sorted by machine, so carriers will no longer sort their own rounds. All carriers on every route will be issued new waterproof jackets that month. Anyone with childcare difficulties should speak to a supervisor. Rural routes are excepted from the operational changes: so that they can finish in daylight, those carriers will keep the 7.00 start and continue to hand-sort the previous day's mail.
  answers:
    - |
      Your day will begin at [[7.00, same as now|!8.30 from 3 February]]. You'll [[go on sorting your round by hand|!get your letters pre-sorted by machine]]. Carriers on other routes will start [[90 minutes later than|!at the same time as]] you. You're [[included in|!left out of]] the issue of new jackets.
- app: summary
  lang: en
  prompt: Summarize the data centre report.
  context:
    - |
      Northgate data centre, annual operations review. Customers had 7 minutes of downtime in the year; their contracts allow 26. Rack occupancy ended at 71%, against a business plan of 85%, after one large tenant left. Electricity cost €8.4 million on a budget of €7.5 million. Renewable sources supplied 92% of our power, and we had pledged 90%. Cooling used 31 million litres of water, compared with 44 million last year. Both generators were load-tested monthly. The second hall's fit-out has been put back until occupancy improves, and sales will concentrate on regional hospitals.
  answers:
    - |
      - Downtime of 7 minutes was [[well inside|!well beyond]] the contractual allowance.
      - The site is [[emptier|!fuller]] than planned, at 71%.
      - Power spending [[overshot|!undershot]] the budget by €900,000.
      - The renewables pledge was [[kept|!broken]], and water use [[fell|!rose]].
- app: summary
  lang: en
  prompt: Who owns each follow-up?
  context:
    - |
      Deborah: Mr. Iqbal goes home on Friday and his stairs haven't been assessed. Sean, can you visit?
      Sean: I have clinic both days.
      Thandi: I'm in his village tomorrow. I'll assess them.
      Sean: Thanks. I'll order his walking frame now, then.
      Deborah: I'd planned to ring his daughter, but Thandi, you'll see her there, won't you?
      Thandi: I will, so I'll talk her through the exercises. You needn't ring.
      Deborah: Good. He did say he might try the Tuesday balance class.
      Sean: He told me the same, but he wasn't keen on the bus.
  answers:
    - |
      - [[**Thandi**|!**Sean**]] — checks the stairs at Mr. Iqbal's home tomorrow.
      - [[**Sean**|!**Deborah**]] — orders the walking frame.
      - [[**Thandi**|!**Deborah**]] — explains the exercises to his daughter.
      - Mr. Iqbal [[may attend|!has committed to]] the balance class.
- app: summary
  lang: en
  prompt: Summarize this ticket as JSON fields.
  context:
    - |
      Warranty case 2246, Voltaire E-Bikes. The customer bought her bike fourteen months ago, and its battery carries a two-year guarantee. She reports that it now runs flat after 15 kilometres instead of 60. It has never become hot, swollen or given off any smell. She has always used the supplied charger and stores the bike indoors. The dealer's diagnostic found a defective cell group dating from manufacture. Agent Bruno approved a new battery at no cost, and it left the warehouse this morning. She should receive it on Thursday and will hand the old one to the courier.
  answers:
    - |
      {
        "in_warranty": [[true|!false]],
        "signs_of_overheating": [[false|!true]],
        "cause": "[[factory defect|!customer misuse]]",
        "remedy": "[[replacement|!refund]]",
        "replacement_delivered": [[false|!true]]
      }
- app: summary
  lang: en
  prompt: TL;DR of this meeting?
  context:
    - |
      Arturo: The landlord wants fifteen percent more for the bookshop lease. Nell, would you negotiate? You're tougher.
      Nell: He won't deal with me, my name's not on it. It has to be you.
      Arturo: Fine. I'll see him on Monday.
      Nell: I'll dig out what the neighbours pay, so you have ammunition. You'll get it by Sunday.
      Bo: The old chemist's is empty and cheaper. I think we should move.
      Nell: We'd lose all the passing trade.
      Arturo: I might go and look at it, but only if Monday goes badly.
  answers:
    - |
      [[Arturo|!Nell]] will negotiate the proposed rent rise on Monday. Nell [[promised|!said she might find time]] to gather nearby rents by Sunday. [[Bo wants to relocate, while Nell fears losing footfall|!Nell wants to relocate, while Bo fears losing footfall]]. Arturo [[could view the vacant unit if talks go poorly|!will view the vacant unit whatever happens]].
- app: summary
  lang: en
  prompt: I'm a baggage handler in Terminal 1. Summarize this for me.
  context:
    - |
      Ground staff bulletin, Aldermoor Airport. From 10 March, employees will enter the airside area through the new staff checkpoint at Gate K, using a fingerprint instead of a PIN. You must enrol your fingerprint at the pass office by 3 March or you will be refused entry. The staff bus will be rerouted to stop at Gate K. Existing staff doors in the terminals will be locked. Allow extra time during the first week. Cargo centre employees, whose building has its own checkpoint, will continue to use their PINs there and need not enrol.
  answers:
    - |
      From 10 March you'll go airside through [[Gate K|!your usual terminal door]]. You'll identify yourself with [[a fingerprint|!your PIN]]. [[Make sure you enrol by 3 March|!You don't need to enrol]]. The exception is for [[cargo centre|!Terminal 1]] staff only.
- app: summary
  lang: en
  prompt: How did the training programme perform?
  context:
    - |
      Pathways to Work, report to the funder. We enrolled 264 jobseekers, against the 240 specified in the grant. Of these, 68% completed the twelve-week course; the agreed target was 75%. Within three months 131 people had found jobs, compared with a target of 120. Their average starting wage was $19.40, against $18.10 for last year's group. We spent $482,000 of the $500,000 grant. Lack of childcare was the reason most often given for leaving early. Next year we propose to add an evening class and to partner with a nearby daycare centre.
  answers:
    - |
      The programme [[over-delivered|!under-delivered]] on enrolment, with 264 participants. Its 68% completion rate [[was short of|!was better than]] what had been agreed. The job placement goal [[was met with 11 to spare|!was missed by 11]]. Starting pay [[improved on|!dipped from]] last year's, and spending [[stayed within|!went beyond]] the grant.
- app: summary
  lang: en
  prompt: Summarize the shift handover.
  context:
    - |
      Outgoing lead, Petra: Reactor two's pressure gauge is drifting. I meant to recalibrate it and never got there.
      Incoming lead, Musa: I'll take it, first job. What else?
      Petra: A solvent tanker at eleven. Can you unload it?
      Operator, Glenn: That'll be me, Musa's permit has expired. I'll be at the bay.
      Petra: And there was a small spill by the drum store. It's cleaned up, and I'll write the report before I go home.
      Musa: Good. If it's quiet we might flush line four, but don't tell the day manager to expect it.
  answers:
    - |
      - Recalibrating the gauge passes [[from Petra to Musa|!from Musa to Petra]].
      - [[Glenn|!Musa]] will unload the eleven o'clock tanker.
      - Petra [[will file|!is undecided about filing]] the spill report before leaving.
      - Flushing line four is [[tentative|!a firm commitment]].
- app: summary
  lang: en
  prompt: I'm a reporter on the sports desk. What does the memo mean for me?
  context:
    - |
      From the editor, The Evening Courier. As we move printing to a plant farther away, the copy deadline for the paper will come forward from 10 pm to 7 pm, starting 5 May. Late shifts will end, and reporters now on them will move to daytime hours. Stories breaking after the deadline will run online only. Every desk, with no exceptions, will also begin using the new picture system that day. Sport will be printed as a separate section on a later run, so that desk keeps both its 10 pm deadline and its late shifts.
  answers:
    - |
      Your print deadline [[stays at 10 pm|!moves up to 7 pm]] on 5 May. Late shifts [[continue|!are ending]] on your desk. Other desks will have to file three hours [[earlier|!later]] than they do now. You [[will|!won't]] be switching to the new picture system.
- app: summary
  lang: en
  prompt: Write up the action items.
  context:
    - |
      Colette: Open enrolment starts on the first and the benefits guide is out of date. Raj, can you revise it?
      Raj: Yes, I'll have it finished on Wednesday.
      Colette: And host the two webinars?
      Raj: I'd be glad if someone else did those.
      Whitney: I'll host both. I enjoy them.
      Colette: Sold. I'll get the final dental rates from the broker.
      Whitney: People keep asking me for a Spanish version.
      Raj: I could try to translate it, but my Spanish is rusty and I'm not sure I'll have time. Don't announce it.
  answers:
    - |
      <~Here are the action items from the meeting:~>
      - **Raj** — [[committed to updating|!was unsure about updating]] the benefits guide by Wednesday, though he made no promise about a translation.
      - [[**Whitney**|!**Raj**]] — runs the two webinars.
      - [[**Colette**|!**Whitney**]] — obtains dental pricing from the broker.
      - A Spanish edition [[isn't assured|!is assured]].
- app: summary
  lang: en
  prompt: Summarize the forestry report.
  context:
    - |
      Blackfell Forest estate, annual summary. We planted 310,000 seedlings against a programme of 280,000. Of last year's planting, 76% survived the first summer; we consider 85% the minimum acceptable. Timber sales brought in £1.9 million, compared with a budget of £1.7 million. Road repairs cost £240,000, where £160,000 had been allowed, after the January storms. Fire damaged 3 hectares, against 27 the year before. Deer browsing and drought were the main causes of seedling loss. New fencing will go up on the western slopes before the next planting season begins in November.
  answers:
    - |
      The estate planted 30,000 [[more|!fewer]] trees than scheduled. Seedling survival of 76% was [[below|!above]] the acceptable level. Timber income [[beat|!missed]] the budget, at £1.9 million. Road repairs were [[overspent|!underspent]], and far [[less|!more]] land burned than in the prior year.
- app: summary
  lang: en
  prompt: Summarize this call between the client and the contractor.
  context:
    - |
      Mrs. Tan (client): The bathroom tiles you ordered are the wrong green. Can you send them back?
      Doug (plumber): They came through Elsa's account, so she'd have to.
      Elsa (designer): I'll return them today and reorder. The mistake was mine.
      Doug: I'll fit the bath on Thursday regardless, you can rely on that.
      Mrs. Tan: Will it all be done by the twentieth?
      Doug: It might be. It depends on the tiles, so I won't promise.
      Mrs. Tan: Very well. I'll pay the second instalment tonight.
  answers:
    - |
      [[Elsa|!Doug]] accepted responsibility for the wrong tiles and will exchange them. Doug [[committed to installing|!was unsure about installing]] the bath on Thursday. He [[stopped short of guaranteeing|!guaranteed]] completion by the twentieth. Mrs. Tan [[is paying|!is considering whether to pay]] the next instalment tonight.
- app: summary
  lang: en
  prompt: I'm an agent on the billing team. How does this affect me?
  context:
    - |
      Update for contact centre staff, Everline Energy. From 1 November our phone lines will close at 6 pm rather than 10 pm, and evening enquiries will be handled by web chat. Agents will therefore spend two shifts a week on chat and must complete the online chat course by 25 October. Headsets and desks stay as they are. The evening pay premium will apply to chat shifts too. This change does not include the emergency team, who handle gas leaks and power cuts: they will answer phones around the clock and will not be trained on chat.
  answers:
    - |
      Your team's phone lines will [[shut at 6 pm|!stay open around the clock]] from November. You'll [[work two chat shifts a week|!remain on phones only]]. You [[have until 25 October to finish|!aren't required to take]] the chat course. Evening chat shifts [[still earn|!no longer earn]] the premium.
- app: summary
  lang: en
  prompt: Make a JSON summary of this case.
  context:
    - |
      Facilities ticket 740, Cobalt Tower offices. At 08:35 lift B stopped between the sixth and seventh floors with two people inside. They used the alarm phone, and the lift company's engineer let them out after 25 minutes. Both were calm and unhurt and went straight to work. The fire brigade was not needed. The engineer traced the stop to a worn door sensor and has locked the lift off until a new one comes on Monday. Lifts A and C are running normally. The log shows that lift B stopped for the same reason twice in October.
  answers:
    - |
      {
        "people_trapped": [[true|!false]],
        "injuries": [[false|!true]],
        "all_lifts_out": [[false|!true]],
        "recurring_fault": [[true|!false]],
        "status": "[[awaiting part|!repaired]]"
      }
- app: summary
  lang: en
  prompt: Recap this planning session.
  context:
    - |
      Fiona: Our keynote speaker has pulled out of the conference. Mateo, can you approach Dr. Sorensen?
      Mateo: I already did. She said she may be able to, if she can move a board meeting.
      Fiona: We need a fallback. Can you ask Professor Idowu too?
      Grace: He supervised me, so I'll ask him. Today.
      Mateo: Then I'll take the badge printing off your list, Grace.
      Fiona: And I'm pulling the old name off the website in the next ten minutes.
      Grace: We've had two refund requests already, you should know.
  answers:
    - |
      Dr. Sorensen [[is a possible|!has agreed to be the]] replacement keynote. [[Grace|!Mateo]] will invite Professor Idowu as a backup. Badge printing is now [[Mateo's|!Grace's]] task. Fiona [[is removing|!is thinking about removing]] the original speaker from the website.
- app: summary
  lang: en
  prompt: Summarize the laundry's results.
  context:
    - |
      Whitecrest Commercial Laundry, September figures. We processed 620 tonnes of linen, compared with 570 in August, after adding two hotels. Some 98.5% of deliveries arrived on time against a promise of 98%. The rewash rate was 4.4%, and our standard is no more than 3%. Detergent cost $27,000 on a budget of $31,000. We wrote off $9,000 of lost or torn linen, against $5,500 in August. The tunnel washer's dosing pump was found to be faulty on the 24th and has been replaced. A third delivery van will be leased from November.
  answers:
    - |
      - Volume [[climbed|!dropped]] to 620 tonnes.
      - The delivery promise [[was honoured|!wasn't honoured]], at 98.5% on time.
      - A 4.4% rewash rate [[failed|!met]] the standard.
      - Detergent spending was $4,000 [[below|!above]] budget, while linen write-offs [[grew|!shrank]].
- app: summary
  lang: en
  prompt: I'm a court clerk in the family division. What do I need to know?
  context:
    - |
      Administrative order, Harlan County Courts. Beginning 2 June, clerks will stop accepting paper filings, and all documents must be submitted through the electronic portal. People who come to the counter should be directed to the public terminals in the lobby. Counters will close at 2 pm rather than 4 pm, leaving the afternoon for reviewing electronic submissions. The revised fee schedule takes effect in every division on the same date. Because so many of its users have no lawyer, the family division will continue to take paper filings and will keep its counter open until 4 pm.
  answers:
    - |
      After 2 June you should [[keep accepting|!turn away]] paper filings. Your counter will close at [[4 pm|!2 pm]]. The other divisions [[go electronic-only|!will also go on taking paper]]. The new fees [[do|!don't]] apply in your division.
- app: summary
  lang: en
  prompt: Summarize in JSON with owners.
  context:
    - |
      Harriet: The toy safety lab failed our wooden train, because a wheel came off. Jun, can you redesign the axle?
      Jun: Yes. New drawings by Friday, for sure.
      Harriet: And tell the retailers the launch is delayed?
      Jun: They don't know me at all.
      Olu: They're my accounts. I'll tell them.
      Harriet: Then I'll book the retest. I'm also half considering a different factory, but that's for another day.
      Olu: I don't think the factory is to blame, they built what we drew.
      Jun: Sadly, I agree with that.
  answers:
    - |
      {
        "axle_redesign": "Jun, [[committed for Friday|!tentative, no date given]]",
        "inform_retailers": "[[Olu|!Jun]]",
        "book_retest": "[[Harriet|!Olu]]",
        "change_of_factory": "[[only being considered|!decided]]"
      }
- app: summary
  lang: en
  prompt: Summarize the fund's year for a client.
  context:
    - |
      Alder Income Fund, annual letter. The fund returned 6.2% after fees, while its benchmark returned 7.9%. It paid out income of 4.3%, against a stated objective of 4%. Its largest fall during the year was 5%, compared with 9% for the benchmark. Ongoing charges were 0.68%, after 0.74% last year. Investors added £41 million and withdrew £63 million. We held few technology shares, which explains most of the difference in return. We sold two utilities in the autumn and bought a regional bank. The management team and the investment approach are unchanged.
  answers:
    - |
      At 6.2%, the fund [[trailed|!outperformed]] its benchmark. It [[delivered on|!fell short of]] its income objective, paying 4.3%. Its worst drop was [[milder|!steeper]] than the benchmark's. Owning it became slightly [[cheaper|!more expensive]], and more money [[left than came in|!came in than left]].
