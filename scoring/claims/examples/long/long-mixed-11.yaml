- app: summary
  lang: en
  prompt: I missed the parish meeting. What got decided, and is my council tax going up?
  context:
    - |
      NETHER ASKWELL PARISH COUNCIL
      DRAFT minutes (subject to approval) of the meeting held in the Reading Room on Tuesday 14 January 2025 at 7.15 pm

      Present: Cllrs H. Garrow (Chair), P. Obuya, L. Tansley, R. Whitlow, M. Devaney, S. Crake. In attendance: Mrs J. Fenn (Clerk), County Cllr A. Birtle, nine members of the public.

      25/001 APOLOGIES. Received from Cllr Norrish (work commitment) and accepted.

      25/002 INTERESTS. Cllr Whitlow declared a pecuniary interest in 25/006(b) as owner of the adjoining field.

      25/003 PUBLIC SESSION. A resident of Mill Lane said the drain outside no. 14 had overflowed three times since October. Cllr Birtle said that jetting had been ordered by Highways but he had not been given a date. A second resident asked whether the Saturday bus would return. Cllr Birtle thought it unlikely in this financial year.

      25/004 MINUTES of 12 November 2024 were signed, with "Church Row" corrected to "Chapel Row" in 24/118.

      25/005 PLAY AREA. The annual inspection rated the swing frame as high risk and it has been taped off since 6 December. Three quotations for replacement were tabled, all excluding VAT:
        Tumbledown Play Ltd   £8,940   10-year warranty   fitting in April
        Oakhopper             £7,615    5-year warranty   fitting in March
        Greenrung Leisure    £10,200   10-year warranty   fitting in June
      Cllr Crake favoured the lowest price. Other members felt the longer warranty justified the difference. RESOLVED (5 for, 1 against) to accept Tumbledown Play, with £5,000 to come from the earmarked play reserve and the remainder from general reserves.

      Page 1 of 2                                   Chair's initials ........

      25/006 PLANNING
      (a) 24/1877/HOU, 3 Chapel Row, single-storey rear extension. No objection.
      (b) 24/1902/OUT, land east of Pinfold Road, outline for 18 dwellings. Cllr Whitlow left the room. RESOLVED unanimously to object on grounds of poor visibility at the proposed access and lack of sewer capacity. The District Council will determine the application, probably in March. Cllr Whitlow returned.

      25/007 BUDGET AND PRECEPT 2025/26. The Clerk reported that grass cutting would rise by £900 and insurance by £350. RESOLVED to set a precept of £26,250 (2024/25: £25,000). For a Band D property the parish share will be £62.50 a year, compared with £60.10 at present. The Clerk reminded members that district, county and police shares are set separately and are not yet known.

      25/008 ALLOTMENTS. Rents to stay at £30 for a full plot and £18 for a half plot. There are seven names on the waiting list. A request to keep bees on plot 11 was deferred until neighbouring tenants have been consulted. ACTION: Cllr Tansley.

      25/009 SPEED INDICATOR. The device on Pinfold Road recorded 22% of vehicles above 35 mph in December. Cllr Obuya proposed buying a second unit at £2,400. There being no seconder, the motion fell.

      25/010 PAYMENTS approved: Clerk's salary £612.40; Reading Room hire £45.00; defibrillator pads £78.00.

      25/011 NEXT MEETING Tuesday 11 March 2025. Meeting closed 9.02 pm.
      Page 2 of 2
  answers:
    - |
      The parish part of your bill is going up: a Band D home will pay [[£2.40|!£3.40]] more a year, making £62.50. The district, county and police portions weren't known at the time.

      <~Other decisions:~>
      - **Swings:** [[Tumbledown Play|!Oakhopper]] will replace the unsafe frame, with fitting in April.
      - **Housing:** Councillors are objecting to 18 homes off Pinfold Road because of sight lines at the entrance and [[the limits of the sewers|?a shortage of school places]].
      - **Allotments:** Rents are frozen, and a beekeeping request is on hold.
      - **Speeding:** A proposal for a second speed sign [[failed because nobody seconded it|!passed after a short debate]].

      The council next meets on 11 March.
    - |
      Members raised the precept by [[5%|!8%]] to £26,250, which takes the parish's Band D charge from £60.10 to £62.50. They heard that mowing and insurance will both cost more. They also agreed to spend £8,940 before VAT on a new swing frame, of which [[£3,940|!£5,000]] comes out of general reserves. That wasn't the cheapest quote, but most preferred its ten-year warranty.[[|? The old frame will be taken away by volunteers in February.]] On planning, they had no problem with an extension in Chapel Row and opposed the Pinfold Road scheme, on which the District Council has the final say. Bear in mind that these minutes are still a draft.
