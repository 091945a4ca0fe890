- app: agent
  lang: en
  system: Service desk bot for Oxmoor Freight. Unlock accounts only after the caller has passed the push check. Don't reset a password unless asked.
  prompt: locked out again, caps lock was on. I do know my password. Dana Whitlow, payroll
  tools:
    - name: directory_search
      arguments: '{"q": "Whitlow"}'
      result: |
        sam        name            dept      locked
        dwhitlow   Derek Whitlow   Yard      True
        dwhitlow2  Dana Whitlow    Payroll   True
    - name: send_push_check
      arguments: '{"sam": "dwhitlow2"}'
      result: '{"outcome": "APPROVED", "verification_id": "vf_80c3e1"}'
  calls:
    - name: '[[unlock_account|!disable_account]]'
      arguments: |
        {"sam": "[[dwhitlow2|!dwhitlow]]", "verification_id": "vf_80c3e1", "reset_password": [[false|!true]], "audit_note": "Lockout after mistyped password; push check approved."}

- app: agent
  lang: en
  system: You handle hardware requests at Tessel & Varn. Today is Tuesday 3 March 2026. Requester is Imogen Sarr (u-5512).
  history:
    - two new analysts start next monday, each needs a laptop and 2 monitors. ship to Bristol
    - Standard 14-inch laptops and 27-inch monitors?
  prompt: yes. sorry, they're sitting in Cardiff not Bristol
  tools:
    - name: catalog.list
      arguments: '{"category": "hardware"}'
      result: "[{'sku': 'LT-14S', 'n': 'Laptop 14 standard'}, {'sku': 'LT-16P', 'n': 'Laptop 16 pro'}, {'sku': 'MN-27', 'n': 'Monitor 27'}, {'sku': 'MN-24', 'n': 'Monitor 24'}]"
  calls:
    - name: catalog.submitRequest
      arguments: |
        {"requestedBy": "u-5512", "items": [{"sku": "[[LT-14S|!LT-16P]]", "qty": 2}, {"sku": "MN-27", "qty": [[4|!2]]}], "deliverTo": "[[Cardiff|!Bristol]]", "neededBy": "2026-03-09", "justification": "Equipment for two incoming analysts"}

- app: agent
  lang: en
  system: Identity assistant, Quillon Labs. Now 2026-04-14T10:00:00Z. Temporary grants need an expiry.
  prompt: Give Osric read-only on the finance share for the next 48 hours, he's helping with the audit. Approved in REQ-7731.
  tools:
    - name: mcp__idp__lookup
      arguments: '{"terms": ["Osric", "finance"]}'
      result: '{"users":[{"id":"00u9ka2","mail":"osric.bell@quillon.example"}],"groups":[{"id":"g-311","name":"fs-finance-rw"},{"id":"g-312","name":"fs-finance-ro"},{"id":"g-340","name":"finance-announce"}]}'
  calls:
    - name: mcp__idp__add_group_member
      arguments: |
        {"group_id": "[[g-312|!g-311]]", "user_id": "00u9ka2", "expires_at": "[[2026-04-16T10:00:00Z|!2026-04-18T10:00:00Z]]", "approval_ref": "[[REQ-7731|!REQ-7137]]", "notify_user": true}

- app: agent
  lang: en
  system: You help technicians keep the queue tidy at Marlbank Council. The signed-in tech is Yusuf Crane.
  prompt: close the 2nd floor printer one, I swapped the fuser and test page came out fine
  tools:
    - name: my_tickets
      arguments: '{"state": "open"}'
      result: |
        INC0048121 | Printer 3rd floor - toner streaks | In Progress
        INC0048177 | Printer 2nd flr smudging + error 50.2 | In Progress
        INC0048190 | Dock not detecting monitor | New
  calls:
    - name: update_incident
      arguments: |
        {"number": "[[INC0048177|!INC0048121]]", "state": "resolved", "close_code": "solved_permanently", "close_notes": "Replaced the [[fuser unit|!toner cartridge]] and confirmed with a clean test page.[[|? Firmware was also updated to 4.12.]]"}

- app: agent
  lang: en
  system: Device management assistant for Halden Mutual. The caller, Bettina Roux, has been verified.
  history:
    - left my work phone in a taxi
    - I can lock it with a message on screen or erase it. Which would you like?
  prompt: just lock it, driver says he'll bring it back. put my desk number on it, (614) 555-0142
  tools:
    - name: listDevices
      arguments: '{"owner": "Bettina Roux"}'
      result: '[{"deviceId":"d-77a1","kind":"laptop","lastSeen":"2m"},{"deviceId":"d-90fe","kind":"phone","lastSeen":"11m"}]'
  calls:
    - name: sendDeviceCommand
      arguments: |
        {"deviceId": "[[d-90fe|!d-77a1]]", "command": "[[LOCK|!ERASE]]", "lockScreen": {"message": "This phone is lost. Please call the number below.", "phone": "[[+16145550142|!+16145550124]]"}}

- app: agent
  lang: en
  system: You administer mailboxes for Pellam Architects. Today is Thursday 7 May 2026.
  prompt: Greta (greta.lund@pellam.example) is on leave from Monday. Forward her mail to Anselm (anselm.oduya@pellam.example) from then until the end of June, and keep a copy in her box.
  calls:
    - name: Set-MailboxForwarding
      arguments: |
        {[["Identity": "greta.lund@pellam.example", "ForwardTo": "anselm.oduya@pellam.example"|!"Identity": "anselm.oduya@pellam.example", "ForwardTo": "greta.lund@pellam.example"]], "KeepCopy": [[true|!false]], "StartDate": "2026-05-11", "EndDate": "[[2026-06-30|!2026-05-31]]"}

- app: agent
  lang: en
  system: First-line support for Windle Foods staff. Search the knowledge base before you open a ticket. Caller's device on file is a MacBook, macOS 15.
  prompt: wifi in the office keeps asking me to trust a certificate and then wont join, started after I changed my password
  calls:
    - name: kb_search
      arguments: |
        {"query": "office Wi-Fi certificate prompt cannot connect after password change", "platform": "[[macos|!windows]]", "audience": "end_user", "top_k": 5, "include_archived": false}

- app: agent
  lang: en
  system: Software asset assistant at Norrow Media. Seats are reassigned, not bought, when one is idle.
  prompt: Kip needs a Drawdeck seat. Take it from whoever hasn't used theirs the longest.
  tools:
    - name: license_usage
      arguments: '{"product": "Drawdeck", "include_waitlist": true}'
      result: |
        seat,user,last_active
        S-01,mara@norrow.example,2026-06-01
        S-02,tobin@norrow.example,2025-11-19
        S-03,elke@norrow.example,2026-02-08
        waitlist: kip.anand@norrow.example
  calls:
    - name: reassign_seat
      arguments: |
        {"product": "Drawdeck", "seat": "[[S-02|!S-03]]", "new_user": "[[kip.anand@norrow.example|?kip.arnold@norrow.example]]", "notify_previous_holder": true, "reason": "Seat idle since November 2025"}

- app: agent
  lang: en
  system: |
    Helpdesk agent, Calder Dental Supply. Impact: 1 = whole site, 2 = department, 3 = one user.
    Sites: DAY (Dayton), TOL (Toledo), AKR (Akron). Caller: Renny Oakes, based in Dayton.
  prompt: I'm visiting the Toledo warehouse and NOBODY in the building has network, scanners phones everything, since about 8:15. Power is fine.
  calls:
    - name: openTicket
      arguments: |
        {"site": "[[TOL|!DAY]]", "impact": [[1|!3]], "urgency": "high", "category": "network", "summary": "Total network outage at the warehouse", "details": "Scanners and phones offline since about 08:15. [[Power is unaffected|!Power is also out]].", "reporter": "Renny Oakes"}

