- app: support
  lang: en
  system: You are the virtual assistant of Tern Atlantic Airways. Answer using the help centre passages. You can't access bookings.
  prompt: What's the hand luggage allowance in economy?
  context:
    - |
      Cabin baggage
      Every Economy passenger may bring one cabin bag of up to 55 x 40 x 23 cm, including wheels and handles, weighing no more than 8 kg. You may also bring one personal item, such as a handbag or laptop case, of up to 40 x 30 x 15 cm, which must fit under the seat in front of you. Business passengers may bring two cabin bags of up to 10 kg each plus a personal item. You must be able to lift your bag into the overhead locker yourself. Duty-free purchases made after security are allowed in addition.
    - |
      What if my bag is too big?
      Bag sizers are available at check-in and at the gate. A cabin bag that exceeds the size or weight limit will be placed in the hold, and a gate fee of €55 applies. On very full flights we may ask for volunteers to check in correctly sized bags free of charge. Before handing a bag over, remove medication, travel documents, valuables and any spare batteries. You will collect it from the baggage belt at your final destination.
    - |
      Liquids, gels and aerosols
      Liquids in the cabin must be in containers of 100 ml or less, carried together in one clear resealable bag of up to one litre. Baby food and prescription medicines needed for the journey are exempt, though security staff may ask to inspect them. Some airports have newer scanners and different rules, so check for each airport on your trip. Empty water bottles can be taken through and filled
    - |
      Checked baggage
      Economy Basic fares don't include a checked bag. Economy Standard includes one bag of 23 kg and Economy Flex includes two. Business includes two bags of 32 kg. The total of length, width and height must not exceed 158 cm. Additional bags cost from €35 when added in Manage My Trip and from €60 at the airport. Please attach a label with your name and phone number and remove old airline tags.
    - |
      Musical instruments
      A small instrument such as a violin or flute may be carried instead of your cabin bag if its case is no longer than 85 cm. For a cello or guitar you can buy an extra seat by calling our contact centre at least 48 hours before departure. Larger instruments travel in the hold in a hard case. We recommend loosening the strings and arranging your own insurance.
    - |
      Travelling with an infant
      If you're flying with a child under two on your lap, you can bring a changing bag of up to 5 kg on top of your own allowance. One pushchair and one car seat are carried in the hold for free, and you can keep the pushchair with you until the aircraft door. Families with young children are invited to board early. Bassinets on long-haul flights are limited and should be requested in advance.
    - |
      Batteries and electronic devices
      Power banks, spare lithium batteries and e-cigarettes must travel in the cabin and never in checked bags. Batteries up to 100 Wh need no approval. Smart bags are accepted only if the battery can be removed. Hoverboards and e-scooters are not permitted on board at all.

      Home > Help > Baggage. Still need help? Chat with us.
  answers:
    - |
      In Economy, you can bring **one cabin bag** (up to 55 x 40 x 23 cm and [[8|!10]] kg) and **one personal item** (up to 40 x 30 x 15 cm) that fits under the seat. If your cabin bag is over the limits, it will go in the hold for a €55 gate fee. Anything you buy in duty-free after security can come on board as well. Just make sure you can lift your bag into the overhead locker yourself. <~Would you like to know about checked baggage too?~>
    - |
      <~In Economy, you can take the following on board:~>

      - **One cabin bag:** Up to 8 kg and 55 x 40 x 23 cm, [[including|!excluding]] wheels and handles.
      - **One personal item:** A handbag or laptop case, for example, up to 40 x 30 x 15 cm.

      Duty-free bought after security can be carried on top of this. Liquids need to be in containers of 100 ml or less, packed in one clear resealable bag. Oversized or overweight cabin bags are checked into the hold for a fee of €55[[|?, payable by card only]]. <~Have a pleasant flight!~>
