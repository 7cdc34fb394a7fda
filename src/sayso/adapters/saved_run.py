"""The file that holds a paused run, for the frameworks that store none themselves."""

import json
import os
from pathlib import Path
from typing import Any

from sayso.client.config import write_private
from sayso.client.errors import SaysoError

StatePath = str | os.PathLike[str]


class SavedRun:
    """The file exists only while the run waits for a person."""

    def __init__(self, path: StatePath | None, prompt: object) -> None:
        self._path = None if path is None else Path(path)
        self._prompt = prompt if isinstance(prompt, str) else None
        self._text = ""

    def __bool__(self) -> bool:
        return self._path is not None

    def load(self) -> dict[str, Any] | None:
        if not (self._path and self._path.exists()):
            return None
        self._text = self._path.read_text(encoding="utf-8")
        try:
            saved = json.loads(self._text)
            prompt, run = saved["prompt"], dict(saved["run"])
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{self._path} does not hold a run that Sayso saved.") from None
        if self._prompt not in (None, prompt):
            raise ValueError(f"{self._path} holds a run with another prompt. To resume it, give None.")
        self._prompt = prompt
        return run

    def save(self, run: dict[str, Any]) -> None:
        if self._path:
            self._expect_unchanged(self._path)
            self._text = json.dumps({"prompt": self._prompt, "run": run})
            write_private(self._path, self._text)

    def take(self) -> None:
        """Call this before any tool runs. Of two processes that resumed the file, only one goes on."""
        if self._path:
            self._expect_unchanged(self._path)
            self._path.unlink()
            self._text = ""

    def _expect_unchanged(self, path: Path) -> None:
        if (path.read_text(encoding="utf-8") if path.exists() else "") != self._text:
            raise SaysoError(f"Another run has taken over {path}, so this one stops.")
