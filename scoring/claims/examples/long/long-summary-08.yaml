- app: summary
  lang: en
  system: You summarise customer reviews for shoppers at Hearthway. Use only the reviews supplied and cite them by number.
  prompt: What do people say about the Drift 400? I have a dog and a lot of stairs.
  context:
    - |
      4/5 | Great on hair, small bin | Marnie T. | Verified purchase | Model: Drift 400 | 2 Aug 2025
      Two golden retrievers, so this thing has a hard life. It gets hair out of the carpet that my old corded one left behind, and the roller really doesn't tangle, I haven't had to take scissors to it once in five months. The bin is tiny, though. I empty it three times to do the downstairs. The little motorised pet tool is in the box and is brilliant on the sofa. Battery gives me about 35 minutes on normal, nowhere near the 60 on the advert.
      41 people found this helpful
    - |
      2/5 | My wrist hurts | G. Pellow | Verified purchase | Model: Drift 400 | 19 Jul 2025
      All the weight is in the handle. It's 3.1 kg on my kitchen scales and by the top of the stairs I have to change hands. You also have to hold the trigger down the entire time, there is no lock, which with arthritis is miserable. It won't stand up by itself either, so it slides down the wall every time I move a chair. Suction is fine. I'd have returned it but I missed the 30 days.
      28 people found this helpful
    - |
      5/5 | Worth the extra | dan_the_van | Verified purchase | Model: Drift 600 Pro | 11 Jul 2025
      Went for the Pro after reading about the bin on the cheaper one. The self-emptying dock is the best thing ever and I only change the bag every two months. On/off button rather than a trigger, and it comes with two batteries, so I get well over an hour. The green headlight shows dust you'll wish you hadn't seen. Paid 449 in the sale.
      9 people found this helpful
    - |
      5/5 | Townhouse owner, very happy | Sunniva | Verified purchase | Model: Drift 400 | 30 Jun 2025
      Three floors, 39 stairs, one beagle. Take the long tube off, put the pet tool straight on the body, and stairs take me ten minutes with no cord to trip on. Used like that I don't find it heavy at all. Boost mode is fierce but flattens the battery in 8 minutes, so I keep it for the dog bed. Quieter than I expected, the dog doesn't even leave the room. Takes about four hours to charge.
      17 people found this helpful
    - |
      3/5 | UPDATED: battery died, replaced | R. Okonjo | Verified purchase | Model: Drift 400 | 14 Jun 2025
      Originally one star. After seven months it would run for two minutes and flash red. Edit: I contacted Aerlo and to be fair they sent a new battery in four days, free, with no argument. Note that the machine has a two year warranty but the battery only has one, and a new one is 69 pounds. Working fine since. No pets here, mostly wood floors, where it's good with dust but pushes bigger things like cereal along in front of it.
      Response from Aerlo: Thank you for the update, we're glad to have put this right.
      33 people found this helpful
    - |
      1/5 | Left in the rain | Colin | Verified purchase | Model: Drift 400 | 9 Jun 2025
      Courier left it on the step in a downpour although I was in. Box was mush. Haven't opened it, sending it straight back. Can't comment on the vacuum. Hearthway need to use a different delivery firm, this is the second time.
      2 people found this helpful
    - |
      4/5 | Good, but wash the filter | Bea L. | Received free product | Model: Drift 400 | 22 May 2025
      I was sent this to test. We have a long-haired cat and a spaniel. Pick-up on rugs is excellent, although on our really deep bedroom carpet the head bogs down and stops. After three weeks it began pulsing and smelling of dog, which turned out to be the filter. It needs washing every fortnight in our house and takes a full day to dry, and there's no spare in the box, so buy one (12 pounds). The bin fills fast and hair sticks round the middle, so you end up using your fingers. Wall bracket needs drilling. I get a bit over half an hour per charge.
      12 people found this helpful
    - |
      4/5 | Fine for a flat | Ioana | Verified purchase | Model: Drift 400 | 3 May 2025
      One bedroom, no stairs, no animals, so I'm an easy customer. Does the whole place twice on a charge. Goes flat enough to get under the bed. Was 229, and I see it's now 199, which is annoying. The crevice tool is a bit short for the car. Colour is more grey than the blue in the photos.
      Showing 8 of 312 reviews. Sorted by: most recent. Next page >
    - |
      Customer questions (3 of 27)
      Q: Does the Drift 300 battery fit this? A: No, the connector is different. (Aerlo, 4 Apr 2025)
      Q: Can it pick up water or be used as a mop? A: Dry use only. The Drift Wash is our wet and dry model. (Aerlo, 19 Mar 2025)
      Q: Can I charge it without the wall bracket? A: Yes, the lead plugs straight into the battery. (a customer, 2 Feb 2025)
  answers:
    - |
      Dog owners rate it well for hair, while views on stairs are mixed.

      - **Pet hair:** An owner of two retrievers says the roller hasn't tangled in five months, and the pet tool [[comes in the box|!is a £12 extra]] [1].
      - **Stairs:** One reviewer does 39 stairs in ten minutes with the tube removed [4]. Another finds its [[3.1|!2.4]] kg tiring and dislikes having to hold the trigger down [2].
      - **Battery:** Expect around [[35|!60]] minutes on normal power and only 8 on boost [1][4].
      - **Upkeep:** The bin fills quickly, and one tester with pets washes the filter every two weeks [1][7].

      One battery failed after seven months and was replaced free [5]. The self-emptying dock mentioned in one review belongs to the [[Drift 600 Pro|!Drift 400]] [3].
    - |
      All [[three|!five]] reviewers with dogs gave it at least four stars, though two complain that the bin fills fast. On stairs, one finds it easy as a handheld, while another, who has [[arthritis|?a bad back]], finds it heavy. Bear in mind that the battery is guaranteed for [[one year|!two years]] and costs £69 to replace.
