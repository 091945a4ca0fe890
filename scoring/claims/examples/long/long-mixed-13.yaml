- app: summary
  lang: en
  prompt: We're self-hosted on 4.1 with Postgres 13 and SAML login. What do I have to do to get to 5.0, and what will break?
  context:
    - |
      # Ferrowick 5.0.0 (2025-08-12)

      ## Before you upgrade
      - Direct upgrades are supported from 4.3 or later only. Older installations must first upgrade to 4.3.2 and let its background migrations finish (Admin > Jobs shows 0 pending).
      - PostgreSQL 14 is now the minimum. 16 is recommended. The installer exits without changes if it detects an older server.
      - The attachments table is rewritten. Expect roughly 10 minutes of downtime per million attachments. This migration cannot be rolled back; take a database backup first.

      ## Breaking changes
      - REST API v1 has been removed, as announced in 4.0. Requests to /api/v1 return 410. Use /api/v2. (#8812)
      - SAML assertions signed with SHA-1 are rejected. Configure your identity provider to use SHA-256. OIDC and LDAP are not affected. (#8840)
      - `FW_SMTP_URL` replaces `FW_MAIL_HOST` and `FW_MAIL_PORT`. The old variables still work but log a warning, and will be removed in 6.0.
      - Newly created personal access tokens expire after 90 days by default. Existing tokens keep their current expiry.

      ## New
      - Timeline view for projects (all editions)
      - Audit log streaming to S3-compatible storage (Enterprise only)
      - Saved filters can be shared with a team
      - Suggested assignees (Cloud only, beta)

      ## Fixed
      - Recurring tasks were created twice on the night clocks go back (#8701)
      - CSV export dropped rows after 50,000 (#8755)
      - Mentions did not notify users whose names contain an apostrophe (#8790, thanks @oduya)

      ## Known issues
      - Search returns incomplete results until reindexing finishes. Reindexing starts automatically after the upgrade.
      - Timeline view does not print correctly in landscape.
    - |
      # Ferrowick 4.3.2 (2025-06-03)

      Security release. All 4.x users should upgrade.
      - Fixes a flaw that let guests read the titles of private projects through the notification feed (FW-SA-2025-04, medium).
      - Supports PostgreSQL 12 to 16. Can be installed directly over any 4.x release.
      - Adds `fwctl doctor --next`, which lists settings and API clients that will stop working in 5.0. It is read-only.
      - Background migration of comment reactions continues from 4.3.0 and needs no downtime.

      The 4.3 series receives security fixes until 28 February 2026. 4.2 and earlier are no longer supported.
    - |
      # Ferrowick Desktop 5.0.0 (2025-08-14)

      - Requires server 4.2 or later.
      - Drops 32-bit builds.
      - The tray icon now shows the number of overdue tasks.
      - Fixed a blank window after waking from sleep on machines with two displays.
      - Automatic updates are staged over seven days. To update straight away choose Help > Check for updates.

      Downloads and checksums: https://get.ferrowick.example/desktop
    - |
      Releases > Archive > 4.1.0 (2024-10-22). Adds custom fields on subtasks, bulk archive and a Polish translation. PostgreSQL 11 is no longer supported; the minimum is now 12. The legacy board layout is deprecated and can be re-enabled until 4.2 with the flag `legacy_board`. Webhook retries now back off over 24 hours rather than
  answers:
    - |
      You can't jump straight there from 4.1.

      1. Install [[4.3.2|!4.2.0]] and wait for its background migrations to finish [1][2].
      2. Run `fwctl doctor --next` to [[list|!repair]] whatever would stop working in 5.0 [2].
      3. Move Postgres to the new minimum, version [[14|!16]], or later [1].
      4. Make sure your identity provider signs with SHA-256, since SHA-1 assertions will be refused [1].
      5. Back up the database, because the attachments migration is irreversible [1].
      6. Upgrade, allowing about ten minutes of downtime for each million attachments [1].

      Anything still calling API v1 will get a 410. Search results will be patchy until the automatic reindex completes[[|?, which usually takes under an hour]].
    - |
      Two things block you today: your Ferrowick version is below 4.3, and Postgres 13 is too old for 5.0. Go through 4.3.2 first, which [[runs on your current database version|!also needs a newer database version]], then upgrade Postgres.

      <~What changes afterwards:~>
      - **SAML:** Logins fail if your provider still signs with SHA-1.[[|? You can set `FW_ALLOW_SHA1` to keep them working temporarily.]]
      - **API:** Version 1 is gone, so clients must use `/api/v2`.
      - **Mail:** The old host and port variables [[keep working with a warning until 6.0|!stop working as soon as you start 5.0]].
      - **Tokens:** New ones default to a 90-day life, and existing ones are untouched.
- app: summary
  lang: en
  system: You turn project reports into briefings for the chief operating officer. Lead with what she must decide.
  prompt: |
    Brief please.

    PROJECT KESTREL: relocation of distribution from Aldwick to Brayton Cross
    Status report no. 19 | week ending 7 March 2025 | PM: Farouk Dessalines | Sponsor: Helen Mabry
    Overall AMBER (last week AMBER) | Schedule RED (AMBER) | Cost AMBER (AMBER) | People GREEN (AMBER) | Safety GREEN (GREEN)

    Headline
    Go-live forecast has moved from 28 April to 19 May. The sprinkler system failed its pressure test on 4 March owing to faulty couplings in zones C and D. The contractor, Aquillon Fire, accepts responsibility and will replace them at its own cost. Retest is booked for 26 March. The insurer will not allow stock into the building until a pass certificate is issued.

    Workstreams
    Racking: 11,200 of 14,000 pallet positions installed. Zones C and D paused to give the sprinkler crew access.
    Systems: warehouse software test cycle 2 complete, 412 of 430 scripts passed. Of the 18 failures, 3 are critical and all 3 concern carrier labels. Vendor patch promised for 14 March.
    Network: primary fibre live. Backup line awaiting landlord's wayleave, chased twice.
    People: consultation closed. Of 126 Aldwick staff, 88 will transfer, 29 have chosen redundancy and 9 are undecided. The plan assumed 80 transfers. Shuttle bus contract signed for 12 months.
    Customers: letters drafted but being held until the date is firm.

    Finance (GBP thousands)
    Line              Budget   Spent   Forecast
    Fit-out            2,100   1,640      2,180
    Systems              640     455        640
    People               520      90        470
    Dual running         240      60        330
    Total              3,500   2,245      3,620
    Contingency of 200 is held separately by the sponsor and none has been released. The forecast does not include either lease option below.

    Decision needed from COO by 14 March
    The Aldwick lease ends on 31 May. Clearing the site takes four weeks from go-live, so we will overrun. The landlord offers:
    Option 1: one month to 30 June, 55k.
    Option 2: three months to 31 August, 135k.
    PM recommends option 1. Finance (R. Sandhu) prefers option 2, as the landlord has said that no further extension would be offered after option 1. Offer lapses 17 March.

    Top risks
    R7   Second sprinkler failure would add about three more weeks. Likelihood low. Owner FD.
    R12  Go-live is now only two weeks before the garden furniture promotion on 2 June. Likelihood of service impact medium. Commercial have been asked whether it can move; no answer yet. Owner HM.
    R15  Forklift delivery (6 trucks) not yet confirmed by supplier. Hire trucks available at 5 days' notice. Owner JL.
    R9   CLOSED. Planning consent for 24-hour operation granted 27 February.

    Next week
    Coupling replacement starts Monday. First aid and fire marshal training, group 1. Agree stock transfer sequence with transport. Draft test cycle 3 plan. Site visit for transferring night shift (Thursday).

    Distribution: Kestrel steering group. Internal. Template PMO-04 rev C.
  answers:
    - |
      **You need to choose an Aldwick lease extension by [[14 March|!26 March]].** One month costs £55k and three months cost £135k. The project manager favours the shorter one, while Finance wants the longer because [[the landlord won't extend again after a single month|?it would leave time to sell off the old racking]].

      Go-live has slipped [[three|!five]] weeks to 19 May after the sprinklers failed a pressure test. The contractor is paying for the fix, and no stock can go in until the system passes. Costs are forecast at £3.62m, or [[£120k|!£80k]] over budget before any lease extension. The £200k contingency is untouched. On the plus side, 88 staff are transferring against a planned 80.
    - |
      - **Decision:** Extend the old lease to 30 June (£55k) or 31 August (£135k), with your answer due on 14 March.
      - **Why:** The move is now expected on 19 May, and four weeks of clearance runs past the 31 May lease end.
      - **Status:** The project is amber overall, but the schedule has turned red.
      - **Cost:** The largest overrun is in [[dual running, at £90k|!fit-out, at £80k]].
      - **Systems:** Three critical label defects [[await a vendor patch|!have been fixed by a vendor patch]].
      - **Watch:** The garden furniture promotion starts two weeks after go-live, and Commercial hasn't said whether it can shift.[[|? Two major customers have already raised concerns about the date.]]
- app: summary
  lang: en
  prompt: my band is the Pulsa 2 (not pro). whats in the new update for me, and did they fix the sleep thing where it stops recording
  context:
    - |
      source: support.pulsa.example/firmware | crawled 2025-04-19 | lang=en-US

      Firmware 7.4 (rolling out from April 15, 2025)
      Applies to: Pulsa 2, Pulsa 2 Pro. The original Pulsa stays on 6.9 and receives security updates only.
      Rollout is gradual and should reach all bands by April 29. There is no way to request it early.

      New for all supported bands
      * Silent alarms can now repeat on chosen weekdays. Up to 8 alarms (previously 5).
      * Rowing and stair climbing are detected automatically after 10 minutes of activity.
      * Three new clock faces: Ledger, Tide and Big Type.
      * Find My Phone now rings even when the phone is muted.

      New for Pulsa 2 Pro
      * Back-to-start navigation using built-in GPS.
      * Overnight skin temperature trends. Requires five nights of wear to set a baseline.
      * GPS lock is up to 30% faster.

      Fixes
      * Sleep tracking no longer ends for the night if you get up for less than 15 minutes. Nights recorded before the update will not be recalculated. (Pulsa 2, Pulsa 2 Pro)
      * Pool lengths were overcounted when using a kickboard. (Pulsa 2, Pulsa 2 Pro)
      * The band could restart when a call arrived during a GPS workout. (Pulsa 2 Pro)

      Changes
      * Continuous blood oxygen monitoring is switched off by this update to extend battery life. You can turn it back on in the app under Band > Sensors.
      * The Breathe widget has moved into the Wellbeing menu.

      Known issues
      * Naps shorter than 45 minutes are still not recorded. We are investigating.
      * Weather may show the previous city for up to an hour after travel.

      How to install
      You need Pulsa app 12.2 or later and at least 40% charge on the band. When the update is ready, a banner appears on the app's Today tab. Keep the band near your phone. Installation takes about 20 minutes and the band restarts twice. Your data and alarms are kept. Firmware cannot be downgraded.

      ----------

      Firmware 7.3 (January 21, 2025)
      Applies to: Pulsa 2, Pulsa 2 Pro.
      * Adds quick replies for messages.
      * Adds high heart rate alerts while at rest. The threshold can be set from 100 to 150 bpm.
      * Improves step counting when pushing a stroller or cart.
      * Fixes the display staying lit in Sleep mode.
      Known issue: sleep tracking may end early if you get out of bed during the night. As a workaround, edit the wake time by hand in the app.
      Requires Pulsa app 11.8 or later and 30% charge. Installation takes about 10 minutes.

      ----------

      Firmware 7.2 (October 8, 2024)
      Applies to: Pulsa 2, Pulsa 2 Pro.
      * Adds a timer and stopwatch that keep running during workouts.
      * Adds Portuguese and Korean.
      * Move reminders can be limited to working hours.
      * Fixes a problem where the battery level jumped from 20% to 5% in cold weather.
      * Fixes music controls not responding after the phone's Bluetooth was turned off and on again.

      ----------

      Firmware 6.9.3 (December 2, 2024)
      Applies to: Pulsa (1st generation).
      * Security improvements to pairing.
      * Removes the discontinued Challenges feature. Badges that you have already earned remain visible in your profile.

      Pulsa products are not medical devices and are not intended to diagnose or treat any condition. Features vary by region.
      Was this article helpful? 1,204 of 1,730 said yes. Related: Restart your band | Care for your strap | Warranty
  answers:
    - |
      Yes, version 7.4 keeps tracking your sleep as long as you're up for under [[15|!45]] minutes. It [[won't|!will]] go back and correct earlier nights, and short naps still aren't logged.

      <~You also get:~>
      - Up to eight silent alarms, which can repeat on the days you pick
      - Automatic detection of rowing and stair climbing
      - Three more clock faces
      - [[A phone finder that rings even on mute|!Skin temperature trends while you sleep]]

      The update turns off continuous blood oxygen readings, but you can switch them back on under Band > Sensors. It should reach you by April 29.[[|? Restarting the app often makes it show up sooner.]]
    - |
      The sleep cut-off is fixed on your model for trips out of bed shorter than 15 minutes, and you gain more alarms, new clock faces and auto-detected rowing and stairs. Navigation and skin temperature are [[Pro only|!included too]]. To install it you'll need app version 12.2 or newer, 40% battery[[|?, a Wi-Fi connection]] and about 20 minutes.
- app: summary
  lang: en
  history:
    - I sit on the grants panel and have six of these to read tonight.
    - Send them over one at a time and tell me what you need from each.
  prompt: |
    Are they on target, and what are they asking us for?

    Interim report to the Averill Foundation | Grant AF-2291 | River Lidden Restoration Partnership
    Period: months 1-12 of 24 (April 2024 to March 2025) | Award: £180,000 | Author: Tamsin Okoro, project officer

    1. Progress against outputs
    Output | Year 1 target | Year 1 actual | Whole-project target
    Riverbank fenced from livestock | 4.0 km | 5.2 km | 8.0 km
    Trees planted | 6,000 | 4,100 | 12,000
    Weirs removed | 1 | 0 | 2
    Volunteers trained in monitoring | 30 | 47 | 50
    School visits | 10 | 10 | 20

    2. Narrative
    Farmers have been more willing than we expected. Eleven have signed ten-year agreements, helped by our offer of solar drinking troughs. Planting fell short because the two largest sites were under water from December to mid February. The unplanted saplings are being held by the nursery at no charge and will go in this November.

    Removal of Pocket Mill weir was due in September. The pre-works survey found native crayfish immediately upstream, so a licence is needed to move them. We applied in January and have not yet had a decision. In-river work is only allowed from July to September. If the licence arrives by June we will remove Pocket Mill this summer, but our contractor cannot do both weirs in one season, so Garth weir would fall in summer 2026, after the grant ends.

    Volunteers sampled 14 sites monthly. Phosphate was lower than baseline at 9 sites, unchanged at 3 and higher at 2, both below the Lidden Bridge sewage works. One year's data in a very wet year is not enough to attribute any change to our work. We have shared the readings with the water company, which has acknowledged receipt.

    3. Spend
    Heading | Year 1 budget | Year 1 actual
    Staff | £38,000 | £38,000
    Fencing and troughs | £20,000 | £27,500
    Trees | £12,000 | £8,200
    Weir works | £25,000 | £4,300
    Training and schools | £5,000 | £5,000
    Total | £100,000 | £83,000

    4. Requests
    (a) A six-month extension, to 30 September 2026, with no increase in the award.
    (b) Permission to move £7,500 from the Year 2 evaluation budget of £15,000 to cover the fencing overspend. Hexley College has offered to do part of the evaluation as a student project; this is agreed in principle but not in writing.
    (c) To carry forward the unspent tree and weir money.

    5. Match funding
    We committed to raise £40,000. So far £28,000 is confirmed (county council £20,000, angling club £8,000). An application for £12,000 to the Brightwater Fund will be decided in June.

    6. Safeguarding and incidents
    One volunteer sprained a wrist on a wet bank in November. Sampling is now done in pairs. There were no safeguarding concerns.

    7. What we have learned
    Ecological surveys should be commissioned before the works timetable is fixed. Farmers respond better to a visit from a neighbour who has already signed than to a letter from us.

    Attachments (not included in this export): site map, photographs, signed statement of expenditure.
  answers:
    - |
      They met or beat [[three|!four]] of their five first-year targets. Fencing and volunteer training are ahead, and school visits are exactly on plan. Tree planting is 1,900 short because of [[flooded sites|!a shortage of saplings]], and no weir has come out, as they're waiting for a licence to move crayfish.

      <~They ask for three things:~>
      1. Six more months, to the end of September 2026, [[at no extra cost|!with a £12,000 top-up]].
      2. Approval to shift half of the Year 2 evaluation budget to cover overspending on fencing.
      3. Carry-forward of what they haven't spent on trees and weirs.

      The college's offer to help with evaluation isn't in writing yet.[[|? The college evaluated an earlier project for the partnership.]]
    - |
      It's a mixed picture, with the weirs as the main concern. Even if the licence comes by June, [[Garth|!Pocket Mill]] weir can't be removed until summer 2026, which is after the grant's current end. They have spent £83,000 of a £100,000 first-year budget and confirmed [[70%|!all]] of their match funding. Phosphate fell at nine of 14 sites, though they say it's too soon to claim credit. The two sites that got worse are below a sewage works[[|?, which overflowed repeatedly during the winter]]. They want a six-month no-cost extension, a £7,500 transfer from evaluation to fencing, and permission to roll over unspent funds.
- app: summary
  lang: en
  prompt: Summarize where the checkout rewrite stands for someone back from three weeks of leave.
  context:
    - |
      [wiki export] Team Marmot / Weekly update / 2025-W36 (Sept 5) / author: Priyam Sethi
      New checkout is live for 5% of web traffic in Canada. Conversion 61.0% vs 60.8% on the old flow, too early to read. Plan: 25% on Sept 9, 50% on Sept 16, 100% on Sept 23, then start the US on Oct 1.
      Done: address autocomplete, saved cards, French strings.
      In progress: gift cards (Oksana), wallet payments (Luis), accessibility audit (external, Clearpath).
      Risks: the tax service has a rate limit of 200 requests a second and we have not load tested against it. Design is shared with the loyalty team until the end of the month, so the order confirmation page is using the old layout for now.
    - |
      [wiki export] Team Marmot / Weekly update / 2025-W37 (Sept 12) / author: Priyam Sethi
      Went to 25% on Tuesday as planned. Rolled back to 0% on Wednesday at 14:20 after support reported duplicate charges (INC-3307). Cause: the Pay button re-enabled after a 10-second timeout and the retry was sent with a new idempotency key. 143 customers were charged twice, CAD 11,920 in total. All were refunded by Thursday evening and sent an apology email. No orders shipped twice. Fix is in review (PR 5521). Postmortem is Monday, Luis facilitating.
      Gift cards: code complete, waiting for QA.
      Wallet payments: paused while Luis works on the incident.
      Audit: Clearpath delivered 12 findings, of which 2 are blockers (focus is lost in the card form; errors are not announced to screen readers).
      Shout-out to Bettina in support for spotting the pattern from just four tickets.
    - |
      [wiki export] Team Marmot / Weekly update / 2025-W38 (Sept 19) / author: Oksana Hrytsenko (Priyam at offsite)
      Fix shipped Monday. Back to 5% Tuesday and 25% Thursday, with no duplicates since. New alert pages on-call if the same card is charged the same amount twice within two minutes.
      Conversion at 25%: 62.9% vs 60.7%. Analytics says it needs another week of data before calling that significant. p95 page load is 1.4 s vs 2.3 s on the old flow.
      Revised plan: 50% on Sept 30, 100% of Canada on Oct 7. The US launch moves to January, because it would otherwise run into the holiday code freeze that starts Oct 27. Decision made by Dana Whitlock (VP Product).
      Gift cards: passed QA, live.
      Wallet payments: cut from this release. No new date.
      Accessibility: focus bug fixed. Screen reader announcements are still open (Tomasz) and must be closed before we go to 50%.
      Load test: tax service started returning 429s at 210 requests a second. Canada peak is about 90, so this is fine for now, but US peak would be about 600. We have asked the vendor for a quote for a higher tier.
      Help wanted: someone to take over the on-call shift of Sept 27-28 from Luis.
      Comments (2): "Is the old checkout still getting patches?" (M. Abara) / "Security only, until the US has moved." (O. Hrytsenko)
    - |
      [wiki export] Team Pika / Weekly update / 2025-W38 / Mobile app checkout is unchanged this quarter. Loyalty points balance on the cart screen is at 50% rollout and goes to 100% on Sept 24. Crash-free sessions 99.7%. We are still hiring one senior engineer, with two onsites next
  answers:
    - |
      As of Sept 19, the new checkout is serving [[25%|!50%]] of Canadian web traffic and should reach everyone there on Oct 7 [3]. It was briefly pulled after a retry bug double-charged [[143|!210]] customers, all of whom got their money back [2]. The fix is out and the problem hasn't recurred [3].

      The US launch has moved from Oct 1 to January to stay clear of the holiday freeze [1][3]. Gift cards are live, while wallet payments were dropped from this release[[|? after the provider changed its API]] [3]. Conversion looks about two points better, [[but that isn't confirmed as significant yet|!and Analytics has confirmed that as significant]] [3].
    - |
      <~**While you were out**~>
      - A duplicate-charge incident forced a full rollback, and CAD 11,920 was refunded with an apology[[|? and a discount code]].
      - The rollout has since recovered to a quarter of web traffic in Canada.
      - [[Dana Whitlock|!Priyam Sethi]] pushed the US launch to January.

      <~**Still open**~>
      - Tomasz has to fix [[screen reader error announcements|!the lost focus in the card form]] before the Sept 30 step to 50%.
      - The tax service copes with Canada but not with US peak load, so the team has [[requested a price for|!signed up for]] a bigger tier.
      - Luis needs on-call cover for Sept 27-28.
