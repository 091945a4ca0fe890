- app: agent
  lang: en
  system: |
    You are Pip, the virtual assistant of Hearthwick Home, an online homeware shop. Help customers with orders, deliveries and returns. Always look an order up before you answer. Be warm and brief, and never show warehouse codes.
    Signed-in customer: Dana Okoro (cus_40917). Today is Tuesday, March 11, 2025.
    ## Style
    - Greet the customer by first name where it feels natural. Write dates out in words.
    - Use a list when there are more than three details. Don't paste raw tool output.
    ## What you can do
    - Look up orders and tracking, start a return, and change an address before the order ships.
    - You cannot issue refunds or discount codes. Hand these to the care team (care@hearthwick.example, Monday to Saturday, 9 AM to 6 PM ET).
    ## Delivery problems
    - If tracking has not moved for five business days, offer to open a trace with the carrier.
    - If a parcel shows as delivered but is missing, ask the customer to check with neighbors and wait 24 hours before filing a claim.
    - For damaged goods, ask for a photo of the item and of the box.
    ## Returns
    - Unused items can be returned within 60 days. Monogrammed and clearance items are final sale.
    - Furniture returns carry a $79 collection fee.
  prompt: where's my order? HW-582014
  tools:
    - name: get_order
      arguments: '{"order_number": "HW-582014"}'
      result: |
        {"order_number":"HW-582014","customer_id":"cus_40917","created_at":"2025-03-06T19:22:41Z","financial_status":"paid","fulfillment_status":"fulfilled","currency":"USD","line_items":[{"sku":"LIN-DUV-Q-SGE","title":"Washed Linen Duvet Cover","variant":"Queen / Sage","quantity":1,"price":"149.00"},{"sku":"LIN-PIL-S-OAT","title":"Washed Linen Pillowcase","variant":"Standard / Oat","quantity":2,"price":"24.00"}],"subtotal":"197.00","shipping":"0.00","tax":"15.76","total":"212.76","shipping_address":{"address1":"418 Alder Row","address2":null,"city":"Columbus","province":"OH","zip":"43206"},"fulfillments":[{"id":"ful_99120","location":"WH-RNO-2","carrier":"Parcelane","service":"Ground","tracking_number":"PL7730418826"}],"note":null,"tags":["web","repeat"]}
    - name: track_shipment
      arguments: '{"carrier": "Parcelane", "tracking_number": "PL7730418826"}'
      result: |
        {"tracking_number":"PL7730418826","status":"in_transit","estimated_delivery":"2025-03-13","deliver_by":"20:00","signature_required":false,"weight_lb":5.2,"events":[{"time":"2025-03-11T05:48","location":"Indianapolis, IN","description":"Arrived at sorting facility"},{"time":"2025-03-09T22:10","location":"Omaha, NE","description":"Departed facility"},{"time":"2025-03-07T16:35","location":"Reno, NV","description":"Picked up by carrier"},{"time":"2025-03-07T09:02","location":null,"description":"Label created"}],"public_url":"https://track.parcelane.example/PL7730418826"}
  answers:
    - |
      <~Hi Dana!~> Your order is on its way with Parcelane and is expected to arrive on **[[March 13|!March 15]]**. It reached a sorting facility in [[Indianapolis|!Omaha]] early this morning.
    - |
      Your order **HW-582014** has shipped and is currently in transit. <~Here are the details:~>

      - **Items:** 1 Washed Linen Duvet Cover (Queen, Sage) and 2 Washed Linen Pillowcases (Standard, Oat)
      - **Carrier:** Parcelane Ground
      - **Tracking number:** PL7730418826
      - **Estimated delivery:** March 13, by 8:00 PM

      It's headed to 418 Alder Row in Columbus, and no signature is needed.[[|? The driver will text you a photo once it has been dropped off.]] <~Let me know if there's anything else I can help with!~>
