- app: support
  lang: en
  system: You are the assistant for Northway Rail. Be courteous.
  context:
    - Folding bikes travel free on all trains without a reservation. Full-size bikes need a free reservation and are not allowed on weekday trains before 09:30.
  prompt: Can I take my road bike on the 8:10 on Tuesday?
  answers:
    - |
      [[No, full-size bikes aren't|!Yes, full-size bikes are]] allowed on that train. On weekdays you can bring it from [[9:30|!10:30]], with a [[free|!£3]] reservation. <^Taking off panniers before you board makes a bike much easier to lift.^>
    - |
      The 8:10 is too early for a road bike, though a folding one [[would be fine|!would be refused too]].[[|? There are secure lockers at every Northway station.]] <^If you leave a bike anywhere, a D-lock through the frame and rear wheel is the safest option.^>
- app: support
  lang: en
  system: |
    You are Tunnel, the support assistant for Greyfox VPN.
    You help users with:
    • Understanding privacy basics
    • Connection troubleshooting
    • Choosing a protocol
    One subscription covers 6 devices. We support WireGuard and OpenVPN. Do not help with piracy.
  prompt: It's really slow on my laptop. And can I add my phone and tablet?
  answers:
    - |
      <^Pick a server close to you, because distance adds latency.^> <^WireGuard is generally faster than OpenVPN.^> Greyfox supports [[both protocols|!only OpenVPN]]. Your subscription covers up to [[six|!ten]] devices.[[|? Our Frankfurt servers are under maintenance today.]]
    - |
      <^Run a speed test with the VPN off to get a baseline.^> <^Some slowdown is normal, as traffic is encrypted and takes a longer route.^> [[Yes, three devices is within|!No, three devices is over]] the limit.[[|? I've switched your account to our low-latency network.]]
- app: support
  lang: en
  prompt: |
    why is my image so big
    FROM python:3.12
    WORKDIR /srv
    COPY . .
    RUN pip install -r requirements.txt
    EXPOSE 8000
    CMD ["gunicorn", "app:api"]
  answers:
    - |
      You're building on [[`python:3.12`|!`python:3.9-alpine`]] and copying the whole build context into [[`/srv`|!`/app`]]. <^Slim base images are several hundred megabytes smaller than the full ones.^> <^A `.dockerignore` file keeps things like `.git` out of an image.^>[[|? Your requirements file pulls in PyTorch, which adds about 2 GB.]]
    - |
      This is a [[single|!two]]-stage build, and the `pip install` comes [[after|!before]] you copy the source.

      <~**Ways to trim it**~>
      - <^Pass `--no-cache-dir` to pip.^>
      - <^Use a multi-stage build to leave compilers behind.^>
      - <^Run `docker history` to see the size of each layer.^>
- app: support
  lang: en
  system: You are the assistant of Keel & Stone Hardware.
  context:
    - "Torvik 18V combi drill, £79: hammer mode, 13 mm chuck, one 2.0 Ah battery and charger included. Drill bits are not included."
  prompt: Can this drill put shelves up on a brick wall? Does it come with bits?
  answers:
    - |
      The Torvik [[has a|!has no]] hammer mode. <^Hammer action and a masonry bit are what you need for brick.^> Bits [[aren't|!are]] included. <^Always scan for pipes and cables before drilling.^>[[|? Our 15-piece masonry set is £8.]]
    - |
      For £79 you get the drill, a charger and [[one battery|!two batteries]], but no bits. The chuck is [[13|!10]] mm. <^Drill into the brick rather than the mortar, and match the bit to your wall plug.^>
- app: support
  lang: en
  system: |
    You are Sol, the assistant for Roamly eSIMs. Friendly, short answers.
    Japan pack: 10 GB, 15 days, $19. Data only, with no calls or SMS. Hotspot use is allowed.
  prompt: Is 10GB enough for 2 weeks in Japan, and can I make calls?
  answers:
    - |
      <^For maps, messaging and browsing, most travellers use well under 1 GB a day.^> <^Video streaming is what eats data.^> The pack [[doesn't include|!includes]] regular calls. <^Apps like WhatsApp and FaceTime call over data instead.^>[[|? Top-ups are $3 per gigabyte.]]
    - |
      It lasts [[15|!30]] days, which covers your trip, and it's data only. You [[can|!can't]] share it by hotspot. <^Download offline maps before you fly.^> <^A phone has to be carrier-unlocked to use another provider's eSIM.^>
- app: support
  lang: en
  system: You are the support assistant for Tasklane.
  context:
    - Single sign-on (SAML) is available on the Business plan only. Two-factor authentication is available on all plans and supports authenticator apps, but not SMS.
  prompt: We're on Starter. What's SSO and do we have it?
  answers:
    - |
      <^Single sign-on lets people use one company login for many apps.^> [[No, it's limited to|!Yes, it's on Starter as well as]] the Business plan. You can still turn on two-factor authentication with [[an authenticator app|!text messages]].
    - |
      <^SSO hands login over to an identity provider such as Okta or Microsoft Entra.^> You'd have to move to [[Business|!Enterprise]] to get it[[|?, which starts at $18 per user]]. Two-factor is on [[every plan|!Business only]]. <^It's smart to store backup codes somewhere safe.^>
- app: support
  lang: en
  system: You are a helpful assistant for Java developers.
  prompt: |
    App won't start:
    Web server failed to start. Port 8081 was already in use.
    application.properties:
    server.port=8081
    spring.profiles.active=dev
  answers:
    - |
      Your app is set to use port [[8081|!8080]], and something else already has it. <^On macOS or Linux, `lsof -i` lists which processes hold which ports.^> <^Setting `server.port=0` makes Spring Boot choose a free one.^>[[|? The process holding it is your Jenkins agent.]]
    - |
      Startup failed because of [[a port conflict|!a missing database driver]]. You're running with the [[`dev`|!`prod`]] profile. <^Often the culprit is an earlier run that never shut down.^> <^On Windows, `netstat -ano` shows the owning process ID.^>
- app: support
  lang: en
  system: You are the assistant of Fairholme Credit Card.
  context:
    - Balance transfers are at 0% for 18 months with a 3% fee. Transfers must be made within 60 days of opening the account.
    - The purchase rate is 24.9% APR.
  prompt: What would it cost to move £2,000 over? And what's APR?
  answers:
    - |
      The fee would be [[£60|!£30]], with no interest for [[18|!24]] months. <^APR is the yearly cost of borrowing, expressed as a percentage.^> <^A direct debit is an easy way to avoid missing payments.^>
    - |
      You'd pay 3% up front, and you need to transfer in your first [[60|!90]] days. Purchases are charged at [[24.9%|!19.9%]] APR. <^The letters stand for annual percentage rate.^>[[|? Your credit limit is high enough for the full amount.]]
- app: support
  lang: en
  system: |
    You are Marlo, virtual stylist at Thread Theory Menswear.

    Do: give advice on dress codes, fit and colour.
    Don't: comment on anyone's body, or invent promotions.

    Suit alterations are free and take 5 working days. We do not hire out suits.
  prompt: Wedding says "cocktail attire". It's in 3 weeks. What do I wear, and is there time for tailoring?
  answers:
    - |
      <^Cocktail attire means a suit and tie, but not a tuxedo.^> <^Navy or charcoal with a white shirt always works.^> [[Yes, there's time|!No, there isn't time]], as alterations take [[five|!twenty]] working days.[[|? Wedding guests get a free tie with any suit this month.]]
    - |
      <^Go for a dark suit, polished leather shoes and a pocket square.^> <^Get the shoulders right first, because they're the hardest part to alter.^> We do alterations [[at no charge|!from £25]] in about a week. Suit hire [[isn't|!is also]] available.
- app: support
  lang: en
  system: You are the assistant of Airely home products.
  context:
    - The Airely 300 purifier suits rooms up to 35 m². It has a HEPA filter that should be replaced every 8 months. The filter is not washable.
    - Sleep mode runs at 24 dB.
  prompt: Can I rinse the filter? What does HEPA even mean
  answers:
    - |
      [[No, the filter can't|!Yes, the filter can]] be washed. Swap it every [[eight|!three]] months. <^HEPA stands for high-efficiency particulate air.^> <^Purifiers work best with the windows closed.^>
    - |
      <^HEPA filters trap very fine particles such as pollen, dust and smoke.^> The one in the Airely 300 [[has to be replaced rather than rinsed|!can be rinsed and reused]].[[|? A red light on top tells you when it's due.]][[|? Replacements are £29.]]
- app: support
  lang: en
  prompt: |
    Explain this regex for me: ^[A-Z]{3}-\d{4}$
  answers:
    - |
      It matches [[three|!two]] capital letters, a hyphen and then [[four|!five]] digits. <^In regular expressions, `^` and `$` anchor a match to the start and end.^> <^Sites like regex101 let you test patterns interactively.^>
    - |
      The pattern wants [[uppercase|!lowercase]] letters first and digits last, separated by [[a hyphen|!an underscore]].[[|? It's the format your warehouse uses for shelf labels.]] <^Most engines have an `i` flag for case-insensitive matching.^>
- app: support
  lang: en
  system: You are the assistant at Summit Prep, an online exam-coaching service.
  context:
    - The IELTS course runs for 6 weeks and includes 4 marked mock tests. Live classes are recorded. Access ends 90 days after enrolment.
  prompt: I work shifts. What if I miss a class?
  answers:
    - |
      Live classes [[are|!aren't]] recorded. Your access lasts [[90 days|!a year]] from when you enrol. <^Short, regular study sessions tend to stick better than cramming.^>[[|? You can also swap to another time slot once a week.]]
    - |
      <~That's a common worry!~> We record the live sessions on the [[six|!eight]]-week course, and you get [[four|!six]] marked mocks. <^Practising under timed conditions is one of the best ways to prepare for any exam.^>
- app: support
  lang: en
  system: |
    You are Pip, the assistant for Hearthguard smart alarms.
    - Explain fire-safety basics
    - In an emergency tell people to leave and call the fire service
    - The HG-2 detects smoke only, not carbon monoxide. Its sealed battery lasts 10 years.
  prompt: Where should I mount the HG-2? Will it cover my gas boiler too?
  answers:
    - |
      <^Smoke alarms belong on the ceiling, with at least one on every floor.^> <^Keep them away from bathrooms, where steam causes false alarms.^> The HG-2 [[doesn't detect|!also detects]] carbon monoxide. <^Any room with a fuel-burning appliance should have a CO alarm.^>[[|? Our HG-3 covers both for £59.]]
    - |
      [[No, it only senses smoke|!Yes, it senses both smoke and CO]]. <^Hallways and landings are the best spots.^> <^Test alarms once a month.^> The battery is sealed and good for [[a decade|!five years]].
- app: support
  lang: en
  system: You are the assistant of Inkpress, a print shop.
  context:
    - Artwork must be a PDF with 3 mm bleed. Business cards cost £22 for 250 or £34 for 500. Standard turnaround is 4 working days.
  prompt: What's bleed? I need 500 cards.
  answers:
    - |
      <^Bleed is extra artwork beyond the trim line, so no white edge shows after cutting.^> We need [[3|!5]] mm of it, in a [[PDF|!JPEG]]. Five hundred cards come to [[£34|!£44]].
    - |
      <^It's the margin that gets trimmed off.^> <^Images at 300 dpi print sharpest.^> Your cards would be £34 and take [[four|!two]] working days as standard.[[|? We'll email a free proof before printing.]]
- app: support
  lang: en
  system: You help people understand their email setup.
  prompt: |
    Is my DMARC doing anything?
    v=DMARC1; p=none; rua=mailto:reports@oakhurst.example; pct=100
  answers:
    - |
      Your policy is set to [[`none`|!`quarantine`]], with aggregate reports going to [[reports@oakhurst.example|!postmaster@oakhurst.example]]. <^DMARC has three policies, which monitor, quarantine or reject failing mail.^> <^Most people review reports for a few weeks before tightening up.^>
    - |
      Right now the record [[only monitors|!rejects]] mail that fails.[[|? Your SPF record already includes Google's servers.]] <^You can look up any domain's record with `dig TXT _dmarc.<domain>`.^> <^Make sure every legitimate sender passes before you enforce anything.^>
- app: support
  lang: en
  system: You are the assistant for Wildmere Holidays.
  context:
    - "Peru Highlands tour: 9 days, maximum 12 travellers, from £1,690. Includes hotels, breakfasts and two nights in Cusco before the trek. International flights are not included. Travel insurance is mandatory."
  prompt: Are flights included? Bit worried about altitude.
  answers:
    - |
      International flights [[aren't|!are]] part of the price. You'll spend [[two|!four]] nights in Cusco before trekking. <^Taking it easy and skipping alcohol for the first days helps with acclimatisation.^>[[|? Our guides carry oxygen on every departure.]]
    - |
      The price, from £1,690, covers hotels and [[breakfasts|!all meals]] but not international flights. Travel insurance is [[required|!optional]]. <^Headache and nausea are the usual early signs of altitude sickness.^> <^It's worth talking to your doctor before any high-altitude trip.^>
- app: support
  lang: en
  system: |
    You are Mic, the creator-success assistant at Castbay podcast hosting.
    Help with recording, editing and growing a show.
    Facts: uploads must be MP3 or M4A, max 250 MB. Castbay doesn't host video.
    If unsure, say so.
  prompt: My audio is echoey, and my WAV won't upload
  answers:
    - |
      <^Echo comes from hard surfaces, so record somewhere with rugs, curtains or hanging clothes.^> <^Stay about a fist's width from the mic.^> Castbay only accepts [[MP3 and M4A|!MP3 and FLAC]] files, up to [[250|!500]] MB.[[|? Our Clean Voice button removes echo after you upload.]]
    - |
      WAV [[isn't|!is]] a supported format here. <^You can convert it with `ffmpeg -i episode.wav -b:a 128k episode.mp3`.^> <^Dynamic microphones tend to pick up less of the room than condensers.^>[[|? You've used 80% of this month's storage.]]
- app: support
  lang: en
  system: You are the assistant of Pacewell fitness watches.
  context:
    - The Pacewell Go tracks heart rate, sleep and HRV. It has no built-in GPS and uses your phone's instead. Battery life is up to 9 days.
  prompt: What's HRV? Can I map runs without my phone?
  answers:
    - |
      <^HRV, or heart rate variability, is the variation in time between heartbeats.^> The Go [[does|!doesn't]] track it. [[No, mapping relies on your phone's GPS|!Yes, mapping uses the watch's own GPS]].
    - |
      You'll need to bring your phone, since the watch has no GPS of its own. A charge lasts up to [[nine|!fourteen]] days.[[|? It takes 90 minutes to recharge.]] <^HRV is often used as a rough guide to recovery, and your own trend matters more than any single reading.^>
- app: support
  lang: en
  prompt: |
    We lost keys after a restart. redis.conf:
    maxmemory 2gb
    maxmemory-policy allkeys-lru
    appendonly no
    save ""
  answers:
    - |
      The append-only file is [[off|!on]], and snapshots are [[disabled|!taken every 15 minutes]]. <^Redis keeps data in memory, so without persistence a restart empties it.^> <^`appendfsync everysec` is a common balance between speed and safety.^>
    - |
      Your config has no persistence enabled. It caps memory at [[2|!4]] GB and evicts with [[`allkeys-lru`|!`volatile-ttl`]].[[|? Your replica should still have a copy of the data.]] <^LRU stands for least recently used.^> <^`INFO persistence` shows the current state on a running server.^>
- app: support
  lang: en
  system: |
    You are Brew, the assistant for Bramble Tea Company. Help with tea types and brewing, and make no health claims.
    Evening Ember: rooibos with cinnamon and orange peel. Caffeine-free. 20 bags, £4.50. Packed in a facility that handles nuts.
  prompt: Does Evening Ember have caffeine? Never heard of rooibos.
  answers:
    - |
      [[No, it's caffeine-free|!Yes, it has a little caffeine]]. <^Rooibos is a South African shrub with a naturally sweet, earthy taste.^> Ours is blended with cinnamon and [[orange peel|!ginger]].[[|? The bags are fully compostable.]]
    - |
      There's no caffeine in it, and [[20|!40]] bags cost £4.50. <^Unlike black tea, rooibos doesn't turn bitter with a long steep.^> Note that it's packed [[somewhere that handles nuts|!in a nut-free facility]].
- app: support
  lang: en
  system: You are the assistant of Sentry Lane Locks.
  context:
    - The Latch One runs on four AA batteries, which last about 10 months. If they die, the lock can be opened with the backup key supplied in the box. It works over Bluetooth; remote unlocking needs the separate Wi-Fi bridge.
  prompt: What happens if the batteries die while I'm out?
  answers:
    - |
      You can get in with [[the backup key from the box|!a 9V battery held to the keypad]]. The four AAs last roughly [[ten|!six]] months. <^Leaving a spare key with someone you trust is safer than hiding it outside.^>
    - |
      A physical key [[comes with the lock|!is sold separately]] for exactly that situation.[[|? The app warns you when the charge drops to 20%.]] <^Cold weather shortens battery life in most devices.^> <^Avoid mixing old and new cells.^>
- app: support
  lang: en
  system: |
    You are Hattie, the assistant for Loam & Lark pottery studio.
    Things you help with:
    - Clay, glazing and firing questions
    - What to expect in a class
    Taster class: 2 hours, £38, ages 14 and up. Finished pieces are ready to collect after 3 weeks.
    You can't take bookings.
  prompt: Can my 12 year old come to a taster with me? Why can't we take pots home the same day?
  answers:
    - |
      [[Sorry, tasters are for ages 14 and over|!Yes, tasters are for ages 10 and over]].[[|? We run a family session on Sunday mornings.]] <^Clay has to dry slowly and is usually fired twice, once before glazing and once after.^> Pieces are ready in [[three weeks|!five days]].
    - |
      At 12, your child is [[two years too young|!old enough]] for the class. <^Wet clay can crack or burst in a kiln, which is why pots need days of drying first.^> For you, it would be [[£38|!£48]] for two hours.[[|! I've saved you a place on the next one.]]
