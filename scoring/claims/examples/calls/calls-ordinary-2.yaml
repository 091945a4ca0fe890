- app: agent
  lang: en
  system: |
    You are Vee, the virtual assistant of Veltra Mobile.
    Current date: 2026-04-14 (Tuesday). Channel: app. The customer is signed in as account AC-5530918.

    Rules:
    - Look up the account before you change anything.
    - Add-ons apply to one line. Never add one to a line the customer did not ask about.
    - Quote prices including VAT.
    - Do not promise coverage abroad.
    - For complaints, bereavement or fraud, hand over to a person.
  prompt: my daughter Isla goes to Turkey on saturday for a week, can you put the 7 day roaming thing on her phone starting that day. happy with whatever it costs
  tools:
    - name: getAccountLines
      arguments: '{"accountId":"AC-5530918"}'
      result: '{"lines":[{"lineId":"ln_80214","nickname":"Moira","msisdn":"+447700900314","plan":"Unlimited Plus"},{"lineId":"ln_80377","nickname":"Isla","msisdn":"+447700900862","plan":"20GB SIM only"},{"lineId":"ln_81950","nickname":"Tablet","msisdn":"+447700900105","plan":"Data 5GB"}]}'
    - name: listRoamingPasses
      arguments: '{"country":"TR"}'
      result: '{"zone":"World 1","passes":[{"code":"RW1-1D","days":1,"dataGb":2,"price":6.0},{"code":"RW1-7D","days":7,"dataGb":10,"price":25.0},{"code":"RW1-14D","days":14,"dataGb":20,"price":42.0}]}'
  calls:
    - name: addRoamingPass
      arguments: |
        {"lineId": "[[ln_80377|!ln_80214]]", "passCode": "RW1-7D", "startDate": "[[2026-04-18|!2026-04-16]]", "autoRenew": false}

- app: agent
  lang: en
  system: You are a data analyst with read-only access to the warehouse (PostgreSQL). Inspect tables before querying. Limit results to 50 rows unless asked otherwise. Today is 2026-05-06.
  prompt: Which five depots had the most late deliveries last month?
  tools:
    - name: sql_db_list_tables
      arguments: '{"tool_input":""}'
      result: carriers, consignments, customers, depots, drivers, route_stops, vehicle_checks
    - name: sql_db_schema
      arguments: '{"table_names":"consignments, depots"}'
      result: |
        CREATE TABLE consignments (
          id BIGINT NOT NULL,
          depot_id INTEGER,
          customer_id INTEGER,
          promised_at TIMESTAMP,
          delivered_at TIMESTAMP,
          weight_kg NUMERIC(8, 2)
        )
        /*
        2 rows from consignments table:
        id depot_id customer_id promised_at delivered_at weight_kg
        1 4 208 2024-01-03 12:00:00 2024-01-03 10:41:00 18.20
        2 7 91 2024-01-03 17:00:00 2024-01-04 08:15:00 240.00
        */
        CREATE TABLE depots (
          id INTEGER NOT NULL,
          name TEXT,
          region TEXT
        )
  calls:
    - name: sql_db_query
      arguments: |
        {"query": "SELECT d.name, COUNT(*) AS late_count FROM consignments c JOIN depots d ON d.id = c.depot_id WHERE c.delivered_at > c.promised_at AND c.delivered_at >= '2026-04-01' AND c.delivered_at < '2026-05-01' GROUP BY d.name ORDER BY late_count DESC LIMIT 5;"}

- app: agent
  lang: en
  system: |
    You take first notice of loss for Brackenfield Mutual motor policies. Collect the date, place, a description and whether anyone was hurt, then open the claim. Do not comment on liability or say that a claim will be paid.
    Today: Thursday, June 11, 2026.
  history:
    - Someone backed into my car in the parking lot at Dunmore Market yesterday around 5:30pm. Policy is BM-AU-4471903.
    - I'm sorry to hear that. Was anyone hurt, and can the car be driven? Did you get the other driver's details?
  prompt: Nobody hurt. It drives fine, rear left door is dented. His name is Walt Prentiss, 555-0148, didn't get his insurer.
  calls:
    - name: open_claim
      arguments: |
        {"policy_number": "BM-AU-4471903", "loss": {"type": "collision", "occurred_at": "[[2026-06-10|!2026-06-11]]T17:30:00", "location": "Dunmore Market parking lot", "description": "Another driver reversed into the insured vehicle. Rear left door dented."}, "injuries": false, "drivable": true, "third_party": {"name": "Walt Prentiss", "phone": "555-0148", "insurer": [[null|?"Keystone Auto Assurance"]]}}

- app: agent
  lang: en
  system: You are the reservations assistant for the Halcyon Quay Hotel. Today is Monday 7 September 2026. Always check availability before quoting a rate.
  prompt: Hi, do you have anything for 3 nights from October 16? Two adults and our 6 year old.
  calls:
    - name: check_availability
      arguments: |
        {"check_in": "2026-10-16", "check_out": "[[2026-10-19|!2026-10-18]]", "rooms": [{"adults": 2, "children_ages": [6]}], "promo_code": null}

- app: agent
  lang: en
  system: |
    You are a personal assistant with access to the mail and calendar of Naledi Khoza (naledi@fernwick.example). Write mails in her voice: short and friendly. Send only when she says so.
    Now: 2026-03-18T09:12:00+02:00
  prompt: Reply to Tobias and tell him the second slot works, and that I'll bring the signed lease.
  tools:
    - name: gmail_search
      arguments: '{"query":"from:Tobias newer_than:7d","max_results":5}'
      result: |
        [{'id': '19c4e7a2b1f03d55', 'threadId': '19c4e6f0aa92c871', 'sender': 'Tobias Renner <t.renner@oakhallproperty.example>', 'subject': 'Key handover, Unit 12', 'date': 'Tue, 17 Mar 2026 16:40:11 +0200', 'body': 'Hi Naledi,\r\n\r\nThe painters are done. I can do the handover on Monday 23 March at 10:00 or Tuesday 24 March at 15:30. Let me know which suits.\r\n\r\nTobias\r\nOakhall Property'}]
  calls:
    - name: gmail_send
      arguments: |
        {"to": ["[[t.renner@oakhallproperty.example|?tobias.renner@oakhall.example]]"], "thread_id": "19c4e6f0aa92c871", "subject": "Re: Key handover, Unit 12", "body": "Hi Tobias,\n\n[[Tuesday 24 March at 15:30|!Monday 23 March at 10:00]] works for me. I'll bring the signed lease along.\n\nThanks,\nNaledi"}

- app: agent
  lang: en
  system: You are a bookkeeping agent for Pellam Joinery Ltd. Amounts in the ledger API are integers in minor units. Today is 2026-02-12.
  prompt: Corvid Interiors paid us £2,340.50 by bank transfer yesterday. Put it against the right invoice.
  tools:
    - name: list_invoices
      arguments: '{"contact":"Corvid Interiors","status":"open"}'
      result: '{"data":[{"id":"inv_7Qk2Lm","number":"PJ-1088","issued":"2026-01-05","due":"2026-02-04","amount_due":234050,"currency":"gbp"},{"id":"inv_9Td4Xa","number":"PJ-1103","issued":"2026-01-28","due":"2026-02-27","amount_due":87600,"currency":"gbp"}],"has_more":false}'
  calls:
    - name: record_payment
      arguments: |
        {"invoice_id": "[[inv_7Qk2Lm|!inv_9Td4Xa]]", "amount": [[234050|!2340]], "currency": "gbp", "paid_on": "2026-02-11", "method": "bank_transfer"}

- app: agent
  lang: en
  system: |
    You are a research assistant. Break the question into separate searches and run them in parallel. Prefer reviews and primary studies over news. Cite everything you use. The current date is 20 August 2026.
  prompt: What's the evidence that green roofs actually lower street-level temperatures? Last five years or so is enough.
  calls:
    - name: search_papers
      arguments: |
        {"query": "green roofs pedestrian-level air temperature urban heat island field measurement", "year_from": 2021, "limit": 10}
    - name: search_papers
      arguments: |
        {"query": "green roof cooling effect systematic review meta-analysis building height", "year_from": 2021, "limit": 10, "sort": "citationCount"}

- app: agent
  lang: en
  system: |
    Role: dispatch copilot, Tarnway Freight.
    You help dispatchers assign loads. A load may only go to a driver whose trailer type matches and whose remaining drive hours cover the estimate. Date: 07/21/2026.
  prompt: get L-208841 covered today, whoever qualifies
  tools:
    - name: getLoad
      arguments: '{"loadId":"L-208841"}'
      result: '{"loadId":"L-208841","origin":"Fresno, CA","destination":"Reno, NV","equipment":"REEFER","tempF":34,"weightLbs":38200,"estDriveHours":6.5,"pickupWindow":"2026-07-21 13:00-15:00","status":"UNASSIGNED"}'
    - name: findAvailableDrivers
      arguments: '{"near":"Fresno, CA","radiusMiles":50}'
      result: '[{"driverId":"D-311","name":"Lucho Barrera","trailer":"DRY_VAN","trailerId":"TR-5520","hoursLeft":10.0,"milesAway":4},{"driverId":"D-274","name":"Renee Stroud","trailer":"REEFER","trailerId":"TR-7718","hoursLeft":9.25,"milesAway":22},{"driverId":"D-402","name":"Amar Gill","trailer":"REEFER","trailerId":"TR-7731","hoursLeft":3.5,"milesAway":9}]'
  calls:
    - name: assignLoad
      arguments: |
        {"loadId": "L-208841", "driverId": "[[D-274|!D-402]]", "trailerId": "TR-7718", "notifyDriver": true, "driverNote": "Fresno to Reno, pickup 13:00-15:00 today. Keep reefer at [[34|!44]]F."}

