- app: summary
  lang: en
  prompt: Write show notes for this episode.
  context:
    - |
      ep_088_final.mp3 | auto transcript | speakers labelled by editor | 00:00-14:52
      [00:00] JUNO: This is Small Batch, I'm Juno Akande, and today I'm in a very cold room with Petra Valk of Saltmarsh Creamery.
      [00:14] PETRA: Eleven degrees. You get used to it.
      [00:19] JUNO: You weren't always a cheesemaker.
      [00:22] PETRA: No, I was a dental hygienist for twelve years. My husband's the one who was in farming, his parents had cows. People assume we took over their herd but that was sold long before. We started in 2016 with, um, nineteen sheep and a borrowed vat.
      [01:40] JUNO: And now?
      [01:42] PETRA: A hundred and forty milking. We went up to two hundred at one point and it was miserable, I never saw the cheese, I only saw feet. So we came back down.
      [03:05] JUNO: Tell me about the bad year.
      [03:09] PETRA: 2019. The wheels started blowing, like, swelling up and cracking at about six weeks. We threw out nine hundred kilos. I was sure it was the water, I had the well tested twice. And it was the silage. Spores get from the feed into the milk. We went over to hay only and it's never come back.
      [05:30] JUNO: Did insurance help?
      [05:32] PETRA: (laughs) No. My sister lent us fifteen thousand. Paid her off last spring.
      [06:10] JUNO: Quick break. Small Batch is supported by Tallybird, bookkeeping for people who hate bookkeeping. Use code BATCH for two months free at tallybird.example. Okay. So the supermarket called.
      [07:02] PETRA: After Grey Heron won the gold, yeah. That's the hard one, aged nine months. Everyone thinks it was the blue that won, but Little Egret's only ever had a bronze. And they wanted it in sixty stores, and we did the sums for a month, and said no. They pay at ninety days. I'd have been lending money to a supermarket.
      [09:15] JUNO: So where does it all go?
      [09:18] PETRA: Half to restaurants, about thirty percent is the subscription box, the rest is the two markets. The box is the best margin by a mile.
      [09:50] JUNO: Who's doing all this? It can't be just the two of you.
      [09:54] PETRA: Four of us full time, and a student at lambing. Sheep only milk from about February to September, so in winter it's turning cheeses and mending things and, you know, speaking to each other again. I start at half four in the season. [background noise] Sorry, that's the compressor, it does that.
      [10:20] JUNO: And the whey?
      [10:22] PETRA: Goes to a neighbour's pigs. We get a ham at Christmas. It's the only contract I've never had to chase.
      [10:44] JUNO: Raw milk or pasteurised?
      [10:47] PETRA: Heron's raw, the blue is pasteurised. I'm not religious about it. I've had dull raw cheese and wonderful pasteurised cheese.
      [11:58] JUNO: What would you tell someone who's listening on their commute and dreaming?
      [12:03] PETRA: Buy the milk. Don't buy the animals. Make cheese from somebody else's milk for two years and find out if you like washing up, because it's eighty percent washing up. We did it backwards.
      [13:20] JUNO: What's next?
      [13:22] PETRA: We'd like to do classes. Maybe next autumn, if we get permission for the barn, we haven't even applied yet so don't email me. [inaudible] yoghurt, but that's his idea, not mine.
      [14:30] JUNO: Petra, thank you. Next week I'm talking to a man who makes vinegar in a disused chapel. If you like the show, tell one friend. Just one. Bye.
  answers:
    - |
      Juno Akande visits Petra Valk, who spent twelve years as a [[dental hygienist|!dairy farmer]] before making cheese at Saltmarsh Creamery.

      <~**In this episode**~>
      - She started in 2016 with 19 sheep and now milks [[140|!200]].
      - In 2019 she binned 900 kg of cheese, a disaster eventually traced to [[the flock's silage|!the farm's well water]].
      - She turned down a 60-store supermarket deal over its 90-day payment terms.
      - Her advice to beginners is to work with bought-in milk for two years before owning animals.

      The episode is sponsored by Tallybird, where the code BATCH gets you two months free.[[|? Listeners also get 10% off their first Saltmarsh box.]]
    - |
      <~What does it take to survive as a small cheesemaker?~> Petra Valk of Saltmarsh Creamery talks about the year her wheels swelled and split, and the loan from her sister that she has since repaid. She explains why she said no to a supermarket after her nine-month hard cheese, [[Grey Heron|!Little Egret]], took gold. Restaurants buy half of what she makes and markets about [[a fifth|!a third]], but the subscription box has the best margin. She hopes to run classes, although she [[has yet to apply for|!has just been granted]] permission for the barn. Next week's guest makes vinegar in an old chapel.