- app: summary
  lang: en
  prompt: |
    Compare these three for our Finance Manager opening. Must-haves: fully qualified accountant, has managed people, manufacturing experience. Nice to have: ERP implementation. Budget 68k. Text came out of the PDFs a bit mangled.

    ===== Oyelaran_T_CV_final2.pdf =====
    TEMI OYELARAN  ACMA
    Leeds | temi.o@postbox.example
    PROFILE Commercially minded management accountant who likes being on the shop floor.
    EXPERIENCE
    Finance Business Partner, Garside Pumps Ltd (manufacturer, £85m turnover)   Mar 2021 - present
    • Lead a team of three (two assistant accountants and a costing clerk)
    • Rebuilt standard costing for 2,400 parts, exposing a loss-making range; repricing added £610k of annual margin
    • Cut month-end close from nine days to five
    • Key user for testing during upgrade of the existing Sagitta ERP (project led by IT)
    Management Accountant, Pennine Bakeries   Sep 2017 - Feb 2021
    • Weekly yield and waste reporting for two factories
    • Annual budget of £40m
    Accounts Assistant, Holroyd Travel   2015 - 2017
    EDUCATION Chartered management accountant, qualified 2019. BSc Mathematics, 2:1.
    INTERESTS Fell running, treasurer of an allotment society
    Page 1 of 1
    Recruiter note: wants 66k. Three months' notice. Has never prepared statutory accounts or led an audit. Happy on site five days.

    ===== CV - Marcus Lindqvist-Bell.pdf =====
    M A R C U S   L I N D Q V I S T - B E L L   FCA
    Financial Controller | Transformation | Leadership
    2019 - Jan 2025   Financial Controller, Cloudmere Software (subscription software, £120m revenue)
    Headed a department of eleven across reporting, payables and payroll. Led selection and implementation of Norvane ERP in four countries, delivered on time with a £1.4m budget. Owned statutory accounts, tax and the audit relationship. Supported the sale of the company, following which the role was made redundant.
    2015 - 2019   Group Reporting Manager, Aldgrove Insurance
    Consolidation of 14 entities. Two direct reports.
    2009 - 2015   Audit Associate to Audit Manager, Prewitt & Shaw
    Financial services and media clients. Qualified as a chartered accountant in 2012, with first-time passes.
    Education: BA History. Languages: Swedish (fluent), German (basic).
    References available on request
    Recruiter note: available immediately. Was on 88k, says he'd accept 75k. Lives 70 minutes away and would like two days at home. I asked about inventory and costing and he was candid that he's never worked with either, or in a factory.

    ===== hana_prochazka_resume.pdf =====
    Hana Procházka
    Assistant Finance Manager
    Skills: costing, stock control, VAT, cash forecasting, SQL, dashboards
    Work history
    Brigg Valley Plastics (injection moulding, £32m turnover), June 2018 to now
    Assistant Finance Manager since 2022, previously Assistant Accountant
    - Supervise two ledger clerks, including appraisals and hiring
    - Finance lead on the move from spreadsheets to Norvane ERP in 2023: data migration, stock module, training 40 users
    - Reduced stock write-offs by 35% through cycle counting
    - Prepare year-end file and draft statutory accounts for the auditors
    - Covered the Finance Manager's maternity leave for ten months
    Kestrel Motors, Purchase Ledger Clerk, 2016 to 2018
    Qualifications
    Accounting technician diploma, 2018
    Chartered certified accountancy: finalist, 12 of 13 papers passed, last paper to be sat in December
    Full driving licence
    Recruiter note: looking for 55k. One month's notice. Results for the December sitting come out in mid January. Lives ten minutes from you. Very strong on the phone. She's also at second interview somewhere else, so don't hang about.

    ===== job_ad_draft_v3.docx =====
    Finance Manager, Calder Fastenings. We are a family-owned maker of specialist bolts and fixings, with 140 staff on one site. Reporting to the Finance Director, you will run the monthly management accounts, product costing and stock valuation, and look after a team of four. We expect to replace our 15-year-old accounting system in the next two years. The role is based at the factory, with one day a week at home after probation. 25 days' holiday, 6% pension, free parking. Interviews will be in two stages, the second including a short costing exercise.

    ===== agency_cover.txt =====
    Please find three candidates for your consideration. A fourth, Mr Dunmore, withdrew this morning after a counter-offer. Right to work has been checked for all three; references have not yet been taken. Our fee is 18% of first-year salary, with a 12-week rebate period. Candidates' details are confidential and must not be passed to third parties.
  answers:
    - |
      **[[Temi|!Hana]] is the only one who meets all three must-haves.**

      | | Temi | Marcus | Hana |
      |---|---|---|---|
      | Fully qualified | Yes, in 2019 | Yes, in 2012 | No, one paper left |
      | People managed | 3 | [[11|!14]] | 2 |
      | Manufacturing | Yes | No | Yes |
      | ERP | Tested an upgrade | Led an implementation | Finance lead on an implementation |
      | Salary sought | 66k | [[75k|!88k]] | 55k |

      Temi is within budget, but has three months' notice and has never prepared statutory accounts. Hana is worth a look if you can wait for her final exam result in mid January. References [[haven't been taken for anyone yet|!have been checked for all three]].
    - |
      Temi Oyelaran fits best, as a qualified management accountant who leads a team of three at a pump manufacturer and is asking 2k less than your budget. Temi's costing work added [[£610k|!£1.4m]] of annual margin, though the ERP experience is limited to [[testing an upgrade|!a stock module rollout]].

      Marcus Lindqvist-Bell has run the largest team and a four-country ERP project, and can start at once. However, he has no manufacturing background and is [[7k|!12k]] over budget.

      Hana Procházka has factory, supervisory and ERP experience and is the least expensive. She isn't qualified yet, with her last paper due in December[[|? after a narrow fail in June]]. She's also interviewing elsewhere, so you would need to move quickly.
