- app: support
  lang: en
  prompt: hi, ER visit while on vacation in another state, hospital was out of network. how's that billed
  context:
    - "[1] Solace Health Bronze: emergency care is covered at in-network rates at any hospital. The $350 ER copay is waived if you are admitted."
    - "[2] Non-emergency care out of network is not covered."
    - "[3] Urgent care copay: $60."
  answers:
    - |
      <~Hi, I hope you're feeling better.~> Emergencies are treated [[as if the hospital were in network|!as uncovered when the hospital is out of network]] [1]. Your copay is [[$350|!$60]], [[unless they admitted you|!even if they admitted you]] [1]. A routine follow-up at that hospital wouldn't be paid [[for [2].|!for [3].]]
- app: support
  lang: en
  prompt: env var vs config file, which wins
  context:
    - "Hoist CLI reads settings in this order of priority: command-line flags, then environment variables, then `hoist.toml`, then built-in defaults."
    - "`hoist config show` prints each effective value and its source."
  answers:
    - "[[The environment variable|!The config file]]."
    - |
      Environment variables override `hoist.toml`, and flags [[beat both|!lose to both]]. To see where a value is coming from, run [[`hoist config show`|?`hoist doctor --env`]].
- app: support
  lang: en
  prompt: my puppy is 10 weeks, can he start daycare
  context:
    - "Waggleton Daycare takes dogs from 16 weeks with full vaccinations. Dogs over 9 months must be neutered."
    - "Saturday Puppy Hour is open from 8 weeks after the first vaccination, $10, with the owner present."
  answers:
    - |
      He has [[six|!two]] more weeks to wait for daycare. He's [[already old enough|!also too young]] for Puppy Hour on Saturdays, provided he's had his first jab. It's $10, and [[you stay with him|!you can drop him off and go]]. <~We can't wait to meet him! 🐶~>
- app: support
  lang: en
  prompt: sending lithium batteries by air, loose, 40 of them
  context:
    - "Aerolith Cargo accepts lithium batteries by air only when installed in equipment."
    - "Loose batteries may go by road with terminals taped and a hazard label, up to 10 kg per parcel. Damaged batteries are never accepted."
  answers:
    - |
      Loose batteries [[can't fly with us|!can fly with us if labelled]]. You can ship them by [[road|?sea]] instead: cover the contacts with tape, add a hazard label and keep each box to [[10|!40]] kg or less. Any damaged ones [[must be left out|!must be packed separately]].
- app: support
  lang: en
  prompt: is the senior discount every day
  context:
    - "Marlowe Cinemas: over-60s pay $7 for weekday shows starting before 5 pm. The regular ticket is $13."
    - "Students pay $9 at any time. 3D adds $3 to every ticket."
  answers:
    - |
      [[No, it's for Monday to Friday matinees|!Yes, it's valid seven days a week]] that begin before five. You'd save [[$6|!$4]] on the usual price. A 3D film at those times would be [[$10|!$7]].[[|? Free coffee is included.]]
- app: support
  lang: en
  prompt: do I need to be home for the meter swap
  context:
    - "Brightwater smart meter installs take about 90 minutes, with power off for around 30. Someone over 18 must be present throughout."
    - "Installation is free. Missed appointments cost £30."
  answers:
    - |
      [[It doesn't have to be you, but an adult must be there|!No, nobody needs to be there]] the whole time. Allow about an hour and a half, with the electricity off for [[roughly a third of that|!all of that]]. The fitting is free, though [[a no-show costs £30|!there's a £30 booking fee]].
- app: support
  lang: en
  prompt: referred a friend who got hired as a nurse. when's my bonus
  context:
    - "Evenfall Care referral bonuses: nurses $2,000; care assistants $600. Half is paid after the hire's first 30 days and half after six months."
    - "Both people must still be employed on each payment date. Bonuses are taxable."
  answers:
    - |
      <~Thanks for the referral!~> You'll get [[$1,000|!$300|!$2,000]] once your friend has done 30 days, and the remainder at the [[six-month|!one-year]] mark. [[Both of you need|!Only your friend needs]] to still work here each time. Tax applies.
- app: support
  lang: en
  prompt: can I use my gift card online and does it expire
  context:
    - "Paperbark Books gift cards work in all shops and on our website, but not in the café."
    - "Cards expire 24 months after last use. Lost cards can be replaced with the original receipt."
  answers:
    - |
      [[Yes, it works online|!No, it's for shops only]]. It runs out two years after [[you last spent on it|!it was bought]]. You [[can't|!can also]] use it for coffee in the café. Hang on to the receipt, as we can reissue a lost card with it.
- app: support
  lang: en
  prompt: can i put the ceramic coating on in my driveway today, it's 50F and rain tomorrow morning
  context:
    - "Glazeguard coating: apply between 15°C and 25°C, out of direct sun. Keep dry for 24 hours and do not wash for 7 days."
    - "Glazeguard spray wax can be applied from 5°C."
  answers:
    - |
      [[I'd wait|!Go for it]]. 50°F is [[10°C, which is too cold|!18°C, which is ideal]], and the coating has to stay dry for a whole day. The spray wax [[can be used|!can't be used either]] at that temperature.
- app: support
  lang: en
  prompt: are there lockers and showers at the coworking space
  context:
    - "Hivemill members can rent a locker for €15 a month. Dedicated-desk members get one free."
    - "The building has covered bike racks and is open 24 hours to members."
  answers:
    - |
      Lockers are available at €15 monthly, or included with a [[dedicated desk|?day pass]]. <~I couldn't find anything on showers.~>[[|? They're on the ground floor, with towels provided.]] If you cycle in, there's [[sheltered|?guarded]] bike parking, and members can get in [[day or night|!until 10 pm]].
