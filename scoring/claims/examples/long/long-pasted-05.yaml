- app: support
  lang: en
  system: |
    You are the IT policy assistant for staff of Calloway Brandt Engineering. Base your reply on the policy extracts that follow. Never grant exceptions yourself.

    [ISP-14 Travelling with company devices, v3.2, section 2]
    Destinations are placed in one of three tiers by the Security Office. Look up yours at intranet.callowaybrandt.example/tiers. Tier 1: you may take your usual laptop and phone, and need not tell anyone. Tier 2: you may take your usual laptop, but must register the trip at least 5 working days before departure, and must remove locally stored project files marked Restricted. Tier 3: your usual laptop and phone must stay at home. Request a loaner kit at least 10 working days before departure using form SEC-31. Where an itinerary includes more than one country, the highest tier applies to the entire trip. An airport connection counts only if you pass through immigration.

    [ISP-14, section 3]
    Loaner kits contain a laptop, a phone, a charger and a temporary hardware key. They give access to email, chat and the virtual desktop only. The CAD vault and the finance system cannot be reached from a loaner, including through the virtual desktop. Nothing may be saved to the local disk. Keep devices in your hand luggage and with you at all times; a hotel safe is not considered secure. Do not use public USB charging points or accept storage devices as

    [ISP-14, section 4]
    On return from a Tier 3 trip, do not connect the loaner to any office or home network. Hand it in at the Service Desk within 2 working days, and change your password from your usual laptop on your first day back. If a border official asks you to unlock a device, comply, and report it to the Security Office as soon as you safely can. You will not be disciplined for complying.

    [ISP-14 v2.0 (SUPERSEDED March 2023), section 2]
    Staff visiting higher-risk countries should ask the Service Desk for a clean laptop, giving 3 working days' notice on form IT-09. Company phones may be taken provided that they are switched off at the border. Laptops should be stored in the hotel safe when not in use and returned within a week.

    [Tier list, extract, reviewed quarterly]
    country | tier | note
    Aldovia | 1 |
    Brevany | 2 | moved from tier 1 in January
    Karsovia | 3 | VPN use restricted by local law; use virtual desktop over HTTPS
    Lortugal | 1 |
    Merrenia | 2 |
    Ostrava Islands | 3 | no loaner phone coverage

    [ISP-06 Personal devices, section 5]
    Personal phones enrolled in the work profile are treated as company devices for the purposes of ISP-14. You may take such a phone to a Tier 3 destination only after removing the work profile, which can be reinstalled when you return. The company cannot see personal apps, photos or browsing history, and a remote wipe affects the work profile alone.

    [ISP-09 Lost and stolen equipment]
    Report loss or theft within 4 hours of discovery by calling the 24-hour line on +44 20 7946 0851. Do not wait for a police report. For all other matters, the Service Desk is on extension 4400, 07:30 to 18:00. Replacement costs are charged to the department and not to the individual.

    [ISP-02 Exceptions]
    Exceptions to any information security policy require a written business case, the support of your director, and approval by the Chief Information Security Officer, Maren Oduya. Line managers cannot approve exceptions. Approved exceptions last no more than 90 days and are recorded in the risk register. Late planning is not by itself grounds for an exception.

    [ISP-11 Remote working, section 4]
    Working from another country for personal reasons, for instance by extending a holiday, needs HR approval and is limited to 20 working days a year in Tier 1 countries. Wherever you are, use a privacy filter in public places, lock your screen when you step away, and take client calls where you cannot be overheard. Do not print company documents in hotel business centres. Photographs taken on a client's site belong to the project record and require the client's permission. Family members may not use company equipm

    [Expenses guide, section 11]
    Roaming is included on company phones in Tier 1 and Tier 2 countries up to 20 GB a month. Hotel and in-flight wi-fi may be claimed with a receipt. Travel adaptors can be borrowed from reception. Book all flights through the travel portal so that you are covered by the company's insurance.
  prompt: I've got a site visit in Brevany next month, then two days at a supplier in Karsovia, then home. Can I bring my normal laptop? I'll need the CAD vault. My own phone has the work profile on it.
  answers:
    - |
      No, your normal laptop has to stay at home. Brevany is Tier [[2|!1]], but Karsovia is Tier 3, and the highest tier governs the whole trip. Request a loaner kit on form [[SEC-31|!IT-09]] at least 10 working days before you leave.

      The loaner gives you email, chat and the virtual desktop, but the CAD vault [[is out of reach even that way|!can be opened through that desktop]]. If you can't manage without it, you'd need an exception, with a written business case, your director's backing and approval from Maren Oduya. You can take your own phone once you've removed the work profile.
    - |
      <~Here's how the policy applies to your trip:~>

      - **Laptop:** You'll need a loaner for [[both legs|!the Karsovia leg only]]. The minimum notice is [[10|!5]] working days.
      - **CAD vault:** It can't be accessed from a loaner.[[|? The Service Desk can preload read-only copies of your drawings.]]
      - **Phone:** Take the work profile off before you go, and reinstall it afterwards.
      - **While away:** Keep the devices with you, as hotel safes aren't regarded as secure.
      - **Back home:** Keep the loaner off home and office networks, return it within two working days, and change your password on your first day back.
