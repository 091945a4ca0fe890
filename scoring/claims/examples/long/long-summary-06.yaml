- app: summary
  lang: en
  system: You are Recap, a bot that summarises chat channels. Times are UTC.
  prompt: "@Recap what happened here, and is it over?"
  context:
    - |
      #inc-2417-checkout-errors | 3 July 2025 | 11 members | topic: SEV2, IC Mirela

      14:06 Alertbot [APP] FIRING checkout_5xx_rate 18.4% (threshold 2%) region=eu-west runbook=https://wiki.basketry.example/rb/checkout
      14:08 Mirela Kovac: I'm IC. graph says it started at 14:02. anything go out?
      14:09 Deploybot [APP] Recent: storefront v881 (jun.ito, 13:55), search-indexer v203 (pbrandt, 11:20)
      14:10 Jun Ito: 881 is mine, it's only the gift message box, but the timing's awful. rolling back
      14:11 Abena Owusu: support has 40 chats waiting, all "something went wrong" on the pay button. US customers seem fine
      14:17 Deploybot [APP] storefront rolled back to v880
      14:21 Mirela Kovac: no change. 22% now
      14:21 Jun Ito: oh thank god. I mean, sorry
          :sweat_smile: 4
      14:23 Pieter Brandt: could be Paylode? they had a wobble last week
      14:26 Salma Haddad: their status is green and our calls to them are fine, the ones that get that far. we're dying before that
      14:27 Salma Haddad:
          PoolTimeoutError: could not acquire connection within 5000ms (pool=orders_rw size=200 in_use=200)
            at OrderRepo.reserve (order_repo.ts:88)
            at CheckoutService.submit (checkout.ts:214)
      14:29 Mirela Kovac: status page updated to "investigating". can we just make the pool bigger
      14:30 Salma Haddad: I'd rather not, they're all waiting on a lock, we'd only have more of them waiting
      14:34 Salma Haddad: found it. there's an UPDATE on orders that's been running since 14:01, user svc_analytics. who owns that
      14:36 Tobias Renn has joined the channel
      14:37 Tobias Renn: that's me. backfilling the new tax_region column. it was scheduled for 02:00 and I typed 2 pm. and it's meant to go in batches of 1000 but it looks like the batch flag isn't being picked up. kill it
      14:38 Salma Haddad: killed. it has to roll back, give it a few min
      14:47 Salma Haddad: locks clear
      14:49 Alertbot [APP] RESOLVED checkout_5xx_rate 0.3%
      14:50 Pieter Brandt: placed a test order on the DE and FR stores, both went through, confirmation mails arrived
      14:50 Salma Haddad: pool at 31/200. replica lag peaked at 9 min and is coming down, so order history might look stale for a bit
      14:51 Jun Ito: for the record us-east never moved, 0.2% the whole time. it has its own database
      14:51 Lotte Maas: hi, marketing here, the summer sale newsletter is queued for 15:00 to 400k people. should I hold it?
      14:51 Mirela Kovac: yes please, give us an hour
      14:52 Lotte Maas: moved to 16:30 :+1:
      14:52 Mirela Kovac: calling it mitigated as of 14:49. status page to "monitoring"
      14:58 Abena Owusu: not so fast, I have three people saying they were charged and have no order
      15:04 Salma Haddad: ugh yes. if the first write got through and the confirm timed out, we'd authorise the card and then lose the order. querying
      15:15 Salma Haddad: 2,930 failed checkouts in total. 164 of those have a card authorisation and no order. they're holds, not captures, so no money actually moved
      15:17 Abena Owusu: customers can't tell the difference
      15:19 Pieter Brandt: I can void them through the Paylode API
      15:41 Pieter Brandt: 151 voided. the other 13 are prepaid cards that don't support void, finance has to release them by hand. ticket FIN-882, Greta says tomorrow morning
      15:44 Abena Owusu: I'll email all 164 today. can I give them a voucher? 10 euro?
      15:46 Mirela Kovac: not my call, ask Hendrik. send the apology without it if he doesn't answer
      15:47 Abena Owusu: he's on a plane. sending without
      15:50 Jun Ito: ok to put 881 back out?
      15:51 Mirela Kovac: tomorrow please, I've had enough excitement
      15:55 Pieter Brandt: does anybody know what we lost? Hendrik will ask the second he lands
      15:58 Salma Haddad: not yet. lots of them will have retried. I can match up baskets once the warehouse tables refresh tonight
      16:02 Tobias Renn: job's disabled, and I won't rerun it until Salma has reviewed the batching. really sorry all
          :heart: 6
      16:03 Salma Haddad: the real question is why an analytics account can write to the primary with no statement timeout. that isn't on you
      16:10 Abena Owusu: emails are out. chat queue is back to normal, 6 waiting
      16:20 Mirela Kovac: status page resolved. postmortem is Tuesday at 10, I'll write the timeline and Tobias does the cause section. leaving this channel open until FIN-882 is closed
      16:21 Mirela Kovac pinned a message
      16:34 Pieter Brandt: unrelated, the search-indexer disk alert in #ops is me, ignore it
  answers:
    - |
      Checkout in the EU region threw errors for about [[47|!25]] minutes, from 14:02 to 14:49. The cause was [[a backfill job that locked the orders table|!a storefront release that added a gift message box]]. Service recovered after Salma killed the query. In all, 2,930 checkouts failed, and 164 customers were left with a card hold but no order.

      <~**Is it over?**~>

      The outage is, but some clean-up remains:
      - Pieter voided 151 holds, and finance is due to release the last 13 tomorrow morning under [[FIN-882|!FIN-914]].
      - The affected customers have been sent an apology [[with no voucher|!with a €10 voucher]].
      - Lost revenue hasn't been worked out yet.
      - The postmortem is on Tuesday at 10.
    - |
      Tobias accidentally scheduled a database backfill for 2 pm instead of 2 am, and it ran without batching[[|? because of a typo in its config file]], tying up every connection that checkout needed. The team first rolled back Jun's release, which [[made no difference|!halved the error rate]]. Errors cleared at 14:49 and the job is disabled, though [[13|!164]] payment holds are still waiting to be released.
