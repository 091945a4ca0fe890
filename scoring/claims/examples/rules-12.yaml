- app: support
  lang: en
  prompt: Bought the printer 13 months ago, registered it the same week. It's died. Covered?
  context:
    - "Inkspire printers carry a 12-month warranty from the date of purchase."
    - "Registering within 30 days of purchase extends the warranty to three years at no cost."
    - "Warranty units are exchanged for a refurbished printer, with free shipping both ways. Cartridges are covered for 90 days. Keep your cartridges when sending a printer in."
  answers:
    - |
      [[Good news: it is!|!Unfortunately not.]] Registering early stretched your warranty to [[three years|!18 months]]. We'll swap it for a [[refurbished|!brand-new]] one and pay the shipping. [[Take the cartridges out|!Leave the cartridges in]] before you send it.
- app: support
  lang: en
  prompt: can I bring a bottle of water and a sandwich into the stadium
  context:
    - "Fans at Ironside Park may bring food for personal consumption and one sealed plastic bottle of water up to 500 ml."
    - "Glass, cans, flasks and alcohol are confiscated at the gate."
    - "No outside food or drink is allowed in hospitality suites. Free refill fountains are on every concourse. Bags must be A4 size or smaller."
  answers:
    - |
      [[Yes to both, unless you're in a hospitality suite.|!The water, yes, but never the sandwich.]] The bottle must be [[plastic|!glass]], unopened and no bigger than [[half a litre|!a litre]]. You can top it up inside [[for free|!for £1]].
- app: agent
  lang: en
  system: You are the assistant for Larchfield Veterinary Lab.
  prompt: Are Juno's kidney values normal?
  tools:
    - name: lab_results
      arguments: '{"patient":"Juno"}'
      result: '[{"test":"creatinine","value":1.1,"ref":"0.5-1.8"},{"test":"BUN","value":19,"ref":"7-27"},{"test":"ALT (liver)","value":160,"ref":"10-125"}]'
  answers:
    - |
      [[Yes.|!No.]] Creatinine and BUN are [[both within|!both above]] their reference ranges. Her [[liver|!kidney]] marker, ALT, is [[high|!low]] at 160[[|?, probably because of her medication]]. <~Please go over that one with your vet.~>
- app: support
  lang: en
  prompt: There's 5 of us adults, will one standard car do
  context:
    - "Zipp Ride Standard seats up to four passengers. Zipp XL seats up to six and costs about 50% more."
    - "Drivers must refuse trips with more passengers than seatbelts, and a $5 cancellation fee applies."
    - "Zipp Pet allows one animal for a $4 surcharge. Children of any age count as passengers."
  answers:
    - |
      [[No.|!Yes.]] A Standard takes [[four|!five]] at most, so you'll want an XL, which costs roughly [[half as much again|!twice as much]]. If you try to squeeze in, the driver [[has to|!may choose whether to]] turn you down.
- app: support
  lang: en
  history:
    - What's the deposit on the 35mm lens?
    - The 35mm needs a $150 deposit.
  prompt: and the zoom? also daily rate
  context:
    - "Aperture Attic rentals. 35mm prime: $18 a day, $150 deposit. 70-200mm zoom: $42 a day, $500 deposit. 600mm prime: $95 a day, $1,500 deposit."
    - "Pick up on Friday and return on Monday for the price of one day."
    - "Deposits are card holds, released within five days of return. Damage waiver is 10% of the rental."
  answers:
    - |
      The 70-200mm is **[[$42|!$95]] a day** with a **[[$500|!$1,500]]** deposit. The deposit is [[only a hold on your card|!paid in cash]]. Friday to Monday is billed as [[a single day|!three days]], which is handy for a weekend shoot.
- app: agent
  lang: en
  prompt: So nobody's replied to the survey?
  tools:
    - name: survey_stats
      arguments: '{"tool":"Pollwren","survey":"Staff canteen"}'
      result: '{"invited":200,"started":64,"completed":50,"closes":"Friday","reminder_sent":false}'
  answers:
    - |
      [[Actually, 50 people have finished it|!That's right, nobody has finished it|!Actually, 64 people have finished it]]. That's [[a quarter|!half]] of those invited, and another 14 started without completing it. It closes on Friday, and [[no reminder has gone out|!a reminder went out yesterday]].
- app: support
  lang: en
  prompt: My car's a write-off and wasn't my fault. do I get a courtesy car
  context:
    - "Lodestar Motor provides a courtesy car while your vehicle is being fixed at an approved repairer."
    - "No courtesy car is provided when a vehicle is stolen or declared a total loss, regardless of fault, unless you bought Hire Car Plus, which gives 21 days of hire."
    - "Total loss settlements are usually paid within ten days of agreeing a value."
  answers:
    - |
      <~I'm sorry about your car.~> [[Only if you bought Hire Car Plus.|!Yes, because you weren't at fault.]] That add-on gives you a car for [[three weeks|!ten days|!as long as you need]]. Your payout [[typically arrives|?is guaranteed]] within ten days of settling on a value.
- app: support
  lang: en
  prompt: Is the fabric fire retardant?
  context:
    - "Drapewell Velour stage curtain fabric is 100% cotton, 500 gsm and 150 cm wide. It blocks about 95% of light and costs £22 a metre."
    - "Dry clean only. Colours can vary slightly between rolls, so order all you need at once."
    - "Swatches are free, up to five per customer. Cut lengths cannot be returned."
  answers:
    - |
      [[The product details don't say, though they do describe it as|?No fire warning is given, so it's safe, and it's|?Yes, it's treated to theatre standards, and it's]] [[pure cotton|!a polyester blend]]. Cut lengths [[can't|!can]] be sent back, so it's worth confirming first. <~Please ask our team before you order.~>
- app: agent
  lang: en
  history:
    - I was charged twice for my lunch order.
    - I can see two charges of $14.80. Want me to refund one?
  prompt: yes pls
  tools:
    - name: refund_charge
      arguments: '{"merchant":"Bento Bell","amount":14.80}'
      result: '{"status":"issued","to":"debit 6031","visible_in":"up to 5 business days"}'
  answers:
    - |
      I've refunded [[$14.80|!$29.60]] to your debit card ending in 6031, so you'll only have paid once. It [[can take up to|!will take at least]] five business days to show.[[|? I've also added a free drink to your account.|? The double charge was caused by a terminal glitch.]] <~Sorry for the trouble!~>
- app: support
  lang: en
  prompt: I ran 3:28 and I'm a 42 year old woman. Do I qualify?
  context:
    - "Granite City Marathon qualifying times for women: ages 18-34, 3:25; ages 35-44, 3:35; ages 45-54, 3:50."
    - "For men: ages 18-34, 2:55; ages 35-44, 3:05; ages 45-54, 3:20."
    - "Meeting the standard lets you apply but does not guarantee entry. If oversubscribed, places go to those furthest under their standard."
  answers:
    - |
      [[Yes, you do!|!Not quite.]] The standard for your group is [[3:35|!3:25]], and you beat it by [[seven|!22]] minutes. That [[lets you apply, though a place isn't certain|!guarantees you a place]].
- app: support
  lang: en
  prompt: Since you're open on Thanksgiving, can I pick up the turkey that morning?
  context:
    - "Hartwell Butchers is closed on Thanksgiving Day. Pre-ordered turkeys can be collected on the Tuesday or Wednesday before, from 7 am to 7 pm."
    - "On Christmas Eve we are open from 7 am until noon."
    - "Fresh turkeys keep for three days in the refrigerator. The balance is due at pickup, and deposits on uncollected orders are forfeited."
  answers:
    - |
      [[We're actually closed that day.|!Yes, we're open until noon that day.]] You can collect on the Tuesday or Wednesday, until [[7 pm|!noon]]. The bird will keep for [[three days|!a week]] in the fridge, so either day works. You'll [[pay the rest when you collect|!need to pay in full beforehand]].
- app: agent
  lang: en
  prompt: Is the name "Brumble" free to trademark?
  tools:
    - name: trademark_search
      arguments: '{"service":"Markwise","term":"Brumble"}'
      result: '{"exact_matches":[],"scope":"US federal register only","similar_marks_checked":false}'
  answers:
    - |
      I found [[no exact match|!one exact match]] in the US federal register[[|?, so you're legally clear to use it]]. The search [[didn't look at|!also ruled out]] similar names[[ or other countries|! and covered Europe]]. <~A trademark attorney is the best person to ask next.~>
- app: support
  lang: en
  prompt: Can I put the sofa cover in the dryer
  context:
    - "Slouch & Co linen covers should be machine washed at 30°C and refitted while slightly damp. Tumble drying causes shrinkage and is not covered by the guarantee."
    - "Our polyester covers may be tumble dried on low heat."
    - "Velvet covers must be professionally cleaned. The fabric type is printed on a label under the left seat cushion."
  answers:
    - |
      Only if it's [[polyester|!linen]], and then on a [[low|!high]] setting. Velvet needs [[a specialist cleaner|!a 30°C machine wash]]. To see which you have, look beneath the [[left|!right]] seat cushion.
- app: support
  lang: en
  prompt: I worked 46 hours this week. how much is overtime? I make $20/hr
  context:
    - "Packrite Logistics pays hourly staff time and a half for hours over 40 in a week."
    - "Hours worked on public holidays are paid at double time."
    - "Overtime appears on the paycheck following the week in which it was worked. Salaried staff receive time off in lieu rather than overtime pay."
  answers:
    - |
      **[[$180|!$120|!$240]]**, assuming no public holidays. That's six hours at [[$30|!$40]] each. You'll [[see it on the following paycheck|!get it as time off instead]].
- app: agent
  lang: en
  system: You are the front desk assistant at Ravel Music School.
  prompt: Is there a cello teacher on weekends?
  tools:
    - name: teachers
      arguments: '{}'
      result: '[{"name":"Ilse","instrument":"cello","days":["Tue","Sat"],"rate":48},{"name":"Bram","instrument":"violin","days":["Sun"],"rate":42},{"name":"Yuki","instrument":"cello","days":["Mon","Thu"],"rate":55}]'
  answers:
    - |
      Yes, [[Ilse|!Bram|!Yuki]]. She teaches on [[Saturdays|!Sundays]] and charges $48, a bit [[less|!more]] than our other cello teacher.
- app: support
  lang: en
  prompt: my order was a custom engraved flask but you spelled the name wrong. I typed it right
  context:
    - "Personalised items from Etch & Ember cannot be returned or exchanged, including where the customer entered the text incorrectly."
    - "If our engraving differs from the text on your order, we will remake the item free or refund it, as you prefer. Send a photo within 30 days."
    - "Remakes are dispatched within three working days."
  answers:
    - |
      <~I'm so sorry about that!~> Since the mistake was ours, [[you can have a new one or your money back|!it still can't be replaced or refunded]]. Just send us [[a picture|?the flask]] within 30 days. A remake would [[ship|?reach you]] within three working days[[|?, with free gift wrapping]].
- app: support
  lang: en
  prompt: Does everyone on the team need a paid seat?
  context:
    - "In Draftboard, only editors occupy paid seats, at $14 each per month. Viewers and commenters are free and unlimited."
    - "External guests can edit a single file for free for up to seven days."
    - "Admins are billed only if they also have editing rights. Seats added mid-cycle are charged pro rata."
  answers:
    - |
      [[No.|!Yes.]] You only pay for people who [[make changes|!leave comments]], at $14 a month each. [[Any number of|!Up to seven]] teammates can look and give feedback for free, which should keep costs down. Admins [[count only if they edit|!are always billed]].
- app: agent
  lang: en
  prompt: did the wire to Lindqvist go out
  tools:
    - name: wire_status
      arguments: '{"bank":"Corbeau Commercial","payee":"Lindqvist AB"}'
      result: '{"amount_eur":18400,"approvals":{"required":2,"received":["T. Marsh"]},"released":false,"cutoff_today":"15:00"}'
  answers:
    - |
      [[No, it hasn't.|!Yes, it has.]] The €18,400 payment has [[one of the two approvals|!both of the approvals]] it needs, from T. Marsh. Today's cutoff is [[3|!5]] pm.[[|? The second approver is travelling.]]
- app: support
  lang: en
  prompt: I have 12 logged dives and Open Water. Can I do the wreck trip?
  context:
    - "Bluefathom's wreck trip descends to 30 metres and requires Advanced certification plus at least 10 logged dives."
    - "The reef trip stays above 18 metres and is open to all certified divers."
    - "Our Advanced course takes two days and costs $340. Anyone who has not dived for a year must take a refresher first."
  answers:
    - |
      [[Not yet.|!Yes, you can.]] You have [[enough dives but not the certification|!the certification but not enough dives]]. The Advanced course takes two [[days|!weeks]] and costs $340. In the meantime, the reef trip [[is open to you|!is off limits too]].
- app: support
  lang: en
  prompt: do you offer a military discount
  system: You are the assistant of Copperpot Cookery School.
  context: []
  answers:
    - |
      <~Thanks for asking!~> <~I couldn't find anything about that.~>[[|? That means we don't offer one.|? Veterans get 10% off with ID.|? Discounts only apply to weekday classes.]] <~Our bookings team would be the best people to ask.~>
- app: agent
  lang: en
  prompt: How's the new ad doing vs the old one?
  tools:
    - name: ad_stats
      arguments: '{"brand":"Fizzwick Soda"}'
      result: |
        ad,spend,clicks,orders
        old,600,1500,30
        new,600,2400,24
  answers:
    - |
      <~It's a mixed picture.~> The new ad gets [[more clicks but fewer orders|!more clicks and more orders|!fewer clicks but more orders]] for the same spend. Each order costs [[$25|!$20]] with the new one, $5 more than before.[[|? Its landing page loads slowly on mobile.]]
- app: support
  lang: en
  prompt: Can I keep my number if I switch? I already cancelled my old SIM two weeks ago
  context:
    - "You can bring your number to Lark Mobile while it is active, or within 30 days of the old service ending. Ask your previous provider for a transfer code."
    - "Transfers are free and normally complete on the next working day."
    - "Landline numbers cannot be moved. You will have a temporary number until the transfer finishes."
  answers:
    - |
      [[Yes, there's still time.|!No, it had to be active.]] You have a little over [[two weeks|!two months]] left. Get a transfer code from [[your old network|!us]], and the move [[won't cost anything|!costs £10]].
- app: support
  lang: en
  prompt: is the hike ok for someone scared of heights
  context:
    - "Ibex Trails' Ridge Route follows a narrow crest with steep drops on both sides and includes a suspension bridge. It is 14 km long."
    - "The Valley Route stays on wide forest tracks beside the river with no exposed sections. It is 16 km long."
    - "Both cost €55 with lunch. Guests can switch routes until the evening before."
  answers:
    - |
      The [[Valley|!Ridge]] Route should suit you, as it keeps to broad woodland paths. It's slightly [[longer|!shorter]] than the other one and [[the same price|!€10 cheaper]]. You can change your choice up to [[the night before|!the morning of the hike]].
- app: agent
  lang: en
  history:
    - Can you get me a table at Osteria Lume for 8pm?
    - They're full at 8, but I can add you to the waitlist or book 9:15.
  prompt: do both
  tools:
    - name: book_table
      arguments: '{"time":"21:15","party":2}'
      result: '{"status":"confirmed","area":"terrace"}'
    - name: join_waitlist
      arguments: '{"time":"20:00","party":2}'
      result: '{"status":"added","position":2,"notify":"sms"}'
  answers:
    - |
      You have a confirmed table for two at [[9:15|!8:00]], [[out on the terrace|!at the bar]], so dinner is sorted either way. You're also [[second|!first]] on the waitlist for the earlier slot, and they'll [[text|!email]] you if it opens up.
- app: support
  lang: en
  prompt: I paid the parking fine notice on day 16. why's there still a balance
  context:
    - "Stanwick Borough parking penalties are £70, reduced to £35 if paid within 14 days of issue."
    - "Penalties not settled in full after 28 days rise to £105."
    - "If you challenge within 14 days and lose, the discount is offered again. Your record shows one payment of £35 and no challenge."
  answers:
    - |
      You paid the discounted amount two days [[after|!before]] the discount ran out, so [[£35|!£70]] is still owed. Settle it by day [[28|!42]] to stop the penalty rising to £105.[[|? First-time cases are usually waived on appeal.]]
- app: support
  lang: en
  prompt: Does the 3D print service do food safe parts?
  context:
    - "Layerworks prints in PLA, nylon, resin and stainless steel."
    - "Only polished stainless steel is certified for food contact. Plastic prints have tiny gaps that can harbour bacteria, even when coated."
    - "Steel parts start at $60 and ship in about three weeks. Plastic parts start at $8 and ship in four days."
  answers:
    - |
      Yes, [[but only in polished stainless steel|!in any of our materials|!in steel or coated nylon]]. The plastics can [[trap germs|?leach chemicals]] in their tiny gaps. Steel parts cost [[$60 and up|!$60 at most]] and ship in roughly three weeks.
- app: agent
  lang: en
  prompt: Can I take Friday off with what I've got left?
  tools:
    - name: leave_balance
      arguments: '{"employer":"Tarn & Fell Surveyors"}'
      result: '{"annual_days":25,"taken":19,"booked":5,"available":1,"friday_team_clash":false,"friday_requested":false}'
  answers:
    - |
      [[Yes, just about.|!No, you've run out.]] You have [[one day|!six days]] that isn't already used or booked, and there's [[no clash|!a clash]] with your team.[[|! I've put the request in.]] <~Shall I request it for you?~>
- app: support
  lang: en
  prompt: My baby is 9 kg and 8 months. Can I turn the seat to face forward?
  context:
    - "The Cradlewick Orbit must be used rear-facing until the child is at least 15 months old and 76 cm tall, whatever their weight."
    - "Rear-facing use is permitted up to 105 cm and is recommended for as long as possible."
    - "Never fit a rear-facing seat in front of an active airbag. Replace the seat after any collision."
  answers:
    - |
      [[No, not yet.|!Yes, 9 kg is enough.]] Your baby needs to be 15 months old [[and|!or]] 76 cm tall, so it's at least [[seven|!three]] more months. You can keep the seat facing backward up to [[105|!76]] cm, and that's what we recommend.
