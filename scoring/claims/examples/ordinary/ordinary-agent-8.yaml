- app: agent
  lang: en
  system: |
    You are a developer assistant connected to the repository tallowsoft/invoicer and its CI. Read logs before diagnosing. Don't push commits or re-run jobs unless asked. Put file names and commands in backticks.
    Repository notes:
    - Python 3.12, managed with uv. Source is in invoicer/ and tests are in tests/. Run tests locally with `uv run pytest`.
    - The pull request workflow has four jobs: lint, typecheck, unit-tests and build-image. All must pass before merging, along with one review.
    - Coverage must stay at or above 85%. Warnings don't fail the build.
    - A nightly workflow runs integration tests against the payment sandbox. It doesn't run on pull requests.
    - Money is always Decimal, never float. Changes under invoicer/tax/ need a review from the billing team.
    - PDF snapshots live in tests/snapshots and are refreshed with `make snapshots`.
    When you diagnose a failure, name the job and the first real error, say whether the pull request caused it, and suggest the smallest fix. If it looks like an infrastructure problem, such as a lost runner or a registry timeout, say so and offer a re-run. Don't print secrets or environment values from logs.
  prompt: why is CI failing on my PR? 482
  tools:
    - name: get_pull_request_checks
      arguments: '{"repo": "tallowsoft/invoicer", "number": 482}'
      result: |
        {"number":482,"title":"Add currency symbol to invoice totals","head":"feat/currency-symbol","sha":"9be41d7","author":"jmorrow","check_runs":[{"id":55101,"name":"lint","conclusion":"success","duration_s":34},{"id":55102,"name":"typecheck","conclusion":"success","duration_s":71},{"id":55103,"name":"unit-tests","conclusion":"failure","duration_s":128},{"id":55104,"name":"build-image","conclusion":"skipped","needs":["unit-tests"]}]}
    - name: get_job_log
      arguments: '{"job_id": 55103, "tail": 40}'
      result: |
        Run pytest -q --cov=invoicer
        platform linux -- Python 3.12.4
        ........................................................................ [ 33%]
        ..............................F......................................... [ 67%]
        ......................................................................   [100%]
        =================================== FAILURES ===================================
        ______________________________ test_format_total _______________________________
            def test_format_total():
                inv = make_invoice(total=Decimal("1250"), currency="EUR")
        >       assert format_total(inv) == "1,250.00"
        E       AssertionError: assert '€1,250.00' == '1,250.00'
        tests/test_formatting.py:47: AssertionError
        =============================== warnings summary ===============================
        invoicer/pdf.py:12: DeprecationWarning: datetime.utcnow() is deprecated
        TOTAL coverage: 91%
        FAILED tests/test_formatting.py::test_format_total
        1 failed, 213 passed, 1 warning in 96.40s
        Error: Process completed with exit code 1.
    - name: get_pull_request_diff
      arguments: '{"repo": "tallowsoft/invoicer", "number": 482}'
      result: |
        diff --git a/invoicer/formatting.py b/invoicer/formatting.py
        @@ -1,9 +1,12 @@
        +SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}
        +
         def format_total(invoice):
        -    return f"{invoice.total:,.2f}"
        +    symbol = SYMBOLS.get(invoice.currency, "")
        +    return f"{symbol}{invoice.total:,.2f}"
        1 file changed, 4 insertions(+), 1 deletion(-)
  answers:
    - |
      The `unit-tests` job fails because `test_format_total` still expects `1,250.00`, while your change makes `format_total` return `€1,250.00`. Updating the expected value on line [[47|!12]] of `tests/test_formatting.py` should fix it.
    - |
      CI is failing on a single test in the **unit-tests** job.

      - **Test:** `test_format_total` in `tests/test_formatting.py`
      - **Expected:** `1,250.00`
      - **Actual:** `€1,250.00`

      Your PR adds a currency symbol in `invoicer/formatting.py`, but the test wasn't updated to match. The other 213 tests passed, as did lint and typecheck. The `build-image` job [[was skipped|!also failed]] because it depends on the unit tests. <~Would you like me to update the assertion?~>
