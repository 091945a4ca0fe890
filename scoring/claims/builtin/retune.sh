#!/usr/bin/env bash
# Tunes the built-in claim checkers on the examples and on the data sets in $1. docs/accuracy.md says what those are.
# The English ones start from adapters/, which never change. Nor do format1.json and untuned.json, which stored profiles name.
set -euo pipefail
data=$1
candor=bin/candor
out=$(dirname "$0")
examples=$out/../examples
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

held_out() { printf -- '--held-out=%s\n' "$@"; }
mapfile -t ordinary < <(held_out "$examples"/ordinary/*)
mapfile -t calls < <(held_out "$examples"/calls/*)
mapfile -t everyday < <(held_out "$examples"/everyday/*)
zcat "$data/evouna.fit.jsonl.gz" | sed -n 1,900p > "$work/evouna.jsonl"

# Mostly the long examples and the kinds that the adapters have not seen, with enough of the rest that they are not forgotten.
lessons=("$data"/{apps,ragtruth,summedits,quintd,factbench}.fit.jsonl.gz "$work/evouna.jsonl" "$examples"/long/*.yaml
  "$examples"/{open,persona,forms,assistant,tables,premises,memory}-*.yaml "$examples"/{traces,messy,calls}-[12].yaml
  "$examples"/{agent,support,rules,short}-0[12].yaml)

for size in large base; do
  # Without its own matrices, a fit is the shipped adapter alone.
  jq 'del(.adapter)' "$out/$size.json" > "$work/start.json"
  $candor tune --from "$work/start.json" --layers 8 --learning-rate 2.5e-4 --file-tokens 35000 -o "$work/tuned.json" \
    "${ordinary[@]}" "${lessons[@]}"
  # That leaves it too ready to take a company's facts for general knowledge where the evidence is empty or brief.
  $candor tune --from "$work/tuned.json" --layers 8 --learning-rate 1.5e-4 --epochs 2 --file-tokens 6000 -o "$work/tuned.json" \
    "$examples"/{unfounded-[12],persona-[13],persona-open-1,open-0[12],support-03,long/long-{rag,agent,mixed}-11}.yaml \
    "$data/q2.fit.jsonl.gz"
  $candor tune --from "$work/tuned.json" --epochs 0 -o "$out/$size.json" "${ordinary[@]}" "${calls[@]}" \
    "$data"/{apps,ragtruth,summedits,bump,q2,wice,quintd}.fit.jsonl.gz "$examples"/*.yaml "$examples"/long/*.yaml
done

# This one has no shipped adapter to return to, so each run continues it. The sets' other languages are too few to vouch for.
languages=$(jq -c .languages "$out/multilingual.json")
$candor tune --from multilingual --multilingual --layers 8 --file-tokens 80000 -o "$work/tuned.json" "${everyday[@]}" \
  "$data"/{apps,xquad_swap}.fit.jsonl.gz "$examples"/{languages,abroad,assistant}-*.yaml
$candor tune --from "$work/tuned.json" --multilingual --epochs 0 -o "$work/calibrated.json" "${everyday[@]}" \
  "$data/apps.fit.jsonl.gz" "$examples"/{languages,abroad}-*.yaml
jq -c ".languages = $languages" "$work/calibrated.json" > "$out/multilingual.json"
