"""Reads the words of a shell script: quotes, escapes, variables and substitutions."""

from __future__ import annotations

from sayso.guard.escapes import unescape
from sayso.guard.limits import TooComplex
from sayso.guard.shell.tree import ParseError, Pipeline, Substitution, Text, Variable, WordPart

MAX_DEPTH = 40
WORD_ENDS = " \t\r\n;&|<>()"
_SPECIAL = "\\'\"$`"
_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"


class Lexer:
    """Reads a script. The parser, a subclass, supplies `script` for the commands within a word."""

    def __init__(self, text: str, depth: int = 0) -> None:
        self.text = text
        self.at = 0
        self.depth = depth

    def script(self, closer: str = "") -> list[Pipeline]:
        raise NotImplementedError

    def peek(self, start: str | tuple[str, ...]) -> bool:
        return self.text.startswith(start, self.at)

    def accept(self, *choices: str) -> str:
        """Step over the first of `choices` that comes next, and return it. Returns "" if none does."""
        if self.peek(choices):
            for choice in choices:
                if self.peek(choice):
                    self.at += len(choice)
                    return choice
        return ""

    def read_until(self, stops: str) -> str:
        text, start, end = self.text, self.at, len(self.text)
        at = start
        while at < end and text[at] not in stops:
            at += 1
        self.at = at
        return text[start:at]

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise TooComplex

    def word(self) -> list[WordPart]:
        """The next word, which is empty at an operator."""
        parts = self.parts(WORD_ENDS, quoted=False)
        while self.peek(("(", "<(", ">(")):
            last = parts[-1] if parts else None
            before = last.text[-1:] if isinstance(last, Text) and not last.quoted else ""
            if self.accept("<(", ">("):
                parts.append(Substitution(self.script(")"), True, as_file=True))
            elif before == "=":
                self.accept("(")  # an array
                parts += self._enclosed(")", quoted=False)
            elif isinstance(last, Text) and before and before in "!@*+?":  # extended glob, as in !(keep)
                self.read_until(")")
                self.accept(")")
                last.text = last.text[:-1] + "*"
            else:
                break
            parts += self.parts(WORD_ENDS, quoted=False)
        return parts

    def parts(self, ends: str, *, quoted: bool) -> list[WordPart]:
        parts: list[WordPart] = []
        stops = ends + ("\\$`" if quoted else _SPECIAL)
        while True:
            if plain := self.read_until(stops):
                parts.append(Text(plain, quoted))
            char = self.text[self.at : self.at + 1]
            if not char or char in ends:
                return parts
            self.at += 1
            if char == "\\":
                parts += self._escape(ends, quoted)
            elif char == "'":
                parts.append(Text(self._closed_by("'")))
            elif char == '"':
                parts += self._enclosed('"', quoted=True) or [Text("")]
            elif char == "`":
                parts.append(self._backticks(quoted))
            else:
                parts += self._dollar(quoted)

    def arithmetic(self) -> list[WordPart] | None:
        """The inside of `((…))`. None where the brackets turn out to be two subshells."""
        if not self.peek("(("):
            return None
        start, level = self.at, 1
        self.at += 2
        while 0 < level < MAX_DEPTH and self.at < len(self.text):
            self.read_until("()")
            level += 1 if self.accept("(", ")") == "(" else -1
        if level == 0 and self.accept(")"):
            return self.nested(self.text[start + 2 : self.at - 2]).parts("", quoted=True)
        self.at = start
        return None

    def nested(self, text: str) -> Lexer:
        inner = type(self)(text, self.depth)
        inner.descend()
        return inner

    def _escape(self, ends: str, quoted: bool) -> list[WordPart]:
        if self.accept("\n", "\r\n"):
            return []
        char = self.text[self.at : self.at + 1]
        self.at += len(char)
        return [Text("\\" + char if quoted and char not in "\\$`" + ends else char)]

    def _enclosed(self, closer: str, *, quoted: bool) -> list[WordPart]:
        self.descend()
        parts = self.parts(closer, quoted=quoted)
        if not self.accept(closer):
            raise ParseError
        self.depth -= 1
        return parts

    def _closed_by(self, closer: str, *, escapes: bool = False) -> str:
        start = self.at
        self.read_until(closer + "\\" if escapes else closer)
        while self.peek("\\"):
            self.at += 2
            self.read_until(closer + "\\")
        if not self.accept(closer):
            raise ParseError
        return self.text[start : self.at - 1]

    def _backticks(self, quoted: bool) -> WordPart:
        pieces = self._closed_by("`", escapes=True).split("\\\\")
        source = "\\".join(piece.replace("\\`", "`").replace("\\$", "$") for piece in pieces)
        return Substitution(self.nested(source).script(), quoted)

    def _dollar(self, quoted: bool) -> list[WordPart]:
        if (expression := self.arithmetic()) is not None:
            return [Variable("((", expression, quoted)]
        if self.accept("("):
            return [Substitution(self.script(")"), quoted)]
        if self.accept("{"):
            return [Variable(self.name(), self._enclosed("}", quoted=quoted), quoted)]
        if not quoted and self.accept("'"):
            return [Text(unescape(self._closed_by("'", escapes=True)))]
        if name := self.name():
            return [Variable(name, [], quoted)]
        return [] if not quoted and self.peek('"') else [Text("$")]

    def name(self) -> str:
        """The name of a variable."""
        if special := self.accept(*"@*#?!$0123456789"):
            return special
        start = self.at
        while self.at < len(self.text) and self.text[self.at] in _NAME_CHARACTERS:
            self.at += 1
        return self.text[start : self.at]
