- app: summary
  lang: en
  system: You write after-call notes for Fennlight Broadband agents. Be brief and factual.
  prompt: wrap-up note for this call
  context:
    - |
      interaction_id: 88d1-40c7 | queue: Faults_Tier1 | 2025-02-11 13:06 | duration 00:17:42 | hold 00:04:10 | transfer: none | csat: null

      IVR: Calls are recorded for training and quality. Did you know you can check for outages in the Fennlight app?
      AGENT: Good afternoon, you're through to Kacper, can I take your name?
      CALLER: Mrs Odile Whitcombe, and this is the third time I've rung.
      AGENT: I'm sorry about that, Mrs Whitcombe. Can I have the first and fourth characters of your password?
      CALLER: [REDACTED]
      AGENT: Thank you, that's you verified. I can see the calls on the third and the sixth. Is it still dropping out?
      CALLER: Every evening. And whenever it rains it goes altogether. Somebody was supposed to come on Friday between eight and one, I took the morning off, and nobody came. Not so much as a text.
      AGENT: I see the appointment. It's just marked as not attended, it doesn't say why. That shouldn't have happened. Did the new router reach you?
      CALLER: It came on the fifth. It's exactly the same with the new one. My son says it's the wifi and I should buy one of those booster things.
      AGENT: Don't buy anything yet. Let me test the line, it'll take a couple of minutes.
      [hold]
      AGENT: Thanks for waiting. So the line has disconnected forty-one times in the last seven days, and you're getting 19 megabits where your guaranteed minimum is 55. The test is showing a fault outside the property, between you and the cabinet. So it isn't your wifi.
      CALLER: I did say.
      AGENT: You did. It needs a network engineer. I've got Thursday the thirteenth in the afternoon.
      CALLER: Fine. No, wait, Thursday I take my sister to the hospital.
      AGENT: Then there's Saturday the fifteenth, eight to one, or Monday, one to six.
      CALLER: Saturday. Do I have to be in, if it's outside?
      AGENT: Someone over eighteen does, yes, as they test at the socket afterwards. That's booked, and the reference is FL-702264.
      CALLER: And the last girl said it might be eighty-five pounds.
      AGENT: That's only if the fault turns out to be damage inside your home. From this test I wouldn't expect it, but I can't rule it out until they've been.
      CALLER: Hm. And what about my Friday?
      AGENT: For a missed appointment it's thirty pounds, and I'm putting that on now. I can also give you half a month off. You pay thirty-six, so that's another eighteen. Your February bill's already been produced, so you'll see both on the March one, and anything left over rolls on to April.
      CALLER: I work from home two days a week. I've been using my phone and I had to buy more data, that was twelve pounds.
      AGENT: I'm afraid I can't refund charges from another provider. What I can do is send a 4G hub to tide you over. There's no charge, and it should be with you tomorrow. It does have to come back within fourteen days of the repair, there's a bag in the box.
      CALLER: Is it complicated? I'm not crawling under the desk again.
      AGENT: Not at all, you plug it in near a window and the password's on the bottom. It's unlimited, and it'll cope with video calls, though I wouldn't have the television streaming at the same time.
      CALLER: And what do I do with the old router? It's sitting in the hall.
      AGENT: You can drop that at any post office with the label from the new one's box. There's no deadline on that one.
      CALLER: My neighbour at number 12 is with you and hers is perfect.
      AGENT: Each house has its own pair of wires back to the cabinet, so that does happen. I've checked, and there's no outage logged for the street.
      CALLER: All right. I'll be honest with you, I've had a leaflet from Quillnet and I'm minded to go.
      AGENT: I understand. You're in contract until November, so today there'd be an exit fee of about a hundred and ninety. But if we haven't got you back above the guaranteed speed within thirty days of your first report, you can leave without paying it. That takes you to the fifth of March.
      CALLER: I'll see what happens on Saturday, then. But I want it down as a complaint.
      AGENT: I'm opening one now. That's CMP-55018, and it stays open until you tell us you're happy. Would you like a manager to ring you?
      CALLER: No, I'd like the internet to work.
      AGENT: Understood. I'm off at the weekend, but I'll ring you myself on Monday after two to see how it went. Is the mobile ending 448 best?
      CALLER: Yes. Not the landline, it crackles.
      AGENT: That'll likely be the same fault. Anything else today?
      CALLER: No. Thank you, Kacper, you've been better than the others.
      [caller disconnected before survey]
  answers:
    - |
      - **Issue:** Mrs Whitcombe called for the third time about evening dropouts, which a replacement router has not cured.
      - **Test:** The line dropped [[41|!55]] times in a week, and the fault is outside the property[[|?, at a corroded joint on the pole]].
      - **Visit:** An engineer is booked for [[Saturday 15 February, 8am–1pm|!Thursday 13 February, 1pm–6pm]] (FL-702264), and an adult must be home.
      - **Credits:** A total of [[£48|!£60]] was given for the missed appointment and half a month's service.
      - **Stopgap:** A free 4G hub should arrive tomorrow.
      - **Follow-up:** Complaint CMP-55018 is open, and Kacper will ring her mobile on Monday afternoon.
    - |
      The customer is getting 19 Mbps against a guaranteed 55, and nobody turned up for last Friday's appointment. The agent rebooked for Saturday and applied credits of £30 and £18, which will first show on her [[March|!February]] bill. Her £12 of extra mobile data [[could not be refunded|!will be refunded as well]]. She was told that the £85 charge applies only if the fault proves to be damage inside her home.

      She is thinking of moving to Quillnet, and can leave without a fee if her speed isn't restored by 5 March. A complaint was logged under [[CMP-55018|!CMP-58310]]. She [[turned down|!asked for]] a call from a manager.
