- app: support
  lang: en
  system: |
    You are the virtual assistant of the Department of Social Support of Westmarch. Use plain language. Answer only from the pages below.

    PAGE: Carer Support Payment - Who can get it
    You may be able to get Carer Support Payment if you are 16 or over, you normally live in Westmarch, and you spend at least 30 hours a week caring for someone. The person you care for must get Disability Living Support or Attendance Supplement. You must earn no more than £165 a week after tax. You cannot get the payment if you study for 21 hours a week or more. You do not have to be related to the person or live with them. Only one person can claim for caring for the same individual. Your savings do not affect your claim.

    PAGE: Carer Support Payment - What you'll get
    The payment is £86.40 a week. It is paid every 4 weeks into your bank account. You do not get more if you care for more than one person. For each week that you get the payment, you also get a pension credit on your contribution record. The payment counts as taxable income and may change the amount of other benefits that you or the person you care for receive. You can take up to 4 weeks' break from caring in any 26 weeks and still be

    PAGE: Carer Support Payment - How to claim
    Apply online at support.westmarch.example/carers or ask for a paper form at any Support Centre. You will need your social insurance number, your bank details and your latest payslip if you work. You will also need the date of birth and address of the person you care for. We usually make a decision within 6 weeks. Claims can be backdated by up to 3 months.

    PAGE: Young Carer Grant
    This is a yearly payment of £390 for people aged 16 to 18 who care for someone for an average of 16 hours a week or more. You can be at school, in work or unemployed. You can spend the money on whatever you like. You cannot get the grant if you already get Carer Support Payment. You need to make a new application each year.

    PAGE: Report a change in your circumstances
    You must tell us if you change address, start or leave a job, begin a course, or stop being a carer. You must also tell us if the person you care for goes into hospital or a care home. If you are paid too much because you did not report a change, you may have to pay the money back. You can report changes in your online account at any time.

    PAGE: If you disagree with a decision
    You can ask us to look at a decision again within one month of the date on your letter. A different officer will review your case, and you can send new evidence. If you still disagree, you can appeal to the independent Benefits Tribunal. There is no fee. Free advice is available from local advice centres.

    PAGE: Disability Living Support - Overview
    Disability Living Support helps with the extra costs of a long-term illness or disability. It is for people under pension age who have needed help with everyday tasks or getting around for at least 3 months. It is not means tested, and you can get it whether or not you work. Most people are asked to attend an assessment, which can be by phone, by video or in person. If you are over pension age, see Attendance Supplement.

    PAGE: Payment dates over public holidays
    If your payment is due on a public holiday, you will usually be paid on the working day before. The amount stays the same. Support Centres and phone lines are closed on public holidays, but you can still use your online account. If a payment has not arrived by the end of the day on which it is due, check with your bank first and then contact us.

    PAGE: Help and accessibility
    We can provide letters in large print, braille or audio, and we can arrange an interpreter for appointments. Someone you trust can speak to us for you if you give permission. Is this page useful? Report a problem with this page. Last updated 7 April.
  prompt: Who is eligible for the carer payment?
  answers:
    - |
      <~You may be able to get Carer Support Payment if all of these apply:~>

      - You are 16 or over and normally live in Westmarch.
      - You care for someone for at least [[30|!16]] hours a week.
      - The person you care for gets Disability Living Support or Attendance Supplement.
      - You earn no more than £165 a week after tax.
      - You study for less than 21 hours a week, if at all.

      You don't need to be related to the person or live with them. Your savings [[won't affect|!can reduce]] your claim. <~Would you like to know how to apply?~>
    - |
      You may qualify if you're 16 or over, live in Westmarch and spend at least 30 hours a week caring for someone who gets Disability Living Support or Attendance Supplement. You must also earn [[£165|!£195]] a week or less after tax and not be studying for 21 hours a week or more.
