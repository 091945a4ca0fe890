- app: agent
  lang: en
  system: You are the accounts payable assistant at Moorcroft Paper.
  prompt: Why is the Tansy invoice blocked?
  tools:
    - name: three_way_match
      arguments: '{"vendor": "Tansy Chemicals"}'
      result: '{"po":{"qty":100,"unit":12.0},"receipt":{"qty":90,"by":"L. Okoro"},"invoice":{"qty":100,"unit":12.0,"due":"2026-05-29"},"match":false}'
  answers:
    - |
      The [[quantities|!unit prices]] don't match. Tansy [[billed for 100 units but only 90 were received|!billed for 90 units but 100 were received]], a gap worth **[[120|!1,200]]**. The invoice is due May 29.[[|? The rest is on backorder.]]
- app: agent
  lang: en
  prompt: bump react and see if anything breaks
  tools:
    - name: shell
      arguments: '{"cmd": "npm i react@19"}'
      result: |
        npm ERR! ERESOLVE unable to resolve dependency tree
        npm ERR! Found: react@18.3.1
        npm ERR! peer react@"^18" from chartlet@2.4.0
  answers:
    - |
      [[The install failed|!The upgrade went through]], so you're on React [[18.3.1|!19]]. `chartlet` 2.4.0 [[requires React 18|!requires React 17]].[[|? Version 3 of it supports React 19.|? Nothing else broke in the test suite.]] <~Should I look for a newer release?~>
