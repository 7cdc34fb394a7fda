"""Puts facts into words for a card: short, plain and free of credentials.

The scrubber is slow to import, and judging a harmless command should not pay for it.
"""

import re

from sayso.guard.targets.facts import Facts

_MAX_TEXT = 4_000
_MAX_LINE = 300
_MAX_SCRUBBED = 4_000
_WITHOUT_LOGIN = re.compile(r"[\w.-]*+(?::\d++(?![^@]*[^/=@]@))?(?:[/?;#]|$)")
_NAME = re.compile(r"[\w./:@~+ -]{1,200}")


def card_lines(parts: list[Facts]) -> tuple[tuple[str, ...], bool]:
    """The lines for the card, and whether all of them fit, details aside."""
    groups = dict.fromkeys(tuple(dict.fromkeys(facts.lines)) for facts in parts)
    needed = [line for group in groups for line in group]
    wanted = needed + list(dict.fromkeys(line for facts in parts for line in facts.details))
    lines: list[str] = []
    room = _MAX_TEXT - 40  # leaves room for the line that counts the rest
    for line in map(card_line, wanted):
        if (room := room - len(line) - 1) < 0:
            return (*lines, f"… and {len(wanted) - len(lines)} more lines"), len(lines) >= len(needed)
        lines.append(line)
    return tuple(lines), True


def card_line(line: str) -> str:
    """One printable line. It is cut only after scrubbing, as half a secret would not be recognised."""
    from sayso.scrub import scrub

    label, colon, value = line[:_MAX_SCRUBBED].partition(": ")
    line = " ".join(f"{scrub(label)}{colon}{scrub(value)}".split())
    line = "".join(char if char.isprintable() else "?" for char in line)
    return line if len(line) <= _MAX_LINE else line[: _MAX_LINE - 1] + "…"


def address(url: str) -> str:
    """A URL for the person to read. Random parts of its path are hidden, as they may be tokens."""
    host, *path = host_and_path(url).split("/")
    return "/".join([host, *("…" if _looks_random(piece) else piece for piece in path)])


def _looks_random(text: str) -> bool:
    from sayso.scrub.values import Level, is_secret

    return is_secret(text, Level.RANDOM)


def host_and_path(url: str) -> str:
    """A URL without its scheme, login and parameters. A password may hold any character, unescaped."""
    rest = url.split("://", 1)[-1]
    if not _WITHOUT_LOGIN.match(rest):
        rest = re.split(r"[?;&]\w+=", rest)[0].rpartition("@")[2] if "@" in rest else rest
    return re.split(r"[?;#]", rest)[0].rstrip("/")


def safe_to_show(name: str, value: str, command: str) -> str:
    """A value that a command got from a variable or a file, or "" if it may be a credential."""
    from sayso.scrub import scrub

    if "://" in value:
        value = address(value)
    elif value not in scrub(f"{name}={value}") or value not in scrub(command) or re.search(":.*@", value):
        return ""
    looks_random = any(map(_looks_random, re.split("[/: ]", value)))
    return value if _NAME.fullmatch(value) and not looks_random else ""
