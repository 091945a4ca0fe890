import asyncio
import json
import os

import nats
from anthropic import Anthropic
from anthropic.types.message_create_params import MessageCreateParamsNonStreaming

request: MessageCreateParamsNonStreaming = {
    "model": "claude-model",
    "max_tokens": 100,
    "messages": [{"role": "user", "content": [
        {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": "The museum opens at 9."}},
        {"type": "text", "text": "When does it open?"},
    ]}],
}
response = Anthropic().messages.create(**request)


async def send() -> None:
    connection = await nats.connect(os.environ["NATS_URL"], token=os.environ["PRODUCER_TOKEN"])
    pair = {"request": request, "response": response.model_dump(mode="json")}
    await connection.jetstream().publish("candor.events.anthropic", json.dumps(pair).encode())
    await connection.close()


asyncio.run(send())
