- app: support
  lang: en
  system: You are a research assistant. Answer the user's question from the retrieved excerpts of their library.
  prompt: What did the standing desk study find?
  context:
    - |
      Halvard_2023_sit-stand.pdf, p. 1
      Sit-stand workstations and low back discomfort in call centre staff: a cluster randomised trial
      I. Halvard, P. Nwosu, C. Teixeira. Journal of Workplace Health Research 18(2)
      Abstract. Prolonged sitting is common in call centres, but few trials have followed workers for more than three months. We randomised 22 teams (348 employees) at four sites to receive a sit-stand desk with a 30-minute coaching session, or to keep their usual desk. The primary outcome was daily sitting time at work at 12 months, measured with a thigh-worn accelerometer. Secondary outcomes were low back discomfort, fatigue, sickness absence and calls handled per hour.
    - |
      Halvard_2023_sit-stand.pdf, p. 6
      3.2 Outcomes. At 12 months, the intervention group sat for 58 fewer minutes per working day than the control group (95% CI 41 to 75). The difference had been larger at 3 months (84 minutes). Sitting was replaced almost entirely by standing; step counts did not differ between groups. Low back discomfort, rated from 0 to 10, was 0.9 points lower in the intervention group (p = 0.004), and participants also reported less fatigue at the end of a shift. We found no significant difference in sickness absence or in calls handled per hour. Eleven participants reported sore feet in the first month, which resolved without
    - |
      Halvard_2023_sit-stand.pdf, p. 9
      several limitations. Participants could not be blinded, and discomfort was self-reported. All four sites belonged to a single employer, so the results may not transfer to other kinds of office work. Staff turnover was high, and 27% of participants were lost to follow-up, although the proportion was similar in the two arms. We cannot separate the effect of the desk from that of the coaching session.
      5. Conclusion. Sit-stand desks with brief coaching produce a lasting reduction in sitting and a modest improvement in back discomfort at no cost to productivity. Trials in other sectors are warranted.
    - |
      Brisco_2021_walking-breaks.pdf, p. 1
      Hourly walking prompts and post-lunch glucose in office workers: a crossover study
      Forty-two adults completed two five-day periods, one with an on-screen prompt to walk for three minutes each hour and one without. Prompts increased daily steps by 1,350 and lowered the post-lunch glucose peak by 11%. Adherence fell from 81% on the first day to 56% on the fifth. Participants most often ignored prompts during video meetings. Musculoskeletal symptoms were not assessed.
    - |
      Halvard_2023_sit-stand.pdf, p. 10
      Funding: The trial was funded by the Aldermoor Occupational Health Trust. The desk manufacturer had no role in design, analysis or reporting. Data availability: de-identified data are available from the corresponding author on reasonable request. Acknowledgements: we thank the team leaders at each site and the facilities staff who installed the equipment. Received 4 October 2022; accepted 19 February 2023. Downloaded from journals.workhealth.example
  answers:
    - |
      <~Here are the main findings of the study:~>

      - **Less sitting:** After 12 months, employees with sit-stand desks sat for [[58|!84]] fewer minutes per working day than the control group.
      - **Back discomfort:** Their low back discomfort was 0.9 points lower on a 0–10 scale.
      - **Fatigue:** They also reported feeling less tired at the end of a shift[[|?, which the authors attribute to improved circulation]].
      - **Work outcomes:** There was no significant difference in sickness absence or calls handled per hour.

      The authors conclude that the desks, combined with brief coaching, reduce sitting over the long term without harming productivity.
    - |
      The trial, which involved 348 call centre employees, found that sit-stand desks with a short coaching session cut sitting time by about an hour per working day after a year. Participants also had modestly less back discomfort, [[with no significant change in|!along with a significant drop in]] sickness absence.
