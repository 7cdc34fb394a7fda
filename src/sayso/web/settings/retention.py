"""How long pictures and ended wakes are kept."""

from sayso.core.errors import Invalid
from sayso.core.retention import Retention
from sayso.core.validation import parse
from sayso.relay.access import PersonCaller
from sayso.relay.workspace import retention
from sayso.web.settings.page import Page, Shown
from sayso.web.visit import Visit

_FOR_GOOD = ("", "forever", "for good")


async def _load(visit: Visit, owner: PersonCaller) -> Shown:
    return {"periods": await retention.get(visit.relay, owner), "loss": None}


async def _save(visit: Visit, owner: PersonCaller) -> Shown:
    """What would be removed at once is shown first, and removed only once the same periods are confirmed."""
    typed = {name: visit.typed(name).strip().lower() for name in Retention.model_fields}
    periods = {name: "0" if period in _FOR_GOOD else period for name, period in typed.items()}
    # Elsewhere a bare number means seconds. Here, `30` would delete a month of history in half a minute.
    if any(period[-1].isdigit() and period != "0" for period in periods.values()):
        raise Invalid("Give each period with its unit, as in 30 days.")
    try:
        wanted = parse(Retention, periods)
    except Invalid as refusal:
        raise Invalid(refusal.message.replace("_seconds", "").capitalize() + ".") from None
    wakes, pictures = await retention.would_remove(visit.relay, owner, wanted)
    if (wakes or pictures) and visit.typed("confirmed") != wanted.model_dump_json():
        return {"loss": {"wakes": wakes, "pictures": pictures, "periods": wanted}, "typed": visit.form}
    await retention.put(visit.relay, owner, wanted)
    return {"done": "Saved."}


PAGE = Page(_load, {"save": _save})
