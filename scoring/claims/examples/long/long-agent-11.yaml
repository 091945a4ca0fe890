- app: agent
  lang: en
  parallel: true
  system: You are the ordering assistant in the Dishdart app. Quote prices in dollars. Never place an order until the customer has confirmed the basket.
  prompt: want pad see ew delivered, who's cheapest once you add the fees? peanut allergy btw. and do i have any promos left
  tools:
    - name: get_area_conditions
      arguments: '{"address_id":"home"}'
      result: |
        {"zone":"eastside-07","courier_supply":"normal","busy_fee_active":false,"weather":{"summary":"dry","temp_f":68},"scheduled_delivery":{"enabled":true,"earliest":"2025-09-16T19:45:00","step_min":15},"banners":[{"id":"bn_310","title":"Taco week","body":"Browse 14 taquerias near you","ends":"2025-09-21"},{"id":"bn_298","title":"Groceries are here","body":"Milk, eggs and more from Corner Larder","ends":null}],"fee_explainer":{"service":"10% of the food subtotal","small_order":"$2.00 when the food subtotal is under $12.00","delivery":"set by distance and by the merchant"},"ab_bucket":"ranking_v9_b"}
    - name: search_dishes
      arguments: '{"query":"pad see ew","address_id":"home","radius_mi":4}'
      result: |
        {"search_id":"s_8f21c0","local_time":"2025-09-16T18:42:00","hits":[
        {"store":{"id":"st_114","name":"Lantern Basil","rating":4.7,"ratings_count":1288,"open":true,"distance_mi":1.2},"item":{"name":"Pad See Ew (chicken)","price":15.50},"fees":{"delivery":1.99,"service":1.55,"small_order":0},"eta_min":[25,35],"sponsored":true},
        {"store":{"id":"st_207","name":"Soi Nineteen","rating":4.4,"ratings_count":402,"open":true,"distance_mi":3.6},"item":{"name":"See Ew Noodles","price":11.90},"fees":{"delivery":5.49,"service":1.19,"small_order":2.00},"eta_min":[45,60],"sponsored":false},
        {"store":{"id":"st_331","name":"Auntie Noi's","rating":4.5,"ratings_count":761,"open":true,"distance_mi":2.0},"item":{"name":"Pad See Ew","price":14.00},"fees":{"delivery":0.99,"service":1.40,"small_order":0},"eta_min":[35,45],"sponsored":false},
        {"store":{"id":"st_390","name":"Teak & Tamarind","rating":4.9,"ratings_count":96,"open":false,"next_open":"2025-09-17T11:30:00","distance_mi":2.8},"item":{"name":"Wok-charred wide noodles","price":18.00},"fees":null,"eta_min":null,"sponsored":false}],
        "note":"Prices exclude tax and tip","next_cursor":null}
    - name: search_allergen_statements
      arguments: '{"dish":"pad see ew","address_id":"home","allergen":"peanut"}'
      result: |
        | store | dish contains peanut | kitchen statement | updated |
        |---|---|---|---|
        | Lantern Basil | no | Peanut-free kitchen since January 2024. Dish contains soy, wheat, egg and oyster sauce. | 2025-08-02 |
        | Soi Nineteen | unknown | (merchant has not supplied allergen data) | - |
        | Auntie Noi's | no | Cooked in the same woks as our pad thai and satay. We cannot rule out traces of peanut. | 2025-05-19 |
        | Teak & Tamarind | yes | Finished with crushed peanuts, may be left off on request. | 2025-07-27 |
        Statements are supplied by merchants and are not verified by Dishdart.
    - name: get_wallet
      arguments: '{"include_expired":true}'
      result: |
        {"customer":"cu_5520917","credit_balance":0,"membership":{"plan":"DartPass","status":"lapsed","ended":"2025-06-30"},"promos":[{"code":"FALL5","benefit":"$5 off","min_food_subtotal":25.00,"expires":"2025-09-30","state":"available","stackable":false},{"code":"SORRY3","benefit":"$3 off","min_food_subtotal":0,"expires":"2025-09-09","state":"expired","origin":"late order 77-20431"},{"code":"PICKUP15","benefit":"15% off","min_food_subtotal":10.00,"expires":"2025-10-15","state":"available","restriction":"pickup orders only"}],"default_payment":{"type":"card","last4":"6031","exp":"04/27"}}
    - name: get_cart
      arguments: '{}'
      result: |
        {"cart_id":null,"items":[],"saved_address":{"label":"home","line1":"58 Wrenfield Ave, Apt 3C","dropoff":"leave at door","instructions":"buzzer broken, text on arrival"},"last_order":{"id":"77-20431","store":"Crust Theory","date":"2025-08-26","total":31.18}}
  answers:
    - |
      The cheapest with fees is **[[Auntie Noi's|!Soi Nineteen]]**, before tax and tip.

      | Restaurant | Dish | With fees | Arrives in |
      |---|---|---|---|
      | Auntie Noi's | $14.00 | $16.39 | 35–45 min |
      | Lantern Basil | $15.50 | $19.04 | [[25–35 min|!45–60 min]] |
      | Soi Nineteen | $11.90 | $20.58 | 45–60 min |

      With your allergy, Lantern Basil is the better fit, because it says its kitchen is peanut-free[[|? and its suppliers are audited every year]]. Auntie Noi's shares woks with its pad thai and satay, and Soi Nineteen has given no allergen information. <^With a serious allergy, it's wise to confirm directly with the restaurant.^>

      You have two live promos, but neither fits a single delivered dish. FALL5 needs [[$25|!$20]] of food, and PICKUP15 is for collection only.
    - |
      Auntie Noi's is cheapest at $16.39 with fees, but it [[can't rule out|!guarantees there are no]] peanut traces. Lantern Basil, which describes its kitchen as peanut-free, costs [[$2.65|!$1.50]] more all in. Your remaining codes are FALL5 ($5 off $25 of food) and [[PICKUP15 (15% off pickup)|!SORRY3 ($3 off any order)]].
