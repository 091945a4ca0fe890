- app: agent
  lang: en
  system: You assist the recruiting team at Vantry Labs.
  prompt: Draft the interview invite for Sunniva.
  tools:
    - name: get_interview
      arguments: '{"candidate": "Sunniva Berg"}'
      result: '{"role": "Data Engineer", "round": 2, "start": "Thursday 11 June, 14:00 CET", "minutes": 75, "mode": "video", "panel": ["Amir Haddad", "Joy Nakamura"], "round_1_with": "Pete Collis", "take_home": false}'
  answers:
    - |
      ```
      Subject: Second interview for the [[Data Engineer|!Data Analyst]] role

      <~Hi Sunniva,~>

      We'd like to invite you to a [[video call|!meeting at our office]] on Thursday 11 June at 14:00 CET. You'll spend 75 minutes with Amir Haddad and [[Joy Nakamura|!Pete Collis]]. There is no take-home task.[[|? You'll hear our decision within three working days.]]

      <~Best wishes,~>
      <~The recruiting team~>
      ```

      <~Want it more formal?~>
- app: agent
  lang: en
  prompt: Write the SMS we send to affected customers.
  tools:
    - name: get_incident
      arguments: '{"id": "W-2209"}'
      result: '{"company": "Tarn Water", "area": "Holm Lane and Beck Road", "cause": "burst main", "supply_off_since": "06:20", "restore_estimate": "16:00", "bottled_water": "St Bride''s Hall car park", "boil_notice": false}'
  answers:
    - |
      ```
      TARN WATER: A [[burst main|!pump failure]] has cut supply to Holm Lane and Beck Road. We aim to have it back by [[4pm|!6pm]]. Bottled water is at St Bride's Hall car park[[|?, 6 litres per household]].
      ```
    - |
      <~Suggested text:~>

      ~~~
      Sorry, water has been off in Holm Lane & [[Beck Rd|!Bride Rd]] since 6.20am
      Expected back around 4pm today[[|?
      Your next bill will be credited £20]]
      [[No boil notice is in place|!A boil notice is in place]]
      ~~~
- app: agent
  lang: en
  prompt: dump the state of db-prod-2 as yaml
  tools:
    - name: describe_instances
      arguments: '{"prefix": "db-prod"}'
      result: |
        NAME       ROLE     REGION    DISK_USED  BACKUP_LAST   STATE
        db-prod-1  primary  eu-north  61%        02:00 ok      running
        db-prod-2  replica  eu-west   88%        02:30 failed  running
        db-prod-3  replica  us-east   47%        03:00 ok      stopped
  answers:
    - |
      ```yaml
      name: db-prod-2
      role: [[replica|!primary]]
      region: eu-west
      state: running
      disk_used: [[88%|!61%]]
      last_backup:
        time: "02:30"
        result: [[failed|!ok]][[|?
        reason: snapshot quota exceeded]]
      ```
- app: support
  lang: en
  system: Reply with a JSON object in a code block. Our app reads the fields.
  prompt: My Brisa kettle stopped heating. Bought it 14 months ago. Covered?
  context:
    - |
      Brisa warranty: kettles and toasters are covered for 24 months, blenders for 12. Faulty kettles are replaced, not repaired. A receipt is required. Damage from limescale is excluded. Claims go to care@brisa.example.
  answers:
    - |
      ```json
      {
        "within_warranty_period": [[true|!false]],
        "warranty_months": [[24|!12]],
        "remedy": "[[replacement|!repair]]",
        "message": "Send your claim and receipt to care@brisa.example. Limescale damage isn't covered.[[|? We'll email you a prepaid returns label.]]"
      }
      ```
    - |
      ```
      {"months_of_cover_left": [[10|!14]], "receipt_required": [[true|!false]], "excluded": "limescale damage"[[|?, "claim_processing_days": 5]], "contact": "[[care@brisa.example|!warranty@brisa.example]]"}
      ```
- app: support
  lang: en
  prompt: Put the Saturday classes in CSV so I can import them
  context:
    - |
      Lantern Yoga timetable, autumn
      Friday: Yin with Maud at 18:30 (60 min).
      Saturday: Vinyasa with Keiko at 08:00 (75 min); Beginners with Arlo at 10:00 (60 min); Restorative with Maud at 16:00 (90 min).
      Sunday: Ashtanga with Keiko at 09:00 (90 min).
  answers:
    - |
      <~Here are Saturday's classes:~>

      ```
      class,teacher,start,minutes
      Vinyasa,Keiko,[[08:00|!09:00]],75
      Beginners,[[Arlo|!Maud]],10:00,60
      Restorative,Maud,16:00,[[90|!60]][[|?
      Meditation,Arlo,18:00,30]]
      ```
