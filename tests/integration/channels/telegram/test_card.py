"""What arrives in the chat."""

import asyncio
import os
import time
from unittest.mock import patch

import pytest

from sayso.channels.telegram.channel import Telegram
from sayso.core import limits
from tests.integration.channels.steps import backlog, delivery, posted, status
from tests.support.steps import set_policy
from tests.support.waiting import eventually

LONG_COMMAND = {"text": "echo " + "word " * 2000 + "end"}


@pytest.fixture
def in_japan():
    with patch.dict(os.environ, TZ="JST-9"):
        time.tzset()
        yield
    time.tzset()


def styled(fields):
    text = fields["text"].encode("utf-16-le")
    return {
        text[2 * each["offset"] : 2 * (each["offset"] + each["length"])].decode("utf-16-le"): each["type"]
        for each in fields["entities"]
    }


def test_a_card_reads_from_who_asks_down_to_what_silence_means(chat, start):
    options = [
        {"id": "now", "label": "Migrate now", "summary": "Locks the table."},
        {"id": "flag", "label": "Use a flag", "recommended": True},
    ]
    _, card = posted(
        start(chat),
        chat,
        "Migrate 🐘 tonight?",
        agent_name="night-shift",
        severity="critical",
        domain="database",
        context_summary="4 million rows.",
        diff_snippet="-old\n+new",
        options=options,
    )
    body, foot = card.text.rsplit("\n\n", 1)
    assert body == (
        "🔴 CRITICAL · night-shift · database\n\nMigrate 🐘 tonight?\n\n"
        "Context\n4 million rows.\n\nDiff\n-old\n+new\n\n"
        "Options\n1. Migrate now\nLocks the table.\n2. Use a flag ⭐ recommended"
    )
    assert "If nobody answers in 24 h" in foot
    assert list(card.buttons) == ["1. Migrate now", "2. ⭐ Use a flag", "📝 Add note", "👀 Looking"]
    styles = styled(chat.sent("sendMessage")[0])
    assert (styles["Migrate 🐘 tonight?"], styles["-old\n+new"]) == ("bold", "pre")


def test_the_agents_reason_is_told_apart_from_why_the_person_is_asked(chat, start):
    _, card = posted(
        start(chat),
        chat,
        "May I run this?",
        conversation={"id": "night"},
        stall={"kind": "prompt", "reason": "Push the branch"},
        command={"text": "git push --force", "reason": "Overwrites history."},
    )
    assert "Its reason: Push the branch\n\nWhy you are asked\nOverwrites history." in card.text
    assert card.text.lower().count("reason") == 1


def test_the_deadline_is_in_the_zone_of_the_quiet_hours_or_else_the_servers(chat, start, in_japan):
    sayso = start(chat)
    assert " JST), it is rejected" in posted(sayso, chat, "First?")[1].text
    night = {"from": "22:00", "to": "07:00", "zone": "Asia/Kolkata", "except_from": "critical"}
    set_policy(sayso, quiet_hours=night)
    assert " IST), it is rejected" in posted(sayso, chat, "Second?", severity="critical")[1].text


def test_a_card_links_to_its_page_only_where_a_phone_can_open_it(chat, start):
    sayso = start(chat)
    assert "http" not in posted(sayso, chat, "First?")[1].text
    sayso.stop()
    wake, card = posted(start(chat, SAYSO_PUBLIC_URL="https://sayso.example.com"), chat, "Second?")
    assert card.text.endswith(wake["room_url"])
    assert card.live == []


def test_only_the_card_rings_and_it_comes_last(chat, start, screenshot):
    posted(
        start(chat), chat, "Run it?", image=screenshot(), context_summary="c " * 3000, command=LONG_COMMAND
    )
    sends = [(method, fields) for method, fields, _ in chat.calls if method.startswith("send")]
    assert [(method, fields.get("disable_notification", False)) for method, fields in sends] == [
        ("sendPhoto", True),
        ("sendMessage", True),
        ("sendMessage", True),
        ("sendDocument", True),
        ("sendMessage", False),
    ]


def test_a_photo_that_telegram_will_not_take_goes_as_a_file(chat, start, screenshot):
    chat.refusals["sendPhoto"] = (400, "Bad Request: IMAGE_PROCESS_FAILED")
    sayso = start(chat)
    wake, _ = posted(sayso, chat, "What does it say?", image=screenshot())
    assert len(chat.sent("sendDocument")) == 1
    assert delivery(sayso, wake, chat)["error"] is None


