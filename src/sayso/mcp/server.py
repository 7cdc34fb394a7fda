"""The catalogue as a server of the official SDK, for either transport."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from mcp import MCPError, types
from mcp.server import lowlevel
from mcp.server.context import ServerRequestContext

from sayso import __version__
from sayso.mcp.catalogue import INSTRUCTIONS, TOOLS
from sayso.mcp.tools import Arguments

_log = logging.getLogger(__name__)

Context = ServerRequestContext[Any, Any]
RunTool = Callable[[Context, str, Arguments], Awaitable[types.CallToolResult]]
Result = TypeVar("Result")


def build(run_tool: RunTool) -> lowlevel.Server[Any]:
    """`run_tool` is given only the names in the catalogue."""

    async def call_tool(context: Context, params: types.CallToolRequestParams) -> types.CallToolResult:
        if params.name not in TOOLS:
            raise MCPError(types.INVALID_PARAMS, f"Unknown tool. The tools are {', '.join(TOOLS)}.")
        try:
            return await run_tool(context, params.name, params.arguments or {})
        except Exception:  # the SDK would send its text
            _log.exception("An MCP call failed")
            raise MCPError(types.INTERNAL_ERROR, "Sayso failed. Its log says why.") from None

    return lowlevel.Server(
        "sayso",
        title="Sayso",
        version=__version__,
        instructions=INSTRUCTIONS,
        get_tool_input_schema=lambda name: TOOLS[name].input_schema if name in TOOLS else None,
        on_list_tools=_always(types.ListToolsResult(tools=list(TOOLS.values()))),
        on_call_tool=call_tool,
        # MCP's conformance suite asks for these whatever a server says that it has.
        on_list_prompts=_always(types.ListPromptsResult(prompts=[])),
        on_list_resources=_always(types.ListResourcesResult(resources=[])),
        on_list_resource_templates=_always(types.ListResourceTemplatesResult(resource_templates=[])),
    )


def _always(result: Result) -> Callable[..., Awaitable[Result]]:
    async def handler(*_: object) -> Result:
        return result

    return handler
