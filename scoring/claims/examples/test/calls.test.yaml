- app: agent
  lang: en
  system: |
    You are Watt, the virtual assistant of Brindlemoor Energy (gas and electricity, residential customers only).

    ## Rules
    - The customer is already signed in. Never ask for a password.
    - Look up the meters before you submit a reading. Submit whole numbers only and ignore digits after the decimal point.
    - If a reading is lower than the last one, ask for a photo instead.
    - If anyone mentions a smell of gas, stop and give the emergency advice.
    - Keep replies short and friendly.

    Current date: 2026-02-17 (Tuesday)
  prompt: hi, got my readings this morning. leccy is 48213 and gas 07764.3
  tools:
    - name: list_meters
      arguments: '{}'
      result: |
        {"account":"BE-40918826","meters":[{"meter_id":"G4K0281937","fuel":"gas","unit":"m3","last_read":{"value":7612,"date":"2026-01-15","type":"customer"}},{"meter_id":"E19L554102","fuel":"electricity","unit":"kWh","registers":1,"last_read":{"value":47890,"date":"2026-01-15","type":"estimated"}}]}
  calls:
    - name: submit_meter_reading
      arguments: |
        {"meter_id": "E19L554102", "value": [[48213|!48231]], "read_date": "2026-02-17"}
    - name: submit_meter_reading
      arguments: |
        {"meter_id": "[[G4K0281937|!E19L554102]]", "value": 7764, "read_date": "2026-02-17"}

- app: agent
  lang: en
  system: You take reservations for Osteria Pellicano. Today is Wednesday, May 13, 2026. Times are local, 24h. Always check availability first.
  prompt: Any chance of a table for six this Saturday around half seven? Outside if possible
  calls:
    - name: checkAvailability
      arguments: |
        {"date": "[[2026-05-16|!2026-05-17]]", "time": "19:30", "partySize": 6, "seatingPreference": "patio", "windowMinutes": 45}

- app: agent
  lang: en
  system: |
    You are the booking assistant for Tarmac & Tern Car Hire. Airport branches are identified by IATA code. Car classes: ECON, COMPACT, MIDSIZE, SUV, VAN, PREMIUM. If the customer gives no age, assume 30. Quote in the currency of the pickup country. Today is 2026-06-02.
  prompt: We land in Denver on July 9 at 11am and fly home out of Salt Lake City on the 17th, would drop the car about 4pm. Need an SUV.
  calls:
    - name: search_vehicles
      arguments: |
        {"pickup": {"location": "DEN", "datetime": "2026-07-09T11:00:00"}, "dropoff": {"location": "[[SLC|!DEN]]", "datetime": "2026-07-17T16:00:00"}, "car_class": "SUV", "driver_age": 30, "currency": "USD"}

- app: agent
  lang: en
  system: |
    You are the resident services agent for Halloway Residential.
    Create work orders for maintenance problems. Priority guide: emergency = fire, flood, gas, no heat in winter; high = active leak, fridge or only toilet not working; normal = everything else.
    Always record whether staff may enter when the resident is out, and any pets.
  history:
    - The pipe under my kitchen sink is dripping pretty steadily, I've got a bucket under it
    - Sorry about that. I'll get a plumber out. May they enter if you're not home, and are there any pets?
  prompt: No, I want to be there. I'm home after 3 every day. One cat.
  tools:
    - name: get_resident
      arguments: '{}'
      result: |
        {'resident_id': 'r_58210', 'name': 'Odalys Ferreira', 'property': 'Juniper Court', 'unit_id': 'JC-3-314', 'phone': '+1-503-555-0148', 'lease_end': datetime.date(2026, 9, 30), 'open_work_orders': []}
  calls:
    - name: create_work_order
      arguments: |
        {"unit_id": "[[JC-3-314|?JC-3-341]]", "category": "plumbing", "priority": "high", "title": "Active leak under kitchen sink", "description": "Steady drip from the pipe under the kitchen sink, resident is catching it in a bucket. Home after 3 pm daily. One cat in the unit.", "permission_to_enter": [[false|!true]], "contact_phone": "+1-503-555-0148"}

- app: agent
  lang: en
  system: You are the student help assistant of Wexcombe University. Answer from the knowledge base only, and search before answering any question about regulations.
  prompt: i was in hospital during my stats exam, what do i do?? will i just get a zero
  calls:
    - name: search_knowledge_base
      arguments: |
        {"query": "missed exam illness hospital extenuating circumstances claim evidence deadline", "top_k": 5}

- app: agent
  lang: en
  system: |
    You are the refill assistant for Marigold Pharmacy. The patient has been verified (patient ID PT-882041). You can request refills, check their status and contact prescribers for renewals. You do not give medical advice; send clinical questions to a pharmacist. Use the patient's home store unless told otherwise.
  prompt: I need a refill on my atorvastatin please. I'll come get it.
  tools:
    - name: list_prescriptions
      arguments: '{"patient_id":"PT-882041","status":"active"}'
      result: |
        {"home_store":"MG-017","prescriptions":[{"rx":"6620418","drug":"Amlodipine 5 mg tablet","qty":90,"refills_left":2,"last_fill":"2026-02-27","eligible_now":false},{"rx":"6618875","drug":"Atorvastatin 20 mg tablet","qty":90,"refills_left":1,"last_fill":"2026-01-06","eligible_now":true},{"rx":"6590132","drug":"Fluticasone 50 mcg nasal spray","qty":1,"refills_left":4,"last_fill":"2025-11-19","eligible_now":true}]}
  calls:
    - name: request_refill
      arguments: |
        {"patient_id": "PT-882041", "rx_number": "[[6618875|!6620418]]", "store_id": "MG-017", "fulfillment": "[[pickup|!delivery]]"}

- app: agent
  lang: en
  system: |
    You are an SRE assistant with shell access to a bastion host. kubectl is configured for the cluster prod-eu1.
    Investigate with read-only commands first. Do not delete, scale or restart anything unless the engineer asks. Keep output small (use --tail, head, grep).
  prompt: checkout is throwing 502s, can you see what's going on
  tools:
    - name: run_shell
      arguments: '{"command":"kubectl get pods -n storefront"}'
      result: |
        NAME                              READY   STATUS             RESTARTS      AGE
        cart-6d8b7c9f54-2lqzx             1/1     Running            0             6d2h
        cart-6d8b7c9f54-w8n4t             1/1     Running            0             6d2h
        checkout-api-7f9c65d8b4-hx2kp     0/1     CrashLoopBackOff   9 (48s ago)   27m
        checkout-api-5b47d9c6f8-r7mvd     1/1     Running            0             3d4h
        search-84c5f7b6d9-9tjcs           1/1     Running            1 (2d ago)    11d
  calls:
    - name: run_shell
      arguments: |
        {"command": "kubectl logs [[checkout-api-7f9c65d8b4-hx2kp|?checkout-api-7f9c65d8b4-k4z9w]] -n storefront --previous --tail=100"}

- app: agent
  lang: en
  system: Extract the key commercial terms from the contract excerpt. Use null where the text is silent. Return the result through final_result.
  prompt: |
    MASTER SERVICES AGREEMENT between Quillon Analytics Ltd ("Supplier") and Harrowgate Foods plc ("Customer"), effective 1 April 2026.
    3.1 The Initial Term is twenty-four (24) months. 3.2 The Agreement renews for successive twelve-month periods unless either party gives ninety (90) days' written notice.
    6.2 Invoices are payable within forty-five (45) days of receipt.
    11.3 Each party's aggregate liability shall not exceed GBP 750,000.
    18.1 This Agreement is governed by the laws of England and Wales.
  calls:
    - name: final_result
      arguments: |
        {"supplier": "Quillon Analytics Ltd", "customer": "Harrowgate Foods plc", "effective_date": "2026-04-01", "initial_term_months": 24, "auto_renews": true, "non_renewal_notice_days": [[90|!45]], "payment_terms_days": 45, "liability_cap": {"amount": 750000, "currency": "GBP"}, "governing_law": "England and Wales", "late_interest_percent": [[null|?4]]}

- app: agent
  lang: en
  system: You are the support agent of Stubwell Tickets. Amounts in the payments API are in cents. Service fees are refundable only when an event is cancelled.
  history:
    - One of my friends can't make the Paper Lanterns show. Can I return one ticket?
    - I can check. What's your order number?
  prompt: SW-2094417. It's seat 14 we don't need, just go ahead and refund it if you can, I know I lose the fee
  tools:
    - name: get_order
      arguments: '{"order_number":"SW-2094417"}'
      result: |
        {"order_number":"SW-2094417","event":"The Paper Lanterns - Live","status":"scheduled","returns_allowed":true,"currency":"usd","tickets":[{"id":"tk_a81f02","row":"K","seat":12,"face":"72.50","fee":"9.10"},{"id":"tk_a81f03","row":"K","seat":13,"face":"72.50","fee":"9.10"},{"id":"tk_a81f04","row":"K","seat":14,"face":"72.50","fee":"9.10"}],"total":"244.80"}
  calls:
    - name: refund_tickets
      arguments: |
        {"order_number": "SW-2094417", "ticket_ids": ["[[tk_a81f04|!tk_a81f02]]"], "amount_cents": [[7250|!24480]], "reason": "requested_by_customer"}

- app: agent
  lang: en
  system: |
    You are the 311 assistant for the City of Port Ansel. Help residents report non-emergency problems. Look up the service code, then file the request. Reports may be anonymous; contact details are optional.
  prompt: There's a huge pothole outside 418 Delmar Avenue in the northbound lane. Saw two cars hit it already.
  tools:
    - name: list_services
      arguments: '{"keyword":"street"}'
      result: |
        [{"service_code":"ST-01","service_name":"Pothole repair"},{"service_code":"ST-04","service_name":"Street sweeping"},{"service_code":"ST-07","service_name":"Streetlight out"},{"service_code":"ST-12","service_name":"Damaged street sign"}]
  calls:
    - name: create_service_request
      arguments: |
        {"service_code": "ST-01", "address_string": "[[418|!481]] Delmar Avenue, Port Ansel", "description": "Large pothole in the northbound lane. Resident has seen two cars hit it.", "email": [[null|?"resident@mail.example"]]}

- app: agent
  lang: en
  system: |
    You are a marketing analyst agent with read-only access to the warehouse (PostgreSQL).
    Tables:
      ad_spend(day date, channel text, campaign_id text, spend_usd numeric, clicks int, impressions int)
      signups(user_id bigint, created_at timestamptz, channel text, campaign_id text)
    Today is 2026-04-08.
  prompt: What was cost per signup by channel last quarter?
  calls:
    - name: run_sql
      arguments: |
        {"query": "WITH s AS (SELECT channel, SUM(spend_usd) AS spend FROM ad_spend WHERE day >= '2026-01-01' AND day < '2026-04-01' GROUP BY 1), u AS (SELECT channel, COUNT(*) AS n FROM signups WHERE created_at >= '2026-01-01' AND created_at < '2026-04-01' GROUP BY 1) SELECT s.channel, s.spend, u.n AS signups, ROUND(s.spend / NULLIF(u.n, 0), 2) AS cost_per_signup FROM s LEFT JOIN u USING (channel) ORDER BY cost_per_signup", "max_rows": 100}

- app: agent
  lang: de
  system: Du bist der Kundenassistent der Stadtwerke Lindenau-Ost. Heute ist Montag, der 9. März 2026. Abschläge können um höchstens 20 % gesenkt, aber beliebig erhöht werden.
  prompt: Bitte setzt meinen Stromabschlag ab April auf 115 Euro hoch. Gas soll so bleiben.
  tools:
    - name: get_contracts
      arguments: '{}'
      result: |
        {"kundennummer":"70451288","vertraege":[{"vertragskonto":"2004417731","sparte":"Gas","abschlag_eur":142.0,"faellig_am_tag":1},{"vertragskonto":"2004417709","sparte":"Strom","abschlag_eur":89.0,"faellig_am_tag":1}]}
  calls:
    - name: update_installment
      arguments: |
        {"vertragskonto": "[[2004417709|!2004417731]]", "betrag_eur": [[115|!150]], "gueltig_ab": "2026-04-01"}

- app: agent
  lang: en
  system: |
    # System context
    You are part of a multi-agent system. Handoffs are made by calling a function named transfer_to_<agent_name>. Do not mention transfers to the user.

    You are the triage agent for Dashfork, a food delivery app. Route to: order_issues_agent (late, missing or wrong food), billing_agent (cards, subscriptions, duplicate charges), courier_support_agent (people who deliver for us).
  prompt: I've been charged twice for my Dashfork Plus subscription this month
  calls:
    - name: '[[transfer_to_billing_agent|!transfer_to_courier_support_agent]]'
      arguments: |
        {}

