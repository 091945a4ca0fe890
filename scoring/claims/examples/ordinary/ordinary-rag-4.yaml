- app: support
  lang: en
  system: You are AskPeople, the internal HR assistant at Corvane Logistics. Answer from the Employee Handbook. For personal cases, refer employees to their HR partner.
  prompt: How many vacation days do I get? Full time, been here 4 years.
  context:
    - |
      Employee Handbook 2025 | Section 6: Time Away | p. 31
      6.1 Vacation. Regular full-time employees accrue paid vacation each pay period according to length of service:
      Less than 3 years: 15 days per year
      3 years to less than 7 years: 20 days per year
      7 years or more: 25 days per year
      The higher rate begins in the first pay period after your work anniversary. Part-time employees scheduled for at least 20 hours a week accrue on a prorated basis. Temporary staff and interns are not eligible. Vacation does not accrue during unpaid leave.
    - |
      6.2 Requesting vacation. Submit requests in PeopleHub under Time Off at least two weeks in advance. Your manager will approve or decline based on business needs, normally within three working days. Vacation may be taken in half-day increments. Please do not book travel until your request is approved.
      6.3 Carryover. Up to 5 unused days may be carried into the next calendar year and must be used by March 31. Days above that limit are forfeited on December 31, except where state law provides otherwise. Your current balance is shown in PeopleHub and on each pay stub.
    - |
      6.4 Sick time. Separately from vacation, all regular employees receive 8 paid sick days on January 1 (prorated in the year of hire). Sick time may be used for your own illness or appointments, or to care for a family member. Notify your supervisor at least one hour before your shift starts. A doctor's note may be requested for absences of more than three consecutive days. Unused sick time is not paid out when
    - |
      6.5 Company holidays. Corvane observes 10 paid holidays each year; the dates are published on the intranet every November. When a holiday falls on a Saturday it is observed on the preceding Friday, and when it falls on a Sunday, on the following Monday. Hourly employees required to work on a holiday are paid one and a half times their regular rate in addition to holiday pay. A holiday that falls during your vacation is not deducted from your balance.
    - |
      6.8 Bereavement and jury duty. Employees may take up to five paid days following the death of a spouse, partner, child, parent or sibling, and up to two for other relatives. If you are summoned for jury service, give a copy of the summons to your manager as soon as you receive it. The company continues your base pay for up to ten working days, and you may keep any fee paid by the court.
    - |
      Section 9: Recognition | p. 48
      Service awards are presented at 5, 10, 15 and 20 years and every five years thereafter. Recipients choose a gift from the awards catalog and are recognized at the quarterly town hall. For rehired employees, earlier service counts if the break was shorter than twelve months. Anyone may nominate a colleague for a Spot Award through the intranet. Awards may be treated as taxable income.
    - |
      This handbook is not a contract of employment and may be revised at any time. Where a collective bargaining agreement applies, its terms take precedence. Printed copies are uncontrolled; the current version is always on the intranet. Questions may be sent to people@corvane.example. Corvane Logistics, Inc. Internal use only. Rev. 2025-01.
  answers:
    - |
      With four years of full-time service, you get **[[20|!15]] vacation days per year**, accrued each pay period. That goes up to 25 days once you reach seven years. You can carry over up to 5 unused days, as long as you use them by [[March 31|!June 30]]. <~Let me know if you'd like help requesting time off!~>
    - |
      You're in the 3-to-7-year band, so you accrue **20 days** of paid vacation a year.

      <~A few other things to know:~>
      - Request time off in PeopleHub at least two weeks ahead.
      - You can take vacation in half days.
      - Up to 5 unused days can roll over to the next year.
      - Your 8 sick days and 10 company holidays [[are separate from|!are included in]] your vacation allowance.

      You can check your current balance in PeopleHub or on your pay stub.