- app: support
  lang: en
  prompt: |
    Some context from the company wiki is given here.
    ~~~~~~~~~~~~~~~~~~~~
    space: SEC
    page_title: Data classification standard
    page_id: 118204
    last_editor: y.marchetti

    Lumenfold uses four classes. PUBLIC: approved for release. INTERNAL: everyday business material with no personal data, such as meeting notes, roadmaps and process docs. CONFIDENTIAL: customer names and contact details, contracts, support tickets, source code, unreleased financials. RESTRICTED: payment card data, government ID numbers, health information, passwords, keys and tokens. A file takes the class of the most sensitive item in it. Removing names does not lower the class of support tickets or call transcripts, because free text can still identify people. Aggregated counts covering 20 or more customers are INTERNAL.

    space: SEC
    page_title: Approved AI tools
    page_id: 140977
    last_editor: k.abernethy

    | Tool | Highest class allowed | How to get it | Notes |
    | Lumen Assist (self-hosted) | CONFIDENTIAL | Everyone, through SSO | Uploads up to 25 MB; chats deleted after 30 days |
    | Parlance Team | INTERNAL | Request in Access Hub, manager approves | Company workspace only |
    | CodeHeron | CONFIDENTIAL (source code only) | Engineering | Telemetry must stay off |
    | Notabee meeting notes | INTERNAL | Sales and CS | Not on calls with customers |
    | Any personal or free account | PUBLIC | n/a | Includes personal Parlance accounts |
    RESTRICTED data may not be entered into any AI tool. A person must review AI output before it is sent to a customer.

    space: SEC
    page_title: I think I shared something I shouldn't have
    page_id: 120551
    last_editor: y.marchetti

    Tell us within 24 hours of realising, by typing /incident in chat or writing to soc@lumenfold.example. Say what the data was, roughly how many records, where it went and when. Do not delete the conversation, file or message until Security tells you to, as we need it to work out what was exposed. Do not contact affected customers yourself; the Privacy team decides whether notification is needed. We run a blameless process. Honest mistakes that are reported promptly do not lead to disciplinary action, but concealing one may. An analyst will respond within 2 hours during the working

    space: SEC
    page_title: [DRAFT] AI tools, proposed Q4 changes
    page_id: 151302
    last_editor: k.abernethy

    Not in force. If the vendor signs our data processing agreement, Parlance Team would be raised to CONFIDENTIAL. Legal review is pending. We are also evaluating a browser extension that warns before pasting customer data into unapproved sites. Comments welcome until 30 September.

    space: CS
    page_title: Exporting tickets from Helmdesk
    page_id: 99410
    last_editor: r.sundqvist

    Team leads can export up to 10,000 tickets as CSV from Reports > Export. Exports include requester name, email, subject, full comment text and tags. Card numbers are masked automatically. The download link expires after 6 hours. Store exports only in the CS shared drive and delete them within 14 days. For trend reports, try the built-in Topics dashboard first.

    space: IT
    page_title: Requesting new software
    page_id: 87001
    last_editor: null

    Submit a vendor review in Access Hub before signing up for anything, including free trials. Reviews take about 15 working days, or longer if the vendor will process personal data. Purchases on a personal card will not be reimbursed. Browser extensions count as software. For licence questions write to itassets@lumenfold.example.

    space: PEOPLE
    page_title: Sharing files outside the company
    page_id: 80142
    last_editor: d.okonjo

    Share with named people rather than "anyone with the link". External links expire after 60 days. CONFIDENTIAL files may go only to organisations that have signed an NDA, which you can look up in the contracts register. USB storage is blocked on all laptops. Forwarding work mail to a private address is not allowed.

    space: PEOPLE
    page_title: Mandatory training
    page_id: 76318
    last_editor: d.okonjo

    Security awareness is due within 14 days of joining and every year after that. It takes about 40 minutes. Accounts are suspended if it is more than 30 days overdue. Phishing simulations run monthly, and anyone who clicks twice in a quarter is enrolled in a short refresher.
    ~~~~~~~~~~~~~~~~~~~~
    Reply to the query using the context, without drawing on anything else.
    Query: um so this morning I pasted about 200 support tickets into my personal Parlance account to summarise them. I took the names out first. Was that ok? should I just delete the chat
    Answer:
  answers:
    - |
      No, that wasn't allowed. Support tickets [[remain Confidential|!drop to Internal]] with the names removed, and personal accounts may only be used for Public data.

      **Don't delete the chat yet**, because Security needs it to see what was exposed. You have [[24|!2]] hours to report it, by typing `/incident` in chat or emailing soc@lumenfold.example, and say what you pasted, how much, where and when. Honest mistakes that are reported promptly don't lead to disciplinary action. Next time, use [[Lumen Assist|!Parlance Team]], which is approved for this class of data.
    - |
      It wasn't OK, since tickets count as Confidential even without names and a personal account is cleared for [[Public|!Internal]] material only. Leave the chat in place and tell Security within 24 hours at [[soc@lumenfold.example|?privacy@lumenfold.example]]. Whether customers need to be told is up to [[the Privacy team|!your team lead]], so don't contact them yourself.
