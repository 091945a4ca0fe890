- app: support
  lang: en
  prompt: passport expires 4 months after my return date. ok for the tour?
  context:
    - "For Saffron Trails tours in Asia, passports must be valid for at least six months after the return date and have two blank pages."
    - "For our European tours, three months of validity after the return date is sufficient."
    - "Your booking: Vietnam Highlights, 12 days. Passport details can be updated free of charge until 30 days before departure."
  answers:
    - |
      [[No, you'll need to renew it.|!Yes, that's enough.]] Your Vietnam trip requires [[six|!three]] months of validity after you get back. You can give us the new details [[at no cost|!for a small fee]] up to 30 days before you leave.[[|? Renewals currently take about three weeks.]]
- app: support
  lang: en
  prompt: Can I give the chews to my 9 week old puppy?
  context:
    - "Barkwell Dental Chews are for dogs aged six months and over. Give one a day and always supervise."
    - "Barkwell Puppy Softies are suitable from eight weeks. Give up to three a day."
    - "Both products are grain free and contain chicken. Store in a cool, dry place and use within six weeks of opening."
  answers:
    - |
      The Dental Chews, [[no|!yes]]: they're meant for dogs of six [[months|!weeks]] and up. Your pup [[is old enough|!is still too young]] for our Puppy Softies, and can have [[as many as three|!just one]] a day.
- app: agent
  lang: en
  prompt: Am I ok to fly Saturday as PIC with passengers?
  tools:
    - name: pilot_currency
      arguments: '{"club":"Larkhill Aero Club"}'
      result: '{"medical":"valid, 8 months left","flight_review":"valid, 14 months left","landings_last_90_days":2,"landings_required_for_passengers":3,"solo_allowed":true}'
  answers:
    - |
      [[Not yet.|!Yes, you're current.]] You're [[one landing|!three landings]] short of what's needed to carry passengers. Your medical and flight review are [[both in date|!both overdue]], and you [[can|!can't]] fly on your own in the meantime.
- app: support
  lang: en
  prompt: My order's $82. Can I split it into payments?
  context:
    - "Slicepay Pay-in-4 is available on orders from $50 to $1,000. It is interest free, with the first payment at checkout and the others every two weeks."
    - "Slicepay Monthly is for orders of $300 or more, at 15% APR."
    - "A missed payment may incur a $7 fee. Gift cards cannot be bought with either plan."
  answers:
    - |
      [[Yes, you can.|!No, the minimum is $300.]] You'd make four payments of [[$20.50|!$27.50]] with [[no interest|!15% interest]]. The first is due [[right away|!in two weeks]], and the rest follow fortnightly.
- app: support
  lang: en
  history:
    - How often should I service the lift in our office?
    - Office passenger lifts are serviced every three months.
  prompt: and the one that only carries stock?
  context:
    - "Uprite Elevators service intervals: passenger lifts every three months; goods-only lifts every six months; escalators monthly."
    - "Statutory examinations are separate from servicing: every six months for passenger lifts and every twelve months for goods-only lifts."
    - "Servicing takes around two hours, during which the lift is out of use. Weekend visits cost 25% more."
  answers:
    - |
      [[Twice a year.|!Once a year.|!Every month.]] It also needs a separate statutory examination [[annually|!quarterly]]. You'll be without it for about two hours per service, and booking a Saturday [[costs a quarter more|!costs the same]].
- app: agent
  lang: en
  system: You are the box office assistant at the Orpheline Theatre.
  prompt: Are my seats together?
  tools:
    - name: get_booking
      arguments: '{"ref":"OT-664"}'
      result: '{"show":"The Salt Orchard","time":"19:30","seats":["F11","F12","F13"],"section":"stalls","delivery":"collect at box office"}'
  answers:
    - |
      [[Yes, they are.|!No, they're split up.]] You have [[three|!four]] side by side in row F of the [[stalls|!balcony]]. Your tickets [[will be waiting at the box office|!have been emailed to you]].[[|? F13 is on the aisle.]] <~Enjoy the show!~>
- app: support
  lang: en
  prompt: I hit a deer. Does that count against my no-claims bonus?
  context:
    - "Any claim on a Fairlane Motor policy where costs cannot be recovered from another party reduces the no-claims bonus by two years."
    - "Exceptions: windscreen repairs and collisions with wild animals leave the bonus untouched. The policy excess still applies to animal collisions."
    - "Collisions with livestock or pets are treated as ordinary claims."
  answers:
    - |
      <~I hope you're okay!~> [[No, it doesn't.|!Yes, you'll lose two years.]] Hitting [[wildlife|!any animal]] is one of the exceptions that leave your bonus alone. You [[will still|!won't]] have to pay your excess.[[|? A police report is required.]]
