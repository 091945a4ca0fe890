- app: support
  lang: en
  prompt: basement flooded when the river came up. covered?
  context:
    - "Hearthstead Home covers sudden water damage from burst pipes and appliances. Damage from rising surface water is excluded unless the Flood Endorsement appears on your declarations page."
    - "The standard deductible is $1,000; the flood deductible is $5,000."
  answers:
    - |
      <~I'm so sorry, and I hope everyone is safe.~> River flooding is covered [[only if you added the Flood Endorsement|!under every Hearthstead policy]]. You can tell by looking at your declarations page. If it's listed, you'd pay the first [[$5,000|!$1,000]] yourself.[[|? An adjuster will visit within 48 hours.|? Hotel costs are paid in the meantime.]]
- app: support
  lang: en
  prompt: which python versions does 4.0 support
  context:
    - "[1] Marrowlib 4.0 requires Python 3.10 or newer and removes the deprecated `load_all()`; use `iter_records()`."
    - "[2] Marrowlib 3.x supports Python 3.8+ and receives security fixes only."
  answers:
    - |
      You need **[[3.10|!3.8]] or later** [1]. If you're stuck on 3.9, stay with the 3.x line, which [[still gets security patches|!is no longer patched|!still gets new features]] [2]. When you upgrade, replace [[`load_all()` with `iter_records()`|!`iter_records()` with `load_all()`]] [1].