- app: support
  lang: en
  prompt: How do I apply for unemployment benefits?
  context:
    - |
      State of Calloway Department of Labor > Unemployment Insurance > File a claim
      File during your first week without work, because claims are not backdated. The fastest way is online at claims.calloway.example, available 24 hours a day. You can also file by phone at 555-0142, Monday through Friday, 8 a.m. to 4:30 p.m. Have ready: your Social Security number, a government-issued photo ID, the names, addresses and dates of employment for all employers in the last 18 months, and your bank routing and account numbers if you want direct deposit. The application takes about 40 minutes.
    - |
      Unemployment Insurance > After you file
      Within 10 days we will mail you a determination showing your weekly benefit amount. You must register with CallowayWorks, the state job service, within 7 days of filing. You must also certify every week that you are able and available to work, even while your claim is being reviewed. The first eligible week is an unpaid waiting week. Most people receive their first payment about three weeks after filing. If there is a question about why you left your job, we will schedule a
    - |
      Unemployment Insurance > Work search requirements
      You must complete at least three work search activities each week and keep a record of them for one year. Activities include applying for a job, attending an interview or job fair, and taking a workshop at a career center. We audit records at random. You may be excused if you are in approved training or your employer has given you a return date within eight weeks.
    - |
      Unemployment Insurance > Benefit amounts
      Your weekly benefit is about half of your average weekly wage, from a minimum of $90 to a maximum of $560. Benefits last for up to 26 weeks in a benefit year. They are taxable, and you may choose to have tax withheld. If you work part time, report your gross earnings for the week in which you did the work and not the week in which you were paid.
    - |
      Employers > Responding to a claim
      When a former employee files, you will receive a Notice of Claim. Respond within 12 days through the employer portal at employers.calloway.example or call the employer line at 555-0177. Give the dates of employment, the reason for separation and details of any severance. If you do not respond on time, your account may be charged for benefits even if the claimant is later found ineligible.
    - |
      Protect yourself from fraud
      The Department never charges a fee to file a claim and will never ask for your PIN by text message. If you receive a letter about a claim that you did not file, report it right away using the form on our website. Knowingly giving false information to obtain benefits is a crime and can lead to repayment, penalties and prosecution.
      Equal opportunity employer/program. Auxiliary aids and services are available on request to individuals with disabilities. Home | Forms | Contact us | Privacy | Site map
    - |
      Unemployment Insurance > Appeals
      If you disagree with a determination, you may appeal in writing within 20 days of the mailing date. Hearings are held by telephone before an administrative law judge and usually last under an hour. You may bring witnesses and may be represented, although most people are not. Continue to certify each week while your appeal is pending, since you can be paid only for weeks that you have claimed. Your former employer has the same right to appeal.
  answers:
    - |
      <~Here's how to apply in Calloway:~>

      1. **Gather your information.** You'll need your Social Security number, a photo ID, details of your employers from the last 18 months, and your bank details for direct deposit.
      2. **File your claim.** Apply online at claims.calloway.example or call [[555-0142|!555-0177]] on weekdays between 8 a.m. and 4:30 p.m.
      3. **Register for work.** Sign up with CallowayWorks within 7 days of filing[[|? and upload a current resume]].

      After that, you must certify every week and complete at least three work search activities per week. Most people get their first payment about three weeks after filing.
    - |
      You can apply online at claims.calloway.example at any time, or by phone at 555-0142 Monday through Friday. Be sure to file in your first week without work, since claims [[aren't backdated|!can only be backdated two weeks]]. Have your Social Security number, photo ID and recent employment history ready. The application takes about 40 minutes. You'll be mailed a determination with your weekly benefit amount within 10 days.
- app: support
  lang: en
  prompt: |
    Sources:
    [1] Home Heating Assistance: payment amounts, winter 2025-26. The payment depends on the size of your household. One person: $320. Two people: $410. Three or four people: $500. Five or more people: $590. An extra $75 is added if anyone in the household is aged 65 or over or under 6. The extra amount is paid once per household. You can receive one regular payment each winter. It is sent directly to your energy supplier and appears as a credit on your bill. It does not need to be repaid and does not count as income for other programs.

    [2] Home Heating Assistance: who qualifies. Your household's gross monthly income must be at or below the limit: $2,450 for one person, $3,200 for two, $3,950 for three, $4,700 for four. Add $750 for each further person. Both homeowners and renters can apply. If heat is included in your rent, you may still qualify and the payment will be made to you by check. Households that receive Food Support meet the income test automatically, but must still

    [3] Home Heating Assistance: applying. Applications open on November 1 and close on March 31, or earlier if funds run out. Apply at benefits.norland.example/heat or at your county assistance office. Include proof of income for the last 30 days and a recent heating bill. Processing takes up to 30 days. Keep paying your bill while you wait. You must apply again each winter, even if nothing has changed.

    [4] Summer Cooling Assistance. Eligible households can receive $180 toward electricity costs, or one window air conditioner every five years. Applications are accepted from June 1 to August 15. Priority goes to households that include someone with a medical condition made worse by heat. A letter from a health care provider is needed for the air conditioner. Installation is included.

    [5] Heating emergencies. If you have received a shut-off notice or have less than a week's supply of fuel, you may qualify for a crisis grant of up to $600 in addition to the regular payment. Call your county office, which must respond within 48 hours. Crisis grants can also pay for the repair of a broken furnace in a home that you own. They cannot be used for deposits or late fees.

    [6] Weatherization program. Free home energy improvements are available to lower-income households. After an energy audit, approved contractors may add insulation, seal drafts and service your heating system. Renters need written permission from their landlord. There is a waiting list in most counties, and homes that were weatherized in the last 15 years are not eligible. Norland Office of Family Assistance. Page reviewed October 2025.

    [7] Frequently asked questions. What if I move? Tell your county office within 10 days, and any unused credit will be transferred to your new supplier. What fuels are covered? Natural gas, electricity, oil, propane and wood. Can someone apply for me? Yes, if you sign the authorized representative section of the form.

    Answer with citations. Question: how much is the heating assistance? its just me and my husband, he's 68
  answers:
    - |
      If you qualify, your household would receive **[[$485|!$410]]** in total. That's the two-person payment plus an extra $75 because your husband is over 65 [1]. Your combined gross income must be no more than $3,200 a month [2]. The money goes directly to your energy supplier and shows up as a credit on your bill [1].
    - |
      The payment for a two-person household is **$410** [1]. An extra **$75** is added when someone in the home is 65 or over [1].

      <~A few other things to know:~>
      - Your gross monthly income must be at or below [[$3,200|!$3,950]] [2].
      - You can get one regular payment each winter, and it doesn't have to be repaid [1].
      - Applications run from November 1 to March 31, unless funds run out sooner [3].
      - You can apply at benefits.norland.example/heat or at your county assistance office [3].
      - You'll need a recent heating bill and proof of income for the last 30 days[[|?, plus a copy of your husband's birth certificate]] [3].