- app: support
  lang: en
  prompt: chargeback came in on the 3rd, how long do I have and what's the fee
  context:
    - "Tillpoint merchants have 12 calendar days from notification to submit dispute evidence. Evidence can be submitted once only."
    - "The $15 dispute fee is returned if you win. The card issuer makes the decision, in up to 75 days."
  answers:
    - |
      Get your evidence in by the **[[15th|!12th]]**, and include everything, because [[you only get one go|!you can add more only twice]]. The fee is $15, [[refunded if the case goes your way|!kept whatever the outcome]]. The ruling comes from [[the customer's card issuer|!Tillpoint's disputes team]].
- app: support
  lang: en
  prompt: whats the sabbatical policy
  context: []
  answers:
    - |
      <~I searched the handbook but didn't get any results for sabbaticals.~>[[|? Staff earn four paid weeks after five years.|? That means the company doesn't offer them.]] <~Your HR partner would be the best person to ask.~>
- app: support
  lang: en
  prompt: can I wash the merino jumper in the machine
  context:
    - "Skein & Shore merino: machine wash on a wool cycle at 30°C, and dry flat. No tumble drying or fabric softener."
    - "Cashmere: hand wash cold only."
  answers:
    - "[[Yes|!No]]."
    - |
      You can, on the wool setting at [[30|!40]] degrees. [[Skip the|!Add a little]] softener, then [[lay it out|!hang it up]] to dry.
- app: support
  lang: en
  prompt: need a birth certificate fast, passport appointment next week
  context:
    - "[1] Lorne County Vital Records: mail orders cost $20 and take 3-4 weeks."
    - "[2] Walk-in orders cost $25 and are issued the same day if placed before 3 pm. Photo ID is required."
    - "[3] Additional copies in the same order are $8."
  answers:
    - |
      Your best bet is to [[go in person|!order by mail]]: get there before [[3|!5]] pm with photo ID and you'll have it that day for $25 [2]. Mailing is [[$5 cheaper|!$5 more]] but too slow for you [1]. A spare copy adds [[$8 [3].|!$8 [2].]]
- app: support
  lang: en
  prompt: how much can I borrow against my watch, it's valued at 2000
  context:
    - "Gilt & Pledge lends up to 60% of appraised value on watches and up to 75% on gold."
    - "Loans run for six months at 4% a month. There is no credit check, and you may repay early without penalty."
  answers:
    - |
      You could get **[[up to £1,200|!up to £1,500|!a guaranteed £1,200]]**. On that amount, interest is [[£48|!£80]] a month. We don't look at your credit file, and settling ahead of time [[costs nothing extra|!costs one month's interest]].
- app: support
  lang: en
  prompt: got banned for 7 days, can I appeal?
  context:
    - "Rift Harbor suspensions of 3 days or less cannot be appealed. Longer ones can be appealed once through the account portal."
    - "Suspensions remain in force during review. Playing on another account makes the ban permanent."
  answers:
    - |
      [[Yes, a week-long ban is eligible|!No, only permanent bans are eligible]]. You get a single attempt, made through [[the account portal|?our Discord server]]. You'll [[stay locked out|!be able to play]] while it's looked at. Don't use an alt in the meantime, or you'll be banned [[for good|!for another week]].
- app: support
  lang: en
  prompt: which trail is easiest with a toddler
  context:
    - "Cairnwood trails: Heron Loop, 1.5 km, flat boardwalk, buggy-friendly. Quarry Path, 4 km, uneven with one steep section. Summit Ridge, 11 km, strenuous."
    - "Toilets are at the visitor centre only."
  answers:
    - "[[Heron Loop|!Quarry Path]]."
    - |
      I'd pick Heron Loop, which is [[just under a mile|!about three miles]] on level boards, so a pushchair is no problem. The [[only loos are at the visitor centre|!loos are halfway round]].[[|? There's a playground at the end.]]