- app: support
  lang: en
  prompt: |
    Answer the question using the numbered sources. Cite them like [1].

    [1] (sparrowrank.pdf, Abstract) Cross-encoder rerankers improve search quality but are expensive to serve. We present SparrowRank, a 66M-parameter reranker distilled from a 1.3B-parameter teacher. On the LexBench suite it reaches an nDCG@10 of 51.2, against 52.6 for the teacher, while scoring 100 passages in 38 ms on a single GPU. Code and checkpoints are released under a permissive licence.

    [2] (sparrowrank.pdf, 3 Training) Training proceeds in two stages. In the first, we generate 8 million synthetic queries from a corpus of web passages and retrieve 50 candidates for each with a keyword index. The teacher scores every candidate, and the student is trained to match the teacher's ranking with a listwise KL-divergence loss. Queries for which the teacher gives no candidate a score above 0.2 are discarded. In the second stage, the student is fine-tuned on 120,000 human-labelled query-passage pairs, with hard negatives mined from the stage-one model. We use a learning rate of 3e-5 and a batch size of 256 in both stages. The whole procedure takes 41 hours on eight GPUs. Inputs are truncated to 384 tok

    [3] (sparrowrank.pdf, Table 2) Model | Params | nDCG@10 | Latency (ms)
    Keyword baseline | - | 41.0 | 4
    TinyCross | 33M | 46.8 | 21
    SparrowRank (stage one only) | 66M | 49.5 | 38
    SparrowRank | 66M | 51.2 | 38
    Teacher | 1.3B | 52.6 | 610
    Results are averaged over three seeds. Latency is for 100 passages at half precision and excludes tokenisation.

    [4] (tinycross.pdf, 2 Method) TinyCross is obtained by removing alternate layers from a pretrained encoder and training the remainder on 500,000 click pairs with a pointwise mean-squared-error loss. No synthetic data is used. Training completes in 9 hours on one GPU. We found that pruning attention heads gave little further speed-up on current hardware, and we leave quantisation to future work. The model is intended for on-device search over small personal collections such as notes and mail.

    [5] (sparrowrank.pdf, 6 Limitations) All of our training and evaluation data is in English. The gap to the teacher is widest on the legal subset, where relevant evidence often lies beyond the truncation limit. Since the student learns from teacher scores, it is likely to inherit any bias that the teacher has towards fluent or popular sources. We did not evaluate on conversational queries or on tables.

    [6] (sparrowrank.pdf, 2 Related work) Distillation has a long history in ranking. Early work transferred scores from tree ensembles to shallow networks, and later studies compared pointwise, pairwise and listwise objectives without reaching agreement. Late-interaction models offer another route to low latency, at the price of an index many times larger than the corpus. Our approach is orthogonal to these and can be placed after any first-stage retriever. Preprint, under review. Page 2 of 11.

    [7] (sparrowrank.pdf, 4 Evaluation setup) LexBench consists of nine retrieval tasks drawn from news, science, finance, law and community question answering. None of its queries appears in our training data, which we verified by exact and near-duplicate matching. For each query we rerank the top 100 passages returned by the keyword baseline. We report the unweighted mean across tasks, and test significance with a paired bootstrap over queries. Baselines were run from their authors' public checkpoints with default settings.

    [8] (reading-group-notes.md) Thursday: Ines presented the reranker papers. General feeling that the latency numbers are hard to compare because the hardware differs. Someone should try both on our own support tickets before we commit to anything. Next time: query rewriting. Volunteers needed for the two sessions after that, and the room is booked until the end of term.

    Question: How was SparrowRank trained?
  answers:
    - |
      SparrowRank was trained by distilling a 1.3B-parameter teacher model in two stages [1][2].

      1. The authors generated 8 million synthetic queries from web passages and retrieved [[50|!200]] candidates for each [2].
      2. The teacher scored these candidates, and the student learned to match its ranking using a [[listwise KL-divergence|!pointwise mean-squared-error]] loss [2].
      3. The student was then fine-tuned on 120,000 human-labelled query-passage pairs [2].
      4. Hard negatives for this second stage were mined from the stage-one model [2].

      Both stages used a learning rate of 3e-5 and a batch size of 256 [2]. In total, training took 41 hours on eight GPUs [2]. <~Let me know if you'd like more detail on the results.~>
    - |
      It was first trained to imitate a larger teacher model's rankings on millions of synthetic queries [2]. It was then fine-tuned on human-labelled pairs with hard negatives [2]. That second stage raised nDCG@10 by [[1.7|!2.7]] points, from 49.5 to 51.2 [3].
