- app: support
  lang: en
  system: You are Sunhollow Solar's owner support assistant. Put safety first and never tell a customer to open equipment.
  prompt: |
    Power's been out on our street since 9am, sun is blazing, and we've got nothing at the kitchen sockets or the oven. Fridge and wifi are still going. I paid for a battery!! Is it broken? It's the Cellar 10 with the Essentials gateway, app says 70%. How long will it last?
  context:
    - |
      Owner's Guide ch. 6: During a grid outage
      Systems without a battery shut down completely in an outage, even in full sun, to protect line workers. Systems with a battery and a gateway disconnect from the grid and restore power within about five seconds. What is powered depends on your gateway.
      Essentials Gateway: supplies up to four circuits chosen at installation, usually the refrigerator, internet equipment, some lighting and one bedroom. All other circuits stay off until the grid returns. Your four are listed on the yellow label on the outside of the gateway door.
      Whole Home Gateway: supplies every circuit, up to the battery's power limit.
      With either gateway the panels keep charging the battery in daylight. When the grid has been stable for five minutes the system reconnects by
    - |
      Datasheet: Cellar home batteries
      Model | Usable energy | Continuous power | Weight | Warranty
      Cellar 5 | 5.0 kWh | 2.5 kW | 58 kg | 10 years
      Cellar 10 | 10.0 kWh | 4.6 kW | 104 kg | 10 years
      Cellar 15 | 15.0 kWh | 7.0 kW | 151 kg | 12 years
      Operating range -10 to 45°C. In an outage, discharge stops at 10% so that the system can restart from solar the next morning. The percentage in the app is a share of usable energy. Up to three units may be stacked. Specifications are subject to change without notice.
    - |
      How long will my battery last in an outage?
      Take the energy above the 10% floor and divide it by your load. Typical average loads: Essentials circuits 0.3 kW; whole home without heating or cooling 0.9 kW; whole home with air conditioning 3 kW. Live consumption is shown on the app's Flow screen. Solar production during the day will add to these times. Avoid kettles, heaters and hair dryers on backed-up outlets. If the load is over the limit, the battery trips, waits two minutes and tries again, up to three times.
    - |
      Status lights (Cellar series)
      Solid green: normal, connected to the grid. Pulsing blue: running in backup mode. Solid amber: overload, switch some appliances off. Flashing red: fault, call us. No light: asleep or isolated. If you notice smoke, hissing or a sweet chemical smell, leave the building and call the emergency services. Never remove the covers. There are no parts inside that an owner can
    - |
      Changing what is backed up
      An electrician from our team can swap one or more of your Essentials circuits for a flat $240 visit. Ovens, cooktops, water heaters, EV chargers and central air conditioning cannot be connected to an Essentials Gateway. Ordinary outlet circuits can. Upgrading to the Whole Home Gateway is $2,150 installed and takes one day, subject to a site check. Book at sunhollow.example/service or call 555-0177, weekdays 8 to 6. Work by other contractors on the gateway voids its warranty.
    - |
      Legacy: SunVault LX (installed 2016-2019)
      The LX does not switch over automatically. In an outage, turn the red changeover handle to BACKUP and hold Start for ten seconds. The LX cannot recharge from solar while the grid is down and stops discharging at 20%. Replacement modules are no longer made. Owners may qualify for a $600 trade-in credit toward a Cellar battery.
    - |
      Storm Ready mode
      When a severe weather warning is issued for your postcode, Storm Ready charges the battery to 100% from the grid and holds it there until the warning ends. It is off by default; enable it under Settings > Backup. You can also set an everyday reserve between 10% and 100%. A higher reserve gives you more in an outage but smaller bill savings. We don't receive outage or restoration information from utilities, so please check with your provider.
    - |
      Refer a neighbor and you'll each receive $300 once their system is switched on. There is no limit to the number of referrals. Rewards are paid by prepaid card within eight weeks. Sunhollow Solar, contractor license 00-48817. Read our latest post: Do panels need washing? (Mostly, no.) page_type=promo; locale=en-US; crawl=2025-08-19
  answers:
    - |
      It sounds like it's working as designed. The Essentials Gateway only powers up to [[four|!six]] circuits, and your fridge and wifi still running suggests that backup has kicked in. The yellow label on the gateway door lists which ones you have. A [[pulsing blue|!solid green]] light on the battery confirms it's in backup mode.

      At 70% you have 6 kWh above the 10% floor, which is about [[20|!23]] hours at a typical Essentials load. Today's sun will stretch that, since the panels keep charging the battery.

      For next time, we can swap a kitchen outlet circuit in for $240[[|?, usually within the same week]]. The oven would need the Whole Home Gateway, which is $2,150 installed.
    - |
      <~I know that's frustrating, but it's probably not a fault.~>

      - **Why the kitchen is off:** Only the circuits picked at installation get backup power, and ovens can't be among them [1][5].
      - **How long you have:** Expect roughly 20 hours at a typical 0.3 kW, plus whatever the panels add [3].
      - **What to avoid:** Keep kettles, heaters and hair dryers off the working outlets.
      - **When the grid is back:** The system reconnects after [[five minutes|!five seconds]] of stable supply.

      [[We don't get restoration times from utilities, so ask your provider|?Your utility expects to have the street back on by this evening]]. If the battery's light flashes red, call us on [[555-0177|!555-0139]].
- app: support
  lang: en
  prompt: |
    <knowledge>
    <page title="Your Ashlar Homes warranty at a glance" file="HomeownerManual_v9.pdf" p="4">
    All periods run from the date of legal completion and pass to any later owner.
    First 7 days: report chips, scratches and marks on glass, worktops, sanitaryware and flooring. After this we cannot tell them apart from moving-in damage.
    Years 1 and 2: Ashlar puts right defects in materials or workmanship, including plumbing, heating, electrics, windows, doors and roof coverings.
    Years 3 to 10: structural defects only (foundations, load-bearing walls, roof structure), insured by Keystone Building Guarantee. Claims go directly to Keystone and carry a £1,000 excess.
    Kitchen appliances are covered by their manufacturers and must be registered by you. Fencing and turf are not covered for storm damage or lack of watering.
    </page>
    <page title="Drying out and shrinkage" file="HomeownerManual_v9.pdf" p="11">
    A new house holds a great deal of water, and small cracks appear as it dries. Cracks in plaster up to 2 mm wide (4 mm where a staircase meets the wall) are normal and are for you to fill when you redecorate. We will repair wider cracks once, after the first 12 months and before the end of year 2. We fill and apply one coat of the original white paint; we do not match your own colours or wallpaper. Keep trickle vents open and the heating even. White deposits on outside brickwork are natural salts and will weather
    </page>
    <page title="How quickly we respond" file="HomeownerManual_v9.pdf" p="6">
    Emergency, within 4 hours: a leak that cannot be contained, total loss of power or water, an outside door that cannot be secured, or total loss of heating between 1 October and 31 March. Call 0800 555 0190 at any hour.
    Urgent, within 3 working days: a leak that can be contained, no hot water, or a toilet that will not flush where there is another in the home.
    Routine, within 28 days: everything else.
    Log urgent and routine items in the MyAshlar portal, with photographs. Please don't report them to the site team or sales office, who cannot raise jobs. An adult must be at home for all visits. An emergency call-out for something that is not an emergency is charged at £120.
    </page>
    <page title="What can affect your cover" file="HomeownerManual_v9.pdf" p="8">
    We do not reimburse tradespeople you engage yourself unless we have agreed in writing beforehand. The boiler or heat pump must be serviced every 12 months at your cost. Where a covered defect damages the fabric of the home, such as ceilings, cabinets or flooring that we fitted, we repair that too. Your own belongings are a matter for your contents insurer. Resealing baths and showers after the first year, bleeding radiators and clearing blockages caused by wipes are homeowner maintenance.
    </page>
    <page title="Warranty summary: Ashlar Later Living apartments" file="LaterLiving_Guide.pdf" p="3">
    Residents enjoy a three-year defects period, and 28 days in which to report cosmetic damage. Tell your house manager, who will arrange all repairs. Leaks of any kind are attended the same day. Shrinkage cracks of any width are filled and redecorated at the 18-month visit. Communal areas are maintained through the service charge.
    </page>
    <page title="Finding your stop tap" file="HomeownerManual_v9.pdf" p="15">
    The main stop tap is in the cupboard under the kitchen sink; turn it clockwise to close. Each tap and toilet also has its own isolation valve, closed by a quarter turn with a flat screwdriver. The outside tap should be isolated and drained before winter. Your water meter is under the small black cover in the footpath. Before drilling any wall, use a pipe and cable
    </page>
    <page title="Development update: Linnet Fields" file="residents_letter_aug.docx" p="1">
    Final road surfacing will follow completion of phase 3, currently expected next summer. The play area has passed its inspection and opens this month. Please keep children away from the compound, and do not park on the verges, which have just been seeded. The estate charge for the coming year is £186.
    </page>
    </knowledge>

    Respond as Ashlar Homes Customer Care, relying on the knowledge above.

    Homeowner writes: We completed on our house at Linnet Fields 14 months ago. Three things. Pipe under the kitchen sink is dripping (bowl is catching it) and the cabinet base has swollen. There's a 3mm crack along the side of the stairs. And I've noticed a scratch on the patio door glass. Will you fix these? I can get my own plumber tomorrow and send you the bill.
  answers:
    - |
      <~Thanks for letting us know. Taking each in turn:~>

      1. **Dripping pipe:** Plumbing defects are covered for two years. As the leak is contained, we'd attend within [[3 working days|!4 hours]], and the repair extends to a cabinet of ours that it has damaged.
      2. **Stair crack:** Up to [[4 mm|!2 mm]] is normal where stairs meet the wall, so this is one to fill when you redecorate.
      3. **Scratched glass:** This needed reporting in the first [[7|!28]] days, so I'm afraid it isn't covered.

      Please hold off on your own plumber, because we only reimburse work we've agreed to in writing first. Log the leak in the MyAshlar portal with photos[[|?, and the plumber will text you a two-hour arrival slot]]. An adult will need to be home for the visit.
    - |
      The leak and the swollen cabinet fall under your two-year defects cover, but the other two don't. A 3 mm gap beside a staircase is ordinary shrinkage, and the window for reporting scratches closed a week after completion.[[|? We can send you a free filler kit for the crack.]]

      Report the leak [[through the MyAshlar portal|!to the site team]], where it will count as urgent. We wouldn't pay your plumber's bill without prior written agreement. If the drip gets beyond what you can contain, close the stop tap under the sink by turning it clockwise and ring [[0800 555 0190|!0800 555 0246]] at any hour.
- app: support
  lang: en
  history:
    - We're thinking about solar and saw the county has a rebate.
    - It does, through the Bright Roofs program. Can you tell me about your household and the system you're considering?
    - Family of four, income about $71,000, we own the house. Quote is for 7.5 kW plus a 13 kWh battery, buying it with a loan.
    - Thanks. Have you signed anything or started work yet?
  prompt: Signed the contract last week, install isn't until next month. Did we blow it? How much could we get?
  context:
    - |
      Bright Roofs Program Manual, Tessaly County, Program Year 2026, Section 3: Incentive levels
      Standard tier: $0.30 per watt, up to $2,000.
      Income-qualified tier: $0.80 per watt, up to $5,000.
      Battery adder (either tier): $100 per kWh of usable capacity, up to $1,500, when installed with new solar.
      Total incentives may not exceed 60% of project cost. One rebate per parcel. Systems must be owned by the homeowner; purchases financed with a loan are eligible, while leases and power purchase agreements are not. Ground-mounted arrays qualify on lots of one acre or
    - |
      Section 2.4: Income limits for the income-qualified tier (gross annual household income)
      1 person $51,200
      2 people $58,500
      3 people $65,800
      4 people $73,100
      5 people $79,000
      6 people $84,800
      Verify with last year's tax return for every adult in the home, or a current award letter for energy or food assistance. Pay stubs alone are not accepted. Applicants above the limit are placed in the standard tier automatically and need not reapply.
    - |
      Section 4: Process
      Step 1. Apply for a reservation at brightroofs.example with your signed contract, a recent electric bill and a shade report from your installer. Step 2. Wait for the reservation letter, normally 15 business days. Installation must not begin before the date of this letter; projects that start early are disqualified without appeal. Signing a contract, paying a deposit and pulling permits do not count as beginning installation. Step 3. Finish within 180 days of the letter. One 60-day extension is available on request. Step 4. Upload the final inspection and the utility's permission to operate. A check is mailed to the homeowner in 6 to 8 weeks, unless you assign it to the installer.
    - |
      Bright Roofs Program Manual, Program Year 2024, Section 3 (closed)
      Standard tier: $0.45 per watt, up to $3,000. Income-qualified tier: $1.00 per watt, up to $6,000. No battery incentive is offered. Applications must be submitted before any contract is signed. Funds for this program year were exhausted on August 9 and the waiting list has been dissolved.
    - |
      Section 5: Contractors and equipment
      The installer must be on the county's Participating Contractor list on the date of application. Self-installed systems are not eligible. Panels need a 20-year performance warranty and inverters a 10-year warranty. The array must receive at least 75% of the sunlight of an unshaded roof, and the roof must have 10 years of life remaining. Roof repairs, tree work and electrical panel upgrades are not eligible costs. The county does not endorse any contractor and is not a party to your
    - |
      Funding tracker (refreshed nightly)
      {"program_year":2026,"standard":{"budget":900000,"reserved":811400,"status":"open"},"income_qualified":{"budget":1200000,"reserved":544000,"status":"open"},"battery":{"budget":250000,"reserved":163900,"status":"open"},"waitlist":null,"note":"Reservations are first come, first served by date of complete application."}
    - |
      Frequently asked: Is the rebate taxable? Can I combine it with other incentives? You may combine Bright Roofs with utility or national incentives. County staff cannot give tax advice. What if I sell my home? The rebate need not be repaid as long as the system stays on the property for five years. Someone came to my door saying they were from the county. We never sell door to door; report it to Consumer Affairs.
    - |
      Upcoming workshops: Solar 101, Eastfield Library, second Saturday of the month at 10 a.m.; Understanding Your Quote, online, third Wednesday at 6:30 p.m. Spanish interpretation is provided, and other languages on a week's notice. Office of Sustainability, 400 Court Street, Room 210. This document is available in large print. Page 18 of 18.
  answers:
    - |
      You haven't blown it, because signing a contract doesn't count as starting installation. Just make sure no installation work begins until you have your reservation letter, which normally takes [[15 business days|!six to eight weeks]].

      Your income is under the [[$73,100|!$79,000]] limit for four people, so you could get **[[$6,300|!$7,300]]**:
      - Solar: $5,000, the income-qualified cap
      - Battery: $1,300, if all 13 kWh is usable

      The total can't be more than 60% of the project's cost. Apply at brightroofs.example with the contract, an electric bill and your installer's shade report[[|?, plus a copy of your deed]]. Buying with a loan is fine, but your installer does need to be on the county's Participating Contractor list.
    - |
      No, a signed contract is actually part of the application. At $0.80 a watt your system would exceed the cap, so you're looking at up to [[$5,000|!$6,000]] for the panels and about $1,300 for the battery.

      Apply right away, since starting the install before your reservation letter would disqualify you.[[|? Staff can rush the letter if you give them your install date.]] You'll prove your income with [[last year's tax returns|!your recent pay stubs]] or an assistance award letter. Once the letter is issued, you have 180 days to finish. The check arrives six to eight weeks after you upload the final inspection and the utility's permission to operate.
