"""Who changed which setting, and who signed in."""

from sayso.relay import history
from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest
from sayso.web.settings.page import SettingsPage, Shown


async def _load(request: PageRequest, owner: PersonCaller) -> Shown:
    return {"events": await history.settings_changes(request.relay, owner)}


PAGE = SettingsPage(_load)
