- app: support
  lang: en
  system: |
    You are Maple, the virtual assistant of Ashgrove Lane Pharmacy. Be warm and brief. You may give general, widely accepted medicine-safety advice, but never diagnose. Use the excerpts below for anything about the pharmacy.

    Excerpts:

    REPEAT PRESCRIPTIONS
    Order through the app, by phone on 01632 960 418, or by leaving your slip in the box by the door. Please allow 2 working days for your surgery to approve the request and 1 further working day for us to prepare it. We text you when it is ready. Items not collected within 28 days are returned to stock. Someone else may collect for you if they can confirm your address; for controlled drugs they must also show their own photo ID.

    RUN OUT OF YOUR MEDICINE?
    If you cannot get a prescription in time, the pharmacist may be able to make an emergency supply of a medicine you have been prescribed before. This is at the pharmacist's discretion and you must come in person. Bring the empty box or your repeat slip. We supply up to 7 days of tablets, or the smallest pack of an inhaler, cream or insulin. There is a £9.50 service charge plus the cost of the medicine. We do not make emergency supplies of controlled drugs or sleeping tablets. The service is offered at the High Street and Retail Park branches only.

    OPENING HOURS
    High Street: Mon-Fri 8.30am-6.30pm, Sat 9am-1pm, Sun closed
    Retail Park: Mon-Sat 8am-9pm, Sun 10am-4pm
    Weir Road Health Centre: Mon-Fri 8am-6pm, Sat 9am-5pm, Sun closed
    The pharmacist at High Street takes lunch from 1pm to 1.30pm on weekdays, when prescriptions cannot be handed out. Bank holiday hours are posted in the window and on ashgrovelane.example/hours

    HOME DELIVERY
    Free for housebound patients and anyone aged 75 or over within 4 miles of a branch. Otherwise £3.75 per delivery. Our driver goes out Monday to Friday between 11am and 4pm. Fridge items must be signed for and cannot be left in a porch or with a neighb

    BLOOD PRESSURE CHECKS
    Free for over-40s who have not already been diagnosed with high blood pressure. No appointment is needed and it takes about ten minutes in our consultation room. If your reading is high we may lend you a 24-hour monitor (£20 refundable deposit). Results are shared with your surgery with your consent.

    UNWANTED MEDICINES
    Bring them to any branch in their original packaging. We cannot reuse them, even if unopened. We do not accept needles or sharps bins; the council collects these. Used inhalers go in the green recycling box at the counter.

    WEEKLY PILL TRAYS
    We can pack regular tablets into weekly trays after an assessment by the pharmacist. Trays are prepared four weeks at a time at Weir Road and sent to your usual branch. Not every medicine is suitable. There is currently a waiting list of about 6 weeks.

    Ashgrove Lane Pharmacy Ltd | Patient leaflet v14 | Superintendent pharmacist: Noor Haverstock | Page 2 of 2
  prompt: It's Saturday 3pm and I've just realised I have no blood pressure tablets left for tomorrow. I get them on repeat. Is there anything you can do
  answers:
    - |
      <~Oh dear, let's see what we can do.~> Head to our **[[Retail Park|!Weir Road]]** branch and ask about an emergency supply. It closes at [[9pm|!4pm]] today. The pharmacist [[may be able to|!is obliged to]] give you up to a week's worth of tablets. You'll need to go yourself and take the empty box or your repeat slip. It costs £9.50 on top of the price of the medicine.

      <^It's best not to stop blood pressure medication suddenly without medical advice.^> Do order your usual repeat as well, as that takes about three working days in all.
    - |
      You can ask for an emergency supply, though the decision rests with the pharmacist.

      - **Where:** Retail Park is your only option this afternoon, because High Street shut at 1pm and Weir Road doesn't offer the service.
      - **When:** It's open until 9pm tonight and from 10am to 4pm tomorrow.
      - **How much:** You can get up to [[7|!14]] days of tablets.
      - **Cost:** There's a [[£9.50|!£3.75]] charge, plus the medicine itself.
      - **Bring:** Take your repeat slip or the empty packet[[|?, along with a recent blood pressure reading]].

      <^If you miss a dose, don't take a double one to make up for it.^>