- app: support
  lang: en
  prompt: summarize the results of the cover crop paper
  context:
    - |
      source: okonjo_lindqvist_2022.pdf | chunk 1
      Winter cover crops reduce nitrate leaching in a maize-soybean rotation. Field Soil Science, vol. 44. We compared cereal rye, crimson clover, a rye-clover mixture and bare fallow over five winters (2016-2020) on tile-drained silt loam at the Wendover Flats research farm. Each treatment was replicated in six plots of 0.2 ha. Drainage water was sampled weekly whenever tiles were flowing. Cover crops were drilled within a week of harvest and terminated in April.
    - |
      source: okonjo_lindqvist_2022.pdf | chunk 9
      Relative to bare fallow, annual nitrate leaching was 46% lower under rye, 35% lower under the mixture and 14% lower under clover. The reduction was greatest in wet winters. Soil organic carbon in the top 15 cm rose by 6% under the mixture, the only treatment in which the change was statistically significant. Spring weed biomass was lower under all three cover crops than in fallow plots. Earthworm counts varied widely between years and showed no consistent
    - |
      source: okonjo_lindqvist_2022.pdf | chunk 10
      Yields. Maize yield was 4% lower after rye, 3% higher after clover, and unchanged after the mixture. Soybean yield was not affected by any treatment. The maize penalty after rye was confined to the two years in which termination took place fewer than ten days before planting. Seed and establishment costs averaged $74 per hectare for rye, $118 for clover and $96 for the mixture, not counting any public subsidy.
    - |
      source: okonjo_lindqvist_2022.pdf | chunk 14
      Taken together, the mixture offered the best balance between water quality and yield, and we recommend it for similar soils. Growers who use rye alone should terminate it at least two weeks before planting maize. Our findings come from one site and one soil type, and five years is a short period in which to detect changes in soil carbon. Nitrous oxide emissions were not measured and should be a priority for further work.
    - |
      source: farrow_2019_buffers.pdf | chunk 3
      Grass buffer strips 10 m wide removed 62% of sediment and 38% of total phosphorus from surface runoff across the eleven catchments. Wider strips gave little additional benefit. Buffers had almost no effect on dissolved nitrate where fields were tile drained, since most of the flow passed beneath the root zone. Landowners named the loss of cropped area as the main barrier to adoption, followed by the time needed for mowing and the paperwork attached to payment schemes.
    - |
      source: okonjo_lindqvist_2022.pdf | chunk 4
      Nitrate concentration was determined colorimetrically within 48 h of collection. Loads were calculated as the product of concentration and cumulative flow for each interval. Data were analysed with linear mixed models, with treatment as a fixed effect and block and year as random effects. Residuals were inspected for normality and loads were log-transformed where needed. One plot was excluded in 2018 after a drain collapsed. Figure 1. Layout of the plots and location of sampling sumps.
    - |
      source: okonjo_lindqvist_2022.pdf | chunk 2
      Nitrogen lost from drained cropland contributes to algal blooms downstream and raises the cost of treating drinking water. Most of the loss occurs between harvest and the following spring, when the soil is bare and evaporation is low. Cover crops take up some of this nitrogen, yet they are grown on less than a tenth of the region's arable land. In surveys, growers cite cost, the short autumn window for sowing and fear of lower yields. Most published trials have lasted only one or two seasons, too few to capture the variation in
    - |
      source: farrow_2019_buffers.pdf | chunk 7
      Catchments were paired by slope, area and land use, and one of each pair was monitored for two years before any strips were sown. Automatic samplers were triggered by a rise in stage of more than 2 cm. Storms accounted for most of the annual sediment load, and in three catchments a single event carried over half of it. We thank the participating farmers for access to their land and the county drainage board for historical maps.
  answers:
    - |
      The paper compared cereal rye, crimson clover and a rye-clover mixture with bare fallow over five winters. <~The key results were:~>

      - **Nitrate leaching:** Leaching fell by 46% under rye, 35% under the mixture and 14% under clover.
      - **Soil carbon:** Only [[the mixture|!clover]] produced a significant rise in soil organic carbon, at 6%.
      - **Weeds:** All three cover crops reduced spring weed biomass.
      - **Maize yield:** Yields were 4% lower after rye, 3% higher after clover and unchanged after the mixture.
      - **Soybean yield:** None of the treatments had an effect.
      - **Cost:** Seed and establishment cost between $74 and $118 per hectare.

      The authors recommend the mixture as the best balance of water quality and yield. They note that the findings come from a single site and soil type.[[|? A follow-up trial on sandy soils is already under way.]]
    - |
      All three cover crops reduced nitrate leaching compared with bare fallow, and [[rye|!the mixture]] was the most effective. However, rye lowered maize yield by 4%, while clover raised it slightly. The rye-clover mixture cut leaching by 35% with no loss of yield, so the authors recommend it for similar soils. They advise growers who use rye alone to terminate it at least two weeks before planting maize.
