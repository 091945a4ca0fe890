- app: support
  lang: en
  system: |
    You are the in-app help assistant for Plankboard, a project management tool. Answer using the documents between the tags. Give steps as a numbered list where it helps.

    <documents>
    <document id="kb-2210" title="Set up SAML single sign-on">
    SAML SSO is available on the Business and Enterprise plans and can only be configured by a workspace owner. Before you begin, verify your email domain. Then: (1) Open Settings > Security > Single sign-on and click Configure. (2) Copy the ACS URL and Entity ID shown there into a new SAML 2.0 application in your identity provider. (3) Set the NameID format to email address. (4) Paste your provider's metadata URL into Plankboard, or upload the XML file. (5) Click Test connection. (6) When the test passes, switch on Require SSO. Members are signed out and receive an email asking them to sign in through your provider.
    </document>
    <document id="kb-2204" title="Verify a domain">
    Go to Settings > Security > Domains and select Add domain. Plankboard generates a TXT record beginning plankboard-verify= which you add at your DNS host. Most records are detected within an hour, but it may take up to 72 hours. A domain can be claimed by one workspace only. Subdomains must be verified separately. Leave the record in place, because we re-check it every month.
    </document>
    <document id="kb-2215" title="SSO: frequently asked questions">
    Do guests have to use SSO? No. Guests keep signing in with an email address and password. What if our identity provider goes down? Workspace owners can always sign in with a password at plankboard.example/login/recovery. Can we connect more than one provider? Multiple providers are supported on Enterprise only. Do personal API tokens stop working? No, existing tokens remain valid until
    </document>
    <document id="kb-2230" title="Provision users with SCIM">
    Enterprise workspaces can create, update and deactivate members automatically using SCIM 2.0. Generate a bearer token under Settings > Security > Provisioning and enter it in your identity provider. Groups pushed from the provider appear as Plankboard teams and are read-only. Deactivated members keep their name on past comments, and their open tasks become unassigned. Tokens expire after one year.
    </document>
    <document id="kb-1108" title="Two-step verification">
    Any member can turn on two-step verification from Profile > Account using an authenticator app. Save the ten backup codes somewhere safe; each works once. Admins on paid plans can make two-step verification mandatory for everyone, with a grace period of 7 days. Text message codes were retired in 2023. If you lose both your device and your codes, ask a workspace admin to reset it for you.
    </document>
    <document id="rel-2025-02" title="Release notes, February">
    New: color rules for calendar view. Improved: the audit log now records sign-in method and can be filtered by member. Fixed: an issue that caused the sidebar to collapse after switching workspaces on tablets.
    </document>
    </documents>
  prompt: How do I set up SSO?
  answers:
    - |
      To set up SSO, you need to be a workspace [[owner|!billing admin]] on the Business or Enterprise plan.

      1. Verify your email domain under **Settings > Security > Domains**.
      2. Go to **Settings > Security > Single sign-on** and click **Configure**.
      3. Create a SAML 2.0 app in your identity provider, using the ACS URL and Entity ID from Plankboard.
      4. Choose email address as the NameID format.
      5. Add your provider's metadata to Plankboard, either as a URL or as an XML file.
      6. Click **Test connection**[[|? from a private browser window]].
      7. Once the test succeeds, turn on **Require SSO**.

      Your members will then be signed out and emailed a request to log in through your provider. <~Let me know if you get stuck on any step!~>
    - |
      On a Business or Enterprise plan, a workspace owner can set up SAML SSO under **Settings > Security > Single sign-on**, after verifying your email domain. Copy the ACS URL and Entity ID into your identity provider, add the provider's metadata to Plankboard, test the connection and then enable **Require SSO**. Guests [[will continue to log in with their email and password|!will then have to log in through SSO as well]].
