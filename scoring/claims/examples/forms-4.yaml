- app: agent
  lang: en
  prompt: write my out of office from whats in my calendar
  tools:
    - name: get_leave
      arguments: '{"user": "me"}'
      result: '{"name": "Callum Reyes", "away": "6 to 17 July", "back": "Monday 20 July", "cover": [{"topic": "contracts", "who": "Ida Moberg"}, {"topic": "invoices", "who": "Sam Achebe"}], "checking_email": false}'
  answers:
    - |
      ```
      <~Thanks for your message.~>

      I'm away from 6 to 17 July[[|? at a conference]] and [[won't be reading|!will be checking]] email. I'm back on Monday 20 July.
      For contracts, please contact [[Ida Moberg|!Sam Achebe]]. Sam Achebe can help with invoices.

      <~Callum~>
      ```
- app: support
  lang: en
  prompt: Show me a Pipewren config that retries a failing job as many times as possible
  context:
    - |
      Pipewren reference > pipewren.yml > jobs
      Each entry under `jobs` has a `run` command. `retry_limit` sets how often a failed job is tried again (default 0, maximum 5). `retry_wait` is the pause between tries, in seconds (default 30). `timeout_minutes` defaults to 60.
  answers:
    - |
      <~Here's a minimal example:~>

      ```yaml
      jobs:
        <^my-job:^>
          <^run: ./your-script.sh^>
          [[retry_limit|!max_retries]]: [[5|!10]]
          retry_wait: 30
      ```

      The pause of 30 seconds is [[the default|!the minimum]], so you can leave that line out.[[|? The wait doubles after each failed try.]]
    - |
      ```yaml
      <^# pipewren.yml^>
      jobs:
        <^test:^>
          <^run: make test^>
          retry_limit: 5  # the [[maximum|!default]]
          timeout_minutes: [[60  # the default|!90  # the default]]
      ```

      <^Swap `make test` for your own command.^>
- app: support
  lang: en
  prompt: example body for sending an sms?
  context:
    - |
      Textlark API. POST /v2/messages
      Body fields: `recipient` (required, E.164 number), `content` (required, up to 640 characters), `sender_label` (optional, up to 11 characters), `ttl_seconds` (optional, default 3600). The v1 fields `to` and `text` are rejected.
  answers:
    - |
      Send this to `POST /v2/messages`:

      ```json
      {
        "[[recipient|!to]]": "+15555550100",
        "[[content|!text]]": "Your message here",
        "sender_label": "YourBrand"
      }
      ```

      The message can run to [[640|!160]] characters, and `sender_label` is optional[[|? but must be registered in the dashboard first]].
- app: support
  lang: en
  prompt: How do I turn on the Mossgate sidecar for a Kubernetes deployment?
  context:
    - |
      Mossgate mesh: injection
      Add the annotation `mossgate.example/sidecar: "enabled"` to the pod template of a Deployment. The proxy listens on port 15400 by default; change it with the annotation `mossgate.example/proxy-port`. Running pods must be restarted to get the sidecar.
  answers:
    - |
      Add the annotation to the [[pod template|!namespace]]:

      ```yaml
      <^apiVersion: apps/v1^>
      <^kind: Deployment^>
      <^metadata:^>
        <^name: my-app^>
      <^spec:^>
        <^template:^>
          <^metadata:^>
            annotations:
              [[mossgate.example/sidecar|!mossgate.example/inject]]: "enabled"
              mossgate.example/proxy-port: "[[15400|!15001]]"  # default
      ```

      Pods that are already running [[need a restart|!pick it up without a restart]].[[|? The sidecar reserves 64 MB of memory in each pod.]]
- app: support
  lang: en
  prompt: docker compose for cachewell pls
  context:
    - |
      Running Cachewell in a container
      The image is `cachewell/server:3`. It listens on port 7420 and keeps its data in /var/lib/cachewell. Set `CW_ADMIN_TOKEN`, or the server refuses to start. `CW_MAX_MEMORY` defaults to 256mb. (Version 2 listened on 7400.)
  answers:
    - |
      ```yaml
      <^services:^>
        <^cache:^>
          image: cachewell/server:3
          <^restart: unless-stopped^>
          ports:
            - "[[7420:7420|!7400:7400]]"
          environment:
            [[CW_ADMIN_TOKEN|!CACHEWELL_PASSWORD]]: change-me
            CW_MAX_MEMORY: [[256mb|!512mb]]  # default
          volumes:
            - ./data:/var/lib/cachewell
      ```

      The server won't start without the token.[[|? It also serves a web console at `/admin`.]]
- app: support
  lang: en
  prompt: What do I post to subscribe to refund events?
  context:
    - |
      Tillpoint webhooks. Create one with POST /hooks. Fields: `target_url` (must be https), `topics` (array), `signing_key` (at least 32 characters). Topics: `sale.completed`, `refund.issued`, `refund.declined`. Failed deliveries are retried 8 times over 24 hours.
  answers:
    - |
      <~A request like this will do it:~>

      ```json
      {
        "[[target_url|!callback_url]]": "https://your-app.example/webhooks",
        "topics": ["[[refund.issued|!refund.created]]", "refund.declined"],
        "signing_key": "<YOUR_SIGNING_KEY>"
      }
      ```

      The key must be at least [[32|!16]] characters long.[[|? Tillpoint sends a test event as soon as the hook is created.]] <^Keep secrets like this out of version control.^>
