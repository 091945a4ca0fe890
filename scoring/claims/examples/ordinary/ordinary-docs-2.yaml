- app: support
  lang: en
  prompt: |
    Context information is below.
    ---------------------
    page_label: 4
    file_name: Tarnwick_Foods_AR2024.pdf

    Financial highlights. Revenue for the year ended 31 December 2024 was £842 million (2023: £791 million), an increase of 6.4%. Operating profit rose to £71 million (2023: £62 million) and operating margin improved to 8.4% from 7.8%. Basic earnings per share were 24.6p (2023: 21.1p). Free cash flow was £48 million, and net debt fell to £113 million from £139 million. The Board is recommending a total dividend of 9.5p per share (2023: 8.8p), subject to approval at the Annual General Meeting.

    page_label: 18
    file_name: Tarnwick_Foods_AR2024.pdf

    Divisional review. Chilled Meals grew revenue by 11% to £398 million, helped by a new supermarket contract that began in March and by strong demand for premium ranges. Bakery revenue was £287 million, up 5%, mainly as a result of price increases. Frozen revenue declined by 2% to £157 million following our decision to leave low-margin catering contracts. Across the Group, lower energy prices and the automation of packing lines at Selby Cross supported margins, partly offset by higher wages and the cost of

    page_label: 4
    file_name: Tarnwick_Foods_AR2023.pdf

    Financial highlights. Revenue for the year ended 31 December 2023 was £791 million (2022: £724 million), an increase of 9.3%, largely reflecting the recovery of input cost inflation. Operating profit was £62 million (2022: £64 million). Net debt rose to £139 million after the purchase of the Hollin Road bakery. The Board is recommending a total dividend of 8.8p per share, unchanged from the prior year.

    page_label: 7
    file_name: Tarnwick_Foods_AR2024.pdf

    Chair's statement. I have visited nine of our eleven sites this year and have been struck everywhere by the pride that colleagues take in their work. On behalf of the Board I thank all 5,900 of them. In September we welcomed Amara Thistlewood as a non-executive director; she brings long experience of grocery logistics. Trading in the first eight weeks of 2025 has been in line with our expectations, and although household budgets remain stretched we look to the future with confidence.

    page_label: 46
    file_name: Tarnwick_Foods_AR2024.pdf

    Section 172 statement. The directors have regard to the interests of employees, customers, suppliers and the communities around our sites when making decisions. During the year the Board received two reports from the colleague forum and reviewed the results of the annual engagement survey. The Chief Executive and Chief Financial Officer met institutional shareholders after the full-year and half-year results. Further information on how the Board engages with each group can be found in the governance report on pages 58 to 63.

    page_label: 112
    file_name: Tarnwick_Foods_AR2024.pdf

    Note 2. Revenue recognition. Revenue is recognised when control of goods passes to the customer, which is normally on delivery to the customer's depot. It is stated net of value added tax, rebates and promotional allowances. Accruals for rebates are estimated from contract terms and expected volumes and are reviewed at each reporting date. Payment is generally due within 45 days, and no significant financing component arises. Tarnwick Foods plc | Annual Report and Accounts 2024 | Strategic report | Governance | Financial statements
    ---------------------
    Given the context information and not prior knowledge, answer the query.
    Query: How did Tarnwick do in 2024?
    Answer:
  answers:
    - |
      Tarnwick Foods grew both sales and profit in 2024.

      - **Revenue** rose [[6.4%|!9.3%]] to £842 million.
      - **Operating profit** increased to £71 million, with the margin improving to 8.4%.
      - **Earnings per share** were 24.6p, up from 21.1p.
      - **Net debt** fell to £113 million.
      - **Dividend:** The Board [[is recommending|!has already paid]] a total of 9.5p per share.

      Chilled Meals grew 11% and Bakery 5%, while Frozen declined by 2%.
    - |
      Tarnwick's revenue reached £842 million in 2024, up £51 million on the previous year. Operating profit rose from £62 million to £71 million, helped by lower energy prices and [[the automation of packing lines|?cheaper wheat and dairy ingredients]]. The company also reduced its net debt to £113 million.
