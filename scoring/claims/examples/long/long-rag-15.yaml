- app: support
  lang: en
  system: You are the virtual assistant of the Residence Directorate of the Republic of Ostrevia. Give information from official pages only. You cannot see individual files.
  prompt: |
    Hello, my Skilled Worker permit is expire 30 November. I applied renewal on 20 October online and still no decision. Can I continue to working in December? Also I want visit my mother abroad for new year, it is possible?
  context:
    - |
      Renewing a Skilled Worker permit | residence.gov.example/skilled/renew | reviewed 04.08.2025
      Apply no earlier than 90 days and no later than 30 days before your permit expires. The fee is 240 crowns. If you apply in time, you have continuing status from the day your permit expires until we decide. Continuing status lets you live in Ostrevia and work for the same employer in the same role. You may not start with a new employer until the renewal is granted. Your employer can confirm your status by entering your application number in the Employer Check service. If you apply later than 30 days before expiry, you may stay but must stop work when the permit
    - |
      Travel while you wait | reviewed 12.06.2025
      Continuing status is not a travel document, and it ends if you leave Ostrevia without a Return Certificate. Once your residence card has expired, airlines will not accept it, even with your application receipt. Request a Return Certificate in your online account at least 15 working days before departure. It costs 60 crowns and allows one re-entry within 45 days of the date you leave. You do not need to give a reason for travel. Print it: border officers cannot accept it on a phone. In the event of the death or serious illness of a close relative, a certificate can be issued in 2 working days without charge at a regional office.
    - |
      Renewing a Student permit | reviewed 04.08.2025
      Apply no later than 60 days before your permit expires. The fee is 110 crowns. While you wait you may go on studying and work up to 15 hours a week. Students may request a multiple-entry Return Certificate (35 crowns), valid for 90 days, with a letter from their institution confirming the dates of the academic break.
    - |
      Current processing times (updated every Monday)
      Category | First application | Renewal
      Skilled Worker | 14 weeks | 12 weeks
      Student | 6 weeks | 5 weeks
      Family | 26 weeks | 16 weeks
      Permanent residence | 40 weeks | n/a
      Times run from the date of application and are met in 8 out of 10 cases. There is no paid priority service. Please do not contact us about progress until the time shown has passed.
    - |
      Your residence card
      After a positive decision we invite you to give fingerprints and a photograph. The card is sent by registered post within 10 working days of that appointment and cannot be sent abroad. Report a lost or stolen card to the police and to us within 3 days. A replacement costs 80 crowns. You must tell us of a change of address within 14 days. Keep your expired card until the new one
    - |
      Health insurance and public services during continuing status
      Your personal number remains active. You stay in the national health scheme as long as contributions are paid, and your children may remain at school. Banks sometimes restrict accounts when a card expires; you can download a status letter from your online account to show them. Time spent in continuing status counts towards permanent residence if the renewal is granted.
    - |
      Warning about fraud. The Directorate never asks for payment by telephone, gift card or messaging app. Appointments are free and cannot be bought from agents. Only advisers on the public register may charge for immigration advice. Offices are closed on 24, 25 and 31 December and 1 January. This page is available in six languages. Back to top.
  answers:
    - |
      **Yes, you can keep working.** You applied [[41|!31]] days before expiry, which is in time, so you have "continuing status" until we decide. You must stay with the same employer, in the same role.

      **You can travel, but you need a Return Certificate first.** If you leave without it, your continuing status ends.
      - Request it in your online account at least 15 working days before you go[[|?, with a copy of your flight booking]].
      - It costs [[60|!35]] crowns.
      - It lets you come back one time, within 45 days of leaving.
      - Print it on paper for the border.

      Renewals like yours now take about 12 weeks, so your decision may not come until January.
    - |
      Your application was on time, so you may continue in your present job in December [1]. Your employer can check this with your application number.

      For the visit to your mother, your old card and receipt [[will not be enough|!will be enough]] for the airline [2]. Please ask online for a Return Certificate, 15 working days or more before the trip. It is good for [[one return within 45 days|!several returns within 90 days]], and you do not have to explain why you are travelling.[[|? We will pause your renewal while you are outside the country.]] It is not possible to pay for a faster decision [4].