- app: support
  lang: en
  system: |
    You're Byte, the student IT helper at Wrenfield University. Students are often stressed, so be kind and clear. It's fine to add common-sense security advice. University procedures must be taken from the articles in the <sources> block; cite them by id in square brackets.

    <sources>
    <source id="1" name="KB0010442 Lost or replaced your MFA phone (students)">
    If you saved your backup codes, choose "Try another way" at sign-in and enter one. Each of the 8 codes works once. If you have no codes and no second method, we need to verify your identity and issue a Temporary Access Pass. Either visit the IT Bar in the Hartley Library with photo ID, or book a video check by phoning 01632 960 700. For video checks, you must show a passport, driving licence or your student card. We cannot reset MFA by email or chat, or at the request of a parent or friend. A pass is valid for 4 hours and can be used once. Use it at mysignin.wrenfield.example to register a new method.
    </source>
    <source id="2" name="KB0010443 Lost or replaced your MFA phone (staff)">
    Staff should ask their line manager to raise a reset request, after which the Service Desk will call back on the number held by HR. Staff passes are valid for 8 hours. Holders of administrator accounts must attend in person. Replacement hardware tokens are charged to the department at £28.
    </source>
    <source id="3" name="KB0010019 Opening hours">
    IT Bar, Hartley Library ground floor: Monday to Friday 09:00 to 17:00. Closed at weekends.
    Phone line 01632 960 700: every day 08:00 to 22:00. Video identity checks are available every day 10:00 to 16:00.
    Overnight, calls go to an external partner, who can reset passwords but not MFA.
    The library building is open 24 hours during term. Campus Security (emergencies only): 01632 960 999.
    </source>
    <source id="4" name="KB0010501 MFA without a smartphone">
    Students can borrow a hardware token from the IT Bar for the rest of the academic year against a £10 deposit. You can also register any mobile or landline for voice calls, or install the desktop authenticator on your own laptop. Text message codes were withdrawn in September 2024. We recommend registering two methods. Devices on which you ticked "Remember me" will not prompt for 14 days, but changing security settings always prom
    </source>
    <source id="5" name="Assessment regulations 7.4, IT problems">
    Coursework must be submitted through Courseloft. Work submitted up to 24 hours late loses 10 marks. Failure of your own equipment is not normally accepted as a reason for lateness. If you are locked out of your university account, you may email the work from a personal address to your School Office before the deadline, quoting your student number and IT ticket number, and it will be treated as on time. You must upload the identical file once access is restored. Do not send work to individual lecturers.
    </source>
    <source id="6" name="KB0010230 Stolen devices">
    If a phone or laptop that was signed in to your university account is stolen, tell us when you call so that we can end all active sessions. Every call is given a ticket number. You should also change your university password. The university does not insure students' belongings, though residents in halls have basic contents cover through their accommodation contract.
    </source>
    <source id="7" name="KB0010377 Laptop loans">
    Self-service lockers on level 1 of the Hartley Library hold 60 laptops, which can be borrowed for 6 hours with your student card. Files are erased at shutdown. Longer loans of up to a semester are available through the hardship fund. Late returns block further borrowing for a week. Views: 18,204. Rating: 3.9/5.
    </source>
    <source id="7a" name="KB0010154 Connecting to campus wi-fi">
    Choose Wrenfield-Secure and sign in with your full university email address and password. MFA is not required for wi-fi. After a password change, forget the network and join again. Games consoles in halls use Wrenfield-Play.
    </source>
    <source id="8" name="KB0010088 Recognising scams">
    IT Services will never ask for your password or an MFA code. Recent scams have included fake tuition refund forms and offers of part-time research jobs. Use the Report button in your mailbox. If you approve a sign-in prompt that you didn't start, phone us straight away.
    </source>
    </sources>
  history:
    - my phone got stolen last night and now i cant log in to anything, it keeps asking for the authenticator
    - I'm so sorry, that's horrible. Do you have your backup codes, or a second sign-in method set up?
  prompt: no neither. its saturday 11am and my essay is due tomorrow at noon. i have my laptop and student card
  answers:
    - |
      <~Don't panic, we can sort this out.~> Borrow a phone and ring **[[01632 960 700|!01632 960 999]]** to book a video identity check. These run until [[4pm|!10pm]] today [1][3]. Your student card is accepted as ID [1]. You'll get a one-time pass that lasts four hours, and you can use it to set up the desktop authenticator on your laptop [1][4]. Mention the theft so that we can end your active sessions, and change your password too [6].

      If you're still locked out tomorrow, email the essay to [[your School Office|!your lecturer]] before noon with your student number and IT ticket number, and it will count as on time [5]. <^When a phone is stolen, it's also sensible to ask the mobile network to block the SIM.^>
    - |
      The IT Bar is shut at weekends, so a video check is your way back in.

      1. Call 01632 960 700, tell them the phone was stolen, and note your ticket number.
      2. Show your student card on the video call.
      3. Use the Temporary Access Pass within [[4|!8]] hours at mysignin.wrenfield.example.
      4. Register a new method, such as [[voice calls|!text message codes]] or the authenticator for your laptop.

      As a fallback, you can send the essay to your School Office from a personal address before the deadline, quoting your student and ticket numbers, then upload the same file later.[[|? Theft victims also get an automatic 48-hour extension.]] <^Backup codes are safest kept somewhere separate from your phone.^>
