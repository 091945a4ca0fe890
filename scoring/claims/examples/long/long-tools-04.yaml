- app: agent
  lang: en
  system: You are a research assistant with web access. Prefer primary sources, and say when sources disagree or a page could not be read.
  prompt: Is the Vantorre Strait tunnel still opening in 2027? What's it costing now, and why the overruns?
  tools:
    - name: web_search
      arguments: '{"query": "Vantorre Strait tunnel opening date cost 2025"}'
      result: |
        1. Vantorre Link on track for 2027, says minister | The Halden Courier
           https://haldencourier.example/2023/04/vantorre-on-track
           Apr 12, 2023 — Transport minister Oskar Rehnholm insisted the 14 km rail tunnel would carry its first passengers in December 2027 and stay within its €4.2 billion budget...
        2. Project update, September 2025 - Vantorre Link Authority
           https://vantorrelink.example/updates/2025-09
           Sep 18, 2025 — The board has approved a revised baseline for schedule and cost following the independent...
        3. Tunnel bill "could hit €7bn", insiders warn | Daily Signal Post
           https://signalpost.example/news/tunnel-7bn
           Oct 2, 2025 — Two unnamed people close to the project say that contractor claims have not been fully counted... Subscribe to read
        4. Vantorre Strait ferry timetable and fares 2025
           https://straitferries.example/timetable
           Crossings every 40 minutes, journey time 55 minutes. Foot passengers from €9. Book online and save...
        5. Report 2025:14 The Vantorre Link - National Audit Chamber
           https://auditchamber.example/reports/2025-14
           Jun 5, 2025 — We examined whether the Authority managed ground risk and procurement effectively...
    - name: fetch
      arguments: '{"url": "https://vantorrelink.example/updates/2025-09"}'
      result: |
        Skip to content | About | Construction | Environment | Jobs | Press
        Project update, September 2025

        The board has approved a revised baseline for schedule and cost following the independent review. Freight trains are now expected to begin running in autumn 2029, with passenger services following in spring 2030. The cost estimate is €5.6 billion in 2025 prices, against €4.2 billion at approval. It includes a remaining contingency of €300 million.

        Tunnelling is 68% complete. Boring machine Astrid, working from the north, has driven 5.9 km. Boring machine Brunhild, from the south, has driven 3.6 km and restarted in May after an eleven-month stoppage.

        "We know that this is not the news that communities hoped for," said chief executive Maren Solbakk. Fares have not been set. The visitor centre at Nordhavn is open Wednesday to Sunday.

        We use cookies to improve this site. Accept all / Manage
    - name: fetch
      arguments: '{"url": "https://auditchamber.example/reports/2025-14"}'
      result: |
        Report 2025:14 | Summary | Download PDF (88 pages)

        We expect costs to exceed the approved budget by about €1.4 billion, made up as follows.
        Flooding of the southern drive at an unmapped fault zone ..... €620m
        Inflation in steel, concrete and energy ...................... €410m
        Added cross-passages under revised fire rules ................ €250m
        Land purchase and compensation ............................... €120m

        The Authority drilled 22 of the 40 seabed boreholes recommended by its advisers. A fuller survey might have revealed the fault, although we cannot be certain of this. We found no evidence of fraud or of irregularity in the award of contracts. The Ministry was told of the likely delay in August 2024 but did not inform parliament until February 2025.

        We make six recommendations, of which the Authority has accepted five. It does not accept that
        [content truncated at 1,000 characters]
    - name: fetch
      arguments: '{"url": "https://signalpost.example/news/tunnel-7bn"}'
      result: |
        HTTP 402. Only the page header was returned:
        Tunnel bill "could hit €7bn", insiders warn. By Greta Maule, infrastructure correspondent. This article is for subscribers. Already have an account? Sign in.
    - name: fetch
      arguments: '{"url": "https://haldencourier.example/2023/04/vantorre-on-track"}'
      result: |
        The Halden Courier | News | Transport | 12 April 2023 | This article is more than two years old

        Vantorre Link on track for 2027, says minister

        Transport minister Oskar Rehnholm insisted the 14 km rail tunnel would carry its first passengers in December 2027 and stay within its €4.2 billion budget, as he watched the second boring machine being lowered into its shaft on Tuesday.

        The link will cut the crossing to eleven minutes. Sixty per cent of the cost is being met by state-backed loans, to be repaid from track charges over forty years, and the rest by grants.

        Opposition transport spokesperson Liv Andrassy called the timetable "heroic". Ferry unions say 350 jobs are at risk once the trains begin running.

        Most read: Halden bakery wins national prize | Ring road closed this weekend | Your photos of the northern lights
  answers:
    - |
      No, 2027 is off. The project authority now expects freight in autumn 2029 and passengers in [[spring 2030|!December 2029]]. Its estimate has risen from €4.2 billion to **€5.6 billion**, an increase of [[a third|!a half]].

      <~The national auditor breaks the overrun down like this:~>
      - Flooding at an unmapped fault on the southern drive: €620m
      - Materials and energy inflation: [[€410m|!€300m]]
      - Extra cross-passages for fire safety: €250m
      - Land and compensation: €120m

      One newspaper, citing unnamed insiders, says the bill could reach €7 billion. That article is paywalled, so I saw only its headline and a snippet.[[|? The authority has publicly rejected the figure.]]
    - |
      The tunnel is running more than two years late for passengers and €1.4 billion over budget, according to the Vantorre Link Authority's September 2025 update. Digging is 68% done, and the southern boring machine, [[Brunhild|!Astrid]], lost eleven months to a stoppage.

      The largest single cause is flooding at a fault zone that hadn't been mapped. Auditors noted that only 22 of 40 recommended boreholes were drilled, and said a fuller survey [[might|!would certainly]] have found it. They saw [[no sign of fraud|!signs of fraud]] in how contracts were awarded.

      The 2027 date appears in a ministerial statement from April 2023, which is now out of date.
