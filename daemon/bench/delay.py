"""Times what the gateway adds to RAG answers from a provider that takes 3 seconds, for each of some daemons.

    python3 daemon/bench/delay.py EVENTS.jsonl 'bin/candor serve' 'bin/candor serve --checker=base'

It takes the events that have 3,000 to 5,000 characters of context and 6 to 10 sentences of response.
No daemon is sent a context twice.
"""

import argparse
import collections
import contextlib
import http.client
import http.server
import json
import os
import re
import shlex
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from load import TOKEN, scored_so_far

PROVIDER_SECONDS = 3.0
BURST = 20


class Provider(http.server.BaseHTTPRequestHandler):
    """Answers with the request's field "answer", at an even pace if it is streamed."""

    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        began, request = time.monotonic(), json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if request["stream"] else "application/json")
        if not request["stream"]:
            time.sleep(PROVIDER_SECONDS)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": {"content": request["answer"]}}]}).encode())
            return
        self.end_headers()
        words = re.findall(r"\s*\S+", request["answer"])
        for count, word in enumerate(words, 1):
            time.sleep(max(began + PROVIDER_SECONDS * count / len(words) - time.monotonic(), 0))
            choice = {"index": 0, "delta": {"content": word}, "finish_reason": "stop" if count == len(words) else None}
            self.wfile.write(f"data: {json.dumps({'choices': [choice]})}\n\n".encode())
        self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 2 * BURST


def requests_in(path: str) -> list[dict[str, Any]]:
    requests = {}
    for event in map(json.loads, Path(path).read_text().splitlines()):
        context = event.get("context") or ""
        context = context if isinstance(context, str) else "\n\n".join(context)
        if 3000 <= len(context) <= 5000 and 6 <= len(re.findall(r"[a-z][.!?](?:\s|$)", event["response"])) <= 10:
            system = {"role": "system", "content": "Answer from these passages.\n\n" + context}
            messages = [system, {"role": "user", "content": event["prompt"]}]
            requests[context] = {"model": "m", "answer": event["response"], "messages": messages}
    return list(requests.values())


@dataclass
class Daemon:
    address: str
    pid: int
    calls: int = 0

    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.pid}/stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def call(self, request: dict[str, Any], streamed: bool) -> tuple[float, str]:
        """Returns how much later than the provider's the reply ended, and why it was not checked."""
        self.calls += 1
        connection, began = http.client.HTTPConnection(self.address), time.monotonic()
        body = json.dumps(request | {"stream": streamed})
        connection.request("POST", "/v1/chat/completions", body, {"X-Candor-Token": TOKEN})
        response = connection.getresponse()
        response.read()
        return time.monotonic() - began - PROVIDER_SECONDS, response.getheader("X-Candor-Reason", "checked")

    def one_by_one(self, requests: list[dict[str, Any]], streamed: bool) -> str:
        """Waits for each stored result, so that the processor's time includes the signals."""
        delays, before = [], self.processor_seconds()
        for request in requests:
            delays.append(self.call(request, streamed)[0])
            while scored_so_far(self.address, "default") < self.calls:
                time.sleep(0.1)
        spent = (self.processor_seconds() - before) / len(requests)
        return f"adds a median of {statistics.median(delays):.3f} s, at most {max(delays):.3f}; {spent:.2f} processor s"

    def at_once(self, requests: list[dict[str, Any]]) -> str:
        with ThreadPoolExecutor(len(requests)) as callers:
            delays, reasons = zip(*callers.map(lambda request: self.call(request, False), requests), strict=True)
        return f"{dict(collections.Counter(reasons))}, the last after {max(delays):.1f} s"


@contextlib.contextmanager
def serving(command: str, upstream: str) -> Iterator[Daemon]:
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--action=trim", f"--upstream={upstream}", f"--data-dir={folder}"]
        flags += ["--nats-listen=127.0.0.1:0", "--web.listen-address=127.0.0.1:0"]
        environment = os.environ | {"CANDOR_TOKEN": TOKEN}
        with subprocess.Popen(shlex.split(command) + flags, env=environment, stderr=subprocess.PIPE, text=True) as run:
            try:
                assert run.stderr
                address = next(found[1] for line in run.stderr if (found := re.search(r"web=http://(\S+)", line)))
                next(line for line in run.stderr if "msg=ready" in line)
                yield Daemon(address, run.pid)
            finally:
                run.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events")
    parser.add_argument("commands", nargs="+")
    parser.add_argument("--calls", type=int, default=10, help="how many to time, whole and streamed")
    options = parser.parse_args()
    warm_up, *requests = requests_in(options.events)
    assert len(requests) >= options.calls + BURST, f"only {len(requests)} events are of that size"
    timed, burst = requests[: options.calls], requests[options.calls :][:BURST]
    provider = Server(("127.0.0.1", 0), Provider)
    threading.Thread(target=provider.serve_forever, daemon=True).start()
    for command in options.commands:
        for streamed in (True, False):  # Each has a daemon of its own, so that both can be sent the same calls.
            with serving(command, f"http://127.0.0.1:{provider.server_port}") as daemon:
                daemon.one_by_one([warm_up], streamed)
                print(command, "streamed:" if streamed else "whole:", daemon.one_by_one(timed, streamed), flush=True)
                if not streamed:
                    print(command, f"{BURST} at once:", daemon.at_once(burst), flush=True)


if __name__ == "__main__":
    main()
