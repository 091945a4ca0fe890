- app: support
  lang: en
  system: |
    You are the support assistant for Plankton Boards, a project management tool. Workspace context: name "Okapi Studio", plan Team, billing annual, 20 paid seats, 20 in use, term 1 January to 31 December 2025, currency USD, requester role Billing Admin.
  prompt: |
    We're adding 4 designers on July 1 plus 3 client contacts who only need to comment. What will we be charged and when? Also two people leave in September, do we get that money back?
  context:
    - |
      https://help.plankton.example/billing/plans
      Plans and prices (per member, before tax)
      | Plan | Billed monthly | Billed annually | Guests included |
      |---|---|---|---|
      | Starter | $8 / month | $72 / year | none |
      | Team | $15 / month | $144 / year | up to 10 per workspace |
      | Business | $26 / month | $252 / year | unlimited |
      | Enterprise | n/a | contact sales | unlimited |
      Everyone in a workspace is on the same plan. Registered nonprofits and schools get 40% off Team and Business. Prices for existing annual customers are fixed until renewal.
    - |
      https://help.plankton.example/billing/adding-seats
      Adding members on an annual plan
      If you have an empty paid seat, a new member takes it at no charge. Otherwise we add a seat and prorate it by the number of calendar months left in your term, counting the month in which the member joins. To avoid lots of small charges, seats added during a month are collected in a single invoice on the first day of the following month and charged to the card on file. A seat is added when the invitation is accepted, not when it is sent. All seats renew together on your renewal date.
    - |
      https://help.plankton.example/billing/adding-seats#monthly
      Adding members on a monthly plan
      New seats are prorated by the day and charged immediately. When you deactivate a member on a monthly plan, the unused days are returned as account credit, which is applied to your next invoice automatically. Credit has no cash value and expires if the workspace is cancelled. You can switch from monthly to annual at any time under Settings > Billing > Change cycle, and we'll deduct what you have already paid for the current
    - |
      https://help.plankton.example/billing/removing-seats
      Removing members on an annual plan
      Deactivating a member frees their seat for someone else, but does not lower the number of seats you pay for. We don't give refunds or credit for empty seats during the term. To renew with fewer seats, go to Settings > Billing > Renewal and set the new number at least 7 days before your renewal date. If you don't, we renew all paid seats, whether filled or empty. Cards, comments and files created by a deactivated member stay in the workspace.
    - |
      https://help.plankton.example/admin/roles
      Members, guests and who counts as billable
      Owners, admins and members each take a paid seat. Guests are free within your plan's allowance. They can view and comment on the boards they are invited to, but cannot create or move cards, see timesheets or browse other boards. A guest's email address must be outside your company's verified domains. Giving a guest edit rights converts them into a paid member; we show a warning first. Billing Admins who have no board access are not billed.
    - |
      workspace_usage (cached 06:00 UTC)
      {"workspace":"okapi-studio","members_active":20,"members_deactivated":3,"guests_active":5,"pending_invites":0,"verified_domains":["okapistudio.example"],"storage_gb":{"used":61.4,"limit":250},"automation_runs":{"used":3112,"limit":10000},"payment_method":{"type":"card","last4":"0391","exp":"2027-02"},"po_number":null,"tax_id":null}
    - |
      https://community.plankton.example/t/true-up-timing/4471
      marta_k wrote (March 2022): Just so people know, they bill added seats quarterly, we got ours at the end of the quarter and it was $120 per seat per year on Team.
      Reply from Plankton staff (January 2024): This thread is out of date. Quarterly true-ups now apply to Enterprise contracts only, and prices have changed. Please see the help center for current details. Locking this topic.
      412 views, 2 replies
    - |
      https://help.plankton.example/billing/tax
      Sales tax and VAT are added where we are required to collect them, based on the billing address under Settings > Billing > Details. If your organization is exempt, upload the certificate before your next invoice is issued. Changes to the company name, address or PO number appear on future invoices only. Invoices are emailed to every Billing Admin and can be downloaded as PDFs for seven years.
  answers:
    - |
      You'll be charged **[[$288|!$576]]** before tax on **[[August 1|!July 1]]**, provided the designers accept their invites in July. Each seat is $144 a year, prorated to $72 for the six months from July to December.

      The three clients can join free as guests, who are able to view and comment. You have five guests now, so that takes you to eight of the [[10|!15]] allowed.

      There's no refund or credit for the September leavers on an annual plan, but their seats can be reused. To stop paying for them next year, lower the count under Settings > Billing > Renewal at least a week before you renew.
    - |
      | Change | Cost before tax |
      |---|---|
      | 4 designers from July | $72 each, $288 in total |
      | 3 commenting clients | Free as guests |
      | 2 leavers in September | [[No money back|!Unused days credited]] |

      The new seats go on a single invoice on August 1, charged to your card ending [[0391|!0931]].[[|? We'll email you a preview of that invoice three days beforehand.]] Keep the clients to commenting, because edit rights would turn them into paid members. Anyone you hire after September can take one of the two vacated seats at no extra cost.
- app: support
  lang: en
  system: |
    You are the technical support assistant for Ledgerlark (accounts payable software). Users are customer IT admins. Ground every step in the docs. Never ask for secrets or private keys.
  history:
    - |
      Nobody can sign in through SSO since about 8 this morning. 140 users locked out. We're on the Scale plan, EU region, SSO is set to enforced.
    - |
      I'm sorry, let's get this sorted quickly. What error do people see, and did anything change at your identity provider recently?
    - |
      IdP team did "routine maintenance" last night, that's all I know. The error page has this:

      SamlValidationError: LL-SSO-104 signature could not be verified
        at verifyAssertion (saml/validate.js:212)
        at async consume (routes/acs.js:58)
      request_id=7f3c-91ab  idp_cert_sha256=9C:41:E0:..  configured_cert_sha256=2B:77:D5:..
    - |
      Thanks, that helps. Are you still signed in to the admin console anywhere, and what is your role?
  prompt: |
    No, my session expired too. I'm an Admin, our CFO Helena is the Owner. What's wrong, how do we get in to fix it, and will this morning's scheduled payment run still go out?
  context:
    - |
      docs/sso/errors.md
      | Code | Meaning | Usual fix |
      |---|---|---|
      | LL-SSO-101 | Audience does not match | Set the entity ID in your IdP to the value shown in Ledgerlark |
      | LL-SSO-102 | Assertion expired or not yet valid | Correct the IdP's clock; we allow 3 minutes of skew |
      | LL-SSO-103 | No email attribute | Map the user's email to NameID |
      | LL-SSO-104 | Response signed with a certificate we don't have | Upload the IdP's current signing certificate |
      | LL-SSO-105 | User not assigned | Assign the user to the app in your IdP, or turn on just-in-time provisioning |
      | LL-SSO-109 | Domain not verified | Restore the DNS TXT record |
      Always quote the request_id when you contact support.
    - |
      docs/sso/certificates.md
      Replacing the signing certificate
      Go to Settings > Security > Single sign-on > Certificates and choose Add certificate. The file must be an X.509 certificate in PEM format; DER and PFX files are rejected. Select Test sign-in, and when the test passes select Activate. The change is effective immediately and users do not need to be re-invited. Ledgerlark can hold two certificates at once, so for a planned rotation you can add the new one in advance. If you supply a metadata URL instead of a file, we check it for new certificates every 6 hours. Owners and Admins can edit these settings.
    - |
      docs/sso/enforcement.md
      Locked out while SSO is enforced
      When SSO is enforced, password sign-in and password reset emails are disabled for everyone. The Owner, and only the Owner, can use recovery sign-in at the address for your region:
      US: app.ledgerlark.example/recover
      EU: eu.ledgerlark.example/recover
      We email the Owner a single-use link that is valid for 15 minutes, and then ask for their authenticator code. The recovery session lasts one hour and is restricted to the Security settings. Every use is written to the audit log and announced by email to all Admins. If the Owner is unavailable, see "Ownership verification".
    - |
      docs/account/ownership-verification.md
      If the Owner has left the company or cannot be reached, Support can transfer ownership to an existing Admin. We need a signed request on company letterhead from a director and a DNS TXT record that we will specify. For the protection of your funds there is a waiting period of two business days, during which we try to contact the current Owner. This cannot be shortened on any plan. Support staff cannot turn off SSO enforcement, sign in as your users or upload certificates on your behalf, and will not act on a phone call alone.
    - |
      docs/payments/scheduled-runs.md
      A payment run that has received all its approvals is sent to the bank at its scheduled time by our servers; nobody needs to be signed in. A run that is still waiting for an approval at that time is held, and is not sent later automatically: once approved, it must be rescheduled by a user with the Payer role. Approvals can be given in the web app or the mobile app, both of which need a valid sign-in. Approval by email reply was retired in 2024. Same-day cut-offs are 14:00 CET for euro transfers and 16:30 UK time for sterling.
    - |
      docs/sso/scim.md
      SCIM provisioning (Enterprise plan)
      SCIM creates, updates and deactivates users from your directory. It authenticates with a bearer token that is separate from your SAML certificate and expires after 12 months; we warn Admins 30 days and 7 days ahead. An expired token produces HTTP 401 in your IdP's provisioning log, but does not stop existing users from signing in. Generate a new one under Settings > Security > Provisioning. Group-to-role mapping is evaluated on every sync, roughly each 40 minutes. Deactivated users' pending approvals are reassigned to their
    - |
      docs/support/response-times.md
      First response targets
      | Severity | Launch | Scale | Enterprise |
      |---|---|---|---|
      | P1: all users unable to work, or payments failing | 8 business hours | 2 hours, 24x7 | 30 minutes, 24x7 |
      | P2: major feature impaired | 1 business day | 8 business hours | 2 hours |
      | P3: questions | 3 business days | 2 business days | 1 business day |
      If you can't sign in to raise a ticket, write to urgent@ledgerlark.example from an address on your verified domain with P1 in the subject. Phone support is for Enterprise customers only.
    - |
      status.ledgerlark.example (snapshot)
      All systems operational. Web app (US): operational. Web app (EU): operational. Authentication: operational. Bank connections: operational. Invoice capture: operational.
      Past incidents. 11 days ago: Elevated sign-in errors in the US region. Between 13:05 and 13:52 UTC some SSO users saw error LL-SSO-102 because of clock drift on one of our servers. The host was removed from service. EU customers were not affected. Resolved.
      26 days ago: Delayed invoice scanning, up to 90 minutes. Resolved.
    - |
      docs/api/authentication.md
      API keys belong to the organization, not to a user, and keep working regardless of SSO settings. Keys can be scoped to read or write invoices, vendors and accounting exports. For security reasons the API cannot approve payments, change bank details, or read or modify anything under Settings > Security. Keys are shown once, at creation. Rotate them at least yearly. Requests are limited to 300 per minute per organization; above that you will get HTTP 429 with a Retry-After header.
    - |
      docs/security/sessions.md
      Web sessions last 12 hours by default; Admins may set any value from 1 to 24 hours. Mobile sessions follow the same limit when SSO is enforced. Signing out of your identity provider does not end a Ledgerlark session unless single logout is configured. Five failed password attempts lock a password-based account for 30 minutes. Failed SSO attempts do not count towards this and never lock an account. An Admin can end all of a user's sessions from the user's profile page.
    - |
      changelog/2025-04.md
      New: Admins now get an email 21 days before the configured SAML certificate reaches its expiry date. Note that we cannot warn you when your IdP replaces a certificate early. Improved: the vendor import accepts files up to 50 MB. Improved: duplicate invoice detection now compares amounts across currencies. Fixed: the audit log export omitted the last day of the chosen range. Coming later this year: a second recovery contact in addition to the Owner.
  answers:
    - |
      **Cause:** Error 104 means your IdP is signing with a certificate that Ledgerlark doesn't have, and the two fingerprints in your error do differ. It was most likely replaced during last night's maintenance.

      <~**To fix it:**~>
      1. Get the current signing certificate from your IdP team in [[PEM|!PFX]] format.
      2. Have Helena go to [[eu.ledgerlark.example/recover|!app.ledgerlark.example/recover]], since only the Owner can use recovery sign-in.
      3. She'll need to open the emailed link within [[15|!60]] minutes and enter her authenticator code.
      4. Under Settings > Security > Single sign-on > Certificates, she adds the file, runs Test sign-in and activates it.

      **Payments:** The run goes out on schedule if it already has all its approvals. If it doesn't, it's held, and [[a Payer has to reschedule it|!it's sent automatically]] once it has been approved.
    - |
      This is a certificate mismatch between your identity provider and Ledgerlark, and our status page shows no current outage [1][8]. You can't get in yourself, but [[Helena|!any other Admin]] can through the EU recovery page, which gives an hour's access to the Security settings [3]. Once the new certificate is uploaded, tested and activated, sign-in works again straight away [2]. The failed attempts won't have locked anyone's account [10].

      I can't see whether this morning's run was fully approved. If it was, it will be sent without anyone being logged in [5].[[|? Your bank will also send the CFO a confirmation for each batch.]]

      If you get stuck, email urgent@ledgerlark.example with P1 in the subject, and the response target on your plan is [[2 hours|!30 minutes]] [7]. Include request ID [[7f3c-91ab|!7f3c-44de]].
- app: support
  lang: en
  prompt: |
    card failed on the 3rd (it's the 12th now), finance is slow getting me a new one. how long until you shut us off and do we lose our survey responses? we're on Pro monthly
  context:
    - |
      Formhollow Help / Billing / Failed payments
      When a renewal payment fails we retry it automatically 3, 7 and 13 days later and email the account owner each time. Counting the day of the first failure as day 0:
      Days 0 to 13: everything works as normal and a banner is shown to admins.
      Day 14: the account is restricted. Live surveys stop accepting responses, but you can still sign in, view results and export.
      Day 30: the subscription is cancelled and the account moves to the Free plan.
      Adding a working card at any point before day 30 triggers an immediate charge and restores service within minutes. There are no late fees.
    - |
      Formhollow Help / Billing / What happens on the Free plan
      Free accounts can have 3 live surveys and see the 100 most recent responses to each. Older responses are hidden, not erased, for 90 days from the downgrade; upgrade within that time and they reappear. After 90 days hidden responses are permanently deleted, and Support cannot recover them. Files uploaded by respondents are deleted sooner, 30 days after the downgrade. Custom domains, logic jumps and branding are switched off at once. Your survey designs are kept indefinitely.
    - |
      Formhollow Help / Billing / Paying by invoice (Enterprise)
      Enterprise customers may pay by bank transfer on net 30 terms. If an invoice is overdue, your account manager will contact you, and service continues for 45 days after the due date before any restriction. A late charge of 1.5% per month may be applied. Invoiced billing requires an annual contract of at least $6,000 and is not offered on Basic or Pro. Please include the invoice number in the transfer reference, as unmatched payments can take up to two weeks to
    - |
      Formhollow Help / Billing / Asking for more time
      Waiting on a replacement card? The account owner can request a one-off 7-day extension from Billing > Overview > "I need more time". It pushes back both the restriction and the cancellation date. The button is available only before the account is restricted, and once in any 12 months. Your billing date does not change. Support agents cannot grant further extensions. We also accept PayPort wallets and, in the US, ACH debit, either of which can be added as a backup method.
    - |
      Formhollow Help / Results / Exporting
      Open a survey and choose Results > Export. CSV and XLSX are available on all paid plans; SPSS needs Pro or above. Exports of more than 20,000 responses are prepared in the background and sent as a link that works for 72 hours. Uploaded files are not included in the spreadsheet; use Export > Attachments to download them as a ZIP. There is no way to export all surveys at once from the web app, although you can do so with the API. Timestamps are in UTC.
    - |
      Formhollow Help / Surveys / What respondents see when a survey is closed
      If a survey is closed by you, by a response quota or by an account restriction, visitors see "This survey isn't accepting responses right now". We never mention billing. Answers can't be queued or collected later, and anyone part way through will be unable to submit. Links and QR codes stay the same and start working again when the survey reopens. Scheduled email invitations are paused and have to be resumed by hand from the Share tab.
    - |
      Formhollow Help / Account / Deleting your account
      Deleting is different from cancelling. When the owner deletes an account, all surveys, responses and contact lists are removed from our live systems after a 14-day cooling-off period and from backups within a further 35 days. You will be asked to type the account name to confirm. Any remaining paid time is forfeited. Free accounts with no sign-in for 24 months are deleted after three warning emails.
      Did this solve your problem? Contact us | Status | Privacy
    - |
      Common decline messages. "do_not_honor": the bank gave no reason; ask them to allow charges from FORMHOLLOW INC. "insufficient_funds": often a monthly limit on a virtual or corporate card. "authentication_required": open the link in our email to approve the payment with your bank. "expired_card": add a new card, as the expiry date of a saved card can't be edited. We can't see any more detail than the message shown on your Billing page.
  answers:
    - |
      You have until the **[[17th|!26th]]**, when your live surveys stop taking responses. You'd still be able to log in, see results and export after that.

      Nothing is deleted at that stage. If it's still unpaid 30 days after the failure, you drop to the Free plan, which shows only the latest [[100|!250]] responses per survey. Older ones are hidden for 90 days and then erased for good, while respondents' uploaded files go after [[30|!14]] days.

      The account owner can get seven more days by clicking "I need more time" under Billing > Overview. That has to be done before the restriction starts, and it's allowed once a year. There are no late fees.[[|? Admins also get a text message the day before surveys close.]]
    - |
      Your surveys stop collecting on the 17th, or on the 24th if the owner requests the one-off extension [[before then|!after the restriction begins]]. Existing responses are safe for now, as older ones are only deleted [[90|!45]] days after a downgrade to Free, which happens on day 30 without the extension.
- app: support
  lang: en
  system: |
    You are Tally, billing assistant for Sendwright, an email delivery API. Show your arithmetic when explaining an invoice. You can't issue credits; the billing team can.
  prompt: |
    Our May invoice is way more than the $90 we normally pay. Explain please. Would the next plan up have been cheaper?
  context:
    - |
      INVOICE SW-2025-05-77104 | Account: Petrichor Books Ltd | Period: 1-31 May 2025 | Status: paid 1 June
      Growth plan, monthly ............ 1 x 90.00 = 90.00
      Additional emails (per 1,000) ... 160 x 0.90 = 144.00
      Dedicated IP .................... 0 x 30.00 = 0.00
      Address validation (per 1,000) .. 4 x 6.00 = 24.00
      Subtotal 258.00 | Tax 0.00 (reverse charge) | Total USD 258.00
      Previous invoices: April 90.00, March 90.00, February 90.00
    - |
      usage_summary account=petrichor-books month=2025-05
      {"emails_accepted":260000,"by_stream":{"transactional":71000,"broadcast":189000},"peak_day":{"date":"2025-05-22","emails":128400},"delivered":251930,"hard_bounced":5110,"soft_bounced":2960,"suppressed_not_billed":1874,"validations":4000,"usage_alerts":{"enabled":false,"recipients":[]},"hard_cap":null,"previous_month":{"emails_accepted":83000,"validations":0}}
    - |
      Pricing (current)
      | Plan | Monthly price | Emails included | Extra per 1,000 | Log retention |
      |---|---|---|---|---|
      | Seed | $20 | 15,000 | $1.40 | 7 days |
      | Growth | $90 | 100,000 | $0.90 | 30 days |
      | Volume | $210 | 300,000 | $0.65 | 45 days |
      | Fleet | $560 | 1,000,000 | $0.45 | 90 days |
      Unused emails do not roll over. Address validation is $6 per 1,000 lookups on every plan and is never included in the plan price. A dedicated IP is $30 a month on Growth and Volume; Fleet includes one.
    - |
      What counts as an email?
      Every recipient of a message that we accept for delivery counts as one email, including CC and BCC. Bounced messages count, since we attempted delivery. Messages to addresses on your suppression list, messages sent with a sandbox key and requests rejected with a 4xx error do not count. Retries after a soft bounce are not counted again. Inbound messages processed by a route count as one each. Overage is rounded up to the next 1,000 and billed in arrears with the following
    - |
      Changing plans
      Upgrades take effect immediately. You pay the full difference between the plan prices for the current month, and the larger allowance applies to the whole of that month, so upgrading before the month ends can wipe out overage you have already run up. Once an invoice has been issued, the plan for that period cannot be changed. Downgrades take effect on the first of the next month. There is no limit on how often you may change, and no minimum term on monthly billing.
    - |
      Avoiding surprises
      Under Account > Usage you can turn on alerts at 80% and 100% of your allowance and choose who receives them. Alerts are off by default for accounts created before 2024. You may also set a hard cap. When the cap is reached, broadcast streams are paused while transactional streams, such as password resets and receipts, continue to send and are billed as usual. Paused broadcasts are held for 72 hours and then discarded. Usage figures on the dashboard are updated hourly.
    - |
      Credits and refunds policy
      Usage charges are generally not refundable. We will consider a credit when sending was caused by a leaked API key that was reported within 7 days, or by a fault on our side. Requests go to billing@sendwright.example within 60 days of the invoice date. Service credits for downtime are covered by the SLA and apply to Volume and Fleet only. Approved credits are set against future invoices and are not paid out.
    - |
      Blog: "Simpler pricing for growing senders" (October 2022)
      Today we're retiring the Pro 150 plan and introducing Volume at $175 a month for 250,000 emails. We're also cutting overage on Growth to $1.00 per thousand. Customers on Pro 150 can stay on it until the end of next year. As always, there are no setup fees and no charge for extra team members or sending domains. Thanks for sending with us! Tags: pricing, announcements. 3 min read.
  answers:
    - |
      May came to $258 because you sent 260,000 emails, up from [[83,000|!71,000]] in April, and your plan includes 100,000.

      - Growth plan: $90
      - 160,000 extra emails at $0.90 per thousand: $144
      - 4,000 address validations: $24

      Most of the volume was broadcast mail, and nearly half the month's total went out on [[22 May|!12 May]][[|?, when your summer sale newsletter was sent twice]].

      Volume would have been a little cheaper, at $210 plus the same $24 for validation, saving you [[$24|!$48]]. It can't be applied to May now that the invoice is out. In a month like April, Growth is still $120 cheaper.
    - |
      The extra $168 is made up of $144 in overage and $24 for address lookups, which are billed separately on every plan. You went 160,000 emails past your allowance, and bounced messages [[count toward|!are left out of]] that figure. Your usage alerts are [[switched off|!going to an old address]].

      On Volume the bill would have been [[$234|!$199]] instead of $258. Next time you have a big month, upgrade before it ends and the larger allowance will cover the whole period. You can also turn on alerts at 80% and 100% under Account > Usage.
- app: support
  lang: en
  system: |
    Help assistant for Inkmoor Docs administrators. Customer plan: Business. Data region: Canada.
  history:
    - |
      An employee left and one of my co-admins deleted her account instead of suspending it. Now her team can't find a bunch of her documents.
    - |
      That can often be undone. When was the account deleted, and did your colleague choose to transfer her content at the time?
  prompt: |
    26 days ago, and no, he skipped the transfer step. Can we get it all back? I'd also like to see whether she downloaded anything in her last week.
  context:
    - |
      Admin guide › Users › Restore a deleted user
      A deleted user can be restored for 20 days on Standard, 30 days on Business and 90 days on Enterprise. Go to Admin › Users › Recently deleted, select the person and choose Restore. You need one free license. The account comes back in a suspended state with its private documents, folders and sharing settings. Group memberships and API tokens are not restored. After the window ends, the account and everything in its private space is purged and cannot be recovered by you or by Inkmoor. Only Super Admins can restore users.
    - |
      Admin guide › Users › Transfer content
      You can transfer all documents owned by an active or suspended user to another active user. Open the user, then choose More › Transfer content. The documents appear in the recipient's private space in a folder named after the previous owner. Links, comments and version history are preserved. Items in the user's Trash are not transferred; restore them first if you need them. Large transfers can take up to 4 hours, and we email you when they finish. Do not delete the user until you have received that email.
    - |
      Admin guide › Content › Who owns what
      Documents in a team space belong to the organization and are unaffected when their author leaves. Documents in a private space belong to the individual, even if they have been shared with others, and disappear for all collaborators when the owner's account is deleted. People who follow an old link see "This document is unavailable". To lower the risk, encourage teams to keep shared work in team spaces, or turn on "Require transfer before deletion" under Admin › Policies (Business and Enterprise).
    - |
      Admin guide › Security › Audit log
      | | Standard | Business | Enterprise |
      |---|---|---|---|
      | Sign-ins and admin actions | 30 days | 180 days | 2 years |
      | Sharing changes | not recorded | 180 days | 2 years |
      | Views, downloads and exports | not recorded | not recorded | 2 years |
      | Streaming to a SIEM | no | no | yes |
      Events remain in the log after a user is deleted. Upgrading does not backfill: events that were not recorded under your plan at the time are not available later. Filter by actor, event type or date, and export up to 50,000 rows as CSV.
    - |
      User guide › Trash
      Documents you delete stay in your Trash for 60 days and are then removed. Admins on Business and Enterprise can recover a document for a further 15 days from Admin › Content › Purged items, if the owner's account still exists. Emptying the Trash yourself starts that period at once. Restoring a document returns it to its original folder or, if that folder has gone, to the top level of your private space. Items in the Trash still count towards your storage
    - |
      Billing › Licenses
      Active users need a license. Suspended users also hold one, unless you convert them to Archived, which costs $3 per user per month and keeps their content read-only. Deleting a user frees the license immediately. Extra licenses can be bought at any time under Admin › Billing and are prorated to your renewal date. The number of free licenses is shown at the top of the Users page. Customers who buy through a reseller should contact the reseller to add licenses.
    - |
      Admin guide › Compliance › Legal holds (Enterprise)
      A legal hold preserves every document and version belonging to the selected people, even if they or an admin delete them. Users under hold cannot be purged. Holds are invisible to the people concerned. Compliance Admins can search held content and export it with a chain-of-custody report. A hold protects only content that exists when it is placed. Data is kept in your chosen region: United States, European Union, Canada or Australia.
  answers:
    - |
      Yes, but you have only about **[[four|!fourteen]] days** left, because Business keeps deleted users for 30 days.

      1. Make sure you have a free license.
      2. Have a Super Admin restore her from Admin › Users › Recently deleted. She'll come back [[suspended|!active]], with her documents and sharing intact.
      3. Recover anything you need from her Trash, as that isn't included in a transfer.
      4. Use More › Transfer content to hand her documents to a colleague, which can take up to [[4|!24]] hours.

      You won't be able to see her downloads, since your plan doesn't record them. The audit log does show her sign-ins and sharing changes for the past [[180 days|!two years]].
    - |
      Her private documents can still be recovered if a Super Admin restores the account before the [[30|!90]]-day window closes [1]. Downloads are logged only on Enterprise, and upgrading now [[wouldn't|!would]] reveal past ones [4].
