"""The file that holds a paused run, for the frameworks that store none themselves."""

import json
import os
from pathlib import Path
from typing import Any

from sayso.adapters.calls import digest
from sayso.client.config import write_private
from sayso.client.errors import SaysoError

StatePath = str | os.PathLike[str]


class SavedRun:
    """The file holds the run's latest pause, until the run ends."""

    def __init__(self, path: StatePath | None, prompt: object, **unsaved: object) -> None:
        """`unsaved` are options that may hold credentials, so a resume has to bring them again."""
        self._path = None if path is None else Path(path)
        self._prompt = None if path is None or prompt is None else digest(prompt)
        self._given = [name for name, value in unsaved.items() if value is not None]
        self._text = ""

    def __bool__(self) -> bool:
        return self._path is not None

    def load(self) -> dict[str, Any] | None:
        if not (self._path and self._path.exists()):
            return None
        self._text = self._path.read_text(encoding="utf-8")
        try:
            saved = json.loads(self._text)
            prompt, given, run = saved["prompt"], set(saved["given"]), dict(saved["run"])
        except (ValueError, KeyError, TypeError):
            raise ValueError(f"{self._path} does not hold a run that Sayso saved.") from None
        if self._prompt not in (None, prompt):
            raise ValueError(f"{self._path} holds a run with another prompt. To resume it, give None.")
        if missing := given.difference(self._given):
            raise ValueError(
                f"The run in {self._path} had `{min(missing)}`, which is never saved. Give it again."
            )
        self._prompt = prompt
        return run

    def save(self, run: dict[str, Any]) -> None:
        if self._path:
            if self._is_anothers(self._path):
                raise SaysoError(f"Another run has taken over {self._path}, so this one stops.")
            self._text = json.dumps({"prompt": self._prompt, "given": self._given, "run": run})
            write_private(self._path, self._text)

    def remove(self) -> None:
        if self._path and not self._is_anothers(self._path):
            self._path.unlink(missing_ok=True)

    def _is_anothers(self, path: Path) -> bool:
        return path.exists() and path.read_text(encoding="utf-8") != self._text
