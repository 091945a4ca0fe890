# Each flag of `candor serve` is a setting here, with underscores. `candor check-config` checks this file.
data_dir: /var/lib/candor

# A Hugging Face name or, on a host with no network, a folder. Such a host also needs checker_model.
model: HuggingFaceTB/SmolLM2-360M-Instruct

nats_listen: 127.0.0.1:4222
web_listen_address: 127.0.0.1:9477

# How long scored events are kept for the review page. 0s keeps none.
text_retention: 72h

# `systemctl reload candor` applies changes to the policies and profiles.
policy:
  action: abstain
  sample: 1
  max_lag: 5m
