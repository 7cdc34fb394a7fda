"""Turns parsed words into arguments: braces, `~`, variables, substitutions and splitting."""

from sayso.guard.command import Scope
from sayso.guard.limits import UNKNOWN, TooComplex
from sayso.guard.names import fits
from sayso.guard.shell.tree import Substitution, Text, Variable, WordPart, unquoted_start

_BUDGET = 3_000_000  # characters, over all that one command line expands to
_WORD_COST = 16


class Expander:
    """Expands words. A subclass says what a command substitution prints."""

    def __init__(self) -> None:
        self.budget_left = _BUDGET

    def substitute(self, part: Substitution, scope: Scope) -> str:
        raise NotImplementedError

    def spend(self, amount: int) -> None:
        """Count characters against the budget, which bounds the time that one command line can take."""
        self.budget_left -= amount + _WORD_COST
        if self.budget_left < 0:
            raise TooComplex

    def text(self, word: list[WordPart], scope: Scope) -> str:
        """A word that is not split, such as the value in an assignment."""
        return "".join(self._value(part, scope) for part in _expand_tilde(word))

    def arguments(self, word: list[WordPart], scope: Scope) -> list[str]:
        """The arguments that a word becomes, after splitting at blanks and expanding braces."""
        fields: list[list[str]] = [[]]
        for part in _expand_tilde(word):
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

    def _value(self, part: WordPart, scope: Scope) -> str:
        if isinstance(part, Text):
            value = part.text
        elif isinstance(part, Variable):
            value = _variable_value(part.name, modifier := self.text(part.modifier, scope), scope)
            if modifier.startswith(("=", ":=")):
                scope.assign(part.name, value)
        else:
            value = self.substitute(part, scope)
        self.spend(len(value))
        return value

    def _braces(self, word: str) -> list[str]:
        """Expand `{a,b}`. A range such as `{1..9}` becomes `*`."""
        done, pending = [], [(word, 0)]
        while pending:
            word, start = pending.pop()
            self.spend(len(word))
            end = word.find("}", start)
            opening = word.rfind("{", 0, max(end, 0))
            if end < 0:
                done.append(word)
            elif opening >= 0 and "," in (choices := word[opening + 1 : end]):
                self.spend(len(word) * choices.count(","))
                pending += [(word[:opening] + c + word[end + 1 :], opening) for c in choices.split(",")[::-1]]
            elif opening >= 0 and word[opening + 1 : end].replace("..", "", 1).isalnum():
                as_glob = word[:opening] + "*" + word[end + 1 :]
                pending.append((as_glob, opening) if ".." in word[opening:end] else (word, end + 1))
            else:
                pending.append((word, end + 1))
        return done


def _is_list(part: WordPart) -> bool:
    if not isinstance(part, Variable):
        return False
    return part.name == "@" or any(isinstance(p, Text) and p.text == "[@]" for p in part.modifier)


def _expand_tilde(word: list[WordPart]) -> list[WordPart]:
    start = unquoted_start(word)
    name, equals, value = start.partition("=")
    before, path = (name + equals, value) if equals and name.isidentifier() else ("", start)
    if not path.startswith("~"):
        return word
    user, slash, rest = path[1:].partition("/")
    home = Text(f"/home/{user}") if user else Variable("HOME", [], True)
    return [Text(before), home, Text(slash + rest, False), *word[1:]]


def _variable_value(name: str, modifier: str, scope: Scope) -> str:
    """The value of `${name…}`. It is unknown with any but the most common modifiers."""
    if modifier.replace(" ", "") == "OPTIND-1" and (after_options := scope.value("OPTIND")).isdecimal():
        return str(int(after_options[:9]) - 1)  # as in `shift $((OPTIND - 1))`
    value = scope.value(name)
    modifier = modifier if " " in value else modifier.removeprefix("[0]")
    operator = modifier.removeprefix(":")[:1]
    if modifier in ("", "[@]", "[*]") or (operator == "?" and value):
        return value
    if modifier == "%/":
        return value.removesuffix("/")
    if modifier[0] in "#%" and len(value) < 300 and not any(sign in value + modifier for sign in "\0[?"):
        return _trimmed(value, modifier) if "*" not in value else f"{UNKNOWN}${name}"
    if operator in ("-", "="):
        default = modifier.partition(operator)[2]
        return default if default and value in ("", f"{UNKNOWN}${name}") else value
    return f"{UNKNOWN}${name}"


def _trimmed(value: str, modifier: str) -> str:
    """The value without the start (`#`) or the end (`%`) that matches. A doubled sign takes the longest."""
    is_longest = modifier[1:2] == modifier[0]
    pattern, lengths = modifier[1 + is_longest :], range(len(value) + 1)
    for length in reversed(lengths) if is_longest else lengths:
        cut = length if modifier[0] == "#" else len(value) - length
        trimmed, kept = (value[:cut], value[cut:]) if modifier[0] == "#" else (value[cut:], value[:cut])
        if fits(trimmed, [pattern]):
            return kept
    return value