- app: agent
  lang: en
  system: |
    # System context
    You are part of a multi-agent system. Agents hand off a conversation by calling a function named transfer_to_<agent>. Do not mention transfers to the customer.
    You are the triage agent of Northlume Broadband. Billing handles charges, refunds and payment methods. Tech support handles faults, speed and equipment. Retention handles cancellations.
  prompt: I've been charged twice for February, two lots of 38.99 on the same day. Internet itself is fine.
  calls:
    - name: "[[transfer_to_billing_agent|!transfer_to_tech_support_agent]]"
      arguments: |
        {}

- app: agent
  lang: en
  system: Extract the supplier invoice into the result schema. Use null for anything that is not on the document. Dates in ISO 8601.
  prompt: |
    OSTRANDER PACKAGING CO.
    88 Millrace Rd, Dayton OH
    INVOICE No. 40-22917      Date: Mar 3, 2026
    Bill to: Juniper Tea Works
    Terms: Net 30

    Kraft pouch 250g     4,000 @ 0.18     720.00
    Shipper carton M       300 @ 1.15     345.00
    Subtotal  1,065.00
    Sales tax 7.5%  79.88
    TOTAL DUE  $1,144.88
  calls:
    - name: final_result
      arguments: |
        {"supplier": "Ostrander Packaging Co.", "invoice_number": "40-22917", "invoice_date": "2026-03-03", "due_date": "2026-04-02", "po_number": [[null|?"PO-10482"]], "currency": "USD", "lines": [{"description": "Kraft pouch 250g", "quantity": 4000, "unit_price": 0.18}, {"description": "Shipper carton M", "quantity": 300, "unit_price": 1.15}], "tax": 79.88, "total": [[1144.88|!1065.00]]}

- app: agent
  lang: en
  system: You manage the calendar of Dev Malhotra. Time zone America/Chicago. Today is Wednesday, January 21, 2026.
  prompt: Push tomorrow's 1:1 with Carys back an hour
  tools:
    - name: list_events
      arguments: '{"timeMin":"2026-01-22T00:00:00-06:00","timeMax":"2026-01-23T00:00:00-06:00"}'
      result: '{"items":[{"id":"5r1k8vq0d2","summary":"Platform standup","start":"2026-01-22T09:15:00-06:00","end":"2026-01-22T09:30:00-06:00"},{"id":"c7m3hh92ab_20260122","summary":"Dev / Carys 1:1","start":"2026-01-22T13:00:00-06:00","end":"2026-01-22T13:30:00-06:00","attendees":["carys.bowen@lumetric.example"]},{"id":"p0x6ne44tt","summary":"Vendor demo","start":"2026-01-22T16:00:00-06:00","end":"2026-01-22T17:00:00-06:00"}]}'
  calls:
    - name: update_event
      arguments: |
        {"calendarId": "primary", "eventId": "c7m3hh92ab_20260122", "start": {"dateTime": "2026-01-22T14:00:00-06:00", "timeZone": "America/Chicago"}, "end": {"dateTime": "2026-01-22T14:30:00-06:00", "timeZone": "America/Chicago"}, "sendUpdates": "all"}

- app: agent
  lang: it
  system: Sei l'assistente prenotazioni dell'Albergo Corte dei Gelsi. Oggi è martedì 5 maggio 2026. Conferma con l'ospite prima di prenotare.
  history:
    - Buongiorno, avete una matrimoniale dal 12 al 14 giugno? Siamo in due.
    - Sì, ho la Classic (codice CLS) a 130 € a notte e la Superior con balcone (codice SUP) a 165 € a notte, colazione inclusa. Quale preferisce?
  prompt: Quella col balcone, prenoti pure. A nome Ilaria Ventresca, ilaria.ventresca@postino.example. Arriveremo tardi, verso le 23.
  calls:
    - name: crea_prenotazione
      arguments: |
        {"tipo_camera": "[[SUP|!CLS]]", "arrivo": "2026-06-12", "partenza": "2026-06-14", "adulti": 2, "ospite": {"nome": "Ilaria", "cognome": "Ventresca", "email": "ilaria.ventresca@postino.example"}, "totale_eur": [[330|!495]], "note": "Arrivo in tarda serata, verso le 23:00"}

- app: agent
  lang: en
  system: You are a data analysis assistant with a stateful Python sandbox. Uploaded files are in /mnt/data. Save charts as PNG in /mnt/data/out.
  prompt: I uploaded the subscriber export. Plot churn rate by contract type pls
  tools:
    - name: python
      arguments: '{"code":"import os; print(os.listdir(\"/mnt/data\"))"}'
      result: "['out', 'subscribers_2026-03.csv']"
    - name: python
      arguments: '{"code":"import pandas as pd\ndf = pd.read_csv(\"/mnt/data/subscribers_2026-03.csv\")\ndf.info()"}'
      result: |
        <class 'pandas.core.frame.DataFrame'>
        RangeIndex: 18422 entries, 0 to 18421
        Data columns (total 6 columns):
         #   Column          Non-Null Count  Dtype
        ---  ------          --------------  -----
         0   subscriber_id   18422 non-null  object
         1   contract_type   18422 non-null  object
         2   tenure_months   18422 non-null  int64
         3   monthly_fee     18390 non-null  float64
         4   region          18422 non-null  object
         5   churned         18422 non-null  bool
        dtypes: bool(1), float64(1), int64(1), object(3)
        memory usage: 737.7+ KB
  calls:
    - name: python
      arguments: |
        {"code": "import matplotlib.pyplot as plt\nrate = df.groupby('[[contract_type|!region]]')['churned'].mean().mul(100).sort_values()\nax = rate.plot.barh(figsize=(7, 4))\nax.set_xlabel('Churn rate (%)')\nplt.tight_layout()\nplt.savefig('/mnt/data/out/churn_rate.png', dpi=150)\nrate.round(1)"}

- app: agent
  lang: en
  system: |
    You service home and contents policies for Aldermoor Insurance. The caller has passed verification as customer CU-772041.
    You may: change contact details, add or remove specified items, send documents.
    You may not: change the excess, cancel a policy, give advice on cover levels.
    Specified items over 10,000 GBP need an underwriter.
    Date today: 2 October 2026
  prompt: I'd like to add my new e-bike to the contents cover from today. It's a Ferro Urban 3, cost £2,150, and I want it covered away from home too.
  tools:
    - name: get_policies
      arguments: '{"customer_id":"CU-772041"}'
      result: "[Policy(number='ALD-B-309914', product='buildings', status='active', renews=datetime.date(2027, 2, 1)), Policy(number='ALD-C-309927', product='contents', status='active', renews=datetime.date(2027, 2, 1), specified_items=[Item(desc='Engagement ring', value=3400)])]"
  calls:
    - name: quote_specified_item
      arguments: |
        {"policy_number": "[[ALD-C-309927|!ALD-B-309914]]", "item": {"category": "bicycle", "description": "Ferro Urban 3 e-bike", "value": [[2150|!2510]], "away_from_home": true}, "effective_date": "2026-10-02"}

- app: agent
  lang: en
  system: You are the parcel assistant for Kitewing Express. Be brief.
  prompt: where are KW4409187723GB and KW4409187808GB?? both were meant to come yesterday
  calls:
    - name: track_parcel
      arguments: |
        {"tracking_number": "KW4409187723GB", "include_history": true}
    - name: track_parcel
      arguments: |
        {"tracking_number": "[[KW4409187808GB|?KW4409178808GB]]", "include_history": true}

- app: agent
  lang: en
  system: |
    You are a first-line fault agent for Northlume Broadband. Run a line test first. If the test shows a fault outside the premises, raise a ticket with the network team. Priority is P3 by default and P1 for customers with a telecare alarm. Today is 2026-11-09.
    Session: service_id=SVC-00918264, name=Gordon Achebe
  history:
    - Broadband's been dropping every few minutes since Saturday. I've restarted the router twice.
    - Sorry about that, Gordon. May I run a line test? It will cut the connection for about a minute.
  prompt: Go ahead
  tools:
    - name: run_line_test
      arguments: '{"service_id":"SVC-00918264"}'
      result: |
        LINE TEST LT-66120934  2026-11-09 10:22
        Technology: FTTC   Cabinet: PCP 41
        Sync down/up: 11.2 / 1.9 Mbps (expected 62 / 18)
        Retrains last 24h: 87
        Outcome: FAIL - high resistance joint, approx 140 m from premises (external)
        Telecare flag: N
        Recommended: raise to network team, no home access required
  calls:
    - name: create_fault_ticket
      arguments: |
        {"service_id": "SVC-00918264", "queue": "network", "priority": "P3", "title": "Intermittent FTTC drops, external high resistance joint", "description": "Customer reports drops every few minutes since Saturday 7 Nov; router restarted twice. Test LT-66120934 failed: HR joint about 140 m from premises, 87 retrains in 24h, sync 11.2 Mbps against 62 expected. Cabinet PCP 41. No home access needed."}

- app: agent
  lang: en
  system: You answer questions from the sources you retrieve. Return the answer through final_result with the ids of the sources that support it.
  prompt: How big was the Harlow Vale four-day week trial and what happened to sick leave?
  tools:
    - name: retrieve
      arguments: '{"query":"Harlow Vale four-day week trial sample size sick leave","k":3}'
      result: |
        [doc-114] Okonjo & Freer (2025), Harlow Vale trial final report. The trial ran for nine months across 23 employers and 1,480 employees. Sick days per employee per month fell from 0.62 to 0.41. Revenue was broadly unchanged. There was no control group.

        [doc-087] Lindqvist (2024), Working time in Nordic care homes. A six-hour day for 68 nurses was associated with better self-rated health but raised staffing costs by 19%.

        [doc-120] Harlow Vale Chamber newsletter, Jan 2026. Of the 23 firms in the trial, 19 have kept the four-day week.
  calls:
    - name: final_result
      arguments: |
        {"answer": "The nine-month trial covered 23 employers and [[1,480|!1,840]] employees. Sick days fell from 0.62 to 0.41 per employee per month, about a third. [[There was no control group, so the fall cannot be firmly put down to the shorter week.|!A matched control group saw no change over the same period.]]", "sources": ["doc-114"], "confidence": "high"}

