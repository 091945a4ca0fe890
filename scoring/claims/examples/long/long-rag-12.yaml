- app: support
  lang: en
  system: |
    You are Pip, the parent helper for Thimble Lane Nurseries. Reply warmly, using only the handbook extracts supplied here.

    ### Extract 1 (Parent_Handbook_2025.pdf, p. 14)
    Illness and staying at home. Please ring your nursery by 9am on each day that your child will be away.
    Sickness or diarrhoea: stay home until 48 hours after the last episode.
    Temperature of 38°C or more: stay home until 24 hours after it has returned to normal without medicine.
    Chickenpox: stay home until every spot has crusted over, and at least 5 days from the start of the rash.
    Conjunctivitis, head lice, hand foot and mouth: no need to stay home if otherwise well.
    Antibiotics: the first 24 hours of any course must be given at home.
    Brothers and sisters who have no symptoms may attend as usual. If a child becomes unwell with us, we ask that they are collected within one hour of our
    Thimble Lane Nurseries | Parent Handbook | 14

    ### Extract 2 (Parent_Handbook_2025.pdf, p. 22)
    Fees during absence. Our staffing costs do not fall when a child is away, so fees remain payable for illness and family holidays, and missed sessions cannot be swapped for other days. The meals charge (£6.50 a day) is credited for any absence of five or more consecutive booked days. If your child is admitted to hospital, fees are halved from the first day of admission for up to four weeks. We do not charge for bank holidays or for the week between Christmas and New Year.
    Thimble Lane Nurseries | Parent Handbook | 22

    ### Extract 3 (Staff_Handbook_2025.pdf, p. 31)
    Kitchen staff and anyone preparing bottles must stay away for 72 hours after sickness or diarrhoea and complete a return-to-work form with the manager. Report absence by 7am so that cover can be arranged. Where two or more linked cases occur in a room, stop sand, water and dough play and begin the enhanced cleaning checklist. Soft toys are to be washed at 60 degrees and

    ### Extract 4 (Fees_Sept_2025.xlsx, sheet "Riverside")
    Room,Age,Full day 7.30-6,Morning 7.30-1,Afternoon 1-6,Notes
    Ducklings,under 2,£78,£46,£41,nappies included
    Otters,2 to 3,£72,£43,£38,
    Badgers,3 to 5,£66,£40,£35,funded hours accepted
    Extra one-off sessions are charged at the rates above and can be requested in the Nestnote app, subject to space. Sibling discount: 10% off the older child's regular sessions; not applied to extra sessions. Late collection £10 for each 15 minutes.

    ### Extract 5 (Parent_Handbook_2025.pdf, p. 15)
    Medicines. We give prescribed medicines only from the original container with the pharmacy label, and only after you have signed a consent form that day. Please tell your key person at drop-off about anything given at home in the previous 12 hours. We keep infant paracetamol for emergencies and will always phone you before giving it. Never leave medicine in your child's bag or on their peg.

    ### Extract 6 (newsletter_october.docx)
    What a busy month! The Otters have been printing with leaves and the Badgers harvested our first pumpkin. A reminder that wellies and a named waterproof should now stay at nursery all week. The photographer visits on the 21st, and siblings are welcome from 8am. Please do not park across our neighbours' driveways, even for a minute. We say goodbye to Marisol, who is leaving us to train as a midwife, and wish her

    End of extracts. Do not diagnose. Never promise a refund that the handbook does not offer.
  prompt: |
    Noor (Otters, Riverside, does Mon-Thu full days) threw up Monday night, last time was about 11pm. No temperature, totally fine today (Tues). When can she come back, can her brother still go in, and can I move the missed days to Friday?
  answers:
    - |
      <~I'm glad Noor is feeling better!~> She needs 48 clear hours, which run out at about 11pm on Wednesday, so she can be back on **[[Thursday|!Wednesday]] morning** if she isn't sick again. Her brother can go in as normal provided he has no symptoms[[|?, though staff will take his temperature at the door]].

      I'm afraid missed days can't be swapped, and they're still charged. You could request Friday as an extra session in the Nestnote app, which is [[£72|!£78]] for a full day in Otters if there's room. Please also ring the nursery by 9am on each day she's off.
    - |
      - **Coming back:** The rule after vomiting is [[48|!72]] hours from the last episode, so Thursday is her first possible day.
      - **Her brother:** He's welcome as long as he's well.
      - **Friday:** It would have to be a paid extra session, as sick days can't be moved.
      - **Fees:** Tuesday and Wednesday remain payable.
      - **Meals:** Two days away [[isn't enough|!is enough]] to get the £6.50 daily meals charge credited.

      Any sibling discount wouldn't apply to the extra day.[[|? A stomach bug has been going round the Otters room this week.]] <^Small, frequent drinks help children recover after being sick.^>
- app: support
  lang: en
  prompt: We just moved in, 1.7 miles from Harlow Creek Elementary. I have a kindergartner there and a 7th grader going to Dunmore Middle (1.8 mi). Do they get the bus? Can the older one get the little one off the bus in the afternoon?
  context:
    - |
      Sable Ridge Unified School District > Transportation > Eligibility (2025-26)
      Free transportation is provided to a student's assigned school when the walking distance from home is more than:
      Kindergarten through grade 5: 1.0 mile
      Grades 6 through 8: 2.0 miles
      Grades 9 through 12: 2.5 miles
      Distance is measured by the district's routing software along public streets. Students who live closer but would have to cross a designated hazard (State Route 40 or the rail line at Mill Street) also ride free. Students attending on an open-enrollment transfer are not eligible at any distance.
    - |
      Sable Ridge USD > Transportation > Pay-to-Ride
      Students who are not eligible for free service may buy a seat on an existing route when space allows. The fee is $180 per semester or $330 for the full year, and it is waived for students approved for free or reduced-price meals. Stops will not be added or moved for Pay-to-Ride students. A seat may be withdrawn on five school days' notice if it is needed for an eligible rider, in which case a prorated refund is
    - |
      Board Regulation 3541.2, Release of young riders
      Kindergarten students must be met at the afternoon stop by a parent, guardian, or other person named on Form T-4. A sibling may be named if he or she is in grade 6 or above. Drivers will ask for identification until they know the person by sight; a school ID card is sufficient. If no authorized person is present, the child stays on the bus and is returned to the school office, and the family is called. Three such returns in a semester lead to a ten-day suspension of afternoon service. Students in grade 1 and above may leave the stop on their own.
    - |
      Bell schedule 2025-26
      School | Start | Dismissal | Wednesday dismissal
      Harlow Creek Elementary | 8:50 | 3:25 | 2:10
      Pinyon Elementary | 8:20 | 2:55 | 1:40
      Dunmore Middle | 7:45 | 2:30 | 2:30
      Sable Ridge High | 8:30 | 3:40 | 3:40
      Elementary buses reach most stops 10 to 25 minutes after dismissal. Campuses open 20 minutes before the start time. There is no supervision before then.
    - |
      New riders: register in the FamilyLink portal under Transportation. Allow three school days for a stop to be assigned; during August allow ten. Form T-4 is on the same page and must be renewed every school year. Each rider receives a tap card from the school office. The first is free and replacements are $5. Students should be at the stop five minutes early. Questions: Transportation Office, (555) 014-2280, 6:00 a.m. to 5:00 p.m. on school days.
    - |
      [cached 2021-08-02] Transportation eligibility 2021-22: K-5 more than 0.75 mile; grades 6-8 more than 1.5 miles; grades 9-12 more than 2 miles. Pay-to-Ride is $140 per semester. Seating charts are in use on all routes and windows will be kept open when weather permits. This page is no longer maintained.
    - |
      Snow routes and delays. When a two-hour delay is announced, buses run two hours later than usual and breakfast is not served. Routes 11, 12 and 19 do not go above Quarry Road when chains are required; meet the bus at the fire station. Announcements are sent by text by 5:45 a.m. Large instruments must fit on the student's lap. Skateboards, glass containers and live animals are not permitted on any district vehicle. Skip to main content | Translate | Staff login
  answers:
    - |
      Your kindergartner rides free, since the elementary threshold is one mile. Your 7th grader [[falls just short of the 2-mile|!is just past the 1.5-mile]] threshold for middle school, but would still ride free if the walk crosses State Route 40 or the Mill Street rail line. A paid seat, where there's space, is $180 a semester or [[$330|!$360]] for the year.

      A sibling in grade 6 or above can meet a kindergartner, so yes, as long as you name your older child on Form T-4[[|? and have it notarized]]. Watch out for Wednesdays, when Harlow Creek lets out at 2:10, twenty minutes [[before|!after]] Dunmore does. If nobody authorized is at the stop, the driver takes your child back to the school office.
    - |
      **Bus service**
      At those distances only the younger child qualifies for free busing, unless the older one has to cross a designated hazard [1]. Pay-to-Ride is the alternative, and it's free for students approved for free or reduced-price meals [2].

      **Afternoon pickup**
      Your 7th grader is old enough once listed on Form T-4, and [[a school ID card|?a signed note from you]] will do as identification [3]. [[Three|!Two]] missed pickups in a semester would suspend afternoon service for ten days.

      **Next step**
      Register in FamilyLink and allow three school days for a stop, or ten in August [5]. [[Tap cards come from the school office|?The driver will call you before the first ride]].
- app: support
  lang: en
  history:
    - do you run the holiday club in February half term
    - Yes, Kestrel Kids runs from Monday 16 to Friday 20 February. Which venue suits you, and how old are your children?
    - St Brannock's. twins, both 6
  prompt: |
    Reference material (top 6 matches):

    {"id":"hc-price-26","score":0.88,"text":"Holiday club prices 2026. Standard day (9am to 4pm) £32 per child. Extended day (8am to 6pm) £41 per child. Book all five days of a week for the same child and pay £140 (standard) or £180 (extended). Second and further children from one family get 10% off their own price, including the weekly price. Bookings made less than 48 hours ahead carry a £5 late fee per child. We accept cards and childcare vouchers; voucher payments must reach us within 7 days of booking or the place is released."}

    {"id":"asc-price-26","score":0.81,"text":"Term-time after-school club prices 2026. £14.50 per session until 6pm, including a hot tea. Second and further children get 15% off. Breakfast club £6. Regular bookings are invoiced half-termly in advance and need four weeks' notice to end. Children are collected from their classrooms by our staff."}

    {"id":"hc-venues-feb","score":0.79,"text":"February venues. St Brannock's Primary: ages 4 to 11, standard and extended days, entrance by the side gate on Chapel Walk, lead Danuta Okoro. Fairmead Academy: ages 5 to 13, standard days only, swimming on Tuesday and Thursday for ages 8 and up, lead Callum Reyes. Wickett Hall: closed this holiday for roof repairs, reopening at Easter. Theme for all venues: Inventors' Week, with a junk-model exhibition for families on Friday at 3.30pm."}

    {"id":"hc-bring","score":0.74,"text":"What to bring to holiday club. A packed lunch and a refillable bottle; we do not serve lunch and cannot heat or refrigerate food. All venues are nut-free and sesame-free, so no peanut butter or hummus please. Fruit is offered to everyone mid-morning, and extended-day children also get a snack at 4.30pm. Send a coat and trainers, and spare clothes for under-6s. Leave phones, smart watches and trading cards at home. We cannot accept responsibility for"}

    {"id":"hc-cancel","score":0.70,"text":"Cancelling holiday club. 14 or more days before the first booked day: full refund. 3 to 13 days before: account credit for the full amount, valid for 12 months. Less than 3 days before: no refund or credit, including for illness. Payments made by childcare voucher are always returned as credit and never as cash. If we have to close a venue we refund in full."}

    {"id":"collect-policy","score":0.63,"text":"Collection. Children are released only to people aged 16 or over who give the password set on your account. Late collection costs £8 per child for each 15 minutes or part. If we cannot reach any contact within 45 minutes of closing we must inform children's services. Children aged 10 and over may walk home from a standard day with written consent. Staff ratios are 1 to 8 for under-8s and 1 to 12 for older children. Policy reviewed September 2025; next review September 2026."}

    Going only by that material, reply to the parent's latest message.
    Latest message: ok I need all 5 days, 8 til half 5. whats the total for both and is lunch included
  answers:
    - |
      You'll need extended days, and the week comes to **[[£342|!£333]]**: £180 for one twin and £162 for the other after the sibling discount. Lunch isn't provided, so pack one with no nuts or [[sesame|?egg]] in it. They'll get fruit mid-morning and a snack at 4.30pm.
    - |
      St Brannock's offers the extended day, 8am to 6pm, which covers your hours. The five-day price is [[£180|!£140]] a child, and the second child gets 10% off, so you'd pay £342 in total. That assumes you book at least 48 hours ahead, as there's a £5 fee per child after that.

      They'll each need a packed lunch and a water bottle, and staff [[can't heat or chill food|!can keep food in the fridge]].[[|? If you forget, the club can supply a sandwich for £3.]] Drop-off is by the side gate on Chapel Walk. Whoever collects must be at least 16 and know your account password.
