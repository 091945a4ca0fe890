- app: agent
  lang: en
  system: Returns desk for Mossgate Home. Refund amounts are in cents.
  prompt: two of the six tumblers came smashed. rest is fine, just want my money back for those
  tools:
    - name: get_order
      arguments: '{"id": "MG-70314"}'
      result: '{"id":"MG-70314","lines":[{"line":"ln_81","title":"Ribbed tumbler","qty":6,"unit":8.75},{"line":"ln_82","title":"Carafe","qty":1,"unit":32.0}],"tax":0,"total":84.5,"currency":"USD"}'
  calls:
    - name: refund_line_items
      arguments: |
        {"order_id": "MG-70314", "lines": [{"line": "[[ln_81|!ln_82]]", "quantity": [[2|!6]]}], "amount": [[1750|!175]], "reason": "damaged_in_transit", "restock": false, "notify_customer": true}

- app: agent
  lang: en
  system: Tern Airways rebooking agent. Today is Tuesday 10 March 2026. Booking in session is QX7L2M, one way Boston to Chicago O'Hare on 11 March, 1 adult, economy.
  prompt: my meeting slipped, can you see what there is on thursday instead? nonstop only pls
  calls:
    - name: searchAlternativeFlights
      arguments: |
        {"pnr": "QX7L2M", [["origin": "BOS", "destination": "ORD"|!"origin": "ORD", "destination": "BOS"]], "date": "[[2026-03-12|!2026-03-13]]", "maxStops": [[0|!2]], "cabin": "Y", "sort": "DEPARTURE_ASC", "limit": 20}

- app: agent
  lang: en
  system: Front desk assistant, The Saltmarsh Inn. Date 2026-06-04 (Thu).
  prompt: We're loving it here. Could we stay two more nights in the same room? Name's Okwuosa
  tools:
    - name: in_house_guests
      arguments: '{"surname": "Okw"}'
      result: |
        res      guest           room  arrive      depart
        R-55120  Okwuosa, Nneka  214   2026-06-02  2026-06-05
        R-55187  Okwara, Denis   108   2026-06-03  2026-06-06
    - name: room_availability
      arguments: '{"room": "214"}'
      result: free from 06-05 until 06-11
  calls:
    - name: mcp__pms__extend_stay
      arguments: |
        {"reservation": "[[R-55120|!R-55187]]", "new_departure": "[[2026-06-07|!2026-06-06]]", "keep_room": [[true|!false]], "reissue_keys": true}

- app: agent
  lang: en
  system: Support for Quillfone Mobile (UK). Phone numbers in E.164. Account 88104472 is verified.
  history:
    - my son left his phone on the bus, can you block it
    - I see two lines, 07700 900412 (Hester) and 07700 900877 (Milo). Shall I bar Milo's line until it turns up?
  prompt: yes Milo's. don't blacklist the handset yet, the depot might have it
  calls:
    - name: suspend_line
      arguments: |
        {"account": "[[88104472|!88140472]]", "msisdn": "[[+447700900877|!+447700900412]]", "reason": "LOST", "blacklist_imei": [[false|!true]], "effective": "immediate"}

- app: agent
  lang: en
  system: Billing assistant for Reelhouse streaming.
  history:
    - I want to cancel
    - I can pause for up to three months instead, or cancel. Which would you prefer?
  prompt: No pausing. Cancel, too pricey. But let me finish out the month I paid for.
  tools:
    - name: list_subscriptions
      arguments: '{}'
      result: "[{'id': 'sub_Nw41pa', 'status': 'canceled', 'plan': 'basic'}, {'id': 'sub_Tc90ke', 'status': 'active', 'plan': 'ultra', 'period_end': '2026-04-22'}]"
  calls:
    - name: "[[cancel_subscription|!pause_subscription]]"
      arguments: |
        {"subscription": "[[sub_Tc90ke|!sub_Nw41pa]]", "at_period_end": [[true|!false]], "feedback": "too_expensive", "prorate": false}

- app: agent
  lang: en
  system: Order support, Bramble & Finch. Order BF-20981 is open in this chat and has not shipped.
  history:
    - wrong address on my order!! should be 418 Alder Court apt 3, Tacoma Washington 98405
    - I'll change it to 418 Alder Court, Apt 3, Tacoma, WA 98405. Is that right?
  prompt: sorry apt 8 not 3. only this order, leave my saved address as is
  calls:
    - name: updateShippingAddress
      arguments: |
        {"orderId": "BF-20981", "address": {"line1": "[[418|!481]] Alder Court", "line2": "Apt [[8|!3]]", "city": "Tacoma", "region": "WA", "postalCode": "98405", "country": "US"}, "saveAsDefault": [[false|!true]], "validate": true}

- app: agent
  lang: en
  system: Corvina Air seat desk. Booking H4TZ9P, passenger 1 of 1, flight CV218.
  prompt: get me out of the middle seat. aisle, and I'm not paying extra
  tools:
    - name: seat_map
      arguments: '{"flight": "CV218", "only_free": true}'
      result: |
        seat | pos    | fee
        12C  | aisle  | 39.00
        19A  | window | 0
        23D  | aisle  | 0
        27E  | middle | 0
  calls:
    - name: assign_seat
      arguments: |
        {"record_locator": "[[H4TZ9P|!H4TP9Z]]", "flight": "CV218", "passenger_index": 1, "seat": "[[23D|!12C|!19A]]", "reissue_boarding_pass": true}

- app: agent
  lang: en
  system: You handle reservations for Lindenhof Hotels. Guest is signed in.
  prompt: The Vienna conference is off so drop that stay. I'm still going to Graz.
  tools:
    - name: listBookings
      arguments: '{"upcoming": true}'
      result: '[{"conf":"LH-904417","hotel":"Lindenhof Graz","in":"2026-09-17","rate":"FLEX"},{"conf":"LH-904382","hotel":"Lindenhof Wien Ring","in":"2026-09-14","rate":"FLEX","freeCancelUntil":"2026-09-12"}]'
  calls:
    - name: cancelBooking
      arguments: |
        {"confirmationNumber": "[[LH-904382|!LH-904417|?LH-905120]]", "reasonCode": "EVENT_CANCELLED", "comment": "[[Guest's conference was called off|?Guest's flight was called off due to a strike]].", "sendEmail": true}

- app: agent
  lang: en
  system: Nimbrel Broadband care. For outages credit the monthly fee / 30 for each full day down. Amounts in pence.
  prompt: we had no internet for FOUR days. I expect something off the bill
  tools:
    - name: account_summary
      arguments: '{}'
      result: '{"acct":"NB4471902","monthly_gbp":45.00,"outages":[{"ref":"OUT-3318","full_days":4,"month":"2026-05"},{"ref":"OUT-2870","full_days":1,"month":"2025-11","credited":true}]}'
  calls:
    - name: apply_bill_credit
      arguments: |
        {"acct": "NB4471902", "amount": [[600|!4500|!60]], "currency": "GBP", "category": "loss_of_service", "outage_ref": "[[OUT-3318|!OUT-2870]]", "apply_to": "next_invoice"}

- app: agent
  lang: en
  system: Pantry Parcel meal kits. Today is Friday 8 May 2026. Subscriber ps_66120 gets a box every Tuesday, two people, three recipes.
  prompt: we're away next week so skip that box, back to normal the week after
  calls:
    - name: mcp__pantry__skip_delivery
      arguments: |
        {"subscriber": "[[ps_66120|?ps_70455]]", "delivery_date": "[[2026-05-12|!2026-05-19]]", "reason": "travelling", "auto_resume": [[true|!false]]}

