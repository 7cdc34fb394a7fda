"""How a call at the door reaches the wakes: through the relay, for as long as its caller is connected."""

import asyncio
from dataclasses import replace
from functools import cached_property, partial
from math import inf

from mcp.server.session import ServerSession
from starlette.requests import Request

from sayso.core.ask import Ask
from sayso.core.report import Report
from sayso.doors import rpc
from sayso.http import auth
from sayso.http.connection import has_hung_up
from sayso.mcp import progress
from sayso.relay import Asker, Relay
from sayso.relay.access import Agent


class RelayWakes:
    def __init__(self, relay: Relay, request: Request, session: ServerSession) -> None:
        self._relay, self._request, self._session = relay, request, session
        self._agent: Agent = request.state.agent
        self.given_up = asyncio.Event()  # the caller cancelled the call, but kept the connection

    async def ask(self, ask: Ask, seconds: float) -> Report:
        return await rpc.while_connected(self._request, self._ask(ask, seconds))

    async def wait(self, wake_id: str, seconds: float) -> Report:
        return await rpc.while_connected(self._request, self._wait(wake_id, seconds))

    async def cancel(self, wake_id: str) -> Report:
        return await self._relay.cancel(self._agent, wake_id, self._asker)

    async def _ask(self, ask: Ask, seconds: float) -> Report:
        key = self._request.headers.get("idempotency-key")
        report = await self._relay.ask(self._agent, ask, self._asker, waits=seconds > 0, key=key)
        if not (report.is_open and seconds):
            return report
        with progress.reporting(self._session, report.room_url):
            if seconds == inf:
                return await rpc.until_ended(self._relay, self._agent, report, self._asker)
            return await self._relay.wait(self._agent, report.wake_id, seconds, self._asker)

    async def _wait(self, wake_id: str, seconds: float) -> Report:
        if not seconds:
            return await self._relay.get(self._agent, wake_id, self._asker)
        await self._relay.peek(self._agent, wake_id)  # check access before reporting any progress
        with progress.reporting(self._session, self._relay.config.room_url(wake_id)):
            return await self._relay.wait(self._agent, wake_id, seconds, self._asker)

    @cached_property
    def _asker(self) -> Asker:
        """It must not refer to `self`: in such a circle, the body would stay until garbage is collected."""
        return replace(auth.asker(self._request), gone=partial(_is_gone, self._request, self.given_up))


def _is_gone(request: Request, given_up: asyncio.Event) -> bool:
    return given_up.is_set() or has_hung_up(request)
