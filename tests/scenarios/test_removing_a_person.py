"""Removing a person also removes the destinations that are theirs, with the links that were sent there."""

from tests.support.harness import ok
from tests.support.steps import add_person, refused, settle


def destinations(sayso):
    return [each["name"] for each in ok(sayso.owner.get("/api/destinations"))["destinations"]]


def remove(sayso, person):
    return sayso.owner.delete(f"/api/people/{person['id']}")


def test_a_persons_own_topic_goes_with_them(start, ntfy):
    sayso = start(ntfy)
    sam = add_person(sayso, "Sam")
    topic = {"name": "own", "channel": "ntfy", "address": "sams-own-topic", "person_id": sam["id"]}
    assert ok(sayso.owner.post("/api/destinations", json=topic))["person_id"] == sam["id"]
    wake = sayso.ask("Deploy?", confirm=True)
    settle(sayso)
    [theirs] = [each for each in ntfy.events if each["topic"] == "sams-own-topic"]
    ok(remove(sayso, sam))

    tapped_link = theirs["actions"][0]["body"].split()[0]
    assert sayso.nobody.post(f"/answer/{tapped_link}", data={"choice": 1}).status_code == 404
    sayso.answer(wake, "reject")
    sayso.ask("And this?")
    settle(sayso)
    assert [each for each in ntfy.events if each["topic"] == "sams-own-topic"] == [theirs]
    assert destinations(sayso) == ["ntfy"]


def test_a_destination_can_be_given_to_a_person_of_its_own_workspace_only(start, ntfy):
    sayso = start(ntfy)
    sam, [topic] = add_person(sayso, "Sam"), ok(sayso.owner.get("/api/destinations"))["destinations"]
    address = f"/api/destinations/{topic['id']}"
    assert refused(sayso.owner.patch(address, json={"person_id": "person_nobody"}))[0] == 422
    ok(sayso.owner.patch(address, json={"person_id": sam["id"]}))
    ok(remove(sayso, sam))
    assert destinations(sayso) == []