- app: summary
  lang: en
  prompt: |
    Need this for the CRM before pipeline review. Give me pain, budget, who decides, timeline, competition, next steps. Don't make it sound better than it is.

    Recording: Routelark <> Pemberly Linen Services - Discovery (34 min)
    Talk ratio: rep 44% / prospect 56%. Trackers hit: pricing (5), competitor (3), security (1)

    Jonah Reyes (Routelark) 0:48
    So Dana, you filled in the form on our site, which I always appreciate. What was going on that day?

    Dana Kowalczyk (Pemberly) 1:02
    Ha. That was the day Gus was out sick. Gus is our dispatcher, he's been here twenty-six years, and all the routes are in his head and one spreadsheet. It takes him about three hours every morning. It took me seven, and two hotels didn't get their sheets.

    Jonah Reyes 2:15
    Ouch. How big is the fleet?

    Dana Kowalczyk 2:19
    Sixty-two trucks. Forty out of Dayton and twenty-two in Toledo. But Toledo's on a contract with a logistics outfit through next year, so this would only be Dayton.

    Jonah Reyes 4:40
    And is it mainly the planning time, or is it fuel, or

    Dana Kowalczyk 4:44
    Fuel's whatever. It's late deliveries. The hospitals have penalty clauses and we paid fifty-eight thousand in penalties last year. And Gus retires in December, so there's that.

    Amit Bhandari (Pemberly IT) 9:31
    Can I jump in? Orders live in LinenTrak, the on-premise version. Do you integrate with that?

    Jonah Reyes 9:45
    We have a connector for their cloud version. For on-prem, I don't want to tell you yes and be wrong. Worst case it's a nightly file. Let me check with our solutions engineer.

    Amit Bhandari 10:20
    Nightly won't do it. Hospitals change orders until five a.m. That one's a deal breaker for me. I'll also need your SOC 2 report, and single sign-on would be nice but I can live without it.

    Jonah Reyes 16:05
    Makes sense. On price, Standard is forty-five per truck per month and Pro is seventy. Delivery time windows are in Pro, so with the hospitals that's the one you'd need. Then there's a one-time setup of four thousand.

    Dana Kowalczyk 17:12
    Hm. I've got thirty thousand penciled in for the first year, all in. And it's penciled, it hasn't been approved.

    Jonah Reyes 17:40
    Okay. There's sometimes room on a two-year term, but I'd have to ask. Who does the approving?

    Dana Kowalczyk 17:58
    I can sign up to ten thousand. Past that it's Lorraine Tibbets, our CFO. She doesn't know we're talking yet. The owner stays out of software.

    Jonah Reyes 21:26
    Are you looking at anybody else?

    Dana Kowalczyk 21:30
    We saw Waypost last week. Cheaper than you, I won't say by how much. The drivers' app looked like it was from 2009, though. And we tried Dispatchly three years back and dropped it after a month because Gus hated it.

    Jonah Reyes 23:02
    Then I'd really like Gus in the demo.

    Dana Kowalczyk 23:08
    You say that now.

    Jonah Reyes 26:44
    When would you want to be live?

    Dana Kowalczyk 26:50
    October first, so we get a couple of months with Gus still here. How long's the setup?

    Jonah Reyes 27:03
    Six weeks, typically. So signing by the middle of August. Some customers do a pilot first.

    Dana Kowalczyk 27:31
    Maybe. Let's see the thing first. Amit's out the week of the seventh.

    Jonah Reyes 30:15
    How's Tuesday, July fifteenth, at two? After Gus has done his routes. And could Lorraine join?

    Dana Kowalczyk 30:34
    The fifteenth's good. Not Lorraine, not yet. I'll go to her when I have numbers.

    Jonah Reyes 31:50
    Fair. So I'll get Amit an answer on the on-prem question by Friday, and the SOC 2 as soon as the NDA's signed. And Dana, if you can send me one week of stops, we'll run the demo on your real data.

    Dana Kowalczyk 32:28
    I'll send it Monday. It's ugly, I'm warning you.
  answers:
    - |
      **Pain:** Late hospital deliveries cost Pemberly [[$58,000|!$85,000]] in penalties last year, and routing depends on one dispatcher who retires in December.

      **Budget:** Dana has an unapproved $30,000 for year one. Pro for the 40 Dayton trucks comes to [[$37,600|!$25,600]] including setup.

      **Decision maker:** CFO Lorraine Tibbets has to sign, and she [[is unaware of the talks so far|!has given her informal backing]].

      **Timeline:** They want to be live on October 1, which means signing by mid-August.

      **Competition:** [[Waypost|!Dispatchly]] is also in the running and is cheaper.

      **Next steps:** Jonah owes an integration answer by Friday, Dana sends a week of stops on Monday, and the demo is on July 15.
    - |
      This is an early-stage deal with a real need and two serious obstacles. Route planning takes their dispatcher, Gus, about [[three|!seven]] hours a day, and he is leaving at the end of the year. The opportunity covers [[40|!62]] trucks.

      The first obstacle is technical: Amit considers a nightly file from on-premise LinenTrak a deal breaker, and Jonah couldn't confirm anything better. The second is price, since the Pro plan they need exceeds Dana's tentative $30,000. Jonah [[said a two-year term might leave some room|!offered 15% off for a two-year term]]. Dana can only approve $10,000 herself and won't involve the CFO until she has numbers. They have seen Waypost, which costs less but has a dated driver app[[|? and no hospital customers]]. A demo on their own data is set for July 15 at two, with go-live wanted by October 1.
