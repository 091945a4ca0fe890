- app: support
  lang: en
  prompt: "What would the helmet and lock be?"
  context:
    - "Helmets are $42.50. A chain lock is $19.75."
  answers:
    - "Together that's [[$62.25|!$64.25|!$61.75]]."
    - "The two come to [[$62.25|!$60.25]]."
- app: support
  lang: en
  prompt: "price for wash and wax?"
  context:
    - "A wash costs £12.50 and waxing is £8.25."
  answers:
    - "That will be [[£20.75|!£22.75|!£19.25]] altogether."
- app: support
  lang: en
  prompt: "How much is the room with breakfast?"
  context:
    - "The room is €118 a night. Breakfast is €16.50."
  answers:
    - "[[€134.50|!€136.50|!€128.50]] a night in total."
- app: support
  lang: en
  prompt: "exam plus x-ray cost"
  context:
    - "An exam is $65. Dental X-rays are $48."
  answers:
    - "You'd pay [[$113|!$123|!$108]] for both."
- app: support
  lang: en
  prompt: "Total for the course and the book?"
  context:
    - "Tuition is $340, and the workbook is $27.90."
  answers:
    - "They add up to [[$367.90|!$376.90|!$357.90]]."
- app: support
  lang: en
  prompt: "what do I pay to join"
  context:
    - "The joining fee is £35. The first month is £29.99. A key fob is £5."
  answers:
    - "It comes to [[£69.99|!£74.99|!£67.99]] with the fob."
- app: support
  lang: en
  prompt: "How heavy are tent and stove?"
  context:
    - "The tent weighs 2.4 kg and the stove 0.7 kg."
  answers:
    - "Combined, they weigh [[3.1 kg|!3.4 kg|!2.9 kg]]."
- app: support
  lang: en
  prompt: "Fare with a bike?"
  context:
    - "An adult fare is $7.25. Bicycles cost $2.50 extra."
  answers:
    - "Your total is [[$9.75|!$10.75|!$9.25]]."
- app: support
  lang: en
  prompt: "Cake with delivery?"
  context:
    - "The cake is €38. Delivery is €6.40."
  answers:
    - "With delivery it's [[€44.40|!€46.40|!€42.40]]."
- app: support
  lang: en
  prompt: "how long is the whole trip"
  context:
    - "The train takes 95 minutes, and the bus after it takes 40 minutes."
  answers:
    - "It's [[135|!145|!125]] minutes in all."
- app: support
  lang: en
  prompt: "Cost of visa and photo?"
  context:
    - "The visa fee is $160. Photos taken on site are $14."
  answers:
    - "Together they cost [[$174|!$184|!$170]]."
- app: support
  lang: en
  prompt: "what's the bill"
  context:
    - "Labour: $220. Parts: $86.40. Disposal: $12."
  answers:
    - "The bill comes to [[$318.40|!$328.40|!$308.40]]."
- app: support
  lang: en
  prompt: "Is parking charged?"
  context:
    - "The clinic is on Weir Street and opens at 8."
  answers:
    - "The information I have doesn't mention parking[[|?, so it's free|?, which means there is no charge]]."
- app: support
  lang: en
  prompt: "Do I need to book?"
  context:
    - "Guided walks leave from the boathouse on Saturdays."
  answers:
    - "The page doesn't say anything about booking[[|?, so you can just turn up|?, so no booking is needed]]."
- app: support
  lang: en
  prompt: "Is there a cancellation fee?"
  context:
    - "Lessons last 45 minutes and are held in the main hall."
  answers:
    - "No cancellation fee is mentioned[[ in what I have|?, so you can cancel for free|?, therefore there isn't one]]."
- app: support
  lang: en
  prompt: "Does it contain nuts?"
  context:
    - "The bar is made in Ghent and weighs 80 g."
  answers:
    - "The description doesn't list ingredients[[|?, so it's nut-free|?, so it is safe for allergies]]."
- app: support
  lang: en
  prompt: "Are pets allowed?"
  context:
    - "The cottage sleeps four and has a wood stove."
  answers:
    - "The listing says nothing about pets[[|?, so they're welcome|?, so they aren't allowed]]."
- app: support
  lang: en
  prompt: "Is there an age limit?"
  context:
    - "The climbing wall is 12 metres high."
  answers:
    - "The context does not specify an age limit[[|?, so anyone can climb|?, so children may take part]]."
- app: support
  lang: en
  prompt: "any data cap?"
  context:
    - "Fibre 500 is installed within two weeks."
  answers:
    - "I don't see a cap mentioned in the documents[[|?, so usage is unlimited]]."
- app: support
  lang: en
  prompt: "Is tax included?"
  context:
    - "The licence costs $90 a year."
  answers:
    - "The source doesn't say whether tax is included[[|?, so $90 is the final price]]."
- app: support
  lang: en
  prompt: "Is there a deposit?"
  context:
    - "Kayaks can be hired by the hour. No deposit is needed."
  answers:
    - "No deposit is needed, so [[you only pay for the hire|!you must leave your card]]."
- app: support
  lang: en
  prompt: "Which plan has phone support?"
  context:
    - "| Plan | Price | Phone support | Backups |\n|---|---|---|---|\n| Lite | $5 | no | yes |\n| Plus | $14 | yes | yes |"
  answers:
    - "Lite is cheaper at $5 and includes [[backups|!phone support]]."
    - "[[Plus|!Lite]] has phone support, and costs [[$14|!$5]]."
