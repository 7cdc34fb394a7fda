"""The policy: read back as sentences, and changed in a form or as JSON."""

from sayso.core.errors import Invalid, Malformed
from sayso.core.policy import Policy
from sayso.core.validation import parse, read_json
from sayso.relay import destinations, policy, tokens
from sayso.relay.access import PersonCaller
from sayso.web import times
from sayso.web.request import PageRequest
from sayso.web.settings import policy_form, sentences
from sayso.web.settings.page import SettingsPage, Shown

_SAVED = {"done": "Saved. Wakes that are already open keep the policy that they were asked under."}


async def _load(request: PageRequest, owner: PersonCaller) -> Shown:
    current = await policy.get(request.relay, owner)
    known_tokens = await tokens.listed(request.relay, owner)
    return {
        "version_edited": policy.version(current),
        "unknown_tokens": current.unknown_tokens(known_tokens),
        "sentences": sentences.of(current),
        "rules": [sentences.of_rule(rule) for rule in current.rules],
        "stored": current.model_dump(mode="json"),
        "draft": policy_form.read(request.form),
        "json": current.model_dump_json(indent=2),
        "destinations": [each.name for each in await destinations.listed(request.relay, owner)],
        "tokens": [token.name for token in known_tokens],
        "zone": zone if (zone := request.now.zone.key) != "UTC" else await policy.zone(request.relay, owner),
        "zones": sorted(times.zone_names()),
    }


async def _save(request: PageRequest, owner: PersonCaller) -> Shown:
    await policy.note_zone(request.relay, owner, request.now.zone.key)
    try:
        wanted = parse(Policy, policy_form.read(request.form))
        await policy.put(request.relay, owner, wanted, request.form_value("version"))
    except Invalid as refusal:
        raise Invalid(policy_form.in_the_forms_words(refusal.message)) from None
    return _SAVED


async def _save_json(request: PageRequest, owner: PersonCaller) -> Shown:
    await policy.note_zone(request.relay, owner, request.now.zone.key)
    try:
        given = read_json(request.form_value("json").encode())
    except Malformed as refusal:
        raise Invalid(refusal.message) from None
    await policy.put(request.relay, owner, parse(Policy, given), request.form_value("version"))
    return _SAVED


PAGE = SettingsPage(_load, {"save": _save, "save_json": _save_json})