- app: summary
  lang: en
  prompt: |
    This is the transcript of my call with the insurance company about the kitchen leak. My head is spinning. What's covered, what isn't, and what do I have to do??

    Harbin Mutual Home Claims - call transcript provided at policyholder's request
    Policy HM-4471-902 / Claim 25-118733 / Call date: Monday, August 18

    Rep: Thanks for holding, Mr. Ferreira, this is Shanice in property claims. I have the field adjuster's report from Thursday in front of me. Is now still a good time?
    Customer: Yeah, go ahead. I'm standing in it, actually. It's loud, those are the fans.
    Rep: I can hear them. So the good news is he agrees it was a sudden failure of the dishwasher supply line, and that's a covered loss. I'll go through it in pieces. Flooring in the kitchen and the hall, six thousand two hundred. Lower cabinets, four thousand eight hundred. Drywall and paint, fourteen hundred. That's twelve thousand four hundred at replacement cost.
    Customer: What about the upper cabinets? They're not going to match.
    Rep: They weren't damaged, and your policy doesn't have the matching endorsement, so no, I'm sorry. 
    Customer: And the dishwasher?
    Rep: We cover the damage the water did, but not the thing that failed. So not the dishwasher, and not the plumber's bill for replacing the line.
    Customer: That was three hundred and twenty bucks.
    Rep: I know. You could try the manufacturer, if it's under warranty.
    Customer: It's nine years old. Okay. So you're sending me twelve four.
    Rep: Not all at once. First there's your deductible, which is a thousand.
    Customer: I thought it was twenty-five hundred.
    Rep: That's your wind and hail deductible. For water it's a thousand. Then we hold back depreciation, which is twenty-one hundred, until the work's actually done. So the first payment is nine thousand three hundred. You get the twenty-one hundred when you send us the final invoice, as long as the repairs are finished within a hundred and eighty days of the loss. The loss was August ninth.
    Customer: And if I just do it cheaper myself and keep the difference?
    Rep: You can do that, but the holdback's only paid if you really spent it.
    Customer: Okay. When does the money come?
    Rep: It goes out within five business days after I get your signed proof of loss. I'm emailing you that form today, and we need it back by September seventeenth. It doesn't have to be notarized. And because the payment is under ten thousand, your mortgage company won't be on the check.
    Customer: Small mercies. Who pays the fan guys?
    Rep: DryRight bills us directly, and that's separate from the figures I gave you. Please leave the fans running until they come back for them on Wednesday.
    Customer: My electric bill's going to be insane.
    Rep: Send me this month's bill and the same month from last year, and we'll pay the difference.
    Customer: Oh. Okay. Now the guy found some mold behind the sink.
    Rep: He did, and that's the one thing I can't answer today. Mold is covered up to five thousand if it came from this leak. But he's noted that the staining looks older. We're sending a hygienist on the twenty-first, at our cost. Please don't tear out that wall or clean it until she's been.
    Customer: And if she says it's old?
    Rep: Then that part would be denied, and you'd get the reasons in writing. It wouldn't affect the rest.
    Customer: We can't cook. My wife wants to go to a hotel.
    Rep: The house is considered livable, so I can't approve a hotel. But we do pay for meals above what you'd normally spend, for as long as the kitchen's out. Keep the itemized receipts. Card statements aren't enough.
    Customer: We also had a rug in the hall, and a bunch of stuff in the bottom cupboards. Cereal, a toaster.
    Rep: That goes under contents, which is a separate part of the claim, and I haven't got any figures for it yet. There's an inventory sheet in the same email. List what it was, about how old, and what it'd cost today. There's no second deductible.
    Customer: The rug was my mother's. I have no idea what it's worth.
    Rep: Just put unknown, and we'll go from there.
    Customer: Do I have to use your contractor?
    Rep: No, anyone licensed. If their estimate's higher than ours, send it to me before they start, and we'll review it. And hang on to the broken hose, our recovery team may want it.
    Customer: It's in a bag in the garage. Is my premium going up?
    Rep: That's underwriting, I honestly don't know. My extension's 6142 if you think of anything else.
    Customer: I'll think of nine things as soon as I hang up.
    Rep: Everybody does. Take care, Mr. Ferreira.

    This transcript is machine generated and does not alter the terms of your policy.
  answers:
    - |
      <~That's a lot to take in on one call, so here it is in pieces.~>

      **Covered:** The flooring, lower cabinets, drywall and paint are valued at $12,400. You'll get [[$9,300|!$11,400]] first, and another $2,100 once the repairs are finished and invoiced. They'll also pay for the drying company, your extra electricity and extra meal costs.

      **Not covered:** You won't get anything for the dishwasher, the plumber, the upper cabinets or a hotel.

      **Undecided:** The mold depends on what a hygienist finds on August 21.

      <~**Your to-do list**~>
      1. Return the signed proof of loss by [[September 17|!September 30]].
      2. Keep the fans on until Wednesday, and leave the moldy wall alone.
      3. Save [[itemized receipts|!card statements]] for meals.
      4. Hold on to the broken hose.[[|? Take dated photos of it and upload them to the claims portal.]]
    - |
      The insurer accepts the leak as a covered loss and will pay for the water damage, less your [[$1,000|!$2,500]] deductible. It won't pay for the failed dishwasher or the $320 plumber's bill. Mold is covered up to $5,000, [[provided it came from this leak|!whether or not it is older]].

      Your first job is to sign the proof of loss form, since the first payment goes out within five business days of their receiving it. You can hire [[any licensed contractor|!only one of their contractors]], but send Shanice the estimate before work starts if it's higher than theirs. To collect the held-back $2,100, finish the repairs within 180 days of August 9. She couldn't say whether your premium will rise[[|?, but will ask underwriting to call you]]. <^It's a good idea to keep all your claim paperwork in one folder.^>
