"""Agents' tokens."""

from sayso.core.validation import parse
from sayso.http.inputs import WantedToken
from sayso.relay import tokens
from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest
from sayso.web.settings.page import Reveal, SettingsPage, Shown


async def _load(request: PageRequest, owner: PersonCaller) -> Shown:
    relay = request.relay
    return {
        "tokens": await tokens.listed(relay, owner),
        "wake_counts": await tokens.wake_counts(relay, owner),
    }


async def _add(request: PageRequest, owner: PersonCaller) -> Shown:
    wanted = parse(WantedToken, {name: value for name, value in request.form.items() if value})
    token, secret = await tokens.add(request.relay, owner, wanted.name, wanted.severity_floor)
    advice = f"Give it to the agent as SAYSO_TOKEN, with SAYSO_URL={request.relay.config.url}"
    return {"reveal": Reveal(f"The token for {token.name}", secret, advice)}


async def _revoke(request: PageRequest, owner: PersonCaller) -> Shown:
    await tokens.revoke(request.relay, owner, request.form_value("id"))
    return {"done": "Revoked. The token and its grants no longer work, and its open questions are withdrawn."}


PAGE = SettingsPage(_load, {"add": _add, "revoke": _revoke})
