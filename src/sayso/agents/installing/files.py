"""Edits another program's settings file, and keeps the rest of it as its owner saved it."""

import codecs
import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tomlkit.exceptions import TOMLKitError

from sayso.agents.installing import jsonc, toml
from sayso.client import config, git
from sayso.files import read_text

Keys = tuple[str | int, ...]

SIGNATURE = "Written by `sayso install`"  # marks a file that is all Sayso's


class CannotEdit(Exception):
    """A file cannot be read, understood or written. The message names it and the fault."""


class TextFile:
    """A file's text, held in memory until `save`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.private = False  # whether it holds a secret
        self.is_dropped = False
        try:
            self.existed = path.exists()
            text = read_text(path, newline="") if self.existed else ""
            # `read_text` drops a byte order mark, which saving must put back.
            self._has_bom = self.existed and path.read_bytes().startswith(codecs.BOM_UTF8)
        except OSError as error:
            raise CannotEdit(f"{path} cannot be read: {error.strerror}") from None
        except UnicodeDecodeError:
            raise CannotEdit(f"{path} is not UTF-8. Save it again as UTF-8") from None
        self._newline = "\r\n" if 0 < text.count("\r\n") == text.count("\n") else "\n"
        self.original = self.text = text.replace(self._newline, "\n")
        self.planned = self.text  # the text after the last change that a `Plan` lists

    def drop(self) -> None:
        """Saving then removes the file."""
        self.text, self.is_dropped = "", True

    def save(self) -> None:
        try:
            if self.is_dropped and not self.path.is_symlink():
                self.path.unlink()
                return
            if self.private:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                git.keep_out(self.path)
            content = self.text.replace("\n", self._newline).encode("utf-8-sig" if self._has_bom else "utf-8")
            config.replace_file(self.path, content, mode=0o600 if self.private else None)
        except OSError as error:
            raise CannotEdit(f"{self.path} cannot be written: {error.strerror}") from None


class SettingsFile(TextFile):
    """A JSON or TOML file, whose values are reached by their keys."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._format = toml if path.suffix == ".toml" else jsonc
        try:
            self.data = self._format.parse(self.text)
        except (ValueError, RecursionError) as error:
            raise CannotEdit(f"{path} is not {path.suffix[1:].upper()}: {error}") from None
        if not isinstance(self.data, dict):
            raise CannotEdit(f"{path} does not hold a JSON object")

    def get(self, keys: Keys, kind: type = object) -> Any:
        """The value under `keys`, or None. Raises `CannotEdit` if a value has the wrong type."""
        value = self.data
        for depth, key in enumerate(keys, 1):
            value = value.get(key) if isinstance(key, str) else next(iter(value[key : key + 1]), None)
            if value is None:
                return None
            expected = kind if depth == len(keys) else list if isinstance(keys[depth], int) else dict
            if not isinstance(value, expected):
                shape = "a list" if expected is list else "a set of named values"
                raise CannotEdit(f"{self.path} has a `{dotted(keys[:depth])}` that is not {shape}")
        return value

    def put(self, keys: Keys, value: object) -> None:
        """In a list, the index after the last adds an item."""
        if self.get(keys) == value:
            return
        key = keys[-1]
        if (parent := self.get(keys[:-1])) is None:
            self.put(keys[:-1], {key: value} if isinstance(key, str) else [value])
            return
        if isinstance(key, str):
            parent[key] = value
        else:
            parent[key : key + 1] = [value]
        self._edit(keys, lambda: self._format.put(self.text, keys, value))

    def append(self, keys: Keys, value: object) -> None:
        self.put((*keys, len(self.get(keys, list) or [])), value)

    def remove(self, keys: Keys) -> None:
        if self.get(keys) is None:
            return
        del self.get(keys[:-1])[keys[-1]]
        self._edit(keys, lambda: self._format.remove(self.text, keys), removed=True)

    def _edit(self, keys: Keys, edited: Callable[[], str], *, removed: bool = False) -> None:
        """Accept the edited text only if it parses to what `data` now holds."""
        with contextlib.suppress(ValueError, TOMLKitError):
            data = self._format.parse(text := edited())
            for depth in range(len(keys) - 1, 0, -1) if removed else ():
                # A TOML table with no heading of its own disappears with its last value.
                if self.get(keys[:depth]) == {} and not _has(data, keys[:depth]):
                    del self.get(keys[: depth - 1])[keys[depth - 1]]
            if data == self.data:
                self.text, self.data = text, data
                return
        raise CannotEdit(f"{self.path} cannot be edited safely until `{dotted(keys)}` is under a [heading]")


def _has(value: Any, keys: Keys) -> bool:
    try:
        toml.value_at(value, keys)
    except LookupError:
        return False
    return True


def dotted(keys: Keys) -> str:
    return ".".join(map(str, keys))
