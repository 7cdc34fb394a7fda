"""A notice is delivered like any wake, and waits for nothing."""

from datetime import UTC, datetime, timedelta

import pytest

from sayso.core import limits
from tests.integration.channels.steps import posted
from tests.support.harness import ok
from tests.support.kinds import notify
from tests.support.steps import PLANTED, later, listed, on_disk, path, refused, set_policy, settle, timeline
from tests.support.waiting import eventually


@pytest.fixture
def sayso(start, chat):
    return start(chat)


def quiet_for_an_hour(sayso):
    now = datetime.now(UTC)
    start, end = (f"{now + timedelta(hours=hours):%H:%M}" for hours in (-1, 1))
    set_policy(sayso, quiet_hours={"from": start, "to": end, "zone": "UTC", "except_from": "critical"})


def test_a_notice_is_sent_once_and_is_never_open(sayso, chat):
    notice = notify(sayso, f"The tests pass\nwith {PLANTED}", colour="green")
    assert (notice["kind"], notice["status"], notice["decision"]) == ("notice", "resolved", None)
    assert (notice["deliveries"][0]["channel"], notice["ignored"]) == ("telegram", ["colour"])
    later(sayso, 3 * limits.DAY)
    (message,) = chat.messages
    assert (
        message.text
        == "📣 MEDIUM · agent\n\nThe tests pass\nwith [redacted:github-token]\n\n🔒 1 secret removed"
    )
    assert (message.buttons, message.silent, "The tests pass" in message.styled) == ({}, False, True)
    assert (listed(sayso, status="open"), len(listed(sayso, q="tests"))) == ([], 1)
    assert timeline(sayso, notice) == ["notified", "delivery_sent"]
    assert refused(sayso.owner.post(path(notice, "answer"), json={"option_id": "approve"}))[0] == 409
    assert PLANTED.encode() not in on_disk(sayso)


def test_only_an_agent_can_notify(sayso):
    replies = [caller.post("/api/notify", json={"text": "Hello"}) for caller in (sayso.nobody, sayso.owner)]
    assert [reply.status_code for reply in replies] == [401, 403]
    assert refused(sayso.agent.post("/api/notify", json={"text": " "}))[2] == "text: must not be blank"


def test_the_same_notice_is_sent_again_unless_it_has_the_same_key(sayso, chat):
    for key in ("one", "one", "two"):
        ok(sayso.agent.post("/api/notify", json={"text": "Done"}, headers={"Idempotency-Key": key}))
    notify(sayso, "Done")
    settle(sayso)
    assert len(chat.messages) == 3


def test_quiet_hours_hold_a_notice_across_a_restart_unless_it_is_critical(sayso, chat):
    quiet_for_an_hour(sayso)
    assert notify(sayso, "Backup done")["deliveries"] == []
    notify(sayso, "Disk full", severity="critical")
    settle(sayso)
    sayso.restart()
    assert ["Disk full" in each.text for each in chat.messages] == [True]
    later(sayso, limits.HOUR)
    assert "Backup done" in chat.messages[-1].text


def test_a_held_notice_goes_with_its_token(sayso, chat):
    quiet_for_an_hour(sayso)
    token = ok(sayso.owner.post("/api/tokens", json={"name": "other"}))
    ok(sayso.client(token["token"]).post("/api/notify", json={"text": "Buy now"}))
    ok(sayso.owner.delete(f"/api/tokens/{token['id']}"))
    later(sayso, limits.HOUR)
    assert (chat.messages, listed(sayso)[0]["deliveries"][0]["error"]) == ([], "Its token was revoked.")


def test_a_notice_is_tried_for_two_days(sayso, chat):
    chat.refusals["sendMessage"] = (403, "Forbidden: bot was blocked by the user")
    old = notify(sayso, "Old news")
    eventually(lambda: sayso.get(old)["deliveries"][0]["state"] == "failed")
    sayso.advance(limits.DAY)
    new = notify(sayso, "New news")
    eventually(lambda: sayso.get(new)["deliveries"][0]["state"] == "failed")
    sayso.stop()
    chat.refusals.clear()
    sayso.advance(limits.DAY + 1)
    sayso.start()
    settle(sayso)
    assert ["New news" in each.text for each in chat.messages] == [True]


@pytest.mark.parametrize(("blocked", "paged"), [(False, 0), (True, 1)])
def test_a_notice_climbs_the_ladder_only_if_it_reached_nobody(start, chat, pager, blocked, paged):
    sayso = start(chat, pager)
    set_policy(sayso, ladder=[{"to": ["telegram"]}, {"after_seconds": 300, "to": ["apprise"]}])
    if blocked:
        chat.refusals["sendMessage"] = (403, "Forbidden: bot was blocked by the user")
    notify(sayso, "Done")
    eventually(lambda: chat.messages or pager.messages)
    if not blocked:
        later(sayso, 3 * limits.DAY)
    assert len(pager.messages) == paged


def test_a_question_overtakes_a_backlog_of_notices(sayso, chat):
    chat.stall = 60
    for number in range(5):
        notify(sayso, f"Step {number}")
    sayso.ask("Deploy?")
    chat.stall = 0
    settle(sayso)
    assert "Deploy?" in chat.messages[0].text + chat.messages[1].text


def test_a_loose_reply_still_goes_to_the_one_open_question_and_a_reply_to_a_notice_to_none(sayso, chat):
    wake, _ = posted(sayso, chat, "Which branch?")
    notify(sayso, "The tests pass")
    chat.type("thanks", replying_to=chat.said("The tests pass"))
    chat.told("takes no answer")
    chat.type("main")
    assert sayso.wait(wake)["answer"] == "main"
