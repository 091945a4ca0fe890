- app: summary
  lang: en
  prompt: |
    My mum came home today with this letter and a carrier bag of tablets. Can you tell me in normal words what happened, what's changed with her medicines and what appointments she needs

    ST ALDHELM'S GENERAL HOSPITAL - DISCHARGE SUMMARY (patient copy)
    Patient: Mrs Eunice Garraway   Age: 81   Hosp no: K2209418
    Ward: Linnet (Cardiology)   Consultant: Dr R. Subramaniam
    Admitted: 03/02/2025 via Emergency Dept   Discharged: 10/02/2025 to own home
    ALLERGIES: Penicillin (rash). Intolerant of simvastatin (muscle pain).

    Diagnoses
    1. Decompensated heart failure (new diagnosis)
    2. Atrial fibrillation with fast ventricular rate (new diagnosis)
    3. Acute kidney injury, stage 1, improving
    Background: hypertension, type 2 diabetes, osteoarthritis of both knees, cataract surgery 2021

    Clinical narrative
    Two weeks of worsening breathlessness and ankle swelling, sleeping in a chair. No chest pain. In ED heart rate 138 and irregular, oxygen saturation 89% on air. Chest X-ray showed fluid on both lungs. Initially given one dose of doxycycline for possible pneumonia, which was stopped as there was no evidence of infection. Serial troponins were flat, and this was not felt to be a heart attack.

    Treated with intravenous furosemide, changed to tablets on 08/02. Weight fell from 74.6 kg on admission to 69.2 kg on discharge. Echocardiogram on 05/02 showed a weakened left ventricle, ejection fraction 35%, with mild mitral regurgitation. Rate controlled with bisoprolol; remains in AF at 76. Creatinine peaked at 148 on 06/02 and was 112 at discharge (baseline 90). Risks and benefits of anticoagulation for stroke prevention were discussed with the patient, who agreed to start.

    The X-ray also showed a 9 mm shadow in the right upper lobe, of uncertain significance. The patient is aware. Outpatient CT has been requested.

    Seen by physiotherapy and is walking independently with a stick. Declined a care package.

    Medication
    NEW
    Furosemide 40 mg every morning (water tablet)
    Bisoprolol 5 mg every morning (heart rate)
    Apixaban 5 mg twice daily (blood thinner), long term
    CHANGED
    Metformin reduced from 1 g twice daily to 500 mg twice daily (kidney function)
    STOPPED
    Aspirin 75 mg (replaced by apixaban)
    Amlodipine 10 mg (ankle swelling)
    Naproxen (kidneys, bleeding risk). Avoid all anti-inflammatories including ibuprofen.
    ON HOLD
    Ramipril 5 mg. Do not take until GP has reviewed blood test.
    UNCHANGED
    Atorvastatin 20 mg at night
    Paracetamol 1 g up to four times daily when needed
    14 days' supply given.

    Actions for GP
    Please check kidney function and potassium in 1 week. If creatinine is below 120 and potassium is normal, restart ramipril at 2.5 mg. Please add new medicines to repeat prescription.

    Follow-up
    Heart failure nurse: home visit within 2 weeks, team will telephone. To consider dapagliflozin.
    CT chest: within 4 weeks, appointment by post.
    Cardiology clinic: 3 months, with repeat echo beforehand.
    Patient to book own blood test at the surgery.

    Advice to patient
    Weigh yourself every morning. Ring the heart failure nurses if you gain more than 2 kg in 3 days or are more breathless. Keep drinks to about 1.5 litres a day. Call 999 for chest pain, severe breathlessness, black stools, bleeding that will not stop, signs of a stroke or any blow to the head.

    Completed by: Dr L. Fairweather (FY2)   Pharmacy check: MO 10/02/25 11:52   Page 2 of 2
  answers:
    - |
      Your mum had fluid on her lungs from newly diagnosed heart failure, along with a fast, irregular heartbeat. <^Heart failure means the heart isn't pumping as well as it should.^> The doctors [[didn't think it was|!think it began with]] a heart attack.

      <~**Medicines**~>
      - **New:** She takes furosemide and bisoprolol each morning, and the blood thinner apixaban [[twice|!once]] a day.
      - **Lower dose:** Metformin is now 500 mg twice a day.
      - **Stopped:** She should no longer take aspirin, [[amlodipine|!atorvastatin]] or naproxen, and must avoid ibuprofen.
      - **Paused:** Ramipril waits until the GP has seen her blood test.

      <~**Appointments**~>
      - She needs a blood test in a week, which [[she has to book herself|!the ward has booked for her]].
      - A heart failure nurse will visit within two weeks.
      - A CT scan within four weeks will look at a small shadow on her right lung.
      - The heart clinic will see her in three months.
    - |
      She spent a week in hospital because her heart was weak and beating irregularly, and she lost [[5.4|!7.4]] kg while being treated for the extra fluid. Her kidneys were affected too, but are improving. An X-ray showed a 9 mm spot on one lung, [[and they aren't sure what it is|?which they think is an old scar]].

      She has three new tablets: a water tablet, one to slow her heart and a blood thinner. Her metformin has been halved, ramipril is on hold, and aspirin, amlodipine and naproxen have been stopped. The hospital supplied [[14|!28]] days' worth.

      Book a blood test at her surgery for a week's time, and expect a call from the heart failure nurses and a letter about a CT scan. Cardiology will follow up in three months. She should weigh herself each morning and ring the nurses if she puts on more than 2 kg in [[three days|!a week]]. Chest pain, black stools or a knock to the head mean calling 999.
- app: summary
  lang: en
  system: You draft handover summaries for hospital clinicians from the chart. A clinician reviews every draft.
  prompt: Hospital course and outstanding items for bed 14, I'm picking him up tomorrow.
  context:
    - |
      GENERAL SURGERY H&P  06/09/2025 02:40  Author: Ketterly, Maren MD (PGY-2)
      Pt: Dacosta, Raymond  58 M  MRN 00731-552  Bed 5W-14
      CC: abdominal pain x 3 days, acutely worse tonight
      HPI: LLQ pain since Friday, now diffuse, with fever and vomiting. One prior episode of diverticulitis in 2022, treated as an outpatient. Has never had a colonoscopy.
      PMH: HTN, T2DM (A1c 8.4), OSA on CPAP, gout. PSH: R inguinal hernia repair.
      Home meds: lisinopril 20, metformin 1000 BID, allopurinol 300.
      Allergies: sulfa (hives).
      Social: long-haul truck driver, 1 ppd smoker, 2-3 beers on weekends. Lives with wife Celia in a second-floor walk-up.
      Vitals: T 38.9, HR 118, BP 104/62. Abdomen rigid.
      Labs: WBC 19.2, Hgb 14.1, Cr 1.6 (baseline 1.0), lactate 3.1.
      CT A/P: perforated sigmoid diverticulitis with free air and free fluid. Incidental 2.2 cm left adrenal nodule, indeterminate; recommend nonurgent adrenal protocol CT.
      A/P: Sepsis from perforated diverticulitis. 2 L LR, pip-tazo, to OR emergently. Consented for possible ostomy. Hold lisinopril and metformin. Full code.

      BRIEF OP NOTE  06/09/2025 06:55  Surgeon: Obuya, Daniel MD
      Procedure: laparoscopy converted to open sigmoid colectomy with end colostomy (Hartmann). Converted for poor visualization. Findings: feculent peritonitis, 1 cm perforation. Primary anastomosis not attempted given contamination and pressor requirement. Left ureter identified and preserved. EBL 250 mL. 19 Fr drain in pelvis. Fascia closed, skin left open. Specimen to pathology. Extubated, to SICU.
    - |
      PROGRESS NOTE 06/10 (POD1) SICU
      Norepinephrine off since 23:00 last night. Lactate 1.4. Cr 1.9, UOP 0.6 mL/kg/h. WBC 17.0, Hgb 11.8, Plt 244. Stoma pink, no output. Pain controlled on hydromorphone PCA. SQ heparin started. Blood cultures from admission NGTD. Transfer to floor this afternoon.

      PROGRESS NOTE 06/12 (POD3)
      Distended, vomited x2 overnight after trial of clears. KUB consistent with ileus. NG tube placed, 1.1 L out. K 3.2, repleted. Cr 1.3. WBC 13.5. Foley removed, voiding. Wound VAC applied to midline, changes Mon/Thu. Continue pip-tazo. Walked to door with PT.

      PROGRESS NOTE 06/14 (POD5)
      Gas and stool in the bag this morning. NG removed. However, febrile to 38.6 and WBC back up to 16.8. Lungs clear, UA negative, wound bed clean. Surgical drain 20 mL serous. CT ordered.
      ADDENDUM 17:20: CT shows a 5.4 cm rim-enhancing collection in the left paracolic gutter, away from the surgical drain. Rectal stump intact, no leak. No PE on the chest portion. IR consulted.

      INTERVENTIONAL RADIOLOGY 06/15
      CT-guided 10 Fr pigtail placed into left paracolic collection. 70 mL purulent fluid aspirated and sent for culture. No complications. Flush with 10 mL saline BID. Call IR for a drain study when output is under 10 mL/day for two consecutive days. Do not remove before the study.
    - |
      MICROBIOLOGY (final 06/17)
      Abscess fluid 06/15: Escherichia coli, ESBL positive. Pip-tazo R, ceftriaxone R, ciprofloxacin R, TMP-SMX S, ertapenem S. Bacteroides fragilis also isolated. No yeast.
      Blood cultures 06/09 x2: no growth at 5 days.

      INFECTIOUS DISEASES CONSULT 06/17  Author: Lindgren, Asha MD
      Postoperative abscess with ESBL E. coli. Stop pip-tazo. Start ertapenem 1 g IV daily, 7 days, with today as day 1 (last dose 06/23). The only active oral option is TMP-SMX, which he cannot take because of his allergy. If he is otherwise ready before then, he can finish at home through a midline catheter. No PICC needed. Contact precautions. No ID clinic visit is needed unless fever recurs.

      SURGICAL PATHOLOGY (final 06/16)
      Sigmoid colon, 18 cm: diverticulitis with perforation and acute serositis. Margins viable. Six benign lymph nodes. Negative for dysplasia or malignancy.

      OSTOMY RN 06/17
      Teaching session 2 of 3. Patient emptied the pouch independently but would not look at the stoma during the change, and was tearful. Says that he doesn't see how he can drive a truck like this. Wife has not yet attended; she works days and can come Thursday 06/19 at 4 pm. Declined chaplain and psychology for now. Peristomal skin intact.
    - |
      PROGRESS NOTE 06/18 (POD9)  Author: Ketterly, Maren MD
      S: Feels better. Ate about 75% of low-residue meals. Slept with own CPAP.
      O: Afebrile since the evening of 06/15. HR 82, BP 152/90. Abdomen soft. Stoma output 450 mL. IR drain 25 mL in 24 h (40 the day before). Surgical drain removed 06/16. VAC holding seal. R first toe no longer tender.
      Labs: WBC 9.8, Hgb 10.6, Plt 412, Cr 1.0, K 4.1. Glucose 160-210.
      A/P:
      # Perforated diverticulitis s/p Hartmann. Off PCA since 06/15. Acetaminophen scheduled, oxycodone 5 mg PRN, used twice yesterday.
      # Abscess. Ertapenem day 2 of 7. Midline ordered, not yet placed. Will probably go home with the IR drain.
      # Ileus. Resolved.
      # AKI. Resolved. Resume lisinopril tomorrow at 10 mg, half of the home dose.
      # DM. Sliding scale plus glargine 12 units. Resume metformin at discharge; no insulin at home.
      # Gout flare 06/16. Settled with colchicine x2 doses. Allopurinol continued.
      # Anemia. Postoperative, stable, has not needed transfusion.
      # Tobacco. Nicotine patch 21 mg. Interested in quitting.
      # PPx. Switched from heparin to enoxaparin 40 mg on 06/16.
      # Adrenal nodule. NOT yet discussed with the patient. Needs to go in the PCP letter.
      Dispo: home with home health, target Friday 06/20. Clinic with Dr. Obuya in 2 weeks. Colonoscopy in 8 weeks. Reversal to be discussed at 3 to 6 months, and Dr. Obuya will not offer it unless he has stopped smoking. No lifting over 10 lb for 6 weeks.

      CASE MANAGEMENT 06/18 15:10
      Brightwater Home Health has accepted, first visit Saturday 06/21. Home infusion approved by insurer. Authorization for the home wound VAC was submitted 06/17 and is still pending; if it is denied, the surgical team is OK with moist gauze dressings BID. PT cleared for level ground with no device, but stairs have not been assessed (16 steps at home). Short-term disability form is in the paper chart and needs a physician's signature. Wife will drive him home.

      NURSING 06/18 18:45
      Ambulated in hall x3. IV in left forearm resited. Pain 3/10. Drain flushed per order. Pt asking when he can shower. Bed low, call light in reach. Pouch emptied by patient x2. No family at bedside this shift.

      PHARMACY 06/18
      Medication reconciliation reviewed with patient. Ertapenem dose appropriate for current renal function. No seizure history. Takes over-the-counter naproxen at home for gout about once a month; advised to avoid it given recent kidney injury. Preferred pharmacy updated. Pneumococcal vaccine offered and declined.

      NUTRITION 06/18
      Weight 101.3 kg (106.0 on admission). Intake improving. Continue low-residue diet with a high-protein supplement twice daily for wound healing. Handout on eating with a colostomy given. Will follow up in 5 days if still admitted.

      Printed from ChartWell 06/18/2025 19:02. Notes 06/11, 06/13 and 06/16 not included in this export. Page 7/7
  answers:
    - |
      <~**Course**~>

      Mr. Dacosta is a 58-year-old who had an emergency open Hartmann procedure on 06/09 for perforated sigmoid diverticulitis with sepsis. His ileus and AKI have both resolved. A [[5.4|!2.2]] cm left paracolic abscess was drained by IR on 06/15 and grew ESBL E. coli, so he was switched to ertapenem through [[06/23|!06/24]]. He is now afebrile with a WBC of 9.8, and pathology was benign.

      <~**Outstanding before the 06/20 discharge target**~>
      - The midline catheter [[still needs to be placed|!was placed this afternoon]].
      - Lisinopril restarts tomorrow at [[10|!20]] mg.
      - Home wound VAC authorization is pending, with gauze dressings as the fallback.
      - PT has not assessed stairs, and he has 16 at home.
      - His wife can come for ostomy teaching on Thursday at 4 pm.
      - He hasn't been told about the adrenal nodule.
      - His disability form needs a signature.
    - |
      Bed 14 is POD9 from a sigmoid colectomy and end colostomy, converted to open because of [[poor visualization|!dense adhesions]]. He needed pressors briefly, and his creatinine reached 1.9 before returning to baseline. Recovery was slowed by an ileus, a gout flare and an abscess, with no stump leak on CT. Blood cultures were negative. He needs IV ertapenem because [[his sulfa allergy rules out the only active oral drug|!the organism is resistant to every oral drug tested]].

      The IR drain put out 25 mL in the last day, so he [[doesn't yet qualify|!now meets the threshold]] for a drain study and will probably go home with it. Home infusion is approved and home health starts Saturday, but the midline, VAC authorization, stair assessment and last ostomy session are still open. He has been tearful about the stoma and [[has declined|!has been referred to]] psychology. The adrenal nodule needs discussing with him and adding to the PCP letter. Follow-up is with Dr. Obuya in two weeks, with a colonoscopy at eight.
- app: summary
  lang: en
  prompt: |
    pull out the current meds, allergies and plan as json for our records system. letter:

    Hollin Park Children's Hospital, Paediatric Allergy and Respiratory Clinic
    Clinic date 12 May 2025. Typed 15 May 2025. Ref AL/jm/66301

    Dr P. Nwosu, Cedar Row Surgery
    cc: Parents; School nurse, Fallowfield Primary

    Dear Dr Nwosu,

    Re: Ilyas Brennan-Haddad, age 8. Weight 27.4 kg (23.1 kg last visit). Height 129 cm.

    I reviewed Ilyas today with his father, fourteen months after his last appointment. His younger sister Maya, who has a milk allergy, is seen separately by my colleague.

    Food allergy. He has had one reaction since we last met, at a party in January, when he ate a biscuit containing cashew. He developed hives and lip swelling and vomited once, with no breathing difficulty. It settled with antihistamine, and adrenaline was not used. His only episode of anaphylaxis remains the one to peanut at the age of four.

    Skin prick tests today, with previous results in brackets: peanut 11 mm (10), cashew 8 mm (not tested), pistachio 6 mm (not tested), almond 0 mm, hazelnut 0 mm, egg 2 mm (6), grass pollen 7 mm (4), house dust mite 0 mm, cat 1 mm.

    He should strictly avoid peanut, cashew and pistachio. He eats almond and hazelnut spread without trouble and should carry on doing so. He already tolerates egg baked in cakes, and today's result suggests that he may be outgrowing this allergy. I have listed him for a supervised challenge with scrambled egg on our day unit, for which the wait is about four months. Until then he should keep avoiding lightly cooked egg, and the family should not try it at home. Antihistamines must be stopped for five days beforehand.

    His record carries a label of amoxicillin allergy, from a rash as a baby. He passed an oral challenge here in March 2024, and I would be grateful if you would remove the label, as I see that it is still on your referral. He has no known drug allergies.

    Asthma. Control is not good enough. He wakes coughing about twice a week and needs his salbutamol on most football days. He had one course of prednisolone in November and no admissions. His father thinks that few doses are missed, and pharmacy records agree, but he has stopped using his spacer because he finds it babyish. Our nurse went through technique with him. I considered doubling his inhaled steroid but would prefer first to see the effect of taking it properly. He therefore stays on fluticasone 50 micrograms, two puffs twice daily, always through the spacer, with salbutamol 100 micrograms, two puffs as needed. Montelukast was stopped last summer because of nightmares and should not be restarted.

    Hay fever. He is on cetirizine 5 mg twice daily from April to August. I have added mometasone nasal spray, one spray in each nostril once daily, for the same months.

    Eczema. This is quiet, and he uses only an emollient.

    Emergency medication. As he is now over 25 kg, please change his adrenaline auto-injectors from 150 to 300 micrograms. He needs four, two to carry and two for school. I have updated his action plan.

    His father asked about peanut immunotherapy. We would not consider this until his asthma is well controlled.

    Our asthma nurse will telephone in eight weeks, and I will see him in six months.

    Yours sincerely,
    Dr Annika Lowe, Consultant in Paediatric Allergy
    Dictated but not signed, to avoid delay
  answers:
    - |
      {
        "medications": [
          {"name": "fluticasone 50 mcg inhaler", "dose": "[[2|!4]] puffs twice daily via spacer"},
          {"name": "salbutamol 100 mcg inhaler", "dose": "2 puffs as needed"},
          {"name": "cetirizine", "dose": "5 mg twice daily, April to August"},
          {"name": "mometasone nasal spray", "dose": "1 spray per nostril daily, April to August"},
          {"name": "adrenaline auto-injector", "dose": "to be changed to [[300|!500]] mcg, four devices"},
          {"name": "emollient", "dose": null}
        ],
        "food_allergies": ["peanut", "cashew", "[[pistachio|!hazelnut]]", "lightly cooked egg"],
        "drug_allergies": "[[None known|!Amoxicillin]]",
        "plan": ["Supervised egg challenge in about four months", "Asthma nurse call in eight weeks", "Clinic review in six months"]
      }
    - |
      {
        "current_meds": "Fluticasone twice daily, salbutamol when needed, an emollient, seasonal cetirizine and newly added mometasone spray. He also has adrenaline auto-injectors.",
        "stopped_meds": "Montelukast was stopped because of [[nightmares|!headaches]] and should not be restarted.",
        "allergies": "Peanut, cashew, pistachio and grass pollen, plus egg unless baked. His one episode of anaphylaxis was to [[peanut|!cashew]].",
        "plan": [
          "GP to increase the auto-injectors from 150 to 300 micrograms, as he now weighs 27.4 kg.",
          "GP to remove the amoxicillin allergy label.",
          "Keep the inhaled steroid at the same dose and always use the spacer.",
          "Try scrambled egg [[on the day unit|!at home]], after five days off antihistamines.",
          "Peanut immunotherapy will not be considered until his asthma is well controlled.",
          "Nurse to phone in eight weeks[[|? to review his peak flow diary]], with a consultant review in six months."
        ]
      }
- app: summary
  lang: en
  system: You are the patient portal assistant for Ridgeback Sports Physiotherapy. Answer from the patient's notes.
  history:
    - Can you see my physio notes?
    - Yes, I have the notes from your last four visits and your surgeon's protocol.
  prompt: how am i progressing, and am i allowed to run yet? also is skiing in feb realistic
  context:
    - |
      Patient: Joss Verhoeven, 34. LEFT ACL reconstruction (hamstring graft) with medial meniscus repair, 6 May 2025. Surgeon: Ms H. Castellane. Treating physio: Dara Quigley.

      Initial assessment summary (carried forward): Injured 8 Feb playing five-a-side, non-contact twist. MRI showed complete ACL rupture and a tear of the posterior horn of the medial meniscus. Six weeks of prehab before surgery. Previous R ankle sprain 2019, no other history. No regular medication. Works as a quantity surveyor, mostly desk based with occasional site visits. Lives in a first-floor flat. Goals in his own words: "run 10k again, ski, probably done with football". Before injury ran 25 km a week. Consent to share notes with surgeon: yes. Visits 1 to 5 are archived and not shown in the portal.

      17 Jun (wk 6)
      S: Pain 4/10 on stairs. Off crutches indoors. Sleeping better. Back at desk job part time.
      O: Flexion 100 deg (R 142). Extension lacks 5 deg. Effusion 2+. Quad lag nil. Wounds healed. Calf soft.
      A: Extension behind where I'd like it. Brace discontinued per protocol.
      P: Heel props 10 min x4 daily, static bike no resistance, mini squats to 45 deg.

      15 Jul (wk 10)
      S: Pain 2/10. Driving again. Doing exercises "most days".
      O: Flexion 124. Extension lacks 2. Effusion 1+. Quad strength 54% of R on dynamometer. Hamstrings 58%. Gait normal.
      A: Good gains.
      P: Start gym x3/wk: leg press, step-ups, bridges. Pool walking OK, no breaststroke kick.

      12 Aug (wk 14)
      S: Flare-up after 14 km hill walk on 3 Aug (not advised!). Swollen for five days, pain up to 5/10. No giving way, no locking, no pop. Worried he has re-torn it. Missed appt 29 Jul (work).
      O: Flexion 120. Extension full. Effusion 2+. Lachman firm end point. No joint line tenderness. Strength not tested today.
      A: Overload reaction. Graft feels stable and no signs of meniscal failure. No scan indicated.
      P: Halve gym loads for 10 days, ice, flat walks max 5 km. Reassured.

      9 Sep (wk 18)
      S: Settled fully. Pain 0/10 day to day, 1/10 at front of knee after leg press. Gym x2/wk. Keen to run. Has a ski trip pencilled in for 14 Feb, not yet paid for.
      O: Flexion 136. Extension full. Effusion trace. Quads 66% of R. Hamstrings 74%. Single-leg squat x10 with mild inward knee drift. Single-leg calf raises 24. Hop tests not done yet.
      A: Meets running criteria for time, range, pain and swelling. Does not meet quads or squat control. Expect 4-6 more weeks if he gets to the gym x3. Told him Feb is only just past 9 months and I think it's unlikely he will pass testing by then; surgeon has the final say. Suggested not paying for anything non-refundable.
      P: Gym x3/wk. Add split squats, knee extension machine 4x8, side planks. Cross-trainer and outdoor cycling on the flat OK. Flat walks no longer limited. No running or jumping. Retest 7 Oct 08:15.
      Billing: 9 of 12 insurer-approved sessions used. Request extension at next visit.
    - |
      Castellane Knee Clinic: ACL rehabilitation protocol (rev. 2024)

      Isolated ACL reconstruction: weight bear as tolerated, no brace. Running from 12 weeks at the earliest.
      ACL with meniscal repair: brace for 6 weeks. No loaded squatting beyond 90 degrees for 4 months. Running from 16 weeks at the earliest.

      Criteria to begin running (ALL required): pain 2/10 or less; full extension; flexion at least 95% of the other side; effusion trace or none; quadriceps strength at least 70% of the other side; 10 single-leg squats with good alignment.

      Criteria for pivoting sports, including football, netball and skiing (ALL required): at least 9 months from surgery; quadriceps and hamstring strength at least 90%; hop tests at least 90%; completed sport-specific programme; review by the surgeon.

      Other activities, as a guide: desk work from 2 weeks; driving from 6 weeks, once off crutches and able to do an emergency stop; front crawl from 8 weeks; breaststroke from 4 months; golf and manual work from 6 months. Numbness beside the scar is common and usually shrinks over a year. Clicking without pain is not a concern.

      Contact the clinic promptly if the knee locks or gives way, or if there is calf pain, fever or wound discharge. Routine surgeon reviews are at 2 weeks, 3 months and 9 months. Time frames are minimums and are not a guarantee of
  answers:
    - |
      You're progressing well: since June your knee bend has gone from 100° to [[136°|!142°]], and the leg now straightens fully. August's flare-up was put down to overload from your hill walk, and [[the graft felt stable on examination|!a scan showed the graft was intact]].

      **Running:** Not yet. Your quad strength is [[66%|!74%]] of the other leg and needs to reach 70%, and your knee still drifts inward on single-leg squats. Dara expects another four to six weeks if you get to the gym three times a week. You'll be retested on 7 October, and can use the cross-trainer or cycle on the flat until then[[|?, for up to 30 minutes a day]].

      **Skiing:** Dara thinks February is unlikely. You'd need 90% on strength and hop tests, plus a review by your surgeon. The advice was to avoid paying for anything non-refundable.
    - |
      Your pain and swelling have almost gone, but you can't run yet because your quad strength is [[four|!twelve]] points short of the target and your squat control needs work. The retest is on [[7 October|!21 October]]. Your ski trip falls [[just after|!just before]] the nine-month minimum, and your physio doubts you'll pass the tests in time.
- app: summary
  lang: en
  prompt: |
    I'm the regular vet, this came from the referral hospital overnight. Brief me before I ring the owner.

    OAKHANGER VETERINARY REFERRALS - Internal Medicine - Discharge report
    To: Millbrook Vets   Case no. 25-07713
    Patient: "Pilchard" Okafor-Reid, Miniature Schnauzer, female neutered, 9y 4m, 8.6 kg, BCS 7/9
    Admitted 21 July, discharged 26 July

    Thank you for referring Pilchard, who presented with three days of vomiting and anorexia on a background of about a month of increased thirst. The owners mentioned that she had taken sausages from a barbecue on the 17th. The other dog in the house, Sprat, is well.

    On arrival she was about 8% dehydrated with cranial abdominal pain. Grade II/VI left apical murmur, as noted in your records in 2024. Early cataracts in both eyes, still visual.

    Results              21/7     23/7     26/7     Ref
    Glucose mmol/L       31.2     16.4     12.8     3.9-7.9
    Ketones mmol/L        5.8      1.9      0.3     <0.6
    pH                   7.16     7.33     7.39     7.35-7.45
    Potassium mmol/L      3.1      3.6      4.4     3.7-5.8
    Creatinine umol/L     188      121       94     44-159
    ALP U/L               914        -      702     23-212
    Triglyceride mmol/L  11.4        -      6.2     <1.7
    Spec cPL ug/L        1,460       -        -     <200

    Ultrasound: enlarged hypoechoic pancreas with bright surrounding fat. No biliary obstruction. Both adrenals at the upper limit of normal. Two small bladder stones, 3 mm, not obstructing. Urine culture: no growth (final).

    Diagnoses: diabetic ketoacidosis (resolved), newly diagnosed diabetes mellitus, acute pancreatitis, hypertriglyceridaemia.

    She was treated with fluids, potassium, a soluble insulin infusion, methadone and maropitant. A nasogastric feeding tube was in place from the 22nd to the 24th, and she has eaten voluntarily since. Lente insulin was started on the 24th at 4 units twice daily. She had one asymptomatic low of 3.4 on the afternoon of the 25th, so the dose was reduced. The amoxicillin-clavulanate that you started was discontinued when the culture came back.

    Going home with:
    - Lente insulin 40 IU/ml, 3 units under the skin every 12 hours, after food. U-40 syringes ONLY. If she eats less than half her meal, give half the dose. If she refuses two meals or vomits, telephone.
    - Maropitant 16 mg once daily for 3 more days.
    - Gabapentin 50 mg every 8 hours for 5 days.
    - Low-fat gastrointestinal diet, 70 g twice daily, for life. Please do not change her to a standard diabetic diet, as some are too high in fat for her. Target weight 7.5 kg.
    No NSAIDs for now.

    A glucose sensor was fitted on the left thorax on the 25th and should last up to 14 days. Mrs Okafor-Reid injected confidently. Her husband is needle-phobic and she is away for work from 11 to 14 August, so they may ask about boarding with you. Cost is a concern, as they have used £3,650 of a £4,000 annual insurance limit.

    We would be grateful if you could:
    1. See her in 7 to 10 days for weight and sensor review. Please do not increase insulin before then.
    2. Repeat fasting triglycerides in 4 weeks, and start bezafibrate if still above 5.
    3. Consider testing for Cushing's, but not for at least 6 to 8 weeks, as false positives are likely now, and only if she is hard to stabilise.
    The stones need monitoring only. We have warned the owners that the cataracts are likely to progress. No revisit is booked here.

    Dr Emeric Szalai, Diplomate in Small Animal Internal Medicine
  answers:
    - |
      Pilchard went home on 26 July after five days' treatment for DKA and acute pancreatitis, and is a newly diagnosed diabetic. Her ketones, pH and creatinine are back in range, but [[ALP and triglycerides|!ALP and potassium]] remain high.

      - **Insulin:** She's on [[3|!4]] units of lente every 12 hours after food, reduced after one symptom-free low.
      - **Other treatment:** She has short courses of maropitant and gabapentin, and a low-fat diet for life.
      - **Your follow-up:** See her in 7–10 days, then repeat fasting triglycerides at four weeks.
      - **Cushing's:** Wait at least 6–8 weeks, and test only if she's hard to stabilise.
      - **For the call:** The owners have just [[£350|!£650]] of insurance left. They may ask about boarding from 11 to 14 August, as [[Mrs Okafor-Reid is away and her husband fears needles|!Mr Okafor-Reid is away and his wife fears needles]].
    - |
      She arrived in ketoacidosis with a glucose of 31.2 and pancreatitis, and has been eating on her own since the feeding tube came out on the 24th. Your antibiotic was stopped because [[the urine culture was negative|!it was worsening her nausea]]. Incidental findings were two small bladder stones, which only need watching, and early cataracts that the owners know are likely to worsen.

      When you ring, check that they're using U-40 syringes and know to [[halve|!skip]] the dose if she eats less than half a meal. She should stay on the low-fat food rather than a standard diabetic diet, aiming to lose about 1.1 kg. The hospital asks you not to raise the insulin before her recheck in 7 to 10 days. Bezafibrate is to be started if triglycerides are still over [[5|!1.7]] in four weeks.[[|? They also recommend an echocardiogram for her murmur.]]
