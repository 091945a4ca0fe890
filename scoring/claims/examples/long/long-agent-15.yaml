- app: agent
  lang: en
  system: |
    You are the pricing agent for Fernhollow Outdoor's web shop. You may change list prices when the merchandiser asks. Every change passes through the pricing guard, which you must not override. Prices are in US dollars and exclude sales tax. Always say which changes are live and which are not.
  prompt: Match the lowest in-stock competitor on our tents wherever they're undercutting us.
  tools:
    - name: list_products
      arguments: '{"collection":"tents","status":"active"}'
      result: |
        {"products":[
        {"sku":"TN-100","title":"Larkin Solo 1P","vendor":"Fernhollow","price":179.00,"unit_cost":92.00,"on_hand":64,"sold_30d":21,"tags":["backpacking","3-season"],"updated_at":"2025-03-02T09:11:40Z"},
        {"sku":"TN-200","title":"Larkin Duo 2P","vendor":"Fernhollow","price":249.00,"unit_cost":131.00,"on_hand":38,"sold_30d":47,"tags":["backpacking","bestseller"],"updated_at":"2025-03-02T09:11:41Z"},
        {"sku":"TN-310","title":"Skarn Alpine 2P","vendor":"Skarn Equipment","price":529.00,"unit_cost":318.00,"on_hand":11,"sold_30d":4,"tags":["4-season","map-policy"],"updated_at":"2025-01-15T14:00:02Z"},
        {"sku":"TN-400","title":"Meadow Family 4P","vendor":"Tolliver","price":329.00,"unit_cost":236.00,"on_hand":27,"sold_30d":12,"tags":["car-camping"],"updated_at":"2025-02-20T16:45:19Z"},
        {"sku":"TN-600","title":"Meadow Lodge 6P","vendor":"Tolliver","price":459.00,"unit_cost":270.00,"on_hand":9,"sold_30d":6,"tags":["car-camping","oversize-shipping"],"updated_at":"2025-02-20T16:45:20Z"},
        {"sku":"TN-050","title":"Drift Beach Shelter","vendor":"Tolliver","price":69.00,"unit_cost":28.00,"on_hand":140,"sold_30d":9,"tags":["summer"],"updated_at":"2024-08-30T08:03:55Z"}],"page_info":{"has_next_page":false}}
    - name: competitor_prices
      arguments: '{"skus":["TN-100","TN-200","TN-310","TN-400","TN-600","TN-050"]}'
      result: |
        sku,competitor,price,in_stock,shipping,scraped_at
        TN-100,Trailpost,185.00,yes,free,2025-04-08 05:10
        TN-100,Camp Depot,159.00,no,7.95,2025-04-08 05:14
        TN-200,Trailpost,229.00,yes,free,2025-04-08 05:10
        TN-200,Camp Depot,239.00,yes,7.95,2025-04-08 05:14
        TN-310,Summit Barn,469.00,yes,free,2025-04-08 05:21
        TN-310,Trailpost,529.00,yes,free,2025-04-08 05:10
        TN-400,Camp Depot,279.00,yes,7.95,2025-04-08 05:15
        TN-400,Summit Barn,319.00,yes,free,2025-04-08 05:21
        TN-600,Summit Barn,424.00,yes,free,2025-04-08 05:22
        TN-600,Camp Depot,449.00,yes,24.00,2025-04-08 05:15
        TN-050,,,,,no matching listing found
    - name: list_promotions
      arguments: '{"collection":"tents","window_days":60}'
      result: |
        [{"id":"promo_2291","name":"Winter clearance","state":"ended","from":"2025-02-01","to":"2025-02-16","mechanic":"15% off sleeping bags and 4-season accessories","skus":41,"owner":"Merchandising"},{"id":"promo_2340","name":"Footprint bundle","state":"active","from":"2025-03-20","to":"2025-06-30","mechanic":"Half-price groundsheet with any Larkin tent","skus":2,"affects_tent_list_price":false,"owner":"Merchandising"},{"id":"promo_2366","name":"Memorial Day camp sale","state":"draft","from":"2025-05-22","to":"2025-05-27","mechanic":"to be decided","skus":0,"owner":"Marketing"}]
    - name: update_prices
      arguments: '{"changes":[{"sku":"TN-200","price":229},{"sku":"TN-310","price":469},{"sku":"TN-400","price":279},{"sku":"TN-600","price":424}]}'
      result: |
        {"change_set":"cs_20250408_117","applied":[{"sku":"TN-200","old":249.00,"new":229.00,"margin_pct":42.8},{"sku":"TN-600","old":459.00,"new":424.00,"margin_pct":36.3}],"rejected":[{"sku":"TN-310","requested":469.00,"guard":"MIN_ADVERTISED_PRICE","detail":"Vendor agreement with Skarn Equipment sets a minimum advertised price of 499.00","lowest_allowed":499.00},{"sku":"TN-400","requested":279.00,"guard":"MARGIN_FLOOR","detail":"Margin would be 15.4%; the floor for this category is 20%","lowest_allowed":295.00}],"exceptions_contact":"Head of Trading (Ottoline Marsh)","rollback_available_until":"2025-04-15"}
    - name: channel_sync_status
      arguments: '{"change_set":"cs_20250408_117"}'
      result: |
        channel            state      items  last_event
        web storefront     live       2/2    10:42:07 cache purged, 6 edge regions
        store tills        live       2/2    10:42:31 price file v5582 acknowledged by 3 of 3 stores
        shopping ads feed  queued     0/2    next scheduled upload 14:00; ads show the old prices until then
        wholesale portal   skipped    0/0    uses a separate price list
  answers:
    - |
      Four tents were being undercut, and I was able to match [[two|!three]] of them.

      <~**Changed**~>
      - Larkin Duo 2P: $249 → $229, matching [[Trailpost|!Camp Depot]]
      - Meadow Lodge 6P: $459 → $424, matching Summit Barn

      <~**Blocked by the pricing guard**~>
      - Skarn Alpine 2P: the vendor agreement doesn't allow advertising below $499.
      - Meadow Family 4P: $279 would break the 20% margin floor, so the lowest allowed is [[$295|!$319]].

      I left the Larkin Solo alone, because the only cheaper listing is out of stock[[|? until the end of May]]. The new prices are live on the site and the tills, and the ads feed updates at 14:00.
    - |
      The Larkin Duo is now $229 and the Meadow Lodge $424, with the Lodge taking the [[bigger|!smaller]] cut at $35. Both still earn a margin above 36%. The widest gap was on the Skarn Alpine, which Summit Barn sells for $60 less than you, but your minimum advertised price rules out a match.[[|? I've reported that listing to Skarn.]] The Meadow Family stays at $329, since matching would leave only a 15.4% margin. Exceptions go through Ottoline Marsh. Shopping ads [[will show the old prices until 2 pm|!already show the new prices]].
- app: agent
  lang: en
  parallel: true
  system: Inventory planner for Kettle & Loom, an online homeware shop. Today is Monday 3 November 2025. Black Friday is 28 November. You can read stock, orders and supplier data but cannot raise purchase orders.
  history:
    - I'm nervous about the throws and candles for Black Friday.
    - Understood. I can compare available stock and inbound orders with the forecast through Cyber Monday. Shall I cover both warehouses?
    - Yes both. Ignore the outlet stuff.
    - Will do. I'll leave out outlet SKUs.
  prompt: ok go. what runs out, by how much, and can we still reorder in time
  tools:
    - name: stock_levels
      arguments: '{"categories":["throws","candles"],"exclude_tag":"outlet"}'
      result: |
        | sku | name | Leeds | Bristol | reserved | quarantined | available |
        |---|---|---|---|---|---|---|
        | THR-OAT | Lambswool throw, oat | 310 | 140 | 30 | 0 | 420 |
        | THR-MOS | Lambswool throw, moss | 95 | 60 | 15 | 0 | 140 |
        | THR-INK | Lambswool throw, ink | 400 | 220 | 10 | 0 | 610 |
        | CND-FIG | Candle, fig and cedar | 700 | 520 | 40 | 480 | 700 |
        | CND-EMB | Candle, ember | 900 | 650 | 50 | 0 | 1500 |
        | CND-SEA | Candle, sea salt | 260 | 90 | 20 | 0 | 330 |
        Snapshot 06:00. Quarantine note, CND-FIG: batch 2510-B held in Bristol for off-centre wicks, will be returned to supplier, not saleable.
    - name: demand_forecast
      arguments: '{"categories":["throws","candles"],"from":"2025-11-03","to":"2025-12-01"}'
      result: |
        {"model":"seasonal-v6","run":"2025-11-02T23:30:00Z","promo_assumption":"20% off sitewide 27 Nov to 1 Dec","items":[{"sku":"THR-OAT","units":650,"same_period_last_year":540,"confidence":"high"},{"sku":"THR-MOS","units":380,"same_period_last_year":null,"confidence":"low","note":"new colour"},{"sku":"THR-INK","units":300,"same_period_last_year":335,"confidence":"high"},{"sku":"CND-FIG","units":1250,"same_period_last_year":1010,"confidence":"high"},{"sku":"CND-EMB","units":1100,"same_period_last_year":980,"confidence":"medium"},{"sku":"CND-SEA","units":290,"same_period_last_year":305,"confidence":"medium"}]}
    - name: open_purchase_orders
      arguments: '{"categories":["throws","candles"]}'
      result: |
        [{"po":"KL-7781","supplier":"Ardle Mill","lines":[{"sku":"THR-OAT","qty":300}],"state":"shipped","eta":"2025-11-10","destination":"Leeds","carrier_ref":"PLT-220419","value_gbp":9600},
        {"po":"KL-7802","supplier":"Ardle Mill","lines":[{"sku":"THR-MOS","qty":250}],"state":"in_production","eta":"2025-12-09","original_eta":"2025-11-18","destination":"Leeds","delay_reason":null,"value_gbp":8000},
        {"po":"KL-7815","supplier":"Wick & Tallow Co","lines":[{"sku":"CND-SEA","qty":240}],"state":"draft","eta":null,"destination":"Bristol","value_gbp":1320}]
    - name: warehouse_capacity
      arguments: '{"month":"2025-11"}'
      result: |
        site,pallet_spaces,in_use,booked_inbound,goods_in_days,booking_notice,dispatch_cutoff,peak_temp_staff
        Leeds,1400,1122,96,Mon-Sat,48 hours,16:00,22
        Bristol,650,571,18,Mon-Fri,72 hours,15:00,9
        Transfers between the sites run on Tuesdays and Thursdays and take one day. Web orders are routed to whichever site has the stock, so availability is pooled. Goods-in closes at both sites from 27 November to 2 December so that all staff can pick. Annual stock count: 12 January.
    - name: supplier_profiles
      arguments: '{"categories":["throws","candles"]}'
      result: |
        Ardle Mill (throws) | contact Fenella Drummond, orders@ardlemill.example | lead time 42 days | minimum 100 per colour | unit cost 32.00 | on-time rate 71% | no express service | closed 22 Dec to 5 Jan
        Wick & Tallow Co (candles) | contact Idris Pemberton, trade@wickandtallow.example | lead time 14 days | sold in cases of 24 | unit cost 5.50 | on-time rate 94% | last order date for November delivery: 7 Nov
        Wick & Tallow Co (diffusers, discontinued 2024) | lead time 28 days | sold in cases of 12 | record kept for returns only
  answers:
    - |
      Two of the six lines are forecast to run out by Cyber Monday.

      **Fig and cedar candle: [[550|!70]] short.** You have 700 available against demand of 1,250, with another 480 quarantined for off-centre wicks. There's still time, as Wick & Tallow deliver in 14 days, but you must order by [[7 November|!14 November]]. Twenty-three cases would cover the gap.

      **Moss throw: 240 short.** The 250 on order have slipped to 9 December[[|? because of a dye shortage at the mill]], and a new order would take 42 days. That forecast is low-confidence, since the colour is new.

      The oat throw is fine as long as the 300 due on 10 November arrive.
    - |
      The fig candle is heading for the biggest shortfall, 550 units, followed by the [[moss|!ink]] throw at 240. You can fix the candles by ordering this week[[|? at a 5% bulk discount]], but not the throws, because Ardle Mill needs six weeks and [[has no express service|!charges extra for express]].
- app: agent
  lang: en
  system: You operate the seller tools for Pipit Audio on the Bazaario marketplace. Be precise about listing states.
  prompt: Sales fell off a cliff on bazaario since tuesday, find out why and fix what you can
  tools:
    - name: sales_by_day
      arguments: '{"from":"2025-08-09","to":"2025-08-14"}'
      result: |
        date,weekday,sessions,orders,revenue_eur,ad_spend_eur,returns_opened
        2025-08-09,Sat,2210,71,4118,120,2
        2025-08-10,Sun,2480,83,4790,120,1
        2025-08-11,Mon,2105,68,3944,120,3
        2025-08-12,Tue,1190,30,1410,64,2
        2025-08-13,Wed,760,17,612,22,2
        2025-08-14,Thu,795,19,688,25,1
    - name: ad_campaigns
      arguments: '{"from":"2025-08-09","to":"2025-08-14"}'
      result: |
        {"campaigns":[{"id":"cmp_401","name":"Buds 2 - exact keywords","daily_budget":60,"state":"enabled","serving":false,"serving_status":"ADVERTISED_ITEM_INELIGIBLE","clicks":1044},{"id":"cmp_402","name":"Over-Ear - category","daily_budget":35,"state":"enabled","serving":false,"serving_status":"ADVERTISED_ITEM_INELIGIBLE","clicks":388},{"id":"cmp_407","name":"Wired and accessories - auto","daily_budget":25,"state":"enabled","serving":true,"serving_status":"OK","clicks":702}],"billing":{"method":"deducted from payouts","state":"ok"},"currency":"EUR","reporting_delay_hours":12,"nextToken":null}
    - name: listing_health
      arguments: '{"seller":"pipit-audio"}'
      result: |
        {"account_health":"good","policy_strikes":0,"listings":[
        {"sku":"PA-BUD2","title":"Pipit Buds 2","state":"suppressed","since":"2025-08-12T09:14Z","share_of_revenue_30d":0.46,"issues":[{"code":"DOC_BATTERY_REPORT","text":"Battery safety test report on file expired 2025-08-11. Upload a current report."}],"marketplace_qty":412,"price":79.00},
        {"sku":"PA-OVR1","title":"Pipit Over-Ear","state":"inactive","since":"2025-08-12T02:00Z","share_of_revenue_30d":0.27,"issues":[{"code":"OUT_OF_STOCK","text":"Quantity set to 0 by inventory feed"}],"marketplace_qty":0,"price":129.00},
        {"sku":"PA-SPK","title":"Pipit Pebble Speaker","state":"suppressed","since":"2025-08-13T11:40Z","share_of_revenue_30d":0.10,"issues":[{"code":"IMG_MAIN_BACKGROUND","text":"Main image must have a plain white background"}],"marketplace_qty":96,"price":49.00,"images":["spk_beach.jpg (main)","spk_white.jpg","spk_ports.jpg"]},
        {"sku":"PA-WIRE","title":"Pipit Wired","state":"active","share_of_revenue_30d":0.12,"issues":[],"marketplace_qty":730,"price":29.00},
        {"sku":"PA-CASE","title":"Travel Case","state":"active","share_of_revenue_30d":0.05,"issues":[],"marketplace_qty":255,"price":15.00}]}
    - name: warehouse_stock
      arguments: '{"sku":"PA-OVR1"}'
      result: |
        {"sku":"PA-OVR1","sellable":188,"damaged":6,"bin":"C-14-2","feed":{"last_run":"2025-08-12T02:00Z","sent_qty":0,"warning":"SKU was renamed PA-OVR-1 in the warehouse export; no match, defaulted to 0","mapping_fixed":false,"next_run":"2025-08-19T02:00Z","frequency":"weekly"}}
    - name: set_quantity
      arguments: '{"sku":"PA-OVR1","qty":188}'
      result: '{"sku":"PA-OVR1","accepted":true,"qty":188,"state":"active","buyable":true,"at":"2025-08-15T08:22:10Z","note":"Manual quantities are overwritten by the next inventory feed."}'
    - name: set_main_image
      arguments: '{"sku":"PA-SPK","image":"spk_white.jpg"}'
      result: '{"sku":"PA-SPK","submission":"sub_6620914","automated_checks":{"background":"pass","resolution":"pass (2000x2000)","watermark":"pass"},"state":"in_review","buyable":false,"review_time":"up to 24 hours"}'
    - name: search_drive
      arguments: '{"q":"Buds 2 battery test report"}'
      result: |
        3 results
        /Compliance/Buds2/battery_report_2023.pdf    lab: Norrland Test House   valid to 2025-08-11   owner: Kasimir Oduya
        /Compliance/OverEar/battery_report_2025.pdf  lab: Norrland Test House   valid to 2027-02-03   owner: Kasimir Oduya   (model PA-OVR1 only)
        /Marketing/Buds2/battery_life_claims.docx    "up to 31 hours with the case, tested at 50% volume..."   owner: Lene Faraday
  answers:
    - |
      Three of your five listings went offline this week, and together they normally bring in [[83%|!73%]] of your revenue. Daily sales fell from €3,944 on Monday to a low of €612 on [[Wednesday|!Thursday]].

      1. **Over-Ear: back on sale.** A renamed SKU made the feed send zero stock, so I set the quantity to 188. The mapping still needs fixing, or the feed on 19 August will overwrite that.
      2. **Pebble Speaker: in review.** I swapped the main photo for the white-background one, and approval can take up to 24 hours.
      3. **Buds 2: still suppressed.** Its battery test report expired on 11 August, and I couldn't find a newer one. Kasimir Oduya owns the old report[[|? and has already booked a retest]].
    - |
      The largest loss is Buds 2, which makes 46% of your revenue and was pulled on Tuesday over an expired battery report. I can't fix that one, because the only current report I found covers [[the Over-Ear|!the speaker]]. The Over-Ear was wrongly showing as out of stock and is buyable again. The speaker was suppressed for its main image, and the replacement [[is waiting for review|!has been approved]]. Your account health is still good, with no policy strikes.[[|? Search ranking on Bazaario usually recovers within ten days of relisting.]]
- app: agent
  lang: en
  parallel: true
  prompt: |
    How did the three spring codes do? I want revenue, what each cost us in discount, and which one to keep. Also someone said a code leaked?? Switch off BLOOM25 either way.
  tools:
    - name: discount_report
      arguments: '{"codes":["SPRING10","BLOOM25","SHIPFREE"],"from":"2025-04-01","to":"2025-04-30"}'
      result: |
        {"shop":"marlowe-skin","currency":"CAD","rows":[
        {"code":"SPRING10","type":"10% off","audience":"newsletter","orders":420,"net_revenue":30240.00,"discount_cost":3360.00,"avg_order":72.00,"new_customer_orders":63,"returned_orders":13,"contribution_margin":12700.00},
        {"code":"BLOOM25","type":"25% off","audience":"VIP list (300 people)","orders":910,"net_revenue":46410.00,"discount_cost":15470.00,"avg_order":51.00,"new_customer_orders":588,"returned_orders":82,"contribution_margin":7900.00},
        {"code":"SHIPFREE","type":"free shipping over 80","audience":"site banner","orders":350,"net_revenue":34300.00,"discount_cost":3150.00,"avg_order":98.00,"new_customer_orders":119,"returned_orders":9,"contribution_margin":15400.00}],
        "orders_without_code":1104,"definitions":{"net_revenue":"after discount, before tax","contribution_margin":"net revenue less goods, shipping and returns"}}
    - name: redemptions_by_referrer
      arguments: '{"codes":["SPRING10","BLOOM25","SHIPFREE"],"from":"2025-04-01","to":"2025-04-30"}'
      result: |
        code      referrer                    orders  first_seen
        SPRING10  email                       371     04-01
        SPRING10  direct                      49      04-01
        BLOOM25   couponburrow.example        604     04-09
        BLOOM25   email                       148     04-07
        BLOOM25   direct                      101     04-07
        BLOOM25   dealsnout.example           57      04-15
        SHIPFREE  organic search              190     04-01
        SHIPFREE  paid social                 96      04-02
        SHIPFREE  direct                      64      04-01
        Attribution: last click, 7-day window. Orders from blocked trackers are counted as direct.
    - name: top_products_by_code
      arguments: '{"codes":["SPRING10","BLOOM25","SHIPFREE"],"month":"2025-04","limit":2}'
      result: |
        | code | rank | product | units | list price | stock now |
        |---|---|---|---|---|---|
        | SPRING10 | 1 | Barrier Cream 50 ml | 244 | 42.00 | 910 |
        | SPRING10 | 2 | Oat Milk Cleanser | 201 | 28.00 | 1,340 |
        | BLOOM25 | 1 | Rosehip Night Serum | 655 | 58.00 | 74 |
        | BLOOM25 | 2 | Lip Balm Duo | 318 | 14.00 | 2,050 |
        | SHIPFREE | 1 | Daily Routine Set | 187 | 89.00 | 265 |
        | SHIPFREE | 2 | Mineral SPF 40 | 160 | 34.00 | 720 |
        Free samples and gift cards are left out. Bundles count as one unit.
    - name: get_discount_settings
      arguments: '{"codes":["SPRING10","BLOOM25","SHIPFREE"]}'
      result: |
        [{"code":"SPRING10","starts":"2025-04-01","ends":"2025-05-15","usage_limit":null,"once_per_customer":true,"customer_segment":"all","combines_with":[],"created_by":"Anneke Roy"},
        {"code":"BLOOM25","starts":"2025-04-07","ends":null,"usage_limit":null,"once_per_customer":false,"customer_segment":"all","combines_with":[],"created_by":"Jules Tremaine"},
        {"code":"SHIPFREE","starts":"2025-04-01","ends":"2025-05-31","usage_limit":null,"once_per_customer":false,"customer_segment":"all","minimum_subtotal":80,"regions":["CA"],"excluded":["gift cards"],"created_by":"Anneke Roy"}]
    - name: deactivate_discount
      arguments: '{"code":"BLOOM25"}'
      result: |
        {"discountCodeDeactivate":{"code":"BLOOM25","status":"EXPIRED","endsAt":"2025-05-02T15:06:44Z","userErrors":[],"sideEffects":{"openCartsWithCode":37,"openCartsBehaviour":"code is removed at checkout","subscriptionsWithCode":44,"subscriptionsBehaviour":"existing subscription contracts keep the discount on renewals until edited individually"}},"extensions":{"cost":{"requestedQueryCost":10,"actualQueryCost":10,"throttleStatus":{"maximumAvailable":2000,"currentlyAvailable":1990,"restoreRate":100}}}}
  answers:
    - |
      **SHIPFREE** is the one to keep, as it earned the most margin and had the highest average order, $98.

      | Code | Net revenue | Discount cost | Margin |
      |---|---|---|---|
      | SHIPFREE | $34,300 | [[$3,150|!$3,360]] | $15,400 |
      | SPRING10 | $30,240 | $3,360 | $12,700 |
      | BLOOM25 | $46,410 | $15,470 | $7,900 |

      BLOOM25 does look leaked. It was meant for 300 VIPs, yet [[661|!752]] of its 910 orders came through two coupon sites, starting on April 9.[[|? One of the VIPs posted it from her newsletter.]] It's now switched off, but 44 existing subscriptions [[will keep|!will lose]] the discount on renewals.
    - |
      The three codes brought in $110,950 and cost [[$21,980|!$18,830]] in discounts. BLOOM25 had the highest revenue but the lowest margin, and also the most returns, at 82 orders. Most of its orders came from [[couponburrow.example|!dealsnout.example]], and nothing in its settings limited it to VIPs or capped its use. I've deactivated it, so the 37 open carts holding it will lose it at checkout[[|? and see a short apology message]]. SHIPFREE made the most margin for the smallest discount cost, and it's set to run until May 31.
- app: agent
  lang: en
  system: |
    You help the stockroom team at Cogwheel Cycles (online parts store). You can post goods receipts and release backorders. Variances worth more than 100.00 need a claim to the supplier. Do not edit selling prices; flag them to Henrike in buying.
  prompt: Velomax delivery is scanned in, PO 5531. Book it, release any backorders, and tell me if anything's off.
  tools:
    - name: get_purchase_order
      arguments: '{"po":"5531"}'
      result: |
        {"po":"5531","supplier":{"name":"Velomax Distribution","account":"COG-1172","rep":"Maarten Sleeuw","incoterm":"DAP","payment_terms":"30 days end of month"},"raised":"2025-06-10","raised_by":"Henrike","acknowledged":"2025-06-11","requested_delivery":"2025-06-23","lines":6,"units":530,"net_value_eur":6100.00,"carriage":"free over 750.00","carrier":{"name":"Rijnland Freight","consignment":"RF-00918833","cartons":4},"other_open_pos":[{"po":"5548","contents":"helmets and lights","due":"2025-07-03"}],"attachments":["po_5531.pdf","ack_5531.pdf"],"internal_note":null}
    - name: match_delivery
      arguments: '{"po":"5531"}'
      result: |
        PO 5531 / Velomax Distribution / delivery note DN-884120 / scanned by Arlo 2025-06-24 11:18 / 4 cartons / EUR
        sku,description,ordered,on_delivery_note,scanned_ok,damaged,po_unit_cost,invoice_unit_cost
        CH-11S,Chain 11-speed 116 link,100,100,100,0,14.00,14.00
        CS-1134,Cassette 11-34,40,40,32,0,38.00,38.00
        BP-RES,Disc brake pads resin,200,200,200,0,4.20,4.20
        TY-2940,Gravel tyre 700x40,60,60,57,3,21.00,21.00
        RT-160,Rotor 160 mm centre lock,50,50,50,0,12.00,15.50
        BT-BLK,Bar tape black,80,0,0,0,6.00,
        scanner notes: TY-2940 x3 sidewall cut, photos attached. BT-BLK marked "to follow, week 28" on delivery note.
    - name: post_goods_receipt
      arguments: '{"po":"5531","use":"scanned_ok"}'
      result: |
        {"grn":"GRN-20977","posted":true,"units_received":439,"po_state":"partially_received","stock_after":[{"sku":"CH-11S","on_hand":112,"bin":"A2"},{"sku":"CS-1134","on_hand":32,"bin":"A5"},{"sku":"BP-RES","on_hand":263,"bin":"B1"},{"sku":"TY-2940","on_hand":57,"bin":"T3"},{"sku":"RT-160","on_hand":58,"bin":"B4"}],"alerts":[{"sku":"RT-160","type":"cost_change","selling_price_ex_vat":20.00,"margin_before_pct":40.0,"margin_after_pct":22.5,"target_pct":35.0}],"storefront_sync":"done"}
    - name: release_backorders
      arguments: '{"grn":"GRN-20977","order":"oldest_first"}'
      result: |
        {"wave":"W-0624-3","pick_by":"15:30","by_sku":[{"sku":"CS-1134","orders_waiting":35,"released":32,"still_waiting":3,"free_stock_after":0,"waiting_orders":["#90418","#90433","#90460"]},{"sku":"TY-2940","orders_waiting":11,"released":11,"units":22,"still_waiting":0,"free_stock_after":35},{"sku":"BT-BLK","orders_waiting":6,"released":0,"still_waiting":6,"free_stock_after":0}],"orders_in_more_than_one_row":0,"customer_emails":{"released":"sent","still_waiting":"not sent"}}
    - name: open_supplier_claim
      arguments: '{"po":"5531","lines":[{"sku":"CS-1134","qty":8,"reason":"short"},{"sku":"TY-2940","qty":3,"reason":"damaged"}]}'
      result: |
        {"claim":"VMX-CL-3094","state":"submitted","lines":[{"sku":"CS-1134","value":304.00},{"sku":"TY-2940","value":63.00,"attachments":3}],"total":367.00,"remedy_requested":"credit note","supplier_response":null,"auto_reply":"Thank you. Claims are reviewed within 7 working days. Please keep damaged goods and their packaging until the claim is closed. Price queries are not handled here: write to accounts@velomax.example."}
    - name: message_colleague
      arguments: '{"to":"Henrike","text":"RT-160 invoiced at 15.50 against 12.00 on PO 5531. Margin now 22.5%."}'
      result: '{"delivered":true,"read":false,"channel":"direct message","recipient_status":"Out of office until 26 June","ts":"1750757102.004100"}'
  answers:
    - |
      I've booked in 439 units under GRN-20977 and released [[43|!46]] backorders, to be picked by 15:30.

      <~Here's what was off:~>
      - **Cassettes:** 8 short, so three customer orders are still waiting.
      - **Gravel tyres:** 3 arrived with cut sidewalls. Keep them and their packaging until the claim closes.
      - **Bar tape:** none came, and it's marked to follow in [[week 28|!week 31]].
      - **Rotors:** invoiced at €15.50 instead of €12.00[[|? under Velomax's new summer price list]], which drops the margin to 22.5%.

      I submitted a €367 claim for the cassettes and tyres. I also messaged Henrike about the rotors, but she's away until 26 June.
    - |
      The delivery is booked and every tyre backorder is released, but nine orders are still waiting on cassettes or bar tape, and those customers [[haven't been emailed|!have been emailed]]. Velomax [[has yet to decide on|!has accepted]] claim VMX-CL-3094, which covers eight missing cassettes and three damaged tyres. The rotors were also billed €3.50 each above the PO price, or [[€175|!€210]] in all.
