"""No source can bury another's question, or lock another out."""

from datetime import UTC, datetime, timedelta

import pytest

from sayso.core import limits
from sayso.core.errors import NotFound, TooMany
from sayso.core.limits import DAY, HOUR, MINUTE
from sayso.relay.channel import ChannelError
from sayso.relay.wakes import admission, dismissing
from sayso.relay.workspace import destinations
from sayso.store.queries import flood
from tests.support.steps import at_once, later, picture, picture_url, settle
from tests.support.waiting import eventually


@pytest.fixture
def sayso(start, chat):
    return start(chat)


def loop(sayso, count, name="loop", **fields):
    return [sayso.ask(f"{name} {number}?", agent_name=name, **fields) for number in range(count)]


def bundle(sayso, chat, words):
    """The newest bundle, once it says this. Changes to it gather for a moment."""

    def says_it():
        sayso.advance(1)
        return chat.bundles and words in chat.bundles[-1].title and chat.bundles[-1]

    settle(sayso)
    return eventually(says_it, pause=0.05)


def is_open(sayso):
    return len(sayso.listed(status="open", limit=500))


def test_past_ten_cards_the_rest_wait_behind_one_message_and_the_agent_is_told(sayso, chat):
    wakes = loop(sayso, 14)
    shown = bundle(sayso, chat, "4 more questions wait")
    assert (len(chat.open_questions), len(chat.bundles)) == (10, 1)
    assert "4 from loop: loop 10?" in shown.text
    assert [button.label for button in shown.buttons] == [
        "Dismiss all 14",
        "Dismiss the waiting",
        "Mute for an hour",
    ]
    assert "held" not in wakes[9]
    assert (wakes[10]["status"], wakes[10]["held"]) == ("pending", {"by": "flood", "until": None})
    assert "rings as others end" in wakes[10]["next"]
    assert [(each["state"], "waits for a card" in each["error"]) for each in wakes[10]["deliveries"]] == [
        ("queued", True)
    ]


def test_they_get_cards_as_others_end_the_gravest_first(sayso, chat):
    wakes = loop(sayso, 12)
    grave = sayso.ask("Grave?", agent_name="loop", severity="high")
    bundle(sayso, chat, "3 more")
    for ended, question in zip(wakes, ["Grave?", "loop 10?", "loop 11?"], strict=False):
        sayso.answer(ended, "done")
        chat.message(question)
        assert len(chat.open_questions) == 10
    assert sayso.get(grave)["deliveries"] == [{"channel": "chat", "state": "sent", "error": None}]
    assert bundle(sayso, chat, "No more questions").is_over


def test_a_token_has_thirty_cards_and_then_one_for_each_new_source_up_to_sixty(sayso, chat):
    for name in "abc":
        loop(sayso, 10, name)
    firsts = [loop(sayso, 2, f"new-{number}") for number in range(31)]
    assert [["held" in wake for wake in two] for two in firsts] == [[False, True]] * 30 + [[True, True]]
    assert "held" not in sayso.ask("From another token?", by=sayso.add_agent())
    shown = bundle(sayso, chat, "32 more")
    assert len(chat.open_questions) == 61
    assert [button.label for button in shown.buttons] == ["Dismiss the waiting", "Mute for an hour"]


def test_each_conversation_of_one_agent_is_a_source(sayso):
    loop(sayso, 10, conversation={"id": "one"})
    assert "held" in sayso.ask("More?", agent_name="renamed", conversation={"id": "one"})
    assert "held" not in sayso.ask("More?", agent_name="loop", conversation={"id": "two"})


def test_wakes_that_ring_together_keep_to_the_limit(sayso, chat):
    sayso.set_policy(ladder=[{"after_seconds": 60}])
    at_once([lambda number=number: sayso.ask(f"{number}?") for number in range(25)])
    later(sayso, MINUTE)
    bundle(sayso, chat, "15 more")
    assert len(chat.messages) == 10


def test_the_gravest_card_is_sent_first(sayso, chat):
    chat.send_error = ChannelError("Too many requests.", retry_after=30)
    first, *_ = loop(sayso, 5)
    eventually(lambda: sayso.get(first)["deliveries"][0]["error"])
    sayso.ask("On fire?", agent_name="other", severity="critical")
    chat.send_error = None
    eventually(lambda: sayso.advance(30) or chat.messages, pause=0.1)
    assert chat.open_questions[0] == "On fire?"


