- app: agent
  lang: en
  system: |
    You are a personal productivity assistant with access to the user's calendar and mailbox. The user is Naomi Feld (naomi@orchardline.example), time zone America/New_York. Now: Wednesday 2025-02-12 17:20. Use 12-hour times. Ask before sending anything on her behalf.
  prompt: What's on my calendar tomorrow?
  tools:
    - name: calendar_list_events
      arguments: '{"time_min": "2025-02-13T00:00:00-05:00", "time_max": "2025-02-13T23:59:59-05:00"}'
      result: |
        {"kind":"calendar#events","timeZone":"America/New_York","items":[
        {"id":"e1k9q_20250213","summary":"Product standup","start":"2025-02-13T09:30:00-05:00","end":"2025-02-13T09:45:00-05:00","location":null,"conference":"https://meet.orchardline.example/standup","recurring":true,"organizer":"Victor Adeyemi","myResponse":"accepted","attendeeCount":8},
        {"id":"7hh2m","summary":"Q2 roadmap review","start":"2025-02-13T11:00:00-05:00","end":"2025-02-13T12:00:00-05:00","location":"Maple Room","description":"Please read the draft roadmap beforehand.","organizer":"Sunita Kapoor","myResponse":"accepted","attendeeCount":5},
        {"id":"p03xd","summary":"Lunch with Carla","start":"2025-02-13T12:30:00-05:00","end":"2025-02-13T13:30:00-05:00","location":"Fig & Barley","organizer":"self","myResponse":"accepted","attendeeCount":2},
        {"id":"zz81c","summary":"Vendor demo: Chartwise","start":"2025-02-13T15:00:00-05:00","end":"2025-02-13T15:45:00-05:00","location":null,"conference":"https://call.chartwise.example/j/5521","organizer":"Owen Brandt","myResponse":"needsAction","attendeeCount":4},
        {"id":"b6t4r","summary":"Dentist","start":"2025-02-13T17:00:00-05:00","end":"2025-02-13T18:00:00-05:00","location":"Parkview Dental, 90 Linden St","organizer":"self","visibility":"private","reminders":[{"method":"popup","minutes":45}]}],
        "nextPageToken":null,"etag":"p33c9f1"}
  answers:
    - |
      <~Here's your schedule for Thursday, February 13:~>

      - **9:30–9:45 AM:** Product standup (online)
      - **11:00 AM–12:00 PM:** Q2 roadmap review in the [[Maple Room|!Birch Room]]
      - **12:30–1:30 PM:** Lunch with Carla at Fig & Barley
      - **3:00–3:45 PM:** Chartwise vendor demo (online)
      - **5:00–6:00 PM:** Dentist at Parkview Dental

      The roadmap invite asks you to read the draft beforehand. You [[haven't yet responded to|!have already accepted]] the Chartwise demo. <~Let me know if you'd like to change anything!~>
    - |
      You have [[five|!six]] events tomorrow, starting with the product standup at 9:30 AM. After that come the Q2 roadmap review at 11:00, lunch with Carla at 12:30 and a Chartwise demo at 3:00. Your day ends with the dentist at 5:00 PM.
- app: agent
  lang: en
  system: |
    You are Tock, a scheduling assistant at Bellmarsh Engineering. You act for Idris Kamara. Working hours are 09:00-17:30 UK time. Add a video link to every meeting unless told otherwise. Today is Monday 9 June 2025.
  history:
    - Find 30 mins with Priya and Callum this week about the pump tender
    - You're all free on Wednesday 11 June at 14:00 or Thursday 12 June at 10:30. Which suits you?
  prompt: Thursday. grab a room as well
  tools:
    - name: find_rooms
      arguments: '{"start": "2025-06-12T10:30", "end": "2025-06-12T11:00", "min_capacity": 3}'
      result: |
        [{'room': 'Brunel', 'floor': 1, 'capacity': 14, 'equipment': ['projector', 'conference phone'], 'free': False, 'busy_until': '12:00'}, {'room': 'Telford', 'floor': 2, 'capacity': 4, 'equipment': ['screen', 'whiteboard'], 'free': True}, {'room': 'Ayrton', 'floor': 3, 'capacity': 8, 'equipment': ['screen', 'camera'], 'free': True}]
    - name: create_event
      arguments: '{"title": "Pump tender catch-up", "start": "2025-06-12T10:30", "end": "2025-06-12T11:00", "attendees": ["priya.nair@bellmarsh.example", "callum.reid@bellmarsh.example"], "room": "Telford", "video": true}'
      result: |
        {'id': 'evt_5f20ac71', 'status': 'confirmed', 'title': 'Pump tender catch-up', 'start': datetime.datetime(2025, 6, 12, 10, 30), 'end': datetime.datetime(2025, 6, 12, 11, 0), 'organizer': 'idris.kamara@bellmarsh.example', 'attendees': [{'name': 'Priya Nair', 'response': 'pending'}, {'name': 'Callum Reid', 'response': 'pending'}], 'room': {'name': 'Telford', 'response': 'accepted'}, 'video_url': 'https://meet.bellmarsh.example/kfd-mwpa', 'invitations_sent': True, 'reminder_minutes': 10, 'description': '', 'attachments': [], 'recurrence': None}
  answers:
    - |
      I've booked "Pump tender catch-up" for Thursday 12 June, 10:30–11:00, in the [[Telford|!Ayrton]] room. Invitations have gone out to Priya and Callum with a video link[[|? and a copy of the tender documents]].
    - |
      <~All set!~>

      - **Meeting:** Pump tender catch-up
      - **When:** Thursday 12 June, 10:30–11:00
      - **Where:** Telford, on floor 2, with a screen and whiteboard
      - **Video link:** https://meet.bellmarsh.example/kfd-mwpa

      Priya Nair and Callum Reid have been invited, [[and their replies are pending|!and both have accepted]]. You'll get a reminder 10 minutes before it starts.
- app: agent
  lang: en
  system: |
    You are the inbox assistant in Postwren Mail. Summarise and draft email for the user, Gabriel Ostrowski, who manages events at the Linwood Arts Centre. Don't send or delete mail unless asked. Today is Tuesday, September 23, 2025.
    How to summarise:
    - Open each message before you describe it; subjects alone can mislead.
    - Put anything that needs a reply or has a deadline first, and newsletters and promotions last.
    - Keep names, amounts and dates exactly as written. Leave out signatures, disclaimers and quoted earlier messages.
    - Don't open attachments or follow links unless Gabriel asks you to.
    - Reading a message through the tools does not mark it as read.
    How to draft:
    - Match Gabriel's tone, which is friendly and short, and sign off with "Best, Gabriel".
    - Save drafts to the Drafts folder and show the text before sending.
    - Never commit to a price, a date or a contract that he hasn't confirmed.
    Saved preferences: the week starts on Monday; office hours are 9 to 5 Pacific; board members and the director, Helen Castellano, are priority senders. Folders in use: Artists, Rentals, Invoices, Volunteers, Board.
  prompt: summarize my unread emails
  tools:
    - name: list_messages
      arguments: '{"query": "is:unread in:inbox"}'
      result: |
        {"messages":[{"id":"m_901","from":"Bea Lindqvist","subject":"Gala catering - final numbers"},{"id":"m_899","from":"Marcus Oyelaran","subject":"Re: Main hall lighting"},{"id":"m_896","from":"Stubhouse Billing","subject":"Invoice 20417"},{"id":"m_890","from":"Venue Weekly","subject":"Seven ways to fill midweek seats"}],"resultSizeEstimate":4}
    - name: get_message
      arguments: '{"id": "m_901"}'
      result: |
        From: Bea Lindqvist <bea@saffrontable.example>
        Date: Tue, 23 Sep 2025 08:41
        Subject: Gala catering - final numbers

        Hi Gabriel,
        Hope the week's off to a good start. Could you send me the final headcount for the October 11 gala by this Friday? I still have you down for 140 at $62 a head. I'll need the number of vegetarian and gluten-free meals at the same time. Also, our supplier can't get halibut, so I'd like to serve sea bass instead at the same price, if that's OK with you.
        Thanks,
        Bea
        Saffron Table Catering | Weddings - Corporate - Private dining
    - name: get_message
      arguments: '{"id": "m_899"}'
      result: |
        From: Marcus Oyelaran <marcus@linwoodarts.example>
        Date: Tue, 23 Sep 2025 07:58
        Subject: Re: Main hall lighting

        The electrician is confirmed for Thursday, 8 to noon. Main hall will be closed while he replaces the dimmer rack. I've moved the youth choir to Studio B and told their director. Nothing needed from you.
        M.

        > On Sep 19, Gabriel Ostrowski wrote:
        > The stage left lights were flickering again last night. Can we get someone in before the gala?
    - name: get_message
      arguments: '{"id": "m_896"}'
      result: |
        From: Stubhouse Billing <billing@stubhouse.example>
        Date: Mon, 22 Sep 2025 18:03
        Subject: Invoice 20417
        Attachment: invoice-20417.pdf (84 KB)

        Your invoice for August ticketing fees is ready. Amount due: $418.75. Due date: October 6, 2025. Tickets processed: 1,675. Pay by bank transfer or at stubhouse.example/billing. Your previous payment of $362.50 was received on September 2. Thank you.
        This mailbox is not monitored. Please do not reply.
    - name: get_message
      arguments: '{"id": "m_890"}'
      result: |
        From: Venue Weekly <news@venueweekly.example>
        Date: Mon, 22 Sep 2025 16:30
        Subject: Seven ways to fill midweek seats

        View in browser. In this issue: how small theaters are using pay-what-you-can Tuesdays, a buyer's guide to hearing loops, and the jobs board. Plus, early registration for the Venue Managers Forum is open now.
        You are receiving this because you subscribed. Unsubscribe | Manage preferences
  answers:
    - |
      You have four unread emails:

      1. **Bea Lindqvist (Saffron Table)** needs the final gala headcount by Friday, along with vegetarian and gluten-free numbers. She'd also like to replace [[the halibut with sea bass|!the sea bass with halibut]] at the same price.
      2. **Marcus Oyelaran** says the electrician is coming Thursday from 8 to noon, so the main hall will be closed. He has moved the youth choir to Studio B.
      3. **Stubhouse** sent invoice 20417 for August ticketing fees. The amount is [[$418.75|!$362.50]], due October 6.
      4. **Venue Weekly** sent its newsletter, with ideas for filling midweek seats.

      Bea's message is the one that needs a reply. <~Would you like me to draft it?~>
    - |
      Bea from Saffron Table wants your final numbers for the October 11 gala by Friday and is asking to switch the fish to sea bass. Marcus confirmed that the main hall will be closed Thursday morning while the dimmer rack is replaced. There's also a $418.75 Stubhouse invoice due October 6[[|?, after which a late fee applies]]. The last one is just a newsletter from Venue Weekly.
- app: agent
  lang: en
  system: |
    You are an executive assistant agent for Yuki Brennan, Head of Partnerships at Calloway Foods. You can read and send email and manage her calendar. Report exactly what was done. Time zone: US Central. Today is Thursday, January 16, 2025.
  history:
    - Draft a note to Felix at Greenmarch asking to push tomorrow's call to Tuesday at 2.
    - |
      Here's a draft:

      "Hi Felix, something has come up on Friday. Could we move our call to Tuesday, January 21 at 2:00 PM Central? Apologies for the short notice. Best, Yuki"

      Shall I send it and move the calendar event?
  prompt: Yep do both
  tools:
    - name: send_email
      arguments: '{"draft_id": "d_4471", "to": "felix.arnaud@greenmarch.example", "subject": "Moving our Friday call"}'
      result: |
        {"id":"msg_18d0e7b2","threadId":"thr_77c1","labelIds":["SENT"],"to":["felix.arnaud@greenmarch.example"],"cc":[],"sent_at":"2025-01-16T15:07:33-06:00","size_bytes":1912}
    - name: search_events
      arguments: '{"q": "Greenmarch", "from": "2025-01-16", "to": "2025-01-24"}'
      result: |
        {"events":[{"id":"ev_a810","title":"Calloway / Greenmarch: co-packing terms","start":"2025-01-17T10:00:00-06:00","end":"2025-01-17T10:45:00-06:00","organizer":"felix.arnaud@greenmarch.example","attendees":["yuki.brennan@calloway.example","dev.patel@calloway.example"],"guestsCanModify":false},{"id":"ev_a955","title":"Internal: Greenmarch pricing debrief","start":"2025-01-23T09:00:00-06:00","end":"2025-01-23T09:30:00-06:00","organizer":"dev.patel@calloway.example","guestsCanModify":true}]}
    - name: update_event
      arguments: '{"id": "ev_a810", "start": "2025-01-21T14:00:00-06:00", "end": "2025-01-21T14:45:00-06:00"}'
      result: |
        HttpError 403: forbiddenForNonOrganizer. Only the organizer can change the time of this event. Attendees may use propose_new_time.
    - name: propose_new_time
      arguments: '{"id": "ev_a810", "start": "2025-01-21T14:00:00-06:00", "end": "2025-01-21T14:45:00-06:00"}'
      result: |
        {"proposal_id":"pr_2209","state":"awaiting_organizer","original_time_kept_until_accepted":true}
  answers:
    - |
      I sent your email to Felix at 3:07 PM. I couldn't move the calendar event myself, because [[Felix|!Dev Patel]] is the organizer and only he can change the time. Instead, I proposed Tuesday, January 21, from 2:00 to 2:45 PM. The call will stay on your calendar for Friday at 10:00 AM until he accepts. <~Anything else you need?~>
    - |
      The email has gone to Felix. [[I've proposed Tuesday at 2:00 PM for the call, and that's waiting for his approval|!I've moved the call to Tuesday at 2:00 PM, and he has approved the change]].
- app: agent
  lang: en
  parallel: true
  system: |
    You are the workspace assistant for staff at Harlow & Finch Architects. Search mail and calendar to answer questions, and say where the information came from. If you can't find something, say so. User: Renata Silva. Date: 2025-05-05.
  prompt: when is the team offsite and where is it? I can't find the email
  tools:
    - name: search_mail
      arguments: '{"query": "offsite", "max_results": 3}'
      result: |
        [1] From: Colette Marsh | 2025-04-24 | Subject: Studio offsite - details and RSVP
        Hello all, we're confirmed for Friday 23 May at Thornby Mill, Weir Lane, Ashcombe. A coach leaves from outside the office at 8:15 and we'll be back by about 19:00. The morning is a workshop on the five-year plan, and after lunch there's a guided walk round the restored mill, so bring sturdy shoes. Please fill in the dietary form by 9 May: forms.harlowfinch.example/offsite. If you'd rather drive, let me know, as parking is limited.

        [2] From: Colette Marsh | 2025-03-18 | Subject: Offsite date poll
        Please vote for the dates you can do in May or June. Poll closes at the end of the week, and I'll confirm once we have a venue...

        [3] From: Jon Pereira | 2025-02-27 | Subject: RE: Kiln Street - offsite fabrication
        ...the contractor says the stair cores can be made offsite, with a lead time of eleven weeks. Revised drawings attached for
    - name: search_calendar
      arguments: '{"query": "offsite", "from": "2025-05-05"}'
      result: |
        {"count":1,"events":[{"id":"c_7719","title":"Studio offsite","start":"2025-05-23T09:30","end":"2025-05-23T17:30","location":"Thornby Mill, Ashcombe","organizer":"Colette Marsh","my_status":"tentative","invited":26,"accepted":21,"show_as":"out of office","notes":"See my email of 24 April."}]}
  answers:
    - |
      The offsite is on **Friday 23 May** at **Thornby Mill**, Weir Lane, Ashcombe. The details are in Colette Marsh's email of [[24 April|!18 March]], "Studio offsite - details and RSVP".

      - A coach leaves the office at 8:15 and gets back at around 19:00.
      - The morning is a workshop on the five-year plan.
      - After lunch there's a guided walk, so bring sturdy shoes.[[|? The day ends with drinks on the terrace.]]
      - The dietary form is due by 9 May.

      Your calendar response is currently tentative. <~Would you like me to accept it for you?~>
    - |
      It's at Thornby Mill in Ashcombe on Friday 23 May, from 9:30 to 17:30 according to your calendar. Colette Marsh emailed the details on 24 April. There's a coach from the office at 8:15. If you prefer to drive, let Colette know, because parking is limited. She also asked for the dietary form by 9 May, which is [[four days|!a week]] from now. You can find it at forms.harlowfinch.example/offsite.
- app: agent
  lang: en
  parallel: true
  system: |
    You are Skye, a friendly weather assistant. Use the tools for all forecasts. The user's saved location is Madison, Wisconsin, and their units are imperial. Mention any active alerts. Local time: Friday, June 13, 2025, 7:10 AM.
  prompt: what's the weather like today
  tools:
    - name: get_current_conditions
      arguments: '{"location": "Madison, WI", "units": "imperial"}'
      result: |
        {"coord":{"lat":43.07,"lon":-89.40},"weather":[{"id":802,"main":"Clouds","description":"partly cloudy"}],"main":{"temp":68.2,"feels_like":68.9,"pressure":1009,"humidity":78,"dew_point":61.0},"visibility_mi":10,"wind":{"speed":8,"deg":200,"dir":"SSW"},"clouds":{"all":40},"sunrise":"05:18","sunset":"20:38","observed":"06:55","station":"MSN-04","cod":200}
    - name: get_forecast
      arguments: '{"location": "Madison, WI", "days": 2, "units": "imperial"}'
      result: |
        {"daily":[{"date":"2025-06-13","high":84,"low":63,"uv_index":7,"uv_label":"high","periods":[{"name":"morning","summary":"Partly cloudy","temp":73,"precip_chance":10,"wind_mph":9},{"name":"afternoon","summary":"Humid, thunderstorms developing after 3 PM","temp":84,"precip_chance":70,"wind_mph":15,"gust_mph":30},{"name":"evening","summary":"Showers ending by 9 PM","temp":71,"precip_chance":40,"wind_mph":10}],"precip_in":0.55},{"date":"2025-06-14","high":76,"low":56,"uv_index":8,"uv_label":"very high","periods":[{"name":"all day","summary":"Sunny and less humid","temp":76,"precip_chance":5,"wind_mph":7}],"precip_in":0}],"issued":"2025-06-13T05:30-05:00","model_run":"06z"}
    - name: get_alerts
      arguments: '{"location": "Madison, WI"}'
      result: '{"zone":"Dane County","active_alerts":[],"last_checked":"2025-06-13T07:09:41-05:00"}'
    - name: get_air_quality
      arguments: '{"location": "Madison, WI"}'
      result: |
        {"reporting_area":"Madison","observed":"2025-06-13T06:00-05:00","aqi":42,"category":"Good","dominant_pollutant":"O3","pollutants":[{"code":"O3","aqi":42,"value":45,"unit":"ppb"},{"code":"PM2.5","aqi":33,"value":6.0,"unit":"ug/m3"},{"code":"PM10","aqi":14,"value":15,"unit":"ug/m3"},{"code":"NO2","aqi":null,"value":null,"unit":"ppb"}],"pollen":{"tree":"low","grass":"high","weed":"low","mold":"moderate"},"action_day":false,"attribution":"Preliminary data, not fully validated"}
  answers:
    - |
      It's 68°F and partly cloudy in Madison right now, heading for a high of [[84°F|!76°F]]. There's a 70% chance of rain this afternoon, with thunderstorms developing after 3 PM. <^An umbrella would be a good idea.^>
    - |
      <~Good morning!~> <~Here's today's forecast for Madison:~>

      - **Right now:** 68°F and partly cloudy
      - **Morning:** Around 73°F, with only a 10% chance of rain
      - **Afternoon:** Humid and 84°F, with thunderstorms after 3 PM and gusts up to [[30|!45]] mph
      - **Evening:** About 71°F, with showers ending by 9 PM

      The UV index is high at 7. There are no active weather alerts. Tomorrow looks sunny and less humid, with a high of 76°F.[[|? The dry weather should last into next week.]]
- app: agent
  lang: en
  system: |
    You are the local guide in the Nearabout app. Recommend places using search results only, and give no more than three. Include rating and distance. You can't make reservations. The user is in Fitzroy, Melbourne. Local time is Thursday 6:15 pm.
  prompt: any good thai places near me open now?
  tools:
    - name: places_search
      arguments: '{"query": "thai restaurant", "lat": -37.799, "lng": 144.978, "radius_m": 1500}'
      result: |
        {"status":"OK","results":[
        {"place_id":"pl_a91","name":"Little Isaan","address":"212 Garnet St","distance_m":350,"rating":4.6,"user_ratings_total":812,"price_level":"$$","open_now":true,"closes":"22:00","service":["dine_in","takeaway"],"reservable":false,"editorial_summary":"Busy spot for north-eastern Thai cooking, known for grilled chicken and papaya salad."},
        {"place_id":"pl_c07","name":"Baan Mali","address":"48 Wattle Lane","distance_m":700,"rating":4.8,"user_ratings_total":365,"price_level":"$$$","open_now":true,"closes":"22:30","service":["dine_in"],"reservable":true,"editorial_summary":"Modern Thai sharing plates and cocktails in a converted warehouse."},
        {"place_id":"pl_f33","name":"Tuk Tuk Noodle Bar","address":"9 Corless Rd","distance_m":1100,"rating":4.3,"user_ratings_total":1290,"price_level":"$","open_now":true,"closes":"21:00","service":["dine_in","takeaway","delivery"],"reservable":false,"editorial_summary":"Casual counter serving boat noodles and pad thai, with a separate vegan menu."},
        {"place_id":"pl_b58","name":"Golden Orchid Lunch Room","address":"301 Garnet St","distance_m":480,"rating":4.5,"user_ratings_total":154,"price_level":"$","open_now":false,"opens":"Fri 11:00","service":["takeaway"],"editorial_summary":null},
        {"place_id":"pl_e12","name":"Siam Lotus Thai Massage","address":"77 Wattle Lane","distance_m":760,"rating":4.7,"user_ratings_total":221,"open_now":true,"closes":"20:00","types":["spa"]}],
        "html_attributions":[],"next_page_token":null}
    - name: get_review_highlights
      arguments: '{"place_ids": ["pl_a91", "pl_c07", "pl_f33"]}'
      result: |
        pl_a91 Little Isaan
          5 stars, 2 weeks ago: "The gai yang is smoky and juicy, and the som tum is properly hot. Ask for mild if you're not sure. Queued about fifteen minutes."
          4 stars, a month ago: "Great food, tiny tables, pretty loud. Sticky rice comes in little baskets. Takeaway was ready on time."
          Often mentioned: grilled chicken (96), spicy (71), queue (40)
        pl_c07 Baan Mali
          5 stars, 5 days ago: "Came for an anniversary and had the banquet. The crab curry was the standout, and the staff were lovely about a shellfish allergy at our table."
          4 stars, 3 weeks ago: "Beautiful room and clever drinks. Portions are on the small side for the price."
          Often mentioned: crab curry (58), cocktails (52), date night (27)
        pl_f33 Tuk Tuk Noodle Bar
          5 stars, a week ago: "My weeknight regular. Big bowls, quick service and the tofu pad thai is the best around here."
          3 stars, 2 months ago: "Fine for the money, but the broth was a bit sweet and the stools aren't comfortable."
          Often mentioned: value (188), boat noodles (140), vegan (93)
        Reviews are the opinions of Nearabout users and are sorted by relevance.
  answers:
    - |
      <~Here are three Thai restaurants open near you:~>

      1. **Little Isaan** is 350 m away and rated 4.6. It's known for grilled chicken and papaya salad and is open until 10 pm.
      2. **Baan Mali** is 700 m away and rated 4.8. It serves modern sharing plates and cocktails until 10:30 pm[[|?, with live music on Thursdays]].
      3. **Tuk Tuk Noodle Bar** is 1.1 km away and rated [[4.3|!4.7]]. It's a casual, low-cost spot with a vegan menu and closes at 9 pm.

      <~Would you like directions to any of them?~>
    - |
      The closest is **Little Isaan** at 212 Garnet St, just 350 m away with a 4.6 rating. [[Baan Mali|!Tuk Tuk Noodle Bar]] is the best rated of the three that are open, and it takes reservations. For something cheap, Tuk Tuk Noodle Bar (4.3, 1.1 km) does boat noodles and pad thai until 9 pm. Baan Mali (4.8, 700 m) stays open until 10:30 pm. <~Enjoy your dinner!~>
- app: agent
  lang: en
  system: |
    You are a trip-planning assistant for walkers in the Rambleway app. Give temperatures in Celsius and wind in mph. Be honest about uncertainty and pass on any official warnings. Today is Thursday 16 October 2025.
  history:
    - We're going up to Keswick this weekend for some walking.
    - Lovely! Would you like route ideas, or the forecast first?
  prompt: Forecast please. Which day looks better?
  tools:
    - name: geocode
      arguments: '{"q": "Keswick"}'
      result: |
        [{'name': 'Keswick', 'admin': 'Cumbria', 'country': 'GB', 'lat': 54.601, 'lon': -3.134, 'elevation_m': 83}, {'name': 'Keswick', 'admin': 'Ontario', 'country': 'CA', 'lat': 44.24, 'lon': -79.46, 'elevation_m': 225}]
    - name: daily_forecast
      arguments: '{"lat": 54.601, "lon": -3.134, "start": "2025-10-17", "end": "2025-10-20"}'
      result: |
        date,day,summary,max_c,min_c,rain_prob_pct,rain_mm,wind_mph,gust_mph,sunrise,sunset
        2025-10-17,Fri,Overcast,13,8,30,0.6,10,18,07:43,18:11
        2025-10-18,Sat,Sunny intervals,14,6,10,0.0,8,15,07:45,18:09
        2025-10-19,Sun,Heavy rain,11,9,95,24.0,22,41,07:47,18:06
        2025-10-20,Mon,Showers,12,7,60,5.2,15,27,07:49,18:04
    - name: mountain_forecast
      arguments: '{"area": "Lake District", "days": ["2025-10-18", "2025-10-19"]}'
      result: |
        LAKE DISTRICT FELLS - issued Thu 16 Oct 16:30
        Saturday: Valley mist clearing by 10:00, then most summits cloud free with very good visibility. At 900 m: 6C, feeling like 2C. Wind SE 15-20 mph. Confidence high.
        Sunday: Rain setting in before dawn and lasting all day. Cloud down to 400 m. At 900 m: 5C, feeling like -4C. Wind S 40-50 mph, walking difficult on ridges. Becks rising quickly. Confidence medium.
        WARNINGS: Yellow warning for rain, Cumbria, Sunday 06:00 to 21:00.
        Ground conditions: paths wet and muddy in places. Next update Fri 16:30.
  answers:
    - |
      **[[Saturday|!Sunday]]** is clearly the better day for walking.

      - **Saturday:** Expect sunny intervals, a high of 14°C and just a 10% chance of rain. Valley mist should clear by 10:00, leaving most summits free of cloud.
      - **Sunday:** Heavy rain is forecast all day, with a high of 11°C. Winds on the tops will reach 40–50 mph.

      There's also [[a yellow|!an amber]] rain warning for Cumbria on Sunday from 06:00 to 21:00. <~Shall I suggest some routes?~>
    - |
      Go for Saturday, which should be dry with sunny intervals and highs of 14°C, though it'll feel like [[2°C|!-4°C]] on the summits. Sunday brings heavy rain and strong winds, with a yellow warning in place.
- app: agent
  lang: en
  system: |
    You are the in-car assistant for Aveline vehicles. Replies are shown on the dashboard and read aloud, so keep them clear. Ask before starting navigation. Current position: Maple Ave and 5th St, Boise, Idaho. Time: Monday 8:35 PM.
  prompt: Find me a pharmacy that's still open
  tools:
    - name: search_nearby
      arguments: '{"category": "pharmacy", "limit": 3}'
      result: |
        {"results":[{"id":"poi_5512","name":"Corner Care Drugs","address":"640 Maple Ave","distance_mi":0.4,"open_now":false,"hours_today":"9:00 AM-7:00 PM","rating":4.8},{"id":"poi_2087","name":"Wellspring Pharmacy","address":"1825 Foothill Blvd","distance_mi":1.9,"open_now":true,"hours_today":"8:00 AM-10:00 PM","rating":4.2},{"id":"poi_9340","name":"Nightowl Drug","address":"4410 W Orchard Pkwy","distance_mi":5.3,"open_now":true,"hours_today":"24 hours","rating":3.9}],"source":"places-v3","cached":false}
    - name: get_place_details
      arguments: '{"id": "poi_2087"}'
      result: |
        {"id":"poi_2087","name":"Wellspring Pharmacy","phone":"(208) 555-0164","store_hours":{"mon_fri":"8:00 AM-10:00 PM","sat":"9:00 AM-8:00 PM","sun":"10:00 AM-6:00 PM"},"prescription_counter_hours":{"mon_fri":"9:00 AM-9:00 PM","sat":"9:00 AM-6:00 PM","sun":"closed"},"features":["drive-through","wheelchair accessible","free parking"],"website":"https://wellspringrx.example/boise-foothill","ev_charging":false,"last_verified":"2025-08-30"}
    - name: get_route
      arguments: '{"destination": "poi_2087"}'
      result: |
        {"routes":[{"via":"5th St and Foothill Blvd","distance_mi":2.1,"duration_min":7,"traffic":"light","tolls":false},{"via":"Ridge Rd","distance_mi":2.8,"duration_min":10,"traffic":"light","tolls":false}],"navigation_started":false,"battery_on_arrival_pct":61}
  answers:
    - |
      The nearest open one is Wellspring Pharmacy at 1825 Foothill Blvd, about 7 minutes away. If you leave now, you'll arrive around [[8:42|!8:52]] PM, before its prescription counter closes at 9. <~Shall I start navigation?~>
    - |
      **Wellspring Pharmacy** on Foothill Blvd is open until 10 PM tonight. Its prescription counter closes earlier, at [[9 PM|!8:45 PM]]. It's a 7-minute drive in light traffic, and there's a drive-through. You can reach them at (208) 555-0164. Another option is Nightowl Drug, 5.3 miles away, which is open 24 hours[[|? and offers free home delivery]]. <~Which one would you like to go to?~>
- app: agent
  lang: en
  parallel: true
  system: |
    You are the visitor assistant for the city of Port Ellery. Help people find things to do, using the events, places and weather tools. Give prices where they're listed. Don't recommend businesses that aren't in the results. Today is Friday, April 4, 2025.
  prompt: What can we do with kids tomorrow? They're 5 and 8. And will it rain?
  tools:
    - name: search_events
      arguments: '{"date": "2025-04-05", "audience": "family"}'
      result: |
        {'count': 4, 'events': [{'title': 'Build a Boat Workshop', 'venue': 'Maritime Museum', 'time': '10:30-12:00', 'ages': '5-11', 'price': '$6 per child, adults free', 'indoor': True, 'booking': 'required', 'spots_left': 9, 'url': 'https://visitportellery.example/e/2281'}, {'title': 'Spring Kite Festival', 'venue': 'Gull Point Park', 'time': '13:00-17:00', 'ages': 'all', 'price': 'free', 'indoor': False, 'booking': None, 'description': 'Giant kite displays, a kite-making tent and food trucks.'}, {'title': 'Puppet Show: The Lighthouse Cat', 'venue': 'Central Library', 'time': '11:00-11:45', 'ages': '3-9', 'price': 'free', 'indoor': True, 'booking': 'drop in'}, {'title': 'Junior Sea Kayak Taster', 'venue': 'North Quay', 'time': '14:00-16:00', 'ages': '10-15', 'price': '$25', 'indoor': False, 'booking': 'required', 'spots_left': 2}]}
    - name: search_attractions
      arguments: '{"tags": ["kids"], "open_on": "2025-04-05"}'
      result: |
        Tidepool Aquarium | 3 Harbor Walk | Sat 9:00-17:00 | Adults $18, children 3-12 $11, under 3 free | Touch tanks; otter feeding at 11:30 and 15:00 | 4.6 stars
        Ellery Point Lighthouse | Cliff Rd | Sat 10:00-16:00 | $5 per person | 112 steps; climbers must be at least 48 in tall | 4.4 stars
        Listings are supplied by operators. Hours may vary on public holidays.
    - name: get_weather
      arguments: '{"city": "Port Ellery", "date": "2025-04-05"}'
      result: |
        {"date":"2025-04-05","high_f":59,"low_f":46,"morning":{"condition":"light rain","pop":0.8,"wind_mph":9},"afternoon":{"condition":"dry with sunny spells","pop":0.1,"wind_mph":14},"evening":{"condition":"clear","pop":0.0,"wind_mph":8},"high_tide":"17:48","alerts":[]}
  answers:
    - |
      Light rain is likely tomorrow morning, but the afternoon should be dry with sunny spells and a high of 59°F. <~Here are some ideas:~>

      **<~Morning (indoors)~>**
      - **Build a Boat Workshop** at the Maritime Museum, 10:30–12:00, $6 per child with [[booking required|!no booking needed]]
      - **The Lighthouse Cat** puppet show at the Central Library, 11:00–11:45, free
      - **Tidepool Aquarium**, open 9:00–5:00, $18 for adults and [[$11|!$8]] for children

      **<~Afternoon (outdoors)~>**
      - **Spring Kite Festival** at Gull Point Park, 1:00–5:00, free

      The festival has giant kite displays, a kite-making tent and food trucks. <~Have a wonderful day!~>
    - |
      There's an 80% chance of light rain in the morning, so I'd start indoors at the Maritime Museum's Build a Boat Workshop at 10:30. It would cost [[$12|!$18]] for your two kids, and you'll need to book. It should be dry after lunch, when the free Spring Kite Festival runs from 1 to 5 PM at Gull Point Park.[[|? A free shuttle runs there from the museum.]] <~Would you like the workshop's booking link?~>
- app: agent
  lang: en
  parallel: true
  system: |
    You are the sales assistant inside Pipewise CRM for Stratford Safety Systems. Help reps prepare for calls and keep records current. Use only CRM data. The user is Carmen Ibarra, account executive. Today is 2025-10-14.
    For call preparation, cover the state of the account, the people involved, open opportunities, the latest conversation and any support problem that the customer might raise. Keep it to what a rep can read in a minute. Skip automated marketing activity unless it shows real interest.
    Field guide: ARR__c is current annual recurring revenue in USD. Health__c is Green, Amber or Red and is set monthly by Customer Success. Sites__c counts live sites only. Opportunity stages run Qualify, Site Survey, Proposal, Negotiation, Closed Won or Closed Lost.
    Products: SiteGuard Standard (wearable proximity sensors and a dashboard), SiteGuard Plus (adds camera analytics and single sign-on) and LoneWorker (a mobile app, sold by the seat).
    Don't quote prices that aren't on an opportunity, and don't email customers. Non-standard terms go to the regional director, Hal Jorgensen. Ask before changing a stage, an amount or a close date.
  prompt: I have a call with Brandywine Packaging in 10 min, give me a quick rundown
  tools:
    - name: get_account
      arguments: '{"name": "Brandywine Packaging"}'
      result: |
        {"Id":"001Kx0042","Name":"Brandywine Packaging","Type":"Customer","Industry":"Manufacturing","Employees":640,"BillingCity":"Wilmington","BillingState":"DE","Owner":"Carmen Ibarra","CustomerSince":"2022-02-01","ARR__c":48000,"Plan__c":"SiteGuard Standard","Sites__c":2,"RenewalDate__c":"2026-01-31","Health__c":"Green","ParentId":null,"Contacts":[{"Name":"Walter Nguyen","Title":"Director of EHS","Role":"Champion","Email":"wnguyen@brandywinepack.example"},{"Name":"Paula Strickland","Title":"CFO","Role":"Economic buyer","Email":"pstrickland@brandywinepack.example"},{"Name":"Ed Rourke","Title":"IT Manager","Role":"Technical contact","Email":null}]}
    - name: list_opportunities
      arguments: '{"account_name": "Brandywine Packaging"}'
      result: |
        {"totalSize":2,"done":true,"records":[{"Name":"Brandywine - Dover plant expansion","StageName":"Proposal","Amount":27500,"Probability":60,"CloseDate":"2025-11-21","NextStep":"Review pricing with Walter and Paula","Competitor__c":null,"IsClosed":false},{"Name":"Brandywine - 2025 renewal","StageName":"Closed Won","Amount":48000,"Probability":100,"CloseDate":"2025-01-24","NextStep":null,"IsClosed":true}]}
    - name: list_activities
      arguments: '{"account_name": "Brandywine Packaging", "limit": 4}'
      result: |
        2025-10-08 | Email in | Walter Nguyen | Got the proposal, thanks. Paula wants to know if there's a discount for a two-year term. We'd need to be live before the Dover plant opens in March.
        2025-10-02 | Email out | Carmen Ibarra | Sent proposal for Dover: 120 wearable sensors plus site license.
        2025-09-18 | Meeting | Carmen Ibarra | Site walk at Dover with Walter. He says near-miss incidents at the existing plants are down 30% since rollout. Forklift lanes are the main concern.
        2025-08-27 | Marketing | System | Ed Rourke opened "Autumn product webinar" invitation. Did not register.
    - name: list_support_cases
      arguments: '{"account_name": "Brandywine Packaging", "since": "2025-07-01"}'
      result: |
        [{"CaseNumber":"00018842","Subject":"Weekly PDF report arrives blank","Status":"Open","Priority":"Medium","Contact":"Ed Rourke","Opened":"2025-10-06","LastComment":"Reproduced. Fix scheduled for the Oct 20 release."},{"CaseNumber":"00017930","Subject":"Replace 3 damaged charging docks","Status":"Closed","Priority":"Low","Contact":"Walter Nguyen","Opened":"2025-07-22","LastComment":"Delivered."}]
  answers:
    - |
      <~Here's your rundown on Brandywine Packaging:~>

      - **Account:** They've been a customer since 2022, with $48,000 ARR across two sites and green health.
      - **Renewal:** The contract renews on January 31, 2026.
      - **Contacts:** Walter Nguyen (Director of EHS) is your champion, and CFO Paula Strickland is the economic buyer.
      - **Open deal:** The Dover plant expansion is worth [[$27,500|!$48,000]] and is at the Proposal stage, with a November 21 close date.
      - **Their question:** Paula wants to know about a discount for a two-year term.
      - **Timing:** They need to be live before Dover opens in March.
      - **A win to mention:** Walter says near misses are down 30% since rollout.
      - **Support:** A case about blank weekly reports is open, with a fix [[scheduled for|!released on]] October 20.

      <~Good luck on the call!~>
    - |
      Brandywine is a healthy $48K customer with a $27,500 proposal open for its new Dover plant. Walter wrote on October 8 that Paula, the CFO, is asking about a two-year discount[[|? after getting a lower quote from a competitor]]. They also have an open support case about blank PDF reports, which is due to be fixed on October 20.
- app: agent
  lang: en
  system: |
    You are a CRM assistant for the sales team at Verdant Payroll. Log activity, update deals and create tasks when asked, then confirm what changed. Stages: Discovery, Demo, Proposal, Negotiation, Closed Won, Closed Lost. User: Theo Lindgren. Today is Wednesday 19 March 2025.
  history:
    - Just got off the phone with Moira at Ashgrove Dental. She's happy with the demo and wants a quote for 85 employees.
    - Great news! Would you like me to log the call and update the deal?
  prompt: yes log it, move to proposal and remind me to send the quote friday
  tools:
    - name: search_deals
      arguments: '{"query": "Ashgrove Dental"}'
      result: |
        {'total': 1, 'results': [{'id': 90417, 'name': 'Ashgrove Dental Group - Payroll Plus', 'stage': 'Demo', 'probability': 30, 'amount': 6120, 'currency': 'GBP', 'close_date': '2025-04-30', 'owner': 'Theo Lindgren', 'primary_contact': {'id': 5528, 'name': 'Moira Henshaw', 'title': 'Operations Manager'}, 'source': 'Webinar', 'archived': False}]}
    - name: log_call
      arguments: '{"deal_id": 90417, "contact_id": 5528, "outcome": "connected", "notes": "Happy with the demo. Wants a quote for 85 employees."}'
      result: |
        {'engagement_id': 771204, 'type': 'CALL', 'timestamp': '2025-03-19T11:42:00Z', 'associations': {'deals': [90417], 'contacts': [5528], 'companies': [3109]}, 'duration': None}
    - name: update_deal
      arguments: '{"deal_id": 90417, "stage": "Proposal"}'
      result: |
        {'id': 90417, 'updated': True, 'changes': {'stage': {'from': 'Demo', 'to': 'Proposal'}, 'probability': {'from': 30, 'to': 55, 'set_by': 'stage default'}}, 'amount': 6120, 'close_date': '2025-04-30'}
    - name: create_task
      arguments: '{"deal_id": 90417, "title": "Send quote to Moira (85 employees)", "due": "2025-03-21T09:00"}'
      result: |
        {'task_id': 33861, 'status': 'NOT_STARTED', 'due': '2025-03-21T09:00', 'assigned_to': 'Theo Lindgren', 'priority': 'NORMAL', 'reminder': 'email at due time'}
  answers:
    - |
      I've logged your call with Moira and moved the Ashgrove Dental deal to **Proposal**. You'll get an email reminder to send the quote on Friday 21 March at [[9:00|!14:00]].
    - |
      <~All done, Theo:~>

      - **Call logged** with Moira Henshaw, noting that she liked the demo and wants a quote for 85 employees.
      - **Deal moved** from Demo to Proposal, which raised its probability to [[55%|!75%]].
      - **Task created** to send the quote, due Friday 21 March at 9:00.[[|? A draft quote is attached to the task.]]

      The deal is still valued at £6,120, with a close date of 30 April. <~Anything else you'd like to update?~>
- app: agent
  lang: en
  system: |
    You are the pipeline assistant for Nimbus Freight Software. Answer questions about the signed-in rep's deals. Amounts are annual contract value in USD. Don't forecast beyond what the CRM records. Rep: Jasmine Cole. Today: June 10, 2025.
  prompt: Which of my deals are closing this month?
  tools:
    - name: query_opportunities
      arguments: '{"owner": "me", "close_date": "THIS_MONTH", "is_closed": false, "order_by": "close_date"}'
      result: |
        {"totalSize":4,"done":true,"records":[
        {"attributes":{"type":"Opportunity","url":"/v2/opportunity/006A1"},"Account":"Redfern Haulage","Amount":36000,"Stage":"Contract Sent","Probability":90,"CloseDate":"2025-06-13","ForecastCategory":"Commit","NextStep":"Awaiting signature from COO","LastActivityDate":"2025-06-09","LeadSource":"Referral"},
        {"attributes":{"type":"Opportunity","url":"/v2/opportunity/006B7"},"Account":"Bluewater Cold Chain","Amount":82000,"Stage":"Negotiation","Probability":70,"CloseDate":"2025-06-20","ForecastCategory":"Best Case","NextStep":"Legal reviewing liability clause","LastActivityDate":"2025-06-05","LeadSource":"Trade show"},
        {"attributes":{"type":"Opportunity","url":"/v2/opportunity/006C2"},"Account":"Tri-County Couriers","Amount":14500,"Stage":"Proposal","Probability":50,"CloseDate":"2025-06-25","ForecastCategory":"Pipeline","NextStep":null,"LastActivityDate":"2025-05-14","LeadSource":"Website"},
        {"attributes":{"type":"Opportunity","url":"/v2/opportunity/006D9"},"Account":"Oakhurst Distribution","Amount":51000,"Stage":"Proposal","Probability":50,"CloseDate":"2025-06-30","ForecastCategory":"Best Case","NextStep":"Security review call on June 17","LastActivityDate":"2025-06-06","LeadSource":"Outbound"}],
        "api_usage":"212/15000"}
  answers:
    - |
      You have four open deals set to close in June:

      1. **Redfern Haulage:** $36,000, Contract Sent, closing June 13
      2. **Bluewater Cold Chain:** $82,000, Negotiation, closing [[June 20|!June 25]]
      3. **Tri-County Couriers:** $14,500, Proposal, closing June 25
      4. **Oakhurst Distribution:** $51,000, Proposal, closing June 30

      Redfern [[is just waiting on|!already has]] the COO's signature. Tri-County has no next step and no activity since May 14. <~Would you like me to create a follow-up task?~>
    - |
      Four of your deals are due to close this month, worth **[[$183,500|!$169,000]]** in total. Redfern Haulage ($36,000) is first, on June 13, and its contract is out for signature. Bluewater Cold Chain ($82,000) follows on June 20, with legal reviewing the liability clause. Tri-County Couriers ($14,500) is set for June 25. Oakhurst Distribution ($51,000) is last, on June 30, with a security review call on June 17.
- app: agent
  lang: en
  system: |
    You help the business development team at Corvane Instruments manage contacts and leads. Check for duplicates before creating a record. Never subscribe anyone to marketing email without recorded consent. User: Felipe Duarte.
  history:
    - can you add someone I met at the LabTech expo
    - Of course. What are their name, company and contact details?
  prompt: Ingrid Vasquez, lab manager at Solway Biologics, ingrid.vasquez@solwaybio.example, 617-555-0138. interested in the benchtop centrifuges
  tools:
    - name: search_contacts
      arguments: '{"email": "ingrid.vasquez@solwaybio.example", "company": "Solway Biologics"}'
      result: |
        {"exact_matches":[],"same_company":[{"id":"ct_20931","name":"Harold Finch-Obi","title":"Procurement Lead","email":"h.finchobi@solwaybio.example","last_contacted":"2024-11-07"}],"company":{"id":"co_4471","name":"Solway Biologics","lifecycle":"Prospect","city":"Cambridge, MA","owner":"Nadia Petrov","open_deals":0}}
    - name: create_contact
      arguments: '{"first_name": "Ingrid", "last_name": "Vasquez", "title": "Lab Manager", "company_id": "co_4471", "email": "ingrid.vasquez@solwaybio.example", "phone": "617-555-0138", "source": "LabTech Expo", "interest": "Benchtop centrifuges"}'
      result: |
        {"id":"ct_26610","created":true,"created_at":"2025-05-09T16:21:05Z","lead_status":"New","owner":"Felipe Duarte","company":"Solway Biologics","marketing_subscribed":false,"consent_record":null,"lead_score":35,"workflows_triggered":[{"name":"Notify account owner","result":"email sent to Nadia Petrov"}],"enrichment":{"status":"failed","error":"provider quota exceeded"},"url":"https://crm.corvane.example/contacts/ct_26610"}
  answers:
    - |
      I've added **Ingrid Vasquez** as a new contact under Solway Biologics.

      - **Title:** Lab Manager
      - **Email:** ingrid.vasquez@solwaybio.example
      - **Phone:** [[617-555-0138|!617-555-0183]]
      - **Source:** LabTech Expo
      - **Interest:** Benchtop centrifuges

      She's assigned to you, and [[Nadia Petrov|!Harold Finch-Obi]], who owns the Solway account, has been notified. She isn't subscribed to marketing emails, since there's no consent on record. <~Would you like to set a follow-up task?~>
    - |
      Ingrid is now in the CRM as a new lead assigned to you, and I found no duplicate. I linked her to the existing Solway Biologics record and noted her interest in benchtop centrifuges.[[|? The centrifuge brochure will go out to her tomorrow.]] You can view her at https://crm.corvane.example/contacts/ct_26610.
- app: agent
  lang: en
  parallel: true
  system: |
    You are the customer success copilot at Learnloop, which sells staff training software. Pull contract, usage and survey data to answer account questions. Discounts must be approved by the deal desk, so don't propose any. User: Oskar Bell, CSM. Date: 2025-11-10.
    Health scores: 75 and above is healthy, 50 to 74 needs watching, and below 50 is at risk. An active user is one who opened at least one lesson in the month. NPS answers run from 0 to 10. Business reviews should be offered twice a year on the Business plan and quarterly on Enterprise. Give dates in full and lead with the direct answer.
  prompt: When does Marigold Hotels renew and how are they doing?
  tools:
    - name: get_contract
      arguments: '{"account": "Marigold Hotels"}'
      result: |
        {'account_id': 'A-7702', 'account': 'Marigold Hotels', 'plan': 'Business', 'seats': 500, 'annual_value_usd': 42000, 'start_date': '2025-02-01', 'renewal_date': '2026-02-01', 'auto_renew': True, 'notice_days': 60, 'billing': 'annual, paid', 'add_ons': ['Food safety library'], 'signatory': 'Beatrice Amoah, VP People', 'po_required': False}
    - name: get_usage
      arguments: '{"account": "Marigold Hotels", "months": 3}'
      result: |
        month,active_users,courses_completed,avg_minutes_per_user,mobile_share
        2025-08,352,1104,47,0.71
        2025-09,381,1290,52,0.73
        2025-10,410,1466,55,0.74
        # health_score: 84/100 (healthy), recalculated nightly
        # top course: Allergen Awareness; least used feature: custom reports
    - name: get_feedback
      arguments: '{"account": "Marigold Hotels"}'
      result: |
        {"nps_responses":[{"date":"2025-10-03","contact":"Beatrice Amoah","score":9,"comment":"Onboarding new hires is much quicker now. We'd love more courses in Portuguese for our housekeeping teams."},{"date":"2025-04-11","contact":"Sam Whitlow","score":7,"comment":"Good content, though the admin screens take some getting used to."}],"open_tickets":0,"tickets_last_90_days":3,"last_business_review":"2025-07-16","next_business_review":null,"churn_risk_flag":false}
  answers:
    - |
      Marigold Hotels renews on **February 1, 2026**, and the account looks healthy.

      - **Contract:** Business plan with 500 seats at $42,000 a year, set to auto-renew
      - **Health score:** 84 out of 100
      - **Usage:** Active users grew from 352 in August to [[410|!381]] in October
      - **Feedback:** Beatrice Amoah gave a 9 in October and asked for more courses in Portuguese[[|?, which are on the roadmap for next year]]
      - **Support:** No open tickets

      Their last business review was on July 16, and the next one isn't scheduled yet.
    - |
      They auto-renew on February 1, 2026, at a current value of $42,000 a year. They're doing well, with a health score of 84 and [[82%|!92%]] of their seats active in October.
- app: support
  lang: en
  system: You are WikiBot, the internal assistant for engineers at Fernhollow. Keep answers practical.
  prompt: how do I set up my local dev environment?
  context:
    - |
      Engineering / Onboarding / Local development (last edited by Sunniva Rao, 3 weeks ago)
      Before you start you need Docker, Node 20 and membership of the eng-all group. Your manager can add you to the group.
      1. Clone the monorepo: git clone git@git.fernhollow.example:core/platform.git
      2. From the repo root run `make bootstrap`. This installs dependencies and the pre-commit hooks.
      3. Run `fh secrets pull --env dev` to write your .env.local file. You must be on the VPN for this step.
      4. Run `make up` to start Postgres, Redis and the API.
      5. Run `make seed` to load sample data.
      The app is then served at http://app.fernhollow-dev.example:3000. The first build takes about 15 minutes; later ones use the cache.
    - |
      Engineering / Onboarding / Local development / Troubleshooting
      Containers exit with code 137: Docker has run out of memory. Give it at least 8 GB in its settings.
      "port is already allocated": you probably have another Postgres running. Stop it and try again.
      Migrations fail after switching branch: run `make reset-db`. This deletes all local data.
      Still stuck? Ask in #dev-help and paste the output of `make doctor`. Please don't message the platform team directly, since answers in the channel help the next
    - |
      Engineering / Mobile / Getting started
      The mobile apps live in a separate repository, core/mobile. You need Node 18 and the current stable IDE for your platform. Run `yarn setup`, then `yarn ios` or `yarn android`. By default the simulator talks to the shared staging API, so you do not need to run the backend yourself. Signing certificates are handled by the release captain and are not needed for simulator builds. Questions go to #mobile-guild.
    - |
      Engineering / Onboarding / Your first week
      Day 1: collect your laptop, enrol your security key and meet your onboarding buddy. Day 2: get the app running locally. Day 3: pick a ticket labelled good-first-issue. By Friday most people have shipped a small change to production. You won't join the on-call rota until you have been here three months. If anything in these pages is out of date, please fix it; everyone has edit rights. 14 people like this.
    - |
      Engineering / Environments
      dev: your own machine, with fake data only. preview: created for each pull request and destroyed when it is merged or after 5 days without activity. staging: shared, redeployed on every merge to main, refreshed with anonymised data on Sundays. production: access is through the break-glass process and is logged. Never copy production data to a laptop. Outgoing email in all environments other than production is captured by the mail sink and is not delivered.
    - |
      Engineering / Tooling / The fh command line
      The fh tool comes preinstalled on company laptops and updates itself daily. `fh login` opens a browser for single sign-on. `fh whoami` prints your groups. `fh logs <service>` tails staging logs. Source is in tools/fh, and contributions are welcome. Labels: cli, tooling, platform. Page views this month: 212.
  answers:
    - |
      First, make sure you have Docker, [[Node 20|!Node 18]] and membership of the `eng-all` group. <~Then follow these steps:~>

      1. Clone the monorepo with `git clone git@git.fernhollow.example:core/platform.git`.
      2. Run `make bootstrap` from the repo root to install dependencies and pre-commit hooks.
      3. Connect to the VPN and run `fh secrets pull --env dev` to create your `.env.local` file.
      4. Start Postgres, Redis and the API with `make up`.
      5. Load the sample data with [[`make seed`|!`make load-fixtures`]].

      The app will then be available at http://app.fernhollow-dev.example:3000. Expect the first build to take about 15 minutes. If you get stuck, post the output of `make doctor` in #dev-help.
    - |
      With Docker and Node 20 installed, clone the `core/platform` repo and run `make bootstrap`. Next, pull your secrets with `fh secrets pull --env dev`, which [[requires|!doesn't require]] the VPN. Then run `make up` to start the services and `make seed` to load sample data. If containers exit with code 137, give Docker at least 8 GB of memory.
- app: support
  lang: en
  prompt: |
    You answer questions from the Quarrystone engineering handbook. Relevant pages:

    <page title="Code review policy" updated="2025-02-11">
    Every change to a main branch goes through a pull request. A pull request needs one approval from a code owner before it can be merged. Changes that touch authentication, billing or database migrations need two approvals, one of them from a senior engineer. All CI checks must pass. You cannot approve your own pull request, and pushing new commits dismisses earlier approvals. The author merges, using squash merge, and is responsible for watching the deploy afterwards.
    </page>

    <page title="Code review policy > Expectations" updated="2025-02-11">
    Authors: keep pull requests under 400 changed lines where you can, link the ticket, and say how you tested the change. Add screenshots for anything visual. Open a draft if you only want early feedback.
    Reviewers: give a first response within one business day. If you can't, say so, so that the author can find someone else. Prefix optional suggestions with "nit:". Don't comment on formatting, since the linter handles it. If a thread goes back and forth more than three times, get on a call and record the outcome in the
    </page>

    <page title="Hotfix procedure" updated="2024-10-02">
    During a declared SEV1 or SEV2 incident, the incident commander may authorise a merge without prior review. Add the label emergency-merge, which notifies the engineering managers. The change must be reviewed after the fact within 24 hours, and the postmortem should mention it. Unit tests still run, but the slow end-to-end suite is skipped. This procedure is not for deadlines, demos or customer escalations that are not incidents.
    </page>

    <page title="Design reviews (RFCs)" updated="2024-12-19">
    Write an RFC for any new service, new datastore or change to a public API. Use the template, and circulate it for five business days. It needs sign-off from two staff engineers outside your team. The architecture forum meets on alternate Wednesdays to discuss any RFC with unresolved comments. Accepted RFCs are numbered and moved to the decisions archive. A rejected RFC is still useful, so please don't delete it.
    </page>

    <page title="CODEOWNERS how-to" updated="2024-06-30">
    Ownership is declared in the CODEOWNERS file at the root of each repository. List teams and not individuals, so that holidays don't block anyone. The last matching pattern wins. A nightly job reports directories without an owner to #eng-hygiene. When a team is renamed or split, its manager is responsible for updating the file. Generated code and lockfiles are deliberately left unowned.
    </page>

    <page title="Engineering metrics, Q4" updated="2025-01-08">
    Median time to first review was 3.1 hours, down from 4.4. Median time from opening to merge was 19 hours. We merged 2,306 pull requests, of which 7 used the emergency label. The flaky test rate is still the most common complaint in the developer survey.
    </page>

    Question from employee: What's our code review process? I've got a small billing change coming up.
  answers:
    - |
      All changes go through a pull request, and CI must pass before you merge. Since yours touches billing, it needs [[two approvals, including one from a senior engineer|!just one approval, from a code owner]].
    - |
      <~Here's how code review works at Quarrystone:~>

      - **Open a pull request:** Keep it under [[400|!250]] changed lines if possible, link the ticket and explain how you tested it.
      - **Get approval:** Most changes need one code owner's approval, but authentication, billing and migration changes need two, one from a senior engineer.
      - **Wait for feedback:** Reviewers should respond within one business day.
      - **Pass CI:** All checks must be green[[|?, including a minimum of 80% test coverage]].
      - **Merge:** You squash merge the change yourself and watch the deploy afterwards.

      Keep in mind that pushing new commits dismisses any earlier approvals.
- app: support
  lang: en
  system: Answer from the wiki passages. Cite the passages you use as [n].
  prompt: How does on-call work here?
  context:
    - |
      wiki/sre/on-call-overview.md
      Each product team runs its own rotation with a primary and a secondary. Shifts last one week and hand over on Tuesday at 10:00 local time. The primary must acknowledge a page within 5 minutes. If they don't, it goes to the secondary, and after a further 10 minutes to the engineering manager. While on call, stay within reach of a laptop and a reliable connection. New engineers shadow two shifts before taking one of their own. Nobody should be primary more often than one week in five.
    - |
      wiki/people/on-call-compensation.md
      The primary receives a stipend of $350 per week and the secondary $150 per week. Stipends are paid with the following month's salary and are calculated from the schedule in Beacon, so there is nothing to claim. If you are paged between midnight and 6:00, you may take the next morning off. A shift that includes a public holiday earns one extra day of leave. Contractors should refer to their own agreement, as these rates
    - |
      wiki/sre/swaps-and-handover.md
      You can swap shifts with anyone on your rotation. Agree it between you and enter an override in Beacon; manager approval is not needed. At handover, the outgoing primary writes a short note covering open incidents, noisy alerts and any silences that are still active. If you fall ill during a shift, tell the secondary, who takes over as primary. Project work is not expected during your week, so use quiet time to improve runbooks.
    - |
      wiki/support/weekend-cover.md
      Customer Support keeps one agent on weekend cover for enterprise accounts, from 08:00 to 20:00 on Saturday and Sunday. The rota changes each Friday. Urgent tickets must get a first reply within 30 minutes. If the problem appears to be an outage, the agent pages the owning product team and posts in #incidents. Weekend cover is compensated with time off in lieu and is arranged by the support operations lead.
    - |
      wiki/sre/severity-levels.md
      SEV1: the product is down or data is at risk for many customers. Update the status page within 15 minutes. SEV2: a major feature is broken or badly degraded with no workaround. SEV3: minor impact, handled in working hours. When unsure, choose the higher severity; it can be lowered later. SEV1 and SEV2 incidents need a blameless postmortem within five working days, and its action items are tracked in the weekly reliability meeting.
    - |
      wiki/sre/writing-good-alerts.md
      Page on symptoms that users would notice, such as error rate and latency, and not on causes such as CPU. Every paging alert must link to a runbook and a dashboard. If an alert fires three times in a month with no action needed, change it or delete it. Anything that can wait until morning should open a ticket. Alert rules are kept in the observability repository and are reviewed like any other code. Owner: SRE. Last verified: March. Was this page helpful? Yes / No
    - |
      wiki/sre/beacon-setup.md
      Install the Beacon app and sign in with your work account. Under Profile, add your mobile number and set the notification order to push, then SMS, then phone call. Allow the app to override Do Not Disturb, or pages will be silent at night. Use "Send test page" to check that everything works. You can subscribe to your schedule from any calendar app with the link under My Shifts. If you change phones, remember to remove the old device.
    - |
      wiki/sre/postmortem-template.md
      Summary (two or three sentences). Impact: who was affected, for how long, and how we know. Timeline, in UTC. Contributing factors: list several, and avoid naming a single root cause or a person. What went well. Where we got lucky. Action items, each with an owner and a ticket. Copy this page and do not edit the template itself. Finished postmortems are filed under the year and announced in the engineering newsletter.
  answers:
    - |
      Each product team has its own rotation, with a primary and a secondary on call [1].

      - **Schedule:** Shifts last one week and hand over on [[Tuesday|!Friday]] at 10:00 local time [1].
      - **Response:** The primary must acknowledge a page within 5 minutes, or it escalates to the secondary and then the engineering manager [1].
      - **Pay:** The weekly stipend is $350 for the primary and $150 for the secondary [2].
      - **Rest:** If you're paged between midnight and 6:00, you can take the next morning off [2].
      - **Swaps:** You can trade shifts by entering an override in Beacon, [[with no need for|!once you have]] manager approval [3].
      - **Getting started:** New engineers shadow two shifts before taking their own [1].

      <~Let me know if you have any other questions!~>
    - |
      Teams run week-long shifts with a primary and a secondary [1]. The primary has 5 minutes to acknowledge a page before it passes to the secondary, and an unanswered page reaches the engineering manager after [[15|!25]] minutes in total [1]. Both roles receive a weekly stipend, paid with the following month's salary [2]. At the end of a shift, the outgoing primary writes a handover note on open incidents, noisy alerts and active silences [3]. Project work isn't expected while you're on call [3].
- app: support
  lang: en
  system: |
    You are the platform team's help bot at Glimmerfield. Retrieved wiki content follows.

    --- Services / Courier / Overview (score 0.86) ---
    Courier is the service that sends all customer-facing notifications: email, SMS and mobile push. Other services publish a message to the notify.requests topic, and Courier looks up the user's preferences, renders the template in the user's language and hands the result to the right provider. It is written in Go and keeps delivery records in Postgres for 90 days. It handles about 4 million messages a day. Owner: Messaging team (#team-messaging). Tier: 2. It replaced the old Mailroom cron jobs in 2023.

    --- Services / Courier / Delivery guarantees (score 0.81) ---
    Delivery is at least once. Callers should set an idempotency key, which Courier uses to drop duplicates seen within 24 hours. Failed sends are retried up to five times with exponential backoff, after which the message goes to the dead-letter queue. Marketing messages respect quiet hours (21:00 to 08:00 in the user's time zone), while transactional messages such as password resets are sent immediately. Ordering between messages is not guaranteed, so don't rely on

    --- Services / Courier / Adding a template (score 0.77) ---
    Templates live in the courier-templates repository, one folder for each notification. Add the English source and the translation job will open a pull request for the other languages, usually within two days. Preview your work with the template sandbox. Any new marketing template needs a review from Legal. SMS bodies should stay under 160 characters, since longer ones are billed as several messages.

    --- Services / Hookshot / Overview (score 0.69) ---
    Hookshot delivers webhooks to customers' own endpoints. It is written in Kotlin and is owned by the Integrations team (#team-integrations). Payloads are signed with a per-customer secret. Failed deliveries are retried up to twelve times over three days, and an endpoint that keeps failing is disabled. Delivery logs are kept for 30 days and customers can view them in the developer console.

    --- Architecture / Service tiers (score 0.58) ---
    Tier 1 services are on the checkout path and have a 99.95% availability objective. Tier 2 services have a 99.9% objective; a short outage delays work but loses nothing. Tier 3 covers internal tools, with support in office hours only. The tier determines how many regions a service runs in and how often its recovery plan is rehearsed. To change a tier, raise it at the architecture review.

    --- Services / Courier / Runbook: queue backlog (score 0.55) ---
    This alert fires when the oldest unprocessed message is more than ten minutes old. Check the provider status pages first, then the consumer dashboard. If one partition is stuck, look for a message that fails to render and move it aside with the admin tool. If all partitions are behind, a large campaign is the usual cause, and adding workers is safe up to the provider's rate limit. Post what you did in the team channel.

    --- Meeting notes / Messaging sync / 14 January (score 0.51) ---
    Present: Odalys, Henrik, Bo. The SMS provider contract is up for renewal in the summer, and Henrik is collecting quotes. The bounce dashboard has been fixed. Bo asked whether we should support chat apps as a channel; parked until product has a view. Next sync moved to Thursday because of the all-hands. No other business.
  prompt: What is Courier?
  answers:
    - |
      Courier is Glimmerfield's service for sending customer notifications by email, SMS and mobile push. Other services publish to the `notify.requests` topic, and Courier checks the user's preferences, renders the template and passes the message to the right provider. It's written in Go and owned by the Messaging team[[|?, which is led by Odalys]].
    - |
      **Courier** is the service that sends all customer-facing notifications, including email, SMS and push. <~Here are the key details:~>

      - It picks up requests from the `notify.requests` topic and renders each one in the user's language.
      - It handles around 4 million messages a day.
      - Delivery records are stored in Postgres for 90 days.
      - Failed sends are retried up to [[five|!twelve]] times before going to a dead-letter queue.
      - [[Marketing messages|!All messages]] are held during quiet hours, from 21:00 to 08:00.
      - It replaced the old Mailroom cron jobs in 2023.

      You can reach the team that owns it in #team-messaging.
- app: support
  lang: en
  history:
    - hi
    - Hello! Ask me anything about the engineering wiki.
  prompt: How do I get read access to the production database? Need it for about 3 weeks for an investigation
  context:
    - |
      Title: Requesting production database access | Space: Security | Status: current
      Read-only access is requested in the Keyway portal (https://keyway.tessaly.example). Choose the role prod-db-readonly, give a business reason and link a ticket. Your manager approves first and then the data owner. Most requests are decided within one working day. You must have completed the Data Handling course in the last 12 months, or the portal will reject the request. A grant lasts 14 days and then expires automatically. If you need longer, submit a new request; grants cannot be extended.
    - |
      Title: Connecting to production replicas | Space: Data Platform | Status: current
      Once your grant is active, run `tsy db connect prod-replica` and sign in with your security key. You are connected to a read replica and never to the primary. Queries time out after 60 seconds. Columns holding personal data, such as email and phone number, are masked. All queries are logged and a sample is reviewed by Security each month. Do not export results to personal drives or paste them in chat. The replica can lag the primary by up to
    - |
      Title: Emergency write access | Space: Security | Status: current
      Write access is given only during an active incident. The incident commander requests the role prod-db-breakglass on your behalf, and the on-call database engineer approves it. It lasts 4 hours. A second engineer must watch the session, and every statement must be copied into the incident record. Planned data fixes are not emergencies and should be shipped as reviewed migration scripts.
    - |
      Title: Analytics warehouse FAQ | Space: Data Platform | Status: current
      Do I really need production? Often not. The warehouse has a copy of most tables, refreshed every night, and all engineers can query it without a request. It is the better choice for trends, large joins and anything that you want to chart. It does not hold session tables or the job queue. Queries that scan more than 2 TB ask for confirmation before they run, and costs are reported by team each month.
    - |
      Title: Staging databases | Space: Data Platform | Status: current
      Every engineer has read and write access to staging by default. Use `tsy db connect staging`. The data is synthetic and is rebuilt on the first Monday of each month, so keep a script for any fixtures that you care about. Please announce load tests in #staging beforehand, because the QA team shares the same cluster. Extensions and parameter changes should be made through the infrastructure repository and not by hand.
    - |
      Title: Quarterly access review | Space: Security | Status: current
      At the start of each quarter, managers receive a list of the standing permissions held by their reports and have ten working days to confirm or remove each one. Anything left unconfirmed is revoked. Evidence of the review is retained for our auditors. Leavers lose all access on their last day through the HR feed. Comments (2) | Attachments (0) | Watch this page
    - |
      Title: Backups and restores | Space: Data Platform | Status: current
      Production clusters are snapshotted every night, and write-ahead logs are archived continuously, which allows a restore to any point in the last 35 days. Snapshots are encrypted and copied to a second region. A restore is rehearsed automatically each week and the result is posted to the team's channel. To recover deleted rows, open a ticket with the table, the ids and the approximate time of deletion.
  answers:
    - |
      <~You can request it as follows:~>

      1. Make sure you've completed the Data Handling course within the last 12 months.
      2. Open the Keyway portal at [[https://keyway.tessaly.example|!https://access.tessaly.example/db]] and choose the `prod-db-readonly` role.
      3. Give a business reason and link a ticket.
      4. Wait for your manager and then the data owner to approve, which usually takes up to one working day.
      5. Once it's active, connect with `tsy db connect prod-replica`.

      A grant lasts 14 days, so [[you'll need a second request to cover|!a single request will cover]] your three weeks.
    - |
      Request the [[`prod-db-readonly`|!`prod-db-breakglass`]] role in the Keyway portal, with a business reason and a linked ticket. Your manager and the data owner both need to approve it. Access expires after 14 days, and you can submit a new request if you need more time. Note that all queries are logged and personal data columns are masked.[[|? You'll get a reminder email two days before your access ends.]]
- app: summary
  lang: en
  system: You write after-call notes for the customer care team at Brightwire Broadband.
  prompt: Summarize this call.
  context:
    - |
      Call ID 88213-A | Queue: Tech Support | 11 March | Duration 11:42 | Auto-transcribed
      IVR: Calls are recorded for training and quality purposes.
      Agent: Thanks for calling Brightwire, you're through to Callum. How can I help?
      Customer: Hi, yeah, my internet keeps cutting out. It's been going on since, I want to say Friday? It goes for a few minutes and comes back.
      Agent: Sorry about that. Can I take your name and the first line of the address?
      Customer: Denise Okafor, 14 Larch Row.
      Agent: And the second and fifth letters of your memorable word?
      Customer: Uh, A and E.
      Agent: Lovely, that's passed. So you're on Fibre 150. Is it any particular time of day?
      Customer: Not really. Five or six times a day. I work from home and I got thrown out of a call with a client this morning, which was, you know, not great.
      Agent: No, I can imagine. Is it just on wi-fi, or anything plugged in as well?
      Customer: Everything. My work computer's on a cable and that goes too. The light on the box turns orange.
      Agent: Okay, that's useful. Have you tried restarting it?
      Customer: Twice. And my son swapped the cable going to the wall. No difference.
      Agent: Right. There's no outage showing in your area. I'm going to run a line test, it takes about two minutes. Are you on a mobile? Because it'll knock the connection off.
      Customer: Yes, on my mobile.
      [hold 02:10]
      Agent: Thanks for waiting. So I can see 23 disconnections since Friday, and the test has picked up a fault on the line outside the property, between you and the street cabinet. The router itself looks fine.
      Customer: So it's not something I've done.
      Agent: Not at all. I'll need to send an engineer. I've got Thursday the 13th, 8 till 1, or Friday afternoon, 1 till 6.
      Customer: Thursday please. Do I pay for that?
      Agent: No, there's no charge. Someone over 18 does need to be home, in case they have to test the socket. They'll text when they're on the way.
      Customer: I'll be here. Is there anything you can do in the meantime? I've got meetings all tomorrow.
      Agent: I see you've got your mobile with us too, so I can put 50 gigs of extra data on that for free and you can use it as a hotspot. That's, one sec... that's on now.
      Customer: Oh, that helps. Do you know how I turn the hotspot on? Actually never mind, my son will know.
      Agent: [laughs] They usually do. I've also put a £10 credit on your next bill for the trouble.
      Customer: Thank you. While I've got you, when does my contract end?
      Agent: That's the end of September. You'll get a letter nearer the time.
      Customer: Fine. No, I was only wondering.
      Agent: Your fault reference is BW-470932. I'll give you a ring on Friday to make sure it's all stable. Anything else today?
      Customer: No, that's everything. You've been very helpful.
      Agent: You're welcome, Mrs Okafor. Take care now.
      Customer: Bye. Bye bye.
      [call ended by customer]
      Disposition: not set | Survey offered: yes | Transfer count: 0 | Transcript confidence: 0.93
  answers:
    - |
      <~**Call summary**~>

      - **Issue:** Denise Okafor reported that her internet has been dropping five or six times a day since Friday, on both wired and wi-fi devices.
      - **Troubleshooting:** Restarting the router and changing the cable had not helped.
      - **Diagnosis:** A line test found a fault outside the property[[|?, caused by water getting into the cable]].
      - **Resolution:** A free engineer visit is booked for [[Thursday 13 March, 8am–1pm|!Friday 14 March, 1pm–6pm]].
      - **Goodwill:** The agent added 50 GB of mobile data and a £10 bill credit.
      - **Follow-up:** Callum will call on Friday to check the connection (reference BW-470932).
    - |
      Denise Okafor called about repeated broadband dropouts, which the agent traced to [[a line fault outside her home|!a faulty router]]. He booked a free engineer visit for Thursday and gave her extra mobile data and a £10 credit in the meantime.
- app: summary
  lang: en
  prompt: |
    Write a short summary of the following customer service call for the CRM.

    TRANSCRIPT
    [00:00] Rep: Good afternoon, Pulsepoint Fitness member services, this is Yolanda.
    [00:04] Caller: Hey Yolanda. I'm looking at my card statement and I think you guys overcharged me. Name's Trevor Baskin.
    [00:12] Rep: Let's take a look, Mr. Baskin. Do you have your member number?
    [00:16] Caller: It's on the key tag, hang on. 5 5 2 0 1 8.
    [00:24] Rep: Thank you. And your date of birth?
    [00:27] Caller: June ninth, eighty-four.
    [00:28] Rep: Bear with me, my screen's a little slow today. They updated the system over the weekend and it's been thinking hard about everything ever since.
    [00:30] Caller: No worries. I'm in the car, so if I cut out it's the parking garage. I tried the chat thing on the website first but it just kept sending me the class schedule.
    [00:31] Rep: Great. I have you at the Maple Heights club on the Standard plan, 39 dollars a month. What are you seeing?
    [00:39] Caller: So there's the 39, that's fine. But then there's another 15 dollars in April and again in May, and I went back and it's there in March too. It just says PP SVC.
    [00:55] Rep: Okay, that's the locker rental. Fifteen a month.
    [00:59] Caller: Right, but I gave up the locker. I handed the key in at the front desk in February. The guy said he'd take care of it.
    [01:08] Rep: Let me check the club notes. Do you mind holding for a moment?
    [01:11] Caller: Go ahead.
    [02:47] Rep: Thanks for your patience. You're absolutely right. There's a note on February 24th that says key returned, but the add-on was never removed in billing. That's our mistake and I apologize.
    [03:01] Caller: Okay. I mean, it happens. I just want it back.
    [03:05] Rep: Of course. I've removed the locker as of right now, and I'm refunding March, April and May. I can send that to your card or leave it as a credit toward your dues.
    [03:17] Caller: Card, please.
    [03:19] Rep: That's the one ending 7731?
    [03:22] Caller: Yep.
    [03:30] Rep: Done. It takes five to seven business days to show up. You'll get a confirmation email in the next few minutes.
    [03:39] Caller: Great. One other thing. I'm having knee surgery this summer, probably July. Can I pause the membership?
    [03:47] Rep: You can. A regular freeze is 8 dollars a month, but a medical freeze is free for up to three months if you send us a doctor's note.
    [03:58] Caller: I don't have the date yet. They're supposed to call me next week.
    [04:03] Rep: No problem, then I won't set anything up today. When you know, just email the note to members@pulsepoint.example with the start date.
    [04:14] Caller: And I don't lose my rate? Because I know new people are paying 45.
    [04:19] Rep: No, you keep your current rate when you come back.
    [04:23] Caller: Perfect. Is the pool open again, by the way? The physical therapist said swimming would be good afterwards.
    [04:30] Rep: It reopened last Monday, yes. They redid all the tile, it looks really nice.
    [04:33] Caller: Same hours as before?
    [04:34] Rep: Same hours, six to nine.
    [04:36] Caller: About time. Okay, that's all I had.
    [04:39] Rep: Thanks for letting us know about the charge, and good luck with the surgery. There's a two-question survey after this if you'd like to stay on the line.
    [04:48] Caller: I've got to run, but you get five stars.
    [04:51] Rep: I'll take it. Have a good one.
    END OF RECORDING
  answers:
    - |
      Trevor Baskin called because he was still being billed $15 a month for a locker he gave up in February. The rep removed the add-on and refunded a total of [[$45|!$60]] to his card, which should arrive in five to seven business days. He also asked about a medical freeze for upcoming knee surgery and will send a doctor's note once he has a date.
    - |
      **Member:** Trevor Baskin (#[[552018|!552810]]), Maple Heights club

      - He queried $15 locker charges for March, April and May.
      - Club notes confirmed that he returned the key on February 24, but the add-on was never removed from billing.
      - Yolanda apologized and removed the locker rental.
      - All three charges were refunded to his card ending 7731.
      - He asked about pausing his membership for knee surgery, probably in July.
      - He was told a medical freeze is free for up to three months with a doctor's note.
      - [[No freeze has been set up yet|!The freeze has been set up to start in July]].
- app: summary
  lang: en
  system: You summarise calls for claims handlers at Oakhaven Insurance. Include the key facts and next steps.
  prompt: Summary please
  context:
    - |
      recording_2025-01-21_0914.wav | line: Home claims, first notification | speakers: 2
      Speaker 1: Oakhaven home claims, Priyanka speaking.
      Speaker 2: Morning. I need to make a claim, we've had a leak. It's Gareth Lindo, policy number H M 3 0 9 4 4 7 1.
      Speaker 1: Thank you, Mr Lindo. Could you confirm your postcode and date of birth for me?
      Speaker 2: [redacted]
      Speaker 1: That all matches. First of all, is everyone all right, and has the water been stopped?
      Speaker 2: Yes and yes. It was the pipe under the bath. We came back from my sister's on Sunday night and it was dripping through the kitchen ceiling. I turned it off at the stopcock and a plumber came yesterday and replaced the joint.
      Speaker 1: Good. How long were you away?
      Speaker 2: Just the two nights.
      Speaker 1: And what's been damaged?
      Speaker 2: The kitchen ceiling's sagging, there's a big brown patch. Two of the wall cupboards have swollen up. And the laminate floor's lifting. The bathroom itself looks all right, funnily enough.
      Speaker 1: Any electrics affected?
      Speaker 2: The ceiling light. We've switched that circuit off. The sockets are fine, the cooker's fine.
      Speaker 1: Please leave it off until it's been checked. Are you able to stay in the house?
      Speaker 2: Oh yes, we're managing. It smells a bit damp, that's all. The dog's not impressed.
      Speaker 1: I bet. So you have buildings and contents with us, and escape of water is covered. The excess for that is £350, which is higher than your standard £150.
      Speaker 2: Right. And the plumber? That was £120.
      Speaker 1: The repair to the pipe itself isn't covered, I'm afraid, only the damage that the water caused. But do send us his invoice, because it shows the cause.
      Speaker 2: Hm. Okay. Worth asking.
      Speaker 1: I've opened the claim, and the number is C L 7 7 2 0 5. What happens now is our drying contractor, Drywell, will phone you within 24 hours to bring in dehumidifiers. Then a surveyor comes out to assess the repairs. I can do this Friday the 24th at 10?
      Speaker 2: Friday at 10 is fine.
      Speaker 1: Booked. I'm texting you a link now. Can you upload photos of all the damage, and that invoice? And please don't throw anything away or start any repairs before the surveyor's been.
      Speaker 2: I was going to pull the floor up tonight.
      Speaker 1: Best to leave it, if you can bear to.
      Speaker 2: Will do. Is this going to put my premium up?
      Speaker 1: It can affect it at renewal, but I can't tell you by how much. That's worked out by a different team nearer the time.
      Speaker 2: Thought you'd say that. The text has come through.
      Speaker 1: Great. If the ceiling gets any worse, keep out from under it and ring us straight away, the line's open all night. Anything else I can do?
      Speaker 2: No, I think that's it. Thanks, Priyanka.
      Speaker 1: Thanks, Mr Lindo. Goodbye.
      -- end of transcript -- words flagged low confidence: 6 | personal data redaction: on | retention: 7 years
  answers:
    - |
      Gareth Lindo reported a leak from a pipe under his bath, which he discovered on Sunday after two nights away.

      - **Damage:** The kitchen ceiling, ceiling light, two wall cupboards and laminate floor are affected.
      - **Current status:** A plumber has fixed the pipe, and the family can stay in the house.
      - **Cover:** Escape of water is covered, with a [[£350|!£150]] excess.
      - **Not covered:** The £120 pipe repair is excluded.
      - **Claim number:** CL77205

      <~**Next steps**~>
      - Drywell will call within 24 hours to arrange dehumidifiers.
      - A surveyor will visit on Friday 24 January at 10:00.
      - Mr Lindo will upload photos[[|?, two repair quotes]] and the plumber's invoice.
    - |
      Mr Lindo opened a claim (CL77205) for water damage to his kitchen caused by a leaking bath pipe. The damage is covered, but the £350 excess and the £120 plumber's bill leave him with [[£470|!£230]] to bear himself. A drying contractor will contact him within 24 hours, and a surveyor is booked for Friday at 10. He was asked to upload photos and hold off on any repairs until after that visit.
- app: summary
  lang: en
  prompt: |
    Agent (Mateo): Ledgerly support, this is Mateo. Who am I speaking with?
    Customer: Hi, it's Hannah Voss from Copperleaf Landscaping. I'm the office manager.
    Agent (Mateo): Hi Hannah. What's going on?
    Customer: Our bank transactions have stopped coming in. The last one I've got is from the 2nd, and I'm supposed to have the month reconciled for our accountant by Friday.
    Agent (Mateo): Okay, let's sort that out. I'm sending a six-digit code to the email on the account, can you read it back?
    Customer: Hold on, it's gone to junk. 4 1 9, 0 2 6.
    Agent (Mateo): Thanks. I see two accounts connected, checking with Prairie Union and a business credit card. Is it both?
    Customer: Just the checking. The card's fine.
    Agent (Mateo): Yeah, I see it. The bank's authorization expired. Prairie Union makes you renew it every 90 days, and when it lapses the feed just stops. There would have been a yellow banner.
    Customer: Oh. I may have closed that. I thought it was an ad.
    Agent (Mateo): You're not the first. Can you go to Banking, then click the three dots next to the checking account, then Reconnect?
    Customer: Banking... three dots... okay, it's taken me to the bank's page. I need to get the password out of the drawer, one second.
    Agent (Mateo): Take your time. Don't read it out to me.
    Customer: Okay. It says connected. It's spinning.
    Agent (Mateo): Give it a minute or so.
    Customer: There they go. 64 new transactions.
    Agent (Mateo): Great. Can you check for any duplicates? Sometimes people key a few in by hand while the feed's down.
    Customer: I did do that, actually. The payroll and two fuel ones. Yes, they're showing twice.
    Agent (Mateo): For each of those, click Match instead of Add, and it'll merge them with what you entered.
    Customer: Match, match, match. Okay. And the balance agrees with the bank now. Oh, thank goodness.
    Agent (Mateo): Perfect. I've also switched on email reminders, so you'll get a message a week before it expires next time.
    Customer: Please, yes. Can I ask something else? Our accountant keeps using my login and then I get kicked out. Can he have his own?
    Agent (Mateo): He can, and he should. Accountant access is free on your plan and doesn't use one of your three seats. It has to be the account owner who invites him, though.
    Customer: That's Bill. He's out on a job site until tomorrow.
    Agent (Mateo): No problem. I'll email you the instructions and you can pass them on. It takes about two minutes.
    Customer: It'll take Bill twenty, but okay. And is there any way to make invoices go out automatically every month? We've got about thirty maintenance clients.
    Agent (Mateo): Recurring invoices are on the Plus plan. You're on Essentials, so it would go from 30 dollars to 55 a month.
    Customer: I'd have to ask him. Leave it for now.
    Agent (Mateo): Sure. I'll mark this one as solved, it's ticket 30871, and you can reply to the email if anything comes back.
    Customer: Thanks so much, Mateo.
    Agent (Mateo): My pleasure. Good luck with Friday.

    ---
    Summarise the call above.
  answers:
    - |
      Hannah Voss of Copperleaf Landscaping called because transactions from the company's [[checking account|!credit card]] had stopped importing. Mateo found that the bank's 90-day authorization had expired and walked her through reconnecting it. This brought in 64 transactions, and she matched the duplicates she had entered by hand. She also asked about a separate login for their accountant and about recurring invoices, but did not upgrade. The ticket was marked as solved[[|?, and a check-in call was scheduled for Friday]].
    - |
      - **Problem:** Hannah Voss's Prairie Union bank feed had stopped updating ahead of a Friday reconciliation deadline.
      - **Cause:** The bank authorization had expired.
      - **Fix:** She reconnected the account and merged three duplicate entries, and the balance now agrees with the bank.
      - **Prevention:** Mateo turned on email reminders for future expiries.
      - **Accountant access:** This is free, and Mateo will email instructions so that Bill, the account owner, can send the invitation.
      - **Recurring invoices:** These require the Plus plan at [[$25|!$55]] more per month, which Hannah is leaving for now.
      - **Status:** Ticket 30871 is solved.
- app: summary
  lang: en
  system: Summarise the support call for the next agent who picks up the account.
  prompt: What happened on this call?
  context:
    - |
      Nestwell Furniture | Customer Care | inbound | Tue 6 May 15:22 | wait time 7m 05s
      AGENT: Nestwell customer care, Imogen speaking, sorry to keep you waiting.
      CALLER: Hello. I had a delivery on Saturday and part of it's damaged. The order number's N W 6 1 8 3 4 0.
      AGENT: Thank you. Is that Mr Farid Haddad?
      CALLER: It is.
      AGENT: So that's the Alder extending dining table and six Wren chairs in oak. What's happened?
      CALLER: The table's lovely, no complaints. But two of the chairs. One has a crack right down the back leg, you couldn't sit on it. And the other's got a tear in the seat fabric, about the length of my thumb.
      AGENT: Oh, I am sorry. Was there any damage to the packaging?
      CALLER: One box was a bit crushed at the corner. I didn't open them until Sunday, the drivers were in a hurry. I sent photos through the website that evening and I've heard nothing, which is why I'm ringing.
      AGENT: Let me look. Yes, they're here, they hadn't been assigned to anyone. I apologise, you should have had a reply by now. I can see the crack very clearly. And the tear. The other four are fine?
      CALLER: I've checked them all over. They're fine.
      AGENT: Okay. I can either refund those two chairs or replace them.
      CALLER: Replace. I need six. We've got the family coming on the 18th for my mother's birthday.
      AGENT: Let me check the stock. You have the oatmeal fabric... yes, we've got them at the warehouse. The earliest I can do is Wednesday the 14th, or there's Friday the 16th.
      CALLER: Nothing this week?
      AGENT: I'm afraid our van's only in your area next week.
      CALLER: Wednesday, then. I don't want to cut it too fine.
      AGENT: Wednesday the 14th it is. You'll get a text the evening before with a three-hour slot. The crew will take the damaged ones away at the same time.
      CALLER: I've already put the boxes out for recycling.
      AGENT: That's fine, they don't need to be packed. And I'll put a note on asking them to unwrap the new ones and wait while you check them.
      CALLER: Good. I have to say I'm a bit disappointed. It wasn't cheap, and I paid 49 pounds for delivery on top, and now I have to take another morning off.
      AGENT: I completely understand. I'd like to refund that delivery charge for you. It'll go back on the card you paid with, within five working days.
      CALLER: Well, that's fair. Thank you.
      AGENT: Is the mobile ending 208 still the best number?
      CALLER: Yes. Oh, and the little leaflet says to oil the table. Do I need to do that now?
      AGENT: No, it's oiled before it leaves us. Every six months or so is plenty. Just keep hot dishes off it.
      CALLER: Tell that to my mother.
      AGENT: [laughter] Your replacement order is R 2 2 9 1 5, and I'm emailing all of this to you now. Was there anything else?
      CALLER: No. Let's hope these ones arrive in one piece.
      AGENT: I hope so too. Thanks for your patience, Mr Haddad. Bye now.
      Wrap code: DAMAGE_ON_ARRIVAL | Linked web form: WF-90418 | Repeat contact: yes | QA review: not selected
  answers:
    - |
      Farid Haddad called about order NW618340, which was delivered on Saturday.

      - Two of his six Wren chairs arrived damaged, one with a cracked leg and one with torn fabric.
      - The table and the other four chairs are fine.
      - He had sent photos on Sunday but received no reply[[|? because of a bank holiday backlog]].
      - He chose replacements rather than a refund, as he has family visiting on the 18th.
      - The new chairs will be delivered on Wednesday 14 May under order [[R22915|!R22519]].
      - The crew will collect the damaged chairs at the same time, with no packaging needed.
      - He will get a text the evening before with a three-hour slot.

      He was disappointed with the experience, so Imogen offered to refund the £49 delivery charge, which he accepted. The money should be back on his card within five working days.
    - |
      Mr Haddad reported that two of his six dining chairs arrived damaged, and Imogen arranged replacements for 14 May, [[four days|!two days]] before his family gathering. She is also refunding his £49 delivery charge.
- app: summary
  lang: en
  system: You are the assistant built into the user's email client.
  prompt: Summarize this thread
  context:
    - |
      Subject: Team offsite in October - venue

      From: Marisol Quint <marisol@ardenlabs.example>
      To: Jonah Pike; Temi Balogun; Ruth Eckhart
      Date: Mon 4 Aug, 09:12
      Hi all,
      I've got two quotes back for the offsite on 9-10 October, for 24 people, one night.
      Foxcombe Manor: £235 per person, including room, all meals and the meeting room. About 50 minutes by train, then a short taxi ride.
      The Boathouse at Lyddon: £198 per person, room and meals, but the meeting room is £600 extra and it's two and a half hours by coach. Lovely photos, though.
      Both are holding the dates until Friday. Thoughts?
      Marisol

      From: Jonah Pike
      Date: Mon 4 Aug, 10:40
      Foxcombe for me. Last year we lost half of the first day to the motorway and everyone arrived grumpy. Do we know if the wifi is any good? Two of the support team will need to keep an eye on the queue.
      Sent from my phone

      From: Temi Balogun
      Date: Mon 4 Aug, 13:05
      Agree on travel. Can you check step-free access? Anders uses a wheelchair, and "manor" makes me nervous. We also have four vegetarians and one coeliac.
      Temi Balogun | People Partner | Arden Labs
      I work Monday to Thursday. Please don't feel you need to reply outside your own hours.

      From: Marisol Quint
      Date: Tue 5 Aug, 11:22
      Spoke to Foxcombe. They have two accessible bedrooms on the ground floor, and the meeting room and restaurant are both step-free. Diets are no problem if they have the list two weeks ahead. Fibre wifi throughout. They need a 25% deposit to confirm, and we can cancel for free until 9 September.
      Ruth, are you happy from the budget side?

      From: Ruth Eckhart
      Date: Tue 5 Aug, 11:23
      Automatic reply: I am at a conference today with limited access to email and will respond tomorrow.

      From: Ruth Eckhart
      Date: Wed 6 Aug, 08:31
      Approved, go with Foxcombe. Please put it on cost centre 4410. Train tickets can go through expenses as normal. I'd prefer not to pay for an outside facilitator this year, as I think we can run the sessions ourselves. Jonah, could you put together a draft agenda by 29 August? Leave some free time in it, the feedback last year was that it was too packed.
      Ruth

      From: Jonah Pike
      Date: Wed 6 Aug, 08:50
      Will do. I promise no trust falls.

      From: Marisol Quint
      Date: Wed 6 Aug, 15:17
      All booked and the deposit is paid. I've let the Boathouse know. Calendar invitations will go out tomorrow. Temi, would you mind collecting dietary and access needs from everyone by 19 September, so that I can pass them on in good time?
      Still open: what we do on the Thursday evening. The hotel can arrange a quiz or a cookery class. I'll put up a poll next week.
      M

      From: Temi Balogun
      Date: Wed 6 Aug, 15:44
      Yes, I'll send a form round. Thanks for sorting it so fast!

      This email and any attachments are confidential and intended only for the addressee. If you have received it in error, please tell the sender and delete it. Arden Labs Ltd, 3 Tanner's Yard. Please consider the environment before printing.
  answers:
    - |
      The team has booked **Foxcombe Manor** for the offsite on 9–10 October.

      - It costs [[£235|!£198]] per person, including rooms, meals and the meeting room.
      - It was preferred over the Boathouse because of the shorter journey.
      - Marisol confirmed step-free access and wifi, and has paid the deposit.
      - Jonah will draft an agenda by 29 August.
      - Temi will collect dietary and access needs by 19 September.
      - The Thursday evening activity is still open, and Marisol will run a poll next week.[[|? A minibus has been arranged to meet everyone at the station.]]
    - |
      Ruth approved Foxcombe Manor for the October offsite, which comes to [[£5,640|!£4,752]] for 24 people, and Marisol has booked it. Jonah is drafting the agenda and Temi is gathering dietary and access needs, while the evening activity is still to be decided.
- app: summary
  lang: en
  prompt: |
    I've been out for a week, can you catch me up on this thread?

    From: Lena Hartwig (Norrbeck Packaging)
    Sent: Thursday, March 13 4:02 PM
    To: Curtis Obuya
    Cc: Dana Whitfield; Sanjay Rao
    Subject: RE: RE: PO 7741 - amber jars delay

    Curtis, confirmed. 8,000 jars leave by air tomorrow and will reach you on March 19. The other 12,000 follow by sea and are due April 9. We will cover the air freight in full and take 5% off the invoice. The revised order confirmation is attached; please sign and return it by Monday. Again, I am sorry for the trouble.
    Kind regards,
    Lena Hartwig, Key Account Manager
    [Attachment: OC-7741-rev2.pdf, 184 KB]

    From: Curtis Obuya
    Sent: Thursday, March 13 9:15 AM
    Subject: RE: PO 7741 - amber jars delay

    Lena, the split works for us, but we don't think we should be paying half of the air freight for a delay on your side. If Norrbeck covers it and can do something on the price, we'll go ahead. We'll pass on the clear jars, as the formula is light sensitive.
    Dana is back on Monday the 17th and will need to sign any revised confirmation, since it's her PO.
    Curtis Obuya | Purchasing | Meadow & Thyme Skincare

    From: Sanjay Rao
    Sent: Wednesday, March 12 2:48 PM
    Subject: RE: PO 7741 - amber jars delay

    From the production side: we have 2,500 jars on the shelf. The night cream run is scheduled for March 24 and needs 10,000, so 8,000 more gets us there. That run is for the Bellamy's spring promotion and I really can't move it. The body balm run on March 31 can slide to mid-April without anyone going out of stock. I'll reschedule it once this is confirmed.
    Lids and labels are already here, so no issue there.
    Sanjay

    From: Lena Hartwig (Norrbeck Packaging)
    Sent: Wednesday, March 12 10:20 AM
    Subject: RE: PO 7741 - amber jars delay

    Dear Curtis, I have spoken with the plant and can offer two options. (a) We have 8,000 finished pieces, which we could send by air, sharing the freight cost of about $2,900 equally, with the balance by sea. (b) We could supply the whole quantity now in clear glass, same size and neck. Please let me know which you prefer.

    From: Curtis Obuya
    Sent: Tuesday, March 11 11:05 AM
    Subject: RE: PO 7741 - amber jars delay

    Hi Lena, I'm covering for Dana this week. That date is a real problem for us, as we have a production run before then. Is there anything that you can get to us sooner, even part of the order? Copying Sanjay, who runs our filling line.

    From: Lena Hartwig (Norrbeck Packaging)
    Sent: Tuesday, March 11 8:31 AM
    To: Dana Whitfield
    Subject: PO 7741 - amber jars delay

    Dear Dana, I regret to tell you that one of our furnaces had to be shut down for an unplanned repair. Your order of 20,000 amber jars (60 ml), due on March 18, is now expected on April 9. Your dropper bottles on PO 7756 are made at a different site and are not affected.

    Norrbeck Packaging | Glass and closures for cosmetics, food and pharmacy since 1962
    Visit us at the Spring Packaging Fair, hall 3, stand C18, and see our new lightweight range made with recycled glass.
    All quotations and deliveries are subject to our general terms of sale, which are available on request. Delivery dates are estimates unless confirmed in writing. Please inspect pallets on arrival and note any breakage on the carrier's receipt. This message may contain confidential information. If you are not the intended recipient, please notify us and delete all copies.

    CAUTION: This message came from outside the organization. Do not click links or open attachments unless you recognize the sender.
  answers:
    - |
      <~Welcome back!~> Norrbeck's delivery of 20,000 amber jars on PO 7741 was delayed by an unplanned furnace repair.

      - **New schedule:** 8,000 jars arrive by air on March 19, and the remaining 12,000 by sea on April 9.
      - **Cost:** Norrbeck will pay [[all|!half]] of the air freight and take 5% off the invoice.
      - **Night cream:** The March 24 run can go ahead using the air shipment and existing stock.
      - **Body balm:** Sanjay plans to move this run to mid-April.
      - **Other orders:** The dropper bottles on PO [[7756|!7765]] aren't affected.

      Dana needs to sign and return the revised order confirmation by Monday.
    - |
      The amber jar order was delayed, so Curtis agreed a split delivery, with 8,000 jars coming on March 19 and the rest on April 9. With current stock, that makes [[10,500 jars, enough|!9,500 jars, not quite enough]] for the March 24 night cream run. Norrbeck is covering the air freight and giving a 5% discount. The revised confirmation needs Dana's signature by Monday.
- app: summary
  lang: en
  system: Summarise email threads clearly. Mention any open items.
  prompt: Summarize and list next steps
  context:
    - |
      Thread: Website redesign - homepage feedback (6 messages)

      [1/6] Odessa Klein <odessa@pixelharbor.example> Tue 7 Oct 16:10
      Hi Martin, hi Yusuf,
      Round two of the homepage is ready at review.pixelharbor.example/greystone. We've shortened the header, moved the practice areas above the fold and tried the two colour directions that we discussed, navy and forest green. If we can have your comments by Friday, we're still on course to launch on 17 November.
      Best, Odessa

      [2/6] Martin Greaves <mgreaves@greystonelaw.example> Wed 8 Oct 08:47
      Odessa,
      Much better. The partners looked at it last night and it's navy, unanimously. Two things. The photograph of people shaking hands has to go; we would like real pictures of our own staff. And the phone number needs to be far more prominent. Most of our private clients are over sixty and they ring us, they don't fill in forms.
      Martin Greaves, Managing Partner

      [3/6] Yusuf Demir <ydemir@greystonelaw.example> Wed 8 Oct 11:30
      Agree with Martin. The grey text in the footer is also hard to read on my phone. Separately, would it be possible to let clients book a first consultation online? I know that it wasn't in the original brief. And a confession: I've only had 9 of the 16 solicitor biographies back. I am chasing.
      Yusuf, Practice Manager

      [4/6] Odessa Klein Thu 9 Oct 10:05
      Thanks both. Navy it is. We'll put the phone number in the header on every page and darken the footer text, no charge for either. You'll have the final design on 15 October.
      For staff photos, our photographer can do a half day at your office for £650. She's free on 21 or 23 October.
      Online booking is doable, but it would be £2,400 extra and add about two weeks. Alternatively we could launch as planned and add it afterwards for the same price.
      We need all the biographies by 31 October to hold the launch date.

      [5/6] Martin Greaves Thu 9 Oct 17:52
      Yes to the photographer, on the 23rd please, as half of us are in court on the 21st. I don't want the launch to move. Let's leave online booking for now and look at it again in the new year.
      Yusuf, please tell the stragglers that if I don't have their biographies by the 31st I shall write them myself.

      [6/6] Odessa Klein Fri 10 Oct 09:14
      That should do the trick! The photographer is confirmed for 23 October at 9:30. Plain, darker clothes work best, and she'll need a room with a window. One more thing for Yusuf: could you send me the login for your domain registrar some time before 10 November? Please use the secure link in our portal and not email.
      Have a good weekend,
      Odessa
      --
      Odessa Klein, Project Lead, Pixel Harbor
      Shortlisted, Regional Design Awards. See our latest work at pixelharbor.example

      Greystone Law LLP will never tell you about a change of bank details by email. If you receive such a message, please telephone us before sending any money. A list of members is open to inspection at our registered office. We do not accept service of documents by email.
  answers:
    - |
      Greystone Law chose the navy homepage design and asked for real staff photos, a more prominent phone number and more readable footer text. Online booking, quoted at [[£2,400|!£3,200]], has been put off until the new year. The launch is still planned for 17 November.

      <~**Next steps:**~>
      1. Odessa will deliver the final design on 15 October.
      2. The photographer will visit on [[23|!21]] October at 9:30, at a cost of £650.
      3. All solicitor biographies are due by 31 October.
      4. Yusuf needs to send the domain registrar login through the secure portal link before 10 November.

      <~Let me know if you'd like me to draft a reply.~>
    - |
      The firm has settled on the navy design and is keeping the 17 November launch, leaving online booking for later. Next, Odessa will send the final design on 15 October, and staff photos will be taken on 23 October. Yusuf needs to collect the [[seven|!nine]] outstanding biographies by 31 October and share the domain login before 10 November.
- app: summary
  lang: en
  prompt: |
    Summarize the email conversation below.

    ===== Message 1 =====
    From: Beatriz Lomax
    To: Ashgrove Property Management
    Date: June 2
    Subject: Lease renewal, Apt 4C, 220 Linwood Ave

    Hello,
    I received the renewal notice, which raises my rent from $1,650 to $1,815 starting August 1. I'd like to stay, but that is a big jump. I've been here for four years and have never paid late, and I see that a similar unit in the building next door is listed at $1,725. Is there any flexibility?
    I'd also like to mention again that the dishwasher hasn't drained properly since April (work order 5512), and the bedroom window screen is torn.
    Thank you,
    Beatriz Lomax

    ===== Message 2 =====
    From: Ashgrove Property Management
    Date: June 2
    Thank you for contacting Ashgrove. We reply to most messages within two business days. For emergencies such as flooding, a gas smell or loss of heat, call the 24-hour line printed on your key tag. Rent can be paid at any time in the resident portal.

    Did you know? You can now submit maintenance requests, download your payment history and update your renter's insurance details in the portal. The rooftop deck is open for the season from 8 a.m. to 10 p.m.; please, no glass or grills. Packages left in the mail room for more than seven days may be returned to the sender. This is an automated message and replies to it are not monitored.

    ===== Message 3 =====
    From: Neil Sorensen, Ashgrove
    Date: June 4
    Hi Beatriz,
    Thanks for writing, and we'd be glad to keep you. The increase reflects higher property taxes and insurance on the building. I spoke with the owner, and he can offer $1,760 for a 12-month lease or $1,720 for 24 months, with the rent fixed for the whole term. Parking would stay at $60 a month either way.
    I apologize about the dishwasher. That work order was closed by mistake. I'll have someone look at it this week.
    Neil

    ===== Message 4 =====
    From: Beatriz Lomax
    Date: June 6
    Hi Neil,
    Thanks, I appreciate it. The technician came yesterday and said that the pump is shot and it isn't worth repairing. I'm interested in the 24 months, but there's a chance that my job will move me out of state next year. What would happen if I had to leave early?
    Beatriz

    ===== Message 5 =====
    From: Neil Sorensen, Ashgrove
    Date: June 9
    Hi Beatriz,
    Our standard early termination fee is two months' rent. The owner is willing to add a clause reducing that to one month's rent if you relocate for work, with 60 days' notice and a letter from your employer.
    He has also approved a new dishwasher. It will be installed on June 17 between 9 and 12, and they'll replace the screen on the same visit. You don't need to be home if you give us permission to enter. No additional security deposit is needed for the renewal.
    Neil

    ===== Message 6 =====
    From: Beatriz Lomax
    Date: June 9
    That works. I'll take the 24 months at $1,720 with the relocation clause. You have my permission to enter on the 17th. Please ask them to keep the front door closed, as the cat is an escape artist.

    ===== Message 7 =====
    From: Neil Sorensen, Ashgrove
    Date: June 10
    Wonderful. I've noted the cat. I'll send the lease for e-signature by this Friday, and we need it signed by June 30.
    Neil Sorensen | Property Manager | Ashgrove Property Management
    Office hours Mon-Fri 9-5. Refer a friend and get $200 off a month's rent! Equal housing opportunity.
  answers:
    - |
      Beatriz Lomax asked Ashgrove to reconsider a proposed rent increase from $1,650 to $1,815 and reported a broken dishwasher and a torn window screen. Neil Sorensen offered two lower rates, and she accepted a 24-month lease at [[$1,720|!$1,760]] a month. The lease will include a clause cutting the early termination fee to one month's rent if she relocates for work. Parking stays at $60 a month, and no extra deposit is required. A new dishwasher and screen will be installed on June 17[[|?, and she'll get a rent credit for the delay]]. Neil will send the lease by Friday, and it must be signed by June 30.
    - |
      Beatriz negotiated her renewal down to $1,720 a month for 24 months, which is [[$70|!$95]] more than she pays now, with a lower exit fee if her job moves. Ashgrove will also replace her dishwasher and window screen on June 17, and she needs to sign the lease by June 30.
- app: summary
  lang: en
  prompt: what do I need to know from these emails
  context:
    - |
      Subject: Payroll system changeover - action needed by managers
      From: Colette Marchand (HR Operations)
      To: All People Managers
      Mon, Nov 3, 9:00 AM

      Dear managers,

      As announced in September, we are moving from TimeTrak to Paywise for timesheets, leave requests and payslips. Paywise goes live on December 1. Pay dates are not changing.

      What we need from you:
      - Approve all outstanding timesheets and leave requests in TimeTrak by November 21. Anything still pending after that will not be carried over.
      - Attend one 45-minute training session, on November 12 or November 18. Sign up on the HR intranet page.
      - Remind your team to activate their Paywise accounts and check their bank details. Activation emails go out on November 17.

      Leave balances will transfer automatically.

      Thank you,
      Colette

      -----
      From: Dev Malhotra (Field Services)
      Mon, Nov 3, 10:26 AM

      Colette, most of my technicians don't have a company laptop and hardly ever open their email. How are they supposed to activate? Also, both sessions clash with our regional visits. Will there be a recording?

      -----
      From: Annika Strom (Finance)
      Mon, Nov 3, 11:02 AM

      Will people still be able to get their old payslips? We always get a rush of requests when someone's applying for a mortgage. And can you confirm that expenses aren't part of this?

      -----
      From: Priscilla Yoon (Customer Service)
      Mon, Nov 3, 11:05 AM

      No questions from me, just to say that my team was in the pilot group over the summer and found it much easier than what we have now. Approving a week of timesheets took me about five minutes, and you can finally see who else is off before you say yes to a holiday. The only thing that confused people was that the submit button is at the top of the page and not the bottom. Happy to show anyone who's passing the second floor.

      -----
      From: Greg Tolliver (Facilities)
      Mon, Nov 3, 11:09 AM

      Please remove me from this list, I don't have any direct reports any more.

      -----
      From: Colette Marchand (HR Operations)
      Tue, Nov 4, 2:15 PM

      Thanks, all. Answering everything in one go:

      Dev: there is a Paywise phone app, and staff without a laptop will get their activation link by text message. The November 12 session will be recorded, and watching the recording counts as attending.

      Annika: old payslips will NOT move to Paywise. TimeTrak will stay available, read-only, until February 28, so everyone should download what they want before then. After that they will have to ask HR, which can take up to ten working days. Expenses are not affected and stay in the current system.

      Greg: done, sorry.

      -----
      From: Dev Malhotra (Field Services)
      Tue, Nov 4, 3:40 PM

      Great, thanks. Where do they log hours between the 21st and go-live?

      -----
      From: Colette Marchand (HR Operations)
      Tue, Nov 4, 4:05 PM

      Good question, I should have said. For November 22 to 30, please record hours on the spreadsheet template on the HR intranet page and send it to payroll@calderwood.example by December 2. Overtime from that period will be paid in the December run as usual.

      We'll also have a drop-in desk in the cafeteria for the first week of December, for anyone who gets stuck.

      Colette Marchand | HR Operations Lead | Calderwood Group | ext. 4120
      Open enrollment for benefits closes soon. Have you made your choices?

      -----
      From: Annika Strom (Finance)
      Tue, Nov 4, 4:11 PM

      Very clear, thank you Colette.
  answers:
    - |
      The company is switching from TimeTrak to Paywise on December 1, and pay dates won't change. <~Here's what managers need to do:~>

      - **Approve** all pending timesheets and leave requests in TimeTrak by November 21.
      - **Attend** a 45-minute training session on November 12 or 18, or watch the recording.
      - **Remind** your team to activate their accounts and check their bank details once emails go out on November 17.
      - **Record** hours for November 22–30 on the HR spreadsheet and send it to [[payroll@calderwood.example|!timesheets@calderwood.example]] by December 2.
      - **Download** any old payslips you want before February 28.

      Leave balances will transfer automatically, and expenses aren't affected. Staff without a laptop will get their activation link by text. A drop-in help desk will be in the cafeteria during the first week of December[[|?, from 11 am to 2 pm each day]].
    - |
      Paywise replaces TimeTrak for timesheets, leave and payslips on December 1. Managers must clear pending approvals by November 21 and complete one training session. Hours worked from November 22 to 30 go on a spreadsheet, due by December 2. Old payslips [[won't be|!will also be]] moved to the new system, and TimeTrak stays available in read-only form until February 28. Staff should activate their new accounts and check their bank details. <~Would you like me to draft a reminder for your team?~>
- app: support
  lang: en
  system: You are the in-app assistant for Pebblo Bank. You cannot see or change customer accounts. Never ask for a PIN or passcode. Answer from the help content.
  prompt: I've lost my card
  context:
    - |
      Lost or stolen card
      Freeze your card straight away: open the Cards tab and tap Freeze. This blocks card payments and cash withdrawals, and you can undo it at any time if the card turns up. If it's gone for good, tap Report lost or stolen on the same screen. We'll cancel it permanently and post a new one to your home address, which takes 3 to 5 working days. Your first replacement in any 12 months is free; after that they cost £5 each.
    - |
      While you wait for a new card
      Your new card details appear in the app as soon as you order the replacement, so you can shop online and add it to your phone's wallet right away. Direct Debits and standing orders are linked to your account rather than your card and carry on as normal. You will need to update any subscriptions that had the old card number saved. Your PIN stays the same. When the card arrives, activate it by tapping
    - |
      Payments you don't recognise
      Tap the payment in your feed and choose Something wrong? > I didn't make this payment. Our fraud team will look into it and contact you in the app by the end of the next working day. Bear in mind that some businesses trade under a different name from the one on the shop front, and that hotels and fuel pumps often place a temporary hold which drops off after about a week.
    - |
      Lost your phone too?
      Call us on 0808 157 0142, open 24 hours a day, or sign in at web.pebblo.example from any browser to freeze your card and log out of all devices. From abroad, dial +44 20 7946 0377. We'll ask some security questions, but we will never ask for your full passcode or tell you to move money to a "safe account". When you have a new phone, you'll be asked to record a short video to confirm it's you.
    - |
      My card is about to expire
      There's no need to do anything. We send a new card about four weeks before the expiry date, after asking you to confirm your address in the app. The old one keeps working until you activate the new one or until the last day of the month printed on it. Cut through the chip before you throw it away. Renewal cards are always free of charge.
    - |
      A cash machine kept my card
      Machines sometimes retain a card if the wrong PIN is entered three times or if it isn't taken out quickly enough. The operator will usually destroy it, so order a replacement in the app. If the machine didn't give you your money but your balance went down, message us with the location and time and we'll raise a claim with the operator. These claims can take up to 10 working days.
    - |
      Pebblo Metal
      Our premium account comes with a steel card, worldwide family travel insurance and phone cover for £14 a month, with a six-month minimum term. Replacement metal cards cost £30. You must be 18 to 69 and a UK resident to apply. Pebblo Bank Ltd is registered in England and Wales. Help > Cards > Card types. Article updated 11 March 2025.
    - |
      Forgotten your PIN?
      Go to Cards > View PIN and confirm with your fingerprint, face or passcode. If you've entered it wrongly three times in a shop, the card will be blocked until you use the PIN services option at a UK cash machine. You can change your PIN at the same machines. Never write it down or share it with anyone, including us.
  answers:
    - |
      <~I'm sorry to hear that!~> <~Here's what to do:~>

      1. **Freeze your card** right away by going to the Cards tab and tapping **Freeze**.
      2. If you can't find it, tap **Report lost or stolen** to cancel it and order a new one.
      3. Check your feed and report any payments you don't recognise.

      Your replacement will arrive in [[3 to 5|!7 to 10]] working days, and the first one in any 12 months is free. In the meantime, you can use the new card details in the app to shop online or pay with your phone. Your Direct Debits and standing orders [[will continue as usual|!will need to be set up again]].
    - |
      Please open the **Cards** tab and tap **Freeze** now, which stops card payments and cash withdrawals and can be reversed if you find the card. If it doesn't turn up, tap **Report lost or stolen** and we'll cancel it and send a replacement to your home[[|? by tracked post]] within 3 to 5 working days.
- app: support
  lang: en
  system: |
    You're Nova, the help assistant in the Brightmint mobile banking app. Use the reference material to respond. Do not give financial advice.

    REFERENCE MATERIAL
    ==================
    Q: How do I deposit a check with my phone?
    A: Sign the back of the check and write "For mobile deposit at Brightmint only" under your signature. In the app, tap Move Money > Deposit a Check, pick the account and enter the amount. Photograph the front and back on a dark, flat surface with all four corners showing, then tap Submit. You'll get a notification when the deposit is accepted. Keep the paper check for 14 days, then shred it. There is no fee for mobile deposit.
    ------------------
    Q: When will my check deposit be available?
    A: Checks submitted before 8 p.m. ET on a business day count as deposited that day. The first $275 is available the next business day and the remainder on the second business day. We may place a longer hold on some checks, for example if the account has been overdrawn repeatedly, and will notify you if so. Saturdays, Sundays and federal holidays are not business days.
    ------------------
    Q: What are the mobile deposit limits?
    A: Accounts open less than 90 days: $1,000 per day and $3,000 per month. All other accounts: $5,000 per day and $15,000 per month. Your remaining limit is shown under the amount field. Checks above your limit can be mailed to Brightmint Deposits, PO Box 4410, Wilmington, DE. Do not mail cash.
    ------------------
    Q: Why was my check rejected?
    A: The most common reasons are a missing endorsement, a blurry image or an amount that doesn't match what you typed. We can't accept checks made out to someone else, checks drawn on foreign banks, savings bonds, or checks dated more than six months ago. If the problem was the photo or endorsement, fix it and submit the same check again. A check returned unpaid by the issuing bank will be
    ------------------
    Q: Can I deposit cash?
    A: Yes, at the register of more than 40,000 participating stores. Tap Move Money > Add Cash to get a barcode, which is valid for 30 minutes. You can add between $20 and $500 per visit. The retailer may charge up to $4.95. Cash is usually in your account within ten minutes. Keep your receipt until you see it. We don't accept deposits at ATMs.
    ------------------
    Q: How do I set up direct deposit?
    A: Give your employer your routing and account numbers, found under Account > Details, or download a prefilled form from the same screen. It can take one or two pay cycles to begin. We make your pay available as soon as we receive the payer's file, which may be up to two days before your scheduled payday. The name on the deposit has to match the name on your account.
    ------------------
    Q: Can I order a checkbook?
    A: Checking customers can order 40 checks for $8 from Account > Services. Delivery takes about two weeks. You can also have us print and mail a one-off check at no charge through Bill Pay.
    ------------------
    Q: How do I stop payment on a check I wrote?
    A: Go to Account > Services > Stop a Payment and enter the check number, amount and payee. The request must reach us before the check has been presented. A stop payment lasts six months and can be renewed. We charge $15 for each request. Cashier's checks can't be stopped, but may be reissued if lost.
  prompt: how do i deposit a check
  answers:
    - |
      You can deposit a check for free right in the Brightmint app.

      1. Sign the back and write "For mobile deposit at Brightmint only" below your signature.
      2. Tap **Move Money > [[Deposit a Check|!Add Cash]]**.
      3. Choose your account and type in the amount.
      4. Take photos of both sides on a dark, flat surface, making sure all four corners are visible.
      5. Tap **Submit**.

      We'll notify you once it's accepted. The first [[$275|!$400]] is typically available the next business day, with the rest following on the second business day. Hold on to the paper check for 14 days before shredding it. <~Anything else I can help with?~>
    - |
      First, endorse the check with your signature and the words "For mobile deposit at Brightmint only." Then go to **Move Money > Deposit a Check**, select an account, enter the amount and submit photos of the front and back. If you submit it before 8 p.m. ET on a business day, it counts as that day's deposit. You can deposit up to $5,000 a day, or [[$1,000|!$3,000]] a day if your account is less than 90 days old.
- app: support
  lang: en
  prompt: Going to Portugal next week. Are there fees for using my card there? I'm on the Everyday account
  context:
    - |
      fees_schedule_v14.pdf, page 2
      Using your card outside the UK
      | | Everyday | Everyday Plus |
      |---|---|---|
      | Card purchases in a foreign currency | Free | Free |
      | Cash withdrawals abroad | Free up to £200 per calendar month, then 2% of the amount above that | Free up to £600 per calendar month, then 2% of the amount above that |
      | Daily cash limit | £300 | £500 |
      | Monthly account fee | None | £6 |
      Transactions are converted at the card network's rate on the day they are processed. Tallowby adds no mark-up.
    - |
      Travelling with Tallowby
      You don't need to tell us that you're going away. Your card works anywhere that displays the network logo. If a shop or cash machine offers to charge you in pounds, choose the local currency instead, because their conversion rate is usually worse. Some cash machine operators add a charge of their own, which should be shown on screen before you confirm. We don't control these charges and can't refund them.
    - |
      Card declined abroad?
      Check that the card isn't frozen and that you have enough in your main balance, as money in Jars can't be spent directly. In a few countries, terminals still read the magnetic stripe, which is off by default; turn it on for 24 hours under Card > Controls. Unattended toll booths and petrol pumps may try to reserve a large amount first. If you've made many contactless payments in a row, insert the card and
    - |
      International transfers
      Send money to bank accounts in 42 countries from Payments > International. Transfers in euros cost 0.4% (minimum 50p) and normally arrive within one working day. Other currencies cost 0.7% and take up to four. You'll need the recipient's full name and IBAN or local account details. The rate is locked for 30 minutes once you see the quote. Receiving euros into your account is free.
    - |
      Everyday Plus travel insurance: summary
      Plus customers are covered for trips of up to 31 days, including emergency medical costs, cancellation up to £3,000 and baggage up to £1,000. An excess of £75 applies per claim. Winter sports and pre-existing medical conditions aren't covered unless the insurer has agreed in writing. Your certificate is in the app under Plus > Insurance. Insurance isn't included with the Everyday account.
    - |
      fees_schedule_v14.pdf, page 3
      Other charges. Paper statement: free. Certified statement: £5. Same-day high value payment: £18. Paying in cash at a post office: £1 per deposit. Refusing a payment due to lack of funds: no charge. Arranged overdraft: 29.9% EAR variable, subject to status. We will give you at least two months' notice before increasing any fee in this schedule. Available in large print, braille and audio on request.
    - |
      Getting help
      Chat to us in the app at any hour; a person will usually pick up within ten minutes. If you're unhappy with how we've handled something, tell us you'd like to make a complaint and we will give you a reference number and a named contact.
    - |
      Jars
      Jars let you set money aside from your main balance for things like holidays or bills. Create up to 20, give each a target and a picture, and schedule regular top-ups for payday. You can lock a Jar until a date of your choice to avoid dipping into it. Shared Jars are available to joint account holders.
  answers:
    - |
      Card purchases abroad are **free** on the Everyday account, and we don't add any mark-up to the exchange rate. You can also withdraw up to **[[£200|!£600]]** a calendar month from cash machines for free, with a 2% fee on anything above that. Some machine operators add their own charge, which should appear on screen before you confirm. If you're offered the choice of paying in pounds, pick the local currency, as the rate is usually better. <~Enjoy Portugal!~>
    - |
      <~Here's what applies to your Everyday account:~>

      - **Purchases:** There's no fee for paying by card in a foreign currency.
      - **Cash:** The first £200 each calendar month is free, and then it's 2% of the excess.
      - **Example:** Taking out £300 in one month would cost you [[£2|!£6]] in Tallowby fees.
      - **Daily limit:** You can withdraw up to £300 a day.

      There's no need to let us know you're travelling[[|?, as the app detects your location automatically]]. <~Have a great trip!~>
- app: support
  lang: en
  prompt: |
    Answer the member's question using only the sources.

    SOURCES:
    {"article": "Download a statement", "section": "Accounts", "text": "Monthly statements are ready by the 3rd of the following month. In the Harbourlight app, select the account, tap the More (...) button, then Statements & documents. Choose a month and tap Download PDF, or use the share icon to send it to another app. Statements from the past seven years are available at no charge. Each PDF shows your name, mailing address and account number, and is generally accepted as proof of address."}
    {"article": "Export transactions", "section": "Accounts", "text": "To work with your data in a spreadsheet or accounting package, sign in to online banking on a computer and select Export above the transaction list. Formats: CSV and OFX. You can export up to 18 months at a time. Pending transactions are left out. Exports aren't official statements and are not available in the mobile app at this time."}
    {"article": "Paper statements", "section": "Fees", "text": "New accounts are paperless by default. You can ask for monthly statements by mail under Profile > Delivery preferences for $2.25 a month. The fee is waived for members aged 65 and over. A one-time reprint of an older statement costs $5 and is mailed within 7 business days. For joint accounts we send one copy, to the primary holder's address."}
    {"article": "Tax slips", "section": "Documents", "text": "If you earned $50 or more in interest last year, your tax slip will be posted in Statements & documents by the end of February. Contribution receipts for retirement savings are issued in January and again in March. We will email you when a new slip is ready. If your name or address is incorrect, update your profile first and then contact us for an amended"}
    {"article": "Get a void cheque", "section": "Documents", "text": "Need to give your banking details to an employer or set up a pre-authorized debit? Select your chequing account and tap Account details > Void cheque. The form includes your transit, institution and account numbers. It is free and can be downloaded as often as you like. Savings accounts can receive direct deposits but cannot be used for pre-authorized debits."}
    {"article": "Change your address", "section": "Profile", "text": "Go to Profile > Contact information and tap Edit. We will text a six-digit code to confirm the change. A residential address is required, although you can add a PO box for mail. Statements that were already issued will continue to show the old address. For your protection, new cards cannot be ordered online for five days after an address change."}
    {"article": "Closed accounts", "section": "Accounts", "text": "Digital access ends 60 days after you close your last account with Harbourlight Credit Union, so save any records you want before then. Former members can request documents at a branch with government photo ID."}
    {"article": "Balance confirmation letters", "section": "Documents", "text": "If an embassy, lender or school needs a signed letter confirming your balance or how long you have been a member, send us a secure message saying who it should be addressed to. Letters cost $15 and are ready in three business days."}

    QUESTION: where can I download my bank statements? my landlord wants the last 3 months
  answers:
    - |
      In the Harbourlight app, select your account, tap **More (...)** and open **Statements & documents**. From there, choose each month you need and tap **Download PDF**. It's free, and statements go back [[seven years|!18 months]].
    - |
      <~You can get them in a few taps:~>

      1. Open the Harbourlight app and select the account.
      2. Tap the **More (...)** button.
      3. Go to **Statements & documents**.
      4. Pick a month and tap **Download PDF**.
      5. Repeat for the other two months.

      You can also use the share icon to send a statement to another app. Each PDF shows your name, mailing address and account number[[|?, along with a digital bank stamp]]. Keep in mind that each month's statement is ready by the [[3rd|!10th]] of the next month.
- app: support
  lang: en
  system: Help customers of Quokka, an Australian mobile bank. Keep it short and friendly.
  history:
    - Do you guys have a savings account?
    - We do! It's called Quokka Saver, and you can open one in the app. Would you like to know more?
  prompt: yes whats the interest rate
  context:
    - |
      Quokka Saver: rates (effective 1 May 2025)
      Base rate: 1.00% p.a. Bonus rate: 3.60% p.a. Total with bonus: 4.60% p.a. on balances up to $100,000. Any part of your balance over $100,000 earns the base rate only. Rates are variable and may change at any time; we'll notify you in the app when they do. Interest is calculated daily and paid on the first day of the next month. There are no account-keeping fees and no minimum balance.
    - |
      How to earn bonus interest
      To get the bonus rate for a month, do both of these in that month: deposit at least $500 into any Quokka account from another bank, and make five or more purchases with your Quokka debit card. Pending purchases don't count until they settle. Withdrawing from your Saver doesn't affect the bonus. If you miss a month you earn the base rate for that month and can qualify again the next. Track your progress on the Saver screen.
    - |
      Term deposits
      Lock away $5,000 or more for a fixed return. 3 months: 3.90% p.a. 6 months: 4.20% p.a. 12 months: 4.05% p.a. Interest is paid at maturity. To withdraw early you must give 31 days' notice, and a reduced rate will apply. We'll remind you two weeks before the term ends so that you can choose to roll it over or move the money to your Spend account. You can't add to a term deposit after it has
    - |
      Opening a Saver
      Tap the + on the home screen and choose New Saver. You need a Quokka Spend account first, and you must be 16 or older and an Australian resident. You can have up to ten Savers, each with its own name, picture and goal; the balance cap for bonus interest applies to all of them combined. Transfers between your Spend account and your Savers are instant. Savers don't come with a card.
    - |
      Round-ups
      Switch on Round-ups and we'll round each card purchase up to the nearest dollar and move the spare change into the Saver you choose. Buy a $4.40 coffee and 60c goes to savings. You can boost this by adding an extra $1, $2 or $5 each time. We skip the round-up if it would take your Spend balance under $20. Refunded purchases don't reverse the round-up.
    - |
      Tax and your interest
      Giving us your tax file number is optional, but without it we may have to withhold tax from your interest at the top marginal rate. Add it under Profile > Tax details. Your annual interest summary is ready in the app by mid-July. Information here is general and doesn't take your objectives or financial situation into account. Read the terms and the target market determination at quokka.example/legal before deciding.
    - |
      Splitting your pay
      Pay Split automatically divides your salary as soon as it lands. Choose a percentage or a fixed dollar amount for each Saver and the rest stays in Spend. To set it up, tap a past salary payment in your activity feed and select Split this pay. Edit or pause it whenever you want.
  answers:
    - |
      Quokka Saver pays up to **[[4.60%|!4.20%]] p.a.** (variable) on balances up to $100,000, made up of a 1.00% base rate and a 3.60% bonus. To get the bonus, deposit at least $500 from another bank [[and|!or]] make five or more card purchases in the month. Otherwise, you'll get just the base rate for that month. Anything above $100,000 also earns the base rate only. Interest is worked out daily and paid on the first of the following month. There's no minimum balance. <~Anything else you'd like to know?~>
    - |
      You can earn a variable rate of **4.60% p.a.** on up to $100,000 when you qualify for bonus interest. To qualify each month, you need to deposit $500 or more from another bank and make at least five purchases with your Quokka debit card. In any month you miss those, you'll earn the base rate of 1.00% p.a. instead. Interest is calculated daily and paid monthly. There are no account-keeping fees, and withdrawals [[won't affect your bonus|!cancel that month's bonus]]. <~Want me to walk you through opening one?~>
- app: support
  lang: en
  system: |
    You are the member services assistant for Alderway Health. You explain benefits; you do not give medical advice.
    Member's plan: Alderway Silver PPO (2025)

    Plan documents retrieved:

    >> Summary of Benefits, Silver PPO, p. 2
    Primary care visit: $30 copay in network; 40% coinsurance out of network.
    Specialist visit: $60 copay in network; 40% coinsurance out of network.
    Urgent care: $75 copay in network; 40% coinsurance out of network.
    Emergency room: $400 copay, in or out of network, waived if you are admitted.
    Virtual visit through Alderway Now: $10 copay.
    The deductible does not apply to services with a copay. Out-of-network coinsurance applies after the out-of-network deductible has been met.

    >> Summary of Benefits, Silver PPO, p. 1
    What is the overall deductible? In network: $2,500 individual, $5,000 family. Out of network: $6,000 individual, $12,000 family. What is the out-of-pocket limit? In network: $7,500 individual, $15,000 family. Premiums and balance-billed charges don't count toward the limit. Do you need a referral to see a specialist? No. You can see the specialist you choose without a referral.

    >> Member Guide, "Finding care"
    To find an in-network doctor, sign in at my.alderway.example and select Find Care, or use the Alderway app. You can filter by specialty, language, distance and whether the office is accepting new patients. The directory is updated weekly, but it's a good idea to confirm with the office when you book. Out-of-network providers may bill you for the difference between their charge and our allowed amount.

    >> Summary of Benefits, Silver PPO, p. 3
    If you have a test. Blood work and X-rays: 20% coinsurance after deductible in network. Imaging (CT, PET, MRI): 20% coinsurance after deductible; prior authorization required. Outpatient surgery, facility and physician fees: 20% coinsurance after deductible. Tests and procedures performed during an office visit are billed separately from the visit copay. Rehabilitation services are limited to 30 visits per

    >> Summary of Benefits, Gold HMO, p. 2
    Primary care visit: $15 copay. Specialist visit: $40 copay with a referral from your primary care physician. Urgent care: $50 copay. Emergency room: $250 copay. Out-of-network care is not covered except in an emergency. You must select a primary care physician when you enroll, or one will be assigned to you based on your home address.

    >> Member Guide, "Nurse line"
    Not sure where to go? Registered nurses are available day and night at 1-800-555-0164 at no cost to you. They can help you decide between home care, an office visit and urgent care. Interpreters are available in more than 150 languages. If you think you are having a medical emergency, call 911 or go to the nearest hospital.

    >> Member Guide, "Understanding your EOB"
    After each claim we post an Explanation of Benefits to your account. It is not a bill. It shows what the provider charged, what the plan paid and what you may owe. Compare it with the provider's bill before you pay.
  prompt: What's my copay to see a specialist? Do I need a referral?
  answers:
    - |
      On your Silver PPO plan, an in-network specialist visit has a **[[$60|!$40]] copay**, and the deductible doesn't apply. You don't need a referral. If you go out of network, you'll pay 40% coinsurance after meeting your out-of-network deductible.
    - |
      You [[can see a specialist without a referral|!need a referral from your primary care physician]] on the Silver PPO. <~Here's what you'll pay:~>

      - **In network:** A $60 copay per visit, with no deductible to meet first.
      - **Out of network:** 40% coinsurance once you've met the out-of-network deductible, which is $6,000 for an individual.

      Any tests or procedures done during the visit are billed separately from the copay. To find an in-network specialist, use **Find Care** at my.alderway.example or the Alderway app[[|?, where you can also book the appointment]]. <~Can I help with anything else today?~>
- app: support
  lang: en
  system: You help members of Bluefen Mutual with questions about their health coverage. Use the provided articles only.
  prompt: I paid a doctor out of pocket while traveling. How do I submit a claim?
  context:
    - |
      Submitting a claim yourself
      In-network providers bill us directly. If you paid for covered care yourself, you can ask for reimbursement. Sign in to the member portal and choose Claims > Submit a claim. Complete the online form and upload an itemized bill and proof of payment. The bill must show the patient's name, the date of service, the provider's name and tax ID, and the diagnosis and procedure codes. Use a separate claim for each family member. Claims must reach us within 180 days of the date of service.
    - |
      Prefer paper? Print the Member Reimbursement Form from bluefen.example/forms and mail it with copies of your documents to Bluefen Mutual Claims, PO Box 7720, Madison, WI. Keep the originals, because we can't return them. We don't accept claims by email.

      What happens next
      Most claims are processed within 30 days. You can follow the status under Claims in the portal. We pay by check unless you have set up direct deposit. Reimbursement is based on our allowed amount, less any deductible, copay or coinsurance, so it may be lower than what you paid.
    - |
      Care outside the United States
      Emergency and urgent care abroad are covered; routine care is not. You will usually have to pay the provider up front. Use the International Claim Form and include the bill in its original language and currency. We handle translation and convert the amount at the rate on the date of service. Medical evacuation is not a covered benefit, and you may wish to buy separate travel
    - |
      If your claim is denied
      Your Explanation of Benefits will give the reason. Many denials are due to missing information and can be fixed by sending what was requested. If you disagree with the decision, you may file an appeal in writing within 120 days of the notice. A reviewer who wasn't involved in the first decision will respond within 60 days. After that, you may be entitled to an independent external review at no cost.
    - |
      Prescription reimbursements
      If you filled a prescription without your ID card, ask the pharmacy to reprocess it; most can do so within 14 days and will refund you on the spot. Otherwise, send the Pharmacy Claim Form with the pharmacy label showing the drug name, quantity and prescription number. Cash register receipts alone aren't enough. Over-the-counter products are not eligible.
    - |
      Do you have other insurance?
      When you're covered by more than one plan, we coordinate benefits to work out which pays first. Once a year we'll ask you to confirm whether you or your dependents have other coverage. If we are the secondary plan, send the first plan's statement along with your claim. Claims may be held until we hear back from you.
    - |
      Contact Member Services
      Call 1-800-555-0119 (TTY 711), Monday through Friday, 7 a.m. to 7 p.m. Central, or send a secure message from the portal. Have your member ID ready. To discuss another adult's claims, we need a signed authorization from them on file. Form BM-1042 (rev. 09/24).
  answers:
    - |
      <~Here's how to request reimbursement:~>

      1. Sign in to the member portal and go to **Claims > Submit a claim**.
      2. Fill out the online form.
      3. Upload your itemized bill and proof of payment.

      The bill should list the patient's name, date of service, provider's name and tax ID, and the diagnosis and procedure codes. We need to receive your claim within **[[180|!120]] days** of the visit. Most claims are processed within 30 days. Your reimbursement may be less than you paid, since it's based on our allowed amount minus your share of the cost. If the visit was outside the U.S., use the International Claim Form, and note that only emergency and urgent care are covered abroad. <~Let me know if you need anything else!~>
    - |
      You can submit it in the member portal under **Claims > Submit a claim**, with an itemized bill and proof of payment, within 180 days of the date of service. You can also [[mail|!email]] us the Member Reimbursement Form from bluefen.example/forms. Most claims are processed in 30 days or less, and we pay by check unless you've set up direct deposit. For emergency or urgent care in another country, use the International Claim Form instead[[|? and attach a copy of your travel itinerary]].
- app: support
  lang: en
  prompt: |
    Customer question: "We had a baby on June 3. How do I add her to my insurance?"

    Write a helpful reply to the customer based on these Verity Oak Health articles.

    Article 1 - Adding a newborn or newly adopted child
    Having a baby is a qualifying life event, so you don't have to wait for open enrollment. You have 60 days from the date of birth or adoption to add your child. If you bought your plan directly from Verity Oak, log in to your account, select My Plan > Report a life change, choose Birth or adoption, enter the child's details and upload a birth certificate or hospital birth record. A Social Security number isn't needed to enroll; you can add it later. Coverage is backdated to the date of birth.

    Article 2 - Plans through an employer
    If you get Verity Oak coverage through your job, changes to who is covered must be made with your employer's benefits office, which then sends the update to us. Employers set their own deadlines, which can be as short as 30 days. We are unable to add or remove dependents on a group plan over the phone or through your online account.

    Article 3 - After you add a dependent
    We process changes within 5 business days and mail a new ID card within 10. A digital card appears in the app as soon as processing is complete. Your premium will be adjusted from the date the dependent's coverage begins, and the difference will be on your next bill. If you move from individual to family coverage, amounts you've already paid this year count toward the family deductible. Any claims that were denied while the enrollment was pending will be

    Article 4 - Well-child care
    Routine checkups and recommended immunizations are covered at no cost with an in-network pediatrician. In the first year, visits are usually scheduled at 3 to 5 days and at 1, 2, 4, 6, 9 and 12 months. If your child is treated for an illness during a well visit, an office copay may apply. Newborn hearing and metabolic screenings are also covered in full.

    Article 5 - Breast pumps and lactation support
    Members can get one standard electric or manual breast pump per pregnancy from an in-network supplier, with no copay. Hospital-grade pumps are available to rent when medically necessary and require prior authorization. Up to six visits with a certified lactation consultant are covered, in person or by video. Pumps bought from a retail store are not reimbursed.

    Article 6 - Dependents turning 26
    Children can stay on a parent's plan until the end of the month in which they turn 26, whether or not they are married, studying or living at home. We send a notice 90 days beforehand describing their options. A child who can't support themselves because of a disability may remain covered for longer if you submit a physician's certification.

    Article 7 - Open enrollment
    Open enrollment for individual and family plans runs from November 1 to January 15. During this period you may switch plans or add family members for any reason. If you take no action, your current plan renews automatically. Enroll by December 15 for changes to begin on January 1.
  answers:
    - |
      <~Congratulations on your new daughter!~> If you bought your plan directly from us, log in, go to **My Plan > Report a life change**, choose **Birth or adoption** and upload her birth certificate or hospital birth record. You have 60 days from her birth to do this, which gives you until **[[August 2|!August 12]]**. Her coverage will be backdated to June 3. If your plan is through your job, contact your employer's benefits office instead, as their deadline can be as short as 30 days.
    - |
      <~Congratulations!~> If you purchased your plan directly from Verity Oak, you can add her online within 60 days of her birth:

      1. Log in and select **My Plan > Report a life change**.
      2. Choose **Birth or adoption** and enter her details.
      3. Upload her birth certificate or hospital birth record.

      You [[don't need|!will need]] her Social Security number to enroll her. Her coverage will start from her date of birth, and your premium will be adjusted from that date too. We'll process the change within 5 business days and mail a new ID card[[|? along with a new-parent welcome kit]]. If you're covered through an employer, you'll need to make the change with their benefits office, which may have a shorter deadline.
- app: support
  lang: en
  prompt: is my annual physical covered
  context:
    - |
      Evidence of Coverage, Chapter 4: Preventive care
      Calloway Care covers one routine physical exam per calendar year for members aged 18 and over at no cost when you use an in-network provider. You pay no copay or coinsurance, and the deductible does not apply. The exam includes a review of your health history, height, weight and blood pressure, along with screenings recommended for your age, such as cholesterol, diabetes and depression. You don't need to wait a full 12 months between exams. Preventive care from out-of-network providers is not covered.
    - |
      Preventive or diagnostic? Why you might get a bill
      Care is preventive when you have no symptoms and the aim is to catch problems early. If you raise a new health concern during your physical, or your doctor treats an existing condition, that part of the appointment may be billed as a regular office visit with your usual $25 copay. Lab tests that aren't on the preventive list, such as vitamin D or thyroid panels, are subject to your deductible. Tell the office that you're booking a preventive visit when you call.
    - |
      Immunizations
      Flu, COVID-19, tetanus, shingles (age 50 and over), HPV and other routinely recommended vaccines are free at in-network doctors' offices and pharmacies. Just show your member card. Vaccines needed only for travel, such as typhoid and yellow fever, are not covered. If a pharmacy tells you there's a charge for a routine vaccine, ask them to bill it under your medical benefit rather than
    - |
      Chapter 7: What is not covered
      Examinations and reports required by a third party, including those for employment, insurance, licensing, school sports or camp. Cosmetic procedures. Whole-body scans in the absence of symptoms. Services that are experimental or investigational. Missed appointment charges and fees for copying records. Membership or retainer fees charged by concierge practices. Care received before your coverage began or after it ended.
    - |
      Healthy Steps rewards
      Adult members can earn up to $150 a year in gift cards. Complete your annual physical: $50. Fill in the online health questionnaire: $25. Get a flu shot: $25. Finish a coaching program: $50. You must register for Healthy Steps in the member portal before completing an activity for it to count. Rewards are sent by email about six weeks after we receive the claim and may be taxable.
    - |
      Cancer screenings
      Screening mammograms are covered every year from age 40. Colorectal cancer screening is covered from age 45, by colonoscopy every ten years or an at-home stool test every year. Cervical cancer screening is covered every three years from age 21. Your doctor may recommend starting earlier if you're at higher risk. No referral is needed for these services in network.
    - |
      Choosing or changing your primary care provider
      You can change your PCP at any time in the portal under My Care Team. Changes made by the 20th take effect on the first of the next month. Each family member may have a different PCP. We'll send a new card showing the doctor's name. CC-EOC-2025, page 38 of 112.
  answers:
    - |
      Yes, one routine physical per calendar year is covered **at no cost** for adult members, as long as you see an in-network provider. If you bring up a new health concern during the visit, that part [[may be billed with your usual $25 copay|!is covered at no cost too]].
    - |
      Yes, Calloway Care covers one physical each calendar year for members 18 and older. With an in-network provider, there's no copay, coinsurance or deductible. The exam includes a health history review, basic measurements and age-appropriate screenings like cholesterol and [[diabetes|!thyroid tests]]. You may be charged a $25 copay if the doctor also addresses a new concern or an existing condition. If you register for Healthy Steps before your visit, you can earn a [[$50|!$150]] gift card for completing it. <~Would you like help with anything else?~>
- app: support
  lang: en
  system: |
    You are Remy, the pharmacy benefits chatbot for Sagebrook Health Plan. Use the content below to answer. Keep a friendly tone.

    CONTENT:
    (1) Home delivery pharmacy. Medicines you take regularly can be mailed to you in supplies of up to 90 days through Sagebrook Home Delivery. Standard shipping is free. To get started, sign in at sagebrook.example/rx and choose Start home delivery, then add your shipping address and payment method. Ask your doctor to send a 90-day prescription electronically to Sagebrook Home Delivery, or select Transfer a prescription and we'll contact the doctor for you. First orders arrive in 7 to 10 days and refills in 3 to 5 days. Have at least two weeks of medicine on hand when you switch.

    (2) What you pay for prescriptions.
    Tier 1, generic: $10 retail (30 days), $20 home delivery (90 days)
    Tier 2, preferred brand: $40 retail (30 days), $100 home delivery (90 days)
    Tier 3, non-preferred brand: $80 retail (30 days), $200 home delivery (90 days)
    Tier 4, specialty: 25% up to $300 (30 days), specialty pharmacy only
    If the drug costs less than your copay, you pay the lower price. There is no pharmacy deductible.

    (3) Refills and reminders. Turn on automatic refills for any eligible home delivery prescription and we'll ship it before you run out. We send a text three days before each shipment so that you can skip or delay it. Controlled substances can't be refilled automatically and need an adult signature on delivery. Medicines that must stay cold are sent in insulated packaging. Expedited shipping is available for $15 but does not shorten the time needed to

    (4) The drug list. Our formulary shows which drugs are covered and their tiers. It is reviewed every quarter by independent doctors and pharmacists. If a drug you take is moving to a higher tier or being removed, we'll write to you at least 60 days beforehand. Use the Price a Drug tool to look up a medicine and see lower-cost alternatives to discuss with your prescriber.

    (5) Prior authorization. Some drugs need our approval before they're covered; they are marked PA on the drug list. Your prescriber submits the request. We decide within 72 hours, or within 24 hours if the request is urgent, and notify both of you. Approvals generally last one year. If the request is denied, the letter will explain how to appeal.

    (6) Going away? You can ask for one early refill per medicine each year if you'll be traveling when it is due. Call the pharmacy help desk at 1-800-555-0187 at least a week before you leave. Your card is accepted at 60,000 network pharmacies nationwide. We cannot ship outside the United States and its territories.

    (7) Disposing of unused medicine. Many network pharmacies have a secure take-back box. Remove personal details from the label first. Needles and other sharps should go in an approved container and never in household recycling. For safety reasons we can't accept returns of medicine that has left the pharmacy.
  history:
    - Hello
    - Hi, I'm Remy! Ask me anything about your prescription benefits.
  prompt: Can I get my prescriptions by mail? It's just one generic I take every day
  answers:
    - |
      Yes, Sagebrook Home Delivery can mail you up to a 90-day supply with free standard shipping. A 90-day supply of a generic costs $20, which saves you [[$10|!$20]] compared with three 30-day fills at a retail pharmacy. To sign up, go to sagebrook.example/rx and choose **Start home delivery**.
    - |
      You can, and a 90-day supply of a generic is **$20** with free standard shipping. <~To get started:~>

      1. Sign in at sagebrook.example/rx and select **Start home delivery**.
      2. Add your address and payment method.
      3. Have your doctor send in a 90-day prescription, or choose **Transfer a prescription** and we'll contact them for you.

      Your first order will take [[7 to 10|!3 to 5]] days, so make sure you have at least two weeks of medicine on hand. For eligible prescriptions, you can also turn on automatic refills[[|? and get 5% off each order]]. <~Is there anything else I can do for you?~>
- app: support
  lang: en
  system: You are the admissions assistant for Wexcombe University. Answer prospective students' questions from the web pages provided. Never predict whether someone will be admitted.
  prompt: When is the application deadline? I'm a high school senior
  context:
    - |
      First-year applicants: dates and deadlines (fall 2026 entry)
      | Plan | Apply by | Decision by | Reply by |
      |---|---|---|---|
      | Early Decision (binding) | November 1 | December 15 | January 10 |
      | Early Action (non-binding) | November 15 | January 31 | May 1 |
      | Regular Decision | January 15 | March 25 | May 1 |
      Applications are due at 11:59 p.m. in your own time zone. School materials such as transcripts and recommendations may arrive up to one week after the deadline. The application opens on August 1.
    - |
      Which plan is right for me?
      Early Decision is for students who are sure Wexcombe is their first choice. If admitted, you commit to enroll and withdraw your other applications. Early Action gives you an earlier answer with no commitment. Some early applicants are deferred and reconsidered with the Regular Decision pool. To be considered for merit scholarships, submit your application by December 1, whichever plan you choose. No separate scholarship form is needed.
    - |
      Transfer applicants
      If you have enrolled in college courses after finishing high school, apply as a transfer student. The deadline is March 1 for fall entry and October 15 for spring. We look for at least 24 completed credits and a college GPA of 2.8 or better. Dual-enrollment courses taken during high school don't make you a transfer applicant. A preliminary credit evaluation is sent with your offer of
    - |
      Application fee
      The fee is $60 and is paid online when you submit. It is waived for students who qualify for free or reduced-price lunch, first-generation college students, veterans and anyone who has attended an official campus visit. Just check the relevant box on the application; no documentation is required. Asking for a waiver has no effect on your admission decision.
    - |
      After you apply
      Within three days you'll receive an email with login details for the Wexcombe applicant portal, where a checklist shows which materials we've received. Please allow up to ten days for documents to be matched to your file. Decisions are released in the portal only and are not given over the phone. If your senior-year schedule changes, let your admissions counselor know.
    - |
      Deferring your enrollment
      Admitted students may request a gap year by writing to the Dean of Admission by June 1, after paying the enrollment deposit. Tell us briefly how you plan to spend the time. You may not enroll in a degree program elsewhere during the year. Merit awards are held for you, but you will need to reapply for need-based aid.
    - |
      Office of Undergraduate Admission, Harlan Hall, 200 College Green. Open weekdays 8:30 a.m. to 5 p.m. Email admission@wexcombe.example. Find your regional counselor | Request information | Virtual tour | Admitted student events | Information for school counselors | Accessibility | Privacy statement. Wexcombe University admits students without regard to race, color, religion, sex, disability or national origin.
  answers:
    - |
      <~The deadline depends on which plan you choose:~>

      - **Early Decision (binding):** November 1, with a decision by December 15
      - **Early Action (non-binding):** November 15, with a decision by January 31
      - **Regular Decision:** [[January 15|!March 1]], with a decision by March 25

      Applications are due by 11:59 p.m. in your time zone. If you'd like to be considered for merit scholarships, be sure to apply by December 1. <~Good luck with your application!~>
    - |
      For fall 2026 entry, first-year applications are due **November 1** for Early Decision, **November 15** for Early Action and **January 15** for Regular Decision. Your transcripts and recommendations [[can arrive up to a week later|!must arrive by the same date]]. For merit scholarship consideration, you'll need to apply by December 1[[|? and have a GPA of at least 3.5]].
- app: support
  lang: en
  prompt: |
    You are answering enquiries for the University of Carrowmore's postgraduate admissions office. Base your answer on the search results.

    Search result 1: English language requirements (taught postgraduate)
    If English is not your first language, you need to show that you meet our requirements. Most programmes, including all those in the Business School and the School of Engineering, ask for the Standard level: IELTS Academic 6.5 overall with no component below 6.0, or TOEFL iBT 90 with at least 20 in each section. Programmes in Law, Journalism and Education ask for the Higher level: IELTS Academic 7.0 overall with no component below 6.5, or TOEFL iBT 100 with at least 23 in each section. Tests must have been taken within two years of your programme's start date.

    Search result 2: Do I need a test before I apply?
    No. You can apply without a result, and if your application is successful we will make you an offer conditional on meeting the language requirement. Upload your certificate to the Applicant Hub by 31 July for September entry. We verify all results with the test provider. Scores must come from a single sitting, and we do not accept IELTS General Training.

    Search result 3: Exemptions
    You don't need to take a test if you are a national of a majority English-speaking country, or if you completed a full degree taught in one of those countries within the last five years. Degrees taught in English elsewhere are considered case by case, and we'll need an official letter from the institution confirming the language of teaching and assessment. Work experience alone cannot be

    Search result 4: Pre-sessional English
    If you narrowly miss the score you need, you can join a summer course at our Language Centre. The 6-week course (£2,400) is for students who are 0.5 below the required IELTS score, and the 10-week course (£3,800) is for those who are 1.0 below. Students who pass the final assessment progress to their degree without retaking a test. Campus accommodation is available for the duration.

    Search result 5: MSc Marketing
    Business School. One year full time, starting in September. Entry requirements: a 2:1 honours degree or international equivalent in any subject. No work experience is required. Modules include Consumer Behaviour, Brand Strategy, Digital Analytics and a summer consultancy project. Tuition for 2025/26: £12,900 (home), £24,500 (international). Applications are considered on a rolling basis until the programme is full.

    Search result 6: Student visas
    Once you have accepted an unconditional offer and paid your £2,000 deposit, we'll issue the confirmation you need for your visa application. This happens no earlier than six months before your course begins. Our International Advice team runs weekly webinars and can check your financial documents. Please don't book flights until your visa has been granted.

    Search result 7: Support during your studies
    All registered students can attend free academic writing workshops and book up to three one-to-one tutorials each term. Conversation groups meet in the library on Wednesday afternoons.

    Enquiry: Hello, what IELTS score I need for MSc Marketing? Thank you
  answers:
    - |
      For the MSc Marketing, you need **IELTS Academic [[6.5|!7.0]] overall**, with at least 6.0 in each component. The test must have been taken within two years of your programme's start date.
    - |
      <~Hello, and thank you for your interest!~> The MSc Marketing is a Business School programme, so our Standard level applies.

      - You need **6.5 overall** in IELTS Academic, with no component below 6.0.
      - We also accept TOEFL iBT [[90|!85]], with at least 20 in each section.
      - Your scores must come from one sitting, within two years of the start date.

      You can apply before you have your result, and any offer would then be conditional. For September entry, please upload your certificate to the Applicant Hub by 31 July. If you just miss the score, you can take a summer pre-sessional English course[[|?, either on campus or online]]. <~Please let us know if you have more questions.~>
- app: support
  lang: en
  prompt: how much is tuition for out of state students, with housing?
  context:
    - |
      Cost of attendance 2025-26, full-time undergraduates (fall and spring)
      | | In-state | Out-of-state |
      |---|---|---|
      | Tuition | $11,200 | $28,400 |
      | Required fees | $1,600 | $1,600 |
      | Housing (standard double room) | $7,800 | $7,800 |
      | Meal plan | $5,200 | $5,200 |
      These are the charges billed by Tamarack State University. You should also budget about $1,100 for books and supplies, plus travel and personal expenses. Tuition is a flat rate for 12 to 18 credits per semester. Rates are set each June by the Board of Trustees.
    - |
      Scholarships for nonresidents
      Out-of-state first-year applicants are automatically considered for the Horizon Award, worth $4,000 to $10,000 a year depending on high school GPA and course rigor. It renews for up to four years if you stay enrolled full time and keep a 3.0 GPA. Awards are announced with your admission letter. For need-based grants, loans and work-study, file the federal aid application by our priority date of February 1.
    - |
      Living on campus
      First-year students are required to live in a residence hall and have a meal plan unless they live with a parent or guardian within 30 miles of campus. Rooms are furnished, and the rate includes utilities, Wi-Fi and laundry. Single rooms cost an additional $2,300 a year and are limited. The housing application opens on March 1, and you can request a roommate or be matched through our
    - |
      Graduate tuition 2025-26
      Graduate programs are billed per credit hour: $610 for residents and $1,340 for nonresidents. The MBA and Doctor of Physical Therapy have their own rates. Students holding a teaching or research assistantship of 20 hours a week receive a full tuition waiver and a stipend. Fully online programs are charged at the resident rate regardless of where you live.
    - |
      Establishing residency
      To qualify for in-state tuition, you, or your parent if you are a dependent, must have lived in the state for 12 consecutive months before the term begins, for a purpose other than education. Attending the university does not in itself make you a resident. Active-duty military members and their families qualify immediately. Petitions are reviewed by the Registrar and are not retroactive.
    - |
      Paying your bill
      Fall charges are due on August 15 and spring charges on January 10. A payment plan spreads each semester over four monthly installments for a $40 enrollment fee, with no interest. Electronic checks are free; card payments carry a 2.8% processing charge. Students can give a parent access by adding an authorized payer in the student account center. Unpaid balances may result in a registration hold.
    - |
      Net price calculator
      Most of our students pay less than the published price. Answer a few questions about your family's income and your grades to get an estimate of the aid you might receive. It takes about ten minutes and is anonymous. The result isn't an offer or a guarantee. Questions? Contact Student Financial Services at finaid@tamarackstate.example or stop by Room 110, Founders Hall.
  answers:
    - |
      For 2025-26, out-of-state undergraduate tuition is **$28,400** and a standard double room is **$7,800**. Adding required fees ($1,600) and the meal plan ($5,200) brings the total billed cost to **[[$43,000|!$41,400]]** a year. You should also allow about $1,100 for books and supplies. Out-of-state first-year applicants are automatically considered for the Horizon Award, worth $4,000 to $10,000 a year. <~Would you like to hear more about financial aid?~>
    - |
      <~Here are the 2025-26 costs for a full-time, out-of-state undergraduate:~>

      - **Tuition:** [[$28,400|!$11,200]]
      - **Required fees:** $1,600
      - **Housing (standard double):** $7,800
      - **Meal plan:** $5,200

      Tuition and housing alone come to $36,200 for the year. Books, travel and personal expenses are extra.[[|? Your tuition rate is locked in for all four years.]] First-year students generally have to live on campus and have a meal plan. Most students pay less than the published price, and our net price calculator can estimate your aid. <~Let me know if you have other questions!~>
- app: support
  lang: en
  system: |
    You are Ellie, the admissions chatbot of Ellisford College. Be welcoming. Only use what is in the snippets.

    SNIPPET 1 | ellisford.example/apply/checklist
    A complete first-year application includes: the online application form; a personal essay of up to 650 words; an official high school transcript, sent by your school; a report from your school counselor; one letter of recommendation from a teacher in a core academic subject; and the $50 application fee or a fee waiver. Midyear grades should be sent when they become available. You may add one optional letter from a coach, employer or mentor, but please don't send more.

    SNIPPET 2 | ellisford.example/apply/testing
    Ellisford is test-optional. You decide whether to include SAT or ACT scores, and students who don't are at no disadvantage for admission or scholarships. If you do submit, you may self-report scores on the application, and we'll use your best section results across test dates. Official reports are needed only if you enroll. About 45% of last year's admitted class sent scores.

    SNIPPET 3 | ellisford.example/apply/arts
    Applicants to the BFA in Studio Art must also upload a portfolio of 12 to 15 pieces made in the last two years. Music majors audition in person or by video, performing two contrasting works. Portfolios and recordings are due one week after the application deadline. Students applying to other majors are welcome to join ensembles and studio classes, but we don't review creative supplements from

    SNIPPET 4 | ellisford.example/apply/interviews
    Interviews are optional and informal. They last about 25 minutes and are held on campus or by video with an admissions counselor or a trained senior. Slots are offered from June through mid-December and fill quickly in the fall. There's no need to dress up or bring a résumé. Come ready to talk about what you enjoy and to ask your own questions.

    SNIPPET 5 | ellisford.example/apply/homeschool
    Homeschooled students should provide a transcript with course descriptions and reading lists. A parent may complete the counselor report, but the teacher recommendation needs to come from someone outside the family, such as a tutor or community college instructor. If your state issues a certificate of completion, send it before you enroll. We also accept high school equivalency diplomas.

    SNIPPET 6 | ellisford.example/apply/what-we-look-for
    Every application is read by at least two people. Your grades and the challenge of your courses matter most, considered in the context of what your school offers. We recommend four years of English, three each of math, science and social studies, and two of a world language. We also care about how you spend your time outside class, including jobs and family responsibilities. There is no minimum GPA.

    SNIPPET 7 | ellisford.example/news
    The new Okafor Science Center opened this spring with twelve teaching labs, a rooftop greenhouse and a makerspace available to students in every major. Campus tours now include a stop in the atrium.
  prompt: What do I need to submit to apply? Do you require the SAT?
  answers:
    - |
      Ellisford is **test-optional**, so you don't have to send SAT or ACT scores. <~For a first-year application, you'll need:~>

      - The online application form
      - A personal essay of up to [[650|!500]] words
      - An official transcript from your high school
      - A school counselor report
      - [[One teacher recommendation|!Two teacher recommendations]] from a core academic subject
      - The $50 fee or a fee waiver

      Studio Art BFA applicants also need a portfolio, and music majors need to audition.
    - |
      You'll need to submit the online form, a personal essay, your official transcript, a counselor report, one teacher recommendation and the $50 fee (or a waiver). The SAT isn't required for admission, and leaving it out [[won't affect|!will lower]] your scholarship chances. If you do want to share scores, you can self-report them on the application. <~We'd love to see your application!~>
- app: support
  lang: en
  system: Help desk bot for Future Students at Port Linden University. Use the retrieved pages.
  history:
    - Hi, my son is thinking of applying next year.
    - That's great to hear! I can help with programs, admission requirements, costs or visiting. What would you like to know?
  prompt: Do you offer campus tours? We could only come on a weekend.
  context:
    - |
      Campus tours
      See Port Linden with a current student as your guide. Tours run Monday to Friday at 10 a.m. and 2 p.m., and on Saturdays at 11 a.m. There are no tours on Sundays or statutory holidays. Each lasts about 90 minutes and takes in the library, a lecture theatre, the athletics centre and a residence room. Tours are free, but you must register at portlinden.example/visit at least two days ahead. Each student may bring up to three guests. We go out rain or shine, so dress for the weather.
    - |
      Getting here and parking
      All tours leave from the Welcome Centre in Bayard Hall, 40 University Crescent. Please arrive 15 minutes early to sign in. Visitors can park in Lot C; we'll email a free parking pass with your confirmation. Other lots cost $3.50 an hour. Buses 12 and 31 stop outside the main gate, and the trip from the downtown train station takes about 20 minutes. Several nearby hotels offer a university rate if you
    - |
      Fall Open House
      Our biggest event of the year takes place on Saturday, October 18, from 10 a.m. to 3 p.m. Meet professors from every faculty, sit in on sample lectures, tour all five residences and get your questions answered by admissions and financial aid staff. Registration opens in September. Regular campus tours don't run on Open House day. A smaller Spring Preview for admitted students is held in March.
    - |
      Can't make it in person?
      Our 360-degree virtual tour covers more than 30 locations and is available at any time. We also host live online information sessions on Wednesdays at 7 p.m. Eastern, with a student panel on the first Wednesday of the month. You're welcome to explore the grounds on your own, too: download the self-guided map and audio commentary. Residences are not open to self-guided visitors.
    - |
      School and group visits
      Teachers and community organizations bringing 10 to 60 students should complete the group request form four weeks in advance. Group visits are offered Tuesday to Thursday only and include an admissions presentation. One chaperone is required for every 15 students. Lunch in the dining hall can be added for $12 per person. Buses should drop off at the north loop.
    - |
      Accessibility on your visit
      The standard route covers roughly two kilometres and includes some stairs. A step-free route, a loaner wheelchair or a sign language interpreter can be arranged if you tell us when registering; please give ten days' notice for interpreters. Service animals are welcome in all buildings. Port Linden is a smoke-free campus.
    - |
      Meet with an advisor
      One-on-one appointments with a recruitment advisor are available on weekdays, in person or by phone, and last 20 minutes. Bring a copy of your most recent report card if you'd like to discuss prerequisites. Advisors can't assess your application or make an offer during the meeting. Email future@portlinden.example to book.
  answers:
    - |
      Yes, we run free student-led tours on **Saturdays at [[11 a.m.|!10 a.m.]]**, lasting about 90 minutes. Just register at portlinden.example/visit at least two days before you come. Tours leave from the Welcome Centre in Bayard Hall, and we ask that you arrive 15 minutes early to sign in. We'll email you a free pass to park in Lot C. Tours go ahead rain or shine, so dress for the weather. <~Is there anything else I can help you plan?~>
    - |
      We do, and your weekend option is **Saturday at 11 a.m.**, since there are no tours on Sundays. The tour is free, takes about 90 minutes and is led by a current student. You'll see the library, a lecture theatre, the athletics centre and a residence room[[|?, finishing with a complimentary lunch]]. Please register at portlinden.example/visit at least two days ahead, which means by the [[Thursday|!Friday]] before. Your son can bring up to three guests. Tours start from the Welcome Centre in Bayard Hall, and we'll email you a free parking pass for Lot C. Our Fall Open House on Saturday, October 18 is another good chance to visit. <~We hope to see you both soon!~>
