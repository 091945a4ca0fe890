- app: agent
  lang: en
  parallel: true
  system: You are the planning assistant at Vowfinder, a wedding venue marketplace. Show full costs including service charges. Do not place holds or send enquiries unless the couple asks you to.
  history:
    - We're looking at Saturday 12 September 2026, 110 guests, somewhere within an hour of Hexbury.
    - Lovely. Do you have a budget for venue and food, and anything you can't do without?
    - 14k tops for both. My nan uses a wheelchair so it has to be step free.
    - Noted, £14,000 for venue and food, and step-free access throughout.
  prompt: So what's out there? cheapest first
  tools:
    - name: search_venues
      arguments: '{"near":"Hexbury","max_drive_min":60,"date":"2026-09-12"}'
      result: |
        {"total":5,"results":[
        {"id":"v_204","name":"Tithe Barn at Colley","drive_min":25,"seated_max":130,"hire_gbp":4200,"menu_per_head_gbp":72,"service_charge":"included","date_status":"available","rating":4.8,"reviews":212,"music_until":"23:30","bedrooms":0},
        {"id":"v_377","name":"The Old Ropeworks","drive_min":10,"seated_max":160,"hire_gbp":3000,"menu_per_head_gbp":65,"service_charge":"included","date_status":"available","rating":4.5,"reviews":88,"music_until":"01:00","bedrooms":0},
        {"id":"v_118","name":"Ashgrove Hall","drive_min":45,"seated_max":180,"hire_gbp":6500,"menu_per_head_gbp":95,"service_charge":"included","date_status":"available","rating":4.9,"reviews":340,"music_until":"00:00","bedrooms":22},
        {"id":"v_451","name":"Merewater Pavilion","drive_min":35,"seated_max":120,"hire_gbp":3800,"menu_per_head_gbp":80,"service_charge":"10% on food","date_status":"available","rating":4.6,"reviews":131,"music_until":"00:00","bedrooms":8},
        {"id":"v_290","name":"Pear Tree Orangery","drive_min":20,"seated_max":90,"hire_gbp":2600,"menu_per_head_gbp":68,"service_charge":"included","date_status":"available","rating":4.7,"reviews":64,"music_until":"23:00","bedrooms":4}],"prices_include_vat":true,"drinks_included":false}
    - name: get_couple_profile
      arguments: '{}'
      result: |
        {"couple":"Imogen & Tadhg","account_created":"2025-08-30","last_active":"2025-09-21","ceremony":"civil, on site","guests":{"day":110,"evening_extra":0,"children":9},"style_tags":["relaxed","countryside","live band"],"saved_venues":[{"id":"v_118","name":"Ashgrove Hall","saved":"2025-09-02","note":"gorgeous but probably £££"},{"id":"v_612","name":"Scarth Castle","saved":"2025-09-04","note":"2 hrs away, too far?"}],"enquiries_sent":0,"holds":[],"checklist":{"done":["set a date","draft guest list"],"next":["book venue","book registrar","photographer"]},"email_digest":"weekly"}
    - name: accessibility_reports
      arguments: '{"near":"Hexbury","max_drive_min":60}'
      result: |
        Tithe Barn at Colley (checked Mar 2025): single level, ramped entrance, accessible WC, 4 marked bays. Paved path from car park to barn.
        The Old Ropeworks (checked Jan 2025): ceremony room at street level. Dining loft is on the first floor, 22 stairs, no lift. Accessible WC on ground floor.
        Ashgrove Hall (checked Jun 2024): step-free throughout via lift, 2 adapted bedrooms, hearing loop in the ballroom.
        Merewater Pavilion (checked May 2025): step-free throughout, accessible WC, 1 adapted bedroom. Jetty used for photographs has a ramp.
        Pear Tree Orangery (self-reported): level access, WC door 70 cm wide.
        Colley Mill Tearooms (not licensed for ceremonies): one step at entrance, portable ramp on requ
    - name: booking_terms
      arguments: '{"near":"Hexbury","max_drive_min":60}'
      result: |
        venue,deposit,free_hold_days,corkage_per_bottle,outside_caterers,next_open_day
        Tithe Barn at Colley,25% of hire,7,12.00,no,2025-10-05
        The Old Ropeworks,500 flat,14,0.00,yes,2025-09-28
        Ashgrove Hall,30% of hire,5,not permitted,no,2025-10-12
        Merewater Pavilion,1000 flat,10,15.00,no,2025-10-19
        Pear Tree Orangery,20% of hire,7,10.00,yes,by appointment
  answers:
    - |
      Two venues are free on your date and meet all your needs:

      1. **Tithe Barn at Colley: £12,120.** It's 25 minutes away and all on one level, with music until [[11:30 pm|!1 am]].
      2. **Merewater Pavilion: [[£13,480|!£12,600]]** including its service charge. It's step-free throughout and has eight bedrooms, one of them adapted.

      The Old Ropeworks would be cheaper at £10,150, but dinner is up 22 stairs with no lift. Ashgrove Hall is over budget at £16,950, and Pear Tree Orangery only seats 90. None of these prices includes drinks.

      The barn will hold a date free for seven days[[|? and includes a menu tasting for two]]. <~Shall I ask for a hold?~>
    - |
      Your cheapest workable option is [[Tithe Barn at Colley|!The Old Ropeworks]], at £12,120 for hire and food for 110. That leaves £1,880 of your budget, though drinks are extra and corkage is £12 a bottle. The deposit would be [[£1,050|!£3,030]], and there's an open day on 5 October. Merewater Pavilion is the runner-up at £13,480, and unlike the barn it has rooms for overnight guests.[[|? It also offers them a discounted rate.]] The other three fall down on access, size or price.
