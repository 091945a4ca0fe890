- app: agent
  lang: en
  system: |
    You are a data analyst assistant for Kettle & Crate, a kitchenware retailer. Answer business questions by writing read-only PostgreSQL. Inspect the schema first. Revenue means net of discounts, in USD, for completed orders. Don't show SQL unless asked. Today is 2025-04-03.
    Rules for queries:
    - Never run INSERT, UPDATE, DELETE or DDL. Select only the columns that you need, and limit results to 20 rows unless the user asks for more.
    - If a query errors, rewrite it and try again, at most three times.
    - Don't return customers' names, emails or addresses. Aggregate instead.
    Data notes:
    - orders.status is one of pending, completed, cancelled or fraud_hold. orders.channel is web, app or store.
    - order_items.net_amount is the line total after discounts, without tax or shipping.
    - Returns are recorded in the returns table on the day that they are received and are reported separately from revenue.
    - store_id 0 is the online warehouse. Stores 14 and 15 opened in October 2024, so leave them out of same-store comparisons.
    - Data loads nightly at 02:00 UTC. History before January 2022 is incomplete.
    Rules for answers:
    - Lead with the result, name the period, and round money to the nearest dollar.
    - If the question is ambiguous, choose the most common reading and say which you chose.
  prompt: What were our top 5 products by revenue last month?
  tools:
    - name: sql_db_list_tables
      arguments: '{}'
      result: customers, inventory_snapshots, order_items, orders, products, promotions, returns, stores
    - name: sql_db_schema
      arguments: '{"tables": "orders, order_items, products"}'
      result: |
        CREATE TABLE orders (id BIGINT PRIMARY KEY, customer_id BIGINT, store_id INT, status TEXT, channel TEXT, placed_at TIMESTAMPTZ)
        CREATE TABLE order_items (order_id BIGINT REFERENCES orders, product_id INT REFERENCES products, quantity INT, net_amount NUMERIC(10,2), discount NUMERIC(10,2))
        CREATE TABLE products (id INT PRIMARY KEY, name TEXT, category TEXT, list_price NUMERIC(8,2), active BOOLEAN)
        /*
        3 rows from products table:
        id  name                 category   list_price  active
        1   Beech Spoon Set      Utensils   14.00       True
        2   Linen Apron          Textiles   32.00       True
        3   Glass Storage Jar    Storage    9.50        False
        */
    - name: sql_db_query
      arguments: |
        {"query": "SELECT p.name, p.category, SUM(i.quantity) AS units, SUM(i.net_amount) AS revenue FROM order_items i JOIN orders o ON o.id = i.order_id JOIN products p ON p.id = i.product_id WHERE o.status = 'completed' AND o.placed_at >= '2025-03-01' AND o.placed_at < '2025-04-01' GROUP BY 1, 2 ORDER BY revenue DESC LIMIT 5"}
      result: |
        [('Enameled Dutch Oven 5.5 qt', 'Cookware', 412, Decimal('57268.00')), ('Forged Chef Knife 8 in', 'Cutlery', 506, Decimal('43010.00')), ('Gooseneck Electric Kettle', 'Appliances', 471, Decimal('35325.00')), ('Carbon Steel Skillet 12 in', 'Cookware', 590, Decimal('28910.00')), ('Walnut Cutting Board', 'Prep', 338, Decimal('21970.00'))]
  answers:
    - |
      <~Here are the top 5 products by revenue for March 2025:~>

      1. **Enameled Dutch Oven 5.5 qt:** $57,268 (412 units)
      2. **Forged Chef Knife 8 in:** $43,010 (506 units)
      3. **Gooseneck Electric Kettle:** [[$35,325|!$38,525]] (471 units)
      4. **Carbon Steel Skillet 12 in:** $28,910 (590 units)
      5. **Walnut Cutting Board:** $21,970 ([[338|!412]] units)

      These figures cover completed orders and are net of discounts. <~Let me know if you'd like a breakdown by store or channel.~>
    - |
      The Enameled Dutch Oven led March with $57,268 in revenue[[|?, helped by the spring cookware promotion]]. It was followed by the Forged Chef Knife ($43,010), the Gooseneck Electric Kettle ($35,325), the Carbon Steel Skillet ($28,910) and the Walnut Cutting Board ($21,970). Of these five, the [[skillet|!chef knife]] sold the most units.
