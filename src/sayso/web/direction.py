"""Giving each line of someone's text the direction of most of its letters.

A browser goes by a paragraph's first letter, which misorders a Hebrew line that starts with `git`.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from markupsafe import Markup, escape

from sayso.core.document import Block, Run
from sayso.core.text import has_right_to_left, is_right_to_left

_LINE_ENDS = re.compile(r"(?<=\n)")
_QUOTED = re.compile(r"(?<=“).*(?=”)")


def direction(line: str) -> str:
    return "rtl" if is_right_to_left(line) else "ltr"


def prose(text: str) -> Markup:
    """Text that is already visible. Each line is set apart from the others, and from the words around it."""
    if not has_right_to_left(text):
        return escape(text)
    element = Markup('<bdi class="line" dir="{}">{}</bdi>')
    return Markup().join(element.format(direction(line), line) for line in _LINE_ENDS.split(text) if line)


def isolated(line: str) -> str:
    """Like `prose`, for a line that goes into one of our sentences, or where markup cannot."""
    if not has_right_to_left(line):
        return line
    opener = "\N{RIGHT-TO-LEFT ISOLATE}" if is_right_to_left(line) else "\N{LEFT-TO-RIGHT ISOLATE}"
    return f"{opener}{line}\N{POP DIRECTIONAL ISOLATE}"


def quoting(sentence: str) -> str:
    """One of our sentences, with someone's words between its quotation marks."""
    return _QUOTED.sub(lambda quoted: isolated(quoted[0]), sentence)


def lines_of(block: Block) -> list[Block]:
    """A document's paragraph, as a block for each of its lines."""
    lines: list[list[Run]] = [[]]
    for run in block.runs:
        lines[-1].append(run)
        if run.text == "\n":
            lines.append([])
    return [replace(block, runs=tuple(runs)) for runs in lines]


def direction_of(block: Block) -> str:
    """Code and addresses do not count. A list's item goes by the line that has its bullet."""
    if block.tag == "li" and block.children and block.children[0].runs:
        block = lines_of(block.children[0])[0]
    return direction("".join(_words(block)))


def _words(block: Block) -> Iterable[str]:
    if block.tag != "pre":
        yield from (f"{run.text} " for run in block.runs if not run.styles & {"code", "address"})
    for child in block.children:
        yield from _words(child)
