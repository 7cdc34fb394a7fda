"""The destinations, and whether each works."""

from functools import partial

from sayso.core.text import one_line
from sayso.core.validation import parse
from sayso.http.inputs import WantedDestination
from sayso.relay import destinations, people
from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest
from sayso.web.settings.page import SettingsPage, Shown


async def _load(request: PageRequest, owner: PersonCaller) -> Shown:
    everyone = await people.listed(request.relay, owner)
    return {
        "destinations": await destinations.listed(request.relay, owner),
        "how_to_remove": partial(destinations.how_to_remove, request.relay),
        "can_send": request.relay.channels.keys(),
        "channels": request.relay.set_up_channels,
        "people": {person.id: one_line(person.name, 60) for person, _ in everyone},
    }


async def _add(request: PageRequest, owner: PersonCaller) -> Shown:
    wanted = parse(WantedDestination, {**request.form, "person_id": request.form_value("person_id") or None})
    await destinations.add(request.relay, owner, **dict(wanted, address=wanted.address.strip()))
    return {"done": "Added. Send it a test message to be sure."}


async def _assign(request: PageRequest, owner: PersonCaller) -> Shown:
    person_id = request.form_value("person_id") or None
    await destinations.assign(request.relay, owner, request.form_value("id"), person_id)
    return {"done": "Saved."}


async def _test(request: PageRequest, owner: PersonCaller) -> Shown:
    problem = await destinations.send_test(request.relay, owner, request.form_value("id"))
    if problem:
        return {"problem": f"The test failed. {problem}"}
    return {"done": "Test message sent."}


async def _remove(request: PageRequest, owner: PersonCaller) -> Shown:
    await destinations.remove(request.relay, owner, request.form_value("id"))
    return {"done": "Removed. Nothing more is sent there, and its buttons and links no longer work."}


PAGE = SettingsPage(_load, {"add": _add, "assign": _assign, "test": _test, "remove": _remove})
