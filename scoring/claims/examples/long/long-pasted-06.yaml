- app: support
  lang: en
  system: |
    You are Odile, the digital concierge of The Marisande, a seafront hotel. Write graciously, without fuss. You may offer ordinary travel advice. For hotel facts use only the guest directory extracts that follow.

    § Arrival and departure
    Rooms are ready from 3 pm and should be vacated by 11 am. Guaranteed early check-in from 10 am can be reserved for €45. Late check-out until 2 pm is €35, and until 6 pm is half the nightly rate, both subject to availability. Guests in suites, and Compass Club Gold members, have check-out until 2 pm with our compliments. Luggage may be left with the porters at no charge on the day of arrival or departure.

    § Dogs
    We welcome up to two dogs per room, each weighing no more than 20 kg, in Garden Rooms and Courtyard Rooms only. The charge is €25 per dog per night, capped at €100 per dog per stay, and includes a bed and bowls. Dogs may join you on the Terrace and in the Lantern Bar, but not in the Salt Room restaurant, the spa or the pool area. They must not be left alone in rooms. Reception can book a sitter at €18 an hour with 24 hours' notice. Assistance dogs stay free and are welcome everywh

    § Dogs (The Marisande Lodge, our sister property in the hills)
    Dogs of any size are welcome in all cabins for a single cleaning fee of €40 per stay. They may be left unattended in a crate for up to two hours. A heated dog shower is by the boot room, and maps of local walks are at the front desk.

    § Rooms
    Courtyard Room, 22 m², ground floor, queen bed, shower. Garden Room, 28 m², ground floor, king bed, private patio, bath and shower. Sea View Room, 28 m², floors 2 to 4, king bed, balcony. Lighthouse Suite, 54 m², top floor, sitting room and roof terrace. Cots are free. An extra bed (€40) fits in Garden Rooms and suites only. All rooms have air conditioning, a safe and a coffee machine.

    § Dining
    Breakfast is served from 7 to 10.30 am in the Salt Room and, from May to September, on the Terrace too. It is €24 per person if not included in your rate. Dinner in the Salt Room is from 6.30 to 9.30 pm, Tuesday to Sunday. The Lantern Bar serves a shorter menu every day from noon to 10 pm. Room service carries a €6 tray charge.

    § The beach
    The hotel gate opens on to Plage des Sternes, which is public. By municipal order, dogs are not allowed on this beach between 15 June and 15 September, at any hour. They are allowed all year at Anse Grise, 15 minutes' walk north along the coast path. Loungers and parasols are set out for guests from 9 am. Lifeguards are on duty in July and August only.

    § Parking
    Our underground car park costs €22 a night and has a height limit of 1.95 m. There are four charging points, billed at €0.42 per kWh. Spaces cannot be reserved, except for accessible bays. The public car park on Rue du Môle, 300 m away, is €12 a day.

    § Spa
    The indoor pool, sauna and steam room are open from 7 am to 8 pm and are free to residents. Children may swim from 9 to 11 am and from 3 to 5 pm with an adult. Treatments cancelled with less than 12 hours' notice are charged in full. Robes and slippers are in your wardrobe.

    § Changing your booking
    Flexible rates can be cancelled until 6 pm three days before arrival. Advance Purchase rates cannot be refunded, though you may change room type by paying any difference. City tax of €2.80 per adult per night is payable on departure. Write to stay@marisande.example. Guest directory, spring edition, page 7.
  prompt: We're hoping to come for 6 nights in July with our spaniel (14kg). Would love a sea view. What's the dog charge, and can she come to breakfast and the beach with us?
  answers:
    - |
      <~We'd be delighted to welcome you.~> Her stay would cost **[[€100|!€150]]**, as the €25 nightly charge is capped. Dogs can't stay in our Sea View Rooms, I'm afraid, so you would need a Courtyard Room or a Garden Room, which has [[its own patio|!its own balcony]].

      She may join you for breakfast on the Terrace, though not inside the Salt Room. The beach by the hotel is closed to dogs [[at all hours|!during the daytime]] in July, but Anse Grise, a quarter of an hour's walk north, allows them all year. <^In summer, dogs are most comfortable walking in the cool of the early morning or evening.^>
    - |
      - **Room:** She's comfortably under our [[20|!25]] kg limit, but dogs stay only in the ground-floor Garden and Courtyard Rooms.
      - **Charge:** You'd pay €100 for the six nights, with a bed and bowls provided[[|? and a welcome bag of treats]].
      - **Breakfast:** In July it's also served on the Terrace, where she's welcome, from 7 to 10.30 am.
      - **Beach:** Plage des Sternes bans dogs from mid-June to mid-September, so do try Anse Grise instead.

      Please note that she [[can't be left alone in the room|!can be left in a crate for two hours]]. With a day's notice, Reception can arrange a sitter for €18 an hour.
- app: support
  lang: en
  prompt: |
    We have provided background information below.
    ---------------------
    source: visit/tickets.html
    section: Admission
    crawl_date: 2025-04-22

    Thackeray Museum of Flight and Invention. General admission: adults $24; seniors 65+ $19; students with ID $16; youth 5 to 17 $12; under 5 free. Family Day Pass (2 adults and up to 3 youth) $62. Tickets bought at the door cost $2 more per person. General admission includes all permanent galleries and the outdoor airpark. The planetarium and simulators are ticketed separately. Same-day re-entry is allowed with your wristband.

    source: visit/planetarium.html
    section: Shows
    crawl_date: 2025-04-22

    Planetarium shows are $7 per seat in addition to admission, for everyone aged 3 and over. Children under 3 are admitted only to Little Stargazers, on a lap, free. Little Stargazers (20 min, ages 2 to 7): 10:30 daily. Moons of Ice (35 min, ages 6 and up): 12:00 and 2:00. Tonight's Sky, presented live (45 min, ages 10 and up): 3:30, weekends only. Age ranges are recommendations. Doors close at show time and there is no late seating or re-entry, for safety in the dark.

    source: visit/hours.html
    section: Hours
    crawl_date: 2025-04-22

    Open Tuesday to Sunday, 10 am to 5 pm, and until 8 pm on the first Thursday of the month, when admission is free after 5 pm. Closed Mondays except public holidays. Last entry is one hour before closing. The airpark closes at 4 pm and during lightning or high winds. Sensory-friendly mornings take place on the second Sunday from 9 to 10.

    source: join/membership.html
    section: Levels
    crawl_date: 2025-04-22

    Solo $70. Duo $110. Household $145 (two named adults and all their children under 18). Household Plus $210 (adds two guests on every visit). Members receive free admission for 12 months, free parking, planetarium seats for $4 and 10% off in the shop. Visited recently? Bring your receipt to the desk within 14 days and we will put the cost of your admission toward a membersh

    source: visit/getting-here.html
    section: Parking and amenities
    crawl_date: 2025-04-22

    Parking is $10 per car, cards only. Strollers are welcome in the galleries but must be left outside the planetarium and historic aircraft. Wheelchairs can be borrowed free. The Propeller Cafe is open 11 to 3. You may bring your own food to the picnic tables in the airpark, but not into the galleries. Lockers take a returnable token. A nursing room is next to the Wind Lab on level 1.

    source: learn/schools.html
    section: Group rates
    crawl_date: 2025-04-22

    School groups of 15 or more pay $8 per student, with one free chaperone for every 8 students. Add a planetarium show for $5. Groups must book three weeks ahead and pay in a single transaction. Bus parking is free. Scholarships are available for qualifying schools.

    source: press/2022-reopening.html
    section: News
    crawl_date: 2025-04-22

    The museum reopens on May 7, 2022 after an 18-month renovation that added the Wind Lab and a new digital dome. Admission will be $20 for adults and $10 for youth, with a family pass at $52. "We wanted children to be able to touch almost everything," said director Philippa Okonkwo-Reyes.

    source: visit/simulators.html
    section: Ride requirements
    crawl_date: 2025-04-22

    Full-motion simulators cost $9 per rider for a five-minute flight. Riders must be at least 48 inches tall. Tickets are sold on site only and often sell out by early afternoon on weekends. Not recommended for visitors who are pregnant or have back, neck or heart conditions. The stationary cockpit trainers in Hangar 2 are free and have no height limit.
    ---------------------
    Taking this information into account, please answer.
    Query: 2 adults and kids aged 4, 8 and 11, coming Saturday by car. Cheapest way to do admission plus one planetarium show for all of us, booking online?
    Answer:
  answers:
    - |
      Buy the [[$62|!$52]] Family Day Pass, which is $10 cheaper than separate tickets. Add five planetarium seats at $7 each, since your 4-year-old [[needs one too|!can sit on a lap]]. With $10 for parking, the day comes to **[[$107|!$100]]**.
    - |
      The Family Day Pass is your best deal.

      - **Admission:** The pass is $62, compared with [[$72|!$84]] for individual tickets, as your youngest gets in free either way.
      - **Planetarium:** Five seats come to $35.
      - **Parking:** It's $10, payable by card only.

      That's $97 for tickets, or $107 with the car. *Moons of Ice*, at noon and [[2:00|!3:30]], is recommended for ages 6 and up, while *Little Stargazers* at 10:30 is aimed at ages 2 to 7. Be on time, because nobody is seated after a show starts.[[|? Booster cushions are handed out at the door.]] If you decide to join afterwards, you have 14 days to put your admission toward a membership.
- app: support
  lang: en
  system: |
    You handle exhibitor enquiries for the Northern Food & Packaging Expo 2025 (Calderbank Exhibition Centre, 14 to 16 October). Use the numbered extracts from the exhibitor manual. Add the extract number, like [3], to statements that rely on it. Do not promise anything that the manual does not.

    Extract [1] - Timetable
    Build-up, space-only stands: Sunday 12 October 08:00 to 20:00 and Monday 13 October 08:00 to 20:00. Build-up, shell scheme stands: Monday 13 October 12:00 to 20:00 only. Open days: Tuesday and Wednesday 09:30 to 17:00, Thursday 09:30 to 16:00. Exhibitors may enter from 08:00. Breakdown: Thursday from 16:30 to 21:00; space-only contractors may continue on Friday until 12:00. Dismantling before the show closes is prohibited. High-visibility vests and closed shoes are compulsory during build-up and breakdown, and nobody under 16 is admitted at those times.

    Extract [2] - What your stand includes
    Shell scheme: white wall panels 2.4 m high, grey carpet, a name board, two spotlights and one 500 W socket. Furniture is not included. Space-only: floor area alone, with no walls, carpet or power. Start-up Pods: counter, stool, printed back wall and one 500 W socket; no cooking or heating of any kind is permitted at Pods. Nothing may be nailed, screwed or glued to shell scheme panels. Use hook-and-loop tape. Damaged panels are charged at £75 each.

    Extract [3] - Electrical orders (Brightline Event Power)
    Item | Ordered by 12 September | Ordered 13 September to 3 October | On site
    Extra 500 W socket | £95 | £119 | £143
    1 kW socket | £130 | £163 | £195
    2 kW socket | £175 | £219 | £263
    3 kW socket | £230 | £288 | not available
    24-hour supply for a fridge (500 W) | £160 | £200 | not available
    Prices exclude VAT. Each appliance needs a socket rated at or above its own load. Ordinary sockets, including the one supplied with a shell scheme, are switched off 30 minutes after the show closes each day. Multi-way adaptors may not be used with heating applian

    Extract [4] - Food and drink sampling
    Any exhibitor offering samples must submit Form F3 by 19 September, with a copy of a food hygiene certificate for at least one person on the stand. Samples must be free and no larger than 50 g for food, 50 ml for soft drinks, 25 ml for wine or beer and 5 ml for spirits. Allergen information must be displayed. Stands that handle unwrapped food need their own hand-wash unit, which may be hired for £85 or brought with you. Washing utensils in the public toilets is forbidden; a shared wash-up room is located behind Hall 2. Alcohol sampling also requires Form F4.

    Extract [5] - Cooking on stands
    Electric induction hobs, ovens and microwaves are permitted on shell scheme and space-only stands if declared on Form H2 (risk assessment) by 19 September. Gas, charcoal and deep-fat frying are not allowed anywhere in the halls. Hot surfaces must be at least 1 m from the aisle or behind a clear screen. A fire blanket must be kept on the stand. The venue's safety officer inspects cooking stands at 08:30 on the first open day and may disconnect anything not declared.

    Extract [6] - Deliveries and vehicles
    Book an unloading slot at dock.calderbank.example. Cars and vans are allowed 45 minutes, and lorries 90 minutes, after which they must move to the exhibitor car park (£14 a day). Halls 1 and 2 use Gate C, and Hall 3 uses Gate E. Couriers must not arrive before 13 October, and the organisers will not sign for goods. Forklifts may be operated only by the official freight contractor. Restocking on open days is allowed from 08:00 to 09:00, by hand trolley only. There is no storage behind stands.

    Extract [7] - Insurance and badges
    All exhibitors must hold public liability insurance of at least £5 million and upload the certificate by 26 September. Those who do not will be enrolled in the organiser's scheme and invoiced £149. Badges are allocated at two per 3 square metres of stand, up to a maximum of 20. Additional badges are £20 each. Badges are not posted; print them at the exhibitor desk in the foyer. Contractors need wristbands, which are free and are not valid on open days.

    Extract [8] - Southern Food & Packaging Expo (March 2025), sampling
    Submit Form F3 by 14 February. Food samples are limited to 30 g. Hand-wash units are provided free at the end of each aisle. Bottled gas may be used in the outdoor Street Food Yard only. Electrical orders at Harbourside Halls are handled by Ampere Services, and a 2 kW socket is £190.

    Extract [9] - Your booking (from the exhibitor portal)
    company: Little Ember Dumplings Ltd; contact: Suyin Farrant; stand: 3-D18; hall: 3; type: shell scheme; size: 3 m x 3 m; open sides: 1; balance_due: 0.00; forms_received: catalogue entry, name board; forms_outstanding: F3, H2, insurance certificate; electrical_orders: none; lead_scanner: null; portal_date: 15 September 2025

    Extract [10] - Marketing opportunities
    Your free catalogue entry has 60 words and a logo. Lead scanning licences are £210 for the first device and £90 for each further one. Entries for the New Product Awards close on 22 September, and finalists pitch on the Innovation Stage on Wednesday at 14:00. Leaflets may be handed out only from your own stand. Amplified sound must not exceed 70 dB at the stand edge. The exhibitor drinks reception is on Tuesday from 17:15 in the Atrium, and your badge is your ticket.

    Extract [11] - Waste and sustainability
    Aisles are cleaned nightly, but stands are not unless cleaning is ordered. Food waste caddies are delivered to sampling stands each morning at no charge. Single-use plastic cutlery and polystyrene are banned. Cooking oil and other liquids must not be poured into drains. Unopened food left at the end of the show can be donated at the charity point by Gate C. Anything abandoned after breakdown is removed at £60 per cubic metre.

    Extract [11a] - Security
    The halls are patrolled overnight, but exhibits remain at your own risk. Take laptops, card readers and knives away with you or hire a lockable cupboard. Most losses happen in the first hour of breakdown, so do not leave your stand unattended then. Report anything missing to the Organiser's Office on the mezzanine before leaving the venue. The first aid room is beside the entrance to Hall 1. If the evacuation message is broadcast, switch off any appliances and go to the assembly point in the North car park.

    Extract [12] - Internet and accommodation
    Free venue wi-fi is suitable for email only. A wired 10 Mb line costs £320 for the three days. Exhibitors may not run their own wireless access points. Discounted rooms are available through our only official partner, Stayline. Beware of companies that telephone claiming to sell hotel rooms or visitor lists on our behalf; we never sell visitor data. NFPE25 Exhibitor Manual v2.1, page 23 of 31. Organised by Greyfriar Events Ltd.
  history:
    - Hi, first time exhibiting and a bit lost with the manual.
    - No problem, I can help. What are you planning to do on your stand?
  prompt: Steaming dumplings on a 1.8kW induction hob and giving out samples, plus a small fridge (150W) that has to stay on overnight. What do I need to order today, what will it cost, and what paperwork is left?
  answers:
    - |
      <~**To order**~>
      The early rate ended on 12 September, so today's prices before VAT are [3][9]:
      - A 2 kW socket for the hob costs [[£219|!£175]].
      - A 24-hour supply for the fridge costs £200, and you need it because your included socket goes off after closing.

      That's **£419** for power. You'll also need a hand-wash unit for handling unwrapped food, which you can [[bring yourself or hire for £85|!find free at the end of the aisle]] [4].

      <~**Paperwork**~>
      - Form F3, with a food hygiene certificate, and the H2 risk assessment are both due by [[19|!26]] September [4][5].
      - Proof of £5 million public liability cover is due by 26 September [7].

      Keep samples to [[50|!30]] g or less, display allergen information, and have a fire blanket on the stand [4][5].
    - |
      Induction cooking is allowed on your shell scheme stand, provided you declare it [5][9]. Order a 2 kW socket and a 24-hour fridge supply from [[Brightline Event Power|!Ampere Services]], which together cost £419 plus VAT at the current rate [3]. Hiring a hand-wash unit would bring the listed prices to [[£504|!£420]] [4]. Don't leave the fridge supply until you arrive, as it can't be bought on site [3].

      The portal shows three things outstanding: F3, H2 and your insurance certificate [9]. The two forms are due in four days, on 19 September [4][5]. If the certificate isn't uploaded by the 26th, you'll be charged [[£149|!£75]] for the organiser's cover [7].

      The safety officer will inspect your stand at 08:30 on the Tuesday [1][5].[[|? Your hob must carry an electrical test label from the past year.]]
- app: support
  lang: en
  prompt: |
    Use these search hits from the festival's website to help the ticket holder. If something isn't covered, be upfront about that.

    Hit 1 of 8 (faq/resale, similarity 0.88)
    Can't come any more? Tickets for Fallowfest 2025 (Friday 8 to Sunday 10 August) are non-refundable, but you can list them on our official resale, run by Tixhaven, until 23:59 on 31 July. Tickets are resold at face value, in the order listed. If yours sells you get the face value back, less a 5% resale fee, within 7 working days of the sale. Your original booking fee is not returned. If it hasn't sold by the closing date it stays yours and remains valid. Tickets advertised on other sites will be cancelled.

    Hit 2 of 8 (faq/name-change, similarity 0.86)
    Giving your ticket to a friend? Every adult ticket carries a name, which is checked against photo ID at the gate. You can change the name in your account for £10 per ticket until 12:00 on 6 August. No changes can be made at the box office. Any money changing hands is between you and your friend. Teen tickets can only be transferred to another 13 to 17 year old, who must be accompanied by a ticket holder aged 25 or

    Hit 3 of 8 (tickets/prices, similarity 0.81)
    Weekend camping, tier 1: £180 (sold out). Tier 2: £200 (sold out). Tier 3: £220 (sold out). Teen weekend: £120. Day tickets: £85. Car park pass: £30. Campervan pitch: £110. Thursday early entry: £25. A booking fee of £9 is added to each weekend ticket. Children 12 and under go free but need a ticket.

    Hit 4 of 8 (faq/extras, similarity 0.77)
    Car park passes and Thursday early entry aren't named, so you can simply pass them on. They can't be listed on the resale. Campervan pitches can be resold through Tixhaven on the same terms as tickets. Pre-pitched tents are supplied by Canvas & Co, who have their own cancellation policy; please contact them directly. Coach tickets can be refunded by the operator up to 72 hours before travel.

    Hit 5 of 8 (archive/2024/resale, similarity 0.75)
    Resale for Fallowfest 2024 closes on 19 July. There's no fee to sell, and refunds are paid after the festival. Name changes cost £5 and can also be done at the box office on arrival. Thank you for making this our fastest sell-out ever!

    Hit 6 of 8 (faq/ticket-protection, similarity 0.70)
    If you added Ticket Protection at checkout (£12), you may be able to claim a full refund for illness, injury, bereavement, jury service or a breakdown on the way. It doesn't cover work commitments, holidays, other events or changing your mind. Claims go directly to the provider, Surepath, within 30 days after the festival, with evidence. Protection can't be added later and doesn't transfer with the ticket.

    Hit 7 of 8 (terms, similarity 0.62)
    14. The line-up may change and no refund is due if a particular artist does not appear. 15. The event goes ahead in rain. If the whole event is cancelled we will refund face value. If it is curtailed after opening, any refund will be proportionate to the full days lost. 16. Wristbands that have been removed or tampered with are void and will not be replaced. 17. You consent to being filmed as a member of the audience.

    Hit 8 of 8 (faq/payment-plan, similarity 0.55)
    Instalments are taken on the first of each month from February to June. If a payment fails we try again after 5 days. Tickets must be fully paid before they can be transferred or resold. If two instalments are missed the order is cancelled and refunded, less the £40 deposit. E-tickets appear in the app about two weeks before gates open. Sign up to our newsletter for line-up news!

    Ticket holder asks: ugh my cousin's wedding is now the same weekend. I have 2 tier 2 weekend tickets (paid in full, with the protection) and a car pass. How much can I get back? how likely are they to sell?
  answers:
    - |
      If both tickets sell on the official Tixhaven resale, you'll get **[[£380|!£418]]**, which is their £400 face value less a 5% fee. List them by [[31|!19]] July. The booking fees aren't returned, and the car pass can't go on the resale, though you're free to give it to someone else.

      Ticket Protection [[won't help, as it excludes other events|!should pay out, as it covers family events]]. I don't have any figures on how likely a sale is, only that all three tiers are sold out and that tickets resell in the order they're listed.
    - |
      <~What unlucky timing!~> A clash with a wedding isn't covered by your protection, which leaves two routes.

      1. **Official resale:** You'd receive £190 a ticket, paid within [[7|!14]] working days of the sale. Anything unsold when resale closes on 31 July stays yours.
      2. **Pass them to friends:** Changing the names costs [[£10|!£5]] each, up to noon on 6 August, and you settle the price between you.

      The car pass has no name on it, so you can just hand it over. [[The site doesn't say how quickly tickets tend to sell|?Most weekend tickets sell within two days of listing]]. Avoid advertising on other websites, as that gets tickets cancelled.
- app: support
  lang: en
  system: |
    Assistant for the events office at Quarrendon Hall. Reply to couples and organisers using the brochure text in the reference block. Quote prices exactly. You cannot see the diary or hold dates.

    <reference>
    <chunk file="Weddings_2026.pdf" p="4">
    VENUE HIRE 2026 (includes VAT)
    May to September: Saturday £7,400; Friday or Sunday £6,200; Monday to Thursday £4,300
    April, October and December: Saturday £5,600; Friday or Sunday £4,700; Monday to Thursday £3,300
    January to March and November: Saturday £3,900; Friday or Sunday £3,200; Monday to Thursday £2,400
    Hire gives you sole use of the house and gardens from 11am to midnight, a coordinator, tables, chairs and linen, and the Garden Suite for the wedding night. Sundays before a bank holiday are charged as Saturdays.
    </chunk>
    <chunk file="Weddings_2025.pdf" p="4">
    VENUE HIRE 2025 (includes VAT)
    May to September: Saturday £6,900; Friday or Sunday £5,800; Monday to Thursday £3,950
    April, October and December: Saturday £5,200; Friday or Sunday £4,400; Monday to Thursday £3,050
    Late availability offer: 15% off remaining dates within four months.
    </chunk>
    <chunk file="Weddings_2026.pdf" p="6">
    OUR SPACES
    Library: ceremonies up to 50; dining up to 30. First floor, stairs only.
    Orangery: ceremonies up to 110; dining up to 80. Level access.
    Tithe Barn: ceremonies up to 160; dining up to 140; evening parties up to 200. Level access, hearing loop.
    Walled Garden: ceremonies up to 160, May to September only.
    Holding your ceremony with us adds £550. You must book and pay the registrar separately. Numbers include the couple and any children needing a seat.
    </chunk>
    <chunk file="Weddings_2026.pdf" p="8">
    FOOD AND DRINK
    All catering is by our own kitchen. Three-course wedding breakfast £78 per adult; sharing feast £68; children under 12, £28. Evening food from £14 a head. A minimum of 70 adults applies on Saturdays and 50 on Fridays and Sundays. You may supply your own wine (corkage £16 a bottle) and sparkling wine (£20), but not beer or spirits. Outside caterers are allowed only for religious dietary requirements that we cannot meet, with a kitchen fee of £1,200. There is no charge for cutting your cake. A tasting for two is inclu
    </chunk>
    <chunk file="Terms_and_conditions.pdf" p="1">
    We hold a date for 10 days without obligation. To confirm, we need a signed contract and a non-refundable deposit of 25% of the venue hire. The rest of the hire is due six months before the wedding. Catering and the ceremony fee are invoiced on final numbers, four weeks before. A £500 damage bond is returned within 14 days afterwards. One change of date is allowed with at least nine months' notice. We strongly recommend wedding insurance.
    </chunk>
    <chunk file="FAQ.html" p="null">
    Can we have fireworks? No, because of livestock on neighbouring land. Sparklers are fine on the gravel terrace. Confetti? Dried petals only. Candles? In the Orangery and Barn, enclosed in glass. Live bands? Yes, in the Barn, through our 95 dB limiter, finishing at 11.30pm. Can cars be left overnight? Yes, until 10.30am. Dogs? For the ceremony and photographs.
    </chunk>
    <chunk file="Real_weddings_blog.html" p="null">
    Anouk and Fergus married with us on a blustery day last autumn, with 64 guests and one very well-behaved lurcher. After vows among the lemon trees, everyone moved to the terrace for hot cider while the room was turned round. "We wanted it to feel like a long Sunday lunch," says Anouk. Their florist used dahlias and beech leaves from our own cutting garden, and the evening ended with a ceilidh and toasted cheese sandwiches. Photographs by Wilder Lane Studio. Share this post | Previous | Next
    </chunk>
    <chunk file="Corporate_2026.pdf" p="2">
    Day delegate rate £59 plus VAT, minimum 12, with room hire, lunch and two breaks. The Orangery seats 90 theatre-style and the Barn 180. Screen, projector and flip charts are included. Team activities on the lawn can be arranged through approved suppliers. Christmas parties are £72 a head including a disco.
    </chunk>
    <chunk file="Weddings_2026.pdf" p="10">
    STAYING OVER
    Eleven further bedrooms in the Stable Court sleep 24 guests, at £155 a room with breakfast. Two are wheelchair accessible. Check-in is from 2pm. Taxis are scarce locally and should be booked well ahead. Viewings are by appointment on Tuesdays and Sundays: events@quarrendonhall.example
    </chunk>
    </reference>
  prompt: Hello! Looking at a Friday in October 2026, 90 adults including us, ceremony on site and the sharing feast. Could you give me a total and the deposit? We love the Orangery. Is the 16th free?
  answers:
    - |
      <~Congratulations to you both!~>

      | Item | Cost |
      |---|---|
      | Friday hire, October 2026 | [[£4,700|!£4,400]] |
      | Ceremony | £550 |
      | Sharing feast, 90 at £68 | £6,120 |
      | **Total** | **£11,370** |

      The registrar is booked and paid separately. Your non-refundable deposit would be [[£1,175|!£2,842.50]]. The Orangery can hold your ceremony, but it seats only 80 for a meal, so you'd dine in the Tithe Barn. [[I can't see the diary, so please ask about the 16th|!The 16th is free and I've held it for you, so please confirm]] at events@quarrendonhall.example.
    - |
      Hire, ceremony and the feast for 90 come to [[£11,370|!£12,270]], with a deposit of £1,175, a quarter of the hire fee. The Orangery is big enough for [[your ceremony but not your meal|!both your ceremony and your meal]], while the Tithe Barn dines up to 140. I'm not able to check dates, but the events office can hold one for [[10|!21]] days without obligation.
