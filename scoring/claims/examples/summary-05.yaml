- app: summary
  lang: en
  prompt: Summarize the editorial meeting.
  context:
    - |
      Fran (editor): The cover was going to be the housing investigation. Is it ready?
      Dele: The reporting's done, but the developer has until Friday to respond and our lawyer hasn't read it.
      Fran: Then it moves to the May issue. What else could lead?
      Suki: My profile of the ballet director. We have great photos. It's 4,000 words, though.
      Fran: Cut a thousand and it's the cover. Dele, can you fill the four empty pages?
      Dele: I can't, but there's a freelance piece on allotments in the drawer.
      Fran: Use that. Suki, check we've paid for it. We go to press on the 12th.
  answers:
    - |
      The housing investigation is held until May because [[it still needs a legal read and the developer's response|!the reporting isn't finished]]. [[Suki's|!Dele's]] ballet profile takes the cover once it's trimmed to [[3,000|!1,000]] words. The four spare pages will be filled with [[a freelance allotments story|!a new piece by Dele]]. Suki [[will check whether that has been paid for|!confirmed that it has been paid for]]. Press day is the 12th.
- app: summary
  lang: en
  prompt: Explain this scan report simply.
  context:
    - |
      Abdominal ultrasound. Indication: right upper abdominal pain after meals for two months. The gallbladder contains several mobile stones, the largest 12 mm. Its wall is not thickened and there is no surrounding fluid to suggest inflammation. The bile duct is of normal width. The liver is mildly fatty, with no mass. There is a 2 cm simple cyst in the left kidney, which is benign and needs no follow-up. The right kidney and spleen are normal. The pancreas was partly hidden by bowel gas and could not be fully assessed. Impression: gallstones, a likely cause of the symptoms. Surgical referral is suggested.
  answers:
    - |
      The scan shows [[multiple gallstones|!a single gallstone]], measuring up to [[1.2|!12]] cm, probably behind your pain. The gallbladder [[doesn't look|!looks]] inflamed. You also have a slightly fatty liver and a harmless cyst on your [[left kidney|!liver]]. The pancreas [[couldn't be seen completely|!was entirely normal]]. The report [[suggests seeing a surgeon|?says surgery is booked for next month]].
- app: summary
  lang: en
  prompt: Summarize the investor update.
  context:
    - |
      Hi all, March update from Fernly. Monthly recurring revenue reached $90k, up from $75k in February. We signed 14 customers and lost two, including our largest, Oberon, which was acquired and moved to its parent's system. We have $1.2m in the bank and burn $100k a month. We hired a head of sales, who starts in May; the search for a designer continues. The Android app slipped to June because we prioritised a security audit, which we passed. We plan to start raising a Series A in September. One ask: introductions to hospital procurement leads. Thanks, Ximena
  answers:
    - |
      - **Growth:** MRR climbed [[20%|!15%]] to $90k, with a net gain of [[12|!14]] customers.
      - **Churn:** Top customer Oberon left [[after being acquired|!over security concerns]].
      - **Runway:** About [[a year|!two years]] at current burn.
      - **Team:** A [[sales lead|!designer]] joins in May.
      - **Product:** Android is delayed to June, and the security audit was passed.
      - **Funding:** Series A fundraising [[should begin|!closed]] in September.