- app: support
  lang: en
  system: You are an investor relations assistant. Base your answers on the filings provided and cite passages by number.
  prompt: What are the main risk factors for Novabeam?
  context:
    - |
      NOVABEAM PHOTONICS, INC. | Annual report, fiscal 2024 | Item 1A. Risk Factors
      We depend on a small number of customers. Our three largest customers accounted for 58% of net revenue in fiscal 2024, and the largest alone for 29%. They buy under purchase orders and have no long-term commitment to us. The loss of any of them, or a delay in their data center construction plans, could materially reduce our revenue.
      We rely on a single foundry for our laser wafers. Qualifying a second source would take 12 to 18 months, and we may be unable to meet demand in the meantime.
    - |
      Item 1A (continued)
      Our markets are intensely competitive. Average selling prices for our transceivers declined 9% in fiscal 2024, and we expect further declines. Several competitors have greater financial resources than we do.
      We are subject to export controls and tariffs. Customers outside the United States represented 44% of net revenue. New licensing requirements could restrict our ability to ship to some of them.
      We are a defendant in a patent lawsuit brought by Lumetrix Corp. Trial is scheduled for November 2025. An adverse result could require us to pay damages or redesign certain
    - |
      Item 1A (continued)
      Our success depends on attracting and retaining specialized engineers, for whom competition is strong. We do not carry key person insurance.
      A cybersecurity incident could disrupt production or expose our designs. Although we have not experienced a material incident to date, we and our suppliers are regularly targeted, and our safeguards may prove insufficient. Our insurance may not cover all resulting losses.
    - |
      NOVABEAM PHOTONICS, INC. | Annual report, fiscal 2023 | Item 1A. Risk Factors
      We depend on a small number of customers. Our three largest customers accounted for 49% of net revenue in fiscal 2023. They buy under purchase orders and have no long-term commitment to us. Shortages of driver chips limited our shipments in the first half of the year, and although supply has since improved, similar shortages may recur.
    - |
      Item 2. Properties. Our headquarters occupies 86,000 square feet of leased office and laboratory space in Alder Springs under a lease expiring in 2029. We own a 140,000 square foot assembly and test facility in Port Merrin and lease small sales offices in four other countries. We believe that our facilities are adequate for our present needs and that additional space will be available on reasonable terms. Item 4. Mine Safety Disclosures. Not applicable.
    - |
      Forward-looking statements. This report contains statements about future events that involve risks and uncertainties. Words such as "expect," "intend" and "believe" identify these statements. Actual results may differ materially for reasons that include those described in Item 1A. We undertake no obligation to update any forward-looking statement except as required by law. Table of Contents | 3
  answers:
    - |
      <~Novabeam's fiscal 2024 annual report highlights these risks:~>

      1. **Customer concentration:** Its three largest customers accounted for [[58%|!49%]] of net revenue [1].
      2. **Single supplier:** It relies on one foundry for laser wafers, and qualifying another would take 12 to 18 months [1].
      3. **Competition:** Average transceiver prices fell 9%, and further declines are expected [2].
      4. **Trade restrictions:** Export controls could limit shipments to some customers outside the US [2].
      5. **Litigation:** It faces a patent lawsuit from Lumetrix Corp.[[|? seeking $40 million in damages]], with a trial set for November 2025 [2].
      6. **Talent:** The business depends on hiring and keeping specialized engineers [3].
      7. **Cybersecurity:** An incident could disrupt production or expose its designs [3].

      <~Let me know if you'd like more detail on any of these.~>
    - |
      Novabeam depends heavily on a few customers, with the largest alone making up 29% of revenue, and on a single foundry for its laser wafers [1]. It also faces intense competition, falling prices, and exposure to export controls and tariffs [2]. In addition, the company is [[being sued by|!suing]] Lumetrix Corp. in a patent case [2]. Other risks include retaining specialized engineers and potential cyberattacks [3].