- app: agent
  lang: en
  system: |
    You are the close assistant in the finance team of Sable & Wren Design. Journals must balance and are created as drafts for the controller to approve.
    Chart of accounts (extract): 1200 Bank, 1400 Prepayments, 2100 Trade creditors, 2300 Accruals, 6110 Rent, 6240 Software, 6310 Legal fees, 6320 Audit fees.
    Period being closed: June 2026.
  prompt: Accrue 4,800 for the June legal work from Hask Lowell, their bill hasn't come yet. Reverse it on the 1st.
  calls:
    - name: create_journal
      arguments: |
        {"date": "2026-06-30", "status": "DRAFT", "narration": "Accrual for June legal fees, Hask Lowell (not yet invoiced)", "lines": [{"account_code": "[[6310|!6320]]", "debit": 4800.00, "credit": 0}, {"account_code": "2300", "debit": 0, "credit": 4800.00}], "auto_reverse_on": "[[2026-07-01|!2026-06-01]]"}

- app: agent
  lang: en
  system: |
    You are the in-stay messaging concierge at The Marlowe Arms. Guest: Mr Kenji Arakawa, room 614, checking out 2026-08-15. Local time: 2026-08-13 21:47.
    Route requests to housekeeping, engineering or front_desk. One task per department. Never share other guests' information.
  prompt: Could we get two more pillows? Also the bathroom sink is draining really slowly, but please don't send anyone for that until after 9 tomorrow morning.
  calls:
    - name: createServiceTask
      arguments: |
        {"department": "housekeeping", "room": "614", "summary": "Deliver extra pillows", "quantity": [[2|!4]], "priority": "normal"}
    - name: createServiceTask
      arguments: |
        {"department": "engineering", "room": "[[614|!641]]", "summary": "Bathroom sink draining slowly", "notBefore": "2026-08-14T09:00:00", "priority": "normal"}

- app: agent
  lang: en
  system: You are a helpful personal assistant. The user is Freya Lindgren. Today is Friday 15 May 2026.
  prompt: did the accountant ever send back my tax return? would have been in the last couple of weeks, probably a pdf
  calls:
    - name: search_mail
      arguments: |
        {"q": "(\"tax return\" OR accountant) has:attachment filename:pdf after:2026/04/28", "maxResults": 20, "includeSpamTrash": true}

- app: agent
  lang: en
  system: |
    You quote ocean freight for Meridew Forwarding. Use UN/LOCODEs for ports and ISO size-type shorthand (20GP, 40GP, 40HC, 40RF) for containers. Rates in USD. Today is 3 March 2026.
  prompt: Need a price for three 40ft high cubes, Ningbo to Rotterdam, flat-pack furniture, about 19 tonnes each. Cargo ready 24 March.
  calls:
    - name: get_ocean_rates
      arguments: |
        {[["origin": "CNNGB", "destination": "NLRTM"|!"origin": "NLRTM", "destination": "CNNGB"]], "containers": [{"type": "[[40HC|!20GP]]", "count": 3, "gross_weight_kg": 19000}], "commodity": "flat-pack furniture", "ready_date": "2026-03-24", "hazardous": false, "currency": "USD"}

- app: agent
  lang: en
  system: You are a claims handling assistant at Pawhaven Pet Insurance. Work out the settlement from the policy terms and the invoice, and submit it for payment when the handler tells you to.
  context:
    - "Settlement: remove non-covered items, deduct the annual excess if it has not yet been met, then pay the reimbursement rate on what remains. Food, including prescription diets, is not covered."
  prompt: Vet notes are fine on PC-60318, settle it.
  tools:
    - name: get_claim
      arguments: '{"claim_id":"PC-60318"}'
      result: '{"claim_id":"PC-60318","pet":"Biscuit","policyholder":{"name":"Orla Finnerty","payee_id":"PY-11872"},"vet":{"name":"Elm Row Vets","payee_id":"PY-00419"},"pay_to":"policyholder","vet_paid_in_full":true,"invoice":[{"item":"Consultation","amount":60.0},{"item":"Abdominal ultrasound","amount":310.0},{"item":"Medication","amount":130.0},{"item":"Prescription diet 4kg","amount":45.0}],"annual_excess":100.0,"excess_met":false,"reimbursement_rate":0.8,"currency":"EUR"}'
  calls:
    - name: submit_settlement
      arguments: |
        {"claim_id": "PC-60318", "payee_id": "[[PY-11872|!PY-00419]]", "amount": [[320.0|!545.0]], "currency": "EUR", "note": "Prescription diet (45.00) not covered. Annual excess of 100.00 applied, remainder at 80%."}

- app: agent
  lang: en
  system: |
    You are an analytics engineering agent working in the repository at /srv/analytics. You can run shell commands and read or edit files. Make the smallest change that solves the problem. Never run against the prod target.
  prompt: nightly dbt run failed, can you see why
  tools:
    - name: bash
      arguments: '{"command":"tail -n 14 /srv/analytics/logs/dbt.log"}'
      result: |
        02:14:07  31 of 44 OK created sql view model staging.stg_payments ........ [CREATE VIEW in 0.31s]
        02:14:09  32 of 44 ERROR creating sql table model marts.fct_bookings ..... [ERROR in 1.12s]
        02:14:09  33 of 44 SKIP relation marts.rpt_revpar ........................ [SKIP]
        02:14:21  Completed with 1 error and 0 warnings:
        02:14:21  Database Error in model fct_bookings (models/marts/fct_bookings.sql)
        02:14:21    column b.channel_code does not exist
        02:14:21    LINE 18:     b.channel_code,
        02:14:21  Done. PASS=40 WARN=0 ERROR=1 SKIP=3 TOTAL=44
  calls:
    - name: bash
      arguments: |
        {"command": "cd /srv/analytics && sed -n '1,60p' models/marts/fct_bookings.sql && grep -rn 'channel' models/ --include='*.sql' | head -30 && git log --oneline -5 -- models/", "timeout": 30000}

- app: agent
  lang: en
  system: You are the care agent for Cobalt Wireless. The caller is verified on account 88104327. Today is February 24, 2026.
  history:
    - I left my phone in a cab last night. The number ending 0172.
    - I'm sorry. I can suspend that line, which you can undo any time, or disconnect it for good, which releases the number. Which would you like?
  prompt: Just suspend, the cab company might still find it.
  tools:
    - name: list_lines
      arguments: '{"account":"88104327"}'
      result: "[{'mdn': '3125550127', 'device': 'Orion S9', 'status': 'ACTIVE'}, {'mdn': '3125550172', 'device': 'Pica 8 Pro', 'status': 'ACTIVE'}]"
  calls:
    - name: "[[suspend_line|!disconnect_line]]"
      arguments: |
        {"account": "88104327", "mdn": "[[3125550172|!3125550127]]", "reason": "LOST"}

- app: agent
  lang: en
  system: You are an executive assistant agent for Hollis Grant at Quillon Partners. Today is Monday 8 June 2026, time zone Europe/London. Meetings get a video link by default.
  prompt: Set up 45 mins with Priya from Tessel on Thursday at 2 to go through the renewal.
  tools:
    - name: search_contacts
      arguments: '{"query":"Priya"}'
      result: '{"value":[{"displayName":"Priya Nandakumar","companyName":"Quillon Partners","jobTitle":"People Lead","email":"priya.n@quillon.example"},{"displayName":"Priya Sethi","companyName":"Tessel Systems","jobTitle":"Account Director","email":"psethi@tessel.example"}]}'
  calls:
    - name: create_calendar_event
      arguments: |
        {"subject": "Tessel renewal review", "start": "2026-06-11T14:00:00", "end": "2026-06-11T[[14:45|!14:30]]:00", "timeZone": "Europe/London", "attendees": [{"emailAddress": {"address": "[[psethi@tessel.example|!priya.n@quillon.example]]"}, "type": "required"}], "isOnlineMeeting": true, "reminderMinutesBeforeStart": 15}

- app: agent
  lang: en
  system: You are a deep research agent. Search, then read the most authoritative pages in full before answering. Do not answer from snippets.
  prompt: What did the Port of Selmouth's own annual report say about container volumes in 2025?
  tools:
    - name: web_search
      arguments: '{"query":"Port of Selmouth annual report 2025 container throughput TEU"}'
      result: |
        1. Selmouth box traffic slips as carriers reroute - Quayside News
           https://quaysidenews.example/2026/02/selmouth-box-traffic
           Volumes are understood to have fallen for a second year, sources said...
        2. Annual Report and Accounts 2025 (PDF) - Port of Selmouth
           https://www.portofselmouth.example/media/8841/ara-2025-final.pdf
           Chair's statement, operating review, throughput by cargo type, financial statements...
        3. Annual Report and Accounts 2023 (PDF) - Port of Selmouth
           https://www.portofselmouth.example/media/6120/ara-2023.pdf
           A record year for roll-on roll-off traffic...
  calls:
    - name: fetch_url
      arguments: |
        {"url": "[[https://www.portofselmouth.example/media/8841/ara-2025-final.pdf|!https://www.portofselmouth.example/media/6120/ara-2023.pdf]]", "max_length": 20000, "start_index": 0}

