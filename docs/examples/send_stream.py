import os

import requests
from openai import OpenAI
from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming

candor = requests.Session()
candor.headers["Authorization"] = "Bearer " + os.environ["PRODUCER_TOKEN"]
url = os.environ["CANDOR_URL"] + "/v1/events/streamed"

request: CompletionCreateParamsStreaming = {
    "model": "gpt-4o",
    "stream": True,
    "messages": [{"role": "user", "content": "Context: The museum opens at 9.\n\nQuestion: When does it open?"}],
}
with OpenAI().chat.completions.create(**request) as stream:
    for seq, chunk in enumerate(stream):
        reply = candor.post(url, json={"seq": seq, "delta": chunk.model_dump(), "request": None if seq else request})
        reply.raise_for_status()
        if reply.json().get("interim", {}).get("tripped"):
            candor.post(url, json={"seq": seq + 1, "id": chunk.id, "final": True}).raise_for_status()
            print("stopped early")
            break
