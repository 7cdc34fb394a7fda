"""One wake on many channels: whoever is first decides, and every card says so."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from sayso import channels
from sayso.core.endings import where
from tests.support.fakes.discord import FakeDiscord
from tests.support.fakes.slack import FakeSlack
from tests.support.fakes.telegram import FakeTelegram
from tests.support.fakes.whatsapp import FakeWhatsApp
from tests.support.waiting import eventually


@pytest.fixture
def chats():
    with ExitStack() as stack:
        yield [stack.enter_context(fake()) for fake in (FakeTelegram, FakeSlack, FakeDiscord, FakeWhatsApp)]


def tap_together(chats, question, labels):
    # A card loses its buttons as soon as anyone wins, so find every button before the first tap.
    cards = [chat.card(question) for chat in chats]
    taps = [
        (chat, card, next(data for shown, data in card.buttons.items() if label in shown))
        for chat, card, label in zip(chats, cards, labels, strict=True)
    ]
    ready = threading.Barrier(len(taps))

    def press(chat, card, data):
        ready.wait()
        chat.press(card, data, chat.owner)

    with ThreadPoolExecutor(len(taps)) as threads:
        for pressed in [threads.submit(press, *tap) for tap in taps]:
            pressed.result()


def test_four_chats_tap_at_once_and_all_show_the_one_outcome(chats, start):
    sayso = start(*chats)
    for race in range(3):
        labels = {chat.name: f"{chat.name}-{race}" for chat in chats}
        wake = sayso.ask(f"Race {race}?", options=list(labels.values()))
        tap_together(chats, f"Race {race}?", labels.values())

        ended = sayso.wait(wake)
        winner = ended["decided_by"]
        assert ended["decision"] == labels.pop(winner["channel"])
        outcome = (
            f"“{ended['decision']}” chosen by {winner['name']} {where(winner['channel'], channels.titles())}"
        )
        for chat in chats:
            eventually(lambda chat=chat, outcome=outcome: chat.shows_the_end(outcome))
            seen = chat.shown + "".join(chat.feedback)
            assert [label for label in labels.values() if f"“{label}” chosen" in seen] == []
        assert sayso.get(wake)["receipt"] == ended["receipt"]
