- app: summary
  lang: en
  system: You are a meeting assistant. Produce a concise recap with decisions and action items.
  prompt: Recap this meeting
  context:
    - |
      Mobile team weekly sync, Monday 9 June. Attendees: Noor Siddiqui, Felix Brandt, Aiko Tanabe, Rob Castellano. Transcript generated automatically and may contain errors.

      Noor Siddiqui: Okay, I think that's everyone. Rob, you're on mute.
      Rob Castellano: Sorry. I said good morning, it wasn't important.
      Noor Siddiqui: Three things today: the 4.2 release, the onboarding test, and the tablet layout. Felix, where are we on the release?
      Felix Brandt: So saved searches is finished and merged. The problem is the crash that QA found on Thursday. If you attach a photo on an older Android phone, the app runs out of memory. I know where it is, we're loading the full-size image to make the thumbnail. I should have a fix by Wednesday.
      Noor Siddiqui: And we were meant to ship on Thursday the 12th.
      Aiko Tanabe: I need two full days for regression after the fix goes in. So Thursday isn't realistic.
      Rob Castellano: Could we ship iOS on its own?
      Felix Brandt: We could, but then support has to explain why half the users have the feature and half don't.
      Noor Siddiqui: No, let's keep them together. And I'm not releasing on a Friday. Let's say Tuesday the 17th. Everyone okay with that?
      Aiko Tanabe: Works for me. I'll run regression Thursday and Friday.
      Noor Siddiqui: I'll tell marketing today, they've got an email queued up. Next, onboarding. Rob?
      Rob Castellano: Yeah, good news. Can you see my screen? So the test ran for three weeks, about nine thousand new users. The old five-screen flow had 61 percent completion and the short three-screen one had 72.
      Felix Brandt: Nice.
      Rob Castellano: Seven-day retention is basically the same in both. The one downside is that slightly fewer people turn on notifications, because we ask later.
      Noor Siddiqui: I can live with that. Any reason not to give it to everyone?
      Rob Castellano: None that I can see. It's just a flag, it doesn't need the release.
      Noor Siddiqui: Then do it. Can you flip it tomorrow?
      Rob Castellano: Yep, will do.
      Noor Siddiqui: Tablet layout. I know we keep bumping it.
      Felix Brandt: It's at least a month of work, and tablets are four percent of sessions.
      Aiko Tanabe: It does look pretty bad, though. We get a review about it most weeks.
      Noor Siddiqui: I know. I don't think we can decide that here without design. Let's take it to quarterly planning in July. Anything else?
      Aiko Tanabe: Just that the test phones keep disappearing from the cupboard. If you have the little green one, please bring it back, it's the one that reproduces the crash.
      Felix Brandt: That's, um. That's on my desk.
      Aiko Tanabe: Of course it is.
      Rob Castellano: And I'm off on the 20th, it's in the calendar.
      Noor Siddiqui: Noted. Is anyone going to the lunch and learn on Wednesday? It's the data team, something about dashboards.
      Rob Castellano: I'm going for the sandwiches.
      Noor Siddiqui: Fair enough. Thanks all, you can have ten minutes back.
      Noor Siddiqui stopped the recording.
  answers:
    - |
      <~**Decisions**~>
      - The 4.2 release moves from 12 June to Tuesday 17 June because of a photo attachment crash on older Android phones.
      - The shorter onboarding flow will go to all users after raising completion from 61% to [[72%|!78%]].
      - The tablet layout will be discussed at quarterly planning in July.

      <~**Action items**~>
      - Felix will fix the crash by Wednesday.
      - [[Aiko|!Rob]] will run regression testing on Thursday and Friday.
      - Noor will tell marketing about the new date today.
      - Rob will switch on the new onboarding flow tomorrow.
    - |
      The team delayed the 4.2 release by [[five days|!a full week]], to 17 June, to allow time to fix and test an Android crash. They also agreed to roll out the shorter onboarding flow to everyone and put off the tablet layout decision until July.