- app: summary
  lang: en
  prompt: |
    Turn this postmortem into a short exec summary, and tell me which action items aren't done.

    PM-0093: Door badges rejected at three clinics
    Status: in review | Severity: 1 | Author: Kwabena Holt | Last edited 19 Feb 2025 by Ilse Marchetti
    This document is blameless. We describe systems and not people.

    Summary
    On Monday 10 February, staff badges stopped working at the Northfield, Quay Street and Ashby clinics from 06:00 until 09:25. The Riverside and Holm Park clinics were unaffected, as they are still on the old controllers. Doors failed locked from the outside. Exit was possible at all times and fire safety was not compromised.

    Impact
    - 142 appointments were delayed and 37 were cancelled. All 37 have been rebooked.
    - Northfield opened 95 minutes late, Ashby 50 minutes late and Quay Street 20 minutes late.
    - A vaccine delivery could not be received at Northfield and was returned to the depot. No stock was spoiled.
    - The medicines room at Ashby was propped open, with a nurse posted at the door, for about two hours. A stock count afterwards found nothing missing.
    - Overtime and locksmith costs came to £6,300. Lost income has not been calculated.

    Timeline
    Sun 23:59  The certificate that the access server presents to door controllers expires.
    Mon 06:00  Controllers attempt their daily sync, fail, and discard their cached badge lists.
    06:40  Cleaner at Northfield cannot get in and phones the facilities line, which goes to voicemail until 08:00.
    07:20  Northfield practice manager calls IT on-call.
    07:35  On-call restarts the access server. No effect.
    07:50  Suspecting an attack, on-call pages Security, who find no sign of intrusion.
    08:20  Quay Street is opened with a physical key.
    08:45  Vendor (Portcullis Systems) identifies the expired certificate.
    09:10  New certificate installed.
    09:25  All controllers resynced. Northfield's master key has still not been found and a locksmith is on site.

    Root cause
    The certificate was issued for two years by the installer during the pilot and was never added to our certificate inventory. Expiry warnings were sent at 30, 14 and 7 days, to the mailbox of a contractor who left in 2024.

    Contributing factors
    The controllers are able to keep working offline for 72 hours, but were left on the factory setting, which clears the cache on an authentication failure. Nothing monitors controller sync. The key safe code at Ashby was known only to a manager on leave.

    The on-call engineer had no runbook for the access system, which was handed over from the Estates project team in November without a support document. The vendor's support number was found on a sticker inside the server cabinet, and their line does not open until 08:30 under our current contract. The server's own dashboard showed all doors as "online" throughout, because it reports the last known state. Staff had no agreed way of hearing what was happening, and most learned of the problem from colleagues' personal messages or on arriving at work.

    We first believed that the firmware update of 6 February had played a part. The vendor has since reproduced the failure on the earlier firmware, so we have ruled this out.

    What went well
    Reception teams phoned patients from their own cars using the cloud booking system. Urgent patients were redirected to Riverside. No patient harm has been identified.

    Action items
    | # | Action | Owner | Due | Status |
    | 1 | Add access system certificates to the inventory | K. Holt | 12 Feb | Done |
    | 2 | Send vendor alerts to a shared mailbox | K. Holt | 12 Feb | Done |
    | 3 | Enable 72-hour offline mode | D. Achebe | 17 Feb | Done at Northfield and Ashby; Quay Street needs a site visit |
    | 4 | Alert on failed controller sync | S. Lund | 28 Feb | In progress |
    | 5 | Key safes with two code holders at every site | Facilities | 14 Feb | Done |
    | 6 | Out-of-hours cover for the facilities line | unassigned | tbc | Not started |
    | 7 | Search for other services that email departed staff | S. Lund | 14 Mar | Not started |
    | 8 | Fail unlocked instead of locked | - | - | Rejected by Security |

    Comments
    Ilse Marchetti, 18 Feb: Should we pause moving Riverside and Holm Park to the new controllers? It's booked for 3 March.
    Kwabena Holt, 18 Feb: Agreed with the COO this morning. Paused until 3 and 4 are both closed.
    Dele Achebe, 19 Feb: Quay Street visit is now the 24th, the controller's above a ceiling tile and we need the tall ladder.
    Ilse Marchetti, 19 Feb: Do we have to report this to anyone? Governance are checking, I'll update here when I hear.
  answers:
    - |
      <~**Executive summary**~>

      On 10 February, an expired certificate stopped staff badges working at three of five clinics for [[nearly three and a half|!just over two and a half]] hours. Renewal warnings had been going to a former contractor's mailbox. [[37|!142]] appointments were cancelled and have all been rebooked, and no patient harm has been found. Overtime and a locksmith cost £6,300. The move of the other two clinics to the new controllers is on hold.

      <~**Not yet done**~>
      - Offline mode is overdue at [[Quay Street|!Northfield]], where a visit is set for 24 February.
      - Alerting on failed syncs is under way and due on 28 February.
      - Out-of-hours cover for the facilities line [[has no owner yet|!is assigned to D. Achebe]].
      - The search for other services emailing leavers hasn't begun.
    - |
      Staff were locked out of the Northfield, Quay Street and Ashby clinics on a Monday morning, and Northfield was worst hit, opening 95 minutes late. The access server's certificate had lapsed unnoticed, and a factory setting made the door controllers wipe their badge lists. A recent firmware update [[was ruled out as a factor|!was a contributing factor]], and Security saw no evidence of an attack. A vaccine delivery had to go back to the depot[[|? and was redelivered the next day]].

      Of the eight actions, [[three|!four]] are complete and one was rejected. Items 3 (offline mode) and 4 (sync alerts) are partly done, and both must close before the rollout resumes. Items 6 (out-of-hours phone cover) and 7 (the check for alerts going to departed staff) have not been started. Governance [[is still checking whether|!has confirmed that]] the incident must be reported.
