- app: agent
  lang: en
  system: You are the triage agent for the Inkcap note-taking app's issue tracker. You may label, link, assign and close duplicates. Do not close anything else.
  prompt: Triage whatever came in over the weekend. Close dupes, set priorities, route to the right people.
  tools:
    - name: search_issues
      arguments: '{"query": "is:open label:needs-triage created:>=2025-06-14"}'
      result: |
        {"total_count":6,"incomplete_results":false,"items":[
        {"number":4412,"title":"Notes edited offline get overwritten after sync","user":"fennel-ash","created_at":"2025-06-14T08:17:00Z","reactions":23,"comments":9,"body":"v5.3.0 on Android. Edited three notes on a flight, reconnected, and the older server copies replaced them. Nothing in history. Reproduced twice. Did not happen on 5.2."},
        {"number":4413,"title":"PDF export cuts off wide tables","user":"mgrunewald","created_at":"2025-06-14T11:40:00Z","reactions":2,"comments":0,"body":"Anything past the sixth column is missing from the PDF. macOS, 5.3.0. Same in landscape."},
        {"number":4414,"title":"LOST MY WORK after train journey","user":"quietkestrel","created_at":"2025-06-14T19:02:00Z","reactions":7,"comments":2,"body":"Wrote for two hours with no signal and when I got home it all went back to this morning's version. Android, latest update."},
        {"number":4415,"title":"Please add vim keybindings","user":"hjkl-forever","created_at":"2025-06-15T02:55:00Z","reactions":31,"comments":4,"body":"Would pay extra for this. Even just normal and insert mode."},
        {"number":4416,"title":"doesnt work","user":"user88213","created_at":"2025-06-15T13:21:00Z","reactions":0,"comments":0,"body":"<!-- Describe the bug, your version and your device --> app wont open"},
        {"number":4417,"title":"Search ignores accented letters","user":"eloise-b","created_at":"2025-06-15T21:48:00Z","reactions":4,"comments":1,"body":"Searching for cafe does not find café. Typing the accent finds it, so there is a workaround. Windows, 5.3.0."}]}
    - name: find_similar
      arguments: '{"numbers": [4412, 4413, 4414, 4415, 4416, 4417]}'
      result: |
        new    candidate  score  state                          title
        4412   3120       0.71   closed (fixed in 4.8, 2024)    Sync conflict creates two copies of a note
        4413   3988       0.95   open, P2, milestone 5.4        Wide tables are clipped in PDF export
        4414   4412       0.92   open                           Notes edited offline get overwritten after sync
        4415   1207       0.58   open, feature                  Customisable keyboard shortcuts
        4416   -          -      -                              (too little text to compare)
        4417   2754       0.49   closed (fixed in 4.2, 2023)    Search is case sensitive in tags
    - name: read_file
      arguments: '{"path": "docs/TRIAGE.md"}'
      result: |
        # Triage guide
        P0: data loss or a security hole. Assign at once and add to the next patch release.
        P1: a core feature is unusable and there is no workaround.
        P2: broken, but there is a workaround. P3: cosmetic.
        Feature requests get the `feature` label and no priority, however popular they are.
        Reports without steps or a version get `needs-info`. The bot asks the reporter for details and closes the issue after 14 days of silence.
        When closing a duplicate, keep the older issue.

        Owners: sync - @oriel-tan (backup @bexley-moor); export - @jpadraig; search - @sunniva-k; editor - @tovah-r
    - name: bulk_update
      arguments: '{"updates": [{"n": 4412, "labels": ["P0", "sync"], "assignee": "oriel-tan", "milestone": "5.3.1"}, {"n": 4413, "duplicate_of": 3988}, {"n": 4414, "duplicate_of": 4412}, {"n": 4415, "labels": ["feature", "editor"]}, {"n": 4416, "labels": ["needs-info"]}, {"n": 4417, "labels": ["P2", "search"], "assignee": "sunniva-k"}]}'
      result: |
        #4412  labels set: P0, sync; milestone 5.3.1; ASSIGN FAILED (422): oriel-tan is marked away until 2025-06-30
        #4413  closed as duplicate of #3988
        #4414  closed as duplicate of #4412
        #4415  labels set: feature, editor
        #4416  labels set: needs-info; bot comment posted
        #4417  labels set: P2, search; assigned to sunniva-k
        5 succeeded, 1 partly succeeded. Rate limit remaining: 4,971
    - name: assign_issue
      arguments: '{"number": 4412, "assignee": "bexley-moor"}'
      result: |
        {"number":4412,"state":"open","assignees":["bexley-moor"],"labels":["P0","sync"],"milestone":{"title":"5.3.1","due_on":"2025-06-19","open_issues":3,"closed_issues":5},"linked_pull_requests":[],"html_url":"https://code.inkcap.example/inkcap/app/issues/4412","updated_at":"2025-06-16T07:31:09Z"}
  answers:
    - |
      Six issues came in, and one is urgent. **#4412** reports offline edits being overwritten on Android, so I marked it P0 for the 5.3.1 patch. It's assigned to [[@bexley-moor|!@jpadraig]], because the sync owner is away until 30 June.

      <~The rest:~>
      - #4414 is closed as a duplicate of #4412.
      - #4413, on clipped PDF tables, is closed as a duplicate of [[#3988|!#3120]].
      - #4417, on accents in search, is a P2 for @sunniva-k, since there's a workaround.
      - #4415, asking for vim keybindings, had the most reactions (31) and is labelled as a feature request.
      - #4416 gave no version or steps, so [[the bot has asked for details|!I closed it]].

      The patch is due on 19 June, and [[no pull request is linked to #4412 yet|!a pull request for #4412 is already in review]].
    - |
      I closed [[two|!three]] of the six weekend reports as duplicates and labelled the rest. The only P0 is #4412, a data-loss bug that the reporter says [[didn't occur in 5.2|!also occurred in 5.2]][[|? and that comes from the new conflict resolver]]. It went to the backup sync owner, @bexley-moor, after the assignment to @oriel-tan failed.
- app: agent
  lang: en
  parallel: true
  system: You assist hiring managers at Norrland Robotics through the applicant tracking system. Summarise interview evidence faithfully. Hiring decisions belong to the manager. Today is Tuesday 14 October 2025.
  prompt: Where are we on the senior firmware role? Anything I need to do today?
  tools:
    - name: get_job
      arguments: '{"title": "Senior Firmware Engineer", "status": "open"}'
      result: |
        {"id":"REQ-288","title":"Senior Firmware Engineer","hiring_manager":"Agnete Willoughby","recruiter":"Tariq Lindell","opened":"2025-08-18","target_fill":"2025-10-31","openings":1,"location":"Umeå, hybrid (3 days on site)","salary_band_sek_month":{"min":58000,"max":70000},"rules":{"offer_requires":"all four onsite scorecards submitted","above_band_requires":"VP Engineering approval"},"funnel":{"applied":146,"recruiter_screen":28,"technical_screen":11,"onsite":4,"offer":0},"sources":[{"name":"job boards","applied":112,"onsite":1},{"name":"referral","applied":9,"onsite":2},{"name":"outreach","applied":25,"onsite":1}],"similar_jobs":[{"id":"REQ-291","title":"Firmware Engineer (mid-level)","band_max":56000}]}
    - name: list_candidates
      arguments: '{"job": "REQ-288", "reached_stage": "onsite"}'
      result: |
        name                 source      stage             onsite_date  expects_sek  notice    last_note
        Ilya Brandvold       referral    onsite complete   2025-10-08   68,000       3 months  13 Oct (Tariq): has a written offer elsewhere, must answer them by Fri 17 Oct. Says we are first choice.
        Noemi Achterberg     outreach    onsite complete   2025-10-06   74,000       1 month   10 Oct (Tariq): in no hurry. Firm on salary.
        Kasimir Oduya        job boards  onsite scheduled  2025-10-21   63,000       2 months  9 Oct (Tariq): moved from 14 Oct at the candidate's request. Travel booked.
        Philippa Strandberg  referral    withdrawn         2025-09-29   66,000       3 months  3 Oct (Tariq): withdrew, wants fully remote work.
        4 candidates. Personal contact details hidden for this role.
    - name: get_scorecards
      arguments: '{"job": "REQ-288", "stage": "onsite", "active_only": true}'
      result: |
        Scale: 1 strong no, 2 no, 3 yes, 4 strong yes

        Ilya Brandvold
          Embedded C and debugging | Joakim Ferreira | 4 | Found the interrupt priority inversion in ten minutes and explained it well. Best I have seen on this exercise.
          System design | Mei-Lin Ostrow | 4 | Thorough on safe over-the-air updates, thought about power loss mid-flash without prompting.
          Hardware collaboration | Sten Abubakar | 3 | Reads schematics comfortably. Little motor control experience, would need to learn it here.
          Leadership and mentoring | Agnete Willoughby | NOT SUBMITTED | reminder sent 10 Oct, 13 Oct

        Noemi Achterberg
          Embedded C and debugging | Joakim Ferreira | 3 | Solid and methodical, needed one hint.
          System design | Mei-Lin Ostrow | 2 | No rollback path in the update design, even after I asked about failure cases.
          Hardware collaboration | Sten Abubakar | 4 | Eight years of brushless motor control. Could improve our drive stage from week one.
          Leadership and mentoring | Agnete Willoughby | 3 | Has mentored two juniors, good examples of giving difficult feedback.

        Kasimir Oduya
          No scorecards yet.
    - name: get_my_tasks
      arguments: '{}'
      result: |
        {"user":"Agnete Willoughby","tasks":[{"id":"t-5530","type":"scorecard","job":"REQ-288","candidate":"Ilya Brandvold","due":"2025-10-09","overdue":true},{"id":"t-5561","type":"review_applications","job":"REQ-291","count":12,"due":"2025-10-20","overdue":false}],"upcoming":[{"type":"debrief","job":"REQ-288","at":"2025-10-22T14:00:00+02:00","organiser":"Tariq Lindell"}],"tips":["Offer approvals currently take 2 working days on average."]}
  answers:
    - |
      **Yes: submit your scorecard for Ilya Brandvold today.** It was due on 9 October, and no offer can go out without it. Ilya has to answer another employer by [[this Friday|!31 October]], and approvals take about two working days.

      | Candidate | Scores | Asking (SEK a month) |
      |---|---|---|
      | Ilya Brandvold | 4, 4, 3 | 68,000 |
      | Noemi Achterberg | 3, 2, 4, 3 | [[74,000|!66,000]] |
      | Kasimir Oduya | Onsite on 21 October | 63,000 |

      Noemi's figure is above the 70,000 top of the band, so it would need [[the VP of Engineering's|!Tariq's]] approval. The debrief is set for 22 October, [[after|!before]] Ilya's deadline. <~Shall I ask Tariq about moving it?~>
    - |
      Of 146 applicants, four reached the onsite stage and [[three|!two]] are still in the running. Philippa Strandberg withdrew [[because of wanting fully remote work|!after getting a promotion]].

      Ilya has the highest scores so far, with strong yeses in debugging and system design, but little motor control experience. Noemi is the reverse, with eight years of motor control but a "no" from [[Mei-Lin Ostrow|!Sten Abubakar]] over a design that lacked a rollback path. Kasimir hasn't had the onsite yet.

      Your one overdue task is Ilya's leadership scorecard, and it's urgent because of a competing offer.[[|? That offer is for 72,000 a month.]] You also have 12 applications to review for the mid-level role by 20 October.
- app: agent
  lang: en
  history:
    - We need 200 laptops for the new cohort of trainees. RFQ-0932 closed yesterday.
    - I can compare the bids. What matters most, besides price?
    - They have to be here by 25 August, with a 3-year on-site warranty. Budget is 190k all in, ex VAT.
    - Got it. I'll compare total cost on that basis and check each supplier's standing.
  prompt: Go ahead, and raise the requisition for whoever wins.
  tools:
    - name: get_rfq_responses
      arguments: '{"rfq": "RFQ-0932"}'
      result: |
        RFQ-0932  Laptops, 14 inch, 16 GB / 512 GB, qty 200   Buyer: Ardent Rail Academy   Closed 2025-07-14 17:00   Invited 5, responded 4   Currency EUR, ex VAT

        --- Bid 1: Bytehaven Supply ---
        Model: Corvid 14 G3. Unit price 820.00. Warranty: 1 year return-to-base included; upgrade to 3 years on-site 95.00 per unit. Delivery charge 1,200.00. Delivery by 11 August. Payment net 30. Quote valid until 31 July.

        --- Bid 2: Calloway IT Partners ---
        Model: Tern Pro 14. Unit price 895.00. Warranty: 3 years on-site included. Delivery free, by 18 August. Asset tagging included. Payment net 45. Quote valid until 25 July.

        --- Bid 3: Dunlin Direct ---
        Model: Corvid 14 G3. Unit price 790.00. Warranty: 3 years on-site 60.00 per unit. Delivery charge 800.00. Delivery by 15 September (awaiting factory allocation, no partial shipments). Payment 50% with order. Quote valid until 14 August.

        --- Bid 4: Eskerline Technology ---
        Model: Tern Pro 14. Unit price 870.00. Warranty: 3 years on-site included. Delivery charge 1,500.00. Delivery by 8 August. Payment net 30. Quote valid until 31 July.

        Declined to bid: Fairmount Systems ("unable to meet volume").
    - name: supplier_status
      arguments: '{"rfq": "RFQ-0932"}'
      result: |
        [{"supplier":"Bytehaven Supply","id":"S-1182","status":"approved","orders_24m":14,"on_time_pct":86,"defect_pct":1.9,"insurance_expires":"2026-02-28","notes":null},
        {"supplier":"Calloway IT Partners","id":"S-0417","status":"approved","orders_24m":22,"on_time_pct":95,"defect_pct":0.8,"insurance_expires":"2026-05-31","notes":"Framework agreement FA-12"},
        {"supplier":"Dunlin Direct","id":"S-2290","status":"approved","orders_24m":3,"on_time_pct":67,"defect_pct":1.1,"insurance_expires":"2025-12-31","notes":null},
        {"supplier":"Eskerline Technology","id":"S-1764","status":"suspended","orders_24m":8,"on_time_pct":100,"defect_pct":0.6,"insurance_expires":"2025-05-31","notes":"Suspended 2025-06-15: liability insurance certificate lapsed, two requests unanswered"}]
    - name: procurement_policy
      arguments: '{"topic": "award and approval"}'
      result: |
        Procurement Rules, part C (2025 edition)
        C1. Purchases above EUR 25,000 need at least three written quotes.
        C2. Award to the lowest total cost among bids that meet every stated requirement. Total cost includes delivery and any options needed to meet the requirement.
        C3. No award may be made to a supplier that is suspended on the day of the award.
        C4. Approvals: up to 50,000, budget holder. Up to 150,000, also the Head of Procurement. Above 150,000, also the Finance Director.
        C5. A purchase order is issued only when all approvals are recorded. Staff must not tell a bidder the outcome before then.
        C6. Orders must not be split to avoid a thresh
    - name: create_requisition
      arguments: '{"rfq": "RFQ-0932", "supplier": "S-0417", "qty": 200, "unit_price": 895.00, "need_by": "2025-08-25"}'
      result: |
        {"requisition":"PR-77418","supplier":"Calloway IT Partners","total_ex_vat":179000.00,"cost_centre":"TRN-200 Trainee intake","budget_check":"passed","status":"pending_approval","approval_chain":[{"step":1,"role":"Budget holder","name":"Leonie Haverkamp","state":"waiting"},{"step":2,"role":"Head of Procurement","name":"Matthias Okoro","state":"not_started"},{"step":3,"role":"Finance Director","name":"Sabine Thorsby","state":"not_started","out_of_office":"2025-07-21 to 2025-08-01, no delegate set"}],"purchase_order":null,"created":"2025-07-15T10:26:51Z"}
  answers:
    - |
      **Calloway IT Partners wins at €179,000**, which is [[€11,000|!€21,000]] under budget, and I've raised requisition PR-77418.

      | Bidder | Total with warranty and delivery | Outcome |
      |---|---|---|
      | Dunlin Direct | €170,800 | Can't deliver until 15 September |
      | Eskerline Technology | €175,500 | Suspended over [[lapsed insurance|!late deliveries]] |
      | Calloway IT Partners | €179,000 | Compliant, delivers by 18 August |
      | Bytehaven Supply | [[€184,200|!€165,200]] | Compliant but dearer |

      The requisition needs three approvals and is currently with [[Leonie Haverkamp|!Matthias Okoro]]. Try to get it through before 21 July, when the Finance Director goes away with no delegate. Calloway's quote expires on 25 July, before that absence ends.
    - |
      I've raised PR-77418 for 200 Tern Pro 14 laptops from Calloway, at €895 each. That price includes the three-year on-site warranty, delivery and asset tagging. Two bids were cheaper, but Dunlin would miss your date by three weeks and Eskerline can't be given an award while suspended. Bytehaven's bid met your requirements and came out €5,200 higher once its warranty upgrade and delivery were added.

      Calloway has delivered [[95%|!100%]] of its orders on time over the past two years.[[|? It has agreed to reserve the stock while you get approvals.]] [[No purchase order has been issued yet|!The purchase order has now been issued]], and the rules say bidders mustn't be told the result until all approvals are in.
- app: agent
  lang: en
  parallel: true
  system: |
    You are the delivery assistant for the Atlas squad at Pennant Health, which builds a patient appointment app. You have read access to the tracker, the code host, the team calendar and chat. Where the tracker and other sources disagree, say so. Today is Wednesday 12 November 2025.
  prompt: Sprint ends Friday. Give me an honest status for the stakeholder update - are we going to hit the goal, what's stuck, who's overloaded.
  tools:
    - name: get_sprint
      arguments: '{"board": "ATL", "state": "active"}'
      result: |
        {"id":412,"name":"Atlas Sprint 47","state":"active","startDate":"2025-11-03","endDate":"2025-11-14","goal":"Patients can reschedule an appointment in the app without phoning the clinic","goalIssues":["ATL-1501","ATL-1502","ATL-1503","ATL-1504"],"committedPoints":37,"addedAfterStart":[{"key":"ATL-1530","points":5,"addedBy":"Corwin Ashby","on":"2025-11-06"},{"key":"ATL-1533","points":2,"addedBy":"Corwin Ashby","on":"2025-11-10"}],"removed":[],"previousSprints":[{"name":"Sprint 46","committed":36,"completed":33},{"name":"Sprint 45","committed":40,"completed":29},{"name":"Sprint 44","committed":34,"completed":34}],"self":"https://tracker.pennant.example/rest/agile/sprint/412"}
    - name: list_sprint_issues
      arguments: '{"sprint": 412}'
      result: |
        Key       Type   Summary                                            Status        Pts  Assignee          Days in status  Links
        ATL-1501  Story  Show available slots for an existing booking       Done          5    Yara Montclair    5               -
        ATL-1502  Story  Reschedule confirmation screen                     Done          3    Felix Adebayo     2               -
        ATL-1503  Story  Write the new slot back to the clinic system       Blocked       8    Dashiell Kwan     4               is blocked by INT-882
        ATL-1504  Story  Send SMS after a reschedule                        In Review     3    Dashiell Kwan     3               -
        ATL-1510  Story  Larger text support on the appointment list        Done          5    Felix Adebayo     6               -
        ATL-1512  Task   Upgrade the push notification library              In Progress   5    Dashiell Kwan     7               -
        ATL-1515  Bug    Calendar export is an hour out after clock change  Done          3    Yara Montclair    1               -
        ATL-1518  Story  Add clinic parking information                     To Do         3    (unassigned)      9               -
        ATL-1521  Task   Remove the old booking feature flags               In Review     2    Yara Montclair    1               -
        ATL-1530  Bug    Login loop for users with two clinics (P1)         Done          5    Dashiell Kwan     2               caused by ATL-1477
        ATL-1533  Task   Export usage figures for the board pack            In Progress   2    Felix Adebayo     1               -
        Showing 11 of 11. Sub-tasks hidden.
    - name: get_issue
      arguments: '{"key": "INT-882", "comments": true}'
      result: |
        INT-882  Enable appointment write access in the ClinicCore sandbox
        Project: Integrations   Status: Waiting for vendor   Priority: High   Assignee: Rosamund Teague   Vendor ticket: CC-40917   Watchers: 6

        Comments (oldest first)
        06 Nov 15:10  Dashiell Kwan: Every PUT to /appointments returns 403, scope appointments.write missing. Reads are fine. My code is finished against a mock but I can't verify it.
        07 Nov 09:32  Rosamund Teague: Raised with ClinicCore. Their usual turnaround is three working days.
        10 Nov 11:05  Rosamund Teague: They want a signed addendum to the data processing agreement before granting write scope. Sent to Legal.
        11 Nov 16:48  Rosamund Teague: Legal signed, returned to vendor. Vendor says scope changes only go out in their Tuesday maintenance window, and we missed today's. So 18 Nov at the earliest. I asked for an exception, no reply so far.
        11 Nov 17:02  Dashiell Kwan: Once it's on I need about two days for testing.
    - name: list_pull_requests
      arguments: '{"repo": "pennant/patient-app", "updated_since": "2025-11-05"}'
      result: |
        [{"number":2291,"title":"ATL-1504 SMS on reschedule","author":"dkwan","state":"open","draft":false,"opened":"2025-11-09","checks":"passing","reviews":[],"requested_reviewers":["imogen-sayer"],"additions":214,"deletions":12},
        {"number":2294,"title":"ATL-1503 write-back to ClinicCore","author":"dkwan","state":"open","draft":true,"opened":"2025-11-06","checks":"failing: contract-tests (403)","reviews":[],"requested_reviewers":[],"additions":688,"deletions":40},
        {"number":2297,"title":"ATL-1530 fix clinic selection on token refresh","author":"dkwan","state":"merged","merged":"2025-11-10","checks":"passing","reviews":[{"by":"ymontclair","state":"approved"}],"deployed":"production"},
        {"number":2299,"title":"ATL-1515 use clinic time zone in calendar export","author":"ymontclair","state":"merged","merged":"2025-11-11","checks":"passing","reviews":[{"by":"fadebayo","state":"approved"}],"deployed":"staging"},
        {"number":2301,"title":"ATL-1521 delete booking flags","author":"ymontclair","state":"merged","merged":"2025-11-12","checks":"passing","reviews":[{"by":"fadebayo","state":"approved"}],"deployed":"staging"}]
    - name: team_calendar
      arguments: '{"team": "Atlas", "from": "2025-11-10", "to": "2025-11-21"}'
      result: |
        Imogen Sayer     Annual leave            Mon 10 Nov - Fri 14 Nov
        Dashiell Kwan    Primary on-call         Mon 10 Nov - Sun 16 Nov
        Felix Adebayo    Accessibility training  Thu 13 Nov (morning)
        Yara Montclair   Primary on-call         Mon 17 Nov - Sun 23 Nov
        Whole team       Sprint review           Fri 14 Nov 14:00, guests: clinic operations, patient panel
        Whole team       Sprint 48 planning      Mon 17 Nov 10:00
        Release train    App store submission    Fri 21 Nov 12:00 (next one Fri 5 Dec)
    - name: search_chat
      arguments: '{"channel": "atlas-squad", "q": "reschedule OR demo", "days": 5}'
      result: |
        Mon 09:41  Corwin Ashby (product): reminder that clinic ops have been told rescheduling reaches patients "by the end of November"
        Tue 10:15  Felix Adebayo: confirmation screen is merged, behind the flag. copy approved by the patient panel
        Tue 17:20  Yara Montclair: for Friday we could demo the whole flow against the mock, as long as we're upfront that it's a mock
        Tue 17:26  Corwin Ashby (product): maybe. let me think about it overnight
        Wed 08:58  standup-bot: 3 of 4 check-ins received. Dashiell: "paged twice last night, push library upgrade will probably slip"
        5 results. Messages in private channels are not searched.
  answers:
    - |
      **You're not on course to hit the sprint goal.** Two of its four stories are done, but writing the new slot back to the clinic system (ATL-1503) is blocked. ClinicCore won't grant write access until [[18 November|!14 November]] at the earliest, and testing then needs about two days.

      **Progress:** The tracker shows [[21|!33]] of 44 points done, and 7 of those 44 were added mid-sprint. ATL-1521 is still marked In Review, although its pull request merged today.

      **Also stuck:** The SMS story passes its checks, but its only requested reviewer, Imogen Sayer, is on leave all week.

      **Workload:** [[Dashiell Kwan|!Felix Adebayo]] holds 16 unfinished points and is also on call.

      If access arrives on the 18th, you could just make the 21 November store submission. The next one is on 5 December, later than the end-of-November date given to clinic operations.[[|? Corwin has already warned them that it may slip.]]
    - |
      <~Here's a draft you can send:~>

      In-app rescheduling won't be finished this sprint. The slot picker and confirmation screen are complete, but we can't yet test saving changes to the clinic system. The vendor required a data processing addendum, which Legal [[signed on 11 November|!has yet to sign]], and it only changes access on Tuesdays. We've asked for an exception and [[haven't had a reply|!been turned down]].

      The team also fixed an unplanned P1 login loop, and that fix is in production. The calendar export fix is [[on staging|!live for patients too]]. The push notification upgrade will probably slip, and the parking information story hasn't been started.

      <~And two notes just for you:~>
      - Dashiell has three of the unfinished items and was paged twice last night.
      - [[Yara|!Rosamund]] suggested demoing against the mock on Friday, but Corwin hasn't decided.
