- app: agent
  lang: en
  system: You manage Ilse Varnholt's calendar. Today is Tuesday 3 March 2026, time zone Europe/Berlin.
  prompt: put 45 min with Tobias from finance on thursday at half past two, about the Q2 budget. video pls
  tools:
    - name: contacts_search
      arguments: '{"q": "Tobias"}'
      result: '[{"name":"Tobias Renk","dept":"Design","email":"t.renk@mirlow.example"},{"name":"Tobias Achter","dept":"Finance","email":"t.achter@mirlow.example"}]'
  calls:
    - name: mcp__calendar__create_event
      arguments: |
        {"calendarId": "primary", "summary": "Q2 budget: Ilse / Tobias", "start": {"dateTime": "2026-03-05T14:30:00+01:00"}, "end": {"dateTime": "2026-03-05T[[15:15|!15:45]]:00+01:00"}, "attendees": [{"email": "[[t.achter|!t.renk]]@mirlow.example"}], "addVideoLink": [[true|!false]], "sendUpdates": "all"}

- app: agent
  lang: en
  system: Mail assistant for odile@thistlepress.example. Send when asked; keep her tone friendly.
  prompt: Tell the printer we'll go with the 500 run, matte. Only him, don't reply all.
  tools:
    - name: get_thread
      arguments: '{"query": "catalogue quote"}'
      result: |
        id: 18f2c7ab90  From: Wim Sandoz <wim@inkbarrow.example>  Cc: accounts@thistlepress.example
        Hi Odile, quote as promised. 250 copies 610.00 / 500 copies 940.00 / 1000 copies 1,520.00. Gloss or matte, same price. W.
  calls:
    - name: reply_to_message
      arguments: |
        {"message_id": "[[18f2c7ab90|?18f2d4ce17]]", "reply_all": [[false|!true]], "body": "Hi Wim,\n\nThanks for the quote. We'd like to go ahead with 500 copies in matte at [[940.00|!610.00]].\n\nBest,\nOdile", "content_type": "text/plain"}

- app: agent
  lang: en
  system: Home voice assistant. Brightness is 0-255. Colour temperature is in kelvin.
  prompt: reading lamp in the den to about 40 percent and make it warm
  tools:
    - name: list_entities
      arguments: '{"domain": "light"}'
      result: "[('light.den_ceiling', 'off'), ('light.den_reading', 'on', 255), ('light.bedroom_reading', 'off'), ('light.porch', 'on', 180)]"
  calls:
    - name: "[[light_turn_on|!light_turn_off]]"
      arguments: |
        {"entity_id": "[[light.den_reading|!light.bedroom_reading]]", "brightness": [[102|!240]], "color_temp_kelvin": 2700, "transition": 1}

- app: agent
  lang: en
  system: You book Zipwren rides. Now is Sunday 12 April 2026, 20:15, America/Chicago. Saved places - home (pl_204, 18 Quarry Bend), office (pl_377, 900 Tanner Ave).
  history:
    - need a car from home to O'Hare tmrw 5:30am
    - Standard seats 4 (about $41), XL seats 6 (about $63). Which one?
  prompt: we're five with bags so the big one. and make it 15 min earlier
  calls:
    - name: scheduleRide
      arguments: |
        {"pickup": {"placeId": "[[pl_204|!pl_377]]"}, "dropoff": {"airportCode": "ORD"}, "pickupTime": "2026-04-13T[[05:15|!05:45]]:00-05:00", "product": "[[XL|!STANDARD]]", "passengers": 5, "paymentMethod": "default"}

- app: agent
  lang: en
  system: Ordering assistant for Dishdash. Money is in cents.
  prompt: 2 veg pad thai and one tom yum, no peanuts on the noodles!! tip 4 bucks
  tools:
    - name: get_menu
      arguments: '{"store": "st_lemongate"}'
      result: |
        m_301  Pad Thai (chicken)    1450
        m_302  Pad Thai (vegetable)  1295
        m_410  Tom Yum               850
        m_411  Tom Kha               895
  calls:
    - name: place_order
      arguments: |
        {"store_id": "st_lemongate", "items": [{"id": "[[m_302|!m_301]]", "qty": 2, "note": "No peanuts, please"}, {"id": "m_410", "qty": [[1|!2]]}], "tip_cents": [[400|!4000]], "fulfilment": "delivery", "asap": true}

- app: agent
  lang: en
  system: You are Pim, a phone assistant. Local time is Wednesday 2026-05-06 16:40 (Europe/London). Reminders take local ISO times and an optional RRULE.
  prompt: remind me to put the recycling out every other monday at 7 in the evening, starting this coming one
  calls:
    - name: reminders.create
      arguments: |
        {"title": "Put the recycling out", "due": "[[2026-05-11|!2026-05-12]]T[[19:00|!07:00]]:00", "rrule": "FREQ=WEEKLY;INTERVAL=[[2|!1]];BYDAY=MO", "list": "Reminders", "priority": "none"}

- app: agent
  lang: en
  system: Workspace chat assistant for Noor Haldane.
  prompt: let the design team know crit is moved to 3pm today, same room. the internal channel, not the one with the client in it
  tools:
    - name: conversations_list
      arguments: '{"query": "design"}'
      result: '{"ok":true,"channels":[{"id":"C04HT7QLM","name":"design-team","is_ext_shared":false},{"id":"C05BB2WRX","name":"design-pellam-shared","is_ext_shared":true}]}'
  calls:
    - name: chat_postMessage
      arguments: |
        {"channel": "[[C04HT7QLM|!C05BB2WRX]]", "text": "Heads up: today's crit now starts at [[3pm|!2pm]], same room as before.[[|? Please bring printouts of your mockups.]]", "unfurl_links": false}

- app: agent
  lang: en
  system: You look after the user's to-do list.
  prompt: passport photos done, finally. the form I still haven't sent though
  tools:
    - name: getTasks
      arguments: '{"filter": "passport"}'
      result: "[{'id': 88120, 'content': 'Send passport renewal form', 'done': False}, {'id': 88117, 'content': 'Get passport photos', 'done': False}, {'id': 87002, 'content': 'Find old passport', 'done': True}]"
  calls:
    - name: updateTask
      arguments: |
        {"taskId": [[88117|!88120|?88171]], "status": "[[completed|!cancelled]]"}

- app: agent
  lang: en
  system: File assistant for a personal cloud drive.
  prompt: share the signed lease with my brother (anselm.roake@postfern.example), he should only be able to look at it
  tools:
    - name: drive_search
      arguments: '{"q": "lease"}'
      result: |
        f_9Kd2  Lease_draft_v3.docx      2026-01-08
        f_3Xm8  Lease_SIGNED.pdf         2026-01-19
        f_7Qa1  car lease quote.pdf      2025-10-02
  calls:
    - name: drive_create_permission
      arguments: |
        {"fileId": "[[f_3Xm8|!f_9Kd2]]", "type": "user", "role": "[[reader|!writer]]", "emailAddress": "[[anselm.roake|!anselm.rourke]]@postfern.example", "sendNotificationEmail": true}