- app: agent
  lang: en
  system: You run leaver tasks for Ashgrove Legal. Today is Monday 13 July 2026. Office time zone is Europe/London.
  prompt: Felix Marr's last day is this Friday. Cut his access at 6pm that day and hand his files to his manager. Don't delete the mailbox.
  tools:
    - name: hr_get_person
      arguments: '{"name": "Felix Marr"}'
      result: "{'id': 'P1180', 'manager': {'id': 'P0412', 'name': 'Noor Hadley'}, 'buddy': {'id': 'P0977', 'name': 'Sam Ibe'}}"
  calls:
    - name: schedule_offboarding
      arguments: |
        {"person_id": "P1180", "disable_at": "[[2026-07-17T18:00:00+01:00|!2026-07-17T06:00:00+01:00]]", "transfer_files_to": "[[P0412|!P0977]]", "mailbox": "[[retain|!delete]]", "revoke_sessions": true}

- app: agent
  lang: en
  system: 'You file issues for the Lanternfish team. Projects: WEB (browser app), IOS, AND (Android), API.'
  prompt: bug - on iphone app 5.3.1 tapping Export on an empty report crashes it every time. android's fine. make it high, leave it unassigned
  calls:
    - name: mcp__tracker__create_issue
      arguments: |
        {"fields": {"project": {"key": "[[IOS|!AND]]"}, "issuetype": {"name": "Bug"}, "summary": "Crash when exporting an empty report", "description": "Steps: open a report with no data, tap Export. The app crashes every time on [[5.3.1|!5.1.3]]. Android is not affected.", "priority": {"name": "[[High|!Low]]"}, "assignee": null, "labels": ["crash", "export"]}}

- app: agent
  lang: en
  system: Project assistant on the Birchline issue tracker.
  prompt: we can't start the checkout redesign until the tax service migration lands, link them
  tools:
    - name: search_issues
      arguments: '{"text": "checkout redesign OR tax service"}'
      result: '[{"key":"PAY-402","title":"Checkout redesign"},{"key":"PAY-377","title":"Migrate tax service to v2"},{"key":"PAY-390","title":"Tax service: fix typo in docs"}]'
  calls:
    - name: link_issues
      arguments: |
        {[["blocker": "PAY-377", "blocked": "PAY-402"|!"blocker": "PAY-402", "blocked": "PAY-377"|!"blocker": "PAY-390", "blocked": "PAY-402"]], "type": "[[blocks|!duplicates]]"}

- app: agent
  lang: en
  system: You are the sprint helper for team Kestrel.
  prompt: push everything that's not started yet into next sprint
  tools:
    - name: getBoard
      arguments: '{"team": "Kestrel"}'
      result: |
        sprints: 87 "K-21" closed; 88 "K-22" active; 91 "K-23" future
        in K-22:
          KES-610 Done
          KES-614 To Do
          KES-615 In Review
          KES-621 To Do
          KES-622 In Progress
  calls:
    - name: moveIssuesToSprint
      arguments: |
        {"sprintId": [[91|!87]], "issueKeys": ["KES-614", "[[KES-621|!KES-622|?KES-631]]"], "rank": "top"}

- app: agent
  lang: en
  system: Tracker assistant. User is hollis.vane. Today is Wednesday 2026-09-16. The search tool takes structured filters and returns 50 rows a page at most.
  prompt: show me open bugs assigned to me in MOB that nobody's touched since before this month, oldest first
  calls:
    - name: issues.query
      arguments: |
        {"project": "MOB", "type": "bug", "state": "[[open|!closed]]", "[[assignee|!reporter]]": "hollis.vane", "updated_before": "2026-09-01", "order_by": "updated", "direction": "[[asc|!desc]]", "limit": 50}

- app: agent
  lang: en
  system: You log work for Petra Ilunga. Today is Friday 20 February 2026. Time is stored in seconds.
  history:
    - log 2h on DATA-88 for yesterday, backfill script
    - Two hours on DATA-88 for Thursday. Anything to add before I save it?
  prompt: make it 2 and a half actually, and it's not billable
  calls:
    - name: addWorklog
      arguments: |
        {"issueKey": "DATA-88", "timeSpentSeconds": [[9000|!7200]], "date": "[[2026-02-19|!2026-02-20]]", "billable": [[false|!true]], "comment": "Worked on the backfill script", "adjustEstimate": "auto"}

- app: agent
  lang: en
  system: Triage bot for the thistle-ui repository. When two issues report the same fault, keep the older one and close the newer with a pointer.
  prompt: sort out the date picker dupes
  tools:
    - name: list_issues
      arguments: '{"q": "date picker", "state": "open"}'
      result: |
        #1204 DatePicker shows previous day in UTC-negative zones (opened Jan 9)
        #1251 date picker: add week numbers (opened Feb 2)
        #1288 Date picker off by one day in UTC-5 (opened Mar 1)
  calls:
    - name: add_comment
      arguments: |
        {"issue_number": 1288, "body": "Thanks for the report! This is the same time zone fault as #[[1204|!1251]], so please follow along there."}
    - name: close_issue
      arguments: |
        {"issue_number": [[1288|!1204]], "state_reason": "[[duplicate|!completed]]"}

- app: agent
  lang: en
  system: 'Planning assistant. Priority scale: 1 urgent, 2 high, 3 medium, 4 low. Today: Mon 5 Oct 2026.'
  prompt: give OPS-19 to Wen from platform, urgent, due day after tomorrow
  tools:
    - name: users
      arguments: '{"filter": "Wen"}'
      result: '{"nodes":[{"id":"usr_4be1","name":"Wen Castellan","team":"Design"},{"id":"usr_a720","name":"Wen Okafor","team":"Platform"}],"pageInfo":{"hasNextPage":false}}'
  calls:
    - name: issueUpdate
      arguments: |
        {"id": "OPS-19", "input": {"assigneeId": "[[usr_a720|!usr_4be1]]", "priority": [[1|!4]], "dueDate": "[[2026-10-07|!2026-10-06]]"}}

- app: agent
  lang: en
  system: You move cards for the QA team at Fennick Software.
  prompt: CRM-733 failed retest on build 2210, totals still wrong for refunds. send it back to the devs
  tools:
    - name: get_transitions
      arguments: '{"key": "CRM-733"}'
      result: "{'current': 'In QA', 'transitions': [{'id': '31', 'name': 'Pass QA', 'to': 'Done'}, {'id': '41', 'name': 'Reject', 'to': 'In Development'}, {'id': '51', 'name': 'Wont fix', 'to': 'Closed'}]}"
  calls:
    - name: transition_issue
      arguments: |
        {"key": "CRM-733", "transition_id": "[[41|!31|!51]]", "comment": "Retest failed on build [[2210|!2120]]: refund totals are still incorrect."}

- app: agent
  lang: en
  system: Backlog assistant for Gannet Maps. Estimates are story points.
  prompt: |
    under the offline mode epic add a story for tile cache eviction, 5 pts. backlog for now, not the current sprint
  tools:
    - name: find_epics
      arguments: '{"project": "GM"}'
      result: '{"active_sprint": 44, "epics": {"GM-100": "Onboarding refresh", "GM-140": "Offline mode", "GM-162": "Dark mode"}}'
  calls:
    - name: create_story
      arguments: |
        {"parent": "[[GM-140|!GM-162]]", "title": "Add eviction to the tile cache", "points": [[5|!8]], "sprint": [[null|!44]], "status": "backlog"}

