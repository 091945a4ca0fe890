- app: support
  lang: en
  prompt: I deliver for a takeaway on weekends, is my car policy ok for that
  context:
    - "Foxglove Motor Class 1 covers social use and commuting. Class 2 adds travel between work sites."
    - "Carrying goods or passengers for payment is excluded from both classes and needs our Courier extension."
  answers:
    - |
      [[Not without the Courier extension|!Yes, under Class 2]]. Dropping off food for pay counts as carrying goods, which [[neither class includes|!only Class 1 excludes]]. Your ordinary drive to work [[is covered|!isn't covered either]].[[|? The extension costs about £30 a month.]]
- app: support
  lang: en
  prompt: what happens when the trial ends, I never gave a card
  context:
    - "[1] Sketchwell's 14-day Pro trial needs no card. When it ends, accounts move to Free automatically."
    - "[2] Free accounts can edit their three most recent files; others become view-only."
    - "[3] Nothing is deleted unless the account is inactive for two years."
  answers:
    - |
      You'll simply [[drop to the Free plan|!be locked out until you pay]] [1]. Your [[latest|!oldest]] three files stay editable, and you can still look at the [[rest [2].|!rest [1].]] Your work is only removed if you stay away for [[two years|!two weeks]] [3].
- app: support
  lang: en
  prompt: is it ok to take the allergy tablets with my evening glass of wine
  context:
    - "Histaway Night may cause drowsiness. Do not drink alcohol or drive after taking it."
    - "Histaway Day is non-drowsy for most people. Take one tablet in 24 hours. Ask a pharmacist before combining it with alcohol."
  answers:
    - |
      With **Histaway Night**, [[skip the wine|!one glass is fine]], as the tablets [[can|!always]] make you sleepy. With **Histaway Day**, the leaflet says [[to check with a pharmacist first|!alcohol is no problem]]. The Day dose is [[one tablet|!two tablets]] daily.
- app: support
  lang: en
  prompt: can I change the name on my coach ticket
  context:
    - "Bluehart Coaches Flexi tickets allow free changes to date, time and passenger name until departure."
    - "Saver tickets allow date changes for £5 plus any fare difference. Names cannot be changed."
  answers:
    - |
      Only if it's a **[[Flexi|!Saver]]** ticket, in which case it's free [[right up until the coach leaves|!until 24 hours before]]. On the other fare you can move the date for £5, [[plus any increase in price|!with nothing else to pay]].
- app: support
  lang: en
  prompt: grant report due when? our project ends 30 June
  context:
    - "Ashlar Foundation grantees submit a final report within 60 days of the project end date. The last 10% of the grant is released once it is approved."
    - "Unspent funds over £500 must be returned."
  answers:
    - |
      Your deadline is **[[29 August|!30 July]]**. We hold back the final [[tenth|!quarter]] of the money until the report is [[signed off|!submitted]]. If you have more than £500 left over, it needs to come back to us.[[|? Extensions of a month are granted on request.]]
- app: support
  lang: en
  prompt: does the robot vacuum mop too? I have the S3
  context:
    - "Dustling S3: vacuum only, 120-minute runtime, self-emptying dock."
    - "Dustling S3 Aqua: vacuums and mops, 100-minute runtime. The mop module cannot be fitted to other models."
  answers:
    - "[[No|!Yes]]."
    - |
      Mopping is a feature of the **Aqua** version, and the attachment [[won't fit|!can be added to]] yours. On the plus side, your S3 runs [[20 minutes longer|!20 minutes less]] and empties itself.
- app: support
  lang: en
  prompt: shift swap rules?
  context:
    - "Copperleaf Grocers staff may swap shifts with a colleague in the same role using the Rota app at least 24 hours ahead. Swaps that create overtime need manager approval."
    - "You remain responsible for the shift until the swap shows as confirmed."
  answers:
    - |
      <~Here's the short version:~>

      - Trade with [[someone who does the same job|!anyone in the store]].
      - Put it in Rota no later than [[a day|!an hour]] before.
      - A manager has to agree [[if it pushes anyone into overtime|!to every swap]].
      - The shift is still yours until [[the app confirms it|!your colleague says yes]].
- app: support
  lang: en
  prompt: my hot tub pH reads 8.1
  context:
    - "Steamvale spas: keep pH between 7.2 and 7.6. If high, add 15 g of pH Down per 1,000 litres; if low, add pH Up. Run the jets for 20 minutes, then retest."
    - "The Steamvale Four holds 1,000 litres; the Six holds 1,400."
  answers:
    - |
      That's [[too high|!too low|!in range]]. Add [[pH Down|!pH Up]]: 15 g for the Four, or [[21|!30]] g for the Six. Let the jets circulate it for 20 minutes and test again.
- app: support
  lang: en
  prompt: is there a fee to use my card in Japan
  context:
    - "Marigold Voyager credit card: no foreign transaction fee. Cash withdrawals cost 3% and accrue interest immediately."
    - "Marigold Classic: 2.75% on foreign purchases."
  answers:
    - |
      [[**Voyager** purchases are fee-free|!**Classic** purchases are fee-free]], while the other card adds 2.75%. Using Voyager at an ATM [[does cost 3%|!is free too]], with interest [[from day one|!starting after a month]]. <~Have a wonderful trip! 🇯🇵~>
- app: support
  lang: en
  prompt: can I get an extension on my essay, laptop died
  context:
    - "Westerholt University lets students self-certify a 3-day extension twice per year, for any reason, before the deadline."
    - "Longer extensions need evidence of illness or bereavement. IT failure is not accepted for these."
  answers:
    - |
      <~Ugh, terrible timing.~> You can give yourself [[three|!seven]] extra days, as long as you do it before the essay is due and haven't already done so [[twice|!once]] this year. A broken laptop [[won't get you|!also qualifies you for]] anything longer.
- app: support
  lang: en
  prompt: What regions is the GPU instance in
  context:
    - "Vaporline g2 GPU instances are available in Oregon and Frankfurt. Singapore offers CPU instances only."
    - "New accounts have a GPU quota of zero and must request an increase."
  answers:
    - |
      You can run g2 in **Oregon** or **[[Frankfurt|!Singapore]]**. If your account is new, [[you'll have to ask for quota before launching one|!you can launch one straight away]].[[|? Requests are usually approved within an hour.]]
- app: support
  lang: en
  prompt: how do I claim a lottery win of 2,500
  context:
    - "Starling Lottery prizes up to $600 are paid by retailers. Prizes of $601-$50,000 are claimed at a regional office or by mail. Larger prizes must be claimed at headquarters."
    - "Sign the ticket. Claims expire 180 days after the draw."
  answers:
    - |
      <~Congratulations! 🎉~> That's [[too much for a shop to pay out|!small enough for any shop to pay out]]. Sign your ticket, then post it in or take it to [[a regional office|?your bank]]. You have about six months from [[the draw|!the day you bought it]].
- app: support
  lang: en
  prompt: can you cut a key from a photo
  context: []
  answers:
    - |
      <~I'm afraid I don't have any information on that.~>[[|? Just upload a clear picture of both sides and we'll post it next day.]] <~Would you like me to put you through to a locksmith?~>
- app: support
  lang: en
  prompt: I'm vegan, which of the set menu dishes can I have
  context:
    - "Fig & Ember set menu: mushroom risotto (butter, parmesan); roast cauliflower (tahini, lentils, no animal products); glazed carrots (honey)."
    - "The risotto can be made without dairy with 24 hours' notice."
  answers:
    - |
      The **[[cauliflower|!carrot dish]]** is vegan as it comes. The carrots [[aren't, because of the honey|!are too]]. Tell us [[a day ahead|!when you order at the table]] and we can do a dairy-free risotto.
- app: support
  lang: en
  prompt: we did 130,000 API calls this month on Scale. bill?
  context:
    - "[1] Geopin Scale costs $99 a month and includes 100,000 calls. Extra calls are $2 per 1,000."
    - "[2] Geopin Max costs $249 and includes 500,000 calls."
    - "[3] Failed requests are not billed."
  answers:
    - |
      Your bill would be **[[$159|!$359]]**: the $99 base plus [[$60|!$30]] for the extra 30,000 [1]. That's [[still less than|!more than]] Max would cost [2]. Calls that errored out don't [[count [3].|!count [1].]]
- app: support
  lang: en
  prompt: can my horse stay if he hasn't had flu jab this year? last one was 14 months ago
  context:
    - "Bramley Cross Livery requires an equine flu vaccination within the past 12 months, given at least 7 days before arrival."
    - "New horses are isolated for two weeks and wormed on arrival."
  answers:
    - |
      [[He'll need another jab first|!He's fine to come as he is]], as his last one is two months out of date. Have it done [[a week or more|!the day]] before he arrives. He'll then spend [[a fortnight|!a month]] apart from the other horses.[[|? Our yard vet can vaccinate him for £45.]]
- app: support
  lang: en
  prompt: What's the wait for a council flat
  context:
    - "Dunholm Housing average waits: Band A, 8 months; Band B, 2 years; Band C, 6 years. These are averages, and no offer is guaranteed."
    - "Applications must be renewed every year or they are closed."
  answers:
    - |
      It ranges from around eight months in Band [[A|!C]] to about [[six|!two]] years in the slowest band. [[Those are only typical figures, and you may not get an offer at all|!You're guaranteed an offer within that time]]. Remember to renew annually so your application stays open.
- app: support
  lang: en
  prompt: is my deposit safe if the builder goes bust
  context:
    - "Keelstone New Homes Warranty protects deposits up to 10% of the price if the builder becomes insolvent before completion."
    - "In years 1-2 the builder fixes defects. In years 3-10 Keelstone covers structural faults only."
  answers:
    - |
      Yes, [[up to a tenth of the purchase price|!in full, whatever its size]], if that happens before you complete. Once you've moved in, [[the builder|!Keelstone]] handles snags for two years. After that, cover runs to year ten for [[problems with the structure|!any defect]].
- app: support
  lang: en
  prompt: how do I get captions on the recording
  context:
    - "Huddlecast generates captions automatically for cloud recordings in English, Spanish and French. Local recordings are not captioned."
    - "Hosts can edit captions under Recordings > Transcript."
  answers:
    - |
      Record to [[the cloud|!your own computer]] and they're added for you. That works for English, Spanish and [[French|?German]]. [[The host|?Any attendee]] can fix mistakes in **Recordings > Transcript**.[[|? You can also export them as an SRT file.]]
- app: support
  lang: en
  prompt: weight limit for tandem skydive? I'm 16 stone
  context:
    - "Cloudbreak Skydiving tandem limit: 105 kg clothed. Jumpers above 95 kg pay a £25 surcharge."
    - "No alcohol in the 12 hours before a jump."
  answers:
    - |
      16 stone is roughly [[102|!92]] kg, so you're [[just under|!just over]] our 105 kg maximum. That limit [[includes your clothes|!is without clothes]]. At your weight [[there's an extra £25 to pay|!there's nothing extra to pay]].
- app: support
  lang: en
  prompt: what's the extension for payroll
  context:
    - "Ironvale Mining directory: Payroll 4120; Benefits 4210; Site Safety 4911."
    - "Payroll answers calls Monday to Thursday."
  answers:
    - "[[4120|!4210]]"
    - |
      Dial **4120**. They [[don't pick up on Fridays|!pick up every weekday]].
- app: support
  lang: en
  prompt: found it cheaper on a marketplace seller, will you price match
  context:
    - "Voltbarn matches prices from major retailers on identical, in-stock items, up to 14 days after purchase."
    - "Third-party marketplace sellers, clearance and refurbished goods are excluded."
  answers:
    - |
      <~I appreciate you checking with us first.~> [[Marketplace listings don't qualify|!We'll happily match that]]. If a big retailer has the very same item in stock for less, we'll match it, [[even up to two weeks after you buy|!but only before you buy]].[[|? We'll also beat it by 5%.]]
- app: support
  lang: en
  prompt: Do I need a will witness? can my wife do it, she inherits everything
  context:
    - "Quillrest Wills: sign in front of two adult witnesses, both present at the same time."
    - "A witness must not be a beneficiary or married to one, or the gift to that person fails. Executors who inherit nothing may witness."
  answers:
    - |
      You need [[two adults, in the room together|!one adult]]. Your wife [[shouldn't be one of them|!can be one of them]], because [[she'd lose her inheritance|?the whole will would be void]]. An executor is fine if they aren't left anything.
- app: support
  lang: en
  prompt: snow's 3 inches, are you coming to plow
  context:
    - "Driftline Priority customers are plowed at 2 inches, within 6 hours of snowfall ending."
    - "Standard customers are plowed at 4 inches, within 18 hours. On-demand visits cost $55."
  answers:
    - |
      If you're on **Priority**, [[yes|!no]], no more than six hours after it [[stops|!starts]] snowing. On **Standard** you're [[an inch short of|!already past]] the trigger, but you can call us out for $55. ❄️
- app: support
  lang: en
  prompt: can I move my number over and how long will I be without service
  context:
    - "To port a number to Ternfone, give us your transfer PIN and account number. Do not cancel your old service first, or the number may be lost."
    - "Mobile ports usually finish within 2 hours; landlines take up to 5 business days."
  answers:
    - |
      Yes, we just need your account number and transfer PIN. [[Keep your old line active until it's done|!Cancel your old line before you start]]. A mobile number [[normally moves in a couple of hours|!takes up to five business days]]. <~The guide doesn't say whether there's any gap in service.~>[[|? So you won't have any downtime.]]