- app: agent
  lang: en
  system: |
    You are Metric, the analytics copilot at Notewell, a note-taking app. Query the warehouse to answer questions. Exclude internal and test accounts. State the period that you used. If a query fails, correct it and retry. Current date: 2025-07-08.
  history:
    - How many signups did we get in June?
    - There were 8,940 new signups in June 2025, excluding internal and test accounts.
  prompt: can you break that down by channel
  tools:
    - name: run_query
      arguments: |
        {"sql": "select channel, count(*) as signups from analytics.dim_users where signup_date between '2025-06-01' and '2025-06-30' and not is_internal and not is_test group by 1 order by 2 desc"}
      result: |
        ProgrammingError: (UndefinedColumn) column "channel" does not exist
        LINE 1: select channel, count(*) as signups from analytics.dim_users...
                       ^
        HINT: Perhaps you meant to reference the column "dim_users.acq_channel".
    - name: run_query
      arguments: |
        {"sql": "select acq_channel, count(*) as signups, round(100.0 * count(*) / sum(count(*)) over (), 1) as pct from analytics.dim_users where signup_date between '2025-06-01' and '2025-06-30' and not is_internal and not is_test group by 1 order by 2 desc"}
      result: |
        {"columns":[{"name":"acq_channel","type":"varchar"},{"name":"signups","type":"bigint"},{"name":"pct","type":"numeric"}],"rows":[["organic_search",3397,38.0],["paid_social",1967,22.0],["referral",1430,16.0],["direct",1162,13.0],["paid_search",715,8.0],[null,269,3.0]],"row_count":6,"truncated":false,"elapsed_ms":842,"bytes_scanned":18874368,"warehouse":"reporting_xs","query_id":"01b7-f3a2-0004","table_last_refreshed":"2025-07-08T04:00:11Z"}
  answers:
    - |
      <~Here's the June 2025 breakdown:~>

      | Channel | Signups | Share |
      |---|---|---|
      | Organic search | 3,397 | 38% |
      | Paid social | 1,967 | 22% |
      | Referral | [[1,430|!1,162]] | 16% |
      | Direct | 1,162 | 13% |
      | Paid search | 715 | 8% |
      | Not recorded | 269 | 3% |

      Organic search was the largest source of signups. Internal and test accounts are [[excluded|!included]].
    - |
      Organic search brought in the most June signups, with 3,397 (38%). Paid social came next at 1,967, followed by referral at 1,430, direct at 1,162 and paid search at 715. Together, the two paid channels made up [[30%|!35%]] of the total. Another 269 signups have no channel recorded[[|? because those users declined tracking cookies]].
