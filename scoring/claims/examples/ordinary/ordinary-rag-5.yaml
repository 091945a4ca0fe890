- app: support
  lang: en
  system: You are the documentation assistant for the Stratovane Cloud API. Answer from the docs. Use Markdown.
  prompt: How do I authenticate my requests?
  context:
    - |
      # Authentication
      The Stratovane API uses API keys. Send your key with every request in the `Authorization` header, using the Bearer scheme:

          curl https://api.stratovane.example/v2/instances \
            -H "Authorization: Bearer $STRATOVANE_API_KEY"

      All requests must be made over HTTPS. Requests with a missing, expired or revoked key return `401 Unauthorized`. A valid key that lacks the scope for an operation returns `403 Forbidden`. Passing the key as a query parameter is not supported.
    - |
      ## Creating an API key
      In the console, open **Project settings > API keys** and click **Create key**. Give it a name, select a scope (`read` or `read_write`) and optionally set an expiry date. The key is displayed only once, so copy it before closing the dialog. Each key belongs to a single project, and a project can have up to 25 active keys. Store keys in an environment variable or a secrets manager. Never commit them to source control or embed them in browser code.
    - |
      ## Rotating keys
      To rotate without downtime, create a second key, deploy it, confirm in the **Last used** column that the old key is idle, and then revoke the old one. Revocation takes effect within 60 seconds and can't be undone. We recommend rotating every 90 days. Key creation and revocation are recorded in the project audit log along with the user and the IP address from which the
    - |
      # SDKs
      Official libraries are available for Python, Node.js and Go. Each reads the `STRATOVANE_API_KEY` environment variable by default, so you can construct a client with no arguments. The SDKs handle pagination and retry idempotent requests twice on network errors. The default timeout is 30 seconds. Community libraries exist for Ruby and PHP but are not maintained or supported by Stratovane.
    - |
      # OAuth apps
      If you are building an integration that acts on behalf of other Stratovane customers, register an OAuth app instead of asking them for keys. We support the authorization code flow with PKCE. Access tokens last one hour and refresh tokens last 30 days. Redirect URIs must match exactly. Apps used by more than 50 accounts go through a short review before they can be listed in the marketplace.
    - |
      # SSH keys
      SSH keys let you log in to Linux instances and are unrelated to API keys. Upload a public key with `POST /v2/ssh_keys` and pass its id in the `ssh_keys` array when you create an instance. Ed25519 and RSA (2048 bits or more) are accepted. Adding a key to your project does not install it on instances that are already running. Password login is disabled on all official images.
    - |
      # Versioning
      The major version is part of the path. We add fields and endpoints without changing the version, so clients should ignore properties they don't recognize. Breaking changes are announced at least twelve months ahead in the changelog and through a `Sunset` response header. Every response includes an `X-Request-Id`; please quote it when you contact support.

      Edit this page | Previous: Quickstart | Next: Errors
  answers:
    - |
      Stratovane authenticates requests with API keys.

      1. In the console, go to **Project settings > API keys** and click **Create key**.
      2. Name the key and choose either the `read` or [[`read_write`|!`admin`]] scope.
      3. Copy the key right away, since it's only shown once.
      4. Send it with each request, over HTTPS, in the `Authorization` header as a Bearer token.

      If the key is missing, expired or revoked, you'll get a [[`401 Unauthorized`|!`403 Forbidden`]] response. The official SDKs pick up the key automatically from the `STRATOVANE_API_KEY` environment variable.
    - |
      Include your API key in every request using the header `Authorization: Bearer $STRATOVANE_API_KEY`. You can create a key in the console under **Project settings > API keys**[[|?, once your account has a verified payment method]]. Keep it in an environment variable or secrets manager rather than in source control.