- app: agent
  lang: en
  system: |
    Back-of-house assistant for Marrow & Rye (one site). You may send purchase orders under £600 without asking. Larger ones need the owner, Delphine Achterberg.
  prompt: Check the walk-in against par and order whatever's short for Friday.
  tools:
    - name: get_covers_forecast
      arguments: '{"from":"2025-06-12","to":"2025-06-15"}'
      result: |
        Bookings export, Marrow & Rye, pulled Thu 12 Jun 09:01
        | day | service | booked | expected walk-ins | same day last week | notes |
        |---|---|---|---|---|---|
        | Thu 12 | dinner | 48 | 10 | 55 | |
        | Fri 13 | lunch | 31 | 12 | 40 | |
        | Fri 13 | dinner | 86 | 8 | 91 | table of 14 at 19:30, set menu B, 1 coeliac |
        | Sat 14 | lunch | 52 | 15 | 63 | terrace open if dry |
        | Sat 14 | dinner | 94 | 0 | 96 | fully booked, 6 on the wait list |
        | Sun 15 | lunch | 102 | 0 | 74 | Father's Day, two sittings |
        Par levels were last reviewed on 2 June and already allow for weekend trade. Dry store and cellar are counted separately on Mondays.
    - name: stock_count
      arguments: '{"area":"walk-in","latest":true}'
      result: |
        # count WC-0611 taken Wed 11 Jun 2025 22:50 by Tobiah (closing)
        item,unit,on_hand,par,supplier,oldest_use_by,comment
        Beef short rib,kg,6,18,Hallam Meats,2025-06-14,
        Chicken thigh boneless,kg,14,12,Hallam Meats,2025-06-13,use first
        Smoked streaky bacon,kg,2,5,Hallam Meats,2025-06-24,
        Hake fillet,kg,1,8,Skerry Fish,2025-06-12,
        Mussels rope-grown,kg,0,10,Skerry Fish,,86'd at 20:15
        Double cream,l,9,8,Oxlow Dairy,2025-06-17,
        Unsalted butter,kg,4,10,Oxlow Dairy,2025-07-20,
        Eggs free range,tray,7,6,Oxlow Dairy,2025-06-29,one tray cracked and not counted
        Hispi cabbage,each,22,20,Fenn Produce,2025-06-16,
        Shallot banana,kg,5,5,Fenn Produce,2025-06-30,
    - name: supplier_terms
      arguments: '{"suppliers":["Hallam Meats","Skerry Fish","Oxlow Dairy"]}'
      result: |
        [{"supplier":"Hallam Meats","account":"MR-0442","min_order_gbp":120,"cutoff":"14:00 day before","days":["Tue","Fri"],"prices":{"Beef short rib":14.50,"Smoked streaky bacon":9.00,"Chicken thigh boneless":6.80}},
        {"supplier":"Skerry Fish","account":"88213","min_order_gbp":100,"cutoff":"23:00 day before","days":["Tue","Wed","Thu","Fri","Sat"],"prices":{"Hake fillet":17.00,"Mussels rope-grown":4.60}},
        {"supplier":"Oxlow Dairy","account":"MARROW1","min_order_gbp":75,"cutoff":"16:00 day before","days":["Mon","Wed","Fri"],"prices":{"Unsalted butter":8.50,"Double cream":4.90,"Eggs free range":7.20},"orders_phone":"01632 960418"}]
    - name: send_purchase_order
      arguments: '{"supplier":"Hallam Meats","deliver":"2025-06-13","lines":[{"item":"Beef short rib","qty":12},{"item":"Smoked streaky bacon","qty":3}]}'
      result: |
        {"po":"PO-3318","status":"confirmed","lines":[{"item":"Beef short rib","ordered":12,"confirmed":12,"net":174.00},{"item":"Smoked streaky bacon","ordered":3,"confirmed":3,"net":27.00}],"net_total":201.00,"window":"06:30-08:30","ack_at":"2025-06-12T09:04:11Z"}
    - name: send_purchase_order
      arguments: '{"supplier":"Skerry Fish","deliver":"2025-06-13","lines":[{"item":"Hake fillet","qty":7},{"item":"Mussels rope-grown","qty":10}]}'
      result: |
        {"po":"PO-3319","status":"partially_confirmed","lines":[{"item":"Hake fillet","ordered":7,"confirmed":7,"net":119.00},{"item":"Mussels rope-grown","ordered":10,"confirmed":0,"net":0,"reason":"NO_STOCK","expected":"2025-06-17","suggested_sub":{"item":"Surf clams","price_per_kg":11.20}}],"net_total":119.00,"window":"09:00-11:00","ack_at":"2025-06-12T09:04:40Z"}
    - name: send_purchase_order
      arguments: '{"supplier":"Oxlow Dairy","deliver":"2025-06-13","lines":[{"item":"Unsalted butter","qty":6}]}'
      result: |
        HTTP 422 {"error":"BELOW_MINIMUM","message":"Order value 51.00 is under the account minimum of 75.00. No order was created.","trace":"edi-gw-2/7c01aa"}
  answers:
    - |
      [[Five|!Six]] of the ten walk-in lines were under par, and three of them are now covered for Friday.

      - **Hallam Meats (PO-3318):** 12 kg of short rib and 3 kg of bacon are confirmed, £201, arriving [[6:30–8:30|!9:00–11:00]].
      - **Skerry Fish (PO-3319):** 7 kg of hake is confirmed, £119.
      - **Mussels:** Skerry has none until 17 June[[|? because storms have halted harvesting]]. They suggest surf clams at £11.20 a kilo.
      - **Butter:** Oxlow rejected the order, as £51 is below their £75 minimum.

      That puts confirmed spend at [[£320|!£371]]. Raising the butter to 9 kg would clear the minimum. <~Shall I do that?~>
    - |
      The meat and hake are ordered, but you're still short of mussels and butter. Short rib had the biggest gap, with [[6 kg|!14 kg]] on hand against a par of 18. Skerry couldn't supply the mussels, and [[has offered surf clams instead|!is sending surf clams instead]]. The butter order didn't go through because it was £24 under the dairy's minimum. Oxlow's cutoff for Friday is [[4 pm|!2 pm]] on Thursday, so there's a decision to make before then. Chicken, cream, eggs, cabbage and shallots are all at or above par.[[|? I've told Delphine about both shortages.]]
- app: agent
  lang: en
  parallel: true
  history:
    - I run three Bao Harbour shops and the delivery numbers feel off lately.
    - I can pull sales, refunds and reviews for each shop. Which period should I look at?
  prompt: Last week, 3 to 9 March. Who's doing best, who's worst, and what are we refunding for?
  tools:
    - name: delivery_sales
      arguments: '{"brand":"bao-harbour","from":"2025-03-03","to":"2025-03-09"}'
      result: |
        {"currency":"AUD","timezone":"Australia/Melbourne","stores":[
        {"id":"bh-01","name":"Canal Street","orders":412,"gross":14420.00,"avg_prep_min":13.2,"courier_wait_min":2.1,"cancelled":4,"offline_min":0,"previous_week":{"orders":398,"gross":13810.00}},
        {"id":"bh-02","name":"Northgate","orders":268,"gross":9110.00,"avg_prep_min":21.7,"courier_wait_min":8.4,"cancelled":19,"offline_min":205,"previous_week":{"orders":351,"gross":12040.00}},
        {"id":"bh-03","name":"University Row","orders":455,"gross":11830.00,"avg_prep_min":11.5,"courier_wait_min":1.6,"cancelled":6,"offline_min":15,"previous_week":{"orders":431,"gross":11290.00}}],
        "excludes":["dine-in","own-website pickup"],"generated":"2025-03-10T07:00:03+11:00"}
    - name: refund_report
      arguments: '{"brand":"bao-harbour","from":"2025-03-03","to":"2025-03-09","group_by":["store","reason"]}'
      result: |
        store,reason,count,amount_aud,charged_to,top_item
        Canal Street,missing item,5,48.00,merchant,Chilli oil pot
        Canal Street,late delivery,2,37.00,platform,
        Northgate,missing item,22,264.00,merchant,Pork belly bao
        Northgate,cold food,9,198.00,merchant,Prawn wontons
        Northgate,wrong order,3,102.00,merchant,
        University Row,missing item,4,31.00,merchant,Iced lemon tea
        University Row,spilled,6,72.00,platform,Laksa
        -- 7 rows. Merchant-charged refunds can be disputed within 14 days of the order date.
    - name: top_items
      arguments: '{"brand":"bao-harbour","from":"2025-03-03","to":"2025-03-09","limit":3}'
      result: |
        {"rank_by":"units","stores":{"bh-01":[{"item":"Pork belly bao","units":611,"price":7.50},{"item":"Miso eggplant bao","units":344,"price":7.00},{"item":"Prawn wontons","units":190,"price":12.00}],"bh-02":[{"item":"Pork belly bao","units":402,"price":7.50},{"item":"Fried chicken bao","units":251,"price":7.50},{"item":"Prawn wontons","units":133,"price":12.00}],"bh-03":[{"item":"Fried chicken bao","units":478,"price":7.50},{"item":"Laksa","units":206,"price":15.00},{"item":"Iced lemon tea","units":198,"price":4.50}]},"modifiers_included":false,"cache":{"hit":true,"age_s":412}}
    - name: list_reviews
      arguments: '{"brand":"bao-harbour","from":"2025-03-03","to":"2025-03-09","limit":5}'
      result: |
        {"avg_stars":{"Canal Street":4.7,"Northgate":3.6,"University Row":4.5},"reviews":[
        {"id":"rv_9011","store":"Northgate","stars":1,"text":"Paid for six bao, got four. Second time this month.","replied":false},
        {"id":"rv_9017","store":"Canal Street","stars":5,"text":"Still steaming when it got here. Eggplant one is unreal","replied":true},
        {"id":"rv_9023","store":"Northgate","stars":2,"text":"Driver said he stood there 20 mins. Wontons were stone cold","replied":false},
        {"id":"rv_9030","store":"University Row","stars":3,"text":"Tasty but half the laksa was in the bag, get better lids pls","replied":false},
        {"id":"rv_9042","store":"University Row","stars":5,"text":"cheap, fast, no notes","replied":false}],"total":87,"next_page":2}
    - name: store_status_log
      arguments: '{"brand":"bao-harbour","from":"2025-03-03","to":"2025-03-09"}'
      result: |
        2025-03-05 12:20 bh-03 PAUSED by=store_tablet duration=15m reason=busy
        2025-03-07 18:05 bh-02 OFFLINE by=system duration=140m reason=tablet_unreachable
        2025-03-08 19:10 bh-02 PAUSED by=system duration=65m reason=3_consecutive_missed_orders
        2025-03-09 23:59 all   MENU_SYNC ok items=34 changed=0
  answers:
    - |
      **Canal Street did best** on revenue, at $14,420, although [[University Row|!Northgate]] took the most orders (455). **Northgate is the problem**, with sales down from $12,040 to $9,110. Its kitchen averaged 21.7 minutes per order[[|? after losing two cooks]], and it was unavailable for 205 minutes across Friday and Saturday evenings.

      Refunds totalled [[$752|!$643]] across the three shops, and $564 of that came from Northgate. Missing items were the leading reason, with 31 cases. At Northgate the item most often left out was the [[pork belly bao|!prawn wontons]]. You can dispute refunds charged to you within 14 days of the order.
    - |
      <~Here's how 3–9 March went:~>

      1. Canal Street: $14,420 from 412 orders, rated 4.7
      2. University Row: $11,830 from 455 orders, rated [[4.5|!4.2]]
      3. Northgate: $9,110 from 268 orders, rated 3.6

      Northgate was the only shop to sell less than the week before. It dropped offline for 140 minutes on 7 March when its tablet couldn't be reached. The next evening it was paused [[automatically|!by its staff]] after three missed orders in a row.

      Missing items cost the most in refunds ($343), followed by cold food ($198). The six spills at University Row were charged to [[the platform|!you]].[[|? Sturdier laksa lids are already on order.]]
- app: agent
  lang: en
  system: You are Forkway's customer care agent. Use the tools to investigate before offering anything. Keep it warm and brief.
  prompt: |
    Order FW-660231 turned up nearly an hour late and there's no lamb rogan josh and no naan in the bag. Kids have eaten the rest. I want my money back for the whole thing honestly
  tools:
    - name: get_order
      arguments: '{"order_id":"FW-660231"}'
      result: |
        {"order_id":"FW-660231","restaurant":{"id":"r_2091","name":"Saffron Yard","branch":"Millbrook"},"state":"DELIVERED","currency":"GBP","items":[{"line":1,"name":"Lamb rogan josh","qty":1,"total":13.50},{"line":2,"name":"Chicken korma","qty":1,"total":11.95},{"line":3,"name":"Pilau rice","qty":2,"total":7.00},{"line":4,"name":"Garlic naan","qty":2,"total":6.50},{"line":5,"name":"Mango lassi","qty":2,"total":7.80}],"subtotal":46.75,"delivery_fee":3.49,"service_fee":2.30,"tip":3.00,"charged":55.54,"payment":{"method":"card","last4":"9142"},"promised_by":"19:20","customer":{"id":"c_771204","claims_last_90d":0}}
    - name: get_contact_history
      arguments: '{"customer_id":"c_771204"}'
      result: |
        {"customer":{"first_name":"Bernadette","joined":"2022-11-03","lifetime_orders":63,"marketing_opt_in":false,"preferred_channel":"chat"},"contacts":[{"id":"ct_5518820","date":"2024-08-17","channel":"chat","order":"FW-402118","restaurant":"Luigi's Hatch","topic":"wrong drink","outcome":"refunded 2.40","csat":5},{"id":"ct_4410273","date":"2023-12-02","channel":"email","order":null,"restaurant":null,"topic":"change of address","outcome":"updated","csat":null}],"in_app_messages_this_order":[{"at":"19:28","from":"system","text":"Your order is taking a little longer than expected."},{"at":"20:10","from":"courier","text":"outside now, blue door?"},{"at":"20:10","from":"customer","text":"yes"}],"risk_flags":[],"has_more":false}
    - name: get_delivery_timeline
      arguments: '{"order_id":"FW-660231"}'
      result: |
        18:36:02 order_placed
        18:37:15 restaurant_accepted prep_estimate=20m
        18:58:40 restaurant_marked_ready bags=2
        19:01:09 courier_assigned courier=k_3381
        19:24:51 courier_unassigned reason=null
        19:41:30 courier_assigned courier=k_5907 vehicle=bicycle
        19:53:12 picked_up bags_scanned=1
        20:12:04 delivered proof=photo gps_match=true
        sla: minutes_late=52
    - name: lookup_policy
      arguments: '{"topics":["missing items","late delivery"]}'
      result: |
        [care-handbook/refunds.md, rev 31]
        4.2 Missing items. Refund the price of each missing item to the original payment method. Redelivery is not offered.
        4.3 Late orders. 20 to 44 minutes past the promised time: refund the delivery fee. 45 minutes or more: refund the delivery fee and add a £5 account credit. Service fees and tips are not refunded for lateness.
        4.4 Full refunds apply only when an order never arrives or the food is unsafe. The customer may ask for a supervisor to review any decision; reviews are answered by email within 48 hours.
        4.5 Grocery orders (Forkway Market). Substituted items may be handed back to the courier for a full ref
    - name: issue_refund
      arguments: '{"order_id":"FW-660231","lines":[1,4],"include_delivery_fee":true}'
      result: |
        {"refund_id":"rf_Q82LM4","status":"pending","amount":23.49,"breakdown":{"items":20.00,"delivery_fee":3.49},"destination":"card ending 9142","expected":"3-5 business days","processor":{"ref":"px_0019f2c7","submitted":true,"settled":false},"receipt_emailed":true}
    - name: add_credit
      arguments: '{"customer_id":"c_771204","amount":5.00,"reason":"late_45_plus"}'
      result: |
        {"credit_id":"cr_118730","status":"active","amount":5.00,"balance_before":1.20,"balance_after":6.20,"valid_days":60,"auto_apply":true,"usable_on":["restaurants","market"]}
  answers:
    - |
      <~I'm sorry, that's a rotten way for dinner to go.~> Your order arrived [[52|!41]] minutes late, and only one of the two bags was scanned at pickup.

      I've submitted a **£23.49** refund for the rogan josh, both naans and the delivery fee. It [[should reach your card in 3–5 business days|!is already back on your card]]. I've also added £5 of credit, which brings your balance to £6.20.

      I can't refund the whole £55.54, since that's reserved for orders that never arrive or food that's unsafe. You can ask for a supervisor's review, and you'd hear back by email within 48 hours.[[|? Saffron Yard has been sent a formal warning.]]
    - |
      A full refund isn't available here, but this is what you're getting back:

      - Lamb rogan josh: £13.50
      - Two garlic naans: [[£6.50|!£7.80]]
      - Delivery fee: £3.49

      That's £23.49 on its way to the card ending 9142, under reference [[rf_Q82LM4|!rf_Q28KN7]]. Because the order was over 45 minutes late, you also have a £5 credit that's good for 60 days and applies automatically. The food was ready just before 7 pm, but the first courier came off the job[[|? with a flat tyre]] and a second didn't collect it until 7:53. The service fee and tip aren't refunded for lateness.
- app: agent
  lang: en
  parallel: true
  system: You help the managers of Osteria Pellicano keep menus in step across the till and the delivery apps. Today is Saturday 18 October 2025.
  prompt: We're out of burrata. 86 everything with burrata on all three apps until tomorrow, and tell me if any live orders have it.
  tools:
    - name: snooze_by_ingredient
      arguments: '{"channel":"Nomly","ingredient":"burrata","until":"2025-10-19T11:00"}'
      result: |
        {"channel":"Nomly","job":"snz_40182","result":"ok","matched":3,"updated":[{"plu":"A04","name":"Burrata & heritage tomato","price":12.0,"available":false},{"plu":"P11","name":"Pizza Pugliese","price":17.5,"available":false},{"plu":"M22","name":"Add burrata (modifier)","price":4.0,"available":false}],"failed":[],"auto_restore":"2025-10-19T11:00:00","menu_version":218}
    - name: snooze_by_ingredient
      arguments: '{"channel":"Platterly","ingredient":"burrata","until":"2025-10-19T11:00"}'
      result: |
        {"channel":"Platterly","job":"snz_40183","result":"partial","matched":3,"updated":[{"plu":"A04","name":"Burrata & heritage tomato","price":12.5,"available":false},{"plu":"P11","name":"Pizza Pugliese","price":18.0,"available":false}],"failed":[{"plu":"M22","name":"Add burrata (modifier)","code":"MODIFIER_SNOOZE_UNSUPPORTED","hint":"Switch modifiers off by hand on the Platterly tablet under Menu > Options"}],"auto_restore":"2025-10-19T11:00:00","menu_version":97}
    - name: snooze_by_ingredient
      arguments: '{"channel":"ZipEats","ingredient":"burrata","until":"2025-10-19T11:00"}'
      result: |
        ChannelAuthError: 401 Unauthorized from https://partners.zipeats.example/v3/menus/55102/availability
          body: {"error":"token_expired","expired_at":"2025-10-17T23:59:59Z"}
          at ZipEatsAdapter.push (adapters/zipeats.js:141)
          at async SnoozeJob.run (jobs/snooze.js:58)
        0 of 3 items updated. An account owner must reconnect at https://hub.menubridge.example/channels. Incoming orders are unaffected.
    - name: get_channel_hours
      arguments: '{"site":"pellicano-1"}'
      result: |
        channel,store_id,accepting_orders,sat_hours,sun_hours,prep_time_min,auto_accept,orders_today,commission_pct
        Nomly,nm-20418,true,11:00-22:30,11:00-21:00,25,true,38,28
        Platterly,PLT-7731,true,12:00-22:00,11:00-21:00,30,true,21,25
        ZipEats,55102,true,11:00-23:00,11:00-21:30,25,true,27,30
        Till (dine-in),pos-1,true,11:00-23:00,11:00-22:00,,,64,0
        # holiday hours: none set. Printer KITCHEN-2 reported low paper at 18:47. Dine-in availability is managed on the till and is not changed by channel snoozes.
    - name: list_open_orders
      arguments: '{"site":"pellicano-1","channels":"all"}'
      result: |
        as of 19:22
        | ticket | channel | guest | state | due | items | total |
        |---|---|---|---|---|---|---|
        | 141 | Nomly | Priyam S. | with courier | 19:30 | 1 Pizza Pugliese; 1 Tiramisu | 25.00 |
        | 144 | ZipEats | Col D. | in kitchen | 19:40 | 2 Margherita; 1 Rocket salad | 32.50 |
        | 145 | Platterly | Hanne V. | accepted, not started | 19:50 | 1 Burrata & heritage tomato; 1 Cacio e pepe | 28.50 |
        | 146 | Nomly | Ruaridh M. | in kitchen | 19:50 | 1 Diavola; 1 Arancini | 24.00 |
        | 147 | ZipEats | Temi O. | accepted, not started | 20:05 | 2 Pizza Pugliese; 1 Focaccia | 42.00 |
        | 148 | Platterly | Joss W. | scheduled | 21:00 | 1 Lasagne; 1 Caprese (buffalo mozzarella) | 27.50 |
        6 open orders
    - name: get_ingredient
      arguments: '{"name":"burrata"}'
      result: |
        {"ingredient":"Burrata 125g","sku":"DRY-0381","system_on_hand":5,"last_counted":"2025-10-16","used_in":["A04","P11","M22"],"supplier":"Caseificio Lunetta","next_delivery":{"date":"2025-10-21","qty":36,"status":"confirmed"},"approved_substitute":{"name":"Buffalo mozzarella 125g","on_hand":19},"allergens":["milk"]}
  answers:
    - |
      Burrata is fully off on only one of the three apps.

      - **Nomly:** the starter, the Pugliese and the add-on are all hidden until 11:00 tomorrow.
      - **Platterly:** both dishes are off, but the add-on has to be switched off on the tablet under Menu > Options.
      - **ZipEats:** nothing changed, because [[the connection's token has expired|!the app has no snooze feature]]. An account owner needs to reconnect it at [[https://hub.menubridge.example/channels|!https://hub.menubridge.example/zipeats/login]].

      Two unstarted orders need burrata: ticket 145 (one starter) and ticket [[147|!146]] (two Pugliese). Ticket 141 had a Pugliese too, but it's already with the courier. Buffalo mozzarella is the approved substitute, and you have 19 in stock.[[|? Both guests have been messaged about a swap.]]
    - |
      It worked on Nomly and [[partly|!fully]] on Platterly, but ZipEats refused the update, so the burrata items there are unchanged. Of the six open orders, the ones still to be made with burrata are Hanne's (due 19:50) and Temi's (due [[20:05|!21:00]]). The hidden items come back tomorrow at 11:00, yet your next burrata delivery isn't until [[Tuesday the 21st|!Monday the 20th]].