- app: support
  lang: en
  system: |
    Answer questions about Skarvane Line's published reports. If the documents do not contain the answer, say so.

    DOCUMENTS

    ### Annual Report 2024 > Sustainability > Climate targets
    Our ambition is to reach net zero across our operations by 2045. As an interim target, we aim to cut Scope 1 and 2 emissions by 40% by 2030 against a 2019 baseline. By the end of 2024 we had achieved a reduction of 17%. Total Scope 1 and 2 emissions for the year were 1.66 million tonnes of CO2e, compared with 1.74 million tonnes in 2023. Fuel burned by our ferries accounts for 96% of this figure. We have not yet set a target for Scope 3 and intend to do so in 2026, once supplier data is more complete.

    ### Annual Report 2024 > Sustainability > Actions in the year
    Two battery-hybrid vessels, the Maren and the Solveig, entered service on the Kalvik route in May. Shore power is now available at 7 of our 12 ports, which allows ships to switch off their engines at berth. We applied low-friction hull coatings to nine vessels and lowered speeds on overnight crossings by one knot. All terminals have been supplied with renewable electricity since January. A six-month trial of a 20% biofuel blend on one freight vessel was completed without technical problems, but cost remains an obstacle to wider use. Investment in decarbonisation totalled EUR 94 million, of which

    ### Annual Report 2024 > Sustainability > Waste and water
    We recycled 61% of onboard waste (2023: 55%). Single-use plastic cutlery and cups have been removed from all restaurants. Food waste per passenger fell after we introduced smaller buffet plates and began using booking data to plan menus. Every vessel in the fleet has a ballast water treatment system. There was one reportable spill during the year, involving about 40 litres of hydraulic oil, which was contained within the harbour.

    ### Annual Report 2022 > Sustainability > Climate targets
    We aim to reach net zero by 2050 and to cut Scope 1 and 2 emissions by 30% by 2030 against a 2019 baseline. These targets will be reviewed by the Board in 2023. Shore power is available at three ports. Orders have been placed for two battery-hybrid vessels, and steel cutting for the first began in October. Emissions rose year on year as passenger sailings returned to a full timetable.

    ### Annual Report 2024 > Governance > Remuneration
    The annual bonus for executive management is based on operating profit (60%), customer satisfaction (20%) and safety (20%). From 2025, a quarter of the long-term incentive award will depend on emissions per nautical mile. The committee met five times during the year and took advice from an independent consultant. Fees for non-executive directors were unchanged.

    ### Annual Report 2024 > Risk management > Climate-related risks
    More frequent storms may lead to cancelled sailings and damage to port infrastructure. In 2024, 2.3% of scheduled departures were cancelled because of weather. Carbon pricing now applies to most of our routes, and its cost is passed on to freight customers through a surcharge that is published monthly. The Audit Committee reviews climate scenarios once a year. We consider the financial effect to be moderate in the short term and potentially significant after 2035, depending on the price and availability of alternative fuels.

    ### Annual Report 2024 > Sustainability > Basis of reporting
    Figures cover all vessels that we own or charter for more than six months, together with our terminals and offices. Fuel consumption is taken from bunker delivery notes and onboard flow meters. Selected indicators have been subject to limited assurance by our external auditor, whose statement appears on page 141. Prior-year figures are restated only where a change of method alters them by more than five per cent.

    ### Annual Report 2024 > At a glance
    31 vessels. 14 routes. 8.2 million passengers. 1.1 million freight units. 4,300 employees at sea and ashore. 91% of departures on time.
  prompt: What is the company doing to cut emissions?
  answers:
    - |
      Skarvane Line aims to cut its Scope 1 and 2 emissions by 40% by 2030 and to reach net zero by [[2045|!2050]]. <~Its actions in 2024 included:~>

      - **Hybrid ships:** Two battery-hybrid vessels entered service on the Kalvik route.
      - **Shore power:** Ships can now switch off their engines at berth in 7 of its 12 ports.
      - **Hull coatings:** Nine vessels received low-friction coatings.
      - **Slower sailing:** Speeds on overnight crossings were reduced by one knot.
      - **Renewable electricity:** All terminals now run on renewable power[[|? from a nearby offshore wind farm]].
      - **Biofuel:** A 20% blend was trialled on one freight vessel.

      The company invested EUR 94 million in decarbonisation during the year. By the end of 2024, emissions were 17% below the 2019 baseline.
    - |
      The company has introduced two battery-hybrid ferries, expanded shore power, slowed its overnight crossings and moved its terminals to renewable electricity. So far it has cut Scope 1 and 2 emissions by 17% from 2019 levels, leaving [[23|!13]] percentage points to go to meet its 2030 target.
