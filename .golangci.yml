version: "2"
run:
  build-tags: [soak]
linters:
  enable: [bodyclose, depguard, errorlint, gocritic, lll, misspell, nolintlint, revive, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
    rules:
      - {linters: [misspell], path: 'alerts/policy/wordings.go|stream/event/event_test.go'} # Other languages, and typos under test.
      - {linters: [lll], path: daemon/cmd/candor/, source: 'help:"'} # A struct tag can't be wrapped.
  settings:
    errcheck:
      exclude-functions: [(*github.com/google/renameio/v2.PendingFile).Cleanup]
    lll:
      line-length: 140
    misspell:
      ignore-rules: [fals, anual]
    depguard:
      rules:
        event:
          files: ["**/stream/event/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        stream:
          files: ["**/stream/**"]
          deny:
            - pkg: candor/model
            - pkg: candor/scoring
        client:
          files: ["**/stream/*.go", "!$test"]
          deny:
            - {pkg: github.com/nats-io/nats-server, desc: the client must not pull in the server}
        store:
          files: ["**/stream/store/*.go", "!$test"]
          deny:
            - {pkg: candor/stream/formats, desc: the store doesn't parse}
            - {pkg: candor/stream/assembly, desc: the store doesn't assemble}
        queue:
          files: ["**/stream/queue/*.go"]
          deny:
            - pkg: candor/stream/archive
            - pkg: candor/stream/assembly
            - pkg: candor/stream/drafts
        pipeline:
          files: ["**/daemon/pipeline/*.go", "**/daemon/web/*.go", "**/daemon/gateway/*.go", "**/daemon/config/*.go", "!$test"]
          list-mode: lax
          allow: [candor/daemon/guard$, candor/daemon/gateway$]
          deny:
            - {pkg: candor/daemon, desc: only package app joins the daemon's parts}
            - pkg: candor/stream/embedded
            - pkg: candor/systemd
        guard:
          files: ["**/daemon/guard/*.go", "!$test"]
          deny:
            - {pkg: candor/daemon, desc: the guard calls none of the daemon's other parts}
            - {pkg: candor/stream$, desc: the guard knows nothing of NATS}
            - {pkg: candor/stream/store, desc: the guard knows nothing of NATS}
            - {pkg: candor/stream/queue, desc: the guard knows nothing of NATS}
            - {pkg: github.com/nats-io, desc: the guard knows nothing of NATS}
            - {pkg: net/http, desc: the guard knows nothing of HTTP}
        serve:
          files: ["**/daemon/app/*.go"]
          deny:
            - {pkg: candor/daemon/soak, desc: the crashing scorer must not be reachable from serve}
            - pkg: candor/daemon/bench
            - pkg: candor/daemon/demo
        flags:
          files: ["$all", "!**/daemon/cmd/**"]
          deny:
            - {pkg: github.com/alecthomas/kong, desc: only the command parses flags}
        model:
          files: ["**/model/**"]
          deny:
            - pkg: candor/alerts
            - pkg: candor/daemon
            - pkg: candor/dashboards
            - pkg: candor/scoring
            - pkg: candor/stream
        infer:
          files: ["**/model/infer/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        gomlx:
          files: ["$all", "!**/model/**"]
          deny:
            - {pkg: github.com/gomlx, desc: only the packages under model/ use GoMLX}
        engine:
          files: ["**/scoring/**", "**/alerts/**", "**/dashboards/**", "!**/claimstest/**", "!$test"]
          list-mode: lax
          allow: [candor/model/infer, candor/model/tokenizer]
          deny:
            - {pkg: candor/model, desc: ask for a model through an interface}
        nats:
          files: ["**/scoring/**", "**/alerts/**"]
          deny:
            - pkg: github.com/nats-io
            - pkg: candor/stream$
            - pkg: candor/stream/drafts
            - pkg: candor/stream/erase
            - pkg: candor/stream/queue
            - pkg: candor/stream/store
        scoring:
          files: ["**/scoring/**", "!$test"]
          deny:
            - {pkg: candor/alerts, desc: the scorer is given its policy}
            - pkg: candor/daemon
            - pkg: candor/dashboards
        stages:
          files: ["**/scoring/*/**", "!**/scoring/calibrate/**", "!**/scoring/study/**", "!$test"]
          deny:
            - {pkg: candor/scoring$, desc: no step of the scoring path calls the scorer}
        exchange:
          files: ["**/scoring/exchange/*.go", "**/scoring/text/*.go", "**/scoring/vector/*.go", "!$test"]
          list-mode: lax
          allow: [candor/scoring/text]
          deny:
            - {pkg: candor/scoring, desc: reading comes first and imports no later step}
        studies:
          files: ["**/scoring/**", "**/alerts/**", "!**/study/**", "!$test"]
          deny:
            - {pkg: candor/scoring/study, desc: serving doesn't depend on a study}
            - {pkg: candor/alerts/study, desc: serving doesn't depend on a study}
        policy:
          files: ["**/alerts/policy/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, candor/stream/event, golang.org/x/text/language]
        alerts:
          files: ["**/alerts/**", "!$test"]
          deny:
            - pkg: candor/daemon
            - pkg: candor/dashboards
        prometheus:
          files: ["**/scoring/**"]
          deny:
            - pkg: github.com/prometheus
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [candor]
