- app: summary
  lang: en
  system: You are a browser extension that summarises the page the user is reading.
  prompt: Summarize this article
  context:
    - |
      The Averton Courier | News | Sport | What's On | Subscribe
      Council approves £46m plan to replace Averton's ageing leisure centre
      By Philippa Stroud, Local Government Reporter. Published 06:00, 19 February. 4 min read

      Averton is to get a new swimming pool and sports complex after councillors voted 27 to 14 on Tuesday night to replace the town's 50-year-old leisure centre.

      The £46 million building will go up on the former gasworks site in Canal Street. It will have an eight-lane main pool, a teaching pool, a 120-station gym, a six-court sports hall and a café. Construction is due to begin in January next year and to take about two years.

      The existing Queensway centre will stay open until the new one is ready, after which it will be demolished and the land sold for housing. Queensway was shut for a total of eleven weeks last year because of boiler failures and a leaking roof, and a survey put the cost of refurbishing it at £19 million.

      "We could spend that and still have a tired building that costs a fortune to heat," said council leader Marcus Adeyinka. "Every child in this town deserves somewhere decent to learn to swim."

      ADVERTISEMENT

      The council will borrow £30 million towards the project. A further £10 million is coming from a national sports grant, and the remaining £6 million is expected from the sale of the Queensway land. Officers say the new building, which will be warmed by heat pumps, should use about 60 per cent less energy.

      Opposition councillors said that the borrowing was too risky. Their leader, Joan Petherick, told the meeting that repayments would come to £1.7 million a year at a time when library hours were being cut. "Nobody is against swimming," she said. "We are against signing a forty-year mortgage with our fingers crossed." Her amendment to delay the decision for six months was defeated.

      READ MORE: Bin collection days to change for 12,000 homes

      There was disappointment, too, from Averton Diving Club, as the plans do not include diving boards. Its 85 members will face a 50-minute drive to the nearest alternative, at Thornbury Vale. Head coach Sam Ridout, who handed in a petition with 3,200 signatures, said he feared that the club would fold. The council said that a diving pit would have added £4 million to the bill, and it has offered to discuss help with travel.

      Averton Swimming Club welcomed the vote, saying that the larger pool would let it host county galas for the first time since the 1990s.

      Entry prices have not been set. Mr Adeyinka said that he expected them to be "in line with neighbouring towns" and that concessions would continue.

      The scheme still needs planning permission, and an application will be submitted in May. Residents can see the designs at an exhibition in the Corn Exchange from 3 to 15 March.

      Share this article | 212 comments
      Most read: 1. Ring road closed after lorry sheds load of turnips 2. Much-loved baker retires after 44 years 3. Town sign striker on loan
      Sign up for our morning newsletter and get the headlines straight to your inbox.
  answers:
    - |
      Averton councillors voted 27 to 14 to replace the town's 50-year-old leisure centre with a £46 million complex in Canal Street. It will include two pools, a gym, a sports hall and a café, with construction due to start next January. The project will be funded by [[£30 million|!£19 million]] of borrowing, a sports grant and the sale of the old site. Opposition councillors called the borrowing too risky, and the local diving club fears it may fold because the plans have no diving boards. The scheme [[still needs|!has already received]] planning permission.
    - |
      Averton council has approved a £46 million leisure centre to replace the ageing Queensway building, by a majority of [[13|!17]] votes. Supporters say it will be more energy efficient, while critics object to the borrowing and the loss of diving facilities.