- app: agent
  lang: en
  system: Tracker assistant for Sorrel Health's engineering group. Follow pagination until you have everything the user asked for.
  prompt: I need the full list of issues labelled a11y in PORTAL, closed ones too
  tools:
    - name: listIssues
      arguments: '{"project": "PORTAL", "label": "a11y", "state": "all", "first": 100}'
      result: '{"totalCount":163,"nodes":"[100 items omitted]","pageInfo":{"startCursor":"Y3I6MDAx","endCursor":"Y3I6MTAw","hasNextPage":true}}'
  calls:
    - name: listIssues
      arguments: |
        {"project": "PORTAL", "label": "a11y", "state": "[[all|!open]]", "first": 100, "after": "[[Y3I6MTAw|!Y3I6MDAx|?Y3I6MjAw]]"}

- app: agent
  lang: en
  system: Coding agent for the repository wrenworks/parcel-api. The default branch is main.
  prompt: open a draft PR for this against release/2.8
  tools:
    - name: bash
      arguments: '{"command": "git status -sb && git log --oneline -2"}'
      result: |
        ## fix/label-timeout...origin/fix/label-timeout
        9c1d7e4 raise carrier timeout from 5s to 15s
        41ab0f2 add test for slow carrier response
  calls:
    - name: mcp__forge__create_pull_request
      arguments: |
        {"owner": "wrenworks", "repo": "parcel-api", "head": "fix/label-timeout", "base": "[[release/2.8|!main]]", "draft": [[true|!false]], "title": "Allow more time for slow carriers", "body": "Raises the carrier timeout from 5 to [[15|!50]] seconds and adds a test for a slow response.", "maintainer_can_modify": true}

- app: agent
  lang: en
  system: You help maintainers of dunlin/scheduler.
  prompt: squash merge Ravi's approved one, keep the branch around
  tools:
    - name: list_pulls
      arguments: '{"state": "open"}'
      result: |
        512  ravi-t   Cron parser: support L      APPROVED           checks ok   head e77b019
        518  ravi-t   Drop py3.8                  CHANGES_REQUESTED  checks ok   head 03fa6cd
        520  junebug  Docs typo                   APPROVED           checks ok   head b5c2281
  calls:
    - name: merge_pull
      arguments: |
        {"repo": "dunlin/scheduler", "number": [[512|!518]], "sha": "e77b019", "merge_method": "[[squash|!rebase]]", "delete_branch": [[false|!true]], "commit_title": "Support L in the cron parser"}

- app: agent
  lang: en
  system: Release assistant for oriel/quartzite. Tags follow semver with a leading v.
  prompt: cut the next patch release off main. real release, not a pre. let it write the notes itself
  tools:
    - name: listReleases
      arguments: '{"perPage": 3}'
      result: '[{"tag":"v3.9.4","latest":true},{"tag":"v3.9.3"},{"tag":"v3.9.2"}]'
  calls:
    - name: createRelease
      arguments: |
        {"repo": "oriel/quartzite", "tagName": "[[v3.9.5|!v3.10.0|!v3.9.4]]", "target": "main", "prerelease": [[false|!true]], "draft": false, "generateReleaseNotes": true}

- app: agent
  lang: en
  system: 'Org admin assistant for Copperleaf. Repository roles: pull (read), triage, push (write), maintain, admin.'
  history:
    - add the contractor, handle mbeki-dev, to copperleaf/storefront with write
    - Ready to invite mbeki-dev to copperleaf/storefront with write access. Go ahead?
  prompt: hang on, legal says read only till the contract is signed. do that
  calls:
    - name: '[[repos_add_collaborator|!repos_remove_collaborator]]'
      arguments: |
        {"owner": "copperleaf", "repo": "storefront", "username": "[[mbeki-dev|!mbeke-dev]]", "permission": "[[pull|!push]]"}

- app: agent
  lang: en
  system: CI helper for tarnhouse/billing.
  prompt: the main build flaked, rerun only what failed
  tools:
    - name: ci_list_runs
      arguments: '{"limit": 3}'
      result: '[{"id":8830417,"branch":"feat/vat","conclusion":"failure"},{"id":8830392,"branch":"main","conclusion":"failure","failed_jobs":["e2e (2/4)"]},{"id":8829950,"branch":"main","conclusion":"success"}]'
  calls:
    - name: '[[ci_rerun|!ci_cancel]]'
      arguments: |
        {"repo": "tarnhouse/billing", "run_id": [[8830392|!8830417]], "failed_only": [[true|!false]], "debug_logging": false}

- app: agent
  lang: en
  system: You manage repository settings for the Veldt engineering org. Confirm nothing twice; the user is an owner.
  prompt: protect main on veldt/ledger - two approvals, lint and unit-tests must pass, no force pushes, and it applies to admins as well
  calls:
    - name: updateBranchProtection
      arguments: |
        {"repository": "veldt/ledger", "branch": "main", "reviews": {"requiredApprovals": [[2|!1]]}, "statusChecks": {"contexts": ["lint", "[[unit-tests|?security-scan]]"]}, "allowForcePushes": false, "allowDeletions": false, "enforceAdmins": [[true|!false]]}

- app: agent
  lang: en
  system: Code review assistant, project skerry/auth, merge request 264.
  prompt: leave a comment on the line where the token gets logged and ask for changes
  tools:
    - name: get_diff
      arguments: '{"mr": 264}'
      result: |
        src/session.py
        41 +    token = issue_token(user)
        42 +    log.info("issued %s", token)
        43 +    return token
        tests/test_session.py
        18 +    assert login(u)
  calls:
    - name: submit_review
      arguments: |
        {"project": "skerry/auth", "mr": 264, "event": "[[REQUEST_CHANGES|!APPROVE]]", "comments": [{"path": "[[src/session.py|!tests/test_session.py]]", "line": [[42|!18]], "side": "RIGHT", "body": "This writes the token to the logs. Could you log the user id instead?"}]}

- app: agent
  lang: en
  system: Repository assistant for plover/mobile.
  prompt: backport the keyboard fix to the 7.1 release branch
  tools:
    - name: repo_overview
      arguments: '{"commits": 3}'
      result: "{'branches': ['main', 'rel-7.0', 'rel-7.1'], 'commits': [('d40c9aa', 'bump icons'), ('6f2e81b', 'fix keyboard covering the send button'), ('a19b3c7', 'add keyboard shortcuts page')]}"
  calls:
    - name: cherry_pick
      arguments: |
        {"repo": "plover/mobile", "sha": "[[6f2e81b|!a19b3c7|!6f2e18d]]", "onto": "[[rel-7.1|!rel-7.0]]", "record_origin": true}

- app: agent
  lang: en
  system: Deploy bot for Tolliver Tickets. Environments are dev, staging and prod.
  prompt: search-api is throwing 500s in prod since the last deploy. roll back to the last one that was good
  tools:
    - name: deploy_history
      arguments: '{"service": "search-api", "env": "prod"}'
      result: |
        REV  IMAGE    STATUS
        58   1.42.0   deployed (current)
        57   1.41.3   failed healthcheck
        56   1.41.2   superseded, healthy 6d
        55   1.41.0   superseded, healthy 9d
  calls:
    - name: rollback
      arguments: |
        {"service": "search-api", "env": "[[prod|!staging]]", "to_revision": [[56|!57|!58]], "wait": true, "timeout_seconds": 300, "reason": "HTTP 500s since 1.42.0 went out"}

