"""How long pictures and ended wakes are kept."""

from sayso.core.errors import Invalid
from sayso.core.retention import Retention
from sayso.core.validation import parse
from sayso.relay import retention
from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest
from sayso.web.settings.page import SettingsPage, Shown

_FOR_GOOD = ("", "forever", "for good")


async def _load(request: PageRequest, owner: PersonCaller) -> Shown:
    return {"periods": await retention.get(request.relay, owner), "loss": None}


async def _save(request: PageRequest, owner: PersonCaller) -> Shown:
    """If the periods would remove something at once, show that first, and save only once it is confirmed."""
    typed = {name: request.form_value(name).strip().lower() for name in Retention.model_fields}
    periods = {name: "0" if period in _FOR_GOOD else period for name, period in typed.items()}
    # Elsewhere a bare number means seconds. Here, `30` would delete a month of history in half a minute.
    if any(period[-1].isdigit() and period != "0" for period in periods.values()):
        raise Invalid("Give each period with its unit, as in 30 days.")
    try:
        wanted = parse(Retention, periods)
    except Invalid as refusal:
        raise Invalid(refusal.message.replace("_seconds", "").capitalize() + ".") from None
    wakes, pictures = await retention.would_remove(request.relay, owner, wanted)
    if (wakes or pictures) and request.form_value("confirmed") != wanted.model_dump_json():
        return {"loss": {"wakes": wakes, "pictures": pictures, "periods": wanted}, "typed": request.form}
    await retention.put(request.relay, owner, wanted)
    return {"done": "Saved."}


PAGE = SettingsPage(_load, {"save": _save})
