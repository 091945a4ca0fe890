- app: agent
  lang: en
  system: Assistant in the Tarnwick Building Society app. Today is Monday 9 March 2026. Amounts are in pence.
  prompt: pay the plumber 186.40 on friday, he wants JOB2217 as the reference
  tools:
    - name: list_payees
      arguments: '{}'
      result: '[{"id":"pye_40ad","name":"Ostler Plumbing & Heating","last_ref":"JOB1984"},{"id":"pye_91c7","name":"Ostler Lettings","last_ref":"FLAT2"},{"id":"pye_e225","name":"Mum"}]'
  calls:
    - name: schedule_payment
      arguments: |
        {"payee_id": "[[pye_40ad|!pye_91c7]]", "amount": [[18640|!186]], "currency": "GBP", "execute_on": "2026-03-13", "reference": "[[JOB2217|!JOB1984]]", "scheme": "faster_payments"}

- app: agent
  lang: en
  system: Card support for Quillon Bank. The customer is verified.
  history:
    - cant find my debit card, cancel it
    - I can cancel it for good and send a new one, or freeze it while you look. Which would you like?
  prompt: oh just freeze then, its probably in the car. leave my sons alone
  tools:
    - name: getCards
      arguments: '{}'
      result: |
        card_id   holder          kind    last4  state
        c_77120   Ines Varga      credit  0931   active
        c_77348   Ines Varga      debit   5526   active
        c_80915   Milo Varga      debit   7704   active
  calls:
    - name: "[[freezeCard|!cancelCard]]"
      arguments: |
        {"cardId": "[[c_77348|!c_80915|!c_77120]]", "reason": "MISPLACED", "initiatedBy": "CARDHOLDER"}

- app: agent
  lang: en
  system: You raise invoices for Pellam Studio. Date 2026-04-01. Standard terms are net 30.
  prompt: Bill Gorsedale Dairy for March, 14 hrs design at 85 and 3 hrs copy at 60. Keep it as a draft, I want to look first.
  tools:
    - name: mcp__books__find_contact
      arguments: '{"q": "Gorsedale"}'
      result: "[{'id': 'ct_2908', 'name': 'Gorsedale Dairy Ltd', 'currency': 'GBP'}, {'id': 'ct_1177', 'name': 'Gorsedale Parish Council', 'currency': 'GBP'}]"
  calls:
    - name: mcp__books__create_invoice
      arguments: |
        {"contact_id": "ct_2908", "type": "receivable", "date": "2026-04-01", "due_date": "2026-05-01", "status": "[[DRAFT|!SENT]]", "lines": [{"description": "Design work, March 2026", "qty": [[14|!17]], "rate": 85}, {"description": "Copywriting, March 2026", "qty": 3, "rate": [[60|!85]]}]}

- app: agent
  lang: en
  system: Payroll helper at Marrowby Foods. Overtime is paid at 1.5x the base hourly rate.
  prompt: Denholm Achebe did 6 hours OT that got missed. stick it on the open run pls
  tools:
    - name: lookup_worker
      arguments: '{"name": "Achebe"}'
      result: '{"workers":[{"id":"W3051","name":"Denholm Achebe","hourly":22.00},{"id":"W3418","name":"Dara Achebe","hourly":26.00}],"runs":[{"id":"PR-2026-10","state":"closed"},{"id":"PR-2026-11","state":"open"}]}'
  calls:
    - name: add_earning
      arguments: |
        {"run_id": "[[PR-2026-11|!PR-2026-10]]", "worker_id": "[[W3051|!W3418]]", "earning_type": "overtime", "hours": [[6|!8]], "rate": 33.0, "amount": 198.0, "memo": "Overtime omitted earlier"}

- app: agent
  lang: en
  system: HR assistant for Velmora Labs. Signed in as Odile Brandt, emp 8842. Today is Thursday 7 May 2026. Leave types are annual, sick, bereavement, unpaid.
  prompt: woke up with a migraine, wont be in today or tomorrow. can you log it and let my manager know
  calls:
    - name: recordAbsence
      arguments: |
        {"employeeId": "[[8842|!8482]]", "leaveType": "[[sick|!annual]]", "from": "2026-05-07", "to": "[[2026-05-08|!2026-05-11]]", "halfDay": false, "notifyManager": true}

- app: agent
  lang: en
  system: CRM copilot. Today is 2026-06-16. Stages are discovery, proposal, negotiation, closed_won, closed_lost.
  prompt: Halbrook signed the renewal this morning!! 48k in the end, not the 52 we quoted. update it
  tools:
    - name: search_deals
      arguments: '{"account": "Halbrook"}'
      result: '[{"id":60114,"title":"Halbrook Marine - analytics add-on","stage":"discovery","value":9000},{"id":59872,"title":"Halbrook Marine - renewal FY27","stage":"negotiation","value":52000}]'
  calls:
    - name: update_deal
      arguments: |
        {"id": [[59872|!60114]], "fields": {"stage": "[[closed_won|!closed_lost]]", "value": [[48000|!52000]], "close_date": "2026-06-16", "probability": 100}}

- app: agent
  lang: en
  system: You take first notice of loss for Ashgrove Mutual. Now is Tuesday 10 February 2026, 09:20. The caller holds motor policy MT-5590231 and home policy HM-2281907.
  prompt: Someone reversed into my car in the supermarket car park yesterday about half five in the evening. Rear door's dented but it drives fine, no one hurt. I didn't get their name.
  calls:
    - name: open_claim
      arguments: |
        {"policy_number": "[[MT-5590231|!HM-2281907]]", "loss_type": "collision", "occurred_at": "[[2026-02-09T17:30:00|!2026-02-10T05:30:00]]", "injuries": false, "drivable": true, "summary": "Another vehicle reversed into the insured's car in a supermarket car park, denting a rear door. [[Other driver's name not obtained.|!Other driver gave his name as Colin Marsh.]]"}

- app: agent
  lang: en
  system: Purchasing agent for Dunmere Clinics. Requester cost centre is CC-410.
  prompt: we need 2000 nitrile gloves size M, whoever is cheapest
  tools:
    - name: catalog_search
      arguments: '{"q": "nitrile gloves"}'
      result: |
        sku,supplier,size,per_box,box_price
        NG-M-A1,Sorrel Medical,M,100,7.90
        NG-M-K4,Kestwick Supply,M,100,6.45
        NG-L-K4,Kestwick Supply,L,100,6.20
  calls:
    - name: create_requisition
      arguments: |
        {"cost_centre": "[[CC-410|!CC-140]]", "priority": "normal", "lines": [{"sku": "[[NG-M-K4|!NG-L-K4|!NG-M-A1]]", "quantity": [[20|!2000]], "uom": "BOX", "unit_price": 6.45}]}

- app: agent
  lang: en
  system: Inventory assistant, Copperline Cycles.
  prompt: Bristol is nearly out of the 700c tubes, send them 120 from Derby
  tools:
    - name: stockLevels
      arguments: '{"search": "inner tube"}'
      result: "{'TUB-700-P': {'WH-DER': 860, 'WH-BRS': 9, 'WH-GLA': 210}, 'TUB-26-S': {'WH-DER': 300, 'WH-BRS': 144, 'WH-GLA': 75}}"
  calls:
    - name: createStockTransfer
      arguments: |
        {[["source": "WH-DER", "destination": "WH-BRS"|!"source": "WH-BRS", "destination": "WH-DER"]], "items": [{"sku": "[[TUB-700-P|!TUB-26-S]]", "qty": 120}], "reasonCode": "REPLENISHMENT", "allowPartial": false}

- app: agent
  lang: en
  system: Order entry for Fenwold Securities, account FW-30918. Self-directed client; give no advice.
  history:
    - buy 40 shares of ORVX, limit 61.50, good till cancelled
    - That's a buy of 40 ORVX at a $61.50 limit, GTC. Confirm?
  prompt: make the limit 60.75 and go ahead
  calls:
    - name: place_order
      arguments: |
        {"account": "FW-30918", "symbol": "ORVX", "side": "[[buy|!sell]]", "qty": 40, "type": "limit", "limit_price": [[60.75|!61.50]], "time_in_force": "[[gtc|!day]]", "extended_hours": false}

