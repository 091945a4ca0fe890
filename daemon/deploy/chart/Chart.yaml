apiVersion: v2
name: candor
description: Workers that check LLM answers for hallucination, on an outside NATS
# `make chart` sets both versions.
version: 0.0.0
appVersion: ""
# For the sleep before a pod stops.
kubeVersion: ">=1.30.0-0"