- app: support
  lang: en
  system: |
    You help students understand papers on their reading list. Use only the excerpts below.

    <excerpt file="week6/marchetti-school-start.pdf" page="2">
    In September 2021 the Corran Valley district moved the first bell at its five high schools from 7:30 to 8:40 a.m. The neighbouring Eastmere district kept its 7:35 start, which gave us a natural comparison. We invited all students in grades 10 and 11 in both districts to take part. Of 2,140 who were invited, 912 returned parental consent and provided usable data: 497 in Corran Valley and 415 in Eastmere. Mean age at baseline was 15.8 years, 53% were girls, and 31% qualified for free school meals. Students with a diagnosed sleep disorder were excluded.
    </excerpt>
    <excerpt file="week6/marchetti-school-start.pdf" page="3">
    Measures. Participants wore a wrist activity monitor for 14 consecutive nights in spring 2021 and again in spring 2022. They also kept a short sleep diary and completed a daytime sleepiness questionnaire. Attendance and grades were taken from school records. We estimated effects with a difference-in-differences model, adjusting for age, sex and meal eligibility. Each student received a $20 voucher for each wave completed. Nights on which the monitor was removed for more than an hour were
    </excerpt>
    <excerpt file="week6/marchetti-school-start.pdf" page="7">
    School-night sleep increased by 34 minutes in Corran Valley relative to Eastmere. Bedtimes moved only 9 minutes later. Late arrivals fell by a fifth, and sleepiness scores improved. Grade point average did not change significantly.
    Limitations. Districts were not randomly assigned, and other policies may have changed at the same time. Fewer than half of invited students took part, and volunteers had somewhat higher grades than their classmates. Follow-up lasted only one year. Both districts are suburban, so the results may not apply to rural students with long bus journeys. We did not collect data on after-school jobs or sports.
    </excerpt>
    <excerpt file="week6/adeyemi-screens.pdf" page="1">
    Evening phone use and sleep onset in first-year undergraduates. In a survey of 1,506 students at two universities, each additional hour of phone use after 10 p.m. was associated with falling asleep 13 minutes later. The association was stronger for messaging than for video. Because the design is cross-sectional, we cannot rule out that poor sleepers turn to their phones, and not the reverse. Keywords: sleep latency, smartphones, young adults.
    </excerpt>
    <excerpt file="syllabus.docx" page="4">
    Week 6: Natural experiments. Read Marchetti and Oyelaran in full and skim Adeyemi. Come to the seminar ready to discuss what makes a comparison group credible. Response papers (500 words) are due on the course site by noon on the day before the seminar. Week 7: Instrumental variables. Readings to be confirmed. Office hours move to room 2.14 for the rest of term.
    </excerpt>
  history:
    - Who took part in the school start time study?
    - The study included 912 students in grades 10 and 11 from the Corran Valley and Eastmere districts.
  prompt: what are its limitations
  answers:
    - |
      The authors point out that the districts were not randomly assigned, so other policy changes could have influenced the results. Only about [[43%|!57%]] of the invited students took part (912 of 2,140), and they had somewhat higher grades than their classmates. The follow-up also lasted just one year. Because both districts are suburban, the findings may not apply to rural students with long bus rides. Finally, no data was collected on after-school jobs or sports.
    - |
      <~The paper lists several limitations:~>

      1. **No random assignment:** Other policies may have changed at the same time as the start time.
      2. **Low participation:** Fewer than half of the invited students took part, and volunteers had somewhat [[higher|!lower]] grades than their peers.
      3. **Short follow-up:** Students were followed for only [[one year|!six months]].
      4. **Limited generalizability:** Both districts are suburban, so the results may not hold for rural students.
      5. **Missing information:** The researchers did not gather data on after-school jobs or sports.

      <~Would you like a summary of the results as well?~>
