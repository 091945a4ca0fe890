- app: summary
  lang: en
  prompt: Summarize this meeting with action items.
  context:
    - |
      Bakery production meeting
      Ines: The rye came out dense three days running. I think it's the new flour, but it could be the proofer.
      Tobias: The proofer's reading two degrees low. I can recalibrate it tonight.
      Ines: Please do. I'll ask the mill for the protein numbers on that lot.
      Wen: Should we pull rye from the Saturday market?
      Ines: Not yet. Let's see Thursday's bake first. Wen, can you warn the two cafes that take it?
      Wen: Sure. Also, croissant sales went from 300 to 420 a week since we started opening at six.
      Tobias: We'll need more butter, then.
      Ines: Already ordered. It comes Friday.
  answers:
    - |
      <~## Production meeting recap~>
      The rye has been dense for three days, [[possibly because of the new flour or the proofer|!and the new flour has been confirmed as the cause]]. The team [[is waiting for Thursday's bake before deciding whether to pull|!decided to pull]] it from the Saturday market. Weekly croissant sales are up [[by 120|!by 420]] since the earlier opening, and extra butter arrives [[Friday|!Thursday]].

      <~**Action items**~>
      - **Tobias:** [[Recalibrate the proofer tonight|!Order more butter tonight]]
      - **Ines:** Get the flour lot's protein figures from the mill[[|? and request a refund]]
      - **[[Wen|!Tobias]]:** Give the two cafes a heads-up
- app: summary
  lang: en
  prompt: Give me a brief summary of this discharge note.
  context:
    - |
      Mr. Aldous Renwick, 71, was admitted on 4 March with fever and a productive cough. Chest X-ray showed right lower lobe pneumonia. Blood cultures were negative. He received IV ceftriaxone for three days and needed 2 L of oxygen until 6 March. Lisinopril was held on admission because of a mild kidney injury, which resolved with fluids; it was restarted on the day of discharge. He went home on 8 March with his daughter, walking unaided. He is to take oral amoxicillin 500 mg every eight hours for three more days. Allergies: codeine (rash). He should see his GP in one week and have a repeat X-ray in six weeks.
  answers:
    - |
      Mr. Renwick, 71, spent [[four|!six]] nights in hospital with pneumonia in the [[right|!left]] lung. He was treated with IV antibiotics and oxygen, and his blood cultures [[showed no infection|!grew bacteria]]. [[A mild kidney injury led to his lisinopril being paused|!Pausing his lisinopril led to a mild kidney injury]], but he is now back on it. At home he will take amoxicillin [[three times|!eight times]] a day for three days. Follow-up is with his GP in [[a week|!six weeks]], with another X-ray later. He is allergic to [[codeine|!ceftriaxone]].
- app: summary
  lang: en
  prompt: What are the key terms?
  context:
    - |
      Storage Unit Licence. Pennock Storage (the Operator) grants Dalia Voss (the Customer) use of unit 114 from 1 February at £96 per month, payable in advance. A deposit equal to one month's fee is due on signing and is returned within 21 days after the unit is vacated. The Customer may end this licence on 14 days' written notice; the Operator must give 30 days. The Customer shall insure all stored goods. The Operator is not liable for damp or vermin. Food, fuel and live animals may not be stored. Access is from 7am to 9pm daily except 25 December. If payment is more than ten days late the Operator may charge £15 and restrict access.
  answers:
    - |
      <~Here are the main points:~>

      - **Cost:** £96 a month for unit 114, paid [[up front|!in arrears]], plus a refundable [[£96|!£192]] deposit.
      - **Ending it:** Ms. Voss needs to give [[two weeks'|!30 days']] written notice.
      - **Insurance:** [[The customer|!Pennock Storage]] is responsible for insuring the contents.
      - **Banned items:** Food, fuel[[ and live animals|?, firearms and live animals]].
      - **Access:** 7am–9pm, [[closed on|!including]] Christmas Day.
      - **Late payment:** After ten days, the operator can add a £15 fee and [[limit access|?auction the goods]].
- app: summary
  lang: en
  prompt: TL;DR of these results please
  context:
    - |
      Corvane Tools reported third-quarter revenue of $212 million, up from $200 million a year earlier. Net income fell to $14 million from $19 million as steel costs rose and the company paid $3 million to close its Dayfield plant. Sales to professional contractors grew 11%, while consumer sales slipped 4%. Chief executive Miriam Osei said price increases planned for January should recover about half of the added cost. The board kept the dividend at 22 cents a share. Finance chief Paul Lindqvist said the company is considering a buyback but has made no decision. Corvane narrowed its full-year revenue forecast to $830-840 million from $820-850 million. Shares fell 3% in late trading.
  answers:
    - |
      **TL;DR:** Corvane [[sold more but earned less|!earned more on lower sales]] in Q3.

      - Revenue rose [[6%|!12%]] to $212M, driven by [[contractors|!consumers]].
      - Profit dropped by [[$5M|!$14M]] on pricier steel and a plant closure.
      - January price hikes are expected to offset [[roughly half|!all]] of the extra cost.
      - The dividend is unchanged, and a buyback [[is under consideration|!has been approved]].
      - Full-year guidance was [[tightened|!widened]] to $830–840M.
- app: summary
  lang: en
  prompt: Summarize the email thread. Where did things land?
  context:
    - |
      From: Hana Brill
      Owen, the venue can do either 12 or 19 June for the alumni dinner. The 12th is $400 cheaper. Any preference?

      From: Owen Tarrant
      The dean is travelling on the 12th and she's our main speaker, so it has to be the 19th. Can we afford a band?

      From: Hana Brill
      19th it is, I've just signed. No band, I'm afraid, the later date ate that money. A student quartet might play for free; I'll ask. Could you get invitations out by 1 May?

      From: Owen Tarrant
      I can manage 5 May, as the address list is still being cleaned. We're capped at 140 seats, right?

      From: Hana Brill
      Yes, 140. 5 May is fine.
  answers:
    - |
      The alumni dinner is booked for [[19|!12]] June because [[the dean is away on the other date|!that date is $400 cheaper]]. That choice left no money for a band, so Hana [[will ask a student quartet to play|!has booked a student quartet]]. [[Owen|!Hana]] will send the invitations by [[5 May|!1 May]], a little later than first requested. Seating is limited to 140[[|?, with tickets priced at $60]].

      <~Let me know if you'd like a reply drafted.~>
- app: summary
  lang: en
  prompt: Explain this abstract in plain language.
  context:
    - |
      We tested whether wildflower strips reduce aphid damage in lettuce. Over two seasons, 24 commercial fields were randomly assigned to a sown strip or a grass margin. Hoverfly larvae were twice as abundant in fields with strips, and aphid counts were 38% lower within 20 m of the margin. No difference was detectable beyond 50 m. Marketable yield did not differ between groups. Growers with strips applied on average 1.2 fewer insecticide sprays per season. Slug damage was slightly higher next to strips in the wetter second season. All fields were in a single coastal region, and the results may not hold in drier climates. Strips placed within fields deserve further study.
  answers:
    - |
      Researchers compared wildflower strips with grass edges in [[24|!38]] lettuce fields over two seasons. Fields with flowers had [[double|!half]] the hoverfly larvae and fewer aphids [[near the edge|!across the whole field]]. Harvests were [[about the same either way|!larger with the strips]], but farmers with strips sprayed less often. One downside was a bit more slug damage in the [[wetter|!drier]] season. The authors [[caution that the findings might not|!show that the findings also]] apply in drier places.
- app: summary
  lang: en
  prompt: Write a short match recap.
  context:
    - |
      Ashby Rovers came from behind to beat Kelmouth Town 3-2 at Ferry Lane on Saturday. The visitors led through Dario Quill's header after nine minutes and doubled the advantage when Sam Okafor converted a penalty. Rovers pulled one back just before the break through captain Lewis Harte. The game turned on 61 minutes when Kelmouth defender Piet Roos was shown a second yellow card. Substitute Milo Fenn levelled with a deflected shot and then tapped in the winner in the 89th minute. Rovers climb to fifth, two points outside the play-offs, while Kelmouth have now lost four in a row. Rovers keeper Jon Abara went off with a wrist injury and will have a scan on Monday.
  answers:
    - |
      Ashby Rovers overturned a [[two-goal|!three-goal]] deficit to win 3-2 [[at home to|!away at]] Kelmouth Town. Kelmouth [[led 2-1|!were level]] at half-time but went down to ten men when [[Piet Roos|!Dario Quill]] was sent off. Milo Fenn came off the bench to score [[twice|!a hat-trick]], including the late winner. Rovers are now fifth, [[just short of|!inside]] the play-off places. Goalkeeper Jon Abara [[will have his injured wrist scanned|?is out for six weeks with a broken wrist]].
- app: summary
  lang: en
  prompt: Describe this data in a few sentences.
  context:
    - |
      branch,loans_2023,loans_2024,visits_2024,staff,open_sundays
      Central,120000,126000,210000,22,yes
      Eastgate,45000,36000,52000,6,no
      Millbrook,30000,39000,61000,5,yes
      Riverside,28000,28000,33000,4,no
      Hilltop,12000,11000,15000,2,no
      Note: Figures cover physical items only; e-book loans are counted separately by the county. Eastgate was closed for roof repairs for ten weeks in spring 2024. Millbrook began Sunday opening in January 2024. Visits are measured by door counters, except at Hilltop, where they are estimated from a one-week sample.
  answers:
    - |
      Central is by far the busiest library, with [[126,000|!210,000]] loans in 2024. [[Millbrook|!Central]] grew fastest, at 30%, in the year it started opening on Sundays. Eastgate's loans [[fell|!rose]] by a fifth in a year when it was shut ten weeks for [[roof repairs|?flood damage]]. Riverside was flat, and Hilltop dipped slightly. [[Two|!Three]] of the five branches open on Sundays. The numbers [[leave out|!include]] e-books.
- app: summary
  lang: en
  prompt: Summarize the incident for leadership.
  context:
    - |
      Postmortem: checkout errors, 17 August. At 09:40 a deploy lowered the database connection limit from 200 to 20 because of a typo in a config file. Checkout requests began timing out at 09:45. The alert went to a retired pager rotation, so engineers learned of the problem from customer support at 10:10. Rhea Kapoor rolled back the deploy and service was normal by 10:30. Roughly 35% of checkout attempts failed in that window; browsing and search were unaffected. No customer was charged twice. The alert routing was fixed the same day. Automatic validation of config values has been proposed and will be discussed at September planning.
  answers:
    - |
      **Impact:** [[About a third of|!All]] checkout attempts failed for [[45|!20]] minutes on 17 August. Browsing and search [[kept working|!failed too]].

      **Cause:** A config typo cut the database connection limit to a tenth of its normal value.

      **Detection:** Engineers heard about it from [[customer support|!the pager alert]].

      **Fix:** Rhea Kapoor [[reverted the deploy|?restarted the database]], and alert routing has been corrected. Automatic config validation [[is still only a proposal|!was added the same day]].
- app: summary
  lang: en
  prompt: What do reviewers say about this tent?
  context:
    - |
      Reviews of the Skerry 2 tent
      Marta (5 stars): Stayed bone dry through two nights of storms. Pitches in five minutes.
      Deshawn (4 stars): Light at 1.6 kg and no leaks, but it's tight for two adults. Great for one plus gear.
      Olly (2 stars): A pole snapped on my third trip. The company sent a new one free, but it took a month.
      Priya (4 stars): Kept the rain out. Some condensation on cold mornings. My partner and I were shoulder to shoulder, and the pegs bend easily.
      Finn (5 stars): Packs small enough for my bike bag. Two doors are a nice touch.
  answers:
    - |
      Feedback is [[mostly positive|!mostly negative]], with four of five reviewers giving at least four stars.

      - **Weather:** [[Three reviewers say|!Every reviewer says]] it keeps rain out.
      - **Portability:** It's light and packs down small[[ enough for a bike bag|? enough for a jacket pocket]].
      - **Space:** It's [[cramped|!roomy]] for two people.
      - **Durability:** [[One owner|!Several owners]] broke a pole, and the replacement was [[free but slow|!quick but costly]].
- app: summary
  lang: en
  prompt: Extract the inspection result as JSON.
  context:
    - |
      Food premises inspection, The Copper Ladle, 22 Wharf Street. Visited unannounced on 9 October by officer Neve Calloway; manager Arturo Benz was present. The walk-in fridge measured 8°C against a limit of 5°C. Raw chicken was stored above salad; this was corrected during the visit. The hand basin by the grill had no soap. No evidence of pests was found, and allergen records were complete. Two of the seven staff had no hygiene training certificate. The rating is lowered from 4 to 2. The business may continue trading. The fridge must be repaired within 48 hours. A revisit will take place on 23 October.
  answers:
    - |
      {
        "business": "The Copper Ladle",
        "inspector": "[[Neve Calloway|!Arturo Benz]]",
        "new_rating": [[2|!4]],
        "fridge_temperature_c": [[8|!5]],
        "pests_found": [[false|!true]],
        "fixed_on_site": "[[raw chicken stored above salad|!no soap at the hand basin]]",
        "revisit_date": "[[23|!9]] October"
      }
- app: summary
  lang: en
  prompt: What changed in this release?
  context:
    - |
      Inkfold 4.2 release notes. Added: export to EPUB, and a dark theme for the outline view. Comments can now be resolved in bulk (Team plan only). Changed: autosave runs every 30 seconds instead of every two minutes. Large documents open about 40% faster on Windows; macOS is unchanged. Fixed: a crash when pasting tables from spreadsheets, and footnotes losing their numbers after undo. Deprecated: the legacy .ifd format can still be opened and saved, but saving will be removed in 5.0. Removed: support for macOS 11. Known issue: right-to-left text may print misaligned; exporting to PDF first avoids this.
  answers:
    - |
      Inkfold 4.2 adds EPUB [[export|!import]], a dark outline theme and bulk comment resolution for [[Team subscribers|!all users]]. Autosave now runs [[four times as often|!less often]], and big files open faster on [[Windows|!macOS]]. The table-pasting crash and a footnote numbering bug are fixed[[|?, along with a spellcheck freeze]]. macOS 11 is no longer supported, and saving as .ifd [[goes away in 5.0|!has been removed]]. Right-to-left text can still print out of alignment, though exporting to PDF first gets around it.
- app: summary
  lang: en
  prompt: Write call notes for the CRM.
  context:
    - |
      Agent (Lucia): Thanks for calling Brightwell Energy.
      Caller: Hi, it's Gordon Pike. My bill's £310 and it's normally about £120.
      Lucia: I see it was based on an estimate. Can you read the meter for me?
      Gordon: It says 48,215.
      Lucia: We'd estimated 48,900, so you've been overbilled. I've cancelled that bill, and a new one will reach you within five working days.
      Gordon: Will the direct debit still go on Monday?
      Lucia: No, I've paused it. Would you like a smart meter? Fitting is free.
      Gordon: I'd have to ask my landlord. And I'd like something for the hassle.
      Lucia: I can't approve that, but I'll pass it to my supervisor.
  answers:
    - |
      - Gordon Pike queried a [[£310|!£120]] bill, well above his usual amount.
      - Cause: estimated reading was too [[high|!low]]; actual is [[48,215|!48,900]].
      - Bill cancelled; replacement due within five working days.
      - Monday's direct debit [[is on hold|!will go ahead]].
      - Smart meter offered; customer [[needs to check with his landlord|!booked a fitting]].
      - Compensation [[request to be escalated to a supervisor|!approved by a supervisor]].
- app: summary
  lang: en
  prompt: Summarize this article in one paragraph.
  context:
    - |
      Tarnwick council voted 7-4 on Tuesday to close Bridge Street to cars for a twelve-month trial beginning in April. Buses and bicycles will still be allowed, and deliveries can be made before 10am. Councillor Edith Marlow, who proposed the scheme, said nitrogen dioxide on the street had exceeded legal limits for three years. The traders' association opposed it; its chair, Sunil Rao, said some shops could lose a fifth of their takings. To ease those fears, the first hour at the Corn Yard car park will be free. The trial will cost £180,000, two-thirds of it covered by a regional grant. Residents will be surveyed before any permanent decision.
  answers:
    - |
      Tarnwick will ban [[cars|!cars and buses]] from Bridge Street [[for a year-long trial|!permanently]] from April, after a [[split|!unanimous]] council vote. Backer [[Edith Marlow|!Sunil Rao]] pointed to years of illegal air pollution levels. Traders object, warning that some shops [[might lose|!have already lost]] 20% of their sales. A regional grant pays for [[£120,000|!£60,000]] of the £180,000 cost. Drivers will get a free first hour at the Corn Yard car park.
- app: summary
  lang: en
  prompt: Summarize the vet visit for the owner.
  context:
    - |
      Patient: Biscuit, 9-year-old neutered male beagle. Presented for limping on the left hind leg for two weeks, worse after rest. Weight 17 kg, up from 15 kg last year; target 14 kg. Knee stable on exam. X-rays show moderate arthritis in the left hip, no fracture or mass. Bloodwork normal. Mild tartar, cleaning not needed yet. Plan: meloxicam once daily with food for 14 days; stop and call if vomiting or black stools. Two 15-minute lead walks a day, no ball chasing. Reduce food by 20%. Discussed hydrotherapy, owner will think about it. Recheck in three weeks.
  answers:
    - |
      Biscuit's limp appears to come from arthritis in his left [[hip|!knee]], and nothing is broken. His blood tests were [[fine|!abnormal]], but he needs to lose [[3 kg|!2 kg]] to reach his target. Give meloxicam once a day [[with a meal|!on an empty stomach]] for two weeks, and stop and call if he vomits. Keep him to [[half an hour|!an hour]] of lead walking a day, split in two. Hydrotherapy [[is an option you're considering|!has been scheduled]]. His recheck is in three weeks.
