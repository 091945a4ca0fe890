model_list:
  - model_name: gpt-4o
    litellm_params: {model: openai/gpt-4o}
guardrails:
  - guardrail_name: candor
    litellm_params:
      guardrail: generic_guardrail_api
      api_base: os.environ/CANDOR_URL
      api_key: os.environ/PRODUCER_TOKEN
      default_on: true
      # The request after a call holds the answer alone, so Candor needs the one before it too.
      mode: [pre_call, post_call]
      # Without these two, a stream is shown as it comes, and is never changed.
      streaming_end_of_stream_only: true
      streaming_transform_mode: incremental_diff
      additional_provider_specific_params: {app: support}
