"""Finds, adds and removes Sayso's entry in a list of hooks, among other people's.

An entry is a handler (a command and its timeout), or a matcher with a list of handlers under `hooks`.
"""

import re
from dataclasses import dataclass

from sayso.agents.installing.files import Keys, SettingsFile
from sayso.agents.installing.installer import Entry

_OUR_PROGRAM = re.compile(r"""(^|[\s/\\'"])sayso-hook(\.exe)?['"]?(\s|$)""")


@dataclass(frozen=True)
class OwnEntry:
    entry: Entry
    handler: Entry
    position: tuple[int, int]  # of the entry in its list, and of the handler in the entry

    @property
    def command(self) -> str:
        return str(self.handler.get("command"))


def own_entries(settings: SettingsFile, keys: Keys) -> list[OwnEntry]:
    candidates = (
        OwnEntry(entry, handler, (outer, inner))
        for outer, entry in enumerate(settings.get(keys, list) or [])
        for inner, handler in enumerate(_handlers(entry))
        if isinstance(handler, dict)
    )
    return [found for found in candidates if _OUR_PROGRAM.search(found.command)]


def put(settings: SettingsFile, keys: Keys, entry: Entry) -> None:
    """Sayso's earlier entry is replaced where it is: an agent may identify trusted hooks by position."""
    alone = (found.position for found in own_entries(settings, keys) if len(_handlers(found.entry)) == 1)
    remove(settings, keys, keep=next(alone, None))
    if left := own_entries(settings, keys):
        settings.put((*keys, left[0].position[0]), entry)
    else:
        settings.append(keys, entry)


def remove(settings: SettingsFile, keys: Keys, keep: tuple[int, int] | None = None) -> None:
    positions = [found.position for found in own_entries(settings, keys) if found.position != keep]
    for outer, inner in reversed(positions):
        is_alone = len(_handlers(settings.get((*keys, outer)))) == 1
        settings.remove((*keys, outer) if is_alone else (*keys, outer, "hooks", inner))


def _handlers(entry: object) -> list[object]:
    nested = entry.get("hooks") if isinstance(entry, dict) else None
    return nested if isinstance(nested, list) else [entry]
