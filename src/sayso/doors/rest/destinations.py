"""Destinations."""

from dataclasses import asdict

from pydantic import BaseModel, Field

from sayso.core.ask import Tag
from sayso.core.validation import Input, Name
from sayso.doors.rest.dependencies import APerson, TheRelay, router_for
from sayso.relay import destinations

router = router_for("Destinations")


class DestinationOwner(Input):
    person_id: Name | None = Field(None, description="The person it belongs to, with whom it is removed.")


class WantedDestination(DestinationOwner):
    name: Name
    channel: Name
    address: Tag = Field(description="A chat or channel id, a phone number, a topic or a URL.")


class Health(BaseModel):
    problem: str | None = Field(description="What keeps it from working, and the fix.")


class ShownDestination(Health):
    id: str
    name: str
    channel: str
    address: str
    from_settings: bool
    person_id: str | None


class Destinations(BaseModel):
    destinations: list[ShownDestination]


@router.post("/api/destinations")
async def add_destination(relay: TheRelay, owner: APerson, wanted: WantedDestination) -> ShownDestination:
    destination = await destinations.add(
        relay, owner, wanted.name, wanted.channel, wanted.address, wanted.person_id
    )
    return ShownDestination(**asdict(destination))


@router.get("/api/destinations")
async def list_destinations(relay: TheRelay, owner: APerson) -> Destinations:
    found = await destinations.listed(relay, owner)
    return Destinations(destinations=[ShownDestination(**asdict(destination)) for destination in found])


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
