- app: support
  lang: en
  system: You are the customer care assistant for Marlow & Wren, an online clothing store. Answer from the help articles provided. Be warm and brief.
  prompt: what's your return policy?
  context:
    - |
      Returns policy | Marlow & Wren Help
      Changed your mind? You have 30 days from the day your parcel is delivered to send items back for a refund. Everything must be unworn and unwashed, with the original tags still attached. Shoes need to come back in their box, so please try them on indoors on a clean surface. We can't accept pierced jewelry, face masks or anything marked Final Sale. Swimwear can only be returned if the hygiene liner has not been removed. Items that don't meet these conditions will be sent back to you.
    - |
      How to start a return
      Go to My Account > Orders, choose the order and select Return items. Checked out as a guest? Enter your order number and ZIP code at marlowwren.example/returns. We'll email a prepaid label and a QR code, so you don't need a printer. Drop the parcel at any ParcelPost counter and hold on to the receipt until your refund has arrived. A $5.95 label fee is deducted from refunds to your original payment method. The fee is waived if you choose store credit.
    - |
      When will I get my refund?
      Returns are inspected at our Ohio warehouse within 3 business days of arriving. Once approved, the money takes 5 to 7 business days to show on your card or wallet statement. Store credit is issued by email as soon as the inspection is done and never expires. Original shipping charges are not refunded unless the item was faulty or we sent the wrong thing. If you paid partly by gift card, that portion goes back to
    - |
      Exchanges
      We offer one free size exchange per item for US orders, subject to stock. Select Exchange instead of Refund when you start your return and we'll hold the new size for 10 days. It ships when the carrier scans your parcel. We can't exchange for a different style or color; please return the item and place a new order.

      Was this article helpful? 1,284 out of 1,502 found this helpful
    - |
      Returning from Canada
      Canadian customers have 45 days from delivery to return an order. Prepaid labels are not available outside the United States, so you will need to arrange and pay for tracked shipping yourself. Mark the customs form "Returned goods" to avoid delays at the border. Duties and taxes collected at checkout are refunded together with the price of the item. We are not responsible for parcels lost on their way back to us.
    - |
      Caring for your knitwear
      Our merino and cashmere pieces last longest when washed by hand in cool water with a wool detergent. Press the water out in a towel, reshape and dry flat, away from radiators. A little pilling under the arms is natural in the first few wears and is not considered a fault; a cashmere comb will lift it. Fold sweaters rather than hanging them.
    - |
      Contact us
      Live chat is open Monday to Saturday, 8am to 8pm ET. You can also write to care@marlowwren.example and we'll reply within one business day. Please include your order number (it starts with MW) so that we can help faster. Press and wholesale inquiries are handled by separate teams.
  answers:
    - |
      <~Here's an overview of our return policy:~>

      - **Return window:** You can return items within [[30|!45]] days of delivery for US orders.
      - **Condition:** Items must be unworn and unwashed, with their original tags attached.
      - **Exclusions:** Pierced jewelry, face masks and Final Sale items can't be returned.
      - **Return fee:** A $5.95 label fee is taken out of your refund, unless you opt for store credit[[|? or your order was over $150]].
      - **Refund timing:** After your return is approved, the refund appears within 5 to 7 business days.

      <~Let me know if you'd like help starting a return!~>
    - |
      You have 30 days from delivery to return anything that's unworn, unwashed and still has its tags, except for pierced jewelry, face masks and Final Sale items. To get started, go to **My Account > Orders** and select **Return items**, and we'll email you a prepaid label. The label costs $5.95 if you want the refund on your original payment method, and it's [[free|!$2.95]] if you choose store credit.
