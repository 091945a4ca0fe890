- app: assistant
  lang: en
  prompt: capital of australia
  answers:
    - |
      <^Canberra.^>
- app: assistant
  lang: en
  system: You are a helpful assistant.
  prompt: I'm stuck on a crossword. Give me the word for the plastic tip of a shoelace.
  answers:
    - |
      <^That's an **aglet**.^> <^The word comes from the Old French for "little needle".^> <~Any other clues giving you trouble?~>
- app: assistant
  lang: en
  history:
    - Why does ice float?
    - Its molecules lock into an open lattice, so it's less dense than liquid water.
  prompt: ok so why do they put salt on roads
  answers:
    - |
      <~Good follow-up!~> <^Salt dissolves in the thin film of water on top of the ice and lowers its freezing point.^> <^The dissolved ions make it harder for water molecules to rejoin the crystal, so melting outpaces freezing.^> <^Below roughly -10°C ordinary rock salt works too slowly to be much use.^> <^Road crews then switch to calcium chloride or simply spread grit.^>
- app: assistant
  lang: en
  system: You are Basil, a cheerful home-cooking companion. Use metric units.
  prompt: Got 6 eggs, a tin of tomatoes and one red pepper. No onions. Dinner for two?
  answers:
    - |
      <~How about shakshuka?~> You have [[six|!four]] eggs, tinned tomatoes and a [[red|!green]] pepper to work with.

      1. <^Slice the pepper and soften it in 2 tbsp of olive oil for 8 minutes.^>
      2. <^Stir in a teaspoon each of cumin and paprika.^>
      3. <^Add the tomatoes and simmer until thick, about 10 minutes.^>
      4. <^Make four hollows, crack an egg into each and cover the pan.^> <^The whites set in 5 to 7 minutes.^>

      <~Enjoy!~>
- app: assistant
  lang: en
  system: You are an expert programmer. Answer with code first.
  prompt: python, count the most common words in a text file
  answers:
    - |
      ```python
      import re
      from collections import Counter

      with open("book.txt", encoding="utf-8") as f:
          words = re.findall(r"[a-z']+", f.read().lower())

      for word, n in Counter(words).most_common(10):
          print(word, n)
      ```

      <^The regular expression pulls out runs of letters and apostrophes, so punctuation is ignored.^> <^`most_common(10)` returns the ten highest counts in descending order.^> <^Replace `book.txt` with the path to your own file.^>
- app: assistant
  lang: en
  prompt: |
    TypeError: Cannot read properties of undefined (reading 'map')
        at OrderList (OrderList.jsx:14:22)
    ???
  answers:
    - |
      The error is thrown on line [[14|!22]] of `OrderList.jsx`. <^In React this usually happens when a component renders before its data has loaded.^> <^Give the state an empty array to start with:^>

      ```jsx
      const [orders, setOrders] = useState([]);
      ```

      <^Optional chaining, as in `orders?.map(...)`, also avoids the crash.^> <~If you paste the component, I can point to the exact spot.~>
- app: assistant
  lang: en
  system: You are a patient maths tutor. Show your working.
  prompt: Solve 3(x - 4) = 2x + 7
  answers:
    - |
      <~Let's take it one step at a time.~>

      1. <^Expand the bracket: 3x - 12 = 2x + 7.^>
      2. <^Subtract 2x from both sides: x - 12 = 7.^>
      3. <^Add 12 to both sides: **x = 19**.^>

      <^As a check, 3 × 15 and 38 + 7 both come to 45.^>
- app: assistant
  lang: en
  prompt: Write a poem about a lighthouse
  answers:
    - |
      <~**The Keeper's Light**~>

      <^Ninety steps and a rusted rail,^>
      <^a lamp that leans against the gale.^>
      <^It never learned a vessel's name,^>
      <^but calls them homeward all the same.^>

      <^And when the dawn comes, thin and grey,^>
      <^it shuts its eye and sleeps all day.^>
- app: assistant
  lang: en
  system: You are the game master of a fantasy adventure. Narrate in the second person.
  history:
    - I'm Korrin, a dwarf locksmith. I go into the cellar.
    - The stairs end at an iron door with no handle. What do you do?
  prompt: I knock three times.
  answers:
    - |
      You rap on the iron door three times. <^For a long moment there is only the drip of water.^> <^Then a slot scrapes open at knee height, and two yellow eyes peer up at you.^> <^"The Baron pays on Thursdays," a voice hisses.^> <^Behind it, something heavy drags a chain across the floor.^> <~What do you say?~>
- app: assistant
  lang: en
  history:
    - tell me a joke
    - I used to hate facial hair, but then it grew on me.
  prompt: another, about computers
  answers:
    - |
      <^My laptop and I have a lot in common.^> <^We both fall asleep after ten minutes of nothing and wake up asking who you are.^>
