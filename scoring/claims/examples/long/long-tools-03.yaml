- app: agent
  lang: en
  system: |
    You are the data assistant for Halloway Outdoor, a retailer of camping and hiking gear. You have read-only access to the warehouse. Revenue means net revenue (after discounts and returns, before tax) unless the user says otherwise. Check the table notes before you query, and mention any caveat that affects the answer.
  prompt: How did the stores do in Q2 versus last year? Best, worst, overall.
  tools:
    - name: describe_table
      arguments: '{"table": "mart.store_sales_daily"}'
      result: |
        mart.store_sales_daily   (table, 41,208 rows, refreshed 2025-07-08 04:10 UTC, owner: retail-analytics)
        column            type           null   comment
        ----------------  -------------  -----  ----------------------------------------------------------
        sale_date         date           no     local trading day
        store_id          integer        no     joins to mart.dim_store
        gross_sales       numeric(12,2)  no     before discounts and returns
        discounts         numeric(12,2)  no
        returns           numeric(12,2)  no     booked on the day of the return, at the store that took it
        net_sales         numeric(12,2)  no     gross_sales - discounts - returns, USD
        transactions      integer        no
        footfall          integer        yes    door counters, missing before 2024-09
        _loaded_at        timestamptz    no
        Notes: web orders, including click-and-collect, are NOT in this table. See mart.web_orders.
    - name: run_sql
      arguments: '{"sql": "select s.store_name, sum(net_revenue) from mart.store_sales_daily d join mart.dim_store s using (store_id) group by 1"}'
      result: |
        SQL compilation error: error line 1 at position 25
        invalid identifier 'NET_REVENUE'
        query_id: 01bd7a40-0002-91c3-0000-44e1000b72fa
    - name: run_sql
      arguments: '{"sql": "select s.store_name, s.region, sum(iff(year(sale_date)=2025,net_sales,null)) q2_2025, sum(iff(year(sale_date)=2024,net_sales,null)) q2_2024, round(100*(q2_2025/q2_2024-1),1) yoy_pct, sum(iff(year(sale_date)=2025,transactions,0)) txns_2025, count_if(year(sale_date)=2025) days_open from mart.store_sales_daily d join mart.dim_store s using (store_id) where quarter(sale_date)=2 group by 1,2 order by 1"}'
      result: |
        +----------------+----------+-----------+-----------+---------+-----------+-----------+
        | STORE_NAME     | REGION   | Q2_2025   | Q2_2024   | YOY_PCT | TXNS_2025 | DAYS_OPEN |
        +----------------+----------+-----------+-----------+---------+-----------+-----------+
        | Alder Falls    | Mountain | 612000.00 | 560000.00 |     9.3 |      6955 |        91 |
        | Birchgate      | Lakes    | 348000.00 | 435000.00 |   -20.0 |      4410 |        70 |
        | Cinder Pass    | Mountain | 845000.00 | 820000.00 |     3.0 |      8120 |        91 |
        | Dunmore Quay   | Coast    | 472000.00 | 400000.00 |    18.0 |      6290 |        91 |
        | Elkhorn Mall   | Lakes    | 391000.00 | 412000.00 |    -5.1 |      5870 |        91 |
        | Foxglove Road  | Coast    | 204000.00 |      NULL |    NULL |      2615 |        59 |
        | Granite Square | Mountain | 728000.00 | 673000.00 |     8.2 |      8904 |        91 |
        +----------------+----------+-----------+-----------+---------+-----------+-----------+
        7 Row(s) produced. Time Elapsed: 1.284s
    - name: run_sql
      arguments: '{"sql": "select store_name, opened_on, sq_ft, manager, note from mart.dim_store order by 1"}'
      result: |
        +----------------+------------+-------+------------------+----------------------------------------------+
        | STORE_NAME     | OPENED_ON  | SQ_FT | MANAGER          | NOTE                                         |
        +----------------+------------+-------+------------------+----------------------------------------------+
        | Alder Falls    | 2016-03-12 |  8200 | Noor Halvorsen   | NULL                                         |
        | Birchgate      | 2018-09-01 |  6900 | Desmond Ikeda    | Closed 2025-04-07 to 2025-04-27, roof repair |
        | Cinder Pass    | 2011-05-21 | 12400 | Philippa Grell   | Flagship                                     |
        | Dunmore Quay   | 2021-06-19 |  5400 | Tobias Amankwah  | Kayak rental desk added 2025-03              |
        | Elkhorn Mall   | 2014-11-08 |  7100 | Renata Coyle     | Lease review due 2026-01                     |
        | Foxglove Road  | 2025-05-03 |  4800 | Idris Vance      | NULL                                         |
        | Granite Square | 2013-04-06 |  9600 | Marguerite Shaw  | NULL                                         |
        | Harbor Outlet  | 2017-02-25 |  3900 | NULL             | Closed permanently 2023-12-31                |
        +----------------+------------+-------+------------------+----------------------------------------------+
        8 Row(s) produced. Time Elapsed: 0.211s
  answers:
    - |
      Stores took **$3.60M** in Q2, up 9.1% from $3.30M a year earlier. Most of that gain comes from Foxglove Road, which opened in May, and without it growth is [[2.9%|!6.2%]].

      - **Biggest store:** Cinder Pass, at [[$845,000|!$820,000]].
      - **Fastest growth:** [[Dunmore Quay|!Alder Falls]], up 18%.
      - **Steepest drop:** Birchgate, down 20%, though it was shut for three weeks in April for roof repairs.

      Elkhorn Mall was the only other store to decline, slipping 5.1%[[|? after the mall lost its anchor tenant]]. These figures leave out web and click-and-collect orders.
    - |
      [[Four|!Five]] of the six stores that were trading last year grew in Q2, and total net revenue rose by $300,000.

      | Store | Q2 2025 | Change |
      |---|---|---|
      | Cinder Pass | $845K | +3.0% |
      | Granite Square | $728K | [[+8.2%|!+9.3%]] |
      | Alder Falls | $612K | +9.3% |
      | Dunmore Quay | $472K | +18.0% |
      | Elkhorn Mall | $391K | −5.1% |
      | Birchgate | $348K | −20.0% |
      | Foxglove Road | $204K | new |

      Birchgate traded on only [[70|!59]] of the quarter's 91 days, so its decline isn't a like-for-like comparison.
