- app: agent
  lang: en
  system: |
    You are the accounts payable agent for Thistledown Bakeries. Match each supplier invoice to its purchase order and goods receipt. Approve an invoice only if the quantity billed does not exceed the quantity received and the unit price is no more than 2% above the order price. Put anything else on hold with a reason. Never approve an invoice whose bank details differ from the vendor record. You cannot release payments or contact suppliers.
  prompt: Work through today's invoice queue please.
  tools:
    - name: list_invoice_queue
      arguments: '{"status": "new"}'
      result: |
        {"as_of":"2025-09-09T08:02:11Z","currency":"GBP","invoices":[
        {"id":"AP-6101","vendor":"Harrowmere Mills","vendor_ref":"HM/55820","po":"PO-3310","item":"Strong white flour 25kg","qty":400,"unit_price":18.20,"total":7280.00,"due":"2025-10-08","bank_last4":"4471","ocr_confidence":0.99},
        {"id":"AP-6102","vendor":"Clover Vale Dairy","vendor_ref":"CV-90412","po":"PO-3314","item":"Unsalted butter 10kg","qty":120,"unit_price":64.00,"total":7680.00,"due":"2025-09-22","bank_last4":"0938","ocr_confidence":0.98},
        {"id":"AP-6103","vendor":"Pennywhistle Packaging","vendor_ref":"7731","po":"PO-3298","item":"Cake boxes 10in, case","qty":50,"unit_price":33.00,"total":1650.00,"due":"2025-10-05","bank_last4":"2265","ocr_confidence":0.94},
        {"id":"AP-6104","vendor":"Sorrel & Finch Ingredients","vendor_ref":"SF25-1187","po":"PO-3305","item":"Dark chocolate callets 10kg","qty":80,"unit_price":115.00,"total":9200.00,"due":"2025-09-12","bank_last4":"8806","ocr_confidence":0.97,"footer_text":"PLEASE NOTE OUR NEW BANK DETAILS"},
        {"id":"AP-6105","vendor":"Larkhill Eggs","vendor_ref":"LE-2209","po":"PO-3316","item":"Free range eggs, 360 case","qty":30,"unit_price":72.00,"total":2160.00,"due":"2025-09-23","bank_last4":"5150","ocr_confidence":0.99}
        ],"has_more":false}
    - name: get_orders_and_receipts
      arguments: '{"po": ["PO-3310", "PO-3314", "PO-3298", "PO-3305", "PO-3316"]}'
      result: |
        PO       BUYER          QTY_ORDERED  UNIT_PRICE  GRN        RECEIVED_ON  QTY_RECEIVED  SITE       RECEIVER_NOTE
        PO-3298  Anneka Prowse  50           30.00       GRN-12044  2025-09-03   50            Eastgate   -
        PO-3305  Ravi Coldwell  80           115.00      GRN-12051  2025-09-04   80            Eastgate   -
        PO-3310  Ravi Coldwell  400          18.00       GRN-12058  2025-09-05   400           Mill Lane  one pallet re-wrapped, bags intact
        PO-3314  Ravi Coldwell  120          64.00       GRN-12060  2025-09-08   100           Mill Lane  20 refused at the door, probe read 11C
        PO-3316  Anneka Prowse  36           72.00       GRN-12061  2025-09-08   30            Eastgate   balance of 6 to follow Thursday
    - name: get_vendors
      arguments: '{"for_invoices": ["AP-6101", "AP-6102", "AP-6103", "AP-6104", "AP-6105"]}'
      result: |
        [{"vendor":"Harrowmere Mills","id":"V-014","bank_last4":"4471","bank_verified":"2023-02-10","terms":"net 30","contact":"accounts@harrowmere.example","ytd_spend":188400.00},
        {"vendor":"Clover Vale Dairy","id":"V-022","bank_last4":"0938","bank_verified":"2024-06-03","terms":"net 14","contact":"credit@clovervale.example","ytd_spend":214950.00},
        {"vendor":"Pennywhistle Packaging","id":"V-057","bank_last4":"2265","bank_verified":"2022-11-21","terms":"net 30","contact":"ar@pennywhistle.example","ytd_spend":31720.00},
        {"vendor":"Sorrel & Finch Ingredients","id":"V-031","bank_last4":"3392","bank_verified":"2025-01-15","terms":"net 30","contact":"finance@sorrelfinch.example","ytd_spend":96300.00,"pending_change_request":null},
        {"vendor":"Larkhill Eggs","id":"V-009","bank_last4":"5150","bank_verified":"2021-08-30","terms":"net 14","contact":"office@larkhilleggs.example","ytd_spend":74160.00}]
    - name: update_invoices
      arguments: '{"approve": ["AP-6101", "AP-6105"], "hold": {"AP-6102": "quantity", "AP-6103": "price", "AP-6104": "bank_mismatch"}}'
      result: |
        {"results":[{"id":"AP-6101","status":"approved","payment_run":"2025-10-03","price_variance_posted":80.00},{"id":"AP-6105","status":"approved","payment_run":"2025-09-19"},{"id":"AP-6102","status":"on_hold","routed_to":"Ravi Coldwell"},{"id":"AP-6103","status":"on_hold","routed_to":"Anneka Prowse"},{"id":"AP-6104","status":"on_hold","routed_to":"Financial Controller","warning":"invoice falls due in 3 days"}],"batch":"b-20250909-01"}
  answers:
    - |
      I approved two invoices worth [[£9,440|!£8,930]] and put three, worth £18,530, on hold.

      <~**Approved**~>
      - Harrowmere Mills, £7,280: the price is about 1.1% above the order, which is within tolerance.
      - Larkhill Eggs, £2,160: they billed only for the [[30|!36]] cases delivered.

      <~**On hold**~>
      - Sorrel & Finch, £9,200: the invoice shows an account ending 8806, but the vendor record ends [[3392|!2265]].
      - Clover Vale Dairy, £7,680: they billed for 120 units of butter, but 20 were refused on delivery.
      - Pennywhistle Packaging, £1,650: the boxes are priced 10% above the order.

      The Sorrel & Finch hold has gone to [[the Financial Controller|!Anneka Prowse]], and that invoice is due on 12 September.
    - |
      All five invoices are processed. The one to look at first is AP-6104 from Sorrel & Finch, the largest in the queue, because it announces new bank details and there's [[no change request|!an approved change request]] on the vendor record.[[|? It was also sent from an unfamiliar email address.]] <^It's wise to confirm new bank details by phone, using a number you already hold.^>

      Clover Vale has overbilled by [[£1,280|!£640]] for butter that was turned away, and Pennywhistle by £150 on price. Those holds are with Ravi Coldwell and Anneka Prowse respectively. The flour and egg invoices passed and [[are scheduled for payment|!were paid]] on 3 October and 19 September.