- app: agent
  lang: en
  system: Personal assistant for Greta Olumide, patient no. 40771 at Saltmarsh Dental. Today is Mon 8 June 2026.
  prompt: book me a cleaning, earliest you can get with Farah, but I can't do mornings
  tools:
    - name: availability
      arguments: '{"service": "hygiene"}'
      result: |
        slot  | when             | with
        s5510 | Tue 9 Jun 09:20  | Farah N.
        s5534 | Tue 9 Jun 15:00  | Colm D.
        s5561 | Thu 11 Jun 14:10 | Farah N.
        s5602 | Mon 15 Jun 16:30 | Farah N.
  calls:
    - name: book_slot
      arguments: |
        {"patient_no": "[[40771|!40717]]", "slot": "[[s5561|!s5510|!s5534]]", "service": "hygiene", "send_confirmation": true}

- app: agent
  lang: en
  system: Calendar helper. It is Friday 18 September 2026. The user is in America/Denver. List events before you describe anyone's schedule, and expand recurring ones.
  prompt: how bad is my week next week? just mon-fri, I don't care about the weekend
  calls:
    - name: list_events
      arguments: |
        {"calendar_id": "primary", "time_min": "[[2026-09-21|!2026-09-14]]T00:00:00-06:00", "time_max": "[[2026-09-25|!2026-09-22]]T23:59:59-06:00", "single_events": true, "order_by": "startTime", "max_results": 100}

- app: agent
  lang: en
  system: You search and sort the user's mailbox. Today is 14 July 2026. Search supports operators such as from, has, after, before and is.
  prompt: the landlord (mireille@oakhatch.example) sent me something with an attachment in June, about the boiler I think. can you dig it up
  calls:
    - name: mcp__mail__search_messages
      arguments: |
        {"q": "[[from|!to]]:mireille@oakhatch.example has:attachment [[after:2026/05/31 before:2026/07/01|!after:2026/04/30 before:2026/06/01]]", "maxResults": 20, "includeSpamTrash": false}

- app: agent
  lang: en
  system: Smart home agent. The thermostat API takes Celsius only, in half degrees. The household speaks Fahrenheit.
  prompt: its freezing upstairs, heat to 68
  tools:
    - name: getThermostats
      arguments: '{}'
      result: '[{"deviceId":"th-0a91","zone":"Downstairs","mode":"HEAT","ambientC":20.5},{"deviceId":"th-77c2","zone":"Upstairs","mode":"OFF","ambientC":15.0}]'
  calls:
    - name: setThermostat
      arguments: |
        {"deviceId": "[[th-77c2|!th-0a91]]", "mode": "[[HEAT|!COOL]]", "targetC": [[20|!68]], "fan": "AUTO"}

- app: agent
  lang: en
  system: Rider assistant in the Halcab app.
  prompt: cancel tonight's pickup, a friend's driving me there. I still need the ride back
  tools:
    - name: upcoming_rides
      arguments: '{}'
      result: "[Ride(id='rd_61fa', at='today 19:00', src='Home', dst='Orpine Theatre'), Ride(id='rd_61fb', at='today 22:45', src='Orpine Theatre', dst='Home')]"
  calls:
    - name: "[[cancel_ride|!confirm_ride]]"
      arguments: |
        {"ride_id": "[[rd_61fa|!rd_61fb]]", "reason": "CHANGE_OF_PLANS"}

- app: agent
  lang: en
  system: You order from Crust & Cinder for Dev. Today is Friday 6 Feb 2026, 17:50.
  history:
    - large margherita, thin crust, delivered
    - Delivery is running at 70 minutes tonight. Pickup could be ready from 18:15. Add garlic knots for $5?
  prompt: no knots. ugh fine I'll collect it, say half six
  calls:
    - name: submitOrder
      arguments: |
        {"lines": [{"product": "margherita", "size": "[[LARGE|!MEDIUM]]", "crust": "THIN", "quantity": 1}[[|!, {"product": "garlic_knots", "quantity": 1}]] ], "method": "[[PICKUP|!DELIVERY]]", "readyAt": "2026-02-06T18:30:00", "customerName": "Dev"}

- app: agent
  lang: en
  system: Phone assistant, region US. SMS numbers must be E.164.
  prompt: text the sitter we're running 20 mins late and theres lasagne in the fridge
  tools:
    - name: find_contact
      arguments: '{"query": "sitter"}'
      result: |
        Junie Marsh (babysitter) - mobile (415) 555-0142
        Junie's mum (Carol) - mobile (415) 555-0187
  calls:
    - name: send_sms
      arguments: |
        {"to": "[[+14155550142|!+14155550187]]", "body": "Hi Junie, sorry, we're running about [[20|!40]] minutes late. There's lasagne in the [[fridge|!oven]]."}

- app: agent
  lang: en
  system: Task assistant. Today is Thursday 8 October 2026. Priority runs from 1 (urgent) to 4 (low). Projects are Home (p_11), Work (p_12) and Choir (p_19).
  prompt: add to choir - photocopy the alto parts, 14 sets, by next tuesday. urgent
  calls:
    - name: add_task
      arguments: |
        {"content": "Photocopy [[alto|!tenor]] parts (14 sets)", "project_id": "[[p_19|!p_12]]", "due_date": "2026-10-13", "priority": [[1|!4]], "labels": []}

- app: agent
  lang: en
  system: Desktop assistant with access to /Users/kesi.
  prompt: move the March bank statement out of Downloads into my 2026 tax folder. don't overwrite anything
  tools:
    - name: find_files
      arguments: '{"pattern": "*stmt*|Tax*"}'
      result: |
        /Users/kesi/Downloads/stmt_2026-02.pdf
        /Users/kesi/Downloads/stmt_2026-03.pdf
        /Users/kesi/Documents/Tax 2025/
        /Users/kesi/Documents/Tax 2026/
  calls:
    - name: mcp__filesystem__move_file
      arguments: |
        {"source": "/Users/kesi/Downloads/stmt_[[2026-03|!2026-02]].pdf", "destination": "/Users/kesi/Documents/Tax [[2026|!2025]]/stmt_2026-03.pdf", "overwrite": [[false|!true]]}

- app: agent
  lang: en
  system: You handle appointments for Bram Tolliver. Today is Tue 17 Nov 2026.
  prompt: push Biscuit's vet visit back exactly one week, same time
  tools:
    - name: my_appointments
      arguments: '{}'
      result: '[{"ref":"VT-3308","pet":"Biscuit","type":"booster","start":"2026-11-26T10:40"},{"ref":"VT-3312","pet":"Moth","type":"dental","start":"2026-11-27T08:30"}]'
  calls:
    - name: reschedule_appointment
      arguments: |
        {"ref": "[[VT-3308|!VT-3312]]", "new_start": "[[2026-12-03|!2026-11-19]]T[[10:40|!08:30]]", "keep_provider": true}

