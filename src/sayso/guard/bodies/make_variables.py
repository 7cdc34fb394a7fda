"""A Makefile's variables and functions. What only running would tell becomes unknown to the shell."""

from __future__ import annotations

import os
import posixpath

from sayso.guard.command import Scope
from sayso.guard.limits import UNKNOWN, UNKNOWN_OUTPUT, TooComplex

TYPE_CHECKING = False
if TYPE_CHECKING:  # `collections` is slow to import
    from collections.abc import Callable

_BUILT_IN = {"MAKE": "make", "RM": "rm -f", "CC": "cc", "CXX": "g++", "SHELL": "sh", "DESTDIR": ""}
_MAX_DEPTH = 30


def _replaced(pattern: str, replacement: str, words: str) -> str:
    start, _, end = pattern.partition("%")
    return " ".join(
        replacement.replace("%", word[len(start) : len(word) - len(end)])
        if word.startswith(start) and word.endswith(end)
        else word
        for word in words.split()
    )


# By name: how many arguments a function takes, and its result for them.
_FUNCTIONS: dict[str, tuple[int, Callable[..., str]]] = {
    **dict.fromkeys(("strip", "sort", "abspath", "realpath"), (1, str.strip)),
    **dict.fromkeys(("info", "warning", "error"), (1, lambda text: "")),
    "shell": (1, lambda script: f"$( {script} )"),
    "firstword": (1, lambda words: "".join(words.split()[:1])),
    "lastword": (1, lambda words: "".join(words.split()[-1:])),
    "dir": (1, lambda path: f"{posixpath.dirname(path) or '.'}/"),
    "notdir": (1, posixpath.basename),
    "addprefix": (2, lambda start, words: _replaced("%", f"{start}%", words)),
    "addsuffix": (2, lambda end, words: _replaced("%", f"%{end}", words)),
    "or": (2, lambda first, second: first.strip() or second),
    "subst": (3, lambda old, new, text: text.replace(old, new) if old else text),
    "patsubst": (3, _replaced),
}