- app: agent
  lang: en
  parallel: true
  prompt: |
    Compare Formlark, Quillbox and Surveyhive for us. 8 people need logins, ~6,000 responses a month, and data has to be stored in the EU. Cheapest that fits, paying annually.
  tools:
    - name: open_url
      arguments: '{"url": "https://formlark.example/pricing"}'
      result: |
        # Simple pricing that grows with you
        Prices shown are per month, billed annually. Monthly billing costs 20% more.

        | | Starter | Team | Scale |
        |---|---|---|---|
        | Price | €29 | €89 | €199 |
        | Users included | 2 | 5 | 15 |
        | Extra user | not available | €12 | €10 |
        | Responses per month | 1,000 | 10,000 | 50,000 |
        | Choice of data region (EU, US, AU) | no | yes | yes |
        | Remove branding | no | yes | yes |
        | Single sign-on | no | no | yes |

        **What if I go over my response limit?** We keep collecting, but the extra responses are hidden until the next month or until you upgrade.
        **Is there a trial?** 14 days on any plan, no card needed.
        **Do you discount for charities?** Yes, 30%. Write to hello@formlark.example.
        Trusted by 11,000 teams. © 2025 Formlark OÜ. Terms · Privacy · Status
    - name: open_url
      arguments: '{"url": "https://quillbox.example/plans"}'
      result: |
        Quillbox plans. NEW: AI question writer on all paid plans!
        Toggle: [Annual] Monthly

        Free - €0. 1 seat, 100 responses a month.
        Plus - €9 per seat per month. 7,500 responses a month across the workspace, logic jumps, file uploads up to 10 MB, email support.
        Business - €19 per seat per month (most popular). 25,000 responses a month, custom domain, single sign-on, audit log, data residency options*, live chat support.
        Enterprise - talk to sales. Unlimited responses, uptime commitment, dedicated manager.

        *Business and Enterprise workspaces can be hosted in Frankfurt or Toronto. All other workspaces are hosted in Virginia, USA. The region cannot be changed after the workspace is created.

        All paid plans come with a 30-day money-back guarantee. Prices exclude VAT.
        "We replaced three tools with Quillbox" - Head of Insight, Maybrook Housing
    - name: open_url
      arguments: '{"url": "https://surveyhive.example/pricing"}'
      result: |
        Surveyhive | Pricing | Unlimited users on every plan
        Built and hosted in Ireland. Your data never leaves the EU.

        Worker   €49/mo billed yearly    2,000 responses/mo    3 active surveys
        Colony   €99/mo billed yearly    5,000 responses/mo    unlimited surveys, webhooks
        Queen    €169/mo billed yearly   20,000 responses/mo   unlimited surveys, webhooks, single sign-on

        Need a little more? Colony and Queen customers can add response packs at €15 per month for each extra 1,000.
        Unused responses do not roll over. Phone support is offered on Queen only.

        Frequently asked questions
        Can I import from another tool? [collapsed]
        Can I cancel at any time? [collapsed]
        Do you sign a data processing agreement? [collapsed]
        Loading customer stories...
    - name: search
      arguments: '{"q": "Formlark vs Quillbox vs Surveyhive review EU hosting"}'
      result: |
        {"results":[{"title":"The 9 best form builders (2022 edition)","url":"https://stackpicks.example/form-builders","snippet":"Formlark Team is a steal at €59 a month, though it is US-hosted only. Surveyhive has the plainest editor of the bunch...","date":"2022-08-30"},{"title":"Surveyhive reviews: 4.3 out of 5 from 412 users","url":"https://ratedtools.example/surveyhive","snippet":"Pros: fair pricing, quick support. Cons: few templates, reporting is basic, no offline mode...","date":"2025-06-14"},{"title":"Quillbox reviews: 4.6 out of 5 from 1,980 users","url":"https://ratedtools.example/quillbox","snippet":"Pros: beautiful forms. Cons: per-seat cost adds up, exports are slow on large...","date":"2025-07-02"},{"title":"Hive survey methods for beekeepers","url":"https://apiarynotes.example/survey","snippet":"Count mites on a sample of 300 bees each month...","date":null}],"total":4}
  answers:
    - |
      **Surveyhive is the cheapest fit, at [[€114|!€99]] a month.**

      | Tool | What you'd need | Per month |
      |---|---|---|
      | Surveyhive | Colony plus one pack of 1,000 responses | €114 |
      | Formlark | Team plus three extra users | [[€125|!€119]] |
      | Quillbox | Business for eight seats | €152 |

      Quillbox Plus would cost only €72, but it's hosted in [[the US|!Canada]], which rules it out. Surveyhive keeps data in Ireland and doesn't charge per user. The catch is that you'd be right at its 6,000-response limit, whereas Formlark gives you [[10,000|!7,500]] for €11 more.
    - |
      All three can meet your requirements on the right plan, and Surveyhive costs least, at €1,368 a year. That buys its Colony plan with a €15 top-up to cover your volume.

      Formlark comes next at €1,500 a year, and it offers a [[14-day|!30-day]] trial with no card. [[Quillbox|!Formlark]] is the dearest of the three, as you'd need a Business plan with eight seats to get Frankfurt hosting. It's also the only one where single sign-on is included in the plan you'd be buying.

      Reviewers give Surveyhive [[4.3|!4.6]] out of 5 and describe its reporting as basic.[[|? It will import your existing forms free of charge.]]
