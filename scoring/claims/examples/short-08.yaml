- app: support
  lang: en
  prompt: The water damage came from your own burst main. Do I have to pay for the repair?
  context: ["Homeowners are responsible for the cost of repairs on their side of the boundary.", "Where Clearbrook's network caused the damage, Clearbrook meets the entire cost."]
  answers: ["[[No.|!Yes.]]", "[[No, you don't|!Yes, you do]]."]
- app: agent
  lang: en
  prompt: Sign Theo up for the July sailing camp.
  tools: [{name: list_camps, arguments: '{"month":"July"}', result: '[{"name":"Junior Sailing","dates":"5 to 9 July","places_left":4,"price_gbp":210,"ages":"8 to 13"}]'}]
  answers: ["Junior Sailing runs from 5 to 9 July, and [[four places are left|?I've signed Theo up]]."]
- app: summary
  lang: en
  prompt: Summarise the steelworks' year.
  context: ["Ferrow Steel emitted 1.6 tonnes of carbon dioxide per tonne of steel, against 1.9 the year before. Output was 820,000 tonnes, with a target of 900,000."]
  answers: ["Emissions per tonne [[improved|!worsened]]. Output [[came up short of|!went past]] the target."]
- app: support
  lang: en
  prompt: I have a Silver card and I'm flying long haul. Can I use the lounge?
  context: ["The Halcyon lounge is normally reserved for Gold cardholders.", "Silver cardholders are also admitted when departing on a long-haul service."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: support
  lang: en
  prompt: I'm ordering a made-to-measure suit. How long will it take?
  context: ["Orders from Hem & Lapel are dispatched within three days. Customers who order made-to-measure garments should allow six weeks, as each is cut by hand."]
  answers: ["For you, the wait is [[six weeks|!three days]]."]
- app: agent
  lang: en
  prompt: Forward my post to 8 Wren Close for three months.
  tools: [{name: create_redirection, arguments: '{"to":"8 Wren Close","months":3}', result: '{"active":true,"starts":"2 May","charged_gbp":36,"reference":"R-7710"}'}]
  answers: ["I've set up forwarding to 8 Wren Close for [[three|!six]] months."]
- app: agent
  lang: en
  prompt: Which items need reordering?
  tools: [{name: get_stock, arguments: '{}', result: '[{"item":"gloves","on_hand":40,"minimum":100},{"item":"masks","on_hand":320,"minimum":200},{"item":"gowns","on_hand":95,"minimum":60}]'}]
  answers: ["Only the [[gloves|!gowns]] are below their minimum."]
- app: support
  lang: en
  prompt: Can my 12-year-old use the sauna if I'm with him?
  context: ["Children may use the pools at Mistral Leisure when supervised by an adult.", "The sauna and steam room are closed to under-16s, accompanied or not."]
  answers: ["[[No.|!Yes.]]", "[[No, he can't|!Yes, he can]]."]
- app: agent
  lang: en
  prompt: Move my driving lesson to Sunday.
  tools: [{name: move_lesson, arguments: '{"to":"Sunday"}', result: '{"moved":false,"reason":"instructor does not work Sundays","suggestions":["Saturday 10:00","Monday 17:00"]}'}]
  answers: ["Your instructor doesn't work Sundays, [[but Saturday at 10 is an option|?so I've rebooked you for Saturday at 10]]."]
- app: support
  lang: en
  prompt: I brought the generator back with an empty tank. Is there a charge?
  context: ["Toolyard adds nothing to the hire price when machines come back fully fuelled.", "Equipment returned needing fuel is subject to a £25 refilling fee."]
  answers: ["[[Yes.|!No.]]", "You [[owe a £25|!don't owe a]] refilling fee."]
- app: summary
  lang: en
  prompt: Summarise the court statistics.
  context: ["Lydgate Tribunal had 1,840 cases waiting in December, compared with 2,300 in June. Hearings took place after 31 weeks on average, and the target is 26 weeks or less."]
  answers: ["The backlog [[shrank|!grew]] to 1,840 cases. The 31-week wait [[misses|!meets]] the target."]
- app: support
  lang: en
  prompt: I'm buying one print for myself. What's the framing price?
  context: ["Mitre Gallery frames any A3 print for £55, including glass and mount. Artists exhibiting with the gallery pay £35 a frame for their own work."]
  answers: ["Framing an A3 print is [[£55|!£35]] for you."]
- app: agent
  lang: en
  prompt: Cancel tomorrow's grocery delivery.
  tools: [{name: cancel_delivery, arguments: '{"slot":"tomorrow 08:00"}', result: '{"cancelled":true,"fee_gbp":0,"released_hold_gbp":83.2,"store":"Greenbasket"}'}]
  answers: ["[[I've cancelled|!It was too late to cancel]] tomorrow's delivery."]
- app: support
  lang: en
  prompt: I'm just browsing in the reading room. Do I need to be a member?
  context: ["Borrowing from the Athenaeum collection requires an annual membership of £90.", "Anyone may walk in and consult books on the premises without joining."]
  answers: ["[[No.|!Yes.]]", "[[No, you don't|!Yes, you do]]."]
- app: agent
  lang: en
  prompt: Reset Omar's voicemail PIN.
  tools: [{name: get_extension, arguments: '{"user":"Omar Teal"}', result: '{"extension":214,"voicemail":"locked","failed_attempts":5,"unheard_messages":3}'}]
  answers: ["Omar's voicemail was locked after five failed attempts[[|?, and I've reset his PIN]]."]
- app: summary
  lang: en
  prompt: Sum up the theme park's summer.
  context: ["Wonderwharf had 610,000 visitors this summer and 655,000 last summer. Each guest spent an average of £47, compared with £41 a year earlier."]
  answers: ["The park was [[quieter|!busier]] this summer. The average guest spent [[more|!less]] than a year ago."]
- app: support
  lang: en
  prompt: I'm on Solo. Can I export my drawings as PDF?
  context: ["Exporting to 3D formats in Draftline is limited to the Firm plan.", "Every plan, Solo included, can save drawings as PDF or PNG files."]
  answers: ["[[Yes.|!No.]]", "[[Yes, you can|!No, you can't]]."]
- app: support
  lang: en
  prompt: We farm organically. How long must we withhold milk after this treatment?
  context: ["Milk from cows treated with Bovimast must be withheld from sale for four days. Organic producers must observe a longer withdrawal period of eight days."]
  answers: ["The withdrawal period for you is [[eight|!four]] days."]
- app: agent
  lang: en
  prompt: Share the photo album with Grandma, view only.
  tools: [{name: share_album, arguments: '{"album":"Lake Trip","with":"Grandma","access":"view"}', result: '{"shared":true,"photos":86,"notified":true}'}]
  answers: ["I've shared Lake Trip with Grandma, with [[view-only|!editing]] access."]
- app: agent
  lang: en
  prompt: Is my credit score high enough for the card?
  tools: [{name: get_score, arguments: '{}', result: '{"score":688,"six_months_ago":652,"card":"Juno Rewards","minimum_score_for_card":700}'}]
  answers: ["Your score has [[risen|!fallen]] to 688. That [[doesn't reach|!clears]] the card's minimum of 700."]
- app: agent
  lang: en
  prompt: Can I sublet my room over the summer?
  tools: [{name: get_tenancy, arguments: '{}', result: '{"type":"student hall","terms":{"private flat":"Subletting allowed with notice.","student hall":"Only the named resident may occupy the room, including during vacations."}}'}]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: agent
  lang: en
  prompt: Dispute the 49 dollar charge from Zapmart.
  tools: [{name: search_transactions, arguments: '{"merchant":"Zapmart"}', result: '[{"date":"9 October","amount_usd":49,"card":"ending 2208","status":"posted","channel":"online"}]'}]
  answers: ["I found the $49 charge from 9 October[[|? and filed a dispute]]."]
- app: support
  lang: en
  prompt: I'm bringing my horse from another yard. Does he have to be isolated first?
  context: ["Resident horses returning from a day's show go straight back to their stables at Foxglove Livery.", "Every new arrival spends fourteen days in quarantine before joining the others."]
  answers: ["[[Yes.|!No.]]", "[[Yes, he does|!No, he doesn't]]."]
- app: summary
  lang: en
  prompt: Summarise the battery test.
  context: ["In Voltline's cold-weather test, the Aster van covered 212 km, the Borea 248 km and the Cirro 190 km. The delivery route needs at least 200 km."]
  answers: ["The Borea went [[furthest|!the shortest distance]]. Only the [[Cirro|!Aster]] lacks the range for the route."]
- app: support
  lang: en
  prompt: I'm a UK customer. How long do I have to report a damaged mirror?
  context: ["Damage in transit must be reported to Silverback Mirrors within 48 hours of delivery. Customers outside the UK are given seven days to make a report."]
  answers: ["For you, the window is [[48 hours|!seven days]]."]
- app: agent
  lang: en
  prompt: Put the salmon on the sold-out list.
  tools: [{name: set_availability, arguments: '{"dish":"grilled salmon","available":false}', result: '{"updated":true,"channels":["till","online menu"],"resets":"tomorrow 06:00"}'}]
  answers: ["I've marked the grilled salmon as [[sold out|!available]] on the till and the online menu."]
- app: support
  lang: en
  prompt: I work for myself. Can I join the credit union? I live in Tolland.
  context: ["Tolland Credit Union was founded for staff of the city's hospitals and schools.", "Membership is now also open to every Tolland resident, whatever their employment."]
  answers: ["[[Yes.|!No.]]", "You [[are|!aren't]] eligible to join."]
- app: summary
  lang: en
  prompt: Summarise the snow clearing costs.
  context: ["Norhaven budgeted $900,000 for snow clearing and spent $760,000. Main roads were cleared in five hours on average, compared with seven hours the previous winter."]
  answers: ["The town [[underspent|!overspent]] by $140,000. Roads were cleared [[faster|!more slowly]] than the previous winter."]
- app: support
  lang: en
  prompt: I'm ordering from a PO box address. Can you ship the knives there?
  context: ["Edgecraft ships boards and accessories to any address, including PO boxes.", "Bladed items require an adult's signature and can go only to a street address."]
  answers: ["[[No.|!Yes.]]", "[[No, we can't|!Yes, we can]]."]
- app: agent
  lang: en
  prompt: Schedule the piano tuner for March.
  tools: [{name: get_service_history, arguments: '{"instrument":"upright piano"}', result: '{"last_tuned":"September","tuner":"Wim Adler","price_gbp":85,"recommended_interval_months":6}'}]
  answers: ["Wim Adler last tuned it in September[[|?, and I've booked him again for March]]."]
- app: support
  lang: en
  prompt: The job ad got no applicants at all. Do I owe you the placement fee?
  context: ["Hirewell charges employers 15% of first-year salary as a placement fee.", "The fee arises only when a candidate we introduce starts work, and otherwise nothing is due."]
  answers: ["[[No.|!Yes.]]", "You [[owe no|!owe the]] placement fee."]
- app: support
  lang: en
  prompt: I'm 17. How late can I be scheduled at the restaurant?
  context: ["Shifts at Burger Barge may run until 1 am on any night. Team members under 18 must finish by 10 pm, including on weekends."]
  answers: ["The latest finish for you is [[10 pm|!1 am]]."]
- app: agent
  lang: en
  prompt: How did the two email subject lines do?
  tools: [{name: get_test_results, arguments: '{}', result: '{"A":{"open_percent":22,"unsubscribes":14},"B":{"open_percent":29,"unsubscribes":31},"recipients_each":5000}'}]
  answers: ["B had the [[higher|!lower]] open rate. It also lost [[more|!fewer]] subscribers than A."]
- app: support
  lang: en
  prompt: My hearing aid is four years old. Will you still clean it for free?
  context: ["Free repairs on Audela hearing aids end two years after purchase.", "Cleaning and adjustments remain complimentary for as long as you own the device."]
  answers: ["[[Yes.|!No.]]", "[[Yes, we will|!No, we won't]]."]
- app: agent
  lang: en
  prompt: RSVP yes to the gala, with one guest.
  tools: [{name: send_rsvp, arguments: '{"event":"Harbour Gala","attending":true,"guests":1}', result: '{"recorded":true,"table":9,"date":"14 November"}'}]
  answers: ["I've [[accepted|!declined]] the Harbour Gala invitation for you and one guest."]
- app: summary
  lang: en
  prompt: Sum up the satellite's status.
  context: ["The Kestra-2 satellite weighs 212 kg, and the launch contract allows 220 kg. Vibration testing was due to finish on 5 June and finished on 17 June."]
  answers: ["The satellite is 8 kg [[under|!over]] its allowance. Testing ended [[behind|!ahead of]] schedule."]
- app: support
  lang: en
  prompt: Can I use the welcome code? I ordered from you once two years ago.
  context: ["The code HELLO20 takes 20% off all teas at Leafwright, including gift sets.", "It is valid only for people who have never bought from us before."]
  answers: ["[[No.|!Yes.]]", "[[No, you can't|!Yes, you can]]."]
- app: support
  lang: en
  prompt: I'm climbing with ropes, and I'm an off-peak member. When must I leave?
  context: ["Crux Yard is open to members until 10 pm every weekday. Off-peak members are the exception and must finish their session by 4 pm."]
  answers: ["On weekdays, the cut-off for you is [[4 pm|!10 pm]]."]
- app: summary
  lang: en
  prompt: Summarise the translation quality review.
  context: ["Subtitles from Vendor Aro contained 3 errors per hour of video, and those from Vendor Bex contained 9. The studio accepts up to 5 errors per hour."]
  answers: ["Aro's work was [[more|!less]] accurate than Bex's. Bex [[failed|!passed]] the studio's standard."]
- app: agent
  lang: en
  prompt: Am I on track with my steps?
  tools: [{name: get_steps, arguments: '{"days":3}', result: '{"daily_goal":8000,"Monday":9100,"Tuesday":6400,"Wednesday":8300,"device":"wristband"}'}]
  answers: ["Tuesday was the only day you [[missed|!reached]] your goal."]