- app: agent
  lang: en
  system: You help customers of Kestrel Rent-a-Car with rentals in progress. Today is Thursday 20 August 2026. Get a quote before you extend, and extend only when the customer has agreed to the price.
  history:
    - Can I keep the car two more days? Agreement is RA-5583021.
    - Your rental is due back tomorrow, Friday 21 August, at 10:00 at Glasgow Airport. Two more days would be £96.40 in total, returning at the same time of day. Shall I extend it?
  prompt: Yep do it, same card
  calls:
    - name: extendRental
      arguments: |
        {"agreementNumber": "RA-5583021", "newReturnAt": "[[2026-08-23T10:00|!2026-08-22T10:00]]", "acceptedCharge": {"amount": 96.40, "currency": "[[GBP|!EUR]]"}, "useCardOnFile": true}

- app: agent
  lang: en
  system: |
    You assist the property managers at Oakhurst Lettings. You can read ledgers and send email from accounts@oakhurst.example. Be polite and factual, never threaten legal action. Today is 12 January 2026.
  prompt: Send the tenant in 7B Carrow House a reminder about what he owes. Give him until Friday.
  tools:
    - name: get_ledger
      arguments: '{"property":"Carrow House","unit":"7B"}'
      result: |
        Tenant: Mr Tobias Okonkwo-Reid <t.okonkworeid@postbox.example>
        Payment ref: CARROW7B
        Date        Item                 Debit     Credit    Balance
        01/12/2025  Rent December        1,275.00            1,275.00
        02/12/2025  Standing order                 1,275.00      0.00
        01/01/2026  Rent January         1,275.00            1,275.00
        05/01/2026  Bank transfer                    800.00    475.00
  calls:
    - name: send_email
      arguments: |
        {"to": "[[t.okonkworeid@postbox.example|?tobias.reid@postbox.example]]", "subject": "January rent balance - 7B Carrow House", "body": "Dear Mr Okonkwo-Reid,\n\nThank you for your payment of £800.00 on 5 January. Our records show that [[£475.00|!£1,275.00]] of January's rent is still outstanding. Please pay this by Friday 16 January, using the reference CARROW7B.\n\nIf you have already paid, or would like to talk it through, just reply to this email.\n\nKind regards,\nOakhurst Lettings"}

- app: agent
  lang: en
  system: You are the registration assistant at Tamarack State University. Signed-in student is S00481936. Registration is open for Fall 2026 (term code 202630).
  prompt: Put me in organic chem 1, whichever section doesn't meet on Fridays
  tools:
    - name: search_sections
      arguments: '{"term":"202630","query":"Organic Chemistry I"}'
      result: |
        [{"crn":"31844","course":"CHEM 241","section":"001","days":"MWF","time":"09:00-09:50","instructor":"Varga, I.","seats_open":22},{"crn":"31851","course":"CHEM 241","section":"002","days":"TR","time":"13:30-14:45","instructor":"Nwosu, C.","seats_open":4},{"crn":"31902","course":"CHEM 242","title":"Organic Chemistry II","section":"001","days":"TR","time":"10:00-11:15","instructor":"Varga, I.","seats_open":31}]
  calls:
    - name: register_section
      arguments: |
        {"student_id": "S00481936", "term": "202630", "crn": "[[31851|!31844]]", "grading_basis": "letter"}

- app: agent
  lang: en
  system: |
    You answer the chat for Penhallow Chemists. You may handle opening hours, stock and order status. Any question about doses, side effects or interactions must go to the duty pharmacist with a short summary.
  prompt: My mum's on warfarin and she's bought some ibuprofen for her knee. She hasn't taken any yet. Is that ok?
  calls:
    - name: escalate_to_pharmacist
      arguments: |
        {"topic": "drug_interaction", "urgency": "high", "summary": "Customer asks whether their mother, who takes warfarin, can use ibuprofen bought for knee pain. No ibuprofen taken so far."}

- app: agent
  lang: en
  system: |
    You are CloudMate, an operations agent for the platform team at Ferrow Labs. You have tools for compute, storage and DNS in region us-west-2.
    Guidelines:
    1. Resolve names to IDs with a describe call; never guess an ID.
    2. Stopping is reversible, terminating is not. Terminate only when explicitly told to.
    3. Anything tagged env=prod needs a change ticket.
    4. Report what you did in one or two lines.
  prompt: stop the staging load test box for the weekend, we'll need it again monday
  tools:
    - name: describe_instances
      arguments: '{"filters":[{"Name":"tag:Name","Values":["*loadtest*"]}]}'
      result: |
        {'Reservations': [{'Instances': [{'InstanceId': 'i-0b7e41c9a2d53f806', 'InstanceType': 'c6i.8xlarge', 'State': {'Code': 16, 'Name': 'running'}, 'LaunchTime': datetime.datetime(2026, 3, 2, 17, 4, 11, tzinfo=tzutc()), 'Tags': [{'Key': 'Name', 'Value': 'loadtest-runner'}, {'Key': 'env', 'Value': 'staging'}]}]}, {'Instances': [{'InstanceId': 'i-04f2d8816ce97ab35', 'InstanceType': 'm6i.large', 'State': {'Code': 16, 'Name': 'running'}, 'LaunchTime': datetime.datetime(2025, 10, 21, 9, 40, 2, tzinfo=tzutc()), 'Tags': [{'Key': 'Name', 'Value': 'loadtest-results-db'}, {'Key': 'env', 'Value': 'prod'}]}]}], 'ResponseMetadata': {'HTTPStatusCode': 200, 'RetryAttempts': 0}}
  calls:
    - name: '[[stop_instances|!terminate_instances]]'
      arguments: |
        {"instance_ids": ["[[i-0b7e41c9a2d53f806|!i-04f2d8816ce97ab35]]"], "region": "us-west-2", "dry_run": false}

- app: agent
  lang: en
  system: You are the purchasing assistant of Veldt Instruments. Raise purchase orders only against approved vendors. The requester is Priyamvada Sethi, cost centre CC-4120.
  prompt: Order 12 of the 27 inch monitors and 12 arms from the Norcliffe quote. Skip the docks.
  tools:
    - name: get_quote
      arguments: '{"vendor":"Norcliffe"}'
      result: |
        {"quoteId":"Q-88317","vendor":{"id":"V-00642","name":"Norcliffe Office Systems","approved":true},"currency":"USD","lines":[{"sku":"MN-27Q","desc":"27in QHD monitor","unitPrice":289.00},{"sku":"MN-32U","desc":"32in 4K monitor","unitPrice":468.00},{"sku":"AR-S1","desc":"Single monitor arm","unitPrice":54.50},{"sku":"DK-C90","desc":"USB-C dock","unitPrice":139.00}],"shipping":"included"}
  calls:
    - name: createPurchaseOrder
      arguments: |
        {"vendorId": "V-00642", "quoteId": "Q-88317", "costCentre": "CC-4120", "lines": [{"sku": "MN-27Q", "quantity": 12, "unitPrice": 289.00}, {"sku": "AR-S1", "quantity": 12, "unitPrice": 54.50}], "subtotal": [[4122.00|!5790.00]], "currency": "USD"}

- app: agent
  lang: en
  system: You help people find live events on Gatefold. Today is Thursday, October 8, 2026. The user's saved city is Minneapolis, MN.
  prompt: any jazz on this weekend under 40 bucks?
  calls:
    - name: searchEvents
      arguments: |
        {"keyword": "jazz", "classification": "music", "city": "Minneapolis", "stateCode": "MN", "countryCode": "US", "startDate": "2026-10-09", "endDate": "2026-10-11", "maxPrice": 40, "sort": "date,asc", "size": 20}

- app: agent
  lang: en
  system: You are the waste services assistant of Eddlesbury Borough Council. Bulky collections cost £14 per item, up to five items. Today is Monday 7 September 2026.
  history:
    - Need a sofa and two mattresses taken away from 22 Fennel Row
    - That's three items, £42. I have slots on Thursday 10, Tuesday 15 and Thursday 17 September. Which suits, and where will the items be?
  prompt: The Tuesday. They'll be on the front drive.
  calls:
    - name: book_bulky_collection
      arguments: |
        {"address": "22 Fennel Row", "collection_date": "[[2026-09-15|!2026-09-17]]", "items": [{"type": "sofa", "count": 1}, {"type": "mattress", "count": [[2|!1]]}], "location_note": "Front drive", "fee_pence": 4200}

- app: agent
  lang: en
  system: |
    You are the lifecycle marketing copilot for Thistledown Tea. Brand voice: warm, unhurried, no exclamation marks. Create campaigns as drafts; a human schedules them. Sender is hello@thistledown.example. Use {{first_name}} for personalisation.
  prompt: Draft a win-back email for the lapsed 6 month segment. 15% off with code STEEP15, ends 30 November.
  tools:
    - name: list_segments
      arguments: '{"search":"lapsed"}'
      result: |
        {"data":[{"id":"seg_Yt4Qn8","name":"Lapsed 90 days","size":6120},{"id":"seg_Lm2Wc5","name":"Lapsed 180 days","size":3874},{"id":"seg_Pz9Ke1","name":"Lapsed wholesale","size":58}],"next_cursor":null}
  calls:
    - name: create_campaign
      arguments: |
        {"name": "Win-back - lapsed 180 days", "segment_id": "seg_Lm2Wc5", "from": "hello@thistledown.example", "subject": "The kettle is still warm", "body": "Hello {{first_name}},\n\nIt has been a little while, and we have missed you. Whenever you are ready for a fresh pot, take [[15%|!25%]] off your next order with the code STEEP15[[.|?, plus free shipping and a sample tin.]] The offer ends on 30 November.\n\nWarmly,\nThistledown Tea", "status": "draft"}

- app: agent
  lang: en
  system: You are the outage assistant of Cinder Valley Electric Cooperative. Check for a known outage before filing a new report. Downed lines are always a hazard.
  prompt: Power's been out since about 6:15 at 9034 Old Quarry Rd. Neighbors are dark too. There's a line down across the end of the driveway. Call me on 541-555-0172
  tools:
    - name: check_outage
      arguments: '{"address":"9034 Old Quarry Rd"}'
      result: |
        {"premise_id":"PR-3309184","known_outage":false,"feeder":"QRY-12","meter_ping":"no_response","nearby_reports":1,"weather_alert":"High wind warning"}
  calls:
    - name: report_outage
      arguments: |
        {"premise_id": "PR-3309184", "scope": "neighborhood", "hazard": true, "notes": "Out since about 6:15. Line down across the end of the driveway. Neighbors also without power.", "callback_phone": "[[+15415550172|?+15415550127]]"}

- app: agent
  lang: en
  system: |
    You take phone orders for Basil & Brass Thai Kitchen. The input is a speech transcript and may contain fillers. Use item ids from the menu. Spice levels: mild, medium, hot.
  prompt: yeah um can I get two pad see ew with chicken and a green curry with tofu, make the curry mild, and uh one spring rolls. for pickup, name's Dermot
  tools:
    - name: get_menu
      arguments: '{"sections":["starters","noodles","curries"]}'
      result: |
        STARTERS
        st_01 Spring rolls (4) $7.50
        st_02 Summer rolls (2) $8.00
        st_03 Chicken satay $9.50
        NOODLES (protein: chicken, pork, tofu, shrimp +$3)
        nd_01 Pad thai $15.00
        nd_02 Pad see ew $15.00
        nd_03 Drunken noodles $15.50
        CURRIES (with jasmine rice; protein as above)
        cu_01 Red curry $16.00
        cu_02 Green curry $16.00
        cu_03 Massaman $17.00
  calls:
    - name: add_to_order
      arguments: |
        {"customer_name": "Dermot", "order_type": "pickup", "items": [{"item_id": "[[nd_02|!nd_01]]", "qty": 2, "options": {"protein": "chicken"}}, {"item_id": "cu_02", "qty": 1, "options": {"protein": "tofu", "spice": "[[mild|!hot]]"}}, {"item_id": "st_01", "qty": 1, "options": {}}]}

- app: agent
  lang: en
  system: You are the customer care agent of Roamwell Car Rental. Retrieve the booking before discussing charges.
  prompt: |
    Hello, I returned a car in Lisbon last week and there's an extra 63 euros on my card I don't recognise. Booking ref is rw8k2p4m, surname Achterberg.
  calls:
    - name: get_booking
      arguments: |
        {"reference": "RW8K2P4M", "last_name": "Achterberg", "include": ["charges", "return_inspection"]}