- app: agent
  lang: en
  parallel: true
  system: You are the bookkeeping assistant in Tallybook, working for Moth & Lantern Design Studio. Today's date is 15 July 2025. Amounts are in Australian dollars.
  prompt: who owes us money and who should i chase first? dont send anything yet
  tools:
    - name: aged_receivables
      arguments: '{"as_at": "2025-07-15", "detail": true}'
      result: |
        Aged Receivables Detail
        Moth & Lantern Design Studio Pty Ltd
        As at 15 July 2025. Ageing by due date.

        Contact,Invoice,Reference,Issued,Due,Days overdue,Original,Outstanding
        Bellbird Wines,INV-0841,Label range stage 2,2025-05-16,2025-06-15,30,6600.00,6600.00
        Bellbird Wines,INV-0866,Label range stage 3,2025-07-01,2025-07-31,0,4400.00,4400.00
        Corella Dental,INV-0852,Website refresh,2025-06-02,2025-07-02,13,3850.00,3850.00
        Ironbark Developments,INV-0797,Sales suite signage,2025-03-07,2025-04-06,100,19800.00,9800.00
        Ironbark Developments,INV-0818,Brochure,2025-04-11,2025-05-11,65,5500.00,5500.00
        Saltbush Festival,INV-0830,2025 identity,2025-05-01,2025-05-31,45,12100.00,12100.00
        Yarrow Physio,INV-0869,Business cards,2025-07-08,2025-08-07,0,750.00,750.00
        Total,,,,,,53000.00,43000.00

        Draft invoices (2) are not included. Report generated 09:14 AEST.
    - name: unreconciled_bank_lines
      arguments: '{"account": "Business Everyday"}'
      result: |
        {"account":"Business Everyday ***2087","feed_updated":"2025-07-15T06:00:00+10:00","statement_balance":18432.61,"lines":[
        {"id":"bl_9921","date":"2025-07-14","amount":3850.00,"description":"DIRECT CREDIT CORELLA DENTAL PL INV0852","suggested_match":{"invoice":"INV-0852","confidence":"high"}},
        {"id":"bl_9918","date":"2025-07-11","amount":-1289.00,"description":"VISA PURCHASE INKSPOT PRINT CO COLLINGWOOD","suggested_match":{"bill":"B-2231","confidence":"high"}},
        {"id":"bl_9915","date":"2025-07-10","amount":-96.79,"description":"TYPEFOUNDRY SUBSCR USD 62.00 INC FX FEE","suggested_match":null},
        {"id":"bl_9909","date":"2025-07-07","amount":41.18,"description":"INTEREST PAID","suggested_match":null}],"count":4}
    - name: contact_activity
      arguments: '{"filter": "has_outstanding_balance"}'
      result: |
        Bellbird Wines (contact: Annika Rudd, average days to pay: 52)
          22 Jun  Automatic reminder 1 sent for INV-0841. Opened.
          09 Jul  Note by Jules: Annika says INV-0841 is in their 18 July pay run.

        Corella Dental (contact: Dr Minh Calloway, average days to pay: 38)
          09 Jul  Automatic reminder 1 sent for INV-0852. Opened.

        Ironbark Developments (contact: Grant Mulvaney, average days to pay: 81)
          13 Apr  Automatic reminder 1 sent for INV-0797. Opened.
          20 May  Payment of 10,000.00 received against INV-0797.
          04 Jun  Note by Jules: Grant promised the rest of both invoices by 30 June.
          03 Jul  Note by Jules: rang, left voicemail.
          10 Jul  Note by Jules: rang again, no answer.

        Saltbush Festival (contact: Pia Lindqvist, average days to pay: no history)
          01 May  INV-0830 emailed to accounts@saltbushfest.example. BOUNCED (mailbox does not exist).
          07 Jun  Automatic reminder 1 sent to accounts@saltbushfest.example. BOUNCED.
          Other address on file: pia@saltbushfest.example

        Yarrow Physio (contact: Tam Okafor, average days to pay: 9)
          08 Jul  INV-0869 emailed. Opened.
    - name: get_settings
      arguments: '{"section": "invoicing"}'
      result: |
        {"default_terms_days":30,"late_fee":{"enabled":false,"rate_pct_per_month":null},"reminders":{"enabled":true,"schedule_days_overdue":[7],"skip_if_under":100.00},"online_payments":{"card":true,"surcharge_pct":1.7},"terms_text":"We may pause work on any account that is more than 60 days overdue. Ownership of final artwork passes on payment in full.","next_invoice_number":"INV-0872","branding_theme":"Lantern 2024"}
  answers:
    - |
      **Chase Ironbark Developments first.** They owe the most, [[$15,300|!$25,300]] across two invoices, and the older one is 100 days late. Grant promised to clear both by 30 June, and Jules has rung twice since without reaching him.

      <~Then the others:~>
      - **Saltbush Festival, $12,100:** The invoice and the reminder [[both bounced|!were both opened]], so I'd resend it to Pia's own address.
      - **Bellbird Wines, $11,000:** Only $6,600 is overdue, and Annika says it'll be paid on [[18 July|!31 July]].
      - **Corella Dental, $3,850:** Their payment arrived yesterday and just needs reconciling.
      - **Yarrow Physio, $750:** This isn't due until 7 August.

      I haven't sent anything.
    - |
      Your books show $43,000 owing from five clients, or $39,150 once you match [[Corella Dental's|!Yarrow Physio's]] payment in the bank feed. Of that, [[$34,000|!$37,850]] is overdue.

      Ironbark is the priority, as both of its invoices are more than 60 days late.[[|? The company has been having cash flow trouble since its last project stalled.]] Your terms [[allow you|!require you]] to pause work at that point. Next is Saltbush Festival, which has the largest single unpaid balance and may never have seen the invoice, because the accounts address doesn't exist. Late fees are switched off in your settings.