- app: summary
  lang: en
  system: You help reporters at the Calloway Ledger digest public records. Stick to the record.
  prompt: |
    what happened w/ the water rates and the short term rental thing? need vote counts

    CITY OF PORT ELLERY — REGULAR COUNCIL MEETING — ACTION MINUTES
    Monday, May 6, 2024, 6:00 p.m., Council Chambers
    ROLL CALL: Mayor Dunleavy; Councilmembers Achterberg, Banh, Castellano, Ferris, Okimoto. Councilmember Pruitt arrived at 7:10 p.m., after Item 5.

    3. PROCLAMATION. May declared Older Residents Month.

    4. CONSENT CALENDAR. (a) Minutes of April 15. (b) Warrants totaling $1,284,377.16. (c) Purchase of two patrol vehicles, $118,600. (d) Street closure for the Harbor Days parade, July 13. Moved Ferris, second Banh. Carried 6-0.

    5. PUBLIC HEARING: WATER AND SEWER RATES (Resolution 24-31). Utilities Director Marisol Keene stated that 14 miles of cast-iron main are past their service life and that the water fund would fall below its required reserve by 2026. Staff recommended water increases of 9% per year for three years and sewer increases of 4% per year for three years. The Clerk reported 212 written protests; 3,051 would be needed to block the increase. Eleven speakers were heard, nine opposed.
    Councilmember Okimoto moved a substitute: water increases of 7% per year for four years beginning August 1, sewer as recommended, and the low-income discount raised from 15% to 25%. Second Castellano. Ms. Keene said the substitute would delay the Bluff Street main by about one year. The typical monthly water bill of $60.00 would become $64.20 in the first year.
    AYES: Banh, Castellano, Okimoto, Dunleavy. NOES: Achterberg, Ferris. ABSENT: Pruitt. Resolution adopted as amended.

    Recess 7:05 to 7:15 p.m.

    -- City of Port Ellery | Minutes 05/06/2024 | p. 2 --

    6. ORDINANCE 1148, SHORT-TERM RENTALS (first reading). Planner Theo Vance presented a cap of 150 permits citywide, an annual fee of $425 and a requirement that a local contact respond to complaints within 60 minutes. There are 187 active permits. Existing holders could renew, but permits would not transfer on sale. Rooms rented in an owner-occupied home would be exempt from the cap but not from the fee. Councilmember Castellano recused herself because she holds a permit. Councilmember Pruitt moved to lower the cap to 100; second Achterberg; failed 2-4. Motion to introduce the ordinance as presented, Banh/Ferris.
    AYES: Achterberg, Banh, Ferris, Okimoto, Dunleavy. NOES: Pruitt. RECUSED: Castellano.
    Second reading and possible adoption set for May 20. If adopted, the ordinance takes effect 30 days afterward.

    7. LIBRARY ROOF. The only bid, $612,000, exceeded the engineer's estimate of $450,000. Council rejected the bid and directed staff to readvertise. Carried 7-0.

    7A. APPOINTMENTS. Harriet Solberg was reappointed to the Planning Commission for a term ending June 2028, and Emeka Dray was appointed to the Parks Board. Carried 6-1, Ferris dissenting on the ground that the Parks vacancy had been posted for only ten days. One seat on the Harbor Advisory Committee remains unfilled.

    8. CITY MANAGER'S REPORT. The boat launch will be closed June 3-7 for dredging. Recruitment for a finance director has been extended.

    9. CLOSED SESSION. Conference with labor negotiators. No reportable action.

    Adjourned 9:48 p.m. Respectfully submitted, Odalys Renner, City Clerk
  answers:
    - |
      <~**Water rates**~>
      The council adopted an increase on a [[4-2|!5-1]] vote, with Achterberg and Ferris opposed and Pruitt not yet there. Water goes up [[7% a year for four years|!9% a year for three years]] starting August 1, and sewer 4% a year for three. The discount for low-income customers grows to 25%.

      <~**Short-term rentals**~>
      The 150-permit cap [[cleared its first reading|!received final adoption]] 5-1, with Pruitt the lone no. Castellano sat it out because she has a permit herself. An attempt to tighten the cap to 100 lost 2-4.[[|? Pruitt argued that rentals have priced teachers out of the city.]] The ordinance comes back May 20.
    - |
      Okimoto's substitute water plan passed 4-2 and adds [[$4.20|!$5.40]] to a typical monthly bill in year one. The rental ordinance was introduced 5-1 with [[Castellano|!Achterberg]] recused, but it isn't law yet and needs a second reading on May 20.
