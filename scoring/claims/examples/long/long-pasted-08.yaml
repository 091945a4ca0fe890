- app: support
  lang: en
  system: |
    You are Penny, the member assistant for the Harbourline Group Pension Plan. Explain things simply. You may mention well-known general principles of saving, but you must not give personal financial advice, and scheme details must come from the booklet text below.

    Booklet text:

    Section B members (joined on or after 1 April 2016): what you and the company pay
    You choose your rate, as a percentage of pensionable pay. The company then pays:
    You 3%, company 5%
    You 4%, company 6%
    You 5%, company 8%
    You 6% or more, company 10%
    New members start at 3%. Pensionable pay is your basic salary. It does not include overtime, bonus or car allowance. You can pay up to 60% of your pay, but the company's share does not rise above 10%.

    Section A members (joined before 1 April 2016): what you and the company pay
    You 4%, company 8%. You 5%, company 10%. You 6% or more, company 12%. Pensionable pay is basic salary plus shift allowance. Section A is closed to new members. If you opt out and later rejoin, you will do so in Section B.

    Changing your contributions
    You can change your rate in the MyHarbour portal, under Benefits > Pension, as often as once every three months. Changes made by the 10th of a month apply to that month's pay; later changes apply from the next month. Changes cannot be backdated. One-off payments from a bonus must be requested by the end of February and are not matched by the comp

    Salary exchange
    Unless you opt out, your contributions are made by salary exchange. Your contractual pay is reduced by the amount of your contribution, and the company pays it to the Plan for you, so you do not pay income tax or National Insurance on it. Pay reviews, overtime rates, life cover and mortgage references are all based on your salary before the exchange. You will be taken out of salary exchange automatically if it would bring your pay below the minimum wage.

    Where your money is invested
    If you make no choice, your account goes into the Pathway Fund (annual charge 0.32%), which moves gradually to lower-risk investments over the 12 years before your target retirement age. Other options: Global Equity 0.18%, Ethical Equity 0.29%, Sharia Equity 0.35%, Bond 0.15%, Cash 0.10%. Switching is free and takes up to five working days. The company pays the Plan's administration costs while you are employed.

    If you leave Harbourline
    Your account stays invested and remains yours, including everything that the company has paid in. You may transfer it to another registered scheme free of charge. Former employees pay an administration fee of £2 a month. If you leave within 30 days of joining the Plan your own contributions are refunded.

    Family leave
    During paid maternity, paternity or adoption leave, you pay your percentage on the pay you actually receive, while the company pays on your full normal salary. Contributions stop during unpaid leave, and you may make them up within a year of returning.

    Death in service
    Active members are covered for a lump sum of four times basic salary, in addition to the value of their account. The Trustees decide who receives it, guided by your Expression of Wish form. Please keep the form up to date, especially after marriage, separation or the birth of a child.

    Getting help
    The Plan is administered by Ferris & Lowe: 01632 960 530, weekdays 9 to 5, or harbourline@ferrislowe.example. Neither the Trustees nor the company can give financial advice. Annual statements are issued each July. If this booklet differs from the Trust Deed and Rules, the Rules apply. Member booklet, edition 11, page 9.
  prompt: I joined in 2021 and I'm still on 3%. Basic is £42,000 plus about 4k bonus. What would I need to pay to get the most out of the company, and what difference does it make per year? It's the 14th today, would it start this month?
  answers:
    - |
      You'd need to pay **6%**, at which point the company's share doubles from 5% to [[10%|!12%]]. Only your £42,000 basic counts, not the bonus.

      | Per year | Now | At 6% |
      |---|---|---|
      | You | £1,260 | £2,520 |
      | Company | £2,100 | [[£4,200|!£4,600]] |

      So an extra £1,260 from you brings in another £2,100 from Harbourline. As you've missed the cut-off on the 10th, a change today would apply from [[next month's|!this month's]] pay. <^The value of investments can fall as well as rise.^>
    - |
      As a Section B member, you get the company's top rate of 10% by paying [[6%|!5%]] yourself. That would lift the total going into your pension from £3,360 to [[£6,720|!£5,460]] a year. Your own share would go up by £105 a month, though under salary exchange you don't pay income tax or National Insurance on it.

      You can make the change in MyHarbour under Benefits > Pension, and it would start next month.[[|? Payroll will email you a confirmation within two days.]] You can alter your rate once every three months. <^Money paid in earlier has longer to benefit from compound growth.^>