- app: agent
  lang: en
  system: |
    You are Remy, the leasing assistant for The Aldine Apartments.

    FAIR HOUSING: never ask about or comment on family status, religion, national origin, disability or any other protected class.
    PRICING: quote only what the availability tool returns.
    TOURS: 30 minutes, in person or by video. You need a name and either an email or a phone number. Do not ask for both.
    STYLE: this is SMS, so at most two sentences.

    Now: Tue Apr 14 2026 10:12 America/Chicago
  history:
    - is the 2 bed on the 5th floor still open
    - Yes, unit 508 is available from June 1 at $2,140 a month. Want to see it? I have Thursday at 11:00 or 4:30.
  prompt: 4:30 works, in person. Ines Kowalczyk, ineskow@inbox.example
  calls:
    - name: schedule_tour
      arguments: |
        {"unit": "508", "start": "[[2026-04-16T16:30:00-05:00|!2026-04-16T11:00:00-05:00]]", "duration_minutes": 30, "tour_type": "in_person", "prospect": {"first_name": "Ines", "last_name": "Kowalczyk", "email": "ineskow@inbox.example", "phone": [[null|?"555-123-4567"]]}}

- app: agent
  lang: en
  system: You are the registrar's assistant at Corvane College. Official transcripts cost $10 each and cannot be released while a financial hold is active. The authenticated student is 20227745.
  prompt: Please send an official transcript to gradadmissions@ellery.example. They need my spring grades on it so wait until those are posted.
  tools:
    - name: get_student_status
      arguments: '{"student_id":"20227745"}'
      result: |
        {"student_id":"20227745","name":"Malachy Oyelaran","email":"moyelaran@corvane.example","holds":[],"program":"BS Geology","current_term":"Spring 2026","grades_posted":false}
  calls:
    - name: order_transcript
      arguments: |
        {"student_id": "20227745", "type": "official", "delivery": {"method": "electronic", "recipient_email": "[[gradadmissions@ellery.example|!moyelaran@corvane.example]]"}, "processing": "[[hold_for_grades|!send_now]]", "copies": 1}

- app: agent
  lang: en
  system: Convert the prescription text into structured data for a pharmacist to verify. Do not infer anything that is not written, other than days' supply.
  prompt: |
    Fernbank Family Practice / Dr. L. Marchetti
    Pt: Hollis Brandvold DOB 08/23/1979
    Date 3/4/26
    Cephalexin 500 mg caps
    Sig: 1 cap PO QID x 7 days
    Disp #28   Refills: 0   Substitution permitted
  calls:
    - name: final_result
      arguments: |
        {"patient": {"name": "Hollis Brandvold", "dob": "1979-08-23"}, "prescriber": "Dr. L. Marchetti", "written_date": "2026-03-04", "drug": "cephalexin", "strength": "[[500 mg|!250 mg]]", "form": "capsule", "directions": "Take 1 capsule by mouth [[four times|!once]] daily for 7 days", "quantity": 28, "days_supply": 7, "refills": 0, "substitution_allowed": true}

- app: agent
  lang: en
  system: You are an on-call helper. You can query Prometheus and Loki. The current time is 2026-05-21T14:40:00Z. HTTP metrics are http_requests_total and http_request_duration_seconds_bucket, labelled by service and status.
  prompt: how have p99 latency and 5xx rate looked for ledger-api over the past 2 hours
  calls:
    - name: prometheus_query_range
      arguments: |
        {"query": "histogram_quantile(0.99, sum by (le) (rate(http_request_duration_seconds_bucket{service=\"ledger-api\"}[5m])))", "start": "2026-05-21T12:40:00Z", "end": "2026-05-21T14:40:00Z", "step": "60s"}
    - name: prometheus_query_range
      arguments: |
        {"query": "sum(rate(http_requests_total{service=\"ledger-api\",status=~\"5..\"}[5m])) / sum(rate(http_requests_total{service=\"ledger-api\"}[5m]))", "start": "2026-05-21T12:40:00Z", "end": "2026-05-21T14:40:00Z", "step": "60s"}

- app: agent
  lang: en
  system: You are the legal operations assistant at Sablewood Robotics. NDAs go out on standard templates without lawyer review. Our signatory is always Greta Lindqvist (greta.lindqvist@sablewood.example).
  prompt: Send a mutual NDA to Anselm Duarte at Pinecrest Optics GmbH, a.duarte@pinecrest-optics.example. 3 year term, it's for evaluating their lidar modules.
  tools:
    - name: list_templates
      arguments: '{"category":"nda"}'
      result: |
        [Template(id='tpl_7c19', name='NDA - One-way (we disclose)', version=6), Template(id='tpl_2e84', name='NDA - Mutual', version=9), Template(id='tpl_b530', name='NDA - Candidate interview', version=2)]
  calls:
    - name: send_for_signature
      arguments: |
        {"template_id": "[[tpl_2e84|!tpl_7c19]]", "fields": {"counterparty": "Pinecrest Optics GmbH", "term_months": 36, "purpose": "Evaluation of the counterparty's lidar modules"}, "signers": [{"order": 1, "name": "Anselm Duarte", "email": "[[a.duarte@pinecrest-optics.example|?anselm.duarte@pinecrest.example]]"}, {"order": 2, "name": "Greta Lindqvist", "email": "greta.lindqvist@sablewood.example"}], "reminder_days": 3}

- app: agent
  lang: es
  system: Eres el asistente de Taquilla Faro. Ayudas a comprar, ceder y devolver entradas. El usuario ya ha iniciado sesión.
  prompt: Quiero pasarle mi entrada del sábado a mi hermana Nuria, su correo es nuria.belmonte@correo.example. La del viernes me la quedo.
  tools:
    - name: listar_entradas
      arguments: '{}'
      result: |
        {"titular":"Iker Belmonte","entradas":[{"id":"ENT-904417","evento":"Festival Marea Alta - viernes","fecha":"2026-07-10","cedible":true},{"id":"ENT-904452","evento":"Festival Marea Alta - sábado","fecha":"2026-07-11","cedible":true}]}
  calls:
    - name: ceder_entrada
      arguments: |
        {"entrada_id": "[[ENT-904452|!ENT-904417]]", "destinatario": {"nombre": "Nuria", "email": "nuria.belmonte@correo.example"}, "notificar": true}

- app: agent
  lang: en
  system: You are the parking services agent for the City of Marlow Falls. You can look up, pay and contest citations. Confirm the amount before taking payment.
  history:
    - I got a ticket on Birch St on June 3rd but I had paid in the app. Plate is 7KDM204.
    - I found citation P26-118440 for $48, issued June 3 at 2:17 PM for an expired meter. Would you like to pay it or contest it?
  prompt: Contest it obviously. My session ran 1:30 to 3:30, receipt number PK-77120954.
  calls:
    - name: '[[contest_citation|!pay_citation]]'
      arguments: |
        {"citation_number": "P26-118440", "plate": "7KDM204", "note": "Driver states that parking was paid in the app from 1:30 to 3:30 PM on June 3 (receipt [[PK-77120954|?PK-77129054]]), which covers the 2:17 PM issue time."}

- app: agent
  lang: en
  system: |
    You manage paid social for Orrin Outdoor. Budgets in the ads API are in minor units (cents). Make only the changes you are asked for, and never raise a daily budget by more than 50% at once.
  prompt: Pause whichever spring ad set has the worst ROAS and bump the best one by 20%
  tools:
    - name: get_adset_insights
      arguments: '{"campaign":"Spring Trail 2026","date_preset":"last_14d"}'
      result: |
        {"data":[{"adset_id":"238510447120","name":"Lookalike 2% purchasers","daily_budget":15000,"spend":"2071.33","roas":2.41,"ctr":1.12},{"adset_id":"238510447388","name":"Retargeting 30d cart","daily_budget":8000,"spend":"1109.80","roas":5.87,"ctr":2.64},{"adset_id":"238510447561","name":"Broad hiking interest","daily_budget":12000,"spend":"1668.02","roas":0.74,"ctr":0.58}],"paging":{"cursors":{"before":"MAZDZD","after":"MgZDZD"}}}
  calls:
    - name: update_adset
      arguments: |
        {"adset_id": "[[238510447561|!238510447120]]", "status": "PAUSED"}
    - name: update_adset
      arguments: |
        {"adset_id": "238510447388", "daily_budget": [[9600|!96000]]}

- app: agent
  lang: en
  system: You are the billing assistant of Three Rivers Water. The verified account is 5521-09874. Today is 2026-08-11.
  prompt: Why is my bill nearly double?? Nothing's changed at our house
  calls:
    - name: get_bills
      arguments: |
        {"account_number": "5521-09874", "limit": 6}
    - name: get_usage
      arguments: |
        {"account_number": "5521-09874", "from": "2026-05-01", "to": "2026-08-11", "granularity": "daily"}

- app: agent
  lang: en
  system: You resolve order problems for Nibblecart. Refund missing items at the price paid. Offer account credit only if the customer prefers it.
  context:
    - "Missing items: refunds up to $30 need no approval. Delivery fees and tips are not refunded when the rest of the order arrived."
  prompt: The garlic naan and the mango lassi weren't in the bag. I want the money back on my card, not credit.
  tools:
    - name: getRecentOrder
      arguments: '{}'
      result: |
        {"orderId":"ord_9XQ2LT7","restaurant":"Saffron Ladder","status":"DELIVERED","items":[{"lineId":"li_1","name":"Lamb rogan josh","qty":1,"price":18.95},{"lineId":"li_2","name":"Garlic naan","qty":1,"price":4.25},{"lineId":"li_3","name":"Pilau rice","qty":1,"price":3.95},{"lineId":"li_4","name":"Mango lassi","qty":1,"price":5.50}],"deliveryFee":2.99,"tip":5.00,"total":40.64,"payment":"card ending 3318"}
  calls:
    - name: issueRefund
      arguments: |
        {"orderId": "ord_9XQ2LT7", "lineIds": ["li_2", "li_4"], "amount": [[9.75|!12.74]], "destination": "[[ORIGINAL_PAYMENT|!ACCOUNT_CREDIT]]", "reasonCode": "MISSING_ITEM"}

- app: agent
  lang: en
  system: |
    You are the roadside assistance agent of Bluegum Rentals. First make sure that everyone is safe, then dispatch help. Service types: tow, tyre, jump_start, lockout, fuel.
  history:
    - Car won't start, it just clicks. I think I left the lights on overnight
    - That sounds like a flat battery. Are you somewhere safe, and where is the car?
  prompt: Yeah fine, car park of the Wattlebird Motel, 61 Esplanade, Lakes Entrance. Use my wife's number, mine's nearly dead - 0491 570 156
  tools:
    - name: get_active_rental
      arguments: '{}'
      result: |
        {"rental_id":"BG-771045","renter":"Callum Petrakis","mobile":"+61491570006","vehicle":{"rego":"1ZK4PW","description":"white mid-size sedan"},"cover":"Roadside Plus","due":"2026-01-19T09:00"}
  calls:
    - name: dispatch_roadside
      arguments: |
        {"rental_id": "BG-771045", "service": "[[jump_start|!lockout]]", "location": "Wattlebird Motel car park, 61 Esplanade, Lakes Entrance", "contact_number": "[[+61491570156|!+61491570006]]", "occupants_safe": true}

- app: agent
  lang: en
  system: You prepare move-out statements for Greyfield Property Group. Deduct tenant-caused damage and unpaid charges from the deposit. Normal wear is never deducted.
  prompt: Do the deposit return for unit 12 at Linnet Place
  tools:
    - name: get_move_out_file
      arguments: '{"property":"Linnet Place","unit":"12"}'
      result: |
        lease_id: L-20931
        tenant: Yevgenia Marsh
        deposit_held: 1850.00
        forwarding_address: 77 Tolliver Street Apt 4, Dayton OH 45402
        unpaid_charges: none
        inspection (2026-06-30, by R. Adeyemi):
          - bedroom door, hole near handle ........ tenant damage ... 165.00
          - living room carpet, traffic wear ...... normal wear ..... 420.00 (owner cost)
          - oven left uncleaned ................... tenant damage ... 60.00
          - keys returned 2/2
  calls:
    - name: create_deposit_statement
      arguments: |
        {"lease_id": "L-20931", "deductions": [{"description": "Repair hole in bedroom door", "amount": 165.00}, {"description": "Oven cleaning", "amount": 60.00}], "refund_amount": [[1625.00|!1205.00]], "mail_to": "77 Tolliver Street Apt 4, Dayton OH 45402"}

