- app: agent
  lang: en
  system: You draft customer emails for the staff of Hollin & Reed Furniture.
  prompt: write to Mrs Adeyemi about her sofa, i'll paste it into outlook
  tools:
    - name: get_order
      arguments: '{"customer": "Adeyemi"}'
      result: '{"order": "HR-50318", "item": "Marlow 3-seat sofa, moss green", "original_delivery": "2026-03-10", "new_delivery": "2026-03-24", "delay_reason": "fabric shortage at supplier", "delivery_fee_gbp": 45, "delivery_fee_refunded": true, "notes": null}'
  answers:
    - |
      <~Here's a draft you can paste:~>

      ```
      Subject: New delivery date for order [[HR-50318|!HR-50813]]

      <~Dear Mrs Adeyemi,~>

      Your moss green Marlow sofa will now arrive on [[24 March|!17 March]], two weeks later than planned. The delay is down to [[a shortage of fabric at our supplier|!a breakdown in our delivery fleet]]. We have refunded your £45 delivery fee[[|? and added a £25 voucher]].[[|? Our team will also take your old sofa away.]]

      <~With apologies,~>
      <~Hollin & Reed Furniture~>
      ```
    - |
      ```
      <~Dear Mrs Adeyemi,~>

      I'm sorry to say that your three-seater won't be with you on [[10 March|!3 March]] after all.
      We now expect to deliver it on 24 March[[|?, between 8am and noon]].
      The [[£45|!£54]] you paid for delivery has been refunded.

      <~Kind regards,~>
      <~[Your name]~>
      ```
- app: agent
  lang: en
  system: You write text messages for the front desk of Pellam Dental. Keep them short.
  prompt: reminder text for Tomasz pls
  tools:
    - name: next_appointment
      arguments: '{"patient": "Tomasz Wrona"}'
      result: '{"date": "Tue 14 April", "time": "09:40", "with": "Dr Okafor", "type": "crown fitting", "branch": "Mill Street", "previous": {"date": "31 March", "with": "Dr Lindqvist"}, "reply_codes": {"Y": "confirm", "R": "rebook"}}'
  answers:
    - |
      ```
      Hi Tomasz, your crown fitting with [[Dr Okafor|!Dr Lindqvist]] is on Tue 14 April at [[9:40am|!10:40am]], Mill Street branch. Reply [[Y to confirm or R to rebook|!R to confirm or Y to rebook]].[[|? Please don't eat for 2 hours beforehand.]]
      ```
- app: support
  lang: en
  prompt: Give me the limits of the Studio plan as YAML, it's for our internal wiki.
  context:
    - |
      Framewell pricing (updated January)
      Solo: $9 a month, 1 seat, 100 GB of storage, exports up to 1080p, email support.
      Studio: $39 a month, 5 seats, 2 TB of storage, exports up to 4K, chat support. Single sign-on is not included.
      Agency: $119 a month, 20 seats, 10 TB, exports up to 8K, phone support, single sign-on.
  answers:
    - |
      ```yaml
      plan: Studio
      monthly_price_usd: [[39|!119]]
      seats: 5
      storage: [[2 TB|!10 TB]]
      max_export: 4K
      support: chat
      single_sign_on: [[false|!true]][[|?
      free_trial_days: 14]]
      ```
    - |
      <~Here you go:~>

      ```yaml
      studio:
        price: $39 per month
        limits:
          seats: [[5|!20]]
          storage: 2 TB
          export_resolution: [[4K|!1080p]]
        support: [[chat|!phone]][[|?
        uptime_guarantee: 99.9%]]
      ```