- app: support
  lang: en
  prompt: we're a team of 12, how much would the Team plan cost us
  context:
    - |
      Taskorra pricing (USD)
      Free: $0 for up to 5 members, 3 active projects and 500 MB of storage.
      Team: $9 per member per month billed annually, or $11 per member billed monthly. Unlimited projects, timeline view, custom fields, 100 GB of storage and 1,000 automation runs a month.
      Scale: $18 per member per month billed annually, or $22 billed monthly. Everything in Team plus portfolios, workload view, approvals, 1 TB of storage and priority support.
      Prices exclude sales tax and VAT.
    - |
      Who counts as a billable member?
      You pay for every owner, admin and member in your workspace, starting when they accept their invitation. Viewers are free and unlimited on all paid plans; they can read and comment but can't edit tasks. When you add someone partway through a billing period we charge a prorated amount for the time remaining. When you remove someone, the unused time becomes a credit toward your next invoice.
    - |
      Free trial
      Every new workspace can try Team or Scale for 14 days. No credit card is needed. When the trial ends, the workspace moves to Free unless you choose a plan. Nothing is deleted, but projects above the Free limit become read-only until you upgrade or archive some. Trials are limited to one per workspace. To upgrade at any time, an owner can go to Admin > Billing > Change plan.
    - |
      Payment methods and invoices
      We accept all major credit and debit cards. Annual subscriptions of 25 seats or more can be paid by bank transfer on net-30 terms. Invoices are emailed to the billing contact and stored under Admin > Billing > History. To add a tax ID or purchase order number, edit your billing details before the renewal date, as issued invoices cannot be changed. If a card payment fails we retry it three times over
    - |
      Discounts for nonprofits and education
      Registered charities receive 40% off annual plans. Accredited schools and universities receive 50% off for staff, and student project groups can use Team at no cost for one semester. Apply at taskorra.example/good with proof of status. We normally reply within five business days. Discounts start from the next invoice and are not applied retroactively.
    - |
      Canceling or downgrading
      You can cancel from Admin > Billing whenever you like and keep paid features until the end of the period you've paid for. We don't give partial refunds on monthly plans. Annual plans are refundable in full within 30 days of the first purchase. Before downgrading, consider exporting any custom field data, which is hidden on the Free plan. Workspaces with no sign-ins for 18 months may be deleted after two email warnings.
    - |
      Blog: Five habits of teams that ship on time
      We looked at how thousands of small teams plan their week. The ones that hit their dates tend to give every task a single owner, keep work in progress low, review the backlog on a fixed day, write down decisions where the work lives and celebrate finished projects. In this post we walk through each habit and share a template you can copy. 6 min read.
  answers:
    - |
      For 12 members, the Team plan comes to **[[$108|!$96]] per month** if you pay annually, or **$132 per month** if you pay monthly. Those prices don't include sales tax or VAT.
    - |
      The Team plan is $9 per member per month with annual billing, or [[$11|!$18]] with monthly billing. <~For your team of 12, that means:~>

      - **Billed annually:** $108 a month, or [[$1,296|!$1,196]] for the year, before tax
      - **Billed monthly:** $132 a month, before tax

      The plan includes unlimited projects, timeline view, custom fields and 100 GB of storage. Anyone who only needs to read and comment can be added as a viewer for free. New workspaces can also try it for 14 days without a credit card.
