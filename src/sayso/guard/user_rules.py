"""The rules that a user adds or silences in `guard.toml`, and that a project adds in `.sayso.toml`."""

import os

from sayso.guard.command import program_name
from sayso.guard.finding import SEVERITIES, RuleFileError
from sayso.guard.machine import Machine, inside, is_valid_path, path_and_parents
from sayso.guard.names import fits
from sayso.guard.pattern import CONDITIONS
from sayso.guard.rule import Rule, Rulebook, lines

_RULE_KEYS = ("id", "severity", "reason", "command", "tool")


class UserRules:
    def __init__(self, machine: Machine) -> None:
        self.silenced: list[str] = []
        self.overreaching: list[str] = []  # project files with a `silence`, which is ignored
        self.book = Rulebook()
        user_file = f"{machine.variable('XDG_CONFIG_HOME')}/sayso/guard.toml"
        for path in filter(os.path.isfile, [user_file, *_project_files(machine)] if machine.local else []):
            try:
                silenced, rules = _read(path)
            except UnicodeError:
                raise RuleFileError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
            except (OSError, ValueError) as error:
                raise RuleFileError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
            for rule in rules:
                self.book.append(rule)
            if path == user_file:
                self.silenced = silenced
            elif silenced:
                self.overreaching.append(path)

    def silences(self, rule: str) -> bool:
        return fits(rule, self.silenced)


def _project_files(machine: Machine) -> list[str]:
    """A path in each folder from the working folder up to the project's root."""
    folders = path_and_parents(machine.start) if is_valid_path(machine.start) else []
    return [f"{path}/.sayso.toml" for path in folders if path == folders[0] or inside(path, machine.project)]


def _read(path: str) -> tuple[list[str], list[Rule]]:
    import tomllib  # most users have no rule file

    from sayso.files import read_text

    text = read_text(path)
    if "\0" in text:  # UTF-16 without a byte-order mark decodes, but is not text
        raise UnicodeError
    settings = tomllib.loads(text)
    _check_keys(settings, ("silence", "rule"))
    tables = settings.get("rule", [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise ValueError("start each rule with [[rule]]")
    return _texts(settings, "silence"), [_rule(table, n) for n, table in enumerate(tables, 1)]


def _rule(table: dict[str, object], number: int) -> Rule:
    try:
        _check_keys(table, _RULE_KEYS)
        commands, tools = "\n".join(_texts(table, "command")), _texts(table, "tool")
        if not commands and not tools:
            raise ValueError("it needs a command or a tool")
        if (severity := table.get("severity", "high")) not in SEVERITIES:
            raise ValueError(f"its severity must be one of {', '.join(SEVERITIES)}")
        for term in (term for line in lines(commands) for term in line.split()[1:]):
            if term == "!" or (term.lstrip("!").startswith("@") and term.lstrip("!") not in CONDITIONS):
                raise ValueError(f"{term} means nothing; the conditions are {' and '.join(CONDITIONS)}")
        name = "".join(_texts(table, "id")) or f"user.{number}"
        reason = " ".join(_texts(table, "reason")) or f"Matches your rule {name}."
    except ValueError as error:
        raise ValueError(f"rule {number}: {error}") from None
    named = "\n".join(tool if "/" in tool else f"*/{tool}" for tool in tools)
    return Rule(name, severity, reason, "\n".join(map(_without_folders, lines(commands))), tools=named)


def _without_folders(pattern: str) -> str:
    """`./scripts/ship.sh` is the program `ship.sh`, wherever it is run from."""
    programs, *terms = pattern.split()
    return " ".join(["|".join(program_name(program) or program for program in programs.split("|")), *terms])


def _check_keys(table: dict[str, object], keys: tuple[str, ...]) -> None:
    for key in table:
        if key not in keys:
            raise ValueError(f"{key} is not a key here; the keys are {', '.join(keys)}")


def _texts(table: dict[str, object], key: str) -> list[str]:
    value = table.get(key, [])
    entries = value if isinstance(value, list) else [value]
    texts = [entry.strip() if isinstance(entry, str) else "" for entry in entries]
    if not all(texts):
        raise ValueError(f"{key} must be text, or a list of texts")
    return texts