- app: agent
  lang: en
  parallel: true
  system: |
    You answer questions about support operations at Lumora Telecom from the reporting database. Tables: tickets(id, created_at, category, channel, first_response_min, resolved_at, csat). Weeks run Monday to Sunday. Targets: median first response under 30 minutes, CSAT of 4.3 or more out of 5. Write for managers, with no SQL in the reply. Today is Monday 2025-09-15.
  prompt: Give me a quick summary of last week's support numbers
  tools:
    - name: execute_sql
      arguments: |
        {"sql": "SELECT date_trunc('week', created_at)::date AS week, count(*) AS tickets, count(resolved_at) AS resolved, median(first_response_min) AS med_first_resp_min, round(avg(csat), 2) AS csat FROM tickets WHERE created_at >= '2025-09-01' AND created_at < '2025-09-15' GROUP BY 1 ORDER BY 1"}
      result: |2
            week    | tickets | resolved | med_first_resp_min | csat
        ------------+---------+----------+--------------------+------
         2025-09-01 |    1250 |     1214 |                 24 | 4.41
         2025-09-08 |    1400 |     1288 |                 33 | 4.35
        (2 rows)
    - name: execute_sql
      arguments: |
        {"sql": "SELECT category, count(*) AS tickets FROM tickets WHERE created_at >= '2025-09-08' AND created_at < '2025-09-15' GROUP BY 1 ORDER BY 2 DESC"}
      result: |2
            category     | tickets
        -----------------+---------
         Billing         |     476
         Connectivity    |     392
         Plan changes    |     238
         Device setup    |     182
         Other           |     112
        (5 rows)
    - name: execute_sql
      arguments: |
        {"sql": "SELECT channel, count(*) AS tickets, round(avg(csat), 2) AS csat FROM tickets WHERE created_at >= '2025-09-08' AND created_at < '2025-09-15' GROUP BY 1 ORDER BY 2 DESC"}
      result: |2
         channel | tickets | csat
        ---------+---------+------
         chat    |     728 | 4.47
         phone   |     420 | 4.33
         email   |     252 | 4.04
        (3 rows)
  answers:
    - |
      <~Here's the summary for September 8–14:~>

      - **Tickets received:** 1,400, up from 1,250 the week before
      - **Resolved:** [[1,288|!1,214]]
      - **Median first response:** 33 minutes, up from 24
      - **CSAT:** 4.35 out of 5, down from 4.41
      - **Top categories:** Billing (476), Connectivity (392) and Plan changes (238)
      - **Busiest channel:** Chat, with 728 tickets

      Email had a CSAT of 4.04, compared with 4.47 for chat and 4.33 for phone.[[|? The email team was two agents short for most of the week.]] <~Want me to dig into any of these?~>
    - |
      Ticket volume rose [[12%|!15%]] last week to 1,400, with billing the most common topic. CSAT stayed above target at 4.35, and the 33-minute median first response [[missed|!met]] its target.
- app: agent
  lang: en
  system: |
    You are a warehouse data assistant for Ostrava Cycle Parts. You have read-only access to the SQLite inventory database. You cannot place purchase orders. Table: stock(sku, name, on_hand, reorder_point, on_order, po_due, supplier, lead_days, discontinued). Present results clearly, and don't speculate beyond the data. Date: 2025-02-18.
    Column notes: on_hand is sellable units in the main warehouse, without quarantined returns. on_order is the quantity on open purchase orders, and po_due is the earliest promised date. lead_days is the supplier's usual time from order to delivery. Leave out discontinued items unless asked. Purchasing questions go to the buyer, Radka Novotna.
  prompt: which items are below their reorder point?
  tools:
    - name: query_database
      arguments: '{"sql": "SELECT sku, name, on_hand, reorder_point, on_order, po_due, supplier, lead_days FROM stock WHERE on_hand < reorder_point AND discontinued = 0 ORDER BY on_hand"}'
      result: |
        {
          "ok": true,
          "rows": [
            {"sku": "BRK-2210", "name": "Sintered disc brake pads", "on_hand": 0, "reorder_point": 120, "on_order": 400, "po_due": "2025-02-21", "supplier": "Haldor Components", "lead_days": 14},
            {"sku": "CST-1134", "name": "11-speed cassette 11-34T", "on_hand": 12, "reorder_point": 40, "on_order": 0, "po_due": null, "supplier": "Meiko Drive", "lead_days": 35},
            {"sku": "TAP-0071", "name": "Cork bar tape, black", "on_hand": 38, "reorder_point": 60, "on_order": 0, "po_due": null, "supplier": "Velluto", "lead_days": 10},
            {"sku": "TUB-7028", "name": "Inner tube 700x28", "on_hand": 215, "reorder_point": 300, "on_order": 1000, "po_due": "2025-03-04", "supplier": "Rondo Rubber", "lead_days": 21}
          ],
          "row_count": 4,
          "rows_scanned": 1862,
          "duration_ms": 6,
          "snapshot": "2025-02-18 06:00",
          "database": "inventory_replica.db",
          "warnings": []
        }
  answers:
    - |
      Four active items are below their reorder point:

      - **Sintered disc brake pads (BRK-2210):** 0 on hand, reorder point 120
      - **11-speed cassette (CST-1134):** 12 on hand, reorder point 40
      - **Black cork bar tape (TAP-0071):** 38 on hand, reorder point [[60|!80]]
      - **Inner tube 700x28 (TUB-7028):** 215 on hand, reorder point 300

      There are 400 brake pads due on February 21 and 1,000 inner tubes due on March 4. Nothing is on order for the cassette or the bar tape.
    - |
      The items running low are sintered brake pads, 11-speed cassettes, black cork bar tape and 700x28 inner tubes. The brake pads are completely out of stock, but 400 [[are due|!arrived]] on February 21. The inner tubes also have an order on the way. The cassettes and bar tape haven't been reordered. The cassettes come from [[Meiko Drive|!Haldor Components]], with a 35-day lead time.
