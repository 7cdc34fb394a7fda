"""The policy: read back as sentences, and changed in a form or as JSON."""

from sayso.core.errors import Invalid, Malformed
from sayso.core.policy import Policy
from sayso.core.validation import parse, read_json
from sayso.relay.access import PersonCaller
from sayso.relay.workspace import destinations, policy, tokens
from sayso.web import times
from sayso.web.settings import policy_form, sentences
from sayso.web.settings.page import Page, Shown
from sayso.web.visit import Visit

_SAVED = {"done": "Saved. Wakes that are already open keep the policy that they were asked under."}


async def _load(visit: Visit, owner: PersonCaller) -> Shown:
    current = await policy.get(visit.relay, owner)
    known_tokens = await tokens.listed(visit.relay, owner)
    return {
        "version_edited": policy.version(current),
        "unknown_tokens": current.unknown_tokens(known_tokens),
        "sentences": sentences.of(current),
        "rules": [sentences.of_rule(rule) for rule in current.rules],
        "stored": current.model_dump(mode="json"),
        "draft": policy_form.read(visit.form),
        "json": current.model_dump_json(indent=2),
        "places": [place.name for place in await destinations.listed(visit.relay, owner)],
        "tokens": [token.name for token in known_tokens],
        "zones": sorted(times.zone_names()),
    }


async def _save(visit: Visit, owner: PersonCaller) -> Shown:
    try:
        await policy.put(
            visit.relay, owner, parse(Policy, policy_form.read(visit.form)), visit.typed("version")
        )
    except Invalid as refusal:
        raise Invalid(policy_form.in_its_words(refusal.message)) from None
    return _SAVED


async def _save_json(visit: Visit, owner: PersonCaller) -> Shown:
    try:
        given = read_json(visit.typed("json").encode())
    except Malformed as refusal:
        raise Invalid(refusal.message) from None
    await policy.put(visit.relay, owner, parse(Policy, given), visit.typed("version"))
    return _SAVED


PAGE = Page(_load, {"save": _save, "save_json": _save_json})
