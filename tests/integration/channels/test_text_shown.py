"""Approve counts only in a chat that holds all of a confirmation's text."""

import pytest

from tests.integration.channels.steps import mark, posted, status
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.ntfy import FakeNtfy
from tests.support.fakes.slack import FakeSlack
from tests.support.fakes.telegram import FakeTelegram
from tests.support.fakes.whatsapp import FakeWhatsApp

LONG = "".join(f"+line {number}\n" for number in range(12_000))
CONFIRMATIONS = {"diff": {"confirm": True, "diff_snippet": LONG}, "command": {"command": {"text": LONG}}}


def telegram():
    fake = FakeTelegram()
    fake.refusals["sendDocument"] = (403, "Forbidden: not enough rights to send documents")
    return fake


def slack_that_is_slow():
    fake = FakeSlack()
    fake.holds_files = True
    return fake


def whatsapp():
    fake = FakeWhatsApp()
    fake.refusals["document"] = 131053
    return fake


WITHOUT_FILES = {
    "telegram": telegram,
    "slack": lambda: FakeSlack(least=True),
    "slack that is slow": slack_that_is_slow,
    "discord": lambda: FakeDiscord(least=True),
    "whatsapp": whatsapp,
    "ntfy": lambda: FakeNtfy(attachments=False),
}


@pytest.mark.parametrize("name", CONFIRMATIONS)
@pytest.mark.parametrize("platform", WITHOUT_FILES)
def test_without_its_file_a_card_has_no_approve_and_the_relay_takes_none(start, monkeypatch, platform, name):
    monkeypatch.setattr("sayso.channels.slack.send._FILE_PAUSES", (0, 0))
    with WITHOUT_FILES[platform]() as fake:
        sayso = start(fake)
        wake, card = posted(sayso, fake, "Apply this?", **CONFIRMATIONS[name])
        assert not any("Approve" in label or "hour" in label for label in card.buttons)

        reject = card.buttons["Reject"]
        fake.press(card, reject.replace(f"{wake['wake_id']}:1", f"{wake['wake_id']}:0"), fake.owner)
        fake.told(f"the {name} has not arrived")
        assert status(sayso, wake) == "pending"
        fake.press(card, reject, fake.owner)
        assert sayso.wait(wake)["decision"] == "reject"


@pytest.mark.parametrize("name", CONFIRMATIONS)
def test_on_slack_the_file_is_in_the_chat_before_the_card(start, name):
    with FakeSlack() as slack:
        sayso = start(slack)
        wake, card = posted(sayso, slack, "Apply this?", **CONFIRMATIONS[name])
        assert [list(message.files) for message in slack.messages] == [[f"{name}-{mark(wake)}.txt"], []]
        slack.tap(card, "Approve")
        assert sayso.wait(wake)["decision"] == "approve"


@pytest.mark.parametrize("length", [3_500, 9_000], ids=["short", "long"])
@pytest.mark.parametrize("kind", [FakeTelegram, FakeSlack, FakeDiscord])
def test_a_card_tells_its_own_command_from_another_above_it(start, kind, length):
    with kind() as fake:
        sayso = start(fake)
        for word in "first", "other":
            wake, card = posted(sayso, fake, f"Run the {word}?", command={"text": word + "x" * length})
            [apart] = [each for each in fake.messages if mark(wake) in f"{each.text} {list(each.files)}"][:-1]
            assert mark(wake) in card.text
            assert f"{word}xxx" in f"{apart.text} {apart.files}"


@pytest.mark.parametrize(
    ("kind", "text"), [("document", LONG), ("text", LONG[:2000])], ids=["a file", "a message"]
)
def test_on_whatsapp_approve_waits_for_the_report_that_the_text_was_delivered(start, kind, text):
    with FakeWhatsApp() as fake:
        fake.slow.add(kind)
        sayso = start(fake)
        wake, card = posted(sayso, fake, "Apply this?", command={"text": text})
        fake.tap(card, "Approve")
        fake.told("has not arrived")
        assert status(sayso, wake) == "pending"

        fake.report(fake.messages[0].id)
        fake.tap(card, "Approve")
        assert sayso.wait(wake)["decision"] == "approve"