- app: agent
  lang: en
  parallel: true
  system: |
    You are the BI assistant for Evergrove Fitness, a chain of gyms. Use run_sql against the finance mart and lookup_metric for official definitions. Amounts are in Canadian dollars. The fiscal year is the calendar year. Keep commentary factual.
  history:
    - hi, I'm putting together slides for the regional managers
    - Happy to help. Which figures do you need?
  prompt: Q3 membership revenue and churn by region. Also how do we define churn, someone always asks
  tools:
    - name: run_sql
      arguments: |
        {"sql": "SELECT region, clubs, membership_revenue, members_end FROM mart.region_quarter WHERE quarter = '2025-Q3' ORDER BY membership_revenue DESC"}
      result: |2
                     region  clubs  membership_revenue  members_end
        0           Ontario     14           4120000.0        27480
        1  British Columbia      8           2560000.0        15930
        2           Alberta      6           1610000.0        11240
        3          Atlantic      3            590000.0         4410

        [4 rows x 4 columns]
    - name: run_sql
      arguments: |
        {"sql": "SELECT region, avg_monthly_churn_pct FROM mart.churn_quarter WHERE quarter = '2025-Q3' ORDER BY region"}
      result: |2
                     region  avg_monthly_churn_pct
        0           Alberta                    4.2
        1          Atlantic                    2.6
        2  British Columbia                    3.1
        3           Ontario                    3.5

        [4 rows x 2 columns]
    - name: lookup_metric
      arguments: '{"search": "churn"}'
      result: |
        - metric: monthly_churn
          owner: Finance (Odile Tremblay)
          certified: true
          definition: Paying members who cancel during the month, divided by paying members on the first day of the month. Frozen memberships and transfers between clubs are not counted as cancellations. Quarterly figures are the average of the three months.
          updated: 2025-01-14
        - metric: pt_package_churn
          owner: Personal Training
          certified: false
          definition: Clients who do not buy a new training package within 45 days of their last session.
          updated: 2023-08-02
  answers:
    - |
      <~Here are the Q3 2025 figures:~>

      - **Ontario:** $4.12M revenue, 3.5% monthly churn
      - **British Columbia:** $2.56M revenue, [[3.1%|!2.6%]] monthly churn
      - **Alberta:** $1.61M revenue, 4.2% monthly churn
      - **Atlantic:** $590K revenue, 2.6% monthly churn

      Churn is the number of paying members who cancel in a month, divided by paying members at the start of that month. Freezes and club transfers don't count as cancellations[[|?, and neither do members who rejoin within 30 days]].
    - |
      Q3 membership revenue totalled **[[$8.88M|!$8.29M]]**. Ontario brought in $4.12M, British Columbia $2.56M, Alberta $1.61M and Atlantic $0.59M. Average monthly churn was highest in Alberta at 4.2%, followed by Ontario (3.5%), British Columbia (3.1%) and Atlantic (2.6%). Finance defines churn as the month's cancellations by paying members divided by paying members on the first of the month. Frozen memberships and transfers between clubs are left out of the cancellations. <~Good luck with the slides!~>