- app: support
  lang: en
  prompt: Can I reuse the bottles for my own stuff or do you want them back
  context:
    - "Glass bottles remain the property of Clover Lane Dairy. Please rinse them and leave them on the doorstep for collection with your next delivery."
    - "Foil caps can go in household recycling. Egg boxes are yours to keep."
    - "Each bottle is reused about 25 times. Chipped or broken bottles should be recycled, and we do not charge for them."
  answers:
    - |
      [[We'd like them back, please.|!They're yours to keep.]] Give them a quick swill and [[pop them outside your door|!drop them at the dairy]] for the next round. If one gets smashed, [[it won't cost you anything|!we'll add it to your bill]].[[|? You earn 5p for each one returned.]]
- app: agent
  lang: en
  prompt: any complaints about the new menu?
  tools:
    - name: search_feedback
      arguments: '{"business":"Harbourlight Diner","query":"new menu"}'
      result: '{"count":0,"items":[]}'
  answers:
    - |
      I found [[no feedback|!three complaints]] mentioning the new menu.[[|? So customers clearly love it.|? Most recent comments are about parking instead.]] <~Want me to search for particular dishes?~>
- app: support
  lang: en
  prompt: ordering 8 tonnes of gravel, 12 miles away. delivery cost?
  context:
    - "Flintlock Aggregates delivery: up to 10 miles, £30; over 10 and up to 25 miles, £55. We do not deliver further."
    - "Delivery is free at any distance within our area for orders of 10 tonnes or more."
    - "Loose loads are tipped at the kerb. The lorry needs an opening at least three metres wide to enter a driveway."
  answers:
    - |
      **[[£55|!£30|!Nothing]].** Adding [[two|!five]] more tonnes would get you to the free delivery threshold. If you'd like the lorry on your drive, the entrance must be [[three metres or wider|!at least two metres wide]].
- app: support
  lang: en
  prompt: Since hearing aids are only guaranteed for a year, should I buy the extension?
  context:
    - "All Auricle & Co hearing aids include a four-year guarantee covering repairs. Chargers are guaranteed for one year."
    - "The optional extension costs £120 and adds a fifth year. It can be bought at any point before the original guarantee ends."
    - "Loss is not covered by either. Cleaning and retuning appointments are free for life."
  answers:
    - |
      [[The hearing aids are actually guaranteed for four years; it's the charger that gets one.|!You're right that the hearing aids are only guaranteed for one year.]] The £120 extension adds [[one more year|!five more years]], and [[there's no rush, as you can buy it any time before the guarantee ends|!it must be bought on the day of fitting]]. It [[won't|!will]] help if you lose one.
- app: agent
  lang: en
  history:
    - My domain is about to lapse.
    - It expires on the 18th. Renew for two years at $28?
  prompt: ok do it
  tools:
    - name: renew_domain
      arguments: '{"registrar":"Namewren","years":2}'
      result: '{"ok":false,"error":"card_expired","card":"Mastercard 4410","charged":0,"expires":"18th"}'
  answers:
    - |
      [[The renewal didn't go through.|!Your domain is renewed.]] Your Mastercard ending in 4410 [[is out of date|!has insufficient funds]], and [[nothing was|!$28 was]] charged. The domain still lapses on the 18th.[[|? You'll have a 30-day grace period after that.]] <~Can you add another card?~>