- app: support
  lang: en
  system: |
    You're the technical desk for Stonemere Building Products, talking to builders and self-builders. Datasheet fragments from the vector store:

    #1 · TDS_FlowBed_30.pdf · p1
    FlowBed 30 is a general-purpose levelling compound for concrete and sand/cement screeds. Depth 2 to 30 mm in one pour. Mix each 20 kg bag with 4.2 litres of clean cold water. Coverage 1.6 kg per m² per mm. Working time 25 minutes. Walk on after 3 hours. Tile after 8 hours; vinyl after 24 hours. Not suitable for timber floors or for encapsulating heating elements. Interior use only.

    #2 · TDS_FlowBed_Flex.pdf · p1
    FlowBed Flex is a fibre-reinforced levelling compound for concrete, screed, plywood overlays and underfloor heating. Depth 3 to 50 mm in one pour. Mix each 20 kg bag with 4.8 litres of clean cold water. Coverage 1.7 kg per m² per mm. Working time 20 minutes. Walk on after 4 hours. Tile after 24 hours; vinyl or engineered wood after 48 hours. Times assume 20°C and will be longer in the cold. Do not use below 5°C. Adding extra water weakens the surface and causes

    #3 · TDS_FlowBed_Flex.pdf · p2
    Electric heating mats and cables: test the element before and after the pour. Cover the top of the cable by at least 5 mm. Use a plastic trowel and do not use a spiked roller. Heating must be off during application and for 7 days afterwards. Then start at 15°C and raise by no more than 5°C a day. Water-fed systems: pipes must be pressure tested and filled, with at least 10 mm of cover. Fit a foam expansion strip around the perimeter of every heated floor. Add 10% to calculated quantities for waste and unevenness.

    #4 · Priming_Guide.pdf · table 2
    Substrate | Primer | Dilution | Coats
    Porous concrete or cement screed | Prime A | 1 part to 3 parts water | 1, or 2 if it soaks in at once
    Power-floated concrete, old tiles | Prime Grip | neat | 1
    Plywood | Prime A | neat | 1
    Anhydrite screed | Prime Epoxy | neat | 2, after sanding
    Allow primer to become touch dry, about 1 hour. Never use PVA. New concrete must be at least 6 weeks old, and new cement screed at least 3 weeks. Ground floors need a working damp-proof membrane.

    #5 · TDS_FlowBed_Rapid.pdf · p1
    FlowBed Rapid is for fast-track commercial refits. Depth 2 to 15 mm. Mix each 20 kg bag with 4.5 litres. Coverage 1.6 kg per m² per mm. Working time 10 minutes. Walk on after 30 minutes and tile after 45. May be laid over an existing heated screed that has been switched off for 48 hours, but not directly over cables. Two-person application is recommended.

    #6 · SDS_cementitious_range.pdf · section 8
    Contains cement. Causes skin irritation and serious eye damage. Wear gloves, goggles and a dust mask when mixing, and do not kneel in wet material. In case of eye contact rinse for 15 minutes and get medical help. Do not wash residues into drains. Shelf life is 9 months unopened, stored off the ground in a dry place. Revision 7, supersedes all earlier

    #7 · stockists.html
    We don't sell direct. Prices are set by our stockists; find your nearest at stonemere.example/where-to-buy. Full pallets are 48 bags. For floors over 200 m², our area managers offer a free site visit and moisture test. Training days run monthly at the Hexworth factory, lunch included.

    #8 · Troubleshooting.pdf · p3
    Pinholes: air rising from an unprimed or very porous base. Soft, dusty surface: too much water. Ridges between mixes: the earlier batch had begun to set, so have all water measured out beforehand. Hollow sound and cracking: contamination such as paint, plaster or old adhesive. Drying too fast at doorways: shield from draughts and direct sun for the first day.

    Work quantities out for the customer where you can. If something isn't in the fragments, say so.
  prompt: 12 sqm kitchen, old porous concrete slab, electric mat with 3mm cable going straight on it then porcelain tiles. which leveller, how many bags, when can I tile + turn heat on? rough price?
  answers:
    - |
      Use **FlowBed Flex**, poured 8 mm deep so the cable has 5 mm of cover. That works out at about 180 kg with 10% for waste, so get **[[9|!6]] bags**.

      - Prime first with Prime A, diluted 1 part to 3 of water.
      - Fit a foam expansion strip round the edge.
      - Mix each bag with [[4.8|!4.2]] litres of cold water.
      - Spread it with a plastic trowel, not a spiked roller.
      - Tile after 24 hours, or longer if the room's cold.

      Leave the heating off for seven days after the pour, then start at 15°C and go up by no more than 5°C a day. [[I don't have prices, as our stockists set them|?Stockists generally charge around £24 a bag for it]]. You can find your nearest at stonemere.example/where-to-buy.
    - |
      Go for nine bags of FlowBed [[Flex|!Rapid]] at 8 mm deep, over diluted Prime A[[|? with the mat hot-glued down]]. You can tile after [[24|!8]] hours at 20°C and switch the heat on, gradually, after a week. Pricing is down to the stockist, so I can't give you a figure.
- app: support
  lang: en
  prompt: We've just had the frame inspection passed and got an invoice. Contract is $420,000. Can you check what we should be paying now and what we've got left? Also is it too late to move a window and change the benchtop
  context:
    - |
      Wattlebrook Homes | Your Build Journey | 5. Progress payments (single and double storey, standard contract)
      Deposit 5%
      Base (slab poured) 15%
      Frame (frame complete and passed by the surveyor) 20%
      Lock-up (roof, cladding, windows and external doors on) 25%
      Fixing (plaster, cabinets, internal doors) 25%
      Completion 10%
      Percentages are of the original contract price. Each invoice is due 7 days after you receive it. If you have a construction loan, sign the invoice and forward it to your lender on the same day; we do not send it for you. Late amounts attract interest at 12% a year, and work may be suspended after 14 days.
    - |
      Wattlebrook Homes | Knockdown Rebuild contract | Progress payments
      Deposit 5%; Demolition and site preparation 10%; Base 10%; Frame 15%; Lock-up 30%; Fixing 20%; Completion 10%. Invoices are due within 10 days. This schedule applies only where Wattlebrook is demolishing an existing dwelling and the contract number begins with KD. Asbestos removal is a provisional sum and will be adjusted to the actual
    - |
      6. Changing your mind (variations)
      Structural changes, meaning walls, roof line, and the size or position of any window or external door, close when the building permit is issued and cannot be accepted once work has begun on site.
      Electrical and plumbing positions can be changed until the frame inspection.
      Finishes, meaning benchtops, tiles, tapware, paint and flooring, can be changed until the lock-up invoice is issued.
      Each variation after contract signing carries a $350 administration fee plus any difference in price. Ask your client coordinator in writing; site supervisors and trades cannot agree to changes. Nothing is ordered until you have signed the variation. Variations are billed with the next progress payment.
    - |
      Client portal snapshot
      job: WB-24-1187 | contract_type: standard | design: Banksia 26 | lot: 412 Sheoak Rise | contract_price: 420000 | permit_issued: 2025-03-11 | site_start: 2025-04-07 | stage: frame passed 2025-06-16 | paid: deposit 21000, base 63000 | open_invoice: INV-30952, frame, 84000, sent 2025-06-17 | variations: none | coordinator: Leilani Marchetti | supervisor: Dougal Finch | est_handover: null
    - |
      Studio Selections price guide (kitchen, Banksia and Grevillea designs)
      Laminate benchtop, 33 mm: included
      Porcelain benchtop, 20 mm: add $3,400
      Porcelain benchtop, 40 mm edge: add $4,900
      Waterfall ends: add $950 each
      Solid timber benchtop: add $2,800
      Undermount sink (porcelain tops only): add $420
      Samples can be viewed at the Studio by appointment, Tuesday to Saturday. Prices are held for 30 days from quotation. Colours on screen may differ from
    - |
      7. Visiting your site
      For safety and insurance reasons you may enter only with your supervisor, by appointment, wearing closed shoes. Children under 16 are not allowed on site. We offer walk-throughs at frame, fixing and completion. You are welcome to engage an independent inspector at your own cost with 5 days' notice. Please don't arrange your own trades or deliveries before handover. Photos are uploaded to the portal every second Friday.
    - |
      8. Time and delays
      The build period is 240 days from site start for single storey homes and 310 for double storey. It is extended for wet weather beyond the allowance in your contract, the industry shutdown at Christmas, variations and late payments. If we finish late, we pay you $280 for each week. We give a firm handover date only at fixing stage, so please don't give notice on a rental before then.
    - |
      Display homes open daily 11 to 5. Ask about our winter offer of free ducted cooling on new contracts signed by 31 August. Not available to existing clients or with any other promotion. Images may show upgrades, landscaping and furniture not supplied by Wattlebrook Homes. Builder's registration 55-20931.
  answers:
    - |
      The frame payment is [[20%|!15%]] of your contract, so the $84,000 on invoice INV-30952 is correct. It's due seven days after you receive it, and if you have a construction loan you'll need to sign it and pass it to the lender yourself. Once it's paid, you'll have **[[$252,000|!$336,000]]** to go.

      It's too late to move the window, as structural changes closed when your permit was issued in March. The benchtop can still be changed until the lock-up invoice goes out, for a $350 fee plus any price difference. Put the request in writing to [[Leilani Marchetti|!Dougal Finch]][[|?, who will send a quote within three business days]]. You can see samples at the Studio by appointment, Tuesday to Saturday.
    - |
      <~Here's where your payments stand:~>

      | Stage | Amount | Status |
      |---|---|---|
      | Deposit and base | $84,000 | Paid |
      | Frame | $84,000 | Invoiced 17 June |
      | Lock-up | [[$105,000|!$126,000]] | To come |
      | Fixing | $105,000 | To come |
      | Completion | $42,000 | To come |

      The window has to stay where it is, since its position counts as structural[[|? and moving it would change the home's energy rating]]. You do still have time on the benchtop. For example, going from the included laminate to 20 mm porcelain would add [[$3,750|!$5,250]] with the admin fee. That would be billed with your next progress payment.
