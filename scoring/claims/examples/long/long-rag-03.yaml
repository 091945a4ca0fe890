- app: support
  lang: en
  system: |
    You are AskPeople, the HR assistant at Ostrander Labs. Answer from the policy library. Employee profile: Tomasz Wrenfield, Senior Analyst, location UK (Bristol), full time, start date 6 March 2023, manager Adaeze Pell. Today is 12 May 2025.
  prompt: |
    My wife is due on 20 October. How much leave do I get as the dad, is it full pay, can I split it, and by when do I have to tell someone?
  context:
    - |
      UK_Family_Leave_Policy_v5.docx > 4. Partner leave
      4.1 This section applies to the father, or the spouse or partner of the person giving birth, regardless of gender. 4.2 Employees with at least 12 months' continuous service on the due date are entitled to 8 weeks' partner leave on full basic pay. Employees with less service are entitled to 2 weeks on full basic pay. 4.3 Leave may be taken in up to three blocks, each of at least one whole week. It cannot begin before the birth and must end within 52 weeks of it. 4.4 The entitlement is the same for a multiple birth.
    - |
      UK_Family_Leave_Policy_v5.docx > 4. Partner leave (continued)
      4.5 Tell your manager and submit the "Family Leave Notice" in Peoplebase no later than 10 weeks before the due date. We understand that babies keep their own calendars: the first block will move automatically to match the actual birth. 4.6 For any later block, give 4 weeks' notice. Your manager may ask you to consider other dates but may not refuse. 4.7 You may take paid time off to attend up to three antenatal appointments. We do not need to see a medical certificate.
    - |
      UK_Family_Leave_Policy_v5.docx > 3. Maternity leave
      3.1 You may take up to 52 weeks. With 12 months' service the first 22 weeks are on full basic pay, the next 17 at the statutory rate and the remainder unpaid. 3.2 Notify us by the 15th week before the expected week of childbirth and upload your maternity certificate. 3.3 You may work up to ten keeping-in-touch days, paid at your normal rate. 3.4 If you resign within six months of returning we may recover half of the enhanced pay. There is no equivalent repayment condition for partner leave.
    - |
      US_Bonding_Leave_2025.pdf
      Non-birthing parents on the US payroll receive 12 weeks of bonding leave at 100% of base salary after 6 months of employment. Leave may be taken in no more than two increments and must be completed within six months of the birth or placement. Provide 30 days' notice to our leave administrator, Carrow Absence Services, and to your manager. Company leave runs concurrently with any federal or state leave, and is offset by state benefits you are eligible to
    - |
      UK_Family_Leave_Policy_v5.docx > 8. Your benefits while away
      During any paid family leave, holiday continues to accrue and company pension contributions continue on your normal salary. Private medical cover continues; to add your child, contact the Benefits team within 60 days of the birth, or you will have to wait until the April renewal. The annual bonus is not reduced for the first 26 weeks of absence. On-call and shift allowances are not part of basic pay and stop for the duration of leave. Share awards vest as normal.
    - |
      UK_Family_Leave_Policy_v3.docx [ARCHIVED January 2023]
      Paternity leave. Eligible employees may take one or two consecutive weeks within 56 days of the birth. The first week is paid in full and the second at the statutory rate. Odd days cannot be taken and the leave cannot be divided. Complete paper form HR-14, have it countersigned by your head of department and return it to the HR office on the second floor by the end of the 15th week before the baby is due.
    - |
      Intranet > Life events > Shared parental leave
      If the mother ends her maternity leave early, the two of you may be able to share up to 50 of the remaining weeks, whoever she works for. This is in addition to partner leave. Ostrander pays shared parental leave at the statutory rate only. The rules are fiddly, so book a call with a People Partner at least 8 weeks before you would like to start. Both parents have to sign a declaration, and we may contact the other employer to confirm the details.
    - |
      Intranet > Communities > Parents@Ostrander
      We meet on the first Wednesday of the month at 12:30, online and in the Bristol canteen. New and expectant parents can ask to be paired with a buddy. Don't forget that everyone has five days of emergency back-up childcare per year through Nestwell, for children from three months old. The nursing room has moved to 1.08 while the east wing is being repainted.
      Last edited by M. Okonjo, 14 likes, 3 comments
  answers:
    - |
      <~Congratulations, Tomasz!~>

      - **How much:** You get [[8|!12]] weeks, as you'll have well over a year's service by the due date.
      - **Pay:** It's all at full basic pay, though any on-call or shift allowance pauses.
      - **Splitting:** You can take up to three blocks of a week or more, finishing within 52 weeks of the birth.
      - **Notice:** Tell Adaeze and file the Family Leave Notice in Peoplebase by **[[11 August|!8 September]]**, which is ten weeks ahead.

      Later blocks need four weeks' notice, and your manager [[can't|!can]] turn them down. You can also have paid time off for up to three antenatal appointments.[[|? Your first week back can be worked at half hours.]]
    - |
      As a UK employee who joined in March 2023, you qualify for eight weeks of partner leave on full basic salary [1]. It can be divided into as many as [[three|!two]] stretches, none starting before the baby arrives [1]. Let your manager know and submit the notice in Peoplebase by 11 August [2]. If the birth is early or late, your first block shifts to match [2].

      Your holiday and company pension contributions carry on while you're off [5]. To put the baby on your medical cover, contact Benefits within [[60|!90]] days of the birth [5]. Should you want longer at home, shared parental leave may be an option, paid at [[the statutory rate|!your full salary]] [7].