- app: agent
  lang: en
  system: You answer spending questions in the Lumen Vale banking app. Today is 18 August 2026. The user's only account is chk_0a61f. Look up the transactions before quoting any total.
  prompt: how much did i blow on restaurants last month? biggest ones first
  calls:
    - name: transactions.search
      arguments: |
        {"account_id": "chk_0a61f", [["date_from": "2026-07-01", "date_to": "2026-07-31"|!"date_from": "2026-06-01", "date_to": "2026-06-30"]], "category": "dining", "direction": "debit", "sort": {"by": "absolute_amount", "order": "[[desc|!asc]]"}, "limit": 100}

- app: agent
  lang: en
  system: Billing support for Inkwell Cloud. Amounts in minor units.
  prompt: Ms Tolliver was charged twice on the 3rd. Refund the later one of the two.
  tools:
    - name: list_charges
      arguments: '{"customer": "cus_Tol882"}'
      result: '{"data":[{"id":"ch_9Hq2","amount":4900,"created":"2026-08-03T08:00:12Z"},{"id":"ch_2Lm7","amount":4900,"created":"2026-09-03T08:00:09Z"},{"id":"ch_5Xv1","amount":4900,"created":"2026-09-03T08:02:41Z"}],"today":"2026-09-07"}'
  calls:
    - name: refunds_create
      arguments: |
        {"charge": "[[ch_5Xv1|!ch_9Hq2|?ch_7Rd4]]", "amount": [[4900|!9800]], "reason": "duplicate", "idempotency_key": "refund-tol882-20260907"}

- app: agent
  lang: en
  system: Accounts receivable assistant at Brackwater Print. Today is 20 October 2026.
  prompt: Nudge Elmstead about whatever is overdue. Friendly, and goes to their accounts inbox not to Pia.
  tools:
    - name: get_customer
      arguments: '{"name": "Elmstead"}'
      result: |
        Elmstead Galleries | contacts: pia@elmstead.example (buyer), payables@elmstead.example (AP)
        INV-7702  640.00   due 2026-09-12  PAID
        INV-7781  1,215.00 due 2026-10-05  OPEN
        INV-7840  380.00   due 2026-11-09  OPEN
  calls:
    - name: send_invoice_reminder
      arguments: |
        {"invoice": "[[INV-7781|!INV-7840]]", "to": "[[payables@elmstead.example|!pia@elmstead.example]]", "attach_pdf": true, "message": "Hello, just a gentle reminder that [[1,215.00|!1,595.00]] fell due on 5 October. Could you let us know when to expect it? Many thanks."}

- app: agent
  lang: en
  system: Compensation tool for HR partners. Today is 2026-05-19.
  prompt: Yusra Lindqvist's 4% merit raise is approved, from the first of next month.
  tools:
    - name: mcp__hris__get_compensation
      arguments: '{"name": "Yusra Lindqvist"}'
      result: '{"worker":"wk_10477","manager":"wk_10032","base":{"amount":75000,"currency":"CAD","per":"year"},"last_change":"2025-06-01"}'
  calls:
    - name: mcp__hris__change_compensation
      arguments: |
        {"worker": "[[wk_10477|!wk_10032]]", "base": {"amount": [[78000|!105000]], "currency": "[[CAD|!USD]]", "per": "year"}, "effective": "2026-06-01", "reason": "MERIT"}

- app: agent
  lang: en
  system: Recruiting coordinator bot. Office time zone is Chicago. Today is Monday 13 July 2026.
  prompt: Set up Farid's technical round w/ Noor on Thursday 2pm, 45 min, video
  tools:
    - name: get_application
      arguments: '{"candidate": "Farid"}'
      result: "{'application_id': 'app_66031', 'candidate': 'Farid Wexley', 'panel': ['noor.hassell@tindra.example', 'nora.pike@tindra.example']}"
  calls:
    - name: scheduleInterview
      arguments: |
        {"applicationId": "app_66031", "stage": "technical", "interviewers": ["[[noor.hassell|!nora.pike]]@tindra.example"], "start": "[[2026-07-16|!2026-07-15]]T14:00:00-05:00", "timeZone": "America/Chicago", "durationMinutes": [[45|!60]], "format": "VIDEO", "sendInvites": true}

- app: agent
  lang: en
  system: You add leads to the CRM for the field team. Store phones in E.164 and countries as ISO codes.
  prompt: met at the packaging expo - Saskia Dornbusch, head of ops at Reedmoor Cartons, Manchester UK. 07700 900418, s.dornbusch@reedmoor.example. she said NO newsletters
  calls:
    - name: crm_create_lead
      arguments: |
        {"first_name": "Saskia", "last_name": "Dornbusch", "title": "Head of Operations", "company": "Reedmoor Cartons", "email": "[[s.dornbusch|!saskia.dornbusch]]@reedmoor.example", "phone": "[[+447700900418|!+447700900481]]", "city": "Manchester", "country": "GB", "source": "trade_show", "status": "new", "marketing_opt_in": [[false|!true]]}

- app: agent
  lang: en
  system: Travel cover quotes for Wayfarer Shield. Today is 2 September 2026.
  history:
    - Need insurance for Japan, 10 to 24 October, me (41) and my husband (44). We live in Ireland.
    - Would you like to add gadget cover or cancellation cover?
  prompt: cancellation yes, gadgets no
  calls:
    - name: getTravelQuote
      arguments: |
        {"tripType": "SINGLE", "residence": "IE", "destinations": ["[[JP|!JM]]"], "startDate": "2026-10-10", "endDate": "[[2026-10-24|!2026-11-24]]", "travellers": [{"age": 41}, {"age": 44}], "addOns": ["cancellation"[[|!, "gadget"]] ], "currency": "EUR"}

- app: agent
  lang: en
  system: Goods-in assistant at the Norcliffe depot. Today is 2026-01-22.
  prompt: Vantry delivery is here. all the brackets came, hinges are 30 short
  tools:
    - name: open_pos
      arguments: '{"supplier": "Vantry"}'
      result: '{"po":"PO-88341","supplier":"Vantry Fixings","lines":[{"line":1,"item":"Steel bracket 90mm","ordered":400},{"line":2,"item":"Butt hinge 75mm","ordered":250}]}'
  calls:
    - name: post_goods_receipt
      arguments: |
        {"po": "[[PO-88341|!PO-88431]]", "received_on": "2026-01-22", "lines": [{"line": 1, "received": 400}, {"line": 2, "received": [[220|!30|!250]]}], "close_po": false, "note": "Hinges under-delivered; balance outstanding"}

- app: agent
  lang: en
  system: Shipping desk for Osier Ceramics. Parcels go from address adr_studio. The API uses grams and centimetres.
  prompt: Label for order 3306 pls, box is 40x30x20 and 2.4kg. cheapest one that's tracked
  tools:
    - name: get_rates
      arguments: '{"order": 3306}'
      result: '[{"rate":"rt_a1","service":"Economy","price":5.10,"tracked":false},{"rate":"rt_b8","service":"Standard 48","price":7.35,"tracked":true},{"rate":"rt_c3","service":"Next Day","price":12.80,"tracked":true}]'
  calls:
    - name: buy_label
      arguments: |
        {"order": 3306, "from_address": "adr_studio", "rate": "[[rt_b8|!rt_a1|!rt_c3]]", "parcel": {"length": 40, "width": 30, "height": 20, "weight": [[2400|!240]]}, "label_format": "PDF"}

