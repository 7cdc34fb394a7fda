"""The shape of a parsed script."""

from __future__ import annotations

from sayso.guard.command import Place


class ParseError(Exception):
    """The text is not well-formed shell."""


class Text:
    def __init__(self, text: str, quoted: bool = True) -> None:
        self.text = text
        self.quoted = quoted


class Variable:
    """`$name`, or `${name…}` with whatever follows the name as its `modifier`."""

    def __init__(self, name: str, modifier: list[WordPart], quoted: bool) -> None:
        self.name = name
        self.modifier = modifier
        self.quoted = quoted


class Substitution:
    """`$(…)` or backticks. With `as_file` it is `<(…)`, whose output is read as a file."""

    def __init__(self, script: list[Pipeline], quoted: bool, *, as_file: bool = False) -> None:
        self.script = script
        self.quoted = quoted
        self.as_file = as_file


WordPart = Text | Variable | Substitution


class Redirect:
    """A redirection. For a heredoc, `target` is the body."""

    def __init__(self, operator: str, target: list[WordPart]) -> None:
        self.operator = operator
        self.target = target


class Stage:
    """One command of a pipeline.

    `kind` is "" for a simple command. For a compound command it is what opens the `body`: `(`, `{`, `if`,
    `while`, `for`, `case` or `function`; or it is `[[` or `((`. Then `words` holds the head, such as a loop's
    variable and values. An `if`, a `case`, a `while` and an `until` have `branches` instead of a body.
    """

    def __init__(self, kind: str, words: list[list[WordPart]], body: list[Pipeline]) -> None:
        self.kind = kind
        self.words = words
        self.body = body
        self.branches: list[Branch] = []
        self.redirects: list[Redirect] = []
        self.is_negated = False
        self.place: Place | None = None  # if the script is from a file


class Branch:
    """A `body` that runs if the `condition` succeeds or, in a `case`, if one of the `patterns` matches."""

    def __init__(
        self, condition: list[Pipeline], patterns: list[list[WordPart]], body: list[Pipeline]
    ) -> None:
        self.condition = condition
        self.patterns = patterns
        self.body = body
        self.falls_through = False  # the next arm of the `case` may run too


class Pipeline:
    """Stages joined by `|`, and the operator that ends them."""

    def __init__(self, stages: list[Stage], end: str) -> None:
        self.stages = stages
        self.end = end


def unquoted_start(word: list[WordPart]) -> str:
    """The unquoted text that a word starts with."""
    first = word[0] if word else None
    return first.text if isinstance(first, Text) and not first.quoted else ""
