- app: summary
  lang: en
  prompt: Summarize the handover for the day shift.
  context:
    - |
      Night shift log, bottling hall. Line 1 ran all night and filled 52,000 bottles against a target of 50,000. Line 2 stopped from 01:15 to 03:45 when the labeller jammed; Yusuf replaced a worn roller and it finished on 31,000. That was our last spare roller, and nobody has ordered more yet. Pallets 18 to 21 from Line 2 have crooked labels and are on hold until Quality looks at them. Do not ship. Carmen slipped near the rinser at 04:00 but was unhurt; the leak there is coned off and maintenance is due at 08:00. Line 1 changes over from lemon to orange at 10:00.
  answers:
    - |
      - **Output:** [[83,000|!81,000]] bottles in total, with Line 1 [[beating|!missing]] its target.
      - **Downtime:** Line 2 lost [[2.5|!3.5]] hours to a labeller jam, which Yusuf fixed.
      - **Spares:** No rollers left; more [[still need ordering|!are on order]].
      - **Hold:** Four pallets with crooked labels are [[awaiting|!cleared by]] Quality.
      - **Safety:** [[Carmen|!Yusuf]] slipped by the leaking rinser, without injury.
      - **Next:** Line 1 switches to [[orange|!lemon]] at 10:00.
- app: summary
  lang: en
  prompt: What does this letter from my insurer say?
  context:
    - |
      Dear Mr. Sandoval, We have completed our review of your claim for water damage on 2 January. Our assessor found that a pipe burst beneath the kitchen sink. We accept the cost of replacing the flooring ($4,200) and lower cabinets ($2,300). We cannot pay for the mould in the basement, which the assessor concluded had developed over several years and is unrelated. The repair of the pipe itself is also excluded under section 6. After your $500 deductible, payment will be sent to your bank within ten days. If you disagree, you may request an independent review within 60 days at no cost. Sincerely, Thea Munro, Claims
  answers:
    - |
      Your claim was [[partly|!fully]] approved. The insurer will cover the flooring and [[lower cabinets|!the pipe repair]], which comes to [[$6,000|!$6,500]] after your deductible. It won't pay for the basement mould because [[that built up over years|?you reported it too late]]. The money [[should be sent within ten days|!was sent ten days ago]]. You have [[60|!ten]] days to ask for a free independent review.

      <~Would you like help writing that request?~>
- app: summary
  lang: en
  prompt: Summarise the hiring debrief.
  context:
    - |
      Debrief for data engineer candidate Ilse Moreau
      Raj: Her SQL was the best I've seen this year. She finished with fifteen minutes left.
      Connie: System design was weaker. She's never worked with streaming, though she said so openly and asked good questions.
      Abe: I liked how she handled the conflict question. I'm a yes.
      Connie: I'm a yes at mid-level, not senior.
      Raj: I'd have gone senior, but I can live with mid.
      Abe: She has another offer that expires on the 14th.
      Connie: Then let's offer mid-level, provided references are fine. Abe, can you ring them tomorrow?
      Abe: Will do.
      Connie: I'll get the salary approved.
  answers:
    - |
      The panel agreed to offer Ilse Moreau a [[mid-level|!senior]] role, [[subject to references|!having checked her references]]. She excelled at [[SQL|!system design]] but has no streaming experience. [[Raj|!Connie]] would have preferred the higher level but accepted the outcome. Timing matters because she has a competing offer [[that runs out on the 14th|?with a higher salary]]. [[Abe will call her referees, and Connie will get the pay signed off|!Connie will call her referees, and Abe will get the pay signed off]].
