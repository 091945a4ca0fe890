#!/usr/bin/env bash
# Refits the built-in profiles from the data sets in $1. docs/accuracy.md says what they are. Needs jq.
set -euo pipefail
data=$1
candor=bin/candor
out=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The first rows of a set are a fair sample of it.
first() { gzip -dc "$data/$1.fit.jsonl.gz" | sed -n "1,$2p"; }

# The other models' answers to a question play the part of its samples.
with_samples() { jq -cs 'group_by(.group)[] | . as $all | .[] | .id as $id | .samples = [$all[] | select(.id != $id).response]'; }

fit() {
  local size=$1 questions=$2 evouna=$3
  first questions "$questions" > "$work/questions.jsonl"
  first evouna "$evouna" | with_samples > "$work/evouna.jsonl"
  $candor calibrate --model "HuggingFaceTB/SmolLM2-$size-Instruct" --output "$work/profile.json" \
    "$data/answerability.fit.jsonl.gz" "$work"/{questions,evouna}.jsonl
  # These rows are no app's traffic, so the calibrations apply only to answers of their kind.
  jq --indent 1 'del(.calibrations[].covers)' "$work/profile.json" > "$out/SmolLM2-$size-Instruct.json"
}

fit 360M '$' '$'
fit 135M 3000 3600
fit 1.7B 1200 1500
