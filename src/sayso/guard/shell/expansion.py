"""Turns parsed words into arguments: braces, `~`, variables, substitutions and splitting."""

from sayso.guard.limits import UNKNOWN, TooComplex
from sayso.guard.scope import Scope
from sayso.guard.shell.tree import Part, Substitution, Text, Variable, bare

_ALLOWANCE = 3_000_000  # characters, over all that one command line expands to
_COST_OF_A_WORD = 16


class Expander:
    def __init__(self) -> None:
        self.allowance = _ALLOWANCE

    def substitute(self, part: Substitution, scope: Scope) -> str:
        raise NotImplementedError

    def spend(self, amount: int) -> None:
        self.allowance -= amount + _COST_OF_A_WORD
        if self.allowance < 0:
            raise TooComplex

    def text(self, word: list[Part], scope: Scope) -> str:
        """A word that is not split, such as the value in an assignment."""
        return "".join(self._value(part, scope) for part in _with_home(word))

    def arguments(self, word: list[Part], scope: Scope) -> list[str]:
        fields: list[list[str]] = [[]]
        for part in _with_home(word):
            value = self._value(part, scope)
            if isinstance(part, Text) or (part.quoted and not _is_list(part)):
                fields[-1].append(value)
                continue
            for n, piece in enumerate(value.split()):
                if n or value[0].isspace():
                    fields.append([])
                fields[-1].append(piece)
            if value[-1:].isspace():
                fields.append([])
        arguments = ["".join(field) for field in fields if field]
        if any(isinstance(part, Text) and not part.quoted and "{" in part.text for part in word):
            return [choice for argument in arguments for choice in self._braces(argument)]
        return arguments

    def _value(self, part: Part, scope: Scope) -> str:
        if isinstance(part, Text):
            value = part.text
        elif isinstance(part, Variable):
            value = _modified(part.name, self.text(part.modifier, scope), scope)
        else:
            assert isinstance(part, Substitution)
            value = self.substitute(part, scope)
        self.spend(len(value))
        return value

    def _braces(self, word: str) -> list[str]:
        done, pending = [], [(word, 0)]
        while pending:
            word, start = pending.pop()
            self.spend(len(word))
            end = word.find("}", start)
            opening = word.rfind("{", 0, max(end, 0))
            if end < 0:
                done.append(word)
            elif opening >= 0 and "," in (inside := word[opening + 1 : end]):
                self.spend(len(word) * inside.count(","))
                pending += [(word[:opening] + c + word[end + 1 :], opening) for c in inside.split(",")[::-1]]
            elif opening >= 0 and word[opening + 1 : end].replace("..", "", 1).isalnum():
                ranged = word[:opening] + "*" + word[end + 1 :]
                pending.append((ranged, opening) if ".." in word[opening:end] else (word, end + 1))
            else:
                pending.append((word, end + 1))
        return done


def _is_list(part: Part) -> bool:
    if not isinstance(part, Variable):
        return False
    return part.name == "@" or any(isinstance(p, Text) and p.text == "[@]" for p in part.modifier)


def _with_home(word: list[Part]) -> list[Part]:
    start = bare(word)
    name, equals, value = start.partition("=")
    before, path = (name + equals, value) if equals and name.isidentifier() else ("", start)
    if not path.startswith("~"):
        return word
    user, slash, rest = path[1:].partition("/")
    home = Text(f"/home/{user}") if user else Variable("HOME", [], True)
    return [Text(before), home, Text(slash + rest, False), *word[1:]]


def _modified(name: str, modifier: str, scope: Scope) -> str:
    """The value of `${name…}`."""
    value = scope.value(name)
    operator = modifier.removeprefix(":")[:1]
    if modifier in ("", "[@]", "[*]") or operator == "?":
        return value
    if modifier == "%/":
        return value.removesuffix("/")
    if operator in ("-", "="):
        default = modifier.partition(operator)[2]
        return default if default and value in ("", f"{UNKNOWN}${name}") else value
    return f"{UNKNOWN}${name}"