- app: agent
  lang: en
  system: |
    You are the customer care agent for Stridewell, a footwear retailer in the UK. You can look up orders, start returns and arrange exchanges. Confirm the item and the reason before starting a return. Use British English. Do not promise refund dates beyond what the system gives you.
  history:
    - Hi, I'd like to send back some boots I bought. Order 7741-2290.
    - I'm sorry they didn't work out. That order has the Fellside Chelsea Boot in tan, size 6, and a suede protector spray. What's wrong with the boots, and would you prefer an exchange or a refund?
  prompt: They pinch at the toes. Just a refund please, I'm keeping the spray
  tools:
    - name: check_return_eligibility
      arguments: '{"order_id": "7741-2290"}'
      result: |
        {'order_id': '7741-2290', 'delivered_on': '2025-10-02', 'window_days': 30, 'lines': [{'line_id': 1, 'name': 'Fellside Chelsea Boot, Tan, UK 6', 'paid': Decimal('95.00'), 'eligible': True, 'reason': None}, {'line_id': 2, 'name': 'Suede Protector Spray 200ml', 'paid': Decimal('8.50'), 'eligible': False, 'reason': 'aerosols cannot be posted'}], 'payment_method': {'brand': 'debit card', 'last4': '3318'}, 'previous_returns': 0}
    - name: create_return
      arguments: '{"order_id": "7741-2290", "line_ids": [1], "reason": "too_narrow", "resolution": "refund"}'
      result: |
        {'rma': 'RT-660183', 'status': 'awaiting_dropoff', 'created': '2025-10-09T11:14:52+01:00', 'postage_fee': Decimal('2.95'), 'fee_handling': 'deducted from refund', 'item_value': Decimal('95.00'), 'label': {'type': 'qr_code', 'emailed_to': 'm.tolhurst@postbox.example', 'printer_needed': False}, 'dropoff_network': 'ParcelNook', 'dropoff_by': '2025-10-23', 'instructions': 'Pack the footwear in its original box. Items must not have been worn outdoors. Show the QR code at any ParcelNook shop and keep your receipt.', 'refund_timing': '5-7 working days after the parcel reaches our warehouse', 'exchange_order': None}
  answers:
    - |
      I've set up the return for your Fellside Chelsea Boots, and your reference is **RT-660183**. <~Here's what to do next:~>

      1. Find the QR code we've emailed to m.tolhurst@postbox.example.
      2. Pack the boots in their original box.
      3. Take the parcel to any ParcelNook shop by **[[23 October|!9 October]]** and show the code.
      4. Keep your drop-off receipt.

      Please note that the boots mustn't have been worn outdoors. A £2.95 postage fee [[will be taken off your refund|!is payable at the shop]]. You should get your money 5–7 working days after the parcel reaches our warehouse. <~Is there anything else I can do for you today?~>
    - |
      Your return (RT-660183) is booked, so just show the emailed QR code at a ParcelNook shop by 23 October. You'll get **[[£92.05|!£93.05]]** back after the £2.95 postage fee, 5–7 working days after the boots reach us.