- app: support
  lang: en
  prompt: |
    Knowledge base content:
    ---------------------
    doc_id: fees-2025-03
    file_name: Schedule_of_Charges.pdf
    page_label: 1

    Alderpoint Invest: charges from 1 March 2025
    Platform fee on funds: 0.30% a year on the first £100,000; 0.15% on the part between £100,000 and £500,000; nothing on the part above £500,000.
    Platform fee on shares, ETFs and investment trusts: 0.30% a year, capped at £60 a year in an ISA or General Account and £150 a year in a SIPP.
    Tiers and caps apply to each account separately. There is no platform fee on cash. Fees are calculated daily and collected monthly.

    doc_id: fees-2025-03
    file_name: Schedule_of_Charges.pdf
    page_label: 2

    Dealing. Funds: free to buy and sell. Shares and ETFs online: £6.50 a trade. Through the monthly regular investing service: £1.25 a trade. By telephone: £30. Dividend reinvestment: £1 per holding. Currency conversion: 0.60% on the first £10,000 of a trade and 0.35% after that. These charges are in addition to the ongoing charges of the investments themselves, the bid-offer spread and any stamp du

    doc_id: fees-2022-01
    file_name: Schedule_of_Charges_2022_ARCHIVE.pdf
    page_label: 1

    Platform fee on funds: 0.35% on the first £250,000. Shares and ETFs: 0.35%, capped at £42 a year in an ISA. Online share dealing £9.95. Regular investing £1.50. Transfer out: £25 per holding. Account closure: £30.

    doc_id: help-311
    file_name: switching-investments.html

    There is no direct conversion between a fund and an ETF, even if they track the same index. You sell one and buy the other. Fund sales placed before 9 am are normally priced at that day's valuation point and settle in 3 working days. You can use the proceeds to buy an ETF as soon as the sale is priced and confirmed, usually the next morning, without waiting for settlement. You will be out of the market in between. Selling and buying inside an ISA or SIPP does not use any of your annual allowance or give rise to capital gains tax. In a General Account a sale may be taxable.

    doc_id: help-204
    file_name: regular-investing.html

    Invest from £25 a month by direct debit. We collect on the 1st and invest on the 8th, or the next working day. Most funds and around 400 ETFs and shares are eligible. We don't offer fractional shares, so anything left over after buying whole ETF units stays in your account as cash. Change or pause your instruction up to the day before dealing.

    doc_id: help-118
    file_name: how-fees-are-paid.html

    We take fees from cash in the account. If there isn't enough, we will write to you, and after 30 days we'll sell part of your largest holding, for which there is no dealing charge. You can choose to have ISA fees taken from a General Account instead, to leave more invested. SIPP fees must be paid from the SIPP. A yearly costs statement is in your Documents folder each April.

    doc_id: help-402
    file_name: transfers.html

    We don't charge to transfer in or out, or to close an account. Cash transfers take about 2 weeks and transfers of investments 4 to 8 weeks. If your old provider charges an exit fee we will reimburse up to £300 on accounts worth £20,000 or more. Don't withdraw ISA money yourself in order to move it, as it will lose its tax-free status.

    doc_id: help-097
    file_name: interest-on-cash.html

    We pay 2.1% on cash in ISAs and General Accounts and 2.6% in SIPPs, credited quarterly. Rates are variable. Client money is held in trust with several banks, separately from our own. Alderpoint is an execution-only service and does not give personal recommendations. Capital at risk.
    ---------------------
    From the content above (not from memory), answer the following.
    Query: I have £160k in one index fund in my ISA and add to it monthly. What platform fee am I paying, and what would I pay if I held the equivalent ETF instead?
    Answer:
  answers:
    - |
      You're paying about **[[£390|!£480]] a year**: £300 on the first £100,000 and £90 on the rest. With the ETF, the platform fee would be capped at **[[£60|!£42]]**, and monthly purchases through regular investing would add £15 a year.
    - |
      | Per year | Fund | ETF |
      |---|---|---|
      | Platform fee | £390 | [[£60|!£150]] |
      | 12 regular purchases | Free | £15 |
      | Total | £390 | £75 |

      On those charges, the ETF works out [[£315|!£330]] a year cheaper. The investments' own ongoing charges and the bid-offer spread come on top.

      To switch, you'd sell the fund for free and pay £6.50 to buy the ETF online, and you'd be out of the market in between. Inside an ISA this triggers no capital gains tax and [[uses none of|!counts towards]] your annual allowance. Alderpoint doesn't offer fractional shares, so whatever is left over from each monthly purchase stays as cash.[[|? That cash is swept into your next order automatically.]]
