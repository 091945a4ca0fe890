- app: agent
  lang: en
  parallel: true
  system: |
    You are Remy, the account assistant for Tessellate Mobile. The customer is signed in and verified as the account holder. Explain charges plainly. Do not change plans or add-ons unless asked to. Billing disputes go to the billing team through the Disputes form.
  prompt: why is my bill $261?? it's always about 170. which of the kids did this
  tools:
    - name: get_bill
      arguments: '{"cycle":"current"}'
      result: |
        {"account":"TM-4471-0928","bill_id":"B-2508-77120","period":{"from":"2025-07-12","to":"2025-08-11"},"due":"2025-09-02","autopay":{"on":true,"draft_date":"2025-08-31","method":"checking ****5510"},"shared":[{"desc":"Family Flex, 4 lines","amount":140.00},{"desc":"Taxes and surcharges","amount":16.00}],"lines":[
        {"number":"555-0111","name":"Marguerite (account holder)","charges":[]},
        {"number":"555-0112","name":"Anders","charges":[{"desc":"Day Pass Abroad x5 (Canada, Jul 21-25)","amount":50.00}]},
        {"number":"555-0113","name":"Juno","charges":[{"desc":"Device installment 14 of 24","amount":15.00},{"desc":"Third-party purchase: GemQuest Saga, 3 items","amount":27.00}]},
        {"number":"555-0114","name":"Felix","charges":[{"desc":"Data top-up 5 GB (Aug 3)","amount":13.00}]}],"total":261.00,"previous_total":171.00,"past_due":0}
    - name: list_past_bills
      arguments: '{"limit":6}'
      result: |
        | Bill | Period end | Total | Paid on | Method | Notes |
        |---|---|---|---|---|---|
        | B-2507-70455 | 2025-07-11 | $171.00 | 2025-07-31 | autopay | |
        | B-2506-63918 | 2025-06-11 | $171.00 | 2025-06-30 | autopay | |
        | B-2505-57204 | 2025-05-11 | $173.40 | 2025-05-31 | autopay | international call, 555-0111, 12 min |
        | B-2504-50877 | 2025-04-11 | $171.00 | 2025-04-30 | autopay | |
        | B-2503-44131 | 2025-03-11 | $166.00 | 2025-03-31 | autopay | $5.00 outage credit |
        | B-2502-37560 | 2025-02-11 | $171.00 | 2025-02-28 | autopay | |
        No late payments, disputes or third-party refunds on this account. Older bills are available as PDF for 7 years.
    - name: get_usage
      arguments: '{"cycle":"current","by":"line"}'
      result: |
        line,name,profile,data_gb,allowance_gb,hotspot_gb,minutes,texts,roaming_days,top_category
        555-0111,Marguerite,adult,6.2,15,0.0,512,340,0,maps and navigation
        555-0112,Anders,adult,9.8,15,2.1,288,122,5,email and work apps
        555-0113,Juno,child,12.4,15,0.0,35,2210,0,games
        555-0114,Felix,child,18.9,20,4.4,12,876,0,video streaming
        note: allowance_gb includes top-ups. Usage may lag by up to 4 hours. Unused data does not roll over on Family Flex.
    - name: get_line_controls
      arguments: '{}'
      result: |
        {"controls":[{"line":"555-0111","third_party_purchases":"allowed","auto_top_up":false,"roaming":"day_pass"},{"line":"555-0112","third_party_purchases":"allowed","auto_top_up":false,"roaming":"day_pass"},{"line":"555-0113","third_party_purchases":"allowed","auto_top_up":false,"roaming":"blocked"},{"line":"555-0114","third_party_purchases":"blocked","auto_top_up":true,"roaming":"blocked"}],"last_changed":"2024-12-26T10:02:19Z","changed_by":"account holder","spend_alerts":{"enabled":false,"threshold":null}}
    - name: search_help
      arguments: '{"q":"unexpected charges third-party purchases day pass top-up"}'
      result: |
        HC-204 Third-party purchases. Games and apps can bill to your phone number. Blocking is free and takes effect at once. Purchases made on a child line can be refunded once per account if you submit the Disputes form within 60 days of the bill: https://help.tessellate.example/disputes
        HC-117 Day Pass Abroad. $10 for each day that a line uses calls, texts or data in a covered country. Passes that were used are not refundable. Canada and Mexico are included at no charge on Family Max only.
        HC-131 Auto top-up. When a line reaches its allowance we add 5 GB for $13. With auto top-up off, data slows to 256 kbps until the next cycle and there is no charge.
        HC-118 Day Pass at Sea. $20 per day on participating cruise lines; not available on prepaid or
  answers:
    - |
      Your bill is $90 higher than last month, and the largest part [[isn't from the kids|!comes from the kids]].

      - **Anders: $50** for five days of roaming in [[Canada|!Mexico]], July 21–25
      - **Juno: $27** for three purchases in GemQuest Saga
      - **Felix: $13** for an automatic 5 GB top-up on August 3

      Since Juno's is a child line, the game purchases can qualify for a one-time refund if you submit the Disputes form within [[60|!90]] days of the bill. Used roaming passes aren't refundable. I can block purchases on Juno's line for free[[|?, and you'd get a text whenever one is attempted]]. <~Would you like me to?~>
    - |
      Both kids contributed, but together they account for only [[$40|!$55]] of the extra $90. The other $50 is Anders's Day Passes. Juno spent $27 in a game, which was possible because third-party purchases are allowed on that line. [[Felix|!Juno]] used the most data, 18.9 GB, and set off a $13 top-up. If you turn Felix's auto top-up off, data will [[slow down|!stop completely]] at the limit and cost nothing extra. The $15 device installment is number 14 of 24. Autopay will take the $261 on August 31.
