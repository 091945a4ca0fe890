- app: summary
  lang: en
  prompt: Summarize the kitchen briefing.
  context:
    - |
      Chef Aurelie: We've got 90 booked, including a party of 14 at eight. One of them is coeliac, so Dom, you plate that one yourself.
      Dom: Yes, chef. The halibut didn't come. They sent hake.
      Aurelie: Then hake's the special, and drop it from 32 to 26. How many duck?
      Dom: Eleven portions.
      Aurelie: Front of house, don't push the duck. Push the risotto.
      Sacha: We're a server down, Mina's ill. I'll take her section. Is the terrace open?
      Aurelie: No, too windy. And there's a rumour of a critic this week, so treat every table like it's her.
  answers:
    - |
      - 90 covers tonight, with a group of [[14|!11]] at eight that includes one coeliac guest.
      - [[Hake replaces halibut|!Halibut replaces hake]] as the special, priced at 26.
      - Duck is limited, so servers should steer guests to the risotto.
      - [[Sacha is covering for Mina|!Mina is covering for Sacha]], who is sick.
      - The terrace is closed because of [[wind|!short staffing]].
      - A critic [[may visit this week|!is booked for tonight]].
- app: summary
  lang: en
  prompt: Summarize the visa letter.
  context:
    - |
      Dear Mr. Adekunle, we received your skilled worker application on 4 May and your fingerprints on 11 May. We cannot yet make a decision. Your bank statements cover 60 days, and we require 90. Your degree certificate also needs a certified translation. Your English test and sponsor letter are satisfactory. Upload the missing items within 28 days of this letter; do not post originals. If you do not, we will decide on the evidence we hold, and the fee will not be refunded. You may continue in your current job while the application is pending, but leaving the country will be treated as withdrawing it.
  answers:
    - |
      Your application [[is waiting on more documents|!has been refused]]. You need another [[30|!90]] days of bank statements and a certified translation of your [[degree|!sponsor letter]]. [[Upload|!Post]] them within four weeks. You can keep working in the meantime, [[but travelling abroad would end|!and travelling abroad won't affect]] the application.
- app: summary
  lang: en
  prompt: Summarize this pen test.
  context:
    - |
      Over five days we tested the Bloomcart storefront and admin portal; the mobile app was out of scope. We found one high, three medium and six low severity issues, and nothing critical. The high issue let any signed-in customer view other customers' invoices by changing a number in the address. Developers fixed it on day three and we verified the fix. The medium issues, all still open, are missing login rate limits, sessions that never expire, and an outdated image library. We were unable to gain administrator access or reach payment data. Security has improved since last year, when we reported 17 issues. We recommend a retest in 90 days.
  answers:
    - |
      Testers found [[ten|!17]] issues, [[none|!one]] of them critical. The worst exposed other customers' [[invoices|!payment cards]] and has been fixed and rechecked. The three medium findings [[remain unresolved|!were fixed during the test]]. The mobile app [[wasn't examined|!had no issues]]. A retest is advised in about three months.
- app: summary
  lang: en
  prompt: TL;DR this blog post.
  context:
    - |
      A year ago our eleven-person agency moved to a four-day week at full pay. We tried letting everyone choose their day off, which was chaos, and after two months settled on Fridays for all. Revenue ended the year 3% up, below our usual 10%. Sick days halved. Nobody resigned, and applications per vacancy tripled. We lost one client who wanted Friday cover. What made it possible was killing internal meetings, not working longer days. The juniors told us they get less mentoring, and we haven't solved that. Would I go back? No. Would I tell a hospital or a shop to copy us? Also no.
  answers:
    - |
      **TL;DR:** The agency is [[sticking with|!abandoning]] its four-day week.

      Everyone now takes [[Friday|!a day of their choice]] off, made workable by [[cutting meetings|!longer workdays]]. Revenue [[grew more slowly than usual|!fell 3%]], and one client left. Sick leave dropped by half and job applications tripled. Reduced mentoring for juniors [[is still a problem|!has been addressed]].
