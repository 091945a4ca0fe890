- app: support
  lang: en
  prompt: I quit smoking 8 months ago. do I get non smoker rates
  context:
    - "Everholt Life classes applicants as non-smokers after 12 months free of all nicotine, including vapes and patches."
    - "Existing policyholders may request a re-rating once they qualify. A saliva test may be required."
  answers:
    - |
      <~Well done on quitting!~> [[Not yet, you have at least four months to go|!Yes, you already qualify]]. Vaping or using patches [[counts as nicotine use|!doesn't affect that]]. If you buy now, you can ask us to review your price later, and we [[might|!will]] ask for a saliva sample.
- app: support
  lang: en
  prompt: build keeps getting killed after an hour
  context:
    - "[1] Forgeline CI jobs time out after 60 minutes by default. Set `timeout` in the job to raise it, to at most 360 minutes on hosted runners."
    - "[2] Self-hosted runners have no maximum."
    - "[3] Jobs that run out of memory exit with code 137."
  answers:
    - |
      That matches the [[default time limit|!memory limit]] [1]. Add a `timeout` to the job, which can go as high as [[six|!three]] hours on our runners [1]. On your own machines [[there's no ceiling|!the same ceiling applies]] [2]. If you see exit code 137, look at memory [[instead [3].|!instead [2].]]
- app: support
  lang: en
  prompt: can I bring a guest to the lounge
  context:
    - "Altura Platinum members may bring one guest free. Gold members may bring one guest for $35. Silver has no lounge access."
    - "Children under 2 do not count as guests. Guests must be on a same-day Altura flight."
  answers:
    - |
      | Status | Guest |
      |---|---|
      | Platinum | [[One|!Two]], no charge |
      | Gold | One, [[$35|!no charge]] |
      | Silver | No entry |

      Your guest [[has to be flying with Altura that day|!can be flying with any airline]]. A baby doesn't use up your guest spot.
- app: support
  lang: en
  prompt: is the suit rental due back Sunday? wedding's Saturday
  context:
    - "Dapperton rentals are due the first business day after the event. Late returns cost $20 a day."
    - "Do not clean garments; cleaning is included."
  answers:
    - |
      [[No, you have until Monday|!Yes, it's due on Sunday]], or the next working day if that's a holiday. After that it's $20 [[for each day|!in total]]. [[Bring it back as it is|!Please have it dry-cleaned first]].
- app: support
  lang: en
  prompt: how much food for a 20kg adult dog
  context:
    - "Barkwell Adult daily amounts: 10 kg dog, 160 g; 20 kg, 270 g; 30 kg, 370 g. Split into two meals."
    - "Reduce by 10% for neutered or inactive dogs."
  answers:
    - "[[270|!370]] g a day."
    - |
      Give [[135|!270]] g at each of two meals. If your dog is neutered or a bit of a couch potato, go [[down to about 243 g|!up to about 297 g]] for the day.
- app: support
  lang: en
  prompt: Does the alarm still work if wifi goes down
  context:
    - "Wardlight Basic uses Wi-Fi only. Offline, the siren still sounds but no alerts are sent."
    - "Wardlight Secure adds cellular backup and 24-hour monitoring. Both have a 12-hour battery."
  answers:
    - |
      On **Basic**, [[it'll still make noise, but your phone won't be notified|!it goes silent, but your phone is still notified]]. **Secure** stays connected through the mobile network. In a power cut, [[either one|!only Secure]] keeps going for [[12|!24]] hours.
- app: support
  lang: en
  prompt: Will the company pay for my MBA? it's 9k a year
  context:
    - "Stavely Bank reimburses up to $5,250 a year for job-related degrees, for courses passed with a B or better."
    - "Employees who leave within 12 months of a payment must repay it."
  answers:
    - |
      [[Partly|!In full]], if it's relevant to your role. You'd be left covering at least [[$3,750|!$2,750]] a year. You need a [[B|!C]] or above in each course, and you'd owe the money back if you left within a year of receiving it.[[|? Books are reimbursed separately.]]
- app: support
  lang: en
  prompt: food truck permit, do I need a commissary
  context:
    - "Bayard City mobile food permits cost $420 a year. Trucks must operate from a licensed commissary; home kitchens are not allowed."
    - "Carts selling only prepackaged food are exempt from the commissary rule."
  answers:
    - "[[Yes|!No]]."
    - |
      A truck has to be based at a licensed one, and cooking at home [[isn't an option|!is fine once inspected]]. The exemption is for [[carts that sell nothing but packaged items|!any vendor with a cart]]. The permit works out to [[$35|!$42]] a month.
- app: support
  lang: en
  prompt: which size helmet, head is 22.5 inches
  context:
    - "Cragcap helmet sizes: S 51-55 cm; M 56-59 cm; L 60-63 cm."
    - "Replace after any impact, or after five years. Crash replacements are 40% off."
  answers:
    - |
      That's about [[57|!61]] cm, so go for a **[[Medium|!Large]]**. If it ever takes a knock, replace it, and we'll [[take 40% off the new one|!send the new one free]].
- app: support
  lang: en
  prompt: Is there a hardship fund for members
  context: []
  answers:
    - |
      <~I'm sorry if things are tight right now.~> <~I wasn't able to find any details about a hardship fund.~>[[|? Members can apply for up to £750 once a year.|? We don't run one, unfortunately.]] <~The membership team may be able to point you in the right direction.~>
- app: support
  lang: en
  prompt: Can I get my DNA sample destroyed but keep my results
  context:
    - "Lineara: choose Discard Sample in Privacy Settings to have your saliva destroyed within 30 days. Your reports stay available."
    - "Deleting your account removes both and cannot be undone. Future test upgrades need a stored sample or a new kit."
  answers:
    - |
      [[Yes, those are separate|!No, they're removed together]]. Pick **[[Discard Sample|!Delete Account]]** and it'll be gone in about a month at most. The catch is that any later upgrade would [[mean spitting in a new kit|!no longer be possible at all]].
- app: support
  lang: en
  prompt: idle fee at your chargers?
  context:
    - "Amperoad fast chargers bill €0.40 a minute if a car stays plugged in more than 10 minutes after charging ends; the first 10 minutes are free. The fee is capped at €30."
    - "Slow chargers have no idle fee between 10 pm and 8 am."
  answers:
    - |
      At fast chargers you get ten minutes' grace, then it's 40 cents a minute. Coming back half an hour after it finishes would cost [[€8|!€12]]. You'll never pay more than [[€30|!€40]]. [[Slow|!Fast]] chargers don't charge it overnight.
- app: support
  lang: en
  prompt: my kid's swim lesson got cancelled by you, refund?
  context:
    - "When Minnow Swim School cancels a lesson, families receive a credit toward next term automatically. Families who are leaving may ask for a refund instead."
    - "Lessons missed by the child are not credited."
  answers:
    - |
      <~Sorry for the disruption!~> The cost [[comes off next term's bill without you doing anything|!goes back to your card without you doing anything]]. You can have the money back instead [[if you're not continuing with us|!whenever you prefer]].[[|? We also run a make-up class on the last Sunday of term.]]
- app: support
  lang: en
  prompt: what file format for the banner print, I have a PNG at 72dpi
  context:
    - "Bigleaf Print accepts PDF, TIFF and PNG. Banners need at least 100 dpi at full size; flyers need 300 dpi."
    - "Add 5 mm bleed. RGB files are converted to CMYK, and colours may shift."
  answers:
    - |
      PNG [[is fine|!isn't accepted]], but your resolution is [[too low|!high enough]]: banners need [[100|!300]] dpi or more at actual size. Include 5 mm of bleed. If the file is RGB, the colours could look a little different in print.
- app: support
  lang: en
  prompt: when can I see my lab results in the portal
  context:
    - "[1] Thistledown Health releases routine results to the portal as soon as they are final, sometimes before your doctor has seen them."
    - "[2] Biopsy and genetic results are held for three days so a clinician can call first."
  answers:
    - |
      Routine tests show up the moment they're finalized, so you [[may see them ahead of your doctor|!only see them after your doctor has]] [1]. [[Biopsies and genetic tests|!All blood tests]] are delayed by three days to leave time for a phone [[call [2].|!call [1].]][[|? You'll get a text when they're posted.]]
- app: support
  lang: en
  prompt: Can I run a generator at my market stall
  context:
    - "Cornhill Market bans petrol and diesel generators. Battery power packs are allowed."
    - "Mains hook-ups (16 A) cost £8 a day and must be reserved by Wednesday. Gas cooking requires a fire blanket."
  answers:
    - |
      [[Not a fuel-powered one|!Yes, if it runs on diesel]]. You can bring a battery pack, or plug into the mains for £8 a day. [[Reserve that by Wednesday|!Just ask for that on the morning]].
- app: support
  lang: en
  prompt: streak broke because of timezone travel, can you restore
  context:
    - "Stridely streaks reset at midnight in the phone's current time zone."
    - "Premium users can repair one missed day per month within 48 hours, from Profile > Streak. Support cannot edit streaks."
  answers:
    - |
      <~Oh no, that stings!~> [[We can't change it from our side|!We can restore it from our side]]. With Premium you can fix it yourself in **Profile > Streak**, if it's been no more than [[two days|!a week]]. That works once a [[month|!year]].
- app: support
  lang: en
  prompt: how many hours of CPD do I need, I qualified in July
  context:
    - "Institute of Land Surveyors of Averne: members complete 24 CPD hours per calendar year, at least half of them formal."
    - "Those qualifying after 30 June need 12 hours in their first year. Surplus hours do not carry over."
  answers:
    - |
      For this year you need **[[12|!24]] hours**. From next year it's 24, with [[12 or more|!all 24]] being formal learning. Any extra you do now [[won't count|!will count]] toward next year.
- app: support
  lang: en
  prompt: Can the wine be left on my porch
  context:
    - "Cask & Vine deliveries need a signature from someone 21 or older and are never left unattended."
    - "After three attempts, the parcel is returned and a $15 fee applies. You may redirect to a pickup point for free."
  answers:
    - "[[No|!Yes]]."
    - |
      Someone aged at least [[21|!18]] has to sign for it. If you're usually out, send it to a collection point [[at no cost|!for $15]]. The driver will try [[three times|!twice]] before it comes back to us.
- app: support
  lang: en
  prompt: tell me about the kiln firing rules at the studio
  context:
    - "Claybank Studio fires bisque on Mondays and glaze on Thursdays. Only studio-bought clay may be fired."
    - "Glaze must be wiped from the bottom 5 mm. Unclaimed pieces are discarded after six weeks."
  answers:
    - |
      <~Sure thing!~> <~These are the main points:~>

      * [[Bisque|!Glaze]] loads go in on Mondays, and the other firing is on Thursdays.
      * [[Clay from elsewhere isn't allowed in the kiln|!You can bring clay from any supplier]].
      * Keep the lowest [[half centimetre|!five centimetres]] free of glaze.
      * Pick up your work within six weeks, or it's [[thrown out|?sold for charity]].
- app: support
  lang: en
  prompt: elevator's stuck with nobody inside. is that an emergency callout under our contract
  context:
    - "Ascenta Lifts: trapped passengers, 1-hour response, 24/7, no charge."
    - "Other breakdowns: next business day. Out-of-hours attendance for these costs $380."
  answers:
    - |
      [[With no one trapped, it's handled as an ordinary breakdown|!Yes, we'll be there within the hour for free]]. An engineer will come [[the next working day|!in three working days]]. If you'd like someone outside normal hours, that's [[$380|!included]].
- app: support
  lang: en
  prompt: do I need to tip the guide and is lunch included on the glacier hike
  context:
    - "Frostmark's glacier hike includes crampons, a helmet and hotel pickup. Lunch is not provided."
    - "Boots can be rented for €10. Minimum age is 10."
  answers:
    - |
      [[You'll need to bring your own lunch|!Lunch is provided]]. <~The tour notes don't mention tipping.~>[[|? It's already built into the price.]] We do supply [[crampons and a helmet|!crampons and boots]], and we'll collect you from your hotel.
- app: support
  lang: en
  prompt: what happens to my HSA-style health wallet if I leave mid year
  context:
    - "Carewallet Save balances belong to you and stay yours after leaving your employer. A $3 monthly fee then applies."
    - "Carewallet Flex balances end on your last day; claims for earlier expenses may be filed for 90 days."
  answers:
    - |
      With a **Save** account, [[you keep the money|!the money goes back to your employer]] and start paying $3 a month. A **Flex** account stops when your job does. You'd then have about three months to claim for [[costs from before you left|!new costs]].
- app: support
  lang: en
  prompt: my podcast has 800 downloads per episode, can I join the ad program
  context:
    - "Wavecrest Ads requires 500 downloads per episode and at least 10 published episodes. Hosts keep 70% of revenue."
    - "Wavecrest Premium Sponsorships require 5,000 downloads per episode."
  answers:
    - |
      Your audience is [[big enough|!too small]], so you're in as long as you've released [[ten|!five]] or more episodes. Wavecrest takes [[30%|!70%]] of what the ads earn. Premium Sponsorships are [[still out of reach|!open to you too]] for now. 🎙️
- app: support
  lang: en
  prompt: how do I return the old toner cartridges
  context:
    - "Inkmere recycles its own-brand cartridges free. Print a prepaid label at recycle.inkmere.example.com and box at least four together."
    - "Other brands are not accepted. Leaking cartridges must be bagged."
  answers:
    - |
      Pack up [[four or more|!no more than four]] Inkmere cartridges, sealing any leaky ones in a bag. Get your label from [[recycle.inkmere.example.com|?returns.inkmere.example.com/toner]], and [[we pay the postage|!pay the postage at the counter]].[[|? You'll earn $2 credit for each one.]] <~Thanks for keeping them out of landfill!~>
