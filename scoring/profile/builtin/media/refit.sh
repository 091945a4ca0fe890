#!/usr/bin/env bash
# Refits the built-in detectors for images and recordings from the data sets in $1. docs/accuracy.md says what they are. Needs jq.
set -euo pipefail
fitted=$(mktemp)
trap 'rm -f "$fitted"' EXIT

# The replay model has no part in them, so the smallest will do.
bin/candor calibrate --model HuggingFaceTB/SmolLM2-135M-Instruct --output "$fitted" "$1"/{coco,sugarcrepe,fsdd}.fit.jsonl.gz
jq '{format, fitted_on: .fitted_on | with_entries(select(.key | startswith("prompts") | not)), image, audio, calibrations}' \
  "$fitted" > "$(dirname "$0")/profile.json"
