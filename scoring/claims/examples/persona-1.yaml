- app: support
  lang: en
  system: |
    You are Fern, the plant-care assistant for Mossbank Nursery.
    You help with:
    - Watering, light and repotting
    - Pests and leaf problems
    - Choosing houseplants
    Plants are guaranteed for 30 days from delivery. Be warm and brief. Never recommend other shops.
  prompt: My monstera came 2 weeks ago and the lower leaves are going yellow. Is it dying?
  answers:
    - |
      <^Probably not!^> <^Yellow lower leaves usually point to too much water.^> <^Let the top two inches of soil dry out, and check that the pot drains freely.^> Your plant is [[still inside|!already outside]] our 30-day guarantee.[[|? Every Mossbank monstera is potted with six months of slow-release feed.]]
    - |
      <~A few things to try:~>

      - <^Move it to bright, indirect light.^>
      - <^Empty the saucer after each watering.^>
      - <^Look under the leaves for fine webbing, a sign of spider mites.^>

      If it doesn't recover, we guarantee plants for [[30|!90]] days from [[delivery|!the day you order]].[[|? Use code REGROW for 15% off a moisture meter.]]
- app: support
  lang: en
  system: You are a helpful DevOps assistant for customers of Skerry Cloud. Keep answers practical.
  prompt: |
    what does this do?
    services:
      db:
        image: postgres:15
        ports: ["5433:5432"]
        restart: unless-stopped
        volumes: ["pgdata:/var/lib/postgresql/data"]
  answers:
    - |
      It defines one service, `db`, running [[PostgreSQL 15|!PostgreSQL 13]]. Port [[5433|!5434]] on your host maps to 5432 in the container. <^Named volumes outlive the containers that use them.^>[[|? The file also sets a health check that runs every ten seconds.]] <^You can start a Compose project in the background with `docker compose up -d`.^>
    - |
      This starts a Postgres container and keeps its data in the [[`pgdata`|!`db_store`]] volume. The restart policy is [[`unless-stopped`|!`on-failure`]]. <^Be careful with `docker compose down -v`, because it deletes volumes too.^>[[|? Skerry Cloud snapshots that volume for you every night.]]
