"""Finds, adds and removes Sayso's entries in a list of hooks, among other people's.

An entry is a handler (a command and its timeout), or a matcher with a list of handlers under `hooks`.
"""

import re
from dataclasses import dataclass
from itertools import takewhile, zip_longest
from pathlib import Path

from sayso.agents.installing import shells
from sayso.agents.installing.files import Keys, SettingsFile
from sayso.agents.installing.installer import Entry
from sayso.agents.options import Options

_OUR_PROGRAM = re.compile(r"""(^|[\s/\\'"])sayso-hook(\.exe)?['"]?(\s|$)""")


@dataclass(frozen=True)
class OwnEntry:
    entry: Entry
    handler: Entry
    keys: Keys  # of its list
    position: tuple[int, int]  # of the entry in its list, and of the handler in the entry

    @property
    def command(self) -> str:
        return str(self.handler.get("command"))

    @property
    def guards(self) -> bool:
        return not re.search(r"--events[ =]only\b", self.command)

    def parsed(self) -> tuple[str, Options]:
        """The program and its options. Raises `ValueError` or `UsageError`."""
        words = shells.words(self.command)
        # The last mention, because a command may first check that the program exists.
        for index, word in reversed(list(enumerate(words))):
            if Path(word).stem == "sayso-hook":
                return word, Options(
                    list(takewhile(lambda word: word not in (";", "||"), words[index + 1 :]))
                )
        raise ValueError("it does not start sayso-hook itself")


def own_entries(settings: SettingsFile, *lists: Keys) -> list[OwnEntry]:
    candidates = (
        OwnEntry(entry, handler, keys, (outer, inner))
        for keys in lists
        for outer, entry in enumerate(settings.get(keys, list) or [])
        for inner, handler in enumerate(_handlers(entry))
        if isinstance(handler, dict)
    )
    return [found for found in candidates if _OUR_PROGRAM.search(found.command)]


def guard_entries(settings: SettingsFile, *lists: Keys) -> list[OwnEntry]:
    return [found for found in own_entries(settings, *lists) if found.guards]


def put(settings: SettingsFile, keys: Keys, wanted: list[Entry]) -> None:
    """Earlier entries are replaced where they are: an agent may identify trusted hooks by position."""
    alone = [found.position for found in own_entries(settings, keys) if len(_handlers(found.entry)) == 1]
    others = [
        found.position for found in own_entries(settings, keys) if found.position not in alone[: len(wanted)]
    ]
    for outer, inner in reversed(others):
        is_alone = len(_handlers(settings.get((*keys, outer)))) == 1
        settings.remove((*keys, outer) if is_alone else (*keys, outer, "hooks", inner))
    for found, entry in zip_longest(own_entries(settings, keys), wanted):
        if found:
            settings.put((*keys, found.position[0]), entry)
        else:
            settings.append(keys, entry)


def _handlers(entry: object) -> list[object]:
    nested = entry.get("hooks") if isinstance(entry, dict) else None
    return nested if isinstance(nested, list) else [entry]
