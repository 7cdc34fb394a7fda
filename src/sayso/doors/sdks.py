"""Process-wide settings of the MCP and A2A SDKs, made when either is loaded."""

import logging

from sse_starlette.sse import AppStatus


def configure() -> None:
    # Below these levels they log whole requests and replies: unscrubbed questions and secret answers.
    logging.getLogger("a2a").setLevel(logging.ERROR)
    logging.getLogger("mcp").setLevel(logging.WARNING)
    logging.getLogger("sse_starlette").setLevel(logging.WARNING)
    # On SIGTERM it would cut each stream before the relay has released its waiter with the open wake.
    AppStatus.disable_automatic_graceful_drain()  # type: ignore[no-untyped-call]