- app: support
  lang: en
  system: |
    You are Juno, the virtual assistant of Threadlark (threadlark.example). Use only the knowledge base extracts below. If they don't cover the question, say so and offer to connect the customer with the team.

    ### Knowledge base

    Source: delivery/uk-options.md
    UK delivery options
    | Service | Cost | Arrives |
    |---|---|---|
    | Standard | £3.95, free on orders of £50 or more | 3-5 working days |
    | Next Day | £6.50 | Next day if ordered by 9pm, Sunday to Friday |
    | Click & Collect | £2.50, free on orders of £30 or more | 2-3 working days |
    Next Day is not available for Northern Ireland, the Scottish Highlands or offshore islands. We don't deliver on bank holidays. Thresholds apply to the basket total after discounts.

    Source: delivery/collect.md
    Click & Collect parcels go to any of 6,000 PickPoint shops and lockers. We'll text you a collection code when yours is ready. It is held for 7 days, after which it comes back to us and we refund the order. Someone else can collect for you as long as they have the code. Large items such as suitcases and boxed coats may not fit in a locker, in which case only shops will be offered at checkout.

    Source: delivery/tracking.md
    As soon as your order leaves our warehouse in Doncaster you'll receive a dispatch email with a tracking link. The same link is under Account > My orders. Tracking can take up to 12 hours to start updating. On the day, the courier sends a two-hour delivery window by text. If you're out they will try a neighbour or a safe place, and otherwise make two more attempts before

    Source: delivery/international.md
    We ship to 34 countries. Ireland: €5.95, 4-6 working days. Rest of EU: €8.95, 5-8 working days. USA and Australia: £14, 7-12 working days. Import duties are included in the price for EU addresses. Elsewhere, the recipient may be asked to pay local charges before the parcel is released. Fragrance and aerosols can't be sent outside the UK.

    Source: membership/threadlark-unlimited.md
    Threadlark Unlimited gives you a year of free Next Day delivery for £12.99, with no minimum spend. Add it to your bag like any other product and it applies to that order straight away. It is for personal use at UK addresses, does not renew automatically and can't be bought with a gift card. We'll email you a reminder two weeks before it runs out.

    Source: orders/changes.md
    You can cancel within 30 minutes of ordering from the confirmation page. We are unable to add items, change sizes or alter the delivery address once an order has been placed, because picking starts almost immediately. If you've missed the window, simply return anything you don't want once it arrives. Pre-order items are dispatched separately and the estimated date is shown on the product page.

    Source: promos/student.md
    Students get 10% off full-price items after verifying their status. One code per order. Codes can't be applied to gift cards or delivery charges, and can't be added after checkout.
  prompt: How long does delivery take and how much is it? I'm in Bristol
  answers:
    - |
      Standard delivery takes **3-5 working days** and costs £3.95, or it's free when you spend [[£50|!£30]] or more. If you need your order sooner, Next Day delivery is £6.50 when you order by 9pm, Sunday to Friday. There's also Click & Collect, which takes 2-3 working days and costs £2.50 (free from £30). You'll get an email with a tracking link once your order has been dispatched. <~Is there anything else I can help with?~>
    - |
      <~Hi there!~> <~These are the delivery options for Bristol:~>

      1. **Standard:** £3.95 (free for orders of £50 or more), arriving in 3-5 working days.
      2. **Next Day:** £6.50, for orders placed by [[9pm|!11pm]] from Sunday to Friday.
      3. **Click & Collect:** £2.50 (free for orders of £30 or more), ready in 2-3 working days.

      Please note that we don't deliver on bank holidays. If you shop with us often, Threadlark Unlimited offers free Next Day delivery for a year for £12.99. It has no minimum spend and [[won't renew|!renews]] automatically. <~Happy shopping!~>
