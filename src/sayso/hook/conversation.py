"""A conversation as files in a folder of its own, through which its hooks and its watcher work together.

No hook needs the server to record an event or to release another hook. What an agent said is scrubbed before
it is written here.
"""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from sayso.agents import traces
from sayso.agents.events import Origin
from sayso.agents.options import PROMPT_FILES, STOP_FILE
from sayso.hook import folders

_OPEN, _ANSWERED = f"{PROMPT_FILES}open", f"{PROMPT_FILES}answered"


@dataclass(frozen=True)
class State:
    state: str = "working"
    turn: float = 0  # when a person last prompted it
    began: float = 0  # when it last went from rest to work, for whatever reason
    resumed: float = 0  # when the model was last prompted, also by a task that finished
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
class Answered:
    """A prompt that the phone has answered, kept until its tool has run."""

    key: str
    note: str  # for the model
    refused: str = ""  # the call, as Markdown, if it was not meant to run


@dataclass(frozen=True)
class Record:
    """What the watcher needs in order to send a stall's notice, or to withdraw its wake."""

    marker: str  # the file that exists for as long as the stall does
    since: float  # when the stall began; what the agent does after that may show that it is over
    pid: int | None = None  # of the hook that waits for the answer
    asker: str | None = None  # the name under which that hook asks
    notice: dict[str, Any] | None = None  # until it is sent
    wake_id: str | None = None

    @property
    def is_a_prompt(self) -> bool:
        return self.marker.startswith(PROMPT_FILES)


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
        if state.state != "working":
            self._flag(folders.RESTING_FILE, True)

    def resume(self) -> None:
        """It works without a person's prompt: a task has finished, or another hook kept it going."""
        now, state = time.time(), self.state
        self.update(state="working", resumed=now, began=state.began if state.state == "working" else now)

    def note_tool_call(self) -> None:
        """Whatever was last heard of it, it is at work, so the end of its last turn is over."""
        self.count_continuations(0)
        if (self.folder / folders.RESTING_FILE).exists():
            self._flag(folders.RESTING_FILE, False)
            self.resume()
            self.release_turn()

    def begin_turn(self) -> None:
        """A person has prompted it, which ends a stop and whatever it waited for."""
        now = time.time()
        self.update(state="working", turn=now, resumed=now, began=now, words="")
        for name in (STOP_FILE, folders.RESTING_FILE, "ended"):
            self._flag(name, False)
        self.release_all()

    @property
    def has_ended(self) -> bool:
        return (self.folder / "ended").exists() or not self.folder.exists()

    def end(self) -> None:
        if not self.has_ended:  # the file's age says how long ago that was
            self._flag("ended", True)

    @property
    def is_stopped(self) -> bool:
        return _read(self.folder / STOP_FILE).get("turn") == self.state.turn

    def stop(self, turn: float) -> None:
        _write(self.folder / STOP_FILE, {"turn": turn})

    @property
    def is_run_as_away(self) -> bool:
        """An agent that another starts inherits `SAYSO_AWAY`. Held for a reply, it would hold up that one."""
        if not has_away_variable():
            return False
        ancestors = traces.ancestors_of(self.origin.pid)
        others = (_read(path) for path in self.folder.parent.glob("*/origin"))
        return not any(other.get("away") and other["pid"] in ancestors for other in others)

    @property
    def was_away(self) -> bool:
        """The switch, as the server last reported it."""
        return bool(_read(self.folder / "instructions").get("away"))

    @property
    def has_reached_the_server(self) -> bool:
        return (self.folder / "instructions").exists()

    def follow(self, instructions: Instructions, turn: float) -> None:
        """`turn` is the one that was reported. A stop does not hold for a turn that has begun since."""
        if instructions.stop and not self.is_stopped:
            self.stop(turn)
        if _read(self.folder / "instructions") != asdict(instructions):
            _write(self.folder / "instructions", asdict(instructions))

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

    def mark_prompt(self, key: str) -> Path:
        for marker in self._markers(_ANSWERED, key):
            if _read(marker).get("refused"):  # it is asked about again, so the refusal held
                marker.unlink(missing_ok=True)
        return self._mark(_OPEN, {"key": key})

    def mark_answered(self, answered: Answered) -> None:
        self._mark(_ANSWERED, asdict(answered))

    def mark_turn(self) -> Path:
        return self._mark("turn", {})

    def mark_news(self) -> Path:
        """For a notice that nothing outdates."""
        return self._mark("news", {})

    def _mark(self, kind: str, content: dict[str, Any]) -> Path:
        _write(marker := self.folder / f"{kind}-{time.time_ns()}-{secrets.token_hex(4)}", content)
        return marker

    def _markers(self, kind: str, call: str | None = None) -> list[Path]:
        """Oldest first. With `call`, only those whose key is the start of that call's key."""
        markers = sorted(self.folder.glob(f"{kind}-*"))
        return [each for each in markers if call is None or call.startswith(_read(each).get("key", ""))]

    @property
    def has_a_prompt(self) -> bool:
        return bool(self._markers(_OPEN))

    def take_answered(self, call: str | None) -> Answered | None:
        for marker in self._markers(_ANSWERED, call)[:1]:
            answered = Answered(**_read(marker))
            marker.unlink()
            return answered
        return None

    def release_prompt(self, call: str | None) -> None:
        """Of equal calls only one is over. None releases every prompt."""
        for marker in self._markers(_OPEN, call)[: None if call is None else 1]:
            marker.unlink(missing_ok=True)

    def release_turn(self) -> None:
        for marker in self._markers("turn"):
            marker.unlink(missing_ok=True)

    def release_all(self) -> None:
        for marker in (*self._markers(_OPEN), *self._markers(_ANSWERED), *self._markers("turn")):
            marker.unlink(missing_ok=True)

    def close(self, record: Record) -> None:
        (self.folder / record.marker).unlink(missing_ok=True)

    def has(self, record: Record) -> bool:
        return (self.folder / f"record-{record.marker}").exists()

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

    @property
    def snapshots(self) -> list[str]:
        """The ids of those that the server has not been told of."""
        files = self.folder.glob(f"{folders.SNAPSHOT_FILES}*")
        return [file.name.removeprefix(folders.SNAPSHOT_FILES) for file in files]

    def forget_snapshots(self, ids: list[str]) -> None:
        for each in ids:
            self._flag(folders.SNAPSHOT_FILES + each, False)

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


def has_away_variable() -> bool:
    return os.environ.get("SAYSO_AWAY", "").strip(" \t\r\n\"'").lower() in ("1", "true", "yes", "on")


def marked_at(marker: Path) -> float:
    return int(marker.name.split("-")[-2]) / 1e9


def _read(path: Path) -> dict[str, Any]:
    with suppress(FileNotFoundError, ValueError):
        return dict(json.loads(path.read_bytes()))
    return {}


def _write(path: Path, content: dict[str, Any]) -> None:
    draft = path.with_name(f".{secrets.token_hex(8)}")
    draft.write_text(json.dumps(content))
    draft.replace(path)