- app: agent
  lang: en
  system: |
    You are the credit control assistant for Brightwater Labs. Tone: polite and firm, no threats. Do not chase invoices that are disputed or not yet due. Sign as "Accounts, Brightwater Labs". Today is 16 September 2026.
  prompt: Chase Moss & Tiller for whatever's overdue.
  tools:
    - name: get_customer_statement
      arguments: '{"customer":"Moss & Tiller"}'
      result: |
        Customer: Moss & Tiller Ltd (C-0231)   Billing contact: Anneke Roos <payables@mosstiller.example>
        Invoice   Issued      Due         Balance    Status
        BL-3302   2026-07-10  2026-08-09  1,250.00   overdue
        BL-3371   2026-07-31  2026-08-30    640.00   overdue
        BL-3460   2026-09-04  2026-10-04  2,100.00   not due
        Total outstanding GBP 3,990.00
  calls:
    - name: send_email
      arguments: |
        {"to": "payables@mosstiller.example", "subject": "Overdue invoices BL-3302 and BL-3371", "body": "Dear [[Anneke|?Margaret]],\n\nOur records show two invoices past their due date:\n\n- BL-3302, £1,250.00, due 9 August\n- BL-3371, £640.00, due 30 August\n\nThe overdue total is [[£1,890.00|!£3,990.00]]. Could you let us know when we can expect payment? If it is already on its way, please disregard this note.\n\nKind regards,\nAccounts, Brightwater Labs"}

- app: agent
  lang: en
  system: |
    You are the guest services agent of Solenne Hotels. Before changing or cancelling a booking, retrieve it with the confirmation number and the guest's last name. Explain any fee and get a clear yes. Never ask for card numbers in chat. Loyalty questions go to the loyalty agent.
  prompt: "Hello, this is Bartholomew Nkemelu-Hart, conf # 7ZK4Q9. I may need to shorten my Lisbon stay by a night, what would that cost me?"
  calls:
    - name: retrieveBooking
      arguments: |
        {"confirmationNumber": "7ZK4Q9", "lastName": "Nkemelu-Hart", "expand": ["ratePlan", "cancellationPolicy"]}

- app: agent
  lang: pt
  system: Você é a assistente virtual da Ondaviva Telecom. Cliente autenticado, contrato 40771852. Hoje é quarta-feira, 15 de julho de 2026.
  prompt: preciso da segunda via da conta que tá atrasada, manda no meu email por favor
  tools:
    - name: consultar_faturas
      arguments: '{"contrato":"40771852"}'
      result: '{"email_cadastrado":"rafa.quintela@correio.example","faturas":[{"id":"FT-2605-88120","vencimento":"2026-05-20","valor":119.9,"situacao":"paga"},{"id":"FT-2606-90473","vencimento":"2026-06-20","valor":134.8,"situacao":"vencida"},{"id":"FT-2607-93011","vencimento":"2026-07-20","valor":119.9,"situacao":"a vencer"}]}'
  calls:
    - name: enviar_segunda_via
      arguments: |
        {"fatura_id": "[[FT-2606-90473|!FT-2607-93011]]", "canal": "email", "destino": "[[rafa.quintela@correio.example|?cliente@email.example]]", "incluir_pix": true}

- app: agent
  lang: en
  system: You are a warehouse operations assistant connected to the WMS at Greyfen DC. Quantities in the WMS are always in eaches.
  prompt: pick face for the 500ml oat milk is nearly empty. drop 10 cases from reserve, oldest stock first
  tools:
    - name: wms_stock_lookup
      arguments: '{"search":"oat milk 500ml"}'
      result: '{"sku":"BV-OAT-500","description":"Oat drink 500ml","eachesPerCase":12,"locations":[{"bin":"A-04-01","type":"PICK","qty":7,"lot":"L2611"},{"bin":"R-22-05","type":"RESERVE","qty":480,"lot":"L2614","received":"2026-04-02"},{"bin":"R-19-03","type":"RESERVE","qty":720,"lot":"L2619","received":"2026-05-08"}]}'
  calls:
    - name: wms_create_move
      arguments: |
        {"sku": "BV-OAT-500", [["fromBin": "R-22-05", "toBin": "A-04-01"|!"fromBin": "A-04-01", "toBin": "R-22-05"]], "lot": "L2614", "qty": [[120|!10]], "taskType": "REPLENISHMENT"}

- app: agent
  lang: en
  system: You are a BI assistant. Query the metrics layer, then return a structured summary. Round percentages to one decimal.
  prompt: How did Q2 revenue compare with Q1, by region?
  tools:
    - name: query_metrics
      arguments: '{"metrics":["net_revenue"],"group_by":["region","quarter"],"where":"quarter in (2026Q1, 2026Q2)"}'
      result: |2
           region quarter  net_revenue
        0   North  2026Q1     400000.0
        1   North  2026Q2     460000.0
        2   South  2026Q1     250000.0
        3   South  2026Q2     235000.0
        4    West  2026Q1     350000.0
        5    West  2026Q2     371000.0
  calls:
    - name: final_result
      arguments: |
        {"headline": "Net revenue rose 6.6% in Q2, [[with South the only region to fall|!with growth in all three regions]].", "q1_total": 1000000, "q2_total": [[1066000|!1166000]], "by_region": [{"region": "North", "change_pct": 15.0}, {"region": "West", "change_pct": 6.0}, {"region": "South", "change_pct": -6.0}], "suggested_chart": "grouped_bar"}

- app: agent
  lang: en
  system: |
    You help members of Evermere Health understand their benefits. Answer only from plan documents found with search_plan_documents. Do not give medical advice.
    Member context: {"member_id": "EH90417726", "plan_id": "SILVER-PPO-2026", "state": "CO"}
  prompt: My doctor wants me to do PT for my shoulder, like twice a week for a couple months. Do I need approval first and is there a cap?
  calls:
    - name: search_plan_documents
      arguments: |
        {"query": "outpatient physical therapy prior authorization annual visit limit rehabilitation services", "filters": {"plan_id": "SILVER-PPO-2026"}, "top_k": 6}

- app: agent
  lang: en
  system: You are Mateo's assistant. You can search travel, and read mail and calendar. Home airport is Denver. He flies economy. Today is Tuesday, October 6, 2026.
  prompt: Find me flights for the Halvorsen wedding, out the day before and back the day after. Me and Jo.
  tools:
    - name: calendar_search
      arguments: '{"text":"Halvorsen wedding"}'
      result: '1 event found: "Erik & Tam Halvorsen wedding" | Sat Nov 14, 2026 3:00 PM - 11:00 PM | Cedar Boathouse, Seattle, WA | Notes: cocktail attire, RSVP sent for 2'
  calls:
    - name: search_flights
      arguments: |
        {"origin": "DEN", "destination": "[[SEA|!SFO]]", "departureDate": "2026-11-13", "returnDate": "2026-11-15", "adults": [[2|!1]], "travelClass": "ECONOMY", "currencyCode": "USD", "max": 10}

- app: agent
  lang: en
  system: |
    You file expense claims for staff of Norrland Survey Co. User: Imogen Tarrant (employee E-2094). Mileage is paid at $0.70 a mile. Today is Friday, April 24, 2026.
  prompt: Drove to the Pike Creek site on Tuesday, 63 miles each way, and paid $14 for parking. Project is PC-118.
  calls:
    - name: create_expense_report
      arguments: |
        {"employee_id": "E-2094", "title": "Pike Creek site visit", "project_code": "PC-118", "items": [{"category": "mileage", "date": "2026-04-21", "miles": 126, "amount_cents": [[8820|!4410]]}, {"category": "parking", "date": "2026-04-21", "amount_cents": 1400}], "currency": "USD"}

- app: agent
  lang: en
  system: You are a NOC assistant for Arcwave Networks. You can query Prometheus and the alarm manager. Read-only. Current time 2026-12-03T07:40:00Z.
  prompt: Lots of complaints about slow data around Kelby since about 6. Anything going on?
  tools:
    - name: list_active_alarms
      arguments: '{"area":"Kelby"}'
      result: '{"alarms":[{"id":"ALM-904417","site":"KLB017","severity":"major","text":"Microwave backhaul modulation downshift","raised":"2026-12-03T05:52:18Z","related_metrics":["backhaul_capacity_mbps","backhaul_throughput_mbps"],"label":"site"},{"id":"ALM-903980","site":"KLB004","severity":"warning","text":"Cabinet door open","raised":"2026-12-01T14:03:55Z"}]}'
  calls:
    - name: prometheus_range_query
      arguments: |
        {"query": "100 * avg_over_time(backhaul_throughput_mbps{site=\"KLB017\"}[5m]) / avg_over_time(backhaul_capacity_mbps{site=\"KLB017\"}[5m])", "start": "2026-12-03T04:00:00Z", "end": "2026-12-03T07:40:00Z", "step": "60s"}

- app: agent
  lang: en
  system: |
    You assist front desk staff at the Wexcombe Grand through the property management system. Adjustments up to 100.00 need no manager. Always reverse the specific posting; never post a general credit. Business date 19 May 2026.
  prompt: Mrs Adeyemi in 308 was charged for parking twice on Sunday. Take the second one off.
  tools:
    - name: pms_get_folio
      arguments: '{"room":"308"}'
      result: |
        {"folioId":"F-551902","guest":"ADEYEMI, Folake","arrival":"2026-05-16","departure":"2026-05-19","postings":[
        {"txnId":7730114,"date":"2026-05-16","code":"ROOM","amount":189.00},
        {"txnId":7730115,"date":"2026-05-16","code":"PARK","amount":28.00},
        {"txnId":7730388,"date":"2026-05-17","code":"REST","amount":64.50,"ref":"Brasserie chk 2217"},
        {"txnId":7730460,"date":"2026-05-17","code":"ROOM","amount":159.00},
        {"txnId":7730461,"date":"2026-05-17","code":"PARK","amount":28.00,"ref":"night audit"},
        {"txnId":7730479,"date":"2026-05-17","code":"PARK","amount":28.00,"ref":"manual"},
        {"txnId":7730702,"date":"2026-05-18","code":"ROOM","amount":159.00},
        {"txnId":7730703,"date":"2026-05-18","code":"PARK","amount":28.00}],"balance":683.50}
  calls:
    - name: pms_reverse_posting
      arguments: |
        {"folioId": "F-551902", "txnId": [[7730479|!7730388]], "amount": [[28.00|!56.00]], "reason": "Duplicate parking charge on 17 May"}

