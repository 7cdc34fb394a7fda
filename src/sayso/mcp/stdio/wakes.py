"""How a call over stdio reaches the wakes: through the client, which scrubs, retries and verifies."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import TypeVar

from mcp.server.session import ServerSession

from sayso.client import operations, wire
from sayso.client.config import Connection
from sayso.client.errors import BadAsk, BadConfig, Refused, Unreachable, Unverified
from sayso.client.question import prepare_ask
from sayso.core import ids
from sayso.core.ask import Ask
from sayso.core.errors import Forbidden, Invalid, NotFound, Unauthorized, Unavailable
from sayso.core.report import Report, TooLate
from sayso.mcp import progress
from sayso.mcp.stdio.askers import Asker, Askers
from sayso.mcp.stdio.settings import Settings
from sayso.mcp.tools import ToolError
from sayso.scrub import scrub

_RETRY_SECONDS = 10  # for a failing request, where the call itself waits for less

Result = TypeVar("Result")


class ClientWakes:
    def __init__(self, settings: Settings, askers: Askers, session: ServerSession) -> None:
        self._settings, self._askers, self._session = settings, askers, session
        self._open_wake: str | None = None  # the id of the one that this call has seen

    async def ask(self, ask: Ask, seconds: float) -> Report:
        if ask.callback_url and scrub(ask.callback_url) != ask.callback_url:
            raise Invalid("callback_url: holds a secret, which may not leave this machine")
        with self._explaining_failures():
            question = await asyncio.to_thread(prepare_ask, ask, self._connection.token)
            with self._askers.asking(self, question, ask.ignored(scrub)) as asker:
                # Saying that it stays gives a parallel ask its own card, even before this one's first poll.
                staying = replace(_for_server(asker, 0), deadline=inf, states_deadline=seconds > 0)
                wake = await self._run(self._operations.post(replace(question, key=asker.name), staying))
                asker.follow(wake)
                if wake.is_open and seconds:
                    wake = await self._poll(asker, wake.wake_id)
                return self._askers.reply_to_ask(self, asker, await self._wait(asker, wake, seconds))

    async def wait(self, wake_id: str, seconds: float) -> Report:
        asker = self._asker_of(wake_id)
        with self._explaining_failures():
            wake = await self._wait(asker, await self._poll(asker, wake_id), seconds)
        return self._askers.reply(asker, _in_place_of(wake_id, wake))

    async def cancel(self, wake_id: str) -> Report:
        asker = self._asker_of(wake_id)
        with self._explaining_failures():
            steps = self._operations.withdraw(wake_id, asker.question, _for_server(asker, 0))
            wake, in_time = await self._run(steps)
        wake = self._askers.reply(asker, _in_place_of(wake_id, wake))
        if not in_time:
            raise TooLate(wake)
        return wake

    def _asker_of(self, wake_id: str) -> Asker:
        if not ids.is_wake_id(wake_id):  # it could be anything, a secret included, so it is not sent
            raise NotFound("There is no such wake, or it is not yours.")
        return self._askers.of_wake(wake_id)

    async def _poll(self, asker: Asker, wake_id: str) -> Report:
        return await self._run(self._operations.poll(wake_id, 0, _for_server(asker, 0)))

    async def _wait(self, asker: Asker, wake: Report, seconds: float) -> Report:
        """The wake once it has ended and is verified, or still open after `seconds`."""
        self._open_wake = wake.wake_id if wake.is_open else None
        steps = self._operations.wait_and_verify(wake, asker.question, _for_server(asker, seconds), None)
        with progress.reporting(self._session, wake.room_url) if wake.is_open and seconds else nullcontext():
            return await self._run(steps)

    async def _run(self, steps: wire.Steps[Result]) -> Result:
        return await wire.run_async(self._connection, steps)

    @cached_property
    def _connection(self) -> Connection:
        return self._settings.connection()

    @cached_property
    def _operations(self) -> operations.Operations:
        return operations.Operations(self._connection)

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        """The server's refusals read as at its door. The rest name their cause and the fix."""
        try:
            yield
        except BadConfig as error:
            raise ToolError("bad_config", str(error)) from None
        except BadAsk as error:
            raise ToolError(getattr(error.__context__, "code", Invalid.code), str(error)) from None
        except Unverified as error:
            raise ToolError("unverified", f"{error} This is no answer: do not go ahead.") from None
        except (Refused, Unreachable) as error:
            code = error.code if isinstance(error, Refused) else ""
            is_tokenless = code == Unauthorized.code and not self._connection.token
            cause = "There is no token." if is_tokenless else error  # the server would speak of a header
            raise ToolError(code or Unavailable.code, f"{cause} {self._fix(code)}".rstrip()) from None

    def _fix(self, code: str) -> str:
        if code in (Unauthorized.code, Forbidden.code):
            return self._settings.how_to_set_token
        if code not in ("", Unavailable.code):
            return ""
        if self._open_wake:
            return f"The question stays open: do not go ahead, but call wait_for_wake with {self._open_wake}."
        return "" if code else self._settings.how_to_reach


def _for_server(asker: Asker, seconds: float) -> operations.Asker:
    now = time.monotonic()
    retries_until = now + max(seconds, _RETRY_SECONDS)
    return operations.Asker(
        asker.name, now + seconds, retries_until, states_deadline=False, stops_at_pause=seconds < inf
    )


def _in_place_of(wake_id: str, wake: Report) -> Report:
    return wake if wake.wake_id == wake_id else wake.model_copy(update={"replaces": wake_id})