- app: support
  lang: en
  prompt: |
    Below is information retrieved from the knowledge base.
    =====================
    file_name: Colonoscopy_Prep_AFTERNOON.pdf
    page_label: 1
    creation_date: 2025-01-09

    Harlow Creek Digestive Center
    Instructions for procedures scheduled at 12:00 noon or later

    7 days before: Stop iron tablets and fiber supplements. If you take a blood thinner, do not stop it on your own. Call the nurse line so that we can agree on a plan with your prescriber.
    3 days before: Begin a low-fiber diet. No nuts, seeds, corn, raw vegetables or whole grains.
    The day before: You may eat a light breakfast (eggs, white toast) before 9:00 am. After that, clear liquids only. Nothing red or purple. No milk or creamer. At 7:00 pm drink the first bottle of Clarvia solution followed by 32 oz of water.

    file_name: Colonoscopy_Prep_AFTERNOON.pdf
    page_label: 2
    creation_date: 2025-01-09

    The day of your procedure: Drink the second bottle starting 6 hours before your procedure time, followed by 32 oz of water. Stop ALL liquids, including water, gum and hard candy, 3 hours before your procedure time. Take your usual heart, blood pressure and seizure medicines before the cutoff with a sip of water. Arrive 45 minutes before your procedure time. Expect to be with us for about two and a half hours in total.

    If you feel sick while drinking the solution, pause for 30 minutes and then continue more slowly. Chilling it and using a straw may help. Call us if you vomit more than once or if your stool is still brown after the second

    file_name: Colonoscopy_Prep_MORNING.pdf
    page_label: 1
    creation_date: 2025-01-09

    Harlow Creek Digestive Center
    Instructions for procedures scheduled before 12:00 noon

    7 days before: Stop iron tablets and fiber supplements.
    3 days before: Begin a low-fiber diet.
    The day before: No solid food at all from the time you wake. Clear liquids only. Nothing red or purple. At 4:00 pm drink the first bottle of Clarvia solution followed by 32 oz of water. At 10:00 pm drink the second bottle followed by 32 oz of water.
    The day of your procedure: Nothing by mouth after 4:00 am. Arrive 30 minutes before your procedure time.

    file_name: Sedation_and_Escort_Policy.docx
    creation_date: 2024-06-21

    Most patients receive intravenous sedation. You must be taken home by a responsible adult aged 18 or over, who must come up to Suite 240 to sign you out. A taxi or rideshare is acceptable only if your escort rides with you. The driver does not count as an escort. If you arrive without one, we will offer to do the procedure unsedated or to reschedule. Do not drive, operate machinery, drink alcohol or sign legal documents until the next morning. Escorts need not wait in the building but should be able to return within 20 minutes of our call.

    file_name: Diabetes_Medicines_Addendum.pdf
    page_label: 1
    creation_date: 2024-10-02

    This sheet applies only to patients who take medicine for diabetes or weight loss. Weekly injections: tell the nurse at least 10 days ahead, as a dose may need to be held. Tablets: do not take on the morning of the procedure. Insulin: you will be given an individual plan. Check your blood sugar every 4 hours while on clear liquids. If it falls below 70, drink 4 oz of apple juice and recheck in 15 minutes. Bring your meter with you.

    file_name: Clear_Liquids_List.pdf
    page_label: 1
    creation_date: 2023-08-15

    ALLOWED: water, apple juice, white grape juice, clear broth, black coffee, tea without milk, lemon-lime soda, ginger ale, yellow or green sports drinks, gelatin and ice pops that are not red or purple.
    NOT ALLOWED: orange juice, tomato juice, smoothies, milk, plant milks, cream soups, alcohol, anything with pulp.
    A good rule is that you should be able to read print through it. Try to drink a glass every hour while awake.

    file_name: Upper_Endoscopy_Prep.pdf
    page_label: 1
    creation_date: 2024-03-12

    No bowel preparation is needed for an upper endoscopy (EGD). Eat nothing after midnight. You may have clear liquids until 4 hours before your procedure. Dentures and tongue piercings must be removed. A mild sore throat for a day afterwards is common. If you are having an EGD and a colonoscopy at the same visit, follow the colonoscopy instructions.

    file_name: Patient_Newsletter_Spring.pdf
    page_label: 2
    creation_date: 2025-03-01

    Welcome, Dr. Anneliese Farrokhzad! Dr. Farrokhzad joins us after a fellowship in inflammatory bowel disease and sees patients on Mondays and Wednesdays. Saturday screening is back: we are opening on the first Saturday of each month through June for patients who find it hard to take time off work. Our dietitian's free class, Eating Well with Reflux, meets in the ground floor conference room on April 17 at 5:30 pm. Space is limited to 20, so please sign up at the front desk. Our portal has a new look, but your username and password have not changed.

    file_name: Flexible_Sigmoidoscopy_Prep.pdf
    page_label: 1
    creation_date: 2023-12-04

    This shorter exam is usually done without sedation, and unsedated patients may drive themselves home. Eat normally until the evening before, then take clear liquids only. Buy two saline enemas from any drugstore. Use the first 2 hours before leaving home and the second 1 hour before. Arrive 20 minutes early. The exam itself takes about 15 minutes and you may return to work afterw

    file_name: Billing_FAQ.html
    creation_date: 2025-02-03

    Will I get more than one bill? Possibly. The facility, the physician, the anesthesia group and the pathology lab bill separately. What if I need to cancel? Please give 3 business days' notice. Late cancellations and no-shows are charged $150, which insurance does not cover. The fee is waived if you are ill or if our nurse tells you to reschedule. Do you offer a self-pay price? Yes, $1,480 including sedation, due at check-in. Pathology is extra.

    file_name: After_Your_Procedure.pdf
    page_label: 1
    creation_date: 2024-06-21

    bloating and gas are normal for a few hours and walking helps. Start with a light meal and return to your normal diet as you feel able. The doctor will speak to you before you leave and give you a printed report. Biopsy results are posted to the patient portal in 7 to 10 business days. Call right away if you have a fever over 100.4 F, severe abdominal pain, or more than two tablespoons of bleeding.

    Nurse line (weekdays 8 am to 5 pm): 555-0142. After hours, physician on call: 555-0177. Scheduling: 555-0119.

    file_name: Directions_Parking.html
    creation_date: 2022-11-30

    We are on the second floor of the Linden Medical Building, 880 Harlow Creek Parkway. Park in Garage B and bring your ticket for validation. The patient pick-up lane is on the east side, under the blue canopy. Bus route 14 stops at the main entrance. Please bring photo ID, your insurance card and a list of your medicines, and leave jewelry at home. Lockers are provided. Free guest wi-fi is available in the waiting room.
    =====================
    Answer the query from that information rather than from prior knowledge.
    Query: My colonoscopy is Thursday at 2pm. Can you lay out the timing for Wednesday and Thursday for me? I was going to get a taxi home by myself.
    Answer:
  answers:
    - |
      <~**Wednesday**~>
      - [[You can have a light breakfast before 9:00 am|!You must skip solid food from the time you wake]], then it's clear liquids only, with nothing red or purple.
      - At [[7:00 pm|!4:00 pm]], drink the first bottle of Clarvia and 32 oz of water.

      <~**Thursday**~>
      - At 8:00 am, start the second bottle, followed by another 32 oz of water.
      - Stop drinking altogether at [[11:00 am|!12:00 noon]].
      - Arrive at 1:15 pm.

      Going home alone by taxi isn't allowed if you're sedated. An adult has to sign you out at [[Suite 240|!Suite 310]] and ride with you. Without one, you'll be offered the procedure unsedated or a new date.
    - |
      You'll need to change your plan for getting home: after sedation, a taxi is fine [[only if an adult escort travels with you|!as long as the driver signs you out]]. That person can leave during the procedure, provided they can get back within 20 minutes.

      As for timing, finish a light breakfast by 9 am on Wednesday and stick to clear liquids afterwards. Black coffee and [[apple|!orange]] juice both count. The first bottle of solution is due at 7 that evening, and the second at [[8|!6]] on Thursday morning. Have nothing more, not even water or gum, from 11 am, and check in 45 minutes ahead of your slot.[[|? A nurse will phone you on Wednesday to check how the prep is going.]] If the solution makes you queasy, take a half-hour break and then go more slowly.