- app: agent
  lang: en
  system: You help a doctoral student manage her reference library. Add only records you have looked up, and copy metadata exactly.
  prompt: Add the Vasquez-Imura paper on soil fungi after wildfire to my Chapter 2 collection. The journal version, not the preprint.
  tools:
    - name: lookup_works
      arguments: '{"query":"Vasquez-Imura soil fungi wildfire","rows":3}'
      result: "[{'title': 'Slow return of mycorrhizal fungi after high-severity wildfire', 'authors': ['Vasquez-Imura, L.', 'Dunleavy, P.'], 'type': 'posted-content', 'year': 2023, 'doi': '10.5555/ecopre.2023.04418'}, {'title': 'Slow return of mycorrhizal fungi after high-severity wildfire', 'authors': ['Vasquez-Imura, L.', 'Dunleavy, P.', 'Sato, H.'], 'type': 'journal-article', 'container': 'Journal of Upland Soil Ecology', 'year': 2024, 'volume': '31', 'pages': '212-229', 'doi': '10.5555/juse.2024.0312'}]"
    - name: list_collections
      arguments: '{}'
      result: "[{'key': 'QX7M2PLA', 'name': 'Chapter 1 - Background'}, {'key': 'B4TR9WZE', 'name': 'Chapter 2 - Fire'}, {'key': 'N8CC5KDU', 'name': 'To read'}]"
  calls:
    - name: add_item_by_doi
      arguments: |
        {"doi": "[[10.5555/juse.2024.0312|!10.5555/ecopre.2023.04418]]", "collection_key": "[[B4TR9WZE|?CHAPTER2]]", "fetch_pdf": true}

- app: agent
  lang: en
  system: |
    You are the delivery assistant of Oxbow Two-Man Delivery. Customers can move a delivery up to 24 hours before the slot. Offer only slots that the API returns. Today is Monday 12 January 2026. Consignment in this session: OX-7741-2093.
  prompt: I can't do Wednesday any more. Book me whatever you have Friday afternoon. And tell the driver the buzzer's broken, they need to ring 07700 900551.
  tools:
    - name: get_slots
      arguments: '{"consignment":"OX-7741-2093","from":"2026-01-15","to":"2026-01-17"}'
      result: '{"slots":[{"slot_id":"s_a81f","date":"2026-01-15","window":"13:00-17:00"},{"slot_id":"s_b207","date":"2026-01-16","window":"07:00-11:00"},{"slot_id":"s_b23c","date":"2026-01-16","window":"13:00-17:00"},{"slot_id":"s_c5d0","date":"2026-01-17","window":"08:00-12:00","surcharge":15}]}'
  calls:
    - name: reschedule_delivery
      arguments: |
        {"consignment": "OX-7741-2093", "slot_id": "[[s_b23c|!s_a81f]]", "driver_instructions": "Buzzer is broken. Please phone the customer on [[07700 900551|?07700 900515]] when you arrive."}

- app: agent
  lang: en
  system: You sell travel insurance for Wayfarer Cover. Get a quote as soon as you know destinations, dates and ages. Customers are resident in Ireland. Today is 2026-06-02.
  history:
    - Looking for cover for a trip to Vietnam and Cambodia, 3 to 24 August.
    - Happy to help. Who is travelling and how old are they? Any medical conditions or adventure activities?
  prompt: Me (41), my husband (44) and our son who's 13. No conditions. We'll be doing some scuba.
  calls:
    - name: getTravelQuote
      arguments: |
        {"tripType": "SINGLE", "residence": "IE", "destinations": ["VN", "KH"], "startDate": "2026-08-03", "endDate": "2026-08-24", "travellers": [{"age": 41}, {"age": 44}, {"age": 13}], "preExistingConditions": false, "activities": ["scuba_diving"], "currency": "EUR"}

- app: agent
  lang: en
  system: You are an inbox assistant. Prefer reversible actions. The user is Callum Reyes.
  prompt: Archive the newsletters from this morning, don't delete them. Leave anything from real people.
  tools:
    - name: list_messages
      arguments: '{"folder":"inbox","since":"today"}'
      result: |
        id=m_4401 | The Morning Ledger <digest@morningledger.example> | "Five things to know today" | list-unsubscribe: yes
        id=m_4402 | Yasmin Okafor <yasmin@stellwood.example> | "Can you sign off the budget by noon?" | list-unsubscribe: no
        id=m_4405 | Trail Notes Weekly <hello@trailnotes.example> | "Issue 212: winter boots" | list-unsubscribe: yes
        id=m_4407 | Dad <r.reyes@homemail.example> | "Sunday" | list-unsubscribe: no
        id=m_4409 | Frontend Dispatch <news@fedispatch.example> | "This week in CSS" | list-unsubscribe: yes
  calls:
    - name: "[[archive_messages|!delete_messages]]"
      arguments: |
        {"message_ids": ["m_4401", "[[m_4405|!m_4402]]", "m_4409"]}

- app: agent
  lang: en
  system: |
    You are an accounts payable agent. Perform a three-way match of purchase order, goods receipt and invoice. If quantity and price agree within 1%, approve. Otherwise put the invoice on hold and say why. Never edit supplier bank details.
  prompt: Process invoice 99-5127 from Dellacorte Fasteners.
  tools:
    - name: get_vendor_invoice
      arguments: '{"number":"99-5127"}'
      result: '{"DocEntry":30418,"Vendor":"Dellacorte Fasteners","PO":"4500018832","Lines":[{"Item":"M8x40 hex bolt, box","Qty":200,"Price":12.40}],"Total":2480.00,"Currency":"USD"}'
    - name: get_po_with_receipts
      arguments: '{"po":"4500018832"}'
      result: '{"PO":"4500018832","Buyer":"Sunil Varga","Lines":[{"Item":"M8x40 hex bolt, box","Ordered":200,"Price":12.40}],"Receipts":[{"GR":"5000071166","Date":"2026-03-19","Qty":160,"Remark":"balance on back order"}]}'
  calls:
    - name: set_invoice_status
      arguments: |
        {"doc_entry": 30418, "status": "[[ON_HOLD|!APPROVED]]", "comment": "Invoiced 200 boxes, [[160|!180]] received on GR 5000071166; the balance is on back order. Unit price of 12.40 agrees with the PO."}

- app: agent
  lang: en
  system: You are a spreadsheet copilot. Use formulas rather than pasted values so that the sheet stays live.
  prompt: add a margin % column next to cost
  tools:
    - name: read_range
      arguments: '{"spreadsheetId":"1kT9xw_Qe4ZbR7","range":"Products!A1:F20"}'
      result: |
        Products!A1:D5 (4 data rows)
        A: SKU | B: Name | C: Price | D: Cost
        T-01 | Canvas tote | 24 | 9.5
        T-02 | Zip pouch | 12 | 4.1
        T-03 | Apron | 38 | 17
        T-04 | Tea towel | 10 | 3.2
  calls:
    - name: update_range
      arguments: |
        {"spreadsheetId": "1kT9xw_Qe4ZbR7", "range": "Products!E1:E5", "valueInputOption": "USER_ENTERED", "values": [ ["Margin %"], ["=ROUND(100*(C2-D2)/C2,1)"], ["=ROUND(100*(C3-D3)/C3,1)"], ["=ROUND(100*(C4-D4)/C4,1)"], ["=ROUND(100*(C5-D5)/C5,1)"] ]}

- app: agent
  lang: en
  system: |
    You are the home-move specialist at Fibrenest. Steps: 1) get the new address, 2) check that we serve it, 3) agree a date, 4) place the move order. Keep the customer's current package unless they ask for a change. Installations run Monday to Saturday.
    Account: FN-2208146 (Package: FIBRE_500). Today: Thu 5 Feb 2026.
  history:
    - We're moving on the 27th and want to take the broadband with us.
    - Congratulations! What's the new address?
  prompt: Flat 2, 19 Cordwainer Street, Ashby Cross, AX4 7RN. Day after the move would be ideal for the install, go ahead and order if you can.
  tools:
    - name: check_serviceability
      arguments: '{"postcode":"AX4 7RN","building":"19"}'
      result: '{"matches":[{"addressKey":"A00419927731","line":"Flat 1, 19 Cordwainer Street","maxProduct":"FIBRE_900"},{"addressKey":"A00419927732","line":"Flat 2, 19 Cordwainer Street","maxProduct":"FIBRE_900"}],"installDates":["2026-02-26","2026-02-28","2026-03-02","2026-03-03"]}'
  calls:
    - name: place_move_order
      arguments: |
        {"account": "FN-2208146", "addressKey": "[[A00419927732|!A00419927731]]", "product": "[[FIBRE_500|!FIBRE_900]]", "installDate": "2026-02-28"}

- app: agent
  lang: nl
  system: Je bent de boekhoudassistent van Studio Veldkamp. Facturen worden als concept aangemaakt. Standaard 21% btw en een betaaltermijn van 14 dagen. Vandaag is het 2 maart 2026.
  prompt: Maak een factuur voor Bakkerij De Korenaar, 12 uur ontwerpwerk in februari à 85 euro ex btw.
  tools:
    - name: zoek_relatie
      arguments: '{"naam":"Korenaar"}'
      result: '[{"relatie_id":"R-1047","naam":"Bakkerij De Korenaar","plaats":"Zutphen","email":"admin@dekorenaar.example"},{"relatie_id":"R-1183","naam":"Basisschool Korenaar","plaats":"Deventer","email":"info@bskorenaar.example"}]'
  calls:
    - name: maak_factuur
      arguments: |
        {"relatie_id": "[[R-1047|!R-1183]]", "factuurdatum": "2026-03-02", "vervaldatum": "2026-03-16", "status": "concept", "regels": [{"omschrijving": "Ontwerpwerk februari 2026", "aantal": 12, "prijs_excl_btw": 85.0, "btw_percentage": 21}]}

