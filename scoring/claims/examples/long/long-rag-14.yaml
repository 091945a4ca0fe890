- app: support
  lang: en
  system: |
    You're the member assistant for Forgehouse Fitness. What we know about the signed-in member comes first, then knowledge base matches. You can explain things but can't change a membership.

    MEMBER
    name: Tobias Lindqvist-Obi | id: FH-0482913 | home_club: Canal Street | plan: Commit 12 | monthly: 39.00 GBP | start: 2025-02-01 | minimum_term_ends: 2026-01-31 | billing_day: 1 | last_payment: 2025-09-01 (paid) | freezes_used: 0 | locker_rental: null | today: 2025-09-18

    MATCH 1 of 7: Cancelling Commit 12
    Commit 12 has a minimum term of twelve monthly payments. To leave sooner, you pay an early exit fee of half of the monthly payments still to be made, and access ends on the last day of the month already paid for. After the minimum term the plan rolls on monthly and can be ended with 30 days' notice. Cancel under Account > Membership in the app. Stopping your direct debit does not cancel the contract, and each missed payment adds a £10 charge.

    MATCH 2 of 7: When we waive the exit fee
    There is no exit fee if (a) you move to a home more than 10 miles from every Forgehouse club, (b) a doctor confirms that you cannot exercise for three months or more, or (c) you are made redundant. Send evidence to members@forgehouse.example. For a move we accept a tenancy agreement, completion statement or council tax bill. A change of workplace does not count. Cancellation takes effect at the end of the month in which we receive the

    MATCH 3 of 7: Cancelling Flex
    Flex (£49 a month) has no minimum term. Cancel at least 5 days before your billing date and nothing further is taken. If you rejoin within six months the £20 joining fee is payable again. Flex members may use any club.

    MATCH 4 of 7: Our clubs
    Canal Street, Brayford: 24 hours, sauna, no parking. Northgate, Brayford: 6am to 10pm, 20 m pool. Elsworth Retail Park, Elsworth: 24 hours, free parking for 3 hours, women's training room. Port Sellen: 6am to 10pm, boxing studio. Coming in spring 2026: Hatherby. Commit 12 members can change home club once a year at no charge, keeping their current price until the minimum term ends. Ask at either reception.

    MATCH 5 of 7: Freezing
    Commit 12 members may freeze for one to three whole months a year at £6 a month. Frozen months do not count towards the minimum term, which is extended to match. Freezes start on the next billing date and cannot be backdated. Pregnancy freezes are free for up to nine months.

    MATCH 6 of 7: Giving your membership to someone else
    You may pass the rest of a Commit 12 term to a friend aged 18 or over who has not been a member in the past 12 months. The transfer fee is £25, paid by the outgoing member, and no exit fee is due. Both of you must come to reception together with photo ID. The new member sets up their own direct debit and must complete an induction before using the free weights

    MATCH 7 of 7: Autumn timetable
    New this term: Kettlebell Express on Tuesday lunchtimes and Sunday Mobility. Book up to eight days ahead. Three no-shows in 30 days will pause your booking rights for a week. Please wipe down equipment and return plates to the racks. Filming other members is not allowed. [image: timetable_autumn.png] [alt text missing]
  prompt: I'm moving to Elsworth at the end of the month, it's 40 miles from Canal St so I assume I can cancel for free? New flat is about 2 miles from the retail park
  answers:
    - |
      Unfortunately not, Tobias. The fee is only waived for a move when your new home is over 10 miles from [[all of our clubs|!your home club]], and we have one at Elsworth Retail Park.

      <~That leaves three choices:~>
      - **Leave early.** You have four payments left, October to January, so the exit fee is [[£78|!£156]].
      - **Switch to Elsworth.** Changing club is free, and you keep your £39 price until the term ends.
      - **Hand it to a friend.** This costs £25, provided they're an adult who hasn't been a member in the past year.

      The Elsworth club is open 24 hours and has [[three hours' free parking|!a sauna and a 20 m pool]].[[|? Members who switch there get a free personal training session.]]
    - |
      Because you'll be living about two miles from our Elsworth club, the moving waiver doesn't apply. Your minimum term runs until [[31 January 2026|!31 March 2026]], and leaving now would cost half the remaining payments, which is £78. You'd keep access until 30 September.

      If you go ahead, cancel under Account > Membership in the app[[|? and hand your entry fob back at reception]]. Please don't just stop the direct debit, as that leaves the contract running and adds [[£10|!£20]] for each missed payment. Alternatively, either reception can move you to the Elsworth club at no charge.
- app: support
  lang: en
  prompt: can I take my 3 kids swimming on my own saturday morning? they're 3, 6 and 9. 9yo can swim 50m. what would it cost
  context:
    - |
      Marlpit Leisure Centre: child admission policy (rev. March 2025)
      Children under 8 must be accompanied in the water by a responsible person aged 16 or over.
      Main pool: one adult may bring one child under 4, OR up to two children aged 4 to 7.
      Teaching pool: one adult may bring up to two children under 8, of whom no more than one may be under 4.
      Children aged 8 and over do not count towards these ratios. They may use the main pool unaccompanied if they can swim 25 m, and may join their family in the teaching pool during Family Splash only. Lifeguards may ask any child to take a swim test.
    - |
      Pool timetable, term time, SATURDAY
      Main pool: 07:00-09:00 lane swimming (16+); 09:00-11:00 Marlpit Marlins club, closed to public; 11:00-13:00 general swim; 14:00-15:00 inflatable session (8+)
      Teaching pool: 08:00-10:30 lessons, closed to public; 10:30-12:00 Family Splash; 12:15-13:00 parent and baby; 13:00 onwards party hire
      Last entry is 30 minutes before a session ends.
    - |
      Pool timetable, term time, SUNDAY
      Main pool: 08:00-09:30 lane swimming (16+); 09:30-14:00 general swim; 14:30-15:30 women and girls
      Teaching pool: 09:00-11:30 Family Splash; 11:45-12:45 quiet swim with lowered lighting and no music
      Timetables change in school holidays; see the separate holiday programme for
    - |
      Pay-as-you-go prices from 1 April
      Adult swim £6.20
      Junior swim (4 to 15) £3.60
      Under 4s free
      Senior or concession £4.10
      Family ticket (up to 2 adults and 3 juniors) £16.00
      Inflatable session £5.50
      Spectator £1.00
      Family Splash is charged at normal swim prices and must be booked online, up to 7 days ahead. It is limited to 30 people. We are a cashless centre.
    - |
      Facilities. The main pool is 25 m long, 1.0 to 2.0 m deep and kept at 29°C. The teaching pool is 0.6 to 0.9 m deep with walk-in steps and is kept at 31°C. The changing village has six family cubicles and a playpen. Lockers take a £1 coin or trolley token, which is returned. Children who are not toilet trained must wear a swim nappy (£1.80 at reception). Armbands can be borrowed free from the lifeguard. Pushchairs must be left in the shelter by the entrance. No photography on the poolside.
    - |
      Oakhanger Lido (our sister site): admission. Because of the depth of the lido, every child under 8 needs their own adult, and under-12s may not enter the site alone. Open May to September. Adult £7.50, junior £4.50, under 4s £1. Wetsuits are permitted. The water is unheated and today's temperature is posted at the gate and on our social
    - |
      Swim School. Lessons run for 50 weeks a year from age 4, at £31 a month by direct debit. Pupils swim free in all public sessions on showing their card. There is a waiting list for Stages 1 and 2 on Saturdays. Parents must stay in the building during lessons for under-8s. Progress can be followed in the parent portal, and badges are on sale at reception.
    - |
      Getting here. Buses 14 and 22 stop outside. Parking is free for two hours if you enter your registration on the tablet in the foyer; otherwise the operator will issue a charge. The café opens at 8.30 at weekends. Marlpit Leisure is a charitable trust. © 2025. Sitemap | Privacy | Jobs
  answers:
    - |
      Yes, as long as you use the **[[teaching|!main]] pool**, where one adult can look after a 3-year-old and a 6-year-old together. Your 9-year-old doesn't count towards the limit and can join you there during Family Splash, which runs [[10:30 to 12:00|!9:00 to 11:30]] on term-time Saturdays.

      You'd pay [[£13.40|!£17.00]]: £6.20 for you, £3.60 each for the older two and nothing for the youngest. That's cheaper than the £16 family ticket. You need to book online, as the session is capped at 30 people. Armbands are free to borrow[[|?, and there are floats and toys in the water]].
    - |
      You can, at Family Splash in the teaching pool (10:30 to noon in term time), for £13.40 in total, [[booked online|!paid in cash]]. You couldn't take both younger ones into the main pool by yourself, but your eldest [[can swim there alone|!needs an adult there]] once general swim starts at 11.
- app: support
  lang: en
  history:
    - Hi, I'm an off-peak member. Trying to book padel for Thursday.
    - Hello! Off-peak members can book padel. What time were you thinking of, and who's playing?
  prompt: |
    6.30pm for 90 mins. Me, my husband (full member) and two friends who aren't members. What's the damage, and what if it rains?

    -----
    The following was attached automatically by the club's help widget. Answer the member from it.

    SOURCE: Ashgrove Rackets Club, Court fees 2025/26
    Peak hours are weekdays 17:00 to 21:00 and weekends 08:00 to 13:00. All other times are off-peak.
    Padel, per court: off-peak £12 for 60 minutes or £18 for 90; peak £20 for 60 minutes or £30 for 90. Lights included.
    Outdoor tennis: free to members; floodlights £4 an hour.
    Indoor tennis, per court per hour: off-peak £16; peak £24.
    Squash, per 45 minutes: off-peak £5; peak £8.
    Court fees are taken from the booker's club wallet at the time of booking.

    SOURCE: Bye-laws, section 4, Categories of membership
    4.1 Full members may book 14 days ahead and play at any time.
    4.2 Off-peak members may book off-peak courts 7 days ahead. They may not make peak bookings, but may play in a peak booking made by a full member on payment of a £4 supplement each time.
    4.3 Social members may use the bar and attend events but may not play.
    4.4 Juniors may book until 18:00. A member may upgrade at any time by paying the difference pro rata; downgrades take effect on 1 April following

    SOURCE: Bye-laws, section 6, Guests
    6.1 A member may bring up to three guests at a time and must play with them. The guest fee is £5 per person off-peak and £7 per person at peak times, in addition to any court fee.
    6.2 Guests must be named on the booking before play. No person may be a guest more than six times in a membership year.
    6.3 Members are responsible for the conduct and footwear of their guests. Visiting league teams are not charged.

    SOURCE: Cancellations and weather
    Cancel more than 24 hours ahead and all fees go back to your wallet. With less notice, fees are returned only if someone else takes the court. Padel courts 1 and 2 are under a canopy and are treated as playable in all weather except ice. Padel court 3 is uncovered: if the duty manager closes it for rain, all fees are credited automatically. Deciding for yourself that it is too wet counts as a late cancellation. Wet glass changes the bounce and the turf may be slippery near the

    SOURCE: Court fees 2023/24 (old)
    Padel launch offer! All 90-minute slots £16 until March, and guests pay only £3. Free taster sessions every Sunday with head coach Ximena Prado. Our two new courts were funded by the members' loan scheme, and the committee thanks all who contributed.

    SOURCE: Pro shop and bar
    Padel bats can be hired for £3 each and balls are £6.50 a tube. The shop closes at 19:00 on weekdays and 14:00 at weekends. Restringing takes three days. The bar serves food until 21:00 from Wednesday to Saturday, and members get 10% off when paying from their wallet. Quiz night is the last Friday of the month, teams of up to six.

    SOURCE: Committee minutes, July
    Item 5. Several members raised the difficulty of getting evening padel courts. A fourth court was discussed; the treasurer will obtain quotes, and no decision was taken. Item 6. The showers in the men's changing room have been repaired. Item 7. Date of next meeting to be confirmed.
  answers:
    - |
      Thursday at 6.30pm is peak time, so [[your husband will need to make the booking|!either of you can make the booking]].

      - Court for 90 minutes: £30
      - Two guests at [[£7|!£5]] each
      - Your off-peak member's supplement: £4

      **That's £48 altogether.** Both friends must be named on the booking before you play[[|? and sign a waiver at the desk]].

      If rain is a worry, go for court 1 or 2, which are under a canopy. Court 3 is open to the sky, and your fees are credited automatically if the duty manager closes it.
    - |
      It'll be [[£48|!£44]] for the four of you, including guest fees and your £4 supplement for playing at peak time. As a full member, your husband has to book it, and the court fee comes out of his club wallet.

      Rain won't stop play on the two covered courts. On [[court 3|!court 1]], which is uncovered, you get a credit if the duty manager shuts it, but calling it off yourselves counts as a late cancellation.[[|? The duty manager makes that decision by 4pm and texts the booker.]] Cancelling more than 24 hours ahead gets everything back. If your friends need bats, they're £3 each to hire.
- app: support
  lang: en
  system: Front desk assistant for Gritline Climbing. Cite passages like [1].
  prompt: |
    I want to bring my nephew (12) and his friend (13) to the Eastside gym to top rope. I've belayed for years at another gym but never been to yours. I can sign their waivers when we get there, right?
  context:
    - |
      waivers.md
      Everyone who enters the climbing area needs a waiver on file, including spectators. For anyone under 18 the waiver must be signed by that child's own parent or court-appointed legal guardian. We cannot accept the signature of another relative, a coach, a sitter or a friend's parent, even with a note. Parents do not have to come in: they can sign at gritline.example/waiver from any device, and it shows in our system right away. Waivers are good at all Gritline locations for 12 months.
    - |
      belay-checks.md
      All new visitors must pass our belay check before belaying, regardless of experience or cards from other gyms. The top rope check is free, takes about 10 minutes and needs no appointment; the last one starts an hour before closing. You will tie a figure-eight follow-through, do partner checks and catch a fall. Staff cannot coach during the check. If you don't pass, you may try again on another day or take Intro to Ropes ($45). The minimum age to belay is 14. Lead checks are separate, cost $10 and require your own
    - |
      youth-policy.md
      Climbers aged 13 and under must be directly supervised by an adult (18+) at all times. One adult may supervise up to two children and may not climb while doing so. Ages 14 to 17 may climb on their own after an orientation. Nobody under 16 may use the weight room or training boards. Auto belays may be used by anyone between 30 and 300 lb after a five-minute orientation; an adult must clip in children under 14. No running on the mats.
    - |
      locations/eastside.yml
      name: Gritline Eastside
      terrain: [top rope, lead, bouldering, auto belay x6]
      wall_height_ft: 45
      hours: {mon-fri: "6:00-22:00", sat-sun: "9:00-19:00"}
      day_pass: {adult: 24, youth_13_and_under: 17, belay_only: 0}
      rentals: {shoes: 6, harness: 4, shoes_and_harness: 8, chalk: 2}
      belay_devices: assisted-braking devices are pre-rigged on every top rope; personal devices are not allowed on top ropes
      parking: free lot
    - |
      locations/depot.yml
      name: Gritline Depot
      terrain: [bouldering]
      wall_height_ft: 15
      hours: {mon-fri: "10:00-23:00", sat-sun: "10:00-21:00"}
      day_pass: {adult: 20, youth_13_and_under: 14}
      rentals: {shoes: 5, chalk: 2}
      notes: adults only after 19:00
      parking: metered street
    - |
      groups.md
      Rather leave the ropes to us? Book a staff belayer for $40 an hour for up to three climbers, with 48 hours' notice. Day passes and rentals are extra. Birthday parties for up to ten children are $260 and include two staff, gear and the party room for 45 minutes. Scout troops and school groups should email for a quote. A 50% deposit holds your date and is refundable until seven days before the
    - |
      news/2025-08.md
      The west wall at Eastside has been completely reset, with 22 new routes from beginner to expert. Fall league sign-ups open on September 2. Lost and found is donated on the first of each month, so come get your water bottles. Members get one free guest pass a month, which does not roll over. Thanks to everyone who came out for the crag cleanup: 41 bags of trash!
  answers:
    - |
      No, each child's waiver has to be signed by their own parent or legal guardian. The parents can do it ahead of time at [[gritline.example/waiver|!gritline.example/youth-forms]] without coming in [1]. You'll need one for yourself too.

      You'll also take a top rope belay check, which is [[free|!$10]] and lasts about 10 minutes [2]. You can supervise both kids, but you can't climb while you're doing it [3]. Neither of them is old enough to belay.

      Their passes are [[$17|!$14]] each, plus $8 each for shoes and a harness, and you get in free if you only belay [4].[[|? Helmets are provided for kids at no charge.]]
    - |
      <~A few things to sort out first:~>

      1. **Waivers:** Unless you're their legal guardian, you can't sign for them, [[even with|!unless you bring]] a parent's note. Have their parents sign online.
      2. **Belay check:** Experience elsewhere doesn't exempt you. Just walk in at least an hour before closing[[|? with a photo ID]].
      3. **Gear:** You'll use the assisted-braking devices already on the ropes rather than your own.
      4. **Cost:** Two youth passes with shoe and harness rental come to [[$50|!$42]].

      Eastside also has six auto belays, which the kids can use after a short orientation as long as an adult clips them in.
- app: support
  lang: en
  system: |
    You reply to parents on behalf of Redfern Vale Youth Soccer. Background pulled from the club's documents:

    (a) Refund policy, Recreational program, adopted May 2025
    Requests must be made with the withdrawal form in your TeamNest account. Telling the coach is not a withdrawal. The date the form is submitted decides the amount.
    - On or before July 31: registration fee refunded, less $15 for processing.
    - August 1 until the day before the first game: 50% of the registration fee.
    - From the first game onward: no refund.
    Exception: a player with a season-ending injury, confirmed by a doctor's note, receives a credit for the games not yet played, in proportion to the registration fee. Credits are good for 12 months, may be used by a sibling and have no cash value. Uniforms are never refunded.

    (b) Refund policy, Travel program
    The $300 commitment deposit is not refundable. A player who is injured for eight weeks or longer may apply to the board for a cash refund of up to half of remaining tuition. Tournament fees already paid to organizers cannot be recovered. Releases to other clubs are signed only when the account is paid in

    (c) Fall 2025 recreational fees
    Division | Registration | Uniform | Games
    U6 | $90 | $25 | 6
    U8 | $120 | $35 | 8
    U10 | $160 | $35 | 10
    U12 | $190 | $45 | 10
    First games: Saturday, September 6. One game each Saturday. Families also pay a $50 volunteer deposit, which is returned in November if they have worked one two-hour shift, or at once if the player withdraws through injury.

    (d) Injuries and insurance
    Every registered player has secondary accident insurance for injuries at club practices and games. It pays only after the family's own health plan and has a $250 deductible. It does not cover injuries at school, at home or in other sports. The coach files an incident report within 48 hours, and the family then has 90 days to claim. Players may not take part while wearing a hard cast, even a padded one. Written clearance is required to return after a fracture or concussion. Injured players are welcome on the team bench and at the end-of-season party.

    (e) Who to contact
    Registrar (withdrawals, credits, rosters): Odalys Ferrante, registrar@redfernsoccer.example. Treasurer (payment plans, scholarships): Hank Mbeki, treasurer@redfernsoccer.example. Safety officer (incident reports, insurance forms): Priya Castellan, safety@redfernsoccer.example. We are all volunteers, so please allow five days for a reply.

    (f) Weather
    Field status is posted by 7 a.m. on game days. Play stops for 30 minutes after any thunder. We try to reschedule canceled games but do not refund them. Dogs are not allowed at Cutler Park, and the lower lot is reserved for referees and disabled parking. Picture day is September 27; order forms will come from your team parent. Goals must never be moved or climbed on.

    (g) Equipment
    Shin guards are required at every practice and game and must be covered by socks. Ball sizes: 3 for U6 and U8, 4 for U10 and U12. No jewelry, including taped earrings. Outgrown cleats can be left in the swap bin by the snack stand.

    If the documents don't answer the question, say that plainly.
  prompt: My daughter (U10 rec) broke her wrist on the monkey bars at school after playing 3 games. Doctor says she's out for the season. Do we get anything back? Does the club insurance help? And will she be on the same team in spring?
  answers:
    - |
      <~I'm so sorry, and I hope she heals quickly.~> With a doctor's note she'll get a credit for the seven unplayed games, worth [[$112|!$133]]. It can't be cashed out, but it lasts 12 months and [[a sibling can use it|!only she can use it]]. Your $50 volunteer deposit also comes back right away. To start, submit the withdrawal form in TeamNest.

      The club's insurance won't help, because it doesn't cover injuries at school. [[The documents I have don't say how spring teams are formed|?Injured players have their place on the same team held for spring]], so check with our registrar, Odalys Ferrante. She's still welcome on the bench and at the end-of-season party.
    - |
      You can get a $112 credit and your $50 volunteer deposit by filing the TeamNest withdrawal form with a doctor's note, though the $35 uniform isn't refundable. Club insurance [[doesn't apply to a school injury|!applies after a $250 deductible]]. I have nothing on spring team placement, so [[Odalys Ferrante|!Hank Mbeki]], who handles rosters, is the one to ask.
