import os

import requests
from openai import OpenAI
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming

request: ResponseCreateParamsNonStreaming = {
    "model": "gpt-4o",
    "input": [
        {"role": "user", "content": "When does it open?"},
        {"type": "function_call", "call_id": "c1", "name": "hours", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "c1", "output": "The museum opens at 9."},
    ],
}
response = OpenAI().responses.create(**request)

requests.post(
    os.environ["CANDOR_URL"] + "/v1/events/responses",
    json={"request": request, "response": response.model_dump(mode="json")},
    headers={"Authorization": "Bearer " + os.environ["PRODUCER_TOKEN"]},
).raise_for_status()
