- app: agent
  lang: en
  system: You are the payroll assistant for Thistledown Garden Centres. You can prepare and validate pay runs. Only the finance controller, Maren Oyelaran, can release payment.
  prompt: Import the fortnight's timesheets for the Ashcombe branch, calculate the run and send it for approval if it's clean.
  tools:
    - name: get_pay_rules
      arguments: '{"branch":"Ashcombe"}'
      result: |
        Pay group HOURLY-FORTNIGHTLY (Ashcombe, Netherby, Coldwell). Last edited 2025-04-01.
        - Basic hours: up to 75 per fortnight. Hours above that are paid at 1.5 times the basic rate.
        - Unpaid break: 30 minutes is deducted from any shift longer than 6 hours.
        - Bank holidays: paid at the basic rate, with a day off in lieu.
        - Pension: eligible staff are enrolled after three months; employee 5%, employer 3% of qualifying earnings.
        - Staff shop purchases are not deducted through payroll.
        Pay group SALARIED-MONTHLY (head office and branch managers): paid on the last working day of the month; no overtime; see separate cal
    - name: import_timesheets
      arguments: '{"branch":"Ashcombe","period":"2025-05-05/2025-05-18"}'
      result: |
        {"batch":"ts_20250519_03","source":"ClockPost export v2","records_read":8,"imported":7,"rejected":[{"employee":"E-2240","name":"Lucan Ferreby","code":"MISSING_CLOCK_OUT","shift":"2025-05-16 07:58","detail":"Whole timesheet held until the line manager corrects the shift","line_manager":"Odile Brandt"}],"rounding":"nearest 15 min","duplicates_skipped":0}
    - name: calculate_pay_run
      arguments: '{"batch":"ts_20250519_03"}'
      result: |
        run PR-2025-10-ASH  status DRAFT  pay date 2025-05-23  currency GBP
        emp_id,name,role,rate,basic_hrs,ot_hrs,basic_pay,ot_pay,gross,net
        E-2103,Odile Brandt,Supervisor,18.00,75,2,1350.00,54.00,1404.00,1141.30
        E-2118,Kwabena Sarr,Yard,14.00,75,18,1050.00,378.00,1428.00,1158.10
        E-2152,Ines Valcourt,Till,13.00,48,0,624.00,0.00,624.00,584.50
        E-2177,Perrin Oakes,Driver,15.00,75,6,1125.00,135.00,1260.00,1043.20
        E-2201,Sunniva Rao,Cafe,13.00,60,0,780.00,0.00,780.00,696.80
        E-2233,Dara Whitlow,Till,13.00,32,0,416.00,0.00,416.00,416.00
        E-2246,Emeric Tan,Plants,13.50,70,0,945.00,0.00,945.00,815.60
        TOTAL,,,,435,26,6290.00,567.00,6857.00,5855.50
        previous run PR-2025-09-ASH: 8 employees, gross 7512.00, overtime hours 11
    - name: validate_pay_run
      arguments: '{"run":"PR-2025-10-ASH"}'
      result: |
        {"run":"PR-2025-10-ASH","can_submit":false,"checks_run":22,"issues":[
        {"severity":"blocker","rule":"ACTIVE_EMPLOYEE_NOT_IN_RUN","employee":"E-2240","message":"Active hourly employee has no approved hours"},
        {"severity":"blocker","rule":"BANK_DETAILS_MISSING","employee":"E-2246","message":"No account on file. Start date 2025-05-06."},
        {"severity":"warning","rule":"OVERTIME_ABOVE_15H","employee":"E-2118","message":"18 overtime hours in period. Warnings do not prevent submission."},
        {"severity":"info","rule":"TAX_CODE_CHANGED","employee":"E-2201","message":"New code applied from notice dated 2025-05-12"}],
        "submission_deadline":"2025-05-20T15:00:00+01:00","bank_file_cutoff":"2025-05-21T17:00:00+01:00"}
    - name: create_task
      arguments: '{"assignee":"Odile Brandt","title":"Correct 16 May clock-out for Lucan Ferreby","due":"2025-05-20T12:00"}'
      result: |
        {"task_id":"T-9054","state":"open","assignee":{"id":"E-2103","email":"o.brandt@thistledown.example"},"notified_via":["email","app"],"seen":false,"watchers":[],"created":"2025-05-19T10:14:27+01:00"}
    - name: request_employee_details
      arguments: '{"employee":"E-2246","form":"bank_details"}'
      result: |
        {"request_id":"REQ-6612","form":"bank_details","channel":"sms","to":"+44 7700 900*** ","delivery":"delivered","completed":false,"link_expires_in_hours":72,"reminder":null}
  answers:
    - |
      The run is calculated but **not sent for approval**, because two problems block it.

      1. **Lucan Ferreby** has no clock-out for [[16 May|!12 May]], so the whole timesheet was held. I've asked Odile Brandt to correct it by noon on the 20th (task T-9054).
      2. **Emeric Tan**, who started on 6 May, has no bank details on file. I've texted the form, and it [[hasn't been filled in yet|!has now been filled in]].

      The draft covers seven people and comes to £6,857.00 gross, or £5,855.50 net. [[Kwabena Sarr|!Odile Brandt]] has the highest gross pay. Kwabena's 18 hours of overtime[[|?, worked to cover a colleague's sick leave,]] raised a warning, though that won't stop submission. The deadline to submit is 3 pm on 20 May.
    - |
      It isn't clean, so PR-2025-10-ASH is still a draft. Seven of the eight timesheets imported; Lucan Ferreby's is waiting on a missing clock-out. The other blocker is that [[Emeric Tan|!Sunniva Rao]] has no bank account recorded. I've chased both. Overtime rose from 11 hours last run to 26, shared among [[three|!four]] people and costing £567. The smallest gross payment is Dara Whitlow's £416.[[|? Maren has agreed to review the run as soon as it's fixed.]] Pay day is 23 May.
- app: agent
  lang: en
  parallel: true
  history:
    - hi, my July pay looks lower than June and I don't get why
    - I can compare the two payslips for you. Is there anything else you'd like me to check while I'm in your record?
  prompt: yes how much PTO i have left, and did my dental change go through
  tools:
    - name: get_employee_profile
      arguments: '{"employee":"self"}'
      result: |
        {"employee_id":"08817","legal_name":"Noor Halvorsen","title":"Site Reliability Engineer I","department":"Platform","manager":"R. Castellane","location":{"office":"Remote","state":"CO"},"hire_date":"2023-02-13","employment":{"type":"full_time","flsa":"exempt","pay_frequency":"monthly","annual_base":69600.00,"last_change":"2025-01-01"},"withholding":{"form_on_file":"2023-02-13","extra_federal":0},"garnishments":[],"dependents":[{"name":"Emil Halvorsen","relation":"spouse","added":"2025-06-20"}],"paperless":true,"custom_fields":{"tshirt":null,"cost_center":"ENG-220"}}
    - name: get_payslip
      arguments: '{"employee":"self","month":"2025-06"}'
      result: |
        {"payslip_id":"PS-2506-08817","employee":"Noor Halvorsen","pay_date":"2025-06-30","currency":"USD","earnings":[{"code":"SAL","label":"Base salary","amount":5800.00},{"code":"ONC","label":"On-call allowance","units":2,"amount":400.00}],"gross":6200.00,"deductions":[{"code":"RET","label":"401(k) 5% of base","amount":290.00},{"code":"MED","label":"Medical - Silver","amount":164.00},{"code":"DEN","label":"Dental - employee only","amount":18.00}],"taxes":{"federal":688.00,"state":262.00,"fica":460.00,"total":1410.00},"net":4318.00,"deposit":{"account":"****2209","status":"paid"}}
    - name: get_payslip
      arguments: '{"employee":"self","month":"2025-07"}'
      result: |
        {"payslip_id":"PS-2507-08817","employee":"Noor Halvorsen","pay_date":"2025-07-31","currency":"USD","earnings":[{"code":"SAL","label":"Base salary","amount":5800.00}],"gross":5800.00,"deductions":[{"code":"RET","label":"401(k) 5% of base","amount":290.00},{"code":"MED","label":"Medical - Silver","amount":164.00},{"code":"DEN","label":"Dental - employee + spouse","amount":46.00}],"taxes":{"federal":612.00,"state":240.00,"fica":428.00,"total":1280.00},"net":4020.00,"deposit":{"account":"****2209","status":"paid"},"message":null}
    - name: get_leave_balances
      arguments: '{"employee":"self"}'
      result: |
        As of 2025-08-04 (hours; a working day is 8 hours)
        | Plan | Carried in | Accrued YTD | Taken | Approved, not yet taken | Available to book |
        |---|---|---|---|---|---|
        | PTO | 24 | 84 | 40 | 16 | 52 |
        | Sick | 0 | 56 | 8 | 0 | 48 |
        | Volunteer | 0 | 16 | 0 | 0 | 16 |
        Upcoming: PTO 2025-08-28 to 2025-08-29, approved by R. Castellane.
        PTO accrues at 12 hours per month. Up to 40 hours carry into the next year; the rest lapses on Dec 31. Sick time does not carry over. Contractors and interns see policy HR-14b.
    - name: list_benefit_events
      arguments: '{"employee":"self","year":2025}'
      result: |
        {"events":[{"id":"LE-30771","type":"marriage","event_date":"2025-06-14","submitted":"2025-06-20","elections":[{"plan":"Dental","from":"employee only","to":"employee + spouse","status":"active","effective":"2025-07-01","carrier":"Brightmoor Dental","monthly_cost":46.00},{"plan":"Vision","from":"waived","to":"employee + spouse","status":"awaiting_signature","effective":null,"carrier":"Clearsight Mutual","monthly_cost":14.00,"sign_by":"2025-08-13"},{"plan":"Medical","from":"Silver","to":"Silver","status":"no_change"}],"documents":[{"name":"marriage_certificate.pdf","verified":true}]},{"id":"OE-2025","type":"open_enrollment","submitted":"2024-11-12","status":"closed"}],"count":2}
  answers:
    - |
      Your take-home fell by **[[$298|!$428]]**, from $4,318 in June to $4,020 in July. June included a $400 on-call allowance, and July had none[[|? because your team's rotation was paused]]. Your dental premium also rose by $28. Lower taxes made up $130 of the difference, and your base salary didn't change.

      You have **[[52|!48]] hours** of PTO left to book, which is six and a half days. That's after the two days already approved for August 28–29.

      The dental change did go through, and your spouse has been covered since July 1. Your vision election still needs signing by [[August 13|!August 31]].
    - |
      <~**Pay**~>
      - The main reason is the on-call allowance, which was $400 in June and doesn't appear in July.
      - Dental went from $18 to [[$46|!$64]] a month.
      - Your 401(k) and medical deductions [[stayed the same|!both went up]].

      <~**Time off**~>
      - 52 hours of PTO are available, and you earn 12 more each month.
      - You can carry up to [[40|!24]] hours into next year.

      <~**Benefits**~>
      - Employee + spouse dental is active with Brightmoor Dental.[[|? New ID cards were mailed to your home last week.]]
      - Vision isn't active yet, as it's waiting for your signature.
- app: agent
  lang: en
  prompt: |
    Onboard Tamsin Okonkwo-Reyes, she signed yesterday. Create her record, add her to payroll, get accounts and a laptop sorted, and book induction.
  tools:
    - name: ats_get_offer
      arguments: '{"candidate":"Tamsin Okonkwo-Reyes"}'
      result: |
        {"candidate_id":"cand_71c9","requisition":"REQ-0288","offers":[{"version":1,"state":"superseded","title":"Data Analyst","salary_eur":52000,"start":"2025-09-01"},{"version":2,"state":"signed","signed_at":"2025-08-19T16:41:00Z","title":"Senior Data Analyst","salary_eur":58500,"start":"2025-09-15","probation_months":6,"annual_leave_days":26,"office":"Cork","pattern":"hybrid, 2 days on site"}],"hiring_manager":"Fintan Albescu","recruiter":"Wilhelmina Dace","checks":{"references":"complete (2/2)","right_to_work":"verified"},"source":"careers page"}
    - name: hris_search
      arguments: '{"name":"Okonkwo","include_former":true}'
      result: |
        Duplicate check: 2 partial matches, 0 exact
        id,name,status,department,office,started,left,match_score
        KV-00712,Chidi Okonkwo,active,Treasury,Dublin,2019-05-07,,0.48
        KV-01105,Tamara Okonkwo-Bell,former,Customer Success,Galway,2021-10-04,2023-06-30,0.66
        Neither record shares a date of birth or personal email with the candidate, so this is not a rehire and it is safe to create a new record. Contractor and agency records are held in a different system and were not searched. Index last rebuilt 2025-08-20 02:00 UTC.
    - name: hris_create_employee
      arguments: '{"from_offer":"cand_71c9","version":2}'
      result: |
        {"employee_id":"KV-01934","status":"pre-hire","department":"Commercial Insights","cost_centre":"CC-410","manager":"Fintan Albescu","start_date":"2025-09-15","profile_completion":0.62,"missing_fields":["pps_number","iban","emergency_contact"],"self_service_invite":{"sent":true,"to":"personal email on file","opened":false},"buddy":null}
    - name: payroll_enrol
      arguments: '{"employee_id":"KV-01934","pay_group":"IE-MONTHLY"}'
      result: |
        {"enrolment":"incomplete","pay_group":"IE-MONTHLY","monthly_gross":4875.00,"blocking":["pps_number","iban"],"calendar":[{"period":"2025-09","data_cutoff":"2025-09-18","pay_date":"2025-09-26"},{"period":"2025-10","data_cutoff":"2025-10-20","pay_date":"2025-10-28"}],"note":"Enrolment completes automatically once the blocking fields are supplied. Starters who miss a cutoff are paid in arrears in the next period."}
    - name: it_provision
      arguments: '{"employee_id":"KV-01934","bundle":"analyst"}'
      result: |
        Provisioning bundle "analyst" for KV-01934 (ticket IT-22871)
        [ OK ] email       tamsin.okonkwo-reyes@kelvara.example (disabled until start date)
        [ OK ] chat        groups: all-cork, commercial-insights
        [ OK ] wiki        role: editor
        [WAIT] warehouse   read access needs approval from data owner (Ragna Petrosyan)
        [FAIL] chartwell   no free licences: 40 of 40 seats assigned
        [ OK ] laptop      14-inch, 32 GB, asset LT-5530 reserved; collect from Cork IT desk on day one
        Finished in 18.2s: 4 ok, 1 waiting, 1 failed
    - name: list_induction_sessions
      arguments: '{"from":"2025-09-15","limit":4}'
      result: |
        session,date,time,location,host,seats_left
        IND-118,2025-09-15,09:30-12:30,Dublin,People Team,5
        IND-119,2025-09-16,09:30-12:30,Cork,People Team,0
        IND-120,2025-09-18,13:30-16:30,Cork,People Team,3
        IND-121,2025-09-23,10:00-13:00,Online,People Team,14
    - name: book_induction
      arguments: '{"employee_id":"KV-01934","session":"IND-120"}'
      result: '{"booking":"BK-7740","session":"IND-120","status":"confirmed","room":"Lee 2","seats_left":2,"calendar_invite":"queued until mailbox is enabled"}'
  answers:
    - |
      Tamsin is set up as **KV-01934**, a Senior Data Analyst starting on [[15 September|!1 September]] and reporting to Fintan Albescu.

      <~**Done**~>
      - Her email, chat and wiki accounts are created.
      - Laptop LT-5530 is reserved for her to collect in Cork on her first day[[|?, along with a monitor and headset]].
      - Induction is booked for 18 September at 13:30, since the Cork session on the 16th is full.

      <~**Still open**~>
      - Payroll needs her PPS number and IBAN by 18 September for her to be paid on the 26th.
      - Warehouse access is waiting for approval from [[Ragna Petrosyan|!Wilhelmina Dace]].
      - She has no Chartwell account, because all 40 licences are taken.
    - |
      I created her record from the signed offer, at [[€58,500|!€52,000]] a year. Her payroll enrolment is incomplete until she supplies a PPS number and IBAN, and she [[hasn't opened|!has already opened]] the self-service invite. If those miss the September cutoff, she'll be paid in arrears on 28 October. Four of the six IT items went through, including the laptop. Warehouse access awaits approval, and Chartwell has no spare seats.[[|? IT has ordered five more licences.]] Her induction is confirmed in room Lee 2 on the afternoon of 18 September.
- app: agent
  lang: en
  parallel: true
  system: People analytics agent for Corvane Logistics. The user is an HR business partner with access to compensation data for the Customer Operations group only.
  prompt: Prep for merit review. Who in Support Tier 2 is under band, what would it cost to bring them to the minimum, and does the budget cover it? Also grab the market benchmark.
  tools:
    - name: list_compensation
      arguments: '{"team":"Support Tier 2"}'
      result: |
        | id | name | level | zone | base_usd | fte | last_raise | rating_2025 | hired |
        |---|---|---|---|---|---|---|---|---|
        | 4410 | Anselm Drury | S2 | B | 54,200 | 1.0 | 2025-03-01 | Meets | 2022-04-11 |
        | 4463 | Bettina Osei | S3 | A | 68,500 | 1.0 | 2024-03-01 | Exceeds | 2020-09-28 |
        | 4502 | Caius Lindqvist | S2 | A | 56,800 | 1.0 | 2025-03-01 | Meets | 2023-01-16 |
        | 4519 | Delia Marchetti | S3 | B | 66,900 | 1.0 | 2025-03-01 | Meets | 2021-06-07 |
        | 4577 | Ebo Quansah | S2 | B | 50,100 | 1.0 | none | Exceeds | 2024-10-21 |
        | 4590 | Farah Nystrom | S4 | A | 91,300 | 1.0 | 2025-03-01 | Meets | 2018-02-05 |
        | 4611 | Gideon Pell | S2 | A | 61,400 | 1.0 | none | Too new | 2025-11-03 |
        7 rows, active employees only. Base excludes shift differential and bonus.
    - name: get_pay_bands
      arguments: '{"family":"Support"}'
      result: |
        {"family":"Support","current":{"version":"2026","effective":"2026-01-01","bands":[{"level":"S2","zone":"A","min":58000,"mid":64000,"max":70000},{"level":"S2","zone":"B","min":52000,"mid":57500,"max":63000},{"level":"S3","zone":"A","min":72000,"mid":79000,"max":86000},{"level":"S3","zone":"B","min":65000,"mid":71000,"max":77000},{"level":"S4","zone":"A","min":85000,"mid":94000,"max":103000}]},"archived":{"version":"2025","bands":[{"level":"S2","zone":"A","min":55500},{"level":"S2","zone":"B","min":50000},{"level":"S3","zone":"A","min":68000},{"level":"S3","zone":"B","min":62000},{"level":"S4","zone":"A","min":82000}]},"zones":{"A":"metro hubs","B":"all other US locations"}}
    - name: get_review_budget
      arguments: '{"team":"Support Tier 2","cycle":"2026-merit"}'
      result: |
        {"cycle":"2026-merit","state":"planning","proposals_due":"2026-02-06","raises_effective":"2026-03-01","pools":[{"name":"merit","amount":13476,"allocated":0,"rule":"Performance increases only. May not be used for band corrections."},{"name":"band_adjustment","amount":5000,"allocated":0,"rule":"Brings employees to band minimum. Overspend needs written approval from the VP of People."},{"name":"promotion","amount":4000,"allocated":0,"rule":"Level changes only."}],"owner":"Hollis Varga","approvers":{"director":"Hollis Varga","vp_people":"Imogen Tsai"},"last_edited":"2026-01-12T15:22:08Z"}
    - name: get_cycle_guidance
      arguments: '{"cycle":"2026-merit"}'
      result: |
        Manager guide to the 2026 merit review (page 2 of 6) - Internal
        Suggested merit increase by 2025 rating:
        | Rating | Below midpoint | At or above midpoint |
        |---|---|---|
        | Exceeds | 4.0-5.0% | 3.0-4.0% |
        | Meets | 2.5-3.5% | 1.5-2.5% |
        | Developing | 0-1.0% | 0% |
        Employees hired after October 1, 2025 are not eligible for a merit increase in this cycle. Band corrections are worked out on current base pay, before any merit increase. Do not share proposed figures with employees until letters are issued in the week of February 23. Hourly warehouse staff follow the step schedule in their collective agreement and are outside th
    - name: market_benchmark
      arguments: '{"job":"Technical Support Specialist","geo":"US","percentiles":[25,50,75]}'
      result: |
        upstream error from paygauge.example: 503 Service Unavailable
        {"message":"The benchmark service is temporarily unavailable","retry_after_seconds":1800,"request_id":"pg-5d0e-44b1","cached_result":null}
        attempts: 3 of 3, backoff 2s/4s/8s, giving up
  answers:
    - |
      Three of the seven are below their 2026 band minimum:

      | Name | Base | Minimum | Gap |
      |---|---|---|---|
      | Bettina Osei | $68,500 | $72,000 | $3,500 |
      | Ebo Quansah | $50,100 | $52,000 | $1,900 |
      | [[Caius Lindqvist|!Anselm Drury]] | $56,800 | $58,000 | $1,200 |

      Closing those gaps costs **$6,600**, which is $1,600 more than the band adjustment pool holds. The merit pool [[can't|!can]] be used to make up the difference. An overspend needs written approval from [[Imogen Tsai|!Hollis Varga]], and proposals are due February 6. I couldn't get the benchmark, as the service was unavailable[[|? for its quarterly data refresh]] on all three attempts.
    - |
      Bettina Osei, Ebo Quansah and Caius Lindqvist are under band, and [[Bettina|!Ebo]] is furthest below in dollars. Bringing all three to minimum takes [[$6,600|!$5,400]] against a $5,000 adjustment pool, so you'd need the VP of People's sign-off. The benchmark lookup failed with a 503 and can be retried in [[30 minutes|!three hours]].
- app: agent
  lang: en
  system: You act for line managers in the Pembrook Labs HR portal. The signed-in manager is Yusuf Adair (QA team, 6 people).
  prompt: approve whatever leave is pending for my team as long as it doesn't break the cover rule. leave the rest alone
  tools:
    - name: get_direct_reports
      arguments: '{"manager":"yadair"}'
      result: |
        {"as_of":"2025-11-14","team":"QA","members":[{"id":"P-1180","name":"Greta Simunek","title":"Senior QA Engineer","pattern":"Mon-Fri","site":"Reading"},{"id":"P-1244","name":"Mateo Ibarrola","title":"QA Engineer","pattern":"Mon-Fri","site":"remote"},{"id":"P-1302","name":"Chiamaka Bell","title":"QA Engineer","pattern":"Mon-Fri","site":"Reading"},{"id":"P-1315","name":"Rolf Teague","title":"Test Analyst","pattern":"Mon-Fri","site":"Reading"},{"id":"P-1377","name":"Anouk Desrosiers","title":"Test Analyst","pattern":"Mon-Fri","site":"remote"},{"id":"P-1409","name":"Wen Kavanagh","title":"Graduate Tester","pattern":"Mon-Fri","site":"Reading"}],"delegate_approver":null}
    - name: list_leave_requests
      arguments: '{"manager":"yadair","from":"2025-12-01","to":"2026-01-09"}'
      result: |
        {"items":[
        {"id":"LV-811","employee":"Greta Simunek","type":"annual","from":"2025-12-22","to":"2025-12-24","days":3,"status":"approved","balance_after":2},
        {"id":"LV-815","employee":"Mateo Ibarrola","type":"annual","from":"2025-12-22","to":"2025-12-23","days":2,"status":"approved","balance_after":5},
        {"id":"LV-829","employee":"Chiamaka Bell","type":"annual","from":"2025-12-08","to":"2025-12-12","days":5,"status":"pending","submitted":"2025-11-03","balance_before":9,"comment":"sister's wedding"},
        {"id":"LV-833","employee":"Rolf Teague","type":"annual","from":"2025-12-23","to":"2025-12-24","days":2,"status":"pending","submitted":"2025-11-06","balance_before":7,"comment":null},
        {"id":"LV-836","employee":"Anouk Desrosiers","type":"annual","from":"2025-12-29","to":"2025-12-31","days":3,"status":"pending","submitted":"2025-11-10","balance_before":1,"comment":""},
        {"id":"LV-840","employee":"Wen Kavanagh","type":"study","from":"2025-12-11","to":"2025-12-11","days":1,"status":"pending","submitted":"2025-11-12","balance_before":3,"comment":"certification exam"},
        {"id":"LV-802","employee":"Rolf Teague","type":"annual","from":"2025-12-01","to":"2025-12-02","days":2,"status":"withdrawn"}],
        "page":1,"pages":1}
    - name: get_team_rules
      arguments: '{"team":"QA"}'
      result: |
        Team rules: QA (edited 2025-09-02 by yadair)
        Cover: no more than 2 team members may be absent on the same working day, all leave types counted.
        Release freeze: none set for December.
        Company closure: 25 and 26 December, 1 January. These days are not deducted from balances.
        Inherited from company policy: requests left undecided for 21 days are escalated to the department head (Solveig Amankwah).
        Team rules: QA Automation (contractors) - not applicable to this manager
    - name: approve_leave
      arguments: '{"ids":["LV-829","LV-836","LV-840"]}'
      result: |
        {"http_status":207,"results":[
        {"id":"LV-829","ok":true,"status":"approved","balance_after":4,"employee_notified":true,"calendar_synced":true},
        {"id":"LV-836","ok":false,"status":"pending","error":{"code":"INSUFFICIENT_BALANCE","requested":3,"available":1,"options":["employee shortens the request","employee resubmits the excess as unpaid leave"]},"employee_notified":false},
        {"id":"LV-840","ok":true,"status":"approved","balance_after":2,"employee_notified":true,"calendar_synced":true}],"audit_id":"aud_01JC7X"}
    - name: team_absence_calendar
      arguments: '{"team":"QA","month":"2025-12","approved_only":true}'
      result: |
        date,absent,names
        2025-12-08,1,Bell
        2025-12-09,1,Bell
        2025-12-10,1,Bell
        2025-12-11,2,Bell;Kavanagh
        2025-12-12,1,Bell
        2025-12-22,2,Simunek;Ibarrola
        2025-12-23,2,Simunek;Ibarrola
        2025-12-24,1,Simunek
        (days with no absences omitted)
  answers:
    - |
      I approved [[two|!three]] of the four pending requests:

      - Chiamaka Bell, 8–12 December, which leaves her [[4|!9]] days
      - Wen Kavanagh, a study day on 11 December

      Both have been notified. They overlap on the 11th, but two people off is within your rule.

      I left Rolf Teague's request alone, because Greta and Mateo are already off on [[23 December|!24 December]]. Anouk Desrosiers's fits the cover rule, but the system refused it as it's for three days and only one is available. Anouk can shorten it or resubmit the extra days as unpaid leave.[[|? HR can also advance days from next year's allowance.]]
    - |
      Chiamaka's week and Wen's exam day are approved, six days in total. Rolf's 23–24 December request [[is still pending|!has been declined]], since it would put three people out on the 23rd. The 24th alone would work, as only [[Greta|!Mateo]] is away then. My approval of Anouk's 29–31 December failed because the balance is two days short, and Anouk hasn't been notified. Anything left undecided for 21 days goes to Solveig Amankwah[[|?, who normally rules on it within a week]].
