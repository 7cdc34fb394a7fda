"""Making Discord's Markdown show a text as it is."""

import re
from collections.abc import Iterable

from sayso.core.document import Run, Style

# A backslash would become part of a URL, so a simple URL is left alone. Any other URL is broken at its colon.
_SIMPLE_URL = r"""(?<!\S)https?://[\w./?=&%#+:,;-]*[A-Za-z0-9/](?=[.,:;]?(?:\s|$))"""
_MARKUP = (
    r"[\\*_~`|<\[\]]"
    r"|@(?=everyone|here)"
    r"|:(?=//)"
    r"|:(?=(?![0-9]{2}:)[\w+-]{1,40}:)"  # an emoji's name, as in fe80:a:b::1, but not a time of day
    r"|^[^\S\n]*[#>+-]"  # a heading, quotation, list or subtext
    r"|^[^\S\n]*\d+\.(?=\s)"  # a list, which Discord would renumber
)
_SPECIAL = re.compile(f"({_SIMPLE_URL})|{_MARKUP}", re.MULTILINE)
_MARKS: dict[Style, str] = {"strike": "~~", "bold": "**", "italic": "*"}
_LINE = re.compile(r"\S(?:.*\S)?")  # a mark counts only beside a letter
_LONGEST_HEADING = 200


def prose(text: str) -> str:
    return _SPECIAL.sub(lambda found: found[1] or f"{found[0][:-1]}\\{found[0][-1]}", text)


def code(text: str, language: str = "") -> str:
    """Nothing can be escaped in a block of code, so a fence inside it is broken with zero-width spaces."""
    unfenced = re.sub("`{3,}", lambda run: "\u200b".join(run[0]), text)
    return f"```{language}\n{unfenced}\n```"


def styled(runs: Iterable[Run]) -> str:
    """No mark may pair with another than its own, or the code after it would be read as Markdown."""
    pieces: list[str] = []
    word, was_marked = "", False
    for run in runs:
        piece = _run(run)
        is_marked = piece != prose(run.text)
        if is_marked and "://" in word:  # Discord would take the mark for a part of the address
            pieces.append(" ")
        elif is_marked and was_marked:
            pieces.append("\u200b")
        pieces.append(piece)
        word, was_marked = re.split(r"\s", word + run.text)[-1], is_marked
    return "".join(pieces)


def _run(run: Run) -> str:
    if "pre" in run.styles:
        return code(run.text, run.language)
    if "heading" in run.styles:
        return f"### {prose(run.text)}" if len(run.text) <= _LONGEST_HEADING else prose(run.text)
    marks = "".join(mark for style, mark in _MARKS.items() if style in run.styles)
    if "code" in run.styles and "`" not in run.text and run.text.strip():
        return f"{marks}`{run.text}`{marks[::-1]}"
    return (
        _LINE.sub(lambda line: marks + prose(line[0]) + marks[::-1], run.text) if marks else prose(run.text)
    )
