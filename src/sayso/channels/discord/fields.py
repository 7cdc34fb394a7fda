"""A sheet as Discord forms of five inputs each, and the entries that come back from them."""

from collections.abc import Sequence

from sayso.channels.base import sheets
from sayso.channels.base.http import Json
from sayso.channels.base.lengths import clip, clip_line, units
from sayso.channels.discord.render import INPUT, LABEL
from sayso.core.entries import Entry, pick
from sayso.core.sheet import Row, Sheet

_PREFIX = "field."  # of an input's id. The field's index follows, and then which of its inputs this is.
_MENU = 3  # a component's type
_INPUTS = 5
_MENU_OPTIONS = 25  # a field with more takes two menus
LONGEST_INPUT = 4_000
_LONGEST_LABEL, _LONGEST_TEXT = 45, 100


def modal(sheet: Sheet, data: str) -> Json | None:
    """The form with the field that the person is at. None if no field from there on fits in one."""
    pages: list[dict[int, list[Json]]] = [{}]
    for row in sheet.rows:
        inputs = _inputs(row)
        if sum(map(len, pages[-1].values())) + len(inputs) > _INPUTS:
            pages.append({})
        if inputs:
            pages[-1][row.index] = inputs
    for number, page in enumerate(pages, 1):
        if max(page, default=-1) >= sheet.draft.at:
            title = "Change the call" if sheet.is_an_edit else "Fill in"
            title += f" ({number} of {len(pages)})" if len(pages) > 1 else ""
            return {
                "custom_id": data,
                "title": title,
                "components": [each for row in page.values() for each in row],
            }
    return None


def entries(inputs: Sequence[Json]) -> dict[int, Entry]:
    """What a form's inputs hold. Empty if the form is not a sheet's."""
    found: dict[int, Entry] = {}
    for each in inputs:
        if each.get("custom_id", "").startswith(_PREFIX):
            index = int(each["custom_id"].split(".")[1])
            found[index] = (*found.get(index, ()), *(each.get("values") or [each.get("value") or ""]))
    return found


def _inputs(row: Row) -> list[Json]:
    if row.field.options:
        starts = range(0, len(row.field.options), _MENU_OPTIONS)
        inputs = [_menu(row, start, alone=len(starts) == 1) for start in starts]
    else:
        inputs = [_text(row)] if sheets.fits(row, LONGEST_INPUT) else []
    # A title that is too long for a label is given whole in its place, as far as that goes.
    about = [row.title if units(row.title) > _LONGEST_LABEL else "", sheets.guidance(row)]
    description = clip_line(" ".join(about), _LONGEST_TEXT)
    return [
        {
            "type": LABEL,
            "label": clip(f"More: {row.title}" if number else row.title, _LONGEST_LABEL),
            "component": {"custom_id": f"{_PREFIX}{row.index}.{number}", **each},
            **({"description": description} if description else {}),
        }
        for number, each in enumerate(inputs)
    ]


def _text(row: Row) -> Json:
    shown = {"type": INPUT, "style": 2 if row.is_long else 1, "required": row.field.required}
    return shown | ({"value": row.text} if row.text else {})


def _menu(row: Row, start: int, *, alone: bool) -> Json:
    field, options = row.field, []
    for index, option in list(enumerate(field.options))[start : start + _MENU_OPTIONS]:
        label, summary = (clip_line(text or "", _LONGEST_TEXT) for text in (option.label, option.summary))
        shown = {"label": label, "value": pick(index), "default": row.has_picked(index)}
        options.append(shown | ({"description": summary} if summary else {}))
    required = alone and not field.may_be_empty
    most = len(options) if field.type == "several_of" else 1
    return {
        "type": _MENU,
        "options": options,
        "required": required,
        "min_values": int(required),
        "max_values": most,
    }
