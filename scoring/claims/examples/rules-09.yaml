- app: support
  lang: en
  prompt: My zip broke and the jacket is 6 years old. Will you fix it?
  context:
    - "Stormcairn warrants fabric and waterproofing for three years from purchase."
    - "Zips, poppers and buckles are repaired free for the life of the garment, with no receipt needed. You pay postage to us and we pay it back to you."
    - "Tears and burns can be patched from £20. Repairs usually take three weeks, and garments must be washed first."
  answers:
    - |
      [[Yes, and for free.|!No, it's out of warranty.|!Yes, from £20.]] Zips are covered [[however old the jacket is|!for three years]], and you [[needn't dig out|!will need]] the receipt. Just give it a wash and cover the postage to us.
- app: support
  lang: en
  prompt: is the pool heated in october
  context:
    - "The outdoor pool at Villa Serrano is open all year and heated from November through March."
    - "The hot tub is kept at 38°C in every season."
    - "Guests may request pool heating in other months for €25 a day, with three days' notice. Pool towels are supplied and changed twice a week."
  answers:
    - |
      [[Not as standard.|!Yes, it is.]] The heating comes on in [[November|!September]]. You can have it switched on for €25 [[a day|!a week]] if you tell us three days ahead, and the hot tub is [[warm year-round|!closed until winter]].
- app: agent
  lang: en
  system: You are the case assistant at Penhallow Immigration Law.
  prompt: Did my work permit get approved?
  tools:
    - name: case_status
      arguments: '{"client":"self"}'
      result: '[{"form":"work permit","status":"received, under review"},{"form":"travel document","status":"approved","date":"May 9"}]'
  answers:
    - |
      [[Not yet.|!Yes, on May 9.|!No, it was refused.]] It's been received and is being looked at.[[|? A decision is expected within 30 days.]] Your travel document [[was approved on May 9|!is still pending]].
- app: support
  lang: en
  prompt: 3 of us going, is the group ticket worth it?
  context:
    - "Riddlehouse escape rooms cost £24 per person. A group ticket costs £90 and covers up to six players."
    - "Students pay £19 each on weekdays with valid ID."
    - "Every game lasts 60 minutes and is private, so you will never be paired with strangers. Players under 14 need an adult in the room."
  answers:
    - |
      [[No.|!Yes.]] Three individual tickets come to [[£72|!£96]], which is £18 [[less|!more]] than the group price. You'll have the room [[to yourselves either way|!to yourselves only with the group ticket]].
- app: support
  lang: en
  history:
    - How long do I boil the fresh tagliatelle?
    - Fresh tagliatelle takes 3 minutes.
  prompt: and the filled ones?
  context:
    - "Pastificio Bruna cooking times: fresh tagliatelle 3 minutes; ravioli and tortellini 5 minutes; dried rigatoni 12 minutes; gnocchi until they float."
    - "Filled pasta should be simmered gently, since a rolling boil can split it."
    - "If cooking from frozen, add two minutes and do not thaw first. Use plenty of salted water."
  answers:
    - |
      [[Five|!Twelve]] minutes, or [[seven|!ten]] from frozen. Keep the water [[barely bubbling|!at a hard boil]] so they don't burst.[[|? A splash of oil stops them sticking.]] <~Buon appetito!~>
- app: agent
  lang: en
  prompt: Can the crane lift the 4.2t beam at 20m?
  tools:
    - name: load_chart
      arguments: '{"owner":"Gantry Bros","crane":"TC-2"}'
      result: |
        radius_m,max_load_t
        10,8.0
        15,5.1
        20,3.6
        25,2.7
  answers:
    - |
      [[No.|!Yes.]] At 20 m the crane is rated for [[3.6|!5.1]] t, so the beam is 0.6 t [[too heavy|!under the limit]]. It would be within the chart at [[15|!25]] m. <~Please confirm any change with your lift supervisor.~>
- app: support
  lang: en
  prompt: Will my Spotify work on the kids' speaker?
  context:
    - "The Tumbletune speaker plays story cards and MP3 files uploaded by a parent. Third-party music streaming services are not built in."
    - "In Bluetooth mode, it plays any audio from a paired phone or tablet. Parents can enable this mode in the app."
    - "It has no microphone or camera. Volume is capped at 75 dB."
  answers:
    - |
      [[Yes, by playing it from your phone over Bluetooth.|!Yes, it's built right in.|!No, there's no way to play it.]] You'll need to turn that mode on [[in the app|?with a special card]] first. The volume [[tops out|!starts]] at 75 dB.