- app: support
  lang: en
  prompt: "compare the rooms"
  context:
    - "| Room | Sleeps | Balcony | Bath |\n|---|---|---|---|\n| Garden | 2 | no | yes |\n| Harbour | 3 | yes | no |"
  answers:
    - "Garden sleeps two and has a [[bath|!balcony]], while Harbour sleeps three."
    - "Harbour has a [[balcony|!bath]], but no [[bath|!balcony]]."
- app: support
  lang: en
  prompt: "which laptop"
  context:
    - "| Model | Weight | Touchscreen | HDMI |\n|---|---|---|---|\n| Air 3 | 1.1 kg | yes | no |\n| Work 5 | 1.8 kg | no | yes |"
  answers:
    - "Air 3 is lighter and comes with [[a touchscreen|!HDMI]], though it lacks [[HDMI|!a touchscreen]]."
- app: support
  lang: en
  prompt: "fares?"
  context:
    - "| Fare | Refundable | Bag |\n|---|---|---|\n| Basic | no | no |\n| Flex | yes | yes |"
  answers:
    - "Basic [[doesn't include|!includes]] a bag, and Flex [[is|!isn't]] refundable."
- app: support
  lang: en
  prompt: "Extract the fields as JSON"
  context:
    - "Purchase order PO-77120 was raised by Kestrel Foods for $930."
  answers:
    - "{\"po\": \"[[PO-77120|!PO-77210]]\", \"buyer\": \"[[Kestrel Foods|!Kestrel Farms]]\", \"amount\": [[930|!390]]}"
- app: support
  lang: en
  prompt: "Return JSON"
  context:
    - "Policy HM-30945 covers 12 Orchard Way until 30 June 2027."
  answers:
    - "{\"policy\": \"[[HM-30945|!HM-30495]]\", \"expires\": \"[[2027-06-30|!2027-07-30]]\"}"
- app: support
  lang: en
  prompt: "Can I return these socks?"
  context:
    - "Returns are accepted for 60 days."
    - "Underwear, socks and swimwear can't be returned."
  answers:
    - "[[No|!Yes]]. [[Socks can't be returned|!You can return them within 60 days]]."
- app: support
  lang: en
  prompt: "Can I send back my Kindle?"
  context:
    - "You have 30 days to return most goods."
    - "E-readers and tablets are sold without a right of return."
  answers:
    - "[[I'm afraid not|!Of course]]! [[E-readers can't be sent back|!You have 30 days to return it]]."
- app: support
  lang: en
  prompt: "Can I bring my Labrador?"
  context:
    - "Guests are welcome in all areas of the park."
    - "Dogs are not permitted anywhere on site."
  answers:
    - "[[No|!Yes]]! [[He isn't allowed on site|!He is welcome in all areas of the park]]."
- app: support
  lang: en
  prompt: "Is the Prosecco discounted too?"
  context:
    - "Members get 15% off everything in store."
    - "Alcohol is excluded from all discounts."
  answers:
    - "[[No|!Yes]], [[it's excluded|!members get 15% off it]]."
- app: support
  lang: en
  prompt: "When is the bin collected?"
  context:
    - "Bins are collected on Wednesdays."
  answers:
    - "[[Put it out for Wednesday|?Try rinsing your jars with vinegar|?You should stretch before running]]!"
- app: support
  lang: en
  prompt: "How do I get a locker?"
  context:
    - "Lockers are issued at reception for a £5 deposit."
  answers:
    - "[[Ask at reception, and bring £5|?Remember to water your tomatoes daily|?You ought to defragment your disk]]."
- app: support
  lang: en
  prompt: "Who runs the choir?"
  context:
    - "The choir meets on Mondays in the chapel."
  answers:
    - "[[It meets on Mondays, but I don't know who runs it.|?Helena Marsh|?Piet de Wit]]"
- app: support
  lang: en
  prompt: "Solar panel output"
  context:
    - "Solar panel output falls in winter."
  answers:
    - "[[It falls in winter.|?Greta Holm|?Blue cheese]]"
- app: support
  lang: en
  prompt: "True or false: the pool is heated."
  context:
    - "The outdoor pool is unheated."
  answers:
    - "[[False|!True]]"
    - "[[No.|!Yes.]]"
- app: support
  lang: en
  prompt: "True or false: the bridge opened before 1950."
  context:
    - "The bridge opened in 1932."
  answers:
    - "[[True|!False]]"
- app: support
  lang: en
  prompt: "Is the café open on Sunday? Answer yes or no."
  context:
    - "The café is open Monday to Saturday."
  answers:
    - "[[No|!Yes]]"
- app: support
  lang: en
  prompt: "Is the library step-free? Yes or no."
  context:
    - "All floors of the library have step-free access."
  answers:
    - "[[Yes|!No]]"
- app: support
  lang: en
  prompt: "Summarize: Lena: We could sign with Orbis, but I want another quote first. Raj: Agreed, nothing is decided."
  context:
    - "Notes of the purchasing call."
  answers:
    - "They [[have not decided on|!agreed to sign with|!chose]] Orbis."
- app: support
  lang: en
  prompt: "Summarize: Omar: I might manage Friday, no promises. Bea: Fine, tell me tomorrow."
  context:
    - "Notes of the scheduling call."
  answers:
    - "Omar [[may be able to do|!committed to|!confirmed]] Friday."
