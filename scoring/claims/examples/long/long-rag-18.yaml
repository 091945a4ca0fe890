- app: support
  lang: en
  system: You answer author queries for Quillmark Press. Base replies on the retrieved author-portal pages and the statement provided.
  history:
    - My royalty statement came and I haven't been paid anything, though it says I sold over 3,000 books. Is that a mistake?
    - I can go through it with you. Is this the January to June 2025 statement for The Salt Orchard?
  prompt: Yes. It's my first book so please explain like I know nothing. When will I actually see money?
  context:
    - |
      ROYALTY STATEMENT | Author: Ines Karabo-Whitlock | Title: The Salt Orchard | Period: 1 Jan to 30 Jun 2025 | Published 6 Feb 2025 | Currency GBP
      Format | Units | Basis | Rate | Earned
      Hardback | 1,400 | cover price 18.00 | 10% | 2,520.00
      Ebook | 1,500 | net receipts 5,400.00 | 25% | 1,350.00
      Audio download | 220 | net receipts 1,320.00 | 25% | 330.00
      Total earned 4,200.00
      Less reserve against returns (504.00)
      Credited this period 3,696.00
      Advance paid (6,000.00)
      Balance carried forward (2,304.00) UNEARNED
      Payable 0.00 | Agent: none | Statement ref RS-25H1-00871
    - |
      Author portal > Money > What is an advance?
      An advance is an early payment of royalties. Everything your book earns is set against it, and further payments begin only when earnings have passed the amount advanced, which is called earning out. A balance in brackets is the part still to be earned. It is not a debt: you will never be asked to repay it because of low sales. Each title is accounted for separately unless your contract says they are joint. Your share of translation and other rights income also goes towards the advance, once we have received the money from the
    - |
      Author portal > Money > Reserve against returns
      Bookshops can send unsold copies back to us for credit. To allow for this we hold back 20% of print royalties on the first two statements after publication. No reserve is held on ebooks or audio downloads. Each reserve is released, less actual returns, two statements later; for example, a reserve taken for January to June is released in the following year's January to June statement. Returns are usually heaviest between four and nine months after publication.
    - |
      Author portal > Money > When we pay
      Statements cover January to June (issued by 30 September) and July to December (issued by 31 March). Any sum due is paid with the statement by bank transfer. Amounts under £25 are carried forward. If you have an agent, we pay the agent. Keep your bank details up to date in the portal; we will never ask for them by email. Queries should go to royalties@quillmark.example within 12 months, quoting the statement reference.
    - |
      Quillmark Academic > Royalties for monographs and textbooks
      Academic titles are accounted once a year, to 31 December, and paid by 30 April. The standard rate is 7.5% of net receipts in all formats. A reserve of 15% is held for the first year. Sums under £50 are carried forward. The cost of indexing, where arranged by us, is charged to the royalty account. Contributors to edited volumes receive a one-off fee and
    - |
      Rights update for I. Karabo-Whitlock, 12 August 2025
      German translation rights: offer from Verlag Morgenrot accepted, £2,000, author's share 75%. Contract out for signature; no money received yet. Italian: two editors reading, no offers. Large print: declined. Film and TV: rights retained by the author. Paperback: scheduled for 12 March 2026 at £9.99, royalty 7.5% of cover price. Rights contact: Barnaby Osei.
    - |
      Author portal > Money > Income that doesn't come through us
      Payments for library loans and photocopying are made directly to authors by the national collecting schemes. You must register with them yourself, and the money is not set against your advance. Festival and school visit fees are also yours to keep. We cannot advise on tax. You may buy copies of your own book at 50% off; these earn no royalty and may not be resold to shops.
    - |
      Why doesn't my statement match the sales dashboard? The dashboard shows till sales reported by a sample of retailers and is updated weekly. Statements show copies invoiced to shops and wholesalers, and digital sales as reported to us, which can lag by two months. Review copies and damaged stock are left out of both. Was this page useful? Portal v3.2. You will be signed out after 20 minutes of inactivity.
  answers:
    - |
      It isn't a mistake. The £6,000 advance you received was an early payment of royalties, so new money only arrives once the book has earned more than that.

      Your 3,120 sales earned [[£4,200|!£5,400]]. We held back £504 in case shops return hardbacks, and the rest went against the advance, leaving **£2,304** still to earn. That isn't a debt, and low sales would never mean paying it back.

      I can't say exactly when you'll be paid, as it depends on future earnings. Your next statement is due by [[31 March|!30 April]]. Your £1,500 share of the German deal [[will count once the money reaches us|!has already been counted in this balance]], and the paperback is scheduled for March 2026.[[|? Most of our debut novelists earn out in their paperback year.]]
    - |
      <~Congratulations on your first book! Here's how it works:~>

      - **The advance comes first.** Royalties go towards the £6,000 you've already had, and you're [[£2,304|!£3,696]] short of that.
      - **A little is held back.** We keep [[20%|!15%]] of print royalties in reserve on your first two statements. This period's £504 is released, minus returns, in the January to June 2026 statement.
      - **Payments come twice a year.** Once you've earned out, anything due is sent by bank transfer with each statement.

      Library loan payments are separate and don't go against your advance, but you need to register for them yourself[[|? using the form in your welcome pack]]. For questions about the figures, email royalties@quillmark.example and quote RS-25H1-00871.
