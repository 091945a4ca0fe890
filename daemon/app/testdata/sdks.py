"""Asks the gateway through each SDK's own helpers, which fail on a malformed stream, and prints what an app would see.

Each line of standard input is a case: the app, the answer for the mock provider to give, and any "json" or "tools".
"""

import json
import os
import sys
from typing import Any

from anthropic import Anthropic
from openai import OpenAI

SCHEMA = {"type": "object", "properties": {}, "additionalProperties": False}
Seen = dict[str, Any]


def chat(client: OpenAI, case: Seen, streamed: bool) -> Seen:
    request: Seen = {"model": "gpt-4o", "messages": [{"role": "user", "content": case["answer"]}]}
    if case.get("json"):
        request["response_format"] = {"type": "json_object"}
    if case.get("tools"):
        request["tools"] = [{"type": "function", "function": {"name": "hours", "parameters": SCHEMA}}]
    message: Any
    if streamed:
        with client.chat.completions.stream(**request) as stream:
            message = stream.get_final_completion().choices[0].message
    else:
        message = client.chat.completions.create(**request).choices[0].message
    calls = [json.loads(call.function.arguments) for call in message.tool_calls or []]
    return {"text": message.content or "", "refused": bool(message.refusal), "calls": calls}


def responses(client: OpenAI, case: Seen, streamed: bool) -> Seen:
    request: Seen = {"model": "gpt-4o", "input": case["answer"]}
    if case.get("json"):
        request["text"] = {"format": {"type": "json_object"}}
    if case.get("tools"):
        request["tools"] = [{"type": "function", "name": "hours", "parameters": SCHEMA, "strict": False}]
    response: Any
    if streamed:
        with client.responses.stream(**request) as stream:
            deltas = "".join(event.delta for event in stream if event.type == "response.output_text.delta")
            response = stream.get_final_response()
        assert deltas == response.output_text, (deltas, response.output_text)
    else:
        response = client.responses.create(**request)
    refused = any(part.type == "refusal" and part.refusal for part in response.output[0].content)
    calls = [json.loads(item.arguments) for item in response.output[1:]]
    return {"text": response.output_text, "refused": refused, "calls": calls}


def messages(client: Anthropic, case: Seen, streamed: bool) -> Seen:
    request: Seen = {"model": "claude", "max_tokens": 99, "messages": [{"role": "user", "content": case["answer"]}]}
    if case.get("json"):
        request["output_config"] = {"format": {"type": "json_schema", "schema": SCHEMA}}
    if case.get("tools"):
        request["tools"] = [{"name": "hours", "input_schema": SCHEMA}]
    message: Any
    if streamed:
        with client.messages.stream(**request) as stream:
            message = stream.get_final_message()
    else:
        message = client.messages.create(**request)
    texts = [block.text for block in message.content if block.type == "text"]
    assert all(texts), "the API would refuse an empty block in the next turn"
    calls = [block.input for block in message.content if block.type == "tool_use"]
    return {"text": "".join(texts), "refused": message.stop_reason == "refusal", "calls": calls}


url, token = os.environ["CANDOR_URL"], os.environ["PRODUCER_TOKEN"]
openai, anthropic = OpenAI(api_key="provider-key"), Anthropic(api_key="provider-key")
for line in sys.stdin:
    case = json.loads(line)
    by_header = openai.with_options(
        base_url=url + "/v1", default_headers={"X-Candor-Token": token, "X-Candor-App": case["app"]}
    )
    by_url = anthropic.with_options(base_url=f"{url}/token/{token}/app/{case['app']}")
    seen = {}
    for streamed in (False, True):
        seen[f"chat, streamed: {streamed}"] = chat(by_header, case, streamed)
        seen[f"responses, streamed: {streamed}"] = responses(by_header, case, streamed)
        seen[f"messages, streamed: {streamed}"] = messages(by_url, case, streamed)
    print(json.dumps(seen))
