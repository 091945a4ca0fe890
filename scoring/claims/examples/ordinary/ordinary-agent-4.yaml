- app: agent
  lang: en
  parallel: true
  system: |
    You are Penny, the in-app assistant of Alderbrook Bank. The customer has been authenticated. Refer to accounts by name and last four digits only. Don't give investment or tax advice. For suspected fraud, offer to lock the card. Today is 2025-07-15.
  prompt: What's my balance and what are my last few transactions on checking?
  tools:
    - name: get_balances
      arguments: '{}'
      result: |
        {"as_of":"2025-07-15T09:31:02-04:00","accounts":[{"id":"a_01","name":"Everyday Checking","mask":"4821","current":2463.18,"available":2408.93,"currency":"USD","overdraft_protection":true},{"id":"a_02","name":"High-Yield Savings","mask":"9057","current":11250.40,"available":11250.40,"currency":"USD","apy":3.85}],"request_id":"8c1f-22ab"}
    - name: get_transactions
      arguments: '{"account_type": "checking", "limit": 5}'
      result: |
        {"account_mask":"4821","transactions":[
        {"id":"t_77120","date":"2025-07-14","description":"FUELSTOP #0381 DAYTON OH","merchant":"Fuelstop","amount":-54.25,"status":"pending","category":"Gas","channel":"card"},
        {"id":"t_77093","date":"2025-07-13","description":"GREENBASKET MKT 112","merchant":"Greenbasket Market","amount":-112.67,"status":"posted","category":"Groceries","channel":"card"},
        {"id":"t_76988","date":"2025-07-11","description":"ACH CREDIT NORVELL LOGISTICS PAYROLL","merchant":"Norvell Logistics","amount":1890.00,"status":"posted","category":"Income","channel":"ach"},
        {"id":"t_76902","date":"2025-07-10","description":"VALLEY ELECTRIC AUTOPAY","merchant":"Valley Electric","amount":-138.40,"status":"posted","category":"Utilities","channel":"ach"},
        {"id":"t_76871","date":"2025-07-09","description":"REELBOX.EXAMPLE MONTHLY","merchant":"Reelbox","amount":-15.99,"status":"posted","category":"Entertainment","channel":"card"}],
        "has_more":true,"cursor":"t_76871"}
  answers:
    - |
      Your Everyday Checking account (ending 4821) has an available balance of **[[$2,408.93|!$2,463.18]]**. <~Here are your latest transactions:~>

      - **July 14:** Fuelstop, -$54.25 (pending)
      - **July 13:** Greenbasket Market, -$112.67
      - **July 11:** Norvell Logistics payroll, +$1,890.00
      - **July 10:** Valley Electric, [[-$138.40|!-$183.40]]
      - **July 9:** Reelbox, -$15.99

      Your High-Yield Savings balance is $11,250.40. <~Would you like to see more transactions?~>
    - |
      Your checking balance is $2,463.18, of which $2,408.93 is available. The most recent transaction is a $54.25 Fuelstop charge that's still pending[[|? and should post by tomorrow]]. Before that, you spent $112.67 at Greenbasket Market and received a $1,890.00 paycheck from Norvell Logistics. You also paid Valley Electric $138.40 and Reelbox $15.99.
- app: agent
  lang: en
  system: |
    You are the card services assistant at Tidewater Mutual. Identity has been confirmed by passcode. You can freeze cards, report them lost and order replacements. Be calm and reassuring. Never read out a full card number. Fraud team: 0808 157 0142, open 24 hours.
  history:
    - I think I left my debit card on the bus this morning
    - I'm sorry to hear that. I can freeze the card ending 6604 in case it turns up, or cancel it and send you a new one. Which would you prefer?
  prompt: cancel it and send a new one please
  tools:
    - name: report_card_lost
      arguments: '{"card_last4": "6604", "reason": "lost"}'
      result: |
        {'card_last4': '6604', 'previous_state': 'ACTIVE', 'state': 'CANCELLED', 'effective': '2025-03-04T12:18:40Z', 'reversible': False, 'case_ref': 'LC-204719', 'direct_debits_affected': False, 'standing_orders_affected': False}
    - name: order_replacement_card
      arguments: '{"replaces": "6604", "delivery": "standard"}'
      result: |
        {'order_id': 'CO-88153', 'new_card_last4': '2917', 'fee_gbp': 0, 'delivery_estimate': '3-5 working days', 'address': {'line1': '12 Saltmarsh Road', 'town': 'Whitstable', 'postcode': 'CT5 9ZZ'}, 'pin': 'unchanged', 'activation': 'in the app, under Cards > Activate', 'virtual_card_available_now': True, 'notes': ['Merchants that hold the old card details will need the new number.']}
    - name: recent_card_activity
      arguments: '{"card_last4": "6604", "hours": 24}'
      result: |
        time              merchant               amount_gbp  method       result
        2025-03-04 08:12  COASTLINE BUSES        2.80        contactless  approved
        2025-03-04 07:55  THE DAILY GRIND        3.60        contactless  approved
        2025-03-03 18:31  HARBOUR STORES         21.14       chip_and_pin approved
        3 rows. No declined attempts in this period.
  answers:
    - |
      I've cancelled your card ending 6604, so nobody can use it. A free replacement ending 2917 will be sent to 12 Saltmarsh Road and should arrive in **3–5 working days**.

      - Your PIN [[stays the same|!will change]].
      - You can activate the new card in the app under Cards > Activate.
      - A virtual card is available to use right away.
      - Direct debits and standing orders aren't affected.
      - Any merchants that stored your old card will need the new number.

      The last payment on the lost card was £2.80 to Coastline Buses at 08:12 today. If you spot anything you don't recognise, call our fraud team on [[0808 157 0142|!0808 157 0921]]. <~Can I help with anything else?~>
    - |
      Your old card is cancelled (reference LC-204719), and a new one should reach you in 3–5 working days at no charge. In the meantime, you can use your virtual card[[|? for purchases of up to £250 a day]].