- app: summary
  lang: en
  prompt: Give me the gist of this forecast.
  context:
    - |
      Mountain forecast for the Garrow range, issued Friday. Saturday starts clear with light winds and a summit temperature of -4°C. Cloud thickens after 2pm, with snow arriving around dusk. Between 25 and 35 cm is expected overnight above 900 m, with rain lower down. On Sunday, westerly gusts reach 110 km/h and visibility will be very poor. The avalanche hazard rises from moderate on Saturday to high on Sunday, especially on east-facing slopes. The Pass road may close at short notice. The gondola will run on Saturday but not on Sunday. Monday looks calmer, although confidence is low.
  answers:
    - |
      [[Saturday morning|!Sunday morning]] offers the best conditions, with clear skies and little wind. Overnight, [[up to|!at least]] 35 cm of snow is expected on higher ground. Sunday brings severe gusts and a [[high|!moderate]] avalanche risk, particularly on slopes facing [[east|!west]]. The gondola will be shut that day, and the Pass road [[could close|!will be closed]] too. Monday may be quieter, but forecasters [[aren't sure|!are confident of that]].
- app: summary
  lang: en
  prompt: Turn this JSON into a short description for the listing.
  context:
    - |
      {"type": "apartment", "address": "8 Alder Court", "floor": 3, "elevator": false, "bedrooms": 2, "bathrooms": 1, "area_sqm": 68, "rent_eur_month": 1150, "deposit_months": 2, "included": ["water", "heating"], "not_included": ["electricity", "internet"], "furnished": false, "balcony": {"present": true, "facing": "south"}, "parking": {"available": true, "eur_month": 60}, "pets": {"cats": true, "dogs": false}, "available_from": "2025-09-01", "minimum_term_months": 12, "nearest_tram_m": 250, "renovated": {"kitchen": 2022, "bathroom": 2015}}
  answers:
    - |
      This [[unfurnished|!furnished]] two-bedroom apartment offers 68 m² on the third floor of a [[walk-up|!building with an elevator]]. It has a south-facing balcony[[|? with river views]] and a [[kitchen|!bathroom]] redone in 2022. Rent is €1,150 a month including water and [[heating|!electricity]], with a [[€2,300|!€1,150]] deposit. Cats are welcome, and parking is [[€60 a month extra|!free]]. It's available from 1 September for at least a year.
- app: summary
  lang: en
  prompt: Summarize the parent-teacher conference.
  context:
    - |
      Ms. Adeyemi: Theo's reading has jumped. He started the year below grade level and now he's slightly above.
      Father: That's the comics, I think. And maths?
      Ms. Adeyemi: Multiplication is solid, fractions are shaky. He's also missed four of the last ten homeworks.
      Father: Those would be the nights I work late. I didn't realise.
      Ms. Adeyemi: There's a free homework club on Tuesdays and Thursdays.
      Father: He swims on Tuesdays, but sign him up for Thursdays.
      Ms. Adeyemi: I will. One more thing, he squints at the board. It may be nothing, but I've moved him to the front.
      Father: I'll book an eye test.
  answers:
    - |
      <~### Conference summary~>
      - Theo now reads [[a little above|!below]] grade level, which [[his father|!his teacher]] credits to comics.
      - In maths he struggles with [[fractions|!multiplication]].
      - He has missed [[40%|!most]] of his last ten homework assignments.
      - He'll join the homework club on [[Thursdays only|!Tuesdays and Thursdays]].
      - Because he squints at the board, he now sits at the front, and his father [[will arrange an eye test|?has bought him glasses]].
- app: summary
  lang: en
  prompt: Summarize this security advisory for our IT team.
  context:
    - |
      Advisory from Norrel Networks. A flaw in the web console of the GateKeep 300 router lets a logged-in user with read-only rights change administrator settings. Firmware 2.0 through 2.6 is affected. Version 1.x and the GateKeep 500 are not. The issue was reported by independent researcher Lin Achebe on 3 May and is fixed in 2.7, released on 28 May. We rate it high severity. We are not aware of any use in attacks. Customers who cannot update should disable read-only accounts. Installing the update needs a reboot of about four minutes and preserves existing settings. Cloud-managed units were updated automatically.
  answers:
    - |
      A high-severity bug in the GateKeep [[300|!500]] lets [[read-only users|!anyone without a login]] alter admin settings. It affects firmware 2.0–2.6 and is patched in 2.7. Norrel [[knows of no|!has seen]] attacks using it. If you can't upgrade, turn off [[read-only|!administrator]] accounts. The update involves a short reboot and [[keeps|!resets]] your configuration. Cloud-managed routers [[already have the fix|!must be patched by hand]].
- app: summary
  lang: en
  prompt: Summarize this museum text.
  context:
    - |
      Odile Varenne (1871-1948) trained as a botanical illustrator before turning to stained glass at the age of thirty. Refused entry to the glaziers' guild, she opened her own workshop in 1904 with money borrowed from her sister. Her early windows sold poorly. Recognition came in 1913 with the Orchard Window for Saint Brice station, after which she employed as many as twenty assistants, most of them women. A fire in 1931 destroyed the workshop and nearly all of her drawings, and she never made glass again, spending her last years teaching. Of some 140 windows, 52 survive. The panel shown here is thought to depict her sister, though no record confirms this.
  answers:
    - |
      Odile Varenne [[moved from botanical illustration to stained glass|!moved from stained glass to botanical illustration]] at 30. Shut out of the guild, she set up on her own with a loan from [[her sister|!the station]]. Her breakthrough came in [[1913|!1904]] with the Orchard Window. After a 1931 fire she [[gave up glass and taught|!rebuilt the workshop]]. [[Fewer than half|!Most]] of her windows still exist. The panel on display [[may show|!is documented as showing]] her sister.
- app: summary
  lang: en
  prompt: Key points from the board minutes?
  context:
    - |
      Harbour Food Bank trustees, 11 February. Present: five of seven trustees. The treasurer, Mr. Ekwueme, reported reserves of £48,000, equal to four months of running costs; policy requires six. Demand rose 18% over the year while food donations were flat. Mrs. Lyle proposed opening on Saturdays. After discussion this was deferred to April for lack of volunteers. The board approved £9,000 for a second-hand van, with Mr. Dunne abstaining because his brother is the seller. The application to the Fairlight Trust for £25,000 has been submitted and a decision is expected in May. The chair, Dr. Sato, will step down in September.
  answers:
    - |
      - Reserves of £48,000 are [[two months short of|!comfortably above]] the policy level.
      - [[Demand is up 18%, but food donations haven't grown|!Food donations are up 18%, but demand hasn't grown]].
      - Saturday opening was postponed because of a shortage of [[volunteers|!money]].
      - A £9,000 used van was approved; Mr. Dunne [[abstained|!voted against it]] over a family connection.
      - A £25,000 grant [[decision is due|!will be paid]] in May.
      - [[Dr. Sato|!Mr. Ekwueme]] leaves as chair in September.
- app: summary
  lang: en
  prompt: Summarize what the mechanic found.
  context:
    - |
      Work order 7731, 2016 hatchback, 94,000 miles. Customer reports squealing when braking and a vibration at highway speed. Front pads worn to 2 mm; replaced pads and rotors, $380. Rear brakes at 7 mm, fine. Vibration traced to an unbalanced left front wheel; balanced, $40. Road test confirms both complaints resolved. Oil changed at no charge under the service plan. Noted slight seepage at the water pump, not dripping; recheck at next service. Battery tested weak. Quoted $190 for replacement, customer declined for now. Tires have about 10,000 miles left. Next service due at 99,000 miles.
  answers:
    - |
      The shop fixed [[both of the problems|!only one of the problems]] you reported, for a total of [[$420|!$610]]. The [[front|!rear]] pads and rotors were replaced, and the vibration was cured by [[balancing a wheel|!replacing the tires]]. The oil change was free under your service plan. The battery is weak [[but wasn't|!and was]] replaced. There's minor seepage at the water pump to look at again in [[5,000|!10,000]] miles.
- app: summary
  lang: en
  prompt: Summarize the trial results.
  context:
    - |
      In a double-blind trial, 640 adults with chronic migraine received either monthly injections of veltrazumab or placebo for 24 weeks. Monthly migraine days fell by 5.8 with the drug and by 3.1 with placebo. A reduction of at least half was achieved by 44% and 23% of participants respectively. Sleep quality, a secondary outcome, did not improve significantly. Constipation was more common with the drug (9% versus 2%), while serious adverse events occurred at similar rates in the two groups. Pregnant women and people over 65 were excluded. The manufacturer funded the study. A two-year extension to assess long-term safety is under way.
  answers:
    - |
      **Design:** 640 adults with chronic migraine got [[monthly|!weekly]] veltrazumab or placebo injections for 24 weeks.

      **Efficacy:** The drug removed [[2.7|!5.8]] more migraine days per month than placebo did. [[Nearly twice|!Three times]] as many patients halved their migraine days. Sleep [[was not significantly better|!also improved significantly]].

      **Safety:** [[Constipation was|!Serious adverse events were]] more frequent on the drug.

      **Caveats:** The study was [[industry-funded|!independently funded]] and didn't include over-65s.
- app: summary
  lang: en
  prompt: What did the family decide?
  context:
    - |
      Group chat: Mum's 70th
      Alice: Cottage by the lake is £900 for the weekend, or the hotel is £1,350.
      Ben: Cottage. The hotel won't take the dog.
      Cleo: Cottage for me too. Split three ways?
      Alice: Yes. Booked for 3-5 May! Send me your shares by Friday.
      Ben: Sent. I can drive Mum up, I'll tell her we're going to a garden centre.
      Cleo: I'll pay on the 28th when I get my wages, sorry. I'll bake the cake.
      Alice: No problem. Do we invite Uncle Ray?
      Ben: There's no spare bed. Maybe just for Sunday lunch?
      Alice: Let's think about it.
  answers:
    - |
      They've booked the [[lakeside cottage|!hotel]] for 3–5 May for Mum's 70th. It works out at [[£300|!£450]] each, and [[Ben has|!Ben and Cleo have]] already paid Alice. Ben will drive Mum there under cover of a garden centre trip. [[Cleo|!Alice]] is making the cake[[|? and a photo album]]. Uncle Ray [[might be asked to Sunday lunch, but that's undecided|!is coming for Sunday lunch]].
- app: summary
  lang: en
  prompt: Summarize the new travel policy.
  context:
    - |
      From 1 July, all work trips must be booked through the Wayfare portal. Rail is required for journeys under four hours. Economy class applies to all flights, except that premium economy may be booked for flights over eight hours. The hotel cap rises from $160 to $190 a night, or $260 in capital cities. Meal receipts are no longer needed: staff will get a flat $55 a day. Alcohol and traffic fines are never reimbursed. Domestic trips need a line manager's approval, and international ones a director's. Claims must be filed within 30 days of return. Trips booked before 1 July follow the old rules, even if travel happens later.
  answers:
    - |
      <~The main changes, in short:~>

      1. Book through Wayfare, and take the train for trips [[shorter|!longer]] than four hours.
      2. [[Premium economy|!Business class]] is allowed on flights over eight hours.
      3. The standard hotel limit goes up by [[$30|!$100]] to $190.
      4. Meals are covered by a $55 daily allowance, [[no receipts required|!provided you keep receipts]].
      5. Overseas travel needs sign-off from [[a director|!only your line manager]].
      6. Bookings made before 1 July [[stay under the old rules|!switch to the new rules]].
- app: summary
  lang: en
  prompt: Brief summary of this occurrence report.
  context:
    - |
      On 14 June the ferry Maid of Orrin struck the pier at Calder while berthing at about three knots. There were 112 passengers and nine crew aboard. Two passengers standing on a stairway fell and suffered bruising. The bow was dented above the waterline, and there was no pollution. Investigators found that the master had moved to the wing console without transferring engine control from the centre console, so his astern command had no effect. The mate noticed and took control eight seconds before impact. Weather and fatigue played no part. The operator has since introduced a spoken handover check. The investigators recommend an audible alarm, which the operator is costing.
  answers:
    - |
      A ferry carrying [[121|!103]] people hit Calder pier at low speed on 14 June. Two [[passengers|!crew members]] were bruised, and the bow was dented [[above|!below]] the waterline. The cause was [[the master's|!the mate's]] failure to switch engine control to the console he was using[[|!, made worse by fatigue]]. A verbal handover check is now in place. An audible alarm has been [[recommended|!installed]].
- app: summary
  lang: en
  prompt: Summarize the campaign performance.
  context:
    - |
      Spring campaign wrap-up for Juniper Socks. We spent $20,000 in total: $10,000 on social video, $6,000 on search and $4,000 on podcasts. Social brought 250 orders, search 300 and podcasts 50. Email to existing customers cost nothing extra and produced a further 180. Podcast orders were counted only by promo code, so the true number is probably higher. The average order was $42, the same as last spring. Wool styles sold out in week three, and we paused ads for five days as a result. For summer, I suggest moving $3,000 from social to search. Dana will decide at the budget review.
  answers:
    - |
      The $20,000 campaign produced [[600|!780]] orders from paid channels, plus 180 from email. [[Search|!Social video]] was the most efficient paid channel at $20 per order. Podcasts looked weakest, though their orders were likely [[undercounted|!overcounted]]. [[A wool stock-out forced a five-day ad pause|!A five-day ad pause left wool styles unsold]]. Average order value [[held at|!climbed to]] $42. The author [[recommends shifting|!has shifted]] $3,000 from social to search for summer.
- app: summary
  lang: en
  prompt: Summarize the plot.
  context:
    - |
      In The Salt Ledger, customs clerk Anwen Pryce notices that a ship reported sunk ten years ago is still paying harbour dues. Her supervisor, Mr. Gault, tells her to forget it. She confides instead in Idris, a retired pilot, who admits that he guided the ship out on the night it supposedly went down. Together they discover that the owner, Lady Corrow, collected the insurance and renamed the vessel. Anwen suspects Gault of taking bribes, but he turns out to have been secretly gathering evidence for years. Lady Corrow flees abroad before she can be arrested. Anwen is offered Gault's job when he retires, turns it down, and goes to sea.
  answers:
    - |
      Customs clerk Anwen Pryce finds that a supposedly sunken ship is still paying dues. With help from [[Idris, a former pilot|?her brother, a former pilot]], she uncovers an insurance fraud by [[the ship's owner|!her supervisor]]. Gault, whom she suspects of corruption, [[was actually building a case|!was indeed taking bribes]]. Lady Corrow [[escapes the country|!is arrested]]. In the end Anwen [[chooses the sea over a promotion|!takes over Gault's job]].
- app: summary
  lang: en
  prompt: Summarize the soil report for the farmer.
  context:
    - |
      Soil analysis for Thorn Farm, sampled 2 September. Top Field (12 ha): pH 5.6, phosphorus adequate, potassium low. Brook Field (8 ha): pH 6.7, phosphorus high, potassium adequate. The target pH for barley is 6.5. We advise 5 tonnes of lime per hectare on Top Field this autumn, followed by potash in spring. Brook Field needs no lime. Do not spread manure or phosphate there for two years, as runoff could reach the stream. Organic matter is 4.1% in Top Field and 2.8% in Brook Field, where a cover crop would help. Compaction was seen only at the Brook Field gateway. Retest both in three years.
  answers:
    - |
      - **Top Field** is too [[acidic|!alkaline]] for barley and short of [[potassium|!phosphorus]].
      - It needs about [[60|!40]] tonnes of lime in total this autumn, then potash in spring.
      - **Brook Field** has high phosphorus, so [[keep manure off it|!spread manure on it]] for two years.
      - Its organic matter is the [[lower|!higher]] of the two, and a cover crop would help.
      - Test both fields again in [[three|!two]] years.
- app: summary
  lang: en
  prompt: Summarize the sales call and next steps.
  context:
    - |
      Mateo (Shiftly): What's driving the search?
      Karen (Alder Care Homes): We roster 400 staff across six homes on spreadsheets. It takes each manager a day a week.
      Mateo: We'd be $5 per person per month.
      Karen: That's within budget. My worry is payroll. If it doesn't connect to PayNest, it's a no.
      Mateo: That connector is in beta. We hope to release it in March, but I can't promise.
      Karen: We're also seeing Rotaworks next week. And our finance director signs, not me.
      Mateo: Could we pilot in one home?
      Karen: Possibly. Send me two references from the care sector first.
      Mateo: You'll have them by Wednesday.
  answers:
    - |
      **Need:** Alder Care Homes schedules 400 staff [[on spreadsheets|!in Rotaworks]], costing each manager a day a week.
      **Budget:** About [[$2,000|!$2,400]] a month, which Karen says is [[affordable|!too much]].
      **Deal-breaker:** PayNest integration, which is [[in beta with March as a target|!guaranteed for March]].
      **Decision maker:** [[The finance director|!Karen]].
      **Next step:** Mateo sends two care-sector references by Wednesday[[|?, along with a draft contract]].
- app: summary
  lang: en
  prompt: Summarize the employee survey.
  context:
    - |
      This year 612 of our 900 employees answered the survey. Overall satisfaction was 71%, compared with 66% last year. The highest score was for relationships with direct managers (84%) and the lowest for career development (43%). Satisfaction with pay was unchanged at 55%. Warehouse staff were less satisfied than office staff on every question except safety. In written comments, the most frequent request was for schedules to be published earlier. One in five respondents said they expect to leave within a year. The leadership team has committed to publishing rotas three weeks ahead from June, and is exploring a mentoring scheme.
  answers:
    - |
      Satisfaction [[rose five points|!fell five points]] to 71%, with [[about two-thirds|!nearly all]] of staff responding. People are happiest with their managers and least happy with [[career growth|!pay]]. Warehouse workers scored lower than office staff on [[everything but|!everything, including]] safety. Some [[20%|!5%]] of respondents expect to leave within a year. Leadership has promised [[earlier rotas|!a mentoring scheme]] from June.
- app: summary
  lang: en
  prompt: Summarize this itinerary change.
  context:
    - |
      Dear Ms. Ito, the airline has cancelled your direct flight to Lisbon on 6 April. We have rebooked you on the same day via Madrid, leaving at 07:10 instead of 10:30 and arriving at 14:20 instead of 13:15. Your bags will be checked through. Your paid extra-legroom seat could not be transferred, so the €35 has been refunded to your card. The return on 13 April is unchanged. We have told your hotel, but you will need to contact the car hire firm yourself, as you booked it directly. If the new flights don't suit you, reply by 20 March for a full refund. Otherwise no action is needed on the ticket.
  answers:
    - |
      Your direct 6 April flight to Lisbon was cancelled[[|? because of a strike]], and you now connect in Madrid. You'll leave [[earlier and arrive later|!later and arrive earlier]] than planned. The €35 legroom seat [[has been refunded|!carries over]], and your return flight is the same. You need to tell the [[car hire company|!hotel]] yourself. To get a full refund instead, reply by [[20 March|!13 April]].
