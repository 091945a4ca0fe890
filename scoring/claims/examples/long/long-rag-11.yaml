- app: support
  lang: en
  system: You are the help assistant of Tarnwick Car Hire. Answer from the retrieved passages and cite them by number.
  prompt: |
    hi im 23, had my licence 3 yrs. picking up a compact in Porto for 12 days and want to drive over to Spain for a bit. what extras will I get hit with at the desk? only have a debit card btw
  context:
    - |
      source: terms/PT/driver-requirements.md | rev 14
      Portugal: who can drive
      The minimum age is 21 for Mini, Compact and Estate cars, and 27 for Premium cars and nine-seat vans. Every driver must have held a full licence for two years. Drivers aged 21 to 24 pay a young driver surcharge of €9 a day, charged for no more than 10 days in any one rental. The surcharge is collected at the desk and is never part of the prepaid price. Bring the physical licence card: photographs, photocopies and licence apps are not accepted. Additional drivers cost €7 a day each and must be present when the
    - |
      source: terms/ES/driver-requirements.md | rev 11
      Spain: who can drive
      The minimum age is 21 for all groups except Premium (25). Every driver must have held a full licence for one year. Drivers aged 21 to 25 pay a young driver surcharge of €13 a day, charged for no more than 14 days. Digital licences issued in Spain are accepted. The terms of the country where you collect the vehicle govern the whole rental, wherever you drive it afterwards.
    - |
      source: terms/PT/payment.md | rev 9
      Security deposit (held at pick-up, not charged)
      | Group | Credit card | Debit card |
      |---|---|---|
      | Mini | €300 | €500 |
      | Compact | €400 | €650 |
      | Estate | €550 | €900 |
      | Premium | €1,500 | not accepted |
      The card must be in the main driver's name. We do not take cash or prepaid cards. We release the hold on the day the car comes back; banks can take up to 10 working days to show the money as available again.
    - |
      source: terms/PT/cross-border.md | rev 6
      may be taken into Spain on payment of a cross-border fee of €45 per rental, which extends insurance and breakdown cover. Tell the agent at pick-up. Where a border crossing has not been declared, cover is void abroad and a €150 penalty applies. Travel to France is allowed for Estate and Premium cars only (€85). No vehicle may be taken on a ferry. Cars collected in Portugal must be returned in Portugal.
    - |
      source: faq/tolls.html
      Do I need a toll tag? Some Portuguese motorways have electronic gantries and no booths. Every car is fitted with a tag, which you can choose to have switched on for €2 a day (maximum €20). The tolls themselves are billed to your card after the rental. The tag does not work outside Portugal. Was this helpful? Yes / No. Related: Fines and parking tickets | Fuel policy | Child seats
    - |
      source: stations/OPO.json
      {"station":"Porto Airport","code":"OPO1","desk":"Arrivals, level 0","hours":"06:30-23:30","after_hours_fee_eur":35,"key_drop":true,"shuttle":null,"ev_chargers":4,"notice":"Return lane moved to car park P3 during resurfacing"}
    - |
      source: blog/ten-coastal-drives
      Nothing beats rolling the windows down on the road north, with the ocean on your left and a picnic on the back seat. We asked our station teams for their favourite detours, and the answers ranged from fishing harbours to hilltop chapels. Sign up to our newsletter for the full list and seasonal
  answers:
    - |
      <~Here's what to expect at the desk:~>

      - **Young driver surcharge:** It's €9 a day but stops after ten days, so you'd pay [[€90|!€108]] [1].
      - **Going into Spain:** There's a one-off €45 fee that extends your insurance and breakdown cover [4].
      - **Deposit:** With a debit card, [[€650|!€400]] is held on a Compact [3].

      That makes €135 in fees, plus the hold. The card has to be in your name as the main driver[[|?, and you'll need to show a return flight ticket with it]]. If you want the toll tag switched on, that adds €20 for your trip, with tolls billed afterwards [5].
    - |
      At 23 with three years on your licence, you qualify for a Compact, and your debit card is fine. Because you collect in Porto, the [[Portuguese surcharge of €9|!Spanish surcharge of €13]] a day applies while you're in Spain too, up to a ten-day cap. Do mention Spain when you pick up the keys. Declaring it costs €45, whereas crossing without saying so leaves you uncovered there and brings a [[€150|!€250]] penalty. The €650 deposit is released on the day you return the car, although your bank may need up to 10 working days to show it.[[|? You can halve the deposit by checking in online beforehand.]] Remember your physical licence card, as a photo won't do.
- app: support
  lang: en
  system: |
    You answer questions for Quayline Parking, which runs the car parks at Eddermouth Airport. The excerpts between the rules were found by search and may not all be relevant. If they do not cover something, say so.
    ==========
    title: Changing or cancelling a booking
    updated: 2025-02-11
    Flex bookings can be changed or cancelled without charge until 2 hours before the booked entry time. Saver bookings cannot be cancelled or refunded. No booking of either kind can be extended once the vehicle has entered the car park. Your number plate can be corrected at any time before entry in Manage My Booking. Refunds go to the original card within 5 working days.
    ==========
    title: Staying longer than booked (2025 tariff, current)
    updated: 2025-04-01
    We allow a grace period of 4 hours after your booked exit time. If you leave after the grace period, overstay is counted from the booked exit time and charged for each 24 hours or part of 24 hours:
    Terminal Multi-storey £48
    Mid Stay Orchard £29
    Long Stay Heron £22
    Pay by card at the exit barrier. The barriers do not take cash. There is no need to tell us that you will be late, and vehicles are not moved or clamped unless they are more than 28 days overdue.
    ==========
    title: Staying longer than booked (2023 tariff, ARCHIVED)
    updated: 2023-03-30
    We allow a grace period of 6 hours after your booked exit time. Thereafter each 24 hours or part is charged at: Terminal Multi-storey £40, Mid Stay Orchard £24, Long Stay Heron £17. Pay at the machines in the bus shelters before returning to your
    ==========
    title: Flight disruption
    updated: 2025-01-20
    If your inbound flight is cancelled by the airline, we will refund overstay charges for the first 48 hours. Pay at the barrier as usual, then send the exit receipt and the airline's cancellation notice to claims@quayline.example within 14 days of leaving the car park. This goodwill refund is open to both Flex and Saver customers. It does not apply to missed flights or flights that you chose to change. We cannot contribute to hotels, meals or taxis.
    ==========
    title: Shuttle buses
    updated: 2024-11-02
    Long Stay Heron: from stop C outside Arrivals, every 15 minutes between 04:00 and midnight and every 40 minutes overnight. Journey time 12 minutes. Mid Stay Orchard: from stop A, every 10 minutes, journey time 5 minutes. The Multi-storey is reached by the covered footbridge. All buses are free and have a wheelchair ramp. Make a note of your zone letter before you
    ==========
    title: Flat battery or lost car?
    updated: 2024-06-18
    Press the button on any yellow help point and our patrol will come to you. Jump starts and tyre inflation are free, day and night. We can find your vehicle from its number plate. Patrol staff cannot change wheels or open locked vehicles.
    ==========
    Keep a friendly tone. You have no access to bookings and cannot take payments.
  prompt: |
    Airline cancelled our flight home!! Car is in Long Stay Heron on a Saver booking, was meant to be out Monday 10am and now we won't get to it till Thursday about 3pm. Can I extend? What's this going to cost me
  answers:
    - |
      <~What a frustrating end to your trip.~> The booking can't be extended now that the car is inside, so you'll pay for the extra time by card at the exit barrier. Monday 10am to Thursday 3pm is 77 hours, which counts as [[four|!three]] days at £22 each. You should therefore expect to pay [[£88|!£68]] on the way out.

      Since the airline cancelled, you can claim back the first 48 hours, leaving you £44 out of pocket. Email the exit receipt and the cancellation notice to claims@quayline.example within 14 days of leaving[[|?, along with a photo of your new boarding pass]]. Your car will stay where it is in the meantime.
    - |
      You can't extend, but [[you don't need to tell us|!you do need to tell us]] you're running late: just pay £88 by card at the barrier. Saver customers qualify for the cancelled-flight refund too, so you can reclaim £44 by writing to [[claims@quayline.example|!refunds@quayline-parking.example]] with your receipt and the airline's notice.
