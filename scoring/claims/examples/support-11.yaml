- app: support
  lang: en
  prompt: hail wrecked about 15% of my wheat. can I claim
  context:
    - "Furrow Mutual Crop Hail pays when loss in a field exceeds 10%. Report within 72 hours and leave the crop standing until inspected."
    - "Multi-Peril policies pay for drought losses above 30%."
  answers:
    - |
      <~Sorry to hear about the storm.~> [[Yes, 15% clears|!No, 15% is below]] the threshold on a Crop Hail policy. Let us know within [[three days|!thirty days]]. [[Don't harvest until someone has been out to see it|!You can harvest right away if you take photos]].
- app: support
  lang: en
  prompt: is `delete_many` atomic
  context:
    - "Pebblestore: single-document writes are atomic. `delete_many` and `update_many` are not, unless wrapped in a transaction."
    - "Transactions require a replica set and abort after 60 seconds."
  answers:
    - "[[Not by itself|!Yes, always]]."
    - |
      To make it all-or-nothing, run it inside a transaction. That [[needs a replica set|!works on a standalone server too]], and it has to finish within [[a minute|!five minutes]].[[|? Pass `atomic=True` as a shortcut.]]
- app: support
  lang: en
  prompt: how much is a family ticket vs separate, 2 adults 2 kids (7 and 2)
  context:
    - "Tidepool Aquarium: adults $24; children 3-15 $14; under-3s free."
    - "Family ticket (two adults, up to three children): $70."
  answers:
    - |
      Buying separately is [[cheaper|!more expensive]] for you: **[[$62|!$76]]**, against $70 for the family ticket. That's because your [[two-year-old|!seven-year-old]] gets in for nothing. <~Enjoy the fish! 🐠~>
- app: support
  lang: en
  prompt: I clicked a link in a weird email at work, what do I do
  context:
    - "[1] Hollin & Marsh security: if you clicked a suspicious link, disconnect from the network but leave the computer on. Call extension 7000."
    - "[2] Do not delete or forward the email; use the Report Phish button."
    - "[3] Staff are never disciplined for prompt reporting."
  answers:
    - |
      <~Good on you for asking straight away.~>

      1. Get off the network, [[without shutting down|!then shut down]] [1].
      2. Phone extension 7000 [1].
      3. [[Flag the message with **Report Phish**|!Forward the message to IT and delete it]] [2].

      You won't get in trouble for speaking up [[quickly [3].|!quickly [2].]][[|? IT will issue you a loan laptop today.]]
- app: support
  lang: en
  prompt: do you buy back textbooks with highlighting
  context:
    - "Second Chapter buys current-edition textbooks. Light highlighting is fine. We refuse books with water damage or missing pages."
    - "We pay up to 40% of list price in cash, or up to 50% in store credit."
  answers:
    - |
      [[We do, if it's not heavy|!We don't accept any marked books]] and it's the latest edition. You can get [[as much as|!a flat]] 40% of the cover price in cash. Taking credit instead [[can get you more|!gets you less]].
- app: support
  lang: en
  prompt: I've been off sick 9 working days. am I still on full pay
  context:
    - "Garrow Engineering sick pay: 10 working days at full pay, then 20 at half pay, per rolling year."
    - "A doctor's note is needed for absences over five working days."
  answers:
    - |
      <~I hope you're recovering well.~> If you've had no other sick days in the past year, you have [[one more day|!eleven more days]] on full pay. Then it [[halves|!stops]] for the next 20. You've been off long enough that [[we need a doctor's note|?you need an occupational health review]].
- app: support
  lang: en
  prompt: can the induction hob use my copper pans
  context:
    - "Kessock induction hobs need pans with a magnetic base, such as cast iron or enamelled steel. Pure copper, aluminium and glass do not heat."
    - "If a magnet sticks to the base, the pan will work. A flashing U means no suitable pan is detected."
  answers:
    - |
      [[Not if they're solid copper|!Yes, solid copper works well]]. Try a fridge magnet on the bottom: if it [[holds|!falls off]], you're good. When a pan won't work, the hob shows a blinking [[U|!E]].[[|? An adapter plate is included in the box.]]
- app: support
  lang: en
  prompt: how far ahead can I book a tennis court, not a member
  context:
    - "Elmstead Leisure members book courts 10 days ahead for £6 an hour. Non-members book 3 days ahead for £11."
    - "Floodlights cost £3 an hour for everyone."
  answers:
    - "[[Three|!Ten]] days."
    - |
      You can reserve three days out, [[a week later than members can|!the same as members]]. An hour under the lights would cost you [[£14|!£9]].
- app: support
  lang: en
  prompt: what's the customs duty on my order to Canada
  context:
    - "Loomfield Rugs ships to Canada for $60 in 7-12 business days."
    - "Import duties and taxes are not included and are collected by the carrier on delivery."
  answers:
    - |
      <~I don't have a figure for the duty.~>[[|? It's normally 14% of the order value.]] It's [[separate from|!included in]] our $60 shipping charge, and you'd pay it [[to the courier when the rug arrives|!to us at checkout]].