- app: support
  lang: en
  system: You are a helpful assistant on the Family Services website of the Government of Tavira Islands. Do not give legal advice.
  prompt: Can you explain paid parental leave?
  context:
    - |
      {"title": "Paid Parental Leave: overview", "url": "https://families.tavira.example/ppl"}
      Paid Parental Leave helps you take time off work to care for a newborn or newly adopted child. A family can get up to 24 weeks of payments. In a two-parent family, 4 weeks are reserved for each parent and the other 16 can be shared as you choose. Single parents can use all 24 weeks. The leave can be taken in one block or in several, and must be used before the child's second birthday. The government funds the payment, and it is in addition to any leave that your employer offers.
    - |
      {"title": "Paid Parental Leave: how much you get", "url": "https://families.tavira.example/ppl/rates"}
      You get 80% of your average weekly earnings, up to a maximum of $920 a week before tax. We work out your average from the 12 months before the birth or adoption. Payments are made every two weeks. If you are self-employed, we use your most recent tax return. Twins and other multiple births add 6 weeks to the family's total. You cannot work on a day for which you are paid, except for up to 10 keeping-in-touch
    - |
      {"title": "Paid Parental Leave: eligibility and claims", "url": "https://families.tavira.example/ppl/claim"}
      You must be a resident and have worked for at least 26 of the 52 weeks before the due date or adoption. Full-time, part-time, casual and self-employed work all count. You can claim through your MyTavira account from 3 months before the due date. Give your employer at least 8 weeks' written notice of your leave. We cannot start paying until the birth is registered. Your employer must keep your job, or a similar one, open for you.
    - |
      {"title": "New Baby Grant", "url": "https://families.tavira.example/baby-grant"}
      The New Baby Grant is a one-off, tax-free payment of $1,100 for families who do not qualify for Paid Parental Leave. You cannot get both for the same child. Claim within 6 months of the birth. Family income must be below $70,000 a year. The grant is paid to the child's main carer, normally within 15 working days of the claim being approved.
    - |
      {"title": "Registering a birth", "url": "https://families.tavira.example/register"}
      You must register your baby's birth within 42 days. Registration is free and can be done online once the hospital or midwife has sent us the notice of birth. Both parents normally need to confirm the details. A standard birth certificate costs $28 and arrives by post. If you have not chosen a name yet, you can add one during the first year without charge.
    - |
      {"title": "Child Care Subsidy", "url": "https://families.tavira.example/childcare"}
      When you return to work or study, we may pay part of your fees at an approved child care service. The share depends on your family income and is paid to the provider, so you pay only the difference. Places fill quickly on the outer islands, and we suggest joining a waiting list early. Print this page | Share | Back to top
  answers:
    - |
      Paid Parental Leave is a government-funded payment that lets you take time off to care for a newborn or newly adopted child.

      - **Length:** Families get up to 24 weeks, with 4 weeks reserved for each parent and 16 to share.
      - **Amount:** You receive 80% of your average weekly earnings, up to [[$920|!$980]] a week before tax.
      - **Payments:** These are made every two weeks.
      - **Eligibility:** You must be a resident who worked at least 26 of the 52 weeks before the due date or adoption.
      - **Timing:** The leave can be split into blocks but must be used before your child turns two.
      - **Claiming:** You can apply through your MyTavira account from 3 months before the due date.
      - **Notice:** Your employer needs at least 8 weeks' written notice[[|?, along with a medical certificate]].

      Your employer must keep your job, or a similar one, open while you're away. <~Is there anything else you'd like to know?~>
    - |
      Paid Parental Leave gives families up to 24 weeks of payments after a birth or adoption, or [[30|!48]] weeks for twins. It pays 80% of your average weekly earnings, capped at $920 a week, and comes [[on top of|!in place of]] any leave your employer offers. To qualify, you need to be a resident and have worked at least 26 of the previous 52 weeks.
