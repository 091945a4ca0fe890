- app: summary
  lang: en
  system: You prepare handover summaries for claims handlers at Thornbury Vale Insurance.
  prompt: I'm picking this one up from Gareth. Where are we and what's outstanding?
  context:
    - |
      CLAIM HH-7740215 | Policyholder: Mrs Adaeze Collingwood | Product: Home Plus (buildings and contents) | Peril: escape of water | Date of loss 02/02/2025
      Excess: standard £150; escape of water £400 (applies instead of standard, once per claim) | Trace and access limit £5,000 | Matching items cover: not selected | Prior claims: 1 (2021, bicycle theft, £480)

      03/02 09:12 FNOL (S. Imrie). PH returned from a weekend away to find kitchen ceiling down. Water from bathroom above. Stopcock off. Household: PH and son, 8, asthmatic. Property unoccupied 2 nights.

      04/02 14:40 (G. Pryce). Plumber's report received: failed flexible hose under basin. Sudden failure, no sign of long-term seepage. Invoice £310, being £220 to locate the leak and £90 for the new hose and fitting. Advised PH that locating is covered but repair of the failed part is not.

      07/02 11:05 (G. Pryce). Adjuster (Lomax & Reed, Ms Tan) attended. Claim valid. Scope: ceiling, laminate floor, 4 base units, redecoration. Kitchen unusable. Asbestos test on ceiling coating needed before strip-out. Reserve set £14,000.

      10/02 16:22 (G. Pryce). Alternative accommodation agreed, serviced flat at £95 a night from 11/02, billed direct to us. Booked to 25/03.

      13/02 SYSTEM. Document uploaded: lab_cert_88213.pdf. Result: no asbestos detected.

      14/02 12:18 (D. Whitcombe, covering). PH rang to ask whether the family cat can stay at the flat. Checked with provider, allowed with no supplement. She also asked if she should keep paying council tax and broadband at home. Advised yes, these are her normal outgoings. Confirmed she holds one set of keys and the drying firm holds the other, in a key box by the side gate. No other action.

      17/02 10:30 (G. Pryce). Strip-out done, dryers in. Told PH we will reimburse electricity on receipt of meter readings.

      24/02 15:48 (G. Pryce). Contents agreed: table and chairs £640, microwave £110, food £70. Total £820. Excess deducted here. Paid £420 by bank transfer. Locating cost £220 paid separately today.

      06/03 09:55 (G. Pryce). Drying certificate issued. Builder (Norcott) can start 17/03, three weeks' work, est. finish 04/04.

      07/03 13:10 (G. Pryce). Base units are discontinued. PH wants the 6 undamaged wall units replaced too so that they match, quote £2,600. Explained no matching items cover. Referred to technical, who authorise a 50% contribution as goodwill. Offered by phone. PH unhappy, wants to think about it. Norcott need her choice of units by 12/03 to hold start date.

      10/03 08:47 (inbound email). PH: "I want this treated as a formal complaint. Nobody told me about matching cover when I renewed by phone." Logged CMP-30988, acknowledged same day. Final response due 05/05. Renewal call recording requested from telephony, not yet received.

      10/03 17:02 (G. Pryce). Moving to motor team tomorrow. NB flat booking has not been extended. Meter readings still not in. Recovery against hose manufacturer considered, not pursued, as the hose was about 11 years old and the plumber has thrown it away.

      Diary: 12/03 call PH (prefers after 15:30, teacher). Fraud indicators: none. Vulnerability flag: child's health.
      --- end of notes, 11 of 11 shown ---
  answers:
    - |
      This is an accepted water claim caused by a failed hose under the bathroom basin. The kitchen has been stripped and dried, and Norcott can start on 17 March. Contents are settled at [[£420|!£670]] after the excess.

      <~**To do**~>
      1. Ring Mrs Collingwood after 15:30 on 12 March, as the builder needs her choice of units by then.
      2. Get her answer on the goodwill offer of [[£1,300|!£2,600]] toward matching wall units.
      3. Extend the flat, which is booked only to 25 March although work should run to 4 April.
      4. Chase the renewal call recording for her complaint, where the final response is due on [[5 May|!7 April]].
      5. Reimburse electricity once she sends meter readings.

      The file is flagged because her eight-year-old has asthma[[|?, which has worsened since the leak]].
    - |
      The live dispute is about six undamaged wall units that Mrs Collingwood wants replaced to match. She has no cover for that and [[hasn't yet accepted|!has now accepted]] a 50% contribution. She has complained formally (CMP-30988) that the option was never mentioned when she renewed, and the call recording [[is still awaited|!backs her up]]. The accommodation booking ends ten days before the estimated finish, so it needs extending. The asbestos test was clear, and the reserve stands at £14,000. Gareth isn't pursuing the hose maker, since the part was old and has been discarded.[[|? He has told her that you'll be her new contact.]]
- app: summary
  lang: en
  prompt: |
    Got this from the ombudsman and can't face reading it all. Did I win? What do I need to do?

    Energy Disputes Service | Case EDS-25-061774 | Mr Lucian Brandreth and Halcyon Power Ltd | Decision of 9 June 2025

    Dear Mr Brandreth,

    Your complaint. You say that (1) Halcyon sent you a catch-up bill of £2,316 in January 2025 without warning; (2) your meter is running fast; and (3) Halcyon handled your complaint badly and passed the account to a debt collector. You asked for the whole bill to be cancelled and for £500 in compensation.

    Issue 1: the catch-up bill. Your smart meter stopped sending readings in November 2022. Halcyon billed you on estimates for 26 months and its records show no attempt to tell you or to obtain a reading. Under the back-billing rules a supplier at fault may not charge for previously unbilled energy used more than 12 months before the corrected bill. Halcyon accepts that it did not apply this rule. I calculate that £1,236 relates to the earlier period. The remainder is for energy which you used in the last 12 months, and it is fair that you pay for it. I uphold this issue in part.

    Issue 2: accuracy of the meter. An independent test on 18 March found the meter to be recording 0.6% above true consumption, within the permitted tolerance of 2.5%. I appreciate that you live alone and find the usage surprising, but I have no evidence of a fault. I make no finding about why your consumption is at the level it is. I do not uphold this issue. As Halcyon told you beforehand that the £85 test fee would be payable if no fault was found, it need not refund the fee.

    Issue 3: customer service. You telephoned seven times and were promised three call-backs, none of which was made. On 2 April, with the complaint still open, Halcyon referred the balance to Crane Recoveries, and it recorded two missed payments on your credit file. This should not have happened. I uphold this issue. Halcyon earlier offered £50. I consider £175 appropriate, in place of and not in addition to that offer.

    Page 2 of 3

    What I require Halcyon to do
    a. Remove £1,236 from the account.
    b. Pay you £175. This must be paid to your bank account unless you ask for it to be set against the balance.
    c. Recall the debt from Crane Recoveries and remove both credit file markers.
    d. Offer an interest-free payment plan of at least 24 months for what remains.
    e. Send a written apology.
    I also recommend, but cannot require, that Halcyon replaces the meter's communications unit. In the meantime I suggest that you give monthly readings.

    What happens next
    Please tell us by 7 July 2025 whether you accept, at cases.eds.example or by post. If you accept, the decision binds Halcyon, which then has 28 days to carry out the remedies, and it is in full and final settlement. You cannot accept some parts and reject others. If you reject it or do not reply, Halcyon is not obliged to do anything, and you remain free to go to court. You may appeal by 23 June, but only on the ground of a significant factual error or new evidence that you could not have supplied before.

    Yours sincerely,
    Philippa Naidoo, Investigator
  answers:
    - |
      You won in part. Halcyon is to wipe £1,236 from the bill, leaving you [[£1,080|!£905]] to pay before any compensation, spread interest-free over at least two years. You're also awarded £175, an apology, and removal of the two marks on your credit file. The debt must be taken back from the collector.

      You lost on the meter, which tested within the allowed limits, so the £85 test fee [[won't be|!will be]] returned.

      **To get any of this, accept by [[7 July|!23 June]]** at cases.eds.example or by post. Halcyon then has 28 days to comply.[[|? If it's late, you're owed a further £30 a week.]] Accepting settles the matter for good, and you can't pick only some parts.
    - |
      Partly: if you accept, more than half of the £2,316 bill is cancelled and you get [[£175|!£225]] for poor service. The investigator found [[no fault with the meter|!that an immersion heater explains your usage]]. You need to reply by 7 July 2025, because silence means Halcyon doesn't have to do anything.
- app: summary
  lang: en
  prompt: Summarize liability and what we owe. Note any conflicts between the statements.
  context:
    - |
      Prairie Lantern Mutual | Auto claim 24-AU-559031 | Loss date 11/14/2024, approx. 5:35 p.m. | Location: Route 9 at Alder St.
      Insured: Desmond Pak, 2021 sedan. Claimant: Rhonda Villaseñor, 2018 pickup, insured by Cobalt General.
      Coverage: property damage liability $50,000; collision with $500 deductible; rental $35/day, 20 days max. Policy in force.
    - |
      Recorded statement, insured, 11/15 (summary by adjuster M. Thibodeaux)
      Was northbound, waiting in the intersection to turn left onto Alder. Says the light turned yellow and he believed the oncoming pickup would stop. Began turn and was hit on the passenger side rear door. Estimates pickup at "fifty at least." Says its headlights were off. Road dry. Alone in car, not using phone, not hurt.

      Recorded statement, claimant, 11/18
      Southbound, going home from work. Says the light was green the whole time and she was doing 35, the posted limit. Says headlights are automatic and were on. Insured "just turned." Braked but could not stop. Neck stiff next day, went to urgent care once, no missed work. Has not hired an attorney.
    - |
      Police report 24-11873, Ofc. Brandvold. Did not witness. Unit 1 (Pak) cited for failure to yield while turning left. Unit 2 not cited. No impairment suspected. Both vehicles towed.

      Witness, Curtis Yeo, stopped at the gas station exit, phone interview 11/20. Knows neither driver. Light for Route 9 was yellow when the pickup entered. Pickup's headlights were on. It "seemed to speed up" to make the light, but he could not estimate speed.

      Video: gas station camera overwrites after 72 hours; our request on 11/20 was too late. The city has no camera at this intersection.
    - |
      Evaluation, 12/02, M. Thibodeaux; approved by supervisor L. Grantham 12/03
      Insured had the duty to yield and bears the majority of fault. Claimant contributed by accelerating into a yellow, per independent witness. Insured 80%, claimant 20%. Speeding allegation is unproven.

      Claimant's property damage: repairs $7,400, tow $250, rental $350. Total $8,000. Offer at our share mailed 12/04. No response as of 12/10.
      Claimant's injury: urgent care bill requested, not received. Reserve $2,500. No offer made.

      Insured's vehicle: repair estimate $9,150; actual cash value $19,800; repairable. Paid to Hollis Body Works on 11/26, less deductible. Rental: 16 days used at $35, paid direct. Car returned to insured 12/06.
      Subrogation: demand for 20% of our collision payment and of insured's deductible to be sent to Cobalt General. Not yet sent; waiting for the shop's final invoice in case of a supplement.
    - |
      Activity log (auto-generated)
      12/05 Voicemail from insured asking whether his premium will rise. Referred to his agent, Joyce Amundsen.
      12/09 Letter from Cobalt General, ref CG-0098812, acknowledging notice of the loss. States that its investigation is continuing and takes no position on liability.
      12/10 Diary set for 12/18: follow up on offer and medical bill. Attachments: 14 photos, 2 audio files, 1 PDF. Litigation flag: null.
  answers:
    - |
      Fault is assessed at 80% on our insured, Mr. Pak, who was ticketed for failing to yield on a left turn. Our share of the claimant's $8,000 property damage is **[[$6,400|!$5,920]]**, and she hadn't answered the offer as of 12/10. Her neck injury is reserved at $2,500 with no offer yet.

      | Point | Insured | Claimant | Witness |
      |---|---|---|---|
      | Signal | Yellow | Green | [[Yellow|!Green]] |
      | Pickup's headlights | Off | On | On |
      | Pickup's speed | 50 or more | 35 | Seemed to accelerate, no estimate |

      There's no video to settle it, because the gas station's footage [[had been overwritten|!was too dark to show the signal]] and the city has no camera there.
    - |
      The approved split is 80/20 against Desmond Pak [4]. Rhonda Villaseñor's portion rests on an independent witness who thought she sped up for a yellow light, which contradicts her account of a steady green [2][3]. The same witness [[undercuts|!supports]] Pak's claim that her lights were off [3].

      We've offered $6,400 for her truck, tow and rental, and are still waiting on her urgent care bill [4].[[|? She has since been referred for physical therapy.]] On Pak's own car we paid the shop [[$8,650|!$9,150]], plus $560 for his rental [4]. The demand to Cobalt General for 20% [[is on hold for the final repair invoice|!went out with the final repair invoice]] [4].
- app: summary
  lang: en
  system: You assist duty workers in the Eastmoor adult care team. Summaries must distinguish observed facts from reports by others.
  prompt: |
    Daughter is on the phone in 5 mins. Quick picture of Mr Halloran please, and what can I tell her?

    Person ID 408827 | Mr Ivor Halloran, 84 | lives alone, bungalow | allocated worker: Simone Adjei (on leave until 27 May)
    Consent (recorded 2 May): happy for care arrangements and health to be discussed with daughter, Bronwen Tate. Does NOT want his finances discussed with any family member. No power of attorney.

    29 Apr, hospital discharge hub. Home today after 9 days, admitted with a fall and urine infection. No fracture. Reablement 3 calls a day (morning, lunch, bedtime), free for up to six weeks, ending 10 June at the latest. Walking frame issued. Key safe fitted.

    2 May, home visit, S. Adjei. Mr H alert, knew the date and his medicines. No reason to doubt his capacity to decide on his care. Walked to the kitchen with frame, slowly but safely. Could not get out of the bath when tried with OT last week, so is strip washing. Fridge well stocked by neighbour, Mr Dacosta. Wants to get back to Thursday chess club. Declined pendant alarm: "I'm not wearing a cowbell." Risks explained and understood. Mentioned that he is about £600 behind on gas; agreed to referral to money advice.

    7 May, OT (P. Lindgren). Grab rails fitted at front door and toilet. Bath lift ordered, expected in the week of 26 May. Loose hall rug removed with his agreement.

    9 May, community physio (R. Achterberg). Seated and standing exercises taught and sheet left on the fridge. Managed the garden path and back with frame, one rest. Aim is a stick indoors within two months. Slippers are backless and loose; he has agreed to wear his lace-ups. Hearing aid battery changed. Will visit fortnightly.

    12 May, reablement weekly report. Now making his own lunch and hot drinks. Lunch call stopped from today by agreement. Still needs help with socks and washing his back. Weight 68 kg (69 kg at discharge).

    14 May, call from daughter. Lives three hours away. Says Dad rang her twice on Sunday and repeated himself. Worried about dementia and thinks he should be in a home. Advised that he wishes to stay put and it is his decision. Agreed to raise memory with him.

    16 May, home visit, S. Adjei. No confusion seen in 50 minutes. He says he rang twice because he was bored. Agreed to see GP anyway; appointment 29 May, 10.20. Community transport requested, not yet confirmed.

    19 May, carer (J. Mwangi), morning call. Found Saturday evening's tablets still in the blister pack. Pharmacist consulted, no action needed. First missed dose recorded.

    20 May, carer (J. Mwangi). Small bruise on left forearm. Mr H says he knocked it on the door frame and denies falling. Not witnessed. Walking as normal. Body map completed. Senior reviewed, no safeguarding concern.

    21 May, admin. Money advice appointment booked for 30 May. Chess club organiser says a member can give him a lift from June.

    Plan: review on 3 June at 2 pm at the bungalow to decide whether long-term care is needed. Mr H would like his daughter to come; invitation not yet sent. Any ongoing care would be means tested.

    Printed by duty desk 22/05/2025 09:41. OFFICIAL-SENSITIVE. Do not leave on printer.
  answers:
    - |
      You can talk to Bronwen about his health and care, but **not his money**, so leave out the gas arrears and the advice appointment.

      - He came home on 29 April after a fall and an infection, and is now down to [[two|!three]] care calls a day.
      - The memory worry is her own report, and Simone saw no confusion on 16 May.
      - He's seeing the GP on [[29 May|!30 May]], with transport still to be confirmed.
      - A carer found one missed dose and a small forearm bruise, which [[he says came from|!she saw him get from]] a door frame.
      - Rails are in, and a bath lift is on order.

      He'd like her at the review on 3 June at 2 pm, and she hasn't been invited yet.[[|? She can join by video if the drive is too far.]]
    - |
      Mr Halloran, 84, is making progress at home and now gets his own lunch. He wants to stay in his bungalow, and his worker found no reason to question his ability to decide that. He [[turned down|!agreed to]] a pendant alarm after the risks were explained. Staff have recorded one missed set of tablets and an unwitnessed bruise, which a senior judged not to be a safeguarding matter. He has agreed to see his GP[[|?, who has already ordered blood tests]]. Free reablement ends by [[10 June|!27 May]], and longer-term care will be considered on 3 June. His consent lets you share care and health matters with his daughter, but nothing about his finances.
- app: summary
  lang: en
  prompt: What is this guest complaining about, which bits do our records back up, and what have we offered so far?
  context:
    - |
      Ticket #90417 | Sunmere Holidays customer relations | booking SM-44Q7L | status: open, escalated | priority: normal

      From: Katarzyna Doyle, 26 August
      We got back on Saturday from seven nights at the Hotel Mirasol Bay (16-23 August, two adults, two children, £3,360) and I have never had to write a letter like this. First, nobody met us at the airport and after ninety minutes we paid 70 euros for a taxi. Receipt attached. Second, we paid £210 extra for a sea view and spent the first three nights looking at the bins. Third, the kids' club, the entire reason we chose the place, was shut all week. Fourth, my son was sick for two days from the Wednesday, which I am certain was the buffet chicken. And your rep was nowhere to be found. I want half the cost of the holiday back.

      Internal note, Owen Baptiste, 28 August
      Asked resort office for comments. Checked booking: private transfer and sea view supplement both paid. Kids' club is listed on our hotel page as "daily, ages 4-11, July and August". Children are 6 and 9.

      Auto-reply, 28 August
      Thank you for contacting the Sunmere resort office. We are in high season and are prioritising guests currently on holiday. Post-travel queries are normally answered within five working days. Please keep the booking reference in the subject line and do not send duplicate requests, as this moves your query to the back of the queue.

      From: resort office (Nuria Esteve), 1 September
      Transfer: supplier had the old flight number and went at the wrong time. Our error, we did not pass on the change.
      Room: hotel was overbooked. Guests were in 114 (rear) and moved to 408 (sea view) on 19 Aug. Hotel sent a fruit basket.
      Kids' club: closed 18, 19 and 20 Aug as the leader was ill. It was open on the other days, and the sign-in sheet shows both Doyle children on 22 Aug.
      Illness: nothing reported to us or to reception, no doctor called. No other sickness reports that week out of about 380 guests. Last kitchen audit 30 July, passed.
      Rep: I was at the hotel desk on 17 and 21 Aug, 10 to 11, as on the notice board. The 24-hour line shows one call from Mrs Doyle on 16 Aug, which was not answered or returned. I am sorry about that.

      To: Katarzyna Doyle, 3 September
      Dear Mrs Doyle, I am sorry that parts of your holiday fell short. We will refund your taxi at £60, and £90 of the sea view supplement for the three nights affected. For the days on which the children's club was closed I would like to offer a £100 voucher, valid for 12 months. We have been unable to find a link between your son's illness and the hotel, but will look again if you have any medical evidence. Kind regards, Owen

      From: Katarzyna Doyle, 4 September
      I do not want a voucher as I won't be travelling with you again. Fine, they went to the club once on the last day. You haven't said a word about the phone line. I would settle for £600 in cash, otherwise I'm going to arbitration. You have 14 days.

      Internal note, Owen Baptiste, 5 September
      Nothing paid yet as offer not accepted. My limit is £300 cash. Passing to Marguerite for a decision. We can recharge the room supplement to the hotel but not the transfer. No reply sent to the latest email.

      This message and any attachments are confidential. Sunmere Holidays Ltd, registered office 2 Quay Parade. Attachments: taxi.jpg (412 KB), view_from_114.jpg (2.1 MB)
  answers:
    - |
      | Complaint | What our records show |
      |---|---|
      | No airport transfer | Confirmed, and caused by [[our failure to pass on a flight change|!the supplier's vehicle breaking down]] |
      | No sea view | Confirmed for three nights, as the hotel was overbooked |
      | Kids' club shut all week | Partly true, as it closed for [[three|!five]] days |
      | Son ill from the buffet | Unsupported, with no report made at the time |
      | Rep unavailable | The rep held two desk sessions, but a call to the 24-hour line went unanswered |

      Owen offered [[£150|!£250]] in refunds plus a £100 voucher. Mrs Doyle refused the voucher and now wants £600 in cash, or she'll go to arbitration. That's double Owen's limit, so it's with Marguerite[[|?, who has promised a decision by Friday]].
    - |
      Mrs Doyle complains of a missed transfer, the wrong room, a closed kids' club, her son's sickness and an absent rep. The resort office admits the first two, along with a three-day club closure and one unreturned call. Nothing on file ties the illness to the hotel, where [[no other guests|!two other guests]] reported being sick that week.[[|? The chicken was taken off the buffet as a precaution.]] We've offered £60 for the taxi, £90 for the room and a £100 voucher, [[none of which has been paid|!of which the taxi has been paid]]. She has come down from half the holiday price, £1,680, to £600, and her 14-day deadline runs out on 18 September.
