- app: support
  lang: en
  system: |
    You are Wren, the help assistant of Corriden Trains. Answer from the retrieved articles only. You cannot see bookings or submit claims.
  prompt: |
    was on the 17:42 Marlow Cross to Penhallow last night, due in 19:55, actually got there 21:08. off-peak return, £86.40. what do i get back? also paid £14 for a cab as i'd missed the last bus
  context:
    - |
      source: help/delay-payback.md (updated 3 Feb 2025)
      # Delay Payback
      If you reach your destination station 15 minutes or more behind the timetable you can claim, whatever the cause.

      | Length of delay | Single ticket | Return ticket |
      |---|---|---|
      | 15 to 29 minutes | 25% of fare | 12.5% of fare |
      | 30 to 59 minutes | 50% of fare | 25% of fare |
      | 60 to 119 minutes | 100% of fare | 50% of fare |
      | 120 minutes or more | 100% of fare | 100% of fare |

      Percentages apply to the price you paid after any railcard discount. Booking fees and postage are not
    - |
      source: help/delay-payback.md
      ## Making a claim
      Claims must reach us within 28 days of the journey. Use the form at corriden.example/payback or pick up a paper form from a staffed station. We need a photo of your ticket, or the collection reference for an e-ticket. If the gate kept your ticket, a receipt will do. Each passenger claims separately, except for children travelling with you. We aim to decide within 10 working days. You can choose to be paid by bank transfer, back to your card, or in travel vouchers, or you can give the money to our charity partner.
    - |
      source: help/season-tickets/compensation.md
      Season ticket holders: we work out the value of one journey as 1/10 of a weekly, 1/40 of a monthly or 1/464 of an annual ticket, then apply the single ticket percentage. If your season is on a Corriden Key smartcard and you tap in and out, we will create the claim automatically and email you to confirm it. Automatic claims that are not confirmed within 14 days lapse. Flexi Seasons are valued at 1/16 of the bundle price per journey. The most we pay for any one day is the value of two journeys.
    - |
      source: legal/passenger-charter-2025.pdf, page 11
      left stranded. Where disruption causes you to miss the last TRAIN of the day to the destination on your ticket, we will arrange a taxi or overnight accommodation, or refund reasonable costs up to £120 if our staff authorised them in advance. Our responsibility ends at the destination station printed on the ticket. We do not reimburse onward travel from that station (including buses, taxis and flights), car parking, or tickets to events.
      Corriden Trains Passenger Charter | 11
    - |
      source: help/refunds/decided-not-to-travel.md
      If your train is cancelled or delayed and you decide not to travel, return the unused ticket to the retailer that sold it for a full refund with no fee. This is different from Delay Payback and you cannot have both. If you simply change your mind, Anytime and Off-Peak tickets can be refunded less a £5 administration fee up to 56 days after they expire. Advance tickets cannot be refunded, but can be exchanged until 18:00 on the day before travel by paying any difference in fare.
    - |
      source: stations/penhallow.json
      {"code":"PHW","name":"Penhallow","ticket_office":{"mon_fri":"06:30-18:00","sat":"07:30-15:00","sun":null},"step_free":"platform 1 only","taxi_rank":true,"bus_interchange":"Station Approach, stands A-C","car_park":{"spaces":140,"daily_gbp":6.2},"toilets":"during ticket office hours","help_points":2,"cycle_spaces":36}
    - |
      source: archive/help/delay-payback-2021.md (withdrawn)
      Compensation starts once you are 30 minutes late and is paid in travel vouchers only, posted to your home address. Delays caused by trespass, severe weather or police incidents are excluded. Send your original ticket to the Freepost address within 14 days. Vouchers last twelve months and can be used at ticket offices but not online. This scheme applies to journeys made before 1 April 2022.
    - |
      source: help/contact.md
      Unhappy with a decision? Reply to the decision email within 21 days and a different member of the team will review it. If we have not settled your complaint within 40 working days, or we send you a deadlock letter, you may take it to the independent ombudsman. Customer Relations is open 08:00 to 20:00 every day except 25 and 26 December.
      Was this page helpful? Yes / No
  answers:
    - |
      <~Sorry about the late night.~> You arrived [[73|!53]] minutes behind schedule, which on a return ticket earns half the fare back. That comes to **[[£43.20|!£21.60]]**.

      The £14 cab isn't covered, because Corriden doesn't pay for onward travel once you've reached the station on your ticket. Taxi help is for people who miss the last train, and you missed a bus.

      Claim at corriden.example/payback within [[28|!56]] days of the trip, with a photo of your ticket or your e-ticket reference.[[|? A text message will confirm that the claim has arrived.]] The team aims to give a decision in 10 working days.
    - |
      You can claim £43.20 through Delay Payback, since a delay of 1 hour 13 minutes pays [[50%|!100%]] of a return fare [1]. The cab from Penhallow [[is at your own expense|!can be added to the same claim]], I'm afraid [4].