- app: support
  lang: en
  prompt: the bolts we got are out of spec. received 12 days ago. what now
  context:
    - "Torvald Fasteners: report shipping damage within 3 days of receipt and dimensional nonconformance within 30 days."
    - "Quote the lot number to obtain an RMA. Returns without an RMA are refused. Torvald pays freight on confirmed defects."
  answers:
    - |
      <~Apologies for the trouble.~> If the dimensions are off, you're [[still in time, with 18 days to spare|!nine days past the reporting deadline]]. Send us the [[lot number|?inspection certificate]] and [[wait for an RMA before shipping anything back|!ship them back right away, no RMA needed]]. We'll cover the freight once the fault is confirmed.
- app: support
  lang: en
  prompt: can I use the stock photo on t-shirts I sell
  context:
    - "Pixelmoor Standard licence: websites, ads and print runs up to 250,000. No products for resale."
    - "Extended licence ($85 per image): adds merchandise. Images marked Editorial may never be used commercially."
  answers:
    - |
      You'll need the **[[Extended|!Standard]] licence** for that, at $85 [[a picture|!a year]]. Check that the photo isn't labelled Editorial, as those [[are ruled out under either licence|!need the Extended licence too]].[[|? You must credit the photographer on the label.]]
- app: support
  lang: en
  prompt: what does mum's care home fee include
  context:
    - "Rosemead House weekly fees cover the room, all meals, laundry, personal care and activities."
    - "Hairdressing, chiropody and escorts to hospital appointments are billed separately. Fees are reviewed each April."
  answers:
    - |
      <~**What's included**~>

      Her accommodation, food, [[clothes washing|!haircuts]], day-to-day care and activities are all in the weekly price.

      <~**What costs extra**~>

      You'd pay separately for the hairdresser, [[foot care|!laundry]] and having someone go with her to hospital. Prices are looked at [[once a year|!every quarter]].
- app: support
  lang: en
  prompt: how many emails can I send, I have 4,000 contacts and send weekly
  context:
    - "Postling Lite: 5,000 contacts, 10,000 emails a month, $15."
    - "Postling Grow: 10,000 contacts, 50,000 emails a month, $39. Sending pauses at the limit; there are no overage fees."
  answers:
    - |
      A weekly send means roughly [[16,000|!8,000]] emails a month. Lite [[fits your list but not that volume|!fits both your list and that volume]], so **Grow** is the one, at [[$24|!$39]] more. If you ever hit the cap, [[sending stops rather than costing extra|!you're billed for the excess]].
- app: support
  lang: en
  prompt: Can I smoke on my balcony
  context:
    - "Larkfield Condominium bylaw 12 bans smoking and vaping in common areas and on balconies. It is permitted inside units."
    - "First violation: written warning. Later violations: $100 each."
  answers:
    - "[[No|!Yes]]."
    - |
      Balconies are smoke-free, [[and that goes for vapes too|!though vaping is allowed]]. You [[may|!may not]] smoke indoors in your own unit. The first slip gets you [[a warning letter|!a $100 fine]].
- app: support
  lang: en
  system: You are Otto, a cheerful helper for Spokehaus e-bikes.
  prompt: will the City do my 45 mile round trip on one charge
  context:
    - "Spokehaus City: up to 60 km per charge; recharges in 4 hours; removable battery."
    - "Spokehaus Tour: up to 120 km; recharges in 6 hours. Cold weather and hills reduce range."
  answers:
    - |
      <~Hey there, Otto here! 🚲~> [[Not in one go|!Easily]]: 45 miles is about [[72|!52]] km, and the City manages 60 at best. You could pop the battery out and charge it at the other end, which takes [[four|!six]] hours. The Tour goes up to [[twice|!three times]] as far.
- app: support
  lang: en
  prompt: do therapists keep what I say private from my employer
  context:
    - "Mindharbor shares only anonymous, aggregate usage figures with employers, never names or session content."
    - "Therapists may break confidentiality if there is a serious risk of harm or a court order."
  answers:
    - |
      <~That's a very reasonable thing to ask.~> Your employer sees overall usage numbers, [[not who attended or what was said|!plus the names of those who attended]]. There are exceptions to confidentiality, [[such as serious danger to someone or an order from a judge|!such as a request from your manager]].[[|? Session notes are destroyed after a year.]]
- app: support
  lang: en
  prompt: how long is a translated certificate going to take, 2 pages, Polish
  context:
    - "Verbatim Bridge certified translations cost $28 a page and take 3 business days. Rush (24 hours) adds 50%."
    - "A PDF is included. A posted hard copy is $12."
  answers:
    - |
      It'll be ready in three working days for **[[$56|!$28]]**. If you need it within a day, the price becomes [[$84|!$112]]. You'll receive a PDF, and a paper version is [[another $12|!included]].