- app: agent
  lang: en
  prompt: which software contracts renew before end of Q1, and can we still get out of any we aren't using? today's 9 Dec
  system: You are a procurement assistant for Gannet & Rowe Architects. You can read contracts and usage data and create reminders. Only the Operations Director, Hester Quayle, can give notice to a supplier.
  tools:
    - name: list_contracts
      arguments: '{"category": "software", "renews_before": "2026-04-01"}'
      result: |
        {"page":1,"page_size":3,"total":5,"next":"p2","contracts":[
        {"id":"CT-204","vendor":"Plinth CAD","owner":"Design Technology","annual_gbp":96000,"seats":80,"renews":"2026-02-01","auto_renew":true,"notice_days":30,"notice_deadline":"2026-01-02","uplift_pct":5,"signed":"2023-01-19"},
        {"id":"CT-231","vendor":"Lumenvue Render","owner":"Visualisation","annual_gbp":36000,"seats":40,"renews":"2026-03-15","auto_renew":true,"notice_days":90,"notice_deadline":"2025-12-15","uplift_pct":8,"signed":"2024-03-02"},
        {"id":"CT-245","vendor":"Boardwalk Whiteboards","owner":"Studio Operations","annual_gbp":14400,"seats":120,"renews":"2026-01-20","auto_renew":true,"notice_days":60,"notice_deadline":"2025-11-21","uplift_pct":0,"signed":"2025-01-14"}]}
    - name: list_contracts
      arguments: '{"category": "software", "renews_before": "2026-04-01", "page": "p2"}'
      result: |
        {"page":2,"page_size":3,"total":5,"next":null,"contracts":[
        {"id":"CT-250","vendor":"Sitesnap","owner":"Project Delivery","annual_gbp":7200,"seats":30,"renews":"2026-02-28","auto_renew":false,"notice_days":null,"notice_deadline":null,"uplift_pct":null,"signed":"2025-02-20"},
        {"id":"CT-188","vendor":"Hourglass Timesheets","owner":"Finance","annual_gbp":11400,"seats":125,"renews":"2026-03-31","auto_renew":true,"notice_days":30,"notice_deadline":"2026-03-01","uplift_pct":3,"signed":"2021-03-22"}]}
    - name: licence_usage
      arguments: '{"contracts": ["CT-204", "CT-231", "CT-245", "CT-250", "CT-188"], "window_days": 90}'
      result: |
        app                     seats  assigned  active_90d  active_pct  trend_vs_prior_90d  source
        Plinth CAD              80     80        78          98%         +2                  single sign-on
        Lumenvue Render         40     37        10          25%         -9                  single sign-on
        Boardwalk Whiteboards   120    112       18          15%         -21                 single sign-on
        Sitesnap                30     n/a       n/a         n/a         n/a                 NOT CONNECTED (app uses its own logins)
        Hourglass Timesheets    125    121       120         96%         0                   single sign-on
        Active = signed in at least once in the window. Data to 2025-12-08.
    - name: search_contract_text
      arguments: '{"contracts": ["CT-231", "CT-245"], "q": "termination, notice, reducing seats"}'
      result: |
        CT-231 Lumenvue_MSA_signed.pdf, page 6
        11.2 This Agreement renews for successive twelve-month terms unless either party gives notice at least ninety (90) days before the renewal date. 11.3 The Customer may reduce the number of Seats with effect from renewal by giving the same notice, subject to a minimum of fifteen (15) Seats. The price per Seat is unchanged by a reduction. 11.4 Notices must be sent by email to contracts@lumenvue.example. Notice given to an account manager or through the support portal is not

        CT-245 Boardwalk_OrderForm_2025.pdf, page 2
        Subscriptions renew automatically for twelve months unless cancelled sixty (60) days before the end of the term. Fees are non-refundable and there is no right to terminate for convenience. Seat counts may be increased at any time. Up to thirty (30) days before renewal, the Customer may move from the Business tier (£120 per seat per year) to the Basic tier (£60 per seat per year) for the same number of seats. Basic excludes guest access and

        CT-231 Lumenvue_Proposal_DRAFT.pdf, page 3 (unsigned, superseded)
        ...flexible terms with just 30 days' notice and no minimum seat count for our launch partners...
    - name: create_reminder
      arguments: '{"for": "Hester Quayle", "date": "2025-12-11", "text": "Lumenvue notice deadline is 15 Dec. Boardwalk tier change deadline is 21 Dec."}'
      result: |
        {"id":"rem_40c2","status":"created","for":"hester.quayle@gannetrowe.example","fires_at":"2025-12-11T09:00:00Z","channels":["email","in_app"]}
  answers:
    - |
      Five contracts worth [[£165,000|!£146,400]] a year come up by 31 March, and two of them are badly underused.

      **Lumenvue Render (£36,000)** has 10 active users on 40 seats. You can still cancel or cut back, but notice must be emailed by **[[15 December|!2 January]]**. Going down to the minimum of 15 seats would save £22,500 a year at today's prices.

      **Boardwalk Whiteboards (£14,400)** has the lowest usage I could measure, at 15%. The cancellation deadline passed on 21 November. You can still halve the cost by moving to the Basic tier by 21 December.

      Plinth CAD and Hourglass are both almost fully used. I have no usage data for Sitesnap, which [[doesn't renew automatically|!renews automatically]]. I've [[set Hester a reminder for 11 December|!sent Lumenvue your notice]].
    - |
      <~In order of renewal:~>

      1. Boardwalk renews on 20 January, and [[it's too late to cancel|!you can still cancel it]], though a downgrade would save £7,200.
      2. Plinth CAD, the largest at £96,000, renews on 1 February with a [[5%|!8%]] increase.
      3. Sitesnap comes up on 28 February, and its usage is unknown because it has its own logins.
      4. Lumenvue renews on 15 March, and only a quarter of its seats are active.[[|? Most of the visualisation team has moved to Plinth's built-in renderer.]]
      5. Hourglass renews on 31 March, with 120 of 125 seats in use.

      Lumenvue is the urgent one, with six days left to give notice. That has to come from Hester Quayle and go to [[contracts@lumenvue.example|!your account manager]].