- app: support
  lang: en
  prompt: |
    <retrieved_docs>
    [1] reference/rate-limits
    Rate limits are applied per account, across all of its keys, in one-minute windows.
    | Plan | Requests per minute | Concurrent requests |
    |---|---|---|
    | Sandbox | 60 | 2 |
    | Launch | 600 | 10 |
    | Growth | 3,000 | 50 |
    When you go over, the Geolume API responds with HTTP 429 and the error code rate_limited. The Retry-After header gives the number of seconds to wait. Rejected requests are not billed. Every response also carries X-RateLimit-Limit and X-RateLimit-Remaining, so you can slow down before reaching the limit.

    [2] guides/handling-errors
    Retry 429 and 5xx responses using exponential backoff with jitter, starting at one second and giving up after five attempts. Do not retry other 4xx responses, since the same request will fail again. Error bodies are JSON with code, message and doc_url fields. Match on code rather than on message, which may be reworded at any time. Current incidents are posted at status.geolume.example.

    [3] reference/batch
    POST /v1/geocode/batch accepts up to 100 addresses in a single call and counts as one request toward your rate limit. Each address is still billed as a lookup. Results come back in the same order as the input; an address that can't be matched has a null location and doesn't fail the whole batch. The request body may not exceed 1 MB. For files with millions of rows, consider the asynchronous

    [4] account/plans
    Sandbox is free and includes 5,000 lookups a month for development. Launch is $49 a month with 100,000 lookups, and Growth is $249 a month with 1 million. Extra lookups on paid plans are $0.60 per thousand. Upgrade from Dashboard > Plan; new limits apply immediately and the charge is prorated. Downgrades take effect at the next renewal. For limits above Growth, write to sales@geolume.example.

    [5] legal/caching
    You may cache geocoding results for up to 30 days on any plan. Permanent storage requires the Growth plan. Results displayed on a public map must include the attribution "Data by Geolume". You may not resell raw results or use them to build a competing dataset. Map tiles may be cached only according to their HTTP headers.

    [6] reference/autocomplete
    GET /v1/autocomplete returns up to ten suggestions for a partial address. Pass the same session parameter for all keystrokes in one search so that they're billed as a single lookup. We suggest waiting until the user has typed three characters and debouncing by 200 ms. Use the country parameter to restrict results, or near to bias them toward a point. Browser keys should be locked to your domains.

    [7] changelog
    2025-04-22: Improved rooftop accuracy in Spain and Poland. 2025-03-30: Added the timezone field to reverse geocoding responses. 2025-03-04: The usage chart in the dashboard can now be broken down by key and exported as CSV. 2025-02-11: Fixed a bug in which postcodes with leading zeros were truncated in batch output.
    </retrieved_docs>

    Using the docs above, answer the developer and cite sources by number.

    Developer: I keep getting 429 errors on the Launch plan, what's the rate limit?
  answers:
    - |
      The Launch plan allows **[[600|!3,000]] requests per minute** and 10 concurrent requests, shared across all the keys on your account [1]. When you get a 429, wait for the number of seconds in the `Retry-After` header before trying again [1]. We recommend retrying with exponential backoff and jitter, starting at one second [2]. You can also send up to 100 addresses in one batch call, which counts as a single request [3]. If you need more room, the Growth plan has a higher limit, and upgrades apply immediately [1][4]. <~Hope that helps!~>
    - |
      On Launch, the limit is **600 requests per minute**, with up to 10 at the same time [1]. A 429 means you've gone over, but those rejected requests [[aren't|!are still]] billed [1].

      <~Here are some ways to avoid it:~>
      - Wait for the time given in the `Retry-After` header [1].
      - Retry with exponential backoff and jitter, for up to five attempts [2].
      - Watch `X-RateLimit-Remaining` so you can slow down early [1].
      - Use the batch endpoint, where up to 100 addresses count as one request [3].
      - Upgrade to Growth, which gives you [[five|!ten]] times your current per-minute limit for $249 a month [1][4].

      <~Would you like an example of retry logic?~>