- app: summary
  lang: en
  system: You are the call intelligence assistant for the customer success team at Tessaly HR.
  history:
    - Who was on the Norhaven renewal call?
    - From Norhaven Care Homes, Bridget Amankwah (people director) and Sol Lindqvist (procurement). From Tessaly, Ffion Rees (account manager) and Arjun Mehra (product).
  prompt: ok. what did we commit to, what did they ask for that we didn't give, and is the renewal at risk
  context:
    - |
      Norhaven Care Homes / Tessaly renewal review, 3 September. Part 1 of 2.

      Ffion: Thanks both for making the time. I had a deck, but I have a feeling you'd rather just talk.
      Bridget: I would, if you don't mind. I want to start with June, because I don't think your side has understood what June was like.
      Ffion: Please.
      Bridget: The payroll export ran without the night enhancements. Two hundred and twelve carers were underpaid, some of them by three hundred pounds. These are people who don't have three hundred pounds. We did emergency payments over a weekend. I raised a priority one ticket on the Friday at four and a human being replied on Monday at eleven.
      Ffion: I know, and I'm sorry. That's not what should have happened.
      Arjun: I can speak to the cause. We changed how shifts that cross midnight are stored, and the export was still reading the old field. That was our bug, nothing you configured. It was fixed on the first of July, and there's a check now that compares totals before the file's released.
      Bridget: July and August were fine, I'll give you that. But I was promised a written explanation for my board and I've never had it.
      Arjun: You'll have it by Friday. From me.
      Bridget: Thank you. And I should say, the home managers love the rota. Agency spend is down by about a fifth since we started using shift swaps. Nobody wants to go back to paper. The learning module we've barely touched, we've got our own system for that.
      Ffion: I did notice. Thirty-eight logins all year.
      Sol: Which brings us to me. We currently pay for eighteen hundred seats at four pounds a month, so eighty-six thousand four hundred a year, plus nine thousand for learning. Your renewal letter puts the seat up to four forty. In the year you underpaid our staff.
      Ffion: The letter's automatic, and I should have stopped it.
      Sol: We've also sold the two homes in Cumbria, so we need fifteen hundred seats and not eighteen. And we're dropping learning.
      Ffion: Dropping learning is no problem, and fifteen hundred is fine from the renewal date. I can't backdate it to the sale.
      Sol: That was my next question. The sale completed in May.
      Ffion: I know. The contract doesn't allow reductions mid-term, and I've already asked.
      Sol: And the rate?
      Ffion: What I'm authorised to offer today is to hold four pounds if you sign for two years. For one year it's four twenty.
      Sol: I was thinking three sixty.
      Ffion: I can't get there. I'd be wasting your time if I said I'd try.
      Sol: Then two years with a break clause at twelve months, if there's another payroll failure.
      Ffion: That I can take to our legal team. I'm not saying yes. I'll have an answer by the twelfth.
      Sol: And compensation for June? Our bank charges and overtime came to about six and a half thousand.
      Ffion: Under the service agreement you're due a credit of one month's seat fees, seventy-two hundred. That's approved and it will be on the October invoice, whether or not you renew. We wouldn't pay the costs on top of that.
      Sol: Noted. I'm not agreeing, I'm noting.
    - |
      Norhaven Care Homes / Tessaly renewal review, 3 September. Part 2 of 2.

      Sol: Noted. I'm not agreeing, I'm noting.
      Bridget: Can we do support? We're a twenty-four hour business and you go home at half five.
      Ffion: So there's Premier support, which is round the clock with a one hour response on priority ones. It's normally twelve thousand a year. I can include it free for the first six months of the new term.
      Bridget: And then it's twelve thousand.
      Ffion: Then it's pro rata if you want to keep it. It doesn't roll on automatically.
      Bridget: I'd want it for the whole term, free. I think that's the least you could do.
      Ffion: I hear you. Six months is what I have.
      Bridget: Right. Arjun, the visa thing. We've got nearly three hundred sponsored workers, and I track their expiry dates on a spreadsheet. I was told last year that alerts were coming.
      Arjun: They're in beta now, and I can switch that on for you next week. General release is planned for November.
      Bridget: Oh. Well, good. Does it cost extra?
      Arjun: No, it's part of core.
      Bridget: And clocking in offline? The wifi at Marram House is hopeless, the walls are three feet thick.
      Arjun: That one I can't give you a date for. It's on the list for next year, but it isn't scheduled, and I'd ask you not to sign on the strength of it.
      Bridget: At least that's honest. What about Welsh? We've two homes in Gwynedd.
      Arjun: The staff app's had Welsh since April. It's in each person's profile settings.
      Bridget: Has it? Nobody told us.
      Ffion: That's on me. I'll send a one-page guide you can put up in the staff rooms.
      Bridget: While I think of it, the holiday balances. Two of my managers say the app shows days and the report shows hours, and they don't agree.
      Arjun: They should agree once you divide by the contracted shift length. If those two have people on mixed shift lengths, the app rounds.
      Bridget: So it's not wrong, it's just confusing.
      Arjun: That's a fair description of it.
      Bridget: I'll tell them to go by the report.
      [connection lost: Sol Lindqvist]
      [Sol Lindqvist rejoined]
      Sol: Sorry. Train. I should be open with you that we've had a proposal from Rosterly, and we've seen a demo. They're at three fifty a seat with round the clock support included.
      Ffion: Thanks for telling me. Do they export to your payroll?
      Sol: They say they will.
      Bridget: They'd have to build it. And I'd have to retrain thirty-one home managers going into winter, which I don't relish. If it were only up to me I'd stay, provided the support's sorted. But it isn't only me. Our finance director was the one making payments that weekend, and he'd like to leave.
      Ffion: Would he take a call from our chief executive?
      Bridget: He might. Let me ask him first, don't just ring.
      Ffion: Of course. And timing, the term ends on the thirtieth of November.
      Sol: With sixty days' notice, so the first of October. The board meets on the twenty-fourth of September. If I haven't got everything by then I'll serve notice just to protect our position.
      Ffion: Understood. You'll have the revised quote tomorrow, one year and two years side by side.
      Sol: As a spreadsheet please, not a PDF.
      Ffion: As a spreadsheet. Shall we put half an hour in for the seventeenth?
      Bridget: Morning, if you can. I've an inspection at Larch Court hanging over me, so I may have to move it.
      Ffion: Ten o'clock, I'll send it. Thank you both, really.
      Arjun: Thanks. Bridget, I'll email about the beta.

      [External participants left]
      Ffion: Well, that could have been worse.
      Arjun: Could it?
      Ffion: I'd call it fifty-fifty. I'm moving it out of commit in the forecast. Is this still record
    - |
      CRM snapshot (last synced 28 Aug): Norhaven Care Homes Ltd | ARR 95,400 GBP | seats 1800 | health: green | forecast: Commit | NPS 8 (Feb) | open tickets: 2 | exec sponsor: null | customer since 2022
  answers:
    - |
      **Yes, it's at risk.** Ffion puts it at fifty-fifty, and Norhaven has a proposal from Rosterly at [[£3.50|!£3.60]] a seat. Bridget would rather stay if support is sorted out, but their finance director wants to leave.

      <~**What we committed to**~>
      - Ffion will send a revised quote tomorrow, at £4.00 a seat for two years or £4.20 for one.
      - Arjun will provide a written explanation of the June payroll failure by Friday.
      - A £7,200 credit goes on the October invoice, [[whether or not they renew|!as long as they renew]].
      - Premier support will be free for six months.
      - They can have the visa alerts beta next week.

      <~**What they didn't get**~>
      - The cut to 1,500 seats won't be backdated to May.
      - Offline clock-in [[has no date|!is due in November]].
      - The break clause is only going to legal, with an answer due by the [[12th|!19th]].
    - |
      We offered to hold the £4 seat price on a two-year term, which for 1,500 seats is [[£72,000|!£86,400]] a year, and agreed that they can drop the learning module. We also promised a month's seat fees as a credit, half a year of free round-the-clock support, a write-up of the June bug and a guide to the app's Welsh setting.

      They didn't get their £3.60 rate, free Premier support for the whole term, or about £6,500 of June costs on top of the credit. Their request for a 12-month break clause is still open.

      The risk is real, even though the CRM showed the account as green on 28 August. June's error left [[212|!nearly 300]] carers underpaid, and their urgent ticket waited from Friday until Monday[[|? because it was routed to the wrong queue]]. Their board meets on 24 September, and [[Sol|!Bridget]] said notice will be served if everything isn't in hand by then. In our favour, Rosterly would still have to build their payroll export.