- app: summary
  lang: en
  system: You are a workplace assistant. The user is Anouk Deschamps, a product designer.
  prompt: back from a week off. catch me up on the channel, esp. anything that needs me
  context:
    - |
      #proj-onboarding-revamp (export, 2-6 June, thread replies indented)

      --- Monday 2 June ---
      Rafi Mendel 09:12  morning all. reminder Anouk is out until the 9th, design questions go to Theo, who has kindly agreed to pretend he knows the files
      Theo Baptiste 09:14  "agreed"
      Standup Bot 09:30  3 of 6 people have posted. Waiting on: Lin, Oskar, Anouk
      Lin Zhao 11:40  experiment results are in. two weeks, about 9,000 signups per arm. activation (first invoice sent within 7 days): control 31.0%, A (checklist) 35.2%, B (guided tour) 31.6%. A is significant, B isn't
          Rafi Mendel 11:44  :tada: so Anouk was right and I owe her lunch
          Lin Zhao 11:52  one caveat, the lift is all desktop. on mobile A is flat, 24.1 vs 24.0. and it's too early to say anything about paid conversion, I need 30 days for that
          Oskar Thiel 12:03  on small phones the checklist sits right on top of the New Invoice button, might be that
          Lin Zhao 12:05  might be. I can't tell from the data
      Rafi Mendel 15:20  proposal: A to 100% everywhere on Wednesday, delete the tour
          Oskar Thiel 15:31  with pleasure

      --- Tuesday 3 June ---
      Jamila Farouk 10:05  sorry to be the lawyer. step 3 of the checklist, "connect your bank", has the marketing consent box pre-ticked. we can't ship that to everybody, and frankly we shouldn't have shipped it to a third of them
          Rafi Mendel 10:11  was that in the design?
          Theo Baptiste 10:26  no, Anouk's file has it unticked. it's the default in the shared component
          Oskar Thiel 10:30  one line fix, but it's used in four other places so I want QA to look
          Jamila Farouk 10:42  and everyone who opted in through that screen has to come off the mailing list
          Lin Zhao 13:15  that's 1,870 people. sent the list to marketing ops, they've confirmed removal
      Carmen Ibarra 14:30  from the support side, a few people in the tour group wrote in asking how to make it stop. the close button is apparently invisible in dark mode
          Oskar Thiel 14:41  not fixing a thing I'm about to turn off
          Carmen Ibarra 14:43  reasonable
      Lin Zhao 15:10  for the curious, step completion in A: add logo 64%, add a customer 58%, connect bank 22%, send invoice 35%. bank is the big drop but people skip it and carry on, so I'm not worried
      Rafi Mendel 16:00  Wednesday's off. let's say Thursday
      Theo Baptiste 16:45  whoever has the good HDMI cable, I know it's you, Oskar

      --- Wednesday 4 June ---
      Oskar Thiel 09:50  consent fix is merged and through QA. separately, I'm getting cold feet on mobile. support has 23 tickets about not being able to reach the button
          Rafi Mendel 10:02  but it's flat, not negative
          Carmen Ibarra 10:09  it's negative for my team
          Rafi Mendel 10:20  fair. ok: desktop only on Thursday, mobile goes back to the old flow until we have a layout that doesn't cover things
          Theo Baptiste 10:34  I had a go at a collapsed pill version, it's on the page called "theo scratch". not precious about it. @Anouk Deschamps yours to bin or finish
          Rafi Mendel 10:41  @Anouk Deschamps we'd need the final mobile design by Fri 13th to make the next sprint
          Oskar Thiel 10:58  sprint planning moved, it's on the Thursday now
          Rafi Mendel 11:00  right. so end of day Wed 11th. sorry Anouk. this is the top priority
      Carmen Ibarra 14:22  help centre articles are updated for desktop. I used screenshots from staging, shout if that's a problem
      Calendar 15:00  Event updated: Design crit moved from Tue 10 June 14:00 to Tue 10 June 11:00

      --- Thursday 5 June ---
      Releasebot 10:03  flag onboarding_checklist: desktop 33% -> 100%, mobile 33% -> 0% (oskar.thiel)
      Releasebot 10:04  flag onboarding_tour: 33% -> 0% (oskar.thiel)
      Lin Zhao 10:15  wait, can we keep a holdout? otherwise I can't measure retention
          Rafi Mendel 10:18  how big
          Lin Zhao 10:19  10% for eight weeks
          Rafi Mendel 10:25  fine
      Releasebot 10:31  flag onboarding_checklist: desktop 100% -> 90% (oskar.thiel)
      Oskar Thiel 12:10  tour is off but I'm leaving the code in until the end of the month, sales use it in demos apparently??
      Theo Baptiste 15:37  the illustrator sent the empty state drawings. 5 of the 6 look great, the piggy bank looks ill. she needs one round of feedback by the 17th, and her invoice (£1,400) needs approving
          Rafi Mendel 15:50  I've approved the invoice. feedback should come from @Anouk Deschamps, it's her brief
          Carmen Ibarra 15:52  oh no he does look ill

      --- Friday 6 June ---
      Priya Raman 09:20  hi from research! the five accountant interviews are booked for 18 and 19 June. was going to ask Anouk to write the discussion guide
          Priya Raman 11:47  never mind, found the one from March and I'll adapt it myself. Anouk you're welcome to observe but no need
      Lin Zhao 10:30  first 24h on desktop look normal, no errors, 71% open the checklist. please nobody quote that as a result
      Rafi Mendel 13:05  leadership want 10 minutes on this at the all hands on the 26th. I'll present. might borrow a couple of before and after images but I can get those from the file
      Jamila Farouk 14:12  closing the loop: I've logged the consent thing internally and it doesn't need reporting to the regulator. I'd like legal review added to the experiment template though
          Rafi Mendel 14:30  will do next week
      Theo Baptiste 16:48  last thing, the accessibility audit came back. two issues on the checklist. the focus order is wrong (Oskar has it, ONB-412) and the grey on completed items is 2.9:1 and needs to be 4.5 (ONB-413). I didn't want to pick a new grey without Anouk as it's a system colour. no deadline from the auditors, but it's live, so soonish
          Oskar Thiel 16:55  412 will be out Monday
      Rafi Mendel 17:10  good week, all things considered. I'm out Monday morning at the dentist, back by 1
      Carmen Ibarra 17:12  zero button tickets since yesterday lunchtime btw :pray:
    - |
      Channel details: #proj-onboarding-revamp, created 10 March by Rafi Mendel. 14 members.
      Purpose: Get more new accounts to their first invoice. Q2 goal: activation from 31% to 36%.

      Pinned by Rafi Mendel, 19 May: Experiment starts today. Three equal arms. Please don't touch the signup flow until 2 June. Dashboard: https://metrics.tallybird.example/d/onb-2

      Pinned by Anouk Deschamps, 30 May: Off next week, properly off, no laptop. Everything final is on the "Ready for dev" page. My money's on the checklist. If the illustrator sends anything, be nice to her. I haven't started on the tablet layout, and Rafi has agreed it can wait until Q3.

      Pinned by Lin Zhao, 24 March: For reference, last autumn's welcome video test moved activation from 30.4% to 30.9%, which was not significant. Please stop suggesting videos.

      Bookmarks: Project brief | Design file | ONB board | Experiment template | Support macros
      Notification setting: mentions only. Messages older than 12 months are deleted under the workspace retention policy. 2 files in this period could not be exported (piggy_v1.png, audit_summary.pdf).
  answers:
    - |
      <~Welcome back!~> Your checklist won the experiment, lifting activation from 31.0% to [[35.2%|!31.6%]], and it's now live for [[90%|!100%]] of desktop signups. Mobile is back on the old flow because the checklist was covering the New Invoice button.

      <~**Needs you**~>
      1. The final mobile design is the top priority, due by the end of [[Wednesday 11|!Friday 13]] June. Theo left a collapsed pill version that you can finish or discard.
      2. The illustrator needs feedback on the empty state drawings by the 17th, and the piggy bank is the weak one.
      3. The grey on completed items fails contrast at 2.9:1, so a new one needs picking ([[ONB-413|!ONB-412]]).

      You can ignore Priya's mention of a discussion guide, as she's adapting an old one herself.
    - |
      The checklist beat both the control and the guided tour, although the gain came entirely from desktop, and it's [[too soon to judge|!also ahead on]] paid conversion. Rollout slipped a day to Thursday after Jamila spotted a pre-ticked marketing consent box. That came from [[a shared component's default|!an error in your design file]], and it has been fixed, with 1,870 people taken off the mailing list. The tour is switched off, but its code stays until the end of the month for sales demos.

      Three things are waiting for you: a mobile layout by the 11th, illustration feedback by the 17th, and a more accessible grey. The illustrator's £1,400 invoice [[has been approved by Rafi|!is waiting for your approval]]. Tuesday's design crit has moved to 11:00[[|? and will focus on your mobile layout]]. Rafi also says he owes you lunch.