- app: agent
  lang: en
  system: Cluster assistant for Mossgate.
  prompt: queue's backing up, double the email workers in eu
  tools:
    - name: mcp__k8s__list_deployments
      arguments: '{"all_namespaces": true}'
      result: |
        NAMESPACE  NAME          READY
        jobs-eu    email-worker  6/6
        jobs-eu    pdf-worker    3/3
        jobs-us    email-worker  10/10
  calls:
    - name: mcp__k8s__scale
      arguments: |
        {"kind": "Deployment", "namespace": "[[jobs-eu|!jobs-us]]", "name": "[[email-worker|!pdf-worker]]", "replicas": [[12|!20]]}

- app: agent
  lang: en
  system: On-call assistant. Now 2026-06-09T21:30:00Z. The user is Ines Dray (ines@harrier.example).
  prompt: mute the disk alert on db-replica-2 for 90 min while I vacuum. only that host
  tools:
    - name: getAlerts
      arguments: '{"active": true}'
      result: '[{"alertname":"DiskSpaceLow","host":"db-replica-2"},{"alertname":"ReplicationLag","host":"db-replica-2"},{"alertname":"DiskSpaceLow","host":"db-primary"}]'
  calls:
    - name: createSilence
      arguments: |
        {"matchers": [{"name": "alertname", "value": "[[DiskSpaceLow|!ReplicationLag]]", "isRegex": false}, {"name": "host", "value": "[[db-replica-2|!db-primary]]", "isRegex": false}], "startsAt": "2026-06-09T21:30:00Z", "endsAt": "[[2026-06-09T23:00:00Z|!2026-06-09T22:00:00Z]]", "createdBy": "ines@harrier.example", "comment": "Vacuum in progress"}

- app: agent
  lang: en
  system: You set up monitors for Brackwater. Latency metrics are in milliseconds and windows in seconds. Channels are slack-payments and pager-payments.
  prompt: alert when checkout p95 goes over 1.5 seconds for 10 minutes. slack only, I don't want anyone paged for it
  calls:
    - name: monitors.create
      arguments: |
        {"name": "Checkout p95 latency high", "service": "checkout", "metric": "latency", "aggregation": "[[p95|!p50]]", "comparator": "gt", "threshold": [[1500|!150]], "window": 600, "notify": ["[[slack-payments|!pager-payments]]"], "notify_no_data": false}

- app: agent
  lang: en
  system: Log search assistant. Today is 2026-01-21. The user is in New York (UTC-5); the log API takes UTC.
  prompt: pull the errors from invoice-renderer in production between 2 and 2:30 this afternoon, a customer says their PDF came out blank
  calls:
    - name: search_logs
      arguments: |
        {"filter": {"service": "invoice-renderer", "env": "production", "level": "[[error|!debug]]"}, "from": "[[2026-01-21T19:00:00Z|!2026-01-20T19:00:00Z]]", "to": "2026-01-21T19:30:00Z", "sort": "timestamp_asc", "limit": 200}

- app: agent
  lang: en
  system: Feature flag assistant at Juniper Row. Rollouts are fractions from 0 to 1.
  prompt: new cart looks healthy, take it up to a quarter of users in production
  tools:
    - name: flags_list
      arguments: '{"q": "cart"}'
      result: '{"flags":[{"key":"new-cart-ui","production":0.05,"staging":1.0},{"key":"cart-abandon-email","production":0.5,"staging":1.0}]}'
  calls:
    - name: flags_update
      arguments: |
        {"key": "[[new-cart-ui|!cart-abandon-email]]", "environment": "production", "rollout": [[0.25|!0.025|!0.75]], "enabled": true, "comment": "Widening from 5% after a healthy first stage"}

- app: agent
  lang: en
  system: You write status page updates for Lumenpost. Incident states are investigating, identified, monitoring and resolved.
  prompt: fix is out for the webhook delays, backlog is draining. not calling it resolved yet, we're watching it. email the subscribers
  tools:
    - name: listIncidents
      arguments: '{"unresolved": true}'
      result: '[{"id":"inc_p2x8","name":"Delayed webhooks","status":"identified"},{"id":"inc_m7q1","name":"Slow dashboard","status":"investigating"}]'
  calls:
    - name: postIncidentUpdate
      arguments: |
        {"incidentId": "[[inc_p2x8|!inc_m7q1]]", "status": "[[monitoring|!resolved]]", "body": "We have deployed a fix and delayed webhooks are being delivered. We are keeping an eye on recovery.[[|? The cause was an expired TLS certificate.]]", "notifySubscribers": true}

- app: agent
  lang: en
  system: Paging assistant. Today is Wednesday 12 August 2026. Times are Europe/Berlin. The user is Jonas Prell (PU11).
  prompt: Amara's covering my primary shift Saturday 9am to Sunday 9am, put it in
  tools:
    - name: oncall_lookup
      arguments: '{"user": "PU11"}'
      result: "{'schedules': {'SCH4': 'Core primary', 'SCH5': 'Core secondary'}, 'team': {'PU11': 'Jonas Prell', 'PU23': 'Amara Diallo', 'PU30': 'Amir Daas'}}"
  calls:
    - name: create_override
      arguments: |
        {"schedule_id": "[[SCH4|!SCH5]]", "user_id": "[[PU23|!PU30|!PU11]]", "start": "2026-08-15T09:00:00+02:00", "end": "[[2026-08-16T09:00:00+02:00|!2026-08-17T09:00:00+02:00]]"}

- app: agent
  lang: en
  system: Platform assistant for Eddystone. Memory is set in MiB.
  history:
    - thumbnailer keeps getting OOM killed on staging
    - It's limited to 512 MiB and peaks near 1.6 GiB. I could raise the limit to 2 GiB or 4 GiB, and restart it now or at the next deploy.
  prompt: the smaller one. restart now
  calls:
    - name: updateServiceResources
      arguments: |
        {"service": "thumbnailer", "environment": "[[staging|!production]]", "limits": {"memoryMiB": [[2048|!4096|!512]]}, "restart": [[true|!false]], "strategy": "rolling"}

- app: agent
  lang: en
  system: You manage DNS for the zone fablewick.example. TTLs are in seconds. The user is the zone's administrator.
  prompt: point docs at the new host, pages.inkstand.example. 5 minute ttl while we check it
  tools:
    - name: dns_list
      arguments: '{"zone": "fablewick.example"}'
      result: |
        r_101 CNAME www   edge.fablewick.example    3600
        r_107 CNAME docs  old-docs.hostling.example 3600
        r_112 CNAME blog  sites.hostling.example    3600
  calls:
    - name: dns_update
      arguments: |
        {"zone": "fablewick.example", "record_id": "[[r_107|!r_112]]", "type": "CNAME", "content": "[[pages.inkstand.example|!old-docs.hostling.example]]", "ttl": [[300|!5]]}

- app: agent
  lang: en
  system: Database operations assistant at Corrie Books. Today is 2026-11-03.
  prompt: restore Sunday night's orders backup into a new scratch instance so I can look at the deleted rows. do NOT touch the live one
  tools:
    - name: list_snapshots
      arguments: '{}'
      result: '[{"id":"snap-a41","db":"orders","at":"2026-11-02T23:00Z"},{"id":"snap-9d7","db":"orders","at":"2026-11-01T23:00Z"},{"id":"snap-9d8","db":"catalog","at":"2026-11-01T23:10Z"}]'
  calls:
    - name: restore_snapshot
      arguments: |
        {"snapshot_id": "[[snap-9d7|!snap-a41|!snap-9d8]]", "mode": "[[new_instance|!overwrite_source]]", "instance_name": "orders-scratch-20261103", "publicly_accessible": false}

