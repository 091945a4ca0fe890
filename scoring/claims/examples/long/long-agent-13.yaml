- app: agent
  lang: en
  parallel: true
  system: |
    You are the fleet assistant for Harrowgate Linen Services, which runs delivery vans from two depots (East and Quay). You have read access to telematics, fuel cards and the workshop system. You cannot block cards or take vehicles off the road; those go to the transport manager, Bronagh Silvestri. Use UK units.
  prompt: April fuel review please. Worst and best van, total spend, anything dodgy on the cards, and is there a mechanical reason for the worst one?
  tools:
    - name: fuel_summary
      arguments: '{"month":"2025-04","group_by":"vehicle"}'
      result: |
        unit,model,depot,main_driver,miles,litres,spend_gbp,mpg,mpg_prev_month,idle_hours
        V-03,Carrick 350 LWB,East,Aled Prosser,2140,304,440.80,32.0,31.6,9.5
        V-05,Carrick 350 LWB,East,Mina Kowalczyk,1985,291,421.95,31.0,31.4,11.0
        V-08,Carrick 350 LWB,Quay,Desmond Achebe,1760,348,504.60,23.0,30.2,12.5
        V-09,Carrick 280 SWB,Quay,Lotte Verhaegen,2410,288,417.60,38.0,37.1,6.0
        V-11,Carrick 350 Luton,East,Sam Tierney,2690,470,681.50,26.0,26.3,31.5
        V-12,Carrick 280 SWB,Quay,(pool),620,81,117.45,34.8,35.0,2.0
        # average pump price 1.45/l inc VAT. V-07 sold 2025-03-28 and omitted. Electric units E-01 and E-02 are reported under charging_summary.
    - name: charging_summary
      arguments: '{"month":"2025-04"}'
      result: |
        {"units":[{"unit":"E-01","model":"Carrick e-Cargo","depot":"Quay","miles":1120,"kwh":448,"miles_per_kwh":2.5,"sessions":{"depot":21,"public":0},"lowest_soc_pct":24},{"unit":"E-02","model":"Carrick e-Cargo","depot":"Quay","miles":980,"kwh":426,"miles_per_kwh":2.3,"sessions":{"depot":20,"public":0},"lowest_soc_pct":31}],"cost_gbp":null,"cost_note":"Depot charging is on the building electricity bill and is not part of fuel spend","meter":{"id":"QY-SUB-3","last_read":"2025-04-30T23:59:00","estimated":false}}
    - name: fuel_card_exceptions
      arguments: '{"month":"2025-04"}'
      result: |
        {"provider":"Pumpline Business","transactions_checked":41,"exceptions":[
        {"id":"X-2281","unit":"V-11","card":"****7718","at":"2025-04-13T22:47:00","site":"Pumpline Ferry Road","litres":58,"amount":84.10,"rules":["OUT_OF_HOURS","VEHICLE_NOT_AT_SITE"],"vehicle_gps":"East depot, ignition off","pin_ok":true,"review":"open","reviewer":null},
        {"id":"X-2290","unit":"V-05","card":"****7702","at":"2025-04-17T07:12:00","site":"Pumpline Eastgate","litres":62,"amount":89.90,"rules":["ODOMETER_LOWER_THAN_PREVIOUS"],"vehicle_gps":"at site","pin_ok":true,"review":"closed","reviewer":"B. Silvestri","note":"driver keyed 4821 for 48210"},
        {"id":"X-2304","unit":"V-03","card":"****7699","at":"2025-04-24T15:30:00","site":"Pumpline Ring Road North","litres":0,"amount":6.99,"rules":["NON_FUEL_ITEM"],"vehicle_gps":"at site","pin_ok":true,"review":"closed","reviewer":"B. Silvestri","note":"screenwash, allowed"}],"next":null}
    - name: active_fault_codes
      arguments: '{"fleet":"all"}'
      result: |
        [{"unit":"V-08","code":"P2463","text":"Diesel particulate filter restriction - soot accumulation","first_seen":"2025-04-04","occurrences":17,"lamp":"amber","effect":"Frequent regeneration cycles; raises fuel consumption"},
        {"unit":"V-09","code":"B1318","text":"Battery voltage low at start","first_seen":"2025-04-22","occurrences":2,"lamp":"none","effect":null},
        {"unit":"V-12","code":"C1A58","text":"Tyre pressure sensor rear left, no signal","first_seen":"2025-02-11","occurrences":40,"lamp":"amber","effect":null}]
    - name: workshop_diary
      arguments: '{"from":"2025-04-01","to":"2025-05-31"}'
      result: |
        Workshop diary, Tolland Commercials (account HLS-02), printed 02/05/2025
        09/04  V-03  40,000 mile service               COMPLETE   invoice 286.00
        23/04  V-08  Investigate amber engine lamp     NO SHOW    van not released by depot; not rebooked
        12/05  V-12  Replace tyre pressure sensor      BOOKED     08:00, while you wait
        20/05  V-11  MOT and tail lift inspection      BOOKED     all day, courtesy van requested
        Page 1 of 1. Bookings need two working days' notice.
  answers:
    - |
      April fuel spend across the six vans was **[[£2,583.90|!£2,466.45]]**.

      **Worst:** V-08 managed 23.0 mpg, down from 30.2 in March. It has been logging a clogged particulate filter since 4 April, a fault that raises consumption. Its workshop slot on 23 April was missed and [[hasn't been rebooked|!has been moved to 12 May]].

      **Best:** [[V-09|!V-12]] returned 38.0 mpg.

      **Cards:** one of the three exceptions is still open. V-11's card bought 58 litres at 22:47 on 13 April, while the van was parked at East depot.[[|? Sam Tierney reported that card lost the next morning.]] I can't block cards, so that one needs to go to Bronagh.
    - |
      V-08 was the least economical van at 23 mpg and V-09 the most at 38, with total spend just under £2,584. The biggest single bill was [[V-11's|!V-08's]], but that van also covered the most miles. A soot-blocked filter is the likely reason for V-08's drop, and the fault has appeared [[17|!40]] times[[|?, mostly on short town runs]].

      On the cards, an £84.10 late-night fill at Ferry Road looks suspicious because V-11 wasn't there. Bronagh has already closed the other two flags, which were a mistyped odometer reading and some screenwash.
- app: agent
  lang: en
  system: Dispatch copilot for Northwind Cold Systems (commercial refrigeration). Assign only technicians who hold the certification that the asset requires. Times are local.
  history:
    - Pellam's Market on Dover St just rang, their walk-in freezer is at 19F and climbing.
    - I've opened work order WO-48127 for it as an emergency, logged at 10:05. Do you want me to find a technician?
  prompt: Yes, get whoever can be there soonest, make sure they have parts, and let the store know.
  tools:
    - name: get_work_order
      arguments: '{"id":"WO-48127"}'
      result: |
        {"id":"WO-48127","priority":"P1","logged":"2025-07-22T10:05","now":"2025-07-22T10:12","customer":{"name":"Pellam's Market","site":"412 Dover St","contact":{"name":"Rosalind Achterberg","role":"store manager","mobile":"555-0142"},"access":"loading dock on Finch Alley, ring twice"},"contract":{"tier":"Gold","onsite_within_hours":2,"labor":"included","parts":"billable"},"asset":{"tag":"WF-2207","type":"walk-in freezer","refrigerant":"R-744 (CO2)","required_cert":"CO2","setpoint_f":-5,"installed":"2021-03"},"controller_alarms":[{"at":"08:51","code":"EF2","text":"Evaporator fan 2 no feedback"},{"at":"09:34","code":"HT","text":"High box temperature"}],"suggested_part":"FM-3340 evaporator fan motor","history":[{"wo":"WO-45502","date":"2025-02-10","summary":"Door heater replaced","tech":"Ilya Brandvold"}]}
    - name: get_site_telemetry
      arguments: '{"site":"412 Dover St","hours":3}'
      result: |
        time,WF-2207 freezer F,WC-2208 dairy cooler F,DC-1190 deli case F,freezer door,rack suction psi,outdoor F
        07:30,-5,36,38,closed,198,74
        08:00,-4,36,38,closed,199,76
        08:30,-5,37,38,closed,198,78
        09:00,1,36,39,closed,191,80
        09:30,10,36,38,closed,186,82
        10:00,19,37,38,closed,184,84
        Compressors 1 and 2 running, no rack alarms. Leak detector 420 ppm (normal). Last freezer defrost ended 06:22 on temperature. Gateway signal good; points are 30-minute averages.
    - name: find_technicians
      arguments: '{"near":"412 Dover St","part":"FM-3340"}'
      result: |
        | tech | certs | status | free at | drive min | FM-3340 on van | next job |
        |---|---|---|---|---|---|---|
        | Marcus Oyelowo | HFC, Ice machines | idle | now | 9 | 1 | 13:00 WO-48090 |
        | Ilya Brandvold | HFC, CO2, Ammonia | on job | 12:15 | 14 | 2 | 14:30 WO-48101 |
        | Josefa Quill | HFC, CO2 | on job | 10:40 | 35 | 0 | 11:30 WO-48096 |
        | Teo Lindgren | HFC | idle | now | 22 | 0 | none |
        | Hana Mbeki | CO2, Controls | off shift | tomorrow 07:00 | - | 1 | - |
        Drive times use live traffic as of 10:12.
    - name: assign_technician
      arguments: '{"work_order":"WO-48127","tech":"Josefa Quill"}'
      result: |
        {"assignment":"AS-90311","state":"accepted","accepted_at":"10:14","eta":"11:15","sla_deadline":"12:05","displaced":[{"wo":"WO-48096","customer":"Birchall Dental","type":"planned maintenance, vaccine fridge","was":"11:30","now":"unassigned","customer_told":false}],"overtime_risk":false}
    - name: request_part_courier
      arguments: '{"part":"FM-3340","qty":1,"deliver_to":"WO-48127"}'
      result: |
        {"transfer":"TR-5518","part":{"no":"FM-3340","desc":"Evaporator fan motor EC 230V","list_price_usd":214.00},"stock":[{"location":"Central warehouse","qty":4,"picked":1},{"location":"South counter","qty":0,"picked":0}],"courier":{"firm":"Quickstep Couriers","state":"booked","pickup":"10:50","eta":"11:40","fee_usd":38.00},"signature_required":true}
    - name: notify_customer
      arguments: '{"work_order":"WO-48127","channels":["sms","email"],"template":"tech_eta"}'
      result: |
        sms   -> 555-0142                          DELIVERED 10:16  "Northwind: Josefa is due at 11:15 for WO-48127. Please keep the freezer door shut."
        email -> facilities@pellams.example        BOUNCED   10:16  552 5.2.2 mailbox full
        1 of 2 channels succeeded. No retry is scheduled for bounced mail.
  answers:
    - |
      **Josefa Quill** has accepted the job and is due at 11:15, [[50 minutes|!25 minutes]] inside the contract deadline. Marcus is closer and free now, but [[lacks the CO2 certification this freezer needs|!doesn't have the fan motor on his van]].

      Josefa isn't carrying the suggested fan motor, so a courier is bringing one from the central warehouse for about 11:40. The store manager, Rosalind, has been texted the arrival time, though the email to their facilities address bounced.

      This bumps the 11:30 maintenance visit at Birchall Dental. That job is now unassigned, and [[they haven't been told|!they've been told about it]].[[|? They accept visits any time up to 5 pm.]]
    - |
      Josefa should reach Pellam's at 11:15, with a replacement fan motor following by courier at [[11:40|!10:50]]. The text to the store was delivered, but the email [[bounced off a full mailbox|!is queued for another try]]. You'll need to find someone else for Birchall Dental, which was Josefa's next job.
- app: agent
  lang: en
  parallel: true
  prompt: |
    DOT audit could land any day. today's Oct 6. which trucks and drivers have something expired or running out in the next 30 days? and any open defects
  tools:
    - name: vehicle_documents
      arguments: '{"carrier":"Redbank Aggregates","status":"active"}'
      result: |
        {"as_of":"2025-10-06","count":6,"vehicles":[
        {"unit":"T-21","type":"tri-axle dump","yard":"Quarry Rd","annual_inspection_expires":"2026-03-14","registration_expires":"2026-01-31","odometer":211480,"in_service":true},
        {"unit":"T-24","type":"tri-axle dump","yard":"Quarry Rd","annual_inspection_expires":"2025-09-30","registration_expires":"2026-01-31","odometer":188902,"in_service":true},
        {"unit":"T-27","type":"tractor","yard":"Riverside","annual_inspection_expires":"2025-10-28","registration_expires":"2026-04-30","odometer":402117,"in_service":true},
        {"unit":"T-30","type":"tractor","yard":"Riverside","annual_inspection_expires":"2026-06-02","registration_expires":"2025-10-31","odometer":97355,"in_service":true},
        {"unit":"T-31","type":"mixer","yard":"Quarry Rd","annual_inspection_expires":"2025-11-19","registration_expires":"2026-04-30","odometer":64020,"in_service":false},
        {"unit":"T-33","type":"mixer","yard":"Riverside","annual_inspection_expires":"2026-08-08","registration_expires":"2026-07-31","odometer":12876,"in_service":true}]}
    - name: driver_qualification_files
      arguments: '{"carrier":"Redbank Aggregates"}'
      result: |
        driver,assigned_unit,cdl_class,cdl_expires,medical_card_expires,last_mvr_review,notes
        Orrin Maddox,T-21,B,2027-05-09,2026-02-17,2025-04-02,
        Lucia Benavides,T-24,B,2028-11-23,2026-07-01,2025-04-02,trainer
        Wade Kirchner,T-27,A,2026-08-30,2025-10-15,2025-04-03,exam booked 10/10 at Millrace Occupational Health
        Pru Abernathy,T-30,A,2025-12-12,2027-01-20,2025-04-03,renewal reminder mailed
        Nikolai Sease,T-31,B,2029-03-04,2026-05-26,2025-06-18,on spare duties while truck is down
        Tomasa Greer,T-33,B,2027-09-15,2026-09-09,2025-08-11,hired 8/2025
        (2 terminated drivers hidden; pass include_inactive=true to show)
    - name: open_dvir_defects
      arguments: '{"days":30}'
      result: |
        {"reports_submitted":118,"reports_with_defects":5,"defects":[
        {"id":"D-771","unit":"T-31","reported":"2025-10-01","by":"Nikolai Sease","item":"Air leak at rear brake chamber","safety_critical":true,"state":"open","shop_note":"Truck tagged out. Chamber on order, due 10/8."},
        {"id":"D-774","unit":"T-21","reported":"2025-10-03","by":"Orrin Maddox","item":"Cab heater fan only works on high","safety_critical":false,"state":"open","shop_note":null},
        {"id":"D-768","unit":"T-27","reported":"2025-09-24","by":"Wade Kirchner","item":"Left headlamp out","safety_critical":true,"state":"repaired","shop_note":"Replaced 9/24, driver signed off"},
        {"id":"D-760","unit":"T-24","reported":"2025-09-15","by":"Lucia Benavides","item":"Tarp motor sticking","safety_critical":false,"state":"repaired","shop_note":"Greased and adjusted"},
        {"id":"D-757","unit":"T-30","reported":"2025-09-10","by":"Pru Abernathy","item":"Mud flap torn","safety_critical":false,"state":"repaired","shop_note":"Replaced"}]}
    - name: todays_dispatch
      arguments: '{"date":"2025-10-06"}'
      result: |
        T-21  06:30  5 loads #57 stone      Quarry Rd -> Alder Creek subdivision     EN ROUTE
        T-24  06:45  6 loads screened sand  Quarry Rd -> County Route 9 resurfacing  EN ROUTE (load 2)
        T-27  07:00  2 loads bulk cement    Rail spur -> Riverside plant             LOADING
        T-30  --     no loads assigned
        T-33  08:15  3 pours                Riverside -> Fenwick school addition     ON SITE
  answers:
    - |
      The urgent one is **T-24**, whose annual inspection ran out on September 30 and which [[is out hauling sand today|!is parked in the yard today]].

      Three more items expire within 30 days:
      - Oct 15: Wade Kirchner's medical card, with an exam booked for Oct 10
      - Oct 28: T-27's annual inspection
      - Oct 31: [[T-30's|!T-33's]] registration

      There are [[two|!five]] open defects. T-31 has a brake air leak and is tagged out until a part arrives, due October 8. T-21 has a heater fan fault[[|? caused by a burnt-out resistor]], which isn't safety-critical.
    - |
      <~**Trucks**~>
      Three of your six need paperwork attention. T-24's inspection is [[six days|!three weeks]] overdue, T-27's runs out on the 28th, and T-30's registration ends on the 31st. T-31's inspection is good until November 19, so it falls outside your window.

      <~**Drivers**~>
      Nobody has an expired license or medical card. The only one coming up within 30 days is [[Wade Kirchner's medical card|!Pru Abernathy's CDL]].

      <~**Defects**~>
      The only open safety-critical defect is T-31's leaking brake chamber, and that truck is out of service. T-21's heater fan is also still open.[[|? The shop plans to look at it on Saturday.]]
- app: agent
  lang: en
  system: You assist field engineers of Altura Lifts through the mobile app. Engineers dictate, so expect rough text. Confirm exactly what was recorded.
  prompt: |
    right close off the job at Calloway House lift 2, on site 1315 to 1545, swapped two door rollers and the gate switch, back in service. caretaker signed. also the ropes are getting near the limit raise a quote for that. whats my next one
  tools:
    - name: get_job
      arguments: '{"engineer":"me","state":"in_progress"}'
      result: |
        {"job":"J-205518","type":"callout","date":"2025-02-18","site":{"name":"Calloway House","address":"7 Tanner's Row","managing_agent":"Oriel Estates","agent_contact":"Philippa Nourse","caretaker":"Mr Bashir"},"unit":{"no":"Lift 2","serial":"AL-88-40172","type":"traction, 8 person","floors":9,"ropes":"5 x 11 mm, fitted 2014"},"other_units":[{"no":"Lift 1","serial":"AL-88-40171","state":"in service","ropes":"5 x 11 mm, fitted 2022"}],"reported_fault":"Doors reopening at 4th floor","contract":{"level":"Standard","callout_labour":"covered Mon-Fri 08:00-17:00","parts":"chargeable","quotes_over_gbp_2000":"need supervisor review before release"},"engineer":"Gethin Marsh","supervisor":"Carys Odunsi"}
    - name: log_time_and_parts
      arguments: '{"job":"J-205518","start":"13:15","end":"15:45","parts":[{"no":"DR-62","qty":2},{"no":"GS-14","qty":1}]}'
      result: |
        {"saved":true,"labour":{"hours":2.5,"rate":88.00,"value":220.00,"billed":0.00,"reason":"contract"},"parts":[{"no":"DR-62","desc":"Door hanger roller 62 mm","qty":2,"unit":24.50,"billed":49.00,"van_stock_after":4,"van_min":2},{"no":"GS-14","desc":"Car gate switch","qty":1,"unit":67.00,"billed":67.00,"van_stock_after":0,"van_min":1}],"billed_ex_vat":116.00,"replenishment":[{"no":"GS-14","qty":1,"order":"RP-33902","to":"locker 17, Canal Wharf","ready":"2025-02-20 07:00"}]}
    - name: close_job
      arguments: '{"job":"J-205518","outcome":"returned_to_service"}'
      result: |
        {"closed":false,"job_state":"awaiting_evidence","unit_state":"in service","checklist":[{"item":"time logged","ok":true},{"item":"parts logged","ok":true},{"item":"customer signature","ok":true,"by":"Mr Bashir","at":"15:43"},{"item":"risk assessment","ok":true},{"item":"photo of replaced safety component","ok":false,"applies_to":"GS-14"}],"message":"Add the missing photo in the app and the job will close by itself."}
    - name: create_quote
      arguments: '{"unit":"AL-88-40172","template":"re-rope","note":"Ropes near wear limit per engineer"}'
      result: |
        Quote Q-71460 (Calloway House, Lift 2)
          Suspension rope 11 mm, 5 x 42 m      1,470.00
          Terminations and springs               310.00
          Labour, 2 engineers x 2 days         2,240.00
          Total ex VAT                         4,020.00
        Status: DRAFT - routed to Carys Odunsi for review. Not visible to customer.
        Valid for 60 days from release. Estimated downtime 2 days.
    - name: my_schedule
      arguments: '{"from":"2025-02-18T15:50","limit":3}'
      result: |
        [{"job":"J-205530","when":"2025-02-18 16:15","site":"Minster Car Park","task":"Alarm phone test","state":"cancelled by customer 14:02"},{"job":"J-205377","when":"2025-02-19 08:00","site":"St Aldric's Care Home","task":"Quarterly service, bed lift","state":"confirmed","note":"sign in at reception, lift must be back by 11:30 for lunches"},{"job":"J-205391","when":"2025-02-19 13:00","site":"Foundry Lofts","task":"Replace pit light","state":"confirmed","note":"key safe by bin store"}]
  answers:
    - |
      The job **isn't closed yet**, because it needs a photo of the [[gate switch|!door rollers]]. Add that in the app and it will close by itself.

      - I logged 2.5 hours, which the contract covers, and [[£116|!£336]] of chargeable parts before VAT.
      - That was your last gate switch, so another will be in locker 17 at Canal Wharf from 07:00 on the 20th.
      - Rope quote Q-71460 comes to £4,020 ex VAT and is [[with Carys for review|!with Oriel Estates for approval]].

      Your 16:15 at Minster Car Park was cancelled[[|? because the site is closed for resurfacing]]. Next up is St Aldric's Care Home at 08:00 tomorrow, where the lift has to be running again by 11:30.
    - |
      Your time and parts are saved and Lift 2 shows as in service, but J-205518 stays open until you add a photo of the gate switch. I've drafted the re-rope quote[[|?, pencilled in for mid-March,]] at [[£4,020|!£4,480]] plus VAT, and the customer can't see it yet. With this afternoon's visit cancelled, your next job is [[the bed lift service at St Aldric's|!the pit light at Foundry Lofts]] tomorrow.
- app: agent
  lang: en
  parallel: true
  system: You are the depot assistant for Juniper Parcel's electric van fleet at the Westhaven hub. The shift lead is asking. It is 04:30 on 14 January 2026.
  prompt: Will every van have enough charge for its route this morning? If a charger's stuck, reboot it.
  tools:
    - name: fleet_charge_state
      arguments: '{"hub":"westhaven"}'
      result: |
        {"sampled":"2026-01-14T04:29:41","ambient_c":-4,"range_model":"winter","vans":[
        {"van":"EV-101","bay":1,"soc":96,"state":"charging","kw":7.1,"range_now_km":211,"range_at_departure_km":220},
        {"van":"EV-102","bay":2,"soc":100,"state":"complete","kw":0,"range_now_km":220,"range_at_departure_km":220},
        {"van":"EV-104","bay":3,"soc":38,"state":"plugged_not_charging","kw":0,"range_now_km":84,"range_at_departure_km":84},
        {"van":"EV-105","bay":4,"soc":71,"state":"charging","kw":10.8,"range_now_km":156,"range_at_departure_km":215},
        {"van":"EV-107","bay":5,"soc":55,"state":"unplugged","kw":0,"range_now_km":121,"range_at_departure_km":121},
        {"van":"EV-108","bay":6,"soc":88,"state":"charging","kw":10.9,"range_now_km":194,"range_at_departure_km":220},
        {"van":"EV-110","bay":7,"soc":100,"state":"complete","kw":0,"range_now_km":220,"range_at_departure_km":220}]}
    - name: route_plan
      arguments: '{"hub":"westhaven","date":"2026-01-14"}'
      result: |
        | route | van | driver | departs | stops | km | km needed incl. reserve |
        |---|---|---|---|---|---|---|
        | W1 Old Town | EV-101 | Sabine Okoro | 06:30 | 142 | 64 | 84 |
        | W2 Coast | EV-102 | Jory Penhale | 06:30 | 88 | 176 | 196 |
        | W3 Airport fringe | EV-104 | Malik Strand | 06:45 | 97 | 131 | 151 |
        | W4 Hill villages | EV-105 | Edda Ruiz | 07:00 | 73 | 158 | 178 |
        | W5 Campus | EV-107 | Piet Lamont | 07:00 | 155 | 52 | 72 |
        | W6 Retail parks | EV-108 | Noemi Hart | 07:15 | 61 | 109 | 129 |
        Spare (no route, not loaded): EV-110. Loading begins 05:30. Van swaps must be confirmed by the shift lead.
    - name: depot_notices
      arguments: '{"hub":"westhaven","active":true}'
      result: |
        [{"id":"n-881","posted":"2026-01-13T17:05","by":"Facilities","title":"Yard gritting","body":"Contractor attends at 05:00. Keep the north gate clear and use the marked walkway."},{"id":"n-879","posted":"2026-01-12T09:30","by":"Fleet","title":"Cold weather reminder","body":"Pre-heat the cab while still plugged in. Route plans include a 20 km reserve until the end of February."},{"id":"n-874","posted":"2026-01-08T14:12","by":"Fleet","title":"EV-103 and EV-106 transferred","body":"Both vans now belong to the Eastmoor hub. EV-109 is at the body shop until 23 January."},{"id":"n-870","posted":"2026-01-05T08:00","by":"Operations","title":"Scanner swap","body":"Hand old scanners to the cage by Friday. New units use the same login."}]
    - name: reboot_faulted_chargers
      arguments: '{"hub":"westhaven","type":"soft"}'
      result: |
        04:30:02 scanning 8 charge points (OCPP 1.6)
        04:30:03 CP-01 Charging | CP-02 Finishing | CP-03 Faulted | CP-04 Charging | CP-05 Available | CP-06 Charging | CP-07 Finishing | CP-08 Available
        04:30:03 CP-03 (bay 3) errorCode=GroundFailure since 2026-01-13T23:18:55
        04:30:04 CP-03 Reset.req type=Soft -> Accepted
        04:31:37 CP-03 BootNotification fw=4.2.9
        04:31:44 CP-03 StatusNotification status=Faulted errorCode=GroundFailure
        04:31:44 result: 1 rebooted, 0 recovered
        advice: ground faults need an electrician. Do not use the charge point. Service line for Voltmere chargers: 0808 157 0193 (24h). No ticket has been raised by this tool.
    - name: site_power
      arguments: '{"hub":"westhaven"}'
      result: |
        {"grid_limit_kw":120,"building_kw":31.4,"chargers_kw":28.8,"headroom_kw":59.8,"load_balancing":"inactive","tariff":{"current":"night","eur_per_kwh":0.14,"ends":"06:00","next":"day","next_eur_per_kwh":0.29},"charge_points":[{"ids":"CP-01..CP-07","type":"AC","max_kw":11},{"ids":"CP-08","bay":8,"type":"DC","max_kw":50,"typical_winter_km_per_hour":130}],"energy_since_2000_kwh":247.5}
  answers:
    - |
      Five of the six routed vans will be fine, but **EV-104 won't**. It has 84 km of range and needs [[151|!178]] km, including reserve, for Malik's 06:45 route. Its charger in bay 3 has had a ground fault since 23:18 last night[[|?, when water got into the connector]]. I rebooted it, [[but the fault came straight back|!and it has started charging again]], so it needs an electrician.

      You could give the route to the spare, EV-110, which is fully charged, ideally before loading starts at 05:30. Or move EV-104 to the free DC charger in bay 8, which adds about 130 km an hour in winter. EV-107 is unplugged at 55%, but that still covers the short Campus route.
    - |
      No, EV-104 is [[67 km|!27 km]] short of what route W3 needs, and rebooting its charger didn't clear the ground fault. The rest will have enough, with [[EV-102|!EV-107]] on the tightest margin at 24 km above its requirement. EV-110 is full and unassigned if you want to swap, and Voltmere's 24-hour line for the charger is [[0808 157 0193|!0808 157 0640]].