- app: support
  lang: en
  history:
    - hi
    - Hello, and welcome to Denimery! What can I help you with today?
  prompt: my waist is 30 inches, what size should I get in the Harlow jeans?
  context:
    - |
      title: Women's denim size guide
      | Size | Waist (in) | Hip (in) |
      |---|---|---|
      | 2 | 25.5-26.5 | 35-36 |
      | 4 | 27-28 | 36.5-37.5 |
      | 6 | 28.5-29 | 38-39 |
      | 8 | 29.5-30.5 | 39.5-40.5 |
      | 10 | 31-32 | 41-42 |
      | 12 | 32.5-33.5 | 42.5-44 |
      These are body measurements, not garment measurements. If your waist and hips fall into different sizes, go with the size that matches your hips, as a waistband is much easier to take in.
    - |
      title: Harlow High-Rise Straight Jean (women's)
      Our best seller since 2019. Sits at the natural waist with an 11 in rise and falls straight from the knee. Made from 98% organic cotton and 2% elastane, so it has a little give and relaxes slightly with wear. Fit: true to size. Available in three inseams: Short (27 in), Regular (29 in) and Long (32 in). Zip fly, five pockets. Washes: Rinse, Vintage Blue, Ecru, Washed Black. $118. Model is 5'9" and wears a 4 Regular.
    - |
      title: Piper Skinny Jean (women's)
      A mid-rise, second-skin fit in our stretchiest fabric (84% cotton, 12% recycled polyester, 4% elastane). Fit: runs large, most customers go one size down. Inseams: Ankle (26 in) and Regular (28 in). Holds its shape all day without bagging at the knee. Washes: Midnight, Stone, Jet. $98. Dark washes may transfer color to light upholstery, so wash before
    - |
      title: How to measure yourself
      Use a soft tape over underwear or thin clothing and stand relaxed. Waist: measure around the narrowest part of your torso, usually just above the belly button. Hips: with your feet together, measure around the fullest part of your seat. Inseam: take a pair of pants that fit you well, lay them flat and measure from the crotch seam to the hem. Keep the tape level and snug, without pulling it tight.
    - |
      title: Fit Promise
      Not quite right? Size exchanges on full-price denim are free within 21 days of delivery, shipping both ways included. Start one from the link in your delivery email. Jeans that have been hemmed or otherwise altered can't be exchanged. Our fit stylists are also available for a free 15-minute video call, bookable at denimery.example/fit, Tuesday through Saturday.
    - |
      title: Washing your jeans
      Less is more. Wash inside out in cold water about every ten wears and hang to dry. Tumble drying can shrink the length by up to an inch and weakens stretch fibers over time. Skip fabric softener and bleach. Between washes, spot clean with a damp cloth and air overnight. When a pair is finally worn out, send it to our Re-Loop program and we will turn it into home insulation.
    - |
      title: Back in stock alerts
      If your size is grayed out, tap it and enter your email address. We'll send one message when it returns. Core styles are usually restocked every four to six weeks; seasonal washes are made in a single run and may not come back. An alert does not reserve the item for you, and signing up does not add you to our newsletter. You can have up to twenty alerts active at a time.
  answers:
    - |
      With a 30-inch waist, you'd be a **size [[8|!10]]** in the Harlow, which fits true to size. If your hips put you in a different size, we recommend going by your hip measurement.
    - |
      I'd suggest a **size 8**, which is made for waists of 29.5 to 30.5 inches. The Harlow [[is true to size|!runs large]], and its fabric has a bit of stretch and loosens slightly as you wear it. You can choose from Short (27"), Regular (29") and Long (32") inseams. It's worth checking your hips too, as size 8 fits 39.5 to 40.5 inches. If the fit isn't right, you can exchange full-price jeans for another size for free within 21 days of delivery[[|?, either by mail or at one of our stores]]. <~Would you like tips on how to measure?~>
- app: support
  lang: en
  prompt: |
    Use the following pieces of context to answer the customer's question. If you don't know the answer, just say that you don't know.

    Damaged or faulty items. We're sorry if something has reached you in less than perfect condition. Please report it within 14 days of delivery using the form at solenne.example/report. You'll need your order number and two photos: one of the whole garment and one close-up of the fault. Our quality team reviews every report within 48 hours. If the fault is confirmed you can choose a replacement (if in stock) or a full refund including the delivery charge. Please don't wash or try to mend the item in the meantime.

    Do I need to send a faulty item back? Keep the item until you hear from us. If we need it back we will email you a free return label. Please do not use the standard returns portal for faulty goods, as the parcel will be treated as a change-of-mind return and the $8 return fee will be deducted. Faulty goods bought on sale are covered in exactly the same way as full-price purchases.

    Wrong or missing item. Orders sometimes ship in more than one satchel, so check your dispatch email first to see whether the rest is on its way. If the packing slip lists something that isn't in the parcel, or you've been sent a style you didn't order, message us on live chat within 7 days and we will put it right at no cost to you. Keep the outer packaging, since the courier may ask to see

    Solenne Repairs. For wear and tear on pieces you have owned for a while, our Melbourne workroom offers paid repairs: buttons and hooks $10, hems $20, zip replacement $35, relining from $90. Turnaround is around three weeks. We only repair Solenne garments, and they must be freshly laundered. Leather, sequinned and hand-beaded pieces are quoted individually after we have seen them in person.

    Refund times. Refunds go back to the method you paid with. Cards take 3 to 5 business days from the time we confirm the refund by email. For instalment plans, the provider will cancel any remaining payments and return what you have already paid. We can't refund to a different card; if your account has been closed, your bank will normally redirect the money to you.

    About our linen. Slubs and small variations in the weave are a natural feature of flax and part of its character. Each batch is garment dyed, so the shade may differ a little from what you see on screen. Linen softens with every wash. Use a gentle cold cycle, dry in the shade and iron while slightly damp, or embrace the creases.

    Gift wrapping. Add a recycled gift box and handwritten card for $6 at checkout. Prices are left off the packing slip for all gift orders. Messages are limited to 150 characters. Gift boxes are not available for coats or for orders going outside Australia and New Zealand.

    Visiting our stores. You'll find Solenne boutiques in Armadale, Paddington and James Street, open seven days from 10am to 5pm. Store stock is separate from online stock, and prices may differ during promotions. Styling appointments are free and last 45 minutes; book through the store page. Our boutiques are cashless. Online orders can't currently be collected in store.

    Our customer care team is available on live chat Monday to Friday, 9am to 6pm AEST, excluding Victorian public holidays. Nothing in these policies limits your rights under consumer law.

    Question: The dress I got yesterday has a broken zip. What do I do?
    Helpful answer:
  answers:
    - |
      <~I'm so sorry your dress arrived with a broken zip!~> <~Here's what to do:~>

      1. Fill in the form at solenne.example/report within [[14|!7]] days of delivery.
      2. Include your order number.
      3. Attach one photo of the whole dress and one close-up of the zip.
      4. Hold on to the dress, and don't wash or repair it while you wait.

      Our quality team will review your report within 48 hours. Once the fault is confirmed, you can pick a replacement, if it's in stock, or a full refund including delivery.[[|? You'll also receive a 15% discount code for your next order.]] If we need the dress back, we'll email you a free label. <~Let me know if you have any other questions.~>
    - |
      <~Sorry to hear about the zip.~> Please report it at **solenne.example/report** within 14 days of delivery, with your order number and two photos (the full dress and a close-up of the fault). We'll review it within 48 hours, and if the fault is confirmed you can have a full refund or, stock permitting, a replacement. Please [[avoid|!send it back through]] the standard returns portal, which deducts an $8 fee.