- app: agent
  lang: en
  system: Calendar assistant for Yusra Penhale.
  prompt: say no to the vendor lunch, I'm out at the warehouse that day. yes to the retro
  tools:
    - name: pending_invites
      arguments: '{}'
      result: |
        - ev_a81  Sprint retro        Wed 15:00  from l.baptiste
        - ev_c47  Lunch w/ Corrow Ltd (vendor)  Thu 12:30  from h.imura
        - ev_d02  Fire warden training  Fri 09:00  from facilities
  calls:
    - name: respondToEvent
      arguments: |
        {"eventId": "ev_c47", "response": "[[declined|!tentative]]", "comment": "Sorry to miss it, I'm [[at the warehouse|!on holiday]] that day.", "notifyOrganizer": true}
    - name: respondToEvent
      arguments: |
        {"eventId": "[[ev_a81|!ev_d02]]", "response": "accepted", "notifyOrganizer": true}

- app: agent
  lang: en
  system: Mail settings assistant for Leopold Nakai at Brackwater Surveying. Today is Wednesday 29 July 2026.
  prompt: Set my out of office for all of next week, Mon to Fri. Urgent stuff goes to sunniva@brackwater.example. Colleagues only, outsiders shouldn't get it.
  calls:
    - name: set_auto_reply
      arguments: |
        {"enabled": true, "start_date": "2026-08-03", "end_date": "[[2026-08-07|!2026-08-14]]", "internal_only": [[true|!false]], "subject": "Out of office", "message": "I'm away this week and back on Monday 10 August. For anything urgent, please write to sunniva@brackwater.example[[|? or call 555-0163]]."}

- app: agent
  lang: en
  system: Home agent. Today is Monday 4 May 2026. Locks - lock.front (Front door), lock.side (Side gate), lock.studio (Garden studio).
  prompt: The plumber's coming Wednesday between 9 and 1. Give him code 7316 for the front door, only for that window.
  calls:
    - name: locks.createAccessCode
      arguments: |
        {"lock": "[[lock.front|!lock.side]]", "label": "Plumber", "code": "[[7316|!7136]]", "schedule": {"kind": "temporary", "from": "2026-05-06T09:00", "until": "2026-05-06T[[13:00|!17:00]]"}}

- app: agent
  lang: en
  system: Zipwren assistant. Tips are given in cents.
  prompt: give this morning's driver 5 stars and 20%, she helped with the pram
  tools:
    - name: ride_history
      arguments: '{"limit": 2}'
      result: '{"rides":[{"id":"t_90417","when":"today 08:12","driver":"Amaru","fare":"$24.50"},{"id":"t_90233","when":"yesterday 18:40","driver":"Stellan","fare":"$31.00"}]}'
  calls:
    - name: rate_and_tip
      arguments: |
        {"trip_id": "[[t_90417|!t_90233]]", "stars": [[5|!4]], "tip": {"amount": [[490|!2000]], "currency": "USD"}, "comment": "Kindly helped with the pram."}

- app: agent
  lang: en
  system: Food finder in the Dishdash app. The user's delivery address is addr_52 in Bristol, UK. Search before you suggest anywhere, and only show places that are open.
  prompt: something indian, vegan options a must, that can be here within 3/4 of an hour. best rated first
  calls:
    - name: searchRestaurants
      arguments: |
        {"addressId": "[[addr_52|?addr_18]]", "cuisines": ["indian"], "dietary": ["[[VEGAN|!GLUTEN_FREE]]"], "maxEtaMinutes": [[45|!75]], "openNow": true, "sort": "RATING_DESC", "limit": 15}

- app: agent
  lang: en
  system: Kitchen speaker. Timers take whole seconds. Several timers can run at once, so always give each a short label. Keep spoken replies to a few words.
  prompt: timer for the brisket hour and a half, and another for rice, twelve minutes
  calls:
    - name: start_timer
      arguments: |
        {"label": "Brisket", "duration_s": [[5400|!1800]]}
    - name: start_timer
      arguments: |
        {"label": "Rice", "duration_s": [[720|!1200]]}

- app: agent
  lang: en
  system: Chat assistant for Oren Valcourt.
  prompt: answer Mina's question in its thread - yes the venue's confirmed, deposit paid. don't blast it to the channel
  tools:
    - name: channel_history
      arguments: '{"channel": "C0OFFSITE"}'
      result: '[{"ts":"1773312004.118200","user":"mina","text":"is the venue confirmed??"},{"ts":"1773312391.550900","user":"paulo","text":"anyone need a lift from the station"}]'
  calls:
    - name: mcp__chat__reply_in_thread
      arguments: |
        {"channel_id": "C0OFFSITE", "thread_ts": "[[1773312004.118200|!1773312391.550900]]", "text": "Yes, the venue is confirmed and the deposit [[has been paid|!is still due]].", "reply_broadcast": [[false|!true]]}

- app: agent
  lang: en
  system: You keep the family's shared lists. The lists are Groceries (L1), Hardware (L2) and Gifts (L5).
  history:
    - add oat milk x2, a dozen eggs and basil
    - Before I do, basil is already on Groceries from Tuesday. Add it again?
  prompt: oh no skip it. and 3 oat milks actually
  calls:
    - name: list_add_items
      arguments: |
        {"list_id": "[[L1|!L2]]", "items": [{"name": "Oat milk", "quantity": [[3|!2]]}, {"name": "[[Eggs|!Basil]]", "quantity": 12}], "merge_duplicates": true}

- app: agent
  lang: en
  system: Cloud drive assistant. Today is 2026-08-19.
  prompt: I wrecked the budget sheet this morning. put it back to how it was last night
  tools:
    - name: list_revisions
      arguments: '{"file": "Household budget"}'
      result: |
        file_id=sh_4410e
        rev 214  2026-08-19 09:31  you
        rev 213  2026-08-19 09:02  you
        rev 212  2026-08-18 22:17  you
        rev 211  2026-08-11 20:45  Tamsin
  calls:
    - name: restore_revision
      arguments: |
        {"file_id": "[[sh_4410e|?sh_4470c]]", "revision": [[212|!213|!211]], "keep_current_as_version": true}

- app: agent
  lang: en
  system: Concierge for Maud Ferreira (mobile 07700 900412, UK). Today is Wednesday 11 February 2026.
  prompt: table at the Gilded Heron on saturday, quarter to eight, me + Jonas + his parents. inside please. his mum uses a wheelchair
  calls:
    - name: create_reservation
      arguments: |
        {"restaurant": "The Gilded Heron", "date": "2026-02-14", "time": "[[19:45|!20:15]]", "party_size": [[4|!3]], "seating": "[[indoor|!terrace]]", "contact": {"name": "Maud Ferreira", "phone": "+447700900412"}, "notes": "One guest uses a wheelchair, so step-free access please."}

- app: agent
  lang: en
  system: Calendar assistant. Today is Mon 2 March 2026.
  prompt: no pilates this week, instructor's ill. just take that one off, keep the rest
  tools:
    - name: search_events
      arguments: '{"text": "pilates"}'
      result: "[{'id': 'pil7_20260304', 'series': 'pil7', 'start': '2026-03-04 18:00'}, {'id': 'pil7_20260311', 'series': 'pil7', 'start': '2026-03-11 18:00'}]"
  calls:
    - name: delete_event
      arguments: |
        {"event_id": "[[pil7_20260304|!pil7_20260311]]", "scope": "[[this_instance|!entire_series]]", "send_updates": "none"}