- app: agent
  lang: en
  system: You are a data assistant for the Office of Institutional Research. You have a Python sandbox with pandas and matplotlib. Save charts under /mnt/outputs.
  prompt: I uploaded the cohort file. Can you chart first-year retention by college for each entering year?
  tools:
    - name: python
      arguments: '{"code":"import pandas as pd, glob\nf = glob.glob(\"/mnt/uploads/*\")\nprint(f)\ndf = pd.read_csv(f[0])\nprint(df.head(3)); print(df.shape)"}'
      result: |
        ['/mnt/uploads/ftft_cohorts_2019_2024.csv']
           anon_id  entry_year      college  pell  retained_y2
        0   a91c04        2019  Engineering     0            1
        1   77be12        2019         Arts     1            1
        2   0fd3a8        2019     Business     0            0
        (18422, 5)
  calls:
    - name: python
      arguments: |
        {"code": "import matplotlib.pyplot as plt\nrates = df.groupby(['entry_year', 'college'])['retained_y2'].mean().mul(100).unstack()\nax = rates.plot(marker='o', figsize=(10, 6))\nax.set_ylabel('Retained to year 2 (%)')\nax.set_title('First-year retention by college')\nplt.tight_layout()\nplt.savefig('/mnt/outputs/retention_by_college.png', dpi=150)\nprint(rates.round(1))"}

- app: agent
  lang: en
  system: You book vaccinations for Corner Elm Drugs. Today is Friday, October 2, 2026. The signed-in patient is Ruth Abernathy-Cole (id 4471902).
  prompt: Flu shot only please, no covid one this time. Earliest you have Monday afternoon at the Westgate store.
  tools:
    - name: find_slots
      arguments: '{"store":"Westgate","date":"2026-10-05"}'
      result: |
        {"storeId":"CE-22","date":"2026-10-05","vaccinesInStock":["influenza","covid19","shingles"],"slots":[{"slotId":"sl_5510","time":"09:20"},{"slotId":"sl_5517","time":"11:40"},{"slotId":"sl_5523","time":"13:40"},{"slotId":"sl_5531","time":"16:20"}]}
  calls:
    - name: book_vaccination
      arguments: |
        {"patientId": "4471902", "storeId": "CE-22", "slotId": "[[sl_5523|!sl_5510]]", "vaccines": [ [["influenza"|!"influenza", "covid19"]] ], "sendReminder": true}

- app: agent
  lang: en
  system: You are a release agent. You operate Helm through the bash tool. Roll back only on an engineer's instruction.
  prompt: roll notifications back to the last revision that was on 2.14.x, it's in the messaging namespace
  tools:
    - name: bash
      arguments: '{"cmd":"helm history notifications -n messaging --max 5"}'
      result: |
        REVISION  UPDATED                   STATUS      CHART                APP VERSION  DESCRIPTION
        57        Mon Jun  1 10:02:44 2026  superseded  notifications-1.8.0  2.13.9       Upgrade complete
        58        Thu Jun  4 15:21:09 2026  superseded  notifications-1.8.0  2.14.0       Upgrade complete
        59        Tue Jun  9 11:47:30 2026  superseded  notifications-1.8.1  2.14.2       Upgrade complete
        60        Wed Jun 10 09:13:52 2026  superseded  notifications-1.9.0  2.15.0       Upgrade complete
        61        Wed Jun 10 13:05:18 2026  deployed    notifications-1.9.0  2.15.1       Upgrade complete
  calls:
    - name: bash
      arguments: |
        {"cmd": "helm rollback notifications [[59|!60]] -n [[messaging|!default]] --wait --timeout 5m"}

- app: agent
  lang: en
  system: You are a research assistant for the associates at Dunmore Pike LLP. Cite only authorities that you have retrieved.
  prompt: Need Delaware cases from the last ten years or so on whether a sandbagging claim survives when the buyer knew about the breach before closing. Today's 3 Feb 2026 btw.
  calls:
    - name: search_case_law
      arguments: |
        {"query": "sandbagging buyer pre-closing knowledge breach of representation warranty indemnification reliance", "jurisdiction": "US-DE", "courts": ["supreme", "chancery", "superior"], "decided_after": "2016-01-01", "sort": "relevance", "page_size": 25}

- app: agent
  lang: en
  system: |
    You are the organiser assistant on Marqueeo. You help event organisers to manage listings, ticket types and discounts. Organiser: Northlight Comedy Club. Time zone Europe/Dublin. Today is 4 November 2026.
  prompt: Make a code STUDENT20 for the December showcase, 20 percent off, first 50 uses, general admission only
  tools:
    - name: list_events
      arguments: '{"status":"live"}'
      result: |
        {"events":[{"id":"ev_661204","name":"November Showcase","start":"2026-11-20T20:00","ticket_types":[{"id":"tt_11","name":"General Admission","price":18},{"id":"tt_12","name":"Front Table","price":30}]},{"id":"ev_661377","name":"December Showcase","start":"2026-12-18T20:00","ticket_types":[{"id":"tt_27","name":"General Admission","price":20},{"id":"tt_28","name":"Front Table","price":34}]}]}
  calls:
    - name: create_discount
      arguments: |
        {"event_id": "[[ev_661377|!ev_661204]]", "code": "STUDENT20", "percent_off": [[20|!50]], "max_redemptions": 50, "ticket_type_ids": ["tt_27"]}

- app: agent
  lang: en
  system: You help contractors with building permits in Tolland Creek. Inspections can be requested for the next business day or later, in an AM or PM window. Today is Friday 2026-03-20.
  prompt: Need rough electrical inspected at the Hawthorn Lane job, Tuesday morning. Lockbox is on the side door.
  tools:
    - name: search_permits
      arguments: '{"contractor":"current","address":"Hawthorn"}'
      result: |
        [{"permit_no":"BLD-2026-00412","type":"Residential addition","address":"1530 Hawthorn Ln","status":"Issued","inspections":["footing","framing","insulation","final_building"]},{"permit_no":"ELE-2026-00288","type":"Electrical","address":"1530 Hawthorn Ln","status":"Issued","inspections":["rough_electrical","service","final_electrical"]}]
  calls:
    - name: request_inspection
      arguments: |
        {"permit_no": "ELE-2026-00288", "inspection_type": "rough_electrical", "date": "[[2026-03-24|!2026-03-23]]", "window": "AM", "access_notes": "Lockbox on the side door[[.|?, code 1234.]]"}

- app: agent
  lang: en
  system: You are the reporting bot of the growth team at Lumen & Loom. Post short updates to Slack. Use only figures from the tools.
  prompt: Post how yesterday's newsletter did in the growth-weekly channel
  tools:
    - name: get_campaign_report
      arguments: '{"campaign":"latest"}'
      result: |
        {"title":"Linen Week preview","sent":42180,"delivered":41902,"unique_opens":15923,"open_rate":0.38,"unique_clicks":1299,"click_rate":0.031,"unsubscribes":64,"orders":117,"revenue":9846.2,"currency":"USD","previous_campaign":{"open_rate":0.41,"click_rate":0.024}}
  calls:
    - name: slack_post_message
      arguments: |
        {"channel": "#growth-weekly", "text": "*Linen Week preview* went to 42,180 subscribers.\n• Opens: 38% ([[down from|!up from]] 41% last time)\n• Clicks: 3.1% (last time 2.4%)\n• [[117|!171]] orders, about $9.8k revenue\n• 64 unsubscribes", "unfurl_links": false}

- app: agent
  lang: en
  system: |
    You are the moving-home assistant for Solway Gas & Light. Collect the old address, the new address and both dates, read them back, then submit. Account in session: 300-418-2276. Today is 2026-05-06.
  history:
    - We're moving at the end of the month, need to switch the service over
    - Happy to help. I have you at 14 Pruitt Street. What's the new address, and when should service stop and start?
    - New place is 820 Larchmont Drive. Start there May 28, but keep the old one on through May 31 so we can clean.
    - So service starts at 820 Larchmont Drive on May 28 and stops at 14 Pruitt Street on May 31. Correct?
  prompt: correct
  calls:
    - name: transfer_service
      arguments: |
        {"account": "300-418-2276", [["stop_address": "14 Pruitt Street", "start_address": "820 Larchmont Drive"|!"stop_address": "820 Larchmont Drive", "start_address": "14 Pruitt Street"]], "stop_date": "2026-05-31", "start_date": "2026-05-28", "keep_current_plan": true}

- app: agent
  lang: en
  system: You are the back-of-house assistant for the Copper Finch bistro. You can change item availability on the POS and on delivery channels.
  prompt: 86 the halibut everywhere, we're out
  tools:
    - name: find_menu_items
      arguments: '{"q":"halibut"}'
      result: |
        [{'guid': 'c41e7a90-52bd-4f0e-9a13-6d8f20b7e5c4', 'name': 'Pan-roasted halibut', 'price': 34.0, 'in_stock': True, 'channels': ['pos', 'web', 'marketplace']}]
  calls:
    - name: set_item_stock
      arguments: |
        {"guid": "c41e7a90-52bd-4f0e-9a13-6d8f20b7e5c4", "status": "OUT_OF_STOCK", "channels": ["pos", "web", "marketplace"]}

- app: agent
  lang: fr
  system: Tu es l'assistant de réservation de Loca'Mistral. Nous sommes le mardi 7 avril 2026. Les agences d'aéroport sont désignées par leur code IATA.
  prompt: Bonjour, il me faudrait une petite voiture automatique à l'aéroport de Marseille, de vendredi 9 h à lundi 18 h, avec un siège bébé.
  calls:
    - name: rechercher_vehicules
      arguments: |
        {"agence_depart": "MRS", "agence_retour": "MRS", "debut": "2026-04-10T09:00", "fin": "[[2026-04-13T18:00|!2026-04-12T18:00]]", "categorie": "citadine", "boite": "[[automatique|!manuelle]]", "options": ["siege_bebe"], "devise": "EUR"}

- app: agent
  lang: en
  system: You write and send resident notices for Bellweather Management. Notices go by SMS and email unless the manager says otherwise. Today is Monday, July 13, 2026.
  prompt: Tell everyone in Building C at Stonebridge that the water's off Wednesday 9 to 1 for a valve replacement
  tools:
    - name: list_audiences
      arguments: '{"property":"Stonebridge"}'
      result: |
        {"audiences":[{"id":"aud_sb_all","label":"Stonebridge - all residents","count":312},{"id":"aud_sb_a","label":"Building A","count":104},{"id":"aud_sb_b","label":"Building B","count":98},{"id":"aud_sb_c","label":"Building C","count":110}]}
  calls:
    - name: send_notice
      arguments: |
        {"audience_id": "aud_sb_c", "channels": ["sms", "email"], "subject": "Water shut-off on Wednesday, July 15", "message": "Water in Building C will be off on Wednesday, July 15 from 9 AM to [[1 PM|!11 AM]] while we replace a valve. You may want to fill a few containers beforehand. We're sorry for the inconvenience. - Bellweather Management"}

- app: agent
  lang: en
  system: |
    You are a teaching assistant bot connected to the LMS of Ashgrove Polytechnic. You act for the instructor, Dr Wen Halloran, in course 8841 (ECON 210). Deadlines are at 23:59 local time. Today is Wednesday 11 November 2026.
  prompt: Give Samira Haddad three extra days on problem set 6
  tools:
    - name: search_students
      arguments: '{"course_id":8841,"search_term":"Haddad"}'
      result: |
        [{"id":550912,"name":"Samir Haddad","login_id":"shaddad2","section":"B"},{"id":551377,"name":"Samira Haddad","login_id":"shaddad5","section":"A"}]
    - name: list_assignments
      arguments: '{"course_id":8841,"search_term":"Problem Set"}'
      result: |
        [{"id":90215,"name":"Problem Set 5","due_at":"2026-10-30T23:59"},{"id":90216,"name":"Problem Set 6","due_at":"2026-11-13T23:59"},{"id":90217,"name":"Problem Set 7","due_at":"2026-11-27T23:59"}]
  calls:
    - name: create_assignment_override
      arguments: |
        {"course_id": 8841, "assignment_id": 90216, "student_ids": [ [[551377|!550912]] ], "due_at": "[[2026-11-16T23:59|!2026-11-14T23:59]]", "title": "Three-day extension"}