- app: support
  lang: en
  prompt: |
    ## Instructions
    You staff the City of Port Ansel permit help line. Answer the applicant using the retrieved sections and nothing else.

    ## Retrieved sections
    > Mobile Food Vending Guide, §2 Which permit?
    > Class 1 (prepackaged food only): $180 a year. Class 2 (hot and cold drinks, and food that is only reheated or held warm): $340 a year. Class 3 (any cooking from raw, grilling or frying): $620 a year. All classes also need a city business license ($75 a year). First-time Class 2 and Class 3 applicants pay a one-time plan review fee of $210. Permits run for 12 months from issue and cannot be transferred to another owner or vehicle.

    > Mobile Food Vending Guide, §3 Fire safety
    > Any unit with propane, a generator or a fryer needs a Fire Marshal inspection ($95, annual) before the health inspection can be scheduled. Units that produce grease vapors must have a hood with an automatic suppression system, tagged within the last six months, and a Class K extinguisher. No more than two 40 lb propane cylinders may be carried. Inspections are held Tuesday mornings at Station 4. A failed inspection may be repeated once at no

    > Mobile Food Vending Guide, §4 Commissary
    > Class 2 and 3 units must report daily to a licensed commissary kitchen for water, waste disposal and food storage. A signed commissary agreement must be included with the application. A home kitchen may not be used for any storage or preparation. A licensed restaurant may act as a commissary if it has a grease interceptor. At least one person on each shift must hold a food manager certificate.

    > Mobile Food Vending Guide, §6 Where you may operate
    > Not within 100 feet of the entrance to an open restaurant, unless its owner consents in writing. Not within 500 feet of a school between 7 a.m. and 4 p.m. on school days. Not in residential zones after 9 p.m. Metered spaces may be used for up to four hours if the meter is paid. Vending in city parks or on the Harbor Promenade requires a separate concession from the Parks Department, awarded by lottery each January.

    > Temporary Event Food Permits
    > For booths and trucks at a single festival or market of up to 4 days: $55 per event, limit six events a year. No commissary agreement or plan review is needed. Apply 14 days ahead through the event organizer. Nonprofit bake sales are exempt. Holders of an annual mobile permit do not need an event permit.

    > Processing and fee relief
    > Plan review takes up to 20 business days. After approval, book the fire inspection (if required) and then the health inspection; the decal is issued on the day you pass. Veterans are exempt from the business license fee. Permits from Corliss County or other cities are not recognized in Port Ansel. Operating without a decal carries a $500 fine. Apply at permits.portansel.example or at Window 6, City Hall.

    > Sidewalk Cafe Permits (excerpt)
    > A clear pedestrian path of 6 feet must be kept at all times. The annual fee is $8 per square foot. Furniture must be removed from December 1 through March 1, and heaters require separate approval. Form SC-1, rev. 2022, page 1 of 4

    ## Applicant
    Starting a fried chicken truck, propane fryers. First time applying. I'm a Navy vet if that matters. What's my total for year one and can I marinate at home the night before?
  answers:
    - |
      Your first-year city fees come to **[[$925|!$1,000]]**:

      - Class 3 permit, since you're frying: $620
      - One-time plan review: $210
      - Fire Marshal inspection: $95
      - Business license: $0, because veterans are exempt from the $75 fee

      Marinating at home isn't allowed, as a home kitchen can't be used for any prep or storage. You'll need a signed agreement with a licensed commissary to go with your application[[|?, and Window 6 keeps a list of ones with openings]]. Plan review takes up to 20 business days, and then the fire inspection comes [[before|!after]] the health inspection.
    - |
      It does matter: as a veteran you skip the [[business license|!plan review]] fee. That leaves the Class 3 permit, plan review and fire inspection, for a total of $925.[[|? You can pay that in two installments.]]

      The chicken has to be marinated somewhere other than your home. Your truck must report to a licensed commissary every day, and a licensed restaurant can fill that role if it has a grease interceptor. For the fryers, you'll need a hood with automatic suppression and a Class K extinguisher. Fire inspections take place on Tuesday mornings at [[Station 4|!City Hall]].
