- app: agent
  lang: en
  system: You are the experimentation analyst for Plumtree, a meal-planning app. Follow the decision rules recorded with each experiment. You may read results but only an experiment's owner can ship or stop it.
  prompt: paywall test has been going 3 weeks, Kit says variant C is crushing it. can we ship?
  tools:
    - name: get_experiment
      arguments: '{"key": "paywall-q3"}'
      result: |
        {"error":"not_found","message":"No experiment with key 'paywall-q3'.","did_you_mean":["paywall_layout_2025q3","paywall_copy_2024q3"]}
    - name: get_experiment
      arguments: '{"key": "paywall_layout_2025q3"}'
      result: |
        {"key":"paywall_layout_2025q3","owner":"Marit Oyelowo","status":"running","started":"2025-08-04","planned_days":21,"elapsed_days":22,"audience":"new installs, iOS and Android, English locales","unit":"user",
        "variants":[{"id":"A","name":"Control","description":"Monthly plan preselected, feature list"},{"id":"B","name":"Timeline","description":"Monthly plan preselected, trial timeline graphic, promise of a reminder before billing"},{"id":"C","name":"Annual first","description":"Annual plan preselected, close button appears after 5 seconds"}],
        "primary_metric":"paid_conversion","secondary_metrics":["trial_start","revenue_per_user"],"guardrails":[{"metric":"refund_rate","rule":"must not exceed 6% of payers"},{"metric":"day7_retention","rule":"must not fall significantly"}],
        "decision_rule":"Ship a variant only if the primary metric improves at p<0.05 and every guardrail holds.","tags":["monetisation","q3-okr"],"last_modified":"2025-08-04T09:12:44Z"}
    - name: get_results
      arguments: '{"key": "paywall_layout_2025q3"}'
      result: |
        Results as of 2025-08-26 03:00 UTC. Users with at least 10 days since install. p-values adjusted for multiple comparisons.
        Sample ratio check: PASS

        metric             variant  users    events  value    lift_vs_A  p_value
        trial_start        A        20,000   2,000   10.0%    -          -
        trial_start        B        20,000   2,300   11.5%    +15.0%     <0.001
        trial_start        C        20,000   2,800   14.0%    +40.0%     <0.001
        paid_conversion    A        20,000   800     4.0%     -          -
        paid_conversion    B        20,000   920     4.6%     +15.0%     0.006
        paid_conversion    C        20,000   1,000   5.0%     +25.0%     <0.001
        revenue_per_user   A        20,000   -       $0.88    -          -
        revenue_per_user   B        20,000   -       $0.99    +12.5%     0.04
        revenue_per_user   C        20,000   -       $1.76    +100.0%    <0.001
        refund_rate        A        800      32      4.0%     -          -
        refund_rate        B        920      23      2.5%     -37.5%     0.15
        refund_rate        C        1,000    130     13.0%    +225.0%    <0.001
        day7_retention     A        20,000   5,600   28.0%    -          -
        day7_retention     B        20,000   5,660   28.3%    +1.1%      0.76
        day7_retention     C        20,000   5,480   27.4%    -2.1%      0.33

        revenue_per_user is gross, before refunds and store fees.
    - name: get_results
      arguments: '{"key": "paywall_layout_2025q3", "metric": "paid_conversion", "segment": "platform"}'
      result: |
        platform  variant  users    events  value   lift_vs_A  p_value
        iOS       A        12,000   576     4.8%    -          -
        iOS       B        12,000   672     5.6%    +16.7%     0.01
        iOS       C        12,000   744     6.2%    +29.2%     <0.001
        Android   A        8,000    224     2.8%    -          -
        Android   B        8,000    248     3.1%    +10.7%     0.45
        Android   C        8,000    256     3.2%    +14.3%     0.26
        Segment results are exploratory. The experiment was not powered for them.
    - name: support_tags
      arguments: '{"experiment": "paywall_layout_2025q3", "category": "billing"}'
      result: |
        tag,A,B,C,example
        charged_annual_unexpectedly,2,1,87,"I thought I was signing up for a month and you took 59.99"
        forgot_to_cancel,21,8,26,"Meant to cancel on Sunday, can I have it back"
        cannot_close_paywall,0,0,34,"There is no X on the subscribe screen"
        payment_declined,11,13,12,"Card keeps failing but works elsewhere"
        promo_code,4,5,3,"Where do I type the code from the podcast"
  answers:
    - |
      **Not C, but B qualifies.** Kit is right that C converts best, at 5.0% paid against 4.0% for control. However, [[13%|!14%]] of its payers got refunds, more than double the 6% guardrail. Its top billing complaint, with [[87|!34]] tickets, is being charged for a year unexpectedly.

      Variant B, the trial timeline, lifts paid conversion by 15% (p = 0.006) and holds both guardrails. Its gain is significant on [[iOS but not Android|!both iOS and Android]], though the test wasn't sized for platform splits.

      The experiment has run its planned 21 days. Only its owner, [[Marit Oyelowo|!Kit]], can ship it.
    - |
      | | Trial starts | Paid | Refund rate |
      |---|---|---|---|
      | A (control) | 10.0% | 4.0% | 4.0% |
      | B (timeline) | 11.5% | [[4.6%|!5.6%]] | 2.5% |
      | C (annual first) | 14.0% | 5.0% | 13.0% |

      Under the test's decision rule, C can't ship, because it breaks the [[refund|!retention]] guardrail. It does double revenue per user, but that figure is measured [[before|!after]] refunds. B passes on every count and has the lowest refund rate of the three, so that's the one I'd take to Marit.[[|? The app store has also warned you about C's delayed close button.]]
- app: agent
  lang: en
  parallel: true
  system: |
    You report on paid media for Solace Mattress Co. House rules: judge channels on orders recorded in our own shop (last non-direct click), not on what the ad platforms claim. The target is a cost per order of $150 or less. Never change budgets without approval.
  prompt: October paid recap please, all channels. Where would you cut?
  tools:
    - name: searchads_report
      arguments: '{"month": "2025-10"}'
      result: |
        Campaign report (Oct 1, 2025 - Oct 31, 2025)
        Campaign,Status,Impr.,Clicks,CTR,Avg. CPC,Cost,Conversions,Impr. share,Lost IS (budget)
        Search - Brand,Enabled,96000,12000,12.50%,0.50,6000.00,262.00,94%,0%
        Search - Generic,Enabled,480000,12000,2.50%,2.50,30000.00,231.40,38%,12%
        Shopping,Enabled (limited by budget),1500000,15000,1.00%,1.20,18000.00,196.70,41%,44%
        Search - Competitor,Paused,0,0,--,--,0.00,0.00,--,--
        Total: Account,,2076000,39000,1.88%,1.38,54000.00,690.10,,
        Conversions use data-driven attribution and may be fractional.
    - name: socialads_insights
      arguments: '{"date_preset": "last_month", "level": "campaign"}'
      result: |
        {"data":[{"campaign_id":"2385510042","campaign_name":"Social - Prospecting","spend":"28000.00","impressions":"2800000","reach":"1120000","frequency":"2.5","link_clicks":"22400","actions":[{"action_type":"add_to_cart","value":"1310"},{"action_type":"purchase","value":"280"}],"attribution_setting":"7d_click_1d_view"},
        {"campaign_id":"2385510077","campaign_name":"Social - Retargeting","spend":"9000.00","impressions":"540000","reach":"45000","frequency":"12.0","link_clicks":"5400","actions":[{"action_type":"add_to_cart","value":"690"},{"action_type":"purchase","value":"225"}],"attribution_setting":"7d_click_1d_view"}],
        "paging":{"cursors":{"before":"MAZDZD","after":"MQZDZD"}},"recommendations":[{"campaign_id":"2385510077","code":"CREATIVE_FATIGUE","message":"People have seen these ads many times. Consider new creative."}]}
    - name: podcast_network_report
      arguments: '{"month": "2025-10"}'
      result: |
        Request failed: 401 Unauthorized
        {"error":"token_expired","error_description":"The access token for Earshot Network expired on 2025-10-19. An account admin must reconnect the integration.","connected_by":"thea.lindo@solacemattress.example"}
            at EarshotClient.request (connectors/earshot/client.js:88:13)
            at async fetchSpend (connectors/earshot/report.js:21:18)
    - name: shop_orders_by_source
      arguments: '{"month": "2025-10", "model": "last_non_direct_click"}'
      result: |
        source                  sessions   orders   revenue_usd   aov_usd   new_customer_pct   orders_sep
        Search - Brand          11,420     240      216,000       900       71                 228
        Search - Generic        11,050     200      190,000       950       96                 205
        Shopping                13,900     180      144,000       800       94                 151
        Social - Prospecting    17,300     100      85,000        850       98                 132
        Social - Retargeting    4,700      75       66,000        880       83                 90
        Podcast (promo codes)   2,150      64       67,200        1,050     97                 58
        Email (unpaid)          9,800      118      70,800        600       34                 109
        Organic and direct      41,600     395      347,600       880       78                 402
        Cancelled and test orders are excluded. Returns under the 100-night trial are not yet deducted.
    - name: get_media_plan
      arguments: '{"quarter": "2025-Q4"}'
      result: |
        Q4 media plan v4 (approver: Caspian Rowe, VP Growth)
        line                    oct_budget   nov_budget   commitment
        Search - Brand          6,000        9,000        none
        Search - Generic        30,000       42,000       none
        Shopping                18,000       24,000       none
        Social - Prospecting    25,000       45,000       none
        Social - Retargeting    9,000        14,000       none
        Podcast                 see contract see contract non-cancellable through December
        Comment (Thea, Sep 29): holiday sale creative lands Nov 10. No holdout test has ever been run on social, so we don't know how much last click undercounts it.
  answers:
    - |
      Search and social cost **$91,000** in October and brought in [[795|!859]] shop orders, about $114 each.

      | Campaign | Spend | Orders | Cost per order |
      |---|---|---|---|
      | Brand search | $6,000 | 240 | $25 |
      | Shopping | $18,000 | 180 | $100 |
      | Social retargeting | $9,000 | 75 | [[$120|!$40]] |
      | Generic search | $30,000 | 200 | $150 |
      | Social prospecting | $28,000 | 100 | $280 |

      I'd cut social prospecting, the only one of these above your $150 target. I'd move the money to [[Shopping|!generic search]], which is losing 44% of its possible impressions to budget limits.

      Podcast codes produced 64 orders, but I couldn't get the spend because [[the Earshot connection has expired|!Earshot hasn't issued its October invoice]].
    - |
      Social prospecting is the place to cut. The platform claims 280 purchases for it, but the shop recorded only 100, down from [[132|!151]] in September. It also ran $3,000 over its October budget, and November's plan raises it to $45,000. One caution is that [[no holdout test has measured how much|!a September holdout test showed that]] last-click undercounts social.

      Brand search was the most efficient of the campaigns I could cost, at $25 an order, and generic search landed exactly on target. Podcast spend is missing from this recap, and that contract [[can't be cancelled before the end of December|!can be cancelled on 30 days' notice]] anyway. I haven't changed any budgets, as that needs Caspian Rowe's approval.