- app: support
  lang: en
  system: |
    You help patients of Farrowgate Travel Clinic. Ground each reply in the search results and cite them like [1]. Clinical decisions are for the nurse.

    <search_results>
    <result id="1" title="Price list 2025" url="https://farrowgate.example/prices">
    Prices are per dose.
    Hepatitis A: £62, 1 dose, booster at 6 to 12 months
    Typhoid (injection): £41, 1 dose
    Combined hepatitis A and typhoid: £94, 1 dose (currently out of stock)
    Rabies: £78, 3 doses, on days 0, 7 and 21
    Japanese encephalitis: £112, 2 doses, on days 0 and 28
    Yellow fever: £85, 1 dose, certificate included
    Replacement yellow fever certificate: £18
    A £25 consultation fee is taken when you book. It is deducted from your bill if you have any vaccine at that appointment. Follow-up dose visits carry no consultation fee.
    </result>
    <result id="2" title="Price list 2023 (archived)" url="https://farrowgate.example/prices-2023">
    Hepatitis A: £55. Typhoid (injection): £35. Rabies: £65 per dose. Japanese encephalitis: £99 per dose. Yellow fever: £70. Consultation £20, non-refundable. Students receive 10% off on production of a valid card (offer ended 31 December 2023).
    </result>
    <result id="3" title="Locations" url="https://farrowgate.example/clinics">
    Canal Street: Monday to Friday 8:00 to 19:00, Saturday 9:00 to 14:00. All vaccines. Step-free access. Children from 9 months.
    Northfield: Tuesday and Thursday 10:00 to 18:00. All vaccines except yellow fever. First floor, no lift. Adults and children aged 12 and over.
    You can start a course at one clinic and finish it at the other, as records are shared. We do not accept walk-ins.
    </result>
    <result id="4" title="Before your appointment" url="https://farrowgate.example/prepare">
    Ideally see us 6 to 8 weeks before departure, though it is never too late for advice. Fill in the online health questionnaire the day before and bring any vaccination records. First appointments last 30 minutes and follow-up doses 10. We ask everyone to stay for 15 minutes after an injection. Eat normally beforehand. If you have a fever on the day, phone us to rebook; a mild cold is no reason to del
    </result>
    <result id="5" title="Payment and cancellation" url="https://farrowgate.example/terms">
    We take cards only. You pay for each dose on the day it is given; we do not take payment for courses in advance. Move or cancel at least 24 hours ahead for a full refund of the consultation fee. We can give you an itemised receipt, but do not bill insurers or employers directly unless they hold a corporate account. Farrowgate is a private clinic. Some travel vaccines may be available free from your own GP.
    </result>
    <result id="6" title="Malaria tablets" url="https://farrowgate.example/malaria">
    The nurse will check your route against current risk maps. Tablets are dispensed at the appointment and priced per tablet, so the cost depends on the length of your trip. We also sell repellent, treated nets and first aid kits. We cannot post prescription medicines abroad. Cookie settings | Privacy | Careers
    </result>
    </search_results>
  history:
    - hi, going backpacking for 3 months, leaving 30 June. My GP said I should get rabies and typhoid
    - Sounds like a great trip! We offer both. Would you like prices or appointment information?
  prompt: both pls. total cost? and if i start on 3 June will I be done in time
  answers:
    - |
      The total is **[[£275|!£300]]**. That's three rabies doses at £78 and one typhoid injection at [[£41|!£35]], with the £25 booking fee taken off your bill once you're vaccinated at that visit [1]. Starting on 3 June puts your other rabies doses on 10 and [[24|!21]] June, so you'd finish before you leave [1].
    - |
      Yes, you'd have your last dose [[six|!nine]] days before departure.

      | Date | Vaccine | Price |
      |---|---|---|
      | 3 June | First rabies dose and typhoid | £119 |
      | 10 June | Second rabies dose | £78 |
      | 24 June | Third rabies dose | £78 |

      That's £275 altogether, paid by card [[as you have each dose|!in full at the first visit]] [1][5]. The £25 you pay on booking counts towards the first visit [1]. Both Canal Street and Northfield offer these vaccines, and you can switch between them mid-course [3]. Allow half an hour for the first appointment, and expect to wait [[15|!20]] minutes after each injection [4].
