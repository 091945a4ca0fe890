- app: support
  lang: en
  prompt: I use one room of my flat as an office, 60 hours a month. flat rate deduction?
  context:
    - "Ledgerbee's guide to the home-working flat rate in Arland: 25-50 hours a month, €12; 51-100 hours, €20; over 100 hours, €30."
    - "The flat rate covers heat and power. Phone and internet are claimed separately."
  answers:
    - |
      You land in the [[middle|!top]] band, so that's **€20 a month**, or [[€240|!€360]] over a year. It's meant for heating and electricity. Your broadband [[can be claimed on top|!is already included]].
- app: support
  lang: en
  prompt: Lost my phone and can't get past 2FA
  context:
    - "[1] Keystead: on the verification screen choose Use a backup code. Each code works once."
    - "[2] Without backup codes, submit an identity check with photo ID. Reviews take up to 3 days."
    - "[3] Support agents cannot turn off two-factor authentication by chat or phone."
  answers:
    - |
      <~No worries, let's get you back in.~> If you saved your backup codes, enter one you [[haven't used before|!have used before]] [1]. Otherwise, send us photo ID and allow [[as long as three days|!about three hours]] [2]. [[Our agents can't switch it off for you over the phone|!Our agents can also switch it off for you over the phone]] [3].[[|? You can get a code by SMS to a relative's number too.]]
- app: support
  lang: en
  prompt: is the harbour tour on if it rains
  context:
    - "Puffin Line tours sail in rain; the lower deck is enclosed. The captain may cancel for high wind or fog, in which case passengers choose a refund or another date."
    - "Tours last 90 minutes."
  answers:
    - "[[Yes|!No]]."
    - |
      Wet weather doesn't stop us, and you can stay dry [[downstairs|!on the top deck]] for the hour and a half. Strong wind or fog [[might|!always will]] mean cancelling. If so, [[it's up to you whether to rebook or get your money back|!you can rebook but can't get your money back]].
- app: support
  lang: en
  prompt: GPA dropped to 2.8, do I lose my scholarship
  context:
    - "Aldercrest Merit Scholarship requires a 3.0 cumulative GPA. Students who fall below it receive one probationary semester with funding. If still below 3.0 afterwards, the award ends."
    - "The Aldercrest Access Grant requires a 2.0."
  answers:
    - |
      [[Not right away|!Yes, immediately]]. You're [[0.2|!0.8]] under the Merit requirement, which gives you one semester to recover, [[and the money keeps coming during that time|!though payments pause during that time]]. You'd lose it if you're not back to 3.0 by then.[[|? You can reapply the following year.]] <~You've got this!~>
- app: support
  lang: en
  prompt: does the tent fit in carry on? my airline allows 55cm
  context:
    - "Fellstrider Solo tent: 1.1 kg, packed length 42 cm."
    - "Fellstrider Duo: 1.9 kg, packed length 58 cm. Both include aluminium pegs. Footprints are sold separately."
  answers:
    - |
      The **Solo** is [[comfortably under|!just over]] that length, while the **Duo** is [[3 cm too long|!3 cm under]]. Both come with [[pegs|!a footprint]]. <~I'd check with your airline whether pegs are allowed in the cabin.~>
- app: support
  lang: en
  prompt: invoice is 30 days overdue, $5,000. what's the late charge
  context:
    - "Granby Wholesale terms are net 45. Overdue balances accrue 1.5% per 30 days."
    - "Accounts more than 60 days overdue are placed on credit hold. A 2% discount applies to payment within 10 days."
  answers:
    - |
      You've run up **[[$75|!$100]]** so far, for a total of $5,075. Your account [[hasn't reached the point of a credit hold|!is now on credit hold]]. That happens once you're more than [[60|!45]] days late.
- app: support
  lang: en
  prompt: can I do hot yoga while pregnant
  context:
    - "Stillwater Yoga does not admit pregnant students to heated classes. Prenatal Flow runs Tuesdays at 6 pm and is open from the 13th week."
    - "Memberships can be paused free for up to six months for pregnancy."
  answers:
    - |
      <~Congratulations! 💛~> Our hot classes [[aren't open to you during pregnancy|!are fine from the 13th week]]. From week 13 you can join Prenatal Flow on [[Tuesday evenings|!Tuesday mornings]]. Or take a break for as long as [[half a year|!a year]] at no cost.
- app: support
  lang: en
  prompt: where's my data stored if I sign up from Germany
  context:
    - "Formhaven stores data in Virginia by default, wherever the customer is. Enterprise customers may choose Frankfurt or Sydney at setup."
    - "The region cannot be changed later."
  answers:
    - |
      By default it's held in [[the United States|!Germany]]. You can keep it in Germany [[only on the Enterprise plan|!on any plan]]. Decide when you set up, because [[there's no moving it afterwards|!moving it afterwards costs extra]].[[|? Backups are mirrored to Dublin.]]