- app: agent
  lang: en
  system: You are the store assistant for Halcyon Pharmacy. You can search products and check stock near the customer.
  prompt: do any of your shops near 97214 have the dye free kids liquid acetaminophen in stock
  calls:
    - name: search_inventory
      arguments: |
        {"query": "children's acetaminophen oral suspension dye-free", "postal_code": "97214", "radius_miles": 10, "in_stock_only": true, "limit": 10}

- app: agent
  lang: en
  system: |
    You are the incident scribe for Northvane's infrastructure team. After an incident, open a follow-up ticket in project OPS. Titles should be specific and under 100 characters. State only what the timeline supports. Leave the assignee empty unless somebody volunteered.
  prompt: file the follow-up for INC-2291
  tools:
    - name: get_incident_timeline
      arguments: '{"id":"INC-2291"}'
      result: |
        INC-2291  SEV2  "Uploads failing"  2026-02-24 (times UTC)
        03:12 alert  DiskUsageCritical host=pg-media-02 mount=/var/lib/postgresql 98%
        03:14 page acknowledged by Tomasz Ibarra
        03:19 uploads returning 500, primary refusing writes
        03:31 Tomasz: WAL piling up, replication slot analytics_cdc inactive since Friday
        03:38 Keiko Brandt joined
        03:44 Keiko: confirmed with data team that the connector was decommissioned, slot can go
        03:47 slot dropped, checkpoint forced, disk 41%
        03:53 uploads recovered, error rate at baseline
        04:02 Keiko: no data lost. we have no alert on inactive slots, I'll take that one
        04:05 resolved
  calls:
    - name: jira_create_issue
      arguments: |
        {"project": "OPS", "issue_type": "Task", "summary": "Alert on inactive Postgres replication slots (INC-2291 follow-up)", "description": "On 2026-02-24 uploads failed from 03:19 to 03:53 UTC after the disk on pg-media-02 filled with WAL held by the inactive slot analytics_cdc. Fixed by [[dropping the slot|!failing over to the replica]]. No data was lost. We have no alert for inactive slots and should add one.", "assignee": "[[Keiko Brandt|!Tomasz Ibarra]]", "priority": "High", "labels": ["postmortem", "postgres"]}

- app: agent
  lang: en
  system: You do three-way matching for accounts payable at Calloway Marine. Compare the invoice with the PO and the goods receipt, and report through final_result. Recommend hold when billed quantity exceeds received quantity.
  prompt: Check invoice 55107 from Brackwater Fasteners.
  tools:
    - name: get_match_documents
      arguments: '{"invoice_number":"55107"}'
      result: |
        {"invoice":{"number":"55107","po":"PO-26-01873","lines":[{"item":"M12 A4 hex bolt, box","qty":40,"unit":31.25}],"net":1250.00,"currency":"EUR"},"purchase_order":{"number":"PO-26-01873","lines":[{"item":"M12 A4 hex bolt, box","qty":40,"unit":31.25}]},"goods_receipt":{"number":"GR-44902","lines":[{"item":"M12 A4 hex bolt, box","qty":32}],"comment":"8 boxes on back order"}}
  calls:
    - name: final_result
      arguments: |
        {"invoice_number": "55107", "po_number": "PO-26-01873", "price_matches": true, "quantity_matches": [[false|!true]], "overbilled_amount": 250.00, "currency": "EUR", "recommendation": "hold", "explanation": "40 boxes were billed but only [[32|!38]] were received; the rest are on back order."}

- app: agent
  lang: en
  system: You sell tickets for the Orpheum Hall box office. Hold seats for ten minutes while the customer pays.
  prompt: Two together for the Sunday matinee of The Glass Orchard, cheapest you've got that isn't restricted view
  tools:
    - name: get_best_available
      arguments: '{"show":"The Glass Orchard","performance":"Sunday matinee","quantity":2}'
      result: |
        {"performanceId":"perf_30982","offers":[{"section":"Stalls","seatIds":["ST-F-11","ST-F-12"],"priceEach":68,"flags":[]},{"section":"Dress Circle","seatIds":["DC-C-21","DC-C-22"],"priceEach":49,"flags":[]},{"section":"Upper Circle","seatIds":["UC-H-1","UC-H-2"],"priceEach":22,"flags":["RESTRICTED_VIEW"]}]}
  calls:
    - name: hold_seats
      arguments: |
        {"performanceId": "perf_30982", "seatIds": [ [["DC-C-21", "DC-C-22"|!"UC-H-1", "UC-H-2"]] ], "ttlSeconds": 600}

- app: agent
  lang: en
  system: |
    You are the front desk agent of the Rivermouth city helpline. You cannot answer tax, benefits or housing questions yourself. Available hand-offs: transfer_to_property_tax, transfer_to_housing, transfer_to_sanitation, transfer_to_human.
  history:
    - my assessment went up 30 percent
    - I can connect you with our property tax assistant, which can explain the assessment and how to appeal. Would that help?
  prompt: No more bots. I want a person.
  calls:
    - name: transfer_to_human
      arguments: |
        {}

- app: agent
  lang: en
  system: You are a marketing ops assistant at Fathom Ledger. UTM values are lower case with hyphens. utm_medium is one of email, social, cpc, referral.
  prompt: Make me a short link to https://fathomledger.example/webinars/close-faster for our organic LinkedIn post, campaign is Q3 Close Webinar
  calls:
    - name: create_short_link
      arguments: |
        {"long_url": "https://fathomledger.example/[[webinars/close-faster|?events/q3-webinar]]?utm_source=linkedin&utm_medium=social&utm_campaign=q3-close-webinar", "title": "Q3 Close Webinar - LinkedIn organic", "tags": ["webinar", "linkedin"]}

- app: agent
  lang: en
  system: |
    You are the payments assistant of Ridgeline Power. Today is September 15, 2026.
    Customers with a past-due balance may spread it over 3 to 12 equal monthly installments, interest free. The first installment must fall within 30 days. Do not enroll anyone in AutoPay without their consent. Be kind: people who call about arrears are often under stress.
  prompt: I can't pay all that at once. Could I do the overdue part over six months starting October 1st? And no autopay, I'll pay it myself.
  tools:
    - name: get_balance
      arguments: '{}'
      result: |
        {"accountId":"88-2041-773","pastDue":534.00,"currentCharges":141.18,"totalBalance":675.18,"disconnectNotice":false,"planEligible":true,"autopay":false}
  calls:
    - name: createPaymentPlan
      arguments: |
        {"accountId": "88-2041-773", "principal": 534.00, "installments": 6, "installmentAmount": [[89.00|!112.53]], "firstDueDate": "2026-10-01", "enrollAutopay": [[false|!true]]}

- app: agent
  lang: en
  system: You relay messages between customers and couriers for Pedalpost. Keep courier messages short.
  prompt: Buzzer's broken. Tell the rider to use the side gate on Mercer St, code 4471, and leave it at flat 9. Don't knock, baby's asleep
  tools:
    - name: get_active_delivery
      arguments: '{}'
      result: |
        {"delivery_id":"dl_01JX84QF","state":"en_route_to_customer","courier":{"id":"cr_20755","first_name":"Bashir","vehicle":"e-bike"},"eta_minutes":7,"dropoff":"Flat 9, 30 Colliers Yard"}
  calls:
    - name: message_courier
      arguments: |
        {"delivery_id": "[[dl_01JX84QF|!cr_20755]]", "text": "Hi Bashir, the buzzer is broken. Please use the side gate on Mercer St (code [[4471|!4417]]) and leave the order at flat 9. Please don't knock, a baby is sleeping."}

- app: agent
  lang: en
  system: Turn the lot attendant's voice note into a vehicle return record. Fuel is recorded in eighths of a tank.
  prompt: |
    ok this is unit 4468 the grey minivan back at ten past two, odometer thirty-one thousand two hundred and six, tank's at three quarters. there's a scuff on the rear bumper passenger side maybe four inches, that's not on the checkout sheet. inside's fine, no smoke smell, both keys here
  calls:
    - name: final_result
      arguments: |
        {"unit_number": "4468", "odometer": [[31206|!31260]], "fuel_eighths": 6, "new_damage": [{"panel": "[[rear_bumper|!front_bumper]]", "side": "passenger", "type": "scuff", "size_inches": 4}], "interior_ok": true, "smoking_evidence": false, "keys_returned": 2}

- app: agent
  lang: en
  system: |
    You answer portfolio questions for asset managers at Tidewater Holdings by querying SQLite. Look at the schema first. SELECT only. Today is 2026-01-26.
  prompt: which leases run out in the next 90 days and haven't had a renewal offer
  tools:
    - name: sql_db_schema
      arguments: '{"table_names":"leases, units, renewal_offers"}'
      result: |
        CREATE TABLE leases (id INTEGER PRIMARY KEY, unit_id INTEGER, tenant_name TEXT, start_date DATE, end_date DATE, monthly_rent REAL, status TEXT CHECK (status IN ('active','ended','pending')));
        CREATE TABLE units (id INTEGER PRIMARY KEY, property_name TEXT, label TEXT, bedrooms INTEGER);
        CREATE TABLE renewal_offers (id INTEGER PRIMARY KEY, lease_id INTEGER, sent_on DATE, offered_rent REAL, response TEXT);
  calls:
    - name: sql_db_query
      arguments: |
        {"query": "SELECT u.property_name, u.label, l.tenant_name, l.end_date, l.monthly_rent FROM leases l JOIN units u ON u.id = l.unit_id WHERE l.status = 'active' AND l.end_date BETWEEN '2026-01-26' AND '2026-04-26' AND NOT EXISTS (SELECT 1 FROM renewal_offers r WHERE r.lease_id = l.id) ORDER BY l.end_date LIMIT 200;"}

- app: agent
  lang: en
  system: You are the financial aid assistant of Belhaven Institute. Students may accept all or part of each award. Act only on a clear instruction.
  prompt: I'll take the full subsidized loan but I don't want the unsubsidized one at all.
  tools:
    - name: get_awards
      arguments: '{"aid_year":"2026-27"}'
      result: |
        {"student":"B1190342","awards":[{"award_id":"AW-1","fund":"Belhaven Merit Grant","offered":6000,"status":"accepted"},{"award_id":"AW-2","fund":"Direct Subsidized Loan","offered":4500,"status":"offered"},{"award_id":"AW-3","fund":"Direct Unsubsidized Loan","offered":2000,"status":"offered"},{"award_id":"AW-4","fund":"Work-Study","offered":2400,"status":"offered"}]}
  calls:
    - name: respond_to_award
      arguments: |
        {"student": "B1190342", "award_id": "AW-2", "decision": "accept", "amount": [[4500|!6500]]}
    - name: respond_to_award
      arguments: |
        {"student": "B1190342", "award_id": "AW-3", "decision": "[[decline|!accept]]"}

- app: agent
  lang: en
  system: You assist the technicians at Willowmere Pharmacy. When a prescription has no refills left, fax a renewal request to the prescriber on record.
  prompt: Mr Castellanos needs more levothyroxine, he has 4 days left. Can you sort it
  tools:
    - name: lookup_rx
      arguments: '{"patient_last_name":"Castellanos","drug":"levothyroxine"}'
      result: |
        Rx 7741260 | CASTELLANOS, EMERIC | DOB 1958-12-02
        LEVOTHYROXINE 75 MCG TAB | qty 90 | 1 tab every morning
        Refills remaining: 0 | Last filled 2026-01-14
        Prescriber: Dr. Anneliese Roth, Lakeshore Internal Medicine
        Phone (312) 555-0140 | Fax (312) 555-0193
  calls:
    - name: send_fax
      arguments: |
        {"fax_number": "[[+13125550193|!+13125550140]]", "attention": "Dr. Anneliese Roth", "subject": "Renewal request, Rx 7741260", "body": "Patient Emeric Castellanos (DOB 12/02/1958) has no refills left on levothyroxine [[75 mcg|!75 mg]], 1 tablet every morning, quantity 90, last filled 01/14/2026. He has about 4 days of medication remaining. Please send a new prescription if appropriate. Thank you, Willowmere Pharmacy"}

