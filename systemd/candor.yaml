# Each flag of `candor serve` is a setting here, with underscores. `candor check-config` checks this file.
# `systemctl reload candor` applies changes to policy, apps, references and profile. All others take a restart.
data_dir: /var/lib/candor

nats_listen: 127.0.0.1:4222
web_listen_address: 127.0.0.1:9477
# Where people open the review page, if that is not the listen address. Alerts link to it.
#web_external_url: https://candor.example.com

# How long scored events are kept for the review page. 0s keeps none.
text_retention: 72h

# Candor's own small model, not the one that your app calls: a Hugging Face name or a folder.
# For a host with no network, see `candor download`. To use what `candor calibrate` wrote, add "profile: FILE".
model: HuggingFaceTB/SmolLM2-360M-Instruct

# The claim checker for English. base is three times as fast as large, and catches less.
checker: large

# These are downloaded by the first event that needs them. With none, such events are unchecked.
#multilingual_model: none
#image_model: none
#vision_model: none
#audio_model: none

# Documents that an app's answers are checked against when they come with no context.
#references:
#  support: help-articles

# The rules for all apps. docs/policies.md in the manual lists every field.
policy:
  # What to show in place of an answer that trips: observe, abstain, trim, flag or revise.
  action: trim
  # The provider that the gateway passes calls to.
  #upstream: https://api.openai.com/v1
  # A model to ask about uncertain claims. It is sent their text. Measure it first, with candor calibrate --judge.
  #judge: {model: gpt-4.1, key_env: JUDGE_KEY}
  # When a check fails or is late: withhold the answer, or show it.
  unchecked: withhold
  # The share of queued events to score, and how far behind one may fall before it is passed over.
  scored_share: 1
  max_lag: 5m

# An app changes any of those rules for itself. Put SUPPORT_KEY in /etc/candor/environment.
#apps:
#  support:
#    action: revise
#    upstream: {url: "https://api.anthropic.com", api: anthropic, key_env: SUPPORT_KEY}
#    abstention: I can't confirm that. Please ask our staff.
#    false_alarm_rate: 0.05
#    budget: 0.02
