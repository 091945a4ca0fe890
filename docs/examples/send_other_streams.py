import os
import uuid
from collections.abc import Iterable
from typing import Any

import requests
from anthropic import Anthropic
from openai import OpenAI

candor = requests.Session()
candor.headers["Authorization"] = "Bearer " + os.environ["PRODUCER_TOKEN"]
url = os.environ["CANDOR_URL"] + "/v1/events/other-streams"


def relay(request: dict[str, Any], stream: Iterable[Any]) -> None:
    """Sends each chunk as it comes."""
    response_id = str(uuid.uuid4())
    for seq, chunk in enumerate(stream):
        piece = {"id": response_id, "seq": seq, "delta": chunk.model_dump(mode="json")}
        candor.post(url, json=piece | {"request": None if seq else request}).raise_for_status()


def collect(request: dict[str, Any], stream: Iterable[Any]) -> None:
    """Sends all the chunks once the stream has ended."""
    chunks = [chunk.model_dump(mode="json") for chunk in stream]
    candor.post(url, json={"id": str(uuid.uuid4()), "request": request, "response": chunks}).raise_for_status()


question = [{"role": "user", "content": "Context: The museum opens at 9.\n\nQuestion: When does it open?"}]
to_anthropic: dict[str, Any] = {"model": "claude-model", "max_tokens": 100, "messages": question}
to_openai: dict[str, Any] = {"model": "gpt-4o", "input": question}
for send in relay, collect:
    send(to_anthropic, Anthropic().messages.create(**to_anthropic, stream=True))
    send(to_openai, OpenAI().responses.create(**to_openai, stream=True))
    # The SDKs' helpers add events of their own.
    with Anthropic().messages.stream(**to_anthropic) as messages:
        send(to_anthropic, messages)
    with OpenAI().responses.stream(**to_openai) as responses:
        send(to_openai, responses)