- app: support
  lang: en
  system: |
    You are the online assistant of the Revenue Office of the Province of Estmark. You explain published guidance to taxpayers. You have no access to individual accounts. Cite the guidance by document index, e.g. [2]. Amounts are in crowns (kr).

    <guidance>
    <document index="1" ref="G-114" title="Filing and payment dates, tax year 2024">
    Individuals with employment income only: return and payment due 30 April 2025. Self-employed individuals and landlords: return due 31 May 2025, payment due 31 May 2025. Paper returns are due one month earlier in each case. A filing extension of 60 days is granted automatically if it is requested before the due date. It extends the time to file but never the time to pay. You can correct a return for three years after its due date.
    </document>
    <document index="2" ref="G-120" title="Late filing penalty (individuals), from tax year 2024">
    A fixed penalty of 400 kr applies as soon as a return is late. In addition, 2% of the unpaid tax is charged for each month or part of a month by which the return is late, up to a maximum of 20%. The percentage penalty stops growing on the day the return is received, whether or not the tax has been paid. If no tax is owed, only the fixed penalty applies. Where a return was also late in either of the two preceding years, the fixed penalty is doubled.
    </document>
    <document index="3" ref="G-120 (2021 edition)" title="Late filing penalty (individuals), tax years to 2023">
    The fixed penalty is 250 kr. A further 5% of the unpaid tax is charged once the return is three months late and another 5% at six months. This edition is retained for reference and does not apply to tax year 2024 onwards.
    </document>
    <document index="4" ref="G-122" title="Interest on late payment">
    Interest runs daily on unpaid tax from the day after the payment date until the tax is paid. The rate is set each January and is 7.3% a year for 2025. Interest is not charged on penalties. Interest is not a penalty, and it cannot be waived except where the delay was caused by an error of the Revenue Office. Payments are applied first to tax, then to interest, and then to penalties. We pay 2.5% on refunds issued more than 45 days after a return is rece
    </document>
    <document index="5" ref="G-131" title="Relief from penalties">
    First-time relief. We will cancel the fixed penalty if you filed and paid on time for each of the previous three tax years. You need not give a reason. First-time relief does not extend to the percentage penalty. Apply on form R-12 after you have filed, and within 90 days of the penalty notice.
    Reasonable cause. Both penalties may be cancelled if you were prevented from filing by serious illness, the death of a close relative, fire, flood or a failure of our online service. Apply on form R-14 with evidence. Pressure of work, forgetting, lack of funds and reliance on an accountant are not reasonable cause.
    </document>
    <document index="6" ref="G-140" title="Paying by instalments">
    If you owe 50,000 kr or less, including penalties, and all of your returns have been filed, you can set up a plan of up to 12 monthly payments in MyRevenue without supplying financial details. There is no set-up fee online; by telephone the fee is 150 kr. For larger debts or longer plans, up to 36 months, complete statement P-3 and an officer will contact you. Interest continues during a plan. No enforcement action is taken while payments are kept up. A plan is cancelled if two payments are missed, and any refunds due to you are set against the debt.
    </document>
    <document index="7" ref="G-220" title="Late filing penalty (companies)">
    Companies must file within six months of their year end. The fixed penalty is 1,500 kr, plus 3% of unpaid tax for each complete month, to a maximum of 30%. First-time relief is not available to companies. Directors may be held personally liable for payroll deductions that have not been passed on. Dormant companies must still submit a nil return.
    </document>
    <document index="8" ref="G-150" title="Advance payments for the self-employed">
    If your tax for a year exceeds 25,000 kr, you must make advance payments towards the next year, in two equal parts, on 30 September and 31 January. Each is 45% of the earlier year's tax. You may apply to reduce them if you expect your profit to fall, but interest is charged if you reduce them too far. New businesses make no advance payments in their first year.
    </document>
    <document index="9" ref="G-105" title="If you do not file">
    We send a reminder about 30 days after the due date and a formal demand at 90 days. If there is still no return after 180 days we may estimate your tax from bank and third-party information. An estimate is enforceable and can be displaced only by filing. Not receiving a reminder does not excuse late filing. If records are missing, file using your best figures, tick the box marked "provisional", and correct the return later.
    </document>
    <document index="9a" ref="N-25-04" title="Notice: service availability">
    MyRevenue will be unavailable from 22:00 on Saturday 19 July until 06:00 on Sunday 20 July for planned maintenance. Drafts that you have saved will not be affected. The Northgate enquiry counter has moved to the second floor of the Civic Centre.
    </document>
    <document index="10" ref="G-010" title="Contact and ways to pay">
    Sign in at myrevenue.estmark.example with your citizen ID. Taxpayer helpline: 555-0134, weekdays 8:30 to 16:00. Debt team: 555-0156. Pay by bank transfer, quoting your 11-digit reference, or by debit card. Credit cards carry a 1.2% surcharge. Cash is not accepted at our offices. We never ask for payment by gift card or send links by text message. Free help with returns is available at public libraries for people with income under 180,000 kr.
    </document>
    <document index="11" ref="G-161" title="Working from home: simplified deduction">
    Self-employed people who work at home for at least 60 hours a month may deduct a flat 220 kr for each such month instead of calculating actual costs. The flat rate covers heating, electricity and internet. It does not cover equipment, which is claimed separately; items costing less than 6,000 kr may be deducted in full in the year of purchase. Keep receipts and a record of hours for five years. Employees cannot use this deduction.
    </document>
    <document index="12" ref="G-170" title="Disagreeing with a decision">
    You may object to an assessment or a refusal of relief within 45 days, in MyRevenue or by letter. An officer who was not involved will review it, usually within ten weeks. If you remain dissatisfied, you can appeal to the Provincial Tax Tribunal, for which the fee is 300 kr. Collection of the disputed amount is paused during an objection, though interest continues to accrue. Page last updated 6 February 2025. Print this page. Was this information helpful?
    </document>
    </guidance>
  history:
    - I'm a self-employed photographer and I completely forgot to do my 2024 return. Never been late filing or paying in 8 years. Didn't ask for an extension.
    - Thank you for explaining. Do you know roughly how much tax you owe, and when you will be able to file?
  prompt: 18,000 kr. I can file online today, 10 July, but can't pay it all at once. What penalties am I looking at and can any be dropped?
  answers:
    - |
      Filing today, your penalties come to **[[1,120|!760]] kr** [2]:

      - There is a fixed penalty of [[400|!250]] kr.
      - Your return was due on 31 May, so it is one month and part of a second late, which adds 4% of 18,000 kr, or 720 kr [1][2].

      With your clean record, you can have the fixed penalty cancelled by sending form [[R-12|!R-14]] after you file [5]. The 720 kr will stand, because forgetting isn't accepted as reasonable cause [5].

      Once the return is in, you can set up as many as 12 monthly payments in MyRevenue at no charge [6]. Interest at 7.3% a year [[continues during|!is frozen during]] the plan [4][6].
    - |
      Do file today, since the percentage penalty stops growing [[once your return is received|!once your tax is fully paid]] [2]. It currently stands at 720 kr, which is two months at 2%, and there is a 400 kr fixed penalty on top [2].

      First-time relief should remove [[the fixed penalty only|!both of these penalties]], and you have 90 days from the penalty notice to apply [5]. Interest has been running on the tax since 1 June and can't be waived in your situation [1][4].

      Your debt is below the [[50,000|!25,000]] kr ceiling for an online instalment plan, so you won't need to supply financial details [6]. Setting it up by phone instead would cost 150 kr [6]. No enforcement action is taken as long as you keep up the payments [6].
