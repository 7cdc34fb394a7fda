"""How Telegram, Slack and Discord show a bundle, and pass on its taps."""

import asyncio
import threading
from dataclasses import replace

import pytest

from sayso.channels.base import forms
from sayso.core.bundle import Bundle
from sayso.core.card import Button
from sayso.core.request import Severity
from sayso.relay.channel import Feedback
from sayso.relay.chat.incoming import RelayIncoming
from sayso.store.queries.workspaces import DEFAULT
from tests.integration.channels.steps import flooded, new_ring
from tests.integration.channels.test_contract import AWKWARD
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.slack import FakeSlack
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ok
from tests.support.waiting import eventually

BUTTONS = (Button("dismiss", "Dismiss all", "all:1", "no"), Button("mute", "Mute 1 hour", "mute:3600"))
BUNDLE = Bundle("12 more questions wait", "looper: 12", Severity.LOW, BUTTONS, workspace_id=DEFAULT)


@pytest.fixture(params=[FakeTelegram, FakeSlack, FakeDiscord])
def fake(request):
    with request.param() as platform:
        yield platform


@pytest.fixture
def sayso(fake, start):
    return start(fake)


@pytest.fixture
def channel(fake, sayso):
    return sayso.relay.channels[fake.name]


def test_a_bundle_rings_once_and_is_edited_until_it_is_over(fake, sayso, channel):
    sent = sayso.run(
        channel.post_bundle(channel.address, replace(BUNDLE, url="https://sayso.example/"), new_ring())
    )
    [shown] = fake.messages
    assert (shown.id, shown.silent) == (sent, False)
    assert shown.buttons == {"Dismiss all": "all:1", "Mute 1 hour": "mute:3600"}
    assert any(b"https://sayso.example/" in request for request in fake.requests)

    for _ in range(2):
        sayso.run(channel.edit_bundle(channel.address, sent, replace(BUNDLE, text="looper: 13")))
    assert ("looper: 13" in shown.text, len(shown.buttons), shown.live) == (True, 2, [])

    sayso.run(channel.edit_bundle(channel.address, sent, Bundle("None waits", "", Severity.LOW)))
    assert (fake.messages, shown.text.strip(), shown.buttons) == ([shown], "None waits", {})


def test_a_silent_bundle_makes_no_sound_and_mentions_nobody(fake, sayso, channel):
    sayso.run(channel.post_bundle(channel.address, replace(BUNDLE, is_silent=True), new_ring()))
    [shown] = fake.messages
    assert (shown.live, shown.silent) == ([], fake.name != "slack")  # there, only a mention rings


def test_a_flood_is_muted_by_a_tap_and_then_dismissed_by_a_command(fake, sayso):
    bundle = flooded(sayso, fake)
    fake.tap(bundle, "Mute")
    fake.told("Muted for")
    for command, reply in ("/dismiss loop", "11 questions dismissed"), ("/unmute", "The mute is off"):
        if isinstance(fake, FakeTelegram):
            fake.type(command)
        else:
            fake.to_bot(command, fake.owner)
        fake.said(reply)
    assert ok(sayso.owner.get("/api/wakes", params={"status": "open"}))["wakes"] == []


def test_a_bundle_that_was_deleted_needs_no_edit(fake, sayso, channel):
    sent = sayso.run(channel.post_bundle(channel.address, BUNDLE, new_ring()))
    fake.messages.clear()
    sayso.run(channel.edit_bundle(channel.address, sent, BUNDLE))
    assert fake.messages == []


@pytest.mark.parametrize("text", ["\n".join(AWKWARD), "*" * 800], ids=["markup", "longest"])
def test_what_a_bundle_quotes_stays_text(fake, sayso, channel, text):
    sayso.run(channel.post_bundle(channel.address, replace(BUNDLE, title=AWKWARD[2], text=text), new_ring()))
    [shown] = fake.messages
    assert AWKWARD[2] in shown.text
    assert text in shown.text
    assert set(shown.live) <= {f"<@{fake.owner}>"}


def test_the_person_is_told_what_a_slow_tap_did(fake, sayso, channel, monkeypatch):
    tapped, finished = [], threading.Event()

    async def slow_tap(self, sender, data, sent_at=None):
        tapped.append((sender.user_id, sender.address, data))
        await asyncio.to_thread(finished.wait, 30)
        return Feedback("Dismissed 12 questions.")

    monkeypatch.setattr(RelayIncoming, "tap", slow_tap)
    monkeypatch.setattr(forms, "ACKNOWLEDGE_WITHIN", 0.01)
    sayso.run(channel.post_bundle(channel.address, BUNDLE, new_ring()))
    fake.tap(fake.card(), "Dismiss all")
    assert eventually(lambda: tapped) == [(fake.owner, channel.address, "all:1")]
    if isinstance(fake, FakeTelegram):
        fake.expire_taps()
    finished.set()
    eventually(lambda: "Dismissed 12 questions." in "".join([fake.shown, *fake.feedback]))