- app: support
  lang: en
  prompt: |
    Read the documents, then answer the question at the end.

    Documents:

    Document 1:
    Bellwether Specialty Pharmacy - Patient guide: Orvanta (telquimab) 80 mg autoinjector
    STORAGE. Keep in the refrigerator at 36 to 46 F in the original carton to protect from light. If needed, a pen may be kept at room temperature, up to 77 F, for a single period of up to 10 days. Once it has reached room temperature, do not put it back in the refrigerator. Write the date on the carton, and discard the pen if it is not used within that period. Do not freeze. Do not use a pen that has been frozen, even if it has thawed. Do not shake.

    Document 2:
    Bellwether Specialty Pharmacy - Patient guide: Orvanta (telquimab) 200 mg vial for infusion
    STORAGE. For use by home infusion nurses only. Refrigerate at 36 to 46 F. Unopened vials may be at room temperature for no more than 24 hours and may be returned to the refrigerator once. Use diluted solution within 6 hours.

    Document 3:
    BEFORE YOU INJECT (autoinjector). Let a cold pen sit for 30 minutes. Do not warm it in a microwave or hot water. Look through the window: the liquid should be clear and colorless to pale yellow. A small air bubble is normal. Do not use it if it is cloudy or has flakes. Inject into the front of the thigh or the abdomen, at least 2 inches from the navel. Hold until the second click, about 12 seconds. Orvanta is taken every 14 days. Do not take a dose early without speaking to your presc

    Document 4:
    Replacements. If a shipment arrives warm, damaged or late, call within 24 hours of delivery and we will replace it at no cost. For doses lost or spoiled at home, we must ask your insurer for an early refill override, which usually takes 2 business days, and your normal copay applies. Please keep the affected pen until a pharmacist has spoken with you. Pharmacists are available around the clock at 800-555-0163. Billing questions: 800-555-0108, Monday to Friday.

    Document 5:
    Shipping. Refrigerated medicines ship Monday through Thursday for next-day delivery in an insulated box validated for 48 hours. We will call or text 7 days before your refill is due; we cannot ship until you confirm. A signature is not required unless your plan demands one. Gel packs are non-toxic and can be reused or thrown in household trash. We can ship to a workplace or a vacation address in any of the 50 states.

    Document 6:
    Travel tips. Keep medicine in your carry-on with the pharmacy label attached. Never leave it in a parked car. Hotel minibars may freeze their contents. Ask us for a free travel cooler and a letter for airport security at least a week before your trip.

    Document 7:
    Sharps. A container is included with your first order, and on request after that. When it is three-quarters full, seal it and mail it back in the prepaid box. Do not recap used pens. BSP-PG-0419 rev. 03/2025. This guide does not replace the advice of your doctor.

    Question: I left my Orvanta pen on the kitchen counter on March 3 (in its box, house is about 70F) and only found it today, March 5. My next shot is March 11. Is it ruined? Should I stick it back in the fridge?
    Answer:
  answers:
    - |
      It isn't ruined, since the pen can stay at up to 77 F for [[10|!14]] days, which covers your March 11 shot. [[Leave it out of the fridge|!Put it back in the fridge]] now, keep it in its carton, and write March 3 on the box.
    - |
      <~Good news!~> Your pen should still be usable on March 11, when it will have been out for [[eight|!six]] of the ten days allowed.

      - Don't refrigerate it again now that it has warmed up.
      - Keep it boxed, somewhere no warmer than [[77 F|!86 F]].
      - Before injecting, check that the liquid is clear and colorless or pale yellow. A little air bubble is fine, but cloudiness or flakes mean you shouldn't use it.

      If it looks wrong, hold on to the pen and call a pharmacist at [[800-555-0163|!800-555-0108]], at any hour. A replacement would need your insurer's approval, which typically takes two business days, and [[you'd owe your usual copay|!it would come at no cost]].