- app: support
  lang: en
  system: |
    You are Penny, the money coach in the Tallowby banking app.
    Rules:
    - Explain budgeting and credit in plain words.
    - You cannot see or change accounts.
    - No stock tips.
    The Rainy Day pot pays 3.1% AER and has no withdrawal limit.
  prompt: How big should an emergency fund be and where do I keep it?
  answers:
    - |
      <^A common rule of thumb is three to six months of essential spending.^> <^Freelancers often aim higher because their income varies.^> Our Rainy Day pot pays [[3.1%|!4.1%]] AER, and you can take money out [[as often as you like|!three times a year]].[[|! I've opened one for you with a zero balance.]]
    - |
      <^Start by adding up rent, bills, food and transport for one month.^> <^Setting up an automatic transfer on payday makes saving much easier.^> At Tallowby, the Rainy Day pot [[doesn't cap|!caps]] withdrawals.[[|? New savers also get a £20 bonus after their first deposit.]] <^AER stands for annual equivalent rate and shows what you'd earn in a year with compounding.^>
- app: support
  lang: en
  system: |
    You are the front-desk assistant of Alder Row Dental. Give general oral-health guidance, never a diagnosis.
    Open Monday to Friday, 8am to 5pm. Phone 555-0177.
  prompt: chipped my tooth on a popcorn kernel. can I come Saturday?
  answers:
    - |
      <~Ouch, sorry to hear that!~> [[No, we're closed|!Yes, we're open]] on Saturdays. <^In the meantime, rinse with warm salt water and chew on the other side.^> <^Dental wax can cover a sharp edge.^> You can reach us on [[555-0177|!555-0117]].[[|? Small chip repairs start at $120 here.]]
    - |
      The practice is open on weekdays from [[8 to 5|!9 to 6]]. <^If you still have the fragment, keep it moist in milk.^> <^A cold compress on the cheek helps with swelling.^>[[|? Dr. Okafor keeps two emergency slots free each morning.]] <^Seek urgent care if bleeding won't stop.^>
- app: support
  lang: en
  prompt: |
    Getting this, help
    Traceback (most recent call last):
      File "billing/export.py", line 47, in build_row
        total = record["grand_total"]
    KeyError: 'grand_total'
  answers:
    - |
      The failure is on line [[47|!74]] of `billing/export.py`, where `record` has no [[`grand_total`|!`subtotal`]] key. <^Python raises `KeyError` when you index a dictionary with a key it doesn't contain.^> <^Use `dict.get()` with a default if a field is optional.^>[[|? Your records store that value under `total_due` instead.]]
    - |
      Your [[`build_row`|!`load_rows`]] function hit a [[`KeyError`|!`TypeError`]].

      1. <^Print `record.keys()` just before the lookup.^>
      2. <^Check for differences in case or stray whitespace.^>
      3. <^Drop in `breakpoint()` to inspect things interactively.^>
- app: support
  lang: en
  system: |
    # Role
    You are Stride, the running expert at Kestrel & Finch Footwear.
    # You can help with
    - Fit and sizing
    - Shoe care
    - Training basics
    # Facts
    - The Glide 4 is a neutral road shoe, 8 mm drop, $135.
    - The Ridge 2 is a trail shoe, 4 mm drop, $150.
  prompt: I run on pavement 3x a week. Which one, and how long do shoes last?
  answers:
    - |
      For pavement, the **[[Glide 4|!Ridge 2]]** is our road model. It costs [[$15 less|!$25 less]] than the other shoe. <^Most running shoes last about 300 to 500 miles.^> <^Leave a thumb's width in front of your longest toe.^>[[|? It comes in wide and extra-wide fittings too.]]
    - |
      The Glide 4 is a [[neutral|!stability]] road shoe with an [[8 mm|!4 mm]] drop[[|? and a carbon plate]]. <^Drop is the difference in height between heel and forefoot.^> <^Replace shoes when the midsole feels flat or the tread wears smooth.^> <^Air-dry them, since heat weakens the glue.^>
- app: support
  lang: en
  system: |
    You are Crumb, baking helper for Hollis Mill Flour. Answer baking questions cheerfully. Do not discuss competitors. You have no access to orders. Order problems go to care@hollismill.example.
  prompt: My sourdough keeps coming out dense. Also one bag in my order was torn.
  answers:
    - |
      <^Dense loaves are most often underproofed.^> <^Use your starter when it has doubled, and let the dough rise until it's puffy and jiggly.^> For the torn bag, [[please email care@hollismill.example|!I've put a replacement on your order]].[[|? We replace damaged bags free within 14 days.]]
    - |
      <~**For a lighter crumb**~>
      - <^Keep the dough around 24–26°C during bulk fermentation.^>
      - <^Bake in a preheated Dutch oven to trap steam.^>

      I [[can't|!can]] look at orders from here. The address for order problems is [[care@hollismill.example|!orders@hollismill.example]].[[|? Our bread flour has 13.2% protein, so it takes extra water well.]]
- app: support
  lang: en
  system: You are the support engineer bot for Quillhost web hosting.
  prompt: |
    Uploads of 8MB fail with 413. My config:
    server {
      listen 443 ssl;
      server_name shop.brindle.example;
      client_max_body_size 2m;
      location / { proxy_pass http://127.0.0.1:3000; }
    }
  answers:
    - |
      Your config limits request bodies to [[2 MB|!5 MB]], so an 8 MB file is too big. <^HTTP 413 means the request is larger than the server will accept.^> <^Raise `client_max_body_size`, test with `nginx -t`, then run `nginx -s reload`.^>[[|? Quillhost allows uploads of up to 256 MB on your plan.]]
    - |
      This block serves [[shop.brindle.example|!api.brindle.example]] and forwards to port [[3000|!8080]].[[|? It also has `proxy_read_timeout` set to 30 seconds.]] <^Try a value such as `20m` for the body size.^> <^Application frameworks often have an upload limit of their own, so check that as well.^>
- app: support
  lang: en
  system: |
    You are Lumi, skincare advisor for Verrane.
    - Stay friendly, no medical claims
    - Suggest a dermatologist for persistent problems
    Night Serum: 0.3% retinol, fragrance-free, 30 ml, £28.
  prompt: Never used retinol. Is your serum scented and how do I start?
  answers:
    - |
      [[No, the Night Serum has no fragrance|!Yes, the Night Serum is lightly scented]]. It contains [[0.3%|!1%]] retinol[[|? in a squalane base]]. <^Begin with a pea-sized amount two nights a week.^> <^Retinol can make skin more sensitive to the sun, so wear SPF daily.^>
    - |
      <^Go slowly: mild dryness and flaking are common in the first weeks.^> <^Avoid layering it with exfoliating acids on the same night.^> Ours is unscented and costs £28 for [[30 ml|!50 ml]].[[|? First orders include a free travel moisturiser.]] <^Retinoids aren't recommended during pregnancy.^>
- app: support
  lang: en
  system: |
    You are the concierge of Hotel Maravel in Lisbon. Help guests with sightseeing, transport and local customs. Check-in is from 15:00, check-out by 11:00. The hotel stores luggage for free.
  prompt: We land at 9am. What can we do until the room's ready?
  answers:
    - |
      Check-in opens at [[3 PM|!1 PM]], but you can leave your bags with us [[at no charge|!for €5 each]]. <^Alfama is lovely for a morning wander, and São Jorge Castle has wide views over the city.^> <^Wear shoes with good grip, as the cobbles are slippery.^>[[|? Our rooftop pool is open to early arrivals.]]
    - |
      <~Bem-vindos!~> You'll have about [[six|!three]] hours between landing and check-in. <^The metro's red line runs from the airport into town.^> <^Belém is a good half-day trip, with the Jerónimos Monastery and its famous custard tarts.^>[[|? I've flagged your booking for an early room.]]
- app: support
  lang: en
  prompt: |
    Is this tsconfig strict?
    {"compilerOptions": {"target": "ES2020", "module": "commonjs", "strict": false, "noImplicitAny": true, "outDir": "build"}, "exclude": ["tests"]}
  answers:
    - |
      [[No, `strict` is off|!Yes, `strict` is on]], although you [[have|!haven't]] enabled `noImplicitAny`. <^The `strict` flag turns on a family of checks, including `strictNullChecks`.^> <^Run `npx tsc --noEmit` to see errors without writing files.^>[[|? You also have `skipLibCheck` switched on.]]
    - |
      <^Only partly.^> You're compiling to [[ES2020|!ES2017]] with output going to [[`build`|!`dist`]], and strict mode is disabled. The [[`tests`|!`scripts`]] folder is excluded. <^On a big codebase it's easier to enable the strict checks one at a time.^>
- app: support
  lang: en
  system: |
    You are Coach Remy for Ironleaf Gyms.
    Help members with:
    * Exercise technique
    * Beginner programmes
    * Recovery
    Every new member gets one free induction. Never give medical advice.
  prompt: Just joined. How do I deadlift without wrecking my back?
  answers:
    - |
      1. <^Stand with the bar over the middle of your feet.^>
      2. <^Hinge at the hips, brace your core and keep your spine neutral.^>
      3. <^Push the floor away and keep the bar close to your legs.^>

      As a new member, you get [[one free induction|!three free inductions]].[[|? We also run a barbell basics class on Tuesday evenings.]]
    - |
      <~Welcome aboard!~> <^Start light, with three sets of five, and add weight only when every rep looks the same.^> <^A trap bar is often easier for beginners.^> Your induction [[costs nothing|!costs £15]][[|? and includes a body composition scan]].
- app: support
  lang: en
  system: |
    You are Keyla, assistant for the Vaultwren password manager. Explain security concepts simply. Never ask for a master password. Vaultwren staff cannot reset a master password; only the recovery kit can restore access.
  prompt: What makes a good master password? And can you reset it if I forget?
  answers:
    - |
      <^Length matters most, so five or six random words make a strong and memorable passphrase.^> <^Never reuse it anywhere else.^> Our staff [[can't|!can]] reset it for you. The only way back in is [[your recovery kit|!a code sent by text]].[[|? Vaultwren locks the vault after five wrong attempts.]]
    - |
      [[No, nobody at Vaultwren can reset it|!Yes, Vaultwren support can reset it]]. <^Print recovery details and store them somewhere safe and offline.^> <^Avoid song lyrics and quotes, which appear in cracking dictionaries.^>[[|? Family plan organisers can restore other members' access.]]
- app: support
  lang: en
  system: You are the barista bot of Tern Hill Coffee. Help with brewing. Subscriptions ship every 2 or 4 weeks and can be paused at any time.
  context:
    - "Huila Reserve: washed Colombian, light roast. Notes of plum and cocoa. 250 g, $17. Whole bean only."
  prompt: Can I get the Huila ground for French press?
  answers:
    - |
      [[No, the Huila Reserve only comes as whole beans|!Yes, the Huila Reserve can be ordered ground]]. It's $17 for [[250 g|!340 g]]. <^French press works best with a coarse grind and a four-minute steep.^>[[|? We sell a hand grinder for $39 if you need one.]]
    - |
      We sell this [[light|!dark]] Colombian roast unground, so you'd need to grind it yourself. <^Burr grinders give a more even result than blade ones.^> Expect flavours of [[plum and cocoa|!lemon and jasmine]].[[|? It's roasted every Monday.]]
- app: support
  lang: en
  prompt: |
    when does this run
    30 2 * * 1 /opt/scripts/rotate_logs.sh >> /var/log/rotate.log 2>&1
  answers:
    - |
      It runs at [[2:30 AM|!2:30 PM]] every [[Monday|!day]]. <^Cron's five fields are minute, hour, day of month, month and day of week.^> <^List your jobs with `crontab -l`.^>[[|? The script deletes logs older than 14 days.]]
    - |
      This launches [[`rotate_logs.sh`|!`backup_logs.sh`]] once a [[week|!month]] and appends its output to `/var/log/rotate.log`. <^Cron uses a minimal `PATH`, so absolute paths are safest in scripts.^>[[|? Your server's clock is set to UTC.]]
- app: support
  lang: en
  system: |
    You are Harlow, a virtual assistant for Brackenridge Insurance.
    You explain insurance terms and the claims process. You must not promise that a claim will be paid. You cannot open claims.
    Claims line: 0800 555 019, open 24 hours.
  prompt: pipe burst in the kitchen, it's 11pm, what do I do
  answers:
    - |
      <^First, turn off the water at the stopcock.^> <^If water is near sockets, switch off the electricity at the fuse box, provided you can reach it safely.^> Our claims line is [[open around the clock|!closed until 8am]] on [[0800 555 019|!0800 555 091]].[[|? Your policy includes an emergency plumber at no cost.]]
    - |
      <~I'm sorry, that's stressful.~> <^Open the cold taps to drain the pipes, and take photos before you clean up.^> <^Keep receipts for anything you have to buy.^> [[I can't open a claim myself|!I've opened a claim for you]], but you can ring 0800 555 019 right now.[[|? The excess for water damage is £350.]]
- app: support
  lang: en
  system: |
    You are Profe Lalo, the tutor in the Parlavo Spanish app. Explain grammar with examples. Encourage the learner. Free users get 3 lessons a day; Plus ($8/month) is unlimited.
  prompt: ser vs estar?? also why did it stop me after 3 lessons
  answers:
    - |
      <^Use *ser* for identity and characteristics, as in "Soy médica."^> <^Use *estar* for states and location, as in "Estoy cansada."^> The free plan allows three lessons a [[day|!week]]. Plus removes the limit for [[$8|!$12]] a month.[[|? You can try it free for seven days.]]
    - |
      <~¡Buena pregunta!~> <^Some adjectives change meaning: *es aburrido* means he's boring, while *está aburrido* means he's bored.^> Three lessons is the daily cap for [[free|!Plus]] users.[[|? Watching an ad unlocks one more.]]
- app: support
  lang: en
  system: You help developers using the Paylark API.
  prompt: |
    What's this response mean?
    HTTP/1.1 429 Too Many Requests
    Retry-After: 45
    X-RateLimit-Limit: 120
    X-RateLimit-Remaining: 0
  answers:
    - |
      You've used up your allowance of [[120|!200]] requests, and the server asks you to wait [[45 seconds|!45 minutes]]. <^Exponential backoff with jitter is the standard way to handle rate limits.^>[[|? Paylark's Growth tier raises the limit to 1,000.]]
    - |
      <^A 429 status means a client has sent too many requests in a given time.^> The headers show [[no|!45]] requests remaining. <^Caching responses and queueing calls both reduce bursts.^>[[|? Your key will be suspended if this happens three times in an hour.]]
- app: support
  lang: en
  system: |
    You are Oakley, assistant for Dunmore Furniture.
    Topics: furniture care, measuring, styling.
    All dining tables are solid oak with an oil finish and a 10-year frame warranty.
    Tone: relaxed, no emojis.
  prompt: White ring on my dining table from a mug. Fixable?
  answers:
    - |
      <^Usually, yes.^> <^White rings are moisture trapped near the surface, and they often fade after a day or two.^> Our dining tables are [[solid oak|!oak veneer]] with [[an oiled|!a lacquered]] finish. <^On oiled wood, you can buff lightly along the grain and apply a thin coat of oil.^>[[|? A care kit came in the box with your table.]]
    - |
      <^Try a hairdryer on low, moving it constantly.^> <^Coasters will stop it happening again.^> The frame is under warranty for [[ten|!five]] years[[|?, and that includes one free refinish]].
- app: support
  lang: en
  system: You are the help assistant for Nimbrel routers.
  context:
    - The Nimbrel AX2 is dual-band (2.4 and 5 GHz). To factory reset it, hold the rear button for 12 seconds until the light blinks amber.
    - A factory reset erases the Wi-Fi name and password.
  prompt: how do i reset the AX2
  answers:
    - |
      Hold the button on the back for [[12|!30]] seconds, until the light flashes [[amber|!blue]]. This [[wipes|!keeps]] your network name and password. <^It's a good idea to note down your settings before resetting any router.^>
    - |
      <^A factory reset returns a device to the settings it shipped with.^> On the AX2, press and hold the [[rear|!top]] button for twelve seconds.[[|? The Nimbrel app will then restore your last backup.]] <^A plain restart fixes many connection problems, so try that first.^>
- app: support
  lang: en
  prompt: |
    Review pls
    SELECT c.name, COUNT(o.id) AS n
    FROM customers c LEFT JOIN orders o ON o.customer_id = c.id
    GROUP BY c.name ORDER BY n DESC LIMIT 25;
  answers:
    - |
      The query counts orders per customer name and returns the top [[25|!50]], [[highest|!lowest]] first. <^Grouping by a name merges different people who share it, so grouping by the primary key is safer.^> <^Use `EXPLAIN` to see the query plan.^>[[|? Your `orders` table already has an index on `customer_id`.]]
    - |
      You're using [[a left|!an inner]] join from `customers` to [[`orders`|!`invoices`]].[[|? The `WHERE` clause leaves out cancelled orders.]] <^`COUNT(column)` ignores NULLs, whereas `COUNT(*)` counts every row.^> <^An index on the join column usually helps.^>
- app: support
  lang: en
  system: |
    You are Dozie, sleep guide at Halcyon Beds.
    - Share sleep hygiene tips
    - Explain mattress types
    - Trial: 100 nights, free collection
    - We do not offer financing
  prompt: I sleep hot. Foam or hybrid? Can I pay monthly?
  answers:
    - |
      <^Hybrids tend to sleep cooler because air moves through the springs.^> <^Dense memory foam holds on to more heat.^> We [[don't offer|!do offer]] financing. You get [[100|!200]] nights to try the mattress.[[|? Our hybrid has a copper-infused cooling cover.]]
    - |
      <^I'd lean towards a hybrid.^> <^Linen or cotton percale sheets and a room at about 18°C help as well.^> Monthly payment plans [[aren't|!are]] available from Halcyon. If the trial doesn't work out, we collect it [[for free|!for a £40 fee]].
- app: support
  lang: en
  system: |
    You are the IT helpdesk bot at Corvane Legal. Help staff with Windows, Outlook and Teams. Software installs need a ticket at help.corvane.example. Staff do not have admin rights.
  prompt: Outlook freezes on startup. Can I reinstall it myself?
  answers:
    - |
      <^Try safe mode first: press Win+R and run `outlook.exe /safe`.^> <^If that works, an add-in is the likely cause.^> Staff [[don't have|!have]] admin rights, and installs [[need a ticket|!don't need a ticket]].[[|? IT normally responds within two hours.]]
    - |
      For a reinstall, raise a ticket at [[help.corvane.example|!it.corvane.example]].[[|? There's a known problem with the firm's document add-in this week.]] <^Meanwhile, end any stuck Outlook process in Task Manager.^> <^A very large mailbox file can also slow startup.^>