- app: agent
  lang: en
  system: Analytics assistant for Mapleshade Games. Today is Thursday 9 April 2026. Reports use the workspace time zone, America/Chicago.
  prompt: how many people signed up last month in Canada? by week, split by channel
  calls:
    - name: runReport
      arguments: |
        {"event": "sign_up", "measure": "unique_users", "dateRange": {"start": "[[2026-03-01|!2026-02-01]]", "end": "2026-03-31"}, "interval": "[[week|!day]]", "breakdown": ["channel"], "filters": [{"field": "country", "op": "eq", "value": "[[CA|!CN]]"}], "timezone": "America/Chicago"}

- app: agent
  lang: en
  system: Product analytics copilot.
  prompt: funnel from viewing a product to adding to cart to paying, last 30 days, they get a week to convert. mobile only
  tools:
    - name: list_events
      arguments: '{}'
      result: "['app_open', 'product_viewed', 'wishlist_added', 'cart_added', 'checkout_started', 'payment_completed', 'payment_failed']"
  calls:
    - name: mcp__insights__funnel
      arguments: |
        {"steps": ["product_viewed", "[[cart_added|!wishlist_added]]", "[[payment_completed|!payment_failed]]"], "ordered": true, "date_from": "-30d", "conversion_window_days": [[7|!1]], "where": {"device_type": "mobile"}}

- app: agent
  lang: en
  system: You answer questions from the warehouse with read-only SQL. Today is 2026-07-08. Quarters are calendar quarters.
  prompt: top 10 customers by revenue last quarter, paid orders only
  tools:
    - name: describe
      arguments: '{"table": "sales.orders"}'
      result: 'order_id int, customer_id int, total_cents int, status text (paid, refunded, void), placed_on date'
  calls:
    - name: run_sql
      arguments: |
        {"sql": "SELECT customer_id, SUM(total_cents) / 100.0 AS revenue FROM sales.orders WHERE status = '[[paid|!refunded]]' AND placed_on >= '[[2026-04-01|!2026-01-01]]' AND placed_on < '2026-07-01' GROUP BY 1 ORDER BY revenue [[DESC|!ASC]] LIMIT 10", "timeout_s": 60}

- app: agent
  lang: en
  system: BI assistant at Ostler Hotels. The user is in Dublin.
  prompt: send the occupancy dashboard as a pdf to revenue-team@ostler.example mondays at 8am
  tools:
    - name: searchDashboards
      arguments: '{"q": "occupancy"}'
      result: '[{"id":214,"title":"Occupancy","views30d":880},{"id":167,"title":"Occupancy (OLD - do not use)","views30d":2}]'
  calls:
    - name: createSubscription
      arguments: |
        {"dashboardId": [[214|!167]], "cron": "[[0 8 * * 1|!0 8 * * 5]]", "timezone": "Europe/Dublin", "format": "[[pdf|!csv]]", "recipients": ["revenue-team@ostler.example"], "subject": "Weekly occupancy report"}

- app: agent
  lang: en
  system: Experimentation assistant for Parsnip Recipes. Today is Friday 15 May 2026.
  prompt: set up a test of the short paywall copy vs current. 80% stay on current. judge it on trial starts. begin Monday, and keep staff out of it
  calls:
    - name: experiments_create
      arguments: |
        {"name": "Short paywall copy", "variants": [{"key": "control", [["weight": 80}, {"key": "short_copy", "weight": 20|!"weight": 20}, {"key": "short_copy", "weight": 80]]}], "primary_metric": "[[trial_starts|!page_views]]", "start_date": "2026-05-18", "exclude_internal_users": [[true|!false]], "confidence_level": 0.95}

- app: agent
  lang: en
  system: You build audiences in the analytics suite of Tidewell Fitness. Money properties are in cents.
  history:
    - cohort of people who've spent over $200 and haven't opened the app in 30 days
    - Should that cover all countries?
  prompt: only Germany and Austria. and go with 45 days
  calls:
    - name: cohort.create
      arguments: |
        {"name": "Lapsed high spenders, DE and AT", "match": "all", "rules": [{"property": "lifetime_spend", "op": ">", "value": [[20000|!200]]}, {"property": "days_since_last_open", "op": ">=", "value": [[45|!30]]}, {"property": "country", "op": "in", "value": ["DE", "[[AT|!AU]]"]}], "dynamic": true}

- app: agent
  lang: en
  system: Reporting assistant at Vantry Energy. The user is lio.baptiste@vantry.example.
  prompt: export that churn query as a spreadsheet and mail it to me, strip the personal data
  tools:
    - name: recent_queries
      arguments: '{"limit": 2}'
      result: '[{"query_id":"q_55e0","title":"Churned accounts by tariff","rows":4812,"owner":"sunniva.moe@vantry.example"},{"query_id":"q_54b9","title":"Meter reads overdue","rows":903}]'
  calls:
    - name: export_results
      arguments: |
        {"query_id": "[[q_55e0|!q_54b9]]", "format": "xlsx", "redact_pii": [[true|!false]], "include_header": true, "deliver": {"method": "email", "to": "[[lio.baptiste@vantry.example|!sunniva.moe@vantry.example]]"}}

- app: agent
  lang: en
  system: Web analytics helper for the sites of Heron Press. Today is Tuesday 10 February 2026. Weeks run Monday to Sunday.
  prompt: which 5 blog pages got the most search traffic last week
  tools:
    - name: list_properties
      arguments: '{}'
      result: 'prop/30114 shop.heronpress.example ; prop/30188 blog.heronpress.example'
  calls:
    - name: top_pages
      arguments: |
        {"property": "[[prop/30188|!prop/30114]]", "start": "2026-02-02", "end": "[[2026-02-08|!2026-02-04]]", "channel": "[[organic_search|!social]]", "metric": "sessions", "order": "desc", "limit": 5}

- app: agent
  lang: en
  system: Booking assistant for Rowan Street Surgery. Patient verified as Maeve Tulloch, PT-30981. Today is Monday 16 March 2026.
  prompt: can I see Dr Anand on thursday, has to be after 3. its about my knee, in person please
  tools:
    - name: find_slots
      arguments: '{"date": "2026-03-19"}'
      result: |
        sl_901 09:20 Dr Anand   in person
        sl_914 15:20 Dr Pereira in person
        sl_917 15:40 Dr Anand   phone
        sl_922 16:10 Dr Anand   in person
  calls:
    - name: book_appointment
      arguments: |
        {"patient_id": "[[PT-30981|!PT-30891]]", "slot_id": "[[sl_922|!sl_917|!sl_914]]", "reason": "[[Knee problem|?Knee swelling after a fall]]", "appointment_type": "routine", "send_confirmation": true}

- app: agent
  lang: en
  system: You are the refill assistant for Larch Pharmacy. The customer is signed in.
  prompt: refill my thyroid pills pls, I'll pick up at the Mill Road shop, no delivery this time
  tools:
    - name: getProfile
      arguments: '{}'
      result: '{"prescriptions":[{"rx":"6604127","drug":"atorvastatin 20 mg","refills":3},{"rx":"6598340","drug":"levothyroxine 75 mcg","refills":2}],"stores":[{"id":"ST-2","name":"High Street","default":true},{"id":"ST-9","name":"Mill Road"}],"usualFulfilment":"DELIVERY"}'
  calls:
    - name: requestRefill
      arguments: |
        {"rxNumber": "[[6598340|!6604127]]", "storeId": "[[ST-9|!ST-2]]", "fulfilment": "[[PICKUP|!DELIVERY]]", "notifyWhenReady": true}

