- app: agent
  lang: en
  system: You are the Tessaly Airways assistant.
  prompt: Check us both in and get seats together
  tools:
    - name: check_in
      arguments: '{"pnr": "K7QMZD"}'
      result: '{"passengers":[{"name":"Rhea Malloy","checked_in":true,"seat":"22A"},{"name":"Owen Malloy","checked_in":false,"error":"PASSPORT_DETAILS_REQUIRED","seat":null}],"closes":"2026-07-02T05:40"}'
  answers:
    - |
      [[Rhea is|!You're both|!Owen is]] checked in. Her seat is **22A**[[|!, and Owen is next to her in 22B]]. Owen's [[passport details are still needed|?passport has expired]]. Check-in closes at 5:40 [[AM|!PM]] on July 2. <~Can you send those over?~>
- app: agent
  lang: en
  prompt: how many users signed up yesterday
  tools:
    - name: sql
      arguments: '{"query": "select count(*) from user where created = current_date - 1"}'
      result: 'ERROR: relation "user" does not exist. HINT: Perhaps you meant "users".'
  answers:
    - |
      [[I don't have that number yet.|?There were 214 sign-ups yesterday.|?Nobody signed up yesterday.]] My query failed because [[I used a table name that doesn't exist|!I lack permission on that table]]. The database suggests `[[users|!accounts]]` instead. <~Shall I try that?~>
- app: agent
  lang: en
  prompt: Send flowers to Gran for Sunday
  tools:
    - name: place_order
      arguments: '{"bouquet": "Sweet Pea Posy", "recipient": "Edith Crane", "deliver": "Sunday"}'
      result: '{"order": "FL-3098", "confirmed": true, "bouquet_gbp": 34, "delivery_gbp": 6.5, "window": "09:00-13:00", "card_message": null}'
  answers:
    - |
      💐 Your Sweet Pea Posy [[is ordered|!has been delivered]], reference FL-3098. It's due with Edith on [[Sunday|!Saturday]] between 9 AM and 1 PM. The total is **[[£40.50|!£34]]** with delivery. [[There's no message on the card.|!The card says "Love you, Gran".]]
- app: agent
  lang: en
  system: You are the Harbinger Pensions assistant.
  prompt: What's my pot worth, and what will I have at 67?
  tools:
    - name: pension_summary
      arguments: '{}'
      result: '{"value_gbp": 84210, "projection_at_67_gbp": 312000, "projection_guaranteed": false, "contrib_pct": {"you": 5, "employer": 7}}'
  answers:
    - |
      Your pot is worth about **[[£84,200|!£48,200]]** today. It's [[projected|!guaranteed]] to reach £312,000 by age 67. You pay in [[5% and your employer adds 7%|!7% and your employer adds 5%]].[[|? That assumes 4% growth a year.]]