- app: support
  lang: en
  history:
    - I'd like to know when I can apply for permanent residence in Calvessa.
    - I can help you work that out. Which permits have you held, and from when?
    - Student permit 1 Sept 2019 to 31 Aug 2021, then a work permit from 1 Sept 2021 until now with no gaps. It's June 2025 now.
    - Thanks. Have you spent any long periods outside the country?
  prompt: Longest was 4 months in 2023 looking after my dad. Otherwise 2-3 weeks a year. I have the B1 language certificate from 2020, and my master's was taught in English.
  context:
    - |
      Wayfarer Relocation knowledge base / Calvessa / Permanent residence / Qualifying period
      Applicants need five years of continuous lawful residence. Time on a work, family or entrepreneur permit counts in full. Time on a student permit counts as half. Time as a visitor, au pair or seasonal worker does not count. The applicant must hold a work, family or entrepreneur permit on the day of applying. An application may be filed up to 60 days before the five years are complete; anything earlier is rejected and the fee is not returned.
    - |
      Calvessa / Permanent residence / Absences
      Continuity is broken by any single absence of more than six months, or by absences totalling more than 12 months over the qualifying period. Shorter absences are not deducted from the period. One absence of up to 12 months may be excused for a posting by a Calvessan employer. List every trip of more than 14 days on form PR-2. Where passport stamps are missing, boarding passes or
    - |
      Calvessa / Permanent residence / Language and civics
      Language: a certificate at level A2 or higher from an approved centre. Certificates do not expire for this purpose. Graduates of degrees taught in Calvessan are exempt. Civics: all applicants aged 18 to 64 must pass the Living in Calvessa test (30 questions, pass mark 23, fee 45 marks) before filing. There is no exemption for graduates. Test slots in the capital are typically booked up six weeks ahead. A pass is valid for two years.
    - |
      Calvessa / Citizenship by naturalisation / Summary
      Eight years of residence, including at least two as a permanent resident. Student years count in full. No single absence of more than three months in the final two years. Language at B2, with a certificate issued in the last three years. Fee 890 marks. Dual nationality is permitted. Processing currently takes 18 to 24 months and ends with an oath at the town hall.
    - |
      Calvessa / Permanent residence / Documents and fees
      Passport; current permit; payslips for the last 12 months showing at least 2,100 marks gross a month; tax clearance certificate no older than 30 days; lease or title deed; form PR-2; language and civics certificates. A home-country police record is needed only from those who have lived in Calvessa for under five calendar years. The government fee is 420 marks. Decisions take about five months. A pending application does NOT extend the current permit, which must be renewed in the usual way if it will run out.
    - |
      Wayfarer service levels
      Self-file review: an adviser checks your completed pack once, 190 marks. Full service: we prepare and file everything and attend the appointment, 750 marks. Government fees and translations are extra. Clients whose employer has a Wayfarer contract should ask HR for an authorisation code first. We cannot guarantee any outcome. Last verified by: M. Adeyemi-Roth. Confidence: high. Tags: PR, settlement, long-term
    - |
      Norhavn / Permanent residence / Qualifying period
      Four years on a work permit. Student time is not counted at all. Absences may not exceed 90 days in any calendar year, whatever the reason. Applications open only once the full period has been completed. See the Norhavn country guide for the points-based fast
  answers:
    - |
      You'll complete the five years at the end of **August [[2025|!2026]]**. Your two student years count as one, and by then you'll have four on the work permit. Since you can file up to [[60|!90]] days early, you could apply from early July.

      The four months with your dad don't break continuity, as the limit for one absence is six months. List that trip on form PR-2, along with any other over 14 days[[|?, and attach a letter from his doctor]]. Your B1 certificate is above the required A2 and doesn't expire for this purpose.

      If you haven't passed the Living in Calvessa civics test yet, book it soon. It has to be done before you file, and slots in the capital tend to fill six weeks ahead.
    - |
      <~You're nearly there.~>

      | Requirement | Your position |
      |---|---|
      | Five years' residence | Reached at the end of August 2025, with student time counted as half |
      | Absences | Within both the 6-month and 12-month limits |
      | Language | Met, as [[your B1 certificate is still accepted|!your master's degree exempts you]] |
      | Civics test | Required if you're 18 to 64, with a pass mark of 23 out of 30 |

      Don't file more than 60 days ahead, or you'll be rejected and lose the [[420|!890]]-mark fee. A decision takes around five months[[|? and usually involves a short interview]]. Applying doesn't extend your work permit, so renew that as normal if it's due to run out.
- app: support
  lang: en
  system: |
    Assistant for the Tamarind Isles eVisa portal. Passages selected for this query are listed with their relevance. Treat low-relevance passages with care.

    relevance 0.91 :: Errors on an issued eVisa
    Your eVisa must match the passport you travel on. Minor errors can be corrected: a misspelling of up to two letters in a name, given names and surname in the wrong order, or the wrong port of arrival. Use "Correct my eVisa" on the portal; the charge is US$15 and corrections take 1 working day. The passport number, nationality and date of birth cannot be corrected. If any of these is wrong, even by one character, you must make a new application and pay the full fee. The earlier eVisa is cancelled automatically when the new one is issued. Do not travel in the hope of fixing it at the

    relevance 0.86 :: Fees and processing
    Tourist, single entry, 30 days: US$50
    Tourist, multiple entry, one year: US$120
    Business, single entry, 30 days: US$85
    Standard processing takes 5 working days. Express processing (add US$40 per applicant) takes 2 working days. Working days are Monday to Friday, and counting starts on the working day after payment. Children under 12 pay no visa fee but need their own eVisa. Fees are not refunded for refusals, withdrawals or applicant mistakes. An application cannot be upgraded to Express after it has been submitted.

    relevance 0.77 :: Visa on arrival
    Visa on arrival was withdrawn on 1 March 2024 for all air passengers. It remains available only to cruise passengers staying under 48 hours (US$25, collected by the ship). Airlines are required to verify an eVisa at check-in and will deny boarding without one. An application receipt is not sufficient.

    relevance 0.72 :: What you need to apply
    A passport valid for six months beyond arrival with one blank page; a colour scan of the photo page (JPEG, under 2 MB); a portrait photograph on a plain background; a return or onward ticket; and the address of your first night's accommodation. Uploads are not kept between applications, so repeat applicants must supply them again. Take care with the letter O and the digit 0: copy the number from the machine-readable lines at the foot of the page.

    relevance 0.58 :: Group and family applications
    Up to eight people can be entered under one reference and paid for together. Each person is decided separately and receives a separate PDF. A refusal, correction or new application for one member has no effect on the others. Children travelling with only one parent should carry a consent letter from the other.

    relevance 0.44 :: Extending your stay
    A 30-day tourist eVisa may be extended once, by 30 days, at the Immigration Office in Port Amaru for US$70. Apply at least five days before expiry. Overstaying is fined at US$20 a day, payable before departure. Paid or voluntary work is prohibited on a tourist eVisa.

    relevance 0.31 :: Arrival health and customs card
    All passengers complete the free online arrival card in the 72 hours before landing. Fresh fruit, seeds and drones must be declared. Sunscreens that harm coral are confiscated. The help desk answers messages sent through the portal's contact form within three working days and has no telephone line. Portal build 4.18.2.
  prompt: |
    HELP. Just noticed two digits are swapped in my passport number on my approved evisa (single entry tourist). And my wife's says Katherine instead of Katharine. It's Monday, we fly Friday morning. What do we do
  answers:
    - |
      <~There's still time, but act today.~>

      **Your visa:** A passport number can't be corrected, so you need a new application. Choose Express when you submit, for [[US$90|!US$125]] in total, and it should be ready on Wednesday. Standard processing would run to next Monday, and you [[can't|!can]] upgrade afterwards. You'll have to upload your passport scan and photo again.

      **Your wife's visa:** One wrong letter counts as a minor error. Use "Correct my eVisa", which costs US$15 and takes one working day[[|?, and quote your flight date so it goes to the front of the queue]].

      Your old eVisa will be cancelled automatically once the new one is issued.
    - |
      Reapply today with Express (US$90, [[two working days|!one working day]]), because a wrong passport number can't be amended and your first fee [[won't be refunded|!will be refunded]]. Your wife only needs the US$15 correction on the portal. Don't count on sorting it out when you land, as visas on arrival have ended for air passengers.