- app: agent
  lang: en
  system: Exchanges for Stridewell Shoes. Exchanges are free, with a prepaid label.
  prompt: The Fell Runners from SW-33817 pinch. Half a size up please, same colour and width.
  tools:
    - name: order_lookup
      arguments: '{"no": "SW-33817"}'
      result: "{'items': [{'sku': 'FR-SLT-090-D', 'desc': 'Fell Runner slate 9 regular'}]}"
    - name: variants
      arguments: '{"style": "FR"}'
      result: |
        FR-SLT-085-D slate 8.5 regular stock=4
        FR-SLT-095-D slate 9.5 regular stock=11
        FR-SLT-095-E slate 9.5 wide stock=2
        FR-RST-095-D rust 9.5 regular stock=7
  calls:
    - name: create_exchange
      arguments: |
        {"order_no": "SW-33817", "return_sku": "FR-SLT-090-D", "replacement_sku": "[[FR-SLT-095-D|!FR-SLT-085-D|!FR-RST-095-D]]", "qty": 1, "reason": "[[TOO_SMALL|!TOO_LARGE]]", "label": "prepaid_pdf"}

- app: agent
  lang: en
  system: Skylark Atlantic ancillaries. Checked bags cost 45 EUR per bag per leg.
  prompt: add 2 suitcases for me on the way home only, going out with hand luggage
  tools:
    - name: retrieve_pnr
      arguments: '{"pnr": "ZK83RD"}'
      result: '{"pax":[{"id":"P1","name":"IVO/MARCHETTI"}],"segments":[{"id":"S1","route":"DUB-YYZ","date":"03AUG"},{"id":"S2","route":"YYZ-DUB","date":"21AUG"}],"bags":0}'
  calls:
    - name: addBaggage
      arguments: |
        {"pnr": "ZK83RD", "paxId": "P1", "segmentId": "[[S2|!S1]]", "type": "CHECKED", "pieces": [[2|!1]], "price": {"amount": [[90|!180]], "currency": "EUR"}}

- app: agent
  lang: en
  system: Guest messaging for Hotel Calloway, Chicago. Now Saturday 2026-07-11 22:40 CDT. Guest is Mr Pell in room 1207.
  prompt: Wake up call at quarter to six tomorrow morning please, and a cab to Midway at 6:30 for the two of us
  calls:
    - name: schedule_wakeup
      arguments: |
        {"room": "1207", "at": "2026-07-12T[[05:45|!06:15]]:00-05:00", "retry_if_no_answer": true}
    - name: book_taxi
      arguments: |
        {"guest": "Pell", "room": "1207", "pickup_at": "[[2026-07-12|!2026-07-11]]T06:30:00-05:00", "destination_airport": "[[MDW|!ORD]]", "passengers": 2, "vehicle": "standard"}

- app: agent
  lang: en
  system: Vantel Wireless assistant. Today is Monday 5 October 2026. Line ln_5520. Customer has agreed to be billed for add-ons they ask for.
  prompt: Off to Japan this Saturday for 10 days, add whichever pass covers the whole trip
  tools:
    - name: roaming_passes
      arguments: '{}'
      result: '[{"code":"ASIA7","days":7,"usd":25},{"code":"ASIA14","days":14,"usd":40},{"code":"EURO14","days":14,"usd":30}]'
  calls:
    - name: add_roaming_pass
      arguments: |
        {"line": "ln_5520", "pass": "[[ASIA14|!ASIA7|!EURO14]]", "country": "JP", "starts": "[[2026-10-10|!2026-10-17]]", "auto_renew": false}

- app: agent
  lang: en
  system: Billing support for Draftboard, a design tool. Workspace ws_kestrel.
  prompt: Three people left the team. Take their seats off from the next renewal, not now, they're still handing over.
  tools:
    - name: mcp__billing__get_subscription
      arguments: '{"workspace": "ws_kestrel"}'
      result: '{"id":"sub_01HXQ7","items":[{"id":"si_seat","name":"Editor seat","quantity":14},{"id":"si_stor","name":"Extra storage TB","quantity":5}],"renews":"2026-08-01"}'
  calls:
    - name: mcp__billing__update_quantity
      arguments: |
        {"subscription": "sub_01HXQ7", "item": "[[si_seat|!si_stor]]", "new_quantity": [[11|!3]], "effective": "[[next_renewal|!immediately]]", "proration_behavior": "none"}

- app: agent
  lang: en
  system: Customer care at Oddfellow Books. Today is 2026-04-15. Look the order up before you answer anything about it.
  prompt: ordered an atlas sometime last month and nothing's come. no idea of the order number. email is T.Brannagh@Inkwell.example
  calls:
    - name: search_orders
      arguments: |
        {"email": "[[t.brannagh@inkwell.example|!t.branagan@inkwell.example]]", "created_from": "2026-03-01", "created_to": "2026-03-31", "status": "any", "sort": "-created_at", "per_page": 25, "expand": ["items", "shipments"]}

- app: agent
  lang: en
  system: Disruption desk for Halcyon Air. Rebooking after a cancellation is free. Booking MM2W8C, flight HC410 was cancelled.
  history:
    - what are my options to Lisbon
    - HC414 today at 17:20 via Porto, HC418 today at 21:05 direct, or HC410 tomorrow at 08:15 direct. Today is 18 February 2026.
    - tomorrow morning I guess
    - Shall I confirm HC410 on 19 February?
  prompt: wait no, I'd have nowhere to sleep. the direct one tonight
  calls:
    - name: rebook_passenger
      arguments: |
        {"pnr": "MM2W8C", "new_flight": "[[HC418|!HC414|!HC410]]", "date": "[[2026-02-18|!2026-02-19]]", "change_type": "INVOLUNTARY", "fee": 0, "retag_bags": true}

- app: agent
  lang: en
  system: Night audit helper at the Juniper Grand. Reverse disputed minibar charges under $50 without asking.
  prompt: Guest in 633 says he never touched the minibar. Parking and breakfast he's fine with.
  tools:
    - name: get_folio
      arguments: '{"room": 633}'
      result: |
        folio F-208841
        txn    desc            amt
        90311  Room charge     219.00
        90340  Valet parking    38.00
        90352  Minibar          27.50
        90377  Breakfast        24.00
  calls:
    - name: reverse_folio_charge
      arguments: |
        {"folio": "F-208841", "txn": [[90352|!90340]], "amount": [[27.5|!24.0]], "reason_code": "GUEST_DISPUTE", "note": "Guest states the minibar was not used.[[|? Housekeeping confirmed it is fully stocked.]]"}

- app: agent
  lang: en
  system: Fibrelane home moves. Today is Wednesday 2 September 2026. Customer C-771045, current address 9 Tanners Row, Ludlow SY8 1QP.
  prompt: Moving on the 25th to 62 Orchard Rise, Hereford hr1 2tw. Want it live there that day, and the old place off on the 27th as my partner's there till then.
  calls:
    - name: createHomeMove
      arguments: |
        {"customerId": "C-771045", "newAddress": {"street": "[[62 Orchard Rise|!9 Tanners Row]]", "town": "Hereford", "postcode": "[[HR1 2TW|!HR2 1TW]]", "country": "GB"}, [["activateOn": "2026-09-25", "ceaseOldOn": "2026-09-27"|!"activateOn": "2026-09-27", "ceaseOldOn": "2026-09-25"]], "keepPlan": true}

