"""OpenAI Agents: `Sayso` runs an agent and answers the interruptions of tools with `needs_approval`."""

from sayso.adapters import needs

with needs("openai-agents"):
    from sayso.adapters.openai_agents.runs import Sayso, ask_human

__all__ = ["Sayso", "ask_human"]
