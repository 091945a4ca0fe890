- app: agent
  lang: en
  prompt: Draft a firm chaser to Dunmore Print about what they owe us
  tools:
    - name: account_statement
      arguments: '{"customer": "Dunmore Print"}'
      result: '{"contact": "Gail Dunmore", "open": [{"invoice": 2207, "usd": 1340, "days_overdue": 41}, {"invoice": 2251, "usd": 610, "days_overdue": 12}], "reminders_sent": 2, "terms": "account goes on hold when any invoice is 60 days overdue"}'
  answers:
    - |
      ```
      <~Dear Gail,~>

      Despite [[two|!four]] reminders, invoices 2207 and 2251 remain unpaid, for a total of [[$1,950|!$1,590]]. The older one is now 41 days overdue. Your account [[will go on hold if it reaches 60 days|!has been put on hold as a result]].[[|? Interest is accruing at 1.5% a month.]]

      <~Please let me know when we can expect payment.~>

      <~Regards,~>
      <~[Name]~>
      ```
- app: agent
  lang: en
  system: You are the workshop assistant at Spokes & Co.
  prompt: text Marguerite that her bike's done
  tools:
    - name: get_job
      arguments: '{"customer": "Marguerite"}'
      result: '{"state": "ready", "done": ["new chain", "rear brake pads"], "declined": ["front tyre"], "quote_gbp": 85, "final_gbp": 58, "shop_closes": "17:30", "sms_sending": "manual only"}'
  answers:
    - |
      <~Here's the text for you to send:~>

      ```
      Hi Marguerite, your bike's ready! We fitted a new chain and [[rear brake pads|!a front tyre]][[|? and trued both wheels]]. It comes to [[£58|!£85]]. We're open till 5.30.
      ```
    - |
      <~You could send this:~>

      > Good news, Marguerite, the new chain and brake pads are on! Can you pop in before we close at [[5:30pm|!7:30pm]]? The bill is £58, which is [[£27 under|!£27 over]] the quote.[[|? All our work is guaranteed for 90 days.]]
- app: support
  lang: en
  prompt: Extract the key terms as YAML
  context:
    - |
      SERVICE AGREEMENT between Calloway Cleaning Ltd (Supplier) and Pinnock Architects (Client). The term is 18 months from 1 July 2026 and does not renew automatically. The Client shall pay £920 a month within 30 days of invoice. Either party may end this agreement on 60 days' written notice. Page 1 of 4
  answers:
    - |
      ```yml
      supplier: [[Calloway Cleaning Ltd|!Pinnock Architects]]
      start_date: 2026-07-01
      term_months: 18
      auto_renews: [[false|!true]]
      monthly_fee: £920
      payment_days: 30
      notice_days: [[60|!30]][[|?
      governing_law: England and Wales]]
      ```
    - |
      ```
      parties:
        - Calloway Cleaning Ltd
        - Pinnock Architects
      terms:
        - Runs for [[18|!12]] months from 1 July 2026
        - Costs £920 a month[[|? including materials]]
        - [[Either side|!Only the supplier]] can end it with 60 days' written notice
      ```
- app: agent
  lang: en
  prompt: open P1 tickets, json array
  tools:
    - name: list_tickets
      arguments: '{"project": "OPS"}'
      result: |
        OPS-71 | P1 | open   | Yusuf  | VPN drops every hour
        OPS-74 | P2 | open   | Clara  | Printer queue stuck
        OPS-75 | P1 | closed | Clara  | Mail relay down
        OPS-78 | P1 | open   | Bettan | Badge readers offline
  answers:
    - |
      ```json
      [
        {"id": "OPS-71", "assignee": "[[Yusuf|!Clara]]", "summary": "VPN drops every hour"},
        {"id": "[[OPS-78|!OPS-75]]", "assignee": "Bettan", "summary": "Badge readers offline[[|? after a firmware update]]"}
      ]
      ```
- app: agent
  lang: en
  prompt: Last week's hours per person, semicolon separated for Excel
  tools:
    - name: timesheets
      arguments: '{"week": 19}'
      result: '{"week": 19, "rows": [{"name": "Aoife", "regular": 37.5, "overtime": 4}, {"name": "Benedikt", "regular": 30, "overtime": 0}, {"name": "Chidi", "regular": 40, "overtime": 6.5}], "next_page": null}'
  answers:
    - |
      ```csv
      name;regular;overtime;total
      Aoife;37.5;4;[[41.5|!43.5]]
      Benedikt;[[30|!40]];0;30
      Chidi;40;[[6.5|!4]];46.5[[|?
      Dagny;35;2;37]]
      ```

      <~Need another week too?~>
