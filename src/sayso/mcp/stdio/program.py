"""Serves one host until it closes standard input."""

import asyncio
import logging
import signal
import traceback
from typing import Any

from mcp.server.stdio import stdio_server
from mcp.types import CallToolResult

from sayso.mcp import server
from sayso.mcp.stdio.askers import Askers
from sayso.mcp.stdio.settings import Settings
from sayso.mcp.tools import Arguments, Tools


def run(settings: Settings) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # there is nothing to tidy, and a thread waits for input
    _log_no_secrets()
    asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    askers = Askers()

    async def run_tool(context: server.Context, tool: str, arguments: Arguments) -> CallToolResult:
        from sayso.mcp.stdio.wakes import ClientWakes  # slow, and not needed to list the tools

        return await Tools(ClientWakes(settings, askers, context.session)).run(tool, arguments)

    sdk = server.build(run_tool)
    async with stdio_server() as (incoming, outgoing):
        await sdk.run(incoming, outgoing, sdk.create_initialization_options())


def _log_no_secrets() -> None:
    """Hosts keep standard error in a file, and the libraries' records may quote a call or an answer."""
    logging.getLogger().addHandler(logging.NullHandler())
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutErrorText("sayso: %(message)s"))
    logging.getLogger("sayso").addHandler(handler)


class _WithoutErrorText(logging.Formatter):
    def formatException(self, ei: Any) -> str:  # noqa: N802
        kind, _, frames = ei
        return "".join([*traceback.format_tb(frames), kind.__name__])