- app: support
  lang: en
  prompt: |
    Answer the participant's question from the plan documents listed. If the documents leave something open, say which part.

    Documents:
    1. [SPD_Brightwater_401k_2025.pdf, p. 11] Vesting. You are always 100% vested in your own deferrals and rollovers. Employer matching contributions vest according to your years of service: fewer than 2 years, 0%; 2 years, 25%; 3 years, 50%; 4 years, 75%; 5 or more years, 100%. You earn a year of service on each anniversary of your hire date, provided that you are still employed on that day. Partial years are not counted. You become fully vested if, while employed, you reach age 65, die or become disabled.

    2. [SPD_Brightwater_401k_2025.pdf, p. 12] Forfeitures. The unvested part of your account is forfeited when you take a full distribution or after five years away, whichever comes first. If you are rehired within five years, your earlier service is counted. Paid time off that is cashed out when you leave does not extend your employment date or your

    3. [SPD_Brightwater_401k_2025.pdf, p. 15] Loans. You may have one loan at a time, from $1,000 up to half of your vested balance. If your employment ends, you may either repay the loan in full within 60 days or continue monthly payments by bank debit, provided that you enroll within those 60 days and leave your account in the Plan. Otherwise the unpaid balance is offset against your account and reported as a taxable distribution, and an early withdrawal penalty may apply. Loans cannot be transferred to another employer's plan.

    4. [SPD_Brightwater_401k_2025.pdf, p. 18] When you leave. If your vested balance is more than $7,000 you may leave it in the Plan, roll it over, or withdraw it. Balances from $1,000 to $7,000 are rolled into an IRA automatically if you make no election within 90 days. Smaller balances are paid by check. Former employees pay a recordkeeping fee of $12 per quarter. Each distribution carries a $40 processing fee.

    5. [SPD_Cobalt_Labs_legacy_plan.pdf, p. 9] For employees who joined through the acquisition of Cobalt Labs and have a legacy account, matching contributions made before 2022 vest in full after 3 years of service, with no vesting before then. Outstanding loans are due 30 days after termination.

    6. [participant_snapshot.json] {"name":"Darnell Okafor-Whitt","plan":"Brightwater 401(k)","hire_date":"2021-09-20","legacy_cobalt":false,"age":34,"as_of":"2025-08-18","sources":{"employee_deferral":38200.00,"employer_match":14800.00,"rollover":0},"loan":{"outstanding":4100.00,"rate_pct":8.5,"payment_monthly":187.00},"deferral_pct":7,"beneficiary_on_file":true,"advisor":null}

    7. [SPD_Brightwater_401k_2025.pdf, p. 7] Matching. Brightwater matches 100% of the first 3% of pay that you defer and 50% of the next 2%. The match is deposited each pay period. A true-up is made in February for participants who were employed on December 31. Catch-up contributions are not matched. Severance pay is not eligible compensation.

    8. [Open_Enrollment_FAQ.pdf, p. 3] Medical, dental and vision coverage ends on the last day of the month in which you leave. Health savings accounts belong to you. Flexible spending claims must be submitted within 90 days. For retirement plan questions call Keystead Retirement Services at 800-555-0171; for all other benefits call the People Team at 800-555-0126.

    9. [SPD_Brightwater_401k_2025.pdf, p. 16] Hardship withdrawals are available to current employees for certain medical, housing, tuition and funeral costs. They cannot be repaid or rolled over. You do not have to take a loan first. Supporting documents must be kept for the Plan's auditors. Allow 7 business days for review.

    Question: I've got a job offer and was going to make Sept 12 my last day. I have 2 weeks PTO they'd pay out. How much of my match do I keep? And what happens to my loan?
    Answer:
  answers:
    - |
      Leaving on September 12, you'd have three full years of service and keep [[50%|!75%]] of the match, or $7,400 at its current value. Your fourth anniversary is just eight days later, on September 20. If you're still employed that day, you'd keep an extra **[[$3,700|!$7,400]]**. Cashed-out PTO [[doesn't move your end date|!would carry you past that date]].

      For the $4,100 loan, you have 60 days after leaving to pay it off or sign up for monthly bank debits, which requires keeping your account in the plan. If you do neither, the balance is treated as a taxable distribution and may be penalized.
    - |
      <~**Your match**~>
      - With a last day of September 12, you keep $7,400 of the $14,800.
      - Staying through September 20 raises that to [[$11,100|!$14,800]].
      - The PTO payout won't bridge the gap.
      - Your own $38,200 is yours either way.

      <~**Your loan**~>
      You can repay it within [[60|!30]] days, or enroll in that same window to keep paying monthly by bank debit. It can't be moved to your new employer's plan.[[|? The interest rate goes up by one point for former employees.]] Keeping your account with Brightwater's plan will cost $12 a quarter. Keystead Retirement Services can take questions at [[800-555-0171|!800-555-0126]].
