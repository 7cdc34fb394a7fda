"""Asking about a stall, and waiting until the person answers or deals with it at the keyboard."""

import os
import secrets
import threading
import time
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from sayso.client.clients import Client
from sayso.client.errors import SaysoError, Unreachable
from sayso.core.report import Report
from sayso.hook.context import Context
from sayso.hook.conversation import Record

# In seconds.
_TICK = 0.2
_CHECK_EVERY = 3
_OUTAGE_TIMEOUT = 30  # for a wait that holds the agent; long enough for a server to restart
_WITHDRAW_TIMEOUT = 1.5


class Wait:
    """`live` says that the keyboard works meanwhile. `most` shortens the wait, in seconds."""

    def __init__(self, context: Context, marker: Path, *, live: bool, most: float | None = None) -> None:
        self._timeout = max(1, min(context.wait, most or context.wait))
        self._context, self._conversation, self._live = context, context.conversation, live
        self._record = Record(marker.name, context.started, os.getpid(), asker=secrets.token_hex(16))
        self._client = Client(asker=self._record.asker)
        self._outcome: Future[Report] = Future()
        self._has_left = False  # tells the other thread to ask no further
        self._accepted = threading.Event()
        self._is_settled = False  # the wake has ended, and no answer is left to pass on
        self._checked_at = time.time()
        self._failed_checks = 0  # counted and not timed, so that a laptop's sleep is no outage

    def run(self, question: str, fields: dict[str, Any]) -> Report | None:
        """The ended wake. None if the wait was released or stopped first. Raises `SaysoError`."""
        # Without an action of its own, it could be given the answer to an earlier stall that read the same.
        own = {"action": secrets.token_hex(16), "timeout_seconds": self._timeout}
        fields = self._context.described | own | fields
        self._conversation.keep(self._record)
        threading.Thread(target=self._ask, args=(question, fields), daemon=True).start()
        try:
            while not self._is_released():
                with suppress(TimeoutError):
                    return self._collect(_TICK)
            if self._withdraw_unless_decided():
                with suppress(TimeoutError):
                    return self._collect(_WITHDRAW_TIMEOUT)
        except KeyboardInterrupt:
            self._withdraw_unless_decided()
        finally:
            if self._is_settled:
                self._conversation.forget(self._record)
            else:
                self._leave_to_watcher()
        return None

    def _collect(self, timeout: float) -> Report:
        """From the other thread, which has checked that the receipt is for this very question."""
        wake = self._outcome.result(timeout)
        self._is_settled = True
        return wake

    def _ask(self, question: str, fields: dict[str, Any]) -> None:
        try:
            self._outcome.set_result(self._client.ask(question, on_update=self._on_update, **fields))
        except Exception as error:
            self._outcome.set_exception(error)

    def _on_update(self, wake: Report) -> None:
        if self._has_left:
            raise SaysoError("Nobody waits any longer.")
        if wake.wake_id != self._record.wake_id:
            self._record = replace(self._record, wake_id=wake.wake_id)
            self._conversation.keep(self._record)
        self._accepted.set()

    def _is_released(self) -> bool:
        conversation = self._conversation
        if conversation.has_ended or not conversation.is_open(self._record) or self._context.is_out_of_time:
            return True
        agent, origin, since = self._context.agent, conversation.origin, self._record.since
        if self._live:
            return self._record.is_a_prompt and agent.dialog_closed(origin, since)
        return agent.keyboard_used(origin, since) or self._is_back()

    def _is_back(self) -> bool:
        """Whether the person has said that they are at the keyboard. Raises if the server stays down."""
        if (now := time.time()) - self._checked_at < _CHECK_EVERY:
            return False
        self._checked_at = now
        try:
            away = self._context.report().away
        except SaysoError as error:
            self._failed_checks += 1
            if self._failed_checks * _CHECK_EVERY > _OUTAGE_TIMEOUT:
                raise Unreachable(str(error)) from None
            return False
        self._failed_checks = 0
        return self._conversation.origin.attended and not (away or self._conversation.is_run_as_away)

    def _withdraw_unless_decided(self) -> bool:
        """True if a decision came first, which then stands."""
        if not self._outcome.done():
            self._accepted.wait(_WITHDRAW_TIMEOUT)
        if self._record.wake_id and not self._conversation.has_ended:  # the end withdraws it, and says why
            with suppress(SaysoError):
                if self._client.cancel(self._record.wake_id, wait_seconds=_WITHDRAW_TIMEOUT).decided_by:
                    return True
                self._is_settled = True
        return False

    def _leave_to_watcher(self) -> None:
        self._has_left, self._record = True, replace(self._record, pid=None)
        with suppress(FileNotFoundError):
            self._conversation.close(self._record)
            if not self._conversation.has_ended:
                self._conversation.keep(self._record)