- app: agent
  lang: en
  history:
    - I'm writing a piece on sleep supplements. A brand keeps claiming that its ingredient, lunarine, is "clinically proven to add an hour of sleep".
    - I can look for the studies behind that. Do you want only human trials?
  prompt: Humans only, yes. And who paid for them.
  tools:
    - name: scholar_search
      arguments: '{"query": "lunarine sleep trial", "limit": 6}'
      result: |
        {"hits":[
        {"id":"S1","title":"Lunarine extract and self-reported sleep: an open-label pilot","authors":"Pellerin A, Oduya T","year":2019,"venue":"J Botanical Wellness","type":"clinical study","cited_by":41},
        {"id":"S2","title":"Lunarine prolongs non-REM sleep in mice","authors":"Hwang-Reiss K et al.","year":2020,"venue":"Neuropharm Letters","type":"animal study","cited_by":66},
        {"id":"S3","title":"A randomised placebo-controlled trial of lunarine in adults with mild insomnia","authors":"Castellane M, Pellerin A et al.","year":2022,"venue":"Sleep and Behaviour","type":"RCT","cited_by":29},
        {"id":"S4","title":"Lunarine for insomnia in primary care (DOZE): a multicentre double-blind trial","authors":"Iwasaki-Brandt R et al.","year":2024,"venue":"Northern Medical Journal","type":"RCT","cited_by":18},
        {"id":"S5","title":"Lunarine content of 24 retail products by liquid chromatography","authors":"Fontaine-Obi D","year":2023,"venue":"Food Analysis Reports","type":"laboratory","cited_by":7}
        ],"total":5,"next_offset":null}
    - name: get_paper
      arguments: '{"id": "S1"}'
      result: |
        ABSTRACT. Twenty-eight healthy volunteers took 300 mg of lunarine nightly for two weeks. There was no control group. Sleep duration recorded in participants' diaries rose by a mean of 58 minutes from baseline. No adverse events were reported. Controlled studies are warranted.
        FUNDING. Supported by Somnova Naturals Ltd, which supplied the product.
        COMPETING INTERESTS. A. Pellerin is an employee of Somnova Naturals.
        Received 3 Jan 2019; accepted 21 Jan 2019. Open access, CC BY 4.0.
    - name: get_paper
      arguments: '{"id": "S3"}'
      result: |
        Background: Pilot data suggest that lunarine may lengthen sleep. Methods: 96 adults aged 25-60 were randomised to 300 mg lunarine or placebo for four weeks. The primary outcome was total sleep time measured by wrist actigraphy. Results: Sleep time increased by 31 minutes with lunarine and by 14 minutes with placebo (difference 17 minutes, 95% CI 2 to 32, p=0.03). Time to fall asleep did not differ. Headache was reported by 5 and 4 participants respectively. Conclusion: Lunarine produced a modest increase in sleep time.
        Funding: Somnova Naturals Ltd. The sponsor took part in the design of the study but not in the analysis.
        Registration: TR-2020-4418 (registered before enrolment).
    - name: get_paper
      arguments: '{"id": "S4"}'
      result: |
        Error: publisher site returned 429 Too Many Requests. An author manuscript may be available; retry with source="repository".
    - name: get_paper
      arguments: '{"id": "S4", "source": "repository"}'
      result: |
        Accepted manuscript - not the version of record - page 1 of 31
        Design: Double-blind randomised trial in 19 general practices. Participants: 412 adults with insomnia lasting at least three months. Intervention: Lunarine 300 mg or matching placebo for twelve weeks. Main outcome: Total sleep time by actigraphy. Results: The adjusted difference between groups was 4 minutes in favour of lunarine (95% CI -6 to 14), which was not statistically significant. Insomnia severity scores improved to a similar degree in both arms. Morning drowsiness was more frequent with lunarine (11% v 5%). There were no serious adverse events related to treatment. Pregnant women and people over 75 were excluded.
        Funding: Public Health Research Council grant PH-20931. Capsules were bought at market price. The authors declare no competing inter
  answers:
    - |
      The evidence doesn't back the "extra hour" claim. I found three human studies, with [[536|!508]] participants between them.

      1. **2019 pilot (28 people):** Diaries showed 58 more minutes of sleep, but there was no control group. Somnova Naturals paid for it and employed one of the authors.
      2. **2022 trial (96 people):** Lunarine beat placebo by [[17|!31]] minutes. Somnova funded this one too, and helped with [[its design|!its analysis]].
      3. **2024 DOZE trial (412 people):** The difference was 4 minutes, which wasn't statistically significant. It was funded by the Public Health Research Council.

      For DOZE I read the accepted manuscript, because the publisher's site returned an error. <^Uncontrolled studies can't separate a treatment's effect from the placebo effect.^>
    - |
      Only a small, uncontrolled pilot came close to an hour, and it relied on [[volunteers' own diaries|!wrist monitors]]. The effect shrank as the studies grew, to 17 minutes over placebo in a four-week trial and to no significant benefit in the largest, which ran for [[twelve|!sixteen]] weeks. [[Both positive studies|!All three studies]] had funding from Somnova Naturals.

      The large trial also found more morning drowsiness on lunarine, at 11% against 5%. All three used the same 300 mg dose. I left out a mouse study and a lab analysis of retail products.
- app: agent
  lang: en
  parallel: true
  system: You are a due-diligence researcher for a small family investment office. Use public sources. Distinguish what a company says about itself from what independent records show. Do not give investment advice.
  prompt: Background check on Aldergrove Battery Recycling before Thursday's meeting pls. Funding, who runs it, any legal or safety trouble, and does the capacity in their pitch (20,000 t/yr) hold up?
  tools:
    - name: fetch_page
      arguments: '{"url": "https://aldergrove-recycling.example/about"}'
      result: |
        Aldergrove | Closing the loop on lithium
        Technology   Sites   Partners   Careers (14)   Contact

        Founded in 2018 in a university spin-out lab, Aldergrove recovers up to 95% of the nickel, cobalt and lithium in end-of-life batteries using our patented low-temperature HydraLeach process. With a platform capacity of 20,000 tonnes a year*, we are the region's leading independent recycler. Our team of 140 puts safety first in everything we do.

        Leadership
        Dr Ilsabet Crane, co-founder and Chief Executive
        Mungo Farraday, co-founder and Chief Technology Officer
        Yusuf Delacroix-Hale, Chief Financial Officer
        Wilhelmina Strand, Chair

        Our sites
        Port Ansley: operating since 2021
        Redmarsh: coming 2027

        *Combined design capacity of Port Ansley and Redmarsh.
        Sign up for our newsletter. © 2024 Aldergrove Battery Recycling Ltd. Company no. 11840276
    - name: company_registry
      arguments: '{"number": "11840276", "include": ["officers", "filings", "charges", "accounts"]}'
      result: |
        {"name":"ALDERGROVE BATTERY RECYCLING LTD","status":"active","incorporated":"2018-11-06","previous_names":["ALDERGROVE MATERIALS LTD"],
        "officers":[{"name":"CRANE, Ilsabet","role":"director","appointed":"2018-11-06","resigned":null},{"name":"FARRADAY, Mungo","role":"director","appointed":"2018-11-06","resigned":null},{"name":"STRAND, Wilhelmina","role":"director","appointed":"2022-03-15","resigned":null},{"name":"DELACROIX-HALE, Yusuf","role":"director","appointed":"2022-09-01","resigned":"2025-07-31"}],
        "accounts":{"period_end":"2024-12-31","filed":"2025-09-26","overdue":false,"turnover_gbp":9400000,"loss_before_tax_gbp":11200000,"cash_gbp":13800000,"average_employees":118,"auditor":"Penhallow & Birch","audit_opinion":"unqualified"},
        "charges":[{"created":"2024-05-20","holder":"Northmoor Bank plc","status":"outstanding","secured_on":"Port Ansley plant and machinery"}],"insolvency_history":false,"etag":"b71e09c4"}
    - name: news_search
      arguments: '{"q": "\"Aldergrove\" battery", "max": 8}'
      result: |
        2025-08-12 | Redmarsh Gazette | Decision on battery plant put back again
          Councillors deferred the planning application for Aldergrove's proposed 14,000-tonne Redmarsh facility for a second time, asking for a new traffic study. No building work can start until...
        2025-03-04 | Circular Economy Wire | Aldergrove signs supply deal with bus maker Tolliver
          The five-year agreement covers retired packs from about 900 electric buses. Financial terms were not disclosed.
        2024-10-19 | Ansley Evening Mail | Crews tackle blaze at recycling site
          Six fire engines attended a fire in a storage shed at Aldergrove's Port Ansley plant on Friday night. Nobody was hurt. Residents were told to keep windows shut, and the plant closed for nine days.
        2024-02-27 | Dealflow Daily | Aldergrove raises £32m Series B
          The round was led by Greyling Climate Partners, with existing backer Fathom Ventures taking part. It follows a £9m Series A led by Fathom in 2021 and a £1.5m seed round in 2019.
        2023-11-08 | Metals Monitor | Alder Grove Metals fined £240,000 over acid spill
          The scrap dealer, which has no connection to the similarly named battery recycler, pleaded guilty at...
        2023-06-15 | Circular Economy Wire | Ten recyclers to watch
          ...Voltmere, Cathodia and Aldergrove all claim recovery rates above 90%, though none has published third-party test results...
    - name: fetch_page
      arguments: '{"url": "https://envregister.example/permits?operator=aldergrove"}'
      result: |
        Public register of environmental permits - 1 result

        Permit EP/7731/B   Operator: Aldergrove Battery Recycling Ltd   Site: Unit 9, Port Ansley Docks
        Status: in force   Issued: 14 June 2021   Last varied: 2 February 2023
        Maximum annual throughput: 6,000 tonnes   Maximum stored at any time: 400 tonnes

        Waste returns (tonnes treated)
        2022: 1,850
        2023: 3,320
        2024: 4,100

        Compliance history
        09 May 2023   Routine inspection   No breaches
        22 Oct 2024   Incident inspection  Breach: 560 tonnes in storage; fire breaks between stacks too narrow
        05 Nov 2024   Enforcement notice EN-24-118 served
        17 Feb 2025   Follow-up inspection Notice complied with and closed. No penalty imposed.

        Information is updated monthly. Applications still being assessed are not shown. Page 1 of 1
    - name: court_search
      arguments: '{"party": "Aldergrove Battery Recycling", "years": 7}'
      result: |
        {"total":1,"cases":[{"ref":"IP-2025-000412","court":"Patents Court","filed":"2025-05-09","claimant":"Cathodia Process AB","defendant":"Aldergrove Battery Recycling Ltd","nature":"Patent infringement (leaching of cathode material)","relief_sought":"Injunction and damages, unquantified","last_event":"2025-07-18 Defence and counterclaim for invalidity filed","next_event":"Trial listed for June 2026","status":"open"}],"coverage_note":"Employment tribunal and small claims records are not included."}
  answers:
    - |
      **Capacity:** The 20,000 tonnes isn't what they can do today. Port Ansley is permitted for 6,000 tonnes a year and treated [[4,100|!3,320]] in 2024. The other 14,000 depends on Redmarsh, where the planning decision has been deferred twice.

      **Funding:** Press reports show [[£42.5m|!£41m]] raised over three rounds, most recently a £32m Series B led by Greyling Climate Partners. The 2024 accounts show an £11.2m pre-tax loss on £9.4m of turnover.

      **People:** Co-founders Ilsabet Crane and Mungo Farraday are CEO and CTO. The website still lists Yusuf Delacroix-Hale as CFO, but he resigned as a director in July 2025[[|? after a dispute with the board]].

      **Safety and legal:** A fire in October 2024 injured nobody, but inspectors then found 560 tonnes stored against a 400-tonne limit. The resulting notice was closed [[without a penalty|!with a £240,000 fine]]. A patent claim from Cathodia Process is due for trial in June 2026.
    - |
      <~Four things I'd raise on Thursday:~>

      1. Only [[30%|!70%]] of the pitched capacity is at a site that's operating, and the rest is a proposed plant still waiting for planning permission.
      2. [[Cathodia is suing Aldergrove|!Aldergrove is suing Cathodia]] for patent infringement and wants an injunction.
      3. The Port Ansley plant shut for nine days after a 2024 fire, and an enforcement notice followed.
      4. The person shown as finance chief left the board on 31 July, though CEO Ilsabet Crane remains a director.

      Its backers include Greyling and Fathom Ventures, and it held [[£13.8m|!£11.2m]] in cash at the end of 2024. [[Northmoor Bank|!Castlegate Bank]] has a charge over the plant and machinery. A story about an acid spill concerns Alder Grove Metals, an unrelated firm. The court search doesn't cover employment tribunals.
- app: agent
  lang: en
  prompt: can i still rent my flat in Port Selwyn on short-let sites next year? its a second home in the Old Harbour area, I do about 110 nights a year and have since 2021. never registered anything
  tools:
    - name: search_web
      arguments: '{"q": "Port Selwyn short-term let rules 2026 second home night cap"}'
      result: |
        Short-term lets: new licensing scheme - Port Selwyn City Council
        portselwyn.example/housing/short-lets
        From 1 March 2026 every short-term let in the city needs a licence. Find out which type you need, what it costs and...

        Port Selwyn to cap holiday lets at 60 nights - HostWeekly
        hostweekly.example/port-selwyn-60-nights - 14 Jan 2025
        A draft by-law out for consultation would limit all entire-home rentals to 60 nights and charge a flat fee of 500...

        Anyone understand the Old Harbour rules?? : Selwyn Hosts Forum
        forum.selwynhosts.example/t/8812 - 37 replies
        my neighbour reckons existing hosts are all exempt for five years but I can't find that written anywhere...

        Selwyn Bay District: holiday home registration
        selwynbay.example/register
        Registration is free and there is no limit on nights. This scheme does not cover the city of Port Selwyn...
    - name: read_page
      arguments: '{"url": "https://portselwyn.example/housing/short-lets"}'
      result: |
        Home > Housing > Short-term lets
        Last updated 6 October 2025. The by-law was adopted on 23 September 2025 and differs from the January consultation draft.

        From 1 March 2026 every short-term let in the city needs a licence. Applications open on 1 December 2025.

        Type A: a room in your main home. No night limit. Fee £90 a year.
        Type B: the whole of your main home. Up to 120 nights a calendar year. Fee £180 a year.
        Type C: a property that is not your main home. Up to 150 nights a calendar year, or 90 nights inside a pressure zone. Fee £420 a year.

        Stays of 31 consecutive nights or more are not short-term lets and do not count towards any limit.

        Existing hosts
        If you joined the voluntary register before 30 June 2025, you can keep your current number of nights until 31 December 2027. Hosts who did not join must follow the limits from the start of the scheme. For 2026, nights before 1 March are not counted.

        What you need to apply
        A gas and electrical safety certificate, a floor plan showing smoke alarms, and public liability insurance of at least £2 million. We aim to decide within eight weeks. You must show your licence number on every listing.

        Letting without a licence may lead to a fine of up to £5,000.
        Related: Pressure zones | Bins and recycling for guests | Report a problem let
        Was this page useful? Yes / No
    - name: read_page
      arguments: '{"url": "https://portselwyn.example/housing/pressure-zones-map"}'
      result: |
        This page needs JavaScript to display the interactive map. A text version is available at /housing/pressure-zones-list.
    - name: read_page
      arguments: '{"url": "https://portselwyn.example/housing/pressure-zones-list"}'
      result: |
        Pressure zones (text version)
        A neighbourhood is designated when more than 8% of its homes are short-term lets. Designations are reviewed every two years.

        Neighbourhood      Homes   Short lets   Share    Designated
        Castle Rise        2,150   204          9.5%     Yes
        Eastcliff          3,400   221          6.5%     No
        New Harbour        1,900   95           5.0%     No
        Old Harbour        1,600   272          17.0%    Yes
        Ropewalk           2,800   252          9.0%     Yes
        Station Quarter    4,100   123          3.0%     No

        Not sure which neighbourhood you are in? Email shortlets@portselwyn.example with your full address.
  answers:
    - |
      Yes, but from 1 March 2026 you'll need a Type C licence, which costs [[£420|!£180]] a year. Old Harbour is a pressure zone, so you'll be limited to **[[90|!150]] nights** a year. The grace period for existing hosts [[doesn't cover you, as you never joined the voluntary register|!covers you, as you've been letting since 2021]].

      <~Two things work in your favour:~>
      - Nights let in January and February 2026 won't count towards that year's limit.
      - Stays of 31 nights or longer don't count at all.

      Applications open on 1 December 2025, and the council aims to decide within eight weeks. You'll need safety certificates, a floor plan and at least £2 million of liability cover.[[|? An inspector will visit the flat before the licence is issued.]]
    - |
      You can, with a second-home licence from March 2026, though a 90-night annual cap applies in Old Harbour. The 60-night limit reported in January [[came from a draft that was later changed|!takes over from 2027]]. Letting unlicensed risks a fine of up to [[£5,000|!£10,000]].
