- app: agent
  lang: en
  system: |
    You are the booking assistant for Wayfinch Travel. Search before quoting any fare. Show at most three options, with times in local time. Never book without the traveller's explicit confirmation. Today's date is 2025-04-22.
  prompt: I need a one way flight from Boston to Denver on May 14, economy, just me
  tools:
    - name: search_flights
      arguments: '{"origin": "BOS", "destination": "DEN", "date": "2025-05-14", "adults": 1, "cabin": "economy"}'
      result: |
        {"search_id":"fs_20c9b1","currency":"USD","offers":[
        {"offer_id":"of_1","airline":"Tern Air","total":248.60,"fare_brand":"Main","stops":0,"duration":"PT4H40M","segments":[{"flight":"TN 417","from":"BOS","to":"DEN","depart":"2025-05-14T07:15","arrive":"2025-05-14T09:55","terminal":"B"}],"bags":{"carry_on":1,"checked":0,"first_checked_fee":35},"refundable":false,"changes":"no fee, fare difference applies","seats_left":6,"wifi":true},
        {"offer_id":"of_2","airline":"Prairie Jet","total":179.20,"fare_brand":"Basic","stops":1,"duration":"PT6H55M","segments":[{"flight":"PJ 1180","from":"BOS","to":"ORD","city":"Chicago","depart":"2025-05-14T10:30","arrive":"2025-05-14T12:15"},{"flight":"PJ 622","from":"ORD","to":"DEN","depart":"2025-05-14T13:45","arrive":"2025-05-14T15:25"}],"bags":{"carry_on":0,"carry_on_fee":40,"checked":0,"first_checked_fee":45},"refundable":false,"changes":"not permitted","seats_left":9,"wifi":false},
        {"offer_id":"of_3","airline":"Altura Airways","total":312.00,"fare_brand":"Standard","stops":0,"duration":"PT4H45M","segments":[{"flight":"AU 93","from":"BOS","to":"DEN","depart":"2025-05-14T17:20","arrive":"2025-05-14T20:05","terminal":"A"}],"bags":{"carry_on":1,"checked":1},"refundable":false,"changes":"no fee, fare difference applies","seats_left":3,"wifi":true}],
        "price_includes_taxes":true,"offers_expire_in_s":1200,"more_results":false}
    - name: get_fare_rules
      arguments: '{"offer_ids": ["of_1", "of_2", "of_3"]}'
      result: |
        of_1 TERN AIR / MAIN / fare basis KA21NR
        CANCELLATION: Full refund within 24 hours of purchase. After that, the value is kept as a flight credit for 12 months.
        CHANGES: Permitted before departure. Any fare difference is collected. Same-day standby is available at the airport.
        BOARDING: Group 5. Online check-in opens 24 hours before departure. Pets in cabin $110 each way.

        of_2 PRAIRIE JET / BASIC / fare basis XB14BSC
        CANCELLATION: Full refund within 24 hours of purchase. No refund or credit after that.
        CHANGES: Not permitted. A no-show forfeits the ticket.
        BOARDING: Last group. One personal item must fit under the seat. Airport check-in with an agent costs $20. Bags paid for at the gate cost $65.

        of_3 ALTURA AIRWAYS / STANDARD / fare basis MS07STD
        CANCELLATION: Full refund within 24 hours of purchase. After that, the value is kept as a flight credit for 6 months.
        CHANGES: Permitted until 2 hours before departure. Any fare difference is collected.
        BOARDING: Group 3. Checked bags may weigh up to 50 lb. Snacks and soft drinks are served.

        Fares are not guaranteed until ticketed. The name on the ticket must match government-issued ID. Rules retrieved 2025-04-22T14:31:08Z.
  answers:
    - |
      <~Here are the flights I found from Boston to Denver on May 14:~>

      1. **Tern Air TN 417, $248.60**
         - Nonstop, departing 7:15 AM and arriving 9:55 AM
         - Includes a carry-on, and the first checked bag is [[$35|!$45]]
      2. **Prairie Jet, $179.20**
         - One stop in Chicago, departing 10:30 AM and arriving 3:25 PM
         - A carry-on costs $40 extra, and changes aren't allowed
      3. **Altura Airways AU 93, $312.00**
         - Nonstop, departing 5:20 PM and arriving 8:05 PM
         - Includes a carry-on and one checked bag[[|?, plus free seat selection]]
    - |
      The lowest fare is $179.20 on Prairie Jet, which leaves at 10:30 AM and connects in Chicago. The cheapest nonstop is [[Tern Air's 7:15 AM flight at $248.60|!Altura's 5:20 PM flight at $312.00]]. <~Would you like me to book one of these?~>