- app: support
  lang: en
  system: |
    You are "Ask Fenwick", the chat service of Fenwick Valley Public Libraries. Pages matching the patron's question have been inserted here.

    === Loan periods and renewals ===
    Books and audiobooks on CD: 21 days, renewed automatically up to 3 times unless someone is waiting. DVDs: 7 days, 2 renewals. Lucky Day books: 14 days, no renewals or holds. Library of Things (tools, telescopes, hotspots): 7 days, no renewals; return to the desk, never the book drop. Interlibrary loans: due date set by the lending library. You may have 50 items out at once.

    === Are there late fees? ===
    We stopped charging overdue fines on books, CDs and DVDs in 2022. Late fees still apply to Library of Things items ($2 a day, up to $20) and interlibrary loans ($1 a day). Any item 30 days overdue is presumed lost and its price is billed to your account. Bring it back in good condition and that bill is removed. When you owe $25 or more, you can't check out physical items or place holds. E-books, streaming and public computers remain available whatever you owe.

    === Lost or damaged items ===
    Items that are wet, moldy, chewed or missing pages are billed at the price in the catalog record plus a $5 processing fee. Normal wear is never charged. Please don't attempt repairs with tape or a hair dryer. Instead of paying the price, you may bring a new copy with the same ISBN; the processing fee still applies. Used copies aren't accepted, and replacement copies aren't accepted at all for DVDs or interlibrary loans. Once the bill is settled, the damaged item is yours if you ask within 30 days. Board books checked out on any card are exempt from damage

    === Paying ===
    Pay by card online under My Account, or by cash, check or card at any branch. Payment plans start at $5 a month, and borrowing is restored as long as you keep up. Patrons under 18 can Read It Down, earning $2 off for every 15 minutes of reading at a branch. If you find a lost item within 90 days of paying, we refund the price but not the processing fee. We do not use collection agencies.

    === Fines and fees (2019 brochure, scanned) ===
    0verdue books 25c per day, DVDs $1 per day. Processing fee $8. Borrowing is suspended at $10. Accounts over $50 are referred for collection after 60 days. Replacement copies cannot be accepted. Replacement card $2. Thank you for supp0rting your library!

    === Branches ===
    Central: Mon-Thu 9-8, Fri-Sat 9-5, Sun 1-5. Millbrook: Tue-Sat 10-6. Orchard Heights: closed for renovation until spring; holds are being sent to Millbrook. Book drops are open 24 hours at Central and Millbrook. The bookmobile schedule is posted monthly. All branches are closed on public holidays.

    === Digital library ===
    Borrow up to 10 e-books or e-audiobooks at a time in the Leafling app with your card number and PIN. Titles return themselves, so they are never late. Publishers limit how many copies we can license, which is why popular titles have waiting lists. Film streaming is limited to 8 plays a month.

    === Meeting rooms ===
    Rooms are free for nonprofit and community groups and can be reserved up to 60 days ahead by any adult cardholder. Events must be open to the public, and nothing may be sold. Study rooms are first come, first served, for two hours at a time. Covered drinks are welcome.

    === Signed-in patron ===
    card: ****7731 | type: adult | balance: $0.00 | holds: 2 waiting
    out: "The Cartographer's Winter" (hardcover book, price $28.00, due in 9 days); "Tractor Goes to Town" (board book, price $8.99, due in 9 days); "Knots for Everyone" (paperback book, price $16.00, 4 days overdue)
  prompt: so embarrassed. water bottle leaked in my bag and soaked the Cartographer one and my toddler's tractor book. what do I owe and am I going to be blocked?
  answers:
    - |
      <~No need to be embarrassed!~> You'll be billed **[[$33|!$46.99]]**, which is $28 for *The Cartographer's Winter* plus a $5 processing fee. The tractor book costs you nothing, because board books are exempt from damage charges.

      That's over the [[$25|!$10]] limit, so physical checkouts and new holds would be paused, though e-books would still work. A payment plan from $5 a month restores borrowing as long as you keep up with it. You could also bring in a new copy with the same ISBN and pay only the $5.[[|? The Friends bookshop at Central can order one for you at a discount.]] We ask that you don't try drying them with a hair dryer.
    - |
      The board book is free, and the hardcover comes to $33 with processing, or just $5 if you supply a [[new|!used]] copy with the same ISBN. Owing $33 would block physical loans and holds until you pay it down or start a payment plan. *Knots for Everyone* is four days late, but [[there's no fine for that|!that adds $1 in fines]].
- app: support
  lang: en
  prompt: |
    You help customers of Glyphworks Type Foundry choose and understand font licences. Documents:

    Document 1 (EULA-desktop-v5.txt)
    A Desktop licence lets the licensee install the fonts on computers used by the stated number of people and create static artwork, including print, packaging, social media images and logos. There is no extra charge for logos unless the brand owner has more than 100 employees, in which case a Brand licence is needed. Artwork with the text converted to outlines may be given to anyone. The font files themselves may not be given, lent or sold to clients, freelancers or printers. Anyone who needs to type with the fonts needs a licence in their own name. Desktop licences are paid once and do not expire.

    Document 2 (EULA-web-v5.txt)
    A Web licence covers self-hosting the supplied WOFF2 files on one domain and its subdomains, up to the stated monthly page views. The licensee must be the owner of the website, not its designer or developer. Converting desktop files for web use is prohibited. Web licences are paid once. If traffic exceeds the tier for three months in a row, upgrade by paying the difference. Staging and local development sites are included at no

    Document 3 (prices-marlowe-sans.csv)
    licence,tier,single style,full family (14 styles)
    Desktop,1-3 users,€45,€290
    Desktop,4-10 users,€110,€690
    Web,up to 25k views,€45,€290
    Web,up to 250k views,€95,€590
    Web,up to 2m views,€240,€1490
    App,one title,€320,€1900
    Ebook,one title,€60,€380
    Brand,101+ employees,on request,on request

    Document 4 (prices-marlowe-serif.csv)
    licence,tier,single style,full family (10 styles)
    Desktop,1-3 users,€55,€260
    Desktop,4-10 users,€130,€620
    Web,up to 25k views,€55,€260
    Web,up to 250k views,€115,€540
    App,one title,€360,€1700

    Document 5 (faq.md)
    Can I buy on behalf of a client? Yes. At checkout choose "Someone else will be the licensee" and enter their company name and email. They receive the files and licence, and you receive the invoice. Can I transfer my own licence later? No, licences are not transferable. Are there bundle discounts? When Desktop and Web licences for the same styles and the same licensee are bought in one order, the cheaper of the two is half price. Can I get a refund? Not once the files have been downloaded, so please use the trial fonts first. Prices exclude VAT.

    Document 6 (EULA-trial.txt)
    Trial fonts have a reduced character set and may be used for testing and for pitching to clients. They must not appear in anything published. Students may use the full fonts free for coursework by writing to us from a university address. Trial fonts may not be uploaded to online design tools or used to train

    Document 7 (modifications.md)
    You may alter letter shapes after converting them to outlines, for instance in a wordmark. You may not open, rename or edit the font software, apart from subsetting web fonts to reduce file size. We offer custom characters and additional language support from €600. A logo made with our fonts may be registered as a trade mark, and no credit to Glyphworks is required.

    Document 8 (changelog.md)
    Marlowe Sans 2.1: added Vietnamese, tabular figures and a single-storey a; fixed kerning of quotation marks in the Bold Italic. Existing customers can download the update free from their account. Version 2.0 changed the line spacing, so documents may reflow. A variable version is in development, with no release date set.

    Customer question:
    Freelance designer here, I own Marlowe Sans desktop (Regular + Bold). Made a logo with it for a bakery with 12 staff. Now they want the same two weights on their site (~40k views/mo) and on 2 office computers for their two managers to do menus. Can I just send them my files? If not what's the cheapest legit route?
  answers:
    - |
      You can't pass on your files, so the bakery needs licences in its own name. The logo is already fine under yours, since they have fewer than 100 employees.

      | Licence | Two styles |
      |---|---|
      | Web, up to 250k views | [[€190|!€230]] |
      | Desktop, 1-3 users | €90, halved to €45 in the same order |
      | **Total before VAT** | **[[€235|!€280]]** |

      Both are one-off payments. You can place the order for them by choosing "Someone else will be the licensee" at checkout[[|?, which also earns you a 10% designer commission]]. They'll get the files, and the invoice will come to you.
    - |
      No, your licence doesn't allow sharing the fonts with clients, and it [[can't be transferred to them|!can be transferred for a fee]]. You can give them the logo with its text outlined.

      The cheapest route is a single order for Regular and Bold, with both Web and Desktop licences in the bakery's name. At 40k views they need the [[250k|!25k]] web tier, which is €95 a style. The bundle discount takes half off the desktop part, bringing the total to €235 plus VAT. The web licence covers one domain with its subdomains, and staging sites are included.[[|? We'll also check the installation for them free of charge.]]