- app: agent
  lang: en
  system: Member services, Ironbark Gyms. Today 2026-01-20. Member M-30962, Peak plan. Freezes start on the first of a month and run in whole months.
  prompt: having knee surgery, pls freeze me for february and march. I do NOT want to cancel, I'd lose my rate
  calls:
    - name: "[[freeze_membership|!terminate_membership]]"
      arguments: |
        {"member_id": "M-30962", "from": "2026-02-01", "through": "[[2026-03-31|!2026-04-30]]", "reason": "[[medical|!relocation]]", "send_confirmation": true}

- app: agent
  lang: en
  system: Tallow & Wick returns. Store credit earns a 10% bonus on the refund.
  history:
    - I sent back the candle set, return RT-6604
    - It has arrived. You can have $60.00 back on your card, or store credit with a 10% bonus.
  prompt: credit's fine, I'll be ordering again. send it to my new email wren.ashby@fastpost.example, the wren88@oldmail.example one is dead
  calls:
    - name: issue_store_credit
      arguments: |
        {"return_id": "RT-6604", "amount_cents": [[6600|!6000|!7000]], "currency": "USD", "deliver_to": "[[wren.ashby@fastpost.example|!wren88@oldmail.example]]", "memo": "Candle set return, with bonus"}

- app: agent
  lang: en
  system: Meridew Airlines special services. Use standard IATA SSR codes.
  prompt: My mother needs a wheelchair to the gate, she can manage stairs and walk to her seat. And a gluten free meal for me (Anil).
  tools:
    - name: get_passengers
      arguments: '{"locator": "T6BNE4"}'
      result: "[Pax(ref=1, name='Anil Varadkar', age=44), Pax(ref=2, name='Sushila Varadkar', age=76)]"
  calls:
    - name: add_ssr
      arguments: |
        {"locator": "T6BNE4", "pax_ref": [[2|!1]], "code": "WCHR", "segments": "ALL", "free_text": "Wheelchair to gate, [[can|!cannot]] use stairs"}
    - name: add_ssr
      arguments: |
        {"locator": "T6BNE4", "pax_ref": 1, "code": "[[GFML|!KSML]]", "segments": "ALL"}

- app: agent
  lang: en
  system: Booking assistant for Dunmore Resorts. Today is Monday 6 July 2026. Prices are shown in the guest's currency; this guest is in Canada.
  prompt: anything at your Banff lodge this friday for 3 nights? 2 adults, kids are 4 and 9, and we're bringing the dog
  calls:
    - name: search_availability
      arguments: |
        {"location": "Banff", "check_in": "2026-07-10", "check_out": "[[2026-07-13|!2026-07-12]]", "rooms": [{"adults": 2, "child_ages": [4, [[9|!12]] ]}], "pet_friendly": [[true|!false]], "currency": "CAD", "order_by": "price_asc", "page": 1}

- app: agent
  lang: en
  system: Number transfers at Pebblecall (US). Account PC-19044. Send phone numbers as E.164.
  prompt: I want to bring over (312) 555-0148 from Northwave. Account there is 7730-2291-04, transfer pin 481906. If you need me meanwhile call my work line 312.555.0190
  calls:
    - name: mcp__porting__submit_port_in
      arguments: |
        {"account": "PC-19044", "number_to_port": "[[+13125550148|!+13125550190]]", "losing_carrier": {"name": "Northwave", "account_number": "[[7730229104|!7730299104]]", "pin": "[[481906|!489106]]"}, "contact_number": "+13125550190", "schedule": "asap"}

- app: agent
  lang: en
  system: Support for Lexicore language app. Refund true duplicates; always refund the later charge.
  prompt: you billed me twice in June
  tools:
    - name: list_charges
      arguments: '{"limit": 3}'
      result: '[{"id":"ch_9dLm2","amount":1299,"created":"2026-06-03T08:14:52Z"},{"id":"ch_7aQx8","amount":1299,"created":"2026-06-03T08:14:09Z"},{"id":"ch_2vRt5","amount":1299,"created":"2026-05-03T08:13:40Z"}]'
  calls:
    - name: refunds_create
      arguments: |
        {"charge": "[[ch_9dLm2|!ch_2vRt5|?ch_4kWp1]]", "amount": [[1299|!2598]], "reason": "[[duplicate|!fraudulent]]", "idempotency_key": "june-duplicate-refund-1"}

- app: agent
  lang: en
  system: Delivery desk at Oakum Furniture. Today is Thursday 16 April 2026.
  prompt: Nobody's home tomorrow for the sofa (OK-48820). Monday after lunch would work. Buzzer's broken so they should phone.
  tools:
    - name: delivery_slots
      arguments: '{"order": "OK-48820"}'
      result: |
        s_701 Fri 17 Apr 13-17 (current)
        s_731 Mon 20 Apr 08-12
        s_732 Mon 20 Apr 13-17
        s_742 Tue 21 Apr 13-17
  calls:
    - name: rescheduleDelivery
      arguments: |
        {"order": "OK-48820", "slotId": "[[s_732|!s_731|!s_742]]", "driverNote": "Buzzer is out of order, [[please call on arrival|?leave it with the neighbour at number 5]].", "smsReminder": true}

- app: agent
  lang: en
  system: Baggage services, Norrsken Air. Today 2026-12-08.
  prompt: Bag didn't show up in Oslo off NK772 from Manchester last night. Tag NK 408213. Dark green hard shell with a yellow strap. I'm at Hotel Fjellro until Friday. Greta Lindqvist-Obi
  calls:
    - name: file_delayed_bag_report
      arguments: |
        {"passenger": "Greta Lindqvist-Obi", "flight": "NK772", "flight_date": "[[2026-12-07|!2026-12-08]]", "from": "MAN", "to": "OSL", "tag": "[[NK408213|!NK408312]]", "bag": {"colour": "[[green|!black]]", "shell": "hard", "marks": "yellow strap"}, "deliver_to": "Hotel Fjellro", "address_valid_until": "2026-12-11"}

- app: agent
  lang: en
  system: Guest requests at Marlowe House. Urgent means a safety risk or flooding; all else is normal.
  history:
    - AC in 412 is rattling and blowing warm
    - Sorry about that. I can move you to 518 or send an engineer.
  prompt: not moving, we've unpacked. send someone but not before 3, baby's asleep
  calls:
    - name: create_work_order
      arguments: |
        {"room": "[[412|!518]]", "trade": "HVAC", "priority": "normal", "title": "Air conditioner noisy and not cooling", "earliest_entry": "[[15:00|!13:00]]", "notes": "Infant sleeping. Guest [[declined|!accepted]] a room move."}

- app: agent
  lang: en
  system: Plan changes for Sorrel Mobile. Line 4471-02, currently on Max at $70.
  prompt: put me on the cheapest plan that still has hotspot, starting next bill
  tools:
    - name: getPlans
      arguments: '{}'
      result: "[{'id': 'pl_lite', 'usd': 20, 'gb': 5, 'hotspot': False}, {'id': 'pl_flex', 'usd': 35, 'gb': 20, 'hotspot': True}, {'id': 'pl_plus', 'usd': 50, 'gb': 60, 'hotspot': True}, {'id': 'pl_max', 'usd': 70, 'gb': None, 'hotspot': True}]"
  calls:
    - name: changePlan
      arguments: |
        {"lineId": "4471-02", "planId": "[[pl_flex|!pl_lite|!pl_plus]]", "timing": "[[NEXT_CYCLE|!TODAY]]", "channel": "CHAT"}

