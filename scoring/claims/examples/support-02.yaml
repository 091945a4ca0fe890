- app: support
  lang: en
  prompt: I sold $38k worth of pottery last year. do I need to register for the sales levy
  context:
    - "Marrowvale Revenue Office: businesses must register for the sales levy once annual turnover exceeds $45,000. Smaller businesses may register voluntarily."
    - "Registered businesses file quarterly and can reclaim levy paid on supplies."
    - "Taxi operators must register regardless of turnover."
  answers:
    - |
      [[No, you don't have to|!Yes, you must]]. Your sales were [[$7,000|!$17,000]] short of the threshold. You can still sign up by choice, which lets you recover the levy on supplies like clay and glaze but means filing [[four times a year|!once a year]].[[|? Voluntary registration locks you in for two years.]]
- app: support
  lang: en
  prompt: do i need to fast for thyroid blood test
  context:
    - "[1] Linden Row Labs: fast for 10 hours before glucose and lipid tests. Water is allowed."
    - "[2] No fasting is needed for thyroid panels or blood counts. Stop biotin supplements 48 hours before a thyroid panel, as they may distort results."
  answers:
    - |
      [[No, you can eat normally|!Yes, avoid food for 10 hours]] beforehand [2]. If you take biotin, pause it [[two days|!two hours]] ahead, because it [[can|!will always]] skew the readings [2]. Fasting does apply to sugar and cholesterol [[tests [1].|!tests [2].]]
- app: support
  lang: en
  prompt: difference between Team and Business?
  context:
    - "Quorrel Team: $9 per user per month, 100 GB storage, email support."
    - "Quorrel Business: $16 per user per month, 1 TB storage, SAML single sign-on, phone and email support."
    - "Audit logs are exclusive to Enterprise."
  answers:
    - |
      <~### Team vs. Business~>

      - **Price:** Business is [[$7|!$5]] more per person each month.
      - **Storage:** Business has roughly [[ten times|!twice]] as much.
      - **SSO:** [[only Business lists it|!only Team lists it]].
      - **Support:** Business adds [[phone|?24/7 live chat]] support.

      [[Neither plan includes|!Both plans include]] audit logs.
- app: support
  lang: en
  prompt: my son is 11, can he ride the train alone to his dad's
  context:
    - "Tarnway Rail: children under 8 must travel with an adult. Ages 8-12 may travel alone on direct daytime trains if booked with the Junior Escort service (€22). From 13 no escort is required."
    - "Children under 16 pay half the adult fare."
  answers:
    - |
      He can, [[as long as you book Junior Escort|!and he doesn't need an escort]]. The journey has to be in the daytime [[with no changes|!with at most one change]]. The service is €22, and his ticket is [[50% of the adult price|!free]]. Once he turns [[13|!12]] he can go without it.
- app: support
  lang: en
  prompt: what's the default timeout in v3 client
  context:
    - "Fennec HTTP v3: `timeout_ms` defaults to 15000. Set it to 0 to disable the timeout. Retries are off by default."
    - "Fennec HTTP v2: `timeout` defaults to 60 seconds, with two automatic retries."
  answers:
    - "[[15|!60]] seconds."
    - |
      In v3, requests give up after **15 seconds** unless you change [[`timeout_ms`|?`request_deadline`]]. Passing `0` [[removes the limit entirely|!makes requests fail immediately]]. Unlike v2, it [[won't retry|!retries twice]] on its own.
- app: support
  lang: en
  prompt: Can pizza boxes go in the blue bin? bit greasy
  context:
    - "Oxlade Borough blue bin: clean paper and cardboard, cans, plastic bottles. Collected fortnightly."
    - "Green bin: food scraps, garden waste and food-soiled cardboard. Collected weekly."
    - "Glass must be taken to a bottle bank."
  answers:
    - |
      Greasy boxes belong in the **[[green|!blue]] bin**. The blue one takes cardboard [[only if it's clean|!in any condition]]. Your green bin is emptied [[every week|!every other week]]. <~Thanks for recycling! ♻️~>
- app: support
  lang: en
  prompt: I put in 6% of my 80k salary, what does the company add
  context:
    - "Halvern Instruments matches 100% of employee retirement contributions on the first 3% of salary and 50% on the next 2%."
    - "Employer contributions vest fully after two years. Employee contributions are always vested."
  answers:
    - |
      Halvern adds **[[$3,200|!$4,800]]** a year. That's $2,400 on your first 3% plus [[$800|!$1,600]] on the next 2%. Your last 1% [[isn't matched|!is matched at half]]. The company's money is entirely yours after two years, while your own [[is yours from day one|!vests after a year]].
- app: support
  lang: en
  prompt: boiler showing F22
  context:
    - "Calorix boiler code F22: low water pressure. Open the filling loop until the gauge reads 1.0-1.5 bar, close it, and hold Reset for 3 seconds."
    - "Code F28: ignition failure. Do not attempt repair; call a registered engineer."
  answers:
    - |
      F22 means [[the system is short of water pressure|!the boiler failed to ignite]]. <~Try this:~>

      1. Top it up using the filling loop until the needle is between [[1 and 1.5|!2 and 2.5]] bar.
      2. [[Shut the loop again|!Leave the loop open]].
      3. Keep **Reset** pressed for [[three|!thirty]] seconds.

      <~Did that clear it?~>
- app: support
  lang: en
  prompt: can I take the rental into Mexico
  context: []
  answers:
    - |
      <~I'm sorry, I wasn't able to find our cross-border rules.~>[[|? You can drive into Mexico if you buy the border insurance add-on.|? Our cars may not leave the country.]] <~Please check with your pickup branch before you travel.~>
- app: support
  lang: en
  prompt: picked up my daughter at 6:20, whats the charge
  context:
    - "Little Alder Nursery closes at 6:00 pm. Late collection costs £8 for each 15 minutes or part thereof and is added to the next invoice."
    - "Early drop-off from 7:15 am costs £5 and must be booked."
  answers:
    - |
      It comes to **[[£16|!£8]]**. Twenty minutes counts as two blocks, because part of a quarter-hour is [[rounded up|!ignored]]. You'll [[see it on your next bill|!need to pay it in cash today]].[[|? The first late pickup each term is forgiven.]]
- app: support
  lang: en
  prompt: is the satay bowl safe for peanut allergy? what about the miso one
  context:
    - "Juniper Ladle allergens. Satay Bowl: peanuts, soy. Miso Bowl: soy, sesame. Harissa Bowl: wheat."
    - "All dishes are made in one kitchen and we cannot guarantee any is free of traces."
  answers:
    - |
      Please avoid the **Satay Bowl**, which [[contains peanuts|!contains wheat]]. The Miso Bowl's listed allergens are soy and [[sesame|!peanuts]]. Everything is prepared in the same kitchen, [[so cross-contact is still possible|!but the Miso Bowl is guaranteed trace-free]].[[|? Our chefs use separate utensils for allergy orders.]]
- app: support
  lang: en
  prompt: want to overpay 25k on my mortgage this year. balance was 200k in January. 5yr fix
  context:
    - "[1] Stonecrop Building Society fixed-rate mortgages allow overpayments of 10% of the January balance each year. Amounts above that incur a 3% charge."
    - "[2] Tracker mortgages allow unlimited overpayments."
  answers:
    - |
      You can pay [[£20,000|!the full £25,000]] without penalty [1]. The 3% charge applies to [[just the excess|!the whole payment]], so you'd be billed **[[£150|!£750]]** [1]. There's no cap on [[tracker|!fixed-rate]] deals [2].
- app: support
  lang: en
  prompt: Is the Trekka 2 watch ok for scuba?
  context:
    - "Trekka 2 is water resistant to 50 m and suitable for showers and pool swimming. It is not suitable for diving or water skiing."
    - "Trekka Abyss is rated to 200 m and certified for recreational scuba."
  answers:
    - "[[No|!Yes]]."
    - |
      The Trekka 2 [[isn't made for|!is certified for]] scuba, though [[laps in the pool are|!water skiing is]] fine. For diving, look at the **Abyss**, which is rated to [[200|!50]] metres.
- app: support
  lang: en
  prompt: got a jury summons but I'm 72. do I have to go
  context:
    - "Pellam County residents aged 70 or older may ask to be excused from jury service. Excusal is not automatic: return Part C of the summons within 10 days. No doctor's note is needed."
    - "Students may defer once for up to six months."
  answers:
    - |
      At 72 you're [[old enough|!too young]] to request an excusal. [[You do have to ask, by sending back Part C within ten days|!It happens automatically, so you can ignore the summons]]. A medical letter [[isn't required|!must be attached]].[[|? You can also do this by calling 555-0142.]]
- app: support
  lang: en
  prompt: how long do you keep deleted files
  context:
    - "Cloudberry Vault retention for deleted files: Free 7 days; Plus 30 days; Pro 180 days. After that, files are erased and support cannot recover them."
    - "Files in the bin count toward your storage quota."
  answers:
    - |
      <~It varies by plan:~>

      | Plan | Kept for |
      |---|---|
      | Free | [[1 week|!1 day]] |
      | Plus | 30 days |
      | Pro | [[About 6 months|!About a year]] |

      Once that time is up, [[nobody on our support team can bring them back|!support can still restore them on request]]. Until then they [[still use up|!don't use]] your storage.
- app: support
  lang: en
  prompt: torque for the M10 flange bolts on the P40 pump?
  context:
    - "Grendahl P40 pump torque values: M8 cover bolts 22 Nm; M10 flange bolts 45 Nm; M12 base bolts 78 Nm."
    - "Tighten flange bolts dry, in a cross pattern. Recheck after 50 operating hours."
  answers:
    - "[[45|!78]] Nm."
    - |
      Take them to **45 Nm**, working [[diagonally across the flange|!clockwise from one bolt to the next]]. [[Don't lubricate|!Oil]] the threads. Check them again once the pump has run for 50 [[hours|!days]].
- app: support
  lang: en
  prompt: concert got moved to a new date and I can't make it
  context:
    - "Stubwell Tickets: for rescheduled events, tickets stay valid. Buyers who cannot attend may request a refund within 21 days of the announcement. Booking fees are not returned."
    - "Cancelled events are refunded automatically, including booking fees."
  answers:
    - |
      <~Oh no, what a shame!~> You can get your money back, [[but you need to request it|!and it will be sent automatically]]. You have three weeks from [[when the change was announced|!the new concert date]]. The refund [[excludes|!includes]] the booking fee.
- app: support
  lang: en
  prompt: can I give blood, had a tattoo 5 months ago
  context:
    - "Redfern Blood Service waiting periods: tattoo or piercing, 4 months; dental extraction, 7 days; childbirth, 6 months."
    - "Donors must weigh at least 50 kg and be 17 or older."
  answers:
    - |
      [[That tattoo won't stop you|!You'll have to wait another month]], since the wait is [[four|!six]] months. You'll also need to be 17 or over and weigh [[50 kg (about 110 lb) or more|!under 50 kg (about 110 lb)]].[[|? Bring the studio's receipt as proof of the date.]] <~Thank you for thinking of donating! ❤️~>
- app: support
  lang: en
  prompt: will my solar keep working in a blackout? I don't have the battery
  context:
    - "Sunhollow grid-tied inverters shut down during outages to protect line workers, and restart five minutes after grid power returns."
    - "Homes with the Sunhollow Reserve battery keep essential circuits running for up to 14 hours."
  answers:
    - |
      [[No, your system switches off|!Yes, your system keeps running]] when the grid goes down. That's for the safety of [[crews working on the lines|!your appliances]]. It comes back a few minutes after power is restored. Adding the Reserve battery would keep [[the essentials on for as long as|!the whole house on for at least]] 14 hours.
- app: support
  lang: en
  prompt: what do you take on a $200 sale
  context:
    - "Craftmoor charges sellers 6% of the item price plus $0.30 per order. Shipping charges are not subject to commission."
    - "Craftmoor Pro sellers ($20/month) pay 4% and no per-order fee."
  answers:
    - |
      On a standard account the fees are **[[$12.30|!$12.00]]**, leaving you [[$187.70|!$178.70]]. With Pro it would be $8, [[on top of the $20 monthly subscription|!plus 30 cents for the order]]. We [[don't take|!also take]] a cut of postage.
- app: support
  lang: en
  prompt: can we scatter mum's ashes in the rose garden
  context:
    - "Yewcroft Memorial Park permits scattering in the Woodland Glade by appointment, at no charge."
    - "In the Rose Garden ashes may only be interred in a biodegradable urn (£240, including a plaque for ten years)."
  answers:
    - |
      <~I'm so sorry for the loss of your mum.~> Scattering [[isn't permitted|!is welcome]] among the roses, but her ashes can be buried there in a biodegradable urn. That costs £240 and includes a [[plaque for a decade|!permanent plaque]]. The Woodland Glade is available for scattering free of charge, [[if you arrange a time first|!with no need to book]].
- app: support
  lang: en
  prompt: Who do I talk to about a visa letter
  context:
    - "Meridale Robotics Congress contacts: Ines Valcourt (sponsorship), Tomas Okerlund (visa invitation letters), Priya Denholm (accessibility)."
    - "Letters are issued only after registration is paid."
  answers:
    - "[[Tomas Okerlund|!Ines Valcourt]]."
    - |
      [[Tomas Okerlund|!Priya Denholm]] handles those. You'll need to pay for your registration [[before|!after]] the letter is issued.[[|? It normally takes five working days.]]
- app: support
  lang: en
  prompt: my parcel says delivered but it's not here
  context:
    - "[1] Hopwell Couriers: check the delivery photo in the tracking page. Parcels are sometimes scanned up to 24 hours early."
    - "[2] If still missing after 24 hours, the sender must open a claim. Recipients cannot file claims."
    - "[3] Standard cover is limited to $100."
  answers:
    - |
      <~That's frustrating, let's track it down.~> Start with the photo on your tracking page [1]. It [[may have been|!was definitely]] marked delivered early, so give it a day [1]. After that, [[ask whoever shipped it to raise a claim|!raise a claim yourself]] [2]. Standard cover pays [[at most|!at least]] [[$100 [3].|!$100 [1].]]
- app: support
  lang: en
  prompt: Can I use the font in my app with the desktop licence?
  context:
    - "Glyphwright Desktop licence: install on up to 5 computers for print, logos and static images. Embedding in software is excluded."
    - "App licence: embed in one named application, unlimited downloads, $300 one time."
  answers:
    - |
      [[Not with that licence|!Yes, that licence covers it]]. You'd need the **App licence**, which is a [[single|!yearly]] $300 payment. It covers [[one app|!all your apps]], however many people download it. Your Desktop licence is still good for [[designing the logo|!embedding it in software]].
- app: support
  lang: en
  prompt: how much notice to quit? I'm still in probation
  context:
    - "Ravelin Hotels notice periods: during probation, one week; after probation, one month; heads of department, three months. Notice must be given in writing."
    - "Accrued unused holiday is paid in the final salary."
  answers:
    - |
      You need to give **[[seven days|!one month]]**. [[Put it in writing|!Telling your manager in person is enough]]. Any holiday you've built up but not taken [[will be in your last pay|!is forfeited]].[[|? You'll also need to attend an exit interview.]]