- app: support
  lang: en
  prompt: can we bring our own wine to the wedding
  context:
    - "Thornbury Barn allows couples to supply wine and champagne for £12 corkage per bottle. Beer and spirits must be bought from our bar."
    - "Music ends at 11:30 pm. Only biodegradable confetti is allowed."
  answers:
    - |
      [[Absolutely|!I'm afraid not]]. There's a £12 charge for each [[bottle|!guest]], and the same goes for champagne. Gin, whisky and beer [[have to come from our bar|!can be brought in too]].[[|? We'll chill everything the night before.]] <~Congratulations to you both! 🥂~>
- app: support
  lang: en
  prompt: I'm 58, can I start taking my pension
  context:
    - "Wexcombe Pension Scheme normal retirement age is 65. Members may retire from 55, with the pension reduced by 4% for each year early. The reduction is permanent."
    - "Up to a quarter may be taken as a lump sum."
  answers:
    - |
      [[Yes, you're past the minimum age|!No, you must wait until 65]]. Going seven years early would cut it by **[[28%|!12%]]**, and that cut [[lasts for life|!ends when you reach 65]]. You can have [[as much as 25%|!as much as half]] as a one-off payment.
- app: support
  lang: en
  prompt: whats the weight limit on the Alto ladder
  context:
    - "Rungwell Alto: max load 150 kg including tools. Aluminium; not for electrical work."
    - "Rungwell Volt: max load 120 kg. Fibreglass, suitable for electrical work."
  answers:
    - "[[150|!120]] kg."
    - |
      It holds 150 kg, about [[330|!230]] lb, and that [[counts whatever you're carrying|!doesn't count your tools]]. For wiring jobs, choose the [[Volt|!Alto]].
- app: support
  lang: en
  prompt: my passport expires 4 months after the cruise ends, is that ok
  context:
    - "Halcyon Seas requires passports valid for six months beyond the final day of the voyage. Guests without valid documents are denied boarding with no refund."
    - "Passport details can be updated online until 3 days before sailing."
  answers:
    - |
      [[No, you'll need to renew it|!Yes, that's fine]]. It falls [[two months|!two weeks]] short of what we require, and you'd be turned away at the port [[and lose your fare|!with a full refund]]. You can enter the new details online up to three days before departure.
- app: support
  lang: en
  prompt: Why was I charged $1?
  context:
    - "Zipwheel places a temporary $1 authorization when a card is added. It is never collected and usually disappears within 7 days, depending on the bank."
    - "Rides cost $1.50 to unlock plus $0.25 per minute."
  answers:
    - |
      That looks like [[the hold we place when you add a card|!our unlock fee]]. We [[don't actually take|!keep]] the money. It [[tends to drop off within a week|!always drops off within a day]], although timing is up to your bank.
- app: support
  lang: en
  prompt: is there parking at the clinic and is it free
  context:
    - "Eastmoor Physio is at 14 Tanner Street, with six patient parking spaces behind the building."
    - "Bus routes 4 and 19 stop outside. The entrance is step-free."
  answers:
    - |
      There are [[half a dozen|!fourteen]] spaces for patients [[round the back|!out front]]. <~I can't see whether there's a charge.~>[[|? As no fee is listed, it's free.]] The number 4 and [[19|!9]] buses also stop right by the door.
- app: support
  lang: en
  prompt: can I skip a week? delivery is Thursday and it's Tuesday now
  context:
    - "Panfresh boxes can be skipped or changed until five days before delivery. After that, the box is charged and shipped."
    - "Future weeks can be skipped up to 8 weeks ahead under My Deliveries."
  answers:
    - |
      [[It's too late for this Thursday's box|!There's still time to skip this Thursday's box]], because changes close [[five days|!one day]] beforehand. You can skip later ones in **My Deliveries**, as far as [[eight weeks|!eight months]] out.[[|? We can donate this week's box to a food bank for you.]]
- app: support
  lang: en
  prompt: how do I report my manager anonymously
  context:
    - "[1] Kelderman Group's Speak Up line is run by an outside firm, 24 hours a day, at 0800 555 0177 or speakup.example.com. You need not give your name."
    - "[2] Reporters get a case code to check progress. Reports are acknowledged within 7 days."
    - "[3] Retaliation is a disciplinary offence."
  answers:
    - |
      <~Thank you for raising this.~> Call **[[0800 555 0177|!0800 555 0717]]** at any hour or use speakup.example.com, both operated by [[an independent company|!the HR department]] [1]. You'll be given a code so you can follow the case [2]. It will be [[acknowledged|!resolved]] within a week [2]. Anyone who punishes you for reporting faces disciplinary [[action [3].|!action [1].]]
- app: support
  lang: en
  prompt: how many fish can the 60L filter handle, and how often change the sponge
  context:
    - "Aquaveil F60 suits tanks up to 60 litres. Rinse the sponge every two weeks in old tank water, never tap water. Replace it every six months."
    - "Replace the carbon pad monthly."
  answers:
    - |
      <~The manual doesn't give a number of fish.~>[[|? It can support about 20 small ones.]] The sponge needs swapping [[twice a year|!every month]]. In between, rinse it [[fortnightly|!daily]] using water [[from the aquarium|!from the tap]].
- app: support
  lang: en
  prompt: Do you take my insurance? I have Corvus HMO
  context:
    - "Willowbank Dermatology is in network with Corvus PPO, Altair HMO and Altair PPO. We are not in network with Corvus HMO."
    - "Self-pay visits are $165."
  answers:
    - "[[No|!Yes]]."
    - |
      We're [[out of|!in]] network for that plan, although we do work with Corvus's [[PPO|?Medicare plan]]. You could still see us by paying [[$165|!$65]] yourself.
- app: support
  lang: en
  prompt: how big a file can I upload? mine's 2,500 MB
  context:
    - "Clipdock upload limits: browser 2 GB per file; desktop app 50 GB per file; mobile 500 MB."
    - "Interrupted uploads resume only in the desktop app."
  answers:
    - |
      At about 2.5 GB, your file is [[too large for|!small enough for]] the browser. Use the **[[desktop|!mobile]] app**, which accepts up to 50 GB. It will also [[pick up where it left off|!start again from zero]] if your connection drops.
- app: support
  lang: en
  prompt: got a parking ticket 10 days ago, how much
  context:
    - "Harnley Council penalty charges are £70, halved if paid within 14 days. After 28 days they rise to £105."
    - "Paying closes the case, and it can no longer be appealed."
  answers:
    - |
      Pay today and it's **[[£35|!£70]]**. You have [[four|!eighteen]] more days at that rate. If you plan to challenge it, [[hold off, because paying ends your right to appeal|!pay first and appeal afterwards]].
- app: support
  lang: en
  prompt: does the course give a certificate if I audit
  context:
    - "Learnloft audit track: free access to videos and readings. No graded work or certificate."
    - "Verified track: $79, with graded assignments and a certificate for scores of 70% or more. Upgrade any time before the final week."
  answers:
    - |
      Auditing [[doesn't come with one|!comes with a basic one]]. For $79 you can switch to Verified, up until [[the last week begins|!a week after the course ends]]. You'll then get the certificate [[if you score at least 70%|!whatever your score]].[[|? It counts toward university credit.]]
- app: support
  lang: en
  prompt: what's your SOC 2 status
  context: []
  answers:
    - |
      <~I couldn't locate any compliance documentation to answer that.~>[[|? We are SOC 2 Type II certified and audited every year.|? You can download the report at trust.example.com.]] <~Shall I pass your question to the security team?~>
- app: support
  lang: en
  prompt: hired the mini digger friday, returning monday. cost?
  context:
    - "Groundhog Hire mini digger: £95 per day, £140 for a weekend (Friday to Monday), £320 per week."
    - "Return with a full tank or pay £2.50 per litre. A £300 refundable deposit applies."
  answers:
    - |
      That's our weekend rate of **[[£140|!£285]]**. There's also a £300 deposit, which [[you get back|!is non-refundable]]. [[Top up the fuel first, or we'll charge £2.50 a litre|!Fuel is included, so there's no need to refill]].
- app: support
  lang: en
  prompt: why can't I play ranked
  history:
    - Just hit level 18 in Voidrunners!
    - Nice work! How can I help?
  context:
    - "Voidrunners ranked mode unlocks at level 25 and requires a verified phone number."
    - "Custom lobbies unlock at level 10. Clans unlock at level 20."
  answers:
    - |
      You're [[seven|!two]] levels away from ranked. You'll also have to confirm your [[phone number|!email address]]. In the meantime, [[custom lobbies|!clans]] are already open to you. <~See you on the ladder! 🚀~>
- app: support
  lang: en
  prompt: Can I keep the leftover insulin pen out of the fridge?
  context:
    - "Glycora pens: store unopened pens at 2-8°C. Once in use, keep below 30°C and discard after 28 days, even if insulin remains."
    - "Never use a pen that has been frozen."
  answers:
    - |
      Yes, a pen you've started can stay at room temperature, provided that's under [[30°C|!40°C]]. Throw it out after [[four weeks|!eight weeks]], [[even if it isn't empty|!unless there's some left]]. Spare pens belong in the [[fridge|!freezer]].
- app: support
  lang: en
  prompt: what royalty do I get on a $12.99 ebook
  context:
    - "Foliant Press pays 70% on ebooks priced $2.99-$9.99 and 35% at other prices."
    - "Royalties are paid 60 days after month end once the balance reaches $50."
  answers:
    - |
      At that price the rate is **[[35%|!70%]]**, or about $4.55 a copy. You'd actually earn [[more|!less]] per sale at $9.99, around $6.99. Payouts begin once you've built up [[$50|!$60]].
- app: support
  lang: en
  prompt: visiting hours in ICU? can my 9 year old come
  context:
    - "St Orla's general wards welcome visitors from 11 am to 8 pm."
    - "ICU visiting is 2 pm to 7 pm, two people at a time. Children under 12 need the nurse in charge's agreement. Flowers are not allowed in ICU."
  answers:
    - |
      You can visit intensive care between **[[2 and 7 pm|!11 am and 8 pm]]**, with no more than two at the bedside. Your child can come [[if the nurse in charge says yes|!without any special permission]]. [[Please leave flowers at home|!Flowers are welcome]]. <~Thinking of you and your family.~>
- app: support
  lang: en
  prompt: sent USDC on the wrong network to my deposit address
  context:
    - "Ledgerloon may be able to recover tokens sent on an unsupported network. Recovery is not guaranteed and takes up to 8 weeks."
    - "A $75 fee is charged only on success. Deposits under $200 are not eligible."
  answers:
    - |
      <~I know how stressful that is.~> We [[might be able to|!will]] get it back, as long as it was worth [[$200 or more|!under $200]]. The process can take nearly two months. You pay $75 [[only if it works|!whether or not it works]].
- app: support
  lang: en
  system: Output JSON only.
  prompt: Which team handles a broken badge reader and how fast?
  context:
    - "Arkwell service desk routing: laptops and VPN go to IT (4 hours); doors, badge readers and lighting go to Facilities (1 business day); lost badges go to Security (2 hours)."
    - "Tickets are raised in the staff portal."
  answers:
    - |
      {"team": "[[Facilities|!Security]]", "response_time": "[[1 business day|!4 hours]]", "channel": "[[staff portal|?extension 4400]]"}
- app: support
  lang: en
  prompt: can I get a tattoo at 17 if my mom signs
  context:
    - "Blackthistle Studio tattoos clients 18 and over only; parental consent does not change this."
    - "Ear and nose piercings are available from 16 with a parent present."
  answers:
    - |
      [[Sorry, no, not even with her signature|!Yes, her signature is all you need]]. You could get [[your ears or nose|!your tongue]] pierced now, [[if she comes with you|!without bringing her along]].
- app: support
  lang: en
  prompt: when do I have to tell you about strike pay / how much is it
  context:
    - "Allied Transit Workers strike pay is $60 per day from the third day of a stoppage, for members in good standing who do picket duty."
    - "Dues are suspended during a strike."
  answers:
    - |
      It's **$60 a [[day|!week]]**, with [[the first two days unpaid|!payment from day one]]. You have to be in good standing [[and take your turn on the picket line|!but needn't picket]]. You won't owe dues while you're out. <~I don't see a deadline for notifying us.~>[[|? Claims close 30 days after the strike ends.]]
