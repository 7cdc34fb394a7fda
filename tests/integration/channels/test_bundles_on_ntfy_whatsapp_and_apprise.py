"""How ntfy, WhatsApp and Apprise show a bundle, and pass on its taps."""

from dataclasses import replace

import pytest

from sayso.core.bundle import Bundle
from sayso.core.card import Button
from sayso.core.request import Severity
from sayso.relay.channel import Feedback
from sayso.relay.chat.incoming import RelayIncoming
from tests.integration.channels.steps import new_ring
from tests.integration.channels.test_contract import AWKWARD
from tests.support.fakes.apprise import FakeApprise
from tests.support.fakes.ntfy import FakeNtfy, RealNtfy
from tests.support.fakes.whatsapp import FakeWhatsApp
from tests.support.fakes.whatsapp_rules import TEMPLATE
from tests.support.steps import later, settle
from tests.support.waiting import eventually

INBOX = "https://sayso.example/"
BUTTONS = (Button("dismiss", "Dismiss all", "all:1", "no"), Button("mute", "Mute 1 hour", "mute:3600"))
BUNDLE = Bundle("12 more questions wait", "looper: 12", Severity.MEDIUM, BUTTONS, "its-link", INBOX)
OVER = Bundle("None waits", "", Severity.LOW)


def on(*kinds):
    return pytest.mark.parametrize("fake", kinds, indirect=True)


@pytest.fixture
def sayso(fake, start):
    return start(fake, WHATSAPP_TEMPLATE=TEMPLATE if fake.name == "whatsapp" else None)


@pytest.fixture
def post(fake, sayso):
    def post(bundle=BUNDLE):
        channel = sayso.relay.channels[fake.name]
        return sayso.run(channel.post_bundle(channel.address, bundle, new_ring()))

    return post


@pytest.fixture
def edit(fake, sayso):
    def edit(sent, bundle):
        channel = sayso.relay.channels[fake.name]
        sayso.run(channel.edit_bundle(channel.address, sent, bundle))

    return edit


@pytest.fixture
def taps(monkeypatch):
    """The data of each tap that the relay acts on. It refuses the link "stale", however often it comes."""
    heard = []

    async def tap(_, sender_or_link, data, sent_at=None):
        if sender_or_link == "stale":
            return Feedback("Not valid.", accepted=False)
        heard.append(data)
        return Feedback("Muted.")

    monkeypatch.setattr(RelayIncoming, "tap", tap)
    monkeypatch.setattr(RelayIncoming, "tap_link", tap)
    return heard


@on(FakeNtfy, RealNtfy, FakeWhatsApp, FakeApprise)
@pytest.mark.parametrize("text", ["\n".join(AWKWARD), "*<" * 400], ids=["markup", "longest"])
def test_what_a_bundle_quotes_fits_and_stays_text(fake, post, text):
    post(replace(BUNDLE, title=AWKWARD[2], text=text))
    [shown] = fake.messages
    assert ("everyone" in shown.text, text[:15] in shown.text, shown.live) == (True, True, [])
    assert INBOX.encode() in b"".join(fake.requests)


@on(FakeNtfy, RealNtfy)
def test_on_ntfy_each_post_rings_an_edit_does_not_and_the_end_leaves_the_screen(fake, post, edit):
    first = post()
    fake.cleared.add(first)  # swiped away, so that Android would ring for it again
    edit(first, replace(BUNDLE, text="looper: 13"))
    assert fake.messages == [fake.said("looper: 13")]
    second = post()
    edit(first, OVER)
    assert ([each.id for each in fake.messages], len(fake.rings)) == ([second], 2)


@on(FakeNtfy, RealNtfy)
def test_on_ntfy_a_tap_is_heard_once_across_restarts_and_answered_quietly(fake, sayso, post, taps):
    post(replace(BUNDLE, link="stale"))
    post()
    stale, standing = fake.messages
    sayso.restart()
    fake.tap(stale, "Dismiss all")
    fake.tap(standing, "Mute")
    assert fake.said("Muted.").silent
    assert fake.told("Muted.") and len(fake.feedback) == 1

    sayso.restart()
    fake.tap(standing, "Dismiss all")
    eventually(lambda: len(fake.feedback) == 2)
    assert taps == ["mute:3600", "all:1"]
    assert [text for text in fake.feedback if "Muted." not in text] == []


@on(FakeWhatsApp)
def test_on_whatsapp_an_edit_sends_nothing_and_a_tap_is_answered(fake, post, edit, taps):
    sent = post()
    edit(sent, replace(BUNDLE, text="looper: 13"))
    edit(sent, OVER)
    [shown] = fake.messages
    fake.tap(shown, "Mute")
    fake.told("Muted.")
    assert taps == ["mute:3600"]


@on(FakeWhatsApp)
@pytest.mark.parametrize("late", [False, True], ids=["refused at once", "refused by webhook"])
def test_outside_whatsapps_window_a_template_rings_and_show_brings_the_bundle(fake, sayso, post, edit, late):
    fake.window_open, fake.fails_late = False, late
    sent = post()
    template = fake.card(BUNDLE.title)
    edit(sent, replace(BUNDLE, text="looper: 13"))
    sayso.restart()
    fake.tap(template, "Show")
    assert list(fake.card("looper: 13").buttons) == ["Dismiss all", "Mute 1 hour"]
    assert [each["type"] for each in fake.sent] == ["template", "interactive"]


@on(FakeWhatsApp)
def test_on_whatsapp_show_brings_no_bundle_that_is_over(fake, post, edit):
    fake.window_open = False
    edit(post(), OVER)
    fake.tap(fake.card(), "Show")
    fake.told("has ended")
    assert fake.of_type("interactive") == []


@on(FakeNtfy, RealNtfy, FakeWhatsApp)
def test_a_flood_is_dismissed_from_its_bundle_after_a_restart(fake, sayso):
    wakes = [sayso.ask(f"Step {number}?") for number in range(12)]
    later(sayso, 5)
    shown = fake.said("in the inbox")
    settle(sayso)
    sayso.restart()
    fake.tap(shown, "Dismiss all")
    fake.told("12 questions dismissed")
    assert {sayso.get(wake)["status"] for wake in wakes} == {"cancelled"}


@on(FakeNtfy)
def test_a_long_flood_spends_few_of_ntfys_messages_and_ends_with_the_right_count(fake, sayso, after_retries):
    for number in range(40):
        sayso.ask(f"Step {number}?")
        later(sayso, 3)
    sayso.advance(130)
    after_retries(sayso, lambda: "30 more questions" in fake.shown)
    assert len([event for event in fake.events if "in the inbox" in event.get("title", "")]) <= 8


@on(FakeNtfy)
def test_on_ntfy_a_bundle_of_silent_wakes_is_silent(fake, post):
    post(replace(BUNDLE, is_silent=True))
    assert (len(fake.messages), fake.rings) == (1, [])


def test_on_apprise_one_target_is_enough_so_that_none_rings_twice(start):
    with FakeApprise() as working, FakeApprise() as broken:
        broken.revoked = True
        sayso = start(APPRISE_URLS=f"{working.target} {broken.target}")
        channel = sayso.relay.channels["apprise"]
        sayso.run(channel.post_bundle(channel.address, BUNDLE, new_ring()))
        assert working.link(working.card(BUNDLE.title)) == INBOX