- app: support
  lang: en
  prompt: Does the tent hold up in snow?
  context:
    - "The Cairnfell Breeze 2 is a three-season tent for spring, summer and autumn. Its poles are not designed to bear snow loads. Weight 1.6 kg, £240."
    - "The Cairnfell Bastion 2 is a four-season tent built for winter mountain use, including heavy snow. Weight 3.1 kg, £520."
    - "Both sleep two people and come with pegs."
  answers:
    - |
      The [[Bastion 2|!Breeze 2]] does, as it's made for winter in the mountains. It's [[nearly twice as heavy as|!lighter than]] our three-season model and costs [[£520|!£240]].[[|? It's been tested in winds of 100 km/h.]]
- app: support
  lang: en
  prompt: I was referred by a friend and deposited $300. Do we get the bonus?
  context:
    - "Acorn Ridge Invest referral offer: when a new customer deposits at least $250 and keeps it invested for 90 days, the new customer receives $25 and the referrer receives $50."
    - "The transfer offer pays $200 on account transfers of $20,000 or more."
    - "Bonuses are paid within ten days of qualifying and may be taxable."
  answers:
    - |
      Your deposit is [[big enough|!too small]], [[but it has to stay invested for 90 days first|!and there's no waiting period]]. Then [[you'll get $25 and your friend $50|!you'll get $50 and your friend $25]]. The bonus [[could be taxable|!is tax free]].
- app: agent
  lang: en
  prompt: Was the vaccine fridge ok over the weekend?
  tools:
    - name: fridge_log
      arguments: '{"site":"Elmstead Surgery"}'
      result: |
        allowed: 2.0-8.0 C
        Fri min 3.9 max 8.6
        Sat min 3.8 max 5.2
        Sun min 4.0 max 5.5
  answers:
    - |
      [[Yes.|!No.]] It stayed between 3.8°C and 5.5°C on Saturday and Sunday, comfortably in range. It did get too [[warm|!cold]] on [[Friday|!Sunday]], reaching 8.6°C[[|? while the door was left open]].
- app: support
  lang: en
  prompt: can i get my deposit back, I moved the tattoo appointment twice already and now want to cancel
  context:
    - "Blackthorn Ink takes an £80 deposit, which comes off the final price. Deposits are non-refundable if you cancel."
    - "You can reschedule up to twice with 48 hours' notice and keep the deposit. A third change requires a new one."
    - "If the artist cancels, the deposit is returned in full. Touch-ups are free for six months."
  answers:
    - |
      [[Unfortunately not.|!Yes, with 48 hours' notice.]] The £80 only comes back when [[the artist calls it off|!you cancel in writing]]. You've also [[used both of your reschedules|!got one reschedule left]], so moving it again would mean [[a fresh deposit|?a £20 admin fee]].
- app: support
  lang: en
  prompt: do you have parking at the dental office
  context:
    - "Pearl Street Dental is on the second floor of the Whitlow Building, with an elevator from the lobby."
    - "The number 12 and 40 buses stop directly outside, and Central Station is a six-minute walk away."
    - "New patients should arrive 15 minutes early with an insurance card and a list of their current medications."
  answers:
    - |
      [[My information doesn't mention parking, but it does say|?Parking isn't mentioned, so there isn't any, but|?There's a free garage under the building, and]] the 12 and 40 buses stop [[right at the door|!three blocks away]]. Central Station is about [[six|!twenty]] minutes on foot. <~Please call the front desk if you plan to drive.~>
- app: agent
  lang: en
  system: You are the assistant of Tidewrack Fisheries Co-op.
  prompt: can I land another 300kg of cod
  tools:
    - name: quota
      arguments: '{"vessel":"Kittiwake"}'
      result: '{"cod":{"quota_kg":4000,"landed_kg":3550},"haddock":{"quota_kg":2500,"landed_kg":2400}}'
  answers:
    - |
      [[Yes, you can.|!No, that would put you over.]] You have [[450|!100]] kg of cod quota left, so you'd still have 150 kg afterwards. Haddock is [[tighter|!looser]], with just 100 kg to go.[[|? Quotas reset on 1 January.]]
- app: support
  lang: en
  prompt: is a photocopy of my ID fine for the notary
  context:
    - "Sealwright Notaries requires an original, unexpired government photo ID for every signer. Copies and phone pictures are not accepted."
    - "Supporting paperwork, such as utility bills, may be photocopied."
    - "Do not sign your document before the appointment. The fee is $15 per signature, and witnesses can be supplied for $10 each."
  answers:
    - |
      [[No.|!Yes.]] Bring the real thing, such as a current [[passport or driver's license|!utility bill]]. [[Leave the document unsigned|!Sign the document]] before you come in. Each signature costs [[$15|!$10]].
- app: support
  lang: en
  prompt: How many people can watch at once on the middle plan?
  context:
    - "Reelhouse Solo: $6 a month, one stream, HD, with ads. Reelhouse Duo: $11 a month, two simultaneous streams, HD, no ads. Reelhouse House: $17 a month, five simultaneous streams, 4K, no ads."
    - "Every plan allows up to six profiles."
    - "Downloads are available on Duo and House and expire after 30 days."
  answers:
    - |
      [[Two.|!Five.|!Six.]] That's the Duo plan, at [[$11|!$17]] a month. It's [[free of commercials|!in 4K]] and lets you save shows to watch offline.
- app: agent
  lang: en
  prompt: Is my bike fixed?
  tools:
    - name: repair_ticket
      arguments: '{"shop":"Spoke & Sprocket"}'
      result: '{"jobs":[{"task":"brake pads","state":"done","cost":28},{"task":"rear wheel","state":"waiting for part","cost":95}],"estimated_ready":"Thursday"}'
  answers:
    - |
      [[Not completely.|!Yes, it's ready to collect.]] The [[brakes are|!back wheel is]] done, but the other job is held up waiting for a part[[|? from Germany]]. The shop [[expects|?guarantees]] it'll be ready on Thursday, and the total is [[$123|!$95]].
- app: support
  lang: en
  prompt: My son turns 26 in March. Can he stay on my plan for the rest of the year?
  context:
    - "Under Everwell Health employer plans, dependent children are covered until December 31 of the year in which they turn 26."
    - "Under Everwell Vision, dependent cover ends on the last day of the month of the 26th birthday."
    - "Dependents who lose cover have 60 days to enrol in a plan of their own. Student status makes no difference."
  answers:
    - |
      [[Yes, for health cover.|!No, his health cover ends in March.]] Any vision cover stops [[at the end of March|!in December too]]. Once he comes off, he has [[60|!30]] days to sign up for his own plan, [[whether or not he's studying|!but only if he's a student]].
- app: support
  lang: en
  prompt: Can I paint over it the same day?
  context:
    - "Hueford Quick Primer is touch dry in 30 minutes and can be overcoated after two hours at 20°C. Drying may take longer in cold or damp rooms."
    - "Hueford Stain Block is oil based and needs 24 hours before overcoating."
    - "Clean Quick Primer from brushes with water. Stain Block requires white spirit."
  answers:
    - |
      With Quick Primer, [[yes, after a couple of hours|!yes, after 30 minutes|!no, it needs 24 hours]]. A chilly or humid room [[can slow that down|!speeds that up]]. With Stain Block you'll have to [[wait until the next day|!wait only until the afternoon]].
- app: agent
  lang: en
  prompt: Who's on call tonight?
  tools:
    - name: oncall
      arguments: '{"org":"Lumen Freight IT"}'
      result: '{"rota":{"primary":"Dara Quinn","secondary":"Felix Obi"},"override":{"tonight_primary":"Hana Sato","replaces":"Dara Quinn"},"handover":"09:00"}'
  answers:
    - |
      **[[Hana Sato|!Dara Quinn]].** [[Hana is covering for Dara|!Dara is covering for Hana]] tonight[[|?, who is off sick]], with Felix Obi as backup. Handover is at [[9 am|!9 pm]].
- app: support
  lang: en
  prompt: I've got 3 hens. Do I need to register them with the council?
  context:
    - "Residents of Thrupp District may keep up to six hens without registering. Flocks of seven or more need a £25 annual permit."
    - "Roosters require a permit whatever the size of the flock."
    - "Coops must stand at least five metres from any neighbouring house, and feed must be stored in rodent-proof containers."
  answers:
    - |
      [[No, you don't.|!Yes, it's £25 a year.]] You could have [[up to six|!up to ten]] before needing a permit. Adding a cockerel [[would|!wouldn't]] change that. Keep the coop [[at least|!within]] five metres from the neighbours' houses.
- app: support
  lang: en
  prompt: will I be told before the price goes up
  context:
    - "Northgale Boxes will notify subscribers by email no fewer than 30 days prior to any fee adjustment taking effect. Continued use constitutes acceptance."
    - "Subscribers who object may terminate without penalty before the effective date."
    - "Prepaid annual subscriptions are unaffected until renewal. Changes in sales tax may be applied without notice."
  answers:
    - |
      [[Yes.|!No.]] You'll get [[an email|?a letter and a text]] [[at least|!at most]] 30 days ahead. If you're not happy with the new price, you can [[walk away for free|!leave for a one-month fee]] before it starts. If you paid for the year upfront, nothing changes until you renew.
- app: agent
  lang: en
  prompt: so the seller accepted our 410k?
  tools:
    - name: offer_status
      arguments: '{"agency":"Keystone & Vale","property":"8 Larch Close"}'
      result: '{"asking":435000,"our_offer":410000,"seller_response":"counter","counter":422000,"respond_by":"Friday 17:00"}'
  answers:
    - |
      [[No, they came back with $422,000.|!Yes, they accepted $410,000.]] That's [[$12,000|!$25,000]] more than you offered and $13,000 [[below|!above]] asking. You have until 5 pm on Friday to reply.[[|? Another buyer is viewing on Thursday.]]
- app: support
  lang: en
  prompt: I'm left-handed, do the rental clubs cost more?
  context:
    - "Heathcote Links hires out full sets of clubs for £25 a round, in right- or left-handed versions at the same price. Only two left-handed sets are kept, so reserve ahead."
    - "Premium sets are £45 and come right-handed only."
    - "Buggies are £30 and pull trolleys £5. Balls and tees are not included with any hire."
  answers:
    - |
      [[Not at all.|!Yes, a little.]] A left-handed set is [[£25|!£45]] a round. We only have [[a couple|!one]] of them, so it's a good idea to book early. You'll [[need your own balls and tees|!get balls and tees with it]].