- app: support
  lang: en
  prompt: Do you charge extra for stairs?
  context:
    - "Heave-Ho Junk Removal prices by volume: quarter truck $140, half truck $260, full truck $450. Prices include labor and dump fees."
    - "Mattresses carry a $25 recycling surcharge each. We cannot take paint, fuel or asbestos."
    - "The crew confirms the final price on site before starting, and you may decline at no cost."
  answers:
    - |
      [[The price list doesn't mention stairs, but it does say|?The price list doesn't mention stairs, so they never cost extra, and|?Stairs are $15 a flight, and]] labor is included. You'll get the final figure [[before any work begins|!once the truck is loaded]], and you can turn it down [[without paying anything|!for a $25 call-out fee]].
- app: agent
  lang: en
  history:
    - I'm away next week, can you hold my paper?
    - I can pause delivery from the 6th to the 12th. OK?
  prompt: perfect, thanks
  tools:
    - name: vacation_hold
      arguments: '{"paper":"Kestrel Courier","from":6,"to":12}'
      result: '{"hold":"confirmed","resumes":13,"credit":8.40,"digital_access":"continues"}'
  answers:
    - |
      <~You're welcome!~> Your paper is paused and will start again on the [[13th|!12th]], so nothing will pile up while you're gone. You'll get [[an $8.40 credit|!an $8.40 charge]], and you [[can still|!won't be able to]] read online.[[|? The missed issues will be donated to a school.]]
