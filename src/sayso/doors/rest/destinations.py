"""Destinations."""

from dataclasses import asdict
from datetime import datetime

from pydantic import BaseModel, Field

from sayso.core.delivery import Destination, DestinationState
from sayso.doors.rest.dependencies import APerson, TheRelay, router_for
from sayso.http.inputs import DestinationOwner, WantedDestination
from sayso.relay import Relay, destinations

router = router_for("Destinations")


class Health(BaseModel):
    problem: str | None = Field(description="What keeps it from working, and the fix.")


class ShownDestination(Health):
    id: str
    name: str
    channel: str
    address: str = Field(
        description="Of one that is a credential, only a hint and a tag that tells it apart."
    )
    from_settings: bool
    how_to_remove: str | None = Field(
        description="If it is from the settings: the variables, and their file."
    )
    person_id: str | None
    state: DestinationState = Field(description="`untried` until something is sent there.")
    checked_at: datetime | None = Field(description="When that state was found, to within a minute.")


class Destinations(BaseModel):
    destinations: list[ShownDestination]


@router.post("/api/destinations")
async def add_destination(relay: TheRelay, owner: APerson, wanted: WantedDestination) -> ShownDestination:
    return _shown(relay, await destinations.add(relay, owner, **dict(wanted)))


@router.get("/api/destinations")
async def list_destinations(relay: TheRelay, owner: APerson) -> Destinations:
    found = await destinations.listed(relay, owner)
    return Destinations(destinations=[_shown(relay, destination) for destination in found])


@router.patch("/api/destinations/{destination_id}", status_code=204)
async def assign_destination(
    relay: TheRelay, owner: APerson, destination_id: str, wanted: DestinationOwner
) -> None:
    await destinations.assign(relay, owner, destination_id, wanted.person_id)


@router.post("/api/destinations/{destination_id}/test")
async def send_test_message(relay: TheRelay, owner: APerson, destination_id: str) -> Health:
    return Health(problem=await destinations.send_test(relay, owner, destination_id))


@router.delete("/api/destinations/{destination_id}", status_code=204)
async def remove_destination(relay: TheRelay, owner: APerson, destination_id: str) -> None:
    await destinations.remove(relay, owner, destination_id)


def _shown(relay: Relay, destination: Destination) -> ShownDestination:
    advice = destinations.how_to_remove(relay, destination)
    return ShownDestination(**asdict(destination), state=destination.state, how_to_remove=advice)