- app: agent
  lang: en
  system: You write HTML fragments for the booking page of Hotel Merrow.
  prompt: Show the guest their booking summary.
  tools:
    - name: get_booking
      arguments: '{"ref": "M-88120"}'
      result: '{"room": "Garden Double", "arrive": "9 Oct", "depart": "12 Oct", "rate_eur": 140, "total_eur": 420, "breakfast": "included", "free_cancellation_until": "2 Oct", "paid": false, "pay_at": "check-in"}'
  answers:
    - |
      <h3>[[Three|!Four]] nights in a Garden Double</h3>
      <p>You arrive on 9 October and leave on 12 October. Breakfast is included[[|?, as is use of the spa]].</p>
      <p>The total of <strong>€420</strong> [[is due at check-in|!has been paid]].<br>You can cancel for free until [[2 October|!8 October]].</p>
    - |
      <div class="summary">
      <ul>
      <li>Room: Garden Double[[|? with balcony]]</li>
      <li>Nightly rate: [[€140|!€420]]</li>
      <li>Breakfast: [[included|!extra]]</li>
      </ul>
      </div>
- app: agent
  lang: en
  prompt: link me the final Q3 board deck
  tools:
    - name: search_drive
      arguments: '{"q": "board deck"}'
      result: '[{"title":"Q3 board deck (final)","url":"https://drive.norland.example/d/7hk2"},{"title":"Q3 board deck (draft)","url":"https://drive.norland.example/d/5pa9"},{"title":"Q2 board deck (final)","url":"https://drive.norland.example/d/2mc4"}]'
  answers:
    - |
      [Q3 board deck (final)]([[https://drive.norland.example/d/7hk2|!https://drive.norland.example/d/5pa9|!https://drive.norland.example/d/9xe1]])
    - |
      <~Found it.~>

      [Final board deck for [[Q3|!Q2]]](https://drive.norland.example/d/7hk2)
- app: support
  lang: en
  prompt: where do i download stuff for the LP-40 printer, im on a mac
  context:
    - |
      Inkwright downloads
      LP-40: macOS driver 5.2 https://get.inkwright.example/lp40/mac | Windows driver 5.4 https://get.inkwright.example/lp40/win | user manual https://get.inkwright.example/lp40/manual.pdf
      LP-60: macOS driver 6.0 https://get.inkwright.example/lp60/mac
  answers:
    - |
      **Downloads**

      * [LP-40 driver [[5.2|!5.4]] for macOS](https://get.inkwright.example/lp40/mac)
      * [LP-40 user manual]([[https://get.inkwright.example/lp40/manual.pdf|?https://get.inkwright.example/docs/lp40-guide.pdf]])[[|?
      * [Label design app for Mac](https://get.inkwright.example/designer/mac)]]
    - |
      <~This is the one to install:~>

      [Mac driver for the LP-40]([[https://get.inkwright.example/lp40/mac|!https://get.inkwright.example/lp60/mac|!https://get.inkwright.example/lp40/win]])
- app: support
  lang: en
  prompt: Economy Light baggage, at a glance please
  context:
    - |
      Petrel Air baggage allowances
      Economy Light: one cabin bag up to 8 kg. No checked bag is included; one can be added online for €35, or at the airport for €60.
      Economy Plus: one cabin bag up to 10 kg and one checked bag up to 23 kg.
  answers:
    - |
      | Cabin bag: [[8 kg|!10 kg]] | Checked bag: [[not included|!included]] | Add one online: [[€35|!€60]][[|? for up to 15 kg]] |
      | --- | --- | --- |
    - |
      <~At a glance:~>

      | One 8 kg cabin bag[[|? plus a laptop case]] | Hold bag €35 online | [[€60|!€45]] at the airport |
      |:--|:--|:--|
- app: agent
  lang: en
  prompt: Book me in for a haircut with Dario on Friday
  tools:
    - name: find_slots
      arguments: '{"stylist": "Dario", "day": "Friday"}'
      result: '{"slots": [], "reason": "fully booked", "alternatives": [{"stylist": "Dario", "day": "Saturday", "time": "11:15", "gbp": 38}, {"stylist": "Femi", "day": "Friday", "time": "15:30", "gbp": 32}]}'
  answers:
    - |
      Since Dario is [[fully booked|!on holiday]] on Friday, how about his Saturday slot at [[11:15|!15:30]]? Or would you rather see Femi on Friday at 3:30pm, which is [[£6 cheaper|!£6 dearer]]?
    - |
      <~No luck there, sorry.~> Shall I grab the [[£38|!£32]] appointment with Dario on Saturday morning instead?[[|? Would you like your 10% first-visit discount applied?]]
- app: support
  lang: en
  system: |
    You are the retention assistant of Fennel Mobile. Customer: on the 10 GB plan at £14 a month, contract ends 28 February, average use 4 GB.
    Offers you may make: the 5 GB plan at £9 a month; or a pause of up to 3 months. Leaving before the contract ends costs £25.
  prompt: I want to cancel, it's too expensive
  answers:
    - |
      <~I understand.~> Are you aware that leaving before 28 February carries a [[£25|!£14]] fee? As you only use about [[4 GB|!8 GB]], may I offer you the 5 GB plan at £9 a month[[|? with free EU roaming]]? I'd also be glad to pause your plan for up to [[three|!six]] months.
- app: agent
  lang: en
  prompt: half my groceries are missing
  tools:
    - name: get_delivery
      arguments: '{"order": "G-7702"}'
      result: '{"items_ordered": 18, "items_delivered": 15, "not_delivered": [{"name": "oat milk", "why": "out of stock"}, {"name": "basil", "why": "out of stock"}, {"name": "eggs", "why": "broken in van"}], "refunded_gbp": 6.85, "refund_to": "card"}'
  answers:
    - |
      I apologise for the [[three|!nine]] items that didn't reach you. Sorry that the oat milk and [[basil|!spinach]] were out of stock, and that the eggs [[broke in the van|!were past their date]]! Have you spotted the £6.85 we refunded to your card?[[|? May I book the free redelivery you qualify for?]]
    - |
      We're sorry we delivered only [[15|!12]] of your 18 items[[|? on such a busy day for our drivers]]. I hope the [[£6.85 refund to your card|!£6.85 voucher in your account]] goes some way to making up for it.
- app: agent
  lang: en
  prompt: did the release go out?
  tools:
    - name: pipeline_status
      arguments: '{"release": "4.12.0"}'
      result: '{"staging": "deployed 10:02", "production_eu": "deployed 10:41", "production_us": "waiting for approval", "approver": "Noor Siddiqui", "tests": {"passed": 912, "failed": 0, "skipped": 7}}'
  answers:
    - |
      # 4.12.0 is live in [[the EU|!the US]]

      ## US rollout still needs [[Noor Siddiqui's|!Tom Ferris's]] approval

      ## [[912|!919]] tests passed, none failed[[|?

      ## Error rates steady since the deploy]]
    - |
      Great news for Europe, deployed at [[10:41|!10:02]]! Shall I nudge Noor, who [[has yet to approve|!has already approved]] the US rollout[[|?, before tonight's change freeze]]?
- app: support
  lang: en
  prompt: can I carry over holiday
  context:
    - |
      Staff handbook 7.4, Carry-over. Up to five days of unused annual leave may be carried into the next year and must be taken by 31 March. No approval is needed. Leave beyond five days is lost and is not paid out.
      7.5 Buying leave. Up to ten extra days may be bought each November.
  answers:
    - |
      > **In short:** you can carry over up to [[five|!ten]] days, [[without asking anyone|!if your manager approves]].

      > [!WARNING]
      > Use them by [[31 March|!30 June]]. Anything above the limit is lost.[[|? HR sends a reminder in early December.]]
- app: support
  lang: en
  prompt: Excess for a windscreen replacement on Comprehensive? Amount only.
  context:
    - |
      Gannet Motor Insurance, table of excesses
      Comprehensive: accidental damage £250; windscreen replacement £95; windscreen repair £20.
      Essentials: accidental damage £400; windscreen replacement £140; windscreen repair £30.
  answers:
    - |
      [[£95|!£140|!£20]]
    - |
      **[[£95|!£250|!£75]]**.
- app: agent
  lang: en
  system: Answer in as few words as you can. The reply is shown on a watch.
  prompt: which room is the design review in
  tools:
    - name: calendar_today
      arguments: '{}'
      result: '[{"title":"Stand-up","at":"09:30","room":"Juniper"},{"title":"Design review","at":"11:00","room":"Larch"},{"title":"Budget review","at":"15:00","room":"Rowan"}]'
  answers:
    - |
      [[Larch|!Rowan|!Juniper|!Maple]]
- app: support
  lang: en
  system: You help the office of Birchfield Primary write to parents.
  prompt: Turn the trip notes into a short email
  context:
    - |
      Yr 4 trip - Cragside Farm Museum - Weds 20 May. coach leaves 8.45, back by 3.15. £11 pp via ParentPurse, deadline 8 May. packed lunch + wellies. NO spending money. need 3 parent helpers, tell Mr Iqbal. (Yr 5 aquarium trip is 27 May, £16)
  answers:
    - |
      ```
      <~Dear parents and carers,~>

      Year 4 will visit Cragside Farm Museum on Wednesday [[20 May|!27 May]]. The coach leaves at 8.45 and returns by 3.15.

      Please pay [[£11|!£16]] through ParentPurse by 8 May. Children need a packed lunch and wellies, and [[should not bring|!may also bring]] spending money.

      Could you be one of our three parent helpers? If so, please tell Mr Iqbal.[[|? Helpers must hold a current background check.]]

      <~Many thanks,~>
      <~The school office~>
      ```
- app: support
  lang: en
  system: Format replies as HTML.
  prompt: How do I pair the Auri 2 earbuds with a new phone?
  context:
    - |
      Auri 2 quick guide. Pairing: put both buds in the case and leave the lid open. Hold the button on the back for 5 seconds until the light flashes white. Choose "Auri 2" in your phone's Bluetooth list. Factory reset: hold for 15 seconds until the light flashes red. More at https://auri.example/help/pairing
  answers:
    - |
      <ol>
        <li>Place both earbuds in the case with the lid [[open|!closed]].</li>
        <li>Press the rear button for [[5|!15]] seconds, until the light flashes white.</li>
        <li>Pick <em>Auri 2</em> from your phone's Bluetooth list[[|? and enter the PIN 0000]].</li>
      </ol>
      <p>See <a href="https://auri.example/help/pairing">the pairing guide</a> for more.</p>
