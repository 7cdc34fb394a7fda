"""The destinations, and whether each works."""

from pydantic import Field

from sayso.core import limits
from sayso.core.validation import Name, parse
from sayso.relay import destinations, people
from sayso.relay.access import PersonCaller
from sayso.web.request import PageRequest
from sayso.web.settings.page import Named, SettingsPage, Shown


class _NewDestination(Named):
    channel: Name
    address: str = Field(max_length=limits.TAG)


async def _load(request: PageRequest, owner: PersonCaller) -> Shown:
    return {
        "destinations": await destinations.listed(request.relay, owner),
        "channels": list(request.relay.channels),
        "titles": request.relay.config.channel_titles.values(),
        "people": [person for person, _ in await people.listed(request.relay, owner)],
    }


async def _add(request: PageRequest, owner: PersonCaller) -> Shown:
    destination = parse(_NewDestination, dict(request.form))
    person_id = request.form_value("person_id") or None
    await destinations.add(
        request.relay, owner, destination.name, destination.channel, destination.address.strip(), person_id
    )
    return {"done": "Added. Send it a test message to be sure."}


async def _assign(request: PageRequest, owner: PersonCaller) -> Shown:
    await destinations.assign(
        request.relay, owner, request.form_value("id"), request.form_value("person_id") or None
    )
    return {"done": "Saved."}


async def _test(request: PageRequest, owner: PersonCaller) -> Shown:
    problem = await destinations.send_test(request.relay, owner, request.form_value("id"))
    if problem:
        return {"problem": f"The test message was not sent. {problem}"}
    return {"done": "Test message sent."}


async def _remove(request: PageRequest, owner: PersonCaller) -> Shown:
    await destinations.remove(request.relay, owner, request.form_value("id"))
    return {"done": "Removed. Nothing more is sent there, and its buttons and links no longer work."}


PAGE = SettingsPage(_load, {"add": _add, "assign": _assign, "test": _test, "remove": _remove})
