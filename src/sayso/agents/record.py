"""What `uninstall` cannot tell from an agent's files: that an empty list, file or folder is the user's."""

import contextlib
import json
from pathlib import Path
from typing import Literal

from sayso.client import config

# had: it was there before the installation. blank: the file had no text. added: it was not there.
Fact = Literal["had", "blank", "added"]


class Record:
    """Facts about a path, or about a value in it. The file exists only while there are any."""

    def __init__(self) -> None:
        self._path = config.folder() / "installed.json"
        self._facts: set[tuple[str | int, ...]] = set()
        with contextlib.suppress(OSError, ValueError, TypeError):
            self._facts = set(map(tuple, json.loads(self._path.read_bytes())))
        self._saved = set(self._facts)

    def note(self, fact: Fact, path: Path, *keys: str | int, holds: bool = True) -> None:
        (self._facts.add if holds else self._facts.discard)((fact, str(path), *keys))

    def take(self, fact: Fact, path: Path, *keys: str | int) -> bool:
        """Whether it was noted. It is then forgotten."""
        noted = (fact, str(path), *keys) in self._facts
        self.note(fact, path, *keys, holds=False)
        return noted

    def save(self) -> None:
        if self._facts == self._saved:
            return
        with contextlib.suppress(OSError):  # a read-only folder must not keep an agent from being guarded
            if self._facts:
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                config.replace_file(self._path, json.dumps(sorted(self._facts, key=str)).encode())
            else:
                self._path.unlink()
