- app: agent
  lang: en
  parallel: true
  system: |
    You are Fern, the order assistant for Hollin & Marsh, an online homeware shop. The customer is signed in as Odile Brancusi (cus_58213). Today is Tuesday 14 October 2025.
    Orders can be cancelled until the warehouse has packed them. After that the customer can refuse the parcel at the door (no charge) or return it within 30 days of delivery (a £4.95 label fee is taken off the refund; £24 for furniture). Refunds always go back to the original tender. Card refunds take 3-5 working days; gift card refunds are instant. Never offer discount codes. If a tool fails, tell the customer plainly.
  prompt: our house move fell through :( please cancel HM-77102, HM-77140 and HM-77188, and tell me whats on my gift card after
  tools:
    - name: cancel_order
      arguments: '{"order_id": "HM-77102", "reason": "customer_changed_mind"}'
      result: |
        {"order_id":"HM-77102","previous_status":"awaiting_pick","status":"cancelled","cancelled_at":"2025-10-14T10:21:07Z","lines":[{"sku":"CUR-LIN-228-OAT","title":"Washed linen curtains, 228 cm, Oat","qty":2,"unit_price":"89.00"},{"sku":"POL-BRS-180","title":"Brass curtain pole, 180 cm","qty":1,"unit_price":"46.00"}],"shipping":"0.00","refund":{"id":"rf_3Kq81","amount":"224.00","currency":"GBP","tender":{"type":"card","brand":"visa","last4":"6620"},"state":"submitted","acquirer_ref":null},"notifications":{"email":"queued","sms":"opted_out"},"warehouse":"WH-DERBY-2"}
    - name: cancel_order
      arguments: '{"order_id": "HM-77140", "reason": "customer_changed_mind"}'
      result: |
        An error occurred while running the tool. Please try again. Error: 409 Conflict from POST /v2/orders/HM-77140/cancel: {"error":{"code":"ALREADY_PACKED","message":"Order has been packed and manifested and can no longer be cancelled.","retryable":false,"order":{"id":"HM-77140","total":"315.00","department":"furniture","lines":[{"sku":"TBL-OAK-SIDE","title":"Aldous oak side table","qty":1}],"packed_at":"2025-10-14T06:48:00Z","carrier":"Parcelwick","tracking":"PW4418820GB","estimated_delivery":"2025-10-16"},"request_id":"req_a09f11c2"}}
    - name: cancel_order
      arguments: '{"order_id": "HM-77188", "reason": "customer_changed_mind"}'
      result: |
        {"order_id":"HM-77188","previous_status":"backordered","status":"cancelled","cancelled_at":"2025-10-14T10:21:08Z","lines":[{"sku":"MAT-COIR-L","title":"Coir doormat, large","qty":1,"unit_price":"28.00"},{"sku":"HK-IRON-5","title":"Cast iron coat hooks, rail of 5","qty":1,"unit_price":"34.50"}],"shipping":"0.00","refund":{"id":"rf_3Kq84","amount":"62.50","currency":"GBP","tender":{"type":"gift_card","last4":"0917"},"state":"completed","acquirer_ref":null},"notifications":{"email":"queued","sms":"opted_out"},"warehouse":"WH-DERBY-1"}
    - name: list_orders
      arguments: '{"customer_id": "cus_58213", "limit": 5}'
      result: |
        {"snapshot_at":"2025-10-14T10:21:05Z","source":"read_replica","orders":[{"id":"HM-77188","placed":"2025-10-11","total":"62.50","items":2,"channel":"app","ship_to":"9 Orchard Rise, Belmouth","service":"standard","gift_message":null},{"id":"HM-77140","placed":"2025-10-10","total":"315.00","items":1,"channel":"web","ship_to":"41B Tanner Street, Belmouth","service":"standard","gift_message":null},{"id":"HM-77102","placed":"2025-10-09","total":"224.00","items":3,"channel":"web","ship_to":"9 Orchard Rise, Belmouth","service":"nominated_day","gift_message":null},{"id":"HM-69315","placed":"2025-06-21","total":"74.00","items":4,"channel":"web","ship_to":"41B Tanner Street, Belmouth","service":"standard","delivered":"2025-06-24","returned":{"sku":"MUG-STN-BLU","refund":"9.05"}},{"id":"HM-51006","placed":"2024-01-19","total":"58.00","items":1,"channel":"store_kiosk","ship_to":null,"service":"collect","delivered":"2024-01-22"}],"page":{"size":5,"next":"b2Zmc2V0PTU="}}
    - name: get_gift_cards
      arguments: '{"customer_id": "cus_58213"}'
      result: |
        {"as_of":"2025-10-14T10:21:09Z","data":[{"last4":"0917","status":"active","balance":"100.00","currency":"GBP","expires_on":"2027-02-28","ledger":[{"at":"2025-02-28","type":"issue","amount":"100.00","memo":"From Auntie Ro"},{"at":"2025-10-11","type":"redeem","amount":"-62.50","order":"HM-77188"},{"at":"2025-10-14","type":"refund","amount":"62.50","order":"HM-77188"}]},{"last4":"3345","status":"depleted","balance":"0.00","currency":"GBP","expires_on":"2025-12-01","ledger":[{"at":"2023-12-01","type":"issue","amount":"25.00","memo":null},{"at":"2024-01-19","type":"redeem","amount":"-25.00","order":"HM-51006"}]}],"has_more":false}
  answers:
    - |
      <~I'm so sorry about the move, Odile.~> I was able to cancel [[two of the three orders|!all three orders]].

      - **HM-77102** (curtains and pole) is cancelled, and £224.00 is on its way back to your Visa ending [[6620|!0917]].
      - **HM-77188** (doormat and coat hooks) is cancelled, with £62.50 already returned to your gift card.
      - **HM-77140** (oak side table) was packed this morning, so it was too late to stop it.

      The table should reach you on Thursday. If you turn it away at the door you pay nothing, whereas sending it back later would cost [[£24|!£4.95]]. Your gift card now holds **[[£100.00|!£162.50]]**.
    - |
      You're getting [[£286.50|!£601.50]] back from the cancellations that went through, HM-77102 and HM-77188. The card part takes 3 to 5 working days, and the gift card part has landed, bringing that balance to £100. It's valid until [[28 February 2027|!1 December 2025]].

      Unfortunately the £315 side table in HM-77140 is still coming, with Parcelwick (tracking PW4418820GB).[[|? I've asked the driver to bring it straight back to our warehouse.]] Refusing the parcel is free. You'd also have 30 days from delivery to return it for a fee.
- app: agent
  lang: en
  system: |
    You handle after-sales chat for Voltique, a consumer electronics retailer. Be concise and warm. Verify the order before any action.
    Damaged on arrival: offer a replacement if stock exists, otherwise a refund. Refunds above $250 need a supervisor's approval, which the refund tool requests automatically. Items containing lithium batteries must be returned by ground, and never through a drop box. Do not reveal internal risk scores.
  history:
    - The espresso grinder I got yesterday has a cracked hopper and the motor just hums.
    - I'm sorry about that. Could you give me the order number, and would you prefer a replacement or your money back?
  prompt: VQ-2209-4471. Replacement if you have the same colour, otherwise just refund me. I don't want the white one.
  tools:
    - name: get_order
      arguments: '{"order_number": "VQ-2209-4471"}'
      result: |
        {
          "order_number": "VQ-2209-4471",
          "customer": {"name": "Desmond Achterberg", "email": "d.achterberg@postbox.example", "tier": "standard"},
          "placed_at": "2025-06-02T19:44:10-05:00",
          "delivered_at": "2025-06-05T13:02:00-05:00",
          "items": [
            {"line": 1, "sku": "BRV-G40-GRPH", "name": "Brevanti G40 Grinder, Graphite", "qty": 1, "price": 329.00, "tax": 26.32, "hazmat": null},
            {"line": 2, "sku": "TMB-SC2", "name": "Timbrel Coffee Scale", "qty": 1, "price": 54.00, "tax": 4.32, "hazmat": "UN3481 lithium ion"}
          ],
          "payment": {"method": "mastercard", "last4": "8841", "captured": 413.64},
          "protection_plan": null
        }
    - name: search_help
      arguments: '{"query": "damaged on arrival small appliance"}'
      result: |
        [Document(metadata={'source': 'kb/returns/doa.md', 'updated': '2025-03-11', 'score': 0.83}, page_content='Report damage within 14 days of delivery. Return shipping is free and no restocking fee applies. Sales tax on the damaged item is refunded with it. Other items on the order may be kept. Back-ordered replacements can be reserved only when the inbound date is confirmed by the sup'), Document(metadata={'source': 'kb/returns/change-of-mind.md', 'updated': '2024-11-02', 'score': 0.71}, page_content='Opened appliances may be returned within 30 days in their original packaging. A 15% restocking fee and $9.99 return shipping are deducted. Refunds are issued after inspection, usually within 10 business days.'), Document(metadata={'source': 'kb/warranty/brevanti.md', 'updated': '2023-08-19', 'score': 0.58}, page_content='Brevanti grinders carry a two-year manufacturer warranty. Burrs and hoppers are wear parts and')]
    - name: check_stock
      arguments: '{"product_family": "BRV-G40"}'
      result: |
        {"variants":[{"sku":"BRV-G40-GRPH","colour":"Graphite","on_hand":0,"inbound":{"qty":60,"eta":"2025-07-18","confidence":"low"}},{"sku":"BRV-G40-WHT","colour":"Chalk White","on_hand":37,"inbound":null},{"sku":"BRV-G40-RED","colour":"Ember Red","on_hand":0,"inbound":null,"discontinued":true}],"cache_age_s":41}
    - name: create_return
      arguments: '{"order_number": "VQ-2209-4471", "line": 1, "reason": "damaged_on_arrival"}'
      result: |
        Error: ReadTimeout("HTTPSConnectionPool(host='rma.voltique.example', port=443): Read timed out. (read timeout=10)")
         Please fix your mistakes.
    - name: create_return
      arguments: '{"order_number": "VQ-2209-4471", "line": 1, "reason": "damaged_on_arrival", "idempotency_key": "4471-1-doa"}'
      result: |
        {"rma":"RMA-660318","status":"open","duplicate_of":null,"label":{"url":"https://returns.voltique.example/l/660318","carrier":"Swiftpost Ground","cost_to_customer":0,"emailed_to":"d.achterberg@postbox.example","qr_available":true},"ship_by":"2025-06-20","instructions":["Include the hopper, lid and power cord.","Original packaging is preferred but not required.","Hand in at any Swiftpost counter or drop box."],"inspection_required":false}
    - name: get_customer_profile
      arguments: '{"email": "d.achterberg@postbox.example"}'
      result: |
        {"id":"c_771920","since":"2022-11-25","orders":5,"returns_24m":1,"store_credit":0.00,"saved_cards":[{"brand":"mastercard","last4":"8841","default":true},{"brand":"visa","last4":"2207","expired":true}],"marketing":{"email":false,"sms":false},"back_in_stock_alerts":[],"previous_contacts":[{"date":"2024-02-09","channel":"phone","topic":"headphones, wrong size ear pads","outcome":"part sent"}],"flags":[]}
    - name: issue_refund
      arguments: '{"rma": "RMA-660318", "amount": 355.32, "destination": "original_payment"}'
      result: |
        {"refund_id":"RFD-91177","amount":355.32,"currency":"USD","breakdown":{"item":329.00,"tax":26.32,"shipping":0},"status":"pending_approval","approval":{"queue":"supervisors-tier2","reason":"amount_over_threshold","sla":"1 business day","assigned_to":null},"funds_released":false,"estimated_posting":"5-7 business days after approval","events":[{"t":"2025-06-06T15:10:44Z","type":"refund.created"},{"t":"2025-06-06T15:10:44Z","type":"approval.requested"}]}
  answers:
    - |
      The Graphite G40 is out of stock and only the white one is available, so I went with the refund. I've requested **[[$355.32|!$413.64]]**, which covers the grinder and its tax, back to your Mastercard ending 8841. [[It's waiting for a supervisor's sign-off|!It has been signed off by a supervisor]], because it's over $250. Expect the money 5 to 7 business days after approval.

      Your return number is RMA-660318, and a free label has gone to your email. Please send the grinder by [[June 20|!July 18]] with its hopper, lid and power cord. The original box is [[optional|!required]].
    - |
      <~Here's where things stand, Desmond:~>

      1. **Replacement:** There are none in your colour, and the next batch is only tentatively due on July 18.
      2. **Return:** My first attempt timed out, [[but the second one opened the return|!and so did the second, so no return is open]].
      3. **Label:** You can print it at [[https://returns.voltique.example/l/660318|?https://voltique.example/account/print-label]] at no cost.
      4. **Drop-off:** You can leave the parcel at a Swiftpost counter [[or in a drop box|!but not in a drop box]].
      5. **Refund:** The $355.32 hasn't been released yet, as it needs approval, which should take one business day.

      <~Is there anything else I can do for you?~>
- app: agent
  lang: en
  parallel: true
  system: |
    You are the shopping assistant in the Greenbarrow grocery app. Member: Tamsin Okonjo, plan: Barrow Plus. Current order in context: GB-5530917, delivered today (Sat 8 March 2025).
    You may credit missing, damaged or short-dated items. Alcohol and baby formula cannot be credited by the assistant and go to the store team. Substitutions are charged at the lower of the two prices. Credits go to the Greenbarrow wallet unless the member asks for a card refund. Keep answers brief; members are usually on a phone.
  prompt: eggs were smashed, no salmon in the bags, and the rioja is missing too. also why did i get oat milk?? and wheres last weeks refund
  tools:
    - name: report_item_issue
      arguments: '{"order": "GB-5530917", "item_query": "eggs", "issue": "damaged"}'
      result: |
        {"content":[{"type":"text","text":"Matched line 7: Henhouse Lane Free Range Eggs x12 (qty 1, £3.85). Issue DAMAGED accepted. Credit of £3.85 applied to wallet. Claim CL-804411 closed. No photo needed for claims under £10."}],"structuredContent":{"claim":"CL-804411","state":"credited","amount_pence":385},"isError":false}
    - name: report_item_issue
      arguments: '{"order": "GB-5530917", "item_query": "salmon", "issue": "missing"}'
      result: |
        {"content":[{"type":"text","text":"Matched line 12: Loch Arrin Salmon Fillets 480g (qty 1, £8.50). This line was marked OUT OF STOCK at picking and was not charged. No substitute was accepted under the member's preferences for fish. No credit is due."}],"structuredContent":{"claim":null,"state":"not_charged","amount_pence":0},"isError":false}
    - name: report_item_issue
      arguments: '{"order": "GB-5530917", "item_query": "rioja", "issue": "missing"}'
      result: |
        {"content":[{"type":"text","text":"Matched line 19: Vina Tordal Rioja Reserva 75cl (qty 2, £11.00 each, charged £22.00). RESTRICTED_CATEGORY: automatic credit refused. Case ST-22960 was opened for the Wexcombe store team, who reply by email within 48 hours."}],"structuredContent":{"claim":"ST-22960","state":"referred","amount_pence":0},"isError":true}
    - name: get_substitutions
      arguments: '{"order": "GB-5530917"}'
      result: |
        {"substitutions":[{"line":3,"ordered":{"name":"Nutgrove Almond Drink 1L","price_pence":175},"supplied":{"name":"Oaten Barista Oat Drink 1L","price_pence":210},"qty":1,"charged_pence":175,"reason":"out_of_stock","picker_note":"closest dairy free"},{"line":15,"ordered":{"name":"Vine Tomatoes 450g","price_pence":220},"supplied":{"name":"Salad Tomatoes 6pk","price_pence":110},"qty":1,"charged_pence":110,"reason":"quality_reject","picker_note":null}],"preferences":{"default":"allow","fish":"never","meat":"never"},"edit_path":"Account > Substitutions"}
    - name: get_delivery
      arguments: '{"order": "GB-5530917"}'
      result: |
        {"order":"GB-5530917","store":{"id":214,"name":"Wexcombe"},"slot":{"from":"09:00","to":"10:00","fee_pence":0,"fee_waived_by":"Barrow Plus"},"van":"WX-07","driver":"Colm","arrived":"09:38","handover":"in_person","age_check":{"required":true,"result":"passed"},"totes":[{"zone":"ambient","loaded":3,"scanned_at_door":2},{"zone":"chilled","loaded":2,"scanned_at_door":2},{"zone":"frozen","loaded":1,"scanned_at_door":1}],"lines_ordered":27,"lines_picked":26,"estimated_total_pence":10415,"charged_total_pence":9455,"rejected_at_door":[],"driver_note":"side gate, dog friendly","rating":null}
    - name: list_refunds
      arguments: '{"since": "2025-02-01"}'
      result: |
        {"results":[{"id":"RF-790233","order":"GB-5498120","item":"Sourdough Boule","amount_pence":340,"destination":"card ****2291","created":"2025-03-01","status":"failed","failure_reason":"card_expired","fallback":{"destination":"wallet","status":"credited","on":"2025-03-04"}},{"id":"RF-771054","order":"GB-5431877","item":"Blueberries 300g","amount_pence":295,"destination":"wallet","created":"2025-02-08","status":"credited","failure_reason":null,"fallback":null}],"next_cursor":null}
  answers:
    - |
      <~Sorry about all that, Tamsin!~>

      - **Eggs:** I've put £3.85 in your wallet.
      - **Salmon:** It was out of stock, and [[you weren't charged for it|!I've credited you £8.50 for it]].
      - **Rioja:** I can't credit alcohol myself, so the two bottles are with the Wexcombe store team, who'll email within [[48|!24]] hours.
      - **Oat milk:** It replaced your almond drink, which had run out, and you paid [[£1.75|!£2.10]].
      - **Last week:** The £3.40 for your sourdough went to your wallet on 4 March, because [[your card had expired|!your card had been reported lost]].
    - |
      Today's credit so far is [[£3.85, for the eggs|!£25.85, for the eggs and wine]]. The missing wine is under review as case [[ST-22960|!CL-804411]], and the salmon never made it onto your bill. The picker chose oat milk as the nearest dairy-free match for your almond drink. You can change what gets swapped under Account > Substitutions. Last week's refund [[bounced off your card and is in your wallet instead|!bounced off your wallet and is on your card instead]].
- app: agent
  lang: en
  system: |
    Role: trade counter assistant for Pellworth Print Supply (B2B). Account: Inkwell & Daughter Ltd, account no. T-20418, terms net 30. Contact: Rafiq Lindqvist.
    You can amend open orders, raise credit notes for pricing errors and resend documents. All prices exclude VAT. Credit notes are set against the account balance; they are not paid out. Delivery is free on orders of £400 or more, otherwise £18. Date: 2025-09-17.
  prompt: |
    Two things. Invoice 88213 billed the silk 170gsm at list, we have a contract price. And on the open order please drop the cyan toner to 1 and send it to our Canal Street unit rather than the main shop.
  tools:
    - name: get_invoice
      arguments: '{"invoice": "88213"}'
      result: |
        INVOICE 88213 | date 2025-09-04 | due 2025-10-04 | status UNPAID | PO ref IW-0931
        ln  sku           description                       qty  unit    net
        1   SLK-170-SRA3  Silk 170gsm SRA3 (500)            20   31.40   628.00
        2   SLK-130-SRA3  Silk 130gsm SRA3 (500)            10   22.10   221.00
        3   LAM-MAT-320   Matt laminate roll 320mm          2    47.00   94.00
        net 943.00 | vat 188.60 | gross 1131.60
        -- page 1/1 -- generated by LedgerLine 9.2
    - name: get_account
      arguments: '{"account": "T-20418", "include": ["ledger", "contacts", "notes"]}'
      result: |
        {"account":"T-20418","name":"Inkwell & Daughter Ltd","credit_limit":5000.00,"on_stop":false,"rep":"Gwen Abiodun","contacts":[{"name":"Maud Inkwell","role":"account holder","email":"maud@inkwelldaughter.example"},{"name":"Rafiq Lindqvist","role":"buyer","email":"rafiq@inkwelldaughter.example"},{"name":"Accounts","role":"billing","email":"accounts@inkwelldaughter.example"}],"ledger":[{"doc":"INV 87102","date":"2025-07-08","gross":744.00,"status":"paid","paid_on":"2025-08-05"},{"doc":"CN-4219","date":"2025-07-15","gross":-37.68,"status":"allocated","memo":"1 pack water damaged"},{"doc":"INV 87690","date":"2025-08-06","gross":1288.20,"status":"paid","paid_on":"2025-09-03"},{"doc":"INV 88213","date":"2025-09-04","gross":1131.60,"status":"open","paid_on":null}],"notes":[{"on":"2025-05-12","by":"GA","text":"No tail lift needed. Closed 13:00-13:30. Interested in recycled uncoated range, send swatches when the new"}],"truncated":true}
    - name: get_contract_prices
      arguments: '{"account": "T-20418"}'
      result: |
        [{'sku': 'SLK-170-SRA3', 'list': Decimal('31.40'), 'contract': Decimal('27.90'), 'valid_to': datetime.date(2025, 12, 31)}, {'sku': 'SLK-130-SRA3', 'list': Decimal('25.00'), 'contract': Decimal('22.10'), 'valid_to': datetime.date(2025, 12, 31)}, {'sku': 'GLS-170-SRA3', 'list': Decimal('30.80'), 'contract': Decimal('26.50'), 'valid_to': datetime.date(2025, 6, 30)}]
    - name: raise_credit_note
      arguments: '{"invoice": "88213", "line": 1, "net_amount": 70.00, "reason": "contract price not applied"}'
      result: |
        {"credit_note":"CN-4406","status":"posted","net":70.00,"vat":14.00,"gross":84.00,"allocated_to":"88213","invoice_outstanding_gross":1047.60,"pdf_sent_to":["accounts@inkwelldaughter.example"],"posted_by":"svc-assistant"}
    - name: list_open_orders
      arguments: '{"account": "T-20418"}'
      result: |
        {"orders":[{"id":"SO-31775","state":"allocated","dispatch_on":"2025-09-19","ship_to":{"id":"ADDR-1","label":"Main shop, 4 Friar Gate"},"lines":[{"ln":1,"sku":"TNR-C-7100","desc":"Cyan toner 7100","qty":3,"unit":112.00},{"ln":2,"sku":"TNR-K-7100","desc":"Black toner 7100","qty":2,"unit":84.00},{"ln":3,"sku":"WST-7100","desc":"Waste bottle","qty":1,"unit":19.00}],"goods_net":523.00,"delivery_net":0}],"count":1}
    - name: amend_order_line
      arguments: '{"order": "SO-31775", "ln": 1, "qty": 1}'
      result: |
        {"id":"SO-31775","revision":2,"changed":[{"ln":1,"qty":{"from":3,"to":1}}],"goods_net":299.00,"delivery_net":18.00,"order_net":317.00,"dispatch_on":"2025-09-19","warnings":["Order is now below the free delivery threshold."]}
    - name: change_ship_to
      arguments: '{"order": "SO-31775", "address_label": "Canal Street"}'
      result: |
        ToolException: No approved delivery address matches 'Canal Street' on account T-20418. Approved: ADDR-1 (Main shop, 4 Friar Gate), ADDR-2 (Store, 19 Ropewalk). New addresses must be added by the account holder in the trade portal under Settings > Sites. Orders can be redirected until 15:00 on the day before dispatch. Order unchanged.
  answers:
    - |
      **Invoice 88213**

      You were right: the 170gsm silk should have been [[£27.90|!£26.50]] a pack rather than £31.40. I've posted credit note CN-4406 for £70.00 plus VAT, which leaves £1,047.60 to pay by 4 October. The 130gsm on that invoice [[was already at your contract rate|!was also billed at list]].

      **Order SO-31775**

      The cyan toner is down from three to one. That takes you under £400, so an £18 delivery charge now applies. I couldn't switch the address, as Canal Street isn't an approved site on your account. If the account holder adds it in the trade portal, the order can be redirected until 3 pm on [[18|!19]] September.
    - |
      The overcharge came to £3.50 on each of 20 packs, and £84.00 including VAT has been [[set against the invoice|!paid back to your bank account]].[[|? It happened because your contract was missed in our September price update.]] A PDF of the credit note went to accounts@inkwelldaughter.example.

      Your open order now has one cyan toner and totals [[£317.00|!£299.00]] before VAT, delivery included. It leaves us on Friday for [[the main shop, as the address change was rejected|!Canal Street, as the address change was accepted]]. New sites are added under Settings > Sites in the portal. <~Would you like it sent to Ropewalk instead?~>
- app: agent
  lang: en
  parallel: true
  system: |
    You are the returns helper for Marlowe Thread, a clothing brand. Speak like a friendly shop assistant. Signed-in shopper: Priyamvada Holt. Date: 2026-01-20.
    Policy notes: returns are refunded after inspection at our Reno facility. Store credit earns a 10% bonus. Final-sale items aren't refundable. Exchanges ship once the original is scanned by the carrier. You cannot override an inspection result, but the shopper may appeal within 14 days of it by writing to care@marlowethread.example.
  history:
    - hi, I sent a bunch of stuff back after the holidays and I've only seen one refund
    - 'I can see four returns on your account: RT-10931, RT-10932, RT-10958 and RT-11004. Shall I check all of them?'
    - wait is one of those the boots
    - The list I have only shows numbers, but the details will tell us.
  prompt: ok yes check them all
  tools:
    - name: get_return
      arguments: '{"id": "RT-10931"}'
      result: |
        {"id":"RT-10931","order":"MT-448120","item":{"name":"Harbor Merino Cardigan","size":"M","color":"Moss","paid":128.00,"final_sale":false},"resolution":"refund","timeline":[{"status":"label_created","at":"2026-01-02"},{"status":"in_transit","at":"2026-01-03"},{"status":"received","at":"2026-01-08"},{"status":"inspection_passed","at":"2026-01-09"},{"status":"refunded","at":"2026-01-09"}],"payout":{"to":"Visa 7713","gross":128.00,"label_fee":7.00,"net":121.00}}
    - name: get_return
      arguments: '{"id": "RT-10932"}'
      result: |
        {"id":"RT-10932","order":"MT-448120","item":{"name":"Juniper Wrap Dress","size":"8","color":"Ink","paid":90.00,"final_sale":false},"resolution":"store_credit","timeline":[{"status":"label_created","at":"2026-01-02"},{"status":"in_transit","at":"2026-01-03"},{"status":"received","at":"2026-01-08"},{"status":"inspection_passed","at":"2026-01-10"},{"status":"credit_issued","at":"2026-01-10"}],"payout":{"to":"store_credit","gross":90.00,"bonus":9.00,"label_fee":0,"net":99.00,"expires":null}}
    - name: get_return
      arguments: '{"id": "RT-10958"}'
      result: |
        {"id":"RT-10958","order":"MT-451377","item":{"name":"Tarn Leather Chelsea Boot","size":"39","color":"Chestnut","paid":210.00,"final_sale":false},"resolution":"refund","timeline":[{"status":"label_created","at":"2026-01-05"},{"status":"in_transit","at":"2026-01-07"},{"status":"received","at":"2026-01-13"},{"status":"inspection_failed","at":"2026-01-15","note":"outdoor wear on both soles","photos":2}],"payout":null,"disposition":{"action":"return_to_customer","shipped":false,"tracking":null}}
    - name: get_return
      arguments: '{"id": "RT-11004"}'
      result: |
        An error occurred while running the tool. Please try again. Error: Server error '502 Bad Gateway' for url 'https://api.marlowethread.example/returns/RT-11004'
        <html><head><title>502 Bad Gateway</title></head><body><center><h1>502 Bad Gateway</h1></center><hr><center>edge-proxy</center></body></html>
    - name: get_messages_sent
      arguments: '{"since": "2026-01-01"}'
      result: |
        {"messages":[{"id":"msg_7741","sent":"2026-01-02T17:05Z","channel":"email","subject":"Your return labels for order MT-448120","opened":true},{"id":"msg_7902","sent":"2026-01-05T20:31Z","channel":"email","subject":"Your return label for order MT-451377","opened":true},{"id":"msg_8215","sent":"2026-01-09T22:14Z","channel":"email","subject":"Your refund is on its way","opened":true},{"id":"msg_8290","sent":"2026-01-10T18:40Z","channel":"email","subject":"You have store credit to spend","opened":false},{"id":"msg_8466","sent":"2026-01-12T14:00Z","channel":"sms","subject":"Winter edit: 30% off knitwear through Jan 18","opened":null},{"id":"msg_8713","sent":"2026-01-15T23:02Z","channel":"email","subject":"An update on your return RT-10958","opened":false}],"address":"p.holt@mailnest.example","bounces":0,"next_page":null}
    - name: get_store_credit
      arguments: '{}'
      result: |
        {"balance":114.00,"currency":"USD","entries":[{"date":"2025-11-02","source":"birthday_reward","amount":15.00,"expires":"2026-02-02"},{"date":"2026-01-10","source":"return RT-10932","amount":99.00,"expires":null}],"auto_apply_at_checkout":true}
  answers:
    - |
      <~Here's what I found:~>

      | Return | Item | Outcome |
      |---|---|---|
      | RT-10931 | Merino cardigan | [[$121|!$128]] refunded to your Visa on January 9 |
      | RT-10932 | Wrap dress | $99 in store credit, bonus included |
      | RT-10958 | Chelsea boots | Didn't pass inspection |

      The boots were turned down because [[both soles showed outdoor wear|!they were a final-sale item]]. You can appeal until [[January 29|!February 3]] by emailing care@marlowethread.example. As for RT-11004, [[I hit a system error and couldn't see its status|?it's still on its way to our Reno facility]]. <~Want me to try that one again?~>
    - |
      The cardigan was refunded to your card, while the dress became store credit, and your credit balance is now [[$114|!$99]]. The $210 boots failed inspection and [[are due to be sent back to you|!have already been shipped back to you]]. I couldn't load the fourth return, RT-11004.