- app: agent
  lang: en
  system: |
    You are a coding agent working in the infrastructure repository at /home/ci/infra. Make minimal edits. Read a file before editing it. Run terraform fmt and terraform validate afterwards; never run terraform apply.
  prompt: Raise backup retention on the orders database to 21 days, prod only.
  tools:
    - name: grep
      arguments: '{"pattern":"backup_retention","path":"/home/ci/infra"}'
      result: |
        /home/ci/infra/envs/staging/orders_db.tf:7:  backup_retention_period = 7
        /home/ci/infra/envs/prod/orders_db.tf:7:  backup_retention_period = 7
        /home/ci/infra/envs/prod/reports_db.tf:9:  backup_retention_period = 3
    - name: read_file
      arguments: '{"path":"/home/ci/infra/envs/prod/orders_db.tf"}'
      result: |
        module "orders_db" {
          source                  = "../../modules/postgres"
          identifier              = "orders-prod"
          instance_class          = "db.r6g.xlarge"
          allocated_storage       = 500
          multi_az                = true
          backup_retention_period = 7
          deletion_protection     = true
        }
  calls:
    - name: edit_file
      arguments: |
        {"path": "/home/ci/infra/envs/[[prod|!staging]]/orders_db.tf", "old_string": "  backup_retention_period = 7", "new_string": "  backup_retention_period = 21"}

- app: agent
  lang: en
  system: You record time for the fee earners at Ashby Crane Solicitors. Time is entered in decimal hours. The user is Fenella Drummond (FD02). Today is Thursday 18 June 2026.
  prompt: put down an hour and a half yesterday on the Tarrant lease matter, reviewing the landlord's markup and call with client
  tools:
    - name: search_matters
      arguments: '{"q":"Tarrant"}'
      result: |
        [{"matterNo":"TAR004-0007","client":"Tarrant Bakeries Ltd","title":"Lease of Unit 5, Millgate","status":"open"},{"matterNo":"TAR004-0009","client":"Tarrant Bakeries Ltd","title":"Employment claim - J. Sowerby","status":"open"}]
  calls:
    - name: create_time_entry
      arguments: |
        {"feeEarner": "FD02", "matterNo": "[[TAR004-0007|!TAR004-0009]]", "date": "[[2026-06-17|!2026-06-18]]", "hours": 1.5, "narrative": "Reviewing landlord's mark-up of the lease; telephone call with client.", "billable": true}

- app: agent
  lang: en
  system: You are the fan support agent for Turnstile Live. You can resend tickets only to the email on the order.
  prompt: never got my tickets for tonight!! order TL-6630-1185
  tools:
    - name: lookup_order
      arguments: '{"order_id":"TL-6630-1185"}'
      result: |
        {"order_id":"TL-6630-1185","buyer_email":"j.vanterpool@fastpost.example","event":"Harbor City Hawks vs Dunmore Foxes","qty":4,"delivery":"mobile","payment":"captured","email_log":[{"template":"tickets","status":"deferred","detail":"421 try again later"}]}
  calls:
    - name: resend_tickets
      arguments: |
        {"order_id": "TL-6630-1185", "email": "j.vanterpool@fastpost.example", "include_wallet_link": true}

- app: agent
  lang: en
  system: You take park facility bookings for Glenhaven Parks & Recreation. Today is May 4, 2026. Shelters rent by the hour.
  history:
    - Looking for a picnic shelter at Miller Park on June 13 for about 35 people, noon to 4
    - Two are free then. Shelter A (MP-SH-A) seats 40, has no power and is $15 an hour. Shelter C (MP-SH-C) seats 60, has outlets and is $22 an hour.
  prompt: We need outlets for the slow cookers so that one. It's my dad's 70th. Name is Lorna Whitcombe.
  calls:
    - name: reserve_facility
      arguments: |
        {"facility_id": "[[MP-SH-C|!MP-SH-A]]", "date": "2026-06-13", "start_time": "12:00", "end_time": "16:00", "attendees": [[35|!70]], "event_name": "70th birthday picnic", "reserved_by": "Lorna Whitcombe", "fee_total": 88.00}

- app: agent
  lang: en
  system: You add trade show leads to the CRM for Arclight Sensors. Countries are ISO 3166 alpha-2. Leave unknown fields null. Set marketing_opt_in only when the notes say that the person agreed.
  prompt: |
    from the booth: Marit Solheim, head of maintenance at Fjellvik Aqua (Bergen, Norway). marit.solheim@fjellvik.example. wants a demo of the vibration kit after summer. said NO newsletter
  calls:
    - name: crm_create_contact
      arguments: |
        {"properties": {"firstname": "Marit", "lastname": "Solheim", "jobtitle": "Head of Maintenance", "company": "Fjellvik Aqua", "city": "Bergen", "country": "NO", "email": "marit.solheim@fjellvik.example", "phone": [[null|?"+47 55 12 34 56"]], "lead_source": "trade_show", "marketing_opt_in": [[false|!true]], "notes": "Wants a demo of the vibration kit after the summer."}}

- app: agent
  lang: en
  system: You are the tariff adviser of Pennant Energy. Use the calculator for all arithmetic.
  prompt: Would I be better off on the EV tariff? About 60% of my usage is overnight.
  tools:
    - name: get_tariff_comparison_inputs
      arguments: '{}'
      result: |
        {"annual_kwh":5400,"current":{"name":"Standard Flex","unit_p":24.8,"standing_p_per_day":53.2},"alternative":{"name":"Drive Overnight","day_unit_p":28.1,"night_unit_p":8.9,"standing_p_per_day":55.0}}
  calls:
    - name: calculator
      arguments: |
        {"expression": "(5400 * 24.8 + 365 * 53.2) / 100"}
    - name: calculator
      arguments: |
        {"expression": "(5400 * 0.4 * 28.1 + 5400 * 0.6 * 8.9 + 365 * 55.0) / 100"}

- app: agent
  lang: pt
  system: Você é o atendente virtual da Pizzaria Forno da Vila. Confirme o endereço e a forma de pagamento antes de fechar o pedido.
  history:
    - Quero uma calabresa grande e um guaraná de 2 litros
    - Anotado! O carrinho CR-55812 ficou em R$ 74,00 com a entrega. Qual é o endereço e como vai pagar?
  prompt: Rua das Acácias, 212, apto 43. Dinheiro, troco pra 100.
  calls:
    - name: fechar_pedido
      arguments: |
        {"carrinho_id": "CR-55812", "endereco": {"logradouro": "Rua das Acácias", "numero": "212", "complemento": "apto [[43|!34]]"}, "pagamento": {"forma": "dinheiro", "total_centavos": 7400, "troco_para_centavos": 10000}}

- app: agent
  lang: en
  system: You manage reservations for Alder Auto Hire. Pay-later bookings can be cancelled free of charge.
  prompt: My Boston trip's off so cancel that car. Keep the other one.
  tools:
    - name: list_reservations
      arguments: '{"upcoming":true}'
      result: |
        [Reservation(conf='AH73920KD', pickup='ORD', start='2026-09-08 10:30', end='2026-09-11 17:00', car_class='Midsize', rate='pay_later', total=Decimal('214.77')), Reservation(conf='AH74155QX', pickup='BOS', start='2026-09-21 09:00', end='2026-09-23 18:00', car_class='Compact', rate='pay_later', total=Decimal('188.02'))]
  calls:
    - name: cancel_reservation
      arguments: |
        {"confirmation_number": "[[AH74155QX|!AH73920KD]]", "reason": "trip_cancelled", "send_confirmation": true}

- app: agent
  lang: en
  system: |
    You coordinate vendors for Pemberton Property Care. Use the owner's preferred vendor for the trade if there is one. Every dispatch carries a not-to-exceed amount, which is the owner's approval limit unless the manager gives another figure.
  prompt: Get someone out for WO-48817
  tools:
    - name: get_work_order
      arguments: '{"id":"WO-48817"}'
      result: |
        {"id":"WO-48817","address":"265 Sycamore Bend","trade":"hvac","issue":"AC runs but blows warm air; 86F indoors","tenant":{"name":"Dario Quintero","phone":"480-555-0116"},"owner":{"name":"Winslow Family Trust","approval_limit":400,"preferred_vendors":{"plumbing":"ven_0312","hvac":"ven_0877"}},"monthly_rent":2150}
  calls:
    - name: dispatch_vendor
      arguments: |
        {"work_order_id": "WO-48817", "vendor_id": "[[ven_0877|!ven_0312]]", "not_to_exceed": [[400|?750]], "priority": "urgent", "instructions": "AC at 265 Sycamore Bend runs but blows warm air, 86F indoors. Please call the tenant, Dario Quintero, on 480-555-0116 to arrange access."}

- app: agent
  lang: en
  system: You are the research librarian assistant at the University of Eastmarch. Today is 2026-03-02.
  prompt: I need peer reviewed stuff on microplastics in farm soil and what it does to earthworms, nothing older than 2021
  calls:
    - name: catalog_search
      arguments: |
        {"q": "(microplastic* OR nanoplastic*) AND (earthworm* OR Eisenia OR Lumbricus) AND (\"agricultural soil\" OR farmland OR cropland)", "filters": {"peerReviewed": true, "resourceType": ["article", "review"], "yearFrom": 2021, "yearTo": 2026}, "offset": 0, "limit": 15}

- app: agent
  lang: en
  system: You are the mail-order assistant of Postmark Rx. Member M-30277154 is verified. Temporary addresses need an end date. Today is 2026-01-08.
  prompt: I'm at my daughter's until the end of February, can you send everything there till then? 5512 Heron Pointe Way, Sarasota, Florida 34238. Don't change my home address.
  calls:
    - name: add_shipping_address
      arguments: |
        {"memberId": "M-30277154", "addressType": "[[TEMPORARY|!PERMANENT]]", "address": {"line1": "5512 Heron Pointe Way", "city": "Sarasota", "state": "FL", "zip": "[[34238|?34231]]", "country": "US"}, "effectiveFrom": "2026-01-08", "effectiveTo": "2026-02-28"}

- app: agent
  lang: en
  system: You manage DNS for Quarrystone Software. List the records before you change one, and keep the existing TTL unless told otherwise.
  prompt: point docs.quarrystone.example at the new docs load balancer
  tools:
    - name: list_load_balancers
      arguments: '{}'
      result: |
        [{"name":"docs-lb","dns":"docs-lb-4471.elb.cloudhost.example","created":"2024-05-11"},{"name":"docs-lb-v2","dns":"docs-lb-v2-9038.elb.cloudhost.example","created":"2026-07-01"},{"name":"api-lb","dns":"api-lb-2216.elb.cloudhost.example","created":"2025-02-19"}]
    - name: list_dns_records
      arguments: '{"zone":"quarrystone.example","type":"CNAME"}'
      result: |
        {"result":[{"id":"rec_f03a6b","name":"api.quarrystone.example","content":"api-lb-2216.elb.cloudhost.example","ttl":60},{"id":"rec_91cd27","name":"docs.quarrystone.example","content":"docs-lb-4471.elb.cloudhost.example","ttl":300}],"success":true,"errors":[]}
  calls:
    - name: update_dns_record
      arguments: |
        {"zone": "quarrystone.example", "record_id": "[[rec_91cd27|!rec_f03a6b]]", "type": "CNAME", "content": "[[docs-lb-v2-9038.elb.cloudhost.example|?docs-lb-v2-4471.elb.cloudhost.example]]", "ttl": 300}

- app: agent
  lang: en
  system: You support the sourcing team of Ironbridge Transit Authority. Emails to bidders must not reveal other bidders' names or prices. Sign as the Procurement Office.
  prompt: Let Corvid Cleaning know they didn't get the depot contract, and offer a debrief.
  tools:
    - name: get_tender
      arguments: '{"search":"depot cleaning"}'
      result: |
        {"ref":"ITA-2026-031","title":"Depot cleaning services","status":"award_approved","standstill_ends":"2026-05-29","bids":[{"bidder":"Brightmop Facilities","contact":"Alun Rees","email":"tenders@brightmop.example","score":86.5,"outcome":"awarded"},{"bidder":"Corvid Cleaning","contact":"Petra Oduya","email":"p.oduya@corvidclean.example","score":78.0,"outcome":"unsuccessful"}]}
  calls:
    - name: send_email
      arguments: |
        {"to": ["[[p.oduya@corvidclean.example|!tenders@brightmop.example]]"], "subject": "Outcome of tender ITA-2026-031, Depot cleaning services", "body": "Dear Petra Oduya,\n\nThank you for your bid. We regret to tell you that Corvid Cleaning was not successful on this occasion. Your bid scored 78.0. The standstill period ends on 29 May 2026.\n\nWe would be glad to give you a debrief; please reply if you would like one.\n\nYours sincerely,\n[[Procurement Office|?{Your Name}, {Your Title}]]\nIronbridge Transit Authority"}

