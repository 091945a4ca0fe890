"""Labels the tutorial's model-written answers, whose ids say which are wrong, as you would on the review page."""

import json
import os
import time
from typing import Any
from urllib.request import Request, urlopen

ANSWERS = 54


def call(method: str, path: str, body: object = None) -> bytes:
    url = os.environ["CANDOR_URL"] + "/v1/results" + path
    headers = {"Authorization": "Bearer " + os.environ["OPERATOR_TOKEN"]}
    with urlopen(Request(url, json.dumps(body).encode() if body else None, headers, method=method)) as reply:
        return bytes(reply.read())


def samples(query: str = "") -> list[Any]:
    records = json.loads(call("GET", "?app=museum&limit=200" + query))["records"]
    return [record for record in records if record["result"]["id"].startswith(("right-", "wrong-"))]


while len(samples()) < ANSWERS:  # Some may still be in the queue.
    time.sleep(1)
drawn = samples("&sample=true")
for record in drawn:
    wrong = record["result"]["id"].startswith("wrong-")
    call("PUT", f"/{record['sequence']}/label", {"hallucinated": wrong, "sampled": True})
print("labelled", len(drawn))
