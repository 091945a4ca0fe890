- app: support
  lang: en
  prompt: My power bank is 74Wh. Can it come on the helicopter transfer?
  context:
    - "Rotorline passengers may carry lithium power banks of up to 100 Wh in the cabin without approval. They must never be placed in the baggage compartment."
    - "Units from 101 to 160 Wh need approval 24 hours ahead. Larger ones are forbidden."
    - "Baggage is limited to one soft bag of 12 kg per passenger."
  answers:
    - |
      [[Yes.|!Only with advance approval.]] At 74 Wh it's [[well under|!over]] the limit, so there's no paperwork to do. Just keep it [[with you in the cabin|!in the baggage compartment]].[[|? The terminals must be taped over.]]
- app: support
  lang: en
  prompt: I bought the ebook by mistake an hour ago and downloaded it. refund?
  context:
    - "Folio Finch ebooks can be refunded within 14 days, provided they have not been downloaded or opened in the web reader."
    - "Printed books can be returned within 30 days in unread condition."
    - "Duplicate purchases of the same title are always refunded, even after download. Audiobooks can be exchanged once a year."
  answers:
    - |
      [[Unfortunately not, unless you already owned it.|!Yes, since it's within 14 days.]] [[Downloading|?Reading over 10% of]] an ebook ends the usual right to a refund. If you bought the same title twice, we [[will|!still won't]] give you your money back.[[|? I can offer you a 15% voucher instead.]]
- app: agent
  lang: en
  system: You are the assistant at Brackwater Marina Fuel.
  prompt: do we need to reorder diesel
  tools:
    - name: tank_status
      arguments: '{}'
      result: '{"diesel":{"litres":6200,"reorder_below":4000,"daily_use":550},"petrol":{"litres":1700,"reorder_below":2000,"order_placed":false}}'
  answers:
    - |
      [[Not yet.|!Yes, today.]] Diesel is at 6,200 litres, about [[four days|!two weeks]] away from the reorder point. Petrol [[has already dipped below|!is also above]] its threshold, and [[no order has been placed|!an order is on its way]].