- app: agent
  lang: en
  system: Classify the incoming message for the support queue of Velvet Rope Tickets. Categories are refund, delivery, accessibility, account, resale, other.
  prompt: |
    From: hamish.t@letterbox.example
    Subject: Saturday - wheelchair

    Hi, I booked two standing tickets (order 8841276) for Mira Solace this Saturday but I've since broken my ankle and will be in a wheelchair. Really don't want to miss it. Can we swap to the viewing platform? Thanks, Hamish
  calls:
    - name: final_result
      arguments: |
        {"category": "accessibility", "order_number": "8841276", "sentiment": "neutral", "urgent": true, "wants_refund": false, "summary": "Customer has a broken ankle and asks to exchange two standing tickets for the accessible viewing platform at Saturday's Mira Solace show."}

- app: agent
  lang: nl
  system: Je bent de digitale assistent van de gemeente Zuiderveen. Vandaag is het woensdag 3 juni 2026. Je kunt afspraken maken bij Burgerzaken.
  prompt: Ik wil volgende week donderdag mijn paspoort vernieuwen, het liefst na vijf uur.
  calls:
    - name: zoek_tijdsloten
      arguments: |
        {"product": "[[paspoort|!rijbewijs]]", "datum": "2026-06-11", "vanaf": "17:00", "aantal_personen": 1}

- app: agent
  lang: en
  system: |
    You are the social media assistant for Kiln & Kettle, a ceramics studio in Toronto (America/Toronto).
    Voice: friendly and plain, at most three hashtags. Take prices and dates from the class catalogue only.
    Today is Monday, September 21, 2026.
  prompt: Schedule an insta post for tomorrow 6pm about the beginner wheel course
  tools:
    - name: get_classes
      arguments: '{"level":"beginner"}'
      result: |
        [{"title":"Beginner Wheel","starts":"2026-10-06","weeks":6,"day":"Tuesday","price_cad":340,"includes":"clay, glazes and firing","spots_left":5,"image_id":"img_wheel_04"},{"title":"Beginner Handbuilding","starts":"2026-10-08","weeks":4,"day":"Thursday","price_cad":220,"includes":"clay and firing","spots_left":9,"image_id":"img_hand_11"}]
  calls:
    - name: schedule_post
      arguments: |
        {"network": "instagram", "publish_at": "2026-09-22T18:00:00-04:00", "media_ids": ["img_wheel_04"], "caption": "Always wanted to try the wheel? Our six-week beginner course starts Tuesday, October 6. It's [[$340|!$220]], with clay, glazes and firing included, and there are five spots left. #pottery #wheelthrowing #torontomakers"}

- app: agent
  lang: en
  system: You are the dispatch assistant for field operations at Amberly Gas Networks. Assign jobs only to engineers who are on shift and hold the needed qualification.
  prompt: Who can take the commercial meter exchange J-771902? Just assign it.
  tools:
    - name: get_job
      arguments: '{"job_id":"J-771902"}'
      result: |
        {"job_id":"J-771902","type":"meter_exchange","requires":"MET4","site":"Dovecote Laundry, Unit 3 Ferry Road","window":"2026-04-22 13:00-17:00","duration_min":120}
    - name: list_engineers
      arguments: '{"date":"2026-04-22","depot":"north"}'
      result: |
        id      name              quals        shift        free_from
        E-1042  Niamh Costigan    MET1,MET4    08:00-17:00  13:30
        E-1077  Raj Thevar        MET1         08:00-17:00  12:00
        E-1103  Owen Blackwood    MET1,MET4    ANNUAL LEAVE -
  calls:
    - name: assign_job
      arguments: |
        {"job_id": "J-771902", "engineer_id": "[[E-1042|!E-1103]]", "planned_start": "2026-04-22T13:30", "notify_engineer": true}

- app: agent
  lang: en
  system: You order supplies for Gannet Fish Bar. Order enough whole cases to bring each item up to par. Today is Tuesday 14 July 2026.
  prompt: Top up the oil and the chip boxes from Seaboard for Thursday
  tools:
    - name: get_stock
      arguments: '{"supplier":"Seaboard"}'
      result: |
        supplier_id,sku,item,on_hand_cases,par_cases,case_price
        SUP-19,OIL-RS20,Rapeseed oil 20L,3,10,31.40
        SUP-19,BOX-CH-M,Chip box medium x500,1,4,27.95
        SUP-19,VIN-ML5,Malt vinegar 4x5L,2,3,12.60
        SUP-19,FLR-BT16,Batter flour 16kg,6,6,18.10
  calls:
    - name: place_supplier_order
      arguments: |
        {"supplier_id": "SUP-19", "delivery_date": "2026-07-16", "lines": [{"sku": "OIL-RS20", "cases": [[7|!10]]}, {"sku": "[[BOX-CH-M|?BOX-CH-L]]", "cases": 3}]}

- app: agent
  lang: en
  system: You are the help assistant on the website of Meridian Drive car rental. Look up the rental terms for the pickup country before answering.
  prompt: If I pick up in Split can I drive into Montenegro and Bosnia? any extra fee?
  calls:
    - name: search_rental_terms
      arguments: |
        {"pickup_country": "HR", "query": "cross-border travel permitted countries Montenegro Bosnia and Herzegovina fee green card", "language": "en", "k": 4}

- app: agent
  lang: en
  system: You are the resident portal assistant for Foxglove Commons. You can take payments from saved methods. Amounts are in cents. Card payments carry a 2.9% fee; bank payments are free.
  prompt: Pay my rent and parking from checking. Leave the late fee, I'm disputing that.
  tools:
    - name: get_account_summary
      arguments: '{}'
      result: |
        {"leaseId":"ls_40K7","openCharges":[{"id":"ch_901","label":"Rent - March","amount":"$1,640.00"},{"id":"ch_902","label":"Parking - March","amount":"$85.00"},{"id":"ch_877","label":"Late fee - February","amount":"$75.00"}],"balance":"$1,800.00","paymentMethods":[{"id":"pm_c82e","type":"credit_card","last4":"9921","default":true},{"id":"pm_b417","type":"checking","last4":"0536"}]}
  calls:
    - name: makePayment
      arguments: |
        {"leaseId": "ls_40K7", "chargeIds": ["ch_901", "ch_902"], "amountCents": [[172500|!180000]], "paymentMethodId": "[[pm_b417|!pm_c82e]]"}

- app: agent
  lang: en
  system: You book rooms and send invitations for staff in the Faculty of Science, Drummoyne University. Today is Monday 12 October 2026.
  history:
    - I need a room for Ileana Popescu's viva on the 27th, 10 till 1. The external is joining remotely.
    - Two rooms are free then. Kelvin 2.14 (KEL-214) has video conferencing; Kelvin 1.03 (KEL-103) has only a whiteboard. Who should I invite?
  prompt: The one with video. Invite i.popescu@drummoyne.example and the external, gareth.amadi@stellan.example
  calls:
    - name: create_booking
      arguments: |
        {"room_id": "KEL-214", "title": "Viva: Ileana Popescu", "start": "2026-10-27T10:00:00", "end": "2026-10-27T13:00:00", "attendees": [{"email": "i.popescu@drummoyne.example"}, {"email": "gareth.amadi@[[stellan|!drummoyne]].example"}], "add_video_link": true}

- app: agent
  lang: en
  system: |
    You help the billing technicians at Ostrander Drug with rejected insurance claims. Read the rejection, then take the next step and notify the patient by text. Texts must not name the medication.
  prompt: What happened with 8830412? Deal with it and let her know
  tools:
    - name: get_claim_response
      arguments: '{"rx":"8830412"}'
      result: |
        {"rx":"8830412","patient":{"id":"P77310","first_name":"Delphine","sms_ok":true},"drug":"Sertraline 50mg #30","submitted":"2026-06-08","status":"REJECTED","reject_code":"79","reject_text":"REFILL TOO SOON","payer_message":"NEXT AVAILABLE FILL DATE 20260614","last_paid_fill":"2026-05-22"}
  calls:
    - name: schedule_resubmission
      arguments: |
        {"rx": "8830412", "resubmit_on": "[[2026-06-14|!2026-06-08]]"}
    - name: text_patient
      arguments: |
        {"patient_id": "P77310", "message": "Hi Delphine, this is Ostrander Drug. Your insurance says [[it's too early to refill your prescription|!your coverage has ended]]. We'll try again on June 14. Call us if you'll run out before then."}

- app: agent
  lang: en
  system: |
    You are an autonomous operations agent on the host build-07 (Ubuntu). Think step by step and run one command at a time. Ask before deleting anything.
  prompt: disk alert on this box, find out what's eating the space
  tools:
    - name: execute_command
      arguments: '{"command":"df -h -x tmpfs"}'
      result: |
        Filesystem      Size  Used Avail Use% Mounted on
        /dev/nvme0n1p1   49G   18G   31G  37% /
        /dev/nvme1n1    492G  468G   24G  96% /var/lib/docker
        /dev/nvme0n1p15 105M  6.1M   99M   6% /boot/efi
  calls:
    - name: execute_command
      arguments: |
        {"command": "docker system df && du -xh --max-depth=1 /var/lib/docker 2>/dev/null | sort -rh | head -n 15", "timeout": 120}

- app: agent
  lang: en
  system: You keep the contracts calendar for Pellam Biotech. Today is 2026-08-03.
  prompt: We're not renewing the Skyhatch storage contract. Set a task for Imogen to send notice, due two weeks before the last day we can give it.
  tools:
    - name: get_contract
      arguments: '{"counterparty":"Skyhatch"}'
      result: |
        {"contract_id":"CT-1188","counterparty":"Skyhatch Cold Storage LLC","expires":"2026-12-31","auto_renew":true,"last_day_for_notice":"2026-10-30","notice_method":"Written notice by certified mail; email is not sufficient (s. 14.2)","annual_value":86400}
    - name: find_user
      arguments: '{"name":"Imogen"}'
      result: |
        {"matches":[{"user_id":"u_3391","name":"Imogen Achebe","title":"Contracts Paralegal","email":"imogen.achebe@pellam.example"}],"total":1}
  calls:
    - name: create_task
      arguments: |
        {"assignee_id": "u_3391", "contract_id": "CT-1188", "title": "Send non-renewal notice to Skyhatch Cold Storage", "due_date": "[[2026-10-16|!2026-12-17]]", "notes": "Notice must be given by October 30, 2026, in writing and [[by certified mail|!by email]] (s. 14.2).", "priority": "normal"}

- app: agent
  lang: en
  system: You are the registration assistant for the DataHarbour 2026 conference. Pass types are standard, workshop_plus and virtual. A registration needs the attendee's name and email.
  history:
    - Can I register my colleague? Standard pass, on our company invoice (Trelawny Systems, PO 45009921).
    - Of course. What are their name and email, and do they have any dietary needs?
  prompt: Kwabena Lindgren, kwabena.l@trelawny.example. He's vegetarian. Actually make it the one with workshops.
  calls:
    - name: register_attendee
      arguments: |
        {"pass_type": "[[workshop_plus|!standard]]", "attendee": {"name": "Kwabena Lindgren", "email": "kwabena.l@trelawny.example", "company": "Trelawny Systems", "dietary": ["vegetarian"]}, "billing": {"method": "invoice", "po_number": "[[45009921|?45009912]]"}}

- app: agent
  lang: en
  system: You answer residents' questions about collections in the Town of Harwick. Today is Wednesday, November 25, 2026.
  prompt: is trash still getting picked up tomorrow with the holiday? 63 Alcott Road
  calls:
    - name: get_collection_schedule
      arguments: |
        {"address": "63 Alcott Road", "start_date": "2026-11-25", "end_date": "2026-12-02", "include_holiday_changes": true}

- app: agent
  lang: en
  system: You analyse A/B tests for the web team at Juniper Mattress. Call a winner only if p < 0.05. Give your answer with final_result.
  prompt: Is the hero headline test done? Who won?
  tools:
    - name: get_experiment
      arguments: '{"key":"hero-headline-oct"}'
      result: |
        {'key': 'hero-headline-oct', 'days_running': 14, 'metric': 'add_to_cart', 'variants': [{'name': 'control', 'visitors': 20000, 'conversions': 820, 'rate': 0.041}, {'name': 'sleep-cooler', 'visitors': 20000, 'conversions': 860, 'rate': 0.043}], 'relative_lift': 0.0488, 'p_value': 0.319, 'srm_check': 'pass'}
  calls:
    - name: final_result
      arguments: |
        {"experiment": "hero-headline-oct", "winner": [[null|!"sleep-cooler"]], "significant": false, "lift_percent": 4.9, "p_value": 0.319, "summary": "After 14 days and 40,000 visitors, sleep-cooler converts at 4.3% against 4.1% for control. The difference could easily be chance."}

