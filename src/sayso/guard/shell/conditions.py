"""Works out the shell's tests. Each answer is None where only running would tell."""

import os

from sayso.guard.command import Command, Scope
from sayso.guard.limits import UNKNOWN
from sayso.guard.machine import inside
from sayso.guard.names import fits
from sayso.guard.programs import INERT

_SIGNS = {"==": "-eq", "!=": "-ne", "<": "-lt", "<=": "-le", ">": "-gt", ">=": "-ge", "=": ""}
_FILE_TESTS = {"-e": os.path.exists, "-f": os.path.isfile, "-d": os.path.isdir, "-s": os.path.isfile}
# For each comparison of numbers, its answer when the left one is smaller, equal and larger.
_COMPARISONS = {"-eq": "010", "-ne": "101", "-lt": "100", "-le": "110", "-gt": "001", "-ge": "011"}


def outcome_of(command: Command, *, trusts_values: bool) -> bool | None:
    """Whether a command would succeed. Without `trusts_values`, only that a file is there is known."""
    if command.path in ("[", "[[", "test"):
        return _holds(command.args[: -1 if command.path == "[" else None], command.scope, trusts_values)
    if not trusts_values:
        return None
    if command.path == "((":
        names = command.args[0].split()
        words = [
            command.scope.value(word) if word.isidentifier() else _SIGNS.get(word, word) for word in names
        ]
        return _compared(words if len(words) > 1 else [*words, "-ne", "0"])
    return {"true": True, "false": False}.get(command.path)


def matches(word: str, patterns: list[str]) -> bool | None:
    """Whether a `case` arm is taken."""
    if "*" in patterns:
        return True
    if any(sign in text for text in [word, *patterns] for sign in (UNKNOWN, "[", "?")) or "*" in word:
        return None
    return fits(word, patterns)


def either(first: bool | None, second: bool | None) -> bool | None:
    return True if first or second else None if None in (first, second) else False


def both(first: bool | None, second: bool | None) -> bool | None:
    return negated(either(negated(first), negated(second)))


def negated(outcome: bool | None) -> bool | None:
    return None if outcome is None else not outcome


def _holds(words: list[str], scope: Scope, trusts_values: bool) -> bool | None:
    for operator, join in (("||", either), ("-o", either), ("&&", both), ("-a", both)):
        if operator in words[1:-1] and len(words) < 50 and "(" not in words:
            at = words.index(operator, 1)
            return join(
                _holds(words[:at], scope, trusts_values), _holds(words[at + 1 :], scope, trusts_values)
            )
    if words[:1] == ["!"] and 1 < len(words) < 5:
        return negated(_holds(words[1:], scope, trusts_values))
    if len(words) == 2 and words[0] in _FILE_TESTS:
        # A file that is not there may be made by an earlier command.
        machine, path = scope.machine, scope.resolve(words[1])
        is_there = (
            words[1] and machine.can_see(path) and _FILE_TESTS[words[0]](path) and os.path.getsize(path)
        )
        if not is_there or machine.may_be_gone(path):
            return None
        has_acted = any(each.program not in INERT for each in scope.commands[-200:])
        return True if not has_acted or _outlasts_commands(path, machine.project) else None
    return _compared(words) if trusts_values and UNKNOWN not in "".join(words) else None


def _outlasts_commands(path: str, project: str) -> bool:
    """A build or a checkout may remove any other file of the project without naming it."""
    from sayso.guard.file_kinds import precious_kind

    return not inside(path, project) or bool(precious_kind(path))


def _compared(words: list[str]) -> bool | None:
    if len(words) == 2 and words[0] in ("-z", "-n"):
        return bool(words[1]) == (words[0] == "-n")
    if len(words) != 3:
        return None
    left, operator, right = words
    if operator in ("=", "==", "!="):
        return matches(left, [right]) if operator != "!=" else negated(matches(left, [right]))
    if operator in _COMPARISONS and all(side.isdecimal() and len(side) < 20 for side in (left, right)):
        return _COMPARISONS[operator][1 + (int(left) > int(right)) - (int(left) < int(right))] == "1"
    return None