- app: support
  lang: en
  system: |
    You are a support agent for Coralline Air. Answer the traveler using the FAQ entries retrieved for you.

    FAQ 114: When can I check in online?
    Online check-in opens 24 hours before scheduled departure and closes 60 minutes before departure for domestic flights, or 90 minutes before for international flights. Use the Coralline app or go to coralline.example/checkin and enter your last name and six-character confirmation code. For international trips you'll be asked for your passport details. You can save your boarding pass to your phone or print it at home. Online check-in is free.

    FAQ 117: How early should I get to the airport?
    We recommend arriving 2 hours before domestic flights and 3 hours before international flights. Bag drop opens 4 hours before departure and closes 45 minutes before domestic flights and 60 minutes before international ones. Boarding begins 35 minutes before departure, and the gate closes 15 minutes before. If you miss these cutoffs, your seat may be given to another traveler.

    FAQ 121: Why can't I check in online?
    You will need to see an agent at the airport if you're traveling with a pet, if the booking is for an unaccompanied minor, if your first flight is operated by a partner airline, or if we have to verify a visa or the card used for payment. Groups of ten or more also check in at the counter. If none of these apply, make sure your name is entered exactly as it appears on your confirmation, without

    FAQ 130: Can I choose my seat?
    You can buy a seat assignment at any time from booking until check-in closes. Standard seats start at $9 and extra-legroom seats at $29. If you don't choose, we assign a seat at no charge when you check in. We always seat children under 14 next to an adult on the same booking. Exit row passengers must be at least 15 and able to assist in an evacuation.

    FAQ 133: I lost my boarding pass.
    No problem. Open the app to display it again, or reprint it for free at any Coralline kiosk by scanning your ID or typing your confirmation code. Gate agents can also print one. A few smaller airports don't accept mobile passes; if yours is one of them, we'll tell you during check-in.

    FAQ 140: What ID do I need?
    Travelers 18 and older need a valid government-issued photo ID for domestic flights. For international flights everyone, including infants, needs a passport, and some countries require it to be valid for six months beyond your stay. It is your responsibility to hold any necessary visas. The name on your ticket must match your ID; corrections of up to three letters are free.

    FAQ 152: How do I get flight status alerts?
    Add a mobile number to your booking or enable notifications in the app, and we'll tell you about gate changes, delays and your baggage carousel. Friends and family can follow a flight by number on our Flight Status page. If you booked through a travel agency, check that they passed your contact details on to us. Message and data rates may apply.
  prompt: my flight is friday 3:30pm, domestic. when can i check in?
  answers:
    - |
      Online check-in opens 24 hours before departure, so you can check in from **3:30 pm on Thursday**. It closes at [[2:30 pm|!2:00 pm]] on Friday. Just use the Coralline app or coralline.example/checkin with your last name and confirmation code. <~Safe travels!~>
    - |
      You can check in online starting **Thursday at 3:30 pm**, in the Coralline app or at coralline.example/checkin. You'll need your last name and [[six|!eight]]-character confirmation code.

      <~A few other times to keep in mind:~>
      - Online check-in closes 60 minutes before a domestic flight.
      - We recommend getting to the airport 2 hours early.
      - Bag drop closes [[45|!60]] minutes before departure.
      - The gate closes 15 minutes before departure.

      Once you've checked in, you can save your boarding pass to your phone or print it. <~Let me know if there's anything else you need!~>
