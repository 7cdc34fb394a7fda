"""Asks a person about a dangerous call, from the agent's machine."""

import os
import signal
import threading
import time
from contextlib import closing, suppress

from sayso.agents import traces
from sayso.agents.base import Dialect
from sayso.agents.calls import ToolCall
from sayso.agents.senders import HOOKS
from sayso.client import config
from sayso.client.clients import Client
from sayso.client.errors import SaysoError, Unreachable
from sayso.client.question import Details, keyed_digest
from sayso.client.stopping import on_stop
from sayso.core.report import Report
from sayso.guard.finding import Finding
from sayso.hook import banner, events, guarding
from sayso.hook.context import Context
from sayso.hook.handoff import Handoff
from sayso.hook.keeping import Keeper
from sayso.hook.question import TARGET_CHANGED, ask_about, could_not_ask, verdict_on

_WITHDRAW_TIMEOUT = 2  # seconds


def seek_approval(
    call: ToolCall,
    finding: Finding,
    keeper: Keeper,
    dialect: Dialect,
    context: Context | None,
    *,
    entry: str,
    deadline: float,
) -> str:
    """The reply to the agent, by `deadline` on the monotonic clock.

    `context` is None unless the hook follows the conversation. `entry` identifies the hook's entry.
    """
    try:
        connection = config.load()
        details = ask_about(call, finding, dialect, connection.token, local=True)
        ask = keyed_digest(connection.token, details)
        call_id = keyed_digest(connection.token, call.id) if call.id else ""
        fields = details | guarding.more_fields(context, call) if context else details
        with (
            closing(Handoff(config.folder() / "hook.db", ask, call_id, entry)) as handoff,
            banner.shown(
                _terminal(context), f"Sayso waits for your answer, on your phone or at {connection.url}"
            ),
        ):
            wake = _Approval(connection, handoff).run(call.question, fields, deadline)
    except SaysoError as error:
        return dialect.denied(could_not_ask(finding, str(error)))
    if context and wake.cause == "stopped":
        context.conversation.stop(context.conversation.state.turn)
        return events.before_a_tool(context)
    if wake.approved and ask_about(call, finding, dialect, connection.token, local=True) != details:
        return dialect.denied(TARGET_CHANGED)
    if wake.approved and (broken_promise := keeper.after_approval(call.judge())):
        return dialect.denied(broken_promise)
    return verdict_on(wake, dialect)


def _terminal(context: Context | None) -> str | None:
    origin = context.conversation.origin if context else None
    is_needed = origin and origin.attended and HOOKS[origin.agent].needs_a_banner
    return traces.terminal_of(origin.pid) if origin and is_needed else None


class _Approval:
    """Asks and waits. On a signal to stop, it withdraws the question and raises `KeyboardInterrupt`."""

    def __init__(self, connection: config.Connection, handoff: Handoff) -> None:
        self._handoff, self._wake_id = handoff, handoff.join()
        self._client = Client(connection.url, connection.token, asker=handoff.asker)
        self._latest: Report | None = None
        self._stopped = self._withdrawing = False

    def run(self, question: str, details: Details, deadline: float) -> Report:
        with on_stop(self._stop):
            try:
                wake = self._wait(question, details, max(0, deadline - time.monotonic()))
                self._on_update(wake)
            except Unreachable:
                if self._latest is None:
                    raise
                return self._latest  # a wake outlives the server's restart, so the agent should come back
            except KeyboardInterrupt:
                self._withdrawing = True
                if self._wake_id:
                    with suppress(SaysoError):
                        self._client.cancel(self._wake_id, wait_seconds=_WITHDRAW_TIMEOUT)
                raise
        return wake

    def _wait(self, question: str, details: Details, seconds: float) -> Report:
        if not self._wake_id:
            return self._client.ask(question, wait_seconds=seconds, on_update=self._on_update, **details)
        return self._client.wait(
            self._wake_id, action=details["action"], wait_seconds=seconds, on_update=self._on_update
        )

    def _on_update(self, wake: Report) -> None:
        self._latest, self._wake_id = wake, wake.wake_id
        if self._stopped:
            raise KeyboardInterrupt
        self._handoff.record(wake.wake_id)

    def _stop(self) -> None:
        """If the ask is still being sent, wait briefly for its reply: withdrawing needs the wake's id."""
        if self._withdrawing:
            return
        if self._stopped or self._wake_id:
            raise KeyboardInterrupt
        self._stopped = True
        threading.Timer(_WITHDRAW_TIMEOUT, os.kill, (os.getpid(), signal.SIGINT)).start()
