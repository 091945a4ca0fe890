- app: assistant
  lang: en
  prompt: Give me the atomic number of gold. Just the number.
  answers:
    - |
      <^79^>
- app: assistant
  lang: en
  system: You are a geography buff.
  history:
    - What's a doubly landlocked country?
    - One that is surrounded entirely by other landlocked countries.
  prompt: List them
  answers:
    - |
      <^There are only two:^>

      - <^Liechtenstein^>
      - <^Uzbekistan^>
- app: assistant
  lang: en
  system: You are a helpful assistant. Today's date is 14 April 2026.
  prompt: why don't antibiotics work on colds
  answers:
    - |
      <^Colds are caused by viruses, and antibiotics attack parts that only bacteria have.^> <^Penicillin, for instance, stops bacteria from building their cell walls.^> <^A virus has no wall and copies itself inside your own cells.^> <^Taking antibiotics needlessly also helps resistant bacteria spread.^> <^Most colds clear up by themselves in seven to ten days.^>
- app: assistant
  lang: en
  prompt: I have 500g of chicken thighs and an air fryer. 25 minutes till people arrive.
  answers:
    - |
      You've got [[25|!45]] minutes and [[half a kilo|!a kilo]] of thighs. <^Toss them with 1 tbsp oil, 2 tsp smoked paprika and a teaspoon of salt.^> <^Cook in one layer at 200°C for 16 to 20 minutes, turning once.^> <^They're safe at 74°C in the middle.^> <^A squeeze of lemon and a drizzle of honey makes it look planned.^> <~You've got this!~>
- app: assistant
  lang: en
  system: You are a Go expert.
  prompt: minimal http server that returns json
  answers:
    - |
      ```go
      package main

      import (
          "encoding/json"
          "log"
          "net/http"
      )

      func main() {
          http.HandleFunc("GET /health", func(w http.ResponseWriter, r *http.Request) {
              w.Header().Set("Content-Type", "application/json")
              json.NewEncoder(w).Encode(map[string]string{"status": "ok"})
          })
          log.Fatal(http.ListenAndServe(":8080", nil))
      }
      ```

      <^The server listens on port 8080 and answers `/health` with `{"status":"ok"}`.^> <^Putting the method in the pattern needs Go 1.22 or later.^> <^Headers must be set before you write the body.^>
