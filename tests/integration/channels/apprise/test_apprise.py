"""What is particular to Apprise. The real library sends, to a service on loopback."""

import re

import httpx
import pytest

from sayso.core import limits
from tests.integration.channels.steps import posted
from tests.support.fakes.apprise import FakeApprise
from tests.support.fakes.ntfy import RealNtfy
from tests.support.waiting import eventually

PUBLIC_URL = "https://sayso.example.com"


@pytest.fixture
def inbox():
    with FakeApprise() as fake:
        yield fake


def delivery(sayso, wake):
    return sayso.get(wake)["deliveries"][0]


def both(*fakes):
    urls = ", ".join(fake.settings["APPRISE_URLS"] for fake in fakes)
    return {"APPRISE_URLS": urls, "SAYSO_PUBLIC_URL": PUBLIC_URL}


def test_the_link_opens_the_wake_without_signing_in_and_the_agent_never_sees_it(inbox, start):
    sayso = start(inbox, SAYSO_PUBLIC_URL=PUBLIC_URL)
    wake = sayso.ask("Deploy?", confirm=True)
    path = inbox.link(inbox.card("Deploy?")).removeprefix(PUBLIC_URL)
    page = httpx.get(sayso.url + path, follow_redirects=True)
    assert "Deploy?" in page.text
    assert "Approve" in page.text
    assert sayso.get(wake)["status"] == "pending"
    assert path.rsplit("/", 1)[1] not in repr(sayso.get(wake))


def test_with_no_address_that_a_phone_can_open_the_agent_is_told_the_fix(inbox, start):
    sayso = start(inbox)
    wake = sayso.ask("Deploy?")
    assert "http" not in inbox.card("Answer in Sayso's inbox").text
    eventually(lambda: "set SAYSO_PUBLIC_URL" in (delivery(sayso, wake)["error"] or ""))


def test_a_command_comes_with_its_folder_and_its_reason(inbox, start):
    start(inbox).ask("Run it?", command={"text": "make clean", "cwd": "/srv", "reason": "It deletes files."})
    assert "In /srv\n$ make clean\n\nIt deletes files.\n\nOptions: Approve / Reject" in inbox.card().text


def test_a_failing_target_is_named_and_retried_alone(inbox, pager, start, after_retries):
    pager.revoked = True
    sayso = start(**both(inbox, pager))
    wake = sayso.ask("Deploy?")
    error = eventually(lambda: delivery(sayso, wake)["error"])
    assert error == "JSON (target 2) answered HTTP 401: check the credentials in its URL."
    assert delivery(sayso, wake)["state"] == "sent"

    sayso.ask("Next?")
    inbox.card("Next?")
    pager.revoked = False
    after_retries(sayso, lambda: len(pager.messages) == 2 and not delivery(sayso, wake)["error"])
    assert len(inbox.messages) == 2


def test_a_stalled_target_delays_no_other(inbox, pager, start):
    pager.stall = 600
    start(**both(pager, inbox)).ask("Deploy?")
    inbox.card("Deploy?")
    assert pager.messages == []


def test_the_longest_wake_keeps_its_link_and_shows_no_part_of_its_command(inbox, start):
    start(inbox, SAYSO_PUBLIC_URL=PUBLIC_URL).ask(
        "q" * limits.QUESTION, context_summary="c" * limits.CONTEXT, command={"text": "echo x; " * 9000}
    )
    message = inbox.card("On the page: command, context.")
    assert inbox.link(message).startswith(PUBLIC_URL)
    assert "echo" not in message.text


def test_a_reminder_has_each_wakes_link_and_an_ending_sends_nothing(inbox, start):
    sayso = start(inbox, SAYSO_PUBLIC_URL=PUBLIC_URL)
    asked = [posted(sayso, inbox, question) for question in ("First?", "Second?", "Third?")]
    links = [inbox.link(message) for _, message in asked]
    sayso.answer(asked[2][0], "done")
    sayso.advance(10 * limits.MINUTE + 1)
    assert sorted(re.findall(r"https\S+", inbox.card("2 questions").text)) == sorted(links[:2])
    assert len(inbox.messages) == 4


@pytest.mark.parametrize("room", [160, 500, 1024, 2000])
def test_a_service_with_little_room_gets_the_start_of_the_question_and_the_whole_link(
    inbox, start, monkeypatch, room
):
    monkeypatch.setattr("apprise.plugins.custom_json.NotifyJSON.body_maxlen", room)
    sayso = start(inbox, SAYSO_PUBLIC_URL=PUBLIC_URL)
    sayso.ask("Deploy " * 2000, agent_name="bot", domain="d" * 99, context_summary="c" * 90, secret=True)
    message = inbox.card("Deploy Deploy")
    assert len(message.text.strip()) <= room
    assert httpx.get(inbox.link(message).replace(PUBLIC_URL, sayso.url), follow_redirects=True).is_success


def test_a_real_service_takes_the_message(start):
    with RealNtfy(login=False) as phone:
        url = f"{phone.url.replace('http', 'ntfy')}/{phone.topic}?mode=private&image=no"
        start(APPRISE_URLS=url, SAYSO_PUBLIC_URL=PUBLIC_URL).ask("Deploy?")
        eventually(lambda: "Deploy?" in phone.shown and PUBLIC_URL in phone.shown)