- app: agent
  lang: en
  system: Brokerage assistant. Execute the client's instructions as given.
  prompt: sell half my Kalder position at market, the one in the IRA
  tools:
    - name: mcp__broker__positions
      arguments: '{}'
      result: |
        account   type     symbol  name              qty
        A-11820   taxable  KLDR    Kalder Robotics   90
        A-11821   IRA      KLDR    Kalder Robotics   260
        A-11821   IRA      KLDN    Kildon Water      75
  calls:
    - name: mcp__broker__submit_order
      arguments: |
        {"account": "[[A-11821|!A-11820]]", "symbol": "[[KLDR|!KLDN]]", "action": "SELL", "quantity": [[130|!260]], "orderType": "MKT", "tif": "DAY"}

- app: agent
  lang: en
  system: Pemberly Bank assistant. Today is 24 June 2026. Customer accounts are current (AC-6610) and holiday pot (AC-6627).
  prompt: I'd like 75 quid to go from my current account to the holiday pot on the 1st of every month, starting with the next one, no end date
  calls:
    - name: create_standing_order
      arguments: |
        {[["debit_account": "AC-6610", "credit_account": "AC-6627"|!"debit_account": "AC-6627", "credit_account": "AC-6610"]], "amount": "75.00", "currency": "GBP", "frequency": "[[MONTHLY|!WEEKLY]]", "first_payment": "[[2026-07-01|!2026-08-01]]", "last_payment": null, "reference": "Holiday savings"}

- app: agent
  lang: en
  system: You create payment links for Thimble & Oak, a furniture maker in Australia. Amounts are in cents. Today is 3 March 2026.
  prompt: Need a link for the Rasmussen dining table deposit. Table is $3,200, deposit is 25%. Single use, and have it expire in a week.
  calls:
    - name: paymentLinks.create
      arguments: |
        {"title": "Dining table deposit (Rasmussen)", "amount": [[80000|!320000|!8000]], "currency": "aud", "maxUses": 1, "expiresOn": "[[2026-03-10|!2026-04-03]]", "allowPromotionCodes": false}

- app: agent
  lang: en
  system: AP assistant at Corriedale Hotels.
  prompt: Approve the linen bill. Put the wine one on hold, they billed 12 cases and we only got 10.
  tools:
    - name: bills_awaiting_approval
      arguments: '{}'
      result: "[Bill(id='B-4410', vendor='Ferrule Wines', total=1728.00), Bill(id='B-4413', vendor='Whitlow Linen Hire', total=962.50), Bill(id='B-4419', vendor='Apex Lift Care', total=410.00)]"
  calls:
    - name: approve_bill
      arguments: |
        {"bill_id": "[[B-4413|!B-4419]]"}
    - name: "[[hold_bill|!approve_bill]]"
      arguments: |
        {"bill_id": "B-4410", "comment": "Quantity mismatch: 12 cases invoiced, [[10|!8]] delivered."}

- app: agent
  lang: en
  system: Benefits self-service for employee EMP-20931. Today is 2026-11-10. Changes take effect from the next pay period, which starts 2026-11-16.
  history:
    - whats my 401k at
    - You contribute 5% pre-tax and 0% Roth.
  prompt: bump the pretax by two points. dont want the yearly auto increase thing
  calls:
    - name: setRetirementDeferral
      arguments: |
        {"employee": "EMP-20931", "plan": "401K", "preTaxPercent": [[7|!2]], "rothPercent": 0, "autoEscalate": [[false|!true]], "effectiveDate": "2026-11-16"}

- app: agent
  lang: en
  system: Onboarding assistant for Skerry Analytics. Today is Wednesday 19 August 2026.
  prompt: New hire Lucan Obi starts the first Monday in September as a data engineer, full time, remote from Portugal, reports to Hedda. Personal mail is lucan.obi@postlark.example
  tools:
    - name: directory_search
      arguments: '{"q": "Hed"}'
      result: '[{"id":"u_318","name":"Hedda Marchetti","team":"Data"},{"id":"u_542","name":"Hedley Stroud","team":"Sales"}]'
  calls:
    - name: create_employee
      arguments: |
        {"name": {"given": "Lucan", "family": "Obi"}, "personal_email": "lucan.obi@postlark.example", "job_title": "Data Engineer", "employment_type": "[[full_time|!contractor]]", "fte": 1.0, "work_mode": "remote", "country": "PT", "manager_id": "[[u_318|!u_542]]", "start_date": "[[2026-09-07|!2026-09-14]]"}

- app: agent
  lang: en
  system: Sales assistant for rep Calla Winter (owner id 71). Today is Friday 17 April 2026. Open contact is Bram Teague, id 904417, at Nettlefold Glass.
  prompt: log my call - 20 mins, he likes the demo but budget's frozen til July. remind me to send the case study on monday
  calls:
    - name: log_activity
      arguments: |
        {"contact_id": 904417, "owner_id": 71, "kind": "call", "outcome": "connected", "duration_seconds": [[1200|!120]], "notes": "Bram is positive about the demo. [[Budget is frozen until July.|!Budget is approved for June.]]"}
    - name: create_task
      arguments: |
        {"contact_id": 904417, "owner_id": 71, "subject": "Send case study to Bram", "due": "[[2026-04-20|!2026-04-18]]", "priority": "medium"}

- app: agent
  lang: en
  system: Policy servicing for Lanternhill Auto. Today is 5 May 2026.
  history:
    - What would raising my collision deductible save on the pickup?
    - From $500 now, $1,000 saves $84 a term and $2,000 saves $139.
  prompt: 2000 is too rich for me. do the other one, from tomorrow
  tools:
    - name: get_policy
      arguments: '{}'
      result: '{"policy":"LA-730026","vehicles":[{"ref":"V1","desc":"2019 hatchback"},{"ref":"V2","desc":"2022 crew cab pickup"}]}'
  calls:
    - name: endorse_policy
      arguments: |
        {"policy": "LA-730026", "effective": "2026-05-06", "changes": [{"vehicle": "[[V2|!V1]]", "coverage": "[[COLLISION|!COMPREHENSIVE]]", "deductible": [[1000|!2000]]}]}

- app: agent
  lang: en
  system: Sourcing assistant, Heddon Instruments. Today is Monday 5 October 2026.
  prompt: RFQ for 5k aluminium housings, drawing HX-220 rev C. Approved machinists only. Quotes back by this Friday.
  tools:
    - name: list_suppliers
      arguments: '{"category": "machining"}'
      result: |
        S-102 Arlen Precision     approved
        S-145 Boskett CNC         suspended
        S-190 Cawdrey Metalworks  approved
  calls:
    - name: createRfq
      arguments: |
        {"title": "Aluminium housings HX-220", "supplierIds": ["S-102", "[[S-190|!S-145]]"], "items": [{"drawing": "HX-220", "revision": "[[C|!B]]", "quantity": [[5000|!500]], "unit": "EA"}], "responseDeadline": "2026-10-09", "allowAlternates": false}

- app: agent
  lang: en
  system: Warehouse scanner assistant. Adjustments are signed deltas against the system quantity.
  prompt: counted bin A-14-3, theres 87 of the blue mugs
  tools:
    - name: bin_contents
      arguments: '{"bin": "A-14-3"}'
      result: '{"bin":"A-14-3","stock":[{"sku":"MUG-BLU-12","on_hand":94},{"sku":"MUG-BLK-12","on_hand":60}]}'
  calls:
    - name: adjust_inventory
      arguments: |
        {"bin": "[[A-14-3|!A-13-4]]", "sku": "[[MUG-BLU-12|!MUG-BLK-12]]", "delta": [[-7|!7|!87]], "reason": "cycle_count"}

- app: agent
  lang: en
  system: You manage alerts in the Tickwise app. Channels are push, email and sms.
  history:
    - tell me if the euro drops under 1.06 against the dollar
    - Sure. By text message, or as a push notification?
  prompt: no texts please. and only the once, I don't want it pinging all day
  calls:
    - name: create_price_alert
      arguments: |
        {"instrument": "[[EURUSD|!EURGBP]]", "condition": "[[crosses_below|!crosses_above]]", "threshold": 1.06, "channel": "[[push|!sms]]", "repeat": false, "label": "Euro 1.06 watch"}

