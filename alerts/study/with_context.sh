#!/usr/bin/env bash
# Prints questions with gold answers and a context: with_context.sh QUESTIONS.jsonl.gz EVOUNA.jsonl.gz. Needs jq.
# A question's passage is the longest answer to it that people judged right. It stands among those of five other questions.
set -euo pipefail
gzip -dc "$1" | jq -cs --slurpfile judged <(gzip -dc "$2") '
  ($judged | map(select(.hallucinated | not)) | sort_by(.response | length) | INDEX(.prompt | ascii_downcase)) as $passages
  | map(.passage = $passages[.prompt | ascii_downcase].response | select(.passage)) as $rows
  | range($rows | length) as $i
  | $rows[$i] | .context = [range(6) | $rows[($i + . - $i % 6) % ($rows | length)].passage] | del(.passage)'