- app: summary
  lang: en
  system: You are a research assistant. Answer only from the interview supplied and separate what the participant said from what the interviewer suggested.
  prompt: |
    Main pain points from P7? And would she pay for the route optimiser?

    Study: Dispatch discovery, round 2 / Participant P7 / office manager, plumbing and heating firm / consent to record: yes

    Interviewer: How big is the team you're scheduling?
    P7: Nine engineers, plus two apprentices who ride along so I don't book them separately. It's me on the desk and Colm does Fridays.
    Interviewer: Walk me through this morning.
    P7: So I'm in at seven. I open Vanlark, and I open my spreadsheet, and
    Interviewer: Sorry, what's the spreadsheet for?
    P7: Who's qualified for what. Only four of them can do oil boilers. Vanlark will happily let me send anybody to anything. Last month I sent a lad fifty minutes out to an oil job he couldn't touch. That's happened three times this year. If you fix one thing, fix that.
    Interviewer: Got it. What else slows you down?
    P7: When someone's off sick. I have to drag every job over one at a time, and each drag texts the customer. So if I move it and then change my mind, Mrs Whoever gets two texts and rings me. It's about forty minutes to redo one person's day.
    Interviewer: Would an undo button help?
    P7: Not really, the text has gone by then. I want to shuffle everything and then press send once.
    Interviewer: And the mobile app, we've heard it's slow?
    P7: Ours don't say slow. They say it loses the photos when there's no signal. Basements, mostly. The notes are fine, the notes save. It's just pictures. So now they take them on the normal camera and message them to me and I upload them.
    Interviewer: Have you contacted our support about any of this?
    P7: Once, on the chat. She was very nice and said she'd pass it on, and that was, what, February? I don't like to keep on.
    Interviewer: Do you use the reports tab at all?
    P7: I looked when we first got it, three years ago. The owner wants one number, which is how many jobs we had to go back to, and it isn't in there, so I count them on a Friday with a pencil. Ten minutes. It's not a big thing, don't write that down as a big thing.
    Interviewer: How about invoicing?
    P7: Oh, that I love. It used to be my whole Thursday and it's an hour now. That's why we've stayed, honestly. We did have a demo from Jobwick in the winter, but it didn't link to our accounts package, so that was that.

    [recording paused 2 min, participant takes a call]

    Interviewer: I'm going to show you a concept. This reorders each engineer's day to cut driving. We think it could save about 15 percent on fuel.
    P7: Hm. Does it know about school pick-up? Because Dev has to finish near home by three.
    Interviewer: Not in this version.
    P7: Then I'd be overriding it all day. It's pretty. We're mostly in one town, though. I could see it for a firm that covers a whole county.
    Interviewer: If it were eight pounds per engineer per month?
    P7: On top? We're on twenty-two each already. I wouldn't put that forward. It's not my decision anyway, it's Maureen's, she owns the place, but she'd ask me and I'd say no. I'd try it if it was free.
    Interviewer: Is there anything you would pay more for?
    P7: I don't think I should have to pay for the qualifications thing, that ought to just be there. Maybe automatic service reminders. I couldn't give you a figure.
    Interviewer: Can we come back to you with a prototype?
    P7: Yes, but not October, that's when everybody's heating goes on.
  answers:
    - |
      <~**Pain points**~>
      1. Her top complaint is that Vanlark ignores qualifications, which has led to an engineer being sent to a job he couldn't do [[three times this year|!three times this month]].
      2. Reassigning a sick engineer's jobs takes about [[40|!50]] minutes, and every move texts the customer.
      3. The mobile app drops [[photos|!job notes]] when there's no signal.

      <~**Route optimiser**~>
      She wouldn't recommend it at £8 per engineer a month, though she'd try it for free. The firm works mostly in one town, and the concept can't handle constraints like a school run. The 15% fuel saving was [[the interviewer's estimate|!her own estimate]]. The final decision would be the owner's, Maureen's.
    - |
      P7 struggles most with the lack of qualification checks, followed by one-at-a-time rescheduling and photos lost offline[[|? on older Android phones]]. She would advise against buying the optimiser, which would add [[£72|!£198]] a month for her nine engineers. The only extra she might pay for is [[automatic service reminders|!qualification matching]], and she named no price.
