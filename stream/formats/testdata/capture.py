"""Writes NAME.jsonl: what a real SDK sends or returns for the same few calls to a mock provider.

Usage: python capture.py NAME. The mock's answers are model-written. The files were made with
boto3 1.45, google-genai 3.12, langfuse 5.4, litellm 1.115, ollama 0.6, openinference-instrumentation-openai 0.1.81,
opentelemetry-instrumentation-genai-openai 1.3b0 and, for capture.mjs, ai 5.0.
"""

import asyncio
import base64
import gzip
import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from google.protobuf.json_format import MessageToDict
from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

QUESTION, FACT, ANSWER = "When does it open?", "The museum opens at 9.", "It opens at 11."
CALL = {"id": "c1", "type": "function", "function": {"name": "hours", "arguments": "{}"}}
ASKED: Any = [{"role": "user", "content": QUESTION}]
CHAT: Any = [*ASKED, {"role": "assistant", "content": None, "tool_calls": [CALL]},
             {"role": "tool", "tool_call_id": "c1", "content": FACT}]
SEARCH = {"type": "file_search_call", "id": "f", "status": "completed", "queries": ["hours"],
          "results": [{"file_id": "f1", "text": FACT}]}
REPLIES: dict[str, Any] = {
    "completions": {"id": "r", "object": "chat.completion", "created": 1, "model": "m", "choices": [
        {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": ANSWER}}]},
    "responses": {"id": "r", "object": "response", "created_at": 1, "model": "m", "status": "completed", "output": [
        SEARCH, {"type": "message", "id": "m", "role": "assistant", "status": "completed",
                 "content": [{"type": "output_text", "annotations": [], "text": ANSWER}]}]},
    "embeddings": {"object": "list", "model": "m", "data": [{"object": "embedding", "index": 0, "embedding": [0.5]}]},
    "m:generateContent": {"responseId": "r", "modelVersion": "m", "candidates": [{"finishReason": "STOP", "content": {
        "role": "model", "parts": [{"text": "Let me see.", "thought": True}, {"text": ANSWER}]}}]},
    "converse": {"stopReason": "end_turn", "output": {"message": {"role": "assistant", "content": [
        {"reasoningContent": {"reasoningText": {"text": "Let me see."}}}, {"text": ANSWER}]}}},
    "chat": {"model": "m", "done": True,
             "message": {"role": "assistant", "thinking": "Let me see.", "content": ANSWER}},
    "generate": {"model": "m", "done": True, "response": ANSWER, "context": [1, 2]},
}
captured: list[Any] = []


def as_json(export: bytes) -> Any:
    """Returns an OTLP export in JSON, whose ids are in hex."""
    request = ExportTraceServiceRequest()
    request.ParseFromString(export)
    found = MessageToDict(request, use_integers_for_enums=True)
    for span in [s for r in found["resourceSpans"] for scope in r["scopeSpans"] for s in scope["spans"]]:
        for field in span.keys() & {"traceId", "spanId", "parentSpanId"}:
            span[field] = base64.b64decode(span[field]).hex()
    return found


class Mock(BaseHTTPRequestHandler):
    """Is both the provider and the collector."""

    def read_body(self) -> bytes:
        if "Content-Length" in self.headers:
            return self.rfile.read(int(self.headers["Content-Length"]))
        body = b""
        while size := int(self.rfile.readline(), 16):  # Node sends chunks.
            body += self.rfile.read(size + 2)[:-2]
        return body

    def do_POST(self) -> None:
        body = self.read_body()
        if self.headers["Content-Encoding"] == "gzip":
            body = gzip.decompress(body)
        route = self.path.rsplit("/", 1)[1]
        if route == "traces":
            captured.append(json.loads(body) if body.startswith(b"{") else as_json(body))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(REPLIES.get(route, {})).encode())


server = ThreadingHTTPServer(("127.0.0.1", 0), Mock)
URL = f"http://127.0.0.1:{server.server_port}"
os.environ.update(OPENAI_BASE_URL=URL, OPENAI_API_KEY="none", OTEL_SERVICE_NAME="shop", OTEL_EXPORTER_OTLP_ENDPOINT=URL)


def exporting() -> TracerProvider:
    provider = TracerProvider()
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    trace.set_tracer_provider(provider)
    return provider


def call_openai() -> None:
    import openai

    client = openai.OpenAI()
    client.chat.completions.create(model="m", messages=CHAT, temperature=0.5)
    client.responses.create(model="m", input=QUESTION)
    client.embeddings.create(model="m", input=QUESTION)


def opentelemetry() -> None:
    os.environ["OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"] = "span_only"
    from opentelemetry.instrumentation.genai.openai import OpenAIInstrumentor

    provider = exporting()
    OpenAIInstrumentor().instrument()
    call_openai()
    provider.force_flush()


def openinference() -> None:
    import openai
    from openinference.instrumentation import get_retriever_attributes
    from openinference.instrumentation.openai import OpenAIInstrumentor

    provider = exporting()
    OpenAIInstrumentor().instrument()
    call_openai()
    tracer = provider.get_tracer("shop")
    with tracer.start_as_current_span("answer"):
        found = get_retriever_attributes(documents=[{"id": "1", "content": FACT}])
        tracer.start_span("search", attributes={"openinference.span.kind": "RETRIEVER", **found}).end()
        openai.OpenAI().chat.completions.create(model="m", messages=ASKED)
    provider.force_flush()


def langfuse() -> None:
    from langfuse import Langfuse
    from langfuse.openai import openai

    client = Langfuse(public_key="none", secret_key="none", base_url=URL)
    call_openai()
    with client.start_as_current_observation(name="answer"):
        client.start_observation(name="search", as_type="retriever", output=[FACT]).end()
        openai.OpenAI().chat.completions.create(model="m", messages=ASKED)
    client.flush()


def litellm() -> None:
    os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
    import litellm

    async def call() -> None:
        await litellm.acompletion(model="openai/m", messages=CHAT, temperature=0.5)
        await litellm.aresponses(model="openai/m", input=QUESTION)
        await litellm.aembedding(model="openai/m", input=[QUESTION])
        await asyncio.sleep(3)  # Its callbacks run in the background.

    provider = exporting()
    litellm.callbacks = ["otel"]
    asyncio.run(call())
    provider.force_flush()


def vercel() -> None:
    subprocess.run(["node", Path(__file__).with_name("capture.mjs")], check=True)


def gemini() -> None:
    from google import genai

    client = genai.Client(api_key="none", http_options={"base_url": URL})
    request: Any = {"model": "m", "config": {"temperature": 0.5}, "contents": [
        {"role": "user", "parts": [{"text": QUESTION}]},
        {"role": "model", "parts": [{"function_call": {"name": "hours", "args": {}}}]},
        {"role": "user", "parts": [{"function_response": {"name": "hours", "response": {"result": FACT}}}]}]}
    response = client.models.generate_content(**request)
    response.sdk_http_response = None
    for by_alias in False, True:
        captured.append({"request": request, "response": response.model_dump(mode="json", by_alias=by_alias)})


def bedrock() -> None:
    import boto3

    client = boto3.client("bedrock-runtime", "us-east-1", endpoint_url=URL,
                          aws_access_key_id="none", aws_secret_access_key="none")
    request = {"modelId": "m", "inferenceConfig": {"temperature": 0.5}, "messages": [
        {"role": "user", "content": [{"text": QUESTION}, {"cachePoint": {"type": "default"}}]},
        {"role": "assistant", "content": [{"toolUse": {"toolUseId": "c1", "name": "hours", "input": {}}}]},
        {"role": "user", "content": [{"toolResult": {"toolUseId": "c1", "content": [{"text": FACT}]}}]}]}
    captured.append({"request": request, "response": client.converse(**request)})


def ollama() -> None:
    import ollama

    client = ollama.Client(URL)
    chat: Any = {"model": "m", "options": {"temperature": 0.5}, "messages": [
        *ASKED, {"role": "assistant", "tool_calls": [{"function": {"name": "hours", "arguments": {}}}]}, CHAT[2]]}
    captured.append({"request": chat, "response": client.chat(**chat).model_dump(mode="json")})
    prompt: Any = {"model": "m", "system": FACT, "prompt": QUESTION}
    captured.append({"request": prompt, "response": client.generate(**prompt).model_dump(mode="json")})


threading.Thread(target=server.serve_forever, daemon=True).start()
name = sys.argv[1]
globals()[name]()
Path(__file__).with_name(name + ".jsonl").write_text("".join(json.dumps(body) + "\n" for body in captured))
