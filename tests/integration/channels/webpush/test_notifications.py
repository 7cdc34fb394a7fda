"""What a device is sent, and what its buttons do."""

import json

import pytest

from sayso.core.limits import DAY, MINUTE
from tests.integration.web.steps import COMMAND, signed_in_client
from tests.support.harness import ok
from tests.support.kinds import FORM, TOOL, notify
from tests.support.ringing import destinations, tap, turn_on
from tests.support.steps import OPTIONS, PLANTED, add_person, later, path, picture_url, set_policy, settle
from tests.support.waiting import eventually


def test_a_wake_rings_is_answered_as_its_person_and_is_closed(sayso, phone):
    set_policy(sayso, timeout_seconds=3 * DAY)
    wake = sayso.ask("Deploy?", confirm=True, agent_name="ops")
    push = phone.got("Deploy?")
    assert ("ops" in push.payload["title"], push.payload["silent"]) == (True, False)
    assert (push.headers["urgency"], int(push.headers["ttl"]) > 2 * DAY) == ("high", True)

    assert tap(sayso, push, "Approve")["accepted"]
    ended = sayso.wait(wake)
    assert ended["decision"] == "approve"
    assert ended["decided_by"] == {"kind": "human", "name": "Owner", "channel": "webpush"}
    end = phone.got("Approved by Owner on Web Push")
    assert (end.payload["ended"], end.payload["silent"], end.buttons) == (True, True, {})
    assert (end.payload["tag"], end.headers["topic"]) == (push.payload["tag"], push.headers["topic"])


def test_a_late_tap_is_told_the_outcome(sayso, phone):
    wake = sayso.ask("Deploy?", confirm=True)
    push = phone.got("Deploy?")
    sayso.answer(wake, "reject")
    told = tap(sayso, push, "Approve")
    assert (told["accepted"], "Rejected by Owner" in told["text"]) == (False, True)


@pytest.mark.parametrize(
    "fields",
    [
        {"question": "Deploy? " + "Really? " * 12},
        {"question": "Deploy?\n\n\nAnd drop the database."},
        {"question": "Deploy?" + "部" * 30},
        {"context_summary": "It also drops the orders table, which has no backup."},
        {"diff_snippet": "-a\n+b"},
        {"command": COMMAND},
        {"tool": TOOL},
        {"image": picture_url()},
        {"agent_name": "x" * 40, "domain": "production"},
    ],
    ids=lambda fields: next(iter(fields)),
)
def test_what_a_notification_may_cut_cannot_be_approved_from_it(sayso, phone, fields):
    wake = sayso.ask(**{"question": "Deploy?", "confirm": True} | fields)
    push = phone.got("Deploy?")
    assert list(push.buttons) == ["Open", "Reject"]
    assert not tap(sayso, push, data=f"{wake['wake_id']}:0")["accepted"]
    assert tap(sayso, push, "Reject")["accepted"]
    assert sayso.wait(wake)["decision"] == "reject"


@pytest.mark.parametrize(
    ("fields", "buttons"),
    [
        ({}, ["Done", "Skip"]),
        ({"options": OPTIONS, "context_summary": "Background. " * 30}, ["Use a flag ⭐", "Ship it"]),
        ({"options": list("abcd")}, ["Open"]),
        ({"options": ["Keep it", "Drop it, and also all of its backups"]}, ["Open"]),
        ({"options": [{"id": "a", "label": "Tidy", "summary": "Deletes it all"}, "No"]}, ["Open"]),
        ({"options": [{"id": "approve", "label": "Yes"}, "No"], "diff_snippet": "-a\n+b"}, ["Open"]),
        ({"question": "Which? " * 20}, ["Open"]),
        ({"options": ["Yes", "No"]}, ["Yes", "No"]),
        ({"options": ["Yes", "No"], "context_summary": "Background. " * 30}, ["Open"]),
        ({"text": True}, ["Open"]),
        ({"secret": True}, ["Open"]),
        ({"form": FORM}, ["Open"]),
    ],
)
def test_options_are_offered_only_if_the_notification_says_enough(sayso, phone, fields, buttons):
    sayso.ask(**{"question": "Which?"} | fields)
    assert list(phone.got("Which?").buttons) == buttons


@pytest.mark.parametrize("letter", ["語", "😀", '"', "\x01", "\u202e"], ids=ascii)
def test_any_text_fits_in_a_push(sayso, phone, letter):
    names = {"agent_name": letter * 200, "domain": letter * 200}
    wake = sayso.ask("Long?" + letter * 3000, context_summary=letter * 3000, **names)
    assert phone.got("Long?").payload["body"].endswith("…")
    settle(sayso)
    sayso.answer(wake, text=letter * 3000)
    settle(sayso)
    assert phone.pushes[-1].payload["ended"]