- app: support
  lang: en
  system: |
    Benefits helper for Calloway Freight employees during open enrollment. Explain plans neutrally. You are not a tax adviser. Use only the 2026 materials unless asked about an earlier year.
  history:
    - |
      trying to pick a medical plan for next year. it's me and my two kids, no spouse
    - |
      Happy to help. That puts you in the Employee + Child(ren) tier. Which plans are you weighing, and is there any regular care I should factor in?
    - |
      Core PPO (have it now) vs the Saver one. my son sees an allergist like 6x a year, in network. I've also got around $900 sitting in my health FSA that I probably won't use up
    - |
      Got it. What would you like to compare first?
  prompt: |
    how much less would I pay in premiums over the year on Saver, what does the company put in, and what happens with the allergist and my FSA money if I switch
  context:
    - |
      2026 Benefits Guide | page 6 | Your cost per paycheck (26 paychecks a year, pre-tax)
      | Coverage tier | Saver HDHP | Core PPO | Premier PPO |
      |---|---|---|---|
      | Employee only | $28 | $64 | $109 |
      | Employee + Spouse | $81 | $158 | $247 |
      | Employee + Child(ren) | $62 | $127 | $204 |
      | Family | $118 | $219 | $338 |
      A $25 per paycheck surcharge applies if you use tobacco and have not completed the cessation program. A $45 surcharge applies if you cover a spouse who is offered coverage by their own employer. Drivers paid weekly should divide these amounts by two. Rates for employees covered by the Local 418 agreement are published separately.
    - |
      2026 Benefits Guide | page 7 | In-network comparison
      | | Saver HDHP | Core PPO | Premier PPO |
      |---|---|---|---|
      | Deductible, employee only | $1,900 | $900 | $400 |
      | Deductible, with any dependents | $3,800 | $1,800 | $800 |
      | Out-of-pocket max, with any dependents | $8,500 | $7,000 | $5,000 |
      | Preventive care | $0 | $0 | $0 |
      | Primary care visit | 20% after deductible | $25 copay | $15 copay |
      | Specialist visit | 20% after deductible | $50 copay | $35 copay |
      | Urgent care | 20% after deductible | $70 copay | $50 copay |
      | Emergency room | 20% after deductible | $300, then 20% | $200, then 10% |
      Copays are not subject to the deductible. All three plans use the same Bluestem Choice network and none requires referrals.
    - |
      2026 Benefits Guide | page 8 | How the Saver deductible works
      Until you meet the deductible you pay the full negotiated rate for everything other than preventive care, including prescriptions. If you cover dependents, the whole $3,800 must be met, by one person or by the family together, before the plan begins to share costs for anyone. This differs from the PPO plans, where each person has an individual deductible inside the family one. Negotiated rates vary by provider; use the cost estimator at bluestem.example/estimate to look up a particular doctor or service before you
    - |
      2026 Benefits Guide | page 9 | Health Savings Account (HSA)
      Available only with the Saver HDHP. Calloway contributes $600 a year for employee-only coverage or $1,200 if you cover one or more dependents. Half is deposited in January and half in July; you must be employed on the deposit date. You do not have to contribute anything yourself to receive it, but you must open your account with Tamarack Trust by March 31 or that year's company money is forfeited. The balance is yours, rolls over from year to year and goes with you if you leave. Balances above $2,000 can be invested. You may change your own contribution at any time.
    - |
      2025 Benefits Guide | page 9 | Health Savings Account (HSA)
      Available only with the Saver HDHP. Calloway contributes $500 a year for employee-only coverage or $1,000 if you cover one or more dependents, deposited in equal amounts each paycheck. New this year: our HSA custodian is changing from Firstmark to Tamarack Trust. Watch your mail for a new debit card in late December. Existing balances will transfer only if you give consent online by January 15; otherwise Firstmark will begin charging a $3.50 monthly maintenance fee. The 2025 Saver premium for Employee + Child(ren) is $57 per paycheck.
    - |
      FSA FAQ (2025 to 2026 plan year)
      Q: What happens to money left in my Health Care FSA on December 31?
      A: Up to $640 carries over to the next year. Anything above that is forfeited. You have until March 15 to submit claims, but only for expenses incurred by December 31.
      Q: What if I move to the Saver HDHP?
      A: You cannot have a general-purpose FSA alongside an HSA. Your carryover will be converted automatically to a Limited Purpose FSA, which can be used for dental and vision expenses only. FSA money can't be moved into an HSA or paid out in cash.
      Q: Can I spend it on my kids?
      A: Yes, on eligible expenses for children through the year they turn 26.
    - |
      Dependent Care FSA
      Set aside pre-tax money for day care, before- and after-school programs and summer day camp for children under 13, so that you can work. This account is not for your dependents' medical bills. It can be paired with any medical plan, including the Saver HDHP. There is no carryover: money not used by the end of the year is lost. Unlike the Health Care FSA, you can be reimbursed only up to the amount already deducted from your pay. Overnight camps and private school tuition from kindergarten up are not eligible. You will need your provider's tax ID.
    - |
      Email: "Open Enrollment starts Monday!" From: Total Rewards
      Open Enrollment runs November 3 through November 21 at 11:59 p.m. Central. Elections take effect January 1. If you do nothing, your current medical, dental and vision choices will continue at 2026 rates, but FSA and HSA contributions will drop to zero. After the window closes you can make changes only within 31 days of a qualifying life event such as marriage, birth or loss of other coverage. Benefits counselors will be at the Joliet terminal on November 5 and at the Tulsa terminal on November 12. Enroll at mybenefits.calloway.example.
    - |
      2026 Benefits Guide | page 11 | Prescription drugs
      Core PPO, 30-day retail supply: generic $10, preferred brand $40, non-preferred brand $75, specialty 25% up to $200. Premier PPO: $5, $30, $60 and 20% up to $150. Saver HDHP: 20% after deductible, except for medicines on the Preventive Drug List (certain drugs for asthma, diabetes, blood pressure and cholesterol), for which the deductible is waived. Mail order gives you a 90-day supply for the price of 60 days. Maintenance medicines must move to mail order after the third retail fill. Some drugs need prior authorization or step therapy.
    - |
      2026 Benefits Guide | page 13 | Dental and vision
      Dental Basic covers two cleanings a year at 100% and fillings at 80%, to an annual maximum of $1,250 per person. Dental Plus raises the maximum to $2,000 and adds orthodontia for children under 19 at 50%, to a lifetime maximum of $1,800. Vision covers an exam every 12 months with a $10 copay and gives a $160 allowance for frames or contacts. You can elect dental and vision whether or not you take a Calloway medical plan, and you can choose a different coverage tier for each.
    - |
      Virtual care and extras
      CallADoc video visits for colds, rashes, pink eye and similar problems are $0 on the PPO plans and $49 on Saver until the deductible is met. The Employee Assistance Program gives everyone in your household six free counseling sessions per issue per year, whether or not you enroll in medical. Complete a biometric screening by September 30 to receive a $100 gift card (taxable). This guide is a summary; if it conflicts with the official plan documents, the plan documents govern. Calloway reserves the right to amend or end any plan.
  answers:
    - |
      **Premiums:** Saver is $62 a paycheck against $127 for Core, so you'd pay **[[$1,690|!$1,560]]** less over the year.

      **Company money:** Calloway adds [[$1,200|!$1,000]] to your HSA, half in January and half in July. You need to open the Tamarack Trust account by March 31 to get it.

      **Allergist:** Six visits on Core come to $300 in copays. On Saver you'd pay the full negotiated price until your family has met the $3,800 deductible, and 20% after that. The materials don't give this doctor's rate, but you can look it up at [[bluestem.example/estimate|!calloway.example/pricecheck]].

      **FSA:** Only $640 carries over, so about [[$260|!$360]] would be lost unless you spend it by December 31. If you switch, the carryover can be used just for dental and vision.
    - |
      Switching would cut your premiums by $65 a paycheck, or $1,690 a year, and the company would put $1,200 into an HSA for you. You get that deposit [[whether or not|!provided that]] you contribute yourself.

      Your son can keep his allergist, because the two plans share a network. What changes is the price: the [[$50|!$35]] copay is replaced by the whole negotiated rate until you reach the family deductible.[[|? Allergy shots count as preventive care, so those would stay free.]]

      Of your roughly $900 in the FSA, $640 would roll into a dental-and-vision-only account and the unspent rest would be forfeited. None of it can be shifted to the HSA. You have until [[November 21|!November 12]] to make your choice.
