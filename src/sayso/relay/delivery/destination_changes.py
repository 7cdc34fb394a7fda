"""Every change of a destination, with its line in the activity. `by` is None where Sayso itself acts.

No line holds an address, which may be a credential.
"""

from typing import Literal

from sayso.core.change import Event
from sayso.core.delivery import Destination
from sayso.core.wake import Actor
from sayso.store.queries import destinations, events, people
from sayso.store.sql import Transaction

Cause = Literal["settings", "person_removed", "signed_out", "browser_taken_over", "address_gone"]


def add(tx: Transaction, destination: Destination, by: Actor | None, now: float) -> None:
    destinations.add(tx, destination)
    cause = "settings" if destination.from_settings else None
    _note(tx, destination, "destination_added", by, now, to=_name(tx, destination.person_id), cause=cause)


def remove(
    tx: Transaction, destination: Destination, by: Actor | None, now: float, cause: Cause | None = None
) -> None:
    if destinations.remove(tx, destination.id):
        _note(tx, destination, "destination_removed", by, now, cause=cause)


def assign(tx: Transaction, destination: Destination, person_id: str | None, by: Actor, now: float) -> None:
    if person_id != destination.person_id:
        destinations.assign(tx, destination.id, person_id)
        was, to = _name(tx, destination.person_id), _name(tx, person_id)
        _note(tx, destination, "destination_assigned", by, now, was=was, to=to)


def claim(tx: Transaction, destination_id: str, by: Actor, now: float) -> None:
    """A private chat that is nobody's goes to the person who answers there."""
    claimed = by.person_id and destinations.claim(tx, destination_id, by.person_id)
    if claimed and (destination := destinations.get(tx, destination_id)):
        _note(tx, destination, "destination_assigned", by, now, was=None, to=by.name, cause="private_chat")


def move(tx: Transaction, channel: str, old: str, new: str, now: float) -> None:
    """The platform has given a chat another address."""
    for destination in destinations.at(tx, channel, old):
        _note(tx, destination, "destination_moved", None, now)
    destinations.move(tx, channel, old, new)


def _name(tx: Transaction, person_id: str | None) -> str | None:
    person = people.get(tx, person_id) if person_id else None
    return person.name if person else None


def _note(
    tx: Transaction, destination: Destination, kind: str, by: Actor | None, now: float, **detail: str | None
) -> None:
    event = Event(kind, by, {"name": destination.name, "channel": destination.channel, **detail})
    events.add(tx, destination.workspace_id, None, event, now)