def test_a_held_wakes_time_starts_with_its_card(sayso, chat, time_passes):
    sayso.set_policy(timeout_seconds=HOUR)
    *_, held = loop(sayso, 11)
    hasty = sayso.ask("Hasty?", agent_name="loop", timeout_seconds=60)
    time_passes(sayso, HOUR)
    chat.message("loop 10?")
    assert (sayso.get(hasty)["status"], sayso.get(hasty)["unheard"]) == ("timeout_rejected", True)
    time_passes(sayso, HOUR - MINUTE)
    assert sayso.get(held)["status"] == "pending"
    time_passes(sayso, MINUTE)
    assert (sayso.get(held)["status"], "unheard" in sayso.get(held)) == ("timeout_rejected", False)


def test_a_wake_with_a_card_at_one_destination_is_not_held(start, chat, phone):
    sayso = start(chat, phone)
    sayso.set_policy(ladder=[{"to": ["chat"]}], rules=[{"when": {"domain": "all"}, "set": {"ladder": [{}]}}])
    loop(sayso, 10)
    wake = sayso.ask("Everywhere?", agent_name="loop", domain="all")
    phone.message("Everywhere?")
    assert "held" not in wake
    assert "Everywhere?" not in chat.open_questions


def test_a_removed_destination_holds_nothing(start, chat):
    chat.address = None
    sayso = start(chat)
    added = sayso.as_owner(destinations.add, "desk", "chat", "olive")
    *_, held = loop(sayso, 11)
    bundle(sayso, chat, "1 more")
    sayso.as_owner(destinations.remove, added.id)
    sayso.advance(5)
    eventually(lambda: sayso.get(held)["deliveries"][0]["error"] == "Its destination was removed.")
    sayso.advance(DAY)
    eventually(lambda: sayso.get(held)["status"] == "timeout_rejected")


def test_the_bundle_rings_again_for_something_graver_and_in_place_of_lesser_reminders(sayso, chat):
    loop(sayso, 12)
    bundle(sayso, chat, "2 more")
    sayso.ask("On fire?", agent_name="loop", severity="critical")
    assert "On fire?" in bundle(sayso, chat, "3 more").text
    eventually(lambda: [each.is_over for each in chat.bundles] == [True, False])
    for rung in (3, 4):
        later(sayso, 10 * MINUTE)
        eventually(lambda rung=rung: len(chat.bundles) == rung)
    assert chat.reminders == []


def test_the_bundle_rings_for_each_grave_question_that_follows_one_that_has_ended(sayso, chat):
    loop(sayso, 11)
    bundle(sayso, chat, "1 more")
    for rung in (2, 3):
        grave = sayso.ask(f"On fire {rung}?", agent_name="loop", severity="critical")
        bundle(sayso, chat, "2 more")
        assert len(chat.bundles) == rung
        sayso.answer(grave, "done")
        bundle(sayso, chat, "1 more")


def test_a_flood_silences_no_reminder_of_another_agent(sayso, chat):
    loop(sayso, 12, severity="low")
    bundle(sayso, chat, "2 more")
    sayso.ask("On fire?", agent_name="other", severity="critical")
    for _ in range(3):
        later(sayso, 10 * MINUTE + 5)
    assert ([questions[0] for questions in chat.reminded_of], len(chat.bundles)) == (["On fire?"] * 3, 1)


@pytest.mark.parametrize("by_timeout", [False, True], ids=["withdrawn", "its own timeout"])
def test_a_loop_that_gives_its_questions_up_gets_only_so_many_cards_an_hour(
    sayso, chat, monkeypatch, by_timeout
):
    monkeypatch.setattr(limits, "LAPSED_CARDS", 3)
    for number in range(6):
        wake = sayso.ask(f"{number}?", agent_name="loop", timeout_seconds=30)
        later(sayso, 30 if by_timeout else 0)
        if not by_timeout:
            sayso.cancel(wake)
    assert len(chat.messages) == 3
    assert "held" not in sayso.ask("Mine?", agent_name="other")
    assert "held" in sayso.ask("Patient?", agent_name="loop")
    later(sayso, HOUR)
    chat.message("Patient?")