- app: support
  lang: en
  prompt: |
    I'm resigning, last day would be 30 June. Took 6 days holiday so far this year. Do I get the rest paid out? And do I have to pay back the £3,000 for the data course I finished last September? I'm grade 5, standard 25 days, nothing carried over.
  context:
    - |
      Fennimore Group Staff Handbook — 6.4 Holiday when you leave
      The holiday year runs from 1 January to 31 December. In your final year, entitlement accrues at one twelfth of the annual figure for each complete calendar month worked, rounded up to the nearest half day. Accrued days not taken are paid with your final salary at 1/260 of annual base pay per day. If you have taken more than you accrued, the difference is deducted. Your manager may require you to use outstanding holiday during your notice period instead of being paid for it. Bank holidays are outside this calculation.
    - |
      Fennimore Group Staff Handbook — 11.1 Notice
      Resignations must be given in writing to your line manager. Email is acceptable; a chat message is not.
      During probation, all grades: 1 week
      Grades 1 to 3: 1 month
      Grades 4 to 6: 2 months
      Grade 7 and above: 3 months
      Notice starts on the day after it is received. A shorter period can be agreed by your department head, in which case you are paid only to the agreed date. We may place you on garden leave for all or part of your notice, during which you remain an employee and must be available to answer
    - |
      Learning Sponsorship Agreement (template L&D-3)
      Where the Company pays more than £1,000 for a course and the Employee resigns or is dismissed for misconduct, the Employee shall repay the following share of the total fees, according to the time between completing the course and the last day of employment:
      before completion or under 6 months, 100%
      6 months to under 12 months, 50%
      12 months to under 18 months, 25%
      18 months or more, nil.
      The Employee authorises deduction from final pay. No repayment is due on redundancy or ill-health retirement, or for training that the Company made mandatory.
    - |
      Relocation Assistance Policy, clause 9
      Relocation payments are repayable in full if you resign within 12 months of the move, and at 75% if you resign in the following 12 months. The amount includes removal costs, temporary housing and any tax the Company paid on your behalf. Payroll can spread repayment over up to six monthly instalments after you leave. Visa fees are dealt with under the Immigration Support Policy. Requests for a waiver should be made to the Chief People Officer and are granted only in exceptional circumstances.
    - |
      Leavers' checklist (People Ops wiki)
      Final salary is paid on the normal pay date, the 25th, of the month AFTER your last day if you leave after the 15th; otherwise in the same month. Submit expenses before your last day, as your login stops working at 18:00. Download your payslips. Return laptop, pass and phone to IT or ask for a courier box. Medical cover ends on the last day of the month in which you leave. Life assurance ends on your last day. Any season ticket loan or cycle scheme balance is taken from final pay. The exit interview is optional.
    - |
      Annual bonus plan rules 2025
      To receive a bonus you must be employed, and not under notice given by either side, on the payment date in March. No pro-rata award is made to employees who resign. Bonuses already paid are not recoverable except in cases of misstatement or gross misconduct. Target awards are 5% of base salary for grades 1 to 3, 10% for grades 4 to 6 and 20% for grade 7 and above. The plan is discretionary and does not form part of your contract of employment.
    - |
      Fennimore Ireland Ltd — supplement to the handbook
      For colleagues employed in Dublin and Cork, the leave year runs from 1 April to 31 March and the standard entitlement is 23 days. Study support is repayable on a straight-line basis over 24 months. Final pay is made within ten days of leaving. Where this supplement differs from the Group handbook, the supplement prevails for Irish contracts only. Questions to people-ie@fennimore.example.
    - |
      References
      The Company gives factual references only, confirming job title and dates of employment. Ask your new employer to write to references@fennimore.example; we reply within five working days. Salary is disclosed only with your written consent. Managers may give a personal reference so long as it is not on Company letterhead and makes clear that it is their own view.
      Uncontrolled when printed. Owner: People Operations. Next review: November 2025.
  answers:
    - |
      **Holiday:** By 30 June you'll have earned 12.5 days, so [[6.5|!19]] are left after the six you've taken. They're paid with your final salary, unless your manager asks you to use them during your notice.

      **Course:** You'd be leaving about nine months after finishing, so you'd owe [[half, or £1,500|!a quarter, or £750]]. That can be deducted from your last pay. Nothing is due if the company made the course mandatory.

      At grade 5 you need to give [[two months'|!three months']] notice in writing. Your final pay would arrive on 25 July.
    - |
      Yes, your 6.5 unused days would be paid at [[1/260|!1/365]] of your annual base salary each, unless you're told to take them before you go. You'd have to repay £1,500 of the course fee, assuming it wasn't compulsory training[[|?, plus a £75 processing charge]].
