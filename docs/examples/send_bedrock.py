import os

import boto3
import requests

request = {
    "modelId": "bedrock-model",
    "messages": [{"role": "user", "content": [
        {"document": {"name": "hours", "format": "txt", "source": {"text": "The museum opens at 9."}}},
        {"text": "When does it open?"},
    ]}],
}
response = boto3.client("bedrock-runtime").converse(**request)

requests.post(
    os.environ["CANDOR_URL"] + "/v1/events/bedrock",
    json={"request": request, "response": response},
    headers={"Authorization": "Bearer " + os.environ["PRODUCER_TOKEN"]},
).raise_for_status()
