- app: support
  lang: en
  system: You are the shopping assistant for Ridgepine Outdoor. Be friendly and use the catalogue entries supplied.
  prompt: Tell me about the Kestrel 2 tent
  context:
    - |
      SKU RP-T2041 | Kestrel 2 Backpacking Tent | $289.00 | Tents > Backpacking | in_stock: true
      A freestanding three-season tent for two. Two doors and two vestibules mean nobody has to climb over anybody at night. Colour-coded aluminium poles make pitching simple, and most people manage it in about five minutes. Packed weight 1.7 kg. Packed size 46 x 15 cm. Floor area 2.8 sq m. Peak height 102 cm. Ripstop nylon fly with a 2,000 mm waterproof rating and fully taped seams. Mesh upper walls for ventilation. Includes 8 stakes, 4 guylines and a stuff sack. Footprint sold separately. Colours: Moss, Ember.
    - |
      SKU RP-T2042 | Kestrel 3 Backpacking Tent | $349.00 | Tents > Backpacking | in_stock: true
      The Kestrel with room for three, or for two and a dog. Freestanding, three-season, two doors and two vestibules. Packed weight 2.2 kg. Packed size 50 x 17 cm. Floor area 3.9 sq m. Peak height 110 cm. Ripstop nylon fly with a 2,000 mm waterproof rating and fully taped seams. Includes 10 stakes, 4 guylines and a stuff sack. Footprint sold separately. Colours: Moss.
    - |
      SKU RP-A0877 | Kestrel 2 Footprint | $39.00 | Tents > Accessories | in_stock: true
      A fitted groundsheet that protects your tent floor from stones and roots. Clips to the pole ends so that it stays put. Weight 210 g. Can be pitched with the fly and poles alone as a light summer shelter. Fits the current Kestrel 2 only and is not compatible with models made before 2021.
    - |
      SKU RP-T3310 | Cornice 2 Mountain Tent | $579.00 | Tents > Mountaineering | in_stock: false
      A four-season geodesic tent built for snow loading and high wind. Five crossing poles, solid fabric inner, snow skirts and a 5,000 mm fly. Packed weight 3.4 kg. One door with an extended vestibule for packs and boots. Glove-friendly zip pulls and reflective guylines. Expected back in stock in October. Colours: Signal Yellow.
    - |
      Catalogue p. 14: Caring for your tent
      Always dry your tent fully before storing it, as damp fabric grows mildew and the coating can peel. Sponge off dirt with cool water and never put a tent in a washing machine. Long exposure to strong sun weakens nylon, so pitch in shade when you can. All Ridgepine tents carry a three-year warranty against defects in materials and workmanship. Wear, accidents and storm damage are not covered, but our repair shop can replace poles and zips at
    - |
      Catalogue p. 11: Which season rating do I need?
      Three-season tents suit spring, summer and autumn trips, and balance weather protection with airflow and low weight. They are not designed for heavy snow. Four-season tents are stronger and warmer, but heavier, and can feel stuffy in summer. Capacity ratings assume standard 51 cm sleeping mats laid side by side with no gear indoors, so consider going up a size if you like space. Prices valid through 30 September. Ridgepine Outdoor Spring/Summer Catalogue.
    - |
      SKU RP-S1150 | Drift 3-Season Down Sleeping Bag | $219.00 | Sleep > Bags | in_stock: true
      A mummy bag with 650-fill water-resistant down, comfort rated to -1 C. Weight 940 g in Regular and 1,020 g in Long. Full-length two-way zip with a draught tube, a shaped hood and an inside pocket for a phone or head torch. Comes with a compression sack for the trail and a large cotton bag for storage. Colours: Lake, Ember.
    - |
      SKU RP-T5002 | Homestead 6 Family Tent | $449.00 | Tents > Car camping | in_stock: true
      A stand-up tunnel tent with two darkened bedrooms and a living area big enough for a table and chairs. Peak height 200 cm. Packed weight 14.8 kg. Polyester fly with a 3,000 mm rating, sewn-in groundsheet, cable entry port and large windows with roll-up blinds. Two people can pitch it in about twenty minutes. Wheeled carry bag included. Colours: Sand.
  answers:
    - |
      The **Kestrel 2** is a freestanding, three-season backpacking tent for two people, priced at **$289**.

      - **Weight:** It weighs [[1.7 kg|!2.2 kg]] packed.
      - **Space:** You get 2.8 sq m of floor area and a peak height of 102 cm.
      - **Access:** There are two doors and two vestibules.
      - **Weather protection:** The ripstop nylon fly has a 2,000 mm waterproof rating and taped seams.
      - **Setup:** Colour-coded aluminium poles let you pitch it in about five minutes.
      - **Included:** It comes with 8 stakes, 4 guylines[[|?, a pole repair splint]] and a stuff sack.
      - **Warranty:** It's covered against defects for three years.

      It's currently in stock in Moss and Ember. <~Would you like help choosing any accessories?~>
    - |
      The Kestrel 2 is a 1.7 kg, two-person tent for spring, summer and autumn trips, with two doors and a waterproof fly. It costs $289, or [[$328|!$318]] if you add the matching footprint, which is sold separately.
