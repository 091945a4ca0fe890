model_list:
  - model_name: gpt-4o
    litellm_params: {model: openai/gpt-4o}
  - model_name: claude
    litellm_params: {model: anthropic/claude-sonnet-4-5}
guardrails:
  - guardrail_name: candor
    litellm_params:
      guardrail: generic_guardrail_api
      api_base: os.environ/CANDOR_URL
      api_key: os.environ/PRODUCER_TOKEN
      default_on: true
      # The request after a call holds the answer alone, so Candor needs the one before it too.
      mode: [pre_call, post_call]
      # This attaches each verdict to the span that called LiteLLM.
      extra_headers: [traceparent]
      additional_provider_specific_params: {app: support}
# As a pipeline, the guardrail is sent each stream once, and can change it, on all three APIs. Otherwise a stream is shown unchanged.
policies:
  candor:
    guardrails: {add: [candor]}
    pipeline: {mode: post_call, steps: [{guardrail: candor, on_pass: allow, on_fail: block}]}
policy_attachments:
  - {policy: candor, scope: "*"}
