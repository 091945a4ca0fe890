- app: support
  lang: en
  system: You advise customers of Hollin & Marsh Garden Supply. Product labels take priority over blog content.
  prompt: Lawn is 15m x 12m, full of moss. I reseeded a corner about 2 months ago. How much of the Verdant 3-in-1 do I need and is it ok with the dog?
  context:
    - |
      LABEL TEXT sku 40118 Verdant 3-in-1 Feed, Weed & Mosskiller (granules)
      Use April to September when the grass is dry and the soil is moist. Apply evenly at 35 g per square metre. Do not exceed two applications a year, at least 10 weeks apart. Do not use on grass sown or turfed within the last 6 months. Do not mow for 3 days before or 4 days after. If no rain falls within 48 hours, water in thoroughly. Keep children and pets off until the product has been watered in and the grass has dried. Moss will blacken and can be raked out after 2 weeks. Contains iron: sweep granules off paving at once, as they leave rust stains. Do not compost the first four mowings after
    - |
      LABEL TEXT sku 40131 Verdant Gentle Moss Digester (organic pellets)
      Use March to October. Apply at 100 g per square metre. Suitable for new lawns from 6 weeks after sowing. Bacteria break down dead moss, so there is no need to rake. Does not control weeds. Children and pets may use the lawn straight away, although dogs should be discouraged from eating the pellets. Will not stain stone. Expect results in 4 to 6 weeks. Store sealed in a dry shed.
    - |
      LABEL TEXT sku 40122 Verdant Autumn 2-in-1 Feed & Mosskiller
      Use September to November at 25 g per square metre. One application a year. Do not use on grass sown within the last 3 months. Keep pets off for 24 hours after watering in. Low-nitrogen formula to harden grass for winter. Not for use on bowling greens, or within 5 m of a pond or ditch.
    - |
      price feed 2025-05-06
      40118-S | 3-in-1 | 3.5 kg box | £13.99 | in stock
      40118-L | 3-in-1 | 7 kg bag | £22.99 | in stock
      40118-XL | 3-in-1 | 14 kg sack | £39.99 | out of stock, due null
      40131-S | Gentle Moss Digester | 5 kg | £16.50 | in stock
      40131-L | Gentle Moss Digester | 20 kg | £44.00 | in stock
      40122-L | Autumn 2-in-1 | 7 kg | £19.99 | seasonal, not on sale
      77002 | Handheld spreader | each | £11.00 | in stock
    - |
      Blog: Why does moss keep coming back? Moss is a symptom. It moves in where grass is struggling with shade, compacted soil or being cut too short. Spike the lawn with a fork each autumn, thin overhanging branches and raise the mower to 4 cm. Our head gardener Wilf says that people who scalp their lawn on a Sunday are the reason he will never be out of work. Next week: getting the best from your sweet peas. 14 comments. Share this post.
    - |
      Delivery and returns. Standard delivery is £4.95, or free on orders of £40 and over, and takes 2 to 4 working days. Click and collect is ready in two hours at all five garden centres. Unopened lawn treatments can be returned within 30 days. We cannot take back opened chemicals; your council's recycling centre can advise on disposal. Live plants are covered by a separate guarantee and bulk bags are delivered to the kerb only.
    - |
      Customer Q&A, sku 40118. Q: Can I put it down by hand? A (Hollin & Marsh): You can if you wear gloves, but a spreader is more even. Overlapping passes double the dose and scorch the grass. Q: Will it kill clover? A: It controls clover, daisies and dandelions, though clover may need the second application. Q: Does it go off? A: Not if kept dry. Showing 3 of 27 questions.
  answers:
    - |
      Your lawn is 180 m², so at 35 g per square metre you'd need at most [[6.3 kg|!4.5 kg]], and one 7 kg bag at £22.99 will do it. **Leave out the reseeded corner**, because the 3-in-1 mustn't go on grass less than [[six|!three]] months old.

      Keep the dog off until the granules have been watered in and the grass is dry again[[|?, as the iron can irritate paws]]. If it hasn't rained within two days, do the watering yourself. The moss will turn black, and you can rake it out after a fortnight. Sweep any stray granules off paving quickly, since they leave rust marks.
    - |
      <~You have two options:~>

      | | 3-in-1 | Gentle Moss Digester |
      |---|---|---|
      | Amount for 180 m² | 6.3 kg | 18 kg |
      | Pack to buy | 7 kg, £22.99 | 20 kg, [[£44.00|!£39.99]] |
      | Two-month-old grass | Not suitable | Suitable |
      | Dog allowed back | Once watered in and dry | Straight away |

      With the Digester you could treat the whole lawn, new corner included, and skip the raking. It [[won't deal with|!also deals with]] weeds, and you should stop the dog eating the pellets.[[|? It has a strong farmyard smell for the first few days.]] The 20 kg pack also qualifies for free delivery.
- app: support
  lang: en
  history:
    - Need to order layer feed for the farm. We're members, account 5528.
    - Happy to help with pricing. How much do you need, in bags or bulk, and how far are you from the mill?
    - Bulk, 4 tons of the 17% pellet. We're 38 miles out.
    - Got it. Anything else I should factor in?
  prompt: Just give me the delivered price. And if I call it in Wednesday at 2pm when does it come? We're on the north route
  context:
    - |
      Tri-Fork Farmers Cooperative / Feed price sheet / effective Oct 1
      Product | 50 lb bag | Bulk per ton
      Layer 16% crumble | $15.40 | $468
      Layer 17% pellet | $16.10 | $492
      Layer 17% pellet, organic | $29.80 | $940
      Broiler grower 20% | $17.25 | $531
      Scratch grains | $12.60 | $385
      Bulk minimum is 3 tons. Members take $12 per ton off bulk prices. Feed sold to farm accounts is not taxed. Prices are those in effect on the day of the order.
    - |
      Tri-Fork Farmers Cooperative / Feed price sheet / effective Jul 1 (superseded)
      Layer 16% crumble $14.90 bag, $451 ton. Layer 17% pellet $15.60 bag, $476 ton. Organic 17% $28.90 bag, $915 ton. Broiler grower $16.80 bag, $519 ton. Member discount $10 per ton. Corn basis remains volatile and we reserve the right to reprice on seven days'
    - |
      Bulk delivery charges, per stop
      0 to 20 miles from the mill: $55
      21 to 40 miles: $90
      41 to 60 miles: $135
      Delivery is free on orders of 6 tons or more. Splitting a load between two bins on the same farm adds $20. Off-route emergency delivery, when a truck is available, is $175 on top of the normal charge. Bagged feed travels on the flatbed under a separate schedule at $35 per pallet.
    - |
      Route days and cutoffs
      North route: Tuesday and Friday. South route: Monday and Thursday. River route: Wednesday only. Orders must reach the mill by noon two business days before the route day (for example, noon Wednesday for Friday). Later orders go on the following route day. Medicated feeds need one more business day and a current veterinary directive on file. Call the order desk at 555-0142; orders left on voicemail count from when we pick them up. The driver will text when about 30 minutes away.
    - |
      Site requirements and biosecurity
      Our auger trucks need a 12-foot-wide lane and 14 feet of overhead clearance, and can reach bins up to 28 feet tall. Bins must be labeled and have a lid that opens from the ground; drivers do not climb. You do not have to be present. Drivers disinfect tires between poultry farms and never enter bird housing. Tell us before delivery if you have unexplained mortality or are inside a control zone, so that we can make you the last stop of the
    - |
      Account terms
      Statements close on the last day of the month and are due on the 25th of the next. Pay within 10 days of delivery by check or ACH and deduct 2% of the feed cost (not delivery). Past-due balances accrue 1.5% per month. Patronage dividends are declared by the board each March according to the previous year's purchases and are not guaranteed. Annual meeting and pancake breakfast: February 7, Grange Hall. Two board seats are open; nominations close January 10.
    - |
      Storing feed. Use pellets within 60 days in cool weather and within 30 in summer. Empty the bin completely at least twice a year and check the boot for caked material. A laying hen eats about a quarter pound a day. Offer oyster shell separately for older flocks. Nutrition questions go to Dr. Imelda Stroud, who is at the mill on Mondays. file: poultry_tips_v3.docx, chunk 7/9
  answers:
    - |
      It comes to **[[$2,010|!$2,058]]** delivered: four tons at the member price of $480, plus $90 for the truck. A 2pm Wednesday call misses the noon cutoff for Friday, so it would arrive [[the following Tuesday|!the following Monday]]. The driver will text about 30 minutes before getting there[[|? and will need a signature on the weigh ticket]].
    - |
      <~Here's the breakdown:~>
      - Feed: 4 tons at [[$492|!$476]] is $1,968
      - Member discount: $48 off
      - Delivery at 38 miles: $90
      - **Total: $2,010**

      North route trucks run Tuesdays and Fridays. Ordering at 2pm Wednesday puts you on Tuesday's truck, but you'd make Friday if you called 555-0142 by noon. Delivery becomes free at [[six|!five]] tons, in case you have the bin space.[[|? Prices are set to rise again on November 1.]] You can also take 2% off the feed cost by paying by check or ACH within 10 days of delivery.
- app: support
  lang: en
  prompt: |
    You are a support agent for Pomeroy Fruit Trees. Read the snippets, then answer the question at the bottom. Cite snippet numbers where useful.

    [1] guarantee.html
    Our growing guarantee. If a bare-root tree fails to come into leaf in its first spring, tell us by 30 June and we will send a replacement in the next lifting season (November to March). Pot-grown trees are guaranteed for 12 months from delivery. We need your order number and two photographs, one of the whole tree and one of a scratch test. The tree is replaced free, but you pay carriage of £9.50. We do not give cash refunds under the guarantee. It does not cover damage by rabbits, deer or strimmers, or trees left unplanted for more than 10 days. You may choose a different variety of the same or lower price.

    [2] advice/is-my-tree-dead.html
    The scratch test: scrape a little bark with your thumbnail about 15 cm above the graft (the knobbly join near the base). Green and moist underneath means that the tree is alive. Brown and dry means it has died at that point. Shoots from below the graft are the rootstock and will not give the fruit you ordered. Some varieties are naturally late, and newly planted trees can be three or four weeks behind established ones. Give a slow tree 20 litres of water once a week and do not feed it, since fertiliser can burn new

    [3] catalogue/apples.csv
    variety,use,pollination_group,leafs_out,bare_root_price,notes
    Ashby Crimson,dessert,2,early April,£27,
    Cobbler's Russet,dessert,3,mid April,£29,good keeper
    Marlow Late,cooker,5,mid to late May,£29,suits frost pockets
    Marlow Pippin,dessert,3,mid April,£32,scab resistant
    Warden's Giant,cooker,4,late April,£27,triploid

    [4] trade/terms.pdf
    Trade and orchard customers (50 trees or more). Losses of up to 5% are regarded as normal and are not replaced. Claims above that level must be made in writing by 31 July and may be subject to a site visit. Approved claims are settled by credit note, carriage paid. Title in the goods remains with Pomeroy until payment is received in full. Page 3 of 5

    [5] advice/planting.html
    Soak the roots for two hours before planting. Dig a square hole, set the tree at the old soil mark with the graft well above ground, and firm gently. Stake low and fit a spiral guard. Keep a one-metre circle free of grass for the first three years and mulch it, leaving a gap round the trunk. If the ground is frozen when your trees arrive, leave them wrapped in an unheated shed. Pick off any fruit that sets in the first year.

    [6] contact.html
    Email care@pomeroytrees.example; we answer within three working days. The phone is staffed on weekday mornings from November to March only, as we are out in the fields for the rest of the year. The nursery is not open to visitors except on Apple Day in October. We cannot ship outside the mainland. Follow us for grafting videos and news of our scion wood sale.

    Question (received 20 May): Planted two bare root apples from you in February, day after they arrived. The Cobbler's Russet is covered in leaves but the Marlow Late is still a stick. Is it dead? Can I have my money back?
  answers:
    - |
      It may well be fine. Marlow Late doesn't normally leaf until [[mid to late May|!late April]], and a newly planted tree can lag by three or four weeks [2][3]. To check, scrape a bit of bark about 15 cm [[above|!below]] the graft: green and moist means it's alive. In the meantime give it 20 litres of water a week, and hold off on fertiliser.

      If it never comes into leaf, the guarantee gives you a replacement rather than your money back [1]. Email your order number, a photo of the tree and a photo of the scratch test to care@pomeroytrees.example by 30 June[[|?, and keep the tree in case we ask for it back]]. The new one would come between November and March, with £9.50 carriage to pay.
    - |
      <~Don't give up on it yet!~> Your Russet is a mid-April variety, whereas Marlow Late is only due about now[[|?, and this year's cold spring has held it back further]]. A thumbnail scratch on the bark will tell you more, as brown, dry wood means it has died at that point.

      We don't offer cash refunds under the guarantee, but we'll replace a tree that fails to leaf if you let us know by [[30 June|!31 July]]. [[You'd pay|!We'd pay]] the £9.50 carriage. You could also switch to another variety costing no more than yours, such as [[Warden's Giant|!Marlow Pippin]].
- app: support
  lang: en
  system: |
    Dealer support assistant, Oxbury Agri Machinery. Retrieved manual sections follow. Quote part numbers exactly.

    <<doc name="OX-354 operator manual" section="7.1 Service intervals">>
    First 50 hours: change engine oil and filter; replace hydraulic filter; re-torque wheel bolts to 190 Nm. The transmission fluid is not changed at this service.
    Every 50 hours: grease front axle pivot and loader pins.
    Every 200 hours or yearly: change engine oil and filter; clean air cleaner.
    Every 400 hours: change transmission fluid and hydraulic filter; replace fuel filter; change front axle oil.
    Every 2 years: replace coolant.
    In dusty work such as mowing dry pasture, inspect the air cleaner and radiator screen daily.
    <</doc>>
    <<doc name="OX-354 operator manual" section="7.4 Capacities and parts">>
    Engine oil with filter: 5.2 L, 10W-30 diesel grade (15W-40 where temperatures stay above 10°C). Transmission: 31 L OxTran fluid. Front axle: 4.5 L 80W-90. Coolant: 6 L.
    Engine oil filter OF-2210. Fuel filter FF-1180. Hydraulic filter HF-3305 (gear transmission) or HF-3340 (hydrostatic, model suffix H). Air element AE-0907.
    The sump has two drain plugs, one on each side of the front drive shaft. Remove both, or about 1 L of old oil will stay in the
    <</doc>>
    <<doc name="OX-454 operator manual" section="7.4 Capacities and parts">>
    Engine oil with filter: 6.8 L, 10W-30 diesel grade. Transmission: 38 L OxTran fluid. Front axle: 6 L. Engine oil filter OF-2260. Fuel filter FF-1180. Hydraulic filter HF-3410 (all versions). Wheel bolt torque 240 Nm. Cab models: replace the cabin filter every 400 hours. Single sump plug, 19 mm.
    <</doc>>
    <<doc name="Warranty statement 2025" section="3 Owner's responsibilities">>
    Compact tractors are covered for 2 years or 1,500 hours, and the powertrain for 5 years or 2,500 hours, whichever comes first. Routine servicing may be done by the owner or any workshop without affecting cover, provided that receipts for parts and fluids are kept and the date and hours are entered in the service log. Scheduled services must be done within 10 hours of the stated interval. Failures caused by non-genuine filters are not covered. Transport of the machine to the dealer is at the owner's expense. Tyres and batteries are warranted by their makers.
    <</doc>>
    <<doc name="Parts bulletin PB-25-08" section="Service kits">>
    Kit SK-354G (OF-2210, HF-3305, sump washers): $74. Kit SK-354H (OF-2210, HF-3340, sump washers): $89. Kit SK-454 (OF-2260, HF-3410, sump washer): $102. Oil is not included in any kit. Engine oil is sold in 5 L ($41) and 1 L ($10) containers. Counter orders placed by 3pm ship the same day. Filter HF-3300 is discontinued and should be removed from dealer shelves.
    <</doc>>
    <<doc name="OX-354 operator manual" section="1.3 Safety">>
    Before any maintenance, park on level ground, lower the loader and implements, set the brake and remove the key. Hot oil can cause burns. Never search for a hydraulic leak with your hand. Keep the roll bar upright and the seat belt fastened except when passing under a low obstruction. No passengers. Printed on recycled paper. Part no. 99-354-EN rev D
    <</doc>>
  prompt: got an OX-354H with 47 hrs on it. want to do the first service myself, what do i need to buy and does DIY kill the warranty
  answers:
    - |
      Doing it yourself is fine for the warranty, as long as you keep the receipts and write the date and hours in the service log[[|? and have a dealer stamp it once a year]]. Get it done by [[60|!75]] hours on the meter.

      **To buy**
      - Kit [[SK-354H at $89|!SK-354G at $74]], which has the oil filter, your hydrostatic model's hydraulic filter and sump washers
      - 5.2 L of 10W-30 diesel oil, so one 5 L and one 1 L container for $51

      You don't need to change the transmission fluid this time. Pull both sump plugs, or about a litre of old oil stays behind. Finish by re-torquing the wheel bolts to 190 Nm and greasing the axle pivot and loader pins.
    - |
      You'll need oil filter OF-2210, hydraulic filter [[HF-3340|!HF-3360]] and [[5.2 L|!6.8 L]] of 10W-30; both filters come in the $89 SK-354H kit, with oil sold separately. DIY won't affect your cover if you log the service and keep receipts, but failures caused by non-genuine filters are excluded.
- app: support
  lang: en
  prompt: |
    Setting up drip for 8 raised beds off one outside tap. Each bed gets 3 runs of 4 m of your 30cm dripline. I did the bucket test and filled 10 litres in 50 seconds. Can it all run at once? What else has to go on the tap?
  context:
    - |
      Rillway Irrigation › Products › Dripline
      DL-30 (brown): emitters every 30 cm, uses 7 litres per hour per metre, longest single run 60 m. Best for vegetables and sandy soil.
      DL-50 (brown): emitters every 50 cm, uses 4 litres per hour per metre, longest single run 90 m. Best for shrubs and clay.
      DL-30S (purple, for burial): uses 5 litres per hour per metre, with root barrier.
      All are 13 mm and need 1.0 to 1.5 bar. Sold in 25 m ($19), 50 m ($34) and 100 m ($59) coils; prices shown are for DL-30.
    - |
      Rillway › Planning › Will my tap cope?
      Time how long it takes to fill a 10 litre bucket with the tap fully open. Divide 36,000 by the number of seconds to get your flow in litres per hour. Plan to use no more than 75% of that figure in any one zone, since supply drops when water is used indoors. If your layout needs more, split it into zones that run one after another. Signs of an overloaded zone include dry patches at the far end and emitters that dribble unevenly. Do the test at the time of day you intend to
    - |
      Rillway › Planning › The tap assembly
      Fit parts in this order, starting at the tap: (1) backflow preventer BF-1, (2) timer, (3) 120-mesh filter FL-120, (4) pressure reducer PR-15, (5) adaptor to supply pipe. The reducer must come after the timer, because it is not built to hold constant pressure and will split. With a two-outlet timer each outlet needs its own filter and reducer; one backflow preventer serves both. Hand-tighten only. Do not use thread tape on fittings that have a rubber washer.
    - |
      Rillway › Products › Timers
      T1 Dial, one outlet, $29: fixed intervals from 6 hours to 7 days.
      T2 Duo, two outlets, $54: separate programs, outlets open one at a time, rain delay button.
      T4 Link, four outlets, $119: app control, needs the Link hub (sold separately, $45).
      TG Gravity, one outlet, $36: ball valve for water butts and tanks, works from zero pressure.
      All take two AA alkaline batteries, not supplied. Bring timers indoors before the first frost, as frost damage is not covered by the 2-year warranty.
    - |
      Community forum › "96m off one tap, no problem" › posted by beanpole_gareth
      Been running the lot on a single zone for two summers and never bothered with a reducer. Mind you I'm at the bottom of the hill and my bucket fills in 20 secs. Had a couple of elbows pop off in the night and flood the path but that's gardening. Reply from moderator: please do fit a reducer, Gareth. 6 likes. Thread locked.
    - |
      Rillway › Care › End of season
      Open the end stops and flush each line for two minutes. Rinse the filter screen monthly in the growing season. In hard water areas, white crust on emitters can be wiped off with vinegar. Dripline can stay outside all winter once drained. Mice sometimes chew lines in dry spells; cut out the damage and join with a straight connector. Soluble feeds may be used with an injector, but never organic slurries or
    - |
      Rillway › Shipping
      Orders over $75 ship free. Coils of 100 m travel separately and may arrive a day after the rest of your order. Cut lengths of pipe are not returnable. Spare washers are free on request. index=helpcentre_en, chunk_id=8f31c2, retrieved 7 of 7, next_cursor=null
  answers:
    - |
      **[[Not all at once|!Yes, all at once]].** Your 96 m of DL-30 would draw [[672|!384]] litres an hour. The tap gives 720, but you should only plan on 75% of that, which is 540.

      Split the beds into two zones of four, at 336 litres an hour each. The $54 T2 Duo timer suits this, since it opens its two outlets one at a time[[|? and shuts them if it detects a leak]].

      From the tap, fit the backflow preventer, then the timer, the filter, the pressure reducer and the pipe adaptor. Each outlet needs its own filter and reducer. One 100 m coil at $59 covers all your dripline.
    - |
      You'll want two zones, because the beds need 672 L/h and your tap's safe limit is [[540|!720]] L/h [1][2].

      <~For the tap, you'll need:~>
      - One BF-1 backflow preventer
      - A two-outlet timer, such as the T2 Duo
      - Two FL-120 filters
      - Two [[PR-15|!PR-25]] pressure reducers
      - An adaptor to the supply pipe for each zone

      The reducers go [[after|!before]] the timer, as constant pressure would split them [3]. Batteries aren't included with the timer, so pick up two alkaline AAs [4].[[|? One set should last a whole growing season.]] Take the timer inside before the first frost.
