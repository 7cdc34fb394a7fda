"""Answer an OpenAI Agents tool approval through Sayso.

With `sayso serve` running: pip install openai-agents && python examples/openai_agents_approval.py
"""

import asyncio
import json

from agents import Agent, RunConfig, Runner, function_tool
from agents.testing import ScriptedModel, assistant_message, function_call

from sayso import AsyncClient, NotApproved

# Scripted, so that this runs without an account. Put a model's name here.
model = ScriptedModel(
    [
        [function_call("refund", {"order": "A-1042", "euros": 250}, call_id="call_1")],
        [assistant_message("That is all I can do for order A-1042.")],
    ]
)


@function_tool(needs_approval=True)
def refund(order: str, euros: int) -> str:
    """Refund an order."""
    return f"Refunded {euros} euros on {order}"


async def main() -> None:
    agent = Agent(name="support", model=model, tools=[refund])
    sayso = AsyncClient(agent_name=agent.name)
    config = RunConfig(tracing_disabled=True)

    result = await Runner.run(agent, "Refund order A-1042.", run_config=config)
    while result.interruptions:
        state = result.to_state()
        for call in result.interruptions:
            # The action ties the signed decision to this tool call and to no other.
            tool = {"name": call.name, "arguments": json.loads(call.arguments)}
            wake = await sayso.ask(f"Allow {call.name}?", tool=tool, action=call.call_id)
            if wake.approved:
                state.approve(call)
            else:
                state.reject(call, rejection_message=str(NotApproved(wake)))
        result = await Runner.run(agent, state, run_config=config)

    for item in result.new_items:
        if item.type == "tool_call_output_item":
            print(f"The model was told: {item.output}")
    print(result.final_output)


asyncio.run(main())
