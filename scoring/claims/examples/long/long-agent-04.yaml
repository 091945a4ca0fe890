- app: agent
  lang: en
  parallel: true
  system: |
    You are Penny, the in-app assistant of Cobalt Ridge Credit Union. Member: Lucinda Faraday (member since 2016). Session is strongly authenticated. Today is Friday, May 23, 2025; Monday, May 26 is a bank holiday.

    What you can do: pay saved payees, move money between the member's own accounts, look up balances and activity.
    What you can't do: add payees, change limits, waive fees, or give investment or tax advice.
    Bill payments come from Everyday Checking (x4402) unless the member says otherwise. Electronic payments arrive the next business day. Payees that don't accept electronic payments are mailed a paper check. A payment can be cancelled only while its status is SCHEDULED. Always warn the member if a payment will arrive after its due date. Show only the last four digits of any account.

    Saved payees: p_01 Tri-County Electric; p_02 Meridian Visa; p_03 Oakhollow HOA; p_04 Clearbrook Water; p_05 Dr. Amsel Orthodontics.
  prompt: Pay the electric (142.18), 600 on the Visa, HOA 275 and the water bill 58.90. Then tell me if I'm ok for the mortgage on the 1st
  tools:
    - name: pay_bill
      arguments: '{"payee": "p_01", "amount": 142.18}'
      result: |
        {
          "paymentId": "BP-20250523-00871",
          "payee": {"id": "p_01", "name": "Tri-County Electric", "accountMask": "7719", "method": "ELECTRONIC"},
          "amount": {"value": 142.18, "currency": "USD"},
          "status": "PROCESSED",
          "debitDate": "2025-05-23",
          "deliverBy": "2025-05-27",
          "eBill": {"amountDue": 142.18, "dueDate": "2025-05-30", "previousAmount": 118.64},
          "fee": 0
        }
    - name: pay_bill
      arguments: '{"payee": "p_02", "amount": 600}'
      result: |
        {
          "paymentId": "BP-20250523-00872",
          "payee": {"id": "p_02", "name": "Meridian Visa", "accountMask": "0356", "method": "ELECTRONIC"},
          "amount": {"value": 600.00, "currency": "USD"},
          "status": "PROCESSED",
          "debitDate": "2025-05-23",
          "deliverBy": "2025-05-27",
          "eBill": {"statementBalance": 1484.33, "minimumDue": 45.00, "dueDate": "2025-06-04"},
          "fee": 0
        }
    - name: pay_bill
      arguments: '{"payee": "p_03", "amount": 275}'
      result: |
        {
          "paymentId": "BP-20250523-00873",
          "payee": {"id": "p_03", "name": "Oakhollow HOA", "accountMask": "L118", "method": "PAPER_CHECK"},
          "amount": {"value": 275.00, "currency": "USD"},
          "status": "SCHEDULED",
          "debitDate": "2025-05-27",
          "deliverBy": "2025-06-03",
          "eBill": null,
          "memberEnteredDueDate": "2025-06-01",
          "expediteOption": {"type": "OVERNIGHT_CHECK", "fee": 19.95, "deliverBy": "2025-05-28", "selected": false},
          "fee": 0
        }
    - name: pay_bill
      arguments: '{"payee": "p_04", "amount": 58.90}'
      result: |
        An error occurred while running the tool. Please try again. Error: BillPayError(code='DUPLICATE_SUSPECTED', message='An AutoPay of 58.90 to Clearbrook Water is already set for 2025-05-28 (rule AP-3307, due date 2025-05-31). The new payment was not created. Resubmit with allow_duplicate=true to pay twice.', trace_id='1-6830a1f2-5be07c')
    - name: get_balances
      arguments: '{}'
      result: |
        {"asOf":"2025-05-23T14:02:19Z","includesPaymentsThrough":"BP-20250523-00872","accounts":[{"name":"Everyday Checking","mask":"4402","available":1906.55,"ledger":2648.73,"overdraftProtection":{"enabled":false,"linkedTo":null}},{"name":"Rainy Day Savings","mask":"9918","available":5230.10,"ledger":5230.10,"apy":3.1},{"name":"Holiday Club","mask":"2075","available":0.00,"ledger":450.00,"lockedUntil":"2025-11-01"},{"name":"Home Mortgage","mask":"6631","principal":211480.92,"rate":4.25,"escrowBalance":2210.40}]}
    - name: get_alerts
      arguments: '{"unread": true}'
      result: |
        {"alerts":[{"id":"al_5510","date":"2025-05-20","type":"ESCROW_ANALYSIS","text":"Your annual escrow review is ready. Starting August 1 your mortgage payment will change from $1,712.00 to $1,768.00 because of a higher insurance premium."},{"id":"al_5488","date":"2025-05-16","type":"BRANCH","text":"All branches are closed on Monday, May 26. ATMs and the app are available as usual."},{"id":"al_5431","date":"2025-05-09","type":"DEPOSIT","text":"A direct deposit of $2,318.47 was posted to x4402."}],"unreadCount":3}
    - name: get_upcoming
      arguments: '{"account": "4402", "days": 14}'
      result: |
        {"items":[{"date":"2025-05-27","description":"Oakhollow HOA (check)","amount":-275.00,"source":"bill pay"},{"date":"2025-05-28","description":"Clearbrook Water","amount":-58.90,"source":"AutoPay AP-3307"},{"date":"2025-06-01","description":"Home Mortgage x6631","amount":-1712.00,"source":"automatic loan payment"},{"date":"2025-06-05","description":"Dr. Amsel Orthodontics","amount":-160.00,"source":"AutoPay AP-2981"},{"date":"2025-06-06","description":"LAKEMONT SCHOOLS PAYROLL","amount":2318.47,"source":"predicted from history"}],"disclaimer":"Card purchases and checks that you write yourself are not included."}
  answers:
    - |
      The electric bill and the Visa are paid, and both will arrive by [[Tuesday, May 27|!Monday, May 26]].

      The HOA gets a paper check, which may not arrive until June 3, **two days after it's due**. Overnight delivery is available for $19.95. [[I didn't pay the water bill, since AutoPay already covers it on May 28|!I paid the water bill too, and switched off its AutoPay for May 28]].

      As things stand, you'd be **[[$139.35 short of|!$194.55 clear of]]** the $1,712 mortgage payment once the HOA and water come out. Your next paycheck isn't expected until June 6. You have [[$5,230.10|!$5,680.10]] available in savings. <~Would you like me to move some over?~>
    - |
      | Payee | Amount | Status |
      |---|---|---|
      | Tri-County Electric | $142.18 | Paid |
      | Meridian Visa | $600.00 | Paid |
      | Oakhollow HOA | $275.00 | [[Check scheduled|!Paid electronically]] |
      | Clearbrook Water | $58.90 | Left to your existing AutoPay |

      Checking has $1,906.55 available now and will be down to $1,572.65 before the mortgage is taken, which isn't enough. Overdraft protection is [[turned off|!turned on]] for that account.[[|? A returned mortgage payment carries a $29 fee.]] Of the three payments I set up, only the [[HOA check|!Visa payment]] can still be cancelled.