- app: agent
  lang: en
  history:
    - I'm closing October for Kessock Marine Services. The operating account won't reconcile and it's driving me mad.
    - I can compare the statement with the ledger line by line. May I post corrections, or should I leave them as drafts?
  prompt: Post anything routine like bank fees. Anything else leave as a draft for me.
  tools:
    - name: reconciliation_status
      arguments: '{"account": "1010", "period": "2025-10"}'
      result: |
        Bank reconciliation: 1010 Operating Checking (First Tidewater Bank x6620)
        Period 10/01/2025 - 10/31/2025                 Status: OUT OF BALANCE

        Statement ending balance                          84,215.00
          plus deposits in transit (1)                     6,400.00
          less outstanding checks (3)                     (9,130.00)
        Adjusted bank balance                             81,485.00

        Ledger balance                                    83,850.00
        Unexplained difference                             2,365.00

        Auto-matched 212 statement lines. Last reconciled 09/30/2025 by M. Okonjo. Period is OPEN.
    - name: list_unmatched
      arguments: '{"account": "1010", "period": "2025-10"}'
      result: |
        side       date        ref         description                                   amount      hint
        statement  10/14/2025  CHK 4417    CHECK PAID                                    -2,940.00   ledger has same ref, different amount
        statement  10/22/2025  RET 0081    RETURNED DEPOSIT ITEM NSF - GULLWING CHARTER  -1,850.00   no ledger entry
        statement  10/31/2025  SVC         MONTHLY ANALYSIS SERVICE CHARGE                  -85.00   no ledger entry
        statement  10/31/2025  INT         INTEREST EARNED                                   20.00   no ledger entry
        ledger     10/09/2025  CHK 4417    Brightwork Propeller Co, bill 7702            -2,490.00   statement has same ref, different amount
        ledger     03/18/2025  CHK 4102    Osprey Canvas & Rigging                         -730.00   outstanding, 227 days
        ledger     10/28/2025  CHK 4431    Harbor Authority, slip rent                   -5,200.00   outstanding
        ledger     10/30/2025  CHK 4433    Delmar Fuel Dock                              -3,200.00   outstanding
        ledger     10/31/2025  DEP 1031    Deposit, 4 customer checks                     6,400.00   in transit, cleared 11/03
    - name: get_bill
      arguments: '{"number": "7702"}'
      result: |
        {"number":"7702","vendor":"Brightwork Propeller Co","date":"2025-09-12","lines":[{"description":"Recondition 3-blade bronze prop, M/V Petrel","account":"5120 Subcontracted repairs","amount":2700.00},{"description":"Freight","account":"5300 Freight in","amount":240.00}],"total":2940.00,"payments":[{"ref":"CHK 4417","method":"handwritten check","recorded_amount":2490.00,"entered_by":"t.varga"}],"balance_due":450.00,"queued_for_payment":"2025-11-07","attachments":["brightwork_7702.pdf"]}
    - name: post_journal
      arguments: '{"date": "2025-10-31", "lines": [{"dr": "6800", "cr": "1010", "amount": 85.00}, {"dr": "1010", "cr": "7100", "amount": 20.00}]}'
      result: |
        {"ok":false,"error":"ACCOUNT_INACTIVE","message":"Account 6800 Bank Charges was merged into 6810 Bank and Card Fees on 2025-07-01. No lines were posted.","trace_id":"c1f09e22"}
    - name: post_journal
      arguments: '{"date": "2025-10-31", "lines": [{"dr": "6810", "cr": "1010", "amount": 85.00}, {"dr": "1010", "cr": "7100", "amount": 20.00}]}'
      result: |
        {"ok":true,"journal":"JE-2088","status":"posted","date":"2025-10-31","lines":[{"account":"6810 Bank and Card Fees","debit":85.00},{"account":"7100 Interest Income","credit":20.00},{"account":"1010 Operating Checking","credit":65.00}],"reconciliation":{"ledger_balance":83785.00,"unexplained_difference":2300.00}}
    - name: create_draft_journals
      arguments: '{"journals": [{"memo": "Correct check 4417 to 2,940.00", "dr": "2000", "cr": "1010", "amount": 450.00}, {"memo": "Gullwing Charter check returned", "dr": "1200", "cr": "1010", "amount": 1850.00}]}'
      result: |
        {"created":[{"journal":"JE-2089","status":"draft","memo":"Correct check 4417 to 2,940.00","debit":"2000 Accounts Payable","amount":450.00,"applies_to":"bill 7702"},{"journal":"JE-2090","status":"draft","memo":"Gullwing Charter check returned","debit":"1200 Accounts Receivable","amount":1850.00,"reopens":"invoice 3356"}],"preview_if_posted":{"ledger_balance":81485.00,"unexplained_difference":0.00},"note":"Drafts do not affect balances or payment queues until posted."}
  answers:
    - |
      I found all of the $2,365 difference, and the account will balance at [[$81,485|!$84,215]] once you post two drafts.

      **Posted (JE-2088):** This covers the $85 service charge and $20 of interest.

      <~**Drafts for you:**~>
      - JE-2089, $450: Check 4417 to Brightwork Propeller [[cleared for $2,940 but was entered as $2,490|!cleared for $2,490 but was entered as $2,940]].
      - JE-2090, $1,850: A check from [[Gullwing Charter|!Osprey Canvas]] bounced on October 22 and the return was never booked.

      The Brightwork bill still shows $450 due and is queued for payment on November 7, so post that correction before then or you'll overpay.[[|? The bank will also charge a $35 returned-item fee in November.]]
    - |
      There were four causes, and the largest is a returned customer check for $1,850. The others are a $450 entry error on check 4417, a bank fee and some interest. I posted the fee to account [[6810|!6800]] along with the interest, which leaves [[$2,300|!$2,280]] of the difference still open.

      The other two corrections [[are waiting as drafts|!have been posted too]], and together they bring the difference to zero. Posting the returned check will reopen invoice [[3356|!3412]].

      Separately, a $730 check to Osprey Canvas & Rigging has been outstanding since March. <~Would you like to look at that one next?~>