- app: agent
  lang: en
  system: Circulation desk of The Wexcombe Courier. Today is Tuesday 21 July 2026. Subscriber 0049-2217, print and digital.
  prompt: Please stop the paper from 1st August for a fortnight, starting again on the 15th. I'd like the missed copies credited rather than donated. I'll still read online.
  calls:
    - name: vacation_hold
      arguments: |
        {"subscriber": "0049-2217", "first_held": "2026-08-01", "last_held": "[[2026-08-14|!2026-08-21]]", "missed_issues": "[[credit|!donate]]", "keep_digital": [[true|!false]]}

- app: agent
  lang: en
  system: Voltaic Depot support. We refund the difference if our price drops within 14 days of purchase. Today 2026-11-27.
  prompt: the monitor I bought last week is cheaper now??
  tools:
    - name: recent_purchases
      arguments: '{}'
      result: '[{"order":"VD-551902","date":"2026-11-19","sku":"MON-27Q","paid":329.99},{"order":"VD-540077","date":"2026-10-02","sku":"KBD-75","paid":89.99}]'
    - name: current_price
      arguments: '{"sku": "MON-27Q"}'
      result: '{"price": 274.99, "currency": "USD"}'
  calls:
    - name: price_adjustment
      arguments: |
        {"order": "[[VD-551902|!VD-540077]]", "sku": "MON-27Q", "refund_amount": "[[55.00|!274.99|!65.00]]", "currency": "USD", "destination": "original_payment"}

- app: agent
  lang: en
  system: Pelican Jet booking changes. Spelling corrections of up to three letters are free.
  prompt: my wife's surname is mispelled on the ticket, passport says Kowalczyk
  tools:
    - name: booking
      arguments: '{"ref": "PJ5R7K"}'
      result: '{"travellers":[{"tid":"t-01","given":"Marek","family":"Dudek","title":"MR"},{"tid":"t-02","given":"Halina","family":"Kowalcyzk","title":"MRS"}]}'
  calls:
    - name: correct_name
      arguments: |
        {"ref": "PJ5R7K", "tid": "[[t-02|!t-01]]", "given": "[[HALINA|!HELENA]]", "family": "[[KOWALCZYK|!KOWALSKI]]", "kind": "spelling_correction", "fee": 0}

- app: agent
  lang: en
  system: Guest accounts, Aster Quay Hotel. Stay AQ-77310 checked out yesterday. Guest email on file is noor.h@homenest.example.
  prompt: I need the invoice made out to Greywater Analytics Ltd and sent to ap@greywater.example, not my own email. Leave the spa off it, that was personal.
  calls:
    - name: mcp__folio__reissue_invoice
      arguments: |
        {"stay": "AQ-77310", "bill_to": {"company": "Greywater Analytics Ltd"[[|?, "vat_number": "GB482910376"]]}, "exclude_categories": ["[[SPA|!RESTAURANT]]"], "send_to": "[[ap@greywater.example|!noor.h@homenest.example]]", "format": "pdf", "locale": "en"}

- app: agent
  lang: en
  system: Tech support for Cobalt Cable. Today is Monday 9 March 2026. Account 5502-118-77. Visit windows are AM (8-12) and PM (12-5).
  history:
    - modem light is blinking orange, rebooted it twice
    - The line test shows no signal, so we need a technician. When suits you?
  prompt: day after tomorrow, morning. text me on 503 555 0172
  calls:
    - name: bookTechnician
      arguments: |
        {"accountNo": "5502-118-77", "date": "[[2026-03-11|!2026-03-10]]", "window": "[[AM|!PM]]", "jobType": "REPAIR", "summary": "No signal on line test; modem blinking orange after two reboots", "contact": {"method": "sms", "phone": "[[+15035550172|!+15035550127]]"}}

- app: agent
  lang: en
  system: Highmoor Roasters subscriptions.
  prompt: got a french press so I need it coarse now. and we're drowning in coffee, make it half as often. same beans
  tools:
    - name: get_subscription
      arguments: '{}'
      result: "{'id': 88213, 'coffee': 'huila-washed', 'grind': 'espresso', 'bag_g': 500, 'interval_weeks': 2, 'status': 'active', 'next_ship': datetime.date(2026, 5, 18)}"
  calls:
    - name: update_subscription
      arguments: |
        {"id": 88213, "coffee": "[[huila-washed|?sidama-natural]]", "grind": "[[coarse|!espresso]]", "bag_g": 500, "interval_weeks": [[4|!1]]}

- app: agent
  lang: en
  system: Order desk at Parsnip Kitchenware. Unshipped lines can be cancelled.
  prompt: cancel whatever's holding up my order, and send the rest now
  tools:
    - name: order_status
      arguments: '{"order": "PK-10577"}'
      result: |
        line,item,qty,price,state
        1,Bread knife,1,42.00,picked
        2,Proving basket,2,16.00,BACKORDERED eta 6wks
        3,Dough scraper,1,6.50,picked
  calls:
    - name: cancel_order_line
      arguments: |
        {"order": "PK-10577", "line": [[2|!3]], "quantity": 2, "refund": [[32.0|!16.0]], "reason": "backorder_delay"}
    - name: release_shipment
      arguments: |
        {"order": "[[PK-10577|!PK-10757]]", "lines": [1, 3], "notify": true}

- app: agent
  lang: en
  system: Loyalty desk at Zephyrine Airways. Member ZP 2204 8871, balance 61,500 miles.
  prompt: use miles to bump me to business on the overnight leg only
  tools:
    - name: upgrade_quotes
      arguments: '{"pnr": "D9LQ3V"}'
      result: '[{"seg":1,"route":"JFK-FCO","dep":"21:40","arr":"12:05+1","premium":18000,"business":42000},{"seg":2,"route":"FCO-JFK","dep":"10:15","arr":"14:00","premium":15000,"business":38000}]'
  calls:
    - name: redeemUpgrade
      arguments: |
        {"memberNumber": "ZP22048871", "pnr": "D9LQ3V", "segment": [[1|!2]], "targetCabin": "[[BUSINESS|!PREMIUM]]", "miles": [[42000|!38000]], "copay": null}

- app: agent
  lang: en
  system: Reception chat for Casa Almendro, Seville. Reservation CA-3092, Ms Thorne, arriving 14 May 2026, two nights. Reception closes at 22:00 unless a late arrival is logged.
  prompt: flight's delayed, we'll get to you about half eleven at night. please don't give the room away! no need for the airport pickup you offered
  calls:
    - name: log_late_arrival
      arguments: |
        {"reservation": "CA-3092", "eta_local": "2026-05-14T[[23:30|!11:30]]", "timezone": "Europe/Madrid", "hold_room": true, "arrange_transfer": [[false|!true]], "note": "Delayed flight; do not mark as no-show."}

- app: agent
  lang: en
  system: Lumeno Telecom collections assistant. Today 2026-08-04. Balances may be split into up to four equal monthly payments. Account LT-902216 owes $246.00.
  history:
    - can't pay it all at once
    - I can split it into two, three or four monthly payments.
  prompt: three, first one on the 15th when I get paid. I'll pay each myself, no autopay
  calls:
    - name: create_payment_plan
      arguments: |
        {"account": "LT-902216", "total_cents": 24600, "installments": 3, "installment_cents": [[8200|!6150]], "first_due": "[[2026-08-15|!2026-09-15]]", "frequency": "monthly", "autopay": [[false|!true]]}

