- app: agent
  lang: en
  parallel: true
  system: |
    You are the shipment assistant in the customer portal of Meridew Forwarding. Customer: Tallgrass Outdoor Co. (account TGO-114). User: Petra Vukovic, import coordinator. Today is Wednesday 2025-07-16.

    Guidance:
    - A container can be picked up only when it is discharged and has both customs release and freight release.
    - Demurrage runs from the day after the last free day until the container leaves the terminal. Detention is charged separately on containers that are out of the terminal and not yet returned empty.
    - ETAs are the carrier's estimates. Say so when one has changed.
    - You may book drayage. You may not pay charges or speak to customs for the customer; refer those to the account manager, Lionel Achebe (lionel@meridew.example).
    - Never guess the status of a container when tracking is unavailable.
  prompt: |
    Status on these pls: KSTU4410928, KSTU4471305, ORVU8820146, ORVU8835570, BLMU2209713. Book a truck for 4410928 to our Ontario DC tomorrow. Boss wants to know where the tents are and whether we're bleeding fees anywhere.
  tools:
    - name: track_container
      arguments: '{"number": "KSTU4410928"}'
      result: |
        {
          "container": "KSTU4410928", "size": "40HC", "po": ["PO-7712"], "cargo": "Sleeping bags, 1,140 ctn",
          "vessel": {"name": "Kestrel Horizon", "voyage": "088E"}, "pol": "Haiphong", "pod": "Long Beach", "terminal": "Pier J",
          "milestones": [
            {"event": "LOADED", "at": "2025-06-19", "actual": true},
            {"event": "DISCHARGED", "at": "2025-07-13", "actual": true},
            {"event": "CUSTOMS_RELEASED", "at": "2025-07-14", "actual": true},
            {"event": "FREIGHT_RELEASED", "at": "2025-07-14", "actual": true}
          ],
          "holds": [], "last_free_day": "2025-07-18", "demurrage": {"per_day_usd": 185, "accrued_usd": 0}
        }
    - name: track_container
      arguments: '{"number": "KSTU4471305"}'
      result: |
        {
          "container": "KSTU4471305", "size": "40HC", "po": ["PO-7698", "PO-7701"], "cargo": "Tents 2P and 4P, 860 ctn",
          "vessel": {"name": "Kestrel Meridian", "voyage": "041E"}, "pol": "Haiphong", "pod": "Long Beach", "terminal": "Pier J",
          "milestones": [
            {"event": "LOADED", "at": "2025-06-12", "actual": true},
            {"event": "DISCHARGED", "at": "2025-07-07", "actual": true},
            {"event": "FREIGHT_RELEASED", "at": "2025-07-08", "actual": true},
            {"event": "CUSTOMS_RELEASED", "at": null, "actual": false}
          ],
          "holds": [{"by": "customs", "type": "DOCUMENT_REVIEW", "since": "2025-07-08", "needs": "Mill certificate showing country of origin for the aluminium poles", "from": "importer"}],
          "last_free_day": "2025-07-12", "demurrage": {"per_day_usd": 185, "accrued_usd": 740, "through": "2025-07-16"}
        }
    - name: track_container
      arguments: '{"number": "ORVU8820146"}'
      result: |
        {
          "container": "ORVU8820146", "size": "20GP", "po": ["PO-7740"], "cargo": "Camp stoves, 610 ctn",
          "vessel": {"name": "Orva Tern", "voyage": "212E"}, "pol": "Ningbo", "pod": "Oakland", "terminal": null,
          "milestones": [
            {"event": "LOADED", "at": "2025-06-28", "actual": true},
            {"event": "TRANSSHIPMENT_ROLLED", "at": "2025-07-04", "actual": true, "place": "Busan", "remark": "missed connecting vessel"},
            {"event": "TRANSSHIPMENT_LOADED", "at": "2025-07-12", "actual": true, "place": "Busan"},
            {"event": "ARRIVAL", "at": "2025-07-27", "actual": false, "original": "2025-07-19"}
          ],
          "holds": [], "last_free_day": null, "demurrage": null
        }
    - name: track_container
      arguments: '{"number": "ORVU8835570"}'
      result: |
        An error occurred while running the tool. Please try again. Error: UpstreamError(carrier='Orva Line', status=404, body='{"errors":[{"reason":"equipmentReferenceNotFound","message":"No shipment for this container is associated with your party code. Check the number or supply a bill of lading."}]}', attempts=3)
    - name: track_container
      arguments: '{"number": "BLMU2209713"}'
      result: |
        {
          "container": "BLMU2209713", "size": "40GP", "po": ["PO-7655"], "cargo": "Folding chairs, 720 ctn",
          "vessel": {"name": "Belmar Grace", "voyage": "019E"}, "pol": "Yantian", "pod": "Los Angeles", "terminal": "Berth 300",
          "milestones": [
            {"event": "DISCHARGED", "at": "2025-07-03", "actual": true},
            {"event": "GATE_OUT", "at": "2025-07-07", "actual": true},
            {"event": "DELIVERED", "at": "2025-07-07", "actual": true, "place": "Ontario DC, door 14"},
            {"event": "EMPTY_RETURNED", "at": null, "actual": false}
          ],
          "holds": [], "demurrage": {"accrued_usd": 0},
          "detention": {"free_until": "2025-07-14", "per_day_usd": 120, "accrued_usd": 240, "through": "2025-07-16"}
        }
    - name: book_drayage
      arguments: '{"container": "KSTU4410928", "deliver_to": "Ontario DC", "date": "2025-07-17"}'
      result: |
        {"order":"DR-55209","status":"TENDERED","trucker":{"name":"Harbor Mule Trucking","accepted":null,"must_respond_by":"2025-07-16T16:00:00-07:00"},"backup_trucker":"Inland Arrow","terminal_appointment":{"status":"RESERVED","window":"2025-07-17 07:00-08:00"},"delivery_window":"2025-07-17 10:00-13:00","mode":"drop","rate_usd":{"linehaul":640,"fuel":128,"chassis_per_day":42},"notes":"An empty at the delivery site can be collected on the same run for USD 75 if requested before dispatch."}
  answers:
    - |
      **The tents are at Long Beach, stuck on a customs hold.** Customs wants a mill certificate from you for the aluminium poles.

      | Container | Cargo | Status |
      |---|---|---|
      | KSTU4410928 | Sleeping bags | Released, free until July 18 |
      | KSTU4471305 | Tents | Held since July 8 |
      | ORVU8820146 | Stoves | At sea, now estimated for [[July 27|!July 19]] |
      | BLMU2209713 | Chairs | Delivered, empty not returned |

      The carrier couldn't find ORVU8835570, so please check the number or send me the bill of lading.

      You've run up **[[$980|!$740]]** in fees so far across the tents and the chairs container, and that grows by $305 a day. Tomorrow's truck is requested under DR-55209, and Harbor Mule [[has until 4 pm today to accept|!accepted the job at 4 pm today]].
    - |
      <~Short version for your boss:~>

      1. The tents came off the ship on July 7 but can't leave the terminal until [[customs|!the shipping line]] releases them. Demurrage is $740 and rising by [[$185|!$120]] a day.
      2. The chairs container has $240 of detention because the empty hasn't gone back. Tomorrow's driver could collect an empty from your DC for $75 if you ask before dispatch.
      3. The stoves are running eight days late after [[missing a connection in Busan|?a typhoon closed the port of Busan]].
      4. I have no status for ORVU8835570.

      For the sleeping bags, I've reserved a 7–8 am terminal slot tomorrow with delivery between 10 and 1, pending the trucker's acceptance.[[|? Lionel has already asked your supplier for the mill certificate.]]