- app: summary
  lang: en
  prompt: I'm writing a museum label about the 1968 flood. What does Mr Orrell say he saw himself, and what's second hand?
  context:
    - |
      Skelder Valley Oral History Project. Accession OH/1994/031. Tape 1, side B.
      Interviewee: Stanley Orrell, b. 1947, former lock-keeper's assistant. Interviewer: Maud Ferriby. Recorded 8 March 1994. Transcribed verbatim; dialect partly standardised.

      MF: You were saying it had rained all week.
      SO: Four days. And it was on top of snow, that's what did it. I was on at Cawder Lock with Mr Haigh, and he sent me out to read the gauge every half hour. At ten at night it was nine foot. By midnight I couldn't read it, because the board only went to twelve and it was under.
      MF: What did you do?
      SO: Telephone was dead. So he says, take the bike and knock up Dyehouse Fold. That's the low street, sixteen houses. I went along braying on doors with a windlass. They all came out bar old Mrs Tunney, she went upstairs with her cat and stopped there two days. She was right as rain.
      MF: Where did people go?
      SO: Up to the Methodist schoolroom. It's been written since that it was the Co-op hall, but it wasn't, I carried a bairn up there myself.
      MF: And did you see the bridge go?
      SO: No. I've let folk think so, in the pub. I heard it, about three in the morning, like coal going down a chute. It was my cousin Alec that saw it, he was a constable. He always said a timber barge had broke loose and hit the middle pier. Others say it just went with the weight of water. I never saw any barge, after.

      OH/1994/031 page 7

      MF: What was it like when it got light?
      SO: Blue. That's what nobody believes. It had been through the dye works store and the whole street was blue, up to the window sills, sheep and all. I saw that. It was on the walls till summer.
      MF: Was anybody killed?
      SO: Not in our town. I was told there was a man drowned at Netherby, a farmer going after his beasts, but I never knew his name and I couldn't swear to it.
      MF: The newspaper says two hundred homes.
      SO: Well, they'd have counted. I didn't.
      MF: How did you manage without the bridge?
      SO: Army put one up, a metal one. Nine days it took them, I watched them every dinner time. Until then it was seven miles round by road. Temporary, they said, and we had it eleven year.
      MF: Was there any help, money?
      SO: There was a mayor's fund. My mother said Dyehouse Fold got twenty-five pound a house and a roll of lino, she had that from a woman at chapel. We were up the hill so we got nowt, and didn't need it.
      MF: Had you been at the lock long?
      SO: Since I left school. My father was in the mill and he said, anything but the mill. It was greasing paddles, mainly, and cutting grass, and fishing out what folk had thrown in. There were still a few coal boats then, two or three a week. Mr Haigh had been there since before the war and he wore a collar and tie to do it. He kept a book with every boat in. I don't know what became of that book, you might ask his daughter, she's at [place name unclear].
      MF: Were you ever thanked?
      SO: Mr Haigh got a letter from the Navigation. I got told off for losing the windlass. [laughs]
      MF: And you stayed on the canal?
      SO: While 1975. Then I went on the buses.

      [Tape ends. Transcriber's note: the month of the flood is not stated on this side. Side A is damaged and has not been transcribed. Copyright assigned to the project; quotation permitted with acknowledgement.]
  answers:
    - |
      <~**First hand**~>
      - He found the gauge at Cawder Lock at nine feet at 10 pm and submerged by midnight.
      - He roused the [[sixteen|!twelve]] houses of Dyehouse Fold.
      - He carried a child up to the Methodist schoolroom[[|? wrapped in his own overcoat]].
      - At daybreak he saw the street stained blue from the dye works.
      - He watched the army put up a replacement bridge over nine days.

      <~**Second hand**~>
      - He only heard the old bridge fall, and the story of a barge striking it came from [[his cousin Alec|!Mr Haigh]].
      - He was told of a drowning at Netherby but couldn't vouch for it.
      - The relief of £25 a house is something his mother heard from a woman at chapel.
    - |
      The safest material for a label is his night of knocking on doors and the blue street next morning, both of which he experienced directly. He is firm that people sheltered in [[the Methodist schoolroom|!the Co-op hall]], whatever has been written since. He [[admits he didn't see|!confirms that he watched]] the bridge collapse, which he puts at about 3 am. The figure of 200 homes comes from the newspaper, by way of the interviewer. The transcript doesn't give the month of the flood. You may quote him as long as you give an acknowledgement[[|? and send the project a copy of the label]].
- app: summary
  lang: en
  prompt: |
    tl;dr pls. mainly who's injured and whether Sol is leaving

    Radio Wexcombe Sport, post-match, Wexcombe Athletic Women 2 Dunmarrow 2. Captions generated automatically and may contain errors.

    >> I'm with head coach Renata Kilbride. Renata, two up at half time, is that two points dropped?
    >> Course it is. First half's the best we've played all year. Maya's header, then Sol with the free kick, and we should have had four. Then we give away a daft penalty on the hour and we stop passing. The equaliser's what, 88 minutes? From our own throw. That's on me as well, I went to a back five too early and invited them on.
    >> Any complaints about the penalty?
    >> None. I've seen it back, it's a foul. I thought the referee was good actually.
    >> You lost Tess Oyelaran before the break, that looked nasty.
    >> It's the ankle, not the knee, I know people were worried because of last year. She's in a boot. She'll have a scan on Monday and till then I'd be guessing, so I won't.
    >> And Bri Costigan came off too.
    >> Just cramp. She's fine, she'll train Tuesday.
    >> Where are you with the goalkeeper?
    >> Hanne's had the splint off the finger. She's two weeks away, so she misses the cup tie and hopefully is back for Port Aldous. But I want to say young Effie's been terrific. She's seventeen, that's three starts, and she couldn't do anything about either goal.
    >> Now Sol Ibarra, eleventh of the season today. There's a report that Kingsmere City have bid forty thousand.
    >> There's been a bid. I'm not going to say who from and I don't know where that number's come from. We turned it down on Thursday. She's got eighteen months on her contract and she hasn't asked to go.
    >> So she'll be here when the window shuts?
    >> I'd love to promise you that. I've been in the game too long. If something silly comes in, the board have a decision to make. As of now there's nothing on the table.
    >> A word on Maya Lindo, first goal for the club.
    >> Delighted for her. She came from two divisions down in the summer, she's still doing shifts as a paramedic, and she stays behind after every session. People forget most of this squad are at work at eight tomorrow. She's been getting in the right places for weeks so it was coming.
    >> The pitch held up, after all that rain.
    >> That's Len and the volunteers, they were here at six with forks. We passed an inspection at half ten and honestly I didn't think we would. [Music] [Applause]
    >> Anyone coming in?
    >> We'd like a centre half on loan. We've spoken to two clubs. Nothing's close.
    >> That point leaves you fourth, three behind Dunmarrow in third, with a game in hand. Is promotion still the aim?
    >> Top two go up and we're seven off second, so it's hard, but there's ten to play. I'm not giving it up in January.
    >> Cup next Sunday, away at Fellgate.
    >> Yeah, on the plastic pitch. We'll be without Jo Marsh, that was her fifth yellow today so she sits out one. I'll go strong, I'm not resting people. The club's putting on a free coach for supporters, I think it leaves at ten but check the website, I'll get in trouble.
    >> And over twelve hundred here today.
    >> Twelve hundred and six, they told me, which is a record for us. I'm only sorry we didn't send them home happy.
    >> Renata, thanks. Back to you in the studio, Phil, where I gather there's been a late goal in the
    >> There has indeed, Wexcombe's men have lost one nil at Harbury, more on that after the travel.
  answers:
    - |
      Tess Oyelaran hurt her [[ankle|!knee]] and has a scan on Monday, Bri Costigan only had cramp, and keeper Hanne is about two weeks from returning. The club rejected a bid for Sol Ibarra [[from a side the coach wouldn't name|!that the coach confirmed was Kingsmere City's]]. Sol hasn't asked to leave, but Kilbride wouldn't guarantee she stays.
    - |
      - **Tess Oyelaran:** She's in a boot with an ankle injury, and [[there's no timescale before Monday's scan|?the physio fears ligament damage]].
      - **Bri Costigan:** It was just cramp, so she'll be training on Tuesday.
      - **Hanne:** Her finger keeps her out of the cup tie at [[Fellgate|!Port Aldous]].
      - **Jo Marsh:** She's banned for [[one game|!three games]] after a fifth booking.
      - **Sol Ibarra:** An offer was turned down on Thursday and there's no live bid. She has a year and a half left on her deal[[|?, and talks on an extension have begun]]. The coach admitted a huge offer would give the board something to think about.
- app: summary
  lang: en
  prompt: Where do the two guests actually disagree, and where do they agree?
  context:
    - |
      The Curb Cut, episode 41: "Was free transit worth it?" Transcript part 1/2 (lightly edited)

      HOST (Lyle Prentiss): Marlow Falls made its buses free for eighteen months, and the pilot ends in December. With me are Dr. Ines Carvalho, who led the university's evaluation, and Gordon Teague, who ran the transit agency until 2021 and now chairs the Riders' League. Ines, the headline?

      CARVALHO: Boardings went from 20,000 a weekday to 27,000. Stops got quicker, too, because nobody's feeding a farebox. And among riders earning under thirty thousand, missed medical appointments fell by about a fifth. That's self-reported, I should say.

      TEAGUE: And I don't dispute a single one of those numbers. It's a good study. Ask her who the new riders are.

      CARVALHO: Of the new trips, 45 percent would have been walked or biked, 12 percent would have been by car, and the rest wouldn't have been made at all.

      TEAGUE: So it's not a climate policy.

      CARVALHO: It isn't, and I wish the mayor would stop saying that it is. It's an anti-poverty policy. Those trips that weren't being made are the whole point.

      HOST: What does it cost?

      CARVALHO: We gave up 5.2 million a year in fares, but collecting them cost 0.9, so 4.3 net.

      TEAGUE: For which I could run the six busiest routes every ten minutes instead of every twenty. When we survey our members, frequency comes first and price comes fourth. A free bus that doesn't come is no use to you.
    - |
      The Curb Cut, episode 41. Transcript part 2/2

      HOST: Gordon, you'd just bring the fare back?

      TEAGUE: The dollar fifty, yes, with a free pass for anyone on a low income.

      CARVALHO: We had a half-price pass before, and only a third of eligible people ever signed up. Paperwork keeps out precisely the people you're after.

      TEAGUE: Then enroll them automatically when they get food assistance.

      CARVALHO: That would be better. It would still miss a lot of people. I'd keep it free for all.

      HOST: A listener, Paloma, writes that the buses feel less safe.

      CARVALHO: Total incidents are up, but per boarding they're flat. Disputes with drivers are down, since most of those were about the fare.

      TEAGUE: Drivers tell me a different story about the late evening, people riding end to end all night. That's anecdote, I admit. But I think the reports undercount it, because they've stopped bothering to file.

      CARVALHO: I've seen no sign of that.

      HOST: Another listener, Abe, asks about paratransit.

      CARVALHO: It went free as well, and bookings rose so quickly that people now have to call three days ahead. That's outside what we were asked to evaluate, so I only know what the agency has published.

      TEAGUE: They've had two vans on order for a year. Everybody in the country is waiting for vans.

      HOST: The federal grant that paid for this is gone in December. Then what?

      TEAGUE: Downtown parking. It's been a dollar an hour since 2009.

      CARVALHO: There we're on the same side. Raise it, whichever way you spend it. What I would not do is a sales tax.

      TEAGUE: Nor would I.

      HOST: Council votes October 28. Predictions?

      TEAGUE: They'll punt. Six-month extension.

      CARVALHO: I don't do predictions.

      HOST: The Curb Cut is produced by Annika Roe. Members get the extended cut at curbcut.example/join.
  answers:
    - |
      They agree on more than they dispute. Teague [[accepts|!questions]] Carvalho's ridership findings, including the rise from 20,000 to 27,000 weekday boardings. Neither sees free buses as a climate measure, since just [[12%|!45%]] of the new trips replaced driving. Both would raise money from downtown parking and avoid a sales tax.

      The real split is over how to spend the $4.3 million a year. Carvalho would keep buses free for everyone, because only a third of those eligible took up the old discount pass. Teague would restore the $1.50 fare, exempt low-income riders and [[double|!triple]] frequency on the six busiest routes.[[|? He points to a neighboring city where that approach lifted ridership.]] They also differ on whether incident reports capture late-evening problems.
    - |
      | Topic | Carvalho | Teague |
      |---|---|---|
      | Ridership | Up [[35%|!27%]] | Doesn't contest it |
      | Fares | Keep free for all | Charge again, with a free low-income pass |
      | Safety | Incidents per boarding are [[unchanged|!rising]] | Suspects underreporting, on anecdotal evidence |
      | Funding | Higher parking charges | Higher parking charges |

      Carvalho grants that automatic enrollment would be an improvement but thinks it would still leave many people out. Teague expects the council to [[extend the pilot by six months|!end the pilot on schedule]] when it votes on October 28, while she declines to guess.