- app: agent
  lang: en
  system: |
    You are Marlo, the hotel concierge bot for Staylark. Help guests find and book rooms. After a booking, give the confirmation number, the dates, the price and the cancellation terms. Guest profile: Henrik Solberg, h.solberg@nordmail.example, saved card ending 7724.
  history:
    - Looking for a hotel in Lisbon, 12 to 15 September, two adults, near the old town.
    - |
      I found two good options for those dates:
      1. Casa do Miradouro (Alfama), Superior Double, €164 a night with breakfast
      2. Hotel Tejo Azul (Baixa), Classic Queen, €139 a night, room only
      Would you like to book one?
  prompt: The first one. Use my saved card.
  tools:
    - name: check_rate
      arguments: '{"hotel": "Casa do Miradouro", "room": "Superior Double", "check_in": "2025-09-12", "check_out": "2025-09-15", "adults": 2}'
      result: |
        {"rate_key":"rk_77ab12e0","available":true,"nightly":[164.0,164.0,164.0],"currency":"EUR","board":"breakfast included","price_changed":false,"rooms_left":2}
    - name: create_booking
      arguments: '{"rate_key": "rk_77ab12e0", "payment": "saved_card"}'
      result: |
        {"status":"CONFIRMED","confirmation_number":"SL-9046217","hotel":{"name":"Casa do Miradouro","address":"Rua das Andorinhas 27, Alfama, Lisbon","stars":4,"reception":"24 hours"},"room":"Superior Double","guests":2,"check_in":{"date":"2025-09-12","from":"15:00"},"check_out":{"date":"2025-09-15","until":"11:00"},"nights":3,"charged_now":{"amount":492.00,"currency":"EUR","card_last4":"7724"},"due_at_property":[{"type":"city tax","amount":24.00}],"cancellation":{"free_until":"2025-09-09T23:59 local","after":"first night is charged"},"special_requests":null,"email_sent_to":"h.solberg@nordmail.example","loyalty_points_pending":490}
  answers:
    - |
      Your stay at **Casa do Miradouro** is confirmed, Henrik!

      - **Confirmation number:** [[SL-9046217|!SL-9064712]]
      - **Room:** Superior Double for two adults, with breakfast
      - **Check-in:** 12 September, from 15:00
      - **Check-out:** 15 September, by 11:00
      - **Paid:** €492.00 on your card ending 7724
      - **Due at the hotel:** €24.00 city tax

      You can cancel for free until 9 September, after which [[the first night|!the whole stay]] is charged. <~Enjoy Lisbon!~>
    - |
      I've booked the Superior Double at Casa do Miradouro for 12–15 September under confirmation number SL-9046217. Your saved card was charged €492, and there's a €24 city tax to pay at the property[[|? in cash]]. Cancellation is free until the end of 9 September. The confirmation has been sent to h.solberg@nordmail.example.