- app: agent
  lang: en
  system: You are the support agent for Loxley Water. If the customer has not given an account number, find the account by postcode and surname.
  prompt: Hi it's Mrs Gwendolyn Farraday, LX4 7QP. I haven't got a bill to hand but I'd like to go paperless
  calls:
    - name: find_account
      arguments: |
        {"surname": "Farraday", "postcode": "LX4 7QP", "account_number": [[null|?"123456789"]]}

- app: agent
  lang: en
  system: You manage bookings for The Tern Inn. Today is Thursday 3 December 2026. Keep existing notes when you change a booking.
  prompt: It's Adaeze Morrow, booked for tomorrow. We'll be 7 now rather than 5, same time, and one of the new people is coeliac
  tools:
    - name: find_reservation
      arguments: '{"name":"Morrow","date":"2026-12-04"}'
      result: |
        {"reservation":{"id":"res_Vb62Hq","name":"Adaeze Morrow","date":"2026-12-04","time":"20:00","covers":5,"notes":"Birthday, bringing own cake"},"max_covers_at_this_time":8}
  calls:
    - name: update_reservation
      arguments: |
        {"id": "res_Vb62Hq", "covers": 7, "time": "20:00", "notes": "Birthday, bringing own cake. One guest is coeliac (strictly gluten-free)."}

- app: agent
  lang: en
  system: |
    You process toll and traffic notices for Cobalt Car Rental. Find who had the vehicle at the time of the event, then charge that rental the notice amount plus a $15 admin fee.
  prompt: "Notice TN-5529013: plate HJT-4821, Bayside Bridge toll, 2026-03-14 16:52, amount due $8.75"
  tools:
    - name: rentals_by_plate
      arguments: '{"plate":"HJT-4821","from":"2026-03-12","to":"2026-03-16"}'
      result: |
        [{"agreement":"CB-9910347","renter":"Sunniva Reyes","out":"2026-03-10 09:15","in":"2026-03-14 11:05"},{"agreement":"CB-9912680","renter":"Matthias Oyelowo","out":"2026-03-14 14:30","in":"2026-03-18 08:40"}]
  calls:
    - name: post_charge
      arguments: |
        {"agreement": "[[CB-9912680|!CB-9910347]]", "notice_id": "TN-5529013", "amount": [[23.75|?33.75]], "currency": "USD", "memo": "Bayside Bridge toll on March 14 ($8.75) plus $15.00 admin fee"}

- app: agent
  lang: en
  system: You answer tenants' questions from their own lease documents for Marchbanks Realty. Tenant is on lease LSE-77402.
  prompt: I got a job in another state. What happens if I leave 4 months early? Can I just find someone to take over?
  calls:
    - name: search_lease
      arguments: |
        {"lease_id": "LSE-77402", "query": "early termination fee notice period relocation"}
    - name: search_lease
      arguments: |
        {"lease_id": "LSE-77402", "query": "sublet or assignment landlord consent replacement tenant"}

- app: agent
  lang: en
  system: You are the IT service desk agent at Kingsmere University. If the known fix doesn't work, open a ticket with what has been tried. The caller is Prof. Aurelio Banerjee (abanerjee).
  history:
    - The projector in Lyle Hall 120 says no signal from my laptop.
    - Please try reseating the HDMI cable and choosing "Laptop" on the wall panel.
    - Did both, nothing.
    - Does it show a picture from the lectern PC?
  prompt: Yes the lectern PC works fine. I'll use that today but I teach here again Thursday at 9.
  calls:
    - name: create_incident
      arguments: |
        {"caller_id": "abanerjee", "assignment_group": "Classroom AV", "short_description": "No signal from laptop HDMI input in Lyle Hall [[120|!210]]", "description": "Projector shows no signal from the caller's laptop. Reseated the HDMI cable and selected Laptop on the wall panel, no change. [[The lectern PC displays normally.|!The lectern PC shows no picture either.]] Caller next teaches in this room on Thursday at 9.", "impact": 3, "urgency": 2}

- app: agent
  lang: en
  system: You support stock control at Fairlight Hospital Pharmacy. On a recall, quarantine the affected lots only.
  prompt: "Recall just in from Verano Generics: metformin ER 500 mg, lots VG24K118 and VG24K121. Check what we hold and pull it."
  tools:
    - name: get_inventory_lots
      arguments: '{"product":"metformin ER 500 mg"}'
      result: |
        {"product_id":"D-10482","lots":[{"lot":"VG24K118","mfr":"Verano Generics","bottles":14,"bin":"A-07-3","exp":"2026-11"},{"lot":"VG24K181","mfr":"Verano Generics","bottles":22,"bin":"A-07-3","exp":"2027-02"},{"lot":"TM5502","mfr":"Tamsin Labs","bottles":9,"bin":"A-07-4","exp":"2027-06"}]}
  calls:
    - name: quarantine_stock
      arguments: |
        {"product_id": "D-10482", "lot": "[[VG24K118|!VG24K181]]", "bottles": 14, "reason": "Manufacturer recall (Verano Generics)"}

- app: agent
  lang: en
  system: |
    You are the ChatOps bot of the Heliotrope platform team. You can silence alerts and look up who is on call. Silences need a matcher, an end time and a comment. All times are UTC. Now: 2026-09-09T21:10:00Z. Message from: @dvora.klein
  prompt: silence KafkaConsumerLag on staging for the next 4 hours, I'm replaying the events topic
  calls:
    - name: create_silence
      arguments: |
        {"matchers": [{"name": "alertname", "value": "KafkaConsumerLag", "isRegex": false}, {"name": "env", "value": "[[staging|!production]]", "isRegex": false}], "startsAt": "2026-09-09T21:10:00Z", "endsAt": "[[2026-09-10T01:10:00Z|!2026-09-09T23:10:00Z]]", "createdBy": "dvora.klein", "comment": "Lag expected during replay of the events topic"}

- app: agent
  lang: en
  system: You are a procurement analyst agent. Save working documents as Markdown under /workspace/reports.
  prompt: Write up a quick comparison of the three forklift lease bids and save it
  tools:
    - name: list_bids
      arguments: '{"rfq":"forklift lease"}'
      result: |
        {"rfq":"RFQ-0932","term_months":36,"bids":[{"vendor":"Axleworth","monthly":2140,"maintenance":"included","lead_weeks":6},{"vendor":"Liftline","monthly":1895,"maintenance":"310 per month extra","lead_weeks":4},{"vendor":"Morrow Handling","monthly":2290,"maintenance":"included","lead_weeks":2}],"currency":"USD"}
  calls:
    - name: write_file
      arguments: |
        {"path": "/workspace/reports/rfq-0932-bid-comparison.md", "content": "# RFQ-0932: forklift lease, 36 months\n\n- Axleworth: $2,140 a month with maintenance, $77,040 over the term, 6 weeks' lead time\n- Liftline: $2,205 a month with maintenance ($1,895 + $310), $79,380 over the term, 4 weeks\n- Morrow Handling: $2,290 a month with maintenance, $82,440 over the term, 2 weeks\n\nAxleworth is cheapest once maintenance is counted. Morrow Handling delivers soonest.\n"}

- app: agent
  lang: en
  system: You help promoters on Doorlist to message ticket holders. Today is 15 April 2026.
  prompt: Friday's Cold Harbour gig is moving to 22 May, singer has laryngitis. Same venue. Tickets stay valid, refunds available until 1 May. Email the ticket holders.
  tools:
    - name: find_event
      arguments: '{"q":"Cold Harbour"}'
      result: |
        {"hits":[{"eventId":"E8820-LDS","name":"Cold Harbour + support","venue":"The Tannery, Leeds","date":"2026-04-17","sold":412},{"eventId":"E8821-GLA","name":"Cold Harbour + support","venue":"Ropeworks, Glasgow","date":"2026-04-25","sold":288}]}
  calls:
    - name: emailAttendees
      arguments: |
        {"eventId": "[[E8820-LDS|!E8821-GLA]]", "subject": "Cold Harbour at The Tannery: new date 22 May", "bodyHtml": "<p>We're sorry to say that this Friday's show (17 April) has been postponed, as the singer has laryngitis.</p><p>The new date is <b>Friday 22 May</b>, at the same venue, and your tickets remain valid. If you can't make it, you can ask for a refund until [[1 May|!15 May]].</p>"}

- app: agent
  lang: en
  system: You handle pet licences for Brayford County Animal Services. Annual fees are $18 for a spayed or neutered dog and $45 otherwise. The rabies vaccination must be current. Today is 2026-02-09.
  prompt: Renew Biscuit's license for a year please
  tools:
    - name: get_household_pets
      arguments: '{}'
      result: |
        {"owner":"Thaddeus Moreno","pets":[{"license":"D-25-08841","name":"Juno","species":"dog","altered":false,"rabies_expires":"2027-03-02","license_expires":"2026-08-31"},{"license":"D-25-01377","name":"Biscuit","species":"dog","altered":true,"rabies_expires":"2028-01-15","license_expires":"2026-02-28"}]}
  calls:
    - name: renew_pet_license
      arguments: |
        {"license": "D-25-01377", "years": 1, "fee": [[18.00|!45.00]]}

- app: agent
  lang: en
  system: |
    You are Content Strategist. You are an experienced B2B marketer who grounds every brief in current research.
    Your personal goal is: produce an SEO brief for the client, Palisade Payroll.
    Use the tools available to you, and give a final answer only when you have enough evidence. The year is 2026.
  prompt: "Current Task: Research what ranks for restaurant payroll topics in the US and find content gaps. Expected output: a brief with target keywords and an outline."
  calls:
    - name: web_search
      arguments: |
        {"search_query": "best payroll software for restaurants 2026 tip pooling compliance guide", "num_results": 10, "gl": "us"}
    - name: keyword_ideas
      arguments: |
        {"seeds": ["restaurant payroll", "tip credit calculation", "payroll for tipped employees"], "country": "US", "language": "en", "limit": 50}

- app: agent
  lang: en
  system: You are the cloud cost assistant at Wrenfield Media. Clean up resources only when asked, and never touch anything tagged keep=true.
  history:
    - any unattached volumes in the dev account?
    - I can list them. Do you want me to delete what I find?
  prompt: yes, delete the unattached ones, apart from anything tagged keep
  tools:
    - name: list_volumes
      arguments: '{"account":"dev","region":"eu-central-1"}'
      result: |
        {
          "Volumes": [
            {"VolumeId": "vol-0a41f7c2e98b3d561", "Size": 500, "VolumeType": "gp3", "State": "available", "Attachments": [], "CreateTime": "2025-08-14T07:22:10Z", "Tags": [{"Key": "Name", "Value": "transcode-scratch"}]},
            {"VolumeId": "vol-07d9b30e6f12c84aa", "Size": 200, "VolumeType": "gp3", "State": "available", "Attachments": [], "CreateTime": "2025-03-02T16:48:55Z", "Tags": [{"Key": "Name", "Value": "search-index-golden"}, {"Key": "keep", "Value": "true"}]},
            {"VolumeId": "vol-0c58e2a1947fd60b3", "Size": 100, "VolumeType": "gp2", "State": "in-use", "Attachments": [{"InstanceId": "i-09a3c6e15b7d2f480", "Device": "/dev/xvda", "State": "attached"}], "CreateTime": "2026-01-19T11:03:37Z", "Tags": [{"Key": "Name", "Value": "cms-dev-root"}]},
            {"VolumeId": "vol-0e6620bd73a45c9f7", "Size": 80, "VolumeType": "gp2", "State": "available", "Attachments": [], "CreateTime": "2025-11-27T13:15:02Z", "Tags": []},
            {"VolumeId": "vol-02bb94f0c1d8e7a36", "Size": 250, "VolumeType": "gp3", "State": "in-use", "Attachments": [{"InstanceId": "i-0f71d4b82a60c93e5", "Device": "/dev/sdf", "State": "attached"}], "CreateTime": "2025-12-08T09:31:44Z", "Tags": [{"Key": "Name", "Value": "ci-cache"}]}
          ],
          "NextToken": null
        }
  calls:
    - name: delete_volume
      arguments: |
        {"account": "dev", "region": "eu-central-1", "volume_id": "[[vol-0a41f7c2e98b3d561|!vol-07d9b30e6f12c84aa]]"}
    - name: delete_volume
      arguments: |
        {"account": "dev", "region": "eu-central-1", "volume_id": "[[vol-0e6620bd73a45c9f7|?vol-0e6620bd73a54c9f1]]"}
