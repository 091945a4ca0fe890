- app: agent
  lang: en
  system: You are the freight desk assistant at Corvane Shipping.
  prompt: Has container CVNU4410 cleared yet?
  tools:
    - name: container_events
      arguments: '{"id": "CVNU4410"}'
      result: '{"events":[{"at":"2026-05-03T06:12Z","code":"DISCHARGED","port":"Antwerp"},{"at":"2026-05-04T10:40Z","code":"CUSTOMS_HOLD","remark":"commercial invoice missing"}],"free_storage_until":"2026-05-08","storage_eur_day":85}'
  answers:
    - |
      [[No, customs is holding it|!Yes, customs released it]] in Antwerp. It came off the ship on [[May 3|!May 4]], and the [[commercial invoice|!packing list]] is missing. Storage is free through May 8, then costs €85 [[a day|!a week]].[[|? Holds like this are lifted within 48 hours.]]
- app: agent
  lang: en
  prompt: Freeze my card, I think I lost it
  tools:
    - name: freeze_card
      arguments: '{"last4": "7782"}'
      result: '{"card_state": "frozen", "last_txn": {"merchant": "Kettle & Crumb", "amount": "6.40 USD", "time": "08:52"}}'
  answers:
    - |
      <~That's stressful, I'm sorry.~> Your card ending in 7782 is [[now frozen|!permanently cancelled|!still active]]. It was last used at 8:52 [[AM|!PM]] for $6.40 at Kettle & Crumb.[[|? I've ordered you a replacement.]] <~Was that purchase yours?~>
    - |
      [[Frozen. ✅|!I couldn't freeze it.]]
- app: agent
  lang: en
  prompt: merge 344 if it's good to go
  tools:
    - name: get_pr
      arguments: '{"n": 344}'
      result: '{"title":"Cache avatar lookups","checks":"passing","conflicts":false,"reviews":[{"by":"rsato","state":"APPROVED"},{"by":"ekline","state":"CHANGES_REQUESTED"}],"merged":false}'
  answers:
    - |
      I [[held off on merging|!went ahead and merged]] #344. Checks pass and there [[are no conflicts|!is one conflict]], but **[[ekline|!rsato]]** has asked for changes[[|? to the cache expiry logic]]. It has [[one approval|!two approvals]] so far.
- app: agent
  lang: en
  system: You are the Saffron Street Pharmacy assistant.
  prompt: Refill both my prescriptions
  tools:
    - name: refill
      arguments: '{"rx": "levothyroxine"}'
      result: '{"status": "filling", "ready_by": "17:30", "copay": 8}'
    - name: refill
      arguments: '{"rx": "sertraline"}'
      result: '{"status": "no_refills_left", "prescriber_contacted": true}'
  answers:
    - |
      Your [[levothyroxine|!sertraline]] is being filled and should be ready by **5:30 PM**, with [[an $8|!no]] copay. The sertraline [[is out of refills|!is out of stock|!is ready for pickup]]. Your prescriber [[has been contacted about|?has approved more of]] it. <~Take care!~>
- app: agent
  lang: en
  prompt: What's driving our cloud bill this month?
  tools:
    - name: cost_breakdown
      arguments: '{}'
      result: |
        service,last_month_usd,this_month_usd
        compute,4100,4250
        storage,900,870
        egress,600,2400
  answers:
    - |
      **[[Egress|!Compute]]** is behind most of the increase, having [[quadrupled|!doubled]] to $2,400. Compute rose by $150, while storage [[dipped|!grew]] by $30. The total is now [[$7,520|!$5,600]].[[|? The traffic comes from a misconfigured CDN.]]
- app: agent
  lang: en
  prompt: Sign me up for the 6pm spin class
  tools:
    - name: book_class
      arguments: '{"class": "spin", "time": "18:00"}'
      result: '{"status": "waitlisted", "position": 3, "capacity": 24, "instructor": "Rafa", "credit_used": false}'
  answers:
    - |
      You're [[on the waitlist for|!booked into]] Rafa's 6 PM spin class. There are [[two|!five]] people ahead of you. [[No credit has|!One credit has]] been used.[[|? Spots nearly always open up an hour before.]] <~Fingers crossed! 🤞~>
- app: agent
  lang: en
  system: You are the payroll assistant at Ostrander Mills.
  prompt: Why was my pay lower in June?
  tools:
    - name: payslips
      arguments: '{"months": ["May", "June"]}'
      result: '{"May":{"base":3200,"overtime":480,"deductions":810,"net":2870},"June":{"base":3200,"overtime":0,"deductions":700,"net":2500}}'
  answers:
    - |
      It comes down to [[overtime|!higher deductions]]. You earned 480 in overtime in May and [[none|!half that]] in June, while base pay [[didn't change|!was cut]]. Your take-home fell by **[[370|!480]]**, to 2,500.
- app: agent
  lang: en
  prompt: Find me a 2-bed under 1800 that allows dogs
  tools:
    - name: search_listings
      arguments: '{"beds": 2, "max_rent": 1800}'
      result: '[{"addr":"9 Tamarack Ct","rent":1650,"pets":"cats_only","sqft":880},{"addr":"41 Quay St","rent":1775,"pets":"cats_dogs","sqft":810,"parking":true},{"addr":"2 Elm Rise","rent":1590,"pets":"none","sqft":940}]'
  answers:
    - |
      [[Only one|!Two]] of the three listings would take a dog. That's **[[41 Quay St|!9 Tamarack Ct]]**, at 1,775 a month for [[810|!940]] sq ft. It comes with [[parking|?a fenced yard]]. <~Would you like to arrange a viewing?~>
- app: agent
  lang: en
  prompt: Post the launch announcement on all our channels
  tools:
    - name: publish
      arguments: '{"post": "launch", "channels": ["blog", "forum", "newsletter"]}'
      result: '{"blog":{"state":"live","url":"https://blog.ferro.example.com/launch"},"forum":{"state":"awaiting_moderation"},"newsletter":{"state":"queued","send_at":"16:00"}}'
  answers:
    - |
      The announcement is live on [[the blog|!the blog and the forum]]. You can read it at [[https://blog.ferro.example.com/launch|!https://news.ferro.example.com/2026/hello]]. The forum post [[is waiting for|!was rejected by]] a moderator, and the newsletter [[goes|!went]] out at 4 PM.
- app: agent
  lang: en
  system: You are the registrar's assistant at Kestrel Valley College.
  prompt: Enroll me in CHEM 210
  tools:
    - name: enroll
      arguments: '{"course": "CHEM 210"}'
      result: '{"success": false, "code": "PREREQ_NOT_MET", "missing": ["MATH 120"], "seats_open": 11}'
  answers:
    - |
      [[I couldn't enroll you|!You're now enrolled]] in CHEM 210. You [[still need|!have completed]] the prerequisite, **[[MATH 120|!CHEM 110]]**. The course [[has 11 open seats|!is full]]. <~You might want to talk to your advisor.~>
- app: agent
  lang: en
  prompt: How much did the panels make yesterday?
  tools:
    - name: solar_day
      arguments: '{"day": "yesterday"}'
      result: '{"generated_wh": 21400, "self_used_wh": 9100, "exported_wh": 12300, "peak": {"w": 3900, "at": "13:05"}}'
  answers:
    - |
      ☀️ Your panels produced **[[21.4|!214]] kWh** yesterday. You [[exported|!used]] more than half of it. Output peaked at 3.9 kW [[just after 1 PM|!just before noon]].[[|? That earned you $1.85 in export credit.]]
- app: agent
  lang: en
  prompt: Delete the duplicate contacts
  tools:
    - name: dedupe
      arguments: '{"apply": true}'
      result: 'scanned=642 removed=38 skipped_conflicting=4 remaining=604 undo_window=7d'
  answers:
    - |
      [[All set, apart from a few I skipped.|!I haven't deleted anything yet.]] I removed **[[38|!42]]** duplicates, leaving you with [[604|!642]] contacts. Four had conflicting details, so I [[left them alone|!merged them]]. You can undo this for [[a week|!a month]].
- app: agent
  lang: en
  system: You are the Gullwing Car Hire assistant.
  prompt: What would two more days cost?
  tools:
    - name: quote_extension
      arguments: '{"rental": "GW-6120", "days": 2}'
      result: '{"quote_only": true, "daily_eur": 44, "insurance_daily_eur": 9, "current_return": "2026-08-18", "new_return": "2026-08-20"}'
  answers:
    - |
      Two more days would be **[[€106|!€88]]** including insurance. You'd return the car on August [[20|!22]]. [[This is just a quote for now.|!I've extended your rental and charged your card.]] <~Say the word if you'd like to go ahead.~>
    - |
      [[€106|!€53]] in total.
- app: agent
  lang: en
  prompt: any critical vulns in the image?
  tools:
    - name: scan_image
      arguments: '{"image": "billing:4.2"}'
      result: |
        PACKAGE    SEVERITY  INSTALLED  FIXED
        libquill   CRITICAL  1.8.2      1.8.5
        zpack      HIGH      0.9.0      -
        tinyyaml   LOW       3.1.0      3.1.1
  answers:
    - |
      [[Yes, one.|!No, none.|!Yes, three.]] `libquill` 1.8.2 has a critical [[issue|?remote code execution flaw]] that's fixed in **[[1.8.5|!3.1.1]]**. There's also a high-severity finding in `zpack` with [[no fix listed|!a patch available]]. <~Hope that helps!~>
- app: agent
  lang: en
  prompt: Text Mum that I'll be 20 minutes late
  tools:
    - name: send_sms
      arguments: '{"to": "Mum", "body": "Running 20 minutes late, sorry!"}'
      result: '{"status": "delivered", "read": null}'
  answers:
    - |
      [[Sent!|!The message failed to send.]] I told [[your mum|!your dad]] you're running [[20|!10]] minutes late.[[ It's been delivered.|? She's read it.|? She says not to worry.]]
- app: agent
  lang: en
  system: You are the Eastmoor Council assistant.
  prompt: My recycling wasn't picked up
  tools:
    - name: collection_log
      arguments: '{"address": "27 Pike Road"}'
      result: '{"bin": "recycling", "outcome": "not_collected", "crew_note": "contaminated - black bags", "next": {"recycling": "2026-03-24", "general": "2026-03-17"}}'
  answers:
    - |
      <~I'm sorry for the inconvenience.~> The crew left your bin because [[it had black bags in it|!it wasn't out in time]]. Your next recycling collection is on **[[24|!17]] March**.[[ General waste is collected a week before that.|? I've arranged an extra pickup for tomorrow.|? A second offence carries a £60 fine.]]
- app: agent
  lang: en
  prompt: Which invoices are overdue?
  tools:
    - name: list_invoices
      arguments: '{"status": "unpaid"}'
      result: '[{"no":"1041","client":"Birchall & Co","usd":2200,"days_overdue":34},{"no":"1048","client":"Nettle Studio","usd":650,"days_overdue":6},{"no":"1052","client":"Opal Dental","usd":3100,"days_overdue":0,"due_in_days":12}]'
  answers:
    - |
      [[Two|!Three]] invoices are overdue, totalling **[[$2,850|!$5,950]]**.

      | Client | Amount | Days late |
      |---|---|---|
      | Birchall & Co | $2,200 | [[34|!12]] |
      | [[Nettle Studio|!Opal Dental]] | $650 | 6 |

      <~Should I draft reminders?~>
- app: agent
  lang: en
  prompt: Get me a ride to the airport
  tools:
    - name: request_ride
      arguments: '{"to": "airport"}'
      result: '{"state": "searching_for_driver", "driver": null, "fare_estimate_usd": [31, 38]}'
  answers:
    - |
      I've requested your ride, and [[the search for a driver is still on|!a driver is on the way]]. The fare [[is estimated at $31–38|!is fixed at $31|!is estimated at $13–18]].[[|? Look out for a grey sedan.]] <~Have a good flight!~>
- app: agent
  lang: en
  system: You assist the line supervisors at Drexley Plastics.
  prompt: Why did line 2 stop?
  tools:
    - name: alarms
      arguments: '{"line": 2}'
      result: |
        10:41:07 TT-204 barrel temp 262C > limit 250C
        10:41:09 interlock trip, line stopped
        10:58:30 TT-204 238C normal
        10:58:31 waiting for operator reset
  answers:
    - |
      Line 2 tripped at 10:41 when the barrel ran [[12°C|!24°C]] over its limit[[|? after a cooling fan seized]]. The temperature [[is back to normal|!is still too high]] at 238°C. The line [[needs an operator to reset it|!restarted by itself at 10:58]].
- app: agent
  lang: en
  prompt: Is my blender still under warranty?
  tools:
    - name: warranty
      arguments: '{"serial": "WB-00931"}'
      result: '{"purchased": "2024-06-10", "motor": {"years": 5, "active": true}, "jar_and_blades": {"years": 1, "active": false}}'
  answers:
    - |
      [[Partly.|!Yes, all of it.]] The [[motor|!jar]] is covered until June [[2029|!2027]]. Cover for the jar and blades [[ran out after a year|!lasts another year]]. <~Which part is giving you trouble?~>
- app: agent
  lang: en
  prompt: Turn the new-checkout flag on for 10% in prod
  tools:
    - name: set_flag
      arguments: '{"flag": "new-checkout", "env": "production", "percent": 10}'
      result: '{"applied": true, "before": 0, "after": 10, "other_envs": {"staging": 100}}'
  answers:
    - |
      `new-checkout` [[is now on|!will be on, once approved,]] for **one in [[ten|!five]]** users in [[production|!staging]]. It was [[completely off|!at 5%]] there before.[[ Staging is at 100%.|? It will roll back automatically if errors rise.]]
- app: agent
  lang: en
  system: You are the Pinecrest Ski Resort assistant.
  prompt: How's the mountain today?
  tools:
    - name: conditions
      arguments: '{}'
      result: '{"new_snow_cm": 18, "summit_c": -10, "lifts": {"open": 7, "total": 9, "closed": ["Raven Chair", "Summit T-bar"]}, "avalanche_risk": "considerable"}'
  answers:
    - |
      <~Good morning! ⛷️~> There's about [[7|!18]] inches of fresh snow, and it's [[14°F|!−10°F]] at the summit. All lifts are running [[except|!including]] Raven Chair and the Summit T-bar. Avalanche risk is **[[considerable|!low]]**.
- app: agent
  lang: en
  prompt: Use code SPRING20 on my basket
  tools:
    - name: apply_coupon
      arguments: '{"code": "SPRING20"}'
      result: '{"applied": false, "reason": "min_spend", "min_spend": 60.0, "basket": 52.5, "currency": "USD"}'
  answers:
    - |
      SPRING20 [[didn't apply|!has been applied|!has expired]]. It needs a $60 spend, and your basket comes to [[$52.50|!$42.00]]. Another **[[$7.50|!$8.50]]** would get you there[[|? and unlock free shipping]].
- app: agent
  lang: en
  prompt: When is the Castellan hearing and who's the judge?
  tools:
    - name: docket
      arguments: '{"matter": "Castellan v. Rook"}'
      result: '{"hearing": {"original": "2026-04-09T09:30", "continued_to": "2026-05-14T14:00", "room": "3B"}, "judge": "Hon. A. Whitlock", "requested_by": "defendant"}'
  answers:
    - |
      The hearing is on **[[May 14 at 2 PM|!April 9 at 9:30 AM]]** in room 3B, before Judge [[Whitlock|!Rook]]. It was [[postponed|!brought forward]] at the [[defendant's|!plaintiff's]] request[[|? to allow more time for discovery]].
- app: agent
  lang: en
  prompt: Add the three new Odessa Vane singles to my Road Trip playlist
  tools:
    - name: add_tracks
      arguments: '{"playlist": "Road Trip", "tracks": ["Glass Mile", "Low Tide", "Ember"]}'
      result: '{"added": ["Glass Mile", "Ember"], "skipped": [{"track": "Low Tide", "why": "already_in_playlist"}], "length": 58}'
  answers:
    - |
      I added "Glass Mile" and "[[Ember|!Low Tide]]" to Road Trip[[|? and downloaded them for offline listening]]. "Low Tide" [[was already there|!isn't available in your region]]. The playlist now has [[58|!60]] songs. <~Enjoy the drive! 🎶~>