class Variables:
    """`overrides` are the variables of the command line, which the file cannot change."""

    def __init__(self, scope: Scope, overrides: dict[str, str], goals: list[str]) -> None:
        self.scope = scope
        self.values = _BUILT_IN | {"CURDIR": scope.cwd, "MAKECMDGOALS": " ".join(goals)}
        self._overrides = overrides
        self._exported: set[str] = set()  # "" stands for all
        self._environment: Scope | None = None
        self._depth = 0
        for name, value in overrides.items():
            scope.assign(name, value)

    def declare(self, line: str) -> None:
        """An assignment or an `export`. Any other line is ignored."""
        head, equals, value = line.partition("=")
        words, operator, value = head.rstrip(":?+!").split(), head[-1:], value.strip()
        if "export" in words:
            self._exported.update(words[words.index("export") + 1 :] or [""])
        if not (equals and words) or (operator == "?" and self._raw(words[-1], {}) is not None):
            return
        if operator in (":", "!"):
            value = self.expand(value if operator == ":" else f"$(shell {value})").replace("$", "$$")
        elif operator == "+":
            value = f"{self._raw(words[-1], {}) or ''} {value}".lstrip()
        self.scope.machine.spend(len(value) // 100)
        self.values[words[-1]] = value

    def environment(self, own: dict[str, str]) -> Scope:
        """The scope that a recipe runs in, given its target's `own` variables."""
        exports_all = "" in self._exported
        if not self._environment:
            self._environment = self._with(
                [*self.values] if exports_all else sorted(self._exported), self.scope, {}
            )
        return self._with(
            [name for name in own if exports_all or name in self._exported], self._environment, own
        )

    def _with(self, names: list[str], outer: Scope, own: dict[str, str]) -> Scope:
        scope = outer.child()
        for name in names:
            if name.isidentifier() and (raw := self._raw(name, own)) is not None:
                value = self.expand(raw, own).strip("\"'")
                scope.assign(name, f"{UNKNOWN}${name}" if "$" in value else value, in_a_file=True)
        return scope

    def known(self, name: str) -> str:
        return self.expand(self._raw(name, {}) or "")

    def holds(self, condition: str, text: str) -> bool | None:
        """Whether `ifeq`, `ifdef` or their opposites hold. None if only running would tell."""
        if condition.endswith("def"):
            return bool(self._raw(self.expand(text), {})) == (condition == "ifdef")
        sides = split_outside_brackets(text[1:-1], ",", 1) if text[:1] == "(" else text.split(None, 1)
        values = [self.expand(side, unset="").strip("\"' ") for side in sides]
        if len(values) != 2 or any(map(_is_unknown, values)):
            return None
        return (values[0] == values[1]) == (condition == "ifeq")

    def expand(
        self, text: str, own: dict[str, str] | None = None, *, unset: str = "${%s}", is_a_recipe: bool = False
    ) -> str:
        """`own` are a target's variables. `unset` is what a variable without a value becomes."""
        if "$" not in text:
            return text
        self._depth += 1
        if self._depth > _MAX_DEPTH:
            raise TooComplex
        pieces, at = [], 0
        while (start := text.find("$", at)) >= 0:
            pieces.append(text[at:start])
            opener, at = text[start + 1 : start + 2], start + 2
            inner = opener
            if opener in ("(", "{"):
                inner = split_outside_brackets(text[at:], ")" if opener == "(" else "}", 1)[0]
                at += len(inner) + 1
            # One such as `$(SUDO)` is meant to be empty unless it is set.
            is_a_prefix = is_a_recipe and not text[:start].strip("@-+ \t") and text[at:].strip()
            pieces.append(
                "$" if opener == "$" else self._value(inner, own or {}, "" if is_a_prefix else unset)
            )
            self.scope.machine.spend(1 + len(pieces[-1]) // 100 + len(text) // 1000)
        self._depth -= 1
        return "".join([*pieces, text[at:]])

    def _raw(self, name: str, own: dict[str, str]) -> str | None:
        for table in (self._overrides, own, self.values):
            if name in table:
                return table[name]
        return (
            self.scope.assigned(name)
            or self.scope.machine.setting(name if name.isidentifier() else "")
            or None
        )

    def _value(self, inner: str, own: dict[str, str], unset: str) -> str:
        """What `$(inner)` stands for."""
        name, space, rest = inner.partition(" ")
        if space and "$" not in name and ":" not in name:
            return self._call(name, rest, own, unset)
        name, colon, change = self.expand(inner, own, unset="").partition(":")
        if name not in self._overrides and name not in own and name not in self.values and unset:
            return unset % name if name.isidentifier() else UNKNOWN_OUTPUT
        value = self.expand(self._raw(name, own) or "", own, unset=unset)
        old, _, new = change.partition("=")
        return _replaced(*((old, new) if "%" in old else (f"%{old}", f"%{new}")), value) if colon else value

    def _may_exist(self, word: str) -> bool:
        path = self.scope.resolve(word)
        return _is_unknown(word) or not self.scope.machine.can_see(path) or os.path.lexists(path)

    def _call(self, name: str, text: str, own: dict[str, str], unset: str) -> str:
        count, function = _FUNCTIONS.get(name, (10 if name == "call" else 3, None))
        raw = [*split_outside_brackets(text, ",", count - 1), *[""] * count][:count]
        if name == "foreach":
            words = self.expand(raw[1], own, unset=unset).split()
            return " ".join(self.expand(raw[2], own | {raw[0]: word}, unset=unset) for word in words)
        if name == "if":
            condition = self.expand(raw[0], own, unset="").strip()
            chosen = self.expand(raw[1] if condition else raw[2], own, unset=unset)
            return f"{chosen} {UNKNOWN_OUTPUT}" if _is_unknown(condition) else chosen
        args = [self.expand(arg, own, unset="" if name == "or" else unset) for arg in raw]
        if name == "wildcard":
            return " ".join(filter(self._may_exist, args[0].split()))
        if name == "call":
            parameters = {str(n): arg.replace("$", "$$") for n, arg in enumerate(args)}
            return self._value(args[0].strip(), own | parameters, unset)
        return function(*args) if function else UNKNOWN_OUTPUT


def _is_unknown(value: str) -> bool:
    """A pattern from `wildcard` may match nothing."""
    return UNKNOWN in value or "$" in value or "*" in value


def split_outside_brackets(text: str, separator: str, most: int) -> list[str]:
    """Like `text.split(separator, most)`, but not within `(…)` or `{…}`."""
    pieces: list[str] = []
    start = counted = level = 0
    while len(pieces) < most and (at := text.find(separator, counted)) >= 0:
        between = text[max(counted - 1, 0) if counted > start else start : at]
        level += between.count("(") + between.count("{") - between.count(")") - between.count("}")
        counted = at + 1
        if level <= 0:
            pieces.append(text[start:at])
            start, level = counted, 0
    return [*pieces, text[start:]]