- app: agent
  lang: en
  system: Account help for Tunewell Family.
  prompt: take my ex (Dorian) off the plan and invite my sister, pilar.reyes@lumenmail.example
  tools:
    - name: family_members
      arguments: '{}'
      result: '{"group":"fam_3307","members":[{"uid":"u_118","name":"Inez","role":"owner"},{"uid":"u_452","name":"Dorian","role":"member"},{"uid":"u_459","name":"Dora","role":"child"}],"max":6}'
  calls:
    - name: remove_member
      arguments: |
        {"group": "fam_3307", "uid": "[[u_452|!u_459]]", "revoke_sessions": true}
    - name: invite_member
      arguments: |
        {"group": "fam_3307", "email": "[[pilar.reyes@lumenmail.example|!pilar.reyes@lumen.example]]", "role": "[[member|!owner]]", "expires_in_days": 7}

- app: agent
  lang: en
  system: You answer questions for Gannet Sports. Always search the policy base before you answer; it takes keyword queries.
  prompt: if I've worn a wetsuit once in the sea and the seam split can I still send it back? bought it in the January sale
  calls:
    - name: kb_search
      arguments: |
        {"query": "faulty item return after use, wetsuit seam warranty, sale items refund eligibility", "top_k": 5, "collection": "policies", "lang": "en", "rerank": true}

- app: agent
  lang: en
  system: |
    Claims at Brisa Airlines. Delay compensation per passenger, for 3h or more:
    up to 1500 km EUR 250; 1500-3500 km EUR 400; beyond that EUR 600.
  prompt: claiming for me and my husband. bank transfer please, not vouchers
  tools:
    - name: flight_record
      arguments: '{"pnr": "W2HC6N"}'
      result: '{"flight":"BZ905","km":2410,"arrival_delay_min":262,"cause":"crew shortage","pax":2,"eligible":true}'
  calls:
    - name: submit_compensation_claim
      arguments: |
        {"pnr": "W2HC6N", "flight": "[[BZ905|!BZ950]]", "claimants": 2, "total": [[800|!400|!1200]], "currency": "EUR", "payout": "[[bank_transfer|!voucher]]"}

- app: agent
  lang: en
  system: Reservations at the Pinecrest Lodge.
  prompt: I'm bringing my brother now instead of my girlfriend so we need separate beds lol. keep the lake view
  tools:
    - name: getReservation
      arguments: '{}'
      result: '{"id":"PL-6618","roomType":"KLV","adults":2,"alternatives":[{"code":"QQG","desc":"2 queens, garden","diff":-20},{"code":"QQL","desc":"2 queens, lake","diff":0},{"code":"KSU","desc":"king suite, lake","diff":85}]}'
  calls:
    - name: modifyReservation
      arguments: |
        {"id": "PL-6618", "changes": {"roomType": "[[QQL|!QQG|!KSU]]", "adults": [[2|!3]]}, "resendConfirmation": true}

- app: agent
  lang: en
  system: Kitewire Mobile support. Identity check passed for line +61491570156, account KW-30418. Email on file is j.tamura@southpost.example.
  history:
    - new phone has no sim tray
    - I can move your number to an eSIM and send the QR code by email or by post.
  prompt: email is good, do it now
  calls:
    - name: "[[provision_esim|!order_physical_sim]]"
      arguments: |
        {"account": "KW-30418", "msisdn": "[[+61491570156|!+61491570516]]", "delivery": {"channel": "email", "to": "[[j.tamura@southpost.example|?jun.tamura@workhub.example]]"}, "deactivate_old_sim": "on_activation"}

- app: agent
  lang: en
  system: Billing for Vaultling cloud backup. Customer cus_R72k.
  prompt: my renewal bounced because the old visa expired. use the mastercard and try again
  tools:
    - name: billing_overview
      arguments: '{}'
      result: "{'cards': [{'id': 'pm_a81', 'brand': 'visa', 'exp': '02/26'}, {'id': 'pm_f30', 'brand': 'mastercard', 'exp': '09/29'}, {'id': 'pm_c55', 'brand': 'amex', 'exp': '01/28'}], 'invoices': [{'id': 'in_2207', 'status': 'paid'}, {'id': 'in_2291', 'status': 'past_due', 'due': 9900}]}"
  calls:
    - name: mcp__payments__pay_invoice
      arguments: |
        {"customer": "cus_R72k", "invoice": "[[in_2291|!in_2207]]", "payment_method": "[[pm_f30|!pm_a81|!pm_c55]]", "off_session": false}

- app: agent
  lang: en
  system: Returns at Loomfield Rugs. Today is Friday 13 February 2026. Return RMA-2258 is approved. The carrier takes metric units.
  prompt: Rug's rolled and wrapped, one parcel, 2 metres long and 18 and a half kilos. Can they collect Tuesday from my office, 5 Foundry Lane, Leeds LS9 8AA? Not from the house on Beck Road.
  calls:
    - name: schedule_pickup
      arguments: |
        {"rma": "RMA-2258", "date": "[[2026-02-17|!2026-02-19]]", "address": {"line1": "[[5 Foundry Lane|!5 Beck Road]]", "city": "Leeds", "postcode": "LS9 8AA", "country": "GB", "type": "business"}, "parcels": [{"length_cm": 200, "weight_g": [[18500|!1850]]}]}

- app: agent
  lang: en
  system: Ticketing at Auk Air. Fully flexible fares refund in full.
  prompt: Only Tobias is dropping out, the other two of us still fly. Money back to the card please.
  tools:
    - name: tickets
      arguments: '{"pnr": "B8YF2S"}'
      result: |
        9912400118801 RENNER/CLARA  FLEX 312.40 CHF
        9912400118802 RENNER/TOBIAS FLEX 312.40 CHF
        9912400118803 RENNER/MIA    FLEX 234.30 CHF (CHD)
  calls:
    - name: cancel_and_refund_ticket
      arguments: |
        {"pnr": "B8YF2S", "ticket": "[[9912400118802|!9912400118803]]", "refund": {"amount": [[312.4|!859.1]], "currency": "[[CHF|!EUR]]", "to": "ORIGINAL_FORM_OF_PAYMENT"}, "split_pnr": true}

- app: agent
  lang: en
  system: Rewards desk, Hearthstead Hotels. Members earn 10 points per dollar of room charges; taxes and dining don't earn.
  prompt: my Tucson stay never posted. member no 604 118 250
  tools:
    - name: find_stay
      arguments: '{"member": "604118250"}'
      result: '[{"stay":"ST-41190","city":"Tucson","room_usd":438,"tax_usd":53,"dining_usd":71,"points_posted":0},{"stay":"ST-39852","city":"Reno","room_usd":210,"points_posted":2100}]'
  calls:
    - name: creditMissingPoints
      arguments: |
        {"member": "604118250", "stayId": "[[ST-41190|!ST-39852]]", "points": [[4380|!5620|!438]], "type": "BASE", "description": "Retroactive credit for Tucson stay"}

- app: agent
  lang: en
  system: Bill queries for Orbiq Mobile. Today is 2026-05-06. Bills cover calendar months. Lines on the account are L1 (Yusuf, account holder) and L2 (Leyla).
  prompt: why's April so high? I bet its my daughter Leyla calling abroad, show me her priciest calls
  calls:
    - name: get_usage_records
      arguments: |
        {"line": "[[L2|!L1]]", [["from": "2026-04-01", "to": "2026-04-30"|!"from": "2026-03-01", "to": "2026-03-31"]], "usage_type": "[[voice|!data]]", "sort_by": "cost", "order": "desc", "page_size": 50}

