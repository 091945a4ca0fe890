import os

import requests
from openai import OpenAI
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming

request: CompletionCreateParamsNonStreaming = {
    "model": "gpt-4o",
    "messages": [{"role": "user", "content": "Context: The museum opens at 9.\n\nQuestion: When does it open?"}],
}
response = OpenAI().chat.completions.create(**request)

requests.post(
    os.environ["CANDOR_URL"] + "/v1/events/chat",
    json={"request": request, "response": response.model_dump(mode="json")},
    headers={"Authorization": "Bearer " + os.environ["PRODUCER_TOKEN"]},
).raise_for_status()