- app: support
  lang: en
  prompt: can I pause my student loan, just lost my job
  context:
    - "Bridgeway Loans unemployment deferment pauses payments for 6 months at a time, up to 24 months in total. Interest continues to accrue."
    - "Keep paying until approval is confirmed. Deferment is not reported as delinquency."
  answers:
    - |
      <~I'm sorry about your job.~> You can apply for a six-month break, renewable to a maximum of [[two|!three]] years. Interest [[keeps building|!is frozen]] during that time. [[Carry on with payments until we've said yes|!You can stop paying as soon as you apply]]. The pause won't show up as missed payments.
- app: support
  lang: en
  prompt: who's the keynote on day 2
  context:
    - "Northlight Design Summit keynotes: Wednesday (day 1), Oona Brevik on type; Thursday (day 2), Kwame Adeyle on accessible transit maps."
    - "Friday is workshops only, led by Hana Sorrel."
  answers:
    - "[[Kwame Adeyle|!Oona Brevik|!Hana Sorrel]]"
    - |
      Kwame Adeyle speaks on [[Thursday|!Friday]], about [[making transit maps accessible|!typography]].
- app: support
  lang: en
  prompt: do I need primer on bare plaster with your emulsion
  context:
    - "Chalkwell Matt on new plaster: no primer needed. Apply a first coat thinned with 20% water, then two full coats. Recoat after 4 hours."
    - "Chalkwell Eggshell on bare wood requires primer."
  answers:
    - |
      [[No separate primer is needed|!Yes, prime it first]] with Chalkwell Matt. Start with a watered-down coat and follow with two normal ones, so [[three|!two]] in all. Leave [[four hours|!a full day]] between them.[[|? One litre covers about 12 square metres.]]
- app: support
  lang: en
  prompt: my account says pending verification, how long??
  context: []
  answers:
    - |
      <~I understand the wait is frustrating.~> <~I couldn't find how long verification takes.~>[[|? Most accounts are approved within 24 hours.|? I've marked yours as a priority.]] <~Would you like to speak with an agent?~>