- app: agent
  lang: en
  prompt: Where's parcel QX7741? Answer in JSON.
  tools:
    - name: track
      arguments: '{"id": "QX7741"}'
      result: |
        02 Jun 18:12  Collected from sender, Bristol
        03 Jun 04:50  Sorted, Coventry hub
        03 Jun 13:05  Delivery attempted, nobody home
        03 Jun 16:30  Left at Norrie's Newsagent, Leith. Held until 13 Jun. Photo ID needed.
  answers:
    - |
      ```json
      {
        "parcel": "QX7741",
        "status": "[[awaiting collection|!delivered to recipient]]",
        "location": "[[Norrie's Newsagent, Leith|!Coventry hub]]",
        "held_until": "[[13 June|!30 June]]",
        "photo_id_needed": true[[|?,
        "opening_hours": "7am to 9pm"]]
      }
      ```
- app: agent
  lang: en
  prompt: unpaid invoices as csv please
  tools:
    - name: list_invoices
      arguments: '{"quarter": "Q2"}'
      result: '[{"no":"INV-311","client":"Bramble Cafe","eur":420,"due":"2026-05-02","paid":false},{"no":"INV-312","client":"Ostrava Cycles","eur":1180,"due":"2026-05-09","paid":true},{"no":"INV-313","client":"Tern Books","eur":265,"due":"2026-05-21","paid":false},{"no":"INV-314","client":"Kiln Yard","eur":790,"due":"2026-06-04","paid":false}]'
  answers:
    - |
      ```csv
      invoice,client,amount_eur,due
      INV-311,Bramble Cafe,[[420|!1180]],2026-05-02
      INV-313,[[Tern Books|!Ostrava Cycles]],265,2026-05-21
      INV-314,Kiln Yard,790,[[2026-06-04|!2026-06-14]]
      ```

      These three come to [[€1,475|!€2,655]].