@pytest.mark.parametrize("notice", [False, True])
def test_a_flood_at_a_dead_destination_does_not_hold_up_the_ladder(start, chat, phone, notice):
    sayso = start(chat, phone)
    sayso.set_policy(ladder=[{"to": ["chat"]}, {"after_seconds": HOUR, "to": ["phone"]}])
    chat.send_error = ChannelError("The token was revoked.", permanent=True)
    loop(sayso, 10, notice=notice)
    eventually(lambda: sayso.advance(2) or len(phone.messages) == 10, pause=0.02)
    last = sayso.ask("Last?", agent_name="loop", notice=notice)
    assert (last["deliveries"][0]["state"], last["deliveries"][0]["error"]) == (
        "failed",
        "The token was revoked.",
    )
    eventually(lambda: sayso.advance(2) or phone.bundles, pause=0.02)


def test_one_sources_quiet_hours_hold_no_other(sayso, chat):
    now = datetime.fromtimestamp(sayso.clock.now(), UTC)
    soon = {
        "from": f"{now + timedelta(hours=1):%H:%M}",
        "to": f"{now + timedelta(hours=9):%H:%M}",
        "zone": "UTC",
    }
    sayso.set_policy(rules=[{"when": {"domain": "calm"}, "set": {"quiet_hours": soon}}])
    firsts = [loop(sayso, 11, name, domain=name)[0] for name in ("calm", "busy")]
    later(sayso, 2 * HOUR)
    for wake in firsts:
        sayso.answer(wake, "done")
    chat.message("busy 10?")
    assert "calm 10?" not in chat.open_questions


def test_a_new_destination_gets_the_question_behind_a_flood(start, chat):
    chat.address = None
    sayso = start(chat)
    sayso.ask("Before the flood?", agent_name="other")
    loop(sayso, 60)
    sayso.as_owner(destinations.add, "desk", "chat", "olive")
    bundle(sayso, chat, "50 more")
    assert chat.open_questions[0] == "Before the flood?"


def test_a_bundle_outlasts_a_restart(sayso, chat):
    wakes = loop(sayso, 12)
    bundle(sayso, chat, "2 more")
    eventually(lambda: sayso.run(sayso.relay.store.read(lambda tx: flood.piles_on(tx, "chat")))[0].posted)
    sayso.restart()
    sayso.answer(wakes[0], "done")
    bundle(sayso, chat, "1 more question waits")
    assert (len(chat.bundles), len(chat.open_questions)) == (1, 10)


def test_typed_text_is_not_taken_for_a_wake_that_has_no_card(sayso, chat, monkeypatch):
    monkeypatch.setattr(limits, "CARDS", 1)
    shown, held = loop(sayso, 2)
    settle(sayso)
    chat.type("Go left")
    assert (sayso.get(shown)["answer"], sayso.get(held)["status"]) == ("Go left", "pending")


@pytest.mark.parametrize("by_link", [False, True])
def test_the_bundle_dismisses_all_of_a_source(sayso, chat, by_link):
    other = sayso.ask("Mine?", agent_name="other")
    loop(sayso, 45)
    shown = bundle(sayso, chat, "35 more")
    assert chat.press(shown, "Dismiss all", by_link=by_link).text.startswith("45 questions dismissed")
    assert [wake["wake_id"] for wake in sayso.listed(status="open")] == [other["wake_id"]]
    assert bundle(sayso, chat, "No more questions").is_over
    assert (chat.open_questions, len(chat.messages)) == (["Mine?"], 11)


def test_dismissing_the_waiting_spares_cards_and_what_the_message_did_not_count(sayso, chat):
    loop(sayso, 13)
    shown = bundle(sayso, chat, "3 more")
    since = sayso.ask("Since?", agent_name="loop")
    assert chat.press(shown, "Dismiss the waiting").text.startswith("3 questions dismissed")
    assert (is_open(sayso), sayso.get(since)["status"]) == (11, "pending")


def test_neither_a_stranger_nor_an_old_link_can_dismiss_or_mute(sayso, chat):
    wakes = loop(sayso, 11)
    shown = bundle(sayso, chat, "1 more")
    assert not any(chat.press(shown, label, user="mallory").accepted for label in ("Dismiss all", "Mute"))
    assert not chat.type("/dismiss loop", user="mallory").accepted
    sayso.cancel(wakes[-1])
    bundle(sayso, chat, "No more questions")
    eventually(lambda: sayso.advance(3) or not chat.press(shown, "waiting", by_link=True).accepted)
    assert not chat.press(shown, "Dismiss all", by_link=True).accepted
    assert is_open(sayso) == 10


