- app: summary
  lang: en
  system: You are the mail assistant for Carys Oyelaran (carys@thistledown.example).
  prompt: Where did we land with the venue? Then draft a reply to Matthias confirming.
  context:
    - |
      From: Matthias Orlo <events@kelderhall.example>
      To: Carys Oyelaran <carys@thistledown.example>
      Cc: Ben Achterberg <ben@thistledown.example>
      Date: Wed, 14 May 2025 16:22
      Subject: RE: RE: Thistledown autumn offsite - quote Q-3381 (rev C)

      Dear Carys,

      Good news: the wedding party has released the Orangery, so I can offer it to you on 8-9 October after all, in place of the Library. Room hire is £900 a day rather than the Library's £650.

      Revision C, for 46 guests:
      Orangery, 2 days: £1,800
      Day catering, £38 per person per day: £3,496
      Dinner on the 8th, £52 per person: £2,392
      Bedrooms, 40 at £115 including breakfast: £4,600
      Total £12,288 excluding VAT

      I have taken off the £240 for projector and microphones as a gesture for all the back and forth. I'm afraid I can't move on corkage, which stays at £18 a bottle.

      I can hold the dates until Friday 23 May. To secure them we need the signed contract and a 25% deposit. Final numbers and dietary requirements are due 14 days before arrival.

      The sharing menu is the same price as the three courses, so I have noted that on the booking. Our wifi was replaced last winter and managed a conference of 120 in March without complaint. The bar closes at 11pm unless you tell me otherwise. The Orangery does get warm in the afternoon, even in October, but there are blinds and the doors open on to the terrace, which you are welcome to use for breaks. There is free parking for 60 cars, with two charging points.

      To Ben's question, we have two step-free bedrooms, both in the Coach House. Let me know if you want either.

      Kind regards,
      Matthias Orlo | Events Manager | Kelder Hall
      Winner, Rural Venue of the Year 2023

      > On 12 May 2025, at 09:10, Carys Oyelaran wrote:
      >
      > Hi Matthias, we're now 46 rather than 52, as the Lisbon team won't be travelling. Six of us live
      > nearby and don't need rooms. The Library worries me a bit with no daylight for two days. Is there
      > really no chance of the Orangery? And could you do anything on the AV or the corkage?
      > Ben also asks how many accessible bedrooms you have.
      >
      > Sorry for the slow reply, I was at a trade show for most of last week. For the dinner, we'd prefer
      > the sharing menu to the three courses if it's the same price, and we don't need a late bar. We were
      > at Wexcombe Priory last year and the main complaint was the wifi, so can I check that yours will
      > cope with everyone on laptops at once?
      >
      >> On 7 May 2025, at 14:47, Matthias Orlo wrote:
      >>
      >> Dear Carys, unfortunately 1-2 October has now gone. I can do 8-9 October, but only in the
      >> Library, as the Orangery is on hold for a wedding set-up. Revision B for 52 guests comes to
      >> £13,486 excluding VAT, with AV. Check-in is from 3pm and we can store luggage. We don't run a
      >> shuttle, but Dale Cars will do a minibus from the station for about £70 each way.
      >>
      >>> On 2 May 2025, at 11:03, Carys Oyelaran wrote:
      >>>
      >>> Hello, we're looking for a venue for about 50 people on 1-2 October, one night, with a
      >>> bright main room and dinner. Could you send a quote?

      This email and any attachments are confidential. Kelder Hall Ltd is registered in England. Cancellations within 60 days of arrival are charged at 50%, and within 21 days in full.
    - |
      From: Ben Achterberg <ben@thistledown.example>
      To: Carys Oyelaran <carys@thistledown.example>
      Date: Wed, 14 May 2025 17:05
      Subject: Fwd: RE: RE: Thistledown autumn offsite - quote Q-3381 (rev C)

      Just us. That's under the 13k ex VAT that Ruth signed off, so go for it. We need one of the step-free rooms, for Idris. Skip bringing our own wine, at that corkage it's not worth it.

      Finance only does payment runs on Tuesdays, so the deposit would go on the 20th, as long as he gets us an invoice by Monday with PO-7745 on it. (Not 7712, that was the summer party.) I'll sign the contract tomorrow.

      Haven't thought about transport yet. Later problem.

      B

      Sent from my phone

      > Good news: the wedding party has released the Orangery, so I can offer it to you on 8-9 October
      > after all, in place of the Library. Room hire is £900 a day rather than the
      > [Quoted text hidden]
    - |
      From: Ruth Szabo <ruth@thistledown.example>
      To: Carys Oyelaran <carys@thistledown.example>
      Date: Wed, 14 May 2025 17:31
      Subject: Automatic reply: offsite budget

      I'm away until Tuesday 27 May with no access to email. Ben can approve anything within budgets already agreed. For everything else, please contact the office.
  answers:
    - |
      Kelder Hall can give you the Orangery on 8–9 October for [[£12,288|!£13,486]] before VAT, and Ben has said to go ahead.

      <~Here's a draft:~>

      <~Dear Matthias,~>

      We'd like to confirm revision C, for [[46|!52]] guests and 40 bedrooms. Thank you for dropping the charge for the [[projector and microphones|!corkage on our own wine]]. Please reserve one of the step-free rooms in the Coach House. Could you send the deposit invoice by Monday, quoting [[PO-7745|!PO-7712]], so that we can pay on 20 May? Ben will sign the contract.

      <~Best wishes,~>
      <~Carys~>
    - |
      You got the room you wanted, a week later than your original dates, and the quote is [[£712|!£1,198]] under Ruth's budget. The hold expires on [[23 May|!27 May]]. Transport is still unarranged.

      <~Hi Matthias,~>

      <~That's wonderful news, thank you!~> We're happy to take the Orangery for 8 and 9 October. Our finance team can pay the 25% deposit on Tuesday 20 May if your invoice reaches us by Monday with PO-7745 on it. We'll need [[one|!both]] of the accessible bedrooms, and we won't be bringing our own wine. I'll send final numbers and dietary needs two weeks before we arrive.[[|? We expect about eight vegetarians.]]

      <~Carys~>