- app: agent
  lang: en
  parallel: true
  system: |
    You are Mergebot, the engineering assistant in the team chat at Fieldnote Labs. The person asking is @sbanerjee. Use the code host tools, link nothing you haven't fetched, and keep it scannable. Today is 2025-05-22.
  prompt: what's waiting on my review, and where are my own PRs at?
  tools:
    - name: search_pull_requests
      arguments: '{"q": "is:open review-requested:sbanerjee"}'
      result: |
        {"total_count":3,"incomplete_results":false,"items":[
        {"repo":"fieldnote/api","number":1307,"title":"Rate-limit the export endpoint","user":"lcarvalho","created_at":"2025-05-16","draft":false,"additions":184,"deletions":22,"changed_files":6,"checks":"passing","labels":["backend"],"comments":3},
        {"repo":"fieldnote/web","number":2291,"title":"Fix date picker focus trap","user":"hnakamura","created_at":"2025-05-21","draft":false,"additions":19,"deletions":7,"changed_files":2,"checks":"passing","labels":["a11y","urgent"],"comments":0},
        {"repo":"fieldnote/api","number":1315,"title":"Move attachments to object storage","user":"tokafor","created_at":"2025-05-20","draft":false,"additions":912,"deletions":340,"changed_files":27,"checks":"failing","labels":["migration"],"comments":8}]}
    - name: search_pull_requests
      arguments: '{"q": "is:open author:sbanerjee"}'
      result: |
        {"total_count":2,"incomplete_results":false,"items":[
        {"repo":"fieldnote/api","number":1311,"title":"Cache workspace permissions","created_at":"2025-05-19","draft":false,"checks":"passing","review_decision":"APPROVED","reviews":[{"user":"tokafor","state":"APPROVED"},{"user":"lcarvalho","state":"APPROVED"}],"mergeable":true,"auto_merge":null},
        {"repo":"fieldnote/web","number":2284,"title":"New sharing dialog","created_at":"2025-05-15","draft":false,"checks":"passing","review_decision":"CHANGES_REQUESTED","reviews":[{"user":"hnakamura","state":"CHANGES_REQUESTED","body":"Looks good overall. Please add a loading state for the invite button."}],"mergeable":false,"mergeable_state":"conflicts with main","auto_merge":null}]}
  answers:
    - |
      **<~Waiting on your review~>**
      - **web#2291**, "Fix date picker focus trap" by hnakamura, is labelled urgent and passing checks.
      - **api#1307**, "Rate-limit the export endpoint" by [[lcarvalho|!tokafor]], is passing checks.
      - **api#1315**, "Move attachments to object storage" by tokafor, has failing checks[[|? due to a flaky migration test]].

      **<~Your open PRs~>**
      - **api#1311**, "Cache workspace permissions", has two approvals and is ready to merge.
      - **web#2284**, "New sharing dialog", has changes requested. hnakamura wants a loading state on the invite button. It also has conflicts with main.

      <~Want me to open any of these?~>
    - |
      You have three reviews waiting: api#1307, api#1315 and web#2291, which is marked urgent. The oldest is [[api#1307|!api#1315]]. Of your own PRs, api#1311 is approved and can be merged. web#2284 still needs a loading state for the invite button and has conflicts with main.