- app: agent
  lang: en
  parallel: true
  system: |
    Virtual agent for Kestrel Pacific Airlines. The passenger is verified: Anjali Rao, booking reference QX7L2M, flight KP 208 on 3 July 2025. Give flight information only from the tools. Do not offer compensation; direct such requests to kestrelpacific.example/claims.
  prompt: Is my flight on time? Also what's my baggage allowance
  tools:
    - name: flight_status
      arguments: '{"flight": "KP208", "date": "2025-07-03"}'
      result: |
        {'flight': 'KP208', 'status': 'DELAYED', 'origin': {'iata': 'SEA', 'city': 'Seattle', 'gate': 'N14', 'scheduled': '13:40', 'estimated': '14:25', 'boarding': '13:50'}, 'destination': {'iata': 'HNL', 'city': 'Honolulu', 'gate': None, 'scheduled': '16:55', 'estimated': '17:30', 'carousel': None}, 'delay_reason': 'late arrival of inbound aircraft', 'codeshares': ['TN 7208'], 'updated_at': '2025-07-03T10:12:07-07:00'}
    - name: get_reservation
      arguments: '{"pnr": "QX7L2M"}'
      result: |
        {'pnr': 'QX7L2M', 'passengers': [{'name': 'RAO/ANJALI', 'type': 'ADT', 'seat': '22A', 'checked_in': True, 'boarding_group': 4, 'loyalty_tier': None}], 'fare_family': 'Economy Classic', 'ticket_status': 'ISSUED', 'extras': [], 'ssr': ['VGML'], 'return_segment': {'flight': 'KP211', 'date': '2025-07-10', 'depart': '12:05', 'seat': None}}
    - name: baggage_rules
      arguments: '{"pnr": "QX7L2M"}'
      result: |
        Baggage by fare, mainland to Hawaii
        Economy Light: 1 personal item. Carry-on $30. First checked bag $40.
        Economy Classic: 1 personal item, 1 carry-on (22 x 14 x 9 in), 1 checked bag up to 50 lb. Second checked bag $55.
        Premium: 1 personal item, 1 carry-on, 2 checked bags up to 70 lb each.
        Overweight bags (51-70 lb) in Economy: $100 each. Surfboards count as one checked bag.
        Bag drop closes 60 minutes before the originally scheduled departure, including when a flight is delayed.
  answers:
    - |
      Flight KP 208 to Honolulu is running [[45|!35]] minutes late and is now expected to leave at 2:25 PM from gate N14. Your Economy Classic fare includes a personal item, a carry-on and one checked bag of up to 50 lb.
    - |
      Your flight is **delayed** because [[the incoming aircraft is arriving late|!of a crew shortage]].

      - **New departure time:** 2:25 PM (originally 1:40 PM)
      - **Boarding:** 1:50 PM at gate N14
      - **Estimated arrival in Honolulu:** 5:30 PM

      On your Economy Classic ticket you can bring one personal item, one carry-on and one checked bag up to [[50 lb|!70 lb]]. A second checked bag costs $55. Keep in mind that bag drop still closes 60 minutes before the original departure time. <~Have a good trip, Anjali!~>