- app: agent
  lang: en
  parallel: true
  system: You answer questions for the revenue operations team at Quenby Software by querying the CRM replica. Amounts are annual contract value in USD.
  prompt: need Q3 rep attainment, who gets the accelerator, and why we lost the deals we lost. comp call is in 20 min
  tools:
    - name: query
      arguments: '{"sql": "select * from revops.rep_attainment where fiscal_quarter = ''2025-Q3'' order by rep"}'
      result: |
        [{"rep":"Amara Lindgren","segment":"Enterprise","quota":500000,"closed_won":560000,"attainment":1.12,"deals":4,"largest_deal":240000,"avg_discount":0.14,"ramping":false,"manager":"G. Thackeray"},
         {"rep":"Bastian Oyelaran","segment":"Enterprise","quota":500000,"closed_won":615000,"attainment":1.23,"deals":3,"largest_deal":390000,"avg_discount":0.27,"ramping":false,"manager":"G. Thackeray"},
         {"rep":"Cleo Marchetti","segment":"Mid-market","quota":250000,"closed_won":330000,"attainment":1.32,"deals":11,"largest_deal":58000,"avg_discount":0.09,"ramping":false,"manager":"S. Pell"},
         {"rep":"Devraj Sutton","segment":"Mid-market","quota":250000,"closed_won":145000,"attainment":0.58,"deals":6,"largest_deal":41000,"avg_discount":0.18,"ramping":false,"manager":"S. Pell"},
         {"rep":"Elin Kowalczyk","segment":"Mid-market","quota":125000,"closed_won":130000,"attainment":1.04,"deals":5,"largest_deal":36000,"avg_discount":0.11,"ramping":true,"manager":"S. Pell"},
         {"rep":"Farid Brannock","segment":"Enterprise","quota":500000,"closed_won":420000,"attainment":0.84,"deals":3,"largest_deal":185000,"avg_discount":0.16,"ramping":false,"manager":"G. Thackeray"}]
        rows=6 elapsed_ms=318 replica_lag_s=42
    - name: query
      arguments: '{"sql": "select loss_reason, count(*) n, sum(acv) acv, round(avg(days_open)) avg_days, mode(last_stage) usual_stage from crm.opportunities where stage = ''Closed Lost'' and fiscal_quarter = ''2025-Q3'' group by 1 order by 2 desc"}'
      result: |
        [{"loss_reason":"No decision / went dark","n":19,"acv":610000,"avg_days":122,"usual_stage":"Discovery"},
         {"loss_reason":"Price","n":12,"acv":455000,"avg_days":64,"usual_stage":"Proposal"},
         {"loss_reason":"Missing feature: on-premises hosting","n":5,"acv":940000,"avg_days":97,"usual_stage":"Security review"},
         {"loss_reason":"Chose competitor: Tessellar","n":4,"acv":280000,"avg_days":71,"usual_stage":"Proposal"},
         {"loss_reason":null,"n":3,"acv":66000,"avg_days":35,"usual_stage":"Qualification"}]
        rows=5 elapsed_ms=504 replica_lag_s=42
    - name: query
      arguments: '{"sql": "select plan_year, clause, body from revops.comp_plan_terms where clause ilike any (''%accelerator%'', ''%ramp%'', ''%clawback%'')"}'
      result: |
        [{"plan_year":2024,"clause":"4.1 Accelerator","body":"Bookings above 100% of quarterly quota are paid at 1.25x the base rate. No discount condition applies."},
         {"plan_year":2025,"clause":"4.1 Accelerator","body":"A rep who closes at least 110% of quarterly quota is paid 1.5x the base rate on bookings above quota, provided that the rep's average discount for the quarter does not exceed 20%. Exceptions require written approval from the CFO."},
         {"plan_year":2025,"clause":"4.3 Ramp","body":"Reps in their first two quarters carry 50% of the segment quota and are eligible for the accelerator on the same terms."},
         {"plan_year":2025,"clause":"6.2 Clawback","body":"Commission is recovered in full where the customer cancels or fails to pay within 90 days of signature."}]
        rows=4 elapsed_ms=88 replica_lag_s=42
    - name: query
      arguments: '{"sql": "select * from revops.comp_exceptions where plan_year = 2025"}'
      result: |
        [{"id":"EX-31","fiscal_quarter":"2025-Q1","rep":"Farid Brannock","type":"discount_cap_waiver","status":"approved","approver":"CFO","requested_on":"2025-03-28","note":"Public sector framework pricing"},
         {"id":"EX-44","fiscal_quarter":"2025-Q3","rep":"Bastian Oyelaran","type":"discount_cap_waiver","status":"pending","approver":"CFO","requested_on":"2025-09-29","note":"Three-year prepay on Norhaven Mutual"}]
        rows=2 elapsed_ms=61 replica_lag_s=42
    - name: query
      arguments: '{"sql": "select account, rep, acv, signed, term_months, billing_status from crm.won_deals where fiscal_quarter = ''2025-Q3'' order by acv desc limit 5"}'
      result: |
        [{"account":"Norhaven Mutual","rep":"Bastian Oyelaran","acv":390000,"signed":"2025-09-26","term_months":36,"billing_status":"invoiced"},
         {"account":"Pellam Freight","rep":"Amara Lindgren","acv":240000,"signed":"2025-08-14","term_months":24,"billing_status":"paid"},
         {"account":"Ostler County Schools","rep":"Farid Brannock","acv":185000,"signed":"2025-07-31","term_months":12,"billing_status":"paid"},
         {"account":"Vireo Biolabs","rep":"Amara Lindgren","acv":150000,"signed":"2025-09-09","term_months":12,"billing_status":"invoiced"},
         {"account":"Tamarack Hotels","rep":"Bastian Oyelaran","acv":140000,"signed":"2025-07-18","term_months":12,"billing_status":"paid"}]
        rows=5 elapsed_ms=143 replica_lag_s=43
  answers:
    - |
      The team closed **$2.2M** against a $2.125M quota, and four of the six reps hit their number.

      **Accelerator:** Cleo Marchetti (132%) and Amara Lindgren (112%) qualify. Bastian Oyelaran booked the most, $615K, but his 27% average discount is above the 20% cap, and his waiver [[is still waiting on the CFO|!has been turned down by the CFO]]. Elin Kowalczyk, at 104%, is short of the [[110%|!115%]] threshold.

      **Below quota:** Farid Brannock finished at 84% and Devraj Sutton at 58%.

      **Losses:** You lost [[43|!40]] deals. The most common reason was no decision, with 19, but the costliest was [[the lack of on-premises hosting|!price]], at $940K.
    - |
      As things stand, [[Cleo and Amara|!Cleo, Amara and Bastian]] earn the [[1.5x|!1.25x]] accelerator, with Cleo top on attainment at 132% and Devraj bottom at 58%. Most lost deals went down to no decision (19) or price (12), although five lost over on-premises hosting were worth more than either group.
