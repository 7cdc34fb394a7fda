"""Records which empty lists, files and folders were the user's, so that `uninstall` leaves them alone."""

import contextlib
import json
from pathlib import Path
from typing import Literal

from sayso.client import config
from sayso.files import read_text

# had: existed before the installation. blank: the file had no text. added: the installation added it.
Fact = Literal["had", "blank", "added"]


class Record:
    """Facts about a path, or about a value in it. They are saved in a file, deleted once none is left."""

    def __init__(self) -> None:
        self._path = config.folder() / "installed.json"
        self._facts: set[tuple[str | int, ...]] = set()
        with contextlib.suppress(OSError, ValueError, TypeError):
            self._facts = set(map(tuple, json.loads(read_text(self._path))))
        self._saved = set(self._facts)

    def put(self, fact: Fact, path: Path, *keys: str | int, value: bool = True) -> None:
        if value:
            self._facts.add((fact, str(path), *keys))
        else:
            self._facts.discard((fact, str(path), *keys))

    def pop(self, fact: Fact, path: Path, *keys: str | int) -> bool:
        """Return whether the fact was recorded, and forget it."""
        recorded = (fact, str(path), *keys) in self._facts
        self.put(fact, path, *keys, value=False)
        return recorded

    def save(self) -> None:
        if self._facts == self._saved:
            return
        with contextlib.suppress(OSError):  # a read-only folder must not keep an agent from being guarded
            if self._facts:
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                config.replace_file(self._path, json.dumps(sorted(self._facts, key=str)).encode())
            else:
                self._path.unlink()
