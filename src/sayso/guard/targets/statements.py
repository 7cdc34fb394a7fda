"""The scripts that a database client runs: a digest of each, and its dangerous lines."""

import re

from sayso.guard.evidence.queries import destructive_statements, is_destructive_line
from sayso.guard.evidence.scripts import ClientInputs
from sayso.guard.production import aims_at_production
from sayso.guard.targets.facts import Unresolved
from sayso.guard.targets.step import CommandStep

RULES = ("database.sql", "database.console", "database.redis", "unknown.sql")
_MAX_LINES = 10  # for each file
_STATEMENT = re.compile(r"""(?ims)(?:'(?:[^'\\]|\\.)*+'|--[^\n]*+|(?!^[ \t]*+GO[ \t]*+$)[^;]){0,2000}""")
_COMMENT = re.compile(r"""('(?:[^'\\]|\\.)*+')|--[^\n]*+""")
_SECRET_NAME = r"(?i:pass|pwd|secret|token|(?:_|api)key|identified|credential)"
_STRING = r"""(?:'(?:[^'\\]|\\.)*+'?|"[^"]*+"?)"""
_SECRET_VALUE = re.compile(rf"""({_SECRET_NAME}\w*+["`]?+\s*+(?:[=:]|(?i:by|in))?\s*+(?:\w*+\()?){_STRING}""")
_RECONNECTS = re.compile(
    r"(?im)^[ \t]*+(?:\\c(?:onnect)?|:?connect(?! by)|\.open|attach)\s|\b(?:connect|Mongo)\("
)


def read(step: CommandStep) -> None:
    inputs = ClientInputs(step.command)
    is_sql = not step.matches("mongo*|arangosh|*-cli|iredis|redli\n* runner|r|console|c|shell*|tinker")
    live = aims_at_production(step.command)
    for path, text in inputs.files.items():
        with step.facts.part("Script"):
            step.bind_files(path)
            found = _statements(text, live) if is_sql or path.endswith(".sql") else _lines(text)
            name = step.name_of(path)
            for number, line in found[:_MAX_LINES]:
                step.facts.details.append(f"{name}, line {number}: {_without_secrets(line)}")
            if len(found) > _MAX_LINES:
                step.facts.details.append(f"{name}: {len(found) - _MAX_LINES} more such lines")
    if unread := inputs.unread + inputs.too_long:
        raise Unresolved(f"{unread[0] or 'its input'} cannot be read")
    if any(map(_RECONNECTS.search, inputs.texts())):
        raise Unresolved("it connects to another database on the way")


def _statements(sql: str, live: bool) -> list[tuple[int, str]]:
    """The line number and text of each dangerous statement. Those too many to be shown are left blank."""
    starts = list(dict.fromkeys(at for at, _ in destructive_statements(sql, live=live)))
    found = []
    for at in starts[:_MAX_LINES]:
        statement = _STATEMENT.match(sql, at, at + 4_000)
        text = _COMMENT.sub(lambda each: each[1] or "", statement[0] if statement else "")
        found.append((sql.count("\n", 0, at) + 1, text))
    return found + [(0, "")] * (len(starts) - len(found))


def _lines(code: str) -> list[tuple[int, str]]:
    return [(n, line[:2000]) for n, line in enumerate(code.split("\n"), 1) if is_destructive_line(line)]


def _without_secrets(statement: str) -> str:
    """Hide the values of columns that are named like secrets, even values that the scrubber would keep."""
    if re.search(rf"(?s){_SECRET_NAME}.*(?i:\bvalues\b)", statement):  # any value may be the secret
        return re.sub(r"'(?:[^'\\]|\\.)*+'?", "'…'", statement)
    return _SECRET_VALUE.sub(r"\1'…'", statement)