- app: summary
  lang: en
  prompt: |
    Please summarize these meeting notes for people who couldn't attend.

    Marketing team / autumn campaign planning / Aug 14
    In the room: Celeste (chair), Dmitri, Wanjiru, Paolo. Dialled in: Bea (joined late, train). Apologies: Hugh

    1. Summer wrap-up
    - Dmitri went through the numbers. Cold brew campaign brought 3,400 new subscribers vs target of 3,000. Cost per signup $21, last summer was $26
    - podcast ads were the best channel by some distance. Display banners poor again, "basically a donation"
    - Wanjiru: churn on the summer cohort looks normal so far but too early to say
    - Celeste thanked everyone, esp. Paolo for redoing the packaging shots over a weekend

    2. Autumn campaign (Harvest Blend)
    - launch date confirmed Sept 22, runs six weeks
    - budget approved by finance last week. Split agreed: podcasts $30k, paid social $25k, creators $15k. Nothing else, no display this time
    - long discussion re the offer. Paolo prefers 20% off first box, Wanjiru says discount signups cancel sooner and wants a free mug. Dmitri says mugs break in the post (they did in 2022). Ops have since changed the boxes
    - AGREED: free mug with first order. No discount
    - tagline: shortlist is "Slow mornings are back" and "Sweater weather, brewed". Room split. Wanjiru to test both as subject lines in next week's newsletter and we go with the winner
    - photo shoot booked for Aug 28 at the roastery. Paolo needs final bags by the 25th, printer says that's OK
    - Bea (once connected): has 12 creators interested, budget stretches to about 8. Will send shortlist to Celeste by Aug 21. Wants contracts to include reuse rights this time so we can run clips as ads

    2b. Retail / wholesale (added on the day)
    - the two farm shops that stock us have asked for shelf cards for the new blend. Paolo can adapt the bag artwork, small job
    - Dmitri asked whether we can tell how many shop buyers go on to subscribe. Not really. QR code on the bag gets a few dozen scans a month and that's all we have
    - Wanjiru has been reading the cancellation survey. Top reason is still "too much coffee piling up", ahead of price. Lots of people don't know they can skip a delivery. She has passed this to the product team
    - brief tangent on whether anyone under 30 owns a grinder. Inconclusive

    3. Website
    - landing page copy not started. Hugh owns it but is away until the 26th
    - Dmitri worried this is tight, dev need a week to build. Celeste will write a first draft herself by Aug 22 and Hugh can polish
    - gift subscription page still has last year's prices in the FAQ!! Dmitri fixed it during the meeting

    4. Holiday season
    - only touched on. Advent box idea is popular but ops haven't said whether they can pack 24 sachets at a sensible cost. No decision, revisit in Sept
    - Paolo asked about a print catalogue. Celeste: not this year

    5. AOB
    - new intern (Saffi) starts Sept 1, will sit with Bea. Someone needs to find her a monitor
    - the shared drive is a mess again, pls put finals in the Finals folder and not "Finals NEW"
    - team lunch: the Thai place has closed, suggestions welcome
    - reminder that expenses for July are due tomorrow
    - Wanjiru mentioned a webinar on email deliverability, will drop the link in the channel for anyone who wants it
    - Paolo has spare tickets for the design fair on Saturday, first come first served
    - tasting of the new decaf is in the kitchen at 3, the roasters want honest opinions, forms are by the grinder

    Next meeting Aug 28, moved to 4pm because of the shoot. Room 2 (Room 1 is being painted).
    Notes taken by Wanjiru, shout if I've got anything wrong
  answers:
    - |
      <~Here's a summary of the August 14 marketing meeting:~>

      - **Summer results:** The cold brew campaign beat its target with 3,400 new subscribers, at [[$21|!$26]] per signup.
      - **Autumn launch:** The Harvest Blend campaign starts on September 22 and runs for six weeks.
      - **Budget:** Spending is split between podcasts ($30k), paid social ($25k) and creators ($15k).
      - **Offer:** Customers will get a free mug with their first order instead of a discount.
      - **Tagline:** Wanjiru will test the two shortlisted options in next week's newsletter.
      - **Creators:** Bea will send Celeste a shortlist by August 21.
      - **Landing page:** Celeste will draft the copy by August 22, as Hugh is [[away|?away on paternity leave]].
      - **Holiday season:** No decision was made on the advent box.

      The next meeting is on August 28 at 4pm.
    - |
      The team confirmed that the Harvest Blend campaign will launch on September 22 with a total budget of [[$70k|!$80k]] across podcasts, paid social and creators. The offer will be a free mug with the first order, and the tagline will be chosen through a newsletter test. Holiday plans will be revisited in September.
