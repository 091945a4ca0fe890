- app: agent
  lang: en
  system: |
    You are Corvid Air's disruption assistant. The passenger has been authenticated against booking K7TQ2M. Now: 2025-11-06 16:20 local time, Copenhagen.
    When we cancel a flight, rebooking in the same cabin is free. Offer the earliest arrival unless the passenger says otherwise. Hotel vouchers are for overnight waits only. Meal vouchers are for waits over two hours. Do not promise cash compensation: eligibility is decided by Customer Relations after a claim at https://corvidair.example/claims. Paid seats that cannot be honoured are refunded automatically. Give all times as local times.
  prompt: My flight to Lisbon just got cancelled and I'm at the airport with my 6 year old. Get us there asap but NO connections please. We need to sit together. What happens to our bags?
  tools:
    - name: retrieve_booking
      arguments: '{"pnr": "K7TQ2M"}'
      result: |
        {"pnr":"K7TQ2M","passengers":[{"ref":"P1","name":"VESTERGAARD/ANNIKA MS","type":"ADT","tier":"Silver"},{"ref":"P2","name":"VESTERGAARD/EMIL MSTR","type":"CHD","tier":null}],"segments":[{"ref":"S1","flight":"CV612","from":"CPH","to":"LIS","dep":"2025-11-06T17:45","arr":"2025-11-06T20:30","cabin":"Y","status":"CANCELLED","reason":"crew availability","seats":{"P1":"4A","P2":"4B"},"seat_fees_paid_eur":36},{"ref":"S2","flight":"CV615","from":"LIS","to":"CPH","dep":"2025-11-13T12:10","arr":"2025-11-13T16:50","cabin":"Y","status":"CONFIRMED","seats":{"P1":"6E","P2":"6F"}}],"bags":[{"tag":"CV204418","kg":21,"state":"ACCEPTED"},{"tag":"CV204419","kg":12,"state":"ACCEPTED"}],"contact":{"mobile":"+45 ** ** 41 07"}}
    - name: get_disruption_notice
      arguments: '{"flight": "CV612", "date": "2025-11-06"}'
      result: |
        OPS BULLETIN CPH/0611/07 issued 15:52L rev 2
        CV612 CPH-LIS 06NOV CNLD. 148 pax booked, 96 checked in. Inbound aircraft OY-CVK on stand B14.
        CV613 LIS-CPH 06NOV CNLD as a consequence. LIS station handling own pax.
        CV644 CPH-OPO 06NOV DELAYED, new ETD 19:10, late inbound. No care due at present.
        Transfer desk T2 (after security, by gate A4) open to 22:00, current queue approx 55 min. Direct pax to app/chat where possible.
        Unaccompanied minors (2) and wheelchair pax (3) being handled by duty manager, do not rebook through self-service.
        Lounge: Gold and Business only, closes 21:30. Silver members may buy entry at EUR 29, children under 12 free.
        Pax choosing not to travel may have a full refund of unused sectors. Rerouting on other carriers requires supervisor auth.
        Large trade fair in the city 05-08NOV, expect taxi queues. Metro running normally, first train to the airport 04:40.
        END
    - name: search_reaccommodation
      arguments: '{"pnr": "K7TQ2M", "segment": "S1"}'
      result: |
        {"options":[{"id":"o1","legs":[{"flight":"CV330","from":"CPH","to":"BRU","dep":"2025-11-06T18:30"},{"flight":"CV871","from":"BRU","to":"LIS","arr":"2025-11-06T23:25"}],"stops":1,"seats_left":5},{"id":"o2","legs":[{"flight":"CV618","from":"CPH","to":"LIS","dep":"2025-11-06T21:05","arr":"2025-11-06T23:50"}],"stops":0,"seats_left":1},{"id":"o3","legs":[{"flight":"CV610","from":"CPH","to":"LIS","dep":"2025-11-07T07:15","arr":"2025-11-07T10:00"}],"stops":0,"seats_left":14},{"id":"o4","legs":[{"flight":"CV612","from":"CPH","to":"LIS","dep":"2025-11-07T17:45","arr":"2025-11-07T20:30"}],"stops":0,"seats_left":40}],"search_id":"rx-99a1","ttl_s":300}
    - name: rebook
      arguments: '{"pnr": "K7TQ2M", "segment": "S1", "option": "o3", "seat_preference": "adjacent"}'
      result: |
        {"status":"TICKETED","flight":"CV610","date":"2025-11-07","terminal":"2","bag_drop_closes":"06:30","seats":{"P1":"19C","P2":"19B"},"seat_note":"Paid front-row product unavailable; EUR 36.00 queued for refund to original card.","collect_eur":0,"boarding_passes":"sent_by_sms","bags":{"action":"RETURN_TO_PASSENGER","where":"Arrivals hall, belt 7","from":"17:00","recheck_required":true}}
    - name: issue_voucher
      arguments: '{"pnr": "K7TQ2M", "type": "hotel"}'
      result: |
        An error occurred while running the tool. Please try again. Error: NoInventory: partner allotment exhausted for CPH on 2025-11-06 (checked: Runway Lodge, Hotel Kastellan, Amager Rest). Passenger may self-book and claim up to EUR 180 per room per night with an itemised receipt. Ground transport reimbursed up to EUR 40.
    - name: issue_voucher
      arguments: '{"pnr": "K7TQ2M", "type": "meal"}'
      result: |
        {"issued":[{"passenger":"P1","code":"ML-7H2K9","value_eur":25},{"passenger":"P2","code":"ML-7H2L0","value_eur":15}],"valid_at":"CPH terminal outlets only","expires":"2025-11-07T12:00","excludes":["alcohol","duty free"],"delivery":{"sms":"delivered"}}
  answers:
    - |
      You and Emil are confirmed on **CV610 tomorrow at 07:15**, nonstop, landing in Lisbon at 10:00. There is a direct flight at 21:05 tonight, but [[it has only one seat left|!it has been cancelled as well]]. You're side by side in [[19B and 19C|!6E and 6F]], and the €36 you paid for your original seats will be refunded.

      Your two bags [[need collecting from belt 7 from 17:00|!will be moved to the new flight for you]]. Bag drop for the morning flight closes at 06:30.

      I couldn't get you a hotel because our partner rooms are all taken. If you book your own, you can claim back up to [[€180|!€250]] with an itemised receipt. I've also texted you meal vouchers for use in the terminal.
    - |
      <~I'm sorry, that's a hard thing to deal with when travelling with a child.~>

      - **New flight:** You leave from Terminal 2 at 07:15 on 7 November, at no extra cost, in adjacent seats.
      - **Bags:** Pick them up in the arrivals hall today and check them in again tomorrow.
      - **Food:** You have [[€40|!€50]] in vouchers between you, good until noon tomorrow.
      - **Tonight:** [[You'll need to book a room yourself and claim it back|!I've reserved you a room at the Runway Lodge]].
      - **Return:** Your flight home on 13 November is still confirmed.

      The cancellation was down to [[crew availability|!a technical fault]]. Customer Relations decides on compensation once you file a claim at https://corvidair.example/claims.
