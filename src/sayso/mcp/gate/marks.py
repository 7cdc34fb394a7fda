"""Which of the server's tools it marks as destructive.

The gate lists them itself, as a host may call a tool from a list that it kept from an earlier run.
"""

import asyncio
import secrets
import time
from contextlib import suppress
from math import inf

from sayso.mcp.gate.messages import META, Call, Message, part, title_in, to_line
from sayso.mcp.gate.pipe import Pipe

_LIST_TIMEOUT = 30  # seconds, for all its pages


class Marks:
    def __init__(self, server: Pipe) -> None:
        self.server_name = ""  # what it calls itself
        self.destructive: dict[str, bool] | None = None  # by tool; None if the server gave no list
        self._server, self._fresh_until = server, -inf
        self._pages: dict[str, asyncio.Future[Message]] = {}

    def knows(self, call: Call) -> bool:
        return time.monotonic() < self._fresh_until and call.name in (self.destructive or ())

    def forget(self) -> None:
        self._fresh_until = -inf

    async def learn(self, call: Call) -> None:
        """List the tools, in the revision that this call uses."""
        self.destructive, self._fresh_until = None, inf  # if this is cancelled, nothing is known
        with suppress(TimeoutError, LookupError, TypeError):
            async with asyncio.timeout(_LIST_TIMEOUT):
                self.destructive = await self._list({"_meta": call.envelope} if call.envelope else {})

    def takes(self, message: Message) -> bool:
        """Note what a message from the server says. True if it is a reply to the gate itself."""
        result = part(message, "result")
        info = result.get("serverInfo") or part(result, "_meta").get(f"{META}serverInfo")
        self.server_name = self.server_name or title_in(info)
        if message.get("method") == "notifications/tools/list_changed":
            self.forget()
        if "method" in message or (page := self._pages.pop(str(message.get("id")), None)) is None:
            return False
        if not page.done():  # it may have timed out
            page.set_result(result)
        return True

    async def _list(self, params: Message) -> dict[str, bool]:
        found: dict[str, bool] = {}
        while True:
            page = await self._page(params)
            for tool in page["tools"]:
                is_marked = part(tool, "annotations").get("destructiveHint") is True
                found[tool["name"]] = is_marked or found.get(tool["name"], False)
            # From 2026-07-28 on, a server says how long its list holds instead of announcing changes.
            self._fresh_until = min(self._fresh_until, time.monotonic() + page.get("ttlMs", inf) / 1000)
            if not page.get("nextCursor"):
                return found
            params = params | {"cursor": page["nextCursor"]}

    async def _page(self, params: Message) -> Message:
        request_id = f"sayso-{secrets.token_hex(8)}"
        self._pages[request_id] = asyncio.Future()
        self._server.send(
            to_line({"jsonrpc": "2.0", "id": request_id, "method": "tools/list", "params": params})
        )
        return await self._pages[request_id]