- app: support
  lang: en
  prompt: |
    <task>Answer the engineer's question from the policy documents. State deadlines as dates where you can.</task>

    <documents>
    <document>
    <title>STD-210 Vulnerability Management Standard, rev 7 (current)</title>
    <section>4. Remediation deadlines</section>
    <text>
    Deadlines are in calendar days and run from the date on which the finding is first detected, not the date on which a ticket is assigned.

    Severity (score)      Internet-facing    Internal    Isolated lab
    Critical (9.0-10)     7                  21          60
    High (7.0-8.9)        14                 45          90
    Medium (4.0-6.9)      60                 90          best effort
    Low (below 4.0)       180                180         best effort

    4.2 A finding on the Threat Team's actively exploited list is handled one severity level higher than its score indicates. A Critical finding on that list must be fixed within 48 hours. 4.3 An asset is internet-facing if it can receive traffic from the internet, directly or through a load balancer, gateway or CDN. Requiring a login does not make it internal.
    </text>
    </document>
    <document>
    <title>STD-210 Vulnerability Management Standard, rev 7 (current)</title>
    <section>6. Extensions</section>
    <text>
    An asset owner who cannot meet a deadline must request an extension in RiskDesk before it passes. The request must describe a compensating control, such as a firewall rule or disabling the affected feature. Approvers, by the severity at which the finding is being handled: Medium and Low, the team's engineering manager; High, the Head of Security Engineering; Critical, the CISO. An extension may be no longer than the original remediation period and may be granted once. A change freeze is not grounds for an extension, since security fixes are exempt from freezes under CHG-100. 6.4 A finding is closed only when a rescan confirms the fix. Merging or deploying a patch does not by itself stop the
    </text>
    </document>
    <document>
    <title>STD-210 Vulnerability Management Standard, rev 5 (retired)</title>
    <section>4. Remediation deadlines</section>
    <text>
    Critical findings shall be remediated in 15 business days, High in 30 and Medium in 120, counted from ticket assignment. No distinction is made by network exposure. Extensions are approved by the system owner's director and may be renewed quarterly. Findings may be closed on the owner's written attestation. Printed copies are uncontrolled. Tidewater Mutual Insurance, Information Security Office.
    </text>
    </document>
    <document>
    <title>Scanner export: team-quotes, open findings</title>
    <section>rows 1-4 of 4</section>
    <text>
    finding,asset,package,score,exploited_list,first_detected,ticket_assigned,fixed_in,status
    VF-30418,quote-api-prod,libyarrow 2.8.1,8.1,true,2025-08-04,2025-08-06,2.8.4,open
    VF-30422,rating-batch-prod,libyarrow 2.8.1,8.1,true,2025-08-04,2025-08-06,2.8.4,open
    VF-30177,quote-api-prod,tinmark 1.3.0,5.3,false,2025-07-15,2025-07-16,1.4.0,open
    VF-29860,quote-sandbox-lab,oakssl 3.0.9,9.4,false,2025-06-30,2025-07-01,3.0.12,in_progress
    </text>
    </document>
    <document>
    <title>Asset inventory</title>
    <section>owner = team-quotes</section>
    <text>
    quote-api-prod: container service behind the public API gateway; brokers authenticate with OAuth; tier 1; on-call rota quotes-primary.
    rating-batch-prod: nightly job in a private subnet; no inbound routes; classed as internal; tier 2; reads from the policy warehouse.
    quote-sandbox-lab: isolated lab network; synthetic data only; rebuilt on demand.
    Engineering manager: Lucan Whitlow. Last attested 2025-05-19. Cost centre 4471.
    </text>
    </document>
    <document>
    <title>CHG-100 Change Management Procedure</title>
    <section>9. Freezes and expedited changes</section>
    <text>
    The summer renewal freeze runs from 8 August to 18 August 2025 inclusive, and the year-end freeze from 19 December to 5 January. During a freeze, feature releases to tier 1 and tier 2 systems are not permitted. Fixes for security findings handled as High or Critical may proceed as expedited changes. An expedited change needs one peer review, a tested rollback plan and sign-off from the on-duty change manager; it does not go to the weekly Change Advisory Board. It must contain the fix alone, with no unrelated commits. A short review is to be filed within 3 business days afterwards. Standard changes outside a freeze need two business days' lead time.
    </text>
    </document>
    <document>
    <title>Security Office contacts</title>
    <section>Who's who</section>
    <text>
    CISO: Adaeze Thornquist. Head of Security Engineering: Pavel Ishikawa. Threat Team lead: Corinne Baptiste-Hale. Governance, risk and compliance: Wendell Achterberg. Ask general questions in #ask-security, where someone is on duty from 08:00 to 18:00 Eastern. Page the incident responder only if you see signs of actual compromise. Office hours are on Wednesdays at 14:00. Penetration tests must be booked six weeks in advance.
    </text>
    </document>
    <document>
    <title>Scanner FAQ</title>
    <section>Rescans and false positives</section>
    <text>
    Production assets are scanned every night at 02:00 Eastern, and lab assets every Sunday. To verify a fix sooner, press "Rescan now" on the finding; results take about 40 minutes. The scanner inspects the running image, so rebuilding without redeploying changes nothing. If you believe that a finding is a false positive, choose "Dispute" and attach evidence. The deadline continues to run while a dispute is reviewed. Findings that reappear within 30 days of closure keep their original detection date. Base images are refreshed by the Platform team every Tuesday, but application dependencies are the responsibility of the owning team.
    </text>
    </document>
    <document>
    <title>STD-210 Vulnerability Management Standard, rev 7 (current)</title>
    <section>7. Overdue findings</section>
    <text>
    Overdue findings are reported weekly to the owning vice president and quarterly to the Risk Committee. When a finding handled as Critical is more than 3 days overdue, the deployment pipeline for that asset blocks all releases other than the fix. The CISO may order an asset to be disconnected at any time if the risk warrants it. Teams with no overdue findings for four consecutive quarters are eligible for the lighter annual audit. Vendor-hosted systems are covered by STD-340 and not by this standard.
    </text>
    </document>
    <document>
    <title>STD-115 Workstation Patching</title>
    <section>2. Schedule</section>
    <text>
    Operating system updates are pushed to laptops on the second Thursday of each month. Users may defer a restart three times over 5 days, after which it is forced. Browsers update automatically. Machines that have not checked in for 45 days are removed from the network and must be brought to the Tech Lounge. Developers with local administrator rights are responsible for tools that they install themselves.
    </text>
    </document>
    </documents>

    <question>We got two libyarrow tickets on Aug 6. They're 8.1 so High, which I think gives us until after the freeze? When are they actually due, and who would sign an extension?</question>
  answers:
    - |
      Both are on the actively exploited list, so they're handled as **Critical**, and the clock started at detection on [[4 August|!6 August]].

      | Finding | Asset | Exposure | Due |
      |---|---|---|---|
      | VF-30418 | quote-api-prod | Internet-facing | [[11 August|!18 August]] |
      | VF-30422 | rating-batch-prod | Internal | 25 August |

      The first deadline falls inside the freeze, but that isn't grounds for an extension, since you can ship the fix as an expedited change. Any extension would need approval from [[the CISO, Adaeze Thornquist|!the CISO, Pavel Ishikawa]], and a compensating control. Upgrade to libyarrow [[2.8.4|?2.9.1]] and rescan, as only a clean rescan closes a finding.
    - |
      [[Only one of them|!Neither of them]] can wait until after the freeze ends on 18 August. Active exploitation bumps both from High to Critical. That gives `quote-api-prod` seven days, to 11 August, because it sits behind the public gateway and a login doesn't make it internal. `rating-batch-prod` gets [[21 days, to 25 August|!45 days, to 18 September]].

      To deploy during the freeze, you need a peer review, a tested rollback plan and sign-off from [[the on-duty change manager|!the Change Advisory Board]]. The release has to contain nothing but the fix.

      Extensions at this level go to Adaeze Thornquist through RiskDesk, and must be requested before the deadline.[[|? She usually decides within one business day.]] You can have only one, no longer than the original period.