- app: support
  lang: en
  system: |
    You are the staff helpdesk assistant for Ashgrove Partners. Today's date is 9 June 2025. Answer questions about company policy using the excerpts that follow, and do not guess.

    --- Excerpt 1 (Handbook > Money > Claiming expenses) ---
    You can claim back reasonable costs that you incur wholly for work. Submit your claim in Spendwise (web or mobile app) within 60 days of the purchase. Create a new report, add each expense with its date, category and project code, and attach a photo of the itemised receipt. Card slips alone are not accepted. When you press Submit the report goes to your line manager for approval. Approved claims are paid into the same bank account as your salary, in the payment run that takes place every Friday.

    --- Excerpt 2 (Handbook > Money > Claiming expenses) ---
    Single items over £500 need written approval from your department head before you buy them. If you have lost a receipt, complete the missing receipt declaration in Spendwise; this can be used up to three times a year. We do not reimburse ordinary commuting, parking or speeding fines, minibar charges, or personal entertainment. Where several colleagues share a bill, the most senior person present should pay and claim. Finance audits a sample of

    --- Excerpt 3 (Handbook > Travel > Limits) ---
    Hotels: up to £180 a night in London and £120 elsewhere in the UK, including breakfast. Evening meal when staying away: up to £30. Lunch when travelling for more than five hours: up to £12. Rail: standard class, booked in advance where possible. Own car: 45p per mile, provided your insurance covers business use. Taxis are acceptable after 9pm or where public transport is impractical. Flights must be booked through the travel desk.

    --- Excerpt 4 (Handbook > Money > Company cards) ---
    Employees who travel at least monthly may apply for a company card. Card transactions flow into Spendwise automatically and must be matched to receipts by the 5th working day of the next month. Cards must not be used for personal spending or cash withdrawals. If you use one by mistake, tell Finance and the amount will be deducted from your next salary payment. Report a lost card to the issuer immediately.

    --- Excerpt 5 (Handbook > Conduct > Gifts and hospitality) ---
    Any gift or hospitality worth more than £50, whether given or received, must be recorded in the Gifts Register within a week. Never accept cash or vouchers from a client or supplier, and decline all hospitality from a bidder during a live tender. If you are unsure, ask the Compliance team first. Breaches may be treated as a disciplinary matter.

    --- Excerpt 6 (Handbook > Money > Pay) ---
    Salaries are paid on the 25th of each month, or on the previous working day if that falls on a weekend or bank holiday. Payslips are available in MyAshgrove two days earlier. Changes to bank details must be entered by the 10th to take effect that month. Payroll will never ask you to confirm bank details by email. For questions about tax codes or deductions, write to payroll@ashgrove.example, quoting your employee number.
  prompt: how do I claim expenses?
  answers:
    - |
      Expenses are claimed through **Spendwise**, on the web or in the mobile app, within [[60|!30]] days of the purchase.

      1. Create a new report.
      2. Add each expense with its date, category and project code.
      3. Attach a photo of the itemised receipt, as card slips on their own aren't accepted.
      4. Press **Submit** to send it to your [[line manager|!department head]] for approval.

      Once approved, it's paid into your salary account in the Friday payment run. Any single item over £500 needs written approval before you buy it. If you've lost a receipt, you can fill in a missing receipt declaration, up to three times a year. <~Is there a particular expense you'd like to ask about?~>
    - |
      Create a report in Spendwise within 60 days of the purchase, attach your itemised receipts and submit it for your line manager to approve. Approved claims are paid every Friday into the account your salary goes to[[|?, and you'll get a remittance email from Finance]].
- app: support
  lang: en
  prompt: |
    You answer employee questions about the Lumetra handbook. Relevant sections:

    ## 4.2 Hybrid working
    Most roles at Lumetra are hybrid. Hybrid employees work from their assigned office at least three days a week, including Tuesday and Thursday, which are company-wide anchor days. You choose the third day together with your team. The remaining days may be worked from home with no need for approval. Wherever you are, you should be reachable during core hours, 10:00 to 15:00 local time. Lab technicians and front desk staff are on-site roles and are not covered by this section.

    ## 4.3 Fully remote arrangements
    Employees with at least 12 months of service may apply to become fully remote by submitting a Flexible Work Request in the People Portal. Requests need the approval of your director and People Operations, and you'll receive a decision within 21 days. Arrangements are reviewed annually. Remote employees are expected to attend two company gatherings a year, with travel paid by Lumetra. Pay may be adjusted if you move to a different

    ## 4.4 Working from another country
    You may work from abroad for up to 20 working days per calendar year, provided you have the right to work there and your manager agrees at least a month beforehand. Some countries are excluded for security or tax reasons; the list is kept by Legal. You are responsible for your own travel costs and insurance. Days can't be carried over to the following year.

    ## 4.5 Home office equipment
    Everyone is issued a laptop and headset. Hybrid and remote employees can also claim a one-time allowance of $400 toward a desk, chair or monitor, within their first year in an eligible role. Fully remote employees receive an additional $50 a month for internet service. Equipment bought with the allowance is yours to keep. Laptops remain company property and must be returned on your last day.

    ## 7.1 Keeping information safe
    Connect through the company VPN whenever you are not on an office network. Lock your screen when you step away, don't let family members use your work devices, and avoid discussing customers where you can be overheard. Confidential documents must not be printed at home. Report a lost or stolen device to security@lumetra.example within two hours of noticing, even outside working hours.

    ## 3.6 Desks and visitors
    Desks on floors 2 and 3 are shared and can be reserved up to two weeks ahead in the Roomly app. Reservations are released if you haven't checked in by 10:30. Please clear your desk at the end of the day; lockers are available from Facilities. Visitors must be registered the day before, wear a badge and be accompanied at all times. Dogs are welcome on Fridays on the ground floor only.

    ## 3.9 Severe weather
    If an office has to close, Facilities will send a text alert by 6:30 that morning and post in the announcements channel. Employees who can work from home should do so. On-site staff are paid for their scheduled hours. Please keep your mobile number up to date in the People Portal so that alerts reach you.

    Employee's question: What's the work from home policy?
  answers:
    - |
      Most Lumetra roles are **hybrid**, which means at least three days a week in the office, including [[Tuesday and Thursday|!Monday and Wednesday]]. You can work the other days from home without needing approval. You're expected to be reachable between 10:00 and 15:00 local time. If you'd like to go fully remote, you can apply through the People Portal once you have 12 months of service. Lab technicians and front desk staff work on-site, so the hybrid policy doesn't apply to them.
    - |
      <~Here's a summary of the policy:~>

      - **Office days:** Hybrid employees come in at least three days a week, with Tuesday and Thursday as anchor days.
      - **Home days:** In a five-day week, that leaves up to [[two|!three]] days at home.
      - **Core hours:** You should be available from 10:00 to 15:00 local time.
      - **Fully remote:** You can apply after 12 months of service, with approval from your director and People Operations.
      - **Working abroad:** Up to 20 working days a year are allowed if your manager agrees and you have the right to work there.
      - **Equipment:** You can claim a one-time $400 allowance for a desk, chair or monitor[[|? from our approved supplier]].
      - **Security:** Use the company VPN whenever you're off the office network.

      Lab technicians and front desk staff aren't eligible for hybrid work. <~Feel free to ask if you'd like more detail on any of these.~>
- app: support
  lang: en
  prompt: Does the company match 401k contributions? I make 80k
  context:
    - |
      Benefits Guide > Retirement > 401(k) plan
      Employees aged 21 and over can join the Hollis & Tate 401(k) Plan on the first of the month after their hire date. The company matches 100% of your contributions up to 4% of your base salary. Matching contributions are deposited every pay period. You may contribute on a pre-tax basis, a Roth basis or both, up to the annual federal limit; both kinds are matched. Bonuses and overtime are not included in base salary for the purpose of the match.
    - |
      Vesting. The money you put in, and any earnings on it, always belongs to you. Company matching contributions vest over time: 50% after one year of service and 100% after two years. If you leave before you are fully vested, the unvested portion is returned to the plan. You become fully vested automatically on reaching age 65 while employed, or in the event of death or total disability.
    - |
      Enrolling and making changes. New hires are enrolled automatically at 3% of pay, pre-tax, unless they opt out within 30 days. You can raise, lower or stop your contribution at any time by signing in at retire.oakmere.example, the website of our plan administrator, Oakmere Retirement. Changes take effect within two pay periods. If you don't choose investments, your money goes into the target-date fund closest to the year you turn 65. Remember to name a
    - |
      Benefits Guide > Health > Health savings account
      If you enroll in the high-deductible medical plan, Hollis & Tate contributes $750 a year to your HSA for individual coverage or $1,500 for family coverage, paid in quarterly installments. You can add your own pre-tax contributions through payroll. The balance rolls over from year to year and stays with you if you leave. You cannot have both an HSA and a general-purpose flexible spending account.
    - |
      Benefits Guide > Community > Matching gifts
      We match employee donations to eligible charities dollar for dollar, up to $1,000 per person each calendar year. The minimum donation is $25. Upload your receipt to the Giving page within 90 days. Political organizations and payments for which you receive something in return, such as event tickets or tuition, don't qualify. Employees also receive two paid volunteer days a year.
    - |
      Loans and rollovers. Participants may borrow up to half of their vested balance, with a minimum loan of $1,000 and one loan outstanding at a time. Repayments are taken from your paycheck over a maximum of five years. A $50 setup fee applies. You may roll over a balance from a previous employer's qualified plan at any time; Oakmere will provide the forms. Rollovers are not matched.
    - |
      Financial wellbeing sessions
      Free 30-minute appointments with an independent financial counselor are offered on the second Wednesday of each month, in person or by video. Topics include budgeting, student loans and saving for a home. Sessions are confidential and spouses are welcome. Sign up on the Benefits page. This guide is a summary only; if it differs from the official plan documents, the plan documents govern.
  answers:
    - |
      Yes, Hollis & Tate matches 100% of what you contribute, up to 4% of your base salary. On an $80,000 base salary, that's up to **[[$3,200|!$2,400]] a year** from the company. The match is half vested after one year of service and fully vested after two.
    - |
      Yes, the company matches your contributions **dollar for dollar, up to 4%** of your base salary. For you, that means a maximum match of $3,200 a year, deposited each pay period. [[Both pre-tax and Roth|!Only pre-tax]] contributions qualify for the match. New hires are automatically enrolled at 3%, so if you're still at that rate, you'd need to increase it to get the full amount. You can change your rate any time at retire.oakmere.example[[|? or by calling the Benefits team]]. <~Let me know if you have other benefits questions!~>
- app: support
  lang: en
  system: |
    Assistant for employees of Northmere Software. Be supportive and factual. Retrieved handbook pages are below.

    {page: "Parental leave", updated: 2025-01-06}
    All permanent employees who have worked at Northmere for at least six months are eligible for paid parental leave following a birth, adoption or foster placement. Birthing parents receive 18 weeks at full pay. Non-birthing parents, including adoptive and foster parents, receive 10 weeks at full pay. Leave must be completed within 12 months of the child's arrival and may be taken all at once or split into two blocks. Health benefits continue throughout, and equity keeps vesting.

    {page: "Parental leave", updated: 2025-01-06}
    How to apply. Tell your manager and submit the Leave Request form in Compass at least 30 days before you expect your leave to start. We know babies don't follow schedules, so dates can be adjusted later. A member of the Leave team will then set up a planning call with you. Questions can go to leave@northmere.example. Company leave runs at the same time as any statutory leave you are entitled to, and is not in addition to

    {page: "Coming back to work", updated: 2024-09-17}
    For the first four weeks after parental leave, you may work three days a week at full pay. You'll return to the same role or an equivalent one. Every office has a private lactation room, bookable through the calendar. If a performance cycle took place while you were away, you will be assessed only on the time you worked. The Parents at Northmere group can pair you with a buddy who has recently been through it.

    {page: "Life events and your benefits", updated: 2024-11-01}
    Marriage, divorce, birth, adoption or loss of other coverage lets you change your benefit elections outside open enrollment. You have 31 days from the event to make the change in Compass > Benefits. Coverage for a new child is backdated to the date of birth or placement. If you miss the window you will have to wait until the next open enrollment in November.

    {page: "Caregiver leave", updated: 2024-06-20}
    Employees may take up to four weeks of paid leave per year to look after a seriously ill spouse, partner, parent or child. It can be used in single days. Certification from a health care provider is required. Where the need is foreseeable, please give two weeks' notice. Additional unpaid time may be available; speak to your People partner about the options.

    {page: "Sabbaticals", updated: 2023-10-02}
    After every five years of continuous service you can take a six-week paid sabbatical. It has to be taken in one stretch, within 18 months of becoming eligible, and agreed with your manager a quarter in advance. Sabbaticals have no cash value and are not paid out on departure. You should prepare a handover plan, and your system access will be paused while you are away so you can properly switch off.

    {page: "Backup child care", updated: 2024-03-12}
    When your usual arrangements fall through, you can book up to ten days of subsidized care a year through our partner Nestwell. The copay is $20 a day at a center or $8 an hour at home.
  prompt: My wife is due in October. What parental leave do I get and how do I apply?
  answers:
    - |
      <~Congratulations to you both!~> As a non-birthing parent, you get **[[10|!18]] weeks at full pay**, provided you're a permanent employee with at least six months of service. You can take it in one go or in two blocks, within 12 months of your baby's arrival. Your health benefits and equity vesting continue while you're away.

      To apply, let your manager know and submit the Leave Request form in Compass at least 30 days before your leave is due to start. The Leave team will then arrange a planning call, and you can adjust your dates later if needed.[[|? You'll need to upload a doctor's note confirming the due date.]] For the first four weeks after you return, you can work three days a week on full pay. <~Is there anything else you'd like to know?~>
    - |
      <~That's wonderful news!~> Non-birthing parents receive 10 weeks of fully paid leave if they're permanent employees and have been at Northmere for six months or more. To request it, tell your manager and fill in the Leave Request form in Compass at least [[30 days|!two weeks]] ahead. If you have questions, you can reach the Leave team at leave@northmere.example.
