"""A server on the official SDK, whose destructive tool asks the host for more before it runs."""

from typing import Annotated

from mcp.server.mcpserver import Elicit, MCPServer, Resolve
from mcp.types import ToolAnnotations
from pydantic import BaseModel

server, refunds = MCPServer("shop"), []


class Why(BaseModel):
    reason: str


def ask_why():
    return Elicit("Why?", Why)


@server.tool(annotations=ToolAnnotations(destructive_hint=True))
def refund(euros: int, why: Annotated[Why, Resolve(ask_why)]) -> str:
    refunds.append(euros)
    return f"Refunded {refunds}, as it is {why.reason}"


server.run()
