"""Conversations and their stalls on the server: when the phone rings, and what the person is shown."""

import pytest

from tests.support.conversations import go_away, listed
from tests.support.harness import ok
from tests.support.kinds import notify
from tests.support.steps import add_person, ask_as, later, new_agent, path, refused, set_policy, settle
from tests.support.waiting import eventually

SHOP = {"id": "c1", "host": "laptop", "cwd": "/home/dev/shop", "branch": "main"}
PROMPT = {"kind": "prompt", "keyboard": True, "hold_seconds": 30}
TURN = {"kind": "turn", "keyboard": True, "hold_seconds": 60}


@pytest.fixture
def sayso(start, chat):
    return start(chat)


def report(sayso, conversation=SHOP, agent=None, **fields):
    body = {"conversation": conversation, "agent_name": "Claude Code", **fields}
    return ok((agent or sayso.agent).post("/api/conversations", json=body))


def test_two_conversations_in_one_folder_send_different_cards(sayso, chat):
    for name in ("c1", "c2"):
        wake = sayso.ask("Ship it?", agent_name="Claude Code", conversation=SHOP | {"id": name})
        assert (wake["ignored"], wake["request"]["conversation"]["id"]) == ([], name)
    settle(sayso)
    first, second = (message.text.partition("\n")[0] for message in chat.messages)
    assert first != second
    assert "Claude Code · shop (main) on laptop #" in first
    assert [(each["state"], each["last_message"]) for each in listed(sayso)] == [("waiting", "Ship it?")] * 2


def test_a_prompt_rings_after_its_hold_unless_the_keyboard_was_first(sayso, chat):
    answered, unanswered = (sayso.ask(each, confirm=True, conversation=SHOP, stall=PROMPT) for each in "AB")
    later(sayso, 25)
    ok(sayso.agent.post(path(answered, "cancel")))
    assert not chat.messages
    later(sayso, 6)
    [card] = chat.messages
    assert "it is left to the keyboard" in card.text
    ok(sayso.agent.post(path(unanswered, "cancel")))
    eventually(lambda: chat.shows_the_end("Taken over at the keyboard"))


def test_away_everything_rings_at_once_also_what_was_held(sayso, chat):
    sayso.ask("Held", conversation=SHOP, stall=TURN | {"silent": True})
    notify(sayso, "Waits", conversation=SHOP | {"id": "c2"}, stall=PROMPT)
    go_away(sayso)
    sayso.ask("Later", conversation=SHOP | {"id": "c3"}, stall=TURN | {"silent": True})
    assert [chat.said(words).silent for words in ("Held", "Waits", "Later")] == [False] * 3
    sayso.restart()
    assert ok(sayso.owner.get("/api/away")) == {"away": True}
    assert report(sayso)["away"]


def test_a_turn_has_one_message_at_a_time_which_never_reminds_or_escalates(sayso, chat):
    set_policy(sayso, ladder=[{}, {"after_seconds": 120}], remind_every_seconds=60)
    first = sayso.ask("First", text=True, conversation=SHOP, stall=TURN | {"silent": True})
    later(sayso, 61)
    assert chat.card("First").silent
    second = sayso.ask("Second", text=True, conversation=SHOP, stall=TURN)
    assert sayso.get(first)["cause"] == "superseded"
    for _ in range(4):
        later(sayso, 100)
        sayso.wait(second, 0)
    assert [(bool(each.buttons), each.silent) for each in chat.messages] == [(False, True), (True, False)]
    assert not [label for label in chat.buttons if "Looking" in label]


def test_a_notice_of_a_stall_that_is_over_is_not_sent_or_else_says_so(sayso, chat):
    early, late = (notify(sayso, text, conversation=SHOP, stall=PROMPT) for text in ("Early", "Late"))
    ok(sayso.agent.post(path(early, "cancel")))
    later(sayso, 31)
    ok(sayso.agent.post(path(late, "cancel")))
    settle(sayso)
    [message] = chat.messages
    assert ("Late" in message.text, "That is over" in message.text) == (True, True)


def test_the_end_withdraws_what_is_open_but_the_last_words_of_a_headless_run_are_sent(sayso, chat):
    asked = sayso.ask("Over MCP?", conversation=SHOP)
    others = sayso.ask("Another's?", conversation=SHOP | {"id": "c2"})
    chat.stall = 0.2
    notify(sayso, "Last words", conversation=SHOP, stall={"kind": "turn"})
    report(sayso, state="ended")
    assert (sayso.get(asked)["cause"], sayso.get(others)["status"]) == ("conversation_ended", "pending")
    assert "That is over" not in chat.said("Last words").text


