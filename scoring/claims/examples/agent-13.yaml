- app: agent
  lang: en
  system: You are the customer care agent for Norrland Outfitters. Price matches are allowed within 14 days of purchase.
  prompt: The tent I bought is cheaper now. Can I get the difference?
  tools:
    - name: get_order
      arguments: '{"item": "tent"}'
      result: '{"item": "Ridge 2 tent", "paid": 329, "days_ago": 9, "current_price": 279}'
    - name: price_adjust
      arguments: '{"amount": 50}'
      result: '{"status": "refunded", "to": "card ending 2204", "settles_in_days": "3-5"}'
  answers:
    - |
      <~Good catch!~> You bought the Ridge 2 nine days ago, [[inside|!outside]] our two-week window. [[I've refunded|!I wasn't able to refund]] the **[[$50|!$279]]** difference to your card ending in 2204.[[ It should settle in three to five days.|? I added 500 bonus points for your trouble.]]
- app: agent
  lang: en
  prompt: open a PR for this
  tools:
    - name: create_pr
      arguments: '{"head": "fix/retry", "base": "develop", "draft": true}'
      result: '{"number": 209, "url": "https://git.ashlar.example.com/core/pull/209", "reviewers": [], "checks": "queued"}'
  answers:
    - |
      I opened [#209](https://git.ashlar.example.com/core/pull/209) as a draft from `fix/retry` into `[[develop|!main]]`. Checks [[are queued|!have passed]]. [[No reviewers are assigned.|!Two reviewers are assigned.]][[|? It's linked to the original issue.]]
    - |
      [[Opened|!Merged]] as #209.
- app: agent
  lang: en
  prompt: When's sunset and will it be clear for photos?
  tools:
    - name: sky
      arguments: '{"place": "Cape Orrery"}'
      result: '{"sunset": "20:48", "golden_hour": "20:02", "cloud_pct": {"19:00": 60, "20:00": 25, "21:00": 10}}'
  answers:
    - |
      Sunset at Cape Orrery is at **[[8:48|!8:02]] PM**, with golden hour starting [[46|!26]] minutes before. Clouds should [[thin out|!build]] through the evening.[[|? A full moon rises soon after.]] <~Hope you get the shot! 📷~>
- app: agent
  lang: en
  system: You are the assistant of Kindred Therapy Rooms.
  prompt: Switch my Thursday session to video
  tools:
    - name: change_mode
      arguments: '{"session": "Thursday", "mode": "video"}'
      result: '{"updated": true, "time": "17:00", "therapist": "Dr. Maro", "link": "sent 15 min before start", "fee_change": 0}'
  answers:
    - |
      <~Of course.~> Your 5 PM session with Dr. Maro on Thursday is now [[by video|!by phone]], at [[the same|!a lower]] fee. The link [[will be sent 15 minutes beforehand|!is already in your inbox]].
- app: agent
  lang: en
  prompt: Which store had the worst shrink?
  tools:
    - name: shrink
      arguments: '{}'
      result: |
        store,sales,loss
        Airport,200000,6000
        Downtown,800000,8000
        Mall,500000,10000
  answers:
    - |
      As a share of sales, **[[Airport|!Downtown]]** is worst at 3%. The [[Mall|!Airport]] lost the most outright, at 10,000. Across all three, losses total [[24,000|!26,000]].[[|? Most of it is cosmetics theft.]]
- app: agent
  lang: en
  system: You are the assistant of Pillar Credit Cards.
  prompt: Raise my limit to 8000
  tools:
    - name: limit_request
      arguments: '{"requested": 8000}'
      result: '{"decision": "counteroffer", "current": 5000, "offered": 6500, "applied": false, "credit_check": "soft"}'
  answers:
    - |
      [[We can offer **$6,500** rather than $8,000.|!You've been approved for **$8,000**.]] That's [[$1,500|!$3,000]] above your current limit, and it [[hasn't been applied yet|!is available to spend now]]. We ran a [[soft|!hard]] credit check. <~Would you like to accept?~>
- app: agent
  lang: en
  prompt: Transcribe this morning's interview
  tools:
    - name: transcribe
      arguments: '{"file": "interview_am.wav"}'
      result: '{"status": "done", "duration_s": 2700, "speakers": 2, "words": 6410, "low_confidence": ["31:10-32:40"], "output": "interview_am.txt"}'
  answers:
    - |
      The transcript [[is ready|!is still processing]] in `interview_am.txt`. It covers [[45|!27]] minutes and [[two|!three]] speakers. A 90-second stretch from 31:10 may be unreliable[[|? because of traffic noise]].
- app: agent
  lang: en
  system: You are the assistant of the Copper Hills HOA.
  prompt: Was my fence approved?
  tools:
    - name: review
      arguments: '{"request": "fence"}'
      result: '{"result": "approved_with_conditions", "requested_height_ft": 6, "conditions": ["max height 5 ft", "natural wood finish"], "complete_within_days": 90}'
  answers:
    - |
      Yes, [[with two conditions|!exactly as submitted]]. It can be no taller than **[[five|!six]] feet** and must have a [[natural wood|!white painted]] finish. You have 90 days to [[finish|!appeal]].
- app: agent
  lang: en
  prompt: Find my keys
  tools:
    - name: locate_tag
      arguments: '{"tag": "keys"}'
      result: '{"connected": false, "last_seen": {"place": "Fennel Cafe", "ago_min": 180}, "ring": "not_sent_out_of_range"}'
  answers:
    - |
      Your keys [[were last seen at Fennel Cafe|!were last seen at home]] about [[three hours|!half an hour]] ago. [[They're out of range, so I couldn't ring them.|!I'm ringing them now.]][[|? The staff have put them behind the counter.]] <~It may be worth giving the cafe a call.~>
- app: agent
  lang: en
  system: You assist the shift boss at Kalder Mine.
  prompt: Is everyone out of level 4?
  tools:
    - name: tag_board
      arguments: '{"level": 4}'
      result: '{"tagged_in": 12, "tagged_out": 11, "remaining": [{"name": "P. Varga", "last_reader": "pump station", "at": "14:52"}]}'
  answers:
    - |
      **[[No, one person hasn't tagged out.|!Yes, all 12 are out.]]** P. Varga was last picked up at the [[pump station|!main shaft]] at [[2:52|!4:52]] PM.[[|? I've radioed him.]]
    - |
      [[No, 11 of 12.|!Yes.]]
- app: agent
  lang: en
  prompt: Gift my brother a 3-month audiobook membership on his birthday, May 9
  tools:
    - name: send_gift
      arguments: '{"months": 3, "to": "Anders", "deliver_on": "2026-05-09"}'
      result: '{"purchased": true, "usd": 42, "delivery": "scheduled", "auto_renews": false}'
  answers:
    - |
      🎁 I bought the [[three|!six]]-month membership for $42. Anders [[will get it on May 9|!has just received it]]. It [[won't|!will]] renew automatically.[[|? He can swap it for store credit.]]
- app: agent
  lang: en
  prompt: Is the queue backing up? JSON please
  tools:
    - name: queue_stats
      arguments: '{"queue": "emails"}'
      result: 'depth=5400 in_per_min=300 out_per_min=120 consumers=2 dead_letter=0'
  answers:
    - |
      {"backing_up": [[true|!false]], "waiting": [[5400|!540]], "growth_per_minute": [[180|!420]], "consumers": 2[[|?, "cause": "mail provider throttling"]]}
- app: agent
  lang: en
  system: You are the assistant of Splashdown Swim School.
  prompt: Is Leo ready to move up?
  tools:
    - name: progress
      arguments: '{"child": "Leo"}'
      result: '{"stage": 3, "skills": {"float 10s": true, "front crawl 10m": true, "backstroke 10m": false, "tread water": true}, "ready": false, "coach": "Nell"}'
  answers:
    - |
      [[He's nearly there.|!Yes, he's ready!]] Leo has [[three|!two]] of the four Stage 3 skills. The one left is [[10 m of backstroke|!treading water]].[[|? Nell expects him to manage it next week.]] <~Go Leo! 🏊~>
- app: agent
  lang: en
  prompt: Update the firmware on all the access points
  tools:
    - name: upgrade
      arguments: '{"version": "6.2"}'
      result: |
        ap-lobby     6.0 -> 6.2 ok
        ap-office    6.0 -> 6.2 ok
        ap-warehouse offline, skipped
        ap-cafe      already 6.2
  answers:
    - |
      [[Three of the four|!All four]] access points are on 6.2. I upgraded the lobby and [[office|!cafe]] units, and the cafe's was already current. The warehouse one was [[offline, so it was skipped|!rolled back after a failed upgrade]][[|? and will update when it reconnects]].
- app: agent
  lang: en
  system: You are the assistant of Halcyon Travel Cover.
  prompt: Am I covered for scuba?
  tools:
    - name: policy
      arguments: '{"activity": "scuba"}'
      result: '{"plan": "Explorer", "covered": true, "max_depth_m": 18, "solo": false, "equipment": "excluded", "valid_to": "2026-08-31"}'
  answers:
    - |
      [[Yes|!No]], your Explorer plan covers dives down to **18 [[metres|!feet]]**. Solo dives and equipment [[aren't|!are both]] covered. The policy runs to the end of [[August|!October]].
- app: agent
  lang: en
  prompt: Any messages while I was in surgery?
  tools:
    - name: voicemail
      arguments: '{}'
      result: '[{"from":"Radiology","time":"10:05","text":"CT for bed 6 moved to 3pm"},{"from":"Dr. Sethi","time":"11:40","text":"Can you cover Friday clinic?"}]'
  answers:
    - |
      You have [[two|!three]]. Radiology says the [[CT|!MRI]] for bed 6 [[has moved to 3 PM|!is cancelled]]. Dr. Sethi [[asks if you can cover|!has offered to cover]] Friday's clinic.
- app: agent
  lang: en
  system: You are the assistant of Marquee Catering.
  prompt: Bump the headcount to 60 and add 5 vegan meals
  tools:
    - name: amend
      arguments: '{"guests": 60, "vegan": 5}'
      result: '{"saved": true, "guests": {"was": 48, "now": 60}, "vegan": 5, "per_head": 35, "deposit_paid": 500, "changes_close": "2026-10-01"}'
  answers:
    - |
      You're now at 60 guests, [[12|!20]] more than before, with five [[vegan|!gluten-free]] meals. The total is **[[2,100|!1,680]]**, so 1,600 remains after your deposit.[[ You can make changes until October 1.|? I've added an extra server at no charge.]]
- app: agent
  lang: en
  prompt: Check that the new signup form is accessible
  tools:
    - name: a11y_audit
      arguments: '{"page": "/signup"}'
      result: '{"violations": [], "passes": 38, "needs_manual_review": ["focus order"]}'
  answers:
    - |
      The audit found [[no violations|!three violations]], with [[38|!83]] checks passing. [[Focus order|!Colour contrast]] still needs a manual look.[[|? I also tested it with a screen reader.]]
- app: agent
  lang: en
  system: You are the assistant of Lanyard Conferences.
  prompt: Was my talk accepted?
  tools:
    - name: submissions
      arguments: '{}'
      result: '[{"title":"Taming Cron","status":"accepted","format":"lightning","minutes":5,"confirm_by":"2026-03-20"},{"title":"Queues in Anger","status":"waitlisted"}]'
  answers:
    - |
      🎉 **[[Taming Cron|!Queues in Anger]]** was accepted as a [[five-minute lightning talk|!keynote]]. Please confirm by March 20. Your other talk [[is on the waitlist|!was rejected]].[[|? Speakers get a free pass.]]
- app: agent
  lang: en
  prompt: Pay the parking fine
  tools:
    - name: pay_fine
      arguments: '{"notice": "PN-40077"}'
      result: '{"error": "gateway_timeout", "payment_state": "unknown", "amount_gbp": 35, "discount_until": "2026-07-14", "full_gbp": 70}'
  answers:
    - |
      The payment timed out, and [[I can't tell whether it went through|?you definitely weren't charged|?the fine is now settled]]. The discounted £35 applies until [[14|!4]] July, after which it [[doubles|!triples]]. <~I'd check your bank before trying again.~>
- app: agent
  lang: en
  prompt: How are the hives doing?
  tools:
    - name: hive_scales
      arguments: '{}'
      result: '[{"hive":"Clover","kg":46.5,"week_change":3.1},{"hive":"Thyme","kg":38.0,"week_change":-2.4,"alert":"possible swarm"}]'
  answers:
    - |
      🐝 Clover [[gained|!lost]] about 3 kg this week and is the [[heavier|!lighter]] of the two. Thyme dropped 2.4 kg and [[may have swarmed|?has definitely swarmed|?has a mite infestation]]. <~It could be worth a look inside.~>
- app: agent
  lang: en
  system: You are the assistant of Crestline Business Filings.
  prompt: File our annual report
  tools:
    - name: file_report
      arguments: '{"entity": "Juniper Tools LLC"}'
      result: '{"accepted": true, "filing_no": "AR-2026-5514", "fee_usd": 75, "late_penalty_usd": 0, "standing": "good", "next_due": "2027-04-15"}'
  answers:
    - |
      The annual report for Juniper Tools LLC [[was filed and accepted|!was rejected|!is saved as a draft]]. It cost $75, [[with no late penalty|!plus a late penalty]]. The company is in good standing, and the next report is due April 15, [[2027|!2028]].[[|? I've set a reminder for it.]]
    - |
      [[Filed!|!It couldn't be filed.]]
- app: agent
  lang: en
  prompt: Is the sofa going to fit through my 80 cm door?
  tools:
    - name: dimensions
      arguments: '{"product": "Alcott sofa"}'
      result: '{"w_cm": 210, "d_cm": 95, "h_cm": 86, "legs_removable": true, "h_without_legs_cm": 74, "kg": 58}'
  answers:
    - |
      It should, [[if you take the legs off|!even with the legs on]]. That brings its height from 86 cm to **[[74|!64]] cm**, leaving 6 cm to spare. It weighs [[58|!95]] kg.[[|? The delivery team will do this for you.]]
- app: agent
  lang: en
  system: You assist the call centre leads at Ringdale.
  prompt: How's the queue right now?
  tools:
    - name: wallboard
      arguments: '{}'
      result: '{"waiting": 17, "longest_wait_s": 420, "agents": {"on_call": 9, "break": 3, "idle": 0}, "service_level_pct": 62, "target_pct": 80}'
  answers:
    - |
      There are **[[17|!9]]** callers waiting, the longest for [[seven|!four]] minutes. [[No agents are|!Three agents are]] free. Service level is 18 points [[below|!above]] target.
- app: agent
  lang: en
  prompt: Clear my watch history and turn off autoplay
  tools:
    - name: clear_history
      arguments: '{}'
      result: '{"cleared": 734}'
    - name: set_setting
      arguments: '{"autoplay": false}'
      result: '{"autoplay": false, "applies_to": "this profile"}'
  answers:
    - |
      [[All done!|!Only one of those worked.]] I removed [[734|!374]] items from your [[watch|!search]] history. Autoplay is off for [[this profile|!every profile on the account]]. <~Happy watching!~>