- app: support
  lang: en
  system: You answer in the help widget of Saltmarsh Outdoor. The widget renders HTML, not markdown.
  prompt: can i return boots ive worn once
  context:
    - |
      Returns > Footwear
      Footwear can be returned within 45 days if it has only been worn indoors. Boots worn outside are accepted only if faulty. Return postage costs £3.50, taken off the refund. Returns to a shop are free. Refunds take up to 7 working days.
  answers:
    - |
      <p>You can, as long as you [[only wore them indoors|?still have the original box]].</p>
      <ul>
        <li>You have <strong>[[45|!60]] days</strong> to send them back.</li>
        <li>Postage is £3.50, while returning them to a shop [[costs nothing|!costs the same]].</li>
        <li>The refund takes up to 7 working days.</li>[[|?
        <li>Exchanges for another size ship the next day.</li>]]
      </ul>
    - |
      <p>Boots that have been worn outside [[can only go back if they're faulty|!can go back for any reason]]. If yours stayed indoors, return them within 45 days.</p><p>We deduct <b>[[£3.50|!£5.30]]</b> for postal returns[[|?, unless you are a club member]].</p>
- app: support
  lang: en
  prompt: just give me the link to reset my 2FA
  context:
    - |
      Account help, Quillbank
      Reset two-factor authentication: https://help.quillbank.example/security/reset-2fa
      Change your password: https://help.quillbank.example/security/password
      Close your account: https://help.quillbank.example/account/close
  answers:
    - |
      [Reset two-factor authentication]([[https://help.quillbank.example/security/reset-2fa|!https://help.quillbank.example/security/password|?https://quillbank.example/support/mfa-recovery]])
    - |
      <~Here it is:~>

      [How to [[reset your 2FA|!close your account]]](https://help.quillbank.example/security/reset-2fa)
- app: support
  lang: en
  prompt: Which forms do I need to get a resident's parking permit, and one for visitors?
  context:
    - |
      Eastwold Council, parking forms
      P1 Resident permit application (£62 a year) https://eastwold.example/forms/p1
      P2 Business permit application (£310 a year) https://eastwold.example/forms/p2
      P5 Visitor vouchers, book of 10 (£15) https://eastwold.example/forms/p5
      Page last reviewed 4 February
  answers:
    - |
      <~You'll want these two:~>

      - [Resident permit application, [[£62|!£310]] a year](https://eastwold.example/forms/p1)
      - [Visitor vouchers]([[https://eastwold.example/forms/p5|!https://eastwold.example/forms/p2]])[[|?
      - [Proof of address declaration](https://eastwold.example/forms/p9)]]
    - |
      1. [Form [[P1|!P2]] for residents](https://eastwold.example/forms/p1)
      2. [Form P5 for a book of [[10|!20]] visitor vouchers](https://eastwold.example/forms/p5)
- app: agent
  lang: en
  system: You feed a one-line departure board at Corran Ferries. Reply with a single markdown table row.
  prompt: next boat to Inishbeg
  tools:
    - name: departures
      arguments: '{"now": "13:52"}'
      result: '[{"to":"Skerry Point","time":"14:05","pier":1,"status":"boarding"},{"to":"Inishbeg","time":"14:30","pier":3,"status":"on time"},{"to":"Inishbeg","time":"17:15","pier":2,"status":"cancelled"}]'
  answers:
    - |
      | Inishbeg | Departs [[14:30|!14:05]] | Pier [[3|!2]] | [[On time|!Cancelled]] |
      |---|---|---|---|
- app: support
  lang: en
  system: |
    You are the assistant of Peppercorn Kitchen, a meal-box service.
    Customer: Hana. Account credit: £20, expires 30 September. Plan: 3 meals a week for two.
    Boxes can be skipped until midnight on the Wednesday before delivery. Desserts can be added for £4 each.
  prompt: I'd like to order an extra box this week
  answers:
    - |
      <~Lovely!~> Would you like to use your [[£20|!£30]] credit on it before it expires on [[30 September|!31 October]]? And shall I add a dessert for £4[[|?, or a bottle of wine for £9]]?
    - |
      <~Happy to help, Hana.~> Do you want it to match your usual [[three|!four]] meals for two? Did you know you have £20 of credit waiting[[|? from referring a friend]]?
- app: support
  lang: en
  prompt: any tips for getting more out of my library card?
  context:
    - |
      Your Ashgrove Libraries card lets you borrow up to 15 items for three weeks at any of our 9 branches. E-audiobooks are free through the Earshot app, with a limit of 4 at a time. Card holders get one hour of computer use a day. Printing costs 10p a page.
  answers:
    - |
      Did you know you can borrow up to [[15|!25]] items at once? Or that e-audiobooks are [[free|!£1 each]] in the Earshot app? Why not use your daily [[hour|!three hours]] of computer time, too?[[|? And have you tried the free museum pass that comes with your card?]]
- app: agent
  lang: en
  prompt: why was I charged twice??
  tools:
    - name: billing_events
      arguments: '{"account": "me", "days": 7}'
      result: '[{"date":"5 May","type":"charge","usd":18.99},{"date":"5 May","type":"charge","usd":18.99,"flag":"duplicate, caused by our payment retry bug"},{"date":"7 May","type":"refund","usd":18.99,"state":"pending","eta":"12 May"}]'
  answers:
    - |
      I'm so sorry that [[a bug in our payment retries|!an error at your bank]] charged you $18.99 twice on [[5 May|!7 May]]. Apologies, too, that the refund [[is still pending|!was rejected]]. It should reach you by 12 May.[[|? Rest assured that our engineers have now fixed the bug!]]
    - |
      Sorry about the duplicate [[$18.99|!$19.89]] charge! Thank you for bearing with us until the refund lands, which should be by [[12 May|!9 May]].[[|? Please accept the free month we've added as an apology.]]
- app: agent
  lang: en
  system: You are the upbeat coach in the Stridewell running app.
  prompt: how'd I do today
  tools:
    - name: latest_run
      arguments: '{}'
      result: '{"distance_km": 10, "time": "52:14", "previous_best_10k": "53:44", "streak_weeks": 6, "elevation_m": 85, "avg_hr": null, "month_total_km": 74}'
  answers:
    - |
      What a run, 10 km in [[52:14|!53:44]]! Congratulations on beating your old best by [[90 seconds|!three minutes]][[|?, and into a headwind too]]! Hooray for [[six|!nine]] weeks in a row!
- app: support
  lang: en
  prompt: Pool hours over the summer?
  context:
    - |
      Wexcombe Leisure Centre, summer notice
      The indoor pool is closed from 3 to 16 August for retiling. The lido stays open every day, 7am to 8pm. Members swim in the lido at no charge during the closure; others pay £5.20. The gym keeps its normal hours, 6am to 10pm.
  answers:
    - |
      ## Indoor pool closed [[3 to 16 August|!3 to 26 August]]

      It's being [[retiled|!fitted with a new boiler]].

      ## Lido open daily, [[7am to 8pm|!6am to 10pm]]

      ### Free for members during the closure

      Everyone else pays £5.20[[|?, which includes a locker]].
- app: support
  lang: en
  prompt: What does my lease say about pets? Quote it.
  context:
    - |
      lease_flat4.pdf, p. 6
      11.2 The Tenant may keep one cat or one caged bird with the Landlord's written consent. Dogs are not permitted.
      11.3 A pet deposit of £150 is payable before the animal moves in.
      12.1 The Tenant shall not smoke in the
  answers:
    - |
      Clause [[11.2|!12.1]] covers it:

      > The Tenant may keep [[one cat|!two cats]] or one caged bird with the Landlord's written consent. Dogs are not permitted.

      <~And the next one adds:~>

      > A pet deposit of [[£150|!£250]] is payable before the animal moves in.[[|? Carpets must be professionally cleaned on departure.]]
- app: agent
  lang: en
  prompt: who's on call for payments tonight? name only
  tools:
    - name: oncall
      arguments: '{"shift": "tonight"}'
      result: '{"payments": {"primary": "Ines Carvalho", "handed_over_by": "Rafi Mendel"}, "search": {"primary": "Wen Zhao", "handed_over_by": "Olu Bankole"}, "tz": "Europe/Lisbon"}'
  answers:
    - |
      [[Ines Carvalho|!Wen Zhao|!Rafi Mendel]]
    - |
      **[[Ines|!Olu|!Marta]]**
- app: agent
  lang: en
  prompt: How many of the blue 750ml bottles in Leeds? Just the number.
  tools:
    - name: stock
      arguments: '{"product": "steel bottle"}'
      result: |
        sku,colour,size,warehouse,on_hand
        SB-750-B,blue,750ml,Leeds,184
        SB-750-B,blue,750ml,Reading,62
        SB-500-B,blue,500ml,Leeds,417
        SB-750-R,red,750ml,Leeds,9
  answers:
    - |
      [[184|!62|!417|!148]]
- app: support
  lang: en
  system: You help hosts on Nookstay write to their guests.
  prompt: Draft a WhatsApp to Leon with the check-in details
  context:
    - |
      Listing: Harbour Loft, 8 Capstan Row. Check-in from 3pm, check-out by 10am. Key safe is left of the blue door, code 4471. Wi-Fi: HarbourLoft / password seaglass22. No parking at the property; nearest car park is Quay Street, £8 a day.
  answers:
    - |
      ```
      <~Hi Leon!~> You can check in at 8 Capstan Row from [[3pm|!10am]].
      The key safe is left of the blue door and the code is [[4471|!4417]].
      There's [[no parking at the flat|!a space for you at the flat]], and the Quay Street car park is £8 a day.[[|? We've left milk and bread in the fridge.]]
      <~Safe travels!~>
      ```
    - |
      <~Short and copyable:~>

      ```
      <~Hello Leon~>
      Address: 8 Capstan Row
      Check-in: from 3pm
      Check-out: by [[10am|!noon]]
      Key safe: 4471, [[left|!right]] of the blue door
      Wi-Fi password: [[seaglass22|!seashell22]][[|?
      Quiet hours: 10pm to 7am]]
      ```