- app: summary
  lang: en
  prompt: Can you give me the key points from this?
  context:
    - |
      WEBVTT - Warehouse operations weekly, Dunmarsh site

      00:00:08 Lorraine: Right, let's start with safety as usual. Kwame.
      00:00:12 Kwame: No injuries last week. One near miss, on Tuesday. A forklift reversed out of aisle nine and a picker was right behind it. Nobody hurt, but it's the second one at that corner. You just can't see round the racking.
      00:00:31 Lorraine: What do you want to do?
      00:00:33 Kwame: Put a mirror up and repaint the walkway. Maintenance can do both by Friday.
      00:00:39 Lorraine: Do it. And mention it at the shift briefings. Numbers, Stefan?
      00:00:45 Stefan: We shipped 18,600 orders. On-time dispatch was 96.5 percent against the target of 98. Nearly all of the misses were Wednesday, when the conveyor was down for three hours.
      00:01:02 Lorraine: The belt again?
      00:01:04 Stefan: The motor this time. It's been replaced. Picking accuracy was 99.7, so that's fine.
      00:01:13 Lorraine: Do we have a spare motor now?
      00:01:15 Stefan: No, that was the spare. I'll order another today, it's about two weeks' lead time.
      00:01:19 Lorraine: Did customer services get much grief about Wednesday?
      00:01:20 Stefan: A handful of emails. Everything that missed the trailer went out first thing on Thursday, and the carrier was decent about it, they held the last collection for twenty minutes. The team carried totes across by hand for most of the afternoon, so they deserve a thank you.
      00:01:23 Lorraine: I saw. I went down and told them.
      00:01:24 Lorraine: Okay. Peak. Mei, how's hiring?
      00:01:28 Mei: We need 40 temps for November and the agency's confirmed 26 so far. Days are full. It's nights that we can't fill. The new distribution centre up the road is paying more than we are.
      00:01:44 Lorraine: How much more?
      00:01:46 Mei: About a pound an hour. I'd like to match it for nights, just for the peak.
      00:01:53 Lorraine: I can't sign that off myself. Send me the cost and I'll take it to finance on Thursday.
      00:02:00 Mei: You'll have it tomorrow. The first group starts induction on the 27th of October either way.
      00:02:09 Kwame: Have we got enough lockers? Last year people were leaving coats on the pallets.
      00:02:14 Mei: I counted, we're fine. We cleared out all the ones that leavers had left padlocked.
      00:02:21 Stefan: Find anything good?
      00:02:23 Mei: A very old banana.
      00:02:24 Kwame: That explains the corridor. We had the drains people in twice about that.
      00:02:25 Mei: There was a good pair of boots as well, size ten, if anybody's missing them. They're in lost property with about forty water bottles.
      00:02:27 Lorraine: Lovely. Scanners?
      00:02:30 Stefan: The new ones have arrived, all 60. We tried ten on the late shift and people like them, the battery lasts the whole shift. IT wants to swap the rest over next week.
      00:02:44 Lorraine: Good, I want that done before the temps come, so that we're only training on one kind. Keep the old ones in the cage until January, just in case.
      00:02:55 Stefan: Will do.
      00:02:58 Lorraine: Last thing, the stock count is on Saturday the 18th. Overtime's available, the sheet is in the canteen. We need fifteen people and I've got nine.
      00:03:09 Kwame: Is there breakfast?
      00:03:11 Lorraine: There's breakfast.
      00:03:13 Kwame: I'll tell them, that should do it. Oh, and the car park barrier's stuck up again.
      00:03:19 Lorraine: The landlord knows. At least it's stuck up and not down. Okay, there's a lorry waiting on bay four, so let's leave it there. Same time next week.
      00:03:30 [inaudible]
      00:03:34 Stefan: Is this still recording? How do I
  answers:
    - |
      <~Here are the key points:~>

      - **Safety:** There were no injuries, but a forklift near miss at aisle nine means a mirror will be fitted and the walkway repainted by Friday.
      - **Performance:** On-time dispatch was 96.5%, below the 98% target, mainly due to a three-hour conveyor breakdown.
      - **Equipment:** The failed motor has been replaced, and Stefan will order a new spare.
      - **Hiring:** The agency has confirmed 26 of the 40 temps needed for November, with night shifts proving hard to fill.
      - **Pay:** Lorraine [[will take a proposed night pay rise to finance|!approved a night pay rise and will tell finance]] on Thursday.
      - **Scanners:** All 60 new scanners have arrived, and IT wants to finish the swap next week.
      - **Stock count:** It takes place on Saturday the 18th, with overtime available[[|? at time and a half]].
    - |
      The site had no injuries last week, though a forklift near miss has prompted safety changes at aisle nine. It shipped 18,600 orders but missed its on-time target because of a conveyor failure. Another [[14|!24]] temps are still needed for November, and Mei wants to raise night pay to attract them. The switch to new scanners should be finished before the temps start.