- app: support
  lang: en
  prompt: Can I bring my cat on the plane with me?
  context:
    - |
      Pets in the cabin | Juniper Airlines
      Small cats and dogs at least 10 weeks old are welcome in the cabin on flights within the continental U.S. and to Canada. The fee is $95 per carrier, each way. Your pet must stay in a ventilated, leak-proof carrier no larger than 18 x 11 x 11 inches, stowed under the seat in front of you for the entire flight. Pet and carrier together may weigh up to 20 lb. The animal has to be able to stand up and turn around inside. The carrier takes the place of your carry-on bag; you can still bring a personal item.
    - |
      Booking for your pet
      We accept a maximum of six pets per flight, so reserve early. After buying your own ticket, open My Trips and select Add a pet, no later than 48 hours before departure. The limit is one carrier per passenger. On the day, check in at the ticket counter, where an agent will look at the carrier and give you a pet tag. Passengers with pets can't sit in exit rows or bulkhead seats. The fee is refunded if you remove the pet from your booking before departure.
    - |
      Health documents
      We don't require a health certificate for cabin pets on domestic flights, although your destination state may have its own rules. For Canada, bring proof of a current rabies vaccination. Pets are not accepted on flights to Hawaii, Mexico or the Caribbean. We advise against sedating animals for travel unless your veterinarian has specifically recommended it. Agents may refuse an animal that appears ill, aggressive or in
    - |
      Service animals
      Trained service dogs fly free of charge on all routes. Submit the required government form through our accessibility portal at least 48 hours before your flight. The dog must be harnessed or leashed and fit in your foot space or on your lap. Emotional support animals and service dogs in training are treated as pets, and the usual fees and carrier rules apply.
    - |
      Does Juniper carry animals in the hold?
      No. We stopped transporting animals as checked baggage or cargo in 2021. If your pet is too large for the cabin, a specialist pet relocation company may be able to help. Birds, rabbits, rodents and reptiles are not accepted on any flight. Empty kennels can be checked as a standard bag for the normal $35 fee.
    - |
      Allergies
      Because animals may be on any flight, we can't guarantee an allergen-free cabin. If you're allergic, tell the gate agent and we'll do our best to seat you at least five rows away, or move you to a later flight without a change fee. Please keep any medication you may need in your personal item. We don't serve peanuts, but other passengers may bring their own.
    - |
      At the airport: amenities
      Our hubs in Denver and Raleigh have pet relief areas both before and after security, along with nursing rooms, water refill stations and quiet spaces. Terminal maps are in the Juniper app. Juniper Lounge day passes cost $45, subject to capacity, and may be bought at the door up to three hours before your flight. Page last modified 02/18/2025.
    - |
      Children flying alone
      Our unaccompanied minor service is required for children aged 5 to 12 and optional up to age 17. It costs $120 each way and is offered on nonstop flights only. A parent or guardian must stay at the airport until the plane has taken off, and the adult meeting the child needs photo ID. Children using this service can't bring a pet.
  answers:
    - |
      Yes, cats that are at least 10 weeks old can fly in the cabin within the continental U.S. and to Canada.

      - **Fee:** It costs $95 per carrier, [[each way|!round trip]].
      - **Carrier:** It must be ventilated, leak-proof and no bigger than 18 x 11 x 11 inches.
      - **Weight:** Your cat and the carrier can weigh up to 20 lb combined.
      - **On board:** Your cat has to stay in the carrier, under the seat in front of you.
      - **Baggage:** The carrier replaces your carry-on bag, but you can still bring a personal item.
      - **Booking:** Select **Add a pet** in My Trips at least 48 hours before departure.
      - **Check-in:** Go to the ticket counter on the day to get a pet tag.

      Only [[six|!four]] pets are allowed per flight, so it's best to book early. <~Would you like to know anything else?~>
    - |
      You can, on flights within the continental U.S. or to Canada, for $95 each way. Your cat must be at least 10 weeks old and travel in a carrier that fits under the seat, with a combined weight of 20 lb or less. To reserve a spot, add your pet in **My Trips** no later than 48 hours before your flight. We don't need a health certificate for domestic trips, but you'll need proof of rabies vaccination [[|?and a microchip ]]for Canada. <~I hope you both enjoy the trip!~>
- app: support
  lang: en
  prompt: |
    Passages:

    Passage A (Baggage > Delayed bags)
    If your bag doesn't appear on the belt, report it at the Solvik Air baggage desk before leaving the airport, or online at solvik.example/bags within 48 hours of landing. You'll need the bag tag receipt you were given at check-in and your booking reference. We will give you a ten-character file reference which you can use to follow the search on the same page. Most bags are found within 24 hours. As soon as yours arrives, we deliver it free of charge to your home or hotel, and the courier will call first.

    Passage B (Baggage > Essential purchases)
    While you're away from home and waiting for a delayed bag, we reimburse reasonable purchases of essentials such as toiletries and basic clothing, up to €75 per day for a maximum of five days. Keep your receipts and send them with the online expense form within 21 days of getting your bag back. If you paid a fee to check the bag and it is delayed by more than 24 hours, we refund that fee too. Luxury goods and electronics are not regarded as

    Passage C (Baggage > Lost bags)
    If a bag is still missing after five days, our central tracing team takes over and will ask you for a detailed list of the contents. A bag that hasn't been found after 21 days is declared lost and you may claim for its value. Our liability is limited by international convention. We take the age of items into account and may ask for proof of purchase. Your travel insurer may offer higher cover.

    Passage D (Baggage > Damage)
    Please check your luggage before you leave the baggage hall. Damage must be reported within 7 days, with photos of the bag and its tag. Our repair partner will mend it or supply a comparable replacement. We don't cover ordinary wear such as scuffs, small dents and stains, or damage caused by overpacking. Fragile items are carried at your own risk.

    Passage E (Help > Lost property)
    Left something on board? Items found on our aircraft are handed to the lost property office at the arrival airport, which keeps them for 90 days and may charge a handling fee. Passports and identity cards are passed to the airport police. For anything left at security or in the terminal, contact the airport directly. Cabin crew can't let you back on the aircraft once you have disembarked.

    Passage F (Connections)
    When all your flights are on one ticket, your bags are normally checked through to the final destination. In some countries you must collect them at the first point of entry, clear customs and drop them off again. If you hold separate tickets, allow time to collect and re-check your luggage. The minimum connection time at our Bergen hub is 40 minutes.

    Passage G (Contact)
    Our customer centre is open daily from 06:00 to 22:00 Central European Time by phone and chat. Written claims are answered in the order received, currently within about three weeks. Please don't submit the same claim twice, as this slows things down.

    Using the passages, reply to this passenger in a sympathetic tone.
    Passenger: Landed this morning and my suitcase never came out. I'm already at my hotel. What now?
  answers:
    - |
      <~I'm really sorry your suitcase didn't arrive.~> Please report it at solvik.example/bags within [[48 hours|!7 days]] of landing, using your bag tag receipt and booking reference. Most bags are found within 24 hours, and we'll deliver yours to your hotel free of charge.
    - |
      <~I'm sorry, that's a frustrating way to start a trip.~> <~Here's what to do next:~>

      1. **Report it online** at solvik.example/bags within 48 hours of landing, with your bag tag receipt and booking reference.
      2. **Track the search** on the same page with the file reference we give you.
      3. **Buy any essentials you need**, as we reimburse up to €75 a day for up to five days ([[€375|!€525]] in total).
      4. **Keep your receipts** and submit them within 21 days of getting your bag back.

      Most bags turn up within 24 hours[[|?, usually because they just missed a connecting flight]]. When yours does, we'll bring it to your hotel for free, and the courier will call ahead.