- app: summary
  lang: en
  prompt: Summarize the NDA.
  context:
    - |
      This agreement is between Solace Audio (Discloser) and Brandt Plastics (Recipient), for the sole purpose of quoting for a speaker housing. Only the Recipient has confidentiality duties. It may share information with employees who need it, but with subcontractors only after written consent. Information that is already public or independently developed is excluded. If a court orders disclosure, the Recipient must notify the Discloser first where lawful. Samples must be returned within ten days of request. Duties last three years, except for trade secrets, which are protected indefinitely. Nothing here obliges either party to enter a supply contract. The laws of Ontario apply.
  answers:
    - |
      This is a [[one-way|!mutual]] NDA protecting [[Solace Audio's|!Brandt Plastics']] information during quoting. Brandt can tell staff who need to know, while subcontractors [[require written approval|!can be told freely]]. Samples have to go back within ten days of being asked for. The obligations run for three years, [[and with no end date for|!including for]] trade secrets. Solace [[isn't committing|!commits]] to placing an order.
- app: summary
  lang: en
  prompt: What are guests saying?
  context:
    - |
      Recent reviews, Hotel Marisol
      1. Two minutes from the beach and spotless. Our street-side room was loud until 2am. (Jan, 7/10)
      2. Rosa at reception found us a doctor at midnight. Courtyard room was silent. (Ahmed, 10/10)
      3. Lovely staff, great location. Breakfast isn't worth €18, go to the bakery opposite. (Lise, 8/10)
      4. No lift, which the website doesn't mention. Hard with a pushchair. Very clean though. (Tom, 6/10)
      5. Bar noise from the street kept me up. They moved me to the back next day at no charge. (Ewa, 8/10)
  answers:
    - |
      Guests like the location, cleanliness and [[helpful staff|?rooftop pool]]. The main complaint is noise in rooms facing the [[street|!courtyard]], mentioned by [[two|!four]] reviewers. One guest found breakfast [[overpriced|!good value]], and another struggled with [[the lack of a lift|!a broken lift]]. Scores range from [[6|!4]] to 10.
- app: summary
  lang: en
  prompt: Summarize the build log.
  context:
    - |
      pipeline 5521, branch feature/tax-rounding, triggered by mkovac
      12:00:04 install: ok (cache hit)
      12:00:50 lint: ok, 3 warnings (unused import)
      12:04:10 unit tests: 418 passed, 0 failed, 6 skipped
      12:11:32 integration tests: 57 passed, 2 failed
        test_invoice_total_jpy: expected 1200, got 1199
        test_email_receipt: timeout after 30s
      12:12:40 retry of failed tests: test_email_receipt passed; test_invoice_total_jpy failed
      12:12:41 coverage: 84% (minimum 80%)
      12:12:41 build image: skipped
      12:12:41 deploy to staging: skipped
      result: FAILED
  answers:
    - |
      The pipeline failed at the [[integration|!unit]] test stage. The yen invoice test is [[off by one|!timing out]] and failed again on retry. The email receipt test [[passed the second time|!failed both times]]. Lint passed with three warnings, and coverage is [[above|!below]] the minimum. [[Nothing was|!The image was]] deployed to staging.
- app: summary
  lang: en
  prompt: Summarize this obituary.
  context:
    - |
      Winifred Achterby, who has died aged 94, ran the Saltcote ferry for 41 years. Born inland, the daughter of a miner, she did not see the sea until she was nineteen. She married ferryman Jack Achterby in 1955 and took over the boat when he lost his sight six years later. She was credited with saving seven people from the estuary, and twice declined a medal. She campaigned against the bridge that finally put her out of business in 2002, then cut the ribbon at its opening. In retirement she taught children to swim. Jack died in 1998. She leaves two daughters and five grandchildren; a son predeceased her.
  answers:
    - |
      Winifred Achterby, 94, operated the Saltcote ferry for [[four|!six]] decades. She took it on in 1961 after her husband [[went blind|!died]]. She rescued seven people and [[refused|!received]] a medal twice. She [[fought|!lobbied for]] the bridge that ended the service, yet opened it herself. She is survived by [[two daughters|!two daughters, a son]] and five grandchildren.
- app: summary
  lang: en
  prompt: Summarize the school newsletter, just what I need to do.
  context:
    - |
      Dear families, Year 4 visits the science museum on 16 May. Please return the consent form by 9 May. The £8 contribution is voluntary. Children need a packed lunch, unless they get free school meals, in which case we provide one. Uniform must be worn, and no spending money please. We'll be back at 4:15, 45 minutes after normal pickup. We still need two parent helpers. Separately, school is closed on 23 May for staff training, and sports day has moved from 6 June to 13 June because the field is being reseeded. A reminder that we are a nut-free school.
  answers:
    - |
      - Send back the museum consent form by **[[9|!16]] May**; the £8 is [[optional|!compulsory]].
      - On the day, send your child in [[uniform|!their own clothes]] with a nut-free lunch, unless they get free meals.
      - Collect them at 4:15, [[later|!earlier]] than usual.
      - There's no school on 23 May.
      - Sports day is now a week later, on [[13|!6]] June.
- app: summary
  lang: en
  prompt: Summarize the deposition excerpt.
  context:
    - |
      Q (Ms. Rourke): Mr. Vance, you were the store manager on March 3?
      A: Assistant manager. The manager, Ms. Ogden, was on vacation.
      Q: When did you learn of the spill?
      A: A cashier told me about 2:10. I radioed Kyle to mop it.
      Q: Did he?
      A: I assumed so. I didn't go look.
      Q: Mrs. Petrov fell at 2:35. Was there a warning sign?
      A: Not when I got there. I put one out afterward.
      Q: Is there video?
      A: That camera had been broken since January. I'd reported it twice.
      Q: Did she say anything?
      A: I don't recall.
  answers:
    - |
      Vance, the [[assistant manager|!store manager]], heard about the spill roughly [[25|!five]] minutes before Mrs. Petrov fell. He [[told Kyle to clean it but never checked|!watched Kyle clean it]]. He set out a warning sign [[only after|!shortly before]] the fall. The camera wasn't working, a fault he says he had [[flagged twice|!never reported]]. He doesn't remember whether she said anything.
- app: summary
  lang: en
  prompt: Summarize the bridge inspection.
  context:
    - |
      The Otter Creek Bridge, a three-span steel structure from 1964, was inspected on 12 April. The deck is in fair condition, with potholes in the southbound lane. Leaking joints have let salt water reach the girder ends, where corrosion has removed up to 15% of the steel. Divers found no erosion around the piers. Bearings at the north end are seized. The bridge is safe for cars, but the weight limit is reduced from 40 to 25 tons effective immediately. School buses may still cross. We recommend repairs within 18 months, estimated at $2.1 million; replacement would cost $11 million. Inspections will now be yearly instead of every two years.
  answers:
    - |
      The bridge [[remains open|!is closed]] to cars and school buses, but its weight limit has been cut [[by|!to]] 15 tons. The main problem is [[girder corrosion caused by leaking joints|!erosion around the piers]]. Inspectors advise [[a $2.1 million repair|!an $11 million replacement]] within a year and a half. It will be checked [[twice|!half]] as often from now on.
- app: summary
  lang: en
  prompt: Pull out the booking details as JSON.
  context:
    - |
      Hello, following our tasting, here's what we'd like for the wedding on Saturday 14 September at Coombe Barn. We were at 110 guests but are now 96 adults and 8 children. We've gone for the lamb rather than the chicken, with the mushroom tart for our 12 vegetarians. One guest has a severe sesame allergy. No dessert needed, as my aunt is making the cake. The ceremony is at 3 and we'd like to eat at 5:30. We're bringing our own wine. I paid the £1,000 deposit yesterday. Could you quote for late-night pizza? We haven't decided on that. Best, Imogen
  answers:
    - |
      {
        "venue": "Coombe Barn",
        "total_guests": [[104|!110]],
        "main_course": "[[lamb|!chicken]]",
        "vegetarian_meals": [[12|!8]],
        "allergy": "[[sesame|!mushroom]]",
        "dinner_time": "[[17:30|!15:00]]",
        "late_night_pizza": "[[quote requested|!confirmed]]"
      }
- app: summary
  lang: en
  prompt: Summarize this op-ed.
  context:
    - |
      I taught for twenty years and used to defend homework at every age. I no longer do. For children under eleven, the evidence of benefit is thin, and the cost falls hardest on families without a quiet room or a free adult. My colleague Brian Tull says homework builds discipline. Perhaps, but so does football. I would keep one thing: twenty minutes of reading a night. Teenagers are different; for them, independent practice clearly helps, and I would change nothing. I don't want a national ban, either. Let each primary school try a year without it and publish what happens.
  answers:
    - |
      The author, a longtime teacher, [[has turned against|!has always opposed]] homework for young children. They argue it does little good and [[burdens disadvantaged families most|?damages children's sleep]]. [[A colleague's|!The author's own main]] argument that it builds discipline gets a sceptical reply. Nightly reading and homework for teenagers should [[stay|!go too]]. They call for [[one-year trials by individual schools|!a national ban]].
- app: summary
  lang: en
  prompt: Summarize the inventory report.
  context:
    - |
      sku,item,on_hand,reorder_point,weekly_sales,on_order,lead_time_weeks
      A10,Garden hose,40,60,20,100,2
      A22,Pruning shears,150,50,10,0,3
      B05,Tomato feed,0,80,45,200,1
      B17,Bird seed,70,75,25,0,2
      C03,Snow shovel,220,20,0,0,6
      Comments from buyer: tomato feed sold out on Saturday after a TV mention; delivery expected Thursday. Snow shovels are left over from a mild winter and the supplier has refused a return. Considering a clearance price. Shears count was verified by hand.
  answers:
    - |
      [[Three|!Four]] of the five products are below their reorder point. Tomato feed is sold out, with [[200|!80]] units due Thursday. [[Bird seed|!Garden hose]] is the only low item with nothing on order. Hose stock covers about [[two|!six]] weeks of sales. The 220 snow shovels aren't selling, and the supplier [[won't take|!is taking]] them back.
- app: summary
  lang: en
  prompt: Summarize this data breach letter.
  context:
    - |
      On 9 February, Pinecrest Dental learned that an employee's email account had been accessed by an outsider between 28 January and 2 February, after the employee responded to a phishing message. The mailbox held names, birth dates and appointment details for 5,200 patients, and insurance numbers for about 400 of them. Your insurance number was not among those. Payment cards and our clinical records system were not involved. We have no evidence that any information has been misused. We have turned on two-step login for all staff and notified the regulator. We are offering twelve months of free identity monitoring; enrol by 31 May.
  answers:
    - |
      Someone got into a Pinecrest Dental [[email account|!records system]] through [[phishing|?a stolen laptop]]. Names, birth dates and appointment details of [[5,200|!400]] patients were exposed. Your insurance number [[wasn't|!was]] included, and no card data was affected. The practice has seen no sign of misuse. You can sign up for [[a year|!two years]] of free monitoring until 31 May.
- app: summary
  lang: en
  prompt: Summarize the retro.
  context:
    - |
      Festival volunteer debrief
      Gil: Gates went well. Longest queue was ten minutes, last year it was forty. Phone tickets did that.
      Nora: Water was bad. Two of the five taps failed on Saturday and first aid saw thirty people for heat.
      Gil: The contractor's fault?
      Nora: Ours. We laid the hose where trucks drove over it.
      Hamid: Twenty volunteers didn't show on Sunday. I think we should take a deposit.
      Nora: That would put off students.
      Gil: Let's park that until January. Nora, will you redraw the site plan?
      Nora: Yes. And Hamid promised to write the thank-you email.
      Hamid: It went this morning.
  answers:
    - |
      **Went well:** Phone tickets cut the longest gate wait by [[half an hour|!ten minutes]].

      **Went badly:** [[Two|!All five]] water taps failed because of [[the team's own hose placement|!a contractor's error]]. Twenty volunteers were no-shows on [[Sunday|!Saturday]].

      **Open question:** [[Hamid's|!Nora's]] idea of a volunteer deposit is shelved until January.

      **Actions:** Nora will redo the site plan, and the thank-you email [[has already gone out|!still needs writing]].
- app: summary
  lang: en
  prompt: Summarize this paper's abstract.
  context:
    - |
      We present Sparrow, a method for compressing speech recognition models for use on hearing aids. Sparrow prunes attention heads and then quantises the remaining weights to four bits. On English read speech, the model shrinks from 480 MB to 30 MB while word error rate rises from 5.1% to 5.9%. In noisy restaurants the gap is larger, at 14% against 19%. Latency falls below 20 ms. Ablations show that quantisation provides most of the size saving, and pruning most of the speed-up. No retraining data beyond ten hours of audio is needed. We did not evaluate other languages. Code is released; the trained weights are not.
  answers:
    - |
      Sparrow makes a speech model [[16|!four]] times smaller by pruning and then quantising it. Accuracy [[dips slightly|!improves slightly]] on read speech and suffers more in noise. Most of the speed gain comes from [[pruning|!quantisation]]. It was tested [[only in English|!in several languages]] and needs just ten hours of audio. The authors have published the [[code|!code and weights]].
- app: summary
  lang: en
  prompt: Summarize the planning decision.
  context:
    - |
      Application 24/0816, 3 Beacon Terrace. The applicant, Mr. Sethi, sought a two-storey rear extension and a roof terrace. Four neighbours objected and one wrote in support. The highways officer had no concerns. Permission is granted for the extension. The roof terrace is refused because it would overlook the garden of number 5. Conditions: bricks must match the existing house; the side window must be frosted; the oak tree must be fenced during building; and work is limited to 8am-6pm on weekdays and Saturday mornings. Construction must start within three years. An appeal against the refusal may be lodged within twelve weeks.
  answers:
    - |
      Mr. Sethi can build his [[extension but not the roof terrace|!extension and the roof terrace]]. The sticking point was [[a neighbour's privacy|!highway safety]]. He must use matching bricks, frost the side window and [[protect|!remove]] the oak. No work is allowed on [[Sundays|!Saturday mornings]]. He has three years to [[begin|!appeal]].
- app: summary
  lang: en
  prompt: Summarize my mortgage options.
  context:
    - |
      Hi both, your current fix ends on 31 August, after which you'd move to the 7.5% variable rate, about £1,480 a month. Option one is a two-year fix with your existing lender at 4.9%, £1,160 a month, no fee and no new checks. Option two is a five-year fix with Calder Bank at 4.4%, £1,100 a month, with a £999 fee and a 4% penalty for leaving early. As you mentioned you might move abroad in a couple of years, I'd go with option one despite the higher rate. Both offers are held until 15 July. My fee is paid by the lender. Regards, Stuart
  answers:
    - |
      Stuart recommends the [[two-year|!five-year]] fix because you [[may move|!are definitely moving]] abroad. It costs [[£60|!£320]] a month more than Calder Bank's deal but has no fee. Calder's offer carries a £999 fee and an early exit penalty. If you do nothing, payments go to about [[£1,480|!£1,160]] after August. The offers expire on [[15 July|!31 August]].
- app: summary
  lang: en
  prompt: Summarize the beekeeping log.
  context:
    - |
      Apiary check, 18 May, warm and still. Hive 1: queen seen, eight frames of brood, calm. Added a second honey box. Hive 2: queen not seen but fresh eggs present, so she's there. Five swarm cells; split the colony into a new Hive 4. Hive 3: no eggs, no queen, bad-tempered, stung twice. Gave it a frame of eggs from Hive 1 so they can raise one. Mite count was low in all three. No signs of foulbrood. Oilseed rape is nearly over, so must extract by next weekend before the honey sets. Need to buy more frames. Next check in seven days.
  answers:
    - |
      - **Hive 1** is doing well and got an extra honey box.
      - **Hive 2** was [[split after swarm cells were found|!found to be queenless]].
      - **Hive 3** has no queen and received [[eggs from Hive 1|!a new queen from Hive 4]].
      - Mite levels are [[low throughout|!high in Hive 3]].
      - Honey [[needs extracting by next|!was extracted last]] weekend, and the next inspection is in a [[week|!month]].
- app: summary
  lang: en
  prompt: Summarize the announcement from the CEO.
  context:
    - |
      Team, today we are reducing our workforce by 60 people, out of 750. This is my decision and my mistake: I hired for growth in the events business that didn't come. We are closing that unit, and most of the affected roles are there, with a few in recruiting. Engineering and support are untouched. Those leaving will get an invitation within the hour, and receive twelve weeks' pay and six months of health cover, and can keep their laptops. Our software business is profitable and I don't anticipate further cuts, though I can't guarantee it. Executive bonuses are cancelled this year. We'll take questions tomorrow at ten. Anneke
  answers:
    - |
      The company is laying off [[8%|!20%]] of its staff and shutting its [[events|!software]] unit. Anneke blames [[her own over-hiring|!the recruiting team]]. Departing employees get [[twelve weeks'|!six months']] pay, continued health cover and their laptops[[|?, plus career coaching]]. She [[doesn't expect|!guarantees there won't be]] more cuts. Executives will go without bonuses this year.