- app: support
  lang: en
  system: You are PaperPal. Answer from the passages and cite them by number.
  prompt: How does the self-healing concrete work and how well did it perform?
  context:
    - |
      Construction Materials Letters 31 (2024) 114-126
      Clay-encapsulated bacterial spores for autonomous crack repair in concrete
      R. Vasquez-Imre, T. Oduya, Institute of Civil Engineering, Brannock University
      Cracks let water and chlorides reach steel reinforcement and shorten the life of structures. In the system studied here, dormant bacterial spores and calcium lactate, a nutrient, are held in porous clay pellets that replace 5% of the aggregate. When a crack ruptures the pellets and water enters, the spores germinate and convert the nutrient into calcium carbonate, which fills the crack.
    - |
      2.3 Specimens and cracking. Ninety prisms (100 x 100 x 400 mm) were cast, half with pellets and half as plain controls. After curing they were loaded in three-point bending to produce cracks between 0.1 and 0.8 mm wide. Specimens were then kept at 20 °C under daily wet-dry cycles for 56 days. A subset was kept at 5 °C. Crack width was measured weekly under a microscope at five marked points, and water flow through the crack was measured under a constant head of
    - |
      3. Results. In bacterial specimens, cracks up to 0.45 mm wide closed completely within 56 days, compared with 0.15 mm in the controls. Water permeability fell by 92% in bacterial specimens and by 37% in controls. Cracks wider than 0.6 mm closed only in part. At 5 °C healing was much slower, and fewer than a third of cracks had sealed by the end of the test. The pellets reduced 28-day compressive strength from 48 MPa to 44 MPa, which remains adequate for most uses in buildings.
    - |
      4.2 Cost and outlook. At current prices the pellets add about 30% to the cost of a cubic metre of concrete. This may be recovered in tunnels, basements and water tanks, where access for repair is difficult. All tests reported here were carried out in the laboratory, and performance under real weather and traffic loading remains to be shown. It is also unknown whether a crack that reopens in the same place can heal a second time once the local nutrient is used up.
    - |
      Construction Materials Letters 29 (2023) 77-85
      Polymer microcapsules in repair mortars. Microcapsules containing an epoxy resin were mixed into mortar at 2% by weight. On cracking, the resin was drawn into the fracture by capillary action and hardened within 48 hours, restoring 64% of flexural strength. Healing did not require water. Roughly one capsule in five broke during mixing, and we are investigating thicker shells. The resin's shelf life inside the capsule is estimated at six years.
    - |
      CRediT statement. R. Vasquez-Imre: conceptualisation, methodology, writing of the original draft. T. Oduya: investigation, formal analysis, supervision. Declaration of competing interest: the authors declare none. Supplementary micrographs and the raw flow measurements can be found online at data.cml.example/31-114. Copyright 2024 the authors. This is an open access article. Received 11 September 2023, revised 8 January 2024.
  answers:
    - |
      <~**How it works**~>

      The concrete contains porous clay pellets that hold dormant bacterial spores and calcium lactate as a nutrient [1]. When a crack breaks the pellets and water gets in, the spores germinate and produce calcium carbonate, which fills the crack [1].

      <~**Performance**~>

      - Cracks up to 0.45 mm wide closed completely within 56 days, versus 0.15 mm in plain concrete [3].
      - Water permeability dropped by 92%, compared with 37% in the controls [3].
      - Healing was much slower at 5 °C [3].
      - Compressive strength fell from 48 MPa to 44 MPa[[|? because the pellets bond poorly with the cement paste]] [3].

      So far, the material has been tested [[only in the laboratory|!in tunnels and basements]] [4].
    - |
      Bacterial spores stored in clay pellets become active when water enters a crack and seal it with calcium carbonate [1]. In lab tests, this fully closed cracks up to 0.45 mm wide, [[three|!five]] times the width that plain concrete could close [3].
