"""Changes to an agent's files, held until they are applied, with a record for undoing them exactly."""

import contextlib
import os
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from sayso.agents.installing.files import Keys, SettingsFile, TextFile, dotted
from sayso.agents.installing.installer import Entry, Installer
from sayso.agents.installing.record import Record
from sayso.client import config


@dataclass(frozen=True)
class FileChange:
    """One part of an installation. `shown` is what gets written, without the token; None for a removal."""

    part: str
    file: TextFile
    shown: Entry | None = None


@dataclass
class Plan:
    agent: Installer
    project: Path | None
    changes: list[FileChange] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)  # what is left to the user
    record: Record = field(default_factory=Record)
    _opened: dict[Path, SettingsFile] = field(default_factory=dict)

    def open(self, path: Path) -> SettingsFile:
        """Each file is read and written once, because hooks and MCP servers may share one."""
        if path not in self._opened:
            self._opened[path] = self.agent.read(path)
        return self._opened[path]

    def add_change(self, part: str, file: TextFile, shown: Entry | None = None) -> None:
        if file.text != file.planned:
            self.changes.append(FileChange(part, file, shown))
            file.planned = file.text

    def record_empty_values(self, file: SettingsFile, keys: Keys) -> None:
        """Record whether the file, and each value on the path `keys`, already exists but is empty."""
        if file.text == file.original and not file.data:
            self.record.put("had", file.path, value=file.existed)
            self.record.put("blank", file.path, value=file.existed and not file.text.strip())
        for depth in range(1, len(keys) + 1):
            if not (value := file.get(keys[:depth])):
                self.record.put("had", file.path, *keys[:depth], value=value is not None)

    def prune(self, file: SettingsFile, *emptied: Keys, below: int = 0) -> None:
        """Remove the values on these paths that are now empty, unless they predate the installation.

        The first `below` levels stay.
        """
        paths = {keys[:depth] for keys in emptied for depth in range(below + 1, len(keys) + 1)}
        for keys in sorted(paths, key=lambda keys: (-len(keys), dotted(keys))):
            if not self.record.pop("had", file.path, *keys) and not file.get(keys):
                file.remove(keys)

    def drop_if_empty(self, file: SettingsFile) -> None:
        if file.data:
            return
        had, blank = self.record.pop("had", file.path), self.record.pop("blank", file.path)
        if blank:
            file.text = file.text.replace("{}\n", "")
        elif not had and file.text.strip() in ("", "{}") and not file.path.is_symlink():
            file.drop()

    def apply(self) -> None:
        files = dict.fromkeys(change.file for change in self.changes)
        for file in files:
            folder = next((folder for folder in self._folders(file) if folder.is_dir()), None)
            if folder and not file.existed and not os.listdir(folder):
                self.record.put("had", folder)
        try:
            for file in files:
                file.save()
                with contextlib.suppress(OSError):  # a folder that cannot be removed stays
                    for folder in self._folders(file) if file.is_dropped else []:
                        if os.listdir(folder) or self.record.pop("had", folder):
                            break
                        folder.rmdir()
        finally:
            self.record.save()

    def _folders(self, file: TextFile) -> list[Path]:
        """The file's parent folders that an installation may create, the innermost first."""
        fixed = (self.project, Path.home(), config.folder())
        return list(takewhile(lambda folder: folder not in fixed, file.path.parents))