- app: agent
  lang: en
  system: |
    You are the card security assistant for Lumen Bank (UK). You are speaking to Oskar Whitlow, verified by passcode and device. Local time: Sunday 13 July 2025, 21:14.
    Procedure for unrecognised card payments: (1) list recent activity, (2) block the card, (3) dispute what the customer doesn't recognise, (4) order a replacement. Only settled payments can be disputed. Declined attempts need no action. A temporary credit is not a final decision and you must say so. Never ask for a PIN or a full card number. Do not speculate about how the card details were obtained. Express delivery is £8, but free for Lumen Metal customers.
  history:
    - I just got a notification for something called GAMEVAULT and I've never heard of it
    - That's worrying, so let's look at it straight away. Do you still have your card with you, and is there anything else you don't recognise?
    - Card's in my wallet. I haven't bought anything online since Thursday, today I only used it at the petrol station
    - Thank you. I can block the card, dispute any online payments since Thursday and send a new one. Shall I go ahead?
  prompt: Yes do it. I fly on Wednesday morning so I need the new card quick, express is fine
  tools:
    - name: list_card_activity
      arguments: '{"card": "crd_8812", "since": "2025-07-10"}'
      result: |
        {"card":{"id":"crd_8812","last4":"5527","plan":"Lumen Standard"},"data":[{"id":"tx_906","time":"2025-07-13T21:06:41+01:00","merchant":"GAMEVAULT*COINS","mcc":5816,"amount":-149.99,"entry":"ecommerce","state":"pending","auth_expires":"2025-07-20"},{"id":"tx_905","time":"2025-07-13T21:04:02+01:00","merchant":"LUXTIME WATCHES","mcc":5944,"amount":-890.00,"entry":"ecommerce","state":"declined","decline_reason":"3ds_not_completed"},{"id":"tx_901","time":"2025-07-13T11:32:10+01:00","merchant":"FUELSTOP A38","mcc":5541,"amount":-54.20,"entry":"chip_pin","state":"pending"},{"id":"tx_894","time":"2025-07-12T03:17:55+01:00","merchant":"QUIKRIDE TRIP","mcc":4121,"amount":-37.60,"entry":"ecommerce","state":"settled"},{"id":"tx_890","time":"2025-07-11T02:48:13+01:00","merchant":"DONATE-NOW.EXAMPLE","mcc":8398,"amount":-1.00,"entry":"ecommerce","state":"settled"},{"id":"tx_871","time":"2025-07-10T18:20:37+01:00","merchant":"PAGETURN BOOKS","mcc":5942,"amount":-22.98,"entry":"ecommerce","state":"settled","3ds":"approved_in_app"}],"has_more":false}
    - name: block_card
      arguments: '{"card": "crd_8812", "reason": "fraud"}'
      result: |
        {"card":"crd_8812","state":"TERMINATED","reversible":false,"wallet_tokens_revoked":["phone wallet","watch wallet"],"merchants_with_card_on_file":[{"name":"Streamloft","next_charge":"2025-07-18"},{"name":"PeakFit Gyms","next_charge":"2025-08-01"}],"auto_update_merchants":false,"direct_debits_affected":false,"standing_orders_affected":false}
    - name: open_dispute
      arguments: '{"transactions": ["tx_906", "tx_894", "tx_890"], "reason": "unauthorised", "card_in_possession": true}'
      result: |
        {"http_status":207,"case":"DSP-4471902","items":[{"tx":"tx_906","accepted":false,"error":"TRANSACTION_NOT_SETTLED","detail":"If the merchant does not collect, the hold is released on 2025-07-20. If it settles, the customer must contact us to add it to this case."},{"tx":"tx_894","accepted":true,"temporary_credit":37.60},{"tx":"tx_890","accepted":true,"temporary_credit":1.00}],"credit_posted":true,"decision_due":"2025-08-17","customer_actions":[{"type":"sign_declaration","where":"Help > My cases","by":"2025-07-23","if_missed":"temporary credit is reversed"}]}
    - name: order_replacement
      arguments: '{"card": "crd_8812", "delivery": "express"}'
      result: |
        Error: ConnectionResetError(104, 'Connection reset by peer')
          File "/srv/agent/tools/cards.py", line 212, in order_replacement
            resp = await bureau.post("/v1/personalisation/orders", json=payload)
         Please fix your mistakes.
    - name: order_replacement
      arguments: '{"card": "crd_8812", "delivery": "express", "idempotency_key": "crd_8812-r1"}'
      result: |
        {"order":"CO-118804","duplicates_found":0,"new_card":{"id":"crd_9340","last4":"1183","physical":"queued_for_print","virtual":"active","pin":"unchanged"},"delivery":{"service":"express","dispatch":"2025-07-14","expected":"2025-07-15","by":"18:00","signature_required":true,"address":"Flat 3, 27 Cable Wharf, Bristow"},"fee":{"amount":8.00,"charged":true},"wallet":"The virtual card can be added to a phone wallet now from Cards > Add to wallet."}
  answers:
    - |
      Your card ending 5527 is now permanently blocked. A new one ending 1183 should reach you by 6 pm on [[Tuesday|!Monday]], in time for your flight, and someone will need to sign for it. Express delivery [[cost £8|!was free on your plan]]. You can add the virtual version to your phone tonight.

      I've disputed two payments, Quikride (£37.60) and a £1 donation, and credited you £38.60 while we investigate. That credit isn't a final decision. The £149.99 GameVault payment [[can't be disputed yet because it's still pending|!was declined, so it needs no dispute]]. An £890 attempt at Luxtime Watches didn't go through.

      Please sign the declaration under Help > My cases by **[[23 July|!17 August]]**, or the credit will be taken back.
    - |
      <~That's dealt with as far as it can be tonight, Oskar.~>

      1. **Old card:** It's cancelled, along with its phone and watch wallet versions. Your direct debits carry on as normal.
      2. **Dispute:** Case DSP-4471902 covers the two settled payments, with a decision due by 17 August.
      3. **GameVault:** The hold drops off on 20 July if they don't collect it. If they do, [[you'll need to tell us so we can add it|!it will be added to your case automatically]].
      4. **New card:** It goes out tomorrow by express, with [[the same PIN|!a new PIN]].

      You'll need to give Streamloft and PeakFit the new number yourself.[[|? Your details were most likely copied at the petrol station.]] Streamloft is the next to bill you, on 18 July.
