- app: agent
  lang: en
  system: You are the Oakhaven Mortgage assistant.
  prompt: What's still outstanding on my application?
  tools:
    - name: application
      arguments: '{"id": "M-7731"}'
      result: '{"stage":"underwriting","docs":{"id":"verified","payslips":"verified","bank_statements":"rejected_illegible","gift_letter":"not_received"},"rate_lock":{"pct":5.85,"until":"2026-10-30"}}'
  answers:
    - |
      <~**Still to do**~>
      - Resend your [[bank statements|!payslips]], which [[couldn't be read|!were out of date]].
      - Provide the gift letter, which hasn't arrived.

      Your application is [[in underwriting|!approved]], and your 5.85% rate is locked until [[October 30|!November 30]].
- app: agent
  lang: en
  prompt: install pandas in the venv
  tools:
    - name: shell
      arguments: '{"cmd": ".venv/bin/pip install pandas"}'
      result: |
        Requirement already satisfied: pandas in ./.venv/lib/python3.11/site-packages (2.1.4)
        Requirement already satisfied: numpy>=1.23 (1.26.2)
  answers:
    - |
      pandas [[was already installed|!wasn't there, so I installed it]], at version [[2.1.4|!1.26.2]]. The venv runs Python [[3.11|!3.12]].[[ NumPy is there too.|? I added it to `requirements.txt` too.]]
- app: agent
  lang: en
  prompt: Were there any substitutions in my grocery order?
  tools:
    - name: order_changes
      arguments: '{"order": "G-2281"}'
      result: '{"substituted":[{"ordered":"oat milk","sent":"soy milk"}],"unavailable":[{"item":"basil","refund_usd":2.49}],"total_before":71.30,"total_after":68.81}'
  answers:
    - |
      Yes, [[just one|!three]]. You're getting [[soy milk instead of oat|!oat milk instead of soy]]. The basil was unavailable and [[refunded|!swapped for parsley]], bringing your total [[down to $68.81|!up to $71.30]]. <~Sorry about the changes!~>
- app: agent
  lang: en
  system: You are the dispatcher assistant for Redfern Haulage.
  prompt: Send the nearest free truck to the Colby pickup
  tools:
    - name: nearby
      arguments: '{"to": "Colby"}'
      result: '[{"truck":"T4","km":6,"free":false,"driver":"Marek"},{"truck":"T9","km":14,"free":true,"driver":"Shona"},{"truck":"T2","km":31,"free":true,"driver":"Abdi"}]'
    - name: dispatch
      arguments: '{"truck": "T9", "job": "Colby"}'
      result: '{"assigned": true, "driver_ack": false}'
  answers:
    - |
      I assigned **T9**, driven by [[Shona|!Abdi]], which is [[14|!6]] km from Colby. T4 is closer but [[isn't free|?has broken down]]. Shona [[hasn't acknowledged the job yet|!has confirmed the job]].
- app: agent
  lang: en
  prompt: Are my blood results in?
  tools:
    - name: lab_results
      arguments: '{}'
      result: |
        Ferritin 11 ng/mL (ref 15-150) L
        TSH 2.1 mIU/L (ref 0.4-4.0)
        Vitamin D: pending
        Clinician review: not yet
  answers:
    - |
      [[Two of the three|!All three]] are back. Your ferritin is [[below|!within|!above]] the reference range at 11 ng/mL, while TSH is normal. Vitamin D is [[still pending|!normal too]]. A clinician [[hasn't reviewed them yet|!has reviewed them and isn't concerned]]. <~It's a good idea to talk them over with your doctor.~>
- app: agent
  lang: en
  prompt: Book the big meeting room for 10 people at 2
  tools:
    - name: book_room
      arguments: '{"people": 10, "start": "14:00", "prefer": "Atlas"}'
      result: '{"booked": "Juniper", "seats": 12, "floor": 3, "end": "15:00", "preferred_unavailable": true, "video": true}'
  answers:
    - |
      [[Atlas wasn't available, so I booked **Juniper**|!I booked **Atlas**]] from 2 to 3 PM. It's on the [[third|!second]] floor and seats [[12|!20]].[[ It has video equipment.|? Coffee has been ordered.]]
- app: agent
  lang: en
  system: You are the Brightmoor Water assistant.
  prompt: My meter says 4821
  tools:
    - name: submit_reading
      arguments: '{"value": 4821}'
      result: '{"accepted": true, "previous": 4789, "unit": "m3", "next_bill": "2026-09-05", "leak_suspected": false}'
  answers:
    - |
      <~Thanks for sending that in!~> Your reading [[has been recorded|!was rejected]]. You've used **[[32|!42]] m³** since the last one, and [[there's no sign of|!that suggests]] a leak. Your next bill is on [[5 September|!9 May]][[|? and will be about £70]].
- app: agent
  lang: en
  prompt: Who won my last five chess games?
  tools:
    - name: games
      arguments: '{"limit": 5}'
      result: '{"results_newest_first": ["loss", "win", "win", "draw", "win"], "rating_before": 1412, "rating_now": 1431}'
  answers:
    - |
      You won [[three|!four]], drew one and lost one. Your most recent game was a [[loss|!win]][[|? on time]]. Your rating [[climbed 19|!dropped 19|!climbed 31]] points to **1431**. <~Nicely played! ♟️~>
- app: agent
  lang: en
  prompt: Revoke Gareth's access everywhere, he left today
  tools:
    - name: offboard
      arguments: '{"user": "gareth.pym"}'
      result: '{"email": "disabled", "vpn": "disabled", "chat": "disabled", "code_host": "error: 502 bad gateway"}'
  answers:
    - |
      Gareth's email, VPN and [[chat|!code host]] accounts are disabled. [[Revoking his code host access failed with a 502 error.|!He no longer has access to anything.]][[|? His laptop has been wiped remotely.|? I've scheduled a retry in ten minutes.]] <~Would you like me to try that one again?~>
    - |
      [[Three of four done.|!All done.]]
- app: agent
  lang: en
  system: You are the assistant of the Velmora consulate.
  prompt: Any news on my visa?
  tools:
    - name: visa_status
      arguments: '{"ref": "VM-882014"}'
      result: '{"status": "DECISION_MADE", "outcome": "not disclosed online", "passport": "dispatched", "courier_ref": "QX5512", "dispatched_on": "2026-04-16"}'
  answers:
    - |
      [[A decision has been made on your visa|?Your visa has been approved|?Your visa has been refused]]. The outcome isn't shown online. Your passport [[was sent out|!was delivered]] on April 16, with courier reference **[[QX5512|!VM-882014]]**. <~Best of luck!~>
- app: agent
  lang: en
  prompt: which endpoint is slowest
  tools:
    - name: latency
      arguments: '{"window": "1h"}'
      result: |
        route,p50_ms,p99_ms,requests
        /search,180,2400,9100
        /cart,45,310,22000
        /login,90,650,4300
  answers:
    - |
      `[[/search|!/login]]` is the slowest, with a p99 of **[[2.4|!24]] seconds** over the last hour[[|? because of a missing index]]. `/cart` is both the fastest and the [[busiest|!quietest]].
    - |
      `[[/search|!/cart]]`
- app: agent
  lang: en
  history:
    - The boots I got are too small.
    - Sorry about that! Do you want a refund or an exchange?
  prompt: Exchange for a 42
  tools:
    - name: start_exchange
      arguments: '{"from_size": 41, "to_size": 42}'
      result: '{"rma": "R-1906", "replacement": "reserved", "ships_when": "return_scanned", "label": "https://returns.talus.example.com/R-1906", "return_cost": 0}'
  answers:
    - |
      Your exchange is set up, and a size [[42|!41]] is [[reserved for you|!already in the post]]. It ships [[once your return is scanned|!tomorrow whether or not you've sent yours]]. The return [[is free|!costs 4.95]], and your label is at https://returns.talus.example.com/R-1906.
- app: agent
  lang: en
  prompt: Is there a campsite at Heron Lake for July 4th weekend?
  tools:
    - name: availability
      arguments: '{"park": "Heron Lake", "dates": "2026-07-03/2026-07-05"}'
      result: '{"sites": [], "next_available": "2026-07-12", "waitlist_supported": true}'
  answers:
    - |
      [[Heron Lake has nothing free|!Heron Lake has two sites left]] for July 3–5. The next opening is **July [[12|!6]]**[[|?, at a lakeside pitch]]. [[There is a waitlist.|?I've put you on the waitlist.|!There's no waitlist.]] <~Would you like to look at other parks?~>
- app: agent
  lang: en
  system: You help hosts on Nookstay.
  prompt: When's my next payout?
  tools:
    - name: payouts
      arguments: '{}'
      result: '{"next": {"date": "2026-06-15", "gross": 900, "service_fee": 27, "currency": "EUR", "status": "scheduled"}, "last": {"date": "2026-05-15", "net": 640}}'
  answers:
    - |
      Your next payout is set for **[[June|!May]] 15**. You'll get [[€873|!€900|!€640]] after the [[3%|!5%]] service fee.[[ That's more than last time.|? It covers four bookings.]]
- app: agent
  lang: en
  prompt: Export the customer list and email it to Joss
  tools:
    - name: export_csv
      arguments: '{"list": "customers"}'
      result: '{"file": "customers_0412.csv", "rows": 3118, "size_kb": 410}'
  answers:
    - |
      I exported [[3,118|!410]] customers to `customers_0412.csv`. [[I haven't emailed it yet.|?It's now in Joss's inbox.|?I've sent it to Joss.]] The file is about [[0.4|!4]] MB. <~What's Joss's address?~>
- app: agent
  lang: en
  prompt: Is the walk-in cooler ok?
  tools:
    - name: sensor_history
      arguments: '{"sensor": "walk-in", "limit_c": 5}'
      result: '[{"t":"01:00","c":3.2},{"t":"02:00","c":6.8},{"t":"03:00","c":7.4},{"t":"04:00","c":4.1},{"t":"05:00","c":3.0}]'
  answers:
    - |
      The latest reading is [[fine at 3.0°C|!too warm at 7.4°C]]. Overnight, [[two readings were|!no readings were]] above the 5°C limit. The peak was 7.4°C at [[3|!2]] AM[[|?, when the door was left open]]. <~You may want to check the stock.~>
- app: agent
  lang: en
  system: You are Fig, the Ledgerling budgeting assistant.
  prompt: Am I over budget anywhere?
  tools:
    - name: budgets
      arguments: '{"month": "current"}'
      result: '{"dining": {"limit": 200, "spent": 264}, "groceries": {"limit": 450, "spent": 391}, "transport": {"limit": 120, "spent": 120}}'
  answers:
    - |
      Only on [[dining|!groceries]], where you're **[[64|!264]] over**. Transport is [[exactly at|!well under]] its limit, and you have [[59|!69]] left for groceries. <~You've got this!~>
- app: agent
  lang: en
  prompt: Restart the Minecraft server
  tools:
    - name: restart
      arguments: '{"server": "blockhaven"}'
      result: |
        [20:01:02] Saving world... saved
        [20:01:05] Kicked 3 players
        [20:01:41] WARN plugin MapView failed to load
        [20:01:47] Server ready
  answers:
    - |
      The server [[is back up|!didn't come back up]]. The world [[was saved first|!wasn't saved]], and three players were disconnected[[|? but have since rejoined]]. [[The MapView plugin failed to load.|!All plugins loaded cleanly.]]
- app: agent
  lang: en
  prompt: What time is the call with Tokyo for me in London?
  tools:
    - name: get_event
      arguments: '{"q": "Tokyo"}'
      result: '{"title": "Tokyo supplier sync", "start": "2026-01-20T17:00:00+09:00", "duration_min": 45, "organizer": "Emi Hoshino", "user_tz": "Europe/London (UTC+0)"}'
  answers:
    - |
      It's at **[[8 AM|!5 PM|!9 AM]]** your time on January 20. That's 5 PM in Tokyo, and it runs for [[45 minutes|!an hour]]. Emi Hoshino is [[the organiser|?presenting the new price list]].
- app: agent
  lang: en
  system: You are the assistant of Calloway Health Plan.
  prompt: Is my MRI authorised?
  tools:
    - name: prior_auth
      arguments: '{"service": "MRI knee"}'
      result: '{"determination": "pended", "needs": "physical therapy notes", "from": "ordering provider", "respond_by": "2026-03-27"}'
  answers:
    - |
      <~I know the waiting is hard.~> Your knee MRI [[is on hold for more information|!has been authorised|!has been denied]]. [[The provider who ordered it needs|!You personally need]] to send [[physical therapy notes|!X-ray images]] by March 27.[[|? I've faxed their office a reminder.]]
- app: agent
  lang: en
  prompt: Pause the ads that are losing money
  tools:
    - name: campaigns
      arguments: '{}'
      result: '[{"name":"Brand","spend":500,"revenue":2100},{"name":"Retargeting","spend":800,"revenue":1200},{"name":"Video","spend":950,"revenue":400}]'
    - name: pause
      arguments: '{"name": "Video"}'
      result: 'OK'
  answers:
    - |
      I paused [[**Video**|!**Video** and **Retargeting**]]. It had spent [[950 to bring in 400|!400 to bring in 950]]. The other two earn more than they cost, with [[Brand|!Retargeting]] doing best.[[|? I moved the spare budget over to it.]]
- app: agent
  lang: en
  prompt: Are my glasses ready?
  tools:
    - name: order_lookup
      arguments: '{"name": "Farida Noll"}'
      result: '{"stage": "READY_FOR_COLLECTION", "store": "Market Square", "closes": "17:30", "lenses": "varifocal", "balance_gbp": 45}'
  answers:
    - |
      [[Yes!|!Not yet.]] Your [[varifocals|!reading glasses]] are waiting at the Market Square store, which closes at [[5:30|!7:30]] PM. [[There's £45 left to pay.|!They're fully paid for.]] <~See you soon! 👓~>
- app: agent
  lang: en
  prompt: how's the training run going
  tools:
    - name: run_metrics
      arguments: '{"run": "seg-v7"}'
      result: |
        epoch 4/10 train=0.41 val=0.46
        epoch 5/10 train=0.35 val=0.43
        epoch 6/10 train=0.29 val=0.47
        state=RUNNING
  answers:
    - |
      `seg-v7` is [[six epochs into ten|!finished]]. Training loss keeps falling, while validation loss [[rose|!also fell]] to 0.47 in the latest epoch. Of the three epochs shown, [[epoch 5|!epoch 6]] had the best validation loss.[[|? I saved that checkpoint.]]
- app: agent
  lang: en
  system: You are the Tollgate Express assistant.
  prompt: I want to dispute the toll on the 3rd, I'd sold the car
  tools:
    - name: open_dispute
      arguments: '{"toll_date": "2026-05-03", "reason": "vehicle sold"}'
      result: '{"case": "D-3172", "state": "open", "amount_usd": 6.75, "collection_paused": true, "evidence_required": ["bill of sale"]}'
  answers:
    - |
      I've [[opened dispute **D-3172** for|!refunded]] the $6.75 toll. Collection [[is paused|!continues]] in the meantime. You'll need to provide [[the bill of sale|!your driver's licence]][[|? within 14 days]].
- app: agent
  lang: en
  prompt: Is anyone free to swap my Saturday shift?
  tools:
    - name: swap_candidates
      arguments: '{"shift": "Sat 07:00-15:00"}'
      result: '[{"name":"Kofi","available":true,"would_hit_overtime":true},{"name":"Lucia","available":true,"would_hit_overtime":false},{"name":"Sam","available":false}]'
  answers:
    - |
      Kofi and [[Lucia|!Sam]] are both free for your 7 AM–3 PM shift. It would push [[Kofi|!Lucia]] into overtime.[[ Sam isn't available.|? Lucia has agreed to take it.|? Sam is on holiday in Spain.]] <~Who should I ask?~>
