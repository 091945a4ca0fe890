- app: support
  lang: en
  system: |
    You are the policy assistant for Oakhaven Home Insurance. Explain cover using the customer's schedule and the policy wording. Claims decisions are made by the claims team, so don't promise an outcome.
  history:
    - |
      Came back from holiday to find the kitchen ceiling on the floor. A pipe under the bath had been leaking.
    - |
      I'm so sorry. If it's still leaking, turn the water off at the stopcock. How long were you away, and what has been damaged?
    - |
      Water's off. We were away 19 days. Ceiling and kitchen units are wrecked, plus a laptop and a rug. The plumber had to rip up the bathroom tiles to find it, £640 for that, and £120 to fix the actual pipe.
    - |
      Thank you. I've pulled up your schedule and the relevant wording. What would you like to know?
  prompt: |
    Which bits are covered and what's my excess? One of the kitchen units is fine but they don't make that range any more so it won't match. Can we go to a hotel, we've got no way to cook
  context:
    - |
      YOUR POLICY SCHEDULE | Policy OH-5530918 | Cover level: Oakhaven Plus | Period: 12 February 2025 to 11 February 2026
      Policyholders: Ms D. Achterberg and Mr L. Achterberg. Property: semi-detached house, built 1936, 3 bedrooms.
      Buildings: insured, up to £750,000. Contents: insured, up to £60,000.
      Optional covers: Accidental damage YES. Personal possessions away from home NO. Home emergency NO. Matching items NO. Legal expenses YES.
      Excesses: compulsory £100; voluntary £150; escape of water £450; subsidence £1,000.
      Specified items: diamond ring £3,200. Endorsements: none. Annual premium £418.62, paid monthly.
    - |
      Policy wording, Section 1 Buildings, cause 4: Escape of water
      We cover loss or damage caused by water escaping from a fixed water or heating system, washing machine, dishwasher or fridge. Buildings include ceilings, fitted kitchens and bathroom suites.
      We do not cover: the cost of repairing the pipe, tank or appliance that leaked, unless it burst through freezing; damage caused by failed or missing grout or sealant; damage that happens while the home is unoccupied; damage that you knew was happening and did nothing to stop; or subsidence resulting from the escape of water, which is dealt with under cause 9.
      Page 14
    - |
      Policy wording, Section 2 Contents, cause 4 and basis of settlement
      We cover contents in the home that are damaged by escaping water, subject to the same exclusions as Section 1. Contents include furniture, rugs, carpets, clothing and electrical equipment. We will repair the item or replace it as new, except for clothing and linen over three years old, where we deduct for wear. The most we will pay for any one unspecified valuable or item of computer equipment is shown in the table of limits. We do not pay to recover or recreate data, or for equipment that belongs to your employer. If we offer a replacement and you prefer cash, we pay only what it would have cost
    - |
      Table of limits
      | | Oakhaven Essentials | Oakhaven Plus | Oakhaven Premier |
      |---|---|---|---|
      | Trace and access | not covered | £5,000 | £10,000 |
      | Alternative accommodation | £25,000 | £50,000 | £100,000 |
      | Single item limit (valuables and computers) | £1,000 | £2,000 | £5,000 |
      | Loss of metered water | £500 | £1,500 | £2,500 |
      | Freezer contents | £250 | £750 | unlimited |
      | Contents in the garden | £250 | £1,000 | £3,000 |
      | Days before the home counts as unoccupied | 30 | 45 | 60 |
      | Matching items | not available | optional | included |
      Limits apply to each claim unless stated otherwise.
    - |
      Policy wording, additional covers
      Trace and access. If the buildings are damaged by an insured escape of water, we will pay the reasonable cost of finding the source, including removing and then making good any wall, floor or ceiling.
      Alternative accommodation. If insured damage makes the home unfit to live in, which means that it has no usable kitchen, or no usable bathroom, or is unsafe, we will pay for comparable accommodation for you, your family and your pets until it is fit again. You must get our agreement before you book. For short periods we may instead offer a temporary kitchen or a food allowance of £15 per adult per day.
    - |
      Policy wording, general conditions: Excesses
      The excess is the part of each claim that you pay. Normally this is the compulsory excess plus any voluntary excess. For escape of water and subsidence, the special excess shown in your schedule replaces the compulsory excess, and your voluntary excess is added to it. If one incident leads to a claim under both Buildings and Contents, you pay only one excess. We will either deduct it from a cash settlement or ask you to pay it to our repairer before work begins. No excess applies to Legal expenses or Home emergency claims.
    - |
      Policy wording, general conditions: Pairs, sets and suites
      We treat each item in a matching set, suite or fitted kitchen as a separate item. We will pay for the damaged items, but not to replace or alter undamaged ones merely because they no longer match, even if the range has been discontinued. If your schedule shows the Matching items option, we will also replace the undamaged parts, up to £10,000, when a reasonable match cannot be found. Options can be added at any time, but do not apply to incidents that have already happened. For carpets we pay only for the room in which the damage occurred.
    - |
      Making a claim
      Tell us as soon as you can, at oakhaven.example/claim or on the 24-hour claims line. Take photographs and video before clearing up, and don't throw damaged items away until we say so. You can arrange urgent work to prevent further damage without asking us; keep the invoices. Please don't start permanent repairs or redecoration until we have agreed. For water damage we will usually send a drying specialist within 48 hours. Work by our approved repairers is guaranteed for 24 months. You may use your own builder if we accept their estimate first.
    - |
      Home emergency (optional section 5)
      If this section is shown in your schedule, we will send an approved tradesperson and pay up to £1,000 for call-out, labour and parts to deal with a burst or leaking pipe, blocked drain, complete loss of heating or power, or broken external lock. It includes up to £200 for one night in a hotel if the home can't be made safe. We will not reimburse a contractor you arranged yourself. Boilers over 15 years old are excluded. Claims in the first 14 days of cover are excluded. A claim under this section doesn't affect your no claims discount.
    - |
      Oakhaven Landlord: key exclusions (IPID, 2024 edition)
      Escape of water is not covered once the let property has been empty for more than 14 consecutive days between 1 November and 31 March, unless the heating is kept at 12°C or the system is drained. The escape of water excess is £750. Tenants' belongings are not insured. Loss of rent is covered up to 20% of the buildings sum insured. You must inspect the property, or have an agent do so, at least every six months and keep a written record. Malicious damage by tenants is an optional extra.
    - |
      Blog: Five ways to keep water where it belongs
      Leaks are the most common reason our customers claim. Find your stopcock and check that it turns. Renew the sealant around baths and showers every couple of years. Don't run the dishwasher when you're out. Lag the pipes in the loft before winter. And if you're off on holiday, think about turning the water off altogether: it isn't a condition of your home policy, but it could save you months of disruption. Plus and Premier customers can get 20% off a Dripwise leak detector. Posted in Home tips, 4 minute read.
  answers:
    - |
      Your excess would be **[[£600|!£700]]**, paid once for the whole incident. The claims team has the final say, but 19 days away is well inside your [[45|!30]]-day limit for leaving the house empty.

      <~**What the wording covers**~>
      - The ceiling and the damaged kitchen units are covered under Buildings.
      - The rug and laptop are covered under Contents, with the laptop capped at £2,000.
      - The £640 for finding the leak falls under trace and access.

      <~**What it doesn't**~>
      - The [[£120|!£210]] pipe repair is excluded, unless the pipe burst from freezing.
      - The undamaged unit won't be replaced, as you don't have the Matching items option.

      With no usable kitchen you can be put up elsewhere, but [[get our agreement before booking|!you can book first and tell us later]]. For a short spell we may offer a temporary kitchen or a food allowance instead.
    - |
      Most of this should fall under escape of water, including the ceiling, the ruined units, the laptop and the rug. Lifting the tiles to find the leak is insured up to [[£5,000|!£10,000]], and that includes putting the floor right afterwards. You'd normally pay for the pipe repair yourself. The surviving unit isn't covered, and adding Matching items now [[wouldn't change that|!would bring it into the claim]].

      You'd pay the £450 water excess plus your £150 voluntary excess, so £600.

      A home without a working kitchen counts as unfit to live in, so a hotel is possible if we agree it first.[[|? Our partner hotels bill us directly, so you wouldn't pay up front.]] Take photos before you clear up, and keep the damaged items until we say otherwise. We usually send a drying specialist within 48 hours.
- app: support
  lang: en
  system: |
    You are Biscuit, the chat assistant for Tailwind Pet Insurance. Friendly tone, no medical advice.
  prompt: |
    Juno (lab, 9) needs cruciate surgery, quote is $4,800 plus a $150 consult fee. She first started limping 2 weeks ago. How much would I get back? Can you pay the vet directly
  context:
    - |
      DECLARATIONS PAGE | Policy TW-88-120467 | Pet: Juno, Labrador Retriever, spayed female, age 9
      Plan: Accident & Illness. Original start date: March 1, 2021 (continuous coverage). Current term: March 1, 2025 to March 1, 2026.
      Annual limit: $10,000. Annual deductible: $500. Reimbursement rate: 80%.
      Add-ons: Exam Fee Coverage, not selected. Rehab & Therapy, selected. Wellness, not selected.
      This term to date: deductible met $200; benefits paid $0. Claims history: 04/2025 ear infection ($200, applied to deductible); 08/2022 swallowed sock ($1,140 paid).
    - |
      Section 4. How we calculate your reimbursement
      We start with the eligible charges on your invoice, subtract whatever remains of your annual deductible, and multiply the result by your reimbursement rate. Payment is limited to what remains of your annual limit. Example: on $1,200 of eligible charges with a $250 deductible and a 90% rate, we pay $855. The deductible applies once per term, not per condition, and resets on renewal. We base payment on your veterinarian's actual charges and do not use a fee schedule. Taxes and waste disposal fees are not eligible.
    - |
      Section 6. Waiting periods and orthopedic conditions
      Coverage begins 3 days after your original start date for accidents, 14 days for illnesses and 6 months for cruciate ligament conditions and hip dysplasia. Waiting periods do not restart when you renew. A condition that showed signs before the end of its waiting period is pre-existing and is not covered. If one knee showed signs before then, the other knee is excluded as well. For dogs first enrolled at age 8 or older, cruciate ligament benefits are limited to $2,500 per term. This limit does not apply to dogs enrolled at a younger
    - |
      Section 7. What is not covered
      (a) Examination, consultation and office visit fees, including specialist and emergency consultations, unless you have Exam Fee Coverage. (b) Physical therapy, hydrotherapy and acupuncture, unless you have Rehab & Therapy, in which case they are eligible up to $1,500 per term. (c) Vaccines, flea and tick control and routine dental cleaning. (d) Food and supplements, even if prescribed. (e) Breeding and pregnancy. (f) Boarding, grooming and transport. Add-ons can be selected only at renewal.
    - |
      Help Center: Can Tailwind pay my vet?
      Normally you pay the clinic and we reimburse you by direct deposit, on average 8 days after we have all the records. For invoices over $1,000 you can ask for VetDirect instead. Your clinic has to agree, and both of you sign the VetDirect Authorization, which must reach us at least 3 business days before the procedure. We then send our share to the clinic once the claim is approved, and you pay it the remainder. Clinics are free to decline or to ask for a deposit. We don't keep a list of participating clinics.
    - |
      Help Center: Pre-approval
      Want certainty before an expensive treatment? Upload the estimate in the app under Claims > Pre-approval, and we will request the last 24 months of medical records from your vet. You'll have a written answer in up to 5 business days, and it is good for 60 days. Pre-approval is optional, and you should never delay emergency care to wait for it. Final claims have to be submitted within 180 days of treatment, with an itemized invoice.
    - |
      Accident-Only plan: summary of benefits
      Our budget plan covers broken bones, bite wounds, poisoning, swallowed objects and similar sudden injuries, with a $5,000 annual limit, a $250 deductible and 70% reimbursement. Cruciate ligament tears are classed as an illness whatever their cause and are not covered on this plan. There is no upper age limit for enrollment. Moving from Accident-Only to Accident & Illness starts a new policy with new waiting periods.
    - |
      Why did my premium change?
      Premiums are reviewed at each renewal and reflect your pet's age and breed and the cost of veterinary care where you live. Your own claims do not affect your price. We never lower your reimbursement rate or drop your pet because of age. You can reduce your premium by choosing a higher deductible or a lower limit, but you won't be able to switch back without new underwriting. Insure a second pet and save 10% on both.
  answers:
    - |
      <~Poor Juno!~> If the claim is approved and the full surgery quote is eligible, you'd get back about **[[$3,600|!$3,440]]**. That's $4,800 less the $300 left on your deductible, paid at [[80%|!90%]]. The $150 consult isn't included, since you don't have Exam Fee Coverage. The $2,500 cruciate cap [[doesn't apply, as she was enrolled before age 8|!applies too, as she is now past age 8]].

      We can pay the clinic through VetDirect if they agree to it. You both sign an authorization, which has to reach us at least three business days before surgery. Your Rehab & Therapy add-on also makes up to $1,500 of physical therapy or hydrotherapy eligible this term.
    - |
      Juno is long past the [[six|!twelve]]-month waiting period for cruciate problems, so a limp that began two weeks ago shouldn't count as pre-existing.

      - **Tailwind's estimated share:** $3,600
      - **Your share:** [[$1,350|!$1,200]], counting the consult fee

      Paying the vet directly is possible on a bill this size, though the clinic [[is free to say no|!is required to accept]]. Otherwise you pay up front and we reimburse you, typically about eight days after we have the records. For a firm answer first, upload the quote under Claims > Pre-approval and you'll hear within five business days.[[|? Approved surgeries come with a free follow-up call from one of our vet nurses.]]
- app: support
  lang: en
  prompt: |
    A stone cracked my windscreen on the motorway, the crack's about 15cm. Will claiming wreck my no claims bonus? Can I use my local garage? Policy is Comprehensive Standard.
  context:
    - |
      motor_policy_booklet_0125.pdf | Section D: Glass
      We will pay to repair or replace a broken windscreen or window in your car, and to repair paintwork scratched by the broken glass. Where the windscreen carries cameras or sensors we will also pay for their recalibration. A claim made only under this section will not affect your no claims discount. We may use glass that was not made by your car's manufacturer but is of the same standard. Panoramic roofs, sunroofs, lights and mirrors are not glass for this purpose and must be claimed for under Section A, with your accidental damage excess.
    - |
      motor_policy_booklet_0125.pdf | Glass excesses and limits
      | Cover | Repair excess | Replacement excess | Limit if you don't use Clearpane |
      |---|---|---|---|
      | Comprehensive Lite | no glass cover | no glass cover | - |
      | Comprehensive Standard | £20 | £110 | £175 after the excess |
      | Comprehensive Extra | £0 | £75 | £300 after the excess |
      | Third Party, Fire and Theft | no glass cover | no glass cover | - |
      There is no limit when the work is done by Clearpane, our approved glass supplier. Young driver and voluntary excesses do not apply to glass claims.
    - |
      FAQ: Repair or replace?
      A chip can usually be repaired if it is smaller than 25 mm across, or 10 mm if it is directly in front of the driver, and is at least 3 cm from the edge of the glass. A repair takes about half an hour. Larger chips, and cracks longer than 25 mm, mean that the windscreen must be replaced. Replacement takes around two hours, including the time for the adhesive to set. Damage spreads more quickly in frost, so don't put it off. Driving with your view obstructed may be an offence and can cause your car to fail its
    - |
      FAQ: How do I make a glass claim?
      Book directly at clearpane.example/redfern with your registration and policy number; there's no need to ring Redfern Motor first. Clearpane can come to your home or work, though cars that need camera recalibration have to visit one of its centres. You pay the excess to Clearpane when you book. If you use another repairer, pay them in full and email the invoice to glass@redfern.example within 30 days. We'll refund what is due within 10 working days. Clearpane's work is guaranteed for as long as you own the car.
    - |
      motor_policy_booklet_0125.pdf | Section H: No claims discount
      If you make a claim and we cannot recover our costs from someone else, your discount is reduced at the next renewal: from five or more years to three, from four years to two, from three years to one, and otherwise to nil. If you have paid to protect your discount, you may make two claims in three years without a reduction. Protection does not stop your premium from rising. Claims for being hit by an identified uninsured driver, and claims under Sections D and K, are disregarded.
    - |
      motor_policy_booklet_0125.pdf | Section F: Courtesy car
      While your car is with one of our approved body shops following a claim under Section A or B, we'll lend you a small hatchback, subject to availability. You will be insured to drive it on the same terms as your own car. A courtesy car is not provided for glass-only claims, if your car is stolen or written off, or if you choose your own repairer. You pay for fuel, tolls and any fines. An additional excess of £250 applies to Section A claims where you use a non-approved body shop.
    - |
      Redfern Van: glass cover at a glance
      Commercial vehicle policies include windscreen replacement with a £135 excess, and free chip repairs. Limit of two replacements per policy year. Non-approved suppliers are limited to £100. If you are VAT registered you will be asked to pay the VAT to the supplier and reclaim it yourself. Sign-writing and tinted film are not covered. Fleet customers with five or more vehicles should contact their broker.
    - |
      Renewals: what you need to tell us
      Check your statement of fact and let us know about any accidents, thefts, motoring convictions or modifications in the last five years, for every named driver. You needn't tell us about claims you made with Redfern, as we already have them. Other insurers may ask you to declare glass claims when you request a quote. We send your renewal invitation 24 days before the policy ends, and proof of your no claims discount can be downloaded from your account.
  answers:
    - |
      No, a glass-only claim leaves your no claims discount untouched. A 15 cm crack [[is too long to repair|!can still be repaired]], so you're looking at a new windscreen and an excess of **[[£110|!£75]]**.

      You can use your local garage, but the most we'd pay is [[£175|!£100]] after the excess. You'd settle their bill yourself and email the invoice to glass@redfern.example within 30 days. With Clearpane, our approved supplier, there's no cap and you can book directly at clearpane.example/redfern.[[|? They can usually fit you in by the next day.]] Their work is guaranteed for as long as you own the car.
    - |
      Your bonus is safe, and you'd pay a £110 excess for the replacement[[|?, which is waived on your first glass claim]]. Your own garage is allowed, though our contribution is then capped at £175, whereas work by our approved supplier, [[Clearpane|!Glassline]], has no limit.
- app: support
  lang: en
  system: |
    Assistant for Farthing Travel Cover. The customer holds: Single Trip, Silver level, two adults, bought 2 April 2025, trip to Crete 14 to 24 June 2025. Declared medical conditions: none. Be compassionate and accurate.
  history:
    - |
      We have to cancel our holiday. My mother had a stroke on Sunday and is in hospital.
    - |
      I'm very sorry about your mother. May I ask whether she had any related illness when you bought the policy, and what you have paid for the trip?
  prompt: |
    No she was perfectly well, it came out of nowhere. For the two of us: flights £620 (airline says it'll refund £70 of taxes), villa £1,500 non refundable, and a boat trip £140 which I can still cancel for free. What can we claim and what do you need from me?
  context:
    - |
      Section 1: Cancelling your trip. What is covered
      We will pay each insured person's share of unused travel, accommodation and pre-booked excursion costs that cannot be recovered from anyone else, if you have to cancel because of: (1) the death, serious illness or injury of you, your travelling companion or a close relative of either of you; (2) jury service; (3) redundancy after two years with the same employer; (4) your home being made uninhabitable within 7 days of departure. If one insured person has to cancel for a covered reason, others on the same policy may cancel too.
    - |
      Section 1: What is not covered
      Any claim arising from a medical condition of a close relative if, when you bought the policy or booked the trip, you knew that they were in hospital, awaiting tests or surgery, or had a terminal diagnosis. Taxes and charges that the airline will refund. Costs paid with loyalty points. Deciding that you no longer want to travel. Any extra cancellation charges that arise because you delayed telling your travel providers. Failure to hold a valid passport or visa. The cost of obtaining medical certificates. The premium for this
    - |
      Table of benefits (per insured person)
      | Section | Bronze | Silver | Gold |
      |---|---|---|---|
      | Cancellation | £750 | £2,000 | £5,000 |
      | Cutting your trip short | £750 | £2,000 | £5,000 |
      | Emergency medical | £2m | £10m | £15m |
      | Baggage | £800 | £1,500 | £2,500 |
      | Missed departure | nil | £500 | £1,000 |
      | Excess | £150 | £85 | nil |
      The excess is deducted for each insured person, for each section claimed under. It is reduced to £20 per person for claims for loss of deposit only. It does not apply if you bought the Excess Waiver (not shown on this customer's certificate).
    - |
      Definitions
      Close relative: your spouse or partner, parent, step-parent, parent-in-law, child, grandchild, grandparent, brother or sister. Aunts, uncles, cousins and friends are not close relatives.
      Serious illness: one that a doctor confirms requires hospital admission or makes your presence necessary.
      Home: your usual place of residence in the United Kingdom.
      Trip: a journey that begins and ends at home within the dates on your certificate.
      Valuables: jewellery, watches, cameras, phones, tablets and computers.
    - |
      Claims: documents we need for cancellation
      Your booking confirmations, and a cancellation invoice from each provider showing the amount retained and any refund. For illness, our medical certificate (form FC2), completed by the usual GP of the person who is ill; a hospital discharge letter alone is not sufficient. We'll need that person's consent, or their next of kin's if they cannot give it. For a death, a copy of the death certificate instead. Start your claim at farthing.example/claims within 31 days of cancelling. Documents can follow later. We assess complete claims in 10 working days.
    - |
      Section 2: Cutting your trip short
      If you need to come home early because a close relative has become seriously ill, you must call our 24-hour assistance team before making any arrangements. We pay for the unused nights of your accommodation, counted from the day you arrive home, and reasonable extra travel costs in the same class as you booked. We do not pay for your original return ticket as well as the new one, or for you to resume the trip. Use form FC5, signed by the treating doctor.
    - |
      Can I change my dates instead?
      If you haven't travelled and have not made and don't intend to make a claim, we can move a Single Trip policy to new dates within 12 months of purchase. There is no administration fee, but the premium may change if the trip is longer or the destination different. Once a cancellation claim is paid, a Single Trip policy ends. After the 14-day cooling-off period no premium is refunded. Annual policies continue after a claim for the rest of their term.
  answers:
    - |
      <~I'm so sorry, and I hope she's being well looked after.~> A parent's sudden serious illness is a covered reason, and it lets you both cancel.

      You can claim [[£550|!£620]] for the flights and £1,500 for the villa. The boat trip isn't claimable because you can get that money back. After an £85 excess for each of you, that leaves **[[£1,880|!£1,965]]**, within your limit of £2,000 per person.

      <~We'll need:~>
      - Your booking confirmations
      - A cancellation invoice from each provider
      - Form [[FC2|!FC5]], completed by your mother's usual GP, with her consent or her next of kin's

      Start the claim within 31 days of cancelling, and the paperwork can follow.
    - |
      Your unrecoverable costs come to £2,050, and we'd deduct £170 in excesses, so an approved claim would pay £1,880. Please tell the airline, villa and boat operator soon, as charges caused by a delay aren't covered.

      Along with the booking and cancellation paperwork, we need our medical certificate filled in by [[your mother's GP|!your own GP]]. Any fee for that certificate is [[yours to pay|!added to your settlement]]. You can begin at farthing.example/claims, and complete claims are assessed in [[10|!5]] working days.[[|? Claims involving a relative in hospital are given a named handler.]] The policy will end once the claim is paid.
- app: support
  lang: en
  system: |
    Internal knowledge assistant for member service representatives at Sagebrush Dental Plans. Reps will relay your answer to the caller. Quote plan rules accurately and flag anything the documents leave open.
  prompt: |
    Member on Individual Choice 1500, effective 2/1/2025, no prior dental coverage. Dentist wants to do a root canal and crown on #19 in October 2025, in network. Allowed amounts $900 and $1,100. Deductible not met, $180 of the max used. What do we pay? She's also asking if nitrous is covered.
  context:
    - |
      Individual Choice 1500 | Schedule of benefits | In network
      Calendar year maximum: $1,500 per person. Deductible: $50 per person per calendar year, waived for Class I.
      Class I Preventive (exams, cleanings, bitewings): plan pays 100%, no waiting period.
      Class II Basic (fillings, simple extractions, root canals, periodontal scaling): plan pays 70% after deductible, 6-month waiting period.
      Class III Major (crowns, bridges, dentures, implants): plan pays 50% after deductible, 12-month waiting period.
      Orthodontics: not covered. All plan payments, including Class I, count toward the maximum.
    - |
      Individual Value 1000 | Schedule of benefits | In network
      Calendar year maximum: $1,000 per person. Deductible: $75 per person per calendar year, all classes.
      Class I Preventive (exams, cleanings, bitewings): plan pays 100%, no waiting period.
      Class II Basic (fillings, simple extractions): plan pays 60% after deductible, 6-month waiting period.
      Class III Major (root canals, periodontal scaling, crowns, bridges, dentures): plan pays 40% after deductible, 12-month waiting period.
      Implants and orthodontics: not covered. Out-of-network services are not covered except in an emergency.
    - |
      Desk procedure 4.2: Waiting periods
      Waiting periods run from the member's effective date. A 6-month period for a member effective January 1 is satisfied on July 1. They are waived only if the member had at least 12 continuous months of comparable dental coverage that ended no more than 60 days before joining; ask for the prior carrier's letter. Discount cards are not coverage. Pain or medical urgency is not grounds for a waiver, and supervisors cannot override. Employer group plans with 10 or more enrolled have no waiting periods at
    - |
      Desk procedure 4.7: Date of service for multi-visit procedures
      Root canal: the date the canals are filled. Crown, inlay or bridge: the date the tooth is PREPARED, not the date the restoration is seated. Denture: the date of the final impression. A procedure whose date of service falls within a waiting period is denied (code W12), even if it is finished afterward. Never advise a member to postpone treatment; explain the benefit dates and refer clinical questions, including whether a temporary restoration is appropriate, to the dentist.
    - |
      Network agreement summary
      Participating dentists accept our allowed amount as payment in full and may not bill the member for the difference from their usual fee. This protection continues to apply when a listed service is unpaid because of a waiting period, frequency limit or exhausted maximum. Dentists may collect the member's estimated share at the time of service. Claims must be filed within 12 months. Non-participating dentists may bill their full charge, and we pay the member rather than the office.
    - |
      Limitations and exclusions (all individual plans), items 11-16
      11. Crowns are limited to one per tooth in 7 years. 12. Retreatment of a root canal is covered once, no sooner than 24 months after the original. 13. General anesthesia and IV sedation are covered as Class III only with the surgical removal of impacted teeth. 14. Local anesthetic is part of the procedure and may not be billed separately. 15. Services mainly for appearance, including whitening and veneers, are excluded. 16. Replacement of lost or stolen appliances is excluded. (continued on next page)
    - |
      Pre-treatment estimates
      We recommend an estimate for any treatment plan over $300. The dentist submits it through the provider portal with X-rays, and we respond to both dentist and member in 7 to 10 business days. An estimate is valid for 90 days, and is not a guarantee of payment. Required call script when quoting benefits: "This is an estimate based on the information available today. Final payment is determined when the claim is processed." Log the quote in CareTrack under reason BEN-Q.
    - |
      Team news, September
      Welcome to our six new hires in Boise! Quality reminder: the most common error last month was quoting the Value plan's classes for Choice members, so check the plan name first. Verify three identifiers before discussing any claim. The provider directory will be down Saturday from 6 to 10 a.m. for maintenance. 2026 rate letters go out on October 15, and talking points will be posted the week before. Benefits for individual plans are unchanged for 2026.
  answers:
    - |
      **We'd pay an estimated [[$595|!$630]], all of it on the root canal.**

      - **Root canal:** It's Class II on her plan, and that waiting period ended on August 1. We pay [[70%|!40%]] of the $900 after her $50 deductible.
      - **Crown:** We'd pay nothing in October, because the 12-month wait for major work runs until February 1, 2026. The date that counts is when the tooth is [[prepared|!fitted with the crown]].
      - **Her share:** She'd owe $305 plus $1,100, or $1,405.
      - **Nitrous:** The excerpts I have don't mention it, so I can't confirm either way.

      Suggest a pre-treatment estimate, and remember the required script when you quote.
    - |
      The root canal is payable at about $595, well within the [[$1,320|!$820]] left of her maximum. An October crown would be denied with code [[W12|!W40]], since she's still in the Class III waiting period and has no earlier coverage to waive it. The dentist still can't charge her more than the $1,100 allowed amount. From February 1, 2026 crowns are covered at 50% after the deductible, but leave any question of timing to her dentist.

      Nitrous [[isn't addressed in these excerpts|?is a member-paid extra at around $60 a visit]]. They only say that general anesthesia and IV sedation are covered for removing impacted teeth. Log the quote in CareTrack under BEN-Q.