- app: agent
  lang: en
  system: Retention agent for Crumbtrail Puzzles. Subscription s-20931.
  history:
    - thinking of cancelling, don't use it enough for $12 a month
    - I can offer 50% off for three months (code HALF3) or one month free (code FREE1). Or I can cancel today.
  prompt: hm ok the half price one, I'll stay for now
  calls:
    - name: "[[apply_offer|!cancel_plan]]"
      arguments: |
        {"subscription": "s-20931", "code": "[[HALF3|!FREE1]]", "billing_cycles": [[3|!6]], "source": "retention_chat"}

- app: agent
  lang: en
  system: Support at Hollin Baby. Send missing parts free of charge.
  prompt: cot arrived w/o the bag of bolts. everything else is there. baby's due in a week so fastest shipping you have
  tools:
    - name: parts_list
      arguments: '{"order": "HB-91406"}'
      result: '{"product":"Linnet cot","parts":{"LC-01":"headboard","LC-04":"slat base","LC-09":"hardware pack","LC-11":"teething rail"},"shipping":["economy","two_day","overnight"]}'
  calls:
    - name: send_spare_part
      arguments: |
        {"order": "HB-91406", "part": "[[LC-09|!LC-04|?LC-15]]", "qty": 1, "shipping": "[[overnight|!economy]]", "charge_cents": 0, "ship_to": "order_address"}

- app: agent
  lang: en
  system: Flight information for Kowhai Air. It is Sunday 22 November 2026, 19:10 in Auckland. Passengers may subscribe to alerts by SMS or email.
  prompt: picking mum up from KW 63 from Sydney tomorrow. txt me if it's late, 021 555 0143. don't care about gate changes
  calls:
    - name: subscribeFlightAlerts
      arguments: |
        {"flightNumber": "[[KW63|!KW36]]", "arrivalDate": "[[2026-11-23|!2026-11-22]]", "origin": "SYD", "channel": "SMS", "recipient": "+64215550143", "events": {"delay": true, "gateChange": [[false|!true]]}, "timeZone": "Pacific/Auckland"}

- app: agent
  lang: en
  system: Group bookings at the Wrenfield Manor. Block BLK-ADEY26, Adeyemi wedding, 19-20 June 2026.
  prompt: RSVPs are in. Release the unbooked doubles but hold back two spare. Don't touch the suites.
  tools:
    - name: block_pickup
      arguments: '{"block": "BLK-ADEY26"}'
      result: |
        type    held  booked
        DOUBLE  30    21
        SUITE   4     2
  calls:
    - name: release_block_rooms
      arguments: |
        {"block": "BLK-ADEY26", "room_type": "[[DOUBLE|!SUITE]]", "release_count": [[7|!9|!21]], "return_to": "general_inventory"}

- app: agent
  lang: en
  system: Prepaid help for Savanna Cell, Kenya. The customer's own number is 0711 000 204; their wallet holds KSh 2,300.
  prompt: send 500 bob airtime to my dad 0722 000 918 from my wallet. just this once, not every month like before
  calls:
    - name: airtime_topup
      arguments: |
        {[["payer": "+254711000204", "recipient": "+254722000918"|!"payer": "+254722000918", "recipient": "+254711000204"]], "amount": [[500|!5000]], "currency": "KES", "funding": "wallet", "recurring": [[false|!true]]}

- app: agent
  lang: en
  system: Gift subscriptions at Fieldnote Magazine. Today is 2026-12-02.
  prompt: The gift sub for my grandad should start on Christmas Day, not now. And he's moved, he's at 3 Mill Wynd, Peebles EH45 8AB.
  tools:
    - name: my_subscriptions
      arguments: '{}'
      result: '[{"id":"FN-7712","type":"self","name":"Isla Rennie"},{"id":"FN-9046","type":"gift","name":"Angus Rennie","addr":"17 Kirk Brae, Biggar","start":"2026-12-03"}]'
  calls:
    - name: edit_subscription
      arguments: |
        {"id": "[[FN-9046|!FN-7712]]", "start": "[[2026-12-25|!2026-12-03]]", "recipient": {"name": "Angus Rennie", "street": "[[3 Mill Wynd|!17 Kirk Brae]]", "town": "Peebles", "postcode": "EH45 8AB", "country_code": "GB"}}

- app: agent
  lang: en
  system: Support for Amberlight Cameras. Opened returns carry a 15% restocking fee unless faulty. Amounts in cents.
  history:
    - returning the 35mm lens, nothing wrong with it, I opened it and just don't use it
    - That's order AC-62019, $480.00, paid by card. The restocking fee would come off. It has now been scanned in at our warehouse. Go ahead?
  prompt: fine
  calls:
    - name: settleReturn
      arguments: |
        {"orderRef": "AC-62019", "restockingFee": 7200, "netRefund": [[40800|!48000|!4080]], "reason": "[[CHANGED_MIND|!DEFECTIVE]]", "condition": "OPEN_BOX", "refundTo": "CARD"}

- app: agent
  lang: en
  system: Marlin Airways assistant. Booking N7GE5A, Miami to Bogota, 9 April 2026. Cabin pets must weigh 8 kg or less with their carrier.
  prompt: Adding my cat Biscuit. She's 4.6 kg and the soft carrier is 1.2. She goes under the seat, no way is she going in the hold
  calls:
    - name: mcp__reservations__add_pet
      arguments: |
        {"booking": "N7GE5A", "route": "MIA-BOG", "species": "[[cat|!dog]]", "name": "Biscuit", "total_weight_kg": [[5.8|!6.8]], "placement": "[[CABIN|!HOLD]]", "carrier": "soft_sided", "service_animal": false}

- app: agent
  lang: en
  system: Guest relations at the Belvane Hotel. Today is Wednesday 12 August 2026.
  prompt: I checked out yesterday from 905 and left my reading glasses, tortoiseshell, in a red case, in the bedside drawer I think. Email me if they turn up, o.fairweather@quietmail.example. Don't post them, I'm back next month.
  calls:
    - name: lost_property_report
      arguments: |
        {"room": "[[905|!509]]", "checkout_date": "2026-08-11", "category": "eyewear", "description": "Tortoiseshell reading glasses in a [[red|!blue]] case, probably in the bedside drawer", "contact": "o.fairweather@quietmail.example", "if_found": "[[hold_for_collection|!ship_to_guest]]"}

- app: agent
  lang: en
  system: Disconnections at Tidewater Connect.
  prompt: we never watch the tv package, get rid of it at the end of this month. internet and landline stay. I'll drop the box at a store
  tools:
    - name: list_services
      arguments: '{}'
      result: "{'today': '2026-09-14', 'services': [('svc_110', 'Fiber 500', 'router RT-88213'), ('svc_111', 'TV Select', 'set-top STB-40976'), ('svc_112', 'Home Voice', None)]}"
  calls:
    - name: disconnect_service
      arguments: |
        {"service_id": "[[svc_111|!svc_112]]", "effective_date": "[[2026-09-30|!2026-09-14]]", "reason": "not_used", "equipment_return": {"serial": "[[STB-40976|!RT-88213]]", "method": "store_dropoff"}}

- app: agent
  lang: en
  system: Sales support for Tallybird accounting. Org org_5519 is on Team, billed monthly.
  prompt: switch us to yearly billing, same tier, still in euros
  tools:
    - name: list_prices
      arguments: '{}'
      result: |
        price_tm_eur  Team      month  EUR 29
        price_ty_eur  Team      year   EUR 290
        price_ty_usd  Team      year   USD 320
        price_by_eur  Business  year   EUR 690
  calls:
    - name: switchPrice
      arguments: |
        {"org": "[[org_5519|!org_5591]]", "price": "[[price_ty_eur|!price_ty_usd|!price_by_eur]]", "prorationBehavior": "create_prorations", "billingCycleAnchor": "now"}

