"""What Meta posts to us: signed, batched, repeated and out of order."""

import time

import pytest

from tests.integration.channels.steps import posted, status
from tests.support.fakes.whatsapp import PHONE_NUMBER_ID
from tests.support.steps import add_person, linking_code, set_policy

PATH = "/webhook/whatsapp"


def test_meta_gets_its_challenge_back_only_with_the_verify_token(phone, sayso):
    def verify(token):
        query = {"hub.mode": "subscribe", "hub.verify_token": token, "hub.challenge": "<b>1158201444"}
        return sayso.nobody.get(PATH, params=query)

    right = verify(phone.verify_token)
    assert (right.status_code, right.text) == (200, "<b>1158201444")
    assert right.headers["content-type"].startswith("text/plain")
    assert [verify(wrong).status_code for wrong in ("", "wröng", phone.app_secret)] == [403] * 3


def test_a_body_that_is_unsigned_unreadable_or_too_large_is_refused(phone, sayso):
    assert sayso.nobody.post(PATH, json={"entry": []}).status_code == 403
    assert sayso.nobody.post(PATH, headers={"X-Hub-Signature-256": "é".encode()}).status_code == 403
    for body in (b"", b"{", b"[]", b'{"entry": 7}', b"[" * 100_000):
        assert phone.post(body).status_code in (400, 422)
    assert phone.post(b" " * 5 * 2**20).status_code == 413


def test_every_message_in_a_batch_counts(phone, sayso):
    (first, one), (second, two), (third, three) = (posted(sayso, phone, f"Step {n}?") for n in range(3))
    together = phone.tapped(one, one.buttons["Done"], phone.owner)
    together["messages"] += phone.tapped(two, two.buttons["Skip"], phone.owner)["messages"]
    phone.deliver(together, phone.inbound(phone.owner, "text", {"body": "Later"}, three))
    assert [sayso.get(wake)["answer"] for wake in (first, second, third)] == ["Done", "Skip", "Later"]


@pytest.mark.parametrize(
    "odd", [{"id": "wamid.odd", "type": "text", "text": "no object"}, {"type": "text"}, "no message"]
)
def test_a_message_that_cannot_be_read_does_not_lose_its_neighbour(phone, sayso, odd):
    wake, card = posted(sayso, phone, "Deploy?", confirm=True)
    batch = phone.tapped(card, card.buttons["Approve"], phone.owner)
    batch["messages"].insert(0, odd)
    assert phone.notify(batch).status_code == 200
    assert sayso.get(wake)["decision"] == "approve"


def test_what_is_not_for_this_number_or_is_no_answer_is_passed_over(phone, sayso):
    wake, card = posted(sayso, phone, "Deploy?", confirm=True)
    elsewhere = {"metadata": {"phone_number_id": PHONE_NUMBER_ID + "9"}}
    in_a_group = phone.inbound(phone.owner, "text", {"body": "Lunch?"})
    in_a_group["messages"][0]["group_id"] = "120363"
    phone.deliver(
        phone.tapped(card, card.buttons["Approve"], phone.owner) | elsewhere,
        in_a_group,
        phone.inbound(phone.owner, "reaction", {"message_id": card.id, "emoji": "👍"}),
        {"event": "APPROVED", "message_template_name": "sayso_question"},
    )
    phone.deliver(phone.inbound(phone.owner, "audio", {"id": "1", "voice": True}, card))
    phone.told("only text")
    assert len(phone.feedback) == 1
    assert status(sayso, wake) == "pending"


def test_a_tap_that_is_delivered_again_does_not_undo_a_newer_vote(phone, sayso):
    phone.type(linking_code(sayso, add_person(sayso, "Olive")))
    set_policy(sayso, quorum=2)
    wake, card = posted(sayso, phone, "Which?", options=["Blue", "Green"])
    earlier = phone.press(card, card.buttons["Blue"], phone.owner)
    phone.tap(card, "Green")
    sayso.restart()
    phone.deliver(earlier)
    assert sayso.answer(wake, "Green")["decision"] == "Green"


def test_a_message_that_meta_held_for_days_answers_no_newer_question(phone, sayso):
    held = phone.inbound(phone.owner, "text", {"body": "yes"})
    held["messages"][0]["timestamp"] = str(int(time.time()) - 3 * 86400)
    wake, _ = posted(sayso, phone, "Deploy?")
    phone.deliver(held)
    phone.told("Which question")
    assert status(sayso, wake) == "pending"