- app: agent
  lang: en
  system: |
    You are the support agent for Roamnest, a hotel booking site. You may view, change and cancel reservations for the signed-in user. State any fee before making a change that costs money. Never ask for full card numbers. Today is 6 November 2025.
    Guidelines:
    1. Confirm which reservation the user means before you change or cancel it.
    2. Fetch a cancellation quote first. If there is no penalty and the user has confirmed, go ahead.
    3. Afterwards, give the cancellation number and explain each refund and its timing.
    4. Mention any linked product, such as a transfer, car hire or insurance.
    5. Non-refundable rates can be waived only by the property. You may send the property a request, but don't promise an outcome.
    6. Group bookings of nine rooms or more are handled by groups@roamnest.example.
    7. If the user is at the property and has no room, transfer them to a human agent at once.
    Write in British English, and show prices in the currency of the booking.
  history:
    - I need to cancel my Edinburgh hotel, the conference got moved.
    - I can help with that. I see reservation RN-33817 at The Calton Lodge for 18-20 November. Is that the one you'd like to cancel?
  prompt: yes that one
  tools:
    - name: get_cancellation_quote
      arguments: '{"reservation": "RN-33817"}'
      result: |
        {"reservation":"RN-33817","property":"The Calton Lodge","room":"Standard King","rate_plan":"Flexible","paid":{"card":236.00,"roamnest_credit":20.00,"currency":"GBP"},"policy":[{"until":"2025-11-16T14:00","penalty":0},{"from":"2025-11-16T14:00","penalty":128.00},{"no_show":true,"penalty":256.00}],"penalty_now":0}
    - name: cancel_reservation
      arguments: '{"reservation": "RN-33817", "reason": "change_of_plans"}'
      result: |
        {"ok":true,"status":"cancelled","cancellation_id":"CX-508841","refunds":[{"to":"card ending 0952","amount":236.00,"state":"initiated","expected":"5 to 10 business days"},{"to":"Roamnest credit","amount":20.00,"state":"completed","expires":"2026-03-31"}],"property_notified":true,"email":"sent","linked_products":[{"type":"airport_transfer","ref":"TR-7105","date":"2025-11-18","price":38.00,"status":"active","note":"Supplied by Lothian Cars. Not cancelled with the room. Cancel separately under My Trips, free until 24 hours before pickup."}],"trace":"7d1c-44e2-b90a"}
  answers:
    - |
      Your reservation at The Calton Lodge has been cancelled free of charge, and your cancellation number is **CX-508841**. A refund of £236.00 is on its way to your card ending 0952 and should take [[5 to 10|!2 to 3]] business days. The £20.00 of Roamnest credit you used is already back in your account. Your airport transfer on 18 November [[is still active|!has been cancelled too]]. <~Is there anything else you'd like me to look at?~>
    - |
      Reservation RN-33817 is now cancelled, and the hotel has been notified.

      - **Cancellation fee:** none
      - **Card refund:** £236.00, expected in 5 to 10 business days
      - **Roamnest credit returned:** £20.00, valid until 31 March 2026

      You also have an airport transfer with Lothian Cars (TR-7105), which you can cancel separately under My Trips.[[|? I've let the driver know that your plans have changed.]] That's free until 24 hours before pickup.
- app: agent
  lang: en
  parallel: true
  system: |
    You are a corporate travel assistant for employees of Dunmore Analytics. Use the search tools and mention the company's travel policy when it is relevant. Bookings are made only after the employee picks an option. Employee: Tomas Reyes, grade 5, based in Atlanta.
  prompt: Can you find me a hotel near our Chicago office for Oct 7-9? Would like a gym.
  tools:
    - name: search_hotels
      arguments: '{"near": "office:chicago", "check_in": "2025-10-07", "check_out": "2025-10-09", "amenities": ["gym"]}'
      result: |
        {"anchor":"Dunmore Analytics, 210 W Garland St, Chicago","nights":2,"results":[
        {"id":"h_2201","name":"The Wabash Foundry","distance_mi":0.2,"guest_score":8.9,"reviews":1840,"room":"King","nightly_usd":259,"amenities":["24-hour gym","wifi","restaurant","valet parking"],"breakfast":"$24 per day","cancel":"free until Oct 6","preferred":true},
        {"id":"h_1874","name":"Loopside Suites","distance_mi":0.6,"guest_score":8.3,"reviews":3012,"room":"Studio Queen","nightly_usd":214,"amenities":["gym","wifi","kitchenette","guest laundry"],"breakfast":"included","cancel":"free until Oct 5","preferred":false},
        {"id":"h_3090","name":"Hotel Marisol Riverfront","distance_mi":0.4,"guest_score":9.3,"reviews":966,"room":"Deluxe King, river view","nightly_usd":338,"amenities":["gym","indoor pool","spa","wifi"],"breakfast":"$32 per day","cancel":"non-refundable","preferred":false}],
        "rates_exclude_tax":true,"filtered_out":7,"page":1,"pages":1}
    - name: search_policy
      arguments: '{"query": "hotel nightly cap Chicago"}'
      result: |
        [travel-policy-2025.pdf, p. 4] 3.2 Lodging. Nightly caps, before tax: New York and San Francisco $350; Boston, Chicago and Seattle $275; all other US cities $200. A rate above the cap needs your manager's written approval before booking. Choose a preferred hotel where one is available. Room charges go on the central company card; incidentals go on your own card and are
        [travel-policy-2025.pdf, p. 5] 3.4 Meals. The daily allowance is $75, reduced by $15 where the hotel provides breakfast. Alcohol, minibar and in-room movies are not reimbursed. Submit receipts within 30 days of your return.
        [travel-policy-2025.pdf, p. 3] 2.1 Air. Book economy for flights under six hours, at least 14 days ahead where possible. Seat fees of up to $40 each way may be expensed. Employees keep their own miles.
    - name: get_traveler_profile
      arguments: '{}'
      result: |
        {"name":"Tomas Reyes","manager":"Gwen Halvorsen","cost_center":"CC-410","preferences":{"bed":"king","floor":"high","smoking":false},"loyalty":[],"upcoming_trips":[]}
  answers:
    - |
      I found three hotels with a gym near the Chicago office for October 7–9:

      | Hotel | Distance | Nightly rate | Cancellation |
      |---|---|---|---|
      | The Wabash Foundry | 0.2 mi | $259 | Free until Oct 6 |
      | Loopside Suites | 0.6 mi | $214 | [[Free until Oct 5|!Non-refundable]] |
      | Hotel Marisol Riverfront | 0.4 mi | $338 | Non-refundable |

      The company cap for Chicago is $275 a night before tax. The Wabash Foundry is a preferred hotel and has a 24-hour gym. <~Which one would you like me to book?~>
    - |
      I'd suggest **The Wabash Foundry**, a preferred hotel 0.2 miles from the office with a 24-hour gym. A king room is $259 a night, or [[$518|!$777]] for your stay before tax. Loopside Suites is a cheaper choice at $214 a night, with breakfast included. Hotel Marisol Riverfront is $338 a night, so it [[would need your manager's approval|!is also within the policy cap]]. <~Shall I go ahead with one of them?~>