- app: summary
  lang: en
  prompt: Catch me up on this channel.
  context:
    - |
      #site-larch-road
      Bea (07:52): Concrete truck is delayed, now 1pm instead of 9.
      Kofi (07:58): Then I'll move my crew to the drainage trench this morning.
      Bea (08:30): Inspector signed off the rebar in the east footing. West footing needs two more ties before she'll pass it.
      Stan (08:41): I'll do the ties now.
      Stan (09:20): Done. She came back and passed it.
      Kofi (11:05): We hit an old clay pipe in the trench. Looks disused but I've stopped digging until the water company confirms.
      Bea (11:10): Good call. I've emailed them. Rain's forecast for 5pm so have the covers ready.
  answers:
    - |
      <~Here's what you missed:~>

      - The concrete delivery slipped by [[four hours|!one hour]], to 1pm.
      - [[Both footings have|!Only the east footing has]] now passed inspection, after [[Stan|!Kofi]] added two ties.
      - Trench work is [[paused|!continuing]] after the crew struck an old clay pipe.
      - [[Bea has contacted the water company about it|!The water company has confirmed it is disused]].
      - Covers should be ready for rain at [[5pm|!1pm]].
- app: summary
  lang: en
  prompt: Summarize the ruling.
  context:
    - |
      In Ferreira v. Oakhaven Lettings, the tenant sought return of her $2,400 deposit. The landlord had kept all of it, citing carpet replacement ($1,500), repainting ($600) and a broken oven door ($300). Judge Amara Whitlock found that the carpet was eleven years old and at the end of its useful life, and that the marks on the walls were ordinary wear. The tenant admitted breaking the oven door. The judge rejected the tenant's request for double damages, finding the landlord careless but not acting in bad faith. The landlord must pay the balance, together with the $75 filing fee, within 30 days. Either party may appeal.
  answers:
    - |
      The [[tenant|!landlord]] largely won this deposit dispute. Oakhaven may keep only the $300 for the [[oven door|!repainting]], which Ferreira [[admitted|!denied]] breaking. The carpet and paint charges were thrown out as age and normal wear. Double damages were [[refused because there was no bad faith|!awarded because the landlord was careless]]. Including the filing fee, Oakhaven owes [[$2,175|!$2,475]] within 30 days. The decision [[can be appealed|!is final]].
