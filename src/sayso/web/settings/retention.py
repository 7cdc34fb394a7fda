"""How long pictures and ended wakes are kept."""

from sayso.core.retention import Retention
from sayso.relay import retention
from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest
from sayso.web.settings.forms import Sent, parse_form, without_a_unit
from sayso.web.settings.page import SettingsPage, Shown

_FOR_GOOD = ("", "forever", "for good")


async def _load(request: PageRequest, owner: PersonCaller) -> Shown:
    return {"periods": await retention.get(request.relay, owner), "loss": None}


async def _save(request: PageRequest, owner: PersonCaller) -> Shown:
    """If the periods would remove something at once, show that first, and save only once it is confirmed."""
    typed = {name: request.form_value(name).strip().lower() for name in Retention.model_fields}
    periods = {name: "0" if period in _FOR_GOOD else period for name, period in typed.items()}
    wanted = parse_form(Retention, periods, without_a_unit(periods, "days", "months"))
    wakes, pictures = await retention.would_remove(request.relay, owner, wanted)
    if (wakes or pictures) and request.form_value("confirmed") != wanted.model_dump_json():
        return {"loss": {"wakes": wakes, "pictures": pictures, "periods": wanted}, "sent": Sent(request.form)}
    await retention.put(request.relay, owner, wanted)
    return {"done": "Saved."}


PAGE = SettingsPage(_load, {"save": _save})
