"""The policy: read back as sentences, and changed in fields or as JSON.

The fields and the JSON are sent together. A button saves one, and edits to the other stay on the page.
"""

from starlette.datastructures import QueryParams

from sayso.core import ids
from sayso.core.errors import Invalid, Malformed
from sayso.core.policy import MOST_RULES, MOST_STEPS, Known, Policy
from sayso.core.validation import parse, read_json
from sayso.relay import destinations, people, policy, tokens
from sayso.relay.access import PersonCaller
from sayso.web import times
from sayso.web.request import PageRequest
from sayso.web.settings import policy_form, policy_warnings, sentences
from sayso.web.settings.forms import sentence
from sayso.web.settings.page import SettingsPage, Shown

_SAVED = "Saved. Wakes that are already open keep the policy that they were asked under."
_NOT_FIELDS = ("do", "version", "json", "fields_shown", "json_shown")


async def _load(request: PageRequest, owner: PersonCaller) -> Shown:
    current, known = await policy.get(request.relay, owner), await _known(request, owner)
    fields, json = policy_form.of(current), current.model_dump_json(indent=2)
    return {
        "current_version": policy.version(current),
        "sentences": sentences.of(current),
        "rules": [sentences.of_rule(rule) for rule in current.rules],
        "warnings": {warning.field: warning for warning in policy_warnings.of(current, known)},
        "stored": {"fields": fields, "json": json},
        "digests": {"fields_shown": _digest(fields), "json_shown": ids.fingerprint(json)},
        "edited": _edited(request),
        "rows": policy_form.rows,
        "most": {"steps": MOST_STEPS, "rules": MOST_RULES},
        "known": known,
        "zone": await _zone(request, owner),
        "zones": sorted(times.zone_names()),
    }


async def _known(request: PageRequest, owner: PersonCaller) -> Known:
    relay = request.relay
    names = [each.name for each in await destinations.listed(relay, owner)]
    return Known(names, await tokens.listed(relay, owner), len(await people.listed(relay, owner)))


async def _zone(request: PageRequest, owner: PersonCaller) -> str | None:
    return zone if (zone := request.now.zone.key) != "UTC" else await policy.zone(request.relay, owner)


def _edited(request: PageRequest) -> dict[str, object]:
    """Of the fields and the JSON, those that came back other than they were shown."""
    edited: dict[str, object] = {}
    fields = QueryParams([each for each in request.form.multi_items() if each[0] not in _NOT_FIELDS])
    if fields and _digest(fields) != request.form_value("fields_shown"):
        edited["fields"] = fields
    json = request.form_value("json")
    if json and ids.fingerprint(json) != request.form_value("json_shown"):
        edited["json"] = json
    return edited


def _digest(fields: QueryParams) -> str:
    filled = {(name, text.replace("\r\n", "\n")) for name, text in fields.multi_items() if text}
    return ids.fingerprint(repr(sorted(filled)))


async def _save_fields(request: PageRequest, owner: PersonCaller) -> Shown:
    wanted = policy_form.read(request.form, await _known(request, owner), await _zone(request, owner))
    return await _save(request, owner, wanted, "fields")


async def _save_json(request: PageRequest, owner: PersonCaller) -> Shown:
    try:
        given = read_json(request.form_value("json").encode())
        wanted = parse(Policy, given, await _known(request, owner)).in_zone(await _zone(request, owner))
        _must_not_clear_quiet_hours(given)
    except (Invalid, Malformed) as refusal:
        problems = [f"At {path}: {sentence(problem)}" for path, problem in refusal.fields.items()]
        raise Invalid.at(
            {"json": " ".join(problems) or refusal.message.replace("The body", "This")}
        ) from None
    return await _save(request, owner, wanted, "json")


def _must_not_clear_quiet_hours(given: dict[str, list[dict[str, dict[str, object]]]]) -> None:
    """`null` is the same as absent, but here it looks like a way to ring at night."""
    for number, rule in enumerate(given.get("rules") or ()):
        if rule["set"].get("quiet_hours", ...) is None:
            problem = 'a null changes nothing. To ring at any hour, give hours with "except_from": "low"'
            raise Invalid.at({f"rules.{number}.set.quiet_hours": problem})


async def _save(request: PageRequest, owner: PersonCaller, wanted: Policy, part: str) -> Shown:
    await policy.note_zone(request.relay, owner, request.now.zone.key)
    await policy.put(request.relay, owner, wanted, request.form_value("version"))
    return {"done": _SAVED, "edited": {name: each for name, each in _edited(request).items() if name != part}}


PAGE = SettingsPage(_load, {"save": _save_fields, "save_json": _save_json})
