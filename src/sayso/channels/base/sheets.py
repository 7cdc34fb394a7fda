"""The words and buttons of a sheet that are the same in every chat. All of it is plain text."""

from itertools import takewhile
from typing import get_args

from sayso.channels.base.lengths import clip, units
from sayso.core.card import Button, Card
from sayso.core.sheet import Row, Sheet, Step
from sayso.core.text import one_line


def button(sheet: Sheet, label: str, step: Step, *numbers: int) -> Button:
    return Button("fill", label, sheet.button_data(step, *numbers), "yes" if step == "send" else "plain")


def is_on_a_sheet(data: str) -> bool:
    """Whether a button is a sheet's own, and not a card's."""
    return data.partition(":")[2].partition(".")[0] in get_args(Step)


def heading(card: Card, row: Row | None) -> str:
    """Who asks what, above a field. The question is left to a field that says it."""
    return card.asker if row and row.is_the_question else card.gist


def guidance(row: Row) -> str:
    """What a field is for and what it takes, in a line or two."""
    hint = row.field.hint
    return "\n".join(filter(None, [row.description, hint and f"{hint[0].upper()}{hint[1:]}."]))


def line(row: Row, most: int) -> str:
    """A field with its value, as in `euros: 250 → 100`. A long change is cut to where it begins."""
    values = [row.shown] if row.was is None else [row.was, row.shown]
    if row.was is not None and max(map(len, values)) > most:
        same = sum(takewhile(bool, map(str.__eq__, row.was, row.shown)))
        if (start := same - most // 4) > 0:
            values = ["…" + value[start:] for value in values]
    text = f"{one_line(row.label, 60)}: {' → '.join(clip(value, most) for value in values)}"
    text = text.replace("\n", "\n    ")
    return f"⚠️ {text} ({row.problem})" if row.problem else text


def review(sheet: Sheet, room: int) -> tuple[str, str]:
    """A title, and a line for each field in about `room` characters. Changes get the room first."""
    if sheet.is_an_edit:
        title = "Check your changes" if sheet.has_changes else "Nothing is changed yet"
    else:
        title = "Check your answers"
    most = room
    while True:
        text = "\n".join(
            line(row, most if row.was or not sheet.is_an_edit else min(most, 60)) for row in sheet.rows
        )
        if len(text) <= room or most < 10:
            return title, clip(text, room)
        most = most * 3 // 4


def send_or_discard(sheet: Sheet) -> list[Button]:
    """Send, if there is something good to send, and Discard."""
    discard = button(sheet, "Discard", "drop")
    if sheet.problems or (sheet.is_an_edit and not sheet.values):
        return [discard]
    return [button(sheet, "Approve with changes" if sheet.is_an_edit else "Send", "send"), discard]


def fits(row: Row, longest_input: int) -> bool:
    return units(row.text) <= longest_input


def too_long(row: Row) -> str:
    return f"“{one_line(row.title, 60)}” is too long for a form here. To change it, use Sayso's page."


def progress(sheet: Sheet, remark: str, room: int, longest_input: int) -> tuple[str, list[Button]]:
    """What a platform with forms shows after one of them: why there is another, or all that was entered."""
    ahead = [row for row in sheet.rows[sheet.draft.at :] if fits(row, longest_input)]
    if not ahead:
        left_out = [too_long(row) for row in sheet.rows if not fits(row, longest_input)]
        text = "\n".join(filter(None, [remark, *left_out[:1], *review(sheet, room - 400)]))
        return text, [*send_or_discard(sheet), button(sheet, "✏️ Change", "at", 0)]
    index, discard = ahead[0].index, button(sheet, "Discard", "drop")
    if wrong := [row.complaint for row in sheet.problems if row.index in sheet.draft.entries]:
        text = "\n".join(["Nothing was sent, and what you entered is kept.", *wrong])
        return clip(text, room), [button(sheet, "✏️ Correct it", "at", index), discard]
    back = [button(sheet, "Back to the start", "at", 0)] if index else []
    text = f"Saved {index} of {len(sheet.fields)} fields. Nothing is sent yet."
    return text, [button(sheet, "Continue", "at", index), *back, discard]