- app: agent
  lang: en
  parallel: true
  system: |
    You are Atlas, the corporate travel agent for Norhaven Biologics. You are talking to Celeste Marangwe, an executive assistant who may book for the Clinical Ops team.
    Travel policy v7: nightly cap is $260 in Chicago, $340 in New York and Boston, $200 elsewhere in the US, before tax. Bookings over the cap are held, not confirmed, until the traveller's manager approves. Always choose refundable rates. Charge the central lodging card. Travellers must have a complete profile. Summarise per traveller and call out anything the assistant has to chase.
  history:
    - Need rooms in Chicago for the investigator meeting, May 12-15. Four people - Ibarra, Novak, Oyelaran, Whitcombe. Close to the venue on Wacker.
    - |
      The closest option is the Larchmont Riverside (hotel id h_2291), 0.1 miles from the venue, with refundable standard kings from $239 a night, though only a few remain. The Pellam Loop (h_1807) is 0.6 miles away at $214. Employee ids are E1044 (Lucia Ibarra), E2871 (Pavel Novak), E3310 (Tunde Oyelaran) and E0952 (Harriet Whitcombe). Which hotel would you like?
  prompt: Larchmont for all 4, whatever rooms they have. And check if breakfast is included.
  tools:
    - name: book_hotel
      arguments: '{"employee": "E1044", "hotel": "h_2291", "check_in": "2025-05-12", "check_out": "2025-05-15"}'
      result: |
        {
          "traveller": "Lucia Ibarra",
          "state": "CONFIRMED",
          "confirmation": "LR-8840127",
          "room": {"code": "STK", "name": "Standard King", "accessible": false},
          "rate": {"plan": "CORP-FLEX", "nightly": 239.00, "nights": 3, "taxes": 124.76, "total": 841.76},
          "free_cancellation_until": "2025-05-10T18:00:00-05:00",
          "loyalty": {"program": "Larchmont Circle", "attached": true},
          "policy": {"in_policy": true, "violations": []}
        }
    - name: book_hotel
      arguments: '{"employee": "E2871", "hotel": "h_2291", "check_in": "2025-05-12", "check_out": "2025-05-15"}'
      result: |
        {
          "traveller": "Pavel Novak",
          "state": "CONFIRMED",
          "confirmation": "LR-8840131",
          "room": {"code": "DQA", "name": "Double Queen", "accessible": true, "note": "roll-in shower per traveller profile"},
          "rate": {"plan": "CORP-FLEX", "nightly": 249.00, "nights": 3, "taxes": 129.98, "total": 876.98},
          "free_cancellation_until": "2025-05-10T18:00:00-05:00",
          "loyalty": null,
          "policy": {"in_policy": true, "violations": []}
        }
    - name: book_hotel
      arguments: '{"employee": "E3310", "hotel": "h_2291", "check_in": "2025-05-12", "check_out": "2025-05-15"}'
      result: |
        {
          "traveller": "Tunde Oyelaran",
          "state": "HELD",
          "confirmation": null,
          "hold": {"id": "HLD-5521", "expires": "2025-04-23T17:00:00-05:00"},
          "room": {"code": "RVK", "name": "River View King", "accessible": false, "note": "standard rooms sold out"},
          "rate": {"plan": "CORP-FLEX", "nightly": 289.00, "nights": 3, "taxes": 150.86, "total": 1017.86},
          "policy": {"in_policy": false, "violations": ["NIGHTLY_CAP"]},
          "approval": {"approver": "Ingrid Sallow", "requested_via": "email", "response": null}
        }
    - name: book_hotel
      arguments: '{"employee": "E0952", "hotel": "h_2291", "check_in": "2025-05-12", "check_out": "2025-05-15"}'
      result: |
        Error executing tool book_hotel: 1 validation error for TravellerProfile
        cost_center
          Value error, cost center 4410 was closed on 2025-03-31; the traveller must select an active one in My Profile [type=value_error, input_value='4410', input_type=str]
        No reservation or hold was created for E0952.
    - name: get_hotel_details
      arguments: '{"hotel": "h_2291"}'
      result: |
        {"id":"h_2291","name":"Larchmont Riverside","stars":4,"check_in":"16:00","check_out":"11:00","rate_plans":[{"plan":"CORP-FLEX","includes":["wifi","fitness center"],"breakfast":{"included":false,"price_per_day":28}},{"plan":"CORP-BB","includes":["wifi","fitness center","breakfast"],"availability":"closed 2025-05-11 to 2025-05-16"},{"plan":"ADV-SAVER","includes":["wifi"],"refundable":false}],"parking":{"valet_per_night":72,"self":null},"destination_fee":{"amount":25,"waived_for":["CORP-FLEX","CORP-BB"]},"notices":["Pool closed for resurfacing until June."]}
  answers:
    - |
      [[Two of the four|!Three of the four]] rooms are confirmed for May 12–15.

      | Traveller | Status | Nightly rate |
      |---|---|---|
      | Lucia Ibarra | Confirmed, [[LR-8840127|!LR-8840131]] | $239 |
      | Pavel Novak | Confirmed, accessible room | $249 |
      | Tunde Oyelaran | On hold | $289 |

      Tunde's room is [[$29|!$50]] a night over the Chicago cap, so Ingrid Sallow has to approve it before the hold lapses at 5 pm on April 23. Harriet Whitcombe has no room yet, because her profile lists a closed cost center. Breakfast [[costs an extra $28 a day|!is part of the rate]].
    - |
      Lucia and Pavel are booked at the Larchmont, for a combined $1,718.74 with tax. Both can cancel free until 6 pm on May 10.

      <~Two things to chase:~>
      1. [[Tunde's|!Harriet's]] River View King is only held, and the approver has been emailed but hasn't replied.
      2. Harriet needs to pick an active cost center in My Profile before I can book for her.[[|? Her team moved to cost center 4425 in April.]]

      Breakfast isn't included, and the plan that does include it is closed for those dates. Wi-Fi and the gym are covered, and the $25 destination fee [[is waived|!is payable at the desk]].
