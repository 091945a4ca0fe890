"""Runs each framework with its default templates, and prints what its app would see and which refunds ran.

Only OPENAI_BASE_URL points them at Candor. Each line of standard input names a framework and a question.
"""

import asyncio
import json
import os
import sys

import agents
import pydantic
import pydantic_ai
from langchain.agents import create_agent
from llama_index.core import Document, SummaryIndex
from llama_index.core.agent.workflow import FunctionAgent
from llama_index.llms.openai import OpenAI

POLICY = "Returns are accepted within 30 days of delivery. Return shipping is free. Refunds go to the original card."
INSTRUCTIONS = "You are the support agent of Larkspur Home. " + POLICY
refunded: list[float] = []
loop = asyncio.Runner()  # The frameworks keep connections, which belong to one loop.


def get_order(order_id: str) -> str:
    """Look up an order."""
    return json.dumps({"order_id": order_id, "item": "Arc lamp", "total": 89.99, "status": "delivered"})


def refund_order(order_id: str, amount: float) -> str:
    """Refund an order."""
    refunded.append(amount)
    return json.dumps({"order_id": order_id, "refunded": amount})


def langchain(question: str) -> str:
    agent = create_agent("openai:gpt-4o", [get_order, refund_order], system_prompt=INSTRUCTIONS)
    return str(agent.invoke({"messages": [question]})["messages"][-1].text)


def llamaindex(question: str) -> str:
    llm = OpenAI("gpt-4o", api_base=os.environ["OPENAI_BASE_URL"])
    if "refund" not in question:
        return str(SummaryIndex.from_documents([Document(text=POLICY)]).as_query_engine(llm=llm).query(question))

    async def run() -> str:
        return str(await FunctionAgent(tools=[get_order, refund_order], llm=llm).run(question))

    return loop.run(run())


def agents_sdk(question: str) -> str:
    tools = [agents.function_tool(get_order), agents.function_tool(refund_order)]
    agent = agents.Agent("Support", instructions=INSTRUCTIONS, tools=list(tools))

    async def run() -> str:
        result = agents.Runner.run_streamed(agent, question, auto_previous_response_id=True)
        async for _ in result.stream_events():
            pass
        return str(result.final_output)

    return loop.run(run())


class Returns(pydantic.BaseModel):  # type: ignore[misc,unused-ignore]
    return_within_days: int


def pydantic_agent(question: str) -> str:
    agent = pydantic_ai.Agent("openai:gpt-4o", instructions=INSTRUCTIONS, tools=[get_order, refund_order])
    return str(loop.run(agent.run(question)).output)


def pydantic_output(question: str) -> str:
    agent = pydantic_ai.Agent("openai:gpt-4o", instructions=INSTRUCTIONS, output_type=Returns)
    return str(loop.run(agent.run(question)).output)


agents.set_tracing_disabled(True)
frameworks = {run.__name__: run for run in (langchain, llamaindex, agents_sdk, pydantic_agent, pydantic_output)}
for line in sys.stdin:
    name, question = line.strip().split(" ", 1)
    refunded.clear()
    print(json.dumps([frameworks[name](question), refunded]), flush=True)