- app: summary
  lang: en
  prompt: |
    give me the main points:

    Corvane Motors to cut 1,200 jobs as van demand slows
    Business desk, Meridian Post | Updated 2:14 p.m.

    Electric van maker Corvane Motors said on Thursday that it would cut 1,200 jobs, about 15% of its workforce, and delay a second factory after orders from delivery companies fell short of its expectations.

    Most of the cuts will fall on office and engineering staff at its headquarters in Linden Falls, the company said. Production workers at its existing plant in Harlow County are not affected. Those leaving will receive at least 12 weeks of pay and six months of health coverage.

    The announcement came with third-quarter results. Revenue fell 8% from a year earlier to $612 million, and the net loss widened to $184 million from $131 million. Corvane delivered 9,400 vans in the quarter and lowered its full-year forecast to 38,000 vehicles from 46,000.

    "We built this company for a market that is arriving more slowly than we thought," Chief Executive Ingrid Solheim told analysts on a call. "These are painful decisions, and I take responsibility for them." She said that high interest rates had led fleet operators to keep older vehicles for longer, and that many customers were waiting a year or more for power connections to charge vans at their depots.

    The company expects the measures to save $220 million a year. It will take a one-time charge of about $45 million in the fourth quarter.

    [Photo: Corvane vans lined up outside the Harlow County plant in March. Credit: Meridian Post]

    The second factory, in Port Ellery, had been due to open in 2026 and is now planned for 2028. The city's mayor, Desmond Achebe, said that he was "deeply disappointed" and would review a package of tax breaks that was tied to the creation of 2,000 jobs. Site clearing began last spring.

    Corvane said that a smaller, cheaper van, the C2, remains on schedule to go on sale next summer, starting at about $39,000. Solheim called it "the most important product we will ever make."

    Investors welcomed the cost cuts, sending the shares up 6% to $11.42 in afternoon trading. The stock is still down by more than half this year.

    "This buys them time, but it doesn't sell any vans," said Rhea Kapadia, an analyst at Stonebridge Research. She estimated that the company's $1.5 billion in cash would last about two years at the current rate of spending.

    Corvane is not alone. Rival Tessark Trucks paused production for three weeks in August, and battery supplier Ionara warned last month of weaker orders. Sales of electric commercial vehicles across the industry are still growing, but at roughly a third of last year's pace, according to trade group figures.

    Founded in 2015 by two former courier drivers, Corvane went public in 2021 and has yet to report an annual profit.

    Reporting by Owen Tallis; editing by Marguerite Doyle
    Related: Five charts that explain the freight slowdown | What to know before leasing an electric vehicle
    You have 2 free articles remaining this month. Already a subscriber? Sign in.
  answers:
    - |
      <~Here are the main points:~>

      - **Job cuts:** Corvane Motors is cutting 1,200 jobs, about 15% of its workforce, mostly in [[office and engineering|!factory production]] roles.
      - **Results:** Third-quarter revenue fell 8% to $612 million, and the net loss widened to $184 million.
      - **Forecast:** The company now expects to deliver 38,000 vans this year, down from 46,000.
      - **Reasons:** The CEO blamed high interest rates[[|?, the end of a federal tax credit]] and long waits for depot power connections.
      - **Factory delay:** The Port Ellery plant has been pushed back from 2026 to 2028.
      - **Savings:** The measures are expected to save $220 million a year.
      - **New model:** The cheaper C2 van is still on track for next summer.
      - **Market reaction:** Shares rose 6%, though they remain down by more than half this year.
    - |
      Electric van maker Corvane Motors is laying off 1,200 people and delaying its second factory by [[two|!three]] years because of weak demand. The company also reported a wider quarterly loss and lowered its full-year delivery forecast. Investors welcomed the cuts, and the shares rose 6%.
- app: summary
  lang: en
  system: You write neutral summaries of news stories for a daily digest.
  prompt: Summarise the story.
  context:
    - |
      ENVIRONMENT
      Salmon return to the upper Tessel for the first time in a century
      Two years after a dam came down, biologists are counting fish where there were none
      Words: Anneke Rowe | northlandreview.example

      On a cold morning last month, a volunteer walking the bank of the Tessel River saw something that nobody alive had seen there: a pair of salmon digging a nest in the gravel, 30 kilometres above the site of the old Garrow Dam.

      Since then, survey teams have counted 214 adult salmon and 61 nests in the upper river, the Northland Fisheries Institute announced on Monday. They are the first recorded there since the dam was built in 1921.

      "We told people it might take five to ten years," said Dr Tomas Eriksmoen, who leads the monitoring programme. "The fish had other ideas."

      The 18-metre dam once powered a paper mill, but had stood idle since the mill closed in 1998. It was removed two years ago at a cost of $23 million, shared between the provincial government and a conservation trust. Its removal reopened 140 kilometres of river and streams.

      The campaign to take it down was led for more than two decades by the Tessel Valley River Keepers. "My grandmother used to talk about the noise they made going over the shallows," said the group's chair, Wilma Sandoval. "I stood there last week and heard it for myself. I'm not ashamed to say I cried."

      Story continues below

      Other wildlife appears to be benefiting. Cameras have recorded otters and eagles feeding along the newly opened stretch, and willow seedlings now cover much of the former reservoir bed.

      Not everyone is pleased. Some owners of cabins that once looked out over the reservoir say that their properties have lost value, and a group of 19 is seeking compensation from the province. A hearing is set for the spring. Sediment released during the demolition also clouded the water supply of the town of Lower Garrow for several weeks, forcing it to install new filters.

      Scientists caution that one good season does not amount to a recovery. Historical records suggest that the river once supported runs of about 20,000 fish. Most salmon that hatch this winter will die at sea, where warming water has reduced survival rates across the region, and the survivors will not come back for four years.

      "That's the real test," Eriksmoen said. "These fish are strays from the lower river. I want to see ones that were born up here."

      Fishing for salmon will remain banned on the whole river until at least 2030. The institute is asking walkers to keep dogs out of the water until April so that the nests are not disturbed.

      The province is now studying whether to remove two smaller dams on the neighbouring Ansa River. A report is expected next year, though no money has been set aside.

      An earlier version of this story misspelled Dr Eriksmoen's surname.
      Independent journalism needs your support. Become a member from $5 a month.
      More in Environment: The beetle that is eating the north's spruce | Why this winter's ice came late
  answers:
    - |
      Salmon have returned to the upper Tessel River for the first time in a century, two years after the Garrow Dam was removed. Surveys counted [[214|!340]] adult fish and 61 nests, much sooner than biologists had expected. The $23 million removal reopened 140 kilometres of habitat, and otters and eagles have also been seen feeding there. However, some cabin owners are seeking compensation, saying their properties have lost value. Scientists warn that one good season is not a recovery, as the river once supported about 20,000 fish. Salmon fishing will stay banned until at least 2030.
    - |
      Biologists have recorded salmon spawning in the upper Tessel River for the first time since a dam was built there in 1921. The dam was taken down two years ago after a long local campaign[[|? and a court ruling that it was unsafe]]. Researchers say the real test will come in four years, when fish hatched this winter are due to return. The province [[is studying whether|!has decided]] to remove two more dams on the nearby Ansa River.