- app: support
  lang: en
  prompt: I'm moving 40 miles away. Can I get out of my contract?
  context:
    - "Peakform Climbing annual contracts cannot normally be ended early, and the remaining months stay payable."
    - "Members who relocate more than 25 miles from their nearest Peakform centre, or who have a medical note, may cancel with one month's notice and no fee. Proof is required."
    - "Peakform has one centre, in Ashby. Freezing a membership costs £5 a month."
  answers:
    - |
      [[Yes, if your new home is over 25 miles from our Ashby centre.|!No, you'll have to pay the remaining months wherever you move.]] You'd give [[a month's|!three months']] notice and show proof of the move. There's [[no|!a £5]] fee for cancelling that way.[[|? A tenancy agreement is the only proof we accept.]]
- app: support
  lang: en
  prompt: So the blue wire goes to the L terminal, correct?
  context:
    - "Lumenhaus pendant wiring: connect brown to L, blue to N, and green-and-yellow to the earth terminal."
    - "Isolate the circuit at the consumer unit before starting. Turning off the wall switch is not sufficient."
    - "The fitting takes one E27 bulb of up to 40 W and is not rated for bathrooms. If in doubt, use a qualified electrician."
  answers:
    - |
      [[No, blue goes to N.|!Yes, that's correct.]] The [[brown|!green-and-yellow]] wire is the one for L. Before you touch anything, cut the power [[at the fuse box|!at the light switch]]. <~If you're unsure, please call an electrician.~>
- app: agent
  lang: en
  prompt: did anyone badge into the server room last night
  tools:
    - name: door_events
      arguments: '{"org":"Caldmoor Data","door":"server room","window":"20:00-06:00"}'
      result: '{"events":[],"reader_status":"offline 01:10-02:30"}'
  answers:
    - |
      The log shows [[no entries|!one entry]] between 8 pm and 6 am. The reader was down for [[80 minutes|!20 minutes]] from 1:10 am[[|? for a firmware update]], [[so there's a gap in the record|?but nobody went in during that time]].
- app: support
  lang: en
  prompt: my essay is 2,650 words, limit's 2,500. penalty?
  context:
    - "At Dunholme University, essays may exceed the word limit by up to 10% without penalty. Beyond that, five marks are deducted."
    - "Dissertations have a strict limit with no margin."
    - "Footnotes count toward the total, while the bibliography does not. Late work loses five marks per day for up to five days."
  answers:
    - |
      [[No, you're fine.|!Yes, five marks.]] You can go up to [[2,750|!3,000]] words on this essay without losing anything. Just check that your count includes the [[footnotes|!bibliography]].[[|? Markers stop reading at that point.]]
- app: support
  lang: en
  prompt: When do I get paid for a booking?
  context:
    - "Hearthshare releases host payouts 24 hours after the guest checks in. Bank transfers then typically take three to five business days."
    - "For a host's first booking, the payout may be held for up to 30 days for verification."
    - "Hosts pay a 3% service fee, deducted from the payout. Guests pay a separate 12% fee."
  answers:
    - |
      We send the money the day after your guest [[arrives|!leaves]], and it [[tends to reach|?always reaches]] your bank three to five business days later. Your very first payout [[could be held for as long as|!will be held for at least]] 30 days. Our cut from you is [[3%|!12%]].
- app: agent
  lang: en
  prompt: Which apartment allows cats and is under 1500?
  tools:
    - name: search_units
      arguments: '{"site":"Roostly"}'
      result: '[{"name":"Maple 2A","rent":1420,"pets":"none"},{"name":"Cedar 5C","rent":1475,"pets":"cats only","laundry":"shared"},{"name":"Elm 1B","rent":1590,"pets":"cats and dogs"}]'
  answers:
    - |
      **[[Cedar 5C|!Maple 2A]]**, at $1,475 a month, just inside your budget. The laundry there is [[shared|!in the unit]]. Elm 1B takes cats as well but is [[$90|!$190]] over.[[|? Its landlord is open to negotiating.]]
- app: support
  lang: en
  prompt: can I wear jeans to the members' lounge on a Sunday
  context:
    - "The Ashdown Club requires business attire in the members' lounge from Monday to Friday. Denim is not permitted on those days."
    - "At weekends the lounge is smart casual, and denim without rips is acceptable."
    - "Sportswear and flip-flops are never allowed. The dining room requires a jacket every evening of the week."
  answers:
    - |
      [[Yes, you can.|!No, denim isn't allowed.]] Sundays are more relaxed, [[as long as the jeans aren't torn|!and even ripped jeans are fine]]. If you're staying for dinner in the dining room, you'll [[still need|!not need]] a jacket[[|? and tie]].
- app: support
  lang: en
  prompt: trade-in value for my Nova 8, screen's cracked but it works
  context:
    - "Recirca trade-in values. Nova 9: good $310, cracked $150, not powering on $40. Nova 8: good $200, cracked $85, not powering on $15."
    - "Quotes are valid for 14 days and may be revised after inspection."
    - "Choose store credit instead of cash to receive an extra 10%. Shipping is free with our prepaid label."
  answers:
    - |
      **[[$85|!$150|!$200]].** You'd get 10% more by taking [[store credit|!cash]]. The figure [[could change|!is locked in]] once we've looked at the phone, and sending it to us costs nothing.
- app: agent
  lang: en
  system: You are the assistant at Finwick Translation.
  prompt: Are all three translations delivered?
  tools:
    - name: project_status
      arguments: '{"id":"P-51"}'
      result: '{"de":"delivered","ja":"in proofreading","pt-BR":"delivered","due":"Nov 12"}'
  answers:
    - |
      [[Two of them are.|!Yes, all three.]] German and [[Brazilian Portuguese|!Japanese]] are done. The third is [[getting its final check|!not started yet]], and the project is due November 12.[[|? The proofreader has flagged some terminology.]]
- app: support
  lang: en
  prompt: Do I have to pay the toll on a motorbike at 11pm?
  context:
    - "Severin Crossing tolls from 6 am to 10 pm: motorcycles £1, cars £2.50, lorries £6."
    - "Between 10 pm and 6 am the crossing is free for all vehicles except lorries, which pay £3."
    - "There are no booths. Pay online by midnight on the following day to avoid a £70 penalty."
  answers:
    - |
      [[No.|!Yes, £1.]] After 10 pm, [[only lorries pay|!nobody pays]]. If you come back during the day it's [[£1|!£2.50]], payable [[online|!at the booth]] by the end of the next day.
- app: support
  lang: en
  prompt: What if I don't like any of the logo designs?
  context:
    - "Should none of the initial concepts prove satisfactory, Marque & Muse will produce one further round at no cost."
    - "If the client then wishes to withdraw, the 40% deposit is retained and no further sums fall due."
    - "Copyright passes to the client only upon payment in full. Unused concepts remain the studio's property."
  answers:
    - |
      We'll [[have another go for free|!keep going for free until you're happy]]. If you're still not keen, you can walk away, and [[you'd only lose the deposit|!we'll return your deposit|!you'd owe the remaining 60%]]. The designs would stay [[ours|!yours]] in that case.
- app: agent
  lang: en
  prompt: Raise my credit limit to 8000
  tools:
    - name: request_limit_increase
      arguments: '{"issuer":"Pinnock Bank","amount":8000}'
      result: '{"previous":5000,"requested":8000,"approved":6500,"effective":"immediately","credit_check":"soft"}'
  answers:
    - |
      Your limit is now **[[$6,500|!$8,000]]**. That's [[less than you asked for|!everything you asked for]], but it gives you $1,500 more to work with [[starting today|!from your next statement]]. It involved a [[soft|!hard]] credit check.[[|? You can apply again in six months.]]
- app: support
  lang: en
  prompt: I have 20/200 vision with a doctor's letter. can my guide come to the concert free
  context:
    - "Belcanto Hall offers one free companion ticket to any patron with a disability, including sight loss, on presenting medical evidence or a benefits letter."
    - "Companion tickets must be booked by phone or in person and are not available online."
    - "Assistance dogs are welcome in the stalls. Large-print programmes are available at most performances."
  answers:
    - |
      [[Yes, they can.|!Unfortunately not.]] Your doctor's letter [[works as evidence|!isn't enough without a benefits letter]]. You'll need to book [[over the phone or at the venue|!on the website]]. [[Most|?All]] performances have large-print programmes too.
- app: support
  lang: en
  prompt: My starter kit arrived warm, is the yeast dead?
  context:
    - "Hopscotch Brewing dry yeast tolerates up to two weeks at room temperature or above in transit with no meaningful loss. All starter kits ship with dry yeast."
    - "Liquid yeast is heat sensitive and will be replaced if it arrives warm."
    - "Refrigerate any yeast on arrival. Fermentation usually begins within 48 hours of pitching."
  answers:
    - |
      [[No, it should be fine.|!Yes, most likely.]] Starter kits come with [[dry|!liquid]] yeast, which copes with a warm journey of up to two weeks. Put it in the [[fridge|!freezer]] until brew day.[[|? There's a spare sachet in the box just in case.]]
- app: agent
  lang: en
  history:
    - What's the wait at the Northside urgent care?
    - About 55 minutes right now.
  prompt: is the other one quicker
  tools:
    - name: wait_times
      arguments: '{"network":"MendWell"}'
      result: '[{"site":"Northside","wait_min":55,"xray":true,"closes":"22:00"},{"site":"Riverside","wait_min":20,"xray":false,"closes":"20:00"}]'
  answers:
    - |
      [[Yes, quite a bit.|!No, it's slower.]] Riverside's wait is about [[20|!35]] minutes. It [[can't|!can also]] do X-rays, and it closes two hours [[earlier|!later]] than Northside.
- app: support
  lang: en
  prompt: I've had the license 45 days, never activated. Refund?
  context:
    - "Vaultwing Antivirus offers a 30-day money-back guarantee on activated licences."
    - "Licence keys that have never been activated can be refunded for up to 90 days after purchase."
    - "Purchases from app stores or other retailers must be refunded by that seller. Refunds go to the original payment method within ten days."
  answers:
    - |
      [[Yes, if you bought it from us.|!No, you're past the 30-day limit.]] Unused keys can be refunded for [[90|!60]] days, so you have plenty of time. The money goes back [[the way you paid|!as account credit]] within ten [[days|!weeks]].
- app: support
  lang: en
  prompt: can my 8 year old ride in the front of the go kart with me or drive her own
  context:
    - "Apex Hollow Karting: cadet karts are for drivers aged 8 to 12 who are at least 125 cm tall."
    - "Two-seater karts take a passenger aged 4 or over with a driver aged 18 or over."
    - "Adult karts are for ages 16 and up. Cadets race in their own sessions and never share the track with adults."
  answers:
    - |
      She [[can|!is too young to]] ride with you in a two-seater. She can also drive a cadet kart [[if she's at least 125 cm|!whatever her height|!once she turns 12]]. In that case she'd be [[in a kids-only session|!on the track alongside you]].
- app: agent
  lang: en
  prompt: Are we within budget on the shoot?
  tools:
    - name: budget_report
      arguments: '{"studio":"Lanternfish Films"}'
      result: '{"lines":[{"item":"crew","budget":20000,"actual":18500},{"item":"locations","budget":6000,"actual":7200},{"item":"gear","budget":9000,"actual":8800}],"budget":35000,"actual":34500}'
  answers:
    - |
      [[Yes, just.|!No, not quite.]] You're $500 [[under|!over]] overall. [[Locations|!Gear]] ran $1,200 over[[|? because of an extra permit]], but savings on the other two lines made up for it.
- app: support
  lang: en
  prompt: Is the honey okay for my 10 month old?
  context:
    - "Combe & Clover raw honey is unpasteurised and keeps for two years at room temperature."
    - "Honey of any kind, raw or cooked, must not be given to infants under one year because of the risk of botulism."
    - "Crystallisation is natural. Stand the jar in warm water to make it runny again."
  answers:
    - |
      [[No.|!Yes, in small amounts.]] Please wait until after your baby's [[first|!second]] birthday, because of the risk of [[botulism|?choking]]. Baking with it [[doesn't make|!makes]] it safe before then.