- app: agent
  lang: en
  system: |
    You handle bookings for the Linden Quay Conference Centre on behalf of the sales team. Confirm changes only when the system does. Prices are in euros, before VAT.
  prompt: |
    Halvard Biotech just emailed, their 21 May seminar has gone from 80 to 135 people. Move them to a room that fits (cabaret), bump the catering, add a second radio mic and send the new quote.
  tools:
    - name: get_booking
      arguments: '{"client":"Halvard Biotech","date":"2026-05-21"}'
      result: |
        {"ref":"LQ-26-0914","status":"confirmed","client":{"name":"Halvard Biotech","contact":"Signe Aurland","email":"s.aurland@halvardbio.example"},"date":"2026-05-21","times":"08:30-17:00","room":"Heron","layout":"cabaret","guests":80,"lines":[{"item":"Room hire, Heron","total":1400},{"item":"Day catering","qty":80,"unit":46,"total":3680},{"item":"Projector and PA","total":350},{"item":"Radio microphone","qty":1,"unit":60,"total":60}],"total":5490,"deposit_paid":1647,"dietary":{"vegetarian":11,"vegan":4,"gluten_free":3,"updated":"2026-03-30"},"account_manager":"Matthias Okoro"}
    - name: get_client_emails
      arguments: '{"ref":"LQ-26-0914","limit":2}'
      result: |
        From: Signe Aurland   Date: 28 Apr 2026 11:07   Subject: RE: RE: May seminar - numbers
        Hello, registrations have really taken off since we announced the keynote and we are now at 135 including speakers. We would still like round tables for the afternoon workshops. Could we also have one more roaming microphone for questions? Timings are unchanged. Best, Signe
        Sent from my phone. This message may contain confidential information intended only for the addressee.
        ---
        From: Signe Aurland   Date: 30 Mar 2026 15:42   Subject: RE: May seminar - dietaries
        List attached. Two pull-up banners will come by courier the day before, is it all right to address them to reception? [attachment: dietaries_v1.xlsx, 14 KB]
    - name: room_availability
      arguments: '{"date":"2026-05-21"}'
      result: |
        | Room | Floor | Theatre | Cabaret | Day rate | Daylight | 21 May |
        |---|---|---|---|---|---|---|
        | Wren | 1 | 50 | 32 | 650 | yes | free |
        | Heron | 1 | 140 | 88 | 1400 | yes | LQ-26-0914 |
        | Kingfisher | 2 | 200 | 128 | 1900 | yes | free |
        | Osprey | 2 | 240 | 152 | 2300 | yes | booked (Dental Guild) |
        | Cormorant | lower ground | 260 | 160 | 2100 | no | free |
        | Grand Quay Hall | ground | 600 | 360 | 4800 | yes | free |
    - name: change_room
      arguments: '{"ref":"LQ-26-0914","room":"Cormorant","layout":"cabaret","guests":135}'
      result: '{"ok":true,"ref":"LQ-26-0914","room":"Cormorant","tables":17,"released":"Heron","room_hire":2100,"change_fee":0,"setup_access_from":"07:30","floor_plan":"regenerated (v3)","signage":"updated"}'
    - name: update_catering
      arguments: '{"ref":"LQ-26-0914","covers":135}'
      result: |
        {"ok":true,"covers":135,"unit":42,"total":5670,"pricing_note":"Volume rate of 42 applies to all covers from 120 upward (standard 46)","kitchen_status":"accepted","final_numbers_due":"2026-05-14","warnings":["Dietary counts were not changed and still reflect 80 guests"]}
    - name: add_equipment
      arguments: '{"ref":"LQ-26-0914","item":"Radio microphone","qty":1}'
      result: |
        {"ok":false,"code":"INVENTORY_EXHAUSTED","message":"All 8 radio microphones are allocated on 2026-05-21","allocations":[{"booking":"Dental Guild","qty":7},{"booking":"Halvard Biotech","qty":1}],"alternatives":[{"item":"Wired lectern microphone","price":25,"available":3},{"item":"Radio microphone, hired in from Soundbridge AV","price":110,"notice_days":5}]}
    - name: send_quote
      arguments: '{"ref":"LQ-26-0914"}'
      result: |
        Quote LQ-26-0914 revision 2
          Room hire, Cormorant          2,100.00
          Day catering 135 x 42.00      5,670.00
          Projector and PA                350.00
          Radio microphone x 1             60.00
          Total before VAT              8,180.00
          Deposit received             -1,647.00
          Balance before VAT            6,533.00   due 14 days after the event
        Emailed to s.aurland@halvardbio.example, cc Matthias Okoro, 2026-04-28 11:52. E-signature: requested, not yet signed. Valid until 2026-05-05.
  answers:
    - |
      Everything's done except the second microphone.

      - **Room:** they're now in Cormorant, the cheapest free room that takes 135 cabaret style. It's on the lower ground floor and has [[no daylight|!good daylight]].
      - **Catering:** 135 covers are accepted at the volume rate of [[€42|!€46]] a head. The dietary counts still reflect the original 80 guests.
      - **Microphone:** all eight radio mics are allocated that day. You could hire one in for €110 or use a wired lectern mic for €25.
      - **Quote:** Signe Aurland has been sent the revised total of €8,180 before VAT, up by [[€2,690|!€2,960]].

      Final numbers are due on 14 May[[|?, and any later additions carry a 15% surcharge]].
    - |
      I moved Halvard to Cormorant, since Kingfisher holds only [[128|!120]] in cabaret and Osprey is taken, and raised the catering to 135. The new quote leaves €6,533 to pay before VAT and [[is waiting for Signe's signature|!has been signed by Signe]]. It includes just one radio mic, because the Dental Guild has the other seven.
- app: agent
  lang: en
  parallel: true
  system: Box office analyst for the Saltmarsh Folk Weekend (18-20 July 2025). Today is 30 June. You can read ticketing data and manage holds.
  prompt: sales update for the committee pls - whats sold, whats not, money so far vs break even. and release the sponsor holds on saturday, they've confirmed they don't want them
  tools:
    - name: sales_by_ticket_type
      arguments: '{"event":"saltmarsh-2025"}'
      result: |
        {"event":"Saltmarsh Folk Weekend 2025","snapshot":"2025-06-30T09:00:00+01:00","currency":"GBP","types":[
        {"name":"Weekend early bird","price":80,"allocation":500,"sold":500,"held":0,"gross":40000,"state":"sold_out","sold_last_7d":0},
        {"name":"Weekend standard","price":100,"allocation":1000,"sold":720,"held":0,"gross":72000,"state":"on_sale","sold_last_7d":58},
        {"name":"Friday day","price":35,"allocation":400,"sold":120,"held":20,"gross":4200,"state":"on_sale","sold_last_7d":9},
        {"name":"Saturday day","price":50,"allocation":400,"sold":340,"held":60,"gross":17000,"state":"none_available","sold_last_7d":31},
        {"name":"Sunday day","price":40,"allocation":400,"sold":210,"held":20,"gross":8400,"state":"on_sale","sold_last_7d":22},
        {"name":"Campervan pitch","price":45,"allocation":120,"sold":100,"held":0,"gross":4500,"state":"on_sale","sold_last_7d":6}],"gross_total":146100,"same_point_2024":{"gross_total":131800},"refunds_already_deducted":true}
    - name: sales_by_source
      arguments: '{"event":"saltmarsh-2025","last_days":30}'
      result: |
        source,page_views,checkouts_started,orders,conversion_pct,note
        Mailing list,1840,171,118,6.4,newsletters on 5 and 19 June
        Festival website,3920,160,97,2.5,
        Social (unpaid),2210,54,29,1.3,
        Social (paid),2875,41,17,0.6,campaign ends 6 July
        Poster QR codes,310,19,12,3.9,
        Tourist office counter,,,8,,cash sales keyed in weekly
        An order may contain several tickets. 71% of buyers live within 40 miles and 44% also came in 2024. Under-12s go free and are not ticketed. Visitors who declined cookies are missing from the page view counts.
    - name: get_budget
      arguments: '{"event":"saltmarsh-2025"}'
      result: |
        Budget v4 (treasurer: Hamish Oduya-Clarke, agreed at committee 12 May)
        Artists                        88,000
        Staging, sound and power       41,500
        Site, toilets and fencing      27,000
        Security and first aid         16,500
        Marketing, insurance, other    19,000
        TOTAL COSTS                   192,000
        Less sponsorship (signed)      18,000
        Less trader pitch fees         12,000
        TICKET GROSS TO BREAK EVEN    162,000
        (v3 figure of 155,000 superseded after the generator quote rose.) Bar takings are not budgeted; the bar is run by the rugby club.
    - name: release_holds
      arguments: '{"event":"saltmarsh-2025","ticket_type":"Saturday day","hold_label":"sponsor"}'
      result: |
        {"released":40,"hold":{"label":"sponsor","for":"Tidewell Brewery"},"other_holds_untouched":[{"label":"artist guests","qty":20}],"destination":"waiting_list","waiting_list":{"people":52,"tickets_wanted":97,"offers_emailed":21,"tickets_offered":40,"offer_window_hours":48,"unclaimed_go_to":"next in queue"},"public_sale":false,"processed_at":"2025-06-30T09:00:04+01:00"}
    - name: payout_status
      arguments: '{"event":"saltmarsh-2025"}'
      result: |
        payout,date,amount_gbp,state,note
        PO-1,2025-03-31,38000,paid,
        PO-2,2025-04-30,27500,paid,
        PO-3,2025-05-31,24000,paid,
        PO-4,2025-06-30,27380,on_hold,Annual verification of the account signatory is overdue. Upload ID at https://organisers.stubwell.example/verify
        reserve,2025-07-25,29220,scheduled,20% retained until after the event
        Booking fees are paid by buyers and do not reduce gross.
  answers:
    - |
      Ticket sales stand at **£146,100**, which is [[£15,900|!£8,900]] short of break-even and £14,300 ahead of this time last year.

      - Early birds are sold out.
      - Standard weekend tickets have earned the most, £72,000, with 280 left.
      - [[Friday|!Sunday]] is the weakest, at 30% sold[[|?, as its headliner hasn't been announced]].
      - Saturday has sold 340 of 400.
      - Twenty campervan pitches remain.

      I released the 40 Saturday tickets held for Tidewell Brewery, and they've [[been offered to the waiting list|!gone on general sale]]. Today's £27,380 payout is on hold until the account signatory's ID is uploaded.
    - |
      <~**For the committee**~>

      We have taken £146,100 of the £162,000 we need from tickets, or about 90%. Weekend passes account for [[1,220|!1,500]] sales and day tickets for 670. Standard weekend passes sold fastest over the past week, with 58 going.

      The sponsor's 40 Saturday tickets have been offered to [[21|!52]] people on the waiting list, who have 48 hours to buy. They would add £2,000 if all are taken. The 20 held for artists' guests are untouched.

      So far £89,500 has been paid out to us. The June payout is held up by an overdue identity check[[|?, which takes two working days to clear]].
- app: agent
  lang: en
  system: You are the booking assistant for Eastwick Borough's community halls. The resident is signed in. Follow the hire conditions, and take payment only from the saved card when the resident asks you to.
  prompt: |
    Could you book the small hall at Marlpit Centre for my pilates class, Tuesdays 6.30 to 8pm, six weeks starting 4 November? Pay with my usual card. I think I get the community rate.
  tools:
    - name: get_hirer_profile
      arguments: '{}'
      result: |
        {"hirer_id":"H-30418","name":"Odalys Fenwick","trading_as":"Core & Calm Pilates","category":"commercial","category_reason":"charges attendees and is not a registered charity or constituted community group","resident":true,"saved_card":{"last4":"2746","expires":"08/27"},"documents":[{"type":"public liability insurance","cover_gbp":5000000,"expires":"2025-11-30"},{"type":"instructor qualification","expires":null}],"past_bookings":14,"arrears":0,"door_fob":"F-0882 (active)"}
    - name: get_centre_details
      arguments: '{"centre":"Marlpit"}'
      result: |
        {"id":"ctr_07","name":"Marlpit Centre","address":"Kiln Lane, Eastwick","open":{"mon_fri":"08:00-22:00","sat":"09:00-23:00","sun":"10:00-18:00"},"parking":{"spaces":24,"accessible":3,"charge":"free after 18:00"},"spaces":[{"name":"Main hall","floor":"sprung wood","size_m":"18 x 10","features":["stage","kitchen hatch"]},{"name":"Small hall","floor":"sprung wood","size_m":"10 x 8","features":["dimmable lights","bluetooth speaker"]},{"name":"Studio","floor":"vinyl","size_m":"8 x 6","features":["mirrored wall"]}],"wifi":true,"closures":[{"from":"2025-12-24","to":"2026-01-02","reason":"Christmas"}],"bookings_office":"halls@eastwick.example"}
    - name: get_rates_and_conditions
      arguments: '{"centre":"Marlpit"}'
      result: |
        Marlpit Centre hire charges from 1 April 2025 (per hour)
        Space        Capacity  Community  Commercial  Private party
        Main hall    120       22.00      36.00       42.00
        Small hall   30        12.00      20.00       25.00
        Studio       18        10.00      16.00       n/a
        Conditions (extract): 3. The community rate is for charities and constituted not-for-profit groups only. 4. Ten or more sessions booked together receive 10% off. 7. Sessions cancelled with at least 14 days' notice are refunded in full; later cancellations are not refunded. 9. Commercial hirers must hold valid insurance on the date of every session. 11. Setting up and clearing away must take place within the booked ti
    - name: create_recurring_booking
      arguments: '{"centre":"Marlpit","space":"Small hall","first":"2025-11-04","weeks":6,"time":"18:30-20:00"}'
      result: |
        {"series":"MB-S-7752","rate":"commercial","sessions":[
        {"date":"2025-11-04","state":"confirmed","price":30.00},
        {"date":"2025-11-11","state":"confirmed","price":30.00},
        {"date":"2025-11-18","state":"unavailable","price":null,"conflict":"Ward residents' forum 18:00-21:00","alternatives":[{"space":"Studio","time":"18:30-20:00","price":24.00},{"space":"Main hall","time":"18:30-20:00","price":54.00}]},
        {"date":"2025-11-25","state":"confirmed","price":30.00},
        {"date":"2025-12-02","state":"provisional","price":30.00,"reason":"insurance on file expires before this date"},
        {"date":"2025-12-09","state":"provisional","price":30.00,"reason":"insurance on file expires before this date"}],
        "payable_now":90.00,"provisional_held_until":"2025-11-21","upload_documents_at":"https://halls.eastwick.example/my-documents"}
    - name: take_payment
      arguments: '{"series":"MB-S-7752","amount":90.00,"card":"saved"}'
      result: |
        {"payment":"PAY-6603197","state":"captured","amount":90.00,"card_last4":"2746","statement_text":"EASTWICK BC HALLS","receipt":{"no":"R-118840","emailed":true},"covers":["2025-11-04","2025-11-11","2025-11-25"],"access":{"fob":"F-0882","enabled_for_paid_sessions":true,"opens_minutes_before":5},"timestamp":"2025-10-13T19:04:52+01:00"}
  answers:
    - |
      Three of the six Tuesdays are confirmed: 4, 11 and 25 November. I've charged **[[£90|!£150]]** to your card ending 2746. That's the commercial rate of £20 an hour, as the community rate is only for charities and not-for-profit groups.

      The small hall is taken on 18 November by a residents' forum. The studio is the cheaper alternative that evening at £24, though it holds only [[18|!30]] people[[|? and has no mat storage]].

      The two December dates are provisional, because your insurance runs out on 30 November. They're held until [[21 November|!28 November]], and you can upload your renewal at https://halls.eastwick.example/my-documents.
    - |
      I could only book part of the run, and [[you don't qualify for|!I've applied]] the community rate, so each class costs £30.

      - **4, 11 and 25 November:** booked and paid, receipt [[R-118840|!R-118407]]
      - **18 November:** not booked, but the studio (£24) and main hall (£54) are free
      - **2 and 9 December:** held until we have your renewed insurance, with £60 still to pay

      Your fob will open the door five minutes before each paid session.[[|? A caretaker will be there to lock up afterwards.]] You get a full refund on any session you cancel at least 14 days ahead.
- app: agent
  lang: en
  history:
    - The Brightwell Foundation gala was Saturday. I need to close it out this week.
    - I can reconcile the supplier invoices against their contracts and approve any that match. Just say when.
  system: You are the finance assistant at Mothlight Events, an event agency. Approve a supplier invoice only if it matches the contract plus any signed change orders. Otherwise put it on hold and query it.
  prompt: Go ahead. And tell me if we came in under the client's budget.
  tools:
    - name: get_event_contracts
      arguments: '{"event":"Brightwell Foundation gala"}'
      result: |
        {"event_id":"EV-1182","date":"2025-10-25","venue":"The Aldermoor Rooms","guests":{"guaranteed":240,"attended":226},"client_supplier_budget_usd":56000,"contracts":[
        {"supplier":"The Aldermoor Rooms","service":"venue","amount":12000,"terms":"Until midnight. Overtime $750 per hour by signed change order."},
        {"supplier":"Juniper & Salt","service":"catering","amount":26400,"terms":"$110 per head on the guarantee or actual attendance, whichever is higher."},
        {"supplier":"Lumen Row","service":"AV and lighting","amount":8200,"terms":"Fixed price including rigging and strike."},
        {"supplier":"Thistle & Fern","service":"flowers","amount":3900,"terms":"24 centerpieces and stage arrangement."},
        {"supplier":"The Marlowe Seven","service":"band","amount":4500,"terms":"Two 60-minute sets."}],
        "change_orders":[{"no":"CO-1","supplier":"The Aldermoor Rooms","desc":"Extend to 1 am","amount":750,"signed_by":"Petra Lindqvist","signed":"2025-10-25T23:20"},{"no":"CO-2","supplier":"Lumen Row","desc":"Extra follow spot and operator","amount":900,"signed_by":null,"signed":null,"state":"draft"}]}
    - name: get_event_debrief
      arguments: '{"event_id":"EV-1182"}'
      result: |
        On-site report, filed Sunday 10/26 by Petra Lindqvist (producer)
        18:30 Doors. Check-in line cleared in 20 minutes with three tablets.
        19:45 Dinner served ten minutes late; two vegan plates remade.
        21:10 Live auction ran long, 14 lots. Client reports $312,000 raised including pledges.
        22:15 Band on. Second set finished 00:40.
        01:00 Room cleared. No damage noted on the walk-through with the duty manager.
        Lost property: one gray wrap, one pair of reading glasses (left with venue).
        For next year: move the photo wall away from coat check. Our agency fee is billed to the client separately and is outside the supplier budget.
    - name: list_invoices
      arguments: '{"event_id":"EV-1182"}'
      result: |
        invoice,supplier,received,amount_usd,due,lines
        AR-20931,The Aldermoor Rooms,10/27,12750.00,11/10,"Room hire 12000; overtime 1h 750"
        JS-4471,Juniper & Salt,10/27,26400.00,11/26,"240 covers at 110"
        LR-0886,Lumen Row,10/28,9100.00,11/12,"Package 8200; follow spot 900"
        TF-312,Thistle & Fern,10/26,3900.00,11/09,"Centerpieces x24; stage piece"
        -- 4 invoices. No invoice received from: The Marlowe Seven. No deposits were paid on this event.
    - name: approve_invoices
      arguments: '{"invoices":["AR-20931","JS-4471","TF-312"]}'
      result: |
        {"results":[{"invoice":"AR-20931","state":"approved","payment":"scheduled","pay_on":"2025-11-07"},{"invoice":"JS-4471","state":"awaiting_second_approver","rule":"Invoices over $20,000 need a director","approver":"Cornelius Abara","requested":"2025-10-29T10:14:00","payment":null},{"invoice":"TF-312","state":"approved","payment":"scheduled","pay_on":"2025-11-07"}],"payment_run":"weekly, Fridays","ledger":"posted to job EV-1182"}
    - name: hold_and_query_invoice
      arguments: '{"invoice":"LR-0886","message":"The $900 follow spot has no signed change order. Please send one or reissue at $8,200."}'
      result: |
        {"invoice":"LR-0886","state":"on_hold","held_amount":9100.00,"query":{"id":"QY-2207","sent_to":"billing@lumenrow.example","delivered":true,"auto_reply":"Our accounts desk is staffed Monday and Thursday. For anything urgent call Dashiell on 555-0177."},"internal_watchers":["Petra Lindqvist"],"reminder":"2025-11-05"}
  answers:
    - |
      It depends on one disputed charge. Contracts and the signed change order total **$55,750**, which is $250 under the client's budget. If Lumen Row's extra $900 stands, you'll be [[$650|!$900]] over.

      - **Venue, $12,750:** approved, including the extra hour that [[Petra|!Cornelius]] signed for.
      - **Flowers, $3,900:** approved, and due to be paid with the venue on November 7.
      - **Catering, $26,400:** it matches, but as it's over $20,000 it needs Cornelius Abara's approval too.
      - **AV, $9,100:** on hold and queried, because the change order for the follow spot was never signed.[[|? The client asked for it during rehearsal.]]
      - **Band, $4,500:** no invoice has arrived.
    - |
      Two invoices are fully approved, with [[$16,650|!$43,050]] scheduled for payment on November 7. The largest, from Juniper & Salt, is waiting on a director. It bills for 240 guests although 226 came, which [[the contract allows|!breaches the contract]]. I've put Lumen Row's invoice on hold and asked them for either a signed change order or a new invoice at $8,200. The Marlowe Seven haven't billed yet[[|?, as they're on tour until next week]]. Counting their fee, you're just under the $56,000 budget, provided the follow spot comes off.
