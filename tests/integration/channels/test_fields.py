"""Filling in a form, or changing a tool call, in the forms of Slack and Discord."""

import pytest

from tests.integration.channels.steps import posted, status
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.slack import FakeSlack, FakeSlackHttp
from tests.support.kinds import FORM, TOOL, VALUES
from tests.support.waiting import eventually

ENTERED = {"Release name": "Otter", "Regions": ["eu", "asia"], "Replicas": "3", "Speed": ["At once"]}


@pytest.fixture(params=[FakeSlack, FakeSlackHttp, FakeDiscord])
def fake(request):
    with request.param() as platform:
        yield platform


@pytest.fixture
def sayso(start, fake):
    return start(fake)


def fill_in(fake, entered):
    """Through as many forms as the platform needs. Returns what they all held when they opened."""
    opened, left = {}, dict(entered)
    while True:
        opened |= (held := fake.inputs(fake.owner))
        told = len(fake.whispers)
        fake.fill({label: left.pop(label) for label in held if label in left}, fake.owner)
        if not left:
            return opened
        fake.tap(eventually(lambda told=told: fake.whispers[told:])[-1], "Continue")


def test_a_bad_value_keeps_the_rest_and_the_form_survives_a_restart(sayso, fake):
    wake, card = posted(sayso, fake, "How shall I release?", form=FORM)
    fake.tap(card, "Fill in")
    assert fake.inputs(fake.owner)["Replicas"] == "2"
    last = {"Announce it": ["No"]}
    fake.fill(ENTERED | {"Replicas": "30"} | (last if fake.name == "slack" else {}), fake.owner)
    fake.told("“Replicas” must be from 1 to 9")
    assert status(sayso, wake) == "pending"
    sayso.restart()
    fake.tap(card, "Fill in")
    opened = fill_in(fake, {"Replicas": "3"} | last)
    assert {label: opened[label] for label in ENTERED} == ENTERED | {"Replicas": "30"}
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["values"]) == ("submit", VALUES)
    eventually(lambda: "Regions: eu, asia" in card.text and not card.buttons)


def test_the_largest_form_can_be_filled_in(sayso, fake):
    many = [f"Option {number}" for number in range(50)]
    properties = {f"f{number}": {"type": "string", "default": "x"} for number in range(16)} | {
        "one": {"enum": many},
        "several": {"type": "array", "items": {"enum": many}},
        "day": {"type": "string", "format": "date"},
        "mail": {"type": "string", "format": "email"},
    }
    wake, card = posted(sayso, fake, "All of it?", form={"properties": properties, "required": ["one"]})
    fake.tap(card, "Fill in")
    picks = {"one": [many[40]], "several": [many[1], many[49]]}
    if fake.name == "discord":
        picks = {"More: one": [many[40]], "several": [many[1]], "More: several": [many[49]]}
    fill_in(fake, picks | {"day": "2030-01-31", "mail": "ada@example.com"})
    values = sayso.wait(wake)["values"]
    assert (len(values), values["one"], values["several"]) == (20, many[40], [many[1], many[49]])


def test_an_edit_is_seen_before_it_is_sent_and_approve_never_drops_it(sayso, fake):
    wake, card = posted(sayso, fake, "Refund?", tool=TOOL)
    fake.tap(card, "Edit")
    assert fake.inputs(fake.owner) == {"euros": "250", "reason": TOOL["arguments"]["reason"]}
    fake.fill({"euros": "100"}, fake.owner)
    review = fake.whispered("euros: 250 → 100")
    fake.tap(card, "Approve")
    fake.told("you have changes that are not sent")
    assert status(sayso, wake) == "pending"
    fake.tap(review, "Approve with changes")
    ended = sayso.wait(wake)
    assert (ended["decision"], ended["values"]) == ("edited", {"euros": 100})
    eventually(lambda: "euros: 250 → 100" in card.text and not card.buttons)


def test_an_argument_that_no_input_holds_stays_as_it_is(sayso, fake):
    call = {
        "name": "write",
        "arguments": {"path": "a", "body": "word " * 1_000},
        "editable": ["body", "path"],
    }
    wake, card = posted(sayso, fake, "Write?", tool=call)
    fake.tap(card, "Edit")
    fake.fill({"path": "b"}, fake.owner)
    fake.tap(fake.whispered("path: a → b"), "Approve with changes")
    assert sayso.wait(wake)["values"] == {"path": "b"}


def test_a_call_whose_only_editable_argument_is_too_long_points_at_the_page(sayso, fake):
    call = {"name": "write", "arguments": {"body": "word " * 1_000}, "editable": ["body"]}
    _, card = posted(sayso, fake, "Write?", tool=call)
    fake.tap(card, "Edit")
    assert ("Sayso's page" in fake.told("too long"), fake.forms) == (True, {})


def test_a_stranger_gets_no_form(sayso, fake):
    _, card = posted(sayso, fake, "How?", form=FORM)
    fake.tap(card, "Fill in", fake.stranger)
    assert (bool(fake.told("You may not answer here")), fake.forms) == (True, {})