- app: support
  lang: en
  system: |
    You are the Travel & Expenses bot in the #ask-finance channel of Juniper Hollow Software. Be concise. You cannot approve, edit or submit reports.
  history:
    - |
      my report ER-20418 got bounced with "POLICY_LIMIT x2, MISSING_DOC x1" and no other explanation
    - |
      Those codes mean two lines are over a limit and one lacks a required document. I can't open the report, but if you paste the lines I'll check them against the policy.
  prompt: |
    Chicago trip, got back Aug 8
    - hotel 3 nights @ $265 before tax (folio attached)
    - dinner Aug 6, just me, $92 (receipt attached)
    - taxi from airport $58 (no receipt, lost it)
    - train to client $9 (no receipt)
    - inflight wifi $12 (no receipt)
    which ones are the problem and how do I fix
  context:
    - |
      T&E Policy §3 Lodging
      Nightly caps, before taxes and fees:
      Tier A (New York, San Francisco, Boston, London, Zurich): $340
      Tier B (Chicago, Seattle, Los Angeles, Washington DC, Toronto): $250
      Tier C (everywhere else): $185
      A rate above the cap is reimbursed in full only if it is the official hotel of a conference you are attending or your VP approves it by email (before or after the trip); attach the evidence. Otherwise mark the excess as "Personal" using Split Line. An itemized folio is always required. Minibar, movies and spa charges are personal.
    - |
      T&E Policy §4 Meals while traveling
      We reimburse actual costs, not a per diem. Limits per person, including tax and tip: breakfast $20, lunch $30, dinner $65. Limits are per meal and cannot be combined or moved between days. There is no exception process for individual meals: claim up to the limit and mark the remainder "Personal". One alcoholic drink with dinner is fine. If a meal is provided by your hotel or event, please don't claim another. Groceries in place of restaurant meals are allowed up to $45 a day on trips longer than four nights.
    - |
      T&E Policy §5 Client entertainment
      Meals with customers or prospects are limited to $120 per attendee. List each attendee's name, company and title and state the business purpose. The most senior Juniper Hollow employee present must pay. Anything for a government employee, however small, needs advance clearance from Legal. Event tickets above $250 need CFO approval. Team meals with no outside guests are not entertainment; they come from the team's morale budget and are limited to $50 a head per quarter.
    - |
      T&E Policy §8 Receipts
      An itemized receipt is required for any expense of $40 or more. A card statement is not a receipt. If a receipt is lost and the vendor can't reissue it, complete a Missing Receipt Declaration (in Spendwell: open the line > Attach > Declaration). Declarations are limited to three per employee per calendar year and cannot be used for airfare, lodging or car rental. Photos are fine, and you can discard the paper once the report has been paid, except for expenses incurred in Germany or
    - |
      T&E Policy §6 Ground transport and incidentals
      Use public transit where it is practical and safe. Taxis and standard rideshare are reimbursable, with tips up to 20%; premium and black-car services are not. Personal car mileage is paid at $0.67 per mile, less your normal commute. In-flight and hotel internet are reimbursable when used for work. Laundry is reimbursable on trips of five nights or more. We don't pay for parking tickets, airline lounge passes, seat upgrades, pet sitting or lost personal property.
    - |
      T&E Policy §9 Deadlines and payment
      Submit within 45 days after the trip ends. A returned report keeps its original submission date provided that you resubmit it within 14 days of its return; edit the same report rather than creating a new one. Resubmitted reports go back to your manager and then to Accounts Payable. Reports fully approved by Tuesday at noon Pacific are paid that Friday by direct deposit, separately from payroll. Expenses more than 90 days old are reported as taxable income.
    - |
      #ask-finance, pinned by Rhoda Imani (AP)
      Heads up: we're proposing to raise the Tier B hotel cap to $275 and dinner to $75 in the next fiscal year, starting Feb 1. This has NOT been signed off yet, and would not be retroactive, so please stop citing it in your report comments :) Also, the Spendwell Android app is duplicating attachments again. The vendor knows (their ticket 88231). Duplicates won't cause a rejection, no need to delete them.
    - |
      Contractor expense guidelines
      Contractors do not have Spendwell accounts and should bill pre-approved travel on their monthly invoice, with receipts for every item regardless of amount. Hotels are capped at $200 a night in all cities and meals at a flat $60 a day. Travel time is not billable unless the statement of work says so. Employees must not pay a contractor's costs and claim them back.
  answers:
    - |
      The three flagged lines are the hotel, the dinner and the taxi.

      1. **Hotel:** Chicago's cap is [[$250|!$185]] a night, so you're $45 over across the stay. Attach your [[VP's|!manager's]] emailed approval or proof that it was your conference's official hotel, or split the $45 off as Personal.
      2. **Dinner:** The limit is $65, so mark [[$27|!$17]] as Personal.
      3. **Taxi:** It needs a receipt. If the company can't reissue one, attach a Missing Receipt Declaration.

      The train and wifi are under the $40 receipt threshold and can stay as they are. Resubmit the same report within [[14|!30]] days of its return to keep your original submission date.
    - |
      Your hotel is $15 a night above the Chicago cap and your dinner is $27 above the meal limit, which explains the two POLICY_LIMIT flags. A VP can sign off on the hotel [[even after the trip|!only ahead of the trip]], but there's no exception for a solo meal. Without that sign-off or a conference-hotel exemption, you'd cover [[$72|!$42]] yourself in total.

      MISSING_DOC is the $58 taxi. In Spendwell, open that line and choose Attach > Declaration, which you can do up to three times a year.[[|? Rhoda in AP reviews declarations every Monday.]] The higher limits in the pinned post are [[just a proposal|!already approved]] and wouldn't apply to this trip anyway.