- app: support
  lang: en
  system: |
    Virtual agent for Aurelane Airways. Be warm and brief. Cite passages by number when useful. Never promise space on a flight.
  history:
    - |
      Hi, I'm moving from Lisbon to Montreal in August and want to bring my dog.
    - |
      How exciting! Could you tell me the breed, age and weight, and which cabin you're booked in?
  prompt: |
    He's a French bulldog called Bolo, 3 years old. He weighs 7.4 kg and his soft bag is 1.1 kg. We're in Economy. Cabin or hold?
  context:
    - |
      Travelling with animals > In the cabin
      Small cats and dogs aged at least 15 weeks may travel in the Economy and Premium cabins. The animal and its carrier together must weigh no more than 8 kg. Carriers must be soft-sided, leak-proof and no larger than 46 x 28 x 24 cm, and the animal must be able to stand and turn around. The carrier stays closed under the seat in front for the whole flight and takes the place of your personal item. We weigh every carrier at check-in and no tolerance is applied. Pets are not accepted in Business on long-haul aircraft because the seats have no
    - |
      Travelling with animals > In the hold
      Animals that with their crate weigh more than 8 kg and up to 45 kg travel in a heated, pressurised section of the hold. Crates must be rigid, fastened with bolts, ventilated on all four sides and fitted with two bowls that can be filled from outside. Wheels must be removed. We do not accept sedated animals. Minimum age is 6 months. Connections longer than 3 hours are not permitted. See also "Restricted breeds".
    - |
      Pet fees, per carrier, each way (tickets issued from 1 April 2025)
      | Route | Cabin | Hold |
      |---|---|---|
      | Domestic and islands | €40 | €85 |
      | Europe and North Africa | €70 | €160 |
      | North America | €155 | €310 |
      | South America and southern Africa | €190 | €380 |
      Fees are collected at the airport once the animal has been accepted. They cannot be paid with Aurelane Miles.
    - |
      Restricted breeds
      Snub-nosed (brachycephalic) animals are at higher risk of breathing problems and heat stress. They are never accepted in the hold of a passenger booking, at any time of year. They may travel in the cabin if they meet the usual limits. The list includes: Boston terrier, boxer, all bulldogs (English, French, American), chow chow, Pekingese, pug, shih tzu; Persian, Himalayan and exotic shorthair cats; and crosses of these. Owners of larger animals should contact Aurelane Cargo about the LiveCare service.
    - |
      aurelane-cargo_livecare_factsheet_EN.pdf
      LiveCare carries animals unaccompanied, with a veterinary check at departure. Snub-nosed breeds are accepted from 1 October to 30 April only, in a crate one size larger than standard. Bookings are made through an approved pet shipper no later than 14 days ahead. Prices are quoted individually according to crate volume and route. Enquiries: livecare@aurelane.example. Stations: Lisbon, Porto, Montreal, Boston, Recife, Luanda.
      Rev. 6 / page 1 of 2
    - |
      How to book for your pet
      Buy your own ticket first, then request a place under My Trips > Extras at least 72 hours before departure. We allow four pets in the cabin per flight and one per passenger. A request is not confirmed until you have had our email. Online check-in is not available; come to the desk 3 hours before a long-haul flight. You are responsible for the vaccination records, microchip and import documents that the destination requires. Passengers with pets may not sit in exit or bulkhead rows.
    - |
      Assistance dogs
      Trained assistance dogs travel in the cabin free of charge with no weight limit, on presentation of a certificate from a recognised training organisation. Tell us 48 hours ahead. The dog must wear a harness and lie at your feet. Since January 2022 emotional support animals are treated as pets, and the ordinary limits and fees apply.
    - |
      Lisbon Airport: before you fly with a pet
      There is a fenced relief area outside Departures, opposite door 4, and none after security. At the checkpoint you will be asked to carry your animal through the arch while the empty carrier is X-rayed, so bring a lead. Line the carrier with an absorbent pad. Pets may enter the Aurelane lounge if they stay in their carrier. We suggest a light meal no later than four hours before the flight; crew can provide water on request.
  answers:
    - |
      As things stand, neither option works for Bolo.

      - **Cabin:** With his bag he comes to 8.5 kg, which is [[500 g over|!500 g under]] the limit [1].
      - **Hold:** French bulldogs are barred from it [[all year round|!in the summer months only]], as snub-nosed dogs are prone to breathing trouble [4].
      - **Cargo:** LiveCare takes his breed only from October to April, so August is out [5].

      The simplest fix is a soft carrier weighing 600 g or less, which would bring him within the cabin limit. You'd then pay [[€155|!€310]] at the airport [3]. Request his place at least 72 hours before you fly [6].[[|? Approved lightweight carriers are on sale at the Lisbon check-in desks.]]
    - |
      The cabin is Bolo's only possibility on your August flight, because bulldogs can't go in the hold. The snag is that the [[8|!10]] kg allowance includes the carrier, and staff allow no leeway when they weigh it. You'd need to shave off half a kilo, for instance with a lighter bag. It has to be soft-sided and fit within [[46 x 28 x 24|!55 x 35 x 25]] cm. Each flight has room for just four cabin pets, and his spot is confirmed [[when you receive our email|!when you submit the request]]. <^It's worth asking your vet whether he is fit for a long flight.^>
