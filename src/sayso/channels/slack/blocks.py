"""The pieces of Block Kit. Other people's words go only into `rich_text` and `plain_text`.

Slack reads no markup or mention in either.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sayso.channels.base.http import Json
from sayso.core.card import Button
from sayso.core.document import Run, Style

_TONES = {"yes": {"style": "primary"}, "no": {"style": "danger"}, "plain": {}}
_STYLES: dict[Style, str] = {
    "heading": "bold",
    "bold": "bold",
    "italic": "italic",
    "strike": "strike",
    "code": "code",
}


def plain_text(text: str) -> Json:
    return {"type": "plain_text", "text": text, "emoji": False}


def small_print(text: str) -> Json:
    return {"type": "context", "elements": [plain_text(text)]}


def buttons(row: Sequence[Button]) -> Json:
    elements = [
        {"type": "button", "text": plain_text(each.label), "action_id": each.data, "value": each.data}
        | _TONES[each.tone]
        for each in row
    ]
    return {"type": "actions", "elements": elements}


def rich(*elements: Json) -> Json:
    return {"type": "rich_text", "elements": list(elements)}


def line(text: str, *, bold: bool = False) -> Json:
    return {"type": "rich_text_section", "elements": [_run(Run(text, frozenset({"bold"} if bold else ())))]}


def passages(runs: Sequence[Run]) -> Iterator[Json]:
    """The elements of a `rich` block: prose, and between it blocks of code."""
    for is_code, group in groupby(runs, key=lambda run: "pre" in run.styles):
        kind = "rich_text_preformatted" if is_code else "rich_text_section"
        yield {"type": kind, "elements": list(map(_run, group))}


def _run(run: Run) -> Json:
    style = {name: True for style, name in _STYLES.items() if style in run.styles}
    return {"type": "text", "text": run.text, **({"style": style} if style else {})}