- app: agent
  lang: en
  system: Inbox assistant for Ravi Stroud. His accountant is Hedda Quill, hedda@quillbooks.example. His partner is sam@postfern.example.
  prompt: fwd the laptop invoice to my accountant, with the pdf
  tools:
    - name: searchMail
      arguments: '{"query": "laptop"}'
      result: |
        AAMk71  Voltmere Store  "Your laptop has shipped"   (no attachments)
        AAMk64  Voltmere Store  "Invoice 20931 - laptop"    invoice-20931.pdf
  calls:
    - name: forwardMail
      arguments: |
        {"messageId": "[[AAMk64|!AAMk71]]", "toRecipients": ["[[hedda@quillbooks.example|!sam@postfern.example]]"], "includeAttachments": [[true|!false]], "comment": "Hi Hedda, here is the laptop invoice for your records. Thanks, Ravi"}

- app: agent
  lang: en
  system: You control the robot vacuum, vac_01.
  prompt: do the kitchen and hall, quietly, baby's asleep in the nursery. no mopping
  tools:
    - name: vacuum_get_map
      arguments: '{"id": "vac_01"}'
      result: '{"segments": {"16": "Kitchen", "17": "Living room", "18": "Hallway", "19": "Nursery"}, "fan_levels": ["silent", "standard", "turbo"], "battery": 92}'
  calls:
    - name: vacuum_clean_segments
      arguments: |
        {"id": "vac_01", "segments": [ 16, [[18|!19]] ], "fan": "[[silent|!turbo]]", "mop": [[false|!true]], "passes": 1}

- app: agent
  lang: en
  system: Halcab assistant. The rider is in Lisbon, at the Hotel Marvila Azul right now. Get estimates before booking and show prices in local currency.
  prompt: how much would it be from here to the Museu das Marés, 3 of us? dont book yet
  calls:
    - name: "[[get_fare_estimate|!request_ride]]"
      arguments: |
        {[["origin": "Hotel Marvila Azul, Lisbon", "destination": "Museu das Marés, Lisbon"|!"origin": "Museu das Marés, Lisbon", "destination": "Hotel Marvila Azul, Lisbon"]], "seats": 3, "currency": "[[EUR|!BRL]]", "country": "PT"}

- app: agent
  lang: en
  system: Dishdash help agent acting for the customer. Amounts are in cents.
  prompt: both lassis were missing from the bag. I want it back on my card, not credit
  tools:
    - name: getOrder
      arguments: '{"latest": true}'
      result: '{"orderId":"DD-771204","lines":[{"lineId":1,"name":"Chana masala","qty":1,"unit":1350},{"lineId":2,"name":"Mango lassi","qty":2,"unit":475}],"tax":0,"total":2300}'
  calls:
    - name: reportOrderIssue
      arguments: |
        {"orderId": "DD-771204", "issue": "[[MISSING_ITEM|!LATE_DELIVERY]]", "lineId": 2, "refundCents": [[950|!475]], "refundTo": "[[ORIGINAL_PAYMENT|!ACCOUNT_CREDIT]]"}

- app: agent
  lang: en
  system: Phone assistant. Reminders can fire at a time or at a saved place. Saved places - Home (geo_1), Work (geo_2), Mum's (geo_6), Gym (geo_9).
  prompt: when I leave work remind me to pick up the dry cleaning, ticket no is 4482
  calls:
    - name: createLocationReminder
      arguments: |
        {"text": "Pick up dry cleaning (ticket [[4482|!4428]])", "placeId": "[[geo_2|!geo_1]]", "trigger": "[[ON_EXIT|!ON_ENTER]]", "radiusMeters": 150, "repeat": false}

- app: agent
  lang: en
  system: Chat assistant. Now is Thursday 2026-01-15 23:10, Asia/Singapore. The user's manager is Corin Abara (U7731); their skip-level is Wen Dasgupta (U2094).
  prompt: dont send now its too late. DM my manager at 9 tomorrow morning that the forecast deck is ready for review
  calls:
    - name: schedule_message
      arguments: |
        {"user": "[[U7731|!U2094]]", "post_at": "[[2026-01-16|!2026-01-17]]T09:00:00+08:00", "text": "Morning Corin, the forecast deck is ready for your review.[[|? Revenue came out 6% above plan.]]"}

- app: agent
  lang: en
  system: Household chores board. Members - Ana (m1), Felix (m2), Grandpa Lou (m3). The speaker is Ana. Today is Sat 11 July 2026.
  prompt: give the gutters to Felix instead of me and make it due end of the month
  tools:
    - name: board_cards
      arguments: '{"status": "open"}'
      result: |
        #41 Mow lawn       m2  due 07-12
        #44 Clear gutters  m1  due 07-18
        #45 Fix gate latch m3  no date
  calls:
    - name: card_update
      arguments: |
        {"card": [[44|!41]], "patch": {"assignee": "[[m2|!m3]]", "due": "[[2026-07-31|!2026-08-31]]"}}

- app: agent
  lang: en
  system: Drive assistant. Today is Tuesday 1 September 2026. Folders - "Wedding - all" (fo_118), "Wedding - picks" (fo_131).
  history:
    - make a link for the wedding pics I can send round
    - The full folder or just the picks? And should it expire?
  prompt: only the picks. expire in 2 weeks, and people should be able to download
  calls:
    - name: create_shared_link
      arguments: |
        {"folder_id": "[[fo_131|!fo_118]]", "settings": {"audience": "anyone_with_link", "access": "viewer", "allow_download": [[true|!false]], "expires": "[[2026-09-15|!2026-09-03]]"}}

- app: agent
  lang: en
  system: You book personal appointments for Teo Lindqvist. Today is Thu 16 April 2026.
  prompt: haircut + beard saturday with Marguerite, whichever's earliest
  tools:
    - name: salon_lookup
      arguments: '{"salon": "Fig & Razor", "date": "2026-04-18"}'
      result: "{'services': {'sv1': 'Cut', 'sv2': 'Beard trim', 'sv3': 'Cut & beard'}, 'staff': [{'id': 'e8', 'name': 'Dario', 'free': ['09:00', '12:00']}, {'id': 'e5', 'name': 'Marguerite', 'free': ['11:15', '15:30']}]}"
  calls:
    - name: salon_book
      arguments: |
        {"service": "[[sv3|!sv1]]", "staff": "[[e5|!e8]]", "start": "2026-04-18 [[11:15|!15:30]]", "client": "Teo Lindqvist", "reminder": true}