- app: summary
  lang: en
  prompt: |
    I'm on the early shift. Summarise the night crew's group chat, what's broken and what do I need to chase

    [21/10/2025, 22:04] Messages in this group are end-to-end encrypted.
    [21/10/2025, 22:06] Darnell (Shift Lead): Evening. 31 in tonight out of 35. Target is 14,000 picks. Six trailers out, last one 05:00
    [21/10/2025, 22:31] Magda: Reach truck 4 is leaking hydraulic fluid in aisle 17. Tagged out, spill kit down
    [21/10/2025, 22:33] Darnell (Shift Lead): Wasn't that just fixed
    [21/10/2025, 22:34] Magda: That was 2. 2 is fine
    [21/10/2025, 22:50] Magda: Liftwell engineer coming between 8 and 10, job no. 55871. Somebody has to sign him in, key is in the office drawer
    [21/10/2025, 23:18] Yusuf: Chiller B is showing 7.5
    [21/10/2025, 23:19] Darnell (Shift Lead): Limit's 5. Door?
    [21/10/2025, 23:24] Yusuf: Door's shut. Fan on the left unit is iced solid
    [21/10/2025, 23:24] Yusuf: <image omitted>
    [21/10/2025, 23:30] Darnell (Shift Lead): Move it all to A. How many?
    [21/10/2025, 23:31] Yusuf: 18 pallets. 12 yoghurt 6 cooked ham
    [22/10/2025, 00:22] Yusuf: All moved. Probed them, yoghurt is all under 5. Ham, four are ok, the two by the door were 6.8
    [22/10/2025, 00:24] Darnell (Shift Lead): Bin those two
    [22/10/2025, 00:27] Darnell (Shift Lead): Actually no don't. Quarantine them and let QA decide, Helen's in at 7. Put them on hold in the system too
    [22/10/2025, 00:40] Yusuf: Red taped at the back of A. I haven't got the permission to do holds
    [22/10/2025, 00:41] Darnell (Shift Lead): I'll do it
    [22/10/2025, 00:58] Darnell (Shift Lead): Done
    [22/10/2025, 01:15] Kez: scanners down in the mezz
    [22/10/2025, 01:16] Kez: all of them
    [22/10/2025, 01:52] Kez: back. IT rebooted the access point from home. says no need to follow up
    [22/10/2025, 02:05] Tomo: who has taken my pasta out of the fridge
    [22/10/2025, 02:06] Kez: This message was deleted
    [22/10/2025, 02:47] Yusuf: Coldline have been. Defrost heater's gone on B. He hasn't got the part, he thinks Thursday, but we have to ring the office after 8 with a PO or they won't order it. £480. Don't use B until then
    [22/10/2025, 02:49] Darnell (Shift Lead): A is going to be very tight. There's 14 pallets of dairy due at 11 from Meadowcroft and I count 9 spaces
    [22/10/2025, 02:50] Darnell (Shift Lead): Earlies will have to push it back or find room
    [22/10/2025, 03:35] Magda: Agency lad Connor caught his hand on a broken pallet. Small cut, cleaned and plaster on, he's carried on working. It's in the accident book
    [22/10/2025, 03:37] Darnell (Shift Lead): Thanks. I've emailed the agency
    [22/10/2025, 04:10] Tomo: Dock 3 leveller is sticking again. works if you press it twice. already on the maintenance list from last wk
    [22/10/2025, 04:44] Tomo: Carlisle trailer is going to be late, waiting on mezz picks
    [22/10/2025, 05:42] Tomo: Carlisle left 05:40. other five all on time. it's 3 cages short, crisps and cereal, they're by dock 6
    [22/10/2025, 05:44] Darnell (Shift Lead): Store knows it's late. They don't know about the cages. Those can go on the 13:00 run if somebody tells transport
    [22/10/2025, 05:49] Magda: Aisle 17 is dry and open again. We've used up the spill kit, there's no spare in stores
    [22/10/2025, 05:51] Kez: also the label printer at pack bench 2 was jamming but I've changed the roller and it's been fine since 3
    [22/10/2025, 05:53] Tomo: found the pasta. it was in my car. apologies to all concerned
    [22/10/2025, 05:56] Darnell (Shift Lead): Finished on 12,650. Not bad considering. Replen is done for ambient but not started for frozen, so earlies will hit empty slots in there by about 9 unless they put two people on it first thing
    [22/10/2025, 05:58] Darnell (Shift Lead): And remember the fire alarm test is at 10 today, no need to evacuate. Customer audit is NEXT Wednesday not this one, whatever the noticeboard says. I'm off to bed, phone's on silent till 2
  answers:
    - |
      <~**Broken**~>
      - Chiller B has a failed [[defrost heater|!door seal]] and is out of use, with the part expected on Thursday.
      - Reach truck [[4|!2]] is tagged out with a hydraulic leak.
      - The dock 3 leveller sticks, but works on a second press.

      <~**To chase**~>
      1. Put two people on frozen replen straight away.
      2. Ask Helen in QA, who's in at 7, to decide on the [[two|!six]] quarantined pallets of ham.
      3. Ring Coldline after 8 with a PO for £480.
      4. Sign in the Liftwell engineer between 8 and 10.
      5. Delay or make room for the 11:00 dairy delivery, as chiller A is [[five|!nine]] spaces short.
      6. Tell transport about three Carlisle cages for the 13:00 run.
    - |
      Nights finished [[1,350|!2,350]] picks under target, after a chiller failure and a scanner outage on the mezzanine that has since been fixed. All 18 pallets from chiller B are now in A, and two pallets of ham that probed too warm [[are on hold for QA|!have been thrown away]]. Coldline won't order the part until someone phones them with a PO. An engineer is coming this morning for the leaking reach truck, and the spill kit needs replacing.

      The Carlisle trailer went 40 minutes late and three cages short, and the store [[only knows about the delay|!has been told about both]]. Frozen replen hasn't been started, and there isn't room for all of Meadowcroft's 11:00 delivery. An agency worker had a small cut, which is in the accident book.[[|? He'll be on light duties tonight.]]