- app: summary
  lang: en
  system: |
    You are the notetaker for Willowmere Veterinary Clinic. The user will ask about this transcript.

    Staff meeting, Wednesday 2 April, 1:00 pm
    Dr. Anand: Let's be quick, I've got a spaniel at half past. First thing is Saturday hours. We've been closing at noon and turning people away every week. I'd like to stay open until three.
    Joss: Starting when?
    Dr. Anand: First Saturday in May. As a trial, three months, then we look at whether it pays.
    Marguerite: As long as it's not the same two nurses every time.
    Dr. Anand: No. Nobody does more than one Saturday in three. Can you draw up the rota?
    Marguerite: I'll have it up by the 14th.
    Dr. Anand: Thanks. Joss, no-shows.
    Joss: We had 37 missed appointments in March, which is the worst it's been. At the moment we only send an email, a week ahead, and I don't think anyone reads it. The booking system can send a text the day before. It's about 25 dollars a month.
    Dr. Whitlock: Should we be charging people who don't turn up?
    Joss: I'd hate to be the one on the desk when we do.
    Dr. Anand: Let's try the texts first. No fee for now.
    Joss: I'll turn them on Monday.
    Dr. Anand: Good. Tom, you had the dental X-ray.
    Dr. Whitlock: Yes, it's failed twice this month in the middle of a procedure. The technician says that the sensor's on its way out, and they don't make that model any more. I've had one quote for a new unit, 11,500.
    Dr. Anand: Ouch. Get two more quotes and we'll decide next month. Can we keep going until then?
    Dr. Whitlock: I think so, if nobody bends the cable.
    Marguerite: While we're on things that don't work, the vaccine fridge log had four gaps last month. The fridge is fine, it's that people aren't writing it down. It has to be twice a day, opening and closing. The inspector will look at that first.
    Dr. Anand: Whoever unlocks and whoever locks up. Everyone hear that? Okay.
    Dr. Whitlock: Is the sheet still on the side of the fridge? I went to fill it in last week and couldn't find it.
    Marguerite: It's on the front, Tom. It's been on the front since Christmas. There's a pen on a string.
    Dr. Whitlock: Then I withdraw the question.
    Joss: A couple of clients have asked whether we see rabbits, by the way, since the practice on Mill Street stopped. I've been saying yes.
    Dr. Anand: Rabbits and guinea pigs, yes. Birds and reptiles still go to the exotics place in the city. Their cards are in the top drawer.
    Joss: That's what I thought. Somebody rang about a tarantula and I didn't even ask what was wrong with it.
    Joss: Can I mention flea and tick season? We're already getting calls, and we're low on the large dog chews.
    Marguerite: They're ordered, they come on Friday.
    Joss: Oh, good. And Mrs. Pemberton brought in a cake for everyone, for looking after Biscuit. It's in the break room.
    Dr. Whitlock: Was in the break room.
    Joss: Tom!
    Dr. Whitlock: There's some left. How is Biscuit, anyway?
    Marguerite: Stitches out yesterday, eating like a horse.
    Dr. Anand: Nice to have a happy one. Last thing, we've got a student from the vet college with us for two weeks from the 21st. Her name's Ilse. She'll mostly be with Tom, but please let her see a bit of everything, and don't just give her the kennels to clean.
    Marguerite: Does she need scrubs?
    Dr. Anand: She's bringing her own. She'll need a door code.
    Joss: I can do that on the day. Is she driving? Because there's no space at the back while the dumpster is there.
    Dr. Anand: No idea. I think that's going next week anyway. Is that my spaniel I can hear?
    Joss: That's him. He's early.
    Dr. Anand: Then we're done. Next meeting is May 7th. Thanks, everybody.
  prompt: summarise the meeting
  answers:
    - |
      The clinic will stay open until 3 pm on Saturdays from May as a [[three-month|!six-month]] trial, and Marguerite will prepare the rota. After 37 missed appointments in March, Joss will turn on text reminders on Monday. Dr. Whitlock will get two more quotes to replace the failing dental X-ray unit before a decision next month. Staff were reminded to fill in the vaccine fridge log twice a day. A vet student, Ilse, joins for two weeks from April 21.
    - |
      <~**Staff meeting summary**~>

      1. **Saturday hours:** Closing time moves from noon to 3 pm in May on a trial basis, with nobody working more than one Saturday in three.
      2. **No-shows:** Text reminders will go out the day before appointments, [[and no fee will be charged for now|!and a fee will be charged for missed ones]].
      3. **Dental X-ray:** The unit has failed twice this month, and the first quote for a replacement is $11,500.
      4. **Vaccine fridge:** The log must be completed at opening and closing[[|? ahead of an inspection in June]].
      5. **Supplies:** More large dog flea and tick chews arrive on Friday.
      6. **Student placement:** Ilse starts on April 21 and will mostly work with Dr. Whitlock.

      The next meeting is on May 7.