- app: agent
  lang: en
  system: Calendar agent. The user lives in New York. Today is Monday 8 June 2026. The calendar API takes UTC times only.
  prompt: Call with Aunt Philippa on Wednesday, 6pm her time (she's in London), half an hour. No invite, she doesn't do email. Ping me 10 min before.
  calls:
    - name: events.insert
      arguments: |
        {"title": "Call Aunt Philippa", "startUtc": "2026-06-10T[[17:00|!22:00]]:00Z", "durationMinutes": [[30|!60]], "attendees": [], "reminders": [{"method": "popup", "minutes": [[10|!30]]}]}

- app: agent
  lang: en
  system: You tidy the user's mailbox.
  prompt: anything from the school should get the Kids label automatically. keep it in the inbox tho, and never spam
  tools:
    - name: mailbox_overview
      arguments: '{}'
      result: |
        labels: Label_3=Bills, Label_8=Kids, Label_9=Travel
        top senders: office@wrenfield-school.example (41), deals@voltmere.example (38), pta@wrenfield-school.example (12)
  calls:
    - name: create_filter
      arguments: |
        {"criteria": {"from": "*@[[wrenfield-school|!voltmere]].example"}, "action": {"add_label": "[[Label_8|!Label_3]]", "skip_inbox": [[false|!true]], "never_spam": true}}

- app: agent
  lang: en
  system: Home automation builder. Cover position 0 is closed and 100 is fully open. Covers - cover.bedroom_blind, cover.office_blind, cover.garage_door.
  prompt: on weekdays open the bedroom blind halfway at ten to seven in the morning
  calls:
    - name: mcp__home__create_automation
      arguments: |
        {"alias": "Weekday wake-up blind", "trigger": {"platform": "time", "at": "[[06:50|!07:10]]:00"}, "condition": {"weekday": [ [["mon", "tue", "wed", "thu", "fri"|!"sat", "sun"]] ]}, "action": {"service": "cover.set_position", "entity_id": "cover.bedroom_blind", "position": [[50|!100]]}, "mode": "single"}

- app: agent
  lang: en
  system: In-trip assistant for Zipwren.
  prompt: can we swing by Lotte's to get her, then carry on to the restaurant
  tools:
    - name: current_trip
      arguments: '{}'
      result: '{"tripId":"tr_5c20","status":"IN_PROGRESS","dropoff":"Osteria Brume, 7 Canal Walk"}'
    - name: contact_address
      arguments: '{"name": "Lotte"}'
      result: 'Lotte Imbrie, home: 212 Sorrel Street; work: 40 Foundry Row. Shared location: at home'
  calls:
    - name: updateTripRoute
      arguments: |
        {"tripId": "tr_5c20", "operation": "[[ADD_STOP|!REPLACE_DROPOFF]]", "address": "[[212 Sorrel Street|!40 Foundry Row|!221 Sorrel Street]]", "position": 0}

- app: agent
  lang: en
  system: Grocery agent for Larder Lane. Today is Tuesday 20 October 2026. Basket bk_7719 is ready.
  prompt: check out, cheapest slot thursday after work (6 or later). no substitutions, last time they sent me prunes
  tools:
    - name: delivery_slots
      arguments: '{"date": "2026-10-22"}'
      result: |
        TH-14  14:00-15:00  £1.50
        TH-18  18:00-19:00  £5.50
        TH-20  20:00-21:00  £3.00
  calls:
    - name: checkout_basket
      arguments: |
        {"basket": "[[bk_7719|?bk_7304]]", "slot": "[[TH-20|!TH-14|!TH-18]]", "allow_substitutions": [[false|!true]]}

- app: agent
  lang: en
  system: Reminder assistant. Now is Monday 9 November 2026, 08:00.
  history:
    - the doc gave me antibiotics, 3x a day for a week, set reminders from today
    - Would 9am, 3pm and 9pm work?
  prompt: make the middle one 4, I'm in class at 3. and it should say take with food
  calls:
    - name: create_recurring_reminder
      arguments: |
        {"title": "Take antibiotic [[with food|!on an empty stomach]]", "times": ["09:00", "[[16:00|!15:00]]", "21:00"], "frequency": "daily", "first_day": "2026-11-09", "last_day": "[[2026-11-15|!2026-11-22]]", "sound": "default"}

- app: agent
  lang: en
  system: Messaging assistant. Durations are in hours.
  prompt: mute the football parents group for a week, but still tell me if someone @s me
  tools:
    - name: list_chats
      arguments: '{"type": "group"}'
      result: '[{"chat":"g-2281","title":"U10 Football Parents","unread":143},{"chat":"g-1904","title":"Five-a-side lads","unread":6},{"chat":"g-0077","title":"Family","unread":2}]'
  calls:
    - name: "[[mute_chat|!leave_chat]]"
      arguments: |
        {"chat": "[[g-2281|!g-1904]]", "hours": [[168|!24]], "allow_mentions": true}

- app: agent
  lang: en
  system: You are a task assistant. Today is Wednesday 2026-03-25. Projects - Thesis (id 7), Flat move (id 12), Admin (id 3). Fetch tasks before you answer anything about them.
  prompt: what's overdue for the move? oldest first, leave out what i've finished
  calls:
    - name: queryTasks
      arguments: |
        {"projectId": [[12|!7]], "filter": {"[[dueBefore|!dueAfter]]": "2026-03-25", "completed": false}, "sort": {"field": "dueDate", "direction": "[[asc|!desc]]"}, "pageSize": 50}

- app: agent
  lang: en
  system: Desktop assistant. Printers - hp_study (mono, duplex), inkjet_hall (colour).
  prompt: print pages 2 to 5 of the recital programme in colour, 30 copies
  tools:
    - name: search_files
      arguments: '{"name": "recital"}'
      result: "['~/Music/recital_programme.pdf (8 pages, A4)', '~/Music/recital_seating.pdf (6 pages, A4)']"
  calls:
    - name: print_file
      arguments: |
        {"path": "~/Music/[[recital_programme|!recital_seating]].pdf", "printer": "[[inkjet_hall|!hp_study]]", "pages": "2-5", "copies": [[30|!3]], "color": true, "paper": "A4", "collate": true}

- app: agent
  lang: en
  system: Assistant to Ines Kowalczyk. Today is Friday 5 June 2026. Her cars - Corvo hatchback, plate KD19 WRX; Tarn estate, plate LM71 OPB.
  history:
    - book the estate in at Millgate Motors for a full service, tuesday, drop off 8.30
    - Will do. They offer a courtesy car for £15. Want one?
  prompt: nah I'll cycle. mention the brakes squeal
  calls:
    - name: garage.bookService
      arguments: |
        {"garage": "Millgate Motors", "registration": "[[LM71OPB|!KD19WRX]]", "serviceType": "FULL", "dropOff": "2026-06-09T08:30", "courtesyCar": [[false|!true]], "customerNotes": "Brakes are squealing, please check.[[|? The engine light is also on.]]"}

- app: agent
  lang: en
  system: Family calendar helper. Today is 12 January 2026. Calendars - Personal (cal_p), Family (cal_f), Work (cal_w).
  prompt: Nana Edda's birthday is the 3rd of April, stick it on the family one so it comes up every year. warn me a week ahead
  calls:
    - name: add_event
      arguments: |
        {"calendar": "[[cal_f|!cal_w]]", "title": "Nana Edda's birthday", "date": "[[2026-04-03|!2026-03-04]]", "all_day": true, "recurrence": "RRULE:FREQ=[[YEARLY|!MONTHLY]]", "alert_minutes_before": 10080, "show_as": "free"}

- app: agent
  lang: en
  system: Mail assistant for Casimir Oyelaran.
  prompt: write to the gym (members@ironvale.example) to cancel my membership from 1 May, member no. IV-20884. just a draft, I want to read it first. no need to give a reason
  calls:
    - name: "[[create_draft|!send_email]]"
      arguments: |
        {"to": ["members@ironvale.example"], "subject": "Cancellation of membership IV-20884", "body": "Hello,\n\nPlease cancel my membership with effect from [[1 May|!31 May]][[|!, as I am moving abroad]], and confirm in writing.\n\nKind regards,\nCasimir Oyelaran"}

- app: agent
  lang: en
  system: Garden controller assistant. Run times are in seconds.
  prompt: water the tomatoes for 15 min. lawn's fine
  tools:
    - name: irrigation_zones
      arguments: '{}'
      result: |
        zone 1  Front lawn            last run 06:00 today
        zone 2  Back lawn             last run 06:20 today
        zone 3  Veg beds (toms, beans)  last run 3 days ago
        zone 4  Hedge drip            disabled
  calls:
    - name: irrigation_start
      arguments: |
        {"zone": [[3|!2]], "run_seconds": [[900|!15|!9000]]}

- app: agent
  lang: en
  system: Halcab booking agent. Account holder Priya Wexford, +61 491 570 006, Melbourne. Now is Tue 10 March 2026, 09:05.
  prompt: Book my dad a wheelchair van at 1 this afternoon from 6 Banksia Court to Yarrow Eye Clinic. He's Anil, 0491 570 156. Driver should ring him not me.
  calls:
    - name: book_guest_ride
      arguments: |
        {"guest": {"first_name": "Anil", "phone": "[[+61491570156|!+61491570006]]"}, "pickup": "[[6|!16]] Banksia Court", "dropoff": "Yarrow Eye Clinic", "pickup_at": "2026-03-10T13:00:00+11:00", "vehicle": "[[wheelchair_accessible|!sedan]]", "driver_contacts": "guest"}

- app: agent
  lang: en
  system: Dishdash assistant. Addresses - home (ad_1), studio (ad_4). Cards - personal (pm_33a), business (pm_90f).
  prompt: same as my last ramen order but to the studio, on my own card
  tools:
    - name: past_orders
      arguments: '{"n": 3}'
      result: |
        o_5521  2 May   Taco Vela      ad_1  pm_33a
        o_5470  27 Apr  Ramen Kitsu    ad_1  pm_90f
        o_5102  30 Mar  Ramen Kitsu    ad_1  pm_33a
  calls:
    - name: reorder
      arguments: |
        {"source_order": "[[o_5470|!o_5521]]", "address_id": "[[ad_4|!ad_1]]", "payment_method": "[[pm_33a|!pm_90f]]", "when": "asap"}

- app: agent
  lang: en
  system: Watch assistant. Now is Thursday 2026-05-21 14:50.
  prompt: snooze the insurance one for two hours
  tools:
    - name: due_reminders
      arguments: '{}'
      result: '[{"uid":"R-6f1","text":"Ring insurer re: windscreen","due":"14:45"},{"uid":"R-6e8","text":"Stretch","due":"14:30"},{"uid":"R-702","text":"Defrost prawns","due":"14:50"}]'
  calls:
    - name: "[[snoozeReminder|!deleteReminder]]"
      arguments: |
        {"uid": "[[R-6f1|!R-702]]", "until": "2026-05-21T[[16:50|!15:10]]:00"}

- app: agent
  lang: en
  system: Work chat helper for Dagny Mbeki. It is Wednesday 4 Feb 2026, 13:20 in Toronto. A status can have an emoji and an expiry, and can pause notifications.
  prompt: set my status, at the dentist till 3:30. and no pings until then
  calls:
    - name: users_setStatus
      arguments: |
        {"status_text": "At the [[dentist|!optician]], back at 3:30", "status_emoji": ":tooth:", "expires_at": "2026-02-04T[[15:30|!03:30]]:00-05:00", "do_not_disturb": [[true|!false]]}

- app: agent
  lang: en
  system: Freelancer's assistant. Today is Friday 13 March 2026.
  prompt: log yesterday 9:30 to 12:15 on the bakery logo, it's billable
  tools:
    - name: tasks_search
      arguments: '{"q": "logo"}'
      result: "[{'gid': '120884', 'name': 'Logo refresh', 'client': 'Tansy Bakery'}, {'gid': '120517', 'name': 'Logo animation', 'client': 'Northlight Cycles'}]"
  calls:
    - name: tasks_add_time_entry
      arguments: |
        {"task_gid": "[[120884|!120517]]", "date": "[[2026-03-12|!2026-03-13]]", "minutes": [[165|!225]], "billable": true, "description": "Work on the Tansy Bakery logo"}

- app: agent
  lang: en
  system: Storage assistant on the user's laptop.
  prompt: get rid of the two old phone backups, keep the newest. bin them, don't wipe for good
  tools:
    - name: du
      arguments: '{"path": "~/Backups"}'
      result: |
        38G  ~/Backups/phone-2024-11
        41G  ~/Backups/phone-2025-06
        47G  ~/Backups/phone-2026-02
        12G  ~/Backups/photos-archive
  calls:
    - name: remove_paths
      arguments: |
        {"paths": ["~/Backups/phone-2024-11", "~/Backups/[[phone-2025-06|!phone-2026-02|!photos-archive]]"], "recursive": true, "permanent": [[false|!true]]}

- app: agent
  lang: en
  system: Patient app assistant. Today is Monday 14 September 2026. Profiles - Helene Aldous (self, pt_100), Milo Aldous (son, 6, pt_101), Rosa Aldous (daughter, 11, pt_102).
  prompt: My son's had earache since saturday. anything today or tomorrow? has to be in person, any doctor is fine
  calls:
    - name: mcp__clinic__search_slots
      arguments: |
        {"patientId": "[[pt_101|!pt_102]]", "visitMode": "[[IN_PERSON|!VIDEO]]", "from": "2026-09-14", "to": "2026-09-15", "providerId": null, "reason": "[[Ear pain|!Sore throat]] for two days", "limit": 10}

- app: agent
  lang: en
  system: Scheduling assistant for Wendell Achebe. Date - Tue 7 April 2026, Europe/Dublin.
  prompt: find an hour tomorrow when Saoirse and I are both free and book it, portfolio review
  tools:
    - name: freebusy
      arguments: '{"date": "2026-04-08", "hours": "09-17"}'
      result: |
        wendell@larchway.example busy 09:00-11:00, 13:00-14:00, 15:00-17:00
        saoirse@larchway.example busy 10:30-13:00, 16:00-17:00
  calls:
    - name: createMeeting
      arguments: |
        {"subject": "Portfolio review", [["start": "2026-04-08T14:00", "end": "2026-04-08T15:00"|!"start": "2026-04-08T11:00", "end": "2026-04-08T12:00"]], "timeZone": "Europe/Dublin", "required": ["saoirse@[[larchway|!larchwood]].example"], "showAs": "busy"}

- app: agent
  lang: en
  system: Inbox triage assistant.
  prompt: archive the newsletters and mark them read, leave the rest
  tools:
    - name: inbox_list
      arguments: '{"unread": true}'
      result: |
        uid 9041 | The Weekly Trowel     | Issue 212: slugs, again
        uid 9042 | Dr Okafor's surgery   | Your test results
        uid 9044 | Byte Breakfast digest | 7 links for Tuesday
        uid 9045 | Mum                   | sunday??
  calls:
    - name: batch_modify
      arguments: |
        {"uids": [ 9041, [[9044|!9042]] ], "move_to": "[[Archive|!Trash]]", "set_seen": [[true|!false]]}

- app: agent
  lang: en
  system: Home assistant. Alarm panel ap_main has modes armed_home (doors and windows only), armed_away (motion sensors too) and disarmed.
  prompt: we're all off to bed. set the alarm so we can still walk about, and shut the garage
  tools:
    - name: get_states
      arguments: '{"domain": "cover"}'
      result: '{"cover.garage": "open", "cover.patio_awning": "closed"}'
  calls:
    - name: cover_control
      arguments: |
        {"entity": "[[cover.garage|!cover.patio_awning]]", "command": "[[close|!open]]"}
    - name: alarm_set_mode
      arguments: |
        {"panel": "ap_main", "mode": "[[armed_home|!armed_away]]"}

- app: agent
  lang: en
  system: Zipwren support assistant. The rider's number on file is +1 312 555 0109.
  prompt: left my phone in the back seat of the ride home from the stadium!! black, cracked case. call my wife's instead 312-555-0171
  tools:
    - name: recentTrips
      arguments: '{}'
      result: '[{"id":"Z8841","from":"Home","to":"Kestrel Stadium"},{"id":"Z8907","from":"Kestrel Stadium","to":"Home"}]'
  calls:
    - name: reportLostItem
      arguments: |
        {"tripId": "[[Z8907|!Z8841]]", "category": "PHONE", "description": "Black phone in a cracked case, left on the [[back|!front]] seat.", "callbackNumber": "[[+13125550171|!+13125550109]]"}

- app: agent
  lang: en
  system: Office assistant. Today is Monday 18 May 2026. Caterer Pepper & Rye sells boxed lunches - BX-CHK chicken, BX-VEG vegetarian, BX-VGN vegan.
  history:
    - lunch for 14 on thursday at noon, 4 are veggie, the rest chicken
    - That's 10 chicken and 4 vegetarian. Order it?
  prompt: two more just said they're coming, both chicken. then yes
  calls:
    - name: catering_order
      arguments: |
        {"vendor": "Pepper & Rye", "deliver_at": "[[2026-05-21|!2026-05-20]]T12:00", "boxes": [{"sku": "BX-CHK", "count": [[12|!10]]}, {"sku": "[[BX-VEG|!BX-CHK]]", "count": 4}], "headcount": 16, "include_cutlery": true}

- app: agent
  lang: en
  system: Personal assistant. Today is 2 October 2026. Reminders default to 09:00.
  prompt: remind me three days before that streaming trial ends so I can cancel
  tools:
    - name: mail_search
      arguments: '{"q": "free trial"}'
      result: 'From Flickerbox: "Welcome! Your free trial of Flickerbox streaming runs until October 30, 2026. After that you pay $11.99/month. Manage at flickerbox.example/account"'
  calls:
    - name: add_reminder
      arguments: |
        {"title": "Cancel Flickerbox trial", "remind_at": "[[2026-10-27|!2026-11-02]]T09:00", "notes": "Trial ends 30 Oct, then $[[11.99|!19.99]] a month. flickerbox.example/[[account|?cancel-now]]"}

- app: agent
  lang: en
  system: Group chat assistant. Chats - Book Club (gc_51), Neighbours (gc_08), Cousins (gc_33).
  prompt: poll in book club for when to meet - tues 12th, weds 13th or sun 17th. people can tick more than one, and I want to see who voted
  calls:
    - name: sendPoll
      arguments: |
        {"chatId": "[[gc_51|!gc_33]]", "question": "Which dates work for our next meeting?", "options": ["Tuesday 12th", "Wednesday 13th", "[[Sunday 17th|!Saturday 16th]]"], "allowsMultipleAnswers": true, "isAnonymous": [[false|!true]]}

- app: agent
  lang: en
  system: Notes-to-tasks assistant for Imre Castellan. Today is Tuesday 4 August 2026.
  prompt: make a task for my action from the allotment meeting
  tools:
    - name: read_note
      arguments: '{"title": "Allotment mtg"}'
      result: |
        3 Aug. present: Bea, Imre, Kwame
        - Bea to chase council re water tap (by 14th)
        - Imre get 3 quotes for shed roof, by Fri 21st
        - Kwame: newsletter
  calls:
    - name: mcp__todo__create_task
      arguments: |
        {"title": "[[Get three quotes for the shed roof|!Chase the council about the water tap]]", "due": "[[2026-08-21|!2026-08-14]]", "notes": "From the allotment meeting on 3 August.", "status": "needsAction"}

- app: agent
  lang: en
  system: Document assistant.
  prompt: export my latest CV as a pdf, call it Zofia_Brandt_CV, and leave the comments out
  tools:
    - name: docs_list
      arguments: '{"q": "CV"}'
      result: '{"docs":[{"id":"d_aa19","title":"CV final","modified":"2025-03-02"},{"id":"d_c7f3","title":"CV new","modified":"2026-06-21"},{"id":"d_e250","title":"Cover letter (goes w CV)","modified":"2026-06-22"}]}'
  calls:
    - name: docs_export
      arguments: |
        {"documentId": "[[d_c7f3|!d_aa19]]", "mimeType": "[[application/pdf|!text/html]]", "fileName": "Zofia_Brandt_CV.pdf", "includeComments": [[false|!true]]}

- app: agent
  lang: en
  system: Assistant for member 55120 at Tidewater Leisure. Today is Sunday 22 Feb 2026.
  prompt: get me into tuesday evening spin, waitlist is fine if it's full
  tools:
    - name: timetable
      arguments: '{"date": "2026-02-24"}'
      result: "[{'cls': 'K301', 'name': 'Spin', 't': '06:45', 'spaces': 5}, {'cls': 'K318', 'name': 'Spin', 't': '18:30', 'spaces': 0}, {'cls': 'K319', 'name': 'Aqua fit', 't': '18:30', 'spaces': 9}]"
  calls:
    - name: join_waitlist
      arguments: |
        {"member": "[[55120|!51520]]", "cls": "[[K318|!K301|!K319]]", "notify_when_space": true}

- app: agent
  lang: en
  system: Travel-savvy calendar assistant. Use IANA time zones.
  prompt: add my outbound flight to the calendar
  tools:
    - name: get_email
      arguments: '{"subject": "booking confirmed"}'
      result: |
        Alder Air ref QX7P2M
        OUT  AL412  Fri 10 Jul 2026  Boston 08:05 -> San Francisco 11:40  seat 22A
        RET  AL415  Sun 19 Jul 2026  San Francisco 13:15 -> Boston 21:50  seat 9C
  calls:
    - name: calendar_create
      arguments: |
        {"summary": "Flight [[AL412|!AL415]] BOS to SFO", "start": {"local": "2026-07-10T08:05", "tz": "America/New_York"}, "end": {"local": "2026-07-10T11:40", "tz": "[[America/Los_Angeles|!America/Chicago]]"}, "description": "Booking QX7P2M, seat [[22A|!9C]][[|?, gate B14]]"}

- app: agent
  lang: en
  system: Mail assistant for Fenna Duarte. Contacts - Rui rui@postfern.example, Bex bex.h@mailhaven.example, Otto otto77@mailhaven.example.
  prompt: cabin was 840 total, split evenly between me, Rui and Bex (Otto dropped out). email the two of them what they owe me, by friday pls
  calls:
    - name: sendEmail
      arguments: |
        {"to": ["rui@postfern.example", "[[bex.h|!otto77]]@mailhaven.example"], "subject": "Your share of the cabin", "text": "Hi both,\n\nThe cabin came to 840, so that's [[280|!210]] each. Could you send it to me by [[Friday|!Monday]]?\n\nThanks!\nFenna", "importance": "normal"}

- app: agent
  lang: en
  system: Home energy assistant. Now is Wed 2 Dec 2026, 19:30. Charger id evse-2.
  prompt: charge the car to 80 tonight, only while it's cheap
  tools:
    - name: tariff_today
      arguments: '{}'
      result: '{"unit":"p/kWh","bands":[{"name":"peak","from":"16:00","to":"20:00","rate":38.2},{"name":"standard","from":"20:00","to":"00:30","rate":26.9},{"name":"off-peak","from":"00:30","to":"05:30","rate":8.5}]}'
  calls:
    - name: schedule_charge
      arguments: |
        {"charger": "evse-2", "start": "[[2026-12-03T00:30|!2026-12-02T20:00]]", "stop": "2026-12-03T[[05:30|!08:30]]", "target_soc_percent": [[80|!100]]}

- app: agent
  lang: en
  system: Ride assistant. Profiles - personal (pf_1), business (pf_2, needs an expense memo).
  prompt: cheapest one that isn't shared. it's for work, client visit at Dunmore Glass
  tools:
    - name: get_quotes
      arguments: '{"to": "Dunmore Glass"}'
      result: |
        q_a1  Pool (shared)  $9.80   12 min
        q_a2  Go             $14.20   4 min
        q_a3  Comfort        $19.60   3 min
  calls:
    - name: mcp__rides__accept_quote
      arguments: |
        {"quote_id": "[[q_a2|!q_a1|!q_a3]]", "profile": "[[pf_2|!pf_1]]", "expense_memo": "Client visit, Dunmore Glass"}

- app: agent
  lang: en
  system: Delivery assistant. Active order ord_30917 from Bao Borough, courier 8 minutes away, handoff currently "meet at door".
  prompt: tell them to just leave it outside 4B and NOT ring, dog goes mental. gate code's 2580#
  calls:
    - name: updateDeliveryInstructions
      arguments: |
        {"orderId": "[[ord_30917|!ord_30971]]", "handoff": "[[LEAVE_AT_DOOR|!MEET_AT_DOOR]]", "instructions": "Gate code [[2580#|!2850#]]. Please leave the order outside 4B and don't ring the bell, it sets the dog off."}

- app: agent
  lang: en
  system: Bedside assistant. It is Thursday 23 April 2026, 22:48.
  prompt: I've got the early train so wake me at quarter past five, just tomorrow. leave my usual one as it is
  tools:
    - name: alarms_list
      arguments: '{}'
      result: "[{'id': 1, 'time': '07:00', 'days': 'MTWTF', 'on': True}, {'id': 2, 'time': '09:00', 'days': 'SS', 'on': False}]"
  calls:
    - name: alarms_create
      arguments: |
        {"time": "[[05:15|!04:45|!17:15]]", "date": "2026-04-24", "repeat": "[[once|!weekdays]]", "label": "Early train", "snooze_minutes": 9}

- app: agent
  lang: en
  system: You can search the user's chat history. Today is Friday 27 March 2026. People - Kofi Brandvold (@kofi.b), Kofi's sister Esi (@esi.b), the user (@tamsin).
  prompt: Kofi sent me the wifi password for the studio some time this month, what was it
  calls:
    - name: search_messages
      arguments: |
        {"query": "wifi OR wi-fi OR password", "sender": "[[@kofi.b|!@tamsin]]", "since": "[[2026-03-01|!2026-03-27]]", "sort": "newest", "count": 20, "include_context": true}

- app: agent
  lang: en
  system: Home media assistant. Volume is a fraction from 0 to 1. Speakers - spk_kitchen, spk_lounge, spk_kids.
  prompt: play my dinner playlist in the lounge, shuffled, volume 30%
  tools:
    - name: library_playlists
      arguments: '{}'
      result: '[{"uri":"pl:8h2k","name":"Dinner & candles"},{"uri":"pl:1c9x","name":"Running 170bpm"},{"uri":"pl:5m0d","name":"Bedtime stories"}]'
  calls:
    - name: media.play
      arguments: |
        {"target": "[[spk_lounge|!spk_kitchen]]", "uri": "[[pl:8h2k|!pl:1c9x]]", "shuffle": true, "volume": [[0.3|!0.03]], "enqueue": "replace"}

- app: agent
  lang: en
  system: Drive assistant for Aurelio Finch.
  prompt: our old au pair shouldn't see the family folder any more. Maren's the new one, leave her
  tools:
    - name: listPermissions
      arguments: '{"folder": "Family"}'
      result: |
        folderId: 0Bfam72
        perm_01  aurelio@postfern.example   owner
        perm_14  lucie.v@mailhaven.example  editor  "au pair 2024-25"
        perm_22  maren.s@mailhaven.example  editor  "au pair"
  calls:
    - name: "[[deletePermission|!deleteFolder]]"
      arguments: |
        {"folderId": "0Bfam72", "permissionId": "[[perm_14|!perm_22|?perm_41]]"}

- app: agent
  lang: en
  system: Meal kit assistant for subscription sub_6620 at Forkful. Today is Mon 6 July 2026.
  prompt: we're away 18th to the 26th so skip whatever box lands then. not cancelling!
  tools:
    - name: upcoming_boxes
      arguments: '{"subscription": "sub_6620"}'
      result: '[{"box":"bx_281","delivers":"2026-07-14"},{"box":"bx_282","delivers":"2026-07-21"},{"box":"bx_283","delivers":"2026-07-28"}]'
  calls:
    - name: "[[skip_box|!cancel_subscription]]"
      arguments: |
        {"subscription": "sub_6620", "box": "[[bx_282|!bx_281|!bx_283]]", "reason": "travelling"}

- app: agent
  lang: en
  system: Assistant for Nell Harrowby. Today is Tuesday 12 May 2026. Her calendar is cal_nell.
  history:
    - when can the piano tuner come?
    - Sostenuto Tuning has Thursday 14th at 10:00 (ref SL-71) or Friday 15th at 14:00 (ref SL-76). A visit takes 90 minutes.
    - thursday then
    - Thursday at 10:00 it is. Shall I book it and add it to your calendar?
  prompt: wait no, I'm in the office thurs. the other one. and yes both
  calls:
    - name: book_visit
      arguments: |
        {"provider": "Sostenuto Tuning", "slot_ref": "[[SL-76|!SL-71]]", "customer_name": "Nell Harrowby"}
    - name: calendar_add
      arguments: |
        {"calendar": "cal_nell", "title": "Piano tuner visit", "start": "2026-05-15T14:00", "end": "2026-05-15T[[15:30|!14:30]]", "location": "Home", "busy": true}