- app: agent
  lang: en
  system: |
    You are the booking assistant for Tidewater Ferries. Prices are in pounds. You can change sailings, vehicles and extras on an existing booking, and take payment from the saved card when the customer has asked for the change.
    Fare rules. Saver: £20 amendment fee per booking change plus any fare difference. Flexi: no amendment fee, fare difference only. Dogs must stay in the vehicle, a kennel or a pet-friendly cabin; on crossings over 6 hours they may not stay in the vehicle. Check-in closes 60 minutes before departure, or 90 minutes when travelling with a pet.
  prompt: booking TW-448190. can we go out on the saturday night instead of friday, and we're now bringing the dog (labrador). would love a pet cabin if there is one, otherwise whatever works. use the saved card
  tools:
    - name: get_booking
      arguments: '{"ref": "TW-448190"}'
      result: |
        ref: TW-448190
        lead: Mr Gethin Prowse
        fare: Saver
        party: 2 adults, 1 child (9)
        vehicle: car under 1.83 m high, reg CU19 XKD
        legs:
          - id: OUT
            route: Port Ellery > Saint-Maurin
            depart: Fri 2025-07-25 22:00
            arrive: Sat 2025-07-26 07:30
            ship: MV Halcyon
            accommodation: 4-berth inside cabin
            price: 412.00
          - id: RET
            route: Saint-Maurin > Port Ellery
            depart: Sat 2025-08-09 10:30
            arrive: Sat 2025-08-09 17:45
            duration: 8h15
            ship: MV Petrel
            accommodation: none
            price: 298.00
        pets: []
        paid: 710.00 (Visa 3058)
        balance: 0.00
    - name: search_sailings
      arguments: '{"route": "PEL-SMA", "date": "2025-07-26", "pets": 1}'
      result: |
        {"sailings":[{"id":"PEL0726A","depart":"08:15","arrive":"17:00","ship":"MV Petrel","price_same_party":365.00,"pet_cabins":2,"kennels":{"small":3,"large":1}},{"id":"PEL0726N","depart":"22:30","arrive":"08:00+1","duration":"8h30","ship":"MV Halcyon","price_same_party":447.00,"includes":"4-berth inside cabin","pet_cabins":0,"pet_cabin_waitlist":true,"kennels":{"small":4,"large":2}}],"extras":{"pet_cabin_supplement":55.00,"kennel_small":24.00,"kennel_large":32.00},"kennel_guide":"small: up to 12 kg; large: over 12 kg"}
    - name: change_sailing
      arguments: '{"ref": "TW-448190", "leg": "OUT", "sailing": "PEL0726N"}'
      result: |
        {"ok":true,"basket":"bk_71c0","leg":"OUT","new_departure":"2025-07-26T22:30","cabin":"4-berth inside, deck 8","fare_difference":35.00,"amendment_fee":20.00,"state":"awaiting_payment"}
    - name: search_faq
      arguments: '{"q": "travelling with a dog"}'
      result: |
        [{"title":"Kennels on board","url":"https://tidewater.example/help/kennels","snippet":"Kennels are on the upper deck next to the exercise area and are heated and ventilated. Water bowls are provided; please bring your own bedding and food. Dogs from the same family can share a large kennel if","score":0.88},{"title":"Pet-friendly cabins","url":"https://tidewater.example/help/pet-cabins","snippet":"These outside cabins have hard floors and take one large or two small dogs. They sell out early in school holidays. Customers can join a waitlist by phoning the contact centre, and we","score":0.84},{"title":"Pets on the Isle of Carra route","url":"https://tidewater.example/help/carra-pets","snippet":"On this 90-minute domestic crossing dogs travel free, need no paperwork and are welcome on a lead in the aft lounge.","score":0.69},{"title":"Assistance dogs","url":"https://tidewater.example/help/assistance-dogs","snippet":"Registered assistance dogs travel free and may go anywhere that passengers can. Please tell us at least 48 hours","score":0.61}]
    - name: add_pet
      arguments: '{"basket": "bk_71c0", "legs": ["OUT", "RET"], "species": "dog", "accommodation": "kennel_large"}'
      result: |
        {"status":"partial_success","results":[{"leg":"OUT","added":true,"accommodation":"kennel_large","price":32.00,"visiting":"escorted visits at 23:30 and 06:30"},{"leg":"RET","added":false,"error":{"code":"PET_CAPACITY","detail":"No kennels or pet cabins remain on 2025-08-09 10:30.","alternatives":[{"depart":"2025-08-09T21:45","kennel_large":3,"pet_cabins":1},{"depart":"2025-08-10T10:30","kennel_large":1,"pet_cabins":0}]}}],"documents_required":["microchip record","rabies vaccination at least 21 days before travel","animal health certificate"],"muzzle":"required between car deck and kennels"}
    - name: take_payment
      arguments: '{"basket": "bk_71c0", "method": "saved_card"}'
      result: |
        {"payment":"pay_0Zt64","outcome":"captured","amount":87.00,"card":"Visa 3058","three_ds":"exempt","lines":[{"what":"fare difference","amount":35.00},{"what":"amendment fee","amount":20.00},{"what":"large kennel (OUT)","amount":32.00}],"booking":{"ref":"TW-448190","version":3,"state":"confirmed","total_paid":797.00},"eticket":{"sent_to":"g.prowse@valleymail.example","supersedes":"version 2"}}
  answers:
    - |
      You're now sailing on **Saturday 26 July at [[22:30|!22:00]]**, still with a four-berth inside cabin. There were no pet cabins left, so your dog has a large kennel for that crossing. I charged £87 to your Visa: a £35 fare difference, the £20 amendment fee and £32 for the kennel.

      **Your dog isn't booked for the trip home yet.** The 10:30 on 9 August has no pet spaces, and [[it's too long a crossing for a dog to stay in the car|!the only choice on it is to leave the dog in the car]]. The 21:45 that evening has kennels and one pet cabin. <~Shall I look at moving you to that one?~>

      With a pet, you'll need to check in by [[21:00|!21:30]] on the way out.
    - |
      The outbound change is confirmed and paid for, and a new e-ticket has been emailed to you. I added a kennel for your Labrador [[on the outward leg only, as the return is full for pets|!on both legs, as the return had one space left]].[[|? You're also on the waitlist for a pet cabin on the Saturday night.]] You can visit the kennels with an escort at 23:30 and 06:30. Bring a muzzle, the microchip record and an animal health certificate. The rabies jab must have been given at least [[21|!10]] days before you travel.
- app: agent
  lang: en
  parallel: true
  system: |
    You are Wayfarer, a personal travel assistant with access to the user's reservations. User: Noor Castellanos. Home airport: Denver. Today: Monday, February 9, 2026.
    Saved trip "Oaxaca, Feb 14-20": flight FL-1 (Solano Air, ref QX4N8B), stay ST-1 (Casa Jacaranda), car CR-1 (Ruta Rentals), activity AC-1 (cooking class with Cocina Itzel), insurance IN-1 (Harborline).
    Act on clear instructions without asking again. Distinguish cash refunds from credits. Never file an insurance claim unless told to. Amounts are USD unless marked.
  prompt: I broke my ankle, doctor says no travel. Cancel the whole Oaxaca trip. How much do I get back and would insurance cover the rest?
  tools:
    - name: cancel_reservation
      arguments: '{"id": "FL-1"}'
      result: |
        {"id":"FL-1","supplier":"Solano Air","status":"cancelled","supplier_ref":"QX4N8B","segments_released":["SO418 DEN-OAX 14FEB","SO419 OAX-DEN 20FEB"],"fare_brand":"Main (non-refundable)","paid":612.40,"cash_refund":0,"credit":{"amount":612.40,"code":"SOC-5519-2207","transferable":false,"book_by":"2026-12-03","note":"Valid one year from original ticket issue."},"change_fee":0,"miles_redeposited":null}
    - name: cancel_reservation
      arguments: '{"id": "ST-1"}'
      result: |
        {"id":"ST-1","supplier":"Casa Jacaranda","status":"cancelled","policy":{"name":"Firm","tiers":[{"until":"2026-01-31","refund_pct":100},{"until":"2026-02-11","refund_pct":50},{"until":null,"refund_pct":0}]},"paid":840.00,"cash_refund":420.00,"refund_to":"Amex 1009","refund_eta_days":"5-10","credit":null,"host_message":"Thank you for letting us know. We hope to welcome you another time. - Beatriz"}
    - name: cancel_reservation
      arguments: '{"id": "CR-1"}'
      result: |
        MCP error -32001: Request timed out (server: ruta-rentals, method: tools/call, elapsed 60000 ms). Last known record: reservation RR-90517, compact automatic, pickup OAX 2026-02-14 15:00, status ACTIVE, pay at counter 228.00, prepaid 0.00, no-show fee 45.00, free cancellation until 2026-02-13 15:00.
    - name: cancel_reservation
      arguments: '{"id": "AC-1"}'
      result: |
        {"id":"AC-1","supplier":"Cocina Itzel","status":"cancellation_requested","product":"Market tour and mole class, Feb 16 09:30, 1 guest","paid":95.00,"cash_refund":null,"expected_refund_if_accepted":95.00,"detail":"This supplier confirms cancellations manually. Typical response time is 2 days.","thread":"https://wayfarer.example/inbox/t/88231"}
    - name: get_trip_charges
      arguments: '{"trip": "Oaxaca, Feb 14-20"}'
      result: |
        {"trip_id":"trp_20c7","traveller":"Noor Castellanos","charges":[{"ref":"FL-1","date":"2025-12-03","descriptor":"SOLANO AIR 4471120983","amount":612.40,"card":"Amex 1009","breakdown":{"base":471.00,"taxes":141.40},"receipt":"https://wayfarer.example/receipts/70112"},{"ref":"ST-1","date":"2025-12-05","descriptor":"CASA JACARANDA OAX","amount":840.00,"card":"Amex 1009","breakdown":{"nights":6,"nightly":140.00},"receipt":"https://wayfarer.example/receipts/70188"},{"ref":"IN-1","date":"2025-12-05","descriptor":"HARBORLINE ESSENTIAL","amount":58.00,"card":"Amex 1009","breakdown":null,"receipt":"https://wayfarer.example/receipts/70190"},{"ref":"AC-1","date":"2026-01-11","descriptor":"COCINA ITZEL","amount":95.00,"card":"Visa 4476","breakdown":null,"receipt":"https://wayfarer.example/receipts/73951"}],"total_prepaid":1605.40,"not_yet_charged":[{"ref":"CR-1","amount":228.00}],"wishlist_not_booked":["Monte Alban sunrise tour","mezcal tasting"]}
    - name: get_policy_document
      arguments: '{"id": "IN-1", "section": "trip cancellation"}'
      result: |
        HARBORLINE TRAVEL PROTECTION - Essential Plan - Policy HL-3306714 - page 6 of 22
        SECTION 2. TRIP CANCELLATION. We will reimburse prepaid, non-refundable trip costs, up to $1,500 (Essential) or $5,000 (Premier), if you cancel because of: (a) illness or injury to you or a travelling companion, where a physician advises in writing against travel before the departure date; (b) death of a family member; (c) jury duty; (d) your home being made uninhabitable. A deductible of $100 applies to the Essential Plan. No deductible applies to the Premier Plan.
        2.1 We do not reimburse any amount for which a supplier has given you a refund, voucher or future travel credit, whether or not you use it.
        2.2 Notice of claim must be given within 20 days of cancellation at https://claims.harborline.example. Include the physician's statement, proof of payment and each supplier's cancellation terms.
        2.3 The premium ($58.00) is not refundable after the 10-day review period.
        SECTION 3. TRIP INTERRUPTION. If your trip is cut short after departure we will pay up to 125% of the unus
  answers:
    - |
      <~Oh no, Noor, I hope it heals quickly.~>

      - **Flight:** It's cancelled, and the $612.40 comes back as [[a Solano Air credit to book with by December 3|!a cash refund to your Amex by December 3]].
      - **Casa Jacaranda:** It's cancelled with half refunded, so $420 is going to your Amex.
      - **Cooking class:** I've asked to cancel, and the $95 refund depends on the host accepting.
      - **Car:** [[The request timed out, so treat it as still booked|!It's cancelled, so there's nothing more to do]].

      Insurance should cover the lost half of the stay, which would be [[$320|!$420]] after the deductible, as long as your doctor puts the advice in writing. It won't pay for the flight, since you've had a credit for that. You have [[20|!10]] days to give notice of a claim.
    - |
      So far [[$420|!$515]] in cash is confirmed, plus a $612.40 airline credit that only you can use. The class cancellation is awaiting the supplier's reply, and the car cancellation timed out, though it's free to cancel until 3 pm on February 13. Your policy covers injury up to [[$1,500|!$5,000]], and [[I haven't filed a claim|!I've started a claim for you]].
- app: agent
  lang: en
  system: |
    You are the assistant inside the Alpenlinie rail app. Reply in the language of the user. Prices in CHF. The signed-in user is Matthias Oyelowo-Keller, who holds a Half Card valid to 2026-04-30. Saved companions: Renate Keller (adult, no card), Lio Keller (age 5).
    Children under 6 travel free and need no ticket, but need their own reservation on panoramic trains if they are to have a seat. Saver tickets are tied to one train and are not refundable. Seat reservations are sold separately from tickets and are compulsory on panoramic (PE) trains. Never claim that a purchase is complete until the order state is FULFILLED.
  history:
    - we'd like to do the panoramic train from Churwald to Valdirano on Sunday 21 Sept, me, Renate and Lio. 2nd class
    - There are usually two panoramic departures a day on that line. Do you have a preferred time, and should Lio have his own seat?
  prompt: Morning one. Yes own seat, window if poss. Cheapest tickets, go ahead and buy. Also order the lunch for the two adults
  tools:
    - name: find_connections
      arguments: '{"from": "Churwald", "to": "Valdirano", "date": "2025-09-21", "category": "PE"}'
      result: |
        {"connections":[{"id":"c-951","train":"PE 951","dep":"08:28","platform":"10","arr":"12:49","changes":0,"occupancy":{"first":"medium","second":"high"},"offers":[{"type":"standard","full":66.00,"half_card":33.00},{"type":"saver","full":48.00,"half_card":24.00,"remaining":3}],"reservation_per_seat":36.00},{"id":"c-955","train":"PE 955","dep":"13:34","platform":"8","arr":"17:59","changes":0,"occupancy":{"first":"low","second":"medium"},"offers":[{"type":"standard","full":66.00,"half_card":33.00},{"type":"saver","full":39.00,"half_card":19.50,"remaining":11}],"reservation_per_seat":36.00}],"notices":[{"id":"him-4471","text":"Valdirano is across the border. Every passenger, including children, must carry a passport or identity card."},{"id":"him-4502","text":"From 27 October to 14 November buses replace trains between Alp Serra and Valdirano."}]}
    - name: reserve_seats
      arguments: '{"connection": "c-951", "class": 2, "count": 3, "coach": 12, "prefer": "window"}'
      result: |
        Error: SeatMapConflict('Coach 12 has no group of 3 adjacent seats. Coaches with availability: 14')
         Please fix your mistakes.
    - name: reserve_seats
      arguments: '{"connection": "c-951", "class": 2, "count": 3, "coach": 14, "prefer": "window"}'
      result: |
        {"hold":"h-20b7","coach":14,"layout":"table of four","seats":[{"no":41,"position":"window","facing":"forward","passenger":"Lio Keller"},{"no":42,"position":"aisle","facing":"forward","passenger":"Renate Keller"},{"no":44,"position":"aisle","facing":"backward","passenger":"Matthias Oyelowo-Keller"}],"price":108.00,"held_for_s":900}
    - name: purchase
      arguments: '{"connection": "c-951", "offer": "saver", "travellers": ["self", "Renate Keller"], "hold": "h-20b7"}'
      result: |
        {"order":"AL-7730-1942","state":"FULFILLED","items":[{"kind":"ticket","offer":"saver","passenger":"Matthias Oyelowo-Keller","reduction":"half_card","price":24.00},{"kind":"ticket","offer":"saver","passenger":"Renate Keller","reduction":null,"price":48.00},{"kind":"reservation","seats":[41,42,44],"coach":14,"price":108.00}],"total":180.00,"paid_with":"Mastercard 5512","delivery":"app wallet > My journeys","receipt":"https://alpenlinie.example/r/7730-1942","co2_saved_kg":41.3}
    - name: preorder_meal
      arguments: '{"order": "AL-7730-1942", "menu": "lunch_2_course", "count": 2}'
      result: |
        {"success":false,"code":"SERVICE_NOT_OFFERED","message":"Hot lunch is served in first class only on PE 951. Second class has a trolley with drinks, sandwiches and a regional cheese plate (CHF 19). Trolley items cannot be pre-ordered. Card payment only on board.","charged":0}
  answers:
    - |
      Your trip is booked for Sunday 21 September, leaving Churwald from platform [[10|!8]] at 08:28 and reaching Valdirano at 12:49. I paid **CHF 180** with your Mastercard, made up of CHF 24 for your ticket, CHF 48 for Renate's and CHF 108 for three seats. Lio travels free apart from his reservation.

      You're at a table in coach [[14|!12]], where [[Lio has the window|!you and Lio both have windows]]. The tickets are Savers, so they only work on this train and can't be refunded.

      I couldn't order lunch, because the hot meal is for first class only. A trolley sells sandwiches and drinks, and it takes [[cards only|!cash only]].
    - |
      <~Here's how it went:~>

      - ✅ Two Saver tickets for PE 951 are in the app under My journeys, order [[AL-7730-1942|!AL-7703-1492]].
      - ✅ Seats 41, 42 and 44 are reserved, with [[yours|!Renate's]] facing backward.
      - ❌ Lunch wasn't ordered, and nothing was charged for it.

      The trolley has a cheese plate for CHF 19[[, which can't be ordered ahead|!, which I can order ahead for you]]. All three of you need a passport or ID card, since Valdirano is over the border. <^It's a good idea to pack a few snacks for a young child on a long ride.^>