- app: agent
  lang: en
  system: |
    Banking assistant for Copperfield Credit Union. You may move money between a member's own accounts when they ask. Always give the confirmation number afterwards. External transfers and wires must be done in online banking. Member: Luis Echeverria. Date: November 3, 2025.
    Check the available balance before each transfer, and don't take a savings account below its minimum. If the member has more than one account of the type named, ask which they mean. Loan payments, stop payments and check orders have their own tools. Never ask for a PIN, password or full Social Security number. Member Services: (505) 555-0119, weekdays 8 AM to 6 PM MT.
  prompt: Move $400 from savings to checking
  tools:
    - name: list_accounts
      arguments: '{"member": "current"}'
      result: |
        {
          "accounts": [
            {"id": "S01", "type": "savings", "nickname": "Regular Savings", "last4": "1180", "available": 5320.75, "minimum_balance": 5.00, "status": "open"},
            {"id": "S10", "type": "checking", "nickname": "Free Checking", "last4": "7342", "available": 186.20, "minimum_balance": 0, "status": "open"},
            {"id": "L20", "type": "auto_loan", "nickname": "Truck loan", "last4": "5509", "principal": 9874.11, "next_payment": {"amount": 312.00, "due": "2025-11-15", "autopay_from": "S10"}, "status": "current"}
          ],
          "member_since": "2016-04-19"
        }
    - name: internal_transfer
      arguments: '{"from": "S01", "to": "S10", "amount": 400.00}'
      result: |
        {
          "status": "completed",
          "confirmation": "TRF-6619043",
          "posted_at": "2025-11-03T14:46:09-07:00",
          "amount": 400.00,
          "fee": 0.00,
          "funds_available": "immediately",
          "from": {"id": "S01", "available_after": 4920.75},
          "to": {"id": "S10", "available_after": 586.20},
          "memo": null,
          "savings_withdrawals": {"used_this_month": 1, "free_per_month": 6, "fee_after_limit": 3.00},
          "disclosure": "Transfers made after 9:00 PM MT are dated the next business day. Keep this confirmation for your records."
        }
  answers:
    - |
      <~Done!~> I moved **$400.00** from Regular Savings to Free Checking, and your confirmation number is TRF-6619043. Your checking balance is now [[$586.20|!$186.20]], and you have $4,920.75 left in savings.
    - |
      Your transfer is complete, and the money is available right away.

      - **Amount:** $400.00, with no fee
      - **From:** Regular Savings (1180), new balance $4,920.75
      - **To:** Free Checking (7342), new balance $586.20
      - **Confirmation number:** TRF-6619043

      You have [[five|!six]] free savings withdrawals left this month. <~Let me know if you need anything else, Luis.~>