- app: support
  lang: en
  prompt: can I water my lawn today? it's Wednesday, house number 27
  context:
    - "Mesa Verdad Stage 2 restrictions: odd addresses may water lawns Tuesday and Saturday; even addresses Wednesday and Sunday. Only before 9 am or after 7 pm."
    - "Vegetable gardens may be hand-watered any day."
  answers:
    - |
      [[No, today is for even numbers|!Yes, today is your day]]. Your next chance is **[[Saturday|!Sunday]]**, either before 9 in the morning or after 7 at night. You [[can still|!also can't]] take a watering can to your vegetables.
- app: support
  lang: en
  prompt: whats covered in the 30k service
  context:
    - "Ridgeway Auto 30,000-mile service ($289): oil and filter, cabin filter, brake fluid and tire rotation."
    - "The 60,000-mile service ($549) adds spark plugs and coolant. Loaner cars are offered for jobs over $500."
  answers:
    - |
      For $289 we change the oil and its filter, fit a new cabin filter, replace the [[brake fluid|!coolant]] and rotate the tires. Spark plugs [[wait until 60,000 miles|!are done too]]. This visit [[doesn't cost enough to qualify for|!comes with]] a loaner.
- app: support
  lang: en
  prompt: If I block someone do they know
  context:
    - "[1] Kindling does not notify people you block. Your profile and chat history disappear from their app."
    - "[2] Blocking is separate from reporting; only reports are reviewed by moderators."
    - "[3] Unblocking does not restore a match."
  answers:
    - |
      [[They don't get any alert|!They get a short notification]], though your profile and messages vanish on their side [1]. If you want our moderators to look into them, [[report them as well|!blocking is enough]] [2]. Changing your mind later [[won't bring|!will bring]] the match back [3].
- app: support
  lang: en
  prompt: photos from our wedding, when and how many
  context:
    - "Amberlight Photography Half Day: around 250 edited images. Full Day: around 600, plus an album."
    - "Previews arrive within 72 hours and the full gallery within eight weeks. RAW files are not supplied."
  answers:
    - |
      You'll see a sneak peek within three days and everything inside [[about two months|!two weeks]]. Expect [[roughly|!exactly]] 250 pictures for a half day or 600 for a full one, [[which also comes with an album|!and both come with an album]]. We don't hand over the unedited RAW files.
- app: support
  lang: en
  prompt: my order's $46, how do I get free shipping
  context:
    - "Teahollow ships free on orders of $60 or more after discounts. Otherwise shipping is $6.50."
    - "Gift cards don't count toward the threshold. Subscribers always get free shipping."
  answers:
    - |
      Add another **[[$14|!$6.50]]** of products, measured [[after|!before]] any promo codes. Topping up with a gift card [[won't work|!works too]]. Alternatively, subscribers never pay for delivery. 🍵
- app: support
  lang: en
  prompt: can visitors bring stuff for an inmate
  context:
    - "Harwick Correctional Centre visitors may not hand over any items. Books must be sent directly from an approved retailer. Money can be deposited at the lobby kiosk."
    - "Visits must be booked 48 hours ahead."
  answers:
    - |
      [[Nothing can be passed across during a visit|!Only books can be passed across during a visit]]. You can have books shipped by an approved shop, or add funds at the machine in the lobby.[[|? Deposits are capped at $200 a week.]] Book your visit [[two days|!two weeks]] in advance.
- app: support
  lang: en
  prompt: how cold does the vaccine fridge alarm go off at, it read 9 for ten mins
  context:
    - "Polarmed VF2 alarms when the temperature stays below 2°C or above 8°C for 15 minutes. Shorter excursions are logged without an alarm."
    - "The door alarm sounds after 60 seconds."
  answers:
    - |
      The low limit is [[2|!0]]°C and the high limit is 8°C. Your reading was [[out of|!within]] range, but it [[didn't last long enough to trigger|!lasted long enough to trigger]] the alarm. It [[will still appear|!won't appear]] in the log.
- app: support
  lang: en
  prompt: what commission do you charge to sell my house, approx 300k
  context:
    - "Penhallow Estates sole agency: 1.2% plus VAT at 20%, with a 12-week tie-in. Multi-agency: 2% plus VAT, no tie-in."
    - "No sale, no fee."
  answers:
    - |
      With us as your only agent, it's £3,600 before VAT, or **[[£4,320|!£3,960]]** with it. You'd be committed for [[about three months|!a year]]. Listing with other agents too raises it to [[£7,200|!£6,000]] including VAT. If it doesn't sell, you owe nothing.
- app: support
  lang: en
  prompt: Can two people use one account at the language school app
  context:
    - "Lingotide Solo is for one learner. Duo has two separate profiles for $14 a month. Family has six for $22."
    - "Members of Duo and Family plans need not live together."
  answers:
    - |
      The plan for that is **Duo**, at [[$14|!$22]] monthly. [[Each of you gets your own profile|!You share one profile]], and you [[can be at different addresses|!must be at the same address]].[[|? The first month is free.]]
- app: support
  lang: en
  system: Return JSON with eligible and next_step.
  prompt: Train was 40 minutes late, single ticket cost £30.
  context:
    - "Fenline Rail delay refunds on single tickets: 15-29 minutes, 25%; 30-59 minutes, 50%; 60 or more, 100%."
    - "Claim online within 28 days with a photo of the ticket."
  answers:
    - |
      {"eligible": [[true|!false]], "refund_gbp": [[15|!7.5|!30]], "next_step": "Apply on the website within [[four weeks|!three months]] and attach a picture of your ticket."}
- app: support
  lang: en
  prompt: are the bees dangerous on the tour, my son has an epipen for stings
  context:
    - "Goldcomb Apiary does not allow anyone with a known sting allergy on the hive tour, even in a suit."
    - "The indoor tasting room has a sealed glass observation hive and is open to all."
  answers:
    - |
      <~Thank you for telling us.~> Because of his allergy, he [[can't join the hive tour|!can join the hive tour in a protective suit]]. He's welcome in the tasting room, where he can watch the bees [[safely behind glass|?on a live video feed]].[[|? We'll refund his tour ticket.]] 🐝
- app: support
  lang: en
  prompt: how long do you keep CCTV, I need footage from 3 weeks ago
  context:
    - "Arcadia Quays shopping centre keeps CCTV for 31 days. People may request footage of themselves, free, by emailing privacy@arcadia.example.com with ID."
    - "Footage of other people is released only to police or insurers."
  answers:
    - |
      It [[should still exist, for about ten more days|!will already have been erased]]. If you're the one in it, send your ID to [[privacy@arcadia.example.com|?cctv@arcadia.example.com]], and there's no charge. For video of someone else, the request has to come from [[the police or an insurer|!you or your solicitor]].