- app: support
  lang: en
  system: You support families applying to Wexcombe County schools. Use the search results. Do not predict whether an individual child will get a place.
  prompt: |
    Dear Sir or Madam, we were refused Larchfield Primary for Reception (letter dated 16 April) and offered Moss Lane instead. We live 0.9 miles from Larchfield and my son's cousin attends. Could you explain why this may have happened and what I can do? I am minded to decline Moss Lane so as to strengthen our case.
  context:
    - |
      allocations_reception_2025.csv
      school,places,applications,lowest_criterion_admitted,furthest_distance_miles,appeals_heard_last_year,appeals_upheld_last_year
      Larchfield Primary,60,214,5,0.62,17,1
      Larchmont Infant,90,188,5,1.14,9,0
      Moss Lane Primary,45,71,all offered,n/a,0,0
      St Osyth's,30,102,3,0.48,6,1
      Furthest distance refers to the last child admitted under the lowest criterion on offer day, measured in a straight line.
    - |
      Oversubscription criteria, community primary schools (including Larchfield and Moss Lane)
      After children whose statutory support plan names the school, places go in this order: (1) children who are or were in public care; (2) children with an exceptional medical or social need, supported by a professional's letter; (3) children with a sibling at the school in September; (4) children of staff employed for two years or more; (5) all others, nearest first. "Sibling" means a full, half, step, adopted or foster brother or sister living at the same address. Cousins are not siblings, even if they share a home. Attending the school's nursery gives no
    - |
      After offer day (primary)
      Accept or decline your offer in the parent portal by 30 April. We strongly advise you to accept. Accepting has no effect on your waiting list position or on an appeal, and declining gives you no extra priority. If you decline, the place goes to another child and we will not automatically make a further offer. Your child is added automatically to the waiting list of any school you ranked above the one offered. Lists are ordered by the oversubscription criteria and not by time spent waiting, so a position can go down as well as up. Positions appear in the portal from 12 May. Lists close on 31 December.
    - |
      Appeals timetable 2025
      Secondary (Year 7): lodge by 31 March; hearings in May and June.
      Primary (Reception): lodge by 19 May; hearings between 9 June and 18 July.
      You will have at least 10 school days' notice of the hearing. Appeals are free and are decided by a panel of three volunteers who are independent of the council and the school. Decisions are posted within 5 school days and bind both sides. Use the form at wexcombe.example/appeals. One appeal per school per academic year.
    - |
      Infant class size appeals
      Reception, Year 1 and Year 2 classes are limited to 30 children per teacher. Where a school's classes are at that limit (this year: Larchfield, Larchmont, St Osyth's), the panel may allow an appeal only if the admission arrangements were unlawful or wrongly applied and this cost your child a place, or if the refusal was one that no reasonable authority would make. Childcare arrangements, work patterns and friendships are very unlikely to meet this test. You may bring a friend or
    - |
      Help with travel. Children under 8 get free transport if they attend the nearest school with a place and it is over 2 miles away by the shortest safe walking route. Apply by 30 June for a September start. Uniform grants are handled by each school. Rate this page: good / average / poor. Wexcombe County Council, Shire Hall. Last modified 2025-04-16T07:02:11Z
  answers:
    - |
      The likely reason is distance. Larchfield had [[214|!188]] applications for 60 places, and the last child admitted on distance lived [[0.62|!0.48]] miles away, closer than your 0.9. A cousin does not give sibling priority.

      I would advise against declining Moss Lane, as doing so would not help your case and no further offer would follow automatically. Please accept it in the portal by 30 April. If you ranked Larchfield higher, your son is already on its waiting list, and you can see his position from 12 May.[[|? Several places usually come free over the summer as families move away.]]

      You may also appeal, free of charge, by 19 May. The grounds are narrow, however, because Larchfield's infant classes are at the 30-child limit.
    - |
      <~I am sorry that you did not receive the offer you hoped for.~> Larchfield's distance places ran out at 0.62 miles, and cousins are not treated as siblings [1][2].

      <~Your options are as follows:~>
      1. **Accept Moss Lane.** This does no harm to an appeal or a waiting list position [3].
      2. **Stay on the waiting list.** It is ranked by [[the admission criteria|!the length of time waited]] and runs until 31 December [3].
      3. **Appeal.** The deadline is [[19 May|!31 March]], and an independent panel of three will hear the case [[between 9 June and 18 July|?by video call from Shire Hall]] [4].

      For context, one of the 17 Larchfield appeals heard last year succeeded [1].