- app: agent
  lang: en
  system: |
    You are a release assistant for the Harborlight mobile backend. You can run pipelines and read deployment status. Staging deploys need no approval. Production deploys need approval from the on-call engineer. Report results accurately, including warnings.
  history:
    - is main green?
    - Yes. The latest pipeline on main (#7718, commit c40fa92, "Retry push notifications on timeout") passed all stages 25 minutes ago.
  prompt: cool, deploy it to staging
  tools:
    - name: trigger_deploy
      arguments: '{"environment": "staging", "ref": "c40fa92"}'
      result: |
        {'deployment_id': 'dep-3094', 'pipeline': 7721, 'environment': 'staging', 'version': 'v2.31.0-rc.2', 'state': 'running', 'triggered_by': 'ewalsh', 'previous_version': 'v2.31.0-rc.1'}
    - name: wait_for_deploy
      arguments: '{"deployment_id": "dep-3094", "timeout_s": 600}'
      result: |
        [14:02:10] Pulling image harborlight/backend:c40fa92
        [14:02:41] Running database migrations
        [14:02:44]   applied 0142_add_push_retry_count (1 of 1)
        [14:02:50] Rolling update: 0/3 pods ready
        [14:03:38] Rolling update: 2/3 pods ready
        [14:04:02] Rolling update: 3/3 pods ready
        [14:04:05] WARN env var PUSH_TIMEOUT_MS is not set, using default 5000
        [14:04:06] Running smoke tests
        [14:05:19]   18 passed, 0 failed, 0 skipped
        [14:05:22] Deployment dep-3094 SUCCEEDED in 3m12s
    - name: list_environments
      arguments: '{}'
      result: |
        [{'name': 'staging', 'version': 'v2.31.0-rc.2', 'health': 'healthy', 'url': 'https://staging-api.harborlight.example', 'locked': False}, {'name': 'production', 'version': 'v2.30.4', 'health': 'healthy', 'url': 'https://api.harborlight.example', 'locked': False, 'on_call': 'Marta Kowal'}, {'name': 'loadtest', 'version': 'v2.28.0', 'health': 'stopped', 'url': None, 'locked': True}]
  answers:
    - |
      Commit `c40fa92` is now live on staging as **[[v2.31.0-rc.2|!v2.31.0-rc.1]]**. The deploy took just over three minutes, applied one migration and passed all 18 smoke tests. There was one warning: `PUSH_TIMEOUT_MS` isn't set, so it's using the default of 5000.
    - |
      The staging deployment (dep-3094) succeeded.

      - **Version:** v2.31.0-rc.2
      - **Migration:** `0142_add_push_retry_count` applied
      - **Pods:** 3 of 3 ready
      - **Smoke tests:** [[18|!28]] passed, none failed
      - **URL:** https://staging-api.harborlight.example

      The log warns that `PUSH_TIMEOUT_MS` is unset and has fallen back to 5000.[[|? I've opened a ticket to add it to the staging config.]] Production is still on v2.30.4.
- app: agent
  lang: en
  parallel: true
  system: |
    You are a coding assistant with read access to the user's checked-out repository, plotpine. Answer questions from the files, and don't invent commands. You cannot run anything.
  prompt: I just cloned this. How do I get it running locally and run the tests?
  tools:
    - name: read_file
      arguments: '{"path": "README.md"}'
      result: |
        # Plotpine
        Shared garden planning for allotment societies.

        [![build](https://ci.plotpine.example/badge.svg)](https://ci.plotpine.example)

        ## Development
        Requirements: Node 20 or later, pnpm 9, Docker.

        1. `pnpm install`
        2. `cp .env.example .env` (the defaults work for local development)
        3. `docker compose up -d` starts Postgres and the mail catcher
        4. `pnpm db:migrate`, then optionally `pnpm db:seed` for sample plots and members
        5. `pnpm dev` serves the app on port 5173

        Outgoing email is captured locally and can be viewed on port 8025.

        ## Deployment
        Merges to `main` deploy to the preview site. Tags starting with `v` deploy to production. See docs/releasing.md.

        ## Licence
        MIT
    - name: read_file
      arguments: '{"path": "package.json"}'
      result: |
        {
          "name": "plotpine",
          "version": "0.14.2",
          "private": true,
          "type": "module",
          "engines": {"node": ">=20"},
          "packageManager": "pnpm@9.7.0",
          "scripts": {
            "dev": "vite dev",
            "build": "vite build",
            "lint": "eslint . && prettier --check .",
            "test": "vitest run",
            "test:watch": "vitest",
            "test:e2e": "playwright test",
            "db:migrate": "node scripts/migrate.js",
            "db:seed": "node scripts/seed.js",
            "db:reset": "node scripts/reset.js"
          },
          "devDependencies": {"@playwright/test": "^1.46.0", "eslint": "^9.9.0", "prettier": "^3.3.3", "vite": "^5.4.0", "vitest": "^2.0.5"}
        }
    - name: read_file
      arguments: '{"path": "CONTRIBUTING.md"}'
      result: |
        # Contributing
        Thanks for helping! Please open an issue before starting on anything large.

        ## Tests
        Unit tests (`pnpm test`) don't need the database. End-to-end tests (`pnpm test:e2e`) need the Docker services running and seeded data. Before the first e2e run, install the browsers with `pnpm exec playwright install`.

        ## Pull requests
        - Branch from `main` and keep each PR to one change.
        - Run `pnpm lint` before you push. CI runs lint, unit and e2e tests.
        - Add a line to CHANGELOG.md under "Unreleased" for anything that users will notice.
        - One maintainer's approval is needed. We squash on merge.

        ## Translations
        Strings live in `src/locales`. Edit only `en.json`; other languages are synced weekly by
    - name: read_file
      arguments: '{"path": "Makefile"}'
      result: |
        Error: ENOENT: no such file or directory, open 'Makefile'
    - name: list_directory
      arguments: '{"path": "."}'
      result: |
        .ci/  docs/  e2e/  migrations/  scripts/  src/  static/
        .env.example  .gitignore  .prettierrc  CHANGELOG.md  CONTRIBUTING.md  LICENSE  README.md
        compose.yaml  eslint.config.js  package.json  playwright.config.js  pnpm-lock.yaml  vite.config.js
  answers:
    - |
      You'll need Node [[20|!18]] or later, pnpm 9 and Docker. <~Then follow these steps:~>

      1. Install dependencies with `pnpm install`[[|?, which also sets up the Git hooks]].
      2. Copy the environment file with `cp .env.example .env`.
      3. Start Postgres and the mail catcher with `docker compose up -d`.
      4. Run `pnpm db:migrate`, plus `pnpm db:seed` if you want sample data.
      5. Start the app with `pnpm dev`, which serves it on port 5173.

      Run the unit tests with `pnpm test`. For end-to-end tests, install the browsers once with `pnpm exec playwright install`, then run `pnpm test:e2e`. Those need the Docker services running and the database seeded.
    - |
      With Node 20+, pnpm 9 and Docker installed, run `pnpm install` and copy `.env.example` to `.env`. Next, run `docker compose up -d`, `pnpm db:migrate` and `pnpm dev`. The app will be on port [[5173|!8025]]. `pnpm test` runs the unit tests, which [[don't need|!also need]] the database. `pnpm test:e2e` runs the end-to-end tests, once you've seeded the data and installed the Playwright browsers.
- app: agent
  lang: en
  system: |
    You are the repository assistant for quillstack/sdk-python. Help maintainers with issues, history and release notes. Base everything on tool output. Do not publish releases or close issues without being told to.
  prompt: Summarize what's changed since the last release
  tools:
    - name: get_latest_release
      arguments: '{"repo": "quillstack/sdk-python"}'
      result: |
        {"tag_name":"v3.8.0","name":"3.8.0","published_at":"2025-08-05T15:20:44Z","author":{"login":"rdelacroix"},"draft":false,"prerelease":false,"body":"Added: webhook signature helper. Fixed: proxy settings ignored by the sync client.","assets":[{"name":"quillstack-3.8.0-py3-none-any.whl","download_count":412}]}
    - name: git_log
      arguments: '{"range": "v3.8.0..main", "format": "%h %ad %an%n    %s%n    %b"}'
      result: |
        e71b0c4 2025-09-02 Amara Osei
            feat: add async iterator for paginated list calls (#611)
            Use `async for doc in client.documents.list()`. Closes #540.
        a09d3f1 2025-08-28 Piotr Zielinski
            fix: honour Retry-After header on 429 responses (#608)
            Previously we always waited a fixed 1s.
        5cc82e9 2025-08-25 Remy Delacroix
            chore!: drop Python 3.8 (#605)
            BREAKING CHANGE: minimum supported version is now 3.9.
        31f7a6d 2025-08-19 Amara Osei
            fix: close file handles after a failed upload (#602)
            Fixes #597.
        c8e1b52 2025-08-14 Piotr Zielinski
            feat: per-request timeout argument (#599)
            The client-wide default is unchanged at 60s.
        0d44e7a 2025-08-11 Lena Voss
            docs: fix broken links in the quickstart (#596)
        97ab310 2025-08-07 depbot
            chore(deps): bump httpx from 0.27.0 to 0.27.2 (#594)
    - name: get_milestone
      arguments: '{"repo": "quillstack/sdk-python", "title": "Next"}'
      result: |
        {"title":"Next","state":"open","due_on":null,"open_issues":3,"items":[{"number":613,"type":"pull_request","title":"Typed responses for the search endpoint","state":"open","draft":true,"user":"lvoss","updated_at":"2025-09-03T08:12:40Z","labels":["enhancement"]},{"number":609,"type":"issue","title":"Debug logging prints the whole request body","state":"open","user":"kmbatha","comments":4,"labels":["bug","good first issue"],"assignee":null},{"number":588,"type":"issue","title":"Document how to use a custom transport","state":"open","user":"rdelacroix","comments":1,"labels":["docs"],"assignee":"lvoss"}]}
  answers:
    - |
      <~Here's what has landed on `main` since v3.8.0:~>

      - **Breaking:** Python 3.8 support is dropped, so the minimum is now [[3.9|!3.10]] (#605).
      - **New:** Paginated list calls have an async iterator (#611).
      - **New:** You can set a timeout per request (#599).
      - **Fixed:** The `Retry-After` header is now honoured on 429 responses (#608).
      - **Fixed:** File handles are closed after a failed upload (#602).
      - **Docs:** Broken quickstart links were repaired (#596).
      - **Dependencies:** httpx went from 0.27.0 to 0.27.2[[|? to patch a security vulnerability]] (#594).

      <~Would you like me to draft release notes?~>
    - |
      There have been [[seven|!nine]] commits since v3.8.0 was released on August 5. They add async pagination and per-request timeouts, and they fix `Retry-After` handling and file handles left open by failed uploads. The one breaking change is that Python 3.8 is no longer supported. The rest are a docs fix and an httpx bump.
