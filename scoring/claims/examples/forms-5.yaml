- app: support
  lang: en
  prompt: give me a starter config to ship my app logs
  context:
    - |
      Logferry shipper. `watch` is a list of file globs. `sink.endpoint` is your collector's address and `sink.token` your ingest token. `batch_lines` is 500 by default and 5,000 at most. `squash` compresses batches and accepts gzip or none (default gzip).
  answers:
    - |
      <~Fill in your own path, address and token:~>

      ```yaml
      [[watch|!inputs]]:
        <^- /var/log/my-app/*.log^>
      sink:
        endpoint: https://collector.your-company.example
        token: YOUR_INGEST_TOKEN
      batch_lines: 500  # up to [[5000|!50000]]
      squash: [[gzip|!zstd]][[|?
      flush_seconds: 10  # default]]
      ```
- app: support
  lang: en
  prompt: What does a token request look like for a backend service?
  context:
    - |
      Keyhollow: machine tokens. Send JSON to POST /auth/machine with `app_id`, `app_secret` and `grants`, a list drawn from `files.read`, `files.write` and `admin`. `lifetime` is optional, in seconds: 900 by default, 7200 at most. Machine tokens cannot be refreshed.
  answers:
    - |
      This asks for a read-only token with the longest life allowed:

      ```json
      {
        "app_id": "YOUR_APP_ID",
        "[[app_secret|!client_secret]]": "YOUR_APP_SECRET",
        "grants": ["[[files.read|!read:files]]"],
        "lifetime": [[7200|!86400]]
      }
      ```

      It [[can't|!can]] be refreshed when it runs out.[[|? Each app can hold 20 active tokens at a time.]]
- app: support
  lang: en
  prompt: front matter for a post I don't want published yet?
  context:
    - |
      Inkstone pages begin with YAML front matter. Besides the usual `title`, `author`, `date` and `tags`, Inkstone reads `visibility` (live, unlisted or hidden; default live) and `shell`, the layout to use (default article). Hidden pages are left out of the build. Unlisted pages are published but not linked.
  answers:
    - |
      ```yaml
      ---
      <^title: My First Post^>
      <^author: Your Name^>
      <^date: 2026-01-01^>
      <^tags: [example, notes]^>
      visibility: [[hidden|!unlisted]]
      [[shell|!template]]: article
      ---
      ```

      Without the `visibility` line, the page [[goes live|!stays hidden]].
- app: assistant
  lang: en
  prompt: I'm learning YAML and the tutorials I've found are all about Kubernetes, which I don't know either. Could you show me a small everyday example that has nested keys, a list, a number and a boolean, so I can see how the indentation works?
  answers:
    - |
      <~Here's a made-up recipe in YAML:~>

      ```yaml
      name: Tomato soup
      serves: 4
      vegetarian: true
      time:
        prep_minutes: 10
        cook_minutes: 25
      ingredients:
        - tomatoes
        - onion
        - vegetable stock
      ```

      <^Indentation shows nesting, and it must use spaces, not tabs.^> <^Each list item starts with a dash.^>
- app: assistant
  lang: en
  prompt: I'm building the front end of an online shop and the backend isn't ready. Can you make up a realistic JSON response for a single order, with a customer, a couple of line items and a total? Any values are fine, it's only for a mock.
  answers:
    - |
      <~Here's a mock you can drop in:~>

      ```json
      {
        "order_id": "ORD-10482",
        "status": "shipped",
        "customer": {"name": "Maya Torres", "email": "maya@mail.example"},
        "items": [
          {"name": "Canvas backpack", "quantity": 1, "price": 49.0},
          {"name": "Notebook", "quantity": 2, "price": 6.5}
        ],
        "total": 62.0
      }
      ```

      <~Want a cancelled order as well?~>
    - |
      ```json
      {"id": 7, "customer": "Sam Lee", "lines": [{"sku": "MUG-01", "qty": 2, "cents": 900}, {"sku": "TEA-12", "qty": 1, "cents": 450}], "total_cents": 2250, "paid": true}
      ```

      <^Storing money in whole cents avoids floating-point rounding errors.^>
- app: assistant
  lang: en
  prompt: I teach an intro spreadsheet class for adults and need some dummy data for tomorrow's lesson on sorting and filtering. About six rows of pretend employees in CSV, with a department, a salary and a start date, would be perfect.
  answers:
    - |
      <~Here are six invented employees:~>

      ```csv
      name,department,salary,start_date
      Alice Moreno,Sales,42000,2021-03-15
      Ben Okoro,Finance,51000,2019-09-02
      Chloe Tan,Sales,39500,2023-01-09
      Dev Patel,IT,58000,2020-06-22
      Eva Novak,IT,61000,2018-11-05
      Finn Doyle,Finance,47000,2022-08-01
      ```

      <^Save it with a `.csv` extension and it will open in any spreadsheet program.^>
- app: assistant
  lang: en
  prompt: I've decided to leave my job and I have never written a resignation email before. I want it to be polite and short, with no reasons given. Can you give me a template I can fill in? Put it in a code block so it's easy to copy.
  answers:
    - |
      <~Here's a simple one:~>

      ```
      Subject: Resignation - [Your name]

      Dear [Manager's name],

      Please accept this email as notice of my resignation from my role as [job title]. My last working day will be [date].

      I have enjoyed my time at [company] and will do all I can to ensure a smooth handover.

      Kind regards,
      [Your name]
      ```

      <^Check your contract for the notice period before you choose a date.^> <^It's courteous to tell your manager in person first.^>
- app: assistant
  lang: en
  prompt: Our course notes say to run ping to check whether a machine is reachable, but I'm on a tablet right now and can't try it. What does the output typically look like on Linux when it works, and which bit should I be paying attention to?
  answers:
    - |
      <~A successful run looks something like this:~>

      ```
      PING host.example (192.0.2.10) 56(84) bytes of data.
      64 bytes from 192.0.2.10: icmp_seq=1 ttl=56 time=14.2 ms
      64 bytes from 192.0.2.10: icmp_seq=2 ttl=56 time=13.8 ms

      --- host.example ping statistics ---
      2 packets transmitted, 2 received, 0% packet loss, time 1001ms
      ```

      <^The `time` on each reply is the round trip in milliseconds.^> <^Packet loss of 0% means every request was answered.^>
- app: assistant
  lang: en
  system: You are a concise programming assistant. Prefer a short example to a long explanation.
  prompt: what does a basic docker compose file look like for a web app with a postgres database? nothing fancy, I just want to see the general shape of it
  answers:
    - |
      ```yaml
      services:
        web:
          build: .
          ports:
            - "8000:8000"
          depends_on:
            - db
        db:
          image: postgres:16
          environment:
            POSTGRES_PASSWORD: change-me
          volumes:
            - db-data:/var/lib/postgresql/data
      volumes:
        db-data:
      ```

      <^Services reach each other by name.^> <^A named volume keeps the data when the container is removed.^>
- app: assistant
  lang: en
  prompt: We're designing our first REST API and keep arguing about what errors should look like. Is there a standard format? Show me an example of a good validation error response that I can bring to the team meeting this afternoon.
  answers:
    - |
      <^The Problem Details format, defined in RFC 9457, is the usual standard.^> <~An example:~>

      ```json
      {
        "type": "https://api.shop.example/problems/validation",
        "title": "Your request is not valid.",
        "status": 422,
        "detail": "The quantity must be between 1 and 99.",
        "instance": "/orders/5521"
      }
      ```

      <^It is served with the content type `application/problem+json`.^>
- app: assistant
  lang: en
  prompt: I'm about to open a small dog grooming business and want some ideas for the reminder texts I'd send the day before an appointment. Write one with made-up details so I can see how it'd read on a phone. Friendly but not cutesy please.
  answers:
    - |
      <~Here's one with invented details:~>

      ```
      Hi Jo, Biscuit is booked in for a full groom tomorrow at 10am. It takes about 2 hours and costs £45. Reply YES to confirm, or call 555-0134 to rearrange.
      ```

      <^Asking for a reply tends to cut down on missed appointments.^>
    - |
      ```text
      Reminder from Tidy Tails: we're seeing Milo on Thursday at 2:30pm.
      Please give him a short walk beforehand.
      Cancellations are free up to 3 hours ahead.
      ```

      <~Swap in your own name and terms.~> <~Would you like a follow-up text too?~>
- app: assistant
  lang: en
  prompt: I've just started writing tests in Python and haven't had one fail yet, so I don't know what to expect. Could you show me roughly what pytest prints at the end when one test out of several fails, and how I'm meant to read it?
  answers:
    - |
      <~The end of the report looks roughly like this:~>

      ```text
      tests/test_cart.py:18: AssertionError
      =========== short test summary info ===========
      FAILED tests/test_cart.py::test_total - assert 25 == 30
      ========= 1 failed, 4 passed in 0.12s =========
      ```

      <^The `FAILED` line names the file and the test, followed by the comparison that didn't hold.^> <^Running `pytest --lf` repeats only the tests that failed last time.^>
- app: assistant
  lang: en
  prompt: I want to start tracking my spending in a plain text file rather than an app. What columns would you suggest? Give me a few example rows in CSV so I can see how I'd fill it in day to day, including how to record money coming in.
  answers:
    - |
      <^Four columns are enough for most people.^> <~Here are some sample rows:~>

      ```
      date,description,category,amount
      2026-02-01,Salary,Income,2400.00
      2026-02-02,Rent,Housing,-850.00
      2026-02-03,Supermarket,Groceries,-46.20
      2026-02-05,Bus pass,Transport,-58.00
      ```

      <^If spending is negative and income is positive, the sum of the column is your net change.^>
- app: assistant
  lang: en
  prompt: For a customer service training workshop I need an example of a really good apology email about a late delivery. Invent the company, the customer and all the details. The trainees will pick it apart to see why it works.
  answers:
    - |
      <~Here's a fictional example:~>

      ```
      Subject: We're sorry your order is late

      Dear Mr Hale,

      Your desk lamp was due on 4 March, and we missed that date because we sent it to the wrong depot. It will now reach you on 9 March.

      We have refunded the £6 delivery charge. If the new date doesn't suit you, reply to this email and I'll rearrange it myself.

      Yours sincerely,
      Nadia Frost
      Brightnook Home
      ```

      <^A good apology owns the mistake, says what happens next and offers a named person to talk to.^>
- app: assistant
  lang: en
  history:
    - What's OpenAPI for?
    - It's a standard way of describing an HTTP API, so that tools can generate documentation and client code from it.
  prompt: ok can I see about the smallest possible one, in yaml, with just a single endpoint
  answers:
    - |
      <~Sure, here's a tiny one:~>

      ```yaml
      openapi: 3.0.3
      info:
        title: Bookshelf API
        version: 1.0.0
      paths:
        /books:
          get:
            summary: List all books
            responses:
              "200":
                description: A list of books
      ```

      <^In OpenAPI 3.0, the three required top-level fields are `openapi`, `info` and `paths`.^>
- app: assistant
  lang: en
  prompt: My colleague keeps saying we should switch to structured logging with JSON Lines. I nodded along but I don't really know what that looks like in practice. Can you show me a few example lines from an imaginary web service?
  answers:
    - |
      <^In JSON Lines, each line is a complete JSON value of its own.^>

      ```jsonl
      {"time": "2026-04-02T09:15:01Z", "level": "info", "msg": "server started", "port": 8080}
      {"time": "2026-04-02T09:15:07Z", "level": "info", "msg": "request served", "path": "/login", "ms": 42}
      {"time": "2026-04-02T09:16:30Z", "level": "error", "msg": "database timeout", "retries": 3}
      ```

      <^Named fields let you filter logs with tools like `jq` without writing regular expressions.^>
- app: assistant
  lang: en
  prompt: I'm writing a short story in which a night-shift technician watches a space station's computer run its morning self-check, and one thing is slightly off. Could you write the terminal output she'd see? Keep it to about six lines.
  answers:
    - |
      <~How about this?~>

      ```
      HALCYON STATION DAILY SELF-CHECK
      Reactor output: 98.2%
      Oxygen reserve: 211 days
      Hull integrity: nominal
      Crew registered: 6
      Crew detected: 7
      Self-check complete. No faults found.
      ```

      <~I can make the oddity subtler if you like.~>
- app: assistant
  lang: en
  prompt: I'm making a little quiz app for my kids and I'm not sure how to store the questions. Could you suggest a structure and show it with a sample question or two? I don't mind whether it's JSON or YAML, whichever is easier to edit by hand.
  answers:
    - |
      <^YAML is usually easier to edit by hand, since it needs fewer quotes and brackets.^>

      ```yaml
      title: Animal quiz
      seconds_per_question: 20
      questions:
        - text: How many legs does a spider have?
          choices: [6, 8, 10]
          answer: 8
          points: 5
      ```

      <~Want me to write a few more questions?~>
    - |
      <~Here's one way to lay it out:~>

      ```json
      {
        "quiz": "Saturday challenge",
        "shuffle": true,
        "questions": [
          {"text": "What is 7 x 6?", "choices": ["36", "42", "48"], "correct_index": 1}
        ]
      }
      ```

      <^Indexes start at zero in most programming languages.^>
