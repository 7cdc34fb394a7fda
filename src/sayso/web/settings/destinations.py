"""Where wakes ring, and whether each place works."""

from pydantic import Field

from sayso.core import limits
from sayso.core.validation import Name, parse
from sayso.relay.access import PersonCaller
from sayso.relay.workspace import destinations, people
from sayso.web.settings.page import Named, Page, Shown
from sayso.web.visit import Visit


class _Place(Named):
    channel: Name
    address: str = Field(max_length=limits.TAG)


async def _load(visit: Visit, owner: PersonCaller) -> Shown:
    return {
        "places": await destinations.listed(visit.relay, owner),
        "channels": list(visit.relay.channels),
        "people": [person for person, _ in await people.listed(visit.relay, owner)],
    }


async def _add(visit: Visit, owner: PersonCaller) -> Shown:
    place = parse(_Place, dict(visit.form))
    person_id = visit.typed("person_id") or None
    await destinations.add(visit.relay, owner, place.name, place.channel, place.address.strip(), person_id)
    return {"done": "Added. Send it a test message to be sure."}


async def _assign(visit: Visit, owner: PersonCaller) -> Shown:
    await destinations.assign(visit.relay, owner, visit.typed("id"), visit.typed("person_id") or None)
    return {"done": "Saved."}


async def _test(visit: Visit, owner: PersonCaller) -> Shown:
    problem = await destinations.send_test(visit.relay, owner, visit.typed("id"))
    return (
        {"problem": f"The test message was not sent. {problem}"}
        if problem
        else {"done": "Test message sent."}
    )


async def _remove(visit: Visit, owner: PersonCaller) -> Shown:
    await destinations.remove(visit.relay, owner, visit.typed("id"))
    return {"done": "Removed. Nothing more is sent there, and its buttons and links no longer work."}


PAGE = Page(_load, {"add": _add, "assign": _assign, "test": _test, "remove": _remove})
