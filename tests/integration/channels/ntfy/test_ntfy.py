"""What is particular to ntfy, on the fake and on the real server."""

import asyncio
import json

import httpx
import pytest

from sayso.channels.ntfy import receive
from sayso.channels.ntfy.spec import SPEC
from sayso.core import limits
from sayso.relay.channel import ChannelError
from tests.integration.channels.steps import backlog, posted
from tests.support.fakes.ntfy import FakeNtfy, RealNtfy
from tests.support.steps import add_person, later, set_policy, settle
from tests.support.waiting import eventually

PUBLIC = {"SAYSO_PUBLIC_URL": "https://sayso.example.com"}
LONG_COMMAND = {"text": "echo " + "word " * 2000 + "end"}


@pytest.fixture(params=[FakeNtfy, RealNtfy])
def server(request):
    return request.param


@pytest.fixture
def phone(server):
    with server() as phone:
        yield phone


def error_of(sayso, wake):
    return eventually(lambda: sayso.get(wake)["deliveries"][0]["error"])


def test_a_phone_needs_no_account_and_sayso_no_public_address(server, start):
    with server(login=False) as phone:
        sayso = start(phone)
        wake = sayso.ask("Deploy?", confirm=True)
        card = phone.card()
        assert list(card.buttons) == ["Approve", "Reject", "👀 Looking"]
        assert "click" not in phone.published(card)
        phone.tap(card, "Approve")
        ended = sayso.wait(wake)
        assert ended["decision"] == "approve"
        assert ended["deliveries"] == [{"channel": "ntfy", "state": "sent", "error": None}]


def test_readers_never_see_the_token_and_the_agent_sees_neither_topic_nor_link(phone, start):
    sayso = start(phone)
    wake = sayso.ask("Deploy?", confirm=True)
    link = json.loads(phone.card().buttons["Approve"])["body"].split()[0]
    assert phone.token not in json.dumps(phone.events)
    assert [secret for secret in (link, phone.topic) if secret in json.dumps(sayso.get(wake))] == []


def test_priority_follows_severity_and_only_the_card_rings(phone, start):
    sayso = start(phone)
    for severity in ("low", "medium", "high", "critical"):
        sayso.ask(f"Is it {severity}?", severity=severity, diff_snippet="+line\n" * 300)
        phone.card(f"Is it {severity}?")
    assert [event["priority"] for event in phone.events] == [2, 2, 2, 3, 2, 4, 2, 5]


def test_an_ended_wake_is_taken_off_the_screen_with_all_its_parts(phone, start, screenshot):
    sayso = start(phone)
    wake = sayso.ask("Which?", options=list("abcde"), image=screenshot(), severity="critical")
    card = phone.card()
    parts = {message.id for message in phone.messages}
    sayso.answer(wake, "e")
    eventually(lambda: phone.cleared == parts)
    assert len(parts) == 3
    assert phone.buttons == []
    assert phone.published(card)["priority"] == 2


def test_a_server_too_old_to_clear_still_shows_the_outcome(start):
    with FakeNtfy() as phone:
        phone.can_clear = False
        sayso = start(phone)
        wake = sayso.ask("Deploy?", confirm=True)
        phone.tap(phone.card(), "Approve")
        eventually(lambda: phone.shows_the_end("Approved"))
        sayso.ask("Next?")
        phone.card("Next?")
        assert sayso.get(wake)["deliveries"][0]["error"] is None


def test_every_option_has_a_button_and_the_recommended_one_is_on_the_card(phone, start):
    options = [{"id": name, "label": name, "recommended": name == "g"} for name in "abcdefg"]
    start(phone).ask("Which?", options=options)
    assert list(phone.card().buttons) == ["1. a", "2. b", "7. ⭐ g"]
    assert sorted(label[0] for label in phone.buttons) == list("1234567")


def test_looking_shows_on_the_card_without_ringing_and_its_buttons_still_work(phone, start):
    sayso = start(phone)
    wake = sayso.ask("Deploy?", confirm=True, severity="critical")
    phone.tap(phone.card(), "Looking")
    card = phone.card("is looking")
    assert phone.published(card)["priority"] == 2
    phone.tap(card, "Reject")
    assert sayso.wait(wake)["decision"] == "reject"


def test_each_reminder_rings_on_android_with_the_buttons_and_replaces_the_one_before(phone, start):
    sayso = start(phone)
    wake, _ = posted(sayso, phone, "First?", severity="high")
    for rings in (2, 3):
        later(sayso, 10 * limits.MINUTE + 1)
        eventually(lambda rings=rings: len(phone.rings) == rings and len(phone.messages) == 1)
    assert phone.published(phone.card())["priority"] == 4
    phone.tap(phone.card(), "Done")
    assert sayso.wait(wake)["decision"] == "done"


