"""Takes the snapshot before a call runs, and tells the model and the conversation of it."""

import os
import time
from contextlib import suppress

from sayso.agents.calls import ToolCall
from sayso.agents.options import GRACE
from sayso.guard.finding import Verdict
from sayso.hook import folders
from sayso.snapshots import decision
from sayso.snapshots.limits import NotKept
from sayso.snapshots.store import Snapshot


class Keeper:
    """For one call. `deadline` is the end of the hook's wait, on the monotonic clock."""

    def __init__(self, call: ToolCall, verdict: Verdict, deadline: float) -> None:
        self._call, self._deadline = call, deadline
        self._snapshot: Snapshot | None = None
        self.decision = decision.decide(verdict, self._take)

    @property
    def note(self) -> str:
        """For the model."""
        if not self._snapshot:
            return ""
        undo = f"sayso undo {self._snapshot.id}"
        return f"Sayso has kept a copy of what this discards. If that is a mistake, `{undo}` brings it back."

    def before_the_keyboard(self) -> None:
        """No hook runs between a yes at the keyboard and the call, so the snapshot comes first."""
        verdict = self.decision.verdict
        if verdict.lost:
            try:
                self._take(verdict)
            except NotKept as why_not:
                self.decision = decision.Decision(verdict, asks=True, why_not=str(why_not))
            else:
                self.decision = decision.Decision(verdict, asks=True)

    def after_approval(self, verdict: Verdict) -> str:
        """A reason to deny the call all the same, or "". The files may have changed, so `verdict` is new."""
        why_not = "" if self.decision.verdict.not_kept else verdict.not_kept
        try:
            if verdict.lost:
                self._take(verdict)
        except NotKept as failure:
            why_not = str(failure)
        if not (why_not and self.decision.keeps and self.decision.verdict.findings):
            return ""
        return (
            f"Sayso blocked this. The user approved it expecting a copy, and none can be kept, as {why_not}. "
            "Running it again asks them anew."
        )

    def tell_conversation(self) -> None:
        """Its watcher tells the server. If the hook follows no conversation, there is no such folder."""
        if self._snapshot and self._call.conversation:
            folder = folders.folder_of(self._call.conversation)
            with (
                suppress(OSError),
                open(os.path.join(folder, folders.SNAPSHOT_FILES + self._snapshot.id), "w"),
            ):
                pass

    def _take(self, verdict: Verdict) -> None:
        # The hook gives up at the end of its grace, and must have a second left to reply.
        self._snapshot = decision.take(verdict, self._deadline + GRACE - 1 - time.monotonic())
        self.tell_conversation()