- app: support
  lang: en
  system: You answer questions for shoppers at Kitewell, an online activewear brand. Ground your answers in the retrieved articles.
  prompt: How does the rewards program work?
  context:
    - |
      Kitewell Club: the basics
      Kitewell Club is our free loyalty program. Anyone aged 16 or over with a Kitewell account can join from the Rewards tab. Members earn 5 points for every $1 spent on merchandise, not counting tax, shipping or gift cards. You get 200 bonus points for joining and 50 for each product review (up to four reviews a month). Points show as pending at first and become available 14 days after your order ships. Points earned on returned items are removed.
    - |
      Redeeming points
      Every 500 points can be swapped for a $5 reward. At checkout, move the slider under "Use my points" to pick how many to spend. You can redeem up to $50 in rewards per order, and rewards can be combined with sale prices and one promo code. Points have no cash value and can't be transferred between accounts. They expire after 12 months without a purchase; we send an email 30 days beforehand.
    - |
      Club tiers
      | Tier | Yearly spend | Perks |
      |---|---|---|
      | Breeze | $0-$249 | Birthday gift, member-only offers |
      | Gust | $250-$599 | Breeze perks plus free standard shipping |
      | Gale | $600+ | Gust perks plus free express shipping and 48-hour early access to launches |
      Tiers are based on spend in a calendar year and last until the end of the following year. Upgrades take effect the day after you cross the threshold.
    - |
      Refer a friend
      Share your personal link from the Rewards tab. Your friend gets $15 off a first order of $75 or more, and you get 1,000 points once that order ships. The friend must be new to Kitewell and live at a different address. Links posted on coupon sites will be deactivated. There is a limit of ten successful referrals per year, and we reserve the right to
    - |
      Kitewell Pro (instructors and coaches)
      Certified fitness professionals can apply for 25% off full-price styles. Upload a current certificate and a class schedule dated within the last 60 days. Applications are reviewed weekly and membership must be renewed each year. The Pro discount is for personal use only, is capped at $2,000 in purchases annually and cannot be stacked with promo codes.
    - |
      Gift cards
      Digital gift cards are available from $20 to $300 and are emailed within an hour or on a date you choose. They don't expire and carry no fees. To check a balance, enter the 16-digit number and PIN at kitewell.example/balance. Up to three gift cards can be used on one order. Lost the email? Our team can resend it to the original recipient if the buyer gets in touch with the order number.
    - |
      Managing your account
      To change your email address or password, sign in and open Profile > Login details. Marketing preferences are under Profile > Communications, and changes can take up to 72 hours to apply. You will still get order and shipping notifications. To close your account and delete your data, submit the privacy request form linked in the site footer. Last updated February 3, 2025.
  answers:
    - |
      Our rewards program, **Kitewell Club**, is free to join from the Rewards tab in your account.

      - **Earning:** You get 5 points per $1 spent on merchandise.
      - **Bonuses:** There are [[200|!300]] points for signing up and 50 for each product review, up to four a month.
      - **Redeeming:** Every 500 points is worth $5 off, and you can use up to $50 per order.
      - **Tiers:** There are three tiers (Breeze, Gust and Gale), depending on how much you spend in a year.
      - **Shipping perks:** Free standard shipping starts at [[$250|!$600]] of yearly spend.
      - **Expiry:** Points expire if you go 12 months without making a purchase.

      <~Would you like to know more about any of these?~>
    - |
      Kitewell Club is free to join, and you earn 5 points for every dollar you spend on merchandise, which you can redeem at checkout at 500 points for $5 off. That works out to a $5 reward for every [[$100|!$50]] you spend, and higher tiers add perks like free shipping and early access to launches.
