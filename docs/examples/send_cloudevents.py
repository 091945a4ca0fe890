import asyncio
import os

import nats
import requests
from cloudevents.core.bindings.http import to_binary_event, to_structured_event
from cloudevents.core.v1.event import CloudEvent


def generation(event_id: str) -> CloudEvent:
    return CloudEvent(
        {"id": event_id, "type": "generation", "source": "museum", "datacontenttype": "application/json"},
        {"prompt": "When does it open?", "context": "The museum opens at 9.", "response": "It opens at 11."},
    )


structured = to_structured_event(generation("structured"))
requests.post(
    os.environ["CANDOR_URL"] + "/v1/events/cloudevents",
    data=structured.body,
    headers={**structured.headers, "Authorization": "Bearer " + os.environ["PRODUCER_TOKEN"]},
).raise_for_status()


async def send() -> None:
    binary = to_binary_event(generation("binary event"))
    connection = await nats.connect(os.environ["NATS_URL"], token=os.environ["PRODUCER_TOKEN"])
    await connection.jetstream().publish("candor.events.cloudevents", binary.body, headers=binary.headers)
    await connection.close()


asyncio.run(send())
