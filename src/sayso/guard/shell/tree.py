"""The shape of a parsed script."""

from __future__ import annotations


class Unparsed(Exception):
    """The text is not well-formed shell."""


class Part:
    """A piece of a word."""

    quoted: bool


class Text(Part):
    def __init__(self, text: str, quoted: bool = True) -> None:
        self.text = text
        self.quoted = quoted


class Variable(Part):
    """`$name`, or `${name…}` with whatever follows the name as its `modifier`."""

    def __init__(self, name: str, modifier: list[Part], quoted: bool) -> None:
        self.name = name
        self.modifier = modifier
        self.quoted = quoted


class Substitution(Part):
    """`$(…)`, backticks, or `<(…)`, which is `as_file`."""

    def __init__(self, script: list[Pipeline], quoted: bool, *, as_file: bool = False) -> None:
        self.script = script
        self.quoted = quoted
        self.as_file = as_file


class Redirect:
    """A heredoc's body is its `target`."""

    def __init__(self, operator: str, target: list[Part]) -> None:
        self.operator = operator
        self.target = target


class Stage:
    """One step of a pipeline.

    Its `kind` is "" for a plain command. Otherwise it is what opens the `body`: `(`, `{`, `if`, `while`,
    `for`, `case` or `function`. Then `words` holds the head, such as a loop's variable and its values.
    """

    def __init__(self, kind: str = "") -> None:
        self.kind = kind
        self.words: list[list[Part]] = []
        self.body: list[Pipeline] = []
        self.redirects: list[Redirect] = []


class Pipeline:
    """Stages joined by `|`, and the operator that ends them."""

    def __init__(self, stages: list[Stage], end: str) -> None:
        self.stages = stages
        self.end = end


def bare(word: list[Part]) -> str:
    """The unquoted text that a word starts with."""
    first = word[0] if word else None
    return first.text if isinstance(first, Text) and not first.quoted else ""