def test_a_picture_that_fails_for_a_while_follows_its_card(chat, start, screenshot, after_retries):
    chat.refusals["sendPhoto"] = (502, "Bad Gateway")
    sayso = start(chat)
    wake, card = posted(sayso, chat, "What does it say?", image=screenshot())
    assert "The picture could not be sent" in card.text
    chat.refusals.clear()
    after_retries(sayso, lambda: "could not" not in card.text and not delivery(sayso, wake, chat)["error"])
    assert (len(chat.sent("sendPhoto")), len(chat.sent("sendMessage"))) == (1, 1)


def test_without_the_whole_command_there_is_no_approve(group, start):
    group.refusals["sendDocument"] = (400, "Bad Request: not enough rights to send documents to the chat")
    sayso = start(group)
    wake, card = posted(sayso, group, "Run it?", command=LONG_COMMAND)
    assert list(card.buttons) == ["Reject", "📝 Add note", "👀 Looking"]
    assert "no Approve" in eventually(lambda: delivery(sayso, wake, group)["error"])
    assert "word word" not in group.shown
    assert "above" not in card.text


def test_a_reminder_quotes_its_card_and_several_are_one_message(chat, start):
    sayso = start(chat)
    _, card = posted(sayso, chat, "First?")
    sayso.advance(10 * limits.MINUTE + 1)
    assert "23 h 50 min" in chat.said("Still waiting").text
    assert chat.sent("sendMessage")[-1]["reply_parameters"]["message_id"] == int(card.id)

    posted(sayso, chat, "Second?")
    sayso.advance(5 * limits.HOUR)
    assert "• agent: Second?" in chat.said("2 questions are still waiting").text
    assert len(chat.messages) == 4


def test_looking_shows_on_the_card_and_pauses_the_reminders(chat, start):
    sayso = start(chat)
    wake, card = posted(sayso, chat, "Deploy?")
    chat.tap(card, "Looking")
    chat.told("no reminders for 15 minutes")
    chat.card("Olive is looking")
    sayso.advance(14 * limits.MINUTE)
    posted(sayso, chat, "Another?")
    assert (status(sayso, wake), sayso.get(wake)["reminders"]) == ("acked", 0)
    sayso.advance(2 * limits.MINUTE)
    assert "agent: Deploy?" in chat.said("2 questions are still waiting").text


def test_a_paused_wake_says_so_and_takes_tomorrows_tap(chat, start):
    sayso = start(chat)
    set_policy(sayso, on_timeout="pause", timeout_seconds=60)
    wake, card = posted(sayso, chat, "Deploy?", confirm=True)
    assert "the agent keeps waiting" in card.text
    sayso.advance(limits.DAY)
    assert list(chat.card("The deadline passed").buttons) == ["Approve", "Reject", "📝 Add note"]
    chat.tap(card, "Approve")
    assert sayso.wait(wake)["decision"] == "approve"


def test_a_withdrawn_question_loses_its_buttons(chat, start):
    sayso = start(chat)
    wake, _ = posted(sayso, chat, "Deploy?")
    sayso.agent.post(f"/api/wakes/{wake['wake_id']}/cancel").raise_for_status()
    eventually(lambda: chat.shows_the_end("The agent withdrew the question"))


def test_answered_before_the_first_step_nothing_is_sent(chat, start):
    sayso = start(chat)
    set_policy(sayso, ladder=[{"after_seconds": 60, "to": ["telegram"]}])
    sayso.answer(sayso.ask("At the desk?"), "done")
    sayso.ask("Away?")
    sayso.advance(61)
    chat.card("Away?")
    assert len(chat.messages) == 1


def test_a_card_that_someone_deleted_holds_nothing_up(chat, start):
    sayso = start(chat)
    wake, card = posted(sayso, chat, "Deploy?")
    chat.messages.remove(card)
    sayso.advance(10 * limits.MINUTE + 1)
    chat.type("later", replying_to=chat.said("Still waiting"))
    assert sayso.wait(wake)["answer"] == "later"
    eventually(lambda: backlog(sayso) == {})


def test_a_reply_to_a_reminder_counts_even_before_the_reminder_is_recorded(chat, start, monkeypatch):
    remind = Telegram.remind

    async def returning_late(self, batch, ring):
        message_id = await remind(self, batch, ring)
        chat.type("later", replying_to=chat.said("Still waiting"))
        await asyncio.sleep(0.2)
        return message_id

    monkeypatch.setattr(Telegram, "remind", returning_late)
    sayso = start(chat)
    wake, _ = posted(sayso, chat, "Deploy?")
    sayso.advance(10 * limits.MINUTE + 1)
    assert sayso.wait(wake, 10)["answer"] == "later"