- app: agent
  lang: en
  history:
    - Weekly activation dropped from about 40% to 31%. Is that real or a tracking thing?
    - I'll check the funnel by step and platform, then compare the events with the backend. Activation is still "sent a first invoice within 3 days of signing up", correct?
  prompt: Correct. Week of 3 March vs the week before.
  tools:
    - name: funnel
      arguments: '{"funnel": "activation", "cohorts": ["2025-02-24", "2025-03-03"], "window_days": 3}'
      result: |
        {"funnel":"activation","project":"Billowby (prod)","complete":true,"cohorts":[
        {"week":"2025-02-24","steps":[{"event":"signed_up","users":5000},{"event":"email_verified","users":4400},{"event":"business_profile_saved","users":3600},{"event":"client_added","users":2700},{"event":"invoice_sent","users":2000}],"overall":0.400,"median_minutes_to_convert":47},
        {"week":"2025-03-03","steps":[{"event":"signed_up","users":5000},{"event":"email_verified","users":4390},{"event":"business_profile_saved","users":3590},{"event":"client_added","users":2110},{"event":"invoice_sent","users":1550}],"overall":0.310,"median_minutes_to_convert":52}],
        "sampling":"none","computed_at":"2025-03-13T08:40:02Z"}
    - name: funnel
      arguments: '{"funnel": "activation", "cohorts": ["2025-02-24", "2025-03-03"], "breakdown": "platform"}'
      result: |
        platform  week        signed_up  verified  profile_saved  client_added  invoice_sent  activation
        web       2025-02-24  2000       1780      1500           1160          880           44.0%
        web       2025-03-03  2000       1770      1490           1150          870           43.5%
        ios       2025-02-24  1500       1320      1080           810           600           40.0%
        ios       2025-03-03  1500       1325      1085           825           615           41.0%
        android   2025-02-24  1500       1300      1020           730           520           34.7%
        android   2025-03-03  1500       1295      1015           135           65            4.3%
    - name: backend_sql
      arguments: '{"sql": "select signup_platform, signup_week, count(*) accounts, count(*) filter (where first_invoice_at < created_at + interval ''3 days'') activated from accounts where signup_week in (''2025-02-24'',''2025-03-03'') group by 1,2"}'
      result: |
        signup_platform | signup_week | accounts | activated
        ----------------+-------------+----------+-----------
        android         | 2025-02-24  |     1504 |       523
        android         | 2025-03-03  |     1502 |        67
        ios             | 2025-02-24  |     1503 |       602
        ios             | 2025-03-03  |     1501 |       617
        web             | 2025-02-24  |     2011 |       884
        web             | 2025-03-03  |     2008 |       875
        (6 rows)
    - name: crash_reports
      arguments: '{"platform": "android", "since": "2025-02-24", "top": 3}'
      result: |
        #1  SecurityException: Permission Denial: reading ContactsProvider requires READ_CONTACTS
            at com.billowby.clients.ContactSuggester.load(ContactSuggester.kt:41)
            at com.billowby.clients.AddClientScreen.onStart(AddClientScreen.kt:77)
            users: 1,240   events: 3,918   first seen: 2025-03-03   versions: 6.12.0   fresh installs: 100%   status: open   assignee: Ludo Ferrante
        #2  OutOfMemoryError in LogoCropper.decode
            users: 38   events: 51   first seen: 2024-11-18   versions: 6.8.0 - 6.12.0   fresh installs: 22%   status: open   assignee: none
        #3  IllegalStateException: Fragment not attached, in TaxRatePicker
            users: 17   events: 19   first seen: 2025-01-27   versions: 6.10.1 - 6.11.2   fresh installs: 6%   status: fixed in 6.12.0
    - name: release_log
      arguments: '{"since": "2025-02-24"}'
      result: |
        2025-02-25  web      Pricing page redesign                                             live
        2025-03-03  android  6.12.0  Suggest clients from phone contacts; tax picker fix       live, 100% rollout
        2025-03-04  ios      6.12.0  Suggest clients from phone contacts                       live, 100% rollout
        2025-03-05  web      Analytics library upgraded 4.1 to 5.0                             live
        2025-03-06  email    New subject line for verification message                         live
        2025-03-12  android  6.12.1  Ask for contacts permission before loading suggestions    submitted, awaiting store review
  answers:
    - |
      It's real, and it's Android. Activation there fell from 34.7% to **4.3%**, while web and iOS each moved by a point or less. The backend shows the same collapse, with [[67|!135]] Android accounts activating against 523 the week before, so tracking isn't to blame.

      People are getting stuck at [[adding a client|!verifying their email]]. Android 6.12.0, released on 3 March, tries to read phone contacts without permission and crashes on that screen. The crash has hit [[1,240|!3,918]] users so far, all on fresh installs.

      A fix, 6.12.1, [[is waiting for store review|!went live on 12 March]]. Ludo Ferrante is assigned to the crash.
    - |
      The drop is genuine: [[450|!590]] fewer people sent a first invoice from the same 5,000 sign-ups, and the backend agrees. The loss is almost entirely on Android, where the new contact suggestions feature crashes the add-client screen. iOS got the same feature and its activation [[edged up to 41%|!slipped to 34.7%]].