- app: support
  lang: en
  prompt: |
    You are a product expert for Brevanta Home. Use the product data to answer the customer.

    PRODUCT DATA:
    1) name: Aero S5 Cordless Vacuum; sku: BV-S5; price: 229.00 EUR; runtime: up to 40 min (eco), 9 min (boost); charge_time: 4 h; bin: 0.5 L; weight: 2.3 kg; filter: washable foam; battery: built in; display: none; in_box: multi-surface floor head, crevice tool, dusting brush, wall mount; warranty: 2 years; rating: 4.3 (1,204 reviews); description: Our lightest stick vacuum, made for flats and quick daily clean-ups. Converts to a handheld with one click for the car and the stairs.

    2) name: Aero S8 Cordless Vacuum; sku: BV-S8; price: 349.00 EUR; runtime: up to 65 min (eco), 14 min (boost); charge_time: 4.5 h; bin: 0.8 L; weight: 2.9 kg; filter: sealed HEPA; battery: removable; display: LED with remaining minutes; in_box: anti-tangle floor head, motorised pet tool, crevice tool, dusting brush, wall mount; warranty: 2 years; rating: 4.6 (871 reviews); description: Whole-home cleaning for larger households and pet owners. A floor sensor raises suction automatically on carpet and lowers it on hard floors to save the battery.

    3) name: Aero S8 Spare Battery; sku: BV-S8-BAT; price: 69.00 EUR; compatible_with: BV-S8; weight: 0.6 kg; warranty: 1 year; rating: 4.7 (96 reviews); description: Click-in pack that doubles your cleaning time. Charges on or off the machine. Store at room temperature and recharge at least every six months when not in use.

    4) name: Orbit R3 Robot Vacuum; sku: BV-R3; price: 399.00 EUR; runtime: up to 120 min; charge_time: 5 h; bin: 0.35 L; height: 9.2 cm; filter: pleated; navigation: laser mapping; in_box: charging dock, two side brushes, mop pad; warranty: 2 years; rating: 4.1 (540 reviews); description: Maps up to three floors, and lets you set schedules and no-go zones in the Brevanta app. Returns to its dock when the battery is low and then resumes where it left off. Requires 2.4 GHz wi-fi.

    5) name: Tundra C2 Cylinder Vacuum; sku: BV-C2; price: 179.00 EUR; power: 750 W corded; cord: 9 m; bag: 3.5 L; weight: 5.4 kg; noise: 68 dB; in_box: combination floor head, parquet brush, upholstery nozzle, two bags; warranty: 5 years; rating: 4.5 (2,310 reviews); description: A quiet, bagged cleaner with constant power and dust-free emptying. Tools store under the lid, and the cord rewinds at the touch of a pedal.

    6) name: Aero filter care (guide); sku: null; price: null; description: Rinse the filter under cold water once a month and leave it to dry for a full 24 hours before refitting. Do not use detergent or a hair dryer. If the motor pulses, check the wand and floor head for blockages. Empty the bin when dust reaches the MAX line. Runtimes are measured with a non-motorised tool on a new battery and will vary with floor type and use. Aero cleaners are for dry debris only and must not be used on liquids, ash or plaster dust.

    7) name: Splash W1 Hard Floor Washer; sku: BV-W1; price: 279.00 EUR; runtime: up to 30 min; charge_time: 4 h; clean_tank: 0.7 L; dirty_tank: 0.5 L; weight: 4.4 kg; in_box: charging tray, spare roller, 250 ml cleaning solution; warranty: 2 years; rating: 4.2 (318 reviews); description: Washes and picks up in one pass on sealed wood, tile and vinyl. A self-cleaning cycle rinses the roller while it sits on the tray. Not for carpets or rugs.

    CUSTOMER: whats the difference between the S5 and S8?
  answers:
    - |
      <~Here's how the two compare:~>

      | Feature | Aero S5 | Aero S8 |
      |---|---|---|
      | Price | €229 | €349 |
      | Runtime (eco) | Up to 40 min | Up to [[65|!80]] min |
      | Bin size | 0.5 L | 0.8 L |
      | Weight | 2.3 kg | 2.9 kg |
      | Filter | Washable foam | Sealed HEPA |

      The S8 also has a removable battery, an LED display and a motorised pet tool. The S5 is designed for flats and quick clean-ups, while the S8 suits larger households and pet owners.
    - |
      The S8 costs [[€120|!€130]] more than the S5. It runs for longer, up to 65 minutes compared with 40, and has a bigger bin. It also adds a sealed HEPA filter, a removable battery and a sensor that adjusts suction to the floor. The [[S5|!S8]] is the lighter of the two. Both come with a wall mount and a 2-year warranty. <~Would you like help deciding between them?~>