- app: summary
  lang: en
  prompt: |
    got cc'd on this at the very end, no idea what's going on. tl;dr and is there anything I (Wen) have to do

    From: Aurelio Banks <a.banks@corvidtools.example>
    Sent: Thursday, September 25, 2025 8:14 AM
    To: Petra Nyquist <petra@halvorsenfreight.example>
    Cc: Wen Tsai <w.tsai@corvidtools.example>; Marcy Dole <m.dole@corvidtools.example>
    Subject: RE: [EXTERNAL] RE: Container HLVU 482210-7 held at port

    Petra, thanks. We accept the split. Go with the Monday delivery.

    Adding Wen from AP. Wen, please pay Halvorsen's invoice 90418 once the corrected version comes in, not the one that's in the system now. It has to be paid by October 3. The extra duty gets pulled automatically from our customs account so don't pay that one by hand, just code it to 5120.

    Marcy, please let Brandt Hardware know their order ships the 30th.

    Aurelio

    -----Original Message-----
    From: Petra Nyquist
    Sent: Wednesday, September 24, 2025 4:51 PM

    CAUTION: This message came from outside the organization.

    Aurelio,

    Customs released the container at 2 pm today. The final storage bill is 8 days at $225, so $1,800. I've spoken to my manager. You're right that we sat on the corrected paperwork from Friday to Monday, so we will absorb three days and bill you for five. The exam fee of $640 is yours either way. I'll void the current invoice and send a corrected one by Friday.

    The terminal has stopped the storage clock now that we've booked a pickup. I can deliver Saturday with a $350 weekend surcharge, or Monday the 29th at the normal rate, which you've already prepaid.

    The examiner noted two crushed cartons near the doors. If you want to claim, photograph them before unloading.

    Petra Nyquist | Import Operations | Halvorsen Freight

    -----Original Message-----
    From: Aurelio Banks
    Sent: Tuesday, September 23, 2025 9:30 AM

    Petra, I've just seen invoice 90418 for $2,215 and we're not even released yet. I sent you the corrected commercial invoice on Friday at 10 am and the portal shows that you filed it Monday afternoon. I'm not paying for that weekend. Brandt has 600 of these sets on order and was expecting them on the 22nd. They haven't threatened to cancel but I don't want to find out.

    -----Original Message-----
    From: Petra Nyquist
    Sent: Thursday, September 18, 2025 11:02 AM

    Aurelio,

    The hold is because the supplier's invoice describes all 1,400 cartons as hand tools, while the exam found that 300 of them contain cordless drivers with batteries. Those fall under a different tariff code. We need a corrected commercial invoice from Jinhai Metalworks, plus the battery test summary. Expect additional duty of about $1,130. I don't expect a penalty, as it's a first occurrence, but that is for customs to decide and they have up to 90 days after release.

    Free time ended on the 16th and storage is now running.

    -----Original Message-----
    From: Aurelio Banks
    Sent: Wednesday, September 17, 2025 3:45 PM

    Petra, tracking has said "exam hold" since last week. Is this random or is something wrong? Our other container (HLVU 482377-1) came off the same vessel and was delivered on the 12th with no trouble.

    Aurelio Banks
    Purchasing Manager, Corvid Tools
    Please consider the environment before printing this email.
  answers:
    - |
      A container was held at customs because [[300|!600]] cartons of cordless drivers were declared as hand tools, and it's now released for delivery on [[Monday|!Saturday]]. You need to pay Halvorsen's invoice 90418 by October 3, but only once the corrected version arrives. The extra duty is collected automatically, so just code it to [[5120|!5210]].
    - |
      **TL;DR:** The supplier's paperwork misdescribed part of a shipment, so it sat at the port and ran up eight days of storage. Halvorsen is covering [[three|!five]] of those days because it was slow to file the corrected documents. Petra doesn't expect a customs penalty, [[though that's still for customs to decide|!and customs has now confirmed this]].

      <~**Your part:**~>
      1. Leave the $2,215 invoice that's in the system unpaid.
      2. Pay the corrected one, due from Petra by Friday, no later than October 3. Going by her figures it should be [[$1,765|!$2,440]], for storage plus the exam fee.
      3. Code the extra duty of about $1,130 to 5120, without paying it manually.

      Telling Brandt Hardware about the new ship date is Marcy's job.[[|? The costs will be charged back to Jinhai Metalworks.]]
- app: summary
  lang: en
  system: You are an assistant inside a law firm's document system. Summaries are for the supervising partner.
  prompt: List each point in the lease negotiation and say whether it's agreed or still open. We act for the tenant.
  context:
    - |
      From: Gideon Marsh <gmarsh@ellerbyvane.example>
      To: Saoirse Quill <squill@pinnockrowe.example>
      Date: 21 March 2025 17:48
      Subject: RE: Unit 4, Tanner's Yard - Stannard Estates to Little Ember Bakery Ltd - SUBJECT TO CONTRACT

      Saoirse,

      I have now taken instructions. My replies are marked GM against your points below. My client would like to complete by 17 April and has asked me to mention that there is other interest in the unit.

      Gideon Marsh, Partner, Ellerby Vane LLP

      > From: Saoirse Quill
      > Date: 18 March 2025 10:15
      >
      > Gideon,
      >
      > Thank you for yours of the 11th. Taking the points in the same order:
      >
      > 1. Rent. Our client will meet you at £41,000 a year, on the basis that the rent-free period is
      > increased as below.

      GM: £41,000 is agreed.

      > 2. Rent-free. Three months does not cover the fit-out, which our client's contractor puts at
      > sixteen weeks because of the ovens. We ask for six.

      GM: My client will go to five months, and that is final. I understand that our respective clients spoke on Wednesday and shook hands on this, but please confirm.

      > 3. Term and break. Ten years is accepted. We need a tenant's break at the end of year three as well
      > as year five, on six months' notice, conditional only on the basic rent being paid and the tenant
      > giving up occupation.

      GM: The conditions and six months' notice are accepted. Year five only, however. My client's lender will not consent to anything earlier.

      > 4. Security. A personal guarantee from Ms Adeyinka is not acceptable. Our client offers a deposit
      > of six months' rent instead, to be returned after two years of prompt payment.

      GM: We will drop the guarantee in return for a deposit of nine months' rent, held for the whole term. The company has only two years of accounts.

      > 5. Service charge. We need a cap. Last year's figure was £4,870 and we gather that the yard is to
      > be resurfaced. We propose £5,500, rising with CPI, with the resurfacing excluded altogether.

      GM: Cap agreed at £5,500 with CPI. The resurfacing will be at my client's own cost.

      > 6. Repair. Our survey shows that the rear roof is near the end of its life. The repairing covenant
      > must be limited by a photographic schedule of condition.

      GM: Agreed, provided that your client pays for the schedule.

      > 7. Extraction. Please confirm consent to the flue on the rear elevation, drawing LE-04.

      GM: Agreed in principle, and a licence for alterations will be granted on completion. Planning permission is a matter for your client. The flue must be removed at the end of the term.

      > 8. Hours. The draft bars any use before 7am. This is a bakery. Our client needs access from 3.30am
      > and deliveries from 5am.

      GM: No difficulty with staff being inside from 3.30am. Deliveries cannot be before 6.30am, because of the flats above Units 2 and 3.

      > 9. Costs. Each side should bear its own.

      GM: Agreed.

      >> From: Gideon Marsh
      >> Date: 11 March 2025 15:32
      >>
      >> Dear Saoirse,
      >>
      >> I attach the first draft lease. In outline, my client's position is: rent of £44,000 a year, with
      >> an upward-only open market review at year five; three months rent-free; a ten year term with a
      >> tenant's break at year five on twelve months' notice, conditional on full compliance with all
      >> covenants; a personal guarantee from the director; an uncapped service charge; full repairing
      >> obligations; and a contribution of £2,500 towards my firm's fees. Your client's opening figure of
      >> £38,000 is well below the £43,500 achieved on Unit 6 in January.
      >>
      >> The permitted use will be as a bakery with ancillary retail and up to twelve seats. Assignment of
      >> the whole will be allowed with consent, not to be unreasonably withheld, but there is to be no
      >> underletting. My client insures the building and recovers the premium, which was £1,320 last year.
      >> Two parking spaces are included, shown hatched on the plan.
      >>
      >> The building is elected for VAT. Replies to standard enquiries will follow, together with the
      >> asbestos report and the energy certificate.

      Ellerby Vane LLP is a limited liability partnership. We will never notify you of a change to our bank details by email. If you have received this message in error, please delete it.
    - |
      From: Folake Adeyinka <folake@littleember.example>
      To: Saoirse Quill <squill@pinnockrowe.example>
      Date: 24 March 2025 05:12
      Subject: Re: FW: Unit 4, Tanner's Yard

      Hi Saoirse, sorry about the hour, it's when I'm up.

      Yes I did see Mr Stannard and five months is fine. I can live with only the year five break too, if it really is the bank. Happy to pay for the photos, the surveyor said about £600.

      Nine months' deposit I just can't do. That's the oven money. I could stretch to seven if I get it back after three years, but please don't offer that straight away. No guarantee under any circumstances, I'm not putting the house on it.

      6.30 for deliveries is a real problem. Flour can come whenever, but my own vans have to leave by 5.30 or the cafes don't get their bread. Does going OUT count as a delivery? The vans are electric if that helps, you can barely hear them.

      The planning application for the flue went in on 10 March and the council says eight weeks. I don't want to be stuck with a lease and no flue. Can we wait for that?

      Also I don't believe in the other interest, it's been empty for over a year!

      Folake

      > On 21 Mar 2025, Saoirse Quill wrote:
      > Folake, the landlord's replies are below. Good progress I think. Could you let me have your thoughts
      > on 2, 3, 4, 6 and 8? I won't respond until I hear from you.
    - |
      From: Saoirse Quill <squill@pinnockrowe.example>
      To: Gideon Marsh <gmarsh@ellerbyvane.example>
      Date: 25 March 2025 12:40
      Subject: RE: Unit 4, Tanner's Yard - Stannard Estates to Little Ember Bakery Ltd - SUBJECT TO CONTRACT

      Gideon,

      Points 2, 3 and 6 are now agreed as you have put them. The year five rent review in your draft is also accepted.

      On 4, our client remains at six months, but would accept its return after three years rather than two.

      On 8, would your client permit loading of our client's own electric vans from 5.15am, with third party deliveries from 6.30am as you propose?

      One new point. Our client cannot commit unconditionally before the flue has planning permission, and a decision is not expected until about 5 May. We suggest exchanging an agreement for lease by 17 April, with completion conditional on permission.

      We have the energy certificate, thank you, but are still waiting for the asbestos report.

      Kind regards,
      Saoirse Quill, Associate, Pinnock Rowe

      > I have now taken instructions. My replies are marked GM against your points below. My client would
      > like to complete by 17 April and has asked me to mention that
    - |
      From: Gideon Marsh <gmarsh@ellerbyvane.example>
      Date: 25 March 2025 12:41
      Subject: Automatic reply: Unit 4, Tanner's Yard

      I am out of the office until Monday 31 March. For urgent matters please contact my assistant, Noel Farrant.
  answers:
    - |
      | Point | Status | Position |
      |---|---|---|
      | Rent | Agreed | [[£41,000|!£43,500]] a year, reviewed at year five |
      | Rent-free period | Agreed | Five months |
      | Term and break | Agreed | Ten years, with a break at year five on [[six|!twelve]] months' notice |
      | Service charge | Agreed | Capped at £5,500 plus CPI, with resurfacing at the landlord's cost |
      | Repair | Agreed | Limited by a schedule of condition, paid for by [[our client|!the landlord]] |
      | Flue | Agreed in principle | Licence to be granted on completion |
      | Costs | Agreed | Each side pays its own |
      | Deposit | Open | The landlord wants nine months, and we have offered [[six|!seven]] |
      | Hours | Open | We have asked for van loading from 5.15am |
      | Completion | Open | We propose making it conditional on planning permission for the flue |
    - |
      Most of the lease is settled, subject to contract. Rent is [[£3,000|!£6,000]] a year below the landlord's opening figure, with five months free. The ten-year term, year-five break, service charge cap, schedule of condition and costs are all agreed, as is the flue in principle.

      <~Still open:~>

      1. **Deposit.** The landlord will give up the personal guarantee for nine months' rent, or £30,750, held throughout the term. We have offered six months, returnable after three years. Ms Adeyinka would privately go to seven.
      2. **Early hours.** Staff access from 3.30am is accepted, but deliveries are barred before 6.30am because of [[nearby flats|!a council noise order]]. Her vans need to leave by 5.30.
      3. **Timing.** The landlord wants to complete by 17 April, whereas the planning decision is expected around [[5 May|!19 May]].

      Mr Marsh is away until 31 March, and we are still waiting for the [[asbestos report|!energy certificate]].
- app: summary
  lang: en
  prompt: |
    Can you work out from this family email chain who is doing what for Dad's 80th and what I owe? I'm Nell.

    ---------- Forwarded message ---------
    From: Rosalind Tarn <ros.tarn@postbox.example>
    Date: Sun, 6 Jul 2025 at 21:17
    Subject: Re: Re: Re: Re: DAD'S 80TH (do not reply to Dad!!)
    To: Hugh, Nell, Kit

    Right, final final version, and then I'm muting you all.

    The Ferryman is booked for Sunday 17 August, 12.30, upstairs room. There IS a lift, I checked. 24 people at £32 a head is £768, and I've paid the whole thing, because they wanted it up front. Drinks everyone buys their own.

    Hugh has paid £240 for the present. Kit's right that he shouldn't pay the same as the rest of us while he's between jobs, but I'm not having him pay nothing and then sulk about it. So Kit puts in £108 and the three of us split the rest equally, £300 each. Nell, send yours to me, and Kit, send yours to me too, and I'll square up with Hugh. By the end of July please.

    Nell, since you're not doing the cake any more, can you collect Auntie Vi? She's on your way. She'll say she's ready at 11 and won't be.

    R x

    On Sun, 6 Jul 2025 at 18:02, Kit Tarn wrote:
    > I'll do the slideshow, I've got nothing but time. Everyone send me ten photos by 3 August, and not
    > the one of me in the sink. Also Marguerite next door has offered to make the cake and she'll be
    > really hurt if we say no, she's already bought the tin. Sorry Nell. She won't take any money.
    >
    > Bit awkward but I can't really do a full quarter at the moment.
    >
    > On Sat, 5 Jul 2025 at 09:44, Hugh Tarn wrote:
    >> The balloon ride is a no, I ran it past his GP friend at bowls and he just laughed. I've gone
    >> ahead and got the steam engine driving day instead, voucher's good for 12 months. I'll do the
    >> speech as the eldest unless anybody objects. I can also bring Dad. I've told him we're going to
    >> look at a caravan.
    >>
    >> Can't do Saturday the 16th though, Pia has her gala. Sunday?
    >>
    >> On Fri, 4 Jul 2025 at 22:30, Nell Tarn wrote:
    >>> I'm happy to do the cake, lemon presumably. I can't do a speech, I'll cry. Is the Ferryman's
    >>> function room upstairs? Thinking of Vi's hip. Also remember that my Tom is coeliac, can someone
    >>> tell them.
    >>>
    >>> On Fri, 4 Jul 2025 at 19:12, Rosalind Tarn wrote:
    >>>> Siblings. It is six weeks away and we have done nothing. I propose lunch on Saturday 16 August,
    >>>> either the Ferryman (£32) or the golf club (£41, and he's fallen out with the secretary). About
    >>>> 20 people. Joint present, maybe a hot air balloon? Split everything four ways. It's a SURPRISE.

    From: Rosalind Tarn <ros.tarn@postbox.example>
    Date: Sun, 6 Jul 2025 at 21:26
    Subject: Re: Re: Re: Re: DAD'S 80TH (do not reply to Dad!!)

    PS forgot. Guests to be there by 12.15, Hugh brings Dad at 12.45, so nobody park at the front where he'll see the cars. I've told them about Tom, and they can do gluten free for everything except the pie. No idea about Marguerite's cake, Nell you'd have to ask her.

    PPS no balloons of any kind, the pub doesn't allow them. I'll do flowers for the tables from the garden.

    > Right, final final version, and then I'm muting you all.
  answers:
    - |
      You owe **[[£300|!£252]]**, to be sent to Rosalind by the end of July. The lunch is at the Ferryman on [[Sunday 17|!Saturday 16]] August, and guests should be there by 12.15.

      - **You:** Rosalind has asked you to collect Auntie Vi, and Kit wants ten photos by 3 August.
      - **Rosalind:** She has booked and paid for the meal and will bring flowers.
      - **Hugh:** He bought the [[steam engine driving day|!hot air balloon ride]], and he's giving the speech and bringing Dad.
      - **Kit:** He's making the slideshow.
      - **Marguerite:** She's baking the cake, so you no longer need to.

      The pub knows Tom is coeliac, [[but you'd have to ask Marguerite about the cake|?and Marguerite is using a gluten-free recipe]].
    - |
      Your share of the £1,008 total is £300, payable to [[Rosalind|!Hugh]] by the end of July. You're down to pick up Auntie Vi and send Kit ten photos by [[3 August|!10 August]]. Hugh has the present, the speech and getting Dad there, Kit has the slideshow[[|? and the music]], Rosalind has the booking and flowers, and Marguerite from next door is making the cake.
- app: summary
  lang: en
  prompt: Summarize this escalation for my VP in a few lines, and tell me what we still owe the customer.
  context:
    - |
      Subject: Re: Fwd: Re: Wrong shade on PO 66120 - URGENT
      From: Lamar Whitlock (Account Director, Verity Cartons)
      To: Ines Carvalho (Solenne Skincare)
      Cc: Yuki Brandt (Quality), Dov Perlman (Plant 2)
      Date: Nov 6, 2025, 3:40 PM

      Ines,

      Confirming what we said on the phone just now.

      The first 30,000 reprinted cartons leave Plant 2 on Monday the 10th by dedicated truck and reach your filler on the 11th. The other 50,000 follow on the 18th. Reprint and freight are at our cost. Yuki will courier press proofs tonight, and we won't run until you approve them, so I need your OK by noon tomorrow to hold those dates.

      On the $14,500 your filler has charged for the idle line, I can approve $5,000 myself and have done so, as a credit. The rest is above my limit and I've put it to our VP. You'll have an answer by the 14th.

      The formal corrective action report will be with you by the 21st.

      Lamar

      > From: Ines Carvalho
      > Date: Nov 6, 2025, 9:05 AM
      >
      > Lamar, a 15% discount to use them as they are is not a solution. They would sit on the shelf next to
      > the existing stock and look like fakes. Our holiday set ships to retailers on November 17, and I
      > need at least 28,000 good cartons at the filler by the 12th to make that. The filler has also billed
      > us $14,500 for two idle days, which I expect you to cover in full.
      >
      > I'll be frank, our packaging contract is up in March and this will be part of that conversation.
      >
      >> From: Lamar Whitlock
      >> Date: Nov 5, 2025, 4:18 PM
      >>
      >> Ines, I'm very sorry. We've checked our retained samples and you're right. Would you consider
      >> accepting the lot at 15% off? A full reprint would normally take three weeks.
      >>
      >>> From: Ines Carvalho
      >>> Date: Nov 4, 2025, 11:52 AM
      >>>
      >>> We received 120,000 cartons yesterday. The 40,000 for the day cream are fine. All 80,000 for the
      >>> night serum are visibly purple instead of navy. Photos attached. The line is stopped.
      >>> [image001.jpg] [image002.jpg]
    - |
      Subject: INTERNAL Re: Wrong shade on PO 66120
      From: Yuki Brandt (Quality)
      To: Lamar Whitlock, Dov Perlman
      Date: Nov 6, 2025, 1:12 PM

      Findings so far. Color difference on the retains is 5.8 against a tolerance of 2.0. The ink was mixed to the 2023 formula, which was superseded in April but was still selectable in the ink room system. The customer's artwork was correct, and so was the ink supplier's base. The hourly color checks were signed, but they were compared against the first sheet of the run and not against the approved standard, so they all passed.

      I've locked the old formula. I haven't yet checked whether other customers have superseded formulas still live. That audit starts Monday.

      The bad cartons are still at the filler. They carry the brand, so we have to collect them and provide a certificate of destruction. Ines asked for this on Tuesday and nobody has booked it.

      > From: Dov Perlman
      > Date: Nov 6, 2025, 11:30 AM
      >
      > I have board for 30k on the floor, the rest arrives the 13th. I can run Saturday on overtime if I
      > bump the Oakhurst Tea job by two days, and they've said that's OK. Reprint is about $19,200 all in,
      > plus $2,300 for the trucks. Original order value for the serum cartons was $27,200.
      >
      >> From: Lamar Whitlock
      >> Date: Nov 6, 2025, 9:20 AM
      >>
      >> She's said no to the discount. What's the fastest we can do? This is a $1.1M a year account.

      Verity Cartons | Folding cartons since 1961 | This message is for internal use only.
  answers:
    - |
      We shipped Solenne [[80,000|!120,000]] cartons in the wrong color because the ink was mixed to an outdated formula. We're reprinting at a cost of about [[$21,500|!$27,200]] including freight, and the first batch should arrive a day before her deadline. The account is worth $1.1M a year and is up for renewal in March. The VP needs to decide by November 14 on the remaining [[$9,500|!$14,500]] of the filler's idle-line charge.

      <~**Still owed to the customer:**~>
      - Press proofs go out tonight.
      - 30,000 cartons are due on the 11th, and 50,000 more follow on the 18th.
      - A corrective action report is due by the 21st.
      - The bad cartons must be collected and certified destroyed, which [[nobody has booked yet|!Yuki has booked for Monday]].
    - |
      Solenne's night serum cartons came out purple rather than navy, stopping their filler's line for two days. The fault was ours: a superseded ink formula was used[[|? by a newly hired operator]], and the hourly checks compared sheets with the wrong reference. Ines [[rejected|!accepted]] a 15% discount, and has warned that this will count when the contract comes up in March. Lamar has credited $5,000 toward her downtime claim and passed the rest up for approval[[|?, recommending that we pay half]].

      We still owe her proofs, the two reprint deliveries, an answer on the balance, a corrective action report and a certificate of destruction. The delivery dates hold only if she approves the proofs by noon on November 7. An audit of other customers' formulas [[starts Monday|!came back clean]].