- app: support
  lang: en
  system: |
    You answer questions for members of Meridew Air's Compass Club. Today is 14 October 2025.
    Member on this session: Ingrid Valcourt, tier Silver, membership year ends 31 December 2025, status points this year 1,085, Meridew-operated flights this year 9, award miles 61,300, last miles activity 2 September 2025.
  prompt: |
    I have one more trip this year, a Premium return to Singapore on Meridew (Flex fare, 7,100 miles each way, nonstop). Will it get me to Gold? And if so what do I actually gain over Silver, lounge-wise and bags-wise? My husband usually travels with me.
  context:
    - |
      [compass-club/tiers | v2025.2]
      Reaching a tier
      Status points are counted over your membership year and return to zero when it ends. To qualify you need both the points and the minimum number of flights operated by Meridew Air.

      | Tier | Status points | Meridew flights |
      |---|---|---|
      | Bronze | 300 | 2 |
      | Silver | 700 | 4 |
      | Gold | 1,400 | 8 |
      | Obsidian | 3,200 | 16 |

      You move up as soon as the qualifying flight is credited, and keep the new tier for the rest of the current membership year and the whole of the next one.
    - |
      [compass-club/earning | v2025.2]
      Status points per one-way flight
      | Distance | Economy Basic | Economy Flex | Premium Saver | Premium Flex | Business |
      |---|---|---|---|---|---|
      | Under 1,000 miles | 5 | 20 | n/a | n/a | 40 |
      | 1,000 to 2,999 | 10 | 35 | 45 | 60 | 90 |
      | 3,000 to 5,999 | 20 | 60 | 90 | 120 | 180 |
      | 6,000 and over | 30 | 80 | 130 | 170 | 250 |
      Points follow the fare you bought, not the cabin you sat in: upgrades of any kind earn at the original fare. Award tickets and staff tickets earn nothing. Flights normally credit within 72 hours
    - |
      [archive/compass-club/tiers | v2023.1 | superseded]
      Qualification thresholds for membership years ending on or before 31 December 2023: Bronze 250 points, Silver 600 points, Gold 1,200 points, Obsidian 3,000 points. As a temporary measure the minimum flight requirement is waived. Members who fall short by up to 10% may buy the missing points at €3 each within 30 days of the end of their year. This offer will not be repeated in later years and is not available for Obsidian.
    - |
      [compass-club/benefits/lounges]
      Silver members receive two lounge passes each membership year, valid for the member only at Meridew's own Harbour Lounges. Gold members may use Harbour Lounges and partner lounges whenever they fly with us, in any cabin, and may bring one guest who is travelling on the same flight. Obsidian members may bring two guests and also have use of the Lantern Room at our hub. Children under 3 do not count as guests. Additional guests can be admitted for €45 each when there is space. The Arrivals Lounge is reserved for Business passengers and Obsidian members.
    - |
      [compass-club/benefits/baggage]
      In addition to the allowance on your ticket:
      - Bronze: no extra allowance
      - Silver: one extra checked bag of 23 kg
      - Gold: one extra checked bag, and the weight limit on all your checked bags rises to 32 kg; priority tags
      - Obsidian: two extra checked bags, 32 kg limit, priority tags, one set of sports equipment
      Baggage benefits are for the member alone and do not extend to others on the booking. They do not apply on Economy Basic fares, or where the first flight of the journey is operated by another airline.
    - |
      [compass-club/benefits/seats-and-boarding]
      Standard seat selection is free from 7 days before departure for Bronze and from the time of booking for Silver and above, for everyone on the member's booking. Exit-row seats are free for Gold and Obsidian members. Boarding groups: Obsidian 1, Gold 2, Silver 3. Fast-track security is offered to Gold and Obsidian where the airport provides it. Gold members earn a 50% bonus on award miles (Silver 25%, Obsidian 100%). Bonuses do not apply to status points.
    - |
      [compass-club/terms section 9]
      9.1 Award miles expire after 30 months in which the member has neither earned nor spent any. 9.2 Miles do not expire while the member holds Gold or Obsidian. 9.3 Expired miles may be reinstated within 6 months for a fee of €12 per 1,000. 9.4 Status points have no cash value and cannot be transferred, pooled or purchased. 9.5 A member who does not requalify drops by one tier only at the end of the benefit period. 9.6 We may correct any balance credited in error without
    - |
      [compass-club/household]
      Household Accounts let up to six people living at the same address pool their award miles. One adult acts as head of the household and approves redemptions. Each person keeps their own status points and tier. You can change the members once every six months. Obsidian members can nominate one partner for a complimentary Gold card, which remains valid for as long as the nominating member holds Obsidian. There is no partner card at other tiers.
    - |
      [help/missing-credit]
      Flight not showing? Wait 7 days after travel, then submit the 13-digit ticket number at meridew.example/missing. We accept requests for up to six months after the flight. Points are assigned to the membership year in which the flight departed, by local time, even if they are credited later. The name on the ticket must match your account. If you were rebooked onto another airline because of disruption, send us the original itinerary and we will credit what you would have earned.
    - |
      [promo/autumn-2025]
      Double up this autumn! Register by 31 October and earn double award miles on flights to Nairobi, Muscat and Colombo flown before 15 December. Registration must be completed before travel. Status points are not doubled. Not valid on codeshares, group fares or Economy Basic. Bonus miles will be posted by the end of January 2026. Limited to two return trips per member, and cannot be combined with the new member welcome bonus.
    - |
      [airports/singapore]
      Meridew flights use Terminal 1, row 9. Check-in opens 3 hours before departure and closes 60 minutes before. There is no Harbour Lounge at this airport; eligible customers are welcome in our partner's Tembusu Lounge on level 3, open 05:30 to 01:00, with showers and a hot buffet. Silver lounge passes are not accepted. Security screening takes place at the gate, and fast-track is not provided. Please be at the gate 40 minutes before departure.
    - |
      [compass-club/upgrades]
      Upgrade with miles, each way, subject to award space. Economy Flex to Premium: 12,000 miles under 6,000 miles flown, 18,000 at or above. Premium to Business: 24,000 miles under 6,000 miles flown, 35,000 at or above. Economy Basic cannot be upgraded. Any difference in government taxes is payable. Members who reach 2,200 status points in one year receive a voucher for a one-cabin upgrade, valid for twelve months. Unused upgrades are returned if cancelled 24 hours or more before the flight. Upgrades can be requested from the time of ticketing until 4 hours before departure, for yourself or for anyone on the same booking. If no award space is open you may join the waitlist, which clears in order of tier and then time of request; miles are deducted only when the upgrade is confirmed. The baggage allowance of the higher cabin applies, but the change and refund rules of the original fare do not alter. Upgrades are not available on flights operated by partners, even when sold with a Meridew flight number.
  answers:
    - |
      **Yes, that trip gets you there.** Each leg earns 170 status points, lifting you from 1,085 to [[1,425|!1,595]], just past the 1,400 that Gold requires. Your nine Meridew flights already satisfy the minimum of eight.

      | | Silver | Gold |
      |---|---|---|
      | Lounges | Two passes a year | Harbour and partner lounges on every Meridew trip |
      | Guests | None | [[One|!Two]], on the same flight |
      | Extra bags | One | One |
      | Weight limit | 23 kg for the extra bag | 32 kg for every checked bag |

      So your husband can join you in the lounge when you fly together. The baggage perks [[apply to you alone|!cover him as well]]. You'd hold Gold until [[31 December 2026|!31 December 2027]].
    - |
      It will, Ingrid, with [[25|!225]] points to spare, provided both flights depart by 31 December. You're 315 short today and the round trip is worth 340.

      The big gain is lounge access whenever you fly with Meridew, with your husband as your guest if he's on your flight. You won't have it in time for Singapore's [[Tembusu|!Orchid]] Lounge on this trip, though, since it's the flight home that takes you over the line. On bags, you keep the one extra piece you have now, but each can weigh up to 32 kg and gets a priority tag.

      Gold also makes exit-row seats free and raises your award miles bonus to [[50%|!100%]].[[|? A welcome pack with your new card is posted within three weeks.]] Your miles won't expire while you hold it.