- app: support
  lang: en
  system: You answer product questions for Workhaven Office Supply. Cite catalogue passages as [1], [2] and so on.
  prompt: What ergonomic chairs do you have?
  context:
    - |
      Seating > Ergonomic chairs | p. 42
      Linnet Task Chair, item 40-118, $219. Breathable mesh back with fixed lumbar support, height-adjustable arms and a tilt lock. Seat height 17 to 21 in. Supports up to 250 lb. Recommended for up to 6 hours of use a day. Black only. 5-year warranty. Ships flat; assembly takes around 15 minutes with the supplied key. A dependable choice for home offices and shared desks.
    - |
      Seating > Ergonomic chairs | p. 43
      Corvo Ergo, item 40-226, $429. Adjustable lumbar support, sliding seat depth, 4D armrests and synchronised tilt with four locking positions. Seat height 16 to 21 in. Supports up to 300 lb. Recommended for full working days. Available in black, slate and navy. 10-year warranty. Optional headrest, item 40-227, $55. Our best-selling chair for three years running.
    - |
      Seating > Ergonomic chairs | p. 44
      Bastion 24/7, item 40-390, $689. Built for control rooms, dispatch centres and other multi-shift workplaces. Reinforced steel frame, extra-wide moulded foam seat, inflatable lumbar support and a headrest as standard. Supports up to 450 lb. Stain-resistant charcoal fabric. 12-year warranty. Delivered fully assembled. Made to order; allow three weeks for
    - |
      Seating > Guest and meeting chairs | p. 47
      Pippin Stacking Chair, item 41-050, $64 each, sold in packs of four. Polypropylene shell on a chrome sled base. Stacks eight high on the floor or twenty on the matching trolley. Wipe clean. Six colours. 3-year warranty. Linking clips are available for setting out rows in halls and training rooms. Not height adjustable and not intended for desk work.
    - |
      Seating > Accessories | p. 49
      Soft castors for wood and tile floors, set of five, item 42-010, $24. All of our desk chairs are supplied with carpet castors as standard. Clear chair mat, 36 x 48 in, item 42-031, $58. Tilting footrest with non-slip surface, item 42-044, $36. Drafting kit with tall gas lift and foot ring, item 42-060, $79, which raises the seat for use at counters and laboratory benches.
    - |
      Ordering information | p. 118
      Delivery is free on orders over $150 within the contiguous states. Stock items leave our warehouse within two business days. Every ergonomic chair comes with a 30-day trial, and if it isn't right for you we will collect it at no charge. Please keep the carton. Business customers ordering ten or more chairs can ask for a volume quote. Prices exclude sales tax and may change without notice. Colours in print may differ slightly from the finished product.
    - |
      Buying guide: setting up your chair | p. 41
      Set the height so that your feet rest flat and your thighs are level. Leave two or three fingers of space between the seat edge and the back of your knees. Position the lumbar support in the curve of your lower back, and raise the arms until your shoulders can relax. Even the best chair is no substitute for getting up and moving.
    - |
      Desks > Height adjustable | p. 28
      Altair Electric Desk, item 30-410, from $499. Dual motors raise the top from 25 to 50 in, with four memory presets and collision detection. Lifts up to 220 lb. Tops are 48, 60 or 72 in wide, in white, maple or walnut laminate. Cable tray included. 7-year warranty on the frame and motors. Add the single monitor arm, item 33-105, $89, to bring your screen to eye level and free up space on the desk.
  answers:
    - |
      <~We have these ergonomic chairs in our catalogue:~>

      1. **Linnet Task Chair ($219):** A mesh-back chair with fixed lumbar support and adjustable arms, recommended for up to 6 hours a day [1].
      2. **Corvo Ergo ($429):** Our best seller, with adjustable lumbar support, 4D armrests and a [[10-year|!12-year]] warranty [2].
      3. **Bastion 24/7 ($689):** A heavy-duty chair for multi-shift workplaces that supports up to 450 lb [3].

      Each one comes with a 30-day trial[[|? and a free ergonomic fitting session]] [6]. <~Would you like more details on any of them?~>
    - |
      We offer the Linnet Task Chair at $219, the Corvo Ergo at $429 and the Bastion 24/7 at $689 [1][2][3]. The Linnet suits home offices, the Corvo is recommended for full working days, and the Bastion is built for multi-shift use [1][2][3]. [[All three qualify|!Only the Corvo and Bastion qualify]] for free delivery within the contiguous states, which applies to orders over $150 [6].