- app: agent
  lang: en
  system: You draft prescriptions for Dr. Halloran to sign at Seabright Clinic. Enter what is dictated and work out the quantity. Open chart is MRN 448120.
  prompt: amoxicillin 500 mg caps, one by mouth three times a day for 7 days, no refills, generic is fine
  calls:
    - name: draft_medication_order
      arguments: |
        {"mrn": "448120", "medication": "amoxicillin", "strength": "[[500 mg|!250 mg]]", "form": "capsule", "route": "PO", "frequency": "[[TID|!BID]]", "duration_days": 7, "quantity": [[21|!14]], "refills": 0, "substitution_allowed": true, "status": "draft"}

- app: agent
  lang: en
  system: Pharmacy assistant, Bellwether Drug. Customer verified as Orrin Pask, born 4 Sept 1961.
  prompt: I moved. Bring my lisinopril over from Cobb's Corner Pharmacy to your Eastgate branch. Cobb's number is 503-555-0177, and the label says Rx 220914. Leave the inhaler with them for now.
  calls:
    - name: transfer_prescription
      arguments: |
        {"patient": {"name": "Orrin Pask", "dob": "[[1961-09-04|!1961-04-09]]"}, [["from_pharmacy": "Cobb's Corner Pharmacy", "to_pharmacy": "Bellwether Drug Eastgate"|!"from_pharmacy": "Bellwether Drug Eastgate", "to_pharmacy": "Cobb's Corner Pharmacy"]], "from_phone": "+15035550177", "rx_number": "220914", "drug": "lisinopril", "transfer_all": [[false|!true]]}

- app: agent
  lang: en
  system: Front desk agent at Pebble Dental. Today is Tuesday 2 June 2026.
  prompt: Need to cancel Theo's cleaning, he has chickenpox. Mine stays. I'll call to rebook, don't put him on the waitlist
  tools:
    - name: household_appointments
      arguments: '{"household": "H-2207"}'
      result: "[{'id': 'A7710', 'patient': 'Carys Wynn', 'type': 'cleaning', 'at': '2026-06-04 10:00'}, {'id': 'A7711', 'patient': 'Theo Wynn', 'type': 'cleaning', 'at': '2026-06-04 10:40'}]"
  calls:
    - name: '[[cancel_appointment|!confirm_appointment]]'
      arguments: |
        {"appointment_id": "[[A7711|!A7710]]", "reason_code": "patient_illness", "initiated_by": "guardian", "add_to_waitlist": [[false|!true]]}

- app: agent
  lang: en
  system: Charting assistant for nurses at Kingfisher Family Practice. Encounter ENC-55018 is open. Weight is stored in kg and temperature in Celsius.
  prompt: bp 138 over 86 left arm sitting, pulse 72, temp 98.6 F, weight 176 lb
  calls:
    - name: recordVitals
      arguments: |
        {"encounterId": "ENC-55018", "bloodPressure": {[["systolic": 138, "diastolic": 86|!"systolic": 86, "diastolic": 138]], "site": "[[left_arm|!right_arm]]", "position": "sitting"}, "heartRate": 72, "temperatureC": 37.0, "weightKg": [[79.8|!176]]}

- app: agent
  lang: en
  system: Dispensary stock assistant at Aldern Chemists. Orders are placed in packs.
  prompt: get metformin 500 back up to par, normal delivery is fine
  tools:
    - name: stock_level
      arguments: '{"q": "metformin"}'
      result: |
        code     item                     on_hand  par  (packs)
        MET500   Metformin 500mg tab x56  14       60
        MET850   Metformin 850mg tab x56  22       30
        on order: none
  calls:
    - name: wholesaler_order
      arguments: |
        {"lines": [{"code": "[[MET500|!MET850]]", "packs": [[46|!60]]}], "service": "[[standard|!emergency]]", "allow_backorder": true}

- app: agent
  lang: en
  system: Patient portal assistant for Greyfield Medical. You don't give clinical advice; pass questions to the care team. Patient is Lucan Obi (P-7720).
  prompt: Can you ask the nurse if I need to fast for Friday's blood test? No rush. Text me the answer on 07700 900318, I can't take calls at work. I'm in the UK.
  calls:
    - name: mcp__portal__message_care_team
      arguments: |
        {"patient_id": "P-7720", "pool": "nursing", "priority": "[[routine|!urgent]]", "subject": "Fasting before blood test", "body": "Patient asks whether to fast before the blood test on [[Friday|!Monday]].", "reply_via": "[[sms|!phone_call]]", "phone": "+447700900318"}

- app: agent
  lang: en
  system: Clinic admin assistant at Northfold Physio. Today is Wednesday 7 October 2026.
  prompt: set a recall for Mrs Adeyo, shoulder review six weeks from today. she wants a letter, doesn't do email
  tools:
    - name: patient_search
      arguments: '{"surname": "Adeyo"}'
      result: '[{"id":10442,"name":"Mr Tunde Adeyo"},{"id":10443,"name":"Mrs Folake Adeyo"}]'
  calls:
    - name: create_recall
      arguments: |
        {"patient_id": [[10443|!10442]], "due": "[[2026-11-18|!2027-04-07]]", "type": "follow_up", "note": "Shoulder review", "channel": "[[letter|!email]]"}

- app: agent
  lang: en
  system: Parent assistant for Hazelmere Primary. Today is Tuesday 24 February 2026.
  prompt: Isla's got a tummy bug, she'll be off today and tomorrow. Finn is fine and going in
  tools:
    - name: get_children
      arguments: '{}'
      result: '[{"pupilId":"S-20418","name":"Finn Garrow","class":"5B"},{"pupilId":"S-23077","name":"Isla Garrow","class":"2A"}]'
  calls:
    - name: reportAbsence
      arguments: |
        {"pupilId": "[[S-23077|!S-20418]]", "from": "2026-02-24", "to": "[[2026-02-25|!2026-02-27]]", "reason": "[[ILLNESS|!HOLIDAY]]", "fullDay": true, "note": "Stomach bug, reported by parent"}

- app: agent
  lang: en
  system: Gradebook assistant for Mr. Eskildsen, grade 9 biology. Late work loses 10% of the points earned.
  prompt: Noa got 40 out of 50 on the cell lab but it was late. enter it with the penalty, don't show it to students yet
  tools:
    - name: gradebook_lookup
      arguments: '{"student": "Noa", "assignment": "cell"}'
      result: "{'students': [(771, 'Noa Brandt'), (784, 'Noah Kessler')], 'assignments': [('as_31', 'Cell lab', 50), ('as_33', 'Cell quiz', 20)]}"
  calls:
    - name: set_grade
      arguments: |
        {"student_id": [[771|!784]], "assignment_id": "as_31", "points": [[36|!40]], "late": true, "published": [[false|!true]], "comment": "40/50 before the 10% late deduction"}

- app: agent
  lang: en
  system: Registration assistant, Wexcombe College. Student 2291044 is signed in.
  prompt: put me in intro stats, any section that isn't on Friday and has room. letter grade, not pass/fail
  tools:
    - name: searchSections
      arguments: '{"course": "STAT 101", "term": "2026FA"}'
      result: |
        CRN    DAYS  TIME   SEATS LEFT
        41207  MWF   09:00  12
        41208  TTh   11:00  0
        41215  TTh   14:30  4
  calls:
    - name: '[[enrollInSection|!dropSection]]'
      arguments: |
        {"studentId": "2291044", "term": "2026FA", "crn": "[[41215|!41207|!41208]]", "gradingBasis": "[[LETTER|!PASS_FAIL]]"}