def test_a_command_dismisses_by_name_or_by_tag(sayso, chat):
    loop(sayso, 2, "Deploy Bot")
    loop(sayso, 3, "claude", conversation={"id": "one"})
    sayso.ask("Mine?", agent_name="claude", conversation={"id": "two"})
    tag = chat.message("claude 0?").card.conversation.tag
    assert "Say whose" in chat.type("/dismiss").text
    assert "nothing was dismissed" in chat.type("/dismiss nobody").text
    assert chat.type("/dismiss deploy bot").text.startswith("2 questions")
    assert chat.type(f"/dismiss #{tag}").text.startswith("3 questions")
    assert is_open(sayso) == 1


def test_the_owner_dismisses_by_name_or_by_token(sayso):
    other = sayso.add_agent()
    loop(sayso, 2), loop(sayso, 3, by=other), loop(sayso, 1, "calm", by=other), loop(sayso, 1, "calm")
    assert sayso.as_owner(dismissing.named, "LOOP", other.token_id) == 3
    assert sayso.as_owner(dismissing.named, None, other.token_id) == 1
    assert sayso.as_owner(dismissing.named, "loop", None) == 2
    with pytest.raises(NotFound, match="no such token"):
        sayso.as_owner(dismissing.named, None, "tok_unknown")
    assert is_open(sayso) == 1


def test_notices_are_bundled_until_their_flood_pauses(sayso, chat):
    notices = loop(sayso, 13, notice=True)
    assert "loop 12?" in bundle(sayso, chat, "3 more notices").text
    assert (notices[10]["held"]["by"], "flood control" in notices[10]["next"]) == ("flood", True)
    assert "held" not in sayso.ask("Grave", agent_name="loop", notice=True, severity="high")
    assert "held" not in sayso.ask("From another", agent_name="other", notice=True)
    assert "held" not in sayso.ask("A question?", agent_name="loop")
    for _ in range(2):
        later(sayso, 6 * MINUTE)
        assert "held" in sayso.ask("Still going", agent_name="loop", notice=True)
    later(sayso, 11 * MINUTE)
    assert "held" not in sayso.ask("Done", agent_name="loop", notice=True)
    settle(sayso)
    assert len(chat.messages) == 14


def test_a_bundle_of_silent_notices_is_silent(sayso, chat):
    loop(sayso, 11, notice=True, severity="low")
    assert bundle(sayso, chat, "1 more notice").is_silent


def test_a_source_at_its_rate_limit_locks_out_no_other_on_its_token(start):
    sayso = start(asks_per_minute=2)
    for name in "abc":
        loop(sayso, 2, name)
    with pytest.raises(TooMany, match="2 asks a minute"):
        sayso.ask("More?", agent_name="a")
    for number in range(6):
        loop(sayso, 1, f"new-{number}")
    with pytest.raises(TooMany, match="6 asks from one token"):
        sayso.ask("More?", agent_name="new-0")
    with pytest.raises(TooMany, match="6 new agents on one token"):
        sayso.ask("First?", agent_name="last")
    assert sayso.ask("First?", by=sayso.add_agent())["status"] == "pending"


def test_a_full_workspace_refuses_only_those_who_filled_it(sayso, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_WAKES", 12)
    first, *_ = loop(sayso, 12)
    with pytest.raises(TooMany, match="Over the limit of 12 open wakes in a workspace"):
        sayso.ask("More?", agent_name="loop")
    assert sayso.ask("loop 0?", agent_name="loop")["wake_id"] == first["wake_id"]
    sayso.answer(first, "done")
    assert sayso.ask("More?", agent_name="loop")["status"] == "pending"
    assert len(loop(sayso, 10, "other")) == 10
    with pytest.raises(TooMany):
        sayso.ask("More?", agent_name="other")


def test_open_wakes_are_counted_again_before_their_room_can_be_used_up(sayso, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_WAKES", 12)
    monkeypatch.setattr(admission, "_ASKS_AT_ONCE", 1)
    assert len(loop(sayso, 12)) == 12
    with pytest.raises(TooMany):
        sayso.ask("More?", agent_name="loop")


def test_open_pictures_have_a_limit_for_each_source(sayso, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_PICTURE_BYTES", 2 * len(picture()))
    first, _ = loop(sayso, 2, image=picture_url())
    with pytest.raises(TooMany, match="limit of pictures"):
        sayso.ask("More?", agent_name="loop", image=picture_url())
    sayso.ask("Without?", agent_name="loop"), sayso.ask("Mine?", agent_name="other", image=picture_url())
    sayso.answer(first, "done")
    assert sayso.ask("More?", agent_name="loop", image=picture_url())["status"] == "pending"
