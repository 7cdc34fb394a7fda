"""A conversation as files in a folder of its own, through which its hooks and its watcher work together.

No hook needs the server to record an event or to release another hook. What an agent said is scrubbed before
it is written here.
"""

import json
import secrets
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from sayso.agents.events import Origin
from sayso.agents.options import PROMPT_FILES, STOP_FILE
from sayso.hook import folders


@dataclass(frozen=True)
class State:
    state: str = "working"
    turn: float = 0  # when a person last prompted it
    resumed: float = 0  # when it last went to work, for whatever reason
    last_message: str = ""
    words: str = ""  # the turn's latest, from an agent that sends them before its end
    said: int = 0  # characters of the turn's words that the person has been sent


@dataclass(frozen=True)
class Instructions:
    """What the server replies to a report."""

    away: bool
    stop: bool
    by_vote: list[str]  # the severities at which several people must agree


@dataclass(frozen=True)
class Record:
    """What the watcher needs in order to send a stall's notice, or to withdraw its wake."""

    marker: str  # the file that exists for as long as the stall does
    since: float
    pid: int | None = None  # of the hook that waits for the answer
    notice: dict[str, Any] | None = None  # until it is sent
    wake_id: str | None = None


class Conversation:
    def __init__(self, folder: Path, origin: Origin) -> None:
        self.folder, self.origin = folder, origin

    @classmethod
    def find(cls, folder: Path) -> "Conversation | None":
        known = _read(folder / "origin")
        return cls(folder, Origin(**known)) if known else None

    @classmethod
    def create(cls, folder: Path, origin: Origin) -> "Conversation":
        folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder.parent / ".gitignore").write_text("*\n")  # the home folder may be a repository of dotfiles
        folder.mkdir(exist_ok=True)
        _write(folder / "origin", asdict(origin))
        (folder / "ended").unlink(missing_ok=True)
        return cls(folder, origin)

    @property
    def state(self) -> State:
        return State(**_read(self.folder / "state"))

    def update(self, **changes: Any) -> None:
        _write(self.folder / "state", asdict(state := replace(self.state, **changes)))
        self._flag(folders.RESTING_FILE, state.state != "working")

    def resume(self) -> None:
        """It works again without a person's prompt: a task has finished, or another hook kept it going."""
        self.update(state="working", resumed=time.time())

    def begin_turn(self) -> None:
        """A person has prompted it, which ends a stop and whatever it waited for."""
        now = time.time()
        self.update(state="working", turn=now, resumed=now, words="")
        for name in (STOP_FILE, "ended"):
            (self.folder / name).unlink(missing_ok=True)
        self.release_all()

    @property
    def has_ended(self) -> bool:
        return (self.folder / "ended").exists() or not self.folder.exists()

    def end(self) -> None:
        (self.folder / "ended").touch()

    @property
    def is_stopped(self) -> bool:
        return _read(self.folder / STOP_FILE).get("turn") == self.state.turn

    def stop(self, turn: float) -> None:
        _write(self.folder / STOP_FILE, {"turn": turn})

    @property
    def was_away(self) -> bool:
        """The switch, as the server last reported it."""
        return (self.folder / "away").exists()

    def follow(self, instructions: Instructions, turn: float) -> None:
        """`turn` is the one that was reported. A stop does not hold for a turn that has begun since."""
        if instructions.stop and not self.is_stopped:
            self.stop(turn)
        self._flag("away", instructions.away)

    def _flag(self, name: str, is_set: bool) -> None:
        if is_set:
            (self.folder / name).touch()
        else:
            (self.folder / name).unlink(missing_ok=True)

    @property
    def continuations(self) -> int:
        return int(_read(self.folder / folders.CONTINUED_FILE).get("count", 0))

    def count_continuations(self, count: int) -> None:
        if count:
            _write(self.folder / folders.CONTINUED_FILE, {"count": count})
        else:
            (self.folder / folders.CONTINUED_FILE).unlink(missing_ok=True)

    # A stall has a marker file. Removing that releases the hook that waits, or outdates the notice.

    def mark_prompt(self, key: str, *, answered_with: str | None = None) -> Path:
        """An answered prompt keeps a marker with the person's note, until its tool has run."""
        state = "open" if answered_with is None else "answered"
        return self._mark(f"{PROMPT_FILES}{state}", {"key": key, "note": answered_with})

    def mark_turn(self) -> Path:
        return self._mark("turn", {})

    def _mark(self, kind: str, content: dict[str, Any]) -> Path:
        _write(marker := self.folder / f"{kind}-{time.time_ns()}-{secrets.token_hex(4)}", content)
        return marker

    @property
    def has_a_prompt(self) -> bool:
        return any(self.folder.glob(f"{PROMPT_FILES}open-*"))

    def release_prompt(self, key: str | None, *, takes_a_note: bool) -> list[str]:
        """Release the prompt of a call that is over, and any that has no key. Returns the person's notes.

        Of equal calls only one is over. An answered one sorts first, so that it does not release its twin.
        """
        notes, found = [], False
        for marker in sorted(self.folder.glob(f"{PROMPT_FILES}*")):
            content = _read(marker)
            is_its_own = content.get("key") == key and not found
            found = found or is_its_own
            if (is_its_own or key is None or not content.get("key")) and (
                takes_a_note or not content.get("note")
            ):
                notes.append(content.get("note"))
                marker.unlink(missing_ok=True)
        return list(filter(None, notes))

    def release_turn(self) -> None:
        for marker in self.folder.glob("turn-*"):
            marker.unlink(missing_ok=True)

    def release_all(self) -> None:
        self.release_turn()
        self.release_prompt(None, takes_a_note=True)

    def keep(self, record: Record) -> None:
        _write(self.folder / f"record-{record.marker}", asdict(record))

    def forget(self, record: Record) -> None:
        for name in (record.marker, f"record-{record.marker}"):
            (self.folder / name).unlink(missing_ok=True)

    @property
    def records(self) -> list[Record]:
        found = [Record(**known) for path in self.folder.glob("record-*") if (known := _read(path))]
        return sorted(found, key=lambda record: record.since)

    def is_open(self, record: Record) -> bool:
        return (self.folder / record.marker).exists()

    def ensure_watcher(self) -> None:
        """A watcher that finds another's name in the file exits, so at most one goes on."""
        if folders.is_watched(str(self.folder)):
            return
        (self.folder / folders.WATCHER_FILE).write_text(name := secrets.token_hex(8))
        watcher = subprocess.Popen(
            [sys.executable, "-P", "-m", "sayso.hook.watcher", str(self.folder), name],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=Path.home(),
            start_new_session=True,
            creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
        )
        watcher.returncode = 0  # nobody waits for it


def _read(path: Path) -> dict[str, Any]:
    with suppress(FileNotFoundError, ValueError):
        return dict(json.loads(path.read_bytes()))
    return {}


def _write(path: Path, content: dict[str, Any]) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}")
    draft.write_text(json.dumps(content))
    draft.replace(path)