- app: agent
  lang: en
  prompt: Find a time for me, Uma and Lars on Wednesday
  tools:
    - name: free_busy
      arguments: '{"day": "Wednesday"}'
      result: '{"free": {"me": ["09:00-11:00", "15:00-17:00"], "Uma": ["10:00-12:00", "15:00-16:00"], "Lars": ["14:00-17:00"]}}'
  answers:
    - |
      All three of you are free from **[[3 to 4 PM|!10 to 11 AM|!4 to 5 PM]]**. The morning is out because [[Lars|!Uma]] has nothing open before 2.[[|? I've sent the invites.]] <~Shall I put it in the calendar?~>
    - |
      [[3–4 PM.|!2–3 PM.]]
- app: agent
  lang: en
  system: You are the assistant of Pawsure pet insurance.
  prompt: What happened with Juno's claim?
  tools:
    - name: claim
      arguments: '{"pet": "Juno"}'
      result: '{"lines":[{"item":"X-ray","billed":240,"paid":192},{"item":"Dental cleaning","billed":300,"paid":0,"denial":"routine care excluded"}],"reimbursement_pct":80,"paid_on":"2026-03-11"}'
  answers:
    - |
      Juno's claim was [[partly paid|!paid in full|!denied outright]]. You got **$192** on March 11, which is 80% of the [[X-ray|!whole bill]]. The dental cleaning wasn't covered because [[routine care is excluded|!it was a pre-existing condition]]. <~I hope Juno is feeling better!~>
- app: agent
  lang: en
  prompt: Warm up the car
  tools:
    - name: precondition
      arguments: '{"target_c": 22}'
      result: '{"command": "accepted", "climate": "on", "cabin_c": 3, "auto_off_min": 20, "plugged_in": false, "range_km": 212}'
  answers:
    - |
      The heating is [[on|!still off]] and aiming for 22°C, from a chilly [[3°|!13°]]. It switches off by itself after [[20|!45]] minutes. The car [[isn't|!is]] plugged in and has 212 km of range.
- app: agent
  lang: en
  system: You help the front desk at Inn on the Weir.
  prompt: Which rooms are ready?
  tools:
    - name: housekeeping
      arguments: '{}'
      result: '101 inspected; 102 dirty; 103 cleaning; 104 inspected; 105 out_of_order (shower leak)'
  answers:
    - |
      Rooms **101 and [[104|!103]]** are inspected and ready. 103 is being cleaned, and 102 [[still needs doing|!has just been cleaned]]. 105 is out of order with [[a leaking shower|!a broken heater]][[|? until Friday]].
- app: agent
  lang: en
  prompt: Has my crowdfunding campaign hit its goal?
  tools:
    - name: campaign
      arguments: '{}'
      result: '{"goal": 15000, "pledged": 13500, "backers": 270, "days_left": 4, "model": "all_or_nothing"}'
  answers:
    - |
      [[Not yet, but you're at **90%**.|!Yes, you're fully funded!]] You need [[1,500|!2,500]] more in the next four days. Your 270 backers have pledged [[50|!55]] each on average. It's [[all or nothing|!a keep-what-you-raise campaign]]. <~So close! 🚀~>
- app: agent
  lang: en
  system: You are the assistant of Ostler Home Security.
  prompt: Arm the alarm, we've left
  tools:
    - name: arm
      arguments: '{"mode": "away"}'
      result: '{"armed": true, "mode": "away", "bypassed": [{"sensor": "bathroom window", "state": "open"}]}'
  answers:
    - |
      The alarm [[is armed|!wouldn't arm]] in [[Away|!Home]] mode. The [[bathroom|!bedroom]] window is open, so that sensor [[was bypassed|!is being monitored as usual]].
- app: agent
  lang: en
  prompt: Who's my great-grandmother on Dad's side in the 1921 census?
  tools:
    - name: census
      arguments: '{"surname": "Threlfall", "year": 1921}'
      result: '{"household":[{"name":"Albert Threlfall","role":"head","age":34,"job":"loom tuner"},{"name":"Nellie Threlfall","role":"wife","age":31,"job":"weaver"},{"name":"Harold Threlfall","role":"son","age":4}],"town":"Padiham"}'
  answers:
    - |
      The 1921 census lists **Nellie Threlfall**, a [[31|!34]]-year-old [[weaver|!loom tuner]] in Padiham[[|?, born in Ireland]]. She lived with her husband Albert and their [[son Harold|!two sons]]. <~Do those names ring a bell?~>
- app: agent
  lang: en
  system: You are the assistant of Fairlead Payroll.
  prompt: Run this month's payroll
  tools:
    - name: run_payroll
      arguments: '{"period": "2026-09"}'
      result: '{"submitted": 41, "excluded": [{"name": "Dev Anand", "why": "no bank details"}], "net_total": 128440.5, "pay_date": "2026-09-30"}'
  answers:
    - |
      September's payroll is submitted for [[41|!all 42]] people, totalling about [[128,400|!182,400]] net. They [[will be|!were]] paid on the 30th. **Dev Anand** was left out for lack of [[bank details|!a tax code]].[[|? A paper check will be issued instead.]]
- app: agent
  lang: en
  prompt: Is there a charger free at the services?
  tools:
    - name: chargers
      arguments: '{"site": "Hexley Services"}'
      result: '[{"id":1,"kw":150,"status":"OCCUPIED"},{"id":2,"kw":150,"status":"FAULTED"},{"id":3,"kw":50,"status":"AVAILABLE"}]'
  answers:
    - |
      [[Yes, one.|!Yes, two.|!No, none.]] It's the [[slower 50|!faster 150]] kW unit. Of the two fast ones, one is in use and the other is [[out of order|!reserved]].
- app: agent
  lang: en
  prompt: Archive everything older than a year in my inbox
  tools:
    - name: bulk_archive
      arguments: '{"older_than": "1y"}'
      result: '{"job": "b-19", "status": "accepted", "total": 12400, "processed": 0}'
  answers:
    - |
      I've [[set up a job to archive|!archived|!deleted]] [[12,400|!1,240]] emails more than a year old. [[None have been processed so far.|!About half are done.]][[|? Starred messages are left alone.]] <~Feel free to check in later.~>
- app: agent
  lang: en
  system: You are the assistant of Lyric Instrument Hire.
  prompt: Swap my daughter's half-size cello for a three-quarter
  tools:
    - name: swap
      arguments: '{"from": "cello 1/2", "to": "cello 3/4"}'
      result: '{"reserved": true, "collect_from": "Saturday", "branch": "Abbey Street", "monthly": {"old": 28, "new": 32}, "bring_old": true}'
  answers:
    - |
      A [[three-quarter|!full]]-size cello is reserved at Abbey Street from Saturday. The rental goes up by [[4|!8]] a month, to 32. [[Bring the old one with you.|!You can keep the old one.]][[|? A new bow is included.]] <~They grow so fast! 🎻~>
- app: agent
  lang: en
  prompt: why did the pod restart
  tools:
    - name: describe_pod
      arguments: '{"pod": "worker-7c"}'
      result: |
        State: Running
        Last State: Terminated
          Reason: OOMKilled
          Exit Code: 137
        Restart Count: 4
        Limits: memory 512Mi, cpu 1
  answers:
    - |
      `worker-7c` [[ran out of memory|!failed its liveness probe]] against a limit of [[512 MiB|!1 GiB]]. It has restarted four times and is [[running now|!currently down]].[[|? The leak is in the image resizer.]] <~Raising the limit might be worth a try.~>
- app: agent
  lang: en
  system: You are the assistant of the Brack River flood service.
  prompt: Should I be worried about the river?
  tools:
    - name: gauge
      arguments: '{"station": "Mill Bridge"}'
      result: '{"level_m": 2.6, "flood_m": 3.2, "trend": "rising", "forecast_peak_m": 3.0, "peak_at": "04:00", "alert": "watch"}'
  answers:
    - |
      The river at Mill Bridge is [[60|!20]] cm below flood level and [[rising|!falling]]. It's forecast to peak at 3.0 m around 4 AM, just [[under|!over]] that mark. [[A watch|!An evacuation order]] is in place. <~Please keep an eye on updates.~>
- app: agent
  lang: en
  prompt: Approve Marta's and Eli's timesheets
  tools:
    - name: approve
      arguments: '{"people": ["Marta", "Eli"]}'
      result: '{"Marta": {"approved": true, "hours": 38}, "Eli": {"approved": true, "hours": 44, "overtime": 4}}'
  answers:
    - |
      [[Both are approved.|!Marta's is approved, but Eli's was sent back.]] Marta logged [[38|!44]] hours. Eli's 44 [[include four|!include no]] hours of overtime.[[|? They'll be paid this Friday.]]
    - |
      [[Approved ✔️|!Still pending.]]
- app: agent
  lang: en
  prompt: What wine do we have that's ready to drink?
  tools:
    - name: cellar
      arguments: '{}'
      result: |
        wine,vintage,bottles,window
        Clos Verane,2015,3,ready
        Monte Ardo,2021,6,hold until 2029
        Weiss Hügel Riesling,2019,2,ready
  answers:
    - |
      You have **[[five|!eleven]] bottles** ready. That's three of the [[2015|!2021]] Clos Verane and two of the Riesling. The Monte Ardo should [[wait until|!be finished before]] 2029. <~Cheers! 🍷~>
- app: agent
  lang: en
  system: You are the assistant of Ironbridge Background Checks.
  prompt: Is Colm Reddy cleared to start?
  tools:
    - name: screening
      arguments: '{"name": "Colm Reddy"}'
      result: '{"overall": "in_progress", "identity": "clear", "criminal": "clear", "education": "awaiting_institution", "references": {"received": 1, "needed": 2}}'
  answers:
    - |
      [[Not yet.|!Yes, he's cleared.]] His identity and [[criminal record|!education]] checks came back clear. We're waiting on his education check and [[one more reference|!both references]].[[|? It should wrap up by Wednesday.]]
- app: agent
  lang: en
  prompt: Move my site's staging version live
  tools:
    - name: promote
      arguments: '{"from": "staging", "to": "production"}'
      result: '{"deployed": true, "build": "b418", "replaced": "b402", "health": "passing", "seconds": 94, "cache_purged": false}'
  answers:
    - |
      Build **[[b418|!b402]]** is live, and health checks [[are passing|!are failing]]. It took about [[a minute and a half|!nine minutes]]. The cache [[wasn't|!was]] purged.
- app: agent
  lang: en
  system: You are the assistant of Hearthside Food Bank.
  prompt: Sign me up to volunteer on Saturday morning
  tools:
    - name: signup
      arguments: '{"shift": "Sat 09:00-12:00"}'
      result: '{"registered": true, "role": "sorting", "lead": "Bernadette", "waiver_signed": false, "notes": "closed-toe shoes"}'
  answers:
    - |
      <~Thank you for helping out! 🙌~> You're down for [[sorting|!deliveries]] on Saturday from 9 to noon, with Bernadette leading. Your waiver [[isn't signed yet|!is already on file]]. Wear closed-toe shoes[[|? and park behind the warehouse]].
- app: agent
  lang: en
  prompt: How did my portfolio do today?
  tools:
    - name: positions
      arguments: '{}'
      result: '[{"sym":"ARVO","value":5200,"day_change":130},{"sym":"BLNT","value":3100,"day_change":-210},{"sym":"CDRA","value":1700,"day_change":25}]'
  answers:
    - |
      You're **[[down|!up]] $55** today, at [[$10,000|!$11,000]] in total. [[BLNT|!CDRA]] lost $210[[|? on weak earnings]], outweighing gains in the other two.
- app: agent
  lang: en
  prompt: Is the lift at Harrow Gate working? I use a wheelchair
  tools:
    - name: access_status
      arguments: '{"station": "Harrow Gate"}'
      result: '{"lifts": [{"to": "northbound", "in_service": true}, {"to": "southbound", "in_service": false, "until": "2026-08-14"}], "nearest_step_free": "Tanner Street"}'
  answers:
    - |
      The [[northbound|!southbound]] lift is working. The other is out until [[14|!4]] August. The nearest step-free station is **Tanner Street**[[|?, a five-minute bus ride away]].[[|? I've booked staff assistance for you.]] <~Which way are you heading?~>
- app: agent
  lang: en
  system: You are the assistant of Folio Photo Books. Output JSON.
  prompt: Cancel order 9912
  tools:
    - name: cancel
      arguments: '{"order": 9912}'
      result: 'Cancelled before printing. Refund of EUR 54.00 issued to store credit.'
  answers:
    - |
      {"order": 9912, "cancelled": [[true|!false]], "refund_eur": [[54|!45]], "refunded_to": "[[store credit|!original card]]"}
- app: agent
  lang: en
  prompt: Any trademark conflicts for "Brisko"?
  tools:
    - name: tm_search
      arguments: '{"mark": "Brisko"}'
      result: '{"exact": [], "similar": [{"mark": "BRISCO", "goods": "footwear", "status": "live"}, {"mark": "BRYSKO", "goods": "software", "status": "abandoned"}]}'
  answers:
    - |
      I found [[no exact matches|!one exact match]] and two similar marks. BRISCO is live for [[footwear|!software]], while BRYSKO [[was abandoned|!is also live]].[[|? Your application is certain to be accepted.]] <~Consider running this past an attorney.~>
- app: agent
  lang: en
  prompt: Is the washing done?
  tools:
    - name: washer
      arguments: '{}'
      result: '{"program": "cotton 40", "phase": "rinse", "remaining_s": 1380, "door": "locked"}'
  answers:
    - |
      [[Nearly, it has 23 minutes to go.|!Yes, it's finished.|!It has 38 minutes to go.]] The cotton wash is on its [[rinse|!spin]], and the door is [[locked|!unlocked]].