- app: summary
  lang: en
  prompt: Please pull out the actions from these governors' minutes, with owners and dates, and flag anything worrying about money.
  context:
    - |
      file: FinancePremises_2024-10-09_v2.docx
      Hollin Brook Primary School. Finance and Premises Committee, Wednesday 9 October 2024, 4.30 pm
      Present: Anjali Raut (Chair), Tom Ekwall, Fr Denis Moyo, Carys Pugh (Headteacher). Attending: Neil Stobart (Business Manager), Wendy Achebe (Clerk). Apologies: Gil Marchetti. The meeting was quorate.

      1. Matters arising
      The lettings policy has been published (closed). The asset register check, due in July, has not been started because of office staff absence. ACTION: NS to complete by 29 November.

      2. Budget monitoring, period 6
      NS reported a forecast in-year deficit of £31,400, against the £12,000 deficit approved in May. The movement is made up of supply cover for two long-term absences (£14,200) and the support staff pay award (£5,200). The brought-forward reserve is £58,000. Energy is on budget.
      Q (TE): Is the supply cost insured?
      A: One absence is, and a claim for about £6,000 has been submitted. It is not included in the forecast as the insurer has not replied. The other relates to a pre-existing condition and is excluded.
      Q (AR): What does next year look like?
      A: Reception has 22 children for 30 places. If the next intake is similar, reserves would be exhausted during 2026/27.
      ACTION: CP to model two options for mixed-age classes for the full governing board on 4 December. Governors stressed that no decision has been taken on class structure.

      3. Catering
      Dinner money debt stands at £1,870, of which £1,100 is owed by four families. The caterer is raising its charge to the school by 15p a meal in January. It was AGREED to hold the price to parents at £2.60 until Easter and absorb the difference. ACTION: NS to offer payment plans to the four families by 25 October.

      Hollin Brook Primary / Part One minutes / not confidential

      4. Premises
      The Key Stage 1 boiler failed twice in September. The engineer advises it should last this winter but parts are no longer made. Replacement is estimated at £46,000, which the school cannot fund. ACTION: AR to write to the diocese by 18 October asking for it to be put in the capital programme.
      The fire drill on 24 September took 3 min 10 sec. The hall's rear exit was found partly blocked by PE mats, which were moved the same day. ACTION: TE to carry out a health and safety walk in the week of 11 November.
      The oak by the car park has been surveyed and needs no work.

      5. School fund
      The independent examination for 2023/24 raised no concerns. Balance £4,312. The Friends have offered £2,500 toward library shelving. Governors recorded their thanks.

      5a. Lettings and wraparound care
      The karate club has given notice and will leave the hall at Christmas. A dance school has enquired about the same Tuesday slot and has been sent the tariff (£22 an hour). Breakfast club averages 31 children a day and covers its costs. After-school club averages 18 and roughly breaks even; numbers are lowest on Fridays. DM asked whether children on free school meals are charged. CP confirmed that they attend breakfast club free, paid for from pupil premium. Governors noted the report.

      6. Policies
      Charging and Remissions: approved without change. Governors' Expenses: carried over to the next meeting as the wrong version had been circulated.

      7. Next meeting: 5 February 2025. Closed 6.05 pm.
  answers:
    - |
      | Owner | Action | Due |
      |---|---|---|
      | [[Anjali Raut|!Carys Pugh]] | Ask the diocese to put the boiler in its capital programme | 18 October |
      | Neil Stobart | Offer four families payment plans for dinner debt | 25 October |
      | Tom Ekwall | Health and safety walk | Week of 11 November |
      | Neil Stobart | Finish the overdue asset register check | [[29 November|!15 December]] |
      | Carys Pugh | Model two mixed-age class options | 4 December |

      The main worry is a forecast deficit of £31,400, which is [[£19,400|!£14,200]] worse than the approved budget. An insurance claim of around £6,000 [[could still reduce it|!has already been deducted from it]]. Another small Reception intake would see reserves run out in 2026/27.
    - |
      Neil has two jobs: payment plans for the four families in arrears by 25 October, and the asset register by 29 November. Anjali is writing to the diocese about the boiler by 18 October, and Tom will do a safety walk [[|?with the local fire officer ]]in the week of 11 November. Carys is to bring options for mixed-age classes to the board on 4 December, [[though nothing has been decided|!now that governors have agreed to merge classes]].

      On money, the expected shortfall has grown from £12,000 to £31,400, mostly because of [[cover for two long-term absences|!higher energy bills]]. If that forecast holds, the £58,000 reserve would drop to £26,600. The school also can't afford the roughly £46,000 needed for a new boiler.