- app: support
  lang: en
  prompt: |
    Context information is below.
    ---------------------
    file_path: docs/tasks/recurring.mdx

    Recurring tasks. Open a task and click its due date, then select Repeat at the bottom of the date picker. Choose Daily, Weekly, Monthly, Yearly or Custom (for example, every second Tuesday). Next, decide when the following copy should be created: "On completion" waits until the current one is marked done, while "On schedule" creates it whether or not the last one was finished. Click Save. A looping arrow icon appears next to the date. Recurring tasks are included in all Orbitask plans.

    file_path: docs/tasks/recurring.mdx

    What is copied. Each new occurrence keeps the title, description, assignee, labels and subtasks. Comments, attachments and logged time are not carried over. Subtask due dates shift by the same interval as the parent. Ending a series. Click the looping arrow and choose Stop repeating, or set an end date when you create the rule. Deleting a single occurrence does not end the series.

    file_path: docs/tasks/reminders.mdx

    Reminders are personal, so nobody else sees the ones you set. Hover over a task and press R, then pick a time. By default Orbitask also notifies the assignee at 9:00 on the due date, in their own time zone. You can change that hour under Preferences > Notifications. Snoozed reminders come back at the top of your Inbox. On mobile, make sure push notifications are allowed in your phone's

    file_path: docs/projects/templates.mdx

    If you repeat a whole set of tasks, such as a client onboarding or a monthly close, save the project as a template. Open the project menu and select Save as template. Dates are stored relative to the project start, and roles can stand in for named assignees. Templates are shared with the whole workspace unless you mark them private. Custom templates need the Plus plan or higher.

    file_path: docs/tasks/dependencies.mdx

    Mark a task as "blocked by" another to show the order that work has to happen in. When the blocking task is completed, the assignee of the waiting task gets a notification. In Gantt view, drag from the dot at the end of one bar to the start of the next. With auto-shift on, moving a task also moves everything that depends on it, skipping weekends. Circular dependencies are rejected with an error.

    file_path: docs/reference/shortcuts.mdx

    Q quick add. D set due date. A assign. L add label. E archive. Shift+D duplicate task. / search. G then I go to Inbox. G then M go to My Work. Press ? anywhere in the app to see the full list. Shortcuts are disabled while the cursor is in a text field and can be switched off entirely under Preferences > Accessibility. They are not currently customizable.

    file_path: docs/integrations/email-to-task.mdx

    Every project has its own email address, found under Project menu > Add tasks by email. The subject line becomes the task title and the body becomes the description. Attachments up to 20 MB are included. Anyone you copy who is a member of the workspace is added as a follower. If the address starts receiving spam, click Regenerate to get a new one; the old address stops working immediately.
    ---------------------
    Given the context information and not prior knowledge, answer the query.
    Query: can i make a task repeat every week?
    Answer:
  answers:
    - |
      Yes, recurring tasks are available on [[every Orbitask plan|!the Plus plan and above]].

      1. Open the task and click the due date.
      2. Select **Repeat** at the bottom of the date picker.
      3. Choose **Weekly**.
      4. Pick **On completion** to create the next task once the current one is done, or **On schedule** to create it regardless.
      5. Click **Save**.

      Each new copy keeps the title, description, assignee, labels and [[subtasks|!attachments]]. To end the series later, click the looping arrow icon and choose **Stop repeating**.
    - |
      <~Sure!~> Click the task's due date, select **Repeat**, choose **Weekly** and save. You'll see a looping arrow beside the date once it's set up.[[|? The next four occurrences will also show in your calendar view.]] Note that comments, attachments and logged time don't carry over to the next occurrence.