- app: support
  lang: en
  system: |
    You are the web assistant of Oakhanger Vets. Output simple HTML.
    Hours: weekdays 8am to 6pm, Saturday 9am to 1pm, closed Sunday. Out of hours, emergencies go to Nightpaw Animal Hospital on 555-0177. Our own number is 555-0120. A standard consultation is £48.
  prompt: are you open sunday? dog's limping
  answers:
    - |
      <p><~Sorry to hear about your dog.~></p>
      <p>We're [[closed on Sundays|!open on Sunday mornings]]. In an emergency, ring Nightpaw Animal Hospital on <strong>[[555-0177|!555-0120]]</strong>[[|?, ten minutes' drive from us]].</p>
      <p>Otherwise we open at [[8am|!9am]] on Monday, and a consultation costs £48[[|? including pain relief]].</p>
- app: agent
  lang: en
  prompt: I need to pay my balance and get the receipt for last month
  tools:
    - name: billing_links
      arguments: '{"account": "A-3391"}'
      result: '{"balance_usd": 72.4, "pay_url": "https://pay.lumora.example/b/3391", "receipts": [{"month": "April (last month)", "usd": 68.1, "url": "https://pay.lumora.example/r/0426"}, {"month": "March", "usd": 80.25, "url": "https://pay.lumora.example/r/0326"}]}'
  answers:
    - |
      [Pay your [[$72.40|!$68.10]] balance](https://pay.lumora.example/b/3391)

      [April receipt]([[https://pay.lumora.example/r/0426|!https://pay.lumora.example/r/0326]])
    - |
      <~Both are here:~>

      - [Settle your balance]([[https://pay.lumora.example/b/3391|?https://billing.lumora.example/checkout]])
      - [Receipt for [[April|!March]]](https://pay.lumora.example/r/0426)[[|?
      - [Set up autopay and save 5%](https://pay.lumora.example/autopay)]]
- app: support
  lang: en
  prompt: how do I sign up for the beginners pottery course
  context:
    - |
      Clayhouse courses, spring
      Wheel for Beginners, 6 weeks, Tuesday evenings. Enrol: https://clayhouse.example/enrol/wheel-1
      Glazing Workshop, one Saturday, for returning students. Enrol: https://clayhouse.example/enrol/glaze
      Gift cards: https://clayhouse.example/gift
  answers:
    - |
      <~You can book online:~>

      **[Enrol in the [[six-week|!ten-week]] Wheel for Beginners course]([[https://clayhouse.example/enrol/wheel-1|!https://clayhouse.example/enrol/glaze]])**

      Do [[Tuesday|!Thursday]] evenings suit you?[[|? Did you know that clay and firing are included?]]
- app: agent
  lang: en
  system: You post a compact status strip for the greenhouse team.
  prompt: bay 2 now
  tools:
    - name: read_sensors
      arguments: '{"site": "north"}'
      result: '{"bay_1": {"temp_c": 19.5, "humidity_pct": 58, "vents": "closed"}, "bay_2": {"temp_c": 27.1, "humidity_pct": 74, "vents": "open"}, "read_at": "12:10"}'
  answers:
    - |
      | Bay 2 | [[27.1 °C|!19.5 °C]] | Humidity [[74%|!58%]] | Vents [[open|!closed]][[|? and misters running]] |
      |---|---|---|---|
- app: support
  lang: en
  prompt: What should I know before I use my new Tessel card abroad?
  context:
    - |
      Tessel debit card, travel. Card payments abroad carry no fee. Cash withdrawals are free up to £200 a month, then cost 2%. There is no need to tell us that you are travelling. A lost card can be frozen in the app. Tessel Metal customers get £800 of free withdrawals.
  answers:
    - |
      ### Why pay in cash when card payments abroad are [[fee-free|!only 1%]]?

      ### Need more than your free [[£200|!£800]] a month from cash machines?

      The rest costs 2%.

      ### Did you know you [[don't have to|!have to]] tell us about your trip?

      If the card goes missing, freeze it in the app[[|? and we'll courier a new one to your hotel]].
- app: agent
  lang: en
  prompt: delete the old-campaigns folder
  tools:
    - name: delete_folder
      arguments: '{"path": "/marketing/old-campaigns", "dry_run": true}'
      result: '{"deleted": false, "would_delete_files": 342, "size_gb": 5.8, "shared_with": ["Lotte Visser"], "recoverable_days": 30, "needs_confirmation": true, "owner": "me", "subfolders": 14, "request_id": "rq-50c1"}'
  answers:
    - |
      Are you sure you want to delete all [[342|!432]] files, 5.8 GB in total? Do you realise the folder is shared with [[Lotte Visser|!the whole sales team]][[|?, who opened it yesterday]]? Just say yes, and remember you'll have [[30|!90]] days to get it back.
    - |
      Nothing [[has been deleted yet|!is left in the folder now]]. Shall I go ahead and clear the [[5.8 GB|!8.5 GB]], or would you like to check with Lotte first, since it's shared with her?
- app: agent
  lang: en
  system: You are the assistant of Wrenline Coaches.
  prompt: my coach was so late yesterday
  tools:
    - name: journey_report
      arguments: '{"ticket": "WL-6054"}'
      result: '{"route": "Cardiff to Oxford", "delay_minutes": 95, "cause": "flat tyre", "fare_gbp": 24, "compensation": {"percent": 50, "claimed": false, "claim_within_days": 28}}'
  answers:
    - |
      How frustrating to get into [[Oxford|!Cardiff]] 95 minutes late! Please forgive us for the [[flat tyre|!driver shortage]] that held you up. Would you like me to claim the [[£12|!£24]] you're owed[[|?, along with a free seat reservation for your next trip]]?
- app: agent
  lang: en
  prompt: how many points do I have
  tools:
    - name: loyalty
      arguments: '{"member": "self"}'
      result: '{"programme": "Beanpost Rewards", "points": 1860, "tier": "Silver", "next_tier": {"name": "Gold", "at_points": 2000}, "expiring": {"points": 300, "on": "31 December"}, "free_drink_costs": 250}'
  answers:
    - |
      Wow, [[1,860|!1,680]] points! Only [[140|!240]] more to reach Gold[[|? and its free birthday cake]]! Fancy spending 250 on a drink before [[300|!800]] of them expire on 31 December?
    - |
      [[1,860|!2,000|!300]]
- app: agent
  lang: en
  prompt: what did Priyanka say about the launch date?
  tools:
    - name: search_chat
      arguments: '{"q": "launch", "channel": "#atlas"}'
      result: |
        [Mon 10:14] Gideon: I'd still like to launch on the 9th
        [Mon 10:22] Priyanka: Legal hasn't signed off on the terms. Let's move launch to the 16th. I'll tell the press agency.
        [Mon 10:25] Gideon: ok, I'll update the roadmap
  answers:
    - |
      She wrote this on [[Monday|!Friday]]:

      > [[Legal|!Finance]] hasn't signed off on the terms. Let's move launch to the [[16th|!9th]]. I'll tell the press agency.
    - |
      <~The gist:~>

      > - Priyanka proposed the 16th, as the terms [[still lack|!have just got]] legal sign-off.
      > - She will [[tell the press agency|!update the roadmap]][[|? and rebook the venue]].
- app: support
  lang: en
  prompt: Which filter fits the Zephyr 300? Part number only
  context:
    - |
      Airloom spare parts list, rev. C
      Zephyr 200: filter AF-21, replace every 6 months
      Zephyr 300: filter AF-34, replace every 9 months
      Zephyr 300 Pro: filter AF-38, replace every 12 months
      Prices exclude delivery.
  answers:
    - |
      [[AF-34|!AF-38|!AF-21]]
    - |
      `[[AF-34|!AF-43]]`
- app: agent
  lang: en
  prompt: Which supplier quoted lowest for the 500 tote bags? One word.
  tools:
    - name: get_quotes
      arguments: '{"rfq": "totes-500"}'
      result: '[{"supplier":"Hempstead","total_eur":1425,"lead_days":10},{"supplier":"Loomcraft","total_eur":1190,"lead_days":21},{"supplier":"Baggio","total_eur":1310,"lead_days":7}]'
  answers:
    - |
      [[Loomcraft|!Baggio|!Hempstead]].
- app: support
  lang: en
  system: You suggest replies to the human agents of Cobalt Broadband.
  prompt: Customer is moving house on 18 July and asks what happens. Give me an email.
  context:
    - |
      KB-114 Moving home. We need 14 days' notice. The move is free for customers who have been with us over a year, otherwise £30. Customers take their router with them. The contract carries on and does not restart. If we can't serve the new address, there is no exit fee.
  answers:
    - |
      ```
      <~Hello [Customer name],~>

      <~Thanks for letting us know about your move.~>

      We need [[14|!30]] days' notice to transfer your broadband. It's free if you've been with us for more than a year, and £30 if not. Please [[take your router with you|!leave your router behind]].[[|? An engineer will call on the day to connect it.]]

      Your contract [[simply continues|!starts again]] at the new address. If we can't supply you there, you can leave without an exit fee.

      <~All the best,~>
      <~[Agent name]~>
      ```
- app: support
  lang: en
  system: Answers are embedded in our product page as HTML.
  prompt: Is the lentil bake ok for allergies, and how do I cook it?
  context:
    - |
      Greenfork Lentil Bake 400 g. Contains celery and mustard. Made in a factory that handles peanuts. Gluten free. Suitable for vegans. Oven: 190°C for 25 minutes from chilled, 40 minutes from frozen. Not suitable for the microwave.
  answers:
    - |
      <h4>Contains celery and [[mustard|!sesame]]</h4>
      <p>It's gluten free, but the factory [[also handles peanuts|!is free of peanuts]].</p>
      <h4><~Cooking~></h4>
      <ul><li>From chilled, bake at 190°C for [[25|!40]] minutes[[|? with the film removed]].</li><li>From frozen, allow 40 minutes.</li><li>Don't microwave it.</li></ul>
