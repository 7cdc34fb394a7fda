"""The text of a `.env` file, read as python-dotenv reads it.

That library's public functions give neither a statement's text nor its line, and skip one that is broken.
Its private parser would need a tight bound, which `sayso-client` must not force on an application.
"""

import codecs
import os
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_SPACE = r"[^\S\r\n]"
_STATEMENT = re.compile(
    rf"""
    (?=.) \s* (?P<start>) (?: export {_SPACE}+ )?
    (?:
        (?P<name> '[^']+' | [^'=\#\s] [^=\#\s]* ) {_SPACE}*
        (?:
            (?P<equals> = ) {_SPACE}*
            (?: '(?P<single> (?: [^'\\] | \\. )* )'
              | "(?P<double> (?: [^"\\] | \\. )* )"
              | (?! ['"] | (?<=\s) \# ) (?P<plain> [^\r\n]+ )
            )?
        )?
    )?
    (?P<rest> [^\r\n]* ) (?: \r\n? | \n )?
    """,
    re.VERBOSE | re.DOTALL,
)
_REFERENCE = re.compile(r"\$\{([^:}]*)(?::-([^}]*))?\}")


class Statement(NamedTuple):
    text: str  # with the blank lines before it, and its line end
    line: int
    name: str | None = None  # None for a comment
    value: str | None = None  # None for a name with no `=`
    is_broken: bool = False


def statements(text: str) -> Iterator[Statement]:
    line = 1
    for match in _STATEMENT.finditer(text := text.removeprefix("\ufeff")):
        first_line = line + text.count("\n", match.start(), match.start("start"))
        line += match[0].count("\n")
        name = match["name"]
        if match["rest"].strip()[:1] not in ("", "#"):
            yield Statement(match[0], first_line, is_broken=True)
        else:
            name = name[1:-1] if name and name.startswith("'") else name
            yield Statement(match[0], first_line, name, _value(match) if match["equals"] else None)


def _value(match: re.Match[str]) -> str:
    if quoted := match["single"]:
        return re.sub(r"\\([\\'])", r"\1", quoted)
    if quoted := match["double"]:
        return re.sub(r"""\\[\\'"abfnrtv]""", lambda found: codecs.decode(found[0], "unicode-escape"), quoted)
    return re.split(r"\s#", match["plain"] or "")[0].rstrip()


def expanded(given: Iterable[Statement]) -> dict[str, str]:
    """The variables. `${NAME}` and `${NAME:-default}` come from earlier ones, else the environment."""
    variables: dict[str, str] = {}

    def fill_in(reference: re.Match[str]) -> str:
        name, default = reference.groups("")
        return variables.get(name, os.environ.get(name, default))

    for statement in given:
        if statement.name:
            variables[statement.name] = _REFERENCE.sub(fill_in, statement.value or "")
    return variables
