# Fails a build whose answers trip too often. It assumes a runner with `candor` installed,
# and a script of yours that answers fixed questions and prints one event, with an id, on each line.
name: answers
on:
  pull_request:
  push:
    branches: [main]
jobs:
  score:
    runs-on: self-hosted
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache/restore@v4
        with:
          path: main-results.jsonl
          key: results-${{ github.sha }}
          restore-keys: results-
      - run: ./answer-questions > answers.jsonl
      - name: score
        run: |
          if [ -s main-results.jsonl ]; then set -- --compare main-results.jsonl; fi
          candor score --max-trip-rate 0.1 "$@" answers.jsonl > results.jsonl
          mv results.jsonl main-results.jsonl
      - if: github.ref == 'refs/heads/main'
        uses: actions/cache/save@v4
        with:
          path: main-results.jsonl
          key: results-${{ github.sha }}