- app: support
  lang: en
  system: |
    You are the trade counter assistant for Holloway & Finch Paints. Catalogue extracts:

    >>> hf-catalogue-2025.pdf#page=8
    AquaGuard Kitchen & Bathroom. A moisture-resistant, water-based paint for interior walls and ceilings in steamy rooms. Soft sheen finish. Contains a fungicide that protects the paint film against mould for five years. Wipeable once cured. Coverage 12 m² per litre per coat. Two coats recommended. Touch dry in 2 hours; recoat after 4 hours. Low odour. Available in 48 colours. 1 L £19, 2.5 L £38, 5 L £64. Not suitable for use inside shower enclosures or on tiles.

    >>> hf-catalogue-2025.pdf#page=9
    AquaGuard: preparation and use. Surfaces must be clean, dry and free from grease. Treat any existing mould with a fungicidal wash and rinse. Seal new plaster with H&F Plaster Primer. Apply with a brush or a medium-pile roller, at temperatures above 10°C. Avoid running the bath or shower for 24 hours after the final coat. Clean tools in warm water. Do not pour leftover paint down the

    >>> hf-catalogue-2025.pdf#page=5
    Heritage Flat Matt. A chalky, very low sheen emulsion for living rooms and bedrooms, which hides uneven plaster well. Coverage 14 m² per litre per coat. Two coats recommended. Touch dry in 1 hour; recoat after 3 hours. Available in 120 colours. 2.5 L £34, 5 L £56. Marks can be removed by gentle dabbing, but the finish is not scrubbable. Not recommended for kitchens, bathrooms or busy hallways.

    >>> hf-catalogue-2025.pdf#page=12
    Satin Wood & Metal. A hard-wearing, non-yellowing finish for doors, skirting boards, window frames and radiators. Coverage 15 m² per litre. Recoat after 6 hours. Bare wood needs one coat of H&F Wood Primer, and knots should be sealed first. Sand lightly between coats for the smoothest result. Turn radiators off and let them cool before you start. 750 ml £21, 2.5 L £49.

    >>> hf-catalogue-2025.pdf#page=16
    StormCoat Masonry. A breathable exterior paint for render, brick and pebbledash, shower-proof in 30 minutes. Coverage 6 to 10 m² per litre, depending on the texture of the wall. Resists flaking and algae for up to 15 years. Do not apply if frost or heavy rain is expected. 18 colours. 5 L £42, 10 L £74.

    >>> hf-catalogue-2025.pdf#page=30
    Samples and colour mixing. Tester pots (100 ml) are £4.50 and are supplied in Flat Matt only. Paint a large piece of card and look at it in daylight and lamplight before you decide. Colours are mixed to order in branch, usually while you wait, and mixed paint cannot be returned unless it is faulty. If you are using more than one tin, stir them together to avoid slight differences in shade. Prices include VAT.

    >>> hf-catalogue-2025.pdf#page=31
    Trade accounts. Decorators and builders can open an account in any branch with proof of business. Account holders get 30 days' credit and free next-day delivery to site. Empty metal and plastic tins can be brought back to us for recycling. Branches open at 7am on weekdays and 8am on Saturdays.
  prompt: which paint for a bathroom? walls are about 15 m2
  answers:
    - |
      **AquaGuard Kitchen & Bathroom** is the one to choose, as it's moisture-resistant and protects against mould for five years. Two coats on 15 m² will take about [[2.5 litres|!1.25 litres]]. The 2.5 L tin costs £38. You can apply the second coat after 4 hours. Just note that it isn't suitable for tiles or the inside of a shower enclosure.
    - |
      For a bathroom, I'd recommend **AquaGuard Kitchen & Bathroom**, a moisture-resistant paint made for steamy rooms.

      - It has a wipeable, soft sheen finish and comes in [[48|!120]] colours.
      - One litre covers 12 m² per coat, and two coats are recommended.
      - It's touch dry in 2 hours and ready to recoat after 4.
      - Tins cost £19 for 1 L, £38 for 2.5 L and £64 for 5 L.

      Before painting, make sure the walls are clean and dry, and treat any mould with a fungicidal wash. Avoid using the bath or shower for 24 hours after the last coat.[[|? The first coat should be thinned with 10% water.]]