- app: summary
  lang: en
  prompt: Put the three quotes in a table and tell me the upshot.
  context:
    - |
      Notes on boiler quotes. Hadley Heating came Monday: £2,900, ten-year warranty, can start in three weeks, includes removing the old tank. Warmline came Tuesday: £2,450, five-year warranty, could start next week, but tank removal is £250 extra. J. Prosser & Son quoted by phone without visiting: £3,200, twelve-year warranty, six-week wait, tank removal included, and they throw in a smart thermostat. All three would fit the same 30 kW combi. Our neighbour used Hadley and was happy. Warmline wants half up front; the other two take payment on completion. Quotes are valid for 30 days.
  answers:
    - |
      <~| Installer | Price with tank removal | Warranty | Wait |~>
      |---|---|---|---|
      | Hadley Heating | £2,900 | [[10|!12]] years | 3 weeks |
      | Warmline | [[£2,700|!£2,450]] | 5 years | Next week |
      | J. Prosser & Son | £3,200 | 12 years | [[6|!3]] weeks |

      Warmline is the cheapest and quickest, but it has the [[shortest|!longest]] warranty and wants [[50%|!full payment]] in advance. [[Prosser|!Hadley]] is the only one that quoted without seeing the house.
- app: summary
  lang: en
  prompt: Summarize this user interview.
  context:
    - |
      Interviewer: How do you use the app day to day?
      Noor: I'm a florist, so I do invoices on my phone between deliveries. Maybe fifteen a week. I've never opened the desktop version.
      Interviewer: What works?
      Noor: The reminders. People used to pay me in a month and now it's about ten days.
      Interviewer: And what doesn't?
      Noor: Receipt scanning. It gets the total wrong half the time, so I gave up and my husband types them in on Sundays.
      Interviewer: Have you considered switching?
      Noor: I looked at Tallybird when your price went up, but moving everything seemed like too much work. I'd pay more if it took deposits for weddings.
  answers:
    - |
      Noor is a florist who sends around 15 invoices a [[week|!day]], [[entirely from her phone|!mostly on desktop]]. She values the reminders, which cut payment time to roughly [[ten days|!a month]]. She has abandoned receipt scanning because it is [[unreliable|?slow]], and [[her husband enters|!she enters]] receipts by hand instead. A price rise prompted her to [[look at|!switch to]] Tallybird. She would pay extra for wedding deposit support.
- app: summary
  lang: en
  prompt: Short summary of this recall notice.
  context:
    - |
      Velmont is recalling about 46,000 AeroBrew kettles sold between March and November last year because the handle can detach when the kettle is full. Only the 1.7-litre steel model with a batch code starting K7 is affected; glass models are safe to use. The company has received 63 reports of loose or detached handles, including nine minor burns. Nobody required hospital treatment. Owners should stop using the kettle immediately and register at recall.example.com for either a full refund or a replacement. No receipt is needed, but a photo of the batch code is. Do not return kettles to shops. Refunds take up to three weeks.
  answers:
    - |
      Velmont is recalling roughly 46,000 kettles because the [[handle can come off|?base can overheat]]. The recall covers [[only 1.7-litre steel AeroBrews with K7 batch codes|!all steel and glass AeroBrews]]. There have been [[nine|!63]] minor burns, [[none|!some]] needing hospital care. Owners should stop using the kettle and [[register online|!take it back to the shop]] for a refund or replacement. You'll need [[a photo of the batch code|!your receipt]], and refunds can take up to three weeks.