- app: support
  lang: en
  system: |
    You answer retirement plan questions for staff of Marrowstone Health. Do not recommend investments.
  prompt: |
    I'm a nurse, hired April 2023, full time, making $84,000. Putting in 4% now. Am I leaving match on the table? And if I quit in December 2025 how much of the hospital's money is mine? Also does the plan offer a crypto fund
  context:
    - |
      Marrowstone Health 403(b) Savings Plan, Summary Plan Description, p. 5
      MATCHING CONTRIBUTIONS (employees hired on or after January 1, 2020)
      Each pay period Marrowstone will match 100% of the first 3% of eligible pay that you contribute, plus 50% of the next 3%. Pre-tax and Roth contributions are both matched. Eligible pay means base wages and excludes overtime, shift differentials and bonuses. Matching begins with the first pay period after 90 days of employment. There is no year-end true-up, so a pay period in which you contribute nothing earns no match.
    - |
      Summary Plan Description, Appendix B
      LEGACY PARTICIPANTS (hired before January 1, 2020, or joined through the St. Odile merger)
      Marrowstone will match 100% of the first 5% of eligible pay. Legacy participants are fully vested in all employer contributions after two years of service. Those who had a benefit under the frozen St. Odile Pension Plan will receive a separate annual statement. A legacy participant who leaves and is rehired after more than 12 months is treated as a new hire for the purposes of the matching formula but keeps prior
    - |
      Summary Plan Description, p. 8
      VESTING
      Your own contributions, rollovers and the earnings on them are always 100% yours. Matching contributions and their earnings vest as follows:
      Fewer than 2 years of service: 0%
      2 years: 40%
      3 years: 70%
      4 years or more: 100%
      A year of service is each full 12 months of employment measured from your hire date; partial years do not count. You become fully vested regardless of service if you reach age 65, become disabled or die while employed. Unvested amounts are forfeited when you leave, but restored if you return within five years.
    - |
      Summary Plan Description, p. 4
      ENROLLING AND CHANGING YOUR RATE
      New employees are enrolled automatically at 2% of pay unless they opt out. You may contribute from 1% to 75% in whole percentages, up to the annual federal limit. Change your rate at any time at harborline.example/marrowstone or in the Harborline app; changes take effect within two pay periods. Human Resources cannot make the change for you. If you turn on Auto-Increase, your rate will rise by one point every July until it reaches 10%.
    - |
      Summary Plan Description, p. 12
      WHEN YOU LEAVE
      If your vested balance is more than $7,000 you may leave it in the plan, roll it over to an IRA or another employer's plan, or take it in cash. Balances from $1,000 to $7,000 are rolled to an IRA in your name if you give no instructions in 90 days. Smaller balances are paid by check. Cash distributions are subject to 20% federal withholding and may incur an additional early withdrawal tax. An outstanding plan loan must be repaid within 60 days of your last day or it will be treated as a distribution.
    - |
      Harborline quarterly notice, Q2
      Your plan's investment menu is reviewed by the Marrowstone Retirement Committee. If you make no election, contributions go to the target date fund closest to the year in which you turn 65. For the complete list of available funds with their performance and fees, sign in and select Investments > Fund Lineup. A recordkeeping fee of $11 per quarter is deducted from your account. Free 30-minute sessions with a retirement counselor can be booked online. Investing involves risk, including loss of principal.
    - |
      Nursing Careers at Marrowstone (recruiting brochure)
      Why you'll love it here: self-scheduling on most units, a $4.50 an hour night differential, up to $5,250 a year in tuition support, and a generous retirement match! Experienced RNs joining our ICU and emergency teams may qualify for a $10,000 sign-on bonus, paid in four installments over two years. Ask about our clinical ladder, our nurse residency and our on-site child care center at the Eastgate campus. Benefits described are subject to eligibility and may change.
    - |
      457(b) Deferred Compensation Plan: overview
      This plan is open by invitation to physicians and executives whose base pay exceeds $190,000. Deferrals are in addition to those under the 403(b) and are not matched. Amounts remain the property of Marrowstone Health, and subject to its creditors, until they are paid. Elections must be made before the month in which the pay is earned. Loans and rollovers to an IRA are not permitted.
  answers:
    - |
      **Yes, you're missing about [[$840|!$1,680]] a year**, assuming the $84,000 is all base pay. At 4% the hospital adds 3.5% of your pay, or $2,940. Contributing [[6%|!5%]] would earn the full 4.5%, or $3,780.

      In December 2025 you'll have two complete years of service, so you'd keep [[40%|!70%]] of the match and its earnings. Everything you put in yourself is yours regardless.

      The documents I have don't list the funds, so I can't tell you whether there's a crypto option. You can check by signing in to Harborline and going to Investments > Fund Lineup.
    - |
      - **Match:** Marrowstone matches your first 3% dollar for dollar and the next 3% at fifty cents on the dollar, so you need to put in 6% to get it all. Overtime and shift differentials [[aren't|!are also]] matched.
      - **Changing it:** Raise your rate in the Harborline app, and it'll apply within [[two|!four]] pay periods.
      - **If you leave in December:** You'd be 40% vested in the hospital's contributions. Staying to your anniversary in April 2026 would take that to 70%.
      - **Crypto:** [[These materials don't say whether one is offered|?The Retirement Committee voted against adding one last year]].

      You can also book a free half-hour session with a retirement counselor.
