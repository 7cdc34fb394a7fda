"""Commands that are allowed for an hour."""

from sayso.relay import grants
from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest
from sayso.web.settings.page import SettingsPage, Shown


async def _load(request: PageRequest, caller: PersonCaller) -> Shown:
    return {"grants": await grants.listed(request.relay, caller)}


async def _revoke(request: PageRequest, caller: PersonCaller) -> Shown:
    await grants.revoke(request.relay, caller, request.form_value("id"))
    return {"done": "Revoked. That command will be asked about again."}


PAGE = SettingsPage(_load, {"revoke": _revoke}, for_everyone=True)
