- app: summary
  lang: en
  prompt: List the action items from this call.
  context:
    - |
      Marta: The rye loaves came out dense again. Owen, could you call the mill about the last flour batch?
      Owen: I'm on deliveries until four all week.
      Priya: I'll do it, I know their rep.
      Marta: Thanks. Oven two also needs its thermostat checked.
      Owen: That I can do. Saturday, before we open.
      Marta: And we're one short for the Sunday market stall.
      Priya: I might be able to cover, no promises. My sister could be visiting.
      Marta: Fine, let me know. I'll reprint the allergen cards tonight, since the old ones leave out sesame.
  answers:
    - |
      <~**Action items**~>
      - [[**Priya**|!**Owen**]] — contact the mill about the recent flour.
      - **Owen** — [[inspect|!possibly inspect, though he hasn't committed,]] the thermostat on oven two on Saturday.
      - [[**Marta**|!**Priya**]] — produce new allergen cards this evening.
      - **Priya** — [[may staff|!has committed to staffing]] the Sunday stall.
- app: summary
  lang: en
  prompt: I work at the Dunmore branch. What does this mean for me?
  context:
    - |
      To all library staff: From 3 March, branches will stay open until 8 pm on Tuesdays and Thursdays instead of closing at 6 pm. Everyone will be rostered for one late shift a week and will start two hours later on that day, so total hours do not change. The decision follows a survey in which commuters asked for evening access. Rotas will be posted by 14 February. Separately, all staff must collect a new ID badge by the end of March. Please note that Dunmore, which shares its entrance with a school, will keep its present hours and will not run late shifts.
  answers:
    - |
      Most branches are adding two late evenings a week, [[but yours is exempt|!and yours is one of them]]. You [[won't be given|!will be given]] a weekly late shift. Your branch will close at [[6 pm|!8 pm]] on Tuesdays and Thursdays. You [[still need|!don't need]] to pick up a new badge before March is out.
- app: summary
  lang: en
  prompt: How did the hotel do in June?
  context:
    - |
      Saltmarsh Hotel, June management report. Occupancy was 84% against a target of 80%. The average room rate was $162, compared with a planned $175, as the team relied on midweek discounts. Restaurant revenue came to $96,000; in June last year it was $88,000. Housekeeping spent $54,000 from a budget of $48,000, with agency workers covering three vacancies. The guest satisfaction score was 8.7, and the goal is 8.5. Two weddings were held in the garden. The lift in the east wing will be serviced in July, and the general manager will review discounting before the autumn rates are published.
  answers:
    - |
      The hotel [[filled more rooms than planned|!filled fewer rooms than planned]], at 84% occupancy versus 80%. Its $162 average rate [[fell short of|!topped]] the $175 plan. Restaurant takings [[grew|!shrank]] year on year to $96,000. Housekeeping [[overspent|!came in under budget]] by $6,000, while guest satisfaction [[cleared|!missed]] its goal.
- app: summary
  lang: en
  prompt: Who is doing what?
  context:
    - |
      Site meeting, Alder Street flats.
      Gareth: The concrete pour slips to Thursday because of frost. Lena, can you rebook the pump?
      Lena: Yes, I'll ring them straight after this.
      Gareth: And write to the neighbours about the early start?
      Sunil: Leave that with me, Lena has enough on. I've still got the last letter.
      Lena: The north scaffold tags ran out yesterday, by the way. Nobody should go up there.
      Gareth: Good catch. I'll get the inspector in tomorrow morning.
      Sunil: I could possibly borrow a second heater from the other job, but don't count on it.
  answers:
    - |
      With the pour delayed by frost, [[Lena|!Gareth]] will rearrange the pump. [[Sunil|!Lena]] is notifying the neighbours. After [[Lena|!Sunil]] pointed out the expired scaffold tags, Gareth [[committed to arranging|!said he might or might not arrange]] an inspection. Sunil [[floated borrowing|!guaranteed he would bring]] an extra heater.
- app: summary
  lang: en
  prompt: Summarise this ticket as JSON.
  context:
    - |
      Ticket 4471, Fernway Garden Supplies web shop. Reported by Hana at 09:10: product photos are showing as grey boxes on every category page. Pages otherwise load normally and orders keep coming in, with 31 paid since eight o'clock. Ravi from support traced it to an expired certificate on the image server. He installed a new one at 09:55, and Hana replied ten minutes later that all the pictures were back on both her phone and her desktop. No customer records were touched or exposed. Ravi has set the certificate to renew by itself and closed the ticket.
  answers:
    - |
      {
        "site_down": [[false|!true]],
        "checkout_working": [[true|!false]],
        "root_cause": "[[lapsed certificate|!deleted image files]]",
        "fix_confirmed_by_reporter": [[true|!false]],
        "data_breach": [[false|!true]]
      }
- app: summary
  lang: en
  prompt: Recap the clinic huddle.
  context:
    - |
      Dr. Amari: Biscuit's bloods are back and the kidney values have improved. I was going to phone the owner, but I'm in surgery until three.
      Joss: Hand it to me. I'll ring her before lunch.
      Dr. Amari: Lovely. Joss, you were also down for the vaccine stocktake.
      Keiko: I'll take that off him, the desk is quiet today.
      Joss: The dental scaler is rattling again. I think the bearing has gone.
      Dr. Amari: I'm toying with replacing it, but I haven't seen the quarter's numbers yet.
      Keiko: Also, I'm definitely in on Saturday, so you can cancel the temp.
  answers:
    - |
      - [[Joss|!Dr. Amari]] will give Biscuit's owner the improved results by phone.
      - The vaccine count has passed [[from Joss to Keiko|!from Keiko to Joss]].
      - Dr. Amari [[is considering|!has decided on]] a replacement for the noisy scaler.
      - Keiko [[confirmed she is working|!is unsure whether she can work]] on Saturday.
- app: summary
  lang: en
  prompt: I'm a picker at the Reddick warehouse. Summarise this for me.
  context:
    - |
      Operations notice, Tallow Logistics. On 12 May our warehouses in Reddick, Moss Lane and Carver will move from handheld scanners to voice headsets for picking. Each picker must attend a paid two-hour training session during the week before. Handhelds should be returned to your shift lead on the day of the switch. Pick-rate targets will be suspended for the first two weeks while people adjust. Your headset is personal and should not be shared. One exception: the Carver site will stay on handheld scanners until next year because its wireless network needs upgrading, and its targets continue as usual.
  answers:
    - |
      <~Here's what it means for you:~>
      - You'll [[switch to a voice headset on 12 May|!keep your handheld until next year]].
      - You [[have to attend|!can skip]] two hours of paid training beforehand.
      - Your pick-rate targets [[are paused for a fortnight|!carry on without a break]].
      - The postponement covers only [[Carver, so it doesn't affect you|!Reddick, so it includes you]].
- app: summary
  lang: en
  prompt: Give me the takeaways from this report.
  context:
    - |
      Brightwater Food Bank, annual fundraising review. We set out to raise £400,000 and received £372,000. Corporate gifts contributed £150,000, against £110,000 the year before. The winter gala brought in £45,000 and cost £52,000 to stage. We finished the year with 1,260 monthly donors; the plan called for 1,200. Administration cost £61,000, for which the trustees had allowed £65,000. Volunteers packed parcels at all four depots, and a donated van entered service in September. The trustees will discuss the format of next year's gala at their February meeting and publish the audited accounts in April.
  answers:
    - |
      The charity [[missed|!surpassed]] its £400,000 goal, raising £372,000. Businesses gave [[more|!less]] than in the previous year. The gala [[lost|!made a profit of]] £7,000. Monthly donor numbers ended [[ahead of|!behind]] plan, and admin spending [[stayed within|!ran over]] its allowance.
- app: summary
  lang: en
  prompt: Write up next steps from the standup.
  context:
    - |
      Ines: The save-file bug is still blocking the console build. Tobias, would you look at it?
      Tobias: Honestly, Wen wrote that system.
      Wen: Yeah, it's mine. I'll have a patch by Wednesday.
      Ines: Good. Tobias, then you cut the trailer footage?
      Tobias: Sure, you'll have it Friday.
      Ines: The publisher also wondered about a photo mode for launch.
      Wen: If the patch goes smoothly I may have a go at a prototype. Please don't tell them it's happening.
      Ines: Understood. I'll send them the revised schedule today and leave photo mode out of it.
  answers:
    - |
      <~### Next steps~>
      - [[**Wen**|!**Tobias**]] — fix the save-file bug by Wednesday.
      - **Tobias** — [[agreed to deliver|!is only thinking about delivering]] trailer footage on Friday.
      - [[**Ines**|!**Wen**]] — share the updated timeline with the publisher today.
      - **Wen** — [[might prototype|!will definitely prototype]] a photo mode.
- app: summary
  lang: en
  prompt: I'm a night nurse. Does this parking change affect me?
  context:
    - |
      St Orrin's Hospital facilities update. Starting 1 September, staff will pay £3 a day to park on site, and the main multi-storey will be reserved for patients and visitors. Employees should use the Quarry Road lot, from which a shuttle will run every ten minutes. Charges will be taken through payroll. All staff who drive, whatever their shift, must register their number plate on the intranet by 20 August. The income will pay for resurfacing and better lighting. For safety reasons, night-shift staff may continue to use the multi-storey and will not be charged for parking.
  answers:
    - |
      Because you work nights, parking [[stays free for you|!will cost you £3 a day]]. You [[can keep using the multi-storey|!must move to the Quarry Road lot]] after 1 September. Day staff [[will have to pay|!will park at no charge]]. If you drive, you [[do need to register|!are excused from registering]] your plate by 20 August.
- app: summary
  lang: en
  prompt: Summarize the meeting.
  context:
    - |
      Helen: The Brandt filing is due on the ninth. Marcus, can you draft the witness statement?
      Marcus: I'm in court through Tuesday, so it would be tight.
      Odile: I sat in on the interview. I'll draft it, and Marcus can just review.
      Marcus: Deal. I'll read it Wednesday night. For what it's worth, I think the other side wants to settle.
      Helen: I doubt that, they've just hired a second expert.
      Odile: Should we get one of our own?
      Helen: Perhaps. I want to sleep on it. Either way I'll update the client this afternoon.
  answers:
    - |
      [[Odile|!Marcus]] is writing the witness statement, with a review to follow on Wednesday. [[Marcus believes the opponents want a settlement, but Helen is sceptical|!Helen believes the opponents want a settlement, but Marcus is sceptical]]. Helen [[hasn't decided whether to hire|!has agreed to hire]] an expert. She [[will brief|!is merely considering briefing]] the client this afternoon.
- app: summary
  lang: en
  prompt: Summarize the plant's month.
  context:
    - |
      Korvin Glassworks, October production summary. The two lines produced 4.6 million bottles against a schedule of 4.4 million. The reject rate was 3.8%, while our ceiling is 3.0%; most faults were neck cracks on line two. Unplanned downtime totalled 19 hours, following 31 hours in September. Gas cost $410,000 against a budget of $385,000. On-time dispatch stood at 97%, and the target is 97%. There were no lost-time injuries. New moulds for line two are due on 18 November, and the maintenance crew will fit them during the regular weekend colour change.
  answers:
    - |
      - Output of 4.6 million bottles [[exceeded|!lagged]] the schedule.
      - At 3.8%, rejects were [[above|!within]] the permitted level.
      - Unplanned stoppages [[eased|!worsened]] compared with September.
      - The gas bill was $25,000 [[over|!under]] budget.
      - Dispatch punctuality [[met|!missed]] its 97% target.
- app: summary
  lang: en
  prompt: What did we agree for the school trip?
  context:
    - |
      Ms. Okafor: We have 54 pupils for the aquarium. Dan, you had the coach booking?
      Dan: I did, but I'm on a course next week. Can someone take over?
      Ruth: Give it to me. I'll confirm with the company on Monday.
      Dan: Thanks. I'll still finish the risk assessment before I go.
      Ms. Okafor: We need one more adult on the day.
      Ruth: My student teacher could perhaps come, but she hasn't checked her timetable.
      Ms. Okafor: Keep me posted. I'll chase the six missing consent forms myself, and Dan, please leave your notes in the office.
  answers:
    - |
      - [[**Ruth**|!**Dan**]] — now owns the coach booking and confirms it on Monday.
      - [[**Dan**|!**Ruth**]] — completes the risk assessment.
      - [[**Ms. Okafor**|!**Dan**]] — follows up the outstanding consent forms.
      - Ruth's student teacher is [[a possible|!confirmed as the]] extra adult.
- app: summary
  lang: en
  prompt: I'm a teller at the Highgate branch. What changes for me?
  context:
    - |
      Message from retail operations, Penrose Savings Bank. From 6 January, counters will no longer open on Saturdays, as weekend visits have halved in three years. Tellers who now work Saturdays will have those hours moved to weekdays with no loss of basic pay, although the weekend supplement will end. Managers will hold individual conversations in December to agree new patterns. Cash machines and telephone banking are unaffected. Posters for customers will arrive next week and should go up at once. The only branches not included are Marketplace and Airport, where Saturday opening and the supplement will both continue.
  answers:
    - |
      Your branch [[stops|!continues]] Saturday counter service from 6 January. Any Saturday hours you work will [[shift to weekdays|!stay where they are]]. Your basic pay is protected, [[but you lose|!and you keep]] the weekend supplement. Highgate [[isn't|!is]] one of the two exempt branches.
- app: summary
  lang: en
  prompt: Turn this maintenance ticket into JSON.
  context:
    - |
      Request 208, Linden Property Management. The tenant in flat 3B wrote on Monday that her radiators were stone cold, though the taps still ran hot. None of the neighbours has had trouble. Engineer Paulo visited on Tuesday and found a seized diverter valve in her boiler, which he put down to ordinary age. He saw no leaks. The part is out of stock, so he left two electric heaters and will return on Friday to fit it. The landlord has agreed to pay the whole bill. The tenant says she is comfortable staying in the flat until then.
  answers:
    - |
      {
        "category": "[[heating|!water leak]]",
        "hot_water_available": [[true|!false]],
        "building_wide": [[false|!true]],
        "follow_up_visit_needed": [[true|!false]],
        "tenant_charged": [[false|!true]]
      }
- app: summary
  lang: en
  prompt: Summarize the harvest planning chat.
  context:
    - |
      Elodie: Sugar levels say we pick the chardonnay on Thursday. Bram, can you line up the crew?
      Bram: Already have their numbers. Consider it done, twelve pickers.
      Elodie: And can you wash out the press?
      Tomas: I'll do the press. Bram's shoulder isn't up to it.
      Bram: Appreciated. I'm worried about the rain forecast for Thursday afternoon, though.
      Elodie: Then we start at five. I'll hire the floodlights today.
      Tomas: There's a chance my uncle would lend us his trailer. I may ask him, if he's in a good mood.
  answers:
    - |
      Bram [[firmly agreed to organise|!said he might try to organise]] a dozen pickers for Thursday. Cleaning the press falls to [[Tomas|!Bram]]. [[Bram's|!Tomas's]] concern about rain prompted a five o'clock start, for which Elodie is renting lights. A borrowed trailer [[is only a possibility|!has been secured]].
- app: summary
  lang: en
  prompt: Did the support centre hit its numbers?
  context:
    - |
      Quarterly service review, Nimbus Mobile contact centre. Agents handled 212,000 calls, compared with 240,000 in the previous quarter. Callers waited 95 seconds on average; our commitment is no more than 60. First-contact resolution reached 78% against a goal of 75%. Eleven agents resigned, after eighteen in the previous quarter. Overtime cost €33,000, and €40,000 had been set aside. Billing questions remained the most common reason for calling. A callback option will be trialled from next month, and team leaders are rewriting the guidance on roaming charges ahead of the summer holiday season.
  answers:
    - |
      <~Here's how the quarter went.~> Average waits of 95 seconds [[broke|!satisfied]] the 60-second commitment, with call volume [[down|!up]] on the quarter before. The team [[beat|!fell short of]] its goal for solving problems first time. [[Fewer|!More]] agents quit than last quarter. Overtime [[left €7,000 unspent|!overshot its budget by €7,000]].
- app: summary
  lang: en
  prompt: I'm cabin crew based in Lisbon. What do I need to know?
  context:
    - |
      Crew bulletin, Azura Air. The new teal uniform becomes compulsory on 1 April, after which the navy uniform may no longer be worn on duty. Crew should book a fitting by 15 February and hand in their navy items when they collect the new set. The airline covers the cost, including alterations. New name badges will be posted to every crew member at all bases and must be worn from 1 April. Owing to a supplier delay, Lisbon-based crew will remain in navy until 1 September and should not book fittings until they are contacted in June.
  answers:
    - |
      As Lisbon crew, you change to teal on [[1 September|!1 April]]. You should [[wait to be contacted in June before booking a fitting|!book your fitting by 15 February]]. Colleagues at other bases [[switch in April|!also stay in navy until September]]. The new name badge [[applies to you too|!isn't required for you]] from 1 April.
- app: summary
  lang: en
  prompt: Pull out the owners and tasks.
  context:
    - |
      Noor: The council budget story leads on Sunday. Felix, can you get the mayor's comment?
      Felix: Her office stopped answering me after the parking piece.
      Greta: They still answer me. I'll get it by Friday.
      Felix: Then I'll build the spending chart you were going to do, Greta.
      Greta: Perfect, the spreadsheet is in the shared folder.
      Noor: I'll take the draft to legal on Saturday morning, that's fixed. Anyone for a podcast segment?
      Felix: Maybe, if the chart doesn't eat my week. Put a question mark next to it.
  answers:
    - |
      - [[**Greta**|!**Felix**]] — obtain a response from the mayor by Friday.
      - [[**Felix**|!**Greta**]] — create the spending graphic.
      - **Noor** — [[is set to run|!is weighing whether to run]] the draft past legal on Saturday.
      - **Felix** — [[tentatively offered|!signed up firmly]] to do a podcast segment.
- app: summary
  lang: en
  prompt: Summarize the season for the farm's partners.
  context:
    - |
      Ashgrove Farm harvest report. Wheat yielded 8.9 tonnes per hectare, against a five-year average of 8.2. Barley gave 5.7 tonnes, where we had forecast 6.5; the lower field lay under water for much of April. We sold the wheat at £188 a tonne, compared with £205 last year. Fertiliser cost £71,000 out of a budgeted £80,000. Machinery repairs were £26,000 against a budget of £15,000, mainly the combine's gearbox. All grain was in store by 29 August. Drainage contractors will survey the lower field this autumn before we decide what to sow there.
  answers:
    - |
      Wheat had a [[better|!worse]]-than-usual year at 8.9 tonnes per hectare, while barley [[underperformed|!outperformed]] its forecast. The wheat fetched [[less|!more]] per tonne than last year. The farm [[saved £9,000|!overspent by £9,000]] on fertiliser against budget. Repairs, at £26,000, [[blew through|!stayed inside]] their allocation.