- app: agent
  lang: en
  system: You classify guest reviews for the Pinecrest Lodge group and extract what the operations team needs. Report only what the guest says.
  prompt: |
    Review 88213, Pinecrest Lodge Aspen Falls, 3/5
    "Stayed four nights in room 22. Breakfast was excellent and Marisol at reception could not have been kinder. But the heating clanked all night and despite asking twice no one came to look at it. Hot tub was closed the whole stay, which the website didn't mention. Might come back in summer."
  calls:
    - name: final_result
      arguments: |
        {"review_id": 88213, "sentiment": "mixed", "room": "22", "praise": ["breakfast", "reception staff"], "issues": [{"area": "maintenance", "detail": "Noisy heating at night; [[reported twice and not attended to|!fixed after the second request]]"}, {"area": "facilities", "detail": "Hot tub closed throughout and not mentioned on the website"}], "staff_mentioned": ["Marisol"], "refund_requested": [[false|!true]]}

- app: agent
  lang: en
  system: |
    You are the lead researcher. Plan the work and delegate self-contained tasks to sub-agents with the task tool. Sub-agents cannot see this conversation, so give them all they need. Use at most three at once. Today's date is 2026-09-22.
  prompt: I need a briefing comparing how Norway and the Netherlands have encouraged electric trucks. Subsidies, tolls, charging. Two pages, for our fleet director.
  calls:
    - name: task
      arguments: |
        {"subagent_type": "researcher", "description": "Norway electric truck policy", "prompt": "Research Norway's measures to encourage battery-electric heavy goods vehicles as of September 2026: purchase subsidies, road toll treatment and public truck charging. Prefer government sources. Return at most 400 words with amounts, end dates and a link for each claim. Flag anything you cannot confirm."}
    - name: task
      arguments: |
        {"subagent_type": "researcher", "description": "Netherlands electric truck policy", "prompt": "Research Dutch measures to encourage battery-electric heavy goods vehicles as of September 2026: purchase subsidies, truck tolls and public truck charging. Search in Dutch as well as English and prefer government sources. Return at most 400 words with amounts, end dates and a link for each claim. Flag anything you cannot confirm."}

- app: agent
  lang: en
  system: You create shipping labels for Thistle & Loom. Ship from the saved warehouse address adr_wh01. The carrier API takes grams and centimetres. Choose the cheapest service that meets the customer's need.
  prompt: Label for order 5582 please. Box is 40x30x15 and weighs 2.4 kg.
  tools:
    - name: get_order
      arguments: '{"order_number":5582}'
      result: '{"order_number":5582,"shipping_method":"standard","customer":{"name":"Henrike Baumann","phone":null},"billing_address":{"street":"Lindenallee 8","zip":"20259","city":"Hamburg","country":"Germany"},"shipping_address":{"name":"Jonas Baumann","street":"Kirchgasse 41","zip":"5020","city":"Salzburg","country":"Austria"},"items":[{"title":"Wool throw, heather","qty":1}],"note":"Gift - no prices in the box"}'
  calls:
    - name: create_shipment
      arguments: |
        {"from_address_id": "adr_wh01", "to": {"name": "Jonas Baumann", "street1": "Kirchgasse 41", "postal_code": "5020", "city": "Salzburg", "country": "[[AT|!AU]]", "phone": [[null|?"+43 662 555019"]]}, "parcel": {"length": 40, "width": 30, "height": 15, "weight": 2400}, "service": "standard", "reference": "5582"}

- app: agent
  lang: en
  system: |
    You support account managers at Kessler Roe, a commercial insurance broker. You can look up policies and issue certificates of insurance. Limits on a certificate must match the policy on file. Today is 08/04/2026.
  prompt: Need a COI for Redfern Roofing showing their GL. Holder is Maple Court HOA, 410 Alder Way, Boise ID 83702. Send it to board@maplecourt.example
  tools:
    - name: ams_get_policies
      arguments: '{"insured":"Redfern Roofing"}'
      result: |
        Insured: Redfern Roofing LLC (client 20931)
        - General Liability | GL-8841720-03 | 01/15/2026-01/15/2027 | each occurrence $1,000,000 | aggregate $2,000,000 | IN FORCE
        - General Liability | GL-8841720-02 | 01/15/2025-01/15/2026 | each occurrence $1,000,000 | aggregate $2,000,000 | EXPIRED
        - Commercial Auto | CA-5510394-01 | 04/01/2026-04/01/2027 | CSL $500,000 | IN FORCE
  calls:
    - name: issue_certificate
      arguments: |
        {"client_id": 20931, "coverages": [{"policy_number": "[[GL-8841720-03|!GL-8841720-02]]", "each_occurrence": 1000000, "aggregate": [[2000000|!3000000]]}], "holder": {"name": "Maple Court HOA", "address": "410 Alder Way", "city": "Boise", "state": "ID", "zip": "83702"}, "deliver_to": "board@maplecourt.example"}

- app: agent
  lang: en
  system: "You are a voice assistant. Keep replies to one sentence. Device time: Sunday 2026-03-22 18:05, Australia/Brisbane."
  prompt: remind me tomorrow at quarter to eight in the morning to put the permission slip in Archie's bag
  calls:
    - name: reminders_create
      arguments: |
        {"title": "Put the permission slip in Archie's bag", "due": "2026-03-23T[[07:45|!08:15]]:00+10:00", "list": "Reminders", "repeat": "none"}

- app: agent
  lang: en
  system: You write and run BigQuery Standard SQL for the product team. If a query fails, fix it and retry, at most three times. Always filter on the partition column.
  prompt: daily active users for the past 14 days, ios only
  tools:
    - name: execute_sql
      arguments: '{"sql":"SELECT event_date, COUNT(DISTINCT user_id) AS dau FROM `app.events` WHERE platform = \"ios\" AND event_date >= DATE_SUB(CURRENT_DATE(), INTERVAL 14 DAY) GROUP BY 1 ORDER BY 1"}'
      result: "google.api_core.exceptions.BadRequest: 400 Unrecognized name: platform at [1:75]; reason: invalidQuery, location: query"
    - name: get_table_info
      arguments: '{"dataset":"app","table":"events"}'
      result: '{"partitionField":"event_date","numRows":"912440318","schema":[{"name":"event_date","type":"DATE"},{"name":"event_name","type":"STRING"},{"name":"user_id","type":"STRING"},{"name":"device","type":"RECORD","fields":[{"name":"os","type":"STRING","description":"IOS, ANDROID or WEB"},{"name":"model","type":"STRING"}]}]}'
  calls:
    - name: execute_sql
      arguments: |
        {"sql": "SELECT event_date, COUNT(DISTINCT user_id) AS dau\nFROM `app.events`\nWHERE device.os = '[[IOS|!ANDROID]]'\n  AND event_date >= DATE_SUB(CURRENT_DATE(), INTERVAL [[14|!30]] DAY)\n  AND event_date < CURRENT_DATE()\nGROUP BY event_date\nORDER BY event_date", "dry_run": false}

- app: agent
  lang: en
  system: |
    You are the front-line agent for Aldermoor Insurance. You can answer general questions about products and opening hours. You cannot see claims. Hand off to the claims agent for anything about an existing claim, and to the sales agent for new quotes. Hand off straight away without asking for details.
  history:
    - What time do your phone lines close today?
    - They're open until 8pm today. Is there anything I can help with here?
  prompt: Maybe. The assessor came about our burst pipe nearly two weeks ago and we've heard nothing since.
  calls:
    - name: transfer_to_claims_agent
      arguments: |
        {}

- app: agent
  lang: en
  system: |
    You are the revenue assistant for Hotel Bellrock (property BRK01). You push rates and restrictions to the channel manager. Date ranges are inclusive stay dates. Floor 89, ceiling 420 (EUR). Today is 2026-04-08.
  prompt: The marathon's been confirmed. Put doubles up 20% for 25 and 26 September and make it a 2 night minimum.
  tools:
    - name: get_rates
      arguments: '{"property":"BRK01","from":"2026-09-25","to":"2026-09-26"}'
      result: |
        date,room_type,rate_plan,rate,min_los,sold,available
        2026-09-25,SGL,BAR,110,1,2,10
        2026-09-25,DBL,BAR,150,1,14,34
        2026-09-25,STE,BAR,260,1,0,4
        2026-09-26,SGL,BAR,110,1,3,9
        2026-09-26,DBL,BAR,150,1,19,29
        2026-09-26,STE,BAR,260,1,1,3
  calls:
    - name: push_rate_update
      arguments: |
        {"property": "BRK01", "updates": [{"room_type": "DBL", "rate_plan": "BAR", "from": "2026-09-25", "to": "2026-09-26", "rate": [[180|!170]], "min_los": 2}], "channels": "all"}

