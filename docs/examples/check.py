import json
import os
from urllib.request import Request, urlopen

event = {"prompt": "When does it open?", "context": ["The museum opens at 9."], "response": "It opens at 11."}
url = os.environ.get("CANDOR_URL", "http://127.0.0.1:9477") + "/v1/check"
headers = {"Authorization": "Bearer " + os.environ["CANDOR_TOKEN"], "Content-Type": "application/json"}
with urlopen(Request(url, json.dumps(event | {"deadline_ms": 10000}).encode(), headers), timeout=11) as reply:
    check = json.load(reply)
print(check["status"], check["tripped"], check["text"])