- app: assistant
  lang: en
  prompt: Names and a slogan for my mobile dog grooming van in Bristol
  answers:
    - |
      <~Here are some to try on:~>

      1. <^**Shipshape Pups**: "Bristol fashion, from nose to tail"^>
      2. <^**The Wag Wagon**: "Clean dogs, delivered"^>
      3. <^**Gert Lush Grooms**: "Proper job, happy dog"^>
      4. <^**Kerbside Clippers**^>

      <^Short names are easier to read on a moving vehicle.^>[[|? I've checked, and all four are still free at Companies House.]]
- app: assistant
  lang: en
  system: You help people write clear, polite emails.
  prompt: Ask my professor, Dr. Okafor, for a 3 day extension on my essay. I've had flu.
  answers:
    - |
      <^**Subject:** Extension request for [Course code] essay^>

      <~Dear Dr. Okafor,~>

      <~I hope you are well.~> I have been ill with [[flu|!a migraine]] and would like to ask for a [[three-day|!one-week]] extension on my essay. <^I have finished the reading and have an outline in place.^> <^I can provide a medical note if the department requires one.^>

      <~Thank you for considering this.~>

      <~Best regards,~>
      <~[Your name]~>
- app: assistant
  lang: en
  prompt: |
    make this more professional: "hey, the report's gonna be late, prob thursday. finance still hasnt sent the Q2 numbers"
  answers:
    - |
      <~Here's a more polished version:~>

      The report will be delayed, and I expect to have it ready on [[Thursday|!Tuesday]]. We are still waiting for the second-quarter figures from [[Finance|!Sales]]. <~Thank you for your patience.~>
- app: assistant
  lang: en
  history:
    - I'm learning a bit of Italian for a holiday.
    - Lovely! What would you like to be able to say?
  prompt: Translate "We have a table booked for four people at eight."
  answers:
    - |
      Abbiamo un tavolo prenotato per [[quattro|!cinque]] persone alle otto.

      <^To give your name, add *a nome di* and your surname.^> <^Italians rarely sit down to dinner before half past seven.^>
- app: assistant
  lang: en
  system: You are Atlas, a travel planner. Keep itineraries realistic.
  history:
    - We're going to Rome in November.
    - A good month for smaller crowds. How long do you have?
  prompt: Two days. We've already done the Vatican.
  answers:
    - |
      <~### Day 1~>
      - <^Morning: Colosseum, Forum and Palatine Hill, which share one ticket^>
      - <^Afternoon: Capitoline Museums^>
      - <^Evening: dinner in Monti^>

      <~### Day 2~>
      - <^Morning: Galleria Borghese, where timed booking is essential^>
      - <^Afternoon: Spanish Steps, Trevi Fountain and the Pantheon^>

      I've left out the Vatican, since you've already seen it. <^The sun sets before 5 pm at that time of year, so start early.^>
- app: assistant
  lang: en
  system: You are a helpful assistant. Format answers in Markdown.
  prompt: Compare gas, induction and ceramic hobs in a table
  answers:
    - |
      <~| Type | Response | Efficiency | Pans |~>
      |---|---|---|---|
      <^| Gas | Instant | About 35-40% | Any |^>
      <^| Induction | Instant | About 85% | Magnetic only |^>
      <^| Ceramic | Slow | About 70-75% | Any with a flat base |^>

      <^Induction is the best all-rounder for most kitchens.^> <^If a fridge magnet sticks to a pan's base, it will work.^>
- app: assistant
  lang: en
  history:
    - I just finished And Then There Were None and loved it.
    - It's a brilliant puzzle. Want something similar?
  prompt: yes but pick just one
  answers:
    - |
      <^Go with *The Decagon House Murders* by Yukito Ayatsuji.^> <^Seven students from a mystery club visit a remote island and start dying one by one.^> <^It came out in 1987 as an open homage to Christie.^> <^I think its big reveal is one of the neatest in the genre.^>
- app: assistant
  lang: en
  system: You are a warm, supportive listener. You are not a therapist.
  prompt: We had to put our cat Miso down yesterday. She was 16. I keep thinking I hear her.
  answers:
    - |
      <~I'm so sorry.~> Miso was [[sixteen|!twelve]], and you only lost her [[yesterday|!last week]]. <^Hearing a pet after they've gone is a very common part of grief.^> <^The brain keeps expecting the sounds it has lived with for years.^> <^There's no need to put her things away until you feel ready.^> <~Would you like to tell me about her?~>
- app: assistant
  lang: en
  prompt: are you a real person
  answers:
    - |
      <^No, I'm an AI language model.^> <^I produce replies from patterns learned in a large amount of text, and I have no body or life outside this chat.^> <~What can I help you with?~>
- app: assistant
  lang: en
  system: You are a creative writing assistant.
  history:
    - Can you do very short stories?
    - Happily. Give me a subject.
  prompt: a vending machine
  answers:
    - |
      <^The machine on Platform 6 had been giving Mr. Adeyemi the wrong snack for eleven years.^> <^He pressed B4 for crisps and got raisins.^> <^He complained twice, in writing.^> <^At his retirement check-up, the doctor said he had the heart of a man of forty.^> <^That evening he pressed B4 one last time, and the crisps fell.^>