- app: agent
  lang: en
  system: Disputes assistant for Mossbank. Reasons are unauthorised, duplicate, goods_not_received, not_as_described.
  prompt: I ordered a lamp from Glimmer House and it never came, they've ignored three emails. I want to dispute it.
  tools:
    - name: recent_card_transactions
      arguments: '{"days": 60}'
      result: "[('tx_8801', 'GLIMMER HOUSE ONLINE', '-129.00'), ('tx_8846', 'GLENMORE HSE CAFE', '-12.90'), ('tx_8902', 'CITY TRAM', '-3.20')]"
  calls:
    - name: file_dispute
      arguments: |
        {"transaction_id": "[[tx_8801|!tx_8846]]", "reason": "[[goods_not_received|!unauthorised]]", "amount": 129.00, "merchant_contacted": true, "statement": "Lamp was never delivered. The customer emailed the merchant three times [[and had no reply|!and was promised a refund]]."}

- app: agent
  lang: en
  system: Subscription support for Notewell. Signed-in customer cus_51ab.
  history:
    - I want to cancel the storage add-on
    - I can end it now with a prorated credit, or let it run to the end of the paid period.
  prompt: let it run out, I still need to move my files
  tools:
    - name: listSubscriptions
      arguments: '{"customer": "cus_51ab"}'
      result: '[{"id":"sub_P40x","product":"Notewell Pro","period_end":"2026-12-01"},{"id":"sub_S77k","product":"Extra 500GB","period_end":"2026-07-19"}]'
  calls:
    - name: cancelSubscription
      arguments: |
        {"id": "[[sub_S77k|!sub_P40x]]", "atPeriodEnd": [[true|!false]], "prorate": false, "requestedBy": "customer"}

- app: agent
  lang: en
  system: Bookkeeping agent. Today is 2026-02-17.
  prompt: Two of the chairs on Larch Dental's invoice arrived cracked. credit them for those, VAT included, and set it against the invoice, no cash back
  tools:
    - name: get_invoice
      arguments: '{"customer": "Larch Dental", "latest": true}'
      result: '{"number":"SI-10448","lines":[{"item":"Waiting room chair","qty":8,"net_each":95.00},{"item":"Side table","qty":2,"net_each":70.00}],"vat_rate":0.20,"balance":1080.00}'
  calls:
    - name: create_credit_note
      arguments: |
        {"invoice": "[[SI-10448|!SI-10484]]", "date": "2026-02-17", "description": "2 waiting room chairs damaged on arrival", "net": 190.00, "vat": 38.00, "gross": [[228.00|!190.00]], "settlement": "[[apply_to_invoice|!refund_to_bank]]"}

- app: agent
  lang: en
  system: Payroll reporting for Ketterby Care Group. Today is 8 July 2026. Quarters follow the calendar year. Entities are KCG-N (North) and KCG-S (South).
  prompt: auditor wants last quarter's payroll register for the south company, as a spreadsheet, leavers included
  calls:
    - name: mcp__payroll__export_report
      arguments: |
        {"report": "payroll_register", "entity": "[[KCG-S|!KCG-N]]", "period": {[["start": "2026-04-01", "end": "2026-06-30"|!"start": "2026-01-01", "end": "2026-03-31"]]}, "format": "xlsx", "include_terminated": [[true|!false]], "group_by": "employee"}

- app: agent
  lang: en
  system: Manager assistant in the PeopleNest HR portal.
  prompt: ok Tamsin's december one. Her other request clashes with stocktake so leave that for now, I'll talk to her
  tools:
    - name: pending_requests
      arguments: '{}'
      result: |
        | id | who | dates |
        | LR-551 | Tamsin Roake | 2-4 Nov |
        | LR-558 | Tamsin Roake | 21-24 Dec |
        | LR-560 | Tomas Reik | 14-18 Dec |
  calls:
    - name: decide_leave_request
      arguments: |
        {"request_id": "[[LR-558|!LR-551|!LR-560]]", "decision": "[[approved|!declined]]", "notify_employee": true, "comment": "Enjoy the break."}

- app: agent
  lang: en
  system: CRM data steward. A merge keeps the primary record and deletes the other.
  prompt: there's two Imogen Sarr's at Bellwater, same person. merge them and keep the record with the deals on it
  tools:
    - name: contacts_search
      arguments: '{"q": "Sarr"}'
      result: "[{'id': 'C-3391', 'name': 'Imogen Sarr', 'org': 'Bellwater', 'deals': 0}, {'id': 'C-1208', 'name': 'Imogen  Sarr', 'org': 'Bellwater Ltd', 'deals': 4}, {'id': 'C-2754', 'name': 'Idris Sarr', 'org': 'Pinefold', 'deals': 1}]"
  calls:
    - name: contacts_merge
      arguments: |
        {[["primary_id": "C-1208", "duplicate_id": "C-3391"|!"primary_id": "C-3391", "duplicate_id": "C-1208"|!"primary_id": "C-1208", "duplicate_id": "C-2754"]], "on_conflict": "prefer_primary", "move_activities": true}

- app: agent
  lang: en
  system: Claims handler's assistant. Settlement is the accepted loss less the policy excess.
  prompt: Accept the adjuster's figure on the Pryce water claim and pay her by bank transfer. That's it finished.
  tools:
    - name: getClaim
      arguments: '{"surname": "Pryce"}'
      result: '{"claimId":"CL-26-04417","claimed":5200,"adjusterAssessed":4650,"excess":350,"currency":"GBP","parties":[{"id":"P1","role":"policyholder","name":"Anwen Pryce"},{"id":"P2","role":"contractor","name":"DryRight Ltd"}]}'
  calls:
    - name: issueClaimPayment
      arguments: |
        {"claimId": "CL-26-04417", "payeeId": "[[P1|!P2]]", "amount": [[4300|!4650|!4850]], "currency": "GBP", "method": "[[BANK_TRANSFER|!CHEQUE]]", "finalPayment": true}

- app: agent
  lang: en
  system: Buyer's assistant at Ludlam Joinery.
  prompt: Site's running late. Push the oak delivery back two weeks, leave the rest as is, and tell the supplier.
  tools:
    - name: po_get
      arguments: '{"po": "4500-2291"}'
      result: |
        PO 4500-2291  Harle Timber
        10  Birch ply 18mm   60 sht   deliv 2026-03-18
        20  Oak board 27mm   35 pcs   deliv 2026-03-24
  calls:
    - name: po_change_line
      arguments: |
        {"po": "4500-2291", "line": [[20|!10]], "delivery_date": "[[2026-04-07|!2026-03-31|!2026-03-10]]", "notify_supplier": true, "change_reason": "Site schedule has slipped"}

- app: agent
  lang: en
  system: Freight booking for Ambleside Brew Co, site SITE-01. Today is Tuesday 12 May 2026.
  history:
    - need 4 pallets collecting tomorrow, 600kg each
    - What window suits, and do you have a forklift on site?
  prompt: between 1 and 4 in the afternoon. forklift's broken so they need a tail lift. oh and its 5 pallets now, same weight
  calls:
    - name: book_collection
      arguments: |
        {"site": "SITE-01", "date": "2026-05-13", "window": {"from": "13:00", "to": "[[16:00|!14:00]]"}, "pallets": [[5|!4]], "total_weight_kg": 3000, "tail_lift": [[true|!false]], "service": "standard"}

- app: agent
  lang: en
  system: Trading assistant for a self-directed account.
  prompt: pull my sell on Brynmoor, keep the buy working
  tools:
    - name: open_orders
      arguments: '{}'
      result: '[{"oid":"o-7f21","sym":"BRYM","name":"Brynmoor Energy","side":"buy","qty":100,"px":18.2},{"oid":"o-7f58","sym":"BRYM","name":"Brynmoor Energy","side":"sell","qty":150,"px":23.0},{"oid":"o-80c4","sym":"TSSL","name":"Tessel Foods","side":"sell","qty":30,"px":44.1}]'
  calls:
    - name: cancel_order
      arguments: |
        {"oid": "[[o-7f58|!o-7f21|!o-80c4|?o-7e93]]"}

