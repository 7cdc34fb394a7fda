"""Steps that tests of several channels take."""

import secrets

from sayso.relay.channel import Ring
from sayso.store.queries import deliveries
from tests.support.harness import ok
from tests.support.waiting import eventually


def posted(sayso, fake, question, **fields):
    """A new wake and its card, once Sayso knows that the card arrived."""
    wake = sayso.ask(question, **fields)
    card = fake.card(question)
    eventually(lambda: delivery(sayso, wake, fake)["state"] == "sent")
    return wake, card


def flooded(sayso, fake):
    """The bundle's message, after one agent has asked one question too many."""
    for number in range(11):
        sayso.ask(f"Again {number}?", agent_name="loop")

    def bundle():
        sayso.advance(1)  # changes to a bundle gather for a moment
        return [each for each in fake.messages if "1 more question waits" in each.text]

    return eventually(bundle, pause=0.05)[-1]


def new_ring():
    return Ring(secrets.token_hex(12))


def delivery(sayso, wake, fake):
    return next(each for each in sayso.get(wake)["deliveries"] if each["channel"] == fake.name)


def mark(wake):
    """What ties a card to the text that is sent apart from it."""
    return wake["wake_id"][-4:]


def status(sayso, wake):
    return sayso.get(wake)["status"]


def problem(sayso, fake):
    return ok(sayso.nobody.get("/healthz"))["channels"][fake.name]["problem"]


def add_destination(sayso, fake, address):
    """It is named after its address."""
    wanted = {"name": address, "channel": fake.name, "address": address}
    return ok(sayso.owner.post("/api/destinations", json=wanted))


def destination(sayso, name):
    listed = ok(sayso.owner.get("/api/destinations"))["destinations"]
    return next(each for each in listed if each["name"] == name)


def send_test(sayso, to):
    """Send a destination the test message, and return the problem."""
    return ok(sayso.owner.post(f"/api/destinations/{to['id']}/test"))["problem"]


def backlog(sayso):
    """How many sends are still queued on each channel."""
    return sayso.run(sayso.relay.store.read(lambda tx: deliveries.backlog(tx, sayso.clock.now())))
