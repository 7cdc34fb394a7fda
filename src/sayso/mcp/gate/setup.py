"""What the gate was started with."""

import os
import re
from dataclasses import dataclass
from fnmatch import fnmatchcase

# No `@` may follow the host, or a part of a password that holds a `/` could be taken for it.
_URL = re.compile(r"(?P<scheme>[\w+:]+)://([^/?#;]*@)?(?P<host>[\w.-]*+(:\d+)?)(?P<path>/[\w./-]*+)?[^@]*")


@dataclass(frozen=True, slots=True)
class Setup:
    command: list[str]
    ask: list[str]  # tools' names, in which `*` matches any text
    name: str | None = None  # of the server, if not its own

    @property
    def targets(self) -> list[str]:
        """The paths, hosts and databases in the command. The rest may hold a key that no scrubber knows."""
        values = (each for word in self.command[1:] for each in (word, word.partition("=")[2]))
        return list(dict.fromkeys(filter(None, map(_target, values))))

    @property
    def folder(self) -> str:
        """Where the server works. A desktop host starts it in the root, so there its command knows better."""
        here = os.getcwd()
        named = (
            [each for each in self.targets if os.path.isdir(each)] if os.path.dirname(here) == here else []
        )
        return os.path.abspath(named[0]) if named else here

    def names(self, tool: str) -> bool:
        return any(_matches(tool, pattern) for pattern in self.ask)

    def unmatched(self, tools: list[str]) -> list[str]:
        return [pattern for pattern in self.ask if not any(_matches(tool, pattern) for tool in tools)]


def plain(tool: str) -> str:
    """A lenient server may run `Delete-File` as `delete_file`."""
    return tool.strip().casefold().replace("-", "_")


def _matches(tool: str, pattern: str) -> bool:
    return fnmatchcase(plain(tool), plain(pattern))


def _target(value: str) -> str:
    if os.path.exists(value):
        return value
    if not (url := _URL.fullmatch(value)):
        return ""
    database = "" if url["scheme"].lower().startswith(("http", "ws")) else url["path"] or ""
    return f"{url['scheme']}://{url['host']}{database}"