- app: summary
  lang: en
  history:
    - I own unit 4C at Wrenfield Court and rent it out. Going to paste the board minutes, ok?
    - Sure, paste them in and tell me what you'd like to know.
  prompt: |
    What does this cost me and does the leasing rule hit me? Mine is a two bedroom, tenant has been there since 2022.

    WRENFIELD COURT CONDOMINIUM ASSOCIATION
    Board of Directors, minutes of September 18, 2025 (held by video)
    Directors present: Yolanda Speer (President), Kip Andrade (Treasurer), Noor Halabi (Secretary), Walt Jessup, Bea Lindqvist. For Corbel Management: Dante Ruiz. 23 owners attended.

    Treasurer's report. Operating account $41,208; reserve account $187,550. Five units are more than 60 days delinquent, totaling $9,340. One has been referred to counsel.

    Garage deck. The engineer found corroded reinforcing steel in the upper deck and advises repair before a second winter. The board accepted the bid of Halvard Restoration at $264,000 (other bid: Stonepeak, $301,500). $120,000 will be drawn from reserves and $144,000 raised by special assessment. Motion Andrade, second Halabi, passed 4-1 (Jessup opposed, preferring a bank loan).
    Assessment by unit type:
    Studio (12 units) $1,500
    One bedroom (24 units) $2,250
    Two bedroom (24 units) $3,000
    Payable in three equal installments due November 1, February 1 and May 1. There is no discount for paying in full. A $50 late fee applies to any installment more than 15 days overdue. Hardship requests go to Mr. Ruiz in writing by October 15.
    Work is scheduled to begin April 6 and last about eight weeks. The upper deck will be closed throughout. Management is looking into temporary parking, but nothing has been arranged.

    2026 dues. The draft budget shows a 6% increase, mainly for the master insurance policy. The board will vote on it November 20.

    Leasing rule. Adopted 5-0, effective January 1, 2026. New leases must be for at least 12 months (now 6). Owners must pay a $200 move-in fee for each new tenancy. Tenancies that began before the effective date, including their renewals, are exempt from both requirements for as long as the same tenant remains. ALL landlords, exempt or not, must file a copy of the current lease and tenant contact details with management by January 31. A proposal to limit rentals to 25% of units was discussed; counsel advises that it would need a bylaw amendment approved by two-thirds of owners, and the board took no action.

    Landscaping and snow. The contract with Birchway Grounds was renewed for one year at $14,800, unchanged. Two ash trees on the north side are diseased and will be removed under the existing contract. Residents are reminded that cars must be off the front drive by 7 a.m. after any snowfall of two inches or more.

    Election. The terms of Mr. Jessup and Ms. Lindqvist end at the annual meeting on January 22. Candidate statements of up to 250 words are due to the Secretary by December 15. Last year's meeting had to be reconvened for lack of a quorum, so owners who cannot attend are urged to return a proxy.

    Laundry. The vendor will replace the four dryers in October at no cost to the association. Price per load goes from $1.75 to $2.00.

    Owner forum. 2A reported that the lobby door does not latch. 5F asked about EV chargers; the president said the question will be revisited after the deck work. Several owners complained about packages left outside.

    Adjourned 8:41 p.m.
    Sent via CorbelConnect. You are receiving this because you are an owner of record. Manage preferences at portal.corbel.example
  answers:
    - |
      As a two-bedroom owner you'll owe **[[$3,000|!$2,250]]** toward the garage repair. That's $1,000 each on November 1, February 1 and May 1, and paying it all at once won't save you anything. Dues [[may also rise 6%, subject to a November 20 vote|!will also rise 6%, as approved at this meeting]].

      Because your tenant moved in before 2026, the 12-month minimum and $200 move-in fee don't apply while they stay, even on renewal. You [[still have to|!don't have to]] send management the lease and your tenant's contact details by January 31.[[|? Missing that date carries a $100 fine.]] The board talked about capping rentals but didn't act on it.
    - |
      - **Special assessment:** Your share is $3,000, split into three payments, with a $50 charge if one is over [[15|!60]] days late.
      - **If that's a strain:** Write to [[Dante Ruiz|!Kip Andrade]] by October 15.
      - **Your current tenant:** The tenancy is grandfathered, but you need to file the lease and contact information by January 31.
      - **Your next tenant:** From January 1, a new lease must run at least a year and will cost you a $200 fee.
      - **Parking:** The upper deck closes for about eight weeks from April 6, and [[no alternative is lined up yet|!spaces have been reserved at a nearby lot]].