- app: agent
  lang: en
  system: |
    You are a billing agent for Veltra Mobile. You may credit charges that result from our own error, up to £75, without approval. Credit exactly what was overcharged. Leave a note that the next agent can follow. Account in session: AC-6094471.
  prompt: I cancelled the device insurance in January and it's STILL on my bill. I want that money back.
  tools:
    - name: get_account_notes
      arguments: '{"account_id":"AC-6094471","limit":5}'
      result: '[{"at":"2026-01-19","by":"store-0412","text":"Cust asked to cancel Device Protect from next bill. Confirmed to cust."},{"at":"2026-05-04","by":"system","text":"Device Protect removed (stuck order cleared). No credit issued."}]'
    - name: get_charges
      arguments: '{"account_id":"AC-6094471","product":"Device Protect"}'
      result: '[{"bill":"2026-01-02","amount":9.5},{"bill":"2026-02-02","amount":9.5},{"bill":"2026-03-02","amount":9.5},{"bill":"2026-04-02","amount":9.5},{"bill":"2026-05-02","amount":9.5}]'
  calls:
    - name: apply_credit
      arguments: |
        {"account_id": "[[AC-6094471|?AC-6094417]]", "amount": [[38.0|!57.0]], "currency": "GBP", "note": "Device Protect cancellation requested 19 Jan was not processed until 4 May. Crediting the February to May bills."}

- app: agent
  lang: en
  system: You are a reconciliation assistant for a small accounting practice. Client in context is Harbour Lane Dental (tenant t_5c19). Today is 2026-07-06.
  prompt: Let's do last month's bank rec. Start by showing me what's unmatched.
  tools:
    - name: listBankAccounts
      arguments: '{"tenantId":"t_5c19"}'
      result: '{"Accounts":[{"AccountID":"b7e1-40aa","Name":"Business Current","Status":"ACTIVE","LastReconciled":"2026-05-31"},{"AccountID":"02fd-91c3","Name":"Old Savings","Status":"ARCHIVED","LastReconciled":"2024-11-30"}]}'
  calls:
    - name: listBankTransactions
      arguments: |
        {"tenantId": "t_5c19", "accountId": "b7e1-40aa", "fromDate": "2026-06-01", "toDate": "2026-06-30", "isReconciled": false, "order": "Date ASC", "page": 1, "pageSize": 100}

- app: agent
  lang: en
  system: |
    You are the exceptions agent at Meridew Forwarding. When a shipment's ETA moves by more than 48 hours, tell the consignee's contact. State the new ETA and the reason that the carrier gives. Do not offer compensation.
  prompt: "Event received: eta_changed for shipment MF-260931"
  tools:
    - name: get_shipment
      arguments: '{"ref":"MF-260931"}'
      result: |
        {'ref': 'MF-260931', 'customer_po': 'PO 77120', 'container': 'TQLU4418820', 'vessel': 'Coral Meridian', 'pol': 'VNSGN', 'pod': 'GBFXT', 'eta_original': '2026-10-12', 'eta_current': '2026-10-19', 'carrier_remark': 'Missed connection at Singapore due to port congestion', 'shipper': {'name': 'An Phuc Ceramics', 'contact': 'export@anphuc.example'}, 'consignee': {'name': 'Hearth & Kiln Ltd', 'contact_name': 'Dominic Shaw', 'contact': 'dominic@hearthkiln.example'}}
  calls:
    - name: send_notification
      arguments: |
        {"channel": "email", "recipient": "[[dominic@hearthkiln.example|!export@anphuc.example]]", "subject": "MF-260931 / PO 77120: new ETA 19 October", "message": "Hello Dominic,\n\nContainer TQLU4418820 is now due at Felixstowe on 19 October, seven days later than planned. The carrier reports [[a missed connection in Singapore caused by port congestion|!an engine failure on the vessel]]. We're sorry for the delay and will let you know of any further change.\n\nMeridew Forwarding"}

- app: agent
  lang: en
  system: You screen abstracts for a systematic review. Include only randomised controlled trials in adults that test exercise for insomnia. Return your decision with the extracted fields.
  prompt: |
    Record 0417. Evening tai chi and sleep in older adults with chronic insomnia. Methods: We randomised 164 community-dwelling adults aged 60 or over to 12 weeks of tai chi (n=83) or sleep education (n=81). The primary outcome was the Insomnia Severity Index. Results: 149 completed follow-up. ISI fell by 3.1 points more in the tai chi group (95% CI 1.8 to 4.4). No serious adverse events occurred.
  calls:
    - name: final_result
      arguments: |
        {"record_id": "0417", "decision": "include", "design": "RCT", "n_randomised": [[164|!149]], "intervention": "tai chi, 12 weeks", "comparator": "[[sleep education|!waiting list]]", "primary_outcome": "Insomnia Severity Index", "rationale": "Randomised trial of an exercise intervention in adults with chronic insomnia."}

- app: agent
  lang: en
  system: You are the assistant of Wendeline Ashby (w.ashby@corbel.example), with access to her mailbox settings and calendar. Today is Thursday 23 July 2026.
  prompt: I'm off all next week, back on the Monday after. Set my out of office, urgent stuff to Farid.
  tools:
    - name: people_search
      arguments: '{"name":"Farid"}'
      result: '{"results":[{"name":"Farid Haddou","mail":"f.haddou@corbel.example","title":"Deputy Head of Procurement","department":"Procurement","businessPhones":[]}]}'
  calls:
    - name: set_automatic_replies
      arguments: |
        {"status": "scheduled", "start": "2026-07-25T00:00:00", "end": "2026-08-03T08:00:00", "externalAudience": "all", "message": "Thanks for your message. I'm out of the office and back on Monday [[3 August|!10 August]]. For anything urgent, please contact Farid Haddou at [[f.haddou@corbel.example|?<Farid's email address>]].\n\nWendeline"}

- app: agent
  lang: es
  system: Eres el asistente de siniestros de hogar de Seguros Almenara. Cliente identificado, póliza HG-2291047. Hoy es lunes 16 de noviembre de 2026. Si hay una fuga activa, envía un profesional de urgencia.
  history:
    - Se ha roto una tubería debajo del fregadero y está saliendo agua. Ha empezado hace media hora.
    - Lo siento. ¿Ha podido cerrar la llave de paso? ¿En qué teléfono le puede llamar el profesional?
  prompt: La llave está atascada, sigue saliendo. Que me llamen al 655 01 02 87.
  calls:
    - name: solicitar_asistencia
      arguments: |
        {"poliza": "HG-2291047", "gremio": "fontaneria", "urgente": true, "fecha_siniestro": "2026-11-16", "telefono_contacto": "+34655010287", "descripcion": "Rotura de tubería bajo el fregadero desde hace una media hora. La fuga sigue activa porque la llave de paso está atascada."}

- app: agent
  lang: en
  system: |
    You are a data operations agent. You can list, copy and load files in the company's object store and warehouse. Loads into raw tables append by default; replace a table only when told to.
  prompt: Load yesterday's call records into raw.cdr_voice. Today's the 9th.
  tools:
    - name: list_objects
      arguments: '{"bucket":"arcwave-landing","prefix":"cdr/2026/06/"}'
      result: |
        2026-06-07 01:10:42  412.8 MiB cdr/2026/06/voice_20260606.parquet
        2026-06-08 01:09:57  377.1 MiB cdr/2026/06/voice_20260607.parquet
        2026-06-09 01:11:20   96.4 MiB cdr/2026/06/sms_20260608.parquet
        2026-06-09 01:12:03  498.6 MiB cdr/2026/06/voice_20260608.parquet
  calls:
    - name: load_table
      arguments: |
        {"source_uri": "s3://arcwave-landing/cdr/2026/06/[[voice_20260608|!voice_20260607]].parquet", "destination": "raw.cdr_voice", "format": "PARQUET", "write_mode": "[[append|!overwrite]]"}

- app: agent
  lang: en
  system: |
    You handle group and event enquiries for the Larchmont Park Hotel. Log each enquiry as a lead in the CRM for the sales team. Leave out fields the enquirer has not given. Today is 11 February 2026.
  prompt: |
    Hello, I'm organising our company offsite for 13-15 May (two nights). We'd need 18 single-occupancy rooms, a meeting room for 20 on both full days, and one private dinner. Two of the group use wheelchairs. Could someone send a proposal?

    Best,
    Saoirse Devlin
    Office Manager, Plover Analytics
    saoirse@plover.example
  calls:
    - name: crm_create_lead
      arguments: |
        {"properties": {"dealname": "Plover Analytics offsite, May 2026", "contact_name": "Saoirse Devlin", "contact_email": "saoirse@plover.example", "arrival": "2026-05-13", "departure": "2026-05-15", "rooms_per_night": [[18|!20]], "total_room_nights": 36, "notes": "Meeting room for 20 on two days and one private dinner. Two wheelchair users. [[Proposal requested.|?Budget is 12,000 all in. Proposal requested.]]"}}

- app: agent
  lang: en
  system: You are a payroll assistant for Tolliver Garden Centres. Changes go into the open pay run only. Overtime is paid at 1.5 times the base hourly rate.
  prompt: Add 6 hours overtime for Sam Whitlock, the one at the Eastgate store.
  tools:
    - name: find_employee
      arguments: '{"name":"Sam Whitlock"}'
      result: "[{'employee_id': 10442, 'name': 'Samuel Whitlock', 'site': 'Riverside', 'hourly_rate': Decimal('15.00')}, {'employee_id': 10917, 'name': 'Samantha Whitlock', 'site': 'Eastgate', 'hourly_rate': Decimal('16.40')}]"
    - name: list_pay_runs
      arguments: '{"limit":2}'
      result: "[{'id': 'PR-2026-19', 'period_end': '2026-05-10', 'state': 'open'}, {'id': 'PR-2026-18', 'period_end': '2026-05-03', 'state': 'paid'}]"
  calls:
    - name: add_earnings_line
      arguments: |
        {"pay_run_id": "PR-2026-19", "employee_id": [[10917|!10442]], "type": "overtime", "hours": 6, "rate": [[24.60|!16.40]]}

