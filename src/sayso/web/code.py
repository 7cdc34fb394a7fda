"""Colouring diffs, commands and a document's code, without dropping or reordering any character."""

import re
from collections.abc import Iterable, Mapping

from markupsafe import Markup, escape
from pygments.lexers import get_lexer_by_name
from pygments.lexers.diff import DiffLexer
from pygments.lexers.shell import BashLexer
from pygments.token import Generic, Keyword, Name, Number, Operator, Punctuation, String, _TokenType

from sayso.core.document import LANGUAGES

_LINES = {
    Generic.Inserted: "added",
    Generic.Deleted: "removed",
    Generic.Subheading: "hunk",
    Generic.Heading: "file",
}
# Comments stay plain: greying out what the lexer mistook for one would hide something that runs.
_WORDS = {
    String: "string",
    Name.Variable: "variable",
    Name.Attribute: "unbroken",
    Keyword: "syntax",
    Operator: "syntax",
    Punctuation: "syntax",
}
_SOURCE_WORDS = {String: "string", Number: "variable", Name.Variable: "variable", Keyword: "syntax"}
_SOURCE_WORDS |= {Name.Tag: "name", Name.Function: "name", Name.Class: "name", Name.Builtin: "name"}
_FLAG = re.compile(r"-[\w-]{1,20}", re.ASCII)  # kept on one line: a browser would break it after the dash
_LONGEST_COLOURED = 2_000  # characters; lexers are not linear


def diff(text: str) -> Markup:
    """One element a line, so that a wrapped line keeps its colour and its indent."""
    lexer = DiffLexer()
    lines = ((next(lexer.get_tokens_unprocessed(f"{line}\n"))[1], f"{line}\n") for line in text.split("\n"))
    return _spans(lines, _LINES)


def command(text: str) -> Markup:
    if len(text) > _LONGEST_COLOURED:
        return escape(text)
    lexed = BashLexer().get_tokens_unprocessed(text)
    words = [(Name.Attribute if _FLAG.fullmatch(word) else kind, word) for _, kind, word in lexed]
    return _coloured(text, words, _WORDS)


def ends(path: str) -> str:
    """A long path without its middle, which tells folders apart the least."""
    return path if len(path) <= 120 else f"{path[:30]}…{path[-89:]}"


def source(text: str, language: str) -> Markup:
    """Of a longer text, only the first lines are coloured."""
    if language.lower() not in LANGUAGES:
        return escape(text)
    start = text if len(text) <= _LONGEST_COLOURED else text[: text.rfind("\n", 0, _LONGEST_COLOURED) + 1]
    words = [(kind, word) for _, kind, word in get_lexer_by_name(language).get_tokens_unprocessed(start)]
    return _coloured(start, words, _SOURCE_WORDS) + text[len(start) :]


def _coloured(text: str, words: list[tuple[_TokenType, str]], styles: Mapping[_TokenType, str]) -> Markup:
    """The text stays plain if its lexer has lost any of it."""
    return _spans(words, styles) if "".join(word for _, word in words) == text else escape(text)


def _spans(pieces: Iterable[tuple[_TokenType, str]], styles: Mapping[_TokenType, str]) -> Markup:
    def span(kind: _TokenType, text: str) -> str:
        style = next((f' class="{name}"' for family, name in styles.items() if family in kind.split()), "")
        return f"<span{style}>{escape(text)}</span>"

    return Markup("".join(span(*piece) for piece in pieces))
