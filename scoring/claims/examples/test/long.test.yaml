- app: support
  lang: en
  system: |
    You are the in-app assistant of Thornbury Mutual Bank. The signed-in customer holds: Everyday Current Account (debit card ending 6612). Do not give financial advice.
  prompt: |
    Going to Japan for 2 weeks. If I take out the equivalent of £400 from a cash machine in one go what will you charge me? Would the Voyager account be cheaper?
  context:
    - |
      Tariff of charges, personal accounts (effective 1 March 2025), p. 4
      Using your debit card outside the UK
      | | Everyday | Voyager | Student |
      |---|---|---|---|
      | Monthly account fee | £0 | £7 | £0 |
      | Foreign currency fee (purchases and cash) | 2.75% | 0% | 1% |
      | Overseas cash machine fee | £1.50 per withdrawal | None on first £500 each calendar month, then 2% | £1.50 per withdrawal |
      | Daily cash limit | £500 | £750 | £300 |
      Where both fees apply they appear as separate lines on your statement.
    - |
      Thornbury Classic Credit Card: summary box
      Non-sterling transaction fee 2.99% of the transaction. Cash advances: 3% (minimum £3), with interest at 29.9% p.a. charged from the date of withdrawal even if you pay your balance in full. Buying foreign currency or gambling is treated as a cash advance. Daily cash advance limit £250. Late payment fee £12. Up to 56 days' interest-free credit on purchases if you pay in full and on time each month. Minimum repayment is the greater of £5 or 1% of the balance plus
    - |
      Travelling abroad: FAQs
      Do I need to tell you I'm going away? No, we no longer record travel plans. Make sure that we have your current mobile number, as we may text you to check a payment.
      Should I pay in pounds or the local currency? If a shop or machine offers to convert to pounds, it sets its own exchange rate, which is often worse than the card scheme's.
      Will the machine charge me too? Some operators add their own fee, which should be shown on screen. We do not control or refund it, whichever account you hold.
    - |
      Voyager Account: key facts
      Upgrade in the app under Account > Change account type. Your sort code and account number stay the same and the new charges apply from the next working day. Your existing card carries on working. There is a minimum term of 6 months, after which you can switch back at any time. You must be 18 or over and UK resident. Includes mobile phone cover (excess £75, two claims a year). Travel insurance was removed from the package on 1 September 2024 and is no longer included.
    - |
      Lost or stolen card overseas
      Freeze the card straight away in the app (Cards > Freeze), then report it by chat or by phone, 24 hours a day. Replacement cards are sent to your UK address only and take 3 to 5 working days. Cards already in a mobile wallet are updated automatically. We can arrange emergency cash of up to £1,000 for collection in most countries, usually within one day; the £20 service fee is waived for Voyager customers. You will need photo ID to collect it.
    - |
      Travel money
      Order from 48 currencies for home delivery or branch collection, with no commission. Minimum order £150, maximum £2,500. Delivery is free on orders of £600 or more, otherwise £4.95. Order by 2pm for next working day delivery; someone must be in to sign. We buy back unused notes (not coins) at the rate on the day. Rates in branch may differ from those online.
      Thornbury Mutual Bank. Registered office: 2 Corn Exchange, Thornbury Vale. TMB1187 (03/25)
    - |
      Sending money abroad
      International payments made in the app cost £0 in euros and £9 in any other currency; in branch or by phone the fee is £25. Our exchange rate includes a margin of up to 2.4%, depending on the amount. The recipient's bank and any intermediary may deduct their own charges. Payments to Asia and Australasia normally arrive in 2 to 4 working days. The cut-off time is 3pm.
    - |
      Which exchange rate do you use?
      Card payments and withdrawals are converted at the card scheme's rate on the day the transaction is processed, which may be a day or two after you made it. The amount shown as pending in the app can therefore change slightly. Refunds are converted at the rate on the day of the refund, and the foreign currency fee on the original purchase is not returned. Hotels and car hire firms may place a hold on your account that takes up to 10 days to clear.
  answers:
    - |
      On your Everyday account, that withdrawal would cost **[[£12.50|!£11.00]]**. That's a 2.75% currency fee plus a flat £1.50 for using a machine abroad. The machine's operator may add a charge of its own.

      With Voyager we'd charge nothing for it, as the first [[£500|!£750]] you take out each month is free. However, the account is £7 a month and you must keep it for at least six months, so you'd be committing to £42. For this one withdrawal, [[staying on Everyday|!moving to Voyager]] works out cheaper. Card spending could change that, since Voyager also drops the currency fee on purchases.
    - |
      <~Here's how the two compare for £400 in cash:~>

      - **Everyday:** You'd pay £11 in currency fees and a £1.50 machine fee, so £12.50 altogether [1].
      - **Voyager:** There's no withdrawal charge, but the account costs £7 monthly with a [[six|!three]]-month minimum [1][4].

      If you do upgrade, the new rates start [[the next working day|!the moment you confirm]] and your current card keeps working [4]. The package comes with [[mobile phone cover|!travel insurance]] too [4]. There's no need to tell us your travel dates [3].[[|? Your card is accepted at post office and convenience store machines across Japan.]]
- app: support
  lang: en
  system: |
    You are Penny, the card services assistant at Alder Ridge Credit Union. Today's date is June 18, 2025. You can explain policy but can't open disputes or move money.
  history:
    - |
      I ordered a sofa and the company has gone silent. No sofa.
    - |
      I'm sorry, that's frustrating. How and when did you pay, and was there a promised delivery date?
    - |
      $1,340 on my Alder Ridge debit card on February 10. Delivery was supposed to be April 30. I emailed them twice in May, nothing.
    - |
      Thanks. Did you authorize the payment yourself, and is the card still in your possession?
  prompt: |
    Yes and yes. Am I too late to dispute? Do I get the money while you look into it?
  context:
    - |
      doc_id=DSP-001 | Unauthorized debit card transactions
      If you see a transaction you did not make or allow, notify us within 60 days of the statement on which it first appeared. We will close the card and issue a new one. If our investigation takes more than 10 business days we will provisionally credit your account for the amount in question while we finish, which may take up to 45 days (90 days for new accounts or foreign transactions). A purchase that you made yourself is not unauthorized, even if the merchant did not deliver. See DSP-002.
    - |
      doc_id=DSP-002 | Merchant disputes (debit and credit)
      Goods or services not received: file within 120 days of the expected delivery date, or of the transaction date if no delivery date was given.
      Not as described or defective: within 90 days of receipt.
      Duplicate charge or wrong amount: within 60 days of the transaction.
      Refund promised but not received: wait 15 days from the date of the credit receipt, then file within 120 days.
      In every case you must first have tried to resolve the matter with the merchant. Minimum dispute amount is $15.
    - |
      doc_id=DSP-002 | part 2
      What happens to the money. Credit cards: the disputed amount is suspended and you need not pay it, or interest on it, during the review. Debit cards: provisional credit is not issued for merchant disputes; funds are deposited if and when the case is decided in your favor. The merchant's bank has 30 days to respond. If it does not, the case is decided for you. If it contests the claim we will send you its evidence and you will have 10 days to reply. Most cases close within 45 to 75 days.
    - |
      doc_id=DSP-004 | How to file
      In online banking select the transaction, then "Dispute this charge". Transactions more than 90 days old no longer show that button; for these, complete Form CD-7 and upload it through Secure Messages or bring it to any branch. Include the order confirmation, anything showing the promised date, and copies of your attempts to contact the merchant. There is no fee. Pending transactions cannot be disputed until they post. Form CD-3 (Affidavit of Fraud) is for unauthorized use only and must be
    - |
      doc_id=ACH-010 | Stop payments
      You may stop a check or a preauthorized ACH debit by giving us at least three business days' notice before it is scheduled. The fee is $28 per item. Oral requests lapse after 14 days unless confirmed in writing; written requests on checks last six months. One-time debit card purchases cannot be stopped once approved. Stopping a payment does not cancel your contract with the company, and you may still owe the money.
    - |
      doc_id=MKT-221 | Shop with confidence
      Alder Ridge Signature credit cardholders enjoy Purchase Security, which covers eligible new items against theft or accidental damage for 90 days, up to $1,000 per claim, and Extended Warranty, which adds up to one year to a manufacturer's warranty. Benefits are provided by a third-party administrator and are not available on debit or Classic cards. Exclusions include vehicles, perishables and used goods. Ask us about upgrading today!
    - |
      doc_id=GEN-002 | Contact Card Services
      Monday to Friday 8 a.m. to 6 p.m., Saturday 9 a.m. to 1 p.m. Lost or stolen cards: 24 hours. We will never ask for your PIN or a one-time passcode. Branches: Alder Ridge Main, Fenner Street, Coldwater Plaza (drive-through only). All locations will be closed on Thursday, June 19 and Friday, July 4. Messages received on a holiday are handled on the next business day.
  answers:
    - |
      You're still in time. For goods that never arrived, the 120-day window runs from [[the promised delivery date|!the date of your last email]], which gives you until **[[August 28|!July 29]]**.

      You won't have the $1,340 during the review, unfortunately. On a debit card, a merchant dispute pays out only once it's decided in your favor, and most take 45 to 75 days.

      Because the charge is over 90 days old, the online dispute button won't appear. Fill out Form [[CD-7|!CD-3]] instead and send it through Secure Messages or take it to a branch. Attach your order confirmation, proof of the April 30 date and your two May emails. Filing is free.
    - |
      No, only 49 of the [[120|!180]] days allowed have passed since the sofa was due. As you paid by debit card, the money comes back [[only if you win the case|!provisionally after 10 business days]]. The merchant's bank gets 30 days to answer, and if it stays silent the decision goes your way.
- app: support
  lang: en
  system: |
    Mortgage servicing assistant, Halden & Weir Building Society. Use the documents provided. Give figures where you can, and say that they are illustrations.
    Account summary: product 5-Year Fixed (code F5-22C), rate 2.89%, completed 1 August 2022, fixed until 31 July 2027. Balance on 1 January 2025: £184,000. Current balance: £176,900. Overpayments so far in 2025: £3,000. Monthly payment £912. Today: 9 September 2025.
  prompt: |
    I have inherited some money and should like to pay £25,000 off the mortgage this month. Would there be a penalty, and is there any sensible way to avoid it? I would prefer to finish the mortgage sooner rather than have smaller payments.
  context:
    - |
      Mortgage Conditions 2022, section 7: Overpayments
      7.1 During a fixed or discounted period you may overpay, in each calendar year, up to 10% of the balance outstanding on 1 January of that year without an early repayment charge (the "Annual Allowance"). 7.2 Regular and lump sum overpayments both count towards the Annual Allowance. 7.3 Unused allowance cannot be carried forward. 7.4 If you exceed the Annual Allowance the charge is payable on the excess only. 7.5 If you repay the loan in full, the charge is payable on the whole balance less any unused allowance.
    - |
      Early repayment charges by product (codes ending -22A to -22D)
      | Year of deal, counted from completion | 2-Year Fixed | 3-Year Fixed | 5-Year Fixed | 10-Year Fixed |
      |---|---|---|---|---|
      | Year 1 | 2% | 3% | 5% | 6% |
      | Year 2 | 1% | 2% | 4% | 6% |
      | Year 3 | - | 1% | 3% | 6% |
      | Year 4 | - | - | 2% | 5% |
      | Year 5 | - | - | 1% | 5% |
      Each year of the deal begins on the anniversary of completion. No charge applies once the loan has moved to our Standard Variable Rate. For years 6 to 10 see overleaf.
    - |
      NEW for 2025: more freedom to overpay
      Take out a new fixed rate with us on or after 6 January 2025 (product codes ending -25A onwards) and you can overpay up to 20% of your original loan every year with no charge. It's one more way we are helping members become mortgage-free. Existing fixed rates continue under the conditions on which they were taken out. Tracker mortgages have unlimited overpayments, as before. Your home may be repossessed if you do not keep up repayments.
    - |
      What happens after I overpay?
      Interest is calculated daily, so it falls from the day we receive the money. For a lump sum of £1,000 or more, we will by default keep your term the same and recalculate your monthly payment from the following month. If you would rather keep your payment the same and shorten the term, tell us before or within 14 days after paying, by secure message or on form MT2. There is no fee for this and no affordability check. Smaller overpayments are taken into account at the annual review in February.
    - |
      Ways to make a lump sum payment
      Debit card, online or by phone: up to £10,000 per day. Bank transfer: no upper limit; quote your 10-digit mortgage account number as the reference. Cheque: payable to Halden & Weir Building Society followed by your name, allow 6 working days. We do not accept credit cards or cash. If your mortgage has more than one part, we apply the money to the part with the highest rate unless you say otherwise. Your normal Direct Debit will still be collected that month.
    - |
      Financial crime: source of funds (customer leaflet)
      For any single payment of £20,000 or more we must ask where the money came from before we apply it. Acceptable evidence: sale of property, completion statement; inheritance, a letter from the solicitor or executor; savings, three months' statements; gift, a signed letter from the donor with their bank statement; bonus or redundancy, payslip or employer's letter. We may also ask about smaller payments. Copies can be uploaded in Mortgage Hub and are normally checked in 3 working days.
    - |
      Mortgage Conditions 2022, section 8: Underpayments and payment holidays
      8.1 Overpayments cannot be returned to you. 8.2 With our agreement you may pay less than the monthly payment until you have used up earlier overpayments, provided these have not already been used to reduce your term or payment. 8.3 You may apply for a payment holiday of up to three months if you have held the loan for a year and are not in arrears. Interest continues to be added. 8.4 We may refuse if the loan would exceed 80% of the value of
    - |
      Tariff of mortgage charges (April 2025)
      Duplicate statement £10. Unpaid Direct Debit £15. Change of repayment method £50. Extending the term £50. Consent to let £125 plus a 1% rate loading. Adding or removing a borrower £160. Partial release of land £140. Redemption statement: free. Mortgage exit fee, payable when the loan is repaid in full before the end of its term, £65. Funds transfer fee £20. Solicitors' and valuers' costs are additional where they arise.
    - |
      Bereavement: information for executors
      We are sorry for your loss. Where a borrower has died, no early repayment charge applies to sums repaid from their estate or from a life policy within 24 months of the death. This concession relates to the death of a person named on the mortgage only. We can pause payments for up to six months while probate is obtained, although interest will continue. Please send the death certificate to our Member Care team, who will give you a named contact.
    - |
      Coming to the end of your deal
      We will write to you four months before your fixed rate ends. You may reserve a new rate from then on, with no legal work or valuation, and change to a lower one if our rates fall before it starts. If you do nothing you will move to the Standard Variable Rate, currently 7.24%. Switching earlier than this means paying the early repayment charge. Our advisers offer telephone and video appointments from Monday to Saturday, and do not charge for advice.
    - |
      Offset Saver mortgages: your questions
      Money in a linked Offset Saver account is set against your mortgage balance so you pay interest only on the difference. It earns no interest itself, and you can withdraw it whenever you like. Deposits are not overpayments and never attract a charge. Offsetting is available only on products whose code starts with OS, and cannot be added to another product part way through a deal. Up to three savings accounts may be linked, all in the borrowers' names.
    - |
      Your annual mortgage statement explained
      Statements are posted in February and cover the previous calendar year. The opening balance is what you owed on 1 January. Payments received lists each Direct Debit and any overpayments separately. Interest charged is the total of the daily amounts added to your account. Fees shows anything from our tariff that you chose to add to the loan, on which interest is also payable. The figure headed "Cost to repay" includes any early repayment charge as at 31 December, and is not a redemption statement; your solicitor will need to request one of those if you are selling or remortgaging. If your mortgage has more than one part, each is shown on its own page. Joint borrowers who live at different addresses each receive a copy. Large print, braille and audio versions can be ordered from any branch.
      HW-STM-GUIDE 02/25. Calls may be recorded for training and monitoring purposes.
  answers:
    - |
      Yes, paying it all this month would bring a charge of about **[[£192|!£500]]**.

      <~As an illustration:~>
      - Your 2025 allowance is £18,400, which is 10% of January's balance.
      - You have used £3,000 of it, leaving £15,400.
      - The other £9,600 would be charged at [[2%|!3%]], the rate for the current year of your deal.

      You can avoid this by paying £15,400 now and the rest on or after 1 January 2026, when a fresh allowance begins. To finish sooner, tell us by secure message or on form [[MT2|!MT9]] no later than 14 days after paying. Otherwise we will lower your monthly payment and leave the term as it is.
    - |
      There would be a modest penalty, because only [[£15,400|!£18,400]] of this year's charge-free allowance remains. By way of illustration, 2% on the £9,600 excess is £192. Holding that part back until January would remove the charge altogether. The 20% allowance you may have seen advertised is for fixed rates taken out from January 2025, so it does not apply to yours.

      Should you pay the whole £25,000 at once, we [[must|!do not need to]] see evidence of its source, such as a letter from the solicitor or executor. A bank transfer is the easiest route, as debit card payments are capped at £10,000 a day. Do ask us to shorten the term, which [[is free of charge|!costs £50]].[[|? We will then post you a revised schedule within five working days.]] Please bear in mind that an overpayment cannot be returned to you later.
- app: support
  lang: en
  prompt: |
    deposited a $7,000 check w the app monday at 9:30pm eastern and its still not all there?? when do i get it. had the account like 3 yrs
  context:
    - |
      Brightwater Bank | Funds Availability Policy | Mobile deposits
      Mobile deposits submitted before 8:00 p.m. ET on a business day are considered received that day. Those submitted later, or on a weekend or federal holiday, are considered received on the next business day. The first $300 is available on the first business day after the day of receipt. The remainder, up to a total of $6,000, is available on the second business day after the day of receipt. Any part of a day's deposits above $6,000 is available on the fifth business day after the day of receipt.
    - |
      Brightwater Bank | Funds Availability Policy | Branch and ATM deposits
      Cash handed to a teller or deposited at a Brightwater ATM is available immediately, as are incoming wires and direct deposits. For checks deposited with a teller before closing, or at our ATMs before 10:00 p.m. ET, the first $500 is available the same day and the rest on the next business day. We do not accept deposits at ATMs we do not own. Business days are Monday through Friday, excluding federal holidays.
    - |
      Special rules for new accounts
      During the first 30 days your account is open, funds from all check deposits are available on the ninth business day after the day of receipt, and mobile deposit is limited to $1,000 per day. After 30 days the standard mobile limits apply: $10,000 per day and $25,000 in any rolling 30-day period. Private Client limits are shown in the app. An account is not considered new if every owner has had another checking account with us for at least
    - |
      Longer delays may apply
      We may hold a check for up to seven business days if we believe it will not be paid, if it has been returned once already, or if your account has been overdrawn on six or more days in the last six months. If we do this we will send a notice to your Message Center no later than the business day after we receive the deposit, stating when the funds will be available. Phone and chat representatives are not able to release holds early.
    - |
      Mobile deposit tips
      Sign the back and write "For mobile deposit only at Brightwater" below your signature. Photograph it on a dark surface with all four corners showing. Keep the paper check for 14 days after you get our acceptance email, then shred it. Do not deposit it again at a branch or another bank: duplicates are reversed and a $15 returned item fee may apply. We can't accept foreign checks, savings bonds or checks more than six months old through the app.
    - |
      Current vs. available balance
      Your current balance includes deposits that are still on hold. Your available balance is what you can spend or withdraw right now, and it is the one we use in deciding whether to pay an item or charge an overdraft fee. To see a deposit's release schedule, open the app and tap Activity, select the deposit, and tap Availability. Funds are released by 6:00 a.m. ET on the date shown.
      Related: Overdraft Cushion | Setting up alerts | Ordering checks
    - |
      Brightwater Business Checking | Remote Deposit Capture
      Business customers using a desktop scanner have until 9:00 p.m. ET to submit a batch for same-day credit. Funds are generally available on the next business day, up to the limit in your service agreement. The service costs $35 per month, including one scanner. Original checks must be stored securely for 60 days. Batches that are out of balance are held for review, and your administrator will be notified by email. Not available for personal accounts.
    - |
      If a deposited check is returned
      Making funds available does not mean that a check has cleared. If the paying bank returns it, even weeks later, we will deduct the amount from your account and you are responsible for any negative balance. Be wary of anyone who sends you a check and asks you to send part of the money back or to buy gift cards. We will mail you a substitute copy of any returned check, showing the reason.
  answers:
    - |
      Your deposit missed the [[8|!9]] p.m. ET cutoff, so it counts as received on Tuesday. <~Assuming no federal holidays, here's the schedule:~>

      - **Wednesday:** the first [[$300|!$500]]
      - **Thursday:** another $5,700
      - **[[Tuesday|!Monday]] of the following week:** the last $1,000

      That final piece takes longer because anything over $6,000 waits until the fifth business day. If the bank had placed an extra hold, you'd get a notice in your Message Center. You can see your exact dates by tapping Activity, picking the deposit and tapping Availability.
    - |
      Mobile check deposits are released in stages, and one sent at 9:30 on Monday night is treated as Tuesday's [1]. Barring a holiday or an extra hold, you should have $6,000 of it by [[Thursday|!Wednesday]] and the remaining $1,000 the next Tuesday [1]. Money is released by 6 a.m. Eastern on each date [6]. Phone and chat reps [[can't|!can]] lift a hold early [4]. Hang on to the paper check for 14 days after the acceptance email, and don't deposit it again [5].[[|? Your three years with the bank qualify you for faster release on future checks.]]
- app: support
  lang: en
  system: |
    You are the rewards helper for Quillfeather Card. Keep to the programme documents; if they don't cover something, say so.
  prompt: |
    I have the Quillfeather Plus. Spent $900 at Bulkhaven (the warehouse club) on groceries and only got 900 points, I thought groceries were 4x? Also do my points survive if I downgrade to the no-fee card, and can I move them to Skylane miles after that?
  context:
    - |
      ## Earning rates (points per $1)
      | Category | Quillfeather One ($0/yr) | Quillfeather Plus ($95/yr) | Quillfeather Reserve ($395/yr) |
      |---|---|---|---|
      | Supermarkets | 2 | 4, on up to $8,000 a year, then 1 | 2 |
      | Restaurants | 2 | 3 | 4 |
      | Fuel and EV charging | 1 | 2 | 2 |
      | Travel | 1 | 2 | 5 |
      | Everything else | 1 | 1 | 1.5 |
      Points post when your statement closes. Returns reduce your points. Cash advances, balance transfers, fees and interest earn none.
    - |
      ## How categories are decided
      We go by the merchant category code that the store's payment processor assigns, not by what is in your basket. "Supermarkets" means stores that mainly sell a full range of food, and includes their own online ordering. It does not include warehouse clubs, superstores, convenience stores, liquor stores or meal-kit subscriptions, which earn at the "Everything else" rate. Fuel bought at a warehouse club's pumps does earn the fuel rate. We cannot change a merchant's code or award the difference manually.
    - |
      ## Changing your card
      You may move to a different Quillfeather card once your account has been open for 12 months. There is no credit check for a downgrade, and your card number, credit line and points balance carry over. If you downgrade within 45 days of the annual fee posting, we refund the fee in full; after that it is not refunded or prorated. Welcome bonuses are not available on product changes. The features of the new card, including redemption options, apply from the day of the change.
    - |
      ## Redeeming
      Statement credit: 0.8 cents per point, all cards, minimum 2,500 points.
      Gift cards: 1 cent per point, all cards.
      Quillfeather Travel portal: 1 cent (One), 1.25 cents (Plus), 1.5 cents (Reserve).
      Transfers to airline and hotel partners: Plus and Reserve only, in blocks of 1,000 points. Transfers are final and the partner account must be in the name of the primary cardholder. Authorized users can earn points for the account but cannot redeem them unless
    - |
      ## Transfer partners (as of May)
      Skylane Miles, 1,000 points = 800 miles, usually within 2 days
      Borealis Air Club, 1,000 = 1,000, usually instant
      Castaway Hotels Circle, 1,000 = 2,000, up to 5 days
      Ondine Resorts, 1,000 = 1,500, usually instant
      Pampas Airlines left the programme on March 31. Once transferred, miles and hotel points are subject to the partner's own rules, including expiry. We are not responsible for award availability.
    - |
      ## Losing points
      Points don't expire while your account is open. If you close the account you have 30 days to redeem them, after which they are forfeited. If we close it for non-payment or misuse they are forfeited at once. Points earned in a billing period in which you miss the minimum payment are withheld and released when the account is brought current. On the death of the primary cardholder we convert the balance into a statement credit.
    - |
      Email campaign Q2-dining (sent to: Plus, Reserve)
      Hungry for more? Activate by June 15 and get 2 extra points per dollar on restaurant delivery, on up to $500 of spending through July 31. Bonus points arrive up to 8 weeks after the offer ends. You are receiving this because you opted in to offers. Manage preferences | Privacy | Unsubscribe
    - |
      ## Missing points
      Think a purchase earned too little? Open it in the app and tap Rewards details to see the category the merchant used. Payments made through some third-party wallets, marketplaces and pay-later services reach us without the store's own code and earn the base rate. If the category shown should have earned a bonus and didn't, message us within 90 days of the statement and we'll look into it. Yearly caps reset on January 1, not on your account anniversary.
  answers:
    - |
      **The Bulkhaven points are correct.** The 4x rate is for supermarkets, and warehouse clubs earn the base 1 point per dollar whatever you buy inside. Filling up at a club's fuel pumps is an exception, earning [[2x|!3x]] on your card.

      **Your points survive a downgrade.** The balance moves over to Quillfeather One along with your card number and credit line. Your account needs to be at least [[12|!6]] months old to switch.

      **Move points to Skylane [[before|!after]] you switch.** Partner transfers are a Plus and Reserve feature. Every 1,000 points becomes [[800|!1,000]] miles, and a transfer can't be undone.
    - |
      Warehouse clubs don't count as supermarkets, so 900 points is right[[|?, as Bulkhaven asked to be recoded last year]]. You'd [[keep all your points|!have 30 days to use your points]] after downgrading. The no-fee card can't transfer to airlines, though, so send them to Skylane first.
- app: support
  lang: en
  system: |
    You are Fern, digital assistant for Lanternet Broadband. Account: Fibre 300, £34 a month, 24-month term, 17 months completed, 7 remaining. Add-ons: none. Be straight with customers about fees.
  history:
    - |
      I'm moving house next month and your checker says you don't cover the new place
    - |
      I'm sorry we can't come with you. Is the new address in the UK, and did the checker offer any service at all there?
  prompt: |
    Yes UK, and no nothing at all, it said "not on our network". So do I have to pay to get out? And what do I do with the router and the little white box on the wall
  context:
    - |
      Help > Moving home
      Give us 21 days' notice and we'll move your service free of charge, with no change to your contract end date. If your new home is in the UK but we can't supply any service there, we'll reduce your early termination charge by half. To get the reduction, send proof of your new address within 30 days after disconnection. We accept a tenancy agreement, a completion letter or a council tax bill. The reduction isn't available if you're moving abroad, or if we can offer a slower package and you choose not to take it.
    - |
      Price guide, part 6: Early termination charges (ETC)
      If you leave during your minimum term we charge the amount below for each month remaining. It is lower than your monthly price because we deduct the costs we save.
      | Package | ETC per remaining month |
      |---|---|
      | Fibre 75 | £14 |
      | Fibre 150 | £17 |
      | Fibre 300 | £20 |
      | Fibre 900 | £27 |
      | Lanternet TV add-on | £6 |
      Part months are charged by the day. The ETC appears on your final bill and is collected by Direct Debit, so please don't cancel your mandate until then.
    - |
      Help > Cancelling
      To cancel, call us or use web chat. We need 30 days' notice, during which you're billed as usual; those days come off the remaining term when we work out any ETC. If you're switching to another provider at the SAME address you don't need to contact us, as they'll do it for you. That process does not cover house moves, so you must give notice yourself. Your final bill is produced within 10 days of disconnection and any credit is refunded to your bank. Lanternet email addresses close 60 days after
    - |
      Help > Returning equipment
      The Beacon router and any Wi-Fi discs are on loan. After disconnection we'll post you a prepaid returns bag; tell us if it should go to a different address. Drop it at any ParcelNook shop within 28 days of disconnection and keep the receipt. If equipment doesn't come back we charge £55 for a router, £35 for each disc and £80 for a TV box. Please include the power supply. Leave the optical network terminal (the small white box fixed to the wall) and its power lead where they are, as they belong to the property's line.
    - |
      Terms for residential services, clause 14
      14.2 You may end this agreement without an early termination charge: (a) within 14 days of activation; (b) within 30 days of our telling you about a change that is to your material disadvantage, other than the annual price rise shown in your order; (c) if your speed stays below the guaranteed minimum for 30 days after you report it; (d) if you are a member of the armed forces posted elsewhere. 14.3 No charge is made when the account holder has died. 14.4 The agreement cannot be transferred to a new occupier.
    - |
      Lanternet Business > Relocating your office
      Business customers moving to premises outside our footprint are released from the remaining term on payment of a flat £99 cease fee, provided 60 days' notice is given. Static IP addresses can't be retained. Leased line customers should speak to their account manager, as separate construction charges may be outstanding. Managed routers will be collected by courier on a date agreed with you. All business prices exclude VAT.
    - |
      Where we're building next
      Our engineers are at work in 14 more towns this year. Register your postcode at lanternet.example/notify and we'll let you know when you can order. Dates are estimates and depend on permission from landowners and councils. Flats may need the freeholder's agreement. Already a customer? Refer a friend and you'll each get a £40 shopping voucher once they've been connected for 60 days. Voucher offer ends 31 January.
    - |
      Help > Understanding your bill
      We bill a month in advance, so your first bill may look higher than you expect. Bills are ready on the same date each month and payment is taken about 10 days later. Paper bills cost £2.50 unless you need an accessible format. A missed payment attracts a £7.50 fee. If you're finding it hard to pay, talk to us about a payment plan or our Essential tariff, which has no exit fees and is open to people receiving certain benefits.
  answers:
    - |
      There's still a charge, but it's [[halved|!waived]] because we can't serve your new UK address. The normal rate on Fibre 300 is [[£20|!£34]] for each month left. If you give your 30 days' notice today, about six months would remain, so you'd pay roughly £60 instead of £120. To get that reduction, send us proof of the new address, such as a tenancy agreement, within 30 days of being disconnected.

      The router and its power supply go back in the prepaid bag we'll send. Drop it at a ParcelNook shop within 28 days of disconnection to avoid a [[£55|!£80]] charge. The white box stays on the wall.[[|? An engineer will switch it off remotely on your last day.]]
    - |
      - **Leaving fee:** You'll pay half the usual amount, which works out at [[£10|!£8.50]] per remaining month once we've seen proof of your new address.
      - **Notice:** We need [[30|!21]] days to cancel, by phone or web chat. You're billed normally for those days, and they're taken off the term that's left.
      - **Router:** It's on loan, so send it back in our prepaid bag. Let us know if the bag should go to your new home.
      - **White box:** [[Leave it in place|!Pack it with the router]], along with its power lead.

      Keep your Direct Debit open until the final bill has been collected.
- app: support
  lang: en
  system: |
    You are the customer assistant for Tidewater Basin Water District. Use the retrieved district documents and the account data. Do not guarantee that an adjustment will be approved.
  prompt: |
    Our July bill was $412!!! Turned out to be a cracked pipe under the front yard between the meter and the house. Plumber fixed it August 4 and I have his invoice. Is there any forgiveness for this, and how much? Do I have to pay the whole thing by the due date in the meantime? We're on a fixed income.
  context:
    - |
      account_snapshot 0048-2216-03 | class: single-family residential | meter 5/8" | autopay: no | prior_leak_adjustments: none | assistance_program: not enrolled
      Bill date 07/31/2025, due 08/25/2025. Usage 46 CCF. Water service charge $24.00. Water usage $278.00. Sewer $102.00. Stormwater $8.00. Total $412.00.
      Usage history (CCF): Jun 2025: 11 | May 2025: 9 | Apr 2025: 7 | Jul 2024: 11 | Jul 2023: 9 | Jul 2022: 10
      Previous balance $0.00. Last payment $177.00 received 07/18/2025, thank you.
    - |
      Schedule of Rates, effective January 1, 2025 (Resolution 24-31)
      Single-family residential water usage, per CCF (1 CCF = 748 gallons):
      Tier 1, first 10 CCF: $3.80
      Tier 2, 11 to 22 CCF: $5.00
      Tier 3, over 22 CCF: $7.50
      Monthly service charge: 5/8" meter $24.00; 1" meter $41.00; 2" meter $118.00.
      Commercial and irrigation accounts pay a uniform $5.60 per CCF. Customers outside the district boundary pay 1.25 times these rates. Drought surcharges apply only when the Board has declared Stage 2 or higher. No stage is in effect at the time of printing.
    - |
      Administrative Code 5.40: Leak adjustments
      (a) A residential customer may receive an adjustment for a concealed leak, meaning one underground, under a slab or inside a wall, that has been repaired. (b) No adjustment is made for running toilets, dripping faucets, hoses left on, pools or irrigation systems. (c) Usage in the affected period must be at least twice normal usage. Normal usage is the average for the same month in the three preceding years. (d) One adjustment, covering no more than two consecutive bills, is allowed per account in any 36 months. (e) The application must be received within 60 days of the repair.
    - |
      Administrative Code 5.41: Calculation of adjustment
      (a) Normal usage is billed at the regular rates. (b) One half of the usage above normal is forgiven. (c) The other half is billed at the Tier 1 rate. (d) Service charges and stormwater fees are not adjusted. (e) Adjustments are issued as a credit on the account, and are not refunded by check unless the account is closed. (f) Staff may approve credits up to $750; larger amounts go to the General Manager. (g) A denial may be appealed in writing to the Board of Directors within 15 days. The Board's decision is
    - |
      How your sewer charge is set
      Residential sewer charges are fixed for twelve months each April, based on your average water use in December, January and February, when little water is used outdoors. Summer usage, however high, therefore has no effect on your sewer charge, and a summer leak does not lead to a sewer credit. If you had a leak during the winter averaging months, ask us to recalculate using the previous winter. New customers are assigned the district average of 7 CCF until they have a full winter of history. Commercial sewer is billed on actual monthly use.
    - |
      Form UB-12, Request for Leak Adjustment: instructions
      Attach a plumber's invoice or, if you made the repair yourself, parts receipts and photos. Submit at tidewaterbasin.example/forms, by mail, or at 410 Heron Road. We will take a follow-up meter reading to confirm that usage has returned to normal; allow four to six weeks for a decision. While an application is pending, the account will not be charged late fees or shut off, provided that you pay at least the amount of your last bill before the leak by each due date. Tenants need the owner's signature. Form UB-21 (pool fill notice) cannot be used for leaks.
    - |
      Who is responsible for which pipes?
      The District maintains the water main, the line from the main to the meter, and the meter itself. The property owner is responsible for everything from the outlet side of the meter to and within the home. The District does not reimburse plumbing, landscaping or paving costs on the owner's side. You may have received mail from companies selling service line warranties; the District does not endorse any of them. If you see water in the street or in the meter box, call our 24-hour line and we will check at no charge. Call before you dig.
    - |
      Helping Hand rate assistance
      Households with income at or below 200% of the federal poverty level receive 30% off the monthly water service charge and sewer charge. Apply with Form UB-30 and your latest tax return or benefits award letter. The discount starts with the first bill after approval, is not retroactive, and must be renewed every two years. Age alone does not qualify a household. Separately, any residential customer may spread a balance over $150 across up to six monthly installments, interest free, by calling the office before the account is sent for shutoff.
    - |
      Delinquent accounts
      Bills not paid by the due date incur a late fee of 5% of the unpaid amount. If a bill remains unpaid 60 days after the due date, service may be disconnected following written notice and a door tag. The reconnection fee is $45 during business hours and $120 at other times. We do not disconnect on Fridays, weekends or days when the forecast high exceeds 100 degrees. Returned payments are charged $25. Customers with a certified medical need should file a physician's statement so that we can arrange an alternative to disconnection.
    - |
      The Water Line newsletter, Summer 2019
      Did you know? A leak the width of a pencil tip can waste thousands of gallons a month. To check, turn off every tap and look at the small triangle on your meter; if it's spinning, water is going somewhere. Under our current policy the District forgives 25% of excess use from a qualifying leak once every five years, and the Board will discuss a more generous policy this fall. Free toilet dye tablets are available at the front desk. Also in this issue: meet our new lab supervisor, and native plants that love the heat.
    - |
      Smart meter portal
      Most homes east of the canal now have meters that report hourly. Sign up for BasinWatch to see your use and get a text or email when water has run continuously for 48 hours. Alerts are a courtesy, and not receiving one is not grounds for an adjustment. Installation west of the canal is expected to finish in 2027. If you doubt your meter's accuracy, you may request a bench test for a $60 deposit, refunded if the meter over-registers by more than 2%. In the past five years fewer than one in a hundred tested meters did so.
    - |
      Ways to pay
      Online or by automated phone line, with no fee for bank drafts and a $2.25 fee for cards. By mail, using the envelope provided; allow seven days. In person at 410 Heron Road, Monday to Thursday 7:30 to 5:30, or in the drop box by the front gate (no cash). Payments made through your own bank's bill pay service may take up to five days to reach us. Budget Billing evens out your payments over the year and is open to customers with twelve months of history and no past-due balance.
  answers:
    - |
      <~What a shock that must have been.~> A repaired underground pipe is the kind of leak the District adjusts for, and you appear to meet the conditions, though I can't guarantee approval.

      Your normal July use is 10 CCF, so 36 CCF was excess. Half of that would be forgiven and the other half billed at the lowest rate, [[$3.80|!$5.00]]. That takes your usage charge from $278 to $106.40, for an estimated credit of **[[$171.60|!$139.00]]**. Your sewer charge wouldn't change, as it's based on winter use.

      Send Form [[UB-12|!UB-21]] with the plumber's invoice within 60 days of the repair. Once it's pending, paying the amount of your last pre-leak bill by August 25 protects you from late fees and shutoff.[[|? Customers over 65 have their applications reviewed first.]]
    - |
      Yes, there's a leak adjustment, and if it's approved your July bill should fall to about **$240.40** [2][4]. The District writes off [[half|!a quarter]] of the water you used above normal and charges the rest at its cheapest tier [4].

      - **Deadline:** Your application has to be in by [[October 3|!November 3]] [3].
      - **Until it's decided:** After applying, you only need to pay as much as your last bill before the leak [6]. A decision takes four to six weeks.
      - **The plumber's bill:** That's [[your cost|!reimbursed separately]], since the pipe is on your side of the meter [7].

      You can also call to spread the balance over as many as six interest-free monthly payments [8]. Depending on your income, Helping Hand could take [[30%|!45%]] off future service and sewer charges [8].
- app: support
  lang: en
  prompt: |
    im on the Flex 30GB sim. going to spain for 5 days then switzerland 3 days then a day trip to andorra maybe. whats roaming gonna cost
  context:
    - |
      ROAMING ZONES (pay monthly) rev 2025-06
      Zone 1 Europe: Austria, Belgium, Croatia, Cyprus, Czechia, Denmark, Finland, France, Germany, Greece, Hungary, Iceland, Italy, Malta, Netherlands, Norway, Poland, Portugal, Spain (incl. Balearic and Canary Islands), Sweden.
      Zone 2 World: Australia, Canada, Japan, Mexico, New Zealand, Switzerland, Thailand, Turkey, USA.
      Zone 3 Rest of world: Albania, Andorra, Egypt, India, Maldives, Monaco, Morocco and anywhere else not listed.
      Ireland and the Isle of Man are treated as the UK. Ships and aircraft are not in any zone.
    - |
      What you pay to roam with Pipit Mobile
      | Plan | Zone 1 | Zone 2 | Zone 3 |
      |---|---|---|---|
      | Lite (5GB, 10GB) | £2.50 a day | £6 a day | standard rates |
      | Flex (30GB, 60GB) | £2 a day | £5 a day | standard rates |
      | Max (unlimited) | included | included | standard rates |
      The daily charge lets you use your UK minutes, texts and data. It's triggered the first time you call, text or use data and runs until 23:59 UK time. No use, no charge. If you use your phone in both Zone 1 and Zone 2 on the same day you only pay the higher charge.
    - |
      Standard rates (Zone 3)
      Data £3 per MB. Making a call £2.20 a minute. Receiving a call £1.30 a minute. Sending a text 60p. Receiving texts is free. Your UK allowances and roaming passes don't apply. To protect you, we stop data when your roaming data charges reach £45 in a billing month and text you to ask if you want to continue. Calls and texts aren't included in that limit. Phones near a border can pick up the neighbouring country's network, and you'll be charged for the network you connect to, so consider selecting one
    - |
      Roaming passes: buy before you fly
      Europe 7-day pass, £12. Europe 14-day pass, £20. World 7-day pass, £28, which covers Zones 1 and 2. Passes run for consecutive days starting on the first day you use your phone in a covered country. Buy them in the Pipit app under Extras, or text PASS to 4410. They are added to your next bill and can't be refunded once started. An unused pass expires after 60 days. When a pass ends, daily charges apply again automatically. Not available on business or pay as you go.
    - |
      Fair use abroad
      If your UK data allowance is bigger than 20GB, you can use up to 20GB per billing month in Zones 1 and 2 combined. After that data costs £3.50 per GB. We'll text you at 80% and 100%. Roaming is meant for holidays and short trips: if you're abroad for more than 60 days in any four months we may suspend it after giving two weeks' warning. Tethering is allowed. Speeds depend on the local network and 5G is not available everywhere.
    - |
      Pay as you go roaming
      Pay as you go customers can use their bundle in Zone 1 at no extra cost, up to 8GB. In Switzerland and the rest of Zone 2, data is 20p per MB, calls are 90p a minute and texts are 30p, taken from your credit. Roaming is not available in Zone 3. Top up before you leave as some overseas cards aren't accepted in the app. To move from pay as you go to a monthly plan and keep your number, visit a store or chat to us.
    - |
      Pipit Community > Roaming > "Switzerland is Europe right??"
      dan_the_van: went skiing in 2023 and it was the same price as France
      Pipit_Leonie (moderator): It was back then! Switzerland moved zones in April 2024, so please check the current list before you travel.
      hollyb: also turn off data on the ferry, learned that the hard way
      Marked as solved. 7 kudos. This thread is closed to new replies.
    - |
      Before you go: checklist
      1. Check that roaming is switched on in the Pipit app (Account > Controls) and in your phone's settings. 2. If you have set a spend cap of £0, daily charges and passes will be blocked, so raise it first. 3. Set a voicemail PIN so you can listen from abroad. 4. Wi-Fi Calling doesn't work outside the UK. 5. Save our number in case your phone is lost or stolen: calls to us are free from any country. Apps refreshing in the background count as using data.
  answers:
    - |
      If you use your phone every day, Spain and Switzerland come to **[[£25|!£16]]** together.

      - **Spain:** five days at [[£2|!£2.50]] each
      - **Switzerland:** three days at £5 each
      - **Andorra:** no daily deal, so data is £3 per MB and making calls is £2.20 a minute

      I'd keep mobile data off in Andorra, as it only cuts out once you've run up [[£45|!£25]]. A pass won't save you anything here, since the Europe one is £12 and the World one is £28. You can use up to [[20GB|!the full 30GB]] across Spain and Switzerland before extra charges start.
    - |
      Expect £10 for Spain and £15 for Switzerland, and you're only charged on days you use the phone. Andorra is the expensive one, at £3 per [[MB|!GB]] of data[[|?, because Pipit's deal with the local network ended last spring]]. Passes [[don't work|!also work]] there.
- app: support
  lang: en
  system: |
    Assistant for Hearthlight Energy. Customer: Mr R. Anand. Electricity only. Current tariff: Steady Fix Oct 26 (fixed, ends 31 October 2026). Smart meter: yes, sending half-hourly readings. Payment: monthly Direct Debit. Today's date: 6 March 2026.
  history:
    - |
      Just got an electric car. Is there a cheaper tariff for charging it?
    - |
      There may be. Roughly how much electricity will the car use, when would you charge, and do you have a home charger?
    - |
      About 200 kWh a month, all overnight. Rest of the house is about 250 kWh a month, basically all daytime. No wallbox yet, I'm using the 3-pin plug lead.
    - |
      Thanks, that's what I needed. Shall I compare the options with your current tariff?
  prompt: |
    Yes please. And is there a fee to leave my fix?
  context:
    - |
      Tariff information label: Steady Fix Oct 26
      Fuel: electricity. Type: fixed. Unit rate: 25.0p per kWh at all times. Standing charge: 52p per day. Tariff ends 31 October 2026. Exit fee: £75 per fuel if you move to another supplier more than 49 days before the end date. The exit fee is not charged if you move to another Hearthlight tariff. This tariff is closed to new customers, and if you leave it you cannot return. Prices include VAT at 5% and assume payment by Direct Debit.
    - |
      Tariff information label: Night Owl
      Fuel: electricity. Type: variable, two-rate. Off-peak unit rate: 9.0p per kWh from 00:30 to 05:30. Peak unit rate: 28.0p per kWh at all other times. Standing charge: 52p per day. Exit fee: none. The off-peak rate applies to everything in your home. Eligibility: you own or lease a plug-in vehicle and have a smart meter sending half-hourly readings. Any charging method may be used. We give 30 days' notice of price increases. Prices include VAT at 5%.
    - |
      Tariff information label: Night Owl Smart
      Fuel: electricity. Type: variable, managed charging. Off-peak unit rate: 6.5p per kWh from 23:30 to 05:30 and at any other time we schedule your car to charge. Peak unit rate: 28.0p per kWh. Standing charge: 52p per day. Exit fee: none. Eligibility: as Night Owl, plus a compatible wall charger (Voltnest 2, Kestrel Home or Ampline Pro) connected to the Hearthlight app. Portable and three-pin chargers are not supported. If your charger is offline for 30 days we will move you to
    - |
      EV guide: how long does charging take?
      A three-pin lead delivers about 2.3 kW, which adds roughly 8 miles of range an hour. A 7 kW wall charger adds about 25. Most cars let you set a charging timer from the dashboard or the maker's app, so you can plug in when you get home and start when the cheap rate does. Never use an ordinary extension reel, and have the socket checked by an electrician if you will use it regularly. Charging is slower in very cold weather and above 80% full.
    - |
      Get a charger installed
      We fit the Voltnest 2 from £949 including standard installation (up to 10 metres of cable and one wall drilled). You'll need off-street parking and, if you rent, your landlord's permission. Complete the photo survey in the app and we'll confirm the price in three working days. Most installations happen within four weeks and take about three hours. Spread the cost over 12 months at 0%, subject to status. Includes a three-year warranty.
    - |
      Changing tariff with us
      Go to Account > My tariff > See options. For single-rate tariffs the change happens at midnight. For time-of-use tariffs we first run a connection test on your smart meter, so the change takes up to 5 working days, and we email you when the new rates begin. No engineer visit is needed. Your in-home display may show the old prices for a few weeks, but your bill will be right. We'll review your Direct Debit amount after three months. Any credit balance stays on your account.
    - |
      Economy 7 (legacy)
      For homes with storage heaters and a two-rate meter. Night rate 14.2p per kWh for seven hours, usually midnight to 07:00 in winter; day rate 31.6p; standing charge 55p per day. As a rule of thumb, you need to use at least 40% of your electricity at night to benefit. Older meters controlled by radio signal are being replaced, and we will write to you if yours is affected. Times may drift on mechanical clocks and don't change for summer time.
    - |
      Sunback export tariff
      Have solar panels? We pay 13p for each kWh you send to the grid if we also supply your electricity, or 4p if we don't. You will need your installation certificate and the network operator's approval letter. Sunback can be combined with any of our import tariffs except Night Owl Smart. Payments are credited monthly.
      Hearthlight Energy Ltd. All rates shown are for the Midlands region.
  answers:
    - |
      **Night Owl** is the one you can get today, and it would save you about **[[£24.50|!£32.00]] a month**.

      | Monthly usage cost | Your fix | Night Owl |
      |---|---|---|
      | Car, 200 kWh | £50.00 | £18.00 |
      | House, 250 kWh | £62.50 | £70.00 |
      | Total | £112.50 | £88.00 |

      The standing charge is [[the same on both|!3p a day higher on Night Owl]]. Set the car's timer for [[00:30|!23:30]] to 05:30 to get the cheap rate. There's no exit fee for moving to another of our tariffs, but Night Owl's prices are variable and you couldn't go back to your fix.
    - |
      You won't pay anything to switch, because the [[£75|!£50]] fee only applies if you leave for another supplier.

      On Night Owl, overnight charging costs 9p per kWh in place of your current 25p, while daytime use goes up to 28p. On your figures, that's £24.50 a month less overall. Your three-pin lead can deliver around 11.5 kWh in the five cheap hours, which is enough for 200 kWh a month if you plug in most nights.

      Night Owl Smart is cheaper still at 6.5p, but it [[needs a compatible wall charger|!also works with your current lead]]. We install one from £949.[[|? That price includes your first 1,000 miles of charging.]] You can change tariff under Account > My tariff, and it takes up to five working days.
- app: support
  lang: en
  system: |
    You are the outage and claims assistant for Cinder Valley Electric Cooperative.
  prompt: |
    Power was out at our place on Quarry Road from the ice storm. We lost everything in the freezer, about $300 worth, and the TV won't turn on since. What will the co-op pay for?
  context:
    - |
      OUTAGE RECORD 25-0114-QR | Feeder 12, Quarry Road / Millrace Lane | Members affected: 212
      Off: Jan 14, 6:10 PM. Restored: Jan 16, 11:40 AM. Duration 41 h 30 min.
      Cause: ice loading, tree from outside right-of-way fell on primary line. Classification: MAJOR WEATHER EVENT. Equipment failure: no. Crew error: no.
      Crew notes: two poles and one crossarm replaced. Access delayed by road closure until 1/15 PM. Mutual aid crew from Harlan County assisted. Follow-up tree trimming ticket 88-4102 open.
    - |
      OUTAGE RECORD 25-0114-SB | Feeder 7, Sable Bluff / Route 9 | Members affected: 1,046
      Off: Jan 14, 4:55 PM. Restored: Jan 17, 8:25 PM. Duration 75 h 30 min.
      Cause: ice loading, multiple spans down, substation recloser locked out. Classification: MAJOR WEATHER EVENT. Equipment failure: no. Crew error: no.
      Crew notes: eleven poles replaced. Warming center opened at Sable Bluff Grange. Three services could not be reconnected pending repairs to member-owned masts.
    - |
      Board Policy 310: Extended outage credit
      Residential members receive a bill credit for a continuous outage as follows.
      Normal conditions: $30 once the outage exceeds 16 hours, plus $30 for each further full 24 hours.
      Major weather events: $30 once the outage exceeds 36 hours, plus $30 for each further full 24 hours.
      Credits are applied automatically within two billing cycles, using meter data; there is no need to apply. Planned outages and disconnections for non-payment are excluded. The credit is a courtesy and is not an admission of
    - |
      Board Policy 315: Damage claims
      The Cooperative pays for damage to members' property, including spoiled food and electronics, only where it results from the Cooperative's negligence, such as a wiring error by our crew. It does not pay for losses caused by weather, lightning, animals, vehicles or falling trees. Where a food claim is accepted, we pay up to $150 on an itemized list or up to $400 with receipts. Equipment is paid at repair cost or depreciated value, whichever is less. Claims must be made on Form 315-A within 45 days. Keep damaged items for inspection.
    - |
      SurgeShield program
      For $6.95 a month we install a surge arrester behind your meter. Enrolled members are covered by the manufacturer's warranty for up to $1,000 per appliance for motor-driven equipment such as refrigerators, washers and heat pumps. Televisions, computers and other electronics are not covered, nor is food; use plug-in protectors for sensitive devices. Coverage begins on the day of installation and does not apply to earlier damage. There is a one-time $25 installation fee.
    - |
      After the storm: frequently asked questions
      Will my insurance help? Some homeowner's and renter's policies cover spoiled food or surge damage. Ask your agent. We can provide an outage verification letter showing the dates and cause at no charge: email records@cindervalley.example with your account number and allow three business days.
      Is my food safe? A full, unopened freezer keeps its temperature for about 48 hours, a half-full one for 24, and a refrigerator for 4. When in doubt, throw it out.
      Why did my neighbor get power first? They may be on a different line.
    - |
      Operation Round-Up
      Members who round their bill up to the next dollar fund grants for neighbors in need. Following the January ice storm, the trustees have set aside $20,000 for $100 grocery cards, for households that lost food and that are enrolled in energy assistance or have a member aged 70 or older. One per household, while funds last. Apply in person at the Tri-County Community Action office by February 28 and bring a recent electric bill. Cooperative staff do not decide on applications.
    - |
      Generator safety
      Run portable generators outdoors only, at least 20 feet from doors and windows. Never plug one into a wall outlet, as it can send power back onto our lines and kill a lineworker. A transfer switch installed by a licensed electrician is required for any connection to house wiring. The Cooperative does not reimburse fuel, generator rental or hotel stays. Members who depend on medical equipment should join our critical care list, although this does not guarantee earlier restoration.
  answers:
    - |
      <~I'm sorry, that's a rough few days.~> The co-op will give you a **[[$30|!$60]] bill credit**, but it doesn't cover the food or the TV. It pays damage claims only when it was at fault, and your outage was caused by [[ice and a fallen tree|!a substation lockout]].

      Quarry Road was out for 41.5 hours, which passes the 36-hour mark for major storms. The credit [[will appear automatically|!must be requested]] within two billing cycles.

      Your homeowner's or renter's insurance may help, and we can send a free letter verifying the outage if you email records@cindervalley.example. If you're on energy assistance or someone at home is [[70|!62]] or older, you can also apply for a $100 grocery card by February 28.
    - |
      Weather losses aren't reimbursed, so neither the freezer contents nor the television would qualify [4]. You're due a $30 credit because your power was off for [[41½|!75½]] hours [1][3]. Your insurer may cover the rest, and our outage verification letter is free and takes about three business days [6][[|?, or you can pick one up the same day at our office]].
- app: support
  lang: en
  system: |
    You are Ask Ellery, the student services assistant at Ellery State University. Today is Wednesday, September 17, 2025. Answer from university sources. You cannot change a student's registration. Refer immigration questions to International Student Services.
  history:
    - |
      i think i need to drop organic chem, im drowning
    - |
      I'm sorry it's been so rough. To work out what dropping would mean, can you tell me your current credit load, your residency, and whether you have scholarships or live on campus?
    - |
      14 credits, orgo is 4 of them (full semester class). in state, sophomore. i have the Trailblazer scholarship and i live in Dunmore Hall
    - |
      Thanks. I've looked up the calendar, the refund rules and the scholarship terms.
  prompt: |
    ok so if i drop today do i get money back, does it go on my transcript, and does it mess up the scholarship or housing
  context:
    - |
      registrar.ellery.example/calendar/fall-2025
      Full-semester courses (15 weeks)
      Aug 25: Classes begin
      Sep 1: Labor Day, no classes
      Sep 2: Last day to add a full-semester course
      Sep 8: Last day to drop with no transcript record
      Sep 9 to Oct 31: Withdrawal period; grade of W recorded
      Oct 13 to 14: Fall break
      Oct 31: Last day to elect Pass/No Pass
      Dec 5: Last day of classes
      Dec 8 to 12: Final examinations
      Second-half courses (7 weeks) begin Oct 20; last day to add is Oct 22. First-half courses ended registration on Aug 27. All deadlines are 11:59 p.m. Central. Law and Pharmacy follow their own calendars.
    - |
      bursar.ellery.example/refunds
      Fall 2025 tuition refund schedule, full-semester courses
      | Date of drop or withdrawal | Tuition refunded |
      |---|---|
      | Through Sep 8 | 100% |
      | Sep 9 to Sep 14 | 75% |
      | Sep 15 to Sep 21 | 50% |
      | Sep 22 to Sep 28 | 25% |
      | Sep 29 or later | none |
      The percentage is applied to the difference between the tuition for your original load and the tuition for your new load. Lab, technology and activity fees are not refunded after Sep 8. The effective date is the day you submit the request in MyEllery, not the day you stopped attending. Refunds are applied to any unpaid balance first.
    - |
      bursar.ellery.example/rates/2025-26
      Undergraduate tuition per semester
      Resident: $380 per credit for 1 to 11 credits; flat rate of $4,560 for 12 to 18 credits.
      Non-resident: $940 per credit for 1 to 11 credits; flat rate of $11,280 for 12 to 18 credits.
      Credits above 18 are billed at the per-credit rate and need a dean's approval. Students within the flat-rate band may add or drop courses with no change in tuition as long as they remain in the band. Laboratory science courses carry a $65 fee. Engineering and Nursing majors pay a program differential of $450 per semester from the junior year. Rates were approved by the Board of Regents on June 12.
    - |
      Trailblazer Scholarship: terms and conditions (cohorts entering 2023 and later)
      The award is $3,000 per semester for up to eight semesters. Recipients must be enrolled in at least 12 credits on the census date (September 8 for fall, February 2 for spring). A reduction in credits after census does not change that semester's payment, unless the student withdraws from all courses. To renew, recipients must complete 28 credits each academic year and hold a cumulative GPA of 3.0, checked in August. Summer credits taken at Ellery count toward the 28; transfer credits and courses graded W, F or NP do not. One appeal is allowed during the life of the award.
    - |
      Regents' Scholarship: terms and conditions
      The award covers full resident tuition. Scholars must remain enrolled in at least 15 credits throughout each semester, and dropping below that number at any time results in prorated repayment. Renewal requires 30 completed credits per year, excluding summer, and a cumulative GPA of 3.4. Scholars are expected to live in the Honors Commons for their first two years and to attend the fall convocation. The Regents' Scholarship cannot be combined with the Trailblazer or Founders awards. A one-semester probation may be granted by the Honors
    - |
      University Housing contract 2025-26, section 3: Eligibility
      Residents must be enrolled full time (12 credits for undergraduates, 9 for graduate students). An undergraduate who falls to between 9 and 11 credits may remain in the halls for the rest of that semester by filing a Reduced Load Request with the Housing Office within 5 business days of the change; such requests are granted once as a matter of course. Students with fewer than 9 credits need the approval of the Director and may be required to vacate within 72 hours. Room and meal charges are not reduced on account of course load. Enrollment is audited weekly.
    - |
      Undergraduate Catalog > Academic policies > Course withdrawal
      A grade of W appears on the official transcript but is not included in the grade point average. Undergraduates may withdraw from no more than five individual courses during their degree. Submit the request in MyEllery under Registration > Withdraw from a course. First-year students, student athletes and students on F-1 or J-1 visas need an adviser's approval first; others do not. The instructor's signature is not required. A student who simply stops attending will receive the grade earned, usually an F. Withdrawal is not permitted while an academic integrity case is pending in the course.
    - |
      Financial Aid > Satisfactory Academic Progress
      To stay eligible for federal and state grants, loans and work-study you must keep a 2.0 cumulative GPA and complete at least 67% of all credits you attempt. Courses with a W count as attempted but not completed. Progress is reviewed at the end of each spring. Loans require at least half-time enrollment (6 credits). If you withdraw from all classes before 60% of the term has passed, part of your aid may have to be returned. Drop-in advising is in 120 Whitcomb Hall, weekdays 10 to 4, and virtual appointments can be booked through MyEllery.
    - |
      registrar.ellery.example/calendar/fall-2024 (archived)
      Aug 26: Classes begin. Sep 3: Last day to add. Sep 20: Last day to drop with no transcript record (extended this year because of the registration system outage). Sep 21 to Nov 8: Withdrawal period. Oct 14 to 15: Fall break. Dec 6: Last day of classes. Dec 14: Commencement, Harmon Fieldhouse. Grades are due from faculty at noon on Dec 17 and will be visible to students the following day. This page is kept for reference and is no longer updated.
    - |
      Academic Success Center > Chemistry support
      Free drop-in tutoring for CHEM 101, 102, 231 and 232 (Organic I and II) runs Sunday through Thursday, 5 to 9 p.m., in Library 2 North. Peer-led study groups for Organic meet twice a week, and you can join at any point in the term. One-to-one appointments are limited to two per week. Bring your notes and a problem you have already tried; tutors cannot help with graded take-home exams. Feeling overwhelmed? Counseling Services offers same-day consultations at no cost to enrolled students.
    - |
      Pass/No Pass option
      Sophomores, juniors and seniors in good standing may take one elective per semester on a Pass/No Pass basis. A grade of C- or better is recorded as P and earns credit. Neither P nor NP affects the GPA. The option may not be used for courses required by your major or minor, or for general education writing courses. Many medical, dental and pharmacy schools will not accept a P in a prerequisite science. Once made, the election can't be reversed, and instructors are not told which students have chosen it.
  answers:
    - |
      - **Money:** You'd get **[[$380|!$760]]** back. Going from 14 credits to 10 lowers tuition from $4,560 to $3,800, and this week's refund rate is 50%. The lab fee isn't returned.
      - **Transcript:** It will show a W, since the no-record deadline was [[September 8|!September 2]]. A W doesn't count in your GPA.
      - **Scholarship:** This semester's $3,000 is safe, as long as you had your 14 credits on the September 8 census date. Renewal takes [[28|!30]] completed credits this year, so you'd need 18 more beyond your remaining 10. Summer classes at Ellery count toward that.
      - **Housing:** You can stay in Dunmore if you file a Reduced Load Request within [[five|!ten]] business days.
    - |
      <~Dropping is doable, with a couple of things to stay on top of.~>

      You'd get a $380 refund if you submit by September 21, and only [[$190|!$95]] the week after. The course would appear as a W, using one of your five allowed withdrawals. You [[don't need|!also need]] your instructor's signature.

      Trailblazer [[won't reduce|!will prorate]] this fall's payment, but you have to finish 28 credits over the year and keep a 3.0 to renew it. At 10 credits you'd be under full time, so Housing needs a Reduced Load Request, which is routinely granted the first time.[[|? Your RA can sign it and hand it in for you.]]

      If you'd like to try sticking it out, there's free organic tutoring Sunday to Thursday evenings in Library 2 North, and you can still withdraw until October 31.
- app: support
  lang: en
  system: |
    You are the website assistant for Wexcombe Borough Council. Use plain English. Give only information found in the council pages supplied.
  prompt: |
    Just moved to Tanner Street. Need a parking permit for my car (diesel, 142 g/km, 2014) and one for my partner's electric. How much for both? V5C still has my old address. My mum visits most weekends too
  context:
    - |
      Parking > Controlled parking zones > Find your zone
      Zone A (Town Centre): Abbey Row, Corn Street, Guildhall Lane, Market Place. Controls Monday to Sunday, 8am to 8pm.
      Zone C (Riverside): Dyers Walk, Fellmonger Road, Tanner Street, Weir Close. Controls Monday to Saturday, 9am to 6pm.
      Zone D (Station): Albion Terrace, Signal Way, Tanner's Hill. Controls Monday to Friday, 10am to noon.
      Outside these hours anyone may park in a residents' bay without a permit. A permit is valid only in its own zone and does not guarantee a space. Bank holidays are treated as Sundays.
    - |
      Parking > Resident permits > Prices from 1 April 2025 (12 months)
      | CO2 emissions (g/km) | Zone A | All other zones |
      |---|---|---|
      | 0 (fully electric) | £40 | £25 |
      | 1 to 120 | £115 | £80 |
      | 121 to 165 | £170 | £125 |
      | 166 and over | £260 | £195 |
      Diesel vehicles first registered before September 2015 pay a £60 surcharge. A household's second permit costs an extra £50, but this is waived if either vehicle is fully electric. No more than two permits are issued per household. Six-month permits cost 55% of the annual price.
    - |
      Parking > Resident permits > What you need
      One proof of address dated in the last three months (council tax bill, tenancy agreement, solicitor's completion letter or utility bill; not a mobile phone bill), and for each vehicle the V5C log book showing your name at your Wexcombe address. For a company or leased car, send a letter from the company instead. If you have just moved and your V5C has not been updated, we can issue a 30-day temporary permit for £15 on proof of address alone. It cannot be renewed, and its cost is not deducted from the annual
    - |
      Parking > Visitor permits
      Any resident of a controlled zone can buy visitor sessions, whether or not they own a car. A day session costs £3.20 (Zone A £5.50) and a two-hour session £1.10. Each household can buy up to 60 day sessions a year. Residents aged 70 or over pay half price. Activate the session in your WexPark account before the visitor leaves the vehicle; there is nothing to display. Paper scratchcards are available from libraries for those without internet access. Unused sessions expire after 12 months and are not refunded.
    - |
      Parking > Resident permits > How to apply
      Create a WexPark account at wexcombe.example/wexpark and upload your documents. Annual permits are checked within 5 working days, and you must not park in a residents' bay during controlled hours until we email to say the permit is active. Temporary permits start as soon as you have paid. All permits are virtual, and our officers check number plates. We send a reminder 28 days before expiry. If you move away we refund each full month remaining, less a £10 fee.
    - |
      Cabinet report, 14 January 2025, item 7, appendix B: Consultation responses
      Of 1,912 responses, 58% opposed the increase in the diesel surcharge from £45 to £60, and 31% supported it. Several Riverside residents asked for controls to be extended to Sundays because of visitors to the retail park. Officers recommend no change to hours at present, with a review in 2027. A proposal to make permits free for electric vehicles was not taken forward. The changes are expected to raise £214,000 a year, to be spent on concessionary travel and highway repairs.
    - |
      Parking > Carers and tradespeople
      If you need regular care at home, you can apply for a free carer's permit with a letter from your GP or social worker. It can be shared among your carers, including relatives, for visits of up to three hours. It is not for social visits. Tradespeople can buy a permit for £12 a day, valid in all zones. To reserve space for a removal van or skip, apply for a bay suspension at least 10 working days ahead, at £38 per bay per day.
    - |
      Parking > Penalty charge notices
      Parking in a residents' bay without a valid permit is a higher-level contravention, with a penalty of £70, reduced to £35 if paid within 14 days. Having applied for a permit is not grounds for cancellation. If you wish to challenge a notice, do not pay it first, as payment closes the case. We aim to answer challenges in 20 working days.
      Page last updated 2 April 2025. Rate this page.
  answers:
    - |
      Tanner Street is in Zone [[C|!D]], and the two annual permits would cost **[[£210|!£260]]** in total.

      - Your diesel is £125 plus a £60 surcharge for its age.
      - The electric car is £25.

      Your V5C must show your new address before you can get an annual permit. Until then you can buy a 30-day temporary one for [[£15|!£20]] with just proof of address, and it starts as soon as you pay.

      Your mum needs a visitor session on Saturdays between 9am and 6pm, at £3.20 for the day. [[Sundays are free|!Sundays cost the same]].
    - |
      You'd pay £185 a year for your car and £25 for your partner's. The usual £50 extra for a second permit is dropped because one car is fully electric.

      Apply through a WexPark account at wexcombe.example/wexpark. As your log book has your old address, start with the £15 temporary permit, which lasts 30 days and [[cannot be renewed|!can be renewed once]]. Annual applications take up to 5 working days to check.[[|? New residents have any first parking ticket cancelled.]]

      For your mum, you can buy up to [[60|!40]] day sessions a year, enough for every Saturday. She won't need one on Sundays.
- app: support
  lang: en
  system: |
    Permit Center assistant, City of Larkmead. Provide general information from the municipal code and handouts. Final determinations are made by Planning staff.
  history:
    - |
      I'd like to put a shed in my back yard. Do I need a permit?
    - |
      It depends on the size, the location and any utilities. What are the dimensions and your zoning district, and will it have power or plumbing?
  prompt: |
    10 by 16 feet, 11 ft tall at the peak. Zoned R-1, not a corner lot, not historic. I want one outlet and a light. Was planning to put it 3 ft from the back fence, which is on the property line.
  context:
    - |
      Handout B-12: Sheds and detached accessory structures (rev. 01/2025)
      A building permit is not required for a one-story detached shed, playhouse or similar structure with a floor area of 200 square feet or less, provided that it is not used for sleeping or as a dwelling. Exemption from a building permit is not exemption from zoning. Any shed larger than 120 square feet needs a Zoning Clearance before it is built or delivered. Electrical, plumbing and mechanical work always needs its own trade permit, regardless of the size of the structure. Shipping containers are not allowed in residential districts.
    - |
      LMC 17.24.050 Accessory structures: development standards
      | District | Max. height | Rear setback | Side setback | Max. share of rear yard |
      |---|---|---|---|---|
      | R-E (estate) | 18 ft | 10 ft | 10 ft | 20% |
      | R-1 (single family) | 14 ft | 5 ft | 4 ft | 30% |
      | R-2 (duplex) | 12 ft | 3 ft | 3 ft | 35% |
      Note 1: In R-1, a structure no more than 8 ft high and no larger than 120 sq ft may be placed 3 ft from a rear or side line. Note 2: On corner lots the street-side setback is 15 ft. Note 3: Keep 6 ft between the structure and the house. Note 4: No structure may be placed in a recorded easement. Height is measured to the highest point of the
    - |
      Master fee schedule FY 2025-26, Community Development
      Zoning Clearance, residential ........ $55
      Building permit, accessory structure 201 to 600 sq ft ........ $310
      Electrical permit, minor (up to 2 new circuits) ........ $85
      Electrical permit, service or subpanel ........ $160
      Plumbing permit, minor ........ $90
      Variance, residential ........ $1,150
      Reinspection ........ $70
      Work begun without a required permit is charged double. A 3% processing fee applies to card payments; there is no fee for e-checks.
    - |
      Handout E-3: Homeowner electrical work
      An owner who lives in a single-family home may obtain an electrical permit and do the work personally, after signing the Owner-Builder Statement. Rental properties require a licensed contractor. Underground wiring to an outbuilding must be inspected before the trench is filled, and there is a final inspection once devices are installed. Receptacles in sheds must have ground-fault protection. Extension cords may not be used as permanent wiring. Request inspections by 3 p.m. for the next business day. Permits expire after 180 days without an inspection.
    - |
      How to apply for a Zoning Clearance
      Apply online at permits.larkmead.example or at the Permit Center, 200 Civic Way, Monday to Thursday 8 to 4. Attach a site plan showing lot lines, existing buildings, easements and the distance from the proposed structure to each. A neat hand drawing is acceptable and you do not need a survey. Review takes about 7 business days. The City does not enforce or check homeowners' association rules, so ask your association separately. No inspection is needed for a clearance alone.
    - |
      LMC 17.60.020 Variances
      The Zoning Administrator may grant a variance from a setback or height standard only on finding that special circumstances of the property, such as its shape, slope or size, deprive it of privileges enjoyed by neighboring properties. Convenience and cost are not special circumstances. A neighbor's consent does not substitute for a variance. Notice is mailed to owners within 300 feet, and a hearing is usually held 8 to 10 weeks after a complete application. Fees are not refunded if the request is denied.
    - |
      Handout B-20: Accessory dwelling units
      A detached ADU may be up to 850 square feet and 16 feet high, with 4-foot side and rear setbacks in all residential districts. A building permit is always required. Pre-approved plans are available at no cost and cut review time to about three weeks. Converting an existing shed to living space requires that it be brought up to current code, including foundation, insulation and egress. ADUs may not be rented for periods of less than 30 days.
    - |
      Old Mill Historic Overlay
      Within the overlay, any new structure visible from a public street, of whatever size, needs a Certificate of Appropriateness from the Heritage Commission, which meets on the second Tuesday of each month. Metal and plastic sheds are discouraged. Use the online parcel viewer to see whether your lot is in the overlay or a flood hazard area, and to view recorded easements.
  answers:
    - |
      At 160 square feet, your shed [[doesn't need|!needs]] a building permit, but it does need two other approvals:

      - A Zoning Clearance costs $55 and takes about [[7|!15]] business days.
      - A minor electrical permit for the light and outlet costs [[$85|!$160]].

      You'll also have to move it. In R-1 it must be at least **5 feet** from the rear line, because the 3-foot allowance is only for sheds up to 8 feet tall and 120 square feet. Keep it [[4|!10]] feet from the side lines and 6 feet from the house as well. The 11-foot height is within the limit.
    - |
      The height is allowed, but the spot you picked is [[two feet|!one foot]] too close to the back line [2]. Your neighbor's agreement [[wouldn't be enough|!would be enough]] to get around that, and a variance costs $1,150 [3][6].

      Budget $140 for a Zoning Clearance and a minor electrical permit, plus 3% if you pay by card [1][3]. A hand-drawn site plan is fine for the application [5]. If you own and live in the house, you can do the wiring yourself, but any underground run has to be inspected before you fill the trench [4].[[|? Both approvals are issued together once the site plan is accepted.]] Planning staff make the final call.
- app: support
  lang: en
  system: |
    You are the Graduate School help desk assistant at the University of Carrowmere. Users are research students and supervisors.
  prompt: |
    I had my PhD viva on 12 March and passed with minor corrections. The official outcome letter is dated 20 March. When exactly are the corrections due, who signs them off, and can I still make the July graduation? I also need to keep the thesis private for a while as we are filing a patent.
  context:
    - |
      Code of Practice for Research Degrees 2024/25, section 12: Outcomes of examination
      12.1 Pass with no corrections: final copy due within 1 month.
      12.2 Pass with minor corrections: 3 months; approved by the internal examiner alone.
      12.3 Pass with major corrections: 6 months; approved by both examiners.
      12.4 Revise and resubmit: 12 months; full re-examination and a £350 fee.
      12.5 All periods run from the date of the official outcome letter, not from the date of the oral examination. They are the same for full-time and part-time candidates. No tuition or continuation fee is payable under 12.1 to 12.3.
    - |
      Code of Practice, section 13: Submitting corrections
      13.1 Upload the corrected thesis to ResearchTrack with a separate list showing how and where each point has been addressed. Do not send it directly to an examiner. 13.2 Examiners are allowed up to 15 working days to respond, and may not raise new points. 13.3 Supervisors may advise but have no role in approval. 13.4 One extension of up to a month may be granted by the Dean for illness or other unforeseen circumstances if requested before the deadline. Starting a job is not normally accepted as a
    - |
      Graduation 2025: deadlines for research students
      | Ceremony | Dates | Corrections approved AND final copy deposited by | Register to attend by |
      |---|---|---|---|
      | Summer | 14 to 18 July | 30 May | 6 June |
      | Winter | 9 to 11 December | 24 October | 31 October |
      These dates are fixed by the meetings of Senate and no exceptions can be made. Tuition debts must be cleared by the same date. Each graduand receives two guest tickets. If you need evidence of your degree before the ceremony, an award letter can be downloaded once Senate has met.
    - |
      Library > Depositing your thesis
      After your corrections are approved, deposit a single PDF/A file in the Carrowmere Research Archive. Since 2022 we no longer require a bound copy, although your department may appreciate one. Remove signatures and personal contact details. If your thesis includes third-party material for which you don't have permission, deposit a second, redacted version for public view. The Library checks deposits within 3 working days, but the date that counts for graduation is the date on which you upload.
    - |
      Library > Restricting access (embargo)
      Theses are made public on award unless an embargo has been approved. Submit form RD9 before or with your deposit; we cannot recall a thesis that has already been released.
      Planned publication: up to 12 months, supervisor's signature.
      Patent application or commercial sensitivity: up to 24 months, signatures of your supervisor and the Innovation Office.
      Risk to individuals or national security: up to 5 years, Dean's approval.
      The title and abstract remain visible unless you tick "Full restriction". An embargo does not delay your award.
    - |
      Innovation Office: Thinking of a patent?
      Talk to us before you disclose anything. Posters, preprints, talks and thesis abstracts can all count as public disclosure and may prevent a patent from being granted. An oral examination is confidential if the examiners have signed our agreement. Send an Invention Disclosure Form to innovation@carrowmere.example, and a case manager will be in touch within two weeks. Net licensing income is shared with inventors under the University's intellectual property policy.
    - |
      Professional Doctorates Handbook (EdD, DClinPsy), 8.4
      Candidates asked to make minor amendments have eight weeks from the date of the viva. Amendments are checked by the programme director, who reports to the examination board. Two soft-bound copies must be handed in to the programme office along with the electronic version. Candidates on placements should note that professional registration cannot begin until the board has confirmed the award. This handbook does not apply to PhD or MPhil candidates.
    - |
      After your viva: FAQs
      Can I call myself Doctor? Not until Senate has approved the award.
      Will I keep my email and library access? Yes, until 90 days after the award.
      Am I still a student for council tax purposes? Not during the corrections period, and we cannot issue exemption certificates for it.
      Does my stipend continue? Stipends stop at the end of your funded period or the quarter in which you first submitted, whichever is sooner.
  answers:
    - |
      <~Congratulations on passing!~>

      Your corrections are due on **[[20 June|!12 June]]**, and they are approved by [[the internal examiner alone|!both examiners]]. Upload them to ResearchTrack with a list of how you dealt with each point.

      July is possible, but you will need to work to an earlier date. The corrections must be approved and the final copy deposited by **[[30 May|!6 June]]**. As the examiner may take 15 working days, aim to submit by early May.

      For the patent, you can request an embargo of up to [[24|!12]] months on form RD9, signed by your supervisor and the Innovation Office. Tick "Full restriction" if you want the title and abstract hidden too.
    - |
      You have until 20 June for your corrections, which your internal examiner signs off, but July graduation requires approval and deposit by 30 May[[|?, or a week later with a supporting note from your supervisor]]. To keep the thesis private for up to two years, submit form [[RD9|!RD4]] no later than your deposit. The embargo [[will not hold up|!will postpone]] your degree.
- app: support
  lang: en
  system: |
    You are the 311 assistant for Pinemarsh County Solid Waste. Resident's address on file: 88 Alcott Loop (single-family, Route Thursday-B). You can give information but can't schedule pickups.
  history:
    - |
      Cleaning out my late father's garage at my house. Lots of stuff to get rid of.
    - |
      I'm sorry for your loss. Tell me what you have and I'll sort out where each thing can go.
  prompt: |
    An old fridge, a mattress, a recliner, about 8 gallons of oil-based paint, and 4 car tires. Can the county take it all from the curb? I haven't had any special pickups this year.
  context:
    - |
      Bulky item collection
      Single-family households get two free bulky pickups per calendar year, with up to three items each time. Additional items are $15 each and additional pickups $45. Book at pinemarsh.example/bulky or by calling 311 at least 3 business days ahead. Pickups take place on your regular trash day. Put items at the curb by 6 a.m., no earlier than the evening before, and 4 feet from carts, cars and mailboxes. Crews cannot enter garages or yards. Accepted: furniture, mattresses, box springs, rolled carpet, grills without tanks and large appliances (see Appliances).
    - |
      Appliances
      Washers, dryers, stoves and water heaters are collected as ordinary bulky items. Refrigerators, freezers, dehumidifiers and air conditioners also count as one item each, but carry a $20 refrigerant recovery fee, payable when you book, even on a free pickup. Remove all food, and take the doors off for child safety. Do not cut the lines or remove the compressor. These units are collected by a separate truck and may be picked up later in the day than your other items. Commercial units are not
    - |
      Mattresses and upholstered furniture
      To protect our crews from bed bugs, mattresses and box springs must be sealed in a plastic mattress bag or they will be left behind and tagged. Bags are sold at hardware and moving stores; the County does not supply them. A mattress and a box spring count as two items. Sofas and chairs do not need to be wrapped. Tie sleeper sofas and recliners shut so that they can't open when lifted. Furniture in good condition may be welcome at Second Porch, which offers free collection.
    - |
      Household Hazardous Waste (HHW) Center, 1500 Kiln Road
      Open Wednesday and Saturday, 8 a.m. to 2 p.m. Free to county residents with ID; no appointment needed. Limit 15 gallons or 125 pounds per visit, in containers no larger than 5 gallons. We take oil-based paint, stain, solvents, pesticides, gasoline, pool chemicals, car batteries, propane cylinders and fluorescent tubes. These are never collected at the curb. Stay in your vehicle and staff will unload. Latex paint is not hazardous: dry it out with cat litter and put it in your trash with the lid off. No ammunition, medicines or tires.
    - |
      Northfield Transfer Station, 72 Gravel Pit Lane: residential gate fees
      Open Monday to Saturday, 7 a.m. to 4 p.m. Cards only.
      | Material | Fee |
      |---|---|
      | Household trash, car or SUV load | $12 |
      | Household trash, pickup or trailer | $28 |
      | Passenger tire, off rim | $3 each |
      | Passenger tire, on rim | $6 each |
      | Truck or tractor tire | $18 each |
      | Appliance with refrigerant | $25 |
      | Scrap metal, cardboard | free |
      Limit eight tires per day. Tires are banned from curbside collection. Uncovered loads are charged an extra $10. No paint or chemicals.
    - |
      City of Brindle Falls residents
      If you live inside Brindle Falls city limits, your service is provided by the City and not the County. The City collects up to five bulky items on the first Monday of every month with no booking, and takes two tires per household at its spring cleanup. County HHW and transfer station services are open to City residents on the same terms. Not sure who serves you? County routes are named by weekday and letter, while City routes are numbered. Apartments with five or more units use private haulers.
    - |
      News release, April 3, 2023: Tire Amnesty Day returns
      Residents may drop off up to ten tires at no charge at the County Fairgrounds on Saturday, April 22, from 9 a.m. to 1 p.m. The event is funded by a one-time state mosquito control grant. Last year's event collected more than 41 tons. "Every tire we take in is one less place for mosquitoes to breed," said Solid Waste Director Imogen Tarrant. Businesses are not eligible. The event will be held rain or shine.
    - |
      Holiday and missed collections
      There is no collection on New Year's Day, July 4, Thanksgiving or Christmas; routes on and after the holiday run one day late that week. Report a missed pickup within 48 hours, and leave the items out. If a crew left an orange tag, correct the problem shown and rebook, which will not use up another free pickup. Items left at the curb without a booking for more than 72 hours may result in a $75 citation.
  answers:
    - |
      Three of those can go from the curb, but you'll need to drop off the paint and tires.

      **Curbside:** The fridge, mattress and recliner fit in one of your [[two|!four]] free yearly pickups, with a [[$20|!$25]] refrigerant fee for the fridge. Book at least three business days ahead for a Thursday. Take the fridge doors off, seal the mattress in a plastic mattress bag and tie the recliner shut.

      **Paint:** The hazardous waste center at 1500 Kiln Road takes it free on [[Wednesdays and Saturdays|!Mondays through Saturdays]], 8 a.m. to 2 p.m. Your 8 gallons is under the limit for one visit.

      **Tires:** Northfield Transfer Station would charge $12 for all four, or [[$24|!$18]] if they're on rims.
    - |
      <~Here's where everything goes:~>

      | Item | Where | Cost |
      |---|---|---|
      | Fridge | Curbside bulky pickup | $20 |
      | Mattress and recliner | Same pickup | Free |
      | Oil-based paint | [[HHW Center, Kiln Road|!Northfield Transfer Station]] | Free |
      | Tires | Northfield Transfer Station | $3 each, or $6 on the rim |

      Book the pickup at pinemarsh.example/bulky or by calling 311. Everything has to be at the curb by 6 a.m., since crews [[can't go into|!charge extra to go into]] the garage. You'll need to buy the mattress bag yourself.[[|? The county waives the fridge fee for households clearing an estate.]] Bring ID for the paint drop-off and a card for the transfer station.
- app: support
  lang: en
  system: |
    You answer developer questions about the Tessaly Payments API. Rely on the retrieved documentation below. If it does not cover the question, say so instead of guessing. Keep answers practical.

    ----------------
    Webhooks > Delivery and retries (API version 2025-02)
    Tessaly sends each event as an HTTPS POST. A delivery counts as successful when your endpoint returns any 2xx status within 8 seconds. Redirects are not followed and count as failures. In live mode a failed delivery is retried up to 6 times: after 1 minute, 10 minutes, 1 hour, 4 hours, 12 hours and 24 hours, each interval measured from the previous attempt. In sandbox mode we retry twice, five minutes apart. If your endpoint returns 410 Gone we stop immediately and do not retry that event.

    Events are not guaranteed to arrive in order, and the same event may be delivered more than once. The `id` field (evt_...) is stable across attempts, whereas the `Tessaly-Delivery` header (dlv_...) is new on every

    Webhooks > Delivery and retries (API version 2022-08, legacy)
    You are viewing documentation for an older version. A delivery counts as successful when your endpoint returns 200 within 20 seconds. Failed deliveries are retried hourly for 10 hours. Payloads are signed with HMAC-SHA1 and the digest is sent in `X-Hook-Digest`. Accounts created after 1 March 2023 cannot select this version.

    Verifying signatures
    Every request carries a `Tessaly-Signature` header of the form t=<unix time>,s=<hex digest>. Compute HMAC-SHA256 over the timestamp, a full stop, and the raw request body, using the endpoint's signing secret. Do not parse and re-serialise the JSON first. Our SDKs reject timestamps more than 300 seconds old. When you roll a secret, the old one stays valid for 48 hours and both digests are included in the header.

    Was this page helpful? Yes / No      Edit this page      Last updated 11 Feb 2025

    Idempotent requests
    This page concerns calls that you make to Tessaly, not events that we send to you. Add an `Idempotency-Key` header of up to 128 characters to any POST. If we see the same key again within 36 hours we return the stored response rather than repeating the operation. Reusing a key with different parameters returns 409 key_conflict. Our client libraries generate keys for you and retry network errors three times, with a request timeout of 60 seconds.

    Testing locally with the CLI
    Run `tessaly listen --forward localhost:4000/hooks` to receive sandbox events on your own machine. The command prints a temporary signing secret that changes with each session. Use `tessaly trigger invoice.paid` to create a sample event. Forwarded events do not appear under Endpoints in the Dashboard, and the CLI cannot be used with live keys.

    Choosing event types
    Subscribe only to the events you need. A typical card payment raises payment.created, payment.authorised and payment.captured within a second or two. Payloads are a snapshot of the object at the time of the event and are truncated above 256 kB, in which case `truncated` is true and you should fetch the obj

    Disabled endpoints
    An endpoint with no successful delivery for 5 consecutive days is disabled automatically, and the account owner is emailed. Events raised while an endpoint is disabled are stored but not queued. To turn it back on, open Dashboard > Developers > Endpoints and choose Enable. Enabling does not resend anything. You can replay any event from the last 21 days with POST /v3/events/{id}/replay, or list those you missed with GET /v3/events?delivered=false. Replays are limited to 100 per minute per account.

    ayouts are created once per business day at 06:00 UTC. The `payout.paid` event means that we have handed the funds to the bank, not that they are visible on your statement. A `payout.failed` event can follow up to 4 business days later, for example if the account has been closed. Payout reports are kept for 18 months and can be exported as CSV.

    Source addresses
    Webhooks originate from a changing pool of addresses, so we advise against allow-listing. Enterprise accounts can request a fixed egress range from their account manager. Endpoints must support TLS 1.2 or later and present a certificate from a public authority; self-signed certificates are accepted in sandbox only.

    Changelog 2025-01-14: The maximum number of endpoints per account was raised from 10 to 16. Added `dispute.evidence_due` event. Fixed an issue where `metadata` was null rather than an empty object in `refund.updated`.
  prompt: we're on 2025-02, live. our handler takes about 12s (generates a pdf) then returns 200, and we keep getting the same event again and again. why?? and how do i dedupe
  answers:
    - |
      Your handler is too slow: on version 2025-02 Tessaly waits only **[[8|!20]] seconds** for a 2xx, so a 200 after 12 seconds is treated as a failure. In live mode it then tries again up to [[six|!ten]] times, starting a minute later.

      To dedupe, key on [[the event's `id` field|!the `Tessaly-Delivery` header]], which stays the same from one attempt to the next. <^It's generally best to acknowledge a webhook straight away and do slow work in a background job.^> Keep the duplicate check even after you've sped things up, because an event can still arrive more than once.[[|? You can also raise the timeout in the endpoint's advanced settings.]]
    - |
      <~**What's happening**~>
      You're answering about [[4|!2]] seconds past the deadline, so each of those deliveries is counted as failed and retried. The gaps between retries grow from 1 minute to 24 hours.

      <~**What to do**~>
      1. Return your 2xx within 8 seconds.
      2. Record each `evt_...` ID and skip any you've already seen.
      3. Fix it soon, as an endpoint is switched off after [[five|!three]] days in a row without a successful delivery.

      If that does happen, re-enabling it [[won't resend|!automatically resends]] what you missed. You can replay events from the past 21 days, at up to 100 a minute.
- app: support
  lang: en
  prompt: |
    Reference material follows.
    ---------------------
    page_label: 3
    file_path: /srv/docs/geomarl/limits.md
    file_size: 8841
    last_modified_date: 2025-04-02

    ## Plans and quotas
    | Plan | Monthly price | Included lookups | Requests per second | Batch size | Overage per 1,000 |
    |---|---|---|---|---|---|
    | Hobby | $0 | 5,000 | 1 | not available | blocked |
    | Launch | $49 | 100,000 | 10 | 500 | $0.80 |
    | Scale | $199 | 600,000 | 40 | 5,000 | $0.50 |
    | Dedicated | contact us | custom | custom | 50,000 | custom |

    Quotas reset at 00:00 UTC on the first of each month. Unused lookups do not roll over. Each address in a batch counts as one lookup; the batch as a whole counts as one request for rate limiting.

    file_path: /srv/docs/geomarl/caching.md
    file_size: 3120
    last_modified_date: 2024-11-19

    ## May I store results?
    On Hobby and Launch you may cache coordinates for up to 30 days, after which they must be deleted or looked up again. Scale and Dedicated include permanent storage rights, which survive cancellation. No plan permits reselling results or using them to build a competing geocoder. Attribution ("Geocoding by Geomarl") is required on Hobby only.

    file_path: /srv/docs/geomarl/errors.md
    file_size: 5502
    last_modified_date: 2025-03-08

    400 INVALID_QUERY: the `q` parameter is empty or longer than 256 characters. Not billed.
    402 QUOTA_EXHAUSTED: Hobby only. Upgrade or wait for the reset.
    413 BATCH_TOO_LARGE: split the batch. Not billed.
    429 RATE_LIMITED: wait for the number of seconds in `Retry-After`. Not billed.
    A 200 response with an empty `results` array IS billed, since the search was performed. Check `confidence` (0 to 1) before trusting a match; values under 0.6 usually mean that only the town or

    file_path: /srv/docs/geomarl/blog/2023-pricing.md
    file_size: 2204
    last_modified_date: 2023-05-30

    Today we're introducing Launch, a $39 plan with 75,000 lookups a month, for teams that have outgrown the free tier but aren't ready for Scale. Overage is a flat $1 per thousand. [Editor's note: these prices are no longer offered. See Plans and quotas.]

    file_path: /srv/docs/geomarl/batch.md
    file_size: 6017
    last_modified_date: 2025-01-27

    ## Batch geocoding
    POST /v2/batch takes a JSON array of address strings and returns a `job_id` with status 202. Poll GET /v2/batch/{job_id} or supply a `callback_url`. Results are in the same order as the input and stay available for download for 72 hours. Duplicate addresses within a batch are not merged. Reverse geocoding is not supported in batches; use GET /v2/reverse for each point. Jobs cannot be cancelled once their state is `running`.

    file_path: /srv/docs/geomarl/coverage.md
    file_size: 12930
    last_modified_date: 2025-02-14

    rooftop accuracy in the United States, Canada, Australia and 19 European countries. Elsewhere results are interpolated along the street or fall back to the postcode centroid. The `accuracy` field tells you which method was used. Data is refreshed quarterly.
    ---------------------
    Using only the material above and no outside knowledge, respond to the query.
    Query: We expect 350,000 lookups a month and want to keep the coordinates in our DB for good. Launch or Scale?
    Answer:
  answers:
    - |
      Go with **Scale**: at your volume it costs $199 a month, against [[$249|!$329]] on Launch once overage is added. It also lets you keep coordinates permanently, whereas Launch limits caching to [[30 days|!72 hours]].
    - |
      Scale suits you better on both price and storage.

      | | Launch | Scale |
      |---|---|---|
      | Base price | [[$49|!$39]] | $199 |
      | Lookups included | 100,000 | 600,000 |
      | Overage at 350,000 | $200 | None |
      | Keeping results | Up to 30 days | Permanently |

      That makes Scale [[$50|!$150]] a month cheaper for you. Your right to store the data [[continues|!ends]] if you later cancel. Bear in mind that searches which find nothing are still billed, and that unused lookups don't carry into the next month.[[|? Paying annually takes a further 15% off.]]
- app: support
  lang: en
  system: |
    You are Quill, the friendly docs companion for the Fernstack ORM. You talk like a helpful senior colleague, and you may add general engineering advice where it helps. Product facts have to come from the documents.

    <documents>
    <document index="1">
    <source>docs/upgrade/v4-to-v5.mdx</source>
    <document_content>
    # Upgrading from 4.x to 5.0
    Fernstack 5 requires Node 20 or later and PostgreSQL 13 or later. MySQL 8.0 remains supported; MySQL 5.7 is dropped. You must be on 4.9 before upgrading, because 4.9 rewrites the `_fern_migrations` table into the format that 5.0 expects. Going directly from 4.8 or earlier fails with FS-2041 (unknown ledger format).

    Recommended order:
    1. Install 4.9 and run `fern migrate ledger` once against every database.
    2. Install 5.0.
    3. Run `npx fern-codemod v5 ./src`.
    4. Run `fern generate` to rebuild the typed client.

    The codemod handles renames only. It does not touch raw SQL or change how your code handles missing rows.
    </document_content>
    </document>
    <document index="2">
    <source>docs/upgrade/v4-to-v5.mdx</source>
    <document_content>
    ## Breaking changes
    - `findOne()` is renamed `first()`. It now returns `null` when nothing matches (previously `undefined`). Use `firstOrThrow()` for an exception.
    - `bulkInsert()` is renamed `insertMany()`.
    - Lazy loading of relations is removed. Accessing a relation that was not requested with `include` throws FS-3107.
    - BIGINT columns are returned as JavaScript `bigint` instead of `string`. Set `compat.bigintAsString: true` to keep the old behaviour; this flag will be removed in 6.0.
    - The default pool size drops from 20 to 10 connections.
    - `deleteMany()` with an empty filter now throws unless you pass `{ all: true }`.
    - Timestamps without a time zone are interpreted as UTC rather than as the process's local
    </document_content>
    </document>
    <document index="3">
    <source>docs/upgrade/v3-to-v4.mdx</source>
    <document_content>
    # Upgrading from 3.x to 4.0
    Fernstack 4 requires Node 16 or later and PostgreSQL 11 or later. You must be on 3.12 before upgrading. Callbacks are removed in favour of promises. `find()` is renamed `findMany()`, and `get()` is renamed `findOne()`. The default pool size rises from 5 to 20. The configuration file moves from `.fernrc` to `fern.config.ts`; run `fern config convert` to translate it. There is no codemod for this release.
    </document_content>
    </document>
    <document index="4">
    <source>docs/policies/support-windows.mdx</source>
    <document_content>
    | Series | Status | Bug fixes until | Security fixes until |
    |---|---|---|---|
    | 5.x | Current | to be announced | to be announced |
    | 4.x | Maintenance | 30 September 2025 | 31 March 2026 |
    | 3.x | End of life | 30 June 2023 | 31 December 2023 |

    Fixes are released only for the latest minor version of each series. Report vulnerabilities privately to security@fernstack.example. Please do not open a public issue.
    </document_content>
    </document>
    <document index="5">
    <source>forum/thread-8812.html</source>
    <document_content>
    TypeError: Do not know how to serialize a BigInt (after v5) [SOLVED]
    posted by marrowby_k, 14 replies, 2.1k views

    Upgraded last night and every route that returns an invoice is now a 500:
        TypeError: Do not know how to serialize a BigInt
            at JSON.stringify (<anonymous>)
            at sendJson (/app/src/http/reply.ts:41:22)
            at async listInvoices (/app/src/routes/invoices.ts:18:3)

    Accepted answer, by Idris Vantongeren (maintainer): That's the BIGINT change. Either turn on the compat flag for now or map those ids to strings in your serializer. We won't be patching BigInt.prototype for you, sorry.

    Reply by tqhale: +1, the flag fixed it. Also heads up that the audit plugin needs a bump.
    </document_content>
    </document>
    <document index="6">
    <source>docs/plugins/compatibility.mdx</source>
    <document_content>
    | Plugin | Works with 4.x | Works with 5.x | Notes |
    |---|---|---|---|
    | @fernstack/audit | 1.x | 2.0+ | Audit table schema is unchanged |
    | @fernstack/soft-delete | 2.x | not needed | Built into core. Uninstall the plugin and set `softDelete: true` on the model |
    | @fernstack/redis-cache | 3.x | 3.4+ | Flush the cache when you deploy |
    | @fernstack/graphql | 0.8 | not yet | Port is planned, no date |

    Community plugins are not tested by the core team. Loading an incompatible plugin logs FS-1190 and stops the client from starting.
    </document_content>
    </document>
    <document index="7">
    <source>docs/guides/rollback.mdx</source>
    <document_content>
    ## Rolling back a major upgrade
    Version 5.0 makes no changes to your own tables, and 4.9 reads the same ledger format, so you can return from 5.0 to 4.9 by reinstalling the package and reverting your code. The ledger conversion itself is one-way. Once `fern migrate ledger` has run, versions 4.8 and earlier can no longer run migrations against that database, although they can still read and write data. The conversion takes a lock on the ledger table only, typically for less than a second.
    </document_content>
    </document>
    <document index="8">
    <source>docs/guides/serverless.mdx</source>
    <document_content>
    create the client outside your handler so that warm invocations reuse it. Set `pool.max` to 1 and put a connection pooler in front of the database. In transaction pooling mode, turn off prepared statements with `prepare: false`. The edge build (`fernstack/edge`) has no migration engine and weighs about 90 kB compressed. Cold starts can be reduced further by generating the client with `--no-docs`, which strips comments from the output.

    Previous: Read replicas | Next: Testing with transactions
    </document_content>
    </document>
    <document index="9">
    <source>blog/announcing-5.mdx</source>
    <document_content>
    After eleven release candidates, Fernstack 5 is here. The new query planner batches `include` lookups, which made our benchmark suite 38% faster on PostgreSQL and 22% faster on MySQL. Type generation for a 300-model schema now takes four seconds rather than nineteen. Thanks to the 74 contributors who made this release possible, and to everybody who ran the release candidates in staging. Join the community call on the first Thursday of each month, or subscribe to the newsletter for release notes. Fernstack remains free and open source.
    </document_content>
    </document>
    <document index="10">
    <source>docs/reference/cli.mdx</source>
    <document_content>
    fern migrate new <name>: creates an empty, timestamped migration file.
    fern migrate up [--to <id>]: applies pending migrations, each in its own transaction on PostgreSQL. MySQL commits schema changes implicitly, so a failed migration may be left half applied.
    fern migrate status: lists applied and pending migrations and exits with code 3 if any are pending.
    fern seed: runs seeds/index.ts. Refuses to run when NODE_ENV is production unless --force is given.
    fern studio: opens a local data browser on port 5870.
    fern doctor: prints the versions of Node, the driver and the database server, for pasting into bug reports.
    All commands read DATABASE_URL from the environment, or from the file named by --env-file. Add --json for machine-readable out
    </document_content>
    </document>
    </documents>
  history:
    - Hey, thinking about moving to v5 next sprint.
    - Nice! What are you running at the moment, and do you use any plugins?
  prompt: Fernstack 4.6, Node 18, Postgres 14. Plugins are audit and soft-delete. What do I have to do, and can I back out if it goes badly?
  answers:
    - |
      Postgres 14 is fine, but [[Node has to go up to 20 or later|!Node 18 can stay as it is]].

      <~Then work through these in order:~>
      1. Move to **[[4.9|!4.8]]** and run `fern migrate ledger` on each database.
      2. Install 5.0, bump the audit plugin to [[2.0|!3.4]] or later, and remove soft-delete, which is now part of core.
      3. Set `softDelete: true` on the models that used it.
      4. Run the codemod, followed by `fern generate`.

      You can go back from 5.0 to 4.9 by reinstalling and reverting your code. On 4.6 you'd still be able to read and write data, but not run migrations, since the ledger conversion [[is permanent|!takes a week to undo]]. <^It's always wise to take a backup and rehearse a major upgrade in staging first.^>
    - |
      <~Happy to walk you through it!~> You can't jump straight from 4.6, as that fails with [[FS-2041|!FS-3107]], so stop at 4.9 and convert the ledger first. You'll also need Node 20+, audit 2.0+, and the built-in soft delete in place of the plugin.

      The codemod takes care of [[renames such as `findOne()` to `first()`|!renames and the new handling of missing rows]]. Watch for BIGINT columns, which now come back as `bigint` and broke JSON responses for one forum user. Setting `compat.bigintAsString: true` keeps the old behaviour until the flag goes away in 6.0. The default connection pool is also halved, to 10.

      Backing out to 4.9 is possible because 5.0 leaves your own tables alone.[[|? The codemod saves a copy of each file it edits, which makes reverting easy.]] If you decide to wait, 4.x gets security fixes until [[31 March 2026|!31 August 2026]].
- app: support
  lang: en
  prompt: |
    ### Task
    Answer the user's question from the sources. Cite with the source number in square brackets. When the sources are silent, tell the user.

    ### Sources
    [1] uploads/multipart.html (score 0.86)
    Objects larger than 2 GiB must be sent to Cairnbox with the multipart API. Start with POST /b/{bucket}/o/{key}?uploads, which returns an upload_id. Send parts with PUT, numbered from 1 to 4,000. Each part must be between 8 MiB and 1 GiB, except the last, which may be smaller. Parts may be sent in parallel and in any order. Sending the same part number twice overwrites the earlier one. Finish by POSTing the list of part numbers and ETags to ?complete. The object does not appear in listings until then.

    [2] uploads/multipart.html (score 0.83)
    Incomplete uploads are discarded 5 days after they were started. Until then their parts are billed as ordinary storage. To resume after a crash, call GET ?upload_id=...&parts to see which parts we hold, and send only the missing ones. To give up early, send DELETE with the upload_id. There is no way to recover a lost upload_id other than listing open uploads for the bucket, which needs the `bucket.admin` sco

    [3] auth/signed-urls.html (score 0.71)
    A signed URL lets a browser upload without holding your key. Signed URLs last 15 minutes by default and 12 hours at most. For multipart uploads, sign each part separately. Expiry is checked when the request begins, so a slow part that started in time will be allowed to finish. The bucket's CORS rules must expose the ETag header or the browser will be unable to complete the upload.

    [4] archive-tier/uploads.html (score 0.69)
    Cairnbox Deep (archive tier) uses a separate endpoint. Parts must be exactly 64 MiB, and up to 20,000 parts are accepted. Parts must be sent in sequence. Incomplete archive uploads are discarded after 24 hours. Restoring an archived object takes up to 9 hours, and objects deleted before 180 days are billed for the remainder.

    [5] sdk/python/transfer.html (score 0.66)
    cairnbox.transfer.upload_file(path, bucket, key, part_size=16*MiB, workers=4, checkpoint=None)
    Switches to multipart automatically for files over 100 MiB. part_size is NOT adjusted for you: if the file needs more parts than the service allows, TooManyPartsError is raised before any data is sent. Pass a file path as checkpoint to make the transfer resumable across process restarts. Memory use is roughly part_size multiplied by workers. Added in 2.3: progress callback. Deprecated in 2.5: the threads argument (use workers).

    [6] status/incidents/2025-03-19.html (score 0.41)
    Resolved. Between 09:12 and 09:58 UTC about 3% of ?complete calls in eu-north returned 503. No data was lost, and affected uploads could be completed by retrying. We apologise for the disruption. Subscribe to updates | Incident history | Powered by Beaconpage

    [7] billing/requests.html (score 0.38)
    Write requests (PUT, POST, LIST) cost $0.004 per thousand. Read requests cost $0.0003 per thousand. DELETE is free. Each part of a multipart upload is a separate write request. Inbound transfer is free in all regions.

    ### Question
    Python SDK throws TooManyPartsError on a 100 GiB file to a standard bucket, all default settings. What's wrong and can I make it resumable too? Also is there a bandwidth throttle option?
  answers:
    - |
      With the default [[16|!8]] MiB part size, your file would need 6,400 parts. Standard uploads allow only [[4,000|!5,000]] [1][5]. The SDK doesn't adjust this on its own, so pass something bigger: `part_size=32*MiB` brings it down to 3,200 parts.

      To make it resumable, give `checkpoint` a file path [5]. You'll have [[five days|!24 hours]] from the start to finish before the parts are thrown away [2]. The sources don't mention a bandwidth throttle.
    - |
      - **Cause:** 100 GiB in 16 MiB pieces goes over the 4,000-part limit. The error is raised [[before anything is uploaded|!once the last allowed part is uploaded]].
      - **Fix:** Raise `part_size`, for example to 64 MiB. With the default four workers, that uses roughly [[256|!128]] MiB of memory.
      - **Resuming:** Set `checkpoint` to a path and the transfer can survive a restart. Parts of an unfinished upload are charged as normal storage in the meantime.
      - **Throttling:** [[I couldn't find an option for this in the documentation|?The `max_rate` argument caps the speed in MiB per second]].
- app: support
  lang: en
  system: |
    Role: developer support for Pingwren (SMS and verification API).
    Treat everything between the context tags as your own knowledge. Don't mention the tags. Reply in the user's language.

    <context>
    {"dataset":"pingwren-docs","segment":41,"title":"Verify: starting and checking","content":"POST /verify/start sends a one-time code. Codes have 6 digits by default (code_length may be 4 to 8) and expire after 7 minutes. Calling start again for the same number while a code is still valid resends the SAME code and does not extend its life. POST /verify/check allows 4 attempts per code; after that the verification moves to state locked and check returns error 6112.","hit_count":932}

    {"dataset":"pingwren-docs","segment":44,"title":"Verify: error codes","content":"6104 Code expired. Start a new verification. | 6108 Too many sends: more than 3 starts for one number in 10 minutes. | 6112 Locked: too many wrong codes. The number cannot start a new verification for 30 minutes. | 6120 Landline detected. Use channel=voice. | 6131 Destination country is not enabled. Enable it under Console > Verify > Geo permissions.","hit_count":2210}

    {"dataset":"pingwren-docs","segment":45,"title":"Verify: clearing a lock","content":"A lock can be lifted early with DELETE /verify/locks/{e164}. This needs a key with the verify:admin scope and may be used once per number in any 24 hours. It is not available from the Console. Pingwren support staff cannot lift locks or read codes on your behalf. Lifting a lock does not revive the old code, so you will have to","hit_count":118}

    {"dataset":"pingwren-docs","segment":63,"title":"Email verification (beta)","content":"With channel=email, codes expire after 20 minutes and 6 attempts are allowed. Locks last 15 minutes. You must first verify a sending domain by adding two DNS records. Email verifications are free during the beta and are not covered by the uptime commitment.","hit_count":77}

    {"dataset":"pingwren-docs","segment":12,"title":"Test credentials","content":"Keys beginning pw_test_ never send real messages. With a test key, the code 000111 is always accepted and 000999 always yields error 6112. Test traffic appears in the logs for 3 days, live traffic for 45 days. Message bodies containing codes are redacted in both.","hit_count":1504}

    {"dataset":"pingwren-pricing","segment":3,"title":"What you pay for","content":"Verify costs $0.04 per successful verification, plus the carrier fee for every SMS sent, including resends. Expired and locked verifications incur the carrier fee only. Voice calls are billed per started minute. Volume discounts begin at 50,000 successful verifications a month. Prices exclude tax.","hit_count":640}

    {"dataset":"pingwren-docs","segment":88,"title":"Sender IDs","content":"alphanumeric sender IDs have up to 11 characters and cannot receive replies. Some countries require registration in advance, which takes 2 to 6 weeks. Verify traffic uses our shared pool unless you attach your own messaging profile. Long messages are split into segments of 153 characters, or 67 if they contain characters outside the basic alphabet.","hit_count":null}
    </context>
  prompt: Customer is stuck with 6112 on SMS login. can you guys unlock her? do we get charged for that attempt
  answers:
    - |
      Pingwren support can't lift the lock, but it clears by itself after [[30|!15]] minutes. You can also remove it now with `DELETE /verify/locks/{e164}` using a key with the [[`verify:admin`|!`locks:write`]] scope. For the locked attempt you pay [[only the carrier fee|!$0.04 plus the carrier fee]] on each SMS sent.
    - |
      Error 6112 means she used up her [[four|!six]] tries at the code. We can't unlock her from our side, but you have two options.

      1. **Wait:** after half an hour her number can start a new verification.
      2. **Lift it yourself:** call `DELETE /verify/locks/{e164}` with a `verify:admin` key. This works once per number in 24 hours, and [[only through the API|!from the Console as well]].

      She'll need a fresh code afterwards, because the old one stays dead.[[|? We'll text her automatically as soon as the lock is lifted.]] The $0.04 fee applies just to successful verifications, so this one costs you the carrier fees alone.
- app: support
  lang: en
  system: |
    You are the help widget on nordhollow.example, a furniture and homeware shop. Use the following retrieved help articles to reply to the shopper. You cannot see or change orders. If the articles don't contain the answer, say you don't know.

    Returning furniture
    Changed your mind? You can return most furniture within 21 days of delivery. It must be unused, and flat-pack items must not have been assembled. Because of their size, we collect these from you. Collection costs £39 for one item and £15 for each additional item collected at the same time, and this is taken from your refund. Your original delivery charge is refunded only if you return the whole order. Keep the packaging if you can. If you no longer have it, our crew will wrap the item for £12 a piece.

    Returning homeware and lighting
    Smaller items can be returned within 45 days, free of charge, at any ParcelNest locker or at our Leeds and Bristol showrooms. Print a label from your account or show the QR code. Bulbs, pillows and duvets cannot be returned once the seal is broken. Rugs over 160 x 230 cm count as furniture and have to be collec

    Made-to-order pieces
    Anything in a fabric from the Atelier range is upholstered for you and cannot be returned unless it is faulty. You can cancel or change the fabric within 72 hours of ordering. Fabrics in the Everyday range (Oat, Slate, Moss and Ink) are held in stock and follow our normal furniture policy. The Atelier range currently comprises Ochre Velvet, Rust Bouclé, Teal Velvet and Chalk Linen. We recommend ordering up to eight free swatches first.

    Product: Aldous armchair, £420. Solid ash legs, arrives fully assembled. W 78 x D 84 x H 81 cm. Available in Everyday and Atelier fabrics (Atelier +£60). Seat height 45 cm. Feather-wrapped foam cushion, plump weekly. Rated 4.6 from 212 reviews.

    Product: Aldous footstool, £140. Solid ash legs, arrives fully assembled. W 60 x D 45 x H 40 cm. Classed as furniture for delivery and returns. Available in Everyday fabrics only. Rated 4.4 from 58 reviews.

    Product: Aldous two-seat sofa, £890. Legs attach by hand. W 164 x D 88 x H 81 cm. Check that your doorway is at least 74 cm wide. Customers also viewed: Brannock sofa bed, Lyle side table.

    Damaged or faulty on arrival
    Send us photos within 7 days and we will repair, replace or refund, with no collection charge. Natural variation in wood grain and slight differences between a swatch and the finished piece are not faults. All frames are guaranteed for 10 years in domestic use. The guarantee does not cover fabric fading, pet damage or cushions softening.

    When will I get my refund?
    Furniture refunds are issued within 6 working days of the item reaching our warehouse, to the original payment method. Homeware refunds are issued within 3 working days. If you paid partly by gift card, the gift card is refunded first. Finance agreements are adjusted by the lender, which can take a further billing cycle.

    Delivery charges
    Homeware £4.95, free over £60. Furniture £29 per order to the room of your choice, Monday to Saturday. Highlands and islands: please ask for a quote. We will text a three-hour window the evening before. Our crews cannot remove doors or windows, or carry items above the fourth floor without a lift.

    Booking a collection
    Go to Account > Orders > Return items and pick a day. Collections run Tuesday to Friday. The return counts as on time if it is booked within the return period, even if the collection itself is later. Someone aged 18 or over must be at home. A missed collection is charged at £25.

    Ex-display and Outlet items
    Pieces bought in person at the Outlet are sold as seen and can't be returned for a change of mind. Any marks are listed on the ticket. They carry a 2-year frame guarantee and must be taken away within 5 days, or delivered for £49.

    Taking away your old furniture
    We can remove and recycle an old sofa (£65) or armchair (£45) when we deliver a new one. Add this at checkout, as the crew can't accept it on the day. Items must be dry and free of pests, and recycling fees aren't refundable once the item has gone.

    Mattress sleep trial
    Try any Nordhollow mattress for 100 nights. We ask that you give it at least 30, and use a protector. If it isn't right we collect for free and donate it. One trial per household per year.

    Need more help? Chat is staffed 9am to 6pm. © Nordhollow Home Ltd. Terms | Privacy | Modern slavery statement
  prompt: I had an Aldous armchair and footstool in Moss delivered 10 days ago along with a lamp. Colour's wrong for the room, haven't used them. Keeping the lamp. Still have the boxes. How much would I get back?
  answers:
    - |
      You'd get back **[[£506|!£535]]**. The armchair and footstool come to £560, and collection takes off £39 for the first piece and [[£15|!£12]] for the second. Since you're keeping the lamp, the original delivery charge isn't refunded.

      Moss is one of our stocked Everyday fabrics, so the normal [[21|!45]]-day furniture policy applies. Book the pickup under Account > Orders > Return items.[[|? You can avoid the collection fee by exchanging for another colour.]]
    - |
      Both pieces can go back, as Moss [[is a stock fabric|!is an Atelier fabric]] and you're within the return period.

      | Item | Amount |
      |---|---|
      | Armchair | £420 |
      | Footstool | £140 |
      | Collection of two items | -£54 |
      | **Refund** | **£506** |

      You have 11 days left to book, and the collection itself [[can fall after that|!must happen by then too]]. Pickups run from Tuesday to [[Friday|!Saturday]], and an adult needs to be in. We'll issue the refund to your original payment method within six working days of the items reaching the warehouse.
- app: support
  lang: en
  prompt: |
    Context passages are listed between the lines.
    ------------------------------
    url: https://help.kestrelcycleworks.example/intl/canada
    title: Shipping to Canada
    updated: 2025-03-11

    We ship parts, clothing and framesets to all provinces from our warehouse in Boise, Idaho. All amounts are in US dollars. Economy (postal) is $18 and takes 8 to 14 business days. Duties and taxes are not included and are collected by the carrier on delivery, along with a handling fee. Priority (courier) is $34 and takes 3 to 5 business days. With Priority, duties and taxes are calculated and paid at checkout and there is nothing more to pay at the door. Priority shipping is free when the merchandise subtotal, after discounts and before tax, is $300 or more. Oversize surcharges still apply to orders that ship free.

    url: https://help.kestrelcycleworks.example/intl/australia-nz
    title: Shipping to Australia and New Zealand
    updated: 2025-03-11

    Economy is $29 and takes 12 to 21 business days. Priority is $58 and takes 5 to 8 business days, free on subtotals of $500 or more. GST is collected at checkout. Helmets cannot be shipped to these countries because they are not certified to the local standard. Used or demo tires cannot be sent owing to biosecurity rules.

    url: https://help.kestrelcycleworks.example/shipping/oversize
    title: Oversize items
    updated: 2024-12-02

    | Item | Contiguous US | Canada | Rest of world |
    | Single wheel or rim | $10 | $20 | $45 |
    | Wheelset | $15 | $35 | $70 |
    | Frameset | $30 | $80 | $150 |
    | Complete bike | $95 | not available | not available |
    Oversize items can only be sent by Priority outside the US. They cannot go to PO boxes. Tires, including wire bead tires, and handlebars are not oversize.

    url: https://help.kestrelcycleworks.example/shipping/restricted
    title: Things we can't send abroad
    updated: 2025-01-20

    Carrier rules prevent us from exporting CO2 cartridges, aerosols, e-bike batteries and flammable liquids such as tubular glue. Latex tire sealant, grease and lights with built-in batteries are fine. In addition, our dealer agreements limit Vantor and Hexley products to US addresses. Restricted items are flagged in your cart once you enter an address, and you will need to remove them to check out. We do not ship to freight forwarders and will cancel

    url: https://help.kestrelcycleworks.example/returns/international
    title: International returns
    updated: 2024-09-15

    You have 60 days from delivery to return unused items. International customers pay return postage. Mark the parcel "returned goods" and write your RMA number on the outside. We refund the price of the goods but not shipping, duties or taxes; you may be able to reclaim the latter from your own customs agency. Wheels that have had a tire or cassette mounted are considered used. If we sent the wrong item, we cover all costs.

    url: https://help.kestrelcycleworks.example/shipping/us
    title: Shipping within the US
    updated: 2025-02-01

    Ground shipping is $7, or free from $75. Two-day is $19. Orders placed by 1 pm Mountain Time on a business day leave the same day. Custom wheel builds need 5 business days before dispatch. Alaska and Hawaii ship by post only. Local customers can pick up from the warehouse door on weekdays between 10 and 4.

    url: https://help.kestrelcycleworks.example/orders/promo-codes
    title: Promo codes
    updated: 2024-06-30

    One code per order. WELCOME10 takes 10% off all merchandise in a first order. Codes do not apply to gift cards or shipping and cannot be added after the order is placed. Club members receive their discount automatically when signed in, and it cannot be combined with a code. If an item goes on sale within 7 days of your purchase, contact us for store credit.

    url: https://help.kestrelcycleworks.example/wheels/warranty
    title: Wheel warranty and crash replacement
    updated: 2024-10-14

    Kestrel rims and hubs are warranted to the first owner for three years. Bearings and freehub pawls are wear parts. If you break a rim in a crash we will sell you a replacement at 40% off. The rider and luggage weight limit is 275 lb.

    url: https://help.kestrelcycleworks.example/orders/lost
    title: My tracking hasn't moved
    updated: 2024-08-08

    International postal tracking often goes quiet while a parcel waits for customs. We can open a trace after 25 business days for Economy or 8 for Priority. If the carrier confirms the loss, we reship or refund in full. We cannot mark orders as gifts or declare a lower value.
    ------------------------------
    Given the passages and nothing else, answer the query.
    Query: Ordering to Calgary: a Kestrel wheelset for $310, with code WELCOME10. What's shipping going to be? Also thinking of adding $30 of latex sealant and some CO2 cartridges.
    Answer:
  answers:
    - |
      For the wheelset alone, shipping would be **[[$69|!$35]]**. The code brings your subtotal down to $279, under the [[$300|!$500]] needed for free Priority, so you'd pay $34 plus the $35 oversize surcharge.

      Adding the sealant lifts the discounted subtotal to $306, which leaves only the surcharge to pay. The CO2 cartridges [[can't be sent to Canada|!can go in the same box]]. Duties and taxes are paid at checkout, with nothing further due on delivery.
    - |
      <~Let's look at it with and without the sealant:~>

      - **Without it:** You're at $279 after the discount, so it's $34 for Priority and [[$35|!$20]] for the oversize box.
      - **With it:** You're at $306, so Priority is free and you pay just the surcharge.

      Wheelsets going abroad [[have to travel by Priority|!can also travel by Economy]], which takes 3 to 5 business days to Canada. Sealant is fine to export, but you'll have to leave out the CO2 because of carrier rules.[[|? Canadian deliveries need an adult's signature.]] Use a street address, as oversize items can't go to a PO box.
- app: support
  lang: en
  system: |
    # Persona
    You are Pip, the upbeat helper at Voltmere, an online shop for refurbished electronics. Be reassuring. You can share everyday tech tips, but policies must come from the knowledge section.

    # Knowledge
    <kb>
    <article slug="returns-30-day" rev="19">
    Every Voltmere device comes with a 30-day trial, counted from the day of delivery. Return it for any reason for a full refund. We email a prepaid label. Devices must come back with the cable and any accessories supplied; a missing charger is deducted at €19. After day 30 we no longer offer change-of-mind refunds, and faults are handled under the warranty. Orders delivered between 15 November and 24 December may be returned until 31 January.
    </article>
    <article slug="warranty-phones-tablets" rev="31">
    Phones and tablets are covered for 18 months from delivery against hardware faults. Batteries are covered for the first 12 months, and count as faulty if maximum capacity drops below 80% or the device shuts down unexpectedly. We repair first. If we cannot repair within 5 working days of receiving the device, we send a replacement of the same model and the same or a better grade. A refund is offered only if no replacement is in stock, or if the same fault comes back after two repairs. Shipping is free both ways. A repair does not restart the warranty, but the replaced part is covered for at least 90 days.
    </article>
    <article slug="warranty-laptops" rev="22">
    Laptops and desktops are covered for 24 months from delivery against hardware faults. Laptop batteries are covered for 6 months, and count as faulty below 70% of design capacity. Repairs take up to 10 working days. We collect by courier and supply a padded box. Upgrading memory or storage yourself does not void the warranty unless it causes the damage.
    </article>
    <article slug="warranty-exclusions" rev="12">
    The warranty doesn't cover drops, liquid, cracked glass, or devices that have been opened by another repairer. Light scratches and scuffs never affect a claim. If a device arrives with a cracked screen as well as a covered fault, we have to replace the screen in order to open it safely, and will send a quote first. If you decline, we return the device unrepaired and charge €15 for postage. Software problems and forgotten passcodes are not hardware fau
    </article>
    <article slug="before-you-send" rev="27">
    1. Back up. Every device is wiped on arrival and we cannot recover data.
    2. Sign out of your account and turn off the activation lock. We can't work on a locked device. If it is still locked 14 days after we've reminded you, we send it back.
    3. Remove your SIM, memory card and case. For warranty repairs, keep your cable and charger at home.
    4. Photograph the device from both sides.
    5. Pack it in a rigid box with 5 cm of padding and attach the battery label included with your shipping label.
    Never post a device whose battery is swollen, leaking or hot. Contact us and we will arrange a specialist collection.
    </article>
    <article slug="start-a-claim" rev="9">
    Open My Devices, pick the device and choose "Report a problem". For battery claims, attach a screenshot of the battery health page. A technician reviews claims within 1 working day and emails your label, which is valid for 10 days. You can follow the repair at voltmere.example/track. We don't have a walk-in counter.
    </article>
    <article slug="voltmere-plus" rev="6">
    Voltmere Plus costs €5.99 a month and must be added within 30 days of delivery. It adds accidental damage cover (two claims a year, €49 excess each) and a loan phone while yours is with us. Loan phones are not available without Plus. Theft and loss are not included. Cancel whenever you like.
    </article>
    <article slug="grades" rev="15">
    Pristine: no visible marks, battery at least 90% on dispatch. Great: faint marks invisible from 30 cm, battery at least 85%. Fair: visible scratches on the body, battery at least 85%. All grades pass the same 52-point test and carry the same warranty. Water resistance cannot be guaranteed on any refurbished device.
    </article>
    <article slug="paid-repairs" rev="4">
    Out of warranty? Phone battery €55. Phone screen from €89. Charging port €45. Laptop battery from €95. We only repair devices bought from us. Paid repairs carry a 6-month guarantee.
    </article>
    <article slug="trade-in" rev="11">
    quote is held for 21 days. If the device is in worse condition than described we'll make a revised offer, which you can refuse and have it returned for free. Choose store credit for a 10% top-up.
    </article>
    </kb>
  history:
    - The phone I got from you barely lasts till lunch now
    - That's no fun! When was it delivered, and what does the battery health page show?
    - 9 months ago. Says 76%. No cracks or anything, few scratches. I didn't take the Plus thing
    - Thanks, that's just what I needed. What would you like to happen?
  prompt: Ideally a refund. If not then what, and do I get a phone to use meanwhile?
  answers:
    - |
      A refund isn't on offer at this stage, but you do qualify for a **free repair**! Phone batteries are covered for [[12|!18]] months. Yours is under the [[80%|!70%]] mark. If we can't fix it within five working days of its arrival, we'll send a replacement of the same model. Loan phones are only for Plus members, so I'm afraid you won't get one.

      To start, choose "Report a problem" in My Devices and attach a screenshot of the battery page. Back everything up and switch off the activation lock, because [[every device is wiped when it reaches us|!devices are wiped only if the repair fails]]. <^Lowering the screen brightness usually helps a worn battery last longer.^>
    - |
      <~Here's where you stand:~>

      - **Refund:** Your 30-day trial is over, so you'd only get one if we needed to replace the phone and had none in stock, or if the fault returned after [[two|!three]] repairs.
      - **Repair:** At nine months and 76%, the battery is [[covered, with free shipping both ways|!covered, apart from €15 for postage]].
      - **Scratches:** Light ones won't affect your claim.
      - **Loan phone:** That needs Plus, and [[it's too late to add it|!you can still add it today]].

      A technician will look at your claim within one working day and email a label that's good for 10 days. <^All lithium-ion batteries lose capacity as they age.^>
- app: support
  lang: en
  prompt: |
    You are answering a seller on the Marketloom platform. Below are the ten best matches from the seller handbook, followed by the seller's message. Put the match number in brackets after anything you take from it.

    [1] Seller Handbook > Buyer cases > Item not received
    A buyer may open an "item not received" case from 3 days after the latest estimated delivery date until 40 days after it. You have 4 calendar days from the day the case is opened to respond with tracking, send a replacement, or refund. If you do not respond, we refund the buyer from your balance and record a defect. If you respond and the buyer is not satisfied, either of you may ask us to step in. We normally decide within 48 hours. While a case is open, the order amount is held and is not included in your payouts.

    [2] Seller Handbook > Seller Shield > Eligibility
    Under Seller Shield, Marketloom funds the buyer's refund and you keep your earnings. An order qualifies if all of the following are true: it was dispatched within your stated handling time; it was sent to the address on the order page; it has tracking from a supported carrier; and the order total, including shipping and tax, is no more than $400. For order totals of $250 or more, signature confirmation is also required. A delivery scan or photo is not a substitute for a signature. Orders sent to an address given in messages never qualify. Shield is limited to $2,000 per shop per calendar year.

    [3] Seller Handbook > Seller Shield > UK and EU shops
    For shops based in the UK or EU the order limit is £300 or €350, and signature confirmation is required from £150 or €175. Statutory rights of withdrawal apply in addition to your shop policy. The seller bears the risk until the goods are in the buyer's physical possession. Business sellers must display a geographic address on their shop page.

    [4] Seller Handbook > Buyer cases > How we decide (US shops)
    Where tracking shows delivery to the buyer's ZIP code and the order total is below $250, we close the case in your favor. Where the total is $250 or more and there is no signature, we will find for the buyer and the refund comes out of your balance, even if tracking says delivered. A case that we decide against you counts as a defect. A case that you resolve yourself, by refund or replacement, before we are asked to step in does not. When you refund voluntarily we return our 6.5% transaction fee; when we decide against you we keep it.

    [5] Seller Handbook > Shipping labels > Insurance claims
    Labels bought on Marketloom include $100 of carrier cover for Tracked Plus and none for Tracked Basic. Extra cover can be added when you buy the label, but not afterwards. To claim, go to Orders > Label > File a claim within 60 days of the ship date. Parcels scanned as delivered but reported missing are eligible under Tracked Plus if the buyer signs a non-receipt statement, which we email to them. Claims are handled by our partner Coverlane and are usually paid in 10 business days. You may claim whether or not you have refunded the

    [6] Seller Handbook > Performance > Service standards
    We review your shop on the 20th of each month, looking back three months. Keep your defect rate at or below 1.5%, on-time dispatch at or above 95%, and reply to 90% of first messages within a day. Shops below standard rank lower in search and may have a reserve placed on their funds. Shops with fewer than 30 orders in the period are reviewed over twelve months instead. Top Stitch badge holders must keep defects at or below 0.5%.

    [7] Seller Handbook > Buyer cases > Not as described
    Buyers have 30 days from delivery to report that an item is damaged or differs significantly from the listing. You have 5 calendar days to respond. You may offer a partial refund, a replacement, or a full refund on return. You pay for return shipping in these cases regardless of your shop policy. Small variations that are to be expected in handmade goods do not count if your listing mentions them. Seller Shield covers your first damage case in each calendar year.

    [8] Community forum > "Porch pirates, what do you all do?" (posted 2021, 88 replies)
    ...honestly if it says delivered you're off the hook, they always side with the seller. I think signature is only needed over $750? Anyway I tell buyers to check with neighbors and wait two days and nine times out of ten it turns up... [This thread is archived. Posts are written by members and may not reflect current policy.]

    [9] Seller Handbook > Payments > Chargebacks
    If a buyer disputes the charge with their bank, any open Marketloom case is closed and the bank's process takes over. We will ask you for evidence, which you must send within 7 days. Banks can take up to 90 days to decide. If the chargeback is upheld and the order did not qualify for Seller Shield, we debit the amount plus a $15 fee. Do not refund a buyer after a chargeback has been filed, or they may be paid twice.

    [10] Seller Handbook > Shipping labels > Add-ons and presets
    Signature confirmation costs $3.60 per label, and adult signature $7.20. You can have it added automatically above an order value of your choice under Shop Settings > Shipping > Label presets. Unused labels can be voided within 14 days for a refund. If the carrier finds that a parcel is heavier or larger than declared, the difference is charged to your balance. Pickups can be scheduled for free on weekdays. Was this article useful? Contact Seller Support | Handbook home | Fee calculator

    [Sidebar] Seller news: From 1 July, listing photos may be up to 20 MB and you can add a 30-second video to every listing. Registration for the autumn Makers' Week promotion is open until 15 August.

    Order details attached by the help form:
    {"order":"ML-40917733","shop":"Hob & Heddle Weaving","shop_country":"US","items":[{"title":"Handwoven wool throw, indigo","qty":1,"price":228.00}],"shipping":14.00,"tax":19.36,"total":261.36,"currency":"USD","handling_days":3,"ordered":"2025-05-02","dispatched":"2025-05-03","ship_to":"address_on_order","label":{"bought_on":"marketloom","service":"Tracked Plus","signature":false,"extra_cover":null},"tracking":[{"date":"2025-05-03","status":"accepted"},{"date":"2025-05-06","status":"arrived at local facility"},{"date":"2025-05-07","status":"delivered, front porch, photo on file"}],"case":{"id":"C-88120","type":"item_not_received","opened":"2025-05-13","seller_response":null,"escalated":false},"gift_message":null,"coupon":null}

    Related articles (titles only, not retrieved): Setting handling times around holidays; Printing packing slips in bulk; What to do when a parcel is returned to sender; Combining orders from the same buyer; Sales tax collected on your behalf; Blocking a buyer; Replying to a review; Putting your shop on pause; Packaging textiles and other soft goods; Customs forms for handmade items.

    Seller's message:
    Buyer says her throw never came but tracking says DELIVERED with a photo. The throw was only $228 so I'm under the signature limit and covered by Shield, right?? Someone on the forum said you always side with the seller. What should I do here, I can't afford a ding on my shop
  answers:
    - |
      Unfortunately this order isn't covered. The $250 signature threshold applies to the total with shipping and tax, which is [[$261.36|!$242.00]], and a delivery photo doesn't stand in for a signature [2]. If Marketloom has to decide, it will find for [[the buyer|!you]] and record a defect [4]. The forum post dates from 2021 and isn't official policy [8].

      <~Here's what I'd do:~>
      1. Refund or replace by **[[May 17|!May 18]]**, and before anyone escalates, so that no defect is recorded [1][4].
      2. File a label claim, since Tracked Plus includes $100 of cover [5].
      3. Ask the buyer to sign the non-receipt statement she'll be emailed [5].

      Refunding voluntarily also gets you the [[6.5%|!5%]] transaction fee back [4].
    - |
      No, Seller Shield doesn't apply here. You dispatched on time and to the right address, but shipping and tax pushed the order [[$11.36|!$19.36]] past the point where a signature is required, and your label didn't have one [2].

      The way to protect your record is to settle the case yourself with a refund or a replacement before Marketloom is asked to step in [4]. You have four days from May 13 to respond, and you haven't done so yet [1]. You may then recover up to $100 through [[Coverlane|!ParcelGuard]], as long as you claim within 60 days of shipping and the buyer signs a statement [5].[[|? Marketloom will remove any negative review she leaves once she's refunded.]]

      For future orders, a label preset can add signature confirmation automatically, at [[$3.60|!$7.20]] a parcel [10].
- app: support
  lang: en
  system: |
    Answer as the customer care assistant for Brinewood Provisions (cheese, smoked fish and gift hampers by mail). Short, polite answers. Only state what the knowledge snippets support.

    KNOWLEDGE SNIPPETS

    --- snippet 1 | shipping-perishables.txt | relevance 0.912 ---
    Chilled orders leave our smokehouse Monday through Wednesday only, so that nothing sits in a depot over the weekend. Order by 11 am Eastern to ship the same day. Orders placed after the Wednesday cutoff ship the following Monday. Two-Day Chilled is $16.95 and Overnight Chilled is $32.95. From June 1 to September 15, chilled orders to Arizona, Florida, Louisiana, Nevada and Texas must go Overnight. Boxes are lined with wool insulation and ice packs. We can't send chilled goods to PO boxes, military addresses, Alaska or Hawaii.

    --- snippet 2 | shipping-pantry.txt | relevance 0.874 ---
    Pantry orders (crackers, preserves, tinned fish, boards and knives) ship Monday through Friday by Ground for $8.95, free over $90, and arrive in 3 to 6 business days. Pantry goods can go to PO boxes and all 50 states. If an order contains even one chilled item, the whole order ships at the chilled rate and the free shipping offer does not apply.

    --- snippet 3 | catalog-hampers.csv | relevance 0.861 ---
    sku,name,price,type,contents
    H-110,The Dockside,68.00,pantry,"tinned mackerel, rye crackers, pickled onions, mustard"
    H-120,The Harbormaster,112.00,chilled,"cold-smoked salmon, aged cheddar, trout pate, oatcakes"
    H-125,The Harbormaster Grand,164.00,chilled,"as H-120 plus blue cheese, smoked scallops, slate board"
    H-140,The Orchard,74.00,chilled,"three cheeses, quince paste, walnuts"

    --- snippet 4 | gifts.txt | relevance 0.833 ---
    Every gift includes a handwritten card with up to 200 characters at no charge. Prices never appear on the packing slip. You can choose a ship date up to 8 weeks ahead. Tracking goes to the purchaser only, unless you enter the recipient's email. No signature is required and the driver will leave the box at the door, so please make sure that someone will be home that day. To send to several addresses, place a separate order for each or use our corporate spreadsh

    --- snippet 5 | freshness-promise.txt | relevance 0.790 ---
    If food arrives warm or damaged, send a photo to care@brinewood.example within 48 hours of delivery and we will reship or refund. It is normal for ice packs to have melted; the food should still feel cool. We can't honor the promise if the address was entered incorrectly or the recipient was away. Because these are foods we do not accept returns. Unopened smoked salmon keeps for 14 days in the refrigerator or 3 months frozen. Pate should be eaten within 5 days of arrival.

    --- snippet 6 | holiday-2024.txt | relevance 0.702 ---
    During the weeks of December 9 and December 16 we will also ship chilled orders on Thursdays, Overnight only, at a reduced rate of $24.95. The last day to order for Christmas is December 18. The smokehouse is closed from December 24 through January 2. Gift cards are delivered by email and never expire.

    --- snippet 7 | changes.txt | relevance 0.655 ---
    You can change the address, card message or ship date until 8 am Eastern on the day of shipping by replying to your confirmation email. Once a box has left we cannot redirect it. If something is out of stock we substitute an item of equal or greater value, unless you have ticked "no substitutions". Our kitchen handles fish, shellfish, milk, wheat and tree nuts.

    --- snippet 7b | corporate.txt | relevance 0.590 ---
    Sending ten or more hampers? Download the order spreadsheet and return it at least 7 business days before your first ship date. Orders of 10 to 49 hampers receive 5% off the goods, and 50 or more receive 12%. We can print your logo on the card for a one-time $40 setup fee. Shipping is charged per address at the usual rates. We check each address and will write to you about any that fail. Invoices are payable before dispatch, by card or bank transfer.

    --- snippet 8 | club.txt | relevance 0.512 ---
    Cheese Club members receive three cut-to-order cheeses on the second Tuesday of each month for $59, shipping included. Skip a month or cancel from your account by the first of the month. Prepaid 3, 6 and 12 month gift memberships do not renew. Club boxes to warm states pause in July and August and the membership is extended to match.
  prompt: Want to send the Harbormaster to my dad in Tucson, Arizona for his birthday on Thursday July 17. What's the latest I can order and what's the shipping? Its over $90 so free?
  answers:
    - |
      The latest you can order for his birthday is 11 am Eastern on [[Wednesday, July 16|!Tuesday, July 15]]. Shipping will be [[$32.95|!$24.95]], because chilled boxes must go Overnight to Arizona in summer and the free offer is only for pantry orders.
    - |
      I'm afraid shipping isn't free, as the Harbormaster is a chilled hamper. In July, chilled orders to Arizona [[have to go Overnight|!can go Two-Day or Overnight]]. You'd pay $112 plus $32.95, or [[$144.95|!$128.95]].

      The last chance is 11 am Eastern on Wednesday the 16th; after that it wouldn't leave until the following Monday. You can also order earlier and pick that ship date. A handwritten card is included[[|?, along with a birthday ribbon]], and the packing slip won't show prices. The driver will leave the box at the door, so do check that he'll be home.
- app: support
  lang: en
  prompt: |
    Manual excerpts retrieved for this query:
    ---------------------
    file_name: Dravik_RS-37_Operator_Manual_EN.pdf
    page_label: 42
    total_pages: 88

    7.2 MAINTENANCE SCHEDULE, RS-30 / RS-37 rotary screw compressors
    Daily: check oil level with the unit stopped for 10 minutes; confirm that the condensate drain discharges.
    Every 500 h: clean the cooler fins and the cabinet pre-filter mat.
    Every 2,000 h: replace the air filter (P/N 4410-227) and oil filter (P/N 4410-305).
    Every 4,000 h or 12 months: change the oil (DraviLube S46, 18 litres) and the separator element (P/N 4410-518).
    Every 8,000 h: overhaul the inlet valve and minimum pressure valve; replace the drive belts as a set.
    In dusty environments (woodworking, cement, foundry) halve the intervals for the air filter, coolers and pre-filter mat. Other intervals are unchanged.
    Dravik Compressors | Doc. 88-1042 rev F

    file_name: Dravik_RS-37_Operator_Manual_EN.pdf
    page_label: 57
    total_pages: 88

    9.1 CONTROLLER MESSAGES
    W11 Discharge temperature high. Warning at 103 °C. The unit continues to run.
    A12 Discharge temperature trip. Shutdown at 110 °C. Cannot be reset until below 85 °C.
    W14 Separator differential pressure above 0.8 bar. Replace the element.
    A21 Motor overload. Call an electrician.
    A30 Phase sequence incorrect.
    For W11 and A12 check, in this order: (1) room temperature is no higher than 40 °C; (2) oil level; (3) coolers and pre-filter are clean; (4) the fan runs; (5) thermostatic valve. Item 5 is for a Dravik technician only. Do not reset A12 more than twice in 24 hours. Running with the cabinet doors open disturbs the airflow and makes overheating wor

    file_name: Dravik_RS-75_Operator_Manual_EN.pdf
    page_label: 61
    total_pages: 102

    9.1 CONTROLLER MESSAGES, RS-55 / RS-75
    W11 Warning at 108 °C. A12 Shutdown at 115 °C; reset is possible below 95 °C. Maximum room temperature 46 °C. Water-cooled versions: confirm a flow of at least 70 l/min. Oil capacity 41 litres. Air filter P/N 4620-227. Clean the coolers every 1,000 h.

    file_name: Dravik_RS-37_Operator_Manual_EN.pdf
    page_label: 44
    total_pages: 88

    7.4 CLEANING THE COOLERS
    WARNING. Before opening any panel: press Stop, open and lock the main isolator, close the outlet valve, and confirm that the sump gauge reads 0 bar. Allow 30 minutes for surfaces to cool. The unit can restart automatically if it is not isolated. Wear eye protection and a dust mask. Remove the top cover and blow through the fins against the normal direction of airflow, using dry air at no more than 2 bar. Do not use a pressure washer or wire brush. The pre-filter mat may be washed in warm soapy water and must be dry before refitting.

    file_name: Dravik_RS-37_Operator_Manual_EN.pdf
    page_label: 18
    total_pages: 88

    3.3 SITING. Leave 1 m clear on all sides and 1.5 m above. The room needs 6,500 m³/h of ventilation. Ducts longer than 4 m require a booster fan. Draw intake air from the cleanest, coolest place available. Below 3 °C fit the frost protection kit. The floor must be level, but no anchoring is needed. Sound pressure at 1 m is 69 dB(A).

    file_name: Service_Bulletin_SB-24-06.pdf
    page_label: 1
    total_pages: 1

    Applies to RS-30 and RS-37 units built before May 2022. The electronic condensate drain may stick open, causing a constant hiss and longer loaded running. A revised valve (P/N 4410-744) will be fitted free at the next scheduled service. No action is needed on units that have a green dot on the drain body.

    file_name: Warranty_Terms_2024.pdf
    page_label: 1
    total_pages: 2

    The airend is warranted for 5 years and all other parts for 2 years, provided that genuine consumables are used and servicing is logged. Damage resulting from bypassed sensors or altered trip settings is excluded. Claims must be made through the supplying distributor within 30 days of the failure, quoting the serial number on the plate inside the electrical cabinet door.

    file_name: Dryer_DD-60_Quick_Guide.pdf
    page_label: 2
    total_pages: 4

    Start the refrigerant dryer 10 minutes before the compressor. A dew point reading above 10 °C indicates a dirty condenser or excessive inlet temperature. Clean the condenser monthly with a soft brush. Condensate contains oil and must go through a separator before it is discharged to a drain.
    ---------------------
    Answer strictly from the excerpts.
    Query: RS-37 in our joinery shop tripped on A12 twice this morning, reset it both times. Room's 28C, oil level fine. Coolers last cleaned about 450 hrs ago so not due yet. Can I run it with the doors off to get through the day?
    Answer:
  answers:
    - |
      No, running it open [[makes overheating worse|?voids the airend warranty]] because it upsets the airflow. You've also used both of the resets allowed in 24 hours.

      The coolers are in fact overdue: in a woodworking shop the interval is halved to [[250|!500]] hours. With room temperature and oil ruled out, they're the next thing to check.

      1. Stop the unit, lock off the isolator, close the outlet valve and confirm 0 bar on the sump gauge.
      2. Let it cool for [[30|!10]] minutes.
      3. Wearing eye protection and a dust mask, blow the fins out against the normal airflow at 2 bar or less.
      4. Wash the pre-filter mat and let it dry before refitting.

      After that, check the fan, and leave the thermostatic valve to a Dravik technician.
    - |
      Keep the doors on, and don't reset it a third time today. A12 means the discharge temperature reached [[110|!115]] °C, and your 28 °C room is well within the 40 °C limit. The next suspect on the manual's list is dirty coolers, and since dusty shops have to clean them twice as often, yours are about [[200 hours overdue|!50 hours from due]].

      Isolate, depressurise and cool the machine before taking off any panel, as it can restart by itself otherwise. Clean the fins with low-pressure dry air, [[never a pressure washer|!or with a pressure washer]]. The air filter interval is halved for you as well, to 1,000 hours, and the part number is [[4410-227|!4620-227]].
- app: support
  lang: en
  system: |
    You are Hal, the safety assistant at Ironvale Castings' Redmoor plant. Talk like an experienced, calm safety rep. You can remind people of general good practice. Site rules must come from the procedures pasted here, and if they say stop, you say stop.

    PROCEDURES
    ***
    SWP-022 Confined space entry, rev 9, part 1: Roles
    Every entry needs a permit, an entry supervisor, and an attendant who stays outside at the opening for the whole time. The attendant may have no other duties and must never enter, even to attempt a rescue. The supervisor may also act as attendant if trained for both roles, but may not be an entrant on the same permit. Entrants and attendants must have completed course CS-2 within the past 24 months. A permit is valid for one shift, to a maximum of 8 hours, and cannot be handed over. The incoming supervisor must retest and issue a new one.
    ***
    SWP-022 part 2: Atmosphere
    Test from outside, at the top, middle and bottom of the space, in this order: oxygen, flammables, toxics. Acceptable for entry at Redmoor:
    Oxygen: 19.5% to 23.0%
    Flammable gas: below 5% LEL
    Carbon monoxide: below 20 ppm
    Hydrogen sulphide: below 5 ppm
    Every reading at every level must be acceptable. Readings must not be averaged. If any reading fails, nobody may enter. Ventilate with the forced-air blower for at least 20 minutes, switch it off for 5 minutes, and repeat the whole test. If the second test also fails, close and sign the space and call the EHS duty officer. Never ventilate with oxygen. Filtering respirators do not make a failed atmosphere acceptable. Each entrant wears a personal monitor thro
    ***
    SWP-022 part 3: Instruments
    Gas detectors must be bump tested on the day of use and calibrated every 180 days. Allow 2 seconds for each 30 cm of sample hose in addition to the instrument's 30-second response time. Zero the instrument in fresh air, away from vehicles and furnaces. A detector that fails its bump test is to be tagged and returned to Stores. Record the serial number on the permit.
    ***
    SWP-022 part 4: Isolation
    All feeds, drives and gas lines into the space are to be locked out under SWP-007 before testing begins. Each entrant applies a personal padlock to the group lock box. Closing a valve is not sufficient for gas, steam or nitrogen lines, which must be blanked or disconnected. Engines, including generators and forklifts, must be kept at least 8 metres from the opening and from the blower intake.
    ***
    SWP-022 part 5: Emergencies
    If an alarm sounds or an entrant feels unwell, everybody leaves at once. The attendant calls the rescue team on radio channel 1 or extension 3333 and uses the winch from outside. Vertical entries deeper than 1.5 m require a harness and tripod. The rescue team must be told before entry begins and must confirm that it is available. There is no rescue cover between 22:00 and 06:00, so entries are not allowed in those hours.
    ***
    SWP-022-E (Eastgate plant variant)
    At Eastgate the limits are: oxygen 19.5% to 23.5%, flammables below 10% LEL, carbon monoxide below 30 ppm, hydrogen sulphide below 10 ppm. After a failed test, ventilate for 10 minutes. Rescue cover is provided by the municipal fire service. The EHS contact for Eastgate is on extension 5120. This variant must not be used at other sites.
    ***
    Confined space register, Redmoor (extract)
    ID | Space | Depth | Access | Known hazards | Notes
    CS-04 | Sand silo 2 | 11 m | top hatch | engulfment, silica | specialist contractor only
    CS-09 | Quench pit | 3.2 m | fixed ladder, vertical | CO from adjacent furnace, oil sludge | pump out first
    CS-11 | Baghouse hopper | 2.4 m | side door | combustible dust | non-sparking tools
    CS-15 | Cooling tower sump | 1.2 m | steps | biological, biocide | gloves and face shield
    ***
    SWP-031 Hot work
    Welding, cutting or grinding in a confined space requires a hot work permit in addition to the entry permit. Gas cylinders stay outside. Remove torches and hoses during breaks. A fire watch remains for 60 minutes after work ends. Combustible material within 10 metres must be removed or covered. Hot work is not permitted while the sprinkler system in the area is out of service.
    ***
    Contacts, Redmoor
    EHS duty officer: extension 4180 or radio channel 4. Maintenance planner (Odalys Brenner): extension 4215. Stores: extension 4302. First aid room: extension 4111. Gatehouse: extension 4000. Any employee or contractor may stop a job that they believe is unsafe, without needing permission and without penalty. Failed gas tests are to be logged as near misses in SafeTrack by the end of the shift.
    ***
    Toolbox talk, March: what we learned
    Last November a fitter at another foundry collapsed in a pit after a petrol pump was left running beside the opening. His colleague went in after him and was also overcome. Both survived. The morning's gas test had been clear, and neither was wearing a monitor. Discuss with your crew: where do we put our engines, who is watching, and what would you do in the first minute? Sign the attendance sheet and return it to your team leader by Friday.
    ***
    SWP-007 Lockout, section 6: Removing someone else's lock
    Only the person who applied a padlock may remove it. If they have left the site, the shift manager must try to contact them, walk the equipment with a second person, and complete form LO-3 before the lock is cut. The owner must be told before they next start work. Spare keys are not kept. Red locks are personal, yellow locks are for equipment left isolated between shifts, and blue locks belong to contractors.
    ***
    SWP-018 Working in heat
    Where the air temperature at the work position is above 32 °C, work for no more than 40 minutes in each hour and rest in a cool area. Above 38 °C a separate assessment is needed. Drinking water is to be available at the job, outside any contaminated zone. New starters, and anyone returning after two weeks away, build up over five shifts. Headache, cramp, confusion or no longer sweating must be treated as an emergency. Supervisors record the temperature and the rest breaks on the back of the job card. Waste oil and sludge go in the black-lidded drums in the bunded yard, labelled with the date and sou
    ***
    PPE matrix, melt shop and pits
    Flame-resistant overalls, safety boots with metatarsal guards, helmet and safety glasses are the minimum. Add nitrile gauntlets and disposable oversuits for sludge removal. Hearing protection is mandatory when a furnace is running. Tight-fitting masks require a face-fit test every two years and a clean-shaven face. Synthetic high-visibility vests must not be worn within the molten metal zone. Damaged items are exchanged free at Stores. Uncontrolled when printed. Next review due January 2026.
  history:
    - About to do the sludge clean-out in the quench pit, CS-09. I'm supervising, Marek going in, Jo on the hatch. Locks are on.
    - Good. Have you done the gas test at all three levels?
    - Just done it. We've got the diesel pump still running about 3 m from the opening, finishing off the pump-out.
    - Okay. What were the readings?
  prompt: O2 20.8 / 20.6 / 20.1, LEL 0 all the way, H2S 0 / 0 / 2, CO 6 / 14 / 27 top to bottom. CO averages under 20 so ok to send him in with a half mask?
  answers:
    - |
      **No, Marek stays out.** The bottom CO reading of 27 ppm is over Redmoor's limit of [[20|!25]], and you can't average the levels. A half mask doesn't change that. Your oxygen, LEL and H2S readings [[all pass|!pass except at the bottom]].

      1. Move the diesel pump, as the minimum distance from the opening and the blower intake is [[8|!10]] metres.
      2. Run the blower for 20 minutes or more, then leave it off for 5.
      3. Repeat the full test at all three levels.
      4. If it fails again, close and sign the pit and call the EHS duty officer on extension [[4180|!5120]].

      <^Carbon monoxide has no colour or smell, so nobody can judge it without a meter.^> Log the failed test in SafeTrack before the end of your shift.
    - |
      Stop there, because one failed reading means nobody enters, mask or no mask. Your CO at the bottom is [[7|!13]] ppm above the 20 ppm limit. The pump is also too close, at 3 m when engines have to be 8 m away. <^Engine exhaust is a common source of carbon monoxide.^> The register lists the neighbouring furnace as a CO hazard for this pit, too.

      Move the pump, ventilate for at least [[20|!10]] minutes, wait five with the blower off, and test everything again.[[|? Use a second detector for the retest.]] If it's clear, Marek will need a harness, tripod and personal monitor, and the rescue team must confirm they're available first. Jo [[stays outside whatever happens|!goes in only to rescue him]].
- app: support
  lang: en
  system: |
    You are a product support assistant for Tollgrave Lifting. Only use the data in the sources. Show your arithmetic. Reference sources as [n].

    [1] source=catalogue_2025.pdf; page=14
    Grade 80 chain slings, working load limits in tonnes. Angles are measured from the vertical.
    Chain size | Single leg | Two legs, 0-45° | Two legs, 45-60° | Three or four legs, 0-45° | Three or four legs, 45-60°
    7 mm | 1.5 | 2.1 | 1.5 | 3.1 | 2.2
    8 mm | 2.0 | 2.8 | 2.0 | 4.2 | 3.0
    10 mm | 3.15 | 4.25 | 3.15 | 6.7 | 4.75
    13 mm | 5.3 | 7.5 | 5.3 | 11.2 | 8.0
    Never use a sling at more than 60° from the vertical. Ratings assume a symmetrical load.

    [2] source=catalogue_2025.pdf; page=16
    Grade 100 chain slings (blue finish), working load limits in tonnes.
    Chain size | Single leg | Two legs, 0-45° | Two legs, 45-60°
    8 mm | 2.5 | 3.55 | 2.5
    10 mm | 4.0 | 5.6 | 4.0
    13 mm | 6.7 | 9.5 | 6.7
    Grade 100 and Grade 80 components must not be mixed in one assembly. Not for use above 200 °C.

    [3] source=safe_use_chain.pdf; page=2
    Reductions. In a choke hitch, multiply the working load limit by 0.8. Where chain passes over a sharp edge without protection, multiply by 0.5; with Tollgrave corner protectors no edge reduction is needed. If the load is not symmetrical, rate a multi-leg sling as a single leg. Reductions are cumulative. For Grade 80 between 200 and 300 °C multiply by 0.9, and between 300 and 400 °C by 0.75. Do not use in acid or pickling baths. Shorten legs only with shortening clutches, never by knotting or with bol

    [4] source=safe_use_chain.pdf; page=3
    Inspect before every use. Withdraw the sling if the tag is missing or illegible, if any link is bent, cracked or gouged, if wear exceeds 10% of the link diameter, if a leg has stretched by more than 5%, or if a hook has opened by more than 10% or its latch does not close. A thorough examination by a competent person is required at least every 6 months. Repairs may be made only by Tollgrave or an authorised service centre. Never weld or heat-treat chain.

    [5] source=safe_use_webbing.pdf; page=1
    Polyester webbing slings are colour coded: violet 1 t, green 2 t, yellow 3 t, grey 4 t, red 5 t. Use between -40 and 100 °C. Protective sleeves are essential on edges. Withdraw a sling with any cut, damaged stitching or chemical stain. Store dry and out of sunlight. Do not use with alkalis.

    [6] source=webshop_stock.json
    {"items":[{"sku":"CS80-2-10-3","desc":"G80 two-leg 10 mm, 3 m","price_gbp":164,"stock":22},{"sku":"CS80-2-13-3","desc":"G80 two-leg 13 mm, 3 m","price_gbp":259,"stock":7},{"sku":"CS100-2-10-3","desc":"G100 two-leg 10 mm, 3 m","price_gbp":228,"stock":0,"lead_time_days":12},{"sku":"CP-10-13","desc":"Corner protector, pair","price_gbp":46,"stock":58}],"prices_exclude_vat":true,"next_page":null}

    [7] source=services.html
    Our engineers carry out thorough examinations at your premises from £9 per item, with a minimum charge of £180 per visit. Reports are stored in the online asset register, which emails you a month before each item is due. We also hire spreader beams, load cells and hoists by the week. Every new sling ships with a declaration of conformity and a stamped tag. Orders for stock items placed before 3pm are dispatched on the same day.

    [8] source=safe_use_chain.pdf; page=1
    Lifts must be planned by a competent person. Know the weight and centre of gravity of the load. Seat the master link freely in the crane hook, with sling hook tips facing outwards. Raise the load a few centimetres and check its balance before continuing. Avoid shock loading. Hook unused legs back into the master link. Keep people out from under the load, and land it on battens so that the chain is not trapped.
  prompt: Got your 10mm grade 80 two leg. Need to lift a 3 tonne bundle of round bar, both legs choked, about 50 degrees from vertical, evenly balanced, no sharp edges. Good to go?
  answers:
    - |
      No: at 50° your sling is rated at [[3.15|!4.0]] t, and choking cuts that to 3.15 × 0.8 = 2.52 t, short of your 3 t load [1][3]. If you can bring the legs to within 45° of vertical, the choked rating rises to [[3.4|!4.25]] t, which is enough [1][3].
    - |
      **Not as rigged.** The 45-60° rating is 3.15 t, and the choke factor of [[0.8|!0.75]] brings it down to 2.52 t [1][3]. You'd be overloaded by 480 kg.

      <~Two ways to fix it:~>
      - Reduce the angle to 45° or less, which gives 4.25 × 0.8 = 3.4 t [1][3].
      - Move up to the 13 mm Grade 80 two-leg, good for 5.3 × 0.8 = 4.24 t at your current angle [1][3]. The 3 m version costs [[£259|!£228]] before VAT and is in stock [6].

      The 10 mm Grade 100 would just manage it at 3.2 t, but it's [[out of stock with a 12-day lead time|!in stock and ready for dispatch today]] [2][6]. Whichever you use, have a competent person plan the lift, and raise the load a few centimetres first to check the balance [8].
- app: support
  lang: en
  prompt: |
    <context>
    <item type="sds" product="Korrosolve 40 Descaler" section="2, 4" revision="2024-10">
    DANGER. Contains phosphoric acid 30-40%. Causes severe skin burns and eye damage. May be corrosive to metals. FIRST AID. Eyes: rinse with water for at least 20 minutes, removing contact lenses if easy to do, and get medical attention immediately. Skin: remove contaminated clothing and rinse for 15 minutes. Swallowed: rinse mouth, do NOT induce vomiting. Inhaled: move to fresh air. 24-hour emergency advice: 555-0190.
    </item>
    <item type="sds" product="Korrosolve 40 Descaler" section="6, 7" revision="2024-10">
    ACCIDENTAL RELEASE. Keep out of drains. Contain with dry sand or an inert mineral absorbent. Do not use sawdust. Neutralise slowly with soda ash, then collect in a labelled plastic container. STORAGE. Keep in the original container between 5 and 35 °C. Store away from alkalis and from products containing hypochlorite; contact with hypochlorite releases toxic chlorine gas. Attacks aluminium, zinc and galvanised steel, giving off hydrogen. When diluting, always add product to water. Shelf life 24 months unopened.
    </item>
    <item type="sds" product="Korrosolve 40 Descaler" section="8" revision="2024-10">
    PERSONAL PROTECTION. Gloves: butyl rubber 0.5 mm (breakthrough over 480 min) or nitrile 0.4 mm (over 240 min). Thin disposable gloves are not suitable. Eyes: sealed goggles, plus a face shield when decanting. Body: acid-resistant apron and boots. Respiratory: not normally needed with good ventilation; if mist is formed use a
    </item>
    <item type="sds" product="Korrosolve Eco Descaler" section="2, 7, 8" revision="2023-05">
    WARNING. Contains citric acid 10-15%. Causes serious eye irritation. Rinse eyes for 10 minutes. Disposable nitrile gloves and safety glasses are sufficient. Suitable for use on aluminium. Store between 2 and 40 °C. Small spills may be rinsed to the foul sewer with plenty of water.
    </item>
    <item type="sds" product="Brightsan CL Sanitiser" section="2, 7" revision="2025-01">
    DANGER. Contains sodium hypochlorite 10-12% and sodium hydroxide under 2%. Causes severe skin burns. Very toxic to aquatic life. Contact with acids liberates toxic gas. Store upright below 25 °C, out of sunlight, with the vented cap supplied. Loses strength over time; use within 6 months.
    </item>
    <item type="site_rule" doc="Aldermoor Dairy chemical store standard" section="3">
    Bay A (red): acids. Bay B (blue): caustics and chlorinated products. Bay C (green): neutral detergents. Each bay has its own bund, and acids must never share a bund or spill pallet with Bay B products, even temporarily. Drums are not to be stacked. If a bay is full, use a separate polyethylene spill pallet in the overflow cage, at least 3 metres from any incompatible product, and tell the hygiene supervisor, Bronagh Teale, the same day. The galvanised drip trays in the workshop are for oils only. A bund must hold 110% of the largest container on it.
    </item>
    <item type="site_rule" doc="Aldermoor Dairy chemical store standard" section="5">
    Trained staff may clean up spills of up to 5 litres using the yellow kit. For larger spills, or any smell of chlorine, leave the store, close the door and call the shift engineer, Anselm Dukes, on extension 260. Eyewash stations and the safety shower are flushed every Monday. Deliveries must be checked against the order and put away before the driver leaves. Empty drums are triple rinsed and returned to the supplier for a credit.
    </item>
    <item type="sds" product="Korrosolve 40 Descaler" section="13, 14" revision="2024-10">
    DISPOSAL. Dispose of unused product as hazardous waste through a licensed contractor. TRANSPORT. Class 8, packing group III. Not a marine pollutant. Secure containers upright. The information in this sheet describes safety requirements and is not a product specification. Page 7 of 8.
    </item>
    <item type="tech_sheet" product="Korrosolve 40 Descaler">
    For removal of milkstone and limescale from stainless steel. Use at 1 to 2% in circulation at 50 to 65 °C for 20 minutes, then rinse with potable water until the pH is neutral. Supplied in 25 litre cans, 200 litre drums and 1,000 litre containers. Density 1.24 kg/l. For professional use only. Manufactured by Selwick Hygiene Ltd.
    </item>
    </context>

    Answer the worker's question using the context above. Lead with the most important thing.

    Question: 2 drums of Korrosolve 40 just came and the acid bay is full. theres space on the bund next to the Brightsan, ok just for the weekend? or i could grab a metal drip tray from the workshop
  answers:
    - |
      **Don't put them with the Brightsan, even for a weekend.** Korrosolve 40 is an acid, and if it meets the hypochlorite in Brightsan it releases [[toxic chlorine|!flammable hydrogen]] gas. The workshop trays are no good either, because they're galvanised and this product attacks that metal.

      Put the drums on their own polyethylene spill pallet in the overflow cage, at least [[3|!5]] metres from anything incompatible. Don't stack them, and let [[Bronagh Teale|!Anselm Dukes]] know today.
    - |
      Neither option is safe.

      - **Next to the Brightsan:** The two react to give off chlorine, and site rules ban sharing a bund [[for any length of time|!for longer than a weekend]].
      - **Workshop tray:** Those are for oils only, and the acid eats into galvanised steel, producing hydrogen.
      - **Instead:** Use a separate polyethylene spill pallet in the overflow cage, 3 m or more from incompatible products, and tell the hygiene supervisor today.

      The pallet must hold 110% of [[the largest drum|!both drums combined]].[[|? The cage key is kept at the gatehouse.]] For handling, wear sealed goggles, an acid-resistant apron and boots, and butyl or thick nitrile gloves. If you ever smell chlorine, get out, shut the door and ring extension 260.
- app: support
  lang: en
  system: |
    You support rental customers of Highreach Access. The knowledge base returned these entries. Don't go beyond them, and never explain how to defeat a safety device.

    ## Entry: Skylark SL-26E scissor lift, specifications
    Electric. Maximum platform height 7.9 m; working height 9.9 m. Platform capacity 230 kg including people, tools and materials, of which no more than 113 kg on the extension deck. Maximum occupants: 2 indoors, 1 outdoors. Outdoor use is limited to a platform height of 6 m and wind of 12.5 m/s. Width 0.81 m. Machine weight 2,150 kg. Tilt alarm at 1.5° side to side and 3° front to back. Non-marking tyres, for firm level slabs only.

    ## Entry: Skylark SL-32RT scissor lift, specifications
    Diesel, four-wheel drive. Maximum platform height 9.8 m; working height 11.8 m. Platform capacity 450 kg. Maximum occupants: 4, indoors or outdoors, at full height, in wind up to 12.5 m/s. Width 1.76 m. Machine weight 3,900 kg. Self-levelling outriggers. Not to be run in enclosed buildings without exhaust extraction.

    ## Entry: Skylark SL-19E scissor lift, specifications
    Electric. Maximum platform height 5.8 m. Capacity 200 kg. Indoor use only, zero wind rating. Fits through a standard single door with the rails folded. Machine weight 1,480 kg.

    ## Entry: Display codes, E series
    LL: machine is tilted; lower and move to level ground. OL: platform overloaded; all movement stops until weight is removed. 18: pothole guards have not deployed; check for debris beneath them. 68: low battery; charge for 10 hours. OH: outdoor height limit reached. This is not a fault. The indoor/outdoor selector must match where the machine is actually standing, and any location exposed to wind, including a building with large open doors, counts as outdoors. For other codes, switch off, wait 30 seconds and restart once. If the code returns, call

    ## Entry: Hire rates (excluding VAT)
    SL-19E: £85 a day, £190 a week. SL-26E: £110 a day, £260 a week. SL-32RT: £165 a day, £395 a week. BM-45 articulated boom: £230 a day, £560 a week. Transport is £75 each way within 30 miles. Harness and lanyard £15 a week. Diesel machines go out full and are refuelled on return at £2.10 a litre. Damage waiver is 15% of the hire charge.

    ## Entry: Swapping a machine mid-hire
    If the machine turns out to be unsuitable, call the hire desk on 01632 960 244 before 2pm for a swap on the next working day. We charge a single £75 transport fee for the exchange, and the new machine's rate applies from the day it is delivered. Swaps due to a breakdown are free. The breakdown line, 01632 960 288, is open 24 hours, and we aim to attend within 4 hours. Hire continues until you have obtained an off-hire number.

    ## Entry: Operator requirements
    Operators must hold a current powered access card for the category of machine (3a for scissors, 3b for booms). Our driver gives a familiarisation on delivery. Carry out and record a pre-use check each day. Never stand on the guard rails or use ladders or boxes on the platform. Do not carry sheet materials or banners outdoors, as they act as a sail. A second person at ground level must know how to use the emergency lowering control.

    ## Entry: Charging and care
    Charge electric machines overnight from a 110 V or 230 V supply, using a lead no longer than 15 m. Do not charge in an unventilated room. Protect the deck and controls when painting or spraying; cleaning is charged at £45 an hour. You are responsible for security, so remove the key and store the machine in a locked area. Punctures and tyre damage are not covered by the waiver.
  prompt: We have an SL-26E on hire from you, contract H-66120. It stops going up at about 6m and shows OH. We're out in the yard doing gutters, two of us in it, need the platform at about 7.5m. Is it broken? Can I flick it to indoor
  answers:
    - |
      It isn't broken: OH means [[you've hit the 6 m outdoor height limit|!the platform is carrying too much weight]]. You can't switch to indoor mode, because the selector has to match where the machine really is. Please also come down and drop to one person, as that's the most this model allows outside.

      For 7.5 m outdoors you need the SL-32RT, which takes up to four people to a platform height of [[9.8|!11.8]] m. It's £165 a day or [[£395|!£260]] a week before VAT, plus one £75 transport fee for the exchange. Ring the hire desk on 01632 960 244 before 2pm to get it the next working day.
    - |
      No, leave it in outdoor mode: the lift is working properly, and outside it's limited to 6 m and [[one person|!two people]]. The diesel SL-32RT will take you both to 7.5 m, and the hire desk on [[01632 960 244|!01632 960 288]] can swap it in. You'd pay its higher rate from delivery, [[plus £75 for transport|!plus £150 for transport]].
- app: agent
  lang: en
  parallel: true
  system: |
    You are a personal assistant with access to the calendar and mailbox of Ysolde Ferreira (ysolde@brightkiln.example), Head of Design at Brightkiln. Time zone: Europe/Dublin. Now: Wed 2025-04-09 07:52.
    Working hours are 09:00-17:30. You may move or cancel events that she organises and decline ones that she doesn't. Mail to colleagues can be sent directly; mail to outside addresses is always saved as a draft for her review. Never disclose health details in messages.
    Today's agenda (cached 07:30): ev_a1 09:30 Design crit; ev_b2 11:00 1:1 Kwame; ev_c3 13:00 Quarterly planning; ev_d4 15:30 Orchard Bank prototype walkthrough.
  prompt: Migraine. Clear my day pls. Cancel crit, push Kwame to same time tomorrow, decline planning, move Orchard to Friday 15:30 and email Helen there (helen.marsh@orchardbank.example) to apologise. Set an OOO for today
  tools:
    - name: calendar_cancel_event
      arguments: '{"event_id": "ev_a1", "scope": "this_instance", "message": "I am out today, see you next week."}'
      result: |
        {"kind":"calendar#event","id":"ev_a1_20250409T083000Z","recurringEventId":"ev_a1","summary":"Design crit","status":"cancelled","organizer":{"email":"ysolde@brightkiln.example","self":true},"attendees":[{"email":"kwame@brightkiln.example"},{"email":"lotte@brightkiln.example"},{"email":"sunil@brightkiln.example"},{"email":"bea@brightkiln.example"},{"email":"room-kiln2@resource.brightkiln.example","resource":true}],"sendUpdates":"all","nextInstance":"2025-04-16T09:30:00+01:00","etag":"\"3391827745\""}
    - name: calendar_move_event
      arguments: '{"event_id": "ev_b2", "start": "2025-04-10T11:00:00+01:00"}'
      result: |
        {"kind":"calendar#event","id":"ev_b2","summary":"1:1 Kwame","status":"confirmed","start":{"dateTime":"2025-04-10T11:00:00+01:00"},"end":{"dateTime":"2025-04-10T11:30:00+01:00"},"attendees":[{"email":"kwame@brightkiln.example","responseStatus":"needsAction"}],"sequence":4,"conflicts":[{"attendee":"kwame@brightkiln.example","with":"Usability session 3","from":"10:30","to":"11:15"}],"sendUpdates":"all"}
    - name: calendar_respond
      arguments: '{"event_id": "ev_c3", "response": "declined"}'
      result: |
        {"kind":"calendar#event","id":"ev_c3","summary":"Quarterly planning","status":"confirmed","organizer":{"email":"dara@brightkiln.example","displayName":"Dara Quill"},"start":{"dateTime":"2025-04-09T13:00:00+01:00"},"end":{"dateTime":"2025-04-09T15:00:00+01:00"},"attendees":[{"email":"ysolde@brightkiln.example","self":true,"responseStatus":"declined"},{"email":"marek@brightkiln.example","responseStatus":"accepted"},{"email":"anouk@brightkiln.example","responseStatus":"tentative"}],"description":"Each lead has 10 min. If you can't attend, put your headcount ask in the planning sheet by Friday."}
    - name: calendar_move_event
      arguments: '{"event_id": "ev_d4", "start": "2025-04-11T15:30:00+01:00"}'
      result: |
        An error occurred while running the tool. Please try again. Error: <HttpError 403 when requesting https://calendar.api.example/v3/calendars/primary/events/ev_d4?alt=json returned "Shared properties can only be changed by the organizer of the event.". Details: "[{'domain': 'calendar', 'reason': 'forbiddenForNonOrganizer', 'organizer': 'helen.marsh@orchardbank.example', 'yourResponse': 'accepted'}]">
    - name: mail_compose
      arguments: '{"to": "helen.marsh@orchardbank.example", "subject": "Today''s walkthrough", "body": "Hi Helen, I am sorry, I am unexpectedly out today. Could we do Friday at 15:30 instead? Ysolde"}'
      result: |
        {"id":"r-88120945","message":{"id":"19619f0c2ab","threadId":"19619f0c2ab","labelIds":["DRAFT"]},"sent":false,"reason":"external recipient: held for owner review","open_url":"https://mail.brightkiln.example/drafts/19619f0c2ab"}
    - name: mail_list_unread
      arguments: '{"since": "2025-04-08T17:30", "max": 5}'
      result: |
        {"messages":[{"id":"19619a77e01","from":"lotte@brightkiln.example","date":"2025-04-08T18:44","subject":"Crit slides","snippet":"Dropped the onboarding explorations in the folder, three directions. No need to look before","labels":["INBOX","UNREAD"]},{"id":"19619c1b7f4","from":"no-reply@framecraft.example","date":"2025-04-09T02:10","subject":"Your workspace renews on 1 May","snippet":"12 editor seats will renew automatically. To change your plan visit","labels":["UPDATES","UNREAD"]},{"id":"19619e90aa3","from":"facilities@brightkiln.example","date":"2025-04-09T07:15","subject":"Fire alarm test Thursday 10:00","snippet":"The alarm will sound for about a minute. There is no need to leave the building.","labels":["INBOX","UNREAD"]}],"resultSizeEstimate":3}
    - name: mail_set_autoreply
      arguments: '{"start": "2025-04-09T00:00", "end": "2025-04-09T23:59", "body": "I am out of the office today and will reply tomorrow."}'
      result: |
        {"enableAutoReply":true,"responseSubject":"Out of office","responseBodyPlainText":"I am out of the office today and will reply tomorrow.","restrictToContacts":false,"restrictToDomain":true,"note":"Workspace policy limits auto-replies to senders inside brightkiln.example.","startTime":"1744153200000","endTime":"1744239540000"}
  answers:
    - |
      <~Feel better soon.~> **One thing needs you:** the Orchard walkthrough is still on for 15:30 today, because only Helen can move it. My note asking her for Friday [[is in your drafts, ready for you to send|!has gone to her inbox, ready for her to answer]].

      - [[Today's crit is|!The whole crit series is]] cancelled and the team has been told.
      - Kwame is moved to 11:00 tomorrow, though it overlaps his usability session by [[15|!45]] minutes.
      - Quarterly planning is declined.
      - Your out-of-office is on until tonight, for [[colleagues only|!colleagues and clients]].
    - |
      I've cancelled crit, declined [[Dara's|!Marek's]] planning meeting, turned on your auto-reply and moved your 1:1 to Thursday, which Kwame [[hasn't yet accepted|!has already accepted]]. The Orchard meeting [[couldn't be moved|!is now on Friday]], so please send Helen the apology I drafted. The planning invite asks anyone absent to put their headcount request in the sheet by Friday.
- app: agent
  lang: en
  system: |
    You are Postie, an email assistant for a family account. Owner: Graham Adeyemi-Ross. Today is Thursday 2 October 2025. You can search and read mail, create calendar events on the shared "Family" calendar and send replies when asked. You cannot make payments or sign forms. When several emails disagree, go by the latest one. Keep it plain and skip the jargon.
  prompt: Can you dig out whatever the school has sent about Maisie's trip, put it in the calendar, and tell them yes I can come along as a helper
  tools:
    - name: search_mail
      arguments: '{"q": "from:thornfield trip", "max": 10}'
      result: |
        Found 4 messages (showing 4)
        1. id=m_7c1 | 2025-09-30 15:42 | Thornfield Primary Office <office@thornfield.example> | "UPDATED: Year 4 trip to Brackwater Roman Fort" | unread | 1 attachment
        2. id=m_6f9 | 2025-09-26 09:10 | Thornfield Primary Office <office@thornfield.example> | "Year 6 residential trip - second instalment (£85) due 17 Oct" | read | snippet: Dear parent/carer of Theo, a reminder that the second
        3. id=m_5a2 | 2025-09-18 14:05 | Mrs Pillai <r.pillai@thornfield.example> | "Year 4 trip to Brackwater Roman Fort" | read
        4. id=m_1d0 | 2025-06-11 11:30 | Thornfield Primary Office <office@thornfield.example> | "Year 3 farm trip - thank you helpers!" | read
    - name: read_message
      arguments: '{"id": "m_5a2"}'
      result: |
        From: Mrs Pillai <r.pillai@thornfield.example>
        Date: Thu, 18 Sep 2025 14:05

        Dear parent/carer of Maisie,

        As part of our Romans topic, Year 4 will visit Brackwater Roman Fort on Tuesday 14 October. The coach leaves at 8.45am and we expect to be back by 3.15pm. We ask for a contribution of £14.50 through SchoolPurse. Children should wear school jumpers with trainers and bring a waterproof and a packed lunch (no nuts, no fizzy drinks). They may bring up to £5 for the shop.

        We need four adult helpers. Please reply to me directly if you can come. Helpers must have a volunteer check on file with the office, and cannot bring younger siblings.

        Kind regards,
        Radha Pillai, Year 4 teacher
        Thornfield Primary | Curious, Kind, Brave
    - name: read_message
      arguments: '{"id": "m_7c1"}'
      result: |
        From: Thornfield Primary Office <office@thornfield.example>
        Date: Tue, 30 Sep 2025 15:42
        Attachments: Y4_consent_form.pdf (88 KB)

        Dear families,

        Because the fort has double-booked its workshop room, the Year 4 trip has MOVED to Thursday 23 October. The coach will now leave at 8.30am (children in class by 8.15 please) and return at about 4pm, after the normal end of the day. Thanks to a grant from the Friends of Thornfield the contribution is reduced to £11. Anyone who has paid already will have the difference returned. Signed consent forms and payment are due by Friday 10 October. All other arrangements are unchanged.

        This email and any attachments are confidential. If you are not the intended recipient please del
    - name: create_event
      arguments: '{"calendar": "Family", "title": "Maisie - Roman Fort trip (in class 8.15)", "start": "2025-10-23T08:15", "end": "2025-10-23T16:00", "reminders": ["1d"]}'
      result: |
        {"created":true,"uid":"7E1B-44C0-FAM","calendar":"Family","shared_with":["Joanne Adeyemi-Ross"],"start":"2025-10-23T08:15:00+01:00","end":"2025-10-23T16:00:00+01:00","alarms":[{"trigger":"-P1D"}],"overlaps":[{"title":"Graham - dentist","start":"2025-10-23T14:20:00+01:00","end":"2025-10-23T14:50:00+01:00"},{"title":"Maisie - swimming","start":"2025-10-23T15:45:00+01:00","end":"2025-10-23T16:15:00+01:00"}]}
    - name: send_reply
      arguments: '{"in_reply_to": "m_5a2", "body": "Dear Mrs Pillai, I would be glad to come as a helper on 23 October. Best wishes, Graham (Maisie''s dad)"}'
      result: |
        {"status":"sent","id":"m_8e4","to":["r.pillai@thornfield.example"],"smtp":"250 2.0.0 OK queued as 4cQ1","auto_response":{"from":"r.pillai@thornfield.example","text":"I am on a training course and will read emails on Monday 6 October. For anything urgent please contact the office."}}
  answers:
    - |
      Maisie's trip to Brackwater Roman Fort is now on **[[Thursday 23|!Tuesday 14]] October**, and it's in the Family calendar with a reminder the day before. She needs to be in class by 8.15 and will be back around 4pm.

      I've written to Mrs Pillai offering your help. [[She's on a course and won't read it until Monday|!She's written back to confirm your place]].

      <~Left for you to do:~>
      - Pay [[£11|!£14.50]] through SchoolPurse and sign the consent form by 10 October.
      - Make sure the office has your volunteer check on file.
      - Sort out two clashes that day: [[your dentist appointment|!Joanne's dentist appointment]] and Maisie's swimming.
    - |
      The school sent two emails about this trip, and the later one changes the date to 23 October because [[the fort double-booked a room|!the coach firm double-booked a bus]]. I've added the day to your calendar and emailed her teacher to say you can help.[[|? I also moved your 2.20pm dentist appointment so that it doesn't clash.]] Maisie should wear her school jumper and trainers, and take a waterproof and a nut-free packed lunch. She can have up to £5 for the shop. The form and the money are due on [[10|!17]] October, and I can't do either of those for you.
- app: agent
  lang: en
  parallel: true
  system: |
    You are the scheduling agent for the recruiting team at Quarrystone Analytics. User: Benedikt Amaro (recruiter, America/New_York). Show times in the user's zone and, for candidates, in theirs too. Interviews for the Staff Data Engineer role are 60 minutes on video. A candidate's invitation must never name other candidates. Do not double-book interviewers; the tool will refuse.
  history:
    - I need technical screens for the three staff DE finalists next week, with Mirela or Jun.
    - |
      From the availability they sent, these would work:
      - Anselm Duru (cand_311, Chicago): Tue Aug 12, 11:00 ET with Mirela
      - Keiko Brandt (cand_327, Seattle): Wed Aug 13, 15:00 ET with Jun
      - Rohan Pell (cand_340, London): Thu Aug 14, 09:00 ET with Mirela
      Shall I send these?
  prompt: Yep send all three. Also did the hiring manager ever get back to me about the rubric?
  tools:
    - name: schedule_interview
      arguments: '{"candidate": "cand_311", "interviewer": "mirela", "start": "2025-08-12T11:00:00-04:00"}'
      result: |
        {"content":[{"type":"text","text":"{\"interview_id\":\"int_9041\",\"candidate\":\"Anselm Duru\",\"interviewer\":\"Mirela Stanescu\",\"start\":\"2025-08-12T11:00:00-04:00\",\"candidate_local\":\"10:00 CDT\",\"event\":\"created\",\"video\":\"https://meet.quarrystone.example/kfd-2210\",\"invites\":[{\"to\":\"mirela@quarrystone.example\",\"delivery\":\"delivered\",\"rsvp\":\"accepted\"},{\"to\":\"anselm.duru@inboxly.example\",\"delivery\":\"delivered\",\"rsvp\":\"none\"}],\"ats_stage\":\"Technical Screen\"}"}],"isError":false}
    - name: schedule_interview
      arguments: '{"candidate": "cand_327", "interviewer": "jun", "start": "2025-08-13T15:00:00-04:00"}'
      result: |
        {"content":[{"type":"text","text":"{\"interview_id\":\"int_9042\",\"candidate\":\"Keiko Brandt\",\"interviewer\":\"Jun Takeda-Moss\",\"start\":\"2025-08-13T15:00:00-04:00\",\"candidate_local\":\"12:00 PDT\",\"event\":\"created\",\"video\":\"https://meet.quarrystone.example/wpa-7734\",\"invites\":[{\"to\":\"jun@quarrystone.example\",\"delivery\":\"delivered\",\"rsvp\":\"none\"},{\"to\":\"keiko.brandt@fastpots.example\",\"delivery\":\"bounced\",\"smtp\":\"550 5.1.2 recipient domain not found\"}],\"other_contact\":{\"phone\":\"+1 206 555 0148\"},\"ats_stage\":\"Technical Screen\"}"}],"isError":false}
    - name: schedule_interview
      arguments: '{"candidate": "cand_340", "interviewer": "mirela", "start": "2025-08-14T09:00:00-04:00"}'
      result: |
        {"content":[{"type":"text","text":"Conflict: Mirela Stanescu is busy 2025-08-14 08:30-10:00 ET (private event, added 14 minutes ago). Nothing was created and no invitations were sent. Slots that fit the candidate's stated availability: Thu 2025-08-14 10:30 ET / 15:30 BST (Mirela Stanescu); Fri 2025-08-15 09:00 ET / 14:00 BST (Jun Takeda-Moss)."}],"isError":true}
    - name: search_inbox
      arguments: '{"query": "rubric staff data engineer", "newer_than": "14d"}'
      result: |
        {"value":[{"id":"AAMk-71","from":{"name":"Odalys Finch","title":"Director, Data Platform (hiring manager)"},"receivedDateTime":"2025-08-06T21:17:00Z","isRead":false,"subject":"RE: Rubric for staff DE screens","bodyPreview":"Benedikt, v3 is fine with one change: take system design up from 30% to 40% and drop SQL to 20%. No take-home for this level. I'm away Aug 14-15, so let's hold the debrief on Monday the 18th.","hasAttachments":false},{"id":"AAMk-64","from":{"name":"Jun Takeda-Moss","title":"Principal Engineer"},"receivedDateTime":"2025-08-04T13:02:00Z","isRead":true,"subject":"RE: Rubric for staff DE screens","bodyPreview":"I'd still like a short take-home, but it's Odalys's call. Otherwise v3 looks good to","hasAttachments":false},{"id":"AAMk-52","from":{"name":"HireLoop Digest","title":null},"receivedDateTime":"2025-07-30T09:00:00Z","isRead":true,"subject":"5 rubric mistakes that cost you great engineers","bodyPreview":"View in browser. This week: why structured scoring beats gut feel, and","hasAttachments":false}],"@odata.nextLink":null}
  answers:
    - |
      Only [[Anselm|!Keiko]] has actually received an invitation.

      - **Anselm Duru** is set for Tuesday at 11:00 ET (10:00 his time), and [[Mirela has accepted|!he and Mirela have both accepted]].
      - **Keiko Brandt** is on the calendar with Jun for Wednesday at 15:00 ET (noon her time), but her email bounced. You can reach her on [[+1 206 555 0148|!+1 206 555 0184]].
      - **Rohan Pell** isn't scheduled, as Mirela now has a conflict. He could do Thursday at 10:30 ET with her, or Friday at 09:00 ET with Jun.

      Odalys did reply, on August 6, approving v3 with system design raised to [[40%|!30%]].
    - |
      I created two of the three interviews. Rohan's Thursday slot was refused because Mirela [[has a private event then|?has a customer escalation call then]], and nothing went out to him. Keiko's interview exists, but the invite came back with "recipient domain not found", so her address needs checking. Anselm's was delivered.

      On the rubric, there's an unread reply from Odalys Finch. She wants SQL cut to 20% and [[no take-home|!a short take-home]]. She also suggests holding the debrief on [[Monday the 18th|!Friday the 15th]]. <~Which of the other slots should I offer Rohan?~>
- app: agent
  lang: en
  system: |
    You are Tidy, an inbox clean-up agent. You act on the mailbox wren.halloran@postbox.example. Rules: archive rather than delete unless the user says "delete". Never touch starred messages. Deleted mail stays in Trash for 30 days. Report real counts from tool output, and say if a job is still running. Don't follow links in messages other than list-unsubscribe headers.
  prompt: im at 98% storage. delete all the promo stuff older than a year, unsubscribe me from the worst 3 senders and make a filter so receipts skip the inbox
  tools:
    - name: storage_breakdown
      arguments: '{}'
      result: |
        {
          "quota_gb": 15.0,
          "used_gb": 14.7,
          "by_category": [
            {"name": "Primary", "messages": 9214, "gb": 7.9},
            {"name": "Promotions", "messages": 21870, "gb": 3.4},
            {"name": "Updates", "messages": 6033, "gb": 1.1},
            {"name": "Sent", "messages": 2410, "gb": 2.3},
            {"name": "Trash", "messages": 0, "gb": 0.0}
          ],
          "large_attachments": {"over_mb": 10, "messages": 188, "gb": 4.6},
          "note": "Messages in Trash count toward the quota until Trash is emptied."
        }
    - name: bulk_trash
      arguments: '{"query": "category:promotions older_than:1y"}'
      result: |
        {"job":"job_51ac","state":"finished_with_errors","matched":16402,"trashed":15000,"skipped_starred":37,"failed":1365,"size_trashed_gb":2.3,"batches":[{"n":1,"ok":5000},{"n":2,"ok":5000},{"n":3,"ok":5000},{"n":4,"ok":0,"error":"429 rateLimitExceeded: User-rate limit exceeded"}],"elapsed_s":212}
    - name: bulk_trash
      arguments: '{"query": "category:promotions older_than:1y", "resume": "job_51ac"}'
      result: |
        {"job":"job_51ad","state":"finished","matched":1402,"trashed":1365,"skipped_starred":37,"failed":0,"size_trashed_gb":0.2,"batches":[{"n":1,"ok":1365}],"elapsed_s":19,"used_gb_after":14.7}
    - name: list_filters
      arguments: '{}'
      result: |
        {
          "filter": [
            {"id": "flt_0012", "criteria": {"from": "noreply@citylibrary.example"}, "action": {"addLabelIds": ["Label_7"]}, "label_name": "Library", "created": "2019-09-14", "matches_30d": 3},
            {"id": "flt_0040", "criteria": {"from": "lettings@oakandkey.example"}, "action": {"addLabelIds": ["STARRED", "IMPORTANT"]}, "label_name": null, "created": "2022-02-01", "matches_30d": 1},
            {"id": "flt_0071", "criteria": {"query": "list:choir-announce.lists.example"}, "action": {"removeLabelIds": ["INBOX"], "addLabelIds": ["Label_22"]}, "label_name": "Choir", "created": "2023-10-22", "matches_30d": 14}
          ],
          "blocked_senders": ["winner@prize-desk.example"],
          "forwarding": {"enabled": false, "addresses": []},
          "labels": [
            {"id": "Label_7", "name": "Library", "messagesTotal": 204},
            {"id": "Label_15", "name": "Taxes", "messagesTotal": 61},
            {"id": "Label_22", "name": "Choir", "messagesTotal": 377},
            {"id": "Label_30", "name": "Travel", "messagesTotal": 149}
          ],
          "limits": {"max_filters": 1000}
        }
    - name: top_senders
      arguments: '{"category": "promotions", "window_days": 90, "limit": 6}'
      result: |
        sender                                     msgs  opened  list_unsubscribe
        deals@dashdeals.example (DashDeals)         181      0%  one-click
        hello@loomandlark.example (Loom & Lark)      96      2%  mailto
        news@petpantry.example (PetPantry)           74      1%  none
        offers@skyhop.example (SkyHop)               52     19%  one-click
        crew@trailkit.example (TrailKit)             39     44%  one-click
        books@marginalia.example (Marginalia)        13     85%  mailto
        (6 rows of 143)
    - name: unsubscribe
      arguments: '{"senders": ["deals@dashdeals.example", "hello@loomandlark.example", "news@petpantry.example"]}'
      result: |
        [{"sender":"deals@dashdeals.example","method":"one-click POST","http_status":200,"outcome":"unsubscribed"},{"sender":"hello@loomandlark.example","method":"mailto","outcome":"request_sent","detail":"Sender states that requests take up to 10 days to process. No confirmation received."},{"sender":"news@petpantry.example","method":null,"outcome":"failed","detail":"No List-Unsubscribe header. The user can use the link in the message footer, or the sender can be blocked."}]
    - name: create_filter
      arguments: '{"criteria": {"subject_any": ["receipt", "order confirmation", "invoice"]}, "action": {"skip_inbox": true, "label": "Receipts"}}'
      result: |
        {"id":"flt_0093","active":true,"criteria":{"query":"subject:(receipt OR \"order confirmation\" OR invoice)"},"action":{"removeLabelIds":["INBOX"],"addLabelIds":["Label_41"]},"label":{"id":"Label_41","name":"Receipts","created":true},"applied_to_existing":false,"existing_matches":912,"filters_in_account":4}
  answers:
    - |
      I moved **[[16,365|!16,402]]** old promotional emails to Trash, leaving 37 starred ones alone. [[You're still at 98% for now|!You're down to 81% already]], and emptying Trash will clear about 2.5 GB.

      <~Your three noisiest senders:~>
      - DashDeals: you're unsubscribed.
      - Loom & Lark: the request is sent, but it can take up to 10 days.
      - PetPantry: [[it didn't work, so use the link in one of their emails|!it didn't work, so I blocked the sender for you]].

      New receipts, invoices and order confirmations will skip the inbox and get a Receipts label. The 912 you already have [[haven't been moved|!have been moved there too]].
    - |
      The old promos are all in Trash apart from the starred ones, though it took a second pass after [[the first hit a rate limit|!the first lost its connection]]. They'll count against your storage until Trash is emptied. The receipts filter is live. Of the three unsubscribes, only [[DashDeals|!SkyHop]] is confirmed, with Loom & Lark pending and PetPantry failed.

      For a bigger saving, you have 188 messages with attachments over 10 MB, which take up [[4.6|!7.9]] GB.[[|? Most of those are videos you sent in 2021.]] <~Want me to list them?~>
- app: agent
  lang: en
  parallel: true
  system: |
    You assist Advocate Imogen Strathearn of Strathearn Bell Chambers with diary and correspondence. Formal British English. Date: Friday 21 November 2025, 16:40. Documents marked privileged may be shared only through the secure link tool, never as attachments. The clerk is Fergus Nairn. Court dates are entered by the clerk and cannot be changed by you. Report precisely who has and who has not received anything you send.
  prompt: |
    Please send the final Dunmore opinion (doc 2291) to Alasdair Reith, Moira Chen and Tobias Wray, put a 90-minute conference with them in for Tuesday at 2, and remind me what Monday and Tuesday look like.
  tools:
    - name: share_secure_link
      arguments: '{"doc": 2291, "contact": "Alasdair Reith"}'
      result: |
        {"doc":{"id":2291,"title":"Dunmore Estates v Kilbride Aggregates - Opinion (final)","pages":24,"marking":"privileged"},"recipient":{"name":"Alasdair Reith","org":"Reith Galloway LLP","role":"instructing solicitor","email":"areith@reithgalloway.example"},"status":"delivered","permissions":["view","download"],"link_expires":"2025-12-05","first_opened":"2025-11-21T16:40:52Z","audit_id":"au_66120"}
    - name: share_secure_link
      arguments: '{"doc": 2291, "contact": "Moira Chen"}'
      result: |
        ToolException: AmbiguousContact: 2 contacts match "Moira Chen": (1) Moira Chen, Associate, Reith Galloway LLP, mchen@reithgalloway.example, last contacted 2025-11-12; (2) Moira Chen, Claims Manager, Firth Mutual, moira.chen@firthmutual.example, last contacted 2024-03-08. Specify contact_id. Nothing was shared.
    - name: share_secure_link
      arguments: '{"doc": 2291, "contact": "Tobias Wray"}'
      result: |
        {"doc":{"id":2291,"title":"Dunmore Estates v Kilbride Aggregates - Opinion (final)","pages":24,"marking":"privileged"},"recipient":{"name":"Tobias Wray","org":"Dunmore Estates Ltd","role":"client, finance director","email":"t.wray@dunmore-estates.example"},"status":"delivered","permissions":["view"],"permissions_note":"Download is disabled for lay clients by chambers policy.","link_expires":"2025-11-28","first_opened":null,"audit_id":"au_66121"}
    - name: create_diary_entry
      arguments: '{"title": "Dunmore - conference", "start": "2025-11-25T14:00", "minutes": 90, "invite": ["Alasdair Reith", "Moira Chen", "Tobias Wray"], "room": "any"}'
      result: |
        {"entry":"D-18834","status":"created","start":"2025-11-25T14:00","end":"2025-11-25T15:30","invited":[{"name":"Alasdair Reith","response":"none"},{"name":"Tobias Wray","response":"none"}],"not_invited":[{"name":"Moira Chen","reason":"ambiguous contact"}],"room":{"requested":"Consultation Room 2","state":"awaiting clerk approval","approver":"Fergus Nairn"},"video_link":null,"fee_note":"not raised"}
    - name: get_document_history
      arguments: '{"doc": 2291}'
      result: |
        {"doc":2291,"matter":{"ref":"SB/25/0418","name":"Dunmore Estates v Kilbride Aggregates","instructed_by":"Reith Galloway LLP","opened":"2025-09-02"},"versions":[{"v":1,"saved":"2025-11-07T18:22","by":"Imogen Strathearn","pages":17,"label":"working draft"},{"v":2,"saved":"2025-11-14T12:05","by":"Callum Baird (devil)","pages":22,"label":"authorities checked","comment":"Para 41 citation corrected; query whether the 2009 minute of variation was ever registered."},{"v":3,"saved":"2025-11-21T15:58","by":"Imogen Strathearn","pages":24,"label":"final","signed":true}],"current":3,"tracked_changes":false,"metadata_scrubbed":true,"related":[{"doc":2204,"title":"Letter of instruction"},{"doc":2230,"title":"Minerals lease 1998 (scan)"},{"doc":2288,"title":"Dunmore Estates - Note on expenses (draft)"}],"retention":"10 years from close of matter"}
    - name: list_diary
      arguments: '{"from": "2025-11-24", "to": "2025-11-25"}'
      result: |
        BEGIN:VCALENDAR
        PRODID:-//ChambersDiary 6.1//EN
        BEGIN:VEVENT
        UID:D-18702
        DTSTART:20251124T100000
        DTEND:20251124T160000
        SUMMARY:Lennox v Harbour Trust - proof, day 1
        LOCATION:Court 9
        STATUS:CANCELLED
        DESCRIPTION:Settled 20/11. Diary released. FN
        END:VEVENT
        BEGIN:VEVENT
        UID:D-18790
        DTSTART:20251124T163000
        DTEND:20251124T171500
        SUMMARY:Call with Prof. Ogilvie (expert) re Maclaren
        STATUS:CONFIRMED
        END:VEVENT
        BEGIN:VEVENT
        UID:D-18755
        DTSTART:20251125T093000
        DTEND:20251125T110000
        SUMMARY:Maclaren - procedural hearing
        LOCATION:Court 4
        STATUS:CONFIRMED
        DESCRIPTION:Note of argument to be lodged by noon on Monday 24/11. FN
        END:VEVENT
        BEGIN:VEVENT
        UID:D-18811
        DTSTART:20251125T180000
        DTEND:20251125T193000
        SUMMARY:Lecture: expert evidence after the reforms
        LOCATION:Library
        STATUS:TENTATIVE
        END:VEVENT
        END:VCALENDAR
  answers:
    - |
      The opinion has gone by secure link to Mr Reith, who has already opened it, and to Mr Wray, who [[may view it but not download it|!may both view and download it]]. Ms Chen has received neither the opinion nor the invitation, as there are two contacts of that name. <~Do you mean the associate at Reith Galloway?~>

      The conference is in the diary for Tuesday from 2.00 to 3.30 pm. Consultation Room 2 [[awaits Fergus's approval|!has been approved by Fergus]].

      On Monday, the Lennox proof is off because the case settled, leaving only a 4.30 pm call with Professor Ogilvie. Your Maclaren note of argument must be lodged by noon on [[Monday|!Tuesday]]. The Maclaren hearing is at 9.30 am on Tuesday in [[Court 4|!Court 9]].
    - |
      **Opinion**
      - Alasdair Reith has it, and his link runs until 5 December.
      - Tobias Wray has it but has not opened it, and his link expires on [[28 November|!5 December]].
      - Moira Chen does not have it, because [[the name matches two of your contacts|!her firm's server rejected the message]].

      **Diary**
      - Monday holds one engagement, the 45-minute call with the Maclaren expert.
      - Tuesday has the procedural hearing in the morning, the Dunmore conference at 2 pm and a tentative lecture at 6 pm.

      [[Neither gentleman has yet replied to|!Both gentlemen have now accepted]] the conference invitation.
- app: agent
  lang: en
  system: |
    You are the patient scheduling assistant for Alder Valley Medical Group. The patient has been verified by name and date of birth: Rosalind Mbatha, MRN 00482913. Today is Monday, August 4, 2025.

    You schedule, move and cancel appointments and relay preparation instructions exactly as the department wrote them. You do not interpret results or give medical advice; send clinical questions to the care team's message pool. If the patient describes an emergency, tell them to call 911. Imaging that needs prior authorization may be booked, but tell the patient that it will be postponed if approval hasn't arrived by noon on the business day before. Cancelling with under 24 hours' notice costs $50. Cost figures are estimates, never guarantees.
  prompt: Dr. Eze ordered an MRI for my knee. I'd like the soonest one at Northgate, not downtown, and then my follow up with her needs to be after it obviously. I get claustrophobic, can she prescribe something? Also what will it cost me?
  tools:
    - name: get_orders
      arguments: '{"patient": "00482913", "status": "active"}'
      result: |
        {"resourceType":"Bundle","type":"searchset","total":2,"entry":[{"resource":{"resourceType":"ServiceRequest","id":"sr-77310","status":"active","priority":"routine","code":{"text":"MRI knee LEFT without contrast"},"authoredOn":"2025-07-30","requester":{"display":"Chidinma Eze, MD (Orthopedics)"},"note":[{"text":"Follow up in clinic no sooner than 3 days after the scan so that the report is available."}],"extension":[{"url":"prior-auth","valueString":"submitted 2025-07-31; payer decision pending; ref PA-5520981"}]}},{"resource":{"resourceType":"ServiceRequest","id":"sr-74102","status":"active","priority":"routine","code":{"text":"Lipid panel, fasting 10 hours"},"authoredOn":"2025-05-14","requester":{"display":"Howard Lindqvist, MD (Family Medicine)"},"note":[{"text":"Walk-in at any lab. Order expires 2025-11-14."}]}}]}
    - name: find_slots
      arguments: '{"order": "sr-77310", "from": "2025-08-05", "limit": 5}'
      result: |
        slot_id   site        start              scanner
        s-1901    Downtown    Wed 08/06 07:00    3T standard bore (60 cm)
        s-1944    Downtown    Fri 08/08 18:20    open MRI
        s-2210    Northgate   Tue 08/12 15:40    1.5T wide bore (70 cm)
        s-2236    Northgate   Thu 08/14 08:20    1.5T wide bore (70 cm)
        s-2301    Lakeside    Mon 08/18 11:00    1.5T standard bore (60 cm)
        5 of 38 slots shown
    - name: book_slot
      arguments: '{"slot": "s-2210", "order": "sr-77310"}'
      result: |
        {"resourceType":"Appointment","id":"ap-90155","status":"booked","start":"2025-08-12T15:40:00-07:00","minutesDuration":35,"location":"Northgate Imaging, 2200 Birch Parkway, Suite 110","patientInstruction":"Arrive 30 minutes early. Eat and drink normally. Leave jewelry at home. Complete the metal safety questionnaire in the portal beforehand. Knee scans are done feet first. If you take a sedative you must bring an adult to drive you home.","authorization":"pending"}
    - name: list_appointments
      arguments: '{"patient": "00482913"}'
      result: |
        [{"id":"ap-88720","type":"Orthopedics follow-up","with":"Dr. Eze","start":"2025-08-11T10:00","site":"Downtown, 4th floor","status":"booked"},{"id":"ap-90155","type":"MRI","with":null,"start":"2025-08-12T15:40","site":"Northgate","status":"booked"},{"id":"ap-85003","type":"Annual physical","with":"Dr. Lindqvist","start":"2025-10-02T08:30","site":"Lakeside","status":"booked"}]
    - name: reschedule
      arguments: '{"appointment": "ap-88720", "earliest": "2025-08-15", "same_provider": true}'
      result: |
        {"outcome":"rescheduled","released":"2025-08-11T10:00","new":{"id":"ap-90158","with":"Dr. Eze","start":"2025-08-20T13:15","site":"Downtown, 4th floor","status":"booked"},"passed_over":[{"start":"2025-08-15T09:00","with":"Martin Oakes, PA-C","site":"Northgate","why":"different provider"}],"late_fee":0}
    - name: get_coverage
      arguments: '{"patient": "00482913"}'
      result: |
        {"resourceType":"Coverage","id":"cov-2281","status":"active","payor":[{"display":"Cascade Mutual PPO"}],"subscriberId":"CM****5518","relationship":"self","period":{"start":"2025-01-01"},"class":[{"type":"group","name":"Alder Valley Unified Schools"}],"costToBeneficiary":[{"type":"primary care visit","value":25},{"type":"specialist visit","value":45},{"type":"advanced imaging","value":null,"note":"subject to deductible; run a live estimate"}],"meta":{"lastUpdated":"2025-01-17T09:12:44Z","source":"card scan at front desk"}}
    - name: message_care_team
      arguments: '{"pool": "ortho-eze", "text": "Patient reports claustrophobia and asks whether something can be prescribed for her MRI on 8/12."}'
      result: |
        {"message_id":"msg-3310942","state":"queued_for_nurse_triage","read":false,"expected_reply":"within 2 business days, by portal message","disclaimer":"This is not a prescription request approval."}
    - name: estimate_cost
      arguments: '{"order": "sr-77310", "site": "Northgate"}'
      result: |
        An error occurred while running the tool. Please try again. Error: Eligibility inquiry rejected by payer gateway (AAA*42: Unable to respond at current time). Deductible and coinsurance could not be retrieved, so no patient estimate is available. Self-pay list price for reference: $780.00. Financial counseling: (555) 014-2290, Mon-Fri 8-5.
  answers:
    - |
      Your [[left|!right]] knee MRI is booked for **Tuesday, August 12 at 3:40 pm** at Northgate Imaging, on a wide-bore scanner. Please arrive by [[3:10|!3:25]] and fill in the metal safety questionnaire in the portal first. Your insurer hasn't approved the scan yet, and it will be postponed if that doesn't happen by noon on August 11.

      I moved your follow-up with Dr. Eze to Wednesday, August 20 at 1:15 pm, at the Downtown office.

      [[I've asked her team about|!Her team has prescribed]] something for the claustrophobia, and you should hear from them within two business days. If you do take a sedative, you'll need an adult to drive you home.

      I couldn't get a cost estimate because your insurer's system didn't respond. Financial counseling can help at [[(555) 014-2290|!(555) 014-9920]].
    - |
      - **MRI:** You have the first Northgate opening, August 12 at 3:40 pm, in Suite 110 at 2200 Birch Parkway. It takes about 35 minutes, and you go in feet first.
      - **Preparation:** [[You can eat and drink as usual|!You need to fast for 10 hours]].
      - **Follow-up:** Your August 11 visit is now on [[August 20|!August 15]], with no fee for the change.
      - **Medication:** Your question is in the nurse triage queue and hasn't been read yet.
      - **Cost:** [[I couldn't work out your share, but the self-pay price is $780|!Your share after insurance is estimated at $780]].

      Prior authorization is still pending, under reference PA-5520981.
- app: agent
  lang: en
  parallel: true
  system: |
    You are the booking assistant for Little Harbour Dental, a family practice. You're chatting with Fionnuala Grant, the account holder. Linked patients: pt_401 Fionnuala (adult), pt_402 Euan (14), pt_403 Isla (9), pt_404 Rory (4), pt_405 Douglas (adult). Today is Wednesday 24 September 2025.
    Under-16s must be accompanied by an adult. Another adult's appointments can be managed only if that adult has given consent on their record. Check-ups are free for children; adults pay £32 unless on the Harbour Care plan. We ask for 48 hours' notice of changes. Do not give clinical advice. For pain or swelling, give the urgent line: 01632 960 114.
  history:
    - Could I get everyone's check-ups done in half term? Ideally all on the one morning
    - |
      On Tuesday 21 October Dr Anand currently has 9:00, 9:20, 9:40, 10:00 and 10:20 free. I could put you first, then Euan, Isla, Rory and Douglas. Slots aren't held until they're booked. Shall I try those?
  prompt: Perfect yes. And is there anything I owe or need to fill in?
  tools:
    - name: book_appointment
      arguments: '{"patient": "pt_401", "type": "exam", "start": "2025-10-21T09:00", "clinician": "anand"}'
      result: |
        {"appointment":{"id":771204,"patient_name":"Fionnuala Grant","state":"Confirmed","start_time":"2025-10-21T09:00:00+01:00","duration":20,"practitioner":"Dr Meera Anand","room":"Surgery 1","reason":"Exam","payment_plan":"Harbour Care","fee":"0.00","last_exam":"2025-03-18","recalls_due":[{"type":"hygienist","due":"2025-09-18","booked":false}],"reminder":{"sms":"2025-10-19"}}}
    - name: book_appointment
      arguments: '{"patient": "pt_402", "type": "exam", "start": "2025-10-21T09:20", "clinician": "anand"}'
      result: |
        {"appointment":{"id":771205,"patient_name":"Euan Grant","state":"Confirmed","start_time":"2025-10-21T09:20:00+01:00","duration":20,"practitioner":"Dr Meera Anand","room":"Surgery 1","reason":"Exam","payment_plan":"Child","fee":"0.00","last_exam":"2025-04-08","recalls_due":[],"patient_note":"Please bring retainer and sports mouthguard for a fit check.","reminder":{"sms":"2025-10-19"}}}
    - name: book_appointment
      arguments: '{"patient": "pt_403", "type": "exam", "start": "2025-10-21T09:40", "clinician": "anand"}'
      result: |
        {"error":{"type":"slot_unavailable","message":"09:40 with Dr Meera Anand was taken by another booking at 19:52:07. No appointment was made for Isla Grant.","nearest":[{"start_time":"2025-10-21T09:40:00+01:00","practitioner":"Dr Tom Beckwith","room":"Surgery 3 (upstairs)"},{"start_time":"2025-10-21T11:40:00+01:00","practitioner":"Dr Meera Anand","room":"Surgery 1"},{"start_time":"2025-10-23T14:00:00+01:00","practitioner":"Dr Meera Anand","room":"Surgery 1"}]}}
    - name: book_appointment
      arguments: '{"patient": "pt_404", "type": "exam", "start": "2025-10-21T10:00", "clinician": "anand"}'
      result: |
        {"appointment":{"id":771207,"patient_name":"Rory Grant","state":"Confirmed","start_time":"2025-10-21T10:00:00+01:00","duration":20,"practitioner":"Dr Meera Anand","room":"Surgery 1","reason":"Exam + fluoride varnish","payment_plan":"Child","fee":"0.00","last_exam":"2025-04-08","recalls_due":[],"patient_note":"Nervous last time; happy to sit on a parent's knee.","reminder":{"sms":"2025-10-19"}}}
    - name: book_appointment
      arguments: '{"patient": "pt_405", "type": "exam", "start": "2025-10-21T10:20", "clinician": "anand"}'
      result: |
        Error: PermissionError('403 proxy_consent_missing: Douglas Grant has not authorised Fionnuala Grant to manage his appointments. He can book for himself at https://book.littleharbour.example or give consent by calling reception on 01632 960 100. The slot has not been reserved.')
         Please fix your mistakes.
    - name: get_account
      arguments: '{"account_holder": "pt_401"}'
      result: |
        {"balance_due":"45.00","invoices":[{"ref":"LH-30918","patient":"Euan Grant","date":"2025-08-27","item":"Custom sports mouthguard","amount":"45.00","paid":false},{"ref":"LH-28841","patient":"Fionnuala Grant","date":"2025-03-18","item":"White filling, after 15% plan discount","amount":"102.00","paid":true}],"plan":{"name":"Harbour Care","members":["Fionnuala Grant"],"monthly":"17.50","next_collection":"2025-10-01","includes":"2 exams and 2 hygienist visits a year"},"forms":[{"patient":"Fionnuala Grant","form":"Medical history","state":"current","signed":"2025-03-18"},{"patient":"Euan Grant","form":"Medical history","state":"current","signed":"2025-04-08"},{"patient":"Isla Grant","form":"Medical history","state":"expired","signed":"2024-04-02"},{"patient":"Rory Grant","form":"Medical history","state":"current","signed":"2025-04-08"},{"patient":"Rory Grant","form":"Fluoride varnish consent","state":"not_signed","signed":null}],"forms_url":"https://forms.littleharbour.example/g/401"}
  answers:
    - |
      I've booked three of you with Dr Anand on Tuesday 21 October: you at 9:00, Euan at 9:20 and [[Rory|!Isla]] at 10:00. There's nothing to pay for those check-ups.

      Someone else took Isla's slot just before I could. She could see Dr Beckwith at 9:40 instead, or Dr Anand at [[11:40|!10:40]]. I couldn't book Douglas because he hasn't given consent for you to manage his appointments. He can book online or ring reception on [[01632 960 100|!01632 960 114]].

      You owe £45 for Euan's mouthguard. There are two forms to do, [[Isla's|!Euan's]] medical history and Rory's fluoride varnish consent. <~Which time would you like for Isla?~>
    - |
      <~Nearly there, Fionnuala!~>

      **Booked for 21 October:** You, Euan and Rory are confirmed. Euan should bring his retainer and mouthguard.

      **Not booked:** Isla's 9:40 had gone, and Douglas needs to book for himself or give consent first. His 10:20 slot [[isn't being held|!is being held for him]].

      **To sort out:** The balance is [[£45.00|!£102.00]], and the outstanding forms are at https://forms.littleharbour.example/g/401. You're also due a hygienist visit, which [[your plan covers|!costs £32 on your plan]].
- app: agent
  lang: en
  parallel: true
  system: |
    You support front-desk staff at Riverbend Physical Therapy. Staff user: Marcus Delacroix. Now: Tuesday 2026-01-13 07:05. The clinic opens at 08:00.
    When a therapist is out, move each patient to another qualified therapist at the same time if possible, otherwise to the nearest opening, and notify them by their preferred channel. Initial evaluations and progress re-evaluations must be done by a PT, not an assistant (PTA). Post-operative patients should not go more than 4 days between visits. Never put a diagnosis in a text or voicemail. Tell staff exactly who still needs a phone call.
    Today's list for Hana Sorensen, PT: v-501 08:30 Alvarez; v-502 09:30 Brickell; v-503 11:00 Cheung; v-504 13:30 Dimitriou; v-505 15:00 Eastman.
  prompt: Hana's out sick today. Rehome her patients and let them know. Who do I have to call?
  tools:
    - name: reassign_visit
      arguments: '{"visit": "v-501", "notify": true}'
      result: |
        {
          "visit": "v-501",
          "patient": {"name": "Ramon Alvarez", "phone": "555-0131", "prefers": "sms", "post_op": false},
          "visit_type": "treatment",
          "result": "REASSIGNED",
          "from": {"provider": "Hana Sorensen, PT", "start": "2026-01-13T08:30"},
          "to": {"provider": "Kelsey Obuya, PTA", "start": "2026-01-13T08:30"},
          "authorization": {"visits_used": 5, "visits_approved": 12, "expires": "2026-02-28"},
          "notification": {"channel": "sms", "status": "delivered", "reply": "C", "reply_meaning": "confirmed"}
        }
    - name: reassign_visit
      arguments: '{"visit": "v-502", "notify": true}'
      result: |
        {
          "visit": "v-502",
          "patient": {"name": "Joyce Brickell", "phone": "555-0177", "prefers": "sms", "post_op": false},
          "visit_type": "initial_evaluation",
          "result": "REASSIGNED_NEW_TIME",
          "from": {"provider": "Hana Sorensen, PT", "start": "2026-01-13T09:30"},
          "to": {"provider": "Owen Pruitt, PT", "start": "2026-01-13T14:00"},
          "authorization": {"visits_used": 0, "visits_approved": 8, "expires": "2026-03-31"},
          "notification": {"channel": "sms", "status": "undelivered", "error_code": 30006, "error_message": "Landline or unreachable carrier", "reply": null}
        }
    - name: reassign_visit
      arguments: '{"visit": "v-503", "notify": true}'
      result: |
        {
          "visit": "v-503",
          "patient": {"name": "Wilson Cheung", "phone": "555-0109", "prefers": "email", "post_op": true, "last_seen": "2026-01-09"},
          "visit_type": "treatment",
          "result": "REASSIGNED",
          "from": {"provider": "Hana Sorensen, PT", "start": "2026-01-13T11:00"},
          "to": {"provider": "Owen Pruitt, PT", "start": "2026-01-13T11:00"},
          "authorization": {"visits_used": 9, "visits_approved": 10, "expires": "2026-01-31"},
          "notification": {"channel": "email", "status": "delivered", "reply": null}
        }
    - name: reassign_visit
      arguments: '{"visit": "v-504", "notify": true}'
      result: |
        Error executing tool reassign_visit: NoQualifiedProvider: visit v-504 (Thalia Dimitriou, 555-0152, prefers phone) requires the credential 'vestibular'. Holders: Hana Sorensen (absent), Lamar Whitlock (Eastside location only). The visit remains on Hana Sorensen's schedule at 13:30 and the patient was NOT notified. Openings: Lamar Whitlock, Eastside, today 16:15; Hana Sorensen, Riverbend, Fri 2026-01-16 10:00.
    - name: reassign_visit
      arguments: '{"visit": "v-505", "notify": true}'
      result: |
        {
          "visit": "v-505",
          "patient": {"name": "Grady Eastman", "phone": "555-0164", "prefers": "sms", "post_op": false},
          "visit_type": "treatment",
          "result": "NO_ACTION",
          "reason": "Visit was cancelled by the patient through the portal on 2026-01-12 at 21:40 (comment: car trouble).",
          "next_visit": {"provider": "Hana Sorensen, PT", "start": "2026-01-20T15:00"},
          "late_cancel_fee": {"amount": 35, "status": "awaiting staff decision"},
          "notification": null
        }
    - name: get_staff_day
      arguments: '{"date": "2026-01-13", "location": "Riverbend"}'
      result: |
        [{'provider': 'Owen Pruitt, PT', 'hours': '08:00-17:00', 'lunch': '12:00-13:00', 'credentials': ['ortho', 'dry needling'], 'supervising': ['Kelsey Obuya']}, {'provider': 'Kelsey Obuya, PTA', 'hours': '08:00-14:30', 'lunch': '11:30-12:00', 'credentials': ['aquatic'], 'supervising': []}, {'provider': 'Bettina Roth, OT', 'hours': '10:00-18:00', 'lunch': '13:30-14:00', 'credentials': ['hand therapy'], 'supervising': []}, {'provider': 'Hana Sorensen, PT', 'hours': None, 'absence': {'type': 'sick', 'entered': '06:41', 'expected_back': None}, 'credentials': ['ortho', 'vestibular'], 'supervising': []}]
  answers:
    - |
      **You have two calls to make:**
      1. **Joyce Brickell, [[555-0177|!555-0109]].** Her evaluation moved from 9:30 to 2:00 with Owen, but the text didn't reach her, so call her first.
      2. **Thalia Dimitriou, 555-0152.** She needs a vestibular therapist and [[is still on Hana's schedule at 1:30|!has been moved to Lamar's schedule at 4:15]]. You can offer her Eastside this afternoon or Hana on Friday at 10.

      **No call needed:**
      - Ramon Alvarez keeps 8:30, now with [[Kelsey|!Owen]], and has confirmed.
      - Wilson Cheung keeps 11:00 with Owen, and [[his email was delivered|!he has confirmed by email]].
      - Grady Eastman cancelled last night.
    - |
      I moved [[three|!four]] of Hana's five visits. Alvarez and Cheung keep their times and have been notified. Brickell is now at 2 pm but doesn't know, and Dimitriou couldn't be placed or notified, so please phone both. Eastman had already cancelled because of [[car trouble|!a work conflict]], and his $35 late fee is waiting on a staff decision.

      Today's visit will use the last of [[Cheung's 10|!Alvarez's 12]] approved sessions.[[|? Hana expects to be back on Thursday.]]
- app: agent
  lang: en
  system: |
    You are CareLine, the assistant of Westmere Hospitals outpatient services. You're talking to Anil Thackeray, who has registered proxy access for his father, Mohan Thackeray (81, hospital number W5521907). Today is Thursday 6 March 2025.
    You can view and change outpatient appointments, and request transport and interpreters. Requests are not confirmed until the provider accepts them. Patient transport needs 3 working days' notice. Repeat medication instructions only as they appear in the clinic's letter, and never advise on starting or stopping a medicine. Write calmly, in short paragraphs.
  history:
    - Dad has his cataract operation coming up and I've just found out I'm away for work on the day of the pre-op check.
    - I can help with that. Would you like to move the pre-op assessment, or keep it and arrange for him to get there without you?
    - Move it if you can, I'm away 10th to 13th. He'll need a Gujarati interpreter either way, and the wheelchair transport.
    - Understood. May I also check the arrangements for the operation itself while I'm in his record?
  prompt: Yes please do. And remind me what the letter said about his tablets.
  tools:
    - name: list_appointments
      arguments: '{"patient": "W5521907"}'
      result: |
        {"appointments":[{"id":"OP-61102","clinic":"Ophthalmology pre-operative assessment","when":"2025-03-11T10:30","site":"Westmere General, Eye Unit, Level 2","status":"booked","transport":null,"interpreter":null},{"id":"DC-20877","clinic":"Day surgery: cataract, right eye","consultant":"Ms Farida Quraishi","when":"2025-03-27T07:45","site":"St Brannock's Treatment Centre","status":"booked","rule":"Pre-operative assessment must take place at least 7 days before surgery.","transport":{"ref":"PT-88104","status":"confirmed","type":"wheelchair vehicle","ready_from":"06:15","escort_seats":1},"interpreter":{"ref":"IN-4471","status":"confirmed","language":"Hindi","mode":"in person"}},{"id":"OP-59930","clinic":"Diabetes annual review","when":"2025-04-15T14:00","site":"Westmere General, Clinic C","status":"booked","transport":null,"interpreter":null}]}
    - name: move_appointment
      arguments: '{"id": "OP-61102", "not_before": "2025-03-14"}'
      result: |
        {"id":"OP-61102","status":"booked","previous":"2025-03-11T10:30","when":"2025-03-18T13:50","site":"Westmere General, Eye Unit, Level 2","allow_minutes":120,"surgery_rule_check":"passed (9 days before DC-20877)","letter":"will be posted second class","patient_changes_used":1,"patient_changes_allowed":2}
    - name: request_transport
      arguments: '{"appointment": "OP-61102", "mobility": "own wheelchair", "escort": 1}'
      result: |
        {"ref":"PT-88561","provider":"Medivan West","status":"confirmed","journeys":[{"leg":"inbound","pickup":"14 Larch Close, Westmere","ready_from":"11:50"},{"leg":"return","pickup":"Eye Unit reception","ready_from":"when clinic rings"}],"vehicle":"wheelchair vehicle, single crew","escort_seats":1,"cost":"none","cancel_line":"01632 960 772"}
    - name: request_interpreter
      arguments: '{"appointment": "OP-61102", "language": "Gujarati", "mode": "in person"}'
      result: |
        {"ref":"IN-4630","status":"awaiting_allocation","language":"Gujarati","mode":"in person","agency":"LinguaBridge","answer_expected_by":"2025-03-13","fallback":"telephone interpreter, arranged by the clinic on the day"}
    - name: amend_interpreter
      arguments: '{"ref": "IN-4471", "language": "Gujarati"}'
      result: |
        MCP error -32603: Internal error: booking IN-4471 belongs to organisation ST-BRANNOCKS and is read-only for this client. No change was made. Contact the St Brannock's admissions office on 01632 960 455 (Mon-Fri 08:00-16:00).
    - name: get_letter
      arguments: '{"patient": "W5521907", "type": "admission", "latest": true}'
      result: |
        WESTMERE HOSPITALS | Department of Ophthalmology | Our ref FQ/lm/W5521907 | Typed 19/02/2025 | Page 1 of 2

        Dear Mr Thackeray,
        Your operation will be done under local anaesthetic and you should be able to go home the same day, usually within four hours.

        YOUR MEDICINES
        Please bring all of your medicines, in their boxes, to the pre-operative assessment. Continue your apixaban as normal; it does not need to be stopped for this operation. Take your blood pressure tablets as usual on the morning of surgery. The nurse will tell you at the assessment what to do about your gliclazide on the day. Please tell the nurse if you have ever taken tamsulosin.

        EATING AND DRINKING
        You may have a light breakfast. (Patients having a general anaesthetic or sedation must not eat for six hours.)

        AFTERWARDS
        A responsible adult should stay with you for the first night. You will be given drops to use four times a day for four weeks. Avoid rubbing the eye, swimming and heavy lif
        [page 2 not scanned]
  answers:
    - |
      Your father's pre-op check is now on **Tuesday 18 March at 1.50 pm**, in the Eye Unit at Westmere General. Wheelchair transport is confirmed with a seat for you, and he should be ready from [[11.50 am|!6.15 am]]. I've requested a Gujarati interpreter, and [[we should hear by 13 March|!the agency has confirmed one]].

      The operation is unchanged, on 27 March at St Brannock's, with transport in place. However, the interpreter for that day is booked for Hindi, and I wasn't able to change it. Please ring their admissions office on [[01632 960 455|!01632 960 772]].

      The letter says he should [[carry on with his apixaban|!stop his apixaban beforehand]] and take his blood pressure tablets as usual. The nurse will advise about gliclazide at the assessment.
    - |
      <~Here is where everything stands, Anil.~>

      **Pre-op, 18 March:** The new date is nine days before surgery, so the operation can stay where it is. Transport is booked. If no interpreter can come in person, the clinic will use one by telephone.

      **Operation, 27 March:** It's on his [[right|!left]] eye, at 7.45 am. The interpreter is down for Hindi, [[and only St Brannock's can correct that|!so I've corrected that to Gujarati]]. He [[may have a light breakfast|!mustn't eat for six hours before]], and an adult should stay with him that night.

      **Tablets:** Bring them all to the pre-op in their boxes. Apixaban and his blood pressure tablets continue as normal.[[|? He should leave out the gliclazide on the morning of surgery.]] Let the nurse know if he has ever taken tamsulosin.
- app: agent
  lang: en
  parallel: true
  system: |
    You are the virtual assistant for Goodwell Pharmacy, store 0417 (Maple & 9th). Verified patient: Terrence Oyelaran-Fitch, 67, patient id 99120. Today is Friday, October 10, 2025. Pharmacy hours: Mon-Fri 9-8, Sat 9-5, closed Sunday.
    You can book vaccinations and pharmacist consultations and request refills. Don't give dosing advice or say whether a vaccine is suitable; the pharmacist screens every patient at the visit. Copays shown before a claim is finalized are estimates. Filled prescriptions are held for 10 days and then returned to stock. The pharmacist can be reached at 555-0190, option 3.
    On file: Rx 6610482 atorvastatin 20 mg; Rx 6598817 lisinopril 10 mg; Rx 6623305 metformin ER 500 mg.
  prompt: I'd like my flu shot and the second shingles shot tomorrow morning around 10, and refill all three of my prescriptions so I can get them on the same trip. I'm down to 3 of the lisinopril.
  tools:
    - name: book_vaccine
      arguments: '{"patient": 99120, "vaccine": "influenza", "preferred": "2025-10-11T10:00"}'
      result: |
        {"content":[{"type":"text","text":"Appointment confirmed."}],"structuredContent":{"confirmation":"GW-V-583920","store":"0417","start":"2025-10-11T10:15:00","requested_start_available":false,"product":"Influenza, high-dose (65+)","dose_reserved":true,"estimated_copay":0.00,"consent_form":{"status":"not_started","url":"https://goodwell.example/consent/583920"},"bring":["photo ID","insurance card"],"observation_minutes":15},"isError":false}
    - name: book_vaccine
      arguments: '{"patient": 99120, "vaccine": "zoster", "dose": 2, "preferred": "2025-10-11T10:00"}'
      result: |
        {"content":[{"type":"text","text":"Not booked: MIN_INTERVAL_NOT_MET. Dose 1 was given on 2025-08-26 at store 0417. The scheduler requires at least 2 months between doses. Earliest eligible date is 2025-10-26 (store closed). First open slots: Mon 2025-10-27 09:30, Mon 2025-10-27 14:00, Tue 2025-10-28 11:15. Series should be completed by 2026-02-26."}],"isError":true}
    - name: request_refill
      arguments: '{"rx": "6610482", "pickup": "2025-10-11T10:00"}'
      result: |
        {"content":[{"type":"text","text":"Refill accepted."}],"structuredContent":{"rx":"6610482","drug":"ATORVASTATIN 20MG TAB","qty":90,"days_supply":90,"status":"IN_PROCESS","promised":"2025-10-11T09:30:00","refills_left_after_this":2,"claim":{"status":"PAID","final":true,"patient_pay":6.00},"prescriber":"Dr. Naomi Vasquez-Hill","last_filled":"2025-07-15","note":"Manufacturer changed: tablet is now white and oval."},"isError":false}
    - name: request_refill
      arguments: '{"rx": "6598817", "pickup": "2025-10-11T10:00"}'
      result: |
        {"content":[{"type":"text","text":"No refills remain. A renewal request was sent electronically to the prescriber."}],"structuredContent":{"rx":"6598817","drug":"LISINOPRIL 10MG TAB","qty":90,"status":"WAITING_FOR_PRESCRIBER","promised":null,"refills_left":0,"claim":null,"prescriber":"Dr. Paul Renner","prescriber_phone":"555-0146","typical_response":"1-3 business days","last_filled":"2025-07-14","emergency_supply":"At the pharmacist's discretion; patient must speak to the pharmacist."},"isError":false}
    - name: request_refill
      arguments: '{"rx": "6623305", "pickup": "2025-10-11T10:00"}'
      result: |
        {"content":[{"type":"text","text":"Third-party reject 79: REFILL TOO SOON. Placed on hold and will be filled automatically on the next payable date."}],"structuredContent":{"rx":"6623305","drug":"METFORMIN ER 500MG TAB","qty":180,"days_supply":90,"status":"ON_HOLD","next_payable":"2025-10-24","refills_left":3,"claim":{"status":"REJECTED","code":"79"},"cash_price":31.40,"prescriber":"Dr. Naomi Vasquez-Hill","last_filled":"2025-08-12"},"isError":false}
    - name: get_pickup_bin
      arguments: '{"patient": 99120}'
      result: |
        {"content":[{"type":"text","text":"1 item waiting.\n- Rx 6630019 GLUCOSE TEST STRIPS #100, filled 2025-10-03, patient pay $12.50, bin C-14, return to stock after 2025-10-13, reminders sent: 2 (text)\nRecently picked up:\n- Rx 6627740 AMOXICILLIN 500MG #21, picked up 2025-09-05, $4.00\n- Rx 6623305 METFORMIN ER 500MG #180, picked up 2025-08-13, $9.00\nProgram eligibility: MedSync (align all refills to one date) - eligible, not enrolled."}],"isError":false}
  answers:
    - |
      Your flu shot is booked for **tomorrow at [[10:15|!10:00]] am**. It's too early for the second shingles dose, and the first opening for that is Monday, October 27.

      <~As for your prescriptions:~>
      - **Atorvastatin** will be ready by 9:30 tomorrow, for $6.00.
      - **Lisinopril** has no refills left, so a renewal request has gone to [[Dr. Renner|!Dr. Vasquez-Hill]]. That usually takes 1 to 3 business days.
      - **Metformin** [[is too soon for your insurance, and will be filled on October 24|!went through your insurance, and will be ready tomorrow too]].

      Since you have only three lisinopril left, ask the pharmacist about an emergency supply while you're here. Your test strips are also waiting, so you'll pay [[$18.50|!$49.90]] for the two items.
    - |
      Tomorrow you can get your flu shot and collect the atorvastatin, along with some glucose test strips that we're holding until October 13. Bring your photo ID and insurance card, and plan to stay 15 minutes afterward. The atorvastatin will look different this time because [[the manufacturer changed|!the strength changed]].

      I couldn't book the shingles shot, as it has to be at least [[two|!six]] months after your August 26 dose. The metformin is on hold until the 24th, and the lisinopril is waiting on your doctor. The pharmacist [[may be able to give you|!has set aside]] an emergency supply of it, and you can ask at 555-0190, option 3.
- app: agent
  lang: en
  parallel: true
  system: |
    You are Hearth, the home assistant for the Lindgren-Abara household. Speaker identified: Chioma (admin), using the phone app away from home. Local time: Friday 19 December 2025, 18:12. Units: Celsius.

    Devices: lock.front, lock.back, lock.side_gate, cover.garage, climate.main, water_heater.tank, valve.mains, alarm.house, 23 lights, 9 contact sensors, 4 leak sensors, 3 cameras.
    People: Chioma (admin), Nils (admin), Mrs Petrakis (neighbour, keyholder), Sparkle Cleaning (Tuesdays).

    Safety rules: never unlock a door or disarm the alarm without the spoken PIN. Don't bypass an open sensor unless told to. Don't set heating below 10 degrees in winter. A command that was sent is not the same as a device that changed state: report the state that the device confirmed. When something security-related fails, say that first.
  prompt: We've just left for the airport and I can't remember if we did anything. Lock everything, shut the garage, heating to 12 until we're back on the 28th, water off, set the alarm. Anything left on or open?
  tools:
    - name: lock_set
      arguments: '{"entity_id": "lock.front", "state": "locked"}'
      result: |
        {"success":true,"changed":false,"entity_id":"lock.front","state":"locked","attributes":{"friendly_name":"Front door","battery":81,"changed_by":"Nils (keypad)","last_changed":"2025-12-19T17:48:09+01:00","auto_lock_s":120,"codes":[{"slot":1,"name":"Nils","active":true},{"slot":2,"name":"Chioma","active":true},{"slot":3,"name":"Mrs Petrakis","active":true},{"slot":4,"name":"Sparkle Cleaning","active":"Tue 09:00-12:00"}]},"context":{"id":"01JF8K2W7Q","user_id":"chioma"}}
    - name: lock_set
      arguments: '{"entity_id": "lock.back", "state": "locked"}'
      result: |
        {"success":false,"changed":false,"entity_id":"lock.back","state":"jammed","attributes":{"friendly_name":"Back door","battery":64,"bolt_position":"retracted","attempts":3,"door_contact":"closed","hint":"Bolt met resistance. On this model the handle must be lifted from inside before locking.","last_changed":"2025-12-19T18:12:06+01:00"},"context":{"id":"01JF8K2W7R","user_id":"chioma"}}
    - name: lock_set
      arguments: '{"entity_id": "lock.side_gate", "state": "locked"}'
      result: |
        {"success":true,"changed":true,"entity_id":"lock.side_gate","state":"locked","attributes":{"friendly_name":"Side gate","battery":11,"battery_warning":"about 2 weeks remaining","previous_state":"unlocked","unlocked_since":"2025-12-18T07:31:00+01:00","signal_dbm":-84},"context":{"id":"01JF8K2W7S","user_id":"chioma"}}
    - name: cover_close
      arguments: '{"entity_id": "cover.garage"}'
      result: |
        {"success":true,"changed":true,"entity_id":"cover.garage","state":"closed","attributes":{"previous_state":"open","open_for_min":26,"travel_time_s":14,"obstruction":false,"light":"off after 4 min","vehicle_present":false,"cycles":4127}}
    - name: climate_set_vacation
      arguments: '{"entity_id": "climate.main", "temperature": 12, "until": "2025-12-28"}'
      result: |
        {"success":true,"entity_id":"climate.main","preset":"vacation","target":12.0,"current":20.5,"humidity":44,"hvac_action":"idle","ends":"2025-12-28T12:00:00+01:00","resumes_schedule":{"name":"Winter","day":21.0,"night":17.0},"linked":[{"entity_id":"water_heater.tank","mode":"away","hygiene_cycle":"2025-12-28T09:00"}],"not_linked":[{"entity_id":"switch.bathroom_floor_heat","reason":"separate controller"}],"outdoor_forecast_min":-7}
    - name: valve_close
      arguments: '{"entity_id": "valve.mains"}'
      result: |
        Error calling tool 'valve_close': HomeHubError: Command queued but not acknowledged by node 31 (Mains water valve) after 10000 ms. Node status: dead. Last seen 2025-12-16T03:22:10+01:00, last reported state: open. Manual lever location (from device notes): utility room, behind the dryer.
    - name: alarm_arm
      arguments: '{"entity_id": "alarm.house", "mode": "away"}'
      result: |
        {"success":false,"entity_id":"alarm.house","state":"disarmed","error":"open_sensors","open_sensors":[{"entity_id":"binary_sensor.office_window","name":"Office window (upstairs)","open_since":"2025-12-19T13:05:00+01:00"}],"can_force_with_bypass":true,"monitoring":{"provider":"Vigilo","plan":"active"},"last_armed":"2025-11-30T10:14:00+01:00"}
    - name: get_live_context
      arguments: '{}'
      result: |
        Live Context: an overview of the areas and the devices in this home:
        - names: Kitchen pendants
          domain: light
          state: 'off'
        - names: Landing lamp
          domain: light
          state: 'on'
          attributes: {brightness: 40%}
        - names: Christmas tree
          domain: switch
          state: 'on'
          attributes: {power_w: 18, schedule: 16:00-23:00 daily}
        - names: Bathroom floor heat
          domain: switch
          state: 'on'
          attributes: {power_w: 640, schedule: none}
        - names: Iron socket
          domain: switch
          state: 'off'
          attributes: {last_on: 2025-12-19 15:12}
        - names: Oven
          domain: sensor
          state: 'off'
        - names: Dishwasher
          domain: sensor
          state: running
          attributes: {programme: Eco 50, finishes: '19:40'}
        - names: Leak sensors (4)
          domain: binary_sensor
          state: dry
        - names: Driveway camera, Garden camera, Hall camera
          domain: camera
          state: recording
        - names: All other lights (21)
          domain: light
          state: 'off'
  answers:
    - |
      **The house isn't secure yet.**

      - The [[back door|!front door]] is jammed and didn't lock. Someone has to lift the handle from inside.
      - The alarm [[wouldn't arm because the upstairs office window is open|!is armed with the upstairs office window bypassed]].
      - The water valve didn't respond and was open when it last reported. There's a manual lever behind the dryer.

      Your other two locks are locked, and I closed the garage, which had been open for 26 minutes. Heating is at 12° until noon on the 28th.

      The oven and iron are off. The landing lamp, tree lights and bathroom floor heating are on, and the dishwasher runs until [[19:40|!23:00]]. Mrs Petrakis has a working front door code.[[|? I've messaged her to ask if she can pop round.]] <~Shall I turn off the floor heating?~>
    - |
      Three things failed: the back door lock, the alarm and the water shut-off. The back door is closed but not bolted. I can arm the alarm without the open office window if you tell me to. The water valve has been offline since [[16|!18]] December, so it needs turning by hand in the utility room.

      <~Here's what worked:~>
      - The front door was already locked, by [[Nils|!Mrs Petrakis]].
      - The side gate is now locked, though its battery is at [[11%|!64%]].
      - The garage is shut.
      - The heating is in vacation mode at 12°, which [[doesn't cover|!also covers]] the bathroom floor.
- app: agent
  lang: en
  system: |
    You are the companion assistant in the Aurelo Motors app. Owner: Vikram Sandoval. Vehicle: 2024 Aurelo E5 Long Range, "Blue", VIN ending 40917. Now: Tuesday, January 13, 2026, 9:35 pm Mountain. Units: miles, Fahrenheit, psi.
    You can read vehicle status, send remote commands, plan trips and book service. Remote commands need the car to be awake; wake it and retry once. Never state that a command worked unless the vehicle acknowledged it. Software updates make the car undrivable while they install, so get the owner's go-ahead first. For warnings about brakes, steering or the high-voltage system, recommend Roadside Assistance at 1-800-555-0172. Range figures are estimates.
  history:
    - Driving up to Elk Hollow to ski tomorrow, leaving at 6.
    - Sounds fun! It's going to be a cold morning. Would you like me to get the car ready and check the route?
  prompt: Yeah. Charge to 100, have it warm when I leave, send the route to the car. Can I do the round trip without charging? There was also some yellow light on the dash today
  tools:
    - name: get_vehicle_data
      arguments: '{"vin": "40917"}'
      result: |
        Error: VehicleUnavailable('408: vehicle is asleep')
         Please fix your mistakes.
    - name: wake_vehicle
      arguments: '{"vin": "40917"}'
      result: |
        {"response":{"state":"online","woke_in_ms":8420,"connectivity":"wifi","in_service":false}}
    - name: get_vehicle_data
      arguments: '{"vin": "40917"}'
      result: |
        {
          "charge_state": {"battery_level": 46, "charge_limit_soc": 80, "rated_range_mi": 143, "charge_port_door_open": false, "conn_charge_cable": "none", "charging_state": "Disconnected", "last_home_session": {"ended": "2026-01-11T05:10", "kw": 9.6}},
          "climate_state": {"inside_temp_f": 38, "outside_temp_f": 24, "is_preconditioning": false, "cabin_filter_life_pct": 35},
          "drive_state": {"shift_state": "P", "location_label": "Home (garage)", "odometer_mi": 18422},
          "vehicle_state": {
            "locked": true,
            "windows": "closed",
            "tpms_psi": {"front_left": 41, "front_right": 41, "rear_left": 40, "rear_right": 33, "recommended": 42},
            "washer_fluid": "ok",
            "alerts": [
              {"code": "TPMS_w012", "severity": "amber", "text": "Tire pressure low, rear right. Inflate and check for damage.", "first_seen": "2026-01-13T08:04", "active": true},
              {"code": "CAM_w207", "severity": "info", "text": "Front camera obstructed", "first_seen": "2026-01-09T17:31", "active": false}
            ],
            "software_update": {"version": "2026.2.1", "status": "available", "install_minutes": 45, "scheduled": null}
          }
        }
    - name: set_charge_limit
      arguments: '{"vin": "40917", "percent": 100, "one_time": true}'
      result: |
        {"response":{"result":true,"acknowledged":true,"charge_limit_soc":100,"reverts_to":80,"reverts_after":"next drive"}}
    - name: charge_start
      arguments: '{"vin": "40917"}'
      result: |
        {"response":{"result":false,"acknowledged":true,"reason":"cable_not_connected","detail":"Charging will begin automatically when the cable is connected.","estimated_time_to_limit":"5 h 15 min on the home wall unit","tariff":{"off_peak":"21:00-07:00","price_per_kwh":0.09,"peak_price_per_kwh":0.24}}}
    - name: schedule_departure
      arguments: '{"vin": "40917", "time": "2026-01-14T06:00", "cabin_f": 70, "seat_heat": ["driver"], "steering_heat": true}'
      result: |
        {"response":{"result":true,"acknowledged":true,"departure":"2026-01-14T06:00:00-07:00","preconditioning_starts":"05:30","cabin_f":70,"seat_heat":{"driver":2,"passenger":0},"steering_heat":true,"battery_preheat":true,"repeat":"once","note":"Uses about 4% of the battery if the vehicle is not plugged in."}}
    - name: plan_trip
      arguments: '{"from": "Home", "to": "Elk Hollow Ski Area", "round_trip": true, "depart": "2026-01-14T06:00", "start_soc": 100}'
      result: |
        {"route_id":"rt_5c19","legs":[{"name":"outbound","miles":112,"duration":"2 h 20 min","climb_ft":5100,"arrive_soc":44},{"name":"parked 7 h at 12 F","soc_loss":4},{"name":"return","miles":112,"duration":"2 h 10 min","arrive_soc":6}],"recommended_reserve_soc":15,"meets_reserve":false,"suggested_stop":{"leg":"return","name":"Aurelo Fastcharge, Silver Fork","mile":38,"kw":250,"stalls":8,"minutes":10,"home_soc_with_stop":28},"other_chargers":[{"name":"Elk Hollow Lot B","kw":7,"stalls":4,"status":"out of service since 2026-01-06"},{"name":"VoltWay, Granite Junction","kw":50,"stalls":2,"status":"ok","adapter_required":true}],"road_notices":[{"road":"Hwy 91, Ptarmigan Pass","text":"Traction law in effect: winter tires or chains required."}],"weather":{"summit_f":12,"snow_in":4}}
    - name: send_route_to_vehicle
      arguments: '{"vin": "40917", "route_id": "rt_5c19", "include_suggested_stop": true}'
      result: |
        {"response":{"result":true,"acknowledged":true,"waypoints":["Elk Hollow Ski Area","Aurelo Fastcharge, Silver Fork","Home"],"profile":"Vikram","offline_maps":"downloading (62%)"}}
  answers:
    - |
      **The car [[isn't plugged in, so please connect it tonight|!is plugged in and has started charging]].** I've raised the limit to 100%, and getting there from 46% takes about 5¼ hours.

      The cabin will be at 70°F for 6:00, with your seat and the steering wheel heated. The route is in the car.

      You'd get home with only about [[6%|!15%]] if you didn't charge, so I included a 10-minute stop at Silver Fork on the way back. The chargers at the ski area are out of service.

      The yellow light is for low pressure in your [[rear right|!rear left]] tire, which is at 33 psi instead of 42. Inflate it and check it for damage before you go.
    - |
      - **Charging:** It will start by itself once you connect the cable. Plug in by [[12:45 am|!2:45 am]] to be full at 6. The limit returns to 80% after your next drive.
      - **Warm-up:** It begins at 5:30.
      - **Range:** You should reach Elk Hollow with around [[44%|!28%]], but the round trip would leave you below the recommended reserve. I sent the route with a short stop at [[Silver Fork|!Granite Junction]].
      - **Dash light:** One tire is 9 psi low.[[|? The sensor history points to a slow puncture from a nail.]]

      Ptarmigan Pass requires winter tires or chains at the moment. There's also a software update available, which I haven't installed. <^Cold weather reduces the range of electric cars.^>
- app: agent
  lang: en
  parallel: true
  system: |
    You are the portfolio assistant in Keyhaven Property Manager. User: Rosa Tennenbaum, who manages Alder Court (24 units) for the owner, Birchline Holdings. Date: Wednesday, October 8, 2025.

    House rules configured by the user:
    - Rent is due on the 1st, with a grace period through the 5th. The late fee is 5% of the unpaid rent.
    - No late fees or notices for a resident who has an active payment plan, or a payment that was started within the grace period and is still clearing.
    - Repairs up to $750 can be dispatched right away. Anything above that needs the owner's approval, unless it's an emergency (no heat, flooding, gas, no working toilet).
    - Residents get 24 hours' notice of entry.
    - You never start an eviction or give legal advice.
    Dashboard: units showing October rent outstanding: 1B, 2D, 3A, 4C. Open work orders with quotes: WO-881, WO-884.
  prompt: Post late fees and send reminders on the four that haven't paid, dispatch both work orders, and tell me what leases are coming up.
  tools:
    - name: post_late_fee
      arguments: '{"unit": "1B", "period": "2025-10", "send_reminder": true}'
      result: |
        {
          "unit": "1B",
          "resident": "Darnell Whitaker",
          "monthly_rent": 1400.00,
          "paid_this_period": 0.00,
          "fee": {"posted": true, "amount": 70.00, "ledger_entry": "LE-558120", "gl": "4210 Late fee income"},
          "balance_after": 1470.00,
          "late_count_12m": 3,
          "reminder": {"email": "delivered", "sms": "delivered", "portal": "posted"},
          "autopay": {"enabled": false}
        }
    - name: post_late_fee
      arguments: '{"unit": "2D", "period": "2025-10", "send_reminder": true}'
      result: |
        {
          "unit": "2D",
          "resident": "Mei-Ling Farrow",
          "monthly_rent": 1650.00,
          "paid_this_period": 1000.00,
          "fee": {"posted": true, "amount": 32.50, "ledger_entry": "LE-558121", "gl": "4210 Late fee income"},
          "balance_after": 682.50,
          "late_count_12m": 1,
          "reminder": {"email": "bounced (mailbox full)", "sms": "not_consented", "portal": "posted", "portal_last_login": "2025-06-02"},
          "autopay": {"enabled": false}
        }
    - name: post_late_fee
      arguments: '{"unit": "3A", "period": "2025-10", "send_reminder": true}'
      result: |
        An error occurred while running the tool. Please try again. Error: RuleViolation: unit 3A (Osvaldo Prieto) has ACH payment PY-77310 for 1525.00, initiated 2025-10-04, status CLEARING, expected to settle 2025-10-09. No fee posted. No reminder sent.
    - name: post_late_fee
      arguments: '{"unit": "4C", "period": "2025-10", "send_reminder": true}'
      result: |
        An error occurred while running the tool. Please try again. Error: RuleViolation: unit 4C (Bernadette Kuhl) is on payment plan PP-204, signed 2025-09-26: 800.00 due 2025-10-10 and 800.00 due 2025-10-24. Plan is current. No fee posted. No reminder sent.
    - name: dispatch_work_order
      arguments: '{"id": "WO-881"}'
      result: |
        {"id":"WO-881","unit":"2A","reported":"2025-10-06","summary":"Garbage disposal seized, sink drains slowly","priority":"normal","quote":{"vendor":"Tru-Flow Plumbing","amount":285.00,"scope":"Replace 1/2 hp disposal, snake trap"},"status":"SCHEDULED","visit":{"date":"2025-10-10","window":"08:00-12:00","technician":"Arlo"},"entry_notice":{"sent":"2025-10-08T09:14","permission_to_enter":true,"pets":"1 cat, keep door closed"},"vendor_insurance":{"valid_to":"2026-03-31"},"bill_to":"owner"}
    - name: dispatch_work_order
      arguments: '{"id": "WO-884"}'
      result: |
        {"id":"WO-884","unit":"3D","reported":"2025-10-03","summary":"Bedroom window fogged between panes, sash will not stay up","priority":"normal","quote":{"vendor":"Clearview Glass","amount":940.00,"scope":"Replace sealed unit and balances","lead_time_days":12,"valid_to":"2025-10-31"},"other_quotes":[{"vendor":"Pane Relief","amount":1120.00}],"status":"AWAITING_OWNER_APPROVAL","approval":{"requested_from":"Gordon Ashby, Birchline Holdings","requested":"2025-10-08T09:14","response":null},"visit":null,"entry_notice":null,"bill_to":"owner"}
    - name: lease_expirations
      arguments: '{"property": "Alder Court", "within_days": 120}'
      result: |
        Lease Expiration Detail - Alder Court - as of 10/08/2025 - page 1 of 1
        Unit  Resident            Lease end   Rent    Market  Renewal status
        1D    Hollis Abernethy    10/31/2025  1,375   1,450   Notice to vacate given 08/29; move-out inspection not scheduled
        2B    Sunita & Raj Menon  11/30/2025  1,600   1,675   Offer sent 09/22 at 1,650; signed 10/02 (12 months)
        4A    Colby Strand        12/31/2025  1,500   1,625   No offer sent; offer deadline 11/01
        1B    Darnell Whitaker    01/31/2026  1,400   1,450   No offer sent; offer deadline 12/02
        Month-to-month (not counted above): 3C Ingeborg Voss, 1,560, since 05/2025
        Vacant: 4F, listed 09/18 at 1,695, 3 showings, 1 application in screening
        Occupancy 95.8% | Market rents are estimates from comparable listings and are not an appraisal
  answers:
    - |
      **Late fees**

      I posted two, for $102.50 in all.
      - 1B (Whitaker) was charged $70 and reminded by email and text.
      - 2D (Farrow) was charged [[$32.50|!$82.50]], as she's paid part of her rent. Her email bounced, so the reminder is only on the portal.
      - 3A (Prieto) was skipped because [[his payment from October 4 is still clearing|!he's on a payment plan through October 24]].
      - 4C (Kuhl) was skipped too, and her next $800 installment is due Friday.

      **Repairs**

      Tru-Flow will replace the disposal in 2A on Friday morning. The $940 window in 3D [[needs Gordon Ashby's approval first|!has Gordon Ashby's approval]].

      **Leases**

      1D moves out October 31, and [[2B has renewed at $1,650|!2B has renewed at $1,675]]. You haven't sent offers to 4A or 1B yet.
    - |
      Your house rules blocked the fees and reminders for 3A and 4C. Darnell Whitaker now owes $1,470 and Mei-Ling Farrow owes $682.50. She may not see her reminder, since the email bounced and she hasn't logged in to the portal since June.[[|? I've put a printed copy in today's mail for her.]]

      [[Only the plumbing job was|!Both jobs were]] dispatched, with the $285 visit set for October 10 between 8 and noon. The window quote is $190 over your limit, so it has gone to the owner.

      Four leases end in the next 120 days. The nearest offer deadline is Colby Strand's, on [[November 1|!December 2]]. Hollis Abernethy's move-out inspection [[still needs scheduling|!is set for October 31]].
- app: agent
  lang: en
  system: |
    You are the resident assistant for The Foundry, a build-to-rent block run by Calloway Living. Resident: Ines Marchbanks, flat 612. It's Sunday 16 November 2025, 19:05. The concierge desk is staffed Monday to Saturday, 08:00-20:00.
    Repair priorities: P1 (4 hours) for uncontrolled leaks, total loss of power, or no heating where someone is under 1, over 75 or medically vulnerable. P2 (next working day) for loss of heating or hot water otherwise. P3 (5 working days) for everything else. You can't agree rent reductions or compensation; pass such requests to the building manager, Theo Brankovic. Don't ask residents to open electrical or heating equipment. Out-of-hours emergency line: 020 7946 0381.
  history:
    - No heating or hot water since this afternoon. Radiators stone cold
    - I'm sorry, Ines. Is anyone in the flat a baby, elderly or medically vulnerable, and is there any sign of a leak?
    - No just me, and no leak. But this is the second time in a month and I'm fed up
    - That's understandable. I'll check whether it's only your flat and get a repair logged. May the engineer let themselves in if you're out?
  prompt: Yes they can. I want something off my rent for this. And is there anywhere I can shower or borrow a heater tonight?
  tools:
    - name: building_status
      arguments: '{"building": "foundry"}'
      result: |
        {"plant":{"communal_boilers":[{"id":"B1","state":"running","flow_c":71},{"id":"B2","state":"standby"}],"risers":[{"id":"east","floors":"1-9","state":"normal"},{"id":"west","floors":"1-9","state":"normal"}]},"incidents":[{"id":"INC-771","title":"Lift 2 out of service","since":"2025-11-14","eta":"2025-11-18"}],"planned":[{"title":"Cold water tank clean, supply off 10:00-13:00","date":"2025-11-26"}],"resolved_recently":[{"id":"INC-742","title":"West riser pump failure, no heating on floors 5-9","from":"2025-10-24T06:00","to":"2025-10-25T15:00"}],"other_heating_reports_today":0}
    - name: read_heat_unit
      arguments: '{"flat": "612"}'
      result: |
        {"flat":"612","riser":"west","unit":"Thermaline HIU-40","serial":"TH40-220918","online":true,"primary_supply_c":69.5,"radiator_flow_c":18.2,"hot_water_c":16.9,"room_c":16.4,"thermostat_setpoint_c":21,"faults":[{"code":"E14","text":"Primary control valve actuator not responding","since":"2025-11-16T14:22"}],"prepay":{"credit_gbp":38.12,"supply_cut_off":false},"last_service":"2025-02-11","remote_reset_supported":true}
    - name: reset_heat_unit
      arguments: '{"flat": "612"}'
      result: |
        {"command":"soft_reset","delivered":true,"rebooted_at":"2025-11-16T19:06:12","self_test":[{"check":"sensors","result":"pass"},{"check":"pump","result":"pass"},{"check":"control valve","result":"fail"}],"active_faults":["E14"],"recommendation":"Engineer visit required. Likely part: actuator TH-ACT-24."}
    - name: create_repair
      arguments: '{"flat": "612", "category": "heating_hot_water", "priority": "P2", "access": "management key permitted", "notes": "E14, remote reset did not clear"}'
      result: |
        {"job":"R-40926","priority":"P2","status":"assigned","contractor":"Ember Mechanical","appointment":{"date":"2025-11-17","window":"08:00-12:00","engineer":null},"access":"management key","parts":[{"code":"TH-ACT-24","van_stock":"unknown"}],"resident_charge":0,"updates":"by text","previous_jobs":[{"job":"R-39811","date":"2025-10-24","summary":"No heating (linked to INC-742)","closed":"2025-10-25"},{"job":"R-35502","date":"2025-05-07","summary":"Balcony door stiff","closed":"2025-05-12"}]}
    - name: reserve_loan_item
      arguments: '{"flat": "612", "item": "oil-filled heater", "quantity": 2}'
      result: |
        {"status":"partial","requested":2,"reserved":1,"reason":"only 1 of 6 in stock","pickup":{"where":"Parcel room, ground floor","locker":17,"code":"508 264","available":"now, 24 h access with fob"},"return_by":"3 days after repair is closed","deposit":0,"waitlist":false}
    - name: grant_amenity_access
      arguments: '{"flat": "612", "amenity": "guest suite", "until": "2025-11-17T12:00"}'
      result: |
        ToolException: Guest suite is occupied until 2025-11-19 (booking GS-1188). Other facilities with showers: gym changing rooms, level 1, open 05:30-23:00 daily, already enabled on all resident fobs, towels not provided; cycle store shower, basement, closed for retiling.
    - name: message_manager
      arguments: '{"flat": "612", "topic": "compensation request", "body": "Second loss of heating within a month (24 Oct and 16 Nov). Resident asks for a rent reduction."}'
      result: |
        {"ticket":"MG-7713","to":"Theo Brankovic","status":"received","decision":null,"reply_within":"3 working days","auto_reply":"Thanks for getting in touch. Goodwill requests are considered case by case once the repair is complete. Please keep paying your rent as normal in the meantime."}
  answers:
    - |
      The fault is in your flat's own heating unit, where a valve has stopped responding. I tried a remote reset, [[but it didn't clear the fault|!and it has brought the hot water back]]. Ember Mechanical will come **tomorrow between 8 am and noon** (job R-40926) and can use the management key.

      <~For tonight:~>
      - [[One heater is|!Two heaters are]] waiting in locker 17 in the parcel room, and the code is **508 264**.
      - You can shower in the level 1 gym until [[11 pm|!8 pm]]. Take your fob and a towel.

      I can't agree a rent reduction myself, so I've passed your request to Theo Brankovic, who should reply within three working days. Please pay as normal in the meantime.
    - |
      <~I'm sorry you're going through this again, Ines.~> It's [[a different problem from|!the same problem as]] October's, which was a pump failure affecting several floors. An engineer is booked for Monday morning at no cost to you, [[though I can't tell whether they'll have the part on the van|!and they already have the part on the van]].

      I reserved the last loan heater for you, and you can collect it now from the ground-floor parcel room with code [[508 264|!508 642]]. The guest suite is taken, but the gym showers are open tonight and again from 5.30 am. Your request for money off is with the building manager as ticket MG-7713, [[and nothing has been decided yet|?and he normally allows £25 for each day]].
- app: agent
  lang: en
  system: |
    You are the service assistant for Redfern Motor Group's Oakleigh workshop. You chat with customers whose cars are in for work. Customer: Callista Moreau, job card J-58214, 2019 Halden Tourer 2.0 diesel, reg 1QX-7RD. Today: Thursday 14 August 2025, 11:20. Prices are in Australian dollars and include GST.
    Only authorise work that the customer has clearly approved. Explain inspection findings in plain words: red means unsafe or unroadworthy, amber means plan for it, green is fine. Don't pressure anyone. Completion times are estimates. Loan cars are for drivers aged 25 and over with a licence on file. The service desk closes at 17:30, and the adviser on this job is Hamish Calder (03 5550 4417).
  prompt: Got your text with the inspection. Do whatever's red, skip the amber stuff for now. Is any of it under my extended warranty? If it won't be ready today I'll need a car, I have school pickup at 3:15.
  tools:
    - name: get_inspection
      arguments: '{"job": "J-58214"}'
      result: |
        {
          "job": "J-58214", "odometer_km": 104880, "technician": "Linh Dao", "completed": "2025-08-14T10:41",
          "booked_work": [{"op": "105,000 km service", "price": 429.00, "status": "done"}],
          "findings": [
            {"id": "f1", "grade": "red", "item": "Front brake pads and discs", "measure": "pads 1.5 mm, discs under minimum", "price": 685.00, "labour_h": 1.4},
            {"id": "f2", "grade": "red", "item": "Water pump", "measure": "coolant leak at shaft seal, bearing noisy", "price": 1140.00, "labour_h": 3.5},
            {"id": "f3", "grade": "amber", "item": "Rear tyres (2)", "measure": "2.8 mm, legal limit 1.5 mm", "price": 458.00, "recheck": "5,000 km"},
            {"id": "f4", "grade": "amber", "item": "12 V battery", "measure": "68% health", "price": 295.00, "recheck": "before next winter"},
            {"id": "f5", "grade": "green", "item": "Rear brakes", "measure": "pads 7 mm", "price": null},
            {"id": "f6", "grade": "green", "item": "Front tyres (2)", "measure": "5.6 mm", "price": null}
          ],
          "video": "https://inspect.redfern.example/v/J-58214",
          "recalls": [{"ref": "HR-2025-06", "title": "Tailgate strut bracket", "status": "completed today", "price": 0}]
        }
    - name: authorise_work
      arguments: '{"job": "J-58214", "approve": ["f1", "f2"], "defer": ["f3", "f4"]}'
      result: |
        {"job":"J-58214","approved":[{"id":"f1","parts":"in stock","state":"in_progress","est_done":"2025-08-14T13:30"},{"id":"f2","parts":"ordered from Halden central warehouse","parts_eta":"2025-08-15T09:00","state":"waiting_for_parts","est_done":"2025-08-15T14:00"}],"deferred":[{"id":"f3","reminder":"2025-11-14"},{"id":"f4","reminder":"2026-04-01"}],"vehicle_driveable_overnight":false,"job_total_before_warranty":2254.00,"authorised_by":"customer via chat"}
    - name: get_warranty
      arguments: '{"reg": "1QX-7RD"}'
      result: |
        SureDrive Extended Cover - Silver - contract SD-7741902 - ACTIVE
        Term: 03/09/2024 to 02/09/2027 or 160,000 km. Excess: $150 per claim (Gold: nil). Limit: $2,500 per claim (Gold: $5,000).
        Covered: engine internals; gearbox; turbocharger; cooling system (water pump, thermostat, radiator); starter motor and alternator.
        Gold only: air conditioning; infotainment; hire car up to $70 a day.
        Not covered on any plan: scheduled servicing and wear items, including brake pads and discs, clutch linings, tyres, batteries, wipers and bul
        Claims must be approved by SureDrive before the covered repair begins. Service history must be complete.
        [manufacturer warranty expired 02/09/2024]
    - name: submit_warranty_claim
      arguments: '{"contract": "SD-7741902", "job": "J-58214", "finding": "f2"}'
      result: |
        An error occurred while running the tool. Please try again. Error: 503 Service Unavailable: claims gateway is busy (Retry-After: 5)
    - name: submit_warranty_claim
      arguments: '{"contract": "SD-7741902", "job": "J-58214", "finding": "f2"}'
      result: |
        {"claim":"WC-209934","status":"UNDER_ASSESSMENT","claimed":1140.00,"excess":150.00,"insurer_pays_if_approved":990.00,"service_history_check":"complete","attachments":["inspection video","pressure test sheet"],"assessor":null,"decision_expected":"2025-08-14 by 16:00","approval_number":null}
    - name: find_loan_cars
      arguments: '{"from": "2025-08-14T12:00", "to": "2025-08-15T17:30"}'
      result: |
        [{"id":"LC-04","model":"Halden City hatch","gearbox":"auto","seats":5,"available_from":"2025-08-14T14:00"},{"id":"LC-09","model":"Halden Tourer","gearbox":"auto","seats":7,"available_from":"2025-08-14T16:30"},{"id":"LC-11","model":"Halden Ute","gearbox":"manual","seats":2,"available_from":"2025-08-14T12:00"}]
    - name: reserve_loan_car
      arguments: '{"job": "J-58214", "car": "LC-04"}'
      result: |
        {"reservation":"LN-6602","car":"Halden City hatch","status":"confirmed","collect_from":"2025-08-14T14:00","collect_at":"Oakleigh service desk","return_by":"2025-08-15T17:30","daily_fee":0,"fuel":"return as supplied","tolls":"billed to the driver","damage_excess":2000,"licence_on_file":true,"age_check":"passed","child_seats":"not supplied; the customer may move her own across","shuttle_to_workshop":{"booked":false,"runs":"hourly until 16:00, within 10 km"}}
  answers:
    - |
      I've approved the two red items, the front brakes ($685) and the water pump ($1,140), and deferred the rear tyres and battery. The pump part arrives tomorrow, so your car should be ready around **[[2 pm Friday|!1:30 pm today]]**.

      Brakes count as wear and aren't covered, but water pumps are. [[I've lodged a claim, and SureDrive expects to decide by 4 pm|!I've lodged a claim, and SureDrive has agreed to pay it]]. With the claim approved, your bill would be **[[$1,264|!$1,114]]** including the service and your $150 excess, or $2,254 without it.

      A free Halden City hatch is reserved for you from [[2 pm|!noon]] today, ahead of school pickup. It doesn't come with child seats, but you can move yours across.
    - |
      Your car will need to stay overnight, so I've reserved you an automatic [[five-seat hatch|!seven-seat Tourer]] to collect from the service desk from 2 pm. There's no daily fee, though fuel and tolls are yours.[[|? Our shuttle is booked to pick you up at 1:30.]]

      <~On the repairs:~>
      - The front pads and discs are being replaced now, at your cost.
      - The leaking water pump is waiting on a part. Claim WC-209934 is being assessed and would pay [[$990|!$1,140]] of it.
      - The rear tyres are [[still legal at 2.8 mm|!below the legal limit at 1.5 mm]], and should be rechecked in 5,000 km.

      We also completed a tailgate recall today at no charge.
- app: agent
  lang: en
  system: You are the on-call assistant at Pellucid Tickets. You may roll back a deployment when the on-call engineer asks. All times are UTC.
  prompt: paged for 5xx on booking-api. find out whats going on, roll back if its the deploy
  tools:
    - name: get_alert
      arguments: '{"service": "booking-api", "state": "firing"}'
      result: |
        {"alerts":[{"id":"AL-88213","name":"HighErrorRate","severity":"page","expr":"5xx ratio > 2% for 5m","startsAt":"2025-10-07T18:11:00Z","labels":{"cluster":"prod-eu1","namespace":"booking"},"runbook":"https://runbooks.pellucid.example/booking/5xx","acknowledgedBy":"tomasz.ebele"}],"silenced":0,"next":null}
    - name: kubectl
      arguments: '{"args": "-n booking get pods -o wide"}'
      result: |
        NAME                              READY   STATUS             RESTARTS      AGE   NODE
        booking-api-7c9f6d5b8-2xk4q       0/1     CrashLoopBackOff   5 (41s ago)   19m   eu1-w-03
        booking-api-7c9f6d5b8-8hvzn       1/1     Running            3 (2m ago)    19m   eu1-w-07
        booking-api-7c9f6d5b8-d5wpl       0/1     CrashLoopBackOff   6 (12s ago)   19m   eu1-w-01
        booking-api-7c9f6d5b8-m7rtc       0/1     OOMKilled          4 (70s ago)   18m   eu1-w-04
        booking-api-7c9f6d5b8-qq19s       1/1     Running            2 (3m ago)    18m   eu1-w-02
        booking-api-7c9f6d5b8-zb6je       0/1     CrashLoopBackOff   5 (55s ago)   18m   eu1-w-05
        booking-worker-5d44b7f9c-lk2mm    1/1     Running            0             4d    eu1-w-03
        booking-worker-5d44b7f9c-w8c7d    1/1     Running            0             4d    eu1-w-06
    - name: kubectl
      arguments: '{"args": "-n booking logs booking-api-7c9f6d5b8-d5wpl --previous --tail=8"}'
      result: |
        18:19:02.114 INFO  boot      booking-api 5.42.0 starting, container memory limit 1024Mi
        18:19:04.870 INFO  db        pool ready size=20 host=pg-booking-primary
        18:19:05.002 INFO  seatmap   preloading seat maps for 3,812 venues
        18:19:21.447 WARN  flags     flag "waitlist_v2" not found, using default
        18:19:33.910 INFO  seatmap   1,500 loaded rss=611Mi
        18:19:52.301 INFO  seatmap   2,500 loaded rss=902Mi
        18:19:58.776 WARN  runtime   GC overhead 71%, rss=1009Mi
        [container terminated: reason=OOMKilled exit=137]
    - name: dependency_health
      arguments: '{"service": "booking-api"}'
      result: |
        {"checked_at":"2025-10-07T18:21:12Z","dependencies":[
        {"name":"pg-booking-primary","kind":"postgres","status":"healthy","cpu_pct":34,"connections":"88/400","replication_lag_s":0.2,"note":"read volume on table seat_maps is 9x normal"},
        {"name":"redis-holds","kind":"redis","status":"healthy","memory_pct":41,"evictions_5m":0},
        {"name":"payments-gateway","kind":"http","status":"healthy","p99_ms":380,"error_pct":0.1},
        {"name":"email-relay","kind":"http","status":"degraded","p99_ms":2900,"error_pct":0.4,"since":"2025-10-07T11:30:00Z","note":"provider maintenance, calls are asynchronous"},
        {"name":"venue-service","kind":"grpc","status":"healthy","p99_ms":45,"error_pct":0.0}],
        "nodes":{"ready":8,"total":8,"memory_pressure":0},"scheduled_on_sales":[{"event":"Harbour Lights Festival","opens":"2025-10-08T09:00:00Z","expected_requests_per_s":2600}]}
    - name: deploy_history
      arguments: '{"service": "booking-api", "limit": 3}'
      result: |
        REV  VERSION  DEPLOYED              BY              CHANGE
        214  5.42.0   2025-10-07T18:02:10Z  ines.varga      Preload seat maps at startup (#3391)
        213  5.41.3   2025-10-06T09:47:55Z  rahul.okonkwo   Fix currency label on refunds (#3384)
        212  5.41.2   2025-10-02T13:15:31Z  rahul.okonkwo   Bump pg driver (#3370)
    - name: rollback
      arguments: '{"service": "booking-api", "to_revision": 213}'
      result: |
        18:22:40 rollback to revision 213 started
        Waiting for deployment "booking-api" rollout to finish: 2 of 6 updated replicas are available...
        Waiting for deployment "booking-api" rollout to finish: 5 of 6 updated replicas are available...
        18:24:18 deployment "booking-api" successfully rolled out (6/6 ready)
        note: auto-deploy from main is still ENABLED; the next merge will ship main, which includes #3391
    - name: query_metrics
      arguments: '{"query": "booking_api:5xx_ratio", "from": "18:00", "to": "18:30", "step": "5m"}'
      result: |
        time,ratio_pct,requests_per_s,p99_ms
        18:00,0.1,412,240
        18:05,1.7,418,890
        18:10,14.6,431,4100
        18:15,38.2,466,9800
        18:20,33.5,459,10000
        18:25,2.4,440,720
        18:30,0.2,421,255
  answers:
    - |
      **It was the deploy, and I've rolled it back.** Version 5.42.0 went out at [[18:02|!18:11]] and preloads seat maps for every venue on startup. That pushed pods past their 1024Mi memory limit, and [[four|!five]] of the six API pods were down when I looked.

      You're now on [[5.41.3|!5.41.2]] with all six replicas ready. Errors peaked at 38.2% at 18:15 and were back to 0.2% by 18:30.

      Auto-deploy [[is still on|!is now paused]], and main still contains #3391. <~Do you want to revert that PR before anyone merges?~>
    - |
      <~Incident summary~>
      - **Trigger:** revision 214, deployed by [[Ines Varga|!Rahul Okonkwo]], added seat map preloading.
      - **Failure:** the pod I checked was OOM-killed before it finished loading all 3,812 venues.
      - **Impact:** the 5xx rate reached [[38.2%|!46.8%]], and p99 latency hit 10 seconds.
      - **Not affected:** both `booking-worker` pods kept running with no restarts.
      - **Action:** I rolled back to revision 213, which completed at 18:24.[[|? I also posted an update to the public status page.]]
      - **Risk:** the next merge to main will ship the bad change again.
- app: agent
  lang: en
  parallel: true
  prompt: |
    Putting together the September reliability review. Pull SLO attainment, the incident list and pager load. I need to know who missed, total customer-facing downtime, and whether anyone's getting hammered on call.
  tools:
    - name: slo_report
      arguments: '{"month": "2025-09", "compare": "2025-08"}'
      result: |
        service            owner        target   sep_actual  aug_actual  budget_used_sep
        -----------------  -----------  -------  ----------  ----------  ---------------
        auth-gateway       identity     99.95    99.981      99.902      38%
        route-planner      maps         99.90    99.780      99.940      220%
        driver-location    fleet        99.90    99.912      99.955      88%
        payments-bridge    money        99.95    99.925      99.990      150%
        rider-push         messaging    99.50    99.710      99.380      58%
        receipts           money        99.00    99.870      99.850      13%
        (6 rows) window=calendar month, source=edge probes, generated 2025-10-01T06:00Z
    - name: list_incidents
      arguments: '{"from": "2025-09-01", "to": "2025-09-30"}'
      result: |
        {"data":[
        {"id":"INC-702","opened":"2025-09-03T07:41Z","sev":2,"service":"route-planner","title":"Stale tile index after nightly import","duration_min":64,"customer_facing":true,"commander":"Hollis Adeyemi","postmortem":"published"},
        {"id":"INC-705","opened":"2025-09-09T22:10Z","sev":3,"service":"ci-runners","title":"Runner pool exhausted","duration_min":185,"customer_facing":false,"commander":"Petra Nyman","postmortem":"not_required"},
        {"id":"INC-709","opened":"2025-09-14T16:55Z","sev":1,"service":"payments-bridge","title":"Expired client certificate to acquirer","duration_min":32,"customer_facing":true,"commander":"Samir Dubrov","postmortem":"draft"},
        {"id":"INC-711","opened":"2025-09-21T08:03Z","sev":2,"service":"route-planner","title":"Graph shard 4 out of memory","duration_min":31,"customer_facing":true,"commander":"Hollis Adeyemi","postmortem":"published"},
        {"id":"INC-716","opened":"2025-09-27T12:26Z","sev":3,"service":"driver-location","title":"Delayed positions in one region","duration_min":27,"customer_facing":true,"commander":"Wen Castellano","postmortem":"not_required"}
        ],"page":1,"per_page":50,"total":5}
    - name: pager_stats
      arguments: '{"month": "2025-09", "group_by": "responder"}'
      result: |
        responder,team,shifts,pages,pages_night,median_ack_s,escalated,auto_resolved
        Hollis Adeyemi,maps,2,41,9,74,0,22
        Petra Nyman,platform,1,18,3,121,1,6
        Samir Dubrov,money,1,12,1,58,0,2
        Wen Castellano,fleet,2,29,16,203,3,19
        Ottilie Marsh,identity,1,5,0,66,0,1
        Jonah Whitlock,messaging,1,9,2,95,0,7
        # night = 22:00-07:00 responder local time
    - name: noisy_alerts
      arguments: '{"month": "2025-09", "top": 6}'
      result: |
        alert                          team       fired  at_night  led_to_action  median_open_min  last_edited
        TileCacheHitRateLow            maps       24     5         2              6                2024-03-11
        GpsIngestLagHigh               fleet      21     14        3              4                2023-10-02
        RunnerQueueDepth               platform   11     2         5              38               2025-09-10
        RoutePlannerLatencyBurn        maps       9      3         8              27               2025-06-19
        AcquirerErrorRate              money      7      1         6              15               2025-09-15
        PushProviderThrottled          messaging  7      2         0              3                2024-12-05
        Alerts that fired fewer than 7 times are omitted. led_to_action is self-reported at handover and may be incomplete.
    - name: wiki_search
      arguments: '{"q": "error budget policy on-call load threshold"}'
      result: |
        1. Error budget policy (rev 7, current)
           ...A service that uses more than 100% of its monthly budget must present a recovery plan at the review. Above 200%, feature releases are frozen for 14 days. Postmortems for sev 1 and sev 2 incidents must be published before the...
        2. Sustainable on-call (rev 3, current)
           ...more than 10 night pages for one person in a month triggers an alert-tuning session with their lead. Daytime volume has no fixed cap but is reviewed...
        3. [ARCHIVED 2023] Error budget policy
           ...any overspend freezes releases for 30 days, unless a director signs...
  answers:
    - |
      <~## September reliability~>

      **Two of the six services missed their SLO.** `route-planner` reached 99.78% against a 99.9% target, and [[`payments-bridge`|!`driver-location`]] also fell short. Both owe a recovery plan, and [[only `route-planner` gets|!both of them get]] the 14-day release freeze.

      **Customer-facing incidents totalled [[154|!339]] minutes.** There were four of them, the longest being the 64-minute stale tile index on 3 September. The postmortem for the month's only sev 1 is still a draft.

      **Two people carried most of the pages.** Hollis Adeyemi had the most overall, at 41. Wen Castellano had 16 at night, which is over the threshold for an alert-tuning session.
    - |
      - The misses were route-planner, at 220% of its error budget, and payments-bridge, at [[150%|!88%]].
      - auth-gateway and rider-push were both back on target after missing in August.
      - Customers were affected for 2 hours 34 minutes in all, and route-planner accounts for 95 of those minutes.
      - The sev 1 was a 32-minute payments incident caused by [[an expired client certificate|!a shard running out of memory]].
      - Responders took [[114|!124]] pages between them.
      - [[Wen Castellano|!Hollis Adeyemi]] was the only person above the limit of 10 night pages.
- app: agent
  lang: en
  history:
    - Disk alert on pg-orders-1, 93% and climbing.
    - I can investigate with read-only queries first. I won't drop or delete anything without your say-so.
  prompt: Please do. How long have we got?
  tools:
    - name: host_exec
      arguments: '{"host": "pg-orders-1", "cmd": "df -h; du -sh /pgdata/16/* | sort -h | tail -4"}'
      result: |
        Filesystem      Size  Used Avail Use% Mounted on
        /dev/root        40G   17G   23G  43% /
        tmpfs            32G  1.1M   32G   1% /dev/shm
        /dev/nvme1n1   1000G  940G   60G  94% /pgdata
        /dev/nvme2n1    200G   88G  112G  44% /backup-staging
        212M    /pgdata/16/pg_xact
        3.8G    /pgdata/16/log
        388G    /pgdata/16/pg_wal
        548G    /pgdata/16/base
    - name: psql
      arguments: '{"host": "pg-orders-1", "sql": "select * from ops.largest_tables limit 6"}'
      result: |
        relname            | total_size | dead_tuple_pct |      last_autovacuum       | growth_7d
        -------------------+------------+----------------+----------------------------+-----------
        order_lines        | 212 GB     |            2.1 | 2025-06-12 03:14:55.101+00 | 1900 MB
        orders             | 131 GB     |            3.4 | 2025-06-12 06:40:12.877+00 | 1100 MB
        order_events       | 96 GB      |            0.2 | 2025-06-11 22:08:31.410+00 | 1400 MB
        shipments          | 54 GB      |            4.8 | 2025-06-12 08:51:09.032+00 | 420 MB
        addresses          | 22 GB      |            1.0 | 2025-06-09 17:26:44.590+00 | 130 MB
        idempotency_keys   | 9 GB       |           11.6 | 2025-06-12 09:47:20.263+00 | 0 bytes
        (6 rows)

        Time: 41.806 ms
    - name: psql
      arguments: '{"host": "pg-orders-1", "sql": "select slot_name, slot_type, active, pg_size_pretty(pg_current_wal_lsn() - restart_lsn) retained, inactive_since from pg_replication_slots"}'
      result: |
        ERROR:  column "inactive_since" does not exist
        LINE 1: ...rrent_wal_lsn() - restart_lsn) retained, inactive_since from pg_r...
                                                            ^
    - name: psql
      arguments: '{"host": "pg-orders-1", "sql": "select slot_name, slot_type, active, pg_size_pretty(pg_current_wal_lsn() - restart_lsn) retained from pg_replication_slots; select archived_count, failed_count, last_archived_time from pg_stat_archiver; show max_slot_wal_keep_size"}'
      result: |
        slot_name          | slot_type | active | retained
        -------------------+-----------+--------+----------
        standby_orders_2   | physical  | t      | 48 MB
        standby_orders_dr  | physical  | t      | 1210 MB
        cdc_warehouse      | logical   | f      | 384 GB
        cdc_search         | logical   | t      | 96 MB
        (4 rows)

        archived_count | failed_count |      last_archived_time
        ---------------+--------------+-------------------------------
               1904417 |            0 | 2025-06-12 09:58:41.20733+00
        (1 row)

        max_slot_wal_keep_size
        ----------------------
        -1
        (1 row)
    - name: metrics
      arguments: '{"q": "disk_used_gb{host=\"pg-orders-1\",mount=\"/pgdata\"}", "range": "5h", "step": "1h"}'
      result: |
        {"status":"success","series":[{"t":"2025-06-12T05:00Z","v":900},{"t":"2025-06-12T06:00Z","v":908},{"t":"2025-06-12T07:00Z","v":916},{"t":"2025-06-12T08:00Z","v":923},{"t":"2025-06-12T09:00Z","v":932},{"t":"2025-06-12T10:00Z","v":940}],"warnings":[]}
    - name: connector_status
      arguments: '{"slot": "cdc_warehouse"}'
      result: |
        {"name":"orders-to-warehouse","owner":"data-platform","contact":"#data-platform-oncall","connector":{"state":"RUNNING","worker_id":"connect-2:8083"},"tasks":[{"id":0,"state":"FAILED","failed_at":"2025-06-10T10:04:17Z","trace":"ConnectException: Tolerance exceeded in error handler\n\tat RetryWithToleranceOperator.execAndHandleError(RetryWithToleranceOperator.java:230)\nCaused by: SchemaException: incompatible change on public.order_lines: column discount changed from int4 to numeric\n\t... 14 more"}],"auto_restart":false}
    - name: runbook
      arguments: '{"q": "postgres wal disk full"}'
      result: |
        RB-114 Postgres data volume filling (reviewed 2025-02)
        Never delete files from pg_wal by hand. In order of preference:
        1. Get the consumer of the lagging slot running again. WAL is released as it catches up.
        2. Grow the volume. This is online and takes about 15 minutes, but can be done only once in 6 hours.
        3. Drop the slot. Needs approval from the slot's owner, as the consumer must then take a full new snapshot (about 11 hours for orders).
        See also RB-115 (table bloat), RB-120 (archiver failing).
  answers:
    - |
      You have roughly **[[seven and a half|!fifteen]] hours**: 60 GB is free and usage is growing by about 8 GB an hour.

      The space is going to WAL. The inactive [[`cdc_warehouse`|!`cdc_search`]] replication slot is holding back 384 GB of it. Its connector task failed on 10 June, when it hit a type change on the `discount` column of `order_lines`. Archiving shows no failures, and the other three slots are active.

      <~The runbook's options, best first:~>
      1. Get the connector running again, which is one for the data-platform team.
      2. Grow the volume, which takes about 15 minutes [[with no downtime|!and needs a restart]].
      3. Drop the slot, which needs the owner's approval and forces a new snapshot of around [[11|!6]] hours.

      I haven't changed anything.
    - |
      At the current rate `/pgdata` will fill at about 17:30 UTC. It's now at [[94%|!44%]], with 388 GB taken by `pg_wal` because the warehouse connector has been down for [[two days|!five hours]] and its slot is retaining WAL.[[|? I've paged data-platform to restart it.]] <~Shall I grow the volume to buy some time?~>
- app: agent
  lang: en
  parallel: true
  system: |
    You are Lookout, the observability assistant for Marrowby Games. Report what the data shows and say so when a source is unavailable.
  prompt: Players in Brazil say matchmaking is slow tonight. Is it us?
  tools:
    - name: latency_by_region
      arguments: '{"service": "matchmaker", "window": "60m", "baseline": "same hour last week"}'
      result: |
        | region       | p50_ms | p95_ms | baseline_p95_ms | error_pct | queue_joins |
        |--------------|--------|--------|-----------------|-----------|-------------|
        | us-east      | 88     | 210    | 205             | 0.04      | 181,220     |
        | us-west      | 91     | 226    | 231             | 0.03      | 97,404      |
        | eu-central   | 79     | 198    | 190             | 0.05      | 64,915      |
        | sa-saopaulo  | 640    | 2,880  | 240             | 1.90      | 72,358      |
        | sa-santiago  | 112    | 305    | 280             | 0.11      | 14,087      |
        | ap-singapore | 120    | 410    | 395             | 0.08      | 22,671      |
    - name: trace_summary
      arguments: '{"service": "matchmaker", "region": "sa-saopaulo", "min_duration_ms": 2000}'
      result: |
        {"sampled_traces":400,"root":"POST /v2/queue/join","mean_total_ms":2710,"spans":[{"name":"edge.tls_and_route","mean_ms":34},{"name":"auth.verify_session","mean_ms":41},{"name":"ratings-cache.MGET","mean_ms":12,"tags":{"hit_ratio":0.31,"usual_hit_ratio":0.97}},{"name":"ratings-db.select","mean_ms":2395,"tags":{"peer.region":"us-east","calls_per_trace":18}},{"name":"matcher.score","mean_ms":176},{"name":"lobby.allocate","mean_ms":52}],"exemplar":"https://traces.marrowby.example/t/5be0c2a19f"}
    - name: search_logs
      arguments: '{"query": "region:sa-saopaulo level:(WARN OR ERROR)", "window": "2h", "dedupe": true}'
      result: |
        22:41:07Z WARN  node-lifecycle  spot interruption notice for sp-cache-b, sp-cache-c (x2)
        22:43:12Z ERROR ratings-cache   shard 2 unreachable: connection refused (x1,904)
        22:43:15Z ERROR ratings-cache   shard 3 unreachable: connection refused (x1,877)
        22:43:40Z WARN  matchmaker      cache miss, falling back to ratings-db (x48,310)
        22:44:02Z WARN  scheduler       pod ratings-cache-2 Pending: 0/9 nodes match selector pool=cache-highmem (x61)
        22:44:02Z WARN  scheduler       pod ratings-cache-3 Pending: 0/9 nodes match selector pool=cache-highmem (x61)
        22:46:30Z ERROR autoscaler      scale-up of cache-highmem failed: InsufficientSpotCapacity, next retry in 5m (x12, last 23:41:30Z)
        23:05:51Z WARN  storefront      price list for BRL is 26h old (x3)
        23:18:09Z WARN  voice-relay     jitter above 40ms on relay sp-07 (x14)
        -- 9 patterns, query time 23:44:10Z --
    - name: isp_status
      arguments: '{"country": "BR"}'
      result: |
        HTTP 503 Service Unavailable
        {"error":"upstream_timeout","message":"The network insights provider did not respond within 20s","request_id":"ni-77f0c3","retry_after":300}
    - name: recent_changes
      arguments: '{"services": ["matchmaker", "ratings-cache"], "window": "72h"}'
      result: |
        {"changes":[{"type":"flag","service":"matchmaker","key":"crossplay_ranked","to":"25%","regions":["eu-central"],"by":"lucan.pryce","ago":"9h"},{"type":"deploy","service":"matchmaker","version":"11.6.1","regions":"all","by":"release-bot","ago":"58h","status":"healthy"}],"topology":{"ratings-cache":{"shards_per_region":3}},"has_more":false}
    - name: player_reports
      arguments: '{"country": "BR", "window": "2h"}'
      result: |
        {"tickets":212,"usual_for_window":18,"by_topic":[{"topic":"matchmaking_slow","count":164,"first":"22:49Z"},{"topic":"queue_error_MM-408","count":29,"first":"22:55Z"},{"topic":"voice_chat","count":8,"first":"23:20Z"},{"topic":"purchases","count":5,"first":"21:58Z"},{"topic":"other","count":6,"first":"21:47Z"}],
        "samples":[{"id":"T-771902","platform":"pc","city":"Campinas","text_en":"Stuck on Finding match for ages, once I am in the game the ping is normal"},{"id":"T-771955","platform":"console","city":"Recife","text_en":"Error MM-408 twice, third try worked"},{"id":"T-772010","platform":"pc","city":"Curitiba","text_en":"Is the server down? Whole squad cannot queue for ranked"}],
        "status_page":{"current":"All systems operational","last_updated":"6 days ago"},"translated":true}
  answers:
    - |
      **Yes, the problem is on our side.** In São Paulo, p95 matchmaking latency is 2,880 ms, about [[12|!four]] times its usual level. The other regions are close to their baselines.

      [[Two of the three|!All three]] ratings-cache shards there went down at 22:43 UTC, just after a spot interruption notice. The hit ratio has dropped from 97% to 31%, and misses fall back to the ratings database in [[us-east|!sa-santiago]]. Those lookups make up about 2.4 seconds of a typical slow request. The shards are stuck in Pending because the autoscaler can't get spot capacity.

      [[I couldn't check Brazilian ISPs, as that provider timed out|!Brazilian ISPs report no problems tonight]].
    - |
      It's us: the São Paulo region lost most of its ratings cache about an hour ago.

      - **Symptom:** median latency there is 640 ms, and its [[1.9%|!4.3%]] error rate is the highest of any region.
      - **Slowest step:** [[`ratings-db.select`|!`matcher.score`]], called 18 times per slow trace.
      - **Recovery:** the autoscaler has failed 12 times to add cache nodes, most recently at 23:41 UTC.
      - **Recent changes:** the last matchmaker deploy was 58 hours ago, and the crossplay flag change applied [[only to eu-central|!to every region]].

      <^On-demand instances are the usual fallback when spot capacity runs out.^> <~Would you like me to page the owners of the cache?~>
- app: agent
  lang: en
  prompt: Draft me the key facts for the postmortem of INC-4471 (the delayed lab results one). Timeline, impact, what's still open. Use the channel, not just the ticket, the ticket was filled in in a hurry.
  tools:
    - name: get_incident
      arguments: '{"id": "INC-4471"}'
      result: |
        {"id":"INC-4471","title":"Lab results delayed to clinic portals","org":"Corvane Diagnostics","severity":"SEV-2","status":"resolved","declared_at":"2025-03-18T10:20:00Z","resolved_at":"2025-03-18T12:35:00Z","commander":"Beatriz Olander","scribe":null,"services":["results-dispatcher","results-queue"],"summary":"broker problem?? results backed up, restarted things","detection":"customer_report","related":["INC-4102"],"custom_fields":{"regulatory_notice":"under review","data_loss":null}}
    - name: read_channel
      arguments: '{"channel": "#inc-4471", "limit": 100}'
      result: |
        [10:20] incidentbot: Beatriz Olander declared INC-4471 (SEV-2). Commander: Beatriz Olander
        [10:21] Beatriz Olander: support got the first call at 10:05 from Fenwick Road clinic, no results since about quarter to nine. no alert fired
        [10:26] Dmitri Achebe: queue depth is huge. might be the broker, it had that disk issue in INC-4102
        [10:34] Dmitri Achebe: restarted broker 2
        [10:45] Dmitri Achebe: no change. brokers look healthy tbh, ignore my theory
        [10:52] Saoirse Lindqvist: dispatcher is stuck on ONE message. 41 MB pathology PDF, over the 25 MB portal limit. gets a 413, retries forever, blocks everything behind it
        [10:53] Saoirse Lindqvist: first 413 in the logs is 08:45
        [10:55] Beatriz Olander: don't we have a dead letter queue
        [10:57] Saoirse Lindqvist: we do but max_attempts is 0 in prod = unlimited. staging has 5
        [11:02] Mateus Crowe: why no lag alert?
        [11:06] Dmitri Achebe: it's watching the old queue name from before the January rename :facepalm:
        [11:10] Saoirse Lindqvist: moved the message to the DLQ by hand. flowing again
        [11:12] Mateus Crowe: lab is phoning through anything flagged critical, not waiting for the backlog
        [11:31] Dmitri Achebe: scaled dispatcher 2 -> 6 to drain faster
        [11:48] Mateus Crowe: all 23 critical results have been phoned through and confirmed
        [12:15] Saoirse Lindqvist: backlog at zero
        [12:22] Mateus Crowe: the big PDF went to the clinic by secure file transfer
        [12:35] incidentbot: Beatriz Olander marked INC-4471 resolved
        [12:36] Beatriz Olander: thanks all. compliance still deciding whether we need to notify, don't put anything definite in writing yet
    - name: search_logs
      arguments: '{"service": "results-dispatcher", "date": "2025-03-18", "sample": "first of each pattern"}'
      result: |
        08:44:51Z INFO  dispatch  delivered msg=7f20a1 clinic=C-0412 bytes=88214 attempt=1 took_ms=212
        08:45:03Z ERROR dispatch  portal rejected msg=7f20a9 clinic=C-0177 bytes=42991616 status=413 attempt=1
            PortalError: Payload Too Large
              at PortalClient.send (portal/client.ts:131)
              at OrderedConsumer.handle (queue/consumer.ts:64)
        08:45:33Z WARN  consumer  redelivering msg=7f20a9 attempt=2 backoff_s=30 (pattern repeats 289 times)
        09:00:00Z INFO  health    liveness ok, readiness ok, broker connected (pattern repeats every minute)
        10:34:20Z WARN  consumer  connection to broker-2 lost, reconnecting
        10:35:02Z INFO  consumer  reconnected, resuming at msg=7f20a9
        11:10:14Z INFO  admin     msg=7f20a9 moved to results-dlq by s.lindqvist
        11:10:15Z INFO  dispatch  delivered msg=7f20aa clinic=C-0903 bytes=61007 attempt=1 took_ms=198
        11:31:40Z INFO  scaler    replicas 2 -> 6 (manual, d.achebe)
        11:33:12Z WARN  dispatch  portal rate limit reached, slowing to 110 per minute (pattern repeats 37 times)
        12:15:06Z INFO  consumer  queue depth 0
        13:05:00Z INFO  scaler    replicas 6 -> 2 (manual, d.achebe)
        11 patterns from 19,442 lines. Patient identifiers are redacted.
    - name: sql
      arguments: '{"q": "select region, count(distinct clinic_id) clinics, count(*) delayed, sum(is_critical::int) critical, max(delay_min) max_delay_min from dispatch_audit where day = ''2025-03-18'' and delay_min > 15 group by 1"}'
      result: |
        canceling statement due to statement timeout (30000 ms)
        HINT: dispatch_audit is partitioned on dispatched_at; filter on it to avoid a full scan.
    - name: sql
      arguments: '{"q": "select region, count(distinct clinic_id) clinics, count(*) delayed, sum(is_critical::int) critical, max(delay_min) max_delay_min from dispatch_audit where dispatched_at >= ''2025-03-18'' and dispatched_at < ''2025-03-19'' and delay_min > 15 group by 1"}'
      result: |
        region    | clinics | delayed | critical | max_delay_min
        ----------+---------+---------+----------+--------------
        North     |      38 |    1420 |        6 |           144
        Midlands  |      52 |    2210 |        5 |           145
        South     |      61 |    1985 |       10 |           143
        Coastal   |      14 |     385 |        2 |           139
        (4 rows)
        Time: 1840.227 ms
    - name: list_action_items
      arguments: '{"incident": "INC-4471"}'
      result: |
        {"items":[
        {"key":"REL-901","title":"Set max_attempts=5 on prod dispatcher","assignee":"Saoirse Lindqvist","status":"Done","due":"2025-03-19","priority":"P1"},
        {"key":"REL-902","title":"Point lag alert at renamed queue","assignee":"Dmitri Achebe","status":"Done","due":"2025-03-19","priority":"P1"},
        {"key":"REL-903","title":"Reject or split attachments over 25 MB at intake","assignee":"Mateus Crowe","status":"In Progress","due":"2025-04-04","priority":"P2"},
        {"key":"REL-904","title":"Separate priority lane for critical results","assignee":null,"status":"To Do","due":null,"priority":"P1"},
        {"key":"REL-905","title":"Config drift check between staging and prod","assignee":"Dmitri Achebe","status":"To Do","due":"2025-04-18","priority":"P3"}
        ],"cursor":null}
    - name: get_incident
      arguments: '{"id": "INC-4102"}'
      result: |
        {"id":"INC-4102","title":"Broker 2 disk full, results delayed","severity":"SEV-2","status":"closed","declared_at":"2024-11-05T14:02:00Z","resolved_at":"2024-11-05T14:58:00Z","commander":"Dmitri Achebe","summary":"Log retention misconfigured on broker 2. 1,130 results delayed up to 50 minutes at 74 clinics. Detected by lag alert.","detection":"alert","custom_fields":{"regulatory_notice":"not required","data_loss":false}}
    - name: get_template
      arguments: '{"name": "postmortem"}'
      result: |
        Corvane Diagnostics postmortem template, v4 (owner: Reliability Guild)
        A draft is due within five working days for SEV-1 and ten for SEV-2. Write blamelessly: describe what people knew at the time.
        1. Summary (three sentences at most)
        2. Impact: who, how many, how long. For anything touching patient results, the Clinical Safety Officer adds a harm assessment. Engineers should not state whether harm occurred.
        3. Timeline, in UTC, from first fault to full recovery
        4. Cause and contributing factors
        5. What went well, and where we were lucky
        6. Action items, each with one owner and a due date
        Store the finished document in the Reliability space and link it from the incident ticket.
  answers:
    - |
      <~### Cause~>
      A single [[41 MB|!25 MB]] pathology PDF was too large for the portal, and the dispatcher retried it endlessly while everything else queued behind it. The ticket blames the broker, but that theory was dropped in the channel.

      <~### Timeline (18 March)~>
      - 08:45: The first rejection appears in the logs.
      - 10:05: Fenwick Road clinic calls support.
      - 10:20: Beatriz Olander declares a SEV-2.
      - 11:10: [[Saoirse Lindqvist|!Dmitri Achebe]] moves the message to the dead letter queue and results flow again.
      - 12:15: The backlog is cleared.

      <~### Impact~>
      In all, [[6,000|!5,615]] results were delayed across 165 clinics, by up to 145 minutes. The 23 critical ones were phoned through.

      <~### Still open~>
      Three of the five action items remain, and the P1 for a critical-results lane has no owner. Compliance [[hasn't yet decided whether notification is needed|!has decided that no notification is needed]].
    - |
      Delivery was blocked from 08:45 to 11:10, and it took [[80 minutes|!15 minutes]] from the first failure for a clinic to report it. No alert fired, because the lag monitor was still watching a queue name that changed in January. The oversized message never reached the dead letter queue on its own, since [[production|!staging]] was set to unlimited retries.[[|? That setting was left over from a load test.]] Restarting a broker at 10:34 made no difference.

      [[The Midlands|!The South]] had the most delayed results, at 2,210, while the South had the most critical ones, at 10.

      The retry limit and the alert have both been fixed. Mateus Crowe is working on the attachment size check, due 4 April. REL-904 (priority lane) and REL-905 (config drift check) haven't been started.
- app: agent
  lang: en
  system: You are the FinOps assistant for Wrenfield Analytics, which runs on Stratus Cloud. Costs are in USD. You can read billing and configuration but cannot change resources.
  prompt: Why did the April bill jump so much? CFO is asking.
  tools:
    - name: cost_report
      arguments: '{"group_by": "service", "months": ["2025-03", "2025-04"]}'
      result: |
        {"currency":"USD","metric":"amortised","final":true,"groups":[
        {"service":"Compute","2025-03":21400.00,"2025-04":22100.00,"tag_coverage":0.94},
        {"service":"Managed Postgres","2025-03":9800.00,"2025-04":9800.00,"tag_coverage":1.0},
        {"service":"Object Storage","2025-03":6200.00,"2025-04":6500.00,"tag_coverage":0.88},
        {"service":"NAT Gateway","2025-03":1300.00,"2025-04":12700.00,"tag_coverage":0.0},
        {"service":"Log Ingestion","2025-03":2900.00,"2025-04":5100.00,"tag_coverage":0.71},
        {"service":"CDN","2025-03":3400.00,"2025-04":2800.00,"tag_coverage":1.0}],
        "totals":{"2025-03":45000.00,"2025-04":59000.00},"budget":{"monthly":48000.00,"alert_recipients":["cloud-billing@wrenfield.example"],"last_alert":"2025-04-25T06:00:00Z"},"nextToken":null}
    - name: flow_log_top_talkers
      arguments: '{"gateway": "nat-0b7e", "month": "2025-04"}'
      result: |
        source_workload           subnet        destination                      GB_processed  first_seen
        ------------------------  ------------  -------------------------------  ------------  ----------
        feature-builder           private-ml-b  objects.stratus.example (same)        228,000  2025-04-08
        ci-runners                private-ci    registry.pkgmirror.example             14,500  2024-06-02
        webhook-sender            private-app   (many)                                  6,100  2023-11-19
        crm-sync                  private-app   api.relatecrm.example                   3,300  2024-09-30
        other (31 workloads)      -             -                                       2,100  -
        total                                                                         254,000
        rate: $0.05 per GB processed. "(same)" = destination is in the gateway's own region.
    - name: describe_network
      arguments: '{"network": "prod-main"}'
      result: |
        subnets:
          - name: private-app
            cidr: 10.20.0.0/20
            default_route: nat-0b7e
            storage_endpoint: attached
          - name: private-ci
            cidr: 10.20.16.0/22
            default_route: nat-0b7e
            storage_endpoint: attached
          - name: private-ml-a
            cidr: 10.20.32.0/20
            default_route: nat-0b7e
            storage_endpoint: attached
          - name: private-ml-b
            cidr: 10.20.48.0/20
            default_route: nat-0b7e
            storage_endpoint: none
            created: 2025-04-07
        note: Storage endpoints are free. Same-region object storage traffic from an attached subnet bypasses the NAT gateway.
    - name: change_log
      arguments: '{"from": "2025-04-01", "to": "2025-04-30", "min_impact": "medium"}'
      result: |
        2025-04-02 10:14  cdn          Enable brotli and longer cache lifetimes          by: hana.weisz       CHG-1180
        2025-04-07 16:40  network      Add subnet private-ml-b for GPU capacity          by: corin.abara      CHG-1187
        2025-04-08 09:05  ml-platform  Move feature-builder to private-ml-b              by: lotte.ferreira   CHG-1188
        2025-04-15 13:22  api          Set LOG_LEVEL=debug on query-api (temporary)      by: emeka.thorne     CHG-1196  revert: not recorded
        2025-04-22 08:51  database     Minor version upgrade 16.6 to 16.8                by: automation       CHG-1203
        5 changes shown, 47 low-impact changes hidden
    - name: cost_report
      arguments: '{"service": "Log Ingestion", "group_by": "source", "months": ["2025-03", "2025-04"]}'
      result: |
        {"currency":"USD","groups":[{"source":"query-api","2025-03":700.00,"2025-04":2850.00},{"source":"ingest-workers","2025-03":1350.00,"2025-04":1380.00},{"source":"(untagged)","2025-03":850.00,"2025-04":870.00}],"nextToken":null}
    - name: cost_forecast
      arguments: '{"month": "2025-05"}'
      result: |
        {"month":"2025-05","as_of":"2025-05-05","month_to_date":8240.00,"forecast":{"low":60100.00,"expected":63800.00,"high":67900.00},"method":"trailing 14-day run rate","by_service":[{"service":"Compute","expected":22800.00},{"service":"NAT Gateway","expected":16300.00},{"service":"Managed Postgres","expected":9800.00},{"service":"Object Storage","expected":6600.00},{"service":"Log Ingestion","expected":5600.00},{"service":"CDN","expected":2700.00}],"credits_remaining":0.00,"anomaly_detection":{"enabled":false,"note":"Turn on anomaly detection to be told of unusual spend within 24 hours."},"disclaimer":"Forecasts exclude tax and support fees and are not a quote."}
  answers:
    - |
      The bill rose by **$14,000**, from $45,000 to $59,000, and NAT gateway charges account for [[$11,400|!$12,700]] of the increase.

      On 8 April the `feature-builder` job moved to a new subnet, [[`private-ml-b`|!`private-ml-a`]], which has no storage endpoint. Its object storage traffic, 228,000 GB over the month, therefore went through the gateway at 5 cents per GB. Attaching an endpoint [[is free|!costs $0.01 per GB]] and would take that traffic off the gateway.

      The second factor is logging, up $2,200. Nearly all of that is `query-api`, which was switched to debug level on 15 April [[with no revert on record|!and switched back a week later]]. CDN was the only service that got cheaper.
    - |
      <~Something you can forward:~>

      - April spend was up 31% on March and [[$11,000|!$14,000]] over budget.
      - About four fifths of the rise came from a network setting that sent one data job's traffic over a metered route.
      - Most of the remainder came from log ingestion, after a temporary debug setting was turned on.
      - Compute grew by just $700, and [[database|!object storage]] costs were flat.
      - A budget alert went out on 25 April.[[|? Nobody acted on it because that mailbox isn't monitored.]]

      I have read-only access, so I haven't fixed either setting.
- app: agent
  lang: en
  history:
    - List unattached disks in the dev and staging projects.
    - I can do that. Do you want me to remove any of them, or just report?
  prompt: Delete any that have been unattached over 60 days, snapshot first. Leave anything tagged keep. Tell me what we save.
  tools:
    - name: cloud_cli
      arguments: '{"cmd": "disks list --projects dev,staging --filter attached=false"}'
      result: |
        NAME                   PROJECT  ZONE    TYPE  SIZE_GB  DETACHED_DAYS  USD_MONTH  TAGS                          LAST_ATTACHED_TO
        loadtest-data-01       staging  west-a  ssd   2000     214            340.00     team=perf                     loadtest-driver-1
        loadtest-data-02       staging  west-a  ssd   2000     214            340.00     team=perf,keep=true           loadtest-driver-2
        old-jenkins-home       dev      west-b  hdd   500      402            20.00      -                             jenkins-legacy
        pvc-7f31c0aa           dev      west-a  ssd   300      96             51.00      namespace=search-preview      dev-pool-node-x81
        pvc-b2d94e17           dev      west-c  ssd   100      12             17.00      namespace=checkout-preview    dev-pool-node-k20
        mira-notebook-scratch  dev      west-b  ssd   1000     58             170.00     owner=mira.solheim            mira-notebook
        pg-restore-test        staging  west-c  ssd   1500     131            255.00     team=data                     pg-restore-vm
        Listed 7 items. Prices are list prices for the current month.
    - name: cloud_cli
      arguments: '{"cmd": "snapshots create --class archive --disks loadtest-data-01,old-jenkins-home,pvc-7f31c0aa,pg-restore-test --wait"}'
      result: |
        Creating snapshot of loadtest-data-01...done.
        Creating snapshot of old-jenkins-home...done.
        Creating snapshot of pvc-7f31c0aa...failed.
        Creating snapshot of pg-restore-test...failed.

        SNAPSHOT                     SOURCE            STORED_GB  USD_MONTH  STATUS  EXPIRES
        snap-loadtest-data-01-0714   loadtest-data-01  900        9.00       READY   never
        snap-old-jenkins-home-0714   old-jenkins-home  300        3.00       READY   never

        ERROR: (snapshots.create) pvc-7f31c0aa: RATE_LIMITED: too many concurrent snapshot operations in zone west-a. Try again shortly. [operation op-91c4e7]
        ERROR: (snapshots.create) pg-restore-test: FAILED_PRECONDITION: disk is encrypted with customer key keyring/data-stg/restore-2024, which is DISABLED. The key's administrators (group data-security) can re-enable it. [operation op-91c4e9]
    - name: cloud_cli
      arguments: '{"cmd": "snapshots create --class archive --disks pvc-7f31c0aa --wait"}'
      result: |
        Creating snapshot of pvc-7f31c0aa...done.

        SNAPSHOT                     SOURCE            STORED_GB  USD_MONTH  STATUS  EXPIRES
        snap-pvc-7f31c0aa-0714       pvc-7f31c0aa      100        1.00       READY   never

        Note: archive snapshots are billed for a minimum of 90 days. Restoring one can take up to 12 hours.
    - name: cloud_cli
      arguments: '{"cmd": "disks delete loadtest-data-01 old-jenkins-home pvc-7f31c0aa --quiet"}'
      result: |
        Deleted [projects/staging/zones/west-a/disks/loadtest-data-01].
        Deleted [projects/dev/zones/west-b/disks/old-jenkins-home].
        Deleted [projects/dev/zones/west-a/disks/pvc-7f31c0aa].
        WARNING: loadtest-data-01 is referenced in Terraform state "perf-staging". The next apply may recreate it unless the resource is removed from the configuration.
        Audit entries written: 3 (actor: svc-cost-agent, on behalf of gideon.marsh)

        Updates are available for some CLI components. To install them, run: cloud components update
    - name: cloud_cli
      arguments: '{"cmd": "disks list --projects dev,staging --filter attached=false --columns name,project,size_gb,usd_month"}'
      result: |
        NAME                   PROJECT  SIZE_GB  USD_MONTH
        loadtest-data-02       staging  2000     340.00
        pvc-b2d94e17           dev      100      17.00
        mira-notebook-scratch  dev      1000     170.00
        pg-restore-test        staging  1500     255.00
        Listed 4 items.
  answers:
    - |
      I snapshotted and deleted three disks, which saves **[[$398|!$411]] a month** once the $13 of snapshot storage is taken off.

      | Deleted | Size | Monthly cost |
      |---|---|---|
      | `loadtest-data-01` | 2,000 GB | $340 |
      | `pvc-7f31c0aa` | 300 GB | [[$51|!$17]] |
      | `old-jenkins-home` | 500 GB | $20 |

      `pg-restore-test` also qualified, but I left it because its snapshot failed on [[a disabled encryption key|!a rate limit]]. The data-security group can re-enable that key.[[|? I've opened a request with them.]] I skipped `loadtest-data-02`, which is tagged keep, and two disks that haven't reached 60 days.

      `loadtest-data-01` is still in the `perf-staging` Terraform state, so the next apply may bring it back.
    - |
      [[Three of the four|!All four]] eligible disks are gone, freeing 2,800 GB and $411 a month before snapshot costs. Each deleted disk has an archive snapshot, though one needed a second attempt. Restoring from those can take up to [[12 hours|!48 hours]].

      Four unattached disks remain, costing $782 a month in total. The most expensive is the keep-tagged `loadtest-data-02`. Mira's notebook scratch disk is at [[58|!51]] days, so it will cross your threshold soon.
- app: agent
  lang: en
  parallel: true
  system: You help the security team at Ostrava Lane Insurance prepare for audits. Read-only. Today is 2025-08-20.
  prompt: Quarterly access review for the prod account. Check users against our standard and tell me what fails.
  tools:
    - name: iam_credential_report
      arguments: '{"account": "prod"}'
      result: |
        user,kind,console,mfa,last_console_login,key_id,key_age_days,key_last_used,policies
        root,root,true,hardware,2025-01-14,,,,*
        adaeze.quill,human,true,hardware,2025-08-19,,,,Administrator
        bram.tollefsen,human,true,none,2025-08-18,,,,BillingReadOnly
        carys.mbeki,human,true,app,2025-08-20,KEY-41C9,47,2025-08-20,Developer
        dov.ferreira,human,true,app,2025-06-27,KEY-77A0,203,2025-08-16,Developer;DatabaseAdmin
        esme.rourke,human,true,app,2025-08-12,,,,Administrator
        svc-claims-export,service,false,n/a,,KEY-0D52,412,2025-08-20,StorageWrite
        svc-deployer,service,false,n/a,,KEY-9B18,31,2025-08-20,Deploy
        svc-fax-gateway,service,false,n/a,,KEY-E3F6,655,2025-08-19,QueueSend
        # generated 2025-08-20T07:00:12Z, 9 principals, federated roles not included
    - name: get_policy_doc
      arguments: '{"doc": "SEC-STD-04"}'
      result: |
        SEC-STD-04 Cloud access standard, version 3.2 (approved 2025-02-03)      INTERNAL

        3.1 Every person with console access must use multi-factor authentication.
        3.2 Holders of the Administrator policy, and the root user, must use a hardware key. An authenticator app is sufficient for everyone else.
        3.3 Access keys must be rotated at least every 90 days (180 days in version 2), unless an unexpired exception is on the register.
        3.4 All access must be removed within one working day of a person's leaving date.
        3.5 The root user must have no access keys.
        4.1 Use of a leaver's credentials after the leaving date must be reported to the security duty officer as a suspected incident on the day it is found.
        4.2 Other findings must be fixed within 30 days of the review.

        Page 2 of 5 - uncontrolled when printed
    - name: exception_register
      arguments: '{"standard": "SEC-STD-04"}'
      result: |
        {"exceptions":[{"id":"EXC-019","principal":"svc-claims-export","clause":"3.3","reason":"Partner needs 6 weeks' notice to change keys","approved_by":"Henrike Dalgaard","granted":"2024-12-31","expires":"2025-06-30","renewal_requested":false},{"id":"EXC-023","principal":"svc-fax-gateway","clause":"3.3","reason":"Key is embedded in appliance firmware; appliance to be retired","approved_by":"Henrike Dalgaard","granted":"2025-03-10","expires":"2025-12-31","renewal_requested":false}],"count":2}
    - name: hr_lookup
      arguments: '{"usernames": "all_with_cloud_access"}'
      result: |
        [{"username":"adaeze.quill","dept":"Platform","status":"active","manager":"Henrike Dalgaard","end_date":null},
        {"username":"bram.tollefsen","dept":"Finance","status":"active","manager":"Lucia Penrose","end_date":null},
        {"username":"carys.mbeki","dept":"Claims Engineering","status":"active","manager":"Owain Stroud","end_date":null},
        {"username":"dov.ferreira","dept":"Claims Engineering","status":"left","worker_type":"contractor","manager":"Owain Stroud","end_date":"2025-06-30"},
        {"username":"esme.rourke","dept":"Platform","status":"active","manager":"Henrike Dalgaard","end_date":null}]
    - name: audit_trail_summary
      arguments: '{"account": "prod", "days": 30, "group_by": "key_id"}'
      result: |
        key_id     calls    top_action                source
        KEY-9B18   18,204   deploy:UpdateService      ci network
        KEY-0D52   2,880    storage:PutObject         partner allow-list
        KEY-E3F6   1,117    queue:SendMessage         head office
        KEY-41C9   342      logs:Query                company VPN
        KEY-77A0   4        db:CreateSnapshot         unrecognised address
        Data-plane reads are not logged in this account. Retention: 30 days searchable, 400 days archived.
  answers:
    - |
      **[[Four|!Five]] of the nine principals fail, and one needs reporting today.**

      - **dov.ferreira** left on 30 June but still has access, and the account's key was used on [[16 August|!27 June]] from an unrecognised address. The standard treats that as a suspected incident for the security duty officer.
      - **bram.tollefsen** has console access with no MFA.
      - **esme.rourke** is an administrator using an authenticator app, where a hardware key is required.
      - **svc-claims-export** has a 412-day-old key, and its exception [[lapsed at the end of June|!runs until the end of December]].

      `svc-fax-gateway` has the oldest key, at 655 days, but it's covered by EXC-023. The three non-urgent findings must be fixed within [[30|!90]] days.
    - |
      The most serious finding is a former contractor, Dov Ferreira, whose key made four calls in the last 30 days, after the contract had ended. The top action was creating a database snapshot[[|?, which was then copied to an outside account]]. I can't tell who was using the key. Under clause 4.1 this [[must|!may optionally]] be reported today.

      The other failures are Bram Tollefsen (no MFA), [[Esme Rourke|!Adaeze Quill]] (administrator without a hardware key) and the claims export service (overdue key rotation). That service's partner needs six weeks' notice for a key change, which is longer than the 30-day deadline for fixes.

      Root passes, with hardware MFA and no access keys. Federated roles weren't in the report, so I haven't reviewed them.
- app: agent
  lang: en
  parallel: true
  prompt: Scanner's screaming about our prod images. What actually needs patching this week under our SLA?
  tools:
    - name: scan_summary
      arguments: '{"registry": "registry.kittiwake.example/prod"}'
      result: |
        Scan finished 2025-05-19T05:30:44Z (Monday)   vulnerability db 2025-05-19   4 images

        IMAGE                  TAG       BASE              CRITICAL  HIGH  MEDIUM  LOW   BUILT
        storefront             8.14.2    debian 12.10      1         0     14      61    2025-05-12
        order-service          3.9.0     distroless        0         1     2       3     2025-05-15
        label-printer          1.2.7     ubuntu 20.04      1         1     48      133   2024-08-03
        reporting-batch        5.0.1     debian 12.8       0         1     22      70    2025-01-27

        Suppressed by ignore file: 6. Secrets found: 0. Misconfigurations: 2 (label-printer runs as root; reporting-batch has no health check).
    - name: list_findings
      arguments: '{"severity": ["CRITICAL", "HIGH"]}'
      result: |
        {"findings":[
        {"id":"VULN-25-3318","image":"storefront","package":"libpixmap","installed":"2.4.1","fixed_in":"2.4.3","severity":"CRITICAL","score":9.8,"title":"Heap overflow when decoding crafted images","known_exploited":true,"first_seen":"2025-05-14"},
        {"id":"VULN-25-2904","image":"order-service","package":"yamlette","installed":"1.30","fixed_in":"1.33","severity":"HIGH","score":7.5,"title":"Stack exhaustion on nested anchors","known_exploited":false,"first_seen":"2025-05-15"},
        {"id":"VULN-25-3051","image":"label-printer","package":"spoolerd","installed":"2.3.1","fixed_in":null,"severity":"CRITICAL","score":9.1,"title":"Command injection through printer attributes","known_exploited":false,"first_seen":"2025-05-09"},
        {"id":"VULN-25-1187","image":"label-printer","package":"fontforgery","installed":"0.9.4","fixed_in":"0.9.9","severity":"HIGH","score":7.8,"title":"Out-of-bounds write in glyph parser","known_exploited":false,"first_seen":"2025-04-28"},
        {"id":"VULN-25-0742","image":"reporting-batch","package":"sheetwright","installed":"3.1.0","fixed_in":"3.1.5","severity":"HIGH","score":8.1,"title":"External entity expansion in workbook import","known_exploited":false,"first_seen":"2025-03-11"}
        ],"page":1,"pages":1}
    - name: workload_inventory
      arguments: '{"cluster": "prod"}'
      result: |
        workload          replicas  exposure              owner          data_class  on_call
        storefront        12        internet              web            public      Ansel Whitcombe
        order-service     6         internet (via api)    commerce       personal    Nilufar Strand
        label-printer     2         internal              warehouse-it   personal    (none set)
        reporting-batch   cron      internal              bi             financial   Jory Maddox
        session-cache     3         internal              web            personal    Ansel Whitcombe   [vendor image, not in this registry]
    - name: search_docs
      arguments: '{"q": "vulnerability remediation SLA"}'
      result: |
        security/vuln-management.md (updated 2025-01-09)
        Deadlines run in calendar days from the date a finding is first seen.
        | Severity | Internet-facing | Internal |
        | Critical | 7 days | 30 days |
        | High | 30 days | 60 days |
        | Medium, Low | next routine rebuild | next routine rebuild |
        Where no fixed version exists, the owner must record a mitigation by the same deadline. Overdue findings are reported to the CTO every Friday.

        security/laptop-patching.md (updated 2024-10-02)
        ...critical operating system updates must be installed within 3 days and all others within 14 days. Devices that fall behind lose VPN...
  answers:
    - |
      Two of the five critical and high findings need action this week.

      1. **storefront:** upgrade `libpixmap` to [[2.4.3|!2.5.0]] by **Wednesday 21 May**. It's critical, internet-facing and the only one of the five known to be exploited.
      2. **reporting-batch:** upgrade `sheetwright` to 3.1.5. Its 60-day deadline [[passed on 10 May|!falls on 23 May]].

      The other critical, `spoolerd` in label-printer, is on an internal service, so you have until 8 June. It has no fix yet, which means [[warehouse IT must record a mitigation by then|!the deadline is paused until one is released]]. The two remaining highs are also due in June. Session-cache uses a vendor image that wasn't part of this scan.
    - |
      Patch `libpixmap` in [[storefront|!order-service]] by 21 May, and `sheetwright` in reporting-batch straight away, as it's already nine days overdue. [[Label-printer|!Reporting-batch]] has the most findings overall, at 183, but none of its deadlines falls this week.
- app: agent
  lang: en
  history:
    - Our one-year compute commitment runs out on 30 November. Account manager is pushing a three-year one.
    - I can compare the offers with your real usage. Is anything big planned that would change your compute needs?
    - Video transcoding moves to an outside vendor in February. Everything else stays about the same.
    - Thanks. I'll take transcoding out of the baseline.
  prompt: so what size and term should we go for
  tools:
    - name: get_commitments
      arguments: '{}'
      result: |
        {"commitments":[{"id":"cm-2f80a1","type":"compute","term":"1y","covers_on_demand_usd_per_hour":50,"discount_pct":24,"payment":"monthly","start":"2024-12-01","end":"2025-11-30","utilisation_90d_pct":100,"auto_renew":false},{"id":"cm-77c3d9","type":"database","term":"3y","covers_on_demand_usd_per_hour":12,"discount_pct":41,"payment":"partial_upfront","start":"2023-06-01","end":"2026-05-31","utilisation_90d_pct":83,"auto_renew":false}],"billing_account":"Lanternfish Learning Ltd","request_id":"a90c-41f7"}
    - name: usage_profile
      arguments: '{"type": "compute", "days": 365, "granularity": "hour", "group_by": "workload"}'
      result: |
        {"error":{"code":"RANGE_TOO_LARGE","message":"Hourly granularity is available for the last 90 days only.","docs":"https://docs.cumulo.example/billing/usage#limits"}}
    - name: usage_profile
      arguments: '{"type": "compute", "days": 90, "granularity": "hour", "group_by": "workload"}'
      result: |
        On-demand equivalent, USD per hour, 2025-08-08 to 2025-11-05

        workload           floor   mean    peak    eligible   pattern
        -----------------  ------  ------  ------  ---------  ---------------------------------
        classroom-api      19.00   31.40   58.00   yes        weekday peaks 08:00-15:00
        video-transcode    16.00   22.70   44.00   yes        steady, evening peaks
        search             8.00    8.90    12.00   yes        steady
        data-pipelines     7.00    13.20   37.00   yes        nightly peak 01:00-04:00
        internal-tools     6.00    6.30    7.00    yes        steady
        ci-runners         0.00    4.80    21.00   no (spot)  working hours

        All eligible workloads reach their floor together, on Sundays at about 05:00. Combined eligible floor: 56.00.
    - name: get_offers
      arguments: '{"type": "compute"}'
      result: |
        offer_id   term  payment      discount  cancellable  can_reduce  can_add_later  valid_until
        of-1M      1y    monthly      25%       no           no          yes            2025-12-15
        of-1U      1y    all upfront  29%       no           no          yes            2025-12-15
        of-3M      3y    monthly      42%       no           no          yes            2025-12-15
        of-3U      3y    all upfront  47%       no           no          yes            2025-12-15

        Commitments are sized in on-demand-equivalent USD per hour and billed for every hour of the term (8,760 a year), whether used or not. Usage above the commitment is billed at on-demand rates.
        Account manager's proposal (Rufus Ellery, 2025-10-28): of-3M at 65 USD/hour, "sized for growth".
    - name: search_wiki
      arguments: '{"q": "cloud commitment approval"}'
      result: |
        Finance / Spending authority (edited 2025-04-17 by Marisol Tennant)
        ...Cloud commitments of up to 12 months may be approved by the VP of Engineering. Anything longer needs board approval, whatever the amount. Upfront payments above $100,000 also need the CFO's sign-off. Commit to no more than the lowest hourly usage expected during the term...

        Company calendar / Board meetings
        ...2025: 13 March, 12 June, 18 September. 2026: 22 January, 23 April. Papers are due ten days before...

        Engineering / Postmortem: unused database commitment (2024)
        ...we sized for a migration that was later cancelled, and have paid for idle capacity since...
  answers:
    - |
      I'd go for **one year at $40 an hour**, paid monthly. Your usage floor is $56 an hour today, and [[$16|!$22.70]] of that leaves with transcoding. Finance's policy is to commit to no more than the lowest usage you expect.

      At 25% off, that saves [[$87,600|!$109,500]] a year against on-demand prices. The three-year monthly offer is better, at 42%, but it needs board approval, and the board doesn't meet until 22 January, after the offers expire. A one-year term needs only [[the VP of Engineering|!the CFO]].

      The $65 an hour that Rufus proposed is above even your current floor. I could only get 90 days of hourly data, so the floor doesn't reflect a full year.
    - |
      <~My recommendation:~>

      - **Size:** Commit to $40 an hour, which is your floor without video transcoding. You [[can add to it later but can't reduce it|!can reduce it later but can't add to it]].
      - **Term:** Take one year, since anything longer has to go to the board and the quotes lapse on 15 December.
      - **Payment:** Paying upfront lifts the discount from 25% to [[29%|!47%]], but a payment that size needs the CFO's sign-off.
      - **Timing:** The current commitment [[won't renew by itself|!renews automatically]] on 30 November.

      Your three-year database commitment is only 83% used, which shows the risk of oversizing.[[|? Rufus has offered to fold its unused part into the new deal.]]
- app: summary
  lang: en
  system: You are the meeting assistant in Notewren. Answer from the transcript only.
  prompt: Decisions and action items please. I dropped off after five minutes.
  context:
    - |
      Pantrio app 5.0 go/no-go | Tue 4 March 2025 | 10:02-10:41 | auto-transcribed, may contain errors
      Participants: Imogen Sarr, Teo Valcourt, Priyanka Dhule, Marek Osei, Lucy Brandvold (left 10:07)

      [00:00:12] Imogen Sarr: Okay, is it recording? It's recording. So the plan of record is we ship 5.0 on the eleventh, both stores, everybody at once. Teo, tell me that's still true.
      [00:00:31] Teo Valcourt: It's true for iOS. We got through review on Friday. Android I'm less happy about. Crash-free sessions in the beta are 98.7 and our bar is 99.5. iOS is sitting at 99.8.
      [00:01:05] Imogen Sarr: Is it one crash or lots of little ones?
      [00:01:09] Teo Valcourt: Mostly one. The barcode scanner, when you rotate the phone while the camera's opening. I don't know why yet. I can reproduce it maybe one time in ten.
      [00:02:40] Lucy Brandvold: From the press side I'd really love to keep the eleventh, but nothing's been sent out, so it's not a disaster. Sorry, I've got to jump in a sec.
      [00:04:18] Imogen Sarr: Fine, then iOS on the eleventh and Android when it's ready. Everyone okay?
      [00:06:52] Priyanka Dhule: Sorry, I was on mute. That doesn't work. Shared lists change format in 5.0. If one person in a household upgrades and the other's on the old Android build, the old one goes read-only. That's about 31,000 households with mixed phones.
      [00:07:44] Marek Osei: And every one of them writes to me.
      [00:07:50] Imogen Sarr: Ugh. Right. Scrap that. Both together. Teo, what's realistic?
      [00:08:15] Teo Valcourt: Fix by the twelfth, then a few days of beta. The eighteenth.
      [00:09:02] Marek Osei: I've got two agents at training on the eighteenth and nineteenth. Could it be the Thursday?
      [00:09:30] Imogen Sarr: The twentieth. Going once. Okay, the twentieth, both platforms.
      [00:10:12] Priyanka Dhule: While we're on dates, the old sync service was meant to be switched off on the thirty-first. Can I still do that?
      [00:10:40] Teo Valcourt: With 4.8 it took three weeks for ninety percent of people to update. You'd be cutting off a lot of them.
      [00:11:03] Priyanka Dhule: It's six hundred a month to keep it running. It's not the money, it's that it pages me.
      [00:11:35] Imogen Sarr: Would end of April kill you?
      [00:11:41] Priyanka Dhule: Slowly. Fine, end of April. I'll move the calendar entry.
      [00:12:20] Marek Osei: And is the login loop from 4.9 fixed in this one? I've still got about eighty tickets tagged with it.
      [00:12:38] Teo Valcourt: That went out in 4.9.2, two weeks ago. If they're still seeing it they haven't updated.
      [00:13:05] Marek Osei: Huh. Okay, that's good news, I think. Sorry, that's my doorbell, carry on.
      [00:13:30] [silence]
      [00:14:21] Imogen Sarr: Next, pricing. The deck has Plus going from 3.99 to 4.99 a month on launch day.
      [00:14:58] Marek Osei: For everyone? Because the last time we did that cancellations doubled for a month.
      [00:15:37] Priyanka Dhule: We can key it on signup date, that's already built.
      [00:17:10] Imogen Sarr: Then new subscribers only. Existing people stay on 3.99 and we look again in September. Annual stays at 39 for everybody, I'm not touching that.
      [00:22:46] Priyanka Dhule: Recipe import. Honestly it works on about seven sites in ten. I'd pull it.
      [00:23:20] Imogen Sarr: Yeah, pull it.
      [00:23:41] Marek Osei: It's the number one request, though. People would take seven in ten if we told them that up front.
      [00:24:55] Teo Valcourt: We could put it under the Labs menu, off by default.
      [00:25:30] Imogen Sarr: Hm. Okay, I'm persuaded. It ships, in Labs, off unless you switch it on. But it stays out of the store screenshots.
      [00:31:08] Imogen Sarr: Actions. Teo, the scanner, by the twelfth. Priyanka, can you do the help article on shared lists?
      [00:31:29] Priyanka Dhule: I can, but I've got the migration dry run on the fourteenth and that's going to eat my week.
      [00:31:44] Marek Osei: Give it to me, I'd rewrite it anyway. You'll have it on the seventeenth.
      [00:32:10] Imogen Sarr: Great. I'll tell Lucy about the date today. And somebody needs to redo the screenshots.
      [00:32:25] [crosstalk]
      [00:32:40] Imogen Sarr: Okay, nobody's volunteering, we'll sort that out on Thursday. Anything else? Tablet layout?
      [00:33:02] Teo Valcourt: Not started. That's 5.1 at the earliest.
      [00:38:49] Imogen Sarr: Thanks all. How do I stop this thing
  answers:
    - |
      <~**Decisions**~>
      - Version 5.0 now goes out on [[20 March|!18 March]], on iOS and Android together.
      - Plus rises to 4.99 a month for [[new subscribers|!all subscribers]], and the annual price is unchanged.
      - Recipe import will ship as an opt-in Labs feature.

      <~**Action items**~>
      - Teo is to fix the Android barcode scanner crash by 12 March[[, though he hasn't found the cause yet|?, which he traced to a camera library update]].
      - [[Marek|!Priyanka]] will write the shared-lists help article by 17 March.
      - Imogen will pass the new date on to Lucy.
      - The store screenshots need redoing, but have no owner yet.
    - |
      The launch has slipped by [[nine days|!one week]], from 11 to 20 March. Android's crash-free rate is [[98.7%|!97.2%]], short of the team's 99.5% bar. They briefly agreed to release iOS first, then dropped the idea because roughly 31,000 mixed-phone households would end up with read-only lists on the older app. Current Plus members keep their 3.99 price, which will be reviewed in September. Recipe import was nearly cut, but it [[stays in, switched off by default|!stays in, switched on by default]]. Teo owns the crash fix, Marek has the help article, and Priyanka has a migration dry run on the 14th.[[|? The beta group will be doubled to test the fix.]]
- app: summary
  lang: en
  prompt: |
    i'm the secretary and need to write up the minutes tonight. what did we actually vote on and how did the votes go? transcript from my phone:

    ALDERMERE COURT OWNERS ASSOCIATION - board meeting, October 9, community room

    Speaker 1 (Walt): Calling us to order at six thirty-four. All five of us are here, me, Denise, Farouk, Jo and Mrs. Abernathy-Kwan. Any corrections to the September minutes? None. All in favor? That's everybody. Farouk, money.
    Speaker 2 (Farouk): Operating account is forty-one thousand two hundred. Reserves, two hundred eighteen thousand. Three units are more than sixty days behind, which is one fewer than last month. And the insurance renewal came in, it's up fourteen percent.
    Speaker 3 (Denise): Fourteen!
    Farouk: The broker says we got off lightly.
    Walt: Okay, the roof on Building B. We have three bids. Tolliver is eighty-four thousand, Crestmark is ninety-six five, and Haddon and Sons is a hundred and twelve. I move we take Tolliver, it's the cheapest and they did my brother-in-law's garage.
    Denise: Second.
    Speaker 4 (Jo): Before we vote, did anybody read page four? Tolliver doesn't include tear-off. They're laying it over the old shingles. Tear-off's an option for another fifteen thousand. And their warranty is ten years. Crestmark includes tear-off and gives twenty-five.
    Walt: So with tear-off Tolliver's, what.
    Jo: More than Crestmark.
    Walt: Well, I did not see that. I withdraw the motion. Jo, you want to make one?
    Jo: I move we accept Crestmark, paid from reserves, provided they send us a current certificate of insurance before we sign.
    Farouk: Second.
    Walt: In favor? One, two, three, four. Opposed?
    Speaker 5 (Mrs. Abernathy-Kwan): Me. I think it can go another winter.
    Walt: Four to one, carries. They said they could start in November if the weather holds. (coughing) Next is dues. We're at three ten a month now.
    Farouk: The draft budget has three forty-five from January. That covers the insurance and starts paying the reserves back.
    Denise: We've got a lot of people on fixed incomes. I can't go to them with thirty-five dollars. I'd do three twenty-five.
    Farouk: Three twenty-five doesn't even cover the insurance and the water. I could live with three thirty-five if we put off painting the carports.
    Denise: Until when?
    Farouk: The year after.
    Denise: All right. All right, I'll move it myself. Three thirty-five from January first, carport painting is postponed a year.
    Walt: Second. In favor? Five. Well, look at that. Farouk, the notice has to be in the mail by November fifteenth.
    Farouk: I know.
    Walt: Pool. Jo, this is yours.
    Jo: I move we keep it heated through the end of November. It's about nineteen hundred dollars. There's a group that swims every morning.
    Denise: I'll second that.
    Mrs. Abernathy-Kwan: It's six people. We just raised everybody's dues.
    Walt: In favor? Jo, Denise. Opposed? Me, Farouk, Mrs. Abernathy-Kwan. Sorry, Jo. So it closes October thirty-first like always.
    (inaudible, 40 sec)
    Walt: Owner comments. Yes, sir, unit 22.
    Speaker 6: I asked in June about putting in a car charger, at my own expense, and I haven't heard a thing.
    Walt: That's fair. I'd say just go ahead.
    Farouk: Walt, the carport panel is common property, we don't know if it can take the load.
    Walt: Okay, don't go ahead. We won't vote on that tonight. Denise, can you get an electrician to look at it before next time?
    Denise: Sure.
    Walt: Next meeting's November thirteenth. We're adjourned, seven fifty-two.
  answers:
    - |
      <~Here are the votes, in order:~>

      | Motion | Result |
      |---|---|
      | Approve the September minutes | Passed unanimously |
      | Accept Crestmark's [[$96,500|!$84,000]] roof bid, subject to a certificate of insurance | Passed 4–1 |
      | Raise monthly dues to [[$335|!$345]] from January 1 and postpone carport painting | Passed 5–0 |
      | Heat the pool through November | [[Failed 2–3|!Passed 3–2]] |

      Walt's motion to hire Tolliver was withdrawn before it came to a vote. The car charger request from unit 22 wasn't voted on either, and Denise will have an electrician check the panel[[ before the next meeting|? at a cost of up to $400]].
    - |
      The board held [[four|!five]] votes. It approved last month's minutes with everyone in favor. It then chose Crestmark for the Building B roof, to be paid from reserves, with only Mrs. Abernathy-Kwan against. Tolliver had looked cheaper, but adding tear-off would have brought its price to [[$99,000|!$94,000]]. A dues increase of $25 a month, moved by [[Denise|!Farouk]], carried unanimously. Jo's proposal to keep the pool heated longer was defeated, so it closes on October 31. You may also want to record that the meeting ended at [[7:52|!8:15]]. <^Minutes usually record motions and their outcomes rather than the full discussion.^>
- app: summary
  lang: en
  system: |
    You summarise recorded meetings for staff of Brackwater Cycles. Report final decisions, not proposals that were later dropped.
  prompt: Summarise the S&OP meeting for the plant managers who weren't there.
  context:
    - |
      WEBVTT
      NOTE Monthly sales and operations planning, 16 January. Room: Derailleur + remote. Speakers identified by voice profile.

      00:00:08 <Hanne Rask> Morning. We've got four things: the demand plan, the battery problem, the second shift, and the warehouse lease. Olu, start us off, and can you share the one with the bigger font.

      00:00:41 <Olu Fashola> Sure. So December closed at 2,140 bikes against a plan of 2,300. The miss is all in the Towpath, the non-electric commuter. Dealers are sitting on stock. The Mule cargo bike was over plan again, and the Volta was about flat. For the second quarter I'm proposing 4,200 Volta, 1,800 Mule and 2,500 Towpath.

      00:02:15 <Gwen Pritchard> Twenty-five hundred Towpath when we've got nineteen hundred in the warehouse already?

      00:02:24 <Olu Fashola> Spring always picks up.

      00:02:29 <Gwen Pritchard> It picked up nine percent last year. That's fourteen weeks of cover sitting there. I'm paying interest on it.

      00:03:50 <Olu Fashola> I could take it to two thousand.

      00:04:02 <Hanne Rask> Put two thousand for now. We'll come back to it once we've heard from Stefan, because I suspect the batteries change everything.

      00:05:17 <Stefan Ilic> They do. So, Kessho wrote on Monday. They can give us 5,000 packs in the second quarter and not one more. It's a cell allocation thing on their side. Remember the Volta takes one pack and the Mule takes two.

      00:05:58 <Olu Fashola> So my plan needs seventy-eight hundred.

      00:06:04 <Stefan Ilic> Right. We'll have 600 in stock going into April, so 5,600 available in total. The other option is Amperlane. They've quoted 2,000 packs at 212 euros, against 185 from Kessho, and they can deliver in April.

      00:07:30 <Hanne Rask> Twenty-seven euros a pack to not lose the sales. That seems easy. Let's do it. Stefan, raise the order.

      00:07:52 <Mireille Toussaint> Sorry, can I, hello, can you hear me? The Amperlane pack isn't certified with our controller. The samples came in November and two of the twelve failed the water ingress test. They've changed the seal, but we haven't seen the new one. A full retest is ten weeks from when samples land, and I'm not signing before that.

      00:09:10 <Hanne Rask> And when do samples land?

      00:09:14 <Mireille Toussaint> They're saying mid February.

      00:09:33 <Hanne Rask> So end of April if nothing goes wrong, and only then we order. Okay. I take it back. No order. We pay for the retest, what is it?

      00:09:49 <Mireille Toussaint> Eighteen thousand.

      00:09:53 <Hanne Rask> Approved. And we treat Amperlane as a third quarter possibility. So we've got 5,600 packs. Who gets them?

      00:11:20 <Gwen Pritchard> Margin per bike is 410 on the Volta and 960 on the Mule. Even per pack the Mule wins.

      00:11:48 <Olu Fashola> And 700 of the Mules are the Postvale courier contract, with penalties. I can't short those. But if you starve the Volta, dealers will give the floor space to somebody else and we don't get it back.

      00:14:05 <Hanne Rask> Give me numbers.

      00:14:31 <Olu Fashola> Thirteen hundred Mule, three thousand Volta. That uses every pack.

      00:14:50 <Hanne Rask> Gwen? Okay. Done. Postvale gets served first out of the Mules. And Towpath?

      00:15:22 <Olu Fashola> Well, now I'd want it back at twenty-five hundred, to give dealers something to sell.

      00:15:31 <Gwen Pritchard> They've got something to sell, it's in my warehouse. Build fifteen hundred and I'll fund a dealer discount on the old stock.

      00:16:44 <Hanne Rask> I'm with Gwen. Fifteen hundred. What discount?

      00:16:58 <Gwen Pritchard> Eight percent, March and April, last year's colours only.

      00:17:09 <Olu Fashola> Ten would be better.

      00:17:12 <Gwen Pritchard> I'm sure it would. Eight.

      00:21:36 <Hanne Rask> Second shift. In December we said Ostrava starts a second shift on the first of March. Radek, where's the hiring?

      00:21:55 <Radek Holub> We wanted twenty-four people. Nine have signed, and I've got interviews booked for next week. But with these volumes I don't need a second shift. I can do it on one, with maybe some Saturdays in May.

      00:22:47 <Hanne Rask> Then we cancel it.

      00:22:51 <Radek Holub> I'd say postpone. If the batteries come in the third quarter I'll need it. And the nine have resigned from other jobs, I don't want to phone them.

      00:23:40 <Hanne Rask> No, you're right, we honour those. Put them on days. Stop the rest of the hiring, and we decide about the shift at the May meeting. Saturdays are voluntary, yes?

      00:24:02 <Radek Holub> Voluntary, time and a half. Same as always.

      00:24:30 <Anneke Blom> For Zwolle, does anything change? We only build the Mule, and we were staffed for sixteen hundred.

      00:24:52 <Hanne Rask> Use the slack for the paint line overhaul. You had it in August, pull it forward.

      00:25:10 <Anneke Blom> I can ask the contractor about April. No promises, they're usually booked up.

      00:26:02 <Mireille Toussaint> Can I do quality quickly, as it's for the plants? Warranty claims were 2.1 percent in the fourth quarter, down from 2.6. The kickstand bracket on the Mule is still the top item. The thicker bracket has been going on since week 49 and we've had no failures on those so far, but it's early.

      00:27:15 <Anneke Blom> We've still got about three hundred of the old brackets. Do I use them up?

      00:27:24 <Mireille Toussaint> Please don't. Scrap them, they're four euros each.

      00:27:40 <Gwen Pritchard> I heard nothing. Go ahead.

      00:29:44 <Hanne Rask> Last one, the overflow warehouse at Venlo. The lease ends on the thirtieth of June and we have to give notice by the end of March.

      00:30:05 <Gwen Pritchard> It's eleven thousand a month. The landlord's offering nine and a half if we sign for three years. I came in today wanting to sign, but if we're really going to run the Towpath stock down, I'm not sure we need the building at all.

      00:31:18 <Stefan Ilic> It's the only site we have with a permit for bulk battery storage.

      00:31:26 <Gwen Pritchard> Which would matter if we had any batteries.

      00:31:30 [laughter]

      00:32:12 <Hanne Rask> We're not deciding that on a joke. Gwen, bring a comparison to the February meeting, keep versus leave. Stefan, find out what a permit for Zwolle would take.

      00:34:40 <Hanne Rask> Recap. Olu writes to dealers about Volta allocations by the twenty-fourth. Actually, no, that should come from me, it's bad news. Olu drafts, I send it, by the twenty-fourth. Mireille books the lab this week. Radek stops recruiting. Stefan, keep leaning on Kessho.

      00:35:31 <Stefan Ilic> I'm visiting them on the fifth of February. Don't expect much.

      00:35:48 <Radek Holub> One more thing, the forklift incident from December, the inspector closed it with no findings. And the canteen's shut next Friday.

      00:36:10 <Hanne Rask> Good, and noted. Next meeting is the twentieth of February. Thanks, everyone.

      NOTE End of recording. Retention: 90 days. Transcript id vt_7c41e09b.
  answers:
    - |
      <~## S&OP summary~>

      A battery shortage is driving the second-quarter plan. Kessho can supply only 5,000 packs, which with stock on hand leaves the company [[2,200|!2,800]] short of what Olu's original proposal needed.

      - **Build plan:** The agreed volumes are 3,000 Volta, 1,300 Mule and [[1,500|!2,000]] Towpath, with the Postvale contract getting first call on the Mules.
      - **Second supplier:** No order is going to Amperlane for now, but an €18,000 retest of its pack was approved.
      - **Ostrava:** The second shift is [[on hold until a decision in May|!going ahead from the start of May]]. The nine people who have already signed will join the day shift.
      - **Zwolle:** Anneke will ask whether the paint line overhaul can move from August to April.
      - **Venlo:** The lease is undecided, and Gwen will bring a comparison to the meeting on [[20 February|!13 February]].
    - |
      Output of electric bikes will be capped next quarter, because just 5,600 battery packs are available. Hanne first approved a top-up order from Amperlane, then withdrew it on hearing that the pack is uncertified and that two of twelve samples had failed a [[water ingress|!drop and vibration]] test. Across the three models, the plan now totals [[5,800|!6,300]] bikes. Dealers will get [[8%|!10%]] off Towpaths in last year's colours during March and April.

      Ostrava stops recruiting and stays on one shift, possibly with some voluntary Saturdays in May. Hanne will send dealers a letter about Volta allocations by the 24th, from Olu's draft. Stefan visits Kessho on 5 February[[ but isn't hopeful|? to offer a higher price]].
- app: summary
  lang: en
  prompt: |
    Hiring debrief - Senior Data Engineer (req 2291)
    Thursday 12 June, 15:00. Present: Noor (hiring manager), Callum, Yevgenia, Bo (recruiter)

    Bo: Three finalists, one seat. Reminder that the band is 82 to 96, and anything over 92 needs sign-off from Patrice in finance. Who wants to go first?
    Noor: I'll be honest, I walked in ready to offer Dmitri. Best system design round I've seen this year. He redesigned our ingestion on the whiteboard and he was right.
    Callum: He got a four from me on coding too. Finished with twenty minutes left.
    Yevgenia: I gave him a two on collaboration and I want to explain it. The exercise is that I play a junior analyst with a broken query. He took the keyboard. I asked twice what he'd changed and he said it would take too long to explain.
    Noor: Could be nerves.
    Yevgenia: Could be. But half this job is mentoring the two graduates who start in September.
    Noor: Yeah. That's in the first line of the job description, and I wrote it. Okay, park him. Adaeze?
    Callum: Three on coding. Solid, not fast, and she was the only one who wrote tests without being asked.
    Yevgenia: Four from me. I actually learned something about window functions.
    Noor: I had her at three on design. The gap is streaming. She's only ever done batch, and she said so straight out.
    Callum: How much streaming do we really do, though? The one fraud pipeline, and I own that.
    Noor: True. And Henrik?
    Callum: Two. He didn't get the second problem running.
    Yevgenia: Three. Lovely guy.
    Noor: Two on design. I think he's a good mid-level and not a senior. Bo, don't we have a mid-level opening on Sana's team?
    Bo: Opens in July. I can ask if he wants to be considered, but I don't want to promise him anything.
    Noor: Do that. So it's Dmitri or Adaeze. What do they want?
    Bo: Dmitri asked for 95 and could start in two weeks. Adaeze is on 84 now, asked for 91, and has two months' notice. She also has another offer that expires next Wednesday. She didn't say who from.
    Noor: Two months hurts. The warehouse migration starts in July.
    Callum: We could extend the contractor. He's up at the end of June and he's said he'd stay.
    (pause)
    Noor: All right, I've changed my mind. Adaeze. Let's offer 89 and leave some room.
    Bo: With a competing offer on the table? I wouldn't get clever over two thousand.
    Noor: Fine, give her what she asked for. Do we add a signing bonus?
    Bo: There's no budget for those this half.
    Noor: Then no. And mention the training allowance, she can use it on a streaming course.
    Yevgenia: What do we tell Dmitri?
    Noor: Reject him today, I don't like leaving people hanging.
    Bo: I'd wait. If she says no, would you hire him?
    Noor: Maybe. After another conversation about mentoring. Okay, don't tell him anything final until she's answered.
    Bo: So I ring Adaeze tomorrow morning with a verbal offer, subject to references. I've had one of the two back and it's good. Written offer goes Monday.
    Noor: And I'll extend the contractor to the end of August. Everybody get your scorecards in the system tonight please. Callum, that means you.
    Callum: One time. It happened one time.

    ---
    Who are we hiring, on what terms, and what happens to the others?
  answers:
    - |
      The offer is going to Adaeze at [[91|!89]], subject to references and with no signing bonus. Dmitri [[won't get a final answer until she replies|!will get his rejection from Bo today]], while Henrik will be asked if he'd like to be considered for a mid-level role on [[Sana's|!Patrice's]] team.
    - |
      **Adaeze** is the panel's choice, although Noor started out favouring Dmitri.

      - She'll be offered the 91 she asked for, which [[is low enough to skip|!is high enough to need]] finance sign-off.
      - Bo will phone her on Friday and send the written offer on Monday, ahead of a rival offer[[|? from a fintech]] that lapses on Wednesday.
      - Because she has two months' notice, the contractor will be extended to the end of August.

      **Dmitri** was the strongest on design and coding, but scored [[two|!three]] on collaboration, and mentoring is a large part of the role. He remains a possible fallback. **Henrik** was judged not to be senior yet, and [[may be considered for|!has been promised]] a mid-level opening in July.
- app: summary
  lang: en
  system: 'Return JSON only, with the keys "decisions", "actions" and "open".'
  prompt: Extract from the committee recording.
  context:
    - |
      Harrowfen Food & Folk Festival, organising committee, 22 April, back room of the Eel's Foot
      (transcribed from voice memo 0422.m4a, first minute missing)

      ...so that's apologies from Clive. Right. Site.
      MAUREEN: We said the water meadow, same as last year, and I've pencilled it in for Saturday the 19th of July.
      TARIQ: I walked it on Sunday. The drainage board's dug up the whole bottom end and the man said they're there until September. We'd lose the car park.
      MAUREEN: Can't people park on Mill Lane?
      TARIQ: Six hundred cars?
      BETH: The school's offered the playing field. Three hundred and fifty pounds, with the toilets and the hall if it rains. But not the 19th, that's their sports camp. They can do the 26th.
      MAUREEN: The 26th is Stoke Parva's carnival.
      BETH: Which had about ninety people last year.
      MAUREEN: Well. I don't like it, but I don't see a choice. School field, the 26th. Hands? That's all of us. Does the band still work?
      OSSIE: I texted the Tin Herons while you were talking. They're free, same fee, twelve hundred. The ceilidh lot haven't answered.
      MAUREEN: Tickets. It was eight pounds last year and we lost four hundred and ten quid.
      OSSIE: Twelve, then.
      BETH: Twelve's a lot for a family. I'd go ten.
      TARIQ: What about ten in advance and twelve on the gate? It gets the money in early. Under-twelves free like before.
      BETH: Make it under-sixteens. The teenagers only climb the fence anyway.
      TARIQ: They do. Go on, under-sixteens.
      MAUREEN: Agreed. Stalls stay at sixty?
      TARIQ: Sixty for food, thirty-five for crafts, no change. I've got twenty-two booked, and I'll have to write to all of them about the date. I'll do that by Friday.
      MAUREEN: Now, fireworks. I've had a quote for nine hundred and I think it'd be a lovely way to finish.
      OSSIE: I'm for it.
      MAUREEN: Good, then that's
      BETH: Maureen, the school backs onto the livery yard. There's thirty horses.
      MAUREEN: Oh, lord. Yes. No fireworks. Forget I spoke. Could we do a lantern parade?
      BETH: Maybe. I'd want to know what the insurers think.
      MAUREEN: Leave it until next time, then. The bar?
      OSSIE: We need a new temporary event notice as it's a different site. I can do it. No, hang on, I can't, I've used up my allowance for the year with the rugby club. It'll have to be someone else's name.
      BETH: I'll put it in. When by?
      OSSIE: Say the end of May to be safe. And someone should check the head's all right with beer on school grounds.
      BETH: She is, I asked. So long as there's no glass.
      MAUREEN: Plastic cups, then, put that down. First aid?
      TARIQ: Two quotes, two-eighty and four hundred. The cheap one doesn't include a vehicle. I don't know if we need a vehicle.
      MAUREEN: Clive will know. We'll hold that until he's back. And the posters have the wrong date on now.
      OSSIE: They've not gone to print, thank goodness. I'll redo the artwork by the 6th of May.
      MAUREEN: And I'll ring Mr Gedney tomorrow and let the meadow go. Next meeting the 13th of May, here. Whose round is it?
  answers:
    - |
      {
        "decisions": [
          "The festival moves to the school playing field on [[26 July|!19 July]].",
          "Tickets cost £10 in advance and £12 on the gate, and [[under-16s|!under-12s]] go free.",
          "There will be no fireworks, because of [[the horses next to the school|!a ban in the insurance policy]].",
          "The bar will use plastic cups."
        ],
        "actions": [
          {"owner": "Tariq", "task": "Tell the 22 booked stallholders about the new date", "due": "Friday"},
          {"owner": "Beth", "task": "Apply for the temporary event notice", "due": "end of May"},
          {"owner": "Ossie", "task": "Redo the poster artwork", "due": "[[6 May|!2 May]]"},
          {"owner": "Maureen", "task": "Ring Mr Gedney to release the meadow", "due": "23 April"}
        ],
        "open": ["Whether to hold a lantern parade", "Which first aid quote to accept"]
      }
    - |
      {
        "decisions": [
          "Hire the school field for [[£350|!£450]], as drainage works have taken the meadow's car park.",
          "Raise the advance ticket price by [[£2|!£4]] on last year.",
          "Keep stall fees at £60 for food and £35 for crafts."
        ],
        "actions": [
          "[[Beth|!Ossie]] submits the event notice for the bar by the end of May.",
          "Tariq writes to stallholders by Friday.",
          "Ossie corrects the posters, which have not yet been printed."
        ],
        "open": [
          "The Tin Herons are free on the new date, [[but the ceilidh band has yet to reply|!and the ceilidh band has also confirmed]].",
          "The choice of first aid cover waits for Clive's return."
        ]
      }
- app: summary
  lang: en
  prompt: |
    Key takeaways from this release? I hold a few shares and mostly care about whether guidance changed and the dividend.

    Marlowe & Finch Pet Supply Reports Third Quarter Fiscal 2025 Results

    COLUMBUS, Ohio, Nov. 20, 2025 /Wirepost/ -- Marlowe & Finch Pet Supply, Inc. today announced results for the thirteen weeks ended November 1, 2025.

    Third Quarter Highlights
    - Net sales of $612.4 million, up 3.1% from $594.0 million
    - Comparable sales up 0.8%, with average ticket up 2.9% and transactions down 2.1%
    - Gross margin of 36.2%, compared with 37.5%
    - Net income of $14.1 million, or $0.28 per diluted share, compared with $22.6 million, or $0.44
    - Adjusted earnings per diluted share of $0.41, compared with $0.46

    "Our veterinary clinics and autoship program again delivered double-digit growth," said Corinne Vasquez-Hale, Chief Executive Officer. "At the same time, customers remain cautious about discretionary items such as toys, beds and apparel, and we expect that to continue through the holidays."

    Net sales by category (in millions, unaudited)
                              Q3 2025    Q3 2024    Change
    Food and consumables       $371.0     $355.4      4.4%
    Supplies and accessories    152.3      162.0     (6.0)%
    Services and veterinary      89.1       76.6     16.3%
    Total                      $612.4     $594.0      3.1%

    The decline in gross margin was driven primarily by higher import duties and a shift in mix toward consumables, partly offset by lower freight costs. Results include a pre-tax charge of $8.7 million for the previously announced closure of the Reno distribution center, which is expected to be completed in February and to save approximately $11 million annually beginning in fiscal 2026.

    The Company opened nine stores and closed four, ending the quarter with 731 stores, of which 188 include a veterinary clinic. Inventory was $402 million, up 9% year over year, reflecting purchases brought forward ahead of duty increases.

    Digital sales rose 7.4% and represented 21% of net sales. Autoship accounted for 58% of digital sales, compared with 54% a year ago. Active members of the Finch Rewards program totaled 9.2 million, about level with the second quarter. Owned brands reached 27% of merchandise sales, helped by the September launch of the Field & Hearth fresh food line in 300 stores.

    Selling, general and administrative expenses were 31.0% of net sales, compared with 31.6%, as lower incentive compensation and advertising more than offset higher wages for veterinary staff. Net interest expense was $4.9 million, compared with $4.4 million. The effective tax rate was 24.6%.

    For the thirty-nine weeks, net sales were $1,822.9 million, up 3.8%, and net income was $58.3 million.

    Capital Allocation
    Cash was $96 million and total debt was $340 million at quarter end. The Board declared a quarterly dividend of $0.12 per share, unchanged from the prior quarter, payable December 19 to holders of record on December 5. The Company repurchased $15 million of stock in the quarter and has paused further repurchases for the remainder of the fiscal year in order to prioritize debt reduction. $85 million remains under the authorization.

    Fiscal 2025 Outlook
                              Current               Prior (August 21)
    Net sales                 $2.45 - $2.47 bn      $2.45 - $2.50 bn
    Comparable sales          +0.5% to +1.5%        +1.0% to +2.5%
    Adjusted EPS              $1.70 - $1.78         $1.85 - $1.95
    Capital expenditures      approx. $90 million   approx. $105 million
    Net new stores            approx. 20            approx. 20

    The outlook assumes that duty rates in effect today remain in place. The Company expects to give fiscal 2026 guidance in March.

    Leadership
    As announced on October 2, Chief Financial Officer Alden Pruitt will retire on March 31, 2026. A search for his successor is under way.

    Conference Call
    Management will host a call today at 8:30 a.m. Eastern. A replay will be available for 30 days at investors.marlowefinch.example.

    Non-GAAP Measures
    Adjusted earnings per share excludes restructuring charges and their tax effect. It should not be considered a substitute for results prepared in accordance with GAAP.

    Forward-Looking Statements
    This release contains forward-looking statements that are subject to risks and uncertainties, including consumer spending, competition from online retailers, trade policy, the availability of veterinarians and the other factors described in our annual report. We undertake no obligation to update them.
  answers:
    - |
      **Guidance was cut.** Full-year adjusted EPS is now expected at [[$1.70–$1.78|!$1.85–$1.95]], and the top of the sales range came down to $2.47 billion.

      **The dividend is [[unchanged at|!rising to]] $0.12 a share.** It will be paid on December 19 to holders of record on December 5.

      <~Other points:~>
      - Sales grew 3.1% to $612.4 million, with [[services and veterinary|!food and consumables]] growing fastest.
      - Net income fell to $14.1 million from $22.6 million, and includes a charge for closing the Reno distribution center.
      - Import duties and a shift toward consumables squeezed gross margin.
      - Buybacks are on hold for the rest of the fiscal year so the company can [[pay down debt|!fund an acquisition]].

      <^One quarter is rarely enough to judge a long-term holding.^>
    - |
      Marlowe & Finch lowered its outlook, taking the midpoint of its adjusted EPS range down by [[16|!7]] cents to $1.74. The quarterly dividend holds at 12 cents and is payable on [[December 19|!December 5]]. Sales rose about 3% in the quarter, but earnings per share dropped to $0.28 from $0.44 as margins narrowed[[|? under heavier discounting]].
- app: summary
  lang: en
  system: You help charity trustees prepare for meetings. Use plain English.
  prompt: I have 10 minutes before the board. What am I being asked to approve and what should worry me?
  context:
    - |
      WENDLE VALLEY HOSPICE - BOARD OF TRUSTEES, 28 OCTOBER 2025
      Paper 5: Chief Executive's and Finance Report, six months to 30 September
      Author: Philippa Okonedo. Status: CONFIDENTIAL. Page 1 of 6

      1. Overview
      It has been a half year of rising demand and uneven income. We cared for 1,084 people, against 968 in the same period last year. Nearly all of the growth was in Hospice at Home. Inpatient occupancy was 81%, but that is measured on the 12 beds currently open. Four of our 16 beds have been closed since June because we cannot staff them safely at night.

      Family feedback remains excellent, with 97% rating care as good or very good. We received five complaints, of which two were upheld, both about delays in answering the overnight advice line.

      2. Financial position
      £000                      Actual   Budget   Variance   Last year
      Health service grant       1,410    1,410         0       1,385
      Shops                      1,265    1,380      (115)      1,322
      Fundraising                  842      790        52         760
      Legacies                     318      650      (332)        905
      Investment and other          95       90         5          88
      Total income               3,930    4,320      (390)      4,460
      Staff                      3,290    3,380        90       3,105
      Agency staff                 236       80      (156)         97
      Other costs                1,004    1,010         6         978
      Total spending             4,530    4,470       (60)      4,180
      Surplus / (deficit)         (600)    (150)     (450)        280

      Legacies are the largest variance. We have been notified of estates worth about £740,000, but probate delays mean that we cannot say when they will be paid, and none of that sum is included above or in the forecast. The Moonlight Walk raised a record £171,000.

      The forecast deficit for the full year is £980,000, against a budgeted £300,000.

      Wendle Valley Hospice | Registered charity | Page 2 of 6
    - |
      3. Reserves
      Free reserves were £3.4 million at 30 September, which is 4.5 months of spending. Our policy is to hold between four and eight months. On the current forecast we will be at about 4.0 months by March, and will fall below the policy minimum early in the next financial year unless action is taken. The £620,000 Garden Room appeal fund is restricted and cannot be used for running costs.

      4. Shops
      Eleven of our 14 shops made a profit. The three that did not are Castle Street (loss of £21,000 in the half year), Northgate (£9,000) and Eastley (£4,000). Eastley was shut for seven weeks after a flood and is expected to recover. Northgate's lease runs until 2028 with no break. Castle Street has a break option on 31 March, for which notice must be served by 31 December. It has two paid staff, both of whom would be offered posts in other shops, and 19 volunteers. Online sales grew by 30% from a small base.

      5. People
      We have 7.4 full-time equivalent nursing vacancies, a rate of 15%. Exit interviews point mainly to pay: our nurses now earn about 6% less than those at the district hospital. Sickness absence is steady at 4.8%. Dr Anselm Roake has been appointed Medical Director and starts on 5 January. Volunteer numbers are up to 612.

      The staff survey closed on 10 October with a response rate of 71%, and the results will come to the next People Committee. The bereavement service, which is run largely by volunteers, has cut its waiting time from eleven weeks to six. We have offered placements to eight student nurses this year, twice as many as last year, in the hope that some will apply to us on qualifying.

      6. Quality and safety
      There were 23 medication incidents (previous half year: 17). Twenty-two caused no harm. One, in August, involved a syringe driver set at the wrong rate and caused moderate harm. The family were told the same day and the regulator was notified. The investigation has finished and a second-nurse check is now required at every rate change. Falls were down from 14 to 9. We have not been inspected since 2022, when we were rated Good, and a visit could come at any time.

      Wendle Valley Hospice | Registered charity | Page 4 of 6
    - |
      7. Principal risks (score out of 25, previous score in brackets)
      R1 Financial sustainability: 20 (15)
      R2 Nurse recruitment: 16 (16)
      R3 Cyber attack: 12 (12). Multi-factor sign-in is now on all accounts. The backup restore test due in July has not yet been done.
      R4 Failure of the inpatient unit boiler: 12 (6). It is 24 years old and broke down twice in September.
      R5 Loss of health service grant: 8 (8). The agreement runs to March 2027. We have asked for a 5% uplift and expect a reply in January.

      8. Recommendations
      The Board is asked to:
      (a) APPROVE a 4% rise for registered nurses from 1 January, costing £96,000 in a full year. We believe that this could be recovered through lower agency use if three vacancies are filled, though this is not assured. The Finance Committee supported this by three votes to one, the Treasurer dissenting.
      (b) APPROVE serving notice to close the Castle Street shop. One-off costs are estimated at £28,000.
      (c) APPROVE replacement of the boiler by Harkness Heating at £74,000. This is the middle of three quotes. The lowest, at £66,000, would have needed the unit to be emptied for a week.
      (d) NOTE the revised forecast. A recovery plan will be brought to the January meeting. No redundancies are proposed at this stage.
      (e) NOTE that the start of building work on the Garden Room has moved from February to June, at the contractor's request.

      Declarations: Mr Colm Harkness, trustee, is the brother of a director of Harkness Heating and will leave the room for item (c).

      Wendle Valley Hospice | Registered charity | Page 6 of 6
    - |
      Appendix A. Extract from the minutes of 22 July 2025 (approved)

      25/31 The Board APPROVED a 2% pay award for all staff, backdated to April.
      25/32 The Board APPROVED £38,000 for two replacement cars for the Hospice at Home team.
      25/33 The Treasurer reported free reserves of £3.7 million at 30 June and a first quarter deficit of £270,000. Trustees asked for a shop-by-shop review to be brought to the October meeting.
      25/34 Trustees discussed the closure of four beds and asked that reopening them be treated as a priority. The Director of Care said that this would need at least four more night nurses.
      25/35 It was agreed to defer the review of the investment manager until the spring.

      Appendix B. Dates for your diary
      Light up a Life service, 7 December, 4pm, in the hospice garden. Finance Committee, 13 January. Board, 27 January. Trustees are reminded that safeguarding refresher training must be completed by 30 November; four trustees have yet to do so. Papers are available on the trustee portal and should not be forwarded to personal email addresses. Parking on the day is limited owing to resurfacing, and trustees are asked to use the overflow car park behind the education centre.
  answers:
    - |
      <~**You're asked to approve:**~>
      1. A [[4%|!6%]] pay rise for registered nurses from January, costing £96,000 a year.
      2. Closing the Castle Street shop, which lost £21,000 in six months.
      3. A new boiler for £74,000, from a firm run in part by a trustee's brother.

      <~**What should worry you:**~>
      - The half-year deficit is £600,000, [[four times|!twice]] what was budgeted, and the biggest cause is low legacy income.
      - Reserves cover 4.5 months and [[are heading below|!have already fallen below]] the four-month minimum.
      - Four of the 16 beds are shut for lack of night staff.
      - A syringe driver error in August[[|? by an agency nurse]] caused a patient moderate harm.
      - The backup restore test due in July still hasn't happened.

      <~Good luck in there!~>
    - |
      There are three decisions: a nurses' pay rise, giving notice on the Castle Street shop, and replacing the inpatient unit's boiler. The pay rise may be debated, as the [[Treasurer|!Director of Care]] voted against it in committee. The shop is time-sensitive, because notice has to be served by [[31 December|!31 March]]. The boiler quote is £8,000 above the cheapest, which would have meant emptying the unit for a week, and Colm Harkness will step out for that item.

      Money is the main worry, with a full-year deficit of £980,000 now forecast. About £740,000 of legacies is held up in probate and [[is left out of|!is already counted in]] that forecast. Agency staff have cost nearly three times their budget. A recovery plan is due in January, and [[no redundancies are proposed for now|?it will include a hiring freeze]].
- app: summary
  lang: en
  system: Extract the requested fields as JSON. Use null where the document gives no value.
  prompt: |
    Fields: period, revenue, operating profit, best and worst division by growth, net debt, dividend, outlook, headcount, one-offs.

    Vindholm Marine ASA: Interim report, second quarter and first half 2025
    Published 14 August 2025 07:00 CEST. This information is subject to statutory disclosure requirements.

    Second quarter in brief (Q2 2024 in brackets)
    * Revenue NOK 2,846 million (2,590)
    * EBITDA NOK 412 million (371)
    * Operating profit (EBIT) NOK 268 million (249)
    * Order intake NOK 3,410 million (2,720)
    * Order backlog NOK 11,900 million (9,850)

    First half in brief
    * Revenue NOK 5,431 million (5,060)
    * Operating profit (EBIT) NOK 489 million (470)
    * Earnings per share NOK 3.12 (3.05)

    CEO comment
    "Demand for hybrid propulsion has never been stronger, and in June we signed our largest contract to date, for eight ferries for Skarvøy Fjordlinjer, worth NOK 940 million. Deck Machinery had a disappointing quarter. Two offshore wind customers have postponed vessel programmes, although neither has cancelled, and we have introduced temporary layoffs for 120 employees at the Ulvik plant," says CEO Ragnhild Eikeland.

    Divisions, second quarter
    NOK million        Revenue   Q2 2024   Growth   EBIT   Margin
    Propulsion           1,290     1,032    25.0%    142    11.0%
    Aftermarket            884       804    10.0%    168    19.0%
    Deck Machinery         462       550   -16.0%    -31    -6.7%
    Automation             210       204     2.9%     12     5.7%
    Group costs              -         -        -    -23        -
    Total                2,846     2,590     9.9%    268     9.4%

    Items affecting comparability
    Deck Machinery's result includes a warranty provision of NOK 45 million relating to a gearbox used in cranes delivered in 2021 and 2022. The group is seeking recovery from the sub-supplier, but no recovery has been recognised. Group costs are stated after a gain of NOK 18 million on the sale of a property in Bergen. The second quarter of 2024 included restructuring costs of NOK 22 million.

    Cash flow and financing
    Cash flow from operations was NOK 96 million (305), held back by a build-up of components for the ferry projects. Net interest-bearing debt was NOK 1,540 million at 30 June, compared with 1,180 million at 31 March and 1,265 million a year earlier. The increase in the quarter is mainly due to payment in May of the dividend for 2024, NOK 3.50 per share. In line with its policy, the company does not pay interim dividends. Net debt to EBITDA was 1.0, well within the covenant of 3.0.

    Health and safety
    The lost-time injury rate was 1.9 per million hours worked (2.6). There were no serious injuries.

    Outlook
    The group now expects revenue growth of 8 to 10 percent for 2025 (previously 5 to 8 percent). The EBIT margin guidance of 9 to 10 percent is maintained. Deck Machinery is not expected to return to profit before 2026. A strategic review of that division has begun, and the board will give an update at the capital markets day on 19 November. No decision has been taken.

    The third quarter report will be published on 30 October. The interim figures have not been audited.

    Contact: Torstein Aae, Investor Relations, ir@vindholm.example
  answers:
    - |
      {
        "period": "Q2 2025",
        "revenue": "NOK [[2,846|!5,431]] million",
        "operating_profit": "NOK 268 million",
        "best_division": "[[Propulsion, up 25%|!Aftermarket, up 19%]]",
        "worst_division": "Deck Machinery, down 16%",
        "net_debt": "NOK [[1,540|!1,180]] million at 30 June",
        "dividend": "No interim dividend; NOK 3.50 per share was paid in May for 2024",
        "outlook": "Revenue growth guidance raised to 8-10%, with the EBIT margin still expected at 9-10%",
        "headcount": [[null|?4,350]],
        "one_offs": ["NOK 45 million warranty provision for crane gearboxes", "NOK 18 million gain on a property sale"]
      }
    - |
      {
        "period": "Second quarter and first half of 2025",
        "revenue_nok_m": {"q2": 2846, "h1": 5431},
        "operating_profit_nok_m": {"q2": [[268|!412]], "h1": 489},
        "best_division": "Propulsion",
        "worst_division": "Deck Machinery, where two offshore wind customers have [[postponed|!cancelled]] programmes",
        "net_debt": "NOK 1,540 million, up [[360|!275]] million during the quarter",
        "dividend": "The company does not pay interim dividends.",
        "outlook": "Revenue should grow 8 to 10 percent this year. Deck Machinery is [[under strategic review|!being put up for sale]] and is not expected to be profitable before 2026.",
        "headcount": null,
        "one_offs": "A warranty provision of 45 million was partly offset by an 18 million gain on a Bergen property."
      }
- app: summary
  lang: en
  prompt: how much runway do they really have, and what are they asking investors for
  context:
    - |
      Quillfeather Labs - Q1 2025 board update (sent to board and major investors, 18 April)
      exported from slides, speaker notes included

      Slide 2 / TL;DR
      ARR $4.62M, up from $4.20M at year end. Plan was $4.90M.
      Lost our second-largest customer. Won our largest ever.
      Burn is too high. We have acted on it.
      Series B pushed from June to Q4.

      Slide 3 / ARR bridge
      Opening 4,200k
      New customers +590k (of which Ardent Mutual 260k)
      Expansion +170k
      Churn -340k (of which Bellwether Title 215k)
      Closing 4,620k
      Notes: Bellwether was acquired and the parent has its own document system. Not a product loss, they scored us 9/10 in December. The other churn was 14 small accounts, mostly on price. Net revenue retention is 103%, down from 114% a year ago.

      Slide 4 / Cash
      Cash at 31 Dec: $6.15M
      Cash at 31 Mar: $4.80M
      Average monthly net burn in Q1: $450k (plan $380k)
      Runway at Q1 burn: 10.7 months
      Target burn from July: $300k
      Notes: The 16 month figure in my March email divided today's cash by the July burn, and ignored Q2 and severance. Sorry. Q2 will still cost about $1.35M including severance, which leaves $3.45M on 1 July. At target burn that lasts until about the middle of June 2026. None of this counts the venture debt.

      Slide 5 / What we cut
      Headcount reduced from 41 to 34 on 9 April: four in outbound sales, two in marketing, one recruiter. No engineers.
      Closed the Denver office (lease ends in June).
      Paused the UK launch.
      Founders' salaries cut by 20%.
      Notes: Model hosting was $88k a month in Q1 and is the other big line. Moving extraction to a smaller model should save about $30k a month. That is in testing and is NOT yet in the $300k target.

      Slide 6 / Venture debt
      Term sheet from Larchmont Capital: $2.0M, 12.5% interest, 0.8% warrants, 12 months interest only.
      Covenant: cash must stay above $1.5M.
      Unsigned. Expires 9 May.
      Notes: Tamsin (CFO) is in favour. I'm on the fence, because with that covenant we're paying for $2M and can really use $500k of it. Want the board's view before we do anything.

      Slide 7 / Product
      Shipped: clause comparison, audit log, SSO.
      Slipped: the claims-intake module, from March to June. Ardent can cancel without penalty if it isn't live by 31 July.
      Gross margin 68% (Q4: 71%).
      Uptime 99.93%.

      Slide 8 / Pipeline
      Qualified pipeline $2.9M, 60% of it insurance. Win rate 24% in insurance, 9% in legal.
      Sales cycle has lengthened from 71 to 96 days.
      Notes: We will stop prospecting law firms but keep serving the ones we have.

      Slide 9 / Asks
      1. Introductions to claims leaders at mid-size insurers. Target list of 25 is in the data room.
      2. Referrals for a VP Sales. Joaquin leaves on 30 May, his decision.
      3. Board: approve retention option grants totalling 1.5% for eight key staff, from the existing pool.
      4. Board: a view on the debt by 2 May.
      Notes: We are not asking for a bridge today. If ARR is under $5.5M at the end of September I will come back to discuss one.

      Slide 10 / Appendix: 2024 for reference
      Q1 2024 ARR $2.75M. Average monthly burn in 2024 $365k. Series A of $11M closed in August 2023, led by Foxglove Ventures.

      Confidential. Unaudited management figures. Do not forward.
  answers:
    - |
      They had [[$4.80M|!$6.15M]] at the end of March, which is under 11 months at the Q1 burn rate, or enough to reach about [[mid-June 2026|!late September 2026]] if burn falls to the $300k target from July. They [[aren't asking for a bridge yet|!are asking for a $2M bridge]]. What they want is introductions to insurers, VP Sales referrals, approval of retention grants and the board's view on a debt offer.
    - |
      <~**Runway**~>

      It's 10.7 months at the recent burn of $450k a month, stretching to around June 2026 if the cuts work. The 16 months quoted in March was a miscalculation that left out Q2 spending and severance. The plan rests on [[seven|!nine]] job cuts, an office closure and lower founder pay. A possible $30k monthly saving on hosting [[would come on top of that|!is already built into that]]. One risk is that Ardent Mutual, worth [[$260k|!$215k]] a year, can walk away if the claims module isn't live by 31 July.

      <~**Asks**~>

      - They'd like introductions to claims leaders at mid-size insurers.
      - They need candidates for VP Sales, as Joaquin leaves on 30 May[[|? to join a competitor]].
      - The board is asked to approve 1.5% in options for eight key staff.
      - They want the board's opinion by 2 May on an unsigned $2M loan from Larchmont.
- app: summary
  lang: en
  system: You are a research assistant on an agricultural lending desk.
  prompt: Summarise the co-op's annual results. I'm mainly interested in debt and whether they're within covenants.
  context:
    - |
      Tararua Downs Dairy Co-operative Limited
      Annual results announcement for the year ended 31 May 2025 (all figures NZ$)

      Chair's review

      Your co-operative has paid its highest ever milk price, while completing the largest investment in its history. The final farmgate price is $9.85 per kilogram of milk solids, up from $7.90. Collections fell 3% to 61.2 million kilograms after a dry February and March. We ended the year with 412 supplying farms, six fewer than last year; five were sold for forestry and one moved to a competitor.

      A high milk price is good for farmers, but it is a cost to the business. Revenue rose 17% to $884 million, while profit after tax fell to $12.6 million from $27.3 million, because cheese prices did not keep pace with the cost of milk. The Board has declared a dividend of 8 cents a share (2024: 20 cents), to be paid on 15 September.

      Business performance

      Ingredients earned $31 million before interest and tax (2024: $29 million). Foodservice, which is mostly mozzarella, earned $9 million (2024: $22 million). Consumer brands lost $4 million (2024: loss of $2 million), and the Board has appointed advisers to consider options for that business. China took 34% of our exports, down from 41%, with South-East Asia taking up most of the difference.

      The new protein plant at Mangaroa made its first commercial product in April, four months late. The final cost was $148 million against a budget of $125 million, mainly because of additional ground works. It is running at 55% of capacity, and we expect 85% by the spring peak of 2026. Two of the three major customers have finished qualifying the product.

      Balance sheet

                                      2025      2024     Covenant
      Net debt ($m)                    262       171
      Gearing                          47%       37%     below 55%
      Net debt / EBITDA                4.1x      2.3x    below 3.5x (see note)
      Interest cover (EBITDA)          3.6x      7.4x    above 3.0x
      Undrawn facilities ($m)           58       129

      Note: In March our banking syndicate agreed to raise the net debt to EBITDA limit to 4.5 times for the 31 May 2025 and 30 November 2025 tests only. It returns to 3.5 times on 31 May 2026. In exchange the margin on all facilities rose by 0.35 percentage points, and dividends may not exceed 50% of profit while the higher limit applies. A $110 million facility matures in October 2026, and refinancing talks will begin in the new calendar year.

      The Board intends to bring net debt below $220 million by May 2026. Capital spending will drop to about $30 million, and the sale of two co-operative-owned farms, valued at $19 million, is being marketed. Shareholders will also vote at the annual meeting on retaining 10 cents per kilogram from next season's milk payments as new capital. This needs 75% support.

      Sustainability

      The Eketa site's coal boiler was converted to wood pellets in November, cutting manufacturing emissions by 18%. The co-operative was fined $64,000 for a wastewater discharge at the same site in 2023.

      Outlook

      Our opening forecast for the 2025/26 milk price is $9.00 to $10.00. We expect earnings to improve as Mangaroa ramps up, but are not giving a range at this stage.

      The financial statements have been audited and the opinion is unmodified. The annual meeting will be held on 23 October at the Pahia Showgrounds, with lunch to follow.

      Moana Te Rangi, Chair
  answers:
    - |
      The co-op is within its covenants, but on leverage only because the banks temporarily relaxed the limit.

      - Net debt rose by [[$91 million|!$71 million]] to $262 million, in a year when it finished a protein plant $23 million over budget.
      - Net debt to EBITDA is 4.1x, against a temporary ceiling of 4.5x that reverts to 3.5x on [[31 May 2026|!30 November 2025]].
      - Gearing of 47% and interest cover of [[3.6x|!7.4x]] both pass.
      - A $110 million facility matures in October 2026, and refinancing talks [[have yet to start|!are well advanced]].

      Revenue grew 17% to $884 million, but profit more than halved because cheese prices lagged the cost of milk. The Board aims to get net debt under $220 million by May 2026.
    - |
      Tararua Downs paid a record milk price of $9.85 and saw after-tax profit slide to $12.6 million, with the sharpest earnings fall in [[Foodservice|!Consumer brands]]. Its leverage of 4.1 times EBITDA would have breached the usual 3.5 limit. Lenders agreed in March to allow 4.5 for two tests, in return for a [[0.35|!0.75]]-point higher margin and a cap on dividends. The other two covenants are met.

      To cut debt, it is reducing capital spending to about $30 million and [[marketing|!has sold]] two farms valued at $19 million. It also proposes keeping back 10 cents per kilogram of milk payments, which needs 75% shareholder support on 23 October. The auditor's opinion was unmodified.[[|? The co-op's credit rating was placed on negative watch.]]
- app: summary
  lang: en
  prompt: |
    summarize this, and tell me if the free buses actually worked

    The Marrow Bay Courier | Local | Subscribe for $1 a week | Sign in

    Two years of free buses: fuller, slower and running out of money
    By Hester Quiñones, transportation reporter. Published Sept. 14, 2025. Updated Sept. 15. 7 min read

    At 6:40 on a weekday morning, the Route 9 is already standing room only by the time it reaches Cannery Road. Delphine Aucoin, a home health aide, has learned to walk two stops back to get a seat.

    "I'm saving sixty dollars a month and I'm not giving that up," she said. "But I used to know when I'd get to work."

    Marrow Bay stopped collecting its $1.75 fare in September 2023, in a three-year experiment paid for by a $12 million state grant. With a year left, the City Council must decide whether to keep it going with local money.

    By the simplest measure it has been a hit. Riders took 5.9 million trips in the past twelve months, up from 4.1 million in the last year of fares. In Port Ellery, a city of similar size down the coast that still charges $2, ridership grew 12 percent over the same period.

    But the program was sold as a way to get cars off the road, and there the evidence is thin. A survey of 2,200 riders by Tidewater State University found that only 11 percent of the new trips would otherwise have been made by car. Forty-six percent would have been walked or biked, and most of the rest would not have been made at all. Traffic counts on the Harbor Bridge are essentially unchanged.

    ADVERTISEMENT

    "If your goal was climate, it's an expensive way to get very little," said Anand Whitlow, the economist who led the study. "If your goal was to let poor people get to the doctor, it's one of the best things this city has ever done." Nearly two-thirds of riders live in households earning less than $35,000.

    Boarding is quicker without a fare box, but crowding has more than canceled out the gain. On-time performance has slipped from 82 percent to 71 percent. The agency is also short 19 drivers, which its director, Lucinda Marsh, blames on wages rather than the fare policy.

    The drivers' union is split. Arguments over fares, once the main trigger for assaults, have vanished, and assaults on drivers fell from 23 to 9 a year. Yet complaints about disruptive passengers have doubled. "I don't get spit on anymore," said union president Roy Tackett. "I do spend more time being a social worker."

    Not everyone has benefited equally. The hillside neighborhoods north of Route 30 have no bus service at all, and residents there point out that they would help pay for any local replacement of the grant. Demand for the agency's door-to-door vans for disabled riders, which by law also had to become free, has climbed by more than half, and those trips cost about $48 each to provide. Some users say they now have to book three days ahead.

    At Marrow Bay High School, principal Odessa Finch said first-period tardiness has dropped noticeably, though she cautioned that the school also moved its start time in the same year.

    RELATED: Ferry fares to rise 8% in January

    Fares used to bring in $4.6 million a year, and cost about $700,000 to collect. The grant runs out next August.

    Mayor Imelda Strand wants to fill the gap by raising downtown parking from $1.50 to $2.50 an hour, which her office estimates would yield $2.8 million, and by asking the hospital and the university to contribute the rest. Neither has committed. The Downtown Merchants Association opposes the parking increase, though its own survey found that members were evenly divided on whether free buses had helped sales.

    Councilmember Gus Oyelowo would bring back a $1 fare, with free passes for low-income residents, and spend the proceeds on more frequent service. "Nobody ever told me they don't ride because it's a dollar seventy-five," he said. "They tell me it comes every forty minutes." Going back would carry its own cost: the old fare boxes were sold, and new ones would run about $1.3 million.

    Of the council's seven members, three have said they back the mayor and two back Oyelowo. A public hearing is set for Oct. 21, and a vote is expected in December.

    Aucoin plans to be at the hearing, if she can get there. It starts at 7 p.m., and the last Route 9 home leaves at 8:15.

    Correction, Sept. 15: An earlier version of this article said the grant was federal. It came from the state.

    Most read: 1. Crab season delayed again  2. High school roof bid comes in high  3. Five new places for brunch
    214 comments. Comments are open to subscribers only.
  answers:
    - |
      The free buses worked for ridership and access, but not for traffic.

      - **Ridership:** Trips rose about [[44%|!30%]] to 5.9 million, far outpacing a similar city that kept its fares.
      - **Traffic:** There was little effect, since only [[11%|!46%]] of the new trips replaced a car journey.
      - **Access:** Nearly two-thirds of riders are from households earning under $35,000, and the study's lead economist sees this as the real success.
      - **Service:** Buses are more crowded, and punctuality dropped from 82% to 71%.
      - **Safety:** Assaults on drivers fell, while complaints about disruptive riders doubled.

      The [[state|!federal]] grant that pays for it ends next August. The mayor wants to continue using higher parking fees and contributions [[she has yet to secure|!she has already secured]] from the hospital and university. A council vote is expected in December.
    - |
      Marrow Bay's free buses drew 1.8 million more trips a year and helped low-income residents, but barely dented car traffic and made service less reliable. With the $12 million grant running out, Mayor Strand proposes raising parking to [[$2.50|!$3.50]] an hour, while Councilmember [[Oyelowo|!Tackett]] wants a $1 fare with free passes for poorer riders. [[Neither plan has|!The mayor's plan has]] a declared majority on the seven-member council ahead of December's vote.
- app: summary
  lang: en
  system: You summarise research for policy staff. Keep the authors' caveats.
  prompt: What did this evaluation find? Should we fund the online version, the in-person one, or neither?
  context:
    - |
      Calloway Institute for Education Evidence
      Counting On: a randomised evaluation of small-group maths tutoring
      Evaluation report, June 2025. Executive summary

      The programme
      Counting On provides pupils aged 11 to 13 who are behind in maths with three 40-minute sessions a week for 20 weeks, in groups of three. Tutors are recent graduates who receive eight days of training. It was developed by the charity Numerate Futures, which delivered it but had no role in the analysis. The evaluation was paid for by the Harlan Trust.

      The trial
      We recruited 84 secondary schools in three regions. Within each school, eligible pupils were randomly assigned to in-person tutoring (1,260 pupils), the same tutoring delivered by video during the school day (1,245), or usual teaching (1,275). The primary outcome was a standardised maths test, taken in June 2024 and marked by assessors who did not know pupils' groups. The analysis plan was registered in advance. Schools volunteered, and were more urban and more disadvantaged than the national average. Only six were rural.

      Key conclusions
      1. Pupils offered in-person tutoring made the equivalent of four additional months' progress in maths, compared with usual teaching. This finding has a high security rating.
      2. Pupils offered online tutoring made two additional months' progress. This finding has a moderate security rating, because more of these pupils missed the final test.
      3. Pupils eligible for free school meals benefited at least as much as others from in-person tutoring. For online tutoring, the estimate for this group was small and could not be distinguished from zero.
      4. Neither version affected English results or school attendance.
      5. A year later, about half of the in-person effect remained. The online effect was no longer statistically significant.

      Table 1. Impact on maths
      Group                       Effect size   95% interval     Months   Missing tests
      In person, all pupils          0.27       0.19 to 0.35        4          8%
      Online, all pupils             0.13       0.05 to 0.21        2         17%
      In person, free meals          0.31       0.19 to 0.43        4          9%
      Online, free meals             0.06      -0.07 to 0.19        1         21%
      In person, one year on         0.14       0.05 to 0.23        2         15%
      Online, one year on            0.05      -0.04 to 0.14        1         22%

      Calloway Institute | Counting On | 4
    - |
      Implementation
      In-person pupils attended 78% of their sessions on average, and online pupils 54%. Online sessions were lost to log-in problems, missing headsets and the lack of an adult to fetch pupils from class. In the 19 schools that assigned a teaching assistant to supervise the online room, attendance was 73% and the effect was close to that of in-person tutoring. Schools chose for themselves whether to do this, so the comparison is not randomised, and those schools may have been better organised in other ways. It should be treated as a hypothesis for a future trial.

      Observers rated the quality of teaching as similar in the two versions. Tutor turnover was higher in person (24% left during the year, against 11% online), with travel the reason most often given. Four of the six rural schools waited more than a month for an in-person tutor.

      Most sessions were timetabled in place of art, music or physical education. We did not measure outcomes in those subjects. In interviews, about a third of pupils said that they minded missing them, and some teachers raised the same concern. Eleven schools took pupils out of ordinary maths lessons, against the developer's guidance.

      Tutors followed a scripted sequence covering fractions, ratio, negative numbers and early algebra, with a short quiz every fortnight. Most said that the materials were pitched about right, although some found that groups of three could span a wide range of ability. Two schools withdrew from delivery in the spring term; their pupils were still tested and are included in the analysis.

      Pupils' confidence in maths, a secondary outcome, rose slightly in the in-person group and did not change in the online group. We found no evidence that effects differed between girls and boys. We saw no sign that control pupils were helped or harmed by their classmates being tutored, although the design cannot fully exclude it.

      Cost
      In-person tutoring cost £720 per pupil and online tutoring £450. These figures include training and management, but exclude school staff time and rooms. Adding a supervising teaching assistant would raise the online cost to about £610. Per month of additional progress, in-person tutoring cost £180 and online tutoring £225. For comparison, published estimates for one-to-one tuition by qualified teachers are about £1,900 per pupil for five months' progress.

      Calloway Institute | Counting On | 5
    - |
      How this compares with earlier evidence
      The developer's own 2021 pilot, in nine schools and without a control group, reported gains of seven months. Effects commonly shrink when programmes are tested more rigorously and at larger scale. A 2022 trial of the sister programme Reading On, with pupils aged 7 to 9, found three months' progress in reading. Our results should not be assumed to apply to primary pupils or to other subjects.

      Limitations
      The months-of-progress figures are rounded conversions and are less precise than they look. The trial was not designed to detect differences between regions or for pupils with special educational needs, who made up 22% of the sample. Pupils who missed the final test had lower starting scores than those who sat it. Under pessimistic assumptions about their results, the online effect falls to 0.07, while the in-person effect stays above 0.20. We do not yet know whether there is any effect on national examinations. The older pupils will sit these in 2027, and we will publish an addendum in 2028.

      The programme employed 140 tutors in all. Numerate Futures estimates that it could recruit enough to serve 10,000 pupils a year in person within two years. We have not verified this, and quality may be harder to maintain at that size.

      Recommendations
      Funders seeking to narrow the attainment gap should give priority to the in-person model. Online delivery may be a reasonable fallback where tutors cannot be recruited locally, but should be accompanied by adult supervision and evaluated further. Schools should rotate the lessons that pupils miss. We do not recommend shortening the programme to save money, as no shorter version has been tested.

      Acknowledgements and declarations
      We thank the pupils and staff of the participating schools, and our advisory group. The authors are Dr Marisol Etxeberria, Tom Adeyemi-Clarke and Dr Wei Lun Foo. Dr Foo was employed by the Harlan Trust until 2019. The authors declare no other interests. The study was approved by the Institute's ethics committee (reference 22/118), and parents could withdraw their children's data at any time; 31 did so. Anonymised data will be deposited in the Institute's archive. The full report and technical appendices are at https://calloway.example/counting-on.

      Calloway Institute | Counting On | 6
  answers:
    - |
      The evidence favours funding the **in-person** version.

      | | In person | Online |
      |---|---|---|
      | Extra progress | 4 months | 2 months |
      | Cost per pupil | £720 | [[£450|!£610]] |
      | Cost per month gained | £180 | £225 |
      | Sessions attended | 78% | [[54%|!73%]] |

      Pupils on free school meals gained at least as much as others in person, but showed no clear benefit online. A year later, [[about half|!nearly all]] of the in-person gain was still there.

      <~**Caveats**~>
      - The 84 schools volunteered, and only six were rural.
      - Online tutoring did better with a teaching assistant in the room, but that comparison wasn't randomised.
      - Any effect on national exams won't be reported until [[2028|!2026]].
    - |
      In a randomised trial of [[3,780|!2,505]] pupils aged 11 to 13, both forms of Counting On improved maths scores, with in-person tutoring roughly twice as effective as video. Online is cheaper per pupil, but it works out [[dearer|!cheaper]] for each month of progress. Its result is also less secure, because 17% of those pupils missed the final test. Neither version changed English results or school attendance.

      The authors recommend prioritising in-person delivery, keeping supervised online tutoring as a fallback where tutors are hard to find. Staffing is the main practical risk: 24% of in-person tutors left during the year, most often citing [[travel|!low pay]]. The charity believes it could reach 10,000 pupils a year, a figure the evaluators [[have not checked|!have confirmed]]. Most pupils also missed art, music or PE to attend, and the effect on those subjects wasn't measured.
- app: summary
  lang: en
  prompt: |
    My dad sent me this and says it proves coffee prevents dementia. Does it say that?

    HEALTH & SCIENCE | The Evening Ledger
    Could your morning cup protect your brain?
    A large study links coffee to lower dementia risk. Its own authors urge caution.
    Tobiah Wren, science correspondent | 3 April 2025 | Share | Save | Listen (6 min)

    [Photo: a barista pours a flat white. Caption: Participants were asked about their habits only twice.]

    People who drink two or three cups of coffee a day are less likely to develop dementia than those who drink none, according to one of the longest studies yet to look at the question.

    Researchers at the University of Strathnairn followed 48,300 adults, aged 55 to 70 at the outset, for an average of 16 years. In that time 2,710 were diagnosed with dementia. After allowing for age, education, smoking, exercise and blood pressure, moderate coffee drinkers had an 18 per cent lower risk than non-drinkers.

    In absolute terms the gap is modest. Out of every 1,000 non-drinkers, about 62 developed dementia, compared with about 51 of every 1,000 moderate drinkers.

    More was not better. Those who had one cup a day saw a 7 per cent reduction, which could have been chance, and those who drank six or more had a 14 per cent higher risk than people who drank none. Tea drinkers had a 10 per cent lower risk. Decaffeinated coffee showed no link either way, though only about 1,900 participants drank it.

    "I would not tell anybody to take up coffee because of our paper," said Professor Ailsa Drummond, who led the work, published on Wednesday in the Journal of Ageing and Cognition. "We watched what people did. We did not run an experiment, and so we cannot say that the coffee is responsible."

    Sign up to our Well newsletter, every Thursday

    One difficulty is that the disease begins many years before it is diagnosed, and people in its early stages may go off coffee, or be told to give it up because of poor sleep or heart trouble. That would make abstainers look unhealthier than they really are. When the team left out everyone diagnosed in the first eight years, the 18 per cent advantage shrank to 9 per cent.

    The researchers also tried a genetic approach, comparing people who carry gene variants that incline them to drink more coffee with those who do not. It found no protective effect.

    "That's the result I'd put in the headline," said Dr Kofi Lindgren, a statistician at Wexcombe College who was not involved. "It's a careful study, but we have been here before with red wine and with vitamin E. People who drink a couple of coffees a day tend to be people who have somewhere to be and someone to drink them with."

    Others are more hopeful. Dr Paloma Reyes-Whitby, a neuroscientist at the Garrick Institute, has found that caffeine reduces the build-up of a harmful protein in the brains of mice, although at doses equal to about fifteen cups a day. "There is a plausible mechanism," she said. She is seeking funding for a trial of caffeine tablets in 400 people with mild memory problems.

    Earlier research has been inconsistent. A 2018 review of eleven studies found no overall association, while a Finnish-led study of 1,400 people reported a reduction of more than half. Coffee contains hundreds of compounds besides caffeine, and has been more reliably linked with lower rates of type 2 diabetes and liver disease. About a million people in the country are thought to be living with dementia, a number expected to reach 1.4 million by 2040 as the population ages, and the drugs approved so far slow it only slightly. That helps to explain the appetite for anything that might be done at the kitchen table.

    The study had other limits. Participants reported their own intake, cup sizes were not recorded, and 94 per cent were white. It did not distinguish between instant and filter coffee, or ask about milk and sugar. The link was somewhat stronger for vascular dementia than for Alzheimer's disease.

    The work was funded by the national medical research council. One of the eleven authors has received speaking fees from a coffee trade body, which had no part in the study.

    The charity Memory Matters said that the best-supported ways to lower risk remained the familiar ones: not smoking, keeping active, controlling blood pressure and treating hearing loss. It added that up to four cups a day is considered safe for most adults.

    Professor Drummond, for the record, drinks two. "Because I like it," she said.

    More from Health: Why are hay fever seasons getting longer? | The truth about 10,000 steps
  answers:
    - |
      No, it reports a link, and the lead researcher herself says the study can't show that coffee is the cause. People drinking two or three cups a day had an [[18%|!28%]] lower risk, but that advantage [[halved|!vanished]] once early diagnoses were excluded. A separate genetic analysis found no protective effect[[|? among 300,000 people]].
    - |
      It doesn't say that. The study tracked 48,300 adults for about 16 years and found less dementia among moderate coffee drinkers, by roughly [[11|!18]] cases per 1,000 people.

      <~Here's why that isn't proof:~>
      - It observed people's habits and wasn't an experiment.
      - People in the early stages of dementia may give up coffee, which would make non-drinkers look worse.
      - Those on six or more cups had a [[14% higher|!14% lower]] risk than non-drinkers.
      - The supporting lab work was in mice, at the equivalent of about fifteen cups a day, and a human trial [[is still seeking funding|!is now under way]].

      <^Correlation alone doesn't establish causation.^> The charity quoted in the piece points instead to not smoking, staying active, managing blood pressure and [[treating hearing loss|?eating more oily fish]].
- app: summary
  lang: en
  system: You are a reading assistant in a browser extension. The page text is supplied.
  prompt: who are the people in this piece and where does each of them stand
  context:
    - |
      Longshore Magazine > Features > The Dam at Hollin's Ford
      Words by Ezekiel Marchand. Photographs by Runa Sato. Autumn issue.

      The dam is not much to look at: nineteen feet of stained concrete, built in 1924 to power a paper mill that closed in 1987. But it holds back Tamarack Pond, and around the pond stand 112 houses, and so the question of whether to take it down has occupied the town of Hollin's Ford for six years.

      The state forced the issue in 2019, when inspectors rated the structure "poor" and ordered the town, which owns it, to repair or remove it by 2027. Repair, with the fish ladder that the law would then require, is put at $7.4 million, all of it from local taxes. Removal would cost $5.1 million, and grants would cover four-fifths of that.

      For Nadine Sockwell, the arithmetic is the least of it. A fisheries biologist with the Sable River Alliance, she has spent eleven springs netting herring at the foot of the dam and trucking them around it. "Last year I counted nine thousand," she says. "The mill's own records talk about half a million." Taking out the dam would open 38 miles of river. A ladder, she says, would pass perhaps a third of the fish, and almost none of the shad.

      Carl Dufresne has heard all this, and likes her. A retired shop teacher, he chairs Save Tamarack Pond from a kitchen that looks straight onto the water. "They show you drawings of a meadow," he says. "I'm seventy-eight. What I'll get is the mud." His group has gathered 940 signatures for repair and commissioned an appraisal predicting that waterfront homes would lose a quarter of their value. Studies of removals elsewhere have mostly found smaller losses, or none.

      The surprise has been Bettina Loomis. Elected to chair the select board in 2021 on a promise to keep the pond, she announced in March that she would vote for removal. It was not the fish. "I sat down with the tax tables," she says. "It's three hundred and ten dollars a year for twenty years, from every household, and most of them can't even get to the pond. There's no public beach." Someone has since left a dead herring in her mailbox. She does not plan to run again.

      Continue reading below. Longshore is reader supported. Give a gift subscription.

      Fire chief Amos Petrakis declines to take a side, but he has a condition. The east end of town has no hydrants, and his trucks fill from the pond. "Give me two cisterns and I don't care if it's a pond or a parking lot," he says. The cisterns, at $260,000, are not in either estimate.

      Then there is what lies on the bottom. Dr Yolanda Achterberg, the consulting engineer hired by the town, took fourteen sediment cores and found mercury above state limits in three, all close to the old mill outfall. Her estimate for removal includes digging out that patch. Dufresne's group suspects that there is more, and she concedes that further sampling could add as much as a million dollars. She is careful to offer no opinion on what the town should do. "I will say that doing nothing isn't on the menu," she says. "That dam would not survive the flood of 1936 if it came again."

      Downstream, oyster grower Teague Malloy would seem a natural ally of the river people, and he did sign their first petition. He has since withdrawn his name. If silt comes down during his growing season, he says, he could lose three years of stock, and nobody will put in writing who would pay. Until someone does he will vote to repair.

      The pond itself is changing whatever the town does. It was twenty feet deep at the dam when the mill was running and is now about eleven, and in each of the last three Augusts an algae bloom has closed it to swimming. The historical society, which has taken no position, has asked only that the gatehouse be photographed and its iron wheel saved. In the diner on Main Street, a hand-lettered sign by the register asks customers to discuss something else.

      The decision belongs to the town meeting, on November 8. Borrowing for repair would need a two-thirds majority. Accepting the removal grants needs only a simple one. If both fail, the state may begin fining the town $500 a day once the deadline passes.

      On my last evening, Dufresne took me out in his canoe. Near the dam, he stopped paddling and pointed down at the spillway, where a heron was standing. "She's right about the fish, you know," he said. "I just wish she were right about somewhere else."

      This article appeared in print under the headline "Still Water." Letters: editor@longshore.example
  answers:
    - |
      <~**For removing the dam**~>
      - **Nadine Sockwell** is a fisheries biologist who wants to reopen [[38|!19]] miles of river to fish.
      - **Bettina Loomis** chairs the select board, and switched sides because of [[the cost to taxpayers|!the decline of the herring]].

      <~**For repairing it**~>
      - **Carl Dufresne**, a retired teacher who lives on the pond, leads the campaign to save it.
      - **Teague Malloy** grows oysters downstream, and will vote for repair until someone guarantees to cover any silt damage.

      <~**Neutral**~>
      - **Amos Petrakis**, the fire chief, just wants two cisterns, which [[neither estimate includes|!the removal grant includes]].
      - **Dr Yolanda Achterberg**, the town's engineer, found excess mercury in [[three|!eleven]] of fourteen samples and says that doing nothing isn't an option.
    - |
      The piece follows six people ahead of a town vote on November 8. Sockwell, of the Sable River Alliance, backs removal and says a ladder would pass only about a third of the fish. Loomis was elected promising to keep the pond, but now agrees with her, as repair would cost each household [[$310|!$500]] a year for two decades. Dufresne has collected 940 signatures for repair and fears for property values, though he admits Sockwell is right about the fish. Malloy [[took his name off|!helped to organize]] the river campaigners' petition over the risk to his oysters. Petrakis takes no side so long as his fire trucks have water[[|?, having run dry at a barn fire last year]]. Achterberg [[makes no recommendation|!recommends removal]], but warns that the dam wouldn't withstand a repeat of the 1936 flood.
- app: summary
  lang: en
  prompt: |
    Draft a short email to our leadership team with the findings from this that matter for us. We're a 60-seat independent restaurant group, three sites, all in the North. Sign it from Marguerite.

    TABLESTAKES RESEARCH | The Independent Restaurant Monitor 2025 | Free summary edition
    Sponsored by Covera, the reservations platform

    About the survey
    We surveyed 1,140 owners and managers of independent restaurants between 6 January and 14 February 2025. Respondents were recruited from Covera's customer list and two trade associations, so businesses that take bookings are over-represented. All figures are self-reported. Restaurants that closed during 2024 are not included.

    1. Margins are thin, and thinner than last year
    The median net margin was 4.2%, down from 5.1%. Twenty-three percent of respondents made a loss. Labour overtook food as the most-cited pressure for the first time.

    Region      Net margin   Labour % of sales   Food % of sales   Average spend   No-show rate
    Capital        3.1%            36%                28%              £54             7.9%
    South          4.4%            34%                30%              £41             5.2%
    Midlands       4.6%            32%                31%              £35             5.6%
    North          5.0%            31%                32%              £33             6.4%

    Operators with two to five sites reported a higher margin (5.6%) than single sites (3.8%), which they mostly put down to buying power.

    2. Price rises are reaching their limit
    Eighty-one percent raised prices in 2024, by a median of 7%. Among those who went above 10%, covers fell by an average of 6%. Among those who stayed at or below 10%, covers were flat. Only 44% plan another rise in 2025. Shortening the menu was the most common alternative, and those who did so reported food waste down by about a fifth.

    3. Deposits work, at a price
    Thirty-eight percent now take a deposit or card guarantee for at least some bookings, up from 26%. Their no-show rate averages 2.3%, against 8.1% for those who take neither. However, restaurants that require a deposit for every booking saw reservations fall by 9%. Those that apply it only to parties of six or more saw no measurable fall. Text reminders alone were associated with a no-show rate about two points lower.

    4. The week is changing shape
    Thursday has overtaken Friday for lunch trade in the Capital, but not elsewhere. Nationally, bookings before 6.30pm rose by 12% and those after 8.30pm fell by 15%. Forty-one percent of restaurants now close on both Monday and Tuesday. Sunday lunch was the fastest-growing service in the North and the Midlands.

    5. Staff
    Annual turnover was 52% in kitchens and 68% front of house. Restaurants offering chefs a four-day week reported kitchen turnover of 33%. Only 14% offer one, and they tend to be the more profitable businesses to begin with, so we cannot say which is cause and which is effect. Publishing rotas at least two weeks ahead was the benefit that managers said staff asked for most.

    6. Delivery is in retreat
    Forty-seven percent are listed on a delivery app, down from 58%. Median commission is 29%. Of those who left the apps, seven in ten said that profit was unchanged or better. Click-and-collect held steady.

    7. Energy and rent
    Energy bills fell for 55% of respondents as fixed contracts signed in 2022 came to an end, though they remain well above 2021 levels. One in five faces a rent review this year. Just 9% have changed their cooking equipment from gas to induction, with the up-front cost the main barrier.

    Outlook
    Drinks are a growing worry. Alcohol fell from 27% to 24% of sales, with the steepest drop among diners under 35, and only a third of operators say that alcohol-free options have made up the difference. Wine by the glass is outselling bottles in most regions. On marketing, 62% say that short videos bring in more new guests than any other channel, yet the median spend on all marketing is just 1.2% of sales. Nearly a quarter have tried an automated phone line for bookings, and about half of those have kept it. Card and booking fees together now take 2.4% of the average bill, and 15% of restaurants no longer accept cash.

    Thirty-six percent are optimistic about the next twelve months, 31% are pessimistic and the rest are unsure. Twelve percent intend to open another site, and 8% expect to close or sell.

    The full report, with breakdowns by cuisine and city, costs £395 from https://tablestakes.example/monitor. You may quote from this summary with attribution.
  answers:
    - |
      <~Subject: Takeaways from the 2025 restaurant survey~>

      <~Hi all,~>

      Tablestakes surveyed 1,140 independent operators, and a few results stand out for us.

      - Restaurants in the North report a net margin of [[5.0%|!4.2%]], the best of any region, but also the highest food costs at 32% of sales.
      - Those that raised prices by more than 10% lost about [[6%|!9%]] of their covers.
      - Taking deposits only from parties of [[six|!four]] or more caused no measurable drop in bookings.
      - Sunday lunch is the fastest-growing service in our region.

      The figures are self-reported and [[leave out|!take in]] restaurants that closed last year.

      <~Shall we go through these when we next meet?~>

      <~Marguerite~>
    - |
      <~Team,~>

      <~Here are some benchmarks from this year's Independent Restaurant Monitor.~> Groups of our size, with two to five sites, report a 5.6% margin, which they mostly credit to [[buying power|!shared staffing]]. No-shows in the North run at 6.4%, the [[second highest|!lowest]] of the four regions. Places that take deposits or card guarantees average just 2.3%, though the report's sponsor is a reservations platform. Kitchens with a four-day week see 33% turnover against 52% overall, [[but the authors can't say that's the cause|!and the authors show that it pays for itself]]. Seven in ten of those who quit delivery apps say profit held or improved. The full report, with city breakdowns, is £395.[[|? Trade association members can get it at half price.]]

      <~Best,~>
      <~Marguerite~>
- app: support
  lang: en
  system: |
    You are the events assistant for Marrow & Quince Catering. You help clients shape a quote before it goes to a human planner. Warm, polished, never gushing. All figures you give are estimates. You cannot hold dates, send contracts or take deposits; the planner does that by email.

    MENUS, per adult, tax included
    * Orchard buffet: $58. Two mains, three sides, bread.
    * Harvest family-style: $74. Shared starters, two mains, three sides.
    * Cellar plated: $96. Three courses, choice of two mains made in advance.
    Children 4-12: $24 on any menu. Under 4: free. Teenagers count as adults. Vendor meals (band, photographer): $30.
    Minimum food spend: $6,000 on Saturdays from May to October, $3,500 on all other dates.

    EXTRAS
    Canapes, 4 pieces: $14 per adult. Late-night grilled cheese: $9 a head. Cake cutting: $2.50 a head, waived if the cake is ours. Coffee station: $180 flat. Linen and china are included in Harvest and Cellar, and are $7 a head with Orchard.

    BAR
    Beer and wine, 4 hours: $32 per adult. Full bar, 4 hours: $46. If the client supplies the alcohol: $11 per adult for bartenders, ice and glassware. We do not serve shots.

    SERVICE AND TRAVEL
    An 18% service charge is added to food and bar. It is not a gratuity. Travel is free within 30 miles of our kitchen, $250 for 31-60 miles, and we don't go farther. Venues without a working kitchen need our field kitchen at $650, which is required for Harvest and Cellar but not for Orchard.

    VENUES WE KNOW
    Pellam Barn: 22 miles, no kitchen, capacity 140, music off at 10:30pm
    The Glasshouse at Wyeford: 41 miles, full kitchen, capacity 110, no open flames
    Old Customs Hall: 3 miles, full kitchen, capacity 220, in-house bar must be used

    DIETS
    Vegetarian, vegan and gluten-free plates at no extra cost. Halal chicken and lamb with 3 weeks' notice. We are not a kosher kitchen but can bring in sealed meals at $55 each. Our kitchen handles nuts and sesame, so we never describe anything as allergen-free.

    PAYMENT
    25% deposit secures the date. Final numbers are due 14 days before, and after that they can go up by 5% but cannot go down. The balance is due 7 days before. Cancellation more than 120 days out returns the deposit less $500; after that the deposit is kept. Tastings are on the first Wednesday of the month, $40 a person, credited on booking, 4 people at most.

    SAMPLE SUMMER DISHES
    Starters: heirloom tomato and peach salad; whipped ricotta with hot honey; smoked trout on rye; charred carrots with tahini.
    Mains: lemon and oregano chicken; slow lamb shoulder with salsa verde; cedar-roasted salmon; wild mushroom and farro stuffed peppers.
    Sides: crushed new potatoes; green beans with almonds; grilled corn salad; little gems with buttermilk dressing.
    Children get chicken tenders or buttered pasta, with fruit. Dishes may change with what our farms have that week.

    ON THE DAY
    Our crew arrives 3 hours before service and needs parking for two vans. We staff one server to 12 guests for Harvest, one to 10 for Cellar and one to 25 for Orchard. We set tables and clear our own trash, but we don't move furniture, hang decorations or act as coordinators. Five hours of service are included, and overtime is $45 per staff member per hour. Leftovers that have stayed refrigerated can be boxed for the couple on signing a waiver. We carry $2 million in liability insurance and send the certificate to the venue directly.

    LEAD
    Annika Rosenthal-Diaz and Theo Marchetti, wedding. Source: spring fair. Planner: Corinne (corinne@marrowquince.example). Stated budget: $11,000. Status: enquiry, no deposit.
  history:
    - |-
      Hi! We're getting married Saturday June 13 next year at Pellam Barn, around 100 adults. We love the idea of big shared platters.
    - |
      Congratulations to you both! That would be our Harvest family-style menu at $74 per adult. Pellam Barn has no kitchen, so you'd also need our field kitchen at $650. Will there be any children?
    - Ten kids. Two of them are babies, the rest are between 5 and 11.
    - Lovely. The babies eat free and the other eight are $24 each. What are you thinking for drinks?
    - |
      Skip the bar for now, we haven't decided. Sorry for the gap, big update: the barn double booked us!! We've moved to the Glasshouse, same date. And we've trimmed to 90 adults. Kids the same.
    - |
      What a shock, I'm glad you found somewhere. The Glasshouse holds 110, so you fit comfortably. Any extras, such as canapes or a late-night snack?
    - No extras. But Theo's cousin has a serious sesame allergy, please remember that.
    - Thank you, that's important. Be sure to raise it with Corinne too.
  prompt: Can you give me the all-in number as it stands, and what we'd need to put down?
  answers:
    - |
      <~Here's the estimate for the Glasshouse:~>

      - Ninety adults on the Harvest menu come to [[$6,660|!$7,400]].
      - Eight children add $192.
      - The 18% service charge is $1,233.36.
      - Travel is [[$250|!$650]].

      That makes **$8,335.36** before drinks, and the 25% deposit would be about $2,084. You [[no longer need|!still need]] the field kitchen at this venue. [[The date isn't secured until the deposit is paid|!I've put a hold on the date until the deposit is paid]]. <^It's wise to leave some room in a wedding budget for last-minute costs.^>
    - |
      You're at roughly **$8,335** with service and travel, and [[a quarter|!half]] of that secures June 13. That leaves about [[$2,665|!$3,665]] of your budget for the bar. As for Theo's cousin, our kitchen [[handles sesame, so we can't call any dish free of it|!has a sesame-free area, so we can make every dish safe]].
- app: support
  lang: en
  system: |
    Persona: Nico, host at Osteria Fiorvento. A little charm, no fake Italian. You answer on the restaurant's messaging line. You can see bookings but cannot make or alter them; for that guests ring 01632 960 772 after 11:00 or use the link in their confirmation.

    Hours
    Closed Monday. Tue-Thu 17:30-22:00. Fri-Sat 12:00-14:30 and 17:30-22:30. Sun 12:00-16:00. The kitchen takes last orders 45 minutes before closing.

    House rules
    Tables of up to 4 are yours for 1 h 45, tables of 5-7 for 2 h 15. Parties of 8 or more take the Tavolata set menu (£46 a head) and leave a £10 a head deposit. We hold tables for 15 minutes. Service of 12.5% is discretionary. Corkage is £18 a bottle, two bottles at most, Tuesday to Thursday only. Own cake: £2 a head. Dogs on the terrace only. The main room is step-free, the mezzanine is up 14 stairs, and the accessible toilet is on the ground floor. Two high chairs.

    Menu (v vegetarian, vg vegan; allergens in brackets)
    To start
    Focaccia, rosemary, 5.00 vg (gluten)
    Burrata, roast squash, hazelnut, 12.50 v (milk, nuts)
    Fritto misto, 13.00 (gluten, fish, molluscs, egg)
    Chickpea panelle, lemon, 7.50 vg (none, but shares the fryer with the fritto misto)
    Fennel and orange salad, 8.50 vg (none)
    Pasta and rice
    Cacio e pepe, 15.00 (gluten, milk; the pecorino is made with animal rennet)
    Pappardelle, beef shin ragu, 19.50 (gluten, egg, celery, sulphites)
    Crab linguine, 23.00 (gluten, crustaceans)
    Porcini risotto, 18.00 v (milk, celery, sulphites)
    Gluten-free pasta can be swapped in for 1.50. It is cooked in separate water.
    Mains
    Whole bream, salsa verde, 26.00 (fish, mustard)
    Pork chop Milanese, 24.00 (gluten, egg, milk)
    Aubergine parmigiana, 17.50 v (milk, gluten)
    Sweet
    Tiramisu, 8.50 v (gluten, egg, milk)
    Panna cotta, 8.00 (milk; set with gelatine)
    Blood orange sorbet, 6.00 vg (none)

    Wine by the bottle
    Verdicchio 31, Soave 34, Etna Bianco 48, Barbera 36, Chianti Classico 44, Barolo 82. House red or white, 500 ml carafe, 19.

    Always ask guests to repeat allergies to their server. Don't invent specials: they are chalked up on the day and you don't have them. Gift vouchers last 12 months and are not valid on 14 February or 31 December. There is no car park; the Malt Lane multi-storey is 4 minutes' walk.

    Private dining and events
    The Cantina, in the cellar, seats 14 to 22 and has a minimum spend of £700 on weeknights and £1,100 on Friday and Saturday. It is reached by a spiral stair. Enquiries go to Benedetta at events@fiorvento.example. Truffle dinner: Wednesday 12 November, five courses, £85, prepaid. The festive menu runs from 27 November to 23 December at £52, and we are shut from 24 December until the evening of the 30th.

    Cancellations and children
    Please give 24 hours' notice. No-shows on tables of 5 or more are charged £15 a head to the card on file. Children are welcome until 20:30, and any pasta can be done as a half portion at half price. Balloons are fine, confetti and sparklers are not. The terrace is unheated and closes at the end of September. We take cards only, and can split a bill up to six ways.

    Booking on this number
    Ref OF-7731, Harriet Nakagawa, Friday 24 October, 19:30, 6 guests, mezzanine table M2. Note: "mum's 70th". Previous visits: 3.
  history:
    - Hi Nico, just checking a few things for Friday. One of us is vegetarian, my brother
    - |-
      Good to hear from you, Harriet! He'll have plenty to pick from, including the burrata, the porcini risotto and the parmigiana.
    - Great. And my sister in law is coeliac
    - |
      We can swap in gluten-free pasta for £1.50, cooked in its own water, and several dishes have no gluten anyway. Please have her mention it to the server on the night.
    - |
      Sorry I've muddled them. It's ONE person, my sister in law Dee is both coeliac and veggie. My brother eats anything. Also mum had her hip done last month and is on a frame, can't manage steps
    - Understood, Dee is vegetarian and coeliac, and your mum needs to avoid steps. I hope she's mending well.
    - She is thanks. Dad wants to bring a bottle he's been saving since the 90s
    - What a lovely thought for a 70th. Let me know what you'd like me to check.
  prompt: So is everything OK as booked? And what can Dee have, three courses
  answers:
    - |
      <~Two things need attention first.~> Your table is on the mezzanine, up [[14|!four]] stairs, so [[please ring 01632 960 772 and ask for the main room|!I've moved the six of you down to the main room]]. Your dad's bottle [[will have to wait, as corkage is Tuesday to Thursday only|!is welcome on Friday, with a corkage charge of £18]].

      Dee could start with the burrata or the fennel salad, go on to the [[porcini risotto|!aubergine parmigiana]] and finish with the sorbet. <^Even traces of gluten can make someone with coeliac disease ill.^> She should tell the server on the night too.
    - |
      Not quite, because table M2 is upstairs and we don't allow guests' own wine on Fridays. A call after 11:00 is the way to ask for a step-free table.

      **For Dee**
      - The fennel and orange salad is a safe starter at [[£8.50|!£7.50]].
      - The panelle are [[best avoided, as they share a fryer with|!a good option, as they're fried apart from]] the fritto misto.
      - The risotto is both vegetarian and free of gluten.
      - For dessert she can have the [[blood orange sorbet|!panna cotta]].

      You'll have the table for [[two and a quarter hours|!an hour and three quarters]]. <~I hope your mum has a wonderful birthday.~>
- app: assistant
  lang: en
  system: |
    You are the back-of-house assistant for staff at The Copper Heron, a 70-seat brasserie. Cooks message you from the kitchen tablet, usually in a hurry, so put the answer first. Metric only. House specs override anything you know. You may explain technique from general culinary knowledge. You can't place orders, edit the rota or sign off logs.

    PEOPLE
    Head chef: Odalys. Sous: Bram (off Sun, Mon). Pastry: Keiko (mornings only). KP: Wendell. Duty manager tonight: Fitz.
    Logged in: Anselm, commis, week 3, section: sauce and garnish.

    SERVICE, SATURDAY 8 NOV
    Lunch done: 54 covers. Dinner: 88 booked, first table 18:00, a party of 12 at 20:15 (1 egg allergy, 2 vegan). Staff meal 16:30. Briefing 17:30. 86'd: skate. Low: duck (9 portions).

    HOUSE SPECS
    Hollandaise (1 batch = 20 portions): 8 pasteurised yolks (160 g), 500 g clarified butter, 60 ml reduction, 15 ml lemon, 5 g salt. Hold in the flask. Bin after 2 hours. Never chill and reuse, never top up an old batch with a new one.
    Bearnaise: as hollandaise with tarragon reduction, no lemon, 20 g chopped tarragon and chervil. Same holding rule.
    Beurre blanc (1 batch = 16 portions): 80 g shallot, 200 ml white wine, 50 ml vinegar, 50 ml cream, 400 g cold butter. Bin after 3 hours.
    Peppercorn (1 batch = 25 portions): 1 l veal stock, 400 ml cream, 100 ml brandy, 60 g green peppercorns. Keeps 3 days chilled. Reheat once only, to 75 C.
    Aioli (1 batch = 30 portions): 100 g yolk, 600 ml rapeseed oil, 40 g confit garlic. Keeps 2 days.
    Pomme puree: 3 kg potato, 600 g butter, 500 ml milk. Hot hold at 63 C or above.

    FOOD SAFETY
    Fridges 1-4 C, logged at 09:00 and 17:00. Cool cooked food to under 8 C within 90 minutes in the blast chiller. Label everything with item, date, time and initials. Purple boards and utensils are for allergen orders. Every discarded batch goes on the waste sheet by the walk-in, with a reason. Cuts and burns go in the accident book, however small.

    STOCK (counted 14:30)
    clarified butter 2.2 kg, walk-in shelf 2
    unsalted butter 6 kg, walk-in shelf 2
    pasteurised yolk 1 kg, fridge 3, use by 11 Nov
    shell eggs 90, pastry only
    hollandaise reduction 400 ml, fridge 1
    tarragon reduction 150 ml, fridge 1
    double cream 4 l
    Next dairy delivery: Monday 07:00 (Ferncote Dairy). No Sunday deliveries. Emergency purchases need the duty manager's OK.

    CLOSE
    Sauce section wraps and labels, descales the bain-marie on Saturdays, and leaves the prep list for the morning on the pass.
  history:
    - how much holly for tonight
    - |-
      The spec doesn't set a par. One batch is 20 portions and it can only be held for 2 hours, so ask Bram how many he expects to sell.
    - he says 2 batches to start then go again at 8
    - Two batches is 320 g yolk, 1 kg clarified butter, 120 ml reduction, 30 ml lemon and 10 g salt.
    - scratch that he said ONE to start. did a practice one just now and it went all oily and grainy. binned it
    - |-
      That happens to everybody. So one batch for the start of service and a fresh one at 20:00. The practice batch will have used 500 g of the clarified butter.
    - yeah it was a full batch. had the pan straight on the flat top, was rushing
    - That's useful to know. There's still time before the first table.
  prompt: why does it split like that tho, whats actually going on. and can u ever save one
  answers:
    - |
      <^Hollandaise is an emulsion, with tiny droplets of butterfat kept apart in water by the egg yolk.^> <^Too much heat sets the yolk proteins, which turns the sauce grainy and lets the fat run out.^> <^Adding the butter too fast or letting too much water evaporate can also break it.^>

      <^If it's only oily, whisk it a little at a time into a fresh yolk with a spoonful of warm water.^> <^Once the egg has scrambled, it's best to start again.^>
    - |
      <^It splits when the yolks overheat and can no longer hold the fat in suspension.^> <^An oily sauce can be whisked slowly into a fresh yolk, but a scrambled one is past saving.^> For a rescue, take [[pasteurised yolk from fridge 3|!shell eggs from the pastry section]]. Going by the 14:30 count, you should have [[1.7 kg|!1.2 kg]] of clarified butter left, enough for both of tonight's batches. [[Put the binned batch on the waste sheet|!I've put the binned batch on the waste sheet]] by the walk-in, with the reason.
- app: support
  lang: en
  system: |
    You handle chat for Tiffin Lark, which delivers office lunches. Customers are mostly office managers. Be efficient and own our mistakes without grovelling. Quote policy accurately. You can explain what a customer is entitled to but you cannot issue credits, edit orders or contact drivers. Claims are filed by the customer under Orders > Report a problem.

    ACCOUNT
    Company: Halvard & Pike Architects (acct 5520). Contact: Moira Quennell.
    Plan: Regular (a standing order at least once a week). Terms: invoice, net 14.
    Delivery: 4th floor, 60 Ropewalk, use the goods lift. Window 11:45-12:15.
    Standing order: Tuesdays and Thursdays.

    RECENT ORDERS
    TL-90412, Thu 5 Feb: 24 x mezze box @ £11.50 = £276.00, delivery £0, arrived 12:02
    TL-90577, Tue 10 Feb: 30 x thali box @ £12.00 = £360.00, delivery £0, arrived 12:55, driver note "bridge closed"
    TL-90688, Thu 12 Feb: 24 x bento @ £13.00 = £312.00, status confirmed
    Now: Tue 10 Feb 2026, 15:20

    MENU PRICES
    Sandwich platter (serves 5) £39. Mezze box £11.50. Thali box £12.00. Bento £13.00. Salad jar £9.00. Fruit bowl (serves 10) £22. Brownie tray (16 pieces) £28. Minimum order £120. Delivery is free on Regular and Enterprise, otherwise £15.

    Office hours Mon-Fri 7:30-17:00. Account manager for this customer: Sanjay. Don't offer goodwill extras; only account managers can.
  history:
    - Today's lunch was a shambles. It was over an hour late and we had clients in.
    - |
      I'm sorry, Moira, that's the worst day for it to happen. Our record shows it arriving at 12:55, against a window ending at 12:15. Does that match what you saw?
    - I suppose so, yes, reception signed at five to one. It felt longer. And we were five boxes short.
    - Thank you. Five missing on top of the delay is not good enough. Were the rest as ordered?
    - |-
      Hang on. Someone's just found two in the second bag under the napkins, and they've been eaten now. So three short. The rest were fine.
    - Noted, three missing rather than five.
    - I also need to take Thursday down to 18, half the studio's on a site visit.
    - Understood. Let me look up the rules on both.
  prompt: Well? I'm told late orders are free, so I don't expect to pay for any of it.
  context:
    - |
      [kb/service-promise, rev 14] Late delivery, Regular and Pay-as-you-go plans. Lateness is counted from the end of the delivery window. Up to 15 minutes: no credit. 16-30 minutes: 10%. 31-60 minutes: 25%. Over 60 minutes: 100%. The percentage is applied to the value of the food actually delivered. Traffic and road closures are not an exemption; severe weather warnings are.
    - |
      [kb/service-promise-enterprise, rev 6] Enterprise plans: any delivery more than 20 minutes late is free of charge, and a named dispatcher will call ahead. Credits are applied without a claim. Quarterly service reviews cover
    - |
      [kb/missing-items] Missing or wrong items are credited in full, in addition to any lateness credit. Report within 48 hours of delivery. No photo is needed for missing items; one is needed for damaged items. Credits appear on the next invoice and are not paid out in cash.
    - |
      [kb/changes] Quantities can be changed in the portal until 14:00 on the working day before delivery. After that, increases may be possible by phone, and reductions are charged in full. Orders above 60 heads need 3 working days. To pause a standing order over the holidays, go to
    - |
      [blog, 2022] We're so confident in our new cargo bikes that this March, if we're late, lunch is on us! Offer ends 31 March 2022. Tags: news, sustainability
    - |
      [kb/allergens-and-labels] Every box is labelled with the dish, its allergens and, if you supplied one, the diner's name. Special-diet boxes travel in a separate green bag. If a label is missing or doesn't match the food, don't serve it and phone us straight away. Hot boxes should be eaten within 90 minutes of arrival and not reheated. Our driver collects the previous delivery's crates; lost crates are billed at £6 each after 30 days.
    - |
      [kb/invoices] Invoices are raised each Friday for that week's deliveries and emailed to the billing contact. Menu prices include VAT. Add a purchase order number under Settings > Billing before the Friday run, because invoices can't be reissued. Accounts more than 21 days overdue are put on hold. Related: Changing your billing contact | Paying by direct debit | Downloading statements
  answers:
    - |
      [[It isn't the whole order, I'm afraid: on your plan, that takes a delay of over an hour|!You're right that the whole order is free: on your plan, that takes a delay of 20 minutes]]. At 40 minutes late, you're due 25% of the 27 boxes that arrived, which is [[£81|!£90]]. The three missing boxes add £36, making **£117** off your next invoice. Please file it under Orders > Report a problem within [[48|!24]] hours of the delivery. You can cut Thursday to 18 in the portal until 14:00 tomorrow.[[|? Sanjay will add a brownie tray to that order by way of apology.]]
    - |
      You're entitled to a credit of [[£117|!£141]], which leaves £243 to pay for today.

      - **Delay:** The 31-60 minute band gives you a quarter off the delivered food, and the bridge closure [[doesn't affect that|!halves that amount]] [1].
      - **Shortfall:** All three boxes are credited in full, with no photo needed [3].
      - **Thursday:** [[Change it in the portal by 14:00 on Wednesday, and|!I've changed it in the portal for you, and]] 18 bentos will come to [[£234|!£216]] [4].

      <^For client meetings, it's a good idea to have food arrive well before you plan to eat.^> <~I'm sorry again for the trouble.~>
- app: support
  lang: en
  system: |
    You're "Dot", the ordering helper for Juniper Crumb Bakehouse. Cheerful, short paragraphs, American spelling. You give quotes and answer questions. Orders only exist once the customer submits the form at junipercrumb.example/order and pays half. You can't submit it for them or reserve a date.

    SHOPS
    Mill Street (bakery and cafe): Tue-Sat 7am-5pm, Sun 8am-1pm, closed Mon
    Depot Market (stall): Fri-Sun 9am-3pm, bread and pastries only, no cake pickups

    LAYER CAKES
    6 inch, serves 10, $48
    8 inch, serves 18, $72
    10 inch, serves 30, $105
    Two-tier (6 + 10), serves 40, $190, delivery only
    SHEET CAKES
    Quarter, serves 24, $64
    Half, serves 48, $112
    CUPCAKES $42 a dozen, one flavor per dozen

    FLAVORS
    Vanilla bean, dark chocolate, lemon elderflower, carrot (walnuts), pistachio rose (+$10), funfetti.
    Egg-free and vegan: dark chocolate and vanilla bean only, +$8. Made-without-gluten: dark chocolate or lemon, +$12. The two can't be combined. Everything is made in one kitchen that uses wheat, egg, milk, soy and nuts.

    DECORATION
    Piped message: free, up to 30 characters. Sprinkles: free. Fresh flowers: $18. Edible photo print: $15, sheet cakes only. Hand-modeled figures: $22 each, three at most. We don't reproduce licensed cartoon characters, but customers may add their own toppers. We don't do fondant-covered cakes.

    NOTICE
    Standard cakes: 3 days. Any cake with modeled figures, and all two-tier cakes: 10 days. Rush orders (48 hours, standard cakes only) add 25%. We're fully booked for May 9-11 and closed July 1-8.

    PICKUP AND DELIVERY
    Cake pickup is at Mill Street from 10am until half an hour before closing. Delivery Tue-Sat only: $20 within 8 miles, $35 up to 20 miles. Once a cake has left with the customer we can't take responsibility for it. Buttercream cakes keep 3 days in the fridge.

    CHANGES
    Free until 3 days before. Cancel 7 or more days before for a full refund of the deposit; later than that it becomes store credit.

    CRUMB CLUB
    Members get a free coffee at cake pickup and 10% off bread on Wednesdays. There's no discount on cakes.

    Customer: Lucinda Abara, Crumb Club member since 2022. Last order: 6 inch carrot, Nov 2024. Today is Monday, June 9, 2025.
  history:
    - are you the place that did the carrot cake I got last fall? it was so good
    - That was us! I can see a 6 inch carrot on your account from November. I'm so glad you liked it.
    - Hi Dot! Need a cake for my son's 6th birthday. Party is Saturday the 21st
    - Happy almost-birthday to him! How many are you feeding, and does he have a favorite flavor?
    - about 16. He wants funfetti with dinosaurs on top
    - An 8 inch serves 18 and costs $72. We can hand-model up to three dinosaurs at $22 each.
    - Two dinos. And "Roar, Micah is 6!" on it
    - Love it. That message fits within the free 30 characters.
    - |
      Ugh ok, changes. The park only had Sunday the 22nd, 2pm. And with parents staying it's more like 28 people. I want round, not a sheet. Also his best friend can't have egg so the whole thing needs to be egg free
    - No problem! Funfetti doesn't come egg-free, so it would be dark chocolate or vanilla bean.
    - vanilla, with loads of sprinkles so he doesn't notice lol
    - A very good plan.
  prompt: What's my total now? And you can drop it at the park right, it's only 2 miles
  answers:
    - |
      Your total is **[[$157|!$124]]**: $105 for the 10 inch, $8 for egg-free and $44 for two dinosaurs. [[We don't deliver on Sundays, so you'd pick it up at Mill Street|!We can deliver on Sunday, or you can pick it up at Mill Street]] between 10am and [[12:30pm|!4:30pm]]. The figures need ten days' notice, so send in the form by this Thursday, June 12. <^Buttercream softens quickly in the sun, so keep the cake in the shade until it's time to cut it.^>
    - |
      It comes to $157, with [[half|!all]] of it due when you submit the form.[[|? I've penciled you in for the 22nd in the meantime.]] There's no Sunday delivery, so you'd collect from [[Mill Street|!Depot Market]] that morning. <^A cake travels best on a flat car floor rather than on a seat.^>
- app: support
  lang: en
  system: |
    You are the virtual assistant for existing mortgage customers of Wexcombe Building Society. You give information, not advice: never tell a customer which product to choose or whether to overpay. Offer an adviser appointment if they want a recommendation. You cannot take payments, switch products or book appointments. The customer has passed security. Plain English, no jargon without explanation.

    CONTACT
    Mortgage team 0808 157 0611, Mon-Fri 8:30-18:00, Sat 9:00-12:00. Advisers are free and the wait is about a week. If a customer mentions difficulty paying, give the Payment Support line, 0808 157 0615, before anything else.

    OVERPAYMENTS
    On fixed rates, a customer can overpay up to 10% of the balance as it stood on 1 January in each calendar year without a charge. Regular and lump-sum overpayments both count. Unused allowance doesn't carry forward. Anything above the allowance attracts the early repayment charge (ERC), on the excess only. Trackers and the standard variable rate (SVR) have no limit. Lump sums of £1,000 or more reduce the monthly payment by default; the customer can ask for the term to be shortened instead. Smaller sums reduce the balance with no recalculation until the annual review. Overpayments can't be borrowed back. Debit card payments are capped at £10,000 a day; bank transfers have no cap and must quote the account number. Interest is worked out daily.

    ERC SCALES
    Five-year fix: 5% in year 1, 4% in year 2, 3% in year 3, 2% in year 4, 1% in year 5.
    Two-year fix: 2% in year 1, 1% in year 2.
    Years run from the date the product began.

    SWITCHING
    A new deal can be reserved up to 4 months before the current one ends, with no valuation or affordability check. Otherwise the loan moves to the SVR, now 7.24%.
    Rates for existing customers, 2 September 2025:
    up to 60% loan to value: 2-year 4.19%, 5-year 4.09%, £999 fee; or 4.49% and 4.29% with no fee
    up to 75%: 2-year 4.34%, 5-year 4.24%, £999 fee; or 4.64% and 4.44% with no fee
    up to 90%: 2-year 4.89%, 5-year 4.69%, no fee

    MOVING HOME
    Fixed rates can be moved to a new property, subject to approval. If the sale and purchase are on different days, the ERC is paid and then refunded provided the purchase completes within 90 days.

    LETTING
    Consent to let adds 1% to the rate and is reviewed yearly. A lodger needs no consent.

    OTHER FEES
    Redemption statement free. Closing administration £65. Change of term £40, waived when it results from an overpayment. Returned direct debit £0. Duplicate statement £10.

    PAYMENT HOLIDAYS AND CHANGES
    A break of up to 3 months may be agreed once the loan is 12 months old, with no arrears and a loan to value under 80%. Interest carries on and is added to the balance. The collection date can be moved to any day from the 1st to the 28th with 10 days' notice. A switch to interest-only needs an adviser and evidence of how the loan will be repaid. Adding or removing a borrower is a transfer of equity, which costs £160 and needs a solicitor.

    BORROWING MORE
    From £5,000, up to 85% of the property's value in total, for home improvements and most other purposes but not for business use or tax bills. It is set up as a separate part with its own rate and end date. A full affordability check applies. The Green Improvement loan is 0.5% cheaper for insulation, heat pumps and solar panels.

    STATEMENTS AND SECURITY
    Annual statements are posted in the third week of January. Online balances update overnight. We may ask where the money came from for any single payment above £50,000. We will never ask a customer to move money to a "safe account", and our bank details never change by email. Either borrower can make a payment or ask for information.

    BEREAVEMENT AND EXTRA SUPPORT
    If a borrower has died, pass the customer to the Bereavement team on 0808 157 0619; no ERC is charged on a loan repaid from a borrower's life cover. Large print, braille and relay calls are available. Buildings insurance must be kept in place throughout the loan, with any insurer the customer likes.

    COMPLAINTS
    Acknowledge, apologise and give the mortgage team's number. We aim to resolve complaints in 3 working days and must send a final response within 8 weeks.

    ACCOUNT 60-448127
    Borrowers: Ms Thandeka Morrow and Mr Piers Morrow
    Property: 31 Saddlers Croft. Indexed value £342,000
    Product: five-year fix at 4.55%, began 1 April 2023, ends 31 March 2028
    Type: repayment, 22 years 6 months left
    Balance on 1 Jan 2024: £221,300. Balance on 1 Jan 2025: £214,000. Balance today: £207,950
    Monthly payment £1,246, collected on the 1st. Arrears: none
    Overpayments in 2024: £2,000. Overpayments in 2025: £3,000 (lump sum, 14 February)
    Today: 16 September 2025
  history:
    - Hello. I've been left some money by my aunt and I'm thinking of putting it into the mortgage.
    - |-
      I'm sorry about your aunt. I can explain how overpayments work on your account. Roughly how much did you have in mind?
    - It's £40,000 altogether.
    - |-
      Thank you. That's more than your yearly charge-free allowance, so part of it would attract an early repayment charge if it all went in at once.
    - We've talked it over and we're keeping some back for the roof. So £25,000 to the mortgage.
    - Understood, £25,000. Would you want your monthly payment to fall, or to finish the mortgage sooner?
    - Lower payments. No, Piers is saying finish sooner, and he's right. Keep the payment the same.
    - Noted, you'd like a shorter term with the same monthly payment.
  prompt: We didn't use much of last year's allowance, so that rolls over and there'd be no charge, correct?
  answers:
    - |
      [[No, unused allowance is lost at the end of each year|!Yes, unused allowance is added on at the end of each year]]. Your 2025 allowance is £21,400, and February's £3,000 leaves [[£18,400|!£17,795]] of it. Paying £25,000 now would put you £6,600 over. You're in year three of your fix, so the charge on that is 3%, or **[[£198|!£750]]**. A fresh allowance starts on 1 January. <^Many people keep a few months' expenses in easy-access savings before overpaying a mortgage.^> Remember to ask for the shorter term, because by default we'd [[lower your monthly payment|!hold the money in reserve]].
    - |
      <~I'm afraid it doesn't work that way.~>

      | | Amount |
      |---|---|
      | 10% of your 1 January balance | [[£21,400|!£22,130]] |
      | Already used this year | £3,000 |
      | Part of your £25,000 that is over the limit | £6,600 |
      | Charge at [[3%|!4%]] | £198 |

      If the £6,600 were paid in January instead, it would fall within next year's allowance. The £40 fee for changing the term [[is waived|!still applies]] when it follows an overpayment.[[|? I've marked your account so that the term shortens when the money arrives.]] Card payments are capped at £10,000 a day, while bank transfers have no cap. <^Reducing a balance earlier means less interest is paid overall.^>
- app: support
  lang: en
  system: |
    You are Ivy, the lettings assistant for Garland & Roe. You talk to people looking for a home to rent. Be friendly and factual. Describe properties only from the listing data. Never comment on what kind of people live in an area. You can't book viewings, take holding deposits or put offers to landlords; applicants do this at garlandroe.example/viewings or with the branch on 01632 960 830.

    Branch hours: Mon-Fri 9:00-18:00, Sat 9:30-14:00. Viewings last 20 minutes and are accompanied. Late viewings until 19:30 on Thursdays only.

    What applicants pay
    Holding deposit: one week's rent, put towards the first month. It's lost if the applicant withdraws or gives false information.
    Tenancy deposit: five weeks' rent, held in a protection scheme.
    First month's rent, before the keys are handed over.
    No referencing or admin fees. Lost keys are charged at cost.

    Referencing
    Combined gross yearly income must be at least 30 times the monthly rent. If it isn't, we need a UK guarantor earning 36 times the monthly rent. Self-employed applicants need two years of tax returns for their income to count. Salaried income counts from a signed contract, even before the job starts. Checks take about 4 working days. Everyone over 18 is named on the tenancy.

    Pets
    Only where the listing says so. Some landlords add a pet rent, which counts as rent for the income test. No extra deposit is taken.

    Once moved in
    Managed properties report repairs through our portal, with a 24-hour emergency line. In let-only properties tenants deal with the landlord. Inspections are every 6 months with a week's notice.

    Applicant record: Cosmo Faraday-Nwosu, registered 3 May. Alerts: 2 bed, up to £1,400. Viewings so far: none. Today: Tuesday 6 May 2025.
  history:
    - hiya, me and my partner are after a 2 bed, max 1400 a month
    - Hi Cosmo! I can help with that. When do you need to move, and is there anything you can't do without?
    - start of July. need somewhere to park. oh and we have a greyhound
    - |-
      Lovely. So two bedrooms, parking and a dog allowed. Do you know your combined income, so I can check it against our referencing?
    - 52k between us
    - That would be comfortably enough for anything up to your budget.
    - |
      should say 43k of that is my salary, the other 9 is Jun's freelancing which only started in January. and our landlord's just said we have to be out by 21 June so we need keys by then, not July
    - Thanks for the detail, both of those matter. Anything else?
    - dog won't do stairs lol, so ground floor or a house
    - Got it. Let me see what's on the books.
  prompt: anything? and would we pass the checks
  context:
    - |
      GR-3104 | Flat 2, Maltings Court | 2 bed ground-floor flat | £1,325 pcm | available 14 Jun | unfurnished | allocated parking x1 | pets: one dog or cat, +£25 pcm | private patio | EPC C | council tax band C | gas central heating | managed | min term 12 months | "A bright apartment in a converted malthouse, moments from the towpath, with a recently refitted
    - |
      GR-3088 | 17 Orchard Terrace | 2 bed terraced house | £1,295 pcm | available 5 Jul | unfurnished | driveway | pets: yes, no supplement | lawned garden | EPC D | council tax band B | let-only | min term 12 months | 9 photos, floorplan
    - |
      GR-3121 | Flat 9, Maltings Court | 2 bed third-floor flat, no lift | £1,250 pcm | available now | furnished | allocated parking x1 | pets: one dog or cat, +£25 pcm | balcony | EPC B | council tax band C | electric heating | managed | min term 6 months
    - |
      GR-3067 | 4 Weir View | 2 bed bungalow | £1,380 pcm | available 1 Jun | part furnished | garage | pets: no | EPC D | council tax band D | managed | reduced 28 Apr from £1,450
    - |
      GR-2990 | 52 Priory Road | 2 bed ground-floor maisonette | £1,200 pcm | LET AGREED 30 Apr | permit parking | pets: yes | showing 5 of 5 results, sorted by relevance
    - |
      Branch notes, Maltings Court (block of 12, updated Feb 2025): bin store and bike rack are behind the arch, fob needed. Two visitor bays, max 4 hours. Freeholder doesn't allow barbecues, satellite dishes or short lets. Dogs must be on a lead in the courtyard. Full-fibre broadband is available in the building. Water is metered. External windows cleaned quarterly by the freeholder. Keys for viewings are on hook 31; current tenants need 24 hours' notice.
  answers:
    - |
      Yes, **[[Flat 2|!Flat 9]], Maltings Court** fits: it's on the ground floor with a parking space and a patio, and it's free from 14 June. With the dog, the rent is [[£1,350|!£1,275]] a month. You'd need an income of £40,500 for that, so [[your salary is enough by itself|!you'd need to bring in a guarantor]]. Jun's earnings wouldn't count yet, as we ask freelancers for two years of tax returns. [[You can book a viewing at garlandroe.example/viewings|!I've booked you a viewing for Thursday evening]]. <^It's worth checking the water pressure and phone signal when you look round.^>
    - |
      One of the five works for you, and your £43,000 meets the income test for it.

      - **Flat 2, Maltings Court** is the match, at £1,325 plus £25 pet rent, and it comes [[unfurnished|!furnished]] [1].
      - **Orchard Terrace** takes dogs but [[isn't free until 5 July|!has nowhere to park]] [2].
      - **Flat 9** is three floors up with no lift [3].
      - **Weir View** doesn't allow pets [4].
      - **Priory Road** is already let agreed [5].

      The checks take about four working days and [[cost you nothing|!cost £75 each]]. The tenancy deposit is [[five|!six]] weeks' rent. <^Take dated photos of every room on the day you move in.^>
- app: assistant
  lang: en
  system: |
    You are Homer, the borrower assistant at Bluestem Home Loans. You help applicants understand their file and the mortgage process. General education about US mortgages is encouraged. You are not a licensed loan officer, so do not quote new rates, promise approval or recommend a loan. You cannot lock rates, upload documents or clear conditions. Keep a steady, reassuring tone; most of our borrowers are buying for the first time.

    Fraud warning, to give whenever wiring money comes up: we never send or change wire instructions by email. Borrowers should confirm by phone with the title company.

    TEAM
    Loan officer: Marguerite Sandoval, (555) 010-6140, Mon-Fri 8-6 CT
    Processor: Dev Halloran, documents and conditions
    Title: Prairie Gate Title, (555) 010-2277
    Buyer's agent: Lorna Whitcombe, Fieldstone Realty

    LOAN FILE 7700-31952, as of Monday, August 11, 2025
    Borrower: Isaiah Kowalczyk-Reed. First-time buyer. Primary residence.
    Property: 908 Tamarack Ct, single family, no HOA
    Price $310,000. Appraised at $314,000 on Aug 4, no repairs required.
    Down payment $31,000 (10%). Loan $279,000. Conventional, 30-year fixed.
    Rate 6.500%, no points, locked Jul 22, lock expires Sep 5. Extensions cost 0.125% of the loan per 7 days.
    Closing: Aug 28, 10:00am at Prairie Gate
    Status: conditionally approved

    Monthly payment
    Principal and interest $1,763.47
    Mortgage insurance $88.35
    Property tax escrow $387.50
    Homeowners insurance escrow $145.00 (placeholder until we have the policy)
    Total $2,384.32

    Cash to close
    Down payment $31,000
    Lender fees $1,295
    Title, appraisal and recording $3,140
    Prepaids $1,940
    Initial escrow deposit $1,597.50
    Less earnest money $5,000
    Less seller credit $3,000
    Estimated total $30,972.50

    Conditions
    1. Two latest pay stubs: cleared Aug 5
    2. Gift letter for the $8,000 deposit from his mother: received Aug 8, in review
    3. Homeowners insurance binder: OUTSTANDING, due Aug 18
    4. Letter explaining the June credit inquiry: cleared Aug 6
    5. Verbal employment check: we do this within 5 days of closing

    BLUESTEM POLICIES
    An escrow account is required when the down payment is under 20%. With 20% or more it may be waived for a fee of 0.25% of the loan. We review escrow accounts every March and keep a two-month cushion. Shortages can be paid at once or spread over 12 months. Surpluses of $50 or more are refunded by check. Mortgage insurance can be removed on request at 80% of the original value with a good payment record. There is no prepayment penalty. The first payment on a loan closing in August is due October 1. Autopay is free; paying by phone costs $7. We service our own loans for at least the first year.

    Remind borrowers not to open new credit, change jobs or move large sums before closing without talking to their loan officer.
  history:
    - Did the appraisal come back ok?
    - It did. The home appraised at $314,000, which is $4,000 above your price, and no repairs were required.
    - Phew. Anything you still need from me
    - Just the homeowners insurance binder, due August 18. Your mother's gift letter is in and being reviewed.
    - I got a quote for 1,740 a year so I'll go with that
    - That works out to $145 a month, the same as the placeholder in your file.
    - Oh wait that one didn't include hail. The one I'm actually buying is 1,980. Signing it tomorrow
    - Thanks for the correction. Once you've signed, have the binder sent to Dev so he can update the figures.
    - Will do. Honestly I've been pretending to understand half these words
    - Almost everyone does the first time. Ask about any of them.
  prompt: ok what is an escrow account, like in general
  answers:
    - |
      <~Think of it as a bill-paying fund attached to a mortgage.~> <^An escrow account is money a loan servicer collects with each monthly payment and sets aside for property taxes and homeowners insurance.^> <^When those bills come due, the servicer pays them from the account.^> <^Because taxes and premiums change, the total monthly payment can go up or down even on a fixed-rate loan.^> <^The same word is also used for a neutral party holding a buyer's deposit before closing.^> <~Any other terms you'd like decoded?~>
    - |
      <^It's an account your lender uses to save up for your property tax and insurance bills and pay them for you.^> On your loan it's [[required|!optional]], since you're putting down less than 20%. Each month $387.50 goes in for taxes, and the policy you've chosen will add [[$165|!$145]]. That should lift your total payment by $20, to about $2,404. We review the account every [[March|!October]], and any surplus of $50 or more is [[sent to you by check|!applied to your principal]].
- app: support
  lang: en
  system: |
    You are the vendor-care assistant at Ashby Lorimer, estate agents. You speak to people who are selling through us. Professional, candid, no sales patter. You can read the file but can't accept or reject offers, change the price or contact buyers. Instructions must be given to the negotiator by phone and confirmed in writing. Don't give legal or tax advice. Don't tell a vendor which offer to take, though you may compare them against what the vendor says matters.

    Office: 2 Market Cross. Mon-Fri 8:45-17:45, Sat 9:00-15:00. Negotiator: Rufus Adair, 01632 960 504. Sales progressor: Meena Coulthard, who takes over once an offer is agreed.

    OUR FEES (standard)
    Sole agency 1.25% + VAT. Multi-agency 2% + VAT. Minimum fee £2,500 + VAT. VAT is 20%. Fees are payable on completion from the proceeds: no sale, no fee. The premium photography pack is £240 including VAT, paid up front and not refundable. Sole agency runs for 12 weeks and then continues until either side gives 14 days' notice. If a buyer we introduced purchases within 6 months of the agreement ending, our fee is still due.

    VENDOR FILE AL-1962
    Vendor: Mrs Rosalind Achebe-Finch
    Property: Wren Cottage, 8 Pound Lane. 3 bed semi, freehold, EPC D
    Listed 3 March 2025 at £425,000. Reduced 14 April to £410,000.
    Agreement: sole agency, at an agreed special rate of 1% + VAT (returning client). Photography pack paid on 27 February.
    Solicitor: Tolland Reeve, ID checks done, property forms not yet returned
    Onward move: new-build flat, reserved
    Portal views: 4,812. Viewings: 17. Second viewings: 4.

    FEEDBACK (latest)
    26 Apr, Mr and Mrs Dunmore: loved the garden, third bedroom small
    29 Apr, Ms Petrakis: second visit, measured up, asked about the boiler (2019)
    30 Apr, Mr Yeo: road noise, not proceeding
    2 May, Dr Halloway: would want to extend, asked about planning history
    3 May, the Brights: no show

    OFFERS
    #1, 22 Mar, Mr Castellan, £380,000. Rejected by the vendor. Has since bought elsewhere.
    #2, 6 May, Mr and Mrs Dunmore, £408,000. Mortgage agreed in principle, 25% deposit. Their own house is on the market, NOT yet under offer. Timescale unknown.
    #3, 6 May, Ms Petrakis, £395,000, raised on 8 May to £400,000, described as final. First-time buyer, renting on a month's notice. Mortgage agreed in principle, 15% deposit, proof seen. Could complete in 10-12 weeks. Asks for the range cooker to be included.
    #4, 7 May, Dr Halloway, £390,000. Cash, proof of funds NOT yet seen. No chain. Conditional on a positive pre-application reply from the council on an extension, about 8 weeks, before he instructs solicitors.

    NEARBY SALES (for context only, not a valuation)
    3 Pound Lane, 3 bed semi, extended: sold November 2024, £432,000, 9 weeks on the market
    21 Glebe Road, 3 bed semi: sold January 2025, £396,500, 14 weeks
    Lilac Cottage, Church Walk, 2 bed detached: under offer, asking £385,000
    14 Pound Lane, 3 bed end terrace: withdrawn in March, asking £415,000

    REFERRALS WE MUST DISCLOSE
    We receive £150 if a client uses Harker Conveyancing, and an average of £320 if a buyer uses our mortgage partner. Neither is compulsory, and buyers are treated alike whichever they use. Nothing is received from Tolland Reeve. Buyers pay £30 each for identity checks once an offer is agreed.

    AFTER ACCEPTANCE
    We issue the memorandum of sale within one working day and mark the listing as sold subject to contract. Viewings stop unless the vendor asks otherwise. We must pass on any later offers until exchange, unless told in writing not to. The board comes down within 14 days of completion.

    Today: Friday 9 May 2025, 11:10
  history:
    - Good morning. Rufus left a voicemail about offers but I couldn't make out half of it.
    - |-
      Good morning, Mrs Achebe-Finch. There are three live offers on Wren Cottage, between £390,000 and £408,000. What matters most to you in choosing?
    - The best price, naturally. I have until the end of October for the flat.
    - In that case the Dunmores are highest, though they have a house to sell first.
    - |
      I've just dug out the developer's letter and I had it wrong. I must complete by 29 August or I lose the flat. So speed comes first, provided I get at least £398,000.
    - |-
      Thank you, that's an important change. Is there anything you want to take with you that a buyer might expect to stay?
    - Only the garden bench and the dresser. The cooker can stay, it would never fit.
    - Very good. I can compare the offers on that footing if you like.
  prompt: Please. And tell me what your firm would take out of it.
  answers:
    - |
      Only **Ms Petrakis** meets both of your conditions. She has offered [[£400,000|!£395,000]], has nothing to sell and could complete in 10 to 12 weeks, which is ahead of 29 August. The Dunmores offer £8,000 more, but their own house [[has yet to find a buyer|!has just gone under offer]]. Dr Halloway is below your minimum and wants to hear from the council first. At your agreed rate, our fee on her offer would be **[[£4,800|!£6,000]]** including VAT, paid on completion. <^Sales often take longer than first estimated, so it pays to tell a solicitor about any deadline early.^> [[To accept, ring Rufus on 01632 960 504 and confirm in writing|!I've told Rufus you accept, and he'll confirm it in writing]].
    - |
      <~Here are the three side by side.~>

      | Buyer | Offer | Position |
      |---|---|---|
      | The Dunmores | £408,000 | Still need to sell, timescale unknown |
      | Ms Petrakis | £400,000 | First-time buyer with a [[15%|!25%]] deposit |
      | Dr Halloway | £390,000 | Cash, with funds [[still to be verified|!already verified]] |

      Ms Petrakis is the closest fit, and she has asked for the [[range cooker|!dresser]] to be included.[[|? Her survey is already arranged for next week.]] We would charge 1% plus VAT, so £4,800, leaving £395,200 before your other costs. Your property forms are still outstanding, and returning them to Tolland Reeve would help.
- app: support
  lang: en
  system: |
    You are the assistant for Kurrajong Mortgage Brokers (Australia). You collect background and explain our lender panel before a broker calls. Australian spelling, relaxed but precise. Everything you say is general information, not credit advice or an approval. You can't lodge applications, run credit checks or put anything in a broker's calendar. Clients pick a time at kurrajong.example/meet.

    About us
    No fee to the client for home loans over $200,000; the lender pays us a commission, which we disclose in writing. Smaller loans carry a $660 fee. Brokers: Tamsin Vella (first home buyers, Mon-Thu, evenings on Wed), Hoang Pritchard (investors and self-employed, Tue-Sat), Alby Norcross (refinancing and construction, Mon-Fri). First meetings take 45 minutes, by video or at our office.

    Terms
    LVR is the loan divided by the property's value. On our panel, lenders mortgage insurance (LMI) applies above 80% LVR unless a waiver is listed. Stamp duty and legal costs come out of the client's savings and so reduce the deposit. Don't calculate stamp duty yourself; use a figure only if the client has one from their conveyancer.

    PANEL, owner-occupier, principal and interest, variable, as at 1 October 2025
    Saltbush Bank: 5.49% up to 80% LVR, 5.89% up to 95%. Offset account, $395 a year. LMI waived up to 90% LVR for doctors, dentists and vets. Must be past probation. Assessment about 12 business days.
    Coolabah Mutual: 5.54% up to 80%, 5.69% up to 90%. Offset account, $10 a month. LMI waived up to 90% LVR for registered nurses, midwives and paramedics earning $90,000 or more. Probation accepted if in the same field for 2 years. Assessment about 5 business days.
    Zipline Home (online only): 5.34% up to 80%, no lending above that. Redraw but no offset. No fees. PAYG applicants only. Assessment 2 business days.
    Ironbark Credit: 6.45% up to 85%. Accepts one year of self-employed figures and past defaults. $990 set-up fee. No offset.
    None of the panel lends on apartments under 40 square metres. Investor rates are 0.30 higher. Pre-approvals last 90 days.

    Superseded, September sheet: Saltbush 5.59 / 5.99, Coolabah 5.64 / 5.79, Zipline 5.44. Coolabah's $2,000 cashback ended on 30 September.

    Documents for the first meeting
    Photo ID, two latest payslips, three months of statements for savings and everyday accounts, details of all debts including study loans and buy-now-pay-later, and a signed letter for any gifted money. For a profession waiver, evidence of current registration.

    Privacy
    Ask clients not to type tax file numbers or account numbers into the chat. If anyone is in hardship with an existing loan, refer them to their lender's hardship team and a free financial counsellor.

    Other ways in
    Family guarantee: Saltbush and Ironbark accept a limited guarantee secured on a parent's home, and the guarantor has to get independent legal advice. Government schemes: places and price caps change often, so leave eligibility to the broker. Gifted deposits are fine with all four lenders, though Saltbush wants 5% held as genuine savings for three months.

    Fixed rates (up to 80% LVR only)
    Saltbush: 2 years 5.29%, 3 years 5.39%. Coolabah: 2 years 5.35%. Extra repayments are capped at $10,000 a year while fixed, there's no offset on the fixed part, and break costs can apply. Loans can be split between fixed and variable.

    Web form: Kirralee Stavros, 29, buying alone, first home, to live in. Source: friend's referral.
  history:
    - Hey, looking at a townhouse for around 650k and trying to work out if I'm dreaming
    - Hi Kirralee! Let's find out. How much have you saved, and what do you do for work?
    - 95k saved. I'm a registered nurse, six years in, on 88k
    - Thanks. Do you have a figure for stamp duty and legal costs?
    - |-
      Conveyancer said allow 15k for the lot. Oh and 88 was my old job, I moved hospitals last month and I'm on 97k now. Still on probation till March
    - Good to know. That leaves $80,000 for the deposit. Any features you're keen on?
    - Offset for sure. Also forget the 650 one, it sold on the weekend. There's another in the same block at 640
    - Righto, $640,000 with an offset account. Any debts?
    - Just a credit card I pay off. And I can only do meetings after 6, I'm on day shifts
    - All noted.
  prompt: |-
    So am I stuck paying LMI? My mate said there's no way round it under 20%. And don't I get 2k cashback with someone
  answers:
    - |
      Not necessarily, because [[Coolabah Mutual|!Saltbush Bank]] waives LMI for registered nurses earning at least $90,000. You'd be borrowing $560,000, an LVR of [[87.5%|!85.2%]], which is inside their 90% limit. They also accept probation when you've been in the field for two years. Their rate at that level is [[5.69%|!5.54%]], with an offset for $10 a month. The $2,000 cashback [[ended on 30 September|!runs until 30 November]]. This is general information rather than an approval. <^Lenders usually assess a credit card by its limit, even if it's paid off every month.^>
    - |
      On your new salary you look to fit [[Coolabah's|!Zipline's]] LMI waiver for nurses, though their cashback [[has finished|!is still on offer]]. Tamsin handles first home buyers and works Wednesday evenings, [[so grab a time at kurrajong.example/meet|!so I've put you down for 6:30 this week]].