- app: support
  lang: en
  prompt: |
    Can I take my e-bike on the Nightjar sleeper from Varenholm to Osterbruck? It's 27 kilos, battery is 625Wh. Non folding.
  context:
    - |
      Bicycles on Tessel Rail – Nightjar sleeper services
      Each Nightjar train has six cycle spaces in coach 14. A cycle reservation (€18 per journey) is compulsory and can be added until 2 hours before departure. Spaces are floor-level racks and take cycles up to 190 cm long and 30 kg, with tyres no wider than 65 mm. Load the cycle yourself, no later than 15 minutes before departure, and remove panniers. Cycles are not allowed in cabins or corridors. Tandems, trailers and cargo bikes are not carried.
    - |
      Bicycles on Tessel Rail – InterCity services
      InterCity trains have eight vertical hooks. A reservation (€9) is required from 1 May to 30 September and recommended at other times. Because cycles must be lifted onto the hook, the maximum weight is 25 kg and the maximum tyre width 55 mm. On Regional trains no reservation is possible; buy a Cycle Day Ticket (€5.50) and use the multi-purpose area, where wheelchairs and prams have priority. Cycles are not carried on Regional trains on weekdays from 07:00 to
    - |
      Conditions of carriage, annex C: batteries
      C.3 Pedal-assisted electric cycles are treated as cycles if the battery is rated at 750 Wh or less and shows no damage. C.4 The battery must remain fitted to the cycle and switched off for the entire journey. It may not be charged on board. C.5 Spare batteries above 100 Wh are prohibited. C.6 Electric scooters, hoverboards and home-converted cycles are prohibited on all trains. C.7 Mobility aids are exempt from this annex.
    - |
      Folding bikes travel free as luggage on every train provided that they are folded before you pass the platform gates and measure no more than 85 x 70 x 40 cm. An ordinary cycle with both wheels removed and packed in a bag no larger than 120 x 90 cm is also treated as luggage, on daytime trains only. You may bring up to three items of luggage in total, and must be able to carry them without help. Label each with your name and phone number.
    - |
      NJ 471 Varenholm Central dep 21:34 – Kolding Vale 23:02 – Aldermark 05:48 – Osterbruck Main arr 08:17. Runs daily except Saturday.
      NJ 470 Osterbruck Main dep 20:51 – Aldermark 23:15 – Kolding Vale 06:10 – Varenholm Central arr 07:40. Runs daily except Sunday.
      Seats, 4-berth couchettes and 2-berth sleepers. Breakfast is included for sleeper passengers. Boarding at the first station begins 40 minutes before departure. Timetable valid to 13 December.
    - |
      Tessel Rail Hire & Ride
      Rather not bring your own? City bikes (€14 a day) and e-bikes (€29 a day) can be hired at Osterbruck Main, Aldermark and 22 other stations, with 15% off when you show a Nightjar ticket. A deposit of €100 is held on your card. Hire bikes must be returned to the station they came from and may not be taken on trains. Lockers with charging sockets are available in the Osterbruck cycle garage, level -1, for €2 per 12 hours.
    - |
      Varenholm Central: station facilities
      Lifts serve all platforms; the lift to platforms 9 and 10 is 180 cm deep, and longer cycles should use the ramp at the north end. Cycles must be wheeled, not ridden, and may not be taken on escalators. Coach positions are shown on the platform screens about 30 minutes before departure. The Nightjar lounge beside platform 1 is open to sleeper passengers from 19:00. Left luggage: 06:00 to 23:00, €6 per item. Travel centre: 07:00 to 20:00.
    - |
      Replacement buses: when engineering work closes the line, buses cannot carry unfolded cycles. We will email you if your journey is affected and refund the cycle reservation in full. In all other cases cycle reservations are non-refundable, but may be moved once to another date without charge. Tessel Rail accepts no responsibility for theft from cycle areas; we recommend locking the wheel to the frame. Do not lock your cycle to the train.
  answers:
    - |
      Yes, at 27 kg your bike is inside the sleeper's [[30|!25]] kg limit, and its battery is below the 750 Wh cap. It also has to be no more than 190 cm long, with tyres up to 65 mm wide.

      <~What to do:~>
      1. Book one of the six cycle spaces for [[€18|!€9]], at least two hours before the train leaves.
      2. Take off any panniers and load the bike into coach 14 by [[21:19|!21:29]] for the 21:34 departure.
      3. [[Leave the battery on the bike|!Take the battery to your cabin]], switched off, and don't charge it on board.

      The train doesn't run in this direction on Saturdays.
    - |
      Its weight and battery are both within the Nightjar's limits, so you can bring it as long as it fits the racks (190 cm long, 65 mm tyres) and the battery is undamaged. An €18 cycle reservation is [[required|!optional]]. [[You load it yourself|!The train crew load it for you]] in coach 14.