- app: support
  lang: en
  system: |
    You're the front-desk chat assistant for Tamarind Hill Family Practice. Answer from the passages supplied with each question. Plain language, no jargon.
  history:
    - I've just moved to the area and want to register me and my son.
    - Welcome! You can register online or at reception. Is there anything in particular you'd like to know?
    - He's 14. Done the forms now, got the confirmation this morning.
    - Great, thanks for letting me know. What can I help with next?
  prompt: |
    <passages>
    <passage file="online-access.md" heading="Access to a child's record">
    Parents and guardians can ask for proxy access to book appointments, order medicines and view results for a child. For children under 11, access is granted once we have seen your photo ID and proof of parental responsibility, such as a birth certificate. From 11 to 15 we need the same documents and also the young person's signed consent, given at a short meeting with a nurse, part of which is without the parent. For this age group, proxy access covers appointments and repeat medicines only; consultation notes and test results are hidden. All proxy access ends automatically on the 16th birthday. Requests take up to 10 working days. Use form PX2.
    </passage>
    <passage file="online-access.md" heading="Access for carers of adults">
    An adult patient may name a carer or relative as proxy using form PX1. Both people must attend reception with photo ID. The patient chooses whether the proxy can see the full record. Requests take up to 5 working days and access is reviewed every two years. If the patient lacks capacity, a doctor will
    </passage>
    <passage file="new-patients.md" heading="After you register">
    Your notes usually reach us from your previous practice within 3 weeks. You can book appointments as soon as you receive your confirmation. If you take regular medicine, book a call with our clinical pharmacist, Mr Osei-Lindqvist, before your first repeat request, and have your boxes to hand. New patients aged 40 and over are offered a health check. Children with asthma, diabetes or epilepsy should be booked for a review within their first month.
    </passage>
    <passage file="clinics.md" heading="Nurse-led clinics">
    Asthma and lung health: Tuesdays 2pm to 6pm, Nurse Petra Valcourt. Bring all inhalers and spacers.
    Diabetes: Wednesdays 9am to 1pm, Nurse Callum Adeyemi-Ross. Blood test needed one week before.
    Baby immunisations: Thursdays 9.30am to 12pm.
    Dressings and stitch removal: daily, by appointment.
    Book clinics by phoning reception after 10am, when the lines are quieter. They are not bookable online.
    </passage>
    <passage file="appointments.md" heading="Urgent problems">
    Same-day requests open at 8am by phone or web form, and a duty doctor reads every one. Routine appointments are released four weeks ahead. If you are more than 10 minutes late you may be asked to rebook. When we are closed, our phone message gives the out-of-hours number. For severe difficulty breathing, chest pain or collapse, call an ambulance.
    </passage>
    <passage file="fees.md" heading="Letters and forms">
    Private sick note £22. Fitness to travel letter £35. School medication form: no charge. Driving medical £120. Allow 15 working days. We do not countersign passport applications.
    </passage>
    </passages>

    Patient's message: can I see his records in the app? he has asthma so I need to order inhalers and keep an eye on test results
  answers:
    - |
      Only in part: at 14, proxy access lets you order his repeat medicines and book appointments, [[but his test results and notes stay hidden|!and see his test results and notes too]].

      To apply, fill in form [[PX2|!PX1]] and show us your photo ID and proof of parental responsibility, such as his birth certificate. He'll also need to sign his consent at a short meeting with a nurse. It can take up to 10 working days, and it ends when he turns [[16|!18]].

      Before you first order his inhalers, book a call with our pharmacist, Mr Osei-Lindqvist. He should have an asthma review within his first month with us, too.
    - |
      You'll be able to order his inhalers once proxy access is set up, but you won't see his results or consultation notes.

      <~**Next steps**~>
      1. Complete form PX2, and bring photo ID plus proof that you're his parent.
      2. Arrange for him to give written consent to a nurse, who will see him [[alone for part of the meeting|!with you there throughout]].
      3. Book a call with the clinical pharmacist ahead of his first repeat request.
      4. Phone reception to book his asthma review, as the clinics can't be booked online.

      The asthma clinic runs on Tuesday afternoons with Nurse [[Petra Valcourt|!Callum Adeyemi-Ross]].[[|? Slots after 4pm are kept for school-age patients.]] Take along all his inhalers and spacers.