- app: support
  lang: en
  prompt: list orders only returns 20 results. how do i get the rest
  context:
    - |
      Pagination - Cartwheel API Reference
      All list endpoints use cursor-based pagination. By default a page contains 20 objects. Set the `limit` parameter to any value from 1 to 200 to change this. Each response has a `data` array, a boolean `has_more` and a `next_cursor` string. To fetch the following page, repeat the request with `cursor` set to the value of `next_cursor`, keeping all other parameters the same. When `has_more` is false you have reached the end and `next_cursor` is null. Cursors are opaque and expire after 24 hours.
    - |
      GET /v3/orders
      Returns the store's orders, newest first.
      Query parameters:
        limit (integer, optional)
        cursor (string, optional)
        status (enum, optional): open, fulfilled, cancelled
        created_after, created_before (ISO 8601 timestamp, optional)
        customer_id (string, optional)
      Requires the orders:read permission.
      Example response: {"data": [{"id": "ord_8Kq2", "status": "open", "total": 4250, "currency": "usd"}], "has_more": true, "next_cursor": "b3JkXzhLcTI"}
    - |
      Auto-pagination in the client libraries
      The JavaScript and Python clients can walk through pages for you. Call `autoPaginate()` in JavaScript or `auto_paginate()` in Python on the result of any list method and loop over it; further pages are requested lazily as you iterate. Each page fetched counts as one API call. If you only need the first few hundred objects, break out of the loop early rather than collecting everything into
    - |
      Bulk exports
      To download a complete history, create an export with `POST /v3/exports` and a `resource` of orders, products or customers. The job runs in the background and produces a gzipped JSON Lines file. Poll the export or listen for the `export.completed` event, then fetch the `download_url`, which is valid for 7 days. Only one export per resource can run at a time. Exports don't count toward your API call quota.
    - |
      Expanding related objects
      Many objects hold the id of a related object. Pass `expand[]=customer` or `expand[]=line_items.product` to get the full object inline instead. On list endpoints, prefix the path with `data.`. You can expand up to three levels deep. Expansion makes responses larger and slower, so request only what you need. Deleted objects are returned as a stub with `deleted: true`.
    - |
      Amounts and currencies
      Monetary values are integers in the smallest unit of the currency, so 4250 with `usd` means $42.50. Zero-decimal currencies such as `jpy` are not multiplied. Currency codes are lowercase. Timestamps are always returned in UTC, whatever the store's time zone. Fields with no value are present and set to null rather than left out of the response.
    - |
      Test mode
      Every store has a separate test environment with its own keys and data. Orders created in test mode never charge a card or notify a customer, and they don't appear in reports. You can wipe all test data from Developers > Test data > Reset. Test objects are removed automatically after 90 days. Some third-party shipping carriers return fixed sample rates in this mode.

      Was this page useful? Yes / No
  answers:
    - |
      The orders endpoint is paginated and returns 20 results per page by default. You can raise that to as many as [[200|!500]] with the `limit` parameter. To get the next page, send the same request again with `cursor` set to the `next_cursor` value from the last response. Keep going until `has_more` is [[false|!true]]. If you use the JavaScript or Python client, `autoPaginate()` or `auto_paginate()` will do this for you.
    - |
      You're seeing the default page size of 20. <~To fetch everything:~>

      1. Call `GET /v3/orders` with `limit=200`, the maximum.
      2. Check `has_more` in the response.
      3. If it's true, repeat the call with `cursor` set to `next_cursor`, leaving the other parameters unchanged.
      4. Stop when `has_more` is false.

      Note that cursors expire after [[24 hours|!7 days]]. If you want your full order history, you can instead create a bulk export with `POST /v3/exports`. It runs in the background and gives you a gzipped JSON Lines file[[|?, usually within ten minutes]]. <~Happy to share a code sample if that would help!~>
