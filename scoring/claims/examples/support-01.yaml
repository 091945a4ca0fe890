- app: support
  lang: en
  prompt: my bike got nicked from outside the pub, it was locked to a railing. am i covered? i'm on Essentials
  context:
    - "Harrowfen Contents Essentials covers bicycles up to £500 while inside the home or a locked outbuilding. There is no cover away from the address."
    - "Contents Premier covers bicycles up to £1,500 anywhere in the UK if locked to a fixed object."
    - "Customers may upgrade mid-term. Upgrades do not apply to earlier losses."
  answers:
    - |
      <~I'm sorry, that's a rotten end to an evening.~> [[Unfortunately this theft isn't covered|!Good news, this theft is covered]]. Essentials protects a bike [[only at home or in a locked outbuilding|!anywhere in the UK if it's locked up]]. You could move to Premier, which goes up to [[£1,500|!£500]], [[but it won't pay for something that has already happened|!and then claim for this loss]].
    - "[[No|!Yes]]."
- app: support
  lang: en
  prompt: How much to wire $3,000 to my sister in Portugal online?
  context:
    - "Oakmantle Bank (US) outgoing wires. Domestic: $18 online, $28 in branch. International: $35 online, $50 in branch."
    - "International wires usually arrive in 2-4 business days. Intermediary banks may deduct their own charges."
  answers:
    - |
      Sending it online costs **[[$35|!$18]]**, so [[$3,035|!$3,050]] will leave your account. Your sister should typically see the money in [[two to four business days|!two to four hours]]. She [[might receive a little less, since banks along the way can take a cut|!is guaranteed the full amount, since no other bank takes a cut]].
- app: support
  lang: en
  prompt: can my dog have breakfast before her spay tomorrow
  context:
    - "Pennywhistle Vets: dogs and cats must have no food after 10 pm on the night before an anaesthetic. Water can stay down until 7 am."
    - "Rabbits and guinea pigs must not be fasted; bring their usual food."
    - "Surgical admissions are from 8:00 to 8:45 am."
  answers:
    - |
      [[No, skip breakfast|!Yes, give her breakfast as usual]]. Her last meal should be finished by **[[10 pm tonight|!7 am tomorrow]]**, though she can keep drinking until 7 in the morning. Drop her off [[between 8:00 and 8:45|!any time after 8:45]].[[|? She'll be ready to come home by 3 pm.]]

      <~Hope it all goes smoothly! 🐾~>
- app: support
  lang: en
  prompt: Getting 429s. What's the rate limit on Starter and what should I do
  context:
    - "[1] Tessellink API limits: Starter 60 requests/minute; Growth 600 requests/minute. Limits apply per workspace, not per key."
    - "[2] A 429 response carries a Retry-After header giving the number of seconds to wait."
    - "[3] Webhook deliveries do not count toward rate limits."
  answers:
    - |
      Starter allows **[[60|!600]] requests a minute** [1]. Creating extra keys [[won't help, because the whole workspace shares the limit|!will help, because each key has its own limit]] [1]. When you hit a 429, pause for the number of [[seconds|!milliseconds]] in `Retry-After` before trying [[again [2].|!again [3].]]
- app: support
  lang: en
  prompt: I've been here 4 years, used 9 days so far. how much PTO left?
  context:
    - "Brackwater Foods annual PTO: under 2 years of service, 15 days; 2 to 5 years, 20 days; over 5 years, 25 days. The full allowance is granted on January 1."
    - "Up to 5 unused days carry into the next year and expire March 31."
  answers:
    - |
      With four years of service you get [[20|!25]] days a year, which leaves **[[11|!16]] days** of this year's allowance. If you don't take them all, [[as many as five|!all of them]] can roll over. Those have to be used by the end of [[March|!January]].
- app: support
  lang: en
  prompt: Is there a student discount?
  context: []
  answers:
    - |
      <~I could not find anything about student discounts in the help centre.~>[[|? Students get 15% off with a valid university email.]] <~Would you like me to connect you with our sales team?~>
- app: support
  lang: en
  prompt: can i wear my airpods on the warehouse floor if i only have one in
  context:
    - "Dunmarrow Logistics safety rule 7: earbuds and headphones, including a single earbud, are prohibited wherever forklifts operate, which includes the entire warehouse floor. Prescribed hearing aids are exempt."
    - "Personal devices may be used in the canteen and locker rooms."
  answers:
    - |
      [[No, even one AirPod is against the rules there|!Yes, one AirPod is fine there]]. The ban applies anywhere forklifts run, with an exception for [[prescribed hearing aids|!single earbuds]]. You're free to listen in the [[canteen or locker rooms|!canteen or on the warehouse floor]].[[|? A first breach results in a written warning.]]
- app: support
  lang: en
  prompt: my suitcase is 48 lb, ok for Economy Classic?
  context:
    - "Avelune Air checked baggage. Economy Light: none included. Economy Classic: one bag up to 23 kg. Business: two bags up to 32 kg each."
    - "Overweight bags cost €60 per flight."
  answers:
    - |
      [[Yes, you're fine|!No, it's too heavy]]. 48 lb is about [[21.8|!26.5]] kg, and your fare includes [[one checked bag|!two checked bags]] of up to 23 kg. If you add more and tip over the limit, you'd pay €60 [[for each flight|!once for the whole trip]].
- app: support
  lang: en
  prompt: who signs off a 12k purchase order
  context:
    - "Corvane Plastics approval matrix: up to $5,000, line manager; $5,001-$25,000, department director; above $25,000, the CFO."
    - "Splitting an order to stay below a threshold is not permitted."
  answers:
    - "[[Your department director|!The CFO|!Your line manager]]."
    - |
      A $12,000 order goes to the **department director**. The CFO gets involved only beyond [[$25,000|!$5,000]]. You [[can't|!can]] break it into smaller orders to get a lower-level approval.
- app: support
  lang: en
  prompt: Power's been off since 6am yesterday and just came back at noon today. Normal weather. Do I get compensation?
  context:
    - "Wrenmoor Networks pays households £90 if supply is off for 12 hours in normal weather, plus £40 for each further complete 12 hours. Payment is automatic within 10 working days."
    - "In severe weather, payments begin after 48 hours."
  answers:
    - |
      <~That's a long time to be without electricity, and I'm sorry.~> You were off for [[30|!18]] hours, so you qualify for **[[£130|!£170]]**. [[There's no need to claim|!You'll need to submit a claim]], and the money should arrive within ten [[working|!calendar]] days.
- app: support
  lang: en
  prompt: How do I export my boards to CSV
  context:
    - "To export in Plankwise, open the board, choose the three-dot menu, then Export > CSV. A download link is emailed to you and stays valid for 24 hours."
    - "CSV exports omit comments and attachments. JSON exports include comments."
  answers:
    - |
      <~Here's how:~>

      1. Open the board and click the [[three-dot menu|?gear icon in the sidebar]].
      2. Pick **Export**, then **CSV**.
      3. Check your inbox for the link, which works for [[one day|!one week]].

      If you need comments too, [[go with JSON instead|!they're already in the CSV]].[[|? Archived cards appear on a separate tab.]]
- app: support
  lang: en
  prompt: can I freeze my membership, going travelling for 2 months
  context:
    - "Ironlark Gyms annual members may freeze for 1 to 3 whole months per year at £6 a month. The contract end date moves back by the same period."
    - "Rolling monthly memberships cannot be frozen but can be cancelled with 14 days' notice."
  answers:
    - |
      <~That depends on which membership you have.~>

      - **Annual:** you can pause for both months, at a total of [[£12|!£6]]. Your contract will finish [[two months later|!on its original date]].
      - **Rolling monthly:** freezing [[isn't offered|!is also offered]], but you can leave by giving [[two weeks'|!a month's]] notice.

      <~Enjoy the trip! ✈️~>
- app: support
  lang: en
  prompt: sprayed Velgard on my barley 3 June. when can I harvest
  context:
    - "Velgard 250 fungicide (Ostrey Agri) pre-harvest intervals: wheat 35 days; barley 21 days; oats 28 days."
    - "Do not graze treated crops. Maximum two applications per season."
  answers:
    - |
      The earliest date is **[[24 June|!8 July]]**, as barley needs [[three|!five]] weeks between spraying and harvest. Livestock [[must be kept off|!can graze]] the treated crop, and you can apply it [[no more than|!no fewer than]] twice in a season.
- app: support
  lang: en
  prompt: Is the museum open Mondays and can I bring a tripod?
  context:
    - "The Halloway Museum of Glass opens Tuesday to Sunday, 10:00-17:00, with late opening until 21:00 on Thursdays."
    - "Handheld photography without flash is welcome in the permanent galleries."
  answers:
    - |
      We're [[closed|!open]] on Mondays. The rest of the week you can visit from 10 am to 5 pm, or until 9 pm on [[Thursdays|!Fridays]]. [[|?Tripods aren't mentioned, so they're allowed. ]]Handheld photos are fine in the permanent galleries [[as long as the flash is off|!with or without flash]]. <~I don't see a rule about tripods, so it's best to check with the front desk.~>
- app: support
  lang: en
  prompt: 2021 Marlo EV, 68,000 miles, battery health shows 66%. Warranty? It's 2026 now
  context:
    - "[1] Marlo Motors traction battery warranty: 8 years or 100,000 miles, whichever comes first. Packs below 70% capacity are repaired or replaced at Marlo's discretion after a dealer test."
    - "[2] The 12V battery is covered for 2 years."
    - "[3] Basic vehicle warranty: 3 years or 36,000 miles."
  answers:
    - |
      Your car is [[still within|!past]] both the age and mileage limits for the main battery [1]. A reading of 66% is [[under|!above]] the 70% threshold, so a dealer test is the next step. If that confirms it, Marlo will [[choose whether to repair or replace the pack|!always fit a brand-new pack]] [1]. Your basic warranty has already run [[out [3].|!out [2].]]
- app: support
  lang: en
  prompt: can I paint the walls in my flat
  context:
    - "Selwick Lettings tenants may redecorate with the landlord's prior written consent. Walls must be returned to a neutral colour at the end of the tenancy."
    - "Picture hooks do not require consent. Shelves and TV brackets do."
  answers:
    - |
      You can, provided your landlord agrees [[in writing first|!verbally]]. When you move out, the walls [[need to go back to a neutral shade|!can stay whatever colour you chose]]. You don't have to ask before putting up [[picture hooks|!shelves]].[[|? Selwick will contribute up to £100 towards paint.]]
- app: support
  lang: en
  prompt: bought the game 5 days ago played 3.5 hrs, refund?
  context:
    - "Emberhatch Store refunds games within 14 days of purchase if total playtime is under 2 hours."
    - "Pre-orders can be cancelled any time before release. In-game currency is non-refundable."
  answers:
    - |
      [[Sorry, this purchase doesn't qualify|!Yes, this purchase qualifies]]. You're [[inside|!outside]] the two-week window, but refunds also require less than two hours of play and you're [[90|!30]] minutes over.[[|? We can offer you half the price as store credit.]]
- app: support
  lang: en
  system: Reply in JSON.
  prompt: What's the late fee and due date for the dog licence?
  context:
    - "Town of Ellerby Falls dog licences renew by April 30. Fee: $12 if neutered, $25 otherwise. A $10 late fee applies from May 1."
    - "Kennel licences renew by January 31; late fee $50."
  answers:
    - |
      {"due_date": "[[April 30|!January 31]]", "late_fee_usd": [[10|!50]], "note": "Neutered dogs are [[cheaper|!more expensive]] to license."}
- app: support
  lang: en
  prompt: If I drop a class in week 3 does it go on my transcript
  context:
    - "At Norhaven College, courses dropped in weeks 1-2 leave no record and are fully refunded. Drops in weeks 3-8 are recorded as W, which does not affect GPA."
    - "Tuition refund: 50% in weeks 3-4, none afterwards."
  answers:
    - |
      [[Yes, it will show as a **W**|!No, it won't leave any record]]. That mark [[has no effect on|!lowers]] your GPA. You'd also get [[half|!all]] of the tuition for that course back.

      <~Let me know if you'd like help weighing it up.~>
- app: support
  lang: en
  prompt: does my plan work in Switzerland
  history:
    - I'm on Nimbo Go 20.
    - Thanks! What would you like to know?
  context:
    - "Nimbo Go plans include roaming in EU countries at no extra cost, capped at 12 GB."
    - "Switzerland, Turkey and the USA are in Zone 2. A Zone 2 day pass costs €5 and includes 1 GB. Nimbo Max includes Zone 2."
  answers:
    - |
      Switzerland [[falls outside|!is part of]] your free roaming. You can get a pass for **€5 a [[day|!week]]**, which comes with [[1 GB|!12 GB]] of data. If you go often, [[Nimbo Max|?Nimbo Traveller]] has that zone built in.
- app: support
  lang: en
  prompt: Can I put the Ferrocast skillet in the dishwasher?
  context:
    - "Ferrocast bare iron skillets: hand wash only, dry immediately and rub with a thin layer of oil."
    - "Ferrocast enamelled casseroles are dishwasher safe."
  answers:
    - "[[No|!Yes]]."
    - |
      Please wash it by hand. Afterwards, [[dry it straight away|!leave it to drip dry]] and wipe on a little oil. It's the [[enamelled casseroles|!bare iron pans]] that can go in the machine.
- app: support
  lang: en
  prompt: container discharged on the 2nd, we picked up after 9 days. demurrage for a 40ft dry?
  context:
    - "Calderon Reach Lines import demurrage: dry containers get 5 free days, then $70 per day (20ft) or $120 per day (40ft)."
    - "Reefers get 2 free days, then $250 per day."
  answers:
    - |
      You'll owe **[[$480|!$280|!$1,080]]**. The first [[five|!two]] days are free, which leaves four chargeable days at $120 each.[[|? The charge is waived if customs caused the delay.]]
- app: support
  lang: en
  prompt: Is the first consultation free? It's about a divorce
  context:
    - "Ashby Thorne Solicitors offers a free 30-minute first meeting for personal injury and employment matters."
    - "Family law first meetings are a fixed £120 including VAT and last one hour. The fee is credited to your bill if you instruct us."
  answers:
    - |
      <~I'm sorry you're going through this.~> Divorce comes under family law, so the first meeting [[costs £120|!is free]]. You get [[a full hour|!half an hour]], and VAT is [[already in the price|!added on top]]. Should you go on to hire us, that amount comes off your bill.
- app: support
  lang: en
  prompt: what's the wifi password at the campsite
  context:
    - "Fallowmere Campsite reception is open 8 am to 7 pm."
    - "Quiet hours run from 10:30 pm to 7 am. Showers are free."
  answers:
    - |
      <~I don't have any Wi-Fi details in the guest guide.~>[[|? The password is printed on your pitch tag.|? That means the site has no Wi-Fi.]] You could ask at reception, which is staffed until [[7 pm|!10:30 pm]].
