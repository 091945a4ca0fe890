- app: support
  lang: en
  prompt: crown is quoted at $1,100. haven't used any benefits this year. what do I pay
  context:
    - "Brightmolar PPO pays 100% for cleanings, 80% for fillings and 50% for crowns. A $100 annual deductible applies first to fillings and crowns."
    - "The plan pays at most $1,500 per year."
  answers:
    - |
      Your share would be **[[$600|!$550]]**. You cover the $100 deductible, and then the plan picks up [[half|!80%]] of the remaining $1,000. That would leave [[$1,000|!$400]] of your yearly maximum for other work.
- app: support
  lang: en
  prompt: can i run the migration without downtime
  context:
    - "Stratadb 9: adding a nullable column is an online operation. Changing a column's type rewrites the table and blocks writes until it finishes; reads continue."
    - "Use `--dry-run` to print the plan without applying it."
  answers:
    - |
      <~It depends on what the migration does.~> Adding a nullable column [[is safe to do live|!locks the table]]. A type change stops [[writes, but not reads,|!reads, but not writes,]] while the table is rebuilt. You can preview the plan with [[`--dry-run`|?`--explain-locks`]], which [[changes nothing|!applies it as well]].
- app: support
  lang: en
  prompt: is my kindle allowed in the exam
  context:
    - "Ardent Board open-book exams allow printed books and handwritten notes. Electronic devices of any kind are barred, except a non-programmable calculator."
    - "Candidates arriving over 20 minutes late are not admitted."
  answers:
    - |
      [[No, e-readers count as electronic devices|!Yes, since it's an open-book exam]]. Bring [[paper copies|!a tablet]] of your books instead, along with any notes you've written by hand. The one gadget you can take in is a calculator that [[can't|!can]] be programmed. <~Good luck! 🍀~>
- app: support
  lang: en
  prompt: my boat is 34 ft. overnight berth price?
  context:
    - "Gullhaven Marina visitor berths per night: under 8 m £22; 8-12 m £34; over 12 m £52. Water and showers included; shore power £4."
    - "Visitors should call on VHF channel 80 before entering."
  answers:
    - |
      At roughly [[10.4|!13.4]] metres, you'd pay **[[£34|!£52]] a night**. Showers and water are part of the price, [[while electricity is another £4|!and so is electricity]]. Radio us on channel 80 [[on your way in|!once you've tied up]].
- app: support
  lang: en
  prompt: Do my points expire? Last shopped in Feb
  context:
    - "Pippin Market points expire after 12 months with no purchases. Any purchase resets the clock."
    - "500 points can be exchanged for a $5 voucher. Vouchers expire after 60 days."
  answers:
    - |
      They lapse only after [[a year|!60 days]] without shopping, so yours are safe until next [[February|!August]]. Buying [[anything at all|!at least $5 of groceries]] restarts the countdown.[[|? We'll email you a month before they expire.]]
- app: support
  lang: en
  prompt: is tap water ok to brush teeth during the notice
  context:
    - "[1] Kestrel Vale Water boil notice for Upper Denby: boil water for one minute before drinking, making ice or brushing teeth."
    - "[2] Showering and laundry are safe. Jug filters do not make the water safe."
    - "[3] Lower Denby is unaffected."
  answers:
    - |
      In Upper Denby, [[only after boiling it for 60 seconds|!yes, straight from the tap]] [1]. A filter jug [[is no substitute|!works just as well]] [2]. You can [[shower and wash clothes|!shower and make ice]] as normal [2]. The notice [[doesn't extend|!also extends]] to Lower Denby [3].
- app: support
  lang: en
  prompt: I get $1,400 a month, household of one. eligible for the heating grant?
  context:
    - "Corrin State heating grant annual income limits: one person $19,500; two people $26,400; three $33,300."
    - "Grants range from $200 to $650 and are paid to the fuel supplier. Apply by March 15."
  answers:
    - |
      Your income works out to [[$16,800|!$18,600]] a year, [[so you're under|!so you're over]] the limit for someone living alone. The grant [[could be as much as|!will be]] $650, and it goes [[straight to your energy company|!straight into your bank account]]. Get your application in by March 15.
- app: support
  lang: en
  prompt: how do I reset the earbuds
  context:
    - "Sonnet Pebble reset: place both buds in the case, leave the lid open, and hold the rear button for 10 seconds until the light flashes amber. This erases all pairings."
    - "Sonnet Halo headphones: hold power and volume down for 5 seconds until the light turns blue."
  answers:
    - |
      1. Pop both buds into their case and keep the lid [[up|!closed]].
      2. Press and hold the button on the [[back|!front]] for ten seconds.
      3. Let go when you see [[a blinking amber|!a solid blue]] light.

      You'll [[have to pair your phone again|!stay paired with your phone]] afterwards. <~Hope that helps!~>
- app: support
  lang: en
  prompt: does the policy cover egg freezing
  context:
    - "Norlund Staff Health covers maternity care, physiotherapy and up to 12 counselling sessions a year."
    - "Benefits questions go to benefits@norlund.example.com."
  answers:
    - |
      <~I don't see egg freezing mentioned in the plan summary.~>[[|? Since it isn't excluded, it's covered in full.|? It is reimbursed up to $10,000.]] The listed benefits are pregnancy care, physio and [[as many as a dozen|!unlimited]] counselling sessions annually. For a firm answer, write to [[benefits@norlund.example.com|?fertility@norlund.example.com]].
- app: support
  lang: en
  prompt: can I store my motorbike in the unit
  context:
    - "Boxhollow Storage accepts motorcycles in ground-floor units if the fuel tank is drained and the battery disconnected."
    - "Prohibited: gas cylinders, fireworks, food, and living things."
    - "Access is daily from 6 am to 10 pm."
  answers:
    - |
      [[Yes, in a ground-level unit|!Yes, on any floor|!No, motorcycles are prohibited]]. You'll need to [[empty|!fill]] the tank and unhook the battery. You can get to it [[seven days a week, 6 am to 10 pm|!around the clock]].
- app: support
  lang: en
  prompt: which day is the ferry not running in winter
  context:
    - "Skerrow Ferries winter timetable: sailings to Inchmara daily except Tuesday; sailings to Holm Ness daily except Sunday."
    - "Summer sailings run daily on both routes."
  answers:
    - |
      There's no winter boat to Inchmara on **[[Tuesdays|!Sundays]]**. For Holm Ness, the day off is **[[Sunday|!Thursday]]**. In summer, [[both routes run all week|!only Inchmara runs all week]].
- app: support
  lang: en
  prompt: withdrew from my 12 month CD early, what's the penalty
  context:
    - "Tidewell Credit Union early withdrawal penalties: terms of 12 months or less, 90 days' interest; longer terms, 180 days' interest."
    - "If earned interest is insufficient, the rest is taken from principal."
  answers:
    - "[[90|!180]] days' interest."
    - |
      You give up about [[three|!six]] months of interest. If the CD hasn't earned that much yet, [[the difference comes out of your deposit|!the difference is waived]].[[|? There's also a $25 processing fee.]]
- app: support
  lang: en
  prompt: a supplier sent me a £90 hamper, can I keep it
  context:
    - "Verity & Crane gifts policy: gifts under £50 may be kept. Gifts of £50-£150 may be kept with manager approval and must be logged in the register. Gifts above £150 must be returned."
    - "Cash and gift cards may never be accepted."
  answers:
    - |
      [[Only if your manager agrees|!Yes, and you don't need to tell anyone|!No, it has to go back]]. It also has to be [[recorded in the gifts register|?declared to the tax office]]. Had it been a gift card, you'd have to refuse it [[whatever the value|!only above £150]].
- app: support
  lang: en
  prompt: What happens to my save if I switch from console to PC
  context:
    - "[1] Ashen Tides supports cross-progression once both platforms are linked to a Mothlight account. Characters, levels and cosmetics carry over."
    - "[2] Unspent Pearls stay on the platform where they were bought."
    - "[3] The game must be purchased separately on each platform."
  answers:
    - |
      Your progress follows you [[once you connect both to a Mothlight account|!automatically, with no linking needed]] [1]. Skins [[come along too|!are left behind]] [1], but leftover Pearls remain on your [[console [2].|!console [1].]] You [[will need to buy|!won't need to buy]] the PC version [3]. <~Happy sailing! 🎮~>
- app: support
  lang: en
  prompt: how many bags for a 30 square metre lawn
  context:
    - "Greenhythe lawn seed: sow 50 g per square metre for new lawns or 25 g for overseeding. Sold in 500 g bags."
    - "Sow between April and September. First cut when grass reaches 7 cm."
  answers:
    - |
      For a brand-new lawn you need 1.5 kg, which is **[[three|!five]] bags**. If you're just thickening existing grass, [[two bags|!one bag]] will be enough. Hold off mowing until it's [[7 cm|!3 cm]] tall.[[|? The mix includes a bird repellent.]]
- app: support
  lang: en
  prompt: Can I bring my cat to the hotel
  context:
    - "The Larchmont Inn welcomes dogs up to 20 kg in garden rooms for $30 a stay. No other pets are accepted."
    - "Service dogs stay free in any room."
  answers:
    - "[[No|!Yes]]."
    - |
      <~Thanks for checking ahead!~> [[I'm afraid dogs are the only pets we take|!Cats are welcome in our garden rooms for $30]].[[|? We partner with a cattery just down the road.]]
- app: support
  lang: en
  prompt: I transferred my domain 3 weeks ago, can I move it again
  context:
    - "Namefold locks domains for 60 days after registration or an inbound transfer. Support cannot lift this lock."
    - "Nameserver and DNS changes are allowed at any time."
  answers:
    - |
      Not yet: there are about [[39|!21]] days of the lock still to run. Our support team [[has no way to shorten it|!can lift it on request]]. In the meantime you [[can still|!can't]] point the domain at different nameservers.
- app: support
  lang: en
  prompt: Missed my driving lesson, told the instructor the evening before (lesson was 9am). do I pay
  context:
    - "Clutchwell Driving School: cancellations with 48 hours' notice are free. With 24-48 hours, half the fee is due. Under 24 hours, the full fee is due."
    - "Lessons cost £38. Fees are waived for illness with a doctor's note."
  answers:
    - |
      You gave [[less|!more]] than a day's notice, so **[[the whole £38|!£19]]** is payable. If you were ill, [[a note from your doctor|!just telling your instructor]] gets the charge dropped.
- app: support
  lang: en
  prompt: is my data used for training your AI
  context:
    - "Scrivo does not train models on content from paid workspaces."
    - "Content from free workspaces may be used for training unless the owner opts out under Settings > Privacy. Opting out applies to future content only."
  answers:
    - |
      If you're on a paid plan, [[no|!yes]]. On the free plan it [[might be|!never is]], though [[the workspace owner|!any member]] can turn that off in **Settings > Privacy**. Doing so [[only affects what you add from then on|!also removes everything you added earlier]].
- app: support
  lang: en
  prompt: what's the max dose of Calmivet for horses
  context: []
  answers:
    - |
      <~I don't have dosing information for Calmivet, and I wouldn't want to guess.~>[[|? The usual maximum is 10 ml per day.|? It's herbal, so there's no risk of overdose.]] <~Please ask your vet.~>
- app: support
  lang: en
  prompt: we're 14 people, any group deal for the escape rooms?
  context:
    - "Cipher Cellar rooms hold up to 6 players each. Standard price is $30 per player."
    - "Groups of 12 or more get 20% off Monday to Thursday. A 50% deposit is required for groups."
  answers:
    - |
      Your group is big enough for **20% off**, as long as you come [[Monday through Thursday|!on a weekend]]. That brings it to $24 each, or [[$336|!$360]] in all. You'll need [[three|!two]] rooms, and [[half|!all]] of the cost is due up front.
- app: support
  lang: en
  prompt: how do i get a repeat prescription
  context:
    - "Millbrook Surgery takes repeat prescription requests through the patient app or the box in reception. We do not accept them by phone."
    - "Allow two working days. Controlled medicines need a GP review every three months."
  answers:
    - |
      You can order in the app or [[drop a request in the reception box|!ring reception]]. It takes [[a couple of working days|!a couple of hours]]. For controlled drugs, a GP has to review you [[quarterly|!yearly]].[[|? Home delivery is free for over-65s.]]
- app: support
  lang: en
  prompt: Does the sofa come assembled and will you take my old one
  context:
    - "Nookwood Standard delivery ($49): to your front door, boxed."
    - "Nookwood White Glove ($149): room of choice, assembly and packaging removal. Old furniture haul-away is a $60 add-on to White Glove only."
  answers:
    - |
      We'll build it for you if you choose **[[White Glove|!Standard]]**. Taking the old sofa [[costs extra|!is included]], for a combined [[$209|!$109]]. With the cheaper option, it's left in its box at your door, and haul-away [[isn't available|!can be added]].
- app: support
  lang: en
  prompt: when can I fish for pike on the reservoir
  context:
    - "Blackmere Reservoir seasons: trout 15 March-30 September; pike 1 October-28 February."
    - "All pike must be released. Anglers may keep two trout per day. Live bait is banned."
  answers:
    - |
      Pike season runs from [[the start of October to the end of February|!mid-March to the end of September]]. [[Every pike has to go back in the water|!You can keep two pike a day]], and live bait is [[off limits|!allowed]]. <~Tight lines! 🎣~>
- app: support
  lang: en
  system: Answer as JSON with keys covered and reason.
  prompt: I dropped my laptop and cracked the screen, 4 months old, no extra plan
  context:
    - "Veltra's one-year warranty covers manufacturing defects. Accidental damage is covered only under VeltraCare."
    - "Out-of-warranty screen replacement costs $219."
  answers:
    - |
      {
        "covered": [[false|!true]],
        "reason": "A drop is [[accidental damage, which needs VeltraCare|!a manufacturing defect]]. A new screen would cost [[$219|!$129]]."
      }