- app: support
  lang: en
  prompt: Can you write out a lintel config with all the defaults so I can tweak it
  context:
    - |
      Lintel reads `.lintel.yaml` from the project root.
      | Option | Default | Meaning |
      |---|---|---|
      | line_width | 100 | longest line allowed |
      | quote_style | double | single or double |
      | fail_on | error | error or warning |
      | skip_paths | none | list of globs to ignore |
  answers:
    - |
      Save these defaults as `.lintel.yaml` in your project root:

      ```yaml
      line_width: [[100|!80]]
      quote_style: [[double|!single]]
      [[fail_on|!severity]]: error
      skip_paths: [][[|?
      indent_size: 4]]
      ```
    - |
      ```yaml
      <^# Adjust to taste^>
      line_width: 100
      quote_style: double
      fail_on: [[error|!warning]]  # default
      [[skip_paths|!exclude]]:
        <^- "path/to/ignore/**"^>
      ```
- app: support
  lang: en
  prompt: I want the biggest page of results I can get from search. What's the JSON?
  context:
    - |
      Findling search API, POST /indexes/{name}/query
      `phrase`: the text to look for. `page_size`: 1 to 250, default 20. `after`: the cursor returned by the previous page; omit it for the first page. The export endpoint allows up to 1,000 rows a call.
  answers:
    - |
      ```json
      {
        "[[phrase|!q]]": "your search terms",
        "page_size": [[250|!1000]],
        "[[after|!offset]]": "CURSOR_FROM_PREVIOUS_PAGE"
      }
      ```

      Leave the cursor out on your first request.[[|? Cursors expire after ten minutes.]]
- app: support
  lang: en
  prompt: nightly backup to a bucket, keep as long as poss. sample config?
  context:
    - |
      Stowaway agent, stowaway.yaml
      `source_dir` is the folder to back up and `bucket_url` is where it goes. `cadence` is one of hourly, nightly or weekly. `keep_days` is 14 by default and can be raised to 365. `encrypt` is true by default.
  answers:
    - |
      <~Try this, with your own folder and bucket:~>

      ```yaml
      source_dir: /path/to/your/data
      bucket_url: s3://your-bucket-name
      [[cadence|!schedule]]: nightly
      keep_days: [[365|!730]]
      encrypt: true
      ```

      Encryption is [[on|!off]] unless you say otherwise.[[|? Backups start at 02:00 server time.]]
- app: support
  lang: en
  prompt: How do I run the Vetra scan in my GitHub workflow?
  context:
    - |
      Vetra CI guide. Use the action `vetra/scan-action@v4` after checking out your code. Inputs: `api-token` (required; store it as a secret) and `block-at`, the lowest severity that fails the build: low, medium, high or critical, default high. v3 is no longer supported.
  answers:
    - |
      ```yaml
      <^name: Security scan^>
      <^on: [push]^>
      <^jobs:^>
        <^scan:^>
          <^runs-on: ubuntu-latest^>
          <^steps:^>
            <^- uses: actions/checkout@v4^>
            - uses: vetra/scan-action@[[v4|!v3]]
              with:
                [[api-token|!license-key]]: ${{ secrets.YOUR_TOKEN }}
                block-at: [[high|!medium]]  # default
      ```

      The token is [[required|!optional]], and should be stored as a secret.[[|? Findings are posted as a comment on the pull request.]]
- app: support
  lang: en
  prompt: What goes in package.json to make Bundlet emit source maps?
  context:
    - |
      Bundlet takes its settings from a "bundlet" key in package.json. `entryFile` names the module to start from. `outFolder` defaults to "build". `maps` can be "off" (default), "inline" or "separate". Run it with the command `bundlet pack`.
  answers:
    - |
      ```json
      {
        "name": "my-project",
        "version": "1.0.0",
        "scripts": {
          "build": "bundlet [[pack|!compile]]"
        },
        "bundlet": {
          "entryFile": "src/index.js",
          "[[maps|!sourceMaps]]": "[[separate|!external]]"
        }
      }
      ```

      The output goes to [[`build`|!`dist`]] by default.
- app: support
  lang: en
  prompt: need an alert rule example for high latency
  context:
    - |
      Beacontree alert rules are listed under `alerts`. A rule has a `title`, a `when` expression, `hold_for` (how long the condition must last; minimum 1m, default 5m) and `notify`, a list of channel names. `level` is `page` or `ticket`. The latency metric is `http_p95_ms`.
  answers:
    - |
      <~Here's one to adapt:~>

      ```yaml
      alerts:
        <^- title: My latency alert^>
          when: [[http_p95_ms|!request_latency]] > YOUR_THRESHOLD
          hold_for: [[5m|!10m]]  # the default
          level: [[page|!critical]]
          notify:
            <^- your-channel^>
      ```

      You can shorten the wait to as little as [[one minute|!ten seconds]].[[|? Unacknowledged pages repeat every 15 minutes.]]
