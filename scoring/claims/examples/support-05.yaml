- app: support
  lang: en
  prompt: flight landed 4 hrs late because of a snowstorm, can I claim on my travel insurance
  context:
    - "Wayfarer Gold pays $100 for delays of 3 hours or more caused by weather, strikes or mechanical failure."
    - "Wayfarer Silver pays $50 after 6 hours for the same causes."
    - "All claims need written confirmation from the airline."
  answers:
    - |
      <~Sorry about the long wait!~> With **Gold**, you're due [[$100|!$50]], since snow [[is|!isn't]] a covered cause. With **Silver**, the delay was [[two hours too short|!long enough too]]. You'll need [[something in writing from the airline|!only your boarding pass]] to claim.
- app: support
  lang: en
  prompt: How do I rotate an API key without breaking prod?
  context:
    - "Orbitmail allows two active keys per project. Create a second key, deploy it, then revoke the first. Revocation is immediate and permanent."
    - "A key's secret is displayed only at creation."
  answers:
    - |
      <~The safe order is:~>

      1. Generate a new key and copy it now, as [[you won't see it again|!you can view it again later]].
      2. Roll it out to your services.
      3. Revoke the old one [[after|!before]] the rollout.

      This works because [[two keys|!five keys]] can be live together. A revoked key [[stops working at once|!keeps working for an hour]].
- app: support
  lang: en
  prompt: I'm adopting, do I get parental leave? been here 14 months
  context:
    - "Northgale Media gives primary caregivers 18 weeks at full pay and secondary caregivers 6 weeks, after 12 months of service. Birth, adoption and surrogacy are treated equally."
    - "Leave must be completed within a year of the child's arrival."
  answers:
    - |
      <~Congratulations! 🎉~> [[You do: adoption counts the same as birth|!You don't: leave is for birth parents only]], and you've [[passed|!not yet reached]] the one-year service mark. As the main carer you'd have [[18|!6]] weeks on your normal salary. It all has to be taken in your child's first [[12|!24]] months with you.
- app: support
  lang: en
  prompt: can I plant tomatoes outside now? nights are around 45F
  context:
    - "Harlow Seed Co: move tomatoes outdoors once nights stay above 10°C. Harden off for a week first. Space 60 cm apart."
    - "Kale and peas tolerate nights down to 0°C."
  answers:
    - |
      [[It's too early|!Go right ahead]]. 45°F is only about [[7|!12]]°C, and tomatoes want nights warmer than 10°C. [[Peas and kale|?Peppers and basil]] would cope fine now. When the time comes, leave about [[two feet|!one foot]] between plants.
- app: support
  lang: en
  prompt: minimum order for custom boxes?
  context:
    - "Cartonry minimums: plain boxes 50 units; one-colour print 250; full-colour print 1,000."
    - "Printed orders ship 12 business days after proof approval."
  answers:
    - |
      | Type | Smallest order |
      |---|---|
      | Unprinted | 50 |
      | Single colour | [[250|!500]] |
      | Full colour | [[1,000|!250]] |

      For printed boxes, the 12-business-day lead time starts when you [[sign off the proof|!place the order]].[[|? Samples are free on request.]]
- app: support
  lang: en
  prompt: does the library charge late fees
  context:
    - "Fernley Public Library no longer charges overdue fines on books. Items 30 days overdue are billed at replacement cost; the bill is cancelled on return."
    - "Laptops and hotspots incur $5 per day overdue."
  answers:
    - |
      Not on books, but [[borrowed laptops and hotspots|!DVDs and books]] run $5 a day. If a book is about a month late, you'll be billed for a replacement. That charge [[disappears when you bring it back|!stands even if you bring it back]].[[|? Your card is blocked in the meantime.]]
- app: support
  lang: en
  prompt: sold shares Monday, when can I withdraw
  context:
    - "[1] At Quillon Invest, share sales settle one business day after the trade; fund sales take three."
    - "[2] Only settled cash can be withdrawn. Bank transfers are free and take up to two business days."
  answers:
    - |
      Barring a holiday, you can request it on **[[Tuesday|!Thursday]]**, once the sale has settled [1][2]. The transfer [[may take another couple of business days|!is instant]], and [[there's no charge|!there's a small fee]] for [[it [2].|!it [1].]]
- app: support
  lang: en
  prompt: Is the mattress trial really free? had it 12 nights and hate it
  context:
    - "Drowse offers a 100-night trial. Returns can be started after a 30-night adjustment period. Collection is free in the contiguous US and $150 in Alaska and Hawaii."
    - "Pillows have a 14-night trial."
  answers:
    - |
      <~I'm sorry it isn't working out.~> You can return it, [[but not for another 18 nights|!starting today]]. Pickup costs nothing [[in the lower 48|!in all 50 states]]. Your trial runs until night [[100|!14]].
- app: support
  lang: en
  prompt: are e-scooters allowed on the tram
  context:
    - "Velden Trams: folding bicycles travel at any time. Full-size bicycles are allowed outside peak hours."
    - "E-scooters are banned on all vehicles, folded or not, because of battery fire risk. Mobility scooters are permitted."
  answers:
    - "[[No|!Yes]]."
    - |
      They [[aren't allowed, even folded|!are allowed if folded]]. The concern is [[their batteries catching fire|!crowding at peak hours]]. Mobility scooters [[are still welcome|!are banned too]].
- app: support
  lang: en
  prompt: do u ship to Iceland
  context:
    - "Wickery Candles ships to the UK (£4) and EU countries (£11). We do not currently ship anywhere else."
    - "UK orders over £40 ship free."
  answers:
    - |
      [[Sorry, we don't, as Iceland is outside both the UK and the EU|!We do, for £11, as Iceland is in the EU]].[[|? We plan to add it next spring.]] If you have a UK address you can use, postage is £4, or free once you spend more than [[£40|!£11]].
- app: support
  lang: en
  prompt: what does the amber light on the hearing aid charger mean
  context:
    - "Auricle charger lights: pulsing green, charging; solid green, full; amber, poor contact; red, too hot."
    - "For poor contact, wipe the pins with a dry cloth. Never use alcohol. A full charge takes 3 hours."
  answers:
    - |
      Amber means [[the aid isn't connecting properly with the charger|!the charger has overheated]]. Give the pins a wipe with [[something dry|!an alcohol swab]]. When it's charging you'll see [[pulsing|!steady]] green, and it'll be full in three hours.
- app: support
  lang: en
  prompt: we have 23 employees, monthly cost for payroll?
  context:
    - "Wagewell Core: $40 a month plus $5 per employee. Includes tax filing."
    - "Wagewell Plus: $80 a month plus $9 per employee. Adds time tracking and next-day deposit."
  answers:
    - |
      - **Core:** [[$155|!$115]] a month, with tax filing [[taken care of|!sold separately]]
      - **Plus:** [[$287|!$278]] a month, which also gets you time tracking and [[next-day|!same-day]] deposits

      <~Want help choosing between them?~>
- app: support
  lang: en
  prompt: can my friend pick up my race bib for me
  context:
    - "Saltmarsh Half Marathon: bibs are collected at the expo on Friday or Saturday. There is no race-day pickup."
    - "Another person may collect with a signed authorization and a copy of the runner's ID. Running under someone else's bib means disqualification."
  answers:
    - |
      [[Sure|!No, you have to come yourself]]. Give them a signed note of permission and [[a copy of your ID|!your original passport]]. They'll have to go to the expo on Friday or Saturday, [[since bibs aren't handed out on race morning|!or to the start line on race morning]]. <~Have a great run! 🏃~>
- app: support
  lang: en
  prompt: was the 2019 Corsair van part of the recall
  context:
    - "Delmont recall 24-R7 covers 2020-2022 Corsair vans and 2019 Ranchero pickups for a fuel hose that may crack. Repair is free."
    - "Owners can check any VIN at recalls.delmont.example.com."
  answers:
    - |
      [[No, for the Corsair it starts with the 2020 model year|!Yes, the 2019 Corsair is included]]. The 2019 vehicle affected is the [[Ranchero pickup|?Solano sedan]]. The issue is a [[fuel|!brake]] hose that could split. You can double-check your VIN at [[recalls.delmont.example.com|?safety.delmont.example.com/lookup]].
- app: support
  lang: en
  prompt: What's the dress code?
  context: []
  answers:
    - |
      <~Good question!~> <~Unfortunately I have nothing on a dress code in the documents available to me.~>[[|? Smart casual is expected after 6 pm.|? You can wear whatever you like.]]
- app: support
  lang: en
  prompt: do I need an appointment to get something notarized, and should I sign first
  context:
    - "Inkwell Notary accepts walk-ins on weekdays; Saturdays are by appointment. $10 per signature."
    - "Documents must be signed in the notary's presence. Bring unexpired government photo ID."
  answers:
    - |
      You only need to book for [[Saturdays|!weekdays]]. [[Leave the document unsigned until you're with the notary|!Sign it at home to save time]]. Bring ID such as a [[current passport|!passport, even an expired one]], and expect to pay $10 for each [[signature|!page]].
- app: support
  lang: en
  prompt: is my old Hub 1 still getting updates
  context:
    - "[1] Hearthlink Hub 1 stopped receiving feature updates in 2024. Security patches continue until December 2027."
    - "[2] Hub 2 supports Matter; Hub 1 does not."
    - "[3] Hub 1 owners get 30% off a Hub 2 with trade-in."
  answers:
    - |
      It gets [[security fixes but no new features|!new features but no security fixes]], through the end of [[2027|!2024]] [1]. Matter devices need the newer hub [2]. Trading yours in takes [[30%|!$30]] off the [[price [3].|!price [2].]]
- app: support
  lang: en
  prompt: my kid threw up last night at 8pm (Monday). when can he go back to school
  context:
    - "Birchcombe Primary: children must stay home for 48 hours after the last episode of vomiting or diarrhoea."
    - "Children with head lice or a mild cold may attend. Report absences by 9 am each day."
  answers:
    - |
      <~Poor thing, I hope he's on the mend.~> If he isn't sick again, the 48 hours end on Wednesday evening, so he can return on **[[Thursday|!Wednesday]] morning**. Please let the office know by 9 [[on each day he's off|!on the first day only]].[[|? He'll need a doctor's note to come back.]]
- app: support
  lang: en
  prompt: can I mix the Brightex degreaser with bleach
  context:
    - "Brightex HD degreaser contains ammonia. Never combine with chlorine products, as toxic gas is released."
    - "Dilute 1:20 for floors and 1:5 for ovens. Do not use on aluminium."
  answers:
    - |
      **[[No, never|!Yes, in small amounts]].** Bleach is chlorine-based and reacts with the ammonia to give off poisonous fumes. For a tougher job like an oven, use it at [[1:5|!1:20]]. [[Keep it off|!It's safe on]] aluminium.
- app: support
  lang: en
  prompt: how much is the toll for a car with a trailer
  context:
    - "Ambry Bridge tolls: motorcycles free; cars $4; cars with trailers $7; trucks $12. Charged northbound only."
    - "Tag holders receive 25% off."
  answers:
    - "[[$7|!$4]]."
    - |
      It's $7 heading north, and [[nothing|!the same again]] heading south. With a tag that drops to [[$5.25|!$5.75]].
- app: support
  lang: en
  prompt: left my silk dress with you 4 months ago, forgot!! is it still there
  context:
    - "Presswell Cleaners keeps finished orders in store for 60 days, then at our depot until six months from drop-off. After that they are donated."
    - "Depot retrieval takes 3 days and costs $5."
  answers:
    - |
      <~Don't panic!~> By now it should [[be at our depot|!have been donated|!still be in the shop]]. We can have it brought back in three days [[for $5|!free of charge]]. You have roughly [[two|!four]] more months before it's given away.
- app: support
  lang: en
  prompt: do I get paid extra for being on call over the weekend
  context:
    - "Sablewood IT on-call allowance: $40 per weekday night, $90 per weekend day. Time spent on incidents is paid at 1.5x in addition."
    - "Managers at grade M2 and above are not eligible."
  answers:
    - |
      Yes, Saturday and Sunday together earn you **[[$180|!$80]]**, unless you're a manager at M2 or higher. If you get paged, those hours are paid at [[time and a half|!double time]], [[on top of|!instead of]] the allowance.
- app: support
  lang: en
  prompt: can I fly my drone in the park
  context:
    - "Greyfell National Reserve prohibits recreational drones year-round. Research and film permits are available with 28 days' notice."
    - "Kites may be flown on South Meadow outside the April-July nesting season."
  answers:
    - |
      Flying for fun is [[off limits all year|!allowed outside nesting season]]. For filming or research you can apply for a permit [[four weeks|!four days]] ahead. Kites are OK on South Meadow from [[August to March|!April to July]].[[|? Rangers issue $500 fines on the spot.]]
- app: support
  lang: en
  prompt: if I downgrade mid month do I get money back
  context:
    - "Tallyfox upgrades take effect immediately and are prorated. Downgrades take effect at the next renewal, with no refund or credit."
    - "Data beyond the lower plan's limits becomes read-only and is not deleted."
  answers:
    - |
      [[No, there's no partial refund|!Yes, the unused days are credited]]. You keep your current plan [[until it's due to renew|!only until midnight]]. After that, anything over the new limits [[can be viewed but not edited|!is deleted]].
- app: support
  lang: en
  prompt: what moisture do you accept corn at? mine's testing 17
  context:
    - "Prairie Fork Co-op takes corn at 15% moisture or less without charge. Wetter corn is dried at 4 cents per bushel per point. Loads above 25% are refused."
    - "The soybean standard is 13%."
  answers:
    - |
      [[We'll take it|!We'd have to turn it away]], with a drying charge. You're [[two|!four]] points over, so that's **[[8|!16]] cents a bushel**. We only reject corn wetter than 25%.[[|? The charge is deducted from your settlement check.]]
