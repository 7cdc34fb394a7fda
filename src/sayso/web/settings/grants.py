"""Commands that are allowed for an hour."""

from sayso.relay.access import PersonCaller
from sayso.relay.workspace import grants
from sayso.web.settings.page import Page, Shown
from sayso.web.visit import Visit


async def _load(visit: Visit, human: PersonCaller) -> Shown:
    return {"grants": await grants.listed(visit.relay, human)}


async def _revoke(visit: Visit, human: PersonCaller) -> Shown:
    await grants.revoke(visit.relay, human, visit.typed("id"))
    return {"done": "Revoked. That command will be asked about again."}


PAGE = Page(_load, {"revoke": _revoke}, for_everyone=True)