- app: support
  lang: en
  prompt: I'm on a study permit doing an MSc. Café gives me 14 hrs a week and I've been offered 8 hrs as a paid lab demonstrator at the uni. Also someone wants to pay me to design a logo. All ok? And can I go full time over summer?
  context:
    - |
      University of Kilbrennan, International Student Advice
      Working on a study permit: hours (updated September 2025)
      Degree-level students may work up to 20 hours in any week during term. A week runs from Monday to Sunday, and hours cannot be averaged across weeks. The limit covers all jobs added together, paid or unpaid, including work for the University or the Students' Union. Students on foundation or English language courses are limited to 10 hours. Exceeding the limit is a breach of your permit, which the University is obliged to report to the Migration Office within 10 working days.
    - |
      Working on a study permit: vacations
      You may work full time during official vacations for your level of study. Undergraduates: winter, spring and summer vacations. Taught master's students (MA, MSc, MBA): winter and spring vacations only. The summer is your dissertation period and counts as term. You may work full time again after the course end date on your enrolment letter, until your permit expires. Research students have no fixed vacations and may work full time only during annual leave approved by their
    - |
      Work that is not allowed
      Study permit holders must not be self-employed or run a business. This includes freelancing, private tutoring, app-based delivery or driving, and selling goods or services online, even as a one-off and even if the client is abroad. You must also not work as a professional sportsperson or entertainer, or take a permanent full-time post. If you would send an invoice instead of receiving a payslip, it is very likely to be self-employment. Volunteering for a registered charity without a contract is allowed and does not count towards your hours.
    - |
      Academic calendar 2025/26
      Autumn term: 22 September to 12 December
      Winter vacation: 13 December to 11 January
      Spring term: 12 January to 27 March
      Spring vacation: 28 March to 19 April
      Summer term: 20 April to 12 June
      Undergraduate summer vacation: from 13 June
      Taught master's dissertation deadline: 4 September. Taught master's course end date: 18 September. Reading weeks are part of term.
    - |
      HR: engaging student demonstrators (guidance for departments)
      Demonstrators are paid 17.40 an hour through the casual payroll. Preparation and marking time count as hours worked. Before the first shift, HR must see the student's permit and a signed declaration of any outside employment. Contracts can be issued for any number of hours from 2 to 12 a week. Timesheets close on the 10th of the month. Departments must not pay students with vouchers in place of
    - |
      Graduate work permit
      After being awarded your degree you may apply for a two-year graduate permit, which has no limit on hours and allows self-employment. You must apply from inside the country before your study permit expires. The fee is 700. Previous breaches of permit conditions may lead to refusal. We run a briefing on this route every month from May.
    - |
      Talk to us. Drop-in: Tuesdays and Thursdays 13:00 to 15:00, Student Hub, level 2. Email isa@kilbrennan.example with your student number. Our advice is free. Letters confirming term dates for employers can be downloaded from MyKilbrennan under Documents. For tax numbers and payslip queries, see the Money Advice pages. You are here: Home > Students > International > Work
  answers:
    - |
      <~Not quite, so please check these before you say yes:~>

      - **Café plus lab:** Together they make 22 hours, two over the term-time limit of 20. University jobs [[count towards it|!are exempt from it]], so you'd need to trim one, for example by asking for six lab hours.
      - **Logo:** That would be freelancing, which your permit doesn't allow even once.
      - **Summer:** For MSc students it's dissertation time and is treated as term. Full-time work is fine in the winter and spring vacations, and after your course ends on [[18 September|!4 September]].

      Bear in mind that preparation and marking count as demonstrator hours. You can talk it through at a drop-in on [[Tuesdays or Thursdays|!Mondays or Wednesdays]], 1 to 3pm.[[|? An adviser there can also write to the café about reducing your shifts.]]
    - |
      Taking both jobs as offered would put you over the [[20|!10]]-hour weekly cap, and you can't average busy weeks against quiet ones [1]. The University has to report a breach, which could harm a later graduate permit application [1][6]. Demonstrator contracts can be as small as two hours a week, so a shorter one may be possible [5].

      You'll need to turn down the logo, because self-employment is prohibited[[|?, and the Migration Office checks tax records for it]] [3]. As for summer, the cap stays in place for taught master's students while they write their dissertation [2]. The vacations when you can work full time are 13 December to 11 January and 28 March to [[19 April|!12 June]] [4].