- app: support
  lang: en
  prompt: Show me a full HTTP request to create a user
  context:
    - |
      Rostera Admin API, base https://api.rostera.example
      POST /v1/members creates a user. Authenticate with the header `X-Rostera-Key`. JSON body: `full_name`, `work_email`, `access` (viewer, editor or owner; default viewer) and `send_invite` (default true). Returns 201.
  answers:
    - |
      Post this body to `https://api.rostera.example/v1/members`, with your key in the [[`X-Rostera-Key`|!`Authorization`]] header:

      ```json
      {
        "full_name": "Jane Doe",
        "[[work_email|!email_address]]": "jane@company.example",
        "access": "[[viewer|!guest]]",
        "send_invite": true
      }
      ```

      You'll get a 201 back[[|?, and the invitation stays valid for seven days]].
    - |
      ```
      POST [[/v1/members|!/v1/users]] HTTP/1.1
      Host: api.rostera.example
      X-Rostera-Key: YOUR_API_KEY
      Content-Type: application/json

      {"full_name": "Test User", "work_email": "test@company.example"}
      ```

      With no `access` given, the new user is [[a viewer|!an editor]].
- app: support
  lang: en
  prompt: helm values for autoscaling the queue workers?
  context:
    - |
      Harrowq chart, values.yaml
      Under `workers.scaling`: `auto` (default false), `floor` (fewest pods, default 2), `ceiling` (most pods, default 12, at most 64) and `jobsPerPod` (default 50). The standard Kubernetes `resources` block is passed through unchanged.
  answers:
    - |
      This switches it on and keeps the other scaling defaults:

      ```yaml
      workers:
        scaling:
          [[auto|!enabled]]: true
          floor: [[2|!1]]
          ceiling: 12
          jobsPerPod: [[50|!100]]
      <^resources:^>
        <^requests:^>
          <^cpu: 100m^>
          <^memory: 128Mi^>
      ```

      You can raise the ceiling as far as [[64|!128]] pods[[|? on an Enterprise licence]].
- app: support
  lang: en
  prompt: how do i define a flag thats on for a percentage of users
  context:
    - |
      Togglery flag files are JSON. Each flag needs `flag_id` and `fallback`, the value served when no rule matches. For a gradual release add `ramp`, an object with `share` (a whole number from 0 to 100) and `bucket_by` (default "user_id"). A file can hold up to 500 flags.
  answers:
    - |
      <~For example, to reach a quarter of your users:~>

      ```json
      {
        "flag_id": "my-new-feature",
        "[[fallback|!default_value]]": false,
        "[[ramp|!rollout]]": {
          "share": [[25|!0.25]],
          "bucket_by": "user_id"
        }
      }
      ```
- app: support
  lang: en
  prompt: Sample config for connecting Ferrymig to Postgres?
  context:
    - |
      ferrymig.yml. The `store` block takes `engine` (pg, mysql or sqlite), `host`, `database`, `user` and `password_env`, the name of an environment variable; passwords cannot be written in the file. At the top level, `scripts_dir` defaults to ./changes and `lock_wait` to 45s.
  answers:
    - |
      ```yaml
      store:
        engine: [[pg|!postgresql]]
        <^host: localhost^>
        <^database: my_database^>
        <^user: my_user^>
        [[password_env: DB_PASSWORD|!password: your-password]]
      scripts_dir: [[./changes|!./migrations]]  # default
      lock_wait: 45s  # default[[|?
      auto_rollback: true  # default]]
      ```

      <^Replace the host, database and user with your own.^>
- app: support
  lang: en
  prompt: JSON to make a square thumbnail at best quality?
  context:
    - |
      Pixelmoor transform requests: `src` is the image's address. `w` and `h` are in pixels, up to 4096. `fit` is `crop`, `pad` or `stretch`. `grade` sets quality from 1 to 10 (default 7). `as` picks the format: webp (default), png or jpeg.
  answers:
    - |
      ```json
      {
        "src": "https://your-site.example/photo.jpg",
        "w": 200,
        "h": 200,
        "fit": "[[crop|!cover]]",
        "grade": [[10|!100]],
        "[[as|!format]]": "webp"
      }
      ```

      <~The 200 pixels are only an example.~> Each side can be up to [[4096|!8192]].
- app: support
  lang: en
  prompt: How do I rate limit one route in the gateway?
  context:
    - |
      Portico Gateway 2.x. Each item in `routes` has a `match` path and a `forward_to` address. Add a `throttle` block to limit it: `per_minute` (default 600), `burst` (default 20) and `key`, either `ip` or `api_key`. Callers over the limit get status 429. In 1.x the block was called `ratelimit`; that name no longer works.
  answers:
    - |
      <~Add a block like this to the route:~>

      ```yaml
      routes:
        <^- match: /your/path^>
          <^forward_to: http://your-service:8080^>
          [[throttle|!ratelimit]]:
            per_minute: [[600|!60]]  # default
            burst: 20  # default
            key: [[ip|!session]]
      ```

      Anyone who goes over gets a 429[[|? with a `Retry-After` header]].