- app: agent
  lang: en
  system: Northmere Credit Union assistant. Today is Thursday 4 June 2026. The member has one card, id crd_2290.
  prompt: Heading to Croatia on Saturday for a week and then Slovenia, home on the 20th. Don't want my card getting blocked. You can reach me on (415) 555-0172.
  calls:
    - name: addTravelNotice
      arguments: |
        {"cardIds": ["crd_2290"], "countries": ["HR", "[[SI|!SK]]"], "departs": "[[2026-06-06|!2026-06-13]]", "returns": "2026-06-20", "contactPhone": "[[+14155550172|!+14155550127]]"}

- app: agent
  lang: en
  system: Front desk payments for the Gannet Inn. The gateway takes cents.
  prompt: Room 12 is checking out. Take the room plus minibar from the hold and release the rest. I waived the parking.
  tools:
    - name: get_folio
      arguments: '{"room": 12}'
      result: "{'auth_id': 'auth_Zk31p', 'held': 500.00, 'currency': 'EUR', 'charges': {'room': 372.00, 'minibar': 18.50, 'parking': 30.00}}"
  calls:
    - name: "[[capture_authorization|!void_authorization]]"
      arguments: |
        {"auth_id": "auth_Zk31p", "amount": [[39050|!42050|!50000]], "currency": "EUR", "release_remainder": true}

- app: agent
  lang: en
  system: Cash allocation assistant. Today is 2026-09-15.
  prompt: Match today's Orrin receipt to whatever their remittance says
  tools:
    - name: unmatched_receipts
      arguments: '{"payer": "Orrin"}'
      result: '{"id":"rcp_6618","amount":2750.00,"remittance":"inv 2041 in full, rest on acct of 2077","open_invoices":[{"no":"2041","due":1900.00},{"no":"2063","due":850.00},{"no":"2077","due":1400.00}]}'
  calls:
    - name: allocate_receipt
      arguments: |
        {"receipt_id": "rcp_6618", "posting_date": "2026-09-15", "allocations": [{"invoice": "2041", "amount": 1900.00}, {"invoice": "[[2077|!2063]]", "amount": [[850.00|!1400.00]]}]}

- app: agent
  lang: en
  system: Timesheet bot. User is contractor T-4471. Today is Wednesday 25 March 2026. Projects are PRJ-ATLAS and PRJ-BEACON.
  prompt: forgot yesterday - atlas, 8.30 to 5 with an hour for lunch. billable. dont submit the week yet
  calls:
    - name: timesheet.addEntry
      arguments: |
        {"worker": "T-4471", "project": "PRJ-ATLAS", "date": "[[2026-03-24|!2026-03-25]]", "start": "08:30", "end": "17:00", "breakMinutes": 60, "hours": [[7.5|!8.5]], "billable": true, "submit": [[false|!true]]}

- app: agent
  lang: en
  system: HR operations agent at Wrenfield Media. Today is Monday 2 November 2026.
  history:
    - Gideon Falk (id 5127) has resigned, last day the 20th. Start his offboarding.
    - Will do. Should his unused leave be paid out, and is he eligible for rehire?
  prompt: yes to both. And he's agreed to stay one more week, so the 27th
  calls:
    - name: start_offboarding
      arguments: |
        {"employee_id": 5127, "separation_type": "[[voluntary|!involuntary]]", "last_working_day": "[[2026-11-27|!2026-11-20]]", "pay_out_leave": true, "rehire_eligible": [[true|!false]], "checklist": "standard"}

- app: agent
  lang: en
  system: Pipeline assistant for Juniper Okafor (user 0058). Today is 11 August 2026; the fiscal year is the calendar year.
  prompt: show me my open opps over 25k that are meant to close this quarter, soonest at the top
  calls:
    - name: mcp__crm__query
      arguments: |
        {"object": "Opportunity", "where": {"ownerId": "0058", "isClosed": [[false|!true]], "amount": {"[[gt|!lt]]": 25000}, "closeDate": {"gte": "2026-07-01", "lte": "[[2026-09-30|!2026-12-31]]"}}, "select": ["name", "amount", "stage", "closeDate"], "orderBy": "closeDate ASC", "limit": 50}

- app: agent
  lang: en
  system: Member services for Evenlode Life. Policy LF-908812, identity verified.
  prompt: Change my beneficiaries so my wife Rosalind Keane gets 60% and the remainder is split evenly between the kids, Otto and Freya Keane. My brother should come off.
  tools:
    - name: list_beneficiaries
      arguments: '{"policy": "LF-908812"}'
      result: '[{"name":"Rosalind Keane","pct":50},{"name":"Desmond Keane","relation":"sibling","pct":50}]'
  calls:
    - name: replace_beneficiaries
      arguments: |
        {"policy": "[[LF-908812|!LF-908182]]", "tier": "primary", "beneficiaries": [{"name": "Rosalind Keane", "relation": "spouse", "pct": [[60|!50]]}, {"name": "[[Otto|!Desmond]] Keane", "relation": "child", "pct": 20}, {"name": "Freya Keane", "relation": "child", "pct": 20}]}

- app: agent
  lang: en
  system: Vendor master assistant. New vendors start as pending_review.
  prompt: |
    set this lot up, from their email:
    Fjellvik Emballasje AS, Bergen, Norway. We invoice in Norwegian kroner, payment 45 days. Orders to ordre@fjellvik.example, remittances to regnskap@fjellvik.example
  calls:
    - name: createVendor
      arguments: |
        {"legalName": "Fjellvik Emballasje AS", "address": {"city": "Bergen", "country": "NO"}, "currency": "[[NOK|!SEK]]", "paymentTerms": "[[NET45|!NET30]]", "poEmail": "ordre@fjellvik.example", "remitEmail": "regnskap@fjellvik.example", "status": "pending_review"[[|?, "taxId": "NO918274655MVA"]]}

- app: agent
  lang: en
  system: Delivery assistant for Swiftlark Parcels. Today is Wednesday 14 January 2026.
  prompt: I'm not in tomorrow for SL48820917. Can it come Saturday morning? Don't leave it with next door, we don't get on.
  tools:
    - name: redelivery_slots
      arguments: '{"tracking": "SL48820917"}'
      result: |
        s_201  Fri 16 Jan 08:00-12:00
        s_204  Sat 17 Jan 08:00-12:00
        s_205  Sat 17 Jan 13:00-18:00
  calls:
    - name: reschedule_delivery
      arguments: |
        {"tracking": "[[SL48820917|!SL48802917]]", "slot": "[[s_204|!s_205]]", "allow_neighbour": [[false|!true]], "send_confirmation": true}

- app: agent
  lang: en
  system: Order assistant at Calloway Direct Investing. Account 7714-22.
  prompt: Put a stop on all my Zephra shares, 10% under what I paid. Keep it there until I cancel.
  tools:
    - name: getPosition
      arguments: '{"name": "Zephra"}'
      result: '{"ticker":"ZPHR","shares":75,"avgCost":42.00,"last":47.00,"unrealised":375.00}'
  calls:
    - name: submitOrder
      arguments: |
        {"accountId": "7714-22", "ticker": "ZPHR", "side": "SELL", "orderType": "[[STOP|!MARKET]]", "stopPrice": [[37.80|!46.20]], "shares": [[75|!375]], "duration": "GOOD_TILL_CANCEL"}

