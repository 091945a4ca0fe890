import asyncio
import os

import litellm
from litellm.integrations.generic_api.generic_api_callback import GenericAPILogger

os.environ["GENERIC_LOGGER_ENDPOINT"] = os.environ["CANDOR_URL"] + "/v1/events/litellm"
os.environ["GENERIC_LOGGER_HEADERS"] = "Authorization=Bearer " + os.environ["PRODUCER_TOKEN"]


async def main() -> None:
    litellm.callbacks = [GenericAPILogger()]
    question = "Context: The museum opens at 9.\n\nQuestion: When does it open?"
    await litellm.acompletion(model="openai/gpt-4o", messages=[{"role": "user", "content": question}])
    await litellm.aresponses(model="openai/gpt-4o", input=question)
    await asyncio.sleep(7)  # LiteLLM sends its batch every 5 seconds.


asyncio.run(main())
