"""Serve a model's recorded replies to the judge's questions, as an OpenAI-compatible server on loopback.

    python3 daemon/bench/replay_judge.py 8099 daemon/bench/testdata/judge-replies.jsonl.gz

A reply is found by its question's evidence and answer. On another processor, a claim at the edge of the uncertain
band may join or leave a question: one that was never answered gets no verdict, and is logged.
"""

import gzip
import hashlib
import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def keys_of(message: str) -> tuple[str, list[str]]:
    """Return the key of a question's evidence and answer, and that of each claim."""
    question = json.loads(message)
    claims = [digest({**claim, "claim": 0}) for claim in question.pop("claims")]
    return digest(question), claims


def reply_to(message: str, recorded: dict[str, list[Any]]) -> str:
    about, claims = keys_of(message)
    by_claim = {}
    for row in recorded.get(about, []):
        if row["claims"] == claims:
            return str(row["reply"])
        by_claim.update({row["claims"][v["claim"] - 1]: v for v in json.loads(row["reply"])["verdicts"]})
    print("not a recorded question:", about, file=sys.stderr)
    verdicts = [{**by_claim[claim], "claim": i} for i, claim in enumerate(claims, 1) if claim in by_claim]
    return json.dumps({"verdicts": verdicts})


def main() -> None:
    recorded: dict[str, list[Any]] = {}
    for path in sys.argv[2:]:
        with gzip.open(path, "rt") as lines:
            for row in map(json.loads, lines):
                recorded.setdefault(row["about"], []).append(row)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            message = {"role": "assistant", "content": reply_to(request["messages"][-1]["content"], recorded)}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]}).encode())

        def log_message(self, *_: Any) -> None:
            pass

    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()


if __name__ == "__main__":
    main()