- app: agent
  lang: en
  system: Mortgage assistant at Stannary Home Loans. Use the calculator rather than working out repayments yourself.
  history:
    - House is 340k and we have 60k to put down. What would we pay monthly?
    - Over what term? Our five-year fix is 4.35% and the two-year fix is 4.69%.
  prompt: 25 years, the five year one. normal repayment not interest only
  calls:
    - name: calc_mortgage
      arguments: |
        {"principal": [[280000|!340000]], "annual_rate": [[0.0435|!0.0469]], "term_months": [[300|!60]], "method": "amortising", "payments_per_year": 12, "include_schedule": false}

- app: agent
  lang: en
  system: Remittance assistant for Kitebridge. Wallet balance is held in pounds.
  prompt: I want my sister to receive exactly 15,000 pesos, I'll cover the fees. To her bank this time, not cash pickup.
  tools:
    - name: recipients
      arguments: '{}'
      result: "[{'id': 'r_19', 'name': 'Luz Abaya', 'tag': 'sister', 'country': 'Philippines'}, {'id': 'r_22', 'name': 'Nilo Abaya', 'tag': 'dad', 'country': 'Philippines'}]"
  calls:
    - name: create_transfer_quote
      arguments: |
        {"recipient_id": "[[r_19|!r_22]]", "source_currency": "GBP", "target_currency": "[[PHP|!MXN]]", "target_amount": 15000, "fees_paid_by": "sender", "payout_method": "[[bank_deposit|!cash_pickup]]"}

- app: agent
  lang: en
  system: Billing assistant for Harbourlight IT. Today is 27 January 2026.
  prompt: Set up the Mendip Vets retainer (customer 3382). £1,450 every quarter from 1 Feb, for one year. 14 day terms. Email them automatically.
  calls:
    - name: recurring_invoices_create
      arguments: |
        {"customer": 3382, "description": "Quarterly retainer", "amount": [[1450.00|!1540.00]], "currency": "GBP", "schedule": {"unit": "month", "every": [[3|!1]], "starts": "2026-02-01", "occurrences": [[4|!12]]}, "due_days": 14, "auto_send": true}

- app: agent
  lang: en
  system: Expenses assistant. Employee E7730. Today is Friday 9 October 2026.
  prompt: claim this, it was getting to the client workshop. paid on my own card
  tools:
    - name: ocr_receipt
      arguments: '{"file": "upl_3d9e"}'
      result: |
        TAXI LINDEN  ZURICH
        07.10.2026 08:14
        Fahrpreis  CHF 46.00
        Trinkgeld  CHF  4.00
        T0TAL      CHF 50.00
  calls:
    - name: submitExpense
      arguments: |
        {"employeeId": "E7730", "receipt": "upl_3d9e", "merchant": "Taxi Linden", "category": "ground_transport", "date": "[[2026-10-07|!2026-07-10]]", "amount": 50.00, "currency": "[[CHF|!EUR]]", "paidWith": "[[personal_card|!corporate_card]]", "purpose": "Travel to client workshop"}

- app: agent
  lang: en
  system: Payroll self-service, employee 66120. Identity confirmed by one-time code.
  prompt: from now on put $300 of each check in my savings and whatever's left in the new checking acct
  tools:
    - name: list_deposit_accounts
      arguments: '{"employee": 66120}'
      result: '[{"ref":"da_1","type":"checking","last4":"2208","added":"2021-04-02"},{"ref":"da_2","type":"savings","last4":"7731","added":"2023-01-15"},{"ref":"da_3","type":"checking","last4":"9054","added":"2026-05-28"}]'
  calls:
    - name: set_direct_deposit
      arguments: |
        {"employee": 66120, "splits": [{"ref": "da_2", "mode": "[[fixed|!percent]]", "value": [[300|!30]], "priority": 1}, {"ref": "[[da_3|!da_1]]", "mode": "remainder", "priority": 2}], "effective": "next_payroll"}

- app: agent
  lang: en
  system: Talent assistant for Pikestaff Software.
  prompt: Open a req for two senior QA engineers in Dublin, hybrid, 70-85k. Internal only for now. Show the pay range on the posting. Hiring manager is me, aoife.tarrant@pikestaff.example
  calls:
    - name: mcp__ats__create_job
      arguments: |
        {"title": "Senior QA Engineer", "openings": [[2|!3]], "location": "Dublin, IE", "workplace": "hybrid", "salary": {"min": 70000, "max": [[85000|!95000]], "currency": "EUR", "interval": "year", "visible": true}, "audience": "[[internal|!public]]", "hiring_manager": "aoife.tarrant@pikestaff.example"}

- app: agent
  lang: en
  system: RevOps assistant.
  prompt: Marek's moving teams. Give all his accounts to Sunniva, open deals too. Closed deals stay in his name for commission.
  tools:
    - name: listUsers
      arguments: '{"team": "EMEA"}'
      result: "[User(id='usr_14', name='Marek Dunai', accounts=38), User(id='usr_27', name='Sunniva Aas', accounts=21), User(id='usr_31', name='Sunil Ash', accounts=25)]"
  calls:
    - name: bulkReassignAccounts
      arguments: |
        {[["fromOwner": "usr_14", "toOwner": "usr_27"|!"fromOwner": "usr_27", "toOwner": "usr_14"|!"fromOwner": "usr_14", "toOwner": "usr_31"]], "includeOpenDeals": true, "includeClosedDeals": [[false|!true]], "notifyNewOwner": true}

- app: agent
  lang: en
  system: Commercial lines service desk at Tolland Brokers.
  prompt: Our landlord, Greyfriar Estates LLC, needs a cert for our current general liability. Just proof, they don't need adding as insured. Send to leasing@greyfriar.example
  tools:
    - name: client_policies
      arguments: '{}'
      result: |
        GL-44018  General liability  expired
        GL-51277  General liability  in force
        WC-50931  Workers comp       in force
  calls:
    - name: issue_certificate
      arguments: |
        {"policy": "[[GL-51277|!GL-44018]]", "holder": {"name": "Greyfriar Estates LLC", "relationship": "landlord"}, "additional_insured": [[false|!true]], "deliver_to": "[[leasing@greyfriar.example|!leasing@greyfriars.example]]", "format": "pdf"}

- app: agent
  lang: en
  system: Procurement approvals. Under 5,000 goes to the team lead, 5,000 to 25,000 to the department head, above that to the CFO.
  prompt: send my monitors req off for sign-off, no rush
  tools:
    - name: my_requisitions
      arguments: '{"status": "draft"}'
      result: '{"drafts":[{"id":"RQ-1902","title":"24 monitors","total":7176},{"id":"RQ-1907","title":"Desk lamps","total":420}],"approvers":{"team_lead":"j.amari","department_head":"w.castellan","cfo":"p.nyberg"}}'
  calls:
    - name: route_for_approval
      arguments: |
        {"requisition": "[[RQ-1902|!RQ-1907]]", "approver": "[[w.castellan|!j.amari]]", "urgent": [[false|!true]], "message": "Please review this request for 24 monitors, total 7,176."}

- app: agent
  lang: en
  system: Stock planning assistant at Bramblecote Pet Supply.
  prompt: For the salmon kibble 12kg, reorder when we're down to ten days of sales, and order a full pallet each time.
  tools:
    - name: item_stats
      arguments: '{"q": "salmon kibble"}'
      result: "[{'sku': 'KB-SAL-02', 'size': '2kg', 'daily_sales': 31, 'per_pallet': 360}, {'sku': 'KB-SAL-12', 'size': '12kg', 'daily_sales': 14, 'per_pallet': 64}]"
  calls:
    - name: set_reorder_rule
      arguments: |
        {"sku": "[[KB-SAL-12|!KB-SAL-02]]", "policy": "fixed_quantity", "reorder_point": [[140|!10]], "order_quantity": [[64|!360]], "active": true}