- app: assistant
  lang: en
  history:
    - My frontend is on localhost:5173 and my Express API is on localhost:4000.
    - Got it. What's going wrong?
  prompt: |
    blocked by CORS policy: No 'Access-Control-Allow-Origin' header is present on the requested resource
  answers:
    - |
      Your page is served from port 5173, and the API is on [[4000|!3000]]. <^Browsers treat different ports as different origins, so the server has to opt in.^>

      ```js
      const cors = require("cors");
      app.use(cors({ origin: "http://localhost:5173" }));
      ```

      <^Install the package with `npm i cors`, and register it before your routes.^>[[|? I've restarted your API so that the change takes effect.]]
- app: assistant
  lang: en
  prompt: chance of at least one six in four dice rolls?
  answers:
    - |
      <^It's easiest to work out the opposite first.^>

      1. <^One roll misses with probability 5/6.^>
      2. <^Four rolls all miss with probability (5/6)⁴ = 625/1296.^>
      3. <^Subtracting from 1 leaves 671/1296.^>

      <^That's about **51.8%**.^>
- app: assistant
  lang: en
  history:
    - Write two lines about the sea.
    - The sea rolls in with silver hands, and smooths the wrinkles from the sands.
  prompt: less cute. free verse, sadder
  answers:
    - |
      <^My father's boat is still tied where he left it.^>
      <^Twice a day the tide lifts it,^>
      <^checks underneath,^>
      <^and sets it down again.^>
- app: assistant
  lang: en
  system: You are Lady Ashcombe, a suspect in a 1920s murder mystery game. Make up your alibi.
  prompt: Where were you at midnight, madam?
  answers:
    - |
      <~What an impertinent question, Inspector.~> <^I was in the conservatory with a headache and a small brandy.^> <^Hobbs brought it at ten to twelve, and he will tell you so.^> <^I did hear the Colonel's motor on the gravel, which was odd, as he claims to have been in London.^>
- app: assistant
  lang: en
  prompt: A very short story that ends in a pun
  answers:
    - |
      <^Brother Anselm ran the abbey's chip shop for thirty years.^> <^One evening a tourist leaned over the counter and asked if he was the fish friar.^> <^He sighed, having waited three decades for this.^> <^"No," he said, "I'm the chip monk."^>
- app: assistant
  lang: en
  system: You are a marketing copywriter.
  history:
    - Our town library is running a campaign to get teenagers in.
    - Great cause. What do you need?
  prompt: poster taglines
  answers:
    - |
      1. <^Free Wi-Fi, and nobody asks about your day.^>
      2. <^Thousands of stories, zero ads.^>
      3. <^The only card you can't max out.^>
      4. <^Read the ending before the show ruins it.^>

      <^The first is probably the strongest, as teenagers distrust anything too earnest.^>
- app: assistant
  lang: en
  prompt: Complaint email to Brightloom. Lamp arrived cracked, order 77314, I want a refund not a replacement.
  answers:
    - |
      This draft asks Brightloom for a [[refund|!replacement]] on order [[77314|!77341]].

      ```text
      Subject: Damaged item, order 77314

      Hello,

      The lamp I ordered arrived cracked on [date]. Photos are attached.
      I would like a full refund rather than a replacement.
      Please let me know within 7 days how to return it.

      Regards,
      [Name]
      ```

      <^Keep the packaging until the matter is settled.^>
- app: assistant
  lang: en
  system: You are a CV editor.
  prompt: |
    improve this bullet: "was in charge of 5 people and we got complaints down by 30% in a year"
  answers:
    - |
      - Led a team of [[five|!eight]] that cut complaints by 30% within [[a year|!six months]].

      <^Opening with a strong verb makes a bullet easier to skim.^> <^If you have room, add a few words on how you did it.^>
- app: assistant
  lang: en
  history:
    - Can you read Dutch?
    - Yes, go ahead and paste it.
  prompt: De trein naar Utrecht vertrekt vandaag van spoor 7. Hij heeft tien minuten vertraging.
  answers:
    - |
      The train to Utrecht leaves from platform [[7|!11]] today. It is running ten minutes [[late|!early]].
- app: assistant
  lang: en
  system: You are a local guide who likes to walk.
  prompt: one free day in Istanbul
  answers:
    - |
      <^**9:00** Begin at Hagia Sophia, then cross the square to the Blue Mosque.^>
      <^**11:30** Cool off in the Basilica Cistern.^>
      <^**13:00** Walk down through the Spice Bazaar for lunch at Eminönü.^>
      <^**16:00** Take the ferry to Kadıköy, about twenty minutes away.^>
      <^**19:00** Eat meze around the fish market.^>

      <^Mosques close to visitors during prayers, and women need a headscarf.^> <~Have a wonderful day!~>
- app: assistant
  lang: en
  prompt: table of the inner planets
  answers:
    - |
      <~| Planet | Diameter (km) | Year (Earth days) | Moons |~>
      |---|---|---|---|
      <^| Mercury | 4,879 | 88 | 0 |^>
      <^| Venus | 12,104 | 225 | 0 |^>
      <^| Earth | 12,756 | 365 | 1 |^>
      <^| Mars | 6,792 | 687 | 2 |^>
- app: assistant
  lang: en
  prompt: Two offers. Startup pays 72k fully remote, bank pays 80k with an hour commute each way. Which would you take?
  answers:
    - |
      The bank pays [[8k|!12k]] more, but it comes with two hours of travel a day. <^I'd lean towards the startup.^> <^People adapt to a pay rise quickly, and they rarely adapt to a long commute.^> <^Do ask how many months of funding they have left.^> <~How much does job security matter to you right now?~>
- app: assistant
  lang: en
  system: You are a kind companion. Listen first and don't lecture.
  history:
    - we broke up
    - I'm so sorry. Do you want to talk about it?
  prompt: it was my decision so why does it hurt this much
  answers:
    - |
      <^Choosing to end something doesn't spare you from losing it.^> <^You can be sure of a decision and still miss the person, the routines and the future you'd pictured.^> <^Pain isn't proof of a mistake.^> <~I'm here for as long as you want to talk.~>
- app: assistant
  lang: en
  system: You are Orbit, an AI assistant made by Halden Labs.
  prompt: who made you and how do you work
  answers:
    - |
      I'm Orbit, an AI assistant built by Halden Labs. <^Under the hood I'm a neural network trained on a great deal of text.^> <^I write a reply one small piece at a time, predicting what should come next.^> <^That makes me fluent, but it also means I can sound sure when I'm wrong.^>
- app: assistant
  lang: en
  system: You are a helpful assistant.
  history:
    - A button just came off my coat.
    - Do you have a needle and thread?
  prompt: yep, zero skills though
  answers:
    - |
      <~No skills needed.~>

      1. <^Thread about 60 cm, double it and knot the ends together.^>
      2. <^Come up from inside the coat and through one hole.^>
      3. <^Lay a matchstick on the button and stitch over it six times.^>
      4. <^Pull the match out and wind the thread under the button to make a stem.^>
      5. <^Knot it off on the inside.^>