- app: summary
  lang: en
  system: Summarise documents for staff of Tarnside General Hospital. Be accurate and brief.
  prompt: Give me a short update for the night porters' huddle from the latest H&S committee.
  context:
    - |
      [doc 5512] Joint Health and Safety Committee, minutes, 20 June 2025. Chair: Imogen Thackray (Operations). Staff side: Bashir Noorzai (porters), Elin Coates (nursing), Ray Dimmock (estates). Minutes: K. Lowe.

      Item 1, incident figures for March to May. Manual handling 19 (previous quarter 26). Slips and trips 14 (11). Sharps 8 (8). Violence and aggression 33 (21). Two incidents were reportable to the regulator, both back injuries. Twenty of the violence reports came from the emergency department between 22:00 and 04:00.

      Item 2, security. BN said porters are being asked to help restrain patients, for which they are not trained. The Chair confirmed this is not part of the role and that porters should decline and call security on 4477. A second night security officer will be based in ED from 7 July as a three-month trial. Staff side asked for body cameras; management did not agree but will review after the trial.

      Item 3, bed movers. Four powered bed movers have been delivered. Only staff who have completed the 90-minute training may use them. So far 17 of 28 day porters and 2 of 12 night porters are trained. BN pointed out that all sessions had been held in the daytime. Agreed: two sessions at 21:00 on 1 and 3 July, in paid time. Book through the portering supervisor. Until trained, staff must continue to move beds in pairs.

      Item 4, lifts. Lift 6 (east block) will be out of service from 14 to 25 July for a new controller. Theatre transfers are to use lift 4. Lift 5 remains goods only and must not be used for patients.

      Item 5, link corridor. The roof leak accounts for six of the slips. RD said the repair has been costed at £18,500 and is awaiting capital approval. Absorbent mats are down in the meantime. Report any new water to the estates desk on 2210.

      Item 6, lone working. Radios still lose signal in the mortuary basement. RD to test a repeater and report back. No date was given.

      Next meeting 19 September, Seminar Room B.
    - |
      [doc 5140] Joint Health and Safety Committee, minutes, 21 March 2025 (approved). Chair: Imogen Thackray.

      Item 1, incident figures for December to February. Manual handling 26. Slips and trips 11. Sharps 8. Violence and aggression 21. One incident was reportable.

      Item 2, bed movers. A business case for six powered bed movers has been submitted. Finance may support a smaller number. The supplier demonstrated two models on Ward 9 and porters preferred the one with the shorter wheelbase.

      Item 3, lifts. Lift 2 (west block) will be out of service from 7 to 11 April for rope replacement. Use lift 1. Signs will be put up by estates the week before.

      Item 4, footwear. The allowance for safety shoes rises from £35 to £45 from 1 April. Claims go through the expenses system with a receipt.

      Item 5, oxygen cylinders. Cylinders have again been found lying on beds during transfers. Brackets are to be fitted to the remaining 30 beds by the end of
  answers:
    - |
      <~For tonight's huddle:~>

      1. If you're asked to help restrain a patient, say no and ring security on [[4477|!2210]].
      2. The emergency department gets a second night security officer from 7 July, [[on a three-month trial|!on a permanent basis]].
      3. Paid bed mover training runs at 9 pm on 1 and 3 July, and [[ten|!eleven]] of the night team still need it.
      4. Keep moving beds in twos until you've done the course.
      5. Lift 6 is off from 14 to 25 July, so take theatre patients in lift 4.
      6. Watch for water in the link corridor, where the roof repair is still waiting for funding approval.
      7. Radios remain unreliable in the mortuary basement[[|?, so sign out a personal alarm before going down]].
    - |
      Reports of violence rose from 21 to 33 last quarter[[|? because of longer waiting times]], and the emergency department is getting an extra night security officer from 7 July [1]. Night porters can book evening bed mover training for 1 or 3 July through their supervisor [1]. [[Lift 6|!Lift 2]] will be out from 14 to 25 July, and lift 5 must not be used for patients [1].