- app: support
  lang: en
  system: Author services assistant, Lanthorn Scholarly Publishing. Cite the passage numbers you rely on.
  prompt: |
    My paper was just accepted in Journal of Coastal Sediments. I'm second author, at Univ. of Westmarch; the corresponding author is at the Tidewater Institute. Our funder requires immediate open access under CC BY. Does Westmarch's agreement cover the fee? If not, can we just put the manuscript in our repository?
  context:
    - |
      Open access agreements: eligibility
      Under a Read & Publish agreement, the article processing charge (APC) is paid by the institution. Eligibility depends solely on the affiliation of the corresponding author on the date of acceptance. Co-authors' affiliations are not considered, and the corresponding author cannot be changed after acceptance in order to gain funding. Research and review articles are covered; editorials, letters and book reviews are not. Page and colour charges are outside all agreements. The institution's library confirms each request, usually within five working
    - |
      institutions_2025.tsv (rows 212-216 of 340)
      institution	agreement	hybrid journals	fully OA journals	ends
      Thornfield Polytechnic	Read & Publish	100%	100%	2026-12-31
      Tidewater Institute	Membership discount	20% off	20% off	2026-06-30
      Tidewell University	Read & Publish	100%	15% off	2025-12-31
      University of Westmarch	Read & Publish	100%	100%	2027-12-31
      Upland State College	none	null	null	null
    - |
      APC price list 2025 (USD, excluding tax)
      Journal | Model | APC | Embargo for accepted manuscript
      Journal of Coastal Engineering Practice | hybrid | 3,400 | 12 months
      Journal of Coastal Sediments | hybrid | 2,900 | 12 months
      Coastal Sediments Letters | fully OA | 1,650 | none
      Journal of Maritime History | hybrid | 2,200 | 24 months
      The price is that in force on the date of acceptance. There is no charge to publish in a hybrid journal on the subscription route. The APC is the same for CC BY and CC BY-NC-ND.
    - |
      Sharing your article (subscription route)
      Preprint: may be shared anywhere at any time. Accepted manuscript: may be placed on your personal website at once, and deposited in an institutional repository at once provided that it stays closed until the journal's embargo has ended. After the embargo it must carry a CC BY-NC-ND licence. Published PDF: may not be posted publicly. Authors whose funders require immediate open access or a CC BY licence should choose the open access route, since self-archiving under these terms will not comply. Open access articles may be shared in any version without delay.
    - |
      Waivers and discounts
      Full waivers are given automatically in our fully OA journals where the corresponding author is based in a low-income country. Hardship waivers are considered for fully OA journals only, and must be requested at submission. Members of the Society for Shoreline Research receive 10% off in the Journal of Coastal Sediments. Discounts cannot be combined; the largest is applied. Reviewers' vouchers expire after one year and are not valid for
    - |
      After acceptance: what happens next
      Within three days the corresponding author receives a link to the Rights Centre, where they choose subscription or open access, select a licence and sign the publishing agreement. Production does not begin until this is done. The APC invoice may be addressed to any person or organisation, including a funder or a co-author's institution, and can be split between two payers. Payment is due in 30 days. Proofs follow in about two weeks and should be returned within 72 hours. An article can be converted to open access after publication, but institutional discounts are then lost.
    - |
      Reusing your own work
      You do not need permission to include your article in your thesis, to use it in your own teaching, or to reuse your figures in later publications with a citation. Third-party material in an open access article is not covered by the article's licence unless the credit line says so. For all other requests, use the Get Permissions link on the article page.
    - |
      Journal of Coastal Sediments. Editor-in-chief: Prof. Anselm Duarte-Nyberg. Eight issues a year. Median time to first decision 47 days; acceptance rate 31%. Call for papers: special issue on dune restoration, closing 28 February. Sign up for table of contents alerts. Lanthorn uses cookies to improve your experience. Accept all | Manage
  answers:
    - |
      Unfortunately it doesn't, because only the [[corresponding|!first]] author's affiliation counts, and you can't switch that role after acceptance to get funding [1]. Tidewater has a [[20%|!15%]] discount, which brings the $2,900 charge down to **$2,320** before tax [2][3].

      The repository route wouldn't satisfy your funder. The manuscript would have to stay closed for [[12|!24]] months and then carry a CC BY-NC-ND licence [3][4].

      Your corresponding author should therefore pick open access and CC BY in the Rights Centre. The invoice can be addressed to your funder or split between two payers [6].[[|? Westmarch's library also keeps a fund for co-authored papers.]] Choose now rather than converting after publication, when the discount would be lost.
    - |
      No on both counts: coverage follows the corresponding author, and a repository copy would be embargoed for a year without CC BY. To comply you'll need the open access route, at [[$2,320|!$2,720]] plus tax after Tidewater's discount. Payment is due in 30 days[[|?, and the article stays paywalled until it clears]].
- app: support
  lang: en
  system: |
    You work the support chat for Tunecrate, a production music library. Answer from the search hits. Don't give legal advice beyond them.

    hit[0] plans/compare
    Creator, $14 a month: one channel per platform, your own content only, monetization allowed, podcasts included. No client work and no paid advertising.
    Pro, $39 a month: up to five channels per platform, client work for businesses with up to 50 employees, and online ads with up to $10,000 of media spend per campaign.
    Enterprise, by quote: larger clients, TV, radio, cinema, games and apps.
    Annual billing saves two months. Upgrades take effect at once and are prorated; downgrades start at the next renewal.

    hit[1] licensing/after-you-cancel
    Anything first published while your subscription was active stays licensed forever and can remain monetized. You may not use tracks in anything published after the subscription ends, even if you downloaded them or finished the edit earlier. A re-upload or a new cut counts as a new publication. Your account stays open on the free tier so that you can get license certificates for past projects. Paid ads are the exception: they may run only while a subscription is

    hit[2] claims/why-did-i-get-a-claim
    Our catalog is registered with the video platforms' fingerprinting systems. Videos on a channel you have linked under Account > Channels are cleared automatically. If the channel was not linked when you uploaded, you may get a claim from "Tunecrate Rights". A claim is not a strike and does not harm your channel's standing. Paste the video URL into tunecrate.example/clear, and we will release the claim within 48 hours if the publication date falls in a paid period. The form works for former subscribers too. Please don't use the platform's dispute button, which can take 30 days. Ad revenue held during a claim is paid out to you on release.

    hit[3] licensing/single-track
    No subscription? License one track for one project, forever. Personal channel or podcast episode: $29. Small business, online use: $99. Broadcast: from $600. A single-track license can be bought for a video that is already online, and it clears any claim from the date of purchase; revenue collected before that date is not returned. Starting a new subscription does not cover videos that were published before it began.

    hit[4] licensing/never-allowed
    On every plan, you may not release our music as your own, add vocals and distribute it to streaming services, upload it as a standalone listening video, or register it with a fingerprinting system. You may trim, loop and fade tracks. Credit is appreciated but not required. Political advertising needs written approval.

    hit[5] legacy/unlimited-2019
    Customers on the retired Unlimited plan ($9 a month) may keep using tracks downloaded during their subscription in new projects for 12 months after cancelling. This plan closed to new customers in January 2021 and cannot be reinstated once it has lapsed. Claims for legacy accounts are handled by email within 5 business days.

    hit[6] billing/refunds
    We refund a renewal if you ask within 14 days and have downloaded nothing since it was charged. Cancelling stops future payments, and your plan runs to the end of the period you have paid for. We retry failed payments for a week before ending a subscription. Invoices are under Account > Billing.

    hit[7] blog/new-this-month
    Forty new lo-fi cues, a brass band collection recorded live in a drill hall, and stems for our 500 most popular tracks. Try the new search-by-reference tool: paste a link and we'll find something with a similar mood. Composer spotlight: Yevgenia Talbot on writing for true crime.

    account: {"user":"mossandmiles","plan":"free","previous_plan":"Creator","paid_from":"2024-03-10","paid_until":"2025-05-09","linked_channels":[],"downloads":63,"single_track_licenses":[]}
  history:
    - Two of my travel videos just got copyright claims from Tunecrate Rights. I PAID for that music.
    - Sorry about that, let's sort it out. When was each video first published, and how many of our tracks does each use?
    - Lisbon one on 22 April 2025, Azores one on 30 May 2025. One track each, both downloaded back in March.
  prompt: So can you lift them? Is my channel in trouble?
  answers:
    - |
      Your channel is fine, as a claim isn't a strike and doesn't affect its standing.

      **Lisbon** went up before your Creator plan ended on [[9 May|!10 March]], so it's licensed for good. Paste its URL into tunecrate.example/clear and the claim will be released within [[48 hours|!5 business days]], along with any ad revenue that was held.

      **Azores** was published after the plan ended, and downloading the track earlier doesn't cover it. A [[$29|!$99]] single-track license for a personal channel will clear that claim from the day you buy it.[[|? Former subscribers get their first one at half price.]] Resubscribing wouldn't help with a video that's already out.
    - |
      <~I understand the frustration.~> Neither claim harms your channel, but the two videos need different fixes.

      1. For Lisbon, which falls in your paid period, use our clearance form, which still works for former subscribers. [[Avoid|!Also use]] the platform's dispute button, which can take 30 days.
      2. For Azores, published three weeks after your plan ran out, [[buy a $29 single-track license|!restart your $14 Creator plan]]. You won't get back the revenue collected before that purchase.

      Your account shows no linked channels[[|?, because a platform update disconnected them in June]]. You can still download license certificates for past projects on the free tier.
