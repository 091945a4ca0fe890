- app: support
  lang: en
  prompt: My tyres have done 52,000 miles and they're worn out. Can I claim? They're the Tourer ones
  context:
    - "Gripwell Tourer tyres carry a 45,000-mile treadwear warranty. Gripwell Endura tyres carry a 70,000-mile treadwear warranty."
    - "Tyres that wear out before the warranted mileage earn a pro-rated credit toward a new set. Rotation records are required."
    - "Returning customers receive free fitting on any set of four, whether or not they have a claim."
  answers:
    - |
      [[Unfortunately not.|!Yes, you can.]] The Tourer is warranted for [[45,000|!70,000]] miles, and yours have gone 7,000 [[beyond|!short of]] that. As a returning customer, you'd get [[fitting thrown in|?20% off]] on a new set of four.
- app: support
  lang: en
  prompt: can I use the bus lane on my Vespa
  context:
    - "In Carrowby, bus lanes may be used by buses, licensed taxis, bicycles, motorcycles and motor scooters at all times."
    - "Cars and vans may enter only outside the operating hours of 7 am to 7 pm. The penalty is £70, halved if paid within 14 days."
    - "The tram-only section of Bridge Street is closed to all other vehicles."
  answers:
    - |
      [[Yes, you can.|!No, you'd be fined £70.]] Scooters like yours are allowed in [[at any hour|!only after 7 pm]]. Just stay out of the [[tram|!taxi]]-only stretch of Bridge Street.[[|? Cameras were installed there last spring.]]
- app: agent
  lang: en
  system: You are the claims assistant for Pawsworth Pet Insurance.
  prompt: How much am I getting back for Miso's surgery?
  tools:
    - name: get_claim
      arguments: '{"pet":"Miso"}'
      result: '{"claimed":1800,"deductible":200,"reimbursement_rate":0.8,"approved":1280,"payment":"scheduled for June 6"}'
  answers:
    - |
      **[[$1,280|!$1,800]].** That's [[80%|!90%]] of the bill once your $200 deductible is taken off. The money [[is due to go out|!was sent]] on June 6.[[|? Follow-up visits will be covered in full.]] <~I hope Miso is recovering well!~>
- app: support
  lang: en
  prompt: Do I need an appointment to get a key cut?
  context:
    - "Standard house keys are cut while you wait at any Latchford & Sons counter, with no booking needed, for £6 each."
    - "Car keys with a transponder chip require an appointment and proof of ownership, and start at £95."
    - "Restricted security keys can be copied only with the owner's authorisation card and take about five days."
  answers:
    - |
      For an ordinary front door key, [[no, just walk in|!yes, you'll need to book]]. It's £6 and [[done on the spot|!takes about five days]]. A chipped car key [[does need booking|!is also a walk-in job]] and costs [[£95 or more|!no more than £95]].
- app: support
  lang: en
  history:
    - Is the Harbour walk suitable for a wheelchair?
    - Yes, the Harbour walk is flat and step-free.
  prompt: what about the other one
  context:
    - "Cobblefoot Tours Harbour walk: 90 minutes, level pavements throughout, €18, departs 10 am."
    - "Cobblefoot Tours Citadel walk: two hours, includes 140 stone steps with no lift or ramp alternative, €24, departs 2 pm."
    - "A companion assisting a disabled guest joins any tour free. Tours run in all weather and are limited to 15 people."
  answers:
    - |
      [[Sadly, that one isn't suitable.|!That one works too.]] The Citadel walk involves 140 steps, [[with no way around them|!but there's a lift]]. On the Harbour walk, someone helping you can come along [[without paying|!for half price]], and it sets off at [[10 am|!2 pm]].
- app: agent
  lang: en
  prompt: is the cert for shop.example.com about to expire?
  tools:
    - name: list_certs
      arguments: '{"account":"Bramblehost"}'
      result: '[{"host":"shop.example.com","days_left":74,"auto_renew":true},{"host":"api.example.com","days_left":5,"auto_renew":false}]'
  answers:
    - |
      [[No.|!Yes.]] It has [[74|!5]] days left and renews by itself, so there's nothing to do there. The one to watch is api.example.com, which runs out in [[under a week|!about a month]] and [[won't|!will]] renew automatically.
- app: support
  lang: en
  prompt: I opened the protein powder and hate the taste. Refund?
  context:
    - "Brawnberry Nutrition accepts returns of sealed, unopened products within 30 days. Opened products cannot normally be returned."
    - "Taste Promise: if you dislike the flavour of a protein powder, we will refund it even when opened, once per customer, within 30 days. There is no need to send the tub back."
    - "Shipping charges are not refunded."
  answers:
    - |
      [[Yes, if it's within 30 days and your first Taste Promise claim.|!No, opened powder can't be refunded.]] You [[can keep the tub|!have to mail the tub back]], which saves you a trip to the post office. What you paid for shipping [[isn't|!is also]] returned.[[|? We'll send samples of our other flavours too.]]
- app: support
  lang: en
  prompt: Is the deposit protected if the builder goes bust?
  context:
    - "Stanmore Lofts takes a 15% deposit on signing, 60% in stages during the build and the last 25% on completion."
    - "Structural work is guaranteed for ten years, and plumbing and electrics for two."
    - "Most conversions take eight to ten weeks. We handle building control sign-off, but planning fees are paid by the homeowner."
  answers:
    - |
      [[The documents don't say what happens to your deposit in that case, but they do put it at|?The documents don't mention any risk, so your deposit is fully protected, and it's]] [[15%|!25%]], due [[when you sign|!when the work is finished]].[[|? It's held in an independent escrow account.]] <~I'd ask for this in writing before you pay.~>
- app: agent
  lang: en
  history:
    - Can I swap my Sunday shift with Leila?
    - Leila is free on Sunday. Should I send her a swap request?
  prompt: yes send it
  tools:
    - name: request_swap
      arguments: '{"store":"Poppyseed Bakery","with":"Leila","shift":"Sun 06:00-14:00"}'
      result: '{"request":"sent","colleague_response":"pending","then_needs":"manager approval","currently_assigned":"you"}'
  answers:
    - |
      [[I've asked Leila to take|!Leila has agreed to take]] your Sunday 6 am to 2 pm shift. If she says yes, [[a manager still has to OK it|!the swap is final straight away]]. For now, the shift is [[still yours|!hers]].[[|? She usually replies within the hour.]]
- app: support
  lang: en
  prompt: I weigh 240 lbs. can I do the tandem jump
  context:
    - "Cloudbreak Skydive tandem limits: up to 200 lb, standard price of $229; 201 to 250 lb, $40 surcharge; over 250 lb, we cannot take you."
    - "Solo course students must weigh under 220 lb."
    - "Everyone is weighed on arrival, fully clothed. Jumpers must be 18 or older. Video packages are an additional $99."
  answers:
    - |
      [[Yes, you can!|!Sorry, you can't.]] The tandem limit is [[250|!220]] lb. You'd pay [[$269|!$229]] in total at your weight. We weigh everyone on the day [[with their clothes on|?without shoes or jackets]], so bear that in mind.
- app: support
  lang: en
  prompt: You close at 9 on Sundays right?
  context:
    - "Suds & Bubbles on Pike Street is open 6 am to 9 pm Monday to Saturday, and 8 am to 6 pm on Sunday. The last wash must start one hour before closing."
    - "Our Dock Road branch is open 24 hours every day."
    - "Machines take cards and the app. Coins are no longer accepted."
  answers:
    - |
      [[Actually, Pike Street shuts at 6 pm on Sundays.|!That's right, Pike Street shuts at 9 pm on Sundays.]] You'd need your last load in by [[5|!8]] pm. If that's too early, Dock Road [[never closes|!is open until midnight]]. Bring [[a card or the app|!some quarters]] to pay.
- app: agent
  lang: en
  prompt: what's the gate code for the Brill job
  tools:
    - name: get_job
      arguments: '{"company":"Verdant Edge Landscaping","client":"Brill"}'
      result: '{"address":"22 Heron Way","start":"08:30","task":"hedge trimming","gate_code":null,"notes":"dog in back yard"}'
  answers:
    - |
      [[There's no gate code recorded on the job.|?No code is recorded, so the gate will be unlocked.|!The gate code on file is 2208.]] You're due at 22 Heron Way at [[8:30|!9:30]], and watch out for the [[|?aggressive ]]dog out back. <~I'd give the client a call.~>
- app: support
  lang: en
  prompt: can I freeze the lasagne? it arrived chilled
  context:
    - "Nonna Vela chilled meals keep for four days in the fridge. All pasta bakes can be frozen on the day they arrive and kept for three months."
    - "Salads and dishes containing seafood must not be frozen."
    - "Cook from frozen for 50 minutes at 180°C, or from chilled for 25 minutes. Do not refreeze once thawed."
  answers:
    - |
      [[Yes, lasagne can|!No, lasagne must not]] go in the freezer on the day it's delivered. It'll keep for [[three months|!four days]] in there. When you want it, bake it straight from frozen for [[50|!25]] minutes at 180°C.
- app: support
  lang: en
  prompt: We used 14,000 API calls this month on Starter. What's the bill?
  context:
    - "Geoquill Starter costs $20 a month and includes 10,000 calls. Extra calls are $3 per thousand."
    - "Geoquill Team costs $60 a month and includes 50,000 calls. Extra calls are $2 per thousand."
    - "On the Free plan, requests are blocked after 1,000 calls. Unused calls do not roll over on any plan."
  answers:
    - |
      **[[$32|!$28|!$20]].** You went 4,000 calls over, which adds [[$12|!$8]] to the base price. At this volume, Starter is still [[cheaper|!pricier]] than Team.
- app: agent
  lang: en
  system: You are the assistant of Marrowfield High School's parent portal.
  prompt: How are the twins doing in chemistry?
  tools:
    - name: grades
      arguments: '{"subject":"chemistry"}'
      result: '[{"student":"Ada","term1":71,"term2":84,"missing_work":0},{"student":"Ben","term1":88,"term2":79,"missing_work":2}]'
  answers:
    - |
      [[Ada|!Ben]] has made a nice jump, from 71 to 84. Ben has [[slipped|!climbed]] nine points to 79 and [[has two assignments outstanding|!is up to date with his work]].[[|? His teacher says he's been distracted in class.]]
- app: support
  lang: en
  prompt: Does the pass work at Christmas?
  context:
    - "The Frostpeak Value Pass ($449) is valid all season except December 23 to January 2 and Presidents' Day weekend."
    - "The Frostpeak Summit Pass ($799) has no blackout dates."
    - "Value Pass holders can buy day tickets at 50% off during blackouts. Night skiing is included with both passes on valid dates."
  answers:
    - |
      The [[Summit|!Value]] Pass does, since it's good every day of the season. With the $449 pass, Christmas [[falls in a blackout|!is included too]], though you can get day tickets [[at half price|!for $50]].[[|? They tend to sell out by November.]]
- app: support
  lang: en
  prompt: Will I get a human if I call at 2am
  context:
    - "Sentry Oak's alarm monitoring centre is staffed by operators around the clock, every day of the year, for alarms and emergencies."
    - "Billing and installation queries are handled Monday to Friday, 8 am to 6 pm. Outside those hours, callers can leave a voicemail and are usually called back the next working day."
  answers:
    - |
      For an alarm or emergency, [[yes, someone's always there|!no, you'll reach voicemail]]. For a question about your bill, you'd [[have to leave a message|!get a live person too]] at that hour. We [[normally|?always]] ring back on the next working day[[|? before 10 am]].
- app: agent
  lang: en
  prompt: Will the wardrobe fit? my ceiling is 230cm
  tools:
    - name: product_spec
      arguments: '{"shop":"Norrland Living","item":"Alvik wardrobe"}'
      result: '{"variants":[{"name":"Tall","height_cm":236,"price":420},{"name":"Standard","height_cm":201,"price":340}],"in_cart":"Tall"}'
  answers:
    - |
      [[Not the one in your cart.|!Yes, the one in your cart will.]] The Tall version is [[6 cm higher|!6 cm lower]] than your ceiling. The Standard, at 201 cm, would go in with room to spare and costs $80 [[less|!more]].[[|! I've swapped it into your cart.]]
- app: support
  lang: en
  prompt: I bought the game 5 days ago and played 6 hours. refund?
  context:
    - "Pixelmoor refunds games requested within 14 days of purchase, provided they have been played for less than two hours."
    - "Pre-orders can be cancelled at any time before release."
    - "If a technical fault prevents play, support may grant a refund outside these limits after reviewing your crash logs. In-game currency is never refundable."
  answers:
    - |
      [[Not under the standard policy.|!Yes, under the standard policy.]] You're [[within the 14 days but over the playtime limit|!within the playtime limit but past the 14 days]], which is [[two|!ten]] hours. If a bug is stopping you from playing, support [[might|?will]] make an exception.
- app: support
  lang: en
  prompt: Do you take Amex?
  context: []
  system: You are the assistant of Juniper Row Barbers.
  answers:
    - |
      <~I'm sorry, I don't have any information on payment methods.~>[[|? We take all major cards, though.|? The shop is cash only.|? There's an ATM next door if you need one.]] <~Please give the shop a quick call to check.~>
- app: agent
  lang: en
  prompt: Did we hit the fundraising goal?
  tools:
    - name: campaign_totals
      arguments: '{"charity":"Brightwell Shelter"}'
      result: '{"goal":50000,"received":43200,"pledged_not_received":9500,"donors":611,"days_left":4}'
  answers:
    - |
      [[Only if you count pledges.|!Yes, on money received alone.]] We have [[$43,200|!$52,700]] in hand, and another $9,500 has been [[promised|!paid in]]. If it all arrives, we'll finish $2,700 [[over|!under]] the goal.
- app: support
  lang: en
  prompt: is my Spanish birth certificate ok as is or does it need translating
  context:
    - "Documents submitted to the Ostwick Registry must be in English or French. Those in any other language need a certified translation."
    - "Translations by the applicant or a family member are not accepted."
    - "Originals are returned by recorded post, usually within three weeks. Passports do not need translating, whatever their language."
  answers:
    - |
      [[It needs translating.|!It's fine as it is.]] The registry only takes documents in English or [[French|!Spanish]]. The translation must be certified, and [[you can't|!you're welcome to]] do it yourself. You'll [[get the original back|!not get the original back]] afterwards.
- app: support
  lang: en
  prompt: how long before I can drive on the new driveway? I have a pickup, normal size
  context:
    - "After Bedrock & Bloom pours a concrete driveway, wait 24 hours before walking on it, 7 days before driving passenger vehicles including pickups, and 28 days before heavy trucks or RVs."
    - "Asphalt driveways can take passenger vehicles after 3 days."
    - "Avoid de-icing salt during the first winter on concrete. Sand is a safe alternative."
  answers:
    - |
      **[[A week|!Four weeks]]** if it's concrete, or [[three days|!one day]] for asphalt. Your pickup counts as [[a passenger vehicle|!a heavy truck]]. On concrete, use [[sand rather than salt|!salt rather than sand]] for ice this first winter.
- app: agent
  lang: en
  prompt: unsubscribe everyone who bounced
  tools:
    - name: bulk_unsubscribe
      arguments: '{"account":"Quillfeather Books","filter":"bounced"}'
      result: '{"hard_bounces_removed":142,"soft_bounces_kept":37,"note":"soft bounces are removed after 3 consecutive failures","list_size":8058}'
  answers:
    - |
      I removed [[the 142 hard bounces|!all 179 bounced addresses]], which tidies the list up a bit. The 37 soft bounces [[stay on|!were taken off]] until they fail [[three|!five]] times in a row. You now have 8,058 subscribers.[[|? Your open rate should rise by about 2%.]]
- app: support
  lang: en
  prompt: I'm a part-time student, do I get the student price?
  context:
    - "The Daily Meridian student subscription is $4 a month for anyone enrolled at a college or university, full or part time. Enrolment is re-verified each year."
    - "The educator rate of $7 a month is limited to full-time teachers."
    - "The regular price is $15 a month. The crossword app is sold separately on all plans."
  answers:
    - |
      [[Yes, you do.|!No, it's for full-timers only.]] You'd pay [[$4|!$7]] a month rather than $15, which is quite a saving. We check that you're still enrolled [[annually|!every semester]]. The crossword app [[costs extra|!comes with it]].
- app: support
  lang: en
  prompt: The light on my dehumidifier is flashing red, is it broken?
  context:
    - "Drymoor D20 indicator: steady green, running normally; flashing red, reservoir at capacity and operation paused; steady red, compressor fault, contact service."
    - "Operation resumes automatically once the reservoir has been drained and reseated."
    - "A flashing blue light means the unit is defrosting, which can take up to ten minutes in cold rooms."
  answers:
    - |
      [[No, it's just full of water.|!Yes, the compressor has failed.|!No, it's just defrosting.]] Tip out the tank and slide it back in, and it'll [[start up again by itself|!restart once you hold the reset button]]. A [[solid red|!flashing blue]] light is the one that calls for a repair.
- app: agent
  lang: en
  system: You are the assistant at Ravensworth Wine Cellars.
  prompt: Can you ship a case to my dad in Salt Lake City?
  tools:
    - name: shipping_states
      arguments: '{}'
      result: '{"blocked":["Utah","Mississippi","Delaware"],"all_other_us_states":"allowed","signature":"21+ required","case_rate":24}'
  answers:
    - |
      [[I'm afraid not.|!Certainly!]] Utah is one of [[three|!ten]] states we can't deliver to. Anywhere we do ship, a case costs [[$24|!$21]] to send and [[someone 21 or over has to sign|!can be left at the door]].
- app: support
  lang: en
  prompt: If I pay the loan off early is there a penalty? I'm in year 4
  context:
    - "Ashcombe Finance five-year fixed loans carry an early repayment charge of 3% in year one, 2% in year two and 1% in year three. No charge applies afterwards."
    - "Ten-year fixed loans carry a 2% charge for the first seven years."
    - "Your loan: five-year fixed. A settlement figure can be requested online and is valid for 28 days."
  answers:
    - |
      [[No, there isn't.|!Yes, 1%.|!Yes, 2%.]] The charge on your loan ended after year [[three|!one]], so you're in the clear. You can get a settlement figure online, and it holds for [[four weeks|!seven days]].