- app: support
  lang: en
  system: You are Cairnly's support bot. Cite the passages you use with numbers in square brackets.
  prompt: I deleted a project by accident. Can I get it back?
  context:
    - |
      Restore deleted items
      Deleted projects, lists and tasks go to the Trash, where they stay for 30 days before being permanently removed. To restore one, click your workspace name at the top left, choose Trash, find the item (you can filter by type or by who deleted it) and click Restore. A project can be restored by the person who deleted it or by any workspace admin. It returns to its original folder with its tasks, comments, files and members intact.
    - |
      After restoring a project
      Automations in a restored project are paused so that they don't fire on overdue tasks all at once. Turn them back on from the project's Automate tab. Public share links are revoked on deletion and have to be created again. If the original folder no longer exists, the project is placed under Unsorted. Very large projects may take a few minutes to reappear in search results and dashboards.
    - |
      Archive vs. delete
      Archiving hides a finished project from the sidebar while keeping everything in it searchable, with no time limit. Archived projects are read-only and don't count toward your plan's project limit. To see them, open All projects and switch on Show archived. We recommend archiving rather than deleting whenever you might want to look at the work again. Only project leads and admins can archive or
    - |
      Data retention and backups
      Cairnly takes encrypted backups every six hours for disaster recovery. These cover the service as a whole and can't be used to recover an individual customer's items. Once something has been removed from the Trash, either automatically or because an admin clicked Empty trash, our support team is not able to bring it back. For your own records, admins can download a full export in JSON from Workspace settings > Data.
    - |
      Deleting a workspace
      Only the primary owner can delete a workspace. You'll be asked to type its name and confirm by email. The workspace is suspended immediately and erased after 14 days; to cancel during this time, use the link in the confirmation email. Any active subscription is ended and no further charges are made. Members keep their Cairnly accounts and their access to other workspaces.
    - |
      Activity history
      Every task has an Activity tab showing who changed what and when. For descriptions and docs, choose Version history from the three-dot menu to compare or roll back edits. Starter workspaces keep 7 days of history and Pro workspaces keep 12 months. Bulk edits appear as a single entry. Changes made by an integration are attributed to the person who connected it, with a small plug icon beside their name.
    - |
      Community forum > Feature requests > "Ask for confirmation before moving lists"
      Posted by tamsin_k, 41 votes. I keep dragging lists into the wrong folder on my trackpad, would love a prompt or a lock option. Reply from Cairnly staff: Thanks for the suggestion! We've passed this to the navigation team and will update the thread if it's scheduled. Status: under review.
  answers:
    - |
      Yes, deleted projects stay in the Trash for **[[30|!14]] days**, so you can restore yours during that time [1]. Click your workspace name in the top left, open **Trash**, find the project and click **Restore** [1]. It will come back with all of its tasks, comments, files and members [1]. Afterwards, you'll need to switch its automations back on and recreate any public share links [2]. <~I hope that helps!~>
    - |
      <~Don't worry, here's how to recover it:~>

      1. Click your workspace name at the top left.
      2. Select **Trash**.
      3. Locate the project, filtering by type if needed.
      4. Click **Restore** [1].

      The project goes back to its original folder with its contents intact[[|?, and its members get an email letting them know]] [1]. Its automations will be paused, and you can re-enable them in the **Automate** tab [2]. Be sure to do the restore within 30 days of deleting it [1]. Once it has been removed from the Trash, [[even our support team can't|!only our support team can]] recover it [4].
- app: support
  lang: en
  system: |
    Role: support agent for Fernpath, project software for agencies.
    Tone: friendly, plain English. Don't promise features.

    Search results for the latest message:

    [1] Inviting clients as guests (score 0.88)
    Guests are people outside your company who see only the projects you share with them. To invite one, open the project, click Share, type their email address, choose Guest from the role menu and click Send invite. The invitation link is valid for 10 days and can be re-sent from the same panel. Guests don't use a paid seat. The Studio plan includes up to 20 guests and the Agency plan has no limit.

    [2] What guests can see and do (score 0.85)
    Guests can view tasks and milestones, leave comments, upload files and approve deliverables. They can't create or delete tasks, invite other people, or see budgets, billing rates and timesheets. Any task or comment marked Internal (the padlock icon) is hidden from them. To check how a project looks from their side, choose Preview as guest from the Share panel.

    [3] Roles overview (score 0.74)
    Owner: manages the subscription and can close the account. Manager: creates projects, sets budgets and approves timesheets. Member: works on tasks and logs time in projects they have joined. Contractor: like a Member, but sees only tasks assigned to them; uses a paid seat. Roles can be changed under People at any time and take effect at the person's next page load.

    [4] Public status pages (score 0.71)
    If a stakeholder only wants a progress summary, publish a read-only status page. It shows milestones, percent complete and your latest written update, and needs no login. You can add a password and your own logo. Pages refresh every 15 minutes. Search engines are asked not to index them, but anyone who has the link can open it, so avoid including

    [5] Removing someone (score 0.66)
    Open People, find the person and select Remove from the menu beside their name. Access ends at once. Their comments, files and time entries remain in place. To take someone off a single project while leaving their other access alone, use that project's Share panel. If you removed a paid user, the seat stays on your subscription until you reduce the count under Plan & billing.

    [6] Sending invoices to clients (score 0.59)
    Turn approved time and expenses into an invoice from the project's Finance tab. Group lines by task, person or service, add tax, and send it as a PDF or with a payment link. Reminders can go out automatically 3, 7 and 14 days after the due date. Invoice numbers run in sequence across the account and the prefix can be edited under Company settings. Multi-currency invoicing is part of the Agency plan.

    [7] Email notifications (score 0.52)
    By default people are emailed when they are mentioned, assigned or asked for an approval. Replying to the email posts a comment on the task. Each person can switch to a daily digest from their own profile.

    [8] Archiving a finished project (score 0.47)
    When the work is delivered and the last invoice is paid, choose Archive from the project menu. Running timers are stopped and no further time can be logged. Archived projects still appear in profitability reports and can be reopened by a Manager.
  prompt: How can I give a client access to a project? I don't want them seeing our budget.
  answers:
    - |
      You can invite your client as a **guest**, since guests can't see budgets, billing rates or timesheets. Open the project, click **Share**, enter their email, select **Guest** and click **Send invite**. The link they receive is valid for [[10 days|!48 hours]]. Once they're in, they can view tasks and milestones, comment, upload files and approve deliverables. Anything you mark as Internal stays hidden from them. You can use **Preview as guest** in the Share panel to see exactly what they'll see.
    - |
      Add them from the project's **Share** panel with the **Guest** role, which doesn't take up a paid seat [1]. Guests see only the projects you share with them, and budgets are hidden from them [1][2].[[|? A Manager has to approve the invitation before it goes out.]] <~Would you like more detail on what guests can do?~>