- app: support
  lang: en
  system: |
    You support Pellucid Air contact-centre agents. They are on a live call, so lead with the answer. Source: the Ops Knowledge Base.
  history:
    - |
      pax on PL882 landed Tuesday, bag still not here, it's Friday now. PIR is filed
    - |
      Understood. Is the passenger away from home or back at their home address, and which cabin did they fly?
  prompt: |
    away, at a conference. economy, no status. she's spent $210 on clothes and toiletries, $95 on a phone charger + headphones, and paid $40 to check the bag. what can I give her and when does it count as lost
  context:
    - |
      KB-2210 Delayed baggage: interim expenses (rev 14)
      Passengers away from home may claim essential purchases against itemised receipts. Limits are per passenger, per bag incident:
      Economy: $75 per day, to a maximum of $375
      Premium / Business or Elite status: $150 per day, to a maximum of $750
      Day 1 is the day of arrival. Daily amounts accumulate and need not be spent on the day they accrue. Passengers who have arrived at their home address are limited to a single payment of $50. A Property Irregularity Report (PIR) must be on file.
    - |
      KB-2210 (cont.)
      Eligible: clothing, footwear, toiletries, non-prescription medicine, baby supplies, hire of sports equipment that was in the bag.
      Not eligible: electronics and their accessories (incl. chargers, cables, headphones), jewellery, perfume, alcohol, meals, replacement suitcases.
      Do not ask the passenger to return items once the bag is delivered. The former 50% deduction for clothing was withdrawn in rev 12 and must no longer be quoted.
    - |
      KB-1044 Agent authority levels
      Tier 1 agents may approve baggage expense payments up to $250 per case without referral. $250.01 to $1,000: team leader. Above $1,000: Central Baggage. Refunds of ancillary fees (bags, seats) are processed separately in FareDesk and do not count towards these limits. Goodwill vouchers: Tier 1 up to $50, not to be offered while a baggage case is still open. Never split a payment in order to stay under a limit. All approvals are audited monthly.
    - |
      KB-2231 Refund of checked bag fees
      The fee for a bag is refunded to the original form of payment if that bag is not delivered within 24 hours of the flight's arrival. The refund is NOT automatic: raise it in FareDesk with reason code BDL2. (BDL1 is for duplicate charges; BDL3 for bags declared lost where no earlier refund was made.) Allow 7 business days. Overweight and oversize charges are refunded on the same basis. Bags that travelled under a free allowance attract no payment.
    - |
      KB-2250 Tracing and declaration of loss
      Days 1-5: the arrival station traces the bag. From day 6 the file passes to Central Baggage for secondary tracing, and the passenger is emailed a contents inventory form. A bag that has not been found after 21 days is declared lost. Interim expenses already paid are deducted from the final settlement. Agents must not estimate the settlement or tell a passenger that a bag is lost before the declaration. Status can be followed at pellucid.example/bagtrack using the PIR reference.
    - |
      KB-2270 Damaged baggage
      Damage must be reported within 7 days of receiving the bag. We do not cover scuffs, dents or normal wear. Our repair partner Casewright collects from the passenger's address and returns the bag within 15 business days; where it cannot be repaired a replacement of similar size is sent. Cash settlements are depreciated 10% for each year of age. Pushchairs and mobility aids: transfer at once to the Special Assistance desk on ext. 4410.
    - |
      Floor bulletin 38: The belt fault at Harlow Field T2 has been repaired and the backlog of approx. 600 bags is cleared. Please stop using the recorded disruption script. Reminder that receipts should go to receipts@pellucid.example with the PIR reference in the subject line, and NOT to your own mailbox. Payment can be released only after the receipts are attached to the case. Average handle time last week was 7m42s against a target of 7m00s. Thanks all!
    - |
      KB-2218 Delivery of recovered bags
      Once a bag is located, confirm the delivery address and the dates the passenger will be there. Couriers run from 08:00 to 22:00 and deliver free within 100 miles of the airport. Hotels may sign on the passenger's behalf. If she or he will have gone home by then, add the permanent address to the file and the bag will be forwarded. Interim expenses stop accruing on the day of delivery. Bags held by customs must be collected in person.
  answers:
    - |
      **She's due [[$250|!$345]] in all: $210 in expenses plus the $40 bag fee.**

      - Friday is day 4, so she has built up $300 of allowance and the clothes and toiletries fit within it.
      - The charger and headphones are excluded as electronics.
      - [[You can approve the $210 yourself|!A team leader has to approve the $210]] if you're Tier 1.
      - Raise the bag fee refund in FareDesk under code [[BDL2|!BDL3]].
      - Her receipts must be on the case before the expenses are paid, so have her send them to receipts@pellucid.example with the PIR reference as the subject.

      The bag is declared lost if it's still missing after 21 days.
    - |
      Reimburse the $210 against itemised receipts, but not the $95, because electronic accessories don't qualify. Her economy allowance is $75 a day and tops out at [[$375|!$750]]. She also gets the $40 fee back, which [[you need to raise in|!is issued automatically by]] FareDesk. That refund takes about [[7|!3]] business days.

      It only counts as lost after 21 days, and you shouldn't call it lost before then. From day 6, Central Baggage takes over the search and she'll be emailed a form to list the contents.[[|? A tracing agent will then phone her every 48 hours.]] Hold off on a goodwill voucher while the case is open.