def test_no_secret_is_pushed(sayso, phone):
    wake = sayso.ask(f"Which code? Mine is {PLANTED}", secret=True)
    phone.got("Which code?")
    sayso.answer(wake, text="hunter2-4711")
    settle(sayso)
    sent = json.dumps([push.payload for push in phone.pushes])
    assert (phone.pushes[-1].payload["ended"], PLANTED in sent, "hunter2" in sent) == (True, False, False)


def test_a_reminder_rings_the_gravest_wake_again_and_counts_the_rest(sayso, phone):
    sayso.ask("Rename?")
    grave = sayso.ask("Fail over?", severity="critical", confirm=True)
    later(sayso, 11 * MINUTE)
    push = phone.got("2 questions are still waiting")
    assert (push.payload["tag"], push.payload["silent"]) == (grave["wake_id"], False)
    assert list(push.buttons) == ["Approve", "Reject"]


def test_a_change_to_an_open_wake_sends_nothing(sayso, phone):
    wake = sayso.ask("Deploy?")
    push = phone.got("Deploy?")
    ok(sayso.owner.post(path(wake, "ack")))
    settle(sayso)
    assert phone.pushes[-1] is push


def test_a_low_notice_is_silent_and_stays_to_be_read(sayso, phone):
    notify(sayso, "The build is green", severity="low")
    settle(sayso)
    push = phone.pushes[-1]
    assert (push.payload["body"], push.payload["silent"]) == ("The build is green", True)
    assert (push.payload["ended"], push.buttons, push.headers["urgency"]) == (False, {}, "normal")


def test_a_flood_is_one_notification_that_follows_the_device_and_closes_once_dismissed(
    sayso, browser, phone, push_service
):
    wakes = [sayso.ask(f"Again {number}?") for number in range(12)]
    eventually(
        lambda: sayso.advance(1) or any("in the inbox" in each.payload["title"] for each in phone.pushes)
    )
    push = phone.got("in the inbox")
    assert (push.payload["opens"], list(push.buttons)) == ("", ["Dismiss the waiting", "Mute for an hour"])

    renewed = push_service.subscribe(phone.server_key)
    ok(browser.post("/subscription", data={"subscription": renewed.as_json()}))
    eventually(lambda: sayso.advance(1) or renewed.pushes)
    push = renewed.got("2 more questions")
    assert tap(sayso, push, "Dismiss the waiting")["accepted"]
    assert sayso.wait(wakes[-1])["decided_by"]["name"] == "Owner"
    eventually(lambda: sayso.advance(1) or any("No more" in each.payload["title"] for each in renewed.pushes))
    still_shown = {each.payload["tag"]: each.payload for each in renewed.pushes}.values()
    assert [each["title"] for each in still_shown if not (each["ended"] or each["opens"])] == []


def test_taps_on_two_peoples_devices_make_a_quorum(sayso, phone, push_service):
    sams = turn_on(signed_in_client(sayso, add_person(sayso, "Sam")["key"]), push_service)
    set_policy(sayso, quorum=2)
    wake = sayso.ask("Refund?", confirm=True)
    for _ in range(2):
        tap(sayso, phone.got("Refund?"), "Approve")
    assert [vote["name"] for vote in sayso.get(wake)["votes"]] == ["Owner"]
    tap(sayso, sams.got("Refund?"), "Approve")
    assert sayso.wait(wake)["decision"] == "approve"


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(sayso, phone, status):
    phone.failures = [status]
    wake = sayso.ask("Deploy?")
    settle(sayso)
    assert destinations(sayso) == {}
    assert [each["state"] for each in sayso.get(wake)["deliveries"]] == ["failed"]


@pytest.mark.parametrize("status", [307, 403, 429, 503])
def test_another_failure_is_tried_again_and_no_redirect_is_followed(
    sayso, phone, push_service, after_retries, status
):
    phone.failures = [status]
    wake = sayso.ask("Deploy?")
    after_retries(sayso, lambda: sayso.get(wake)["deliveries"][0]["state"] == "sent")
    assert len(push_service.requests) == 3  # the test notification, the failure and the retry
    assert len(destinations(sayso)) == 1


def test_a_push_whose_reply_was_lost_is_replaced_by_its_resend_and_by_the_end(sayso, phone):
    phone.got("")  # the test message
    phone.pushes.clear()
    phone.lose_replies = 2
    wake = sayso.ask("Deploy?", confirm=True)
    eventually(lambda: len(phone.pushes) == 2)
    sayso.answer(wake, "reject")
    assert phone.got("Rejected").payload["ended"]
    assert len({(push.payload["tag"], push.headers["topic"]) for push in phone.pushes}) == 1
