- app: support
  lang: en
  prompt: I have exactly 500 followers. Can I join the affiliate program?
  context:
    - "The Glowmint affiliate program is open to creators with 500 or more followers on one public account. Affiliates earn 8% of each sale."
    - "The ambassador program requires 10,000 followers and pays 15% plus free products."
    - "Applications are reviewed within a week. Meeting the follower minimum does not guarantee acceptance."
  answers:
    - |
      [[You can apply, yes.|!No, you need more than 500.]] You're right on the minimum, [[though approval isn't automatic|!so you're guaranteed a place]]. If accepted, you'd earn [[8%|!15%]] per sale. You should hear back within [[seven days|!24 hours]].
- app: support
  lang: en
  prompt: can I microwave the container
  context:
    - "Keepwell glass bases are safe in the oven, microwave, freezer and dishwasher."
    - "The bamboo lids must be removed before any heating and washed by hand."
    - "Keepwell steel lunch tins must never be microwaved, but can go in the oven up to 200°C. Let frozen glass stand for ten minutes before heating to avoid cracking."
  answers:
    - |
      If it's the [[glass|!steel]] one, yes, [[once you've taken the lid off|!lid and all]]. The metal tins [[can go in the oven but never the microwave|!can go in the microwave but never the oven]]. Coming straight from the freezer, give the glass [[ten minutes|!an hour]] on the counter first.
- app: agent
  lang: en
  system: You are the IT helpdesk assistant at Ormsby Pharmaceuticals.
  prompt: I should have Tableau access now, right?
  tools:
    - name: access_request
      arguments: '{"app":"Tableau"}'
      result: '{"manager_approval":"granted","licence_assigned":false,"queue_position":4,"role_requested":"viewer"}'
  answers:
    - |
      [[Not quite yet.|!Yes, you're all set.]] Your manager [[has approved it|!hasn't approved it]], but a licence still has to be assigned. You're [[fourth|!first]] in line for [[viewer|!editor]] access.[[|? Licences are handed out every Friday.]]
- app: support
  lang: en
  prompt: The parcel came damaged 3 days ago. am I too late to report it
  context:
    - "Damage to Vitrine Glassware orders must be reported within seven days of delivery with photos of the item and box."
    - "Missing items must be reported within 48 hours."
    - "We send a replacement free of charge, or refund you if it is out of stock. Please do not post broken glass back to us."
  answers:
    - |
      [[No, you're still in time.|!Yes, the limit is 48 hours.]] You have [[four|!seven]] days left to send us pictures of the item and its packaging. We'll replace it for free if it's in stock, and you [[shouldn't|!will need to]] return the pieces.[[|? Replacements ship by next-day courier.]]
- app: support
  lang: en
  history:
    - What does a hot desk cost?
    - A hot desk is £180 a month.
  prompt: can I get in at night with that?
  context:
    - "Hivemoor Hot Desk (£180 a month): access weekdays 8 am to 6 pm, two meeting room hours included."
    - "Hivemoor Fixed Desk (£290 a month): 24/7 keycard access, a locker and six meeting room hours."
    - "Day passes are £20. All members get unlimited coffee and can bring a guest for up to two hours."
  answers:
    - |
      [[No.|!Yes.]] Hot desk access ends at [[6|!10]] pm and is [[weekdays only|!available all week]]. For round-the-clock entry you'd want a Fixed Desk, which is [[£110|!£290]] more a month.
- app: agent
  lang: en
  prompt: Am I going to go over my lease mileage?
  tools:
    - name: lease_summary
      arguments: '{"lessor":"Axlewood Leasing"}'
      result: '{"term_months":36,"elapsed":24,"allowance":30000,"odometer":18000,"projected_at_end":27000,"excess_per_mile":0.20}'
  answers:
    - |
      [[Not at your current pace.|!Yes, at your current pace.]] You're on track to finish about 3,000 miles [[under|!over]] your allowance, which gives you a decent cushion. You have [[a year|!two years]] left, and any excess would cost [[20 cents|!$2]] a mile.
- app: support
  lang: en
  prompt: I work for Uber Eats on my bicycle. Is the bike insured while I do that?
  context:
    - "Chainguard cycle insurance covers theft and accidental damage during leisure riding and commuting to a fixed workplace."
    - "Use for hire or reward, including courier and food delivery work, is excluded unless the Pro add-on (£9 a month) is purchased."
    - "Racing is covered under the Sport add-on (£5 a month). An approved lock must always be used."
  answers:
    - |
      [[Only with the Pro add-on.|!Yes, that counts as commuting.|!Only with the Sport add-on.]] The standard policy [[leaves out|!includes]] paid delivery riding. Adding it costs [[£9|!£5]] a month.