- app: support
  lang: en
  system: |
    ROLE: help desk for LunchLedger, the cashless meals service used by schools.
    GROUNDING: the articles below came back for the user's question. Stay within them.

    --- article 3012 · Auto top-up ---
    Auto top-up adds a fixed amount when a child's balance drops below the level you choose. Balances are checked once a day at 6pm, not at the till. If the card payment fails we try once more the following evening. After a second failure auto top-up is switched off and we email you. Saving a new card does not switch it back on: go to Child > Payments > Auto top-up and turn it on again for each child. The smallest top-up is $15.

    --- article 3020 · Negative balances ---
    No child is refused lunch. Elementary students may keep charging the regular meal however low the balance goes. Middle and high school students may charge regular meals down to -$20.00, after which they are served the alternate meal (cheese sandwich, fruit and milk) at no cost. Snacks, second entrees and bottled drinks cannot be bought by any student whose balance is below zero. Cashiers do not discuss balances with students. There is no interest or penalty on a negative balance; the next payment simply clears it first.

    --- article 3007 · Ways to pay and fees ---
    Method | Fee | Available at the till
    Debit or credit card | $2.25 per transaction | within 15 minutes
    Bank transfer (ACH) | $0.75 per transaction | 3 business days
    Cash or check at the school office | none | next school day
    One transaction can be split among several children in the same district for a single fee. Fees are kept by LunchLedger and are not refundable.

    --- article 3007-CA · Ways to pay and fees (Canada) ---
    Card payments carry a 3.1% fee. Bank e-payments are free and arrive in 1 business day. School offices in Canada do not accept cash for LunchLedger accounts. Receipts show provincial tax separately where it

    --- article 3044 · Moving money between children ---
    You can transfer funds between children on the same parent account if they attend schools in the same district. Choose Family > Transfer. Transfers are free and show at the till immediately. You cannot transfer more than the sending child's available balance. Money in a field trip or yearbook fund cannot be moved to meals. When a student graduates, what is left goes to the youngest sibling unless you ask the district for a refund by June 30.

    --- article 3051 · Low balance alerts ---
    Alerts are off by default. Turn them on under Settings > Notifications, where you can pick email, push or both, and set a threshold for each child. We send at most one alert per child every three days. Text message alerts were retired in 2024. If our emails are not arriving, add notices@lunchledger.example to your contacts.

    --- article 2988 · Free and reduced-price meals ---
    Applications are decided by your district, not by LunchLedger, and must be made again each school year. Approval is not backdated, so charges run up beforehand are still owed. Benefits carry over for the first 30 school days of a new year. Your child's status is never shown on the cashier's screen. Was this article useful? 412 of 530 people said yes.
  prompt: |
    My card expired last month, I put the new one in, and now I find out my 10th grader is at -$21.50 and got a cheese sandwich today?? Auto top up was ON. His sister (4th grade, same district, Ohio) has $48 sitting there. Need this fixed before lunch tomorrow
  answers:
    - |
      The quickest fix is to move some of his sister's $48 under **Family > Transfer**, which is [[free|!$0.75]] and shows at the till right away. The first $21.50 will clear what he owes, so send more than that to cover tomorrow's lunch.

      Most likely the expired card failed [[twice|!three times]], which switches auto top-up off. Adding a new card doesn't restart it, so turn it back on for each child under Child > Payments > Auto top-up. He got the sandwich because high school students can only charge regular meals down to -$20. He wasn't billed for it, and there's no penalty on the negative balance.[[|? I've let the cafeteria manager know a payment is on its way.]]
    - |
      Transfer money from his sister's balance, which is instant, or pay by card for a $2.25 fee and it'll be there within [[15 minutes|!3 business days]]. Then check auto top-up for both kids, because it shuts off after two failed payments and [[stays off when|!restarts when]] you save a new card. You can also turn on low balance alerts by [[email or push|!email or text]] under Settings > Notifications.
