"""A sheet as a Slack form, and the entries that come back from it."""

import re

from sayso.channels.base import sheets
from sayso.channels.base.http import Json
from sayso.channels.base.lengths import clip, clip_line
from sayso.channels.slack.blocks import plain_text, small_print
from sayso.core.card import Card
from sayso.core.entries import Entry, pick
from sayso.core.fields import FieldOption, Format
from sayso.core.sheet import Row, Sheet

_PREFIX = "field."  # of an input's id, and of its block's. The field's index follows.
LONGEST_INPUT = 3_000
_MOST_BOXES = 10  # more options than this need a menu
_LABEL = 75
_INPUTS: dict[Format | None, str] = {"date": "datepicker", "email": "email_text_input"}


def modal(card: Card, sheet: Sheet, metadata: str) -> Json | None:
    """None if no field fits in an input."""
    if not any(sheets.fits(row, LONGEST_INPUT) for row in sheet.rows):
        return None
    heading = sheets.heading(card, sheet.rows[0])
    return {
        "type": "modal",
        "callback_id": "sayso",
        "private_metadata": metadata,
        "title": plain_text("Change the call" if sheet.is_an_edit else "Fill in"),
        "submit": plain_text("Check the changes" if sheet.is_an_edit else "Send"),
        "blocks": [{"type": "section", "text": plain_text(heading)}, *map(_block, sheet.rows)],
    }


def block_id(row: Row) -> str:
    return f"{_PREFIX}{row.index}"


def entries(inputs: Json) -> dict[int, Entry]:
    """`inputs` is the state of a form that was sent."""
    return {int(name.removeprefix(_PREFIX)): _entry(block[name]) for name, block in inputs.items()}


def _entry(state: Json) -> Entry:
    picked = state.get("selected_options") or filter(None, [state.get("selected_option")])
    typed = state.get("value") or state.get("selected_date") or ""
    return tuple(option["value"] for option in picked) or (typed,)


def _block(row: Row) -> Json:
    if not sheets.fits(row, LONGEST_INPUT):
        return small_print(sheets.too_long(row))
    field, guidance = row.field, sheets.guidance(row)
    return {
        "type": "input",
        "block_id": block_id(row),
        "label": plain_text(row.title),
        "optional": field.may_be_empty,
        "element": {"action_id": block_id(row), **(_choice(row) if field.options else _input(row))},
        **({"hint": plain_text(clip(guidance, 2_000))} if guidance else {}),
    }


def _input(row: Row) -> Json:
    """An entry that the field's own kind of input could not hold is put in a plain one."""
    field, text = row.field, row.text
    element: Json = {"type": "plain_text_input", "multiline": row.is_long}
    if field.is_a_number and re.fullmatch(r"(-?[0-9]+)?" if field.type == "integer" else r"-?[0-9.]*", text):
        element = {"type": "number_input", "is_decimal_allowed": field.type == "number"}
    elif field.format in _INPUTS and not (text and row.problem):
        element = {"type": _INPUTS[field.format]}
    initial = "initial_date" if element["type"] == "datepicker" else "initial_value"
    return element | ({initial: text} if text else {})


def _choice(row: Row) -> Json:
    options = [_option(index, option) for index, option in enumerate(row.field.options)]
    picked = [option for index, option in enumerate(options) if row.has_picked(index)]
    are_few = len(options) <= _MOST_BOXES
    if row.field.type == "several_of":
        element = {"type": "checkboxes" if are_few else "multi_static_select", "options": options}
        return element | ({"initial_options": picked} if picked else {})
    element = {"type": "radio_buttons" if are_few else "static_select", "options": options}
    return element | ({"initial_option": picked[0]} if picked else {})


def _option(index: int, option: FieldOption) -> Json:
    summary = clip_line(option.summary or "", _LABEL)
    shown = {"text": plain_text(clip_line(option.label, _LABEL)), "value": pick(index)}
    return shown | ({"description": plain_text(summary)} if summary else {})
