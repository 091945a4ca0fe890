- app: support
  lang: en
  system: You are the claims help assistant for Corvid Parcel. You cannot open or decide claims.
  history:
    - a record player I sold arrived smashed. buyer sent photos
    - I'm sorry to hear that. Which service did you use, when was it delivered, and did you add any extra cover?
    - Corvid 48, delivered 6 March. sold it for £180, postage was £9.20. no extra cover. it was double boxed with foam
    - Thanks. Did you buy the label directly from us or through a marketplace?
  prompt: direct on your site. how much will I get and what do I have to do
  context:
    - |
      Compensation by service (domestic) | Help centre article 118 | v22
      Service | Included cover | Most cover you can buy | Report damage within | Report loss within
      Corvid Economy | £20 | £300 | 7 days | 28 days
      Corvid 48 | £60 | £1,000 | 14 days | 28 days
      Corvid 24 | £100 | £2,500 | 14 days | 28 days
      Corvid By Noon | £250 | £2,500 | 21 days | 42 days
      Damage periods run from the date of delivery, and loss periods from the date of posting. We pay the lowest of the sale price, the cost of repair and your level of cover. Where an item is lost or damaged beyond repair we also refund the postage. Extra cover cannot be added after a parcel has been handed to us.
    - |
      Items carried without damage cover | article 131
      You may send these, and they are covered for loss, but we do not pay for damage however they are packed: glass and mirrors; ceramics; televisions and monitors over 24 inches; vinyl records; framed pictures; cakes; plants; musical instruments not in a hard case. Other electrical goods, including hi-fi separates, turntables, speakers and games consoles, are covered when packed to our guidelines. Items we never carry are listed in article 130, and include aerosols, loose lithium
    - |
      Making a claim | article 120
      Only the person who bought the label can claim. Go to corvidparcel.example/claim and enter the 14-character tracking number. You will need: proof of value (a sales record or receipt, not a listing for a similar item); photos of the damage; photos of the inner packaging; and a photo of the outer box with the label visible. The recipient must keep the item and all packaging until the claim is closed, as we may collect it for inspection. Do not ask them to post it back to you, because moving the item ends the claim. We aim to decide in 10 working days, and pay by bank transfer within 5 working days after that.
    - |
      Labels bought through a marketplace or broker | article 122
      If you bought your label on a selling site or through a comparison service, your contract is with them and we cannot accept a claim from you. Their cover is often different from ours, typically £25, and their time limits may be shorter. We will give them scan records on request. Business account holders should claim through the account portal, where cover is calculated at £13 per kilo.
    - |
      Packing guidelines | article 104
      Use a rigid, double-walled box with at least 5 cm of cushioning on every side. Wrap items separately. A manufacturer's display box is not enough by itself and should go inside a second box. Secure or remove moving parts. Seal all seams with 48 mm tape in an H pattern. Parcels pass along automated belts and should be able to withstand a drop of one metre. "Fragile" and "This way up" stickers do not change how a parcel is handled. Do not strap two boxes together or use string, which catches in
    - |
      International compensation | article 119
      Corvid World Standard includes £50 of cover and Corvid World Express £150. Damage must be reported within 10 days, and the recipient must also get a damage report from the local carrier. We are not responsible for items held, opened or destroyed by customs. Duties and taxes are not refunded. Claims can take up to 60 days because we depend on overseas partners.
    - |
      If you disagree with a claim decision | article 126
      Reply to the decision email within 21 days and a senior handler will review it. If we have not resolved your complaint after eight weeks, or we send you a final response, you may go to the Parcel Redress Scheme. We do not pay for indirect losses such as selling fees, lost profit or negative feedback. 2,118 people viewed this article in the last 30 days. Still need help? Chat is open 8am to 8pm on weekdays.
  answers:
    - |
      If the claim is accepted and the player is beyond repair, you'd get **[[£69.20|!£189.20]]**. That's the £60 of cover included with Corvid 48, plus your postage. Turntables [[are covered|!aren't covered]] for damage when they're packed to our guidelines.

      Claim at corvidparcel.example/claim by [[20 March|!13 March]], with your tracking number and the sales record. You'll need photos of the damage, the inner packaging and the outer box showing the label. Ask the buyer to hang on to everything, and don't have them post it back, as that would end the claim.[[|? A courier will bring them a sealed bag to store it in.]] We aim to decide within 10 working days.
    - |
      Without extra cover, the most we pay for the item is [[£60|!£100]], even though it sold for £180 [1]. The £9.20 postage is refunded too if it can't be repaired.

      1. Make the claim yourself, since you bought the label [3].
      2. Do it online within 14 days of delivery.
      3. Upload proof of the sale and pictures of the player and its packaging[[|?, plus a signed statement from the buyer]].
      4. Have the buyer keep it all in case we collect it for inspection.

      Payment comes [[by bank transfer|!as account credit]] within five working days of the decision. Selling fees aren't reimbursed [7].
- app: support
  lang: en
  system: |
    You are the quoting and billing assistant at Meridell Freight Lines, an LTL carrier. Tariff items retrieved for this conversation appear below in no particular order.

    ITEM 750, Liftgate service. When a liftgate is needed at pickup or delivery, the charge is $85 per occurrence. It applies whenever the equipment is used, whether or not it was requested on the bill of lading. Maximum 2,000 lb and 72 inches per handling unit. Not available at the Tolliver or Grand Mesa terminals.

    ITEM 755, Residential delivery. $110 per shipment. A residence includes any business operated from a home, apartment or farmhouse, regardless of signage, zoning or opening hours. Delivery is to the curb or the end of the driveway. The charge includes a call to arrange an appointment, and Item 765 will not be billed in addition.

    ITEM 760, Limited access. $95 per shipment at schools, places of worship, construction sites, self-storage facilities, prisons and military bases. Items 755 and 760 will not both be applied to the same stop.

    ITEM 765, Appointment or notification before delivery. $30 per shipment when requested by the shipper or required by the consignee. Delivery windows narrower than two hours are quoted separately under Guaranteed Service.

    ITEM 360, Weighing and inspection. Carrier may reweigh any shipment on a certified scale. Where actual weight, including pallets and packaging, exceeds the declared weight by more than 50 lb, freight charges are corrected and a $35 reweigh fee is added. The weight certificate is available under Documents in the shipment record. To contest a reweigh, the shipper must supply a manufacturer's specification sheet and a packing list. A bathroom or uncertified scale reading is not

    ITEM 500, Detention. Free time is 30 minutes per stop for shipments under 5,000 lb. After that, $28 for each 15 minutes or fraction. Time begins when the driver reports to the consignee and is taken from the truck's electronic log.

    ITEM 830, Redelivery. Where a shipment cannot be delivered through no fault of the carrier, each further attempt is $120. Storage begins 48 hours after the first attempt at $40 per day. Freight unclaimed after 30 days may be sold.

    ITEM 900, Billing disputes. Disputes must be filed within 60 days of the invoice date at billing.meridell.example, quoting the PRO number. The undisputed portion remains due on normal terms, net 30. No late fee accrues on a disputed amount while it is under review. We respond within 15 business days. Drivers and terminal staff have no authority to waive charges. Cargo loss and damage claims are a separate process (Item 910) and may not be offset against freight bills.

    ITEM 755 (Tariff 100-F, expired 12/31/2024), Residential delivery. $92 per shipment. Appointment calls are billed separately at $25. Home-based businesses with a loading dock are treated as commercial.

    ITEM 180, Quotes. A quote is valid for seven days and is based on the information given. Final charges reflect the shipment as actually tendered and the services actually performed. The fuel surcharge is set each Tuesday and applies to linehaul only.

    Invoice the customer is viewing:
    {"invoice":"MF-6603918","pro":"418-229507","date":"2025-07-08","quote_total":412.00,"declared_lb":640,"actual_lb":668,"consignee":"Juniper Kiln Pottery, 18 Alder Ct","consignee_type":"home-based business","lines":[{"d":"Linehaul and fuel","amt":412.00},{"d":"Liftgate, delivery","amt":85.00},{"d":"Residential delivery","amt":110.00},{"d":"Appointment","amt":30.00},{"d":"Reweigh fee","amt":35.00}],"total":672.00,"driver_note":"no dock, liftgate used, on site 22 min","paid":false,"dispute_id":null}

    Be straight with customers when a charge looks inconsistent with the tariff. You cannot issue credits.
  prompt: Quoted $412, billed $672. I never asked for a liftgate and my customer is a business. Which of these charges are legit?
  answers:
    - |
      Two of the four extras hold up, and two look like mistakes.

      | Charge | Verdict |
      |---|---|
      | Liftgate, $85 | Valid, because it's billed whenever it is used |
      | Residential, $110 | Valid, because the pottery is run from a home |
      | Appointment, $30 | Shouldn't apply, as the residential fee includes it |
      | Reweigh, $35 | Shouldn't apply, as you were only [[28 lb|!22 lb]] over and the threshold is 50 |

      Without those two, the invoice would be **[[$607|!$637]]**. [[I can't issue the credit myself|!I've issued a credit for the difference]]. File a dispute at billing.meridell.example within 60 days of July 8, quoting PRO 418-229507. The undisputed part is still due on net 30 terms.
    - |
      The driver noted that there was no dock and used the liftgate, so that $85 stands even though you didn't request it. Our tariff treats home-based businesses as residences, which makes the [[$110|!$95]] correct as well.[[|? The consignee signed for both services on the delivery receipt.]]

      You have good grounds to dispute the remaining $65. An appointment call is already part of residential delivery, and your shipment's 668 lb was within the allowed margin over the 640 declared. Use PRO number [[418-229507|!418-230164]] when you file, and expect a response within 15 business days. No late fee builds up on the disputed amount during the review.
- app: support
  lang: en
  prompt: |
    Context information from the Norland Post website is below.
    ~~~~~~~~
    url: norlandpost.example/receiving/redirect
    Mail Redirection sends your letters on to a new address. Prices cover everyone in the household who shares one surname. Each additional surname is charged as shown.
    Length | First surname | Each extra surname | Overseas (per surname)
    3 months | $36 | $12 | $95
    6 months | $58 | $20 | $160
    12 months | $89 | $32 | $270
    Pension and student card holders get 25% off domestic prices. Allow 5 business days for a redirection to start. You can apply up to 3 months ahead and renew for a total of two years. Redirected mail usually takes one or two days longer to arrive.

    url: norlandpost.example/receiving/redirect/what-is-covered
    We redirect letters, magazines and registered mail. Norland Post parcels are redirected too, but the onward postage of $9 a parcel is charged to your saved card. We cannot redirect anything delivered by another carrier. By law, ballot papers and items marked "Do not redirect" go back to the sender. We do not tell senders your new address unless you opt in to Notify Senders, which is free. Redirection is not available from hotels, hostels, student halls, or other addresses with a shared delivery

    url: norlandpost.example/receiving/hold
    Going away? Mail Hold keeps your letters and parcels at the local delivery centre and brings them on the day you choose. It costs $24 for the first week and $7 for each further week, up to 12 weeks, and covers everybody at the address, whatever their name. Allow 3 business days to set up. You cannot collect individual items during the hold.

    url: norlandpost.example/business/redirect
    Business Redirection: $210 for 3 months, $340 for 6 months or $560 for 12 months per trading name. Mail addressed to a business name is not covered by a household redirection, even when the business is run from home. Mail addressed to a sole trader by personal name alone is treated as household mail. A director or owner must sign the application. Allow 10 business days.

    url: norlandpost.example/receiving/redirect/apply
    Apply online or at any post office. Online, we verify your identity with a $1 authorisation on a card registered to the old address. At a counter, bring photo ID and a bill from the last 90 days. Each adult named must consent: online we email them a link, which expires after 72 hours. Children under 16 are included free whatever their surname, but must be listed. For security we send a confirmation letter to the old address before the service starts. If you receive such a letter and have not applied, call us immediately.

    url: norlandpost.example/receiving/redirect/change-or-cancel
    You can cancel for a full refund before the start date. Once the service has begun there is no refund for unused time. If you move again, you can change the destination once for $15. We email a renewal reminder 21 days before the end; redirections never renew automatically. After expiry, mail is delivered as addressed.

    url: norlandpost.example/receiving/deceased
    Executors and next of kin can redirect the mail of someone who has died, free of charge for 12 months. Please apply at a post office with the death certificate and proof of your authority. We are sorry, but this cannot be done online.

    url: norlandpost.example/stamps/new-issues
    Lighthouses of the North Coast: six stamps from original linocuts, on sale 9 September. First day covers and presentation packs are available while stocks last. The standard letter rate rises from $1.40 to $1.55 on 1 October; stamps marked "Standard" remain valid. Cookie settings. Acknowledgements. Site map.
    ~~~~~~~~
    Given that information and no prior knowledge, answer the query.
    Query: Moving across town in 3 weeks. It's me (Halvorsen), my partner (Achebe) and her 10 year old (Achebe-Ward). How much for 6 months and will our online shopping get forwarded too?
  answers:
    - |
      Six months costs **[[$78|!$98]]**: $58 for the first surname and $20 for the second, with the 10-year-old included free as long as you list them. Norland Post parcels are forwarded for [[$9|!$15]] each, but anything sent with another carrier can't be redirected.
    - |
      You'd pay $78, since only the two adults' surnames are charged for. Three weeks is plenty of time, as setup takes [[five|!ten]] business days. If you apply online, your partner will get an email link to give her consent, and it's good for [[72 hours|!21 days]].

      Shopping is only forwarded when Norland Post is the carrier, and each parcel puts $9 on your saved card[[|?, with a text to tell you it's on the way]]. <^It's a good idea to update your address with any shops you order from regularly.^> The redirection won't renew by itself, but you'll get a reminder email before it ends.
- app: support
  lang: en
  prompt: |
    Our 40ft dry box was discharged at Port Keswin on Mon 3 Nov. Customs exam held it up, trucker pulled it out Thu 13 Nov and the empty goes back Mon 17 Nov. No service contract. Pls confirm D&D exposure and whether the customs days can be waived.
  context:
    - |
      HALCYON OCEAN LINE | Import demurrage tariff | Port Keswin | effective 01 Jul 2025 | USD per container per calendar day
      Demurrage applies while a full container is inside the terminal. Day 1 is the day after discharge. The day of gate-out is counted.
      Equipment | Free | Days 6-9 | Day 10 onward
      20' dry | days 1-5 | 60 | 110
      40' dry / high cube | days 1-5 | 100 | 190
      Reefers and special equipment: see separate table. Weekends and public holidays count, both in free time and afterwards.
    - |
      HALCYON OCEAN LINE | Import detention tariff | Port Keswin | effective 01 Jul 2025 | USD per container per calendar day
      Detention applies from gate-out until the empty is returned to the nominated depot. Day 1 is the day after gate-out. The day of return is counted.
      Equipment | Free | Day 5 onward
      20' dry | days 1-4 | 45
      40' dry / high cube | days 1-4 | 80
      Unused demurrage free time cannot be carried over to detention, or the reverse. Containers must be returned swept and with placards removed, failing which a cleaning fee of USD 120 will be
    - |
      HALCYON OCEAN LINE | Import combined D&D | Port Sarn | effective 01 Jul 2025
      At Port Sarn a single allowance of 12 calendar days covers time both inside and outside the terminal. Thereafter: 20' dry USD 70 per day; 40' dry USD 130 per day; reefer USD 260 per day. Sundays are not counted. Inland rail ramps served via Port Sarn have 3 additional free days.
    - |
      Waivers and mitigation (Customer FAQ 9)
      The clock is stopped for any day on which the terminal is closed unexpectedly, or the container is unavailable because of our own error. The clock is NOT stopped by customs or other government holds. However, where a customs examination finds no discrepancy, the consignee may request a 50% reduction of demurrage. Send the examination release notice and bill of lading number to dnd.keswin@halcyonline.example within 30 days of the invoice. Detention is not eligible. Shortage of trucks or warehouse space is not a ground for relief. Approved reductions are issued as a credit note.
    - |
      Who bills what (Customer FAQ 4)
      Demurrage and detention are invoiced by Halcyon to the consignee on the bill of lading, normally within 7 days of the empty's return. Quay rent and the cost of moving a container to and from the examination shed are billed separately by the terminal operator under its own tariff, which we do not hold. Chassis hire is a matter between you and your haulier. Accounts more than 30 days overdue may have future releases placed on
    - |
      Empty return locations, week 46-47
      20' dry: Keswin Terminal Gate 2, Mon-Sat 06:00-22:00. 40' dry and high cube: Brackwater Depot, Mon-Fri 07:00-17:00, slot booking required. Reefers: ColdPoint Yard, by arrangement. Empties presented at the wrong location will be turned away and detention will continue. Check this page on the morning of return, as nominations can change with yard capacity.
    - |
      Buy extra free time. With FreeTime Plus you can add 5 days of demurrage free time for USD 220 per 40' container or USD 140 per 20'. It must be purchased before the vessel arrives and is not refundable if unused. Service contract customers should refer to their contract, whose terms override the public tariff.
    - |
      Customer advisory 2025-41: Due to berth congestion at transshipment hubs, the Coral Loop service will omit Port Sarn on voyages 544W and 545W. Affected cargo will be relayed on the next available vessel. We regret the inconvenience. This message and any attachments are intended for the addressee only. Unsubscribe | View in browser
  answers:
    - |
      Your exposure is **USD [[590|!500]]**, all of it demurrage.

      - **Demurrage:** Gate-out on 13 November was day 10. After five free days, you pay four days at 100 and one at 190.
      - **Detention:** Returning on 17 November is day 4, your last free day. Each day after that would cost USD [[80|!45]].

      A customs hold doesn't stop the clock, but you can request 50% off if the exam found no discrepancy, which would bring it to USD 295. Send the release notice and B/L number to dnd.keswin@halcyonline.example within 30 days of the invoice.[[|? Such requests are normally answered within a week.]] The empty is currently nominated to Brackwater Depot, where a slot must be booked.
    - |
      At Port Keswin rates you owe USD 590 for five chargeable days in the terminal [1]. There is no detention provided the box is back on Monday [2].

      The customs days can't be waived outright. If the examination was clean, you may apply to have the demurrage [[halved|!cancelled]], and an approved reduction comes as [[a credit note|!a bank refund]] [4].

      The terminal operator bills quay rent and exam-shed moves separately, and [[I don't have its rates|?these run to about USD 350]] [5]. Brackwater Depot closes at 17:00 on weekdays, so have your trucker book a slot before then [6].
- app: support
  lang: en
  system: |
    Help desk for ParcelPerch, a package forwarding service that gives overseas shoppers a US address. Use the numbered notes; mention note numbers if it helps.

    (1) Storage. Basic members (no monthly fee) get 20 days of free storage per package, counted from the day we log it in. Plus members ($12 a month) get 60 days. After that, storage is $1.50 per package per day. The clock stops when you pay for shipping. Packages left for 120 days are treated as abandoned. Upgrading to Plus extends free storage on packages already in your suite, but doesn't refund fees already charged.

    (2) Consolidation. We can combine up to 15 packages in one box. Basic: $4 per package combined. Plus: free. We remove shipping cartons and keep retail packaging such as shoe boxes unless you tick "discard retail packaging". It takes up to 2 business days and cannot be undone. Once packages have been consolidated we can no longer return them to the store.

    (3) Restricted goods. Perfume, nail polish and aerosols are dangerous goods. They can travel only by Perch Cargo, with a $28 handling fee per shipment, and any box containing them must go by that method. Devices with a built-in lithium battery may go by Express or Cargo, no more than two per box, but not by Economy. Loose batteries and power banks cannot be shipped by any method. We can return them to the seller for $7 plus postage, or dispose of them for free.

    (4) Rates to Zone 4 (New Zealand, Australia, Singapore), by chargeable weight.
    Economy: $19 first lb, $5 each additional lb, 12 to 20 business days, tracking to the border only
    Express: $31 first lb, $7 each additional lb, 4 to 6 business days, full tracking
    Cargo: $44 first lb, $8 each additional lb, 8 to 12 business days, full tracking
    Chargeable weight is the greater of actual and dimensional weight, rounded up to the next pound.

    (5) Rates to Zone 2 (United Kingdom, Ireland, Western Europe).
    Economy: $14 first lb, $4 each additional lb, 8 to 14 business days
    Express: $24 first lb, $5 each additional lb, 2 to 4 business days
    Cargo: $36 first lb, $6 each additional lb, 6 to 9 business days
    Remote postcodes carry a surcharge of $22, shown at checkout.

    (6) Customs. You must enter the true price paid for each item. We can't mark purchases as gifts or lower their value. Import duty and tax are set by your country and are not included in our rates; the carrier will contact you to collect them. If you refuse to pay, the shipment is destroyed or returned at your expense. We include the store's invoice where one was in the

    (7) Photos and inspection. Every package is photographed from the outside on arrival. Contents photos are $2 per package (free for Plus). We don't test electronics or check sizes. If a package arrives visibly damaged we flag it in your suite, so that you can take it up with the seller.

    (8) Protection. Each shipment includes $100 of protection against loss. More can be bought at $2.50 per additional $100 of value, up to $5,000. Claims need to be opened within 10 days of delivery or 45 days of dispatch. Perishables and items shipped against our advice are excluded.

    (9) Assisted purchase. If a store declines your foreign card, we can buy for you for 8% of the order (minimum $6). We cannot bid in auctions, join queues for limited releases or buy gift cards. Holiday notice: the warehouse is closed on November 27 and December 25.
  history:
    - hey I've got 4 packages in my suite, going to Auckland. on the free plan
    - Great, what's in them?
    - sneakers, a hoodie, an e-reader and a power bank
  prompt: want it all in one box, cheapest way possible. reckon it's 6 lb without the power bank, 7 with
  answers:
    - |
      The power bank can't be shipped by any method, so it has to stay out. We can dispose of it for free or send it back to the seller for [[$7|!$4]] plus postage.

      The other three can share a box, but the e-reader's built-in battery rules out Economy. That makes Express the cheapest choice, at [[$66|!$49]] for 6 lb, arriving in 4 to 6 business days. Combining three packages on the free plan adds $12, for **$78** before any import duty or tax.

      You could pay more if the box's dimensional weight is above 6 lb. We keep the shoe box unless you tick "discard retail packaging"[[|?, and we vacuum-pack clothing to save space]].
    - |
      Leave out the power bank, which we can't ship, and send the rest by [[Express|!Economy]], the cheapest method that accepts an e-reader (note 3). At 6 lb that's $66 plus $12 for consolidation, with [[$100|!$250]] of loss protection included.