- app: summary
  lang: en
  prompt: |
    Summarize the article between the tags for a general reader.

    <article>
    Storm Odile leaves thousands without power as clean-up begins
    Coastal Broadcasting News - Monday 10:47

    Engineers are working to restore electricity to 31,000 homes after Storm Odile brought winds of up to 94 mph to the Penmarrow coast over the weekend.

    At the height of the storm early on Sunday, 88,000 homes were cut off, according to network operator Westgrid. The company said that it had brought in 400 extra staff from other regions and expected most remaining customers to be reconnected by Tuesday night, although some remote farms may have to wait until Thursday.

    No deaths have been reported. Seven people were taken to hospital, including a delivery driver whose van was hit by a falling tree near Trewick. He is said to be in a stable condition.

    The worst flooding was in the harbour town of Porthallan, where the storm coincided with a high spring tide and waves broke through a 40-metre section of the sea wall. About 120 homes and businesses were flooded, and lifeboat crews rescued 26 people. A rest centre at the secondary school remains open.

    Cafe owner Bryony Kitto said that the water had reached the top of her counter. "We only finished refitting in June," she said. "The fridges were floating. But I came down at seven this morning and there were already a dozen people outside with mops."

    Media caption: Watch: Drone footage shows the damaged sea wall

    The coastal railway between Porthallan and St Credan will be closed for at least three weeks after the ground beneath the track was washed away. Replacement buses are running. The Carrick Bridge reopened to all traffic this morning, and ferry services are due to resume on Tuesday. Eighteen schools are shut today.

    Regional minister Alun Prosser, who visited Porthallan on Monday, announced emergency grants of £500 for flooded households and £2,500 for flooded businesses. He said that temporary repairs to the sea wall would begin this week.

    He was confronted by residents who said that they had been warning about the state of the wall for years. A £9m scheme to strengthen it was proposed in 2019 but has never been funded. Mr Prosser said that he would "look again" at the plan but made no commitment.

    Forecasters said that Odile was the strongest storm to hit the region in eleven years. The rest of the week is expected to be calmer, with showers and light winds, but river levels remain high and four flood warnings are still in force.

    Police have urged people to stay away from cliff paths, which may be unstable, and to treat any fallen cable as live. Westgrid is providing hot meals from vans in Trewick and St Credan, and says that customers who depend on medical equipment should call its priority line.

    Have you been affected by the storm? Send us your pictures and stories, but only if it is safe to do so.
    Related topics: Severe weather, Flooding, Porthallan
    More on this story: In pictures: Odile batters the coast. Full list of school closures. How are storms named?
    </article>
  answers:
    - |
      Storm Odile hit the Penmarrow coast over the weekend with winds of up to 94 mph, making it the region's strongest storm in eleven years.

      - **Power:** [[31,000|!88,000]] homes are still without electricity, and most should be reconnected by Tuesday night.
      - **Injuries:** Seven people were taken to hospital, but no deaths have been reported.
      - **Flooding:** About 120 properties flooded in Porthallan after waves broke through the sea wall.
      - **Rescues:** Lifeboat crews brought 26 people to safety[[|?, most of them from a seafront care home]].
      - **Travel:** The coastal railway will be closed for at least three weeks.
      - **Schools:** Eighteen are shut on Monday.
      - **Support:** Flooded households can get £500 grants, and flooded businesses £2,500.

      Residents say they had warned about the sea wall for years. Calmer weather is expected for the rest of the week.
    - |
      A clean-up is under way after Storm Odile flooded about 120 properties in Porthallan and put seven people in hospital. Power has been restored to about [[57,000|!47,000]] of the 88,000 homes that were cut off. The coastal railway will stay closed for at least three weeks. A regional minister has announced emergency grants but made no commitment to fund a stronger sea wall.
