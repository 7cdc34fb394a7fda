"""LangGraph: `Sayso` runs a graph and answers its interrupts, which the other names here raise."""

from sayso.adapters import needs

with needs("langgraph"):
    from sayso.adapters.langgraph.questions import ask, ask_human
    from sayso.adapters.langgraph.runs import Sayso
    from sayso.adapters.langgraph.tool_node import ApprovalNode

__all__ = ["ApprovalNode", "Sayso", "ask", "ask_human"]