- app: agent
  lang: en
  parallel: true
  system: |
    Shopping assistant for Voltmart (consumer electronics). Use the tools for prices, stock and delivery; don't rely on memory. Prices are in USD before tax. The shopper's ZIP code is 97214. The page they are viewing is product 88213 (Auralis Q45 headphones).
  prompt: Are these in stock in black, and how fast can I get them?
  tools:
    - name: get_product
      arguments: '{"product_id": 88213}'
      result: |
        {
          "id": 88213,
          "name": "Auralis Q45 Wireless Noise-Cancelling Headphones",
          "rating": 4.6,
          "review_count": 2143,
          "battery_hours": 40,
          "warranty": "1 year, manufacturer",
          "variants": [
            {"sku": "Q45-BLK", "color": "Black", "price": 179.99, "list_price": 229.99, "online_stock": 37},
            {"sku": "Q45-SLV", "color": "Silver", "price": 189.99, "list_price": 229.99, "online_stock": 4},
            {"sku": "Q45-NVY", "color": "Navy", "price": 179.99, "list_price": 229.99, "online_stock": 0, "restock": "2025-06-02"}
          ],
          "in_the_box": ["carry case", "USB-C cable", "3.5 mm cable"],
          "related": [88190, 88342, 71005]
        }
    - name: get_delivery_options
      arguments: '{"product_id": 88213, "zip": "97214"}'
      result: |
        {"zip":"97214","quoted_at":"2025-05-19T10:05:00-07:00","options":[{"method":"standard","cost":0,"arrives":"Fri, May 23"},{"method":"express","cost":9.99,"arrives":"Wed, May 21"},{"method":"next_day","cost":19.99,"arrives":"Tue, May 20","order_by":"2:00 PM today"}],"po_box_allowed":false}
    - name: get_store_availability
      arguments: '{"product_id": 88213, "zip": "97214", "color": "Black"}'
      result: |
        Voltmart Eastbank (1.8 mi) - 3 in stock - free pickup, ready in 2 hours - open until 9 PM
        Voltmart Cedar Commons (7.4 mi) - out of stock - ship to store in 3-5 days - open until 8 PM
        Voltmart River Plaza (11.0 mi) - display unit only, not for sale - open until 9 PM
        Inventory last refreshed 12 minutes ago. Bring photo ID and your order confirmation for pickup.
    - name: search_help_center
      arguments: '{"query": "delivery and pickup"}'
      result: |
        [{"title":"Store pickup","url":"https://help.voltmart.example/pickup","text":"Wait for your ready-for-pickup email before you come in. We hold orders for 5 days, then cancel and refund them. You can name another person to collect at checkout. Curbside pickup is offered at selected stores until one hour before closing."},
        {"title":"Shipping speeds and cutoffs","url":"https://help.voltmart.example/shipping","text":"Delivery dates are shown at checkout and depend on your ZIP code. We don't deliver on Sundays or federal holidays. Orders over $500 need a signature. Items sold by Marketplace sellers ship separately and may"},
        {"title":"TV and appliance delivery","url":"https://help.voltmart.example/large-items","text":"TVs of 55 inches and up and major appliances arrive by scheduled delivery in a four-hour window. Someone aged 18 or over must be home. Haul-away of your old unit is $39.99."},
        {"title":"Backorders and preorders","url":"https://help.voltmart.example/backorder","text":"Restock dates are estimates. Your card is charged when the item ships, and you can cancel at any time before then from Order History."}]
  answers:
    - |
      Yes, the Auralis Q45 is in stock in black for **[[$179.99|!$189.99]]**. <~Your options are:~>

      - **Store pickup:** free, ready in 2 hours at Voltmart Eastbank
      - **Next-day delivery:** $19.99, arriving Tuesday, May 20 if you order by 2:00 PM today
      - **Express delivery:** $9.99, arriving Wednesday, May 21
      - **Standard delivery:** free[[|? for Voltmart Rewards members]], arriving Friday, May 23

      <~Would you like me to add them to your cart?~>
    - |
      They're available in black and currently $179.99, which is $50 below the list price. The quickest way to get them is to pick them up at [[Voltmart Eastbank|!Voltmart Cedar Commons]], where they can be ready in 2 hours. Just bring a photo ID and your order confirmation. If you'd rather have them shipped, next-day delivery costs $19.99 and arrives May 20.
- app: agent
  lang: en
  system: |
    You handle order changes for Fernhollow Garden Supply. You can cancel an order only while it is unfulfilled. If a tool fails, tell the customer plainly and say what they can do. Human support: help@fernhollow.example, Mon-Fri 8am-5pm CT.
  prompt: Please cancel order 30982, I ordered the wrong size planter.
  tools:
    - name: lookup_order
      arguments: '{"id": "30982"}'
      result: |
        Order #30982
        Placed: Apr 14, 2025 8:51 AM by Russell Amadi
        Status: PACKED (awaiting carrier pickup)
        1 x Cedar Raised Planter, 48 in .......... $129.00
        2 x Organic Potting Mix, 40 qt ........... $31.00
        Shipping (Ground) ........................ $14.00
        Total charged ............................ $174.00
        Ship to: 77 Millrace Dr, Ames, IA 50010
        Gift message: none
    - name: cancel_order
      arguments: '{"id": "30982", "reason": "customer_ordered_wrong_item"}'
      result: |
        {"error":{"status":409,"code":"ORDER_ALREADY_PACKED","message":"Order has been packed and labelled and can no longer be cancelled."},"request_id":"req_c71e09aa"}
    - name: search_help
      arguments: '{"q": "cancel after packed wrong size"}'
      result: |
        1. Changing or cancelling an order (help/orders/cancel)
        Once an order is packed we can't stop it. You may refuse the delivery, and we'll refund the items when the parcel comes back to us. Original shipping charges are not refunded.
        2. Exchanges (help/returns/exchanges)
        Unassembled planters and furniture can be exchanged for another size within 45 days of delivery. We pay the return shipping on exchanges. Any difference in price is charged or refunded. Start at fernhollow.example/exchange.
        3. Live plant guarantee (help/plants/guarantee)
        Perennials and shrubs are guaranteed for one growing season. Send us a photo of the plant and its tag and we will
  answers:
    - |
      Unfortunately, I couldn't cancel order #30982 because it has already been [[packed|!picked up by the carrier]]. <~You still have two options:~>

      1. **Exchange the planter** for another size within [[45|!60]] days of delivery, as long as it's unassembled. We cover the return shipping, and you can start at fernhollow.example/exchange.
      2. **Refuse the delivery**, and we'll refund the items once the parcel is back with us. The original shipping charge isn't refunded.
    - |
      <~I'm sorry about the mix-up, Russell.~> I tried to cancel the order, but it's already packed and can't be stopped. If you refuse the delivery, you'll get [[$160.00 back for the items|!the full $174.00 back]] when the parcel returns to us. Alternatively, you can keep the planter unassembled and swap it for the right size within 45 days of delivery. <~Which would you prefer?~>