- app: agent
  lang: en
  prompt: |
    How'd the spring newsletter series go? Five sends. Board wants to know what raised money. And go ahead and set up a resend of the best one to people who didn't open it, for Thursday 10am.
  system: You help the two-person fundraising team of Riverkeepers of the Ash Valley, a conservation charity, with their email platform.
  tools:
    - name: list_campaign_reports
      arguments: '{"folder": "Spring 2025"}'
      result: |
        {"reports":[
        {"id":"c_801","subject":"The otters are back","sent_at":"2025-03-06T10:00","delivered":18200,"unique_opens":8736,"open_rate":0.48,"unique_clicks":1092,"click_rate":0.060,"unsubscribes":18,"complaints":0,"bounces":140},
        {"id":"c_802","subject":"What we found in the water at Hob's Weir","sent_at":"2025-03-20T10:00","delivered":18150,"unique_opens":7623,"open_rate":0.42,"unique_clicks":908,"click_rate":0.050,"unsubscribes":25,"complaints":1,"bounces":96},
        {"id":"c_803","subject":"Your gift doubled until midnight Sunday","sent_at":"2025-04-03T10:00","delivered":18100,"unique_opens":6335,"open_rate":0.35,"unique_clicks":724,"click_rate":0.040,"unsubscribes":91,"complaints":6,"bounces":88},
        {"id":"c_804","subject":"Join the big bank clean-up","sent_at":"2025-04-17T10:00","delivered":18000,"unique_opens":6840,"open_rate":0.38,"unique_clicks":540,"click_rate":0.030,"unsubscribes":22,"complaints":0,"bounces":71},
        {"id":"c_805","subject":"A letter from our founder","sent_at":"2025-05-01T10:00","delivered":17950,"unique_opens":5385,"open_rate":0.30,"unique_clicks":359,"click_rate":0.020,"unsubscribes":34,"complaints":2,"bounces":64}
        ],"total_items":5,"notice":"Open rates include automatic opens by mail privacy features and may be overstated."}
    - name: donations_by_campaign
      arguments: '{"campaigns": ["c_801", "c_802", "c_803", "c_804", "c_805"]}'
      result: |
        campaign  gifts  total_gbp  median_gbp  largest_gbp  new_monthly_donors  first_time_donors
        c_801     84     2,100      20          150          6                   19
        c_802     210    7,350      25          500          31                  74
        c_803     265    11,900     30          1,000        4                   38
        c_804     15     300        15          50           0                   5
        c_805     41     6,350      25          5,000        2                   3
        Gifts are attributed when made within 7 days of a click. Totals exclude matched funds and tax relief. Offline gifts are not tracked.
    - name: get_campaign_content
      arguments: '{"ids": ["c_803", "c_802"], "format": "text", "max_chars": 450}'
      result: |
        == c_803 ==
        Dear *|FIRST_NAME|*, until midnight on Sunday 6 April, the Thornbury Trust will match every pound you give, up to a total of £10,000. That means twice the trees planted and twice the riverbank restored. After Sunday the offer ends for good. [DOUBLE MY GIFT] You are receiving this because you signed up at an event or on our
        == c_802 ==
        Dear *|FIRST_NAME|*, our volunteers took 60 samples below Hob's Weir this winter, and 44 of them were over the safe limit for phosphate. We want to keep testing every week, all year round. £25 pays for one month of testing at one site. [FUND THE TESTING] Read the full results on our website. You are receiving this
    - name: create_resend
      arguments: '{"source": "c_802", "segment": "did_not_open", "send_at": "2025-05-15T10:00", "timezone": "Europe/London"}'
      result: |
        {"id":"c_811","source":"c_802","subject":"What we found in the water at Hob's Weir","status":"draft","requested_send_at":"2025-05-15T10:00:00+01:00","weekday":"Thursday","segment":{"did_not_open":10527,"removed_unsubscribed_or_bounced":227,"recipients":10300},"scheduled":false,"blockers":[{"code":"MONTHLY_SEND_LIMIT","message":"Your plan allows 25,000 emails a month. 18,014 used in May, 6,986 left. Buy a top-up (5,000 emails for £15) or reduce the audience. The allowance resets on 1 June."}],"edit_url":"https://app.postwren.example/campaigns/c_811"}
  answers:
    - |
      The series raised **[[£28,000|!£38,000]]** from 615 gifts, not counting matched funds.

      - The matched-giving appeal raised the most, £11,900, but also caused the most unsubscribes (91).
      - The Hob's Weir water results came second, with £7,350, and recruited [[31|!74]] monthly donors, more than the other four combined.
      - The founder's letter brought in £6,350, though £5,000 of that was one gift.
      - The otters email had the best open rate, at 48%, and raised £2,100.
      - The clean-up invitation raised the least, at £300.

      I chose Hob's Weir for the resend, because the match offer ended on 6 April. [[It's saved as a draft but isn't scheduled|!It's scheduled for Thursday at 10am]], and its 10,300 recipients exceed the 6,986 emails left on your May allowance. A [[£15|!£40]] top-up would cover the gap.
    - |
      **For the board:** Five emails raised £28,000, led by "Your gift doubled until midnight Sunday" at £11,900. That appeal was backed by the [[Thornbury Trust|!Ashworth Foundation]]. The water-testing story was best at finding new supporters, with 74 first-time donors. Click rates [[fell with every send|!rose with every send]], and the last email's was 2%.

      **The resend:** The top earner advertises an offer that has expired, so I used the water-testing email instead. It can't go out yet, because you're [[3,314|!3,541]] emails short on this month's plan. You can buy a top-up, trim the audience or wait for the reset on 1 June. <~Which would you prefer?~>