- app: agent
  lang: en
  system: You manage subscriptions for users of the Tallywise money app. Only cancel what the user names. Today is 2025-11-10.
  history:
    - can you see what I'm subscribed to?
    - Yes, I can list your recurring charges and cancel many of them for you. Tell me which ones you'd like to drop.
  prompt: kill Reelhouse, the meditation one, and the gym. then tell me what I'm still paying a month
  tools:
    - name: refresh_linked_accounts
      arguments: '{"user":"me"}'
      result: |
        {"job":"sync_77d1e0","accounts":[{"institution":"Harborline Bank","name":"Everyday Checking","mask":"9017","type":"debit","state":"ok","new_transactions":6},{"institution":"Meridell Card","name":"Cash Rewards","mask":"3380","type":"credit","state":"ok","new_transactions":11},{"institution":"Harborline Bank","name":"Rainy Day Savings","mask":"5526","type":"savings","state":"ok","new_transactions":0}],"recurring_but_classed_as_bills":["Oakhurst Property (rent)","Metro Gas & Light","Sentinel Auto Insurance"],"ended_subscriptions":[{"merchant":"Lingoloop","last_charge":"2025-04-09"},{"merchant":"Pantry Post","last_charge":"2024-12-16"}],"duration_ms":3804}
    - name: list_recurring
      arguments: '{"user":"me"}'
      result: |
        {"currency":"USD","detected":7,"subscriptions":[
        {"id":"sub_01","merchant":"Reelhouse","plan":"Premium 4K","category":"video","amount":19.00,"every":"month","next_charge":"2025-11-22","card":"3380","since":"2022-06"},
        {"id":"sub_02","merchant":"Stillwater","plan":"Meditation Plus","category":"wellness","amount":12.00,"every":"month","next_charge":"2025-11-14","card":"3380","since":"2025-01"},
        {"id":"sub_03","merchant":"Forge Athletic","plan":"All Clubs","category":"gym","amount":54.00,"every":"month","next_charge":"2025-12-01","card":"9017","since":"2024-02"},
        {"id":"sub_04","merchant":"Chordial","plan":"Duo","category":"music","amount":15.00,"every":"month","next_charge":"2025-11-18","card":"3380","since":"2021-09"},
        {"id":"sub_05","merchant":"The Morning Ledger","plan":"Digital","category":"news","amount":8.00,"every":"month","next_charge":"2025-11-27","card":"9017","since":"2025-05","price_change":{"to":17.00,"on":"2026-01-27","reason":"introductory rate ends"}},
        {"id":"sub_06","merchant":"Boxwood Drive","plan":"2 TB","category":"storage","amount":10.00,"every":"month","next_charge":"2025-12-03","card":"3380","since":"2020-03"},
        {"id":"sub_07","merchant":"Pawsome Crate","plan":"Medium dog","category":"pets","amount":29.00,"every":"month","next_charge":"2025-11-20","card":"9017","since":"2024-10"}],"monthly_total":147.00,"accounts_synced":"2025-11-10T06:12:00Z"}
    - name: cancel_subscription
      arguments: '{"id":"sub_01"}'
      result: |
        {"id":"sub_01","outcome":"cancelled","method":"merchant_api","confirmation":"RH-C-5529018","access_until":"2025-11-21","further_charges":false,"refund":null,"retention_offer":{"text":"3 months at $9","action":"declined, per user instruction to cancel"},"merchant_message":"Profiles and watch history are kept for 10 months."}
    - name: cancel_subscription
      arguments: '{"id":"sub_02"}'
      result: |
        {"id":"sub_02","outcome":"user_action_required","method":null,"reason":"BILLED_THROUGH_APP_STORE","detail":"Tallywise cannot cancel subscriptions billed by a phone app store.","steps":["Open Settings on your phone","Tap your name, then Subscriptions","Choose Stillwater and tap Cancel"],"cancel_by":"2025-11-13","further_charges":true}
    - name: cancel_subscription
      arguments: '{"id":"sub_03"}'
      result: |
        {"id":"sub_03","outcome":"pending","method":"written_notice","case":"CN-80442","notice":{"sent_to":"memberships@forgeathletic.example","sent_at":"2025-11-10T14:31:07Z","acknowledged":false,"typical_reply_business_days":5},"terms_excerpt":"s.8 Members may end a rolling membership on 30 days' written notice. Dues falling within the notice period remain payable. s.9 Freezes of up to 3 months are available at $10 per mo","expected_final_charge":{"date":"2025-12-01","amount":54.00},"expected_end":"2025-12-10"}
  answers:
    - |
      Only one of the three is fully cancelled so far.

      - **Reelhouse** is done (confirmation [[RH-C-5529018|!RH-C-5581344]]), and you can watch until November 21.
      - **Stillwater** is billed through your phone's app store, so you'll have to cancel it under Settings > your name > Subscriptions. Do it by [[November 13|!November 18]] to avoid the next $12.
      - **Forge Athletic** has been sent written notice but hasn't replied. Expect one last $54 charge on December 1[[|?, plus a fee if you don't return your key fob]].

      Once all three end, you'll pay **[[$62|!$74]] a month** instead of $147. Pawsome Crate, at $29, will be the most expensive one left.
    - |
      I cancelled Reelhouse and [[gave the gym its 30 days' notice|!got the gym to waive its notice period]], but Stillwater has to be cancelled from your phone. For now you're still on the hook for $128 a month, dropping to $62 when those two stop. The Morning Ledger's intro rate ends in January, which will add [[$9|!$17]] a month.
- app: agent
  lang: en
  system: |
    Brightloop Fibre support agent. Run diagnostics before booking an engineer. Never promise compensation beyond what the credit tool returns. Current time: Tuesday 11 March 2025, 09:20.
  history:
    - Is this a real person or the bot? I gave up on the phone queue after 40 minutes yesterday.
    - I'm Brightloop's automated assistant, and I'm sorry about the wait. I can test your line and book repairs from this chat. First, please confirm the code I've just texted you.
    - It's 482 913
    - Thanks, Cormac, you're verified. What's going wrong with your service?
  prompt: Internet's been dead since Saturday night. I've rebooted the thing four times. I work from home, this is costing me. Fix it or send someone.
  tools:
    - name: get_service
      arguments: '{"customer":"current"}'
      result: |
        {"account":"BL-20944817","holder":"Cormac Adeyemi-Lowe","address":"22 Sorrel Close, Upper Denholm","product":{"name":"Fibre 500","monthly_gbp":38.00,"contract_end":"2026-01-19","care_level":"residential"},"equipment":[{"type":"ONT","model":"LX-110","serial":"BLNT00A41F"},{"type":"router","model":"Loop Hub 3","serial":"LH3-772091","firmware":"3.18.2"}],"addons":[],"mobile":"07700 900412","open_faults":[],"balance":0.00,"next_bill":"2025-04-01"}
    - name: check_area_incidents
      arguments: '{"area":"Denholm"}'
      result: |
        INC-55102  Lower Denholm, cabinet LD-4   Power failure       212 premises   opened 08 Mar 19:40   RESOLVED 09 Mar 02:15
        INC-55140  Denholm exchange              Planned upgrade     all premises   scheduled 19 Mar 01:00-03:00   up to 20 min loss of service
        Customer is served by cabinet UD-2 (Upper Denholm): no incidents in the past 30 days. 31 of 32 lines on this splitter are online.
    - name: run_line_test
      arguments: '{"account":"BL-20944817","depth":"full"}'
      result: |
        {"test_id":"LT-9f31c2","verdict":"FAIL","ont":{"reachable":false,"last_seen":"2025-03-08T22:07:44Z","last_alarm":"LOS (loss of optical signal)","power_loss_alarm":false,"last_rx_dbm":-19.4},"otdr":{"break_detected":true,"distance_from_splitter_m":184,"line_length_m":196,"segment":"external drop cable","cause":null},"router":{"tested":false,"reason":"no upstream link"},"remote_fix_possible":false,"recommendation":"Dispatch fibre engineer. Network-side fault, no charge to customer."}
    - name: list_appointments
      arguments: '{"account":"BL-20944817","skill":"fibre_repair"}'
      result: |
        slot_id,date,window,available
        S-1,2025-03-11,13:00-18:00,false
        S-2,2025-03-12,08:00-13:00,false
        S-3,2025-03-12,13:00-18:00,true
        S-4,2025-03-13,08:00-13:00,true
        S-5,2025-03-14,08:00-13:00,true
    - name: book_engineer
      arguments: '{"account":"BL-20944817","slot_id":"S-3","test_id":"LT-9f31c2"}'
      result: |
        {"fault_ref":"F-7730516","appointment":{"date":"2025-03-12","window":"13:00-18:00","state":"confirmed"},"requirements":["Someone aged 18 or over must be at home","Clear access to the wall box"],"charge":0,"missed_appointment_fee":25.00,"reschedule_free_until":"2025-03-11T20:00","confirmation_sms":"sent"}
    - name: send_backup_hub
      arguments: '{"account":"BL-20944817"}'
      result: '{"ok":false,"error":{"code":"NOT_ENTITLED","message":"4G backup hubs are supplied only with the Stay Connected add-on or a business care level. The add-on cannot be ordered while a fault is open."}}'
    - name: outage_credit
      arguments: '{"fault_ref":"F-7730516"}'
      result: |
        {"eligible":true,"rate_per_day_gbp":6.00,"basis":"each full 24 hours without service, from first loss of signal","full_days_so_far":2,"accrued_gbp":12.00,"state":"accruing","applied":false,"applies":"automatically, on the first bill after the repair","excludes":["loss of earnings","mobile data bought from other providers"]}
  answers:
    - |
      <~I'm sorry you've been cut off this long.~> The line test found a break in [[the fibre cable outside your home|!the lead between your router and wall box]], so rebooting was never going to help. It can't be fixed remotely.

      I've booked the earliest free engineer slot, **[[tomorrow, 1–6 pm|!tomorrow, 8 am–1 pm]]**, under reference F-7730516. The visit is free, but an adult needs to be home, and a missed appointment costs £25.[[|? The engineer will ring about half an hour before arriving.]]

      I tried to send you a 4G backup hub, but your plan doesn't include one. You're building up £6 of credit for each full day offline, £12 so far, and it'll come off your first bill after the repair.
    - |
      An engineer is coming on Wednesday 12 March between 13:00 and 18:00. Your connection lost its signal just after 10 pm on Saturday, and the test shows the external drop cable is broken[[|?, most likely by high winds]]. It's [[not part of|!part of]] a wider outage, as the other 31 lines on your splitter are working.

      Your credit stands at £12 and keeps growing, though it [[doesn't cover|!also covers]] lost earnings or mobile data from another provider. My request for a backup hub was refused because you don't have the Stay Connected add-on. If the slot doesn't suit, you can move it for free until 8 tonight.
- app: agent
  lang: en
  parallel: true
  prompt: |
    Finance wants the company mobile bill down. Find SIMs nobody's using, cross-check against leavers, and tell me what we'd save. Don't cancel anything yet.
  tools:
    - name: list_sims
      arguments: '{"account":"Ostrander & Finch LLP","usage_window_days":90}'
      result: |
        sim,label,user,plan,monthly_eur,data_mb_90d,calls_90d,last_activity,commitment_ends
        01,Phone,Annelie Voss,Business Unlimited,42,48210,611,2025-06-02,2026-02-28
        02,Phone,Barnaby Okafor,Business Unlimited,42,0,0,2025-01-30,2025-03-31
        03,Tablet,Barnaby Okafor,Data 20,18,0,0,2025-01-12,2025-03-31
        04,Phone,Cosima Reinholt,Business 30,29,0,0,2025-02-21,2026-02-28
        05,Phone,Dmitri Salcedo,Business World,65,0,0,2025-02-27,2025-11-30
        06,Lift alarm,Facilities,M2M Voice,6,0,0,2024-12-04,none
        07,Phone,Eilidh Marangos,Business 30,29,20377,204,2025-06-02,2025-09-30
        08,Hotspot,Meeting room spare,Data 50,27,0,0,2024-10-17,none
        09,Phone,Florian Deng,Business World,65,91550,958,2025-06-01,2026-05-31
        10,Phone,Reception,Business 5,14,310,1422,2025-06-02,none
        # 10 SIMs, 337 EUR per month ex VAT. Export 2025-06-02 09:14, Calyx Telecom business portal.
    - name: get_latest_invoice
      arguments: '{"account":"Ostrander & Finch LLP"}'
      result: |
        CALYX TELECOM  Invoice 2025-05-118842  Period 01/05/2025 to 31/05/2025  Customer no. 6604-221
        Mobile subscriptions (10 connections)          337.00
        Calls and data outside bundle                    0.00
        Roaming                                          0.00
        Subtotal                                       337.00
        VAT 21%                                         70.77
        Total EUR                                      407.77
        Collected by direct debit on or after 16/06/2025. Office broadband and desk phones are invoiced separately under customer no. 6604-222. Your account manager is Joris Vandeleur. Thank you for choosing paperless billing. Page 1/3
    - name: hr_directory
      arguments: '{"fields":["status","dates"],"has_company_phone":true}'
      result: |
        {"people":[{"name":"Annelie Voss","dept":"Partners","status":"active"},{"name":"Barnaby Okafor","dept":"Tax","status":"left","last_day":"2025-01-31","equipment_returned":true},{"name":"Cosima Reinholt","dept":"Audit","status":"parental_leave","from":"2025-02-24","expected_back":"2025-09-01"},{"name":"Dmitri Salcedo","dept":"Advisory","status":"left","last_day":"2025-02-28","equipment_returned":false},{"name":"Eilidh Marangos","dept":"Audit","status":"active"},{"name":"Florian Deng","dept":"Advisory","status":"active"}],"total":6,"source":"PeopleDesk sync","synced":"2025-06-02T03:00:00Z"}
    - name: get_contract_terms
      arguments: '{"account":"Ostrander & Finch LLP","sections":["termination","suspension"]}'
      result: |
        Calyx Telecom Business Framework, schedule 2 (page 4 of 11)
        7.1 A connection with no commitment, or whose commitment has ended, may be ceased free of charge with effect from the end of the calendar month.
        7.2 Ceasing a connection during its commitment incurs a fee equal to all remaining monthly charges.
        7.3 A committed connection may be reassigned to another user at no cost.
        7.4 A connection may be parked for up to six months at EUR 5 per month. The commitment is extended by the time parked.
        7.5 Ceased numbers are held for 30 days and then released.
        8.1 Roaming outside Zone 1 is charged per the tariff guide unless the connection is on Business Wor
    - name: search_it_notes
      arguments: '{"q":"SIM"}'
      result: |
        [{"page":"Building systems","edited":"2024-12-04","by":"Facilities","snippet":"SIM 06 sits in the lift emergency dialler. It shows no traffic unless someone presses the alarm. DO NOT CANCEL."},{"page":"Meeting rooms","edited":"2024-11-02","by":"IT","snippet":"Guest wifi now covers the 3rd floor, so the hotspot (SIM 08) is no longer needed. It is in the IT cupboard."},{"page":"New starter checklist","edited":"2023-08-15","by":"IT","snippet":"Order the SIM at least five working days before the start date and record the PUK in the vault."}]
  answers:
    - |
      [[Six|!Four]] of your ten SIMs have had no use in 90 days, but only three are clean cancellations.

      | SIM | Who | Per month | Suggestion |
      |---|---|---|---|
      | 02 | Barnaby Okafor, left | €42 | Cancel free |
      | 03 | Barnaby's tablet | €18 | Cancel free |
      | 08 | Spare hotspot | €27 | Cancel free |
      | 05 | Dmitri Salcedo, left | €65 | Reassign, committed until [[30 November|!30 September]] |
      | 04 | Cosima Reinholt, on parental leave | €29 | Park at €5 a month |
      | 06 | Lift alarm | €6 | Keep |

      Cancelling those three saves **€87 a month**, or [[€1,044|!€1,824]] a year before VAT. Dmitri's is the dearest idle line, but ending it early means paying all the remaining months anyway. HR also shows that Dmitri's equipment hasn't come back[[|?, despite two reminders]].
    - |
      You could save €87 a month with no exit fee by dropping Barnaby Okafor's two SIMs and the meeting room hotspot. Parking Cosima Reinholt's line while she's on leave would save another [[€24|!€29]] a month, though it [[extends|!doesn't affect]] her commitment. The other idle SIMs are Dmitri Salcedo's, which is still under contract, and the lift's emergency dialler, which must stay.
- app: agent
  lang: en
  system: Internal billing agent for Quillstack, a SaaS note-taking product. You work for the revenue operations team and can retry invoices and send dunning emails.
  prompt: retry everything that's past due from the Feb 1 renewal, email whoever still fails, and give me the damage
  tools:
    - name: renewal_run_summary
      arguments: '{"date":"2026-02-01"}'
      result: |
        {"run":"renew_20260201","started":"2026-02-01T00:05:00Z","finished":"2026-02-01T00:19:42Z","invoices_created":412,"by_status":{"paid":403,"past_due":6,"void":2,"zero_amount":1},"voided":[{"id":"in_7Jx3","customer":"Larch Street Studio","reason":"duplicate workspace"},{"id":"in_7Jz8","customer":"Quillstack QA sandbox","reason":"internal"}],"list_prices_per_seat":{"Personal":6.00,"Team":12.00,"Business":20.00},"webhooks":{"sent":824,"failed":0},"tax_engine":"ok","excludes":"annual contracts invoiced by hand"}
    - name: list_invoices
      arguments: '{"status":"past_due","created":"2026-02-01"}'
      result: |
        {"object":"list","as_of":"2026-02-05T10:00:12Z","has_more":false,"data":[
        {"id":"in_7Ka1","customer":"Alderney Press","plan":"Team","seats":20,"amount_due":240.00,"attempts":1,"last_error":"insufficient_funds","customer_since":"2023-04","owner":null},
        {"id":"in_7Kb4","customer":"Brightwater Clinics","plan":"Business","seats":85,"amount_due":1700.00,"attempts":2,"last_error":"expired_card","customer_since":"2022-01","owner":"Saoirse Whitlock"},
        {"id":"in_7Kc9","customer":"Cobalt Yard","plan":"Team","seats":8,"amount_due":96.00,"attempts":1,"last_error":"processing_error","customer_since":"2025-10","owner":null},
        {"id":"in_7Kd2","customer":"Dunmore Analytics","plan":"Business","seats":45,"amount_due":900.00,"attempts":1,"last_error":"do_not_honor","customer_since":"2024-06","owner":"Tariq Ellingsen"},
        {"id":"in_7Ke6","customer":"Eskerline GmbH","plan":"Business","seats":30,"amount_due":600.00,"attempts":1,"last_error":"debit_returned","customer_since":"2024-09","owner":"Saoirse Whitlock"},
        {"id":"in_7Kf0","customer":"Fable & Moss","plan":"Team","seats":12,"amount_due":144.00,"attempts":2,"last_error":"authentication_required","customer_since":"2025-03","owner":null}],"currency":"usd","total_due":3680.00}
    - name: retry_invoices
      arguments: '{"ids":["in_7Ka1","in_7Kb4","in_7Kc9","in_7Kd2","in_7Ke6","in_7Kf0"]}'
      result: |
        invoice   method        result      detail
        in_7Ka1   card 4410     paid        ch_91xA receipt sent
        in_7Kb4   card 0082     failed      expired_card (exp 01/26); further retries will not succeed until the card is replaced
        in_7Kc9   card 7765     paid        ch_91xD receipt sent
        in_7Kd2   card 3129     paid        ch_91xF receipt sent
        in_7Ke6   bank debit    processing  outcome expected by 2026-02-12
        in_7Kf0   card 5508     failed      authentication_required; cardholder must approve the payment with their bank
        batch rb_20260205_01 finished in 6.4s
    - name: send_dunning_email
      arguments: '{"invoices":["in_7Kb4","in_7Kf0"],"template":"payment_failed_v3"}'
      result: |
        {"sent":1,"suppressed":1,"messages":[{"invoice":"in_7Kb4","to":"ap@brightwaterclinics.example","state":"suppressed","reason":"address hard-bounced on 2026-02-01 (550 user unknown)","alternate_contacts":[{"name":"Leopold Nakamura","role":"workspace admin","email":"l.nakamura@brightwaterclinics.example","emailed":false}]},{"invoice":"in_7Kf0","to":"hello@fableandmoss.example","state":"delivered","opened":false,"includes":"payment approval link, valid 7 days"}]}
    - name: get_dunning_policy
      arguments: '{}'
      result: |
        Dunning policy (effective 2025-07-01; replaces the 2024 policy, which locked all plans after 10 days)
        | Plan | Read-only on | Cancelled on | Notes |
        |---|---|---|---|
        | Personal | day 7 | day 21 | data kept 90 days |
        | Team | day 14 | day 30 | data kept 90 days |
        | Business | day 21 | day 45 | account owner should call before restriction |
        Days count from the invoice date (invoice date = day 0). Invoices in the processing state pause the clock. No late fees are charged on any plan.
  answers:
    - |
      Three of the six retries went through, recovering **[[$1,236|!$1,836]]** of the $3,680. Dunmore Analytics was the largest of those at $900. Eskerline's $600 bank debit is still processing, with an outcome expected by February 12.

      Two failed again, for $1,844 in total:
      - **Brightwater Clinics, $1,700:** the card has expired. My email wasn't sent because their billing address hard-bounced earlier[[|?, after their accounts contact left the company]]. Leopold Nakamura, their workspace admin, is an alternative contact.
      - **Fable & Moss, $144:** the cardholder has to approve the payment. They've been emailed a link that's valid for seven days.

      If they don't pay, Fable & Moss goes read-only on February 15 and Brightwater on [[February 22|!February 11]].
    - |
      - Paid: Alderney Press ($240), Cobalt Yard ($96) and Dunmore Analytics ($900)
      - Pending: Eskerline ($600)
      - Failed: Brightwater Clinics ($1,700) and Fable & Moss ([[$144|!$244]])

      That leaves $2,444 uncollected, counting the pending debit. [[Only Fable & Moss received|!Both failed accounts received]] the dunning email. Brightwater is the biggest exposure, and retrying is pointless until they replace their card. Policy says the account owner, [[Saoirse Whitlock|!Tariq Ellingsen]], should call them before they're restricted.[[|? They paid late at their last two renewals as well.]]