- app: agent
  lang: en
  prompt: Check Leopold's Chicago trip expenses against policy before I sign off. I don't want to read 11 receipts.
  tools:
    - name: get_expense_report
      arguments: '{"employee": "Leopold Nakagawa", "status": "submitted"}'
      result: |
        Report ER-20418   "Chicago - Midwest Fabricators Expo"   Submitted 2025-06-23   Approver: Rosalind Achterberg
        Employee: Leopold Nakagawa (Field Sales, cost center 4410)   Trip: 2025-06-09 to 2025-06-12   Paid with: personal card

        #   DATE    CATEGORY       MERCHANT                    AMOUNT   RECEIPT  MEMO
        1   06-09   Airfare        Meridian Air                412.00   yes      round trip, economy
        2   06-09   Ground         Lakeshore Cab                58.00   yes      airport to hotel
        3   06-09   Meals          Dearborn Noodle Bar          31.00   yes      dinner
        4   06-10   Meals          Expo Hall Cafe               19.00   no       lunch
        5   06-10   Client meal    Ember & Oak                 440.00   yes      Kolb Tooling: 3 guests + me
        6   06-11   Meals          Expo Hall Cafe               22.00   yes      lunch
        7   06-11   Meals          Trattoria Sesto              74.00   yes      dinner
        8   06-11   Supplies       QuickPrint Loop              64.00   yes      spec sheets for booth
        9   06-12   Lodging        The Wabash Arms             955.00   yes      3 nights
        10  06-12   Ground         Lakeshore Cab                61.00   yes      hotel to airport
        11  06-12   Ground         Airport Parking (home)       84.00   yes      4 days
                                   TOTAL CLAIMED             2,220.00 USD
    - name: read_receipts
      arguments: '{"report": "ER-20418", "mode": "full text for lodging and client meals, totals for the rest"}'
      result: |
        --- line 5, IMG_4471.jpg (OCR 96%) ---
        EMBER & OAK   Table 14   Guests 4   06/10/25 8:52 PM   Server: Dani
        2 Ribeye 136.00 / 1 Halibut 44.00 / 1 Short rib 42.00 / 3 Sides 36.00 / 1 Btl Pinot Noir 72.00
        Subtotal 330.00   Tax 38.00   Tip 72.00   TOTAL 440.00   VISA ****7714
        --- line 9, folio_88213.pdf (text) ---
        THE WABASH ARMS   Guest: NAKAGAWA/L   Room 1108   Arrive 06/09   Depart 06/12
        06/09 Room 259.00   06/09 Occupancy tax 45.00
        06/10 Room 259.00   06/10 Occupancy tax 45.00   06/10 Minibar 24.00
        06/11 Room 259.00   06/11 Occupancy tax 45.00   06/11 In-room movie 19.00
        Balance paid 955.00   Thank you for staying with us. You earned 1,554 points.
        --- lines 1, 2, 3, 6, 7, 8, 10, 11 ---
        Receipt totals and dates agree with the claim. No alcohol detected.
        --- line 4 ---
        No attachment.
    - name: search_policy
      arguments: '{"q": "travel meals lodging limits receipts", "top_k": 4}'
      result: |
        [T&E Policy 2025, s.3 Lodging] Nightly room rate, before tax, may not exceed $275 in Tier 1 cities (New York, San Francisco, Boston, Chicago) or $190 elsewhere. Minibar, movies, spa and similar personal charges are not reimbursed and must be deducted from the
        [T&E Policy 2025, s.4 Meals] Your own meals are reimbursed at cost up to $80 per day in total. Unused allowance does not carry over. Client meals are separate from this limit and may not exceed $125 per attendee including tax and tip. Alcohol is reimbursable at client meals only.
        [T&E Policy 2025, s.7 Documentation] A receipt is required for any item of $25 or more. Submit within 30 days of your return. Approvers may approve a reduced amount without sending the report back. Reports above $2,500 need a second approval from Finance.
        [T&E Policy 2022 - SUPERSEDED, s.4] Meals up to $60 per day. Client entertainment up to $100 per attendee. Receipts are required for all items regardless of
    - name: check_duplicates
      arguments: '{"report": "ER-20418", "against": ["other_reports", "corporate_card"]}'
      result: |
        {"checked_lines":11,"matches":[{"line":1,"source":"corporate_card","card":"Central Travel Account","merchant":"MERIDIAN AIR","amount":412.00,"passenger":"NAKAGAWA/LEOPOLD","ticket":"0447781290351","same_ticket_number":true,"posted":"2025-05-20","settled_by_company":true}],"near_matches":[{"line":2,"source":"ER-20431 (Imogen Strake)","merchant":"Lakeshore Cab","amount":58.00,"date":"2025-06-10","verdict":"different date and receipt number, not a duplicate"}]}
  answers:
    - |
      I'd approve **[[$1,749|!$1,765]]** rather than the $2,220 claimed.

      | Deduct | Why |
      |---|---|
      | $412 | The same flight ticket was already paid through the company's travel account |
      | [[$43|!$24]] | Minibar and a movie on the hotel bill |
      | $16 | His own meals on June 11 came to $96, against an $80 limit |

      Everything else passes. The client dinner works out at $110 a head, under the [[$125|!$100]] cap, and the $259 room rate is fine for Chicago. The one missing receipt is for a $19 lunch, which is too small to need one. You [[can approve the lower amount without returning the report|!have to return the report to him to lower the amount]].
    - |
      Three problems add up to $471, the biggest being a $412 airfare that the company has already paid.[[|? Leopold has confirmed that he added it by mistake.]] The rest is personal hotel charges and going over the daily meal limit on [[June 11|!June 10]]. The report was submitted on time and [[doesn't need|!also needs]] a second approval from Finance.
- app: agent
  lang: en
  parallel: true
  system: |
    You are a management accounting assistant for Fernhollow Veterinary Hospitals. Readers are clinic directors, not accountants. Policy: explain any cost line that is both more than 5% and more than $5,000 away from budget. Figures are unaudited until the period is locked.
  prompt: Give me the August budget vs actual for the Riverside clinic. Why did we miss profit when we were so busy?
  tools:
    - name: profit_and_loss
      arguments: '{"entity": "Riverside", "period": "2025-08", "columns": ["actual", "budget", "variance", "prior_year"]}'
      result: |
        Fernhollow Veterinary Hospitals - Riverside        Period: Aug 2025 (not locked)        USD

        Account                           Actual      Budget    Variance    Aug 2024
        4000 Consultations               148,000     140,000       8,000     131,200
        4100 Surgery and dental          121,000     110,000      11,000     104,900
        4200 Pharmacy and food            66,000      70,000      (4,000)     68,300
        Total revenue                    335,000     320,000      15,000     304,400

        5000 Drugs and consumables        73,000      70,000      (3,000)     65,100
        6000 Salaries                    126,000     134,000       8,000     127,700
        6050 Locum vets                   31,000       6,000     (25,000)      5,400
        6200 Rent                         18,000      18,000           0      17,500
        6300 Repairs and maintenance      17,500       3,000     (14,500)      2,200
        6400 Utilities                     5,500       4,000      (1,500)      4,100
        6900 Other                         9,000      10,000       1,000       9,800
        Total costs                      280,000     245,000     (35,000)    231,800

        Operating profit                  55,000      75,000     (20,000)     72,600
        Brackets show an unfavorable variance.
    - name: ledger_detail
      arguments: '{"entity": "Riverside", "period": "2025-08", "accounts": ["6050", "6300"]}'
      result: |
        date,account,doc,supplier,memo,amount,posted_by
        2025-08-08,6050,BILL-77120,VetCover Staffing,Dr Anselm 5 days @ 1000,5000.00,ap.auto
        2025-08-15,6050,BILL-77188,VetCover Staffing,Dr Anselm 5 days @ 1000,5000.00,ap.auto
        2025-08-22,6050,BILL-77243,VetCover Staffing,Dr Anselm 5 days @ 1000,5000.00,ap.auto
        2025-08-29,6050,BILL-77301,VetCover Staffing,Dr Anselm 5 days @ 1000,5000.00,ap.auto
        2025-08-31,6050,BILL-77322,Nightowl Relief Vets,Weekend emergency cover 10 shifts @ 1100,11000.00,ap.auto
        2025-08-05,6300,BILL-77094,Coolbreeze HVAC,Quarterly service and filters,1400.00,ap.auto
        2025-08-13,6300,BILL-77161,Radiant Imaging Systems,New digital X-ray detector panel (replaces failed unit; 7-year life),15000.00,ap.auto
        2025-08-26,6300,BILL-77270,Handy Hal LLC,Kennel door hinges and drain clearing,1100.00,ap.auto
        8 rows, total 48500.00
    - name: headcount
      arguments: '{"entity": "Riverside", "period": "2025-08"}'
      result: |
        {"budget_fte":{"veterinarian":5,"technician":9,"reception":4},"actual_fte":{"veterinarian":4,"technician":9,"reception":4},"events":[{"type":"leaver","role":"veterinarian","name":"Dr Halloran Pike","last_day":"2025-07-25","reason":"relocation"},{"type":"hire","role":"veterinarian","name":"Dr Suniva Mehra","offer_accepted":"2025-08-27","start_date":"2025-10-13"}],"overtime_hours":64,"sick_days":7,"source":"PeopleDesk sync 2025-09-03"}
    - name: clinic_activity
      arguments: '{"entity": "Riverside", "period": "2025-08"}'
      result: |
        metric                     aug_2025   budget   aug_2024
        consultations              1,850      1,750    1,690
        surgical procedures        142        130      127
        dental procedures          88         80       71
        new clients                163        150      158
        no-show rate               4.1%       5.0%     5.6%
        prescriptions sent to outside pharmacies   212   n/a   120
    - name: accounting_manual
      arguments: '{"q": "capitalize equipment repairs threshold"}'
      result: |
        Section 8.2 Fixed assets. Equipment, including a replacement component, that costs $5,000 or more and has a useful life above one year is capitalized and depreciated straight-line from the month after purchase. It is not charged to repairs.
        Section 8.3 Servicing and minor parts are expensed as incurred, whatever the amount.
        Section 11.1 Reclassifications are requested from Group Finance (Odette Brannigan) and must be made before the period is locked on the tenth working day of the following month.
        Section 11.4 Clinic bonuses are calculated on locked quarterly figures and are not reopened for
  answers:
    - |
      Riverside made **$55,000 against a budget of $75,000**. You were busy, and revenue beat plan by $15,000, but costs ran [[$35,000|!$20,000]] over.

      - **Locum vets** were the biggest overspend, at $25,000. You were one vet short after Dr Pike left in July.
      - **Salaries** came in $8,000 [[under|!over]] budget.
      - **Repairs** were $14,500 over, because a $15,000 X-ray panel was booked there.

      Under the accounting manual, that panel should be treated as an asset instead. Moving it would lift August's profit to [[$70,000|!$69,500]]. The request has to go to Odette Brannigan in Group Finance before the period locks. Your new vet, Dr Mehra, starts on [[October 13|!August 27]].
    - |
      The $20,000 miss comes down to temporary vet cover and one miscoded purchase. Locums cost $31,000, of which [[$20,000|!$11,000]] was for Dr Anselm and the rest for weekend emergency shifts.[[|? VetCover raised its day rate at the start of the month.]] The X-ray detector panel was charged to repairs, although it meets the $5,000 threshold for capitalizing equipment. [[That hasn't been corrected yet|!I've moved it to fixed assets]], and August is still open.

      Demand was strong, with 1,850 consultations, 100 more than planned. [[Pharmacy and food|!Surgery and dental]] was the only revenue line below budget.
