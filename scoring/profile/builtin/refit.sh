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
  local size=$1 questions=$2 evouna=$3 ragtruth=$4 begin=$5
  first questions "$questions" > "$work/questions.jsonl"
  first evouna "$evouna" | with_samples > "$work/evouna.jsonl"
  first ragtruth "$ragtruth" > "$work/ragtruth.jsonl"
  first begin "$begin" > "$work/begin.jsonl"
  $candor calibrate --model "HuggingFaceTB/SmolLM2-$size-Instruct" --output "$out/SmolLM2-$size-Instruct.json" \
    --save-answers "$work/$size.jsonl" "$data/answerability.fit.jsonl.gz" "$work"/{questions,evouna,ragtruth,begin}.jsonl
}

# No public set has a generator's logprobs, so each model reads the other's answers. Those are mostly wrong,
# so the share of wrong answers is set to that of evouna, on which the other stand-in calibrations rest.
add_logprobs() {
  local size=$1 generator=$2 profile="$out/SmolLM2-$1-Instruct.json"
  sed -n 1,1200p "$work/$generator.jsonl" | jq -c --arg by "$generator" '.source = "answers by " + $by' > "$work/logprobs.jsonl"
  $candor calibrate --model "HuggingFaceTB/SmolLM2-$size-Instruct" --refit --profile "$profile" --output "$profile" \
    --prevalence 0.22 "$work/logprobs.jsonl"
}

fit 360M '$' '$' '$' 1200
fit 135M 3000 3600 1200 1200
fit 1.7B 1200 1500 420 700
add_logprobs 360M 135M
add_logprobs 135M 360M