- app: support
  lang: en
  prompt: Does the Voltara City e-bike have a removable battery, and what's the range?
  context:
    - |
      voltara-range-2025 / city / specifications
      Voltara City. £1,649. Step-through aluminium frame in S, M and L. 250 W rear hub motor with three levels of assistance, up to 15.5 mph. 7-speed gears and hydraulic disc brakes. Battery: 460 Wh, housed in the down tube, lockable and removable with the supplied key so that you can charge it indoors or on the bike. Range: up to 55 miles in Eco, about 40 in Tour and about 28 in Boost. A full charge takes 5 hours. Weight 22 kg including battery. Mudguards, rear rack, kickstand and lights are fitted as standard.
    - |
      voltara-range-2025 / swift / specifications
      Voltara Swift. £1,999. A light, single-speed commuter with a carbon belt drive and no visible cables. 250 W rear hub motor with torque sensor. Battery: 320 Wh, sealed inside the frame and removable only by a dealer for servicing. Range: up to 45 miles in Eco. A full charge takes 3.5 hours. Weight 15.5 kg. Integrated lights. Mudguards and rack are optional extras. Sizes M and L.
    - |
      voltara-range-2025 / batteries
      Getting the most from your battery. Our range figures assume a 75 kg rider on mostly flat roads in mild weather. Hills, headwinds, heavy loads and soft tyres all shorten range, and cold weather can reduce it by up to 20%. Use only the charger that came with your bike. If you won't be riding for a month or more, store the battery about half full in a dry place. Batteries are guaranteed for two years or 600 full charge cycles, whichever comes
    - |
      voltara-range-2025 / accessories
      Spare battery for City, 460 Wh: £379. Second charger, to keep at work: £59. Front basket, 5 kg limit: £45. Waterproof panniers, pair, 40 litres: £79. Frame lock, keyed alike with your battery lock: £35. Child seat adapter for the rear rack: £25. Accessories ordered with a bike are fitted free of charge before delivery. Phone mount and bell are available in black or silver.
    - |
      voltara-range-2025 / haul / specifications
      Voltara Haul. £3,299. A long-tail cargo bike that carries two children or a week's shopping. 250 W mid-drive motor with 85 Nm of torque. Battery: 700 Wh, removable, with a mount for a second pack. Range: up to 70 miles on one battery. Total permitted load 200 kg including the rider. Weight 34 kg. Double-leg stand, wheel guards and footboards included. One size fits riders from 155 to 195 cm.
    - |
      voltara-range-2025 / buying
      Book a free 30-minute test ride at any of our stockists. Bikes bought online arrive almost fully assembled: straighten the handlebar, fit the pedals and you are ready to go. The first service, at 100 miles or six weeks, is on us. Frames are guaranteed for five years. We accept the main cycle-to-work schemes. Specifications are correct at the time of printing and components may be replaced with others of equal quality. voltara.example
    - |
      voltara-range-2025 / faq
      Can I ride in the rain? Yes. The motor, display and wiring are sealed against spray, but don't use a pressure washer or ride through deep water. Can I pedal with the power off? Yes, it rides like an ordinary, slightly heavy bicycle. Does it charge when I brake? No. Can I take it on a plane? Airlines do not accept e-bike batteries. What do I do with a worn-out battery? Bring it to any stockist and we will recycle it; never put it in household waste.
    - |
      voltara-range-2025 / fold / specifications
      Voltara Fold. £1,399. Folds in fifteen seconds to 82 x 66 x 40 cm, for the train, the boot or the cupboard under the stairs. 20-inch wheels, 250 W front hub motor and 3-speed hub gears. Battery: 250 Wh, in a quick-release bag on the front of the frame. Range: up to 30 miles. A full charge takes 3 hours. Weight 17.5 kg. Mudguards and lights included. One size, in Chalk or Racing Green.
  answers:
    - |
      Yes, the Voltara City's 460 Wh battery [[can be removed with the supplied key|!can be removed only by a dealer]], and you can charge it indoors. Its range is up to 55 miles in Eco mode, about 40 in Tour and about 28 in Boost.
    - |
      Yes, the battery is lockable and removable, so you can charge it on or off the bike. <~The range depends on the assistance mode:~>

      - **Eco:** up to 55 miles
      - **Tour:** about [[40|!48]] miles
      - **Boost:** about 28 miles

      These figures assume a 75 kg rider on mostly flat roads. Hills, headwinds and heavy loads will shorten the range, and cold weather can cut it by up to 20%. A full charge takes 5 hours[[|?, with the first 80% reached in about three]]. If you need to go further, a spare battery is available for £379.
