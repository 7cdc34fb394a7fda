"""People, their keys and their chat accounts."""

from dataclasses import asdict
from datetime import datetime

from pydantic import BaseModel, Field

from sayso.doors.rest.dependencies import APerson, Id, TheRelay, router_for
from sayso.http.inputs import Account, Named
from sayso.relay import people

router = router_for("People")


class ShownPerson(BaseModel):
    id: str
    name: str
    role: str
    created_at: datetime
    accounts: list[Account] = Field(default_factory=list)


class Key(BaseModel):
    key: str = Field(description="Shown once.")


class NewPerson(Key, ShownPerson):
    pass


class People(BaseModel):
    people: list[ShownPerson]


class ShownDevice(BaseModel):
    name: str
    signed_in_at: datetime


class Devices(BaseModel):
    devices: list[ShownDevice]


class Code(BaseModel):
    code: str


class Link(BaseModel):
    url: str
    person_id: str
    name: str = Field(description="Of the person whom it signs in.")


@router.post("/api/people")
async def add_person(relay: TheRelay, owner: APerson, wanted: Named) -> NewPerson:
    person, key = await people.add(relay, owner, wanted.name)
    return NewPerson(**asdict(person), key=key)


@router.get("/api/people")
async def list_people(relay: TheRelay, owner: APerson) -> People:
    found = await people.listed(relay, owner)
    return People(people=[{**asdict(person), "accounts": map(asdict, linked)} for person, linked in found])


@router.patch("/api/people/{person_id}", status_code=204)
async def rename_person(relay: TheRelay, owner: APerson, person_id: str, wanted: Named) -> None:
    await people.rename(relay, owner, person_id, wanted.name)


@router.delete("/api/people/{person_id}", status_code=204)
async def remove_person(relay: TheRelay, owner: APerson, person_id: str) -> None:
    """Their key, sessions, accounts, destinations, grants and open votes go at once."""
    await people.remove(relay, owner, person_id)


@router.post("/api/people/{person_id}/key")
async def replace_key(relay: TheRelay, person: APerson, person_id: str) -> Key:
    """The old key stops working, and its person is signed out everywhere."""
    return Key(key=await people.new_key(relay, person, person_id))


@router.get("/api/people/{person_id}/devices")
async def list_devices(relay: TheRelay, person: APerson, person_id: str) -> Devices:
    """Where they are signed in to the web page."""
    return Devices(devices=[asdict(device) for device in await people.devices(relay, person, person_id)])


@router.delete("/api/people/{person_id}/devices", status_code=204)
async def sign_out_everywhere(relay: TheRelay, person: APerson, person_id: str) -> None:
    await people.sign_out_everywhere(relay, person, person_id)


@router.post("/api/people/{person_id}/code")
async def make_link_code(relay: TheRelay, person: APerson, person_id: str) -> Code:
    """The chat account that sends this code to a bot within 15 minutes becomes this person's."""
    return Code(code=await people.link_code(relay, person, person_id))


@router.post("/api/people/{person_id}/accounts", status_code=204)
async def link_account(relay: TheRelay, owner: APerson, person_id: str, account: Account) -> None:
    """For a bot that may not read messages, and so cannot be sent a code."""
    await people.link(relay, owner, person_id, account.channel, account.user_id)


@router.delete("/api/people/{person_id}/accounts/{channel}/{user_id}", status_code=204)
async def unlink_account(relay: TheRelay, person: APerson, person_id: str, channel: Id, user_id: Id) -> None:
    await people.unlink(relay, person, person_id, channel, user_id)


@router.post("/api/sign-in-links")
async def make_sign_in_link(relay: TheRelay, person: APerson, person_id: str | None = None) -> Link:
    """A one-time link to the web page: for the caller, or from the owner for anyone."""
    invitee = await people.get(relay, person, person_id or person.person.id)
    url = await people.sign_in_link(relay, person, invitee.id)
    return Link(url=url, person_id=invitee.id, name=invitee.name)
