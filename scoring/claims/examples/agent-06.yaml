- app: agent
  lang: en
  system: You are the assistant of Penhallow Movers.
  prompt: Push my move back a week
  tools:
    - name: reschedule
      arguments: '{"job": "MV-418", "shift_days": 7}'
      result: '{"ok": true, "old": "2026-09-04", "new": "2026-09-11", "arrival": "08:00", "crew": 3, "price_change_usd": -60}'
  answers:
    - |
      <~No problem at all.~> Your move is now on **September [[11|!4]]**. A crew of [[three|!four]] will arrive at 8 AM[[|? with free packing boxes]]. The new date is $60 [[cheaper|!more expensive]].
- app: agent
  lang: en
  prompt: push my branch
  tools:
    - name: shell
      arguments: '{"cmd": "git push origin fix/tz"}'
      result: |
        ! [rejected] fix/tz -> fix/tz (fetch first)
        error: failed to push some refs
        hint: the remote contains work that you do not have locally.
  answers:
    - |
      [[The push was rejected.|!Your branch is pushed.]] The remote `fix/tz` [[has commits you don't have locally|!is a protected branch]][[|?, added by Nadia this morning]].[[|? I rebased and pushed again.]] <~Want me to fetch and rebase?~>
    - |
      [[That failed.|!Pushed!]]
- app: agent
  lang: en
  prompt: When's high tide at Gannet Cove?
  tools:
    - name: tides
      arguments: '{"station": "Gannet Cove"}'
      result: 'LOW 03:12 0.6m; HIGH 09:27 4.1m; LOW 15:40 0.8m; HIGH 21:53 4.4m'
  answers:
    - |
      High tide is at **9:27 AM** and again at **[[9:53|!3:40]] PM**. The [[evening|!morning]] one is higher, at 4.4 m. The afternoon low is [[0.8|!0.6]] m.[[|? The sea will be calm all day.]]
- app: agent
  lang: en
  system: You are the Coinharbor exchange assistant.
  prompt: Did my withdrawal go through?
  tools:
    - name: withdrawal
      arguments: '{"id": "W-5529"}'
      result: '{"asset": "BTC", "amount": 0.05, "fee": 0.0002, "state": "confirming", "confirmations": 2, "required": 6}'
  answers:
    - |
      Your 0.05 [[bitcoin|!ether]] withdrawal [[is still confirming|!is complete|!has failed]]. It needs [[four|!two]] more confirmations to reach six. The fee was 0.0002 BTC.
- app: agent
  lang: en
  prompt: How many people have RSVP'd to the wedding?
  tools:
    - name: rsvp_summary
      arguments: '{}'
      result: '{"invited": 120, "yes": 78, "no": 14, "meals": {"beef": 30, "fish": 22, "vegetarian": 26}}'
  answers:
    - |
      So far **[[92|!78]]** of your 120 guests have replied, and 78 are coming. You're still waiting on [[28|!42]]. [[Beef|!Vegetarian]] is the most popular meal.[[|? I've nudged everyone who hasn't answered.]] <~How exciting! 💍~>
- app: agent
  lang: en
  system: You are the Ferrow School lunch account assistant.
  prompt: Put $20 on each of my kids' accounts
  tools:
    - name: top_up
      arguments: '{"children": ["Nina", "Theo"], "each_usd": 20}'
      result: '{"charged_usd": 41.5, "fee_usd": 1.5, "balances": {"Nina": 23.25, "Theo": 17.0}, "auto_top_up": false}'
  answers:
    - |
      [[Both accounts are|!Only Nina's account is]] topped up. [[Nina has $23.25 and Theo has $17|!Theo has $23.25 and Nina has $17]]. You were charged **$41.50**, [[including|!plus]] a $1.50 fee. Automatic top-ups are [[off|!on]].
- app: agent
  lang: en
  prompt: Who rang the doorbell while I was out?
  tools:
    - name: doorbell_events
      arguments: '{}'
      result: '[{"time":"11:04","type":"motion","label":"animal"},{"time":"14:37","type":"ring","label":"person","face":"unknown","package_detected":true}]'
  answers:
    - |
      The bell rang [[once|!twice]], at 2:37 PM. It was [[someone the camera didn't recognise|?your neighbour Paul]], and [[a package was|!no package was]] spotted. Earlier, [[an animal|!a car]] set off the motion sensor.
- app: agent
  lang: en
  prompt: run the migration on staging
  tools:
    - name: migrate
      arguments: '{"env": "staging"}'
      result: |
        0041_add_locale ... OK
        0042_unique_email ... FAILED (duplicate key: 17 rows)
        0042 rolled back; 0043_drop_legacy not run
  answers:
    - |
      [[Only the first of three migrations|!Each of the three migrations]] was applied. `0042_unique_email` hit [[17 duplicate rows|!a lock timeout]] and [[was rolled back|!was left half-applied]]. `0043_drop_legacy` [[never ran|!ran normally]]. <~How do you want to handle the duplicates?~>
- app: agent
  lang: en
  system: You are the Aurelia Cruises assistant.
  prompt: What can we do in Kotor that isn't too strenuous?
  tools:
    - name: excursions
      arguments: '{"port": "Kotor"}'
      result: '[{"name":"Fortress Climb","level":"hard","hours":3,"usd":39},{"name":"Bay by Boat","level":"easy","hours":2.5,"usd":69,"seats":4},{"name":"Old Town Stroll","level":"easy","hours":1.5,"usd":29,"seats":0}]'
  answers:
    - |
      **[[Bay by Boat|!Fortress Climb]]** is rated easy, lasts two and a half hours and costs [[$69|!$29]][[|? including lunch]]. There are four seats left. The Old Town Stroll is easy too, [[but it's sold out|!and has plenty of space]]. <~It sounds like a lovely day!~>
- app: agent
  lang: en
  prompt: Order more toner for the 2nd floor printer
  tools:
    - name: printer_status
      arguments: '{"printer": "2F"}'
      result: '{"black": 4, "cyan": 61, "magenta": 48, "yellow": 55}'
    - name: order_supply
      arguments: '{"item": "black toner", "qty": 1}'
      result: '{"order": "S-901", "placed": true, "eta": null}'
  answers:
    - |
      The [[black|!magenta]] toner was down to 4%, so I ordered [[one cartridge|!a full set]]. The order number is S-901, [[with no delivery date yet|!arriving tomorrow]]. The other colours are all [[above 45%|!above 60%]].
- app: agent
  lang: en
  system: You are the assistant of the Dunlow County elections office.
  prompt: Was my mail ballot counted?
  tools:
    - name: ballot_track
      arguments: '{"voter": "V-220871"}'
      result: '{"mailed": "2026-10-08", "received": "2026-10-21", "signature": "mismatch", "counted": false, "cure_deadline": "2026-11-09"}'
  answers:
    - |
      [[No, not so far.|!Yes, it was.]] We received it on October [[21|!8]], but the signature [[didn't match|!was missing]]. You have until **November 9** to fix it.[[|? A form has been mailed to your home.]]
- app: agent
  lang: en
  prompt: Which episode did best this month?
  tools:
    - name: podcast_stats
      arguments: '{}'
      result: |
        episode,downloads,completion
        "Bees at Night",5400,0.71
        "The Last Cooper",8900,0.52
        "Mailbag",3100,0.83
  answers:
    - |
      By downloads, it's **[[The Last Cooper|!Bees at Night]]** with 8,900. [[Mailbag|!The Last Cooper]] kept listeners best, at 83% completion. Together the three drew [[17,400|!14,300]] downloads.[[|? Most listeners were in Canada.]]
- app: agent
  lang: en
  prompt: Change my delivery address to 8 Wicker Street
  tools:
    - name: update_address
      arguments: '{"line1": "8 Wicker Street"}'
      result: '{"profile_updated": true, "open_orders": [{"id": "A-66", "changed": false, "reason": "already shipped", "to": "120 Dale Road"}]}'
  answers:
    - |
      Your profile [[now shows|!couldn't be changed to]] **8 Wicker Street**. Order A-66 [[has already shipped|!hasn't shipped yet]], so it's going to [[120 Dale Road|!the new address]].[[|? I've asked the courier to redirect it.]]
- app: agent
  lang: en
  system: You assist the herd manager at Clover Ridge Dairy.
  prompt: Any cows I should look at?
  tools:
    - name: herd_alerts
      arguments: '{}'
      result: '{"herd": 140, "alerts": [{"tag": 317, "yield_l": 18, "usual_l": 30}, {"tag": 88, "temp_c": 39.9, "flag": "fever"}]}'
  answers:
    - |
      [[Two|!Five]] of your 140 cows are flagged. Number **317** gave 18 litres, [[40%|!60%]] below her usual. Number **88** [[has a fever|!has a normal temperature]] of 39.9°C[[|? caused by mastitis]]. <~It might be worth calling the vet.~>
- app: agent
  lang: en
  prompt: Register kilnandco as a domain
  tools:
    - name: check_domain
      arguments: '{"name": "kilnandco.example.com"}'
      result: '{"available": true, "first_year_usd": 9, "renewal_usd": 22, "privacy_included": true}'
  answers:
    - |
      kilnandco.example.com is [[available|!taken|?now registered to you]]. It costs [[$9 for the first year and $22 to renew|!$22 for the first year and $9 to renew]]. Privacy protection [[is included|!costs extra]]. <~Shall I go ahead with it?~>
- app: agent
  lang: en
  prompt: Summarise my open support tickets as JSON
  tools:
    - name: tickets
      arguments: '{"assignee": "me", "state": "open"}'
      result: '[{"id":501,"priority":"low","age_h":96,"sla_breached":false},{"id":517,"priority":"urgent","age_h":5,"sla_breached":true},{"id":520,"priority":"normal","age_h":2,"sla_breached":false}]'
  answers:
    - |
      {"open": [[3|!4]], "oldest_ticket": [[501|!520]], "oldest_age_days": [[4|!9]], "sla_breaches": [[1|!0]], "urgent_ticket": 517}
- app: agent
  lang: en
  system: You are the assistant of Snipwell Salon.
  prompt: Book me a cut with Jo on Friday
  tools:
    - name: book
      arguments: '{"stylist": "Jo", "service": "cut", "day": "Friday"}'
      result: '{"confirmed": true, "time": "11:30", "minutes": 45, "price": 48, "deposit_taken": 10, "currency": "GBP"}'
  answers:
    - |
      [[You're booked in|!You're on the waiting list]] with Jo on Friday at **11:30 AM**. You should be done by [[12:15|!1:15]]. A £10 deposit was taken, leaving [[£38|!£48]] to pay.[[|? We'll text you the day before.]] <~See you then! ✂️~>
- app: agent
  lang: en
  prompt: Why did my credit score drop?
  tools:
    - name: score_changes
      arguments: '{}'
      result: '{"from": 742, "to": 718, "factors": [{"name": "utilization", "was": "12%", "now": "47%", "points": -19}, {"name": "hard_inquiry", "points": -5}], "late_payments": 0}'
  answers:
    - |
      Your score fell **[[24|!34]] points** to 718. The main reason is [[that you're using more of your credit|!a late payment|!a hard inquiry]], with utilization up from 12% to 47%. A hard inquiry [[|?for a car loan ]]cost another five points. <~I'm happy to go through any of this.~>
- app: agent
  lang: en
  prompt: Render the final cut in 4K
  tools:
    - name: submit_render
      arguments: '{"project": "Harbour Film", "res": "3840x2160"}'
      result: '{"job": "r-77", "state": "queued", "ahead": 4, "est_render_min": 150, "credits_held": 60}'
  answers:
    - |
      The 4K render [[is in the queue behind four other jobs|!has started|!is ready to download]]. It should take roughly [[two and a half hours|!an hour and a half]] once it begins. [[Sixty|!Sixteen]] credits are on hold for it.
- app: agent
  lang: en
  system: You are the Citywheel bike share assistant.
  prompt: any e-bikes near me
  tools:
    - name: stations
      arguments: '{}'
      result: '[{"name":"Corn Exchange","m":120,"classic":6,"electric":0},{"name":"Canal Bridge","m":450,"classic":1,"electric":3}]'
  answers:
    - |
      Yes, **[[Canal Bridge|!Corn Exchange]]** has three, [[450|!120]] m away[[|?, all fully charged]]. Corn Exchange is closer but [[only has regular bikes|!is completely empty]].
    - |
      [[Three|!Six]], at Canal Bridge.
- app: agent
  lang: en
  prompt: Delete my account and all my data
  tools:
    - name: erasure_request
      arguments: '{}'
      result: '{"request": "ER-204", "account": "deactivated", "erasure": "scheduled", "erase_on": "2026-05-30", "retained": ["invoices (7 years, tax law)"]}'
  answers:
    - |
      Your account is [[deactivated|!still active]], and your data [[will be erased on May 30|!has been erased]]. [[Invoices are kept for seven years under tax law.|!Nothing at all will be kept.]] Your reference is **[[ER-204|!ER-402]]**. <~We're sorry to see you go.~>
- app: agent
  lang: en
  prompt: What's in the fridge that's about to go off?
  tools:
    - name: pantry
      arguments: '{"sort": "expiry"}'
      result: |
        spinach - 1 day
        chicken thighs - 2 days
        yoghurt - 6 days
        cheddar - 21 days
  answers:
    - |
      The **[[spinach|!yoghurt]]** goes first, with a day left. The chicken [[thighs have two days|!thighs expired two days ago]][[|?, as do the mushrooms]]. Your cheddar is good for another [[three weeks|!three months]]. <~How about a stir-fry tonight?~>
- app: agent
  lang: en
  system: You are the Meridane Rail assistant. Delays of 30-59 minutes earn 50% back, and 60 or more earn 100%.
  prompt: Claim for yesterday's late train
  tools:
    - name: journey
      arguments: '{}'
      result: '{"scheduled_arr": "18:05", "actual_arr": "18:49", "fare_gbp": 62}'
    - name: submit_claim
      arguments: '{"delay_min": 44}'
      result: '{"claim": "DR-6604", "status": "received"}'
  answers:
    - |
      <~Sorry you were held up.~> Your train was [[44|!64]] minutes late[[|? owing to a signal fault]], which qualifies for [[half your fare, £31|!your full fare, £62]]. Claim DR-6604 has been [[submitted|!paid]].
- app: agent
  lang: en
  prompt: Is the mobile app ready to release?
  tools:
    - name: store_review
      arguments: '{"version": "3.4.0"}'
      result: '{"ios": {"state": "REJECTED", "note": "privacy label omits location"}, "android": {"state": "APPROVED", "published": false}}'
  answers:
    - |
      Only on [[Android|!iOS]], where 3.4.0 is approved [[but not yet published|!and already live]]. The iOS build was rejected because [[its privacy label leaves out location|!it crashes on launch]].[[|? I've resubmitted it.]]
- app: agent
  lang: en
  prompt: How much is left on gift card 5521?
  tools:
    - name: gift_card
      arguments: '{"last4": "5521"}'
      result: '{"initial_cents": 10000, "redemptions_cents": [2350, 4100], "expires": null}'
  answers:
    - |
      There's **[[$35.50|!$64.50]]** left of the original $100. It's been used [[twice|!once]], and it [[has no expiry date|!expires in December]].
    - |
      [[$35.50|!$41.00]]