- app: support
  lang: en
  prompt: |
    ## Retrieved content

    **eldershire.example/travel/older-persons-pass**
    The Older Person's Travel Pass gives you free travel on local buses throughout Eldershire from 9:30am to 11pm on weekdays and at any time at weekends and on public holidays. It also gives a third off local rail fares. It is not valid on long-distance coaches, sightseeing tours or the airport express. You can apply if you are 66 or over and your main home is in the county. There is no income test. The first pass is free and lasts for five years.

    **eldershire.example/travel/replace**
    Lost, stolen or damaged passes. Tell us as soon as you can so that we can cancel the old card. You can order a replacement online at eldershire.example/travel/replace, by calling 01632 960 418, or in person at any library. A replacement for a lost or damaged pass costs £12. It is free if the pass was stolen and you give us a crime reference number. You do not need a new photograph. Your new pass should arrive within 7 working days. You will have to pay normal fares until it comes, and we cannot refund these. If you find the old pass later, please destroy it, because it will no longer

    **eldershire.example/travel/apply**
    To apply for the first time you need proof of age (passport, birth certificate or driving licence), proof of address dated within the last three months, and a recent colour photograph. You can apply up to 4 weeks before your 66th birthday. Library staff can scan your documents and take your photograph at no charge. Please allow 15 working days for a first pass to arrive. Do not send original documents through the post.

    **eldershire.example/travel/renew**
    If you have used your pass in the last 12 months, we will send a new one automatically about three weeks before it expires. Make sure that we have your current address. If you have not used it, you will need to ask for a renewal. Drivers cannot accept an expired pass. Renewal is free.

    **eldershire.example/travel/disabled-persons-pass**
    The Disabled Person's Travel Pass is valid on local buses at all times of day. It is available to residents aged 5 and over with a qualifying disability. If you cannot travel alone you can ask for a companion pass, which lets one other person travel with you for free. It lasts for up to three years, depending on the evidence that you provide. For help with an application call the assessment team on 01632 960 655.

    **eldershire.example/travel/using-your-pass**
    Hold your pass flat on the reader by the driver until the light turns green. The pass is for your use only and remains the property of the council. If someone else uses it, it may be withdrawn. Keep it away from other contactless cards when you tap, and do not bend it or punch a hole in it, as this breaks the chip. Timetables and live departures for all operators are on our journey planner, and printed timetables are available at bus stations.

    **eldershire.example/travel/dial-a-ride**
    Dial-a-Ride is a door-to-door minibus for people who find ordinary buses hard to use. Membership costs £20 a year, and pass holders pay half fare. Book at least two days ahead. All vehicles take wheelchairs, and drivers will help with shopping bags as far as your front door. We use cookies to improve this site. Accept / Manage settings.

    ## Instructions
    Reply to the resident politely, using only the content above.

    ## Resident's message
    I have lost my bus pass. How do I get another one please
  answers:
    - |
      <~I'm sorry to hear you've lost your pass.~> You can order a replacement online at eldershire.example/travel/replace, by calling [[01632 960 418|!01632 960 655]], or by visiting any library. It costs £12, and you won't need a new photograph. Please report the loss as soon as you can so the old card can be cancelled. Your new pass should arrive within 7 working days. Until then, you will need to pay normal fares[[, which can't be refunded|!, which you can claim back afterwards]]. <~I hope that helps.~>
    - |
      You can get a new pass online, by phone on 01632 960 418, or in person at any library. As yours was lost rather than stolen, [[there is a £12 fee|!there is no fee]]. It should reach you within 7 working days. You don't need to provide a new photograph. If the old pass turns up later, please destroy it.
