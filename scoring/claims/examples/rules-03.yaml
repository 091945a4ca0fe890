- app: support
  lang: en
  prompt: Had the mattress 70 nights and my back hates it. Too late to return?
  context:
    - "Drowsewell mattresses come with a 100-night trial. We ask that you sleep on it for at least 21 nights first. Collection is free and the refund is in full."
    - "Pillows and toppers have a 30-night trial and must be posted back at your own cost."
    - "Bed frames cannot be returned once they have been assembled."
  answers:
    - |
      [[Not at all.|!I'm afraid so.]] You still have [[30|!only 9]] nights of your trial left. [[We'll pick it up at no charge|!You'll need to post it back yourself]] and give you [[all your money back|!store credit]]. <~I hope your back feels better soon!~>
- app: support
  lang: en
  prompt: will the pan work on my induction hob? it's the copper one
  context:
    - "Ferrand Forge cast iron and stainless ranges work on every hob type, including induction, and are oven safe to 260°C."
    - "The Ferrand copper range has no magnetic base and is suitable only for gas, ceramic and electric coil hobs, unless used with our £24 steel adapter plate."
    - "Only the stainless range is dishwasher safe."
  answers:
    - |
      [[Not on its own.|!Yes, just as it is.]] The copper pan's base [[isn't|!is]] magnetic. You can get around that with our [[£24 adapter plate|!free adapter plate]], or choose a cast iron or stainless pan, [[both|!neither]] of which will work on induction.
- app: agent
  lang: en
  system: You are the permits assistant for the Town of Ellery.
  prompt: Can I start building the deck this weekend?
  tools:
    - name: permit_lookup
      arguments: '{"id":"BP-771"}'
      result: '{"project":"rear deck","zoning_review":"passed","structural_review":"in progress","permit_issued":false,"fee_paid":true,"note":"No work may begin before issuance."}'
  answers:
    - |
      [[Not unless the permit is issued before then.|!Yes, your permit has been issued.]] The [[zoning|!structural]] review is finished, and the other one is still under way.[[|? It should wrap up by Thursday.]] Your fee is [[paid, so nothing to do there|!still outstanding]].
