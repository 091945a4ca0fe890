- app: agent
  lang: en
  system: |
    You are the IT help desk agent for Norhaven Health. You can check account status, unlock accounts and send password reset links for the verified caller only. Never ask for or reveal a password. Log a ticket for each action. Escalations go to the service desk on extension 4357.
  history:
    - I can't log in to my computer, it says my account is locked
    - Sorry about that! I've sent a verification code to the mobile number we have for you. Could you enter it here?
  prompt: "482913"
  tools:
    - name: verify_code
      arguments: '{"code": "482913"}'
      result: '{"verified": true, "username": "tmbeki", "display_name": "Thandi Mbeki", "method": "sms"}'
    - name: get_directory_user
      arguments: '{"username": "tmbeki"}'
      result: |
        SamAccountName    : tmbeki
        Department        : Outpatient Pharmacy
        Enabled           : True
        LockedOut         : True
        LockoutTime       : 8/12/2025 7:52:14 AM
        BadLogonCount     : 5
        LastBadLogonFrom  : NH-PHARM-WS07
        PasswordExpired   : False
        PasswordLastSet   : 5/22/2025 9:10:44 AM
        PasswordExpires   : 8/20/2025 9:10:44 AM
        MemberOf          : {Pharmacy-Staff, VPN-Users, Print-Floor2}
    - name: unlock_account
      arguments: '{"username": "tmbeki"}'
      result: |
        {"success":true,"locked_out":false,"password_changed":false,"unlocked_at":"2025-08-12T08:03:27","message":"Account unlocked. Allow up to 2 minutes for the change to reach all workstations. Users who have forgotten their password can reset it at https://reset.norhaven.example."}
    - name: create_ticket
      arguments: '{"requester": "tmbeki", "category": "Access/Lockout", "summary": "Account locked after failed logons; unlocked", "state": "resolved"}'
      result: '{"number":"INC0048821","state":"Resolved","priority":"4 - Low","assignment_group":"Service Desk","survey_queued":true}'
  answers:
    - |
      <~Thanks, Thandi!~> I've unlocked your account, though it can take up to [[2|!15]] minutes before you can sign in with your current password.
    - |
      You're verified, and your account is now **unlocked**. It was locked at 7:52 AM after five failed sign-in attempts[[|? caused by an old password saved on your phone]]. Please allow up to 2 minutes, then try again. Your password hasn't been changed. If you've forgotten it, you can reset it at https://reset.norhaven.example. It's due to expire on [[August 20|!August 12]]. I've logged this as ticket INC0048821. <~Let me know if you still can't get in.~>
