"""Agents' tokens."""

from sayso.core.request import Severity
from sayso.core.validation import parse
from sayso.relay.access import PersonCaller
from sayso.relay.workspace import tokens
from sayso.web.settings.page import Named, Page, Reveal, Shown
from sayso.web.visit import Visit


class _Token(Named):
    severity_floor: Severity | None = None


async def _load(visit: Visit, owner: PersonCaller) -> Shown:
    return {"tokens": await tokens.listed(visit.relay, owner)}


async def _add(visit: Visit, owner: PersonCaller) -> Shown:
    wanted = parse(_Token, {name: value for name, value in visit.form.items() if value})
    token, secret = await tokens.add(visit.relay, owner, wanted.name, wanted.severity_floor)
    advice = f"Give it to the agent as SAYSO_TOKEN, with SAYSO_URL={visit.relay.config.url}"
    return {"reveal": Reveal(f"The token for {token.name}", secret, advice)}


async def _revoke(visit: Visit, owner: PersonCaller) -> Shown:
    await tokens.revoke(visit.relay, owner, visit.typed("id"))
    return {"done": "Revoked. The token and its grants no longer work, and its open questions are withdrawn."}


PAGE = Page(_load, {"add": _add, "revoke": _revoke})
