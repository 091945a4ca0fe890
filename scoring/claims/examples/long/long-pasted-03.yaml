- app: support
  lang: en
  prompt: |
    The following extracts come from the user's uploaded files.
    ---------------------
    file_name: Lease_Unit4C_signed.pdf
    page_label: 1

    RESIDENTIAL LEASE between Corvane Residential LLC ("Landlord") and Imogen Tarrow ("Tenant") for Unit 4C, 212 Pellam Street. 1. TERM. September 1, 2024 through August 31, 2025. 2. RENT. $1,850 per month, due on the first. Rent received after the fifth incurs a late charge of $65. 3. SECURITY DEPOSIT. $1,400, to be returned with an itemized statement within 21 days after Tenant returns all keys. The deposit may not be applied by Tenant to rent or to any fee under this Lease. 4. UTILITIES. Landlord pays water and trash. Tenant pays gas, electricity and

    file_name: Lease_Unit4C_signed.pdf
    page_label: 5

    17. EARLY TERMINATION. After the first six months of the Term, Tenant may terminate by (a) giving at least 60 days' written notice and (b) paying, together with the notice, a termination fee equal to two months' rent. Rent remains payable through the termination date. 17.1 Job relocation. If Tenant's employer requires Tenant to relocate more than 75 miles from the Premises, and Tenant supplies a letter from the employer, the notice period is 30 days and the fee is reduced to one month's rent. 17.2 Military orders. No fee is payable where Tenant terminates under active duty orders.
    18. SUBLETTING. Tenant shall not sublet or assign without Landlord's prior written consent. Short-term rentals are prohibited. An approved assignment carries a $250 processing charge.
    Tenant initials: IT          Page 5 of 9

    file_name: Lease_Unit4C_signed.pdf
    page_label: 7

    24. NOTICES. Notices to Landlord must be sent by certified mail to 9 Foundry Court, Suite 100, or submitted through the resident portal. Email and text messages are not valid notice. 25. MOVE-OUT. Tenant shall leave the Premises broom clean. Tenant may request a joint inspection during the final week. Unreturned keys or fobs are charged at $40 each. Nail holes smaller than a pencil eraser are ordinary wear. 26. HOLDOVER. If Tenant remains after the termination date, rent accrues daily at 150% of

    file_name: Addendum_B_Concession.pdf
    page_label: 1

    MOVE-IN CONCESSION. Landlord has granted Tenant a one-time credit of $500 against the first month's rent. If the Lease ends before August 31, 2025 for any reason other than Landlord's default or Section 17.2, Tenant shall repay the credit in full on or before the termination date. All other terms are unchanged.

    file_name: Parking_Agreement.pdf
    page_label: 1

    Space 31, lower level, $95 per month. Either party may end this parking agreement on 15 days' notice without a fee. It ends automatically when the Lease ends. Vehicles must be registered and operable. No repairs or washing in the garage. Landlord is not responsible for theft or damage.

    file_name: OLD_Lease_Unit2A_2022.pdf
    page_label: 5

    17. EARLY TERMINATION. Tenant may terminate on 45 days' written notice and payment of a flat fee of $2,500. No reduction is made for relocation. 18. SUBLETTING. Not permitted. Monthly rent for Unit 2A: $1,525.
    ---------------------
    With those extracts as your only source, answer the query.
    Query: It's April and my company is transferring me to an office 300 miles away. What will it cost me to get out of 4C early and how do I give notice?
    Answer:
  answers:
    - |
      Your transfer qualifies for the job relocation clause, since it's well over the [[75|!50]]-mile threshold and you're past the first six months. With a letter from your employer, you need to give **[[30|!60]] days' notice**.

      <~Here's what you'd pay:~>
      - A termination fee of one month's rent, $1,850, is due with your notice.
      - The $500 move-in credit has to be repaid by your termination date.

      That comes to **[[$2,350|!$2,500]]**, plus normal rent until the lease ends. Send the notice by certified mail or through the resident portal, [[as email doesn't count|!or simply by email]]. Your $1,400 deposit can't be put toward the fee.
    - |
      Because your employer is requiring the move, Section 17.1 halves the usual fee to [[$1,850|!$1,525]] and shortens the notice period to 30 days. You'll have to supply a letter from the company[[|?, signed by HR and notarized]]. Under Addendum B, the $500 concession [[must also be paid back|!is waived for job relocations]].

      Submit your notice on the resident portal or send it by certified mail to 9 Foundry Court, Suite 100. Your parking agreement ends along with the lease. The deposit is due back within 21 days of your handing in all the keys.
- app: support
  lang: en
  system: |
    You are the contracts helpdesk bot for the procurement team at Oakhaven Logistics ("Customer"). Answer questions using the retrieved clauses. Name the clause you rely on. Where an amendment and the main agreement conflict, the amendment prevails.

    <retrieved>
    <doc id="1" name="Stratavel_MSA_2023.pdf" page="2">
    MASTER SUBSCRIPTION AGREEMENT between Stratavel Systems Inc. ("Supplier") and Oakhaven Logistics Ltd. Effective Date: 1 July 2023.
    3.1 The Initial Term runs from the Effective Date to 30 June 2026. 3.2 The Agreement renews for successive 12-month periods unless either party gives written notice at least 90 days before the end of the then-current term. 3.3 Fees for a renewal period may rise by no more than 7% over the preceding year. 3.4 Customer has no right to terminate for convenience during the Initial Term. 3.5 Either party may terminate for a material breach that remains uncured 30 days after written notice.
    </doc>
    <doc id="2" name="Stratavel_MSA_2023.pdf" page="11">
    SCHEDULE 2: SERVICE LEVELS
    S2.1 Supplier shall make the route planning service available 99.9% of each calendar month.
    S2.2 Service credits, as a share of that month's fee:
    Below 99.9% but at least 99.5%: 5%
    Below 99.5% but at least 98.0%: 10%
    Below 98.0%: 25%
    S2.3 Credits are not automatic. Customer must claim by writing to sla@stratavel.example within 30 days after the end of the affected month. Credits are set against the next invoice and are not paid in cash.
    S2.4 Downtime excludes maintenance announced 5 business days ahead (up to 4 hours a month) and faults in Customer's own network.
    CONFIDENTIAL - Page 11 of 16
    </doc>
    <doc id="3" name="Stratavel_MSA_2023.pdf" page="12">
    S2.5 Chronic failure. If availability is below 99.5% in any three months within a rolling six-month period, Customer may terminate on 30 days' written notice and receive a refund of prepaid fees for the unexpired term. S2.6 Save for S2.5, service credits are Customer's sole remedy for unavailability. S2.7 Support response targets: Severity 1, 30 minutes at all times; Severity 2, 4 business hours; Severity 3, 2 business days. Response targets do not attract cred
    </doc>
    <doc id="4" name="Stratavel_Amendment_1_executed.pdf" page="1">
    AMENDMENT No. 1, effective 1 January 2025. (a) Licensed vehicles increase from 400 to 520. (b) The monthly fee increases from £14,000 to £18,000, invoiced quarterly in advance. (c) In S2.3, "30 days" is replaced by "45 days". (d) In clause 3.3, "7%" is replaced by "4%". (e) All other terms remain in force. Signed for Customer: Renata Oyelaran, Head of Procurement. Signed for Supplier: Dov Kessinger, VP Sales.
    </doc>
    <doc id="5" name="Stratavel_Amendment_2_DRAFT_v3.docx" page="1">
    DRAFT - NOT AGREED - FOR DISCUSSION. (a) The credit for availability below 99.5% would rise to 15%. (b) Chronic failure would be triggered by two months in six. (c) The Initial Term would be extended to 30 June 2027.
    Comment [RO]: They will only give us (a) and (b) if we accept (c). Parked until after the board meeting. Nothing signed.
    </doc>
    <doc id="6" name="vendor_scorecard_2025.xlsx" sheet="Stratavel">
    month,availability_pct,sev1_tickets,credit_claimed,notes
    2024-12,99.97,0,,
    2025-01,99.93,0,,
    2025-02,99.41,2,yes,database failover; credit received
    2025-03,99.95,0,,
    2025-04,99.72,1,yes,credit received
    2025-05,98.60,3,no,map tile outage 19-20 May; unplanned; figure confirmed by supplier
    </doc>
    <doc id="7" name="Fleetlume_Telematics_Agreement.pdf" page="9">
    Service levels. Fleetlume shall achieve 99.5% monthly availability. For each full 0.5% shortfall, Fleetlume shall automatically credit 3% of the monthly charge, up to a maximum of 20%. No claim is necessary. Oakhaven may terminate if the target is missed in two consecutive months. The monthly charge is £6,200. Hardware faults in vehicle units are handled under the warranty in Annex C and do not count as unavailability.
    </doc>
    <doc id="8" name="Stratavel_MSA_2023.pdf" page="7">
    11.1 Neither party is liable for loss of profit, loss of business or indirect loss. 11.2 Each party's total liability in a contract year is capped at the fees paid in the preceding 12 months. 11.3 The cap does not apply to breach of confidentiality, for which the limit is £1,000,000, or to liability that cannot be limited by law. 12.1 Customer shall pay undisputed invoices within 30 days and shall not withhold or set off any amount other than service credits confirmed by Supplier. 12.2 Late payments bear interest at 3% a year above base rate.
    </doc>
    <doc id="9" name="Stratavel_MSA_2023.pdf" page="9">
    15.1 Notices of breach, termination or non-renewal must be delivered by courier to Supplier's General Counsel at its registered office, with a copy to legal@stratavel.example. 15.2 On expiry or termination Supplier shall keep Customer Data available for export for 60 days and then delete it. Transition assistance is available at £950 per consultant day. 15.3 Neither party may assign without consent, except to a successor to substantially all of its business. 15.4 This Agreement may be varied only in a document signed by both parties.
    </doc>
    <doc id="10" name="Procurement_Playbook.md">
    Contract owners should review supplier scorecards monthly and record any credits in the savings tracker under code SV-04. Any notice of termination for a contract worth over £100,000 a year must be approved by Legal and the Finance Director before it is sent. Start re-tendering at least nine months before expiry for systems rated business critical. Do not discuss competing bids with an incumbent supplier. Templates are in the team drive under Contracts > Letters.
    </doc>
    <doc id="11" name="email_export_RE_May_incident.eml">
    From: Priyanka Holloway (Stratavel Customer Success) To: Oakhaven Transport Operations. Sent: 4 June 2025 16:12. Subject: RE: RE: May incident
    Thanks for your patience while we finished the root cause analysis, which is attached. In short, an expired certificate at our map tile provider stopped routes from rendering, and our fallback did not engage. We have added expiry monitoring and will test the fallback monthly. I appreciate that your depots had to plan by hand for two mornings, and I am sorry. I would like to walk your team through the changes at our next quarterly review. Would the week of 23 June suit? This message and any attachments are confidential.
    </doc>
    <doc id="12" name="Stratavel_MSA_2023.pdf" page="14">
    SCHEDULE 3: DATA PROTECTION. S3.1 Supplier processes driver names, vehicle locations and delivery addresses as a processor. S3.2 Supplier shall notify Customer of a personal data breach within 36 hours of becoming aware of it. S3.3 New sub-processors require 30 days' prior notice, during which Customer may object. S3.4 Customer may audit Supplier once a year on 20 business days' notice, at Customer's cost. S3.5 Customer Data shall be hosted in the United Kingdom or Ireland. S3.6 Supplier shall commission an independent penetration test annually and provide a summary on requ
    </doc>
    </retrieved>
  prompt: Stratavel was awful in May. What can we claim, by when, and is it enough to walk away from the contract?
  answers:
    - |
      **Credit:** May's availability was 98.60%, which earns [[10%|!15%]] of the monthly fee under S2.2. At the current fee, that's **[[£1,800|!£1,400]]**, taken off the next invoice.

      **Deadline:** Amendment 1 gives you 45 days from month end, so write to sla@stratavel.example by **[[15 July|!30 June]] 2025**. The scorecard shows that May hasn't been claimed yet.

      **Termination:** You can't leave on this basis yet. S2.5 requires three months below 99.5% within six, and you have two, February and May. April missed the 99.9% target but stayed above that threshold. The proposal to lower the trigger to two months [[is still an unsigned draft|?was rejected by the board]].
    - |
      You can claim £1,800 for May, but it [[isn't enough to terminate|!also entitles you to terminate]] under the chronic failure clause.

      - The claim goes to [[sla@stratavel.example|!legal@stratavel.example]] within 45 days of the end of May (S2.3, as amended).
      - It's applied as an invoice credit, not paid in cash.
      - Only February (99.41%) and May (98.60%) fell under 99.5%, and S2.5 needs three such months in a rolling six.
      - One more in June or July would let you exit on 30 days' notice, with prepaid fees refunded[[|? and free transition support]].

      Otherwise the initial term runs to 30 June [[2026|!2027]], and stopping the renewal takes at least 90 days' notice.
- app: support
  lang: en
  system: |
    You are Remy, who helps drivers understand their Halcyon Motor Leasing agreement. Sound human. General tips about cars and leasing are welcome, but terms and charges must come from the notes underneath.

    NOTES
    >>> agreement_summary (customer copy)
    Personal contract hire no. HML-770215. Vehicle: Sorrel Aria 1.5 hybrid. Term 36 months, ending 14 November 2025. Monthly rental £289. Mileage allowance 10,000 a year, pooled over the term. Maintenance package: not taken. Excess mileage band: B. There is no option to purchase under this agreement.

    >>> terms_section_8
    8.1 Excess mileage is calculated once, when the vehicle is returned, on the total for the term. Band A (city cars) 6p a mile. Band B (family cars and hybrids) 9p a mile. Band C (premium and electric) 14p a mile. Rates include VAT. 8.2 Customers with a maintenance package pay a further 3p a mile. 8.3 No refund is given for unused miles. 8.4 You may ask to increase your allowance, and we will recalculate your rentals, at any time until the final 6 months of the term.

    >>> fair_wear_guide p.4
    Acceptable: scratches up to 25 mm where primer or bare metal is not showing; dents up to 10 mm, no more than two per panel; scuffs totalling up to 50 mm on the rim of each alloy wheel; light stone chipping on forward-facing panels. Not acceptable: any windscreen crack; chips in the driver's line of sight; burns or tears in upholstery; tyres below the legal tread depth; damage to wheel spokes.

    >>> fair_wear_guide p.5
    Fixed charges. Alloy wheel refurbishment £70 per wheel. Bumper scuff £110. Panel dent £85. Missing spare key £240. Missed service £150 each. Interior valet £60. We waive damage charges altogether if they total £100 or less; above that the whole amount is payable. The waiver does not apply to mileage. You may have repairs done yourself before return provided that they are to a professional stand

    >>> business_contract_hire_terms
    For vans and business users, excess mileage is 12p a mile plus VAT and is assessed on each anniversary. Signwriting must be removed before return. The damage waiver for commercial vehicles is £250. Ply lining may be left in place.

    >>> returning_your_car
    Book collection at least 10 working days before the end date at halcyonleasing.example/return. Collection is free in mainland Britain. The car must be clean enough to inspect, with a quarter of a tank of fuel, and must remain insured until it has been driven away. A failed collection costs £130. You will receive the inspector's report by email and have 7 days to dispute it. Any invoice follows within 4 weeks. Cancel your direct debit only after the final invoice has been paid.

    >>> extensions
    If your next car is delayed we can usually extend informally for up to 3 months at the same rental. Your mileage allowance is extended pro rata. Call before your collection is booked.
  history:
    - My lease ends in about six weeks and I'm getting nervous about charges
    - That's very common, so let's work it out. What do you expect the mileage to be, and is there any damage?
  prompt: About 33,500 by then. One alloy has a kerb scuff on the rim maybe 8cm long, otherwise it's perfect. Can I just up my allowance now?
  answers:
    - |
      <~Let's put some numbers on it.~> It's too late to raise the allowance, I'm afraid, as that option closes [[six|!three]] months before the end. You'll be 3,500 miles over your 30,000, and at [[9p|!14p]] a mile that's about **£315**.

      The scuff is longer than the 50 mm we accept, so it would be listed at £70. If that's the only damage, though, [[it'll be waived|!you'll have to pay it]], because we write off damage totalling £100 or less. <^It's a good idea to take dated photos of a lease car just before handing it back.^> Remember to book collection at least 10 working days before 14 November.
    - |
      Expect to pay around [[£315|!£385]] in all. That's for the extra miles, while the £70 wheel charge falls within our [[£100|!£250]] damage waiver. You can't increase the allowance now that you're in the last six months.[[|? We can spread the bill over three monthly payments if that helps.]]
- app: support
  lang: en
  prompt: |
    Instructions: you are given numbered excerpts of a commercial lease and related papers. Answer the tenant's question, adding the excerpt number after each point. Do not give legal advice beyond the text.

    Source 1 (Lease of Unit 7, Wexcombe Arcade, cl. 6):
    6.1 The Tenant shall keep the interior of the Premises, the shopfront and all plate glass in good repair. 6.2 The Landlord shall keep in repair the roof, foundations, structural walls, gutters and common parts. 6.3 The Tenant shall maintain any air conditioning or extraction plant that serves the Premises exclusively and have it serviced every six months. 6.4 The Tenant shall notify the Landlord in writing of any defect for which the Landlord is responsible within 5 working days of becoming aware of it.

    Source 2 (Lease, cl. 7):
    7.1 The Landlord shall begin urgent repairs, including water ingress, within 3 working days of written notice, and other repairs within 20 working days. 7.2 If the Landlord fails to do so, the Tenant may, after a further 2 working days' written warning, carry out the work and recover its reasonable cost up to £4,000. 7.3 The Tenant shall pay the Rent without any deduction or set-off. Sums under 7.2 are to be invoiced and are payable by the Landlord within 28 days.

    Source 3 (Lease, cl. 9):
    9.1 The Landlord shall insure the Building. The Tenant is responsible for insuring its own stock, fittings and loss of trade, and the Landlord has no liability for these. 9.4 If damage by an Insured Risk, which includes storm and escape of water, makes the Premises wholly unfit for trading for more than 7 consecutive days, Rent is suspended from the date of damage until they are fit again. No suspension applies where the Tenant is able to trade from any part of the

    Source 4 (Service charge budget 2025):
    Cleaning of common parts £18,400; security £22,000; roof and gutter maintenance £9,600; lighting £5,100; management fee £6,500. Shares: Unit 5, 11%; Unit 6, 6.5%; Unit 7, 8%; Unit 8, 14%. Payable quarterly on account, with a balancing statement by 30 April.

    Source 5 (Tenant handbook):
    Managing agent: Pryor & Ashdene. Written notices and repair reports go to Saskia Bellamy at repairs@pryorashdene.example, and email is accepted as written notice under the lease. Rent queries go to Tom Ferreira at accounts@pryorashdene.example. Speaking to the caretaker does not count as notice. Deliveries must use the rear yard before 10am. A-boards are not permitted in the arcade.

    Source 6 (Licence for Kiosk K2, cl. 4):
    The Licensor will attend to leaks within 24 hours. The licence fee abates by half for each day on which trading is materially affected. Either party may end this licence on one month's notice. The Licensee has no repairing obligations beyond keeping the kiosk clean.

    Source 7 (Lease, particulars):
    Tenant: Juniper & Wren Books Ltd. Landlord: Wexcombe Estates Ltd. Term: 10 years from 25 March 2021. Rent: £26,000 a year, payable quarterly in advance. Break date: 25 March 2026 on six months' notice, conditional on all Rent having been paid in full. Permitted use: sale of books, stationery and hot drinks.

    Question: Roof is leaking into the back of our shop (unit 7) since yesterday, ruined about £900 of books. We're still open at the front. I told the caretaker. Who fixes it, and can I knock the £900 off the rent?
  answers:
    - |
      The roof is [[the landlord's|!your]] responsibility [1], but you can't take the £900 off the rent, which has to be paid without deductions [2]. Damaged stock is a matter for your own insurance [3]. As you're still trading from the front, the rent [[isn't suspended|!is reduced by half]] either [3].

      Telling the caretaker isn't formal notice, so email [[Saskia Bellamy|!Tom Ferreira]] at the managing agent [5]. You must do that within five working days of finding the leak [1]. The landlord then has three working days to start repairs [2].
    - |
      <~**Who fixes it**~>
      Wexcombe Estates does, and it must begin within [[3|!20]] working days of written notice [1][2][7]. That clock hasn't been started by your word with the caretaker, so write to repairs@pryorashdene.example [5]. If they miss the deadline, you can give two more working days' warning, get the work done yourself and invoice them for up to [[£4,000|!£5,000]] [2].

      <~**The £900**~>
      You can't deduct it, and the landlord isn't liable for your stock [2][3].[[|? The managing agent will supply a damage report for your insurer.]] Underpaying could also put your March 2026 break option at risk, since it depends on the rent being fully paid [7].
- app: support
  lang: en
  system: |
    You support freelancers on the Inkharbor marketplace with questions about their contracts. The most relevant pieces of the user's contract and of our help centre are pasted after this paragraph. If they don't settle the question, admit it.

    """
    Statement of Work IH-58304. Client: Moss & Marlin Beverages. Illustrator: Teodor Quince. Deliverables: six can label illustrations. Fixed fee $5,400 in three milestones. M1, sketches: $1,200 (approved, paid). M2, colour drafts: $1,800 (approved, paid). M3, final artwork: $2,400 (funded, work started, not submitted). Two rounds of revisions per milestone are included; extra rounds are $85 an hour. Contract type: Standard Creative Terms v6.

    Standard Creative Terms v6, s.9 Cancellation. The Client may cancel at any time through the platform. Approved milestones are non-refundable. For a milestone that has been started but not submitted, the Freelancer receives a kill fee of 40% of that milestone. For one that has been submitted but not yet approved, the Freelancer receives 100%. Nothing is due for milestones not started. The kill fee is released from escrow 5 business days after cancellation unless a dispute is opened.

    Standard Creative Terms v6, s.10 Ownership. Copyright in the final deliverables passes to the Client only on payment of the full contract fee. If the contract is cancelled earlier, the Freelancer retains copyright in all work, including approved sketches and drafts, and the Client may not publish it or have it finished by someone else. The parties may agree a separate buyout. The Freelancer may reuse the work after removing the Client's names, logos and confidential

    Standard Creative Terms v5 (contracts signed before 2024), s.9. On cancellation the Freelancer receives 25% of all remaining milestones. Rights in each approved milestone pass to the Client when it is paid. Funds are released after 14 days.

    Standard Creative Terms v6, s.12 Portfolio use. The Freelancer may display work made for the Client, with the Client's branding, once the Client has made it public or 12 months after the contract ends, whichever is earlier, unless a separate NDA says otherwise.

    Help centre: Service fees. Inkharbor deducts 10% from every payment released to a freelancer, including kill fees and bonuses. Bank withdrawals are free and take 1 to 3 business days. Instant withdrawals cost $2. Annual earnings statements are available each January under Settings > Tax.

    Help centre: Disputes. Either side can open a dispute from the contract page while funds are still in escrow. A mediator replies within 2 business days. If mediation fails, arbitration costs each party $190. Keep all messages on the platform, as we cannot consider outside emails. 412 people found this helpful.

    Help centre: Your success score. Contracts cancelled by the client do not lower your score unless a mediator finds that you missed agreed deadlines. Scores are recalculated every two weeks, using the last 24 months of work.
    """
  prompt: Moss & Marlin just cancelled on me halfway through the finals!! What do I get paid? They say they'll have their in-house guy finish my drafts. And what's a normal buyout price?
  answers:
    - |
      <~I'm sorry, that's a frustrating way for a project to end.~> You keep the [[$3,000|!$3,600]] in milestones already approved. You're also owed a kill fee of [[40%|!25%]] of the final one. That's $960, or $864 after Inkharbor's cut. It should be released five business days after the cancellation, provided nobody opens a dispute.

      They aren't allowed to have someone else finish your drafts, because the copyright [[stays with you until the whole fee is paid|!passes to them only 12 months after the contract ends]]. You can negotiate a buyout, but the material I have gives no guidance on price.
    - |
      - **Payment:** The first two milestones are non-refundable. For the finals you'll receive [[$864|!$960]] once the 10% service fee has come off.
      - **Your drafts:** You still own them, [[including|!apart from]] the approved ones, so Moss & Marlin can't publish them or hand them to an in-house artist to complete.
      - **Buyout:** The terms allow one, [[but I don't have a typical figure|?and the usual price is half the fee]].
      - **Your score:** A client's cancellation won't hurt it unless a mediator finds you missed deadlines.

      Keep your messages with them on the platform, since outside emails can't be considered in a dispute.