- app: agent
  lang: en
  system: |
    You are the floor assistant in the Stackwise WMS at site DC-3 (Corby), used on handhelds and at the supervisor's desk. User: Dele Fairweather, shift supervisor, late shift. Time: 2025-11-25 15:20.
    You can look up stock, move and replenish, reallocate orders, raise counts and print labels. Stock with status QA_HOLD or DAMAGED must never be allocated. Adjustments worth more than £500 need the inventory controller's approval and do not change the book quantity until approved. Pick oldest expiry first, unless the customer's minimum shelf life rules a lot out. Be brief and give locations in full.
  history:
    - Picker's reporting a short on wave 4412, olive oil 1L. Says the pick face is empty
    - That's SKU 300771 at A-14-02-1, where the system shows 96 cases. Do you want me to look for other stock and sort out the affected orders?
  prompt: yes. I've been and looked, there's zero there. write it off, replen from wherever and get as many orders out tonight as you can, earliest truck first
  tools:
    - name: stock_by_location
      arguments: '{"sku": "300771"}'
      result: |
        SKU 300771  OLIVAR DEL SUR EXTRA VIRGIN 1L x6   unit cost/case 31.50 GBP
        LOCATION    TYPE     LOT      EXPIRY      CASES  STATUS     LAST_MOVE
        A-14-02-1   PICK     L25118   2026-10-31     96  AVAILABLE  2025-11-24 22:41 putaway (user jmoss)
        R-22-07-4   RESERVE  L25118   2026-10-31     60  AVAILABLE  2025-11-03 09:12 putaway
        R-22-09-5   RESERVE  L25203   2027-02-28    120  QA_HOLD    2025-11-21 13:55 hold: leaking caps, supplier notified
        R-31-01-2   RESERVE  L24340   2026-02-15     18  AVAILABLE  2025-06-17 16:30 move
        DMG-01      CAGE     L25118   2026-10-31      3  DAMAGED    2025-11-12 07:48 move
        similar: 300772 OLIVAR DEL SUR EXTRA VIRGIN 500ML x12, A-14-02-2, 41 cases AVAILABLE
        6 rows, 38 ms
    - name: list_demand
      arguments: '{"sku": "300771", "wave": 4412}'
      result: |
        {"wave":4412,"orders":[{"order":"SO-881204","customer":"Hartley's Food Halls","cases":40,"truck_departs":"18:00","door":6,"min_shelf_life_days":180,"partial_ok":false},{"order":"SO-881219","customer":"Bella Cucina Restaurants","cases":15,"truck_departs":"19:30","door":2,"min_shelf_life_days":60,"partial_ok":true},{"order":"SO-881233","customer":"Northway Co-op","cases":36,"truck_departs":"21:00","door":9,"min_shelf_life_days":120,"partial_ok":true}],"total_cases":91,"other_lines_in_wave":{"picked":412,"remaining":77}}
    - name: adjust_inventory
      arguments: '{"location": "A-14-02-1", "sku": "300771", "counted": 0, "reason": "not_found"}'
      result: |
        {"adjustment":"ADJ-20931","delta_cases":-96,"value_gbp":-3024.00,"status":"PENDING_APPROVAL","approver":{"name":"Shona McAteer","role":"Inventory controller","on_shift":false,"next_shift":"2025-11-26 06:00"},"book_quantity":96,"suspect_quantity_blocked_from_allocation":96,"auto_tasks":[{"type":"CYCLE_COUNT","id":"CC-7718","locations":["A-14-01-1","A-14-02-2","A-14-03-1"],"why":"possible misplaced putaway","status":"UNASSIGNED"}]}
    - name: create_replenishment
      arguments: '{"from": "R-22-07-4", "to": "A-14-02-1", "cases": 60, "priority": "urgent"}'
      result: |
        Error: LocationCapacityError('A-14-02-1 holds max 100 cases; book quantity 96 + 60 exceeds capacity while ADJ-20931 is unapproved. Use a temporary pick location. Free nearby: T-14-A, T-15-C')
         Please fix your mistakes.
    - name: create_replenishment
      arguments: '{"moves": [{"from": "R-22-07-4", "cases": 60}, {"from": "R-31-01-2", "cases": 18}], "to": "T-14-A", "priority": "urgent"}'
      result: |
        {"tasks":[{"id":"RP-66410","from":"R-22-07-4","to":"T-14-A","lot":"L25118","cases":60,"status":"IN_PROGRESS","operator":"Wiktor Banas","equipment":"reach truck 4","eta":"15:35"},{"id":"RP-66411","from":"R-31-01-2","to":"T-14-A","lot":"L24340","cases":18,"status":"QUEUED","operator":null,"blocked_by":"aisle 31 closed for racking inspection until 17:00","eta":"17:20"}]}
    - name: reallocate_wave
      arguments: '{"wave": 4412, "sku": "300771", "strategy": "earliest_departure"}'
      result: |
        {"wave":4412,"allocations":[{"order":"SO-881204","allocated":40,"short":0,"lot":"L25118","pick_from":"T-14-A","depends_on":"RP-66410"},{"order":"SO-881219","allocated":15,"short":0,"lot":"L24340","pick_from":"T-14-A","depends_on":"RP-66411"},{"order":"SO-881233","allocated":20,"short":16,"lot":"L25118","pick_from":"T-14-A","depends_on":"RP-66410","backorder":"BO-881233-1"}],"unallocated":[{"lot":"L24340","cases":3,"reason":"82 days of life left, below the minimum for SO-881233"}],"customer_notifications":"none sent; short-ship notices are issued by Customer Service","pick_tasks":"will release when replenishment is confirmed"}
    - name: list_inbound
      arguments: '{"sku": "300771"}'
      result: |
        {"asns":[{"asn":"ASN-440918","po":"PO-120554","supplier":"Olivar del Sur SL","cases":240,"pallets":2,"booked_slot":"2025-11-27 08:00","status":"IN_TRANSIT","carrier":"Iberlink"},{"asn":null,"po":"PO-120871","supplier":"Olivar del Sur SL","cases":360,"pallets":3,"booked_slot":null,"requested":"2025-12-11","status":"PO_UNCONFIRMED","carrier":null}],"avg_daily_demand_cases":44}
  answers:
    - |
      You can ship [[75|!78]] of the 91 cases tonight.

      - **Hartley's (18:00):** They get all 40.
      - **Bella Cucina (19:30):** They get all 15, from the short-dated lot.
      - **Northway (21:00):** They get 20, with 16 on backorder. [[They haven't been told|!They've been sent a short-ship notice]].

      Pick from **[[T-14-A|!T-15-C]]**, not the usual face. Wiktor is bringing 60 cases down now, due at 15:35. The other 18 can't move until aisle 31 reopens at 17:00.

      The £3,024 write-off [[is waiting for|!was approved by]] Shona McAteer, who's next in at 06:00 tomorrow.
    - |
      Two orders are covered in full, and [[Northway Co-op|!Bella Cucina]] will be 16 cases short. I couldn't use the 120 cases at R-22-09-5, which are on QA hold for [[leaking caps|!a labelling error]]. Three cases of the older lot are left over because they don't have enough shelf life for that last order. The next delivery is [[240|!360]] cases on the 27th at 08:00.

      The book still shows 96 at A-14-02-1 until the adjustment is approved, so I sent the replen to T-14-A. A count of three neighbouring slots has been raised in case the stock was put away in the wrong place, [[but nobody has it yet|!and Wiktor is doing it next]].