- app: support
  lang: en
  system: Answer as Wattlebird Airlines customer support. Cite passages like [1].
  prompt: I need to move my flight to a different day. I have a Value fare, is there a fee?
  context:
    - |
      Fare conditions, domestic
      | | Lite | Value | Flexi |
      |---|---|---|---|
      | Change date or time | $89 + fare difference | $49 + fare difference | Fare difference only |
      | Cancel | No refund | Travel credit, less $49 | Full refund |
      | Checked bag | Not included | 1 x 23 kg | 1 x 23 kg |
      | Seat selection | From $8 | Standard seat included | Any seat included |
      Fees are in Australian dollars and are charged per passenger, per flight. If the new fare is lower than the one you paid, the difference is not refunded.
    - |
      How to change your flight
      Go to Manage Booking on our website or app and enter your booking reference and surname. Select Change flight, pick a new date and review the total before you pay. Changes can be made up to 2 hours before the original departure time. Bags and meals you've already bought move to the new flight automatically. We'll email an updated itinerary. Changes made through our call centre attract an additional $25 service fee. If you booked with a travel agent, please contact them to make the change.
    - |
      Made a mistake?
      If you notice an error straight after booking, you can change or cancel any fare without a fee within 24 hours of purchase, as long as the flight is more than seven days away. A fare difference may still apply. Spelling corrections to names are free at any time, but tickets can't be transferred to another person. To change the origin or destination, you'll need to cancel under your fare rules and
    - |
      If we change your flight
      Schedules are sometimes adjusted after you book. If your departure moves by more than 60 minutes, you can accept the new time, switch to another Wattlebird flight within three days at no cost, or ask for a refund. We'll contact you using the details on your booking. For disruptions on the day of travel, see Delays and cancellations.
    - |
      Using travel credit
      Credits are valid for 12 months from the date of issue and are held in the name of the original passenger. Enter the credit number on the payment page. If your new booking costs less, the balance stays available until the expiry date. Credits can be put toward fares and bags, but not insurance, hotels or car hire. They can't be exchanged for cash.
    - |
      Fly Early
      Arrived at the airport with time to spare? Flexi passengers and Wattlebird Gold members can move to an earlier flight on the same day for free when seats are available. Ask at the service desk or look for the offer in the app. You must be travelling with carry-on only, or not yet have dropped your bags. Your original seat type and meal can't be guaranteed.
    - |
      Compassionate circumstances
      If you can't travel because of serious illness or a death in your immediate family, we may waive fees or issue a credit whatever your fare type. Complete the compassionate request form before your flight and attach supporting documents, such as a medical certificate. Each request is assessed individually, and we aim to respond within five business days.
  answers:
    - |
      Yes, changing a domestic Value fare costs **[[$49|!$89]] per passenger, per flight**, plus any fare difference [1]. You can make the change in Manage Booking up to 2 hours before your original departure [2].
    - |
      On a domestic Value fare, there's a **$49 change fee** for each passenger and flight, plus any difference in fare [1]. The fee doesn't apply if you booked within the last 24 hours and your flight is more than seven days away [3]. To switch days, open **Manage Booking**, enter your booking reference and surname, and select **Change flight** [2]. You can do this until 2 hours before departure, and any bags or meals you've bought will carry over [2]. Changing through our call centre adds a $25 service fee, bringing the fees to [[$74|!$64]] [1][2]. If you booked through a travel agent, you'll need to contact them instead [2].[[|? Midweek flights usually have the smallest fare difference on our network.]]
