- app: support
  lang: en
  prompt: My fence will be 7 feet in the back yard. Do I need HOA approval?
  context:
    - "In Quail Hollow Estates, rear fences up to six feet tall may be built without approval. Taller fences need written consent from the design committee."
    - "Front fences always require consent and may not exceed four feet."
    - "The committee meets monthly and usually responds within 45 days. Chain link is prohibited everywhere."
  answers:
    - |
      [[Yes, you do.|!No, you don't.]] Your fence is [[a foot over|!a foot under]] the height you can build without asking. The committee [[generally answers|?is required to answer]] within 45 days, so it's worth applying early. Chain link [[isn't an option|!is fine at the back]].
- app: support
  lang: en
  prompt: Do you have a gluten free beer
  context:
    - "Old Tollgate Brewery: Millrace Lager is brewed from sorghum and rice and contains no gluten. 4.2% ABV, cans only."
    - "Tollgate Wheat (5.0%) and Drover's Stout (6.1%) are brewed with wheat and barley and served on tap."
    - "Clearhead is our alcohol-free pale ale, brewed with barley. All of our beers are vegan."
  answers:
    - |
      Yes, **[[Millrace Lager|!Clearhead]]**. It's made from sorghum and [[rice|!barley]] and comes in at [[4.2%|!5.0%]]. You'll find it [[in cans rather than on draught|!on tap]]. <~Cheers! 🍺~>
- app: agent
  lang: en
  system: You are the assistant for Tessel Print-on-Demand.
  prompt: change the address on my order to my office
  tools:
    - name: update_address
      arguments: '{"order":"T-8841","to":"office"}'
      result: '{"updated":false,"reason":"already shipped","carrier_redirect":"requested","redirect_guaranteed":false,"eta":"Friday"}'
  answers:
    - |
      [[I couldn't change it, because it's already on its way.|!I've changed it to your office.]] [[I've asked the carrier|!The carrier has agreed]] to reroute it, [[but that may not work|!and that's guaranteed]]. It's expected on Friday[[|? before noon]].
- app: support
  lang: en
  prompt: I've been a customer for 3 years, can I get the £25 switch offer?
  context:
    - "The Brightwire £25 switch offer is for people who have not held a Brightwire broadband account in the last 12 months."
    - "Existing customers of two years or more can claim a free speed upgrade when they renew."
    - "Anyone who refers a friend receives a £40 voucher once the friend has paid a first bill."
  answers:
    - |
      [[Unfortunately not.|!Yes, you can.]] That one is for [[people joining us|!customers of two years or more]]. You [[do|!don't yet]] qualify for faster speeds at no cost when you renew, and referring a friend earns you a [[£40|!£25]] voucher.
- app: support
  lang: en
  history:
    - How many guests fit in the Garden Room?
    - The Garden Room seats 40 for dinner.
  prompt: we're 85 now. the big one?
  context:
    - "Mansfield House capacities. Garden Room: 40 seated, 60 standing, £600. Long Gallery: 80 seated, 130 standing, £1,400."
    - "The summer marquee, available May to September, takes 150 seated and costs £2,200."
    - "Capacities are set by our fire certificate and cannot be exceeded. Prices include tables, chairs and linen."
  answers:
    - |
      For a sit-down dinner, the Long Gallery is [[five seats short|!big enough]]. It [[would|!wouldn't]] work for a standing reception. To seat everyone you'd need the marquee, which is [[£2,200|!£1,400]] and available [[from May to September|!all year]].
- app: agent
  lang: en
  prompt: Did I hit my step goal every day this week?
  tools:
    - name: weekly_steps
      arguments: '{"app":"Amblr"}'
      result: '{"goal":8000,"Mon":9120,"Tue":8004,"Wed":10450,"Thu":8730,"Fri":8210,"Sat":14300,"Sun":8900}'
  answers:
    - |
      [[You did!|!Almost, but not quite.]] [[Tuesday|!Friday]] was the closest call, with just four steps to spare. Your biggest day was [[Saturday|!Wednesday]], at 14,300.[[|? That's a new personal record.]] <~Nice work! 🎉~>
- app: support
  lang: en
  prompt: can I send my old AA batteries and my old laptop in the same recycling box
  context:
    - "The Loopback mail-in box accepts computers, phones, tablets and cables, including their built-in batteries."
    - "Loose batteries of any type cannot be mailed and should be taken to a drop-off point."
    - "All drives are wiped on arrival. A certificate of data destruction costs $10. Boxes must weigh less than 30 lb."
  answers:
    - |
      [[Just the laptop.|!Yes, both can go in.|!Just the AAs.]] Loose batteries need to go to a drop-off point, while the one inside the laptop [[can stay where it is|!must be removed]]. We'll erase the drive, and a certificate is [[$10|!free]] if you want one.
- app: support
  lang: en
  prompt: are the tutors background checked?
  context:
    - "Every Brainbloom tutor holds a university degree and completes a trial lesson with our academic team before being listed."
    - "Lessons take place in our online classroom and are recorded. Parents can watch recordings for 30 days."
    - "Rates range from $25 to $70 an hour. The first 20-minute meeting with a tutor is free."
  answers:
    - |
      [[The material I have doesn't cover background checks, but it does say|?Yes, all of them pass a criminal record check, and|?Checks aren't mentioned, so none are carried out, but]] [[every tutor has|!only some tutors have]] a degree. Lessons are recorded, and you can view them for [[about a month|!a year]]. <~I'd ask our team to confirm before you book.~>
- app: agent
  lang: en
  history:
    - The checkout service is throwing errors since the deploy.
    - Version 4.2 went out at 14:02. Roll back to 4.1?
  prompt: do it
  tools:
    - name: rollback
      arguments: '{"org":"Cartographe","service":"checkout","to":"4.1"}'
      result: '{"state":"in_progress","pods_on_4_1":6,"pods_total":10,"error_rate":{"before":"12%","now":"5%"}}'
  answers:
    - |
      The rollback [[is under way|!is complete]], with [[six|!four]] of ten pods back on 4.1. Errors have [[dropped from 12% to 5%|!stopped entirely]], which is encouraging.[[|? The cause was a bad database migration.]]
- app: support
  lang: en
  prompt: I need it to tow a 2,800 lb camper. Can the hybrid do it?
  context:
    - "Maximum towing for the Kodiak Ridgeway: 2.0 petrol, 2,000 lb; hybrid, 3,500 lb; V6, 5,000 lb."
    - "Trailers over 1,500 lb must have their own brakes."
    - "The tow hitch is standard on the V6 and a $650 option on other versions. Towing reduces fuel economy, sometimes by a third or more."
  answers:
    - |
      [[Yes, it can.|!No, you'd need the V6.]] The hybrid is rated for [[3,500|!2,000]] lb, leaving you a 700 lb margin. At that weight the camper [[must have|!doesn't need]] its own brakes, and the hitch [[is a $650 extra|!comes as standard]].
- app: support
  lang: en
  prompt: Why did you remove the free plan?
  context:
    - "From June 1, the Notewell Free plan is limited to 50 notes, down from 200. It remains available to new and existing users."
    - "Notes above the limit become read-only but are never deleted."
    - "The Plus plan rises from $4 to $5 a month. The Student plan has been discontinued, and its users move to Plus."
  answers:
    - |
      [[The Free plan hasn't gone anywhere|!The Free plan was removed on June 1]]. Its limit is changing [[from 200 notes to 50|!from 50 notes to 200]], and any extras [[can still be read but not edited|!will be deleted]]. It's the [[Student|!Plus]] plan that has been dropped[[|?, because of low demand]].
- app: agent
  lang: en
  prompt: What's the allergy info for patient in bed 6?
  tools:
    - name: get_allergies
      arguments: '{"facility":"Rosemead Care","bed":6}'
      result: '{"patient":"E. Thorne","allergies":[],"allergy_history_taken":false}'
  answers:
    - |
      [[Nothing is recorded for E. Thorne|?E. Thorne has no allergies|?E. Thorne is allergic to penicillin]]. An allergy history [[hasn't been taken yet|!was taken on admission]], so the blank list doesn't rule anything out. <~Please check with the patient before giving any medication.~>
- app: support
  lang: en
  prompt: my flight lands at 1am, will the shuttle be running
  context:
    - "The Parkhaven free shuttle runs every 15 minutes from 4 am until midnight."
    - "Between midnight and 4 am it operates on demand: call from the courtesy phone at stop C and a driver will usually arrive within 20 minutes."
    - "The car park exit is open 24 hours. Overstays are charged at £12 a day."
  answers:
    - |
      [[Yes, but you'll have to call for it.|!Yes, every 15 minutes.|!No, there's no service until 4 am.]] Use the courtesy phone at stop [[C|!A]], and a driver [[is normally|?is guaranteed to be]] there within 20 minutes.
- app: support
  lang: en
  prompt: How much notice do I give? been renting the allotment plot for 8 months
  context:
    - "Greenhithe Allotments tenants in their first year may leave with two weeks' written notice. After the first year, two months' notice is required."
    - "Rent already paid is not refunded. The £30 key deposit is returned when the key is handed in."
    - "Sheds must be removed unless the next tenant agrees to keep them."
  answers:
    - |
      [[Two weeks|!Two months]], in writing. You'll get [[your £30 key deposit|!your unused rent]] back once you return the key. Any shed has to go, [[unless the next person wants it|!no matter what]].[[|? There are 40 people on the waiting list.]]
- app: agent
  lang: en
  prompt: Who hasn't signed the contract yet?
  tools:
    - name: envelope_status
      arguments: '{"service":"Quillsign","doc":"Supply agreement"}'
      result: '[{"name":"Rhea Dunn","status":"signed"},{"name":"Viktor Hale","status":"viewed"},{"name":"Mina Cho","status":"signed"}]'
  answers:
    - |
      [[Viktor Hale.|!Mina Cho.]] He [[has opened it|!hasn't opened it]], and [[his is the only signature missing|!two signatures are missing]].[[|? I've sent him a reminder.]] <~Would you like me to nudge him?~>
- app: support
  lang: en
  prompt: I dyed my hair with henna last month. Can I book a bleach?
  context:
    - "Salon Marisette offers bleaching on natural and previously coloured hair, following a patch test at least 48 hours before."
    - "We will not bleach hair treated with plant-based or metallic dyes in the past 12 months, as results are unpredictable."
    - "Cuts, glosses and conditioning treatments are available for all hair. Consultations are free."
  answers:
    - |
      [[Not for now, I'm afraid.|!Yes, after a patch test.]] Henna is a plant dye, so you'd need to wait about [[eleven more months|!48 hours]]. You [[could still|!also couldn't]] have a gloss or a cut, and a consultation [[costs nothing|!is £15]].
- app: support
  lang: en
  prompt: does the robot vacuum handle stairs
  context:
    - "The Dustling R3 detects drops and turns away from them. It cannot climb steps, though it crosses thresholds up to 2 cm high."
    - "It stores maps of up to three floors; carry it to another level and it recognises where it is."
    - "The R5 adds mopping and a self-emptying dock. Very dark carpets can sometimes be mistaken for drops."
  answers:
    - |
      The R3 [[won't tumble down them, but it can't clean them|!can climb them one step at a time]]. You'd [[take it upstairs yourself|?need a second dock upstairs]], and it remembers [[as many as three|!only one of your]] floors. A black carpet [[might|?will always]] confuse it.
- app: agent
  lang: en
  system: You are the assistant at Goldcrest Pawn & Loan.
  prompt: Can I still get my watch back?
  tools:
    - name: get_pledge
      arguments: '{"ticket":"4471"}'
      result: '{"today":"Aug 19","due":"Aug 10","grace_ends":"Aug 24","item":"in storage","loan":300,"redeem_total":354}'
  answers:
    - |
      [[Yes, you can.|!Sorry, it's been sold.]] You're past the due date, but the grace period runs for another [[five|!fourteen]] days. It will cost [[$354|!$300]] to redeem.[[|? You can also extend the loan for $30.]]
- app: support
  lang: en
  prompt: I donated £15. do I get the tote bag
  context:
    - "Radio Fenland supporter gifts: give £10 or more for a sticker pack; £30 or more for the tote bag; £100 or more for a studio tour. Each level includes the gifts below it."
    - "Monthly donors of any amount receive the tote bag after their third payment."
    - "Gifts are posted within six weeks to UK addresses."
  answers:
    - |
      [[Not for a one-off gift of that size.|!Yes, any gift over £10 gets one.]] The tote starts at [[£30|!£100]], but you do get [[stickers|!a studio tour]]. If you give monthly, you'd receive the bag after [[three payments|!your first payment]]. <~Thank you for supporting us!~>
- app: support
  lang: en
  prompt: what's the max dose of the sleep gummies
  system: You are the assistant of Moonmoth Wellness.
  context: []
  answers:
    - |
      <~I don't have dosing information for that product.~>[[|? Two gummies a night is the maximum.|? As no limit is listed, you can take as many as you need.|? They're non-habit-forming, though.]] <~Please check the label or ask a pharmacist.~>
- app: agent
  lang: en
  prompt: convert 500 euros to dollars in my wallet
  tools:
    - name: exchange
      arguments: '{"app":"Florin","sell":"EUR","buy":"USD","amount":500}'
      result: '{"status":"done","sold_eur":500,"bought_usd":541.20,"fee_eur":2,"balances":{"EUR":130,"USD":791.20}}'
  answers:
    - |
      <~Here you go!~> I changed [[€500 into $541.20|!$500 into €541.20]], with a [[€2|!2%]] fee. You now hold [[€130 and $791.20|!$130 and €791.20]].[[|? That's the best rate this month.]]
- app: support
  lang: en
  prompt: is Python 3.9 ok for the SDK
  context:
    - "Kitewire SDK 5 requires Python 3.10 or newer and adds async support."
    - "Kitewire SDK 4 supports Python 3.8 through 3.11. It receives security fixes only, until December 2026."
    - "Both versions use the same API keys. The command-line tool is a standalone binary and does not need Python at all."
  answers:
    - |
      It works with [[SDK 4, but not SDK 5|!SDK 5, but not SDK 4|!both versions]]. The older version gets [[only security patches|!new features]] until December 2026. When you upgrade, your API keys [[will carry over|!must be regenerated]], which keeps things simple.
- app: support
  lang: en
  prompt: The kennel cough jab was yesterday. Can he start daycare Monday, 4 days from now?
  context:
    - "Dogs attending Romp & Rest must have had the kennel cough vaccine at least 14 days before their first visit."
    - "Other boosters need only 48 hours to take effect before attendance."
    - "Every new dog has a free half-day trial. Males over one year old must be neutered. Full days cost £28."
  answers:
    - |
      [[Unfortunately not.|!Yes, he can.]] That vaccine needs [[two weeks|!two days]], and by Monday it will only have been five days. When he does come, his half-day trial is [[on us|!£28]].[[|? We can offer home visits in the meantime.]]
- app: agent
  lang: en
  prompt: is the Hartley invoice a duplicate?
  tools:
    - name: find_invoices
      arguments: '{"company":"Saltmarsh Foods","vendor":"Hartley Packaging"}'
      result: '[{"no":"H-301","amount":2200,"po":"PO-88","period":"March","status":"paid"},{"no":"H-327","amount":2200,"po":"PO-95","period":"April","status":"unpaid"}]'
  answers:
    - |
      [[It doesn't look like one.|!Yes, it is.]] The two invoices are for the same amount but [[different months and purchase orders|!also the same purchase order]]. [[March|!April]] has been paid, and the other is still open.[[|? It's due on May 15.]]
- app: support
  lang: en
  prompt: can i get a library of things drill for 2 weeks
  context:
    - "Borrowbarn power tools are lent for seven days and can be renewed once if nobody else has reserved them."
    - "Camping gear is lent for 14 days with no renewal."
    - "Borrowers of power tools must be 18 or over. Drill bits are included, but sandpaper and saw blades must be bought. Late returns cost $2 a day."
  answers:
    - |
      [[Possibly.|!Yes, that's the standard loan.]] You'd get it for one week, and can add a second [[as long as no one's waiting for it|!even if someone's reserved it]]. Bits [[come with it|!have to be bought]], so you can get straight to work. Bringing it back late costs [[$2|!$7]] a day.
- app: support
  lang: en
  prompt: My wife is the account holder. Can I call and change the plan?
  context:
    - "Only the account holder or a named authorised user may change or cancel a Telmora plan."
    - "Anyone may pay a bill or report a fault, provided they know the account number."
    - "The account holder can add up to two authorised users online. The change is immediate. Being a spouse or living at the address does not confer authority."
  answers:
    - |
      [[Only if she's added you as an authorised user.|!Yes, spouses can make changes automatically.]] [[She|!You]] can set that up online, and it works [[straight away|!after 48 hours]]. Without it, you can still [[pay a bill or report a fault|!cancel the plan]] using the account number.
- app: agent
  lang: en
  prompt: Will there be frost at the vineyard tonight?
  tools:
    - name: forecast
      arguments: '{"estate":"Corbel Hill"}'
      result: '{"lower_block":{"min_c":-1,"frost_probability":0.7},"upper_block":{"min_c":3,"frost_probability":0.1},"coldest":"05:00"}'
  answers:
    - |
      It's [[likely|!certain]] in the [[lower|!upper]] block, where the forecast low is -1°C. The other block should stay [[a few degrees above|!just below]] freezing. The coldest point comes at about 5 am.[[|? The frost fans will start automatically.]]
- app: support
  lang: en
  prompt: I won $750 on a scratch card. Can the corner shop pay me?
  context:
    - "Tri-County Lottery prizes up to $599 can be paid by any retailer."
    - "Prizes from $600 to $49,999 must be claimed at a regional office or by mail, with photo ID. Larger prizes are paid only at headquarters."
    - "Sign the back of your ticket. Scratch card prizes must be claimed within 180 days of the game's end date."
  answers:
    - |
      <~Congratulations!~> [[No, it can't.|!Yes, it can.]] Shops only pay out up to [[$599|!$999]], so you'll need to [[visit a regional office or claim by mail|!go to headquarters]]. You have 180 days from when [[the game ends|!you bought the card]].