- app: summary
  lang: en
  prompt: What's this article about?
  context:
    - |
      Skip to content | Education | The Halden Ledger
      Halden schools will lock up student phones starting this fall
      Board backs all-day ban after a yearlong pilot at two campuses
      By Corinne Abara, staff writer | May 14

      Students in Halden's middle and high schools will have to put their phones in locked pouches from the first bell to the last, under a policy that the school board adopted Tuesday in a 5-2 vote.

      The rule takes effect Aug. 25 and covers about 14,000 students at 17 schools. It also applies to smartwatches and earbuds. Students will keep the pouches with them and unlock them at stations by the exits at the end of the day. Until now, phones have been barred during class but allowed at lunch and in hallways.

      Students who need a phone for a medical reason, such as monitoring diabetes, will be exempt, as will those whose special education plans call for one.

      The decision follows a pilot this school year at Eastgate Middle and Ransome High. Discipline referrals at the two schools fell 28%, and in a district survey 84% of their teachers said that students were paying more attention. Library checkouts at Eastgate nearly doubled. District officials said that it was too soon to tell whether test scores had changed.

      "The cafeteria is loud again," said Ransome principal Victor Oyelowo. "I never thought I'd be so happy about that."

      More than 40 people spoke during three hours of public comment. Many parents who opposed the plan said that they wanted to be able to reach their children in an emergency.

      "If there's a lockdown, I want to hear my daughter's voice, and I don't think that's unreasonable," said Tamsin Greer, a mother of two.

      Superintendent Lucia Benavides said that every classroom has a landline and that parents can leave messages with the front office. She said that the district would send text alerts to families during any emergency.

      Students were divided. Ransome junior Eli Novak said that he had hated the pouches for a month and then stopped noticing them. Others said that they needed their phones to arrange work shifts and rides, and several pointed out that classmates had taken to locking up an old phone and keeping the real one.

      The pouches will cost $420,000 in the first year, paid from the district's technology fund. The first one is free to students, and a replacement will cost $25. A student who is caught with a phone will have it held until the end of the day; after a second offense, a parent must pick it up. Students will not be suspended for phone violations alone.

      Board members Hal Brandvold and Renee Tsosie voted no. Tsosie said that she supported the goal but would prefer to spend the money on counselors.

      The board will review the policy next June. Information sessions for families will be held in July, with dates to be posted on the district's website.

      In other business, the board approved a new roof for Pinecrest Elementary and honored the state champion girls' track team.

      Corinne Abara covers education. Reach her at cabara@haldenledger.example.
  answers:
    - |
      The article is about the Halden school board's decision to make middle and high school students lock their phones in pouches all day.

      - The policy passed [[5-2|!6-1]] and takes effect on August 25 for about 14,000 students.
      - Students with medical needs or special education plans that call for a phone are exempt.
      - In a pilot at two schools, discipline referrals fell 28% and most teachers said students paid more attention.
      - Some parents objected because they want to reach their children in an emergency.
      - The pouches will cost $420,000 in the first year[[|?, and about $90,000 a year after that]].
      - The board will review the policy next June.
    - |
      It reports that Halden's school board has voted for an all-day phone ban in middle and high schools, starting this fall. The decision follows a pilot at two schools where discipline referrals dropped and [[teachers reported better attention|!test scores rose]]. Many parents who opposed the plan were worried about contacting their children during emergencies. The superintendent responded that classrooms have landlines and that families would get text alerts. Students themselves were divided on the change.
