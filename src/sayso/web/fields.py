"""A sheet as the inputs of a page, and the entries that come back from them."""

import re
from contextlib import suppress
from datetime import datetime

from sayso.core.entries import Entry
from sayso.core.sheet import Row, Sheet
from sayso.core.wake import Wake
from sayso.web.request import PageRequest
from sayso.web.times import Now

_TYPES = {"email": "email", "uri": "url", "date": "date", "date-time": "datetime-local"}
_LOCAL_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+")


def sheet_of(request: PageRequest, wake: Wake) -> Sheet:
    """The sheet with what the request holds. A field whose input was not sent keeps its default."""
    sheet = Sheet.of(wake)
    sent = [row for row in sheet.rows if f"field.{row.index}" in request.form]
    return sheet.entering({row.index: _entry(request, row) for row in sent})


def attributes(row: Row, now: Now) -> dict[str, str]:
    """Those of a one-line input. They choose the phone's keyboard."""
    field, shown = row.field, {"type": "text", "value": row.text}
    if field.is_a_number:
        is_whole = field.type == "integer"
        if any(bound is not None and bound >= 0 for bound in (field.least, field.above)):
            return shown | {"inputmode": "numeric" if is_whole else "decimal"}
        # An iPhone's number pads have no minus.
        return shown | {"type": "number", "step": "1" if is_whole else "any"}
    if field.format == "date-time":
        with suppress(ValueError, OverflowError, OSError):
            local = now.local(datetime.fromisoformat(row.text).timestamp())
            shown["value"] = local.replace(tzinfo=None).isoformat(timespec="seconds").removesuffix(":00")
        shown["step"] = "any" if shown["value"].count(":") > 1 else "60"
    return shown | {"type": _TYPES.get(field.format or "", "text")}


def _entry(request: PageRequest, row: Row) -> Entry:
    """A browser's input for a time has no zone, so it is taken to be in the reader's."""
    entry = tuple(request.form.getlist(f"field.{row.index}"))
    if row.field.format == "date-time" and _LOCAL_TIME.fullmatch(entry[0]):
        with suppress(ValueError, OverflowError):
            return (datetime.fromisoformat(entry[0]).replace(tzinfo=request.now.zone).isoformat(),)
    return entry
