#!/bin/sh
curl --silent --show-error --fail-with-body "${CANDOR_URL:-http://127.0.0.1:9477}/v1/check" \
  --header "Authorization: Bearer $CANDOR_TOKEN" \
  --header "Content-Type: application/json" \
  --data '{"prompt": "When does it open?", "context": ["The museum opens at 9."],
           "response": "It opens at 11.", "deadline_ms": 10000}'