- app: support
  lang: en
  prompt: how long after the bug spray before we can go back in? we have a parakeet
  context:
    - "Nettle Pest Control: people, cats and dogs may return 4 hours after treatment. Birds must stay out for 24 hours. Cover fish tanks and switch off their pumps."
    - "Do not mop treated floors for two weeks."
  answers:
    - |
      You can go home after [[four|!two]] hours, but your parakeet [[needs a full day away|!can come back with you]]. [[Hold off on mopping for a fortnight|!Mop the floors as soon as you're back]].[[|? A free follow-up visit is included.]]
- app: support
  lang: en
  prompt: can I return opened protein powder
  context:
    - "Peakform refunds unopened products within 45 days."
    - "Opened tubs can be swapped for another flavour once per customer if at least three quarters full."
  answers:
    - |
      [[Not for a refund|!Yes, for a full refund]], but you can trade it for a different flavour. You mustn't have used more than [[a quarter|!three quarters]] of it. It's [[a one-time offer|!available on every order]].
- app: support
  lang: en
  prompt: what time's the last shuttle from the airport
  context:
    - "ParkNest shuttles leave the terminal every 20 minutes from 4:00 am until 12:40 am."
    - "Outside those hours, use the courtesy phone at Door 3 for on-demand pickup."
  answers:
    - "[[12:40 am|!4:00 am]]."
    - |
      The final scheduled one goes at twenty to one in the morning. Land later than that and [[you can call for a ride from Door 3|!you'll have to wait until 4 am]]. The rest of the time there are [[three|!two]] an hour.
- app: support
  lang: en
  prompt: My landlord wants to raise rent 9%. allowed?
  context:
    - "[1] Port Ansel rent ordinance limits increases to 5% in any 12 months, with 60 days' written notice."
    - "[2] Buildings less than 15 years old and owner-occupied duplexes are exempt from the cap."
    - "[3] Tenants may petition the Rent Board free of charge."
  answers:
    - |
      That's [[four points over|!within]] the city's yearly cap [1]. It could still be legal if your building is [[newer|!older]] than 15 years or is a duplex your landlord lives in [2]. You can take it to the Rent Board [[without paying anything|!for a small filing fee]] [3].[[|? You may withhold rent while the case is open.]] <~This isn't legal advice.~>
- app: support
  lang: en
  prompt: how do i cancel the newspaper
  context:
    - "The Calder Courier: digital subscribers can cancel under Account > Subscription. Print subscribers must call 555-0136, weekdays 9-5."
    - "Access continues to the end of the paid period."
  answers:
    - |
      <~We're sorry to see you go.~>

      - **Online edition:** head to [[Account > Subscription|?Settings > Billing > End plan]].
      - **Print edition:** [[ring 555-0136 during weekday office hours|!ring 555-0136 any day of the week]].

      You'll [[keep access for the time you've paid for|!lose access straight away]].
- app: support
  lang: en
  prompt: Are your eggs free range and do the hens get antibiotics
  context:
    - "Cluckmore Farm hens roam outdoors on pasture from dawn to dusk and are housed at night."
    - "Antibiotics are given only when a vet prescribes them for illness. Eggs from treated hens are not sold."
  answers:
    - |
      Our hens spend [[the daylight hours|!day and night]] outside. They [[get antibiotics only if they're sick and a vet says so|!never get antibiotics]], and eggs from those birds [[don't reach the shelves|!are sold at a discount]].[[|? We're also certified organic.]] 🥚
- app: support
  lang: en
  prompt: we have 8 seats, adding 3 halfway through the annual term. cost?
  context:
    - "Draftly annual seats cost $120 each. Seats added mid-term are prorated for the time remaining."
    - "Seats can be removed only at renewal. Volume discounts begin at 25 seats."
  answers:
    - |
      You'd pay **[[$180|!$360]]** now, which is half price for each of the three. At renewal, eleven seats come to [[$1,320|!$1,140]]. That's [[not enough|!enough]] for a volume discount.
- app: support
  lang: en
  prompt: can I put a mattress in the skip
  context: []
  answers:
    - |
      <~I don't have a list of accepted items to check that against.~>[[|? Mattresses are accepted for £20 each.|? Nothing says you can't, so go ahead.]] <~It's best to ask the depot before loading it.~>
- app: support
  lang: en
  prompt: I have a pacemaker, can I get the MRI
  context:
    - "Arden Imaging can scan some patients with MR-conditional pacemakers, at the Northside site only, after cardiology review. Bring your device card."
    - "CT scans are available at all sites, with no pacemaker restrictions."
  answers:
    - |
      [[Possibly, depending on your device|!Yes, any pacemaker is fine|!No, we never scan people with pacemakers]]. Cardiology has to look at your case [[beforehand|!afterwards]], and the scan would be at [[Northside|!whichever site you prefer]]. Please have the card for your pacemaker with you.
- app: support
  lang: en
  prompt: how much do drivers get for a cancelled ride
  context:
    - "Hailo Verde drivers receive $4 if the rider cancels more than 2 minutes after acceptance, or $6 for a no-show after waiting 5 minutes."
    - "No fee is paid if the driver is running more than 5 minutes late."
  answers:
    - |
      You get [[$4|!$6]] when a passenger backs out after the first two minutes. If they never turn up and you've waited [[five|!two]] minutes, it's $6. You [[get nothing|!still get paid]] if you were over five minutes behind.
- app: support
  lang: en
  prompt: What's new in firmware 2.4 for the camera
  context:
    - "Lumora X5 firmware 2.4 adds bird eye autofocus and fixes a freeze when formatting large cards. Custom settings are reset by the update."
    - "Firmware 2.3 added 4K at 60 fps."
  answers:
    - |
      Version 2.4 brings [[autofocus that locks on to birds' eyes|!4K video at 60 fps]]. It also stops the camera hanging when you [[format a big memory card|?shoot long bursts]].[[|? Battery life improves by about 10%.]] Your custom settings [[will be wiped|!will be kept]].
- app: support
  lang: en
  prompt: I'm 23, can I rent the convertible
  context:
    - "Roadwren rents economy and midsize cars from age 21. Drivers aged 21-24 pay $25 a day extra."
    - "Convertibles, luxury cars and vans require drivers to be 25 or older."
  answers:
    - "[[No|!Yes]]."
    - |
      You're [[two years|!a year]] too young for that one. You can have [[an economy or midsize car|!a midsize car or a van]], with a young-driver charge of $25 [[daily|!per rental]].
- app: support
  lang: en
  prompt: will the cleaner do inside the oven and windows
  context:
    - "Sparrow Maids standard clean: floors, bathrooms, dusting and kitchen surfaces."
    - "Deep clean adds inside the oven, inside the fridge and interior windows. We never clean exterior windows."
  answers:
    - |
      Book the **[[deep|!standard]] clean** and we'll do the oven, plus [[the inside|!both sides]] of your windows. [[The fridge gets done as well|!The fridge is the one thing we leave]].[[|? We bring all our own eco-friendly supplies.]] <~Shall I find you a slot? ✨~>
- app: support
  lang: en
  prompt: when do my options vest? started March 2025, 4,800 options
  context:
    - "Nimbrel options vest over four years: 25% on the first anniversary of the start date, the rest in equal monthly amounts."
    - "Leavers have 90 days to exercise vested options. Unvested options are forfeited."
  answers:
    - |
      The first [[1,200|!2,400]] vest in March 2026. After that you get 100 each month until March [[2029|!2028]]. If you leave, you have around three months to buy what's vested, and [[you lose the rest|!the rest keeps vesting]].
- app: support
  lang: en
  prompt: is the gas smell an emergency? faint, near the meter
  context:
    - "Embergate Gas: treat any smell of gas as an emergency. Open windows, avoid electrical switches, leave the property and call 0800 555 0100 from outside. Callouts are free."
    - "Billing enquiries: 0800 555 0188."
  answers:
    - |
      **[[Yes, even a faint smell counts|!No, a faint smell can wait]].** Open the windows, [[don't touch any light switches|!switch off all the lights]], and get out. Once you're outside, ring **[[0800 555 0100|!0800 555 0188]]**. You won't be charged for the visit.
- app: support
  lang: en
  prompt: can I rent a cello for my kid and buy it later
  context:
    - "Fiddlehead Music rents cellos at $45 a month and violins at $22. The first 12 months of rent count toward purchase."
    - "Size exchanges are free. Minimum rental is three months."
  answers:
    - |
      Yes, and up to **[[$540|!$264]]** of what you pay in rent goes toward the price. As your child grows, moving up a size [[costs nothing|!costs $22]]. You'd be committing to [[at least|!at most]] three months. 🎻
- app: support
  lang: en
  prompt: why was my listing taken down, it's a used car seat for babies
  context:
    - "Swapnest bans second-hand child car seats, helmets and cot mattresses because hidden damage cannot be verified. New, boxed ones may be sold by business sellers."
    - "A first removal does not affect account standing."
  answers:
    - |
      We don't allow pre-owned car seats, since [[there's no way to check for damage you can't see|?that model has been recalled]]. [[Only businesses can list them, and only brand new|!Anyone can list them if they're boxed]]. If this is your first removal, [[your account is unaffected|!you'll get one strike]].