- app: support
  lang: en
  prompt: where does the charity's money come from
  context:
    - |
      [Harbourlight Trust, Trustees' Annual Report 2023/24, p.21]
      Financial review: income. Total income for the year was £12.4m (2022/23: £11.1m). Donations from individuals brought in £4.6m, including regular gifts from 19,000 supporters. Contracts with local authorities to run hostels and outreach services provided £3.5m. Our 24 charity shops generated £2.1m. Gifts in wills came to £1.3m, and grants from trusts and foundations to £0.9m. The growth on last year came chiefly from our winter appeal, which was the most successful we have run, and from two unusually large legacies.
    - |
      [Harbourlight Trust, Trustees' Annual Report 2023/24, p.22]
      Financial review: expenditure. We spent £11.8m in the year. Of this, £6.2m went on supported housing, £1.9m on street outreach and £1.0m on training and employment programmes. Running our shops cost £1.5m and other fundraising £1.2m. Support costs, such as finance and IT, are allocated across these headings in proportion to staff time. Energy bills for our hostels remained well above the level of three years ago, and we again paid all staff at least the living
    - |
      [Harbourlight Trust, Trustees' Annual Report 2022/23, p.19]
      Financial review: income. Total income for the year was £11.1m (2021/22: £10.7m). Donations from individuals brought in £3.9m and local authority contracts £3.6m. Our 22 charity shops generated £1.9m. Gifts in wills came to £0.7m and grants to £1.0m. We are grateful to everyone who continued to give in a year when their own costs were rising sharply.
    - |
      [Harbourlight Trust, Trustees' Annual Report 2023/24, p.24]
      Reserves policy. The trustees aim to hold free reserves equal to between three and six months of operating costs, so that residents would not lose their homes if a major contract ended at short notice. At 31 March 2024 free reserves stood at £3.8m, which is within this range. A further £0.6m has been designated for the refurbishment of Cable Street House. The policy is reviewed each autumn by the Finance and Audit Committee.
    - |
      [Harbourlight Trust, Trustees' Annual Report 2023/24, p.27]
      Our approach to fundraising. We do not fundraise door to door and we never sell or swap supporters' details. One agency makes telephone calls on our behalf, and we listen to a sample of its calls each month. We received 14 complaints about fundraising during the year, most of them about the frequency of mailings, and all were answered within ten working days. Staff are trained to recognise people who may be in vulnerable circumstances.
    - |
      [Harbourlight Trust, Trustees' Annual Report 2023/24, p.5]
      Our year in numbers. 2,870 people supported. 410 beds provided every night. 336 people moved into a lasting home. 148 people started paid work. 720 volunteers gave their time. "When the outreach team found me I had been sleeping in my car for five months. Now I have my own front door and I start college in September." Dean, former resident
    - |
      [Harbourlight Trust, Trustees' Annual Report 2023/24, p.38]
      Accounting policies. Income is recognised when the charity is entitled to it, receipt is probable and the amount can be measured reliably. Legacies are included once probate has been granted and the executors have confirmed that there are sufficient assets. Goods donated for resale are recognised when they are sold. The value of volunteers' time is not included in the accounts. Restricted funds may be used only for the purposes specified by the donor.
  answers:
    - |
      Harbourlight Trust had a total income of £12.4m in 2023/24, which came from these sources:

      - **Individual donations:** £4.6m
      - **Local authority contracts:** £3.5m
      - **Charity shops:** [[£2.1m|!£2.7m]]
      - **Gifts in wills:** £1.3m
      - **Grants from trusts and foundations:** £0.9m

      Income was up from £11.1m the year before, mainly thanks to the winter appeal and two large legacies. <~Would you like to see how the money was spent?~>
    - |
      The largest source is donations from individuals, which brought in £4.6m in 2023/24. That is [[a little over a third|!a little over half]] of the charity's £12.4m total income. Another £3.5m came from local authority contracts to run hostels and outreach services. Its [[24|!22]] shops generated £2.1m. The rest came from gifts in wills and grants from trusts and foundations.
- app: support
  lang: en
  prompt: |
    Use the following search results to answer. Add the source number after each fact.

    Source 1: Pellam Regional Bancorp 2024 Annual Report, Letter to Shareholders
    Looking to 2025, we have three priorities. First, we will extend our footprint by opening six branches in the fast-growing Tri-Lakes area. Second, we will complete the move to our new digital banking platform, which is scheduled for the third quarter. Third, we will continue to diversify our lending, growing small business loans while reducing office real estate to less than 8% of the portfolio from 11% today. None of this changes who we are: a community bank that knows its customers by name. Rosalind Achterberg, President and Chief Executive Officer

    Source 2: Pellam Regional Bancorp 2024 Annual Report, Outlook
    For 2025 management expects loan growth of 4% to 6% and deposit growth of 3% to 4%. Net interest margin is expected to be between 3.35% and 3.45%, compared with 3.28% in 2024, as higher-cost certificates of deposit mature. Noninterest expense is expected to rise by about 5%, reflecting the new branches and technology spending. This outlook assumes two quarter-point reductions in short-term interest rates and no recession in our markets. Actual results could differ if

    Source 3: Pellam Regional Bancorp 2024 Annual Report, Capital Management
    In January 2025 the Board authorized the repurchase of up to $50 million of common stock through December 2026. The authorization does not oblige the company to buy any shares, and timing will depend on market conditions. During 2024 we repurchased $22 million of stock and paid dividends of $1.12 per share. Our common equity tier 1 ratio was 12.1% at year end, comfortably above the level required to be considered well capitalized.

    Source 4: Pellam Regional Bancorp 2023 Annual Report, Letter to Shareholders
    In 2024 our attention will be on deposits and efficiency. We will consolidate four overlapping branches, select a vendor for a new digital platform and hold expense growth below 3%. We expect loan growth of 2% to 3% as borrowers adjust to higher rates. The past year tested every bank in the country, and I am proud that our customers stayed with us throughout.

    Source 5: Pellam Regional Bancorp 2024 Annual Report, Community
    Our employees volunteered 14,200 hours in 2024, and the Pellam Foundation gave $1.8 million to 160 local organizations. We taught money skills to 6,000 students and financed 240 affordable homes. After the June floods we deferred loan payments for 310 households and kept a mobile branch in Dunmore for eleven weeks while the town's main street was rebuilt.

    Source 6: Pellam Regional Bancorp 2024 Annual Report, Shareholder Information
    The annual meeting will be held on April 24, 2025, at 10:00 a.m. at the Pellam Civic Center. Shareholders of record on March 3 may vote. For questions about certificates, address changes or dividend reinvestment, visit investors.pellam.example.

    Source 7: Pellam Regional Bancorp 2024 Annual Report, Selected Financial Data
    Net income was $96.4 million, or $3.21 per diluted share, compared with $88.9 million, or $2.92, in 2023. Total assets were $8.7 billion at December 31, total loans $6.3 billion and total deposits $7.2 billion. Return on average assets was 1.13%. Nonperforming loans were 0.52% of total loans, and net charge-offs were 0.14% of average loans. The company operated 74 branches and had 1,180 full-time equivalent employees at year end.

    Source 8: Pellam Regional Bancorp 2024 Annual Report, Note 14, Benefit Plans
    The company sponsors a defined contribution plan covering substantially all employees and matches contributions up to 5% of eligible pay. The defined benefit pension plan was frozen in 2012, and no further benefits accrue under it. Plan assets are invested mainly in high-quality bonds chosen to match the timing of expected payments. The plan was fully funded at the measurement date, and the

    Question: What are the bank's plans for 2025?
  answers:
    - |
      <~Pellam has set out the following plans for 2025:~>

      - **Expansion:** It will open [[six|!ten]] branches in the Tri-Lakes area [1].
      - **Technology:** It plans to finish moving to a new digital banking platform in the third quarter [1].
      - **Lending:** It aims to grow small business loans and reduce office real estate to under 8% of its portfolio [1].

      Management expects loans to grow by 4% to 6% and deposits by 3% to 4% [2]. The Board has also [[authorized buying back up to|!committed to buying back at least]] $50 million of stock through December 2026 [3].
    - |
      In 2025, the bank plans to open six Tri-Lakes branches, complete its move to a new digital platform, and shift lending toward small businesses and away from office real estate [1]. It expects expenses to rise by about 5% because of the new branches and [[technology spending|?higher regulatory costs]] [2]. Net interest margin is forecast to improve to between 3.35% and 3.45% [2].