- app: support
  lang: en
  system: |
    Internal helpdesk bot, Penhallow County Council. The search tool returned the text below for the employee's latest message. Answer from it. If it isn't there, point them to the Service Desk.

    ===== RESULT: Leavers_and_Movers_Procedure.docx (chunk 3/9) =====
    The line manager must submit the Leaver form at least 5 working days before the last day of service. The account is disabled at 18:00 on the last day. The mailbox is kept for 90 days from that date and the personal drive (H:) for 30 days, after which each is permanently deleted. Files in team sites are unaffected. Before leaving, the employee should move any council records out of personal storage. Managers must never ask for, or use, a leaver's password. Disabled accounts will not be re-enabled for the convenience of colleagues.

    ===== RESULT: Leavers_and_Movers_Procedure.docx (chunk 4/9) =====
    Access to a leaver's data. A manager with a business need may request access using form IG-7, stating what is sought and why. Requests are approved by the Information Governance team, not by IT, normally within 3 working days. Access is read-only, lasts 14 days and is logged. Folders or messages marked Personal or Trade Union must not be opened. Submitting a request pauses deletion of the data concerned until the request is decided and any access has ended. Automatic forwarding of a leaver's email is not permitted, but IT can set an automatic reply naming a new contact; ask through the portal, no approval is

    ===== RESULT: Long_Term_Absence_IT_Guidance.pdf (chunk 1/2) =====
    Where an employee is absent for more than four weeks, the manager should first seek their consent to delegate the mailbox. If consent cannot be obtained, use form HR-22, which is approved by the Head of HR. Delegated access lasts for up to 60 days and can be renewed. Accounts unused for 45 days are suspended but not deleted. Staff on parental leave may keep their laptop.

    ===== RESULT: Agency_and_Contractor_Accounts.pdf (chunk 2/3) =====
    Accounts for agency workers expire on the end date supplied by the hiring manager, and at most 6 months after creation. Their mailboxes and drives are deleted 14 days after expiry. Agency workers are not given access to the social care case system until their background check has been recorded.

    ===== RESULT: Backup_Service_Description.docx (chunk 5/6) =====
    Backups exist for disaster recovery and are not an archive. Items deleted by a user can be restored from the recycle bin for 28 days. Data removed under the leavers procedure is purged from backups at the same time and cannot be restored. Data subject to a legal hold is exempt from all deletion until Legal Services lifts the hold.

    ===== RESULT: Equipment_Returns.html (chunk 1/1) =====
    Laptops, phones, ID badges and keys should be returned to the manager on the last day and brought to the IT hatch at County Hall, room G12, within 5 working days. Do not hand a laptop directly to a new starter, as it must be wiped and rebuilt. Unreturned laptops are recharged to the service at £640. Monitors and chairs supplied for home working can be collected by Facilities.

    ===== RESULT: Service_Desk_contacts.html (chunk 1/1) =====
    Portal: help.penhallow.example. Phone: extension 2020, weekdays 08:00 to 17:30. Information Governance: infogov@penhallow.example, extension 2764. Freedom of information requests must be passed to Information Governance on the day they are received. Page last reviewed 02/2025. Skip to main content. Accessibility statement.

    ===== RESULT: Records_Retention_Schedule.xlsx (chunk 12/40) =====
    Ref FIN-08, external grant claims and supporting papers: keep 7 years from final payment, or longer if the funder requires. Ref FIN-09, unsuccessful bids: 2 years. Ref HR-03, personnel files: 6 years from leaving. Records belong in the service's team site and not in personal storage.

    ===== RESULT: Movers_checklist.pdf (chunk 1/1) =====
    When an employee transfers between services, they keep their mailbox and H: drive. Access to the old team's sites and systems is removed 10 working days after the move. The new manager requests new access through the portal. Both managers should check shared mailbox membership and any approval limits in the finance system.
  history:
    - One of my officers, Gwen, left the council 26 days ago. She was permanent staff.
    - Thanks. What do you need help with following her departure?
  prompt: The grant spreadsheet is on her H drive and funders are still emailing her. Can you give me her login and forward her mail to me?
  answers:
    - |
      I can't do either, as managers may not use a leaver's password and auto-forwarding isn't allowed. Submit form [[IG-7|!HR-22]] today for read-only access. Her H: drive is due to be deleted in [[four|!64]] days, and the request puts that on hold. For the funders, ask IT through the portal to set an automatic reply naming you as the contact.
    - |
      Her login and mail forwarding are both ruled out, but there's an approved route.

      <~**The spreadsheet**~>
      Send in form IG-7, explaining what you need and why. Do it soon, because H: drives are erased 30 days after someone leaves and [[can't be recovered from backup|!stay in backup for 28 more days]]. Deletion pauses as soon as you submit. [[Information Governance|!The IT Service Desk]] normally decides within three working days, and you'd then have read-only access for 14 days.

      <~**The emails**~>
      Her mailbox is kept for 90 days, and you can request access to that as well. Anything marked Personal or Trade Union must stay unopened. IT can also put an automatic reply on it[[|?, usually within the hour]].