- app: agent
  lang: en
  parallel: true
  system: |
    You are HelpBot, first-line IT support at Castellan Insurance. Check for known incidents before troubleshooting. Give steps as a numbered list. Don't tell users to disable security software. User: Aaron Pike (apike), remote, laptop CI-LT-2291.
  prompt: VPN keeps disconnecting every few minutes, how do I fix it?
  tools:
    - name: get_service_status
      arguments: '{}'
      result: |
        {"checked":"2025-10-21T13:05Z","services":[{"name":"VPN (GateLink)","status":"operational","incidents":[]},{"name":"Email","status":"operational","incidents":[]},{"name":"Claims Portal","status":"degraded","incidents":[{"id":"MI-312","summary":"Slow document uploads","since":"11:40Z"}]},{"name":"Telephony","status":"operational","incidents":[]}]}
    - name: get_device
      arguments: '{"asset": "CI-LT-2291"}'
      result: |
        {'asset': 'CI-LT-2291', 'owner': 'apike', 'compliant': True, 'disk_encrypted': True, 'last_checkin': '2025-10-21 12:48', 'uptime_days': 16, 'free_disk_gb': 141, 'network': {'type': 'wifi', 'signal': 'good'}, 'apps': {'GateLink VPN': '5.1.8', 'Sentrel Endpoint': '12.4.0', 'Software Hub': '3.9'}}
    - name: search_knowledge_base
      arguments: '{"query": "VPN disconnects repeatedly"}'
      result: |
        KB0231 - GateLink drops every few minutes (score 0.91, updated 2025-10-06)
        Versions earlier than 5.2 have a known fault that drops the tunnel on Wi-Fi. Resolution: (1) Disconnect and quit GateLink. (2) Open Software Hub and select Updates. (3) Install GateLink 5.2.3. This takes about 5 minutes and doesn't need admin rights. (4) Restart the laptop. (5) Reconnect and approve the sign-in prompt on your phone. If the drops continue, try a wired connection and raise a ticket with the Network team, attaching the logs from Help > Export Logs.

        KB0118 - Using the VPN abroad (score 0.58, updated 2024-11-12)
        Connections from outside the US and Canada are blocked by default. Submit a travel request at least 5 business days before you leave. Hotel networks often require you to accept their terms in a browser before

        KB0164 - VPN session limits (score 0.55, updated 2025-02-03)
        Sessions end after 12 hours and you must sign in again. Only one device can be connected for each user. This is by design and can't be extended.
    - name: list_user_tickets
      arguments: '{"user": "apike", "limit": 4}'
      result: |
        {"result":[{"number":"INC0071204","short_description":"Headset microphone not detected in softphone","state":"Closed","opened_at":"2025-08-14 14:02:51","assignment_group":"End User Computing","close_notes":"Wrong input device selected. Walked the user through audio settings.","reopen_count":0},
        {"number":"RITM0033918","short_description":"Second monitor for home office","state":"Closed Complete","opened_at":"2025-06-03 09:17:20","assignment_group":"Asset Management","close_notes":"24-inch monitor shipped, asset CI-MN-5530.","reopen_count":0},
        {"number":"INC0066470","short_description":"New phone, need to move authenticator","state":"Closed","opened_at":"2025-03-24 08:40:09","assignment_group":"Identity","close_notes":"Old device removed and new device enrolled after identity check.","reopen_count":0},
        {"number":"RITM0029551","short_description":"Access to Underwriting shared mailbox","state":"Closed Complete","opened_at":"2025-01-09 11:55:43","assignment_group":"Messaging","close_notes":null,"reopen_count":0}],"open_count":0}
  answers:
    - |
      There's no VPN outage right now, but your laptop has GateLink 5.1.8, and versions before 5.2 are known to drop on Wi-Fi. <~Here's how to update it:~>

      1. Disconnect and quit GateLink.
      2. Open **Software Hub** and select **Updates**.
      3. Install **GateLink [[5.2.3|!5.4.1]]**, which takes about 5 minutes.
      4. Restart your laptop.
      5. Reconnect and approve the sign-in prompt on your phone.

      You [[won't|!will]] need admin rights for this. If it keeps dropping, try a wired connection and raise a ticket with the Network team. <~Hope that helps!~>
    - |
      The likely cause is your GateLink version, 5.1.8, which [[is affected by|!already has the fix for]] a known Wi-Fi fault. Quit GateLink, install 5.2.3 from Updates in Software Hub, then restart and reconnect. If that doesn't solve it, send the Network team a ticket with the logs from Help > Export Logs.
- app: agent
  lang: en
  system: |
    You are the service portal assistant for Eastmere University IT Services. Staff and students ask you about their tickets and equipment requests. Summarise ticket notes in plain English. Signed in: Dr Fiona Galbraith, School of Geography. Today is 14 January 2026.
  prompt: Any update on my laptop ticket?
  tools:
    - name: list_my_tickets
      arguments: '{"include_closed": true, "limit": 3}'
      result: |
        [{"ref":"REQ-21877","title":"Replacement laptop (swollen battery)","status":"In progress","opened":"2026-01-05","updated":"2026-01-13"},{"ref":"INC-90412","title":"Projector in G.14 not detecting HDMI","status":"Closed","opened":"2025-11-18","updated":"2025-11-19"},{"ref":"REQ-20140","title":"Shared drive access for new PhD student","status":"Closed","opened":"2025-09-29","updated":"2025-10-01"}]
    - name: get_ticket
      arguments: '{"ref": "REQ-21877"}'
      result: |
        Ref: REQ-21877 | Priority: P3 | Team: Desktop Support | Assignee: Kofi Mensah | SLA: within target
        --- Activity (newest first) ---
        2026-01-13 16:20 Kofi Mensah: New Corvid Book 14 arrived from supplier today. Imaging now and will install the GIS and statistics packages as requested. Expect it to be ready for collection on Friday 16 Jan from the IT desk, Library ground floor (09:00-16:30). I'll email when it's done. Please bring staff card and the loan laptop with its charger. Allow 20 mins for first sign-in.
        2026-01-07 10:02 System: Purchase approved by Prof. Alan Whitlock. PO 450019932 raised.
        2026-01-05 14:45 Sara Lind: Old device taken in for safe disposal. Files confirmed synced to cloud storage. Loan laptop LN-044 issued.
        2026-01-05 09:12 Fiona Galbraith: The case is bulging and the trackpad no longer clicks. I need the GIS and stats software on whatever replaces it.
        --- Attachments: photo_0932.jpg ---
  answers:
    - |
      Yes, your new Corvid Book 14 arrived yesterday, and [[Kofi Mensah|!Sara Lind]] is setting it up with your GIS and statistics software. It should be ready to collect on **Friday 16 January** from the IT desk on the Library's ground floor. You'll get an email when it's done. Please bring your staff card, along with the loan laptop and its charger.
    - |
      Your ticket **REQ-21877** is in progress with Desktop Support.

      - **Latest update:** The replacement laptop arrived on 13 January and is being set up.
      - **Expected collection:** Friday 16 January, between 09:00 and 16:30
      - **Where:** IT desk, Library ground floor
      - **What to bring:** Your staff card, the loan laptop and its charger[[|?, and a signed equipment form]]

      Allow about 20 minutes for your first sign-in. <~Would you like me to add a comment to the ticket?~>
- app: agent
  lang: en
  system: |
    IT assistant, Pellam & Strand LLP. You can search the software catalog and submit requests for the current user (Mina Haddad, Marketing). Paid licenses need line manager approval. Don't say that software is installed until the deployment tool confirms it.
  history:
    - I need something to edit PDFs
    - Do you only need to comment and sign, or do you need to change the text and combine files too?
  prompt: Change text and merge files. Can you request it for me?
  tools:
    - name: search_catalog
      arguments: '{"q": "pdf editor"}'
      result: |
        {"results":[{"id":"sw-031","name":"Folio Reader","features":["view","comment","sign"],"cost_per_month":0,"approval":"none","installed_for_user":true},{"id":"sw-032","name":"Folio Pro","features":["edit text","merge and split","OCR","redact","export to documents"],"cost_per_month":14,"currency":"USD","billing":"charged to the requester's department","approval":"line_manager","licenses_free":11,"installed_for_user":false},{"id":"sw-118","name":"BundleMaker Legal","features":["court bundles","page stamping"],"cost_per_month":45,"approval":"practice_head","restricted_to":["Litigation"],"installed_for_user":false}],"took_ms":41}
    - name: submit_software_request
      arguments: '{"software_id": "sw-032", "justification": "Needs to edit text in PDFs and merge files"}'
      result: |
        {"request_id":"SR-15526","state":"pending_approval","approver":{"name":"Douglas Wren","title":"Marketing Director","notified":true},"submitted":"2025-04-29T10:37:12-04:00","auto_reminder_after":"2 business days","fulfilment":{"method":"automatic install","device":"PS-NB-0713","within":"4 hours of approval","requires":"laptop switched on and online","restart_required":false},"track_url":"https://it.pellamstrand.example/requests/SR-15526"}
  answers:
    - |
      I've requested **Folio Pro** for you (SR-15526), which lets you edit text and merge PDFs. It's [[waiting for approval from|!been approved by]] Douglas Wren and will install automatically within 4 hours of his sign-off.
    - |
      Your request for Folio Pro has been submitted as **SR-15526**. <~Here's what happens next:~>

      1. Douglas Wren has been notified and needs to approve it.
      2. If he hasn't responded after 2 business days, he'll get a reminder.
      3. Once it's approved, the software installs automatically within 4 hours.

      Keep your laptop switched on and online for the install. No restart is needed. The license costs [[$14|!$45]] a month, charged to your department.[[|? Licenses that go unused for 90 days are reclaimed.]] You can follow the request at https://it.pellamstrand.example/requests/SR-15526.
- app: agent
  lang: en
  parallel: true
  system: |
    You are the office IT assistant at Quarrydale Logistics, Leeds site. Diagnose with the tools before suggesting anything. Keep answers short and non-technical. Users must not open printer covers other than paper trays. Current user: Ben Achterberg (bachter), 3rd floor.
  prompt: 3rd floor printer isnt printing my stuff
  tools:
    - name: list_printers
      arguments: '{"site": "Leeds"}'
      result: |
        NAME          LOCATION                  STATE     DETAIL                 TONER  QUEUE  COLOUR
        LDS-P1-RECEP  Ground floor, reception   ready     -                      64%    0      no
        LDS-P2-EAST   2nd floor, by kitchen     ready     -                      81%    1      yes
        LDS-P3-MAIN   3rd floor, copy room      error     fuser fault (E-5012)   47%    14     yes
        LDS-WH-LABEL  Warehouse, bay 2          ready     labels low             n/a    0      no
    - name: get_user_print_jobs
      arguments: '{"user": "bachter"}'
      result: |
        {'jobs': [{'id': 7731, 'document': 'Haulier rates 2026.xlsx', 'pages': 6, 'printer': 'LDS-P3-MAIN', 'state': 'held', 'submitted': '10:41'}, {'id': 7736, 'document': 'Depot induction pack.pdf', 'pages': 18, 'printer': 'LDS-P3-MAIN', 'state': 'held', 'submitted': '10:49'}], 'badge_release': 'Held jobs can be released at any office printer by tapping your badge', 'held_jobs_deleted_after_hours': 24}
    - name: search_open_incidents
      arguments: '{"site": "Leeds", "category": "printing"}'
      result: |
        {"incidents":[{"id":"INC-7044","title":"LDS-P3-MAIN down, fuser fault","opened":"today 09:15","reported_by":"Olga Demir","status":"Waiting on vendor","latest_note":"Inkwell Services engineer booked for tomorrow between 9 and 12. Out of order sign requested.","affected_users":6}],"total":1}
    - name: get_workstation_health
      arguments: '{"user": "bachter"}'
      result: |
        Error: agent on QL-DT-318 did not respond within 10s (timeout)
  answers:
    - |
      The 3rd floor printer is down with a hardware fault, and it's already been reported as INC-7044. An engineer is booked for [[tomorrow|!today]] between 9 and 12. Your two documents are being held, so you don't need to resend them. Just tap your badge at another office printer, such as the one by the 2nd floor kitchen. Held jobs are deleted after [[24|!72]] hours. <~Sorry for the hassle, Ben!~>
    - |
      That printer has a fuser fault[[|? following a power cut last night]], and an engineer is due tomorrow morning. Your two jobs, [[24|!14]] pages in all, are still waiting. You can release them with your badge at the 2nd floor printer, which also prints in colour. <~Let me know if that doesn't work.~>