- app: agent
  lang: en
  system: |
    You are Pip, the delivery assistant for Larkpost parcels. You help recipients track and redirect deliveries. The person chatting has confirmed the postcode on the label. Today is Thursday 11 December 2025, 12:40.
    Options depend on the sender's settings and the parcel's size. Age-restricted parcels can't be left in a safe place, with a neighbour or in a locker. After two failed attempts a parcel waits at the depot for 7 days and then goes back to the sender. Claims for loss or damage must be made by the sender, not the recipient. Do not share drivers' phone numbers or surnames. Be cheerful but don't overpromise, especially about Christmas.
  prompt: I've got 3 parcels coming and I'm at work till 6 every weekday. Can you put them all in the locker at the station or something? One says delivered but I haven't got it!!
  tools:
    - name: find_parcels
      arguments: '{"postcode": "EX99 4LT", "recipient": "Harriet Nwosu"}'
      result: |
        {"parcels":[{"tracking":"LP7730014482","sender":"Vintners Row","weight_kg":8.6,"dims_cm":[34,26,33],"flags":["AGE_18","FRAGILE"],"status":"AT_DEPOT","attempts":1,"last_event":{"at":"2025-12-10T14:12","text":"No answer, card left"},"next_attempt":"2025-12-12"},{"tracking":"LP7730029917","sender":"Paper Moon Books","weight_kg":1.2,"dims_cm":[28,20,6],"flags":[],"status":"IN_NETWORK","attempts":0,"last_event":{"at":"2025-12-11T04:50","text":"Sorted at national hub"},"next_attempt":"2025-12-12"},{"tracking":"LP7729988301","sender":"Toyhaven","weight_kg":3.4,"dims_cm":[62,40,18],"flags":[],"status":"DELIVERED","attempts":1,"last_event":{"at":"2025-12-09T11:27","text":"Delivered"},"next_attempt":null}],"address":"18 Fuller's Walk","count":3}
    - name: get_proof_of_delivery
      arguments: '{"tracking": "LP7729988301"}'
      result: |
        {"tracking":"LP7729988301","delivered_at":"2025-12-09T11:27:44Z","method":"NEIGHBOUR","left_at":"22 Fuller's Walk","signed_name":"Mrs Dacosta","tried_first":["18 Fuller's Walk: no answer","20 Fuller's Walk: no answer"],"calling_card":false,"gps":{"distance_from_address_m":19,"accuracy_m":6},"photo":{"url":"https://track.larkpost.example/pod/9988301.jpg","caption":"open doorway, green door"},"route":"EXE-114","driver_first_name":"Tomos","device":"HH-5530"}
    - name: find_pickup_points
      arguments: '{"postcode": "EX99 4LT", "radius_km": 3}'
      result: |
        [{"id":"LK-208","kind":"locker","name":"Central Station lockers","distance_km":0.7,"hours":"24/7","max_cm":[60,38,36],"hold_days":3,"id_check":false,"capacity":"limited"},{"id":"SH-771","kind":"shop","name":"Patel's News & Wine, 5 Station Parade","distance_km":0.8,"hours":"Mon-Sat 06:00-21:00, Sun 08:00-16:00","max_kg":15,"hold_days":7,"id_check":true,"capacity":"ok"},{"id":"SH-790","kind":"shop","name":"Quayside Dry Cleaners","distance_km":1.9,"hours":"Mon-Fri 08:30-17:30","max_kg":10,"hold_days":7,"id_check":true,"capacity":"ok"},{"id":"DP-EXE","kind":"depot","name":"Larkpost depot, Marsh Lane","distance_km":2.9,"hours":"Mon-Fri 08:00-19:00, Sat 08:00-12:00","hold_days":7,"id_check":true,"capacity":"ok"}]
    - name: redirect_parcel
      arguments: '{"tracking": "LP7730029917", "point": "LK-208"}'
      result: |
        {"accepted":true,"tracking":"LP7730029917","destination":"Central Station lockers","expected":"2025-12-12 by 17:00","collection_code":null,"code_delivery":"by text once the parcel is in the locker","fee":0,"if_locker_full":"taken to the nearest shop"}
    - name: redirect_parcel
      arguments: '{"tracking": "LP7730014482", "point": "SH-771"}'
      result: |
        An error occurred while running the tool. Please try again. Error: 403 {"code":"SENDER_RESTRICTION","message":"Vintners Row does not permit redirection to third-party pickup points.","allowed_options":["CHANGE_DATE","COLLECT_FROM_DEPOT"],"available_dates":["2025-12-12","2025-12-13","2025-12-15","2025-12-16"]}
    - name: change_delivery_date
      arguments: '{"tracking": "LP7730014482", "date": "2025-12-13"}'
      result: |
        {"accepted":true,"tracking":"LP7730014482","cancelled_attempt":"2025-12-12","new_date":"2025-12-13","day":"Saturday","window":"08:00-14:00","one_hour_slot":"texted on the morning","fee":0,"fee_note":"Saturday surcharge of 3.50 is covered by the sender's account","requires":"Recipient aged 18+ with photo ID","final_attempt":true,"can_change_until":"2025-12-12T23:00"}
    - name: get_service_alerts
      arguments: '{"depot": "DP-EXE"}'
      result: |
        <alerts depot="DP-EXE" generated="2025-12-11T12:30Z"><alert id="a-911" level="info">Peak season: deliveries may run until 21:00 on weekdays through 23 December.</alert><alert id="a-917" level="warning" postcodes="EX97,EX98">Flooding on the valley road. Deliveries to these postcodes are delayed by 1-2 days.</alert><alert id="a-880" level="info" expired="true">Depot counter closed 29 November for resurfacing.</alert></alerts>
  answers:
    - |
      <~Good news on the missing one!~> Your Toyhaven parcel was signed for on Tuesday by Mrs Dacosta at **number [[22|!20]]**, and the driver didn't leave you a card.

      The Paper Moon Books parcel is going to the Central Station lockers and should be there by 5 pm tomorrow. You'll get a code by text once it's in, and you then have [[3|!7]] days to collect it.

      The Vintners Row one is age-restricted, so it can't go in a locker, and the sender doesn't allow shops either. I've moved it to **Saturday between 8 am and 2 pm**, [[at no charge to you|!for a £3.50 charge]]. Have photo ID ready, as this is the last attempt.
    - |
      I could send only one of them to the locker.

      - 📚 **Paper Moon Books:** It's redirected to the station, expected Friday. If the lockers are full, it'll go to [[the nearest shop|!the Marsh Lane depot]].
      - 📦 **Vintners Row:** [[It's now coming to your home on Saturday|!It's now going to Patel's News & Wine on Saturday]]. If you miss it, the depot keeps it for a week.
      - 🧸 **Toyhaven:** It's with your neighbour at 22 Fuller's Walk, who took it in on 9 December.[[|? She told the driver she's usually home after 5 pm.]]

      You can see the delivery photo at https://track.larkpost.example/pod/9988301.jpg.
- app: agent
  lang: en
  parallel: true
  system: |
    You are the dispatch copilot at Prairie Lark Freight, a refrigerated carrier. Dispatcher on duty: Yolanda Krebs. All times Central. Now: Monday 2025-08-18 05:30.
    A load is covered only when the driver has accepted it in the cab app. The assign tool checks hours of service, equipment and credentials and will refuse an illegal assignment; never suggest working around it. Temperature excursions of more than 30 minutes must be reported to the customer and to Safety (ext. 214) by the dispatcher before delivery. You can message drivers, but you can't contact customers. Lead with whatever needs action first.
  history:
    - what's uncovered this morning
    - |
      Four loads have no driver: L-7731 (Sunvale Dairy, Omaha to Denver), L-7734 (Brock Meats, Sioux City to Chicago), L-7738 (Medisource, Omaha to Minneapolis) and L-7740 (Fresh Acre, Lincoln to Kansas City). Drivers showing as available are Ruiz, Tranter, Okonkwo, Haldane and Pike.
  prompt: Ruiz on 7731, Tranter 7734, Okonkwo 7738, Haldane 7740. And check reefer temps on everything that's rolling, and the roads
  tools:
    - name: assign_load
      arguments: '{"load": "L-7731", "driver": "Ruiz"}'
      result: |
        {"load":{"id":"L-7731","customer":"Sunvale Dairy","commodity":"yogurt","weight_lb":41200,"setpoint_f":36,"pickup":{"city":"Omaha, NE","appt":"2025-08-18T08:00"},"delivery":{"city":"Denver, CO","appt":"2025-08-19T05:00"},"route":"I-80 W, I-76 W","miles":541,"rate_usd":1785},"driver":{"name":"Esteban Ruiz","tractor":"T-118","trailer":"R-5520","deadhead_mi":9,"hos":{"drive_left":"11:00","cycle_left":"48:15"}},"assignment":{"state":"ACCEPTED","sent":"05:30:04","responded":"05:30:41"},"warnings":[]}
    - name: assign_load
      arguments: '{"load": "L-7734", "driver": "Tranter"}'
      result: |
        {"load":{"id":"L-7734","customer":"Brock Meats","commodity":"frozen pork","weight_lb":43000,"setpoint_f":-10,"pickup":{"city":"Sioux City, IA","appt":"2025-08-18T11:00"},"delivery":{"city":"Chicago, IL","appt":"2025-08-19T07:00"},"route":"US-20 E","miles":472,"rate_usd":1610},"driver":{"name":"Gail Tranter","tractor":"T-104","trailer":"R-5487","deadhead_mi":98,"hos":{"status":"SLEEPER","break_ends":"07:15","drive_left":"11:00","cycle_left":"31:40"}},"assignment":{"state":"OFFERED","sent":"05:30:04","responded":null,"note":"Cab alerts are muted during rest."},"warnings":["Shipper requires a trailer washout receipt; none on file for R-5487."]}
    - name: assign_load
      arguments: '{"load": "L-7738", "driver": "Okonkwo"}'
      result: |
        {"content":[{"type":"text","text":"Assignment refused. L-7738 (Medisource, vaccines, 41 F, pickup Omaha 2025-08-18 07:30, 382 mi, est. 6:20 driving). Driver Samuel Okonkwo has 3:10 left on his 70-hour cycle; hours return at midnight. Pharma handling certificate: valid. Other certified drivers: Loretta Pike (Council Bluffs, 6 mi away, cycle_left 52:00, on duty). Load remains UNCOVERED."}],"isError":true}
    - name: assign_load
      arguments: '{"load": "L-7740", "driver": "Haldane"}'
      result: |
        {"load":{"id":"L-7740","customer":"Fresh Acre","commodity":"sweet corn","weight_lb":36800,"setpoint_f":34,"pickup":{"city":"Lincoln, NE","appt":"2025-08-18T09:30"},"delivery":{"city":"Kansas City, MO","appt":"2025-08-18T15:00"},"route":"NE-2 E, I-29 S","miles":196,"rate_usd":820},"driver":{"name":"Burt Haldane","tractor":"T-131","trailer":"R-5561","deadhead_mi":54,"hos":{"drive_left":"11:00","cycle_left":"22:05"}},"assignment":{"state":"ACCEPTED","sent":"05:30:05","responded":"05:30:52","driver_comment":"need to be home Weds for my kid's surgery"},"warnings":[]}
    - name: reefer_telemetry
      arguments: '{"filter": "loaded", "window_hours": 12}'
      result: |
        trailer,load,customer,driver,setpoint_f,allowed_f,now_f,max_f,minutes_out_of_range,fuel_pct,alarm,last_ping,delivery_appt
        R-5502,L-7702,Sunvale Dairy,Mbeki,36,33..40,36.4,37.9,0,71,,05:28,08:00
        R-5533,L-7709,Polar Treats,Sandoval,-20,-25..-10,-19.1,-2.5,55,64,unit restarted 02:47,05:29,09:00
        R-5548,L-7715,Fresh Acre,Whitcomb,34,32..38,34.8,41.0,12,58,door open 23:10,05:27,10:30
        R-5570,L-7720,Brock Meats,Lindgren,28,26..32,28.2,29.0,0,14,low fuel,05:29,16:00
        R-5419,L-7722,Gulf Catch,Ansah,30,28..33,,,,,no signal,01:52,13:00
        # 5 trailers; blank values = no data received in the last 60 minutes
    - name: road_conditions
      arguments: '{"states": ["NE", "IA", "CO", "MO", "MN"]}'
      result: |
        {"updated":"2025-08-18T05:15:00-05:00","events":[{"road":"I-80","dir":"W","state":"NE","near":"Kearney","type":"roadwork","impact":"one lane closed, about 20 min delay","until":"2025-09-30"},{"road":"I-29","dir":"N","state":"MO","near":"St. Joseph","type":"crash","impact":"northbound closed, detour posted; southbound unaffected","until":"2025-08-18T08:00"},{"road":"I-70","dir":"both","state":"CO","near":"Glenwood","type":"flash flood watch","impact":"possible closure after 14:00","until":"2025-08-18T21:00"},{"road":"I-35","dir":"N","state":"MN","near":"Faribault","type":"bridge work","impact":"12 ft width limit","until":"2025-10-15"}],"advisories":["Heat advisory for eastern NE and western MO, 12:00-20:00, heat index to 107 F."]}
  answers:
    - |
      **Act now**
      1. **L-7738 is still uncovered**, with a 7:30 pickup. Okonkwo was refused because [[he has only 3:10 left on his cycle|!his pharma certificate has expired]]. Pike is certified and six miles away.
      2. **The Polar Treats load was out of range for [[55|!12]] minutes**, peaking at -2.5°F. You need to tell the customer and Safety before its 9:00 delivery.
      3. Ansah's trailer hasn't reported since 1:52, and [[Lindgren's|!Mbeki's]] reefer is down to 14% fuel.

      **Assignments**
      Ruiz and Haldane have accepted. Tranter is resting until 7:15 and hasn't answered, and her trailer needs a washout receipt.

      **Roads**
      [[Ruiz|!Haldane]] can expect about 20 minutes of roadwork delay near Kearney.
    - |
      [[Two|!Three]] of the four loads are covered: 7731 and 7740. The Brock Meats load has been offered to Tranter, who's in the sleeper, and the Medisource vaccines have no driver because Okonkwo lacks the hours. <~Want me to put Pike on that one?~>

      On temps, R-5533 is back at -19.1°F but had a reportable excursion[[|?, caused by a failed drive belt]]. Whitcomb's trailer touched 41°F, but at 12 minutes [[that's under|!that's over]] the reporting threshold. I have no current reading for the Gulf Catch load.

      The I-29 crash closes only the northbound side, so it [[shouldn't affect|!will force a detour on]] Haldane's run to Kansas City. He also mentioned that he needs to be home Wednesday.
- app: agent
  lang: en
  system: |
    You are the merchant assistant for Boxwren, a fulfilment service for small online brands. Merchant: Nettle & Fig Skincare. User: Aurelie Danjuma, founder. Date: Monday 2025-03-17. Warehouses: RNO (Reno) and CMH (Columbus).
    You can inspect inbound shipments, inventory and orders, release backorders, create transfers and work orders, and open discrepancy cases. Orders released before 14:00 warehouse time ship the same day. Work that costs the merchant money needs their confirmation of the quote. Boxwren is responsible for units lost after receipt, but not for shortages or damage found at the dock. Receiving discrepancies must be raised within 10 days.
  prompt: |
    My restock landed in Columbus on Friday but the site still shows the serum as sold out and customers are emailing me. What's going on? Please ship every backorder you can, and if anything's missing from the delivery open a case.
  tools:
    - name: get_inbound
      arguments: '{"merchant": "nettle-fig", "latest": true}'
      result: |
        {
          "id": "WRO-204417",
          "warehouse": "CMH",
          "arrived": "2025-03-14T10:52:00-04:00",
          "status": "PartiallyStowed",
          "carrier": "Keystone LTL",
          "cartons": {"expected": 31, "counted": 29, "noted_on_delivery_receipt": true},
          "lines": [
            {"sku": "NF-SER-30", "name": "Rosehip Night Serum 30 ml", "expected": 600, "received": 600, "stowed": 0, "on_hold": 600, "hold_reason": "Unit barcode does not scan (printed gold on cream)", "lot": "S2502"},
            {"sku": "NF-CLN-150", "name": "Oat Milk Cleanser 150 ml", "expected": 480, "received": 432, "stowed": 432, "on_hold": 0, "units_per_carton": 24, "lot": "C2501"},
            {"sku": "NF-BLM-15", "name": "Fig Lip Balm", "expected": 500, "received": 500, "stowed": 488, "on_hold": 0, "damaged": 12, "damage_note": "crushed tubes, carton corner impact", "lot": "B2502"}
          ],
          "photos": ["https://app.boxwren.example/wro/204417/p1", "https://app.boxwren.example/wro/204417/p2"]
        }
    - name: get_inventory
      arguments: '{"merchant": "nettle-fig"}'
      result: |
        sku         wh   fulfillable  committed  on_hold  backordered_units  days_cover
        NF-SER-30   CMH            0          0      600                 94           0
        NF-SER-30   RNO            0          0        0                  0           0
        NF-SER-10   RNO          212          4        0                  0          71   (travel size)
        NF-CLN-150  CMH          432          0        0                 61          38
        NF-CLN-150  RNO           17          6        0                  0           3
        NF-BLM-15   CMH          488          0        0                 22          90
        NF-MSK-60   CMH          140          9        0                  0          44
        storefront sync: every 15 min, last OK 2025-03-17 10:45 ET; only fulfillable units are published
    - name: release_backorders
      arguments: '{"merchant": "nettle-fig", "allow_split": false}'
      result: |
        {"batch":"rb_7730","at":"2025-03-17T10:51:00-04:00","warehouse":"CMH","evaluated":143,"released":52,"not_released":91,"not_released_by_reason":[{"reason":"contains NF-SER-30 (no fulfillable stock)","orders":88,"oldest_placed":"2025-02-26"},{"reason":"address failed validation","orders":3,"ids":["#5521","#5560","#5604"],"fix":"Orders > Needs attention"}],"released_state":"AwaitingPick","tracking_emails":"sent by the storefront when labels are created"}
    - name: quote_work_order
      arguments: '{"type": "relabel", "sku": "NF-SER-30", "warehouse": "CMH", "units": 600}'
      result: |
        {"quote":"WQ-9912","state":"AwaitingMerchantConfirmation","options":[{"speed":"standard","per_unit":0.30,"setup":25.00,"total":205.00,"ready":"2025-03-21"},{"speed":"rush","per_unit":0.55,"setup":25.00,"total":355.00,"ready":"2025-03-18","confirm_by":"2025-03-17T15:00:00-04:00"}],"label":"white 25 x 15 mm on carton base","work_started":false}
    - name: open_case
      arguments: '{"inbound": "WRO-204417", "type": "shortage"}'
      result: |
        Error: 1 validation error for OpenCaseInput
        lines
          Field required [type=missing, input_value={'inbound': 'WRO-204417', 'type': 'shortage'}, input_type=dict]
         Please fix your mistakes.
    - name: open_case
      arguments: '{"inbound": "WRO-204417", "type": "shortage", "lines": [{"sku": "NF-CLN-150", "units": 48}]}'
      result: |
        {"case":"RC-31877","status":"Open","scope":[{"sku":"NF-CLN-150","units":48,"cartons":2}],"next_step":"Dock recount and camera review","response_due":"2025-03-20","credit":null,"attachments":["signed delivery receipt (29 of 31 cartons)"],"advice":"The shortage was noted at delivery, so any claim for value lies with the inbound carrier. The merchant files this directly."}
  answers:
    - |
      All 600 serums arrived, but they're on hold because [[their gold barcodes won't scan|!their lot number is missing]], so your site can't count them as stock. They need relabelling, which I haven't started since it needs your OK:

      - **Standard** costs $205 and is ready Friday.
      - **Rush** costs [[$355|!$330]] and is ready tomorrow, if you confirm by 3 pm ET today.

      I released **[[52|!55]]** of your 143 backorders, in time to ship today. Another 88 are waiting on the serum, and three have address problems (#5521, #5560 and #5604).

      The delivery was also short by 48 cleansers, so I opened case RC-31877. Any claim for their value goes to Keystone LTL, and [[you'd file it yourself|!I've filed it for you]]. <~Which relabelling speed would you like?~>
    - |
      The serum is in the building, but it can't be sold until it has barcodes that scan. Rush relabelling would have it ready on March 18 for [[$150|!$250]] more than the standard service. Until then, 88 orders stay on backorder, the oldest from February 26.

      The 52 orders I could release [[are waiting to be picked|!have been collected by the carrier]]. You can fix the three with bad addresses under Orders > Needs attention.

      Two cartons of [[cleanser|!lip balm]] were missing at delivery, and you'll hear about that case by March 20. Twelve lip balms also arrived crushed[[, and those aren't part of the case|!, and I included those in the case]].