- app: support
  lang: en
  prompt: Does the course come with a certificate?
  context:
    - "Codelark's Intro to SQL has 24 video lessons and five projects, and takes most learners about six weeks."
    - "Enrolment costs $79 and includes lifetime access and the student forum."
    - "The Data Analyst Bootcamp includes weekly mentoring and a certificate on completion. It costs $1,400 and runs for four months."
  answers:
    - |
      The [[Data Analyst Bootcamp|?Intro to SQL course]] does. For Intro to SQL, [[the description doesn't say, though it does list|?none is listed, so you won't get one, but you do get]] five projects and [[access that never expires|!a year of access]].[[|? The bootcamp certificate is university accredited.]]
- app: agent
  lang: en
  history:
    - I need a cab to the airport at 5am tomorrow.
    - A saloon is £38 or an estate is £46. Which would you like?
  prompt: the bigger one
  tools:
    - name: book_taxi
      arguments: '{"firm":"Nightjar Cars","vehicle":"estate","pickup":"05:00"}'
      result: '{"status":"confirmed","fare":46,"pay":"driver, card or cash","driver":"assigned 1 hour before pickup"}'
  answers:
    - |
      Your [[estate|!saloon]] is booked for 5 am tomorrow, so that's one less thing to think about. The fare is [[£46|!£38]], [[which you'll pay in the car|!and it's been charged to your card]]. [[A driver will be assigned at around 4 am|!Your driver has been assigned]].
- app: support
  lang: en
  prompt: What dose for my 14 kg dog?
  context:
    - "Fleanix chewable tablets by body weight: 2 to 4 kg, yellow pack; over 4 to 10 kg, orange pack; over 10 to 25 kg, blue pack; over 25 to 50 kg, red pack."
    - "Give one tablet monthly with food. Do not split tablets between animals."
    - "Not for cats or for puppies under eight weeks."
  answers:
    - |
      The **[[blue|!orange|!red]] pack**. Give one tablet [[a month|!a week]], [[at mealtime|!on an empty stomach]]. <~Check with your vet if your dog takes other medication.~>