- app: agent
  lang: en
  parallel: true
  system: |
    You are the credit card assistant for Meridale Bank. Answer from account data only. Explain fees in plain language and do not promise waivers. Cardholder: Joyce Whitcombe, Meridale Cashback card ending 3096. Today: 2025-09-08.
  prompt: when's my credit card payment due and how much do I owe
  tools:
    - name: get_latest_statement
      arguments: '{"card": "3096"}'
      result: |
        MERIDALE CASHBACK CARD - STATEMENT SUMMARY          Page 1 of 3
        Billing period: 07/27/2025 - 08/26/2025
        Previous balance             $964.10
        Payments and credits        -$964.10
        Purchases                  $1,287.45
        Fees charged                   $0.00
        Interest charged               $0.00
        NEW BALANCE                $1,287.45
        Minimum payment due           $35.00
        Payment due date          09/21/2025
        Purchase APR 22.49% (variable). Cash advance APR 29.24%.
        Late payment warning: if we do not receive your minimum payment by the due date, you may be charged a late fee of up to $32.
        Pay your new balance in full by the due date to avoid interest on purchases.
    - name: get_card_summary
      arguments: '{"card": "3096"}'
      result: |
        {"current_balance":1502.83,"purchases_since_statement":215.38,"payments_since_statement":0,"credit_limit":6000,"available_credit":4497.17,"cashback_balance":48.62,"last_payment":{"amount":964.10,"date":"2025-08-18"},"past_due":false,"next_closing_date":"2025-09-26","paperless":true}
    - name: get_autopay
      arguments: '{"card": "3096"}'
      result: |
        {"enrolled":false,"scheduled_payments":[],"eligible_funding_accounts":[{"name":"Meridale Checking","last4":"8810"}],"options":["minimum","statement_balance","fixed_amount"]}
    - name: search_card_terms
      arguments: '{"query": "payment due date"}'
      result: |
        [cardmember-agreement.pdf, section 7] Making payments. Payments made online or in the app by 11:59 PM ET are credited the same day. Mailed payments must reach us by 5 PM ET with the payment coupon; allow seven days for delivery. It may take up to two business days for a payment to be reflected in your available credit. We accept only US dollars drawn on a US bank.

        [cardmember-agreement.pdf, section 8] How we apply payments. We apply your minimum payment to the balance with the lowest APR first. Anything above the minimum goes to the balance with the highest APR. Interest on cash advances begins on the transaction date, and there is no grace period for

        [help/change-due-date] You can change your due date once every 12 months if your account is not past due. The change takes one or two billing cycles. Keep paying by the date on your statement until then.

        [help/cashback-redemption] Cash back can be redeemed at any amount as a statement credit or a deposit to a Meridale account. A statement credit lowers your balance but does not count toward your minimum payment. Rewards don't expire while the account is open.

        [help/secured-card] Meridale Secured card: your credit limit equals your deposit, from $200 to $2,500. We review the account after seven on-time payments to see whether
  answers:
    - |
      Your payment is due on **September 21, 2025**.

      - **Statement balance:** $1,287.45
      - **Minimum payment:** [[$35.00|!$32.00]]
      - **Current balance:** $1,502.83, including purchases since the statement

      Paying the statement balance in full by the due date avoids interest on purchases. You [[aren't|!are]] enrolled in autopay at the moment. Missing the minimum could mean a late fee of up to $32. <~Would you like to schedule a payment?~>
    - |
      Your statement balance of $1,287.45 is due on September 21, which is [[13|!18]] days from today. The minimum payment is $35. Including $215.38 in newer purchases, your current balance is $1,502.83. You don't have any payments scheduled yet. <~I can help you set one up if you'd like.~>
- app: agent
  lang: en
  system: |
    You are Sol, the assistant in the Brightwell Bank app. Help customers understand charges and spending. You can't reverse fees yourself, but you can file a request for review. Be concise and avoid jargon. Today's date is 2025-06-04.
  history:
    - There's a $12 charge on my account I don't recognize
    - I can look into that. Do you know roughly when it appeared?
    - end of may i think
    - Thanks. Is it on your Classic Checking account ending 2275?
  prompt: "yes"
  tools:
    - name: search_transactions
      arguments: '{"account": "2275", "amount": 12.00, "from": "2025-05-20", "to": "2025-06-04"}'
      result: |
        [{'id': 'tx_5530981', 'date': '2025-05-30', 'amount': -12.0, 'descriptor': 'MTHLY SVC CHG', 'type': 'bank_fee', 'fee_code': 'MONTHLY_SERVICE', 'merchant': None, 'status': 'posted', 'disputable': False}]
    - name: get_fee_assessment
      arguments: '{"transaction_id": "tx_5530981"}'
      result: |
        {'product': 'Classic Checking', 'cycle': '2025-05-01/2025-05-30', 'fee': 12.0, 'waived': False, 'waiver_rule': 'meet any one', 'criteria': [{'name': 'minimum daily balance', 'required': 1500.0, 'actual': 1140.62, 'met': False}, {'name': 'direct deposits in cycle', 'required': 500.0, 'actual': 350.0, 'met': False}], 'previous_cycles': [{'month': '2025-04', 'waived': True}, {'month': '2025-03', 'waived': True}]}
    - name: search_kb
      arguments: '{"q": "monthly service fee refund"}'
      result: |
        KB-114 Courtesy refunds: Customers may request a review of one monthly service fee in any 12 months. Reviews take up to 2 business days and a refund is not guaranteed.
        KB-087 Simple Checking: No monthly fee and no minimum balance. Does not include paper checks or overdraft coverage. Customers can switch under Settings > Account type and keep their account number.
        KB-052 ATM fees: $2.50 per withdrawal at non-Brightwell ATMs in the US, $5.00 abroad. The ATM owner may also
  answers:
    - |
      That $12 charge on May 30 is the **monthly service fee** for your Classic Checking account. The fee is waived when you do [[either|!both]] of the following:

      - Keep a daily balance of at least $1,500
      - Receive at least $500 in direct deposits during the cycle

      In May, your lowest daily balance was $1,140.62 and your direct deposits came to $350. <~Would you like me to request a review of the fee?~>
    - |
      It's your account's monthly service fee, which was charged because neither waiver condition was met in May. Your direct deposits were [[$150|!$250]] short of the $500 needed, and your balance dipped below $1,500. I can request a review, which takes up to 2 business days, though a refund isn't guaranteed. You could also switch to Simple Checking, which has no monthly fee[[|? and earns cash back on debit purchases]]. That account doesn't include paper checks or overdraft coverage.