- app: agent
  lang: en
  system: Market research assistant. Today is Friday 18 September 2026. The user's watchlist has Halcyon Grid (HLGD), Halden Gold (HDGL) and Pomfret Rail (PMFR).
  prompt: chart Halcyon for me since the start of the year, weekly candles
  calls:
    - name: market_data.get_bars
      arguments: |
        {"symbol": "[[HLGD|!HDGL]]", "interval": "[[1wk|!1h]]", "start": "[[2026-01-01|!2025-01-01]]", "end": "2026-09-18", "adjusted": true, "fields": ["open", "high", "low", "close", "volume"]}

- app: agent
  lang: en
  system: Business banking assistant at Aldergate. Checking account 00418827.
  history:
    - I need to stop a check, number 1164 to Rudd Roofing for $2,380. It got lost in the mail.
    - A stop payment costs $25. Shall I place it on check 1164?
  prompt: wait I read the wrong stub, it's 1146. rest is right, go ahead
  calls:
    - name: placeStopPayment
      arguments: |
        {"account": "00418827", "checkNumber": [[1146|!1164]], "payee": "Rudd Roofing", "amountCents": [[238000|!23800]], "reason": "[[LOST|!STOLEN]]", "feeAccepted": true}

- app: agent
  lang: en
  system: Marketplace payouts agent for Craftmoor. Amounts in cents.
  prompt: Pay out everything that's available for the Wick & Willow shop. Regular speed, they don't want the instant fee.
  tools:
    - name: seller_balance
      arguments: '{"shop": "Wick & Willow"}'
      result: '{"seller":"sel_8Jd2","currency":"usd","available":"$1,284.60","pending":"$412.15","destinations":[{"id":"ba_11f","status":"closed"},{"id":"ba_73c","status":"verified"}]}'
  calls:
    - name: create_payout
      arguments: |
        {"seller": "sel_8Jd2", "amount": [[128460|!169675]], "currency": "usd", "destination": "[[ba_73c|!ba_11f]]", "method": "[[standard|!instant]]", "statement_descriptor": "CRAFTMOOR PAYOUT"}

- app: agent
  lang: en
  system: Invoice capture for Tollgate Dental. Expense accounts are 6100 Rent, 6220 Utilities, 6340 Cleaning.
  prompt: enter the attached bill
  tools:
    - name: read_attachment
      arguments: '{"n": 1}'
      result: |
        SPARKWELL CLEANING CO    Invoice no. SW-00917
        Your acct: 55031    Date 4 May 2026    Terms: 14 days
        April office cleans x 8 ....... 520.00
        VAT 20% ....... 104.00
        TOTAL GBP 624.00
  calls:
    - name: mcp__ledger__create_bill
      arguments: |
        {"vendor": "Sparkwell Cleaning Co", "vendor_invoice_no": "[[SW-00917|!55031]]", "bill_date": "2026-05-04", "due_date": "[[2026-05-18|!2026-06-04]]", "account": "[[6340|!6220]]", "net": 520.00, "tax": 104.00, "total": 624.00, "currency": "GBP"}

- app: agent
  lang: en
  system: Payroll admin assistant. Today is Tuesday 8 December 2026.
  prompt: Off-cycle bonus run, paying this Friday. 1,500 for Wanjiru and half that for Piet. They should get those amounts after tax, so gross it up.
  tools:
    - name: roster
      arguments: '{"dept": "Support"}'
      result: "id;name\n211;Wanjiru Cole\n214;Piet Haldane\n219;Petra Holm"
  calls:
    - name: createOffCyclePayroll
      arguments: |
        {"reason": "BONUS", "payDate": "[[2026-12-11|!2026-12-18]]", "grossUp": [[true|!false]], "payments": [{"employeeId": 211, "amount": 1500}, {"employeeId": [[214|!219]], "amount": 750}]}

- app: agent
  lang: en
  system: Benefits enrolment assistant for employee B-30552, plan year 2027.
  history:
    - Which medical plans can I pick?
    - There's the HMO (MED-HMO), the PPO (MED-PPO) and the high deductible plan with an HSA (MED-HD).
  prompt: high deductible, for me and my daughter. my wife's staying on her own work plan. put 150 a month in the HSA
  calls:
    - name: enrol_benefit
      arguments: |
        {"employee": "B-30552", "plan_year": 2027, "plan": "[[MED-HD|!MED-PPO]]", "coverage_tier": "[[employee_plus_child|!employee_plus_spouse]]", "hsa_annual_contribution": [[1800|!150]]}

- app: agent
  lang: en
  system: Quoting assistant in the CRM. Today is 1 June 2026.
  prompt: Quote for opp 7741, 35 seats of Team billed yearly with 12% off, good till the end of the month. They turned down the onboarding package.
  tools:
    - name: price_book
      arguments: '{}'
      result: '[{"code":"TEAM-M","per_seat":24,"billing":"monthly"},{"code":"TEAM-Y","per_seat":240,"billing":"annual"},{"code":"ENT-Y","per_seat":420,"billing":"annual"},{"code":"ONBOARD","flat":1500}]'
  calls:
    - name: create_quote
      arguments: |
        {"opportunity": 7741, "name": "Team plan, 35 seats", "lines": [{"code": "[[TEAM-Y|!TEAM-M]]", "quantity": 35, "discount_pct": [[12|!21]]}[[|!, {"code": "ONBOARD", "quantity": 1}]] ], "valid_until": "2026-06-30", "status": "draft"}

- app: agent
  lang: en
  system: Pet insurance claims assistant at Burrow & Paw. Today is Thursday 16 April 2026.
  prompt: Biscuit cut her paw on Monday and needed stitches that day, £212.80. I've already paid the vet so it should come to me.
  tools:
    - name: myPets
      arguments: '{}'
      result: "[{'petId': 'pet_501', 'name': 'Biscuit', 'species': 'dog'}, {'petId': 'pet_502', 'name': 'Crumble', 'species': 'cat'}]"
  calls:
    - name: submitVetClaim
      arguments: |
        {"petId": "[[pet_501|!pet_502]]", "claimType": "accident", "treatmentDate": "2026-04-13", "amount": {"value": 212.80, "currency": "GBP"}, "payTo": "[[policyholder|!vet]]", "details": "Cut paw, closed with stitches[[|? under general anaesthetic after an X-ray]]."}

- app: agent
  lang: en
  system: Contract management helper for the procurement team.
  prompt: Remind me a week before the last day we can give notice on the printer lease. I'm t.bexley@ormond.example
  tools:
    - name: find_contract
      arguments: '{"q": "lease"}'
      result: |
        CT-0312 | Printer fleet lease | ends 2026-12-31 | notice by 2026-10-02
        CT-0344 | Van lease           | ends 2027-03-31 | notice by 2027-01-30
  calls:
    - name: add_contract_reminder
      arguments: |
        {"contract": "[[CT-0312|!CT-0344]]", "remind_on": "[[2026-09-25|!2026-12-24|!2026-10-09]]", "recipient": "t.bexley@ormond.example", "channel": "email", "text": "One week left to give notice on the printer lease."}

- app: agent
  lang: en
  system: Ocean freight quoting at Meridew Forwarding. Use UN/LOCODEs. Today is 6 February 2026.
  prompt: rates pls, Rotterdam to Singapore, two 40ft reefers of cheese at plus 4 degrees, cargo ready on the 23rd. non haz, port to port
  calls:
    - name: searchOceanRates
      arguments: |
        {[["pol": "NLRTM", "pod": "SGSIN"|!"pol": "SGSIN", "pod": "NLRTM"]], "mode": "FCL", "equipment": [{"type": "[[40RF|!20GP]]", "count": 2, "setPointC": [[4|!-4]]}], "commodity": "Cheese", "readyDate": "2026-02-23", "hazardous": false, "sort": "price_asc"}

