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
from sayso.hook import stalls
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
        self._record = Record(marker.name, context.started, os.getpid())
        self._client = Client(asker=secrets.token_hex(16))
        self._outcome: Future[Report] = Future()
        self._has_left = False  # tells the other thread to ask no further
        self._accepted = threading.Event()
        self._checked_at = self._reached_at = time.time()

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
                    wake = self._outcome.result(_TICK)
                    self._conversation.forget(self._record)
                    return wake
            return self._withdraw()
        except KeyboardInterrupt:
            self._withdraw()
            return None
        except SaysoError:
            self._leave_to_watcher()
            raise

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
        if now - self._checked_at > _OUTAGE_TIMEOUT:  # this machine was asleep, and its network needs time
            self._reached_at = now
        self._checked_at = now
        try:
            away = self._context.check().away
        except SaysoError as error:
            if now - self._reached_at > _OUTAGE_TIMEOUT:
                raise Unreachable(str(error)) from None
            return False
        self._reached_at = now
        return self._conversation.origin.attended and not (away or stalls.is_away_for_this_run())

    def _withdraw(self) -> Report | None:
        """If the person's answer came first, it stands."""
        wake = None
        if not self._outcome.done():
            self._accepted.wait(_WITHDRAW_TIMEOUT)
        if self._record.wake_id and not self._conversation.has_ended:  # the end withdraws it, and says why
            with suppress(SaysoError):
                wake = self._client.cancel(self._record.wake_id, wait_seconds=_WITHDRAW_TIMEOUT)
        if wake is None:
            self._leave_to_watcher()
            return None
        self._conversation.forget(self._record)
        # The other thread has checked that the receipt is for this very question.
        return self._outcome.result(_WITHDRAW_TIMEOUT) if wake.decided_by else None

    def _leave_to_watcher(self) -> None:
        self._has_left, self._record = True, replace(self._record, pid=None)
        with suppress(FileNotFoundError):
            (self._conversation.folder / self._record.marker).unlink(missing_ok=True)
            if not self._conversation.has_ended:
                self._conversation.keep(self._record)