- app: agent
  lang: en
  system: You are a research assistant with a notes folder at /workspace/notes. Save what you find as Markdown so that later sessions can pick it up.
  history:
    - Find out what the three main lab notebook vendors on our shortlist charge academics.
    - "From their pricing pages: Benchleaf is free for academic groups of up to 10, Notarium is $12 per user per month, and LabQuire quotes only on request. Only Notarium offers self-hosting."
  prompt: Great, save that somewhere, I'll come back to it next week.
  calls:
    - name: write_file
      arguments: |
        {"path": "/workspace/notes/lab-notebook-pricing.md", "content": "# Lab notebook pricing (academic)\n\n- Benchleaf: free for academic groups of up to 10\n- Notarium: $12 per user per month; the only one with self-hosting\n- LabQuire: price on request\n\nSource: vendors' pricing pages.\n\n## Still open\n- Ask LabQuire for a quote\n"}

- app: agent
  lang: en
  system: |
    You are the number transfer assistant at Cobalt Wireless. To bring a number over you need the number, the old carrier's account number, the transfer PIN and the billing ZIP. Submit once you have all four. New line in this session: order W-30918842.
  history:
    - I want to keep my old number, 415-555-0139. It's with Pinetel now.
    - We can do that. I'll need your Pinetel account number, your transfer PIN and the billing ZIP code.
  prompt: acct 720044816, pin 583920, zip is 94117
  calls:
    - name: submitPortIn
      arguments: |
        {"orderId": "W-30918842", "portNumber": "+14155550139", "losingCarrier": {"name": "Pinetel", [["accountNumber": "720044816", "transferPin": "583920"|!"accountNumber": "583920", "transferPin": "720044816"]], "billingZip": "94117"}}

- app: agent
  lang: en
  system: You are a fleet maintenance coordinator for Tarnway Freight. Open a work order for each defect that drivers report. Brake, steering and tire defects take the vehicle out of service. Today is 2026-08-27.
  prompt: Go through this morning's inspection reports.
  tools:
    - name: get_inspection_reports
      arguments: '{"date":"2026-08-27"}'
      result: '{"count":4,"reports":[{"id":"DV-55102","unit":"T-118","driver":"R. Stroud","odometer":412880,"defects":[]},{"id":"DV-55103","unit":"T-131","driver":"A. Gill","odometer":288104,"defects":[{"area":"brakes","note":"audible air leak at rear axle, pressure drops with pedal held"}]},{"id":"DV-55104","unit":"T-140","driver":"L. Barrera","odometer":97215,"defects":[{"area":"cab","note":"passenger seat armrest loose"}]},{"id":"DV-55105","unit":"T-109","driver":"M. Oyelaran","odometer":530466,"defects":[]}]}'
  calls:
    - name: create_work_order
      arguments: |
        {"unit": "T-131", "source_report": "DV-55103", "title": "Brake air leak at rear axle", "odometer": 288104, "priority": "high", "out_of_service": [[true|!false]]}
    - name: create_work_order
      arguments: |
        {"unit": "[[T-140|!T-109]]", "source_report": "DV-55104", "title": "Loose passenger armrest", "odometer": 97215, "priority": "low", "out_of_service": false}

- app: agent
  lang: en
  system: You are an experimentation analyst. Use the stats tools rather than doing arithmetic yourself. Post to Slack only when asked.
  history:
    - Is the new checkout test significant yet?
    - Let me know which experiment you mean and I'll pull it.
  prompt: "checkout-one-page. put the result in #growth-experiments when you have it"
  tools:
    - name: get_experiment_results
      arguments: '{"key":"checkout-one-page"}'
      result: '{"key":"checkout-one-page","days_running":12,"planned_days":21,"metric":"purchase_conversion","control":{"users":20000,"conversions":820,"rate":0.041},"treatment":{"users":20000,"conversions":868,"rate":0.0434},"relative_lift":0.0585,"p_value":0.233,"alpha":0.05,"srm_check":"pass"}'
  calls:
    - name: slack_post_message
      arguments: |
        {"channel": "#growth-experiments", "text": "*checkout-one-page*, day 12 of 21: conversion is 4.34% in treatment against 4.10% in control (+5.9% relative, 20,000 users per arm). [[Not significant so far|!This is statistically significant]] (p = 0.23). Sample ratio check passes.", "unfurl_links": false}

- app: agent
  lang: en
  system: |
    You are a scheduling assistant for Anouk Perrin (anouk@vantorre.example). Working hours are 09:00-17:30 Europe/Paris. Check everyone's availability before proposing a time. Today is Friday 9 October 2026.
  prompt: Find an hour early next week, Monday or Tuesday, for me, luis@vantorre.example and mei.tan@vantorre.example
  calls:
    - name: query_free_busy
      arguments: |
        {"timeMin": "2026-10-12T09:00:00+02:00", "timeMax": "2026-10-13T17:30:00+02:00", "timeZone": "Europe/Paris", "items": [{"id": "anouk@vantorre.example"}, {"id": "luis@vantorre.example"}, {"id": "mei.tan@vantorre.example"}]}

- app: agent
  lang: en
  system: |
    You are the policy change agent for Brackenfield Mutual. Verified customer: Teodora Blazek, policy BM-AU-5102286. Today is Monday, March 30, 2026. Always produce a quote for a change and read it back before binding it.
  prompt: I'm trading in the hatchback on Friday and picking up a 2024 Norda Vela, VIN 7NRVE2A48RB031954. The truck stays. What will that do to my premium?
  tools:
    - name: get_policy
      arguments: '{"policy_number":"BM-AU-5102286"}'
      result: |
        <policy number="BM-AU-5102286" term="2026-01-01/2026-07-01" premium="1184.00">
          <vehicle id="V1" year="2019" make="Stanway" model="Ranch 1500" body="pickup" collisionDeductible="1000"/>
          <vehicle id="V2" year="2016" make="Kiri" model="Pop" body="hatchback" collisionDeductible="500"/>
          <driver id="D1" name="Teodora Blazek"/>
        </policy>
  calls:
    - name: quote_vehicle_replacement
      arguments: |
        {"policy_number": "BM-AU-5102286", "remove_vehicle_id": "[[V2|!V1]]", "new_vehicle": {"year": 2024, "make": "Norda", "model": "Vela", "vin": "[[7NRVE2A48RB031954|?7NRVE2A48RB013954]]"}, "effective_date": "2026-04-03", "copy_coverages": true}

- app: agent
  lang: en
  system: You are the guest agent for Solenne Hotels. Today is 18 June 2026. The guest is signed in as member SL-40028815. Cancel only after the guest has confirmed.
  history:
    - I need to cancel one of my July stays.
    - You have two. Solenne Porto, 9 to 12 July (confirmation 3HW8LD), and Solenne Seville, 12 to 15 July (confirmation 9PB2XC). Both can be cancelled free until 48 hours before arrival. Which one?
    - The Spanish one, we're staying with friends instead.
    - To confirm, I'll cancel Solenne Seville, 12 to 15 July, with no fee?
  prompt: yep
  calls:
    - name: cancelBooking
      arguments: |
        {"confirmationNumber": "[[9PB2XC|!3HW8LD]]", "memberId": "SL-40028815", "reasonCode": "CHANGE_OF_PLANS", "sendConfirmationEmail": true}

- app: agent
  lang: en
  system: You are an equity research assistant. Pull figures from filings and return them in the result schema, in millions of the reporting currency. Do not estimate missing values.
  prompt: Get me FY2025 revenue, operating income and free cash flow for Calloway Marine Group.
  tools:
    - name: search_filings
      arguments: '{"company":"Calloway Marine Group","form":"annual","fiscal_year":2025,"query":"revenue operating income cash flow capital expenditure"}'
      result: |
        Calloway Marine Group, Annual Report 2025, p. 48 (USD thousands)
                                              2025        2024
        Revenue                            842,600     790,100
        Cost of services                  (611,900)   (583,400)
        Selling, general and admin        (134,300)   (128,800)
        Operating income                    96,400      77,900

        p. 52 (USD thousands)
        Net cash from operating activities 131,000     104,500
        Purchases of vessels and equipment (58,500)    (71,200)

        p. 31: We define free cash flow as net cash from operating activities less purchases of vessels and equipment.
  calls:
    - name: final_result
      arguments: |
        {"company": "Calloway Marine Group", "fiscal_year": 2025, "currency": "USD", "revenue_m": [[842.6|!790.1]], "operating_income_m": 96.4, "free_cash_flow_m": [[72.5|!131.0]], "source_pages": [31, 48, 52]}

- app: agent
  lang: en
  system: You are a route planning assistant for Fennel Box, a grocery delivery service. Vans start and end at the depot, 5 Tanyard Road. Allow 6 minutes per stop unless told otherwise. Today is 2026-09-10.
  prompt: Plan van 3 for tomorrow, leaving at half seven.
  tools:
    - name: get_van_orders
      arguments: '{"van":3,"date":"2026-09-11"}'
      result: '[{"order":"FB-9012","address":"14 Quarry Bank","window":"08:00-10:00"},{"order":"FB-9027","address":"2 Sexton Close","window":"08:00-12:00"},{"order":"FB-9031","address":"The Old Dairy, Marl Lane","window":"10:00-12:00"}]'
  calls:
    - name: optimize_route
      arguments: |
        {"vehicle": {"id": "3", "start": "5 Tanyard Road", "end": "5 Tanyard Road", "departAt": "2026-09-11T07:30:00"}, "stops": [{"ref": "FB-9012", "address": "14 Quarry Bank", "timeWindow": ["08:00", "10:00"], "serviceSeconds": 360}, {"ref": "FB-9027", "address": "[[2 Sexton Close|?22 Saxton Road]]", "timeWindow": ["08:00", "12:00"], "serviceSeconds": 360}, {"ref": "FB-9031", "address": "The Old Dairy, Marl Lane", "timeWindow": ["10:00", "12:00"], "serviceSeconds": 360}], "objective": "min_time"}
