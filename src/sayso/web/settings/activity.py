"""Who changed which setting, and who signed in."""

from sayso.relay.access import PersonCaller
from sayso.relay.wakes import history
from sayso.web.settings.page import Page, Shown
from sayso.web.visit import Visit


async def _load(visit: Visit, owner: PersonCaller) -> Shown:
    return {"events": await history.settings_changes(visit.relay, owner)}


PAGE = Page(_load)
