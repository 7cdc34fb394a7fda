"""Agents written for hil-agent and for WakeAHuman, given only a new address and token."""

import pytest

from tests.integration.protocols.steps import screenshot
from tests.integration.protocols.wire import Mcp, messages
from tests.support.fakes.telegram import FakeTelegram
from tests.support.harness import ok
from tests.support.steps import once_waiting
from tests.support.waiting import eventually, meanwhile


def hil_stream(client, text):
    message = {"role": "user", "messageId": "msg-1", "parts": [{"kind": "text", "text": text}]}
    call = {"jsonrpc": "2.0", "id": "req-1", "method": "message/stream", "params": {"message": message}}
    with client.stream("POST", "/", json=call) as reply:
        for each in messages(reply):
            assert each["id"] == "req-1"
            yield each["result"]


def status(event):
    return event["status"]["state"], event["status"]["message"]["parts"][0]["text"], event["final"]


@pytest.mark.parametrize("anonymous", [False, True])
def test_a_hil_agent_client_streams_a_screenshot_hears_reminders_and_gets_the_answer(start, chat, anonymous):
    sayso = start(chat, HIL_REMINDER_INTERVAL=600, SAYSO_ALLOW_ANONYMOUS=anonymous)
    picture, encoded = screenshot()
    client = sayso.nobody if anonymous else sayso.agent
    events = hil_stream(client, f"data:image/jpeg;base64,{encoded}\n\nWhich code did you get?")
    assert next(events)["kind"] == "task"
    assert status(next(events)) == ("working", "Notification sent to all configured channels", False)
    assert picture in [data for message in chat.messages for data in message.files.values()]
    for count in (1, 2):
        sayso.advance(600)
        assert status(next(events)) == ("working", f"Reminder #{count} sent", False)

    chat.type("427 118", replying_to=chat.card("Which code"))
    artifact, last = events
    assert artifact["artifact"]["parts"][0] == {"kind": "text", "text": "427 118"}
    assert status(last) == ("completed", "427 118", True)


def test_a_hil_agent_client_is_told_of_a_timeout_on_both_doors(start):
    sayso = start(HIL_HARD_TIMEOUT=3600)
    streamed = meanwhile(list, hil_stream(sayso.agent, "Anyone?"))
    called = meanwhile(Mcp(sayso.agent).result, "ask_human", task="Anyone?")
    once_waiting(sayso, 2)
    sayso.advance(3600)

    state, text, final = status(streamed.result(30)[-1])
    assert (state, text.startswith("TimeoutError"), final) == ("failed", True, True)
    assert called.result(30)["isError"]
    assert called.result()["content"][0]["text"] == text


def test_a_hil_agent_client_gets_the_tapped_button_from_ask_human(start, chat):
    picture, encoded = screenshot("PNG")
    task = f"data:image/png;base64,{encoded}\n\nPlease solve the CAPTCHA."
    called = meanwhile(Mcp(start(chat).agent).result, "ask_human", task=task)
    chat.tap(chat.card("CAPTCHA"), "Done")
    result = called.result(30)
    assert (result["isError"], result["content"][0]["text"]) == (False, "Done")
    assert picture in [data for message in chat.messages for data in message.files.values()]


def test_a_wakeahuman_client_pairs_asks_over_mcp_and_waits_without_a_token(start):
    with FakeTelegram(None) as bot:
        sayso = start(bot)
        offer = ok(sayso.nobody.post("/api/pair", json={"agent_name": "Night shift"}))
        bot.type(f"/start {offer['bind_token']}")
        eventually(
            lambda: ok(sayso.nobody.get(f"/api/telegram/bind-status/{offer['bind_token']}"))["connected"]
        )

        mcp = Mcp(sayso.nobody)
        mcp.path = offer["mcp_url"]
        wake = mcp.use(
            "wake_human",
            question="Drop the column?",
            context_summary="Nothing reads it.",
            diff_snippet="- legacy_id",
            severity="CRITICAL",
            domain="database",
            options=[
                {"id": "option_a", "label": "Drop it"},
                {"id": "option_b", "label": "Use feature flag", "summary": "Safer", "recommended": True},
            ],
            wait_seconds=0,
        )
        assert mcp.use("check_wake_status", wake_id=wake["wake_id"])["status"] == "pending"
        bot.tap(bot.card("Drop the column?"), "Use feature flag")

        ended = ok(sayso.nobody.get(f"/api/wakes/{wake['wake_id']}/wait?timeoutSec=45"))
        assert (ended["status"], ended["decision"]) == ("resolved", "option_b")
        assert mcp.use("wait_for_wake", wake_id=wake["wake_id"], wait_seconds="45")["decision"] == "option_b"