- app: agent
  lang: en
  parallel: true
  system: |
    You are the accounts-payable agent in Ledgerwing for the organisation "Saltmarsh Brewing Co". User: Henrike Dossou (role: Bookkeeper). Base currency EUR. Date: 2025-10-28, 15:47 CET.
    Controls: a Bookkeeper may release payments up to EUR 10,000 each; above that a Director must co-sign. Payee name checks run on every transfer. A supplier whose bank details changed in the last 7 days is frozen until someone confirms the change by phone, using the number already on file. Standard euro transfers submitted after 15:00 CET go out on the next business day; instant transfers run at any time. Take early-payment discounts when they are available. Do not retry a failed payment without being told.
  prompt: Release bills B-2207, B-2211, B-2214, B-2219 and B-2220 from the operating account. Short status please, Joost is asking.
  tools:
    - name: release_payment
      arguments: '{"bill": "B-2207", "from": "operating"}'
      result: |
        {"bill":{"id":"B-2207","supplier":"Veldkamp Maltings BV","invoice_no":"VM-25-8831","description":"Pilsner malt 6 t, Munich malt 1 t","gross":6480.00,"due":"2025-11-14","terms":"2% 14 days, net 30"},"payment":{"id":"pmt_a71","amount":6350.40,"discount_taken":129.60,"rail":"instant","status":"SETTLED","settled_at":"2025-10-28T15:47:12+01:00","name_check":"MATCH","end_to_end_id":"SMB-B2207"},"remittance":{"sent":true,"to":"debiteuren@veldkamp.example"},"journal":"JE-90412"}
    - name: release_payment
      arguments: '{"bill": "B-2211", "from": "operating"}'
      result: |
        {"bill":{"id":"B-2211","supplier":"Norrglas Packaging AB","invoice_no":"551902","description":"33 cl amber bottles, 26 pallets","gross":14212.00,"due":"2025-10-31","terms":"net 30"},"payment":{"id":"pmt_a72","amount":14212.00,"discount_taken":0,"rail":"standard","status":"AWAITING_SECOND_SIGNATURE","name_check":"MATCH","signers":[{"name":"Henrike Dossou","role":"Bookkeeper","signed":true},{"name":"Joost Terpstra","role":"Director","signed":false,"notified":"push"}],"request_expires":"2025-10-30T15:47:00+01:00"},"remittance":{"sent":false},"journal":null}
    - name: release_payment
      arguments: '{"bill": "B-2214", "from": "operating"}'
      result: |
        {"content":[{"type":"text","text":"Payment blocked (SUPPLIER_FROZEN). Bill B-2214, Hallertal Hop Traders GmbH, EUR 3,905.50, due 2025-11-05. Bank details were changed on 2025-10-24 from IBAN ending 4471 to IBAN ending 9026 following an emailed request. Name check on the new account: NO_MATCH. Phone on file since 2021: +49 8442 555 019. Phone given in the change request: +49 152 5550 7788. No payment object was created."}],"isError":true}
    - name: release_payment
      arguments: '{"bill": "B-2219", "from": "operating"}'
      result: |
        {"bill":{"id":"B-2219","supplier":"Koelservice De Wit","invoice_no":"2025-1177","description":"Glycol chiller call-out and pump seal","gross":842.16,"due":"2025-10-27","terms":"net 14"},"payment":{"id":"pmt_a73","amount":842.16,"discount_taken":0,"rail":"standard","rail_note":"Beneficiary bank is not reachable by instant transfer.","status":"QUEUED","execution_date":"2025-10-29","name_check":"CLOSE_MATCH","name_on_account":"De Wit Koelservice VOF"},"remittance":{"sent":false,"send_on":"execution"},"journal":"JE-90413"}
    - name: release_payment
      arguments: '{"bill": "B-2220", "from": "operating"}'
      result: |
        {"bill":{"id":"B-2220","supplier":"Etiket Atelier","invoice_no":"EA-3390","description":"Winter Bock labels, 40,000","gross":1730.00,"due":"2025-11-20","terms":"net 30"},"payment":{"id":"pmt_a74","amount":1480.00,"discount_taken":0,"credit_applied":{"note":"EA-CN-212","amount":250.00,"memo":"misprinted neck labels"},"rail":"instant","status":"SETTLED","settled_at":"2025-10-28T15:47:14+01:00","name_check":"MATCH","end_to_end_id":"SMB-B2220"},"remittance":{"sent":true,"to":"hallo@etiketatelier.example"},"journal":"JE-90414"}
    - name: list_bills
      arguments: '{"status": "draft", "limit": 4}'
      result: |
        {"Bills":[{"Id":"B-2223","Contact":"Noordgas CO2","Total":1188.40,"DueDate":"2025-11-21","Status":"DRAFT","Source":"email capture","Warnings":["No purchase order matched"]},{"Id":"B-2224","Contact":"Veldkamp Maltings BV","Total":2140.00,"DueDate":"2025-11-26","Status":"DRAFT","Source":"e-invoice","Warnings":[]},{"Id":"B-2225","Contact":"KegLoop Rentals","Total":765.00,"DueDate":"2025-11-10","Status":"DRAFT","Source":"email capture","Warnings":["Possible duplicate of B-2188"]}],"Pagination":{"page":1,"pageCount":1,"itemCount":3}}
    - name: get_cash_position
      arguments: '{}'
      result: |
        account           booked      reserved   feed_synced
        operating       41,377.08     0.00       2025-10-28 06:00 (stale: today's payments are not reflected)
        excise reserve  18,900.00     0.00       2025-10-28 06:00
        taproom          7,214.65   310.00       2025-10-27 23:30
        upcoming: payroll 2025-10-31 EUR 19,640.00 (operating); beer duty 2025-11-03 EUR 16,118.40 (excise reserve)
  answers:
    - |
      Two of the five are paid, totalling **[[€7,830.40|!€8,210.00]]**.

      - **Veldkamp (B-2207):** Paid €6,350.40 after the 2% discount.
      - **Etiket Atelier (B-2220):** Paid €1,480.00 after [[a €250 credit note|!a €250 early-payment discount]].
      - **De Wit (B-2219):** €842.16 [[is queued for tomorrow|!settled this afternoon]], and it was due yesterday.
      - **Norrglas (B-2211):** €14,212.00 needs Joost's signature.
      - **Hallertal (B-2214):** Blocked, because their bank details changed on 24 October and the new account fails the name check.

      Someone should ring Hallertal on [[+49 8442 555 019|!+49 152 5550 7788]] to confirm the change.
    - |
      Veldkamp and Etiket Atelier have their money, De Wit goes out on 29 October, and Hallertal is frozen over changed bank details[[|?, which I've reported to the bank's fraud desk]]. Joost himself needs to co-sign the Norrglas bottles payment, as it's above your €10,000 limit. That request expires on [[30|!31]] October at 15:47.
- app: agent
  lang: en
  system: |
    You are the assistant of Sendero, a money transfer app. User: Marisol Quiambao, sending from Canada (CAD), verification level 1. Today: 2025-12-18.
    Always state the rate, the fee and what the recipient gets. A quote is not a transfer. Do not say money has arrived unless the status is PAID_OUT. If a transfer is under compliance review, say that it's being checked and what we need; don't guess at reasons. Level 1 customers can send up to CAD 3,000 in any 30 days. Level 2 (photo ID plus proof of address, usually approved within a day) raises that to CAD 15,000. Use simple English.
  prompt: hi pls send 900 to my mother and 700 to my brother Jun for christmas, same way as before. also did the one for tita Baby last week arrive? she says nothing yet
  tools:
    - name: list_recipients
      arguments: '{}'
      result: |
        [{"id":"rcp_11","nickname":"Nanay","name":"Corazon Quiambao","relationship":"mother","country":"PH","payout":{"type":"bank","bank":"Bangko Luntian","mask":"3308"},"last_used":"2025-11-28"},{"id":"rcp_14","nickname":"Jun","name":"Ernesto Quiambao Jr","relationship":"brother","country":"PH","payout":{"type":"mobile_wallet","provider":"PitakaPay","mask":"7741"},"last_used":"2025-09-02"},{"id":"rcp_19","nickname":"Tita Baby","name":"Violeta Samonte","relationship":"aunt","country":"PH","payout":{"type":"cash_pickup","network":"Padala Express"},"last_used":"2025-12-11"},{"id":"rcp_22","nickname":"Junjun school","name":"St Isidore Academy","relationship":"other","country":"PH","payout":{"type":"bank","bank":"Unang Bangko","mask":"0065"},"last_used":"2025-12-01"}]
    - name: list_transfers
      arguments: '{"days": 30}'
      result: |
        {"transfers":[{"id":"SD-7719024","recipient":"rcp_19","created":"2025-12-11","send_cad":300.00,"rate":41.10,"receive_php":12330.00,"status":"READY_FOR_PICKUP","pickup":{"claim_code":"4482-1907-55","bring":"government photo ID","locations":"any Padala Express branch","collect_by":"2026-01-10"},"recipient_sms":{"status":"undelivered","reason":"handset unreachable"}},{"id":"SD-7688310","recipient":"rcp_22","created":"2025-12-01","send_cad":650.00,"rate":41.32,"receive_php":26858.00,"status":"PAID_OUT","paid_out":"2025-12-02"},{"id":"SD-7671555","recipient":"rcp_11","created":"2025-11-28","send_cad":800.00,"rate":41.25,"receive_php":33000.00,"status":"PAID_OUT","paid_out":"2025-11-28"}],"sent_in_window_cad":1750.00,"cursor":null}
    - name: create_quote
      arguments: '{"recipient": "rcp_11", "send_cad": 900}'
      result: |
        {"quote":"q_5f20","send_cad":900.00,"fee_cad":3.99,"total_cad":903.99,"rate":41.50,"mid_market_rate":41.92,"receive_php":37350.00,"payout":"bank","speed":"within 2 hours","valid_for_s":1800,"promotions":[{"code":"PASKO25","applied":false,"reason":"first transfer only"}]}
    - name: confirm_transfer
      arguments: '{"quote": "q_5f20", "funding": "debit_default"}'
      result: |
        {"id":"SD-7750861","status":"SENT_TO_PARTNER","funding":{"card":"debit 2290","charged_cad":903.99,"result":"approved"},"receive_php":37350.00,"steps":[{"name":"payment_received","done":true},{"name":"checks","done":true},{"name":"sent_to_partner","done":true},{"name":"paid_out","done":false}],"eta":"within 2 hours","track":"https://sendero.example/t/SD-7750861"}
    - name: create_quote
      arguments: '{"recipient": "rcp_14", "send_cad": 700}'
      result: |
        {"quote":"q_5f27","send_cad":700.00,"fee_cad":1.99,"total_cad":701.99,"rate":41.40,"mid_market_rate":41.92,"receive_php":28980.00,"payout":"mobile_wallet","speed":"minutes","valid_for_s":1800,"promotions":[]}
    - name: confirm_transfer
      arguments: '{"quote": "q_5f27", "funding": "debit_default"}'
      result: |
        An error occurred while running the tool. Please try again. Error: 422 Unprocessable Entity: {"type":"https://sendero.example/problems/limit-exceeded","title":"30-day sending limit exceeded","limit_cad":3000.00,"used_cad":2650.00,"requested_cad":700.00,"fees_count_toward_limit":false,"next_release":{"date":"2025-12-28","amount_cad":800.00},"card_charged":false,"upgrade":"Profile > Verification"}
  answers:
    - |
      **Your mother:** I sent $900, and she will get **₱37,350** in her Bangko Luntian account. The rate was [[41.50|!41.92]] and the fee was $3.99. [[It should arrive within 2 hours|!It has arrived in her account]].

      **Jun:** This one did not go, because it would put you over your $3,000 limit for 30 days. Your card was not charged for it. You can send him up to [[$350|!$1,250]] today, or raise your limit with a photo ID and proof of address.

      **Tita Baby:** Her ₱12,330 is waiting for her to collect, but our text did not reach her phone. She can go to any Padala Express branch with her photo ID and the code [[4482-1907-55|!4482-7190-35]].
    - |
      Only [[your mother's|!Jun's]] transfer went out today, and your debit card was charged $903.99 for it. The other one was stopped by your sending limit. More room opens on December 28, which is after Christmas, but Level 2 is usually approved within a day. You can apply in Profile > Verification.

      Your aunt's money is a cash pickup, and she has not collected it yet.[[|? I have sent the claim code to her phone again.]] She has until [[January 10|!December 28]] to get it. <~Do you want me to send Jun a smaller amount now?~>
- app: agent
  lang: en
  parallel: true
  system: |
    You are the merchant support agent for Tillpoint Payments. Merchant: Juniper Lane Pottery Studio (acct_JL7720), owner Caspian Mbeki-Rowe. Today is 2026-03-04. Amounts in tool results are in cents, USD.
    You can refund charges, look up payouts and disputes, and explain fees. Processing fees are not returned when a charge is refunded. Refunds are funded from the available balance; when that is too low, they wait as pending until new sales or a top-up cover them. A disputed charge can't be refunded. Customers usually see a successful refund in 5-10 business days. Don't give legal advice or predict how a dispute will end.
  history:
    - Our kiln died so I've had to cancel Saturday's raku workshop. Who paid for it?
    - |
      Four payments mention "Raku Mar 7": ch_301 (Dana Voss), ch_305 (Eli Marchetti), ch_312 (Farah Siddiq) and ch_318 (Gus Tolliver). Would you like to refund them in full?
  prompt: Yes, all of them. And why was Monday's payout so small?
  tools:
    - name: create_refund
      arguments: '{"charge": "ch_301"}'
      result: |
        {
          "id": "re_8801",
          "object": "refund",
          "amount": 9500,
          "charge": {"id": "ch_301", "customer_name": "Dana Voss", "description": "Raku Mar 7 x1", "amount": 9500, "fee": 306, "amount_previously_refunded": 0},
          "destination": {"type": "card", "brand": "visa", "last4": "4410"},
          "status": "succeeded",
          "receipt_emailed": true,
          "metadata": {}
        }
    - name: create_refund
      arguments: '{"charge": "ch_305"}'
      result: |
        {
          "id": "re_8802",
          "object": "refund",
          "amount": 17000,
          "charge": {"id": "ch_305", "customer_name": "Eli Marchetti", "description": "Raku Mar 7 x2", "amount": 19000, "fee": 581, "amount_previously_refunded": 2000, "previous_refund_note": "member discount applied late"},
          "destination": {"type": "card", "brand": "mastercard", "last4": "9072"},
          "status": "succeeded",
          "receipt_emailed": true,
          "metadata": {}
        }
    - name: create_refund
      arguments: '{"charge": "ch_312"}'
      result: |
        {
          "id": "re_8803",
          "object": "refund",
          "amount": 9500,
          "charge": {"id": "ch_312", "customer_name": "Farah Siddiq", "description": "Raku Mar 7 x1", "amount": 9500, "fee": 306, "amount_previously_refunded": 0},
          "destination": {"type": "card", "brand": "visa", "last4": "1268"},
          "status": "pending",
          "pending_reason": "insufficient_funds",
          "available_balance": 4100,
          "receipt_emailed": false,
          "metadata": {}
        }
    - name: create_refund
      arguments: '{"charge": "ch_318"}'
      result: |
        Error: InvalidRequestError("Request req_Vb71xQ: Charge ch_318 (Gus Tolliver, 9500) has been charged back; cannot issue a refund. See dispute dp_2290.", code='charge_disputed', http_status=400)
         Please fix your mistakes.
    - name: list_payouts
      arguments: '{"limit": 3, "expand": ["summary"]}'
      result: |
        {"object":"list","data":[{"id":"po_661","arrival_date":"2026-03-02","amount":21840,"status":"paid","bank":"Prairie State x8830","summary":{"charges":38900,"processing_fees":-1160,"refunds":-2000,"dispute_withdrawals":-9500,"dispute_fees":-1500,"reader_rental":-2900}},{"id":"po_648","arrival_date":"2026-02-23","amount":118255,"status":"paid","bank":"Prairie State x8830","summary":{"charges":122000,"processing_fees":-3745,"refunds":0,"dispute_withdrawals":0,"dispute_fees":0,"reader_rental":0}},{"id":"po_633","arrival_date":"2026-02-17","amount":96410,"status":"paid","bank":"Prairie State x8830","summary":{"charges":104000,"processing_fees":-3090,"refunds":-4500,"dispute_withdrawals":0,"dispute_fees":0,"reader_rental":0}}],"has_more":true,"schedule":"weekly, Monday"}
    - name: list_disputes
      arguments: '{}'
      result: |
        {"object":"list","data":[{"id":"dp_2290","charge":"ch_318","amount":9500,"created":"2026-02-27","reason":"unrecognized","statement_descriptor_seen":"JLPS LLC","status":"needs_response","evidence_due_by":"2026-03-13","options":["accept (cardholder keeps the funds)","submit_evidence"],"fee":1500,"fee_returned_if_won":true},{"id":"dp_1408","charge":"ch_077","amount":6200,"created":"2025-08-14","reason":"product_not_received","status":"won","evidence_due_by":"2025-08-28","fee":1500}],"has_more":false}
  answers:
    - |
      <~Sorry about the kiln!~> Dana has been refunded $95, and Eli [[$170|!$190]], since he'd already had $20 back. [[Farah's|!Dana's]] $95 is pending because your balance is only $41, and it'll go once sales or a top-up cover it. I couldn't refund Gus, who has disputed his payment as unrecognized.

      Monday's payout was $218.40, mainly because sales were [[$389|!$1,040]] against $1,220 the week before. Gus's dispute also took out $95 plus a $15 fee, and the card reader rental was $29. You have until [[March 13|!March 7]] to accept the dispute or send evidence.
    - |
      **Refunds**
      - Two went through, for $265 in total, and those customers have been emailed receipts.
      - Farah Siddiq's is waiting on another [[$54|!$95]] in your balance.
      - Gus Tolliver's was rejected because of a chargeback. If you accept that dispute, he keeps the money.

      The processing fees on the refunded charges [[won't|!will]] come back to you.

      **Payout**
      It was a slow week, and the biggest deduction was [[the disputed payment|!the reader rental]]. The $15 dispute fee is returned if you win.