- app: support
  lang: en
  prompt: I'm 23, can I rent the convertible?
  context:
    - "Roamwell Car Hire rents to drivers aged 21 and over. Drivers under 25 pay a young-driver surcharge of $22 a day."
    - "Convertibles, luxury saloons and vans are restricted to drivers aged 25 and over, with no exceptions."
    - "All drivers must have held a full licence for at least one year and present a credit card."
  answers:
    - |
      [[Sorry, no.|!Yes, you can.]] Convertibles are for drivers who are at least [[25|!21]]. You [[are|!aren't]] old enough for our regular cars, with a surcharge of $22 [[per day|!per rental]].
- app: support
  lang: en
  history:
    - How long does the small candle burn?
    - The small one burns for about 25 hours.
  prompt: and the biggest?
  context:
    - "Tallow & Thyme candles: Small, one wick, about 25 hours, £14. Medium, one wick, about 45 hours, £24. Grand, three wicks, about 70 hours, £42."
    - "Our reed diffusers last around 90 days and cost £28."
    - "Trim wicks to 5 mm before lighting and never burn a candle for more than four hours at a time."
  answers:
    - |
      About **[[70|!45|!90]] hours**. That's the Grand, which has [[three wicks|!one wick]] and costs £42. Keep each burn to [[four hours or less|!four hours or more]].
- app: agent
  lang: en
  prompt: Why did our traffic drop last week?
  tools:
    - name: weekly_traffic
      arguments: '{"site":"Petrichor Magazine"}'
      result: '{"previous_week":{"total":48000,"search":30000,"social":18000},"last_week":{"total":53000,"search":37000,"social":16000}}'
  answers:
    - |
      Overall traffic [[actually went up|!did go down]] last week, [[from 48,000 to 53,000|!from 53,000 to 48,000]]. Only [[social|!search]] fell, by 2,000 visits[[|?, after an algorithm change]].
- app: support
  lang: en
  prompt: Can I use my gift card at the airport branch?
  context:
    - "Beanhollow gift cards are accepted at all company-run cafés and in the app. They never expire."
    - "Branches inside airports, hospitals and motorway services are run by franchise partners and cannot accept gift cards, although loyalty stamps can still be collected there."
    - "Lost cards can be replaced if they were registered online beforehand."
  answers:
    - |
      [[Unfortunately not.|!Yes, you can.]] Airport branches are run by [[franchise partners|!Beanhollow itself]]. You [[can still|!can't]] collect loyalty stamps there, and your card [[will keep for another day, since it has no expiry|!stays valid for 12 months]].
- app: support
  lang: en
  prompt: does the cleaner bring her own stuff
  context:
    - "Spruce & Sparrow housekeepers arrive equipped with all detergents, cloths and a mop. For hygiene reasons, clients are asked to supply a vacuum."
    - "End-of-tenancy teams bring every piece of equipment, including carpet machines."
    - "Fragrance-free products are available at no extra cost when requested 48 hours ahead. You do not need to be at home."
  answers:
    - |
      [[Mostly, yes.|!No, you provide everything.]] For a regular clean, the only thing you need to have on hand is a [[hoover|!mop]]. If you'd like unscented products, let us know [[two days|!two hours]] before and [[it won't cost any more|!we'll add a small fee]].
- app: agent
  lang: en
  prompt: Do I have enough miles for Lisbon?
  tools:
    - name: award_search
      arguments: '{"program":"Zephyrine Miles","to":"LIS"}'
      result: '{"balance":46200,"awards":[{"cabin":"economy","miles":38000,"taxes_usd":92},{"cabin":"business","miles":85000,"taxes_usd":210}]}'
  answers:
    - |
      [[Yes, in economy.|!Yes, in either cabin.|!No, not even in economy.]] That seat takes 38,000 miles plus [[$92|!$210]] in taxes, leaving you with [[8,200|!12,800]] miles.[[|? Only two seats remain at that price.]]
- app: support
  lang: en
  prompt: my laptop is a MacBook Air, can I sit the online exam on it
  context:
    - "Proctorly Secure Browser runs on Windows 10 or later and on macOS. Chromebooks, tablets and phones are not supported."
    - "You need a working webcam and a connection of at least 2 Mbps. External monitors must be unplugged."
    - "Run the system check at least one day before your exam. Practice tests can be taken on any device."
  answers:
    - |
      [[Yes.|!No.]] The secure browser [[works on Macs|!is Windows-only]], so you should be good to go. Make sure your camera works and [[disconnect|!connect]] any second screen. Do the system check [[no later than the day before|!on the morning of the exam]].
- app: support
  lang: en
  prompt: how much is the cancellation fee for the cabin?
  context: []
  answers:
    - |
      <~Thanks for reaching out!~> <~I wasn't able to find our cancellation terms.~>[[|? No fee is listed, so you can cancel for free.|? You'll lose the first night's rate.|? Cancelling two weeks ahead gets you a full refund.]] <~Would you like me to connect you with the Pinemarten Cabins team?~>
- app: agent
  lang: en
  system: You are the admissions assistant of Little Acorns Nursery.
  prompt: Which room would Theo be in? He's 20 months
  tools:
    - name: list_rooms
      arguments: '{}'
      result: |
        room,age_months,daily_fee,places
        Seedlings,3-14,78,2
        Saplings,15-29,70,0
        Oaks,30-59,62,5
  answers:
    - |
      **[[Saplings|!Seedlings]].** It costs [[£70|!£62]] a day, but it [[is full at the moment|!has two places free]].[[|? A place is due to open in September.]] <~Would you like me to ask about a waiting list?~>
- app: support
  lang: en
  prompt: We're 7 people. Is the tip added automatically?
  context:
    - "Okonomi Yard adds an 18% service charge to parties of eight or more. For smaller tables, tipping is at your discretion."
    - "Parties of six or more must book ahead and leave a card to hold the table."
    - "Bills can be split across a maximum of four cards. Tables are held for 15 minutes."
  answers:
    - |
      [[No.|!Yes.]] The 18% charge only kicks in at [[eight|!six]] guests, so what you leave is up to you. A group your size [[does|!doesn't]] need a reservation, and you can split the bill [[up to four|!seven]] ways.
- app: support
  lang: en
  prompt: Will the serum get rid of my dark spots?
  context:
    - "In an eight-week consumer study of Verity Skin's Bright Serum, 68% of participants reported that dark spots looked lighter. Individual results vary."
    - "Apply two drops each morning and follow with sunscreen. Mild tingling sometimes occurs in the first week."
    - "Verity Night Oil contains retinol and should not be used during pregnancy."
  answers:
    - |
      It [[may help fade them|?will remove them completely]]. [[About two thirds|!All]] of the people in an eight-week study said their spots looked lighter. Use two drops [[in the morning|!at bedtime]], then sunscreen. You [[might|?will]] feel a slight tingle at first.
- app: agent
  lang: en
  history:
    - The blue glaze is running low.
    - We have 3 tubs left. Shall I order 20 more from Kilnworth?
  prompt: yep
  tools:
    - name: create_purchase_order
      arguments: '{"supplier":"Kilnworth","item":"blue glaze","qty":20}'
      result: '{"po":"PO-418","total":640,"state":"awaiting_manager_approval","reason":"over 500 limit","sent_to_supplier":false}'
  answers:
    - |
      I've [[raised|!sent Kilnworth]] PO-418 for 20 tubs, totalling $640. Because that's [[above|!below]] the $500 limit, [[a manager has to sign off first|!a manager has already signed off]].[[|? The tubs should arrive on Friday.]]
- app: support
  lang: en
  prompt: A tree fell on my fence in the storm. Covered?
  context:
    - "Hearthstead Home Insurance covers storm damage to the house, garage and permanent outbuildings, subject to a £250 excess."
    - "Storm damage to fences, gates and hedges is excluded, including damage from trees brought down by a storm."
    - "Fences are covered for fire, vandalism and vehicle impact. Report all claims within 30 days."
  answers:
    - |
      <~I'm sorry, that sounds like a rough night.~> [[No, it isn't.|!Yes, it is.]] Fences are insured against things like [[fire or being hit by a car|!high winds and falling trees]], but this kind of damage is excluded. If the storm also hit your house or garage, that [[would be covered|!would be excluded too]], with a [[£250|!£500]] excess.
- app: support
  lang: en
  prompt: file is 3.2 GB, can i send it on the free plan
  context:
    - "Parcelbyte Free allows transfers of up to 5 GB. Download links last 7 days."
    - "Parcelbyte Pro allows transfers of up to 200 GB, keeps links for 90 days and adds password protection, which is not offered on Free."
    - "Email attachments sent through our Outlook plug-in are limited to 2 GB. Recipients never need an account."
  answers:
    - |
      [[Yes, you can.|!No, it's too large.]] That's well within the [[5 GB|!200 GB]] limit for free transfers. The link will work for [[a week|!three months]], and the other person [[doesn't have to|!will have to]] sign up.
- app: agent
  lang: en
  prompt: Is it safe to spray the north field today?
  tools:
    - name: field_weather
      arguments: '{"farm":"Barleycote","field":"north"}'
      result: '{"wind_kmh":22,"rain_next_6h":false,"tomorrow_wind_kmh":9,"tomorrow_rain":false}'
    - name: label_limits
      arguments: '{"product":"Clearrow 40"}'
      result: '{"max_wind_kmh":15,"rain_free_hours":6}'
  answers:
    - |
      [[No.|!Yes.]] It's too [[windy|!wet]] today: 22 km/h against a label limit of 15. Tomorrow looks [[better|!worse]], with a dry forecast and winds of [[9|!19]] km/h.
- app: support
  lang: en
  prompt: Can my brother pick up my glasses for me?
  context:
    - "Finished spectacles may be collected from Clearwater & Pike by a friend or relative who brings the order number. Any balance must be settled on collection."
    - "First-time contact lens wearers must collect in person for a teaching session."
    - "Frame adjustments are free at any time without an appointment. Orders are held for 60 days."
  answers:
    - |
      [[Yes, he can.|!No, you need to come yourself.]] He'll need [[your order number|?a signed letter from you]] and will have to pay anything still owing. If they don't sit quite right, [[just drop in|!book an appointment]] and we'll adjust them [[for free|!for a small charge]].
- app: support
  lang: en
  prompt: what's the commission if my painting sells for 3000
  context:
    - "Aldous Rook Auctions seller's commission is a single rate on the whole hammer price: 20% up to £999, 15% from £1,000 to £4,999, and 10% from £5,000."
    - "Buyers pay a separate premium of 25%."
    - "Sellers are paid 28 days after the sale. There is no charge for lots that fail to sell."
  answers:
    - |
      **[[£450|!£750]]**, which is [[15%|!25%]] of the hammer price. You'd receive the remaining £2,550 [[four weeks|!a week]] after the auction. If it doesn't sell, you [[owe nothing|!pay a listing fee]].
- app: agent
  lang: en
  prompt: Did Jonas accept the offer?
  tools:
    - name: candidate_status
      arguments: '{"company":"Mirefield Robotics","name":"Jonas"}'
      result: '{"name":"Jonas Ekdahl","offer_sent":"Apr 7","offer_viewed":"Apr 8","response":null,"expires":"Apr 14"}'
  answers:
    - |
      [[He hasn't answered yet.|!Yes, he did.|!No, he declined.]] He [[opened|!signed]] the offer on April 8 and has until April 14 to reply.[[|? He's weighing a competing offer.]] <~Want me to draft a follow-up?~>
- app: support
  lang: en
  prompt: The sauna's included in off-peak membership isn't it?
  context:
    - "Stillwater Baths Off-Peak membership (£29 a month) gives pool access on weekdays from 10 am to 4 pm. It does not include the thermal suite."
    - "Full membership (£48 a month) gives pool and thermal suite access at all times."
    - "The thermal suite comprises the sauna, steam room and plunge pool. Off-Peak members can add a visit for £6."
  answers:
    - |
      [[It isn't, I'm afraid.|!That's right, it is.]] Off-Peak covers [[just the pool|!the pool and steam room]]. You can pay [[£6 each time|!£6 a month]] to use the sauna, or move to Full membership for [[£19|!£48]] more a month.
- app: support
  lang: en
  prompt: Do you need me home for the meter swap and how long is it
  context:
    - "A Calder Gas smart meter installation usually takes about 90 minutes. Your supply will be off for up to 30 minutes of that time."
    - "Someone aged 18 or over must be present throughout; it does not have to be the account holder."
    - "Routine readings of outdoor meters do not require anyone to be at home."
  answers:
    - |
      [[An adult has to be there, but it needn't be you.|!Nobody needs to be there.|!You have to be there in person.]] The visit [[tends to last|?never lasts more than]] around an hour and a half, and you'll be without gas for [[half an hour at most|!all of it]].
- app: agent
  lang: en
  prompt: does the venue charge for the projector
  tools:
    - name: venue_details
      arguments: '{"venue":"The Corn Loft"}'
      result: '{"capacity":60,"day_rate":480,"equipment":["projector","2 microphones","whiteboard"],"catering":"from 14 per head"}'
  answers:
    - |
      The listing shows a projector [[but doesn't say whether it costs extra|?and no price for it, so it's free|?for an extra £40]]. The room itself is £480 [[a day|!an hour]] and holds [[up to|!more than]] 60 people. <~I'd confirm with the venue before booking.~>
- app: support
  lang: en
  prompt: I'm 30 weeks pregnant on the sailing date, ok to cruise?
  context:
    - "Azurine Cruises cannot carry guests who will have entered their 24th week of pregnancy at any point in the voyage. A doctor's letter does not change this."
    - "Guests under 24 weeks must bring a fit-to-travel letter."
    - "If you booked before knowing you were pregnant, we will refund in full. Infants must be six months old to sail."
  answers:
    - |
      [[I'm sorry, but no.|!Yes, with a doctor's letter.]] The cutoff is the [[24th|!32nd]] week. If you made the booking [[before|!after]] you found out, you'll get [[all your money back|!a voucher for half the fare]].
- app: support
  lang: en
  prompt: do I have to pay to get my own data out if I leave
  context:
    - "Upon termination, Cartwheel CRM customers may export all records as CSV without charge for 60 days, after which the data is irreversibly erased."
    - "Assisted migration by our engineers is available for $500."
    - "Unused months on annual contracts are not refunded. Only workspace owners are able to start an export or close the account."
  answers:
    - |
      [[No.|!Yes, it's $500.]] You get roughly [[two months|!six months]] after leaving to download everything yourself. After that it's [[gone for good|!moved to an archive]], so it's best not to leave it too late. [[A workspace owner has to|!Any team member can]] run the export.
- app: agent
  lang: en
  prompt: turn off everything downstairs
  tools:
    - name: set_zone
      arguments: '{"hub":"Nestling Home","zone":"downstairs","state":"off"}'
      result: '{"kitchen_lights":"off","tv":"off","hall_lamp":"unreachable","fridge_plug":"skipped (protected)"}'
  answers:
    - |
      [[The kitchen lights and TV are|!Everything downstairs is]] off. I couldn't reach the [[hall lamp|!TV]][[|? because its bulb has blown]], and I [[left the fridge plug alone|!switched off the fridge plug]], as it's protected.
- app: support
  lang: en
  prompt: I found the same drill $15 cheaper on eBay. price match?
  context:
    - "Hobnail Hardware matches the price of identical in-stock items sold by local stores or national retailers' own websites, up to 14 days after purchase."
    - "We do not match auction sites, third-party marketplaces, clearance sales or membership clubs."
    - "Bring the advert or show the listing on your phone at the service desk."
  answers:
    - |
      [[Unfortunately not.|!Absolutely!]] eBay listings [[fall outside|!qualify under]] our price match. If you spot it for less at a local store or on a national retailer's own site, we'll [[match|?beat]] that, even up to [[two weeks|!a month]] after you buy.