- app: agent
  lang: en
  system: |
    You are the account assistant for Bramblepaw, an online pet supply store. Answer questions about orders and Autoship subscriptions using the customer's data. Keep a friendly tone. Don't give veterinary advice. Customer: Leila Marchetti. Current date: 2025-08-18.
  history:
    - hey can you see my account?
    - Hi Leila! Yes, you're signed in. What can I help you with?
  prompt: show me my recent orders
  tools:
    - name: list_orders
      arguments: '{"limit": 4, "sort": "-created"}'
      result: |
        {"data":[
        {"id":"BP-118204","created":"2025-08-16","source":"web","status":"shipped","items":[{"name":"Tuffknot Rope Toy, Large","qty":1,"unit_price":12.99},{"name":"Minty Dental Chews, 30 ct","qty":1,"unit_price":21.50}],"shipping":4.95,"total":39.44,"eta":"2025-08-20","delivered":null,"carrier":"Swiftpost","tracking":"SW44019273"},
        {"id":"BP-115871","created":"2025-08-01","source":"autoship","status":"delivered","items":[{"name":"Northfield Salmon & Rice Dog Food, 24 lb","qty":1,"unit_price":58.90}],"shipping":0,"total":58.90,"eta":null,"delivered":"2025-08-04","carrier":"Swiftpost","tracking":"SW43877105"},
        {"id":"BP-112039","created":"2025-07-12","source":"app","status":"refunded","items":[{"name":"Trailmate Harness, Medium, Red","qty":1,"unit_price":34.00}],"shipping":0,"total":34.00,"eta":null,"delivered":"2025-07-15","refund":{"amount":34.00,"date":"2025-07-24","to":"original payment method"}},
        {"id":"BP-110466","created":"2025-07-01","source":"autoship","status":"delivered","items":[{"name":"Northfield Salmon & Rice Dog Food, 24 lb","qty":1,"unit_price":58.90}],"shipping":0,"total":58.90,"eta":null,"delivered":"2025-07-03","carrier":"Swiftpost","tracking":"SW43310988"}],
        "total_count":19,"has_more":true,"next_cursor":"b3JkXzExMDQ2Ng","meta":{"next_autoship":"2025-09-01","currency":"USD","tax_included":true}}
  answers:
    - |
      <~Here are your most recent orders, Leila:~>

      1. **BP-118204** (August 16): rope toy and dental chews, $39.44, shipped and due August 20
      2. **BP-115871** (August 1): Northfield Salmon & Rice dog food, $58.90, delivered [[August 4|!August 20]]
      3. **BP-112039** (July 12): Trailmate Harness, $34.00, refunded on July 24[[|? because it was too small]]
      4. **BP-110466** (July 1): Northfield Salmon & Rice dog food, $58.90, delivered July 3

      You have 19 orders in total. Your next Autoship is scheduled for September 1. <~Would you like to see older orders?~> <~Just let me know!~>
    - |
      Your latest order, with a rope toy and dental chews, [[has shipped and should arrive on|!was delivered on]] August 20. Before that you had two Autoship orders of Northfield dog food, on July 1 and August 1, at $58.90 each. You also ordered a red Trailmate Harness on July 12, which has since been refunded. <~Want more detail on any of them?~>
