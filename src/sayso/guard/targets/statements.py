"""The scripts that a database client runs: a digest of each, and its dangerous lines."""

import re

from sayso.guard.evidence.queries import is_destructive_line, placed_statements
from sayso.guard.evidence.scripts import Inputs
from sayso.guard.production import aims_at_production
from sayso.guard.targets.facts import Unknown
from sayso.guard.targets.step import Step

RULES = ("database.sql", "database.console", "database.redis", "unknown.sql")
_MOST_LINES = 10  # for each file
_STATEMENT = re.compile(r"""(?ims)(?:'(?:[^'\\]|\\.)*+'|--[^\n]*+|(?!^[ \t]*+GO[ \t]*+$)[^;]){0,2000}""")
_COMMENT = re.compile(r"""('(?:[^'\\]|\\.)*+')|--[^\n]*+""")
_SECRET_NAME = r"(?i:pass|pwd|secret|token|(?:_|api)key|identified|credential)"
_STRING = r"""(?:'(?:[^'\\]|\\.)*+'?|"[^"]*+"?)"""
_SECRET_VALUE = re.compile(rf"""({_SECRET_NAME}\w*+["`]?+\s*+(?:[=:]|(?i:by|in))?\s*+(?:\w*+\()?){_STRING}""")
_RECONNECTS = re.compile(
    r"(?im)^[ \t]*+(?:\\c(?:onnect)?|:?connect(?! by)|\.open|attach)\s|\b(?:connect|Mongo)\("
)


def read(step: Step) -> None:
    inputs = Inputs(step.command)
    is_sql = not step.matches("mongo*|arangosh|*-cli|iredis|redli\n* runner|r|console|c|shell*|tinker")
    live = aims_at_production(step.command)
    for path, text in inputs.files.items():
        with step.facts.part("Script"):
            step.bind_file(path)
            found = _statements(text, live) if is_sql or path.endswith(".sql") else _lines(text)
            name = step.name_of(path)
            for number, line in found[:_MOST_LINES]:
                step.facts.details.append(f"{name}, line {number}: {_without_secrets(line)}")
            if len(found) > _MOST_LINES:
                step.facts.details.append(f"{name}: {len(found) - _MOST_LINES} more such lines")
    if unread := inputs.unread + inputs.too_long:
        raise Unknown(f"{unread[0] or 'its input'} cannot be read")
    if any(map(_RECONNECTS.search, inputs.texts())):
        raise Unknown("it connects to another database on the way")


def _statements(sql: str, live: bool) -> list[tuple[int, str]]:
    """Only those that will be shown get their number and text."""
    starts = list(dict.fromkeys(at for at, _ in placed_statements(sql, live=live)))
    found = []
    for at in starts[:_MOST_LINES]:
        statement = _STATEMENT.match(sql, at, at + 4_000)
        text = _COMMENT.sub(lambda each: each[1] or "", statement[0] if statement else "")
        found.append((sql.count("\n", 0, at) + 1, text))
    return found + [(0, "")] * (len(starts) - len(found))


def _lines(code: str) -> list[tuple[int, str]]:
    return [(n, line[:2000]) for n, line in enumerate(code.split("\n"), 1) if is_destructive_line(line)]


def _without_secrets(statement: str) -> str:
    """The scrubber needs a value to look like a secret. Here the name of a column is enough."""
    if re.search(rf"(?s){_SECRET_NAME}.*(?i:\bvalues\b)", statement):  # which is whose cannot be seen
        return re.sub(r"'(?:[^'\\]|\\.)*+'?", "'…'", statement)
    return _SECRET_VALUE.sub(r"\1'…'", statement)