- app: support
  lang: en
  prompt: I heard you sell my location data. How do I stop that?
  context:
    - "Trailnote does not sell or rent personal data, including location, to anyone."
    - "Routes are stored on our servers so they sync across devices. Anonymised routes contribute to the public heatmap unless you opt out under Settings > Privacy."
    - "Deleting your account removes all routes within 30 days. Backups are purged within 90 days."
  answers:
    - |
      [[Trailnote doesn't sell your location, or any other personal data.|!Trailnote does sell location data, but you can opt out.]] Your routes do feed the public heatmap [[with your identity stripped out|!under your username]], and that's [[on|!off]] by default. You can change it under Settings > [[Privacy|!Devices]].
- app: agent
  lang: en
  prompt: does the supplier have a minimum order
  tools:
    - name: supplier_profile
      arguments: '{"name":"Weftmill Textiles"}'
      result: '{"country":"Portugal","lead_time_days":"21-28","payment":"net 30","moq":null,"profile_complete":false}'
  answers:
    - |
      [[Their profile is incomplete and doesn't give a minimum.|?None is listed, so you can order any quantity.|?They require 500 metres per order.]] It does show a lead time of [[three to four weeks|!three to four days]], with payment due [[within 30 days|!upfront]]. <~Want me to ask them?~>
- app: support
  lang: en
  prompt: we're in Edinburgh, is the installation free?
  context:
    - "Chargefern home EV chargers include free standard installation throughout England and Wales."
    - "Installation in mainland Scotland costs £120. We do not install in Northern Ireland or on the islands."
    - "Standard installation includes up to ten metres of cable, with extra cable at £8 a metre. Most jobs take about three hours."
  answers:
    - |
      [[Unfortunately not.|!Yes, it is.]] In Edinburgh, installation [[costs £120|!isn't available|!costs £80]]. That covers [[up to|!a minimum of]] ten metres of cable, and the job usually takes around three hours.
- app: support
  lang: en
  prompt: Can I have my dress altered by Friday? It's Monday today. Just the hem
  context:
    - "Pin & Thimble standard turnaround: hems, three days; zips, five days; resizing, ten days."
    - "Bridal and beaded garments take at least three weeks for any work."
    - "Next-day express service is available on hems for an extra £10. A dress hem costs £18. Please bring the shoes you plan to wear."
  answers:
    - |
      [[Yes, unless it's bridal or beaded.|!No, hems take ten days.]] Drop it off today and it should be ready by [[Thursday|!Tuesday]] on the standard service, [[so there's no need to pay for express|!but only if you pay for express]]. It's [[£18|!£10]], and do bring your shoes along.
- app: agent
  lang: en
  system: You are the league assistant for Dunmere Youth Soccer.
  prompt: did the Otters win Saturday
  tools:
    - name: match_result
      arguments: '{"team":"Otters"}'
      result: '{"home":"Herons","away":"Otters","home_goals":1,"away_goals":3,"otters_position":2,"next":"vs Badgers, home"}'
  answers:
    - |
      [[They did!|!Sadly not.]] [[The Otters beat the Herons|!The Herons beat the Otters]] 3-1[[|?, thanks to two late goals]]. They're now [[second|!top]] in the table and host the Badgers next.
- app: support
  lang: en
  prompt: I quit after 2.5 years. Do I keep the company match?
  context:
    - "Halden Aerospace 401(k) matching contributions vest by completed years of service: under one year, 0%; one year, 25%; two years, 50%; three years, 75%; four years, 100%."
    - "Your own contributions are always fully vested."
    - "Employees who retire at 65 or are laid off become fully vested immediately, regardless of service."
  answers:
    - |
      [[Half of it.|!All of it.|!Three quarters of it.]] Only [[full years count, and you have two|!calendar years count, and you have three]]. Everything you paid in yourself [[stays yours|!vests on the same schedule]].
- app: support
  lang: en
  prompt: How noisy is it? I live in a flat
  context:
    - "The Rowan Glide rowing machine uses magnetic resistance and produces about 45 dB, comparable to a quiet conversation. It folds upright for storage."
    - "The Rowan Gale uses a fan and produces about 75 dB, similar to a vacuum cleaner. It does not fold."
    - "A floor mat, sold separately for £35, can reduce vibration."
  answers:
    - |
      The [[Glide|!Gale]] is the one for a flat, as it's about as loud as people talking softly. It also [[stands on end when you're done|?rolls under a bed]], which helps in a small space. A mat [[can cut down on|?completely eliminates]] vibration and [[costs £35|!is included]].
- app: agent
  lang: en
  prompt: Have all the new hires done safety training?
  tools:
    - name: training_report
      arguments: '{"site":"Ironvale Foundry"}'
      result: |
        name,status,score
        Luis,passed,92
        Greta,passed,81
        Sam,enrolled,
        Ife,passed,88
  answers:
    - |
      [[All but one.|!Yes, all four.]] [[Sam|!Greta]] has signed up but hasn't passed it yet. [[Luis|!Ife]] had the best score, with 92.[[|? Sam's session is booked for Wednesday.]]
- app: support
  lang: en
  prompt: do I need a licence to hire the boat
  context:
    - "No licence or experience is needed for Reedwater's electric day boats. The hirer must be 21 or over and attend a 15-minute briefing."
    - "Our speedboats require a powerboat certificate."
    - "Day boats carry up to eight people, including infants. Lifejackets are provided free and are compulsory for children. Dogs are welcome aboard."
  answers:
    - |
      Not for the [[electric day boats|!speedboats]]. You just have to be at least [[21|!18]] and sit through a short briefing. They hold eight, [[and babies count toward that|!not counting babies]]. Kids [[must|!don't have to]] wear lifejackets.
- app: support
  lang: en
  prompt: can the software export to DWG?
  system: You are the help assistant for Plumbline CAD.
  context: []
  answers:
    - |
      <~Good question!~> <~My search of the help centre came up empty, so I can't confirm that.~>[[|? DWG export isn't supported, then.|? You'll find it under File > Export.|? It's planned for the next release.]] <~Shall I open a ticket for you?~>
- app: agent
  lang: en
  prompt: Am I still the top bidder?
  tools:
    - name: lot_status
      arguments: '{"site":"Gavelry","lot":208}'
      result: '{"item":"oak writing desk","your_max":260,"high_bid":275,"next_min_bid":285,"reserve_met":true,"ends_in":"3h"}'
  answers:
    - |
      [[No, you've been outbid.|!Yes, you're still ahead.]] The desk is at $275, which is $15 [[above|!below]] your maximum. You'd need to offer at least [[$285|!$276]] in the next three hours.[[|? Four other people are bidding.]]
- app: support
  lang: en
  prompt: My meter reading was 3 days late, will I get fined
  context:
    - "If Aquavale does not receive a meter reading by the due date, the bill is estimated from past usage. There is no penalty for late readings."
    - "Late payments incur a £12 charge after 14 days."
    - "When a reading arrives, any difference from the estimate is corrected on the following bill. Readings can be sent by app or text."
  answers:
    - |
      [[No, you won't.|!Yes, £12.]] This bill will just be [[our best guess from what you've used before|!put on hold]]. We'll square things up [[on the next one|!with an immediate refund]], so there's nothing to worry about. The £12 charge is for [[paying late|!late readings]].
- app: support
  lang: en
  prompt: I have a pacemaker. Can I use the body fat scale?
  context:
    - "The Formetric Body scale measures body fat by passing a small electrical current through the feet. It suits most adults and children over ten."
    - "People with implanted electronic medical devices must not use body composition mode. They can safely use weight-only mode, which sends no current."
    - "Enable weight-only mode in the app under Profile. Readings may be inaccurate during pregnancy."
  answers:
    - |
      [[Only for weighing yourself.|!Yes, with all its features.|!No, not in any mode.]] The body fat reading [[sends a small current through you|?uses a strong magnet]], so it's off limits with a pacemaker. Switch on weight-only mode [[under Profile in the app|?with the button underneath]] before you step on.
- app: agent
  lang: en
  prompt: Publish the spring post
  tools:
    - name: publish_post
      arguments: '{"site":"Marmalade Interiors","slug":"spring-colours"}'
      result: '{"state":"live","url":"https://blog.example.com/spring-colours","newsletter_sent":false,"warnings":["2 images missing alt text"]}'
  answers:
    - |
      It's [[up now|!scheduled for tomorrow]] at https://blog.example.com/spring-colours, ready for people to read. The newsletter [[hasn't gone out|!went out too]]. [[Two of the|?All of the]] images have no alt text.[[|? I also shared it on Instagram.]]
