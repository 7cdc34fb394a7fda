"""Where each message goes: straight on, or to a held call."""

import asyncio
import json
import sys
from typing import Any

from sayso.mcp.gate import messages
from sayso.mcp.gate.approval import Approval
from sayso.mcp.gate.held import HeldCall
from sayso.mcp.gate.marks import Marks
from sayso.mcp.gate.messages import CALL, CANCELLED, META, Call, Message, part
from sayso.mcp.gate.pipe import Pipe
from sayso.mcp.gate.screening import Screening
from sayso.mcp.gate.setup import Setup


class Router:
    def __init__(self, host: Pipe, server: Pipe, setup: Setup) -> None:
        self._host, self._server, self._setup = host, server, setup
        self._marks, self._host_name = Marks(server), ""
        self._held: dict[str, HeldCall] = {}  # by the call's identity
        self._unscreened: dict[asyncio.Task[None], Call] = {}
        self._turn = asyncio.Lock()  # calls are screened in the order in which they came
        self._has_checked_names = False

    async def from_host(self) -> None:
        """Until the host has no more to say. Open questions stay open, as it may start the gate again."""
        try:
            async for line in self._host.lines():
                await self._host_said(line)
                await self._server.drain()
            if self._unscreened:
                await asyncio.wait(self._unscreened)
        finally:
            for screening in self._unscreened:
                screening.cancel()
            for held in self._held.values():
                held.stop_seeking()
            self._server.close()

    async def from_server(self) -> None:
        async for line in self._server.lines():
            self._server_said(line)
            await self._host.drain()

    async def _host_said(self, line: bytes) -> None:
        try:
            value, line = messages.read(line) if line.strip() else (None, line)
        except (ValueError, RecursionError):  # a more lenient server might find a call in it
            self._host.send(messages.error(None, messages.PARSE_ERROR, "The line is not JSON in UTF-8."))
            return
        if not (isinstance(value, list) and any(map(_needs_a_look, value))):
            await self._route(part(value), line)
            return
        for each in value:  # a batch, as revision 2025-03-26 allows
            if isinstance(each, dict):
                await self._route(each, messages.to_line(each))
            else:
                self._host.send(messages.error(None, messages.INVALID_REQUEST, "A batch holds only objects."))

    async def _route(self, message: Message, line: bytes) -> None:
        method, params = message.get("method"), part(message, "params")
        info = params.get("clientInfo") or part(params, "_meta").get(f"{META}clientInfo")
        self._host_name = self._host_name or messages.title_in(info)
        if method == "tools/list":  # the host may be about to learn of a change that was not announced
            self._marks.forget()
        if method == CALL:
            await self._admit(Call(message, line))
        elif not (method == CANCELLED and self._give_up(message)):
            self._server.send(line)

    async def _admit(self, call: Call) -> None:
        if not call.is_well_formed:
            problem = "A tool call needs an id, a name, and its arguments as an object."
            self._host.send(messages.error(call.id, messages.INVALID_PARAMS, problem))
        elif self._marks.knows(call) and not self._unscreened:
            await self._screen(call)
        else:  # read on meanwhile: the server may need a reply from the host before it lists its tools
            screening = asyncio.create_task(self._screen(call))
            self._unscreened[screening] = call
            screening.add_done_callback(self._unscreened.pop)

    async def _screen(self, call: Call) -> None:
        async with self._turn:
            try:
                await self._pass_or_hold(call)
            except Exception as error:  # its message might repeat a secret
                why = f"The call was not run, as Sayso's gate failed ({type(error).__name__}). Tell the user."
                self._host.send(call.failure(why))

    async def _pass_or_hold(self, call: Call) -> None:
        self._held = {identity: held for identity, held in self._held.items() if not held.is_stale}
        earlier = self._held.get(call.identity)
        if earlier and earlier.is_continued_by(call):
            earlier.take(call)
            return
        if not self._marks.knows(call):
            await self._marks.learn(call)
            self._check_names()
        screening = await asyncio.to_thread(Screening, call, self._setup, self._marks)
        if not screening.finding:
            self._server.send(call.line)
            return
        approval = Approval(call, screening, self._host_name)
        held = self._held[call.identity] = HeldCall(self._host, self._server, approval)
        held.take(call)

    def _give_up(self, cancellation: Message) -> bool:
        """False if the request is not one that the gate keeps."""
        request_id = part(cancellation, "params").get("requestId")
        for screening, call in self._unscreened.items():
            if call.id == request_id and screening.cancel():
                return True
        for held in self._held.values():
            if held.call and held.call.id == request_id:
                held.give_up(cancellation)
                return True
        # The host was told that another request took this one's place, so it must not stop the run.
        return any(held.running and held.running.id == request_id for held in self._held.values())

    def _server_said(self, line: bytes) -> None:
        message = part(_json_or_none(line))
        if not (self._marks.takes(message) or any(held.takes(message, line) for held in self._held.values())):
            self._host.send(line)

    def _check_names(self) -> None:
        if self._marks.destructive is not None and not self._has_checked_names:
            self._has_checked_names = True
            for name in self._setup.unmatched(list(self._marks.destructive)):
                print(f"sayso: --ask {name} names none of the server's tools.", file=sys.stderr, flush=True)


def _needs_a_look(member: object) -> bool:
    return not isinstance(member, dict) or member.get("method") in (CALL, CANCELLED)


def _json_or_none(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