- app: summary
  lang: en
  prompt: Summarize the tennis match.
  context:
    - |
      Qualifier Mirela Stan, ranked 142nd, knocked out second seed Joanne Pike 3-6, 7-6, 6-2 in the quarter-finals of the Halcyon Open. Pike served for the match at 5-4 in the second set and held two match points, double-faulting on the first. Rain then halted play for an hour. Pike took a medical timeout for her thigh early in the decider but refused to blame it. Stan, 19, hit 41 winners to Pike's 22. She had lost both their previous meetings. She faces unseeded Aiko Mori on Saturday and is assured of entering the top 100 whatever the result.
  answers:
    - |
      Teenage qualifier Mirela Stan [[saved|!wasted]] two match points and upset Joanne Pike in [[three|!straight]] sets. It was her [[first|!third]] win over the second seed. [[Pike|!Stan]] needed treatment on a thigh in the final set. Stan meets Aiko Mori in Saturday's semi-final and will break into the top 100 [[win or lose|!only if she wins]].
- app: summary
  lang: en
  prompt: Summarize the medicine leaflet.
  context:
    - |
      Dorvalin relieves hay fever symptoms. Adults and children over 12 take one 10 mg tablet daily; children aged 6 to 12 take half a tablet. Do not give to children under 6. It may be taken with or without food, but not with grapefruit juice. It starts working within an hour. About one in ten people get a dry mouth, and one in a hundred feel drowsy; do not drive if affected. If you miss a dose, skip it and never take two together. Ask a doctor first if you are pregnant or have kidney disease. Stop three days before allergy skin tests. Store below 25°C.
  answers:
    - |
      - **Dose:** 10 mg once a day for adults, and [[5|!10]] mg for ages 6–12.
      - **Avoid:** Taking it with [[grapefruit juice|!food]].
      - **Side effects:** [[Dry mouth|!Drowsiness]] affects about 10% of people.
      - **Missed dose:** [[Don't double up|!Take two next time]].
      - **Check with a doctor:** If pregnant or you have [[kidney|?liver]] problems.
- app: summary
  lang: en
  prompt: Summarize the emails about the budget.
  context:
    - |
      From Gwen (Finance): Every department must cut 5% next year. For Marketing that's $40,000. Proposals by the 10th, please.

      From Hugo (Marketing): I can drop the Berlin trade show, $25,000, and the print catalogue, $15,000. I won't touch headcount.

      From Isla (Sales): Please not Berlin. A third of our leads come from it. Sales could pay $10,000 toward it.

      From Hugo: Then I'll keep Berlin with Isla's contribution, and find the other $15,000 by ending the PR agency retainer. Catalogue still goes.

      From Gwen: That adds up. Fine by me, but the CFO has the final say on the 20th.
  answers:
    - |
      Marketing has to save $40,000. Hugo's latest plan scraps the print catalogue and [[the PR retainer|!the Berlin trade show]]. [[Sales|!Finance]] will put $10,000 toward Berlin, which Isla says generates [[a third|!most]] of her team's leads. [[No jobs are affected|!One role will be cut]]. Gwen is on board, [[pending the CFO's decision|!and the CFO signed off]] on the 20th.
- app: summary
  lang: en
  prompt: Summarize the earthquake bulletin.
  context:
    - |
      A magnitude 5.8 earthquake struck 30 km off Port Selwyn at 02:14 local time, at a depth of 45 km. It was first reported as 6.1. There is no tsunami threat. Shaking was felt as far as the capital, 200 km away. No deaths have been reported; eleven people were treated for minor injuries, mostly from falling objects. About 8,000 homes lost power and 6,000 have been reconnected. The airport reopened after a runway check, but the coast road is blocked by rockfall. Schools are shut today for inspection. There have been 14 aftershocks, the largest 4.2, and more are likely this week.
  answers:
    - |
      An offshore quake, revised [[down to 5.8|!up to 6.1]], hit near Port Selwyn overnight. Eleven people were [[slightly hurt|!killed]], and there's no tsunami risk. Around [[2,000|!6,000]] homes are still without electricity. The [[airport|!coast road]] is open again, while schools are closed for checks. Further aftershocks are [[expected|!unlikely]].
- app: summary
  lang: en
  prompt: Summarize the supervision meeting.
  context:
    - |
      Dr. Okoye: Chapter two is in good shape. Chapter three reads like a list. What's the argument?
      Linnea: That the guilds adapted rather than declined. But I need the Ghent records, and the archive's shut until February.
      Dr. Okoye: Then write chapter four first. Have you applied for travel money?
      Linnea: Not yet. It's due on the 15th and I need a letter from you.
      Dr. Okoye: You'll have it on Monday. And don't take on more teaching.
      Linnea: I already turned it down. Is submitting in September still realistic?
      Dr. Okoye: December is more likely. Your funding runs to January, so that's all right.
  answers:
    - |
      Dr. Okoye is happy with chapter [[two|!three]]. With the Ghent archive closed until February, Linnea will [[move on to chapter four|?use digitised copies]]. She [[still has to apply|!has applied]] for travel funding, and her supervisor will provide a letter on Monday. She has [[declined|!accepted]] extra teaching. Submission will probably slip to December, [[before|!after]] her funding ends.
- app: summary
  lang: en
  prompt: Summarize the fleet data.
  context:
    - |
      [{"van": "V1", "fuel": "diesel", "km": 3200, "energy_cost": 480, "repairs": 0, "days_off_road": 0, "driver": "Osei"},
       {"van": "V2", "fuel": "diesel", "km": 2800, "energy_cost": 450, "repairs": 1100, "repair_note": "clutch", "days_off_road": 4, "driver": "Marek"},
       {"van": "V3", "fuel": "electric", "km": 3000, "energy_cost": 150, "repairs": 90, "repair_note": "puncture", "days_off_road": 1, "driver": "Lucy"},
       {"van": "V4", "fuel": "electric", "km": 1000, "energy_cost": 55, "repairs": 0, "days_off_road": 0, "driver": "Hal", "note": "delivered on the 20th"}]
  answers:
    - |
      The four vans covered [[10,000|!9,000]] km between them, with [[Osei|!Lucy]] driving the furthest. Per kilometre, energy for the electric vans cost about [[a third as much as|!the same as]] diesel. V2 had the biggest repair bill, 1,100 for a [[clutch|!puncture]], and was out for four days. [[Two vans|!Only one van]] needed no repairs. V4 arrived only on the 20th and has the lowest mileage.
- app: summary
  lang: en
  prompt: Summarize the settlement notice.
  context:
    - |
      If you bought a Frostline refrigerator between 2018 and 2021, you may be part of a class action alleging that its ice makers leak. Frostline denies any defect but has agreed to pay $12 million. Owners with repair receipts can claim up to $400; those without can claim $50. Lawyers will ask for a quarter of the fund. Claims must be filed by 1 August. To keep your right to sue separately, you must opt out by 15 June. If you do nothing, you get no payment and give up that right. The court will consider final approval on 10 September, and no money will be paid before then.
  answers:
    - |
      Frostline is settling claims about leaking ice makers for $12 million [[without admitting|!after admitting]] a defect. You can get [[as much as $400 with receipts, or $50 without|!$400 even without receipts]]. Attorneys are seeking [[$3|!$4]] million. File by [[1 August|!10 September]], or opt out by 15 June. Doing nothing means [[you receive nothing|!you're paid automatically]] and can't sue later.
- app: summary
  lang: en
  prompt: Summarize the tree survey.
  context:
    - |
      I inspected four trees at Rectory Gardens on 7 July. The ash by the gate has advanced dieback, with 70% of the crown dead, and overhangs the pavement; it should be felled within a month. The beech has a fungus at its base. This may or may not be serious, and I recommend a decay scan before any decision. The oak is healthy and needs only deadwood removed. The willow's roots are not, in my view, the cause of the cracked wall, which has no proper foundation. The oak and beech are protected, so council consent is needed for work other than deadwood. The ash is not. Felling would cost £950.
  answers:
    - |
      - **Ash:** Mostly dead and should come down within a [[month|!year]], for £950.
      - **Beech:** Has a fungus and needs [[further testing|!felling]].
      - **Oak:** In good health, with only dead branches to clear.
      - **Willow:** [[Not thought to be|!Identified as]] the cause of the wall damage.
      - **Protected trees:** The oak and the [[beech|!ash]][[|?, both over 200 years old]].
- app: summary
  lang: en
  prompt: What's the feedback on the course?
  context:
    - |
      Evaluation of the two-day first aid course, 22 responses from 25 attendees. The trainer, Bronwen, was rated 4.8 out of 5, content 4.4 and venue 2.9. Nearly everyone named the hands-on CPR practice as the best part. Eight people said the room was cold, and five that parking was difficult. Six felt the legal section on day one dragged, while two wanted more of it. Several asked for material on infants, which isn't in this syllabus. Twenty said they would now feel confident in an emergency, compared with seven beforehand. Twenty-four passed the assessment and one will resit in May.
  answers:
    - |
      Attendees rated the [[trainer|!content]] highest and the venue lowest. The [[practical CPR session|!section on infants]] was the clear favourite. The top complaint was [[a chilly room|!parking]], and views on the legal section were [[mixed|!uniformly negative]]. The number who felt confident nearly tripled. [[All but one|!Everyone]] passed.
- app: summary
  lang: en
  prompt: Summarize this interview with the mayor.
  context:
    - |
      Reporter: You promised 2,000 affordable homes by this year. How many are there?
      Mayor Ellis: 1,100 finished, and 500 under construction. I missed the target and I own that. Interest rates hurt us.
      Reporter: Councillor Brandt says you gave developers too many waivers.
      Ellis: She voted for every one of them.
      Reporter: Will you raise property tax?
      Ellis: Not this year. I won't make promises beyond that.
      Reporter: The police chief retires in June. Is his deputy taking over?
      Ellis: She'd be a strong candidate, but there'll be a national search.
      Reporter: And are you running again?
      Ellis: I'll tell you after the summer.
  answers:
    - |
      Mayor Ellis admitted falling [[900|!500]] finished homes short of the housing pledge, citing [[interest rates|!developer waivers]]. Ellis said a critic, Councillor Brandt, had [[backed|!opposed]] the waivers herself. A property tax rise is ruled out [[for this year only|!for good]]. The next police chief will be [[sought through a national search|!the current deputy]]. The mayor hasn't announced whether to seek re-election.
- app: summary
  lang: en
  prompt: Summarize the lab notebook entry.
  context:
    - |
      14 Feb. Repeated the coupling reaction that gave only 22% last week. Ran three flasks. A: same conditions, 25%. B: freshly dried solvent, 68%. C: dried solvent and double catalyst, 70%. So water was the problem, and extra catalyst isn't worth the cost. NMR of B is clean; C shows a small unknown impurity. Dropped the vial of A after weighing, so no spectrum. The old solvent bottle had been open since October, and I've discarded it and warned Teo, who uses the same one. Next: scale B from 1 g to 10 g on Monday, if the fume hood is repaired.
  answers:
    - |
      The poor yield was traced to [[wet solvent|!too little catalyst]]. Drying it raised the yield to [[68%|!86%]], with a clean NMR. Doubling the catalyst added just two points, and that sample [[contained an impurity|!was the purest]]. The old bottle has been thrown out and Teo alerted. A [[tenfold|!twofold]] scale-up is planned for Monday, [[provided|!now that]] the fume hood is fixed.
- app: summary
  lang: en
  prompt: Summarize the parental leave policy.
  context:
    - |
      Employees with six months' service are entitled to paid parental leave. Birth parents receive 20 weeks at full pay, and other parents, including adoptive and foster parents, receive 12. Leave must be used within a year of the child's arrival and can be split into up to three blocks. A further 12 weeks may be taken unpaid. Health insurance continues throughout, and holiday accrues during paid leave only. For the first month back, staff may work four days a week on full pay. Give your manager eight weeks' notice where possible. There is no requirement to repay anything if you resign afterwards. Contractors are not covered.
  answers:
    - |
      After [[half a year|!a year]] with the company, birth parents get 20 paid weeks and other parents get 12. You can take it in as many as three chunks and add 12 [[unpaid|!half-pay]] weeks. [[Health cover continues|!Holiday keeps accruing]] even during the unpaid part. You [[won't owe anything|!must repay the leave]] if you quit later. The policy [[excludes|!extends to]] contractors.
- app: summary
  lang: en
  prompt: Summarize the crowdfunding update.
  context:
    - |
      Backer update 14 for Tidewrack, the board game. We said March, and it's now going to be July. The first miniatures from the factory were too brittle, so we rejected them and paid for new moulds. The second batch is great. Cards and boards are already printed. Freight has gone up by $4 a copy; we're absorbing that, so you won't pay more. To afford it, we've swapped the promised metal coins for cardboard. Sorry. EU backers ship first, then the US, then Australia. Shops get nothing until every backer has theirs. Update your address by 1 May. Refunds, less 8% fees, remain available.
  answers:
    - |
      Tidewrack is running [[four|!two]] months late because the first [[miniatures|!boards]] weren't good enough. Backers [[won't be charged|!must pay $4]] for the higher freight cost, but the coins will now be [[cardboard|!metal]]. Shipping starts with the [[EU|!US]], and retailers come last. Address changes are due by 1 May, and you can still get a 92% refund.
- app: summary
  lang: en
  prompt: Summarize this security guard log.
  context:
    - |
      Night log, Kestrel Business Park, guard D. Mensah.
      22:00 Started shift. All gates locked.
      23:40 Unit 6 rear door found unlocked. Searched, nothing disturbed. Locked it and left a message for the tenant.
      01:15 Fire alarm in Unit 2. Brigade arrived 01:27. No fire; steam from a burst water heater. I shut off the water. Carpet soaked. Keyholder Ms. Rahman attended at 02:00.
      03:30 Two people looking into parked vans. They left when I approached. No damage. Reported to police by phone, ref 4417; no officers sent.
      04:10 Camera 5 still out, third night.
      06:00 Handed over to P. Lowe.
  answers:
    - |
      Unit 6 was found [[unlocked, with nothing out of place|!broken into]]. A burst water heater set off the fire alarm in Unit [[2|!6]], and firefighters came within [[12|!27]] minutes. [[The guard|!Ms. Rahman]] turned off the water. Two people seen peering into vans [[walked off and were reported to|!were detained by]] police. Camera 5 has now been down for three nights.
- app: summary
  lang: en
  prompt: Summarize the analyst note.
  context:
    - |
      We downgrade Verdana Pet from Buy to Hold and trim our price target from $64 to $58. The shares, at $55, have gained 40% this year, and we think the good news is priced in. The business remains sound: subscriptions are 70% of sales and the company has no debt. Our concern is that Megamart launched a cheaper own-brand food in August. We have seen no effect on Verdana's sales so far, but expect pressure next year. Its vet clinics are growing fast and still lose money. We would turn positive again below $45. In the sector we prefer Tailwind Supply.
  answers:
    - |
      The analysts cut Verdana Pet to [[Hold|!Sell]], with a target [[just above|!well below]] the current $55 price. They think the stock's 40% run already reflects its strengths, which include [[a debt-free balance sheet|!profitable vet clinics]]. Megamart's cheaper food [[is expected to hurt next year|!has already dented sales]]. Their preferred pick is [[Tailwind Supply|!Megamart]].
- app: summary
  lang: en
  prompt: Summarize the babysitter instructions.
  context:
    - |
      Hi Kayla! We'll be at the Orchard Theatre and home by 11. Phones will be on silent, so text rather than call; in an emergency Mrs. Dunn next door has a key. Pasta's in the fridge for six o'clock. Max can have ice cream, but Ella can't have dairy, so hers is the sorbet. One episode of TV each. Ella goes to bed at 7 with the night light, and Max at 8:30 after reading. He'll say he's allowed the tablet in bed. He isn't. His inhaler's on the hall shelf, only if he wheezes. The dog's been fed, whatever he tells you.
  answers:
    - |
      - **Contact:** [[Text|!Call]] the parents, who'll be back by 11; Mrs. Dunn next door has a key.
      - **Food:** Pasta at six, and no dairy for [[Ella|!Max]].
      - **Bedtime:** Ella at 7, and Max [[an hour and a half|!half an hour]] later, with no tablet.
      - **Medicine:** Max uses his inhaler [[only if he's wheezy|!every night before bed]].
      - **Dog:** [[Already fed|!Needs feeding]].
