#!/usr/bin/env bash
# Tunes the built-in claim checkers on the examples and on the data sets in $1. docs/accuracy.md says what those are.
set -euo pipefail
data=$1
candor=bin/candor
out=$(dirname "$0")
examples=$out/../examples
english=MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
multilingual=MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7

# bump and expertqa are left out, to measure the checker on sets that it has never seen.
sets=("$data"/{apps,ragtruth,summedits,quintd,q2,wice}.fit.jsonl.gz)

# The second pass takes less of the long documents, whose labels are the noisiest.
$candor tune --checker-model $english --learning-rate 8e-4 -o "$out/english.json" "${sets[@]}" "$examples"/*.yaml
$candor tune --from "$out/english.json" --learning-rate 6e-4 --file-tokens 150000 -o "$out/english.json" "${sets[@]}" "$examples"/*.yaml

$candor tune --checker-model $english --epochs 0 -o "$out/untuned.json" "$data"/{apps,q2,wice}.fit.jsonl.gz "$examples"/*.yaml

$candor tune --checker-model $multilingual --multilingual --learning-rate 7e-4 -o "$out/multilingual.json" \
  "$data/apps.fit.jsonl.gz" "$examples"/{languages,assistant}-*.yaml