- app: support
  lang: en
  prompt: I booked through Expedia. can you change my dates
  context:
    - "Guests who booked directly with Hotel Calloway can change dates free of charge until 48 hours before arrival."
    - "Reservations made through online travel agencies can be changed or cancelled only by that agency, under its own terms."
    - "Room preferences, cots and airport transfers can be arranged with us however the stay was booked."
  answers:
    - |
      [[I'm afraid we can't.|!Of course, and it's free.]] Date changes have to go through [[Expedia|!our front desk]][[|?, which charges $25]]. We [[can still|!also can't]] help with things like a cot or a ride from the airport.
- app: support
  lang: en
  prompt: my photo is 3000x2000, good enough for the A2 print?
  context:
    - "Printhollow minimum image sizes: A4, 1750 x 1240 pixels; A3, 2480 x 1750; A2, 3500 x 2480; A1, 4960 x 3500."
    - "Images below the minimum may look blurry, and those prints are not covered by our reprint guarantee."
    - "Prices: A4 £9, A3 £15, A2 £26, A1 £40. Matte and gloss cost the same."
  answers:
    - |
      [[Not quite.|!Yes, that's plenty.]] A2 calls for [[3500 x 2480|!2480 x 1750]] pixels, so yours [[might|?will definitely]] come out soft. The largest size it's suited to is [[A3|!A4]], which costs £15.
- app: agent
  lang: en
  prompt: Is it cheaper to run the dryer now or after 11?
  tools:
    - name: tariff
      arguments: '{"supplier":"Owlet Energy"}'
      result: '{"now":"18:20","rates_p_kwh":{"16:00-19:00":38,"19:00-23:00":24,"23:00-06:00":9},"dryer_cycle_kwh":3}'
  answers:
    - |
      [[After 11.|!Now.]] A cycle would cost about [[27p|!72p]] then, against £1.14 at the current rate. You're in the [[priciest|!cheapest]] period of the three right now, and it ends at [[7|!9]] pm.
- app: support
  lang: en
  prompt: I sold 2 items this year for $900 total. Will you send me a tax form?
  context:
    - "Thriftloop issues an annual tax form to sellers whose gross sales reach $600 in a calendar year, regardless of the number of transactions."
    - "Sellers with more than 200 transactions must also verify a business address."
    - "Forms are available to download by January 31. Paper copies are mailed only on request. We cannot give tax advice."
  answers:
    - |
      [[Yes.|!No.]] You've passed the $600 mark, and [[it doesn't matter how few sales that took|!you also need 200 sales]]. You can download it by the end of [[January|!March]], and a paper copy [[is sent only if you ask|!is mailed automatically]].