- app: agent
  lang: en
  parallel: true
  system: You are the product analytics assistant at Draftwell, a collaborative writing tool sold to teams. Be careful to separate correlation from causation.
  prompt: I've got the Q2 product review tomorrow. Need MRR movement, churn by plan, which features get used, and NPS. What's the story?
  tools:
    - name: mrr_movements
      arguments: '{"from": "2025-04", "to": "2025-06"}'
      result: |
        month,opening_mrr,new,expansion,reactivation,contraction,churn,closing_mrr,paying_workspaces
        2025-04,400000,22000,9000,1000,-3000,-11000,418000,3090
        2025-05,418000,24000,12000,1000,-4000,-13000,438000,3168
        2025-06,438000,21000,15000,2000,-4000,-22000,450000,3205
        # USD. Annual contracts are divided by 12. Trials and 100% coupons excluded.
        # Q2 closing target (board plan, January): 460000
        # Largest single movements: 2025-06 churn -8000 Halberd Publishing (Enterprise); 2025-06 expansion +4500 Northgate University (Enterprise); 2025-05 new +3800 Oriel Legal (Enterprise)
    - name: churn_by_plan
      arguments: '{"quarter": "2025-Q2"}'
      result: |
        {"quarter":"2025-Q2","plans":[
        {"plan":"Starter","workspaces_at_start":2000,"cancelled":240,"logo_churn":0.12,"logo_churn_q1":0.11,"mrr_lost":12000,"top_exit_reason":"Project finished","exit_survey_response_rate":0.41},
        {"plan":"Team","workspaces_at_start":950,"cancelled":76,"logo_churn":0.08,"logo_churn_q1":0.05,"mrr_lost":23000,"top_exit_reason":"Too expensive","exit_survey_response_rate":0.55},
        {"plan":"Enterprise","workspaces_at_start":50,"cancelled":2,"logo_churn":0.04,"logo_churn_q1":0.00,"mrr_lost":11000,"top_exit_reason":"Acquired or merged","exit_survey_response_rate":1.0}],
        "definition":"cancelled in quarter / paying at start of quarter","cached":true,"cache_age_s":5120}
    - name: feature_adoption
      arguments: '{"quarter": "2025-Q2", "population": "paying workspaces"}'
      result: |
        feature               launched     used_q2   used_q1   retention_users   retention_non_users   plans
        Comments              2021-03      88%       87%       91%               78%                   all
        Version history       2021-09      61%       60%       92%               85%                   all
        Templates             2023-02      47%       49%       90%               89%                   all
        Rewrite assistant     2025-04-15   34%       -         91%               89%                   all
        Approval workflows    2024-10      19%       12%       97%               88%                   Team, Enterprise
        Offline mode          2024-05      6%        7%        90%               89%                   all

        used = at least 3 uses in the quarter. Retention = still paying at quarter end. Observational; not adjusted for plan or workspace size.
        Known issue DATA-512: offline mode events are dropped when the device stays offline for more than 24 hours, so its usage is undercounted.
    - name: nps_summary
      arguments: '{"quarter": "2025-Q2", "include_themes": true}'
      result: |
        In-app survey, 1 Apr - 30 Jun. Shown to 9,400 users, 800 responses.
        Promoters 400 (50%) | Passives 240 (30%) | Detractors 160 (20%) | NPS 30 | Q1 NPS 38 | Q2 2024 NPS 35

        By plan: Starter 36 (Q1 37) | Team 21 (Q1 39) | Enterprise 42 (Q1 40)

        Detractor themes (one per response)
          Price increase ............ 68   "Went up a quarter overnight and I don't even want the AI thing"
          Slow on long documents .... 44   "Anything over 80 pages and typing lags"
          Export formatting ......... 27   "Footnotes break every time"
          Other or blank ............ 21
        Promoter themes
          Easy collaboration ........ 190  "Our editors finally stopped emailing attachments"
          Approvals ................. 72   "Sign-off went from days to hours"
          Rewrite assistant ......... 55   "Good for tightening intros"
          Other or blank ............ 83
    - name: search_notes
      arguments: '{"q": "pricing change 2025", "limit": 3}'
      result: |
        [Pricing decision log, 2025-03-18, Ingrid Vasquez-Thorn] Team goes from $12 to $15 per seat on 1 May for monthly customers. Annual customers move at their next renewal. Starter and Enterprise prices are unchanged. We will revisit if quarterly Team logo churn goes above 7%.

        [Growth sync, 2025-06-24] Discussed a loyalty discount for Team workspaces older than two years. No decision. Benedikt to model the cost before the next sync. Also: referral programme slips to Q4; new onboarding checklist is in design.

        [Pricing decision log, 2023-08-02] Starter goes from $6 to $8 per seat. Existing customers keep the old price for twelve months. Churn impact was reviewed in November and found to be
  answers:
    - |
      **The story is solid growth, with a warning sign on the Team plan.**

      - **MRR** rose 12.5% to $450,000, which is $10,000 [[short of|!ahead of]] the board plan. June had the heaviest churn, $22,000, including $8,000 from Halberd Publishing.
      - **Churn** is highest on Starter, at 12%, but Team lost the most revenue, $23,000. Team's rate went from 5% to 8% in the quarter when its price rose from $12 to [[$15|!$18]] a seat.
      - **Features** are led by Comments, used by 88% of workspaces. The new rewrite assistant reached [[34%|!47%]].
      - **NPS** fell from 38 to 30, with Team dropping 18 points.

      Team churn [[has now passed|!is still below]] the 7% level at which you agreed to revisit the price.
    - |
      You added a net $50,000 of MRR in Q2 while losing [[318|!240]] workspaces to cancellation. Expansion revenue grew every month, reaching $15,000 in June.

      The weak spot is Team. Its leavers most often said the product was too expensive, and across all plans the price rise is the top complaint among detractors, with 68 of 160 responses. A loyalty discount [[has been discussed but not agreed|!has been approved]].

      [[Approval workflows|!Comments]] show the highest retention among their users, at 97%, although that's a correlation and isn't adjusted for plan or size. Offline mode looks least used, at 6%, but a known tracking bug undercounts it.[[|? A fix for that bug is due in July.]]