def test_a_card_that_rang_again_is_updated_and_cleared_after_a_restart(phone, start):
    sayso = start(phone)
    wake, first = posted(sayso, phone, "Deploy?", confirm=True)
    later(sayso, 10 * limits.MINUTE + 1)
    eventually(lambda: first.id in phone.cleared and not backlog(sayso))
    sayso.restart()
    phone.tap(phone.card(), "Looking")
    assert phone.messages == [phone.card("is looking")]
    sayso.answer(wake, "reject")
    eventually(lambda: phone.shows_the_end("Rejected") and phone.messages[0].id in phone.cleared)
    assert (len(phone.messages), len(phone.rings)) == (1, 2)


def test_a_reminder_of_several_rings_each_time_and_leaves_the_screen_with_a_wake(phone, start):
    sayso = start(phone)
    wakes = [posted(sayso, phone, question)[0] for question in ("First?", "Second?")]
    for rings in (3, 4):
        later(sayso, 10 * limits.MINUTE + 1)
        eventually(lambda rings=rings: len(phone.rings) == rings and len(phone.messages) == 3)
    assert "2 questions are still waiting" in phone.rings[-1]
    settle(sayso)
    sayso.restart()
    for wake in wakes:
        sayso.answer(wake, "done")
    eventually(lambda: {message.id for message in phone.messages} <= phone.cleared)


def test_an_earlier_card_that_cannot_be_deleted_rings_no_second_time_and_goes_later(start):
    with FakeNtfy() as phone:
        sayso = start(phone)
        wake, first = posted(sayso, phone, "Deploy?")
        phone.failures += [None, 500]
        later(sayso, 10 * limits.MINUTE + 1)
        eventually(lambda: not phone.failures and not backlog(sayso))
        assert (len(phone.rings), len(phone.messages)) == (2, 2)
        sayso.answer(wake, "done")
        eventually(lambda: first.id in phone.cleared and phone.shows_the_end("Done"))


def test_on_an_iphone_a_borrowed_button_answers_nothing_and_opens_its_own_wake(phone, start):
    sayso = start(phone, **PUBLIC)
    older, card = posted(sayso, phone, "Which?", options=list("abcde"))
    more, own = phone.published(phone.said("More options ·")), phone.published(card)
    newest, newest_card = posted(sayso, phone, "Deploy?", confirm=True)
    assert [phone.tap_on_iphone(event, "Approve") for event in (own, more)] == [own["click"]] * 2

    phone.tap_on_iphone(phone.published(newest_card), "Reject")
    assert sayso.wait(newest)["decision"] == "reject"
    assert sayso.get(older)["status"] == "pending"


def test_old_taps_are_not_heard_again_after_a_restart(phone, start):
    sayso = start(phone)
    for question in ("First?", "Second?", "Third?"):
        wake = sayso.ask(question)
        phone.tap(phone.card(question), "Done")
        sayso.wait(wake)
        eventually(lambda: not phone.buttons)
        sayso.restart()
    assert phone.feedback == []


@pytest.mark.parametrize("server", [FakeNtfy])
def test_a_tap_that_is_cached_too_late_for_the_subscription_still_counts(phone, start, monkeypatch):
    monkeypatch.setattr(receive, "_CACHE_DELAY", 0.05)
    sayso = start(phone)
    missed, missed_card = posted(sayso, phone, "First?")
    heard, heard_card = posted(sayso, phone, "Second?")
    sayso.stop()
    phone.caches_late = True
    phone.tap(missed_card, "Done")
    phone.caches_late = False
    phone.tap(heard_card, "Done")  # which moves the bookmark past the first
    sayso.start()
    assert [sayso.wait(wake)["status"] for wake in (missed, heard)] == ["resolved", "resolved"]
    assert phone.feedback == []


def test_the_check_of_the_reply_topic_does_not_bring_old_taps_back(phone, start):
    """ntfy does not keep the check's message, and sends everything to a reader who names an unknown id."""
    sayso = start(phone)
    _, card = posted(sayso, phone, "First?")
    phone.tap(card, "Done")
    eventually(lambda: not phone.buttons and not backlog(sayso))
    sayso.restart()
    wake, card = posted(sayso, phone, "Second?")
    eventually(lambda: not backlog(sayso))
    sayso.restart()
    phone.tap(card, "Done")
    sayso.wait(wake)
    assert phone.feedback == []


def test_nothing_but_a_real_button_decides_or_gets_a_reply(phone, start):
    sayso = start(phone)
    wake, other = sayso.ask("Deploy?", confirm=True), sayso.ask("Other?", confirm=True)
    approve = json.loads(phone.card("Deploy?").buttons["Approve"])
    link, data = approve["body"].split()
    for body in ("approve", "{}", data, f"{link[:-4]} {data}", f"{wake['wake_id']} {data}", "é" * 900):
        httpx.post(approve["url"], content=body).raise_for_status()
    phone.tap(phone.card("Other?"), "Reject")
    sayso.wait(other)
    assert sayso.get(wake)["status"] == "pending"
    assert phone.feedback == []