- app: agent
  lang: en
  system: Course assistant for Ms. Quaye. Today is Monday 14 September 2026, time zone America/Denver. Her courses are 5102 (English 10) and 5140 (AP Literature).
  prompt: post an essay for the AP class, 800 words on unreliable narrators, due this Friday 11:59pm, 60 points, file upload
  calls:
    - name: mcp__lms__create_assignment
      arguments: |
        {"course_id": [[5140|!5102]], "name": "Essay: Unreliable Narrators", "description": "Write an [[800|!1,800]]-word essay on unreliable narrators and upload it as a file.", "due_at": "[[2026-09-18T23:59:00-06:00|!2026-09-25T23:59:00-06:00]]", "points_possible": 60, "submission_types": ["online_upload"], "published": true}

- app: agent
  lang: en
  system: School payments assistant for St Aldhelm's. Amounts are in pence.
  prompt: add enough for 10 school dinners to Priya's account, use the debit card. just this once
  tools:
    - name: account_summary
      arguments: '{}'
      result: '{"pupils":[{"id":"pu_618","name":"Priya","meal_balance":0}],"meal_price":265,"cards":[{"id":"cd_1","type":"credit","last4":"8830"},{"id":"cd_2","type":"debit","last4":"1174"}]}'
  calls:
    - name: top_up_meals
      arguments: |
        {"pupil_id": "pu_618", "amount": [[2650|!265|!26500]], "currency": "GBP", "card_id": "[[cd_2|!cd_1]]", "auto_top_up": [[false|!true]]}

- app: agent
  lang: en
  system: Office assistant at Tamarack Middle School. You can message families by group.
  history:
    - tell bus 12 families it's running 20 min late this afternoon, flat tire
    - Text, email or both?
  prompt: text only. driver now says 35 min
  tools:
    - name: list_groups
      arguments: '{"q": "bus"}'
      result: 'grp_b02 Bus 2 (41)  /  grp_b12 Bus 12 (38)  /  grp_ball All bus riders (402)'
  calls:
    - name: sendBroadcast
      arguments: |
        {"groupId": "[[grp_b12|!grp_ball]]", "channels": ["[[sms|!email]]"], "message": "Tamarack Middle School: Bus 12 is running about [[35|!20]] minutes late this afternoon because of a flat tire. Thank you for your patience.", "sendAt": "now"}

- app: agent
  lang: en
  system: Registrar's assistant at Dunmarrow University. Signed in is Celeste Imbert, ID 8841903. Today is 3 December 2026.
  prompt: I need an official transcript emailed to gradadmissions@lakehurst.example, but wait until this term's grades are in. Their reference for me is LH-27-0562.
  calls:
    - name: order_transcript
      arguments: |
        {"student_id": "8841903", "kind": "[[official|!unofficial]]", "delivery": {"method": "electronic", "email": "[[gradadmissions@lakehurst.example|!admissions@lakehurst.example]]"}, "hold": "[[after_grades_posted|!none]]", "recipient_reference": "LH-27-0562", "copies": 1}

- app: agent
  lang: en
  system: Tenant assistant for Cinder Lane Apartments. Tenant is Marek Sol, unit 4C. Emergency means flooding, gas or no heat; anything else is routine.
  prompt: kitchen tap has a slow drip, no damage. please dont come in when I'm out, the dog gets nervous. mornings are best
  calls:
    - name: create_work_order
      arguments: |
        {"unit": "[[4C|!4D]]", "category": "plumbing", "priority": "[[routine|!emergency]]", "description": "Slow drip from the kitchen faucet, no water damage.", "permission_to_enter": [[false|!true]], "pets_on_site": true, "preferred_window": "morning"}

- app: agent
  lang: en
  system: Search assistant on nestfinder.example. Prices are in whole dollars.
  history:
    - looking to rent in Tucson, 2 bed at least, up to 1600 a month, we have a cat
    - I found 9. Do you want me to limit it to places with a pool?
  prompt: nah don't care about a pool. go up to 1.8k though, cheapest first
  calls:
    - name: searchListings
      arguments: |
        {"location": {"city": "Tucson", "state": "AZ"}, "listingType": "[[RENT|!SALE]]", "minBeds": 2, "maxPrice": [[1800|!1600]], "pets": ["CATS"], "requirePool": [[false|!true]], "sort": "PRICE_ASC", "page": 1, "pageSize": 20}

- app: agent
  lang: en
  system: Viewings assistant for Harcourt & Finch estate agents. Today is Thursday 23 April 2026. Applicant is Suki Rahman (app_3390).
  prompt: could we see the one with the garden on Saturday, half past ten?
  tools:
    - name: saved_properties
      arguments: '{"applicant": "app_3390"}'
      result: "[{'ref': 'HF-8812', 'addr': '14 Tanner Row', 'features': ['balcony', 'lift'], 'sat': ['10:30', '12:00']}, {'ref': 'HF-8847', 'addr': '3 Osier Close', 'features': ['garden', 'garage'], 'sat': ['10:00', '10:30']}]"
  calls:
    - name: book_viewing
      arguments: |
        {"applicant_id": "app_3390", "property_ref": "[[HF-8847|!HF-8812]]", "start": "[[2026-04-25T10:30|!2026-04-26T10:30|!2026-04-25T10:00]]", "duration_minutes": 30, "mode": "in_person"}

- app: agent
  lang: en
  system: Leasing assistant for Stonecrop Property Management.
  prompt: draft a 12 month renewal for 2B with a 4% increase, starting the day after the current one ends. don't send it, I want to read it first
  tools:
    - name: leases.list
      arguments: '{"building": "Alcott"}'
      result: |
        lease  unit  tenant     rent     ends
        L-551  2A    R. Voss    1,400.00 2026-07-31
        L-558  2B    J. Amadi   1,250.00 2026-08-31
  calls:
    - name: leases.createRenewal
      arguments: |
        {"leaseId": "[[L-558|!L-551]]", "startDate": "2026-09-01", "endDate": "2027-08-31", "monthlyRent": [[1300.00|!1456.00|!1254.00]], "sendToTenant": [[false|!true]]}

- app: agent
  lang: en
  system: Move-out assistant for Elmstead Rentals. Amounts are in cents.
  prompt: settle Ms Ferro's deposit. take off 120 for cleaning and 45 for the lost key. not charging for the carpet, that's wear and tear
  tools:
    - name: get_tenancy
      arguments: '{"tenant": "Ferro"}'
      result: '{"tenancy_id":"tn_6021","deposit_held":150000,"inspection":["oven and bathroom need cleaning","1 key missing","carpet worn in hall, est. 30000"],"refund_method":"ach"}'
  calls:
    - name: settle_deposit
      arguments: |
        {"tenancy_id": "[[tn_6021|!tn_6201]]", "deductions": [{"label": "Cleaning", "amount": 12000}, {"label": "[[Replacement key|!Hall carpet]]", "amount": 4500}], "refund_amount": [[133500|!103500]], "method": "ach"}

- app: agent
  lang: en
  system: Mortgage calculator assistant for Fairholm Realty. Use the tool for every figure, and pass rates as percentages.
  history:
    - looking at a house listed at 420k, we'd put 20% down
    - What rate and term should I use?
  prompt: bank quoted 6.25 for 30 years or 5.6 for 15. do the 15
  calls:
    - name: calc_mortgage
      arguments: |
        {"home_price": 420000, "down_payment": [[84000|!20000]], "annual_rate": [[5.6|!6.25]], "term_months": [[180|!360]], "include_schedule": false}

- app: agent
  lang: en
  system: Building manager's assistant at Quayside Court. Today is Friday 6 November 2026.
  prompt: water's off in the east block on Tuesday 9 till 1 for a valve replacement. let those residents know, and remind them the day before
  tools:
    - name: getBlocks
      arguments: '{}'
      result: '[{"id":"blk_w","name":"West","units":36},{"id":"blk_e","name":"East","units":28}]'
  calls:
    - name: postResidentNotice
      arguments: |
        {"blockId": "[[blk_e|!blk_w]]", "category": "planned_maintenance", "title": "Water off on Tuesday 10 November", "body": "The water will be off from 9am to [[1pm|!5pm]] while a valve is replaced. Sorry for the inconvenience.[[|? Free bottled water will be in the lobby.]]", "remindOn": "2026-11-09"}