- app: agent
  lang: en
  prompt: Ban the guy spamming in general
  tools:
    - name: recent_flags
      arguments: '{"channel": "general"}'
      result: '[{"user": "coinz4u", "flags": 19}, {"user": "mossy_k", "flags": 1}]'
    - name: ban
      arguments: '{"user": "coinz4u"}'
      result: '{"banned": true, "duration": "permanent", "messages_deleted": 0}'
  answers:
    - |
      I banned **[[coinz4u|!mossy_k]]** [[permanently|!for 24 hours]]. The account had been flagged 19 times[[|? for phishing links]]. Their messages [[haven't been|!have all been]] deleted.
    - |
      [[Banned.|!Both users are banned.]]
- app: agent
  lang: en
  system: You are the Quarry Lane Dental assistant. Cancellations with under 24 hours' notice cost $40.
  prompt: Cancel my cleaning
  tools:
    - name: cancel_appointment
      arguments: '{"type": "cleaning"}'
      result: '{"cancelled": true, "was": "2026-02-19T10:15", "hygienist": "Carmen", "hours_notice": 70}'
  answers:
    - |
      Your February 19 cleaning with Carmen [[is cancelled|!has been rescheduled]]. You gave nearly [[three days'|!a week's]] notice, so [[the $40 fee doesn't apply|!a $40 fee applies]].[[|? I've emailed you a confirmation.]] <~Would you like to pick a new date?~>
- app: agent
  lang: en
  prompt: Did variant B win?
  tools:
    - name: experiment
      arguments: '{"id": "pricing-page"}'
      result: '{"A": {"n": 5000, "conv": 0.040}, "B": {"n": 5000, "conv": 0.044}, "p_value": 0.32, "significant": false, "status": "running"}'
  answers:
    - |
      [[It's too early to say.|!Yes, B is the clear winner.]] B converts at [[4.4% against A's 4.0%|!4.0% against A's 4.4%]], and the gap [[isn't|!is]] statistically significant. The test [[is still running|!has ended]], with 5,000 in each group.
- app: agent
  lang: en
  prompt: Is the power out on my street?
  tools:
    - name: outage_lookup
      arguments: '{"street": "Linnet Avenue"}'
      result: '{"outage": true, "since": "18:22", "customers": 340, "cause": "under investigation", "crew": "en_route", "restore_eta": null}'
  answers:
    - |
      [[Yes|!No]], Linnet Avenue has been without power since 6:22 PM, with 340 customers affected. A crew is [[on its way|!on site]], and the cause is [[still being looked into|?a fallen tree]]. [[There's no restoration estimate yet.|!Power should be back by 9 PM.]] <~Stay safe!~>
- app: agent
  lang: en
  system: You are the assistant of Inkwell Print Co.
  prompt: Is it cheaper per card to order 500 or 1000?
  tools:
    - name: price
      arguments: '{"product": "business cards"}'
      result: 'qty 250: $30 / qty 500: $45 / qty 1000: $70. Turnaround 4 business days.'
  answers:
    - |
      <~Good question!~> Ordering **[[1,000|!500]]** is the better value. It works out to 7¢ a card, compared with [[9¢|!12¢]] for 500. You'd pay [[$25|!$40]] more overall.[[ Turnaround is four business days.|? Shipping is free at that quantity.]]
- app: agent
  lang: en
  prompt: apply the terraform changes
  tools:
    - name: terraform
      arguments: '{"cmd": "plan"}'
      result: |
        + bucket.assets
        + bucket.logs
        ~ firewall.web
        - database.reports
        Plan: 2 to add, 1 to change, 1 to destroy.
  answers:
    - |
      I [[ran the plan but haven't applied it|?applied the changes successfully]]. The plan adds [[two buckets|!three buckets]] and modifies the web firewall. ⚠️ It also **[[destroys|!creates]]** the `reports` database[[|?, which was backed up last night]]. <~Are you sure you want that?~>
- app: agent
  lang: en
  prompt: How did I sleep?
  tools:
    - name: sleep
      arguments: '{"night": "last"}'
      result: '{"asleep_min": 402, "deep_min": 65, "rem_min": 98, "wakeups": 3, "avg_30d_asleep_min": 432}'
  answers:
    - |
      You slept **[[6 hours 42|!4 hours 2]] minutes**, half an hour [[less|!more]] than your 30-day average. Just over an hour was [[deep|!REM]] sleep. You woke [[three times|!once]][[|?, mostly around 3 AM]].
- app: agent
  lang: en
  system: You are the Sendaro money transfer assistant.
  prompt: Has Tomas got the money?
  tools:
    - name: transfer_status
      arguments: '{"id": "SD-40118"}'
      result: '{"sender":"Ilka Berg","recipient":"Tomas Berg","sent":"300 EUR","payout":"7500 CZK","status":"available_for_pickup","collected":false,"location":"Brno Central"}'
  answers:
    - |
      [[He hasn't collected it yet.|!Yes, he's picked it up.]] Your €300 is ready for him as **7,500 [[Czech koruna|!Polish złoty]]** at [[Brno Central|!Prague Airport]].[[|? It will be held for 30 days.]] <~You might want to give him a nudge.~>
- app: agent
  lang: en
  prompt: Move the login bug to done and assign the export one to me
  tools:
    - name: transition
      arguments: '{"issue": "APP-91 Login loop", "to": "Done"}'
      result: '204 No Content'
    - name: assign
      arguments: '{"issue": "APP-97 CSV export", "to": "me"}'
      result: '204 No Content'
  answers:
    - |
      [[Both updates went through.|!Neither update worked.]]
      - **APP-91** (login loop) is now [[Done|!In Review]].
      - **APP-97** (CSV export) is [[assigned to you|!unassigned]][[|? and added to the current sprint]].
    - |
      [[Done!|!Sorry, I couldn't find those issues.]]
- app: agent
  lang: en
  prompt: Did Ada nap at daycare?
  tools:
    - name: daily_sheet
      arguments: '{"child": "Ada"}'
      result: 'Nap 12:35-14:05. Lunch: pasta (all), peas (none). Mood: cheerful. Bring tomorrow: wipes.'
  answers:
    - |
      Yes, Ada slept for [[an hour and a half|!two and a half hours]]. She [[finished her pasta but skipped the peas|!finished her peas but skipped the pasta]] and was [[cheerful|!a bit tearful]]. The staff ask you to bring [[wipes|!diapers]] tomorrow. <~Have a lovely evening!~>
- app: agent
  lang: en
  system: You are the procurement agent for Selby Instruments. Orders above $10,000 need CFO sign-off.
  prompt: Raise a PO for 8 oscilloscopes from Arden Labs
  tools:
    - name: create_po
      arguments: '{"vendor": "Arden Labs", "qty": 8, "unit_usd": 1450}'
      result: '{"po": "PO-5540", "status": "awaiting_approval", "sent_to_vendor": false}'
  answers:
    - |
      I created **PO-5540** for eight oscilloscopes, totalling [[$11,600|!$9,600]]. As that's over $10,000, it [[needs|!has received]] the [[CFO's|!CEO's]] sign-off. Arden Labs [[hasn't been sent it yet|!has confirmed the order]].
- app: agent
  lang: en
  prompt: Am I winning the auction for the brass sextant?
  tools:
    - name: lot_status
      arguments: '{"lot": 212}'
      result: '{"your_max": 420, "current_bid": 440, "leader": "bidder_88", "next_min": 460, "reserve_met": true, "ends_in_s": 7200}'
  answers:
    - |
      [[No, you've been outbid.|!Yes, you're in the lead.]] The bid stands at 440, and you'd need at least **[[460|!445]]**. The reserve [[has|!hasn't]] been met, with [[two hours|!twelve minutes]] to go.[[|? I've raised your maximum to 500.]]
- app: agent
  lang: en
  prompt: Translate the manual into German, Polish and Korean
  tools:
    - name: translation_job
      arguments: '{"file": "manual.docx", "targets": ["de", "pl", "ko"]}'
      result: '{"de": {"state": "complete", "pages": 44}, "pl": {"state": "complete", "pages": 42}, "ko": {"state": "processing", "progress": 0.6}}'
  answers:
    - |
      The German and [[Polish|!Korean]] versions are finished, at [[44 and 42|!42 and 44]] pages respectively. Korean is [[60% of the way through|!done too|!stuck with an error]].[[|? It should take five more minutes.]] <~Check back whenever you like.~>
- app: agent
  lang: en
  system: You are the Parkwise assistant.
  prompt: add an hour to my parking
  tools:
    - name: extend
      arguments: '{"plate": "LM62 KTV", "minutes": 60}'
      result: '{"requested_min": 60, "granted_min": 30, "reason": "zone_max_stay_2h", "expires": "15:10", "charged_gbp": 1.2}'
  answers:
    - |
      I [[could only add half an hour|!added the full hour]], as this zone has a [[two|!three]]-hour limit. Your parking now ends at **[[3:10|!3:40]] PM**. You were charged £1.20[[|? to your Visa]].
- app: agent
  lang: en
  prompt: When does our TLS cert expire?
  tools:
    - name: cert_info
      arguments: '{"host": "app.quoin.example.com"}'
      result: '{"notBefore": "2026-06-01", "notAfter": "2026-08-30", "days_left": 9, "auto_renew": false, "issuer": "Plinth CA"}'
  answers:
    - |
      It expires on **[[August 30|!June 1]]**, just nine [[days|!weeks]] away. Auto-renewal is [[off|!on]].[[ The issuer is Plinth CA.|? I've started a renewal for you.]]
    - |
      [[August 30, 2026|!September 30, 2026]]
- app: agent
  lang: en
  prompt: Can I use my points for the weekend stay?
  tools:
    - name: points_balance
      arguments: '{}'
      result: '{"available": 46000, "pending": 5200, "tier": "Silver"}'
    - name: award_price
      arguments: '{"hotel": "Casa Lirio", "nights": 2}'
      result: '{"points_per_night": 21000}'
  answers:
    - |
      [[Yes, you have enough.|!No, you're a little short.]] Two nights at Casa Lirio cost **[[42,000|!21,000]] points**, which would leave [[4,000|!25,000]] available.[[ Another 5,200 are pending.|? Silver members also get free breakfast.]] <~Want me to reserve it?~>
- app: agent
  lang: en
  system: You assist the site manager at Granholm Builders.
  prompt: Did we pass the inspections?
  tools:
    - name: inspections
      arguments: '{"site": "Mill Yard"}'
      result: |
        trade,result,note
        framing,PASS,
        electrical,FAIL,missing GFCI in bathroom 2
        plumbing,NOT_YET_INSPECTED,
  answers:
    - |
      [[Framing|!Plumbing]] passed. Electrical failed over a missing GFCI in [[the second bathroom|!the kitchen]]. Plumbing [[hasn't been inspected yet|!also failed]].[[|? The inspector returns on Thursday.]]
- app: agent
  lang: en
  prompt: Set an out of office till the 9th
  tools:
    - name: set_auto_reply
      arguments: '{"until": "2026-01-09", "text": "Away until 9 Jan. For urgent matters contact Felix."}'
      result: '{"enabled": true, "audience": "internal_only"}'
  answers:
    - |
      Your auto-reply is [[on|!saved but switched off]] until January 9. It points urgent matters to [[Felix|!your manager, Joan]]. [[Only colleagues|!Both colleagues and outside senders]] will get it.[[|? I also declined your meetings for those days.]] <~Enjoy the break! 🌴~>
- app: agent
  lang: en
  prompt: Find papers on lichen as air quality sensors since 2024
  tools:
    - name: search_papers
      arguments: '{"q": "lichen air quality", "from": 2024}'
      result: '[{"title":"Lichen Nitrogen Maps","author":"Quist","year":2024,"cites":31,"open_access":false},{"title":"Urban Thalli as Monitors","author":"Adeyemi","year":2025,"cites":8,"open_access":true}]'
  answers:
    - |
      The search returned [[two|!four]] papers. *Lichen Nitrogen Maps* by [[Quist|!Adeyemi]] is the more cited, with 31 citations. *Urban Thalli as Monitors* is [[newer and free to read|!older and paywalled]].[[|? It found that lichens outperform electronic sensors.]]
- app: agent
  lang: en
  system: You are the Stowaway Self Storage assistant. Answer as JSON.
  prompt: Pay my balance with the saved card
  tools:
    - name: charge
      arguments: '{"unit": "D14", "amount_usd": 129}'
      result: '{"outcome": "declined", "decline_code": "expired_card", "balance_usd": 129}'
  answers:
    - |
      {"paid": [[false|!true]], "reason": "[[The saved card has expired|!Insufficient funds]]", "balance_due": [[129|!0]], "unit": "D14"[[|?, "late_fee": 15]]}
- app: agent
  lang: en
  prompt: Start the vacuum in the living room and kitchen
  tools:
    - name: robot_clean
      arguments: '{"rooms": ["living room", "kitchen"]}'
      result: '{"started": true, "current_room": "kitchen", "battery": 0.74, "bin_full": false, "mop_attached": false}'
  answers:
    - |
      The vacuum [[is off and running|!has finished both rooms]]. It's in the [[kitchen|!living room]] now, with about [[three quarters|!a quarter]] of its battery. [[The mop isn't attached.|!It's mopping as it goes.]]