- app: summary
  lang: en
  system: You answer questions about internal engineering documents at Lumenfold.
  prompt: Was any customer data permanently lost in the March incident? And why did the restore take so long?
  context:
    - |
      Incident review: deletion of the media-eu-2 storage bucket objects
      Incident date 11 March 2025 | Review held 18 March | Facilitator: Odalys Ferrer | Final

      What happened
      At 09:14 a change to our infrastructure code applied a 30-day expiry rule, intended for the thumbnail cache, to the bucket that holds original uploads for EU customers on the Studio plan. The two buckets share a module, and the rule was added at module level. The plan output did show both buckets, on line 611 of 900. The change was approved by one reviewer, as policy requires.

      Expiry rules run asynchronously, so nothing happened at first. Deletion began at about 22:00. The first customer report came in at 06:35 on the 12th, and was initially handled as a caching problem because thumbnails still displayed. An incident was declared at 08:50 and the rule was removed at 09:05.

      Scope
      The bucket held 6.8 million originals. 1,240,000 had been deleted by the time the rule was removed, belonging to 3,115 accounts. Only files more than 30 days old were eligible. Free and Team plan customers, and all US customers, are in other buckets and were untouched. No data was exposed to anyone.

      Recovery
      Versioning had been switched off on this bucket in 2023 to save money, so we had to go to the cold archive.
      - 1,236,900 files were restored from the archive and verified by checksum.
      - 3,100 were not in the archive. The archive job silently skips files over 5 GB, which we did not know.
      - Of those, 2,420 were recovered from the transcoding service's working storage, identical to the originals.
      - The remaining 680, all videos, belonging to 41 accounts, cannot be recovered. We hold 1080p playback copies of all of them, but not the full-quality originals.

      Our runbook estimates a full restore at 12 hours. It took until 15 March at 17:00, more than three days. Retrieval from the archive was started on the bulk tier, which takes up to 48 hours, because this is the script's default, and requests cannot be upgraded once they are submitted. After that, the restore script turned out to be single-threaded and was rewritten on the 14th. The procedure had last been rehearsed in 2022, on 10,000 files. We considered whether provider rate limits had slowed us, and found that we never came near them.
    - |
      Customer handling
      All affected accounts were emailed on 12 March. Our second email, on the 13th, said that "all files will be restored". That was sent before we had compared the lists, and we had to correct it on the 16th. The 41 accounts were each telephoned and have been given a year free. Everyone else who was affected received one month's credit. So far nine of the 41 have told us that they have their own copies, and two have cancelled. Credits total EUR 118,000 and archive retrieval cost EUR 14,500. The data protection officer notified the regulator on 14 March. We have had an acknowledgement and nothing further.

      Support handled 1,906 tickets in the week, about four times the usual number, and the median first response slipped from two hours to eleven. Six engineers and two people from sales helped with the queue. The status page was updated nine times. Several customers told us that they would have liked a list of their own missing files, which we could not produce until the 14th. Shared links to deleted files returned a generic error page, so some customers first heard of the problem from their own clients. All such links now work again where the file was restored.

      Where we were lucky
      The transcoder's clean-up job had been broken since January. Had it been working, those 2,420 files would have gone too.

      Actions
      DONE  Versioning enabled on all buckets holding originals (Noam)
      DONE  Archive job handles large files, and the backlog has been copied (Ife)
      DONE  Restore script parallelised and defaults to the standard tier (Ife)
      OPEN  Pipeline blocks expiry rules on buckets tagged as customer data (Noam, 4 April)
      OPEN  Alert on a fall in object count (Bea, 28 March)
      OPEN  Quarterly restore drill, first one in May (Odalys)
      NOT ADOPTED  Two reviewers for all infrastructure changes. We do not believe that a second person would have read line 611 either.

      Related: Incident review, 2 November 2024, upload failures in us-1 (4 hours, expired credentials, no data lost). Incident review, 19 January 2025, slow exports (queue backlog, 212 accounts).
      Was this page helpful? 14 people have viewed this page.
  answers:
    - |
      Yes, the originals of [[680|!3,100]] videos from 41 accounts are gone for good, although 1080p copies survive[[|? for another 90 days]]. The restore took over three days mainly because retrieval began on the slow bulk tier and [[the script was single-threaded|!the provider rate-limited requests]].
    - |
      **Some was.** Of the 1.24 million files deleted, nearly all came back from the cold archive, and another 2,420 were found in the transcoder's working storage. That left 680 videos, which had never been archived because the job skipped anything over [[5 GB|!2 GB]]. The 41 accounts concerned were phoned and given [[a year|!a month]] free.

      <~**Why it was slow**~>
      - Versioning had been turned off in 2023 [[to cut costs|?during a migration]], so the team had to use the archive.
      - The script defaulted to a retrieval tier that takes up to 48 hours and can't be upgraded afterwards.
      - It also ran on a single thread until it was rewritten on 14 March.
      - The last rehearsal was in 2022, with only 10,000 files.

      The script has since been fixed, and quarterly drills [[are due to begin in May|!have been running since March]].