- app: agent
  lang: en
  system: Chat agent for Cinder & Sage. Hand over to a person when asked. Queues are billing, shipping and product.
  history:
    - order CS-8841 says delivered but it's not here. checked w the neighbours already
    - I'm sorry. I can send a replacement or refund the $74.
  prompt: this is the second time. I don't want either until I've talked to a human
  calls:
    - name: "[[transfer_to_agent|!create_replacement_order]]"
      arguments: |
        {"queue": "shipping", "order": "[[CS-8841|!CS-8814]]", "sentiment": "frustrated", "summary": "Parcel marked delivered but missing, for the [[second|!fourth]] time. Neighbours checked. Customer wants to speak to a person before choosing a refund or replacement."}

- app: agent
  lang: en
  system: Ibis Wing travel credits. Use the credit that expires first, then the card for the rest.
  prompt: pay for the held booking with my credit, just the one that's about to run out, remainder on my card
  tools:
    - name: wallet
      arguments: '{}'
      result: '{"held":{"pnr":"R3UX8J","total":418.60},"credits":[{"id":"TC-5501","value":200.00,"expires":"2027-03-01"},{"id":"TC-4876","value":135.00,"expires":"2026-07-31"}],"card":"card_0917"}'
  calls:
    - name: pay_booking
      arguments: |
        {"pnr": "R3UX8J", "payments": [{"type": "travel_credit", "id": "[[TC-4876|!TC-5501]]", "amount": 135.0}, {"type": "card", "id": "[[card_0917|?card_4242]]", "amount": [[283.6|!218.6]]}], "currency": "USD"}

- app: agent
  lang: en
  system: Harbourlight Suites. Today is 1 October 2026. Booking HS-20475 is 16 to 19 October, one studio, flexible rate.
  prompt: Hiya, the christening has been moved. Can you push our whole stay back exactly one week? Same number of nights, same room.
  calls:
    - name: change_stay_dates
      arguments: |
        {"booking": "[[HS-20475|?HS-31860]]", "arrival": "[[2026-10-23|!2026-10-17]]", "departure": "[[2026-10-26|!2026-10-30]]", "room_type": "STUDIO", "rate_plan": "FLEX", "allow_overbook": false}

- app: agent
  lang: en
  system: Account controls for Finchline Mobile. Data limits are set in MB, at 1024 MB per GB.
  prompt: cap Ollie at 5 gigs a month and actually cut it off when he hits it, warnings do nothing
  tools:
    - name: lines
      arguments: '{}'
      result: '[{"lineId":"a1f0","label":"Dad"},{"lineId":"b7c2","label":"Ollie phone","usedMb":14210},{"lineId":"c9e4","label":"Olivia phone","usedMb":2380}]'
  calls:
    - name: setDataLimit
      arguments: |
        {"lineId": "[[b7c2|!c9e4]]", "limitMb": [[5120|!512]], "period": "BILLING_CYCLE", "onLimit": "[[BLOCK|!WARN_ONLY]]", "alertAtPercent": 80}

- app: agent
  lang: en
  system: Autoship help at Waggle Pantry. Today is Tuesday 3 November 2026.
  prompt: nearly out of kibble, ship it tomorrow rather than the 17th and make it two bags this once. the flea stuff can wait
  tools:
    - name: autoships
      arguments: '{}'
      result: "[{'id': 'as_3041', 'item': 'Lamb & rice dry food 12kg', 'qty': 1, 'next': '2026-11-17'}, {'id': 'as_3042', 'item': 'Flea drops 3pk', 'qty': 1, 'next': '2026-11-17'}]"
  calls:
    - name: mcp__autoship__edit_next_order
      arguments: |
        {"id": "[[as_3041|!as_3042]]", "ship_date": "[[2026-11-04|!2026-11-17]]", "qty": 2, "scope": "[[next_order_only|!all_future_orders]]"}

- app: agent
  lang: en
  system: Click and collect for Thistle Hardware.
  prompt: can I pick up TH-44902 at the Riverside branch instead? my dad Emeka Nwosu will be collecting, not me
  tools:
    - name: pickup_options
      arguments: '{"order": "TH-44902"}'
      result: '{"customer":"Chidi Nwosu","current":"st_014","stores":[{"id":"st_014","name":"Old Town"},{"id":"st_022","name":"Riverside","in_stock":true},{"id":"st_027","name":"Riverton Mall","in_stock":true}]}'
  calls:
    - name: change_pickup
      arguments: |
        {"order": "TH-44902", "store_id": "[[st_022|!st_027|!st_014]]", "collector": {"first_name": "[[Emeka|!Chidi]]", "last_name": "Nwosu"}, "notify_when_ready": true}

- app: agent
  lang: en
  system: Online check-in for Condora Air. Booking F5MK1T. Nationality takes ISO alpha-3 codes, dates are ISO.
  prompt: 'Passport details: Beatriz Salgado Nunes, Brazilian, no. FZ804417, born 7 March 1991, expires 22 Nov 2031. oops the number ends 471 not 417'
  calls:
    - name: submit_travel_document
      arguments: |
        {"booking": "F5MK1T", "doc_type": "P", "number": "[[FZ804471|!FZ804417]]", "nationality": "[[BRA|!PRT]]", "given_names": "BEATRIZ", "surname": "SALGADO NUNES", "birth_date": "[[1991-03-07|!1991-07-03]]", "expiry": "2031-11-22"}

- app: agent
  lang: en
  system: Duty manager's assistant, Kiyomi Garden Hotel, Kyoto. Yen has no minor unit.
  prompt: Refund the Lindgrens half of their second night for the drilling noise.
  tools:
    - name: folio_lookup
      arguments: '{"guest": "Lindgren"}'
      result: |
        folio KG-11873, paid by card (auth 7Q2210)
        04/03 room  ¥28,000
        04/04 room  ¥36,000
        04/05 room  ¥31,000
  calls:
    - name: post_refund
      arguments: |
        {"folio": "KG-11873", "amount": [[18000|!14000|!1800000]], "currency": "[[JPY|!USD]]", "gl_category": "service_recovery", "remark": "50% of night two, drilling noise"}

- app: agent
  lang: en
  system: Device protection claims, Arclight Wireless. Today is Thursday 25 June 2026.
  prompt: dropped my tablet on Monday and the screen cracked. still turns on. repair it if you can, I don't want a refurb
  tools:
    - name: insured_devices
      arguments: '{}'
      result: '[{"device":"Nova 8 phone","policy":"DP-100482","deductible":99},{"device":"Slate 11 tablet","policy":"DP-100519","deductible":49}]'
  calls:
    - name: openDeviceClaim
      arguments: |
        {"policy": "[[DP-100519|!DP-100482]]", "incident": {"type": "[[ACCIDENTAL_DAMAGE|!THEFT]]", "date": "[[2026-06-22|!2026-06-24]]", "details": "Dropped; display cracked"}, "powersOn": true, "preferredResolution": "REPAIR"}

- app: agent
  lang: en
  system: Support for Stillwater Meditation. Today is 2026-03-19. User usr_80c4. Annual renewals are refundable in full within 14 days.
  prompt: forgot to cancel my trial and got charged for a year. refund and end it right now. Keep my account though, I like the free stuff
  tools:
    - name: last_payment
      arguments: '{}'
      result: '{"txn":"tx_66019","date":"2026-03-16","amount":"69.99","currency":"AUD"}'
  calls:
    - name: refund_payment
      arguments: |
        {"txn": "[[tx_66019|!tx_66091]]", "amount_minor": [[6999|!699]], "currency": "AUD", "reason": "unintended_renewal"}
    - name: end_subscription
      arguments: |
        {"user": "usr_80c4", "when": "now", "downgrade_to": "free", "delete_account": [[false|!true]]}

