"""What the buttons of a sheet do, and where a person goes next. A repeated step does no harm."""

import re
from collections.abc import Mapping

from sayso.core import entries
from sayso.core.entries import Entry
from sayso.core.errors import Invalid
from sayso.core.sheet import Row, Sheet

_STEP = re.compile(r"(at|next|clear)\.([0-9]{1,2})|(on|off)\.([0-9]{1,2})\.([0-9]{1,2})")


def opened(sheet: Sheet, *, in_a_form: bool) -> Sheet:
    """A platform's form opens on a field. In a chat, an edit begins with the choice of what to change."""
    if in_a_form:
        return sheet if sheet.row else sheet.at(0)
    return sheet.at(len(sheet.fields)) if sheet.is_an_edit and len(sheet.fields) > 1 else sheet


def stepped(sheet: Sheet, action: str) -> Sheet:
    """The sheet after a tap on one of its own buttons."""
    step = _STEP.fullmatch(action)
    name, index = (step[1] or step[3], int(step[2] or step[4])) if step else ("", 0)
    if name == "at":
        return sheet.at(index)
    if not (step and index < len(sheet.fields)):
        raise Invalid("That button is not known.")
    row = sheet.rows[index]
    if name == "next":
        return _accepted(sheet, index, row.entry).at(index + 1)
    if name == "clear":
        return _onward(_accepted(sheet, index, ()))
    pick = entries.pick(int(step[5]))
    if row.field.type != "several_of":
        return _onward(_accepted(sheet, index, (pick,)))
    ticked = {*row.entry, pick} if name == "on" else set(row.entry) - {pick}
    in_order = (entries.pick(number) for number in range(len(row.field.options)))
    return sheet.entering({index: tuple(each for each in in_order if each in ticked)}).at(index)


def typed(sheet: Sheet, row: Row, text: str) -> Sheet:
    """The sheet after a message, which is the entry for the field that the person is at."""
    sheet = _accepted(sheet, row.index, (text,))
    if row.field.options:  # keep the options that the words name, so that their buttons are ticked
        value = entries.value_of(row.field, (text,))
        sheet = sheet.entering({row.index: entries.entry_for(row.field, value)})
    return _onward(sheet)


def entered(sheet: Sheet, given: Mapping[int, Entry]) -> Sheet:
    """The sheet after a platform's form, which may hold only some fields. Bad entries are kept too."""
    sheet = sheet.entering(given)
    reached = max(given, default=len(sheet.fields))
    wrong = [row.index for row in sheet.problems if row.index <= reached]
    return sheet.at(wrong[0] if wrong else reached + 1)


def _accepted(sheet: Sheet, index: int, entry: Entry) -> Sheet:
    sheet = sheet.entering({index: entry})
    if (row := sheet.rows[index]).problem:
        raise Invalid(row.complaint)
    return sheet


def _onward(sheet: Sheet) -> Sheet:
    """At the first field of a form that the person has not been through, or else past the last."""
    ahead = (index for index in range(len(sheet.fields)) if index not in sheet.draft.entries)
    return sheet.at(len(sheet.fields) if sheet.is_an_edit else next(ahead, len(sheet.fields)))
