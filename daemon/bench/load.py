"""Times a daemon's inline checks under load, and what its gateway adds to a call.

    python3 daemon/bench/load.py bin/candor EVENTS.jsonl

No event is sent twice, so that no cache helps. The file needs about a thousand.
"""

import argparse
import collections
import http.client
import http.server
import json
import os
import random
import re
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

TOKEN = "load"
UPSTREAM_SECONDS = 0.1


class Upstream(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        time.sleep(UPSTREAM_SECONDS)
        reply = json.dumps({"id": str(time.time()), "choices": [{"message": {"content": "It opens at 9."}}]}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, format: str, *args: Any) -> None:
        pass


def post(connection: http.client.HTTPConnection, path: str, body: str) -> tuple[Any, float]:
    began = time.monotonic()
    connection.request("POST", path, body.encode(), {"X-Candor-Token": TOKEN})
    return json.load(connection.getresponse()), time.monotonic() - began


def scored_so_far(address: str, app: str) -> int:
    connection = http.client.HTTPConnection(address)
    connection.request("GET", "/metrics")
    pattern = rf'candor_results_total{{app="{app}",.*}} (\d+)'
    return sum(map(int, re.findall(pattern, connection.getresponse().read().decode())))


def check(address: str, event: str) -> tuple[str, float]:
    reply, seconds = post(http.client.HTTPConnection(address), "/v1/check", event)
    return reply["reason"] if reply.get("reason") in ("overloaded", "deadline_missed") else "checked", seconds


def capacity(address: str, events: Iterator[str], count: int) -> float:
    """Returns checks a second with four callers, which keep the model busy and are not refused."""
    began = time.monotonic()
    with ThreadPoolExecutor(4) as callers:
        outcomes = list(callers.map(lambda event: check(address, event)[0], [next(events) for _ in range(count)]))
    return outcomes.count("checked") / (time.monotonic() - began)


def overload(address: str, events: Iterator[str], full_rate: float, seconds: float, queued: int) -> None:
    for _ in range(queued):
        event = json.loads(next(events)) | {"app": "queued"}
        post(http.client.HTTPConnection(address), "/v1/events", json.dumps(event))
    arrivals, began = random.Random(1), time.monotonic()
    with ThreadPoolExecutor(256) as callers:
        pending = []
        while time.monotonic() - began < seconds:
            pending.append(callers.submit(check, address, next(events)))
            time.sleep(arrivals.expovariate(2 * full_rate))
        from_queue = scored_so_far(address, "queued")
    elapsed, times = time.monotonic() - began, collections.defaultdict(list)
    for outcome, took in (call.result() for call in pending):
        times[outcome].append(took)
    share = len(times["checked"]) / elapsed / full_rate
    print(f"at twice that, with {queued} queued: {share:.0%} of capacity checked, {from_queue} queued events scored")
    for outcome, all_times in times.items():
        print(f"  {outcome}: {len(all_times)}, median {statistics.median(all_times):.3f} s")


def gateway_overhead(address: str, upstream: str, events: Iterator[str]) -> None:
    connections = [http.client.HTTPConnection(upstream), http.client.HTTPConnection(address)]
    times: list[list[float]] = [[], []]
    for _ in range(50):
        request = json.dumps({"model": "m", "messages": [{"role": "user", "content": next(events)}]})
        for connection, taken in zip(connections, times, strict=True):
            taken.append(post(connection, "/v1/chat/completions", request)[1])
    direct, through = map(statistics.median, times)
    print(f"the gateway adds {1000 * (through - direct):.1f} ms to a call of {1000 * direct:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("events")
    parser.add_argument("--seconds", type=float, default=45)
    options = parser.parse_args()
    with open(options.events) as file:
        lines = file.readlines()
    events = iter(random.Random(1).sample(lines, len(lines)))
    mock = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Upstream)
    threading.Thread(target=mock.serve_forever, daemon=True).start()
    upstream = f"127.0.0.1:{mock.server_port}"
    with tempfile.TemporaryDirectory() as folder:
        command = [options.binary, "serve", "--action=observe", f"--upstream=http://{upstream}", f"--data-dir={folder}"]
        command += ["--nats-listen=127.0.0.1:0", "--web.listen-address=127.0.0.1:0", "--multilingual-model=none"]
        environment = os.environ | {"CANDOR_TOKEN": TOKEN}
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as daemon:
            try:
                assert daemon.stderr
                address = next(found[1] for line in daemon.stderr if (found := re.search(r"web=http://(\S+)", line)))
                next(line for line in daemon.stderr if "msg=ready" in line)
                capacity(address, events, 8)
                full_rate = capacity(address, events, 100)
                print(f"capacity: {full_rate:.2f} checks a second")
                overload(address, events, full_rate, options.seconds, 0)
                overload(address, events, full_rate, options.seconds, 60)
                gateway_overhead(address, upstream, events)  # The model is still busy with the queue.
            finally:
                daemon.terminate()


if __name__ == "__main__":
    main()