- app: summary
  lang: en
  system: You help home buyers understand their documents. You are not a contractor or a lawyer.
  prompt: Inspection just came back. What's serious, what can wait, and what might it cost? Our objection deadline is Friday.
  context:
    - |
      TRUE NORTH HOME INSPECTIONS - Report 25-0916-A
      Property: 418 Larkin Hollow Road. Clients: J. and M. Abernethy. Inspected September 16, 2025, 9:00 to 12:40.
      Single family, two stories, built 1968, 2,140 sq ft, full basement, attached garage. Occupied and furnished. Weather: dry, 71 F, no rain in the past nine days.
      Ratings: [S] safety hazard, [M] major defect, [R] repair or maintain, [I] information. Cost ranges are rough guides and not quotes.

      1. ROOF
      Walked. Architectural asphalt shingles, one layer, about 8 years old per permit. Typical life is 25 to 30 years. Good condition.
      1.1 [R] Rubber boot at the plumbing vent is split. No staining seen in the attic below. Replace. $150-300.
      1.2 [R] Gutters are full, and two rear downspouts discharge at the foundation. Clean and extend. $200-400.
      1.3 [I] The garage roof is older three-tab shingle, with perhaps 3 to 5 years left. Budget $3,500-5,000.

      2. EXTERIOR
      Brick and wood lap siding. Paint is peeling on the south side. Given the age of the home, it may contain lead; not tested.
      2.1 [S] The deck ledger is attached to the house with nails only, with no bolts or flashing. The deck is 9 ft above grade. This type of connection can fail without warning. Do not use the deck until it is repaired. Posts and joists are sound, so replacement is not needed. $1,200-2,500.
      2.2 [R] Soil slopes toward the house at the rear. Regrade. $800-1,500.
      2.3 [I] Driveway has ordinary shrinkage cracks.

      3. STRUCTURE AND BASEMENT
      Concrete block foundation.
      3.1 [M] The rear wall has a horizontal crack about 18 ft long at mid height, and bows inward about 3/4 inch. This is consistent with pressure from wet soil. I cannot tell from one visit whether it is still moving. The crack has been painted over and has reopened. Recommend evaluation by a structural engineer BEFORE the end of your inspection period ($500-700). If bracing is needed, it commonly runs $6,000-12,000.
      3.2 [I] Hairline vertical crack at the front wall, typical, no action.
      3.3 [R] Mineral deposits along the base of the rear wall. Dry when metered today. See 1.2 and 2.2.
      3.4 [I] About one third of the basement walls were hidden by shelving and stored items.
      No evidence of termites was seen, but this is not a pest inspection.

      Page 3 of 11. Prepared for the exclusive use of the named clients.
    - |
      4. ELECTRICAL
      100 amp overhead service. Copper branch wiring throughout; no aluminum seen.
      4.1 [S] The main panel has scorching at two breakers and corrosion on the bus bar. Three breakers are double tapped. Have a licensed electrician replace the panel. $2,500-4,000. An upgrade to 200 amps is optional and would add about $1,500.
      4.2 [S] No ground fault protection at the kitchen counter or garage outlets. Bathrooms are protected. $300-500.
      4.3 [R] The hall light did not come on, possibly a bulb.

      5. PLUMBING
      Public water and sewer. Copper supply, cast iron drains. Pressure 62 psi.
      5.1 [S] The gas water heater (2019, 50 gal) has a flue pipe that slopes downward and is loose at the chimney. Exhaust was spilling into the basement during the test. This is a carbon monoxide risk. The listing agent was told on site. The heater itself is serviceable. Repair the flue now. $200-450.
      5.2 [R] Upstairs toilet is loose at the floor. Reset. $150-250.
      5.3 [I] The buried sewer line was not inspected. With original piping and a large maple in the front yard, I recommend a camera scope ($250-350). All fixtures drained normally.

      6. HEATING AND COOLING
      6.1 [I] Gas furnace, made in 2021. Operated normally. Filter is dirty.
      6.2 [R] The air conditioner was made in 2006 and is past its typical life of 15 years. It cooled adequately today, with an 18 degree drop. Budget $5,000-7,500 for replacement.
      6.3 [I] The wood fireplace was not lit, and the flue was only partly visible. Have it swept and inspected before use.

      7. ATTIC AND INSULATION
      Entered at the hall hatch. About 6 inches of fiberglass, below current standards. No vermiculite seen.
      7.1 [R] The bathroom fan vents into the attic. There is light dark staining on about 10 sq ft of sheathing nearby, which was not tested for mold. Duct the fan to the outside. $300-600.

      Page 7 of 11. Prepared for the exclusive use of the named clients.
    - |
      7.2 [I] Roof framing is 2x6 rafters at 16 inches, with no sagging or cracked members seen. Soffit and ridge vents are present, though several soffit vents are partly blocked by insulation. There is an old, inactive wasp nest at the north gable. The far end of the attic, over the primary bedroom, had no walkway and was viewed from about 15 feet away with a flashlight.
      7.3 [R] The attic hatch is not insulated or weatherstripped. This is a simple homeowner job, under $50. The kitchen range hood recirculates and does not vent outdoors, which is common for the age of the house.

      8. INTERIOR
      8.1 [R] Three double-pane windows are fogged (dining room and both front bedrooms). Cosmetic. $250-400 each.
      8.2 [I] The 9-inch floor tiles in the basement are of a type that often contains asbestos. They are intact. Not tested. Do not sand or break them.
      8.3 [I] Smoke and carbon monoxide alarms are present on each level and sounded when tested.
      8.4 [I] Stain on the dining room ceiling, dry when metered. The seller's disclosure lists a tub overflow in 2022.
      8.5 [I] Range, dishwasher and disposal were run and worked. The washer and dryer are not included in the sale and were not tested.

      9. GARAGE
      The door opener reversed properly on both tests. The door to the house is fire rated and self closing. The floor was mostly covered by a vehicle and boxes.

      10. RADON
      A continuous monitor was placed in the basement at 9:20 on September 16 and will be collected after 48 hours. Results will be sent separately on Thursday afternoon. Mitigation is advised at 4.0 pCi/L or above and typically costs $1,200-1,800.

      11. SELLER'S DISCLOSURE, AS PROVIDED TO THE INSPECTOR
      The seller answered "No" to known foundation problems and "Yes" to past water in the basement, with the comment "a little in spring 2023, heavy storm." The deck is listed as built by a previous owner. I found permits online for the roof (2017) and furnace (2021), and none for the deck.

      SCOPE AND LIMITATIONS
      This is a visual, non-invasive inspection of readily accessible areas on the day. It is not a warranty, a code compliance inspection or an appraisal. We do not move furniture or stored items. The lawn sprinklers, shed, and low-voltage wiring were not inspected. We do not advise on whether to purchase, or on who should pay for repairs; please discuss that with your agent. Conditions can change, and we recommend a final walk-through once the house is empty. Re-inspection of completed repairs is available for $175. Photographs (64) are in the online version at https://reports.truenorth.example/25-0916-A.

      Inspector: Walt Szymanski, license HI-20417. Fee $525 plus radon $150, paid.
      Page 11 of 11
  answers:
    - |
      The biggest unknown is the **[[rear|!front]] basement wall**, which is cracked and bowing inward by about 3/4 inch. The inspector wants a structural engineer to see it before your inspection period ends, and bracing could run $6,000–12,000 if it's needed.

      <~**Safety hazards**~>

      | Item | Rough cost |
      |---|---|
      | Scorched electrical panel | [[$2,500–4,000|!$3,500–5,000]] |
      | Deck held to the house only by nails | $1,200–2,500 |
      | Missing ground fault protection in the kitchen and garage | $300–500 |
      | Water heater flue leaking exhaust | $200–450 |

      Those four add up to [[$4,200–7,450|!$5,200–8,950]].

      <~**Can wait**~>

      The air conditioner is past its typical life but still cools, and the garage roof has perhaps three to five years left. The three fogged windows are cosmetic.

      Radon results [[are due on Thursday afternoon|!came back under the action level]]. <^It's wise to get written quotes before negotiating repairs.^>
    - |
      The report lists one major defect and four safety hazards. The defect is an 18-foot crack in the foundation, and the inspector [[couldn't tell whether the wall is|!found that the wall is]] still moving. It had been painted over, and the seller's disclosure reports no known foundation problems. The hazards are the electrical panel, unprotected outlets, a carbon monoxide risk from the water heater flue, and a deck that [[needs repair before anyone uses it|!needs to be torn down and rebuilt]].

      Before Friday, try to get the engineer's evaluation ($500–700) and a sewer camera scope ($250–350), since the buried line wasn't inspected[[|? and the basement drain was slow]]. The main roof is in good shape and the furnace dates from [[2021|!2019]]. Further out, plan on $5,000–7,500 for a new air conditioner and $3,500–5,000 for the garage roof. All of these figures are the inspector's rough guides rather than quotes.
- app: summary
  lang: en
  prompt: |
    I own this place but wasn't there for the inspection. What did we get marked down for, what's already fixed, and what are the deadlines? Are we getting shut down?

    TALLIS COUNTY ENVIRONMENTAL HEALTH - FOOD ESTABLISHMENT INSPECTION REPORT
    Establishment: Juniper & Rye Deli, 77 Foundry St    Permit: FE-20931 (expires 12/31/2025)
    Type: Routine    Date: 08/05/2025    In: 11:10    Out: 13:05    Risk category: 3
    Person in charge: Noemi Castellanos    Inspector: D. Achterberg, badge 114
    SCORE: 78    GRADE: C    Previous: 02/11/2025, 91, A
    Key: P = priority, Pf = priority foundation, C = core, COS = corrected on site, R = repeat

    TEMPERATURES
    Walk-in cooler, ambient 38F | Walk-in, pastrami 39F | Sandwich prep cooler, ambient 50F | Prep cooler, tuna salad 49F | Prep cooler, sliced turkey 48F | Display case, potato salad 40F | Steam well, matzo ball soup 158F | Freezer 2F | Hand sink water 104F

    VIOLATIONS
    Item 22 (P, 5 pts) Cold holding. Foods in the sandwich prep cooler were at 48-49F; 41F or below is required. PIC stated that they had been in the unit since the previous night. 14 lb of food voluntarily discarded. Door gasket is torn and the coil is heavily dusty. Unit tagged out of service and may not be used until it holds 41F and is released by this office. Ice baths are approved in the meantime. Correct by 08/08/2025.

    Item 15 (P, 4 pts, COS) Raw shell eggs stored above washed lettuce in the walk-in. Eggs moved to the bottom shelf.

    Item 16 (P, 4 pts, R) Meat slicer had dried food debris behind the blade guard. Employee stated that it is taken apart only at closing; every 4 hours is required. Slicer was cleaned and sanitized during the inspection (COS). As this is a repeat from 02/11/2025, a written cleaning schedule must be submitted by 08/15/2025, and a $150 repeat violation fee will be invoiced.

    Item 10 (Pf, 3 pts, COS) Hand sink by the grill was blocked by a bread rack and had no paper towels. Rack moved, towels stocked.

    Item 2 (Pf, 3 pts) No certified food protection manager. The certificate on display belongs to a former employee. Provide proof of enrollment in a course by 08/15/2025 and a certificate by 10/04/2025.

    Item 38 (C, 2 pts) Gap of about 1/2 inch under the rear door. About ten small flies at the mop sink drain. No evidence of rodents or cockroaches. Install a door sweep and clean the drain by 09/04/2025.

    Item 55 (C, 1 pt) Cracked floor tiles in the dish area are holding water. Repair by the next routine inspection.

    IN COMPLIANCE
    Employee health policy, glove use, approved sources, date marking, cooking and hot holding temperatures, dish machine (chlorine 75 ppm), allergen notice, chemical storage, restrooms. Pest control invoice dated 07/22/2025 was reviewed. Not observed: cooling, reheating.

    COMMENTS
    PIC was cooperative. A complaint received 07/28/2025 (no. 4471) alleging that staff handle bread with bare hands was investigated during this visit and was not substantiated. Discussed keeping a twice-daily temperature log, which is recommended but not required. Handouts left in English and Spanish.

    A follow-up inspection will take place on or after 08/08/2025 to verify item 22. There is no charge for the first follow-up; each further one is $210. Failure to correct a priority violation by the date given may result in permit suspension. Establishments scoring below 70, or with an imminent health hazard, are closed immediately.

    The grade card must remain posted at the entrance. Removing or covering it carries a $500 penalty. The permit holder may request one rescoring inspection per year, for a fee of $325, once all priority violations have been corrected. It will be unannounced and within 30 days of the request. Appeals must be made in writing within 10 days of this report.

    Received by: N. Castellanos (signature on file)    Page 3 of 3    Form EH-12 rev. 01/24
  answers:
    - |
      You're not being shut down: you scored [[78|!72]], a C, and immediate closure applies below 70 or for an imminent hazard. Your permit [[could|!will automatically]] be suspended if the sandwich cooler isn't fixed on time, though.

      <~**Fixed during the visit**~>
      - Raw eggs were moved from above the lettuce.
      - The blocked hand sink was cleared and restocked.
      - The dirty slicer was cleaned, but as a repeat violation it brings a [[$150|!$210]] fee.

      <~**Still to do**~>
      - **August 8:** Get the sandwich prep cooler holding 41°F or below.
      - **August 15:** Submit a slicer cleaning schedule and proof that someone has enrolled in a food manager course.
      - **September 4:** Fit a sweep to the rear door and clean the mop sink drain.
      - **[[October 4|!December 31]]:** Provide the manager's certificate.
      - **Next routine inspection:** Repair the cracked floor tiles.
    - |
      The deli stays open, but it dropped 13 points since February, from an A to a C. There were seven violations, [[three|!five]] of them in the priority category. The costliest was the [[sandwich prep cooler|!walk-in cooler]], where food was at 48–49°F and 14 pounds had to be thrown out. It's tagged out until the county releases it, and must be corrected by August 8.

      Egg storage, the hand sink and the slicer were dealt with on the spot. You still need a written slicer schedule and a manager course enrollment by August 15, the door gap and drain flies handled by September 4, and the certificate by October 4. The floor tiles can wait until the next routine visit. A complaint about bare-hand contact with bread was [[looked into and dismissed|!looked into and upheld]]. Once the priority items are fixed, you can pay $325 for a rescoring inspection.[[|? The new grade would be posted online within 48 hours.]]
- app: summary
  lang: en
  system: You analyse guest feedback for hotel managers. When asked for JSON, give JSON and nothing else.
  prompt: |
    Give me JSON: average score, main praise, main complaints with how many reviews mention each, staff named, anything urgent. These are last week's for the Saltmarsh Inn.

    review_id,date,source,score_out_of_10,room,trip,text,replied
    r-5501,2025-09-08,Staywise,9,12,couple,"Gorgeous view over the estuary and the best hotel breakfast we've had in years, get the kippers. Odette on reception lent us her own binoculars and a tide table. Only gripe is the car park, which was full when we got back from dinner, so we ended up on the road by the church.",yes
    r-5502,2025-09-08,direct survey,5,3,business,"Room is directly above the kitchen and the extractor fan runs until nearly midnight and starts again at six. I asked to move and was told you were full. Wifi was fine, desk was fine, bed was comfortable, but I didn't sleep. Left too early for breakfast and was still charged for it, 18 pounds. I've emailed twice about a refund and heard nothing.",no
    r-5503,2025-09-09,Tripnest,10,14,couple,"Anniversary stay. They'd remembered from the booking and left a card and some fudge. Woke up to the sun coming up over the water and about a thousand geese. Breakfast cooked to order and faultless. We stayed at your sister hotel the Drovers in the spring, where the bathroom was rather tired, and this is in a different league. Already booked for next year!",yes
    r-5504,2025-09-10,Staywise,7,8,family,"Kids loved crabbing off the jetty, and Bartek in the restaurant was so patient with our fussy youngest. Good breakfast. The sofa bed was made up ready, which never happens. Parking is a nightmare, 12 spaces for 20 rooms and nobody tells you beforehand. Would be nice to have a fridge in the room for milk.",no
    r-5505,2025-09-11,Tripnest,3,5,solo,"I told the waiter about my sesame allergy and was assured the flatbread was safe. It was not. My lips swelled and I had to take antihistamines and sit up half the night with my injector next to me, though thankfully I didn't need it. The duty manager apologised and took dinner off the bill, but nobody wrote anything down, and the menu was unchanged the next evening. Somebody is going to get seriously hurt. The room itself was clean and pleasant.",no
    r-5506,2025-09-12,direct survey,8,11,couple,"Lovely spot, and we could watch the boats from bed. Dog was made very welcome with a towel and biscuits. Odette recommended a great circular walk. Dinner was tasty but we waited 50 minutes for mains on a night when it didn't look busy. Shower pressure excellent.",yes
    r-5507,2025-09-13,Staywise,6,4,friends,"Mixed. The bar is cosy and breakfast was really good, especially the homemade granola. But there was a loud droning from some sort of kitchen fan under our window all evening, so we had to keep it shut and the room got stuffy. For 165 a night I'd expect to be warned. We also had to park on the verge.",no
    r-5508,2025-09-14,Tripnest,8,15,couple,"Sehr schoenes kleines Hotel. [Translated automatically] Very nice small hotel with a wonderful view of the water. We came by train and the taxi from the station was easy. The stairs are steep and there is no lift, but a young man carried our cases at once. Please note that the window catch in our room on the second floor is broken and the window swings fully open, at knee height. We have no children but I would be worried. We forgot to say it at departure.",no

    Export generated 2025-09-15 07:00 by GuestPulse. Filter: property=Saltmarsh Inn, status=published. 8 rows. Previous week: 11 reviews, average 8.3. Rolling 12 months: 486 reviews, average 8.5. Reply target: 48 hours. Scores from five-point sites are doubled. Reviews awaiting moderation (1) are not included. To change the columns in this export, go to Settings > Reports.
  answers:
    - |
      {
        "average_score": [[7.0|!8.3]],
        "praise": [
          {"theme": "breakfast", "reviews": 4},
          {"theme": "views of the water", "reviews": 4}
        ],
        "complaints": [
          {"theme": "not enough parking", "reviews": [[3|!5]]},
          {"theme": "kitchen fan noise in rooms 3 and 4", "reviews": 2},
          {"theme": "slow dinner service", "reviews": 1}
        ],
        "staff_named": ["Odette", "[[Bartek|?Marius]]"],
        "urgent": [
          "A guest with a sesame allergy reacted to flatbread they had been told was safe, and says nothing was recorded.",
          "The window catch in room [[15|!5]] is broken, so the window swings wide open at knee height on the second floor."
        ]
      }
    - |
      {
        "average_score": "7.0 across eight reviews, down from 8.3 the week before",
        "praise": "Guests most often praised the breakfast and the views.",
        "complaints": {
          "parking": "Three guests complained, and one counted 12 spaces for 20 rooms.",
          "noise": "Two guests were disturbed by the kitchen fan.",
          "billing": "One guest [[is still waiting for|!has now received]] an £18 refund for a breakfast they missed."
        },
        "staff_named": "Odette is praised in two reviews, and Bartek in one for [[his patience with a child|!carrying guests' cases]].",
        "urgent": [
          "Review r-5505 reports an allergic reaction to sesame, which the guest treated with [[antihistamines|!an adrenaline injector]].",
          "Review r-5508 reports a broken second-floor window catch that the guests forgot to mention at checkout.",
          "[[Five|!Three]] reviews have had no reply, including both of these."
        ]
      }