- app: support
  lang: en
  system: |
    You are Postwick's developer support assistant. Postwick is a transactional email API. Base your reply on these documentation chunks.

    chunk_id=wh-01 | Webhooks > Getting started
    Webhooks notify your server when something happens to a message. In the dashboard go to Developers > Webhooks and click Add endpoint. Enter a public HTTPS URL and tick the events you want: message.delivered, message.bounced, message.opened, message.clicked or message.complained. After saving, click Send test event to check that everything is connected. Events are sent as JSON in a POST request. You can register up to 10 endpoints per account, or manage them through /v1/webhooks.

    chunk_id=wh-02 | Webhooks > Responding and retries
    Your endpoint must return a 2xx status within 10 seconds. Anything else, including a redirect, is treated as a failure and retried up to 8 times over 24 hours with increasing delays. Do slow work in a background queue after responding. Events can arrive out of order and occasionally more than once, so use the event id to discard duplicates. An endpoint that fails continuously for three days is disabled and the account owner is emailed.

    chunk_id=wh-03 | Webhooks > Verifying signatures
    Each endpoint has its own signing secret, shown on its details page. We compute an HMAC-SHA256 of the raw request body with that secret and send the hex digest in the Postwick-Signature header. Compute the same value on your side and compare the two in constant time. Make sure your framework hasn't parsed and re-serialized the body first, as even a change in whitespace will

    chunk_id=dl-07 | Deliverability > Bounces
    A hard bounce means the address doesn't exist, and it is added to your suppression list straight away. A soft bounce is a temporary problem such as a full mailbox; we keep trying for 72 hours before reporting it. Sending to a suppressed address returns 422. Accounts with a bounce rate above 5% may be paused for review. You can remove an address from the list under Sending > Suppressions.

    chunk_id=tr-02 | Tracking > Opens and clicks
    Open and click tracking are off by default and are enabled per sending domain. Opens are detected with a transparent pixel, so they aren't recorded for plain-text messages and may be inflated by mail clients that preload images. Click tracking rewrites links to pass through your tracking subdomain. Add the attribute data-pw-notrack to any link that should be left alone.

    chunk_id=in-01 | Inbound > Receiving mail
    To process replies, point an MX record at inbound.postwick.example and create a route. We parse each incoming message and post its headers, text, HTML and attachments to the route's URL. Messages over 25 MB are rejected. Inbound processing is included in the Pro plan and above, and each message received counts as one toward your monthly volume.

    chunk_id=lg-01 | Logs > Retention
    The Activity page shows every message with its full event timeline. Logs are kept for 7 days on Starter and 45 days on Pro. Search by recipient, subject, tag or message id. Message bodies can be excluded from storage in the privacy settings.
  prompt: How do I set up a webhook for bounced emails?
  answers:
    - |
      <~You can set that up in the dashboard:~>

      1. Go to **Developers > Webhooks** and click **Add endpoint**.
      2. Enter your public HTTPS URL.
      3. Select the [[`message.bounced`|!`email.bounce`]] event and save.
      4. Click **Send test event** to confirm it works.

      Your endpoint needs to respond with a 2xx status within 10 seconds. Otherwise, Postwick retries up to 8 times over [[24|!72]] hours. To confirm that a request is genuine, compare the `Postwick-Signature` header with an HMAC-SHA256 of the raw body, computed with your signing secret.
    - |
      Open **Developers > Webhooks**, click **Add endpoint**, enter a public HTTPS URL and tick `message.bounced`. Postwick will then POST a JSON event to that URL when a message bounces.[[|? The payload includes the receiving server's SMTP error code.]] Return a 2xx within 10 seconds, and use the event id to filter out any duplicates. <~Let me know if you'd like help verifying signatures.~>
- app: support
  lang: en
  system: Docs chatbot for Bucketeer object storage. Give direct answers.
  prompt: What would it cost per month to store 500 GB?
  context:
    - |
      Pricing > Storage
      | Class | Per GB per month | Retrieval per GB | Minimum duration |
      |---|---|---|---|
      | Standard | $0.02 | none | none |
      | Cool | $0.01 | $0.01 | 30 days |
      | Archive | $0.002 | $0.03 | 180 days |
      New objects go into Standard unless you specify another class. Prices are the same in all regions and exclude tax. Usage is measured hourly and averaged over the month, so you pay only for what you actually store. There is no minimum monthly charge.
    - |
      Pricing > Data transfer and requests
      Uploads are free. The first 100 GB downloaded to the internet each month is free, and further downloads cost $0.05 per GB. Transfer to Bucketeer compute in the same region isn't charged. Write and list operations (PUT, POST, LIST) cost $0.004 per 1,000. Read operations (GET, HEAD) cost $0.0004 per 1,000. DELETE is free. Requests that fail with a 5xx error are never billed.
    - |
      Choosing a storage class
      Standard suits data that is read often, such as website assets and application uploads. Cool is designed for backups and other files you access less than once a month, and is just as fast to read. Archive is for long-term retention: objects must be restored before they can be read, which takes up to 12 hours. All classes keep copies in three separate facilities. If you delete an object before the minimum duration, you are charged for the remaining
    - |
      Lifecycle rules
      Use lifecycle rules to move objects to a cheaper class or delete them after a set number of days. Rules can apply to a whole bucket or to a prefix, and are evaluated once a day at around midnight UTC. Set them with `PUT /{bucket}?lifecycle` or in the bucket's Management tab. A bucket may have up to 100 rules. We suggest adding one that cleans up incomplete multipart uploads, since their parts take up billable space.
    - |
      Billing FAQ
      When am I charged? On the first of each month, for the previous month's usage. Can I set a budget? Yes: under Billing > Alerts, enter an amount and we'll email you at 50%, 90% and 100% of it. Alerts don't stop your service. Do you offer volume discounts? Customers storing more than 100 TB can ask about reserved capacity. What happens if a payment fails? You have 15 days to update your card before buckets become read-only.
    - |
      Limits
      Maximum object size: 5 TB. Maximum size of a single PUT: 5 GB; use multipart upload for anything larger. Buckets per account: 200, which can be raised on request. There is no limit on the number of objects in a bucket. Bucket names must be globally unique, 3 to 63 characters long, and contain only lowercase letters, digits and hyphens. Object keys can be up to 1,024 bytes of UTF-8.
    - |
      Versioning
      With versioning enabled, overwriting or deleting an object keeps the earlier version so that you can recover it. Every stored version is billed at the rate of its class. Versioning can be suspended but not switched off entirely once it has been turned on. List earlier versions with `GET /{bucket}?versions`, and restore one by copying it over the current object. Last reviewed 2025-04-08.
  answers:
    - |
      Storing 500 GB in the default Standard class costs **[[$10|!$5]] a month** before tax, at $0.02 per GB. Requests are billed separately, as are internet downloads beyond the first 100 GB each month.
    - |
      <~It depends on the storage class you choose:~>

      - **Standard:** $10 a month, best for frequently accessed data
      - **Cool:** $5 a month, plus $0.01 per GB retrieved, with a 30-day minimum
      - **Archive:** [[$1|!$0.10]] a month, plus $0.03 per GB retrieved, with a 180-day minimum

      Uploads are free, and internet downloads cost $0.05 per GB after the first 100 GB each month. These figures don't include tax or request charges.[[|? New accounts also get $25 of credit to start with.]]
