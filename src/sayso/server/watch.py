"""Watching the files of settings, and telling a finished edit from one that is under way or was cut off.

Only the file that set-up saves is followed. A named file may lie in a project, where an agent could add a
channel of its own and answer itself.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sayso.client import env_files
from sayso.core.errors import CannotStart
from sayso.files import read_text
from sayso.server import settings

_LOOK_EVERY = 0.5  # seconds
_SETTLE_LOSS = 5  # seconds for which files that lack a variable must stay the same: more may be on its way


@dataclass(frozen=True)
class _Reading:
    texts: Mapping[Path, str] = field(default_factory=dict, repr=False)
    sources: settings.Sources = field(default_factory=dict, repr=False)
    named: Mapping[Path, dict[str, str]] = field(default_factory=dict, repr=False)  # as it is now
    fault: str | None = None

    @property
    def variables(self) -> dict[str, str]:
        return settings.merged(self.sources)


class Watch:
    """Making one reads the settings. `flags` are variables from the command line, which override them."""

    def __init__(self, flags: Mapping[str, str]) -> None:
        self._flags = flags
        self._named = _named_variables()
        self._seen = self._good = _read(self._named)
        if self._seen.fault:
            raise CannotStart(self._seen.fault)

    @property
    def variables(self) -> dict[str, str]:
        return {**self._good.variables, **self._flags}

    @property
    def sources(self) -> settings.Sources:
        return self._good.sources

    @property
    def named_file_has_changed(self) -> bool:
        return self._good.named != self._named

    async def next_edit(self, sleep: Callable[[float], Awaitable[None]]) -> dict[str, str]:
        """The variables once the files have changed and come to rest. A broken file raises `CannotStart`."""
        latest, unchanged_for = self._seen, 0.0
        while latest == self._seen or unchanged_for < self._settling_time(latest):
            await sleep(_LOOK_EVERY)
            earlier, latest = latest, await asyncio.to_thread(_read, self._named)
            unchanged_for = unchanged_for + _LOOK_EVERY if latest == earlier else 0
        self._seen = latest
        if fault := latest.fault or self._cut_off(latest):
            raise CannotStart(fault)
        self._good = latest
        return self.variables

    def _settling_time(self, reading: _Reading) -> float:
        lacks_a_variable = not reading.fault and self._good.variables.keys() - reading.variables.keys()
        return _SETTLE_LOSS if lacks_a_variable else _LOOK_EVERY

    def _cut_off(self, reading: _Reading) -> str | None:
        """Part of a chat's id is valid too, and is a stranger's chat."""
        for path, text in reading.texts.items():
            before = self._good.texts.get(path, "")
            is_a_start = text and before.endswith("\n") and before.startswith(text)
            if is_a_start and "\n" not in before[len(text) - 1 : len(text) + 1]:
                return f"{path} stops in the middle of a line. If that is meant, end it with a line break."
        return None


def _named_variables() -> dict[Path, dict[str, str]]:
    named = env_files.named_file()
    return {named: settings.of_file(named)} if named and named != env_files.saved_file() else {}


def _read(named: Mapping[Path, dict[str, str]]) -> _Reading:
    try:
        texts = {path: read_text(path, errors="replace") for path in env_files.files()}
        return _Reading(texts, settings.sources(named), _named_variables())
    except CannotStart as error:
        return _Reading(fault=str(error))
    except OSError as error:
        return _Reading(fault=f"The settings file {error.filename} cannot be read: {error.strerror}.")
