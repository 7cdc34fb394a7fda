"""Changes to an agent's files, held until they are applied, and what it takes to undo them exactly."""

import contextlib
import os
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from sayso.agents.agent import Agent, Entry
from sayso.agents.files import Keys, Settings, TextFile, dotted
from sayso.agents.record import Record
from sayso.client import config


@dataclass(frozen=True)
class Change:
    """One part of an installation. `shown` is what gets written, less the token; None for a removal."""

    part: str
    file: TextFile
    shown: Entry | None = None


@dataclass
class Plan:
    agent: Agent
    project: Path | None
    changes: list[Change] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)  # what is left to the user
    record: Record = field(default_factory=Record)
    _opened: dict[Path, Settings] = field(default_factory=dict)

    def open(self, path: Path) -> Settings:
        """Gemini CLI keeps hooks and MCP servers in one file, which must be read and written once."""
        if path not in self._opened:
            self._opened[path] = self.agent.read(path)
        return self._opened[path]

    def note(self, part: str, file: TextFile, before: str, shown: Entry | None = None) -> None:
        if file.text != before:
            self.changes.append(Change(part, file, shown))

    def will_fill(self, file: Settings, keys: Keys) -> None:
        """Records which of the file and the values on the way to `keys` are there, but empty."""
        if file.text == file.original and not file.data:
            self.record.note("had", file.path, holds=file.existed)
            self.record.note("blank", file.path, holds=file.existed and not file.text.strip())
        for depth in range(1, len(keys) + 1):
            if not (value := file.get(keys[:depth])):
                self.record.note("had", file.path, *keys[:depth], holds=value is not None)

    def prune(self, file: Settings, *emptied: Keys) -> None:
        """Removes what is now empty on the way to these keys, unless it was there before."""
        places = {keys[:depth] for keys in emptied for depth in range(1, len(keys) + 1)}
        for keys in sorted(places, key=lambda keys: (-len(keys), dotted(keys))):
            if not self.record.take("had", file.path, *keys) and not file.get(keys):
                file.remove(keys)

    def drop_if_empty(self, file: Settings) -> None:
        if file.data:
            return
        had, blank = self.record.take("had", file.path), self.record.take("blank", file.path)
        if blank:
            file.text = file.text.replace("{}\n", "")
        elif not had and file.text.strip() in ("", "{}") and not file.path.is_symlink():
            file.drop()

    def apply(self) -> None:
        files = dict.fromkeys(change.file for change in self.changes)
        for file in files:
            folder = next((folder for folder in self._folders(file) if folder.is_dir()), None)
            if folder and not file.existed and not os.listdir(folder):
                self.record.note("had", folder)
        try:
            for file in files:
                file.save()
                with contextlib.suppress(OSError):  # a folder holds more
                    for folder in self._folders(file) if file.is_dropped else []:
                        if os.listdir(folder) or self.record.take("had", folder):
                            break
                        folder.rmdir()
        finally:
            self.record.save()

    def _folders(self, file: TextFile) -> list[Path]:
        """Those around a file that an installation may make, the innermost first."""
        fixed = (self.project, Path.home(), config.folder())
        return list(takewhile(lambda folder: folder not in fixed, file.path.parents))