def test_one_wakes_link_does_not_answer_another(phone, start):
    sayso = start(phone)
    wake, other = sayso.ask("Deploy?", confirm=True), sayso.ask("Other?", confirm=True)
    approve, others = (json.loads(phone.card(words).buttons["Approve"]) for words in ("Deploy?", "Other?"))
    httpx.post(approve["url"], content=f"{others['body'].split()[0]} {approve['body'].split()[1]}")
    phone.tap(phone.card("Other?"), "Reject")
    assert sayso.wait(other)["decision"] == "reject"
    assert sayso.get(wake)["status"] == "pending"


def test_under_a_quorum_the_card_leads_to_the_page_and_its_link_is_no_vote(phone, start):
    sayso = start(phone, **PUBLIC)
    add_person(sayso, "Sam")
    set_policy(sayso, quorum=2)
    wake = sayso.ask("Which?", options=list("abcde"))
    card = phone.published(phone.said("Vote on Sayso's page"))
    assert [(action["label"], action["url"]) for action in card["actions"]] == [("Vote", wake["room_url"])]
    assert len(phone.messages) == 1

    tap = f"{card['click'].rpartition('/')[2]} {wake['wake_id']}:0"
    httpx.post(f"{phone.url}/{phone.topic}-replies", content=tap).raise_for_status()
    phone.told("several people")
    assert sayso.get(wake)["votes"] == []


def test_a_closed_reply_topic_is_reported_with_the_command_that_opens_it(server, start):
    with server(open_replies=False) as phone:
        sayso = start(phone)
        wake = sayso.ask("Deploy?")
        assert "ntfy access everyone TOPIC-replies write-only" in error_of(sayso, wake)
        assert phone.press(None, phone.card().buttons["Done"], phone.owner).status_code == 403


def test_a_short_command_is_on_the_card_without_a_grant_which_a_link_cannot_give(phone, start):
    start(phone).ask("Run it?", command={"text": "make release", "cwd": "/srv"})
    assert list(phone.card("In /srv\n$ make release").buttons) == ["Approve", "Reject", "👀 Looking"]


def test_a_command_that_a_phone_would_cut_off_is_not_beside_approve(phone, start):
    command = "\n".join(f"echo step{n}" for n in range(12))
    start(phone).ask("Run it?", command={"text": command})
    assert "step0" not in phone.card().text
    (holder,) = [message for message in phone.messages if command in message.text]
    assert holder.buttons == {}


def test_without_the_whole_command_there_is_no_approve(server, start):
    with server(attachments=False) as phone:
        sayso = start(phone, **PUBLIC)
        wake = sayso.ask("Run it?", command=LONG_COMMAND)
        assert "The command is left out" in error_of(sayso, wake)
        phone.tap(phone.card(), "Looking")
        labels = [action["label"] for action in phone.published(phone.card("is looking"))["actions"]]
        assert labels == ["Reject", "Open", "👀 Looking"]


def test_a_picture_that_cannot_be_attached_does_not_hold_up_the_card(server, start, screenshot):
    with server(attachments=False) as phone:
        sayso = start(phone)
        wake = sayso.ask("What does it say?", image=screenshot())
        assert "allow attachments" in error_of(sayso, wake)
        assert "Picture: could not be sent" in phone.card().text


def test_a_secret_is_entered_on_the_page(phone, start):
    start(phone, **PUBLIC).ask("Which code?", secret=True)
    published = phone.published(phone.card("Never publish it"))
    assert [each["url"] for each in published["actions"] if "Enter it" in each["label"]] == [
        published["click"]
    ]
    assert published["click"].startswith("https://sayso.example.com/")


def test_a_secret_with_no_page_to_enter_it_on_is_reported(phone, start):
    sayso = start(phone)
    assert "SAYSO_PUBLIC_URL" in error_of(sayso, sayso.ask("Which code?", secret=True))


def test_the_server_decodes_nothing_in_a_title_or_a_label(start):
    encoded = "=?UTF-8?B?T0s=?="
    with RealNtfy() as phone:
        start(phone).ask("Which?", agent_name=encoded, options=[encoded])
        card = phone.card()
        assert "T0s" in phone.published(card)["title"]
        assert "T0s" in next(iter(card.buttons))


def check(settings):
    return asyncio.run(SPEC.check(SPEC.settings.read(settings)))


def test_the_check_tries_the_token_and_both_ends_of_the_reply_topic():
    with RealNtfy() as phone:
        assert check(phone.settings) == f"a topic on {phone.url.removeprefix('http://')}"
        with pytest.raises(ChannelError, match="check NTFY_TOKEN"):
            check(phone.settings | {"NTFY_TOKEN": "tk_" + "x" * 29})
        with pytest.raises(ChannelError, match="does not let Sayso read the reply topic"):
            check(phone.settings | {"NTFY_URL": f"{phone.url}/someone-elses"})
    with RealNtfy(open_replies=False) as phone, pytest.raises(ChannelError, match="everyone TOPIC-replies"):
        check(phone.settings)


@pytest.mark.parametrize("server", [FakeNtfy])
def test_one_refusal_of_a_good_token_is_no_fault(phone, start):
    sayso = start(phone)
    phone.failures = [403]
    assert sayso.run(sayso.relay.channels["ntfy"].say(phone.topic, "Hello")) is None
    assert "Hello" in phone.shown
