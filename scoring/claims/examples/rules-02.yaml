- app: support
  lang: en
  prompt: I'm 63, do I get the senior fare?
  context:
    - "Orrin Valley Transit senior fares are $1.10 per ride and are available from age 60 with photo ID. The standard adult fare is $2.50."
    - "Riders aged 70 and over may apply for a Gold Pass, which gives free travel at all times."
    - "Airport express buses cost $8 for everyone; no concessions or passes are accepted."
  answers:
    - |
      [[Yes, you do!|!Not yet, I'm afraid.]] The senior fare starts at [[60|!70]], so you'll pay [[$1.10|!$2.50]] a ride with photo ID. The discount [[doesn't work|!also works]] on the airport express.
- app: support
  lang: en
  prompt: Dropped my phone in the bath, it's 5 months old. Warranty covers it yes?
  context:
    - "Every Quorra handset has a 24-month warranty covering hardware failures, with free repair or replacement."
    - "The warranty excludes liquid damage, cracked screens and unauthorised repairs. Out-of-warranty liquid repairs start at $149."
    - "Quorra Care, which must be bought within 30 days of the phone, covers accidents including liquid damage for a $39 excess."
  answers:
    - |
      <~Oh no, sorry to hear that!~> [[Unfortunately, it doesn't.|!Yes, it does.]] Water damage is [[left out of the warranty|!covered by the warranty]], even on a phone as new as yours. A repair would cost [[at least|!at most]] $149, or $39 if you [[already have|!sign up today for]] Quorra Care.
- app: agent
  lang: en
  system: You are the assistant at Hallam & Voss Lettings.
  prompt: Has the landlord agreed to my cat?
  tools:
    - name: tenancy_requests
      arguments: '{"unit":"14B"}'
      result: '[{"type":"pet","detail":"one cat","state":"approved","condition":"carpets professionally cleaned at move-out"},{"type":"decorate","detail":"paint bedroom","state":"declined"}]'
  answers:
    - |
      [[Good news: yes!|!Not yet.]] The one condition is that you [[get the carpets professionally cleaned when you leave|?pay an extra £25 a month]]. Your request to paint the bedroom [[was turned down|!was accepted too|!is still under review]].
- app: support
  lang: en
  prompt: can I put a greasy pizza box in the blue bin
  context:
    - "Cobble Borough blue bins take paper, cardboard, cans and plastic bottles, and are emptied every other Tuesday."
    - "Cardboard soiled with food or oil cannot be recycled. Put it in the green compost bin, which is emptied weekly."
    - "Glass is not collected from homes. Take jars and bottles to the banks at Mill Lane."
  answers:
    - |
      [[No.|!Yes.]] The grease means it belongs in the [[green compost bin|!glass bank at Mill Lane]], which is picked up [[every week|!every two weeks]]. Clean cardboard [[can|!can't]] go in the blue one.
- app: support
  lang: en
  prompt: We need 120 shirts. price each?
  context:
    - "Inkhorn Printing T-shirt prices, one colour: 1-24 shirts $14 each; 25-99 $10 each; 100-249 $7.50 each; 250 or more $6 each."
    - "Hoodie prices, one colour: 1-24 $32; 25-99 $26; 100 or more $21."
    - "A $40 screen setup fee applies per order and is waived for orders of 100 items or more. Production usually takes eight working days."
  answers:
    - |
      **[[$7.50|!$10|!$6]] each** for a one-colour print, or $900 in total. An order that size [[skips|!also carries]] the $40 setup fee, which is a nice bonus. They're [[normally|?always]] made in eight working days.
- app: agent
  lang: en
  prompt: did last night's backup run ok
  tools:
    - name: backup_report
      arguments: '{"org":"Sablewick Legal"}'
      result: |
        mail      OK      41 GB
        files     OK      310 GB
        billing   FAILED  destination full
        next run: tonight 01:00
  answers:
    - |
      [[Only partly.|!Yes, all of it.]] Mail and files were saved, but [[billing|!the calendar]] failed because [[there was no space left at the destination|!the password had expired]]. The next run is at 1 am[[|?, and old snapshots will be purged before then]].
- app: support
  lang: en
  prompt: Do you have anything for a vegan?
  context:
    - "Casa Perdiz mains: mushroom risotto (contains butter and parmesan), $19; chickpea and spinach stew (no animal products), $17; grilled sea bass, $26."
    - "Desserts: honey almond cake, $8; lemon sorbet (fruit, sugar and water only), $6."
    - "The kitchen cannot alter dishes on Friday or Saturday evenings. All dishes may contain traces of nuts."
  answers:
    - |
      [[We do!|!Sadly, we don't.]] The [[chickpea and spinach stew|!mushroom risotto]] is fully plant-based and costs [[$17|!$19]]. For dessert, the [[lemon sorbet|!honey almond cake]] would suit you too. <~Enjoy your meal!~>
- app: support
  lang: en
  prompt: Is there wifi on the overnight ferry?
  context:
    - "The Norhaven Lines overnight ferry leaves at 21:30 and docks at 07:15. Every cabin has a private shower, bed linen and two power sockets."
    - "The restaurant serves dinner until 23:00 and breakfast from 06:00."
    - "Free wifi is available in the Norhaven terminal building. The car deck is locked for the whole of the crossing."
  answers:
    - |
      [[The information I have doesn't cover wifi on board, though it does say|?On-board wifi isn't listed, so the ship has none, but]] you can get online for free [[in the terminal|?in the ship's restaurant]]. Your cabin will have [[two sockets|?four USB ports]] for charging.[[|? Mobile signal lasts for the first hour at sea.]] <~The crew should be able to tell you more.~>
- app: agent
  lang: en
  history:
    - What's the rate on the 1-year CD?
    - The 1-year CD pays 4.1% with a $500 minimum.
  prompt: what about the longer one? I have 2k
  tools:
    - name: list_cds
      arguments: '{"bank":"Copperfield Savings"}'
      result: '[{"term_months":12,"apy":4.1,"min":500},{"term_months":36,"apy":3.7,"min":2500}]'
  answers:
    - |
      The three-year CD pays [[3.7%|!4.1%]], which is actually [[less|!more]] than the one-year. Your $2,000 [[is $500 short of|!is enough for]] its minimum deposit. You [[do|!don't]] have enough for the one-year option.
- app: support
  lang: en
  prompt: got a tattoo 2 months ago, can I donate
  context:
    - "Redwater Blood Service asks donors to wait four months after any tattoo or piercing."
    - "After a dental filling, wait 24 hours. After finishing antibiotics, wait seven days."
    - "Donors must be 17 or older and weigh at least 50 kg. Appointments can be booked up to three months in advance online."
  answers:
    - |
      [[Not just yet.|!Yes, you can.]] You have about [[two|!four]] more months to wait. You [[can already|!can't yet]] book a slot for then, as appointments open up to three months ahead.[[|? The wait is shorter if the studio was licensed.]] <~Thank you for wanting to give!~>
- app: support
  lang: en
  prompt: Why do you charge for the first fitting?
  context:
    - "At Merrow Bridal, your first fitting is complimentary and lasts 90 minutes. You may bring up to three guests."
    - "Each later fitting costs £35 and lasts 45 minutes."
    - "Alterations are quoted separately. Missed appointments without 24 hours' notice are charged at £20, and gowns take around six months to arrive after ordering."
  answers:
    - |
      [[We don't, actually: the first one is on us|!The first one costs £35 because of the time it takes]]. It runs for [[an hour and a half|!45 minutes]], and you can bring [[as many as three|!up to five]] people. Fittings after that are [[£35|!£20]] each.
- app: agent
  lang: en
  prompt: Can I expense this $68 dinner from the Chicago trip?
  tools:
    - name: expense_policy
      arguments: '{"company":"Brindle Optics","category":"dinner"}'
      result: '{"default_cap":50,"city_overrides":{"New York":90,"Chicago":75},"receipt_required_over":25,"alcohol":"not reimbursable"}'
  answers:
    - |
      [[Yes.|!Only $50 of it.]] Chicago has a higher dinner cap of [[$75|!$90]], so you're within the limit. You [[will|!won't]] need a receipt, and any [[beer or wine|?tip]] on the bill won't be paid back.
- app: support
  lang: en
  prompt: Can the wool rug go in my washing machine?
  context:
    - "Most Loomhaven rugs are machine washable on a cold, gentle cycle. Hang to dry and never tumble."
    - "Rugs made from natural animal fibres are the exception: machine washing will shrink them. Blot spills with a damp cloth and have them professionally cleaned once a year."
    - "Rug pads should be wiped clean and air dried."
  answers:
    - |
      [[No, please don't.|!Yes, on a cold, gentle cycle.]] A wool rug would come out [[smaller than it went in|?with its colours faded]]. Dab any spills with a damp cloth, and take it to a professional [[annually|!every month]].
- app: support
  lang: en
  prompt: I ordered at 1:15pm on Tuesday. does it go out today
  context:
    - "Ratchet Row dispatches in-stock parts the same day when ordered before 3 pm, Monday to Friday. Saturday's cutoff is 11 am."
    - "Special-order parts leave our warehouse in five to seven working days."
    - "A tracking link is emailed when the courier collects your parcel. Orders cannot be edited after they have been packed."
  answers:
    - |
      [[Yes, as long as it's in stock.|!No, it'll go out tomorrow even if it's in stock.]] You [[beat|!missed]] the weekday cutoff of [[3 pm|!11 am]] with time to spare. We'll [[email|?text]] you a tracking link once the courier picks it up.
- app: agent
  lang: en
  prompt: find me the signed NDA with Tolliver
  tools:
    - name: search_contracts
      arguments: '{"workspace":"Ashgrove Biotech","query":"Tolliver NDA"}'
      result: '[]'
  answers:
    - |
      <~I couldn't find an NDA with Tolliver.~>[[|? That means one was never signed.|? It was archived when it expired last year.|? Your legal team keeps the paper original.]] <~Could it be filed under a different company name?~>
- app: support
  lang: en
  prompt: Does the scholarship renew automatically? I have a 3.4
  context:
    - "Wexcombe College's Founders Scholarship is renewed each year for students with a GPA of 3.2 or above who submit the renewal form by May 1. Without the form, the award lapses."
    - "The Presidential Scholarship renews automatically for students holding a 3.6 GPA or above."
    - "Students below the required GPA may be granted one probationary semester."
  answers:
    - |
      <~That depends on which scholarship you hold.~> For the Founders, your 3.4 [[is high enough|!falls short]], but [[you have to send in a form by May 1|!there's no form to send]]. The Presidential renews by itself, but needs a [[3.6|!3.2]]. If you're under the bar, you [[might|?will]] be given a semester on probation.
- app: support
  lang: en
  prompt: my toddler needs a ticket? she's 2
  context:
    - "Pemberly Zoo admission: adults $28; children aged 3 to 12 $17; under-3s enter free with no ticket needed."
    - "The safari train costs $5 per person for everyone aged 1 and over."
    - "Strollers can be rented at the main gate for $9 a day. Annual family passes are $160 and include parking."
  answers:
    - |
      [[Nope!|!Yes, she does.]] At two, she gets in [[for nothing|!for $17]]. The safari train [[would cost $5 for her|!is free for her too]], though. If she gets tired, you can rent a stroller at the main gate for [[$9|!$5]].
- app: agent
  lang: en
  system: You are the dispatch assistant for Greyfell Haulage.
  prompt: Can Marek take the 3 hour run to Hull?
  tools:
    - name: driver_hours
      arguments: '{}'
      result: '{"daily_limit_h":9,"drivers":[{"name":"Marek","driven_h":7.5},{"name":"Sunita","driven_h":4},{"name":"Owen","driven_h":8}]}'
  answers:
    - |
      [[No.|!Yes.]] Marek has only [[90 minutes|!four hours]] of driving left today. **[[Sunita|!Owen]]** could do it and still have [[two hours|!five hours]] to spare. <~Shall I reassign it?~>
- app: support
  lang: en
  prompt: Can I use the track in my YouTube video? channel has ads on
  context:
    - "The Tonewell Personal licence ($9) covers online videos that earn no money of any kind."
    - "The Creator licence ($29) covers monetised online videos and podcasts on one channel."
    - "The Broadcast licence ($299) is required for television, radio and cinema. Crediting the artist is appreciated under every licence but is not required."
  answers:
    - |
      Yes, with the **[[Creator|!Personal]]** licence. Running ads means your videos [[count|!don't count]] as monetised. It costs $29 and covers [[a single channel|!all your channels]], and naming the artist is [[optional|!mandatory]].
- app: support
  lang: en
  prompt: What if I'm not in when the sofa comes
  context:
    - "Should nobody answer, Dovetail & Down's crew will wait 15 minutes before returning the goods to the depot. Redelivery is chargeable at £45."
    - "Any person over 18 may sign on the purchaser's behalf."
    - "Small items such as cushions and lamps can be left in a nominated safe place. Furniture is never left unattended."
  answers:
    - |
      The team will hang around for [[a quarter of an hour|!half an hour]] and then [[take it away again|!leave it in a safe place]]. A second attempt [[costs £45|!is free]]. To avoid that, you could have [[another adult|!anyone over 16]] there to accept it for you.
- app: agent
  lang: en
  history:
    - I want to drop the sports package.
    - That would lower your bill from $84 to $66. Want me to remove it?
  prompt: go ahead
  tools:
    - name: remove_addon
      arguments: '{"provider":"Halcyon Cable","addon":"sports"}'
      result: '{"status":"scheduled","effective":"July 1","access_until":"June 30","new_monthly":66,"prorated_refund":false}'
  answers:
    - |
      The sports package [[is set to come off on July 1|!has been removed as of today]]. You can keep watching through June 30, and your bill then drops [[to|!by]] $66. There [[won't be a|!will be a]] partial refund.[[|? You can add it back at the same price within 90 days.]]
- app: support
  lang: en
  prompt: I live 18 miles from your shop, will you come tune my piano
  context:
    - "Arpeggio House tuners travel up to 25 miles from the shop. Visits within 10 miles have no travel charge; beyond 10 miles we add $20."
    - "A standard tuning is $130. Pianos left untuned for over five years may need a pitch raise, which is $70 extra."
    - "Piano moving is available within 15 miles only."
  answers:
    - |
      [[Yes, we will.|!Sorry, that's too far for us.]] A standard tuning would come to [[$150|!$130]] including travel. If it's been more than five years since the last one, it [[could|?will certainly]] need a pitch raise for another [[$70|!$20]].
- app: agent
  lang: en
  prompt: Which of the two quotes is cheaper?
  tools:
    - name: get_quotes
      arguments: '{"job":"roof repair"}'
      result: '[{"firm":"Slatewright","total":4200,"guarantee_years":10,"start":"May 20"},{"firm":"Ridge & Gable","total":3650,"guarantee_years":3,"start":"June 9"}]'
  answers:
    - |
      **[[Ridge & Gable|!Slatewright]]**, by $550. The trade-off is that Slatewright guarantees its work for [[ten|!three]] years and can start [[sooner|!only in June]].[[|? Both prices include scaffolding.]]
- app: support
  lang: en
  prompt: can i bring my own wine on friday
  context:
    - "Guests at The Gilded Quail may bring their own wine from Monday to Thursday for a corkage fee of $20 a bottle, with a limit of two bottles."
    - "Outside drinks are not allowed on other nights, except at private dining events."
    - "Celebration cakes may be brought any day for a plating fee of $3 per guest."
  answers:
    - |
      [[Not unless it's a private dining event.|!Of course, it's just $20 a bottle.]] Bringing your own is otherwise limited to [[Monday through Thursday|!weekends]], with [[a maximum|!a minimum]] of two bottles. Corkage on those nights is [[$20|!$3]] each.
- app: support
  lang: en
  prompt: Will the panels keep my lights on in a blackout? I don't have a battery
  context:
    - "Sunmarrow grid-tied systems shut down automatically during a power cut to protect line workers, and restart about five minutes after the grid returns."
    - "Systems fitted with the Sunmarrow Vault battery continue to power essential circuits during outages."
    - "A Vault can be added to most existing installations. A site survey is needed first and is free of charge."
  answers:
    - |
      [[No, they won't.|!Yes, during daylight.]] Your system switches itself off in an outage to [[keep repair crews safe|?stop the inverter overheating]]. A Vault battery would keep [[the essentials|?the whole house]] running, and it can be retrofitted to [[most|?all]] systems.
- app: agent
  lang: en
  prompt: Is Biscuit up to date for boarding on Sept 15?
  tools:
    - name: pet_record
      arguments: '{"kennel":"Waggoner Lodge","pet":"Biscuit"}'
      result: '{"today":"2026-08-20","required":["rabies","bordetella"],"valid_until":{"rabies":"2027-03-01","bordetella":"2026-09-02"}}'
  answers:
    - |
      [[Not for that date.|!Yes, Biscuit is all set.]] The [[kennel cough|!rabies]] vaccine runs out on September 2, about two weeks [[before|!after]] the stay. The other required shot is good until March 2027.[[|? Boosters are available on site for $30.]]
- app: support
  lang: en
  prompt: I've been here 14 months. Am I eligible for paid parental leave?
  context:
    - "Corlett Ceramics employees with at least 12 months of service receive 16 weeks of parental leave on full pay. Those with less service receive 6 weeks unpaid."
    - "Sabbaticals of 8 weeks are open to staff with five years of service."
    - "Tell your manager at least 30 days before parental leave begins. It may be split into two blocks."
  answers:
    - |
      [[Yes, you are.|!Unfortunately, you're not.]] You get [[16|!8]] weeks on [[your full salary|!half pay]], and you [[can take it in two parts|!have to take it all at once]] if that suits you better. Give your manager at least 30 days' notice. <~Congratulations!~>
- app: support
  lang: en
  prompt: Is the trail open to e-bikes?
  context:
    - "Cinder Ridge Trust's Lakeside Trail is open to walkers and pedal cycles from dawn to dusk. The surface is packed gravel, and the loop is 11 km long."
    - "Horses are allowed only on the Quarry Trail."
    - "Dogs must be leashed from April to July to protect nesting birds. The ranger station is staffed on weekends."
  answers:
    - |
      [[E-bikes aren't specifically addressed in what I have.|?E-bikes aren't mentioned, so they're allowed.|?E-bikes are limited to 20 km/h.]] Ordinary bicycles can use the [[Lakeside|?Quarry]] Trail [[during daylight hours|!around the clock]]. <~It's worth checking with a ranger before you go.~>