- app: summary
  lang: en
  prompt: tl;dr of the pipeline meeting pls
  context:
    - |
      Sales pipeline review (EMEA) - 16 Sep - 24 min - 4 participants

      Gideon Marsh 0:05
      Two weeks left in the quarter. We've closed 610 thousand against a target of 800. So let's go through what's actually going to land. Thandi, Orbis Logistics.

      Thandi Mokoena 0:21
      Orbis is 120. They've said yes, and it's with their legal team. The only open point is the liability cap. They want two times annual fees and our standard is one. I'm expecting a signature by the 26th.

      Gideon Marsh 0:44
      I'll talk to our legal today and see if we can meet them in the middle. I don't want to lose a week on that. Luca?

      Luca Ferrante 0:55
      So Medivance, 90 thousand, I have bad news. Their finance director has left and all new spending is frozen until the replacement starts. It's not dead, our champion still wants it, but it's next quarter.

      Gideon Marsh 1:15
      Okay. Move it in the CRM, please, I'd sooner know now. What about the hotel group?

      Luca Ferrante 1:23
      Solenne Hotels, 55. The pilot went well. They're asking for fifteen percent off.

      Gideon Marsh 1:32
      You can go to ten, if they sign for two years. Not fifteen.

      Luca Ferrante 1:38
      I think they'll take that. I'll send the new proposal tomorrow.

      Gideon Marsh 1:45
      Anything that we lost?

      Thandi Mokoena 1:48
      Brandvold Retail went with a competitor. It wasn't price, they needed a Norwegian interface and we don't have one. That's the third time this year it's come up in the Nordics.

      Gideon Marsh 2:04
      Can you write those three up and send them to product? With the deal sizes. They listen when there's a number on it.

      Thandi Mokoena 2:12
      Sure, by Friday.

      Gideon Marsh 2:13
      Renewals, anything I should be worried about?

      Luca Ferrante 2:13
      Nothing on my side. Everyone who's due this month has either signed or has the paperwork. One of them has a new procurement portal that wants our bank details in three different formats, so that's been my week. I also had to fill in a security questionnaire with two hundred questions, half of them about our fax policy.

      Thandi Mokoena 2:14
      Mine are fine too. There's a folder of standard answers for those, by the way, the solutions team keeps it up to date. It saved me a whole day last time.

      Luca Ferrante 2:14
      Now you tell me.

      Gideon Marsh 2:15
      Eilidh, top of the funnel.

      Eilidh Grant 2:18
      The trade show gave us 140 leads, and we've called about half of them. Eighteen demos booked so far, which is better than last year. We'll get through the rest by the end of next week. The webinar was a bit of a flop, honestly, thirty people, and I think six were us.

      Luca Ferrante 2:41
      I was two of them, my laptop crashed.

      Eilidh Grant 2:45
      Thank you for your support. One request: when you get a demo from my team, can you please put the outcome in the same day? I can't tell them what a good lead looks like if I never hear back.

      Gideon Marsh 3:00
      That's fair. Everyone do that. And close dates, I've still got deals in here that are closing in July. Clean them up before Monday, because that's when I send the forecast upstairs.

      Thandi Mokoena 3:16
      Is the new price list out yet? I've got someone asking about January.

      Gideon Marsh 3:21
      Not yet. Quote current prices with thirty days' validity as usual. Also, the kickoff's been confirmed for the second week of January, and no, I don't know where. Don't book holidays.

      Luca Ferrante 3:36
      Somewhere warm, please.

      Gideon Marsh 3:39
      I'll pass that on. Okay, I'm going to stop the recording, and Thandi, can you stay on for a minute about the contract wording?
  answers:
    - |
      The team has closed 610k and needs another [[190k|!290k]] to hit its target, with two weeks left in the quarter.

      - **Orbis Logistics (120k):** A signature is expected by the 26th, with only the liability cap still open.
      - **Medivance (90k):** The deal has slipped to next quarter because of a spending freeze.
      - **Solenne Hotels (55k):** Luca will offer 10% off in return for a two-year contract.
      - **Brandvold Retail:** This was lost to a competitor over [[the lack of a Norwegian interface|!price]].
      - **Leads:** The trade show produced 140 leads and 18 demos so far.
    - |
      Sales stand at 610k against an 800k target, with Orbis expected to sign by the 26th and Medivance pushed to next quarter. Gideon approved a discount of up to [[10%|!15%]] for Solenne Hotels on a two-year deal. Everyone needs to update their close dates before Monday's forecast.
