"""Asks the gateway through each SDK's own helpers, which fail on a malformed stream, and prints what an app would see.

Each line of standard input is a case: the app, the answer for the mock provider to give, and any "json".
"""

import json
import os
import sys
from typing import Any

from anthropic import Anthropic
from openai import AzureOpenAI, OpenAI

SCHEMA = {"type": "object", "properties": {}, "additionalProperties": False}
Seen = dict[str, Any]


def chat(client: OpenAI, case: Seen, streamed: bool) -> Seen:
    request: Seen = {"model": "gpt-4o", "messages": [{"role": "user", "content": case["answer"]}]}
    if case.get("json"):
        request["response_format"] = {"type": "json_object"}
    choice: Any
    if streamed:
        with client.chat.completions.stream(**request) as stream:
            choice = stream.get_final_completion().choices[0]
    else:
        choice = client.chat.completions.create(**request).choices[0]
    calls = [json.loads(call.function.arguments) for call in choice.message.tool_calls or []]
    assert (choice.finish_reason == "tool_calls") == bool(calls)
    return {"text": choice.message.content or "", "refused": bool(choice.message.refusal), "calls": calls}


def responses(client: OpenAI, case: Seen, streamed: bool) -> Seen:
    request: Seen = {"model": "gpt-4o", "input": case["answer"]}
    if case.get("json"):
        request["text"] = {"format": {"type": "json_object"}}
    response: Any
    if streamed:
        with client.responses.stream(**request) as stream:
            deltas = "".join(event.delta for event in stream if event.type == "response.output_text.delta")
            response = stream.get_final_response()
        assert deltas == response.output_text, (deltas, response.output_text)
    else:
        response = client.responses.create(**request)
    said = [item.content for item in response.output if item.type == "message"]
    refused = any(part.type == "refusal" and part.refusal for parts in said for part in parts)
    calls = [json.loads(item.arguments) for item in response.output if item.type == "function_call"]
    assert calls or all(item.type != "reasoning" for item in response.output), "the API would refuse the next turn"
    texts = ["".join(part.text for part in parts if part.type == "output_text") for parts in said]
    assert not texts or texts[-1] or refused, "frameworks show only the last message"
    return {"text": "\n\n".join(filter(None, texts)), "refused": refused, "calls": calls}


def messages(client: Anthropic, case: Seen, streamed: bool) -> Seen:
    request: Seen = {"model": "claude", "max_tokens": 99, "messages": [{"role": "user", "content": case["answer"]}]}
    if case.get("json"):
        request["output_config"] = {"format": {"type": "json_schema", "schema": SCHEMA}}
    message: Any
    if streamed:
        with client.messages.stream(**request) as stream:
            message = stream.get_final_message()
    else:
        message = client.messages.create(**request)
    texts = [block.text for block in message.content if block.type == "text"]
    assert all(texts), "the API would refuse an empty block in the next turn"
    calls = [block.input for block in message.content if block.type == "tool_use"]
    assert (message.stop_reason == "tool_use") == bool(calls)
    assert message.stop_reason != "end_turn" or message.content[-1].type == "text", "thinking follows the answer"
    text = "".join(block.text if block.type == "text" else "\n\n" for block in message.content).strip()
    return {"text": text, "refused": message.stop_reason == "refusal", "calls": calls}


url, token = os.environ["CANDOR_URL"], os.environ["PRODUCER_TOKEN"]
openai, anthropic = OpenAI(api_key="provider-key"), Anthropic(api_key="provider-key")
for line in sys.stdin:
    case = json.loads(line)
    by_header = openai.with_options(
        base_url=url + "/v1", default_headers={"X-Candor-Token": token, "X-Candor-App": case["app"]}
    )
    root = f"{url}/token/{token}/app/{case['app']}"
    by_url = anthropic.with_options(base_url=root)
    azure_endpoint = AzureOpenAI(api_key="provider-key", api_version="2025-04-01-preview", azure_endpoint=root)
    azure_base = AzureOpenAI(api_key="provider-key", api_version="2025-04-01-preview", base_url=root + "/v1")
    seen = {"azure_endpoint": responses(azure_endpoint, case, False), "azure's base_url": chat(azure_base, case, False)}
    for streamed in (False, True):
        seen[f"chat, streamed: {streamed}"] = chat(by_header, case, streamed)
        seen[f"azure, streamed: {streamed}"] = chat(azure_endpoint, case, streamed)
        seen[f"responses, streamed: {streamed}"] = responses(by_header, case, streamed)
        seen[f"messages, streamed: {streamed}"] = messages(by_url, case, streamed)
    print(json.dumps(seen))