- app: support
  lang: en
  history:
    - I've just had an email saying I owe for a windscreen chip on the van I returned on 3 June. Agreement RA-771204.
    - I'm sorry about that. Which cover did you take, and what amounts does the email show?
    - Cover Plus. Email is dated 9 June, says glass repair 85 and admin 40.
    - Thank you. Would you like me to explain the charges, or how to challenge them?
  prompt: Both. I thought Plus covered everything. And I'm fairly sure the chip was there when I got it
  context:
    - |
      Brindle Van Rental | Protection options | page 2 of 4
      | | Basic | Cover Plus | Cover Max |
      |---|---|---|---|
      | Daily price | included | £14 | £23 |
      | Bodywork excess | £1,400 | £300 | £0 |
      | Windscreen and glass | not covered | not covered | covered |
      | Tyres | not covered | covered | covered |
      | Lost keys | not covered | not covered | covered |
      Damage above the windscreen line (roof strikes) and misfuelling are excluded under every option.
    - |
      Brindle Car Rental | Protection options | page 2 of 3
      For passenger cars, Cover Plus (£11 a day) lowers the bodywork excess to £200 and includes windscreen, glass and tyres. Cover Max (£19 a day) removes the excess. These options apply to cars only; for any van, Luton or tipper see the van schedule.
    - |
      Damage price list, vans (incl. VAT)
      Windscreen chip repair £85
      Windscreen replacement £520
      Door mirror housing £130
      Wheel trim £35
      Interior deep clean £95
      A handling fee of £40 is added once per rental when any damage is charged. If the damage charge is withdrawn, the handling fee is withdrawn with it. We do not charge for scratches under 25 mm that have not broken the paint, or for scuffs inside the load
    - |
      Disputing a damage charge
      You have 21 days from the date of our damage notice to dispute it, using the form at brindle.example/damage. Quote your agreement number and attach anything that shows the condition of the vehicle at collection, such as time-stamped photos or your check-out sheet. We do not take payment while a dispute is open. An assessor who is independent of the branch will reply within 10 working days. Branch staff cannot cancel damage charges. If you are unhappy with the result you may go to the Vehicle Hire Conciliation Panel, free of charge, within six months.
    - |
      At collection
      Walk round the vehicle with our agent. Existing damage is marked on the check-out sheet, a copy of which is emailed to you with the subject "Your vehicle condition report". If you notice something we have missed, send us a photo within 2 hours of driving away and we will add it. You will never be charged for damage shown on the sheet. Vehicles collected after dark may be reported until 10:00 the next
    - |
      Returning out of hours
      Park in a marked Brindle bay, lock the van and post the keys through the safe in the office wall. The van remains your responsibility until we inspect it, which we do within two hours of opening. We recommend photographing every panel, the fuel gauge and the mileage before you leave. Missing fuel is charged at £2.40 a litre. Items left in the cab are kept for 28 days. Out-of-hours return is not offered at our city centre branches, or for Lutons with a tail
    - |
      Fines, tolls and clean air zones
      You are responsible for all charges incurred during the hire. When an authority contacts us, we pass on your name and address and charge a £30 processing fee for each notice. This fee is not refunded if you later appeal successfully. Appeals must be made to the issuing authority and not to Brindle. All of our vans registered since 2020 meet current clean air standards, but congestion charges still apply. Last edited by fleet-admin, 2025-01-14.
    - |
      Business accounts: damage invoices are consolidated monthly and payable on 30-day terms. Fleet managers can download inspection images in bulk from the portal. To add a cost centre, contact your account executive. Brindle Rental Group Ltd. All rights reserved. Cookie preferences | Accessibility | Careers
  answers:
    - |
      Unfortunately, on vans Cover Plus takes care of [[tyres|!lost keys]] but not glass, which is only included with Cover Max. The amounts match the price list: £85 for a chip repair and a £40 handling fee, or £125 altogether.

      <~To challenge it:~>
      1. Look for the email titled "Your vehicle condition report", because you can't be charged for a chip that's marked on that sheet.
      2. Fill in the form at brindle.example/damage by [[30 June|!24 June]], quoting RA-771204.
      3. Attach the sheet or any time-stamped photos from collection.

      An assessor from outside the branch will answer within 10 working days[[|?, after checking the depot's camera footage]]. No payment is taken while the dispute is open.
    - |
      Cover Plus does include glass on Brindle's cars, but the van version doesn't [1][2]. It lowers your bodywork excess to [[£300|!£200]] and covers tyres.

      If the chip was already there, you can dispute the charge online within 21 days of the notice [4]. [[The branch can't cancel it for you|!The branch can also cancel it for you]]. Should the £85 be dropped, the £40 fee goes with it [3].[[|? Customers who win a dispute also get a voucher towards their next hire.]] If the decision goes against you, you have six months to take it to the Vehicle Hire Conciliation Panel, which costs nothing [4].
- app: support
  lang: en
  prompt: |
    Use the records below to help the resident. Do not rely on outside knowledge of parking rules.

    <record id="kb-2207" path="parking/permits/prices-2025">
    Borough of Aldermoor resident permits, 12 months, from 1 April 2025
    Band A, fully electric: £30
    Band B, 1 to 120 g/km CO2: £96
    Band C, 121 to 170 g/km: £148
    Band D, over 170 g/km: £235
    Diesel vehicles first registered before September 2017 pay a £60 supplement. A second permit at the same address costs £75 more than the band price. No address may hold more than two permits. Six-month permits cost 55% of the annual total.
    </record>
    <record id="kb-1874" path="parking/permits/prices-2024">
    Borough of Aldermoor resident permits, 12 months, 1 April 2024 to 31 March 2025
    Band A £20. Band B £88. Band C £132. Band D £210. Older diesel supplement £50. Second permit supplement £60. Paper discs are being phased out and will not be reissued if lost.
    </record>
    <record id="kb-2210" path="parking/permits/apply">
    Apply through your MyAldermoor account. Upload one proof of address dated in the last three months (council tax bill, utility bill or tenancy agreement) and the vehicle log book showing your Aldermoor address. For a company car, upload a letter from your employer in place of the log book. We check applications within 5 working days. You may not park in resident bays until you get our approval email. Permits are virtual: wardens scan your number plate and there is nothing to display. Homes in car-free developments (Tanner's Wharf, Old Gasworks) are not elig
    </record>
    <record id="kb-2231" path="parking/zones">
    Zone K (Kiln Road, Pottery Lane, Sagger Street): controls Monday to Saturday, 8.30am to 6.30pm.
    Zone L (Lock Street, Basin Approach): controls every day, 8am to 10pm.
    Zone M (Meadow estate): controls Monday to Friday, 10am to noon.
    Outside controlled hours anyone may use the bays. A permit is valid only in the zone for which it was issued and does not guarantee a space. Check for yellow suspension signs, which go up at least 3 days ahead.
    </record>
    <record id="kb-2215" path="parking/visitors">
    Visitor sessions can be bought by any resident with a verified account, at £1.20 an hour or £5 a day, up to 60 days a year per household. Residents may use visitor sessions for their own vehicle while a permit application is being checked. These are not refunded when the permit is granted. Residents over 70 pay half price.
    </record>
    <record id="kb-2219" path="parking/permits/change-or-cancel">
    Changing your vehicle: update the registration in your account and upload the new log book. If the new vehicle is in a higher band you pay the difference for the months remaining. Courtesy cars can be added for up to 14 days, twice a year, without charge. Moving out: cancel online and we refund each whole unused month, less a £12 administration fee. We email a reminder 28 days before expiry, but permits do not renew automatically. Vehicles over 2.3 m high or 5.5 m long cannot have a resident permit.
    </record>
    <record id="kb-1660" path="parking/fines/pay-or-challenge">
    A penalty charge notice for parking in a resident bay without a permit or visitor session is £70, reduced to £35 if paid within 14 days. To challenge a notice, use the reference beginning AM and do not pay first, as payment closes the case. Photographs taken by the warden can be viewed online from the next day. If we reject a challenge made within the 14 days, we offer the reduced rate again for a further
    </record>
    <record id="kb-0932" path="parking/trade">
    Builders and other tradespeople need a trade waiver, £24 a day, applied for by the business. Skips need a separate licence from Highways. Do not use cones or bins to reserve a space; they will be removed. Page owner: Parking Services. Next review: null
    </record>

    Today's date: 14 May 2025
    Resident's message: We live on Pottery Lane and my wife already has a permit. I've bought a 2015 diesel estate, 139 g/km. How much for a year, and where do I put it until the permit comes through?
  answers:
    - |
      A year will cost you **[[£283|!£223]]**.

      | Item | Price |
      |---|---|
      | Band C permit | £148 |
      | Older diesel supplement | £60 |
      | Second permit at the address | [[£75|!£60]] |

      Checks take up to five working days, and applying doesn't in itself let you use the resident bays. Until you're approved, you can buy visitor sessions for your own car at £5 a day[[|? from the library or any post office]]. Pottery Lane is in Zone K, so you won't need one on Sundays or after 6.30pm.
    - |
      Your car falls in Band C, and with the supplements for a pre-September 2017 diesel and a second permit, the total is £283. That will take your household to its limit of two permits.

      Apply in your MyAldermoor account with a recent proof of address and the log book. While you wait, your street is controlled [[Monday to Saturday, 8.30am to 6.30pm|!every day, 8am to 10pm]]. Visitor sessions will cover you during those hours, and the cost [[isn't refunded|!is refunded]] once the permit is granted.[[|? Wardens give newly bought cars a week's grace.]] There will be nothing to put in the windscreen, as wardens scan your plate.
- app: support
  lang: en
  system: Voltaway car club member support. Be concise and accurate.
  prompt: The charge card in the car isn't working and I'm at 14%. Booking ends at 6. If I pay for charging myself do I get it back? And what if that makes me late
  context:
    - |
      [Member handbook 5.2: Charging on the road]
      Each car has a charge card in the holder inside the glovebox. It works on the Ampline and Northgrid networks. It does not work at Zestpoint chargers, even where these share a forecourt with a partner network. If the card is declined at a partner charger, or is missing, you may pay yourself at any public charger and we will repay the electricity in full. Upload the VAT receipt under Trips > Add expense within 30 days. Bank statements are not enough. Repayments are made as driving credit unless you tick "refund to card". Parking and idle fees at chargers are your responsibility.
    - |
      [Member handbook 5.4: Ending your trip]
      Return the car to its home bay and plug it in. Where the home bay has a charger, there is no minimum battery level. Where it does not (shown by a grey pin in the app), leave at least 30%. Failing to plug in, or leaving less than the minimum, costs £15. Check that you have your belongings, then lock with the app. The trip does not end until the
    - |
      [Fees schedule, personal plans, v8]
      Extending in the app before your end time: normal hourly rate, in 15-minute steps, provided nobody has booked the car after you
      Late return, up to 10 minutes: no charge
      Late return, more than 10 minutes: £25 plus the time used
      Late return that makes us move another member's booking: £45 plus the time used (in place of the £25 fee)
      Lost charge card: £20
      Recovery after running the battery flat: £140
      Smoking or pet hair: £80
    - |
      [Fees schedule, Voltaway for Business, v5]
      Late return, up to 20 minutes: no charge. Late return, more than 20 minutes: £18 plus time used. Out-of-pocket charging is credited to the company's monthly invoice, not to the driver, and must be submitted within 60 days. Applies only to bookings made through an employer's account.
    - |
      [Troubleshooting: charger won't start]
      1. Check the network name on the charger. 2. Hold the card flat on the reader for five seconds. 3. Unplug, lock and unlock the car, and plug in again until it clicks. 4. Try the other connector or a neighbouring unit. Still stuck? Call the member line on 0808 555 0164, open 24 hours. Agents can start Ampline chargers remotely, but not Northgrid ones. Have the charger ID ready; it is printed under the screen.
    - |
      [Fleet guide: Corva E2 hatchback]
      Usable battery 48 kWh. Typical range 180 miles in summer, 140 in winter. The charge port is behind the left rear wheel. A Type 2 cable is kept under the boot floor; rapid chargers have their own cable. Two child seat anchor points. To fold the rear seats, pull the straps beside the
    - |
      [Release notes 7.3.1] Fixed a crash when adding a second payment card. Map pins now load faster on slow connections. You can rate the cleanliness of your car at the start of a trip. Known issue: dark mode hides the bay number on some tablets. doc_id=rn-731 score=0.41
  answers:
    - |
      <~Check the name on the charger first.~> The card works with Ampline and Northgrid, but not Zestpoint [1]. If it's being declined at one of those two partners, pay yourself and you'll get the electricity cost back in full. Upload [[the VAT receipt|!a bank statement]] under Trips > Add expense within [[30 days|!60 days]].

      To avoid a late fee, extend in the app before 6, which works as long as nobody has the car after you [3]. Otherwise, on a personal plan, being over 10 minutes late costs £25 plus the time, or £45 plus the time if someone's booking has to be moved.[[|? Late fees are waived when a faulty card caused the delay.]] The member line is open around the clock on 0808 555 0164 [5].
    - |
      Yes, if a partner charger declined the card, we'll repay the electricity, as driving credit unless you tick "refund to card". You could also ring [[0808 555 0164|!0808 555 0219]], where an agent can start [[an Ampline|!a Northgrid]] charger remotely. Try extending in the app before 6, since personal plans only allow 10 minutes' lateness for free.