- app: agent
  lang: en
  history:
    - What was our return rate in August?
    - August came to 9.0% of units sold, up from 6.0% in July.
  prompt: Yikes. What's driving that?
  tools:
    - name: sql
      arguments: '{"query": "select category, sum(units) sold, sum(returned) returned, round(100.0*sum(returned)/sum(units),1) rate_aug, max(rate_prev) rate_jul from returns_by_sku where month = ''2025-08'' group by 1 order by 2 desc"}'
      result: |
        category     | sold  | returned | rate_aug | rate_jul
        -------------+-------+----------+----------+----------
        Tops         | 12000 |      600 |      5.0 |      5.2
        Denim        |  8000 |     1520 |     19.0 |      7.5
        Dresses      |  5000 |      450 |      9.0 |      9.4
        Accessories  |  3000 |       30 |      1.0 |      1.1
        Outerwear    |  2000 |      100 |      5.0 |      4.6
        (5 rows)

        NOTICE: returns are attributed to the month of sale. The 30-day return window for August sales closes on 2025-09-30; data as of 2025-09-17.
    - name: sql
      arguments: '{"query": "select * from returns_by_channel where month >= ''2025-07'' order by 1, 2"}'
      result: |
        month    | channel      | sold  | returned | rate | avg_days_to_return | postage_paid_gbp
        ---------+--------------+-------+----------+------+--------------------+------------------
        2025-07  | app          | 11000 |      671 |  6.1 |               11.2 |          2147.20
        2025-07  | marketplace  |  4000 |      252 |  6.3 |               14.8 |             0.00
        2025-07  | web          | 13000 |      757 |  5.8 |               12.0 |          2422.40
        2025-08  | app          | 12000 |     1104 |  9.2 |                8.1 |          3532.80
        2025-08  | marketplace  |  4000 |      348 |  8.7 |               12.9 |             0.00
        2025-08  | web          | 14000 |     1248 |  8.9 |                8.6 |          3993.60
        (6 rows)

        NOTICE: the current month is not loaded until it ends. Marketplace return postage is paid by the marketplace.
    - name: sql
      arguments: '{"query": "select sku, name, launched, supplier, units sold, returned, round(100.0*returned/units,1) rate, refunds_gbp from returns_by_sku where month = ''2025-08'' and category = ''Denim'' order by sku"}'
      result: |
        sku      | name                     | launched   | supplier         | sold | returned | rate | refunds_gbp
        ---------+--------------------------+------------+------------------+------+----------+------+-------------
        DN-1040  | Everyday Straight        | 2022-02-14 | Tavira Textiles  | 2200 |      154 |  7.0 |    10010.00
        DN-1052  | Everyday Slim            | 2022-02-14 | Tavira Textiles  | 1500 |      120 |  8.0 |     7800.00
        DN-1188  | Marlowe Wide Leg         | 2025-08-01 | Kestrel Garments | 2500 |     1100 | 44.0 |    93500.00
        DN-1189  | Marlowe Wide Leg Cropped | 2025-08-01 | Tavira Textiles  |  600 |       54 |  9.0 |     4320.00
        DN-1203  | Utility Short            | 2024-04-22 | Oakum Mills      |  800 |       56 |  7.0 |     2520.00
        DN-1210  | Denim Midi Skirt         | 2024-09-02 | Oakum Mills      |  400 |       36 |  9.0 |     2160.00
        (6 rows)
    - name: sql
      arguments: '{"query": "select reason, count(*) n, count(*) filter (where outcome = ''exchange'') exchanged from return_lines where sku = ''DN-1188'' and sale_month = ''2025-08'' group by 1 order by 2 desc"}'
      result: |
        reason               |  n  | exchanged
        ---------------------+-----+-----------
        Too small            | 825 |         0
        Not as pictured      |  99 |         0
        Changed mind         |  88 |         0
        Too large            |  44 |         0
        Faulty               |  33 |         0
        Arrived late         |  11 |         0
        (6 rows)
    - name: sql
      arguments: '{"query": "select created, size, left(comment, 170) comment from return_lines where sku = ''DN-1188'' and comment is not null order by random() limit 7"}'
      result: |
        created    | size | comment
        -----------+------+------------------------------------------------------------------------------------------
        2025-08-09 | 12   | I'm a 12 in your Everyday Straight and could not get these past my hips
        2025-08-14 | 10   | waist measures 27in flat, your chart says 29. lovely fabric tho
        2025-08-21 | 16   | Wanted to swap for an 18 but the portal only offered a refund??
        2025-08-23 | 8    | colour much darker than the photo
        2025-08-30 | 14   | Tiny. Ordered the cropped ones in the same size and those fit perfectly
        2025-09-02 | 12   | bought two sizes, neither does up
        2025-09-06 | 10   | Zip stuck on first try
        (7 rows)
    - name: sql
      arguments: '{"query": "select * from qc.inspections where sku = ''DN-1188''"}'
      result: |
        ERROR:  permission denied for schema qc
        LINE 1: select * from qc.inspections where sku = 'DN-1188'
                              ^
        HINT:  Access to supplier quality data is granted by the sourcing team.
    - name: sql
      arguments: '{"query": "select sku, on_hand, on_order, next_delivery, listed, fit_note from inventory where sku in (''DN-1188'', ''DN-1189'')"}'
      result: |
        sku      | on_hand | on_order | next_delivery | listed | fit_note
        ---------+---------+----------+---------------+--------+--------------
        DN-1188  |    1900 |     4000 | 2025-10-06    | t      | True to size
        DN-1189  |     740 |        0 |               | t      | True to size
        (2 rows)
  answers:
    - |
      It's nearly all one product, the **Marlowe Wide Leg** jean (DN-1188), launched on 1 August. Customers sent back 1,100 of the 2,500 sold, a 44% rate that cost [[£93,500|!£88,200]] in refunds. That took denim as a whole from 7.5% to 19%, while no other category moved by more than half a point.

      [[Three quarters|!About half]] of those returns were for being too small. The cropped version, made by [[a different|!the same]] supplier, is returning at just 9%. I wasn't able to see the inspection records, as I don't have access to the QC schema.

      The jean is still listed as "True to size", and another [[4,000|!1,900]] units are due on 6 October.
    - |
      <~Here's what I found:~>

      1. Denim made up 1,520 of August's 2,700 returns.
      2. Within denim, the outlier is the Marlowe Wide Leg from [[Kestrel Garments|!Tavira Textiles]], at 44%, with every other style between 7% and 9%.
      3. Fit is the main complaint, and one customer measured the waist at two inches under the size chart.[[|? The factory's inspection report confirms a grading error.]]
      4. None of the 1,100 returns became an exchange.

      August's rate [[could still rise, since the return window runs to 30 September|!is final, since the return window has now closed]]. <^A sizing note on the product page is usually a cheap way to cut fit-related returns.^>
- app: agent
  lang: en
  prompt: |
    Finance says May wholesale revenue was €1,184,500 but my dashboard tile shows €1,262,000. Which is right and where's the gap? Don't change the dashboard, just tell me.
  tools:
    - name: get_dashboard_tile
      arguments: '{"dashboard": "Wholesale overview", "tile": "Revenue this month"}'
      result: |
        {"tile_id":"t_5521","dashboard_id":"d_88","title":"Revenue this month","viz":"single_value","last_edited_by":"joaquim.ferre@brisacoffee.example","last_edited_at":"2025-02-11T15:32:09Z","cache_ttl_s":3600,"sql":"select sum(o.net_eur) from orders o join customer_contacts c on c.customer_id = o.customer_id and c.is_billing where o.channel = 'wholesale' and date_trunc('month', o.ordered_at) = {{month}}","filters":[{"name":"month","value":"2025-05-01"}],"last_value":1262000.00,"subscribers":14,"certified":false}
    - name: get_metric_definition
      arguments: '{"metric": "wholesale_revenue"}'
      result: |
        name: wholesale_revenue
        status: certified
        owner: Finance (Liesel Amaro)
        description: >
          Net value of wholesale orders placed in the month, in EUR, excluding VAT and
          freight. Cancelled orders are excluded. Credit notes are deducted in the month
          they are issued, whichever month the original order belongs to.
        source: finance.fct_revenue
        changelog:
          - 2024-10-01 freight excluded (was included)
          - 2024-03-15 samples excluded
        related: [retail_revenue, subscription_revenue, wholesale_bookings]
    - name: execute_sql
      arguments: '{"sql": "select status, count(*) orders, sum(net_eur) net_eur, sum(freight_eur) freight_eur, sum(kg) kg from orders where channel = ''wholesale'' and ordered_at >= ''2025-05-01'' and ordered_at < ''2025-06-01'' group by rollup(1)"}'
      result: |
        ┌────────────┬────────┬────────────┬─────────────┬────────┐
        │   status   │ orders │  net_eur   │ freight_eur │   kg   │
        ├────────────┼────────┼────────────┼─────────────┼────────┤
        │ delivered  │    742 │ 1131200.00 │    28410.00 │  62840 │
        │ in_transit │     39 │   62800.00 │     1655.00 │   3490 │
        │ cancelled  │     17 │   26000.00 │        0.00 │   1445 │
        │ NULL       │    798 │ 1220000.00 │    30065.00 │  67775 │
        └────────────┴────────┴────────────┴─────────────┴────────┘
        4 rows (0.38 s)
    - name: execute_sql
      arguments: '{"sql": "select customer, billing_contacts, second_contact_added, may_orders, may_cancelled, may_net_eur from scratch.wholesale_customer_summary where billing_contacts <> 1"}'
      result: |
        ┌──────────────────────┬──────────────────┬──────────────────────┬────────────┬───────────────┬─────────────┐
        │       customer       │ billing_contacts │ second_contact_added │ may_orders │ may_cancelled │ may_net_eur │
        ├──────────────────────┼──────────────────┼──────────────────────┼────────────┼───────────────┼─────────────┤
        │ Hotel Miravento      │                2 │ 2025-04-29           │          6 │             0 │    24500.00 │
        │ Padaria Sete Luas    │                2 │ 2025-05-12           │          9 │             0 │     6300.00 │
        │ Corvo Office Pantry  │                2 │ 2025-05-20           │          4 │             0 │    11200.00 │
        └──────────────────────┴──────────────────┴──────────────────────┴────────────┴───────────────┴─────────────┘
        3 rows (0.52 s)
    - name: execute_sql
      arguments: '{"sql": "select note_no, customer, issued_on, order_month, reason, amount_eur from finance.credit_notes where channel = ''wholesale'' and issued_on between ''2025-05-01'' and ''2025-06-10'' order by issued_on"}'
      result: |
        ┌─────────┬─────────────────────┬────────────┬─────────────┬────────────────────────┬────────────┐
        │ note_no │      customer       │ issued_on  │ order_month │         reason         │ amount_eur │
        ├─────────┼─────────────────────┼────────────┼─────────────┼────────────────────────┼────────────┤
        │ CN-2207 │ Café Andorinha      │ 2025-05-06 │ 2025-04     │ wrong roast shipped    │    2100.00 │
        │ CN-2208 │ Lumo Airport Lounge │ 2025-05-15 │ 2025-03     │ Q1 volume rebate       │    6000.00 │
        │ CN-2209 │ Mercado do Vale     │ 2025-05-27 │ 2025-05     │ water-damaged pallet   │    1400.00 │
        │ CN-2210 │ Hotel Miravento     │ 2025-06-04 │ 2025-05     │ short delivery         │     850.00 │
        └─────────┴─────────────────────┴────────────┴─────────────┴────────────────────────┴────────────┘
        4 rows (0.09 s)
  answers:
    - |
      **Finance's figure is right** under the certified definition, and the €77,500 gap reconciles exactly.

      | Step | Amount |
      |---|---|
      | Dashboard tile | €1,262,000 |
      | Orders counted twice | −€42,000 |
      | Cancelled orders | [[−€26,000|!−€62,800]] |
      | Credit notes issued in May | [[−€9,500|!−€10,350]] |
      | Finance | €1,184,500 |

      The double counting happens because the tile joins orders to billing contacts, and three customers have two each. [[Hotel Miravento|!Corvo Office Pantry]] is the largest of them, at €24,500. I haven't touched the dashboard.
    - |
      Go with €1,184,500, because the tile overstates May in three ways. The biggest is [[a join that duplicates orders for customers with a second billing contact|!freight charges that the tile adds on top of each order]], worth €42,000. It also includes [[17|!39]] cancelled orders. Finally, it ignores three credit notes, the largest being a €6,000 rebate to Lumo Airport Lounge.

      A fourth note, CN-2210, relates to a May order but [[counts against June, when it was issued|!also counts against May, when it was ordered]]. The tile isn't certified and has 14 subscribers.[[|? They have all been sent a note about the discrepancy.]] <~Would you like a corrected query to paste in?~>
- app: agent
  lang: en
  parallel: true
  system: You are the analytics copilot for Ombrelle Pet Supply's sales managers. Today is 2025-11-03. Keep answers brief and practical.
  prompt: Which of my trade accounts have gone quiet? I'm Teodor, northern territory. Also how's the territory tracking for the year
  tools:
    - name: warehouse_query
      arguments: '{"sql": "select * from sales.account_recency where rep = ''Teodor Blum'' and days_since_order > 30 order by account_name", "format": "csv"}'
      result: |
        account_id,account_name,type,last_order,days_since_order,usual_gap_days,orders_12m,revenue_12m,top_line,credit_hold,last_contact
        A-10422,Barkwell Kennels,boarding,2025-08-05,90,21,13,38400.00,dry dog food 15kg,false,2025-07-30
        A-10517,Fern & Feather,independent retail,2025-09-24,40,45,8,9100.00,wild bird seed,false,2025-10-15
        A-10233,Greyfriar Veterinary Group,vet,2025-09-04,60,14,22,71200.00,renal diet cat,true,2025-10-21
        A-10790,Moorside Cattery,boarding,2025-07-06,120,30,8,12600.00,clumping litter,false,2025-04-11
        A-10348,Paws on Parade,groomer,2025-09-29,35,28,12,6800.00,shampoo 5L,false,2025-10-02
        A-10861,Tarn Valley Show Society,events,2025-05-07,180,365,1,15300.00,rosettes and sample packs,false,2025-05-20
        -- 6 rows; scanned 18.2 MB; cache miss
    - name: warehouse_query
      arguments: '{"sql": "select * from sales.my_territory_by_month where year = 2025", "format": "csv"}'
      result: |
        territory,month,revenue,target,orders,ordering_accounts,new_accounts,avg_order_value
        North,2025-01,128000.00,130000.00,160,66,1,800.00
        North,2025-02,126000.00,130000.00,158,64,0,797.47
        North,2025-03,141000.00,140000.00,171,69,2,824.56
        North,2025-04,143000.00,140000.00,174,70,1,821.84
        North,2025-05,156000.00,145000.00,177,72,3,881.36
        North,2025-06,142000.00,145000.00,172,68,0,825.58
        North,2025-07,134000.00,145000.00,163,67,1,822.09
        North,2025-08,122000.00,140000.00,151,63,0,807.95
        North,2025-09,113000.00,140000.00,144,61,1,784.72
        North,2025-10,111000.00,145000.00,142,62,0,781.69
        -- 10 rows; scanned 6.7 MB; cache miss
    - name: warehouse_query
      arguments: '{"sql": "select * from sales.territory_ytd where year = 2025", "format": "csv"}'
      result: |
        territory,rep,active_accounts,ytd_revenue,ytd_target,pct_of_ytd_target,full_year_target,ytd_last_year,gross_margin_pct,as_of
        East,Ximena Roake,96,1512000.00,1400000.00,108.0,1720000.00,1335000.00,27.4,2025-10-31
        North,Teodor Blum,84,1316000.00,1400000.00,94.0,1700000.00,1290000.00,31.2,2025-10-31
        South,Callum Adair,118,1782000.00,1800000.00,99.0,2200000.00,1704000.00,28.8,2025-10-31
        West,Priyanka Voss,71,979000.00,1100000.00,89.0,1350000.00,1021000.00,29.5,2025-10-31
        -- 4 rows; scanned 2.1 MB; cache hit
    - name: glossary_lookup
      arguments: '{"term": "lapsed account"}'
      result: |
        Lapsed (trade): an account whose days since last order are more than twice its usual gap between orders. The usual gap is the median over the previous 24 months. Replaces the flat 60-day rule used until 2024, which wrongly flagged seasonal buyers.
        Slowing (trade): past its usual gap, but not by enough to be lapsed.
        Lapsed (consumer web): no order in 180 days.
        Win-back offer: reps may offer a lapsed account 10% off one order without approval. Not available to accounts on credit hold, which cannot place orders until Credit Control releases them.
        Source: Sales handbook, section 5, updated 2025-01-20
    - name: warehouse_query
      arguments: '{"sql": "select account_id, logged_on, author, note from crm.notes where rep = ''Teodor Blum'' and logged_on > ''2025-04-01'' and flagged order by logged_on desc", "format": "csv"}'
      result: |
        account_id,logged_on,author,note
        A-10233,2025-10-21,Credit Control,"Hold remains. Invoices 88412 and 88690 unpaid, 7,940.00 in total. Practice manager disputes 88690 (says delivered to the wrong branch). Proof of delivery requested from carrier."
        A-10517,2025-10-15,Teodor Blum,"Will order winter bird food early Nov, asked for a new display stand."
        A-10655,2025-10-09,Teodor Blum,"Opening second shop in January, wants opening stock quote."
        A-10348,2025-10-02,Customer Service,"One 5L bottle leaked in transit, replacement sent free of charge."
        A-10422,2025-07-30,Teodor Blum,"Unhappy about July price rise on 15kg bags. Has a quote from Hartwick Feeds, about 6% lower. Said they would place one more order and think about it."
        A-10861,2025-05-20,Teodor Blum,"Show went well. Same again next May."
        -- 6 rows; scanned 44.0 MB; cache miss
  answers:
    - |
      [[Three|!Four]] of your accounts count as lapsed, together worth 122,200 over the last 12 months.

      - **Greyfriar Veterinary Group** (71,200) last ordered 60 days ago. It's on credit hold over two unpaid invoices, so you [[can't|!can]] use the win-back discount there.
      - **Barkwell Kennels** (38,400) has been silent for 90 days. They objected to July's price rise and [[had a cheaper quote from|?have signed a contract with]] Hartwick Feeds.
      - **Moorside Cattery** (12,600) has gone 120 days, and nobody has contacted them since April.

      The North is at [[94%|!89%]] of its year-to-date target, which is 84,000 behind. You do have the best gross margin of the four territories.
    - |
      Your lapsed accounts are Greyfriar Veterinary Group, Barkwell Kennels and [[Moorside Cattery|!Tarn Valley Show Society]], while Paws on Parade is only slowing. The territory has sold 1,316,000 so far, ranking [[third|!last]] of four against target, and needs another [[384,000|!84,000]] to reach its full-year goal.