- app: support
  lang: en
  prompt: I'm a carer for my mum 20 hours a week. Do I qualify for the respite voucher?
  context:
    - "Hollin Carers Trust respite vouchers, worth £300 a year, are for unpaid carers providing at least 15 hours of care a week. Income is not assessed."
    - "The Trust's hardship grant requires 35 hours of care a week and savings under £6,000."
    - "Vouchers can be spent on sitting services or short breaks, but not on household bills."
  answers:
    - |
      [[Yes, as long as you're unpaid.|!No, you'd need 35 hours a week.]] The voucher is worth £300 [[a year|!a month]], and [[what you earn doesn't matter|!your savings must be under £6,000]]. You could put it toward [[a weekend away|!your heating bill]].
- app: support
  lang: en
  history:
    - How long does standard passport photo delivery take?
    - Standard delivery takes three to five days.
  prompt: and the fast one? I'm ordering Friday at 6pm
  context:
    - "Snapvisa Express costs £7 and arrives the next working day when ordered by 4 pm on a weekday. Later orders are dispatched the next working day and arrive the working day after that."
    - "Standard delivery is free and takes three to five days."
    - "A digital copy is emailed within an hour with every order. We do not dispatch or deliver at weekends."
  answers:
    - |
      [[Tuesday.|!Saturday.|!Monday.]] You'd be ordering [[after|!before]] the 4 pm cutoff, so the prints go out on Monday. You'll have the digital version [[within the hour|!by Monday]], in case that helps.
- app: agent
  lang: en
  prompt: Is my mortgage offer final?
  tools:
    - name: application_status
      arguments: '{"lender":"Wyvern Building Society"}'
      result: '{"stage":"agreement in principle","amount_up_to":240000,"valuation":"booked 14 Oct","formal_offer":"not issued"}'
  answers:
    - |
      [[No, not yet.|!Yes, it is.]] You have an agreement in principle for [[up to|!at least]] £240,000. The valuation [[is booked for|!was completed on]] 14 October.[[|? A formal offer will follow within five days.]]
- app: support
  lang: en
  prompt: Are lilies ok? The person I'm sending to has a kitten
  context:
    - "Petal Post pet safety guide: lilies and tulips are toxic to cats, and even lily pollen can be fatal."
    - "Roses, sunflowers and orchids are non-toxic to both cats and dogs."
    - "Our Whisker-Safe bouquet (£32) contains only non-toxic stems. The Classic White bouquet (£38) contains lilies and roses, with no substitutions."
  answers:
    - |
      [[No, they're dangerous for kittens.|!Yes, if the vase is out of reach.]] [[Even the pollen can kill|!Only the bulbs are harmful]]. [[Roses or sunflowers|!Tulips or roses]] would be a safe choice, as would our [[Whisker-Safe|!Classic White]] bouquet.
- app: support
  lang: en
  prompt: Is there a limit on how many times I can retake the test?
  context:
    - "The Forkwise forklift certification has a written test with a pass mark of 80% and a practical assessment."
    - "A retake costs $45 and can be booked no sooner than seven days after a failed attempt. Only the failed part is repeated."
    - "Certificates are valid for three years. Refresher courses cost $90."
  answers:
    - |
      [[The guide doesn't state a limit one way or the other.|?No limit is stated, so you can retake it as often as you like.|?You get three attempts.]] It does say each retake is [[$45|!$90]], with a wait of [[at least|!no more than]] a week. You'd redo [[just the part you didn't pass|!both parts]].
- app: agent
  lang: en
  history:
    - I want to give Omar access to the Q3 folder.
    - Should he be able to edit, or only view?
  prompt: just view
  tools:
    - name: share_folder
      arguments: '{"drive":"Stackhouse","folder":"Q3","user":"Omar","role":"viewer"}'
      result: '{"shared":true,"role":"viewer","can_download":true,"email_sent":true,"expires":"never"}'
  answers:
    - |
      Omar can now [[look at|!edit]] the Q3 folder, and he's been emailed about it, so you're all set. He [[can also|!can't]] download the files. His access [[has no end date|!ends in 30 days]].[[|? He's already opened it.]]
- app: support
  lang: en
  prompt: we used 22 cubic metres, what rate is that
  context:
    - "Sierra Blanca Water bills in monthly blocks. The first 10 cubic metres cost $1.00 each, the next 20 cost $1.50 each, and anything above 30 costs $3.00 each."
    - "A fixed service charge of $12 is added to every bill."
    - "Commercial customers pay a flat $2.20 per cubic metre. Bills are due within 21 days."
  answers:
    - |
      Your first 10 are $1.00 each and the other 12 are [[$1.50|!$3.00|!$2.20]] each. With the service charge, the bill comes to **[[$40|!$28]]**. You [[stayed clear of|!went into]] the most expensive block.
- app: support
  lang: en
  prompt: I know the helmet's fine after a small crash, just need new pads. Where do I buy them?
  context:
    - "Any Cranium Works helmet that has taken an impact must be replaced, even if no damage is visible, because the foam protects only once."
    - "Our crash replacement scheme gives 40% off a new helmet within three years of purchase."
    - "Comfort pads worn out by normal use cost £8 a set at shop.example.com."
  answers:
    - |
      [[If it took a knock, the helmet itself needs replacing, even if it looks perfect.|!You're right, it's fine to keep using after a knock if it looks undamaged.]] The foam [[only does its job one time|!recovers after a day or two]]. If you bought it in the last three years, you can get a new one [[for 40% less|!for free|!at 60% off]].
- app: agent
  lang: en
  prompt: any grants closing this month for dance companies?
  tools:
    - name: search_grants
      arguments: '{"db":"Fundfinder Arts","discipline":"dance","closing":"this month"}'
      result: '{"total":0,"results":[]}'
  answers:
    - |
      The search returned [[no|!two]] dance grants closing this month.[[|? Most dance funding opens in the autumn.|? The Arden Foundation's round closed last week.]] <~Shall I look at next month instead?~>
- app: support
  lang: en
  prompt: Can I use the eSIM in Tokyo and then Seoul?
  context:
    - "The Hopsim Asia plan covers Japan, South Korea, Thailand and Singapore, with 10 GB for 30 days at $24."
    - "The Hopsim Japan plan covers Japan only, with 10 GB for 30 days at $15."
    - "All plans are data only, with no calls or texts. Validity starts when the eSIM first connects abroad."
  answers:
    - |
      Yes, with the **[[Asia|!Japan]]** plan, which covers both cities. It's [[$24|!$15]] for 10 GB, and the 30 days begin when you [[first get online there|!pay]]. Regular phone calls [[aren't|!are]] included.
- app: support
  lang: en
  prompt: I'm 6 minutes late for yoga, can I still come in
  context:
    - "Doors at Stillpoint Yoga are locked five minutes after class begins, and latecomers cannot be admitted."
    - "Open practice sessions can be joined at any time."
    - "A missed class uses one credit, but your first miss is forgiven on request. You may take a later class on the same day if there is space."
  answers:
    - |
      [[Sorry, no.|!Yes, just slip in quietly.]] The doors lock [[five|!ten]] minutes in. You can join a later class today [[if there's room|!even if it's full]], and if this is your first miss, [[ask and we'll let it go|!it's forgiven automatically]].
- app: agent
  lang: en
  system: You are the assistant of Ashlar Quarry's weighbridge.
  prompt: is truck 19 ok to leave
  tools:
    - name: weigh
      arguments: '{"truck":19}'
      result: '{"gross_kg":31400,"gross_limit_kg":32000,"axles":[{"n":1,"kg":7100,"limit":8000},{"n":2,"kg":12300,"limit":11500},{"n":3,"kg":12000,"limit":12500}],"rule":"all limits must be met"}'
  answers:
    - |
      [[No.|!Yes.]] Its total weight is [[legal|!too high]], but axle [[2|!3]] is [[800|!600]] kg over its limit. <~Can the driver shift the load and reweigh?~>
- app: support
  lang: en
  prompt: Will you come out for a wasp nest on a rented house? I'm the tenant
  context:
    - "Wexley Council treats wasp nests at any home in the borough for £60, whether it is owned or rented. The occupier can book without the landlord's consent."
    - "Rat treatments are free. We do not treat bees, and will refer you to a local beekeeper."
    - "If the nest is still active after ten days, one return visit is free."
  answers:
    - |
      [[Yes, we will.|!No, your landlord has to book it.]] It costs [[£60|!nothing]], and if they're still buzzing after ten days we'll come back [[once|!as often as needed]] at no charge.[[|? You can claim the cost back from your landlord.]]
- app: support
  lang: en
  prompt: what happens to my photos if I stop paying
  context:
    - "When a Keepsake Cloud subscription lapses, uploads are suspended but existing content remains viewable and downloadable for twelve months."
    - "After that period, content exceeding the free 5 GB allowance may be removed, oldest first, following three email warnings."
    - "Resubscribing at any time restores uploads. Shared albums owned by others are unaffected."
  answers:
    - |
      [[Nothing disappears right away.|!They're deleted straight away.]] You can't add new ones, but you have [[a year|!a month]] to look through and save what's there. After that, anything over 5 GB [[could be|?will definitely be]] deleted, starting with the [[earliest|!most recent]].
- app: agent
  lang: en
  prompt: Which of my plants needs water?
  tools:
    - name: soil_sensors
      arguments: '{"app":"Sproutkeeper"}'
      result: '[{"plant":"cactus","moisture":12,"water_below":8},{"plant":"fern","moisture":34,"water_below":45},{"plant":"monstera","moisture":41,"water_below":30}]'
  answers:
    - |
      [[The fern.|!The cactus.]] It's at 34%, and it should be watered below [[45%|!30%]]. The cactus has the [[driest|!dampest]] soil, but [[it's fine for now, as is the monstera|!the monstera needs a drink too]].
- app: support
  lang: en
  prompt: my score was 6.5 overall, 5.5 in writing. enough for the masters?
  context:
    - "Carrick Institute master's programmes require an overall English score of 6.5 with no component below 6.0."
    - "Undergraduate programmes require 6.0 overall with no component below 5.5."
    - "Applicants who miss a requirement by 0.5 can take our six-week summer course instead of retesting. It costs £1,900. Scores must be under two years old."
  answers:
    - |
      [[Not quite.|!Yes, that's enough.]] Your [[overall score is fine, but writing is|!writing is fine, but your overall score is]] half a point short. You [[can take our six-week summer course rather than|!have no option except to]] sit the test again.[[|? Nearly everyone who takes the course passes.]]
- app: support
  lang: en
  prompt: Does the stove burn coal as well?
  context:
    - "The Emberholt Woodsman burns seasoned logs only. Burning any mineral fuel damages the firebox and voids the warranty."
    - "The Emberholt Collier is a multi-fuel stove with a raised grate, suitable for logs or smokeless coal, though not both at once."
    - "Both models have a 5 kW output. Have the chimney swept at least once a year."
  answers:
    - |
      The [[Collier|!Woodsman]] does, provided it's [[smokeless|!ordinary house]] coal and you [[don't mix it|!mix it]] with logs. Putting coal in the other model would [[cost you your warranty|?crack the glass]].
- app: agent
  lang: en
  prompt: Has the school been paid for the trip?
  tools:
    - name: payments
      arguments: '{"portal":"Satchelpay","item":"York trip"}'
      result: '{"total":120,"instalments":[{"amount":40,"status":"paid"},{"amount":40,"status":"paid"},{"amount":40,"status":"due 3 May"}],"consent_form":"signed"}'
  answers:
    - |
      [[Mostly.|!Yes, in full.]] You've paid [[£80|!£40]] of the £120, and the last instalment is due on 3 May.[[|? It will be collected automatically.]] The consent form is [[already taken care of|!still unsigned]].
- app: support
  lang: en
  prompt: it's been 8 business days and no card. should I worry
  context:
    - "New Thistlebank debit cards usually arrive within five to seven business days. If yours has not come after ten business days, contact us and we will cancel it and send another free."
    - "Credit cards can take up to 15 business days."
    - "You can pay with the virtual card in the app while you wait. PINs are mailed separately."
  answers:
    - |
      For a debit card, that's [[a little slower than usual|!quicker than usual]]. Give it [[two|!seven]] more business days, and then we'll replace it [[at no cost|!for $10]]. Meanwhile, you [[can|!can't]] spend using the virtual card in the app.
- app: support
  lang: en
  prompt: can I pay the photographer extra to get the raw files
  context:
    - "Juniper Lens wedding packages include at least 400 edited, high-resolution images, delivered within eight weeks."
    - "Unedited RAW files are not released under any circumstances."
    - "Additional edits cost $10 per image. Couples may print and share the photos freely for personal use, while commercial use requires written permission from the studio."
  answers:
    - |
      [[No, they aren't for sale.|!Yes, for $10 each.]] You'll get [[400 or more|!up to 400]] finished photos within eight weeks, and you [[are free|!need permission]] to print them for yourselves.[[|? RAW files are deleted after a year.]]
- app: agent
  lang: en
  history:
    - How did the Leeds branch do on the hygiene audit?
    - Leeds scored 94 and passed.
  prompt: and York?
  tools:
    - name: audit
      arguments: '{"chain":"Crumbly Sandwich Co","branch":"York"}'
      result: '{"score":82,"pass_mark":85,"issues":["unlabelled containers","handwash sink blocked"],"reaudit":"within 30 days"}'
  answers:
    - |
      York [[fell three points short|!passed as well]], scoring [[82|!94]]. The auditor found containers without labels and [[a blocked handwashing sink|?out-of-date chicken]]. It will be checked again within 30 days.[[|? The branch must close until then.]]
- app: support
  lang: en
  prompt: I drive a Tesla, do I pay the clean air charge?
  context:
    - "Bexmouth Clean Air Zone charges £9 a day for petrol cars built before 2006 and diesel cars built before 2015."
    - "Fully electric and hydrogen vehicles are exempt automatically, with no need to register."
    - "The separate Harbour Tunnel toll of £2 applies to every vehicle. The zone operates all day, every day."
  answers:
    - |
      [[No, you don't.|!Yes, £9 a day.]] Electric cars are exempt, and [[there's nothing to sign up for|!you just need to register first]]. The £2 Harbour Tunnel toll [[still applies|!is waived too]].[[|? The exemption ends in 2028.]]
- app: support
  lang: en
  prompt: my ring's worth £4,000. does the contents policy cover it automatically
  context:
    - "Nookside contents cover includes valuables worth up to £1,500 each without listing them. More valuable items are covered only when specified on the policy."
    - "The total limit for all valuables is £15,000."
    - "Specifying an item over £3,000 requires a valuation from the last three years. Cover away from home is an optional extra."
  answers:
    - |
      [[No.|!Yes.]] Anything over [[£1,500|!£15,000]] has to be named on the policy. For your ring, we'd [[also need|!not need]] a recent valuation. Wearing it outside the house is [[a separate add-on|!covered as standard]].
- app: agent
  lang: en
  prompt: Book me the window seat if it's free of charge
  tools:
    - name: seat_map
      arguments: '{"operator":"Aurelian Rail"}'
      result: '{"window":{"seat":"42","fee":0,"facing":"backward"},"aisle":{"seat":"43","fee":0}}'
    - name: reserve_seat
      arguments: '{"seat":"42"}'
      result: '{"reserved":true,"coach":"D"}'
  answers:
    - |
      You've got seat [[42|!43]] in coach D, by the window, and it [[didn't cost a thing|!cost £4]]. You'll be sitting [[with your back to|!facing]] the direction of travel.[[|? It has a table and a power socket.]]
- app: support
  lang: en
  prompt: we had 2 inches of snow. are you coming to plow?
  context:
    - "Drift Busters Standard customers are plowed automatically once snowfall reaches three inches. Priority customers are plowed from one inch."
    - "Standard customers can request a visit for lighter snow at $35."
    - "Your plan: Standard. Driveways are usually cleared within 12 hours after the snow stops. Salting is a separate $15 service."
  answers:
    - |
      [[Not automatically.|!Yes, we're coming automatically.]] Your plan kicks in at [[three inches|!one inch]]. You can ask us to come anyway for [[$35|!$15]], [[with salting charged separately|!salting included]]. <~Would you like me to set that up?~>