- app: agent
  lang: en
  system: Marketplace support for Bazaarine. Buyers must message the seller before opening a dispute.
  prompt: I ordered the brass desk lamp and got a chrome one. tell the seller I want the right one sent, not a refund
  tools:
    - name: purchases
      arguments: '{}'
      result: '[{"order":"BZ-310","item":"Linen apron","seller":"sel_northloom"},{"order":"BZ-322","item":"Desk lamp, brass","seller":"sel_glowworks"}]'
  calls:
    - name: message_seller
      arguments: |
        {"seller": "[[sel_glowworks|!sel_northloom]]", "order": "BZ-322", "topic": "wrong_item", "subject": "Wrong finish received", "body": "Hello, the buyer [[ordered brass but received chrome|!ordered chrome but received brass]] and would like [[the correct lamp sent|!a full refund]]. Could you help? Thank you."}

- app: agent
  lang: en
  system: Airport assistant for Solano Air. Now 2026-01-14 21:50. Stranded passengers get one hotel room per party and a $20 meal voucher per person.
  prompt: we missed the connection because of your delay. three of us. need somewhere with a shuttle, we have no car
  tools:
    - name: distress_hotels
      arguments: '{"pnr": "J2PV7W"}'
      result: '{"next_flight":"2026-01-15T09:30","hotels":[{"id":"H11","name":"Runway Inn","shuttle":false,"rooms":9},{"id":"H14","name":"Cottonwood Suites","shuttle":true,"rooms":3},{"id":"H19","name":"Mesa Lodge","shuttle":true,"rooms":0}]}'
  calls:
    - name: issue_vouchers
      arguments: |
        {"pnr": "J2PV7W", "hotel": {"id": "[[H14|!H11|!H19]]", "rooms": 1, "nights": [[1|!3]]}, "meal_total_usd": [[60|!20]], "cause": "MISCONNECT"}

- app: agent
  lang: en
  system: Concierge at the Orrery Hotel. Today is Thursday 5 February 2026. Guest in 307 has dinner booking D-4418 tonight at 19:00 for two at the Lantern Room.
  prompt: move dinner to tomorrow, an hour later, and another couple is joining us. one of them has a shellfish allergy
  calls:
    - name: amendTableBooking
      arguments: |
        {"bookingId": "D-4418", "dateTime": "2026-02-06T[[20:00|!18:00]]:00", "covers": [[4|!3]], "dietaryNotes": "One guest allergic to [[shellfish|!peanuts]]", "notifyRestaurant": true}

- app: agent
  lang: en
  system: First-line support for Heathmoor Fibre. Check for area faults before troubleshooting. Customer HF-660218, service address 28 Larch Close, Stroud GL5 4NN.
  prompt: internet's been down since breakfast, red light on the box. typing this on mobile data
  calls:
    - name: mcp__noc__list_incidents
      arguments: |
        {"postcode": "[[GL5 4NN|?GL7 2PD]]", "service": "broadband", "states": ["investigating", "identified", "monitoring"], "include_planned_works": true, "lookback_hours": 24, "limit": 10}

- app: agent
  lang: en
  system: Preferences assistant for the Corkwood Wine Club. Member W-11852, six mixed bottles a quarter.
  history:
    - stop the promo texts pls
    - Sure. Should I also stop the newsletter emails and the delivery texts?
  prompt: no I like the newsletter, and I need the delivery ones since someone has to sign
  calls:
    - name: set_contact_preferences
      arguments: |
        {"member": "W-11852", "sms": {"marketing": [[false|!true]], "delivery_updates": [[true|!false]]}, "email": {"newsletter": [[true|!false]]}, "consent_source": "support_chat"}

- app: agent
  lang: en
  system: Gift card desk at Peregrine Stationers.
  prompt: move what's left on the card ending 2290 over to the one ending 7745 so I only have to carry one
  tools:
    - name: my_gift_cards
      arguments: '{}'
      result: "[{'token': 'gc_kq81', 'last4': '7745', 'balance': Decimal('40.00')}, {'token': 'gc_mm37', 'last4': '2290', 'balance': Decimal('13.62')}, {'token': 'gc_zt05', 'last4': '2209', 'balance': Decimal('0.00')}]"
  calls:
    - name: transfer_gift_balance
      arguments: |
        {[["source": "gc_mm37", "target": "gc_kq81"|!"source": "gc_kq81", "target": "gc_mm37"|!"source": "gc_zt05", "target": "gc_kq81"]], "amount_cents": [[1362|!5362]]}

- app: agent
  lang: en
  system: Same-day changes for Prairie Sky. Now 11:05 on 2026-10-20. Booking C6WD4H, on PS352 Dallas to Denver at 18:40.
  history:
    - finished early, can I get on something sooner
    - PS340 at 12:00 and PS346 at 14:25 both have room. A confirmed change is $75; standby is free and you keep your current seat meanwhile.
  prompt: can't make noon. free option on the other one
  calls:
    - name: same_day_change
      arguments: |
        {"booking": "C6WD4H", "flight": "[[PS346|!PS340]]", "date": "2026-10-20", "mode": "[[STANDBY|!CONFIRMED]]", "fee_usd": [[0|!75]], "retain_original": true}

- app: agent
  lang: en
  system: Reservations for Fennel Bay Apartments. Booking FB-8093, 3 to 8 September 2026. Extras are parking at 14 EUR a night, a cot (free) and breakfast at 11 EUR a person.
  prompt: We've decided to drive so add parking for the whole stay, plate is KL-482-TR. A cot too. No breakfast thanks.
  calls:
    - name: addExtras
      arguments: |
        {"booking": "FB-8093", "extras": [{"code": "PARKING", "nights": [[5|!3]], "plate": "[[KL-482-TR|!KL-428-TR]]", "total": 70}, {"code": "[[COT|!BREAKFAST]]", "quantity": 1, "total": 0}], "currency": "EUR", "chargeTo": "folio"}

- app: agent
  lang: en
  system: Business accounts at Stratus Voice. Office time zone is US Eastern. Today is Wednesday 23 December 2026. Main number 617-555-0110.
  prompt: We're closed from 5pm today until Monday 9am. Forward the main line to my cell for that stretch, 617 555 0164. Calls only, no voicemail copies.
  calls:
    - name: mcp__pbx__schedule_forwarding
      arguments: |
        {"number": "+16175550110", "forward_to": "[[+16175550164|!+16175550146]]", "start": "2026-12-23T[[17:00|!05:00]]:00", "end": "[[2026-12-28|!2026-12-26]]T09:00:00", "tz": "America/New_York", "mode": "unconditional", "copy_voicemail": false}

- app: agent
  lang: en
  system: Rental support for Wardrobe Loop, a clothing subscription. Today is Monday 18 May 2026.
  prompt: can I hang on to the green dress for 5 more days? wedding got moved. the blazer's going back on time
  tools:
    - name: current_rentals
      arguments: '{}'
      result: '[{"rental":"rn_7204","item":"Wool blazer, navy","due":"2026-05-22"},{"rental":"rn_7219","item":"Silk midi dress, emerald","due":"2026-05-29"}]'
  calls:
    - name: extend_rental
      arguments: |
        {"rental": "[[rn_7219|!rn_7204]]", "new_due_date": "[[2026-06-03|!2026-06-05]]", "reason": "event_rescheduled", "regenerate_return_label": true}