- app: summary
  lang: en
  system: You assist quality reviewers at Ostrey Bank's card services centre.
  prompt: |
    Did the agent follow the checklist? Checklist first, then the call.

    DISPUTES CHECKLIST v6 (replaces v5, which allowed a single security question)
    1. Verify with two security questions or a one-time code before discussing the account.
    2. Ask whether the customer still has the card.
    3. Block the card if any transaction is unrecognised.
    4. Read back each disputed transaction with its amount.
    5. Tell the customer that a temporary credit can be reversed.
    6. Give the case reference.
    7. Do not promise an outcome.

    CALL 7730215, agent: Renzo P., 19 May, 08:41, 11m 05s

    Agent: Ostrey Bank card services, Renzo speaking.
    Customer: Hi, yeah, there's stuff on my card that isn't me. I've just woken up to all these notifications.
    Agent: Okay, let's get that sorted. Can I have your full name?
    Customer: Thandeka Moyle.
    Agent: Thanks. I've sent a six digit code to the phone we have on file, could you type it on your keypad? Don't say it out loud.
    [tones suppressed]
    Agent: That's gone through. Is this the debit card ending 3306 or the credit card ending 9174?
    Customer: The credit card.
    Agent: And have you got it with you?
    Customer: Hang on. Yes, it's in my purse.
    Agent: Good. I'll read out what I can see from the weekend. Saturday, Greenhalgh's Grocers, forty-two pounds ten.
    Customer: That's me.
    Agent: Sunday, PXL Digital, nine ninety-nine.
    Customer: No. Oh, wait, is that the photo storage? That's mine, sorry.
    Agent: No problem. Then this morning at two fourteen, Voltcart Online, two hundred and forty-nine pounds.
    Customer: No.
    Agent: Two nineteen, Voltcart again, one hundred and eighty pounds.
    Customer: No. I was asleep.
    Agent: And at two thirty-one there's six hundred pounds to Giftly Cards, but we declined that one, so nothing's been taken.
    Customer: Oh my God. How did they get it?
    Agent: I can't tell from here. Have you had any texts or calls asking for card details?
    Customer: I don't think so. I don't know. I buy a lot online.
    Agent: That's okay. I've blocked the card now, so it can't be used. Your debit card's not affected. The new one will be with you in three to five working days.
    Customer: I'm going to Lisbon on Thursday.
    Agent: Ah. Then let me send it by courier, that's tomorrow before six. It's usually ten pounds but I'll waive it. Your PIN stays the same.
    Customer: Thank you. And the money?
    Agent: So I'm disputing the two Voltcart payments, two forty-nine and one eighty. You'll see a credit for both by the end of tomorrow, and our fraud team will look into it, which takes up to fifteen working days.
    Customer: But I'll definitely keep it? I can't afford that.
    Agent: Honestly, don't worry, that money's yours. I've never seen one like this go the other way.
    Customer: Okay. Phew. Do I need to ring the police?
    Agent: You can report it, but we don't need you to. You will need to give the new number to anyone you pay regularly, like the photo storage. Have you got a pen? Your reference is D, for delta, 4 0 9 1 7 7.
    Customer: D409177.
    Agent: That's it. Anything else I can do?
    Customer: Do I have to tell you I'm going abroad?
    Agent: No need, it'll just work. Enjoy Lisbon.
    Customer: Thanks so much. Bye.

    Disposition: FRAUD_CNP. Wrap time 00:48. Agent note: "cust has card, 2 txns disputed, blocked + courier"
  answers:
    - |
      Only partly: Renzo met [[five|!six]] of the seven points. He never warned that the credit could be reversed, and he promised an outcome by telling the customer "that money's yours"[[|? after she threatened to close her account]]. He did verify her with [[a one-time code|!two security questions]], block the card and give the reference.
    - |
      | Step | Result |
      |---|---|
      | 1. Verification | Met, with a code sent to her phone |
      | 2. Card in hand | Met, as she confirmed it was in her purse |
      | 3. Block | Met, for the card ending [[9174|!3306]] |
      | 4. Read back | Met, for two Voltcart payments totalling [[£429|!£1,029]] |
      | 5. Reversal warning | [[Missed|!Met]] |
      | 6. Reference | Met, with D409177 |
      | 7. No promises | Missed, as he assured her she would keep the money |

      Beyond the checklist, he waived the £10 courier fee so the new card arrives before her trip to Lisbon.[[|? He also put a travel notice on the account.]]