def test_a_stop_withdraws_its_wakes_and_holds_until_the_next_turn(sayso):
    report(sayso, state="working", turn="1")
    wake = sayso.ask("Run it?", confirm=True, conversation=SHOP, stall=PROMPT)
    assert ok(sayso.owner.post("/api/conversations/c1/stop"))["remarks"] == ["told to stop"]
    assert sayso.get(wake)["cause"] == "stopped"
    assert [report(sayso, turn=turn)["stop"] for turn in "112"] == [True, True, False]
    timeline = [each["text"] for each in ok(sayso.owner.get("/api/conversations/c1"))["timeline"]]
    assert timeline == [
        "Working",
        "Run it?",
        "Owner told it to stop",
        "Withdrawn, as its conversation was told to stop",
    ]
    assert refused(sayso.owner.post("/api/conversations/unknown/stop"))[0] == 404


def test_no_token_speaks_for_anothers_conversation(sayso):
    wake, other = sayso.ask("Mine?", conversation=SHOP, stall=TURN), new_agent(sayso)
    ask_as(other, "Theirs?", conversation=SHOP, stall=TURN)
    report(sayso, agent=other, state="ended")
    assert sayso.get(wake)["status"] == "pending"
    assert sorted(each["state"] for each in listed(sayso)) == ["ended", "working"]


def test_a_rule_is_shown_whole_and_never_offered_under_a_quorum(sayso, chat):
    fields = {"confirm": True, "rule": "Bash(npm test:*)", "conversation": SHOP}
    wake = sayso.ask("Run it?", **fields)
    assert "Bash(npm test:*)" in chat.card().text
    chat.tap(chat.card(), "Allow for this conversation")
    assert sayso.wait(wake)["decision"] == "allow_rule"
    add_person(sayso, "Sam")
    set_policy(sayso, rules=[{"when": {"severity": "high"}, "set": {"quorum": 2}}])
    request = sayso.ask("Run it?", severity="high", **fields)["request"]
    assert ([option["id"] for option in request["options"]], request.get("rule")) == (
        ["approve", "reject"],
        None,
    )
    assert report(sayso)["by_vote"] == ["high", "critical"]


def test_the_chat_shows_stops_and_switches_but_not_for_a_stranger(start, telegram):
    sayso = start(telegram)
    report(sayso, state="working", last_message="Running @admin the tests")
    [shown] = listed(sayso)
    for command in ("/status", "/away", f"/stop {shown['label'][-4:]}"):
        telegram.type(command, user=telegram.stranger)
    eventually(lambda: telegram.shown.count("You may not do that here") == 3)
    assert report(sayso) == {"away": False, "stop": False, "by_vote": []}

    telegram.type("/status")
    status = telegram.said("shop (main) on laptop")
    assert ("working" in status.text, "the tests" in status.text, status.live) == (True, True, [])
    telegram.type("/away")
    telegram.type(f"/stop {shown['label'][-5:]}")
    telegram.said("stops at its next tool call")
    assert report(sayso) == {"away": True, "stop": True, "by_vote": []}
    telegram.type("/back")
    eventually(lambda: not report(sayso)["away"])


def test_a_silent_conversation_is_shown_as_such_and_an_old_one_is_removed(sayso):
    report(sayso, state="working")
    later(sayso, 3601)
    assert listed(sayso)[0]["remarks"] == ["not heard from for 1 h"]
    report(sayso, state="working")
    assert listed(sayso)[0]["remarks"] == []
    ok(sayso.owner.put("/api/retention", json={"wakes_seconds": 1800}))
    eventually(lambda: not listed(sayso))


def test_what_is_reported_is_scrubbed_and_any_id_can_be_stopped(sayso):
    secret = "ghp_" + "a1B2c3" * 6
    for name in (secret, "a/b c?#é"):
        report(sayso, {"id": name, "branch": secret}, last_message=f"Use {secret}", turn=secret)
    assert secret not in str(listed(sayso))
    assert ok(sayso.owner.post("/api/conversations/a%2Fb%20c%3F%23%C3%A9/stop"))["id"] == "a/b c?#é"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"conversation": {"name": "shop"}}, "conversation.id: is required"),
        ({"stall": PROMPT}, "stall: needs a conversation"),
        ({"conversation": SHOP, "stall": PROMPT | {"hold_seconds": 301}}, "stall.hold_seconds"),
        ({"rule": "Bash(*)"}, "rule: goes only with"),
    ],
)
def test_a_bad_field_is_named(sayso, fields, named):
    reply = sayso.agent.post("/api/wake", json={"question": "Go?", **fields})
    assert (reply.status_code, named in reply.text) == (422, True)