- app: agent
  lang: en
  system: You are a general assistant with a weather tool. Today is Wednesday 17 June 2026. The user's profile says home is Boston and units are Fahrenheit.
  prompt: we're driving up to Portland (the Maine one) for the weekend, is it going to rain?
  calls:
    - name: get_forecast
      arguments: |
        {"location": "[[Portland, ME, US|!Portland, OR, US|!Boston, MA, US]]", "start_date": "2026-06-20", "end_date": "[[2026-06-21|!2026-06-28]]", "units": "[[imperial|!metric]]", "fields": ["precipitation_probability", "temperature", "conditions"]}

- app: agent
  lang: en
  system: Outdoor planning assistant. Today is 2026-08-07. Geocode a place before you ask for its weather.
  prompt: hour by hour wind for Newport on the Isle of Wight tomorrow, in knots
  tools:
    - name: geocode
      arguments: '{"name": "Newport"}'
      result: '[{"admin":"Wales","lat":51.588,"lon":-2.998},{"admin":"Isle of Wight","lat":50.701,"lon":-1.291},{"admin":"Rhode Island","lat":41.490,"lon":-71.313}]'
  calls:
    - name: mcp__weather__hourly
      arguments: |
        {[["latitude": 50.701, "longitude": -1.291|!"latitude": 51.588, "longitude": -2.998]], "date": "[[2026-08-08|!2026-08-07]]", "variables": ["wind_speed", "wind_gusts", "wind_direction"], "wind_unit": "[[kn|!kmh]]", "timezone": "Europe/London"}

- app: agent
  lang: en
  system: |
    In-car assistant. Now: Monday 2026-03-23 07:10.
    Saved places: home = 18 Larkin Way, Fenbridge; work = 200 Foundry Street, Colton; gym = 5 Weir Road, Fenbridge.
  prompt: route from home to work, need to be there by quarter to nine. no tolls, motorway's ok
  calls:
    - name: getDirections
      arguments: |
        {[["origin": "18 Larkin Way, Fenbridge", "destination": "200 Foundry Street, Colton"|!"origin": "200 Foundry Street, Colton", "destination": "18 Larkin Way, Fenbridge"]], "mode": "DRIVE", "arriveBy": "[[2026-03-23T08:45:00|!2026-03-23T09:15:00]]", "avoidTolls": [[true|!false]], "avoidHighways": false, "alternatives": true}

- app: agent
  lang: en
  system: Local search assistant. Distances are in metres. Device location is 45.5231, -73.5817, accurate to 20 m.
  history:
    - any vegetarian places near me
    - Plenty. How far are you willing to go, and is it for now?
  prompt: 2 km tops, yes now. 4 stars or better, and it has to be wheelchair accessible
  calls:
    - name: places_nearby
      arguments: |
        {"lat": 45.5231, "lng": -73.5817, "radius": [[2000|!200|!20000]], "type": "restaurant", "keyword": "[[vegetarian|!seafood]]", "open_now": true, "min_rating": 4.0, "wheelchair_accessible": [[true|!false]], "rank_by": "distance", "max_results": 10}

- app: agent
  lang: en
  system: |
    You are the front agent for Kittiwake Broadband. You don't solve problems yourself; hand off.
    Agents: billing_agent (charges, refunds), tech_agent (faults, speed), retention_agent (leaving), sales_agent (upgrades).
  prompt: I got charged £34 twice on the 3rd. Internet itself is fine and I'm not looking to leave, just want one back. acct KB-771204
  calls:
    - name: handoff
      arguments: |
        {"to": "[[billing_agent|!retention_agent|!tech_agent]]", "summary": "Customer reports a duplicate £[[34|!43]] charge on the 3rd and wants one payment refunded.", "context": {"account": "[[KB-771204|!KB-772104]]", "language": "en"}, "include_transcript": true}

- app: agent
  lang: en
  system: Virtual agent for Ondine Appliances. Transfer to a person when asked. Queues are warranty, delivery and general.
  history:
    - dishwasher shows E24 and wont drain, bought it 8 months ago so its under warranty
    - Please clean the filter and check the drain hose for kinks.
  prompt: did the filter, no change. can't reach the hose. get me a person, Spanish speaking if you can
  calls:
    - name: '[[transfer_to_human|!end_conversation]]'
      arguments: |
        {"queue": "[[warranty|!delivery]]", "preferred_language": "es", "reason": "customer_request", "notes": "Dishwasher bought 8 months ago shows E24 and will not drain. Filter cleaned with no change; [[hose not checked as the customer can't reach it|!hose checked and found clear]]."}

- app: agent
  lang: en
  system: Catalogue assistant for Merrow County Libraries. Branch codes are CEN (Central), NTH (Northside) and HBR (Harbour).
  prompt: any audiobooks about polar exploration from 2015 on that I can pick up at Harbour today? in French ideally, no actually English is fine, do English
  calls:
    - name: catalogSearch
      arguments: |
        {"q": "polar exploration Arctic Antarctic", "facets": {"format": "[[AUDIOBOOK|!DVD]]", "language": "[[eng|!fre]]", "branch": "[[HBR|!CEN]]", "yearFrom": 2015, "availableNow": true}, "sort": "relevance", "offset": 0, "limit": 15}

- app: agent
  lang: en
  system: You coordinate specialist agents (researcher, writer, analyst). The researcher searches the web; the writer only edits text. Today is 2026-09-22.
  prompt: find out what's been published this year on heat pump grants in Ireland. official sources only, skip news sites, 300 words max
  calls:
    - name: delegate_task
      arguments: |
        {"agent": "[[researcher|!writer]]", "task": "Find material on heat pump grants in [[Ireland|!Iceland]] published since 1 January 2026. Use [[official sources only, not news sites|!official sources and news sites]]. Summarise with links.", "max_words": 300, "return_citations": true}

- app: agent
  lang: en
  system: Journey planner for Avonmere Transit. Now is Friday 2026-01-16 22:05.
  prompt: first train tomorrow morning from Holm Cross to the airport, I've got a bike with me
  tools:
    - name: find_stops
      arguments: '{"q": ["Holm Cross", "airport"]}'
      result: "[{'id': 'HCX', 'name': 'Holm Cross', 'mode': 'rail'}, {'id': 'HPK', 'name': 'Holm Park', 'mode': 'rail'}, {'id': 'AVA', 'name': 'Avonmere Airport', 'mode': 'rail'}]"
  calls:
    - name: plan_journey
      arguments: |
        {"from": "[[HCX|!HPK]]", "to": "AVA", "depart_after": "[[2026-01-17T00:00|!2026-01-18T00:00]]", "modes": ["rail"], "bike": [[true|!false]], "results": 3}

- app: agent
  lang: en
  system: Travel helper with currency and clock tools. The user lives in Auckland and thinks in New Zealand dollars.
  prompt: hotel in Osaka wants 48,000 yen, what's that in my money? and what time is it there right now, I want to ring them
  calls:
    - name: convert_currency
      arguments: |
        {"amount": [[48000|!4800]], "from": "JPY", "to": "[[NZD|!AUD]]", "rate_date": "latest"}
    - name: current_time
      arguments: |
        {"timezone": "[[Asia/Tokyo|!Pacific/Auckland]]", "format": "24h"}
