"""Whom Slack and Discord mention."""

import pytest

from tests.integration.channels.steps import flooded, posted
from tests.integration.channels.telegram.test_pairing import Paired
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.slack import FakeSlack
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ok
from tests.support.steps import add_person
from tests.support.waiting import eventually


@pytest.fixture(params=[FakeSlack, FakeDiscord])
def fake(request):
    with request.param() as platform:
        yield platform


def link(sayso, fake, name, user):
    person = add_person(sayso, name)
    account = {"channel": fake.name, "user_id": user}
    ok(sayso.owner.post(f"/api/people/{person['id']}/accounts", json=account))
    return person


def urgent(sayso, fake, question):
    return posted(sayso, fake, question, severity="critical")[1]


def mentions(*users):
    return [f"<@{user}>" for user in users]


def test_cards_reminders_and_bundles_mention_listed_and_linked_people_once(fake, start):
    sayso = start(fake)
    link(sayso, fake, "Olive", fake.owner)
    link(sayso, fake, "Cleo", fake.colleague)
    card = urgent(sayso, fake, "Fail over?")
    sayso.advance(601)
    reminder = fake.said("Still waiting")
    bundle = flooded(sayso, fake)
    assert card.live == reminder.live == bundle.live == mentions(fake.owner, fake.colleague)


def test_a_removed_person_is_not_mentioned_though_the_settings_list_them(fake, start):
    sayso = start(fake)
    olive = link(sayso, fake, "Olive", fake.owner)
    link(sayso, fake, "Cleo", fake.colleague)
    ok(sayso.owner.delete(f"/api/people/{olive['id']}"))
    assert urgent(sayso, fake, "Fail over?").live == mentions(fake.colleague)


def test_a_channel_that_was_added_later_mentions_them_too(fake, start):
    direct = ("@" if fake.name == "discord" else "") + fake.owner
    sayso = start(fake, **{f"{fake.name.upper()}_CHANNEL_ID": direct})
    ok(
        sayso.owner.post(
            "/api/destinations", json={"name": "ops", "channel": fake.name, "address": fake.channel}
        )
    )
    sayso.ask("Fail over?", severity="critical")
    eventually(lambda: len(fake.messages) == 2)
    assert {each.address: each.live for each in fake.messages} == {
        fake.direct: [],
        fake.channel: mentions(fake.owner),
    }


@pytest.mark.parametrize("typed", ["cleo", "U1><!channel", "9" * 20])
def test_a_linked_id_that_is_none_of_the_platforms_is_left_out(fake, start, typed):
    sayso = start(fake)
    link(sayso, fake, "Cleo", typed)
    assert urgent(sayso, fake, "Fail over?").live == mentions(fake.owner)


def test_two_workspaces_in_one_channel_each_mention_their_own_people(fake, start):
    with FakeTelegram(None) as bot:
        sayso = start(fake, bot)
        guest = Paired(sayso)
        fake.to_bot(guest.start, fake.colleague)
        fake.told("Connected")
        guest.ask("Theirs?", severity="critical")
        assert fake.card("Theirs?").live == mentions(fake.colleague)
        assert urgent(sayso, fake, "Ours?").live == mentions(fake.owner)