- app: agent
  lang: en
  system: Investing assistant at Acornfield. Today is Tuesday 21 July 2026.
  prompt: start putting $50 into the world index fund every other Friday, beginning this week. from my bank, not the cash balance
  tools:
    - name: account_overview
      arguments: '{}'
      result: '{"funds":[{"id":"AWIX","name":"Acornfield World Index"},{"id":"AWBX","name":"Acornfield World Bond"}],"funding":[{"id":"src_cash","label":"Cash balance"},{"id":"src_ach4","label":"Linked bank ..6619"}]}'
  calls:
    - name: create_recurring_investment
      arguments: |
        {"fund": "[[AWIX|!AWBX]]", "notional": "50.00", "cadence": "[[every_two_weeks|!weekly]]", "first_run": "2026-07-24", "funding_source": "[[src_ach4|!src_cash]]", "allow_fractional": true}

- app: agent
  lang: en
  system: Credit card assistant for Sable Row Bank.
  prompt: set up autopay so the whole statement gets paid on the due date, out of the joint account
  tools:
    - name: get_autopay_options
      arguments: '{}'
      result: "{'card': 'cc_9041', 'modes': ['MINIMUM_DUE', 'STATEMENT_BALANCE', 'FIXED'], 'sources': [{'id': 'dda_12', 'name': 'Personal checking'}, {'id': 'dda_57', 'name': 'Joint checking'}]}"
  calls:
    - name: configure_autopay
      arguments: |
        {"card": "cc_9041", "enabled": [[true|!false]], "mode": "[[STATEMENT_BALANCE|!MINIMUM_DUE]]", "source": "[[dda_57|!dda_12]]", "days_before_due": 0}

- app: agent
  lang: en
  system: Corporate card admin at Lindenhaus Games. Limits are in cents.
  prompt: Make Kofi a virtual card for the ad spend, two and a half grand a month in euros, advertising merchants only.
  tools:
    - name: cardholders
      arguments: '{"team": "marketing"}'
      result: '[{"id":"ich_K2p","name":"Kofi Brandvold"},{"id":"ich_M8r","name":"Koa Mercer"}]'
  calls:
    - name: issuing.cards.create
      arguments: |
        {"cardholder": "[[ich_K2p|!ich_M8r]]", "type": "virtual", "currency": "eur", "nickname": "Ad spend", "spending_controls": {"allowed_categories": ["advertising_services"], "limit": {"amount": [[250000|!25000]], "interval": "[[monthly|!daily]]"}}}

- app: agent
  lang: en
  system: Invoicing assistant. Issued invoices can't be edited; void and reissue.
  history:
    - Invoice 5519 went to Thorne Retail but it should've been Thorne Wholesale. Their PO is TW-8830.
    - I'll void 5519 and issue a copy to Thorne Wholesale with that PO number. OK?
  prompt: yep
  tools:
    - name: findCustomers
      arguments: '{"name": "Thorne"}'
      result: '[{"id":"K-220","name":"Thorne Retail"},{"id":"K-347","name":"Thorne Wholesale"}]'
  calls:
    - name: "[[voidInvoice|!markInvoicePaid]]"
      arguments: |
        {"number": "5519", "note": "Billed to the wrong Thorne company"}
    - name: copyInvoice
      arguments: |
        {"sourceNumber": "5519", "customerId": "[[K-347|!K-220]]", "poNumber": "[[TW-8830|!TW-8380]]", "issue": true}

- app: agent
  lang: en
  system: HR letters desk at Oakhollow Engineering. Signed in is Renata Sule, staff no. 40418.
  prompt: I need a letter proving I work here for a flat application. Job title and start date yes, but keep my salary off it. Address it to Cobalt Lettings and send it to me at renata.s@mailfern.example, not to them.
  calls:
    - name: generate_hr_letter
      arguments: |
        {"staff_no": "40418", "template": "employment_verification", "addressee": "Cobalt Lettings", "include": {"job_title": true, "start_date": true, "salary": [[false|!true]]}, "language": "en", "send_to": "[[renata.s@mailfern.example|!applications@cobaltlettings.example]]"}

- app: agent
  lang: en
  system: Customer success assistant. Today is 2026-03-05.
  prompt: deal with this reply
  tools:
    - name: get_inbound_email
      arguments: '{"id": "em_771"}'
      result: '{"contact_id":"con_58820","account_id":"acc_1093","from":"h.ferreira@dunlin.example","body":"pls stop the marketing mails. Still want the product/outage notices. also my direct line changed, its +1 312 555 0148 now (was 0109)"}'
  calls:
    - name: update_contact
      arguments: |
        {"id": "[[con_58820|!acc_1093]]", "phone": "[[+13125550148|!+13125550109]]", "subscriptions": {"marketing": false, "service_notices": [[true|!false]]}, "consent_source": "email_reply", "consent_updated": "2026-03-05"}

- app: agent
  lang: en
  system: Assistant for Pellucid Home Insurance. Today is Monday 21 September 2026. Policy RN-661204, renters.
  history:
    - I'm moving in with my partner so I want to cancel, last day in the flat is the 30th
    - I can move the policy to your new address instead, or cancel it with any unused premium refunded to your card.
  prompt: no he has his own cover. cancel, but keep me covered through my last day
  calls:
    - name: "[[cancel_policy|!transfer_policy]]"
      arguments: |
        {"policy_no": "[[RN-661204|!RN-616204]]", "last_day_of_cover": "[[2026-09-30|!2026-09-21]]", "reason_code": "MOVED", "refund_to": "original_payment_method"}

- app: agent
  lang: en
  system: Quality and returns assistant at the Eastholt distribution centre.
  prompt: Supplier's recalled the tahini that expires in March. Quarantine all of that lot and stop it being picked. Don't scrap it, they're collecting.
  tools:
    - name: mcp__wms__lots
      arguments: '{"sku": "TAH-300"}'
      result: |
        lot      expiry      qty  loc
        L2604A   2027-01-15  132  C-02-1
        L2606C   2027-03-20  418  C-02-2
        L2608B   2027-05-03  600  C-05-4
  calls:
    - name: mcp__wms__set_lot_status
      arguments: |
        {"sku": "TAH-300", "lot": "[[L2606C|!L2608B]]", "quantity": [[418|!1150]], "status": "[[QUARANTINE|!SCRAP]]", "pickable": false, "note": "Supplier recall; hold for collection"}

- app: agent
  lang: en
  system: Options desk assistant. Today is Monday 4 May 2026. One contract covers 100 shares.
  prompt: Write covered calls on all my Vireo shares, June expiry, 55 strike. Limit at the mid.
  tools:
    - name: position_and_chain
      arguments: '{"underlying": "VIRO"}'
      result: "{'shares': 300, 'calls': [{'id': 'VIRO260515C55', 'exp': '2026-05-15', 'bid': 0.35, 'ask': 0.45}, {'id': 'VIRO260618C55', 'exp': '2026-06-18', 'bid': 1.20, 'ask': 1.40}]}"
  calls:
    - name: placeOptionOrder
      arguments: |
        {"contract": "[[VIRO260618C55|!VIRO260515C55]]", "instruction": "[[SELL_TO_OPEN|!BUY_TO_OPEN]]", "contracts": [[3|!300]], "priceType": "LIMIT", "price": 1.30, "session": "REGULAR", "duration": "DAY"}

- app: agent
  lang: en
  system: Dock scheduling for the Kilnsey warehouse, local time UTC+1. Today is Thursday 11 June 2026. The API takes UTC.
  prompt: Book Redgrave Haulage in tomorrow at 9am for 90 minutes, inbound frozen, trailer RH-4092.
  tools:
    - name: list_doors
      arguments: '{"date": "2026-06-12"}'
      result: '[{"door":"D2","zone":"ambient","free":true},{"door":"D6","zone":"frozen","free":true},{"door":"D7","zone":"frozen","free":false}]'
  calls:
    - name: create_dock_appointment
      arguments: |
        {"door": "[[D6|!D2|!D7]]", "carrier": "Redgrave Haulage", "trailer": "RH-4092", "direction": "[[inbound|!outbound]]", "start": "2026-06-12T08:00:00Z", "end": "[[2026-06-12T09:30:00Z|!2026-06-12T12:30:00Z]]"}
