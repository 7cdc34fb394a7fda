"""A sheet as Telegram shows it: one message, with one field at a time and all of them at the end."""

from sayso.channels.base import sheets, wording
from sayso.channels.base.http import Json
from sayso.channels.base.lengths import clip
from sayso.channels.base.sheets import button
from sayso.channels.telegram.markup import Span, message
from sayso.channels.telegram.render import keyboard
from sayso.core.card import Button, Card
from sayso.core.sheet import LEFT_OUT, Row, Sheet
from sayso.core.text import one_line
from sayso.relay.channel import Sender

_REVIEW = 3_400
_VALUE = 1_000
_SUMMARIES = 1_200
_VISIBLE_LABEL = 28
_VISIBLE_HALF_LABEL = 15  # with the mark before it


def step(card: Card, sheet: Sheet, sender: Sender, remark: str) -> Json:
    """`remark` is what became of the person's last message. In a group, the message names whose it is."""
    heading = sheets.heading(card, sheet.row)
    top = heading if sender.private else f"{one_line(sender.name, 60)} · {heading}"
    spans = [Span(top, "italic"), Span(f"\n\n{remark}\n\n" if remark else "\n\n")]
    if row := sheet.row:
        return message([*spans, *_field(sheet, row, sender)]) | keyboard(_field_buttons(sheet, row))
    title, lines = sheets.review(sheet, _REVIEW)
    spans += [
        Span(title, "bold"),
        Span(f"\n{lines}\n\nTap a field to change it. A message is taken as a note."),
    ]
    fields = [button(sheet, f"✏️ {each.label}", "at", each.index) for each in sheet.rows]
    return message(spans) | keyboard(
        [*_side_by_side(fields), *([each] for each in sheets.send_or_discard(sheet))]
    )


def closed(card: Card, why: str = "") -> Json:
    """What is left of the message once the wake has ended, or once its entries are discarded."""
    lines = wording.outcome_lines(card) or [why]
    return message([Span(card.gist, "italic"), Span("\n\n" + "\n".join(lines))]) | keyboard([])


def _field(sheet: Sheet, row: Row, sender: Sender) -> list[Span]:
    count = "" if sheet.is_an_edit else f"{row.index + 1} of {len(sheet.fields)} · "
    optional = "" if row.field.required or sheet.is_an_edit else " (optional)"
    spans = [Span(count), Span(row.title, "bold"), Span(optional)]
    if guidance := sheets.guidance(row):
        spans.append(Span(f"\n{clip(guidance, _VALUE)}"))
    if row.field.options:
        return [*spans, Span(clip(_described(row), _SUMMARIES))]
    if row.shown != LEFT_OUT:  # as code, which a tap copies
        spans += [Span("\n\nNow: "), Span(clip(row.shown, _VALUE), "code")]
    how = "Type" if sender.private else "Reply to this message with"
    return [*spans, Span(f"\n\n{how} {'your answer' if row.shown == LEFT_OUT else 'a new value'}.")]


def _described(row: Row) -> str:
    """The options, if their buttons alone would not say everything."""
    options = row.field.options
    if not any(option.summary or len(option.label) > _VISIBLE_LABEL for option in options):
        return ""
    lines = [" — ".join(filter(None, [option.label, option.summary])) for option in options]
    return "\n" + "".join(f"\n• {one_line(line, 300)}" for line in lines)


def _field_buttons(sheet: Sheet, row: Row) -> list[list[Button]]:
    index, last, is_several = row.index, len(sheet.fields), row.field.type == "several_of"
    marks = ("☐", "☑️") if is_several else ("○", "●")
    options = [
        button(
            sheet,
            f"{marks[row.has_picked(number)]} {one_line(option.label, 200)}",
            "off" if is_several and row.has_picked(number) else "on",
            index,
            number,
        )
        for number, option in enumerate(row.field.options)
    ]
    if sheet.is_an_edit:
        return [*_side_by_side(options), [button(sheet, "← Back", "at", last)]]
    moves = [button(sheet, "← Back", "at", index - 1) if index else button(sheet, "Discard", "drop")]
    if not (row.field.required or is_several):
        moves.append(button(sheet, "Leave out", "clear", index))
    if is_several or row.shown != LEFT_OUT:
        moves.append(button(sheet, "Next →", "next", index))
    has_been_through = len(sheet.draft.entries) == last and index < last - 1
    return [
        *_side_by_side(options),
        moves,
        [button(sheet, "Check all", "at", last)] if has_been_through else [],
    ]


def _side_by_side(buttons: list[Button]) -> list[list[Button]]:
    width = 2 if all(len(each.label) <= _VISIBLE_HALF_LABEL for each in buttons) else 1
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]