- app: support
  lang: en
  system: |
    You're the help assistant inside Vestwise, the share plan portal used by employees of Norrowmere Technologies. Be plain-spoken. General investing common sense is allowed; recommendations to buy or sell are not. Facts about the plan come from the retrieved sections only.

    ---- retrieved section (espp_guide.md#how-it-works) ----
    The Employee Stock Purchase Plan has two offering periods a year: January 1 to June 30, and July 1 to December 31. You contribute 1% to 12% of base pay, after tax, through payroll. On the last trading day of the period we buy shares for you at 85% of the lower of two prices: the closing price on the first trading day of the period, and the closing price on the purchase date. Only whole shares are bought. Any remainder too small to buy a share is carried into the next period. The maximum is 600 shares per period. Contributions earn no interest.

    ---- retrieved section (espp_guide.md#selling) ----
    Shares reach your Vestwise account within 3 business days of purchase. Shares bought under the ESPP must be held for 90 days from the purchase date before they can be sold or transferred, even if you leave the company. Online sales cost $0.03 a share with a minimum of $12. Wire transfers cost $20, and domestic bank transfers are free. Employees on the Insider List may sell only during an open trading window and with pre-clearance from Leg

    ---- retrieved section (espp_guide_2021.md#how-it-works) ----
    [Archived] Offering periods last three months. The purchase price is 90% of the closing price on the purchase date. There is no look-back and no holding period. Leftover cash is refunded through payroll. Contributions are limited to 10% of pay.

    ---- retrieved section (price_history.csv) ----
    date,close_usd,note
    2024-07-01,36.00,offering start
    2024-12-31,39.20,purchase date
    2025-01-02,40.00,offering start
    2025-03-31,44.75,quarter end
    2025-06-30,52.00,purchase date
    2025-07-01,51.40,offering start

    ---- retrieved section (espp_guide.md#changes) ----
    Enroll or raise your rate during the enrollment windows, December 1 to 15 and June 1 to 15. You may lower your rate once during a period. You may withdraw up to 15 days before the purchase date and get back all of that period's contributions, but cannot rejoin until the next period. Your election rolls forward automatically. If your employment ends before a purchase date, your contributions are refunded and no shares are bought.

    ---- retrieved section (espp_guide.md#tax) ----
    For US employees, no tax is withheld at purchase. Tax is due when you sell, and how the gain is treated depends on how long you have held the shares. Norrowmere and Vestwise cannot calculate your liability or give tax advice. Your purchase statement, which shows the prices you will need for your return, is posted under Documents by January 31. Employees in other countries should read their country supplement, as the discount may be taxed through payroll.

    ---- retrieved section (rsu_guide.md#vesting) ----
    Restricted stock units vest over four years, 25% on the first anniversary of the grant and quarterly after that. Shares are withheld at each vest to cover tax. The remaining shares can be sold immediately, subject to the insider trading policy. Unvested units are forfeited on your last day. You must accept each grant in Vestwise within 120 days.

    ---- retrieved section (espp_guide.md#eligibility) ----
    You can take part if you are a regular employee scheduled to work at least 20 hours a week and were hired before the enrollment window opened. Interns, contractors and anyone who owns 5% or more of the company are not eligible. Deductions pause during unpaid leave, and what you have already contributed is still used on the purchase date. If you transfer to a subsidiary in another country, contact Stock Administration, because not every subsidiary participates. The Board may amend or end the plan at any time. If this guide and the plan document disagree, the plan document gov

    ---- retrieved section (account.md#dividends) ----
    Norrowmere does not currently pay a dividend. You may vote your shares at the annual meeting; materials are emailed in April. Keep a personal email address on your profile so that you don't lose access if you change jobs. Support: help@vestwise.example, weekdays 8 am to 8 pm Eastern.
  prompt: first time in the ESPP (January to June 2025, US employee). I put in $3,000 total. how many shares should I have got, what were they worth, and can I sell right away? how much tax will I owe
  answers:
    - |
      You should have **[[88|!67]] shares**. The plan takes 15% off the lower of the starting price ($40.00) and the purchase-date price ($52.00), so you paid $34.00 each. That used $2,992, and the remaining $8 [[rolls into the next period|!is refunded through payroll]]. At the June 30 close, the shares were worth $4,576.

      You can't sell yet if it's been less than [[90|!120]] days since the purchase. I can't work out your tax, but nothing is withheld at purchase, and what you owe when you sell depends on how long you've held the shares. <^Holding a lot of your savings in one company's stock is riskier than spreading them out.^>
    - |
      - **Price paid:** It was [[$34.00|!$44.20]] a share, or 85% of the January 2 close.
      - **Shares:** Your $3,000 bought 88, with $8 carried forward.
      - **Value on the purchase date:** They were worth $4,576, which is [[$1,584|!$1,056]] more than they cost.
      - **Selling:** There's a 90-day hold, which runs to September 28. Selling all 88 online would then cost the [[$12|!$15]] minimum fee.
      - **Tax:** It's due when you sell, and Vestwise can't calculate it for you.[[|? Employees get one free session with a tax adviser each year.]]

      Your purchase statement will be under Documents by January 31. <^A qualified tax professional can help with questions about your own return.^>
