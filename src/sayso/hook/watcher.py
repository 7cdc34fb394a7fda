"""`python -m sayso.hook.watcher FOLDER NAME`: the process that keeps one conversation and the server in step.

It reports the conversation's state, sends its notices, withdraws what a hook has left open, and fetches the
order to stop. So the hooks that an agent waits for need no network, and a killed agent is still seen to end.
"""

import shutil
import sys
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from sayso.agents import traces
from sayso.agents.events import Failed, Interrupted
from sayso.agents.options import SNAPSHOTS
from sayso.agents.senders import events_of
from sayso.client.errors import Refused, SaysoError, Unverified
from sayso.core.limits import DAY, HOUR, MINUTE, QUESTION
from sayso.hook import folders, reporting, turns
from sayso.hook.conversation import Conversation, Record
from sayso.hook.describing import described, described_snapshots, start_of
from sayso.snapshots import store

# In seconds.
_TICK = 0.25
_LOOK_EVERY = 1  # at the agent's process and its files
_REPORT_EVERY = 8  # a stop must arrive within 15
_RETRY_AFTER = 2
_LAST_EVENTS = 2  # after the end, a failure's hook may still be writing
# Without a running agent to go by, it exits when nothing has happened or the server is out of reach.
_IDLE_TIMEOUT = 2 * HOUR
_OUTAGE_TIMEOUT = 3 * MINUTE
_OUTAGE_TIMEOUT_WITH_A_QUESTION = DAY  # somebody may have answered it, and must be told

_MISSED = "⚠️ Your answer did not reach it, as it had stopped waiting."


class Watcher:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation, self._agent = conversation, events_of(conversation.origin.agent)
        self._reported: dict[str, Any] = {}
        self._reached_at = self._changed_at = time.time()
        self._looked_at = self._retry_at = 0.0

    def run(self, name: str) -> None:
        heartbeat = self._conversation.folder / folders.WATCHER_FILE
        while heartbeat.read_text() == name:
            heartbeat.touch()
            # A conversation may be resumed in another process.
            self._conversation = Conversation.find(heartbeat.parent) or self._conversation
            if self._conversation.has_ended and self._has_finished():
                shutil.rmtree(heartbeat.parent)
            elif self._has_given_up():
                heartbeat.unlink()
            else:
                self.step()
                time.sleep(_TICK)

    def step(self) -> None:
        now = time.time()
        if now - self._looked_at > _LOOK_EVERY:
            self._looked_at = now
            self._look()
        if now >= self._retry_at:
            try:
                self._synchronise()
            except SaysoError:
                self._retry_at = time.time() + _RETRY_AFTER

    def _look(self) -> None:
        """Notice what the agent sends no event for."""
        conversation, origin, state = self._conversation, self._conversation.origin, self._conversation.state
        event = self._agent.silent_end(origin, state.resumed) if state.state == "working" else None
        if isinstance(event, Failed):
            turns.tell_of_failure(conversation, event)
        elif isinstance(event, Interrupted):
            conversation.update(state="idle")
        for record in filter(self._waits_at_the_keyboard, conversation.records):
            if self._agent.dialog_closed(origin, record.since):
                conversation.close(record)
        if origin.pid and not traces.is_running(origin.pid):
            conversation.end()

    def _waits_at_the_keyboard(self, record: Record) -> bool:
        return not record.pid and record.is_a_prompt and self._conversation.is_open(record)

    def _synchronise(self) -> None:
        conversation, now = self._conversation, time.time()
        state, records = conversation.state, conversation.records
        for record in records:
            self._settle(record)
        name = "waiting" if any(map(self._waits_at_the_keyboard, records)) else state.state
        fields = {"state": "ended" if conversation.has_ended else name, "last_message": state.last_message}
        if has_changed := (current := fields | {"turn": state.turn}) != self._reported:
            self._changed_at = now
        if (snapshots := conversation.snapshots) or has_changed or now - self._reached_at > _REPORT_EVERY:
            told = {"snapshots": described_snapshots(snapshots)} if snapshots else {}
            reporting.report(conversation, described(conversation.origin) | fields | told)
            conversation.forget_snapshots(snapshots)
            self._reported, self._reached_at = current, now

    def _settle(self, record: Record) -> None:
        conversation = self._conversation
        # In this order, as a hook that has passed its answer on removes its record and then exits.
        if (record.pid and traces.is_running(record.pid)) or not conversation.has(record):
            return
        try:
            if record.asker:
                self._withdraw_question(record)
                conversation.forget(record)
            elif not conversation.is_open(record):
                if record.wake_id:
                    reporting.post(f"/api/wakes/{record.wake_id}/cancel")
                conversation.forget(record)
            elif record.notice:
                wake = reporting.post("/api/notify", record.notice, key=record.marker)
                conversation.keep(replace(record, notice=None, wake_id=wake["wake_id"]))
        except Refused as refusal:
            if not refusal.code or refusal.status in (401, 429) or refusal.status >= 500:
                raise
            conversation.forget(record)  # it has ended already, or will never be accepted

    def _withdraw_question(self, record: Record) -> None:
        """No hook waits for it any more. If a person has answered, they believe that the agent knows."""
        if not record.wake_id:
            return
        from sayso.client.clients import Client

        with suppress(Unverified):  # trying again would not help, and would hold up every report
            wake = Client(asker=record.asker).cancel(record.wake_id, wait_seconds=_RETRY_AFTER)
            if wake.decision and wake.decided_by and wake.decided_by.kind == "human":
                text = start_of(f"{_MISSED}\n{(wake.request or {}).get('question', '')}", QUESTION)
                notice = described(self._conversation.origin) | {"text": text, "severity": "high"}
                reporting.post("/api/notify", notice, key=record.marker)

    def _has_finished(self) -> bool:
        ended_at = (self._conversation.folder / "ended").stat().st_mtime
        is_told = self._reported.get("state") == "ended"
        has_more = any(record.notice or record.asker for record in self._conversation.records)
        return is_told and not has_more and time.time() - ended_at > _LAST_EVENTS

    def _has_given_up(self) -> bool:
        """The next event starts another watcher."""
        conversation, now = self._conversation, time.time()
        if conversation.origin.pid and not conversation.has_ended:
            return False
        cut_off_for = self._retry_at - self._reached_at
        if any(record.asker for record in conversation.records):
            return cut_off_for > _OUTAGE_TIMEOUT_WITH_A_QUESTION
        return cut_off_for > _OUTAGE_TIMEOUT or now - self._changed_at > _IDLE_TIMEOUT


def _remove_left_behind(parent: Path) -> None:
    """What a restart of the machine has left. A prompt's file there would slow every tool call."""
    for folder in (each for each in parent.iterdir() if each.is_dir() and each.name != SNAPSHOTS):
        age, left = time.time() - folder.stat().st_mtime, Conversation.find(folder)
        has_gone = left and left.origin.pid and not traces.is_running(left.origin.pid)
        if age > (HOUR if has_gone else DAY) and not folders.is_watched(str(folder)):
            shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    with suppress(FileNotFoundError):  # removing its folder or its file is how a watcher ends
        if found := Conversation.find(Path(sys.argv[1])):
            with suppress(OSError):
                _remove_left_behind(found.folder.parent)
                store.tidy()
            Watcher(found).run(sys.argv[2])
