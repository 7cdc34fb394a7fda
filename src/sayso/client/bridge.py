"""`python -m sayso.client.bridge URL TOKEN_FILE`: the server's MCP tools over stdio.

A coding agent whose settings are in git starts this, so that those settings need not hold the token.
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client, MCPError, types
from mcp.client.streamable_http import streamable_http_client
from mcp.server import lowlevel
from mcp.server.context import ServerRequestContext
from mcp.server.stdio import stdio_server

from sayso.client import config
from sayso.client.errors import BadConfig

_TIMEOUT = 10  # seconds, for anything but the reply to a call, which may wait for a person


class Bridge:
    def __init__(self, url: str, token_file: Path) -> None:
        self._url, self._token_file = url, token_file

    async def serve(self) -> None:
        instructions = None
        with suppress(MCPError, TimeoutError):  # listing the tools fails too, and the agent shows why
            async with asyncio.timeout(_TIMEOUT), self._connect() as client:
                instructions = client.instructions
        server: lowlevel.Server[Any] = lowlevel.Server(
            "sayso",
            title="Sayso",
            version=version("sayso"),
            instructions=instructions,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
        )
        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())

    async def _list_tools(self, *_: object) -> types.ListToolsResult:
        async with self._connect() as client:
            return types.ListToolsResult(tools=(await client.list_tools()).tools)

    async def _call_tool(
        self, context: ServerRequestContext[Any, Any], params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        call = types.CallToolRequestParams(name=params.name, arguments=params.arguments)
        # `call_tool` would fetch the tool's schema afterwards, and lose the answer if that failed.
        async with self._connect() as client:
            return await client.session.send_request(
                types.CallToolRequest(params=call),
                types.CallToolResult,
                progress_callback=context.session.report_progress,
            )

    @asynccontextmanager
    async def _connect(self) -> AsyncIterator[Client]:
        """Each request has its own connection, so the bridge outlives a restart and a change of token."""
        try:
            connection = config.Connection(self._url, config.token_in(self._token_file))
            http = httpx2.AsyncClient(
                headers=connection.headers,
                timeout=httpx2.Timeout(_TIMEOUT, read=None),
                trust_env=not connection.is_local,  # a proxy would connect to its own machine
            )
            async with http, Client(streamable_http_client(self._url, http_client=http)) as client:
                yield client
        except Exception as error:
            cause: BaseException = error
            while isinstance(cause, BaseExceptionGroup):
                cause = cause.exceptions[0]
            detail = str(cause) if isinstance(cause, MCPError | BadConfig) else type(cause).__name__
            message = f"The call to Sayso at {self._url} failed: {detail}"
            raise MCPError(types.INTERNAL_ERROR, message) from None


if __name__ == "__main__":
    asyncio.run(Bridge(sys.argv[1], Path(sys.argv[2])).serve())
